/* Generated from web/src. DO NOT EDIT. */
var Pt=["seed","size","shape","mask","islands","braid","bias","ends","start","goal"],Tt="#file=",io=()=>{},Lt={keys:"",time:0};function ao(r){io=r,addEventListener(
"popstate",r)}function y(r){return r==="file"?location.hash.startsWith(Tt)?location.hash.slice(Tt.length):void 0:new URLSearchParams(location.search).get(r)??void 0}
function q(r){return Object.fromEntries([...new URLSearchParams(location.search)].filter(([e])=>r.includes(e)))}function Ne(r){return Object.fromEntries(r.map(e=>[
e,null]))}function Re(r,e=location.href){let t=new URL(e);for(let[o,s]of Object.entries(r))o==="file"?t.hash=s===null?"":Tt+s:s===null?t.searchParams.delete(o):
t.searchParams.set(o,s);return t.search=t.search.replaceAll("%2C",","),t.href}function L(r){history.replaceState(null,"",Re(r))}function T(r){let e=Object.keys(
r).join(),t=e===Lt.keys&&e.startsWith("size")&&Date.now()-Lt.time<1e3;Lt={keys:e,time:Date.now()},t?L(r):history.pushState(null,"",Re(r)),io()}function he(r,e){
let t=()=>r.setAttribute("href",Re(e()));return t(),r.onpointerenter=r.onfocus=t,r.onclick=o=>{o.ctrlKey||o.metaKey||o.shiftKey||(o.preventDefault(),T(e()))},r}
function fe(){return String(Math.floor(Math.random()*1e6))}var j=class extends Error{constructor(t,o=!1){super(t.en);this.text=t;this.unreachable=o}text;unreachable},ye=["visit","carve","backtrack","keep","launch","walk",
"erase","frontier","hunt","retire","divide","braid","fill"];function be(r,e){return{kind:ye[r.kinds[e]],cell:r.cells[2*e],other:r.cells[2*e+1]}}var vr=1<<20,lo=32<<20,Et=new j({en:"This file is too large for the page, which keeps it in the link: up to 1 MiB once compressed. The command line takes larger\
 ones.",ko:"파일이 너무 큽니다. 페이지는 파일을 링크에 담기 때문에 압축해서 1 MiB까지만 됩니다. 더 큰 파일은 명령줄에서 여세요."}),
yr=new j({en:"The maze in this link is damaged, perhaps cut short. Ask for the link again, or open the file.",ko:"링크에 담긴 미로가 손상되었습니다. 중간에 잘렸을 수 있으니 링크를 다시 받거나 파\
일을 여세요."});function Ct(r){let e=Array.from(r,t=>String.fromCharCode(t)).join("");return btoa(e).replaceAll("+","-").replaceAll("/","_").replaceAll("=",
"")}function zt(r){return Uint8Array.from(atob(r.replaceAll("-","+").replaceAll("_","/")),e=>e.charCodeAt(0))}async function ho(r,e){let t=[],o=r.getReader();for(let s=0,
n=await o.read();!n.done;n=await o.read())if(t.push(n.value),s+=n.value.length,s>e)throw Et;return new Uint8Array(await new Blob(t).arrayBuffer())}async function co(r){
if(r.size>lo)throw Et;if(r.size===0)throw new j({en:"The file is empty. Choose one with a maze in it.",ko:"빈 파일입니다. 미로가 든 파일을 고르세요."});
return Ct(await ho(r.stream().pipeThrough(new CompressionStream("deflate")),vr))}async function Xe(r){try{return await ho(new Blob([zt(r)]).stream().pipeThrough(
new DecompressionStream("deflate")),lo)}catch(e){throw e===Et?e:yr}}var we=["format","wall","fold","start","goal"],_=Ne(["code","file","format","wall","fold","level","daily"]),po=["dfs","kruskal","wilson"];function W(){let r=y("\
algo")?.split(",")??[];return po.map((e,t)=>r[t]||e)}function oe(){return Math.max(0,["1","2","3"].indexOf(y("board")??""))}function Ie(r,e){let t=W().with(r,e).
join();return{algo:t===po.join()?null:t}}function Bt(r){let{bias:e,...t}=q(Pt);return r==="growing-tree"&&e?{...t,algo:r,bias:e}:{...t,algo:r}}async function Q(){
let[r,e]=[y("file"),y("code")];return r!==void 0?{params:q(we),body:await Xe(r)}:{params:e===void 0?Bt(W()[oe()]):{code:e}}}async function xe({engine:r},e){let t=y(
"code");if(y("file")!==void 0&&L({..._,start:null,goal:null}),t===void 0)return;let o=await r.maze({params:{code:t}},e),{algo:s,...n}=o.params,i=W().indexOf(s),
l=i>=0?i:oe();L({...Ne(Pt),..._,...n,...Ie(l,s),board:String(l+1)})}function Ze(r,e){let t=new URL(location.pathname,location.href);return t.search=String(new URLSearchParams(
r.code?{code:r.code,mode:e}:{...q(we),mode:e})),r.code||(t.hash=location.hash),t.href}function h(r,e={},...t){let o=document.createElement(r);return Object.assign(o,typeof e=="string"?e&&{className:e}:e),M(o,...t),o}function M(r,...e){r.replaceChildren(
...e.filter(t=>t!==!1&&t!==void 0))}function F(r,e,...t){let o=document.createElementNS("http://www.w3.org/2000/svg",r);for(let[s,n]of Object.entries(e))o.setAttribute(
s,String(n));return M(o,...t),o}function D(r,e){let t=r.firstChild??r.appendChild(new Text);t.nodeValue!==e&&(t.nodeValue=e)}function et(r,e){let t=URL.createObjectURL(
e);h("a",{href:t,download:r}).click(),setTimeout(()=>URL.revokeObjectURL(t),6e4)}function ce(){return matchMedia("(prefers-reduced-motion: reduce)").matches}function ke({
target:r}){return r instanceof Element&&r.closest("input:not([type=checkbox]), select, textarea, dialog")!==null}var tt="en";function J(){return tt}function mo(r){return tt=r.map(t=>t?.toLowerCase().split("-")[0]).find(t=>t==="en"||t==="ko")==="ko"?"ko":"en",tt}function a(r,e){
return tt==="ko"?e:r}function S(r){return String(Math.round(r*10)/10).replace(/\B(?=(\d{3})+\b)/g,",")}function P(r){return(4278190080|(r&255)<<16|r&65280|r>>16)>>>0}function E(r){return`rgb(${r&255} ${r>>8&255} ${r>>16&255})`}function Fe(r,e,t){let o=Math.round(
t*256),s=(r&16711935)*(256-o)+(e&16711935)*o>>>8,n=(r&65280)*(256-o)+(e&65280)*o>>>8;return(4278190080|s&16711935|n&65280)>>>0}var u={background:P(790814),wall:P(
1712694),rock:P(2634575),floor:P(14674167),white:P(16777215),head:P(16769357),stack:P(9429960),walkLine:P(16732058),walk:P(16744118),frontier:P(16757350),active:P(
12182399),streak:P(9422847),hunted:P(13217279),filled:P(5069437),alarm:P(16735581),start:P(4054148)},Ot=[[0,P(5299400)],[.35,P(5934335)],[.7,P(12477680)],[1,P(16750160)]],
jt=Uint32Array.from({length:512},(r,e)=>{let t=e/511,o=Ot.findIndex(([c],p)=>p>0&&c>=t),[[s,n],[i,l]]=[Ot[o-1],Ot[o]];return Fe(n,l,(t-s)/(i-s))});function re(r){
let e=r*137.508%360/30,t=.72+.06*(r%3),o=s=>{let n=(s+e)%12;return Math.round(255*(t-.8*(1-t)*Math.max(-1,Math.min(n-3,9-n,1))))};return P(o(0)<<16|o(8)<<8|o(4))}function De(r,e){return{width:r,height:e,on:new Uint8Array(r*e)}}function uo({width:r,height:e,on:t}){let o=new Uint8Array(Math.ceil(t.length/8));return t.forEach(
(s,n)=>{o[n>>3]|=s<<(n&7)}),`${r}x${e}.${Ct(o)}`}function fo(r){let[,e,t,o]=/^(\d+)x(\d+)\.([\w-]+)$/.exec(r)??[];if(!o)return;let[s,n]=[De(Number(e),Number(t)),
zt(o)];return{...s,on:s.on.map((i,l)=>n[l>>3]>>(l&7)&1)}}function go(r,e,t){let o=Object.assign(document.createElement("canvas"),{width:r,height:e}).getContext(
"2d"),s=De(r,e);if(!o)return s;t(o);let{data:n}=o.getImageData(0,0,r,e),i=s.on.filter((c,p)=>n[4*p+3]<128).length>=s.on.length/100,l=c=>.299*n[4*c]+.587*n[4*c+1]+
.114*n[4*c+2];return{...s,on:s.on.map((c,p)=>i?n[4*p+3]:l(p))}}async function vo(r){let e=new Image;e.src=URL.createObjectURL(r);try{await e.decode()}finally{URL.
revokeObjectURL(e.src)}let t=Math.min(1,48/Math.max(e.width,e.height)),[o,s]=[e.width,e.height].map(n=>Math.max(1,Math.round(n*t)));return go(o,s,n=>{n.imageSmoothingQuality=
"high",n.drawImage(e,0,0,o,s)})}function yo(r){let t=[...r],o=t.length<=2?2:Math.ceil(Math.sqrt(t.length)),s=Math.ceil(t.length/o);return go(24*Math.min(o,t.length),
24*s,n=>{n.font="900 24px system-ui, sans-serif",n.textAlign="center",n.lineJoin="round",t.forEach((i,l)=>{let{actualBoundingBoxAscent:c,actualBoundingBoxDescent:p}=n.
measureText(i),[m,f]=[(l%o+.5)*24,(Math.floor(l/o)+.5)*24+(c-p)/2];n.fillText(i,m,f,22),n.strokeText(i,m,f,22)})})}var br={play:"M8 5v14l11-7z",pause:"M8 5v14M16 5v14",again:"M4 12a8 8 0 1 0 3-6.2L4 8.5M4 3.5v5h5",back:"M15 6l-6 6 6 6",forward:"M9 6l6 6-6 6",end:"M6 6l9 6-9 \
6zM18 6v12",dice:"M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM8.5 8.5h.01M15.5 15.5h.01M12 12h.01",export:"M12 15V4M8 8l4-4 4 4M5 13\
v6h14v-6",open:"M3 18V6h6l2 2h8v3M3 18l3-7h16l-3 7z",close:"M6 6l12 12M18 6L6 18",undo:"M9 14L4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",hint:"M9 18h6M10 21h4M9 15c0-2-3\
-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z"};function Nt(r){return F("svg",{class:"icon",viewBox:"0 0 24 24","aria-hidden":"true"},F("path",{d:br[r]}))}function $(r,e,t=""){
return h("button",{type:"button",className:t,onclick:e},r)}function O(r,e,t,o="bare"){return h("button",{type:"button",className:o,onclick:t,title:e,ariaLabel:e},
Nt(r),h("span","",e))}function w(r,...e){return h("label","field",h("span","",r),...e)}function A(r,e,t=()=>{}){let o=h("select",{name:r},...e.map(([s,n])=>h("o\
ption",{value:s},n)));return o.onchange=()=>t(o.value),o}function se(r,e,t=e){[...r.options].some(o=>o.value===e)||r.add(h("option",{value:e},t)),r.value=e}function R(r,e,t=()=>{}){
let o=h("input",{type:"checkbox",role:"switch",name:r,onchange:()=>t(o.checked)});return{element:h("label","switch",o,e),input:o}}function ge(r,...e){let t=h("d\
ialog",{ariaLabel:r,onclose:()=>t.remove()},h("header","",h("h2","",r),O("close",a("Close","닫기"),()=>t.close())),...e);return document.body.append(t),t.showModal(),
t}function ot(r,e){let t=$(r,async()=>{try{await navigator.clipboard.writeText(e()),t.textContent=a("Copied","복사함"),setTimeout(()=>t.replaceChildren(r),1500)}catch{
let o=a("Copy this","이것을 복사하세요"),s=h("textarea",{value:e(),readOnly:!0,ariaLabel:o});ge(o,s),s.select()}});return t.ariaLive="polite",t}function Me(r,e,t,o){
let s=h("input",{type:"file",name:r,accept:t,hidden:!0}),n=$(e,()=>s.click());return s.onchange=()=>{let i=s.files?.[0];i&&(n.textContent=i.name,o(i),s.value="")},
h("div","file",n,s)}var wr={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]},Rt=class{constructor(e,t){this.bitmap=e;this.erasing=t;let{canvas:o}=this;o.ariaLabel=
a("Mask. Arrow keys move the brush, and Space paints.","마스크. 화살표 키로 붓을 옮기고 스페이스로 칠합니다."),o.onpointerdown=s=>{o.setPointerCapture(
s.pointerId),this.cursor=this.pixelAt(s),this.stroke(this.cursor)},o.onpointermove=s=>o.hasPointerCapture(s.pointerId)&&this.stroke(this.pixelAt(s)),o.onfocus=o.
onblur=()=>this.draw(),o.onkeydown=s=>{let[n,{width:i,height:l}]=[wr[s.key],this.bitmap];!n&&s.key!==" "||(s.preventDefault(),n&&(this.cursor=[(this.cursor[0]+n[0]+
i)%i,(this.cursor[1]+n[1]+l)%l]),(!n||s.shiftKey)&&this.stroke(this.cursor),this.draw())},this.draw()}bitmap;erasing;canvas=h("canvas",{className:"easel",tabIndex:0,
role:"application"});cursor=[0,0];set(e){this.bitmap=e,this.draw()}pixelAt({clientX:e,clientY:t}){let o=this.canvas.getBoundingClientRect(),{width:s,height:n}=this.
bitmap;return[Math.floor((e-o.x)/o.width*s),Math.floor((t-o.y)/o.height*n)]}stroke(e){let[[t,o],{width:s,height:n,on:i}]=[this.cursor,this.bitmap],l=Math.max(Math.
abs(e[0]-t),Math.abs(e[1]-o),1);for(let c=0;c<9*(l+1);c++){let p=Math.floor(c/9)/l,m=Math.round(t+(e[0]-t)*p)+c%3-1,f=Math.round(o+(e[1]-o)*p)+Math.floor(c/3)%3-
1;m>=0&&f>=0&&m<s&&f<n&&(i[f*s+m]=this.erasing()?0:1)}this.cursor=e,this.draw()}draw(){let[{width:e,height:t,on:o},{canvas:s}]=[this.bitmap,this],n=Math.max(2,Math.
floor(720/Math.max(e,t)));Object.assign(s,{width:e*n,height:t*n}),s.style.setProperty("--proportions",String(e/t));let i=s.getContext("2d");i&&(o.forEach((l,c)=>{
i.fillStyle=E(l?u.floor:u.rock),i.fillRect(c%e*n,Math.floor(c/e)*n,n-1,n-1)}),i.strokeStyle=E(u.head),i.lineWidth=3,s.matches(":focus-visible")&&i.strokeRect((this.
cursor[0]-1)*n,(this.cursor[1]-1)*n,3*n,3*n))}};function bo(r,e){let t=R("erase",a("Eraser","지우개")),o=new Rt(fo(r)??De(24,32),()=>t.input.checked),s=h("p",
{className:"problem",role:"alert"}),n=h("input",{type:"range",name:"threshold",min:"0",max:"254",value:"127",disabled:!0}),i=d=>{n.disabled=!1,n.oninput=()=>i(d),
s.textContent="",o.set({...d,on:d.on.map(v=>v>n.valueAsNumber?1:0)})},l=async d=>{try{d&&i(await vo(d))}catch{s.textContent=a("That is not an image that this br\
owser can open. Try a PNG or a JPEG.","이 브라우저에서 열 수 없는 그림입니다. PNG나 JPEG를 써 보세요.")}},c=h("input",{name:"word",maxLength:16,
oninput:()=>c.value.trim()&&i(yo(c.value.trim()))}),p=Me("image",a("Choose an image…","그림 고르기…"),"image/*",l),m=()=>{o.bitmap.on.includes(1)?(f.close(),
e(uo(o.bitmap),o.bitmap.width)):s.textContent=a("The mask is empty. Paint where the maze should be.","마스크가 비어 있습니다. 미로가 들어갈 자리를 칠하세요.")},
f=ge(a("Make a mask","마스크 만들기"),h("p","hint",a("The maze fills the light part. Paint it, type a word, or drop an image here.","밝은 부분에 미로가 들어갑니다. 직접 \
칠하거나, 글자를 쓰거나, 그림을 끌어다 놓으세요.")),o.canvas,h("div","row",t.element,$(a("Invert","반전"),()=>o.set({...o.bitmap,on:o.bitmap.
on.map(d=>1-d)})),$(a("Clear","모두 지우기"),()=>o.set(De(24,32)))),h("div","fields",w(a("Word","글자"),c),w(a("Threshold","기준 밝기"),n),p),s,$(a("\
Use this mask","이 마스크 쓰기"),m,"primary"));f.ondrop=d=>{d.preventDefault(),d.stopPropagation(),l(d.dataTransfer?.files[0])}}var xr={dfs:[["Depth-first","깊이 우선"],["long corridors, few branches","긴 복도 · 갈래 적음"]],kruskal:[["Kruskal","크루스칼"],["many short br\
anches","짧은 갈래 많음"]],wilson:[["Wilson","윌슨"],["every maze equally likely","고르게 무작위"]],"binary-tree":[["Binary tree","이진 트리"],
["right or down always wins","오른쪽·아래로만 가면 도착"]],prim:[["Prim","프림"],["spreads from one cell","한 칸에서 사방으로 번짐"]],eller:[
["Eller","엘러"],["one row at a time","한 줄씩 차례로"]],sidewinder:[["Sidewinder","사이드와인더"],["runs that open upwards","가로 구간마다 위로 한 곳"]],
"hunt-and-kill":[["Hunt-and-kill","헌트 앤 킬"],["long corridors, no stack","긴 복도 · 스택 없음"]],"aldous-broder":[["Aldous-Broder","올더스-브로더"],
["even, but slow to finish","고르지만 마무리가 느림"]],division:[["Division","재귀 분할"],["long straight walls","길고 곧은 벽"]],"growing-tr\
ee":[["Growing tree","자라는 나무"],["corridors or branches","복도와 갈래를 조절"]]},wo={square:["Squares","사각형"],hex:["Hexagons","육각형"],
triangle:["Triangles","삼각형"],circle:["Circle","원"],heart:["Heart","하트"],star:["Star","별"],diamond:["Diamond","마름모"],disc:["Disc","동그라미"],
ring:["Ring","고리"],moon:["Moon","달"],flower:["Flower","꽃"],tree:["Tree","나무"],house:["House","집"],cat:["Cat","고양이"],mix:["A mix","골고루"],
corners:["Corners","양 끝"],farthest:["Farthest apart","가장 먼 두 칸"],border:["Farthest on the outline","테두리에서 가장 먼 두 칸"],centre:["\
To the centre","가운데로"],join:["Join them","다리로 잇기"],largest:["Keep the largest","가장 큰 것만"]},kr={bfs:[["Breadth-first","너비 우선"],
["nearest cells first","가까운 칸부터"]],dfs:[["Depth-first","깊이 우선"],["one way to its end","한 길을 끝까지"]],astar:[["A*","A*"],["most pro\
mising cell first","가망 있는 칸부터"]],"wall-follower":[["Wall follower","벽 따라가기"],["right hand on the wall","오른손을 벽에 대고"]],"d\
ead-end-filling":[["Dead-end filling","막다른 길 메우기"],["what is left is the route","남는 것이 정답 길"]]};function xo(r,e){return e?{name:a(...e[0]),
nature:a(...e[1])}:{name:r,nature:""}}var U=r=>xo(r,xr[r]),ko=r=>xo(r,kr[r]),Mr=r=>wo[r]?a(...wo[r]):r;function X(r){return r.map(e=>[e,Mr(e)])}function H(r){T({...r,at:null,step:null,..._})}function Ue(){let r=h("input",{name:"seed",autocomplete:"off",spellcheck:!1});r.onchange=()=>H({seed:r.value.trim()||
fe()});let e=O("dice",a("New seed","새 시드"),()=>H({seed:fe()}));return{element:h("div","seed",w(a("Seed","시드"),r),e),refresh(){r.value=y("seed")??""}}}
function st({catalog:r},e,t){let o=A("algorithm",r.algorithms.map(s=>[s,U(s).name]),t);return o.ariaLabel=e,o}function nt({catalog:r},e,t){e.value=t.params.algo;
let o=!t.params.shape&&!t.params.mask;for(let s of e.options)s.disabled=!o&&!r.anyBoardAlgorithms.includes(s.value)}function So({catalog:r}){let e=W(),t=r.anyBoardAlgorithms.
filter(s=>!e.includes(s)),o=e.map(s=>r.anyBoardAlgorithms.includes(s)?s:t.shift());return o.join()===e.join()?{}:{algo:o.join()}}var rt={start:null,goal:null};function It(){
return Number.parseInt(y("size")??"10",10)}function Ft(r){return A("shape",X(r.catalog.shapes),e=>H({...e==="square"?{shape:null}:{shape:e,...So(r)},...y("size")?.
includes("x")&&{size:String(Math.min(200,Math.max(4,It())))},...rt}))}function Mo(r,e){let t=h("input",{type:"range",name:r,min:String(e),max:"1",step:"0.05"});
return t.onchange=()=>H({[r]:t.valueAsNumber===0?null:t.value}),t}var Se=class{constructor(e){this.app=e;let t=s=>H({size:s,...rt});this.size.onchange=()=>t(this.
size.value),this.slider.ariaLabel=a("Maze size, slider","미로 크기 슬라이더"),this.slider.oninput=()=>{this.size.value=this.slider.value,clearTimeout(this.
pending),this.pending=setTimeout(()=>{this.pending=0,t(this.slider.value)},120)},this.shape=Ft(e),this.mask=A("mask",[["",a("None","없음")],...X(e.catalog.outlines)],
s=>this.setMask(s));let o=$(a("Paint, word or image…","그리기·글자·그림…"),()=>bo(y("mask")??"",(s,n)=>this.setMask(s,n)));this.basics=[h("div","si\
ze",w(a("Maze size","미로 크기"),this.size),this.slider,this.dimensions),this.seed.element],this.more=h("details","more",h("summary","",a("Shape, mask, ends\
 and loops","모양 · 마스크 · 출발과 도착 · 순환")),h("div","fields",w(a("Cells","칸 모양"),this.shape),w(a("Mask","마스크"),this.mask),o,this.
islandsField,w(a("Start and goal","출발과 도착"),this.ends),w(a("Loops","순환 길"),this.braid),this.biasField))}app;basics;more;slider=h("input",{type:"\
range",name:"size-slider",min:"4",max:"200"});size=h("input",{type:"number",name:"size",min:"4",max:"200",inputMode:"numeric"});dimensions=h("output","dimension\
s");seed=Ue();shape;mask;ends=A("ends",X(["corners","farthest","border","centre"]),e=>H({ends:e==="corners"?null:e,...rt}));islands=A("islands",X(["join","large\
st"]),e=>H({islands:e==="join"?null:e}));braid=Mo("braid",0);bias=Mo("bias",-1);biasField=w(a("Growing tree: corridors ↔ branches","자라는 나무: 복도 ↔ 갈래"),
this.bias);islandsField=w(a("Islands","떨어진 조각"),this.islands);pending=0;setMask(e,t=22){let o=String(Math.min(200,Math.max(It(),t)));H(e?{mask:e,size:o,
ends:y("ends")??"border",...So(this.app),...rt}:{mask:null,islands:null})}refresh(e){this.pending||(this.size.value=this.slider.value=String(It())),this.dimensions.
value=e.shape==="circle"?a(`${e.width} rings`,`고리 ${e.width}개`):`${e.width}×${e.height}`,this.seed.refresh(),this.shape.value=e.shape,se(this.mask,y("mas\
k")??"",a("Your own","직접 만든 것")),this.ends.value=y("ends")??"corners",this.islands.value=y("islands")??"join",this.islandsField.hidden=e.islands===1,this.
braid.value=y("braid")??"0",this.bias.value=y("bias")??"0",this.biasField.hidden=!W().includes("growing-tree")}dispose(){clearTimeout(this.pending)}};var Sr=["0.25","0.5","1","2","4","8"],Dt=1e3,pe=class{constructor(e){this.track=e;this.scrubber.ariaLabel=a("Position","재생 위치"),this.scrubber.oninput=()=>this.
jump(()=>e.seek(this.scrubber.valueAsNumber/Dt)),this.element=h("div",{className:"transport",role:"group",ariaLabel:a("Playback","재생")},O("back",a("Step bac\
k","한 단계 뒤로"),()=>this.step(-1)),this.toggle,O("forward",a("Step","한 단계 앞으로"),()=>this.step(1)),O("end",a("Skip to the end","끝으로"),()=>this.
jump(()=>e.seek(1))),this.scrubber,w(a("Speed","속도"),this.speed)),this.showToggle()}track;element;toggle=O("play","",()=>this.frame?this.pause():this.play(),
"bare primary");scrubber=h("input",{type:"range",name:"position",min:"0",max:String(Dt)});speed=A("speed",Sr.map(e=>[e,`${e}×`]),e=>L({speed:e==="1"?null:e}));frame=0;restTimer=0;get playing(){
return this.frame!==0}cue(e){this.stop();let t=Number(y("speed"));se(this.speed,t>0&&t<=100?String(t):"1",`${t}×`),e&&this.track.progress()<1&&this.play(),this.
draw(),this.showToggle()}step(e){this.jump(()=>this.track.step(e))}stop(){cancelAnimationFrame(this.frame),clearTimeout(this.restTimer),this.frame=0}play(){this.
stop(),this.track.progress()>=1&&this.track.seek(0),this.track.rest(!1);let e,t=o=>{this.track.advance(Math.min(o-(e??o),250)/1e3*Number(this.speed.value)),e=o,
this.frame=this.track.progress()<1?requestAnimationFrame(t):0,this.draw(),this.frame||this.showToggle()};this.frame=requestAnimationFrame(t),this.showToggle()}pause(){
this.jump(()=>{})}jump(e){this.stop(),e(),this.draw(),this.showToggle(),this.restTimer=setTimeout(()=>this.track.rest(!0),80)}draw(){this.track.draw(),this.scrubber.
valueAsNumber=Math.round(this.track.progress()*Dt)}showToggle(){let e=this.track.progress()>=1,t=this.frame?a("Pause","멈춤"):e?a("Replay","다시 재생"):a(
"Start","재생");M(this.toggle,Nt(this.frame?"pause":e?"again":"play")),this.toggle.title=this.toggle.ariaLabel=t}};function B(r,e){return[r.centres[2*e],r.centres[2*e+1]]}function de(r,e){return r.firstEdge[e+1]>r.firstEdge[e]}function ne([r,e],[t,o]){return Math.hypot(t-r,o-
e)}function it(r,e,t){for(let o=r.firstEdge[e];o<r.firstEdge[e+1];o++)if(r.beyond[o]===t)return o;return-1}function $e(r,e,t){let o=t+1<r.firstEdge[e+1]?t+1:r.firstEdge[e],
{edges:s}=r;return[[s[4*t],s[4*t+1]],[s[4*o],s[4*o+1]]]}function at(r,e,t){let o=[];for(let s=r.firstEdge[t];s<r.firstEdge[t+1];s++)e[t]>>r.sides[s]&1&&r.beyond[s]>=
0&&o.push(r.beyond[s]);return o}function $o({open:r}){let e=[];return r.forEach((t,o)=>{t!==0&&(t&t-1)===0&&e.push(o)}),e}function He(r,e){let t=Uint16Array.from(
e);for(let[o,s]of Object.entries(r.gaps))t[Number(o)]|=s;return t}function Ke(r,e,t){return 1<<r.sides[it(r,e,t)]}var Ut=256;function Ht(r){let e=0;for(;!de(r,e);)e++;let[t,o]=B(r,e),s={right:0,down:0,left:0,up:0};for(let n=r.firstEdge[e];n<r.firstEdge[e+1];n++){let[i,l]=$e(
r,e,n);if(r.edges[4*n+2]!==0||i[0]!==l[0]&&i[1]!==l[1])return;let c=i[0]===l[0]?i[0]>t?"right":"left":i[1]>o?"down":"up";s[c]=1<<r.sides[n]}return s}var lt=12,ht=class{constructor(e,t,o,s){
this.layout=e;this.image=new ImageData(t,o),this.pixels=new Uint32Array(this.image.data.buffer).fill(u.wall),this.square=Ht(e);let[n,i]=e.extent,l=Math.min((t-2)/
(n+.25),(o-2)/(i+.25));this.square&&Math.floor(l)>.8*l&&(l=Math.floor(l)),this.frame={scale:l,left:Math.round((t-n*l)/2),top:Math.round((o-i*l)/2)},this.wall=!s||
l<2?0:this.square?Math.max(1,Math.round(l/4.4)):l/4.4}layout;image;frame;painted={right:0,down:0,left:0,up:0};pixels;square;wall;scratch=new Float64Array(8*lt);paint(e,t,o){
this.square?this.paintSquare(this.square,e,t,o):this.paintOutline(e,t,o)}paintSquare(e,t,o,s){let{pixels:n,painted:i,frame:l}=this,c=(this.layout.centres[2*t]-.5)*
l.scale+l.left,p=(this.layout.centres[2*t+1]-.5)*l.scale+l.top;i.left=Math.round(c),i.up=Math.round(p),i.right=Math.round(c+l.scale),i.down=Math.round(p+l.scale);
let[m,f]=[Math.ceil(this.wall/2),Math.floor(this.wall/2)];for(let d=i.up;d<i.down;d++){let v=d<i.up+m?e.up:d>=i.down-f?e.down:0,g=v===0||s&Ut?s:0,b=d*this.image.
width,x=v&~s?i.right:g&e.left?i.left:i.left+m,C=g&e.right?i.right:i.right-f;for(let k=i.left;k<i.right;k++)n[b+k]=k>=x&&k<C?o:u.wall}}measure(e,t,o,s){let{scratch:n,
painted:i,frame:l,layout:c}=this,[p,m]=[c.firstEdge[e],c.firstEdge[e+1]-c.firstEdge[e]];i.left=i.up=Number.POSITIVE_INFINITY,i.right=i.down=0;for(let f=0;f<m;f++){
let[d,v,g]=[4*(p+f),4*(p+(f+1)%m),f*lt],b=c.edges[d]*l.scale+l.left,x=c.edges[d+1]*l.scale+l.top,C=c.edges[v]*l.scale+l.left,k=c.edges[v+1]*l.scale+l.top,z=c.edges[d+
2]*l.scale,te=Math.sqrt((C-b)**2+(k-x)**2);n[g]=b,n[g+1]=x,n[g+2]=C,n[g+3]=k,n[g+4]=z?(s-x)/z:(C-b)/te,n[g+5]=z?(b-o)/z:(k-x)/te,n[g+6]=z?(s-k)/z:n[g+4],n[g+7]=
z?(C-o)/z:n[g+5],n[g+8]=z,n[g+9]=~t>>c.sides[p+f]&1;let le=z>0?te*te/(7*z):0;i.left=Math.max(0,Math.min(i.left,Math.floor(Math.min(b,C)-le))),i.up=Math.max(0,Math.
min(i.up,Math.floor(Math.min(x,k)-le))),i.right=Math.min(this.image.width,Math.max(i.right,Math.ceil(Math.max(b,C)+le))),i.down=Math.min(this.image.height,Math.
max(i.down,Math.ceil(Math.max(x,k)+le)))}return m*lt}paintOutline(e,t,o){let{pixels:s,painted:n,frame:i,scratch:l}=this,c=this.layout.extent[0]/2*i.scale+i.left,
p=this.layout.extent[1]/2*i.scale+i.top,m=this.measure(e,o,c,p),f=this.wall/2+.5;for(let d=n.up;d<n.down;d++)for(let v=n.left;v<n.right;v++){let g=v+.5,b=d+.5,x=f;
for(let k=0;k<m&&x>=0;k+=lt){let z=g-l[k],te=b-l[k+1],le=l[k+8],At=le?le-Math.sign(le)*Math.sqrt((g-c)**2+(b-p)**2):te*l[k+4]-z*l[k+5];if(At<-.001)x=-1;else if(At<
x){let gr=l[k+9]===1&&z*l[k+4]+te*l[k+5]>=0&&(g-l[k+2])*l[k+6]+(b-l[k+3])*l[k+7]<=0;x=Math.min(x,gr?Math.abs(At):Math.sqrt(z*z+te*te))}}if(x<0)continue;let C=Math.
min(1,f-x,this.wall);s[d*this.image.width+v]=C===0?t:Fe(t,u.wall,C)}}};var K=class{constructor(e){this.board=e}board;head=-1;headColour=u.head;follow(e,t,o){this.board.colours[t]=this.board.colours[o]=u.floor,this.head=o}decorate(e,t){
e.head(this.head,this.headColour,t)}},me=class extends K{constructor(t,o){super(t);this.colour=o}colour;active=new Set;follow(t,o,s){this.head=s,t==="visit"||t===
"carve"?(this.active.add(s),this.board.colours[s]=this.colour):(this.active.delete(o),this.board.colours[o]=u.floor)}},G=class extends K{constructor(t,o){super(
t);this.byRows=o;this.parent=new Int32Array(t.colours.length).map((s,n)=>n),this.root=this.parent.slice(),this.next=this.parent.slice(),this.size=new Int32Array(
this.parent.length).fill(1),o||t.colours.set(this.parent.map(s=>Fe(u.rock,re(s),.14)))}byRows;parent;root;size;next;settled=0;follow(t,o,s){let{colours:n,maze:i}=this.
board;if(this.byRows){for(;this.settled<o-o%i.width;this.settled++)n[this.settled]=u.floor;n[o]=re(this.root[o])}if(t!=="carve")return;let[l,c]=[this.root[o],this.
root[s]];this.size[c]>this.size[l]&&([l,c]=[c,l]);let p=re(l),m=c;do this.root[m]=l,m>=this.settled&&(n[m]=p),m=this.next[m];while(m!==c);n[o]=n[s]=p,this.parent[c]=
l,this.size[l]+=this.size[c],[this.next[l],this.next[c]]=[this.next[c],this.next[l]]}decorate(t){if(this.board.position===0)return;let{kind:o,cell:s,other:n}=be(
this.board.maze.steps,this.board.position-1);s!==n&&t.wall(s,n,o==="keep")}},ie=class extends K{walk=[];done=0;headColour=u.walkLine;get loopStart(){let e=this.
walk.indexOf(this.head);return e<this.walk.length-1?e:-1}follow(e,t,o){let[{colours:s},{walk:n}]=[this.board,this];if(e==="launch"||e==="walk")this.head=o,n.push(
o),s[o]!==u.floor&&(s[o]=u.walk);else if(e==="erase")for(n.pop();n[n.length-1]!==t;n.pop())s[n[n.length-1]]=u.rock;else s[t]=u.floor,this.head=-1,++this.done>=n.
length-1&&(n.length=this.done=0)}decorate(e,t){e.line(this.walk,u.walkLine,.16,this.done),this.loopStart>=0&&e.line(this.walk,u.white,.16,this.loopStart),super.
decorate(e,t)}},Kt=class extends K{headColour=u.frontier;decorate(e,t){let{position:o,maze:s}=this.board,n=s.steps.cells.subarray(2*Math.max(0,o-12),2*o).filter(
(i,l)=>l%2===1);e.line(n,u.frontier,.12),super.decorate(e,t)}},ve=class extends K{frontier=new Set;follow(e,t,o){e==="frontier"?(this.frontier.add(t),this.board.
colours[t]=u.frontier):(this.frontier.delete(o),super.follow(e,t,o))}},Ae=class extends K{constructor(t,o){super(t);this.colour=o}colour;streak=[];follow(t,o,s){
let{colours:n}=this.board;if(t!=="carve")for(let i of this.streak.splice(0))n[i]=u.floor;else if(n[s]===u.floor)return;this.streak.push(s),n[s]=this.colour,this.
head=s}},We=class extends K{across=[];follow(e,t,o){let{colours:s,maze:n}=this.board,i=n.layout.centres[2*t+1]===n.layout.centres[2*o+1];this.across.push(i),s[t]=
i?u.streak:u.frontier,s[o]===u.rock&&(s[o]=u.floor),this.head=t}},Ge=class extends K{room=new Int32Array(this.board.colours.length);doors=this.board.open.slice();rooms=0;follow(e,t,o){
let{maze:s,open:n,colours:i}=this.board;if(e==="carve"){for(let[d,v]of[[t,o],[o,t]])this.doors[d]|=Ke(s.layout,d,v),this.room[d]===this.room[v]&&(i[d]=u.floor);
return}let l=re(this.rooms++),c=this.rectangle(t,o);for(let d of c)this.room[d]=this.rooms,i[d]=l;let{firstEdge:p,beyond:m,sides:f}=s.layout;for(let d of c){n[d]=
this.doors[d]|Ut;for(let v=p[d];v<p[d+1];v++){let g=m[v];this.room[g]===this.rooms?n[d]|=1<<f[v]:g>=0&&(n[g]&=this.doors[g]|~Ke(s.layout,g,d))}}}rectangle(e,t){
let{width:o}=this.board.maze,s=[];for(let n=e;n<=t;n+=o)for(let i=n;i<=n+(t-e)%o;i++)s.push(i);return s}},$r={dfs:r=>new me(r,u.stack),"growing-tree":r=>new me(
r,u.active),kruskal:r=>new G(r,!1),eller:r=>new G(r,!0),wilson:r=>new ie(r),"aldous-broder":r=>new Kt(r),prim:r=>new ve(r),sidewinder:r=>new Ae(r,u.streak),"hun\
t-and-kill":r=>new Ae(r,u.hunted),"binary-tree":r=>new We(r),division:r=>new Ge(r)};function Ao(r){return $r[r.maze.params.algo]?.(r)??new K(r)}var Le=class{constructor(e){this.maze=e;this.length=e.steps.kinds.length,this.colours=new Uint32Array(e.layout.count),this.open=new Uint16Array(e.layout.count),
this.passages=new Uint8Array(e.layout.count),this.look=this.rewind()}maze;length;colours;open;passages;position=0;carved=0;braiding=!1;look;get finished(){return this.
position===this.length}rewind(){return this.position=this.carved=0,this.braiding=!1,this.colours.fill(u.rock),this.open.set(He(this.maze,this.passages.fill(0))),
Ao(this)}seek(e){e<this.position&&(this.look=this.rewind());let{kinds:t,cells:o}=this.maze.steps,s=Math.min(e,this.length);for(;this.position<s;){let n=ye[t[this.
position]],i=o[2*this.position],l=o[2*this.position+1];this.position++,n==="carve"?(this.openSide(i,l),this.openSide(l,i),this.carved++):n==="braid"&&!this.braiding&&
(this.braiding=!0,this.look=new K(this),this.colours.fill(u.floor),this.open.set(He(this.maze,this.passages))),this.look.follow(n,i,l)}}openSide(e,t){let o=Ke(this.
maze.layout,e,t);this.open[e]|=o,this.passages[e]|=o}};var Ar=.12,Lr=.25,ct=class{steps;times;constructor({kinds:e},t){let[o,s]=[ye.indexOf("carve"),ye.indexOf("walk")],[n,i]=[0,e.length];if(e.includes(s)){n=e.indexOf(
o);for(let m=Math.floor(t/20);m>0;m--)i=e.lastIndexOf(o,i-1)}let l=Math.max(e.length,1),c=Math.min((e.length-i)/(l-n),Lr),p=Math.min(n/l,Ar);this.steps=[0,n,i,e.
length],this.times=[0,p,1-c*(1-p),1]}positionAt(e){return Math.floor(Lo(e,this.times,this.steps)+1e-6)}timeOf(e){return Lo(e,this.steps,this.times)}hurried(e){let t=o=>(this.
steps[o+1]-this.steps[o])/(this.times[o+1]-this.times[o]);return e<this.steps[1]?t(0)>1.2*t(1)?"first":void 0:e>this.steps[2]&&t(2)>1.2*t(1)?"last":void 0}};function Lo(r,e,t){
let o=e.findIndex(s=>s>r);return o<=0?o===0?t[0]:t[t.length-1]:t[o-1]+(r-e[o-1])/(e[o]-e[o-1])*(t[o]-t[o-1])}var Y=8,Te=10.5,V=12;function Wt(r){return r.distances.reduce((e,t)=>Math.max(e,t),1)}function Ve(r){let{layout:e,tiles:t}=r,o=new Uint32Array(e.count).fill(u.floor);
return{layout:e,tiles:t,colours:o,open:He(r,r.open),decorate:s=>s.ends(r)}}var Pe=class{constructor(e,t=Wt(e)){this.maze=e;this.reach=t;this.carving=new Le(e),this.
pace=new ct(e.steps,e.stats.passages),this.still=Ve(e),this.deadEnds=$o(e)}maze;reach;carving;pace;time=0;still;deadEnds;front=-1;step(e){this.time>Y||this.time===
Y&&e>0?this.time=Math.max(Y,Math.min(V,this.time+e/10)):this.time=Y*this.pace.timeOf(this.pace.positionAt(this.time/Y)+e)}scene(e){let{carving:t,maze:o,time:s}=this;
if(t.seek(this.pace.positionAt(s/Y)),!t.finished)return{...this.still,colours:t.colours,open:t.open,decorate(i){t.look.decorate(i,s),i.ends(o)}};let n=(i,l)=>Math.
max(0,Math.min(1,(s-i)/(l-i)));return this.flood(e.distances?Math.ceil(n(Y,Te)*(this.reach+1)):0),{...this.still,route:o.route,routeShown:e.solution?Math.ceil(n(
Te,V)*o.route.length):0,dots:e.deadEnds?this.deadEnds:void 0}}flood(e){if(e===this.front)return;this.front=e;let[{colours:t},{distances:o}]=[this.still,this.maze],
s=(jt.length-1)/this.reach;for(let n=0;n<t.length;n++){let i=o[n];t[n]=i>=0&&i<e?jt[i*s|0]:u.floor}}};var To=E(u.background),Ee=class{constructor(e,t,o){this.context=e;this.layout=t;this.frame=o;this.pixel=devicePixelRatio/o.scale,e.setTransform(o.scale,0,0,o.scale,
o.left,o.top),e.lineCap=e.lineJoin="round"}context;layout;frame;pixel;clear(){let{scale:e,left:t,top:o}=this.frame,{width:s,height:n}=this.context.canvas;this.context.
clearRect(-t/e,-o/e,s/e,n/e)}extend([e,t],[o,s],n){if(n===0){this.context.lineTo(o,s);return}let[i,l]=[this.layout.extent[0]/2,this.layout.extent[1]/2];this.context.
arc(i,l,Math.abs(n),Math.atan2(t-l,e-i),Math.atan2(s-l,o-i),n<0)}trace(e,t=0,o=e.length){let{layout:s}=this;o>t&&this.context.moveTo(...B(s,e[t]));for(let n=t+1;n<
o;n++){let i=s.edges[4*it(s,e[n-1],e[n])+3]??0;this.extend(B(s,e[n-1]),B(s,e[n]),i)}}stroke(e,t){let{context:o}=this;o.lineWidth=Math.max(t,1.3*this.pixel),o.strokeStyle=
E(e),o.stroke(),o.globalCompositeOperation="destination-over",o.lineWidth+=Math.max(.1,1.3*this.pixel),o.strokeStyle=To,o.stroke(),o.globalCompositeOperation="s\
ource-over"}line(e,t,o,s=0,n=e.length){this.context.beginPath(),this.trace(e,s,n),this.stroke(t,o)}fillOutlined(e,t){let{context:o}=this;o.strokeStyle=To,o.lineWidth=
.45*t,o.stroke(),o.fillStyle=E(e),o.fill()}disc([e,t],o,s){let n=Math.max(s,12*s*this.pixel);this.context.beginPath(),this.context.arc(e,t,n,0,2*Math.PI),this.fillOutlined(
o,n)}head(e,t,o){e>=0&&this.disc(B(this.layout,e),t,.3+.04*Math.sin(7*o))}star([e,t]){let o=Math.max(.36,5*this.pixel);this.context.beginPath();for(let s=0;s<10;s++){
let[n,i]=[s%2?.46*o:o,Math.PI*s/5];this.context.lineTo(e+n*Math.sin(i),t-n*Math.cos(i))}this.context.closePath(),this.fillOutlined(u.head,.75*o)}ends({start:e,goals:t}){
this.disc(B(this.layout,e),u.white,.29),this.disc(B(this.layout,e),u.start,.17);for(let o of t)this.star(B(this.layout,o))}dots(e,t,o){let{context:s}=this;s.beginPath();
for(let n of e){let[i,l]=B(this.layout,n);s.moveTo(i+o,l),s.arc(i,l,o,0,2*Math.PI)}s.fillStyle=E(t),s.fill()}wall(e,t,o){let[s,n]=$e(this.layout,e,it(this.layout,
e,t)),[i,l]=[(s[0]+n[0])/2,(s[1]+n[1])/2],{context:c}=this,p=Math.max(.12,2.5*this.pixel);if(c.beginPath(),o)for(let m of[p,-p])c.moveTo(i-p,l-m),c.lineTo(i+p,l+
m);else c.arc(i,l,p,0,2*Math.PI);this.stroke(o?u.alarm:u.head,.07)}label([e,t],o,s,n){let{context:i,frame:l}=this;i.save(),i.setTransform(1,0,0,1,l.left,l.top),
i.font=`600 ${n*l.scale}px system-ui, sans-serif`,i.textAlign="center",i.textBaseline="middle",i.fillStyle=E(s),i.fillText(o,e*l.scale,t*l.scale),i.restore()}};var Ce=class{element=document.createElement("div");layers=[];width=0;height=0;observer;constructor(e,t){this.element.className="board",this.element.role="img",this.
element.style.position="relative";for(let o=0;o<e;o++){let s=this.element.appendChild(document.createElement("canvas"));Object.assign(s.style,{position:"absolut\
e",inset:"0",width:"100%",height:"100%"});let n=s.getContext("2d");n&&this.layers.push(n)}this.observer=new ResizeObserver(([o])=>{let s=o.devicePixelContentBoxSize?.[0],
n=(i,l=0)=>Math.abs(l-i*devicePixelRatio)<=1.5?l:Math.round(i*devicePixelRatio);this.width=n(o.contentRect.width,s?.inlineSize),this.height=n(o.contentRect.height,
s?.blockSize);for(let{canvas:i}of this.layers)Object.assign(i,{width:this.width,height:this.height});t()});try{this.observer.observe(this.element,{box:"device-p\
ixel-content-box"})}catch{this.observer.observe(this.element)}}get visible(){return this.width>4&&this.height>4}};var Po=24;function Tr(r,e,t,o,s){let n=s;for(;n<r.length&&r[n]===e[n]&&t[n]===o[n];)n++;return n}var I=class{surface=new Ce(3,()=>this.reset());element=this.surface.
element;scene;painter;pens=[];colours=new Uint32Array;open=new Uint16Array;traced={cells:Number.POSITIVE_INFINITY};show(e){if(e.layout!==this.scene?.layout&&(this.
painter=void 0,this.element.style.setProperty("--proportions",String(e.layout.extent[0]/e.layout.extent[1]))),this.scene=e,!this.surface.visible)return;let t=this.
painter??this.prepare(e),[o,s]=this.pens;this.paintCells(t,e),this.traceRoute(o,e),s.clear(),e.decorate?.(s)}reset(){this.painter=void 0,this.scene&&this.show(this.
scene)}prepare({layout:e,tiles:t}){this.painter=new ht(e,this.surface.width,this.surface.height,!t);let{image:o,frame:s}=this.painter;return this.surface.layers[0].
putImageData(o,0,0),this.pens=this.surface.layers.slice(1).map(n=>new Ee(n,e,s)),this.colours=new Uint32Array(e.count),this.open=new Uint16Array(e.count),this.traced=
{cells:Number.POSITIVE_INFINITY},this.painter}paintCells(e,{layout:t,colours:o,open:s}){let[n,{painted:i,image:l}]=[this.surface.layers[0],e],c={left:l.width,up:l.
height,right:0,down:0},p=[],m=f=>Tr(o,this.colours,s,this.open,f);for(let f=m(0);f<t.count;f=m(f+1))this.colours[f]=o[f],this.open[f]=s[f],de(t,f)&&(e.paint(f,o[f],
s[f]),p.length<=Po&&p.push({...i}),c.left=Math.min(c.left,i.left),c.up=Math.min(c.up,i.up),c.right=Math.max(c.right,i.right),c.down=Math.max(c.down,i.down));for(let{
left:f,up:d,right:v,down:g}of p.length>Po?[c]:p)n.putImageData(l,0,0,f,d,v-f,g-d)}traceRoute(e,{route:t,routeShown:o=0,dots:s}){(t!==this.traced.route||s!==this.
traced.dots||o<this.traced.cells)&&(e.clear(),s&&e.dots(s,u.background,.17),this.traced={route:t,dots:s,cells:0}),t&&o>this.traced.cells&&(e.line(t,u.white,.22,
Math.max(0,this.traced.cells-1),o),this.traced.cells=o)}};function Pr({carving:r,pace:e,time:t,maze:o},s){let{look:n}=r;if(r.finished)return t<Te&&s.distances?a("Colour spreads from the start","출발점에서 색이 번집니다"):
t<V&&s.solution?a("Drawing the solution","정답 길을 그립니다"):a("Finished","완성");if(r.braiding)return a("Opening dead ends","막다른 길을 뚫는 중");
let i=e.hurried(r.position);if(i==="first")return a("First walk, sped up","첫 걷기 · 빨리 감는 중");if(i==="last")return a("Last cells, sped up","남은 칸 \
찾기 · 빨리 감는 중");let l=(c,p,m)=>a(p,m).replace("#",S(c));return n instanceof me?o.params.algo==="dfs"?l(n.active.size,"Stack: #","스택 #칸"):l(n.
active.size,"Active: #","후보 #칸"):n instanceof ie?l(n.walk.length-n.done,"Walk: #","걷는 길 #칸"):n instanceof ve?l(n.frontier.size,"Frontier: #","가장자리\
 #칸"):n instanceof G?l(o.stats.cells-r.carved,"Sets: #","집합 #개"):l(r.carved,"Passages: #","통로 #개")}var qe=class{constructor(e,t){this.app=e;this.algorithm=
st(e,a("Algorithm","알고리즘"),o=>H(Ie(this.board,o))),this.element=h("section",t,h("header","",h("div","title",this.algorithm,this.nature),this.play),this.
pick,this.view.element,this.numbers,h("p","status",this.caption,this.steps),this.badge)}app;element;pick=h("button",{type:"button",className:"pick"});view=new I;algorithm;nature=h(
"p","nature");numbers=h("p","numbers");badge=h("p","badge","▼ ",h("span","",a("Fewest dead ends","막다른 길 가장 적음")));caption=h("span","caption");steps=h(
"span","steps");play=h("a","button",a("Play this","이 미로 풀기"));board=0;load({maze:e},t,o){let[{name:s,nature:n},{deadEnds:i,solutionLength:l}]=[U(e.params.
algo),e.stats];this.board=t,this.element.dataset.code=e.code,this.element.classList.toggle("fewest",o),this.view.element.ariaLabel=`${s}: ${n}`,this.pick.textContent=
s,this.nature.textContent=n,nt(this.app,this.algorithm,e),M(this.numbers,h("span","",a("Dead ends ","막다른 길 "),h("b","",String(i))),h("i",""," · "),h("s\
pan","",a("Length ","길이 "),h("b","",String(l)))),he(this.play,()=>({..._,mode:"play",board:String(t+1),at:null}))}choosable(e){return this.pick.onclick=this.
view.element.onclick=()=>{L({board:String(this.board+1)}),e()},this}draw(e,t,o){let{position:s,length:n,finished:i}=e.carving;this.view.show(t),this.element.classList.
toggle("finished",i),D(this.caption,Pr(e,o));let l=i?S(n):`${S(s)} / ${S(n)}`;D(this.steps,a(`${l} steps`,`${l}단계`))}};var pt=h("div",{className:"notice",role:"alert"});function Gt(){M(pt)}function Vt(r,e){M(pt,h("p","",r),e,O("close",a("Dismiss","닫기"),Gt))}function qt(r){return r instanceof
DOMException&&r.name==="AbortError"}function ae(r){return r instanceof j?r.text[J()]:(reportError(r),a("Something went wrong. Please reload the page.","문제가 생겼습니\
다. 페이지를 새로 고쳐 주세요."))}function Z(r){qt(r)||Vt(ae(r))}function Er({layout:r,open:e},t){let o=new I;return o.element.ariaLabel=a(`Maze ${t+1}`,`${t+1}번 미로`),o.show({layout:r,tiles:!1,colours:new Uint32Array(r.
count).fill(u.floor),open:Uint16Array.from(e.subarray(t*r.count,(t+1)*r.count))}),o.element}function Eo(r,e){let[{runs:t,counts:o}]=e,s=t/o.length,n=m=>`${(100*
m/t).toFixed(1)}%`,i=o.map((m,f)=>{let d=e.map(({counts:v},g)=>{let[b,x]=[v[f],Math.max(...v,1.15*s)],C=h("span","track",h("span","bar"));C.style.setProperty("-\
-share",`${100*b/x}%`),C.style.setProperty("--fair",`${100*s/x}%`);let k=h("b","",b===0?a("never","0번"):n(b));return h("p",`series-${g}`,h("span","unseen",r[g]),
C,k)});return h("li","",Er(e[0],f),...d)}),l=e.map(({counts:m},f)=>{let d=m.filter(x=>x>0),[v,g]=[Math.min(...d),Math.max(...d)].map(n),b=a(` made ${d.length} o\
f the ${o.length}, each ${v} to ${g} of the time.`,`: ${o.length}가지 중 ${d.length}가지를 만들었고, 각각 ${v}~${g}였습니다.`);return h("li",`se\
ries-${f}`,h("b","",r[f]),b)}),c=r.map((m,f)=>h("b",`series-${f}`,m)),p=a(`A 2×3 board has exactly ${o.length} mazes. Each algorithm ran ${S(t)} times. A fair \
one makes each maze ${n(s)} of the time: the dashed line.`,`2×3 판에서 나올 수 있는 미로는 정확히 ${o.length}가지입니다. 알고리즘마다 ${S(
t)}번씩 돌렸습니다. 공평하다면 모두 점선과 같은 ${n(s)}씩 나옵니다.`);return h("div","fairness",h("p","hint",p),h("ul","summary",...l),h(
"ol","trees",h("li",{ariaHidden:"true"},h("span"),...c),...i))}var Cr=48;function _t(r,e){let t=e.flatMap(({values:m})=>m),[o,s]=[Math.min(...t),Math.max(...t)],n=t.every(m=>(m-o)%2===0)?2:1,i=(Math.floor((s-o)/(n*Cr))+1)*n,
l=Math.floor((s-o)/i)+1,c=e.map(({name:m,values:f},d)=>{let v=new Array(l).fill(0);for(let k of f)v[Math.floor((k-o)/i)]++;let[g,b]=[Math.max(...v),f.reduce((k,z)=>k+
z,0)/f.length],x=a(`from ${Math.min(...f)} to ${Math.max(...f)}`,`${Math.min(...f)}부터 ${Math.max(...f)}까지`),C=(b-o+n/2)/i;return h("div",`spread series-${d}`,
h("p","",m,h("span","",a("mean ","평균 "),h("b","",S(b)))),F("svg",{viewBox:`0 0 ${l} 1`,preserveAspectRatio:"none",role:"img","aria-label":`${m}: ${x}`},...v.
map((k,z)=>F("rect",{x:z+.06,y:1-k/g,width:.88,height:k/g})),F("line",{x1:C,x2:C,y1:0,y2:1})))}),p=[o,Math.round((o+s)/2),s].map(m=>h("span","",S(m)));return h(
"figure","histograms",h("figcaption","",r),...c,h("p","axis",...p))}var Co=1e3,zr=3e4,dt=class{constructor(e){this.app=e;let t=o=>()=>{L({evidence:o}),this.run().then(()=>this.element.scrollIntoView({block:"nearest"}))};this.halt.
hidden=!0,this.element=h("section","panel evidence",h("div","row",h("h2","",a("One maze proves little","미로 하나로는 알 수 없습니다")),$(a("Run 1,0\
00","1,000번 돌리기"),t("runs"),"primary"),$(a("Is it fair?","공평할까?"),t("fairness")),this.halt),this.status,this.result)}app;element;status=h("p",{className:"\
hint",role:"status"});result=h("div","results");halt=$(a("Stop","그만"),()=>this.stop());work=new AbortController;recipes=[];cells=1;offer(e,t){JSON.stringify(
e)!==JSON.stringify(this.recipes)&&([this.recipes,this.cells]=[e,t],this.run())}stop(){this.work.abort(),this.halt.hidden=!0}async run(){this.stop(),this.work=new AbortController;
let{signal:e}=this.work,t=this.recipes.map(({algo:o})=>U(o).name);M(this.result),M(this.status);try{if(y("evidence")==="runs"&&await this.sample(t,e),y("evidenc\
e")==="fairness"){this.status.textContent=a("Counting…","세는 중…");let o=this.recipes.map(({algo:s,seed:n})=>this.app.engine.fairness({algo:s,seed:n},e));
M(this.result,Eo(t,await Promise.all(o))),M(this.status)}}catch(o){Z(o)}e.aborted||(this.halt.hidden=!0)}async sample(e,t){let o=this.recipes.map(()=>({deadEnds:[],
solutionLengths:[]})),s=n=>o.map((i,l)=>({name:e[l],values:i[n]}));this.halt.hidden=!1;for(let n=0;n<Co;){let i=Math.min(Co-n,Math.ceil(zr/this.cells));for(let[
l,c]of this.recipes.entries()){let p={...c,skip:String(n),runs:String(i)},{value:m}=await this.app.engine.ask("sample",{params:p},t);o[l].deadEnds.push(...m.deadEnds),
o[l].solutionLengths.push(...m.solutionLengths)}n+=i,this.status.textContent=a(`${S(n)} mazes from each algorithm, with the seeds from this one up.`,`지금 시드부터 차례\
로, 알고리즘마다 미로 ${S(n)}개를 만들었습니다.`),M(this.result,_t(a("Dead ends","막다른 길"),s("deadEnds")),_t(a("Solution length","정답 길이"),
s("solutionLengths")))}}};var mt={key:"",shows:[]},zo=[["distances","distances",!0,"Distance colours","거리 색"],["solution","solution",!0,"Solution","정답 길"],["deadEnds","deaden\
ds",!1,"Dead ends","막다른 길"]];function Br({islands:r,params:e}){return r===1?"":e.islands?a(`The mask is in ${r} pieces; only the largest is kept.`,`마스크가\
 ${r}조각이라 가장 큰 조각만 남겼습니다.`):a(`The mask is in ${r} pieces, joined by bridges.`,`마스크가 ${r}조각이라 다리를 놓아 이었습니다.`)}
var Jt=class{constructor(e){this.app=e;this.cards=[0,1,2].map(()=>new qe(e,"card").choosable(()=>this.showChosen())),this.large=new qe(e,"card large"),this.controls=
new Se(e),this.evidence=new dt(e);let t=h("div","switches",...this.switches.map(({element:o})=>o));this.element=h("div","compare",this.large.element,h("div","ca\
rds",...this.cards.map(({element:o})=>o)),this.remark,this.transport.element,h("div","panel",h("div","settings",...this.controls.basics,t),this.controls.more),this.
evidence.element)}app;element;shows=[];layers={distances:!0,solution:!0,deadEnds:!1};cards;large;transport=new pe(this);controls;evidence;remark=h("p",{className:"\
remark",role:"status"});chosen=0;switches=zo.map(([e,t,o,s,n])=>R(t,a(s,n),i=>{this.layers[e]=i,L({[t]:i===o?null:String(Number(i))}),this.draw()}));async update(e){
await xe(this.app,e);let t=W().map(Bt),o=JSON.stringify(t);if(o!==mt.key){let i=await Promise.all(t.map(c=>this.app.engine.carving(c,e))),l=Math.max(...i.map(Wt));
if(mt={key:o,shows:i.map(c=>new Pe(c,l))},ce())for(let c of mt.shows)c.time=V}this.shows=mt.shows;let s=y("at")?.split(",").map(Number);this.shows.forEach((i,l)=>{
s&&(i.time=Math.max(0,Math.min(V,(s[l]??s[0])||0))),this.cards[l].load(i,l,this.hasFewest(i))}),zo.forEach(([i,l,c],p)=>{this.layers[i]=this.switches[p].input.checked=
y(l)===void 0?c:y(l)!=="0"});let{maze:n}=this.shows[0];this.remark.textContent=Br(n),this.controls.refresh(n),this.evidence.offer(t,n.stats.cells),this.showChosen(),
this.transport.cue(!s)}hasFewest({maze:e}){let t=this.shows.map(o=>o.maze.stats.deadEnds);return e.stats.deadEnds===Math.min(...t)&&e.stats.deadEnds<Math.max(...t)}showChosen(){
this.chosen=oe(),this.cards.forEach(({pick:t,element:o},s)=>{t.ariaPressed=String(s===this.chosen),o.classList.toggle("chosen",s===this.chosen)});let e=this.shows[this.
chosen];e&&this.large.load(e,this.chosen,this.hasFewest(e)),this.draw()}progress(){return this.shows.length?Math.min(...this.shows.map(({time:e})=>e))/V:0}seek(e){
for(let t of this.shows)t.time=e*V}advance(e){let t=this.shows.every(({time:o})=>o>=Y);for(let o of this.shows)o.time=Math.min(o.time+e,t?V:Y),t&&!this.layers.distances&&
(o.time=Math.max(o.time,Te))}step(e){let t=this.shows.filter(({time:o})=>o<Y);for(let o of e>0&&t.length?t:this.shows)o.step(e)}draw(){this.shows.forEach((e,t)=>{
let o=e.scene(this.layers);this.cards[t].draw(e,o,this.layers),t===this.chosen&&this.large.draw(e,o,this.layers)})}rest(e){let t=this.shows.map(({time:o})=>Math.
ceil(o*1e8)/1e8);L({at:e?new Set(t).size===1?String(t[0]):t.join():null})}dispose(){this.transport.stop(),this.controls.dispose(),this.evidence.stop()}},Bo=r=>new Jt(
r);var Oo=r=>Math.ceil(r/4)*4,ut=class{constructor(e){this.buffer=e;let t=new DataView(e).getUint32(0,!0),o=JSON.parse(new TextDecoder().decode(new Uint8Array(e,4,
t))),s=4+Oo(t);o.names.forEach((n,i)=>{this.places.set(n,[s,o.lengths[i]]),s+=Oo(o.lengths[i])}),this.value=o.value}buffer;value;places=new Map;block(e,t){let[o,
s]=this.places.get(e)??[0,0];return new t(this.buffer,o,s/t.BYTES_PER_ELEMENT)}bytes(e){return this.block(e,Uint8Array)}files(){return[...this.places.keys()].map(
e=>[e,this.bytes(e)])}steps(e=""){return{kinds:this.bytes(`${e}kinds`),cells:this.block(`${e}cells`,Uint16Array)}}layout(e){let t=this.block("centres",Float32Array);
return{count:t.length/2,extent:e,centres:t,firstEdge:this.block("firstEdge",Uint32Array),edges:this.block("edges",Float32Array),beyond:this.block("beyond",Int32Array),
sides:this.bytes("sides")}}};var ft=class{constructor(e){this.door=e}door;known;async ask(e,t,o){let s=new ut(await this.door(e,t,o));return o?.throwIfAborted(),s}async catalog(){return this.
known??=(await this.ask("catalog",{params:{}})).value,this.known}async maze(e,t){let o=await this.ask("maze",e,t);return{...o.value,layout:o.layout(o.value.extent),
open:o.bytes("open"),distances:o.block("distances",Int32Array),toGoal:o.block("toGoal",Int32Array),steps:o.steps()}}carving(e,t){return this.maze({params:{...e,
steps:"1"}},t)}async race(e,t){let o=await this.ask("race",e,t);return o.value.map(s=>({...s,steps:o.steps(`${s.method}.`)}))}async fairness(e,t){let o=await this.
ask("fairness",{params:e},t);return{...o.value,layout:o.layout(o.value.extent),open:o.bytes("open")}}};var N=r=>String(r+1);function ee(r){return(r>=26?ee(Math.floor(r/26)-1):"")+String.fromCharCode(65+r%26)}function gt({layout:r}){return Array.from({length:r.count},
(e,t)=>t).filter(e=>de(r,e))}function vt({before:r,cell:e,other:t}){let{root:o}=r.look;return[ee(o[e]),ee(o[t])]}function yt(r){let[{a:e,b:t},[o]]=[r,vt(r)];return a(
`${e} and ${t} are already in set ${o}: this wall would close a loop, so it stays.`,`${e}번과 ${t}번은 이미 같은 집합 ${o}에 있습니다. 이 벽을 허물면 고리가 생기므로 그대\
로 둡니다.`)}function bt(r){let[{a:e,b:t},[o,s]]=[r,vt(r)];return a(`${e} is in set ${o} and ${t} in set ${s}: no way joins them yet, so the wall opens and \
the sets become one.`,`${e}번은 집합 ${o}, ${t}번은 집합 ${s}에 있어 아직 이어지지 않았습니다. 벽을 허물고 두 집합을 합칩니다.`)}var jo=()=>({idea:a("Dig on into new cells for as long as you can, and back up only when stuck. A stack remembers the way back.","갈 수 있는 데까지 새 칸으로 파고들고, 막혔을 때만 \
되돌아갑니다. 돌아갈 길은 스택이 기억합니다."),memory:a("Stack, top last","스택 (맨 끝이 맨 위)"),code:a("push the first cell|while th\
e stack is not empty:|  if the top has an unvisited neighbour:|    carve to one, and push it|  otherwise pop the top","첫 칸을 스택에 넣는다|스택이 빌 때까지:|  맨 위 칸 옆에 안 가 본 \
칸이 있으면:|    그중 하나로 뚫고 스택에 넣는다|  없으면 맨 위 칸을 꺼낸다").split("|"),explain({kind:r,a:e,b:t}){return r==="visit"?
[0,a(`Begin at ${e}: it goes on the stack.`,`${e}번에서 시작합니다. 이 칸을 스택에 넣습니다.`)]:r==="carve"?[3,a(`${t} is beside ${e} and not \
yet visited, so carve to it and push it.`,`${e}번 옆의 ${t}번은 아직 가 보지 않은 칸입니다. 벽을 뚫고 스택에 넣습니다.`)]:r==="backtr\
ack"?[4,a(`Every neighbour of ${e} is visited, so pop it and back up to ${t}.`,`${e}번 옆은 모두 가 본 칸입니다. 스택에서 꺼내고 ${t}번으로 되돌아갑니\
다.`)]:[4,a(`Pop ${e}. The stack is empty, so no cell can be left unvisited.`,`${e}번을 꺼내니 스택이 비었습니다. 이제 안 가 본 칸은 없습니다.`)]}}),
No=()=>({idea:a("Every cell begins as a set of its own. Take the walls in random order, and open those that part two sets.","처음에는 칸마다 따로 집합입니다. 벽을 무작위 순서로 살피면서,\
 서로 다른 집합 사이의 벽만 허뭅니다."),memory:a("Union-find forest","유니온-파인드 숲"),code:a("put each cell in a set of its own|for eac\
h wall, in random order:|  if its two cells are in different sets:|    open it, and join the sets|  otherwise keep it","칸마다 집합을 하나씩 만든다|벽을 무작위 순서로 하나씩:|  양쪽 칸의 \
집합이 다르면:|    벽을 허물고 집합을 합친다|  같으면 벽을 그대로 둔다").split("|"),explain:r=>r.kind==="keep"?[4,yt(r)]:[3,bt(r)]}),
Ro=()=>({idea:a("Walk at random until you meet the maze, erasing every loop, and carve what is left. No maze is favoured.","미로에 닿을 때까지 무작위로 걸으며 고리가 생길 때마다 지우고, \
남은 길을 뚫습니다. 어떤 미로도 더 자주 나오지 않습니다."),memory:a("The walk","걷는 길"),code:a("put one cell in the maze|for each ce\
ll outside it, start a walk:|  step to a random neighbour|  if the walk meets itself, erase the loop|  once it meets the maze, carve the walk","한 칸을 미로에 넣는다|미로 \
밖의 칸마다 걷기를 시작한다:|  아무 옆 칸으로 한 걸음 간다|  제 길과 만나면 고리를 지운다|  미로에 닿으면 걸은 길을 뚫는다").
split("|"),explain({kind:r,a:e,b:t,cell:o,other:s,before:n}){let{walk:i}=n.look,l=a(`Step from ${e} to ${t}`,`${e}번에서 ${t}번으로 갑니다.`);if(r==="v\
isit")return[0,a(`${e} alone is the maze so far: walks need something to reach.`,`먼저 ${e}번 한 칸을 미로로 삼습니다. 걷기가 닿을 곳이 있어야 하니까요.`)];
if(r==="launch")return[1,a(`${e} is not in the maze yet, so a new walk starts there.`,`${e}번은 아직 미로 밖에 있습니다. 여기서 새로 걷기 시작합니다.`)];
if(r==="erase"){let c=i.slice(i.indexOf(o)).map(N).join("→");return[3,a(`Erase the loop ${c}: a maze may have none. The walk goes on from ${e}.`,`미로에는 고리가 없어야\
 하므로 ${c} 고리를 지웁니다. ${e}번에서 계속 걷습니다.`)]}return r==="carve"?[4,a(`The walk has no loops and ends in the maze, so carve it: ${e}\
 to ${t}.`,`고리 없이 미로에 닿은 길이므로, 그 길을 따라 ${e}번에서 ${t}번으로 뚫습니다.`)]:i.includes(s)?[2,l+a(", which is on the \
walk already: that makes a loop."," 이미 지나온 칸이라 고리가 생겼습니다.")]:n.passages[s]||s===n.maze.steps.cells[0]?[2,l+a(", which is in the \
maze: the walk is over."," 미로에 닿았으니 걷기는 여기서 끝납니다.")]:[2,l+a(", chosen at random. Nothing is carved yet."," 방향은 무작위이고, 아직 아무것도 \
뚫지 않습니다.")]}}),Io=()=>({idea:a("Each cell tosses a coin and opens right or down. Every way leads to the last cell, so no loop can form, and nothing \
need be remembered.","칸마다 동전을 던져 오른쪽이나 아래를 뚫습니다. 모든 길이 마지막 칸으로 모이므로 고리가 생길 수 없고, 기억할 것도 없습니다."),
memory:a("No memory: only the choices so far","기억 없음: 지금까지의 선택"),code:a("for each cell but the last:|  in the last column, open down|  in \
the last row, open right|  elsewhere toss a coin: right or down","마지막 칸을 뺀 모든 칸에서:|  맨 오른쪽 열이면 아래를 뚫는다|  맨 아랫줄이면 오른쪽을 뚫는다|  아니면 동전을 던져 오른쪽이나 아래").
split("|"),explain({a:r,b:e,cell:t,other:o,before:{maze:s}}){return t%s.width===s.width-1?[1,a(`${r} has nothing to its right, so it opens down to ${e} with no \
toss.`,`${r}번은 오른쪽에 칸이 없습니다. 동전 없이 아래 ${e}번으로 뚫습니다.`)]:t>=s.width*(s.height-1)?[2,a(`${r} has nothing below it\
, so it opens right to ${e} with no toss.`,`${r}번은 아래에 칸이 없습니다. 동전 없이 오른쪽 ${e}번으로 뚫습니다.`)]:o===t+1?[3,a(`The c\
oin for ${r} shows heads, so it opens right to ${e}.`,`${r}번의 동전은 앞면입니다. 오른쪽 ${e}번으로 뚫습니다.`)]:[3,a(`The coin for ${r} sh\
ows tails, so it opens down to ${e}.`,`${r}번의 동전은 뒷면입니다. 아래 ${e}번으로 뚫습니다.`)]}});var Fo=()=>({idea:a("Grow outwards from one cell, each time taking a random cell from the frontier.","한 칸에서 시작해, 가장자리 칸을 무작위로 하나씩 붙이며 넓혀 갑니다."),
memory:a("Frontier","가장자리 칸"),code:a("put one cell in the maze|repeat:|  add its new neighbours to the frontier|  take a random frontier cell, and joi\
n it","한 칸을 미로에 넣는다|되풀이한다:|  새 이웃 칸을 가장자리에 넣는다|  가장자리에서 하나를 뽑아 미로에 잇는다").
split("|"),explain({kind:r,a:e,b:t}){return r==="visit"?[0,a(`Begin with ${e}, chosen at random.`,`무작위로 고른 ${e}번에서 시작합니다.`)]:r==="fr\
ontier"?[2,a(`${e} is beside ${t} and outside the maze, so it joins the frontier.`,`${e}번은 ${t}번 옆에 있고 아직 미로 밖이므로 가장자리에 넣습니다.`)]:
[3,a(`${t} is drawn from the frontier, and joined to its neighbour ${e} in the maze.`,`가장자리에서 ${t}번을 뽑았습니다. 미로 안의 이웃인 ${e}\
번과 잇습니다.`)]}}),Do=()=>({idea:a("Finish one row at a time, remembering only which of its cells are connected.","한 줄씩 완성해 갑니다. 그 줄에서 어느 칸끼리 이어져 있는지만 기\
억합니다."),memory:a("The sets of this row","이 줄의 집합"),code:a("for each row:|  join some neighbours from different sets|  open down at least once \
from each set|in the last row, join all the sets","줄마다:|  집합이 다른 옆 칸끼리 더러 잇는다|  집합마다 한 곳 이상 아래로 뚫는다|마지막 줄에서는 모든 집합을 잇는다").
split("|"),explain(r){let[{kind:e,a:t,b:o,cell:s,other:n,before:i},[l,c]]=[r,vt(r)],{width:p,height:m}=i.maze;if(n===s+p)return e==="carve"?[2,a(`${t} opens dow\
n to ${o}, so that set ${l} lives on in the next row.`,`집합 ${l}의 길이 다음 줄로 이어지도록 ${t}번에서 아래 ${o}번으로 뚫습니다.`)]:
[2,a(`Set ${l} can go down elsewhere, so the wall under ${t} stays.`,`집합 ${l}에는 내려갈 다른 칸이 있으므로 ${t}번 아래 벽은 그대로 둡니다.`)];
let f=s>=p*(m-1)?3:1;return e==="carve"?[f,bt(r)]:[f,l===c?yt(r):a(`${t} and ${o} could be joined, but chance keeps this wall.`,`${t}번과 ${o}번은 이어도 되지만, 이번에는\
 운에 따라 벽을 그대로 둡니다.`)]}}),Uo=()=>({idea:a("Dig runs to the right. When a coin ends a run, one of its cells opens upwards.","오른쪽으로 구간을 파 나\
가다가, 동전이 구간을 끝내면 그중 한 칸에서 위로 뚫습니다."),memory:a("The run","지금 구간"),code:a("begin a run|  on heads, or in t\
he top row, carve right|  otherwise open one of its cells upwards","구간을 시작한다|  앞면이거나 맨 윗줄이면 오른쪽으로 뚫는다|  아니면 구간의 한 칸에서 위로 뚫는다").
split("|"),explain({kind:r,a:e,b:t,cell:o,other:s,before:n}){return r==="visit"?[0,a(`A new run begins at ${e}.`,`${e}번에서 새 구간을 시작합니다.`)]:
s<o?[2,a(`The run ends. It needs one way up, and ${e} is drawn to open to ${t}.`,`구간이 끝났습니다. 위로 가는 길이 하나 필요하므로, 뽑힌 ${e}\
번에서 ${t}번으로 뚫습니다.`)]:o<n.maze.width?[1,a(`The top row has no way up, so the run goes on to ${t}.`,`맨 윗줄은 위로 갈 수 없으므로 ${t}\
번으로 구간을 잇습니다.`)]:[1,a(`The coin shows heads, so the run goes on from ${e} to ${t}.`,`동전이 앞면이므로 ${e}번에서 ${t}번으로 구간을 잇습니\
다.`)]}}),Ho=()=>({idea:a("Dig like depth-first, but with no stack: when stuck, hunt along the rows for a place to go on.","깊이 우선처럼 파되 스택은 쓰지 않습니다. 막히면 줄을 훑어 다\
시 팔 곳을 찾습니다."),memory:a("Dug since the last hunt","마지막 사냥 뒤로 판 칸"),code:a("begin at a random cell|while there is an unvisited \
neighbour, carve to one|when stuck, hunt for a cell that has one","아무 칸에서 시작한다|안 가 본 옆 칸이 있는 동안 그리로 뚫는다|막히면 그런 칸이 남은 곳을 찾는다").
split("|"),explain({kind:r,a:e,b:t}){return r==="visit"?[0,a(`Begin at ${e}, chosen at random.`,`무작위로 고른 ${e}번에서 시작합니다.`)]:r==="hunt"?
[2,a(`The head is stuck. The hunt finds ${e}, which still has an unvisited neighbour.`,`더 갈 곳이 없습니다. 줄을 훑어, 안 가 본 옆 칸이 남은 ${e}\
번을 찾았습니다.`)]:[1,a(`${t} is beside ${e} and not yet visited, so carve to it.`,`${e}번 옆의 ${t}번은 아직 가 보지 않은 칸이므로 벽을 뚫습니다.`)]}}),
Ko=()=>({idea:a("Wander at random, and carve whenever you enter a cell for the first time. It is fair, and slow to find the last cells.","무작위로 돌아다니다가 처음 들어가는 칸에\
서만 벽을 뚫습니다. 공평하지만 마지막 칸들을 찾는 데 오래 걸립니다."),memory:a("Cells not yet found","아직 못 찾은 칸"),code:a(
"begin at one cell|until all are visited, step to a random neighbour:|  if it is new, carve the way in|  otherwise only walk","한 칸에서 시작한다|모두 가 볼 때까지 아무 옆 칸으로 간다\
:|  처음 가는 칸이면 벽을 뚫는다|  가 본 칸이면 그냥 지나간다").split("|"),explain({kind:r,a:e,b:t}){return r==="visit"?[0,a(`Begin at ${e}\
.`,`${e}번에서 시작합니다.`)]:r==="carve"?[2,a(`${t} is entered for the first time, so the wall from ${e} opens.`,`${t}번에는 처음 들어가므로 ${e}\
번과의 벽을 뚫습니다.`)]:[3,a(`${t} is in the maze already, so the step from ${e} carves nothing.`,`${t}번은 이미 미로 안입니다. ${e}번에서 건너가기\
만 하고 뚫지는 않습니다.`)]}}),Wo=()=>({idea:a("Begin with one room. Cut it with a wall that has one door, and do the same to each half.","큰 방 하나에서 시작\
합니다. 문이 하나 있는 벽으로 방을 나누고, 나뉜 방도 똑같이 나눕니다."),memory:a("Rooms","방"),code:a("begin with one room|cut a ro\
om in two with a wall|  leave one door in that wall|a room one cell wide is a corridor","방 하나에서 시작한다|벽을 세워 방을 둘로 나눈다|  그 벽에 문을 하나 낸다|폭이 한 칸인 방은 복도가 된다").
split("|"),explain({kind:r,a:e,b:t,cell:o,other:s,before:n}){let{room:i}=n.look;return n.position===0?[0,a("The whole board is one room.","판 전체가 방 하나입니다.")]:
r==="divide"?[1,a(`The room is too wide for a corridor, so a wall cuts off the part from ${e} to ${t}.`,`복도가 되기에는 넓은 방입니다. 벽을 세워 ${e}\
번부터 ${t}번까지를 떼어 냅니다.`)]:i[o]!==i[s]?[2,a(`One door, between ${e} and ${t}, joins the halves. A second would make a loop.`,`${e}번과 ${t}\
번 사이에 문을 하나 냅니다. 둘을 내면 고리가 생깁니다.`)]:[3,a(`This room is too narrow to cut, so ${e} to ${t} stays open as a corridor.`,
`더 나눌 수 없는 좁은 방이므로 ${e}번과 ${t}번 사이는 복도로 남습니다.`)]}}),Go=()=>({idea:a("Keep a list of cells to dig from. Taking \
the newest makes corridors, and taking any makes branches.","더 팔 수 있는 칸을 목록에 둡니다. 가장 새 칸을 고르면 복도가, 아무 칸이나 고르면 갈래가 생깁니다."),
memory:a("Active cells, newest last","후보 칸 (맨 끝이 가장 새 칸)"),code:a("put one cell on the list|take the newest cell, or a random one:|  if it h\
as an unvisited neighbour, carve and list it|  otherwise strike it off","한 칸을 목록에 넣는다|가장 새 칸이나 아무 칸을 고른다:|  안 가 본 옆 칸이 있으면 뚫고 목록에 넣는다|  없으면 목록에서 뺀다").
split("|"),explain({kind:r,a:e,b:t,cell:o,before:s}){let i=[...s.look.active].pop()===o?a(`Take the newest, ${e}.`,`가장 새 칸인 ${e}번을 고릅니다.`):
a(`Take ${e} at random.`,`무작위로 ${e}번을 고릅니다.`);return r==="visit"?[0,a(`Begin with ${e} on the list.`,`${e}번을 목록에 넣고 시작합니다.`)]:
r==="carve"?[2,i+a(` Its neighbour ${t} is unvisited, so carve to it.`,` 옆의 ${t}번은 안 가 본 칸이므로 뚫습니다.`)]:[3,i+a(" It has no unvisite\
d neighbour, so it leaves the list."," 안 가 본 옆 칸이 없으므로 목록에서 뺍니다.")]}});var Or=()=>({idea:"",memory:"",code:[],explain:({kind:r,a:e,b:t})=>[-1,r==="carve"?a(`Carve from ${e} to ${t}.`,`${e}번에서 ${t}번으로 뚫습니다.`):a(`\
Look at ${e}.`,`${e}번을 살핍니다.`)]}),jr={dfs:jo,kruskal:No,wilson:Ro,"binary-tree":Io,prim:Fo,eller:Do,sidewinder:Uo,"hunt-and-kill":Ho,"aldous-broder":Ko,
division:Wo,"growing-tree":Go};function Yt(r){return(jr[r]??Or)()}function ze(r,e){let t=h("li","",r);return t.style.background=E(e),t}function ue(r){return r.length?h("ol","chips",...r):h("p","hint",a("Empty","비어 있음"))}
function Nr(r,e,{parent:t}){let[o,s]=[[],[]],[n,i]=[0,0],l=(f,d)=>{let v=e.filter(x=>x!==f&&t[x]===f).map(x=>l(x,d+1)),g=v.length?(v[0]+v[v.length-1])/2:10*n+++
5,b=12*d+13;i=Math.max(i,d+1);for(let x of v)o.push(F("line",{x1:g,y1:b,x2:x,y2:b+12}));return s.push(F("circle",{cx:g,cy:b,r:4.6,fill:E(re(r))}),F("text",{x:g,
y:b},N(f))),g},c=F("text",{x:l(r,0),y:4,class:"set"},ee(r)),p=a(`Set ${ee(r)}: `,`집합 ${ee(r)}: `)+e.map(N).join(", "),m={viewBox:`0 0 ${10*n} ${12*i+6}`,width:`${2*
n}em`};return F("svg",{...m,role:"img","aria-label":p},...o,...s,c)}function Vo(r,e){let t=new Map;for(let o of r)t.set(e[o],[...t.get(e[o])??[],o]);return t}function qo({
look:r,maze:e,colours:t}){let o=gt(e),s=n=>[...n].map(i=>ze(N(i),t[i]));if(r instanceof me)return ue([...r.active].map(n=>ze(N(n),n===r.head?u.head:t[n])));if(r instanceof
ve)return ue(s(r.frontier));if(r instanceof Ae)return ue(s(r.streak));if(r instanceof We)return ue(r.across.map((n,i)=>ze(N(i)+(n?"→":"↓"),t[i])));if(r instanceof
ie){let n=s(r.walk);if(r.loopStart>=0)for(let i of n.slice(r.loopStart))i.className="loop";return ue(n.slice(r.done))}if(r instanceof Ge){let n=[...Vo(o,r.room)].
filter(([i])=>i>0);return ue(n.map(([i,l])=>ze(`${N(l[0])}–${N(l[l.length-1])}`,re(i-1))))}if(r instanceof G&&e.params.algo==="eller"){let n=o.slice(r.settled,
r.settled+e.width);return ue(n.map(i=>ze(`${N(i)} ${ee(r.root[i])}`,re(r.root[i]))))}if(r instanceof G){let n=[...Vo(o,r.root)].sort(([,i],[,l])=>l.length-i.length);
return h("div","forest",...n.map(([i,l])=>Nr(i,l,r)))}return ue(o.filter(n=>t[n]===u.rock).map(n=>ze(N(n),u.floor)))}var Be=class{length=0;stepsPerSecond=1;place=0;get position(){return Math.floor(this.place)}resume(){return y("step")===void 0?!1:(this.moveTo(Math.floor(Number(
y("step")))||0),!0)}moveTo(e){this.place=Math.max(0,Math.min(this.length,e))}progress(){return this.length?this.place/this.length:1}seek(e){this.moveTo(Math.round(
e*this.length))}advance(e){this.moveTo(this.place+e*this.stepsPerSecond)}step(e){this.moveTo(this.position+e)}rest(e){L({step:e?String(this.position):null})}};function wt(r){let e=(t,o)=>he(h("a",{id:`view-${t}`,ariaCurrent:t===r?"page":null},o),()=>({view:t==="carve"?null:t,step:null}));return h("nav",{className:"vie\
ws",ariaLabel:a("Lessons","배울 것")},e("carve",a("Carving","미로 만들기")),e("solve",a("Solving","길 찾기")))}var _o=["3","4","5","6","7","8"],Qt=class extends Be{constructor(t){super();this.app=t;this.algorithm=st(t,a("Algorithm","알고리즘"),o=>H(Ie(oe(),o))),this.
shape=Ft(t),this.element=h("div","learn",h("div","row heading",wt("carve"),h("div","title",this.algorithm)),h("section","panel stage",this.view.element,h("div",
"row tally",this.counter,this.stepCount),h("div","row",this.meter,this.asTree.element)),this.sentence,h("section","panel notes",h("h2","",a("Pseudocode","의사 코드")),
this.code,this.memoryTitle,this.memory),this.transport.element,h("div","panel settings",w(a("Board","판 크기"),this.side),w(a("Cells","칸 모양"),this.shape),
this.seed.element)),addEventListener("keydown",this.onKey)}app;element;view=new I;transport=new pe(this);algorithm;shape;side=A("side",_o.map(t=>[t,`${t}×${t}`]),
t=>H({side:t==="5"?null:t}));seed=Ue();asTree=R("tree",a("Show the spanning tree","신장 트리로 보기"),t=>{L({tree:t?"1":null}),this.drawn=-1,this.draw()});sentence=h(
"p",{className:"sentence",ariaLive:"polite"});stepCount=h("span","steps");counter=h("p","counter");meter=h("progress",{ariaLabel:a("Passages","통로")});code=h(
"ol","pseudocode");memoryTitle=h("h2");memory=h("div","memory");carving;lesson=Yt("");drawn=-1;onKey=t=>{let o={ArrowRight:1,PageDown:1,ArrowLeft:-1,PageUp:-1}[t.
key];!o||ke(t)||t.altKey||(t.preventDefault(),this.transport.step(o))};async update(t){await xe(this.app,t);let[o,s]=[y("side")??"5",W()[oe()]];if(!_o.includes(
o))throw new j({en:`side “${o}” is not allowed: give 3 to 8`,ko:`판 크기 “${o}”: 3부터 8까지의 정수를 쓰세요`});let n=y("shape")==="circle"?
Math.ceil(Number(o)/2):Number(o),i=`${n}x${y("shape")==="triangle"?Math.ceil(n*.6):n}`,l=q(s==="growing-tree"?["seed","shape","bias"]:["seed","shape"]),c=await this.
app.engine.carving({...l,algo:s,size:i},t);this.carving=new Le({...c,gaps:{}}),this.lesson=Yt(s),[this.length,this.place,this.drawn]=[this.carving.length,0,-1],
this.element.dataset.code=c.code,this.view.element.ariaLabel=U(s).name,M(this.code,...this.lesson.code.map(p=>h("li","",p))),this.memoryTitle.textContent=this.lesson.
memory,nt(this.app,this.algorithm,c),se(this.side,o),this.shape.value=c.shape,this.seed.refresh(),this.asTree.input.checked=y("tree")==="1",this.transport.cue(!this.
resume()&&!ce())}shown(){return this.carving&&{params:{code:this.carving.maze.code}}}rest(){super.rest(!0)}draw(){let{carving:t,position:o}=this;if(!t||o===this.
drawn)return;this.transport.playing&&this.rest(),this.drawn=o;let{maze:s}=t,[n,i]=[-1,this.lesson.idea];if(o>0){t.seek(o-1);let p=be(s.steps,o-1);[n,i]=this.lesson.
explain({...p,a:N(p.cell),b:N(p.other),before:t})}t.seek(o),D(this.sentence,i),D(this.stepCount,a(`Step ${o} / ${this.length}`,`${o} / ${this.length}단계`)),[
...this.code.children].forEach((p,m)=>{p.ariaCurrent=m===n?"step":null}),this.count(t),M(this.memory,qo(t)),this.view.element.classList.toggle("faded",this.asTree.
input.checked);let{colours:l,open:c}=t;this.view.show({layout:s.layout,tiles:!1,colours:l,open:c,decorate:p=>this.decorate(p,t)})}count({carved:t,maze:{stats:o}}){
Object.assign(this.meter,{max:o.cells-1,value:t});let s=t===o.cells-1?a(` = ${o.cells} cells − 1: a spanning tree`,` = ${o.cells}칸 − 1 · 신장 트리 완성`):
a(` of ${o.cells-1} (${o.cells} cells − 1)`,` / ${o.cells-1} (${o.cells}칸 − 1)`);M(this.counter,a("Passages ","통로 "),h("b","",String(t)),s)}decorate(t,{
maze:o,look:s,colours:n,passages:i,finished:l}){let[c,p]=[gt(o),this.asTree.input.checked];if(p){t.context.beginPath();for(let m of c)for(let f of at(o.layout,i,
m))t.trace([m,f]);t.stroke(u.floor,.07);for(let m of c)t.disc(B(o.layout,m),n[m],.27)}(!l||s instanceof G)&&s.decorate(t,0);for(let m of c){let[f,d]=B(o.layout,
m),g=(n[m]>>8&255)<110&&(m!==s.head||l)?u.floor:u.background,b=s instanceof G&&m>=s.settled&&!p;s instanceof ie&&s.walk.includes(m)&&m!==s.head&&t.dots([m],n[m],
.19),t.label([f,b?d-.11:d],N(m),g,.27),b&&t.label([f,d+.18],ee(s.root[m]),g,.2)}}dispose(){this.transport.stop(),removeEventListener("keydown",this.onKey)}},Jo=r=>new Qt(
r);var xt=class{constructor(e,t){this.maze=e;this.runner=t;this.length=t.steps.kinds.length,this.still=Ve(e)}maze;runner;length;position=0;head=-1;seen=0;still;get finished(){
return this.position===this.length}get visited(){return this.finished?this.runner.visited:this.seen}seek(e){let{colours:t}=this.still;for(e<this.position&&(t.fill(
u.floor),[this.position,this.seen,this.head]=[0,0,-1]);this.position<Math.min(e,this.length);this.position++){let{kind:o,cell:s,other:n}=be(this.runner.steps,this.
position);if(o==="frontier"){t[s]=u.frontier;continue}(t[n]===u.floor||t[n]===u.frontier)&&this.seen++,(o==="walk"||o==="backtrack")&&(t[s]=o==="walk"?u.stack:u.
streak),t[n]=o==="fill"?u.filled:o==="visit"?u.streak:u.stack,this.head=o==="fill"?-1:n}}scene(){let{maze:e,head:t,finished:o,runner:s,position:n}=this;return{...this.
still,route:s.path,routeShown:o?s.path.length:0,decorate(i){i.ends(e),o||i.head(t,u.head,n/20)}}}};var Rr=12,Xt=class{element;solving;view=new I;visited=h("b");routeLength=h("b");outcome=h("p","status");constructor(e,t){let{name:o,nature:s}=ko(t.method);this.
solving=new xt(e,t),this.view.element.ariaLabel=o,this.element=h("section","card lane",h("header","",h("div","title",h("h2","",o),h("p","nature",s))),this.view.
element,h("p","numbers",h("span","",a("Visited ","가 본 칸 "),this.visited),h("i",""," · "),h("span","",a("Length ","길이 "),this.routeLength)),this.outcome)}draw(e){
let{solving:t}=this;t.seek(e),this.view.show(t.scene());let{finished:o,runner:s}=t,n=S(t.position),i=a(`${n} steps`,`${n}단계`);o&&s.path.length?i=a(`Arrived \
in ${n} steps`,`${n}단계 만에 도착`):o&&(i=s.circled?a("Failed: went round in a circle","실패: 제자리로 돌아옴"):a("No route","길 없음")),D(this.
visited,S(t.visited)),D(this.routeLength,o&&s.path.length?S(s.path.length):"–"),D(this.outcome,i)}};function Ir({code:r,params:e,width:t,height:o,stats:s}){let{
perfect:n,loops:i,components:l,deadEnds:c,solutionLength:p}=s;return[`${r?U(e.algo).name:a("Your maze","불러온 미로")} ${t}×${o}`,n&&a("perfect","완전 미로"),
i>0&&a(`loops ${S(i)}`,`순환 ${S(i)}`),l>1&&a(`separate areas ${S(l)}`,`떨어진 구역 ${S(l)}`),a(`dead ends ${S(c)}`,`막다른 길 ${S(c)}`),p===0&&a("no\
 route from start to goal","출발에서 도착까지 길 없음")].filter(Boolean).join(" · ")}function Fr(){let e=[[u.frontier,a("open: found, and waiting","\
열린 칸: 찾았고 차례를 기다림")],[u.streak,a("closed: done with","닫힌 칸: 다 살펴봄")],[u.stack,a("walked","걸어간 칸")],[u.filled,a("fi\
lled in","메운 칸")]].map(([t,o])=>{let s=h("span","swatch");return s.style.background=E(t),h("li","",s,o)});return h("ul","legend",...e)}var Zt=class extends Be{constructor(t){
super();this.app=t;this.controls=new Se(t),this.settings=h("div","panel",h("div","settings",...this.controls.basics),this.controls.more);let o=he(h("a","button",
a("Play this","이 미로 풀기")),()=>({mode:"play",step:null}));this.element=h("div","race",h("div","row heading",wt("solve"),this.facts,o),this.notices,this.
track,Fr(),this.transport.element,this.settings)}app;element;lanes=[];transport=new pe(this);track=h("div","lanes");facts=h("p","facts");notices=h("p",{className:"\
remark",role:"status"});controls;settings;async update(t){let o=y("file")!==void 0;o||await xe(this.app,t);let s=await Q(),[n,i]=await Promise.all([this.app.engine.
maze(s,t),this.app.engine.race(s,t)]);this.lanes=i.map(l=>new Xt(n,l)),M(this.track,...this.lanes.map(({element:l})=>l)),this.facts.textContent=Ir(n),this.notices.
textContent=n.notices.map(l=>l[J()]).join(" "),this.settings.hidden=o,this.controls.refresh(n),this.length=Math.max(...this.lanes.map(({solving:l})=>l.length)),
this.stepsPerSecond=Math.max(4,this.length/Rr),this.place=ce()?this.length:0,this.transport.cue(!this.resume())}draw(){for(let t of this.lanes)t.draw(this.position)}dispose(){
this.transport.stop(),this.controls.dispose()}},Yo=r=>new Zt(r);var Qo=Math.PI/180,Xo=5,_e=class{constructor(e){this.maze=e;this.trail=[e.start],this.visited=new Uint32Array(e.layout.count),this.visited[e.start]=1}maze;trail;moves=0;hints=0;hinted=[];visited;recent=[];get at(){
return this.trail[this.trail.length-1]}get won(){return this.maze.goals.includes(this.at)}get fewestMoves(){return this.maze.route.length-1}links(e=this.at){return at(
this.maze.layout,this.maze.open,e)}place(e=this.at){return B(this.maze.layout,e)}restore({trail:e,moves:t,hints:o}){if(!e.every((n,i)=>i===0?n===this.maze.start:
this.links(e[i-1]).includes(n))||e.length===0||new Set(e).size<e.length)return!1;[this.trail,this.moves,this.hints]=[[...e],t,o];for(let n of e)this.visited[n]=
1;return!0}move(e){if(e===void 0||this.won||!this.links().includes(e))return!1;let t=this.visited[e]?this.trail.lastIndexOf(e):-1;return t>=0&&(this.trail.length=
t),this.trail.push(e),this.recent.push(e),this.visited[e]=++this.moves+1,this.hinted=this.hinted[0]===e?this.hinted.slice(1):[],!0}undo(){this.move(this.trail[this.
trail.length-2])}towards([e,t]){let[o,s]=this.place(),n=this.links().map(c=>{let[p,m]=this.place(c);return{cell:c,turn:Math.abs(Math.atan2(e*(m-s)-t*(p-o),e*(p-
o)+t*(m-s)))}}),i=Math.min(...n.map(({turn:c})=>c));return n.filter(({turn:c})=>c<65*Qo&&c<i+32*Qo).sort((c,p)=>this.visited[c.cell]-this.visited[p.cell]||c.turn-
p.turn)[0]?.cell}corridor(e){let t=[e];for(let[o,s]=[this.at,e];s!==this.at&&s!==this.maze.start&&!this.maze.goals.includes(s);){let n=this.links(s).filter(i=>i!==
o);if(n.length!==1)break;[o,s]=[s,n[0]],t.push(s)}return t}run(e){let t=this.towards(e);if(t!==void 0)for(let o of this.corridor(t))this.move(o)}tap(e){let t=n=>ne(
this.place(n),e),o=this.links().flatMap(n=>{let i=this.corridor(n);return i.flatMap((l,c)=>t(l)<.62&&t(l)<t(this.at)?[i.slice(0,c+1)]:[])}),[s]=o.sort((n,i)=>t(
n[n.length-1])-t(i[i.length-1])||n.length-i.length);for(let n of s??[])this.move(n)}isNear(e){return ne(this.place(),e)<1}drag(e,t){let o=Math.max(1,Math.ceil(ne(
e,t)/.2));for(let s=1;s<=o;s++){let n=[e[0]+(t[0]-e[0])*s/o,e[1]+(t[1]-e[1])*s/o],i=c=>ne(this.place(c),n),[l]=this.links().sort((c,p)=>i(c)-i(p));l!==void 0&&i(
l)<Math.min(i(this.at)-.12,1.35)&&this.move(l)}}hint(){let{toGoal:e}=this.maze;if(!(e[this.at]<=0||this.hinted.length===Math.min(Xo,e[this.at]))){this.hints++,this.
hinted=[];for(let t=this.at;this.hinted.length<Xo&&e[t]>0;this.hinted.push(t))t=this.links(t).reduce((o,s)=>e[s]<e[o]?s:o)}}};var Zo={ArrowUp:[0,-1],ArrowDown:[0,1],ArrowLeft:[-1,0],ArrowRight:[1,0],KeyW:[0,-1],KeyS:[0,1],KeyA:[-1,0],KeyD:[1,0],KeyQ:[-1,-1],KeyE:[1,-1],KeyZ:[-1,1],KeyC:[
1,1]};function er(r,e){if(r.ctrlKey||r.metaKey||r.altKey)return;let t=Zo[r.key]??Zo[r.code];if(t)e(o=>r.shiftKey?o.run(t):o.move(o.towards(t)));else if(r.code===
"Backspace"||r.code==="KeyU")e(o=>o.undo());else if(r.code==="KeyH")e(o=>o.hint());else return;r.preventDefault()}var Dr=18;function tr(r,e){let{element:t}=r,o;
t.onpointerdown=s=>{if(!s.isPrimary||s.button!==0)return;t.setPointerCapture(s.pointerId);let n=r.pointAt(s);e(i=>{o={id:s.pointerId,began:[s.clientX,s.clientY],
last:n,tracing:i.isNear(n),moves:i.moves}})},t.onpointermove=s=>{let n=o;if(n?.id!==s.pointerId||!n.tracing)return;let i=s.getCoalescedEvents?.()??[];for(let l of(i.
length?i:[s]).map(c=>r.pointAt(c)))e(c=>c.drag(n.last,l)),n.last=l},t.onpointerup=s=>{if(o?.id!==s.pointerId)return;let[{began:n,tracing:i,moves:l},c]=[o,[s.clientX,
s.clientY]];o=void 0,e(p=>{p.moves===l&&(ne(n,c)<Dr?p.tap(r.pointAt(s)):i||p.run([c[0]-n[0],c[1]-n[1]]))})},t.onpointercancel=()=>{o=void 0}}var Ur=28,Hr=96,Je=.3,or=3.2,kt=class{surface=new Ce(2,()=>this.reframe());map=new I;element=this.surface.element;onRest=()=>{};game;fog=!1;frame={scale:1,left:0,
top:0};player=[0,0];request=0;lastTime=0;constructor(){Object.assign(this.element,{tabIndex:0,role:"application",ariaLabel:a("Maze. Arrow keys move.","미로. 화살표 키\
로 움직입니다.")}),this.map.element.ariaHidden="true",this.map.element.className="map",Object.assign(this.map.element.style,{position:"absolute",right:"6p\
x",width:"min(24%, 130px, 130px * var(--proportions))",aspectRatio:"var(--proportions)",outline:`2px solid ${E(u.background)}`,pointerEvents:"none"}),this.element.
append(this.map.element),this.element.style.touchAction="none"}show(e,t){[this.game,this.fog]=[e,t],this.element.style.setProperty("--proportions",String(e.maze.
extent[0]/e.maze.extent[1])),this.reframe()}pointAt({clientX:e,clientY:t}){let[o,{scale:s,left:n,top:i}]=[this.element.getBoundingClientRect(),this.frame],l=this.
surface.width/o.width;return[((e-o.x)*l-n)/s,((t-o.y)*l-i)/s]}wake(){this.request||(this.lastTime=performance.now(),this.request=requestAnimationFrame(this.tick))}stop(){
cancelAnimationFrame(this.request),this.request=0}reframe(){let[{game:e},{width:t,height:o,visible:s}]=[this,this.surface];if(!e||!s)return;let[n,i]=e.maze.extent,
l=Math.floor(Math.min(t/(n+2*Je),o/(i+2*Je))),c=Math.max(Math.ceil(Ur*devicePixelRatio),Math.min(l,Math.floor(Hr*devicePixelRatio)));e.recent.length=0,this.player=
B(e.maze.layout,e.at),this.frame={scale:c,left:t/2-this.player[0]*c,top:o/2-this.player[1]*c},this.moveCamera(1),this.map.element.style.display=c>l?"":"none",this.
draw(e,!0)}tick=e=>{let{game:t}=this;if(!t)return;let o=Math.max(.001,Math.min(.1,(e-this.lastTime)/1e3));this.lastTime=e;let s=ce();this.movePlayer(t,s?Number.
POSITIVE_INFINITY:o*(14+10*t.recent.length));let n=this.moveCamera(s?1:Math.min(1,10*o));this.draw(t,n),this.request=n||t.recent.length?requestAnimationFrame(this.
tick):0,t.recent.length||this.onRest()};movePlayer({recent:e,maze:t},o){for(let s=o;e.length;e.shift()){let[[n,i],l]=[this.player,B(t.layout,e[0])],c=ne(this.player,
l);if(this.player=c<=s?l:[n+(l[0]-n)*s/c,i+(l[1]-i)*s/c],s-=c,s<0)return}}moveCamera(e){let{scale:t,left:o,top:s}=this.frame,n=(i,l,c)=>{let[p,m]=[(this.game?.maze.
extent[c]??0)*t,this.player[c]*t];if(p+2*Je*t<=l)return Math.round((l-p)/2);let f=Math.max(.33*l-m,Math.min(.67*l-m,i)),d=Math.round(Math.max(l-p-Je*t,Math.min(
Je*t,f)));return Math.round(i+Math.sign(d-i)*Math.ceil(Math.abs(d-i)*e))};return this.frame={scale:t,left:n(o,this.surface.width,0),top:n(s,this.surface.height,
1)},this.frame.left!==o||this.frame.top!==s}draw(e,t){let{maze:o,trail:s,hinted:n,recent:i}=e,[l,c]=this.surface.layers.map(m=>new Ee(m,o.layout,this.frame));t&&
this.drawWalls(l,e),c.clear();let p=Math.max(1,s.length-i.length);c.line(s,u.walkLine,.2,0,p),this.fog&&!e.won&&this.drawFog(c);for(let m of n)c.disc(B(o.layout,
m),u.stack,.14);c.ends(o),c.disc(this.player,u.walkLine,.31),c.disc(this.player,u.white,.11),Object.assign(this.element.dataset,{cell:e.at,frame:JSON.stringify(
this.frame)}),this.map.element.style.display||this.drawMap(e)}drawWalls(e,{maze:t}){let[{context:o},{layout:s,open:n,gaps:i,tiles:l},{scale:c,left:p,top:m}]=[e,
t,this.frame],f=[];for(let v=0;v<s.count;v++){let g=s.centres[2*v]*c+p,b=s.centres[2*v+1]*c+m;Math.max(-g,-b,g-this.surface.width,b-this.surface.height)<1.5*c&&
de(s,v)&&f.push(v)}let d=v=>{o.beginPath();for(let g of f)for(let b=s.firstEdge[g];b<s.firstEdge[g+1];b++){if(v&&(n[g]|(i[g]??0))>>s.sides[b]&1)continue;let[x,C]=$e(
s,g,b);(v||b===s.firstEdge[g])&&o.moveTo(...x),e.extend(x,C,s.edges[4*b+2])}};e.clear(),d(!1),o.fillStyle=E(u.floor),o.fill(),!l&&(d(!0),o.lineCap=Ht(s)?"square":
"round",o.lineWidth=2*Math.round(c/9)/c,o.strokeStyle=E(u.wall),o.stroke())}drawFog({context:e}){let{scale:t,left:o,top:s}=this.frame,n=e.createRadialGradient(...this.
player,or-1.4,...this.player,or);n.addColorStop(0,E(u.wall).replace(")"," / 0)")),n.addColorStop(1,E(u.wall)),e.fillStyle=n,e.globalCompositeOperation="destinat\
ion-over",e.fillRect(-o/t,-s/t,this.surface.width/t,this.surface.height/t),e.globalCompositeOperation="source-over"}drawMap({maze:e,trail:t,won:o}){let s=Ve(e);
this.fog&&!o&&s.open.fill(65535),s.colours.fill(u.filled);let{scale:n,left:i,top:l}=this.frame,c=this.player[0]*n+i>.6*this.surface.width&&this.player[1]*n+l<.4*
this.surface.height;Object.assign(this.map.element.style,c?{top:"",bottom:"6px"}:{top:"6px",bottom:""}),s.decorate=p=>{p.line(t,u.walkLine,.3),p.context.lineWidth=
p.pixel,p.context.strokeStyle=E(u.white),p.context.strokeRect(-i/n,-l/n,this.surface.width/n,this.surface.height/n),p.ends(e),p.disc(this.player,u.walkLine,.3)},
this.map.show(s)}};var Mt=class{constructor(e){this.tick=e}tick;before=0;since;timer=0;get milliseconds(){return Math.round(this.before+(this.since===void 0?0:performance.now()-this.
since))}start(){this.since===void 0&&(this.since=performance.now(),this.timer=setInterval(this.tick,500))}stop(e=this.milliseconds){clearInterval(this.timer),[this.
before,this.since]=[e,void 0]}};function Oe(r,e=!1){let t=Math.floor(r/1e3),o=e?`.${Math.floor(r/100)%10}`:"";return`${Math.floor(t/60)}:${String(t%60).padStart(
2,"0")}${o}`}var rr="maze.play";var Kr={games:20,best:2e3};function St(r){return typeof r=="object"&&r!==null&&!Array.isArray(r)}function je(r){return typeof r=="number"&&Number.isInteger(r)&&
r>=0}function sr(){try{let r=JSON.parse(localStorage.getItem(rr)??"");return St(r)&&je(r.version)?r:{version:1}}catch{return{version:1}}}function nr(r,e){let t=sr();
return t.version===1&&St(t[r])?t[r][e]:void 0}function ir(r,e,t){let o=sr();if(Number(o.version)>1)return;let s=Object.entries(St(o[r])?o[r]:{}).filter(([n])=>n!==
e);try{let n=Object.fromEntries([...s.slice(1-Kr[r]),[e,t]]);localStorage.setItem(rr,JSON.stringify({...o,version:1,[r]:n}))}catch{}}function ar(r){let e=nr("ga\
mes",r);if(!St(e))return;let{trail:t,moves:o,hints:s,milliseconds:n}=e;return Array.isArray(t)&&t.every(je)&&je(o)&&je(s)&&je(n)?{trail:t,moves:o,hints:s,milliseconds:n}:
void 0}function eo(r,e){ir("games",r,e)}function Ye(r){let e=nr("best",r);return je(e)?e:void 0}function lr(r,e){e<(Ye(r)??Number.POSITIVE_INFINITY)&&ir("best",
r,e)}function hr(r){let e=2166136261;for(let t=0;t<r.length;t++)e=Math.imul(e^r.charCodeAt(t),16777619);return`file-${(e>>>0).toString(36)}`}var Wr="5",to=class{constructor(e){this.app=e;let t=Array.from({length:e.catalog.maxLevel},(n,i)=>[String(i+1),String(i+1)]);this.level=A("level",t,n=>this.another(
{level:n})),this.shape=A("shape",X(e.catalog.shapes),n=>this.another({shape:n,algo:null,start:null,goal:null,size:null}));let o=a("Drag from the pink dot to the\
 star, or swipe to run to the next fork. Keys: arrows or WASD, Shift to run, Q E Z C for slants, Backspace to undo, H for a hint.","분홍 점을 별까지 끌고 가세요. 쓸어 넘기면 다음 \
갈림길까지 달립니다. 키보드: 화살표나 WASD, Shift는 달리기, Q E Z C는 대각선, Backspace는 되돌리기, H는 힌트.");this.element=h("\
div","play",h("div","row scores",h("p","numbers",h("span","",a("Time ","시간 "),this.time),h("i",""," · "),h("span","",a("Moves ","이동 "),this.moves)),this.
remark),h("div","arena",this.stage.element,this.result),h("div","actions",O("undo",a("Undo","되돌리기"),()=>this.act(n=>n.undo()),""),O("hint",a("Hint","힌트"),
()=>this.act(n=>n.hint()),""),O("again",a("Restart","처음부터"),()=>this.retry(),""),O("dice",a("New maze","새 미로"),()=>this.another({}),"")),h("div","\
panel settings",w(a("Level","난이도"),this.level),w(a("Cells","칸 모양"),this.shape),this.fog.element,$(a("Maze of the day","오늘의 미로"),()=>T({..._,
daily:""})),h("p","hint",o))),this.stage.onRest=()=>this.rest(),tr(this.stage,this.act);let{signal:s}=this.listeners;addEventListener("keydown",n=>ke(n)||er(n,this.
act),{signal:s}),addEventListener("pagehide",()=>this.pause(),{signal:s}),document.addEventListener("visibilitychange",()=>this.pause(),{signal:s})}app;element;stage=new kt;watch=new Mt(
()=>this.showCounts());time=h("b");moves=h("b");remark=h("p",{className:"remark",role:"status"});result=h("section",{className:"result",hidden:!0,role:"status"});level;shape;fog=R(
"fog",a("Fog","안개"),e=>{L({fog:e?"1":null}),this.game&&this.stage.show(this.game,e)});game;id="";listeners=new AbortController;another(e){let{level:t=1,params:{
shape:o=null,mask:s=null}={}}=this.game?.maze??{};T({..._,level:String(Math.max(t,1)),seed:fe(),shape:o,mask:s&&(y("mask")??s),...e}),this.stage.element.focus({
preventScroll:!0})}async findCode(e){if(y("code")!==void 0||y("file")!==void 0)return;let t=y("daily")===""?new Date().toISOString().slice(0,10):y("daily"),o=t?
{level:Wr,seed:`daily-${t}`}:q(["level","seed","shape","mask"]);if(!("level"in o))return;let{value:s}=await this.app.engine.ask("level",{params:o},e);L({code:s,
daily:t??null,level:null})}async update(e){await this.findCode(e);let t=await this.app.engine.maze(await Q(),e);this.pause(),this.id=t.code||hr(`${y("file")}${new URLSearchParams(
q(we))}`),this.element.dataset.code=t.code,this.level.value=String(Math.max(t.level,1)),this.shape.value=t.shape,this.fog.input.checked=y("fog")==="1",this.begin(
new _e(t))}begin(e){let t=ar(this.id);this.game=e,this.watch.stop(t&&e.restore(t)?t.milliseconds:0),this.result.hidden=!0,this.stage.show(e,this.fog.input.checked),
this.showCounts();let[o,s]=[Ye(this.id),y("daily")];this.remark.textContent=[s&&a(`Maze of the day, ${s}`,`오늘의 미로 ${s}`),e.fewestMoves<0?a("This maze \
has no route to its goal.","이 미로에는 도착까지 가는 길이 없습니다."):a(`Level ${this.level.value}`,`난이도 ${this.level.value}`),o!==void 0&&
a(`Best ${Oe(o,!0)}`,`최고 기록 ${Oe(o,!0)}`)].filter(Boolean).join(" · "),e.won&&this.showResult(e)}retry(){eo(this.id,void 0),this.game&&this.begin(new _e(
this.game.maze)),this.stage.element.focus({preventScroll:!0})}act=e=>{let{game:t}=this;if(!t||t.won)return;let o=t.moves+t.hints;e(t),t.moves+t.hints!==o&&(t.won?
this.watch.stop():this.watch.start(),this.showCounts(),this.stage.wake())};save(){if(!this.game||this.game.moves+this.game.hints===0)return;let{trail:e,moves:t,
hints:o,won:s}=this.game;eo(this.id,s?void 0:{trail:e,moves:t,hints:o,milliseconds:this.watch.milliseconds})}pause(){this.watch.stop(),this.save()}rest(){this.save(),
this.game?.won&&this.result.hidden&&this.showResult(this.game)}showCounts(){D(this.time,Oe(this.watch.milliseconds)),D(this.moves,S(this.game?.moves??0))}showResult({
maze:e,moves:t,hints:o,fewestMoves:s}){let{milliseconds:n}=this.watch,i=`level-${e.level}`,l=o===0&&n<(Ye(this.id)??-1);if(o===0&&t>0)for(let g of[this.id,i])lr(
g,n);let c=(g,b)=>h("div","",h("dt","",g),h("dd","",b)),p=Ye(i),m=String(Math.min(e.level+1,this.app.catalog.maxLevel)),f=$(a("Next","다음 미로"),()=>this.another(
{level:m}),"primary"),d=Ze(e,"play"),v=navigator.share?$(a("Share","공유"),()=>navigator.share({url:d}).catch(()=>{})):ot(a("Share","공유"),()=>d);M(this.result,
h("h2","",l?a("A new best time!","새 기록입니다!"):a("You made it!","도착했습니다!")),h("dl","",c(a("Time","시간"),Oe(n,!0)),c(a("Moves","이동"),
a(`${S(t)} (best possible ${S(s)})`,`${S(t)} (최단 ${S(s)})`)),c(a("Hints","힌트"),String(o)),p!==void 0&&c(a(`Best at level ${e.level}`,`난이도 ${e.level}\
 최고 기록`),Oe(p,!0))),h("div","row",f,$(a("Retry","다시 풀기"),()=>this.retry()),v)),this.result.hidden=!1,f.focus({preventScroll:!0})}dispose(){this.
pause(),this.stage.stop(),this.listeners.abort()}},cr=r=>new to(r);var Gr=["count","levels","paper","perpage","title","labels","codes","seed","mask","shape"];function Vr(r){return/^\d/.test(r)?`${r.replace("x","×")} ${a("in","\
인치")}`:r[0].toUpperCase()+r.slice(1)}var oo=class{constructor(e){this.app=e;let t=d=>d.map(v=>[String(v),String(v)]),o=t(Array.from({length:e.catalog.maxLevel},
(d,v)=>v+1)),s=(d,v)=>A(d,v,g=>T({[d]:g||null}));this.lists={from:A("from",o,d=>T({levels:`${d}-${Math.max(Number(d),Number(this.lists.to.value))}`})),to:A("to",
o,d=>T({levels:`${Math.min(Number(d),Number(this.lists.from.value))}-${d}`})),shape:A("shape",X([...e.catalog.shapes,"mix"]),d=>T({shapes:d})),mask:A("mask",[["",
a("None","없음")],...X(e.catalog.outlines)],d=>T({outline:d})),paper:s("paper",[]),perpage:s("perpage",t([1,2,4,6])),labels:s("labels",[["en","English"],["ko",
"한국어"]])};for(let d of[this.count,this.title])d.onchange=()=>T({[d.name]:d.value||null});this.fontField.hidden=!0;let{from:n,to:i,shape:l,mask:c,paper:p,perpage:m,
labels:f}=this.lists;this.element=h("div","print",h("div","panel stack order",this.summary,this.fontField,this.saver(a("Download the book (PDF)","책 내려받기 (PDF)"),
"primary","book",()=>this.bookSource()),this.notes),this.pages,h("div","panel stack form",h("div","fields",w(a("Puzzles","문제 수"),this.count),w(a("On a pag\
e","한 쪽에"),m),w(a("From level","처음 난이도"),n),w(a("To level","끝 난이도"),i),w(a("Cells","칸 모양"),l),w(a("Mask","마스크"),c),w(a("Pape\
r","용지"),p),w(a("Labels","안내말"),f),w(a("Title","제목"),this.title),this.seed.element),this.codes.element,this.saver(a("Only the current maze (PDF)",
"지금 미로 한 장만 (PDF)"),"","export",async()=>{let d=await Q();return{...d,params:{...d.params,as:"pdf"}}})))}app;element;count=h("input",{type:"number",
name:"count",min:"1",max:"200",inputMode:"numeric"});title=h("input",{name:"title",maxLength:120});lists;codes=R("codes",a("Print each maze's code","미로마다 코드 넣기"),
e=>T({codes:e?null:"0"}));seed=Ue();font;fontField=h("div","stack",h("p","hint",a("These letters need a font file (.ttf, .otf or .ttc). Latin letters need none.",
"한글을 넣으려면 글꼴 파일(.ttf, .otf, .ttc)이 필요합니다. 안내말과 제목을 영어로 하면 없어도 됩니다.")),Me("font",a("Choose \
a font…","글꼴 고르기…"),".ttf,.otf,.ttc",e=>{this.font=e}));summary=h("p",{className:"summary",role:"status"},a("Choosing mazes…","미로를 고르는 중…"));notes=h(
"p","hint");pages=h("ol","pages");urls=[];bookParams(){let e=q(Gr);return{labels:J(),seed:"0",...e,shape:y("shapes")??e.shape??"square",mask:y("outline")??e.mask??
""}}async bookSource(){let{font:e}=this;return{params:{...this.bookParams(),pdf:"1"},body:e&&new Uint8Array(await e.arrayBuffer())}}saver(e,t,o,s){let i=$(e,async()=>{
Object.assign(i,{disabled:!0,textContent:a("Making the PDF…","PDF 만드는 중…")});try{let[[l,c]]=(await this.app.engine.ask(o,await s())).files();et(l,new Blob(
[c],{type:"application/pdf"}))}catch(l){Z(l)}Object.assign(i,{disabled:!1,textContent:e})},t);return i}async update(e){let t=this.bookParams(),o=await this.app.
engine.ask("book",{params:t},e),{pages:s,contents:n,notes:i,papers:l,needsFont:c,levels:p}=o.value;for(let d of l)se(this.lists.paper,d,Vr(d));let m={paper:l[0],
perpage:"1",...t,from:String(p[0]),to:String(p[1])};for(let[d,v]of Object.entries(this.lists))se(v,m[d],a("Your own","직접 만든 것"));this.count.value=t.count??
"20",this.title.value=t.title??"",this.codes.input.checked=t.codes!=="0",this.seed.refresh(),this.fontField.hidden=!c,this.summary.textContent=a(`${n.en}, ${s} \
pages`,`${n.ko}, ${s}쪽`),this.notes.textContent=i.map(d=>d[J()]).join(" "),this.dispose();let f=o.files().map(([d,v])=>{let g=URL.createObjectURL(new Blob([v],
{type:"image/svg+xml"}));this.urls.push(g);let b=a(`Page ${d} of ${s}`,`${s}쪽 중 ${d}쪽`);return h("li","",h("img",{src:g,alt:a(`Preview of page ${d}`,`${d}\
쪽 미리 보기`)}),h("p","hint",b))});M(this.pages,...f)}dispose(){for(let e of this.urls.splice(0))URL.revokeObjectURL(e)}},pr=r=>new oo(r);function qr(r){return{svg:a("SVG picture","SVG 그림"),png:a("PNG picture","PNG 그림"),pdf:a("PDF page","PDF 한 장"),gif:a("GIF animation","GIF 애니메이션"),
text:a("Text drawing","텍스트 그림"),tiles:a("Wall tiles as text","벽 타일 (텍스트)"),csv:a("Wall tiles as CSV","벽 타일 (CSV)"),"tile-png":a("Wal\
l tiles as PNG","벽 타일 (PNG)"),edges:a("Passages as CSV","통로 목록 (CSV)"),tmj:"Tiled TMJ",tmx:"Tiled TMX",movingai:a("Moving AI map","Moving AI 지도"),
micromouse:a("Micromouse text","마이크로마우스 텍스트")}[r]??r.toUpperCase()}function $t(r,e,t){if(!t)return;let o=Math.min(5,t.split(`
`).length),s=h("textarea",{name:r,value:t,readOnly:!0,rows:o,wrap:"off",onfocus:()=>s.select()});return h("div","copyable",w(e,s),ot(a("Copy","복사"),()=>t))}
function _r(r){let[e,t]=[new I,new Pe(r)];t.time=V,e.show(t.scene({distances:!1,solution:!1,deadEnds:!1})),e.element.ariaLabel=a("The maze to export","내보낼 미로");
let o=r.code?`${U(r.params.algo).name} · `:"";return h("figure","preview",e.element,h("figcaption","",`${o}${r.width}×${r.height}`))}function Jr({engine:r},e,t){
let o=h("p",{className:"problem",role:"alert"}),s=R("solution",a("Solution","정답 길")),n=R("distances",a("Distance colours","거리 색")),[i,l]=["corridorW\
idth","wallWidth"].map(v=>h("input",{name:v,type:"number",min:"1",max:"8",value:"1"})),c=h("div","fields",w(a("Corridor, in tiles","통로 너비 (타일)"),i),
w(a("Wall, in tiles","벽 두께 (타일)"),l)),p={solution:s.element,distances:n.element,widths:c},m=()=>{for(let[v,g]of Object.entries(p))g.hidden=!t[f.selectedIndex].
options.includes(v)},f=A("as",t.map(({name:v})=>[v,qr(v)]),m);m();let d=$(a("Download","내려받기"),async()=>{let v={...e.params,as:f.value};for(let{element:g,
input:b}of[s,n])!g.hidden&&b.checked&&(v[b.name]="1");if(!c.hidden)for(let g of[i,l])v[g.name]=g.value;[d.disabled,o.textContent]=[!0,""];try{for(let[g,b]of(await r.
ask("export",{...e,params:v})).files())et(g,new Blob([b]))}catch(g){o.textContent=ae(g)}d.disabled=!1},"primary");return[w(a("Format","형식"),f),...Object.values(
p),o,d]}async function ro(r,e,t){let[o,{value:s}]=await Promise.all([r.engine.maze(e),r.engine.ask("share",e)]),n=h("div",{className:"stack",ariaLive:"polite"},
h("p","hint",a("Loading the formats…","형식을 불러오는 중…"))),i=W().map((p,m)=>[String(m+1),U(p).name]),l=A("board",i,async p=>{T({board:p}),await ro(
r,await Q(),!0).catch(Z),c.close()});l.selectedIndex=oe();let c=ge(a("Export","내보내기"),t&&w(a("Board","내보낼 판"),l),h("div","export",_r(o),n),$t("l\
ink",a("Link to play it","바로 풀어 보는 링크"),Ze(o,"play")),$t("code",a("Maze code","미로 코드"),s.code),$t("command",a("Command","명령"),s.command),
$t("go","Go",s.go));try{M(n,...Jr(r,e,(await r.engine.ask("formats",e)).value))}catch(p){M(n,h("p","problem",ae(p)))}}async function dr({engine:r},e,t){let o=/^\s*(?:\S*[?&]code=)?(m\d+-[\w-]+)\S*\s*$/i.exec(await e.slice(0,3e5).text())?.[1],s=y("mode")==="play"?{}:{mode:"learn",
view:"solve"},n={..._,...Ne([...we,"step","at"]),...s};if(o){await r.maze({params:{code:o}}),T({...n,code:o});return}let i=await co(e);await r.maze({params:t,body:await Xe(
i)}),T({...n,...t,file:i})}function so(r,e,t=""){let o=e,s=h("p",{className:"problem",role:"alert"},t),n=Me("file",a("Choose a file…","파일 고르기…"),"",
g=>{o=g,d()}),i=h("textarea",{name:"text",rows:6,spellcheck:!1,wrap:"off"}),l=A("format",[["",a("Tell from the content","내용을 보고 판단")],...["tiles",
"text","csv","json","micromouse","movingai","image"].map(g=>[g,g])]),[c,p,m]=["wall","start","goal"].map(g=>h("input",{name:g,placeholder:g==="wall"?"#":"x,y"})),
f=R("fold",a("Fold tiles into thin walls","타일을 얇은 벽으로 접기")),d=async()=>{let g=[l,c,p,m].filter(({value:b})=>b).map(({name:b,value:x})=>[b,x]);
try{await dr(r,o??new Blob,Object.fromEntries(f.input.checked?[...g,["fold","1"]]:g)),v.close()}catch(b){s.textContent=ae(b)}};i.oninput=()=>{o=new Blob([i.value])};
let v=ge(a("Open a maze","미로 열기"),h("p","hint",a("A maze code, JSON, tile text, 0/1 CSV, micromouse, a Moving AI map or a black-and-white image. You can\
 also drop or paste one anywhere on the page.","미로 코드, JSON, 타일 텍스트, 0/1 CSV, 마이크로마우스, Moving AI 지도, 흑백 그림을 열 수 있습니다. 페이지 아무 곳에나 끌어다 놓거나 붙여 넣어도 됩니다.")),
n,w(a("Or paste it here","또는 여기에 붙여 넣기"),i),h("details",{open:t!==""},h("summary","",a("If it is read wrongly","잘못 읽혔다면")),h("div",
"fields",w(a("Format","형식"),l),w(a("Wall character","벽 문자"),c),w(a("Start","출발"),p),w(a("Goal","도착"),m),f.element)),s,$(a("Open","열기"),d,"\
primary"))}function mr(r){let e=(t,o)=>{let s=o?.files[0]??(o?.getData("text/plain")?new Blob([o.getData("text/plain")]):void 0);if(!(!s||ke(t)&&!o?.files[0])){
t.preventDefault();for(let n of document.querySelectorAll("dialog"))n.close();dr(r,s,{}).catch(n=>so(r,s,ae(n)))}};addEventListener("dragover",t=>t.preventDefault()),
addEventListener("drop",t=>e(t,t.dataTransfer)),addEventListener("paste",t=>e(t,t.clipboardData))}var Qe={compare:{name:()=>a("Compare","비교"),make:()=>Bo},learn:{name:()=>a("Learn","배우기"),make:()=>y("view")==="solve"?Yo:Jo},play:{name:()=>a("Play",
"풀기"),make:()=>cr},print:{name:()=>a("Print","인쇄"),make:()=>pr}},no=class{constructor(e){this.engine=e;M(document.body,this.header,pt,this.main),ao(()=>{
Gt(),this.update()})}engine;header=h("header","top");main=h("main");app;mounted;loading=new AbortController;good;async update(e=!1){this.loading.abort(),this.loading=
new AbortController;let{signal:t}=this.loading;document.documentElement.lang=mo([y("lang"),...navigator.languages]),!y("seed")&&y("code")===void 0&&L({seed:fe()}),
this.main.ariaBusy="true";try{let o=await this.mount();t.throwIfAborted(),await o.update(t),this.good=location.href}catch(o){if(t.aborted||qt(o))return;await this.
fail(o,e)}t.aborted||(this.main.ariaBusy="false")}async fail(e,t){if(e instanceof j&&e.unreachable)Vt(ae(e),$(a("Try again","다시 시도"),()=>dispatchEvent(new PopStateEvent(
"popstate"))));else if(t)Z(e);else{let o=Re({lang:y("lang")??null,seed:y("seed")??null},location.origin+location.pathname);history.replaceState(null,"",this.good??
o),Z(e),await this.update(!0)}}async mount(){if(!this.app){let o=await this.engine.catalog();this.app||mr({engine:this.engine,catalog:o}),this.app??={engine:this.
engine,catalog:o}}let e=y("mode")??"compare";if(!Object.hasOwn(Qe,e)){let o=Object.keys(Qe).join(", ");throw new j({en:`unknown mode “${e}”: choose one of ${o}`,
ko:`알 수 없는 화면 “${e}”: ${o} 중에서 고르세요`})}let t=Qe[e].make();if(this.mounted?.make!==t||this.mounted.lang!==J()){let o=document.activeElement?.
id;this.mounted?.mode.dispose(),this.mounted={mode:t(this.app),make:t,lang:J()},document.title=`${Qe[e].name()} · maze`,this.drawHeader(this.app,e),M(this.main,
h("h1","unseen",document.title),this.mounted.mode.element),o&&document.getElementById(o)?.focus()}return this.mounted.mode}drawHeader(e,t){let o=Object.entries(
Qe).map(([i,{name:l}])=>he(h("a",{id:`mode-${i}`,ariaCurrent:i===t?"page":null},l()),()=>({mode:i==="compare"?null:i,at:null,step:null}))),s=async()=>ro(e,this.
mounted?.mode.shown?.()??await Q(),t==="compare"),n=J()==="ko"?"en":"ko";M(this.header,h("span","brand",h("img",{src:"icon.svg",alt:""}),"maze"),h("nav",{ariaLabel:a(
"Modes","화면")},...o),O("open",a("Open","열기"),()=>so(e),"tool"),O("export",a("Export","내보내기"),()=>s().catch(Z),"tool"),h("button",{type:"button",
id:"lang",className:"tool",lang:n,onclick:()=>T({lang:n})},a("한글","EN")))}};function ur(r){return new no(new ft(r)).update()}var Yr=new j({en:"The server has gone away. Start it again with “maze serve”, then try again.",ko:"서버와 연결이 끊어졌습니다. “maze serve”로 서버를 다시 켠 뒤 다시 시도하세요."},
!0),fr=async(r,{params:e,body:t},o)=>{for(let s=1;;s++){try{let n=`api/v1/${r}?${new URLSearchParams(e)}`,i=await fetch(n,{method:t?"POST":"GET",body:t,signal:o});
if(i.ok)return await i.arrayBuffer();let l=i.status===503;if(!l||s===8)throw new j((await i.json()).error,l)}catch(n){throw n instanceof j||o?.aborted?n:Yr}await new Promise(
n=>setTimeout(n,200*s))}};ur(fr);
