/* Generated from web/src. DO NOT EDIT. */
import{i as C}from"./part-chunk-KHH6NFZP.js";import{f as k,i as A}from"./part-chunk-NRLK7QBD.js";import{Ba as u,Ca as y,a as b,za as O}from"./part-chunk-KYMJOBSA.js";var _=.12,q=.25,g=class{steps;times;own;constructor({kinds:t},e){let[n,s,a]=["carve","draft","walk"].map(o=>b.indexOf(o)),d=o=>o===n||o===s,[i,c]=["partition","\
room"].map(o=>t.lastIndexOf(b.indexOf(o))),h=t.indexOf(b.indexOf("reroute")),[v,R]=[c+1,h<0?t.length:h],[x,G]=[c<0?0:.3,h<0?1:.8],l=t.subarray(v,R),[p,f]=[0,l.length];
if(l.includes(a)){p=v?0:l.findIndex(d);for(let o=Math.floor(e/20);o>0&&f>p+1;)d(l[--f])&&o--}let M=Math.max(l.length,1),N=Math.min((l.length-f)/(M-p),q),w=Math.
min(p/M,_),S=c<0?[]:[[0,0],[i+1,i<0?0:x/2]],T=h<0?[]:[[t.length,1]],U=[[0,0],[p,w],[f,1-N*(1-w)],[l.length,1]],E=[...S,...U.map(([o,W])=>[v+o,x+W*(G-x)]),...T];
[this.steps,this.times,this.own]=[E.map(([o])=>o),E.map(([,o])=>o),S.length]}positionAt(t){return Math.floor($(t,this.times,this.steps)+1e-6)}timeOf(t){return $(
t,this.steps,this.times)}hurried(t){let[e,n]=[this.steps.slice(this.own),this.times.slice(this.own)],s=a=>(e[a+1]-e[a])/(n[a+1]-n[a]);return t<e[1]?s(0)>1.2*s(1)?
"first":void 0:t>e[2]&&s(2)>1.2*s(1)?"last":void 0}};function $(r,t,e){let n=t.findIndex(s=>s>r);return n<=0?n===0?e[0]:e[e.length-1]:e[n-1]+(r-t[n-1])/(t[n]-t[n-
1])*(e[n]-e[n-1])}var m=8,I=10.5,L=12;function B(r){return r.distances.reduce((t,e)=>Math.max(t,e),1)}var P=({ground:r},t)=>r[t]===2?u.wall:u.floor;function D(r){let{layout:t,tiles:e}=r,
n=Uint32Array.from(r.ground,(s,a)=>P(r,a));return{layout:t,tiles:e,colours:n,open:A(r,r.open),decorate:s=>s.ends(r)}}var j=class{constructor(t,e=B(t)){this.maze=
t;this.reach=e;this.carving=new C(t),this.pace=new g(t.steps,t.stats.passages),this.still=D(t),this.deadEnds=k(t)}maze;reach;carving;pace;time=0;still;deadEnds;painted="";step(t){
this.time>m||this.time===m&&t>0?this.time=Math.max(m,Math.min(L,this.time+t/10)):this.time=m*this.pace.timeOf(this.pace.positionAt(this.time/m)+t)}scene(t){let{
carving:e,maze:n,time:s}=this;if(e.seek(this.pace.positionAt(s/m)),!e.finished)return{...this.still,colours:e.colours,open:e.open,decorate(c){e.decorate(c,s),c.
ends(n,-1)}};let a=(c,h)=>Math.max(0,Math.min(1,(s-c)/(h-c))),d=t.solution?Math.ceil(a(I,L)*n.route.length):0,i=n.params.reveal?d:0;return this.paint(t.distances?
Math.ceil(a(m,I)*(this.reach+1)):0,i),{...this.still,route:n.route,routeShown:d-i,dots:t.deadEnds?this.deadEnds:void 0}}paint(t,e){if(this.painted===`${t} ${e}`)
return;this.painted=`${t} ${e}`;let[{colours:n},{distances:s,route:a}]=[this.still,this.maze],d=(y.length-1)/this.reach;for(let i=0;i<n.length;i++){let c=s[i];n[i]=
c>=0&&c<t?y[c*d|0]:P(this.maze,i),e&&(n[i]=O(n[i],u.floor,.7))}for(let i of a.slice(0,e))n[i]=u.walkLine}};export{m as a,I as b,L as c,B as d,D as e,j as f};
