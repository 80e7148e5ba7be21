/* Generated from web/src. DO NOT EDIT. */
import{a as A}from"./part-chunk-L7NOMYJA.js";import{a as k}from"./part-chunk-VGU4VQNM.js";import{b as v,h as w}from"./part-chunk-NRLK7QBD.js";var b=(a,e)=>(a.priority-e.priority||a.estimate-e.estimate||a.state-e.state)<0,c=class{items=[];push(e){this.siftUp(e,this.items.length)}lower(e){this.siftUp(e,
this.items.indexOf(e))}pop(){let{items:e}=this,[s,r]=[e[0],e.pop()];if(!r||e.length===0)return s;let t=0;for(let n=1;n<e.length&&(n+1<e.length&&b(e[n+1],e[n])&&
n++,!!b(e[n],r));n=2*t+1)e[t]=e[n],t=n;return e[t]=r,s}siftUp(e,s){let{items:r}=this,t=s;for(;t>0&&b(e,r[t-1>>1]);t=t-1>>1)r[t]=r[t-1>>1];r[t]=e}};var p=class{status;costs;parent;reached=[];constructor(e){this.status=new Uint8Array(e),this.costs=new Float64Array(e),this.parent=new Int32Array(e)}run(e,s,r,t){
let{status:n,costs:h,parent:u}=this;for(let i of this.reached)n[i]=0;let[l,f]=[[e],new c];this.reached=l;let o=e,S=i=>{if(n[i]===2)return;let y=t(o,i),d=h[o]+y;
y===Number.POSITIVE_INFINITY||n[i]===1&&d>=h[i]||(n[i]===0&&l.push(i),n[i]=1,h[i]=d,u[i]=o,f.push({state:i,priority:d,estimate:0}))};for(h[e]=0;o!==s;){n[o]!==2&&
(n[o]=2,r(o,S));let i=f.pop();if(!i)return null;o=i.state}let g=[s];for(;o!==e;g.push(o))o=u[o];return g.reverse()}};var m=class{constructor(e,s){this.across=e;this.open=s;this.sides=e.length/s.length,this.search=new k(s.length)}across;open;search;sides;idle=[];links(e,s=this.
open[e]){let r=[];for(let t=0;t<this.sides;t++){let n=this.across[e*this.sides+t];s>>t&1&&n>=0&&r.push(n)}return r}neighbours=(e,s)=>{for(let r=this.open[e];r!==
0;r&=r-1){let t=this.across[e*this.sides+31-Math.clz32(r&-r)];t>=0&&s(t)}};path(e,s){let r=this.search.run([s],this.neighbours,t=>t===e);return r.length>0?r:null}cheapestPath(e,s,r){
let t=this.idle.pop()??new p(this.open.length),n=t.run(e,s,this.neighbours,r);return this.idle.push(t),n}distancesFrom(e){return this.search.run([e],this.neighbours),
this.search.distances()}};var I=8,U=2,N=class a{constructor(e,s){this.maze=e;this.layout=s;let r=new Int32Array(s.count*I).fill(-1);for(let t=0;t<s.count;t++)for(let n=s.firstEdge[t];n<s.
firstEdge[t+1];n++)r[t*I+s.sides[n]]=s.beyond[n];this.passages=new m(r,e.open.slice()),this.on=e.open.map((t,n)=>Number(v(e.layout,n))),[this.start,this.goals]=
[e.start,[...e.goals]]}maze;layout;passages;on;start;goals;static async of(e,s,r){let t=await e.maze(s,r);if(!t.tiles)return new a(t,t.layout);let n=await e.maze(
{params:{algo:"dfs",size:`${t.width}x${t.height}`}},r);return new a(t,n.layout)}get open(){return this.passages.open}copy({open:e,on:s,start:r,goals:t}=this){let n=new a(
this.maze,this.layout);return n.open.set(e),n.on.set(s),Object.assign(n,{start:r,goals:[...t]})}neighbours(e){return this.passages.links(e,63)}isOpen(e,s){return this.
passages.links(e).includes(s)}link(e,s,r){for(let[t,n]of[[e,s],[s,e]]){let h=w(this.layout,t,n);this.open[t]=r?this.open[t]|h:this.open[t]&~h}}setWall(e,s,r){if(!this.
maze.tiles)this.link(e,s,r);else if(![this.start,...this.goals,...A(this.maze)].includes(s)){this.on[s]=Number(r);for(let t of this.neighbours(s))this.link(s,t,
r&&this.on[t]===1)}}setAll(e){for(let s=0;s<this.layout.count;s++)for(let r of this.neighbours(s))this.setWall(s,r,e)}moveEnd(e,s){let r=[this.start,...this.goals];
this.on[s]&&!r.includes(s)&&([this.start,...this.goals]=r.with(e,s))}json(){let{shape:e,width:s,height:r,tiles:t,features:n}=this.maze,h=t||this.on.includes(0)?
[...this.on]:void 0,{start:u,goals:l}=this;return JSON.stringify({version:U,...n,shape:e,width:s,height:r,tiles:t,start:u,goals:l,mask:h,cells:[...this.open]})}};export{c as a,N as b};
