/* Generated from web/src. DO NOT EDIT. */
import{a as h}from"./part-chunk-VGU4VQNM.js";function k({features:l}){return(l.keys??[]).flatMap(({cell:r,door:n})=>[r,...n])}var p=class{constructor(r,n){this.maze=r;this.links=n;let{features:o,tiles:e,width:t}=r;
this.locks=(o.keys??[]).map(({cell:m,door:u})=>{let i=[u],s=Math.abs(u[0]-u[1])===t?1:t;for(let c of e?[s,-s]:[])for(let a=u;a.every(b=>n(b).includes(b+c));i.push(
a))a=[a[0]+c,a[1]+c];return{cell:m,passages:i}})}maze;links;locks;take(r,n){return this.locks.reduce((o,e,t)=>e.cell===n?o|1<<t:o,r)}passable(r,n){let o=e=>this.
locks.some(({passages:t},m)=>!(n>>m&1)&&t.some(u=>u.includes(r)&&u.includes(e)));return this.links(r).filter(e=>!o(e))}route(r,n,o){let e=this.maze.layout.count,
t=(s,c)=>this.take(c,s)*e+s,m=(s,c)=>{let a=Math.floor(s/e);for(let b of this.passable(s%e,a))c(t(b,a))};return new h(e<<this.locks.length).run([t(r,n)],m,s=>o.
includes(s%e)).map(s=>s%e).reverse()}};export{k as a,p as b};
