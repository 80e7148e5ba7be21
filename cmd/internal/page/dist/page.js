/* Generated from web/src. DO NOT EDIT. */
var ye,xs=0,vo=0,Et=!1;function ks(){if(clearTimeout(vo),!ye||Et)return;let r=xs-performance.now()-29*500;if(r>0){vo=setTimeout(ks,r);return}xs=Math.max(xs,performance.
now())+500,history[ye.push?"pushState":"replaceState"](null,"",ye.href),ye=void 0}function Ms(r,e){ye={href:r,push:e||(ye?.push??!1)},ks()}function yo(){ye?.push||
(Et=!0,history.back()),ye=void 0}function bo(r){addEventListener("popstate",()=>{let e=Et;if(Et=!1,e)return ks();ye=void 0,r()})}var Ss="#file=",ee=new URL(location.href),wo=r=>{},ze={keys:"",time:0,left:ee,pushed:!1};function xo(r){wo=r,bo(()=>{ee=new URL(location.href),r("link")})}function y(r,e=ee){
return r==="file"?e.hash.startsWith(Ss)?e.hash.slice(Ss.length):void 0:e.searchParams.get(r)??void 0}function G(r){return Object.fromEntries([...ee.searchParams].
filter(([e])=>r.includes(e)))}function te(r){return Object.fromEntries(r.map(e=>[e,null]))}function at(r){let e=new URL(r,ee),t=y("file",e);return{...Object.fromEntries(
e.searchParams),...t!==void 0&&{file:t}}}function ko(r){return{...te([...ee.searchParams.keys(),"file"]),...at(r),lang:y("lang")??null}}function Lt(r,e=ee.href){
let t=new URL(e);for(let[s,o]of Object.entries(r))s==="file"?t.hash=o===null?"":Ss+o:o===null?t.searchParams.delete(s):t.searchParams.set(s,o);return t.search=t.
search.replaceAll("%2C",","),t.href}function Be(r){return Lt(r,ee.origin+ee.pathname)}function P(r,e=!1){let t=Lt(r);return t===Lt({})?!1:(ee=new URL(t),Ms(t,e),
!0)}function A(r,e=!1){let[t,s]=[e?Object.keys(r).join():"",ee],o=!e||t!==ze.keys||Date.now()-ze.time>1e3;ze={keys:t,time:Date.now(),left:s,pushed:P(r,o)&&o},wo(
["mode","view"].some(n=>y(n)!==y(n,s))?"tab":"control")}function Mo(){ze.pushed&&yo(),ee=ze.left,Ms(ee.href,!1),ze={...ze,keys:"",pushed:!1}}function de(r,e){let t=()=>r.
setAttribute("href",Lt(e()));return t(),r.onpointerenter=r.onfocus=t,r.onclick=s=>{s.ctrlKey||s.metaKey||s.shiftKey||(s.preventDefault(),A(e()))},r}function be(){
return String(Math.floor(Math.random()*1e6))}function h(r,e={},...t){let s=document.createElement(r);return Object.assign(s,typeof e=="string"?e&&{className:e}:e),$(s,...t),s}function $(r,...e){r.replaceChildren(
...e.filter(t=>t!==!1&&t!==void 0))}function se(r,e,...t){let s=document.createElementNS("http://www.w3.org/2000/svg",r);for(let[o,n]of Object.entries(e))s.setAttribute(
o,String(n));return $(s,...t),s}function H(r,e){let t=r.firstChild??r.appendChild(new Text);t.nodeValue!==e&&(t.nodeValue=e)}function Ge(r,e){let t=URL.createObjectURL(
e);h("a",{href:t,download:r}).click(),setTimeout(()=>URL.revokeObjectURL(t),6e4)}function pe(){return matchMedia("(prefers-reduced-motion: reduce)").matches}var So={active:"b9e37f",alarm:"ff5d5d",background:"0c111e",filled:"4d5a7d",floor:"dfe8f7",frontier:"ffb266",head:"ffe14d",hunted:"c9adff",line:"3b4869",rock:"28\
334f",room:"6f8fd8",soft:"a3b1cc",solid:"56658f",stack:"8fe3c8",start:"3ddc84",streak:"8fc7ff",walk:"ff7eb6",walkLine:"ff4f9a",wall:"1a2236",white:"ffffff"},$o=[
"55ffff","919bd7","e1cd5f","7dffaf","cdafff","d7917d","ffcdff","55cda5","ff9ba5","9bcd55","5fafa5","ffe191","c3a55f","af87f5","a5d7ff","cd87af","55a5ff","9bd7a5",
"f5739b","cdf5c3","5fb955","ffc3a5","e1f569","91b9eb","ff9b55","ff91e1","55d7e1","f5735f","91b97d"],Tt=[[0,"50dcc8"],[.35,"5a8cff"],[.7,"be64f0"],[1,"ff9650"]],
me=["visit","carve","backtrack","keep","launch","walk","erase","frontier","hunt","retire","divide","braid","fill","draft","close","reroute"],Po={"aldous-broder":{
name:{en:"Aldous-Broder",ko:"올더스-브로더"},nature:{en:"even, but slow to finish",ko:"고르지만 마무리가 느림"}},"binary-tree":{name:{en:"Binary\
 tree",ko:"이진 트리"},nature:{en:"right or down always wins",ko:"오른쪽·아래로만 가면 도착"}},dfs:{name:{en:"Depth-first",ko:"깊이 우선"},nature:{
en:"long corridors, few branches",ko:"긴 복도 · 갈래 적음"}},division:{name:{en:"Division",ko:"재귀 분할"},nature:{en:"long straight walls",ko:"길고 곧\
은 벽"}},eller:{name:{en:"Eller",ko:"엘러"},nature:{en:"one row at a time",ko:"한 줄씩 차례로"}},"growing-tree":{name:{en:"Growing tree",ko:"자라는 나무"},
nature:{en:"corridors or branches",ko:"복도와 갈래를 조절"}},"hunt-and-kill":{name:{en:"Hunt-and-kill",ko:"헌트 앤 킬"},nature:{en:"long corridors, \
no stack",ko:"긴 복도 · 스택 없음"}},kruskal:{name:{en:"Kruskal",ko:"크루스칼"},nature:{en:"many short branches",ko:"짧은 갈래 많음"}},prim:{name:{
en:"Prim",ko:"프림"},nature:{en:"spreads from one cell",ko:"한 칸에서 사방으로 번짐"}},sidewinder:{name:{en:"Sidewinder",ko:"사이드와인더"},nature:{
en:"runs that open upwards",ko:"가로 구간마다 위로 한 곳"}},wilson:{name:{en:"Wilson",ko:"윌슨"},nature:{en:"every maze equally likely",ko:"고르게 무작위"}}},
U={deadEnds:{en:"Dead ends",ko:"막다른 길"},distances:{en:"Distance colours",ko:"거리 색"},fewestDeadEnds:{en:"Fewest dead ends",ko:"막다른 길 가장 적음"},
length:{en:"Length",ko:"길이"},solution:{en:"Solution",ko:"정답 길"}},ne={algo:{carved:!1,choices:["dfs","kruskal","wilson","binary-tree","prim","eller","s\
idewinder","hunt-and-kill","aldous-broder","division","growing-tree"],clashes:[],default:"wilson",longName:"algorithm"},bias:{carved:!1,choices:[],clashes:[],default:"",
longName:"bias"},braid:{carved:!1,choices:[],clashes:[],default:"",longName:"braid"},ends:{carved:!1,choices:["corners","farthest","border","centre"],clashes:[],
default:"corners",longName:"ends"},goal:{carved:!1,choices:[],clashes:[],default:"",longName:"goal"},islands:{carved:!1,choices:["join","largest"],clashes:[],default:"\
join",longName:"islands"},mask:{carved:!1,choices:["heart","star","diamond","disc","ring","moon","flower","tree","house","cat"],clashes:[],default:"",longName:"\
mask"},reveal:{carved:!0,choices:["heart","star","diamond","disc","ring","moon","flower","tree","house","cat"],clashes:["braid","ends","start","goal","islands",
"mask","route","shape"],default:"",longName:"reveal"},route:{carved:!1,choices:[],clashes:[],default:"",longName:"route"},seed:{carved:!1,choices:[],clashes:[],
default:"",longName:"seed"},shape:{carved:!1,choices:["square","hex","triangle","circle"],clashes:[],default:"square",longName:"shape"},size:{carved:!1,choices:[],
clashes:[],default:"",longName:"size"},start:{carved:!1,choices:[],clashes:[],default:"",longName:"start"}},$s=6,lt=["dfs","kruskal","wilson"],Ps={level:5,seedPrefix:"\
daily-"},Ao=["preschool","kids","adults"],As=["a4","letter","a5","5.5x8.5","6x9","7x10","8x10","8.5x8.5","8.5x11"];var Es=Object.keys(ne),q=["format","wall","fold","start","goal","startpixel","goalpixel"],Co=["level","daily","play.size"],V=te(["code","play.algo",...Co]);function qe(){
return Co.some(r=>y(r)!==void 0)}function zt(){return qe()||y("file")!==void 0?void 0:y("code")}function Eo(){return{...V,...y("file")!==void 0&&te(["file",...q])}}
function Bt(){return{...Eo(),...te([...Es.map(r=>`race.${r}`),"step","at"])}}var Cs="";function Lo(){y("seed")||zt()!==void 0||(Cs=be(),P({seed:Cs}))}var Ls=()=>y(
"seed")===Cs;function To(){return[...Es,...Object.keys(V),"board","file"].filter(e=>y(e)!==void 0).join()==="seed"&&Ls()}var K=class{constructor(e,t="",s=Es){this.
app=e;this.prefix=t;this.keys=s}app;prefix;keys;opened;get hasOwnChoices(){return Object.keys(this.own()).length>0}async load(e,t=zt()){t===void 0||this.hasOwnChoices?
this.opened=void 0:t!==this.opened?.code&&(this.opened={code:t,parts:(await this.app.engine.maze({params:{code:t}},e)).params})}own(){let e=this.prefix?Object.entries(
G(this.keys.map(t=>this.prefix+t))):[];return Object.fromEntries(e.map(([t,s])=>[t.slice(this.prefix.length),s]))}shared(){let e=this.keys.filter(s=>y("file")===
void 0||!q.includes(s)),t=Object.entries(this.opened?.parts??G(e)).filter(([s])=>this.keys.includes(s));return{...Object.fromEntries(t),algo:this.algorithms()[this.
board()]}}listed(){let e=y("algo")?.split(",")??[];return lt.map((t,s)=>e[s]||t)}algorithms(){if(!this.opened)return this.listed();let e=this.listed().with(this.
board(),this.opened.parts.algo);return Oe(this.opened.parts)?e:this.forAnyBoard(e)}board(){let e=this.listed().indexOf(this.opened?.parts.algo??"");return e>=0?
e:Math.max(0,["1","2","3"].indexOf(y("board")??""))}needsPlainBoard(e){let{algorithms:t,anyBoardAlgorithms:s}=this.app.catalog;return t.includes(e)&&!s.includes(
e)}forAnyBoard(e){let t=this.app.catalog.anyBoardAlgorithms.filter(s=>!e.includes(s));return e.map(s=>this.needsPlainBoard(s)?t.shift()??s:s)}parts(){let[e,t]=[
this.shared(),this.own()];if(this.needsPlainBoard(t.algo))for(let s of["shape","islands",...zo])delete e[s];else Oe(t)||([e.algo]=this.forAnyBoard([e.algo]));return Object.
fromEntries(Object.entries({...e,...t}).filter(([,s])=>s!==""))}params(e=this.parts().algo){let{bias:t,...s}=this.parts();return e==="growing-tree"&&t?{...s,algo:e,
bias:t}:{...s,algo:e}}changes(e){let t=this.opened&&{...te(this.keys),...this.parts()};if(!this.prefix){let i=t&&{algo:this.algorithms().join(),board:String(this.
board()+1)},l={...Eo(),...t,...i,...e};return l.algo===lt.join()?{...l,algo:null}:l}let s=this.shared(),n=Object.entries({...t,...e}).filter(([i])=>this.keys.includes(
i)).map(([i,l])=>{let c=t?!l&&y(i)===void 0:(l??"")===(s[i]??"");return[this.prefix+i,c?null:l??""]});return Object.fromEntries(n)}change(e,t=!1){A({...this.changes(
e),step:null,...!this.prefix&&{at:null}},t)}choose(e){P({...this.opened&&this.changes({}),board:String(e+1)})}without(e){if(e in this.own())return{[this.prefix+
e]:null};if(e==="code")return V;if(e==="file")return te(["file",...q]);if(e!=="algo")return{[e]:null};let t=this.listed().map((o,n)=>this.app.catalog.algorithms.
includes(o)?o:lt[n]),s=(t.join()===this.listed().join()?this.forAnyBoard(t):t).join();return{algo:s===lt.join()?null:s}}},zo=["mask",...Object.entries(ne).flatMap(
([r,{carved:e}])=>e?[r]:[])];function Oe(r){return zo.every(e=>!r[e])&&(r.shape||"square")==="square"}function Bo(r){return/[x×]/i.test(r)}var ht="en";function Me(){return ht}function Oo(r){return ht=r.map(t=>t?.toLowerCase().split("-")[0]).find(t=>t==="en"||t==="ko")==="ko"?"ko":"en",ht}function a(r,e){
return ht==="ko"?e:r}function B(r){return r[ht]}function S(r){return String(Math.round(r*10)/10).replace(/\B(?=(\d{3})+\b)/g,",")}var j=class extends Error{constructor(t,s=!1){super(t.en);this.text=t;this.unreachable=s}text;unreachable};function Ve(r,e){return{kind:me[r.kinds[e]],cell:r.cells[2*
e],other:r.cells[2*e+1]}}var tn=1<<20,jo=32<<20,Ts=new j({en:"This file is too large for the page, which keeps it in the link: up to 1 MiB once compressed. The command line takes larger\
 ones.",ko:"파일이 너무 큽니다. 페이지는 파일을 링크에 담기 때문에 압축해서 1 MiB까지만 됩니다. 더 큰 파일은 명령줄에서 여세요.",
param:"file"}),sn=new j({en:"The maze in this link is damaged, perhaps cut short. Ask for the link again, or open the file.",ko:"링크에 담긴 미로가 손상되었습니다. 중간에 잘렸을 수 있\
으니 링크를 다시 받거나 파일을 여세요.",param:"file"});function zs(r){let e=Array.from(r,t=>String.fromCharCode(t)).join("");return btoa(e).replaceAll(
"+","-").replaceAll("/","_").replaceAll("=","")}function Bs(r){return Uint8Array.from(atob(r.replaceAll("-","+").replaceAll("_","/")),e=>e.charCodeAt(0))}async function Ro(r,e){
let t=[],s=r.getReader();for(let o=0,n=await s.read();!n.done;n=await s.read())if(t.push(n.value),o+=n.value.length,o>e)throw Ts;return new Uint8Array(await new Blob(
t).arrayBuffer())}async function Ot(r){if(r.size>jo)throw Ts;if(r.size===0)throw new j({en:"The file is empty. Choose one with a maze in it.",ko:"빈 파일입니다. 미로가 든\
 파일을 고르세요."});return zs(await Ro(r.stream().pipeThrough(new CompressionStream("deflate")),tn))}async function jt(r){try{return await Ro(new Blob([
Bs(r)]).stream().pipeThrough(new DecompressionStream("deflate")),jo)}catch(e){throw e===Ts?e:sn}}function ct(r,e){return{width:r,height:e,on:new Uint8Array(r*e)}}function No({width:r,height:e,on:t}){let s=new Uint8Array(Math.ceil(t.length/8));return t.forEach(
(o,n)=>{s[n>>3]|=o<<(n&7)}),`${r}x${e}.${zs(s)}`}function Se(r){let[,e,t,s]=/^(\d+)x(\d+)\.([\w-]+)$/.exec(r)??[];if(!s)return;let[o,n]=[ct(Number(e),Number(t)),
Bs(s)];return{...o,on:o.on.map((i,l)=>n[l>>3]>>(l&7)&1)}}function Os(r,e,t){return{...r,on:r.on.map(s=>s>e===t?0:1)}}function Io({width:r,height:e,on:t}){let s=t.
filter((o,n)=>n<r||n>=r*(e-1)||(n+1)%r<2);return s.filter(Boolean).length>s.length/2&&t.includes(0)}function Fo(r,e,t){let s=Object.assign(document.createElement(
"canvas"),{width:r,height:e}).getContext("2d"),o=ct(r,e);if(!s)return o;t(s);let{data:n}=s.getImageData(0,0,r,e),i=o.on.filter((c,d)=>n[4*d+3]<128).length>=o.on.
length/100,l=c=>.299*n[4*c]+.587*n[4*c+1]+.114*n[4*c+2];return{...o,on:o.on.map((c,d)=>i?n[4*d+3]:l(d))}}async function Do(r){let e=new Image;e.src=URL.createObjectURL(
r);try{await e.decode()}finally{URL.revokeObjectURL(e.src)}let t=Math.min(1,48/Math.max(e.width,e.height)),[s,o]=[e.width,e.height].map(n=>Math.max(1,Math.round(
n*t)));return Fo(s,o,n=>{n.imageSmoothingQuality="high",n.drawImage(e,0,0,s,o)})}function on(r){let e=r.split(/\s+/).map(o=>[...o]);if(e.length===1&&/^[가-힣]{4}$/.
test(r))return[e[0].slice(0,2),e[0].slice(2)];let t=Math.max(...e.map(({length:o})=>o)),s=[];for(let o of e){let n=s.at(-1);n&&n.length+o.length<t?n.push(" ",...o):
s.push(o)}return s}function Ho(r){let e=on(r),t=Math.max(...e.map(({length:o})=>o)),s=Math.min(24,Math.floor(200/t));return Fo(s*t,s*e.length,o=>{o.font=`900 ${s}\
px system-ui, sans-serif`,o.textAlign="center",o.lineJoin="round";for(let[n,i]of e.entries())for(let[l,c]of i.entries()){let{actualBoundingBoxAscent:d,actualBoundingBoxDescent:p}=o.
measureText(c),[f,m]=[(l+(t-i.length+1)/2)*s,(n+.5)*s+(d-p)/2];o.fillText(c,f,m,s-2),o.strokeText(c,f,m,s-2)}})}function Rt(r){let e=Number.parseInt(r,16);return(4278190080|(e&255)<<16|e&65280|e>>16)>>>0}function z(r){return`rgb(${r&255} ${r>>8&255} ${r>>16&255})`}function je(r,e,t){
let s=Math.round(t*256),o=(r&16711935)*(256-s)+(e&16711935)*s>>>8,n=(r&65280)*(256-s)+(e&65280)*s>>>8;return(4278190080|o&16711935|n&65280)>>>0}var u=Object.fromEntries(
Object.entries(So).map(([r,e])=>[r,Rt(e)])),Rs=Uint32Array.from({length:512},(r,e)=>{let t=e/511,s=Tt.findIndex(([c],d)=>d>0&&c>=t),[[o,n],[i,l]]=[Tt[s-1],Tt[s]];
return je(Rt(n),Rt(l),(t-o)/(i-o))}),js=$o.map(Rt);function Uo(r){let e=(s,o)=>Math.hypot(...[0,8,16].map(n=>(s>>n&255)-(o>>n&255))),t=s=>Math.min(...r.map(o=>e(
s,o)));return js.reduce((s,o)=>t(o)>t(s)?o:s)}function ue(r){return js[r%js.length]}var rn={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]},Nt=class{constructor(e,t){this.bitmap=e;this.erasing=t;let{canvas:s}=this;s.ariaLabel=
a("Mask. Arrow keys move the brush, and Space paints.","마스크. 화살표 키로 붓을 옮기고 스페이스로 칠합니다."),s.onpointerdown=o=>{s.setPointerCapture(
o.pointerId),this.cursor=this.pixelAt(o),this.stroke(this.cursor)},s.onpointermove=o=>s.hasPointerCapture(o.pointerId)&&this.stroke(this.pixelAt(o)),s.onfocus=s.
onblur=()=>this.draw(),s.onkeydown=o=>{let[n,{width:i,height:l}]=[rn[o.key],this.bitmap];!n&&o.key!==" "||(o.preventDefault(),n&&(this.cursor=[(this.cursor[0]+n[0]+
i)%i,(this.cursor[1]+n[1]+l)%l]),(!n||o.shiftKey)&&this.stroke(this.cursor),this.draw())},this.draw()}bitmap;erasing;canvas=h("canvas",{className:"easel",tabIndex:0,
role:"application"});painted=new Map;cursor=[0,0];set(e){this.painted.clear(),this.underlay(e)}underlay(e){this.bitmap=e;for(let[t,s]of this.painted)e.on[t]=s;this.
draw()}invert(){for(let[e,t]of this.painted)this.painted.set(e,1-t);this.underlay({...this.bitmap,on:this.bitmap.on.map(e=>1-e)})}pixelAt({clientX:e,clientY:t}){
let s=this.canvas.getBoundingClientRect(),{width:o,height:n}=this.bitmap;return[Math.floor((e-s.x)/s.width*o),Math.floor((t-s.y)/s.height*n)]}stroke(e){let[[t,s],
{width:o,height:n}]=[this.cursor,this.bitmap],i=Math.max(Math.abs(e[0]-t),Math.abs(e[1]-s),1);for(let l=0;l<9*(i+1);l++){let c=Math.floor(l/9)/i,d=Math.round(t+
(e[0]-t)*c)+l%3-1,p=Math.round(s+(e[1]-s)*c)+Math.floor(l/3)%3-1;d>=0&&p>=0&&d<o&&p<n&&this.painted.set(p*o+d,this.erasing()?0:1)}this.cursor=e,this.underlay(this.
bitmap)}draw(){let[{width:e,height:t,on:s},{canvas:o}]=[this.bitmap,this],n=Math.max(2,Math.floor(720/Math.max(e,t)));Object.assign(o,{width:e*n,height:t*n}),o.
style.setProperty("--proportions",String(e/t));let i=o.getContext("2d");i&&(s.forEach((l,c)=>{i.fillStyle=z(l?u.floor:u.rock),i.fillRect(c%e*n,Math.floor(c/e)*n,
n-1,n-1)}),i.strokeStyle=z(u.head),i.lineWidth=3,o.matches(":focus-visible")&&i.strokeRect((this.cursor[0]-1)*n,(this.cursor[1]-1)*n,3*n,3*n))}};var nn={play:"M8 5v14l11-7z",pause:"M8 5v14M16 5v14",again:"M4 12a8 8 0 1 0 3-6.2L4 8.5M4 3.5v5h5",back:"M15 6l-6 6 6 6",forward:"M9 6l6 6-6 6",end:"M6 6l9 6-9 \
6zM18 6v12",dice:"M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM8.5 8.5h.01M15.5 15.5h.01M12 12h.01",export:"M12 15V4M8 8l4-4 4 4M5 13\
v6h14v-6",open:"M3 18V6h6l2 2h8v3M3 18l3-7h16l-3 7z",close:"M6 6l12 12M18 6L6 18",undo:"M9 14L4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",share:"M10 14a4 4 0 0 0 6 0l3-3a\
4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",saved:"M7 4h10v16l-5-4-5 4z",hint:"M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z"};
function It(r){return se("svg",{class:"icon",viewBox:"0 0 24 24","aria-hidden":"true"},se("path",{d:nn[r]}))}function C(r,e,t=""){return h("button",{type:"butto\
n",className:t,onclick:e},r)}function O(r,e,t,s="bare"){return h("button",{type:"button",className:s,onclick:t,title:e,ariaLabel:e},It(r),h("span","",e))}function x(r,...e){
return h("label","field",h("span","",r),...e)}function we(r,e){let t=h("input",{...r,autocomplete:"off",spellcheck:!1}),s=!1;return t.addEventListener("input",()=>s=
!0),t.onblur=()=>s=!1,t.onchange=()=>{s=!1,e(t.value)},{input:t,show(o){s||(t.value=o)}}}function L(r,e,t=()=>{}){let s=h("select",{name:r},...e.map(([o,n])=>h(
"option",{value:o},n)));return s.onchange=()=>t(s.value),s}function fe(r,e,t=e){r.querySelector(".added")?.remove(),[...r.options].some(s=>s.value===e)||r.add(h(
"option",{value:e,className:"added"},t)),r.value=e}function R(r,e,t=()=>{}){let s=h("input",{type:"checkbox",role:"switch",name:r,onchange:()=>t(s.checked)});return{
element:h("label","switch",s,e),input:s}}function ie(r,...e){let t=h("dialog",{ariaLabel:r,onclose:()=>t.remove()},h("header","",h("h2","",r),O("close",a("Close",
"닫기"),()=>t.close())),...e);return document.body.append(t),t.showModal(),t}function Ft(){for(let r of document.querySelectorAll("dialog"))r.close()}function Ns(r,e,t){
let s=h("span",{ariaLive:"polite"},r);return h("button",{type:"button",onclick:async()=>{try{await navigator.clipboard.writeText(e()),s.textContent=a("Copied","\
복사됨"),setTimeout(()=>s.replaceChildren(r),1500)}catch{let n=a("Copy this","아래 내용을 복사하세요"),i=h("textarea",{value:e(),readOnly:!0,ariaLabel:n});
ie(n,i),i.select()}}},t&&It(t),s)}function dt(r,e){let t=Ns(a("Share","공유"),r,e);return navigator.share&&(t.onclick=()=>navigator.share({url:r()}).catch(()=>{})),
t}function Re(r,e,t,s){let o=h("input",{type:"file",name:r,accept:t,hidden:!0}),n=C(e,()=>o.click());return o.onchange=()=>{let i=o.files?.[0];i&&(n.textContent=
i.name,s(i),o.value="")},h("div","file",n,o)}var Is;function Ko(r,e){let t=R("erase",a("Eraser","지우개")),s=new Nt((Is?.from===r?Is.bitmap:Se(r))??ct(24,32),()=>t.input.checked),o=h("p",{className:"pro\
blem",role:"alert"}),n=h("input",{type:"range",name:"threshold",min:"0",max:"254",value:"127",disabled:!0}),i=!1,l=(w,b)=>{let M=()=>Os(w,n.valueAsNumber,i);[i,
n.disabled,o.textContent]=[b,!1,""],n.oninput=()=>s.underlay(M()),s.set(M())},c=()=>{i=!i,s.invert()},d=()=>{n.disabled=!0,s.set(ct(24,32))},p=async w=>{try{if(!w)
return;let b=await Do(w);l(b,Io(Os(b,n.valueAsNumber,!1)))}catch{o.textContent=a("That is not an image that this browser can open. Try a PNG or a JPEG.","이 브라우저\
에서 열 수 없는 그림입니다. PNG나 JPEG를 써 보세요.")}},f=h("input",{name:"word",maxLength:16,oninput:()=>f.value.trim()&&l(Ho(f.value.trim()),
!1)}),m=Re("image",a("Choose an image…","그림 고르기…"),"image/*",p),v=()=>{s.bitmap.on.includes(1)?(g.close(),e(No(s.bitmap))):o.textContent=a("The ma\
sk is empty. Paint where the maze should be.","마스크가 비어 있습니다. 미로가 들어갈 자리를 칠하세요.")},g=ie(a("Make a mask","마스크 만들기"),
h("p","hint",a("The maze fills the light part. Paint it, type a word, or drop an image here.","밝은 부분에 미로가 들어갑니다. 직접 칠하거나, 글자를 쓰거나, 그림을 끌어다 놓으세요.")),
s.canvas,h("div","row",t.element,C(a("Invert","반전"),c),C(a("Clear","모두 지우기"),d)),h("div","fields",x(a("Word","글자"),f),x(a("Threshold","기준 밝기"),
n),m),o,C(a("Use this mask","이 마스크 쓰기"),v,"primary"));g.addEventListener("close",()=>{Is={from:r,bitmap:s.bitmap}}),g.ondrop=w=>{w.preventDefault(),
w.stopPropagation(),p(w.dataTransfer?.files[0])}}var Wo={square:["Squares","사각형"],hex:["Hexagons","육각형"],triangle:["Triangles","삼각형"],circle:["Circle","원"],heart:["Heart","하트"],star:["S\
tar","별"],diamond:["Diamond","마름모"],disc:["Disc","동그라미"],ring:["Ring","고리"],moon:["Moon","달"],flower:["Flower","꽃"],tree:["Tree","나무"],
house:["House","집"],cat:["Cat","고양이"],mix:["A mix","골고루"],preschool:["Preschool","유아"],kids:["Kids","어린이"],adults:["Adults","어른"],corners:[
"Corners","양 끝"],farthest:["Farthest apart","가장 먼 두 칸"],border:["Farthest on the outline","테두리에서 가장 먼 두 칸"],centre:["To the ce\
ntre","가운데로"],join:["Join them","다리로 잇기"],largest:["Keep the largest","가장 큰 것만"]},Fs={bfs:[["Breadth-first","너비 우선"],["neare\
st cells first","가까운 칸부터"]],dfs:[["Depth-first","깊이 우선"],["one way to its end","한 길을 끝까지"]],astar:[["A*","A*"],["most promising \
cell first","유망한 칸부터"]],"wall-follower":[["Wall follower","벽 따라가기"],["right hand on the wall","오른손을 벽에 대고"]],"dead-end-fil\
ling":[["Dead-end filling","막다른 길 메우기"],["what is left is the route","남는 것이 정답 길"]]};function I(r){let e=Po;return e[r]?{name:B(e[r].
name),nature:B(e[r].nature)}:{name:r,nature:""}}function qo(r){return Fs[r]?{name:a(...Fs[r][0]),nature:a(...Fs[r][1])}:{name:r,nature:""}}var Dt=r=>Wo[r]?a(...Wo[r]):
r;function Y(r){return r.map(e=>[e,Dt(e)])}var Go={shape:["Cells","칸 모양"],mask:["Mask","마스크"],islands:["Islands","떨어진 조각"],ends:["Start an\
d goal","출발과 도착"],start:["Start","출발"],goal:["Goal","도착"],braid:["Loops","순환 길"],route:["Long route","긴 정답 길"],reveal:["Hidden p\
icture","숨은 그림"]},xe=r=>Go[r]?a(...Go[r]):r;var Ne="",Ie=class{elements;list;own=h("option",{hidden:!0},a("Your own","직접 만든 것"));constructor({catalog:e},t,{name:s="mask",label:o=a("Mask","마스크"),
own:n=a("Paint, word or image…","그리기·글자·그림…"),first:i=[["",a("None","없음")]]}={}){this.list=L(s,[...i,...Y(e.outlines)],c=>t(c,!1)),this.
list.add(this.own);let l=C(n,()=>Ko(Ne,c=>{Ne=c,t(c,!0)}));this.elements=[x(o,this.list),l]}show(e,t=""){Ne=Se(e)?e:Ne||(Se(t)?t:""),Object.assign(this.own,{value:Ne||
"own",hidden:!Ne,disabled:!Ne}),this.list.value=e}};var Ht=h("div",{className:"notice",role:"alert"});function Fe(){$(Ht);for(let r of document.querySelectorAll("main .aside"))r.remove();for(let r of document.querySelectorAll(
"main [aria-invalid]"))r.ariaInvalid=null}function Ut(r,e){let t=[r].flat().map(s=>h("p","",s));$(Ht,h("div","",...t),e,O("close",a("Dismiss","닫기"),Fe))}var an={
algo:"algorithm",levels:"to"};function De(r,e,t){let s=[...document.getElementsByName(an[r]??r)].filter(c=>c.closest("main")),o=s[0]?.closest("details");o&&(o.open=
!0);let n=c=>c.closest(".size, .seed")??c.closest(".field, .title, .file, .switch"),i=s.find(c=>c===document.activeElement)??s.find(c=>n(c)?.offsetParent);if(!i){
Ut(e);return}for(let c of document.querySelectorAll(`main .aside.${t}`))c.remove();let l=h("p",{className:`aside ${t}`,role:t==="problem"?"alert":"status"},e);n(
i)?.after(l),t!=="hint"&&(i.ariaInvalid="true",l.scrollIntoView({block:"nearest"}))}function Ds(r){return r instanceof DOMException&&r.name==="AbortError"}function W(r){
return r instanceof j?r.text[Me()]:(reportError(r),a("Something went wrong. Please reload the page.","문제가 생겼습니다. 페이지를 새로 고쳐 주세요."))}
function pt(r){return r instanceof j&&r.text.param||""}function _(r){Ds(r)||De(pt(r),W(r),"problem")}function ut(r){let e=we({name:"seed"},s=>r.change({seed:s.trim()||be()})),t=O("dice",a("New seed","새 시드"),()=>r.change({seed:be()}));return{element:h("div",
"seed",x(a("Seed","시드"),e.input),t),refresh:()=>e.show(r.parts().seed??"0")}}function $e({catalog:r},e,t){let s=L("algorithm",r.algorithms.map(o=>[o,I(o).name]),
t);return s.ariaLabel=e,s}function Pe(r,e,t){e.value=t.algo;for(let s of e.options)s.disabled=!Oe(t)&&r.needsPlainBoard(s.value)}function Us(r,e){let[t,s]=[r,e].
map(o=>I(o).name);return a(`${t} needs a plain square board, so ${s} took its place.`,`${t}: 마스크 없는 사각형 판에서만 되므로 바꿨습니다(→ ${s}\
).`)}function Ks(r){let e=r.prefix?[r.parts().algo]:r.algorithms(),t=r.forAnyBoard(e),s=e.flatMap((o,n)=>o===t[n]?[]:[Us(o,t[n])]).join(" ");return s?[{name:"al\
go",was:e.join(),value:t.join(),said:s}]:[]}function ln(r,e){let t=ne,s=o=>t[e].clashes.includes(o)||t[o]?.clashes.includes(e);return Object.entries(r.parts()).
filter(([o])=>s(o)).map(([o,n])=>{let i=a(`“${xe(o)}” does not go with this, and was reset.`,`함께 쓸 수 없어 ‘${xe(o)}’ 설정을 되돌렸습니다.`);
return{name:o,was:n,value:"",said:i}})}function Hs(r,e,t,s=!1,o={}){let n=t&&!Oe({[e]:t});Ws(r,e,{...hn(r),[e]:t,...o},n?Ks(r):[],s)}function Ws(r,e,t,s,o=!1){let n=[
...s,...t[e]?ln(r,e):[]],i=Object.fromEntries(n.map(({name:l,value:c})=>[l,c||null]));r.change({...Kt,...t,...i},o),n.length&&De(e,n.map(({said:l})=>l).join(" "),
"hint")}var Kt={start:null,goal:null};function hn(r){let{start:e=null,goal:t=null}=r.parts();return{start:e,goal:t}}function Ye({size:r="10"}){return Math.min(200,
Math.max(4,Number.parseInt(r,10)))}function Gs(r){return L("shape",Y(r.app.catalog.shapes),e=>{let t=r.parts(),s=Bo(t.size??"")&&{size:String(Ye(t))},o=e==="squ\
are";Ws(r,"shape",{shape:o?null:e,...s},o?[]:Ks(r))})}function cn(r,e){let[t,s]=[r.parts(),Ks(r)],o=String(Math.min(200,Math.max(Ye(t),Se(e)?.width??22)));if(o!==
t.size){let n=a(`The size is now ${o}, so that the mask shows.`,`마스크가 잘 보이도록 크기를 바꿨습니다(→ ${o}).`);s.push({name:"size",was:t.
size??"",value:o,said:n})}if(!t.ends&&!t.mask){let n=a(`Start and goal: ${Dt("border").toLowerCase()}.`,`출발과 도착은 ${Dt("border")}입니다.`);s.push(
{name:"ends",was:"",value:"border",said:n})}return s}function dn(r,e){let t=l=>`${r.prefix}unmasked.${l}`,s={...r.parts(),...!r.prefix&&{algo:r.algorithms().join()}},
o=l=>{let[c,d]=y(t(l))?.split("~")??[];return d!==void 0&&d===s[l]?c:void 0};if(e){let l=cn(r,e),c=l.map(({name:d,was:p,value:f})=>[t(d),`${o(d)??p}~${f}`]);Ws(
r,"mask",{mask:e},l),P(Object.fromEntries(c));return}let n=["size","ends","algo"],i=n.filter(l=>o(l)!==void 0&&(l!=="algo"||!s.shape));r.change({mask:null,islands:null,
...Object.fromEntries(i.map(l=>[l,o(l)||null]))}),P(Object.fromEntries(n.map(l=>[t(l),null])))}var mt=class{constructor(e,t,s,o,n=1){this.name=t;let i=h("input",
{type:"range",name:t,min:String(o),max:String(n),step:"0.05"});i.oninput=()=>this.show(i.value),i.onchange=()=>Hs(e,t,i.valueAsNumber===0?null:i.value,!0),this.
input=i,this.element=h("label","field",h("span","",`${s} `,this.value),i),this.element.htmlFor=i.id=`dial-${t}`}name;element;input;value=h("output");show(e="0"){
this.input.value=e,this.value.value=this.input.min==="0"?`${Math.round(100*Number(e))}%`:e}},_e=class{constructor(e){this.recipe=e;this.slider.ariaLabel=a("Maze\
 size, slider","미로 크기 슬라이더"),this.slider.oninput=()=>{this.size.show(this.slider.value),clearTimeout(this.pending),this.pending=setTimeout(()=>{
this.pending=0,e.change({size:this.slider.value,...Kt},!0)},120)},this.seed=ut(e),this.shape=Gs(e),this.mask=new Ie(e.app,(t,s)=>{dn(e,t),s&&P({outline:e.prefix?
t:null})}),this.reveal=new Ie(e.app,t=>{let s=String(Math.min(200,Math.max(40,Ye(e.parts()),Math.ceil(1.3*(Se(t)?.width??0)))));Hs(e,"reveal",t||null,!1,t?{size:s}:
{})},{name:"reveal",label:xe("reveal"),own:a("Hide your own…","직접 숨기기…")}),this.dials=[new mt(e,"braid",xe("braid"),0),new mt(e,"route",xe("route"),
0,.6)],this.bias=new mt(e,"bias",a("Corridors ↔ branches","복도 ↔ 갈래"),-1),this.basics=[h("div","size",x(a("Maze size","미로 크기"),this.size.input),
this.slider,this.dimensions),this.seed.element],this.more=h("details","more",h("summary","",a("Shape, mask, ends and loops","모양 · 마스크 · 출발과 도착 · 순환")),
h("div","fields",x(xe("shape"),this.shape),...this.mask.elements,this.islandsField,x(xe("ends"),this.ends),...this.dials.map(({element:t})=>t),this.bias.element,
...this.reveal.elements))}recipe;basics;more;slider=h("input",{type:"range",name:"size-slider",min:"4",max:"200"});size=we({type:"number",name:"size",min:"4",max:"\
200",inputMode:"numeric"},e=>this.recipe.change({size:e,...Kt}));dimensions=h("output","dimensions");seed;shape;mask;ends=L("ends",Y(ne.ends.choices),e=>Hs(this.
recipe,"ends",e===ne.ends.default?null:e,!1,Kt));islands=L("islands",Y(ne.islands.choices),e=>this.recipe.change({islands:e===ne.islands.default?null:e}));reveal;dials;bias;islandsField=x(
xe("islands"),this.islands);pending=0;refresh(e){let t=this.recipe.parts();this.pending||(this.slider.value=String(Ye(t)),this.size.show(String(Number.parseInt(
t.size??"10",10)))),this.dimensions.value=e.shape==="circle"?a(`${e.width} rings`,`고리 ${e.width}개`):`${e.width}×${e.height}`,this.seed.refresh(),this.shape.
value=e.shape,this.mask.show(t.mask??""),this.ends.value=e.params.ends??ne.ends.default,this.islands.value=e.params.islands??ne.islands.default,this.islandsField.
hidden=e.islands===1,this.reveal.show(t.reveal??"");for(let s of this.dials)s.show(t[s.name]);this.bias.show(t.bias),this.bias.element.hidden=!(this.recipe.prefix?
[t.algo]:this.recipe.algorithms()).includes("growing-tree")}dispose(){clearTimeout(this.pending)}};var Wt=null,qs=!1;addEventListener("pointerdown",()=>[qs,Wt]=[!0,null],!0);addEventListener("keydown",()=>qs=!1,!0);addEventListener("change",({target:r})=>Wt=qs?
r:null,!0);addEventListener("focusout",()=>Wt=null,!0);function Gt(r){return r instanceof Element&&r.matches("textarea, input:not([type=checkbox], [type=range])")}
function pn({target:r,key:e}){return r instanceof Element?r.closest("dialog")?!0:Gt(r)?!e.startsWith("Page"):r===Wt?!1:r.matches("select")?e==="ArrowUp"||e==="A\
rrowDown":r.matches("[type=range]:not([name=position])")&&e.startsWith("Arrow"):!1}function Je(r,e){let t=s=>{let{target:o}=s;if(pn(s)||r(s),!(o instanceof HTMLElement)||
o.closest("dialog"))return;(Gt(o)?s.key==="Enter"&&!s.isComposing:s.defaultPrevented)&&o.matches("select, input:not([type=range], [type=checkbox])")&&o.blur()};
addEventListener("keydown",t,{signal:e})}var mn=["0.25","0.5","1","2","4","8"],Vs=1e3,Ae=class{constructor(e){this.track=e;this.scrubber.ariaLabel=a("Position","재생 위치"),this.scrubber.oninput=()=>this.
jump(()=>e.seek(this.scrubber.valueAsNumber/Vs)),this.element=h("div",{className:"transport",role:"group",ariaLabel:a("Playback","재생")},O("back",a("Step bac\
k","한 단계 뒤로"),()=>this.step(-1)),this.toggle,O("forward",a("Step","한 단계 앞으로"),()=>this.step(1)),O("end",a("Skip to the end","끝으로"),()=>this.
jump(()=>e.seek(1))),this.scrubber,x(a("Speed","속도"),this.speed)),this.showToggle()}track;element;toggle=O("play","",()=>this.frame?this.pause():this.play(),
"bare primary");scrubber=h("input",{type:"range",name:"position",min:"0",max:String(Vs)});speed=L("speed",mn.map(e=>[e,`${e}×`]),e=>P({speed:e==="1"?null:e}));frame=0;cued=!1;listeners=new AbortController;get playing(){
return this.frame!==0}cue(e){this.stop(),this.cued=!0;let t=Number(y("speed"));fe(this.speed,t>0&&t<=100?String(t):"1",`${t}×`),e&&this.track.progress()<1&&this.
play(),this.draw(),this.showToggle()}listen(){Je(e=>{let t={ArrowRight:1,PageDown:1,ArrowLeft:-1,PageUp:-1}[e.key];!t||e.altKey||(e.preventDefault(),this.step(t))},
this.listeners.signal)}dispose(){this.stop(),this.listeners.abort()}step(e){this.jump(()=>this.track.step(e))}hold(){this.stop(),this.cued=!1}stop(){cancelAnimationFrame(
this.frame),this.frame=0}play(){if(!this.cued)return;this.stop(),this.track.progress()>=1&&this.track.seek(0),this.track.rest(!1);let e,t=s=>{this.track.advance(
Math.min(s-(e??s),250)/1e3*Number(this.speed.value)),e=s,this.frame=this.track.progress()<1?requestAnimationFrame(t):0,this.draw(),this.frame||this.showToggle()};
this.frame=requestAnimationFrame(t),this.showToggle()}pause(){this.jump(()=>{})}jump(e){this.cued&&(this.stop(),e(),this.draw(),this.showToggle(),this.track.rest(
!0))}draw(){this.track.draw(),this.scrubber.valueAsNumber=Math.round(this.track.progress()*Vs)}showToggle(){let e=this.track.progress()>=1,t=this.frame?a("Pause",
"일시 정지"):e?a("Replay","다시 재생"):a("Start","재생");$(this.toggle,It(this.frame?"pause":e?"again":"play")),this.toggle.title=this.toggle.ariaLabel=
t}};function E(r,e){return[r.centres[2*e],r.centres[2*e+1]]}function J(r,e){return r.firstEdge[e+1]>r.firstEdge[e]}function F([r,e],[t,s]){return Math.hypot(t-r,s-e)}
function qt(r,e,t){for(let s=r.firstEdge[e];s<r.firstEdge[e+1];s++)if(r.beyond[s]===t)return s;return-1}function He(r,e,t){let s=t+1<r.firstEdge[e+1]?t+1:r.firstEdge[e],
{edges:o}=r;return[[o[4*t],o[4*t+1]],[o[4*s],o[4*s+1]]]}function Vt(r,e,t){let s=[];for(let o=r.firstEdge[t];o<r.firstEdge[t+1];o++)e[t]>>r.sides[o]&1&&r.beyond[o]>=
0&&s.push(r.beyond[o]);return s}function ft({open:r}){let e=[];return r.forEach((t,s)=>{t!==0&&(t&t-1)===0&&e.push(s)}),e}function gt(r,e){let t=Uint16Array.from(
e);for(let[s,o]of Object.entries(r.gaps))t[Number(s)]|=o;return t}function ge(r,e,t){return 1<<r.sides[qt(r,e,t)]}var Ys=256;function vt(r){let e=0;for(;!J(r,e);)e++;let[t,s]=E(r,e),o={right:0,down:0,left:0,up:0};for(let n=r.firstEdge[e];n<r.firstEdge[e+1];n++){let[i,l]=He(
r,e,n);if(r.edges[4*n+2]!==0||i[0]!==l[0]&&i[1]!==l[1])return;let c=i[0]===l[0]?i[0]>t?"right":"left":i[1]>s?"down":"up";o[c]=1<<r.sides[n]}return o}var Yt=class{constructor(e,t,s,o){this.layout=e;this.image=new ImageData(t,s),this.pixels=new Uint32Array(this.image.data.buffer).fill(u.wall),this.square=vt(e);
let[n,i]=e.extent,l=Math.min((t-2)/(n+.25),(s-2)/(i+.25));this.square&&Math.floor(l)>.8*l&&(l=Math.floor(l)),this.frame={scale:l,left:Math.round((t-n*l)/2),top:Math.
round((s-i*l)/2)},this.wall=!o||l<2?0:this.square?Math.max(1,Math.round(l/4.4)):l/4.4}layout;image;frame;painted={right:0,down:0,left:0,up:0};wall;pixels;square;edges=new Float64Array(
80);paint(e,t,s){this.square?this.paintSquare(this.square,e,t,s):this.paintOutline(e,t,s)}paintSquare(e,t,s,o){let{pixels:n,painted:i,frame:l}=this,c=(this.layout.
centres[2*t]-.5)*l.scale+l.left,d=(this.layout.centres[2*t+1]-.5)*l.scale+l.top;i.left=Math.round(c),i.up=Math.round(d),i.right=Math.round(c+l.scale),i.down=Math.
round(d+l.scale);let[p,f]=[Math.ceil(this.wall/2),Math.floor(this.wall/2)];for(let m=i.up;m<i.down;m++){let v=m<i.up+p?e.up:m>=i.down-f?e.down:0,g=v===0||o&Ys?o:
0,w=m*this.image.width,b=v&~o?i.right:g&e.left?i.left:i.left+p,M=g&e.right?i.right:i.right-f;for(let k=i.left;k<i.right;k++)n[w+k]=k>=b&&k<M?s:u.wall}}measure(e,t,s,o){
let{edges:n,painted:i,frame:l,layout:c}=this,[d,p]=[c.firstEdge[e],c.firstEdge[e+1]-c.firstEdge[e]];i.left=i.up=Number.POSITIVE_INFINITY,i.right=i.down=0;for(let f=0;f<
p;f++){let[m,v,g]=[4*(d+f),4*(d+(f+1)%p),f*10],w=c.edges[m]*l.scale+l.left,b=c.edges[m+1]*l.scale+l.top,M=c.edges[v]*l.scale+l.left,k=c.edges[v+1]*l.scale+l.top,
T=c.edges[m+2]*l.scale,Z=Math.sqrt((M-w)**2+(k-b)**2);n[g+0]=w,n[g+1]=b,n[g+2]=M,n[g+3]=k,n[g+4]=T?(o-b)/T:(M-w)/Z,n[g+5]=T?(w-s)/T:(k-b)/Z,n[g+6]=T?(o-k)/T:n[g+
4],n[g+7]=T?(M-s)/T:n[g+5],n[g+8]=T,n[g+9]=~t>>c.sides[d+f]&1;let ce=T>0?Z*Z/(7*T):0;i.left=Math.max(0,Math.min(i.left,Math.floor(Math.min(w,M)-ce))),i.up=Math.
max(0,Math.min(i.up,Math.floor(Math.min(b,k)-ce))),i.right=Math.min(this.image.width,Math.max(i.right,Math.ceil(Math.max(w,M)+ce))),i.down=Math.min(this.image.height,
Math.max(i.down,Math.ceil(Math.max(b,k)+ce)))}return p*10}paintOutline(e,t,s){let{pixels:o,painted:n,frame:i,edges:l}=this,c=this.layout.extent[0]/2*i.scale+i.left,
d=this.layout.extent[1]/2*i.scale+i.top,p=this.measure(e,s,c,d),f=this.wall/2+.5;for(let m=n.up;m<n.down;m++)for(let v=n.left;v<n.right;v++){let g=v+.5,w=m+.5,b=f;
for(let k=0;k<p&&b>=0;k+=10){let T=g-l[k+0],Z=w-l[k+1],ce=l[k+8],ws=ce?ce-Math.sign(ce)*Math.sqrt((g-c)**2+(w-d)**2):Z*l[k+4]-T*l[k+5];if(ws<-.001)b=-1;else if(ws<
b){let en=l[k+9]===1&&T*l[k+4]+Z*l[k+5]>=0&&(g-l[k+2])*l[k+6]+(w-l[k+3])*l[k+7]<=0;b=Math.min(b,en?Math.abs(ws):Math.sqrt(T*T+Z*Z))}}if(b<0)continue;let M=Math.
min(1,f-b,this.wall);o[m*this.image.width+v]=M===0?t:je(t,u.wall,M)}}};var X=class{constructor(e){this.board=e}board;head=-1;headColour=u.head;follow(e,t,s){this.board.colours[t]=this.board.colours[s]=u.floor,this.head=s}decorate(e,t){
e.head(this.head,this.headColour,t)}},Ce=class extends X{constructor(t,s){super(t);this.colour=s}colour;active=new Set;follow(t,s,o){this.head=o,t==="visit"||t===
"carve"?(this.active.add(o),this.board.colours[o]=this.colour):(this.active.delete(s),this.board.colours[s]=u.floor)}},un=64,oe=class extends X{constructor(t,s){
super(t);this.byRows=s;this.parent=new Int32Array(t.colours.length).map((o,n)=>n),this.root=this.parent.slice(),this.next=this.parent.slice(),this.size=new Int32Array(
this.parent.length).fill(1),s||t.colours.set(this.parent.map(o=>je(u.rock,ue(o),.14)))}byRows;parent;root;size;next;settled=0;colourOf(t){let{colours:s}=this.board;
return this.byRows||s.length>un?ue(t):this.size[t]>1?s[t]:Uo([...s.filter((o,n)=>this.root[n]===n&&this.size[n]>1)])}survivor(t,s){return this.root[this.size[this.
root[s]]>this.size[this.root[t]]?s:t]}follow(t,s,o){let{colours:n,maze:i}=this.board;if(this.byRows){for(;this.settled<s-s%i.width;this.settled++)n[this.settled]=
u.floor;n[s]=ue(this.root[s])}if(t!=="carve")return;let l=this.survivor(s,o),c=this.root[l===this.root[s]?o:s],d=this.colourOf(l),p=c;do this.root[p]=l,p>=this.
settled&&(n[p]=d),p=this.next[p];while(p!==c);n[s]=n[o]=d,this.parent[c]=l,this.size[l]+=this.size[c],[this.next[l],this.next[c]]=[this.next[c],this.next[l]]}decorate(t){
if(this.board.position===0)return;let{kind:s,cell:o,other:n}=Ve(this.board.maze.steps,this.board.position-1);o!==n&&t.wall(o,n,s==="keep")}},ke=class extends X{walk=[];done=0;headColour=u.
walkLine;get loopStart(){let e=this.walk.indexOf(this.head);return e<this.walk.length-1?e:-1}follow(e,t,s){let[{colours:o},{walk:n}]=[this.board,this];if(e==="l\
aunch"||e==="walk")this.head=s,n.push(s),o[s]!==u.floor&&(o[s]=u.walk);else if(e==="erase")for(n.pop();n[n.length-1]!==t;n.pop())o[n[n.length-1]]=u.rock;else o[t]=
u.floor,this.head=-1,this.done++,this.done>=n.length-1&&(n.length=this.done=0)}decorate(e,t){e.line(this.walk,u.walkLine,.16,this.done),this.loopStart>=0&&e.line(
this.walk,u.white,.16,this.loopStart),super.decorate(e,t)}},yt=class extends X{headColour=u.frontier;decorate(e,t){let{position:s,maze:o}=this.board,n=o.steps.cells.
subarray(2*Math.max(0,s-12),2*s).filter((i,l)=>l%2===1);e.line(n,u.frontier,.12),super.decorate(e,t)}},Ue=class extends X{frontier=new Set;follow(e,t,s){e==="fr\
ontier"?(this.frontier.add(t),this.board.colours[t]=u.frontier):(this.frontier.delete(s),super.follow(e,t,s))}},Xe=class extends X{constructor(t,s){super(t);this.
colour=s}colour;streak=[];follow(t,s,o){let{colours:n}=this.board;if(t!=="carve")for(let i of this.streak.splice(0))n[i]=u.floor;else if(n[o]===u.floor)return;this.
streak.push(o),n[o]=this.colour,this.head=o}},bt=class extends X{across=[];follow(e,t,s){let{colours:o,maze:n}=this.board,i=n.layout.centres[2*t+1]===n.layout.centres[2*
s+1];this.across.push(i),o[t]=i?u.streak:u.frontier,o[s]===u.rock&&(o[s]=u.floor),this.head=t}},wt=class extends X{room=new Int32Array(this.board.colours.length);doors=this.
board.open.slice();rooms=0;follow(e,t,s){let{maze:o,open:n,colours:i}=this.board;if(e==="carve"){for(let[m,v]of[[t,s],[s,t]])this.doors[m]|=ge(o.layout,m,v),this.
room[m]===this.room[v]&&(i[m]=u.floor);return}let l=ue(this.rooms++),c=this.rectangle(t,s);for(let m of c)this.room[m]=this.rooms,i[m]=l;let{firstEdge:d,beyond:p,
sides:f}=o.layout;for(let m of c){n[m]=this.doors[m]|Ys;for(let v=d[m];v<d[m+1];v++){let g=p[v];this.room[g]===this.rooms?n[m]|=1<<f[v]:g>=0&&(n[g]&=this.doors[g]|
~ge(o.layout,g,m))}}}rectangle(e,t){let{width:s}=this.board.maze,o=[];for(let n=e;n<=t;n+=s)for(let i=n;i<=n+(t-e)%s;i++)o.push(i);return o}},fn={dfs:r=>new Ce(
r,u.stack),"growing-tree":r=>new Ce(r,u.active),kruskal:r=>new oe(r,!1),eller:r=>new oe(r,!0),wilson:r=>new ke(r),"aldous-broder":r=>new yt(r),prim:r=>new Ue(r),
sidewinder:r=>new Xe(r,u.streak),"hunt-and-kill":r=>new Xe(r,u.hunted),"binary-tree":r=>new bt(r),division:r=>new wt(r)};function Vo(r){return fn[r.maze.params.
algo]?.(r)??new X(r)}var Qe=class{constructor(e){this.maze=e;this.length=e.steps.kinds.length,this.colours=new Uint32Array(e.layout.count),this.open=new Uint16Array(e.layout.count),
this.passages=new Uint8Array(e.layout.count),this.look=this.rewind()}maze;length;colours;open;passages;position=0;carved=0;afterTree;look;get finished(){return this.
position===this.length}rewind(){return this.position=this.carved=0,this.afterTree=void 0,this.colours.fill(u.rock),this.open.set(gt(this.maze,this.passages.fill(
0))),this.maze.params.reveal?new X(this):Vo(this)}seek(e){e<this.position&&(this.look=this.rewind());let{kinds:t,cells:s}=this.maze.steps,o=Math.min(e,this.length);
for(;this.position<o;){let n=me[t[this.position]],i=n==="draft"?"carve":n,l=s[2*this.position],c=s[2*this.position+1];this.position++,i==="carve"?(this.openSide(
l,c),this.openSide(c,l),this.carved++):i==="close"?(this.closeSide(l,c),this.closeSide(c,l),this.carved--):(i==="braid"||i==="reroute")&&!this.afterTree&&(this.
afterTree=i,this.look=new X(this),this.colours.fill(u.floor),this.open.set(gt(this.maze,this.passages))),this.look.follow(i,l,c)}}closeSide(e,t){let s=ge(this.maze.
layout,e,t);this.open[e]&=~s,this.passages[e]&=~s}openSide(e,t){let s=ge(this.maze.layout,e,t);this.open[e]|=s,this.passages[e]|=s}};var gn=.12,vn=.25,_t=class{steps;times;constructor({kinds:e},t){let[s,o]=[me.indexOf("carve"),me.indexOf("walk")],[n,i]=[0,e.length];if(e.includes(o)){n=e.findIndex(
p=>p===s||me[p]==="draft");for(let p=Math.floor(t/20);p>0;p--)i=e.lastIndexOf(s,i-1)}let l=Math.max(e.length,1),c=Math.min((e.length-i)/(l-n),vn),d=Math.min(n/l,
gn);this.steps=[0,n,i,e.length],this.times=[0,d,1-c*(1-d),1]}positionAt(e){return Math.floor(Yo(e,this.times,this.steps)+1e-6)}timeOf(e){return Yo(e,this.steps,
this.times)}hurried(e){let t=s=>(this.steps[s+1]-this.steps[s])/(this.times[s+1]-this.times[s]);return e<this.steps[1]?t(0)>1.2*t(1)?"first":void 0:e>this.steps[2]&&
t(2)>1.2*t(1)?"last":void 0}};function Yo(r,e,t){let s=e.findIndex(o=>o>r);return s<=0?s===0?t[0]:t[t.length-1]:t[s-1]+(r-e[s-1])/(e[s]-e[s-1])*(t[s]-t[s-1])}var Q=8,Ze=10.5,re=12;function _s(r){return r.distances.reduce((e,t)=>Math.max(e,t),1)}function xt(r){let{layout:e,tiles:t}=r,s=new Uint32Array(e.count).fill(u.
floor);return{layout:e,tiles:t,colours:s,open:gt(r,r.open),decorate:o=>o.ends(r)}}var Ee=class{constructor(e,t=_s(e)){this.maze=e;this.reach=t;this.carving=new Qe(
e),this.pace=new _t(e.steps,e.stats.passages),this.still=xt(e),this.deadEnds=ft(e)}maze;reach;carving;pace;time=0;still;deadEnds;front=-1;step(e){this.time>Q||this.
time===Q&&e>0?this.time=Math.max(Q,Math.min(re,this.time+e/10)):this.time=Q*this.pace.timeOf(this.pace.positionAt(this.time/Q)+e)}scene(e){let{carving:t,maze:s,
time:o}=this;if(t.seek(this.pace.positionAt(o/Q)),!t.finished)return{...this.still,colours:t.colours,open:t.open,decorate(i){t.look.decorate(i,o),i.ends(s)}};let n=(i,l)=>Math.
max(0,Math.min(1,(o-i)/(l-i)));return this.flood(e.distances?Math.ceil(n(Q,Ze)*(this.reach+1)):0),{...this.still,route:s.route,routeShown:e.solution?Math.ceil(n(
Ze,re)*s.route.length):0,dots:e.deadEnds?this.deadEnds:void 0}}flood(e){if(e===this.front)return;this.front=e;let[{colours:t},{distances:s}]=[this.still,this.maze],
o=(Rs.length-1)/this.reach;for(let n=0;n<t.length;n++){let i=s[n];t[n]=i>=0&&i<e?Rs[i*o|0]:u.floor}}};var _o=z(u.background),et=class{constructor(e,t,s){this.context=e;this.layout=t;this.frame=s;this.pixel=devicePixelRatio/s.scale,e.setTransform(s.scale,0,0,s.scale,
s.left,s.top),e.lineCap=e.lineJoin="round"}context;layout;frame;pixel;clear(){let{scale:e,left:t,top:s}=this.frame,{width:o,height:n}=this.context.canvas;this.context.
clearRect(-t/e,-s/e,o/e,n/e)}extend([e,t],[s,o],n){if(n===0){this.context.lineTo(s,o);return}let[i,l]=[this.layout.extent[0]/2,this.layout.extent[1]/2];this.context.
arc(i,l,Math.abs(n),Math.atan2(t-l,e-i),Math.atan2(o-l,s-i),n<0)}trace(e,t=0,s=e.length){let{layout:o}=this;s>t&&this.context.moveTo(...E(o,e[t]));for(let n=t+1;n<
s;n++){let i=o.edges[4*qt(o,e[n-1],e[n])+3]??0;this.extend(E(o,e[n-1]),E(o,e[n]),i)}}stroke(e,t){let{context:s}=this;s.lineWidth=Math.max(t,1.3*this.pixel),s.strokeStyle=
z(e),s.stroke(),s.globalCompositeOperation="destination-over",s.lineWidth+=Math.max(.1,1.3*this.pixel),s.strokeStyle=_o,s.stroke(),s.globalCompositeOperation="s\
ource-over"}line(e,t,s,o=0,n=e.length){this.context.beginPath(),this.trace(e,o,n),this.stroke(t,s)}rim(e,t,s){let{context:o,layout:n}=this,[i,l]=n.extent,c=vt(n)!==
void 0;o.save(),c&&!t&&o.translate(s%2/2/this.frame.scale,s%2/2/this.frame.scale),o.beginPath();for(let d=0;d<n.count;d++){let[p,f]=[d%i,Math.floor(d/i)],m=p===
0||f===0||p===i-1||f===l-1;t&&m&&!J(n,d)&&o.rect(p,f,1,1);for(let v=n.firstEdge[d];!t&&v<n.firstEdge[d+1];v++){if(n.beyond[v]>=0||e(d)>>n.sides[v]&1)continue;let[
g,w]=He(n,d,v);o.moveTo(...g),this.extend(g,w,n.edges[4*v+2])}}o.fillStyle=o.strokeStyle=z(u.solid),o.lineCap=c?"square":"round",o.lineWidth=Math.max(s,1)/this.
frame.scale,t?o.fill():o.stroke(),o.restore()}fillOutlined(e,t){let{context:s}=this;s.strokeStyle=_o,s.lineWidth=.45*t,s.stroke(),s.fillStyle=z(e),s.fill()}disc([
e,t],s,o){let n=Math.max(o,12*o*this.pixel);this.context.beginPath(),this.context.arc(e,t,n,0,2*Math.PI),this.fillOutlined(s,n)}head(e,t,s){e>=0&&this.disc(E(this.
layout,e),t,.3+.04*Math.sin(7*s))}star([e,t]){let s=Math.max(.36,5*this.pixel);this.context.beginPath();for(let o=0;o<10;o++){let[n,i]=[o%2?.46*s:s,Math.PI*o/5];
this.context.lineTo(e+n*Math.sin(i),t-n*Math.cos(i))}this.context.closePath(),this.fillOutlined(u.head,.75*s)}ends({start:e,goals:t}){this.disc(E(this.layout,e),
u.white,.29),this.disc(E(this.layout,e),u.start,.17);for(let s of t)this.star(E(this.layout,s))}dots(e,t,s){let{context:o}=this;o.beginPath();for(let n of e){let[
i,l]=E(this.layout,n);o.moveTo(i+s,l),o.arc(i,l,s,0,2*Math.PI)}o.fillStyle=z(t),o.fill()}wall(e,t,s){let[o,n]=He(this.layout,e,qt(this.layout,e,t)),[i,l]=[(o[0]+
n[0])/2,(o[1]+n[1])/2],{context:c}=this,d=Math.max(.12,2.5*this.pixel);if(c.beginPath(),s)for(let p of[d,-d])c.moveTo(i-d,l-p),c.lineTo(i+d,l+p);else c.arc(i,l,
d,0,2*Math.PI);this.stroke(s?u.alarm:u.head,.07)}label([e,t],s,o,n){let{context:i,frame:l}=this;i.save(),i.setTransform(1,0,0,1,l.left,l.top),i.font=`600 ${n*l.
scale}px system-ui, sans-serif`,i.textAlign="center",i.textBaseline="middle",i.fillStyle=z(o),i.fillText(s,e*l.scale,t*l.scale),i.restore()}};var tt=class{element=document.createElement("div");layers=[];width=0;height=0;observer;constructor(e,t){this.element.className="board",this.element.role="img",this.
element.style.position="relative";for(let s=0;s<e;s++){let o=this.element.appendChild(document.createElement("canvas"));Object.assign(o.style,{position:"absolut\
e",inset:"0",width:"100%",height:"100%"});let n=o.getContext("2d");n&&this.layers.push(n)}this.observer=new ResizeObserver(([s])=>{let o=s.devicePixelContentBoxSize?.[0],
n=(i,l=0)=>Math.abs(l-i*devicePixelRatio)<=1.5?l:Math.round(i*devicePixelRatio);this.width=n(s.contentRect.width,o?.inlineSize),this.height=n(s.contentRect.height,
o?.blockSize);for(let{canvas:i}of this.layers)Object.assign(i,{width:this.width,height:this.height});t()});try{this.observer.observe(this.element,{box:"device-p\
ixel-content-box"})}catch{this.observer.observe(this.element)}}get visible(){return this.width>4&&this.height>4}};var Jo=24;function yn(r,e,t,s,o){let n=o;for(;n<r.length&&r[n]===e[n]&&t[n]===s[n];)n++;return n}var N=class{surface=new tt(3,()=>this.reset());element=this.surface.
element;scene;painter;pens=[];colours=new Uint32Array;open=new Uint16Array;traced={cells:Number.POSITIVE_INFINITY};show(e){if(e.layout!==this.scene?.layout&&(this.
painter=void 0,this.element.style.setProperty("--proportions",String(e.layout.extent[0]/e.layout.extent[1]))),this.scene=e,!this.surface.visible)return;let t=this.
painter??this.prepare(e),[s,o]=this.pens;this.paintCells(t,e),this.traceRoute(s,e,t.wall),o.clear(),e.decorate?.(o)}pointAt({clientX:e,clientY:t}){let{scale:s,left:o,
top:n}=this.painter?.frame??{scale:1,left:0,top:0},i=this.element.getBoundingClientRect(),l=this.surface.width/i.width;return[((e-i.x)*l-o)/s,((t-i.y)*l-n)/s]}reset(){
this.painter=void 0,this.scene&&this.show(this.scene)}prepare({layout:e,tiles:t}){this.painter=new Yt(e,this.surface.width,this.surface.height,!t);let{image:s,frame:o}=this.
painter;return this.surface.layers[0].putImageData(s,0,0),this.pens=this.surface.layers.slice(1).map(n=>new et(n,e,o)),this.colours=new Uint32Array(e.count),this.
open=new Uint16Array(e.count),this.traced={cells:Number.POSITIVE_INFINITY},this.painter}paintCells(e,{layout:t,colours:s,open:o}){let[n,{painted:i,image:l}]=[this.
surface.layers[0],e],c={left:l.width,up:l.height,right:0,down:0},d=[],p=f=>yn(s,this.colours,o,this.open,f);for(let f=p(0);f<t.count;f=p(f+1))this.colours[f]=s[f],
this.open[f]=o[f],J(t,f)&&(e.paint(f,s[f],o[f]),d.length<=Jo&&d.push({...i}),c.left=Math.min(c.left,i.left),c.up=Math.min(c.up,i.up),c.right=Math.max(c.right,i.
right),c.down=Math.max(c.down,i.down));for(let{left:f,up:m,right:v,down:g}of d.length>Jo?[c]:d)n.putImageData(l,0,0,f,m,v-f,g-m)}traceRoute(e,{route:t,routeShown:s=0,
dots:o,open:n,tiles:i},l){(t!==this.traced.route||o!==this.traced.dots||s<this.traced.cells)&&(e.clear(),e.rim(c=>n[c],i,l),o&&e.dots(o,u.background,.17),this.traced=
{route:t,dots:o,cells:0}),t&&s>this.traced.cells&&(e.line(t,u.white,.22,Math.max(0,this.traced.cells-1),s),this.traced.cells=s)}};function bn({carving:r,pace:e,time:t,maze:s},o){let{look:n}=r;if(r.finished)return t<Ze&&o.distances?a("Colour spreads from the start","출발점에서 색이 번집니다"):
t<re&&o.solution?a("Drawing the solution","정답 길을 그립니다"):a("Finished","완성");if(r.afterTree==="reroute")return a("Lengthening the route","정답 길\
을 늘이는 중");if(r.afterTree)return a("Opening dead ends","막다른 길을 뚫는 중");let i=e.hurried(r.position);if(i==="first")return a("First walk, \
sped up","첫 걷기 · 빨리 감는 중");if(i==="last")return a("Last cells, sped up","남은 칸 찾기 · 빨리 감는 중");let l=(c,d,p)=>a(d,p).replace(
"#",S(c));return n instanceof Ce?s.params.algo==="dfs"?l(n.active.size,"Stack: #","스택 #칸"):l(n.active.size,"Active: #","후보 #칸"):n instanceof ke?l(n.
walk.length-n.done,"Walk: #","걷는 길 #칸"):n instanceof Ue?l(n.frontier.size,"Frontier: #","가장자리 #칸"):n instanceof oe?l(s.stats.cells-r.carved,"S\
ets: #","집합 #개"):l(r.carved,"Passages: #","통로 #개")}var kt=class{constructor(e,t,s){this.recipe=e;this.board=s;this.algorithm=$e(e.app,a("Algorithm",
"알고리즘"),o=>e.change({algo:e.algorithms().with(this.board,o).join()})),this.algorithm.value=e.algorithms()[s],this.element=h("section",t,h("header","",h(
"div","title",this.algorithm,this.nature),this.play),this.pick,this.view.element,h("p","numbers",h("span","",`${B(U.deadEnds)} `,this.deadEnds),h("i",""," · "),
h("span","",`${B(U.length)} `,this.length)),h("p","status",this.caption,this.steps),this.badge)}recipe;board;element;pick=h("button",{type:"button",className:"p\
ick"});view=new N;algorithm;nature=h("p","nature");deadEnds=h("b");length=h("b");badge=h("p","badge","▼ ",h("span","",B(U.fewestDeadEnds)));caption=h("span","\
caption");steps=h("span","steps");play=h("a","button",a("Play this","이 미로 풀기"));load({maze:e},t,s){let{name:o,nature:n}=I(e.params.algo);this.board=t,
this.element.dataset.code=e.code,this.element.classList.toggle("fewest",s),this.view.element.ariaLabel=`${o}: ${n}`,this.pick.textContent=o,this.nature.textContent=
n,Pe(this.recipe,this.algorithm,e.params),de(this.play,()=>this.recipe.changes({mode:"play",board:String(t+1)}))}choosable(e){return this.pick.onclick=this.view.
element.onclick=()=>{this.recipe.choose(this.board),e()},this}draw(e,t,s){let{position:o,length:n,finished:i}=e.carving;this.view.show(t),this.element.classList.
toggle("finished",i),H(this.deadEnds,i?String(e.maze.stats.deadEnds):"?"),H(this.length,i?String(e.maze.stats.solutionLength):"?"),H(this.caption,bn(e,s));let l=i?
S(n):`${S(o)} / ${S(n)}`;H(this.steps,a(`${l} steps`,`${l}단계`))}};function wn({layout:r,open:e},t){let s=new N;return s.element.ariaLabel=a(`Maze ${t+1}`,`${t+1}번 미로`),s.show({layout:r,tiles:!1,colours:new Uint32Array(r.
count).fill(u.floor),open:Uint16Array.from(e.subarray(t*r.count,(t+1)*r.count))}),s.element}var xn=4;function Xo(r,e){let[{runs:t,counts:s}]=e,o=t/s.length,n=xn*
Math.sqrt(o*(1-1/s.length)),i=m=>Math.abs(m-o)>n,l=m=>`${(100*m/t).toFixed(m<2*o?2:1)}%`,c=s.map((m,v)=>{let g=e.map(({counts:w},b)=>{let[M,k]=[w[v],Math.max(...w,
1.15*o)],T=h("span","track",h("span","bar"));T.style.setProperty("--share",`${100*M/k}%`),T.style.setProperty("--least",`${100*(o-n)/k}%`),T.style.setProperty("\
--band",`${200*n/k}%`);let Z=i(M)?M>o?"▲":"▼":"",ce=h("b","",M===0?a("never","0번"):Z+l(M));return h("p",`series-${b}`,h("span","unseen",r[b]),T,ce)});return h(
"li","",wn(e[0],v),...g)}),d=e.map(({counts:m},v)=>{let g=m.filter(Z=>Z>0),[w,b]=[Math.min(...g),Math.max(...g)].map(l),M=a(` made ${g.length} of the ${s.length}\
, each ${w} to ${b} of the time.`,`: ${s.length}가지 중 ${g.length}가지를 만들었고, 각각 ${w}~${b}였습니다.`),k=m.filter(i).length,T=k?a(` Not f\
air: ${k} outside the band.`,` 공평하지 않습니다. ${k}가지가 띠를 벗어났습니다.`):a(" Fair: all inside the band."," 공평합니다. 모두 띠 안에 있습니다.");
return h("li",`series-${v}`,h("b","",r[v]),M,h("strong","",T))}),p=r.map((m,v)=>h("b",`series-${v}`,m)),f=a(`A 2×3 board has exactly ${s.length} mazes. Each al\
gorithm ran ${S(t)} times. A fair one makes each maze ${l(o)} of the time, and chance alone keeps it between ${l(o-n)} and ${l(o+n)}: the white band.`,`2×3 판에서 \
나올 수 있는 미로는 정확히 ${s.length}가지입니다. 알고리즘마다 ${S(t)}번씩 돌렸습니다. 공평하다면 모두 ${l(o)}씩 나오고, 우연한 차이는\
 흰 띠(${l(o-n)}~${l(o+n)}) 안에 머뭅니다.`);return h("div","fairness",h("p","hint",f),h("ul","summary",...d),h("ol","trees",h("li",{ariaHidden:"true"},
h("span"),...p),...c))}var kn=48;function Js(r,e){let t=e.flatMap(({values:p})=>p),[s,o]=[Math.min(...t),Math.max(...t)],n=t.every(p=>(p-s)%2===0)?2:1,i=(Math.floor((o-s)/(n*kn))+1)*n,
l=Math.floor((o-s)/i)+1,c=e.map(({name:p,values:f},m)=>{let v=new Array(l).fill(0);for(let k of f)v[Math.floor((k-s)/i)]++;let[g,w]=[Math.max(...v),f.reduce((k,T)=>k+
T,0)/f.length],b=a(`from ${Math.min(...f)} to ${Math.max(...f)}`,`${Math.min(...f)}부터 ${Math.max(...f)}까지`),M=(w-s+n/2)/i;return h("div",`spread series-${m}`,
h("p","",p,h("span","",a("mean ","평균 "),h("b","",S(w)))),se("svg",{viewBox:`0 0 ${l} 1`,preserveAspectRatio:"none",role:"img","aria-label":`${p}: ${b}`},...v.
map((k,T)=>se("rect",{x:T+.06,y:1-k/g,width:.88,height:k/g})),se("line",{x1:M,x2:M,y1:0,y2:1})))}),d=[s,Math.round((s+o)/2),o].map(p=>h("span","",S(p)));return h(
"figure","histograms",h("figcaption","",r),...c,h("p","axis",...d))}var Qo=1e3,Mn=3e4,Jt=class{constructor(e){this.app=e;let t=s=>()=>{P({evidence:s}),this.wanted=!0,this.run()};this.halt.hidden=!0,this.element=h("section","pane\
l survey",h("div","row",h("h2","",a("One maze proves little","미로 하나로는 알 수 없습니다")),C(a("Run 1,000","1,000번 돌리기"),t("runs"),"prima\
ry"),C(a("Is it fair?","공평할까?"),t("fairness"))),h("div","row progress",this.status,this.halt),this.result)}app;element;status=h("p",{className:"hint",role:"\
status"});result=h("div","results");halt=C(a("Stop","중지"),()=>{P({evidence:null}),this.stop()});work=new AbortController;recipes=[];cells=1;wanted=!1;offer(e,t){
JSON.stringify(e)!==JSON.stringify(this.recipes)&&([this.recipes,this.cells]=[e,t],this.run())}stop(){this.work.abort(),this.halt.hidden=!0}present(...e){$(this.
result,...e),this.wanted&&this.element.scrollIntoView({block:"nearest"}),this.wanted=!1}async run(){if(this.recipes.length===0)return;this.stop(),this.work=new AbortController;
let{signal:e}=this.work,t=this.recipes.map(({algo:s})=>I(s).name);$(this.result),$(this.status);try{if(y("evidence")==="runs"&&await this.sample(t,e),y("evidenc\
e")==="fairness"){this.status.textContent=a("Counting…","세는 중…");let s=this.recipes.map(({algo:o,seed:n="0",bias:i=""})=>this.app.engine.fairness({algo:o,
seed:n,bias:i},e));this.present(Xo(t,await Promise.all(s))),$(this.status)}}catch(s){_(s)}e.aborted||(this.halt.hidden=!0)}async sample(e,t){let s=this.recipes.
map(()=>({deadEnds:[],solutionLengths:[]})),o=n=>s.map((i,l)=>({name:e[l],values:i[n]}));this.halt.hidden=!1;for(let n=0;n<Qo;){let i=Math.min(Qo-n,Math.ceil(Mn/
this.cells));for(let[l,c]of this.recipes.entries()){let d={...c,skip:String(n),runs:String(i)},{value:p}=await this.app.engine.ask("sample",{params:d},t);s[l].deadEnds.
push(...p.deadEnds),s[l].solutionLengths.push(...p.solutionLengths)}n+=i,this.status.textContent=a(`${S(n)} mazes from each algorithm, with the seeds from this \
one up.`,`지금 시드부터 차례로, 알고리즘마다 미로 ${S(n)}개를 만들었습니다.`),this.present(Js(B(U.deadEnds),o("deadEnds")),Js(a("Soluti\
on length","정답 길이"),o("solutionLengths")))}}};var Xt={key:"",shows:[]},Zo=[["distances","distances",!0,U.distances],["solution","solution",!0,U.solution],["deadEnds","deadends",!1,U.deadEnds]];function Sn({
islands:r,params:e}){return r===1?"":e.islands?a(`The mask is in ${r} pieces; only the largest is kept.`,`마스크가 ${r}조각이라 가장 큰 조각만 남겼습니다.`):
a(`The mask is in ${r} pieces, joined by bridges.`,`마스크가 ${r}조각이라 다리를 놓아 이었습니다.`)}var Xs=class{constructor(e){this.app=e;this.
recipe=new K(e),this.cards=[0,1,2].map(s=>new kt(this.recipe,"card",s).choosable(()=>this.showChosen())),this.large=new kt(this.recipe,"card large",this.recipe.
board()),this.controls=new _e(this.recipe),this.survey=new Jt(e);let t=h("div","switches",...this.switches.map(({element:s})=>s));this.element=h("div","compare",
this.large.element,h("div","cards",...this.cards.map(({element:s})=>s)),this.remark,this.transport.element,h("div","panel",h("div","settings",...this.controls.basics,
t),this.controls.more),this.survey.element)}app;element;shows=[];layers={distances:!0,solution:!0,deadEnds:!1};cards;large;transport=new Ae(this);recipe;controls;survey;remark=h(
"p",{className:"remark",role:"status"});chosen=0;switches=Zo.map(([e,t,s,o])=>R(t,B(o),n=>{this.layers[e]=n,P({[t]:n===s?null:String(Number(n))}),this.draw()}));async update(e){
this.transport.hold(),await this.recipe.load(e);let t=this.boards().map(({params:i})=>i),s=JSON.stringify(t);if(s!==Xt.key){let i=await Promise.all(t.map(c=>this.
app.engine.carving(c,e))),l=Math.max(...i.map(_s));if(Xt={key:s,shows:i.map(c=>new Ee(c,l))},pe())for(let c of Xt.shows)c.time=re}this.shows=Xt.shows;let o=y("a\
t")?.split(",").map(Number);this.shows.forEach((i,l)=>{o&&(i.time=Math.max(0,Math.min(re,(o[l]??o[0])||0))),this.cards[l].load(i,l,this.hasFewest(i))}),Zo.forEach(
([i,l,c],d)=>{this.layers[i]=this.switches[d].input.checked=y(l)===void 0?c:y(l)!=="0"});let{maze:n}=this.shows[0];this.remark.textContent=Sn(n),this.controls.refresh(
n),this.survey.offer(t,n.stats.cells),this.showChosen(),this.transport.cue(!o)}without(e){return this.recipe.without(e)}boards(){return this.recipe.algorithms().
map(e=>({params:this.recipe.params(e)}))}shown(){return this.boards()[this.recipe.board()]}hasFewest({maze:e}){let t=this.shows.map(s=>s.maze.stats.deadEnds);return e.
stats.deadEnds===Math.min(...t)&&e.stats.deadEnds<Math.max(...t)}showChosen(){this.chosen=this.recipe.board(),this.cards.forEach(({pick:t,element:s},o)=>{t.ariaPressed=
String(o===this.chosen),s.classList.toggle("chosen",o===this.chosen)});let e=this.shows[this.chosen];e&&this.large.load(e,this.chosen,this.hasFewest(e)),this.draw()}progress(){
return this.shows.length?Math.min(...this.shows.map(({time:e})=>e))/re:0}seek(e){for(let t of this.shows)t.time=e*re}advance(e){let t=this.shows.every(({time:s})=>s>=
Q);for(let s of this.shows)s.time=Math.min(s.time+e,t?re:Q),t&&!this.layers.distances&&(s.time=Math.max(s.time,Ze))}step(e){let t=this.shows.filter(({time:s})=>s<
Q);for(let s of e>0&&t.length?t:this.shows)s.step(e)}draw(){this.shows.forEach((e,t)=>{let s=e.scene(this.layers);this.cards[t].draw(e,s,this.layers),t===this.chosen&&
this.large.draw(e,s,this.layers)})}rest(e){let t=this.shows.map(({time:s})=>Math.ceil(s*1e8)/1e8);P({at:e?new Set(t).size===1?String(t[0]):t.join():null})}dispose(){
this.transport.dispose(),this.controls.dispose(),this.survey.stop()}},er=r=>new Xs(r);async function Qs(){let r=y("file");return r===void 0?void 0:{params:G(q),body:await jt(r)}}async function ve(r){let e=y("code"),t=e!==void 0&&qe()?void 0:await Qs();
return t||(e!==void 0?{params:{code:e}}:{params:new K(r).params()})}function st({code:r}){return r?{code:r}:{...G(q),file:y("file")??null}}function tr(r){return Be(
{...st(r),mode:"play"})}function ot(r){let e=(t,s)=>de(h("a",{id:`view-${t}`,ariaCurrent:t===r?"page":null},s),()=>({view:t==="carve"?null:t,step:null}));return h("nav",{className:"vie\
ws",ariaLabel:a("Lessons","배울 것")},e("carve",a("Carving","만들기")),e("solve",a("Solving","길 찾기")),e("edit",a("Edit","고치기")))}var Qt=class{constructor(e,t){this.across=e;this.open=t;this.sides=e.length/t.length,this.reached=new Int32Array(t.length).fill(-1),this.queue=new Int32Array(t.
length)}across;open;reached;queue;sides;links(e,t=this.open[e]){let s=[];for(let o=0;o<this.sides;o++){let n=this.across[e*this.sides+o];t>>o&1&&n>=0&&s.push(n)}
return s}path(e,t){let{reached:s,across:o,open:n,sides:i}=this,l=this.search(e,t),c=s[t]<0?null:new Array(s[t]+1);for(let d=t,p=s[t];c&&p>=0;p--){c[p]=d;for(let f=n[d],
m=d*i;f!==0;f>>=1,m++)if(f&1&&s[o[m]]===p-1){d=o[m];break}}return this.forget(l),c}distancesFrom(e){let t=this.search(e,-1),s=this.reached.slice();return this.forget(
t),s}search(e,t){let{reached:s,queue:o,across:n,open:i,sides:l}=this,c=1;o[0]=e,s[e]=0;for(let d=0;d<c&&o[d]!==t;d++){let p=o[d],f=s[p]+1;for(let m=i[p];m!==0;m&=
m-1){let v=n[p*l+31-Math.clz32(m&-m)];s[v]<0&&(s[v]=f,o[c++]=v)}}return c}forget(e){for(let t=0;t<e;t++)this.reached[this.queue[t]]=-1}};var sr=8,Mt=class r{constructor(e,t){this.maze=e;this.layout=t;let s=new Int32Array(t.count*sr).fill(-1);for(let o=0;o<t.count;o++)for(let n=t.firstEdge[o];n<t.
firstEdge[o+1];n++)s[o*sr+t.sides[n]]=t.beyond[n];this.passages=new Qt(s,e.open.slice()),this.on=e.open.map((o,n)=>Number(J(e.layout,n))),[this.start,this.goals]=
[e.start,[...e.goals]]}maze;layout;passages;on;start;goals;get open(){return this.passages.open}copy(){let e=new r(this.maze,this.layout);return e.open.set(this.
open),e.on.set(this.on),Object.assign(e,{start:this.start,goals:[...this.goals]})}neighbours(e){return this.passages.links(e,255)}isOpen(e,t){return this.passages.
links(e).includes(t)}link(e,t,s){for(let[o,n]of[[e,t],[t,e]]){let i=ge(this.layout,o,n);this.open[o]=s?this.open[o]|i:this.open[o]&~i}}setWall(e,t,s){if(!this.maze.
tiles)this.link(e,t,s);else if(t!==this.start&&!this.goals.includes(t)){this.on[t]=Number(s);for(let o of this.neighbours(t))this.link(t,o,s&&this.on[o]===1)}}setAll(e){
for(let t=0;t<this.layout.count;t++)for(let s of this.neighbours(t))this.setWall(t,s,e)}moveEnd(e,t){let s=[this.start,...this.goals];this.on[t]&&!s.includes(t)&&
([this.start,...this.goals]=s.with(e,t))}json(){let{shape:e,width:t,height:s,tiles:o}=this.maze,n=o||this.on.includes(0)?[...this.on]:void 0,{start:i,goals:l}=this;
return JSON.stringify({version:1,shape:e,width:t,height:s,tiles:o,start:i,goals:l,mask:n,cells:[...this.open]})}};function or({layout:r},e){let[t,s]=[-1,1];for(let o=0;o<r.count;o++){let n=J(r,o)?F(E(r,o),e):s;n<s&&([t,s]=[o,n])}return t}function rr(r,e,t){let[s,o]=E(r.layout,
e);return r.neighbours(e).map(i=>{let[l,c]=E(r.layout,i);return[i,F([(s+l)/2,(o+c)/2],t)]}).sort((i,l)=>i[1]-l[1])[0]??[-1,Number.POSITIVE_INFINITY]}var Zt=class{constructor(e,t){
this.draft=e;this.began=t;let s=or(e,t),o=s,[n,i]=o<0?[-1,1]:rr(e,o,t),l=o<0||F(E(e.layout,o),t)<i,c=[e.start,...e.goals].indexOf(o);if(n>=0&&!e.maze.tiles&&(this.
tap=()=>e.setWall(o,n,!e.isOpen(o,n))),c>=0&&(e.maze.tiles||l&&e.open[o]))this.act=d=>e.moveEnd(c,d),this.tap=void 0;else if(e.maze.tiles){let d=!e.on[o];this.act=
p=>e.setWall(p,p,d)}else if(l)this.act=d=>{e.neighbours(d).includes(s)&&e.setWall(s,d,!0),s=d};else{let d;this.act=(p,f)=>{let[m,v]=rr(e,p,f);v>.22||(d??=!e.isOpen(
p,m),e.setWall(p,m,d),this.tap=void 0)}}this.last=t,this.moveTo(t)}draft;began;act;tap;last;strayed=!1;moveTo([e,t]){let[s,o]=this.last,n=Math.max(1,Math.ceil(F(
this.last,[e,t])/.1));for(let i=1;i<=n;i++){this.last=[s+(e-s)*i/n,o+(t-o)*i/n];let l=or(this.draft,this.last);l>=0&&this.act(l,this.last)}this.strayed||=F(this.
began,this.last)>.2}lift(){this.strayed||this.tap?.()}},nr={ArrowUp:[.1,-1],ArrowDown:[.1,1],ArrowLeft:[-1,0],ArrowRight:[1,0]};function ir(r,e,{key:t,code:s,shiftKey:o}){
if(s==="KeyS"||s==="KeyG")return r.moveEnd(s==="KeyS"?0:1,e),e;if(!Object.hasOwn(nr,t))return;let[[n,i],[l,c]]=[E(r.layout,e),nr[t]],d=f=>{let m=E(r.layout,f);return(l*
(m[0]-n)+c*(m[1]-i))/F([n,i],m)},[p]=r.neighbours(e).filter(f=>d(f)>.3).sort((f,m)=>d(m)-d(f));return p===void 0?e:(o&&r.setWall(e,p,r.maze.tiles?!r.on[p]:!r.isOpen(
e,p)),p)}function $n({cells:r,passages:e,loops:t,areas:s}){let[o,n,i,l,c]=[r,e,t,s,s-1].map(S);return s>1?[t?a("Cut off, and has loops","끊겨 있고 순환도 있음"):
a("Cut off in parts","끊긴 곳이 있음"),a(`The cells fall into ${l} areas. Walls to open between them: ${c}.`,`칸이 ${l}개 구역으로 나뉘어 있습니다. 구역 사이의 벽을 ${c}\
개 열면 하나로 이어집니다.`)]:t>0?[a("Has loops","순환이 있음"),a(`Passages: ${n}, which is ${i} more than a tree of ${o} cells has. Close a wal\
l on an orange loop.`,`통로가 ${n}개로, ${o}칸짜리 트리보다 ${i}개 많습니다. 주황색 순환 길의 벽을 닫아 보세요.`)]:[a("Perfect","\
완전 미로"),a(`Passages: ${n} = ${o} cells − 1. It is a spanning tree, with one way between any two cells.`,`통로 ${n}개 = ${o}칸 − 1. 어느 두 칸 사이에도 길이 하나\
뿐인 신장 트리입니다.`)]}var es=class{element=h("div",{className:"sentence verdict",role:"status"});show(e){let[t,s]=$n(e),{route:o,deadEnds:n}=e,i=[o.
length?a(`Route ${S(o.length)} cells`,`정답 길 ${S(o.length)}칸`):a("No route","길 없음"),a(`Dead ends ${S(n.length)}`,`막다른 길 ${S(n.length)}`)].join(
" · ");this.element.textContent!==t+i+s&&$(this.element,h("p","row",h("b","",t),h("span","hint",i)),h("p","",s))}};function Pn(r){let e=Array.from(r.open,(s,o)=>r.passages.links(o).length),t=ft(r);for(let s of t)for(let o of r.passages.links(s))--e[o]===1&&t.push(o);return e.
map(s=>s>1)}function ar(r){let e=new Int32Array(r.on.length),[t,s,o,n,i]=[0,0,0,0,0];for(let m of e.keys()){if(e[m]||!r.on[m])continue;e[m]=++t;let v=[m];for(let g of v){
s++;for(let w of r.passages.links(g))o++,e[w]||v.push(w),e[w]=t}v.length>i&&([n,i]=[t,v.length])}let l=r.passages.distancesFrom(r.start),[c]=r.goals.filter(m=>l[m]>=
0).sort((m,v)=>l[m]-l[v]),d=c===void 0?[]:r.passages.path(r.start,c)??[],p=o/2,f=p-s+t;return{cells:s,passages:p,loops:f,areas:t,area:e,largest:n,looped:Pn(r),deadEnds:ft(
r),route:d}}var An=200,ae={drafts:[],board:["square","8"]},Zs=class{constructor(e){this.app=e;let t=L("new-shape",Y(e.catalog.shapes)),s=L("new-size",["4","6","8","10","14",
"20","30"].map(d=>[d,d]));[t.value,s.value]=ae.board,t.onchange=s.onchange=()=>ae.board=[t.value,s.value];let o=de(h("a","button primary",a("Play this","이 미로 풀기")),
()=>({mode:"play",...V,...this.code&&{code:this.code,"play.size":""}})),n=dt(()=>Be({...st({code:this.code}),mode:"learn",view:"edit"}),"share"),i=d=>()=>this.change(
p=>p.setAll(d)),l=a("Tap a wall to open or close it. Drag through cells to dig, or along a line to build. Drag the dot and the star to move them.","벽을 누르면 열리거나 \
닫힙니다. 칸을 가로질러 끌면 길이 뚫리고, 선을 따라 끌면 벽이 섭니다. 점과 별은 끌어서 옮깁니다."),c=a("Arrows move the c\
ursor, Shift with an arrow changes a wall, and S and G place the ends.","방향키로 커서를 옮기고, Shift와 방향키로 벽을 바꾸고, S와 G로 출발과 도착을 놓습니다.");
Object.assign(this.view.element,{tabIndex:0,role:"application",ariaLabel:`${a("Maze","미로")}. ${c}`}),this.element=h("div","edit",h("div","row heading",ot("e\
dit")),h("section","panel stage",this.view.element),h("div","stack",this.report.element,h("div","row tools",this.undoButton,n,o),h("p","hint",l),h("p","hint key\
s",c),h("div","panel fields",C(a("Close all walls","벽 모두 닫기"),i(!1)),C(a("Open all walls","벽 모두 열기"),i(!0))),h("div","panel fields",x(a("Cel\
ls","칸 모양"),t),x(a("Cells across","가로 칸 수"),s),C(a("Empty board","빈 판"),()=>this.begin(t.value,Number(s.value),!0)),C(a("New maze","새 미로"),
()=>this.begin(t.value,Number(s.value),!1))))),this.listen()}app;element;view=new N;report=new es;undoButton=O("undo",a("Undo","되돌리기"),()=>this.undo(),"");life=new AbortController;draft;cursor=0;code="";listen(){
let{element:e}=this.view,t;e.onpointerdown=s=>{!this.draft||t||s.button!==0||(e.setPointerCapture(s.pointerId),t={id:s.pointerId,before:this.draft.copy(),stroke:new Zt(
this.draft,this.view.pointAt(s))},this.draw())},e.onpointermove=s=>{t?.id===s.pointerId&&(t.stroke.moveTo(this.view.pointAt(s)),this.draw())},e.onpointerup=e.onpointercancel=
s=>{t?.id===s.pointerId&&(s.type==="pointerup"&&t.stroke.lift(),this.keep(t.before),t=void 0)},e.onfocus=e.onblur=()=>this.draw(),Je(s=>{t||(s.ctrlKey||s.metaKey?
s.code==="KeyZ"&&!s.shiftKey&&this.undo():s.altKey||this.change(o=>{let n=ir(o,this.cursor,s);n!==void 0&&(s.preventDefault(),this.cursor=n,e.focus({preventScroll:!0}))}))},
this.life.signal)}async draftOf(e,t){let s=await this.app.engine.maze(e,t);if(!s.tiles)return new Mt(s,s.layout);let o=await this.app.engine.maze({params:{algo:"\
dfs",size:`${s.width}x${s.height}`}},t);return new Mt(s,o.layout)}async update(e){this.draft=await this.draftOf(await ve(this.app),e),(ae.file!==y("file")||this.
draft.maze.code)&&(ae.drafts=[]),[this.cursor,this.code]=[this.draft.start,this.draft.maze.code],this.draw()}async begin(e,t,s){let[o,n]={circle:[t/2,t/2],triangle:[
2*t-1,t]}[e]??[t,t];try{let i={shape:e,size:`${o}x${n}`,seed:be()},[l,c]=[await this.draftOf({params:i},this.life.signal),this.draft];s&&l.setAll(!1),[this.draft,
this.cursor]=[l,l.start],this.keep(c)}catch(i){_(i)}}change(e){if(!this.draft)return;let t=this.draft.copy();e(this.draft),this.keep(t)}keep(e){e&&e.json()!==this.
draft?.json()&&(ae.drafts=[...ae.drafts,e].slice(-An),this.save()),this.draw()}undo(){let e=ae.drafts.pop();e&&(e.maze!==this.draft?.maze&&(this.cursor=e.start),
this.draft=e,this.save(),this.draw())}async save(){let e=this.draft?.json()??"";this.code="";let t=await Ot(new Blob([e]));if(e!==this.draft?.json())return;let s={
...Bt(),...te(q),file:t},o=ae.file===void 0||ae.file!==y("file");ae.file=t,this.life.signal.aborted?A(s):P(s,o)}draw(){let{draft:e}=this;if(!e)return;let t=ar(e),
{area:s,largest:o,looped:n,route:i,deadEnds:l}=t,c=Uint32Array.from(s,(d,p)=>e.on[p]?n[p]?u.frontier:e.open[p]?d===o?u.floor:je(ue(d),u.floor,.3):u.line:u.wall);
this.element.dataset.code=this.code,this.undoButton.ariaDisabled=String(ae.drafts.length===0),this.report.show(t),this.view.show({layout:e.layout,tiles:e.maze.tiles,
colours:c,open:Uint16Array.from(e.open),dots:l,decorate:d=>{this.view.element.matches(":focus-visible")&&d.disc(E(e.layout,this.cursor),u.walk,.36),d.line(i,u.white,
.16),d.ends(e)}})}without(e){return new K(this.app).without(e)}dispose(){this.life.abort()}},lr=r=>new Zs(r);var hr=r=>Math.ceil(r/4)*4,ts=class{constructor(e){this.buffer=e;let t=new DataView(e).getUint32(0,!0),s=JSON.parse(new TextDecoder().decode(new Uint8Array(e,4,
t))),o=4+hr(t);s.names.forEach((n,i)=>{this.places.set(n,[o,s.lengths[i]]),o+=hr(s.lengths[i])}),this.value=s.value}buffer;value;places=new Map;block(e,t){let[s,
o]=this.places.get(e)??[0,0];return new t(this.buffer,s,o/t.BYTES_PER_ELEMENT)}doubles(e){return new Float64Array(this.bytes(e).slice().buffer)}bytes(e){return this.
block(e,Uint8Array)}files(){return[...this.places.keys()].map(e=>[e,this.bytes(e)])}steps(e=""){return{kinds:this.bytes(`${e}kinds`),cells:this.block(`${e}cells`,
Uint16Array)}}layout(e){let t=this.block("centres",Float32Array);return{count:t.length/2,extent:e,centres:t,firstEdge:this.block("firstEdge",Uint32Array),edges:this.
block("edges",Float32Array),beyond:this.block("beyond",Int32Array),sides:this.bytes("sides")}}};var ss=class{constructor(e){this.backend=e}backend;known;async ask(e,t,s){let o=new ts(await this.backend(e,t,s));return s?.throwIfAborted(),o}async catalog(){return this.
known??=(await this.ask("catalog",{params:{}})).value,this.known}async maze(e,t){let s=await this.ask("maze",e,t);return{...s.value,layout:s.layout(s.value.extent),
open:s.bytes("open"),distances:s.block("distances",Int32Array),toGoal:s.block("toGoal",Int32Array),steps:s.steps()}}carving(e,t){return this.maze({params:{...e,
steps:"1"}},t)}async race(e,t){let s=await this.ask("race",e,t);return s.value.map(o=>({...o,steps:s.steps(`${o.method}.`)}))}async fairness(e,t){let s=await this.
ask("fairness",{params:e},t);return{...s.value,layout:s.layout(s.value.extent),open:s.bytes("open")}}};var D=r=>String(r+1);function le(r){return(r>=26?le(Math.floor(r/26)-1):"")+String.fromCharCode(65+r%26)}function os({layout:r}){return Array.from({length:r.count},
(e,t)=>t).filter(e=>J(r,e))}function eo({before:r,cell:e,other:t}){let{root:s}=r.look;return[le(s[e]),le(s[t])]}function rs(r){let[{a:e,b:t},[s]]=[r,eo(r)];return a(
`${e} and ${t} are already in set ${s}: this wall would close a loop, so it stays.`,`${e}번과 ${t}번은 이미 같은 집합 ${s}에 있습니다. 이 벽을 허물면 고리가 생기므로 그대\
로 둡니다.`)}function ns({a:r,b:e,cell:t,other:s,before:o}){let n=le(o.look.survivor(t,s));return a(`${r} and ${e} were in different sets, with no way betwe\
en them, so the wall opens. Both are now in set ${n}.`,`${r}번과 ${e}번은 서로 다른 집합이라 이어진 길이 없었습니다. 벽을 허물어 이제 둘 다 집합 ${n}\
에 있습니다.`)}var cr=()=>({idea:a("Dig on into new cells for as long as you can, and back up only when stuck. A stack remembers the way back.","갈 수 있는 데까지 새 칸으로 파고들고, 막혔을 때만 \
되돌아갑니다. 돌아갈 길은 스택이 기억합니다."),memory:a("Stack, top last","스택 (맨 끝이 맨 위)"),code:a("push the first cell|while th\
e stack is not empty:|  if the top has an unvisited neighbour:|    carve to one, and push it|  otherwise pop the top","첫 칸을 스택에 넣는다|스택이 빌 때까지:|  맨 위 칸 옆에 안 가 본 \
칸이 있으면:|    그중 하나로 뚫고 스택에 넣는다|  없으면 맨 위 칸을 꺼낸다").split("|"),explain({kind:r,a:e,b:t}){return r==="visit"?
[0,a(`Begin at ${e}: it goes on the stack.`,`${e}번에서 시작합니다. 이 칸을 스택에 넣습니다.`)]:r==="carve"?[3,a(`${t} is beside ${e} and not \
yet visited, so carve to it and push it.`,`${e}번 옆의 ${t}번은 아직 가 보지 않은 칸입니다. 벽을 뚫고 스택에 넣습니다.`)]:r==="backtr\
ack"?[4,a(`Every neighbour of ${e} is visited, so pop it and back up to ${t}.`,`${e}번 옆은 모두 가 본 칸입니다. 스택에서 꺼내고 ${t}번으로 되돌아갑니\
다.`)]:[4,a(`Pop ${e}. The stack is empty, so no cell can be left unvisited.`,`${e}번을 꺼내니 스택이 비었습니다. 이제 안 가 본 칸은 없습니다.`)]}}),
dr=()=>({idea:a("Every cell begins as a set of its own. Take the walls in random order, and open those between two different sets.","처음에는 칸 하나하나가 서로 다른 집합입니다. 벽\
을 무작위 순서로 살피면서, 서로 다른 집합 사이의 벽만 허뭅니다."),memory:a("Union-find forest","유니온-파인드 숲"),code:a("put \
each cell in a set of its own|for each wall, in random order:|  if its two cells are in different sets:|    open it, and join the sets|  otherwise keep it","칸마다\
 집합을 하나씩 만든다|벽을 무작위 순서로 하나씩:|  양쪽 칸의 집합이 다르면:|    벽을 허물고 집합을 합친다|  같으면 벽을 그대로 둔다").
split("|"),explain:r=>r.kind==="keep"?[4,rs(r)]:[3,ns(r)]}),pr=()=>({idea:a("Walk at random until you meet the maze, erasing every loop, and carve what is left.\
 No maze is favoured.","미로에 닿을 때까지 무작위로 걸으며 고리가 생길 때마다 지우고, 남은 길을 뚫습니다. 어떤 미로도 더 자주 나오지 않습니다."),
memory:a("The walk","걷는 길"),code:a("put one cell in the maze|for each cell outside it, start a walk:|  step to a random neighbour|  if the walk meets itse\
lf, erase the loop|  once it meets the maze, carve the walk","한 칸을 미로에 넣는다|미로 밖의 칸마다 걷기를 시작한다:|  아무 옆 칸으로 한 걸음 간다|  지나온 길과 만나면 고리를 지운다|  미로에 닿으면 걸은 길을 뚫는다").
split("|"),explain({kind:r,a:e,b:t,cell:s,other:o,before:n}){let{walk:i}=n.look,l=a(`Step from ${e} to ${t}`,`${e}번에서 ${t}번으로 갑니다.`);if(r==="v\
isit")return[0,a(`${e} alone is the maze so far: walks need something to reach.`,`먼저 ${e}번 한 칸을 미로로 삼습니다. 걷기가 닿을 곳이 있어야 하니까요.`)];
if(r==="launch")return[1,a(`${e} is not in the maze yet, so a new walk starts there.`,`${e}번은 아직 미로 밖에 있습니다. 여기서 새로 걷기 시작합니다.`)];
if(r==="erase"){let c=i.slice(i.indexOf(s)).map(D).join("→");return[3,a(`Erase the loop ${c}: a maze may have none. The walk goes on from ${e}.`,`미로에는 고리가 없어야\
 하므로 ${c} 고리를 지웁니다. ${e}번에서 계속 걷습니다.`)]}return r==="carve"?[4,a(`The walk has no loops and ends in the maze, so carve it: ${e}\
 to ${t}.`,`고리 없이 미로에 닿은 길이므로, 그 길을 따라 ${e}번에서 ${t}번으로 뚫습니다.`)]:i.includes(o)?[2,l+a(", which is on the \
walk already: that makes a loop."," 이미 지나온 칸이라 고리가 생겼습니다.")]:n.passages[o]||o===n.maze.steps.cells[0]?[2,l+a(", which is in the \
maze: the walk is over."," 미로에 닿았으니 걷기는 여기서 끝납니다.")]:[2,l+a(", chosen at random. Nothing is carved yet."," 방향은 무작위이고, 아직 아무것도 \
뚫지 않습니다.")]}}),mr=()=>({idea:a("Each cell tosses a coin and opens right or down. Every way leads to the last cell, so no loop can form, and nothing \
need be remembered.","칸마다 동전을 던져 오른쪽이나 아래를 뚫습니다. 모든 길이 마지막 칸으로 모이므로 고리가 생길 수 없고, 기억할 것도 없습니다."),
memory:a("No memory: only the choices so far","지금까지의 선택 (기억할 필요 없음)"),code:a("for each cell but the last:|  in the last column, open\
 down|  in the last row, open right|  elsewhere toss a coin: right or down","마지막 칸을 뺀 모든 칸에서:|  맨 오른쪽 열이면 아래를 뚫는다|  맨 아랫줄이면 오른쪽을 뚫는다|  아니면 동전을 던져 오른쪽이나 아래").
split("|"),explain({a:r,b:e,cell:t,other:s,before:{maze:o}}){return t%o.width===o.width-1?[1,a(`${r} has nothing to its right, so it opens down to ${e} with no \
toss.`,`${r}번은 오른쪽에 칸이 없습니다. 동전 없이 아래 ${e}번으로 뚫습니다.`)]:t>=o.width*(o.height-1)?[2,a(`${r} has nothing below it\
, so it opens right to ${e} with no toss.`,`${r}번은 아래에 칸이 없습니다. 동전 없이 오른쪽 ${e}번으로 뚫습니다.`)]:s===t+1?[3,a(`The c\
oin for ${r} shows heads, so it opens right to ${e}.`,`${r}번의 동전은 앞면입니다. 오른쪽 ${e}번으로 뚫습니다.`)]:[3,a(`The coin for ${r} sh\
ows tails, so it opens down to ${e}.`,`${r}번의 동전은 뒷면입니다. 아래 ${e}번으로 뚫습니다.`)]}});var ur=()=>({idea:a("Grow outwards from one cell, each time taking a random cell from the frontier.","한 칸에서 시작해, 가장자리 칸을 무작위로 하나씩 붙이며 넓혀 갑니다."),
memory:a("Frontier","가장자리 칸"),code:a("put one cell in the maze|repeat:|  add its new neighbours to the frontier|  take a random frontier cell, and joi\
n it","한 칸을 미로에 넣는다|반복한다:|  새 이웃 칸을 가장자리에 넣는다|  가장자리에서 하나를 뽑아 미로에 잇는다").split(
"|"),explain({kind:r,a:e,b:t}){return r==="visit"?[0,a(`Begin with ${e}, chosen at random.`,`무작위로 고른 ${e}번에서 시작합니다.`)]:r==="frontier"?
[2,a(`${e} is beside ${t} and outside the maze, so it joins the frontier.`,`${e}번은 ${t}번 옆에 있고 아직 미로 밖이므로 가장자리에 넣습니다.`)]:
[3,a(`${t} is drawn from the frontier, and joined to its neighbour ${e} in the maze.`,`가장자리에서 ${t}번을 뽑았습니다. 미로 안의 이웃인 ${e}\
번과 잇습니다.`)]}}),fr=()=>({idea:a("Finish one row at a time, remembering only which of its cells are connected.","한 줄씩 완성해 갑니다. 그 줄에서 어느 칸끼리 이어져 있는지만 기\
억합니다."),memory:a("The sets of this row","이 줄의 집합"),code:a("for each row:|  join some neighbours from different sets|  open down at least once \
from each set|in the last row, join all the sets","줄마다:|  집합이 다른 옆 칸끼리 무작위로 잇는다|  집합마다 한 곳 이상 아래로 뚫는다|마지막 줄에서는 모든 집합을 잇는다").
split("|"),explain(r){let[{kind:e,a:t,b:s,cell:o,other:n,before:i},[l,c]]=[r,eo(r)],{width:d,height:p}=i.maze;if(n===o+d)return e==="carve"?[2,a(`${t} opens dow\
n to ${s}, so that set ${l} lives on in the next row.`,`집합 ${l}의 길이 다음 줄로 이어지도록 ${t}번에서 아래 ${s}번으로 뚫습니다.`)]:
[2,a(`Set ${l} can go down elsewhere, so the wall under ${t} stays.`,`집합 ${l}에는 내려갈 다른 칸이 있으므로 ${t}번 아래 벽은 그대로 둡니다.`)];
let f=o>=d*(p-1)?3:1;return e==="carve"?[f,ns(r)]:[f,l===c?rs(r):a(`${t} and ${s} could be joined, but chance keeps this wall.`,`${t}번과 ${s}번은 이어도 되지만, 이번에는\
 운에 따라 벽을 그대로 둡니다.`)]}}),gr=()=>({idea:a("Dig runs to the right. When a coin ends a run, one of its cells opens upwards.","오른쪽으로 구간을 파 나\
가다가, 동전이 뒷면이면 구간을 끝내고 그중 한 칸에서 위로 뚫습니다."),memory:a("The run","지금 구간"),code:a("begin a run|  on h\
eads, or in the top row, carve right|  otherwise open one of its cells upwards","구간을 시작한다|  앞면이거나 맨 윗줄이면 오른쪽으로 뚫는다|  아니면 구간의 한 칸에서 위로 뚫는다").
split("|"),explain({kind:r,a:e,b:t,cell:s,other:o,before:n}){return r==="visit"?[0,a(`A new run begins at ${e}.`,`${e}번에서 새 구간을 시작합니다.`)]:
o<s?[2,a(`The run ends. It needs one way up, and ${e} is drawn to open to ${t}.`,`구간이 끝났습니다. 위로 가는 길이 하나 필요하므로, 뽑힌 ${e}\
번에서 ${t}번으로 뚫습니다.`)]:s<n.maze.width?[1,a(`The top row has no way up, so the run goes on to ${t}.`,`맨 윗줄은 위로 갈 수 없으므로 ${t}\
번으로 구간을 잇습니다.`)]:[1,a(`The coin shows heads, so the run goes on from ${e} to ${t}.`,`동전이 앞면이므로 ${e}번에서 ${t}번으로 구간을 잇습니\
다.`)]}}),vr=()=>({idea:a("Dig like depth-first, but with no stack: when stuck, hunt along the rows for a place to go on.","깊이 우선처럼 파되 스택은 쓰지 않습니다. 막히면 줄을 훑어 다\
시 팔 곳을 찾습니다."),memory:a("Dug since the last hunt","새로 시작한 뒤에 판 칸"),code:a("begin at a random cell|while there is an unvisited \
neighbour, carve to one|when stuck, hunt for a cell that has one","아무 칸에서 시작한다|안 가 본 옆 칸이 있는 동안 그리로 뚫는다|막히면 그런 칸이 남은 곳을 찾는다").
split("|"),explain({kind:r,a:e,b:t}){return r==="visit"?[0,a(`Begin at ${e}, chosen at random.`,`무작위로 고른 ${e}번에서 시작합니다.`)]:r==="hunt"?
[2,a(`The head is stuck. The hunt finds ${e}, which still has an unvisited neighbour.`,`더 갈 곳이 없습니다. 줄을 훑어, 안 가 본 옆 칸이 남은 ${e}\
번을 찾았습니다.`)]:[1,a(`${t} is beside ${e} and not yet visited, so carve to it.`,`${e}번 옆의 ${t}번은 아직 가 보지 않은 칸이므로 벽을 뚫습니다.`)]}}),
yr=()=>({idea:a("Wander at random, and carve whenever you enter a cell for the first time. It is fair, and slow to find the last cells.","무작위로 돌아다니다가 처음 들어가는 칸에\
서만 벽을 뚫습니다. 공평하지만 마지막 칸들을 찾는 데 오래 걸립니다."),memory:a("Cells not yet found","아직 못 찾은 칸"),code:a(
"begin at one cell|until all are visited, step to a random neighbour:|  if it is new, carve the way in|  otherwise only walk","한 칸에서 시작한다|모두 가 볼 때까지 아무 옆 칸으로 간다\
:|  처음 가는 칸이면 벽을 뚫는다|  가 본 칸이면 그냥 지나간다").split("|"),explain({kind:r,a:e,b:t}){return r==="visit"?[0,a(`Begin at ${e}\
.`,`${e}번에서 시작합니다.`)]:r==="carve"?[2,a(`${t} is entered for the first time, so the wall from ${e} opens.`,`${t}번에는 처음 들어가므로 ${e}\
번과의 벽을 뚫습니다.`)]:[3,a(`${t} is in the maze already, so the step from ${e} carves nothing.`,`${t}번은 이미 미로 안입니다. ${e}번에서 건너가기\
만 하고 뚫지는 않습니다.`)]}}),br=()=>({idea:a("Begin with one room. Cut it with a wall that has one door, and do the same to each half.","큰 방 하나에서 시작\
합니다. 문이 하나 있는 벽으로 방을 나누고, 나뉜 방도 똑같이 나눕니다."),memory:a("Rooms still to finish","아직 남은 방"),code:a(
"begin with one room|cut a room in two with a wall|  leave one door in that wall|a room one cell wide is a corridor","방 하나에서 시작한다|벽을 세워 방을 둘로 나눈다|  그 벽에 문을 하나 낸\
다|폭이 한 칸인 방은 복도가 된다").split("|"),explain({kind:r,a:e,b:t,cell:s,other:o,before:n}){let{room:i}=n.look;return n.position===0?[0,a("The \
whole board is one room.","판 전체가 방 하나입니다.")]:r==="divide"?[1,a(`The room is too wide for a corridor, so a wall cuts off the part from ${e} t\
o ${t}.`,`복도가 되기에는 넓은 방입니다. 벽을 세워 ${e}번부터 ${t}번까지를 떼어 냅니다.`)]:i[s]!==i[o]?[2,a(`One door, between ${e}\
 and ${t}, joins the halves. A second would make a loop.`,`${e}번과 ${t}번 사이에 문을 하나 냅니다. 둘을 내면 고리가 생깁니다.`)]:[3,a(`\
This room is too narrow to cut, so ${e} to ${t} stays open as a corridor.`,`더 나눌 수 없는 좁은 방이므로 ${e}번과 ${t}번 사이는 복도로 남습니다.`)]}}),
wr=()=>({idea:a("Keep a list of cells to dig from. Taking the newest makes corridors, and taking any makes branches.","더 팔 수 있는 칸을 목록에 둡니다. 가장 최근 칸을 고르면 복도가, 아무\
 칸이나 고르면 갈래가 생깁니다."),memory:a("Active cells, newest last","후보 칸 (맨 끝이 가장 최근 칸)"),code:a("put one cell on the lis\
t|take the newest cell, or a random one:|  if it has an unvisited neighbour, carve and list it|  otherwise strike it off","한 칸을 목록에 넣는다|가장 최근 칸이나 아무 칸을 고른다:|  안\
 가 본 옆 칸이 있으면 뚫고 목록에 넣는다|  없으면 목록에서 뺀다").split("|"),explain({kind:r,a:e,b:t,cell:s,before:o}){let i=[...o.look.
active].pop()===s?a(`Take the newest, ${e}.`,`가장 최근 칸인 ${e}번을 고릅니다.`):a(`Take ${e} at random.`,`무작위로 ${e}번을 고릅니다.`);
return r==="visit"?[0,a(`Begin with ${e} on the list.`,`${e}번을 목록에 넣고 시작합니다.`)]:r==="carve"?[2,i+a(` Its neighbour ${t} is unvisited, so\
 carve to it.`,` 옆의 ${t}번은 안 가 본 칸이므로 뚫습니다.`)]:[3,i+a(" It has no unvisited neighbour, so it leaves the list."," 안 가 본 옆 칸이 없으므로 목\
록에서 뺍니다.")]}});var Cn=()=>({idea:"",memory:"",code:[],explain:({kind:r,a:e,b:t})=>[-1,r==="carve"?a(`Carve from ${e} to ${t}.`,`${e}번에서 ${t}번으로 뚫습니다.`):a(`\
Look at ${e}.`,`${e}번을 살핍니다.`)]}),En={dfs:cr,kruskal:dr,wilson:pr,"binary-tree":mr,prim:ur,eller:fr,sidewinder:gr,"hunt-and-kill":vr,"aldous-broder":yr,
division:br,"growing-tree":wr};function to(r){return(En[r]??Cn)()}function rt(r,e){let t=h("li","",r);return t.style.background=z(e),t}function Le(r){return r.length?h("ol","chips",...r):h("p","hint",a("Empty","비어 있음"))}
function Ln(r,e,{parent:t},s){let[o,n]=[[],[]],[i,l]=[0,0],c=(m,v)=>{let g=e.filter(M=>M!==m&&t[M]===m).map(M=>c(M,v+1)),w=g.length?(g[0]+g[g.length-1])/2:10*i+++
5,b=12*v+13;l=Math.max(l,v+1);for(let M of g)o.push(se("line",{x1:w,y1:b,x2:M,y2:b+12}));return n.push(se("circle",{cx:w,cy:b,r:4.6,fill:z(s)}),se("text",{x:w,y:b},
D(m))),w},d=se("text",{x:c(r,0),y:4,class:"set"},le(r)),p=a(`Set ${le(r)}: `,`집합 ${le(r)}: `)+e.map(D).join(", "),f={viewBox:`0 0 ${10*i} ${12*l+6}`,width:`${2*
i}em`};return se("svg",{...f,role:"img","aria-label":p},...o,...n,d)}function xr(r,e){let t=new Map;for(let s of r)t.set(e[s],[...t.get(e[s])??[],s]);return t}function kr({
look:r,maze:e,colours:t}){let s=os(e),o=n=>[...n].map(i=>rt(D(i),t[i]));if(r instanceof Ce)return Le([...r.active].map(n=>rt(D(n),n===r.head?u.head:t[n])));if(r instanceof
Ue)return Le(o(r.frontier));if(r instanceof Xe)return Le(o(r.streak));if(r instanceof bt)return Le(r.across.map((n,i)=>rt(D(i)+(n?"→":"↓"),t[i])));if(r instanceof
ke){let n=o(r.walk);if(r.loopStart>=0)for(let i of n.slice(r.loopStart))i.className="loop";return Le(n.slice(r.done))}if(r instanceof wt){let n=[...xr(s,r.room)].
filter(([i,l])=>i>0&&l.some(c=>t[c]!==u.floor));return Le(n.map(([i,l])=>rt(`${D(l[0])}–${D(l[l.length-1])}`,ue(i-1))))}if(r instanceof oe&&e.params.algo==="e\
ller"){let n=s.slice(r.settled,r.settled+e.width);return Le(n.map(i=>rt(`${D(i)} ${le(r.root[i])}`,ue(r.root[i]))))}if(r instanceof oe){let n=[...xr(s,r.root)].
sort(([,i],[,l])=>l.length-i.length);return h("div","forest",...n.map(([i,l])=>Ln(i,l,r,l.length>1?t[i]:u.soft)))}return Le(s.filter(n=>t[n]===u.rock).map(n=>rt(
D(n),u.floor)))}var nt=class{length=0;stepsPerSecond=1;place=0;get position(){return Math.floor(this.place)}resume(){return y("step")===void 0?!1:(this.moveTo(Math.floor(Number(
y("step")))||0),!0)}moveTo(e){this.place=Math.max(0,Math.min(this.length,e))}progress(){return this.length?this.place/this.length:1}seek(e){this.moveTo(Math.round(
e*this.length))}advance(e){this.moveTo(this.place+e*this.stepsPerSecond)}step(e){this.moveTo(this.position+e)}rest(e){P({step:e?String(this.position):null})}};var Mr=["3","4","5","6","7","8"],so=class extends nt{constructor(t){super();this.app=t;this.recipe=new K(t,"lesson.",["algo","seed","shape","bias"]),this.algorithm=
$e(t,a("Algorithm","알고리즘"),s=>this.recipe.change({algo:s})),this.shape=Gs(this.recipe),this.seed=ut(this.recipe),this.element=h("div","learn",h("div","r\
ow heading",ot("carve"),h("div","title",this.algorithm)),h("section","panel stage",this.view.element,h("div","row tally",this.counter,this.stepCount),h("div","r\
ow",this.meter,this.asTree.element)),this.sentence,h("section","panel notes",h("div","stack",h("h2","",a("Pseudocode","의사 코드")),this.code),h("div","stac\
k recall",this.memoryTitle,this.memory)),this.transport.element,h("div","panel settings",x(a("Board","판 크기"),this.side),x(a("Cells","칸 모양"),this.shape),
this.seed.element)),this.transport.listen()}app;element;view=new N;transport=new Ae(this);algorithm;shape;side=L("side",Mr.map(t=>[t,`${t}×${t}`]),t=>A({side:t===
"5"?null:t,step:null}));recipe;seed;asTree=R("tree",a("Show the spanning tree","신장 트리로 보기"),t=>{P({tree:t?"1":null}),this.drawn=-1,this.draw()});sentence=h(
"p",{className:"sentence",ariaLive:"polite"});stepCount=h("span","steps");counter=h("p","counter");meter=h("progress",{ariaLabel:a("Passages","통로")});code=h(
"ol","pseudocode");memoryTitle=h("h2");memory=h("div","memory");carving;lesson=to("");drawn=-1;async update(t){this.transport.hold(),await this.recipe.load(t);let[
s,o]=[y("side")??"5",this.recipe.params()],{algo:n,shape:i}=o;if(!Mr.includes(s))throw new j({en:`side “${s}” is not allowed: give 3 to 8`,ko:`판 크기 “${s}\
”: 3부터 8까지의 정수를 쓰세요`,param:"side"});let l=i==="circle"?Math.ceil(Number(s)/2):Number(s),c=`${l}x${i==="triangle"?Math.ceil(l*.6):l}`,d=await this.
app.engine.carving({...o,size:c},t);this.carving=new Qe({...d,gaps:{}}),this.lesson=to(n),[this.length,this.place,this.drawn]=[this.carving.length,0,-1],this.element.
dataset.code=d.code,this.view.element.ariaLabel=I(n).name,$(this.code,...this.lesson.code.map(p=>h("li","",p))),this.memoryTitle.textContent=this.lesson.memory,
Pe(this.recipe,this.algorithm,d.params),fe(this.side,s),this.shape.value=d.shape,this.seed.refresh(),this.asTree.input.checked=y("tree")==="1",this.transport.cue(
!this.resume()&&!pe())}without(t){return this.recipe.without(t)}shown(){return this.carving&&{params:{code:this.carving.maze.code}}}rest(){super.rest(!0)}draw(){
let{carving:t,position:s}=this;if(!t||s===this.drawn)return;this.transport.playing&&this.rest(),this.drawn=s;let{maze:o}=t,[n,i]=[-1,this.lesson.idea];if(s>0){t.
seek(s-1);let d=Ve(o.steps,s-1);[n,i]=this.lesson.explain({...d,a:D(d.cell),b:D(d.other),before:t})}t.seek(s),H(this.sentence,i),H(this.stepCount,a(`Step ${s} /\
 ${this.length}`,`${s} / ${this.length}단계`)),[...this.code.children].forEach((d,p)=>{d.ariaCurrent=p===n?"step":null}),this.count(t),$(this.memory,kr(t)),this.
view.element.classList.toggle("faded",this.asTree.input.checked);let{colours:l,open:c}=t;this.view.show({layout:o.layout,tiles:!1,colours:l,open:c,decorate:d=>this.
decorate(d,t)})}count({carved:t,maze:{stats:s}}){Object.assign(this.meter,{max:s.cells-1,value:t});let o=t===s.cells-1?a(` = ${s.cells} cells − 1: a spanning tr\
ee`,` = ${s.cells}칸 − 1 · 신장 트리 완성`):a(` of ${s.cells-1} (${s.cells} cells − 1)`,` / ${s.cells-1} (${s.cells}칸 − 1)`);$(this.counter,a("P\
assages ","통로 "),h("b","",String(t)),o)}decorate(t,{maze:s,look:o,colours:n,passages:i,finished:l}){let[c,d]=[os(s),this.asTree.input.checked];if(d){t.context.
beginPath();for(let p of c)for(let f of Vt(s.layout,i,p))t.trace([p,f]);t.stroke(u.floor,.07);for(let p of c)t.disc(E(s.layout,p),n[p],.27)}(!l||o instanceof oe)&&
o.decorate(t,0);for(let p of c){let[f,m]=E(s.layout,p),g=(n[p]>>8&255)<110&&(p!==o.head||l)?u.floor:u.background,w=o instanceof oe&&p>=o.settled&&!d;(o instanceof
ke||o instanceof yt)&&p!==o.head&&t.dots([p],n[p],.22),t.label([f,w?m-.11:m],D(p),g,.27),w&&t.label([f,m+.18],le(o.root[p]),g,.2)}}dispose(){this.transport.dispose()}},
Sr=r=>new so(r);var $r=me.indexOf("frontier"),is=class{constructor(e,t){this.maze=e;this.runner=t;this.length=t.steps.kinds.filter(s=>s!==$r).length,this.still=xt(e)}maze;runner;length;position=0;next=0;head=-1;seen=0;still;get finished(){
return this.position===this.length}get visited(){return this.finished?this.runner.visited:this.seen}seek(e){let{colours:t}=this.still;e<this.position&&(t.fill(u.
floor),[this.position,this.next,this.seen,this.head]=[0,0,0,-1]);let{steps:s}=this.runner;for(;this.position<Math.min(e,this.length)||s.kinds[this.next]===$r;){
let{kind:o,cell:n,other:i}=Ve(s,this.next++);if(o==="frontier"){t[n]=u.frontier;continue}this.position++,(t[i]===u.floor||t[i]===u.frontier)&&this.seen++,(o==="\
walk"||o==="backtrack")&&(t[n]=o==="walk"?u.stack:u.streak),t[i]=o==="fill"?u.filled:o==="visit"?u.streak:u.stack,this.head=o==="fill"?-1:i}}scene(){let{maze:e,
head:t,finished:s,runner:o,position:n}=this;return{...this.still,route:o.path,routeShown:s?o.path.length:0,decorate(i){i.ends(e),s||i.head(t,u.head,n/20)}}}};var Tn=1200,as=class{canvas=h("canvas",{role:"img",ariaLabel:a("Your picture, with its route","길을 표시한 그림")});facts=h("p","summary");problem=h("p",
{className:"problem",role:"alert"});prompt=h("p",{role:"status"});notices=h("p","hint");boxes=["start","goal"].map(e=>we({name:`${e}pixel`},t=>A({[e]:null,[`${e}\
pixel`]:t||null,step:null})));save=C(a("Download with the route","길을 그린 그림 내려받기"),()=>this.canvas.toBlob(e=>e&&Ge("solved.png",e)));element=h(
"section",{className:"panel tracing",hidden:!0},this.canvas,h("div","stack",this.facts,this.problem,this.prompt,h("div","fields",x(a("Start, in pixels","출발 픽셀"),
this.boxes[0].input),x(a("Goal, in pixels","도착 픽셀"),this.boxes[1].input)),this.save,this.notices));picture;route=[];tapped;constructor(){this.canvas.onclick=
e=>this.tap(e);for(let{input:e}of this.boxes)e.placeholder="x,y"}async show({body:e,params:t},s){let o=s.value;if(this.element.hidden=!o,!o||!e)return;this.picture=
await createImageBitmap(new Blob([e])).catch(()=>{});let n=s.block("pixels",Int32Array);this.route=Array.from({length:n.length/2},(c,d)=>[n[2*d],n[2*d+1]]),this.
tapped=void 0;let[i,l]=[S(o.deadEnds),S(o.loops)];this.facts.textContent=o.problem?"":a(`Solved · dead ends ${i} · loops ${l}`,`풀었습니다 · 막다른 길 ${i}\
 · 순환 ${l}`),this.problem.textContent=o.problem?`${B(o.problem)}.`:"",this.notices.textContent=o.notices.map(B).join(" "),this.save.hidden=this.route.length===
0,this.boxes[0].show(t.startpixel??this.route[0]?.join()??""),this.boxes[1].show(t.goalpixel??this.route.at(-1)?.join()??""),this.draw()}tap({offsetX:e,offsetY:t}){
if(!this.picture)return;let[{width:s,height:o},{clientWidth:n,clientHeight:i}]=[this.picture,this.canvas],l=(d,p)=>Math.max(0,Math.min(p-1,Math.floor(d*p))),c=[
l(e/n,s),l(t/i,o)];this.tapped?A({start:null,goal:null,startpixel:this.tapped.join(),goalpixel:c.join(),step:null}):(this.tapped=c,this.draw())}draw(){let{canvas:e,
picture:t,tapped:s}=this,o=this.route.length?a("Other ends? Tap the start, then the goal.","위치가 다르면 출발과 도착을 차례로 누르세요."):a(
"Tap the start, then the goal.","출발과 도착을 차례로 누르세요.");this.prompt.textContent=s?a("Now tap the goal.","이제 도착을 누르세요."):
o;let n=e.getContext("2d");if(e.hidden=!t,!t||!n)return;let i=Math.max(t.width,t.height),l=Math.ceil(Tn/i);Object.assign(e,{width:t.width*l,height:t.height*l}),
e.style.setProperty("--proportions",String(t.width/t.height)),n.scale(l,l),Object.assign(n,{fillStyle:"white",imageSmoothingEnabled:l<4,lineCap:"round",lineJoin:"\
round"}),n.fillRect(0,0,t.width,t.height),n.drawImage(t,0,0),n.translate(.5,.5);let c=s?[]:this.route,d=i/Math.max(160,24*(c.length/i));for(let p of c)n.lineTo(
...p);Object.assign(n,{strokeStyle:z(u.walkLine),lineWidth:d}),n.stroke(),[s??c[0],c.at(-1)].forEach((p,f)=>{p&&(n.beginPath(),n.arc(...p,i/60,0,2*Math.PI),Object.
assign(n,{fillStyle:z(f?u.head:u.start),strokeStyle:z(u.background),lineWidth:i/300}),n.fill(),n.stroke())})}};var zn=12,oo=class{element;solving;view=new N;visited=h("b");routeLength=h("b");outcome=h("p","status");constructor(e,t){let{name:s,nature:o}=qo(t.method);this.
solving=new is(e,t),this.view.element.ariaLabel=s,this.element=h("section","card lane",h("header","",h("div","title",h("h2","",s),h("p","nature",o))),this.view.
element,h("p","numbers",h("span","",a("Visited ","가 본 칸 "),this.visited),h("i",""," · "),h("span","",`${B(U.length)} `,this.routeLength)),this.outcome)}draw(e){
let{solving:t}=this;t.seek(e),this.view.show(t.scene());let{finished:s,runner:o}=t,n=S(t.position),i=a(`${n} steps`,`${n}단계`);s&&o.path.length?i=a(`Arrived \
in ${n} steps`,`${n}단계 만에 도착`):s&&(i=o.circled?a("Failed: went round in a circle","실패: 제자리로 돌아옴"):a("No route","길 없음")),H(this.
visited,S(t.visited)),H(this.routeLength,s&&o.path.length?S(o.path.length):"–"),H(this.outcome,i)}};function Bn({code:r,params:e,width:t,height:s,stats:o}){let{
perfect:n,loops:i,components:l,deadEnds:c,solutionLength:d}=o;return[`${r?I(e.algo).name:a("Your maze","불러온 미로")} ${t}×${s}`,n&&a("perfect","완전 미로"),
i>0&&a(`loops ${S(i)}`,`순환 ${S(i)}`),l>1&&a(`separate areas ${S(l)}`,`떨어진 구역 ${S(l)}`),a(`dead ends ${S(c)}`,`막다른 길 ${S(c)}`),d===0&&a("no\
 route from start to goal","출발에서 도착까지 길 없음")].filter(Boolean).join(" · ")}function On(){let e=[[u.frontier,a("open: found, and waiting","\
열린 칸: 찾았고 차례를 기다림")],[u.streak,a("closed: explored","닫힌 칸: 다 살펴봄")],[u.stack,a("walked","걸어간 칸")],[u.filled,a("fil\
led in","메운 칸")]].map(([t,s])=>{let o=h("span","swatch");return o.style.background=z(t),h("li","",o,s)});return h("ul","legend",...e)}var ro=class extends nt{constructor(t){
super();this.app=t;this.recipe=new K(t,"race."),this.controls=new _e(this.recipe);let s=a("Carved by","만든 방법");this.algorithm=$e(t,s,l=>this.recipe.change(
{algo:l}));let o=h("div","settings",x(s,this.algorithm),...this.controls.basics);this.settings=h("div","panel",o,this.controls.more);let n=de(h("a","button",a("\
Play this","이 미로 풀기")),()=>({mode:"play",...this.source?.body&&V,...this.recipe.hasOwnChoices&&this.code&&{...V,code:this.code,"play.size":""}})),i=On();
this.raceOnly=[this.facts,n,this.track,i,this.transport.element],this.element=h("div","race",h("div","row heading",ot("solve"),this.facts,n),this.tracing.element,
this.notices,this.track,i,this.transport.element,this.settings),this.transport.listen()}app;element;lanes=[];transport=new Ae(this);track=h("div","lanes");facts=h(
"p","facts");notices=h("p",{className:"remark",role:"status"});tracing=new as;raceOnly;recipe;source;code="";controls;algorithm;settings;async update(t){this.transport.
hold();let s=this.recipe.hasOwnChoices?void 0:await Qs()??await ve(this.app),o=await this.trace(s,t);for(let n of this.raceOnly)n.hidden=o?.playable===!1;this.notices.
hidden=this.settings.hidden=o!==null,this.source=s,o?.playable!==!1&&(await this.recipe.load(t,s?.params.code),await this.run(s??{params:this.recipe.params()},t))}async trace(t,s){
if(this.tracing.element.hidden||=!t?.body,!t?.body)return null;let o=await this.app.engine.ask("picture",t,s);return await this.tracing.show(t,o),s.throwIfAborted(),
o.value}async run(t,s){let[o,n]=await Promise.all([this.app.engine.maze(t,s),this.app.engine.race(t,s)]);[this.source,this.code]=[t,o.code],this.element.dataset.
code=o.code,this.lanes=n.map(i=>new oo(o,i)),$(this.track,...this.lanes.map(({element:i})=>i)),this.facts.textContent=Bn(o),this.notices.textContent=o.notices.map(
B).join(" "),this.settings.hidden=!o.code,this.controls.refresh(o),Pe(this.recipe,this.algorithm,o.params),this.length=Math.max(...this.lanes.map(({solving:i})=>i.
length)),this.stepsPerSecond=Math.max(4,this.length/zn),this.place=pe()?this.length:0,this.transport.cue(!this.resume())}without(t){return this.recipe.without(t)}shown(){
return this.source}bookmark(){return this.length>0?{step:String(this.position)}:{}}draw(){for(let t of this.lanes)t.draw(this.position)}dispose(){this.transport.
dispose(),this.controls.dispose()}},Pr=r=>new ro(r);var Ar="maze.play";var jn={games:20,best:2e3};function $t(r){return typeof r=="object"&&r!==null&&!Array.isArray(r)}function Ke(r){return typeof r=="number"&&Number.isInteger(r)&&
r>=0}function cs(){try{let r=JSON.parse(localStorage.getItem(Ar)??"");return $t(r)&&Ke(r.version)?r:{version:1}}catch{return{version:1}}}function ls(r,e){let t=cs();
return t.version===1&&$t(t[r])?t[r][e]:void 0}function Cr(r){let e=cs();if(!(Number(e.version)>1))try{localStorage.setItem(Ar,JSON.stringify({...e,version:1,...r(
e)}))}catch{}}function no(r,e,t){Cr(s=>{let o=Object.entries($t(s[r])?s[r]:{}).filter(([n])=>n!==e);return{[r]:Object.fromEntries([...o.slice(1-jn[r]),[e,t]])}})}
function hs(r){if(!$t(r))return;let{trail:e,moves:t,hints:s,milliseconds:o,link:n}=r;return Array.isArray(e)&&e.every(Ke)&&Ke(t)&&Ke(s)&&Ke(o)?{trail:e,moves:t,
hints:s,milliseconds:o,link:typeof n=="string"?n:void 0}:void 0}function Er(){let r=cs();return(r.version===1&&$t(r.games)?Object.entries(r.games).reverse():[]).
flatMap(([t,s])=>{let o=hs(s);return o?[[t,o]]:[]})}var St=class{constructor(e){this.id=e}id;seen;read(){return this.seen=hs(ls("games",this.id)),this.seen}newer(){
let e=hs(ls("games",this.id));return JSON.stringify(e)===JSON.stringify(this.seen)?void 0:e}save(e){let t=hs(ls("games",this.id));!(JSON.stringify(t)===JSON.stringify(
this.seen))&&e.moves<=Math.max(t?.moves??0,this.seen?.moves??0)||(no("games",this.id,e),this.read())}erase(){no("games",this.id,void 0),this.read()}};function Lr(){
let r=cs();return r.version===1&&Ke(r.level)?r.level:void 0}function Tr(r){Cr(()=>({level:r}))}function it(r){let e=ls("best",r);return Ke(e)&&(e>0||!r.startsWith(
"level-"))?e:void 0}function zr(r,e){e<(it(r)??Number.POSITIVE_INFINITY)&&no("best",r,e)}function Br(r){let e=2166136261;for(let t=0;t<r.length;t++)e=Math.imul(
e^r.charCodeAt(t),16777619);return`file-${(e>>>0).toString(36)}`}var Rn=[5,8,10,15,20,30,50];function Or(r){let e=new Date(r||Date.now()).toJSON()?.slice(0,10);if(!r||e===r)return e;throw new j({en:`daily “${r}” is not a da\
te: give one such as 2027-03-01`,ko:`날짜 “${r}”: 달력에 있는 날짜를 2027-03-01처럼 쓰세요`,param:"daily"})}var ds=class{constructor(e){this.
app=e;this.recipe=new K(e,"play.",["algo","size"]);let t=Array.from({length:e.catalog.maxLevel},(o,n)=>[String(n+1),String(n+1)]),s=Rn.map(o=>[String(o),a(`${o}\
 wide`,`가로 ${o}칸`)]);this.algorithm=$e(e,a("Algorithm","알고리즘"),()=>this.another()),this.algorithm.add(h("option",{value:""},a("Any","아무거나")),
0),this.size=L("size",[["",a("By level","난이도대로")],...s],()=>this.another()),this.level=L("level",t,o=>this.atLevel(Number(o))),this.shape=L("shape",Y(
e.catalog.shapes),()=>this.another()),this.shapeField=x(a("Cells","칸 모양"),this.shape),this.element=h("div","fields choices",x(a("Algorithm","알고리즘"),
this.algorithm),x(a("Size","크기"),this.size),x(a("Level","난이도"),this.level))}app;element;shapeField;recipe;algorithm;size;level;shape;maze;search=new AbortController;atLevel(e){
[this.level.value,this.size.value]=[String(Math.min(e,this.app.catalog.maxLevel)),""],this.another()}async another(){this.stop();let{signal:e}=this.search,t=this.
wish(),s=!Oe(t)&&this.recipe.needsPlainBoard(t.algo)?t.algo:"";s&&([t.algo]=this.recipe.forAnyBoard([s]));let o=t.size?{"play.size":t.size}:{level:t.level};try{
let n=await(t.size?this.codeOfSize(t,e):this.codeOfLevel(t,e));t.size||Tr(Number(t.level)),A({...V,code:n,...o,"play.algo":this.algorithm.value?t.algo:null}),s&&
De("algo",Us(s,t.algo),"hint")}catch(n){if(e.aborted)return;Fe(),this.maze&&this.show(this.maze),_(n)}}wish(){let{shape:e="square",mask:t,bias:s="",braid:o="",ends:n="",
islands:i=""}=this.maze?.params??{},[l,c]=[this.size.value,this.level.value],d=e===this.shape.value,{anyBoardAlgorithms:p}=this.app.catalog,f=t&&(zt()===void 0&&
y("mask")||t),m={seed:be(),shape:this.shape.value,mask:f??""};if(!l)return{...m,level:c,algo:this.algorithm.value};let v=this.algorithm.value||p[Number(m.seed)%
p.length];return{...{braid:o,ends:n,islands:i,bias:v==="growing-tree"?s:""},...m,algo:v,size:d?l:String(Ye({size:l}))}}async codeOfSize(e,t){return(await this.app.
engine.maze({params:e},t)).code}async codeOfLevel(e,t){return(await this.app.engine.ask("level",{params:e},t)).value}async follow(e){if(this.stop(),y("code")!==
void 0||y("file")!==void 0&&!qe())return;let t=To()?Lr():void 0;t&&t<=this.app.catalog.maxLevel&&P({level:String(t)});let s=y("daily");if(s!==void 0){let o={level:String(
Ps.level),seed:Ps.seedPrefix+Or(s)};P({level:null,"play.size":null,code:await this.codeOfLevel(o,e),daily:Or(s)})}else if(y("level")!==void 0){let o={...G(["lev\
el","seed","shape","mask"]),algo:y("play.algo")??""};P({code:await this.codeOfLevel(o,e),"play.size":null})}else if(this.recipe.hasOwnChoices){let{algo:o,size:n="\
10"}=this.recipe.parts();P({code:await this.codeOfSize({...new K(this.app).params(o),size:n},e),"play.size":y("play.size")??""})}}show(e){this.maze=e;let{algo:t="",
size:s=""}=e.params,o=y("play.size"),n=!e.code||qe()&&o===void 0;Pe(this.recipe,this.algorithm,e.params),this.algorithm.value=n||o?y("play.algo")??"":t,fe(this.
size,n?"":o||s,(o||s).replace("x","×")),this.level.value=String(Math.max(e.level,1)),this.shape.value=e.shape}stop(){this.search.abort(),this.search=new AbortController}};var ps=class{constructor(e){this.tick=e}tick;before=0;since;timer=0;get milliseconds(){return Math.round(this.before+(this.since===void 0?0:performance.now()-this.
since))}start(){this.since===void 0&&(this.since=performance.now(),this.timer=setInterval(this.tick,500))}stop(e=this.milliseconds){clearInterval(this.timer),[this.
before,this.since]=[e,void 0]}};function Te(r,e=!1){let t=Math.floor(r/1e3),s=e?`.${Math.floor(r/100)%10}`:"";return`${Math.floor(t/60)}:${String(t%60).padStart(
2,"0")}${s}`}function io({code:r,params:e,width:t,height:s,level:o,route:n},i){let l=`${r?I(e.algo).name:a("Your maze","불러온 미로")} ${t}×${s}`,c=n.length?a(`Level ${Math.
max(o,1)}`,`난이도 ${Math.max(o,1)}`):a("This maze has no route to its goal.","이 미로에는 도착까지 가는 길이 없습니다.");return`${i?a(`Maze\
 of the day, ${i}`,`오늘의 미로 ${i}`):l} · ${c}`}function ao(r){return Er().filter(([t,{link:s}])=>t!==r&&(s||!t.startsWith("file-"))).map(([t,s])=>[s.link?
at(s.link):{code:t,"play.size":""},s])}function jr({engine:r},e){let t=ao(e).map(([o,{moves:n,milliseconds:i}])=>{let l=h("b","",o.code??a("Your maze","불러온 미로"));
o.code&&r.maze({params:{code:o.code}}).then(p=>l.replaceChildren(io(p,o.daily)),()=>{});let c=()=>{s.close(),A({...V,fog:null,...o.file&&te(q),...o})},d=`${a("T\
ime","시간")} ${Te(i)} · ${a("Moves","이동")} ${S(n)}`;return h("li","",h("button",{type:"button",onclick:c},l,h("span","hint",d)))}),s=ie(a("Continue a ga\
me","이어서 풀기"),h("ol","stack games",...t))}var lo=Math.PI/180,Nn=65*lo,In=[[1,0],[0,1],[-1,0],[0,-1]],ms=class{constructor(e){this.maze=e;this.trail=[e.start],this.visited=new Uint32Array(e.layout.count),
this.visited[e.start]=1}maze;trail;moves=0;hints=0;hinted=[];visited;recent=[];get at(){return this.trail[this.trail.length-1]}get won(){return this.maze.goals.
includes(this.at)}get fewestMoves(){return this.maze.route.length-1}links(e=this.at){return Vt(this.maze.layout,this.maze.open,e)}place(e=this.at){return E(this.
maze.layout,e)}restore({trail:e,moves:t,hints:s}){if(!e.every((n,i)=>i===0?n===this.maze.start:this.links(e[i-1]).includes(n))||e.length===0||new Set(e).size<e.
length)return!1;[this.trail,this.moves,this.hints]=[[...e],t,s];for(let n of e)this.visited[n]=1;return!0}move(e){if(e===void 0||this.won||!this.links().includes(
e))return!1;let t=this.visited[e]?this.trail.lastIndexOf(e):-1;return t>=0&&(this.trail.length=t),this.trail.push(e),this.recent.push(e),this.visited[e]=++this.
moves+1,this.hinted=this.hinted[0]===e?this.hinted.slice(1):[],!0}undo(){this.move(this.trail[this.trail.length-2])}nearest(e){let t=Math.min(...this.links().map(
s=>this.turn(e,s)));return this.links().filter(s=>this.turn(e,s)<Math.min(t+lo,Nn))}turn([e,t],s){let[[o,n],[i,l]]=[this.place(),this.place(s)];return Math.abs(
Math.atan2(e*(l-n)-t*(i-o),e*(i-o)+t*(l-n)))}towards(e){let t=e[0]*e[1]===0,s=In.flatMap(n=>this.nearest(n)),o=this.links().filter(n=>t&&!s.includes(n)&&this.turn(
e,n)<46*lo);return[...this.nearest(e),...o].sort((n,i)=>this.visited[n]-this.visited[i])[0]}corridor(e){let t=[e];for(let[s,o]=[this.at,e];o!==this.at&&o!==this.
maze.start&&!this.maze.goals.includes(o);){let n=this.onward(s,o);if(n===void 0)break;[s,o]=[o,n],t.push(o)}return t}onward(e,t){let s=this.links(t).filter(c=>c!==
e);if(s.length===1)return s[0];let{tiles:o,open:n,layout:i}=this.maze,l=ge(i,t,e);return o&&(n[t]|l)===(n[e]|l)?2*t-e:void 0}run(e){let t=this.towards(e);if(t!==
void 0)for(let s of this.corridor(t))this.move(s)}tap(e){let t=n=>F(this.place(n),e),s=this.links().flatMap(n=>{let i=this.corridor(n);return i.flatMap((l,c)=>t(
l)<.62&&t(l)<t(this.at)?[i.slice(0,c+1)]:[])}),[o]=s.sort((n,i)=>t(n[n.length-1])-t(i[i.length-1])||n.length-i.length);for(let n of o??[])this.move(n)}isNear(e){
return F(this.place(),e)<1}drag(e,t){let s=Math.max(1,Math.ceil(F(e,t)/.2));for(let o=1;o<=s;o++){let n=[e[0]+(t[0]-e[0])*o/s,e[1]+(t[1]-e[1])*o/s],i=c=>F(this.
place(c),n),[l]=this.links().sort((c,d)=>i(c)-i(d));l!==void 0&&i(l)<Math.min(i(this.at)-.12,1.35)&&this.move(l)}}hint(){let{toGoal:e}=this.maze;if(!(e[this.at]<=
0||this.hinted.length===Math.min($s,e[this.at]))){this.hints++,this.hinted=[];for(let t=this.at;this.hinted.length<$s&&e[t]>0;this.hinted.push(t))t=this.links(t).
reduce((s,o)=>e[o]<e[s]?o:s)}}};var Rr={ArrowUp:[0,-1],ArrowDown:[0,1],ArrowLeft:[-1,0],ArrowRight:[1,0],KeyW:[0,-1],KeyS:[0,1],KeyA:[-1,0],KeyD:[1,0],KeyQ:[-1,-1],KeyE:[1,-1],KeyZ:[-1,1],KeyC:[
1,1]};function Nr(r,e){if(r.ctrlKey||r.metaKey||r.altKey)return;let t=Rr[r.key]??Rr[r.code];if(t)e(s=>r.shiftKey?s.run(t):s.move(s.towards(t)));else if(r.code===
"Backspace"||r.code==="KeyU")e(s=>s.undo());else if(r.code==="KeyH")e(s=>s.hint());else return;r.preventDefault()}var Fn=18;function Ir(r,e){let{element:t}=r,s;
t.onpointerdown=o=>{if(!o.isPrimary||o.button!==0)return;t.setPointerCapture(o.pointerId);let n=r.pointAt(o);e(i=>{s={id:o.pointerId,began:[o.clientX,o.clientY],
last:n,tracing:i.isNear(n),moves:i.moves},r.holdCamera(s.tracing)})},t.onpointermove=o=>{let n=s;if(n?.id!==o.pointerId||!n.tracing)return;let i=o.getCoalescedEvents?.()??
[];for(let l of(i.length?i:[o]).map(c=>r.pointAt(c)))e(c=>c.drag(n.last,l)),n.last=l},t.onpointerup=o=>{if(s?.id!==o.pointerId)return;let[{began:n,tracing:i,moves:l},
c]=[s,[o.clientX,o.clientY]];s=void 0,r.holdCamera(!1),e(d=>{d.moves===l&&(F(n,c)<Fn?d.tap(r.pointAt(o)):i||d.run([c[0]-n[0],c[1]-n[1]]))})},t.onpointercancel=()=>{
s=void 0,r.holdCamera(!1)}}var Dn=4,us=class{view=new N;element=h("div",{className:"prelude",hidden:!0},this.view.element,C(a("Skip","건너뛰기"),()=>this.stop()));request=0;constructor(){
this.view.element.ariaLabel=a("The maze being carved","미로를 만드는 중")}get running(){return!this.element.hidden}start(e){this.stop();let[t,s]=[new Ee(
e),performance.now()],o=()=>{t.time=Q*(performance.now()-s)/(1e3*Dn),this.view.show(t.scene({distances:!1,solution:!1,deadEnds:!1})),t.time<Q?this.request=requestAnimationFrame(
o):this.stop()};this.element.hidden=!1,o()}stop(){cancelAnimationFrame(this.request),this.element.hidden=!0}};function Fr({maze:r,moves:e,hints:t,fewestMoves:s},o,n,i){let l=`level-${r.level}`,c=t===0&&n<(it(o)??-1);if(t===0&&e>0)for(let v of i?[o,l]:[o])zr(v,n);let d=(v,g)=>h(
"div","",h("dt","",v),h("dd","",g)),p=it(l),[f,m]=[S(e),S(s)];return[h("h2","",c?a("A new best time!","새 기록입니다!"):a("You made it!","도착했습니다!")),
h("dl","",d(a("Time","시간"),Te(n,!0)),d(a("Moves","이동"),a(`${f} (best possible ${m})`,`${f} (최단 ${m})`)),d(a("Hints","힌트"),String(t)),p!==void 0&&
d(a(`Best at level ${r.level}`,`난이도 ${r.level} 최고 기록`),Te(p,!0)))]}var Hn=28,Un=96,Pt=.3,Dr=3.2,fs=class{surface=new tt(2,()=>this.reframe());map=new N;element=this.surface.element;onRest=()=>{};tracing=!1;game;fog=!1;frame={scale:1,
left:0,top:0};player=[0,0];request=0;lastTime=0;constructor(){Object.assign(this.element,{tabIndex:0,role:"application",ariaLabel:a("Maze. Arrow keys move.","미로\
. 화살표 키로 움직입니다.")}),this.map.element.ariaHidden="true",this.map.element.className="map",Object.assign(this.map.element.style,{position:"abso\
lute",right:"6px",width:"min(24%, 130px, 130px * var(--proportions))",aspectRatio:"var(--proportions)",outline:`2px solid ${z(u.background)}`,pointerEvents:"non\
e"}),this.element.append(this.map.element),this.element.style.touchAction="none"}show(e,t){[this.game,this.fog]=[e,t],this.element.style.setProperty("--proporti\
ons",String(e.maze.extent[0]/e.maze.extent[1])),this.reframe()}pointAt({clientX:e,clientY:t}){let[s,{scale:o,left:n,top:i}]=[this.element.getBoundingClientRect(),
this.frame],l=this.surface.width/s.width;return[((e-s.x)*l-n)/o,((t-s.y)*l-i)/o]}wake(){this.request||(this.lastTime=performance.now(),this.request=requestAnimationFrame(
this.tick))}holdCamera(e){this.tracing=e,!e&&this.game&&this.wake()}stop(){cancelAnimationFrame(this.request),this.request=0}reframe(){let[{game:e},{width:t,height:s,
visible:o}]=[this,this.surface];if(!e||!o)return;let[n,i]=e.maze.extent,l=Math.floor(Math.min(t/(n+2*Pt),s/(i+2*Pt))),c=Math.max(Math.ceil(Hn*devicePixelRatio),
Math.min(l,Math.floor(Un*devicePixelRatio)));e.recent.length=0,this.player=E(e.maze.layout,e.at),this.frame={scale:c,left:t/2-this.player[0]*c,top:s/2-this.player[1]*
c},this.moveCamera(1),this.map.element.style.display=c>l?"":"none",this.draw(e,!0)}tick=e=>{let{game:t}=this;if(!t)return;let s=Math.max(.001,Math.min(.1,(e-this.
lastTime)/1e3));this.lastTime=e;let o=pe();this.movePlayer(t,o?Number.POSITIVE_INFINITY:s*(14+10*t.recent.length));let n=!this.tracing&&this.moveCamera(o?1:Math.
min(1,10*s));this.draw(t,n),this.request=n||t.recent.length?requestAnimationFrame(this.tick):0,t.recent.length||this.onRest()};movePlayer({recent:e,maze:t},s){for(let o=s;e.
length;e.shift()){let[[n,i],l]=[this.player,E(t.layout,e[0])],c=F(this.player,l);if(this.player=c<=o?l:[n+(l[0]-n)*o/c,i+(l[1]-i)*o/c],o-=c,o<0)return}}moveCamera(e){
let{scale:t,left:s,top:o}=this.frame,n=(i,l,c)=>{let[d,p]=[(this.game?.maze.extent[c]??0)*t,this.player[c]*t];if(d+2*Pt*t<=l)return Math.round((l-d)/2);let f=Math.
max(.33*l-p,Math.min(.67*l-p,i)),m=Math.round(Math.max(l-d-Pt*t,Math.min(Pt*t,f)));return Math.round(i+Math.sign(m-i)*Math.ceil(Math.abs(m-i)*e))};return this.frame=
{scale:t,left:n(s,this.surface.width,0),top:n(o,this.surface.height,1)},this.frame.left!==s||this.frame.top!==o}draw(e,t){let{maze:s,trail:o,hinted:n,recent:i}=e,
[l,c]=this.surface.layers.map(p=>new et(p,s.layout,this.frame));t&&this.drawWalls(l,e),c.clear();let d=Math.max(1,o.length-i.length);c.line(o,u.walkLine,.2,0,d),
this.fog&&!e.won&&this.drawFog(c),n.length&&c.line([e.at,...n],u.stack,.07);for(let p of n)c.disc(E(s.layout,p),u.stack,.14);c.ends(s),c.disc(this.player,u.walkLine,
.31),c.disc(this.player,u.white,.11),Object.assign(this.element.dataset,{cell:e.at,frame:JSON.stringify(this.frame)}),this.map.element.style.display||this.drawMap(
e)}drawWalls(e,{maze:t}){let[{context:s},{layout:o,open:n,gaps:i,tiles:l},{scale:c,left:d,top:p}]=[e,t,this.frame],f=[];for(let g=0;g<o.count;g++){let w=o.centres[2*
g]*c+d,b=o.centres[2*g+1]*c+p;Math.max(-w,-b,w-this.surface.width,b-this.surface.height)<1.5*c&&J(o,g)&&f.push(g)}let m=g=>{s.beginPath();for(let w of f)for(let b=o.
firstEdge[w];b<o.firstEdge[w+1];b++){if(g&&(n[w]|(i[w]??0))>>o.sides[b]&1)continue;let[M,k]=He(o,w,b);(g||b===o.firstEdge[w])&&s.moveTo(...M),e.extend(M,k,o.edges[4*
b+2])}};e.clear(),m(!1),s.fillStyle=z(u.floor),s.fill();let v=2*Math.round(c/9);l||(m(!0),s.lineCap=vt(o)?"square":"round",s.lineWidth=v/c,s.strokeStyle=z(u.wall),
s.stroke()),e.rim(g=>n[g]|(i[g]??0),l,v)}drawFog({context:e}){let{scale:t,left:s,top:o}=this.frame,n=e.createRadialGradient(...this.player,Dr-1.4,...this.player,
Dr);n.addColorStop(0,z(u.wall).replace(")"," / 0)")),n.addColorStop(1,z(u.wall)),e.fillStyle=n,e.globalCompositeOperation="destination-over",e.fillRect(-s/t,-o/
t,this.surface.width/t,this.surface.height/t),e.globalCompositeOperation="source-over"}drawMap({maze:e,trail:t,won:s}){let o=xt(e);this.fog&&!s&&o.open.fill(65535),
o.colours.fill(u.filled);let{scale:n,left:i,top:l}=this.frame,c=this.player[0]*n+i>.6*this.surface.width&&this.player[1]*n+l<.4*this.surface.height;Object.assign(
this.map.element.style,c?{top:"",bottom:"6px"}:{top:"6px",bottom:""}),o.decorate=d=>{d.line(t,u.walkLine,.3),d.context.lineWidth=d.pixel,d.context.strokeStyle=z(
u.white),d.context.strokeRect(-i/n,-l/n,this.surface.width/n,this.surface.height/n),d.ends(e),d.disc(this.player,u.walkLine,.3)},this.map.show(o)}};var Kn=10,Wn=1e5;function Gn({shape:r}){let e=r==="square"?"":a(" Q E Z C for slants,"," Q E Z C는 대각선,");return a(`Drag from the pink dot to the star, o\
r swipe to run to the next fork. Keys: arrows or WASD, Shift to run,${e} Backspace to undo, H for a hint.`,`분홍 점을 별까지 끌고 가세요. 화면을 쓱 밀면 다음 갈림길까지 달립니다. 키보드: 화살표나 \
WASD, Shift는 달리기,${e} Backspace는 되돌리기, H는 힌트.`)}var ho=class{constructor(e){this.app=e;this.chooser=new ds(e);let t=h("p","numbers",h("s\
pan","",a("Time ","시간 "),this.time),h("i",""," · "),h("span","",a("Moves ","이동 "),this.moves));this.element=h("div","play",h("div","row scores",t,this.
remark,this.assumed),h("div","arena",this.stage.element,this.prelude.element,this.result),h("div","actions",O("undo",a("Undo","되돌리기"),()=>this.act(o=>o.
undo()),""),O("hint",a("Hint","힌트"),()=>this.act(o=>o.hint()),""),O("again",a("Restart","처음부터"),()=>this.askToRestart(),""),O("dice",a("New maze","새\
 미로"),()=>this.chooser.another(),""),dt(()=>this.link(),"share"),this.resume),h("div","panel stack",this.chooser.element,h("div","settings",this.chooser.shapeField,
this.fog.element,this.carve.element,C(a("Maze of the day","오늘의 미로"),()=>A({code:null,level:null,"play.size":null,daily:""}))),this.help)),this.resume.
hidden=!0,this.stage.onRest=()=>this.rest(),Ir(this.stage,this.act);let{signal:s}=this.listeners;Je(o=>Nr(o,this.act),s),addEventListener("pagehide",()=>this.pause(),
{signal:s}),addEventListener("storage",()=>this.catchUp(),{signal:s}),document.addEventListener("visibilitychange",()=>document.hidden?this.pause():this.catchUp(),
{signal:s})}app;element;stage=new fs;prelude=new us;watch=new ps(()=>this.showCounts());time=h("b");moves=h("b");remark=h("p",{className:"remark",role:"status"});assumed=h(
"p","hint");help=h("p","hint");result=h("section",{className:"result",hidden:!0,role:"status"});chooser;fog=R("fog",a("Fog","안개"),e=>{P({fog:e?"1":null}),e&&
this.prelude.stop(),this.game&&this.stage.show(this.game,e),this.offerCarving()});carve=R("carve",a("Watch it being carved","만드는 과정 보기"),e=>{P({carve:e?
"1":null}),e?this.showCarving(this.listeners.signal):this.prelude.stop()});resume=O("saved",a("Continue","이어 풀기"),()=>jr(this.app,this.slot.id),"");game;slot=new St(
"");origin={};listeners=new AbortController;async update(e){await this.chooser.follow(e);let t=await this.app.engine.maze(await ve(this.app),e);this.pause();let s=t.
code||Br(`${y("file")}${new URLSearchParams(G(q))}`),o=s!==this.slot.id,n=G(Object.keys(V)),i=n.level===void 0&&n.daily===void 0;this.origin=t.code?{...i&&{"pla\
y.size":""},...n,code:t.code}:st(t),this.slot=new St(s),this.element.dataset.code=t.code,this.assumed.textContent=t.notices.map(B).join(" "),this.help.textContent=
Gn(t),this.chooser.show(t),this.fog.input.checked=y("fog")==="1",this.carve.input.checked=y("carve")==="1",this.begin(t),this.offerCarving(),o&&(scrollTo(0,0),this.
carve.input.checked&&!this.begun&&!pe()&&await this.showCarving(e))}without(e){return e==="picture"?{"play.size":""}:this.chooser.recipe.without(e)}get begun(){
return this.game!==void 0&&this.game.moves+this.game.hints>0}link(){let{daily:e}=this.origin,t=e?{daily:e}:this.game&&st(this.game.maze);return Be({...t,mode:"p\
lay",...G(["fog"])})}offerCarving(){this.carve.element.hidden=!this.game?.maze.code||this.fog.input.checked}async showCarving(e){let{game:t}=this,s=()=>t===this.
game&&this.carve.input.checked&&!this.carve.element.hidden;try{let o=t&&s()&&await this.app.engine.carving({code:t.maze.code},e);if(!o||!s())return;scrollTo(0,0),
this.prelude.start(o)}catch(o){e.aborted||De("carve",W(o),"problem")}}begin(e){let[t,s]=[new ms(e),this.slot.read()];this.game=t,this.watch.stop(s&&t.restore(s)?
s.milliseconds:0),this.prelude.stop(),this.result.hidden=!0,this.stage.show(t,this.fog.input.checked),this.showCounts(),this.showRemark(e),this.runClock(),t.won&&
this.showResult(t)}runClock(){this.begun&&!this.game?.won&&!document.hidden?this.watch.start():this.watch.stop()}catchUp(){this.game&&this.slot.newer()?this.begin(
this.game.maze):this.runClock()}askToRestart(){let e=this.game?.won?0:this.game?.moves??0;e<Kn?this.restart():this.confirmRestart(e)}confirmRestart(e){let t=()=>{
s.close(),this.restart()},s=ie(a("Start again?","처음부터 다시 풀까요?"),h("p","",a(`This erases your ${S(e)} moves.`,`지금까지의 이동 ${S(e)}번이\
 지워집니다.`)),h("div","fields",C(a("Keep playing","계속 풀기"),()=>s.close(),"primary"),C(a("Erase and restart","지우고 다시 풀기"),t)))}restart(){
this.slot.erase(),this.game&&this.begin(this.game.maze),this.stage.element.focus({preventScroll:!0})}act=e=>{let{game:t}=this;if(this.prelude.running)return this.
prelude.stop();if(!t||t.won)return;let s=t.moves+t.hints;e(t),t.moves+t.hints!==s&&(this.runClock(),this.showCounts(),this.stage.wake())};save(){if(!this.game||
!this.begun)return;let{trail:e,moves:t,hints:s,won:o}=this.game,{search:n,hash:i}=new URL(Be({...this.origin,fog:this.fog.input.checked?"1":null})),l=i.length<Wn?
n+i:void 0;o?this.result.hidden&&this.slot.erase():this.slot.save({trail:e,moves:t,hints:s,milliseconds:this.watch.milliseconds,link:l})}pause(){this.watch.stop(),
this.save()}rest(){this.save(),this.game?.won&&this.result.hidden&&this.showResult(this.game)}showCounts(){H(this.time,Te(this.watch.milliseconds)),H(this.moves,
S(this.game?.moves??0))}showRemark(e){let t=it(this.slot.id),s=t===void 0?"":` · ${a("Best","최고 기록")} ${Te(t,!0)}`;this.remark.textContent=io(e,this.origin.
daily)+s,this.resume.hidden=ao(this.slot.id).length===0}showResult(e){let t="level"in this.origin||"daily"in this.origin,s=C(a("Next","다음 미로"),()=>this.
chooser.atLevel(e.maze.level+1),"primary"),o=h("div","row",s,C(a("Retry","다시 풀기"),()=>this.restart()),dt(()=>this.link()));$(this.result,...Fr(e,this.slot.
id,this.watch.milliseconds,t),o),this.showRemark(e.maze),this.result.hidden=!1,s.focus({preventScroll:!0})}dispose(){this.pause(),this.stage.stop(),this.prelude.
stop(),this.chooser.stop(),this.listeners.abort()}},Hr=r=>new ho(r);var We={seed:"print.seed",shape:"shapes",mask:"outline"},Kr="for count pages levels paper perpage title subtitle author copyright labels codes backs cream".split(
" ");function vs(){return[...Kr,...Object.values(We)].some(r=>y(r)!==void 0)?{}:{for:"kids"}}function At(){let r=Object.entries(We).map(([e,t])=>[e,y(t)??y(e)??
""]);return{labels:Me(),...G(Kr),...Object.fromEntries(r.filter(([,e])=>e))}}function qn(r){return/^\d/.test(r)?`${r.replace("x","×")} ${a("in","인치")}`:r[0].
toUpperCase()+r.slice(1)}var Ur=r=>r.map(e=>[String(e),String(e)]),gs=class{elements;count=we({type:"number",name:"count",min:"1",max:"200",inputMode:"numeric"},
e=>A({count:e||null,pages:null}));pages=we({type:"number",name:"pages",min:"3",max:"200",inputMode:"numeric"},e=>A({pages:e||null,count:null}));texts=["title","\
subtitle","author","copyright"].map(e=>{let t=we({name:e,maxLength:120},s=>A({[e]:s||null}));return t.input.oninput=()=>P({[e]:t.input.value||null}),t});switches=[
["backs",a("Blank backs","문제 뒷면 비우기")],["cream",a("Spine for cream paper","책등을 미색 종이에 맞추기")]].map(([e,t])=>R(e,t,s=>A({[e]:s?
"1":null})));lists;from;to;mask;codes=R("codes",a("Print each maze's code","미로마다 코드 넣기"),e=>A({codes:e?null:"0"}));seed=ut({parts:At,change:({seed:e})=>A(
{[We.seed]:e})});constructor(e,t,s){let o=Ur(Array.from({length:e.catalog.maxLevel},(b,M)=>M+1)),n=(b,M)=>L(b,M,k=>A({[We[b]??b]:k}));this.from=L("from",o,b=>A(
{levels:`${b}-${Math.max(Number(b),Number(this.to.value))}`})),this.to=L("to",o,b=>A({levels:`${Math.min(Number(b),Number(this.from.value))}-${b}`})),this.mask=
new Ie(e,b=>A({[We.mask]:b}),{first:[["",a("Automatic","자동")],["none",a("None","없음")],...Y(["mix"])]}),this.lists={for:L("for",[...Y(Ao),["",a("Anyone: \
plain pages","누구나: 기본 모양")]],b=>A({for:b,levels:null})),shape:n("shape",[["",a("Automatic","자동")],...Y([...e.catalog.shapes,"mix"])]),paper:n(
"paper",As.map(b=>[b,qn(b)])),perpage:n("perpage",Ur([1,2,4,6])),labels:n("labels",[["en","English"],["ko","한국어"]])};let{shape:i,paper:l,perpage:c,labels:d}=this.
lists,p=[a("Title","제목"),a("Subtitle","부제"),a("Author","지은이"),a("Copyright page: year and holder","판권 쪽: 연도와 저작권자")],[f,...m]=this.
texts.map(({input:b},M)=>x(p[M],b)),v=x(a("For","독자"),this.lists.for);for(let b of[v,f,...m])b.classList.add("wide");let g=h("div","fields",v,f,t,x(a("Puzzl\
es","문제 수"),this.count.input),x(a("On a page","한 쪽당 문제 수"),c),x(a("From level","시작 난이도"),this.from),x(a("To level","마지막 난이도"),
this.to),...this.mask.elements,x(a("Cells","칸 모양"),i),x(a("Paper","용지"),l),x(a("Labels","안내말"),d),this.seed.element),w=h("details","more",h("sum\
mary","",a("Author, pages and your own pictures","지은이 · 쪽 수 · 내 그림")),h("div","fields",...m,x(a("Exactly this many pages","꼭 맞출 쪽 수"),
this.pages.input),...s),...this.switches.map(({element:b})=>b));this.elements=[g,this.codes.element,w]}refresh(){let e={for:"",shape:y("for")?"":"square",paper:As[0],
perpage:"1",...At()};for(let[t,s]of Object.entries(this.lists))fe(s,e[t]);this.count.show(e.pages?"":e.count??"20"),this.pages.show(e.pages??"");for(let t of this.
texts)t.show(e[t.input.name]??"");for(let{input:t}of this.switches)t.checked=e[t.name]==="1";this.mask.show(e.mask??"",y("mask")),this.codes.input.checked=e.codes!==
"0",this.seed.refresh(),this.showLevels([Number(this.from.value),Number(this.to.value)])}showLevels(e){let[t,s=t]=y("levels")?.match(/\d+/g)??e;fe(this.from,String(
t)),fe(this.to,String(s))}};var Wr=6e5,Vn=1<<24,Yn=2e3;async function _n(r){let e=h("img",{src:URL.createObjectURL(r)}),t=await e.decode().then(()=>e,()=>{});return URL.revokeObjectURL(e.src),
t}function Jn(r,e,t){let[s,o]=[r.width,r.height].map(l=>Math.max(1,Math.round(l*e))),n=h("canvas",{width:s,height:o}),i=n.getContext("2d");return i&&(Object.assign(
i,{fillStyle:"white",imageSmoothingQuality:"high"}),i.fillRect(0,0,s,o),i.drawImage(r,0,0,s,o)),new Promise(l=>n.toBlob(l,t,.85))}async function ys(r){let e=await r.
slice(0,4096).text(),t=/^\s*</.test(e)&&/<svg[\s>]/.test(e),s=await _n(t?new Blob([r],{type:"image/svg+xml"}):r);if(!s)return;if(/^(.PNG|GIF8|BM|RIFF|\ufffd{3})/.
test(e)&&r.size<=Wr&&s.width*s.height<=Vn)return r;let n=Math.max(s.width,s.height);for(let i=Math.min(t?Math.max(1,1200/n):1,Yn/n);;i*=.8)for(let l of["image/p\
ng","image/jpeg"]){let c=await Jn(s,i,l);if(!c||c.size<=Wr)return c??r}}var he={};async function co({params:r,body:e},t){let s={...he.fontfile&&{font:he.fontfile.name}},o=[new Blob(e?[e]:[])];for(let i of t){let[l,c]=[he[i],new Blob(
o).size];(l||i==="fontfile")&&(s[i]=`${c}-${c+(l?.size??0)}`),l&&o.push(l)}let n=new Uint8Array(await new Blob(o).arrayBuffer());return{params:{...r,...s},body:n.
length?n:void 0}}var Xn={en:"The labels are in English, since no Korean font is at hand. Korean labels need a font file.",ko:"한글 글꼴이 없어 안내말을 영어로 넣었습니다. 안내말을 한국어로 바꾸면 글꼴 파일을 고를 수\
 있습니다."},po=(r={})=>co({params:{...At(),...r}},["startimage","goalimage","fontfile"]);async function Gr(r,e={}){let{params:t,body:s}=await ve(r),o=Object.
entries(At()).filter(([n])=>["paper","title","labels","codes"].includes(n));return co({params:{...t,...Object.fromEntries(o),...e},body:s},e.pdf?["fontfile"]:[])}
function qr(r,e){let t=h("div","row wide"),s=i=>{he[r]=i,n(),A({})},o=async i=>s(new File([await ys(i)??i],i.name)),n=()=>$(t,Re(r,he[r]?.name??e,"image/*",o),he[r]&&
O("close",a("Remove the picture","그림 빼기"),()=>s()));return n(),t}var mo=class{constructor(e){this.app=e;P({for:y("for")??"",...Ls()&&vs()}),this.form=new gs(
e,this.fontField,[qr("startimage",a("Picture at the start…","출발에 넣을 그림…")),qr("goalimage",a("Picture at the goal…","도착에 넣을 그림…"))]),
this.download=h("div","row",this.saver(a("Download the book (PDF)","책 내려받기 (PDF)"),"primary","book",()=>po({pdf:"1"})),this.saver(a("Cover (PDF)","표지 \
(PDF)"),"","book",()=>po({pdf:"cover"})));let t=this.saver(a("Only the current maze (PDF)","지금 미로 한 장만 (PDF)"),"","sheet",()=>Gr(e,{pdf:"1"}));this.
element=h("div","print",h("div","panel stack order",this.summary,this.download,this.notes,h("div","single",this.sheet,t)),this.pages,h("div","panel stack form",
...this.form.elements))}app;element;keepsRefused=!0;form;lackedFont=!1;fontProblem=h("p",{className:"problem",role:"alert"});fontField=h("div",{className:"stack\
 wide",hidden:!0},this.fontProblem,Re("font",a("Choose a font…","글꼴 고르기…"),".ttf,.otf,.ttc",e=>{he.fontfile=e,A({})}));summary=h("p",{className:"s\
ummary",role:"status"},a("Choosing mazes…","미로를 고르는 중…"));notes=h("p","hint");pages=h("ol","pages");download;sheet=h("div","sheet");urls=[];saver(e,t,s,o){
let i=C(e,async()=>{Object.assign(i,{disabled:!0,textContent:a("Making the PDF…","PDF 만드는 중…")});try{let[[l,c]]=(await this.app.engine.ask(s,await o())).
files();Ge(l,new Blob([c],{type:"application/pdf"}))}catch(l){pt(l)==="font"?this.showFontProblem(W(l)).scrollIntoView({block:"center"}):_(l)}Object.assign(i,{disabled:!1,
textContent:e})},t);return i}showFontProblem(e){return this.fontProblem.textContent=e,this.fontField.hidden=!e,this.fontField}async update(e){this.form.refresh(),
await this.showSheet(e);try{this.show(await this.preview(e))}catch(t){throw e.aborted||this.showNoBook(),t}}async showSheet(e){try{let[[,t]]=(await this.app.engine.
ask("sheet",await Gr(this.app),e)).files(),s=URL.createObjectURL(new Blob([t],{type:"image/svg+xml"})),o=a("Preview of the current maze's page","지금 미로 한 장 미리 보기");
$(this.sheet,h("img",{src:s,alt:o,onload:()=>URL.revokeObjectURL(s)}))}catch(t){if(!(t instanceof j)||t.unreachable)throw t;$(this.sheet,h("p","hint",W(t)))}}async preview(e){
let t=async()=>this.app.engine.ask("book",await po(),e),s=await t();if(!s.value.fontProblem||he.fontfile)return s;let o=await this.app.spareFont?.().catch(()=>{});
return he.fontfile??=o,e.throwIfAborted(),he.fontfile?t():y("labels")||y("title")?s:(P({labels:"en"}),this.lackedFont=!0,this.form.refresh(),t())}show(e){let{pages:t,
contents:s,notes:o,fontProblem:n,levels:i}=e.value;this.form.showLevels(i),this.download.hidden=!1,this.showFontProblem(n?B(n):""),this.summary.textContent=a(`${s.
en}, ${t} pages`,`${s.ko}, ${t}쪽`),this.notes.textContent=(this.lackedFont&&y("labels")==="en"?[...o,Xn]:o).map(B).join(" "),this.dispose();let l=e.files().map(
([c,d])=>{let p=URL.createObjectURL(new Blob([d],{type:"image/svg+xml"}));if(this.urls.push(p),c==="cover"){let m=a("The cover: back, spine and front","표지: 뒤표지,\
 책등, 앞표지");return h("li","cover",h("img",{src:p,alt:a("Preview of the cover","표지 미리 보기")}),h("p","hint",m))}let f=a(`Page ${c} of ${t}`,`${t}\
쪽 중 ${c}쪽`);return h("li","",h("img",{src:p,alt:a(`Preview of page ${c}`,`${c}쪽 미리 보기`)}),h("p","hint",f))});$(this.pages,...l)}showNoBook(){this.
summary.textContent=a("These settings give no book yet.","지금 설정으로는 책을 만들 수 없습니다."),this.download.hidden=!0;for(let e of[this.notes,
this.pages])$(e)}without(e){let t=We[e];return t?{[t]:y(t)?null:""}:{[e]:null}}dispose(){for(let e of this.urls.splice(0))URL.revokeObjectURL(e)}},Vr=r=>new mo(
r);function Qn(r){return{svg:a("SVG picture","SVG 그림"),png:a("PNG picture","PNG 그림"),pdf:a("PDF page","PDF 한 장"),gif:a("GIF animation","GIF 애니메이션"),
text:a("Text drawing","텍스트 그림"),tiles:a("Wall tiles as text","벽 타일 (텍스트)"),csv:a("Wall tiles as CSV","벽 타일 (CSV)"),"tile-png":a("Wal\
l tiles as PNG","벽 타일 (PNG)"),edges:a("Passages as CSV","통로 목록 (CSV)"),tmj:"Tiled TMJ",tmx:"Tiled TMX",movingai:a("Moving AI map","Moving AI 지도"),
maz:a("Micromouse binary","마이크로마우스 이진 파일"),micromouse:a("Micromouse text","마이크로마우스 텍스트")}[r]??r.toUpperCase()}function bs(r,e){
let t=h("textarea",{name:r,readOnly:!0,wrap:"off",onfocus:()=>t.select()}),s=h("div","copyable",x(e,t),Ns(a("Copy","복사"),()=>t.value));return{element:s,show(o=""){
Object.assign(t,{value:o,rows:Math.min(5,o.split(`
`).length)}),s.hidden=!o}}}function Zn(r){let[e,t]=[new N,new Ee(r)];t.time=re,e.show(t.scene({distances:!1,solution:!1,deadEnds:!1})),e.element.ariaLabel=a("Th\
e maze to export","내보낼 미로");let s=r.code?`${I(r.params.algo).name} · `:"";return h("figure","preview",e.element,h("figcaption","",`${s}${r.width}×${r.
height}`))}var Yr={corridorWidth:"corridor-tiles",wallWidth:"wall-tiles","width-mm":"width-mm"},uo=class{constructor(e,t){this.app=e;this.changed=t;this.element.
oninput=()=>this.refresh()}app;changed;element=h("div",{className:"stack",ariaLive:"polite"},h("p","hint",a("Loading the formats…","형식을 불러오는 중…")));formats=[];source={
params:{}};format=L("as",[]);problem=h("p",{className:"problem",role:"alert"});switches=[R("solution",B(U.solution)),R("distances",B(U.distances)),R("open-borde\
r",a("Gaps at the ends","출발과 도착에 틈 내기"))];numbers=["corridorWidth","wallWidth"].map(e=>h("input",{name:e,type:"number",min:"1",max:"8",value:"\
1"}));widths=h("div","fields",x(a("Corridor, in tiles","통로 너비 (타일)"),this.numbers[0]),x(a("Wall, in tiles","벽 두께 (타일)"),this.numbers[1]));millimetres=h(
"input",{name:"width-mm",type:"number",min:"1"});size=x(a("Width in mm, for a plotter or cutter","플로터·커터용 너비 (mm)"),this.millimetres);save=C(a(
"Download","내려받기"),()=>this.download(),"primary");async offer(e,t){this.source=e;try{this.formats=(await this.app.engine.ask("formats",e,t)).value}catch(n){
t.aborted||$(this.element,h("p","problem",W(n)));return}let s=this.formats.findIndex(({name:n})=>n===this.format.value);$(this.format,...this.formats.map(({name:n})=>h(
"option",{value:n},Qn(n)))),this.format.selectedIndex=Math.max(0,s);let o=this.switches.map(({element:n})=>n);$(this.element,x(a("Format","형식"),this.format),
...o,this.widths,this.size,this.problem,this.save),this.refresh()}refresh(){let{options:e}=this.formats[this.format.selectedIndex];for(let{element:t,input:s}of this.
switches)t.hidden=!e.includes(s.name);this.widths.hidden=!e.includes("widths"),this.size.hidden=!e.includes("width-mm"),this.problem.textContent="",this.changed()}options(){
let e=this.switches.filter(({element:s,input:o})=>!s.hidden&&o.checked),t=this.widths.hidden?[]:this.numbers.filter(({value:s})=>s!=="1");return Object.fromEntries(
[...e.map(({input:s})=>[s.name,"1"]),...[...t,...this.size.hidden||!this.millimetres.value?[]:[this.millimetres]].map(({name:s,value:o})=>[s,o])])}flags(){let e=Object.
entries(this.options()).map(([s,o])=>Yr[s]?`--${Yr[s]} ${o}`:`--${s}`),t=this.formats[this.format.selectedIndex];return t&&[...e,t.output].join(" ")}async download(){
let e={...this.source.params,...this.options(),as:this.format.value};this.save.disabled=!0;try{for(let[t,s]of(await this.app.engine.ask("export",{...this.source,
params:e})).files())Ge(t,new Blob([s]))}catch(t){this.problem.textContent=W(t)}this.save.disabled=!1}};async function _r(r,e,t){let s=h("div"),o={link:bs("link",
a("Link to play it","바로 풀어 보는 링크")),code:bs("code",a("Maze code","미로 코드")),command:bs("command",a("Command","명령")),go:bs("go","Go")},
n={},i=new AbortController,l=()=>o.command.show(n.command?.replace(/-o \S+$/,m=>c.flags()??m)),c=new uo(r,l),d=async m=>{i.abort(),i=new AbortController;let{signal:v}=i,
[g,w]=await Promise.all([r.engine.maze(m,v),r.engine.ask("share",m,v)]);n=w.value,$(s,Zn(g)),o.link.show(tr(g)),o.code.show(n.code),o.go.show(n.go),l(),c.offer(
m,v)};await d(e);let p=t.map(({params:m},v)=>[String(v+1),I(m.algo).name]),f=L("board",p,()=>d(t[f.selectedIndex]).catch(_));f.selectedIndex=t.findIndex(({params:m})=>m.
algo===e.params.algo),ie(a("Export","내보내기"),t.length>0&&x(a("Board","내보낼 판"),f),h("div","export",s,c.element),...Object.values(o).map(({element:m})=>m))}function ei(r){let e=/^[\w.:/[\]%~@-]*([?#].+=.*)$/.exec(r)?.[1];return e!==void 0&&["code","file","seed","mode"].some(t=>t in at(e))}async function Jr({engine:r},e,t){
let s=(await e.slice(0,2097152).text()).replace(/\s+/g,""),o=Object.keys(t).length===0;if(o&&ei(s))return A(ko(s.slice(s.search(/[?#]/))));let n=await ys(e),i=await Ot(
n??e),l=Bt(),[c,d]=[{mode:"learn",view:"solve"},{...te(q),...t,file:i}];if(n)return A({...l,...c,...d});let p=o&&/^m\d+-[\w-]+$/i.test(s)&&(await e.text()).trim()===
s,{code:f}=await r.maze(p?{params:{code:s}}:{params:t,body:await jt(i)});A({...l,...y("mode")!=="play"&&c,...f&&o?{code:f}:d})}function fo(r,e,t=""){let s=e,o=h(
"p",{className:"problem",role:"alert"},t),n=Re("file",a("Choose a file…","파일 고르기…"),"",g=>{s=g,m()}),i=h("textarea",{name:"text",rows:6,spellcheck:!1,
wrap:"off"}),l=L("format",[["",a("Tell from the content","내용을 보고 판단")],...["tiles","text","csv","json","tmj","tmx","micromouse","maz","movingai","\
image"].map(g=>[g,g])]),[c,d,p]=["wall","start","goal"].map(g=>h("input",{name:g,placeholder:g==="wall"?"#":"x,y"})),f=R("fold",a("Fold tiles into thin walls","\
타일을 얇은 벽으로 접기")),m=async()=>{if(!s){o.textContent=a("Choose a file, or paste a maze or its code.","파일을 고르거나, 미로나 미로 코드를 붙여 넣으세요.");
return}let g=[l,c,d,p].filter(({value:w})=>w).map(({name:w,value:b})=>[w,b]);try{await Jr(r,s,Object.fromEntries(f.input.checked?[...g,["fold","1"]]:g)),v.close()}catch(w){
o.textContent=W(w)}};i.oninput=()=>{s=i.value?new Blob([i.value]):void 0};let v=ie(a("Open a maze","미로 열기"),h("p","hint",a("A maze code, a link, JSON, t\
ile text, 0/1 CSV, a Tiled map, micromouse, a Moving AI map or a picture or photo. You can also drop or paste one anywhere on the page.","미로 코드, 링크, JSON, 타일 텍스\
트, 0/1 CSV, Tiled 지도, 마이크로마우스, Moving AI 지도, 그림이나 사진을 열 수 있습니다. 페이지 아무 곳에나 끌어다 놓거나 붙여 넣어도 됩니다.")),
n,x(a("Or paste it here","또는 여기에 붙여 넣기"),i),h("details",{open:t!==""},h("summary","",a("If it is read wrongly","잘못 읽혔다면")),h("div",
"fields",x(a("Format","형식"),l),x(a("Wall (--wall-char)","벽 (--wall-char)"),c),x(a("Start","출발"),d),x(a("Goal","도착"),p),f.element)),o,C(a("Open","열\
기"),m,"primary"))}function Xr(r){let e=(t,s)=>{let o=s?.files[0]??(s?.getData("text/plain")?new Blob([s.getData("text/plain")]):void 0);!o||Gt(t.target)&&!s?.
files[0]||(t.preventDefault(),Ft(),Jr(r,o,{}).catch(n=>fo(r,o,W(n))))};addEventListener("dragover",t=>t.preventDefault()),addEventListener("drop",t=>e(t,t.dataTransfer)),
addEventListener("paste",t=>e(t,t.clipboardData))}var ti=new Map([["solve",Pr],["edit",lr]]),Ct={compare:{name:()=>a("Compare","비교"),make:()=>er},learn:{name:()=>a("Learn","배우기"),make:()=>ti.get(y("vi\
ew"))??Sr},play:{name:()=>a("Play","풀기"),make:()=>Hr},print:{name:()=>a("Print","인쇄"),make:()=>Vr}},go=class{constructor(e,t){this.engine=e;this.spareFont=
t;$(document.body,this.header,Ht,this.main),xo(s=>{s==="link"&&Ft(),Fe(),this.update(s)})}engine;spareFont;header=h("header","top");main=h("main");app;mounted;loading=new AbortController;exporting=!1;async update(e){
this.loading.abort(),this.loading=new AbortController;let{signal:t}=this.loading;document.documentElement.lang=Oo([y("lang"),...navigator.languages]),this.main.
ariaBusy="true",this.mounted||$(this.main,h("p","loading",a("Loading…","불러오는 중…")));let s=await this.attempt(t);s&&await this.recover(s,e,t),t.aborted||
(this.main.ariaBusy="false")}async attempt(e){try{Lo();let t=await this.mount();e.throwIfAborted(),await t.update(e)}catch(t){if(!e.aborted&&!Ds(t))return t}}async recover(e,t,s){
if(e instanceof j&&e.unreachable){let o=()=>{Fe(),this.update(t)};Ut(W(e),C(a("Try again","다시 시도"),o))}else if(t!=="link"&&this.mounted?.mode.keepsRefused)
_(e);else if(t==="control"){Mo(),Fe();let o=await this.attempt(s);o?await this.dropRefused(o,s):s.aborted||_(e)}else await this.dropRefused(e,s)}async dropRefused(e,t){
let s=[];for(let o=e;o;o=await this.attempt(t)){let n=pt(o);if(s.push(W(o)),!n||!P(n==="mode"?{mode:null}:this.mounted?.mode.without(n)??{}))break}t.aborted||Ut(
s)}async mount(){if(!this.app){let s={engine:this.engine,catalog:await this.engine.catalog(),spareFont:this.spareFont};this.app||Xr(s),this.app??=s}let e=y("mod\
e")??"compare";if(!Object.hasOwn(Ct,e)){let s=Object.keys(Ct).join(", ");throw new j({en:`unknown mode “${e}”: choose one of ${s}`,ko:`알 수 없는 화면 “${e}\
”: ${s} 중에서 고르세요`,param:"mode"})}let t=Ct[e].make();if(this.mounted?.make!==t||this.mounted.lang!==Me()){let s=document.activeElement?.id;this.mounted?.
mode.dispose(),this.mounted={mode:t(this.app),make:t,lang:Me()},document.title=`${Ct[e].name()} · maze`,this.drawHeader(this.app,e),$(this.main,h("h1","unseen",
document.title),this.mounted.mode.element),s&&document.getElementById(s)?.focus()}return this.mounted.mode}async offerExport(e){if(!this.exporting){this.exporting=
!0;try{let t=this.mounted?.mode;await _r(e,t?.shown?.()??await ve(e),t?.boards?.()??[])}catch(t){_(t)}this.exporting=!1}}drawHeader(e,t){let s=Object.entries(Ct).
map(([i,{name:l}])=>de(h("a",{id:`mode-${i}`,ariaCurrent:i===t?"page":null},l()),()=>({mode:i==="compare"?null:i,...i==="print"&&t!==i&&vs()}))),o=Me()==="ko"?"\
en":"ko",n=()=>A({lang:o,...this.mounted?.mode.bookmark?.()});$(this.header,h("span","brand",h("img",{src:"icon.svg",alt:""}),"maze"),h("nav",{ariaLabel:a("Mode\
s","화면")},...s),O("open",a("Open","열기"),()=>fo(e),"tool"),O("export",a("Export","내보내기"),()=>this.offerExport(e),"tool"),h("button",{type:"button",
id:"lang",className:"tool",lang:o,onclick:n},a("한글","EN")))}};function Qr(r,e){return new go(new ss(r),e).update("link")}var si=new j({en:"The server has gone away. Start it again with “maze serve”, then try again.",ko:"서버와 연결이 끊어졌습니다. “maze serve”로 서버를 다시 켠 뒤 다시 시도하세요."},
!0),Zr=async(r,{params:e,body:t},s)=>{for(let o=1;;o++){try{let n=`api/v1/${r}?${new URLSearchParams(e)}`,i=await fetch(n,{method:t?"POST":"GET",body:t,signal:s});
if(i.ok)return await i.arrayBuffer();let l=i.status===503;if(!l||o===8)throw new j((await i.json()).error,l)}catch(n){throw n instanceof j||s?.aborted?n:si}await new Promise(
n=>setTimeout(n,200*o))}};Qr(Zr);
