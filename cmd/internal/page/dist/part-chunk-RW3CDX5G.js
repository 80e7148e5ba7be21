/* Generated from web/src. DO NOT EDIT. */
import{g as f}from"./part-chunk-JFKLEWB2.js";import{f as a,g as b}from"./part-chunk-364ZYLOZ.js";import{a as j,e as P,f as d,h as S}from"./part-chunk-Q67TD4EK.js";
import{C as n,D as v,E as C,J as m,K as O,g,i as h,l as y,n as w,qa as z}from"./part-chunk-KYMJOBSA.js";var k={parts:{},kind:"",hasOwn:!1,fromCode:!1,boards:[],board:0,repaired:[...h]},l=()=>({mode:n("mode")??"",view:n("view")??""}),x=p=>p.join()===h.join()?null:p.
join(),A=class{constructor(e,s="",o={}){this.app=e;this.prefix=s;this.withEachChoice=o}app;prefix;withEachChoice;scope=k;shown;controls=[];lastChoice;async load(e){
let s=a(),{maze:o,recipe:i}=await b(this.app,s,e);return JSON.stringify(s)!==JSON.stringify(a())?this.load(e):(this.scope=i,o)}onShow(e){this.controls.push(e)}show(e){
this.shown={scope:this.scope,maze:e};for(let s of this.controls)s(this.scope,e)}revert(){this.shown&&(this.scope=this.shown.scope,this.show(this.shown.maze))}async outcomeOf(e,s){
let o=v(w[this.prefix].map(t=>this.prefix+g+t)),i=Object.fromEntries(Object.entries(e).map(([t,c])=>[`set.${t}`,c])),r={...a(),...s,...o,...i};return(await this.
app.engine.ask("choose",{params:r})).value}change(e,s,o=!1,i={}){let[r,t]=[{[e]:s},l()];this.lastChoice=r,this.app.inTurn(async()=>{if(o&&this.lastChoice!==r&&this.
lastChoice?.[e]!==void 0)return;let{changes:c,adjusted:u}=await this.outcomeOf(r,t);O({...c,...!this.prefix&&{...d(),at:null},step:null,...this.withEachChoice,...i},
o);let M=JSON.stringify(t)===JSON.stringify(l());u.length&&M&&z(e,f(u),"hint")})}async refit(){if(!this.scope.hasOwn)return"";let{changes:e,adjusted:s}=await this.
outcomeOf({},l());return m(e),f(s)}withBoard(e){let{parts:s,boards:o,fromCode:i}=this.scope,r={...S(""),...s,algo:x(o.map(({algo:t})=>t))};return{...d(),...i&&P()!==
void 0&&r,board:String(e+1)}}choose(e){m(this.withBoard(e)),this.scope={...this.scope,board:e,fromCode:!1}}without(e){return this.prefix&&n(this.prefix+e)!==void 0?
{[this.prefix+e]:null}:e==="code"?j:e==="file"?C(["file",...y]):e==="algo"?{algo:x(this.scope.repaired)}:{[e]:null}}};export{A as a};
