/* Generated from web/src. DO NOT EDIT. */
var ue,ys=0,lo=0,At=!1;function bs(){if(clearTimeout(lo),!ue||At)return;let r=ys-performance.now()-29*500;if(r>0){lo=setTimeout(bs,r);return}ys=Math.max(ys,performance.
now())+500,history[ue.push?"pushState":"replaceState"](null,"",ue.href),ue=void 0}function ws(r,e){ue={href:r,push:e||(ue?.push??!1)},bs()}function ho(){ue?.push||
(At=!0,history.back()),ue=void 0}function co(r){addEventListener("popstate",()=>{let e=At;if(At=!1,e)return bs();ue=void 0,r()})}var xs="#file=",Q=new URL(location.href),po=r=>{},Ee={keys:"",time:0,left:Q,pushed:!1};function mo(r){po=r,co(()=>{Q=new URL(location.href),r("link")})}function y(r,e=Q){
return r==="file"?e.hash.startsWith(xs)?e.hash.slice(xs.length):void 0:e.searchParams.get(r)??void 0}function W(r){return Object.fromEntries([...Q.searchParams].
filter(([e])=>r.includes(e)))}function Z(r){return Object.fromEntries(r.map(e=>[e,null]))}function it(r){let e=new URL(r,Q),t=y("file",e);return{...Object.fromEntries(
e.searchParams),...t!==void 0&&{file:t}}}function uo(r){return{...Z([...Q.searchParams.keys(),"file"]),...it(r),lang:y("lang")??null}}function Pt(r,e=Q.href){let t=new URL(
e);for(let[s,o]of Object.entries(r))s==="file"?t.hash=o===null?"":xs+o:o===null?t.searchParams.delete(s):t.searchParams.set(s,o);return t.search=t.search.replaceAll(
"%2C",","),t.href}function Le(r){return Pt(r,Q.origin+Q.pathname)}function $(r,e=!1){let t=Pt(r);return t===Pt({})?!1:(Q=new URL(t),ws(t,e),!0)}function C(r,e=!1){
let[t,s]=[e?Object.keys(r).join():"",Q],o=!e||t!==Ee.keys||Date.now()-Ee.time>1e3;Ee={keys:t,time:Date.now(),left:s,pushed:$(r,o)&&o},po(["mode","view"].some(i=>y(
i)!==y(i,s))?"tab":"control")}function fo(){Ee.pushed&&ho(),Q=Ee.left,ws(Q.href,!1),Ee={...Ee,keys:"",pushed:!1}}function he(r,e){let t=()=>r.setAttribute("href",
Pt(e()));return t(),r.onpointerenter=r.onfocus=t,r.onclick=s=>{s.ctrlKey||s.metaKey||s.shiftKey||(s.preventDefault(),C(e()))},r}function fe(){return String(Math.
floor(Math.random()*1e6))}function h(r,e={},...t){let s=document.createElement(r);return Object.assign(s,typeof e=="string"?e&&{className:e}:e),A(s,...t),s}function A(r,...e){r.replaceChildren(
...e.filter(t=>t!==!1&&t!==void 0))}function ee(r,e,...t){let s=document.createElementNS("http://www.w3.org/2000/svg",r);for(let[o,i]of Object.entries(e))s.setAttribute(
o,String(i));return A(s,...t),s}function H(r,e){let t=r.firstChild??r.appendChild(new Text);t.nodeValue!==e&&(t.nodeValue=e)}function De(r,e){let t=URL.createObjectURL(
e);h("a",{href:t,download:r}).click(),setTimeout(()=>URL.revokeObjectURL(t),6e4)}function ce(){return matchMedia("(prefers-reduced-motion: reduce)").matches}var go={active:"b9e37f",alarm:"ff5d5d",background:"0c111e",filled:"4d5a7d",floor:"dfe8f7",frontier:"ffb266",head:"ffe14d",hunted:"c9adff",line:"3b4869",rock:"28\
334f",room:"6f8fd8",soft:"a3b1cc",solid:"56658f",stack:"8fe3c8",start:"3ddc84",streak:"8fc7ff",walk:"ff7eb6",walkLine:"ff4f9a",wall:"1a2236",white:"ffffff"},vo=[
"55ffff","919bd7","e1cd5f","7dffaf","cdafff","d7917d","ffcdff","55cda5","ff9ba5","9bcd55","5fafa5","ffe191","c3a55f","af87f5","a5d7ff","cd87af","55a5ff","9bd7a5",
"f5739b","cdf5c3","5fb955","ffc3a5","e1f569","91b9eb","ff9b55","ff91e1","55d7e1","f5735f","91b97d"],Ct=[[0,"50dcc8"],[.35,"5a8cff"],[.7,"be64f0"],[1,"ff9650"]],
ge=["visit","carve","backtrack","keep","launch","walk","erase","frontier","hunt","retire","divide","braid","fill","draft","close","reroute"],yo={"aldous-broder":{
name:{en:"Aldous-Broder",ko:"올더스-브로더"},nature:{en:"even, but slow to finish",ko:"고르지만 마무리가 느림"}},"binary-tree":{name:{en:"Binary\
 tree",ko:"이진 트리"},nature:{en:"right or down always wins",ko:"오른쪽·아래로만 가면 도착"}},dfs:{name:{en:"Depth-first",ko:"깊이 우선"},nature:{
en:"long corridors, few branches",ko:"긴 복도 · 갈래 적음"}},division:{name:{en:"Division",ko:"재귀 분할"},nature:{en:"long straight walls",ko:"길고 곧\
은 벽"}},eller:{name:{en:"Eller",ko:"엘러"},nature:{en:"one row at a time",ko:"한 줄씩 차례로"}},"growing-tree":{name:{en:"Growing tree",ko:"자라는 나무"},
nature:{en:"corridors or branches",ko:"복도와 갈래를 조절"}},"hunt-and-kill":{name:{en:"Hunt-and-kill",ko:"헌트 앤 킬"},nature:{en:"long corridors, \
no stack",ko:"긴 복도 · 스택 없음"}},kruskal:{name:{en:"Kruskal",ko:"크루스칼"},nature:{en:"many short branches",ko:"짧은 갈래 많음"}},prim:{name:{
en:"Prim",ko:"프림"},nature:{en:"spreads from one cell",ko:"한 칸에서 사방으로 번짐"}},sidewinder:{name:{en:"Sidewinder",ko:"사이드와인더"},nature:{
en:"runs that open upwards",ko:"가로 구간마다 위로 한 곳"}},wilson:{name:{en:"Wilson",ko:"윌슨"},nature:{en:"every maze equally likely",ko:"고르게 무작위"}}},
U={deadEnds:{en:"Dead ends",ko:"막다른 길"},distances:{en:"Distance colours",ko:"거리 색"},fewestDeadEnds:{en:"Fewest dead ends",ko:"막다른 길 가장 적음"},
length:{en:"Length",ko:"길이"},solution:{en:"Solution",ko:"정답 길"}},ve={algo:{choices:["dfs","kruskal","wilson","binary-tree","prim","eller","sidewinder",
"hunt-and-kill","aldous-broder","division","growing-tree"],default:"wilson",longName:"algorithm"},bias:{choices:[],default:"",longName:"bias"},braid:{choices:[],
default:"",longName:"braid"},ends:{choices:["corners","farthest","border","centre"],default:"corners",longName:"ends"},goal:{choices:[],default:"",longName:"goa\
l"},islands:{choices:["join","largest"],default:"join",longName:"islands"},mask:{choices:["heart","star","diamond","disc","ring","moon","flower","tree","house",
"cat"],default:"",longName:"mask"},reveal:{choices:["heart","star","diamond","disc","ring","moon","flower","tree","house","cat"],default:"",longName:"reveal"},route:{
choices:[],default:"",longName:"route"},seed:{choices:[],default:"",longName:"seed"},shape:{choices:["square","hex","triangle","circle"],default:"square",longName:"\
shape"},size:{choices:[],default:"",longName:"size"},start:{choices:[],default:"",longName:"start"}},ks=6,nt=["dfs","kruskal","wilson"],Ms={level:5,seedPrefix:"\
daily-"},Ss=["a4","letter","a5","5.5x8.5","6x9","7x10","8x10","8.5x8.5","8.5x11"];var As=Object.keys(ve),G=["format","wall","fold","start","goal","startpixel","goalpixel"],bo=["level","daily","play.size"],q=Z(["code","play.algo",...bo]);function Ue(){
return bo.some(r=>y(r)!==void 0)}function Et(){return Ue()||y("file")!==void 0?void 0:y("code")}function wo(){return{...q,...y("file")!==void 0&&Z(["file",...G])}}
function Lt(){return{...wo(),...Z([...As.map(r=>`race.${r}`),"step","at"])}}var $s="";function xo(){y("seed")||Et()!==void 0||($s=fe(),$({seed:$s}))}function ko(){
return[...As,...Object.keys(q),"board","file"].filter(e=>y(e)!==void 0).join()==="seed"&&y("seed")===$s}var K=class{constructor(e,t="",s=As){this.app=e;this.prefix=
t;this.keys=s}app;prefix;keys;opened;get hasOwnChoices(){return Object.keys(this.own()).length>0}async load(e,t=Et()){t===void 0||this.hasOwnChoices?this.opened=
void 0:t!==this.opened?.code&&(this.opened={code:t,parts:(await this.app.engine.maze({params:{code:t}},e)).params})}own(){let e=this.prefix?Object.entries(W(this.
keys.map(t=>this.prefix+t))):[];return Object.fromEntries(e.map(([t,s])=>[t.slice(this.prefix.length),s]))}shared(){let e=this.keys.filter(s=>y("file")===void 0||
!G.includes(s)),t=Object.entries(this.opened?.parts??W(e)).filter(([s])=>this.keys.includes(s));return{...Object.fromEntries(t),algo:this.algorithms()[this.board()]}}listed(){
let e=y("algo")?.split(",")??[];return nt.map((t,s)=>e[s]||t)}algorithms(){if(!this.opened)return this.listed();let e=this.listed().with(this.board(),this.opened.
parts.algo);return He(this.opened.parts)?e:this.forAnyBoard(e)}board(){let e=this.listed().indexOf(this.opened?.parts.algo??"");return e>=0?e:Math.max(0,["1","2",
"3"].indexOf(y("board")??""))}needsPlainBoard(e){let{algorithms:t,anyBoardAlgorithms:s}=this.app.catalog;return t.includes(e)&&!s.includes(e)}forAnyBoard(e){let t=this.
app.catalog.anyBoardAlgorithms.filter(s=>!e.includes(s));return e.map(s=>this.needsPlainBoard(s)?t.shift()??s:s)}parts(){let[e,t]=[this.shared(),this.own()];if(this.
needsPlainBoard(t.algo))for(let s of["shape","mask","islands"])delete e[s];else He(t)||([e.algo]=this.forAnyBoard([e.algo]));return Object.fromEntries(Object.entries(
{...e,...t}).filter(([,s])=>s!==""))}params(e=this.parts().algo){let{bias:t,...s}=this.parts();return e==="growing-tree"&&t?{...s,algo:e,bias:t}:{...s,algo:e}}changes(e){
let t=this.opened&&{...Z(this.keys),...this.parts()};if(!this.prefix){let n=t&&{algo:this.algorithms().join(),board:String(this.board()+1)},l={...wo(),...t,...n,
...e};return l.algo===nt.join()?{...l,algo:null}:l}let s=this.shared(),i=Object.entries({...t,...e}).filter(([n])=>this.keys.includes(n)).map(([n,l])=>{let c=t?
!l&&y(n)===void 0:(l??"")===(s[n]??"");return[this.prefix+n,c?null:l??""]});return Object.fromEntries(i)}change(e,t=!1){C({...this.changes(e),step:null,...!this.
prefix&&{at:null}},t)}choose(e){$({...this.opened&&this.changes({}),board:String(e+1)})}without(e){if(e in this.own())return{[this.prefix+e]:null};if(e==="code")
return q;if(e==="file")return Z(["file",...G]);if(e!=="algo")return{[e]:null};let t=this.listed().map((o,i)=>this.app.catalog.algorithms.includes(o)?o:nt[i]),s=(t.
join()===this.listed().join()?this.forAnyBoard(t):t).join();return{algo:s===nt.join()?null:s}}};function He({shape:r,mask:e}){return!e&&(r||"square")==="square"}function Mo(r){return/[x×]/i.test(r)}var at="en";function we(){return at}function So(r){return at=r.map(t=>t?.toLowerCase().split("-")[0]).find(t=>t==="en"||t==="ko")==="ko"?"ko":"en",at}function a(r,e){
return at==="ko"?e:r}function B(r){return r[at]}function M(r){return String(Math.round(r*10)/10).replace(/\B(?=(\d{3})+\b)/g,",")}var j=class extends Error{constructor(t,s=!1){super(t.en);this.text=t;this.unreachable=s}text;unreachable};function Ke(r,e){return{kind:ge[r.kinds[e]],cell:r.cells[2*
e],other:r.cells[2*e+1]}}var Wr=1<<20,$o=32<<20,Ps=new j({en:"This file is too large for the page, which keeps it in the link: up to 1 MiB once compressed. The command line takes larger\
 ones.",ko:"파일이 너무 큽니다. 페이지는 파일을 링크에 담기 때문에 압축해서 1 MiB까지만 됩니다. 더 큰 파일은 명령줄에서 여세요.",
param:"file"}),Gr=new j({en:"The maze in this link is damaged, perhaps cut short. Ask for the link again, or open the file.",ko:"링크에 담긴 미로가 손상되었습니다. 중간에 잘렸을 수 있\
으니 링크를 다시 받거나 파일을 여세요.",param:"file"});function Cs(r){let e=Array.from(r,t=>String.fromCharCode(t)).join("");return btoa(e).replaceAll(
"+","-").replaceAll("/","_").replaceAll("=","")}function Es(r){return Uint8Array.from(atob(r.replaceAll("-","+").replaceAll("_","/")),e=>e.charCodeAt(0))}async function Ao(r,e){
let t=[],s=r.getReader();for(let o=0,i=await s.read();!i.done;i=await s.read())if(t.push(i.value),o+=i.value.length,o>e)throw Ps;return new Uint8Array(await new Blob(
t).arrayBuffer())}async function Tt(r){if(r.size>$o)throw Ps;if(r.size===0)throw new j({en:"The file is empty. Choose one with a maze in it.",ko:"빈 파일입니다. 미로가 든\
 파일을 고르세요."});return Cs(await Ao(r.stream().pipeThrough(new CompressionStream("deflate")),Wr))}async function zt(r){try{return await Ao(new Blob([
Es(r)]).stream().pipeThrough(new DecompressionStream("deflate")),$o)}catch(e){throw e===Ps?e:Gr}}function lt(r,e){return{width:r,height:e,on:new Uint8Array(r*e)}}function Po({width:r,height:e,on:t}){let s=new Uint8Array(Math.ceil(t.length/8));return t.forEach(
(o,i)=>{s[i>>3]|=o<<(i&7)}),`${r}x${e}.${Cs(s)}`}function Te(r){let[,e,t,s]=/^(\d+)x(\d+)\.([\w-]+)$/.exec(r)??[];if(!s)return;let[o,i]=[lt(Number(e),Number(t)),
Es(s)];return{...o,on:o.on.map((n,l)=>i[l>>3]>>(l&7)&1)}}function Ls(r,e,t){return{...r,on:r.on.map(s=>s>e===t?0:1)}}function Co({width:r,height:e,on:t}){let s=t.
filter((o,i)=>i<r||i>=r*(e-1)||(i+1)%r<2);return s.filter(Boolean).length>s.length/2&&t.includes(0)}function Eo(r,e,t){let s=Object.assign(document.createElement(
"canvas"),{width:r,height:e}).getContext("2d"),o=lt(r,e);if(!s)return o;t(s);let{data:i}=s.getImageData(0,0,r,e),n=o.on.filter((c,d)=>i[4*d+3]<128).length>=o.on.
length/100,l=c=>.299*i[4*c]+.587*i[4*c+1]+.114*i[4*c+2];return{...o,on:o.on.map((c,d)=>n?i[4*d+3]:l(d))}}async function Lo(r){let e=new Image;e.src=URL.createObjectURL(
r);try{await e.decode()}finally{URL.revokeObjectURL(e.src)}let t=Math.min(1,48/Math.max(e.width,e.height)),[s,o]=[e.width,e.height].map(i=>Math.max(1,Math.round(
i*t)));return Eo(s,o,i=>{i.imageSmoothingQuality="high",i.drawImage(e,0,0,s,o)})}function To(r){let t=[...r],s=t.length<=2?2:Math.ceil(Math.sqrt(t.length)),o=Math.
ceil(t.length/s);return Eo(24*Math.min(s,t.length),24*o,i=>{i.font="900 24px system-ui, sans-serif",i.textAlign="center",i.lineJoin="round",t.forEach((n,l)=>{let{
actualBoundingBoxAscent:c,actualBoundingBoxDescent:d}=i.measureText(n),[p,m]=[(l%s+.5)*24,(Math.floor(l/s)+.5)*24+(c-d)/2];i.fillText(n,p,m,22),i.strokeText(n,p,
m,22)})})}function Bt(r){let e=Number.parseInt(r,16);return(4278190080|(e&255)<<16|e&65280|e>>16)>>>0}function z(r){return`rgb(${r&255} ${r>>8&255} ${r>>16&255})`}function ze(r,e,t){
let s=Math.round(t*256),o=(r&16711935)*(256-s)+(e&16711935)*s>>>8,i=(r&65280)*(256-s)+(e&65280)*s>>>8;return(4278190080|o&16711935|i&65280)>>>0}var f=Object.fromEntries(
Object.entries(go).map(([r,e])=>[r,Bt(e)])),zs=Uint32Array.from({length:512},(r,e)=>{let t=e/511,s=Ct.findIndex(([c],d)=>d>0&&c>=t),[[o,i],[n,l]]=[Ct[s-1],Ct[s]];
return ze(Bt(i),Bt(l),(t-o)/(n-o))}),Ts=vo.map(Bt);function zo(r){let e=(s,o)=>Math.hypot(...[0,8,16].map(i=>(s>>i&255)-(o>>i&255))),t=s=>Math.min(...r.map(o=>e(
s,o)));return Ts.reduce((s,o)=>t(o)>t(s)?o:s)}function de(r){return Ts[r%Ts.length]}var qr={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]},Ot=class{constructor(e,t){this.bitmap=e;this.erasing=t;let{canvas:s}=this;s.ariaLabel=
a("Mask. Arrow keys move the brush, and Space paints.","마스크. 화살표 키로 붓을 옮기고 스페이스로 칠합니다."),s.onpointerdown=o=>{s.setPointerCapture(
o.pointerId),this.cursor=this.pixelAt(o),this.stroke(this.cursor)},s.onpointermove=o=>s.hasPointerCapture(o.pointerId)&&this.stroke(this.pixelAt(o)),s.onfocus=s.
onblur=()=>this.draw(),s.onkeydown=o=>{let[i,{width:n,height:l}]=[qr[o.key],this.bitmap];!i&&o.key!==" "||(o.preventDefault(),i&&(this.cursor=[(this.cursor[0]+i[0]+
n)%n,(this.cursor[1]+i[1]+l)%l]),(!i||o.shiftKey)&&this.stroke(this.cursor),this.draw())},this.draw()}bitmap;erasing;canvas=h("canvas",{className:"easel",tabIndex:0,
role:"application"});painted=new Map;cursor=[0,0];set(e){this.painted.clear(),this.underlay(e)}underlay(e){this.bitmap=e;for(let[t,s]of this.painted)e.on[t]=s;this.
draw()}invert(){for(let[e,t]of this.painted)this.painted.set(e,1-t);this.underlay({...this.bitmap,on:this.bitmap.on.map(e=>1-e)})}pixelAt({clientX:e,clientY:t}){
let s=this.canvas.getBoundingClientRect(),{width:o,height:i}=this.bitmap;return[Math.floor((e-s.x)/s.width*o),Math.floor((t-s.y)/s.height*i)]}stroke(e){let[[t,s],
{width:o,height:i}]=[this.cursor,this.bitmap],n=Math.max(Math.abs(e[0]-t),Math.abs(e[1]-s),1);for(let l=0;l<9*(n+1);l++){let c=Math.floor(l/9)/n,d=Math.round(t+
(e[0]-t)*c)+l%3-1,p=Math.round(s+(e[1]-s)*c)+Math.floor(l/3)%3-1;d>=0&&p>=0&&d<o&&p<i&&this.painted.set(p*o+d,this.erasing()?0:1)}this.cursor=e,this.underlay(this.
bitmap)}draw(){let[{width:e,height:t,on:s},{canvas:o}]=[this.bitmap,this],i=Math.max(2,Math.floor(720/Math.max(e,t)));Object.assign(o,{width:e*i,height:t*i}),o.
style.setProperty("--proportions",String(e/t));let n=o.getContext("2d");n&&(s.forEach((l,c)=>{n.fillStyle=z(l?f.floor:f.rock),n.fillRect(c%e*i,Math.floor(c/e)*i,
i-1,i-1)}),n.strokeStyle=z(f.head),n.lineWidth=3,o.matches(":focus-visible")&&n.strokeRect((this.cursor[0]-1)*i,(this.cursor[1]-1)*i,3*i,3*i))}};var Vr={play:"M8 5v14l11-7z",pause:"M8 5v14M16 5v14",again:"M4 12a8 8 0 1 0 3-6.2L4 8.5M4 3.5v5h5",back:"M15 6l-6 6 6 6",forward:"M9 6l6 6-6 6",end:"M6 6l9 6-9 \
6zM18 6v12",dice:"M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM8.5 8.5h.01M15.5 15.5h.01M12 12h.01",export:"M12 15V4M8 8l4-4 4 4M5 13\
v6h14v-6",open:"M3 18V6h6l2 2h8v3M3 18l3-7h16l-3 7z",close:"M6 6l12 12M18 6L6 18",undo:"M9 14L4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",share:"M10 14a4 4 0 0 0 6 0l3-3a\
4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",saved:"M7 4h10v16l-5-4-5 4z",hint:"M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z"};
function jt(r){return ee("svg",{class:"icon",viewBox:"0 0 24 24","aria-hidden":"true"},ee("path",{d:Vr[r]}))}function P(r,e,t=""){return h("button",{type:"butto\
n",className:t,onclick:e},r)}function O(r,e,t,s="bare"){return h("button",{type:"button",className:s,onclick:t,title:e,ariaLabel:e},jt(r),h("span","",e))}function w(r,...e){
return h("label","field",h("span","",r),...e)}function xe(r,e){let t=h("input",{...r,autocomplete:"off",spellcheck:!1}),s=!1;return t.addEventListener("input",()=>s=
!0),t.onblur=()=>s=!1,t.onchange=()=>{s=!1,e(t.value)},{input:t,show(o){s||(t.value=o)}}}function T(r,e,t=()=>{}){let s=h("select",{name:r},...e.map(([o,i])=>h(
"option",{value:o},i)));return s.onchange=()=>t(s.value),s}function pe(r,e,t=e){r.querySelector(".added")?.remove(),[...r.options].some(s=>s.value===e)||r.add(h(
"option",{value:e,className:"added"},t)),r.value=e}function R(r,e,t=()=>{}){let s=h("input",{type:"checkbox",role:"switch",name:r,onchange:()=>t(s.checked)});return{
element:h("label","switch",s,e),input:s}}function ie(r,...e){let t=h("dialog",{ariaLabel:r,onclose:()=>t.remove()},h("header","",h("h2","",r),O("close",a("Close",
"닫기"),()=>t.close())),...e);return document.body.append(t),t.showModal(),t}function Nt(){for(let r of document.querySelectorAll("dialog"))r.close()}function Bs(r,e,t){
let s=h("span",{ariaLive:"polite"},r);return h("button",{type:"button",onclick:async()=>{try{await navigator.clipboard.writeText(e()),s.textContent=a("Copied","\
복사됨"),setTimeout(()=>s.replaceChildren(r),1500)}catch{let i=a("Copy this","아래 내용을 복사하세요"),n=h("textarea",{value:e(),readOnly:!0,ariaLabel:i});
ie(i,n),n.select()}}},t&&jt(t),s)}function ht(r,e){let t=Bs(a("Share","공유"),r,e);return navigator.share&&(t.onclick=()=>navigator.share({url:r()}).catch(()=>{})),
t}function We(r,e,t,s){let o=h("input",{type:"file",name:r,accept:t,hidden:!0}),i=P(e,()=>o.click());return o.onchange=()=>{let n=o.files?.[0];n&&(i.textContent=
n.name,s(n),o.value="")},h("div","file",i,o)}var Os;function Bo(r,e){let t=R("erase",a("Eraser","지우개")),s=new Ot((Os?.from===r?Os.bitmap:Te(r))??lt(24,32),()=>t.input.checked),o=h("p",{className:"pro\
blem",role:"alert"}),i=h("input",{type:"range",name:"threshold",min:"0",max:"254",value:"127",disabled:!0}),n=!1,l=(b,x)=>{let S=()=>Ls(b,i.valueAsNumber,n);[n,
i.disabled,o.textContent]=[x,!1,""],i.oninput=()=>s.underlay(S()),s.set(S())},c=()=>{n=!n,s.invert()},d=()=>{i.disabled=!0,s.set(lt(24,32))},p=async b=>{try{if(!b)
return;let x=await Lo(b);l(x,Co(Ls(x,i.valueAsNumber,!1)))}catch{o.textContent=a("That is not an image that this browser can open. Try a PNG or a JPEG.","이 브라우저\
에서 열 수 없는 그림입니다. PNG나 JPEG를 써 보세요.")}},m=h("input",{name:"word",maxLength:16,oninput:()=>m.value.trim()&&l(To(m.value.trim()),
!1)}),u=We("image",a("Choose an image…","그림 고르기…"),"image/*",p),v=()=>{s.bitmap.on.includes(1)?(g.close(),e(Po(s.bitmap))):o.textContent=a("The ma\
sk is empty. Paint where the maze should be.","마스크가 비어 있습니다. 미로가 들어갈 자리를 칠하세요.")},g=ie(a("Make a mask","마스크 만들기"),
h("p","hint",a("The maze fills the light part. Paint it, type a word, or drop an image here.","밝은 부분에 미로가 들어갑니다. 직접 칠하거나, 글자를 쓰거나, 그림을 끌어다 놓으세요.")),
s.canvas,h("div","row",t.element,P(a("Invert","반전"),c),P(a("Clear","모두 지우기"),d)),h("div","fields",w(a("Word","글자"),m),w(a("Threshold","기준 밝기"),
i),u),o,P(a("Use this mask","이 마스크 쓰기"),v,"primary"));g.addEventListener("close",()=>{Os={from:r,bitmap:s.bitmap}}),g.ondrop=b=>{b.preventDefault(),
b.stopPropagation(),p(b.dataTransfer?.files[0])}}var Oo={square:["Squares","사각형"],hex:["Hexagons","육각형"],triangle:["Triangles","삼각형"],circle:["Circle","원"],heart:["Heart","하트"],star:["S\
tar","별"],diamond:["Diamond","마름모"],disc:["Disc","동그라미"],ring:["Ring","고리"],moon:["Moon","달"],flower:["Flower","꽃"],tree:["Tree","나무"],
house:["House","집"],cat:["Cat","고양이"],mix:["A mix","골고루"],corners:["Corners","양 끝"],farthest:["Farthest apart","가장 먼 두 칸"],border:["\
Farthest on the outline","테두리에서 가장 먼 두 칸"],centre:["To the centre","가운데로"],join:["Join them","다리로 잇기"],largest:["Keep the \
largest","가장 큰 것만"]},js={bfs:[["Breadth-first","너비 우선"],["nearest cells first","가까운 칸부터"]],dfs:[["Depth-first","깊이 우선"],["\
one way to its end","한 길을 끝까지"]],astar:[["A*","A*"],["most promising cell first","유망한 칸부터"]],"wall-follower":[["Wall follower","벽 따라가기"],
["right hand on the wall","오른손을 벽에 대고"]],"dead-end-filling":[["Dead-end filling","막다른 길 메우기"],["what is left is the route","남는 것이 \
정답 길"]]};function I(r){let e=yo;return e[r]?{name:B(e[r].name),nature:B(e[r].nature)}:{name:r,nature:""}}function jo(r){return js[r]?{name:a(...js[r][0]),
nature:a(...js[r][1])}:{name:r,nature:""}}var Rt=r=>Oo[r]?a(...Oo[r]):r;function se(r){return r.map(e=>[e,Rt(e)])}var Be="",Ge=class{elements;list;own=h("option",{hidden:!0},a("Your own","직접 만든 것"));constructor({catalog:e},t){this.list=T("mask",[["",a("None","없음")],
...se(e.outlines)],o=>t(o,!1)),this.list.add(this.own);let s=P(a("Paint, word or image…","그리기·글자·그림…"),()=>Bo(Be,o=>{Be=o,t(o,!0)}));this.elements=
[w(a("Mask","마스크"),this.list),s]}show(e,t=""){Be=Te(e)?e:Be||(Te(t)?t:""),Object.assign(this.own,{value:Be||"own",hidden:!Be,disabled:!Be}),this.list.value=
e}};var It=h("div",{className:"notice",role:"alert"});function Oe(){A(It);for(let r of document.querySelectorAll("main .aside"))r.remove();for(let r of document.querySelectorAll(
"main [aria-invalid]"))r.ariaInvalid=null}function Ft(r,e){let t=[r].flat().map(s=>h("p","",s));A(It,h("div","",...t),e,O("close",a("Dismiss","닫기"),Oe))}var Yr={
algo:"algorithm",levels:"to"};function je(r,e,t){let s=[...document.getElementsByName(Yr[r]??r)].filter(c=>c.closest("main")),o=s[0]?.closest("details");o&&(o.open=
!0);let i=c=>c.closest(".size, .seed")??c.closest(".field, .title, .file, .switch"),n=s.find(c=>c===document.activeElement)??s.find(c=>i(c)?.offsetParent);if(!n){
Ft(e);return}for(let c of document.querySelectorAll(`main .aside.${t}`))c.remove();let l=h("p",{className:`aside ${t}`,role:t==="problem"?"alert":"status"},e);i(
n)?.after(l),t!=="hint"&&(n.ariaInvalid="true",l.scrollIntoView({block:"nearest"}))}function Ns(r){return r instanceof DOMException&&r.name==="AbortError"}function V(r){
return r instanceof j?r.text[we()]:(reportError(r),a("Something went wrong. Please reload the page.","문제가 생겼습니다. 페이지를 새로 고쳐 주세요."))}
function ct(r){return r instanceof j&&r.text.param||""}function Y(r){Ns(r)||je(ct(r),V(r),"problem")}function dt(r){let e=xe({name:"seed"},s=>r.change({seed:s.trim()||fe()})),t=O("dice",a("New seed","새 시드"),()=>r.change({seed:fe()}));return{element:h("div",
"seed",w(a("Seed","시드"),e.input),t),refresh:()=>e.show(r.parts().seed??"0")}}function ke({catalog:r},e,t){let s=T("algorithm",r.algorithms.map(o=>[o,I(o).name]),
t);return s.ariaLabel=e,s}function Me(r,e,t){e.value=t.algo;for(let s of e.options)s.disabled=!He(t)&&r.needsPlainBoard(s.value)}function Rs(r,e){let[t,s]=[r,e].
map(o=>I(o).name);return a(`${t} needs a plain square board, so ${s} took its place.`,`${t}: 마스크 없는 사각형 판에서만 되므로 바꿨습니다(→ ${s}\
).`)}function No(r){let e=r.prefix?[r.parts().algo]:r.algorithms(),t=r.forAnyBoard(e),s=e.flatMap((o,i)=>o===t[i]?[]:[Rs(o,t[i])]).join(" ");return s?[{name:"al\
go",was:e.join(),value:t.join(),said:s}]:[]}function Ro(r,e,t,s){r.change({...Dt,...t,...Object.fromEntries(s.map(({name:o,value:i})=>[o,i]))}),s.length&&je(e,s.
map(({said:o})=>o).join(" "),"hint")}var Dt={start:null,goal:null};function pt({size:r="10"}){return Math.min(200,Math.max(4,Number.parseInt(r,10)))}function Is(r){
return T("shape",se(r.app.catalog.shapes),e=>{let t=r.parts(),s=Mo(t.size??"")&&{size:String(pt(t))},o=e==="square";Ro(r,"shape",{shape:o?null:e,...s},o?[]:No(r))})}
function _r(r,e){let[t,s]=[r.parts(),No(r)],o=String(Math.min(200,Math.max(pt(t),Te(e)?.width??22)));if(o!==t.size){let i=a(`The size is now ${o}, so that the m\
ask shows.`,`마스크가 잘 보이도록 크기를 바꿨습니다(→ ${o}).`);s.push({name:"size",was:t.size??"",value:o,said:i})}if(!t.ends&&!t.mask){let i=a(
`Start and goal: ${Rt("border").toLowerCase()}.`,`출발과 도착은 ${Rt("border")}입니다.`);s.push({name:"ends",was:"",value:"border",said:i})}return s}function Jr(r,e){
let t=l=>`${r.prefix}unmasked.${l}`,s={...r.parts(),...!r.prefix&&{algo:r.algorithms().join()}},o=l=>{let[c,d]=y(t(l))?.split("~")??[];return d!==void 0&&d===s[l]?
c:void 0};if(e){let l=_r(r,e),c=l.map(({name:d,was:p,value:m})=>[t(d),`${o(d)??p}~${m}`]);Ro(r,"mask",{mask:e},l),$(Object.fromEntries(c));return}let i=["size",
"ends","algo"],n=i.filter(l=>o(l)!==void 0&&(l!=="algo"||!s.shape));r.change({mask:null,islands:null,...Object.fromEntries(n.map(l=>[l,o(l)||null]))}),$(Object.
fromEntries(i.map(l=>[t(l),null])))}var Ht=class{element;input;value=h("output");constructor(e,t,s,o){let i=h("input",{type:"range",name:t,min:String(o),max:"1",
step:"0.05"});i.oninput=()=>this.show(i.value),i.onchange=()=>e.change({[t]:i.valueAsNumber===0?null:i.value},!0),this.input=i,this.element=h("label","field",h(
"span","",`${s} `,this.value),i),this.element.htmlFor=i.id=`dial-${t}`}show(e="0"){this.input.value=e,this.value.value=this.input.min==="0"?`${Math.round(100*Number(
e))}%`:e}},qe=class{constructor(e){this.recipe=e;this.slider.ariaLabel=a("Maze size, slider","미로 크기 슬라이더"),this.slider.oninput=()=>{this.size.show(
this.slider.value),clearTimeout(this.pending),this.pending=setTimeout(()=>{this.pending=0,e.change({size:this.slider.value,...Dt},!0)},120)},this.seed=dt(e),this.
shape=Is(e),this.mask=new Ge(e.app,(t,s)=>{Jr(e,t),s&&$({outline:e.prefix?t:null})}),this.braid=new Ht(e,"braid",a("Loops","순환 길"),0),this.bias=new Ht(e,"\
bias",a("Corridors ↔ branches","복도 ↔ 갈래"),-1),this.basics=[h("div","size",w(a("Maze size","미로 크기"),this.size.input),this.slider,this.dimensions),
this.seed.element],this.more=h("details","more",h("summary","",a("Shape, mask, ends and loops","모양 · 마스크 · 출발과 도착 · 순환")),h("div","fi\
elds",w(a("Cells","칸 모양"),this.shape),...this.mask.elements,this.islandsField,w(a("Start and goal","출발과 도착"),this.ends),this.braid.element,this.
bias.element))}recipe;basics;more;slider=h("input",{type:"range",name:"size-slider",min:"4",max:"200"});size=xe({type:"number",name:"size",min:"4",max:"200",inputMode:"\
numeric"},e=>this.recipe.change({size:e,...Dt}));dimensions=h("output","dimensions");seed;shape;mask;ends=T("ends",se(ve.ends.choices),e=>this.recipe.change({ends:e===
ve.ends.default?null:e,...Dt}));islands=T("islands",se(ve.islands.choices),e=>this.recipe.change({islands:e===ve.islands.default?null:e}));braid;bias;islandsField=w(
a("Islands","떨어진 조각"),this.islands);pending=0;refresh(e){let t=this.recipe.parts();this.pending||(this.slider.value=String(pt(t)),this.size.show(String(
Number.parseInt(t.size??"10",10)))),this.dimensions.value=e.shape==="circle"?a(`${e.width} rings`,`고리 ${e.width}개`):`${e.width}×${e.height}`,this.seed.refresh(),
this.shape.value=e.shape,this.mask.show(t.mask??""),this.ends.value=e.params.ends??ve.ends.default,this.islands.value=e.params.islands??ve.islands.default,this.
islandsField.hidden=e.islands===1,this.braid.show(t.braid),this.bias.show(t.bias),this.bias.element.hidden=!(this.recipe.prefix?[t.algo]:this.recipe.algorithms()).
includes("growing-tree")}dispose(){clearTimeout(this.pending)}};var Ut=null,Fs=!1;addEventListener("pointerdown",()=>[Fs,Ut]=[!0,null],!0);addEventListener("keydown",()=>Fs=!1,!0);addEventListener("change",({target:r})=>Ut=Fs?
r:null,!0);addEventListener("focusout",()=>Ut=null,!0);function Kt(r){return r instanceof Element&&r.matches("textarea, input:not([type=checkbox], [type=range])")}
function Xr({target:r,key:e}){return r instanceof Element?r.closest("dialog")?!0:Kt(r)?!e.startsWith("Page"):r===Ut?!1:r.matches("select")?e==="ArrowUp"||e==="A\
rrowDown":r.matches("[type=range]:not([name=position])")&&e.startsWith("Arrow"):!1}function Ve(r,e){let t=s=>{let{target:o}=s;if(Xr(s)||r(s),!(o instanceof HTMLElement)||
o.closest("dialog"))return;(Kt(o)?s.key==="Enter"&&!s.isComposing:s.defaultPrevented)&&o.matches("select, input:not([type=range], [type=checkbox])")&&o.blur()};
addEventListener("keydown",t,{signal:e})}var Qr=["0.25","0.5","1","2","4","8"],Ds=1e3,Se=class{constructor(e){this.track=e;this.scrubber.ariaLabel=a("Position","재생 위치"),this.scrubber.oninput=()=>this.
jump(()=>e.seek(this.scrubber.valueAsNumber/Ds)),this.element=h("div",{className:"transport",role:"group",ariaLabel:a("Playback","재생")},O("back",a("Step bac\
k","한 단계 뒤로"),()=>this.step(-1)),this.toggle,O("forward",a("Step","한 단계 앞으로"),()=>this.step(1)),O("end",a("Skip to the end","끝으로"),()=>this.
jump(()=>e.seek(1))),this.scrubber,w(a("Speed","속도"),this.speed)),this.showToggle()}track;element;toggle=O("play","",()=>this.frame?this.pause():this.play(),
"bare primary");scrubber=h("input",{type:"range",name:"position",min:"0",max:String(Ds)});speed=T("speed",Qr.map(e=>[e,`${e}×`]),e=>$({speed:e==="1"?null:e}));frame=0;cued=!1;listeners=new AbortController;get playing(){
return this.frame!==0}cue(e){this.stop(),this.cued=!0;let t=Number(y("speed"));pe(this.speed,t>0&&t<=100?String(t):"1",`${t}×`),e&&this.track.progress()<1&&this.
play(),this.draw(),this.showToggle()}listen(){Ve(e=>{let t={ArrowRight:1,PageDown:1,ArrowLeft:-1,PageUp:-1}[e.key];!t||e.altKey||(e.preventDefault(),this.step(t))},
this.listeners.signal)}dispose(){this.stop(),this.listeners.abort()}step(e){this.jump(()=>this.track.step(e))}hold(){this.stop(),this.cued=!1}stop(){cancelAnimationFrame(
this.frame),this.frame=0}play(){if(!this.cued)return;this.stop(),this.track.progress()>=1&&this.track.seek(0),this.track.rest(!1);let e,t=s=>{this.track.advance(
Math.min(s-(e??s),250)/1e3*Number(this.speed.value)),e=s,this.frame=this.track.progress()<1?requestAnimationFrame(t):0,this.draw(),this.frame||this.showToggle()};
this.frame=requestAnimationFrame(t),this.showToggle()}pause(){this.jump(()=>{})}jump(e){this.cued&&(this.stop(),e(),this.draw(),this.showToggle(),this.track.rest(
!0))}draw(){this.track.draw(),this.scrubber.valueAsNumber=Math.round(this.track.progress()*Ds)}showToggle(){let e=this.track.progress()>=1,t=this.frame?a("Pause",
"일시 정지"):e?a("Replay","다시 재생"):a("Start","재생");A(this.toggle,jt(this.frame?"pause":e?"again":"play")),this.toggle.title=this.toggle.ariaLabel=
t}};function E(r,e){return[r.centres[2*e],r.centres[2*e+1]]}function _(r,e){return r.firstEdge[e+1]>r.firstEdge[e]}function F([r,e],[t,s]){return Math.hypot(t-r,s-e)}
function Wt(r,e,t){for(let s=r.firstEdge[e];s<r.firstEdge[e+1];s++)if(r.beyond[s]===t)return s;return-1}function Ne(r,e,t){let s=t+1<r.firstEdge[e+1]?t+1:r.firstEdge[e],
{edges:o}=r;return[[o[4*t],o[4*t+1]],[o[4*s],o[4*s+1]]]}function Gt(r,e,t){let s=[];for(let o=r.firstEdge[t];o<r.firstEdge[t+1];o++)e[t]>>r.sides[o]&1&&r.beyond[o]>=
0&&s.push(r.beyond[o]);return s}function mt({open:r}){let e=[];return r.forEach((t,s)=>{t!==0&&(t&t-1)===0&&e.push(s)}),e}function ut(r,e){let t=Uint16Array.from(
e);for(let[s,o]of Object.entries(r.gaps))t[Number(s)]|=o;return t}function ye(r,e,t){return 1<<r.sides[Wt(r,e,t)]}var Hs=256;function ft(r){let e=0;for(;!_(r,e);)e++;let[t,s]=E(r,e),o={right:0,down:0,left:0,up:0};for(let i=r.firstEdge[e];i<r.firstEdge[e+1];i++){let[n,l]=Ne(
r,e,i);if(r.edges[4*i+2]!==0||n[0]!==l[0]&&n[1]!==l[1])return;let c=n[0]===l[0]?n[0]>t?"right":"left":n[1]>s?"down":"up";o[c]=1<<r.sides[i]}return o}var qt=class{constructor(e,t,s,o){this.layout=e;this.image=new ImageData(t,s),this.pixels=new Uint32Array(this.image.data.buffer).fill(f.wall),this.square=ft(e);
let[i,n]=e.extent,l=Math.min((t-2)/(i+.25),(s-2)/(n+.25));this.square&&Math.floor(l)>.8*l&&(l=Math.floor(l)),this.frame={scale:l,left:Math.round((t-i*l)/2),top:Math.
round((s-n*l)/2)},this.wall=!o||l<2?0:this.square?Math.max(1,Math.round(l/4.4)):l/4.4}layout;image;frame;painted={right:0,down:0,left:0,up:0};wall;pixels;square;edges=new Float64Array(
80);paint(e,t,s){this.square?this.paintSquare(this.square,e,t,s):this.paintOutline(e,t,s)}paintSquare(e,t,s,o){let{pixels:i,painted:n,frame:l}=this,c=(this.layout.
centres[2*t]-.5)*l.scale+l.left,d=(this.layout.centres[2*t+1]-.5)*l.scale+l.top;n.left=Math.round(c),n.up=Math.round(d),n.right=Math.round(c+l.scale),n.down=Math.
round(d+l.scale);let[p,m]=[Math.ceil(this.wall/2),Math.floor(this.wall/2)];for(let u=n.up;u<n.down;u++){let v=u<n.up+p?e.up:u>=n.down-m?e.down:0,g=v===0||o&Hs?o:
0,b=u*this.image.width,x=v&~o?n.right:g&e.left?n.left:n.left+p,S=g&e.right?n.right:n.right-m;for(let k=n.left;k<n.right;k++)i[b+k]=k>=x&&k<S?s:f.wall}}measure(e,t,s,o){
let{edges:i,painted:n,frame:l,layout:c}=this,[d,p]=[c.firstEdge[e],c.firstEdge[e+1]-c.firstEdge[e]];n.left=n.up=Number.POSITIVE_INFINITY,n.right=n.down=0;for(let m=0;m<
p;m++){let[u,v,g]=[4*(d+m),4*(d+(m+1)%p),m*10],b=c.edges[u]*l.scale+l.left,x=c.edges[u+1]*l.scale+l.top,S=c.edges[v]*l.scale+l.left,k=c.edges[v+1]*l.scale+l.top,
L=c.edges[u+2]*l.scale,X=Math.sqrt((S-b)**2+(k-x)**2);i[g+0]=b,i[g+1]=x,i[g+2]=S,i[g+3]=k,i[g+4]=L?(o-x)/L:(S-b)/X,i[g+5]=L?(b-s)/L:(k-x)/X,i[g+6]=L?(o-k)/L:i[g+
4],i[g+7]=L?(S-s)/L:i[g+5],i[g+8]=L,i[g+9]=~t>>c.sides[d+m]&1;let le=L>0?X*X/(7*L):0;n.left=Math.max(0,Math.min(n.left,Math.floor(Math.min(b,S)-le))),n.up=Math.
max(0,Math.min(n.up,Math.floor(Math.min(x,k)-le))),n.right=Math.min(this.image.width,Math.max(n.right,Math.ceil(Math.max(b,S)+le))),n.down=Math.min(this.image.height,
Math.max(n.down,Math.ceil(Math.max(x,k)+le)))}return p*10}paintOutline(e,t,s){let{pixels:o,painted:i,frame:n,edges:l}=this,c=this.layout.extent[0]/2*n.scale+n.left,
d=this.layout.extent[1]/2*n.scale+n.top,p=this.measure(e,s,c,d),m=this.wall/2+.5;for(let u=i.up;u<i.down;u++)for(let v=i.left;v<i.right;v++){let g=v+.5,b=u+.5,x=m;
for(let k=0;k<p&&x>=0;k+=10){let L=g-l[k+0],X=b-l[k+1],le=l[k+8],vs=le?le-Math.sign(le)*Math.sqrt((g-c)**2+(b-d)**2):X*l[k+4]-L*l[k+5];if(vs<-.001)x=-1;else if(vs<
x){let Kr=l[k+9]===1&&L*l[k+4]+X*l[k+5]>=0&&(g-l[k+2])*l[k+6]+(b-l[k+3])*l[k+7]<=0;x=Math.min(x,Kr?Math.abs(vs):Math.sqrt(L*L+X*X))}}if(x<0)continue;let S=Math.
min(1,m-x,this.wall);o[u*this.image.width+v]=S===0?t:ze(t,f.wall,S)}}};var te=class{constructor(e){this.board=e}board;head=-1;headColour=f.head;follow(e,t,s){this.board.colours[t]=this.board.colours[s]=f.floor,this.head=s}decorate(e,t){
e.head(this.head,this.headColour,t)}},$e=class extends te{constructor(t,s){super(t);this.colour=s}colour;active=new Set;follow(t,s,o){this.head=o,t==="visit"||t===
"carve"?(this.active.add(o),this.board.colours[o]=this.colour):(this.active.delete(s),this.board.colours[s]=f.floor)}},Zr=64,oe=class extends te{constructor(t,s){
super(t);this.byRows=s;this.parent=new Int32Array(t.colours.length).map((o,i)=>i),this.root=this.parent.slice(),this.next=this.parent.slice(),this.size=new Int32Array(
this.parent.length).fill(1),s||t.colours.set(this.parent.map(o=>ze(f.rock,de(o),.14)))}byRows;parent;root;size;next;settled=0;colourOf(t){let{colours:s}=this.board;
return this.byRows||s.length>Zr?de(t):this.size[t]>1?s[t]:zo([...s.filter((o,i)=>this.root[i]===i&&this.size[i]>1)])}survivor(t,s){return this.root[this.size[this.
root[s]]>this.size[this.root[t]]?s:t]}follow(t,s,o){let{colours:i,maze:n}=this.board;if(this.byRows){for(;this.settled<s-s%n.width;this.settled++)i[this.settled]=
f.floor;i[s]=de(this.root[s])}if(t!=="carve")return;let l=this.survivor(s,o),c=this.root[l===this.root[s]?o:s],d=this.colourOf(l),p=c;do this.root[p]=l,p>=this.
settled&&(i[p]=d),p=this.next[p];while(p!==c);i[s]=i[o]=d,this.parent[c]=l,this.size[l]+=this.size[c],[this.next[l],this.next[c]]=[this.next[c],this.next[l]]}decorate(t){
if(this.board.position===0)return;let{kind:s,cell:o,other:i}=Ke(this.board.maze.steps,this.board.position-1);o!==i&&t.wall(o,i,s==="keep")}},be=class extends te{walk=[];done=0;headColour=f.
walkLine;get loopStart(){let e=this.walk.indexOf(this.head);return e<this.walk.length-1?e:-1}follow(e,t,s){let[{colours:o},{walk:i}]=[this.board,this];if(e==="l\
aunch"||e==="walk")this.head=s,i.push(s),o[s]!==f.floor&&(o[s]=f.walk);else if(e==="erase")for(i.pop();i[i.length-1]!==t;i.pop())o[i[i.length-1]]=f.rock;else o[t]=
f.floor,this.head=-1,this.done++,this.done>=i.length-1&&(i.length=this.done=0)}decorate(e,t){e.line(this.walk,f.walkLine,.16,this.done),this.loopStart>=0&&e.line(
this.walk,f.white,.16,this.loopStart),super.decorate(e,t)}},gt=class extends te{headColour=f.frontier;decorate(e,t){let{position:s,maze:o}=this.board,i=o.steps.
cells.subarray(2*Math.max(0,s-12),2*s).filter((n,l)=>l%2===1);e.line(i,f.frontier,.12),super.decorate(e,t)}},Re=class extends te{frontier=new Set;follow(e,t,s){
e==="frontier"?(this.frontier.add(t),this.board.colours[t]=f.frontier):(this.frontier.delete(s),super.follow(e,t,s))}},Ye=class extends te{constructor(t,s){super(
t);this.colour=s}colour;streak=[];follow(t,s,o){let{colours:i}=this.board;if(t!=="carve")for(let n of this.streak.splice(0))i[n]=f.floor;else if(i[o]===f.floor)
return;this.streak.push(o),i[o]=this.colour,this.head=o}},vt=class extends te{across=[];follow(e,t,s){let{colours:o,maze:i}=this.board,n=i.layout.centres[2*t+1]===
i.layout.centres[2*s+1];this.across.push(n),o[t]=n?f.streak:f.frontier,o[s]===f.rock&&(o[s]=f.floor),this.head=t}},yt=class extends te{room=new Int32Array(this.
board.colours.length);doors=this.board.open.slice();rooms=0;follow(e,t,s){let{maze:o,open:i,colours:n}=this.board;if(e==="carve"){for(let[u,v]of[[t,s],[s,t]])this.
doors[u]|=ye(o.layout,u,v),this.room[u]===this.room[v]&&(n[u]=f.floor);return}let l=de(this.rooms++),c=this.rectangle(t,s);for(let u of c)this.room[u]=this.rooms,
n[u]=l;let{firstEdge:d,beyond:p,sides:m}=o.layout;for(let u of c){i[u]=this.doors[u]|Hs;for(let v=d[u];v<d[u+1];v++){let g=p[v];this.room[g]===this.rooms?i[u]|=
1<<m[v]:g>=0&&(i[g]&=this.doors[g]|~ye(o.layout,g,u))}}}rectangle(e,t){let{width:s}=this.board.maze,o=[];for(let i=e;i<=t;i+=s)for(let n=i;n<=i+(t-e)%s;n++)o.push(
n);return o}},ei={dfs:r=>new $e(r,f.stack),"growing-tree":r=>new $e(r,f.active),kruskal:r=>new oe(r,!1),eller:r=>new oe(r,!0),wilson:r=>new be(r),"aldous-broder":r=>new gt(
r),prim:r=>new Re(r),sidewinder:r=>new Ye(r,f.streak),"hunt-and-kill":r=>new Ye(r,f.hunted),"binary-tree":r=>new vt(r),division:r=>new yt(r)};function Io(r){return ei[r.
maze.params.algo]?.(r)??new te(r)}var _e=class{constructor(e){this.maze=e;this.length=e.steps.kinds.length,this.colours=new Uint32Array(e.layout.count),this.open=new Uint16Array(e.layout.count),
this.passages=new Uint8Array(e.layout.count),this.look=this.rewind()}maze;length;colours;open;passages;position=0;carved=0;braiding=!1;look;get finished(){return this.
position===this.length}rewind(){return this.position=this.carved=0,this.braiding=!1,this.colours.fill(f.rock),this.open.set(ut(this.maze,this.passages.fill(0))),
Io(this)}seek(e){e<this.position&&(this.look=this.rewind());let{kinds:t,cells:s}=this.maze.steps,o=Math.min(e,this.length);for(;this.position<o;){let i=ge[t[this.
position]],n=s[2*this.position],l=s[2*this.position+1];this.position++,i==="carve"?(this.openSide(n,l),this.openSide(l,n),this.carved++):i==="braid"&&!this.braiding&&
(this.braiding=!0,this.look=new te(this),this.colours.fill(f.floor),this.open.set(ut(this.maze,this.passages))),this.look.follow(i,n,l)}}openSide(e,t){let s=ye(
this.maze.layout,e,t);this.open[e]|=s,this.passages[e]|=s}};var ti=.12,si=.25,Vt=class{steps;times;constructor({kinds:e},t){let[s,o]=[ge.indexOf("carve"),ge.indexOf("walk")],[i,n]=[0,e.length];if(e.includes(o)){i=e.indexOf(
s);for(let p=Math.floor(t/20);p>0;p--)n=e.lastIndexOf(s,n-1)}let l=Math.max(e.length,1),c=Math.min((e.length-n)/(l-i),si),d=Math.min(i/l,ti);this.steps=[0,i,n,e.
length],this.times=[0,d,1-c*(1-d),1]}positionAt(e){return Math.floor(Fo(e,this.times,this.steps)+1e-6)}timeOf(e){return Fo(e,this.steps,this.times)}hurried(e){let t=s=>(this.
steps[s+1]-this.steps[s])/(this.times[s+1]-this.times[s]);return e<this.steps[1]?t(0)>1.2*t(1)?"first":void 0:e>this.steps[2]&&t(2)>1.2*t(1)?"last":void 0}};function Fo(r,e,t){
let s=e.findIndex(o=>o>r);return s<=0?s===0?t[0]:t[t.length-1]:t[s-1]+(r-e[s-1])/(e[s]-e[s-1])*(t[s]-t[s-1])}var J=8,Je=10.5,re=12;function Us(r){return r.distances.reduce((e,t)=>Math.max(e,t),1)}function bt(r){let{layout:e,tiles:t}=r,s=new Uint32Array(e.count).fill(f.
floor);return{layout:e,tiles:t,colours:s,open:ut(r,r.open),decorate:o=>o.ends(r)}}var Ae=class{constructor(e,t=Us(e)){this.maze=e;this.reach=t;this.carving=new _e(
e),this.pace=new Vt(e.steps,e.stats.passages),this.still=bt(e),this.deadEnds=mt(e)}maze;reach;carving;pace;time=0;still;deadEnds;front=-1;step(e){this.time>J||this.
time===J&&e>0?this.time=Math.max(J,Math.min(re,this.time+e/10)):this.time=J*this.pace.timeOf(this.pace.positionAt(this.time/J)+e)}scene(e){let{carving:t,maze:s,
time:o}=this;if(t.seek(this.pace.positionAt(o/J)),!t.finished)return{...this.still,colours:t.colours,open:t.open,decorate(n){t.look.decorate(n,o),n.ends(s)}};let i=(n,l)=>Math.
max(0,Math.min(1,(o-n)/(l-n)));return this.flood(e.distances?Math.ceil(i(J,Je)*(this.reach+1)):0),{...this.still,route:s.route,routeShown:e.solution?Math.ceil(i(
Je,re)*s.route.length):0,dots:e.deadEnds?this.deadEnds:void 0}}flood(e){if(e===this.front)return;this.front=e;let[{colours:t},{distances:s}]=[this.still,this.maze],
o=(zs.length-1)/this.reach;for(let i=0;i<t.length;i++){let n=s[i];t[i]=n>=0&&n<e?zs[n*o|0]:f.floor}}};var Do=z(f.background),Xe=class{constructor(e,t,s){this.context=e;this.layout=t;this.frame=s;this.pixel=devicePixelRatio/s.scale,e.setTransform(s.scale,0,0,s.scale,
s.left,s.top),e.lineCap=e.lineJoin="round"}context;layout;frame;pixel;clear(){let{scale:e,left:t,top:s}=this.frame,{width:o,height:i}=this.context.canvas;this.context.
clearRect(-t/e,-s/e,o/e,i/e)}extend([e,t],[s,o],i){if(i===0){this.context.lineTo(s,o);return}let[n,l]=[this.layout.extent[0]/2,this.layout.extent[1]/2];this.context.
arc(n,l,Math.abs(i),Math.atan2(t-l,e-n),Math.atan2(o-l,s-n),i<0)}trace(e,t=0,s=e.length){let{layout:o}=this;s>t&&this.context.moveTo(...E(o,e[t]));for(let i=t+1;i<
s;i++){let n=o.edges[4*Wt(o,e[i-1],e[i])+3]??0;this.extend(E(o,e[i-1]),E(o,e[i]),n)}}stroke(e,t){let{context:s}=this;s.lineWidth=Math.max(t,1.3*this.pixel),s.strokeStyle=
z(e),s.stroke(),s.globalCompositeOperation="destination-over",s.lineWidth+=Math.max(.1,1.3*this.pixel),s.strokeStyle=Do,s.stroke(),s.globalCompositeOperation="s\
ource-over"}line(e,t,s,o=0,i=e.length){this.context.beginPath(),this.trace(e,o,i),this.stroke(t,s)}rim(e,t,s){let{context:o,layout:i}=this,[n,l]=i.extent,c=ft(i)!==
void 0;o.save(),c&&!t&&o.translate(s%2/2/this.frame.scale,s%2/2/this.frame.scale),o.beginPath();for(let d=0;d<i.count;d++){let[p,m]=[d%n,Math.floor(d/n)],u=p===
0||m===0||p===n-1||m===l-1;t&&u&&!_(i,d)&&o.rect(p,m,1,1);for(let v=i.firstEdge[d];!t&&v<i.firstEdge[d+1];v++){if(i.beyond[v]>=0||e(d)>>i.sides[v]&1)continue;let[
g,b]=Ne(i,d,v);o.moveTo(...g),this.extend(g,b,i.edges[4*v+2])}}o.fillStyle=o.strokeStyle=z(f.solid),o.lineCap=c?"square":"round",o.lineWidth=Math.max(s,1)/this.
frame.scale,t?o.fill():o.stroke(),o.restore()}fillOutlined(e,t){let{context:s}=this;s.strokeStyle=Do,s.lineWidth=.45*t,s.stroke(),s.fillStyle=z(e),s.fill()}disc([
e,t],s,o){let i=Math.max(o,12*o*this.pixel);this.context.beginPath(),this.context.arc(e,t,i,0,2*Math.PI),this.fillOutlined(s,i)}head(e,t,s){e>=0&&this.disc(E(this.
layout,e),t,.3+.04*Math.sin(7*s))}star([e,t]){let s=Math.max(.36,5*this.pixel);this.context.beginPath();for(let o=0;o<10;o++){let[i,n]=[o%2?.46*s:s,Math.PI*o/5];
this.context.lineTo(e+i*Math.sin(n),t-i*Math.cos(n))}this.context.closePath(),this.fillOutlined(f.head,.75*s)}ends({start:e,goals:t}){this.disc(E(this.layout,e),
f.white,.29),this.disc(E(this.layout,e),f.start,.17);for(let s of t)this.star(E(this.layout,s))}dots(e,t,s){let{context:o}=this;o.beginPath();for(let i of e){let[
n,l]=E(this.layout,i);o.moveTo(n+s,l),o.arc(n,l,s,0,2*Math.PI)}o.fillStyle=z(t),o.fill()}wall(e,t,s){let[o,i]=Ne(this.layout,e,Wt(this.layout,e,t)),[n,l]=[(o[0]+
i[0])/2,(o[1]+i[1])/2],{context:c}=this,d=Math.max(.12,2.5*this.pixel);if(c.beginPath(),s)for(let p of[d,-d])c.moveTo(n-d,l-p),c.lineTo(n+d,l+p);else c.arc(n,l,
d,0,2*Math.PI);this.stroke(s?f.alarm:f.head,.07)}label([e,t],s,o,i){let{context:n,frame:l}=this;n.save(),n.setTransform(1,0,0,1,l.left,l.top),n.font=`600 ${i*l.
scale}px system-ui, sans-serif`,n.textAlign="center",n.textBaseline="middle",n.fillStyle=z(o),n.fillText(s,e*l.scale,t*l.scale),n.restore()}};var Qe=class{element=document.createElement("div");layers=[];width=0;height=0;observer;constructor(e,t){this.element.className="board",this.element.role="img",this.
element.style.position="relative";for(let s=0;s<e;s++){let o=this.element.appendChild(document.createElement("canvas"));Object.assign(o.style,{position:"absolut\
e",inset:"0",width:"100%",height:"100%"});let i=o.getContext("2d");i&&this.layers.push(i)}this.observer=new ResizeObserver(([s])=>{let o=s.devicePixelContentBoxSize?.[0],
i=(n,l=0)=>Math.abs(l-n*devicePixelRatio)<=1.5?l:Math.round(n*devicePixelRatio);this.width=i(s.contentRect.width,o?.inlineSize),this.height=i(s.contentRect.height,
o?.blockSize);for(let{canvas:n}of this.layers)Object.assign(n,{width:this.width,height:this.height});t()});try{this.observer.observe(this.element,{box:"device-p\
ixel-content-box"})}catch{this.observer.observe(this.element)}}get visible(){return this.width>4&&this.height>4}};var Ho=24;function oi(r,e,t,s,o){let i=o;for(;i<r.length&&r[i]===e[i]&&t[i]===s[i];)i++;return i}var N=class{surface=new Qe(3,()=>this.reset());element=this.surface.
element;scene;painter;pens=[];colours=new Uint32Array;open=new Uint16Array;traced={cells:Number.POSITIVE_INFINITY};show(e){if(e.layout!==this.scene?.layout&&(this.
painter=void 0,this.element.style.setProperty("--proportions",String(e.layout.extent[0]/e.layout.extent[1]))),this.scene=e,!this.surface.visible)return;let t=this.
painter??this.prepare(e),[s,o]=this.pens;this.paintCells(t,e),this.traceRoute(s,e,t.wall),o.clear(),e.decorate?.(o)}pointAt({clientX:e,clientY:t}){let{scale:s,left:o,
top:i}=this.painter?.frame??{scale:1,left:0,top:0},n=this.element.getBoundingClientRect(),l=this.surface.width/n.width;return[((e-n.x)*l-o)/s,((t-n.y)*l-i)/s]}reset(){
this.painter=void 0,this.scene&&this.show(this.scene)}prepare({layout:e,tiles:t}){this.painter=new qt(e,this.surface.width,this.surface.height,!t);let{image:s,frame:o}=this.
painter;return this.surface.layers[0].putImageData(s,0,0),this.pens=this.surface.layers.slice(1).map(i=>new Xe(i,e,o)),this.colours=new Uint32Array(e.count),this.
open=new Uint16Array(e.count),this.traced={cells:Number.POSITIVE_INFINITY},this.painter}paintCells(e,{layout:t,colours:s,open:o}){let[i,{painted:n,image:l}]=[this.
surface.layers[0],e],c={left:l.width,up:l.height,right:0,down:0},d=[],p=m=>oi(s,this.colours,o,this.open,m);for(let m=p(0);m<t.count;m=p(m+1))this.colours[m]=s[m],
this.open[m]=o[m],_(t,m)&&(e.paint(m,s[m],o[m]),d.length<=Ho&&d.push({...n}),c.left=Math.min(c.left,n.left),c.up=Math.min(c.up,n.up),c.right=Math.max(c.right,n.
right),c.down=Math.max(c.down,n.down));for(let{left:m,up:u,right:v,down:g}of d.length>Ho?[c]:d)i.putImageData(l,0,0,m,u,v-m,g-u)}traceRoute(e,{route:t,routeShown:s=0,
dots:o,open:i,tiles:n},l){(t!==this.traced.route||o!==this.traced.dots||s<this.traced.cells)&&(e.clear(),e.rim(c=>i[c],n,l),o&&e.dots(o,f.background,.17),this.traced=
{route:t,dots:o,cells:0}),t&&s>this.traced.cells&&(e.line(t,f.white,.22,Math.max(0,this.traced.cells-1),s),this.traced.cells=s)}};function ri({carving:r,pace:e,time:t,maze:s},o){let{look:i}=r;if(r.finished)return t<Je&&o.distances?a("Colour spreads from the start","출발점에서 색이 번집니다"):
t<re&&o.solution?a("Drawing the solution","정답 길을 그립니다"):a("Finished","완성");if(r.braiding)return a("Opening dead ends","막다른 길을 뚫는 중");
let n=e.hurried(r.position);if(n==="first")return a("First walk, sped up","첫 걷기 · 빨리 감는 중");if(n==="last")return a("Last cells, sped up","남은 칸 \
찾기 · 빨리 감는 중");let l=(c,d,p)=>a(d,p).replace("#",M(c));return i instanceof $e?s.params.algo==="dfs"?l(i.active.size,"Stack: #","스택 #칸"):l(i.
active.size,"Active: #","후보 #칸"):i instanceof be?l(i.walk.length-i.done,"Walk: #","걷는 길 #칸"):i instanceof Re?l(i.frontier.size,"Frontier: #","가장자리\
 #칸"):i instanceof oe?l(s.stats.cells-r.carved,"Sets: #","집합 #개"):l(r.carved,"Passages: #","통로 #개")}var wt=class{constructor(e,t,s){this.recipe=e;
this.board=s;this.algorithm=ke(e.app,a("Algorithm","알고리즘"),o=>e.change({algo:e.algorithms().with(this.board,o).join()})),this.algorithm.value=e.algorithms()[s],
this.element=h("section",t,h("header","",h("div","title",this.algorithm,this.nature),this.play),this.pick,this.view.element,h("p","numbers",h("span","",`${B(U.deadEnds)}\
 `,this.deadEnds),h("i",""," · "),h("span","",`${B(U.length)} `,this.length)),h("p","status",this.caption,this.steps),this.badge)}recipe;board;element;pick=h("\
button",{type:"button",className:"pick"});view=new N;algorithm;nature=h("p","nature");deadEnds=h("b");length=h("b");badge=h("p","badge","▼ ",h("span","",B(U.fewestDeadEnds)));caption=h(
"span","caption");steps=h("span","steps");play=h("a","button",a("Play this","이 미로 풀기"));load({maze:e},t,s){let{name:o,nature:i}=I(e.params.algo);this.
board=t,this.element.dataset.code=e.code,this.element.classList.toggle("fewest",s),this.view.element.ariaLabel=`${o}: ${i}`,this.pick.textContent=o,this.nature.
textContent=i,Me(this.recipe,this.algorithm,e.params),he(this.play,()=>this.recipe.changes({mode:"play",board:String(t+1)}))}choosable(e){return this.pick.onclick=
this.view.element.onclick=()=>{this.recipe.choose(this.board),e()},this}draw(e,t,s){let{position:o,length:i,finished:n}=e.carving;this.view.show(t),this.element.
classList.toggle("finished",n),H(this.deadEnds,n?String(e.maze.stats.deadEnds):"?"),H(this.length,n?String(e.maze.stats.solutionLength):"?"),H(this.caption,ri(e,
s));let l=n?M(i):`${M(o)} / ${M(i)}`;H(this.steps,a(`${l} steps`,`${l}단계`))}};function ii({layout:r,open:e},t){let s=new N;return s.element.ariaLabel=a(`Maze ${t+1}`,`${t+1}번 미로`),s.show({layout:r,tiles:!1,colours:new Uint32Array(r.
count).fill(f.floor),open:Uint16Array.from(e.subarray(t*r.count,(t+1)*r.count))}),s.element}var ni=4;function Uo(r,e){let[{runs:t,counts:s}]=e,o=t/s.length,i=ni*
Math.sqrt(o*(1-1/s.length)),n=u=>Math.abs(u-o)>i,l=u=>`${(100*u/t).toFixed(u<2*o?2:1)}%`,c=s.map((u,v)=>{let g=e.map(({counts:b},x)=>{let[S,k]=[b[v],Math.max(...b,
1.15*o)],L=h("span","track",h("span","bar"));L.style.setProperty("--share",`${100*S/k}%`),L.style.setProperty("--least",`${100*(o-i)/k}%`),L.style.setProperty("\
--band",`${200*i/k}%`);let X=n(S)?S>o?"▲":"▼":"",le=h("b","",S===0?a("never","0번"):X+l(S));return h("p",`series-${x}`,h("span","unseen",r[x]),L,le)});return h(
"li","",ii(e[0],v),...g)}),d=e.map(({counts:u},v)=>{let g=u.filter(X=>X>0),[b,x]=[Math.min(...g),Math.max(...g)].map(l),S=a(` made ${g.length} of the ${s.length}\
, each ${b} to ${x} of the time.`,`: ${s.length}가지 중 ${g.length}가지를 만들었고, 각각 ${b}~${x}였습니다.`),k=u.filter(n).length,L=k?a(` Not f\
air: ${k} outside the band.`,` 공평하지 않습니다. ${k}가지가 띠를 벗어났습니다.`):a(" Fair: all inside the band."," 공평합니다. 모두 띠 안에 있습니다.");
return h("li",`series-${v}`,h("b","",r[v]),S,h("strong","",L))}),p=r.map((u,v)=>h("b",`series-${v}`,u)),m=a(`A 2×3 board has exactly ${s.length} mazes. Each al\
gorithm ran ${M(t)} times. A fair one makes each maze ${l(o)} of the time, and chance alone keeps it between ${l(o-i)} and ${l(o+i)}: the white band.`,`2×3 판에서 \
나올 수 있는 미로는 정확히 ${s.length}가지입니다. 알고리즘마다 ${M(t)}번씩 돌렸습니다. 공평하다면 모두 ${l(o)}씩 나오고, 우연한 차이는\
 흰 띠(${l(o-i)}~${l(o+i)}) 안에 머뭅니다.`);return h("div","fairness",h("p","hint",m),h("ul","summary",...d),h("ol","trees",h("li",{ariaHidden:"true"},
h("span"),...p),...c))}var ai=48;function Ks(r,e){let t=e.flatMap(({values:p})=>p),[s,o]=[Math.min(...t),Math.max(...t)],i=t.every(p=>(p-s)%2===0)?2:1,n=(Math.floor((o-s)/(i*ai))+1)*i,
l=Math.floor((o-s)/n)+1,c=e.map(({name:p,values:m},u)=>{let v=new Array(l).fill(0);for(let k of m)v[Math.floor((k-s)/n)]++;let[g,b]=[Math.max(...v),m.reduce((k,L)=>k+
L,0)/m.length],x=a(`from ${Math.min(...m)} to ${Math.max(...m)}`,`${Math.min(...m)}부터 ${Math.max(...m)}까지`),S=(b-s+i/2)/n;return h("div",`spread series-${u}`,
h("p","",p,h("span","",a("mean ","평균 "),h("b","",M(b)))),ee("svg",{viewBox:`0 0 ${l} 1`,preserveAspectRatio:"none",role:"img","aria-label":`${p}: ${x}`},...v.
map((k,L)=>ee("rect",{x:L+.06,y:1-k/g,width:.88,height:k/g})),ee("line",{x1:S,x2:S,y1:0,y2:1})))}),d=[s,Math.round((s+o)/2),o].map(p=>h("span","",M(p)));return h(
"figure","histograms",h("figcaption","",r),...c,h("p","axis",...d))}var Ko=1e3,li=3e4,Yt=class{constructor(e){this.app=e;let t=s=>()=>{$({evidence:s}),this.wanted=!0,this.run()};this.halt.hidden=!0,this.element=h("section","pane\
l survey",h("div","row",h("h2","",a("One maze proves little","미로 하나로는 알 수 없습니다")),P(a("Run 1,000","1,000번 돌리기"),t("runs"),"prima\
ry"),P(a("Is it fair?","공평할까?"),t("fairness"))),h("div","row progress",this.status,this.halt),this.result)}app;element;status=h("p",{className:"hint",role:"\
status"});result=h("div","results");halt=P(a("Stop","중지"),()=>{$({evidence:null}),this.stop()});work=new AbortController;recipes=[];cells=1;wanted=!1;offer(e,t){
JSON.stringify(e)!==JSON.stringify(this.recipes)&&([this.recipes,this.cells]=[e,t],this.run())}stop(){this.work.abort(),this.halt.hidden=!0}present(...e){A(this.
result,...e),this.wanted&&this.element.scrollIntoView({block:"nearest"}),this.wanted=!1}async run(){if(this.recipes.length===0)return;this.stop(),this.work=new AbortController;
let{signal:e}=this.work,t=this.recipes.map(({algo:s})=>I(s).name);A(this.result),A(this.status);try{if(y("evidence")==="runs"&&await this.sample(t,e),y("evidenc\
e")==="fairness"){this.status.textContent=a("Counting…","세는 중…");let s=this.recipes.map(({algo:o,seed:i="0",bias:n=""})=>this.app.engine.fairness({algo:o,
seed:i,bias:n},e));this.present(Uo(t,await Promise.all(s))),A(this.status)}}catch(s){Y(s)}e.aborted||(this.halt.hidden=!0)}async sample(e,t){let s=this.recipes.
map(()=>({deadEnds:[],solutionLengths:[]})),o=i=>s.map((n,l)=>({name:e[l],values:n[i]}));this.halt.hidden=!1;for(let i=0;i<Ko;){let n=Math.min(Ko-i,Math.ceil(li/
this.cells));for(let[l,c]of this.recipes.entries()){let d={...c,skip:String(i),runs:String(n)},{value:p}=await this.app.engine.ask("sample",{params:d},t);s[l].deadEnds.
push(...p.deadEnds),s[l].solutionLengths.push(...p.solutionLengths)}i+=n,this.status.textContent=a(`${M(i)} mazes from each algorithm, with the seeds from this \
one up.`,`지금 시드부터 차례로, 알고리즘마다 미로 ${M(i)}개를 만들었습니다.`),this.present(Ks(B(U.deadEnds),o("deadEnds")),Ks(a("Soluti\
on length","정답 길이"),o("solutionLengths")))}}};var _t={key:"",shows:[]},Wo=[["distances","distances",!0,U.distances],["solution","solution",!0,U.solution],["deadEnds","deadends",!1,U.deadEnds]];function hi({
islands:r,params:e}){return r===1?"":e.islands?a(`The mask is in ${r} pieces; only the largest is kept.`,`마스크가 ${r}조각이라 가장 큰 조각만 남겼습니다.`):
a(`The mask is in ${r} pieces, joined by bridges.`,`마스크가 ${r}조각이라 다리를 놓아 이었습니다.`)}var Ws=class{constructor(e){this.app=e;this.
recipe=new K(e),this.cards=[0,1,2].map(s=>new wt(this.recipe,"card",s).choosable(()=>this.showChosen())),this.large=new wt(this.recipe,"card large",this.recipe.
board()),this.controls=new qe(this.recipe),this.survey=new Yt(e);let t=h("div","switches",...this.switches.map(({element:s})=>s));this.element=h("div","compare",
this.large.element,h("div","cards",...this.cards.map(({element:s})=>s)),this.remark,this.transport.element,h("div","panel",h("div","settings",...this.controls.basics,
t),this.controls.more),this.survey.element)}app;element;shows=[];layers={distances:!0,solution:!0,deadEnds:!1};cards;large;transport=new Se(this);recipe;controls;survey;remark=h(
"p",{className:"remark",role:"status"});chosen=0;switches=Wo.map(([e,t,s,o])=>R(t,B(o),i=>{this.layers[e]=i,$({[t]:i===s?null:String(Number(i))}),this.draw()}));async update(e){
this.transport.hold(),await this.recipe.load(e);let t=this.boards().map(({params:n})=>n),s=JSON.stringify(t);if(s!==_t.key){let n=await Promise.all(t.map(c=>this.
app.engine.carving(c,e))),l=Math.max(...n.map(Us));if(_t={key:s,shows:n.map(c=>new Ae(c,l))},ce())for(let c of _t.shows)c.time=re}this.shows=_t.shows;let o=y("a\
t")?.split(",").map(Number);this.shows.forEach((n,l)=>{o&&(n.time=Math.max(0,Math.min(re,(o[l]??o[0])||0))),this.cards[l].load(n,l,this.hasFewest(n))}),Wo.forEach(
([n,l,c],d)=>{this.layers[n]=this.switches[d].input.checked=y(l)===void 0?c:y(l)!=="0"});let{maze:i}=this.shows[0];this.remark.textContent=hi(i),this.controls.refresh(
i),this.survey.offer(t,i.stats.cells),this.showChosen(),this.transport.cue(!o)}without(e){return this.recipe.without(e)}boards(){return this.recipe.algorithms().
map(e=>({params:this.recipe.params(e)}))}shown(){return this.boards()[this.recipe.board()]}hasFewest({maze:e}){let t=this.shows.map(s=>s.maze.stats.deadEnds);return e.
stats.deadEnds===Math.min(...t)&&e.stats.deadEnds<Math.max(...t)}showChosen(){this.chosen=this.recipe.board(),this.cards.forEach(({pick:t,element:s},o)=>{t.ariaPressed=
String(o===this.chosen),s.classList.toggle("chosen",o===this.chosen)});let e=this.shows[this.chosen];e&&this.large.load(e,this.chosen,this.hasFewest(e)),this.draw()}progress(){
return this.shows.length?Math.min(...this.shows.map(({time:e})=>e))/re:0}seek(e){for(let t of this.shows)t.time=e*re}advance(e){let t=this.shows.every(({time:s})=>s>=
J);for(let s of this.shows)s.time=Math.min(s.time+e,t?re:J),t&&!this.layers.distances&&(s.time=Math.max(s.time,Je))}step(e){let t=this.shows.filter(({time:s})=>s<
J);for(let s of e>0&&t.length?t:this.shows)s.step(e)}draw(){this.shows.forEach((e,t)=>{let s=e.scene(this.layers);this.cards[t].draw(e,s,this.layers),t===this.chosen&&
this.large.draw(e,s,this.layers)})}rest(e){let t=this.shows.map(({time:s})=>Math.ceil(s*1e8)/1e8);$({at:e?new Set(t).size===1?String(t[0]):t.join():null})}dispose(){
this.transport.dispose(),this.controls.dispose(),this.survey.stop()}},Go=r=>new Ws(r);async function Gs(){let r=y("file");return r===void 0?void 0:{params:W(G),body:await zt(r)}}async function me(r){let e=y("code"),t=e!==void 0&&Ue()?void 0:await Gs();
return t||(e!==void 0?{params:{code:e}}:{params:new K(r).params()})}function Ze({code:r}){return r?{code:r}:{...W(G),file:y("file")??null}}function qo(r){return Le(
{...Ze(r),mode:"play"})}function et(r){let e=(t,s)=>he(h("a",{id:`view-${t}`,ariaCurrent:t===r?"page":null},s),()=>({view:t==="carve"?null:t,step:null}));return h("nav",{className:"vie\
ws",ariaLabel:a("Lessons","배울 것")},e("carve",a("Carving","만들기")),e("solve",a("Solving","길 찾기")),e("edit",a("Edit","고치기")))}var Jt=class{constructor(e,t){this.across=e;this.open=t;this.sides=e.length/t.length,this.reached=new Int32Array(t.length).fill(-1),this.queue=new Int32Array(t.
length)}across;open;reached;queue;sides;links(e,t=this.open[e]){let s=[];for(let o=0;o<this.sides;o++){let i=this.across[e*this.sides+o];t>>o&1&&i>=0&&s.push(i)}
return s}path(e,t){let{reached:s,across:o,open:i,sides:n}=this,l=this.search(e,t),c=s[t]<0?null:new Array(s[t]+1);for(let d=t,p=s[t];c&&p>=0;p--){c[p]=d;for(let m=i[d],
u=d*n;m!==0;m>>=1,u++)if(m&1&&s[o[u]]===p-1){d=o[u];break}}return this.forget(l),c}distancesFrom(e){let t=this.search(e,-1),s=this.reached.slice();return this.forget(
t),s}search(e,t){let{reached:s,queue:o,across:i,open:n,sides:l}=this,c=1;o[0]=e,s[e]=0;for(let d=0;d<c&&o[d]!==t;d++){let p=o[d],m=s[p]+1;for(let u=n[p];u!==0;u&=
u-1){let v=i[p*l+31-Math.clz32(u&-u)];s[v]<0&&(s[v]=m,o[c++]=v)}}return c}forget(e){for(let t=0;t<e;t++)this.reached[this.queue[t]]=-1}};var Vo=8,xt=class r{constructor(e,t){this.maze=e;this.layout=t;let s=new Int32Array(t.count*Vo).fill(-1);for(let o=0;o<t.count;o++)for(let i=t.firstEdge[o];i<t.
firstEdge[o+1];i++)s[o*Vo+t.sides[i]]=t.beyond[i];this.passages=new Jt(s,e.open.slice()),this.on=e.open.map((o,i)=>Number(_(e.layout,i))),[this.start,this.goals]=
[e.start,[...e.goals]]}maze;layout;passages;on;start;goals;get open(){return this.passages.open}copy(){let e=new r(this.maze,this.layout);return e.open.set(this.
open),e.on.set(this.on),Object.assign(e,{start:this.start,goals:[...this.goals]})}neighbours(e){return this.passages.links(e,255)}isOpen(e,t){return this.passages.
links(e).includes(t)}link(e,t,s){for(let[o,i]of[[e,t],[t,e]]){let n=ye(this.layout,o,i);this.open[o]=s?this.open[o]|n:this.open[o]&~n}}setWall(e,t,s){if(!this.maze.
tiles)this.link(e,t,s);else if(t!==this.start&&!this.goals.includes(t)){this.on[t]=Number(s);for(let o of this.neighbours(t))this.link(t,o,s&&this.on[o]===1)}}setAll(e){
for(let t=0;t<this.layout.count;t++)for(let s of this.neighbours(t))this.setWall(t,s,e)}moveEnd(e,t){let s=[this.start,...this.goals];this.on[t]&&!s.includes(t)&&
([this.start,...this.goals]=s.with(e,t))}json(){let{shape:e,width:t,height:s,tiles:o}=this.maze,i=o||this.on.includes(0)?[...this.on]:void 0,{start:n,goals:l}=this;
return JSON.stringify({version:1,shape:e,width:t,height:s,tiles:o,start:n,goals:l,mask:i,cells:[...this.open]})}};function Yo({layout:r},e){let[t,s]=[-1,1];for(let o=0;o<r.count;o++){let i=_(r,o)?F(E(r,o),e):s;i<s&&([t,s]=[o,i])}return t}function _o(r,e,t){let[s,o]=E(r.layout,
e);return r.neighbours(e).map(n=>{let[l,c]=E(r.layout,n);return[n,F([(s+l)/2,(o+c)/2],t)]}).sort((n,l)=>n[1]-l[1])[0]??[-1,Number.POSITIVE_INFINITY]}var Xt=class{constructor(e,t){
this.draft=e;this.began=t;let s=Yo(e,t),o=s,[i,n]=o<0?[-1,1]:_o(e,o,t),l=o<0||F(E(e.layout,o),t)<n,c=[e.start,...e.goals].indexOf(o);if(i>=0&&!e.maze.tiles&&(this.
tap=()=>e.setWall(o,i,!e.isOpen(o,i))),c>=0&&(e.maze.tiles||l&&e.open[o]))this.act=d=>e.moveEnd(c,d),this.tap=void 0;else if(e.maze.tiles){let d=!e.on[o];this.act=
p=>e.setWall(p,p,d)}else if(l)this.act=d=>{e.neighbours(d).includes(s)&&e.setWall(s,d,!0),s=d};else{let d;this.act=(p,m)=>{let[u,v]=_o(e,p,m);v>.22||(d??=!e.isOpen(
p,u),e.setWall(p,u,d),this.tap=void 0)}}this.last=t,this.moveTo(t)}draft;began;act;tap;last;strayed=!1;moveTo([e,t]){let[s,o]=this.last,i=Math.max(1,Math.ceil(F(
this.last,[e,t])/.1));for(let n=1;n<=i;n++){this.last=[s+(e-s)*n/i,o+(t-o)*n/i];let l=Yo(this.draft,this.last);l>=0&&this.act(l,this.last)}this.strayed||=F(this.
began,this.last)>.2}lift(){this.strayed||this.tap?.()}},Jo={ArrowUp:[.1,-1],ArrowDown:[.1,1],ArrowLeft:[-1,0],ArrowRight:[1,0]};function Xo(r,e,{key:t,code:s,shiftKey:o}){
if(s==="KeyS"||s==="KeyG")return r.moveEnd(s==="KeyS"?0:1,e),e;if(!Object.hasOwn(Jo,t))return;let[[i,n],[l,c]]=[E(r.layout,e),Jo[t]],d=m=>{let u=E(r.layout,m);return(l*
(u[0]-i)+c*(u[1]-n))/F([i,n],u)},[p]=r.neighbours(e).filter(m=>d(m)>.3).sort((m,u)=>d(u)-d(m));return p===void 0?e:(o&&r.setWall(e,p,r.maze.tiles?!r.on[p]:!r.isOpen(
e,p)),p)}function ci({cells:r,passages:e,loops:t,areas:s}){let[o,i,n,l,c]=[r,e,t,s,s-1].map(M);return s>1?[t?a("Cut off, and has loops","끊겨 있고 순환도 있음"):
a("Cut off in parts","끊긴 곳이 있음"),a(`The cells fall into ${l} areas. Walls to open between them: ${c}.`,`칸이 ${l}개 구역으로 나뉘어 있습니다. 구역 사이의 벽을 ${c}\
개 열면 하나로 이어집니다.`)]:t>0?[a("Has loops","순환이 있음"),a(`Passages: ${i}, which is ${n} more than a tree of ${o} cells has. Close a wal\
l on an orange loop.`,`통로가 ${i}개로, ${o}칸짜리 트리보다 ${n}개 많습니다. 주황색 순환 길의 벽을 닫아 보세요.`)]:[a("Perfect","\
완전 미로"),a(`Passages: ${i} = ${o} cells − 1. It is a spanning tree, with one way between any two cells.`,`통로 ${i}개 = ${o}칸 − 1. 어느 두 칸 사이에도 길이 하나\
뿐인 신장 트리입니다.`)]}var Qt=class{element=h("div",{className:"sentence verdict",role:"status"});show(e){let[t,s]=ci(e),{route:o,deadEnds:i}=e,n=[o.
length?a(`Route ${M(o.length)} cells`,`정답 길 ${M(o.length)}칸`):a("No route","길 없음"),a(`Dead ends ${M(i.length)}`,`막다른 길 ${M(i.length)}`)].join(
" · ");this.element.textContent!==t+n+s&&A(this.element,h("p","row",h("b","",t),h("span","hint",n)),h("p","",s))}};function di(r){let e=Array.from(r.open,(s,o)=>r.passages.links(o).length),t=mt(r);for(let s of t)for(let o of r.passages.links(s))--e[o]===1&&t.push(o);return e.
map(s=>s>1)}function Qo(r){let e=new Int32Array(r.on.length),[t,s,o,i,n]=[0,0,0,0,0];for(let u of e.keys()){if(e[u]||!r.on[u])continue;e[u]=++t;let v=[u];for(let g of v){
s++;for(let b of r.passages.links(g))o++,e[b]||v.push(b),e[b]=t}v.length>n&&([i,n]=[t,v.length])}let l=r.passages.distancesFrom(r.start),[c]=r.goals.filter(u=>l[u]>=
0).sort((u,v)=>l[u]-l[v]),d=c===void 0?[]:r.passages.path(r.start,c)??[],p=o/2,m=p-s+t;return{cells:s,passages:p,loops:m,areas:t,area:e,largest:i,looped:di(r),deadEnds:mt(
r),route:d}}var pi=200,ne={drafts:[],board:["square","8"]},qs=class{constructor(e){this.app=e;let t=T("new-shape",se(e.catalog.shapes)),s=T("new-size",["4","6","8","10","14",
"20","30"].map(d=>[d,d]));[t.value,s.value]=ne.board,t.onchange=s.onchange=()=>ne.board=[t.value,s.value];let o=he(h("a","button primary",a("Play this","이 미로 풀기")),
()=>({mode:"play",...q,...this.code&&{code:this.code,"play.size":""}})),i=ht(()=>Le({...Ze({code:this.code}),mode:"learn",view:"edit"}),"share"),n=d=>()=>this.change(
p=>p.setAll(d)),l=a("Tap a wall to open or close it. Drag through cells to dig, or along a line to build. Drag the dot and the star to move them.","벽을 누르면 열리거나 \
닫힙니다. 칸을 가로질러 끌면 길이 뚫리고, 선을 따라 끌면 벽이 섭니다. 점과 별은 끌어서 옮깁니다."),c=a("Arrows move the c\
ursor, Shift with an arrow changes a wall, and S and G place the ends.","방향키로 커서를 옮기고, Shift와 방향키로 벽을 바꾸고, S와 G로 출발과 도착을 놓습니다.");
Object.assign(this.view.element,{tabIndex:0,role:"application",ariaLabel:`${a("Maze","미로")}. ${c}`}),this.element=h("div","edit",h("div","row heading",et("e\
dit")),h("section","panel stage",this.view.element),h("div","stack",this.report.element,h("div","row tools",this.undoButton,i,o),h("p","hint",l),h("p","hint key\
s",c),h("div","panel fields",P(a("Close all walls","벽 모두 닫기"),n(!1)),P(a("Open all walls","벽 모두 열기"),n(!0))),h("div","panel fields",w(a("Cel\
ls","칸 모양"),t),w(a("Cells across","가로 칸 수"),s),P(a("Empty board","빈 판"),()=>this.begin(t.value,Number(s.value),!0)),P(a("New maze","새 미로"),
()=>this.begin(t.value,Number(s.value),!1))))),this.listen()}app;element;view=new N;report=new Qt;undoButton=O("undo",a("Undo","되돌리기"),()=>this.undo(),"");life=new AbortController;draft;cursor=0;code="";listen(){
let{element:e}=this.view,t;e.onpointerdown=s=>{!this.draft||t||s.button!==0||(e.setPointerCapture(s.pointerId),t={id:s.pointerId,before:this.draft.copy(),stroke:new Xt(
this.draft,this.view.pointAt(s))},this.draw())},e.onpointermove=s=>{t?.id===s.pointerId&&(t.stroke.moveTo(this.view.pointAt(s)),this.draw())},e.onpointerup=e.onpointercancel=
s=>{t?.id===s.pointerId&&(s.type==="pointerup"&&t.stroke.lift(),this.keep(t.before),t=void 0)},e.onfocus=e.onblur=()=>this.draw(),Ve(s=>{t||(s.ctrlKey||s.metaKey?
s.code==="KeyZ"&&!s.shiftKey&&this.undo():s.altKey||this.change(o=>{let i=Xo(o,this.cursor,s);i!==void 0&&(s.preventDefault(),this.cursor=i,e.focus({preventScroll:!0}))}))},
this.life.signal)}async draftOf(e,t){let s=await this.app.engine.maze(e,t);if(!s.tiles)return new xt(s,s.layout);let o=await this.app.engine.maze({params:{algo:"\
dfs",size:`${s.width}x${s.height}`}},t);return new xt(s,o.layout)}async update(e){this.draft=await this.draftOf(await me(this.app),e),(ne.file!==y("file")||this.
draft.maze.code)&&(ne.drafts=[]),[this.cursor,this.code]=[this.draft.start,this.draft.maze.code],this.draw()}async begin(e,t,s){let[o,i]={circle:[t/2,t/2],triangle:[
2*t-1,t]}[e]??[t,t];try{let n={shape:e,size:`${o}x${i}`,seed:fe()},[l,c]=[await this.draftOf({params:n},this.life.signal),this.draft];s&&l.setAll(!1),[this.draft,
this.cursor]=[l,l.start],this.keep(c)}catch(n){Y(n)}}change(e){if(!this.draft)return;let t=this.draft.copy();e(this.draft),this.keep(t)}keep(e){e&&e.json()!==this.
draft?.json()&&(ne.drafts=[...ne.drafts,e].slice(-pi),this.save()),this.draw()}undo(){let e=ne.drafts.pop();e&&(e.maze!==this.draft?.maze&&(this.cursor=e.start),
this.draft=e,this.save(),this.draw())}async save(){let e=this.draft?.json()??"";this.code="";let t=await Tt(new Blob([e]));if(e!==this.draft?.json())return;let s={
...Lt(),...Z(G),file:t},o=ne.file===void 0||ne.file!==y("file");ne.file=t,this.life.signal.aborted?C(s):$(s,o)}draw(){let{draft:e}=this;if(!e)return;let t=Qo(e),
{area:s,largest:o,looped:i,route:n,deadEnds:l}=t,c=Uint32Array.from(s,(d,p)=>e.on[p]?i[p]?f.frontier:e.open[p]?d===o?f.floor:ze(de(d),f.floor,.3):f.line:f.wall);
this.element.dataset.code=this.code,this.undoButton.ariaDisabled=String(ne.drafts.length===0),this.report.show(t),this.view.show({layout:e.layout,tiles:e.maze.tiles,
colours:c,open:Uint16Array.from(e.open),dots:l,decorate:d=>{this.view.element.matches(":focus-visible")&&d.disc(E(e.layout,this.cursor),f.walk,.36),d.line(n,f.white,
.16),d.ends(e)}})}without(e){return new K(this.app).without(e)}dispose(){this.life.abort()}},Zo=r=>new qs(r);var er=r=>Math.ceil(r/4)*4,Zt=class{constructor(e){this.buffer=e;let t=new DataView(e).getUint32(0,!0),s=JSON.parse(new TextDecoder().decode(new Uint8Array(e,4,
t))),o=4+er(t);s.names.forEach((i,n)=>{this.places.set(i,[o,s.lengths[n]]),o+=er(s.lengths[n])}),this.value=s.value}buffer;value;places=new Map;block(e,t){let[s,
o]=this.places.get(e)??[0,0];return new t(this.buffer,s,o/t.BYTES_PER_ELEMENT)}doubles(e){return new Float64Array(this.bytes(e).slice().buffer)}bytes(e){return this.
block(e,Uint8Array)}files(){return[...this.places.keys()].map(e=>[e,this.bytes(e)])}steps(e=""){return{kinds:this.bytes(`${e}kinds`),cells:this.block(`${e}cells`,
Uint16Array)}}layout(e){let t=this.block("centres",Float32Array);return{count:t.length/2,extent:e,centres:t,firstEdge:this.block("firstEdge",Uint32Array),edges:this.
block("edges",Float32Array),beyond:this.block("beyond",Int32Array),sides:this.bytes("sides")}}};var es=class{constructor(e){this.backend=e}backend;known;async ask(e,t,s){let o=new Zt(await this.backend(e,t,s));return s?.throwIfAborted(),o}async catalog(){return this.
known??=(await this.ask("catalog",{params:{}})).value,this.known}async maze(e,t){let s=await this.ask("maze",e,t);return{...s.value,layout:s.layout(s.value.extent),
open:s.bytes("open"),distances:s.block("distances",Int32Array),toGoal:s.block("toGoal",Int32Array),steps:s.steps()}}carving(e,t){return this.maze({params:{...e,
steps:"1"}},t)}async race(e,t){let s=await this.ask("race",e,t);return s.value.map(o=>({...o,steps:s.steps(`${o.method}.`)}))}async fairness(e,t){let s=await this.
ask("fairness",{params:e},t);return{...s.value,layout:s.layout(s.value.extent),open:s.bytes("open")}}};var D=r=>String(r+1);function ae(r){return(r>=26?ae(Math.floor(r/26)-1):"")+String.fromCharCode(65+r%26)}function ts({layout:r}){return Array.from({length:r.count},
(e,t)=>t).filter(e=>_(r,e))}function Vs({before:r,cell:e,other:t}){let{root:s}=r.look;return[ae(s[e]),ae(s[t])]}function ss(r){let[{a:e,b:t},[s]]=[r,Vs(r)];return a(
`${e} and ${t} are already in set ${s}: this wall would close a loop, so it stays.`,`${e}번과 ${t}번은 이미 같은 집합 ${s}에 있습니다. 이 벽을 허물면 고리가 생기므로 그대\
로 둡니다.`)}function os({a:r,b:e,cell:t,other:s,before:o}){let i=ae(o.look.survivor(t,s));return a(`${r} and ${e} were in different sets, with no way betwe\
en them, so the wall opens. Both are now in set ${i}.`,`${r}번과 ${e}번은 서로 다른 집합이라 이어진 길이 없었습니다. 벽을 허물어 이제 둘 다 집합 ${i}\
에 있습니다.`)}var tr=()=>({idea:a("Dig on into new cells for as long as you can, and back up only when stuck. A stack remembers the way back.","갈 수 있는 데까지 새 칸으로 파고들고, 막혔을 때만 \
되돌아갑니다. 돌아갈 길은 스택이 기억합니다."),memory:a("Stack, top last","스택 (맨 끝이 맨 위)"),code:a("push the first cell|while th\
e stack is not empty:|  if the top has an unvisited neighbour:|    carve to one, and push it|  otherwise pop the top","첫 칸을 스택에 넣는다|스택이 빌 때까지:|  맨 위 칸 옆에 안 가 본 \
칸이 있으면:|    그중 하나로 뚫고 스택에 넣는다|  없으면 맨 위 칸을 꺼낸다").split("|"),explain({kind:r,a:e,b:t}){return r==="visit"?
[0,a(`Begin at ${e}: it goes on the stack.`,`${e}번에서 시작합니다. 이 칸을 스택에 넣습니다.`)]:r==="carve"?[3,a(`${t} is beside ${e} and not \
yet visited, so carve to it and push it.`,`${e}번 옆의 ${t}번은 아직 가 보지 않은 칸입니다. 벽을 뚫고 스택에 넣습니다.`)]:r==="backtr\
ack"?[4,a(`Every neighbour of ${e} is visited, so pop it and back up to ${t}.`,`${e}번 옆은 모두 가 본 칸입니다. 스택에서 꺼내고 ${t}번으로 되돌아갑니\
다.`)]:[4,a(`Pop ${e}. The stack is empty, so no cell can be left unvisited.`,`${e}번을 꺼내니 스택이 비었습니다. 이제 안 가 본 칸은 없습니다.`)]}}),
sr=()=>({idea:a("Every cell begins as a set of its own. Take the walls in random order, and open those between two different sets.","처음에는 칸 하나하나가 서로 다른 집합입니다. 벽\
을 무작위 순서로 살피면서, 서로 다른 집합 사이의 벽만 허뭅니다."),memory:a("Union-find forest","유니온-파인드 숲"),code:a("put \
each cell in a set of its own|for each wall, in random order:|  if its two cells are in different sets:|    open it, and join the sets|  otherwise keep it","칸마다\
 집합을 하나씩 만든다|벽을 무작위 순서로 하나씩:|  양쪽 칸의 집합이 다르면:|    벽을 허물고 집합을 합친다|  같으면 벽을 그대로 둔다").
split("|"),explain:r=>r.kind==="keep"?[4,ss(r)]:[3,os(r)]}),or=()=>({idea:a("Walk at random until you meet the maze, erasing every loop, and carve what is left.\
 No maze is favoured.","미로에 닿을 때까지 무작위로 걸으며 고리가 생길 때마다 지우고, 남은 길을 뚫습니다. 어떤 미로도 더 자주 나오지 않습니다."),
memory:a("The walk","걷는 길"),code:a("put one cell in the maze|for each cell outside it, start a walk:|  step to a random neighbour|  if the walk meets itse\
lf, erase the loop|  once it meets the maze, carve the walk","한 칸을 미로에 넣는다|미로 밖의 칸마다 걷기를 시작한다:|  아무 옆 칸으로 한 걸음 간다|  지나온 길과 만나면 고리를 지운다|  미로에 닿으면 걸은 길을 뚫는다").
split("|"),explain({kind:r,a:e,b:t,cell:s,other:o,before:i}){let{walk:n}=i.look,l=a(`Step from ${e} to ${t}`,`${e}번에서 ${t}번으로 갑니다.`);if(r==="v\
isit")return[0,a(`${e} alone is the maze so far: walks need something to reach.`,`먼저 ${e}번 한 칸을 미로로 삼습니다. 걷기가 닿을 곳이 있어야 하니까요.`)];
if(r==="launch")return[1,a(`${e} is not in the maze yet, so a new walk starts there.`,`${e}번은 아직 미로 밖에 있습니다. 여기서 새로 걷기 시작합니다.`)];
if(r==="erase"){let c=n.slice(n.indexOf(s)).map(D).join("→");return[3,a(`Erase the loop ${c}: a maze may have none. The walk goes on from ${e}.`,`미로에는 고리가 없어야\
 하므로 ${c} 고리를 지웁니다. ${e}번에서 계속 걷습니다.`)]}return r==="carve"?[4,a(`The walk has no loops and ends in the maze, so carve it: ${e}\
 to ${t}.`,`고리 없이 미로에 닿은 길이므로, 그 길을 따라 ${e}번에서 ${t}번으로 뚫습니다.`)]:n.includes(o)?[2,l+a(", which is on the \
walk already: that makes a loop."," 이미 지나온 칸이라 고리가 생겼습니다.")]:i.passages[o]||o===i.maze.steps.cells[0]?[2,l+a(", which is in the \
maze: the walk is over."," 미로에 닿았으니 걷기는 여기서 끝납니다.")]:[2,l+a(", chosen at random. Nothing is carved yet."," 방향은 무작위이고, 아직 아무것도 \
뚫지 않습니다.")]}}),rr=()=>({idea:a("Each cell tosses a coin and opens right or down. Every way leads to the last cell, so no loop can form, and nothing \
need be remembered.","칸마다 동전을 던져 오른쪽이나 아래를 뚫습니다. 모든 길이 마지막 칸으로 모이므로 고리가 생길 수 없고, 기억할 것도 없습니다."),
memory:a("No memory: only the choices so far","지금까지의 선택 (기억할 필요 없음)"),code:a("for each cell but the last:|  in the last column, open\
 down|  in the last row, open right|  elsewhere toss a coin: right or down","마지막 칸을 뺀 모든 칸에서:|  맨 오른쪽 열이면 아래를 뚫는다|  맨 아랫줄이면 오른쪽을 뚫는다|  아니면 동전을 던져 오른쪽이나 아래").
split("|"),explain({a:r,b:e,cell:t,other:s,before:{maze:o}}){return t%o.width===o.width-1?[1,a(`${r} has nothing to its right, so it opens down to ${e} with no \
toss.`,`${r}번은 오른쪽에 칸이 없습니다. 동전 없이 아래 ${e}번으로 뚫습니다.`)]:t>=o.width*(o.height-1)?[2,a(`${r} has nothing below it\
, so it opens right to ${e} with no toss.`,`${r}번은 아래에 칸이 없습니다. 동전 없이 오른쪽 ${e}번으로 뚫습니다.`)]:s===t+1?[3,a(`The c\
oin for ${r} shows heads, so it opens right to ${e}.`,`${r}번의 동전은 앞면입니다. 오른쪽 ${e}번으로 뚫습니다.`)]:[3,a(`The coin for ${r} sh\
ows tails, so it opens down to ${e}.`,`${r}번의 동전은 뒷면입니다. 아래 ${e}번으로 뚫습니다.`)]}});var ir=()=>({idea:a("Grow outwards from one cell, each time taking a random cell from the frontier.","한 칸에서 시작해, 가장자리 칸을 무작위로 하나씩 붙이며 넓혀 갑니다."),
memory:a("Frontier","가장자리 칸"),code:a("put one cell in the maze|repeat:|  add its new neighbours to the frontier|  take a random frontier cell, and joi\
n it","한 칸을 미로에 넣는다|반복한다:|  새 이웃 칸을 가장자리에 넣는다|  가장자리에서 하나를 뽑아 미로에 잇는다").split(
"|"),explain({kind:r,a:e,b:t}){return r==="visit"?[0,a(`Begin with ${e}, chosen at random.`,`무작위로 고른 ${e}번에서 시작합니다.`)]:r==="frontier"?
[2,a(`${e} is beside ${t} and outside the maze, so it joins the frontier.`,`${e}번은 ${t}번 옆에 있고 아직 미로 밖이므로 가장자리에 넣습니다.`)]:
[3,a(`${t} is drawn from the frontier, and joined to its neighbour ${e} in the maze.`,`가장자리에서 ${t}번을 뽑았습니다. 미로 안의 이웃인 ${e}\
번과 잇습니다.`)]}}),nr=()=>({idea:a("Finish one row at a time, remembering only which of its cells are connected.","한 줄씩 완성해 갑니다. 그 줄에서 어느 칸끼리 이어져 있는지만 기\
억합니다."),memory:a("The sets of this row","이 줄의 집합"),code:a("for each row:|  join some neighbours from different sets|  open down at least once \
from each set|in the last row, join all the sets","줄마다:|  집합이 다른 옆 칸끼리 무작위로 잇는다|  집합마다 한 곳 이상 아래로 뚫는다|마지막 줄에서는 모든 집합을 잇는다").
split("|"),explain(r){let[{kind:e,a:t,b:s,cell:o,other:i,before:n},[l,c]]=[r,Vs(r)],{width:d,height:p}=n.maze;if(i===o+d)return e==="carve"?[2,a(`${t} opens dow\
n to ${s}, so that set ${l} lives on in the next row.`,`집합 ${l}의 길이 다음 줄로 이어지도록 ${t}번에서 아래 ${s}번으로 뚫습니다.`)]:
[2,a(`Set ${l} can go down elsewhere, so the wall under ${t} stays.`,`집합 ${l}에는 내려갈 다른 칸이 있으므로 ${t}번 아래 벽은 그대로 둡니다.`)];
let m=o>=d*(p-1)?3:1;return e==="carve"?[m,os(r)]:[m,l===c?ss(r):a(`${t} and ${s} could be joined, but chance keeps this wall.`,`${t}번과 ${s}번은 이어도 되지만, 이번에는\
 운에 따라 벽을 그대로 둡니다.`)]}}),ar=()=>({idea:a("Dig runs to the right. When a coin ends a run, one of its cells opens upwards.","오른쪽으로 구간을 파 나\
가다가, 동전이 뒷면이면 구간을 끝내고 그중 한 칸에서 위로 뚫습니다."),memory:a("The run","지금 구간"),code:a("begin a run|  on h\
eads, or in the top row, carve right|  otherwise open one of its cells upwards","구간을 시작한다|  앞면이거나 맨 윗줄이면 오른쪽으로 뚫는다|  아니면 구간의 한 칸에서 위로 뚫는다").
split("|"),explain({kind:r,a:e,b:t,cell:s,other:o,before:i}){return r==="visit"?[0,a(`A new run begins at ${e}.`,`${e}번에서 새 구간을 시작합니다.`)]:
o<s?[2,a(`The run ends. It needs one way up, and ${e} is drawn to open to ${t}.`,`구간이 끝났습니다. 위로 가는 길이 하나 필요하므로, 뽑힌 ${e}\
번에서 ${t}번으로 뚫습니다.`)]:s<i.maze.width?[1,a(`The top row has no way up, so the run goes on to ${t}.`,`맨 윗줄은 위로 갈 수 없으므로 ${t}\
번으로 구간을 잇습니다.`)]:[1,a(`The coin shows heads, so the run goes on from ${e} to ${t}.`,`동전이 앞면이므로 ${e}번에서 ${t}번으로 구간을 잇습니\
다.`)]}}),lr=()=>({idea:a("Dig like depth-first, but with no stack: when stuck, hunt along the rows for a place to go on.","깊이 우선처럼 파되 스택은 쓰지 않습니다. 막히면 줄을 훑어 다\
시 팔 곳을 찾습니다."),memory:a("Dug since the last hunt","새로 시작한 뒤에 판 칸"),code:a("begin at a random cell|while there is an unvisited \
neighbour, carve to one|when stuck, hunt for a cell that has one","아무 칸에서 시작한다|안 가 본 옆 칸이 있는 동안 그리로 뚫는다|막히면 그런 칸이 남은 곳을 찾는다").
split("|"),explain({kind:r,a:e,b:t}){return r==="visit"?[0,a(`Begin at ${e}, chosen at random.`,`무작위로 고른 ${e}번에서 시작합니다.`)]:r==="hunt"?
[2,a(`The head is stuck. The hunt finds ${e}, which still has an unvisited neighbour.`,`더 갈 곳이 없습니다. 줄을 훑어, 안 가 본 옆 칸이 남은 ${e}\
번을 찾았습니다.`)]:[1,a(`${t} is beside ${e} and not yet visited, so carve to it.`,`${e}번 옆의 ${t}번은 아직 가 보지 않은 칸이므로 벽을 뚫습니다.`)]}}),
hr=()=>({idea:a("Wander at random, and carve whenever you enter a cell for the first time. It is fair, and slow to find the last cells.","무작위로 돌아다니다가 처음 들어가는 칸에\
서만 벽을 뚫습니다. 공평하지만 마지막 칸들을 찾는 데 오래 걸립니다."),memory:a("Cells not yet found","아직 못 찾은 칸"),code:a(
"begin at one cell|until all are visited, step to a random neighbour:|  if it is new, carve the way in|  otherwise only walk","한 칸에서 시작한다|모두 가 볼 때까지 아무 옆 칸으로 간다\
:|  처음 가는 칸이면 벽을 뚫는다|  가 본 칸이면 그냥 지나간다").split("|"),explain({kind:r,a:e,b:t}){return r==="visit"?[0,a(`Begin at ${e}\
.`,`${e}번에서 시작합니다.`)]:r==="carve"?[2,a(`${t} is entered for the first time, so the wall from ${e} opens.`,`${t}번에는 처음 들어가므로 ${e}\
번과의 벽을 뚫습니다.`)]:[3,a(`${t} is in the maze already, so the step from ${e} carves nothing.`,`${t}번은 이미 미로 안입니다. ${e}번에서 건너가기\
만 하고 뚫지는 않습니다.`)]}}),cr=()=>({idea:a("Begin with one room. Cut it with a wall that has one door, and do the same to each half.","큰 방 하나에서 시작\
합니다. 문이 하나 있는 벽으로 방을 나누고, 나뉜 방도 똑같이 나눕니다."),memory:a("Rooms still to finish","아직 남은 방"),code:a(
"begin with one room|cut a room in two with a wall|  leave one door in that wall|a room one cell wide is a corridor","방 하나에서 시작한다|벽을 세워 방을 둘로 나눈다|  그 벽에 문을 하나 낸\
다|폭이 한 칸인 방은 복도가 된다").split("|"),explain({kind:r,a:e,b:t,cell:s,other:o,before:i}){let{room:n}=i.look;return i.position===0?[0,a("The \
whole board is one room.","판 전체가 방 하나입니다.")]:r==="divide"?[1,a(`The room is too wide for a corridor, so a wall cuts off the part from ${e} t\
o ${t}.`,`복도가 되기에는 넓은 방입니다. 벽을 세워 ${e}번부터 ${t}번까지를 떼어 냅니다.`)]:n[s]!==n[o]?[2,a(`One door, between ${e}\
 and ${t}, joins the halves. A second would make a loop.`,`${e}번과 ${t}번 사이에 문을 하나 냅니다. 둘을 내면 고리가 생깁니다.`)]:[3,a(`\
This room is too narrow to cut, so ${e} to ${t} stays open as a corridor.`,`더 나눌 수 없는 좁은 방이므로 ${e}번과 ${t}번 사이는 복도로 남습니다.`)]}}),
dr=()=>({idea:a("Keep a list of cells to dig from. Taking the newest makes corridors, and taking any makes branches.","더 팔 수 있는 칸을 목록에 둡니다. 가장 최근 칸을 고르면 복도가, 아무\
 칸이나 고르면 갈래가 생깁니다."),memory:a("Active cells, newest last","후보 칸 (맨 끝이 가장 최근 칸)"),code:a("put one cell on the lis\
t|take the newest cell, or a random one:|  if it has an unvisited neighbour, carve and list it|  otherwise strike it off","한 칸을 목록에 넣는다|가장 최근 칸이나 아무 칸을 고른다:|  안\
 가 본 옆 칸이 있으면 뚫고 목록에 넣는다|  없으면 목록에서 뺀다").split("|"),explain({kind:r,a:e,b:t,cell:s,before:o}){let n=[...o.look.
active].pop()===s?a(`Take the newest, ${e}.`,`가장 최근 칸인 ${e}번을 고릅니다.`):a(`Take ${e} at random.`,`무작위로 ${e}번을 고릅니다.`);
return r==="visit"?[0,a(`Begin with ${e} on the list.`,`${e}번을 목록에 넣고 시작합니다.`)]:r==="carve"?[2,n+a(` Its neighbour ${t} is unvisited, so\
 carve to it.`,` 옆의 ${t}번은 안 가 본 칸이므로 뚫습니다.`)]:[3,n+a(" It has no unvisited neighbour, so it leaves the list."," 안 가 본 옆 칸이 없으므로 목\
록에서 뺍니다.")]}});var mi=()=>({idea:"",memory:"",code:[],explain:({kind:r,a:e,b:t})=>[-1,r==="carve"?a(`Carve from ${e} to ${t}.`,`${e}번에서 ${t}번으로 뚫습니다.`):a(`\
Look at ${e}.`,`${e}번을 살핍니다.`)]}),ui={dfs:tr,kruskal:sr,wilson:or,"binary-tree":rr,prim:ir,eller:nr,sidewinder:ar,"hunt-and-kill":lr,"aldous-broder":hr,
division:cr,"growing-tree":dr};function Ys(r){return(ui[r]??mi)()}function tt(r,e){let t=h("li","",r);return t.style.background=z(e),t}function Pe(r){return r.length?h("ol","chips",...r):h("p","hint",a("Empty","비어 있음"))}
function fi(r,e,{parent:t},s){let[o,i]=[[],[]],[n,l]=[0,0],c=(u,v)=>{let g=e.filter(S=>S!==u&&t[S]===u).map(S=>c(S,v+1)),b=g.length?(g[0]+g[g.length-1])/2:10*n+++
5,x=12*v+13;l=Math.max(l,v+1);for(let S of g)o.push(ee("line",{x1:b,y1:x,x2:S,y2:x+12}));return i.push(ee("circle",{cx:b,cy:x,r:4.6,fill:z(s)}),ee("text",{x:b,y:x},
D(u))),b},d=ee("text",{x:c(r,0),y:4,class:"set"},ae(r)),p=a(`Set ${ae(r)}: `,`집합 ${ae(r)}: `)+e.map(D).join(", "),m={viewBox:`0 0 ${10*n} ${12*l+6}`,width:`${2*
n}em`};return ee("svg",{...m,role:"img","aria-label":p},...o,...i,d)}function pr(r,e){let t=new Map;for(let s of r)t.set(e[s],[...t.get(e[s])??[],s]);return t}function mr({
look:r,maze:e,colours:t}){let s=ts(e),o=i=>[...i].map(n=>tt(D(n),t[n]));if(r instanceof $e)return Pe([...r.active].map(i=>tt(D(i),i===r.head?f.head:t[i])));if(r instanceof
Re)return Pe(o(r.frontier));if(r instanceof Ye)return Pe(o(r.streak));if(r instanceof vt)return Pe(r.across.map((i,n)=>tt(D(n)+(i?"→":"↓"),t[n])));if(r instanceof
be){let i=o(r.walk);if(r.loopStart>=0)for(let n of i.slice(r.loopStart))n.className="loop";return Pe(i.slice(r.done))}if(r instanceof yt){let i=[...pr(s,r.room)].
filter(([n,l])=>n>0&&l.some(c=>t[c]!==f.floor));return Pe(i.map(([n,l])=>tt(`${D(l[0])}–${D(l[l.length-1])}`,de(n-1))))}if(r instanceof oe&&e.params.algo==="e\
ller"){let i=s.slice(r.settled,r.settled+e.width);return Pe(i.map(n=>tt(`${D(n)} ${ae(r.root[n])}`,de(r.root[n]))))}if(r instanceof oe){let i=[...pr(s,r.root)].
sort(([,n],[,l])=>l.length-n.length);return h("div","forest",...i.map(([n,l])=>fi(n,l,r,l.length>1?t[n]:f.soft)))}return Pe(s.filter(i=>t[i]===f.rock).map(i=>tt(
D(i),f.floor)))}var st=class{length=0;stepsPerSecond=1;place=0;get position(){return Math.floor(this.place)}resume(){return y("step")===void 0?!1:(this.moveTo(Math.floor(Number(
y("step")))||0),!0)}moveTo(e){this.place=Math.max(0,Math.min(this.length,e))}progress(){return this.length?this.place/this.length:1}seek(e){this.moveTo(Math.round(
e*this.length))}advance(e){this.moveTo(this.place+e*this.stepsPerSecond)}step(e){this.moveTo(this.position+e)}rest(e){$({step:e?String(this.position):null})}};var ur=["3","4","5","6","7","8"],_s=class extends st{constructor(t){super();this.app=t;this.recipe=new K(t,"lesson.",["algo","seed","shape","bias"]),this.algorithm=
ke(t,a("Algorithm","알고리즘"),s=>this.recipe.change({algo:s})),this.shape=Is(this.recipe),this.seed=dt(this.recipe),this.element=h("div","learn",h("div","r\
ow heading",et("carve"),h("div","title",this.algorithm)),h("section","panel stage",this.view.element,h("div","row tally",this.counter,this.stepCount),h("div","r\
ow",this.meter,this.asTree.element)),this.sentence,h("section","panel notes",h("div","stack",h("h2","",a("Pseudocode","의사 코드")),this.code),h("div","stac\
k recall",this.memoryTitle,this.memory)),this.transport.element,h("div","panel settings",w(a("Board","판 크기"),this.side),w(a("Cells","칸 모양"),this.shape),
this.seed.element)),this.transport.listen()}app;element;view=new N;transport=new Se(this);algorithm;shape;side=T("side",ur.map(t=>[t,`${t}×${t}`]),t=>C({side:t===
"5"?null:t,step:null}));recipe;seed;asTree=R("tree",a("Show the spanning tree","신장 트리로 보기"),t=>{$({tree:t?"1":null}),this.drawn=-1,this.draw()});sentence=h(
"p",{className:"sentence",ariaLive:"polite"});stepCount=h("span","steps");counter=h("p","counter");meter=h("progress",{ariaLabel:a("Passages","통로")});code=h(
"ol","pseudocode");memoryTitle=h("h2");memory=h("div","memory");carving;lesson=Ys("");drawn=-1;async update(t){this.transport.hold(),await this.recipe.load(t);let[
s,o]=[y("side")??"5",this.recipe.params()],{algo:i,shape:n}=o;if(!ur.includes(s))throw new j({en:`side “${s}” is not allowed: give 3 to 8`,ko:`판 크기 “${s}\
”: 3부터 8까지의 정수를 쓰세요`,param:"side"});let l=n==="circle"?Math.ceil(Number(s)/2):Number(s),c=`${l}x${n==="triangle"?Math.ceil(l*.6):l}`,d=await this.
app.engine.carving({...o,size:c},t);this.carving=new _e({...d,gaps:{}}),this.lesson=Ys(i),[this.length,this.place,this.drawn]=[this.carving.length,0,-1],this.element.
dataset.code=d.code,this.view.element.ariaLabel=I(i).name,A(this.code,...this.lesson.code.map(p=>h("li","",p))),this.memoryTitle.textContent=this.lesson.memory,
Me(this.recipe,this.algorithm,d.params),pe(this.side,s),this.shape.value=d.shape,this.seed.refresh(),this.asTree.input.checked=y("tree")==="1",this.transport.cue(
!this.resume()&&!ce())}without(t){return this.recipe.without(t)}shown(){return this.carving&&{params:{code:this.carving.maze.code}}}rest(){super.rest(!0)}draw(){
let{carving:t,position:s}=this;if(!t||s===this.drawn)return;this.transport.playing&&this.rest(),this.drawn=s;let{maze:o}=t,[i,n]=[-1,this.lesson.idea];if(s>0){t.
seek(s-1);let d=Ke(o.steps,s-1);[i,n]=this.lesson.explain({...d,a:D(d.cell),b:D(d.other),before:t})}t.seek(s),H(this.sentence,n),H(this.stepCount,a(`Step ${s} /\
 ${this.length}`,`${s} / ${this.length}단계`)),[...this.code.children].forEach((d,p)=>{d.ariaCurrent=p===i?"step":null}),this.count(t),A(this.memory,mr(t)),this.
view.element.classList.toggle("faded",this.asTree.input.checked);let{colours:l,open:c}=t;this.view.show({layout:o.layout,tiles:!1,colours:l,open:c,decorate:d=>this.
decorate(d,t)})}count({carved:t,maze:{stats:s}}){Object.assign(this.meter,{max:s.cells-1,value:t});let o=t===s.cells-1?a(` = ${s.cells} cells − 1: a spanning tr\
ee`,` = ${s.cells}칸 − 1 · 신장 트리 완성`):a(` of ${s.cells-1} (${s.cells} cells − 1)`,` / ${s.cells-1} (${s.cells}칸 − 1)`);A(this.counter,a("P\
assages ","통로 "),h("b","",String(t)),o)}decorate(t,{maze:s,look:o,colours:i,passages:n,finished:l}){let[c,d]=[ts(s),this.asTree.input.checked];if(d){t.context.
beginPath();for(let p of c)for(let m of Gt(s.layout,n,p))t.trace([p,m]);t.stroke(f.floor,.07);for(let p of c)t.disc(E(s.layout,p),i[p],.27)}(!l||o instanceof oe)&&
o.decorate(t,0);for(let p of c){let[m,u]=E(s.layout,p),g=(i[p]>>8&255)<110&&(p!==o.head||l)?f.floor:f.background,b=o instanceof oe&&p>=o.settled&&!d;(o instanceof
be||o instanceof gt)&&p!==o.head&&t.dots([p],i[p],.22),t.label([m,b?u-.11:u],D(p),g,.27),b&&t.label([m,u+.18],ae(o.root[p]),g,.2)}}dispose(){this.transport.dispose()}},
fr=r=>new _s(r);var gr=ge.indexOf("frontier"),rs=class{constructor(e,t){this.maze=e;this.runner=t;this.length=t.steps.kinds.filter(s=>s!==gr).length,this.still=bt(e)}maze;runner;length;position=0;next=0;head=-1;seen=0;still;get finished(){
return this.position===this.length}get visited(){return this.finished?this.runner.visited:this.seen}seek(e){let{colours:t}=this.still;e<this.position&&(t.fill(f.
floor),[this.position,this.next,this.seen,this.head]=[0,0,0,-1]);let{steps:s}=this.runner;for(;this.position<Math.min(e,this.length)||s.kinds[this.next]===gr;){
let{kind:o,cell:i,other:n}=Ke(s,this.next++);if(o==="frontier"){t[i]=f.frontier;continue}this.position++,(t[n]===f.floor||t[n]===f.frontier)&&this.seen++,(o==="\
walk"||o==="backtrack")&&(t[i]=o==="walk"?f.stack:f.streak),t[n]=o==="fill"?f.filled:o==="visit"?f.streak:f.stack,this.head=o==="fill"?-1:n}}scene(){let{maze:e,
head:t,finished:s,runner:o,position:i}=this;return{...this.still,route:o.path,routeShown:s?o.path.length:0,decorate(n){n.ends(e),s||n.head(t,f.head,i/20)}}}};var gi=1200,is=class{canvas=h("canvas",{role:"img",ariaLabel:a("Your picture, with its route","길을 표시한 그림")});facts=h("p","summary");problem=h("p",
{className:"problem",role:"alert"});prompt=h("p",{role:"status"});notices=h("p","hint");boxes=["start","goal"].map(e=>xe({name:`${e}pixel`},t=>C({[e]:null,[`${e}\
pixel`]:t||null,step:null})));save=P(a("Download with the route","길을 그린 그림 내려받기"),()=>this.canvas.toBlob(e=>e&&De("solved.png",e)));element=h(
"section",{className:"panel tracing",hidden:!0},this.canvas,h("div","stack",this.facts,this.problem,this.prompt,h("div","fields",w(a("Start, in pixels","출발 픽셀"),
this.boxes[0].input),w(a("Goal, in pixels","도착 픽셀"),this.boxes[1].input)),this.save,this.notices));picture;route=[];tapped;constructor(){this.canvas.onclick=
e=>this.tap(e);for(let{input:e}of this.boxes)e.placeholder="x,y"}async show({body:e,params:t},s){let o=s.value;if(this.element.hidden=!o,!o||!e)return;this.picture=
await createImageBitmap(new Blob([e])).catch(()=>{});let i=s.block("pixels",Int32Array);this.route=Array.from({length:i.length/2},(c,d)=>[i[2*d],i[2*d+1]]),this.
tapped=void 0;let[n,l]=[M(o.deadEnds),M(o.loops)];this.facts.textContent=o.problem?"":a(`Solved · dead ends ${n} · loops ${l}`,`풀었습니다 · 막다른 길 ${n}\
 · 순환 ${l}`),this.problem.textContent=o.problem?`${B(o.problem)}.`:"",this.notices.textContent=o.notices.map(B).join(" "),this.save.hidden=this.route.length===
0,this.boxes[0].show(t.startpixel??this.route[0]?.join()??""),this.boxes[1].show(t.goalpixel??this.route.at(-1)?.join()??""),this.draw()}tap({offsetX:e,offsetY:t}){
if(!this.picture)return;let[{width:s,height:o},{clientWidth:i,clientHeight:n}]=[this.picture,this.canvas],l=(d,p)=>Math.max(0,Math.min(p-1,Math.floor(d*p))),c=[
l(e/i,s),l(t/n,o)];this.tapped?C({start:null,goal:null,startpixel:this.tapped.join(),goalpixel:c.join(),step:null}):(this.tapped=c,this.draw())}draw(){let{canvas:e,
picture:t,tapped:s}=this,o=this.route.length?a("Other ends? Tap the start, then the goal.","위치가 다르면 출발과 도착을 차례로 누르세요."):a(
"Tap the start, then the goal.","출발과 도착을 차례로 누르세요.");this.prompt.textContent=s?a("Now tap the goal.","이제 도착을 누르세요."):
o;let i=e.getContext("2d");if(e.hidden=!t,!t||!i)return;let n=Math.max(t.width,t.height),l=Math.ceil(gi/n);Object.assign(e,{width:t.width*l,height:t.height*l}),
e.style.setProperty("--proportions",String(t.width/t.height)),i.scale(l,l),Object.assign(i,{fillStyle:"white",imageSmoothingEnabled:l<4,lineCap:"round",lineJoin:"\
round"}),i.fillRect(0,0,t.width,t.height),i.drawImage(t,0,0),i.translate(.5,.5);let c=s?[]:this.route,d=n/Math.max(160,24*(c.length/n));for(let p of c)i.lineTo(
...p);Object.assign(i,{strokeStyle:z(f.walkLine),lineWidth:d}),i.stroke(),[s??c[0],c.at(-1)].forEach((p,m)=>{p&&(i.beginPath(),i.arc(...p,n/60,0,2*Math.PI),Object.
assign(i,{fillStyle:z(m?f.head:f.start),strokeStyle:z(f.background),lineWidth:n/300}),i.fill(),i.stroke())})}};var vi=12,Js=class{element;solving;view=new N;visited=h("b");routeLength=h("b");outcome=h("p","status");constructor(e,t){let{name:s,nature:o}=jo(t.method);this.
solving=new rs(e,t),this.view.element.ariaLabel=s,this.element=h("section","card lane",h("header","",h("div","title",h("h2","",s),h("p","nature",o))),this.view.
element,h("p","numbers",h("span","",a("Visited ","가 본 칸 "),this.visited),h("i",""," · "),h("span","",`${B(U.length)} `,this.routeLength)),this.outcome)}draw(e){
let{solving:t}=this;t.seek(e),this.view.show(t.scene());let{finished:s,runner:o}=t,i=M(t.position),n=a(`${i} steps`,`${i}단계`);s&&o.path.length?n=a(`Arrived \
in ${i} steps`,`${i}단계 만에 도착`):s&&(n=o.circled?a("Failed: went round in a circle","실패: 제자리로 돌아옴"):a("No route","길 없음")),H(this.
visited,M(t.visited)),H(this.routeLength,s&&o.path.length?M(o.path.length):"–"),H(this.outcome,n)}};function yi({code:r,params:e,width:t,height:s,stats:o}){let{
perfect:i,loops:n,components:l,deadEnds:c,solutionLength:d}=o;return[`${r?I(e.algo).name:a("Your maze","불러온 미로")} ${t}×${s}`,i&&a("perfect","완전 미로"),
n>0&&a(`loops ${M(n)}`,`순환 ${M(n)}`),l>1&&a(`separate areas ${M(l)}`,`떨어진 구역 ${M(l)}`),a(`dead ends ${M(c)}`,`막다른 길 ${M(c)}`),d===0&&a("no\
 route from start to goal","출발에서 도착까지 길 없음")].filter(Boolean).join(" · ")}function bi(){let e=[[f.frontier,a("open: found, and waiting","\
열린 칸: 찾았고 차례를 기다림")],[f.streak,a("closed: explored","닫힌 칸: 다 살펴봄")],[f.stack,a("walked","걸어간 칸")],[f.filled,a("fil\
led in","메운 칸")]].map(([t,s])=>{let o=h("span","swatch");return o.style.background=z(t),h("li","",o,s)});return h("ul","legend",...e)}var Xs=class extends st{constructor(t){
super();this.app=t;this.recipe=new K(t,"race."),this.controls=new qe(this.recipe);let s=a("Carved by","만든 방법");this.algorithm=ke(t,s,l=>this.recipe.change(
{algo:l}));let o=h("div","settings",w(s,this.algorithm),...this.controls.basics);this.settings=h("div","panel",o,this.controls.more);let i=he(h("a","button",a("\
Play this","이 미로 풀기")),()=>({mode:"play",...this.source?.body&&q,...this.recipe.hasOwnChoices&&this.code&&{...q,code:this.code,"play.size":""}})),n=bi();
this.raceOnly=[this.facts,i,this.track,n,this.transport.element],this.element=h("div","race",h("div","row heading",et("solve"),this.facts,i),this.tracing.element,
this.notices,this.track,n,this.transport.element,this.settings),this.transport.listen()}app;element;lanes=[];transport=new Se(this);track=h("div","lanes");facts=h(
"p","facts");notices=h("p",{className:"remark",role:"status"});tracing=new is;raceOnly;recipe;source;code="";controls;algorithm;settings;async update(t){this.transport.
hold();let s=this.recipe.hasOwnChoices?void 0:await Gs()??await me(this.app),o=await this.trace(s,t);for(let i of this.raceOnly)i.hidden=o?.playable===!1;this.notices.
hidden=this.settings.hidden=o!==null,this.source=s,o?.playable!==!1&&(await this.recipe.load(t,s?.params.code),await this.run(s??{params:this.recipe.params()},t))}async trace(t,s){
if(this.tracing.element.hidden||=!t?.body,!t?.body)return null;let o=await this.app.engine.ask("picture",t,s);return await this.tracing.show(t,o),s.throwIfAborted(),
o.value}async run(t,s){let[o,i]=await Promise.all([this.app.engine.maze(t,s),this.app.engine.race(t,s)]);[this.source,this.code]=[t,o.code],this.element.dataset.
code=o.code,this.lanes=i.map(n=>new Js(o,n)),A(this.track,...this.lanes.map(({element:n})=>n)),this.facts.textContent=yi(o),this.notices.textContent=o.notices.map(
B).join(" "),this.settings.hidden=!o.code,this.controls.refresh(o),Me(this.recipe,this.algorithm,o.params),this.length=Math.max(...this.lanes.map(({solving:n})=>n.
length)),this.stepsPerSecond=Math.max(4,this.length/vi),this.place=ce()?this.length:0,this.transport.cue(!this.resume())}without(t){return this.recipe.without(t)}shown(){
return this.source}bookmark(){return this.length>0?{step:String(this.position)}:{}}draw(){for(let t of this.lanes)t.draw(this.position)}dispose(){this.transport.
dispose(),this.controls.dispose()}},vr=r=>new Xs(r);var yr="maze.play";var wi={games:20,best:2e3};function Mt(r){return typeof r=="object"&&r!==null&&!Array.isArray(r)}function Ie(r){return typeof r=="number"&&Number.isInteger(r)&&
r>=0}function ls(){try{let r=JSON.parse(localStorage.getItem(yr)??"");return Mt(r)&&Ie(r.version)?r:{version:1}}catch{return{version:1}}}function ns(r,e){let t=ls();
return t.version===1&&Mt(t[r])?t[r][e]:void 0}function br(r){let e=ls();if(!(Number(e.version)>1))try{localStorage.setItem(yr,JSON.stringify({...e,version:1,...r(
e)}))}catch{}}function Qs(r,e,t){br(s=>{let o=Object.entries(Mt(s[r])?s[r]:{}).filter(([i])=>i!==e);return{[r]:Object.fromEntries([...o.slice(1-wi[r]),[e,t]])}})}
function as(r){if(!Mt(r))return;let{trail:e,moves:t,hints:s,milliseconds:o,link:i}=r;return Array.isArray(e)&&e.every(Ie)&&Ie(t)&&Ie(s)&&Ie(o)?{trail:e,moves:t,
hints:s,milliseconds:o,link:typeof i=="string"?i:void 0}:void 0}function wr(){let r=ls();return(r.version===1&&Mt(r.games)?Object.entries(r.games).reverse():[]).
flatMap(([t,s])=>{let o=as(s);return o?[[t,o]]:[]})}var kt=class{constructor(e){this.id=e}id;seen;read(){return this.seen=as(ns("games",this.id)),this.seen}newer(){
let e=as(ns("games",this.id));return JSON.stringify(e)===JSON.stringify(this.seen)?void 0:e}save(e){let t=as(ns("games",this.id));!(JSON.stringify(t)===JSON.stringify(
this.seen))&&e.moves<=Math.max(t?.moves??0,this.seen?.moves??0)||(Qs("games",this.id,e),this.read())}erase(){Qs("games",this.id,void 0),this.read()}};function xr(){
let r=ls();return r.version===1&&Ie(r.level)?r.level:void 0}function kr(r){br(()=>({level:r}))}function ot(r){let e=ns("best",r);return Ie(e)&&(e>0||!r.startsWith(
"level-"))?e:void 0}function Mr(r,e){e<(ot(r)??Number.POSITIVE_INFINITY)&&Qs("best",r,e)}function Sr(r){let e=2166136261;for(let t=0;t<r.length;t++)e=Math.imul(
e^r.charCodeAt(t),16777619);return`file-${(e>>>0).toString(36)}`}var xi=[5,8,10,15,20,30,50];function $r(r){let e=new Date(r||Date.now()).toJSON()?.slice(0,10);if(!r||e===r)return e;throw new j({en:`daily “${r}” is not a da\
te: give one such as 2027-03-01`,ko:`날짜 “${r}”: 달력에 있는 날짜를 2027-03-01처럼 쓰세요`,param:"daily"})}var hs=class{constructor(e){this.
app=e;this.recipe=new K(e,"play.",["algo","size"]);let t=Array.from({length:e.catalog.maxLevel},(o,i)=>[String(i+1),String(i+1)]),s=xi.map(o=>[String(o),a(`${o}\
 wide`,`가로 ${o}칸`)]);this.algorithm=ke(e,a("Algorithm","알고리즘"),()=>this.another()),this.algorithm.add(h("option",{value:""},a("Any","아무거나")),
0),this.size=T("size",[["",a("By level","난이도대로")],...s],()=>this.another()),this.level=T("level",t,o=>this.atLevel(Number(o))),this.shape=T("shape",se(
e.catalog.shapes),()=>this.another()),this.shapeField=w(a("Cells","칸 모양"),this.shape),this.element=h("div","fields choices",w(a("Algorithm","알고리즘"),
this.algorithm),w(a("Size","크기"),this.size),w(a("Level","난이도"),this.level))}app;element;shapeField;recipe;algorithm;size;level;shape;maze;search=new AbortController;atLevel(e){
[this.level.value,this.size.value]=[String(Math.min(e,this.app.catalog.maxLevel)),""],this.another()}async another(){this.stop();let{signal:e}=this.search,t=this.
wish(),s=!He(t)&&this.recipe.needsPlainBoard(t.algo)?t.algo:"";s&&([t.algo]=this.recipe.forAnyBoard([s]));let o=t.size?{"play.size":t.size}:{level:t.level};try{
let i=await(t.size?this.codeOfSize(t,e):this.codeOfLevel(t,e));t.size||kr(Number(t.level)),C({...q,code:i,...o,"play.algo":this.algorithm.value?t.algo:null}),s&&
je("algo",Rs(s,t.algo),"hint")}catch(i){if(e.aborted)return;Oe(),this.maze&&this.show(this.maze),Y(i)}}wish(){let{shape:e="square",mask:t,bias:s="",braid:o="",ends:i="",
islands:n=""}=this.maze?.params??{},[l,c]=[this.size.value,this.level.value],d=e===this.shape.value,{anyBoardAlgorithms:p}=this.app.catalog,m=t&&(Et()===void 0&&
y("mask")||t),u={seed:fe(),shape:this.shape.value,mask:m??""};if(!l)return{...u,level:c,algo:this.algorithm.value};let v=this.algorithm.value||p[Number(u.seed)%
p.length];return{...{braid:o,ends:i,islands:n,bias:v==="growing-tree"?s:""},...u,algo:v,size:d?l:String(pt({size:l}))}}async codeOfSize(e,t){return(await this.app.
engine.maze({params:e},t)).code}async codeOfLevel(e,t){return(await this.app.engine.ask("level",{params:e},t)).value}async follow(e){if(this.stop(),y("code")!==
void 0||y("file")!==void 0&&!Ue())return;let t=ko()?xr():void 0;t&&t<=this.app.catalog.maxLevel&&$({level:String(t)});let s=y("daily");if(s!==void 0){let o={level:String(
Ms.level),seed:Ms.seedPrefix+$r(s)};$({level:null,"play.size":null,code:await this.codeOfLevel(o,e),daily:$r(s)})}else if(y("level")!==void 0){let o={...W(["lev\
el","seed","shape","mask"]),algo:y("play.algo")??""};$({code:await this.codeOfLevel(o,e),"play.size":null})}else if(this.recipe.hasOwnChoices){let{algo:o,size:i="\
10"}=this.recipe.parts();$({code:await this.codeOfSize({...new K(this.app).params(o),size:i},e),"play.size":y("play.size")??""})}}show(e){this.maze=e;let{algo:t="",
size:s=""}=e.params,o=y("play.size"),i=!e.code||Ue()&&o===void 0;Me(this.recipe,this.algorithm,e.params),this.algorithm.value=i||o?y("play.algo")??"":t,pe(this.
size,i?"":o||s,(o||s).replace("x","×")),this.level.value=String(Math.max(e.level,1)),this.shape.value=e.shape}stop(){this.search.abort(),this.search=new AbortController}};var cs=class{constructor(e){this.tick=e}tick;before=0;since;timer=0;get milliseconds(){return Math.round(this.before+(this.since===void 0?0:performance.now()-this.
since))}start(){this.since===void 0&&(this.since=performance.now(),this.timer=setInterval(this.tick,500))}stop(e=this.milliseconds){clearInterval(this.timer),[this.
before,this.since]=[e,void 0]}};function Ce(r,e=!1){let t=Math.floor(r/1e3),s=e?`.${Math.floor(r/100)%10}`:"";return`${Math.floor(t/60)}:${String(t%60).padStart(
2,"0")}${s}`}function Zs({code:r,params:e,width:t,height:s,level:o,route:i},n){let l=`${r?I(e.algo).name:a("Your maze","불러온 미로")} ${t}×${s}`,c=i.length?a(`Level ${Math.
max(o,1)}`,`난이도 ${Math.max(o,1)}`):a("This maze has no route to its goal.","이 미로에는 도착까지 가는 길이 없습니다.");return`${n?a(`Maze\
 of the day, ${n}`,`오늘의 미로 ${n}`):l} · ${c}`}function eo(r){return wr().filter(([t,{link:s}])=>t!==r&&(s||!t.startsWith("file-"))).map(([t,s])=>[s.link?
it(s.link):{code:t,"play.size":""},s])}function Ar({engine:r},e){let t=eo(e).map(([o,{moves:i,milliseconds:n}])=>{let l=h("b","",o.code??a("Your maze","불러온 미로"));
o.code&&r.maze({params:{code:o.code}}).then(p=>l.replaceChildren(Zs(p,o.daily)),()=>{});let c=()=>{s.close(),C({...q,fog:null,...o.file&&Z(G),...o})},d=`${a("Ti\
me","시간")} ${Ce(n)} · ${a("Moves","이동")} ${M(i)}`;return h("li","",h("button",{type:"button",onclick:c},l,h("span","hint",d)))}),s=ie(a("Continue a gam\
e","이어서 풀기"),h("ol","stack games",...t))}var to=Math.PI/180,ki=65*to,Mi=[[1,0],[0,1],[-1,0],[0,-1]],ds=class{constructor(e){this.maze=e;this.trail=[e.start],this.visited=new Uint32Array(e.layout.count),
this.visited[e.start]=1}maze;trail;moves=0;hints=0;hinted=[];visited;recent=[];get at(){return this.trail[this.trail.length-1]}get won(){return this.maze.goals.
includes(this.at)}get fewestMoves(){return this.maze.route.length-1}links(e=this.at){return Gt(this.maze.layout,this.maze.open,e)}place(e=this.at){return E(this.
maze.layout,e)}restore({trail:e,moves:t,hints:s}){if(!e.every((i,n)=>n===0?i===this.maze.start:this.links(e[n-1]).includes(i))||e.length===0||new Set(e).size<e.
length)return!1;[this.trail,this.moves,this.hints]=[[...e],t,s];for(let i of e)this.visited[i]=1;return!0}move(e){if(e===void 0||this.won||!this.links().includes(
e))return!1;let t=this.visited[e]?this.trail.lastIndexOf(e):-1;return t>=0&&(this.trail.length=t),this.trail.push(e),this.recent.push(e),this.visited[e]=++this.
moves+1,this.hinted=this.hinted[0]===e?this.hinted.slice(1):[],!0}undo(){this.move(this.trail[this.trail.length-2])}nearest(e){let t=Math.min(...this.links().map(
s=>this.turn(e,s)));return this.links().filter(s=>this.turn(e,s)<Math.min(t+to,ki))}turn([e,t],s){let[[o,i],[n,l]]=[this.place(),this.place(s)];return Math.abs(
Math.atan2(e*(l-i)-t*(n-o),e*(n-o)+t*(l-i)))}towards(e){let t=e[0]*e[1]===0,s=Mi.flatMap(i=>this.nearest(i)),o=this.links().filter(i=>t&&!s.includes(i)&&this.turn(
e,i)<46*to);return[...this.nearest(e),...o].sort((i,n)=>this.visited[i]-this.visited[n])[0]}corridor(e){let t=[e];for(let[s,o]=[this.at,e];o!==this.at&&o!==this.
maze.start&&!this.maze.goals.includes(o);){let i=this.onward(s,o);if(i===void 0)break;[s,o]=[o,i],t.push(o)}return t}onward(e,t){let s=this.links(t).filter(c=>c!==
e);if(s.length===1)return s[0];let{tiles:o,open:i,layout:n}=this.maze,l=ye(n,t,e);return o&&(i[t]|l)===(i[e]|l)?2*t-e:void 0}run(e){let t=this.towards(e);if(t!==
void 0)for(let s of this.corridor(t))this.move(s)}tap(e){let t=i=>F(this.place(i),e),s=this.links().flatMap(i=>{let n=this.corridor(i);return n.flatMap((l,c)=>t(
l)<.62&&t(l)<t(this.at)?[n.slice(0,c+1)]:[])}),[o]=s.sort((i,n)=>t(i[i.length-1])-t(n[n.length-1])||i.length-n.length);for(let i of o??[])this.move(i)}isNear(e){
return F(this.place(),e)<1}drag(e,t){let s=Math.max(1,Math.ceil(F(e,t)/.2));for(let o=1;o<=s;o++){let i=[e[0]+(t[0]-e[0])*o/s,e[1]+(t[1]-e[1])*o/s],n=c=>F(this.
place(c),i),[l]=this.links().sort((c,d)=>n(c)-n(d));l!==void 0&&n(l)<Math.min(n(this.at)-.12,1.35)&&this.move(l)}}hint(){let{toGoal:e}=this.maze;if(!(e[this.at]<=
0||this.hinted.length===Math.min(ks,e[this.at]))){this.hints++,this.hinted=[];for(let t=this.at;this.hinted.length<ks&&e[t]>0;this.hinted.push(t))t=this.links(t).
reduce((s,o)=>e[o]<e[s]?o:s)}}};var Pr={ArrowUp:[0,-1],ArrowDown:[0,1],ArrowLeft:[-1,0],ArrowRight:[1,0],KeyW:[0,-1],KeyS:[0,1],KeyA:[-1,0],KeyD:[1,0],KeyQ:[-1,-1],KeyE:[1,-1],KeyZ:[-1,1],KeyC:[
1,1]};function Cr(r,e){if(r.ctrlKey||r.metaKey||r.altKey)return;let t=Pr[r.key]??Pr[r.code];if(t)e(s=>r.shiftKey?s.run(t):s.move(s.towards(t)));else if(r.code===
"Backspace"||r.code==="KeyU")e(s=>s.undo());else if(r.code==="KeyH")e(s=>s.hint());else return;r.preventDefault()}var Si=18;function Er(r,e){let{element:t}=r,s;
t.onpointerdown=o=>{if(!o.isPrimary||o.button!==0)return;t.setPointerCapture(o.pointerId);let i=r.pointAt(o);e(n=>{s={id:o.pointerId,began:[o.clientX,o.clientY],
last:i,tracing:n.isNear(i),moves:n.moves},r.holdCamera(s.tracing)})},t.onpointermove=o=>{let i=s;if(i?.id!==o.pointerId||!i.tracing)return;let n=o.getCoalescedEvents?.()??
[];for(let l of(n.length?n:[o]).map(c=>r.pointAt(c)))e(c=>c.drag(i.last,l)),i.last=l},t.onpointerup=o=>{if(s?.id!==o.pointerId)return;let[{began:i,tracing:n,moves:l},
c]=[s,[o.clientX,o.clientY]];s=void 0,r.holdCamera(!1),e(d=>{d.moves===l&&(F(i,c)<Si?d.tap(r.pointAt(o)):n||d.run([c[0]-i[0],c[1]-i[1]]))})},t.onpointercancel=()=>{
s=void 0,r.holdCamera(!1)}}var $i=4,ps=class{view=new N;element=h("div",{className:"prelude",hidden:!0},this.view.element,P(a("Skip","건너뛰기"),()=>this.stop()));request=0;constructor(){
this.view.element.ariaLabel=a("The maze being carved","미로를 만드는 중")}get running(){return!this.element.hidden}start(e){this.stop();let[t,s]=[new Ae(
e),performance.now()],o=()=>{t.time=J*(performance.now()-s)/(1e3*$i),this.view.show(t.scene({distances:!1,solution:!1,deadEnds:!1})),t.time<J?this.request=requestAnimationFrame(
o):this.stop()};this.element.hidden=!1,o()}stop(){cancelAnimationFrame(this.request),this.element.hidden=!0}};function Lr({maze:r,moves:e,hints:t,fewestMoves:s},o,i,n){let l=`level-${r.level}`,c=t===0&&i<(ot(o)??-1);if(t===0&&e>0)for(let v of n?[o,l]:[o])Mr(v,i);let d=(v,g)=>h(
"div","",h("dt","",v),h("dd","",g)),p=ot(l),[m,u]=[M(e),M(s)];return[h("h2","",c?a("A new best time!","새 기록입니다!"):a("You made it!","도착했습니다!")),
h("dl","",d(a("Time","시간"),Ce(i,!0)),d(a("Moves","이동"),a(`${m} (best possible ${u})`,`${m} (최단 ${u})`)),d(a("Hints","힌트"),String(t)),p!==void 0&&
d(a(`Best at level ${r.level}`,`난이도 ${r.level} 최고 기록`),Ce(p,!0)))]}var Ai=28,Pi=96,St=.3,Tr=3.2,ms=class{surface=new Qe(2,()=>this.reframe());map=new N;element=this.surface.element;onRest=()=>{};tracing=!1;game;fog=!1;frame={scale:1,
left:0,top:0};player=[0,0];request=0;lastTime=0;constructor(){Object.assign(this.element,{tabIndex:0,role:"application",ariaLabel:a("Maze. Arrow keys move.","미로\
. 화살표 키로 움직입니다.")}),this.map.element.ariaHidden="true",this.map.element.className="map",Object.assign(this.map.element.style,{position:"abso\
lute",right:"6px",width:"min(24%, 130px, 130px * var(--proportions))",aspectRatio:"var(--proportions)",outline:`2px solid ${z(f.background)}`,pointerEvents:"non\
e"}),this.element.append(this.map.element),this.element.style.touchAction="none"}show(e,t){[this.game,this.fog]=[e,t],this.element.style.setProperty("--proporti\
ons",String(e.maze.extent[0]/e.maze.extent[1])),this.reframe()}pointAt({clientX:e,clientY:t}){let[s,{scale:o,left:i,top:n}]=[this.element.getBoundingClientRect(),
this.frame],l=this.surface.width/s.width;return[((e-s.x)*l-i)/o,((t-s.y)*l-n)/o]}wake(){this.request||(this.lastTime=performance.now(),this.request=requestAnimationFrame(
this.tick))}holdCamera(e){this.tracing=e,!e&&this.game&&this.wake()}stop(){cancelAnimationFrame(this.request),this.request=0}reframe(){let[{game:e},{width:t,height:s,
visible:o}]=[this,this.surface];if(!e||!o)return;let[i,n]=e.maze.extent,l=Math.floor(Math.min(t/(i+2*St),s/(n+2*St))),c=Math.max(Math.ceil(Ai*devicePixelRatio),
Math.min(l,Math.floor(Pi*devicePixelRatio)));e.recent.length=0,this.player=E(e.maze.layout,e.at),this.frame={scale:c,left:t/2-this.player[0]*c,top:s/2-this.player[1]*
c},this.moveCamera(1),this.map.element.style.display=c>l?"":"none",this.draw(e,!0)}tick=e=>{let{game:t}=this;if(!t)return;let s=Math.max(.001,Math.min(.1,(e-this.
lastTime)/1e3));this.lastTime=e;let o=ce();this.movePlayer(t,o?Number.POSITIVE_INFINITY:s*(14+10*t.recent.length));let i=!this.tracing&&this.moveCamera(o?1:Math.
min(1,10*s));this.draw(t,i),this.request=i||t.recent.length?requestAnimationFrame(this.tick):0,t.recent.length||this.onRest()};movePlayer({recent:e,maze:t},s){for(let o=s;e.
length;e.shift()){let[[i,n],l]=[this.player,E(t.layout,e[0])],c=F(this.player,l);if(this.player=c<=o?l:[i+(l[0]-i)*o/c,n+(l[1]-n)*o/c],o-=c,o<0)return}}moveCamera(e){
let{scale:t,left:s,top:o}=this.frame,i=(n,l,c)=>{let[d,p]=[(this.game?.maze.extent[c]??0)*t,this.player[c]*t];if(d+2*St*t<=l)return Math.round((l-d)/2);let m=Math.
max(.33*l-p,Math.min(.67*l-p,n)),u=Math.round(Math.max(l-d-St*t,Math.min(St*t,m)));return Math.round(n+Math.sign(u-n)*Math.ceil(Math.abs(u-n)*e))};return this.frame=
{scale:t,left:i(s,this.surface.width,0),top:i(o,this.surface.height,1)},this.frame.left!==s||this.frame.top!==o}draw(e,t){let{maze:s,trail:o,hinted:i,recent:n}=e,
[l,c]=this.surface.layers.map(p=>new Xe(p,s.layout,this.frame));t&&this.drawWalls(l,e),c.clear();let d=Math.max(1,o.length-n.length);c.line(o,f.walkLine,.2,0,d),
this.fog&&!e.won&&this.drawFog(c),i.length&&c.line([e.at,...i],f.stack,.07);for(let p of i)c.disc(E(s.layout,p),f.stack,.14);c.ends(s),c.disc(this.player,f.walkLine,
.31),c.disc(this.player,f.white,.11),Object.assign(this.element.dataset,{cell:e.at,frame:JSON.stringify(this.frame)}),this.map.element.style.display||this.drawMap(
e)}drawWalls(e,{maze:t}){let[{context:s},{layout:o,open:i,gaps:n,tiles:l},{scale:c,left:d,top:p}]=[e,t,this.frame],m=[];for(let g=0;g<o.count;g++){let b=o.centres[2*
g]*c+d,x=o.centres[2*g+1]*c+p;Math.max(-b,-x,b-this.surface.width,x-this.surface.height)<1.5*c&&_(o,g)&&m.push(g)}let u=g=>{s.beginPath();for(let b of m)for(let x=o.
firstEdge[b];x<o.firstEdge[b+1];x++){if(g&&(i[b]|(n[b]??0))>>o.sides[x]&1)continue;let[S,k]=Ne(o,b,x);(g||x===o.firstEdge[b])&&s.moveTo(...S),e.extend(S,k,o.edges[4*
x+2])}};e.clear(),u(!1),s.fillStyle=z(f.floor),s.fill();let v=2*Math.round(c/9);l||(u(!0),s.lineCap=ft(o)?"square":"round",s.lineWidth=v/c,s.strokeStyle=z(f.wall),
s.stroke()),e.rim(g=>i[g]|(n[g]??0),l,v)}drawFog({context:e}){let{scale:t,left:s,top:o}=this.frame,i=e.createRadialGradient(...this.player,Tr-1.4,...this.player,
Tr);i.addColorStop(0,z(f.wall).replace(")"," / 0)")),i.addColorStop(1,z(f.wall)),e.fillStyle=i,e.globalCompositeOperation="destination-over",e.fillRect(-s/t,-o/
t,this.surface.width/t,this.surface.height/t),e.globalCompositeOperation="source-over"}drawMap({maze:e,trail:t,won:s}){let o=bt(e);this.fog&&!s&&o.open.fill(65535),
o.colours.fill(f.filled);let{scale:i,left:n,top:l}=this.frame,c=this.player[0]*i+n>.6*this.surface.width&&this.player[1]*i+l<.4*this.surface.height;Object.assign(
this.map.element.style,c?{top:"",bottom:"6px"}:{top:"6px",bottom:""}),o.decorate=d=>{d.line(t,f.walkLine,.3),d.context.lineWidth=d.pixel,d.context.strokeStyle=z(
f.white),d.context.strokeRect(-n/i,-l/i,this.surface.width/i,this.surface.height/i),d.ends(e),d.disc(this.player,f.walkLine,.3)},this.map.show(o)}};var Ci=10,Ei=1e5;function Li({shape:r}){let e=r==="square"?"":a(" Q E Z C for slants,"," Q E Z C는 대각선,");return a(`Drag from the pink dot to the star, o\
r swipe to run to the next fork. Keys: arrows or WASD, Shift to run,${e} Backspace to undo, H for a hint.`,`분홍 점을 별까지 끌고 가세요. 화면을 쓱 밀면 다음 갈림길까지 달립니다. 키보드: 화살표나 \
WASD, Shift는 달리기,${e} Backspace는 되돌리기, H는 힌트.`)}var so=class{constructor(e){this.app=e;this.chooser=new hs(e);let t=h("p","numbers",h("s\
pan","",a("Time ","시간 "),this.time),h("i",""," · "),h("span","",a("Moves ","이동 "),this.moves));this.element=h("div","play",h("div","row scores",t,this.
remark,this.assumed),h("div","arena",this.stage.element,this.prelude.element,this.result),h("div","actions",O("undo",a("Undo","되돌리기"),()=>this.act(o=>o.
undo()),""),O("hint",a("Hint","힌트"),()=>this.act(o=>o.hint()),""),O("again",a("Restart","처음부터"),()=>this.askToRestart(),""),O("dice",a("New maze","새\
 미로"),()=>this.chooser.another(),""),ht(()=>this.link(),"share"),this.resume),h("div","panel stack",this.chooser.element,h("div","settings",this.chooser.shapeField,
this.fog.element,this.carve.element,P(a("Maze of the day","오늘의 미로"),()=>C({code:null,level:null,"play.size":null,daily:""}))),this.help)),this.resume.
hidden=!0,this.stage.onRest=()=>this.rest(),Er(this.stage,this.act);let{signal:s}=this.listeners;Ve(o=>Cr(o,this.act),s),addEventListener("pagehide",()=>this.pause(),
{signal:s}),addEventListener("storage",()=>this.catchUp(),{signal:s}),document.addEventListener("visibilitychange",()=>document.hidden?this.pause():this.catchUp(),
{signal:s})}app;element;stage=new ms;prelude=new ps;watch=new cs(()=>this.showCounts());time=h("b");moves=h("b");remark=h("p",{className:"remark",role:"status"});assumed=h(
"p","hint");help=h("p","hint");result=h("section",{className:"result",hidden:!0,role:"status"});chooser;fog=R("fog",a("Fog","안개"),e=>{$({fog:e?"1":null}),e&&
this.prelude.stop(),this.game&&this.stage.show(this.game,e),this.offerCarving()});carve=R("carve",a("Watch it being carved","만드는 과정 보기"),e=>{$({carve:e?
"1":null}),e?this.showCarving(this.listeners.signal):this.prelude.stop()});resume=O("saved",a("Continue","이어 풀기"),()=>Ar(this.app,this.slot.id),"");game;slot=new kt(
"");origin={};listeners=new AbortController;async update(e){await this.chooser.follow(e);let t=await this.app.engine.maze(await me(this.app),e);this.pause();let s=t.
code||Sr(`${y("file")}${new URLSearchParams(W(G))}`),o=s!==this.slot.id,i=W(Object.keys(q)),n=i.level===void 0&&i.daily===void 0;this.origin=t.code?{...n&&{"pla\
y.size":""},...i,code:t.code}:Ze(t),this.slot=new kt(s),this.element.dataset.code=t.code,this.assumed.textContent=t.notices.map(B).join(" "),this.help.textContent=
Li(t),this.chooser.show(t),this.fog.input.checked=y("fog")==="1",this.carve.input.checked=y("carve")==="1",this.begin(t),this.offerCarving(),o&&(scrollTo(0,0),this.
carve.input.checked&&!this.begun&&!ce()&&await this.showCarving(e))}without(e){return e==="picture"?{"play.size":""}:this.chooser.recipe.without(e)}get begun(){
return this.game!==void 0&&this.game.moves+this.game.hints>0}link(){let{daily:e}=this.origin,t=e?{daily:e}:this.game&&Ze(this.game.maze);return Le({...t,mode:"p\
lay",...W(["fog"])})}offerCarving(){this.carve.element.hidden=!this.game?.maze.code||this.fog.input.checked}async showCarving(e){let{game:t}=this,s=()=>t===this.
game&&this.carve.input.checked&&!this.carve.element.hidden;try{let o=t&&s()&&await this.app.engine.carving({code:t.maze.code},e);if(!o||!s())return;scrollTo(0,0),
this.prelude.start(o)}catch(o){e.aborted||je("carve",V(o),"problem")}}begin(e){let[t,s]=[new ds(e),this.slot.read()];this.game=t,this.watch.stop(s&&t.restore(s)?
s.milliseconds:0),this.prelude.stop(),this.result.hidden=!0,this.stage.show(t,this.fog.input.checked),this.showCounts(),this.showRemark(e),this.runClock(),t.won&&
this.showResult(t)}runClock(){this.begun&&!this.game?.won&&!document.hidden?this.watch.start():this.watch.stop()}catchUp(){this.game&&this.slot.newer()?this.begin(
this.game.maze):this.runClock()}askToRestart(){let e=this.game?.won?0:this.game?.moves??0;e<Ci?this.restart():this.confirmRestart(e)}confirmRestart(e){let t=()=>{
s.close(),this.restart()},s=ie(a("Start again?","처음부터 다시 풀까요?"),h("p","",a(`This erases your ${M(e)} moves.`,`지금까지의 이동 ${M(e)}번이\
 지워집니다.`)),h("div","fields",P(a("Keep playing","계속 풀기"),()=>s.close(),"primary"),P(a("Erase and restart","지우고 다시 풀기"),t)))}restart(){
this.slot.erase(),this.game&&this.begin(this.game.maze),this.stage.element.focus({preventScroll:!0})}act=e=>{let{game:t}=this;if(this.prelude.running)return this.
prelude.stop();if(!t||t.won)return;let s=t.moves+t.hints;e(t),t.moves+t.hints!==s&&(this.runClock(),this.showCounts(),this.stage.wake())};save(){if(!this.game||
!this.begun)return;let{trail:e,moves:t,hints:s,won:o}=this.game,{search:i,hash:n}=new URL(Le({...this.origin,fog:this.fog.input.checked?"1":null})),l=n.length<Ei?
i+n:void 0;o?this.result.hidden&&this.slot.erase():this.slot.save({trail:e,moves:t,hints:s,milliseconds:this.watch.milliseconds,link:l})}pause(){this.watch.stop(),
this.save()}rest(){this.save(),this.game?.won&&this.result.hidden&&this.showResult(this.game)}showCounts(){H(this.time,Ce(this.watch.milliseconds)),H(this.moves,
M(this.game?.moves??0))}showRemark(e){let t=ot(this.slot.id),s=t===void 0?"":` · ${a("Best","최고 기록")} ${Ce(t,!0)}`;this.remark.textContent=Zs(e,this.origin.
daily)+s,this.resume.hidden=eo(this.slot.id).length===0}showResult(e){let t="level"in this.origin||"daily"in this.origin,s=P(a("Next","다음 미로"),()=>this.
chooser.atLevel(e.maze.level+1),"primary"),o=h("div","row",s,P(a("Retry","다시 풀기"),()=>this.restart()),ht(()=>this.link()));A(this.result,...Lr(e,this.slot.
id,this.watch.milliseconds,t),o),this.showRemark(e.maze),this.result.hidden=!1,s.focus({preventScroll:!0})}dispose(){this.pause(),this.stage.stop(),this.prelude.
stop(),this.chooser.stop(),this.listeners.abort()}},zr=r=>new so(r);var rt={seed:"print.seed",shape:"shapes",mask:"outline"};function us(){let r=Object.entries(rt).map(([e,t])=>[e,y(t)??y(e)??""]);return{labels:we(),...W(["count",
"levels","paper","perpage","title","labels","codes"]),...Object.fromEntries(r.filter(([,e])=>e))}}function Ti(r){return/^\d/.test(r)?`${r.replace("x","×")} ${a(
"in","인치")}`:r[0].toUpperCase()+r.slice(1)}var Br=r=>r.map(e=>[String(e),String(e)]),fs=class{elements;count=xe({type:"number",name:"count",min:"1",max:"200",
inputMode:"numeric"},e=>C({count:e||null}));title=xe({name:"title",maxLength:120},e=>C({title:e||null}));lists;from;to;mask;codes=R("codes",a("Print each maze's\
 code","미로마다 코드 넣기"),e=>C({codes:e?null:"0"}));seed=dt({parts:us,change:({seed:e})=>C({[rt.seed]:e})});constructor(e,t){let s=Br(Array.from({length:e.
catalog.maxLevel},(m,u)=>u+1)),o=(m,u)=>T(m,u,v=>C({[rt[m]??m]:v}));this.from=T("from",s,m=>C({levels:`${m}-${Math.max(Number(m),Number(this.to.value))}`})),this.
to=T("to",s,m=>C({levels:`${Math.min(Number(m),Number(this.from.value))}-${m}`})),this.mask=new Ge(e,m=>C({[rt.mask]:m})),this.lists={shape:o("shape",se([...e.catalog.
shapes,"mix"])),paper:o("paper",Ss.map(m=>[m,Ti(m)])),perpage:o("perpage",Br([1,2,4,6])),labels:o("labels",[["en","English"],["ko","한국어"]])},this.title.input.
oninput=()=>$({title:this.title.input.value||null});let{shape:i,paper:n,perpage:l,labels:c}=this.lists,d=w(a("Title","제목"),this.title.input);d.classList.add(
"wide");let p=h("div","fields",d,t,w(a("Puzzles","문제 수"),this.count.input),w(a("On a page","한 쪽당 문제 수"),l),w(a("From level","시작 난이도"),
this.from),w(a("To level","마지막 난이도"),this.to),...this.mask.elements,w(a("Cells","칸 모양"),i),w(a("Paper","용지"),n),w(a("Labels","안내말"),
c),this.seed.element);this.elements=[p,this.codes.element]}refresh(){let e={shape:"square",paper:Ss[0],perpage:"1",...us()};for(let[t,s]of Object.entries(this.lists))
pe(s,e[t]);this.count.show(e.count??"20"),this.title.show(e.title??""),this.mask.show(e.mask??"",y("mask")),this.codes.input.checked=e.codes!=="0",this.seed.refresh(),
this.showLevels([Number(this.from.value),Number(this.to.value)])}showLevels(e){let[t,s=t]=y("levels")?.match(/\d+/g)??e;pe(this.from,String(t)),pe(this.to,String(
s))}};var zi={en:"The labels are in English, since no Korean font is at hand. Korean labels need a font file.",ko:"한글 글꼴이 없어 안내말을 영어로 넣었습니다. 안내말을 한국어로 바꾸면 글꼴 파일을 고를 수\
 있습니다."},Fe;async function Or(r={}){let e={...us(),...r};return Fe?{params:{...e,font:Fe.name},body:new Uint8Array(await Fe.arrayBuffer())}:{params:e}}var oo=class{constructor(e){
this.app=e;this.form=new fs(e,this.fontField),this.download=this.saver(a("Download the book (PDF)","책 내려받기 (PDF)"),"primary","book",()=>Or({pdf:"1"}));
let t=this.saver(a("Only the current maze (PDF)","지금 미로 한 장만 (PDF)"),"","export",async()=>{let s=await me(e);return{...s,params:{...s.params,as:"p\
df"}}});this.element=h("div","print",h("div","panel stack order",this.summary,this.download,this.notes),this.pages,h("div","panel stack form",...this.form.elements,
t))}app;element;keepsRefused=!0;form;lackedFont=!1;fontProblem=h("p",{className:"problem",role:"alert"});fontField=h("div",{className:"stack wide",hidden:!0},this.
fontProblem,We("font",a("Choose a font…","글꼴 고르기…"),".ttf,.otf,.ttc",e=>{Fe=e,C({})}));summary=h("p",{className:"summary",role:"status"},a("Choosi\
ng mazes…","미로를 고르는 중…"));notes=h("p","hint");pages=h("ol","pages");download;urls=[];saver(e,t,s,o){let n=P(e,async()=>{Object.assign(n,{disabled:!0,
textContent:a("Making the PDF…","PDF 만드는 중…")});try{let[[l,c]]=(await this.app.engine.ask(s,await o())).files();De(l,new Blob([c],{type:"application\
/pdf"}))}catch(l){ct(l)==="font"?this.showFontProblem(V(l)).scrollIntoView({block:"center"}):Y(l)}Object.assign(n,{disabled:!1,textContent:e})},t);return n}showFontProblem(e){
return this.fontProblem.textContent=e,this.fontField.hidden=!e,this.fontField}async update(e){this.form.refresh();try{this.show(await this.preview(e))}catch(t){
throw e.aborted||this.showNoBook(),t}}async preview(e){let t=async()=>this.app.engine.ask("book",await Or(),e),s=await t();if(!s.value.fontProblem||Fe)return s;
let o=await this.app.spareFont?.().catch(()=>{});return Fe??=o,e.throwIfAborted(),Fe?t():y("labels")||y("title")?s:($({labels:"en"}),this.lackedFont=!0,this.form.
refresh(),t())}show(e){let{pages:t,contents:s,notes:o,fontProblem:i,levels:n}=e.value;this.form.showLevels(n),this.download.hidden=!1,this.showFontProblem(i?B(i):
""),this.summary.textContent=a(`${s.en}, ${t} pages`,`${s.ko}, ${t}쪽`),this.notes.textContent=(this.lackedFont&&y("labels")==="en"?[...o,zi]:o).map(B).join(" "),
this.dispose();let l=e.files().map(([c,d])=>{let p=URL.createObjectURL(new Blob([d],{type:"image/svg+xml"}));this.urls.push(p);let m=a(`Page ${c} of ${t}`,`${t}\
쪽 중 ${c}쪽`);return h("li","",h("img",{src:p,alt:a(`Preview of page ${c}`,`${c}쪽 미리 보기`)}),h("p","hint",m))});A(this.pages,...l)}showNoBook(){this.
summary.textContent=a("These settings give no book yet.","지금 설정으로는 책을 만들 수 없습니다."),this.download.hidden=!0;for(let e of[this.notes,
this.pages])A(e)}without(e){let t=rt[e];return t?{[t]:y(t)?null:""}:{[e]:null}}dispose(){for(let e of this.urls.splice(0))URL.revokeObjectURL(e)}},jr=r=>new oo(
r);function Bi(r){return{svg:a("SVG picture","SVG 그림"),png:a("PNG picture","PNG 그림"),pdf:a("PDF page","PDF 한 장"),gif:a("GIF animation","GIF 애니메이션"),
text:a("Text drawing","텍스트 그림"),tiles:a("Wall tiles as text","벽 타일 (텍스트)"),csv:a("Wall tiles as CSV","벽 타일 (CSV)"),"tile-png":a("Wal\
l tiles as PNG","벽 타일 (PNG)"),edges:a("Passages as CSV","통로 목록 (CSV)"),tmj:"Tiled TMJ",tmx:"Tiled TMX",movingai:a("Moving AI map","Moving AI 지도"),
maz:a("Micromouse binary","마이크로마우스 이진 파일"),micromouse:a("Micromouse text","마이크로마우스 텍스트")}[r]??r.toUpperCase()}function gs(r,e){
let t=h("textarea",{name:r,readOnly:!0,wrap:"off",onfocus:()=>t.select()}),s=h("div","copyable",w(e,t),Bs(a("Copy","복사"),()=>t.value));return{element:s,show(o=""){
Object.assign(t,{value:o,rows:Math.min(5,o.split(`
`).length)}),s.hidden=!o}}}function Oi(r){let[e,t]=[new N,new Ae(r)];t.time=re,e.show(t.scene({distances:!1,solution:!1,deadEnds:!1})),e.element.ariaLabel=a("Th\
e maze to export","내보낼 미로");let s=r.code?`${I(r.params.algo).name} · `:"";return h("figure","preview",e.element,h("figcaption","",`${s}${r.width}×${r.
height}`))}var ro={corridorWidth:"corridor-tiles",wallWidth:"wall-tiles"},io=class{constructor(e,t){this.app=e;this.changed=t;this.element.oninput=()=>this.refresh()}app;changed;element=h(
"div",{className:"stack",ariaLive:"polite"},h("p","hint",a("Loading the formats…","형식을 불러오는 중…")));formats=[];source={params:{}};format=T("a\
s",[]);problem=h("p",{className:"problem",role:"alert"});switches=[R("solution",B(U.solution)),R("distances",B(U.distances)),R("open-border",a("Gaps at the ends",
"출발과 도착에 틈 내기"))];numbers=Object.keys(ro).map(e=>h("input",{name:e,type:"number",min:"1",max:"8",value:"1"}));widths=h("div","fields",w(a("Cor\
ridor, in tiles","통로 너비 (타일)"),this.numbers[0]),w(a("Wall, in tiles","벽 두께 (타일)"),this.numbers[1]));save=P(a("Download","내려받기"),()=>this.
download(),"primary");async offer(e,t){this.source=e;try{this.formats=(await this.app.engine.ask("formats",e,t)).value}catch(i){t.aborted||A(this.element,h("p",
"problem",V(i)));return}let s=this.formats.findIndex(({name:i})=>i===this.format.value);A(this.format,...this.formats.map(({name:i})=>h("option",{value:i},Bi(i)))),
this.format.selectedIndex=Math.max(0,s);let o=this.switches.map(({element:i})=>i);A(this.element,w(a("Format","형식"),this.format),...o,this.widths,this.problem,
this.save),this.refresh()}refresh(){let{options:e}=this.formats[this.format.selectedIndex];for(let{element:t,input:s}of this.switches)t.hidden=!e.includes(s.name);
this.widths.hidden=!e.includes("widths"),this.problem.textContent="",this.changed()}options(){let e=this.switches.filter(({element:s,input:o})=>!s.hidden&&o.checked),
t=this.widths.hidden?[]:this.numbers.filter(({value:s})=>s!=="1");return Object.fromEntries([...e.map(({input:s})=>[s.name,"1"]),...t.map(({name:s,value:o})=>[s,
o])])}flags(){let e=Object.entries(this.options()).map(([s,o])=>ro[s]?`--${ro[s]} ${o}`:`--${s}`),t=this.formats[this.format.selectedIndex];return t&&[...e,t.output].
join(" ")}async download(){let e={...this.source.params,...this.options(),as:this.format.value};this.save.disabled=!0;try{for(let[t,s]of(await this.app.engine.ask(
"export",{...this.source,params:e})).files())De(t,new Blob([s]))}catch(t){this.problem.textContent=V(t)}this.save.disabled=!1}};async function Nr(r,e,t){let s=h(
"div"),o={link:gs("link",a("Link to play it","바로 풀어 보는 링크")),code:gs("code",a("Maze code","미로 코드")),command:gs("command",a("Command","명령")),
go:gs("go","Go")},i={},n=new AbortController,l=()=>o.command.show(i.command?.replace(/-o \S+$/,u=>c.flags()??u)),c=new io(r,l),d=async u=>{n.abort(),n=new AbortController;
let{signal:v}=n,[g,b]=await Promise.all([r.engine.maze(u,v),r.engine.ask("share",u,v)]);i=b.value,A(s,Oi(g)),o.link.show(qo(g)),o.code.show(i.code),o.go.show(i.
go),l(),c.offer(u,v)};await d(e);let p=t.map(({params:u},v)=>[String(v+1),I(u.algo).name]),m=T("board",p,()=>d(t[m.selectedIndex]).catch(Y));m.selectedIndex=t.findIndex(
({params:u})=>u.algo===e.params.algo),ie(a("Export","내보내기"),t.length>0&&w(a("Board","내보낼 판"),m),h("div","export",s,c.element),...Object.values(o).
map(({element:u})=>u))}var Rr=6e5,ji=1<<24,Ni=2e3;async function Ri(r){let e=h("img",{src:URL.createObjectURL(r)}),t=await e.decode().then(()=>e,()=>{});return URL.revokeObjectURL(e.src),
t}function Ii(r,e,t){let[s,o]=[r.width,r.height].map(l=>Math.max(1,Math.round(l*e))),i=h("canvas",{width:s,height:o}),n=i.getContext("2d");return n&&(Object.assign(
n,{fillStyle:"white",imageSmoothingQuality:"high"}),n.fillRect(0,0,s,o),n.drawImage(r,0,0,s,o)),new Promise(l=>i.toBlob(l,t,.85))}async function Ir(r){let e=await r.
slice(0,4096).text(),t=/^\s*</.test(e)&&/<svg[\s>]/.test(e),s=await Ri(t?new Blob([r],{type:"image/svg+xml"}):r);if(!s)return;if(/^(.PNG|GIF8|BM|RIFF|\ufffd{3})/.
test(e)&&r.size<=Rr&&s.width*s.height<=ji)return r;let i=Math.max(s.width,s.height);for(let n=Math.min(t?Math.max(1,1200/i):1,Ni/i);;n*=.8)for(let l of["image/p\
ng","image/jpeg"]){let c=await Ii(s,n,l);if(!c||c.size<=Rr)return c??r}}function Fi(r){let e=/^[\w.:/[\]%~@-]*([?#].+=.*)$/.exec(r)?.[1];return e!==void 0&&["code","file","seed","mode"].some(t=>t in it(e))}async function Fr({engine:r},e,t){
let s=(await e.slice(0,2097152).text()).replace(/\s+/g,""),o=Object.keys(t).length===0;if(o&&Fi(s))return C(uo(s.slice(s.search(/[?#]/))));let i=await Ir(e),n=await Tt(
i??e),l=Lt(),[c,d]=[{mode:"learn",view:"solve"},{...Z(G),...t,file:n}];if(i)return C({...l,...c,...d});let p=o&&/^m\d+-[\w-]+$/i.test(s)&&(await e.text()).trim()===
s,{code:m}=await r.maze(p?{params:{code:s}}:{params:t,body:await zt(n)});C({...l,...y("mode")!=="play"&&c,...m&&o?{code:m}:d})}function no(r,e,t=""){let s=e,o=h(
"p",{className:"problem",role:"alert"},t),i=We("file",a("Choose a file…","파일 고르기…"),"",g=>{s=g,u()}),n=h("textarea",{name:"text",rows:6,spellcheck:!1,
wrap:"off"}),l=T("format",[["",a("Tell from the content","내용을 보고 판단")],...["tiles","text","csv","json","tmj","tmx","micromouse","maz","movingai","\
image"].map(g=>[g,g])]),[c,d,p]=["wall","start","goal"].map(g=>h("input",{name:g,placeholder:g==="wall"?"#":"x,y"})),m=R("fold",a("Fold tiles into thin walls","\
타일을 얇은 벽으로 접기")),u=async()=>{if(!s){o.textContent=a("Choose a file, or paste a maze or its code.","파일을 고르거나, 미로나 미로 코드를 붙여 넣으세요.");
return}let g=[l,c,d,p].filter(({value:b})=>b).map(({name:b,value:x})=>[b,x]);try{await Fr(r,s,Object.fromEntries(m.input.checked?[...g,["fold","1"]]:g)),v.close()}catch(b){
o.textContent=V(b)}};n.oninput=()=>{s=n.value?new Blob([n.value]):void 0};let v=ie(a("Open a maze","미로 열기"),h("p","hint",a("A maze code, a link, JSON, t\
ile text, 0/1 CSV, a Tiled map, micromouse, a Moving AI map or a picture or photo. You can also drop or paste one anywhere on the page.","미로 코드, 링크, JSON, 타일 텍스\
트, 0/1 CSV, Tiled 지도, 마이크로마우스, Moving AI 지도, 그림이나 사진을 열 수 있습니다. 페이지 아무 곳에나 끌어다 놓거나 붙여 넣어도 됩니다.")),
i,w(a("Or paste it here","또는 여기에 붙여 넣기"),n),h("details",{open:t!==""},h("summary","",a("If it is read wrongly","잘못 읽혔다면")),h("div",
"fields",w(a("Format","형식"),l),w(a("Wall (--wall-char)","벽 (--wall-char)"),c),w(a("Start","출발"),d),w(a("Goal","도착"),p),m.element)),o,P(a("Open","열\
기"),u,"primary"))}function Dr(r){let e=(t,s)=>{let o=s?.files[0]??(s?.getData("text/plain")?new Blob([s.getData("text/plain")]):void 0);!o||Kt(t.target)&&!s?.
files[0]||(t.preventDefault(),Nt(),Fr(r,o,{}).catch(i=>no(r,o,V(i))))};addEventListener("dragover",t=>t.preventDefault()),addEventListener("drop",t=>e(t,t.dataTransfer)),
addEventListener("paste",t=>e(t,t.clipboardData))}var Di=new Map([["solve",vr],["edit",Zo]]),$t={compare:{name:()=>a("Compare","비교"),make:()=>Go},learn:{name:()=>a("Learn","배우기"),make:()=>Di.get(y("vi\
ew"))??fr},play:{name:()=>a("Play","풀기"),make:()=>zr},print:{name:()=>a("Print","인쇄"),make:()=>jr}},ao=class{constructor(e,t){this.engine=e;this.spareFont=
t;A(document.body,this.header,It,this.main),mo(s=>{s==="link"&&Nt(),Oe(),this.update(s)})}engine;spareFont;header=h("header","top");main=h("main");app;mounted;loading=new AbortController;exporting=!1;async update(e){
this.loading.abort(),this.loading=new AbortController;let{signal:t}=this.loading;document.documentElement.lang=So([y("lang"),...navigator.languages]),this.main.
ariaBusy="true",this.mounted||A(this.main,h("p","loading",a("Loading…","불러오는 중…")));let s=await this.attempt(t);s&&await this.recover(s,e,t),t.aborted||
(this.main.ariaBusy="false")}async attempt(e){try{xo();let t=await this.mount();e.throwIfAborted(),await t.update(e)}catch(t){if(!e.aborted&&!Ns(t))return t}}async recover(e,t,s){
if(e instanceof j&&e.unreachable){let o=()=>{Oe(),this.update(t)};Ft(V(e),P(a("Try again","다시 시도"),o))}else if(t!=="link"&&this.mounted?.mode.keepsRefused)
Y(e);else if(t==="control"){fo(),Oe();let o=await this.attempt(s);o?await this.dropRefused(o,s):s.aborted||Y(e)}else await this.dropRefused(e,s)}async dropRefused(e,t){
let s=[];for(let o=e;o;o=await this.attempt(t)){let i=ct(o);if(s.push(V(o)),!i||!$(i==="mode"?{mode:null}:this.mounted?.mode.without(i)??{}))break}t.aborted||Ft(
s)}async mount(){if(!this.app){let s={engine:this.engine,catalog:await this.engine.catalog(),spareFont:this.spareFont};this.app||Dr(s),this.app??=s}let e=y("mod\
e")??"compare";if(!Object.hasOwn($t,e)){let s=Object.keys($t).join(", ");throw new j({en:`unknown mode “${e}”: choose one of ${s}`,ko:`알 수 없는 화면 “${e}\
”: ${s} 중에서 고르세요`,param:"mode"})}let t=$t[e].make();if(this.mounted?.make!==t||this.mounted.lang!==we()){let s=document.activeElement?.id;this.mounted?.
mode.dispose(),this.mounted={mode:t(this.app),make:t,lang:we()},document.title=`${$t[e].name()} · maze`,this.drawHeader(this.app,e),A(this.main,h("h1","unseen",
document.title),this.mounted.mode.element),s&&document.getElementById(s)?.focus()}return this.mounted.mode}async offerExport(e){if(!this.exporting){this.exporting=
!0;try{let t=this.mounted?.mode;await Nr(e,t?.shown?.()??await me(e),t?.boards?.()??[])}catch(t){Y(t)}this.exporting=!1}}drawHeader(e,t){let s=Object.entries($t).
map(([n,{name:l}])=>he(h("a",{id:`mode-${n}`,ariaCurrent:n===t?"page":null},l()),()=>({mode:n==="compare"?null:n}))),o=we()==="ko"?"en":"ko",i=()=>C({lang:o,...this.
mounted?.mode.bookmark?.()});A(this.header,h("span","brand",h("img",{src:"icon.svg",alt:""}),"maze"),h("nav",{ariaLabel:a("Modes","화면")},...s),O("open",a("O\
pen","열기"),()=>no(e),"tool"),O("export",a("Export","내보내기"),()=>this.offerExport(e),"tool"),h("button",{type:"button",id:"lang",className:"tool",lang:o,
onclick:i},a("한글","EN")))}};function Hr(r,e){return new ao(new es(r),e).update("link")}var Hi=new j({en:"The server has gone away. Start it again with “maze serve”, then try again.",ko:"서버와 연결이 끊어졌습니다. “maze serve”로 서버를 다시 켠 뒤 다시 시도하세요."},
!0),Ur=async(r,{params:e,body:t},s)=>{for(let o=1;;o++){try{let i=`api/v1/${r}?${new URLSearchParams(e)}`,n=await fetch(i,{method:t?"POST":"GET",body:t,signal:s});
if(n.ok)return await n.arrayBuffer();let l=n.status===503;if(!l||o===8)throw new j((await n.json()).error,l)}catch(i){throw i instanceof j||s?.aborted?i:Hi}await new Promise(
i=>setTimeout(i,200*o))}};Hr(Ur);
