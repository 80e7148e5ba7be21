/* Generated from web/src. DO NOT EDIT. */
var B={active:"b9e37f",alarm:"ff5d5d",background:"0c111e",filled:"4d5a7d",floor:"dfe8f7",frontier:"ffb266",head:"ffe14d",hunted:"c9adff",line:"3b4869",loop:"c75\
300",mud:"9a6a3a",rock:"28334f",room:"6f8fd8",soft:"a3b1cc",solid:"56658f",stack:"8fe3c8",start:"3ddc84",streak:"8fc7ff",walk:"ff7eb6",walkLine:"ff4f9a",wall:"1\
a2236",white:"ffffff"},j=["55ffff","919bd7","e1cd5f","7dffaf","cdafff","d7917d","ffcdff","55cda5","ff9ba5","9bcd55","5fafa5","ffe191","c3a55f","af87f5","a5d7ff",
"cd87af","55a5ff","9bd7a5","f5739b","cdf5c3","5fb955","ffc3a5","e1f569","91b9eb","ff9b55","ff91e1","55d7e1","f5735f","91b97d"],b=[[0,"50dcc8"],[.35,"5a8cff"],[.7,
"be64f0"],[1,"ff9650"]],O=["visit","carve","backtrack","keep","launch","walk","erase","frontier","hunt","retire","divide","braid","fill","draft","close","rerout\
e","partition","room","join"],U={"aldous-broder":{name:{en:"Aldous-Broder",ko:"올더스-브로더"},nature:{en:"even, but slow to finish",ko:"고르지만 마무리가 느림"}},
"binary-tree":{name:{en:"Binary tree",ko:"이진 트리"},nature:{en:"right or down always wins",ko:"오른쪽·아래로만 가면 도착"}},dfs:{name:{en:"Dep\
th-first",ko:"깊이 우선"},nature:{en:"long corridors, few branches",ko:"긴 복도 · 갈래 적음"}},division:{name:{en:"Division",ko:"재귀 분할"},nature:{
en:"long straight walls",ko:"길고 곧은 벽"}},eller:{name:{en:"Eller",ko:"엘러"},nature:{en:"one row at a time",ko:"한 줄씩 차례로"}},"growing-tree":{
name:{en:"Growing tree",ko:"자라는 나무"},nature:{en:"corridors or branches",ko:"복도와 갈래를 조절"}},"hunt-and-kill":{name:{en:"Hunt-and-kill",ko:"\
헌트 앤 킬"},nature:{en:"long corridors, no stack",ko:"긴 복도 · 스택 없음"}},kruskal:{name:{en:"Kruskal",ko:"크루스칼"},nature:{en:"many short \
branches",ko:"짧은 갈래 많음"}},prim:{name:{en:"Prim",ko:"프림"},nature:{en:"spreads from one cell",ko:"한 칸에서 사방으로 번짐"}},sidewinder:{
name:{en:"Sidewinder",ko:"사이드와인더"},nature:{en:"runs that open upwards",ko:"가로 구간마다 위로 한 곳"}},wilson:{name:{en:"Wilson",ko:"윌슨"},
nature:{en:"every maze equally likely",ko:"고르게 무작위"}}},he={deadEnds:{en:"Dead ends",ko:"막다른 길"},distances:{en:"Distance colours",ko:"거리 색"},
fewestDeadEnds:{en:"Fewest dead ends",ko:"막다른 길 가장 적음"},length:{en:"Length",ko:"길이"},solution:{en:"Solution",ko:"정답 길"}},ke={algo:"alg\
orithm",bias:"bias",braid:"braid",cave:"cave",ends:"ends",floors:"floors",goal:"goal",islands:"islands",keys:"keys",mask:"mask",reveal:"reveal",rooms:"rooms",root:"\
root",route:"route",seed:"seed",shape:"shape",size:"size",start:"start",trim:"trim",weave:"weave"},xe=[{choices:["dfs","kruskal","wilson","binary-tree","prim","\
eller","sidewinder","hunt-and-kill","aldous-broder","division","growing-tree"],default:"wilson",group:0,kinds:["","reveal","rooms","cave","weave","floors"],name:"\
algo",rules:[],title:{en:"Algorithm",ko:"알고리즘"},type:"word"},{choices:["square","hex","triangle","circle"],default:"square",group:0,help:{en:"The shape \
of the cells that the maze is made of.",ko:"미로를 이루는 칸의 모양입니다."},kinds:["","cave"],name:"shape",rules:[{field:"algo",reason:{en:"it car\
ves whole rectangles of square cells only",ko:"사각형 칸으로 된 직사각형 전체만 만드는 알고리즘입니다"},values:["dfs","kruskal","wilson",
"prim","hunt-and-kill","aldous-broder","growing-tree"]}],title:{en:"Cells",ko:"칸 모양"},type:"word"},{default:"",group:0,kinds:["","reveal","rooms","cave","\
weave","floors"],name:"size",rules:[],title:{en:"Maze size",ko:"미로 크기"},type:"size"},{default:"",group:0,kinds:["","reveal","rooms","cave","weave","floo\
rs"],name:"seed",rules:[],title:{en:"Seed",ko:"시드"},type:"seed"},{default:"",group:1,help:{en:"Opens dead ends, so there is more than one way.",ko:"막다른 길을 뚫\
어 길이 여러 개가 됩니다."},kinds:["","rooms","weave","floors"],name:"braid",range:[0,1],rules:[],title:{en:"Loops",ko:"순환 길"},type:"number"},{algorithm:"\
growing-tree",default:"",group:1,help:{en:"For Growing tree: long corridors, or many branches.",ko:"성장 트리가 긴 복도를 만들지, 갈래를 늘릴지 정합니다."},
kinds:["","reveal","rooms","cave","weave","floors"],name:"bias",range:[-1,1],rules:[],title:{en:"Branching",ko:"갈래"},type:"number"},{choices:["corners","far\
thest","border","centre","random"],default:"corners",group:2,help:{en:"Where you set out, and where you arrive.",ko:"어디에서 떠나 어디에 닿을지 정합니다."},
kinds:["","rooms","cave","weave","floors"],name:"ends",rules:[],title:{en:"Start and goal",ko:"출발과 도착"},type:"word"},{default:"",group:2,kinds:["","ro\
oms","cave","weave","floors"],name:"start",rules:[],title:{en:"Start",ko:"출발"},type:"place"},{default:"",group:2,kinds:["","rooms","cave","weave","floors"],
name:"goal",rules:[],title:{en:"Goal",ko:"도착"},type:"place"},{choices:["join","largest"],default:"join",group:0,help:{en:"What becomes of an outline that is\
 in pieces.",ko:"윤곽이 여러 조각일 때 어떻게 할지 정합니다."},kinds:["","rooms","cave","weave","floors"],name:"islands",rules:[],title:{en:"S\
eparate pieces",ko:"떨어진 조각"},type:"word"},{default:"",group:0,help:{en:"The maze fills this shape, or a word or picture of yours.",ko:"이 모양이나 내 글자·그림 \
안을 미로로 채웁니다."},kinds:["","rooms","cave","weave","floors"],name:"mask",rules:[{field:"algo",reason:{en:"it carves whole rectangles of square ce\
lls only",ko:"사각형 칸으로 된 직사각형 전체만 만드는 알고리즘입니다"},values:["dfs","kruskal","wilson","prim","hunt-and-kill","aldous-b\
roder","growing-tree"]}],title:{en:"Outline",ko:"윤곽"},type:"picture"},{default:"",group:2,help:{en:"The solution covers at least this much of the maze.",ko:"\
정답 길은 미로를 적어도 이만큼 지납니다."},kinds:["","weave","floors"],name:"route",range:[0,.6],rules:[],title:{en:"Long route",ko:"긴 정답 길"},
type:"number"},{default:"",group:1,help:{en:"What appears when the solution is coloured in.",ko:"정답 길을 칠하면 나타날 그림입니다."},kind:{en:"\
Hidden picture",ko:"숨은 그림"},kindHelp:{en:"The solution draws a picture.",ko:"정답 길을 따라 그림이 나타납니다."},kinds:["reveal"],name:"re\
veal",rules:[{field:"algo",reason:{en:"it carves whole rectangles of square cells only",ko:"사각형 칸으로 된 직사각형 전체만 만드는 알고리즘입니다"},
values:["dfs","kruskal","wilson","prim","hunt-and-kill","aldous-broder","growing-tree"]}],title:{en:"Picture",ko:"숨길 그림"},type:"picture"},{choices:["2",
"4","6","8","12","20","40"],default:"",group:1,help:{en:"How many rooms the corridors join.",ko:"복도로 이을 방의 개수입니다."},kind:{en:"Dungeon",ko:"\
던전"},kindHelp:{en:"Rooms, joined by corridors.",ko:"방과 방을 복도로 잇습니다."},kinds:["rooms"],name:"rooms",rules:[{field:"algo",reason:{en:"it\
 carves whole rectangles of square cells only",ko:"사각형 칸으로 된 직사각형 전체만 만드는 알고리즘입니다"},values:["dfs","kruskal","wil\
son","prim","hunt-and-kill","aldous-broder","growing-tree"]},{field:"ends",reason:{en:"the ends lie in rooms",ko:"출발과 도착은 방 안에 놓입니다"},
values:["corners","farthest","centre","random"]}],title:{en:"Rooms",ko:"방"},type:"count"},{default:"",group:1,help:{en:"Walls up dead ends, which leaves fewer\
 wrong turns.",ko:"막다른 길을 메워 헛걸음을 줄입니다."},kinds:["","rooms"],name:"trim",range:[0,1],rules:[],title:{en:"Fill dead ends",ko:"막다른 길\
 메우기"},type:"number"},{default:"",group:1,kind:{en:"Cave",ko:"동굴"},kindHelp:{en:"Wide caverns, joined by tunnels.",ko:"넓은 굴을 좁은 길로 잇습니다."},
kinds:["cave"],name:"cave",rules:[{field:"algo",reason:{en:"it carves whole rectangles of square cells only",ko:"사각형 칸으로 된 직사각형 전체만 만드는 알고리즘입니다"},
values:["dfs","kruskal","wilson","prim","hunt-and-kill","aldous-broder","growing-tree"]}],title:{en:"Cave",ko:"동굴"},type:"switch"},{choices:["0","1","2","3",
"4","5","6"],default:"",group:2,help:{en:"Locked doors, each with a key to find first.",ko:"열쇠를 먼저 찾아야 열리는 문을 놓습니다."},kinds:["",
"rooms","weave","floors"],name:"keys",rules:[],title:{en:"Keys",ko:"열쇠"},type:"count"},{default:"",group:1,help:{en:"How often one passage bridges another.",
ko:"길 위로 다리가 얼마나 자주 지날지 정합니다."},kind:{en:"Over and under",ko:"위아래로 엇갈린 길"},kindHelp:{en:"Passages cross on b\
ridges.",ko:"길이 다리 위아래로 엇갈립니다."},kinds:["weave","floors"],name:"weave",range:[0,1],rules:[{field:"algo",reason:{en:"it carves whole re\
ctangles of square cells only",ko:"사각형 칸으로 된 직사각형 전체만 만드는 알고리즘입니다"},values:["dfs","kruskal","wilson","prim","hun\
t-and-kill","aldous-broder","growing-tree"]}],title:{en:"Crossings",ko:"교차로"},type:"number"},{choices:["2","3","4","5","6","7","8"],default:"",group:1,help:{
en:"How many there are to climb.",ko:"오르내릴 층의 개수입니다."},kind:{en:"Several floors",ko:"여러 층"},kindHelp:{en:"Floors, joined by stairs.",
ko:"층과 층을 계단으로 잇습니다."},kinds:["floors"],name:"floors",rules:[],title:{en:"Floors",ko:"층"},type:"count"},{algorithm:"dfs",choices:["cor\
ner","random"],default:"corner",group:1,kinds:["","reveal","rooms","cave","weave","floors"],name:"root",rules:[],title:{en:"First cell dug",ko:"파기 시작하는 칸"},
type:"word"}],be=[{en:"The board",ko:"판"},{en:"The kind of maze",ko:"미로의 종류"},{en:"The puzzle",ko:"문제"}],ye=.05,ve="chosen.",we=6,Me=["dfs","kru\
skal","wilson"],Se=["route","rooms","trim","cave","keys","weave","floors"],Le=["level","daily","play.size"],Ee=["format","wall","fold","start","goal","startpixe\
l","goalpixel"],Ce=["algo","bias","board","braid","cave","code","daily","ends","floors","fold","format","goal","goalpixel","islands","keys","lesson.algo","lesso\
n.bias","lesson.board","lesson.seed","lesson.shape","level","mask","mode","play.algo","play.size","race.algo","race.bias","race.braid","race.cave","race.ends","\
race.floors","race.goal","race.islands","race.keys","race.mask","race.reveal","race.rooms","race.root","race.route","race.seed","race.shape","race.size","race.s\
tart","race.trim","race.weave","reveal","rooms","root","route","seed","shape","side","size","start","startpixel","trim","view","wall","weave"],Te={"":["algo","s\
hape","size","seed","braid","bias","ends","start","goal","islands","mask","route","reveal","rooms","trim","cave","keys","weave","floors","root"],"lesson.":["alg\
o","seed","shape","bias"],"play.":["algo","size"],"race.":["algo","shape","size","seed","braid","bias","ends","start","goal","islands","mask","route","reveal","\
rooms","trim","cave","keys","weave","floors","root"]},Ae={least:3,most:8,usual:5},He=["mud","walls","from","to"],Pe=["bfs","dfs","dijkstra","greedy","astar"],ze=[
"begin","take","add","lower","retreat","arrive","trace","finish","fail"],Re=5,Be=["text","tiles","json","csv","tmj","tmx","movingai","micromouse","maz","image"],
je=["preschool","kids","adults"],Oe=["a4","letter","a5","5.5x8.5","6x9","7x10","8x10","8.5x8.5","8.5x11"];var m=class extends Error{constructor(o,r=!1){super(o.en);this.text=o;this.unreachable=r}text;unreachable};function Ne(e,t){return{kind:O[e.kinds[t]],cell:e.cells[2*
t],other:e.cells[2*t+1]}}var l,S=0,D=0,y=!1;function v(){if(clearTimeout(D),!l||y)return;let e=S-performance.now()-29*500;if(e>0){D=setTimeout(v,e);return}S=Math.max(S,performance.now())+
500,history[l.push?"pushState":"replaceState"](l.mark,"",l.href),l=void 0}function L(e,t){l={href:e,push:t||(l?.push??!1),mark:t?null:Y()},v()}var Y=()=>l?l.mark:
history.state;function $e(e){l={href:location.href,push:!1,...l,mark:e},v()}function N(){l?.push||(y=!0,history.back()),l=void 0}function F(e){addEventListener(
"popstate",()=>{let t=y;if(y=!1,t)return v();l=void 0,e()})}var E=window.top!==window.self||new URLSearchParams(location.search).get("embed")==="1";var h=["kept","file"],c=new URL(location.href),$=e=>{},f={keys:"",time:0,left:c,pushed:!1};function Ve(e){$=e,F(()=>{c=new URL(location.href),e("link")})}function k(e,t=c){
return h.includes(e)?t.hash.startsWith(`#${e}=`)?t.hash.slice(e.length+2):void 0:t.searchParams.get(e)??void 0}function _e(e){return Object.fromEntries([...c.searchParams].
filter(([t])=>e.includes(t)))}function Z(e){return Object.fromEntries(e.map(t=>[t,null]))}function ee(e){let t=new URL(e,c),o=h.map(r=>[r,k(r,t)]).filter(([,r])=>r!==
void 0);return Object.fromEntries([...t.searchParams,...o])}function te(e){return{...Z([...c.searchParams.keys(),...h]),...ee(e),lang:k("lang")??null}}function w(e,t=c.
href){let o=new URL(t);for(let[r,n]of Object.entries(e))h.includes(r)||(n===null?o.searchParams.delete(r):o.searchParams.set(r,n));for(let r of h)typeof e[r]=="\
string"?o.hash=`${r}=${e[r]}`:e[r]===null&&k(r,o)!==void 0&&(o.hash="");return o.search=o.search.replaceAll("%2C",",").replaceAll("%7E","~"),o.href}function Je(e){
return w(e,c.origin+c.pathname)}function oe(e,t=!1){let o=w(e);return o===w({})?!1:(c=new URL(o),L(o,t&&!E),!0)}function re(e,t=!1){let[o,r]=[t?Object.keys(e).join():
"",c],n=!t||o!==f.keys||Date.now()-f.time>1e3;f={keys:o,time:Date.now(),left:r,pushed:oe(e,n)&&n&&!E},$(["mode","view"].some(a=>k(a)!==k(a,r))?"tab":"control")}
function Ge(){let{href:e}=c;return f.pushed&&N(),c=f.left,L(c.href,!1),f={...f,keys:"",pushed:!1},te(e)}function Qe(e,t){let o=()=>e.setAttribute("href",w(t()));
return o(),e.onpointerenter=e.onfocus=o,e.onclick=r=>{r.ctrlKey||r.metaKey||r.shiftKey||(r.preventDefault(),re(t()))},e}function Xe(){return String(Math.floor(Math.
random()*1e6))}var x="en";function q(){return x}function Ze(e){return x=e.map(o=>o?.toLowerCase().split("-")[0]).find(o=>o==="en"||o==="ko")==="ko"?"ko":"en",x}function d(e,t){
return x==="ko"?t:e}function C(e){return e[x]}function et(e){return String(Math.round(e*10)/10).replace(/\B(?=(\d{3})+\b)/g,",")}function s(e,t={},...o){let r=document.createElement(e);return Object.assign(r,typeof t=="string"?t&&{className:t}:t),p(r,...o),r}function p(e,...t){e.replaceChildren(
...t.filter(o=>o!==!1&&o!==void 0))}function T(e,t,...o){let r=document.createElementNS("http://www.w3.org/2000/svg",e);for(let[n,a]of Object.entries(t))r.setAttribute(
n,String(a));return p(r,...o),r}function ot(e,t){let o=e.firstChild??e.appendChild(new Text);o.nodeValue!==t&&(o.nodeValue=t)}function rt(e,t){let o=URL.createObjectURL(
t);s("a",{href:o,download:e}).click(),setTimeout(()=>URL.revokeObjectURL(o),6e4)}function nt(){return matchMedia("(prefers-reduced-motion: reduce)").matches}var ne={play:"M8 5v14l11-7z",pause:"M8 5v14M16 5v14",again:"M4 12a8 8 0 1 0 3-6.2L4 8.5M4 3.5v5h5",back:"M15 6l-6 6 6 6",forward:"M9 6l6 6-6 6",end:"M6 6l9 6-9 \
6zM18 6v12",dice:"M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM8.5 8.5h.01M15.5 15.5h.01M12 12h.01",export:"M12 15V4M8 8l4-4 4 4M5 13\
v6h14v-6",open:"M3 18V6h6l2 2h8v3M3 18l3-7h16l-3 7z",close:"M6 6l12 12M18 6L6 18",undo:"M9 14L4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",share:"M10 14a4 4 0 0 0 6 0l3-3a\
4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",saved:"M7 4h10v16l-5-4-5 4z",hint:"M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z"};
function I(e){return T("svg",{class:"icon",viewBox:"0 0 24 24","aria-hidden":"true"},T("path",{d:ne[e]}))}function A(e,t,o=""){return s("button",{type:"button",
className:o,onclick:t},e)}function H(e,t,o,r="bare"){return s("button",{type:"button",className:r,onclick:o,title:t,ariaLabel:t},I(e),s("span","",t))}function lt(e,...t){
return s("label","field",s("span","",e),...t)}function ct(...e){let[t,o]=e.map(([r,n])=>s("span","",`${r} `,n));return s("p","numbers",t,s("i",""," · "),o)}function dt(e,t){
let o=s("input",{...e,autocomplete:"off",spellcheck:!1}),r=!1;return o.addEventListener("input",()=>r=!0),o.onblur=()=>r=!1,o.onchange=()=>{r=!1,t(o.value)},{input:o,
show(n){r||(o.value=n)}}}function ut(e,t,o=()=>{}){let r=s("select",{name:e},...t.map(([n,a])=>s("option",{value:n},a)));return r.onchange=()=>o(r.value),r}function ft(e,t,o=t){
e.querySelector(".added")?.remove(),[...e.options].some(r=>r.value===t)||e.add(s("option",{value:t,className:"added"},o)),e.value=t}function pt(e,t,o){let r=t.map(
([i])=>o(i));if(e.dataset.offered===`${t} ${r}`)return;e.dataset.offered=`${t} ${r}`;let n=i=>t.filter((u,g)=>r[g]===i).map(([u,g])=>s("option",{value:u,disabled:i!==
""},g)),a=[...new Set(r)].filter(Boolean).map(i=>s("optgroup",{label:i},...n(i)));p(e,...n(""),...a)}function mt(...e){let t=e.map(([o,r])=>{let[n,a=""]=o.split(
" "),i=s("span",`swatch ${a}`);return i.style.setProperty("--colour",`var(--${n})`),s("li","",i,r)});return s("ul","legend",...t)}function gt(e,t,o=()=>{}){let r=s(
"input",{type:"checkbox",role:"switch",name:e,onchange:()=>o(r.checked)});return{element:s("label","switch",r,t),input:r}}function se(e,...t){let o=s("dialog",{
ariaLabel:e,onclose:()=>o.remove()},s("header","",s("h2","",e),H("close",d("Close","닫기"),()=>o.close())),...t);return document.body.append(o),o.showModal(),
o}function ht(){for(let e of document.querySelectorAll("dialog"))e.close()}function ae(e,t,o){let r=s("span",{ariaLive:"polite"},e);return s("button",{type:"but\
ton",onclick:async()=>{try{await navigator.clipboard.writeText(t()),r.textContent=d("Copied","복사됨"),setTimeout(()=>r.replaceChildren(e),1500)}catch{let a=d(
"Copy this","아래 내용을 복사하세요"),i=s("textarea",{value:t(),readOnly:!0,ariaLabel:a});se(a,i),i.select()}}},o&&I(o),r)}function kt(e,t){let o=ae(d(
"Share","공유"),e,t);return navigator.share&&(o.onclick=()=>navigator.share({url:e()}).catch(()=>{})),o}function xt(e,t,o,r){let n=s("input",{type:"file",name:e,
accept:o,hidden:!0}),a=A(t,()=>n.click());return n.onchange=()=>{let i=n.files?.[0];i&&(a.textContent=i.name,r(i),n.value="")},s("div","file",a,n)}var W=s("div",{className:"notice",role:"alert"});function K(){p(W);for(let e of document.querySelectorAll("main .aside"))e.remove();for(let e of document.querySelectorAll(
"main [aria-invalid]"))e.ariaInvalid=null}function V(e,t){let o=[e].flat().map(r=>s("p","",r));p(W,s("div","",...o),t,H("close",d("Dismiss","닫기"),K))}var ie={
algo:"algorithm",levels:"to"},_=e=>[...document.getElementsByName(ie[e]??e)].filter(t=>t.closest("main")),P=e=>e.closest(".size, .seed, .setting")??e.closest(".\
field, .title, .file, .switch");function le(e,t,o){let r=_(e),n=r[0]?.closest("details");n&&(n.open=!0);let a=r.find(u=>u===document.activeElement)??r.find(u=>P(
u)?.offsetParent);if(!a){V(t);return}for(let u of document.querySelectorAll(`main .aside.${o}`))u.remove();let i=s("p",{className:`aside ${o}`,role:o==="problem"?
"alert":"status"},t);P(a)?.after(i),o!=="hint"&&(a.ariaInvalid="true",i.scrollIntoView({block:"nearest"}))}function St(e,t){_(e).map(P).find(r=>r&&!r.hidden&&!r.
closest(".card"))?.after(s("p",{className:"aside repeated",ariaHidden:"true"},t))}function ce(e){return e instanceof DOMException&&e.name==="AbortError"}function J(e){
return e instanceof m?e.text[q()]:(reportError(e),d("Something went wrong. Please reload the page.","문제가 생겼습니다. 페이지를 새로 고쳐 주세요."))}
function de(e){return e instanceof m&&e.text.param||""}function ue(e){ce(e)||le(de(e),J(e),"problem")}function Lt(e,t){let o=()=>{K(),t()};fe(e)?V(J(e),A(d("Try\
 again","다시 시도"),o)):ue(e)}var fe=e=>e instanceof m&&e.unreachable;function M(e){let t=Number.parseInt(e,16);return(4278190080|(t&255)<<16|t&65280|t>>16)>>>0}function Tt(e){return`rgb(${e&255} ${e>>8&255} ${e>>16&255})`}function pe(e,t,o){
let r=Math.round(o*256),n=(e&16711935)*(256-r)+(t&16711935)*r>>>8,a=(e&65280)*(256-r)+(t&65280)*r>>>8;return(4278190080|n&16711935|a&65280)>>>0}var At=e=>(e>>8&
255)<110,Ht=Object.fromEntries(Object.entries(B).map(([e,t])=>[e,M(t)])),Pt=Uint32Array.from({length:512},(e,t)=>{let o=t/511,r=b.findIndex(([g],X)=>X>0&&g>=o),
[[n,a],[i,u]]=[b[r-1],b[r]];return pe(M(a),M(u),(o-n)/(i-n))}),z=j.map(M);function zt(e){let t=(r,n)=>Math.hypot(...[0,8,16].map(a=>(r>>a&255)-(n>>a&255))),o=r=>Math.
min(...e.map(n=>t(r,n)));return z.reduce((r,n)=>o(n)>o(r)?n:r)}function Rt(e){return z[e%z.length]}var G={square:["Squares","사각형"],hex:["Hexagons","육각형"],triangle:["Triangles","삼각형"],circle:["Circle","원"],heart:["Heart","하트"],star:["St\
ar","별"],diamond:["Diamond","마름모"],disc:["Disc","동그라미"],ring:["Ring","고리"],moon:["Moon","달"],flower:["Flower","꽃"],tree:["Tree","나무"],
house:["House","집"],cat:["Cat","고양이"],mix:["A mix","골고루"],preschool:["Preschool","유아"],kids:["Kids","어린이"],adults:["Adults","어른"],corners:[
"Corners","양 끝"],farthest:["Farthest apart","가장 먼 두 칸"],border:["Farthest on the outline","테두리에서 가장 먼 두 칸"],centre:["To the ce\
ntre","가운데로"],random:["At random","무작위"],join:["Join them","다리로 잇기"],largest:["Keep the largest","가장 큰 것만"]},R={bfs:[["Breadth\
-first","너비 우선"],["nearest cells first","가까운 칸부터"]],dfs:[["Depth-first","깊이 우선"],["one way to its end","한 길을 끝까지"]],dijkstra:[
["Dijkstra","다익스트라"],["cheapest cell first","비용이 적은 칸부터"]],greedy:[["Greedy best-first","탐욕 최선 우선"],["nearest to the goal \
first","도착에 가까운 칸부터"]],astar:[["A*","A*"],["most promising cell first","유망한 칸부터"]],"wall-follower":[["Wall follower","벽 따라가기"],
["right hand on the wall","오른손을 벽에 대고"]],"dead-end-filling":[["Dead-end filling","막다른 길 메우기"],["what is left is the route","남는 것이 \
정답 길"]]};function me(e){let t=U;return t[e]?{name:C(t[e].name),nature:C(t[e].nature)}:{name:e,nature:""}}function Ut({algorithms:e}){return e.map(t=>[t,me(
t).name])}function Dt(e){return R[e]?{name:d(...R[e][0]),nature:d(...R[e][1])}:{name:e,nature:""}}var ge=e=>G[e]?d(...G[e]):e;function Nt(e){return e.map(t=>[t,
ge(t)])}var Q={circle:e=>[`${e} rings`,`고리 ${e}개`]};function Ft({shape:e,width:t,height:o}){return Q[e]?d(...Q[e](t)):`${t}×${o}`}export{O as a,he as b,ke as c,xe as d,be as e,ye as f,ve as g,we as h,Me as i,Se as j,Le as k,Ee as l,Ce as m,Te as n,Ae as o,He as p,Pe as q,ze as r,Re as s,Be as t,
je as u,Oe as v,m as w,Ne as x,E as y,Y as z,$e as A,Ve as B,k as C,_e as D,Z as E,ee as F,te as G,w as H,Je as I,oe as J,re as K,Ge as L,Qe as M,Xe as N,q as O,
Ze as P,d as Q,C as R,et as S,s as T,p as U,T as V,ot as W,rt as X,nt as Y,I as Z,A as _,H as $,lt as aa,ct as ba,dt as ca,ut as da,ft as ea,pt as fa,mt as ga,gt as ha,
se as ia,ht as ja,ae as ka,kt as la,xt as ma,W as na,K as oa,V as pa,le as qa,St as ra,ce as sa,J as ta,de as ua,ue as va,Lt as wa,fe as xa,Tt as ya,pe as za,At as Aa,
Ht as Ba,Pt as Ca,zt as Da,Rt as Ea,me as Fa,Ut as Ga,Dt as Ha,ge as Ia,Nt as Ja,Ft as Ka};
