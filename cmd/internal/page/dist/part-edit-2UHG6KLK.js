/* Generated from web/src. DO NOT EDIT. */
import{a as J}from"./part-chunk-3XYR47MR.js";import{b as re,c as se,d as ie}from"./part-chunk-XPVD6PYA.js";import{b as z}from"./part-chunk-6JOQCPZY.js";import{
a as oe}from"./part-chunk-U6GW2G4N.js";import{a as X}from"./part-chunk-RW3CDX5G.js";import{c as Z}from"./part-chunk-JFKLEWB2.js";import{d as T,h as Q}from"./part-chunk-364ZYLOZ.js";
import{b as te}from"./part-chunk-L7NOMYJA.js";import{a as Y}from"./part-chunk-VGU4VQNM.js";import{b as F}from"./part-chunk-3WMD6REM.js";import{a as C,i as M,
m as E}from"./part-chunk-Q67TD4EK.js";import{a as U,f as W,i as _,m as ee}from"./part-chunk-NRLK7QBD.js";import{$ as I,Ba as u,C as y,E as A,Ea as R,I as D,J as x,
Ja as q,K as j,M as O,N as B,Q as a,S as g,T as h,U as K,_ as w,aa as k,da as $,ga as V,l as S,la as L,va as N,ya as G,za as H}from"./part-chunk-KYMJOBSA.js";function ne({cells:f,passages:e,loops:t,areas:s,looped:r}){let[l,o,i,d,p]=[f,e,t,s,s-1].map(g);if(s>1)return[t?a("Cut off, and has loops","끊겨 있고 순환도 있음"):
a("Cut off in parts","끊긴 곳이 있음"),a(`The cells fall into ${d} areas. Walls to open between them: ${p}.`,`칸이 ${d}개 구역으로 나뉘어 있습니다. 구역 사이의 벽을 ${p}\
개 열면 하나로 이어집니다.`)];if(t>0){let n=r.length?a("Close a wall across an orange line.","주황색 선 위에 벽을 세워 보세요."):a("They\
 all lie inside rooms or caverns.","모두 방이나 굴 안에 있습니다.");return[a("Has loops","순환이 있음"),a(`Passages: ${o}, which is ${i} more t\
han a tree of ${l} cells has. ${n}`,`통로가 ${o}개로, ${l}칸짜리 트리보다 ${i}개 많습니다. ${n}`)]}return[a("Perfect","완전 미로"),a(`Passa\
ges: ${o} = ${l} cells − 1. It is a spanning tree, with one way between any two cells.`,`통로 ${o}개 = ${l}칸 − 1. 어느 두 칸 사이에도 길이 하나뿐인 신장 트리입니다.`)]}
var v=class{element=h("div",{className:"sentence verdict",role:"status"});show(e){let[t,s]=ne(e),{route:r,deadEnds:l}=e,o=[r.length?a(`Route ${g(r.length)} cell\
s`,`정답 길 ${g(r.length)}칸`):a("No route","길 없음"),a(`Dead ends ${g(l.length)}`,`막다른 길 ${g(l.length)}`)].join(" · ");this.element.textContent!==
t+o+s&&K(this.element,h("p","row",h("b","",t),h("span","hint",o)),h("p","",s))}};function le({passages:f},e){let t=e.map((o,i)=>f.links(i).find(d=>e[d]<o)??-1),[s,r]=[[],t.map((o,i)=>i)],l=o=>{let i=o;for(;r[i]!==i;)i=r[i]=r[r[i]];return i};
for(let o of e.keys())for(let i of f.links(o))if(!(i<o||t[i]===o||t[o]===i)){s.push([o,i]);for(let[d,p]=[l(o),l(i)];d!==p;d=l(d))e[d]<e[p]&&([d,p]=[p,d]),s.push(
[d,t[d]]),r[d]=t[d]}return s}function ae(f){let e=n=>f.passages.links(n),[t,s]=[new Y(f.on.length),new Int32Array(f.on.length)],r=[],[l,o,i,d]=[0,0,0,0];for(let n of s.
keys()){if(s[n]||!f.on[n])continue;t.run([n],f.passages.neighbours);let{reached:c}=t;l=r.push(n),o+=c.length;for(let b of c)s[b]=l;c.length>d&&([i,d]=[l,c.length])}
let p=s.reduce((n,c,b)=>n+e(b).length,0)/2;return t.run(r,f.passages.neighbours),{cells:o,passages:p,loops:p-o+l,areas:l,area:s,largest:i,looped:le(f,t.distances()).
filter(n=>n.some(c=>f.maze.ground[c]!==1)),deadEnds:W(f),route:new te(f.maze,e).route(f.start,0,f.goals)}}var de=200,fe=G(u.loop),m={drafts:[],board:["square","8"]},P=class{constructor(e){this.app=e;this.recipe=new X(e,"race.");let t=$("new-shape",q(e.catalog.shapes)),
s=$("new-size",["4","6","8","10","14","20","30"].map(n=>[n,n]));[t.value,s.value]=m.board,t.onchange=s.onchange=()=>m.board=[t.value,s.value];let r=O(h("a","but\
ton primary",a("Play this","이 미로 풀기")),()=>({mode:"play",...C,...this.code&&{code:this.code,"play.size":""}})),l=L(()=>D({...E({code:this.code}),mode:"\
learn",view:"edit"}),"share"),o=n=>()=>this.change(c=>c.setAll(n)),i=a("Tap a wall to open or close it. Drag through cells to dig, or along a line to build. Dra\
g the dot and the star to move them.","벽을 누르면 열리거나 닫힙니다. 칸을 가로질러 끌면 길이 뚫리고, 선을 따라 끌면 벽이 섭니다. 점과 별은 끌어서 옮깁니다."),
d=a("Arrows move the cursor, Shift with an arrow changes a wall, and S and G place the ends.","방향키로 커서를 옮기고, Shift와 방향키로 벽을 바꾸고, S와 G로 출발과 도착을 놓습니다.");
Object.assign(this.view.element,{tabIndex:0,role:"application",ariaLabel:`${a("Maze","미로")}. ${d}`});let p=V(["white stripe",a("route","정답 길")],["loop\
 stripe",a("on a loop","순환 길")],["background dot",a("dead end","막다른 길")],["floor areas",a("cut-off area","끊긴 구역")],["line",a("walled-in ce\
ll","사방이 막힌 칸")]);this.element=h("div","edit",h("div","row heading",oe("edit")),this.own.element,h("section","panel stage stack",this.view.element,p),
h("div","stack",this.report.element,h("div","row tools",this.undoButton,l,r),h("p","hint",i),h("p","hint keys",d),h("div","panel fields",w(a("Close all walls","\
벽 모두 닫기"),o(!1)),w(a("Open all walls","벽 모두 열기"),o(!0))),h("div","panel fields",h("h2","wide",a("Start afresh","새로 시작하기")),k(Z("\
shape"),t),k(a("Cells across","가로 칸 수"),s),w(a("Empty board","빈 판"),()=>this.begin(t.value,Number(s.value),!0)),w(a("New maze","새 미로"),()=>this.
begin(t.value,Number(s.value),!1))))),this.listen()}app;element;view=new ee;report=new v;undoButton=I("undo",a("Undo","되돌리기"),()=>this.undo(),"");life=new AbortController;own=new J;recipe;draft;cursor=0;undoable=!1;code="";listen(){
let{element:e}=this.view,t,s=se(this.view,{begin:r=>(t=this.draft?.copy(),this.draft&&new re(this.draft,r)),moved:()=>this.draw(),ended:()=>this.keep(t)});e.onfocus=
e.onblur=()=>this.draw(),F(r=>{s()||(r.ctrlKey||r.metaKey?r.code==="KeyZ"&&!r.shiftKey&&this.undo():r.altKey||this.change(l=>{let o=ie(l,this.cursor,r);o!==void 0&&
(r.preventDefault(),this.cursor=o,e.focus({preventScroll:!0}))}))},this.life.signal)}async update(e){this.draft=await z.of(this.app.engine,await Q(await this.recipe.
load(e)),e),this.undoable=m.file!==void 0&&m.file===y("file"),this.own.refresh(!0),[this.cursor,this.code]=[this.draft.start,this.draft.maze.code],this.draw()}async begin(e,t,s){
let[r,l]={circle:[t/2,t/2],triangle:[2*t-1,t]}[e]??[t,t];try{let o={shape:e,size:`${r}x${l}`,seed:B()},[i,d]=[await z.of(this.app.engine,{params:o},this.life.signal),
this.draft];s&&i.setAll(!1),[this.draft,this.cursor]=[i,i.start],this.keep(d)}catch(o){N(o)}}change(e){if(!this.draft)return;let t=this.draft.copy();e(this.draft),
this.keep(t)}keep(e){e&&e.json()!==this.draft?.json()&&(m.drafts=[...this.undoable?m.drafts:[],e].slice(-de),this.undoable=!0,this.save()),this.draw()}undo(){let e=this.
undoable&&m.drafts.pop();e&&(e.maze!==this.draft?.maze&&(this.cursor=e.start),this.draft=e,this.save(),this.draw())}async save(){let e=this.draft?.json()??"";this.
code="";let t=await T(new Blob([e]));if(e!==this.draft?.json())return;let s={...M(),...A(S),file:t},r=m.file===void 0||m.file!==y("file");m.file=t,this.life.signal.
aborted?j(s):x(s,r),this.own.refresh(!0)}draw(){let{draft:e}=this;if(!e)return;let t=ae(e),{area:s,largest:r,looped:l,route:o,deadEnds:i}=t,d=new Set(l.flat()),
p=Uint32Array.from(s,(n,c)=>e.on[c]?d.has(c)&&n===r?u.frontier:e.open[c]?n===r?u.floor:H(R(n),u.floor,.3):u.line:u.wall);this.element.dataset.code=this.code,this.
undoButton.ariaDisabled=String(!this.undoable||m.drafts.length===0),this.report.show(t),this.view.show({layout:e.layout,tiles:e.maze.tiles,colours:p,open:_({...e.
maze,gaps:{}},e.open),dots:i,decorate:n=>{this.view.element.matches(":focus-visible")&&n.disc(U(e.layout,this.cursor),u.walk,.36),n.context.beginPath();for(let c of l)
n.trace(c);Object.assign(n.context,{strokeStyle:fe,lineWidth:.34}).stroke(),n.line(o,u.white,.16),n.ends({start:e.start,goals:e.goals,signs:e.maze.signs})}})}without(e){
return this.recipe.without(e)}dispose(){this.life.abort()}},He=f=>new P(f);export{He as editMode};
