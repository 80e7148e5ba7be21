/* Generated from web/src. DO NOT EDIT. */
var uo={active:"b9e37f",alarm:"ff5d5d",background:"0c111e",filled:"4d5a7d",floor:"dfe8f7",frontier:"ffb266",head:"ffe14d",hunted:"c9adff",line:"3b4869",rock:"28\
334f",room:"6f8fd8",soft:"a3b1cc",stack:"8fe3c8",start:"3ddc84",streak:"8fc7ff",walk:"ff7eb6",walkLine:"ff4f9a",wall:"1a2236",white:"ffffff"},fo=["55ffff","919b\
d7","e1cd5f","7dffaf","cdafff","d7917d","ffcdff","55cda5","ff9ba5","9bcd55","5fafa5","ffe191","c3a55f","af87f5","a5d7ff","cd87af","55a5ff","9bd7a5","f5739b","cd\
f5c3","5fb955","ffc3a5","e1f569","91b9eb","ff9b55","ff91e1","55d7e1","f5735f","91b97d"],nt=[[0,"50dcc8"],[.35,"5a8cff"],[.7,"be64f0"],[1,"ff9650"]],ne=["visit",
"carve","backtrack","keep","launch","walk","erase","frontier","hunt","retire","divide","braid","fill"],go={"aldous-broder":{name:{en:"Aldous-Broder",ko:"올더스-브로더"},
nature:{en:"even, but slow to finish",ko:"고르지만 마무리가 느림"}},"binary-tree":{name:{en:"Binary tree",ko:"이진 트리"},nature:{en:"right or dow\
n always wins",ko:"오른쪽·아래로만 가면 도착"}},dfs:{name:{en:"Depth-first",ko:"깊이 우선"},nature:{en:"long corridors, few branches",ko:"긴 복도 ·\
 갈래 적음"}},division:{name:{en:"Division",ko:"재귀 분할"},nature:{en:"long straight walls",ko:"길고 곧은 벽"}},eller:{name:{en:"Eller",ko:"엘러"},
nature:{en:"one row at a time",ko:"한 줄씩 차례로"}},"growing-tree":{name:{en:"Growing tree",ko:"자라는 나무"},nature:{en:"corridors or branches",ko:"\
복도와 갈래를 조절"}},"hunt-and-kill":{name:{en:"Hunt-and-kill",ko:"헌트 앤 킬"},nature:{en:"long corridors, no stack",ko:"긴 복도 · 스택 없음"}},
kruskal:{name:{en:"Kruskal",ko:"크루스칼"},nature:{en:"many short branches",ko:"짧은 갈래 많음"}},prim:{name:{en:"Prim",ko:"프림"},nature:{en:"sprea\
ds from one cell",ko:"한 칸에서 사방으로 번짐"}},sidewinder:{name:{en:"Sidewinder",ko:"사이드와인더"},nature:{en:"runs that open upwards",ko:"가로\
 구간마다 위로 한 곳"}},wilson:{name:{en:"Wilson",ko:"윌슨"},nature:{en:"every maze equally likely",ko:"고르게 무작위"}}},R={deadEnds:{en:"Dead \
ends",ko:"막다른 길"},distances:{en:"Distance colours",ko:"거리 색"},fewestDeadEnds:{en:"Fewest dead ends",ko:"막다른 길 가장 적음"},length:{en:"\
Length",ko:"길이"},solution:{en:"Solution",ko:"정답 길"}},re={algo:{choices:["dfs","kruskal","wilson","binary-tree","prim","eller","sidewinder","hunt-and-k\
ill","aldous-broder","division","growing-tree"],default:"wilson",longName:"algorithm"},bias:{choices:[],default:"",longName:"bias"},braid:{choices:[],default:"",
longName:"braid"},ends:{choices:["corners","farthest","border","centre"],default:"corners",longName:"ends"},goal:{choices:[],default:"",longName:"goal"},islands:{
choices:["join","largest"],default:"join",longName:"islands"},mask:{choices:["heart","star","diamond","disc","ring","moon","flower","tree","house","cat"],default:"",
longName:"mask"},seed:{choices:[],default:"",longName:"seed"},shape:{choices:["square","hex","triangle","circle"],default:"square",longName:"shape"},size:{choices:[],
default:"",longName:"size"},start:{choices:[],default:"",longName:"start"}},zt=6;var jt=Object.keys(re).filter(s=>s!=="algo"),Nt="#file=",vo=s=>{},Ot={keys:"",time:0};function yo(s){vo=s,addEventListener("popstate",()=>s())}function y(s){return s===
"file"?location.hash.startsWith(Nt)?location.hash.slice(Nt.length):void 0:new URLSearchParams(location.search).get(s)??void 0}function _(s){return Object.fromEntries(
[...new URLSearchParams(location.search)].filter(([e])=>s.includes(e)))}function ye(s){return Object.fromEntries(s.map(e=>[e,null]))}function Ke(s,e=location.href){
let t=new URL(e);for(let[o,n]of Object.entries(s))o==="file"?t.hash=n===null?"":Nt+n:n===null?t.searchParams.delete(o):t.searchParams.set(o,n);return t.search=t.
search.replaceAll("%2C",","),t.href}function $(s){history.replaceState(null,"",Ke(s))}function E(s){let e=Object.keys(s).join(),t=e===Ot.keys&&e.startsWith("siz\
e")&&Date.now()-Ot.time<1e3;Ot={keys:e,time:Date.now()};let o=location.href;t?$(s):history.pushState(null,"",Ke(s)),vo(o)}function de(s,e){let t=()=>s.setAttribute(
"href",Ke(e()));return t(),s.onpointerenter=s.onfocus=t,s.onclick=o=>{o.ctrlKey||o.metaKey||o.shiftKey||(o.preventDefault(),E(e()))},s}function be(){return String(
Math.floor(Math.random()*1e6))}var z=class extends Error{constructor(t,o=!1){super(t.en);this.text=t;this.unreachable=o}text;unreachable};function Se(s,e){return{kind:ne[s.kinds[e]],cell:s.cells[2*
e],other:s.cells[2*e+1]}}var As=1<<20,bo=32<<20,Rt=new z({en:"This file is too large for the page, which keeps it in the link: up to 1 MiB once compressed. The command line takes larger\
 ones.",ko:"파일이 너무 큽니다. 페이지는 파일을 링크에 담기 때문에 압축해서 1 MiB까지만 됩니다. 더 큰 파일은 명령줄에서 여세요."}),
Ls=new z({en:"The maze in this link is damaged, perhaps cut short. Ask for the link again, or open the file.",ko:"링크에 담긴 미로가 손상되었습니다. 중간에 잘렸을 수 있으니 링크를 다시 받거나 파\
일을 여세요."});function Ft(s){let e=Array.from(s,t=>String.fromCharCode(t)).join("");return btoa(e).replaceAll("+","-").replaceAll("/","_").replaceAll("=",
"")}function It(s){return Uint8Array.from(atob(s.replaceAll("-","+").replaceAll("_","/")),e=>e.charCodeAt(0))}async function wo(s,e){let t=[],o=s.getReader();for(let n=0,
r=await o.read();!r.done;r=await o.read())if(t.push(r.value),n+=r.value.length,n>e)throw Rt;return new Uint8Array(await new Blob(t).arrayBuffer())}async function xo(s){
if(s.size>bo)throw Rt;if(s.size===0)throw new z({en:"The file is empty. Choose one with a maze in it.",ko:"빈 파일입니다. 미로가 든 파일을 고르세요."});
return Ft(await wo(s.stream().pipeThrough(new CompressionStream("deflate")),As))}async function rt(s){try{return await wo(new Blob([It(s)]).stream().pipeThrough(
new DecompressionStream("deflate")),bo)}catch(e){throw e===Rt?e:Ls}}var $e=["format","wall","fold","start","goal"],X=ye(["code","file","format","wall","fold","level","daily"]),ko=["dfs","kruskal","wilson"];function I(){let s=y("\
algo")?.split(",")??[];return ko.map((e,t)=>s[t]||e)}function V(){return Math.max(0,["1","2","3"].indexOf(y("board")??""))}function we(s,e){let t=I().with(s,e).
join();return{algo:t===ko.join()?null:t}}function it({catalog:s}){let e=I(),t=s.anyBoardAlgorithms.filter(n=>!e.includes(n)),o=e.map(n=>s.anyBoardAlgorithms.includes(
n)?n:t.shift());return o.join()===e.join()?{}:{algo:o.join()}}function Dt(s){let{bias:e,...t}=_(jt);return s==="growing-tree"&&e?{...t,algo:s,bias:e}:{...t,algo:s}}
async function Z(){let[s,e]=[y("file"),y("code")];return s!==void 0?{params:_($e),body:await rt(s)}:{params:e===void 0?Dt(I()[V()]):{code:e}}}async function Ae(s,e){
let t=y("code");if(y("file")!==void 0&&$({...X,start:null,goal:null}),t===void 0)return;let o=await s.engine.maze({params:{code:t}},e),{algo:n,...r}=o.params,i=I().
indexOf(n),l=i>=0?i:V();$({...ye(jt),...X,...r,...we(l,n),board:String(l+1)}),(r.shape||r.mask)&&$(it(s))}function at(s,e){let t=new URL(location.pathname,location.
href);return t.search=String(new URLSearchParams(s.code?{code:s.code,mode:e}:{..._($e),mode:e})),s.code||(t.hash=location.hash),t.href}function h(s,e={},...t){let o=document.createElement(s);return Object.assign(o,typeof e=="string"?e&&{className:e}:e),M(o,...t),o}function M(s,...e){s.replaceChildren(
...e.filter(t=>t!==!1&&t!==void 0))}function U(s,e,...t){let o=document.createElementNS("http://www.w3.org/2000/svg",s);for(let[n,r]of Object.entries(e))o.setAttribute(
n,String(r));return M(o,...t),o}function K(s,e){let t=s.firstChild??s.appendChild(new Text);t.nodeValue!==e&&(t.nodeValue=e)}function lt(s,e){let t=URL.createObjectURL(
e);h("a",{href:t,download:s}).click(),setTimeout(()=>URL.revokeObjectURL(t),6e4)}function me(){return matchMedia("(prefers-reduced-motion: reduce)").matches}function Le({
target:s}){return s instanceof Element&&s.closest("input:not([type=checkbox]), select, textarea, dialog")!==null}function Mo(s){return/[x×]/i.test(s)}var Ge="en";function J(){return Ge}function So(s){return Ge=s.map(t=>t?.toLowerCase().split("-")[0]).find(t=>t==="en"||t==="ko")==="ko"?"ko":"en",Ge}function a(s,e){
return Ge==="ko"?e:s}function N(s){return s[Ge]}function S(s){return String(Math.round(s*10)/10).replace(/\B(?=(\d{3})+\b)/g,",")}function ht(s){let e=Number.parseInt(s,16);return(4278190080|(e&255)<<16|e&65280|e>>16)>>>0}function P(s){return`rgb(${s&255} ${s>>8&255} ${s>>16&255})`}function We(s,e,t){
let o=Math.round(t*256),n=(s&16711935)*(256-o)+(e&16711935)*o>>>8,r=(s&65280)*(256-o)+(e&65280)*o>>>8;return(4278190080|n&16711935|r&65280)>>>0}var f=Object.fromEntries(
Object.entries(uo).map(([s,e])=>[s,ht(e)])),Ht=Uint32Array.from({length:512},(s,e)=>{let t=e/511,o=nt.findIndex(([c],p)=>p>0&&c>=t),[[n,r],[i,l]]=[nt[o-1],nt[o]];
return We(ht(r),ht(l),(t-n)/(i-n))}),$o=fo.map(ht);function ie(s){return $o[s%$o.length]}function Ve(s,e){return{width:s,height:e,on:new Uint8Array(s*e)}}function Ao({width:s,height:e,on:t}){let o=new Uint8Array(Math.ceil(t.length/8));return t.forEach(
(n,r)=>{o[r>>3]|=n<<(r&7)}),`${s}x${e}.${Ft(o)}`}function Lo(s){let[,e,t,o]=/^(\d+)x(\d+)\.([\w-]+)$/.exec(s)??[];if(!o)return;let[n,r]=[Ve(Number(e),Number(t)),
It(o)];return{...n,on:n.on.map((i,l)=>r[l>>3]>>(l&7)&1)}}function To(s,e,t){let o=Object.assign(document.createElement("canvas"),{width:s,height:e}).getContext(
"2d"),n=Ve(s,e);if(!o)return n;t(o);let{data:r}=o.getImageData(0,0,s,e),i=n.on.filter((c,p)=>r[4*p+3]<128).length>=n.on.length/100,l=c=>.299*r[4*c]+.587*r[4*c+1]+
.114*r[4*c+2];return{...n,on:n.on.map((c,p)=>i?r[4*p+3]:l(p))}}async function Eo(s){let e=new Image;e.src=URL.createObjectURL(s);try{await e.decode()}finally{URL.
revokeObjectURL(e.src)}let t=Math.min(1,48/Math.max(e.width,e.height)),[o,n]=[e.width,e.height].map(r=>Math.max(1,Math.round(r*t)));return To(o,n,r=>{r.imageSmoothingQuality=
"high",r.drawImage(e,0,0,o,n)})}function Po(s){let t=[...s],o=t.length<=2?2:Math.ceil(Math.sqrt(t.length)),n=Math.ceil(t.length/o);return To(24*Math.min(o,t.length),
24*n,r=>{r.font="900 24px system-ui, sans-serif",r.textAlign="center",r.lineJoin="round",t.forEach((i,l)=>{let{actualBoundingBoxAscent:c,actualBoundingBoxDescent:p}=r.
measureText(i),[m,g]=[(l%o+.5)*24,(Math.floor(l/o)+.5)*24+(c-p)/2];r.fillText(i,m,g,22),r.strokeText(i,m,g,22)})})}var Ts={play:"M8 5v14l11-7z",pause:"M8 5v14M16 5v14",again:"M4 12a8 8 0 1 0 3-6.2L4 8.5M4 3.5v5h5",back:"M15 6l-6 6 6 6",forward:"M9 6l6 6-6 6",end:"M6 6l9 6-9 \
6zM18 6v12",dice:"M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM8.5 8.5h.01M15.5 15.5h.01M12 12h.01",export:"M12 15V4M8 8l4-4 4 4M5 13\
v6h14v-6",open:"M3 18V6h6l2 2h8v3M3 18l3-7h16l-3 7z",close:"M6 6l12 12M18 6L6 18",undo:"M9 14L4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",hint:"M9 18h6M10 21h4M9 15c0-2-3\
-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z"};function Ut(s){return U("svg",{class:"icon",viewBox:"0 0 24 24","aria-hidden":"true"},U("path",{d:Ts[s]}))}function A(s,e,t=""){
return h("button",{type:"button",className:t,onclick:e},s)}function O(s,e,t,o="bare"){return h("button",{type:"button",className:o,onclick:t,title:e,ariaLabel:e},
Ut(s),h("span","",e))}function w(s,...e){return h("label","field",h("span","",s),...e)}function L(s,e,t=()=>{}){let o=h("select",{name:s},...e.map(([n,r])=>h("o\
ption",{value:n},r)));return o.onchange=()=>t(o.value),o}function ae(s,e,t=e){[...s.options].some(o=>o.value===e)||s.add(h("option",{value:e},t)),s.value=e}function F(s,e,t=()=>{}){
let o=h("input",{type:"checkbox",role:"switch",name:s,onchange:()=>t(o.checked)});return{element:h("label","switch",o,e),input:o}}function xe(s,...e){let t=h("d\
ialog",{ariaLabel:s,onclose:()=>t.remove()},h("header","",h("h2","",s),O("close",a("Close","닫기"),()=>t.close())),...e);return document.body.append(t),t.showModal(),
t}function ct(){for(let s of document.querySelectorAll("dialog"))s.close()}function pt(s,e){let t=A(s,async()=>{try{await navigator.clipboard.writeText(e()),t.textContent=
a("Copied","복사됨"),setTimeout(()=>t.replaceChildren(s),1500)}catch{let o=a("Copy this","아래 내용을 복사하세요"),n=h("textarea",{value:e(),readOnly:!0,
ariaLabel:o});xe(o,n),n.select()}});return t.ariaLive="polite",t}function Te(s,e,t,o){let n=h("input",{type:"file",name:s,accept:t,hidden:!0}),r=A(e,()=>n.click());
return n.onchange=()=>{let i=n.files?.[0];i&&(r.textContent=i.name,o(i),n.value="")},h("div","file",r,n)}var Es={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]},Kt=class{constructor(e,t){this.bitmap=e;this.erasing=t;let{canvas:o}=this;o.ariaLabel=
a("Mask. Arrow keys move the brush, and Space paints.","마스크. 화살표 키로 붓을 옮기고 스페이스로 칠합니다."),o.onpointerdown=n=>{o.setPointerCapture(
n.pointerId),this.cursor=this.pixelAt(n),this.stroke(this.cursor)},o.onpointermove=n=>o.hasPointerCapture(n.pointerId)&&this.stroke(this.pixelAt(n)),o.onfocus=o.
onblur=()=>this.draw(),o.onkeydown=n=>{let[r,{width:i,height:l}]=[Es[n.key],this.bitmap];!r&&n.key!==" "||(n.preventDefault(),r&&(this.cursor=[(this.cursor[0]+r[0]+
i)%i,(this.cursor[1]+r[1]+l)%l]),(!r||n.shiftKey)&&this.stroke(this.cursor),this.draw())},this.draw()}bitmap;erasing;canvas=h("canvas",{className:"easel",tabIndex:0,
role:"application"});cursor=[0,0];set(e){this.bitmap=e,this.draw()}pixelAt({clientX:e,clientY:t}){let o=this.canvas.getBoundingClientRect(),{width:n,height:r}=this.
bitmap;return[Math.floor((e-o.x)/o.width*n),Math.floor((t-o.y)/o.height*r)]}stroke(e){let[[t,o],{width:n,height:r,on:i}]=[this.cursor,this.bitmap],l=Math.max(Math.
abs(e[0]-t),Math.abs(e[1]-o),1);for(let c=0;c<9*(l+1);c++){let p=Math.floor(c/9)/l,m=Math.round(t+(e[0]-t)*p)+c%3-1,g=Math.round(o+(e[1]-o)*p)+Math.floor(c/3)%3-
1;m>=0&&g>=0&&m<n&&g<r&&(i[g*n+m]=this.erasing()?0:1)}this.cursor=e,this.draw()}draw(){let[{width:e,height:t,on:o},{canvas:n}]=[this.bitmap,this],r=Math.max(2,Math.
floor(720/Math.max(e,t)));Object.assign(n,{width:e*r,height:t*r}),n.style.setProperty("--proportions",String(e/t));let i=n.getContext("2d");i&&(o.forEach((l,c)=>{
i.fillStyle=P(l?f.floor:f.rock),i.fillRect(c%e*r,Math.floor(c/e)*r,r-1,r-1)}),i.strokeStyle=P(f.head),i.lineWidth=3,n.matches(":focus-visible")&&i.strokeRect((this.
cursor[0]-1)*r,(this.cursor[1]-1)*r,3*r,3*r))}};function Co(s,e){let t=F("erase",a("Eraser","지우개")),o=new Kt(Lo(s)??Ve(24,32),()=>t.input.checked),n=h("p",
{className:"problem",role:"alert"}),r=h("input",{type:"range",name:"threshold",min:"0",max:"254",value:"127",disabled:!0}),i=d=>{r.disabled=!1,r.oninput=()=>i(d),
n.textContent="",o.set({...d,on:d.on.map(v=>v>r.valueAsNumber?1:0)})},l=async d=>{try{d&&i(await Eo(d))}catch{n.textContent=a("That is not an image that this br\
owser can open. Try a PNG or a JPEG.","이 브라우저에서 열 수 없는 그림입니다. PNG나 JPEG를 써 보세요.")}},c=h("input",{name:"word",maxLength:16,
oninput:()=>c.value.trim()&&i(Po(c.value.trim()))}),p=Te("image",a("Choose an image…","그림 고르기…"),"image/*",l),m=()=>{o.bitmap.on.includes(1)?(g.close(),
e(Ao(o.bitmap),o.bitmap.width)):n.textContent=a("The mask is empty. Paint where the maze should be.","마스크가 비어 있습니다. 미로가 들어갈 자리를 칠하세요.")},
g=xe(a("Make a mask","마스크 만들기"),h("p","hint",a("The maze fills the light part. Paint it, type a word, or drop an image here.","밝은 부분에 미로가 들어갑니다. 직접 \
칠하거나, 글자를 쓰거나, 그림을 끌어다 놓으세요.")),o.canvas,h("div","row",t.element,A(a("Invert","반전"),()=>o.set({...o.bitmap,on:o.bitmap.
on.map(d=>1-d)})),A(a("Clear","모두 지우기"),()=>o.set(Ve(24,32)))),h("div","fields",w(a("Word","글자"),c),w(a("Threshold","기준 밝기"),r),p),n,A(a("\
Use this mask","이 마스크 쓰기"),m,"primary"));g.ondrop=d=>{d.preventDefault(),d.stopPropagation(),l(d.dataTransfer?.files[0])}}var Bo={square:["Squares","사각형"],hex:["Hexagons","육각형"],triangle:["Triangles","삼각형"],circle:["Circle","원"],heart:["Heart","하트"],star:["S\
tar","별"],diamond:["Diamond","마름모"],disc:["Disc","동그라미"],ring:["Ring","고리"],moon:["Moon","달"],flower:["Flower","꽃"],tree:["Tree","나무"],
house:["House","집"],cat:["Cat","고양이"],mix:["A mix","골고루"],corners:["Corners","양 끝"],farthest:["Farthest apart","가장 먼 두 칸"],border:["\
Farthest on the outline","테두리에서 가장 먼 두 칸"],centre:["To the centre","가운데로"],join:["Join them","다리로 잇기"],largest:["Keep the \
largest","가장 큰 것만"]},Gt={bfs:[["Breadth-first","너비 우선"],["nearest cells first","가까운 칸부터"]],dfs:[["Depth-first","깊이 우선"],["\
one way to its end","한 길을 끝까지"]],astar:[["A*","A*"],["most promising cell first","유망한 칸부터"]],"wall-follower":[["Wall follower","벽 따라가기"],
["right hand on the wall","오른손을 벽에 대고"]],"dead-end-filling":[["Dead-end filling","막다른 길 메우기"],["what is left is the route","남는 것이 \
정답 길"]]};function G(s){let e=go;return e[s]?{name:N(e[s].name),nature:N(e[s].nature)}:{name:s,nature:""}}function zo(s){return Gt[s]?{name:a(...Gt[s][0]),
nature:a(...Gt[s][1])}:{name:s,nature:""}}var Ps=s=>Bo[s]?a(...Bo[s]):s;function ee(s){return s.map(e=>[e,Ps(e)])}function D(s){E({...s,at:null,step:null,...X})}function qe(s=D){let e=h("input",{name:"seed",autocomplete:"off",spellcheck:!1});e.onchange=()=>s({seed:e.value.trim()||
be()});let t=O("dice",a("New seed","새 시드"),()=>s({seed:be()}));return{element:h("div","seed",w(a("Seed","시드"),e),t),refresh(){e.value=y("seed")??"0"}}}
function Pe({catalog:s},e,t){let o=L("algorithm",s.algorithms.map(n=>[n,G(n).name]),t);return o.ariaLabel=e,o}function Ce({catalog:s},e,t){e.value=t.params.algo;
let o=!t.params.shape&&!t.params.mask;for(let n of e.options)n.disabled=!o&&!s.anyBoardAlgorithms.includes(n.value)}var dt={start:null,goal:null};function Wt(){
return Number.parseInt(y("size")??"10",10)}function Vt(s){return L("shape",ee(s.catalog.shapes),e=>D({...e==="square"?{shape:null}:{shape:e,...it(s)},...Mo(y("s\
ize")??"")&&{size:String(Math.min(200,Math.max(4,Wt())))},...dt}))}function Oo(s,e){let t=h("input",{type:"range",name:s,min:String(e),max:"1",step:"0.05"});return t.
onchange=()=>D({[s]:t.valueAsNumber===0?null:t.value}),t}var Ee=class{constructor(e){this.app=e;let t=n=>D({size:n,...dt});this.size.onchange=()=>t(this.size.value),
this.slider.ariaLabel=a("Maze size, slider","미로 크기 슬라이더"),this.slider.oninput=()=>{this.size.value=this.slider.value,clearTimeout(this.pending),
this.pending=setTimeout(()=>{this.pending=0,t(this.slider.value)},120)},this.shape=Vt(e),this.mask=L("mask",[["",a("None","없음")],...ee(e.catalog.outlines)],
n=>this.setMask(n));let o=A(a("Paint, word or image…","그리기·글자·그림…"),()=>Co(y("mask")??"",(n,r)=>this.setMask(n,r)));this.basics=[h("div","si\
ze",w(a("Maze size","미로 크기"),this.size),this.slider,this.dimensions),this.seed.element],this.more=h("details","more",h("summary","",a("Shape, mask, ends\
 and loops","모양 · 마스크 · 출발과 도착 · 순환")),h("div","fields",w(a("Cells","칸 모양"),this.shape),w(a("Mask","마스크"),this.mask),o,this.
islandsField,w(a("Start and goal","출발과 도착"),this.ends),w(a("Loops","순환 길"),this.braid),this.biasField))}app;basics;more;slider=h("input",{type:"\
range",name:"size-slider",min:"4",max:"200"});size=h("input",{type:"number",name:"size",min:"4",max:"200",inputMode:"numeric"});dimensions=h("output","dimension\
s");seed=qe();shape;mask;ends=L("ends",ee(re.ends.choices),e=>D({ends:e===re.ends.default?null:e,...dt}));islands=L("islands",ee(re.islands.choices),e=>D({islands:e===
re.islands.default?null:e}));braid=Oo("braid",0);bias=Oo("bias",-1);biasField=w(a("Growing tree: corridors ↔ branches","자라는 나무: 복도 ↔ 갈래"),
this.bias);islandsField=w(a("Islands","떨어진 조각"),this.islands);pending=0;setMask(e,t=22){let o=String(Math.min(200,Math.max(Wt(),t)));D(e?{mask:e,size:o,
ends:y("ends")??"border",...it(this.app),...dt}:{mask:null,islands:null})}refresh(e){this.pending||(this.size.value=this.slider.value=String(Wt())),this.dimensions.
value=e.shape==="circle"?a(`${e.width} rings`,`고리 ${e.width}개`):`${e.width}×${e.height}`,this.seed.refresh(),this.shape.value=e.shape,ae(this.mask,y("mas\
k")??"",a("Your own","직접 만든 것")),this.ends.value=e.params.ends??re.ends.default,this.islands.value=e.params.islands??re.islands.default,this.islandsField.
hidden=e.islands===1,this.braid.value=y("braid")??"0",this.bias.value=y("bias")??"0",this.biasField.hidden=!I().includes("growing-tree")}dispose(){clearTimeout(
this.pending)}};var Cs=["0.25","0.5","1","2","4","8"],qt=1e3,ue=class{constructor(e){this.track=e;this.scrubber.ariaLabel=a("Position","재생 위치"),this.scrubber.oninput=()=>this.
jump(()=>e.seek(this.scrubber.valueAsNumber/qt)),this.element=h("div",{className:"transport",role:"group",ariaLabel:a("Playback","재생")},O("back",a("Step bac\
k","한 단계 뒤로"),()=>this.step(-1)),this.toggle,O("forward",a("Step","한 단계 앞으로"),()=>this.step(1)),O("end",a("Skip to the end","끝으로"),()=>this.
jump(()=>e.seek(1))),this.scrubber,w(a("Speed","속도"),this.speed)),this.showToggle()}track;element;toggle=O("play","",()=>this.frame?this.pause():this.play(),
"bare primary");scrubber=h("input",{type:"range",name:"position",min:"0",max:String(qt)});speed=L("speed",Cs.map(e=>[e,`${e}×`]),e=>$({speed:e==="1"?null:e}));frame=0;restTimer=0;get playing(){
return this.frame!==0}cue(e){this.stop();let t=Number(y("speed"));ae(this.speed,t>0&&t<=100?String(t):"1",`${t}×`),e&&this.track.progress()<1&&this.play(),this.
draw(),this.showToggle()}step(e){this.jump(()=>this.track.step(e))}stop(){cancelAnimationFrame(this.frame),clearTimeout(this.restTimer),this.frame=0}play(){this.
stop(),this.track.progress()>=1&&this.track.seek(0),this.track.rest(!1);let e,t=o=>{this.track.advance(Math.min(o-(e??o),250)/1e3*Number(this.speed.value)),e=o,
this.frame=this.track.progress()<1?requestAnimationFrame(t):0,this.draw(),this.frame||this.showToggle()};this.frame=requestAnimationFrame(t),this.showToggle()}pause(){
this.jump(()=>{})}jump(e){this.stop(),e(),this.draw(),this.showToggle(),this.restTimer=setTimeout(()=>this.track.rest(!0),80)}draw(){this.track.draw(),this.scrubber.
valueAsNumber=Math.round(this.track.progress()*qt)}showToggle(){let e=this.track.progress()>=1,t=this.frame?a("Pause","일시 정지"):e?a("Replay","다시 재생"):
a("Start","재생");M(this.toggle,Ut(this.frame?"pause":e?"again":"play")),this.toggle.title=this.toggle.ariaLabel=t}};function B(s,e){return[s.centres[2*e],s.centres[2*e+1]]}function fe(s,e){return s.firstEdge[e+1]>s.firstEdge[e]}function le([s,e],[t,o]){return Math.hypot(t-s,o-
e)}function mt(s,e,t){for(let o=s.firstEdge[e];o<s.firstEdge[e+1];o++)if(s.beyond[o]===t)return o;return-1}function Be(s,e,t){let o=t+1<s.firstEdge[e+1]?t+1:s.firstEdge[e],
{edges:n}=s;return[[n[4*t],n[4*t+1]],[n[4*o],n[4*o+1]]]}function ut(s,e,t){let o=[];for(let n=s.firstEdge[t];n<s.firstEdge[t+1];n++)e[t]>>s.sides[n]&1&&s.beyond[n]>=
0&&o.push(s.beyond[n]);return o}function No({open:s}){let e=[];return s.forEach((t,o)=>{t!==0&&(t&t-1)===0&&e.push(o)}),e}function Ye(s,e){let t=Uint16Array.from(
e);for(let[o,n]of Object.entries(s.gaps))t[Number(o)]|=n;return t}function ke(s,e,t){return 1<<s.sides[mt(s,e,t)]}var Yt=256;function _t(s){let e=0;for(;!fe(s,e);)e++;let[t,o]=B(s,e),n={right:0,down:0,left:0,up:0};for(let r=s.firstEdge[e];r<s.firstEdge[e+1];r++){let[i,l]=Be(
s,e,r);if(s.edges[4*r+2]!==0||i[0]!==l[0]&&i[1]!==l[1])return;let c=i[0]===l[0]?i[0]>t?"right":"left":i[1]>o?"down":"up";n[c]=1<<s.sides[r]}return n}var ft=class{constructor(e,t,o,n){this.layout=e;this.image=new ImageData(t,o),this.pixels=new Uint32Array(this.image.data.buffer).fill(f.wall),this.square=_t(e);
let[r,i]=e.extent,l=Math.min((t-2)/(r+.25),(o-2)/(i+.25));this.square&&Math.floor(l)>.8*l&&(l=Math.floor(l)),this.frame={scale:l,left:Math.round((t-r*l)/2),top:Math.
round((o-i*l)/2)},this.wall=!n||l<2?0:this.square?Math.max(1,Math.round(l/4.4)):l/4.4}layout;image;frame;painted={right:0,down:0,left:0,up:0};pixels;square;wall;edges=new Float64Array(
80);paint(e,t,o){this.square?this.paintSquare(this.square,e,t,o):this.paintOutline(e,t,o)}paintSquare(e,t,o,n){let{pixels:r,painted:i,frame:l}=this,c=(this.layout.
centres[2*t]-.5)*l.scale+l.left,p=(this.layout.centres[2*t+1]-.5)*l.scale+l.top;i.left=Math.round(c),i.up=Math.round(p),i.right=Math.round(c+l.scale),i.down=Math.
round(p+l.scale);let[m,g]=[Math.ceil(this.wall/2),Math.floor(this.wall/2)];for(let d=i.up;d<i.down;d++){let v=d<i.up+m?e.up:d>=i.down-g?e.down:0,u=v===0||n&Yt?n:
0,b=d*this.image.width,x=v&~n?i.right:u&e.left?i.left:i.left+m,T=u&e.right?i.right:i.right-g;for(let k=i.left;k<i.right;k++)r[b+k]=k>=x&&k<T?o:f.wall}}measure(e,t,o,n){
let{edges:r,painted:i,frame:l,layout:c}=this,[p,m]=[c.firstEdge[e],c.firstEdge[e+1]-c.firstEdge[e]];i.left=i.up=Number.POSITIVE_INFINITY,i.right=i.down=0;for(let g=0;g<
m;g++){let[d,v,u]=[4*(p+g),4*(p+(g+1)%m),g*10],b=c.edges[d]*l.scale+l.left,x=c.edges[d+1]*l.scale+l.top,T=c.edges[v]*l.scale+l.left,k=c.edges[v+1]*l.scale+l.top,
C=c.edges[d+2]*l.scale,se=Math.sqrt((T-b)**2+(k-x)**2);r[u+0]=b,r[u+1]=x,r[u+2]=T,r[u+3]=k,r[u+4]=C?(n-x)/C:(T-b)/se,r[u+5]=C?(b-o)/C:(k-x)/se,r[u+6]=C?(n-k)/C:
r[u+4],r[u+7]=C?(T-o)/C:r[u+5],r[u+8]=C,r[u+9]=~t>>c.sides[p+g]&1;let pe=C>0?se*se/(7*C):0;i.left=Math.max(0,Math.min(i.left,Math.floor(Math.min(b,T)-pe))),i.up=
Math.max(0,Math.min(i.up,Math.floor(Math.min(x,k)-pe))),i.right=Math.min(this.image.width,Math.max(i.right,Math.ceil(Math.max(b,T)+pe))),i.down=Math.min(this.image.
height,Math.max(i.down,Math.ceil(Math.max(x,k)+pe)))}return m*10}paintOutline(e,t,o){let{pixels:n,painted:r,frame:i,edges:l}=this,c=this.layout.extent[0]/2*i.scale+
i.left,p=this.layout.extent[1]/2*i.scale+i.top,m=this.measure(e,o,c,p),g=this.wall/2+.5;for(let d=r.up;d<r.down;d++)for(let v=r.left;v<r.right;v++){let u=v+.5,b=d+
.5,x=g;for(let k=0;k<m&&x>=0;k+=10){let C=u-l[k+0],se=b-l[k+1],pe=l[k+8],Bt=pe?pe-Math.sign(pe)*Math.sqrt((u-c)**2+(b-p)**2):se*l[k+4]-C*l[k+5];if(Bt<-.001)x=-1;else if(Bt<
x){let $s=l[k+9]===1&&C*l[k+4]+se*l[k+5]>=0&&(u-l[k+2])*l[k+6]+(b-l[k+3])*l[k+7]<=0;x=Math.min(x,$s?Math.abs(Bt):Math.sqrt(C*C+se*se))}}if(x<0)continue;let T=Math.
min(1,g-x,this.wall);n[d*this.image.width+v]=T===0?t:We(t,f.wall,T)}}};var W=class{constructor(e){this.board=e}board;head=-1;headColour=f.head;follow(e,t,o){this.board.colours[t]=this.board.colours[o]=f.floor,this.head=o}decorate(e,t){
e.head(this.head,this.headColour,t)}},ge=class extends W{constructor(t,o){super(t);this.colour=o}colour;active=new Set;follow(t,o,n){this.head=n,t==="visit"||t===
"carve"?(this.active.add(n),this.board.colours[n]=this.colour):(this.active.delete(o),this.board.colours[o]=f.floor)}},q=class extends W{constructor(t,o){super(
t);this.byRows=o;this.parent=new Int32Array(t.colours.length).map((n,r)=>r),this.root=this.parent.slice(),this.next=this.parent.slice(),this.size=new Int32Array(
this.parent.length).fill(1),o||t.colours.set(this.parent.map(n=>We(f.rock,ie(n),.14)))}byRows;parent;root;size;next;settled=0;follow(t,o,n){let{colours:r,maze:i}=this.
board;if(this.byRows){for(;this.settled<o-o%i.width;this.settled++)r[this.settled]=f.floor;r[o]=ie(this.root[o])}if(t!=="carve")return;let[l,c]=[this.root[o],this.
root[n]];this.size[c]>this.size[l]&&([l,c]=[c,l]);let p=ie(l),m=c;do this.root[m]=l,m>=this.settled&&(r[m]=p),m=this.next[m];while(m!==c);r[o]=r[n]=p,this.parent[c]=
l,this.size[l]+=this.size[c],[this.next[l],this.next[c]]=[this.next[c],this.next[l]]}decorate(t){if(this.board.position===0)return;let{kind:o,cell:n,other:r}=Se(
this.board.maze.steps,this.board.position-1);n!==r&&t.wall(n,r,o==="keep")}},he=class extends W{walk=[];done=0;headColour=f.walkLine;get loopStart(){let e=this.
walk.indexOf(this.head);return e<this.walk.length-1?e:-1}follow(e,t,o){let[{colours:n},{walk:r}]=[this.board,this];if(e==="launch"||e==="walk")this.head=o,r.push(
o),n[o]!==f.floor&&(n[o]=f.walk);else if(e==="erase")for(r.pop();r[r.length-1]!==t;r.pop())n[r[r.length-1]]=f.rock;else n[t]=f.floor,this.head=-1,this.done++,this.
done>=r.length-1&&(r.length=this.done=0)}decorate(e,t){e.line(this.walk,f.walkLine,.16,this.done),this.loopStart>=0&&e.line(this.walk,f.white,.16,this.loopStart),
super.decorate(e,t)}},_e=class extends W{headColour=f.frontier;decorate(e,t){let{position:o,maze:n}=this.board,r=n.steps.cells.subarray(2*Math.max(0,o-12),2*o).
filter((i,l)=>l%2===1);e.line(r,f.frontier,.12),super.decorate(e,t)}},Me=class extends W{frontier=new Set;follow(e,t,o){e==="frontier"?(this.frontier.add(t),this.
board.colours[t]=f.frontier):(this.frontier.delete(o),super.follow(e,t,o))}},ze=class extends W{constructor(t,o){super(t);this.colour=o}colour;streak=[];follow(t,o,n){
let{colours:r}=this.board;if(t!=="carve")for(let i of this.streak.splice(0))r[i]=f.floor;else if(r[n]===f.floor)return;this.streak.push(n),r[n]=this.colour,this.
head=n}},Xe=class extends W{across=[];follow(e,t,o){let{colours:n,maze:r}=this.board,i=r.layout.centres[2*t+1]===r.layout.centres[2*o+1];this.across.push(i),n[t]=
i?f.streak:f.frontier,n[o]===f.rock&&(n[o]=f.floor),this.head=t}},Je=class extends W{room=new Int32Array(this.board.colours.length);doors=this.board.open.slice();rooms=0;follow(e,t,o){
let{maze:n,open:r,colours:i}=this.board;if(e==="carve"){for(let[d,v]of[[t,o],[o,t]])this.doors[d]|=ke(n.layout,d,v),this.room[d]===this.room[v]&&(i[d]=f.floor);
return}let l=ie(this.rooms++),c=this.rectangle(t,o);for(let d of c)this.room[d]=this.rooms,i[d]=l;let{firstEdge:p,beyond:m,sides:g}=n.layout;for(let d of c){r[d]=
this.doors[d]|Yt;for(let v=p[d];v<p[d+1];v++){let u=m[v];this.room[u]===this.rooms?r[d]|=1<<g[v]:u>=0&&(r[u]&=this.doors[u]|~ke(n.layout,u,d))}}}rectangle(e,t){
let{width:o}=this.board.maze,n=[];for(let r=e;r<=t;r+=o)for(let i=r;i<=r+(t-e)%o;i++)n.push(i);return n}},Bs={dfs:s=>new ge(s,f.stack),"growing-tree":s=>new ge(
s,f.active),kruskal:s=>new q(s,!1),eller:s=>new q(s,!0),wilson:s=>new he(s),"aldous-broder":s=>new _e(s),prim:s=>new Me(s),sidewinder:s=>new ze(s,f.streak),"hun\
t-and-kill":s=>new ze(s,f.hunted),"binary-tree":s=>new Xe(s),division:s=>new Je(s)};function jo(s){return Bs[s.maze.params.algo]?.(s)??new W(s)}var Oe=class{constructor(e){this.maze=e;this.length=e.steps.kinds.length,this.colours=new Uint32Array(e.layout.count),this.open=new Uint16Array(e.layout.count),
this.passages=new Uint8Array(e.layout.count),this.look=this.rewind()}maze;length;colours;open;passages;position=0;carved=0;braiding=!1;look;get finished(){return this.
position===this.length}rewind(){return this.position=this.carved=0,this.braiding=!1,this.colours.fill(f.rock),this.open.set(Ye(this.maze,this.passages.fill(0))),
jo(this)}seek(e){e<this.position&&(this.look=this.rewind());let{kinds:t,cells:o}=this.maze.steps,n=Math.min(e,this.length);for(;this.position<n;){let r=ne[t[this.
position]],i=o[2*this.position],l=o[2*this.position+1];this.position++,r==="carve"?(this.openSide(i,l),this.openSide(l,i),this.carved++):r==="braid"&&!this.braiding&&
(this.braiding=!0,this.look=new W(this),this.colours.fill(f.floor),this.open.set(Ye(this.maze,this.passages))),this.look.follow(r,i,l)}}openSide(e,t){let o=ke(this.
maze.layout,e,t);this.open[e]|=o,this.passages[e]|=o}};var zs=.12,Os=.25,gt=class{steps;times;constructor({kinds:e},t){let[o,n]=[ne.indexOf("carve"),ne.indexOf("walk")],[r,i]=[0,e.length];if(e.includes(n)){r=e.indexOf(
o);for(let m=Math.floor(t/20);m>0;m--)i=e.lastIndexOf(o,i-1)}let l=Math.max(e.length,1),c=Math.min((e.length-i)/(l-r),Os),p=Math.min(r/l,zs);this.steps=[0,r,i,e.
length],this.times=[0,p,1-c*(1-p),1]}positionAt(e){return Math.floor(Ro(e,this.times,this.steps)+1e-6)}timeOf(e){return Ro(e,this.steps,this.times)}hurried(e){let t=o=>(this.
steps[o+1]-this.steps[o])/(this.times[o+1]-this.times[o]);return e<this.steps[1]?t(0)>1.2*t(1)?"first":void 0:e>this.steps[2]&&t(2)>1.2*t(1)?"last":void 0}};function Ro(s,e,t){
let o=e.findIndex(n=>n>s);return o<=0?o===0?t[0]:t[t.length-1]:t[o-1]+(s-e[o-1])/(e[o]-e[o-1])*(t[o]-t[o-1])}var Q=8,Ne=10.5,Y=12;function Xt(s){return s.distances.reduce((e,t)=>Math.max(e,t),1)}function Qe(s){let{layout:e,tiles:t}=s,o=new Uint32Array(e.count).fill(f.floor);
return{layout:e,tiles:t,colours:o,open:Ye(s,s.open),decorate:n=>n.ends(s)}}var je=class{constructor(e,t=Xt(e)){this.maze=e;this.reach=t;this.carving=new Oe(e),this.
pace=new gt(e.steps,e.stats.passages),this.still=Qe(e),this.deadEnds=No(e)}maze;reach;carving;pace;time=0;still;deadEnds;front=-1;step(e){this.time>Q||this.time===
Q&&e>0?this.time=Math.max(Q,Math.min(Y,this.time+e/10)):this.time=Q*this.pace.timeOf(this.pace.positionAt(this.time/Q)+e)}scene(e){let{carving:t,maze:o,time:n}=this;
if(t.seek(this.pace.positionAt(n/Q)),!t.finished)return{...this.still,colours:t.colours,open:t.open,decorate(i){t.look.decorate(i,n),i.ends(o)}};let r=(i,l)=>Math.
max(0,Math.min(1,(n-i)/(l-i)));return this.flood(e.distances?Math.ceil(r(Q,Ne)*(this.reach+1)):0),{...this.still,route:o.route,routeShown:e.solution?Math.ceil(r(
Ne,Y)*o.route.length):0,dots:e.deadEnds?this.deadEnds:void 0}}flood(e){if(e===this.front)return;this.front=e;let[{colours:t},{distances:o}]=[this.still,this.maze],
n=(Ht.length-1)/this.reach;for(let r=0;r<t.length;r++){let i=o[r];t[r]=i>=0&&i<e?Ht[i*n|0]:f.floor}}};var Fo=P(f.background),Re=class{constructor(e,t,o){this.context=e;this.layout=t;this.frame=o;this.pixel=devicePixelRatio/o.scale,e.setTransform(o.scale,0,0,o.scale,
o.left,o.top),e.lineCap=e.lineJoin="round"}context;layout;frame;pixel;clear(){let{scale:e,left:t,top:o}=this.frame,{width:n,height:r}=this.context.canvas;this.context.
clearRect(-t/e,-o/e,n/e,r/e)}extend([e,t],[o,n],r){if(r===0){this.context.lineTo(o,n);return}let[i,l]=[this.layout.extent[0]/2,this.layout.extent[1]/2];this.context.
arc(i,l,Math.abs(r),Math.atan2(t-l,e-i),Math.atan2(n-l,o-i),r<0)}trace(e,t=0,o=e.length){let{layout:n}=this;o>t&&this.context.moveTo(...B(n,e[t]));for(let r=t+1;r<
o;r++){let i=n.edges[4*mt(n,e[r-1],e[r])+3]??0;this.extend(B(n,e[r-1]),B(n,e[r]),i)}}stroke(e,t){let{context:o}=this;o.lineWidth=Math.max(t,1.3*this.pixel),o.strokeStyle=
P(e),o.stroke(),o.globalCompositeOperation="destination-over",o.lineWidth+=Math.max(.1,1.3*this.pixel),o.strokeStyle=Fo,o.stroke(),o.globalCompositeOperation="s\
ource-over"}line(e,t,o,n=0,r=e.length){this.context.beginPath(),this.trace(e,n,r),this.stroke(t,o)}fillOutlined(e,t){let{context:o}=this;o.strokeStyle=Fo,o.lineWidth=
.45*t,o.stroke(),o.fillStyle=P(e),o.fill()}disc([e,t],o,n){let r=Math.max(n,12*n*this.pixel);this.context.beginPath(),this.context.arc(e,t,r,0,2*Math.PI),this.fillOutlined(
o,r)}head(e,t,o){e>=0&&this.disc(B(this.layout,e),t,.3+.04*Math.sin(7*o))}star([e,t]){let o=Math.max(.36,5*this.pixel);this.context.beginPath();for(let n=0;n<10;n++){
let[r,i]=[n%2?.46*o:o,Math.PI*n/5];this.context.lineTo(e+r*Math.sin(i),t-r*Math.cos(i))}this.context.closePath(),this.fillOutlined(f.head,.75*o)}ends({start:e,goals:t}){
this.disc(B(this.layout,e),f.white,.29),this.disc(B(this.layout,e),f.start,.17);for(let o of t)this.star(B(this.layout,o))}dots(e,t,o){let{context:n}=this;n.beginPath();
for(let r of e){let[i,l]=B(this.layout,r);n.moveTo(i+o,l),n.arc(i,l,o,0,2*Math.PI)}n.fillStyle=P(t),n.fill()}wall(e,t,o){let[n,r]=Be(this.layout,e,mt(this.layout,
e,t)),[i,l]=[(n[0]+r[0])/2,(n[1]+r[1])/2],{context:c}=this,p=Math.max(.12,2.5*this.pixel);if(c.beginPath(),o)for(let m of[p,-p])c.moveTo(i-p,l-m),c.lineTo(i+p,l+
m);else c.arc(i,l,p,0,2*Math.PI);this.stroke(o?f.alarm:f.head,.07)}label([e,t],o,n,r){let{context:i,frame:l}=this;i.save(),i.setTransform(1,0,0,1,l.left,l.top),
i.font=`600 ${r*l.scale}px system-ui, sans-serif`,i.textAlign="center",i.textBaseline="middle",i.fillStyle=P(n),i.fillText(o,e*l.scale,t*l.scale),i.restore()}};var Fe=class{element=document.createElement("div");layers=[];width=0;height=0;observer;constructor(e,t){this.element.className="board",this.element.role="img",this.
element.style.position="relative";for(let o=0;o<e;o++){let n=this.element.appendChild(document.createElement("canvas"));Object.assign(n.style,{position:"absolut\
e",inset:"0",width:"100%",height:"100%"});let r=n.getContext("2d");r&&this.layers.push(r)}this.observer=new ResizeObserver(([o])=>{let n=o.devicePixelContentBoxSize?.[0],
r=(i,l=0)=>Math.abs(l-i*devicePixelRatio)<=1.5?l:Math.round(i*devicePixelRatio);this.width=r(o.contentRect.width,n?.inlineSize),this.height=r(o.contentRect.height,
n?.blockSize);for(let{canvas:i}of this.layers)Object.assign(i,{width:this.width,height:this.height});t()});try{this.observer.observe(this.element,{box:"device-p\
ixel-content-box"})}catch{this.observer.observe(this.element)}}get visible(){return this.width>4&&this.height>4}};var Io=24;function Ns(s,e,t,o,n){let r=n;for(;r<s.length&&s[r]===e[r]&&t[r]===o[r];)r++;return r}var H=class{surface=new Fe(3,()=>this.reset());element=this.surface.
element;scene;painter;pens=[];colours=new Uint32Array;open=new Uint16Array;traced={cells:Number.POSITIVE_INFINITY};show(e){if(e.layout!==this.scene?.layout&&(this.
painter=void 0,this.element.style.setProperty("--proportions",String(e.layout.extent[0]/e.layout.extent[1]))),this.scene=e,!this.surface.visible)return;let t=this.
painter??this.prepare(e),[o,n]=this.pens;this.paintCells(t,e),this.traceRoute(o,e),n.clear(),e.decorate?.(n)}reset(){this.painter=void 0,this.scene&&this.show(this.
scene)}prepare({layout:e,tiles:t}){this.painter=new ft(e,this.surface.width,this.surface.height,!t);let{image:o,frame:n}=this.painter;return this.surface.layers[0].
putImageData(o,0,0),this.pens=this.surface.layers.slice(1).map(r=>new Re(r,e,n)),this.colours=new Uint32Array(e.count),this.open=new Uint16Array(e.count),this.traced=
{cells:Number.POSITIVE_INFINITY},this.painter}paintCells(e,{layout:t,colours:o,open:n}){let[r,{painted:i,image:l}]=[this.surface.layers[0],e],c={left:l.width,up:l.
height,right:0,down:0},p=[],m=g=>Ns(o,this.colours,n,this.open,g);for(let g=m(0);g<t.count;g=m(g+1))this.colours[g]=o[g],this.open[g]=n[g],fe(t,g)&&(e.paint(g,o[g],
n[g]),p.length<=Io&&p.push({...i}),c.left=Math.min(c.left,i.left),c.up=Math.min(c.up,i.up),c.right=Math.max(c.right,i.right),c.down=Math.max(c.down,i.down));for(let{
left:g,up:d,right:v,down:u}of p.length>Io?[c]:p)r.putImageData(l,0,0,g,d,v-g,u-d)}traceRoute(e,{route:t,routeShown:o=0,dots:n}){(t!==this.traced.route||n!==this.
traced.dots||o<this.traced.cells)&&(e.clear(),n&&e.dots(n,f.background,.17),this.traced={route:t,dots:n,cells:0}),t&&o>this.traced.cells&&(e.line(t,f.white,.22,
Math.max(0,this.traced.cells-1),o),this.traced.cells=o)}};function js({carving:s,pace:e,time:t,maze:o},n){let{look:r}=s;if(s.finished)return t<Ne&&n.distances?a("Colour spreads from the start","출발점에서 색이 번집니다"):
t<Y&&n.solution?a("Drawing the solution","정답 길을 그립니다"):a("Finished","완성");if(s.braiding)return a("Opening dead ends","막다른 길을 뚫는 중");
let i=e.hurried(s.position);if(i==="first")return a("First walk, sped up","첫 걷기 · 빨리 감는 중");if(i==="last")return a("Last cells, sped up","남은 칸 \
찾기 · 빨리 감는 중");let l=(c,p,m)=>a(p,m).replace("#",S(c));return r instanceof ge?o.params.algo==="dfs"?l(r.active.size,"Stack: #","스택 #칸"):l(r.
active.size,"Active: #","후보 #칸"):r instanceof he?l(r.walk.length-r.done,"Walk: #","걷는 길 #칸"):r instanceof Me?l(r.frontier.size,"Frontier: #","가장자리\
 #칸"):r instanceof q?l(o.stats.cells-s.carved,"Sets: #","집합 #개"):l(s.carved,"Passages: #","통로 #개")}var Ze=class{constructor(e,t,o){this.app=e;this.
board=o;this.algorithm=Pe(e,a("Algorithm","알고리즘"),n=>D(we(this.board,n))),this.algorithm.value=I()[o],this.element=h("section",t,h("header","",h("div","\
title",this.algorithm,this.nature),this.play),this.pick,this.view.element,this.numbers,h("p","status",this.caption,this.steps),this.badge)}app;board;element;pick=h(
"button",{type:"button",className:"pick"});view=new H;algorithm;nature=h("p","nature");numbers=h("p","numbers");badge=h("p","badge","▼ ",h("span","",N(R.fewestDeadEnds)));caption=h(
"span","caption");steps=h("span","steps");play=h("a","button",a("Play this","이 미로 풀기"));load({maze:e},t,o){let[{name:n,nature:r},{deadEnds:i,solutionLength:l}]=[
G(e.params.algo),e.stats];this.board=t,this.element.dataset.code=e.code,this.element.classList.toggle("fewest",o),this.view.element.ariaLabel=`${n}: ${r}`,this.
pick.textContent=n,this.nature.textContent=r,Ce(this.app,this.algorithm,e),M(this.numbers,h("span","",`${N(R.deadEnds)} `,h("b","",String(i))),h("i",""," · "),
h("span","",`${N(R.length)} `,h("b","",String(l)))),de(this.play,()=>({...X,mode:"play",board:String(t+1),at:null}))}choosable(e){return this.pick.onclick=this.
view.element.onclick=()=>{$({board:String(this.board+1)}),e()},this}draw(e,t,o){let{position:n,length:r,finished:i}=e.carving;this.view.show(t),this.element.classList.
toggle("finished",i),K(this.caption,js(e,o));let l=i?S(r):`${S(n)} / ${S(r)}`;K(this.steps,a(`${l} steps`,`${l}단계`))}};var vt=h("div",{className:"notice",role:"alert"});function Jt(){M(vt)}function Qt(s,e){M(vt,h("p","",s),e,O("close",a("Dismiss","닫기"),Jt))}function Zt(s){return s instanceof
DOMException&&s.name==="AbortError"}function ce(s){return s instanceof z?s.text[J()]:(reportError(s),a("Something went wrong. Please reload the page.","문제가 생겼습니\
다. 페이지를 새로 고쳐 주세요."))}function te(s){Zt(s)||Qt(ce(s))}function Rs({layout:s,open:e},t){let o=new H;return o.element.ariaLabel=a(`Maze ${t+1}`,`${t+1}번 미로`),o.show({layout:s,tiles:!1,colours:new Uint32Array(s.
count).fill(f.floor),open:Uint16Array.from(e.subarray(t*s.count,(t+1)*s.count))}),o.element}function Do(s,e){let[{runs:t,counts:o}]=e,n=t/o.length,r=m=>`${(100*
m/t).toFixed(1)}%`,i=o.map((m,g)=>{let d=e.map(({counts:v},u)=>{let[b,x]=[v[g],Math.max(...v,1.15*n)],T=h("span","track",h("span","bar"));T.style.setProperty("-\
-share",`${100*b/x}%`),T.style.setProperty("--fair",`${100*n/x}%`);let k=h("b","",b===0?a("never","0번"):r(b));return h("p",`series-${u}`,h("span","unseen",s[u]),
T,k)});return h("li","",Rs(e[0],g),...d)}),l=e.map(({counts:m},g)=>{let d=m.filter(x=>x>0),[v,u]=[Math.min(...d),Math.max(...d)].map(r),b=a(` made ${d.length} o\
f the ${o.length}, each ${v} to ${u} of the time.`,`: ${o.length}가지 중 ${d.length}가지를 만들었고, 각각 ${v}~${u}였습니다.`);return h("li",`se\
ries-${g}`,h("b","",s[g]),b)}),c=s.map((m,g)=>h("b",`series-${g}`,m)),p=a(`A 2×3 board has exactly ${o.length} mazes. Each algorithm ran ${S(t)} times. A fair \
one makes each maze ${r(n)} of the time: the dashed line.`,`2×3 판에서 나올 수 있는 미로는 정확히 ${o.length}가지입니다. 알고리즘마다 ${S(
t)}번씩 돌렸습니다. 공평하다면 모두 점선과 같은 ${r(n)}씩 나옵니다.`);return h("div","fairness",h("p","hint",p),h("ul","summary",...l),h(
"ol","trees",h("li",{ariaHidden:"true"},h("span"),...c),...i))}var Fs=48;function eo(s,e){let t=e.flatMap(({values:m})=>m),[o,n]=[Math.min(...t),Math.max(...t)],r=t.every(m=>(m-o)%2===0)?2:1,i=(Math.floor((n-o)/(r*Fs))+1)*r,
l=Math.floor((n-o)/i)+1,c=e.map(({name:m,values:g},d)=>{let v=new Array(l).fill(0);for(let k of g)v[Math.floor((k-o)/i)]++;let[u,b]=[Math.max(...v),g.reduce((k,C)=>k+
C,0)/g.length],x=a(`from ${Math.min(...g)} to ${Math.max(...g)}`,`${Math.min(...g)}부터 ${Math.max(...g)}까지`),T=(b-o+r/2)/i;return h("div",`spread series-${d}`,
h("p","",m,h("span","",a("mean ","평균 "),h("b","",S(b)))),U("svg",{viewBox:`0 0 ${l} 1`,preserveAspectRatio:"none",role:"img","aria-label":`${m}: ${x}`},...v.
map((k,C)=>U("rect",{x:C+.06,y:1-k/u,width:.88,height:k/u})),U("line",{x1:T,x2:T,y1:0,y2:1})))}),p=[o,Math.round((o+n)/2),n].map(m=>h("span","",S(m)));return h(
"figure","histograms",h("figcaption","",s),...c,h("p","axis",...p))}var Ho=1e3,Is=3e4,yt=class{constructor(e){this.app=e;let t=o=>()=>{$({evidence:o}),this.wanted=!0,this.run()};this.halt.hidden=!0,this.element=h("section","pane\
l survey",h("div","row",h("h2","",a("One maze proves little","미로 하나로는 알 수 없습니다")),A(a("Run 1,000","1,000번 돌리기"),t("runs"),"prima\
ry"),A(a("Is it fair?","공평할까?"),t("fairness")),this.halt),this.status,this.result)}app;element;status=h("p",{className:"hint",role:"status"});result=h("\
div","results");halt=A(a("Stop","중지"),()=>{$({evidence:null}),this.stop()});work=new AbortController;recipes=[];cells=1;wanted=!1;offer(e,t){JSON.stringify(
e)!==JSON.stringify(this.recipes)&&([this.recipes,this.cells]=[e,t],this.run())}stop(){this.work.abort(),this.halt.hidden=!0}present(...e){M(this.result,...e),this.
wanted&&this.element.scrollIntoView({block:"nearest"}),this.wanted=!1}async run(){if(this.recipes.length===0)return;this.stop(),this.work=new AbortController;let{
signal:e}=this.work,t=this.recipes.map(({algo:o})=>G(o).name);M(this.result),M(this.status);try{if(y("evidence")==="runs"&&await this.sample(t,e),y("evidence")===
"fairness"){this.status.textContent=a("Counting…","세는 중…");let o=this.recipes.map(({algo:n,seed:r})=>this.app.engine.fairness({algo:n,seed:r},e));this.
present(Do(t,await Promise.all(o))),M(this.status)}}catch(o){te(o)}e.aborted||(this.halt.hidden=!0)}async sample(e,t){let o=this.recipes.map(()=>({deadEnds:[],solutionLengths:[]})),
n=r=>o.map((i,l)=>({name:e[l],values:i[r]}));this.halt.hidden=!1;for(let r=0;r<Ho;){let i=Math.min(Ho-r,Math.ceil(Is/this.cells));for(let[l,c]of this.recipes.entries()){
let p={...c,skip:String(r),runs:String(i)},{value:m}=await this.app.engine.ask("sample",{params:p},t);o[l].deadEnds.push(...m.deadEnds),o[l].solutionLengths.push(
...m.solutionLengths)}r+=i,this.status.textContent=a(`${S(r)} mazes from each algorithm, with the seeds from this one up.`,`지금 시드부터 차례로, 알고리즘마다 미로 ${S(
r)}개를 만들었습니다.`),this.present(eo(N(R.deadEnds),n("deadEnds")),eo(a("Solution length","정답 길이"),n("solutionLengths")))}}};var bt={key:"",shows:[]},Uo=[["distances","distances",!0,R.distances],["solution","solution",!0,R.solution],["deadEnds","deadends",!1,R.deadEnds]];function Ds({
islands:s,params:e}){return s===1?"":e.islands?a(`The mask is in ${s} pieces; only the largest is kept.`,`마스크가 ${s}조각이라 가장 큰 조각만 남겼습니다.`):
a(`The mask is in ${s} pieces, joined by bridges.`,`마스크가 ${s}조각이라 다리를 놓아 이었습니다.`)}var to=class{constructor(e){this.app=e;this.
cards=[0,1,2].map(o=>new Ze(e,"card",o).choosable(()=>this.showChosen())),this.large=new Ze(e,"card large",V()),this.controls=new Ee(e),this.survey=new yt(e);let t=h(
"div","switches",...this.switches.map(({element:o})=>o));this.element=h("div","compare",this.large.element,h("div","cards",...this.cards.map(({element:o})=>o)),
this.remark,this.transport.element,h("div","panel",h("div","settings",...this.controls.basics,t),this.controls.more),this.survey.element)}app;element;shows=[];layers={
distances:!0,solution:!0,deadEnds:!1};cards;large;transport=new ue(this);controls;survey;remark=h("p",{className:"remark",role:"status"});chosen=0;switches=Uo.map(
([e,t,o,n])=>F(t,N(n),r=>{this.layers[e]=r,$({[t]:r===o?null:String(Number(r))}),this.draw()}));async update(e){this.transport.stop(),await Ae(this.app,e);let t=I().
map(Dt),o=JSON.stringify(t);if(o!==bt.key){let i=await Promise.all(t.map(c=>this.app.engine.carving(c,e))),l=Math.max(...i.map(Xt));if(bt={key:o,shows:i.map(c=>new je(
c,l))},me())for(let c of bt.shows)c.time=Y}this.shows=bt.shows;let n=y("at")?.split(",").map(Number);this.shows.forEach((i,l)=>{n&&(i.time=Math.max(0,Math.min(Y,
(n[l]??n[0])||0))),this.cards[l].load(i,l,this.hasFewest(i))}),Uo.forEach(([i,l,c],p)=>{this.layers[i]=this.switches[p].input.checked=y(l)===void 0?c:y(l)!=="0"});
let{maze:r}=this.shows[0];this.remark.textContent=Ds(r),this.controls.refresh(r),this.survey.offer(t,r.stats.cells),this.showChosen(),this.transport.cue(!n)}hasFewest({
maze:e}){let t=this.shows.map(o=>o.maze.stats.deadEnds);return e.stats.deadEnds===Math.min(...t)&&e.stats.deadEnds<Math.max(...t)}showChosen(){this.chosen=V(),this.
cards.forEach(({pick:t,element:o},n)=>{t.ariaPressed=String(n===this.chosen),o.classList.toggle("chosen",n===this.chosen)});let e=this.shows[this.chosen];e&&this.
large.load(e,this.chosen,this.hasFewest(e)),this.draw()}progress(){return this.shows.length?Math.min(...this.shows.map(({time:e})=>e))/Y:0}seek(e){for(let t of this.
shows)t.time=e*Y}advance(e){let t=this.shows.every(({time:o})=>o>=Q);for(let o of this.shows)o.time=Math.min(o.time+e,t?Y:Q),t&&!this.layers.distances&&(o.time=
Math.max(o.time,Ne))}step(e){let t=this.shows.filter(({time:o})=>o<Q);for(let o of e>0&&t.length?t:this.shows)o.step(e)}draw(){this.shows.forEach((e,t)=>{let o=e.
scene(this.layers);this.cards[t].draw(e,o,this.layers),t===this.chosen&&this.large.draw(e,o,this.layers)})}rest(e){if(this.shows.length===0)return;let t=this.shows.
map(({time:o})=>Math.ceil(o*1e8)/1e8);$({at:e?new Set(t).size===1?String(t[0]):t.join():null})}dispose(){this.transport.stop(),this.controls.dispose(),this.survey.
stop()}},Ko=s=>new to(s);var Go=s=>Math.ceil(s/4)*4,wt=class{constructor(e){this.buffer=e;let t=new DataView(e).getUint32(0,!0),o=JSON.parse(new TextDecoder().decode(new Uint8Array(e,4,
t))),n=4+Go(t);o.names.forEach((r,i)=>{this.places.set(r,[n,o.lengths[i]]),n+=Go(o.lengths[i])}),this.value=o.value}buffer;value;places=new Map;block(e,t){let[o,
n]=this.places.get(e)??[0,0];return new t(this.buffer,o,n/t.BYTES_PER_ELEMENT)}bytes(e){return this.block(e,Uint8Array)}files(){return[...this.places.keys()].map(
e=>[e,this.bytes(e)])}steps(e=""){return{kinds:this.bytes(`${e}kinds`),cells:this.block(`${e}cells`,Uint16Array)}}layout(e){let t=this.block("centres",Float32Array);
return{count:t.length/2,extent:e,centres:t,firstEdge:this.block("firstEdge",Uint32Array),edges:this.block("edges",Float32Array),beyond:this.block("beyond",Int32Array),
sides:this.bytes("sides")}}};var xt=class{constructor(e){this.backend=e}backend;known;async ask(e,t,o){let n=new wt(await this.backend(e,t,o));return o?.throwIfAborted(),n}async catalog(){return this.
known??=(await this.ask("catalog",{params:{}})).value,this.known}async maze(e,t){let o=await this.ask("maze",e,t);return{...o.value,layout:o.layout(o.value.extent),
open:o.bytes("open"),distances:o.block("distances",Int32Array),toGoal:o.block("toGoal",Int32Array),steps:o.steps()}}carving(e,t){return this.maze({params:{...e,
steps:"1"}},t)}async race(e,t){let o=await this.ask("race",e,t);return o.value.map(n=>({...n,steps:o.steps(`${n.method}.`)}))}async fairness(e,t){let o=await this.
ask("fairness",{params:e},t);return{...o.value,layout:o.layout(o.value.extent),open:o.bytes("open")}}};var j=s=>String(s+1);function oe(s){return(s>=26?oe(Math.floor(s/26)-1):"")+String.fromCharCode(65+s%26)}function kt({layout:s}){return Array.from({length:s.count},
(e,t)=>t).filter(e=>fe(s,e))}function Mt({before:s,cell:e,other:t}){let{root:o}=s.look;return[oe(o[e]),oe(o[t])]}function St(s){let[{a:e,b:t},[o]]=[s,Mt(s)];return a(
`${e} and ${t} are already in set ${o}: this wall would close a loop, so it stays.`,`${e}번과 ${t}번은 이미 같은 집합 ${o}에 있습니다. 이 벽을 허물면 고리가 생기므로 그대\
로 둡니다.`)}function $t(s){let[{a:e,b:t},[o,n]]=[s,Mt(s)];return a(`${e} is in set ${o} and ${t} in set ${n}: no way joins them yet, so the wall opens and \
the sets become one.`,`${e}번은 집합 ${o}, ${t}번은 집합 ${n}에 있어 아직 이어지지 않았습니다. 벽을 허물고 두 집합을 합칩니다.`)}var Wo=()=>({idea:a("Dig on into new cells for as long as you can, and back up only when stuck. A stack remembers the way back.","갈 수 있는 데까지 새 칸으로 파고들고, 막혔을 때만 \
되돌아갑니다. 돌아갈 길은 스택이 기억합니다."),memory:a("Stack, top last","스택 (맨 끝이 맨 위)"),code:a("push the first cell|while th\
e stack is not empty:|  if the top has an unvisited neighbour:|    carve to one, and push it|  otherwise pop the top","첫 칸을 스택에 넣는다|스택이 빌 때까지:|  맨 위 칸 옆에 안 가 본 \
칸이 있으면:|    그중 하나로 뚫고 스택에 넣는다|  없으면 맨 위 칸을 꺼낸다").split("|"),explain({kind:s,a:e,b:t}){return s==="visit"?
[0,a(`Begin at ${e}: it goes on the stack.`,`${e}번에서 시작합니다. 이 칸을 스택에 넣습니다.`)]:s==="carve"?[3,a(`${t} is beside ${e} and not \
yet visited, so carve to it and push it.`,`${e}번 옆의 ${t}번은 아직 가 보지 않은 칸입니다. 벽을 뚫고 스택에 넣습니다.`)]:s==="backtr\
ack"?[4,a(`Every neighbour of ${e} is visited, so pop it and back up to ${t}.`,`${e}번 옆은 모두 가 본 칸입니다. 스택에서 꺼내고 ${t}번으로 되돌아갑니\
다.`)]:[4,a(`Pop ${e}. The stack is empty, so no cell can be left unvisited.`,`${e}번을 꺼내니 스택이 비었습니다. 이제 안 가 본 칸은 없습니다.`)]}}),
Vo=()=>({idea:a("Every cell begins as a set of its own. Take the walls in random order, and open those between two different sets.","처음에는 칸 하나하나가 서로 다른 집합입니다. 벽\
을 무작위 순서로 살피면서, 서로 다른 집합 사이의 벽만 허뭅니다."),memory:a("Union-find forest","유니온-파인드 숲"),code:a("put \
each cell in a set of its own|for each wall, in random order:|  if its two cells are in different sets:|    open it, and join the sets|  otherwise keep it","칸마다\
 집합을 하나씩 만든다|벽을 무작위 순서로 하나씩:|  양쪽 칸의 집합이 다르면:|    벽을 허물고 집합을 합친다|  같으면 벽을 그대로 둔다").
split("|"),explain:s=>s.kind==="keep"?[4,St(s)]:[3,$t(s)]}),qo=()=>({idea:a("Walk at random until you meet the maze, erasing every loop, and carve what is left.\
 No maze is favoured.","미로에 닿을 때까지 무작위로 걸으며 고리가 생길 때마다 지우고, 남은 길을 뚫습니다. 어떤 미로도 더 자주 나오지 않습니다."),
memory:a("The walk","걷는 길"),code:a("put one cell in the maze|for each cell outside it, start a walk:|  step to a random neighbour|  if the walk meets itse\
lf, erase the loop|  once it meets the maze, carve the walk","한 칸을 미로에 넣는다|미로 밖의 칸마다 걷기를 시작한다:|  아무 옆 칸으로 한 걸음 간다|  지나온 길과 만나면 고리를 지운다|  미로에 닿으면 걸은 길을 뚫는다").
split("|"),explain({kind:s,a:e,b:t,cell:o,other:n,before:r}){let{walk:i}=r.look,l=a(`Step from ${e} to ${t}`,`${e}번에서 ${t}번으로 갑니다.`);if(s==="v\
isit")return[0,a(`${e} alone is the maze so far: walks need something to reach.`,`먼저 ${e}번 한 칸을 미로로 삼습니다. 걷기가 닿을 곳이 있어야 하니까요.`)];
if(s==="launch")return[1,a(`${e} is not in the maze yet, so a new walk starts there.`,`${e}번은 아직 미로 밖에 있습니다. 여기서 새로 걷기 시작합니다.`)];
if(s==="erase"){let c=i.slice(i.indexOf(o)).map(j).join("→");return[3,a(`Erase the loop ${c}: a maze may have none. The walk goes on from ${e}.`,`미로에는 고리가 없어야\
 하므로 ${c} 고리를 지웁니다. ${e}번에서 계속 걷습니다.`)]}return s==="carve"?[4,a(`The walk has no loops and ends in the maze, so carve it: ${e}\
 to ${t}.`,`고리 없이 미로에 닿은 길이므로, 그 길을 따라 ${e}번에서 ${t}번으로 뚫습니다.`)]:i.includes(n)?[2,l+a(", which is on the \
walk already: that makes a loop."," 이미 지나온 칸이라 고리가 생겼습니다.")]:r.passages[n]||n===r.maze.steps.cells[0]?[2,l+a(", which is in the \
maze: the walk is over."," 미로에 닿았으니 걷기는 여기서 끝납니다.")]:[2,l+a(", chosen at random. Nothing is carved yet."," 방향은 무작위이고, 아직 아무것도 \
뚫지 않습니다.")]}}),Yo=()=>({idea:a("Each cell tosses a coin and opens right or down. Every way leads to the last cell, so no loop can form, and nothing \
need be remembered.","칸마다 동전을 던져 오른쪽이나 아래를 뚫습니다. 모든 길이 마지막 칸으로 모이므로 고리가 생길 수 없고, 기억할 것도 없습니다."),
memory:a("No memory: only the choices so far","지금까지의 선택 (기억할 필요 없음)"),code:a("for each cell but the last:|  in the last column, open\
 down|  in the last row, open right|  elsewhere toss a coin: right or down","마지막 칸을 뺀 모든 칸에서:|  맨 오른쪽 열이면 아래를 뚫는다|  맨 아랫줄이면 오른쪽을 뚫는다|  아니면 동전을 던져 오른쪽이나 아래").
split("|"),explain({a:s,b:e,cell:t,other:o,before:{maze:n}}){return t%n.width===n.width-1?[1,a(`${s} has nothing to its right, so it opens down to ${e} with no \
toss.`,`${s}번은 오른쪽에 칸이 없습니다. 동전 없이 아래 ${e}번으로 뚫습니다.`)]:t>=n.width*(n.height-1)?[2,a(`${s} has nothing below it\
, so it opens right to ${e} with no toss.`,`${s}번은 아래에 칸이 없습니다. 동전 없이 오른쪽 ${e}번으로 뚫습니다.`)]:o===t+1?[3,a(`The c\
oin for ${s} shows heads, so it opens right to ${e}.`,`${s}번의 동전은 앞면입니다. 오른쪽 ${e}번으로 뚫습니다.`)]:[3,a(`The coin for ${s} sh\
ows tails, so it opens down to ${e}.`,`${s}번의 동전은 뒷면입니다. 아래 ${e}번으로 뚫습니다.`)]}});var _o=()=>({idea:a("Grow outwards from one cell, each time taking a random cell from the frontier.","한 칸에서 시작해, 가장자리 칸을 무작위로 하나씩 붙이며 넓혀 갑니다."),
memory:a("Frontier","가장자리 칸"),code:a("put one cell in the maze|repeat:|  add its new neighbours to the frontier|  take a random frontier cell, and joi\
n it","한 칸을 미로에 넣는다|반복한다:|  새 이웃 칸을 가장자리에 넣는다|  가장자리에서 하나를 뽑아 미로에 잇는다").split(
"|"),explain({kind:s,a:e,b:t}){return s==="visit"?[0,a(`Begin with ${e}, chosen at random.`,`무작위로 고른 ${e}번에서 시작합니다.`)]:s==="frontier"?
[2,a(`${e} is beside ${t} and outside the maze, so it joins the frontier.`,`${e}번은 ${t}번 옆에 있고 아직 미로 밖이므로 가장자리에 넣습니다.`)]:
[3,a(`${t} is drawn from the frontier, and joined to its neighbour ${e} in the maze.`,`가장자리에서 ${t}번을 뽑았습니다. 미로 안의 이웃인 ${e}\
번과 잇습니다.`)]}}),Xo=()=>({idea:a("Finish one row at a time, remembering only which of its cells are connected.","한 줄씩 완성해 갑니다. 그 줄에서 어느 칸끼리 이어져 있는지만 기\
억합니다."),memory:a("The sets of this row","이 줄의 집합"),code:a("for each row:|  join some neighbours from different sets|  open down at least once \
from each set|in the last row, join all the sets","줄마다:|  집합이 다른 옆 칸끼리 무작위로 잇는다|  집합마다 한 곳 이상 아래로 뚫는다|마지막 줄에서는 모든 집합을 잇는다").
split("|"),explain(s){let[{kind:e,a:t,b:o,cell:n,other:r,before:i},[l,c]]=[s,Mt(s)],{width:p,height:m}=i.maze;if(r===n+p)return e==="carve"?[2,a(`${t} opens dow\
n to ${o}, so that set ${l} lives on in the next row.`,`집합 ${l}의 길이 다음 줄로 이어지도록 ${t}번에서 아래 ${o}번으로 뚫습니다.`)]:
[2,a(`Set ${l} can go down elsewhere, so the wall under ${t} stays.`,`집합 ${l}에는 내려갈 다른 칸이 있으므로 ${t}번 아래 벽은 그대로 둡니다.`)];
let g=n>=p*(m-1)?3:1;return e==="carve"?[g,$t(s)]:[g,l===c?St(s):a(`${t} and ${o} could be joined, but chance keeps this wall.`,`${t}번과 ${o}번은 이어도 되지만, 이번에는\
 운에 따라 벽을 그대로 둡니다.`)]}}),Jo=()=>({idea:a("Dig runs to the right. When a coin ends a run, one of its cells opens upwards.","오른쪽으로 구간을 파 나\
가다가, 동전이 뒷면이면 구간을 끝내고 그중 한 칸에서 위로 뚫습니다."),memory:a("The run","지금 구간"),code:a("begin a run|  on h\
eads, or in the top row, carve right|  otherwise open one of its cells upwards","구간을 시작한다|  앞면이거나 맨 윗줄이면 오른쪽으로 뚫는다|  아니면 구간의 한 칸에서 위로 뚫는다").
split("|"),explain({kind:s,a:e,b:t,cell:o,other:n,before:r}){return s==="visit"?[0,a(`A new run begins at ${e}.`,`${e}번에서 새 구간을 시작합니다.`)]:
n<o?[2,a(`The run ends. It needs one way up, and ${e} is drawn to open to ${t}.`,`구간이 끝났습니다. 위로 가는 길이 하나 필요하므로, 뽑힌 ${e}\
번에서 ${t}번으로 뚫습니다.`)]:o<r.maze.width?[1,a(`The top row has no way up, so the run goes on to ${t}.`,`맨 윗줄은 위로 갈 수 없으므로 ${t}\
번으로 구간을 잇습니다.`)]:[1,a(`The coin shows heads, so the run goes on from ${e} to ${t}.`,`동전이 앞면이므로 ${e}번에서 ${t}번으로 구간을 잇습니\
다.`)]}}),Qo=()=>({idea:a("Dig like depth-first, but with no stack: when stuck, hunt along the rows for a place to go on.","깊이 우선처럼 파되 스택은 쓰지 않습니다. 막히면 줄을 훑어 다\
시 팔 곳을 찾습니다."),memory:a("Dug since the last hunt","새로 시작한 뒤에 판 칸"),code:a("begin at a random cell|while there is an unvisited \
neighbour, carve to one|when stuck, hunt for a cell that has one","아무 칸에서 시작한다|안 가 본 옆 칸이 있는 동안 그리로 뚫는다|막히면 그런 칸이 남은 곳을 찾는다").
split("|"),explain({kind:s,a:e,b:t}){return s==="visit"?[0,a(`Begin at ${e}, chosen at random.`,`무작위로 고른 ${e}번에서 시작합니다.`)]:s==="hunt"?
[2,a(`The head is stuck. The hunt finds ${e}, which still has an unvisited neighbour.`,`더 갈 곳이 없습니다. 줄을 훑어, 안 가 본 옆 칸이 남은 ${e}\
번을 찾았습니다.`)]:[1,a(`${t} is beside ${e} and not yet visited, so carve to it.`,`${e}번 옆의 ${t}번은 아직 가 보지 않은 칸이므로 벽을 뚫습니다.`)]}}),
Zo=()=>({idea:a("Wander at random, and carve whenever you enter a cell for the first time. It is fair, and slow to find the last cells.","무작위로 돌아다니다가 처음 들어가는 칸에\
서만 벽을 뚫습니다. 공평하지만 마지막 칸들을 찾는 데 오래 걸립니다."),memory:a("Cells not yet found","아직 못 찾은 칸"),code:a(
"begin at one cell|until all are visited, step to a random neighbour:|  if it is new, carve the way in|  otherwise only walk","한 칸에서 시작한다|모두 가 볼 때까지 아무 옆 칸으로 간다\
:|  처음 가는 칸이면 벽을 뚫는다|  가 본 칸이면 그냥 지나간다").split("|"),explain({kind:s,a:e,b:t}){return s==="visit"?[0,a(`Begin at ${e}\
.`,`${e}번에서 시작합니다.`)]:s==="carve"?[2,a(`${t} is entered for the first time, so the wall from ${e} opens.`,`${t}번에는 처음 들어가므로 ${e}\
번과의 벽을 뚫습니다.`)]:[3,a(`${t} is in the maze already, so the step from ${e} carves nothing.`,`${t}번은 이미 미로 안입니다. ${e}번에서 건너가기\
만 하고 뚫지는 않습니다.`)]}}),es=()=>({idea:a("Begin with one room. Cut it with a wall that has one door, and do the same to each half.","큰 방 하나에서 시작\
합니다. 문이 하나 있는 벽으로 방을 나누고, 나뉜 방도 똑같이 나눕니다."),memory:a("Rooms still to finish","아직 남은 방"),code:a(
"begin with one room|cut a room in two with a wall|  leave one door in that wall|a room one cell wide is a corridor","방 하나에서 시작한다|벽을 세워 방을 둘로 나눈다|  그 벽에 문을 하나 낸\
다|폭이 한 칸인 방은 복도가 된다").split("|"),explain({kind:s,a:e,b:t,cell:o,other:n,before:r}){let{room:i}=r.look;return r.position===0?[0,a("The \
whole board is one room.","판 전체가 방 하나입니다.")]:s==="divide"?[1,a(`The room is too wide for a corridor, so a wall cuts off the part from ${e} t\
o ${t}.`,`복도가 되기에는 넓은 방입니다. 벽을 세워 ${e}번부터 ${t}번까지를 떼어 냅니다.`)]:i[o]!==i[n]?[2,a(`One door, between ${e}\
 and ${t}, joins the halves. A second would make a loop.`,`${e}번과 ${t}번 사이에 문을 하나 냅니다. 둘을 내면 고리가 생깁니다.`)]:[3,a(`\
This room is too narrow to cut, so ${e} to ${t} stays open as a corridor.`,`더 나눌 수 없는 좁은 방이므로 ${e}번과 ${t}번 사이는 복도로 남습니다.`)]}}),
ts=()=>({idea:a("Keep a list of cells to dig from. Taking the newest makes corridors, and taking any makes branches.","더 팔 수 있는 칸을 목록에 둡니다. 가장 최근 칸을 고르면 복도가, 아무\
 칸이나 고르면 갈래가 생깁니다."),memory:a("Active cells, newest last","후보 칸 (맨 끝이 가장 최근 칸)"),code:a("put one cell on the lis\
t|take the newest cell, or a random one:|  if it has an unvisited neighbour, carve and list it|  otherwise strike it off","한 칸을 목록에 넣는다|가장 최근 칸이나 아무 칸을 고른다:|  안\
 가 본 옆 칸이 있으면 뚫고 목록에 넣는다|  없으면 목록에서 뺀다").split("|"),explain({kind:s,a:e,b:t,cell:o,before:n}){let i=[...n.look.
active].pop()===o?a(`Take the newest, ${e}.`,`가장 최근 칸인 ${e}번을 고릅니다.`):a(`Take ${e} at random.`,`무작위로 ${e}번을 고릅니다.`);
return s==="visit"?[0,a(`Begin with ${e} on the list.`,`${e}번을 목록에 넣고 시작합니다.`)]:s==="carve"?[2,i+a(` Its neighbour ${t} is unvisited, so\
 carve to it.`,` 옆의 ${t}번은 안 가 본 칸이므로 뚫습니다.`)]:[3,i+a(" It has no unvisited neighbour, so it leaves the list."," 안 가 본 옆 칸이 없으므로 목\
록에서 뺍니다.")]}});var Hs=()=>({idea:"",memory:"",code:[],explain:({kind:s,a:e,b:t})=>[-1,s==="carve"?a(`Carve from ${e} to ${t}.`,`${e}번에서 ${t}번으로 뚫습니다.`):a(`\
Look at ${e}.`,`${e}번을 살핍니다.`)]}),Us={dfs:Wo,kruskal:Vo,wilson:qo,"binary-tree":Yo,prim:_o,eller:Xo,sidewinder:Jo,"hunt-and-kill":Qo,"aldous-broder":Zo,
division:es,"growing-tree":ts};function oo(s){return(Us[s]??Hs)()}function Ie(s,e){let t=h("li","",s);return t.style.background=P(e),t}function ve(s){return s.length?h("ol","chips",...s):h("p","hint",a("Empty","비어 있음"))}
function Ks(s,e,{parent:t}){let[o,n]=[[],[]],[r,i]=[0,0],l=(g,d)=>{let v=e.filter(x=>x!==g&&t[x]===g).map(x=>l(x,d+1)),u=v.length?(v[0]+v[v.length-1])/2:10*r+++
5,b=12*d+13;i=Math.max(i,d+1);for(let x of v)o.push(U("line",{x1:u,y1:b,x2:x,y2:b+12}));return n.push(U("circle",{cx:u,cy:b,r:4.6,fill:P(ie(s))}),U("text",{x:u,
y:b},j(g))),u},c=U("text",{x:l(s,0),y:4,class:"set"},oe(s)),p=a(`Set ${oe(s)}: `,`집합 ${oe(s)}: `)+e.map(j).join(", "),m={viewBox:`0 0 ${10*r} ${12*i+6}`,width:`${2*
r}em`};return U("svg",{...m,role:"img","aria-label":p},...o,...n,c)}function os(s,e){let t=new Map;for(let o of s)t.set(e[o],[...t.get(e[o])??[],o]);return t}function ss({
look:s,maze:e,colours:t}){let o=kt(e),n=r=>[...r].map(i=>Ie(j(i),t[i]));if(s instanceof ge)return ve([...s.active].map(r=>Ie(j(r),r===s.head?f.head:t[r])));if(s instanceof
Me)return ve(n(s.frontier));if(s instanceof ze)return ve(n(s.streak));if(s instanceof Xe)return ve(s.across.map((r,i)=>Ie(j(i)+(r?"→":"↓"),t[i])));if(s instanceof
he){let r=n(s.walk);if(s.loopStart>=0)for(let i of r.slice(s.loopStart))i.className="loop";return ve(r.slice(s.done))}if(s instanceof Je){let r=[...os(o,s.room)].
filter(([i,l])=>i>0&&l.some(c=>t[c]!==f.floor));return ve(r.map(([i,l])=>Ie(`${j(l[0])}–${j(l[l.length-1])}`,ie(i-1))))}if(s instanceof q&&e.params.algo==="el\
ler"){let r=o.slice(s.settled,s.settled+e.width);return ve(r.map(i=>Ie(`${j(i)} ${oe(s.root[i])}`,ie(s.root[i]))))}if(s instanceof q){let r=[...os(o,s.root)].sort(
([,i],[,l])=>l.length-i.length);return h("div","forest",...r.map(([i,l])=>Ks(i,l,s)))}return ve(o.filter(r=>t[r]===f.rock).map(r=>Ie(j(r),f.floor)))}var De=class{length=0;stepsPerSecond=1;place=0;get position(){return Math.floor(this.place)}resume(){return y("step")===void 0?!1:(this.moveTo(Math.floor(Number(
y("step")))||0),!0)}moveTo(e){this.place=Math.max(0,Math.min(this.length,e))}progress(){return this.length?this.place/this.length:1}seek(e){this.moveTo(Math.round(
e*this.length))}advance(e){this.moveTo(this.place+e*this.stepsPerSecond)}step(e){this.moveTo(this.position+e)}rest(e){this.length>0&&$({step:e?String(this.position):
null})}};function At(s){let e=(t,o)=>de(h("a",{id:`view-${t}`,ariaCurrent:t===s?"page":null},o),()=>({view:t==="carve"?null:t,step:null}));return h("nav",{className:"vie\
ws",ariaLabel:a("Lessons","배울 것")},e("carve",a("Carving","미로 만들기")),e("solve",a("Solving","길 찾기")))}var ns=["3","4","5","6","7","8"],so=class extends De{constructor(t){super();this.app=t;this.algorithm=Pe(t,a("Algorithm","알고리즘"),o=>{let n=!t.catalog.anyBoardAlgorithms.
includes(o)&&ye(["mask","islands"]);D({...we(V(),o),...n})}),this.shape=Vt(t),this.element=h("div","learn",h("div","row heading",At("carve"),h("div","title",this.
algorithm)),h("section","panel stage",this.view.element,h("div","row tally",this.counter,this.stepCount),h("div","row",this.meter,this.asTree.element)),this.sentence,
h("section","panel notes",h("h2","",a("Pseudocode","의사 코드")),this.code,this.memoryTitle,this.memory),this.transport.element,h("div","panel settings",w(a(
"Board","판 크기"),this.side),w(a("Cells","칸 모양"),this.shape),this.seed.element)),addEventListener("keydown",this.onKey)}app;element;view=new H;transport=new ue(
this);algorithm;shape;side=L("side",ns.map(t=>[t,`${t}×${t}`]),t=>D({side:t==="5"?null:t}));seed=qe();asTree=F("tree",a("Show the spanning tree","신장 트리로 보기"),
t=>{$({tree:t?"1":null}),this.drawn=-1,this.draw()});sentence=h("p",{className:"sentence",ariaLive:"polite"});stepCount=h("span","steps");counter=h("p","counter");meter=h(
"progress",{ariaLabel:a("Passages","통로")});code=h("ol","pseudocode");memoryTitle=h("h2");memory=h("div","memory");carving;lesson=oo("");drawn=-1;onKey=t=>{let o={
ArrowRight:1,PageDown:1,ArrowLeft:-1,PageUp:-1}[t.key];!o||Le(t)||t.altKey||(t.preventDefault(),this.transport.step(o))};async update(t){this.transport.stop(),await Ae(
this.app,t);let[o,n]=[y("side")??"5",I()[V()]];if(!ns.includes(o))throw new z({en:`side “${o}” is not allowed: give 3 to 8`,ko:`판 크기 “${o}”: 3부터 8까지\
의 정수를 쓰세요`});let r=y("shape")==="circle"?Math.ceil(Number(o)/2):Number(o),i=`${r}x${y("shape")==="triangle"?Math.ceil(r*.6):r}`,l=_(n==="growing-t\
ree"?["seed","shape","bias"]:["seed","shape"]),c=await this.app.engine.carving({...l,algo:n,size:i},t);this.carving=new Oe({...c,gaps:{}}),this.lesson=oo(n),[this.
length,this.place,this.drawn]=[this.carving.length,0,-1],this.element.dataset.code=c.code,this.view.element.ariaLabel=G(n).name,M(this.code,...this.lesson.code.
map(p=>h("li","",p))),this.memoryTitle.textContent=this.lesson.memory,Ce(this.app,this.algorithm,c),ae(this.side,o),this.shape.value=c.shape,this.seed.refresh(),
this.asTree.input.checked=y("tree")==="1",this.transport.cue(!this.resume()&&!me())}shown(){return this.carving&&{params:{code:this.carving.maze.code}}}rest(){super.
rest(!0)}draw(){let{carving:t,position:o}=this;if(!t||o===this.drawn)return;this.transport.playing&&this.rest(),this.drawn=o;let{maze:n}=t,[r,i]=[-1,this.lesson.
idea];if(o>0){t.seek(o-1);let p=Se(n.steps,o-1);[r,i]=this.lesson.explain({...p,a:j(p.cell),b:j(p.other),before:t})}t.seek(o),K(this.sentence,i),K(this.stepCount,
a(`Step ${o} / ${this.length}`,`${o} / ${this.length}단계`)),[...this.code.children].forEach((p,m)=>{p.ariaCurrent=m===r?"step":null}),this.count(t),M(this.memory,
ss(t)),this.view.element.classList.toggle("faded",this.asTree.input.checked);let{colours:l,open:c}=t;this.view.show({layout:n.layout,tiles:!1,colours:l,open:c,decorate:p=>this.
decorate(p,t)})}count({carved:t,maze:{stats:o}}){Object.assign(this.meter,{max:o.cells-1,value:t});let n=t===o.cells-1?a(` = ${o.cells} cells − 1: a spanning tr\
ee`,` = ${o.cells}칸 − 1 · 신장 트리 완성`):a(` of ${o.cells-1} (${o.cells} cells − 1)`,` / ${o.cells-1} (${o.cells}칸 − 1)`);M(this.counter,a("P\
assages ","통로 "),h("b","",String(t)),n)}decorate(t,{maze:o,look:n,colours:r,passages:i,finished:l}){let[c,p]=[kt(o),this.asTree.input.checked];if(p){t.context.
beginPath();for(let m of c)for(let g of ut(o.layout,i,m))t.trace([m,g]);t.stroke(f.floor,.07);for(let m of c)t.disc(B(o.layout,m),r[m],.27)}(!l||n instanceof q)&&
n.decorate(t,0);for(let m of c){let[g,d]=B(o.layout,m),u=(r[m]>>8&255)<110&&(m!==n.head||l)?f.floor:f.background,b=n instanceof q&&m>=n.settled&&!p;(n instanceof
he||n instanceof _e)&&m!==n.head&&t.dots([m],r[m],.22),t.label([g,b?d-.11:d],j(m),u,.27),b&&t.label([g,d+.18],oe(n.root[m]),u,.2)}}dispose(){this.transport.stop(),
removeEventListener("keydown",this.onKey)}},rs=s=>new so(s);var is=ne.indexOf("frontier"),Lt=class{constructor(e,t){this.maze=e;this.runner=t;this.length=t.steps.kinds.filter(o=>o!==is).length,this.still=Qe(e)}maze;runner;length;position=0;next=0;head=-1;seen=0;still;get finished(){
return this.position===this.length}get visited(){return this.finished?this.runner.visited:this.seen}seek(e){let{colours:t}=this.still;e<this.position&&(t.fill(f.
floor),[this.position,this.next,this.seen,this.head]=[0,0,0,-1]);let{steps:o}=this.runner;for(;this.position<Math.min(e,this.length)||o.kinds[this.next]===is;){
let{kind:n,cell:r,other:i}=Se(o,this.next++);if(n==="frontier"){t[r]=f.frontier;continue}this.position++,(t[i]===f.floor||t[i]===f.frontier)&&this.seen++,(n==="\
walk"||n==="backtrack")&&(t[r]=n==="walk"?f.stack:f.streak),t[i]=n==="fill"?f.filled:n==="visit"?f.streak:f.stack,this.head=n==="fill"?-1:i}}scene(){let{maze:e,
head:t,finished:o,runner:n,position:r}=this;return{...this.still,route:n.path,routeShown:o?n.path.length:0,decorate(i){i.ends(e),o||i.head(t,f.head,r/20)}}}};var Gs=12,no=class{element;solving;view=new H;visited=h("b");routeLength=h("b");outcome=h("p","status");constructor(e,t){let{name:o,nature:n}=zo(t.method);this.
solving=new Lt(e,t),this.view.element.ariaLabel=o,this.element=h("section","card lane",h("header","",h("div","title",h("h2","",o),h("p","nature",n))),this.view.
element,h("p","numbers",h("span","",a("Visited ","가 본 칸 "),this.visited),h("i",""," · "),h("span","",`${N(R.length)} `,this.routeLength)),this.outcome)}draw(e){
let{solving:t}=this;t.seek(e),this.view.show(t.scene());let{finished:o,runner:n}=t,r=S(t.position),i=a(`${r} steps`,`${r}단계`);o&&n.path.length?i=a(`Arrived \
in ${r} steps`,`${r}단계 만에 도착`):o&&(i=n.circled?a("Failed: went round in a circle","실패: 제자리로 돌아옴"):a("No route","길 없음")),K(this.
visited,S(t.visited)),K(this.routeLength,o&&n.path.length?S(n.path.length):"–"),K(this.outcome,i)}};function Ws({code:s,params:e,width:t,height:o,stats:n}){let{
perfect:r,loops:i,components:l,deadEnds:c,solutionLength:p}=n;return[`${s?G(e.algo).name:a("Your maze","불러온 미로")} ${t}×${o}`,r&&a("perfect","완전 미로"),
i>0&&a(`loops ${S(i)}`,`순환 ${S(i)}`),l>1&&a(`separate areas ${S(l)}`,`떨어진 구역 ${S(l)}`),a(`dead ends ${S(c)}`,`막다른 길 ${S(c)}`),p===0&&a("no\
 route from start to goal","출발에서 도착까지 길 없음")].filter(Boolean).join(" · ")}function Vs(){let e=[[f.frontier,a("open: found, and waiting","\
열린 칸: 찾았고 차례를 기다림")],[f.streak,a("closed: explored","닫힌 칸: 다 살펴봄")],[f.stack,a("walked","걸어간 칸")],[f.filled,a("fil\
led in","메운 칸")]].map(([t,o])=>{let n=h("span","swatch");return n.style.background=P(t),h("li","",n,o)});return h("ul","legend",...e)}var ro=class extends De{constructor(t){
super();this.app=t;this.controls=new Ee(t);let o=a("Carved by","만든 방법");this.algorithm=Pe(t,o,i=>D(we(V(),i)));let n=h("div","settings",w(o,this.algorithm),
...this.controls.basics);this.settings=h("div","panel",n,this.controls.more);let r=de(h("a","button",a("Play this","이 미로 풀기")),()=>({mode:"play",step:null}));
this.element=h("div","race",h("div","row heading",At("solve"),this.facts,r),this.notices,this.track,Vs(),this.transport.element,this.settings)}app;element;lanes=[];transport=new ue(
this);track=h("div","lanes");facts=h("p","facts");notices=h("p",{className:"remark",role:"status"});controls;algorithm;settings;async update(t){this.transport.stop();
let o=y("file")!==void 0;o||await Ae(this.app,t);let n=await Z(),[r,i]=await Promise.all([this.app.engine.maze(n,t),this.app.engine.race(n,t)]);this.lanes=i.map(
l=>new no(r,l)),M(this.track,...this.lanes.map(({element:l})=>l)),this.facts.textContent=Ws(r),this.notices.textContent=r.notices.map(N).join(" "),this.settings.
hidden=o,this.controls.refresh(r),Ce(this.app,this.algorithm,r),this.length=Math.max(...this.lanes.map(({solving:l})=>l.length)),this.stepsPerSecond=Math.max(4,
this.length/Gs),this.place=me()?this.length:0,this.transport.cue(!this.resume())}bookmark(){return this.length>0?{step:String(this.position)}:{}}draw(){for(let t of this.
lanes)t.draw(this.position)}dispose(){this.transport.stop(),this.controls.dispose()}},as=s=>new ro(s);var io=Math.PI/180,qs=65*io,Ys=[[1,0],[0,1],[-1,0],[0,-1]],et=class{constructor(e){this.maze=e;this.trail=[e.start],this.visited=new Uint32Array(e.layout.count),
this.visited[e.start]=1}maze;trail;moves=0;hints=0;hinted=[];visited;recent=[];get at(){return this.trail[this.trail.length-1]}get won(){return this.maze.goals.
includes(this.at)}get fewestMoves(){return this.maze.route.length-1}links(e=this.at){return ut(this.maze.layout,this.maze.open,e)}place(e=this.at){return B(this.
maze.layout,e)}restore({trail:e,moves:t,hints:o}){if(!e.every((r,i)=>i===0?r===this.maze.start:this.links(e[i-1]).includes(r))||e.length===0||new Set(e).size<e.
length)return!1;[this.trail,this.moves,this.hints]=[[...e],t,o];for(let r of e)this.visited[r]=1;return!0}move(e){if(e===void 0||this.won||!this.links().includes(
e))return!1;let t=this.visited[e]?this.trail.lastIndexOf(e):-1;return t>=0&&(this.trail.length=t),this.trail.push(e),this.recent.push(e),this.visited[e]=++this.
moves+1,this.hinted=this.hinted[0]===e?this.hinted.slice(1):[],!0}undo(){this.move(this.trail[this.trail.length-2])}nearest(e){let t=Math.min(...this.links().map(
o=>this.turn(e,o)));return this.links().filter(o=>this.turn(e,o)<Math.min(t+io,qs))}turn([e,t],o){let[[n,r],[i,l]]=[this.place(),this.place(o)];return Math.abs(
Math.atan2(e*(l-r)-t*(i-n),e*(i-n)+t*(l-r)))}towards(e){let t=e[0]*e[1]===0,o=Ys.flatMap(r=>this.nearest(r)),n=this.links().filter(r=>t&&!o.includes(r)&&this.turn(
e,r)<46*io);return[...this.nearest(e),...n].sort((r,i)=>this.visited[r]-this.visited[i])[0]}corridor(e){let t=[e];for(let[o,n]=[this.at,e];n!==this.at&&n!==this.
maze.start&&!this.maze.goals.includes(n);){let r=this.onward(o,n);if(r===void 0)break;[o,n]=[n,r],t.push(n)}return t}onward(e,t){let o=this.links(t).filter(c=>c!==
e);if(o.length===1)return o[0];let{tiles:n,open:r,layout:i}=this.maze,l=ke(i,t,e);return n&&(r[t]|l)===(r[e]|l)?2*t-e:void 0}run(e){let t=this.towards(e);if(t!==
void 0)for(let o of this.corridor(t))this.move(o)}tap(e){let t=r=>le(this.place(r),e),o=this.links().flatMap(r=>{let i=this.corridor(r);return i.flatMap((l,c)=>t(
l)<.62&&t(l)<t(this.at)?[i.slice(0,c+1)]:[])}),[n]=o.sort((r,i)=>t(r[r.length-1])-t(i[i.length-1])||r.length-i.length);for(let r of n??[])this.move(r)}isNear(e){
return le(this.place(),e)<1}drag(e,t){let o=Math.max(1,Math.ceil(le(e,t)/.2));for(let n=1;n<=o;n++){let r=[e[0]+(t[0]-e[0])*n/o,e[1]+(t[1]-e[1])*n/o],i=c=>le(this.
place(c),r),[l]=this.links().sort((c,p)=>i(c)-i(p));l!==void 0&&i(l)<Math.min(i(this.at)-.12,1.35)&&this.move(l)}}hint(){let{toGoal:e}=this.maze;if(!(e[this.at]<=
0||this.hinted.length===Math.min(zt,e[this.at]))){this.hints++,this.hinted=[];for(let t=this.at;this.hinted.length<zt&&e[t]>0;this.hinted.push(t))t=this.links(t).
reduce((o,n)=>e[n]<e[o]?n:o)}}};var ls={ArrowUp:[0,-1],ArrowDown:[0,1],ArrowLeft:[-1,0],ArrowRight:[1,0],KeyW:[0,-1],KeyS:[0,1],KeyA:[-1,0],KeyD:[1,0],KeyQ:[-1,-1],KeyE:[1,-1],KeyZ:[-1,1],KeyC:[
1,1]};function hs(s,e){if(s.ctrlKey||s.metaKey||s.altKey)return;let t=ls[s.key]??ls[s.code];if(t)e(o=>s.shiftKey?o.run(t):o.move(o.towards(t)));else if(s.code===
"Backspace"||s.code==="KeyU")e(o=>o.undo());else if(s.code==="KeyH")e(o=>o.hint());else return;s.preventDefault()}var _s=18;function cs(s,e){let{element:t}=s,o;
t.onpointerdown=n=>{if(!n.isPrimary||n.button!==0)return;t.setPointerCapture(n.pointerId);let r=s.pointAt(n);e(i=>{o={id:n.pointerId,began:[n.clientX,n.clientY],
last:r,tracing:i.isNear(r),moves:i.moves}})},t.onpointermove=n=>{let r=o;if(r?.id!==n.pointerId||!r.tracing)return;let i=n.getCoalescedEvents?.()??[];for(let l of(i.
length?i:[n]).map(c=>s.pointAt(c)))e(c=>c.drag(r.last,l)),r.last=l},t.onpointerup=n=>{if(o?.id!==n.pointerId)return;let[{began:r,tracing:i,moves:l},c]=[o,[n.clientX,
n.clientY]];o=void 0,e(p=>{p.moves===l&&(le(r,c)<_s?p.tap(s.pointAt(n)):i||p.run([c[0]-r[0],c[1]-r[1]]))})},t.onpointercancel=()=>{o=void 0}}var Xs=28,Js=96,tt=.3,ps=3.2,Tt=class{surface=new Fe(2,()=>this.reframe());map=new H;element=this.surface.element;onRest=()=>{};game;fog=!1;frame={scale:1,left:0,
top:0};player=[0,0];request=0;lastTime=0;constructor(){Object.assign(this.element,{tabIndex:0,role:"application",ariaLabel:a("Maze. Arrow keys move.","미로. 화살표 키\
로 움직입니다.")}),this.map.element.ariaHidden="true",this.map.element.className="map",Object.assign(this.map.element.style,{position:"absolute",right:"6p\
x",width:"min(24%, 130px, 130px * var(--proportions))",aspectRatio:"var(--proportions)",outline:`2px solid ${P(f.background)}`,pointerEvents:"none"}),this.element.
append(this.map.element),this.element.style.touchAction="none"}show(e,t){[this.game,this.fog]=[e,t],this.element.style.setProperty("--proportions",String(e.maze.
extent[0]/e.maze.extent[1])),this.reframe()}pointAt({clientX:e,clientY:t}){let[o,{scale:n,left:r,top:i}]=[this.element.getBoundingClientRect(),this.frame],l=this.
surface.width/o.width;return[((e-o.x)*l-r)/n,((t-o.y)*l-i)/n]}wake(){this.request||(this.lastTime=performance.now(),this.request=requestAnimationFrame(this.tick))}stop(){
cancelAnimationFrame(this.request),this.request=0}reframe(){let[{game:e},{width:t,height:o,visible:n}]=[this,this.surface];if(!e||!n)return;let[r,i]=e.maze.extent,
l=Math.floor(Math.min(t/(r+2*tt),o/(i+2*tt))),c=Math.max(Math.ceil(Xs*devicePixelRatio),Math.min(l,Math.floor(Js*devicePixelRatio)));e.recent.length=0,this.player=
B(e.maze.layout,e.at),this.frame={scale:c,left:t/2-this.player[0]*c,top:o/2-this.player[1]*c},this.moveCamera(1),this.map.element.style.display=c>l?"":"none",this.
draw(e,!0)}tick=e=>{let{game:t}=this;if(!t)return;let o=Math.max(.001,Math.min(.1,(e-this.lastTime)/1e3));this.lastTime=e;let n=me();this.movePlayer(t,n?Number.
POSITIVE_INFINITY:o*(14+10*t.recent.length));let r=this.moveCamera(n?1:Math.min(1,10*o));this.draw(t,r),this.request=r||t.recent.length?requestAnimationFrame(this.
tick):0,t.recent.length||this.onRest()};movePlayer({recent:e,maze:t},o){for(let n=o;e.length;e.shift()){let[[r,i],l]=[this.player,B(t.layout,e[0])],c=le(this.player,
l);if(this.player=c<=n?l:[r+(l[0]-r)*n/c,i+(l[1]-i)*n/c],n-=c,n<0)return}}moveCamera(e){let{scale:t,left:o,top:n}=this.frame,r=(i,l,c)=>{let[p,m]=[(this.game?.maze.
extent[c]??0)*t,this.player[c]*t];if(p+2*tt*t<=l)return Math.round((l-p)/2);let g=Math.max(.33*l-m,Math.min(.67*l-m,i)),d=Math.round(Math.max(l-p-tt*t,Math.min(
tt*t,g)));return Math.round(i+Math.sign(d-i)*Math.ceil(Math.abs(d-i)*e))};return this.frame={scale:t,left:r(o,this.surface.width,0),top:r(n,this.surface.height,
1)},this.frame.left!==o||this.frame.top!==n}draw(e,t){let{maze:o,trail:n,hinted:r,recent:i}=e,[l,c]=this.surface.layers.map(m=>new Re(m,o.layout,this.frame));t&&
this.drawWalls(l,e),c.clear();let p=Math.max(1,n.length-i.length);c.line(n,f.walkLine,.2,0,p),this.fog&&!e.won&&this.drawFog(c),r.length&&c.line([e.at,...r],f.stack,
.07);for(let m of r)c.disc(B(o.layout,m),f.stack,.14);c.ends(o),c.disc(this.player,f.walkLine,.31),c.disc(this.player,f.white,.11),Object.assign(this.element.dataset,
{cell:e.at,frame:JSON.stringify(this.frame)}),this.map.element.style.display||this.drawMap(e)}drawWalls(e,{maze:t}){let[{context:o},{layout:n,open:r,gaps:i,tiles:l},
{scale:c,left:p,top:m}]=[e,t,this.frame],g=[];for(let v=0;v<n.count;v++){let u=n.centres[2*v]*c+p,b=n.centres[2*v+1]*c+m;Math.max(-u,-b,u-this.surface.width,b-this.
surface.height)<1.5*c&&fe(n,v)&&g.push(v)}let d=v=>{o.beginPath();for(let u of g)for(let b=n.firstEdge[u];b<n.firstEdge[u+1];b++){if(v&&(r[u]|(i[u]??0))>>n.sides[b]&
1)continue;let[x,T]=Be(n,u,b);(v||b===n.firstEdge[u])&&o.moveTo(...x),e.extend(x,T,n.edges[4*b+2])}};e.clear(),d(!1),o.fillStyle=P(f.floor),o.fill(),!l&&(d(!0),
o.lineCap=_t(n)?"square":"round",o.lineWidth=2*Math.round(c/9)/c,o.strokeStyle=P(f.wall),o.stroke())}drawFog({context:e}){let{scale:t,left:o,top:n}=this.frame,r=e.
createRadialGradient(...this.player,ps-1.4,...this.player,ps);r.addColorStop(0,P(f.wall).replace(")"," / 0)")),r.addColorStop(1,P(f.wall)),e.fillStyle=r,e.globalCompositeOperation=
"destination-over",e.fillRect(-o/t,-n/t,this.surface.width/t,this.surface.height/t),e.globalCompositeOperation="source-over"}drawMap({maze:e,trail:t,won:o}){let n=Qe(
e);this.fog&&!o&&n.open.fill(65535),n.colours.fill(f.filled);let{scale:r,left:i,top:l}=this.frame,c=this.player[0]*r+i>.6*this.surface.width&&this.player[1]*r+l<
.4*this.surface.height;Object.assign(this.map.element.style,c?{top:"",bottom:"6px"}:{top:"6px",bottom:""}),n.decorate=p=>{p.line(t,f.walkLine,.3),p.context.lineWidth=
p.pixel,p.context.strokeStyle=P(f.white),p.context.strokeRect(-i/r,-l/r,this.surface.width/r,this.surface.height/r),p.ends(e),p.disc(this.player,f.walkLine,.3)},
this.map.show(n)}};var Et=class{constructor(e){this.tick=e}tick;before=0;since;timer=0;get milliseconds(){return Math.round(this.before+(this.since===void 0?0:performance.now()-this.
since))}start(){this.since===void 0&&(this.since=performance.now(),this.timer=setInterval(this.tick,500))}stop(e=this.milliseconds){clearInterval(this.timer),[this.
before,this.since]=[e,void 0]}};function He(s,e=!1){let t=Math.floor(s/1e3),o=e?`.${Math.floor(s/100)%10}`:"";return`${Math.floor(t/60)}:${String(t%60).padStart(
2,"0")}${o}`}var ds="maze.play";var Qs={games:20,best:2e3};function Pt(s){return typeof s=="object"&&s!==null&&!Array.isArray(s)}function Ue(s){return typeof s=="number"&&Number.isInteger(s)&&
s>=0}function ms(){try{let s=JSON.parse(localStorage.getItem(ds)??"");return Pt(s)&&Ue(s.version)?s:{version:1}}catch{return{version:1}}}function us(s,e){let t=ms();
return t.version===1&&Pt(t[s])?t[s][e]:void 0}function fs(s,e,t){let o=ms();if(Number(o.version)>1)return;let n=Object.entries(Pt(o[s])?o[s]:{}).filter(([r])=>r!==
e);try{let r=Object.fromEntries([...n.slice(1-Qs[s]),[e,t]]);localStorage.setItem(ds,JSON.stringify({...o,version:1,[s]:r}))}catch{}}function gs(s){let e=us("ga\
mes",s);if(!Pt(e))return;let{trail:t,moves:o,hints:n,milliseconds:r}=e;return Array.isArray(t)&&t.every(Ue)&&Ue(o)&&Ue(n)&&Ue(r)?{trail:t,moves:o,hints:n,milliseconds:r}:
void 0}function ao(s,e){fs("games",s,e)}function ot(s){let e=us("best",s);return Ue(e)?e:void 0}function vs(s,e){e<(ot(s)??Number.POSITIVE_INFINITY)&&fs("best",
s,e)}function ys(s){let e=2166136261;for(let t=0;t<s.length;t++)e=Math.imul(e^s.charCodeAt(t),16777619);return`file-${(e>>>0).toString(36)}`}var Zs="5",lo=class{constructor(e){this.app=e;let t=Array.from({length:e.catalog.maxLevel},(r,i)=>[String(i+1),String(i+1)]);this.level=L("level",t,r=>this.another(
{level:r})),this.shape=L("shape",ee(e.catalog.shapes),r=>this.another({shape:r,algo:null,start:null,goal:null,size:null}));let o=a("Drag from the pink dot to th\
e star, or swipe to run to the next fork. Keys: arrows or WASD, Shift to run, Q E Z C for slants, Backspace to undo, H for a hint.","분홍 점을 별까지 끌고 가세요. 화면을 쓱 밀면 \
다음 갈림길까지 달립니다. 키보드: 화살표나 WASD, Shift는 달리기, Q E Z C는 대각선, Backspace는 되돌리기, H는 힌트.");this.element=
h("div","play",h("div","row scores",h("p","numbers",h("span","",a("Time ","시간 "),this.time),h("i",""," · "),h("span","",a("Moves ","이동 "),this.moves)),
this.remark,this.assumed),h("div","arena",this.stage.element,this.result),h("div","actions",O("undo",a("Undo","되돌리기"),()=>this.act(r=>r.undo()),""),O("h\
int",a("Hint","힌트"),()=>this.act(r=>r.hint()),""),O("again",a("Restart","처음부터"),()=>this.retry(),""),O("dice",a("New maze","새 미로"),()=>this.another(
{}),"")),h("div","panel settings",w(a("Level","난이도"),this.level),w(a("Cells","칸 모양"),this.shape),this.fog.element,A(a("Maze of the day","오늘의 미로"),
()=>E({...X,daily:""})),h("p","hint",o))),this.stage.onRest=()=>this.rest(),cs(this.stage,this.act);let{signal:n}=this.listeners;addEventListener("keydown",r=>Le(
r)||hs(r,this.act),{signal:n}),addEventListener("pagehide",()=>this.pause(),{signal:n}),document.addEventListener("visibilitychange",()=>this.pause(),{signal:n})}app;element;stage=new Tt;watch=new Et(
()=>this.showCounts());time=h("b");moves=h("b");remark=h("p",{className:"remark",role:"status"});assumed=h("p","hint");result=h("section",{className:"result",hidden:!0,
role:"status"});level;shape;fog=F("fog",a("Fog","안개"),e=>{$({fog:e?"1":null}),this.game&&this.stage.show(this.game,e)});game;id="";listeners=new AbortController;another(e){
let{level:t=1,params:{shape:o=null,mask:n=null}={}}=this.game?.maze??{};E({...X,level:String(Math.max(t,1)),seed:be(),shape:o,mask:n&&(y("mask")??n),...e}),this.
stage.element.focus({preventScroll:!0})}async findCode(e){if(y("code")!==void 0||y("file")!==void 0)return;let t=y("daily")===""?new Date().toISOString().slice(
0,10):y("daily");if(t&&!/^\d{4}-\d\d-\d\d$/.test(t))throw new z({en:`daily “${t}” is not a date: give one such as 2027-03-01`,ko:`날짜 “${t}”: 2027-03-0\
1처럼 쓰세요`});let o=t?{level:Zs,seed:`daily-${t}`}:_(["level","seed","shape","mask"]);if(!("level"in o))return;let{value:n}=await this.app.engine.ask("le\
vel",{params:o},e);$({code:n,daily:t??null,level:null})}async update(e){await this.findCode(e);let t=await this.app.engine.maze(await Z(),e);this.pause(),this.id=
t.code||ys(`${y("file")}${new URLSearchParams(_($e))}`),this.element.dataset.code=t.code,this.assumed.textContent=t.notices.map(o=>o[J()]).join(" "),this.level.
value=String(Math.max(t.level,1)),this.shape.value=t.shape,this.fog.input.checked=y("fog")==="1",this.begin(new et(t))}begin(e){let t=gs(this.id);this.game=e,this.
watch.stop(t&&e.restore(t)?t.milliseconds:0),this.result.hidden=!0,this.stage.show(e,this.fog.input.checked),this.showCounts();let[o,n]=[ot(this.id),y("daily")];
this.remark.textContent=[n&&a(`Maze of the day, ${n}`,`오늘의 미로 ${n}`),e.fewestMoves<0?a("This maze has no route to its goal.","이 미로에는 도착까지 가는 길이 없습니다."):
a(`Level ${this.level.value}`,`난이도 ${this.level.value}`),o!==void 0&&a(`Best ${He(o,!0)}`,`최고 기록 ${He(o,!0)}`)].filter(Boolean).join(" · "),e.won&&
this.showResult(e)}retry(){ao(this.id,void 0),this.game&&this.begin(new et(this.game.maze)),this.stage.element.focus({preventScroll:!0})}act=e=>{let{game:t}=this;
if(!t||t.won)return;let o=t.moves+t.hints;e(t),t.moves+t.hints!==o&&(t.won?this.watch.stop():this.watch.start(),this.showCounts(),this.stage.wake())};save(){if(!this.
game||this.game.moves+this.game.hints===0)return;let{trail:e,moves:t,hints:o,won:n}=this.game;ao(this.id,n?void 0:{trail:e,moves:t,hints:o,milliseconds:this.watch.
milliseconds})}pause(){this.watch.stop(),this.save()}rest(){this.save(),this.game?.won&&this.result.hidden&&this.showResult(this.game)}showCounts(){K(this.time,
He(this.watch.milliseconds)),K(this.moves,S(this.game?.moves??0))}showResult({maze:e,moves:t,hints:o,fewestMoves:n}){let{milliseconds:r}=this.watch,i=`level-${e.
level}`,l=o===0&&r<(ot(this.id)??-1);if(o===0&&t>0)for(let u of[this.id,i])vs(u,r);let c=(u,b)=>h("div","",h("dt","",u),h("dd","",b)),p=ot(i),m=String(Math.min(
e.level+1,this.app.catalog.maxLevel)),g=A(a("Next","다음 미로"),()=>this.another({level:m}),"primary"),d=at(e,"play"),v=navigator.share?A(a("Share","공유"),
()=>navigator.share({url:d}).catch(()=>{})):pt(a("Share","공유"),()=>d);M(this.result,h("h2","",l?a("A new best time!","새 기록입니다!"):a("You made it!",
"도착했습니다!")),h("dl","",c(a("Time","시간"),He(r,!0)),c(a("Moves","이동"),a(`${S(t)} (best possible ${S(n)})`,`${S(t)} (최단 ${S(n)})`)),c(a("Hin\
ts","힌트"),String(o)),p!==void 0&&c(a(`Best at level ${e.level}`,`난이도 ${e.level} 최고 기록`),He(p,!0))),h("div","row",g,A(a("Retry","다시 풀기"),
()=>this.retry()),v)),this.result.hidden=!1,g.focus({preventScroll:!0})}dispose(){this.pause(),this.stage.stop(),this.listeners.abort()}},bs=s=>new lo(s);var en=["count","levels","paper","perpage","title","labels","codes","seed","mask","shape"],tn={en:"The labels are in English, since no Korean font is at hand. K\
orean labels need a font file.",ko:"한글 글꼴이 없어 안내말을 영어로 넣었습니다. 안내말을 한국어로 바꾸면 글꼴 파일을 고를 수 있습니다."};
function on(s){return/^\d/.test(s)?`${s.replace("x","×")} ${a("in","인치")}`:s[0].toUpperCase()+s.slice(1)}var ho=class{constructor(e){this.app=e;let t=d=>d.
map(v=>[String(v),String(v)]),o=t(Array.from({length:e.catalog.maxLevel},(d,v)=>v+1)),n=(d,v)=>L(d,v,u=>E({[d]:u||null}));this.lists={from:L("from",o,d=>E({levels:`${d}\
-${Math.max(Number(d),Number(this.lists.to.value))}`})),to:L("to",o,d=>E({levels:`${Math.min(Number(d),Number(this.lists.from.value))}-${d}`})),shape:L("shape",
ee([...e.catalog.shapes,"mix"]),d=>E({shapes:d})),mask:L("mask",[["",a("None","없음")],...ee(e.catalog.outlines)],d=>E({outline:d})),paper:n("paper",[]),perpage:n(
"perpage",t([1,2,4,6])),labels:n("labels",[["en","English"],["ko","한국어"]])};for(let d of[this.count,this.title])d.onchange=()=>E({[d.name]:d.value||null});
this.fontField.hidden=!0;let{from:r,to:i,shape:l,mask:c,paper:p,perpage:m,labels:g}=this.lists;this.element=h("div","print",h("div","panel stack order",this.summary,
this.fontField,this.saver(a("Download the book (PDF)","책 내려받기 (PDF)"),"primary","book",()=>this.bookSource()),this.notes),this.pages,h("div","panel st\
ack form",h("div","fields",w(a("Puzzles","문제 수"),this.count),w(a("On a page","한 쪽당 문제 수"),m),w(a("From level","시작 난이도"),r),w(a("To l\
evel","마지막 난이도"),i),w(a("Cells","칸 모양"),l),w(a("Mask","마스크"),c),w(a("Paper","용지"),p),w(a("Labels","안내말"),g),w(a("Title","제목"),
this.title),this.seed.element),this.codes.element,this.saver(a("Only the current maze (PDF)","지금 미로 한 장만 (PDF)"),"","export",async()=>{let d=await Z();
return{...d,params:{...d.params,as:"pdf"}}})))}app;element;count=h("input",{type:"number",name:"count",min:"1",max:"200",inputMode:"numeric"});title=h("input",{
name:"title",maxLength:120});lists;codes=F("codes",a("Print each maze's code","미로마다 코드 넣기"),e=>E({codes:e?null:"0"}));seed=qe(E);font;lackedFont=!1;fontField=h(
"div","stack",h("p","hint",a("These letters need a font file (.ttf, .otf or .ttc). Latin letters need none.","한글을 넣으려면 글꼴 파일(.ttf, .otf, .ttc)이 필요합니다. 안내말과 제목을 \
영어로 하면 없어도 됩니다.")),Te("font",a("Choose a font…","글꼴 고르기…"),".ttf,.otf,.ttc",e=>{this.font=e}));summary=h("p",{className:"sum\
mary",role:"status"},a("Choosing mazes…","미로를 고르는 중…"));notes=h("p","hint");pages=h("ol","pages");urls=[];bookParams(){let e=_(en);return{labels:J(),
seed:"0",...e,shape:y("shapes")??e.shape??"square",mask:y("outline")??e.mask??""}}async bookSource(){let{font:e}=this;return{params:{...this.bookParams(),pdf:"1"},
body:e&&new Uint8Array(await e.arrayBuffer())}}saver(e,t,o,n){let i=A(e,async()=>{Object.assign(i,{disabled:!0,textContent:a("Making the PDF…","PDF 만드는 중…")});
try{let[[l,c]]=(await this.app.engine.ask(o,await n())).files();lt(l,new Blob([c],{type:"application/pdf"}))}catch(l){te(l)}Object.assign(i,{disabled:!1,textContent:e})},
t);return i}async update(e){let t=()=>this.app.engine.ask("book",{params:this.bookParams()},e),o=await t();o.value.needsFont&&!y("labels")&&!y("title")&&($({labels:"\
en"}),this.lackedFont=!0,o=await t());let n=this.bookParams(),{pages:r,contents:i,notes:l,papers:c,needsFont:p,levels:m}=o.value;for(let u of c)ae(this.lists.paper,
u,on(u));let g={paper:c[0],perpage:"1",...n,from:String(m[0]),to:String(m[1])};for(let[u,b]of Object.entries(this.lists))ae(b,g[u],a("Your own","직접 만든 것"));
this.count.value=n.count??"20",this.title.value=n.title??"",this.codes.input.checked=n.codes!=="0",this.seed.refresh(),this.fontField.hidden=!p,this.summary.textContent=
a(`${i.en}, ${r} pages`,`${i.ko}, ${r}쪽`);let d=this.lackedFont&&n.labels==="en"?[...l,tn]:l;this.notes.textContent=d.map(u=>u[J()]).join(" "),this.dispose();
let v=o.files().map(([u,b])=>{let x=URL.createObjectURL(new Blob([b],{type:"image/svg+xml"}));this.urls.push(x);let T=a(`Page ${u} of ${r}`,`${r}쪽 중 ${u}쪽`);
return h("li","",h("img",{src:x,alt:a(`Preview of page ${u}`,`${u}쪽 미리 보기`)}),h("p","hint",T))});M(this.pages,...v)}dispose(){for(let e of this.urls.splice(
0))URL.revokeObjectURL(e)}},ws=s=>new ho(s);function sn(s){return{svg:a("SVG picture","SVG 그림"),png:a("PNG picture","PNG 그림"),pdf:a("PDF page","PDF 한 장"),gif:a("GIF animation","GIF 애니메이션"),
text:a("Text drawing","텍스트 그림"),tiles:a("Wall tiles as text","벽 타일 (텍스트)"),csv:a("Wall tiles as CSV","벽 타일 (CSV)"),"tile-png":a("Wal\
l tiles as PNG","벽 타일 (PNG)"),edges:a("Passages as CSV","통로 목록 (CSV)"),tmj:"Tiled TMJ",tmx:"Tiled TMX",movingai:a("Moving AI map","Moving AI 지도"),
micromouse:a("Micromouse text","마이크로마우스 텍스트")}[s]??s.toUpperCase()}function Ct(s,e,t){if(!t)return;let o=Math.min(5,t.split(`
`).length),n=h("textarea",{name:s,value:t,readOnly:!0,rows:o,wrap:"off",onfocus:()=>n.select()});return h("div","copyable",w(e,n),pt(a("Copy","복사"),()=>t))}
function nn(s){let[e,t]=[new H,new je(s)];t.time=Y,e.show(t.scene({distances:!1,solution:!1,deadEnds:!1})),e.element.ariaLabel=a("The maze to export","내보낼 미로");
let o=s.code?`${G(s.params.algo).name} · `:"";return h("figure","preview",e.element,h("figcaption","",`${o}${s.width}×${s.height}`))}function rn({engine:s},e,t){
let o=h("p",{className:"problem",role:"alert"}),n=F("solution",N(R.solution)),r=F("distances",N(R.distances)),[i,l]=["corridorWidth","wallWidth"].map(v=>h("inpu\
t",{name:v,type:"number",min:"1",max:"8",value:"1"})),c=h("div","fields",w(a("Corridor, in tiles","통로 너비 (타일)"),i),w(a("Wall, in tiles","벽 두께 (타일)"),
l)),p={solution:n.element,distances:r.element,widths:c},m=()=>{for(let[v,u]of Object.entries(p))u.hidden=!t[g.selectedIndex].options.includes(v)},g=L("as",t.map(
({name:v})=>[v,sn(v)]),m);m();let d=A(a("Download","내려받기"),async()=>{let v={...e.params,as:g.value};for(let{element:u,input:b}of[n,r])!u.hidden&&b.checked&&
(v[b.name]="1");if(!c.hidden)for(let u of[i,l])v[u.name]=u.value;[d.disabled,o.textContent]=[!0,""];try{for(let[u,b]of(await s.ask("export",{...e,params:v})).files())
lt(u,new Blob([b]))}catch(u){o.textContent=ce(u)}d.disabled=!1},"primary");return[w(a("Format","형식"),g),...Object.values(p),o,d]}async function co(s,e,t){let[
o,{value:n}]=await Promise.all([s.engine.maze(e),s.engine.ask("share",e)]),r=h("div",{className:"stack",ariaLive:"polite"},h("p","hint",a("Loading the formats…",
"형식을 불러오는 중…"))),i=I().map((p,m)=>[String(m+1),G(p).name]),l=L("board",i,async p=>{E({board:p}),await co(s,await Z(),!0).catch(te),c.close()});
l.selectedIndex=V();let c=xe(a("Export","내보내기"),t&&w(a("Board","내보낼 판"),l),h("div","export",nn(o),r),Ct("link",a("Link to play it","바로 풀어 보는 링크"),
at(o,"play")),Ct("code",a("Maze code","미로 코드"),n.code),Ct("command",a("Command","명령"),n.command),Ct("go","Go",n.go));s.engine.ask("formats",e).then(
({value:p})=>M(r,...rn(s,e,p)),p=>M(r,h("p","problem",ce(p))))}async function xs({engine:s},e,t){let o=/^\s*(?:\S*[?&]code=)?(m\d+-[\w-]+)\S*\s*$/i.exec(await e.slice(0,3e5).text())?.[1],n=y("mode")==="play"?{}:{mode:"learn",
view:"solve"},r={...X,...ye([...$e,"step","at"]),...n};if(o){await s.maze({params:{code:o}}),E({...r,shape:null,mask:null,code:o});return}let i=await xo(e);await s.
maze({params:t,body:await rt(i)}),E({...r,...t,file:i})}function po(s,e,t=""){let o=e,n=h("p",{className:"problem",role:"alert"},t),r=Te("file",a("Choose a file\
…","파일 고르기…"),"",u=>{o=u,d()}),i=h("textarea",{name:"text",rows:6,spellcheck:!1,wrap:"off"}),l=L("format",[["",a("Tell from the content","내용을 보고 판\
단")],...["tiles","text","csv","json","micromouse","movingai","image"].map(u=>[u,u])]),[c,p,m]=["wall","start","goal"].map(u=>h("input",{name:u,placeholder:u===
"wall"?"#":"x,y"})),g=F("fold",a("Fold tiles into thin walls","타일을 얇은 벽으로 접기")),d=async()=>{if(!o){n.textContent=a("Choose a file, or paste \
a maze or its code.","파일을 고르거나, 미로나 미로 코드를 붙여 넣으세요.");return}let u=[l,c,p,m].filter(({value:b})=>b).map(({name:b,value:x})=>[
b,x]);try{await xs(s,o,Object.fromEntries(g.input.checked?[...u,["fold","1"]]:u)),v.close()}catch(b){n.textContent=ce(b)}};i.oninput=()=>{o=i.value?new Blob([i.
value]):void 0};let v=xe(a("Open a maze","미로 열기"),h("p","hint",a("A maze code, JSON, tile text, 0/1 CSV, micromouse, a Moving AI map or a black-and-whit\
e image. You can also drop or paste one anywhere on the page.","미로 코드, JSON, 타일 텍스트, 0/1 CSV, 마이크로마우스, Moving AI 지도, 흑백 그림을 열 수 있습니다. 페이지 아무 곳에나 끌어다 놓거나 붙여 넣어도 \
됩니다.")),r,w(a("Or paste it here","또는 여기에 붙여 넣기"),i),h("details",{open:t!==""},h("summary","",a("If it is read wrongly","잘못 읽혔다면")),
h("div","fields",w(a("Format","형식"),l),w(a("Wall character","벽 문자"),c),w(a("Start","출발"),p),w(a("Goal","도착"),m),g.element)),n,A(a("Open","열기"),
d,"primary"))}function ks(s){let e=(t,o)=>{let n=o?.files[0]??(o?.getData("text/plain")?new Blob([o.getData("text/plain")]):void 0);!n||Le(t)&&!o?.files[0]||(t.
preventDefault(),ct(),xs(s,n,{}).catch(r=>po(s,n,ce(r))))};addEventListener("dragover",t=>t.preventDefault()),addEventListener("drop",t=>e(t,t.dataTransfer)),addEventListener(
"paste",t=>e(t,t.clipboardData))}var st={compare:{name:()=>a("Compare","비교"),make:()=>Ko},learn:{name:()=>a("Learn","배우기"),make:()=>y("view")==="solve"?as:rs},play:{name:()=>a("Play",
"풀기"),make:()=>bs},print:{name:()=>a("Print","인쇄"),make:()=>ws}},mo=class{constructor(e){this.engine=e;M(document.body,this.header,vt,this.main),addEventListener(
"popstate",ct),yo(t=>{t&&this.working&&(this.good=t),Jt(),this.update()})}engine;header=h("header","top");main=h("main");app;mounted;loading=new AbortController;good;working=!1;exporting=!1;async update(e=!1){
this.loading.abort(),this.loading=new AbortController;let{signal:t}=this.loading;document.documentElement.lang=So([y("lang"),...navigator.languages]),!y("seed")&&
y("code")===void 0&&$({seed:be()}),[this.main.ariaBusy,this.working]=["true",!1],this.mounted||M(this.main,h("p","loading",a("Loading…","불러오는 중…")));
try{let o=await this.mount();t.throwIfAborted(),await o.update(t),[this.good,this.working]=[location.href,!0]}catch(o){if(t.aborted||Zt(o))return;await this.fail(
o,e)}t.aborted||(this.main.ariaBusy="false")}async fail(e,t){if(e instanceof z&&e.unreachable)Qt(ce(e),A(a("Try again","다시 시도"),()=>dispatchEvent(new PopStateEvent(
"popstate"))));else if(t)te(e);else{let o=Ke({lang:y("lang")??null,seed:y("seed")??null},location.origin+location.pathname);history.replaceState(null,"",this.good??
o),te(e),await this.update(!0)}}async mount(){if(!this.app){let o=await this.engine.catalog();this.app||ks({engine:this.engine,catalog:o}),this.app??={engine:this.
engine,catalog:o}}let e=y("mode")??"compare";if(!Object.hasOwn(st,e)){let o=Object.keys(st).join(", ");throw new z({en:`unknown mode “${e}”: choose one of ${o}`,
ko:`알 수 없는 화면 “${e}”: ${o} 중에서 고르세요`})}let t=st[e].make();if(this.mounted?.make!==t||this.mounted.lang!==J()){let o=document.activeElement?.
id;this.mounted?.mode.dispose(),this.mounted={mode:t(this.app),make:t,lang:J()},document.title=`${st[e].name()} · maze`,this.drawHeader(this.app,e),M(this.main,
h("h1","unseen",document.title),this.mounted.mode.element),o&&document.getElementById(o)?.focus()}return this.mounted.mode}async offerExport(e,t){if(!this.exporting){
this.exporting=!0;try{await co(e,this.mounted?.mode.shown?.()??await Z(),t)}catch(o){te(o)}this.exporting=!1}}drawHeader(e,t){let o=Object.entries(st).map(([i,{
name:l}])=>de(h("a",{id:`mode-${i}`,ariaCurrent:i===t?"page":null},l()),()=>({mode:i==="compare"?null:i,at:null,step:null}))),n=J()==="ko"?"en":"ko",r=()=>E({lang:n,
...this.mounted?.mode.bookmark?.()});M(this.header,h("span","brand",h("img",{src:"icon.svg",alt:""}),"maze"),h("nav",{ariaLabel:a("Modes","화면")},...o),O("op\
en",a("Open","열기"),()=>po(e),"tool"),O("export",a("Export","내보내기"),()=>this.offerExport(e,t==="compare"),"tool"),h("button",{type:"button",id:"lang",
className:"tool",lang:n,onclick:r},a("한글","EN")))}};function Ms(s){return new mo(new xt(s)).update()}var an=new z({en:"The server has gone away. Start it again with “maze serve”, then try again.",ko:"서버와 연결이 끊어졌습니다. “maze serve”로 서버를 다시 켠 뒤 다시 시도하세요."},
!0),Ss=async(s,{params:e,body:t},o)=>{for(let n=1;;n++){try{let r=`api/v1/${s}?${new URLSearchParams(e)}`,i=await fetch(r,{method:t?"POST":"GET",body:t,signal:o});
if(i.ok)return await i.arrayBuffer();let l=i.status===503;if(!l||n===8)throw new z((await i.json()).error,l)}catch(r){throw r instanceof z||o?.aborted?r:an}await new Promise(
r=>setTimeout(r,200*n))}};Ms(Ss);
