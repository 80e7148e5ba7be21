/* Generated from web/src. DO NOT EDIT. */
var he,cs=0,eo=0,bt=!1;function ds(){if(clearTimeout(eo),!he||bt)return;let o=cs-performance.now()-29*500;if(o>0){eo=setTimeout(ds,o);return}cs=Math.max(cs,performance.
now())+500,history[he.push?"pushState":"replaceState"](null,"",he.href),he=void 0}function ps(o,e){he={href:o,push:e||(he?.push??!1)},ds()}function to(){he?.push||
(bt=!0,history.back()),he=void 0}function so(o){addEventListener("popstate",()=>{let e=bt;if(bt=!1,e)return ds();he=void 0,o()})}var ms="#file=",q=new URL(location.href),oo=o=>{},Pe={keys:"",time:0,left:q,pushed:!1};function ro(o){oo=o,so(()=>{q=new URL(location.href),o("link")})}function v(o,e=q){
return o==="file"?e.hash.startsWith(ms)?e.hash.slice(ms.length):void 0:e.searchParams.get(o)??void 0}function U(o){return Object.fromEntries([...q.searchParams].
filter(([e])=>o.includes(e)))}function te(o){return Object.fromEntries(o.map(e=>[e,null]))}function Ze(o){let e=new URL(o,q),t=v("file",e);return{...Object.fromEntries(
e.searchParams),...t!==void 0&&{file:t}}}function io(o){return{...te([...q.searchParams.keys(),"file"]),...Ze(o),lang:v("lang")??null}}function wt(o,e=q.href){let t=new URL(
e);for(let[s,r]of Object.entries(o))s==="file"?t.hash=r===null?"":ms+r:r===null?t.searchParams.delete(s):t.searchParams.set(s,r);return t.search=t.search.replaceAll(
"%2C",","),t.href}function et(o){return wt(o,q.origin+q.pathname)}function $(o,e=!1){let t=wt(o);return t===wt({})?!1:(q=new URL(t),ps(t,e),!0)}function A(o,e=!1){
let[t,s]=[e?Object.keys(o).join():"",q],r=!e||t!==Pe.keys||Date.now()-Pe.time>1e3;Pe={keys:t,time:Date.now(),left:s,pushed:$(o,r)&&r},oo(["mode","view"].some(i=>v(
i)!==v(i,s))?"tab":"control")}function no(){Pe.pushed&&to(),q=Pe.left,ps(q.href,!1),Pe={...Pe,keys:"",pushed:!1}}function ue(o,e){let t=()=>o.setAttribute("href",
wt(e()));return t(),o.onpointerenter=o.onfocus=t,o.onclick=s=>{s.ctrlKey||s.metaKey||s.shiftKey||(s.preventDefault(),A(e()))},o}function Ae(){return String(Math.
floor(Math.random()*1e6))}function h(o,e={},...t){let s=document.createElement(o);return Object.assign(s,typeof e=="string"?e&&{className:e}:e),P(s,...t),s}function P(o,...e){o.replaceChildren(
...e.filter(t=>t!==!1&&t!==void 0))}function V(o,e,...t){let s=document.createElementNS("http://www.w3.org/2000/svg",o);for(let[r,i]of Object.entries(e))s.setAttribute(
r,String(i));return P(s,...t),s}function H(o,e){let t=o.firstChild??o.appendChild(new Text);t.nodeValue!==e&&(t.nodeValue=e)}function Ne(o,e){let t=URL.createObjectURL(
e);h("a",{href:t,download:o}).click(),setTimeout(()=>URL.revokeObjectURL(t),6e4)}function ie(){return matchMedia("(prefers-reduced-motion: reduce)").matches}var ao={active:"b9e37f",alarm:"ff5d5d",background:"0c111e",filled:"4d5a7d",floor:"dfe8f7",frontier:"ffb266",head:"ffe14d",hunted:"c9adff",line:"3b4869",rock:"28\
334f",room:"6f8fd8",soft:"a3b1cc",solid:"56658f",stack:"8fe3c8",start:"3ddc84",streak:"8fc7ff",walk:"ff7eb6",walkLine:"ff4f9a",wall:"1a2236",white:"ffffff"},lo=[
"55ffff","919bd7","e1cd5f","7dffaf","cdafff","d7917d","ffcdff","55cda5","ff9ba5","9bcd55","5fafa5","ffe191","c3a55f","af87f5","a5d7ff","cd87af","55a5ff","9bd7a5",
"f5739b","cdf5c3","5fb955","ffc3a5","e1f569","91b9eb","ff9b55","ff91e1","55d7e1","f5735f","91b97d"],xt=[[0,"50dcc8"],[.35,"5a8cff"],[.7,"be64f0"],[1,"ff9650"]],
ce=["visit","carve","backtrack","keep","launch","walk","erase","frontier","hunt","retire","divide","braid","fill"],ho={"aldous-broder":{name:{en:"Aldous-Broder",
ko:"올더스-브로더"},nature:{en:"even, but slow to finish",ko:"고르지만 마무리가 느림"}},"binary-tree":{name:{en:"Binary tree",ko:"이진 트리"},
nature:{en:"right or down always wins",ko:"오른쪽·아래로만 가면 도착"}},dfs:{name:{en:"Depth-first",ko:"깊이 우선"},nature:{en:"long corridors, \
few branches",ko:"긴 복도 · 갈래 적음"}},division:{name:{en:"Division",ko:"재귀 분할"},nature:{en:"long straight walls",ko:"길고 곧은 벽"}},eller:{
name:{en:"Eller",ko:"엘러"},nature:{en:"one row at a time",ko:"한 줄씩 차례로"}},"growing-tree":{name:{en:"Growing tree",ko:"자라는 나무"},nature:{
en:"corridors or branches",ko:"복도와 갈래를 조절"}},"hunt-and-kill":{name:{en:"Hunt-and-kill",ko:"헌트 앤 킬"},nature:{en:"long corridors, no stack",
ko:"긴 복도 · 스택 없음"}},kruskal:{name:{en:"Kruskal",ko:"크루스칼"},nature:{en:"many short branches",ko:"짧은 갈래 많음"}},prim:{name:{en:"P\
rim",ko:"프림"},nature:{en:"spreads from one cell",ko:"한 칸에서 사방으로 번짐"}},sidewinder:{name:{en:"Sidewinder",ko:"사이드와인더"},nature:{
en:"runs that open upwards",ko:"가로 구간마다 위로 한 곳"}},wilson:{name:{en:"Wilson",ko:"윌슨"},nature:{en:"every maze equally likely",ko:"고르게 무작위"}}},
D={deadEnds:{en:"Dead ends",ko:"막다른 길"},distances:{en:"Distance colours",ko:"거리 색"},fewestDeadEnds:{en:"Fewest dead ends",ko:"막다른 길 가장 적음"},
length:{en:"Length",ko:"길이"},solution:{en:"Solution",ko:"정답 길"}},de={algo:{choices:["dfs","kruskal","wilson","binary-tree","prim","eller","sidewinder",
"hunt-and-kill","aldous-broder","division","growing-tree"],default:"wilson",longName:"algorithm"},bias:{choices:[],default:"",longName:"bias"},braid:{choices:[],
default:"",longName:"braid"},ends:{choices:["corners","farthest","border","centre"],default:"corners",longName:"ends"},goal:{choices:[],default:"",longName:"goa\
l"},islands:{choices:["join","largest"],default:"join",longName:"islands"},mask:{choices:["heart","star","diamond","disc","ring","moon","flower","tree","house",
"cat"],default:"",longName:"mask"},seed:{choices:[],default:"",longName:"seed"},shape:{choices:["square","hex","triangle","circle"],default:"square",longName:"s\
hape"},size:{choices:[],default:"",longName:"size"},start:{choices:[],default:"",longName:"start"}},us=6,tt=["dfs","kruskal","wilson"],fs={level:5,seedPrefix:"d\
aily-"},gs=["a4","letter","a5","5.5x8.5","6x9","7x10","8x10","8.5x8.5","8.5x11"];var kt=Object.keys(de),J=["format","wall","fold","start","goal","startpixel","goalpixel"],co=["level","daily","play.size"],X=te(["code","play.algo",...co]);function Fe(){
return co.some(o=>v(o)!==void 0)}function Mt(){return Fe()||v("file")!==void 0?void 0:v("code")}function ys(){return{...X,...v("file")!==void 0&&te(["file",...J])}}
var vs="";function po(){v("seed")||Mt()!==void 0||(vs=Ae(),$({seed:vs}))}function mo(){return[...kt,...Object.keys(X),"board","file"].filter(e=>v(e)!==void 0).join()===
"seed"&&v("seed")===vs}var _=class{constructor(e,t="",s=kt){this.app=e;this.prefix=t;this.keys=s}app;prefix;keys;opened;get hasOwnChoices(){return Object.keys(this.
own()).length>0}async load(e,t=Mt()){t===void 0||this.hasOwnChoices?this.opened=void 0:t!==this.opened?.code&&(this.opened={code:t,parts:(await this.app.engine.
maze({params:{code:t}},e)).params})}own(){let e=this.prefix?Object.entries(U(this.keys.map(t=>this.prefix+t))):[];return Object.fromEntries(e.map(([t,s])=>[t.slice(
this.prefix.length),s]))}shared(){let e=this.keys.filter(s=>v("file")===void 0||!J.includes(s)),t=Object.entries(this.opened?.parts??U(e)).filter(([s])=>this.keys.
includes(s));return{...Object.fromEntries(t),algo:this.algorithms()[this.board()]}}listed(){let e=v("algo")?.split(",")??[];return tt.map((t,s)=>e[s]||t)}algorithms(){
if(!this.opened)return this.listed();let e=this.listed().with(this.board(),this.opened.parts.algo);return Ie(this.opened.parts)?e:this.forAnyBoard(e)}board(){let e=this.
listed().indexOf(this.opened?.parts.algo??"");return e>=0?e:Math.max(0,["1","2","3"].indexOf(v("board")??""))}needsPlainBoard(e){let{algorithms:t,anyBoardAlgorithms:s}=this.
app.catalog;return t.includes(e)&&!s.includes(e)}forAnyBoard(e){let t=this.app.catalog.anyBoardAlgorithms.filter(s=>!e.includes(s));return e.map(s=>this.needsPlainBoard(
s)?t.shift()??s:s)}parts(){let[e,t]=[this.shared(),this.own()];if(this.needsPlainBoard(t.algo))for(let s of["shape","mask","islands"])delete e[s];else Ie(t)||([
e.algo]=this.forAnyBoard([e.algo]));return Object.fromEntries(Object.entries({...e,...t}).filter(([,s])=>s!==""))}params(e=this.parts().algo){let{bias:t,...s}=this.
parts();return e==="growing-tree"&&t?{...s,algo:e,bias:t}:{...s,algo:e}}changes(e){let t=this.opened&&{...te(this.keys),...this.parts()};if(!this.prefix){let n=t&&
{algo:this.algorithms().join(),board:String(this.board()+1)},l={...ys(),...t,...n,...e};return l.algo===tt.join()?{...l,algo:null}:l}let s=this.shared(),i=Object.
entries({...t,...e}).filter(([n])=>this.keys.includes(n)).map(([n,l])=>{let c=t?!l&&v(n)===void 0:(l??"")===(s[n]??"");return[this.prefix+n,c?null:l??""]});return Object.
fromEntries(i)}change(e,t=!1){A({...this.changes(e),step:null,...!this.prefix&&{at:null}},t)}choose(e){$({...this.opened&&this.changes({}),board:String(e+1)})}without(e){
if(e in this.own())return{[this.prefix+e]:null};if(e==="code")return X;if(e==="file")return te(["file",...J]);if(e!=="algo")return{[e]:null};let t=this.listed().
map((r,i)=>this.app.catalog.algorithms.includes(r)?r:tt[i]),s=(t.join()===this.listed().join()?this.forAnyBoard(t):t).join();return{algo:s===tt.join()?null:s}}};
function Ie({shape:o,mask:e}){return!e&&(o||"square")==="square"}function uo(o){return/[x×]/i.test(o)}var st="en";function fe(){return st}function fo(o){return st=o.map(t=>t?.toLowerCase().split("-")[0]).find(t=>t==="en"||t==="ko")==="ko"?"ko":"en",st}function a(o,e){
return st==="ko"?e:o}function T(o){return o[st]}function S(o){return String(Math.round(o*10)/10).replace(/\B(?=(\d{3})+\b)/g,",")}var B=class extends Error{constructor(t,s=!1){super(t.en);this.text=t;this.unreachable=s}text;unreachable};function He(o,e){return{kind:ce[o.kinds[e]],cell:o.cells[2*
e],other:o.cells[2*e+1]}}var Er=1<<20,go=32<<20,bs=new B({en:"This file is too large for the page, which keeps it in the link: up to 1 MiB once compressed. The command line takes larger\
 ones.",ko:"파일이 너무 큽니다. 페이지는 파일을 링크에 담기 때문에 압축해서 1 MiB까지만 됩니다. 더 큰 파일은 명령줄에서 여세요.",
param:"file"}),Tr=new B({en:"The maze in this link is damaged, perhaps cut short. Ask for the link again, or open the file.",ko:"링크에 담긴 미로가 손상되었습니다. 중간에 잘렸을 수 있\
으니 링크를 다시 받거나 파일을 여세요.",param:"file"});function ws(o){let e=Array.from(o,t=>String.fromCharCode(t)).join("");return btoa(e).replaceAll(
"+","-").replaceAll("/","_").replaceAll("=","")}function xs(o){return Uint8Array.from(atob(o.replaceAll("-","+").replaceAll("_","/")),e=>e.charCodeAt(0))}async function vo(o,e){
let t=[],s=o.getReader();for(let r=0,i=await s.read();!i.done;i=await s.read())if(t.push(i.value),r+=i.value.length,r>e)throw bs;return new Uint8Array(await new Blob(
t).arrayBuffer())}async function yo(o){if(o.size>go)throw bs;if(o.size===0)throw new B({en:"The file is empty. Choose one with a maze in it.",ko:"빈 파일입니다. 미로가 든\
 파일을 고르세요."});return ws(await vo(o.stream().pipeThrough(new CompressionStream("deflate")),Er))}async function St(o){try{return await vo(new Blob([
xs(o)]).stream().pipeThrough(new DecompressionStream("deflate")),go)}catch(e){throw e===bs?e:Tr}}function ot(o,e){return{width:o,height:e,on:new Uint8Array(o*e)}}function bo({width:o,height:e,on:t}){let s=new Uint8Array(Math.ceil(t.length/8));return t.forEach(
(r,i)=>{s[i>>3]|=r<<(i&7)}),`${o}x${e}.${ws(s)}`}function Ce(o){let[,e,t,s]=/^(\d+)x(\d+)\.([\w-]+)$/.exec(o)??[];if(!s)return;let[r,i]=[ot(Number(e),Number(t)),
xs(s)];return{...r,on:r.on.map((n,l)=>i[l>>3]>>(l&7)&1)}}function ks(o,e,t){return{...o,on:o.on.map(s=>s>e===t?0:1)}}function wo({width:o,height:e,on:t}){let s=t.
filter((r,i)=>i<o||i>=o*(e-1)||(i+1)%o<2);return s.filter(Boolean).length>s.length/2&&t.includes(0)}function xo(o,e,t){let s=Object.assign(document.createElement(
"canvas"),{width:o,height:e}).getContext("2d"),r=ot(o,e);if(!s)return r;t(s);let{data:i}=s.getImageData(0,0,o,e),n=r.on.filter((c,d)=>i[4*d+3]<128).length>=r.on.
length/100,l=c=>.299*i[4*c]+.587*i[4*c+1]+.114*i[4*c+2];return{...r,on:r.on.map((c,d)=>n?i[4*d+3]:l(d))}}async function ko(o){let e=new Image;e.src=URL.createObjectURL(
o);try{await e.decode()}finally{URL.revokeObjectURL(e.src)}let t=Math.min(1,48/Math.max(e.width,e.height)),[s,r]=[e.width,e.height].map(i=>Math.max(1,Math.round(
i*t)));return xo(s,r,i=>{i.imageSmoothingQuality="high",i.drawImage(e,0,0,s,r)})}function Mo(o){let t=[...o],s=t.length<=2?2:Math.ceil(Math.sqrt(t.length)),r=Math.
ceil(t.length/s);return xo(24*Math.min(s,t.length),24*r,i=>{i.font="900 24px system-ui, sans-serif",i.textAlign="center",i.lineJoin="round",t.forEach((n,l)=>{let{
actualBoundingBoxAscent:c,actualBoundingBoxDescent:d}=i.measureText(n),[p,m]=[(l%s+.5)*24,(Math.floor(l/s)+.5)*24+(c-d)/2];i.fillText(n,p,m,22),i.strokeText(n,p,
m,22)})})}function $t(o){let e=Number.parseInt(o,16);return(4278190080|(e&255)<<16|e&65280|e>>16)>>>0}function E(o){return`rgb(${o&255} ${o>>8&255} ${o>>16&255})`}function rt(o,e,t){
let s=Math.round(t*256),r=(o&16711935)*(256-s)+(e&16711935)*s>>>8,i=(o&65280)*(256-s)+(e&65280)*s>>>8;return(4278190080|r&16711935|i&65280)>>>0}var u=Object.fromEntries(
Object.entries(ao).map(([o,e])=>[o,$t(e)])),Ss=Uint32Array.from({length:512},(o,e)=>{let t=e/511,s=xt.findIndex(([c],d)=>d>0&&c>=t),[[r,i],[n,l]]=[xt[s-1],xt[s]];
return rt($t(i),$t(l),(t-r)/(n-r))}),Ms=lo.map($t);function So(o){let e=(s,r)=>Math.hypot(...[0,8,16].map(i=>(s>>i&255)-(r>>i&255))),t=s=>Math.min(...o.map(r=>e(
s,r)));return Ms.reduce((s,r)=>t(r)>t(s)?r:s)}function ge(o){return Ms[o%Ms.length]}var zr={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]},Pt=class{constructor(e,t){this.bitmap=e;this.erasing=t;let{canvas:s}=this;s.ariaLabel=
a("Mask. Arrow keys move the brush, and Space paints.","마스크. 화살표 키로 붓을 옮기고 스페이스로 칠합니다."),s.onpointerdown=r=>{s.setPointerCapture(
r.pointerId),this.cursor=this.pixelAt(r),this.stroke(this.cursor)},s.onpointermove=r=>s.hasPointerCapture(r.pointerId)&&this.stroke(this.pixelAt(r)),s.onfocus=s.
onblur=()=>this.draw(),s.onkeydown=r=>{let[i,{width:n,height:l}]=[zr[r.key],this.bitmap];!i&&r.key!==" "||(r.preventDefault(),i&&(this.cursor=[(this.cursor[0]+i[0]+
n)%n,(this.cursor[1]+i[1]+l)%l]),(!i||r.shiftKey)&&this.stroke(this.cursor),this.draw())},this.draw()}bitmap;erasing;canvas=h("canvas",{className:"easel",tabIndex:0,
role:"application"});painted=new Map;cursor=[0,0];set(e){this.painted.clear(),this.underlay(e)}underlay(e){this.bitmap=e;for(let[t,s]of this.painted)e.on[t]=s;this.
draw()}invert(){for(let[e,t]of this.painted)this.painted.set(e,1-t);this.underlay({...this.bitmap,on:this.bitmap.on.map(e=>1-e)})}pixelAt({clientX:e,clientY:t}){
let s=this.canvas.getBoundingClientRect(),{width:r,height:i}=this.bitmap;return[Math.floor((e-s.x)/s.width*r),Math.floor((t-s.y)/s.height*i)]}stroke(e){let[[t,s],
{width:r,height:i}]=[this.cursor,this.bitmap],n=Math.max(Math.abs(e[0]-t),Math.abs(e[1]-s),1);for(let l=0;l<9*(n+1);l++){let c=Math.floor(l/9)/n,d=Math.round(t+
(e[0]-t)*c)+l%3-1,p=Math.round(s+(e[1]-s)*c)+Math.floor(l/3)%3-1;d>=0&&p>=0&&d<r&&p<i&&this.painted.set(p*r+d,this.erasing()?0:1)}this.cursor=e,this.underlay(this.
bitmap)}draw(){let[{width:e,height:t,on:s},{canvas:r}]=[this.bitmap,this],i=Math.max(2,Math.floor(720/Math.max(e,t)));Object.assign(r,{width:e*i,height:t*i}),r.
style.setProperty("--proportions",String(e/t));let n=r.getContext("2d");n&&(s.forEach((l,c)=>{n.fillStyle=E(l?u.floor:u.rock),n.fillRect(c%e*i,Math.floor(c/e)*i,
i-1,i-1)}),n.strokeStyle=E(u.head),n.lineWidth=3,r.matches(":focus-visible")&&n.strokeRect((this.cursor[0]-1)*i,(this.cursor[1]-1)*i,3*i,3*i))}};var Br={play:"M8 5v14l11-7z",pause:"M8 5v14M16 5v14",again:"M4 12a8 8 0 1 0 3-6.2L4 8.5M4 3.5v5h5",back:"M15 6l-6 6 6 6",forward:"M9 6l6 6-6 6",end:"M6 6l9 6-9 \
6zM18 6v12",dice:"M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM8.5 8.5h.01M15.5 15.5h.01M12 12h.01",export:"M12 15V4M8 8l4-4 4 4M5 13\
v6h14v-6",open:"M3 18V6h6l2 2h8v3M3 18l3-7h16l-3 7z",close:"M6 6l12 12M18 6L6 18",undo:"M9 14L4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",share:"M10 14a4 4 0 0 0 6 0l3-3a\
4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",saved:"M7 4h10v16l-5-4-5 4z",hint:"M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z"};
function At(o){return V("svg",{class:"icon",viewBox:"0 0 24 24","aria-hidden":"true"},V("path",{d:Br[o]}))}function C(o,e,t=""){return h("button",{type:"button",
className:t,onclick:e},o)}function j(o,e,t,s="bare"){return h("button",{type:"button",className:s,onclick:t,title:e,ariaLabel:e},At(o),h("span","",e))}function w(o,...e){
return h("label","field",h("span","",o),...e)}function ve(o,e){let t=h("input",{...o,autocomplete:"off",spellcheck:!1}),s=!1;return t.addEventListener("input",()=>s=
!0),t.onblur=()=>s=!1,t.onchange=()=>{s=!1,e(t.value)},{input:t,show(r){s||(t.value=r)}}}function z(o,e,t=()=>{}){let s=h("select",{name:o},...e.map(([r,i])=>h(
"option",{value:r},i)));return s.onchange=()=>t(s.value),s}function ne(o,e,t=e){o.querySelector(".added")?.remove(),[...o.options].some(s=>s.value===e)||o.add(h(
"option",{value:e,className:"added"},t)),o.value=e}function R(o,e,t=()=>{}){let s=h("input",{type:"checkbox",role:"switch",name:o,onchange:()=>t(s.checked)});return{
element:h("label","switch",s,e),input:s}}function se(o,...e){let t=h("dialog",{ariaLabel:o,onclose:()=>t.remove()},h("header","",h("h2","",o),j("close",a("Close",
"닫기"),()=>t.close())),...e);return document.body.append(t),t.showModal(),t}function Ct(){for(let o of document.querySelectorAll("dialog"))o.close()}function $s(o,e,t){
let s=h("span",{ariaLive:"polite"},o);return h("button",{type:"button",onclick:async()=>{try{await navigator.clipboard.writeText(e()),s.textContent=a("Copied","\
복사됨"),setTimeout(()=>s.replaceChildren(o),1500)}catch{let i=a("Copy this","아래 내용을 복사하세요"),n=h("textarea",{value:e(),readOnly:!0,ariaLabel:i});
se(i,n),n.select()}}},t&&At(t),s)}function Ps(o,e){let t=$s(a("Share","공유"),o,e);return navigator.share&&(t.onclick=()=>navigator.share({url:o()}).catch(()=>{})),
t}function De(o,e,t,s){let r=h("input",{type:"file",name:o,accept:t,hidden:!0}),i=C(e,()=>r.click());return r.onchange=()=>{let n=r.files?.[0];n&&(i.textContent=
n.name,s(n),r.value="")},h("div","file",i,r)}var As;function $o(o,e){let t=R("erase",a("Eraser","지우개")),s=new Pt((As?.from===o?As.bitmap:Ce(o))??ot(24,32),()=>t.input.checked),r=h("p",{className:"pro\
blem",role:"alert"}),i=h("input",{type:"range",name:"threshold",min:"0",max:"254",value:"127",disabled:!0}),n=!1,l=(b,x)=>{let M=()=>ks(b,i.valueAsNumber,n);[n,
i.disabled,r.textContent]=[x,!1,""],i.oninput=()=>s.underlay(M()),s.set(M())},c=()=>{n=!n,s.invert()},d=()=>{i.disabled=!0,s.set(ot(24,32))},p=async b=>{try{if(!b)
return;let x=await ko(b);l(x,wo(ks(x,i.valueAsNumber,!1)))}catch{r.textContent=a("That is not an image that this browser can open. Try a PNG or a JPEG.","이 브라우저\
에서 열 수 없는 그림입니다. PNG나 JPEG를 써 보세요.")}},m=h("input",{name:"word",maxLength:16,oninput:()=>m.value.trim()&&l(Mo(m.value.trim()),
!1)}),f=De("image",a("Choose an image…","그림 고르기…"),"image/*",p),y=()=>{s.bitmap.on.includes(1)?(g.close(),e(bo(s.bitmap))):r.textContent=a("The ma\
sk is empty. Paint where the maze should be.","마스크가 비어 있습니다. 미로가 들어갈 자리를 칠하세요.")},g=se(a("Make a mask","마스크 만들기"),
h("p","hint",a("The maze fills the light part. Paint it, type a word, or drop an image here.","밝은 부분에 미로가 들어갑니다. 직접 칠하거나, 글자를 쓰거나, 그림을 끌어다 놓으세요.")),
s.canvas,h("div","row",t.element,C(a("Invert","반전"),c),C(a("Clear","모두 지우기"),d)),h("div","fields",w(a("Word","글자"),m),w(a("Threshold","기준 밝기"),
i),f),r,C(a("Use this mask","이 마스크 쓰기"),y,"primary"));g.addEventListener("close",()=>{As={from:o,bitmap:s.bitmap}}),g.ondrop=b=>{b.preventDefault(),
b.stopPropagation(),p(b.dataTransfer?.files[0])}}var Po={square:["Squares","사각형"],hex:["Hexagons","육각형"],triangle:["Triangles","삼각형"],circle:["Circle","원"],heart:["Heart","하트"],star:["S\
tar","별"],diamond:["Diamond","마름모"],disc:["Disc","동그라미"],ring:["Ring","고리"],moon:["Moon","달"],flower:["Flower","꽃"],tree:["Tree","나무"],
house:["House","집"],cat:["Cat","고양이"],mix:["A mix","골고루"],corners:["Corners","양 끝"],farthest:["Farthest apart","가장 먼 두 칸"],border:["\
Farthest on the outline","테두리에서 가장 먼 두 칸"],centre:["To the centre","가운데로"],join:["Join them","다리로 잇기"],largest:["Keep the \
largest","가장 큰 것만"]},Cs={bfs:[["Breadth-first","너비 우선"],["nearest cells first","가까운 칸부터"]],dfs:[["Depth-first","깊이 우선"],["\
one way to its end","한 길을 끝까지"]],astar:[["A*","A*"],["most promising cell first","유망한 칸부터"]],"wall-follower":[["Wall follower","벽 따라가기"],
["right hand on the wall","오른손을 벽에 대고"]],"dead-end-filling":[["Dead-end filling","막다른 길 메우기"],["what is left is the route","남는 것이 \
정답 길"]]};function N(o){let e=ho;return e[o]?{name:T(e[o].name),nature:T(e[o].nature)}:{name:o,nature:""}}function Ao(o){return Cs[o]?{name:a(...Cs[o][0]),
nature:a(...Cs[o][1])}:{name:o,nature:""}}var Lt=o=>Po[o]?a(...Po[o]):o;function ae(o){return o.map(e=>[e,Lt(e)])}var Le="",Ue=class{elements;list;own=h("option",{hidden:!0},a("Your own","직접 만든 것"));constructor({catalog:e},t){this.list=z("mask",[["",a("None","없음")],
...ae(e.outlines)],r=>t(r,!1)),this.list.add(this.own);let s=C(a("Paint, word or image…","그리기·글자·그림…"),()=>$o(Le,r=>{Le=r,t(r,!0)}));this.elements=
[w(a("Mask","마스크"),this.list),s]}show(e,t=""){Le=Ce(e)?e:Le||(Ce(t)?t:""),Object.assign(this.own,{value:Le||"own",hidden:!Le,disabled:!Le}),this.list.value=
e}};var Et=h("div",{className:"notice",role:"alert"});function Ee(){P(Et);for(let o of document.querySelectorAll("main .aside"))o.remove();for(let o of document.querySelectorAll(
"main [aria-invalid]"))o.ariaInvalid=null}function Tt(o,e){let t=[o].flat().map(s=>h("p","",s));P(Et,h("div","",...t),e,j("close",a("Dismiss","닫기"),Ee))}var Or={
algo:"algorithm",levels:"to"};function Te(o,e,t){let s=[...document.getElementsByName(Or[o]??o)].filter(c=>c.closest("main")),r=s[0]?.closest("details");r&&(r.open=
!0);let i=c=>c.closest(".size, .seed")??c.closest(".field, .title, .file, .switch"),n=s.find(c=>c===document.activeElement)??s.find(c=>i(c)?.offsetParent);if(!n){
Tt(e);return}for(let c of document.querySelectorAll(`main .aside.${t}`))c.remove();let l=h("p",{className:`aside ${t}`,role:t==="problem"?"alert":"status"},e);i(
n)?.after(l),t!=="hint"&&(n.ariaInvalid="true",l.scrollIntoView({block:"nearest"}))}function Ls(o){return o instanceof DOMException&&o.name==="AbortError"}function G(o){
return o instanceof B?o.text[fe()]:(reportError(o),a("Something went wrong. Please reload the page.","문제가 생겼습니다. 페이지를 새로 고쳐 주세요."))}
function it(o){return o instanceof B&&o.text.param||""}function Q(o){Ls(o)||Te(it(o),G(o),"problem")}function nt(o){let e=ve({name:"seed"},s=>o.change({seed:s.trim()||Ae()})),t=j("dice",a("New seed","새 시드"),()=>o.change({seed:Ae()}));return{element:h("div",
"seed",w(a("Seed","시드"),e.input),t),refresh:()=>e.show(o.parts().seed??"0")}}function ye({catalog:o},e,t){let s=z("algorithm",o.algorithms.map(r=>[r,N(r).name]),
t);return s.ariaLabel=e,s}function be(o,e,t){e.value=t.algo;for(let s of e.options)s.disabled=!Ie(t)&&o.needsPlainBoard(s.value)}function Es(o,e){let[t,s]=[o,e].
map(r=>N(r).name);return a(`${t} needs a plain square board, so ${s} took its place.`,`${t}: 마스크 없는 사각형 판에서만 되므로 바꿨습니다(→ ${s}\
).`)}function Co(o){let e=o.prefix?[o.parts().algo]:o.algorithms(),t=o.forAnyBoard(e),s=e.flatMap((r,i)=>r===t[i]?[]:[Es(r,t[i])]).join(" ");return s?[{name:"al\
go",was:e.join(),value:t.join(),said:s}]:[]}function Lo(o,e,t,s){o.change({...zt,...t,...Object.fromEntries(s.map(({name:r,value:i})=>[r,i]))}),s.length&&Te(e,s.
map(({said:r})=>r).join(" "),"hint")}var zt={start:null,goal:null};function at({size:o="10"}){return Math.min(200,Math.max(4,Number.parseInt(o,10)))}function Ts(o){
return z("shape",ae(o.app.catalog.shapes),e=>{let t=o.parts(),s=uo(t.size??"")&&{size:String(at(t))},r=e==="square";Lo(o,"shape",{shape:r?null:e,...s},r?[]:Co(o))})}
function jr(o,e){let[t,s]=[o.parts(),Co(o)],r=String(Math.min(200,Math.max(at(t),Ce(e)?.width??22)));if(r!==t.size){let i=a(`The size is now ${r}, so that the m\
ask shows.`,`마스크가 잘 보이도록 크기를 바꿨습니다(→ ${r}).`);s.push({name:"size",was:t.size??"",value:r,said:i})}if(!t.ends&&!t.mask){let i=a(
`Start and goal: ${Lt("border").toLowerCase()}.`,`출발과 도착은 ${Lt("border")}입니다.`);s.push({name:"ends",was:"",value:"border",said:i})}return s}function Rr(o,e){
let t=l=>`${o.prefix}unmasked.${l}`,s={...o.parts(),...!o.prefix&&{algo:o.algorithms().join()}},r=l=>{let[c,d]=v(t(l))?.split("~")??[];return d!==void 0&&d===s[l]?
c:void 0};if(e){let l=jr(o,e),c=l.map(({name:d,was:p,value:m})=>[t(d),`${r(d)??p}~${m}`]);Lo(o,"mask",{mask:e},l),$(Object.fromEntries(c));return}let i=["size",
"ends","algo"],n=i.filter(l=>r(l)!==void 0&&(l!=="algo"||!s.shape));o.change({mask:null,islands:null,...Object.fromEntries(n.map(l=>[l,r(l)||null]))}),$(Object.
fromEntries(i.map(l=>[t(l),null])))}var Bt=class{element;input;value=h("output");constructor(e,t,s,r){let i=h("input",{type:"range",name:t,min:String(r),max:"1",
step:"0.05"});i.oninput=()=>this.show(i.value),i.onchange=()=>e.change({[t]:i.valueAsNumber===0?null:i.value},!0),this.input=i,this.element=h("label","field",h(
"span","",`${s} `,this.value),i),this.element.htmlFor=i.id=`dial-${t}`}show(e="0"){this.input.value=e,this.value.value=this.input.min==="0"?`${Math.round(100*Number(
e))}%`:e}},Ge=class{constructor(e){this.recipe=e;this.slider.ariaLabel=a("Maze size, slider","미로 크기 슬라이더"),this.slider.oninput=()=>{this.size.show(
this.slider.value),clearTimeout(this.pending),this.pending=setTimeout(()=>{this.pending=0,e.change({size:this.slider.value,...zt},!0)},120)},this.seed=nt(e),this.
shape=Ts(e),this.mask=new Ue(e.app,(t,s)=>{Rr(e,t),s&&$({outline:e.prefix?t:null})}),this.braid=new Bt(e,"braid",a("Loops","순환 길"),0),this.bias=new Bt(e,"\
bias",a("Corridors ↔ branches","복도 ↔ 갈래"),-1),this.basics=[h("div","size",w(a("Maze size","미로 크기"),this.size.input),this.slider,this.dimensions),
this.seed.element],this.more=h("details","more",h("summary","",a("Shape, mask, ends and loops","모양 · 마스크 · 출발과 도착 · 순환")),h("div","fi\
elds",w(a("Cells","칸 모양"),this.shape),...this.mask.elements,this.islandsField,w(a("Start and goal","출발과 도착"),this.ends),this.braid.element,this.
bias.element))}recipe;basics;more;slider=h("input",{type:"range",name:"size-slider",min:"4",max:"200"});size=ve({type:"number",name:"size",min:"4",max:"200",inputMode:"\
numeric"},e=>this.recipe.change({size:e,...zt}));dimensions=h("output","dimensions");seed;shape;mask;ends=z("ends",ae(de.ends.choices),e=>this.recipe.change({ends:e===
de.ends.default?null:e,...zt}));islands=z("islands",ae(de.islands.choices),e=>this.recipe.change({islands:e===de.islands.default?null:e}));braid;bias;islandsField=w(
a("Islands","떨어진 조각"),this.islands);pending=0;refresh(e){let t=this.recipe.parts();this.pending||(this.slider.value=String(at(t)),this.size.show(String(
Number.parseInt(t.size??"10",10)))),this.dimensions.value=e.shape==="circle"?a(`${e.width} rings`,`고리 ${e.width}개`):`${e.width}×${e.height}`,this.seed.refresh(),
this.shape.value=e.shape,this.mask.show(t.mask??""),this.ends.value=e.params.ends??de.ends.default,this.islands.value=e.params.islands??de.islands.default,this.
islandsField.hidden=e.islands===1,this.braid.show(t.braid),this.bias.show(t.bias),this.bias.element.hidden=!(this.recipe.prefix?[t.algo]:this.recipe.algorithms()).
includes("growing-tree")}dispose(){clearTimeout(this.pending)}};var Ot=null,zs=!1;addEventListener("pointerdown",()=>[zs,Ot]=[!0,null],!0);addEventListener("keydown",()=>zs=!1,!0);addEventListener("change",({target:o})=>Ot=zs?
o:null,!0);addEventListener("focusout",()=>Ot=null,!0);function jt(o){return o instanceof Element&&o.matches("textarea, input:not([type=checkbox], [type=range])")}
function Nr({target:o,key:e}){return o instanceof Element?o.closest("dialog")?!0:jt(o)?!e.startsWith("Page"):o===Ot?!1:o.matches("select")?e==="ArrowUp"||e==="A\
rrowDown":o.matches("[type=range]:not([name=position])")&&e.startsWith("Arrow"):!1}function Rt(o,e){let t=s=>{let{target:r}=s;if(Nr(s)||o(s),!(r instanceof HTMLElement)||
r.closest("dialog"))return;(jt(r)?s.key==="Enter"&&!s.isComposing:s.defaultPrevented)&&r.matches("select, input:not([type=range], [type=checkbox])")&&r.blur()};
addEventListener("keydown",t,{signal:e})}var Ir=["0.25","0.5","1","2","4","8"],Bs=1e3,we=class{constructor(e){this.track=e;this.scrubber.ariaLabel=a("Position","재생 위치"),this.scrubber.oninput=()=>this.
jump(()=>e.seek(this.scrubber.valueAsNumber/Bs)),this.element=h("div",{className:"transport",role:"group",ariaLabel:a("Playback","재생")},j("back",a("Step bac\
k","한 단계 뒤로"),()=>this.step(-1)),this.toggle,j("forward",a("Step","한 단계 앞으로"),()=>this.step(1)),j("end",a("Skip to the end","끝으로"),()=>this.
jump(()=>e.seek(1))),this.scrubber,w(a("Speed","속도"),this.speed)),this.showToggle()}track;element;toggle=j("play","",()=>this.frame?this.pause():this.play(),
"bare primary");scrubber=h("input",{type:"range",name:"position",min:"0",max:String(Bs)});speed=z("speed",Ir.map(e=>[e,`${e}×`]),e=>$({speed:e==="1"?null:e}));frame=0;cued=!1;listeners=new AbortController;get playing(){
return this.frame!==0}cue(e){this.stop(),this.cued=!0;let t=Number(v("speed"));ne(this.speed,t>0&&t<=100?String(t):"1",`${t}×`),e&&this.track.progress()<1&&this.
play(),this.draw(),this.showToggle()}listen(){Rt(e=>{let t={ArrowRight:1,PageDown:1,ArrowLeft:-1,PageUp:-1}[e.key];!t||e.altKey||(e.preventDefault(),this.step(t))},
this.listeners.signal)}dispose(){this.stop(),this.listeners.abort()}step(e){this.jump(()=>this.track.step(e))}hold(){this.stop(),this.cued=!1}stop(){cancelAnimationFrame(
this.frame),this.frame=0}play(){if(!this.cued)return;this.stop(),this.track.progress()>=1&&this.track.seek(0),this.track.rest(!1);let e,t=s=>{this.track.advance(
Math.min(s-(e??s),250)/1e3*Number(this.speed.value)),e=s,this.frame=this.track.progress()<1?requestAnimationFrame(t):0,this.draw(),this.frame||this.showToggle()};
this.frame=requestAnimationFrame(t),this.showToggle()}pause(){this.jump(()=>{})}jump(e){this.cued&&(this.stop(),e(),this.draw(),this.showToggle(),this.track.rest(
!0))}draw(){this.track.draw(),this.scrubber.valueAsNumber=Math.round(this.track.progress()*Bs)}showToggle(){let e=this.track.progress()>=1,t=this.frame?a("Pause",
"일시 정지"):e?a("Replay","다시 재생"):a("Start","재생");P(this.toggle,At(this.frame?"pause":e?"again":"play")),this.toggle.title=this.toggle.ariaLabel=
t}};function O(o,e){return[o.centres[2*e],o.centres[2*e+1]]}function le(o,e){return o.firstEdge[e+1]>o.firstEdge[e]}function pe([o,e],[t,s]){return Math.hypot(t-o,s-
e)}function Nt(o,e,t){for(let s=o.firstEdge[e];s<o.firstEdge[e+1];s++)if(o.beyond[s]===t)return s;return-1}function ze(o,e,t){let s=t+1<o.firstEdge[e+1]?t+1:o.firstEdge[e],
{edges:r}=o;return[[r[4*t],r[4*t+1]],[r[4*s],r[4*s+1]]]}function It(o,e,t){let s=[];for(let r=o.firstEdge[t];r<o.firstEdge[t+1];r++)e[t]>>o.sides[r]&1&&o.beyond[r]>=
0&&s.push(o.beyond[r]);return s}function Eo({open:o}){let e=[];return o.forEach((t,s)=>{t!==0&&(t&t-1)===0&&e.push(s)}),e}function lt(o,e){let t=Uint16Array.from(
e);for(let[s,r]of Object.entries(o.gaps))t[Number(s)]|=r;return t}function Be(o,e,t){return 1<<o.sides[Nt(o,e,t)]}var Os=256;function ht(o){let e=0;for(;!le(o,e);)e++;let[t,s]=O(o,e),r={right:0,down:0,left:0,up:0};for(let i=o.firstEdge[e];i<o.firstEdge[e+1];i++){let[n,l]=ze(
o,e,i);if(o.edges[4*i+2]!==0||n[0]!==l[0]&&n[1]!==l[1])return;let c=n[0]===l[0]?n[0]>t?"right":"left":n[1]>s?"down":"up";r[c]=1<<o.sides[i]}return r}var Ft=class{constructor(e,t,s,r){this.layout=e;this.image=new ImageData(t,s),this.pixels=new Uint32Array(this.image.data.buffer).fill(u.wall),this.square=ht(e);
let[i,n]=e.extent,l=Math.min((t-2)/(i+.25),(s-2)/(n+.25));this.square&&Math.floor(l)>.8*l&&(l=Math.floor(l)),this.frame={scale:l,left:Math.round((t-i*l)/2),top:Math.
round((s-n*l)/2)},this.wall=!r||l<2?0:this.square?Math.max(1,Math.round(l/4.4)):l/4.4}layout;image;frame;painted={right:0,down:0,left:0,up:0};wall;pixels;square;edges=new Float64Array(
80);paint(e,t,s){this.square?this.paintSquare(this.square,e,t,s):this.paintOutline(e,t,s)}paintSquare(e,t,s,r){let{pixels:i,painted:n,frame:l}=this,c=(this.layout.
centres[2*t]-.5)*l.scale+l.left,d=(this.layout.centres[2*t+1]-.5)*l.scale+l.top;n.left=Math.round(c),n.up=Math.round(d),n.right=Math.round(c+l.scale),n.down=Math.
round(d+l.scale);let[p,m]=[Math.ceil(this.wall/2),Math.floor(this.wall/2)];for(let f=n.up;f<n.down;f++){let y=f<n.up+p?e.up:f>=n.down-m?e.down:0,g=y===0||r&Os?r:
0,b=f*this.image.width,x=y&~r?n.right:g&e.left?n.left:n.left+p,M=g&e.right?n.right:n.right-m;for(let k=n.left;k<n.right;k++)i[b+k]=k>=x&&k<M?s:u.wall}}measure(e,t,s,r){
let{edges:i,painted:n,frame:l,layout:c}=this,[d,p]=[c.firstEdge[e],c.firstEdge[e+1]-c.firstEdge[e]];n.left=n.up=Number.POSITIVE_INFINITY,n.right=n.down=0;for(let m=0;m<
p;m++){let[f,y,g]=[4*(d+m),4*(d+(m+1)%p),m*10],b=c.edges[f]*l.scale+l.left,x=c.edges[f+1]*l.scale+l.top,M=c.edges[y]*l.scale+l.left,k=c.edges[y+1]*l.scale+l.top,
L=c.edges[f+2]*l.scale,W=Math.sqrt((M-b)**2+(k-x)**2);i[g+0]=b,i[g+1]=x,i[g+2]=M,i[g+3]=k,i[g+4]=L?(r-x)/L:(M-b)/W,i[g+5]=L?(b-s)/L:(k-x)/W,i[g+6]=L?(r-k)/L:i[g+
4],i[g+7]=L?(M-s)/L:i[g+5],i[g+8]=L,i[g+9]=~t>>c.sides[d+m]&1;let re=L>0?W*W/(7*L):0;n.left=Math.max(0,Math.min(n.left,Math.floor(Math.min(b,M)-re))),n.up=Math.
max(0,Math.min(n.up,Math.floor(Math.min(x,k)-re))),n.right=Math.min(this.image.width,Math.max(n.right,Math.ceil(Math.max(b,M)+re))),n.down=Math.min(this.image.height,
Math.max(n.down,Math.ceil(Math.max(x,k)+re)))}return p*10}paintOutline(e,t,s){let{pixels:r,painted:i,frame:n,edges:l}=this,c=this.layout.extent[0]/2*n.scale+n.left,
d=this.layout.extent[1]/2*n.scale+n.top,p=this.measure(e,s,c,d),m=this.wall/2+.5;for(let f=i.up;f<i.down;f++)for(let y=i.left;y<i.right;y++){let g=y+.5,b=f+.5,x=m;
for(let k=0;k<p&&x>=0;k+=10){let L=g-l[k+0],W=b-l[k+1],re=l[k+8],hs=re?re-Math.sign(re)*Math.sqrt((g-c)**2+(b-d)**2):W*l[k+4]-L*l[k+5];if(hs<-.001)x=-1;else if(hs<
x){let Lr=l[k+9]===1&&L*l[k+4]+W*l[k+5]>=0&&(g-l[k+2])*l[k+6]+(b-l[k+3])*l[k+7]<=0;x=Math.min(x,Lr?Math.abs(hs):Math.sqrt(L*L+W*W))}}if(x<0)continue;let M=Math.
min(1,m-x,this.wall);r[f*this.image.width+y]=M===0?t:rt(t,u.wall,M)}}};var Y=class{constructor(e){this.board=e}board;head=-1;headColour=u.head;follow(e,t,s){this.board.colours[t]=this.board.colours[s]=u.floor,this.head=s}decorate(e,t){
e.head(this.head,this.headColour,t)}},xe=class extends Y{constructor(t,s){super(t);this.colour=s}colour;active=new Set;follow(t,s,r){this.head=r,t==="visit"||t===
"carve"?(this.active.add(r),this.board.colours[r]=this.colour):(this.active.delete(s),this.board.colours[s]=u.floor)}},Fr=64,Z=class extends Y{constructor(t,s){
super(t);this.byRows=s;this.parent=new Int32Array(t.colours.length).map((r,i)=>i),this.root=this.parent.slice(),this.next=this.parent.slice(),this.size=new Int32Array(
this.parent.length).fill(1),s||t.colours.set(this.parent.map(r=>rt(u.rock,ge(r),.14)))}byRows;parent;root;size;next;settled=0;colourOf(t){let{colours:s}=this.board;
return this.byRows||s.length>Fr?ge(t):this.size[t]>1?s[t]:So([...s.filter((r,i)=>this.root[i]===i&&this.size[i]>1)])}survivor(t,s){return this.root[this.size[this.
root[s]]>this.size[this.root[t]]?s:t]}follow(t,s,r){let{colours:i,maze:n}=this.board;if(this.byRows){for(;this.settled<s-s%n.width;this.settled++)i[this.settled]=
u.floor;i[s]=ge(this.root[s])}if(t!=="carve")return;let l=this.survivor(s,r),c=this.root[l===this.root[s]?r:s],d=this.colourOf(l),p=c;do this.root[p]=l,p>=this.
settled&&(i[p]=d),p=this.next[p];while(p!==c);i[s]=i[r]=d,this.parent[c]=l,this.size[l]+=this.size[c],[this.next[l],this.next[c]]=[this.next[c],this.next[l]]}decorate(t){
if(this.board.position===0)return;let{kind:s,cell:r,other:i}=He(this.board.maze.steps,this.board.position-1);r!==i&&t.wall(r,i,s==="keep")}},me=class extends Y{walk=[];done=0;headColour=u.
walkLine;get loopStart(){let e=this.walk.indexOf(this.head);return e<this.walk.length-1?e:-1}follow(e,t,s){let[{colours:r},{walk:i}]=[this.board,this];if(e==="l\
aunch"||e==="walk")this.head=s,i.push(s),r[s]!==u.floor&&(r[s]=u.walk);else if(e==="erase")for(i.pop();i[i.length-1]!==t;i.pop())r[i[i.length-1]]=u.rock;else r[t]=
u.floor,this.head=-1,this.done++,this.done>=i.length-1&&(i.length=this.done=0)}decorate(e,t){e.line(this.walk,u.walkLine,.16,this.done),this.loopStart>=0&&e.line(
this.walk,u.white,.16,this.loopStart),super.decorate(e,t)}},ct=class extends Y{headColour=u.frontier;decorate(e,t){let{position:s,maze:r}=this.board,i=r.steps.cells.
subarray(2*Math.max(0,s-12),2*s).filter((n,l)=>l%2===1);e.line(i,u.frontier,.12),super.decorate(e,t)}},Oe=class extends Y{frontier=new Set;follow(e,t,s){e==="fr\
ontier"?(this.frontier.add(t),this.board.colours[t]=u.frontier):(this.frontier.delete(s),super.follow(e,t,s))}},Ke=class extends Y{constructor(t,s){super(t);this.
colour=s}colour;streak=[];follow(t,s,r){let{colours:i}=this.board;if(t!=="carve")for(let n of this.streak.splice(0))i[n]=u.floor;else if(i[r]===u.floor)return;this.
streak.push(r),i[r]=this.colour,this.head=r}},dt=class extends Y{across=[];follow(e,t,s){let{colours:r,maze:i}=this.board,n=i.layout.centres[2*t+1]===i.layout.centres[2*
s+1];this.across.push(n),r[t]=n?u.streak:u.frontier,r[s]===u.rock&&(r[s]=u.floor),this.head=t}},pt=class extends Y{room=new Int32Array(this.board.colours.length);doors=this.
board.open.slice();rooms=0;follow(e,t,s){let{maze:r,open:i,colours:n}=this.board;if(e==="carve"){for(let[f,y]of[[t,s],[s,t]])this.doors[f]|=Be(r.layout,f,y),this.
room[f]===this.room[y]&&(n[f]=u.floor);return}let l=ge(this.rooms++),c=this.rectangle(t,s);for(let f of c)this.room[f]=this.rooms,n[f]=l;let{firstEdge:d,beyond:p,
sides:m}=r.layout;for(let f of c){i[f]=this.doors[f]|Os;for(let y=d[f];y<d[f+1];y++){let g=p[y];this.room[g]===this.rooms?i[f]|=1<<m[y]:g>=0&&(i[g]&=this.doors[g]|
~Be(r.layout,g,f))}}}rectangle(e,t){let{width:s}=this.board.maze,r=[];for(let i=e;i<=t;i+=s)for(let n=i;n<=i+(t-e)%s;n++)r.push(n);return r}},Hr={dfs:o=>new xe(
o,u.stack),"growing-tree":o=>new xe(o,u.active),kruskal:o=>new Z(o,!1),eller:o=>new Z(o,!0),wilson:o=>new me(o),"aldous-broder":o=>new ct(o),prim:o=>new Oe(o),sidewinder:o=>new Ke(
o,u.streak),"hunt-and-kill":o=>new Ke(o,u.hunted),"binary-tree":o=>new dt(o),division:o=>new pt(o)};function To(o){return Hr[o.maze.params.algo]?.(o)??new Y(o)}var We=class{constructor(e){this.maze=e;this.length=e.steps.kinds.length,this.colours=new Uint32Array(e.layout.count),this.open=new Uint16Array(e.layout.count),
this.passages=new Uint8Array(e.layout.count),this.look=this.rewind()}maze;length;colours;open;passages;position=0;carved=0;braiding=!1;look;get finished(){return this.
position===this.length}rewind(){return this.position=this.carved=0,this.braiding=!1,this.colours.fill(u.rock),this.open.set(lt(this.maze,this.passages.fill(0))),
To(this)}seek(e){e<this.position&&(this.look=this.rewind());let{kinds:t,cells:s}=this.maze.steps,r=Math.min(e,this.length);for(;this.position<r;){let i=ce[t[this.
position]],n=s[2*this.position],l=s[2*this.position+1];this.position++,i==="carve"?(this.openSide(n,l),this.openSide(l,n),this.carved++):i==="braid"&&!this.braiding&&
(this.braiding=!0,this.look=new Y(this),this.colours.fill(u.floor),this.open.set(lt(this.maze,this.passages))),this.look.follow(i,n,l)}}openSide(e,t){let s=Be(this.
maze.layout,e,t);this.open[e]|=s,this.passages[e]|=s}};var Dr=.12,Ur=.25,Ht=class{steps;times;constructor({kinds:e},t){let[s,r]=[ce.indexOf("carve"),ce.indexOf("walk")],[i,n]=[0,e.length];if(e.includes(r)){i=e.indexOf(
s);for(let p=Math.floor(t/20);p>0;p--)n=e.lastIndexOf(s,n-1)}let l=Math.max(e.length,1),c=Math.min((e.length-n)/(l-i),Ur),d=Math.min(i/l,Dr);this.steps=[0,i,n,e.
length],this.times=[0,d,1-c*(1-d),1]}positionAt(e){return Math.floor(zo(e,this.times,this.steps)+1e-6)}timeOf(e){return zo(e,this.steps,this.times)}hurried(e){let t=s=>(this.
steps[s+1]-this.steps[s])/(this.times[s+1]-this.times[s]);return e<this.steps[1]?t(0)>1.2*t(1)?"first":void 0:e>this.steps[2]&&t(2)>1.2*t(1)?"last":void 0}};function zo(o,e,t){
let s=e.findIndex(r=>r>o);return s<=0?s===0?t[0]:t[t.length-1]:t[s-1]+(o-e[s-1])/(e[s]-e[s-1])*(t[s]-t[s-1])}var K=8,qe=10.5,ee=12;function js(o){return o.distances.reduce((e,t)=>Math.max(e,t),1)}function mt(o){let{layout:e,tiles:t}=o,s=new Uint32Array(e.count).fill(u.
floor);return{layout:e,tiles:t,colours:s,open:lt(o,o.open),decorate:r=>r.ends(o)}}var ke=class{constructor(e,t=js(e)){this.maze=e;this.reach=t;this.carving=new We(
e),this.pace=new Ht(e.steps,e.stats.passages),this.still=mt(e),this.deadEnds=Eo(e)}maze;reach;carving;pace;time=0;still;deadEnds;front=-1;step(e){this.time>K||this.
time===K&&e>0?this.time=Math.max(K,Math.min(ee,this.time+e/10)):this.time=K*this.pace.timeOf(this.pace.positionAt(this.time/K)+e)}scene(e){let{carving:t,maze:s,
time:r}=this;if(t.seek(this.pace.positionAt(r/K)),!t.finished)return{...this.still,colours:t.colours,open:t.open,decorate(n){t.look.decorate(n,r),n.ends(s)}};let i=(n,l)=>Math.
max(0,Math.min(1,(r-n)/(l-n)));return this.flood(e.distances?Math.ceil(i(K,qe)*(this.reach+1)):0),{...this.still,route:s.route,routeShown:e.solution?Math.ceil(i(
qe,ee)*s.route.length):0,dots:e.deadEnds?this.deadEnds:void 0}}flood(e){if(e===this.front)return;this.front=e;let[{colours:t},{distances:s}]=[this.still,this.maze],
r=(Ss.length-1)/this.reach;for(let i=0;i<t.length;i++){let n=s[i];t[i]=n>=0&&n<e?Ss[n*r|0]:u.floor}}};var Bo=E(u.background),Ve=class{constructor(e,t,s){this.context=e;this.layout=t;this.frame=s;this.pixel=devicePixelRatio/s.scale,e.setTransform(s.scale,0,0,s.scale,
s.left,s.top),e.lineCap=e.lineJoin="round"}context;layout;frame;pixel;clear(){let{scale:e,left:t,top:s}=this.frame,{width:r,height:i}=this.context.canvas;this.context.
clearRect(-t/e,-s/e,r/e,i/e)}extend([e,t],[s,r],i){if(i===0){this.context.lineTo(s,r);return}let[n,l]=[this.layout.extent[0]/2,this.layout.extent[1]/2];this.context.
arc(n,l,Math.abs(i),Math.atan2(t-l,e-n),Math.atan2(r-l,s-n),i<0)}trace(e,t=0,s=e.length){let{layout:r}=this;s>t&&this.context.moveTo(...O(r,e[t]));for(let i=t+1;i<
s;i++){let n=r.edges[4*Nt(r,e[i-1],e[i])+3]??0;this.extend(O(r,e[i-1]),O(r,e[i]),n)}}stroke(e,t){let{context:s}=this;s.lineWidth=Math.max(t,1.3*this.pixel),s.strokeStyle=
E(e),s.stroke(),s.globalCompositeOperation="destination-over",s.lineWidth+=Math.max(.1,1.3*this.pixel),s.strokeStyle=Bo,s.stroke(),s.globalCompositeOperation="s\
ource-over"}line(e,t,s,r=0,i=e.length){this.context.beginPath(),this.trace(e,r,i),this.stroke(t,s)}rim(e,t,s){let{context:r,layout:i}=this,[n,l]=i.extent,c=ht(i)!==
void 0;r.save(),c&&!t&&r.translate(s%2/2/this.frame.scale,s%2/2/this.frame.scale),r.beginPath();for(let d=0;d<i.count;d++){let[p,m]=[d%n,Math.floor(d/n)],f=p===
0||m===0||p===n-1||m===l-1;t&&f&&!le(i,d)&&r.rect(p,m,1,1);for(let y=i.firstEdge[d];!t&&y<i.firstEdge[d+1];y++){if(i.beyond[y]>=0||e(d)>>i.sides[y]&1)continue;let[
g,b]=ze(i,d,y);r.moveTo(...g),this.extend(g,b,i.edges[4*y+2])}}r.fillStyle=r.strokeStyle=E(u.solid),r.lineCap=c?"square":"round",r.lineWidth=Math.max(s,1)/this.
frame.scale,t?r.fill():r.stroke(),r.restore()}fillOutlined(e,t){let{context:s}=this;s.strokeStyle=Bo,s.lineWidth=.45*t,s.stroke(),s.fillStyle=E(e),s.fill()}disc([
e,t],s,r){let i=Math.max(r,12*r*this.pixel);this.context.beginPath(),this.context.arc(e,t,i,0,2*Math.PI),this.fillOutlined(s,i)}head(e,t,s){e>=0&&this.disc(O(this.
layout,e),t,.3+.04*Math.sin(7*s))}star([e,t]){let s=Math.max(.36,5*this.pixel);this.context.beginPath();for(let r=0;r<10;r++){let[i,n]=[r%2?.46*s:s,Math.PI*r/5];
this.context.lineTo(e+i*Math.sin(n),t-i*Math.cos(n))}this.context.closePath(),this.fillOutlined(u.head,.75*s)}ends({start:e,goals:t}){this.disc(O(this.layout,e),
u.white,.29),this.disc(O(this.layout,e),u.start,.17);for(let s of t)this.star(O(this.layout,s))}dots(e,t,s){let{context:r}=this;r.beginPath();for(let i of e){let[
n,l]=O(this.layout,i);r.moveTo(n+s,l),r.arc(n,l,s,0,2*Math.PI)}r.fillStyle=E(t),r.fill()}wall(e,t,s){let[r,i]=ze(this.layout,e,Nt(this.layout,e,t)),[n,l]=[(r[0]+
i[0])/2,(r[1]+i[1])/2],{context:c}=this,d=Math.max(.12,2.5*this.pixel);if(c.beginPath(),s)for(let p of[d,-d])c.moveTo(n-d,l-p),c.lineTo(n+d,l+p);else c.arc(n,l,
d,0,2*Math.PI);this.stroke(s?u.alarm:u.head,.07)}label([e,t],s,r,i){let{context:n,frame:l}=this;n.save(),n.setTransform(1,0,0,1,l.left,l.top),n.font=`600 ${i*l.
scale}px system-ui, sans-serif`,n.textAlign="center",n.textBaseline="middle",n.fillStyle=E(r),n.fillText(s,e*l.scale,t*l.scale),n.restore()}};var _e=class{element=document.createElement("div");layers=[];width=0;height=0;observer;constructor(e,t){this.element.className="board",this.element.role="img",this.
element.style.position="relative";for(let s=0;s<e;s++){let r=this.element.appendChild(document.createElement("canvas"));Object.assign(r.style,{position:"absolut\
e",inset:"0",width:"100%",height:"100%"});let i=r.getContext("2d");i&&this.layers.push(i)}this.observer=new ResizeObserver(([s])=>{let r=s.devicePixelContentBoxSize?.[0],
i=(n,l=0)=>Math.abs(l-n*devicePixelRatio)<=1.5?l:Math.round(n*devicePixelRatio);this.width=i(s.contentRect.width,r?.inlineSize),this.height=i(s.contentRect.height,
r?.blockSize);for(let{canvas:n}of this.layers)Object.assign(n,{width:this.width,height:this.height});t()});try{this.observer.observe(this.element,{box:"device-p\
ixel-content-box"})}catch{this.observer.observe(this.element)}}get visible(){return this.width>4&&this.height>4}};var Oo=24;function Gr(o,e,t,s,r){let i=r;for(;i<o.length&&o[i]===e[i]&&t[i]===s[i];)i++;return i}var I=class{surface=new _e(3,()=>this.reset());element=this.surface.
element;scene;painter;pens=[];colours=new Uint32Array;open=new Uint16Array;traced={cells:Number.POSITIVE_INFINITY};show(e){if(e.layout!==this.scene?.layout&&(this.
painter=void 0,this.element.style.setProperty("--proportions",String(e.layout.extent[0]/e.layout.extent[1]))),this.scene=e,!this.surface.visible)return;let t=this.
painter??this.prepare(e),[s,r]=this.pens;this.paintCells(t,e),this.traceRoute(s,e,t.wall),r.clear(),e.decorate?.(r)}reset(){this.painter=void 0,this.scene&&this.
show(this.scene)}prepare({layout:e,tiles:t}){this.painter=new Ft(e,this.surface.width,this.surface.height,!t);let{image:s,frame:r}=this.painter;return this.surface.
layers[0].putImageData(s,0,0),this.pens=this.surface.layers.slice(1).map(i=>new Ve(i,e,r)),this.colours=new Uint32Array(e.count),this.open=new Uint16Array(e.count),
this.traced={cells:Number.POSITIVE_INFINITY},this.painter}paintCells(e,{layout:t,colours:s,open:r}){let[i,{painted:n,image:l}]=[this.surface.layers[0],e],c={left:l.
width,up:l.height,right:0,down:0},d=[],p=m=>Gr(s,this.colours,r,this.open,m);for(let m=p(0);m<t.count;m=p(m+1))this.colours[m]=s[m],this.open[m]=r[m],le(t,m)&&(e.
paint(m,s[m],r[m]),d.length<=Oo&&d.push({...n}),c.left=Math.min(c.left,n.left),c.up=Math.min(c.up,n.up),c.right=Math.max(c.right,n.right),c.down=Math.max(c.down,
n.down));for(let{left:m,up:f,right:y,down:g}of d.length>Oo?[c]:d)i.putImageData(l,0,0,m,f,y-m,g-f)}traceRoute(e,{route:t,routeShown:s=0,dots:r,open:i,tiles:n},l){
(t!==this.traced.route||r!==this.traced.dots||s<this.traced.cells)&&(e.clear(),e.rim(c=>i[c],n,l),r&&e.dots(r,u.background,.17),this.traced={route:t,dots:r,cells:0}),
t&&s>this.traced.cells&&(e.line(t,u.white,.22,Math.max(0,this.traced.cells-1),s),this.traced.cells=s)}};function Kr({carving:o,pace:e,time:t,maze:s},r){let{look:i}=o;if(o.finished)return t<qe&&r.distances?a("Colour spreads from the start","출발점에서 색이 번집니다"):
t<ee&&r.solution?a("Drawing the solution","정답 길을 그립니다"):a("Finished","완성");if(o.braiding)return a("Opening dead ends","막다른 길을 뚫는 중");
let n=e.hurried(o.position);if(n==="first")return a("First walk, sped up","첫 걷기 · 빨리 감는 중");if(n==="last")return a("Last cells, sped up","남은 칸 \
찾기 · 빨리 감는 중");let l=(c,d,p)=>a(d,p).replace("#",S(c));return i instanceof xe?s.params.algo==="dfs"?l(i.active.size,"Stack: #","스택 #칸"):l(i.
active.size,"Active: #","후보 #칸"):i instanceof me?l(i.walk.length-i.done,"Walk: #","걷는 길 #칸"):i instanceof Oe?l(i.frontier.size,"Frontier: #","가장자리\
 #칸"):i instanceof Z?l(s.stats.cells-o.carved,"Sets: #","집합 #개"):l(o.carved,"Passages: #","통로 #개")}var ut=class{constructor(e,t,s){this.recipe=e;this.
board=s;this.algorithm=ye(e.app,a("Algorithm","알고리즘"),r=>e.change({algo:e.algorithms().with(this.board,r).join()})),this.algorithm.value=e.algorithms()[s],
this.element=h("section",t,h("header","",h("div","title",this.algorithm,this.nature),this.play),this.pick,this.view.element,h("p","numbers",h("span","",`${T(D.deadEnds)}\
 `,this.deadEnds),h("i",""," · "),h("span","",`${T(D.length)} `,this.length)),h("p","status",this.caption,this.steps),this.badge)}recipe;board;element;pick=h("\
button",{type:"button",className:"pick"});view=new I;algorithm;nature=h("p","nature");deadEnds=h("b");length=h("b");badge=h("p","badge","▼ ",h("span","",T(D.fewestDeadEnds)));caption=h(
"span","caption");steps=h("span","steps");play=h("a","button",a("Play this","이 미로 풀기"));load({maze:e},t,s){let{name:r,nature:i}=N(e.params.algo);this.
board=t,this.element.dataset.code=e.code,this.element.classList.toggle("fewest",s),this.view.element.ariaLabel=`${r}: ${i}`,this.pick.textContent=r,this.nature.
textContent=i,be(this.recipe,this.algorithm,e.params),ue(this.play,()=>this.recipe.changes({mode:"play",board:String(t+1)}))}choosable(e){return this.pick.onclick=
this.view.element.onclick=()=>{this.recipe.choose(this.board),e()},this}draw(e,t,s){let{position:r,length:i,finished:n}=e.carving;this.view.show(t),this.element.
classList.toggle("finished",n),H(this.deadEnds,n?String(e.maze.stats.deadEnds):"?"),H(this.length,n?String(e.maze.stats.solutionLength):"?"),H(this.caption,Kr(e,
s));let l=n?S(i):`${S(r)} / ${S(i)}`;H(this.steps,a(`${l} steps`,`${l}단계`))}};function Wr({layout:o,open:e},t){let s=new I;return s.element.ariaLabel=a(`Maze ${t+1}`,`${t+1}번 미로`),s.show({layout:o,tiles:!1,colours:new Uint32Array(o.
count).fill(u.floor),open:Uint16Array.from(e.subarray(t*o.count,(t+1)*o.count))}),s.element}var qr=4;function jo(o,e){let[{runs:t,counts:s}]=e,r=t/s.length,i=qr*
Math.sqrt(r*(1-1/s.length)),n=f=>Math.abs(f-r)>i,l=f=>`${(100*f/t).toFixed(f<2*r?2:1)}%`,c=s.map((f,y)=>{let g=e.map(({counts:b},x)=>{let[M,k]=[b[y],Math.max(...b,
1.15*r)],L=h("span","track",h("span","bar"));L.style.setProperty("--share",`${100*M/k}%`),L.style.setProperty("--least",`${100*(r-i)/k}%`),L.style.setProperty("\
--band",`${200*i/k}%`);let W=n(M)?M>r?"▲":"▼":"",re=h("b","",M===0?a("never","0번"):W+l(M));return h("p",`series-${x}`,h("span","unseen",o[x]),L,re)});return h(
"li","",Wr(e[0],y),...g)}),d=e.map(({counts:f},y)=>{let g=f.filter(W=>W>0),[b,x]=[Math.min(...g),Math.max(...g)].map(l),M=a(` made ${g.length} of the ${s.length}\
, each ${b} to ${x} of the time.`,`: ${s.length}가지 중 ${g.length}가지를 만들었고, 각각 ${b}~${x}였습니다.`),k=f.filter(n).length,L=k?a(` Not f\
air: ${k} outside the band.`,` 공평하지 않습니다. ${k}가지가 띠를 벗어났습니다.`):a(" Fair: all inside the band."," 공평합니다. 모두 띠 안에 있습니다.");
return h("li",`series-${y}`,h("b","",o[y]),M,h("strong","",L))}),p=o.map((f,y)=>h("b",`series-${y}`,f)),m=a(`A 2×3 board has exactly ${s.length} mazes. Each al\
gorithm ran ${S(t)} times. A fair one makes each maze ${l(r)} of the time, and chance alone keeps it between ${l(r-i)} and ${l(r+i)}: the white band.`,`2×3 판에서 \
나올 수 있는 미로는 정확히 ${s.length}가지입니다. 알고리즘마다 ${S(t)}번씩 돌렸습니다. 공평하다면 모두 ${l(r)}씩 나오고, 우연한 차이는\
 흰 띠(${l(r-i)}~${l(r+i)}) 안에 머뭅니다.`);return h("div","fairness",h("p","hint",m),h("ul","summary",...d),h("ol","trees",h("li",{ariaHidden:"true"},
h("span"),...p),...c))}var Vr=48;function Rs(o,e){let t=e.flatMap(({values:p})=>p),[s,r]=[Math.min(...t),Math.max(...t)],i=t.every(p=>(p-s)%2===0)?2:1,n=(Math.floor((r-s)/(i*Vr))+1)*i,
l=Math.floor((r-s)/n)+1,c=e.map(({name:p,values:m},f)=>{let y=new Array(l).fill(0);for(let k of m)y[Math.floor((k-s)/n)]++;let[g,b]=[Math.max(...y),m.reduce((k,L)=>k+
L,0)/m.length],x=a(`from ${Math.min(...m)} to ${Math.max(...m)}`,`${Math.min(...m)}부터 ${Math.max(...m)}까지`),M=(b-s+i/2)/n;return h("div",`spread series-${f}`,
h("p","",p,h("span","",a("mean ","평균 "),h("b","",S(b)))),V("svg",{viewBox:`0 0 ${l} 1`,preserveAspectRatio:"none",role:"img","aria-label":`${p}: ${x}`},...y.
map((k,L)=>V("rect",{x:L+.06,y:1-k/g,width:.88,height:k/g})),V("line",{x1:M,x2:M,y1:0,y2:1})))}),d=[s,Math.round((s+r)/2),r].map(p=>h("span","",S(p)));return h(
"figure","histograms",h("figcaption","",o),...c,h("p","axis",...d))}var Ro=1e3,_r=3e4,Dt=class{constructor(e){this.app=e;let t=s=>()=>{$({evidence:s}),this.wanted=!0,this.run()};this.halt.hidden=!0,this.element=h("section","pane\
l survey",h("div","row",h("h2","",a("One maze proves little","미로 하나로는 알 수 없습니다")),C(a("Run 1,000","1,000번 돌리기"),t("runs"),"prima\
ry"),C(a("Is it fair?","공평할까?"),t("fairness"))),h("div","row progress",this.status,this.halt),this.result)}app;element;status=h("p",{className:"hint",role:"\
status"});result=h("div","results");halt=C(a("Stop","중지"),()=>{$({evidence:null}),this.stop()});work=new AbortController;recipes=[];cells=1;wanted=!1;offer(e,t){
JSON.stringify(e)!==JSON.stringify(this.recipes)&&([this.recipes,this.cells]=[e,t],this.run())}stop(){this.work.abort(),this.halt.hidden=!0}present(...e){P(this.
result,...e),this.wanted&&this.element.scrollIntoView({block:"nearest"}),this.wanted=!1}async run(){if(this.recipes.length===0)return;this.stop(),this.work=new AbortController;
let{signal:e}=this.work,t=this.recipes.map(({algo:s})=>N(s).name);P(this.result),P(this.status);try{if(v("evidence")==="runs"&&await this.sample(t,e),v("evidenc\
e")==="fairness"){this.status.textContent=a("Counting…","세는 중…");let s=this.recipes.map(({algo:r,seed:i="0",bias:n=""})=>this.app.engine.fairness({algo:r,
seed:i,bias:n},e));this.present(jo(t,await Promise.all(s))),P(this.status)}}catch(s){Q(s)}e.aborted||(this.halt.hidden=!0)}async sample(e,t){let s=this.recipes.
map(()=>({deadEnds:[],solutionLengths:[]})),r=i=>s.map((n,l)=>({name:e[l],values:n[i]}));this.halt.hidden=!1;for(let i=0;i<Ro;){let n=Math.min(Ro-i,Math.ceil(_r/
this.cells));for(let[l,c]of this.recipes.entries()){let d={...c,skip:String(i),runs:String(n)},{value:p}=await this.app.engine.ask("sample",{params:d},t);s[l].deadEnds.
push(...p.deadEnds),s[l].solutionLengths.push(...p.solutionLengths)}i+=n,this.status.textContent=a(`${S(i)} mazes from each algorithm, with the seeds from this \
one up.`,`지금 시드부터 차례로, 알고리즘마다 미로 ${S(i)}개를 만들었습니다.`),this.present(Rs(T(D.deadEnds),r("deadEnds")),Rs(a("Soluti\
on length","정답 길이"),r("solutionLengths")))}}};var Ut={key:"",shows:[]},No=[["distances","distances",!0,D.distances],["solution","solution",!0,D.solution],["deadEnds","deadends",!1,D.deadEnds]];function Yr({
islands:o,params:e}){return o===1?"":e.islands?a(`The mask is in ${o} pieces; only the largest is kept.`,`마스크가 ${o}조각이라 가장 큰 조각만 남겼습니다.`):
a(`The mask is in ${o} pieces, joined by bridges.`,`마스크가 ${o}조각이라 다리를 놓아 이었습니다.`)}var Ns=class{constructor(e){this.app=e;this.
recipe=new _(e),this.cards=[0,1,2].map(s=>new ut(this.recipe,"card",s).choosable(()=>this.showChosen())),this.large=new ut(this.recipe,"card large",this.recipe.
board()),this.controls=new Ge(this.recipe),this.survey=new Dt(e);let t=h("div","switches",...this.switches.map(({element:s})=>s));this.element=h("div","compare",
this.large.element,h("div","cards",...this.cards.map(({element:s})=>s)),this.remark,this.transport.element,h("div","panel",h("div","settings",...this.controls.basics,
t),this.controls.more),this.survey.element)}app;element;shows=[];layers={distances:!0,solution:!0,deadEnds:!1};cards;large;transport=new we(this);recipe;controls;survey;remark=h(
"p",{className:"remark",role:"status"});chosen=0;switches=No.map(([e,t,s,r])=>R(t,T(r),i=>{this.layers[e]=i,$({[t]:i===s?null:String(Number(i))}),this.draw()}));async update(e){
this.transport.hold(),await this.recipe.load(e);let t=this.boards().map(({params:n})=>n),s=JSON.stringify(t);if(s!==Ut.key){let n=await Promise.all(t.map(c=>this.
app.engine.carving(c,e))),l=Math.max(...n.map(js));if(Ut={key:s,shows:n.map(c=>new ke(c,l))},ie())for(let c of Ut.shows)c.time=ee}this.shows=Ut.shows;let r=v("a\
t")?.split(",").map(Number);this.shows.forEach((n,l)=>{r&&(n.time=Math.max(0,Math.min(ee,(r[l]??r[0])||0))),this.cards[l].load(n,l,this.hasFewest(n))}),No.forEach(
([n,l,c],d)=>{this.layers[n]=this.switches[d].input.checked=v(l)===void 0?c:v(l)!=="0"});let{maze:i}=this.shows[0];this.remark.textContent=Yr(i),this.controls.refresh(
i),this.survey.offer(t,i.stats.cells),this.showChosen(),this.transport.cue(!r)}without(e){return this.recipe.without(e)}boards(){return this.recipe.algorithms().
map(e=>({params:this.recipe.params(e)}))}shown(){return this.boards()[this.recipe.board()]}hasFewest({maze:e}){let t=this.shows.map(s=>s.maze.stats.deadEnds);return e.
stats.deadEnds===Math.min(...t)&&e.stats.deadEnds<Math.max(...t)}showChosen(){this.chosen=this.recipe.board(),this.cards.forEach(({pick:t,element:s},r)=>{t.ariaPressed=
String(r===this.chosen),s.classList.toggle("chosen",r===this.chosen)});let e=this.shows[this.chosen];e&&this.large.load(e,this.chosen,this.hasFewest(e)),this.draw()}progress(){
return this.shows.length?Math.min(...this.shows.map(({time:e})=>e))/ee:0}seek(e){for(let t of this.shows)t.time=e*ee}advance(e){let t=this.shows.every(({time:s})=>s>=
K);for(let s of this.shows)s.time=Math.min(s.time+e,t?ee:K),t&&!this.layers.distances&&(s.time=Math.max(s.time,qe))}step(e){let t=this.shows.filter(({time:s})=>s<
K);for(let s of e>0&&t.length?t:this.shows)s.step(e)}draw(){this.shows.forEach((e,t)=>{let s=e.scene(this.layers);this.cards[t].draw(e,s,this.layers),t===this.chosen&&
this.large.draw(e,s,this.layers)})}rest(e){let t=this.shows.map(({time:s})=>Math.ceil(s*1e8)/1e8);$({at:e?new Set(t).size===1?String(t[0]):t.join():null})}dispose(){
this.transport.dispose(),this.controls.dispose(),this.survey.stop()}},Io=o=>new Ns(o);var Fo=o=>Math.ceil(o/4)*4,Gt=class{constructor(e){this.buffer=e;let t=new DataView(e).getUint32(0,!0),s=JSON.parse(new TextDecoder().decode(new Uint8Array(e,4,
t))),r=4+Fo(t);s.names.forEach((i,n)=>{this.places.set(i,[r,s.lengths[n]]),r+=Fo(s.lengths[n])}),this.value=s.value}buffer;value;places=new Map;block(e,t){let[s,
r]=this.places.get(e)??[0,0];return new t(this.buffer,s,r/t.BYTES_PER_ELEMENT)}doubles(e){return new Float64Array(this.bytes(e).slice().buffer)}bytes(e){return this.
block(e,Uint8Array)}files(){return[...this.places.keys()].map(e=>[e,this.bytes(e)])}steps(e=""){return{kinds:this.bytes(`${e}kinds`),cells:this.block(`${e}cells`,
Uint16Array)}}layout(e){let t=this.block("centres",Float32Array);return{count:t.length/2,extent:e,centres:t,firstEdge:this.block("firstEdge",Uint32Array),edges:this.
block("edges",Float32Array),beyond:this.block("beyond",Int32Array),sides:this.bytes("sides")}}};var Kt=class{constructor(e){this.backend=e}backend;known;async ask(e,t,s){let r=new Gt(await this.backend(e,t,s));return s?.throwIfAborted(),r}async catalog(){return this.
known??=(await this.ask("catalog",{params:{}})).value,this.known}async maze(e,t){let s=await this.ask("maze",e,t);return{...s.value,layout:s.layout(s.value.extent),
open:s.bytes("open"),distances:s.block("distances",Int32Array),toGoal:s.block("toGoal",Int32Array),steps:s.steps()}}carving(e,t){return this.maze({params:{...e,
steps:"1"}},t)}async race(e,t){let s=await this.ask("race",e,t);return s.value.map(r=>({...r,steps:s.steps(`${r.method}.`)}))}async fairness(e,t){let s=await this.
ask("fairness",{params:e},t);return{...s.value,layout:s.layout(s.value.extent),open:s.bytes("open")}}};var F=o=>String(o+1);function oe(o){return(o>=26?oe(Math.floor(o/26)-1):"")+String.fromCharCode(65+o%26)}function Wt({layout:o}){return Array.from({length:o.count},
(e,t)=>t).filter(e=>le(o,e))}function Is({before:o,cell:e,other:t}){let{root:s}=o.look;return[oe(s[e]),oe(s[t])]}function qt(o){let[{a:e,b:t},[s]]=[o,Is(o)];return a(
`${e} and ${t} are already in set ${s}: this wall would close a loop, so it stays.`,`${e}번과 ${t}번은 이미 같은 집합 ${s}에 있습니다. 이 벽을 허물면 고리가 생기므로 그대\
로 둡니다.`)}function Vt({a:o,b:e,cell:t,other:s,before:r}){let i=oe(r.look.survivor(t,s));return a(`${o} and ${e} were in different sets, with no way betwe\
en them, so the wall opens. Both are now in set ${i}.`,`${o}번과 ${e}번은 서로 다른 집합이라 이어진 길이 없었습니다. 벽을 허물어 이제 둘 다 집합 ${i}\
에 있습니다.`)}var Ho=()=>({idea:a("Dig on into new cells for as long as you can, and back up only when stuck. A stack remembers the way back.","갈 수 있는 데까지 새 칸으로 파고들고, 막혔을 때만 \
되돌아갑니다. 돌아갈 길은 스택이 기억합니다."),memory:a("Stack, top last","스택 (맨 끝이 맨 위)"),code:a("push the first cell|while th\
e stack is not empty:|  if the top has an unvisited neighbour:|    carve to one, and push it|  otherwise pop the top","첫 칸을 스택에 넣는다|스택이 빌 때까지:|  맨 위 칸 옆에 안 가 본 \
칸이 있으면:|    그중 하나로 뚫고 스택에 넣는다|  없으면 맨 위 칸을 꺼낸다").split("|"),explain({kind:o,a:e,b:t}){return o==="visit"?
[0,a(`Begin at ${e}: it goes on the stack.`,`${e}번에서 시작합니다. 이 칸을 스택에 넣습니다.`)]:o==="carve"?[3,a(`${t} is beside ${e} and not \
yet visited, so carve to it and push it.`,`${e}번 옆의 ${t}번은 아직 가 보지 않은 칸입니다. 벽을 뚫고 스택에 넣습니다.`)]:o==="backtr\
ack"?[4,a(`Every neighbour of ${e} is visited, so pop it and back up to ${t}.`,`${e}번 옆은 모두 가 본 칸입니다. 스택에서 꺼내고 ${t}번으로 되돌아갑니\
다.`)]:[4,a(`Pop ${e}. The stack is empty, so no cell can be left unvisited.`,`${e}번을 꺼내니 스택이 비었습니다. 이제 안 가 본 칸은 없습니다.`)]}}),
Do=()=>({idea:a("Every cell begins as a set of its own. Take the walls in random order, and open those between two different sets.","처음에는 칸 하나하나가 서로 다른 집합입니다. 벽\
을 무작위 순서로 살피면서, 서로 다른 집합 사이의 벽만 허뭅니다."),memory:a("Union-find forest","유니온-파인드 숲"),code:a("put \
each cell in a set of its own|for each wall, in random order:|  if its two cells are in different sets:|    open it, and join the sets|  otherwise keep it","칸마다\
 집합을 하나씩 만든다|벽을 무작위 순서로 하나씩:|  양쪽 칸의 집합이 다르면:|    벽을 허물고 집합을 합친다|  같으면 벽을 그대로 둔다").
split("|"),explain:o=>o.kind==="keep"?[4,qt(o)]:[3,Vt(o)]}),Uo=()=>({idea:a("Walk at random until you meet the maze, erasing every loop, and carve what is left.\
 No maze is favoured.","미로에 닿을 때까지 무작위로 걸으며 고리가 생길 때마다 지우고, 남은 길을 뚫습니다. 어떤 미로도 더 자주 나오지 않습니다."),
memory:a("The walk","걷는 길"),code:a("put one cell in the maze|for each cell outside it, start a walk:|  step to a random neighbour|  if the walk meets itse\
lf, erase the loop|  once it meets the maze, carve the walk","한 칸을 미로에 넣는다|미로 밖의 칸마다 걷기를 시작한다:|  아무 옆 칸으로 한 걸음 간다|  지나온 길과 만나면 고리를 지운다|  미로에 닿으면 걸은 길을 뚫는다").
split("|"),explain({kind:o,a:e,b:t,cell:s,other:r,before:i}){let{walk:n}=i.look,l=a(`Step from ${e} to ${t}`,`${e}번에서 ${t}번으로 갑니다.`);if(o==="v\
isit")return[0,a(`${e} alone is the maze so far: walks need something to reach.`,`먼저 ${e}번 한 칸을 미로로 삼습니다. 걷기가 닿을 곳이 있어야 하니까요.`)];
if(o==="launch")return[1,a(`${e} is not in the maze yet, so a new walk starts there.`,`${e}번은 아직 미로 밖에 있습니다. 여기서 새로 걷기 시작합니다.`)];
if(o==="erase"){let c=n.slice(n.indexOf(s)).map(F).join("→");return[3,a(`Erase the loop ${c}: a maze may have none. The walk goes on from ${e}.`,`미로에는 고리가 없어야\
 하므로 ${c} 고리를 지웁니다. ${e}번에서 계속 걷습니다.`)]}return o==="carve"?[4,a(`The walk has no loops and ends in the maze, so carve it: ${e}\
 to ${t}.`,`고리 없이 미로에 닿은 길이므로, 그 길을 따라 ${e}번에서 ${t}번으로 뚫습니다.`)]:n.includes(r)?[2,l+a(", which is on the \
walk already: that makes a loop."," 이미 지나온 칸이라 고리가 생겼습니다.")]:i.passages[r]||r===i.maze.steps.cells[0]?[2,l+a(", which is in the \
maze: the walk is over."," 미로에 닿았으니 걷기는 여기서 끝납니다.")]:[2,l+a(", chosen at random. Nothing is carved yet."," 방향은 무작위이고, 아직 아무것도 \
뚫지 않습니다.")]}}),Go=()=>({idea:a("Each cell tosses a coin and opens right or down. Every way leads to the last cell, so no loop can form, and nothing \
need be remembered.","칸마다 동전을 던져 오른쪽이나 아래를 뚫습니다. 모든 길이 마지막 칸으로 모이므로 고리가 생길 수 없고, 기억할 것도 없습니다."),
memory:a("No memory: only the choices so far","지금까지의 선택 (기억할 필요 없음)"),code:a("for each cell but the last:|  in the last column, open\
 down|  in the last row, open right|  elsewhere toss a coin: right or down","마지막 칸을 뺀 모든 칸에서:|  맨 오른쪽 열이면 아래를 뚫는다|  맨 아랫줄이면 오른쪽을 뚫는다|  아니면 동전을 던져 오른쪽이나 아래").
split("|"),explain({a:o,b:e,cell:t,other:s,before:{maze:r}}){return t%r.width===r.width-1?[1,a(`${o} has nothing to its right, so it opens down to ${e} with no \
toss.`,`${o}번은 오른쪽에 칸이 없습니다. 동전 없이 아래 ${e}번으로 뚫습니다.`)]:t>=r.width*(r.height-1)?[2,a(`${o} has nothing below it\
, so it opens right to ${e} with no toss.`,`${o}번은 아래에 칸이 없습니다. 동전 없이 오른쪽 ${e}번으로 뚫습니다.`)]:s===t+1?[3,a(`The c\
oin for ${o} shows heads, so it opens right to ${e}.`,`${o}번의 동전은 앞면입니다. 오른쪽 ${e}번으로 뚫습니다.`)]:[3,a(`The coin for ${o} sh\
ows tails, so it opens down to ${e}.`,`${o}번의 동전은 뒷면입니다. 아래 ${e}번으로 뚫습니다.`)]}});var Ko=()=>({idea:a("Grow outwards from one cell, each time taking a random cell from the frontier.","한 칸에서 시작해, 가장자리 칸을 무작위로 하나씩 붙이며 넓혀 갑니다."),
memory:a("Frontier","가장자리 칸"),code:a("put one cell in the maze|repeat:|  add its new neighbours to the frontier|  take a random frontier cell, and joi\
n it","한 칸을 미로에 넣는다|반복한다:|  새 이웃 칸을 가장자리에 넣는다|  가장자리에서 하나를 뽑아 미로에 잇는다").split(
"|"),explain({kind:o,a:e,b:t}){return o==="visit"?[0,a(`Begin with ${e}, chosen at random.`,`무작위로 고른 ${e}번에서 시작합니다.`)]:o==="frontier"?
[2,a(`${e} is beside ${t} and outside the maze, so it joins the frontier.`,`${e}번은 ${t}번 옆에 있고 아직 미로 밖이므로 가장자리에 넣습니다.`)]:
[3,a(`${t} is drawn from the frontier, and joined to its neighbour ${e} in the maze.`,`가장자리에서 ${t}번을 뽑았습니다. 미로 안의 이웃인 ${e}\
번과 잇습니다.`)]}}),Wo=()=>({idea:a("Finish one row at a time, remembering only which of its cells are connected.","한 줄씩 완성해 갑니다. 그 줄에서 어느 칸끼리 이어져 있는지만 기\
억합니다."),memory:a("The sets of this row","이 줄의 집합"),code:a("for each row:|  join some neighbours from different sets|  open down at least once \
from each set|in the last row, join all the sets","줄마다:|  집합이 다른 옆 칸끼리 무작위로 잇는다|  집합마다 한 곳 이상 아래로 뚫는다|마지막 줄에서는 모든 집합을 잇는다").
split("|"),explain(o){let[{kind:e,a:t,b:s,cell:r,other:i,before:n},[l,c]]=[o,Is(o)],{width:d,height:p}=n.maze;if(i===r+d)return e==="carve"?[2,a(`${t} opens dow\
n to ${s}, so that set ${l} lives on in the next row.`,`집합 ${l}의 길이 다음 줄로 이어지도록 ${t}번에서 아래 ${s}번으로 뚫습니다.`)]:
[2,a(`Set ${l} can go down elsewhere, so the wall under ${t} stays.`,`집합 ${l}에는 내려갈 다른 칸이 있으므로 ${t}번 아래 벽은 그대로 둡니다.`)];
let m=r>=d*(p-1)?3:1;return e==="carve"?[m,Vt(o)]:[m,l===c?qt(o):a(`${t} and ${s} could be joined, but chance keeps this wall.`,`${t}번과 ${s}번은 이어도 되지만, 이번에는\
 운에 따라 벽을 그대로 둡니다.`)]}}),qo=()=>({idea:a("Dig runs to the right. When a coin ends a run, one of its cells opens upwards.","오른쪽으로 구간을 파 나\
가다가, 동전이 뒷면이면 구간을 끝내고 그중 한 칸에서 위로 뚫습니다."),memory:a("The run","지금 구간"),code:a("begin a run|  on h\
eads, or in the top row, carve right|  otherwise open one of its cells upwards","구간을 시작한다|  앞면이거나 맨 윗줄이면 오른쪽으로 뚫는다|  아니면 구간의 한 칸에서 위로 뚫는다").
split("|"),explain({kind:o,a:e,b:t,cell:s,other:r,before:i}){return o==="visit"?[0,a(`A new run begins at ${e}.`,`${e}번에서 새 구간을 시작합니다.`)]:
r<s?[2,a(`The run ends. It needs one way up, and ${e} is drawn to open to ${t}.`,`구간이 끝났습니다. 위로 가는 길이 하나 필요하므로, 뽑힌 ${e}\
번에서 ${t}번으로 뚫습니다.`)]:s<i.maze.width?[1,a(`The top row has no way up, so the run goes on to ${t}.`,`맨 윗줄은 위로 갈 수 없으므로 ${t}\
번으로 구간을 잇습니다.`)]:[1,a(`The coin shows heads, so the run goes on from ${e} to ${t}.`,`동전이 앞면이므로 ${e}번에서 ${t}번으로 구간을 잇습니\
다.`)]}}),Vo=()=>({idea:a("Dig like depth-first, but with no stack: when stuck, hunt along the rows for a place to go on.","깊이 우선처럼 파되 스택은 쓰지 않습니다. 막히면 줄을 훑어 다\
시 팔 곳을 찾습니다."),memory:a("Dug since the last hunt","새로 시작한 뒤에 판 칸"),code:a("begin at a random cell|while there is an unvisited \
neighbour, carve to one|when stuck, hunt for a cell that has one","아무 칸에서 시작한다|안 가 본 옆 칸이 있는 동안 그리로 뚫는다|막히면 그런 칸이 남은 곳을 찾는다").
split("|"),explain({kind:o,a:e,b:t}){return o==="visit"?[0,a(`Begin at ${e}, chosen at random.`,`무작위로 고른 ${e}번에서 시작합니다.`)]:o==="hunt"?
[2,a(`The head is stuck. The hunt finds ${e}, which still has an unvisited neighbour.`,`더 갈 곳이 없습니다. 줄을 훑어, 안 가 본 옆 칸이 남은 ${e}\
번을 찾았습니다.`)]:[1,a(`${t} is beside ${e} and not yet visited, so carve to it.`,`${e}번 옆의 ${t}번은 아직 가 보지 않은 칸이므로 벽을 뚫습니다.`)]}}),
_o=()=>({idea:a("Wander at random, and carve whenever you enter a cell for the first time. It is fair, and slow to find the last cells.","무작위로 돌아다니다가 처음 들어가는 칸에\
서만 벽을 뚫습니다. 공평하지만 마지막 칸들을 찾는 데 오래 걸립니다."),memory:a("Cells not yet found","아직 못 찾은 칸"),code:a(
"begin at one cell|until all are visited, step to a random neighbour:|  if it is new, carve the way in|  otherwise only walk","한 칸에서 시작한다|모두 가 볼 때까지 아무 옆 칸으로 간다\
:|  처음 가는 칸이면 벽을 뚫는다|  가 본 칸이면 그냥 지나간다").split("|"),explain({kind:o,a:e,b:t}){return o==="visit"?[0,a(`Begin at ${e}\
.`,`${e}번에서 시작합니다.`)]:o==="carve"?[2,a(`${t} is entered for the first time, so the wall from ${e} opens.`,`${t}번에는 처음 들어가므로 ${e}\
번과의 벽을 뚫습니다.`)]:[3,a(`${t} is in the maze already, so the step from ${e} carves nothing.`,`${t}번은 이미 미로 안입니다. ${e}번에서 건너가기\
만 하고 뚫지는 않습니다.`)]}}),Yo=()=>({idea:a("Begin with one room. Cut it with a wall that has one door, and do the same to each half.","큰 방 하나에서 시작\
합니다. 문이 하나 있는 벽으로 방을 나누고, 나뉜 방도 똑같이 나눕니다."),memory:a("Rooms still to finish","아직 남은 방"),code:a(
"begin with one room|cut a room in two with a wall|  leave one door in that wall|a room one cell wide is a corridor","방 하나에서 시작한다|벽을 세워 방을 둘로 나눈다|  그 벽에 문을 하나 낸\
다|폭이 한 칸인 방은 복도가 된다").split("|"),explain({kind:o,a:e,b:t,cell:s,other:r,before:i}){let{room:n}=i.look;return i.position===0?[0,a("The \
whole board is one room.","판 전체가 방 하나입니다.")]:o==="divide"?[1,a(`The room is too wide for a corridor, so a wall cuts off the part from ${e} t\
o ${t}.`,`복도가 되기에는 넓은 방입니다. 벽을 세워 ${e}번부터 ${t}번까지를 떼어 냅니다.`)]:n[s]!==n[r]?[2,a(`One door, between ${e}\
 and ${t}, joins the halves. A second would make a loop.`,`${e}번과 ${t}번 사이에 문을 하나 냅니다. 둘을 내면 고리가 생깁니다.`)]:[3,a(`\
This room is too narrow to cut, so ${e} to ${t} stays open as a corridor.`,`더 나눌 수 없는 좁은 방이므로 ${e}번과 ${t}번 사이는 복도로 남습니다.`)]}}),
Jo=()=>({idea:a("Keep a list of cells to dig from. Taking the newest makes corridors, and taking any makes branches.","더 팔 수 있는 칸을 목록에 둡니다. 가장 최근 칸을 고르면 복도가, 아무\
 칸이나 고르면 갈래가 생깁니다."),memory:a("Active cells, newest last","후보 칸 (맨 끝이 가장 최근 칸)"),code:a("put one cell on the lis\
t|take the newest cell, or a random one:|  if it has an unvisited neighbour, carve and list it|  otherwise strike it off","한 칸을 목록에 넣는다|가장 최근 칸이나 아무 칸을 고른다:|  안\
 가 본 옆 칸이 있으면 뚫고 목록에 넣는다|  없으면 목록에서 뺀다").split("|"),explain({kind:o,a:e,b:t,cell:s,before:r}){let n=[...r.look.
active].pop()===s?a(`Take the newest, ${e}.`,`가장 최근 칸인 ${e}번을 고릅니다.`):a(`Take ${e} at random.`,`무작위로 ${e}번을 고릅니다.`);
return o==="visit"?[0,a(`Begin with ${e} on the list.`,`${e}번을 목록에 넣고 시작합니다.`)]:o==="carve"?[2,n+a(` Its neighbour ${t} is unvisited, so\
 carve to it.`,` 옆의 ${t}번은 안 가 본 칸이므로 뚫습니다.`)]:[3,n+a(" It has no unvisited neighbour, so it leaves the list."," 안 가 본 옆 칸이 없으므로 목\
록에서 뺍니다.")]}});var Jr=()=>({idea:"",memory:"",code:[],explain:({kind:o,a:e,b:t})=>[-1,o==="carve"?a(`Carve from ${e} to ${t}.`,`${e}번에서 ${t}번으로 뚫습니다.`):a(`\
Look at ${e}.`,`${e}번을 살핍니다.`)]}),Xr={dfs:Ho,kruskal:Do,wilson:Uo,"binary-tree":Go,prim:Ko,eller:Wo,sidewinder:qo,"hunt-and-kill":Vo,"aldous-broder":_o,
division:Yo,"growing-tree":Jo};function Fs(o){return(Xr[o]??Jr)()}function Ye(o,e){let t=h("li","",o);return t.style.background=E(e),t}function Me(o){return o.length?h("ol","chips",...o):h("p","hint",a("Empty","비어 있음"))}
function Qr(o,e,{parent:t},s){let[r,i]=[[],[]],[n,l]=[0,0],c=(f,y)=>{let g=e.filter(M=>M!==f&&t[M]===f).map(M=>c(M,y+1)),b=g.length?(g[0]+g[g.length-1])/2:10*n+++
5,x=12*y+13;l=Math.max(l,y+1);for(let M of g)r.push(V("line",{x1:b,y1:x,x2:M,y2:x+12}));return i.push(V("circle",{cx:b,cy:x,r:4.6,fill:E(s)}),V("text",{x:b,y:x},
F(f))),b},d=V("text",{x:c(o,0),y:4,class:"set"},oe(o)),p=a(`Set ${oe(o)}: `,`집합 ${oe(o)}: `)+e.map(F).join(", "),m={viewBox:`0 0 ${10*n} ${12*l+6}`,width:`${2*
n}em`};return V("svg",{...m,role:"img","aria-label":p},...r,...i,d)}function Xo(o,e){let t=new Map;for(let s of o)t.set(e[s],[...t.get(e[s])??[],s]);return t}function Qo({
look:o,maze:e,colours:t}){let s=Wt(e),r=i=>[...i].map(n=>Ye(F(n),t[n]));if(o instanceof xe)return Me([...o.active].map(i=>Ye(F(i),i===o.head?u.head:t[i])));if(o instanceof
Oe)return Me(r(o.frontier));if(o instanceof Ke)return Me(r(o.streak));if(o instanceof dt)return Me(o.across.map((i,n)=>Ye(F(n)+(i?"→":"↓"),t[n])));if(o instanceof
me){let i=r(o.walk);if(o.loopStart>=0)for(let n of i.slice(o.loopStart))n.className="loop";return Me(i.slice(o.done))}if(o instanceof pt){let i=[...Xo(s,o.room)].
filter(([n,l])=>n>0&&l.some(c=>t[c]!==u.floor));return Me(i.map(([n,l])=>Ye(`${F(l[0])}–${F(l[l.length-1])}`,ge(n-1))))}if(o instanceof Z&&e.params.algo==="el\
ler"){let i=s.slice(o.settled,o.settled+e.width);return Me(i.map(n=>Ye(`${F(n)} ${oe(o.root[n])}`,ge(o.root[n]))))}if(o instanceof Z){let i=[...Xo(s,o.root)].sort(
([,n],[,l])=>l.length-n.length);return h("div","forest",...i.map(([n,l])=>Qr(n,l,o,l.length>1?t[n]:u.soft)))}return Me(s.filter(i=>t[i]===u.rock).map(i=>Ye(F(i),
u.floor)))}var Je=class{length=0;stepsPerSecond=1;place=0;get position(){return Math.floor(this.place)}resume(){return v("step")===void 0?!1:(this.moveTo(Math.floor(Number(
v("step")))||0),!0)}moveTo(e){this.place=Math.max(0,Math.min(this.length,e))}progress(){return this.length?this.place/this.length:1}seek(e){this.moveTo(Math.round(
e*this.length))}advance(e){this.moveTo(this.place+e*this.stepsPerSecond)}step(e){this.moveTo(this.position+e)}rest(e){$({step:e?String(this.position):null})}};function _t(o){let e=(t,s)=>ue(h("a",{id:`view-${t}`,ariaCurrent:t===o?"page":null},s),()=>({view:t==="carve"?null:t,step:null}));return h("nav",{className:"vie\
ws",ariaLabel:a("Lessons","배울 것")},e("carve",a("Carving","미로 만들기")),e("solve",a("Solving","길 찾기")))}var Zo=["3","4","5","6","7","8"],Hs=class extends Je{constructor(t){super();this.app=t;this.recipe=new _(t,"lesson.",["algo","seed","shape","bias"]),this.algorithm=
ye(t,a("Algorithm","알고리즘"),s=>this.recipe.change({algo:s})),this.shape=Ts(this.recipe),this.seed=nt(this.recipe),this.element=h("div","learn",h("div","r\
ow heading",_t("carve"),h("div","title",this.algorithm)),h("section","panel stage",this.view.element,h("div","row tally",this.counter,this.stepCount),h("div","r\
ow",this.meter,this.asTree.element)),this.sentence,h("section","panel notes",h("div","stack",h("h2","",a("Pseudocode","의사 코드")),this.code),h("div","stac\
k recall",this.memoryTitle,this.memory)),this.transport.element,h("div","panel settings",w(a("Board","판 크기"),this.side),w(a("Cells","칸 모양"),this.shape),
this.seed.element)),this.transport.listen()}app;element;view=new I;transport=new we(this);algorithm;shape;side=z("side",Zo.map(t=>[t,`${t}×${t}`]),t=>A({side:t===
"5"?null:t,step:null}));recipe;seed;asTree=R("tree",a("Show the spanning tree","신장 트리로 보기"),t=>{$({tree:t?"1":null}),this.drawn=-1,this.draw()});sentence=h(
"p",{className:"sentence",ariaLive:"polite"});stepCount=h("span","steps");counter=h("p","counter");meter=h("progress",{ariaLabel:a("Passages","통로")});code=h(
"ol","pseudocode");memoryTitle=h("h2");memory=h("div","memory");carving;lesson=Fs("");drawn=-1;async update(t){this.transport.hold(),await this.recipe.load(t);let[
s,r]=[v("side")??"5",this.recipe.params()],{algo:i,shape:n}=r;if(!Zo.includes(s))throw new B({en:`side “${s}” is not allowed: give 3 to 8`,ko:`판 크기 “${s}\
”: 3부터 8까지의 정수를 쓰세요`,param:"side"});let l=n==="circle"?Math.ceil(Number(s)/2):Number(s),c=`${l}x${n==="triangle"?Math.ceil(l*.6):l}`,d=await this.
app.engine.carving({...r,size:c},t);this.carving=new We({...d,gaps:{}}),this.lesson=Fs(i),[this.length,this.place,this.drawn]=[this.carving.length,0,-1],this.element.
dataset.code=d.code,this.view.element.ariaLabel=N(i).name,P(this.code,...this.lesson.code.map(p=>h("li","",p))),this.memoryTitle.textContent=this.lesson.memory,
be(this.recipe,this.algorithm,d.params),ne(this.side,s),this.shape.value=d.shape,this.seed.refresh(),this.asTree.input.checked=v("tree")==="1",this.transport.cue(
!this.resume()&&!ie())}without(t){return this.recipe.without(t)}shown(){return this.carving&&{params:{code:this.carving.maze.code}}}rest(){super.rest(!0)}draw(){
let{carving:t,position:s}=this;if(!t||s===this.drawn)return;this.transport.playing&&this.rest(),this.drawn=s;let{maze:r}=t,[i,n]=[-1,this.lesson.idea];if(s>0){t.
seek(s-1);let d=He(r.steps,s-1);[i,n]=this.lesson.explain({...d,a:F(d.cell),b:F(d.other),before:t})}t.seek(s),H(this.sentence,n),H(this.stepCount,a(`Step ${s} /\
 ${this.length}`,`${s} / ${this.length}단계`)),[...this.code.children].forEach((d,p)=>{d.ariaCurrent=p===i?"step":null}),this.count(t),P(this.memory,Qo(t)),this.
view.element.classList.toggle("faded",this.asTree.input.checked);let{colours:l,open:c}=t;this.view.show({layout:r.layout,tiles:!1,colours:l,open:c,decorate:d=>this.
decorate(d,t)})}count({carved:t,maze:{stats:s}}){Object.assign(this.meter,{max:s.cells-1,value:t});let r=t===s.cells-1?a(` = ${s.cells} cells − 1: a spanning tr\
ee`,` = ${s.cells}칸 − 1 · 신장 트리 완성`):a(` of ${s.cells-1} (${s.cells} cells − 1)`,` / ${s.cells-1} (${s.cells}칸 − 1)`);P(this.counter,a("P\
assages ","통로 "),h("b","",String(t)),r)}decorate(t,{maze:s,look:r,colours:i,passages:n,finished:l}){let[c,d]=[Wt(s),this.asTree.input.checked];if(d){t.context.
beginPath();for(let p of c)for(let m of It(s.layout,n,p))t.trace([p,m]);t.stroke(u.floor,.07);for(let p of c)t.disc(O(s.layout,p),i[p],.27)}(!l||r instanceof Z)&&
r.decorate(t,0);for(let p of c){let[m,f]=O(s.layout,p),g=(i[p]>>8&255)<110&&(p!==r.head||l)?u.floor:u.background,b=r instanceof Z&&p>=r.settled&&!d;(r instanceof
me||r instanceof ct)&&p!==r.head&&t.dots([p],i[p],.22),t.label([m,b?f-.11:f],F(p),g,.27),b&&t.label([m,f+.18],oe(r.root[p]),g,.2)}}dispose(){this.transport.dispose()}},
er=o=>new Hs(o);async function Ds(){let o=v("file");return o===void 0?void 0:{params:U(J),body:await St(o)}}async function Se(o){let e=v("code"),t=e!==void 0&&Fe()?void 0:await Ds();
return t||(e!==void 0?{params:{code:e}}:{params:new _(o).params()})}function Yt({code:o}){return o?{code:o}:{...U(J),file:v("file")??null}}function tr(o){return et(
{...Yt(o),mode:"play"})}var sr=ce.indexOf("frontier"),Jt=class{constructor(e,t){this.maze=e;this.runner=t;this.length=t.steps.kinds.filter(s=>s!==sr).length,this.still=mt(e)}maze;runner;length;position=0;next=0;head=-1;seen=0;still;get finished(){
return this.position===this.length}get visited(){return this.finished?this.runner.visited:this.seen}seek(e){let{colours:t}=this.still;e<this.position&&(t.fill(u.
floor),[this.position,this.next,this.seen,this.head]=[0,0,0,-1]);let{steps:s}=this.runner;for(;this.position<Math.min(e,this.length)||s.kinds[this.next]===sr;){
let{kind:r,cell:i,other:n}=He(s,this.next++);if(r==="frontier"){t[i]=u.frontier;continue}this.position++,(t[n]===u.floor||t[n]===u.frontier)&&this.seen++,(r==="\
walk"||r==="backtrack")&&(t[i]=r==="walk"?u.stack:u.streak),t[n]=r==="fill"?u.filled:r==="visit"?u.streak:u.stack,this.head=r==="fill"?-1:n}}scene(){let{maze:e,
head:t,finished:s,runner:r,position:i}=this;return{...this.still,route:r.path,routeShown:s?r.path.length:0,decorate(n){n.ends(e),s||n.head(t,u.head,i/20)}}}};var Zr=1200,Xt=class{canvas=h("canvas",{role:"img",ariaLabel:a("Your picture, with its route","길을 표시한 그림")});facts=h("p","summary");problem=h("p",
{className:"problem",role:"alert"});prompt=h("p",{role:"status"});notices=h("p","hint");boxes=["start","goal"].map(e=>ve({name:`${e}pixel`},t=>A({[e]:null,[`${e}\
pixel`]:t||null,step:null})));save=C(a("Download with the route","길을 그린 그림 내려받기"),()=>this.canvas.toBlob(e=>e&&Ne("solved.png",e)));element=h(
"section",{className:"panel tracing",hidden:!0},this.canvas,h("div","stack",this.facts,this.problem,this.prompt,h("div","fields",w(a("Start, in pixels","출발 픽셀"),
this.boxes[0].input),w(a("Goal, in pixels","도착 픽셀"),this.boxes[1].input)),this.save,this.notices));picture;route=[];tapped;constructor(){this.canvas.onclick=
e=>this.tap(e);for(let{input:e}of this.boxes)e.placeholder="x,y"}async show({body:e,params:t},s){let r=s.value;if(this.element.hidden=!r,!r||!e)return;this.picture=
await createImageBitmap(new Blob([e])).catch(()=>{});let i=s.block("pixels",Int32Array);this.route=Array.from({length:i.length/2},(c,d)=>[i[2*d],i[2*d+1]]),this.
tapped=void 0;let[n,l]=[S(r.deadEnds),S(r.loops)];this.facts.textContent=r.problem?"":a(`Solved · dead ends ${n} · loops ${l}`,`풀었습니다 · 막다른 길 ${n}\
 · 순환 ${l}`),this.problem.textContent=r.problem?`${T(r.problem)}.`:"",this.notices.textContent=r.notices.map(T).join(" "),this.save.hidden=this.route.length===
0,this.boxes[0].show(t.startpixel??this.route[0]?.join()??""),this.boxes[1].show(t.goalpixel??this.route.at(-1)?.join()??""),this.draw()}tap({offsetX:e,offsetY:t}){
if(!this.picture)return;let[{width:s,height:r},{clientWidth:i,clientHeight:n}]=[this.picture,this.canvas],l=(d,p)=>Math.max(0,Math.min(p-1,Math.floor(d*p))),c=[
l(e/i,s),l(t/n,r)];this.tapped?A({start:null,goal:null,startpixel:this.tapped.join(),goalpixel:c.join(),step:null}):(this.tapped=c,this.draw())}draw(){let{canvas:e,
picture:t,tapped:s}=this,r=this.route.length?a("Other ends? Tap the start, then the goal.","위치가 다르면 출발과 도착을 차례로 누르세요."):a(
"Tap the start, then the goal.","출발과 도착을 차례로 누르세요.");this.prompt.textContent=s?a("Now tap the goal.","이제 도착을 누르세요."):
r;let i=e.getContext("2d");if(e.hidden=!t,!t||!i)return;let n=Math.max(t.width,t.height),l=Math.ceil(Zr/n);Object.assign(e,{width:t.width*l,height:t.height*l}),
e.style.setProperty("--proportions",String(t.width/t.height)),i.scale(l,l),Object.assign(i,{fillStyle:"white",imageSmoothingEnabled:l<4,lineCap:"round",lineJoin:"\
round"}),i.fillRect(0,0,t.width,t.height),i.drawImage(t,0,0),i.translate(.5,.5);let c=s?[]:this.route,d=n/Math.max(160,24*(c.length/n));for(let p of c)i.lineTo(
...p);Object.assign(i,{strokeStyle:E(u.walkLine),lineWidth:d}),i.stroke(),[s??c[0],c.at(-1)].forEach((p,m)=>{p&&(i.beginPath(),i.arc(...p,n/60,0,2*Math.PI),Object.
assign(i,{fillStyle:E(m?u.head:u.start),strokeStyle:E(u.background),lineWidth:n/300}),i.fill(),i.stroke())})}};var ei=12,Us=class{element;solving;view=new I;visited=h("b");routeLength=h("b");outcome=h("p","status");constructor(e,t){let{name:s,nature:r}=Ao(t.method);this.
solving=new Jt(e,t),this.view.element.ariaLabel=s,this.element=h("section","card lane",h("header","",h("div","title",h("h2","",s),h("p","nature",r))),this.view.
element,h("p","numbers",h("span","",a("Visited ","가 본 칸 "),this.visited),h("i",""," · "),h("span","",`${T(D.length)} `,this.routeLength)),this.outcome)}draw(e){
let{solving:t}=this;t.seek(e),this.view.show(t.scene());let{finished:s,runner:r}=t,i=S(t.position),n=a(`${i} steps`,`${i}단계`);s&&r.path.length?n=a(`Arrived \
in ${i} steps`,`${i}단계 만에 도착`):s&&(n=r.circled?a("Failed: went round in a circle","실패: 제자리로 돌아옴"):a("No route","길 없음")),H(this.
visited,S(t.visited)),H(this.routeLength,s&&r.path.length?S(r.path.length):"–"),H(this.outcome,n)}};function ti({code:o,params:e,width:t,height:s,stats:r}){let{
perfect:i,loops:n,components:l,deadEnds:c,solutionLength:d}=r;return[`${o?N(e.algo).name:a("Your maze","불러온 미로")} ${t}×${s}`,i&&a("perfect","완전 미로"),
n>0&&a(`loops ${S(n)}`,`순환 ${S(n)}`),l>1&&a(`separate areas ${S(l)}`,`떨어진 구역 ${S(l)}`),a(`dead ends ${S(c)}`,`막다른 길 ${S(c)}`),d===0&&a("no\
 route from start to goal","출발에서 도착까지 길 없음")].filter(Boolean).join(" · ")}function si(){let e=[[u.frontier,a("open: found, and waiting","\
열린 칸: 찾았고 차례를 기다림")],[u.streak,a("closed: explored","닫힌 칸: 다 살펴봄")],[u.stack,a("walked","걸어간 칸")],[u.filled,a("fil\
led in","메운 칸")]].map(([t,s])=>{let r=h("span","swatch");return r.style.background=E(t),h("li","",r,s)});return h("ul","legend",...e)}var Gs=class extends Je{constructor(t){
super();this.app=t;this.recipe=new _(t,"race."),this.controls=new Ge(this.recipe);let s=a("Carved by","만든 방법");this.algorithm=ye(t,s,l=>this.recipe.change(
{algo:l}));let r=h("div","settings",w(s,this.algorithm),...this.controls.basics);this.settings=h("div","panel",r,this.controls.more);let i=ue(h("a","button",a("\
Play this","이 미로 풀기")),()=>({mode:"play",...this.source?.body&&X,...this.recipe.hasOwnChoices&&this.code&&{...X,code:this.code,"play.size":""}})),n=si();
this.raceOnly=[this.facts,i,this.track,n,this.transport.element],this.element=h("div","race",h("div","row heading",_t("solve"),this.facts,i),this.tracing.element,
this.notices,this.track,n,this.transport.element,this.settings),this.transport.listen()}app;element;lanes=[];transport=new we(this);track=h("div","lanes");facts=h(
"p","facts");notices=h("p",{className:"remark",role:"status"});tracing=new Xt;raceOnly;recipe;source;code="";controls;algorithm;settings;async update(t){this.transport.
hold();let s=this.recipe.hasOwnChoices?void 0:await Ds()??await Se(this.app),r=await this.trace(s,t);for(let i of this.raceOnly)i.hidden=r?.playable===!1;this.notices.
hidden=this.settings.hidden=r!==null,this.source=s,r?.playable!==!1&&(await this.recipe.load(t,s?.params.code),await this.run(s??{params:this.recipe.params()},t))}async trace(t,s){
if(this.tracing.element.hidden||=!t?.body,!t?.body)return null;let r=await this.app.engine.ask("picture",t,s);return await this.tracing.show(t,r),s.throwIfAborted(),
r.value}async run(t,s){let[r,i]=await Promise.all([this.app.engine.maze(t,s),this.app.engine.race(t,s)]);[this.source,this.code]=[t,r.code],this.element.dataset.
code=r.code,this.lanes=i.map(n=>new Us(r,n)),P(this.track,...this.lanes.map(({element:n})=>n)),this.facts.textContent=ti(r),this.notices.textContent=r.notices.map(
T).join(" "),this.settings.hidden=!r.code,this.controls.refresh(r),be(this.recipe,this.algorithm,r.params),this.length=Math.max(...this.lanes.map(({solving:n})=>n.
length)),this.stepsPerSecond=Math.max(4,this.length/ei),this.place=ie()?this.length:0,this.transport.cue(!this.resume())}without(t){return this.recipe.without(t)}shown(){
return this.source}bookmark(){return this.length>0?{step:String(this.position)}:{}}draw(){for(let t of this.lanes)t.draw(this.position)}dispose(){this.transport.
dispose(),this.controls.dispose()}},or=o=>new Gs(o);var rr="maze.play";var oi={games:20,best:2e3};function gt(o){return typeof o=="object"&&o!==null&&!Array.isArray(o)}function je(o){return typeof o=="number"&&Number.isInteger(o)&&
o>=0}function es(){try{let o=JSON.parse(localStorage.getItem(rr)??"");return gt(o)&&je(o.version)?o:{version:1}}catch{return{version:1}}}function Qt(o,e){let t=es();
return t.version===1&&gt(t[o])?t[o][e]:void 0}function ir(o){let e=es();if(!(Number(e.version)>1))try{localStorage.setItem(rr,JSON.stringify({...e,version:1,...o(
e)}))}catch{}}function Ks(o,e,t){ir(s=>{let r=Object.entries(gt(s[o])?s[o]:{}).filter(([i])=>i!==e);return{[o]:Object.fromEntries([...r.slice(1-oi[o]),[e,t]])}})}
function Zt(o){if(!gt(o))return;let{trail:e,moves:t,hints:s,milliseconds:r,link:i}=o;return Array.isArray(e)&&e.every(je)&&je(t)&&je(s)&&je(r)?{trail:e,moves:t,
hints:s,milliseconds:r,link:typeof i=="string"?i:void 0}:void 0}function nr(){let o=es();return(o.version===1&&gt(o.games)?Object.entries(o.games).reverse():[]).
flatMap(([t,s])=>{let r=Zt(s);return r?[[t,r]]:[]})}var ft=class{constructor(e){this.id=e}id;seen;read(){return this.seen=Zt(Qt("games",this.id)),this.seen}newer(){
let e=Zt(Qt("games",this.id));return JSON.stringify(e)===JSON.stringify(this.seen)?void 0:e}save(e){let t=Zt(Qt("games",this.id));!(JSON.stringify(t)===JSON.stringify(
this.seen))&&e.moves<=Math.max(t?.moves??0,this.seen?.moves??0)||(Ks("games",this.id,e),this.read())}erase(){Ks("games",this.id,void 0),this.read()}};function ar(){
let o=es();return o.version===1&&je(o.level)?o.level:void 0}function lr(o){ir(()=>({level:o}))}function Xe(o){let e=Qt("best",o);return je(e)&&(e>0||!o.startsWith(
"level-"))?e:void 0}function hr(o,e){e<(Xe(o)??Number.POSITIVE_INFINITY)&&Ks("best",o,e)}function cr(o){let e=2166136261;for(let t=0;t<o.length;t++)e=Math.imul(
e^o.charCodeAt(t),16777619);return`file-${(e>>>0).toString(36)}`}var ri=[5,8,10,15,20,30,50];function dr(o){let e=new Date(o||Date.now()).toJSON()?.slice(0,10);if(!o||e===o)return e;throw new B({en:`daily “${o}” is not a da\
te: give one such as 2027-03-01`,ko:`날짜 “${o}”: 달력에 있는 날짜를 2027-03-01처럼 쓰세요`,param:"daily"})}var ts=class{constructor(e){this.
app=e;this.recipe=new _(e,"play.",["algo","size"]);let t=Array.from({length:e.catalog.maxLevel},(r,i)=>[String(i+1),String(i+1)]),s=ri.map(r=>[String(r),a(`${r}\
 wide`,`가로 ${r}칸`)]);this.algorithm=ye(e,a("Algorithm","알고리즘"),()=>this.another()),this.algorithm.add(h("option",{value:""},a("Any","아무거나")),
0),this.size=z("size",[["",a("By level","난이도대로")],...s],()=>this.another()),this.level=z("level",t,r=>this.atLevel(Number(r))),this.shape=z("shape",ae(
e.catalog.shapes),()=>this.another()),this.shapeField=w(a("Cells","칸 모양"),this.shape),this.element=h("div","fields choices",w(a("Algorithm","알고리즘"),
this.algorithm),w(a("Size","크기"),this.size),w(a("Level","난이도"),this.level))}app;element;shapeField;recipe;algorithm;size;level;shape;maze;search=new AbortController;atLevel(e){
[this.level.value,this.size.value]=[String(Math.min(e,this.app.catalog.maxLevel)),""],this.another()}async another(){this.stop();let{signal:e}=this.search,t=this.
wish(),s=!Ie(t)&&this.recipe.needsPlainBoard(t.algo)?t.algo:"";s&&([t.algo]=this.recipe.forAnyBoard([s]));let r=t.size?{"play.size":t.size}:{level:t.level};try{
let i=await(t.size?this.codeOfSize(t,e):this.codeOfLevel(t,e));t.size||lr(Number(t.level)),A({...X,code:i,...r,"play.algo":this.algorithm.value?t.algo:null}),s&&
Te("algo",Es(s,t.algo),"hint")}catch(i){if(e.aborted)return;Ee(),this.maze&&this.show(this.maze),Q(i)}}wish(){let{shape:e="square",mask:t,bias:s="",braid:r="",ends:i="",
islands:n=""}=this.maze?.params??{},[l,c]=[this.size.value,this.level.value],d=e===this.shape.value,{anyBoardAlgorithms:p}=this.app.catalog,m=t&&(Mt()===void 0&&
v("mask")||t),f={seed:Ae(),shape:this.shape.value,mask:m??""};if(!l)return{...f,level:c,algo:this.algorithm.value};let y=this.algorithm.value||p[Number(f.seed)%
p.length];return{...{braid:r,ends:i,islands:n,bias:y==="growing-tree"?s:""},...f,algo:y,size:d?l:String(at({size:l}))}}async codeOfSize(e,t){return(await this.app.
engine.maze({params:e},t)).code}async codeOfLevel(e,t){return(await this.app.engine.ask("level",{params:e},t)).value}async follow(e){if(this.stop(),v("code")!==
void 0||v("file")!==void 0&&!Fe())return;let t=mo()?ar():void 0;t&&t<=this.app.catalog.maxLevel&&$({level:String(t)});let s=v("daily");if(s!==void 0){let r={level:String(
fs.level),seed:fs.seedPrefix+dr(s)};$({level:null,"play.size":null,code:await this.codeOfLevel(r,e),daily:dr(s)})}else if(v("level")!==void 0){let r={...U(["lev\
el","seed","shape","mask"]),algo:v("play.algo")??""};$({code:await this.codeOfLevel(r,e),"play.size":null})}else if(this.recipe.hasOwnChoices){let{algo:r,size:i="\
10"}=this.recipe.parts();$({code:await this.codeOfSize({...new _(this.app).params(r),size:i},e),"play.size":v("play.size")??""})}}show(e){this.maze=e;let{algo:t="",
size:s=""}=e.params,r=v("play.size"),i=!e.code||Fe()&&r===void 0;be(this.recipe,this.algorithm,e.params),this.algorithm.value=i||r?v("play.algo")??"":t,ne(this.
size,i?"":r||s,(r||s).replace("x","×")),this.level.value=String(Math.max(e.level,1)),this.shape.value=e.shape}stop(){this.search.abort(),this.search=new AbortController}};var ss=class{constructor(e){this.tick=e}tick;before=0;since;timer=0;get milliseconds(){return Math.round(this.before+(this.since===void 0?0:performance.now()-this.
since))}start(){this.since===void 0&&(this.since=performance.now(),this.timer=setInterval(this.tick,500))}stop(e=this.milliseconds){clearInterval(this.timer),[this.
before,this.since]=[e,void 0]}};function $e(o,e=!1){let t=Math.floor(o/1e3),s=e?`.${Math.floor(o/100)%10}`:"";return`${Math.floor(t/60)}:${String(t%60).padStart(
2,"0")}${s}`}function Ws({code:o,params:e,width:t,height:s,level:r,route:i},n){let l=`${o?N(e.algo).name:a("Your maze","불러온 미로")} ${t}×${s}`,c=i.length?a(`Level ${Math.
max(r,1)}`,`난이도 ${Math.max(r,1)}`):a("This maze has no route to its goal.","이 미로에는 도착까지 가는 길이 없습니다.");return`${n?a(`Maze\
 of the day, ${n}`,`오늘의 미로 ${n}`):l} · ${c}`}function qs(o){return nr().filter(([t,{link:s}])=>t!==o&&(s||!t.startsWith("file-"))).map(([t,s])=>[s.link?
Ze(s.link):{code:t,"play.size":""},s])}function pr({engine:o},e){let t=qs(e).map(([r,{moves:i,milliseconds:n}])=>{let l=h("b","",r.code??a("Your maze","불러온 미로"));
r.code&&o.maze({params:{code:r.code}}).then(p=>l.replaceChildren(Ws(p,r.daily)),()=>{});let c=()=>{s.close(),A({...X,fog:null,...r.file&&te(J),...r})},d=`${a("T\
ime","시간")} ${$e(n)} · ${a("Moves","이동")} ${S(i)}`;return h("li","",h("button",{type:"button",onclick:c},l,h("span","hint",d)))}),s=se(a("Continue a ga\
me","이어서 풀기"),h("ol","stack games",...t))}var Vs=Math.PI/180,ii=65*Vs,ni=[[1,0],[0,1],[-1,0],[0,-1]],os=class{constructor(e){this.maze=e;this.trail=[e.start],this.visited=new Uint32Array(e.layout.count),
this.visited[e.start]=1}maze;trail;moves=0;hints=0;hinted=[];visited;recent=[];get at(){return this.trail[this.trail.length-1]}get won(){return this.maze.goals.
includes(this.at)}get fewestMoves(){return this.maze.route.length-1}links(e=this.at){return It(this.maze.layout,this.maze.open,e)}place(e=this.at){return O(this.
maze.layout,e)}restore({trail:e,moves:t,hints:s}){if(!e.every((i,n)=>n===0?i===this.maze.start:this.links(e[n-1]).includes(i))||e.length===0||new Set(e).size<e.
length)return!1;[this.trail,this.moves,this.hints]=[[...e],t,s];for(let i of e)this.visited[i]=1;return!0}move(e){if(e===void 0||this.won||!this.links().includes(
e))return!1;let t=this.visited[e]?this.trail.lastIndexOf(e):-1;return t>=0&&(this.trail.length=t),this.trail.push(e),this.recent.push(e),this.visited[e]=++this.
moves+1,this.hinted=this.hinted[0]===e?this.hinted.slice(1):[],!0}undo(){this.move(this.trail[this.trail.length-2])}nearest(e){let t=Math.min(...this.links().map(
s=>this.turn(e,s)));return this.links().filter(s=>this.turn(e,s)<Math.min(t+Vs,ii))}turn([e,t],s){let[[r,i],[n,l]]=[this.place(),this.place(s)];return Math.abs(
Math.atan2(e*(l-i)-t*(n-r),e*(n-r)+t*(l-i)))}towards(e){let t=e[0]*e[1]===0,s=ni.flatMap(i=>this.nearest(i)),r=this.links().filter(i=>t&&!s.includes(i)&&this.turn(
e,i)<46*Vs);return[...this.nearest(e),...r].sort((i,n)=>this.visited[i]-this.visited[n])[0]}corridor(e){let t=[e];for(let[s,r]=[this.at,e];r!==this.at&&r!==this.
maze.start&&!this.maze.goals.includes(r);){let i=this.onward(s,r);if(i===void 0)break;[s,r]=[r,i],t.push(r)}return t}onward(e,t){let s=this.links(t).filter(c=>c!==
e);if(s.length===1)return s[0];let{tiles:r,open:i,layout:n}=this.maze,l=Be(n,t,e);return r&&(i[t]|l)===(i[e]|l)?2*t-e:void 0}run(e){let t=this.towards(e);if(t!==
void 0)for(let s of this.corridor(t))this.move(s)}tap(e){let t=i=>pe(this.place(i),e),s=this.links().flatMap(i=>{let n=this.corridor(i);return n.flatMap((l,c)=>t(
l)<.62&&t(l)<t(this.at)?[n.slice(0,c+1)]:[])}),[r]=s.sort((i,n)=>t(i[i.length-1])-t(n[n.length-1])||i.length-n.length);for(let i of r??[])this.move(i)}isNear(e){
return pe(this.place(),e)<1}drag(e,t){let s=Math.max(1,Math.ceil(pe(e,t)/.2));for(let r=1;r<=s;r++){let i=[e[0]+(t[0]-e[0])*r/s,e[1]+(t[1]-e[1])*r/s],n=c=>pe(this.
place(c),i),[l]=this.links().sort((c,d)=>n(c)-n(d));l!==void 0&&n(l)<Math.min(n(this.at)-.12,1.35)&&this.move(l)}}hint(){let{toGoal:e}=this.maze;if(!(e[this.at]<=
0||this.hinted.length===Math.min(us,e[this.at]))){this.hints++,this.hinted=[];for(let t=this.at;this.hinted.length<us&&e[t]>0;this.hinted.push(t))t=this.links(t).
reduce((s,r)=>e[r]<e[s]?r:s)}}};var mr={ArrowUp:[0,-1],ArrowDown:[0,1],ArrowLeft:[-1,0],ArrowRight:[1,0],KeyW:[0,-1],KeyS:[0,1],KeyA:[-1,0],KeyD:[1,0],KeyQ:[-1,-1],KeyE:[1,-1],KeyZ:[-1,1],KeyC:[
1,1]};function ur(o,e){if(o.ctrlKey||o.metaKey||o.altKey)return;let t=mr[o.key]??mr[o.code];if(t)e(s=>o.shiftKey?s.run(t):s.move(s.towards(t)));else if(o.code===
"Backspace"||o.code==="KeyU")e(s=>s.undo());else if(o.code==="KeyH")e(s=>s.hint());else return;o.preventDefault()}var ai=18;function fr(o,e){let{element:t}=o,s;
t.onpointerdown=r=>{if(!r.isPrimary||r.button!==0)return;t.setPointerCapture(r.pointerId);let i=o.pointAt(r);e(n=>{s={id:r.pointerId,began:[r.clientX,r.clientY],
last:i,tracing:n.isNear(i),moves:n.moves},o.holdCamera(s.tracing)})},t.onpointermove=r=>{let i=s;if(i?.id!==r.pointerId||!i.tracing)return;let n=r.getCoalescedEvents?.()??
[];for(let l of(n.length?n:[r]).map(c=>o.pointAt(c)))e(c=>c.drag(i.last,l)),i.last=l},t.onpointerup=r=>{if(s?.id!==r.pointerId)return;let[{began:i,tracing:n,moves:l},
c]=[s,[r.clientX,r.clientY]];s=void 0,o.holdCamera(!1),e(d=>{d.moves===l&&(pe(i,c)<ai?d.tap(o.pointAt(r)):n||d.run([c[0]-i[0],c[1]-i[1]]))})},t.onpointercancel=
()=>{s=void 0,o.holdCamera(!1)}}var li=4,rs=class{view=new I;element=h("div",{className:"prelude",hidden:!0},this.view.element,C(a("Skip","건너뛰기"),()=>this.stop()));request=0;constructor(){
this.view.element.ariaLabel=a("The maze being carved","미로를 만드는 중")}get running(){return!this.element.hidden}start(e){this.stop();let[t,s]=[new ke(
e),performance.now()],r=()=>{t.time=K*(performance.now()-s)/(1e3*li),this.view.show(t.scene({distances:!1,solution:!1,deadEnds:!1})),t.time<K?this.request=requestAnimationFrame(
r):this.stop()};this.element.hidden=!1,r()}stop(){cancelAnimationFrame(this.request),this.element.hidden=!0}};function gr({maze:o,moves:e,hints:t,fewestMoves:s},r,i,n){let l=`level-${o.level}`,c=t===0&&i<(Xe(r)??-1);if(t===0&&e>0)for(let y of n?[r,l]:[r])hr(y,i);let d=(y,g)=>h(
"div","",h("dt","",y),h("dd","",g)),p=Xe(l),[m,f]=[S(e),S(s)];return[h("h2","",c?a("A new best time!","새 기록입니다!"):a("You made it!","도착했습니다!")),
h("dl","",d(a("Time","시간"),$e(i,!0)),d(a("Moves","이동"),a(`${m} (best possible ${f})`,`${m} (최단 ${f})`)),d(a("Hints","힌트"),String(t)),p!==void 0&&
d(a(`Best at level ${o.level}`,`난이도 ${o.level} 최고 기록`),$e(p,!0)))]}var hi=28,ci=96,vt=.3,vr=3.2,is=class{surface=new _e(2,()=>this.reframe());map=new I;element=this.surface.element;onRest=()=>{};tracing=!1;game;fog=!1;frame={scale:1,
left:0,top:0};player=[0,0];request=0;lastTime=0;constructor(){Object.assign(this.element,{tabIndex:0,role:"application",ariaLabel:a("Maze. Arrow keys move.","미로\
. 화살표 키로 움직입니다.")}),this.map.element.ariaHidden="true",this.map.element.className="map",Object.assign(this.map.element.style,{position:"abso\
lute",right:"6px",width:"min(24%, 130px, 130px * var(--proportions))",aspectRatio:"var(--proportions)",outline:`2px solid ${E(u.background)}`,pointerEvents:"non\
e"}),this.element.append(this.map.element),this.element.style.touchAction="none"}show(e,t){[this.game,this.fog]=[e,t],this.element.style.setProperty("--proporti\
ons",String(e.maze.extent[0]/e.maze.extent[1])),this.reframe()}pointAt({clientX:e,clientY:t}){let[s,{scale:r,left:i,top:n}]=[this.element.getBoundingClientRect(),
this.frame],l=this.surface.width/s.width;return[((e-s.x)*l-i)/r,((t-s.y)*l-n)/r]}wake(){this.request||(this.lastTime=performance.now(),this.request=requestAnimationFrame(
this.tick))}holdCamera(e){this.tracing=e,!e&&this.game&&this.wake()}stop(){cancelAnimationFrame(this.request),this.request=0}reframe(){let[{game:e},{width:t,height:s,
visible:r}]=[this,this.surface];if(!e||!r)return;let[i,n]=e.maze.extent,l=Math.floor(Math.min(t/(i+2*vt),s/(n+2*vt))),c=Math.max(Math.ceil(hi*devicePixelRatio),
Math.min(l,Math.floor(ci*devicePixelRatio)));e.recent.length=0,this.player=O(e.maze.layout,e.at),this.frame={scale:c,left:t/2-this.player[0]*c,top:s/2-this.player[1]*
c},this.moveCamera(1),this.map.element.style.display=c>l?"":"none",this.draw(e,!0)}tick=e=>{let{game:t}=this;if(!t)return;let s=Math.max(.001,Math.min(.1,(e-this.
lastTime)/1e3));this.lastTime=e;let r=ie();this.movePlayer(t,r?Number.POSITIVE_INFINITY:s*(14+10*t.recent.length));let i=!this.tracing&&this.moveCamera(r?1:Math.
min(1,10*s));this.draw(t,i),this.request=i||t.recent.length?requestAnimationFrame(this.tick):0,t.recent.length||this.onRest()};movePlayer({recent:e,maze:t},s){for(let r=s;e.
length;e.shift()){let[[i,n],l]=[this.player,O(t.layout,e[0])],c=pe(this.player,l);if(this.player=c<=r?l:[i+(l[0]-i)*r/c,n+(l[1]-n)*r/c],r-=c,r<0)return}}moveCamera(e){
let{scale:t,left:s,top:r}=this.frame,i=(n,l,c)=>{let[d,p]=[(this.game?.maze.extent[c]??0)*t,this.player[c]*t];if(d+2*vt*t<=l)return Math.round((l-d)/2);let m=Math.
max(.33*l-p,Math.min(.67*l-p,n)),f=Math.round(Math.max(l-d-vt*t,Math.min(vt*t,m)));return Math.round(n+Math.sign(f-n)*Math.ceil(Math.abs(f-n)*e))};return this.frame=
{scale:t,left:i(s,this.surface.width,0),top:i(r,this.surface.height,1)},this.frame.left!==s||this.frame.top!==r}draw(e,t){let{maze:s,trail:r,hinted:i,recent:n}=e,
[l,c]=this.surface.layers.map(p=>new Ve(p,s.layout,this.frame));t&&this.drawWalls(l,e),c.clear();let d=Math.max(1,r.length-n.length);c.line(r,u.walkLine,.2,0,d),
this.fog&&!e.won&&this.drawFog(c),i.length&&c.line([e.at,...i],u.stack,.07);for(let p of i)c.disc(O(s.layout,p),u.stack,.14);c.ends(s),c.disc(this.player,u.walkLine,
.31),c.disc(this.player,u.white,.11),Object.assign(this.element.dataset,{cell:e.at,frame:JSON.stringify(this.frame)}),this.map.element.style.display||this.drawMap(
e)}drawWalls(e,{maze:t}){let[{context:s},{layout:r,open:i,gaps:n,tiles:l},{scale:c,left:d,top:p}]=[e,t,this.frame],m=[];for(let g=0;g<r.count;g++){let b=r.centres[2*
g]*c+d,x=r.centres[2*g+1]*c+p;Math.max(-b,-x,b-this.surface.width,x-this.surface.height)<1.5*c&&le(r,g)&&m.push(g)}let f=g=>{s.beginPath();for(let b of m)for(let x=r.
firstEdge[b];x<r.firstEdge[b+1];x++){if(g&&(i[b]|(n[b]??0))>>r.sides[x]&1)continue;let[M,k]=ze(r,b,x);(g||x===r.firstEdge[b])&&s.moveTo(...M),e.extend(M,k,r.edges[4*
x+2])}};e.clear(),f(!1),s.fillStyle=E(u.floor),s.fill();let y=2*Math.round(c/9);l||(f(!0),s.lineCap=ht(r)?"square":"round",s.lineWidth=y/c,s.strokeStyle=E(u.wall),
s.stroke()),e.rim(g=>i[g]|(n[g]??0),l,y)}drawFog({context:e}){let{scale:t,left:s,top:r}=this.frame,i=e.createRadialGradient(...this.player,vr-1.4,...this.player,
vr);i.addColorStop(0,E(u.wall).replace(")"," / 0)")),i.addColorStop(1,E(u.wall)),e.fillStyle=i,e.globalCompositeOperation="destination-over",e.fillRect(-s/t,-r/
t,this.surface.width/t,this.surface.height/t),e.globalCompositeOperation="source-over"}drawMap({maze:e,trail:t,won:s}){let r=mt(e);this.fog&&!s&&r.open.fill(65535),
r.colours.fill(u.filled);let{scale:i,left:n,top:l}=this.frame,c=this.player[0]*i+n>.6*this.surface.width&&this.player[1]*i+l<.4*this.surface.height;Object.assign(
this.map.element.style,c?{top:"",bottom:"6px"}:{top:"6px",bottom:""}),r.decorate=d=>{d.line(t,u.walkLine,.3),d.context.lineWidth=d.pixel,d.context.strokeStyle=E(
u.white),d.context.strokeRect(-n/i,-l/i,this.surface.width/i,this.surface.height/i),d.ends(e),d.disc(this.player,u.walkLine,.3)},this.map.show(r)}};var di=10,pi=1e5;function mi({shape:o}){let e=o==="square"?"":a(" Q E Z C for slants,"," Q E Z C는 대각선,");return a(`Drag from the pink dot to the star, o\
r swipe to run to the next fork. Keys: arrows or WASD, Shift to run,${e} Backspace to undo, H for a hint.`,`분홍 점을 별까지 끌고 가세요. 화면을 쓱 밀면 다음 갈림길까지 달립니다. 키보드: 화살표나 \
WASD, Shift는 달리기,${e} Backspace는 되돌리기, H는 힌트.`)}var _s=class{constructor(e){this.app=e;this.chooser=new ts(e);let t=h("p","numbers",h("s\
pan","",a("Time ","시간 "),this.time),h("i",""," · "),h("span","",a("Moves ","이동 "),this.moves));this.element=h("div","play",h("div","row scores",t,this.
remark,this.assumed),h("div","arena",this.stage.element,this.prelude.element,this.result),h("div","actions",j("undo",a("Undo","되돌리기"),()=>this.act(r=>r.
undo()),""),j("hint",a("Hint","힌트"),()=>this.act(r=>r.hint()),""),j("again",a("Restart","처음부터"),()=>this.askToRestart(),""),j("dice",a("New maze","새\
 미로"),()=>this.chooser.another(),""),Ps(()=>this.link(),"share"),this.resume),h("div","panel stack",this.chooser.element,h("div","settings",this.chooser.shapeField,
this.fog.element,this.carve.element,C(a("Maze of the day","오늘의 미로"),()=>A({code:null,level:null,"play.size":null,daily:""}))),this.help)),this.resume.
hidden=!0,this.stage.onRest=()=>this.rest(),fr(this.stage,this.act);let{signal:s}=this.listeners;Rt(r=>ur(r,this.act),s),addEventListener("pagehide",()=>this.pause(),
{signal:s}),addEventListener("storage",()=>this.catchUp(),{signal:s}),document.addEventListener("visibilitychange",()=>document.hidden?this.pause():this.catchUp(),
{signal:s})}app;element;stage=new is;prelude=new rs;watch=new ss(()=>this.showCounts());time=h("b");moves=h("b");remark=h("p",{className:"remark",role:"status"});assumed=h(
"p","hint");help=h("p","hint");result=h("section",{className:"result",hidden:!0,role:"status"});chooser;fog=R("fog",a("Fog","안개"),e=>{$({fog:e?"1":null}),e&&
this.prelude.stop(),this.game&&this.stage.show(this.game,e),this.offerCarving()});carve=R("carve",a("Watch it being carved","만드는 과정 보기"),e=>{$({carve:e?
"1":null}),e?this.showCarving(this.listeners.signal):this.prelude.stop()});resume=j("saved",a("Continue","이어 풀기"),()=>pr(this.app,this.slot.id),"");game;slot=new ft(
"");origin={};listeners=new AbortController;async update(e){await this.chooser.follow(e);let t=await this.app.engine.maze(await Se(this.app),e);this.pause();let s=t.
code||cr(`${v("file")}${new URLSearchParams(U(J))}`),r=s!==this.slot.id,i=U(Object.keys(X)),n=i.level===void 0&&i.daily===void 0;this.origin=t.code?{...n&&{"pla\
y.size":""},...i,code:t.code}:Yt(t),this.slot=new ft(s),this.element.dataset.code=t.code,this.assumed.textContent=t.notices.map(T).join(" "),this.help.textContent=
mi(t),this.chooser.show(t),this.fog.input.checked=v("fog")==="1",this.carve.input.checked=v("carve")==="1",this.begin(t),this.offerCarving(),r&&(scrollTo(0,0),this.
carve.input.checked&&!this.begun&&!ie()&&await this.showCarving(e))}without(e){return e==="picture"?{"play.size":""}:this.chooser.recipe.without(e)}get begun(){
return this.game!==void 0&&this.game.moves+this.game.hints>0}link(){let{daily:e}=this.origin,t=e?{daily:e}:this.game&&Yt(this.game.maze);return et({...t,mode:"p\
lay",...U(["fog"])})}offerCarving(){this.carve.element.hidden=!this.game?.maze.code||this.fog.input.checked}async showCarving(e){let{game:t}=this,s=()=>t===this.
game&&this.carve.input.checked&&!this.carve.element.hidden;try{let r=t&&s()&&await this.app.engine.carving({code:t.maze.code},e);if(!r||!s())return;scrollTo(0,0),
this.prelude.start(r)}catch(r){e.aborted||Te("carve",G(r),"problem")}}begin(e){let[t,s]=[new os(e),this.slot.read()];this.game=t,this.watch.stop(s&&t.restore(s)?
s.milliseconds:0),this.prelude.stop(),this.result.hidden=!0,this.stage.show(t,this.fog.input.checked),this.showCounts(),this.showRemark(e),this.runClock(),t.won&&
this.showResult(t)}runClock(){this.begun&&!this.game?.won&&!document.hidden?this.watch.start():this.watch.stop()}catchUp(){this.game&&this.slot.newer()?this.begin(
this.game.maze):this.runClock()}askToRestart(){let e=this.game?.won?0:this.game?.moves??0;e<di?this.restart():this.confirmRestart(e)}confirmRestart(e){let t=()=>{
s.close(),this.restart()},s=se(a("Start again?","처음부터 다시 풀까요?"),h("p","",a(`This erases your ${S(e)} moves.`,`지금까지의 이동 ${S(e)}번이\
 지워집니다.`)),h("div","fields",C(a("Keep playing","계속 풀기"),()=>s.close(),"primary"),C(a("Erase and restart","지우고 다시 풀기"),t)))}restart(){
this.slot.erase(),this.game&&this.begin(this.game.maze),this.stage.element.focus({preventScroll:!0})}act=e=>{let{game:t}=this;if(this.prelude.running)return this.
prelude.stop();if(!t||t.won)return;let s=t.moves+t.hints;e(t),t.moves+t.hints!==s&&(this.runClock(),this.showCounts(),this.stage.wake())};save(){if(!this.game||
!this.begun)return;let{trail:e,moves:t,hints:s,won:r}=this.game,{search:i,hash:n}=new URL(et({...this.origin,fog:this.fog.input.checked?"1":null})),l=n.length<pi?
i+n:void 0;r?this.result.hidden&&this.slot.erase():this.slot.save({trail:e,moves:t,hints:s,milliseconds:this.watch.milliseconds,link:l})}pause(){this.watch.stop(),
this.save()}rest(){this.save(),this.game?.won&&this.result.hidden&&this.showResult(this.game)}showCounts(){H(this.time,$e(this.watch.milliseconds)),H(this.moves,
S(this.game?.moves??0))}showRemark(e){let t=Xe(this.slot.id),s=t===void 0?"":` · ${a("Best","최고 기록")} ${$e(t,!0)}`;this.remark.textContent=Ws(e,this.origin.
daily)+s,this.resume.hidden=qs(this.slot.id).length===0}showResult(e){let t="level"in this.origin||"daily"in this.origin,s=C(a("Next","다음 미로"),()=>this.
chooser.atLevel(e.maze.level+1),"primary"),r=h("div","row",s,C(a("Retry","다시 풀기"),()=>this.restart()),Ps(()=>this.link()));P(this.result,...gr(e,this.slot.
id,this.watch.milliseconds,t),r),this.showRemark(e.maze),this.result.hidden=!1,s.focus({preventScroll:!0})}dispose(){this.pause(),this.stage.stop(),this.prelude.
stop(),this.chooser.stop(),this.listeners.abort()}},yr=o=>new _s(o);var Qe={seed:"print.seed",shape:"shapes",mask:"outline"};function ns(){let o=Object.entries(Qe).map(([e,t])=>[e,v(t)??v(e)??""]);return{labels:fe(),...U(["count",
"levels","paper","perpage","title","labels","codes"]),...Object.fromEntries(o.filter(([,e])=>e))}}function ui(o){return/^\d/.test(o)?`${o.replace("x","×")} ${a(
"in","인치")}`:o[0].toUpperCase()+o.slice(1)}var br=o=>o.map(e=>[String(e),String(e)]),as=class{elements;count=ve({type:"number",name:"count",min:"1",max:"200",
inputMode:"numeric"},e=>A({count:e||null}));title=ve({name:"title",maxLength:120},e=>A({title:e||null}));lists;from;to;mask;codes=R("codes",a("Print each maze's\
 code","미로마다 코드 넣기"),e=>A({codes:e?null:"0"}));seed=nt({parts:ns,change:({seed:e})=>A({[Qe.seed]:e})});constructor(e,t){let s=br(Array.from({length:e.
catalog.maxLevel},(m,f)=>f+1)),r=(m,f)=>z(m,f,y=>A({[Qe[m]??m]:y}));this.from=z("from",s,m=>A({levels:`${m}-${Math.max(Number(m),Number(this.to.value))}`})),this.
to=z("to",s,m=>A({levels:`${Math.min(Number(m),Number(this.from.value))}-${m}`})),this.mask=new Ue(e,m=>A({[Qe.mask]:m})),this.lists={shape:r("shape",ae([...e.catalog.
shapes,"mix"])),paper:r("paper",gs.map(m=>[m,ui(m)])),perpage:r("perpage",br([1,2,4,6])),labels:r("labels",[["en","English"],["ko","한국어"]])},this.title.input.
oninput=()=>$({title:this.title.input.value||null});let{shape:i,paper:n,perpage:l,labels:c}=this.lists,d=w(a("Title","제목"),this.title.input);d.classList.add(
"wide");let p=h("div","fields",d,t,w(a("Puzzles","문제 수"),this.count.input),w(a("On a page","한 쪽당 문제 수"),l),w(a("From level","시작 난이도"),
this.from),w(a("To level","마지막 난이도"),this.to),...this.mask.elements,w(a("Cells","칸 모양"),i),w(a("Paper","용지"),n),w(a("Labels","안내말"),
c),this.seed.element);this.elements=[p,this.codes.element]}refresh(){let e={shape:"square",paper:gs[0],perpage:"1",...ns()};for(let[t,s]of Object.entries(this.lists))
ne(s,e[t]);this.count.show(e.count??"20"),this.title.show(e.title??""),this.mask.show(e.mask??"",v("mask")),this.codes.input.checked=e.codes!=="0",this.seed.refresh(),
this.showLevels([Number(this.from.value),Number(this.to.value)])}showLevels(e){let[t,s=t]=v("levels")?.match(/\d+/g)??e;ne(this.from,String(t)),ne(this.to,String(
s))}};var fi={en:"The labels are in English, since no Korean font is at hand. Korean labels need a font file.",ko:"한글 글꼴이 없어 안내말을 영어로 넣었습니다. 안내말을 한국어로 바꾸면 글꼴 파일을 고를 수\
 있습니다."},Re;async function wr(o={}){let e={...ns(),...o};return Re?{params:{...e,font:Re.name},body:new Uint8Array(await Re.arrayBuffer())}:{params:e}}var Ys=class{constructor(e){
this.app=e;this.form=new as(e,this.fontField),this.download=this.saver(a("Download the book (PDF)","책 내려받기 (PDF)"),"primary","book",()=>wr({pdf:"1"}));
let t=this.saver(a("Only the current maze (PDF)","지금 미로 한 장만 (PDF)"),"","export",async()=>{let s=await Se(e);return{...s,params:{...s.params,as:"p\
df"}}});this.element=h("div","print",h("div","panel stack order",this.summary,this.download,this.notes),this.pages,h("div","panel stack form",...this.form.elements,
t))}app;element;keepsRefused=!0;form;lackedFont=!1;fontProblem=h("p",{className:"problem",role:"alert"});fontField=h("div",{className:"stack wide",hidden:!0},this.
fontProblem,De("font",a("Choose a font…","글꼴 고르기…"),".ttf,.otf,.ttc",e=>{Re=e,A({})}));summary=h("p",{className:"summary",role:"status"},a("Choosi\
ng mazes…","미로를 고르는 중…"));notes=h("p","hint");pages=h("ol","pages");download;urls=[];saver(e,t,s,r){let n=C(e,async()=>{Object.assign(n,{disabled:!0,
textContent:a("Making the PDF…","PDF 만드는 중…")});try{let[[l,c]]=(await this.app.engine.ask(s,await r())).files();Ne(l,new Blob([c],{type:"application\
/pdf"}))}catch(l){it(l)==="font"?this.showFontProblem(G(l)).scrollIntoView({block:"center"}):Q(l)}Object.assign(n,{disabled:!1,textContent:e})},t);return n}showFontProblem(e){
return this.fontProblem.textContent=e,this.fontField.hidden=!e,this.fontField}async update(e){this.form.refresh();try{this.show(await this.preview(e))}catch(t){
throw e.aborted||this.showNoBook(),t}}async preview(e){let t=async()=>this.app.engine.ask("book",await wr(),e),s=await t();if(!s.value.fontProblem||Re)return s;
let r=await this.app.spareFont?.().catch(()=>{});return Re??=r,e.throwIfAborted(),Re?t():v("labels")||v("title")?s:($({labels:"en"}),this.lackedFont=!0,this.form.
refresh(),t())}show(e){let{pages:t,contents:s,notes:r,fontProblem:i,levels:n}=e.value;this.form.showLevels(n),this.download.hidden=!1,this.showFontProblem(i?T(i):
""),this.summary.textContent=a(`${s.en}, ${t} pages`,`${s.ko}, ${t}쪽`),this.notes.textContent=(this.lackedFont&&v("labels")==="en"?[...r,fi]:r).map(T).join(" "),
this.dispose();let l=e.files().map(([c,d])=>{let p=URL.createObjectURL(new Blob([d],{type:"image/svg+xml"}));this.urls.push(p);let m=a(`Page ${c} of ${t}`,`${t}\
쪽 중 ${c}쪽`);return h("li","",h("img",{src:p,alt:a(`Preview of page ${c}`,`${c}쪽 미리 보기`)}),h("p","hint",m))});P(this.pages,...l)}showNoBook(){this.
summary.textContent=a("These settings give no book yet.","지금 설정으로는 책을 만들 수 없습니다."),this.download.hidden=!0;for(let e of[this.notes,
this.pages])P(e)}without(e){let t=Qe[e];return t?{[t]:v(t)?null:""}:{[e]:null}}dispose(){for(let e of this.urls.splice(0))URL.revokeObjectURL(e)}},xr=o=>new Ys(
o);function gi(o){return{svg:a("SVG picture","SVG 그림"),png:a("PNG picture","PNG 그림"),pdf:a("PDF page","PDF 한 장"),gif:a("GIF animation","GIF 애니메이션"),
text:a("Text drawing","텍스트 그림"),tiles:a("Wall tiles as text","벽 타일 (텍스트)"),csv:a("Wall tiles as CSV","벽 타일 (CSV)"),"tile-png":a("Wal\
l tiles as PNG","벽 타일 (PNG)"),edges:a("Passages as CSV","통로 목록 (CSV)"),tmj:"Tiled TMJ",tmx:"Tiled TMX",movingai:a("Moving AI map","Moving AI 지도"),
maz:a("Micromouse binary","마이크로마우스 이진 파일"),micromouse:a("Micromouse text","마이크로마우스 텍스트")}[o]??o.toUpperCase()}function ls(o,e){
let t=h("textarea",{name:o,readOnly:!0,wrap:"off",onfocus:()=>t.select()}),s=h("div","copyable",w(e,t),$s(a("Copy","복사"),()=>t.value));return{element:s,show(r=""){
Object.assign(t,{value:r,rows:Math.min(5,r.split(`
`).length)}),s.hidden=!r}}}function vi(o){let[e,t]=[new I,new ke(o)];t.time=ee,e.show(t.scene({distances:!1,solution:!1,deadEnds:!1})),e.element.ariaLabel=a("Th\
e maze to export","내보낼 미로");let s=o.code?`${N(o.params.algo).name} · `:"";return h("figure","preview",e.element,h("figcaption","",`${s}${o.width}×${o.
height}`))}var Js={corridorWidth:"corridor-tiles",wallWidth:"wall-tiles"},Xs=class{constructor(e,t){this.app=e;this.changed=t;this.element.oninput=()=>this.refresh()}app;changed;element=h(
"div",{className:"stack",ariaLive:"polite"},h("p","hint",a("Loading the formats…","형식을 불러오는 중…")));formats=[];source={params:{}};format=z("a\
s",[]);problem=h("p",{className:"problem",role:"alert"});switches=[R("solution",T(D.solution)),R("distances",T(D.distances)),R("open-border",a("Gaps at the ends",
"출발과 도착에 틈 내기"))];numbers=Object.keys(Js).map(e=>h("input",{name:e,type:"number",min:"1",max:"8",value:"1"}));widths=h("div","fields",w(a("Cor\
ridor, in tiles","통로 너비 (타일)"),this.numbers[0]),w(a("Wall, in tiles","벽 두께 (타일)"),this.numbers[1]));save=C(a("Download","내려받기"),()=>this.
download(),"primary");async offer(e,t){this.source=e;try{this.formats=(await this.app.engine.ask("formats",e,t)).value}catch(i){t.aborted||P(this.element,h("p",
"problem",G(i)));return}let s=this.formats.findIndex(({name:i})=>i===this.format.value);P(this.format,...this.formats.map(({name:i})=>h("option",{value:i},gi(i)))),
this.format.selectedIndex=Math.max(0,s);let r=this.switches.map(({element:i})=>i);P(this.element,w(a("Format","형식"),this.format),...r,this.widths,this.problem,
this.save),this.refresh()}refresh(){let{options:e}=this.formats[this.format.selectedIndex];for(let{element:t,input:s}of this.switches)t.hidden=!e.includes(s.name);
this.widths.hidden=!e.includes("widths"),this.problem.textContent="",this.changed()}options(){let e=this.switches.filter(({element:s,input:r})=>!s.hidden&&r.checked),
t=this.widths.hidden?[]:this.numbers.filter(({value:s})=>s!=="1");return Object.fromEntries([...e.map(({input:s})=>[s.name,"1"]),...t.map(({name:s,value:r})=>[s,
r])])}flags(){let e=Object.entries(this.options()).map(([s,r])=>Js[s]?`--${Js[s]} ${r}`:`--${s}`),t=this.formats[this.format.selectedIndex];return t&&[...e,t.output].
join(" ")}async download(){let e={...this.source.params,...this.options(),as:this.format.value};this.save.disabled=!0;try{for(let[t,s]of(await this.app.engine.ask(
"export",{...this.source,params:e})).files())Ne(t,new Blob([s]))}catch(t){this.problem.textContent=G(t)}this.save.disabled=!1}};async function kr(o,e,t){let s=h(
"div"),r={link:ls("link",a("Link to play it","바로 풀어 보는 링크")),code:ls("code",a("Maze code","미로 코드")),command:ls("command",a("Command","명령")),
go:ls("go","Go")},i={},n=new AbortController,l=()=>r.command.show(i.command?.replace(/-o \S+$/,f=>c.flags()??f)),c=new Xs(o,l),d=async f=>{n.abort(),n=new AbortController;
let{signal:y}=n,[g,b]=await Promise.all([o.engine.maze(f,y),o.engine.ask("share",f,y)]);i=b.value,P(s,vi(g)),r.link.show(tr(g)),r.code.show(i.code),r.go.show(i.
go),l(),c.offer(f,y)};await d(e);let p=t.map(({params:f},y)=>[String(y+1),N(f.algo).name]),m=z("board",p,()=>d(t[m.selectedIndex]).catch(Q));m.selectedIndex=t.findIndex(
({params:f})=>f.algo===e.params.algo),se(a("Export","내보내기"),t.length>0&&w(a("Board","내보낼 판"),m),h("div","export",s,c.element),...Object.values(r).
map(({element:f})=>f))}var Mr=6e5,yi=1<<24,bi=2e3;async function wi(o){let e=h("img",{src:URL.createObjectURL(o)}),t=await e.decode().then(()=>e,()=>{});return URL.revokeObjectURL(e.src),
t}function xi(o,e,t){let[s,r]=[o.width,o.height].map(l=>Math.max(1,Math.round(l*e))),i=h("canvas",{width:s,height:r}),n=i.getContext("2d");return n&&(Object.assign(
n,{fillStyle:"white",imageSmoothingQuality:"high"}),n.fillRect(0,0,s,r),n.drawImage(o,0,0,s,r)),new Promise(l=>i.toBlob(l,t,.85))}async function Sr(o){let e=await o.
slice(0,4096).text(),t=/^\s*</.test(e)&&/<svg[\s>]/.test(e),s=await wi(t?new Blob([o],{type:"image/svg+xml"}):o);if(!s)return;if(/^(.PNG|GIF8|BM|RIFF|\ufffd{3})/.
test(e)&&o.size<=Mr&&s.width*s.height<=yi)return o;let i=Math.max(s.width,s.height);for(let n=Math.min(t?Math.max(1,1200/i):1,bi/i);;n*=.8)for(let l of["image/p\
ng","image/jpeg"]){let c=await xi(s,n,l);if(!c||c.size<=Mr)return c??o}}function ki(o){let e=/^[\w.:/[\]%~@-]*([?#].+=.*)$/.exec(o)?.[1];return e!==void 0&&["code","file","seed","mode"].some(t=>t in Ze(e))}async function $r({engine:o},e,t){
let s=(await e.slice(0,2097152).text()).replace(/\s+/g,""),r=Object.keys(t).length===0;if(r&&ki(s))return A(io(s.slice(s.search(/[?#]/))));let i=await Sr(e),n=await yo(
i??e),l={...ys(),...te([...kt.map(f=>`race.${f}`),"step","at"])},[c,d]=[{mode:"learn",view:"solve"},{...te(J),...t,file:n}];if(i)return A({...l,...c,...d});let p=r&&
/^m\d+-[\w-]+$/i.test(s)&&(await e.text()).trim()===s,{code:m}=await o.maze(p?{params:{code:s}}:{params:t,body:await St(n)});A({...l,...v("mode")!=="play"&&c,...m&&
r?{code:m}:d})}function Qs(o,e,t=""){let s=e,r=h("p",{className:"problem",role:"alert"},t),i=De("file",a("Choose a file…","파일 고르기…"),"",g=>{s=g,f()}),
n=h("textarea",{name:"text",rows:6,spellcheck:!1,wrap:"off"}),l=z("format",[["",a("Tell from the content","내용을 보고 판단")],...["tiles","text","csv","\
json","tmj","tmx","micromouse","maz","movingai","image"].map(g=>[g,g])]),[c,d,p]=["wall","start","goal"].map(g=>h("input",{name:g,placeholder:g==="wall"?"#":"x,\
y"})),m=R("fold",a("Fold tiles into thin walls","타일을 얇은 벽으로 접기")),f=async()=>{if(!s){r.textContent=a("Choose a file, or paste a maze or its \
code.","파일을 고르거나, 미로나 미로 코드를 붙여 넣으세요.");return}let g=[l,c,d,p].filter(({value:b})=>b).map(({name:b,value:x})=>[b,x]);try{
await $r(o,s,Object.fromEntries(m.input.checked?[...g,["fold","1"]]:g)),y.close()}catch(b){r.textContent=G(b)}};n.oninput=()=>{s=n.value?new Blob([n.value]):void 0};
let y=se(a("Open a maze","미로 열기"),h("p","hint",a("A maze code, a link, JSON, tile text, 0/1 CSV, a Tiled map, micromouse, a Moving AI map or a picture o\
r photo. You can also drop or paste one anywhere on the page.","미로 코드, 링크, JSON, 타일 텍스트, 0/1 CSV, Tiled 지도, 마이크로마우스, Moving AI 지도, 그림이나 사진을 열 수 있습니다. 페이지 아무 곳에나\
 끌어다 놓거나 붙여 넣어도 됩니다.")),i,w(a("Or paste it here","또는 여기에 붙여 넣기"),n),h("details",{open:t!==""},h("summary","",a("If\
 it is read wrongly","잘못 읽혔다면")),h("div","fields",w(a("Format","형식"),l),w(a("Wall (--wall-char)","벽 (--wall-char)"),c),w(a("Start","출발"),d),
w(a("Goal","도착"),p),m.element)),r,C(a("Open","열기"),f,"primary"))}function Pr(o){let e=(t,s)=>{let r=s?.files[0]??(s?.getData("text/plain")?new Blob([s.getData(
"text/plain")]):void 0);!r||jt(t.target)&&!s?.files[0]||(t.preventDefault(),Ct(),$r(o,r,{}).catch(i=>Qs(o,r,G(i))))};addEventListener("dragover",t=>t.preventDefault()),
addEventListener("drop",t=>e(t,t.dataTransfer)),addEventListener("paste",t=>e(t,t.clipboardData))}var yt={compare:{name:()=>a("Compare","비교"),make:()=>Io},learn:{name:()=>a("Learn","배우기"),make:()=>v("view")==="solve"?or:er},play:{name:()=>a("Play",
"풀기"),make:()=>yr},print:{name:()=>a("Print","인쇄"),make:()=>xr}},Zs=class{constructor(e,t){this.engine=e;this.spareFont=t;P(document.body,this.header,Et,
this.main),ro(s=>{s==="link"&&Ct(),Ee(),this.update(s)})}engine;spareFont;header=h("header","top");main=h("main");app;mounted;loading=new AbortController;exporting=!1;async update(e){
this.loading.abort(),this.loading=new AbortController;let{signal:t}=this.loading;document.documentElement.lang=fo([v("lang"),...navigator.languages]),this.main.
ariaBusy="true",this.mounted||P(this.main,h("p","loading",a("Loading…","불러오는 중…")));let s=await this.attempt(t);s&&await this.recover(s,e,t),t.aborted||
(this.main.ariaBusy="false")}async attempt(e){try{po();let t=await this.mount();e.throwIfAborted(),await t.update(e)}catch(t){if(!e.aborted&&!Ls(t))return t}}async recover(e,t,s){
if(e instanceof B&&e.unreachable){let r=()=>{Ee(),this.update(t)};Tt(G(e),C(a("Try again","다시 시도"),r))}else if(t!=="link"&&this.mounted?.mode.keepsRefused)
Q(e);else if(t==="control"){no(),Ee();let r=await this.attempt(s);r?await this.dropRefused(r,s):s.aborted||Q(e)}else await this.dropRefused(e,s)}async dropRefused(e,t){
let s=[];for(let r=e;r;r=await this.attempt(t)){let i=it(r);if(s.push(G(r)),!i||!$(i==="mode"?{mode:null}:this.mounted?.mode.without(i)??{}))break}t.aborted||Tt(
s)}async mount(){if(!this.app){let s={engine:this.engine,catalog:await this.engine.catalog(),spareFont:this.spareFont};this.app||Pr(s),this.app??=s}let e=v("mod\
e")??"compare";if(!Object.hasOwn(yt,e)){let s=Object.keys(yt).join(", ");throw new B({en:`unknown mode “${e}”: choose one of ${s}`,ko:`알 수 없는 화면 “${e}\
”: ${s} 중에서 고르세요`,param:"mode"})}let t=yt[e].make();if(this.mounted?.make!==t||this.mounted.lang!==fe()){let s=document.activeElement?.id;this.mounted?.
mode.dispose(),this.mounted={mode:t(this.app),make:t,lang:fe()},document.title=`${yt[e].name()} · maze`,this.drawHeader(this.app,e),P(this.main,h("h1","unseen",
document.title),this.mounted.mode.element),s&&document.getElementById(s)?.focus()}return this.mounted.mode}async offerExport(e){if(!this.exporting){this.exporting=
!0;try{let t=this.mounted?.mode;await kr(e,t?.shown?.()??await Se(e),t?.boards?.()??[])}catch(t){Q(t)}this.exporting=!1}}drawHeader(e,t){let s=Object.entries(yt).
map(([n,{name:l}])=>ue(h("a",{id:`mode-${n}`,ariaCurrent:n===t?"page":null},l()),()=>({mode:n==="compare"?null:n}))),r=fe()==="ko"?"en":"ko",i=()=>A({lang:r,...this.
mounted?.mode.bookmark?.()});P(this.header,h("span","brand",h("img",{src:"icon.svg",alt:""}),"maze"),h("nav",{ariaLabel:a("Modes","화면")},...s),j("open",a("O\
pen","열기"),()=>Qs(e),"tool"),j("export",a("Export","내보내기"),()=>this.offerExport(e),"tool"),h("button",{type:"button",id:"lang",className:"tool",lang:r,
onclick:i},a("한글","EN")))}};function Ar(o,e){return new Zs(new Kt(o),e).update("link")}var Mi=new B({en:"The server has gone away. Start it again with “maze serve”, then try again.",ko:"서버와 연결이 끊어졌습니다. “maze serve”로 서버를 다시 켠 뒤 다시 시도하세요."},
!0),Cr=async(o,{params:e,body:t},s)=>{for(let r=1;;r++){try{let i=`api/v1/${o}?${new URLSearchParams(e)}`,n=await fetch(i,{method:t?"POST":"GET",body:t,signal:s});
if(n.ok)return await n.arrayBuffer();let l=n.status===503;if(!l||r===8)throw new B((await n.json()).error,l)}catch(i){throw i instanceof B||s?.aborted?i:Mi}await new Promise(
i=>setTimeout(i,200*r))}};Ar(Cr);
