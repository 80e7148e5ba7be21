/* Generated from web/src. DO NOT EDIT. */
var zt=["seed","size","shape","mask","islands","braid","bias","ends","start","goal"],Ct="#file=",lo=s=>{},Pt={keys:"",time:0};function ho(s){lo=s,addEventListener(
"popstate",()=>s())}function y(s){return s==="file"?location.hash.startsWith(Ct)?location.hash.slice(Ct.length):void 0:new URLSearchParams(location.search).get(
s)??void 0}function J(s){return Object.fromEntries([...new URLSearchParams(location.search)].filter(([e])=>s.includes(e)))}function ge(s){return Object.fromEntries(
s.map(e=>[e,null]))}function De(s,e=location.href){let t=new URL(e);for(let[o,r]of Object.entries(s))o==="file"?t.hash=r===null?"":Ct+r:r===null?t.searchParams.
delete(o):t.searchParams.set(o,r);return t.search=t.search.replaceAll("%2C",","),t.href}function $(s){history.replaceState(null,"",De(s))}function E(s){let e=Object.
keys(s).join(),t=e===Pt.keys&&e.startsWith("size")&&Date.now()-Pt.time<1e3;Pt={keys:e,time:Date.now()};let o=location.href;t?$(s):history.pushState(null,"",De(s)),
lo(o)}function he(s,e){let t=()=>s.setAttribute("href",De(e()));return t(),s.onpointerenter=s.onfocus=t,s.onclick=o=>{o.ctrlKey||o.metaKey||o.shiftKey||(o.preventDefault(),
E(e()))},s}function ve(){return String(Math.floor(Math.random()*1e6))}var O=class extends Error{constructor(t,o=!1){super(t.en);this.text=t;this.unreachable=o}text;unreachable},ce=["visit","carve","backtrack","keep","launch","walk",
"erase","frontier","hunt","retire","divide","braid","fill"];function xe(s,e){return{kind:ce[s.kinds[e]],cell:s.cells[2*e],other:s.cells[2*e+1]}}var bs=1<<20,co=32<<20,Bt=new O({en:"This file is too large for the page, which keeps it in the link: up to 1 MiB once compressed. The command line takes larger\
 ones.",ko:"파일이 너무 큽니다. 페이지는 파일을 링크에 담기 때문에 압축해서 1 MiB까지만 됩니다. 더 큰 파일은 명령줄에서 여세요."}),
ws=new O({en:"The maze in this link is damaged, perhaps cut short. Ask for the link again, or open the file.",ko:"링크에 담긴 미로가 손상되었습니다. 중간에 잘렸을 수 있으니 링크를 다시 받거나 파\
일을 여세요."});function Ot(s){let e=Array.from(s,t=>String.fromCharCode(t)).join("");return btoa(e).replaceAll("+","-").replaceAll("/","_").replaceAll("=",
"")}function jt(s){return Uint8Array.from(atob(s.replaceAll("-","+").replaceAll("_","/")),e=>e.charCodeAt(0))}async function po(s,e){let t=[],o=s.getReader();for(let r=0,
n=await o.read();!n.done;n=await o.read())if(t.push(n.value),r+=n.value.length,r>e)throw Bt;return new Uint8Array(await new Blob(t).arrayBuffer())}async function mo(s){
if(s.size>co)throw Bt;if(s.size===0)throw new O({en:"The file is empty. Choose one with a maze in it.",ko:"빈 파일입니다. 미로가 든 파일을 고르세요."});
return Ot(await po(s.stream().pipeThrough(new CompressionStream("deflate")),bs))}async function tt(s){try{return await po(new Blob([jt(s)]).stream().pipeThrough(
new DecompressionStream("deflate")),co)}catch(e){throw e===Bt?e:ws}}var ke=["format","wall","fold","start","goal"],Y=ge(["code","file","format","wall","fold","level","daily"]),uo=["dfs","kruskal","wilson"];function F(){let s=y("\
algo")?.split(",")??[];return uo.map((e,t)=>s[t]||e)}function V(){return Math.max(0,["1","2","3"].indexOf(y("board")??""))}function ye(s,e){let t=F().with(s,e).
join();return{algo:t===uo.join()?null:t}}function ot({catalog:s}){let e=F(),t=s.anyBoardAlgorithms.filter(r=>!e.includes(r)),o=e.map(r=>s.anyBoardAlgorithms.includes(
r)?r:t.shift());return o.join()===e.join()?{}:{algo:o.join()}}function Nt(s){let{bias:e,...t}=J(zt);return s==="growing-tree"&&e?{...t,algo:s,bias:e}:{...t,algo:s}}
async function X(){let[s,e]=[y("file"),y("code")];return s!==void 0?{params:J(ke),body:await tt(s)}:{params:e===void 0?Nt(F()[V()]):{code:e}}}async function Me(s,e){
let t=y("code");if(y("file")!==void 0&&$({...Y,start:null,goal:null}),t===void 0)return;let o=await s.engine.maze({params:{code:t}},e),{algo:r,...n}=o.params,i=F().
indexOf(r),l=i>=0?i:V();$({...ge(zt),...Y,...n,...ye(l,r),board:String(l+1)}),(n.shape||n.mask)&&$(ot(s))}function st(s,e){let t=new URL(location.pathname,location.
href);return t.search=String(new URLSearchParams(s.code?{code:s.code,mode:e}:{...J(ke),mode:e})),s.code||(t.hash=location.hash),t.href}function h(s,e={},...t){let o=document.createElement(s);return Object.assign(o,typeof e=="string"?e&&{className:e}:e),M(o,...t),o}function M(s,...e){s.replaceChildren(
...e.filter(t=>t!==!1&&t!==void 0))}function H(s,e,...t){let o=document.createElementNS("http://www.w3.org/2000/svg",s);for(let[r,n]of Object.entries(e))o.setAttribute(
r,String(n));return M(o,...t),o}function U(s,e){let t=s.firstChild??s.appendChild(new Text);t.nodeValue!==e&&(t.nodeValue=e)}function rt(s,e){let t=URL.createObjectURL(
e);h("a",{href:t,download:s}).click(),setTimeout(()=>URL.revokeObjectURL(t),6e4)}function pe(){return matchMedia("(prefers-reduced-motion: reduce)").matches}function Se({
target:s}){return s instanceof Element&&s.closest("input:not([type=checkbox]), select, textarea, dialog")!==null}var nt="en";function K(){return nt}function fo(s){return nt=s.map(t=>t?.toLowerCase().split("-")[0]).find(t=>t==="en"||t==="ko")==="ko"?"ko":"en",nt}function a(s,e){
return nt==="ko"?e:s}function S(s){return String(Math.round(s*10)/10).replace(/\B(?=(\d{3})+\b)/g,",")}function P(s){return(4278190080|(s&255)<<16|s&65280|s>>16)>>>0}function C(s){return`rgb(${s&255} ${s>>8&255} ${s>>16&255})`}function He(s,e,t){let o=Math.round(
t*256),r=(s&16711935)*(256-o)+(e&16711935)*o>>>8,n=(s&65280)*(256-o)+(e&65280)*o>>>8;return(4278190080|r&16711935|n&65280)>>>0}var f={background:P(790814),wall:P(
1712694),rock:P(2634575),floor:P(14674167),white:P(16777215),head:P(16769357),stack:P(9429960),walkLine:P(16732058),walk:P(16744118),frontier:P(16757350),active:P(
12182399),streak:P(9422847),hunted:P(13217279),filled:P(5069437),alarm:P(16735581),start:P(4054148)},Rt=[[0,P(5299400)],[.35,P(5934335)],[.7,P(12477680)],[1,P(16750160)]],
Ft=Uint32Array.from({length:512},(s,e)=>{let t=e/511,o=Rt.findIndex(([c],p)=>p>0&&c>=t),[[r,n],[i,l]]=[Rt[o-1],Rt[o]];return He(n,l,(t-r)/(i-r))});function se(s){
let e=s*137.508%360/30,t=.72+.06*(s%3),o=r=>{let n=(r+e)%12;return Math.round(255*(t-.8*(1-t)*Math.max(-1,Math.min(n-3,9-n,1))))};return P(o(0)<<16|o(8)<<8|o(4))}function Ue(s,e){return{width:s,height:e,on:new Uint8Array(s*e)}}function go({width:s,height:e,on:t}){let o=new Uint8Array(Math.ceil(t.length/8));return t.forEach(
(r,n)=>{o[n>>3]|=r<<(n&7)}),`${s}x${e}.${Ot(o)}`}function vo(s){let[,e,t,o]=/^(\d+)x(\d+)\.([\w-]+)$/.exec(s)??[];if(!o)return;let[r,n]=[Ue(Number(e),Number(t)),
jt(o)];return{...r,on:r.on.map((i,l)=>n[l>>3]>>(l&7)&1)}}function yo(s,e,t){let o=Object.assign(document.createElement("canvas"),{width:s,height:e}).getContext(
"2d"),r=Ue(s,e);if(!o)return r;t(o);let{data:n}=o.getImageData(0,0,s,e),i=r.on.filter((c,p)=>n[4*p+3]<128).length>=r.on.length/100,l=c=>.299*n[4*c]+.587*n[4*c+1]+
.114*n[4*c+2];return{...r,on:r.on.map((c,p)=>i?n[4*p+3]:l(p))}}async function bo(s){let e=new Image;e.src=URL.createObjectURL(s);try{await e.decode()}finally{URL.
revokeObjectURL(e.src)}let t=Math.min(1,48/Math.max(e.width,e.height)),[o,r]=[e.width,e.height].map(n=>Math.max(1,Math.round(n*t)));return yo(o,r,n=>{n.imageSmoothingQuality=
"high",n.drawImage(e,0,0,o,r)})}function wo(s){let t=[...s],o=t.length<=2?2:Math.ceil(Math.sqrt(t.length)),r=Math.ceil(t.length/o);return yo(24*Math.min(o,t.length),
24*r,n=>{n.font="900 24px system-ui, sans-serif",n.textAlign="center",n.lineJoin="round",t.forEach((i,l)=>{let{actualBoundingBoxAscent:c,actualBoundingBoxDescent:p}=n.
measureText(i),[d,g]=[(l%o+.5)*24,(Math.floor(l/o)+.5)*24+(c-p)/2];n.fillText(i,d,g,22),n.strokeText(i,d,g,22)})})}var xs={play:"M8 5v14l11-7z",pause:"M8 5v14M16 5v14",again:"M4 12a8 8 0 1 0 3-6.2L4 8.5M4 3.5v5h5",back:"M15 6l-6 6 6 6",forward:"M9 6l6 6-6 6",end:"M6 6l9 6-9 \
6zM18 6v12",dice:"M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM8.5 8.5h.01M15.5 15.5h.01M12 12h.01",export:"M12 15V4M8 8l4-4 4 4M5 13\
v6h14v-6",open:"M3 18V6h6l2 2h8v3M3 18l3-7h16l-3 7z",close:"M6 6l12 12M18 6L6 18",undo:"M9 14L4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",hint:"M9 18h6M10 21h4M9 15c0-2-3\
-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z"};function It(s){return H("svg",{class:"icon",viewBox:"0 0 24 24","aria-hidden":"true"},H("path",{d:xs[s]}))}function A(s,e,t=""){
return h("button",{type:"button",className:t,onclick:e},s)}function j(s,e,t,o="bare"){return h("button",{type:"button",className:o,onclick:t,title:e,ariaLabel:e},
It(s),h("span","",e))}function w(s,...e){return h("label","field",h("span","",s),...e)}function L(s,e,t=()=>{}){let o=h("select",{name:s},...e.map(([r,n])=>h("o\
ption",{value:r},n)));return o.onchange=()=>t(o.value),o}function re(s,e,t=e){[...s.options].some(o=>o.value===e)||s.add(h("option",{value:e},t)),s.value=e}function R(s,e,t=()=>{}){
let o=h("input",{type:"checkbox",role:"switch",name:s,onchange:()=>t(o.checked)});return{element:h("label","switch",o,e),input:o}}function be(s,...e){let t=h("d\
ialog",{ariaLabel:s,onclose:()=>t.remove()},h("header","",h("h2","",s),j("close",a("Close","닫기"),()=>t.close())),...e);return document.body.append(t),t.showModal(),
t}function it(){for(let s of document.querySelectorAll("dialog"))s.close()}function at(s,e){let t=A(s,async()=>{try{await navigator.clipboard.writeText(e()),t.textContent=
a("Copied","복사됨"),setTimeout(()=>t.replaceChildren(s),1500)}catch{let o=a("Copy this","아래 내용을 복사하세요"),r=h("textarea",{value:e(),readOnly:!0,
ariaLabel:o});be(o,r),r.select()}});return t.ariaLive="polite",t}function $e(s,e,t,o){let r=h("input",{type:"file",name:s,accept:t,hidden:!0}),n=A(e,()=>r.click());
return r.onchange=()=>{let i=r.files?.[0];i&&(n.textContent=i.name,o(i),r.value="")},h("div","file",n,r)}var ks={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]},Dt=class{constructor(e,t){this.bitmap=e;this.erasing=t;let{canvas:o}=this;o.ariaLabel=
a("Mask. Arrow keys move the brush, and Space paints.","마스크. 화살표 키로 붓을 옮기고 스페이스로 칠합니다."),o.onpointerdown=r=>{o.setPointerCapture(
r.pointerId),this.cursor=this.pixelAt(r),this.stroke(this.cursor)},o.onpointermove=r=>o.hasPointerCapture(r.pointerId)&&this.stroke(this.pixelAt(r)),o.onfocus=o.
onblur=()=>this.draw(),o.onkeydown=r=>{let[n,{width:i,height:l}]=[ks[r.key],this.bitmap];!n&&r.key!==" "||(r.preventDefault(),n&&(this.cursor=[(this.cursor[0]+n[0]+
i)%i,(this.cursor[1]+n[1]+l)%l]),(!n||r.shiftKey)&&this.stroke(this.cursor),this.draw())},this.draw()}bitmap;erasing;canvas=h("canvas",{className:"easel",tabIndex:0,
role:"application"});cursor=[0,0];set(e){this.bitmap=e,this.draw()}pixelAt({clientX:e,clientY:t}){let o=this.canvas.getBoundingClientRect(),{width:r,height:n}=this.
bitmap;return[Math.floor((e-o.x)/o.width*r),Math.floor((t-o.y)/o.height*n)]}stroke(e){let[[t,o],{width:r,height:n,on:i}]=[this.cursor,this.bitmap],l=Math.max(Math.
abs(e[0]-t),Math.abs(e[1]-o),1);for(let c=0;c<9*(l+1);c++){let p=Math.floor(c/9)/l,d=Math.round(t+(e[0]-t)*p)+c%3-1,g=Math.round(o+(e[1]-o)*p)+Math.floor(c/3)%3-
1;d>=0&&g>=0&&d<r&&g<n&&(i[g*r+d]=this.erasing()?0:1)}this.cursor=e,this.draw()}draw(){let[{width:e,height:t,on:o},{canvas:r}]=[this.bitmap,this],n=Math.max(2,Math.
floor(720/Math.max(e,t)));Object.assign(r,{width:e*n,height:t*n}),r.style.setProperty("--proportions",String(e/t));let i=r.getContext("2d");i&&(o.forEach((l,c)=>{
i.fillStyle=C(l?f.floor:f.rock),i.fillRect(c%e*n,Math.floor(c/e)*n,n-1,n-1)}),i.strokeStyle=C(f.head),i.lineWidth=3,r.matches(":focus-visible")&&i.strokeRect((this.
cursor[0]-1)*n,(this.cursor[1]-1)*n,3*n,3*n))}};function xo(s,e){let t=R("erase",a("Eraser","지우개")),o=new Dt(vo(s)??Ue(24,32),()=>t.input.checked),r=h("p",
{className:"problem",role:"alert"}),n=h("input",{type:"range",name:"threshold",min:"0",max:"254",value:"127",disabled:!0}),i=m=>{n.disabled=!1,n.oninput=()=>i(m),
r.textContent="",o.set({...m,on:m.on.map(v=>v>n.valueAsNumber?1:0)})},l=async m=>{try{m&&i(await bo(m))}catch{r.textContent=a("That is not an image that this br\
owser can open. Try a PNG or a JPEG.","이 브라우저에서 열 수 없는 그림입니다. PNG나 JPEG를 써 보세요.")}},c=h("input",{name:"word",maxLength:16,
oninput:()=>c.value.trim()&&i(wo(c.value.trim()))}),p=$e("image",a("Choose an image…","그림 고르기…"),"image/*",l),d=()=>{o.bitmap.on.includes(1)?(g.close(),
e(go(o.bitmap),o.bitmap.width)):r.textContent=a("The mask is empty. Paint where the maze should be.","마스크가 비어 있습니다. 미로가 들어갈 자리를 칠하세요.")},
g=be(a("Make a mask","마스크 만들기"),h("p","hint",a("The maze fills the light part. Paint it, type a word, or drop an image here.","밝은 부분에 미로가 들어갑니다. 직접 \
칠하거나, 글자를 쓰거나, 그림을 끌어다 놓으세요.")),o.canvas,h("div","row",t.element,A(a("Invert","반전"),()=>o.set({...o.bitmap,on:o.bitmap.
on.map(m=>1-m)})),A(a("Clear","모두 지우기"),()=>o.set(Ue(24,32)))),h("div","fields",w(a("Word","글자"),c),w(a("Threshold","기준 밝기"),n),p),r,A(a("\
Use this mask","이 마스크 쓰기"),d,"primary"));g.ondrop=m=>{m.preventDefault(),m.stopPropagation(),l(m.dataTransfer?.files[0])}}var Ms={dfs:[["Depth-first","깊이 우선"],["long corridors, few branches","긴 복도 · 갈래 적음"]],kruskal:[["Kruskal","크루스칼"],["many short br\
anches","짧은 갈래 많음"]],wilson:[["Wilson","윌슨"],["every maze equally likely","고르게 무작위"]],"binary-tree":[["Binary tree","이진 트리"],
["right or down always wins","오른쪽·아래로만 가면 도착"]],prim:[["Prim","프림"],["spreads from one cell","한 칸에서 사방으로 번짐"]],eller:[
["Eller","엘러"],["one row at a time","한 줄씩 차례로"]],sidewinder:[["Sidewinder","사이드와인더"],["runs that open upwards","가로 구간마다 위로 한 곳"]],
"hunt-and-kill":[["Hunt-and-kill","헌트 앤 킬"],["long corridors, no stack","긴 복도 · 스택 없음"]],"aldous-broder":[["Aldous-Broder","올더스-브로더"],
["even, but slow to finish","고르지만 마무리가 느림"]],division:[["Division","재귀 분할"],["long straight walls","길고 곧은 벽"]],"growing-tr\
ee":[["Growing tree","자라는 나무"],["corridors or branches","복도와 갈래를 조절"]]},ko={square:["Squares","사각형"],hex:["Hexagons","육각형"],
triangle:["Triangles","삼각형"],circle:["Circle","원"],heart:["Heart","하트"],star:["Star","별"],diamond:["Diamond","마름모"],disc:["Disc","동그라미"],
ring:["Ring","고리"],moon:["Moon","달"],flower:["Flower","꽃"],tree:["Tree","나무"],house:["House","집"],cat:["Cat","고양이"],mix:["A mix","골고루"],
corners:["Corners","양 끝"],farthest:["Farthest apart","가장 먼 두 칸"],border:["Farthest on the outline","테두리에서 가장 먼 두 칸"],centre:["\
To the centre","가운데로"],join:["Join them","다리로 잇기"],largest:["Keep the largest","가장 큰 것만"]},Ss={bfs:[["Breadth-first","너비 우선"],
["nearest cells first","가까운 칸부터"]],dfs:[["Depth-first","깊이 우선"],["one way to its end","한 길을 끝까지"]],astar:[["A*","A*"],["most pro\
mising cell first","유망한 칸부터"]],"wall-follower":[["Wall follower","벽 따라가기"],["right hand on the wall","오른손을 벽에 대고"]],"dead-\
end-filling":[["Dead-end filling","막다른 길 메우기"],["what is left is the route","남는 것이 정답 길"]]};function Mo(s,e){return e?{name:a(...e[0]),
nature:a(...e[1])}:{name:s,nature:""}}var W=s=>Mo(s,Ms[s]),So=s=>Mo(s,Ss[s]),$s=s=>ko[s]?a(...ko[s]):s;function Z(s){return s.map(e=>[e,$s(e)])}function I(s){E({...s,at:null,step:null,...Y})}function Ke(s=I){let e=h("input",{name:"seed",autocomplete:"off",spellcheck:!1});e.onchange=()=>s({seed:e.value.trim()||
ve()});let t=j("dice",a("New seed","새 시드"),()=>s({seed:ve()}));return{element:h("div","seed",w(a("Seed","시드"),e),t),refresh(){e.value=y("seed")??"0"}}}
function Le({catalog:s},e,t){let o=L("algorithm",s.algorithms.map(r=>[r,W(r).name]),t);return o.ariaLabel=e,o}function Te({catalog:s},e,t){e.value=t.params.algo;
let o=!t.params.shape&&!t.params.mask;for(let r of e.options)r.disabled=!o&&!s.anyBoardAlgorithms.includes(r.value)}var lt={start:null,goal:null};function Ht(){
return Number.parseInt(y("size")??"10",10)}function Ut(s){return L("shape",Z(s.catalog.shapes),e=>I({...e==="square"?{shape:null}:{shape:e,...ot(s)},...y("size")?.
includes("x")&&{size:String(Math.min(200,Math.max(4,Ht())))},...lt}))}function $o(s,e){let t=h("input",{type:"range",name:s,min:String(e),max:"1",step:"0.05"});
return t.onchange=()=>I({[s]:t.valueAsNumber===0?null:t.value}),t}var Ae=class{constructor(e){this.app=e;let t=r=>I({size:r,...lt});this.size.onchange=()=>t(this.
size.value),this.slider.ariaLabel=a("Maze size, slider","미로 크기 슬라이더"),this.slider.oninput=()=>{this.size.value=this.slider.value,clearTimeout(this.
pending),this.pending=setTimeout(()=>{this.pending=0,t(this.slider.value)},120)},this.shape=Ut(e),this.mask=L("mask",[["",a("None","없음")],...Z(e.catalog.outlines)],
r=>this.setMask(r));let o=A(a("Paint, word or image…","그리기·글자·그림…"),()=>xo(y("mask")??"",(r,n)=>this.setMask(r,n)));this.basics=[h("div","si\
ze",w(a("Maze size","미로 크기"),this.size),this.slider,this.dimensions),this.seed.element],this.more=h("details","more",h("summary","",a("Shape, mask, ends\
 and loops","모양 · 마스크 · 출발과 도착 · 순환")),h("div","fields",w(a("Cells","칸 모양"),this.shape),w(a("Mask","마스크"),this.mask),o,this.
islandsField,w(a("Start and goal","출발과 도착"),this.ends),w(a("Loops","순환 길"),this.braid),this.biasField))}app;basics;more;slider=h("input",{type:"\
range",name:"size-slider",min:"4",max:"200"});size=h("input",{type:"number",name:"size",min:"4",max:"200",inputMode:"numeric"});dimensions=h("output","dimension\
s");seed=Ke();shape;mask;ends=L("ends",Z(["corners","farthest","border","centre"]),e=>I({ends:e==="corners"?null:e,...lt}));islands=L("islands",Z(["join","large\
st"]),e=>I({islands:e==="join"?null:e}));braid=$o("braid",0);bias=$o("bias",-1);biasField=w(a("Growing tree: corridors ↔ branches","자라는 나무: 복도 ↔ 갈래"),
this.bias);islandsField=w(a("Islands","떨어진 조각"),this.islands);pending=0;setMask(e,t=22){let o=String(Math.min(200,Math.max(Ht(),t)));I(e?{mask:e,size:o,
ends:y("ends")??"border",...ot(this.app),...lt}:{mask:null,islands:null})}refresh(e){this.pending||(this.size.value=this.slider.value=String(Ht())),this.dimensions.
value=e.shape==="circle"?a(`${e.width} rings`,`고리 ${e.width}개`):`${e.width}×${e.height}`,this.seed.refresh(),this.shape.value=e.shape,re(this.mask,y("mas\
k")??"",a("Your own","직접 만든 것")),this.ends.value=y("ends")??"corners",this.islands.value=y("islands")??"join",this.islandsField.hidden=e.islands===1,this.
braid.value=y("braid")??"0",this.bias.value=y("bias")??"0",this.biasField.hidden=!F().includes("growing-tree")}dispose(){clearTimeout(this.pending)}};var As=["0.25","0.5","1","2","4","8"],Kt=1e3,de=class{constructor(e){this.track=e;this.scrubber.ariaLabel=a("Position","재생 위치"),this.scrubber.oninput=()=>this.
jump(()=>e.seek(this.scrubber.valueAsNumber/Kt)),this.element=h("div",{className:"transport",role:"group",ariaLabel:a("Playback","재생")},j("back",a("Step bac\
k","한 단계 뒤로"),()=>this.step(-1)),this.toggle,j("forward",a("Step","한 단계 앞으로"),()=>this.step(1)),j("end",a("Skip to the end","끝으로"),()=>this.
jump(()=>e.seek(1))),this.scrubber,w(a("Speed","속도"),this.speed)),this.showToggle()}track;element;toggle=j("play","",()=>this.frame?this.pause():this.play(),
"bare primary");scrubber=h("input",{type:"range",name:"position",min:"0",max:String(Kt)});speed=L("speed",As.map(e=>[e,`${e}×`]),e=>$({speed:e==="1"?null:e}));frame=0;restTimer=0;get playing(){
return this.frame!==0}cue(e){this.stop();let t=Number(y("speed"));re(this.speed,t>0&&t<=100?String(t):"1",`${t}×`),e&&this.track.progress()<1&&this.play(),this.
draw(),this.showToggle()}step(e){this.jump(()=>this.track.step(e))}stop(){cancelAnimationFrame(this.frame),clearTimeout(this.restTimer),this.frame=0}play(){this.
stop(),this.track.progress()>=1&&this.track.seek(0),this.track.rest(!1);let e,t=o=>{this.track.advance(Math.min(o-(e??o),250)/1e3*Number(this.speed.value)),e=o,
this.frame=this.track.progress()<1?requestAnimationFrame(t):0,this.draw(),this.frame||this.showToggle()};this.frame=requestAnimationFrame(t),this.showToggle()}pause(){
this.jump(()=>{})}jump(e){this.stop(),e(),this.draw(),this.showToggle(),this.restTimer=setTimeout(()=>this.track.rest(!0),80)}draw(){this.track.draw(),this.scrubber.
valueAsNumber=Math.round(this.track.progress()*Kt)}showToggle(){let e=this.track.progress()>=1,t=this.frame?a("Pause","일시 정지"):e?a("Replay","다시 재생"):
a("Start","재생");M(this.toggle,It(this.frame?"pause":e?"again":"play")),this.toggle.title=this.toggle.ariaLabel=t}};function B(s,e){return[s.centres[2*e],s.centres[2*e+1]]}function me(s,e){return s.firstEdge[e+1]>s.firstEdge[e]}function ne([s,e],[t,o]){return Math.hypot(t-s,o-
e)}function ht(s,e,t){for(let o=s.firstEdge[e];o<s.firstEdge[e+1];o++)if(s.beyond[o]===t)return o;return-1}function Ee(s,e,t){let o=t+1<s.firstEdge[e+1]?t+1:s.firstEdge[e],
{edges:r}=s;return[[r[4*t],r[4*t+1]],[r[4*o],r[4*o+1]]]}function ct(s,e,t){let o=[];for(let r=s.firstEdge[t];r<s.firstEdge[t+1];r++)e[t]>>s.sides[r]&1&&s.beyond[r]>=
0&&o.push(s.beyond[r]);return o}function Ao({open:s}){let e=[];return s.forEach((t,o)=>{t!==0&&(t&t-1)===0&&e.push(o)}),e}function We(s,e){let t=Uint16Array.from(
e);for(let[o,r]of Object.entries(s.gaps))t[Number(o)]|=r;return t}function Ge(s,e,t){return 1<<s.sides[ht(s,e,t)]}var Wt=256;function Gt(s){let e=0;for(;!me(s,e);)e++;let[t,o]=B(s,e),r={right:0,down:0,left:0,up:0};for(let n=s.firstEdge[e];n<s.firstEdge[e+1];n++){let[i,l]=Ee(
s,e,n);if(s.edges[4*n+2]!==0||i[0]!==l[0]&&i[1]!==l[1])return;let c=i[0]===l[0]?i[0]>t?"right":"left":i[1]>o?"down":"up";r[c]=1<<s.sides[n]}return r}var pt=12,dt=class{constructor(e,t,o,r){
this.layout=e;this.image=new ImageData(t,o),this.pixels=new Uint32Array(this.image.data.buffer).fill(f.wall),this.square=Gt(e);let[n,i]=e.extent,l=Math.min((t-2)/
(n+.25),(o-2)/(i+.25));this.square&&Math.floor(l)>.8*l&&(l=Math.floor(l)),this.frame={scale:l,left:Math.round((t-n*l)/2),top:Math.round((o-i*l)/2)},this.wall=!r||
l<2?0:this.square?Math.max(1,Math.round(l/4.4)):l/4.4}layout;image;frame;painted={right:0,down:0,left:0,up:0};pixels;square;wall;scratch=new Float64Array(8*pt);paint(e,t,o){
this.square?this.paintSquare(this.square,e,t,o):this.paintOutline(e,t,o)}paintSquare(e,t,o,r){let{pixels:n,painted:i,frame:l}=this,c=(this.layout.centres[2*t]-.5)*
l.scale+l.left,p=(this.layout.centres[2*t+1]-.5)*l.scale+l.top;i.left=Math.round(c),i.up=Math.round(p),i.right=Math.round(c+l.scale),i.down=Math.round(p+l.scale);
let[d,g]=[Math.ceil(this.wall/2),Math.floor(this.wall/2)];for(let m=i.up;m<i.down;m++){let v=m<i.up+d?e.up:m>=i.down-g?e.down:0,u=v===0||r&Wt?r:0,b=m*this.image.
width,x=v&~r?i.right:u&e.left?i.left:i.left+d,T=u&e.right?i.right:i.right-g;for(let k=i.left;k<i.right;k++)n[b+k]=k>=x&&k<T?o:f.wall}}measure(e,t,o,r){let{scratch:n,
painted:i,frame:l,layout:c}=this,[p,d]=[c.firstEdge[e],c.firstEdge[e+1]-c.firstEdge[e]];i.left=i.up=Number.POSITIVE_INFINITY,i.right=i.down=0;for(let g=0;g<d;g++){
let[m,v,u]=[4*(p+g),4*(p+(g+1)%d),g*pt],b=c.edges[m]*l.scale+l.left,x=c.edges[m+1]*l.scale+l.top,T=c.edges[v]*l.scale+l.left,k=c.edges[v+1]*l.scale+l.top,z=c.edges[m+
2]*l.scale,oe=Math.sqrt((T-b)**2+(k-x)**2);n[u]=b,n[u+1]=x,n[u+2]=T,n[u+3]=k,n[u+4]=z?(r-x)/z:(T-b)/oe,n[u+5]=z?(b-o)/z:(k-x)/oe,n[u+6]=z?(r-k)/z:n[u+4],n[u+7]=
z?(T-o)/z:n[u+5],n[u+8]=z,n[u+9]=~t>>c.sides[p+g]&1;let le=z>0?oe*oe/(7*z):0;i.left=Math.max(0,Math.min(i.left,Math.floor(Math.min(b,T)-le))),i.up=Math.max(0,Math.
min(i.up,Math.floor(Math.min(x,k)-le))),i.right=Math.min(this.image.width,Math.max(i.right,Math.ceil(Math.max(b,T)+le))),i.down=Math.min(this.image.height,Math.
max(i.down,Math.ceil(Math.max(x,k)+le)))}return d*pt}paintOutline(e,t,o){let{pixels:r,painted:n,frame:i,scratch:l}=this,c=this.layout.extent[0]/2*i.scale+i.left,
p=this.layout.extent[1]/2*i.scale+i.top,d=this.measure(e,o,c,p),g=this.wall/2+.5;for(let m=n.up;m<n.down;m++)for(let v=n.left;v<n.right;v++){let u=v+.5,b=m+.5,x=g;
for(let k=0;k<d&&x>=0;k+=pt){let z=u-l[k],oe=b-l[k+1],le=l[k+8],Et=le?le-Math.sign(le)*Math.sqrt((u-c)**2+(b-p)**2):oe*l[k+4]-z*l[k+5];if(Et<-.001)x=-1;else if(Et<
x){let ys=l[k+9]===1&&z*l[k+4]+oe*l[k+5]>=0&&(u-l[k+2])*l[k+6]+(b-l[k+3])*l[k+7]<=0;x=Math.min(x,ys?Math.abs(Et):Math.sqrt(z*z+oe*oe))}}if(x<0)continue;let T=Math.
min(1,g-x,this.wall);r[m*this.image.width+v]=T===0?t:He(t,f.wall,T)}}};var G=class{constructor(e){this.board=e}board;head=-1;headColour=f.head;follow(e,t,o){this.board.colours[t]=this.board.colours[o]=f.floor,this.head=o}decorate(e,t){
e.head(this.head,this.headColour,t)}},ue=class extends G{constructor(t,o){super(t);this.colour=o}colour;active=new Set;follow(t,o,r){this.head=r,t==="visit"||t===
"carve"?(this.active.add(r),this.board.colours[r]=this.colour):(this.active.delete(o),this.board.colours[o]=f.floor)}},q=class extends G{constructor(t,o){super(
t);this.byRows=o;this.parent=new Int32Array(t.colours.length).map((r,n)=>n),this.root=this.parent.slice(),this.next=this.parent.slice(),this.size=new Int32Array(
this.parent.length).fill(1),o||t.colours.set(this.parent.map(r=>He(f.rock,se(r),.14)))}byRows;parent;root;size;next;settled=0;follow(t,o,r){let{colours:n,maze:i}=this.
board;if(this.byRows){for(;this.settled<o-o%i.width;this.settled++)n[this.settled]=f.floor;n[o]=se(this.root[o])}if(t!=="carve")return;let[l,c]=[this.root[o],this.
root[r]];this.size[c]>this.size[l]&&([l,c]=[c,l]);let p=se(l),d=c;do this.root[d]=l,d>=this.settled&&(n[d]=p),d=this.next[d];while(d!==c);n[o]=n[r]=p,this.parent[c]=
l,this.size[l]+=this.size[c],[this.next[l],this.next[c]]=[this.next[c],this.next[l]]}decorate(t){if(this.board.position===0)return;let{kind:o,cell:r,other:n}=xe(
this.board.maze.steps,this.board.position-1);r!==n&&t.wall(r,n,o==="keep")}},ie=class extends G{walk=[];done=0;headColour=f.walkLine;get loopStart(){let e=this.
walk.indexOf(this.head);return e<this.walk.length-1?e:-1}follow(e,t,o){let[{colours:r},{walk:n}]=[this.board,this];if(e==="launch"||e==="walk")this.head=o,n.push(
o),r[o]!==f.floor&&(r[o]=f.walk);else if(e==="erase")for(n.pop();n[n.length-1]!==t;n.pop())r[n[n.length-1]]=f.rock;else r[t]=f.floor,this.head=-1,++this.done>=n.
length-1&&(n.length=this.done=0)}decorate(e,t){e.line(this.walk,f.walkLine,.16,this.done),this.loopStart>=0&&e.line(this.walk,f.white,.16,this.loopStart),super.
decorate(e,t)}},Ve=class extends G{headColour=f.frontier;decorate(e,t){let{position:o,maze:r}=this.board,n=r.steps.cells.subarray(2*Math.max(0,o-12),2*o).filter(
(i,l)=>l%2===1);e.line(n,f.frontier,.12),super.decorate(e,t)}},we=class extends G{frontier=new Set;follow(e,t,o){e==="frontier"?(this.frontier.add(t),this.board.
colours[t]=f.frontier):(this.frontier.delete(o),super.follow(e,t,o))}},Pe=class extends G{constructor(t,o){super(t);this.colour=o}colour;streak=[];follow(t,o,r){
let{colours:n}=this.board;if(t!=="carve")for(let i of this.streak.splice(0))n[i]=f.floor;else if(n[r]===f.floor)return;this.streak.push(r),n[r]=this.colour,this.
head=r}},qe=class extends G{across=[];follow(e,t,o){let{colours:r,maze:n}=this.board,i=n.layout.centres[2*t+1]===n.layout.centres[2*o+1];this.across.push(i),r[t]=
i?f.streak:f.frontier,r[o]===f.rock&&(r[o]=f.floor),this.head=t}},_e=class extends G{room=new Int32Array(this.board.colours.length);doors=this.board.open.slice();rooms=0;follow(e,t,o){
let{maze:r,open:n,colours:i}=this.board;if(e==="carve"){for(let[m,v]of[[t,o],[o,t]])this.doors[m]|=Ge(r.layout,m,v),this.room[m]===this.room[v]&&(i[m]=f.floor);
return}let l=se(this.rooms++),c=this.rectangle(t,o);for(let m of c)this.room[m]=this.rooms,i[m]=l;let{firstEdge:p,beyond:d,sides:g}=r.layout;for(let m of c){n[m]=
this.doors[m]|Wt;for(let v=p[m];v<p[m+1];v++){let u=d[v];this.room[u]===this.rooms?n[m]|=1<<g[v]:u>=0&&(n[u]&=this.doors[u]|~Ge(r.layout,u,m))}}}rectangle(e,t){
let{width:o}=this.board.maze,r=[];for(let n=e;n<=t;n+=o)for(let i=n;i<=n+(t-e)%o;i++)r.push(i);return r}},Ls={dfs:s=>new ue(s,f.stack),"growing-tree":s=>new ue(
s,f.active),kruskal:s=>new q(s,!1),eller:s=>new q(s,!0),wilson:s=>new ie(s),"aldous-broder":s=>new Ve(s),prim:s=>new we(s),sidewinder:s=>new Pe(s,f.streak),"hun\
t-and-kill":s=>new Pe(s,f.hunted),"binary-tree":s=>new qe(s),division:s=>new _e(s)};function Lo(s){return Ls[s.maze.params.algo]?.(s)??new G(s)}var Ce=class{constructor(e){this.maze=e;this.length=e.steps.kinds.length,this.colours=new Uint32Array(e.layout.count),this.open=new Uint16Array(e.layout.count),
this.passages=new Uint8Array(e.layout.count),this.look=this.rewind()}maze;length;colours;open;passages;position=0;carved=0;braiding=!1;look;get finished(){return this.
position===this.length}rewind(){return this.position=this.carved=0,this.braiding=!1,this.colours.fill(f.rock),this.open.set(We(this.maze,this.passages.fill(0))),
Lo(this)}seek(e){e<this.position&&(this.look=this.rewind());let{kinds:t,cells:o}=this.maze.steps,r=Math.min(e,this.length);for(;this.position<r;){let n=ce[t[this.
position]],i=o[2*this.position],l=o[2*this.position+1];this.position++,n==="carve"?(this.openSide(i,l),this.openSide(l,i),this.carved++):n==="braid"&&!this.braiding&&
(this.braiding=!0,this.look=new G(this),this.colours.fill(f.floor),this.open.set(We(this.maze,this.passages))),this.look.follow(n,i,l)}}openSide(e,t){let o=Ge(this.
maze.layout,e,t);this.open[e]|=o,this.passages[e]|=o}};var Ts=.12,Es=.25,mt=class{steps;times;constructor({kinds:e},t){let[o,r]=[ce.indexOf("carve"),ce.indexOf("walk")],[n,i]=[0,e.length];if(e.includes(r)){n=e.indexOf(
o);for(let d=Math.floor(t/20);d>0;d--)i=e.lastIndexOf(o,i-1)}let l=Math.max(e.length,1),c=Math.min((e.length-i)/(l-n),Es),p=Math.min(n/l,Ts);this.steps=[0,n,i,e.
length],this.times=[0,p,1-c*(1-p),1]}positionAt(e){return Math.floor(To(e,this.times,this.steps)+1e-6)}timeOf(e){return To(e,this.steps,this.times)}hurried(e){let t=o=>(this.
steps[o+1]-this.steps[o])/(this.times[o+1]-this.times[o]);return e<this.steps[1]?t(0)>1.2*t(1)?"first":void 0:e>this.steps[2]&&t(2)>1.2*t(1)?"last":void 0}};function To(s,e,t){
let o=e.findIndex(r=>r>s);return o<=0?o===0?t[0]:t[t.length-1]:t[o-1]+(s-e[o-1])/(e[o]-e[o-1])*(t[o]-t[o-1])}var Q=8,ze=10.5,_=12;function Vt(s){return s.distances.reduce((e,t)=>Math.max(e,t),1)}function Je(s){let{layout:e,tiles:t}=s,o=new Uint32Array(e.count).fill(f.floor);
return{layout:e,tiles:t,colours:o,open:We(s,s.open),decorate:r=>r.ends(s)}}var Be=class{constructor(e,t=Vt(e)){this.maze=e;this.reach=t;this.carving=new Ce(e),this.
pace=new mt(e.steps,e.stats.passages),this.still=Je(e),this.deadEnds=Ao(e)}maze;reach;carving;pace;time=0;still;deadEnds;front=-1;step(e){this.time>Q||this.time===
Q&&e>0?this.time=Math.max(Q,Math.min(_,this.time+e/10)):this.time=Q*this.pace.timeOf(this.pace.positionAt(this.time/Q)+e)}scene(e){let{carving:t,maze:o,time:r}=this;
if(t.seek(this.pace.positionAt(r/Q)),!t.finished)return{...this.still,colours:t.colours,open:t.open,decorate(i){t.look.decorate(i,r),i.ends(o)}};let n=(i,l)=>Math.
max(0,Math.min(1,(r-i)/(l-i)));return this.flood(e.distances?Math.ceil(n(Q,ze)*(this.reach+1)):0),{...this.still,route:o.route,routeShown:e.solution?Math.ceil(n(
ze,_)*o.route.length):0,dots:e.deadEnds?this.deadEnds:void 0}}flood(e){if(e===this.front)return;this.front=e;let[{colours:t},{distances:o}]=[this.still,this.maze],
r=(Ft.length-1)/this.reach;for(let n=0;n<t.length;n++){let i=o[n];t[n]=i>=0&&i<e?Ft[i*r|0]:f.floor}}};var Eo=C(f.background),Oe=class{constructor(e,t,o){this.context=e;this.layout=t;this.frame=o;this.pixel=devicePixelRatio/o.scale,e.setTransform(o.scale,0,0,o.scale,
o.left,o.top),e.lineCap=e.lineJoin="round"}context;layout;frame;pixel;clear(){let{scale:e,left:t,top:o}=this.frame,{width:r,height:n}=this.context.canvas;this.context.
clearRect(-t/e,-o/e,r/e,n/e)}extend([e,t],[o,r],n){if(n===0){this.context.lineTo(o,r);return}let[i,l]=[this.layout.extent[0]/2,this.layout.extent[1]/2];this.context.
arc(i,l,Math.abs(n),Math.atan2(t-l,e-i),Math.atan2(r-l,o-i),n<0)}trace(e,t=0,o=e.length){let{layout:r}=this;o>t&&this.context.moveTo(...B(r,e[t]));for(let n=t+1;n<
o;n++){let i=r.edges[4*ht(r,e[n-1],e[n])+3]??0;this.extend(B(r,e[n-1]),B(r,e[n]),i)}}stroke(e,t){let{context:o}=this;o.lineWidth=Math.max(t,1.3*this.pixel),o.strokeStyle=
C(e),o.stroke(),o.globalCompositeOperation="destination-over",o.lineWidth+=Math.max(.1,1.3*this.pixel),o.strokeStyle=Eo,o.stroke(),o.globalCompositeOperation="s\
ource-over"}line(e,t,o,r=0,n=e.length){this.context.beginPath(),this.trace(e,r,n),this.stroke(t,o)}fillOutlined(e,t){let{context:o}=this;o.strokeStyle=Eo,o.lineWidth=
.45*t,o.stroke(),o.fillStyle=C(e),o.fill()}disc([e,t],o,r){let n=Math.max(r,12*r*this.pixel);this.context.beginPath(),this.context.arc(e,t,n,0,2*Math.PI),this.fillOutlined(
o,n)}head(e,t,o){e>=0&&this.disc(B(this.layout,e),t,.3+.04*Math.sin(7*o))}star([e,t]){let o=Math.max(.36,5*this.pixel);this.context.beginPath();for(let r=0;r<10;r++){
let[n,i]=[r%2?.46*o:o,Math.PI*r/5];this.context.lineTo(e+n*Math.sin(i),t-n*Math.cos(i))}this.context.closePath(),this.fillOutlined(f.head,.75*o)}ends({start:e,goals:t}){
this.disc(B(this.layout,e),f.white,.29),this.disc(B(this.layout,e),f.start,.17);for(let o of t)this.star(B(this.layout,o))}dots(e,t,o){let{context:r}=this;r.beginPath();
for(let n of e){let[i,l]=B(this.layout,n);r.moveTo(i+o,l),r.arc(i,l,o,0,2*Math.PI)}r.fillStyle=C(t),r.fill()}wall(e,t,o){let[r,n]=Ee(this.layout,e,ht(this.layout,
e,t)),[i,l]=[(r[0]+n[0])/2,(r[1]+n[1])/2],{context:c}=this,p=Math.max(.12,2.5*this.pixel);if(c.beginPath(),o)for(let d of[p,-p])c.moveTo(i-p,l-d),c.lineTo(i+p,l+
d);else c.arc(i,l,p,0,2*Math.PI);this.stroke(o?f.alarm:f.head,.07)}label([e,t],o,r,n){let{context:i,frame:l}=this;i.save(),i.setTransform(1,0,0,1,l.left,l.top),
i.font=`600 ${n*l.scale}px system-ui, sans-serif`,i.textAlign="center",i.textBaseline="middle",i.fillStyle=C(r),i.fillText(o,e*l.scale,t*l.scale),i.restore()}};var je=class{element=document.createElement("div");layers=[];width=0;height=0;observer;constructor(e,t){this.element.className="board",this.element.role="img",this.
element.style.position="relative";for(let o=0;o<e;o++){let r=this.element.appendChild(document.createElement("canvas"));Object.assign(r.style,{position:"absolut\
e",inset:"0",width:"100%",height:"100%"});let n=r.getContext("2d");n&&this.layers.push(n)}this.observer=new ResizeObserver(([o])=>{let r=o.devicePixelContentBoxSize?.[0],
n=(i,l=0)=>Math.abs(l-i*devicePixelRatio)<=1.5?l:Math.round(i*devicePixelRatio);this.width=n(o.contentRect.width,r?.inlineSize),this.height=n(o.contentRect.height,
r?.blockSize);for(let{canvas:i}of this.layers)Object.assign(i,{width:this.width,height:this.height});t()});try{this.observer.observe(this.element,{box:"device-p\
ixel-content-box"})}catch{this.observer.observe(this.element)}}get visible(){return this.width>4&&this.height>4}};var Po=24;function Ps(s,e,t,o,r){let n=r;for(;n<s.length&&s[n]===e[n]&&t[n]===o[n];)n++;return n}var D=class{surface=new je(3,()=>this.reset());element=this.surface.
element;scene;painter;pens=[];colours=new Uint32Array;open=new Uint16Array;traced={cells:Number.POSITIVE_INFINITY};show(e){if(e.layout!==this.scene?.layout&&(this.
painter=void 0,this.element.style.setProperty("--proportions",String(e.layout.extent[0]/e.layout.extent[1]))),this.scene=e,!this.surface.visible)return;let t=this.
painter??this.prepare(e),[o,r]=this.pens;this.paintCells(t,e),this.traceRoute(o,e),r.clear(),e.decorate?.(r)}reset(){this.painter=void 0,this.scene&&this.show(this.
scene)}prepare({layout:e,tiles:t}){this.painter=new dt(e,this.surface.width,this.surface.height,!t);let{image:o,frame:r}=this.painter;return this.surface.layers[0].
putImageData(o,0,0),this.pens=this.surface.layers.slice(1).map(n=>new Oe(n,e,r)),this.colours=new Uint32Array(e.count),this.open=new Uint16Array(e.count),this.traced=
{cells:Number.POSITIVE_INFINITY},this.painter}paintCells(e,{layout:t,colours:o,open:r}){let[n,{painted:i,image:l}]=[this.surface.layers[0],e],c={left:l.width,up:l.
height,right:0,down:0},p=[],d=g=>Ps(o,this.colours,r,this.open,g);for(let g=d(0);g<t.count;g=d(g+1))this.colours[g]=o[g],this.open[g]=r[g],me(t,g)&&(e.paint(g,o[g],
r[g]),p.length<=Po&&p.push({...i}),c.left=Math.min(c.left,i.left),c.up=Math.min(c.up,i.up),c.right=Math.max(c.right,i.right),c.down=Math.max(c.down,i.down));for(let{
left:g,up:m,right:v,down:u}of p.length>Po?[c]:p)n.putImageData(l,0,0,g,m,v-g,u-m)}traceRoute(e,{route:t,routeShown:o=0,dots:r}){(t!==this.traced.route||r!==this.
traced.dots||o<this.traced.cells)&&(e.clear(),r&&e.dots(r,f.background,.17),this.traced={route:t,dots:r,cells:0}),t&&o>this.traced.cells&&(e.line(t,f.white,.22,
Math.max(0,this.traced.cells-1),o),this.traced.cells=o)}};function Cs({carving:s,pace:e,time:t,maze:o},r){let{look:n}=s;if(s.finished)return t<ze&&r.distances?a("Colour spreads from the start","출발점에서 색이 번집니다"):
t<_&&r.solution?a("Drawing the solution","정답 길을 그립니다"):a("Finished","완성");if(s.braiding)return a("Opening dead ends","막다른 길을 뚫는 중");
let i=e.hurried(s.position);if(i==="first")return a("First walk, sped up","첫 걷기 · 빨리 감는 중");if(i==="last")return a("Last cells, sped up","남은 칸 \
찾기 · 빨리 감는 중");let l=(c,p,d)=>a(p,d).replace("#",S(c));return n instanceof ue?o.params.algo==="dfs"?l(n.active.size,"Stack: #","스택 #칸"):l(n.
active.size,"Active: #","후보 #칸"):n instanceof ie?l(n.walk.length-n.done,"Walk: #","걷는 길 #칸"):n instanceof we?l(n.frontier.size,"Frontier: #","가장자리\
 #칸"):n instanceof q?l(o.stats.cells-s.carved,"Sets: #","집합 #개"):l(s.carved,"Passages: #","통로 #개")}var Ye=class{constructor(e,t,o){this.app=e;this.
board=o;this.algorithm=Le(e,a("Algorithm","알고리즘"),r=>I(ye(this.board,r))),this.algorithm.value=F()[o],this.element=h("section",t,h("header","",h("div","\
title",this.algorithm,this.nature),this.play),this.pick,this.view.element,this.numbers,h("p","status",this.caption,this.steps),this.badge)}app;board;element;pick=h(
"button",{type:"button",className:"pick"});view=new D;algorithm;nature=h("p","nature");numbers=h("p","numbers");badge=h("p","badge","▼ ",h("span","",a("Fewest\
 dead ends","막다른 길 가장 적음")));caption=h("span","caption");steps=h("span","steps");play=h("a","button",a("Play this","이 미로 풀기"));load({maze:e},t,o){
let[{name:r,nature:n},{deadEnds:i,solutionLength:l}]=[W(e.params.algo),e.stats];this.board=t,this.element.dataset.code=e.code,this.element.classList.toggle("few\
est",o),this.view.element.ariaLabel=`${r}: ${n}`,this.pick.textContent=r,this.nature.textContent=n,Te(this.app,this.algorithm,e),M(this.numbers,h("span","",a("D\
ead ends ","막다른 길 "),h("b","",String(i))),h("i",""," · "),h("span","",a("Length ","길이 "),h("b","",String(l)))),he(this.play,()=>({...Y,mode:"play",
board:String(t+1),at:null}))}choosable(e){return this.pick.onclick=this.view.element.onclick=()=>{$({board:String(this.board+1)}),e()},this}draw(e,t,o){let{position:r,
length:n,finished:i}=e.carving;this.view.show(t),this.element.classList.toggle("finished",i),U(this.caption,Cs(e,o));let l=i?S(n):`${S(r)} / ${S(n)}`;U(this.steps,
a(`${l} steps`,`${l}단계`))}};var ut=h("div",{className:"notice",role:"alert"});function qt(){M(ut)}function _t(s,e){M(ut,h("p","",s),e,j("close",a("Dismiss","닫기"),qt))}function Jt(s){return s instanceof
DOMException&&s.name==="AbortError"}function ae(s){return s instanceof O?s.text[K()]:(reportError(s),a("Something went wrong. Please reload the page.","문제가 생겼습니\
다. 페이지를 새로 고쳐 주세요."))}function ee(s){Jt(s)||_t(ae(s))}function zs({layout:s,open:e},t){let o=new D;return o.element.ariaLabel=a(`Maze ${t+1}`,`${t+1}번 미로`),o.show({layout:s,tiles:!1,colours:new Uint32Array(s.
count).fill(f.floor),open:Uint16Array.from(e.subarray(t*s.count,(t+1)*s.count))}),o.element}function Co(s,e){let[{runs:t,counts:o}]=e,r=t/o.length,n=d=>`${(100*
d/t).toFixed(1)}%`,i=o.map((d,g)=>{let m=e.map(({counts:v},u)=>{let[b,x]=[v[g],Math.max(...v,1.15*r)],T=h("span","track",h("span","bar"));T.style.setProperty("-\
-share",`${100*b/x}%`),T.style.setProperty("--fair",`${100*r/x}%`);let k=h("b","",b===0?a("never","0번"):n(b));return h("p",`series-${u}`,h("span","unseen",s[u]),
T,k)});return h("li","",zs(e[0],g),...m)}),l=e.map(({counts:d},g)=>{let m=d.filter(x=>x>0),[v,u]=[Math.min(...m),Math.max(...m)].map(n),b=a(` made ${m.length} o\
f the ${o.length}, each ${v} to ${u} of the time.`,`: ${o.length}가지 중 ${m.length}가지를 만들었고, 각각 ${v}~${u}였습니다.`);return h("li",`se\
ries-${g}`,h("b","",s[g]),b)}),c=s.map((d,g)=>h("b",`series-${g}`,d)),p=a(`A 2×3 board has exactly ${o.length} mazes. Each algorithm ran ${S(t)} times. A fair \
one makes each maze ${n(r)} of the time: the dashed line.`,`2×3 판에서 나올 수 있는 미로는 정확히 ${o.length}가지입니다. 알고리즘마다 ${S(
t)}번씩 돌렸습니다. 공평하다면 모두 점선과 같은 ${n(r)}씩 나옵니다.`);return h("div","fairness",h("p","hint",p),h("ul","summary",...l),h(
"ol","trees",h("li",{ariaHidden:"true"},h("span"),...c),...i))}var Bs=48;function Yt(s,e){let t=e.flatMap(({values:d})=>d),[o,r]=[Math.min(...t),Math.max(...t)],n=t.every(d=>(d-o)%2===0)?2:1,i=(Math.floor((r-o)/(n*Bs))+1)*n,
l=Math.floor((r-o)/i)+1,c=e.map(({name:d,values:g},m)=>{let v=new Array(l).fill(0);for(let k of g)v[Math.floor((k-o)/i)]++;let[u,b]=[Math.max(...v),g.reduce((k,z)=>k+
z,0)/g.length],x=a(`from ${Math.min(...g)} to ${Math.max(...g)}`,`${Math.min(...g)}부터 ${Math.max(...g)}까지`),T=(b-o+n/2)/i;return h("div",`spread series-${m}`,
h("p","",d,h("span","",a("mean ","평균 "),h("b","",S(b)))),H("svg",{viewBox:`0 0 ${l} 1`,preserveAspectRatio:"none",role:"img","aria-label":`${d}: ${x}`},...v.
map((k,z)=>H("rect",{x:z+.06,y:1-k/u,width:.88,height:k/u})),H("line",{x1:T,x2:T,y1:0,y2:1})))}),p=[o,Math.round((o+r)/2),r].map(d=>h("span","",S(d)));return h(
"figure","histograms",h("figcaption","",s),...c,h("p","axis",...p))}var zo=1e3,Os=3e4,ft=class{constructor(e){this.app=e;let t=o=>()=>{$({evidence:o}),this.wanted=!0,this.run()};this.halt.hidden=!0,this.element=h("section","pane\
l evidence",h("div","row",h("h2","",a("One maze proves little","미로 하나로는 알 수 없습니다")),A(a("Run 1,000","1,000번 돌리기"),t("runs"),"pri\
mary"),A(a("Is it fair?","공평할까?"),t("fairness")),this.halt),this.status,this.result)}app;element;status=h("p",{className:"hint",role:"status"});result=h(
"div","results");halt=A(a("Stop","중지"),()=>{$({evidence:null}),this.stop()});work=new AbortController;recipes=[];cells=1;wanted=!1;offer(e,t){JSON.stringify(
e)!==JSON.stringify(this.recipes)&&([this.recipes,this.cells]=[e,t],this.run())}stop(){this.work.abort(),this.halt.hidden=!0}present(...e){M(this.result,...e),this.
wanted&&this.element.scrollIntoView({block:"nearest"}),this.wanted=!1}async run(){if(this.recipes.length===0)return;this.stop(),this.work=new AbortController;let{
signal:e}=this.work,t=this.recipes.map(({algo:o})=>W(o).name);M(this.result),M(this.status);try{if(y("evidence")==="runs"&&await this.sample(t,e),y("evidence")===
"fairness"){this.status.textContent=a("Counting…","세는 중…");let o=this.recipes.map(({algo:r,seed:n})=>this.app.engine.fairness({algo:r,seed:n},e));this.
present(Co(t,await Promise.all(o))),M(this.status)}}catch(o){ee(o)}e.aborted||(this.halt.hidden=!0)}async sample(e,t){let o=this.recipes.map(()=>({deadEnds:[],solutionLengths:[]})),
r=n=>o.map((i,l)=>({name:e[l],values:i[n]}));this.halt.hidden=!1;for(let n=0;n<zo;){let i=Math.min(zo-n,Math.ceil(Os/this.cells));for(let[l,c]of this.recipes.entries()){
let p={...c,skip:String(n),runs:String(i)},{value:d}=await this.app.engine.ask("sample",{params:p},t);o[l].deadEnds.push(...d.deadEnds),o[l].solutionLengths.push(
...d.solutionLengths)}n+=i,this.status.textContent=a(`${S(n)} mazes from each algorithm, with the seeds from this one up.`,`지금 시드부터 차례로, 알고리즘마다 미로 ${S(
n)}개를 만들었습니다.`),this.present(Yt(a("Dead ends","막다른 길"),r("deadEnds")),Yt(a("Solution length","정답 길이"),r("solutionLengths")))}}};var gt={key:"",shows:[]},Bo=[["distances","distances",!0,"Distance colours","거리 색"],["solution","solution",!0,"Solution","정답 길"],["deadEnds","deaden\
ds",!1,"Dead ends","막다른 길"]];function js({islands:s,params:e}){return s===1?"":e.islands?a(`The mask is in ${s} pieces; only the largest is kept.`,`마스크가\
 ${s}조각이라 가장 큰 조각만 남겼습니다.`):a(`The mask is in ${s} pieces, joined by bridges.`,`마스크가 ${s}조각이라 다리를 놓아 이었습니다.`)}
var Qt=class{constructor(e){this.app=e;this.cards=[0,1,2].map(o=>new Ye(e,"card",o).choosable(()=>this.showChosen())),this.large=new Ye(e,"card large",V()),this.
controls=new Ae(e),this.evidence=new ft(e);let t=h("div","switches",...this.switches.map(({element:o})=>o));this.element=h("div","compare",this.large.element,h(
"div","cards",...this.cards.map(({element:o})=>o)),this.remark,this.transport.element,h("div","panel",h("div","settings",...this.controls.basics,t),this.controls.
more),this.evidence.element)}app;element;shows=[];layers={distances:!0,solution:!0,deadEnds:!1};cards;large;transport=new de(this);controls;evidence;remark=h("p",
{className:"remark",role:"status"});chosen=0;switches=Bo.map(([e,t,o,r,n])=>R(t,a(r,n),i=>{this.layers[e]=i,$({[t]:i===o?null:String(Number(i))}),this.draw()}));async update(e){
this.transport.stop(),await Me(this.app,e);let t=F().map(Nt),o=JSON.stringify(t);if(o!==gt.key){let i=await Promise.all(t.map(c=>this.app.engine.carving(c,e))),
l=Math.max(...i.map(Vt));if(gt={key:o,shows:i.map(c=>new Be(c,l))},pe())for(let c of gt.shows)c.time=_}this.shows=gt.shows;let r=y("at")?.split(",").map(Number);
this.shows.forEach((i,l)=>{r&&(i.time=Math.max(0,Math.min(_,(r[l]??r[0])||0))),this.cards[l].load(i,l,this.hasFewest(i))}),Bo.forEach(([i,l,c],p)=>{this.layers[i]=
this.switches[p].input.checked=y(l)===void 0?c:y(l)!=="0"});let{maze:n}=this.shows[0];this.remark.textContent=js(n),this.controls.refresh(n),this.evidence.offer(
t,n.stats.cells),this.showChosen(),this.transport.cue(!r)}hasFewest({maze:e}){let t=this.shows.map(o=>o.maze.stats.deadEnds);return e.stats.deadEnds===Math.min(
...t)&&e.stats.deadEnds<Math.max(...t)}showChosen(){this.chosen=V(),this.cards.forEach(({pick:t,element:o},r)=>{t.ariaPressed=String(r===this.chosen),o.classList.
toggle("chosen",r===this.chosen)});let e=this.shows[this.chosen];e&&this.large.load(e,this.chosen,this.hasFewest(e)),this.draw()}progress(){return this.shows.length?
Math.min(...this.shows.map(({time:e})=>e))/_:0}seek(e){for(let t of this.shows)t.time=e*_}advance(e){let t=this.shows.every(({time:o})=>o>=Q);for(let o of this.
shows)o.time=Math.min(o.time+e,t?_:Q),t&&!this.layers.distances&&(o.time=Math.max(o.time,ze))}step(e){let t=this.shows.filter(({time:o})=>o<Q);for(let o of e>0&&
t.length?t:this.shows)o.step(e)}draw(){this.shows.forEach((e,t)=>{let o=e.scene(this.layers);this.cards[t].draw(e,o,this.layers),t===this.chosen&&this.large.draw(
e,o,this.layers)})}rest(e){if(this.shows.length===0)return;let t=this.shows.map(({time:o})=>Math.ceil(o*1e8)/1e8);$({at:e?new Set(t).size===1?String(t[0]):t.join():
null})}dispose(){this.transport.stop(),this.controls.dispose(),this.evidence.stop()}},Oo=s=>new Qt(s);var jo=s=>Math.ceil(s/4)*4,vt=class{constructor(e){this.buffer=e;let t=new DataView(e).getUint32(0,!0),o=JSON.parse(new TextDecoder().decode(new Uint8Array(e,4,
t))),r=4+jo(t);o.names.forEach((n,i)=>{this.places.set(n,[r,o.lengths[i]]),r+=jo(o.lengths[i])}),this.value=o.value}buffer;value;places=new Map;block(e,t){let[o,
r]=this.places.get(e)??[0,0];return new t(this.buffer,o,r/t.BYTES_PER_ELEMENT)}bytes(e){return this.block(e,Uint8Array)}files(){return[...this.places.keys()].map(
e=>[e,this.bytes(e)])}steps(e=""){return{kinds:this.bytes(`${e}kinds`),cells:this.block(`${e}cells`,Uint16Array)}}layout(e){let t=this.block("centres",Float32Array);
return{count:t.length/2,extent:e,centres:t,firstEdge:this.block("firstEdge",Uint32Array),edges:this.block("edges",Float32Array),beyond:this.block("beyond",Int32Array),
sides:this.bytes("sides")}}};var yt=class{constructor(e){this.door=e}door;known;async ask(e,t,o){let r=new vt(await this.door(e,t,o));return o?.throwIfAborted(),r}async catalog(){return this.
known??=(await this.ask("catalog",{params:{}})).value,this.known}async maze(e,t){let o=await this.ask("maze",e,t);return{...o.value,layout:o.layout(o.value.extent),
open:o.bytes("open"),distances:o.block("distances",Int32Array),toGoal:o.block("toGoal",Int32Array),steps:o.steps()}}carving(e,t){return this.maze({params:{...e,
steps:"1"}},t)}async race(e,t){let o=await this.ask("race",e,t);return o.value.map(r=>({...r,steps:o.steps(`${r.method}.`)}))}async fairness(e,t){let o=await this.
ask("fairness",{params:e},t);return{...o.value,layout:o.layout(o.value.extent),open:o.bytes("open")}}};var N=s=>String(s+1);function te(s){return(s>=26?te(Math.floor(s/26)-1):"")+String.fromCharCode(65+s%26)}function bt({layout:s}){return Array.from({length:s.count},
(e,t)=>t).filter(e=>me(s,e))}function wt({before:s,cell:e,other:t}){let{root:o}=s.look;return[te(o[e]),te(o[t])]}function xt(s){let[{a:e,b:t},[o]]=[s,wt(s)];return a(
`${e} and ${t} are already in set ${o}: this wall would close a loop, so it stays.`,`${e}번과 ${t}번은 이미 같은 집합 ${o}에 있습니다. 이 벽을 허물면 고리가 생기므로 그대\
로 둡니다.`)}function kt(s){let[{a:e,b:t},[o,r]]=[s,wt(s)];return a(`${e} is in set ${o} and ${t} in set ${r}: no way joins them yet, so the wall opens and \
the sets become one.`,`${e}번은 집합 ${o}, ${t}번은 집합 ${r}에 있어 아직 이어지지 않았습니다. 벽을 허물고 두 집합을 합칩니다.`)}var No=()=>({idea:a("Dig on into new cells for as long as you can, and back up only when stuck. A stack remembers the way back.","갈 수 있는 데까지 새 칸으로 파고들고, 막혔을 때만 \
되돌아갑니다. 돌아갈 길은 스택이 기억합니다."),memory:a("Stack, top last","스택 (맨 끝이 맨 위)"),code:a("push the first cell|while th\
e stack is not empty:|  if the top has an unvisited neighbour:|    carve to one, and push it|  otherwise pop the top","첫 칸을 스택에 넣는다|스택이 빌 때까지:|  맨 위 칸 옆에 안 가 본 \
칸이 있으면:|    그중 하나로 뚫고 스택에 넣는다|  없으면 맨 위 칸을 꺼낸다").split("|"),explain({kind:s,a:e,b:t}){return s==="visit"?
[0,a(`Begin at ${e}: it goes on the stack.`,`${e}번에서 시작합니다. 이 칸을 스택에 넣습니다.`)]:s==="carve"?[3,a(`${t} is beside ${e} and not \
yet visited, so carve to it and push it.`,`${e}번 옆의 ${t}번은 아직 가 보지 않은 칸입니다. 벽을 뚫고 스택에 넣습니다.`)]:s==="backtr\
ack"?[4,a(`Every neighbour of ${e} is visited, so pop it and back up to ${t}.`,`${e}번 옆은 모두 가 본 칸입니다. 스택에서 꺼내고 ${t}번으로 되돌아갑니\
다.`)]:[4,a(`Pop ${e}. The stack is empty, so no cell can be left unvisited.`,`${e}번을 꺼내니 스택이 비었습니다. 이제 안 가 본 칸은 없습니다.`)]}}),
Ro=()=>({idea:a("Every cell begins as a set of its own. Take the walls in random order, and open those between two different sets.","처음에는 칸 하나하나가 서로 다른 집합입니다. 벽\
을 무작위 순서로 살피면서, 서로 다른 집합 사이의 벽만 허뭅니다."),memory:a("Union-find forest","유니온-파인드 숲"),code:a("put \
each cell in a set of its own|for each wall, in random order:|  if its two cells are in different sets:|    open it, and join the sets|  otherwise keep it","칸마다\
 집합을 하나씩 만든다|벽을 무작위 순서로 하나씩:|  양쪽 칸의 집합이 다르면:|    벽을 허물고 집합을 합친다|  같으면 벽을 그대로 둔다").
split("|"),explain:s=>s.kind==="keep"?[4,xt(s)]:[3,kt(s)]}),Fo=()=>({idea:a("Walk at random until you meet the maze, erasing every loop, and carve what is left.\
 No maze is favoured.","미로에 닿을 때까지 무작위로 걸으며 고리가 생길 때마다 지우고, 남은 길을 뚫습니다. 어떤 미로도 더 자주 나오지 않습니다."),
memory:a("The walk","걷는 길"),code:a("put one cell in the maze|for each cell outside it, start a walk:|  step to a random neighbour|  if the walk meets itse\
lf, erase the loop|  once it meets the maze, carve the walk","한 칸을 미로에 넣는다|미로 밖의 칸마다 걷기를 시작한다:|  아무 옆 칸으로 한 걸음 간다|  지나온 길과 만나면 고리를 지운다|  미로에 닿으면 걸은 길을 뚫는다").
split("|"),explain({kind:s,a:e,b:t,cell:o,other:r,before:n}){let{walk:i}=n.look,l=a(`Step from ${e} to ${t}`,`${e}번에서 ${t}번으로 갑니다.`);if(s==="v\
isit")return[0,a(`${e} alone is the maze so far: walks need something to reach.`,`먼저 ${e}번 한 칸을 미로로 삼습니다. 걷기가 닿을 곳이 있어야 하니까요.`)];
if(s==="launch")return[1,a(`${e} is not in the maze yet, so a new walk starts there.`,`${e}번은 아직 미로 밖에 있습니다. 여기서 새로 걷기 시작합니다.`)];
if(s==="erase"){let c=i.slice(i.indexOf(o)).map(N).join("→");return[3,a(`Erase the loop ${c}: a maze may have none. The walk goes on from ${e}.`,`미로에는 고리가 없어야\
 하므로 ${c} 고리를 지웁니다. ${e}번에서 계속 걷습니다.`)]}return s==="carve"?[4,a(`The walk has no loops and ends in the maze, so carve it: ${e}\
 to ${t}.`,`고리 없이 미로에 닿은 길이므로, 그 길을 따라 ${e}번에서 ${t}번으로 뚫습니다.`)]:i.includes(r)?[2,l+a(", which is on the \
walk already: that makes a loop."," 이미 지나온 칸이라 고리가 생겼습니다.")]:n.passages[r]||r===n.maze.steps.cells[0]?[2,l+a(", which is in the \
maze: the walk is over."," 미로에 닿았으니 걷기는 여기서 끝납니다.")]:[2,l+a(", chosen at random. Nothing is carved yet."," 방향은 무작위이고, 아직 아무것도 \
뚫지 않습니다.")]}}),Io=()=>({idea:a("Each cell tosses a coin and opens right or down. Every way leads to the last cell, so no loop can form, and nothing \
need be remembered.","칸마다 동전을 던져 오른쪽이나 아래를 뚫습니다. 모든 길이 마지막 칸으로 모이므로 고리가 생길 수 없고, 기억할 것도 없습니다."),
memory:a("No memory: only the choices so far","지금까지의 선택 (기억할 필요 없음)"),code:a("for each cell but the last:|  in the last column, open\
 down|  in the last row, open right|  elsewhere toss a coin: right or down","마지막 칸을 뺀 모든 칸에서:|  맨 오른쪽 열이면 아래를 뚫는다|  맨 아랫줄이면 오른쪽을 뚫는다|  아니면 동전을 던져 오른쪽이나 아래").
split("|"),explain({a:s,b:e,cell:t,other:o,before:{maze:r}}){return t%r.width===r.width-1?[1,a(`${s} has nothing to its right, so it opens down to ${e} with no \
toss.`,`${s}번은 오른쪽에 칸이 없습니다. 동전 없이 아래 ${e}번으로 뚫습니다.`)]:t>=r.width*(r.height-1)?[2,a(`${s} has nothing below it\
, so it opens right to ${e} with no toss.`,`${s}번은 아래에 칸이 없습니다. 동전 없이 오른쪽 ${e}번으로 뚫습니다.`)]:o===t+1?[3,a(`The c\
oin for ${s} shows heads, so it opens right to ${e}.`,`${s}번의 동전은 앞면입니다. 오른쪽 ${e}번으로 뚫습니다.`)]:[3,a(`The coin for ${s} sh\
ows tails, so it opens down to ${e}.`,`${s}번의 동전은 뒷면입니다. 아래 ${e}번으로 뚫습니다.`)]}});var Do=()=>({idea:a("Grow outwards from one cell, each time taking a random cell from the frontier.","한 칸에서 시작해, 가장자리 칸을 무작위로 하나씩 붙이며 넓혀 갑니다."),
memory:a("Frontier","가장자리 칸"),code:a("put one cell in the maze|repeat:|  add its new neighbours to the frontier|  take a random frontier cell, and joi\
n it","한 칸을 미로에 넣는다|반복한다:|  새 이웃 칸을 가장자리에 넣는다|  가장자리에서 하나를 뽑아 미로에 잇는다").split(
"|"),explain({kind:s,a:e,b:t}){return s==="visit"?[0,a(`Begin with ${e}, chosen at random.`,`무작위로 고른 ${e}번에서 시작합니다.`)]:s==="frontier"?
[2,a(`${e} is beside ${t} and outside the maze, so it joins the frontier.`,`${e}번은 ${t}번 옆에 있고 아직 미로 밖이므로 가장자리에 넣습니다.`)]:
[3,a(`${t} is drawn from the frontier, and joined to its neighbour ${e} in the maze.`,`가장자리에서 ${t}번을 뽑았습니다. 미로 안의 이웃인 ${e}\
번과 잇습니다.`)]}}),Ho=()=>({idea:a("Finish one row at a time, remembering only which of its cells are connected.","한 줄씩 완성해 갑니다. 그 줄에서 어느 칸끼리 이어져 있는지만 기\
억합니다."),memory:a("The sets of this row","이 줄의 집합"),code:a("for each row:|  join some neighbours from different sets|  open down at least once \
from each set|in the last row, join all the sets","줄마다:|  집합이 다른 옆 칸끼리 무작위로 잇는다|  집합마다 한 곳 이상 아래로 뚫는다|마지막 줄에서는 모든 집합을 잇는다").
split("|"),explain(s){let[{kind:e,a:t,b:o,cell:r,other:n,before:i},[l,c]]=[s,wt(s)],{width:p,height:d}=i.maze;if(n===r+p)return e==="carve"?[2,a(`${t} opens dow\
n to ${o}, so that set ${l} lives on in the next row.`,`집합 ${l}의 길이 다음 줄로 이어지도록 ${t}번에서 아래 ${o}번으로 뚫습니다.`)]:
[2,a(`Set ${l} can go down elsewhere, so the wall under ${t} stays.`,`집합 ${l}에는 내려갈 다른 칸이 있으므로 ${t}번 아래 벽은 그대로 둡니다.`)];
let g=r>=p*(d-1)?3:1;return e==="carve"?[g,kt(s)]:[g,l===c?xt(s):a(`${t} and ${o} could be joined, but chance keeps this wall.`,`${t}번과 ${o}번은 이어도 되지만, 이번에는\
 운에 따라 벽을 그대로 둡니다.`)]}}),Uo=()=>({idea:a("Dig runs to the right. When a coin ends a run, one of its cells opens upwards.","오른쪽으로 구간을 파 나\
가다가, 동전이 뒷면이면 구간을 끝내고 그중 한 칸에서 위로 뚫습니다."),memory:a("The run","지금 구간"),code:a("begin a run|  on h\
eads, or in the top row, carve right|  otherwise open one of its cells upwards","구간을 시작한다|  앞면이거나 맨 윗줄이면 오른쪽으로 뚫는다|  아니면 구간의 한 칸에서 위로 뚫는다").
split("|"),explain({kind:s,a:e,b:t,cell:o,other:r,before:n}){return s==="visit"?[0,a(`A new run begins at ${e}.`,`${e}번에서 새 구간을 시작합니다.`)]:
r<o?[2,a(`The run ends. It needs one way up, and ${e} is drawn to open to ${t}.`,`구간이 끝났습니다. 위로 가는 길이 하나 필요하므로, 뽑힌 ${e}\
번에서 ${t}번으로 뚫습니다.`)]:o<n.maze.width?[1,a(`The top row has no way up, so the run goes on to ${t}.`,`맨 윗줄은 위로 갈 수 없으므로 ${t}\
번으로 구간을 잇습니다.`)]:[1,a(`The coin shows heads, so the run goes on from ${e} to ${t}.`,`동전이 앞면이므로 ${e}번에서 ${t}번으로 구간을 잇습니\
다.`)]}}),Ko=()=>({idea:a("Dig like depth-first, but with no stack: when stuck, hunt along the rows for a place to go on.","깊이 우선처럼 파되 스택은 쓰지 않습니다. 막히면 줄을 훑어 다\
시 팔 곳을 찾습니다."),memory:a("Dug since the last hunt","새로 시작한 뒤에 판 칸"),code:a("begin at a random cell|while there is an unvisited \
neighbour, carve to one|when stuck, hunt for a cell that has one","아무 칸에서 시작한다|안 가 본 옆 칸이 있는 동안 그리로 뚫는다|막히면 그런 칸이 남은 곳을 찾는다").
split("|"),explain({kind:s,a:e,b:t}){return s==="visit"?[0,a(`Begin at ${e}, chosen at random.`,`무작위로 고른 ${e}번에서 시작합니다.`)]:s==="hunt"?
[2,a(`The head is stuck. The hunt finds ${e}, which still has an unvisited neighbour.`,`더 갈 곳이 없습니다. 줄을 훑어, 안 가 본 옆 칸이 남은 ${e}\
번을 찾았습니다.`)]:[1,a(`${t} is beside ${e} and not yet visited, so carve to it.`,`${e}번 옆의 ${t}번은 아직 가 보지 않은 칸이므로 벽을 뚫습니다.`)]}}),
Wo=()=>({idea:a("Wander at random, and carve whenever you enter a cell for the first time. It is fair, and slow to find the last cells.","무작위로 돌아다니다가 처음 들어가는 칸에\
서만 벽을 뚫습니다. 공평하지만 마지막 칸들을 찾는 데 오래 걸립니다."),memory:a("Cells not yet found","아직 못 찾은 칸"),code:a(
"begin at one cell|until all are visited, step to a random neighbour:|  if it is new, carve the way in|  otherwise only walk","한 칸에서 시작한다|모두 가 볼 때까지 아무 옆 칸으로 간다\
:|  처음 가는 칸이면 벽을 뚫는다|  가 본 칸이면 그냥 지나간다").split("|"),explain({kind:s,a:e,b:t}){return s==="visit"?[0,a(`Begin at ${e}\
.`,`${e}번에서 시작합니다.`)]:s==="carve"?[2,a(`${t} is entered for the first time, so the wall from ${e} opens.`,`${t}번에는 처음 들어가므로 ${e}\
번과의 벽을 뚫습니다.`)]:[3,a(`${t} is in the maze already, so the step from ${e} carves nothing.`,`${t}번은 이미 미로 안입니다. ${e}번에서 건너가기\
만 하고 뚫지는 않습니다.`)]}}),Go=()=>({idea:a("Begin with one room. Cut it with a wall that has one door, and do the same to each half.","큰 방 하나에서 시작\
합니다. 문이 하나 있는 벽으로 방을 나누고, 나뉜 방도 똑같이 나눕니다."),memory:a("Rooms still to finish","아직 남은 방"),code:a(
"begin with one room|cut a room in two with a wall|  leave one door in that wall|a room one cell wide is a corridor","방 하나에서 시작한다|벽을 세워 방을 둘로 나눈다|  그 벽에 문을 하나 낸\
다|폭이 한 칸인 방은 복도가 된다").split("|"),explain({kind:s,a:e,b:t,cell:o,other:r,before:n}){let{room:i}=n.look;return n.position===0?[0,a("The \
whole board is one room.","판 전체가 방 하나입니다.")]:s==="divide"?[1,a(`The room is too wide for a corridor, so a wall cuts off the part from ${e} t\
o ${t}.`,`복도가 되기에는 넓은 방입니다. 벽을 세워 ${e}번부터 ${t}번까지를 떼어 냅니다.`)]:i[o]!==i[r]?[2,a(`One door, between ${e}\
 and ${t}, joins the halves. A second would make a loop.`,`${e}번과 ${t}번 사이에 문을 하나 냅니다. 둘을 내면 고리가 생깁니다.`)]:[3,a(`\
This room is too narrow to cut, so ${e} to ${t} stays open as a corridor.`,`더 나눌 수 없는 좁은 방이므로 ${e}번과 ${t}번 사이는 복도로 남습니다.`)]}}),
Vo=()=>({idea:a("Keep a list of cells to dig from. Taking the newest makes corridors, and taking any makes branches.","더 팔 수 있는 칸을 목록에 둡니다. 가장 최근 칸을 고르면 복도가, 아무\
 칸이나 고르면 갈래가 생깁니다."),memory:a("Active cells, newest last","후보 칸 (맨 끝이 가장 최근 칸)"),code:a("put one cell on the lis\
t|take the newest cell, or a random one:|  if it has an unvisited neighbour, carve and list it|  otherwise strike it off","한 칸을 목록에 넣는다|가장 최근 칸이나 아무 칸을 고른다:|  안\
 가 본 옆 칸이 있으면 뚫고 목록에 넣는다|  없으면 목록에서 뺀다").split("|"),explain({kind:s,a:e,b:t,cell:o,before:r}){let i=[...r.look.
active].pop()===o?a(`Take the newest, ${e}.`,`가장 최근 칸인 ${e}번을 고릅니다.`):a(`Take ${e} at random.`,`무작위로 ${e}번을 고릅니다.`);
return s==="visit"?[0,a(`Begin with ${e} on the list.`,`${e}번을 목록에 넣고 시작합니다.`)]:s==="carve"?[2,i+a(` Its neighbour ${t} is unvisited, so\
 carve to it.`,` 옆의 ${t}번은 안 가 본 칸이므로 뚫습니다.`)]:[3,i+a(" It has no unvisited neighbour, so it leaves the list."," 안 가 본 옆 칸이 없으므로 목\
록에서 뺍니다.")]}});var Ns=()=>({idea:"",memory:"",code:[],explain:({kind:s,a:e,b:t})=>[-1,s==="carve"?a(`Carve from ${e} to ${t}.`,`${e}번에서 ${t}번으로 뚫습니다.`):a(`\
Look at ${e}.`,`${e}번을 살핍니다.`)]}),Rs={dfs:No,kruskal:Ro,wilson:Fo,"binary-tree":Io,prim:Do,eller:Ho,sidewinder:Uo,"hunt-and-kill":Ko,"aldous-broder":Wo,
division:Go,"growing-tree":Vo};function Xt(s){return(Rs[s]??Ns)()}function Ne(s,e){let t=h("li","",s);return t.style.background=C(e),t}function fe(s){return s.length?h("ol","chips",...s):h("p","hint",a("Empty","비어 있음"))}
function Fs(s,e,{parent:t}){let[o,r]=[[],[]],[n,i]=[0,0],l=(g,m)=>{let v=e.filter(x=>x!==g&&t[x]===g).map(x=>l(x,m+1)),u=v.length?(v[0]+v[v.length-1])/2:10*n+++
5,b=12*m+13;i=Math.max(i,m+1);for(let x of v)o.push(H("line",{x1:u,y1:b,x2:x,y2:b+12}));return r.push(H("circle",{cx:u,cy:b,r:4.6,fill:C(se(s))}),H("text",{x:u,
y:b},N(g))),u},c=H("text",{x:l(s,0),y:4,class:"set"},te(s)),p=a(`Set ${te(s)}: `,`집합 ${te(s)}: `)+e.map(N).join(", "),d={viewBox:`0 0 ${10*n} ${12*i+6}`,width:`${2*
n}em`};return H("svg",{...d,role:"img","aria-label":p},...o,...r,c)}function qo(s,e){let t=new Map;for(let o of s)t.set(e[o],[...t.get(e[o])??[],o]);return t}function _o({
look:s,maze:e,colours:t}){let o=bt(e),r=n=>[...n].map(i=>Ne(N(i),t[i]));if(s instanceof ue)return fe([...s.active].map(n=>Ne(N(n),n===s.head?f.head:t[n])));if(s instanceof
we)return fe(r(s.frontier));if(s instanceof Pe)return fe(r(s.streak));if(s instanceof qe)return fe(s.across.map((n,i)=>Ne(N(i)+(n?"→":"↓"),t[i])));if(s instanceof
ie){let n=r(s.walk);if(s.loopStart>=0)for(let i of n.slice(s.loopStart))i.className="loop";return fe(n.slice(s.done))}if(s instanceof _e){let n=[...qo(o,s.room)].
filter(([i,l])=>i>0&&l.some(c=>t[c]!==f.floor));return fe(n.map(([i,l])=>Ne(`${N(l[0])}–${N(l[l.length-1])}`,se(i-1))))}if(s instanceof q&&e.params.algo==="el\
ler"){let n=o.slice(s.settled,s.settled+e.width);return fe(n.map(i=>Ne(`${N(i)} ${te(s.root[i])}`,se(s.root[i]))))}if(s instanceof q){let n=[...qo(o,s.root)].sort(
([,i],[,l])=>l.length-i.length);return h("div","forest",...n.map(([i,l])=>Fs(i,l,s)))}return fe(o.filter(n=>t[n]===f.rock).map(n=>Ne(N(n),f.floor)))}var Re=class{length=0;stepsPerSecond=1;place=0;get position(){return Math.floor(this.place)}resume(){return y("step")===void 0?!1:(this.moveTo(Math.floor(Number(
y("step")))||0),!0)}moveTo(e){this.place=Math.max(0,Math.min(this.length,e))}progress(){return this.length?this.place/this.length:1}seek(e){this.moveTo(Math.round(
e*this.length))}advance(e){this.moveTo(this.place+e*this.stepsPerSecond)}step(e){this.moveTo(this.position+e)}rest(e){this.length>0&&$({step:e?String(this.position):
null})}};function Mt(s){let e=(t,o)=>he(h("a",{id:`view-${t}`,ariaCurrent:t===s?"page":null},o),()=>({view:t==="carve"?null:t,step:null}));return h("nav",{className:"vie\
ws",ariaLabel:a("Lessons","배울 것")},e("carve",a("Carving","미로 만들기")),e("solve",a("Solving","길 찾기")))}var Jo=["3","4","5","6","7","8"],Zt=class extends Re{constructor(t){super();this.app=t;this.algorithm=Le(t,a("Algorithm","알고리즘"),o=>{let r=!t.catalog.anyBoardAlgorithms.
includes(o)&&ge(["mask","islands"]);I({...ye(V(),o),...r})}),this.shape=Ut(t),this.element=h("div","learn",h("div","row heading",Mt("carve"),h("div","title",this.
algorithm)),h("section","panel stage",this.view.element,h("div","row tally",this.counter,this.stepCount),h("div","row",this.meter,this.asTree.element)),this.sentence,
h("section","panel notes",h("h2","",a("Pseudocode","의사 코드")),this.code,this.memoryTitle,this.memory),this.transport.element,h("div","panel settings",w(a(
"Board","판 크기"),this.side),w(a("Cells","칸 모양"),this.shape),this.seed.element)),addEventListener("keydown",this.onKey)}app;element;view=new D;transport=new de(
this);algorithm;shape;side=L("side",Jo.map(t=>[t,`${t}×${t}`]),t=>I({side:t==="5"?null:t}));seed=Ke();asTree=R("tree",a("Show the spanning tree","신장 트리로 보기"),
t=>{$({tree:t?"1":null}),this.drawn=-1,this.draw()});sentence=h("p",{className:"sentence",ariaLive:"polite"});stepCount=h("span","steps");counter=h("p","counter");meter=h(
"progress",{ariaLabel:a("Passages","통로")});code=h("ol","pseudocode");memoryTitle=h("h2");memory=h("div","memory");carving;lesson=Xt("");drawn=-1;onKey=t=>{let o={
ArrowRight:1,PageDown:1,ArrowLeft:-1,PageUp:-1}[t.key];!o||Se(t)||t.altKey||(t.preventDefault(),this.transport.step(o))};async update(t){this.transport.stop(),await Me(
this.app,t);let[o,r]=[y("side")??"5",F()[V()]];if(!Jo.includes(o))throw new O({en:`side “${o}” is not allowed: give 3 to 8`,ko:`판 크기 “${o}”: 3부터 8까지\
의 정수를 쓰세요`});let n=y("shape")==="circle"?Math.ceil(Number(o)/2):Number(o),i=`${n}x${y("shape")==="triangle"?Math.ceil(n*.6):n}`,l=J(r==="growing-t\
ree"?["seed","shape","bias"]:["seed","shape"]),c=await this.app.engine.carving({...l,algo:r,size:i},t);this.carving=new Ce({...c,gaps:{}}),this.lesson=Xt(r),[this.
length,this.place,this.drawn]=[this.carving.length,0,-1],this.element.dataset.code=c.code,this.view.element.ariaLabel=W(r).name,M(this.code,...this.lesson.code.
map(p=>h("li","",p))),this.memoryTitle.textContent=this.lesson.memory,Te(this.app,this.algorithm,c),re(this.side,o),this.shape.value=c.shape,this.seed.refresh(),
this.asTree.input.checked=y("tree")==="1",this.transport.cue(!this.resume()&&!pe())}shown(){return this.carving&&{params:{code:this.carving.maze.code}}}rest(){super.
rest(!0)}draw(){let{carving:t,position:o}=this;if(!t||o===this.drawn)return;this.transport.playing&&this.rest(),this.drawn=o;let{maze:r}=t,[n,i]=[-1,this.lesson.
idea];if(o>0){t.seek(o-1);let p=xe(r.steps,o-1);[n,i]=this.lesson.explain({...p,a:N(p.cell),b:N(p.other),before:t})}t.seek(o),U(this.sentence,i),U(this.stepCount,
a(`Step ${o} / ${this.length}`,`${o} / ${this.length}단계`)),[...this.code.children].forEach((p,d)=>{p.ariaCurrent=d===n?"step":null}),this.count(t),M(this.memory,
_o(t)),this.view.element.classList.toggle("faded",this.asTree.input.checked);let{colours:l,open:c}=t;this.view.show({layout:r.layout,tiles:!1,colours:l,open:c,decorate:p=>this.
decorate(p,t)})}count({carved:t,maze:{stats:o}}){Object.assign(this.meter,{max:o.cells-1,value:t});let r=t===o.cells-1?a(` = ${o.cells} cells − 1: a spanning tr\
ee`,` = ${o.cells}칸 − 1 · 신장 트리 완성`):a(` of ${o.cells-1} (${o.cells} cells − 1)`,` / ${o.cells-1} (${o.cells}칸 − 1)`);M(this.counter,a("P\
assages ","통로 "),h("b","",String(t)),r)}decorate(t,{maze:o,look:r,colours:n,passages:i,finished:l}){let[c,p]=[bt(o),this.asTree.input.checked];if(p){t.context.
beginPath();for(let d of c)for(let g of ct(o.layout,i,d))t.trace([d,g]);t.stroke(f.floor,.07);for(let d of c)t.disc(B(o.layout,d),n[d],.27)}(!l||r instanceof q)&&
r.decorate(t,0);for(let d of c){let[g,m]=B(o.layout,d),u=(n[d]>>8&255)<110&&(d!==r.head||l)?f.floor:f.background,b=r instanceof q&&d>=r.settled&&!p;(r instanceof
ie||r instanceof Ve)&&d!==r.head&&t.dots([d],n[d],.22),t.label([g,b?m-.11:m],N(d),u,.27),b&&t.label([g,m+.18],te(r.root[d]),u,.2)}}dispose(){this.transport.stop(),
removeEventListener("keydown",this.onKey)}},Yo=s=>new Zt(s);var Qo=ce.indexOf("frontier"),St=class{constructor(e,t){this.maze=e;this.runner=t;this.length=t.steps.kinds.filter(o=>o!==Qo).length,this.still=Je(e)}maze;runner;length;position=0;next=0;head=-1;seen=0;still;get finished(){
return this.position===this.length}get visited(){return this.finished?this.runner.visited:this.seen}seek(e){let{colours:t}=this.still;e<this.position&&(t.fill(f.
floor),[this.position,this.next,this.seen,this.head]=[0,0,0,-1]);let{steps:o}=this.runner;for(;this.position<Math.min(e,this.length)||o.kinds[this.next]===Qo;){
let{kind:r,cell:n,other:i}=xe(o,this.next++);if(r==="frontier"){t[n]=f.frontier;continue}this.position++,(t[i]===f.floor||t[i]===f.frontier)&&this.seen++,(r==="\
walk"||r==="backtrack")&&(t[n]=r==="walk"?f.stack:f.streak),t[i]=r==="fill"?f.filled:r==="visit"?f.streak:f.stack,this.head=r==="fill"?-1:i}}scene(){let{maze:e,
head:t,finished:o,runner:r,position:n}=this;return{...this.still,route:r.path,routeShown:o?r.path.length:0,decorate(i){i.ends(e),o||i.head(t,f.head,n/20)}}}};var Is=12,eo=class{element;solving;view=new D;visited=h("b");routeLength=h("b");outcome=h("p","status");constructor(e,t){let{name:o,nature:r}=So(t.method);this.
solving=new St(e,t),this.view.element.ariaLabel=o,this.element=h("section","card lane",h("header","",h("div","title",h("h2","",o),h("p","nature",r))),this.view.
element,h("p","numbers",h("span","",a("Visited ","가 본 칸 "),this.visited),h("i",""," · "),h("span","",a("Length ","길이 "),this.routeLength)),this.outcome)}draw(e){
let{solving:t}=this;t.seek(e),this.view.show(t.scene());let{finished:o,runner:r}=t,n=S(t.position),i=a(`${n} steps`,`${n}단계`);o&&r.path.length?i=a(`Arrived \
in ${n} steps`,`${n}단계 만에 도착`):o&&(i=r.circled?a("Failed: went round in a circle","실패: 제자리로 돌아옴"):a("No route","길 없음")),U(this.
visited,S(t.visited)),U(this.routeLength,o&&r.path.length?S(r.path.length):"–"),U(this.outcome,i)}};function Ds({code:s,params:e,width:t,height:o,stats:r}){let{
perfect:n,loops:i,components:l,deadEnds:c,solutionLength:p}=r;return[`${s?W(e.algo).name:a("Your maze","불러온 미로")} ${t}×${o}`,n&&a("perfect","완전 미로"),
i>0&&a(`loops ${S(i)}`,`순환 ${S(i)}`),l>1&&a(`separate areas ${S(l)}`,`떨어진 구역 ${S(l)}`),a(`dead ends ${S(c)}`,`막다른 길 ${S(c)}`),p===0&&a("no\
 route from start to goal","출발에서 도착까지 길 없음")].filter(Boolean).join(" · ")}function Hs(){let e=[[f.frontier,a("open: found, and waiting","\
열린 칸: 찾았고 차례를 기다림")],[f.streak,a("closed: explored","닫힌 칸: 다 살펴봄")],[f.stack,a("walked","걸어간 칸")],[f.filled,a("fil\
led in","메운 칸")]].map(([t,o])=>{let r=h("span","swatch");return r.style.background=C(t),h("li","",r,o)});return h("ul","legend",...e)}var to=class extends Re{constructor(t){
super();this.app=t;this.controls=new Ae(t);let o=a("Carved by","만든 방법");this.algorithm=Le(t,o,i=>I(ye(V(),i)));let r=h("div","settings",w(o,this.algorithm),
...this.controls.basics);this.settings=h("div","panel",r,this.controls.more);let n=he(h("a","button",a("Play this","이 미로 풀기")),()=>({mode:"play",step:null}));
this.element=h("div","race",h("div","row heading",Mt("solve"),this.facts,n),this.notices,this.track,Hs(),this.transport.element,this.settings)}app;element;lanes=[];transport=new de(
this);track=h("div","lanes");facts=h("p","facts");notices=h("p",{className:"remark",role:"status"});controls;algorithm;settings;async update(t){this.transport.stop();
let o=y("file")!==void 0;o||await Me(this.app,t);let r=await X(),[n,i]=await Promise.all([this.app.engine.maze(r,t),this.app.engine.race(r,t)]);this.lanes=i.map(
l=>new eo(n,l)),M(this.track,...this.lanes.map(({element:l})=>l)),this.facts.textContent=Ds(n),this.notices.textContent=n.notices.map(l=>l[K()]).join(" "),this.
settings.hidden=o,this.controls.refresh(n),Te(this.app,this.algorithm,n),this.length=Math.max(...this.lanes.map(({solving:l})=>l.length)),this.stepsPerSecond=Math.
max(4,this.length/Is),this.place=pe()?this.length:0,this.transport.cue(!this.resume())}bookmark(){return this.length>0?{step:String(this.position)}:{}}draw(){for(let t of this.
lanes)t.draw(this.position)}dispose(){this.transport.stop(),this.controls.dispose()}},Xo=s=>new to(s);var Zo=Math.PI/180,es=5,Qe=class{constructor(e){this.maze=e;this.trail=[e.start],this.visited=new Uint32Array(e.layout.count),this.visited[e.start]=1}maze;trail;moves=0;hints=0;hinted=[];visited;recent=[];get at(){
return this.trail[this.trail.length-1]}get won(){return this.maze.goals.includes(this.at)}get fewestMoves(){return this.maze.route.length-1}links(e=this.at){return ct(
this.maze.layout,this.maze.open,e)}place(e=this.at){return B(this.maze.layout,e)}restore({trail:e,moves:t,hints:o}){if(!e.every((n,i)=>i===0?n===this.maze.start:
this.links(e[i-1]).includes(n))||e.length===0||new Set(e).size<e.length)return!1;[this.trail,this.moves,this.hints]=[[...e],t,o];for(let n of e)this.visited[n]=
1;return!0}move(e){if(e===void 0||this.won||!this.links().includes(e))return!1;let t=this.visited[e]?this.trail.lastIndexOf(e):-1;return t>=0&&(this.trail.length=
t),this.trail.push(e),this.recent.push(e),this.visited[e]=++this.moves+1,this.hinted=this.hinted[0]===e?this.hinted.slice(1):[],!0}undo(){this.move(this.trail[this.
trail.length-2])}towards([e,t]){let[o,r]=this.place(),n=this.links().map(c=>{let[p,d]=this.place(c);return{cell:c,turn:Math.abs(Math.atan2(e*(d-r)-t*(p-o),e*(p-
o)+t*(d-r)))}}),i=Math.min(...n.map(({turn:c})=>c));return n.filter(({turn:c})=>c<65*Zo&&c<i+32*Zo).sort((c,p)=>this.visited[c.cell]-this.visited[p.cell]||c.turn-
p.turn)[0]?.cell}corridor(e){let t=[e];for(let[o,r]=[this.at,e];r!==this.at&&r!==this.maze.start&&!this.maze.goals.includes(r);){let n=this.links(r).filter(i=>i!==
o);if(n.length!==1)break;[o,r]=[r,n[0]],t.push(r)}return t}run(e){let t=this.towards(e);if(t!==void 0)for(let o of this.corridor(t))this.move(o)}tap(e){let t=n=>ne(
this.place(n),e),o=this.links().flatMap(n=>{let i=this.corridor(n);return i.flatMap((l,c)=>t(l)<.62&&t(l)<t(this.at)?[i.slice(0,c+1)]:[])}),[r]=o.sort((n,i)=>t(
n[n.length-1])-t(i[i.length-1])||n.length-i.length);for(let n of r??[])this.move(n)}isNear(e){return ne(this.place(),e)<1}drag(e,t){let o=Math.max(1,Math.ceil(ne(
e,t)/.2));for(let r=1;r<=o;r++){let n=[e[0]+(t[0]-e[0])*r/o,e[1]+(t[1]-e[1])*r/o],i=c=>ne(this.place(c),n),[l]=this.links().sort((c,p)=>i(c)-i(p));l!==void 0&&i(
l)<Math.min(i(this.at)-.12,1.35)&&this.move(l)}}hint(){let{toGoal:e}=this.maze;if(!(e[this.at]<=0||this.hinted.length===Math.min(es,e[this.at]))){this.hints++,this.
hinted=[];for(let t=this.at;this.hinted.length<es&&e[t]>0;this.hinted.push(t))t=this.links(t).reduce((o,r)=>e[r]<e[o]?r:o)}}};var ts={ArrowUp:[0,-1],ArrowDown:[0,1],ArrowLeft:[-1,0],ArrowRight:[1,0],KeyW:[0,-1],KeyS:[0,1],KeyA:[-1,0],KeyD:[1,0],KeyQ:[-1,-1],KeyE:[1,-1],KeyZ:[-1,1],KeyC:[
1,1]};function os(s,e){if(s.ctrlKey||s.metaKey||s.altKey)return;let t=ts[s.key]??ts[s.code];if(t)e(o=>s.shiftKey?o.run(t):o.move(o.towards(t)));else if(s.code===
"Backspace"||s.code==="KeyU")e(o=>o.undo());else if(s.code==="KeyH")e(o=>o.hint());else return;s.preventDefault()}var Us=18;function ss(s,e){let{element:t}=s,o;
t.onpointerdown=r=>{if(!r.isPrimary||r.button!==0)return;t.setPointerCapture(r.pointerId);let n=s.pointAt(r);e(i=>{o={id:r.pointerId,began:[r.clientX,r.clientY],
last:n,tracing:i.isNear(n),moves:i.moves}})},t.onpointermove=r=>{let n=o;if(n?.id!==r.pointerId||!n.tracing)return;let i=r.getCoalescedEvents?.()??[];for(let l of(i.
length?i:[r]).map(c=>s.pointAt(c)))e(c=>c.drag(n.last,l)),n.last=l},t.onpointerup=r=>{if(o?.id!==r.pointerId)return;let[{began:n,tracing:i,moves:l},c]=[o,[r.clientX,
r.clientY]];o=void 0,e(p=>{p.moves===l&&(ne(n,c)<Us?p.tap(s.pointAt(r)):i||p.run([c[0]-n[0],c[1]-n[1]]))})},t.onpointercancel=()=>{o=void 0}}var Ks=28,Ws=96,Xe=.3,rs=3.2,$t=class{surface=new je(2,()=>this.reframe());map=new D;element=this.surface.element;onRest=()=>{};game;fog=!1;frame={scale:1,left:0,
top:0};player=[0,0];request=0;lastTime=0;constructor(){Object.assign(this.element,{tabIndex:0,role:"application",ariaLabel:a("Maze. Arrow keys move.","미로. 화살표 키\
로 움직입니다.")}),this.map.element.ariaHidden="true",this.map.element.className="map",Object.assign(this.map.element.style,{position:"absolute",right:"6p\
x",width:"min(24%, 130px, 130px * var(--proportions))",aspectRatio:"var(--proportions)",outline:`2px solid ${C(f.background)}`,pointerEvents:"none"}),this.element.
append(this.map.element),this.element.style.touchAction="none"}show(e,t){[this.game,this.fog]=[e,t],this.element.style.setProperty("--proportions",String(e.maze.
extent[0]/e.maze.extent[1])),this.reframe()}pointAt({clientX:e,clientY:t}){let[o,{scale:r,left:n,top:i}]=[this.element.getBoundingClientRect(),this.frame],l=this.
surface.width/o.width;return[((e-o.x)*l-n)/r,((t-o.y)*l-i)/r]}wake(){this.request||(this.lastTime=performance.now(),this.request=requestAnimationFrame(this.tick))}stop(){
cancelAnimationFrame(this.request),this.request=0}reframe(){let[{game:e},{width:t,height:o,visible:r}]=[this,this.surface];if(!e||!r)return;let[n,i]=e.maze.extent,
l=Math.floor(Math.min(t/(n+2*Xe),o/(i+2*Xe))),c=Math.max(Math.ceil(Ks*devicePixelRatio),Math.min(l,Math.floor(Ws*devicePixelRatio)));e.recent.length=0,this.player=
B(e.maze.layout,e.at),this.frame={scale:c,left:t/2-this.player[0]*c,top:o/2-this.player[1]*c},this.moveCamera(1),this.map.element.style.display=c>l?"":"none",this.
draw(e,!0)}tick=e=>{let{game:t}=this;if(!t)return;let o=Math.max(.001,Math.min(.1,(e-this.lastTime)/1e3));this.lastTime=e;let r=pe();this.movePlayer(t,r?Number.
POSITIVE_INFINITY:o*(14+10*t.recent.length));let n=this.moveCamera(r?1:Math.min(1,10*o));this.draw(t,n),this.request=n||t.recent.length?requestAnimationFrame(this.
tick):0,t.recent.length||this.onRest()};movePlayer({recent:e,maze:t},o){for(let r=o;e.length;e.shift()){let[[n,i],l]=[this.player,B(t.layout,e[0])],c=ne(this.player,
l);if(this.player=c<=r?l:[n+(l[0]-n)*r/c,i+(l[1]-i)*r/c],r-=c,r<0)return}}moveCamera(e){let{scale:t,left:o,top:r}=this.frame,n=(i,l,c)=>{let[p,d]=[(this.game?.maze.
extent[c]??0)*t,this.player[c]*t];if(p+2*Xe*t<=l)return Math.round((l-p)/2);let g=Math.max(.33*l-d,Math.min(.67*l-d,i)),m=Math.round(Math.max(l-p-Xe*t,Math.min(
Xe*t,g)));return Math.round(i+Math.sign(m-i)*Math.ceil(Math.abs(m-i)*e))};return this.frame={scale:t,left:n(o,this.surface.width,0),top:n(r,this.surface.height,
1)},this.frame.left!==o||this.frame.top!==r}draw(e,t){let{maze:o,trail:r,hinted:n,recent:i}=e,[l,c]=this.surface.layers.map(d=>new Oe(d,o.layout,this.frame));t&&
this.drawWalls(l,e),c.clear();let p=Math.max(1,r.length-i.length);c.line(r,f.walkLine,.2,0,p),this.fog&&!e.won&&this.drawFog(c),n.length&&c.line([e.at,...n],f.stack,
.07);for(let d of n)c.disc(B(o.layout,d),f.stack,.14);c.ends(o),c.disc(this.player,f.walkLine,.31),c.disc(this.player,f.white,.11),Object.assign(this.element.dataset,
{cell:e.at,frame:JSON.stringify(this.frame)}),this.map.element.style.display||this.drawMap(e)}drawWalls(e,{maze:t}){let[{context:o},{layout:r,open:n,gaps:i,tiles:l},
{scale:c,left:p,top:d}]=[e,t,this.frame],g=[];for(let v=0;v<r.count;v++){let u=r.centres[2*v]*c+p,b=r.centres[2*v+1]*c+d;Math.max(-u,-b,u-this.surface.width,b-this.
surface.height)<1.5*c&&me(r,v)&&g.push(v)}let m=v=>{o.beginPath();for(let u of g)for(let b=r.firstEdge[u];b<r.firstEdge[u+1];b++){if(v&&(n[u]|(i[u]??0))>>r.sides[b]&
1)continue;let[x,T]=Ee(r,u,b);(v||b===r.firstEdge[u])&&o.moveTo(...x),e.extend(x,T,r.edges[4*b+2])}};e.clear(),m(!1),o.fillStyle=C(f.floor),o.fill(),!l&&(m(!0),
o.lineCap=Gt(r)?"square":"round",o.lineWidth=2*Math.round(c/9)/c,o.strokeStyle=C(f.wall),o.stroke())}drawFog({context:e}){let{scale:t,left:o,top:r}=this.frame,n=e.
createRadialGradient(...this.player,rs-1.4,...this.player,rs);n.addColorStop(0,C(f.wall).replace(")"," / 0)")),n.addColorStop(1,C(f.wall)),e.fillStyle=n,e.globalCompositeOperation=
"destination-over",e.fillRect(-o/t,-r/t,this.surface.width/t,this.surface.height/t),e.globalCompositeOperation="source-over"}drawMap({maze:e,trail:t,won:o}){let r=Je(
e);this.fog&&!o&&r.open.fill(65535),r.colours.fill(f.filled);let{scale:n,left:i,top:l}=this.frame,c=this.player[0]*n+i>.6*this.surface.width&&this.player[1]*n+l<
.4*this.surface.height;Object.assign(this.map.element.style,c?{top:"",bottom:"6px"}:{top:"6px",bottom:""}),r.decorate=p=>{p.line(t,f.walkLine,.3),p.context.lineWidth=
p.pixel,p.context.strokeStyle=C(f.white),p.context.strokeRect(-i/n,-l/n,this.surface.width/n,this.surface.height/n),p.ends(e),p.disc(this.player,f.walkLine,.3)},
this.map.show(r)}};var At=class{constructor(e){this.tick=e}tick;before=0;since;timer=0;get milliseconds(){return Math.round(this.before+(this.since===void 0?0:performance.now()-this.
since))}start(){this.since===void 0&&(this.since=performance.now(),this.timer=setInterval(this.tick,500))}stop(e=this.milliseconds){clearInterval(this.timer),[this.
before,this.since]=[e,void 0]}};function Fe(s,e=!1){let t=Math.floor(s/1e3),o=e?`.${Math.floor(s/100)%10}`:"";return`${Math.floor(t/60)}:${String(t%60).padStart(
2,"0")}${o}`}var ns="maze.play";var Gs={games:20,best:2e3};function Lt(s){return typeof s=="object"&&s!==null&&!Array.isArray(s)}function Ie(s){return typeof s=="number"&&Number.isInteger(s)&&
s>=0}function is(){try{let s=JSON.parse(localStorage.getItem(ns)??"");return Lt(s)&&Ie(s.version)?s:{version:1}}catch{return{version:1}}}function as(s,e){let t=is();
return t.version===1&&Lt(t[s])?t[s][e]:void 0}function ls(s,e,t){let o=is();if(Number(o.version)>1)return;let r=Object.entries(Lt(o[s])?o[s]:{}).filter(([n])=>n!==
e);try{let n=Object.fromEntries([...r.slice(1-Gs[s]),[e,t]]);localStorage.setItem(ns,JSON.stringify({...o,version:1,[s]:n}))}catch{}}function hs(s){let e=as("ga\
mes",s);if(!Lt(e))return;let{trail:t,moves:o,hints:r,milliseconds:n}=e;return Array.isArray(t)&&t.every(Ie)&&Ie(o)&&Ie(r)&&Ie(n)?{trail:t,moves:o,hints:r,milliseconds:n}:
void 0}function oo(s,e){ls("games",s,e)}function Ze(s){let e=as("best",s);return Ie(e)?e:void 0}function cs(s,e){e<(Ze(s)??Number.POSITIVE_INFINITY)&&ls("best",
s,e)}function ps(s){let e=2166136261;for(let t=0;t<s.length;t++)e=Math.imul(e^s.charCodeAt(t),16777619);return`file-${(e>>>0).toString(36)}`}var Vs="5",so=class{constructor(e){this.app=e;let t=Array.from({length:e.catalog.maxLevel},(n,i)=>[String(i+1),String(i+1)]);this.level=L("level",t,n=>this.another(
{level:n})),this.shape=L("shape",Z(e.catalog.shapes),n=>this.another({shape:n,algo:null,start:null,goal:null,size:null}));let o=a("Drag from the pink dot to the\
 star, or swipe to run to the next fork. Keys: arrows or WASD, Shift to run, Q E Z C for slants, Backspace to undo, H for a hint.","분홍 점을 별까지 끌고 가세요. 화면을 쓱 밀면 다\
음 갈림길까지 달립니다. 키보드: 화살표나 WASD, Shift는 달리기, Q E Z C는 대각선, Backspace는 되돌리기, H는 힌트.");this.element=
h("div","play",h("div","row scores",h("p","numbers",h("span","",a("Time ","시간 "),this.time),h("i",""," · "),h("span","",a("Moves ","이동 "),this.moves)),
this.remark,this.assumed),h("div","arena",this.stage.element,this.result),h("div","actions",j("undo",a("Undo","되돌리기"),()=>this.act(n=>n.undo()),""),j("h\
int",a("Hint","힌트"),()=>this.act(n=>n.hint()),""),j("again",a("Restart","처음부터"),()=>this.retry(),""),j("dice",a("New maze","새 미로"),()=>this.another(
{}),"")),h("div","panel settings",w(a("Level","난이도"),this.level),w(a("Cells","칸 모양"),this.shape),this.fog.element,A(a("Maze of the day","오늘의 미로"),
()=>E({...Y,daily:""})),h("p","hint",o))),this.stage.onRest=()=>this.rest(),ss(this.stage,this.act);let{signal:r}=this.listeners;addEventListener("keydown",n=>Se(
n)||os(n,this.act),{signal:r}),addEventListener("pagehide",()=>this.pause(),{signal:r}),document.addEventListener("visibilitychange",()=>this.pause(),{signal:r})}app;element;stage=new $t;watch=new At(
()=>this.showCounts());time=h("b");moves=h("b");remark=h("p",{className:"remark",role:"status"});assumed=h("p","hint");result=h("section",{className:"result",hidden:!0,
role:"status"});level;shape;fog=R("fog",a("Fog","안개"),e=>{$({fog:e?"1":null}),this.game&&this.stage.show(this.game,e)});game;id="";listeners=new AbortController;another(e){
let{level:t=1,params:{shape:o=null,mask:r=null}={}}=this.game?.maze??{};E({...Y,level:String(Math.max(t,1)),seed:ve(),shape:o,mask:r&&(y("mask")??r),...e}),this.
stage.element.focus({preventScroll:!0})}async findCode(e){if(y("code")!==void 0||y("file")!==void 0)return;let t=y("daily")===""?new Date().toISOString().slice(
0,10):y("daily");if(t&&!/^\d{4}-\d\d-\d\d$/.test(t))throw new O({en:`daily “${t}” is not a date: give one such as 2027-03-01`,ko:`날짜 “${t}”: 2027-03-0\
1처럼 쓰세요`});let o=t?{level:Vs,seed:`daily-${t}`}:J(["level","seed","shape","mask"]);if(!("level"in o))return;let{value:r}=await this.app.engine.ask("le\
vel",{params:o},e);$({code:r,daily:t??null,level:null})}async update(e){await this.findCode(e);let t=await this.app.engine.maze(await X(),e);this.pause(),this.id=
t.code||ps(`${y("file")}${new URLSearchParams(J(ke))}`),this.element.dataset.code=t.code,this.assumed.textContent=t.notices.map(o=>o[K()]).join(" "),this.level.
value=String(Math.max(t.level,1)),this.shape.value=t.shape,this.fog.input.checked=y("fog")==="1",this.begin(new Qe(t))}begin(e){let t=hs(this.id);this.game=e,this.
watch.stop(t&&e.restore(t)?t.milliseconds:0),this.result.hidden=!0,this.stage.show(e,this.fog.input.checked),this.showCounts();let[o,r]=[Ze(this.id),y("daily")];
this.remark.textContent=[r&&a(`Maze of the day, ${r}`,`오늘의 미로 ${r}`),e.fewestMoves<0?a("This maze has no route to its goal.","이 미로에는 도착까지 가는 길이 없습니다."):
a(`Level ${this.level.value}`,`난이도 ${this.level.value}`),o!==void 0&&a(`Best ${Fe(o,!0)}`,`최고 기록 ${Fe(o,!0)}`)].filter(Boolean).join(" · "),e.won&&
this.showResult(e)}retry(){oo(this.id,void 0),this.game&&this.begin(new Qe(this.game.maze)),this.stage.element.focus({preventScroll:!0})}act=e=>{let{game:t}=this;
if(!t||t.won)return;let o=t.moves+t.hints;e(t),t.moves+t.hints!==o&&(t.won?this.watch.stop():this.watch.start(),this.showCounts(),this.stage.wake())};save(){if(!this.
game||this.game.moves+this.game.hints===0)return;let{trail:e,moves:t,hints:o,won:r}=this.game;oo(this.id,r?void 0:{trail:e,moves:t,hints:o,milliseconds:this.watch.
milliseconds})}pause(){this.watch.stop(),this.save()}rest(){this.save(),this.game?.won&&this.result.hidden&&this.showResult(this.game)}showCounts(){U(this.time,
Fe(this.watch.milliseconds)),U(this.moves,S(this.game?.moves??0))}showResult({maze:e,moves:t,hints:o,fewestMoves:r}){let{milliseconds:n}=this.watch,i=`level-${e.
level}`,l=o===0&&n<(Ze(this.id)??-1);if(o===0&&t>0)for(let u of[this.id,i])cs(u,n);let c=(u,b)=>h("div","",h("dt","",u),h("dd","",b)),p=Ze(i),d=String(Math.min(
e.level+1,this.app.catalog.maxLevel)),g=A(a("Next","다음 미로"),()=>this.another({level:d}),"primary"),m=st(e,"play"),v=navigator.share?A(a("Share","공유"),
()=>navigator.share({url:m}).catch(()=>{})):at(a("Share","공유"),()=>m);M(this.result,h("h2","",l?a("A new best time!","새 기록입니다!"):a("You made it!",
"도착했습니다!")),h("dl","",c(a("Time","시간"),Fe(n,!0)),c(a("Moves","이동"),a(`${S(t)} (best possible ${S(r)})`,`${S(t)} (최단 ${S(r)})`)),c(a("Hin\
ts","힌트"),String(o)),p!==void 0&&c(a(`Best at level ${e.level}`,`난이도 ${e.level} 최고 기록`),Fe(p,!0))),h("div","row",g,A(a("Retry","다시 풀기"),
()=>this.retry()),v)),this.result.hidden=!1,g.focus({preventScroll:!0})}dispose(){this.pause(),this.stage.stop(),this.listeners.abort()}},ds=s=>new so(s);var qs=["count","levels","paper","perpage","title","labels","codes","seed","mask","shape"],_s={en:"The labels are in English, since no Korean font is at hand. K\
orean labels need a font file.",ko:"한글 글꼴이 없어 안내말을 영어로 넣었습니다. 안내말을 한국어로 바꾸면 글꼴 파일을 고를 수 있습니다."};
function Js(s){return/^\d/.test(s)?`${s.replace("x","×")} ${a("in","인치")}`:s[0].toUpperCase()+s.slice(1)}var ro=class{constructor(e){this.app=e;let t=m=>m.
map(v=>[String(v),String(v)]),o=t(Array.from({length:e.catalog.maxLevel},(m,v)=>v+1)),r=(m,v)=>L(m,v,u=>E({[m]:u||null}));this.lists={from:L("from",o,m=>E({levels:`${m}\
-${Math.max(Number(m),Number(this.lists.to.value))}`})),to:L("to",o,m=>E({levels:`${Math.min(Number(m),Number(this.lists.from.value))}-${m}`})),shape:L("shape",
Z([...e.catalog.shapes,"mix"]),m=>E({shapes:m})),mask:L("mask",[["",a("None","없음")],...Z(e.catalog.outlines)],m=>E({outline:m})),paper:r("paper",[]),perpage:r(
"perpage",t([1,2,4,6])),labels:r("labels",[["en","English"],["ko","한국어"]])};for(let m of[this.count,this.title])m.onchange=()=>E({[m.name]:m.value||null});
this.fontField.hidden=!0;let{from:n,to:i,shape:l,mask:c,paper:p,perpage:d,labels:g}=this.lists;this.element=h("div","print",h("div","panel stack order",this.summary,
this.fontField,this.saver(a("Download the book (PDF)","책 내려받기 (PDF)"),"primary","book",()=>this.bookSource()),this.notes),this.pages,h("div","panel st\
ack form",h("div","fields",w(a("Puzzles","문제 수"),this.count),w(a("On a page","한 쪽당 문제 수"),d),w(a("From level","시작 난이도"),n),w(a("To l\
evel","마지막 난이도"),i),w(a("Cells","칸 모양"),l),w(a("Mask","마스크"),c),w(a("Paper","용지"),p),w(a("Labels","안내말"),g),w(a("Title","제목"),
this.title),this.seed.element),this.codes.element,this.saver(a("Only the current maze (PDF)","지금 미로 한 장만 (PDF)"),"","export",async()=>{let m=await X();
return{...m,params:{...m.params,as:"pdf"}}})))}app;element;count=h("input",{type:"number",name:"count",min:"1",max:"200",inputMode:"numeric"});title=h("input",{
name:"title",maxLength:120});lists;codes=R("codes",a("Print each maze's code","미로마다 코드 넣기"),e=>E({codes:e?null:"0"}));seed=Ke(E);font;lackedFont=!1;fontField=h(
"div","stack",h("p","hint",a("These letters need a font file (.ttf, .otf or .ttc). Latin letters need none.","한글을 넣으려면 글꼴 파일(.ttf, .otf, .ttc)이 필요합니다. 안내말과 제목을 \
영어로 하면 없어도 됩니다.")),$e("font",a("Choose a font…","글꼴 고르기…"),".ttf,.otf,.ttc",e=>{this.font=e}));summary=h("p",{className:"sum\
mary",role:"status"},a("Choosing mazes…","미로를 고르는 중…"));notes=h("p","hint");pages=h("ol","pages");urls=[];bookParams(){let e=J(qs);return{labels:K(),
seed:"0",...e,shape:y("shapes")??e.shape??"square",mask:y("outline")??e.mask??""}}async bookSource(){let{font:e}=this;return{params:{...this.bookParams(),pdf:"1"},
body:e&&new Uint8Array(await e.arrayBuffer())}}saver(e,t,o,r){let i=A(e,async()=>{Object.assign(i,{disabled:!0,textContent:a("Making the PDF…","PDF 만드는 중…")});
try{let[[l,c]]=(await this.app.engine.ask(o,await r())).files();rt(l,new Blob([c],{type:"application/pdf"}))}catch(l){ee(l)}Object.assign(i,{disabled:!1,textContent:e})},
t);return i}async update(e){let t=()=>this.app.engine.ask("book",{params:this.bookParams()},e),o=await t();o.value.needsFont&&!y("labels")&&!y("title")&&($({labels:"\
en"}),this.lackedFont=!0,o=await t());let r=this.bookParams(),{pages:n,contents:i,notes:l,papers:c,needsFont:p,levels:d}=o.value;for(let u of c)re(this.lists.paper,
u,Js(u));let g={paper:c[0],perpage:"1",...r,from:String(d[0]),to:String(d[1])};for(let[u,b]of Object.entries(this.lists))re(b,g[u],a("Your own","직접 만든 것"));
this.count.value=r.count??"20",this.title.value=r.title??"",this.codes.input.checked=r.codes!=="0",this.seed.refresh(),this.fontField.hidden=!p,this.summary.textContent=
a(`${i.en}, ${n} pages`,`${i.ko}, ${n}쪽`);let m=this.lackedFont&&r.labels==="en"?[...l,_s]:l;this.notes.textContent=m.map(u=>u[K()]).join(" "),this.dispose();
let v=o.files().map(([u,b])=>{let x=URL.createObjectURL(new Blob([b],{type:"image/svg+xml"}));this.urls.push(x);let T=a(`Page ${u} of ${n}`,`${n}쪽 중 ${u}쪽`);
return h("li","",h("img",{src:x,alt:a(`Preview of page ${u}`,`${u}쪽 미리 보기`)}),h("p","hint",T))});M(this.pages,...v)}dispose(){for(let e of this.urls.splice(
0))URL.revokeObjectURL(e)}},ms=s=>new ro(s);function Ys(s){return{svg:a("SVG picture","SVG 그림"),png:a("PNG picture","PNG 그림"),pdf:a("PDF page","PDF 한 장"),gif:a("GIF animation","GIF 애니메이션"),
text:a("Text drawing","텍스트 그림"),tiles:a("Wall tiles as text","벽 타일 (텍스트)"),csv:a("Wall tiles as CSV","벽 타일 (CSV)"),"tile-png":a("Wal\
l tiles as PNG","벽 타일 (PNG)"),edges:a("Passages as CSV","통로 목록 (CSV)"),tmj:"Tiled TMJ",tmx:"Tiled TMX",movingai:a("Moving AI map","Moving AI 지도"),
micromouse:a("Micromouse text","마이크로마우스 텍스트")}[s]??s.toUpperCase()}function Tt(s,e,t){if(!t)return;let o=Math.min(5,t.split(`
`).length),r=h("textarea",{name:s,value:t,readOnly:!0,rows:o,wrap:"off",onfocus:()=>r.select()});return h("div","copyable",w(e,r),at(a("Copy","복사"),()=>t))}
function Qs(s){let[e,t]=[new D,new Be(s)];t.time=_,e.show(t.scene({distances:!1,solution:!1,deadEnds:!1})),e.element.ariaLabel=a("The maze to export","내보낼 미로");
let o=s.code?`${W(s.params.algo).name} · `:"";return h("figure","preview",e.element,h("figcaption","",`${o}${s.width}×${s.height}`))}function Xs({engine:s},e,t){
let o=h("p",{className:"problem",role:"alert"}),r=R("solution",a("Solution","정답 길")),n=R("distances",a("Distance colours","거리 색")),[i,l]=["corridorW\
idth","wallWidth"].map(v=>h("input",{name:v,type:"number",min:"1",max:"8",value:"1"})),c=h("div","fields",w(a("Corridor, in tiles","통로 너비 (타일)"),i),
w(a("Wall, in tiles","벽 두께 (타일)"),l)),p={solution:r.element,distances:n.element,widths:c},d=()=>{for(let[v,u]of Object.entries(p))u.hidden=!t[g.selectedIndex].
options.includes(v)},g=L("as",t.map(({name:v})=>[v,Ys(v)]),d);d();let m=A(a("Download","내려받기"),async()=>{let v={...e.params,as:g.value};for(let{element:u,
input:b}of[r,n])!u.hidden&&b.checked&&(v[b.name]="1");if(!c.hidden)for(let u of[i,l])v[u.name]=u.value;[m.disabled,o.textContent]=[!0,""];try{for(let[u,b]of(await s.
ask("export",{...e,params:v})).files())rt(u,new Blob([b]))}catch(u){o.textContent=ae(u)}m.disabled=!1},"primary");return[w(a("Format","형식"),g),...Object.values(
p),o,m]}async function no(s,e,t){let[o,{value:r}]=await Promise.all([s.engine.maze(e),s.engine.ask("share",e)]),n=h("div",{className:"stack",ariaLive:"polite"},
h("p","hint",a("Loading the formats…","형식을 불러오는 중…"))),i=F().map((p,d)=>[String(d+1),W(p).name]),l=L("board",i,async p=>{E({board:p}),await no(
s,await X(),!0).catch(ee),c.close()});l.selectedIndex=V();let c=be(a("Export","내보내기"),t&&w(a("Board","내보낼 판"),l),h("div","export",Qs(o),n),Tt("l\
ink",a("Link to play it","바로 풀어 보는 링크"),st(o,"play")),Tt("code",a("Maze code","미로 코드"),r.code),Tt("command",a("Command","명령"),r.command),
Tt("go","Go",r.go));s.engine.ask("formats",e).then(({value:p})=>M(n,...Xs(s,e,p)),p=>M(n,h("p","problem",ae(p))))}async function us({engine:s},e,t){let o=/^\s*(?:\S*[?&]code=)?(m\d+-[\w-]+)\S*\s*$/i.exec(await e.slice(0,3e5).text())?.[1],r=y("mode")==="play"?{}:{mode:"learn",
view:"solve"},n={...Y,...ge([...ke,"step","at"]),...r};if(o){await s.maze({params:{code:o}}),E({...n,shape:null,mask:null,code:o});return}let i=await mo(e);await s.
maze({params:t,body:await tt(i)}),E({...n,...t,file:i})}function io(s,e,t=""){let o=e,r=h("p",{className:"problem",role:"alert"},t),n=$e("file",a("Choose a file\
…","파일 고르기…"),"",u=>{o=u,m()}),i=h("textarea",{name:"text",rows:6,spellcheck:!1,wrap:"off"}),l=L("format",[["",a("Tell from the content","내용을 보고 판\
단")],...["tiles","text","csv","json","micromouse","movingai","image"].map(u=>[u,u])]),[c,p,d]=["wall","start","goal"].map(u=>h("input",{name:u,placeholder:u===
"wall"?"#":"x,y"})),g=R("fold",a("Fold tiles into thin walls","타일을 얇은 벽으로 접기")),m=async()=>{if(!o){r.textContent=a("Choose a file, or paste \
a maze or its code.","파일을 고르거나, 미로나 미로 코드를 붙여 넣으세요.");return}let u=[l,c,p,d].filter(({value:b})=>b).map(({name:b,value:x})=>[
b,x]);try{await us(s,o,Object.fromEntries(g.input.checked?[...u,["fold","1"]]:u)),v.close()}catch(b){r.textContent=ae(b)}};i.oninput=()=>{o=i.value?new Blob([i.
value]):void 0};let v=be(a("Open a maze","미로 열기"),h("p","hint",a("A maze code, JSON, tile text, 0/1 CSV, micromouse, a Moving AI map or a black-and-whit\
e image. You can also drop or paste one anywhere on the page.","미로 코드, JSON, 타일 텍스트, 0/1 CSV, 마이크로마우스, Moving AI 지도, 흑백 그림을 열 수 있습니다. 페이지 아무 곳에나 끌어다 놓거나 붙여 넣어도 \
됩니다.")),n,w(a("Or paste it here","또는 여기에 붙여 넣기"),i),h("details",{open:t!==""},h("summary","",a("If it is read wrongly","잘못 읽혔다면")),
h("div","fields",w(a("Format","형식"),l),w(a("Wall character","벽 문자"),c),w(a("Start","출발"),p),w(a("Goal","도착"),d),g.element)),r,A(a("Open","열기"),
m,"primary"))}function fs(s){let e=(t,o)=>{let r=o?.files[0]??(o?.getData("text/plain")?new Blob([o.getData("text/plain")]):void 0);!r||Se(t)&&!o?.files[0]||(t.
preventDefault(),it(),us(s,r,{}).catch(n=>io(s,r,ae(n))))};addEventListener("dragover",t=>t.preventDefault()),addEventListener("drop",t=>e(t,t.dataTransfer)),addEventListener(
"paste",t=>e(t,t.clipboardData))}var et={compare:{name:()=>a("Compare","비교"),make:()=>Oo},learn:{name:()=>a("Learn","배우기"),make:()=>y("view")==="solve"?Xo:Yo},play:{name:()=>a("Play",
"풀기"),make:()=>ds},print:{name:()=>a("Print","인쇄"),make:()=>ms}},ao=class{constructor(e){this.engine=e;M(document.body,this.header,ut,this.main),addEventListener(
"popstate",it),ho(t=>{t&&this.working&&(this.good=t),qt(),this.update()})}engine;header=h("header","top");main=h("main");app;mounted;loading=new AbortController;good;working=!1;exporting=!1;async update(e=!1){
this.loading.abort(),this.loading=new AbortController;let{signal:t}=this.loading;document.documentElement.lang=fo([y("lang"),...navigator.languages]),!y("seed")&&
y("code")===void 0&&$({seed:ve()}),[this.main.ariaBusy,this.working]=["true",!1],this.mounted||M(this.main,h("p","loading",a("Loading…","불러오는 중…")));
try{let o=await this.mount();t.throwIfAborted(),await o.update(t),[this.good,this.working]=[location.href,!0]}catch(o){if(t.aborted||Jt(o))return;await this.fail(
o,e)}t.aborted||(this.main.ariaBusy="false")}async fail(e,t){if(e instanceof O&&e.unreachable)_t(ae(e),A(a("Try again","다시 시도"),()=>dispatchEvent(new PopStateEvent(
"popstate"))));else if(t)ee(e);else{let o=De({lang:y("lang")??null,seed:y("seed")??null},location.origin+location.pathname);history.replaceState(null,"",this.good??
o),ee(e),await this.update(!0)}}async mount(){if(!this.app){let o=await this.engine.catalog();this.app||fs({engine:this.engine,catalog:o}),this.app??={engine:this.
engine,catalog:o}}let e=y("mode")??"compare";if(!Object.hasOwn(et,e)){let o=Object.keys(et).join(", ");throw new O({en:`unknown mode “${e}”: choose one of ${o}`,
ko:`알 수 없는 화면 “${e}”: ${o} 중에서 고르세요`})}let t=et[e].make();if(this.mounted?.make!==t||this.mounted.lang!==K()){let o=document.activeElement?.
id;this.mounted?.mode.dispose(),this.mounted={mode:t(this.app),make:t,lang:K()},document.title=`${et[e].name()} · maze`,this.drawHeader(this.app,e),M(this.main,
h("h1","unseen",document.title),this.mounted.mode.element),o&&document.getElementById(o)?.focus()}return this.mounted.mode}async offerExport(e,t){if(!this.exporting){
this.exporting=!0;try{await no(e,this.mounted?.mode.shown?.()??await X(),t)}catch(o){ee(o)}this.exporting=!1}}drawHeader(e,t){let o=Object.entries(et).map(([i,{
name:l}])=>he(h("a",{id:`mode-${i}`,ariaCurrent:i===t?"page":null},l()),()=>({mode:i==="compare"?null:i,at:null,step:null}))),r=K()==="ko"?"en":"ko",n=()=>E({lang:r,
...this.mounted?.mode.bookmark?.()});M(this.header,h("span","brand",h("img",{src:"icon.svg",alt:""}),"maze"),h("nav",{ariaLabel:a("Modes","화면")},...o),j("op\
en",a("Open","열기"),()=>io(e),"tool"),j("export",a("Export","내보내기"),()=>this.offerExport(e,t==="compare"),"tool"),h("button",{type:"button",id:"lang",
className:"tool",lang:r,onclick:n},a("한글","EN")))}};function gs(s){return new ao(new yt(s)).update()}var Zs=new O({en:"The server has gone away. Start it again with “maze serve”, then try again.",ko:"서버와 연결이 끊어졌습니다. “maze serve”로 서버를 다시 켠 뒤 다시 시도하세요."},
!0),vs=async(s,{params:e,body:t},o)=>{for(let r=1;;r++){try{let n=`api/v1/${s}?${new URLSearchParams(e)}`,i=await fetch(n,{method:t?"POST":"GET",body:t,signal:o});
if(i.ok)return await i.arrayBuffer();let l=i.status===503;if(!l||r===8)throw new O((await i.json()).error,l)}catch(n){throw n instanceof O||o?.aborted?n:Zs}await new Promise(
n=>setTimeout(n,200*r))}};gs(vs);
