/* Generated from web/src. DO NOT EDIT. */
import{C as o,J as r}from"./part-chunk-KYMJOBSA.js";var t=class{length=0;stepsPerSecond=1;place=0;get position(){return Math.floor(this.place)}moveTo(e){this.place=Math.max(0,Math.min(this.length,e))}progress(){return this.
length?this.place/this.length:1}seek(e){this.moveTo(Math.round(e*this.length))}advance(e){this.moveTo(this.place+e*this.stepsPerSecond)}step(e){this.moveTo(this.
position+e)}};var s=class extends t{resume(){return o("step")===void 0?!1:(this.moveTo(Math.floor(Number(o("step")))||0),!0)}rest(e){r({step:e?String(this.position):null})}};export{s as a};
