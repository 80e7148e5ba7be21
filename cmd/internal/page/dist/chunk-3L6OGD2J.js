/* Generated from web/src. DO NOT EDIT. */
var Tt={active:"b9e37f",alarm:"ff5d5d",background:"0c111e",filled:"4d5a7d",floor:"dfe8f7",frontier:"ffb266",head:"ffe14d",hunted:"c9adff",line:"3b4869",loop:"c7\
5300",mud:"9a6a3a",rock:"28334f",room:"6f8fd8",soft:"a3b1cc",solid:"56658f",stack:"8fe3c8",start:"3ddc84",streak:"8fc7ff",walk:"ff7eb6",walkLine:"ff4f9a",wall:"\
1a2236",white:"ffffff"},Lt=["55ffff","919bd7","e1cd5f","7dffaf","cdafff","d7917d","ffcdff","55cda5","ff9ba5","9bcd55","5fafa5","ffe191","c3a55f","af87f5","a5d7f\
f","cd87af","55a5ff","9bd7a5","f5739b","cdf5c3","5fb955","ffc3a5","e1f569","91b9eb","ff9b55","ff91e1","55d7e1","f5735f","91b97d"],be=[[0,"50dcc8"],[.35,"5a8cff"],
[.7,"be64f0"],[1,"ff9650"]],q=["visit","carve","backtrack","keep","launch","walk","erase","frontier","hunt","retire","divide","braid","fill","draft","close","re\
route","partition","room","join"],Bt={"aldous-broder":{name:{en:"Aldous-Broder",ko:"올더스-브로더"},nature:{en:"even, but slow to finish",ko:"고르지만 마무리가 느림"}},
"binary-tree":{name:{en:"Binary tree",ko:"이진 트리"},nature:{en:"right or down always wins",ko:"오른쪽·아래로만 가면 도착"}},dfs:{name:{en:"Dep\
th-first",ko:"깊이 우선"},nature:{en:"long corridors, few branches",ko:"긴 복도 · 갈래 적음"}},division:{name:{en:"Division",ko:"재귀 분할"},nature:{
en:"long straight walls",ko:"길고 곧은 벽"}},eller:{name:{en:"Eller",ko:"엘러"},nature:{en:"one row at a time",ko:"한 줄씩 차례로"}},"growing-tree":{
name:{en:"Growing tree",ko:"자라는 나무"},nature:{en:"corridors or branches",ko:"복도와 갈래를 조절"}},"hunt-and-kill":{name:{en:"Hunt-and-kill",ko:"\
헌트 앤 킬"},nature:{en:"long corridors, no stack",ko:"긴 복도 · 스택 없음"}},kruskal:{name:{en:"Kruskal",ko:"크루스칼"},nature:{en:"many short \
branches",ko:"짧은 갈래 많음"}},prim:{name:{en:"Prim",ko:"프림"},nature:{en:"spreads from one cell",ko:"한 칸에서 사방으로 번짐"}},sidewinder:{
name:{en:"Sidewinder",ko:"사이드와인더"},nature:{en:"runs that open upwards",ko:"가로 구간마다 위로 한 곳"}},wilson:{name:{en:"Wilson",ko:"윌슨"},
nature:{en:"every maze equally likely",ko:"고르게 무작위"}}},Dr={deadEnds:{en:"Dead ends",ko:"막다른 길"},distances:{en:"Distance colours",ko:"거리 색"},
fewestDeadEnds:{en:"Fewest dead ends",ko:"막다른 길 가장 적음"},length:{en:"Length",ko:"길이"},solution:{en:"Solution",ko:"정답 길"}},qr={algo:"alg\
orithm",bias:"bias",braid:"braid",cave:"cave",ends:"ends",floors:"floors",goal:"goal",islands:"islands",keys:"keys",mask:"mask",reveal:"reveal",rooms:"rooms",root:"\
root",route:"route",seed:"seed",shape:"shape",size:"size",start:"start",trim:"trim",weave:"weave"},zt=[{choices:["dfs","kruskal","wilson","binary-tree","prim","\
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
type:"word"}],Ke=[{en:"The board",ko:"판"},{en:"The kind of maze",ko:"미로의 종류"},{en:"The puzzle",ko:"문제"}],We=.05,ye="chosen.",Kr=6,oe=["dfs","kru\
skal","wilson"],Wr=["route","rooms","trim","cave","keys","weave","floors"],_e=["level","daily","play.size"],G=["format","wall","fold","start","goal","startpixel",
"goalpixel"],Ot=["algo","bias","board","braid","cave","code","daily","ends","floors","fold","format","goal","goalpixel","islands","keys","lesson.algo","lesson.b\
ias","lesson.board","lesson.seed","lesson.shape","level","mask","mode","play.algo","play.size","race.algo","race.bias","race.braid","race.cave","race.ends","rac\
e.floors","race.goal","race.islands","race.keys","race.mask","race.reveal","race.rooms","race.root","race.route","race.seed","race.shape","race.size","race.star\
t","race.trim","race.weave","reveal","rooms","root","route","seed","shape","side","size","start","startpixel","trim","view","wall","weave"],re={"":["algo","shap\
e","size","seed","braid","bias","ends","start","goal","islands","mask","route","reveal","rooms","trim","cave","keys","weave","floors","root"],"lesson.":["algo",
"seed","shape","bias"],"play.":["algo","size"],"race.":["algo","shape","size","seed","braid","bias","ends","start","goal","islands","mask","route","reveal","roo\
ms","trim","cave","keys","weave","floors","root"]},_r={least:3,most:8,usual:5},jt=["mud","walls","from","to"],Yr=["bfs","dfs","dijkstra","greedy","astar"],Vr=["\
begin","take","add","lower","retreat","arrive","trace","finish","fail"],Xr=5,Gr=["text","tiles","json","csv","tmj","tmx","movingai","micromouse","maz","image"],
Jr=["preschool","kids","adults"],Qr=["a4","letter","a5","5.5x8.5","6x9","7x10","8x10","8.5x8.5","8.5x11"];var U=class extends Error{constructor(o,r=!1){super(o.en);this.text=o;this.unreachable=r}text;unreachable};function Rt(t,e){return{kind:q[t.kinds[e]],cell:t.cells[2*
e],other:t.cells[2*e+1]}}var Ye=window.top!==window.self||new URLSearchParams(location.search).get("embed")==="1";var Wo=30,Ut=500,A,Ve=0,It=0,ve=!1;function xe(){if(clearTimeout(It),!A||ve)return;let t=Ve-performance.now()-(Wo-1)*Ut;if(t>0){It=setTimeout(xe,t);return}Ve=Math.
max(Ve,performance.now())+Ut,history[A.push?"pushState":"replaceState"](A.mark,"",A.href),A=void 0}function Xe(t,e){let o=e&&!Ye;A={href:t,push:o||(A?.push??!1),
mark:o?null:_o()},xe()}var _o=()=>A?A.mark:history.state;function nn(t){A={href:location.href,push:!1,...A,mark:t},xe()}function Nt(){!Ye&&!A?.push&&(ve=!0,history.
back()),A=void 0}function Ht(t){addEventListener("popstate",()=>{let e=ve;if(ve=!1,e)return xe();A=void 0,t()})}var ne=["kept","file"],T=new URL(location.href),Ft=t=>{},_={keys:"",time:0,left:T,pushed:!1};function ln(t){Ft=t,Ht(()=>{T=new URL(location.href),t("link")})}function x(t,e=T){
return ne.includes(t)?e.hash.startsWith(`#${t}=`)?e.hash.slice(t.length+2):void 0:e.searchParams.get(t)??void 0}function H(t){return Object.fromEntries([...T.searchParams].
filter(([e])=>t.includes(e)))}function F(t){return Object.fromEntries(t.map(e=>[e,null]))}function Yo(t){let e=new URL(t,T),o=ne.map(r=>[r,x(r,e)]).filter(([,r])=>r!==
void 0);return Object.fromEntries([...e.searchParams,...o])}function Vo(t){return{...F([...T.searchParams.keys(),...ne]),...Yo(t),lang:x("lang")??null}}function se(t,e=T.
href){let o=new URL(e);for(let[r,n]of Object.entries(t))ne.includes(r)||(n===null?o.searchParams.delete(r):o.searchParams.set(r,n));for(let r of ne)typeof t[r]==
"string"?o.hash=`${r}=${t[r]}`:t[r]===null&&x(r,o)!==void 0&&(o.hash="");return o.search=o.search.replaceAll("%2C",",").replaceAll("%7E","~"),o.href}function cn(t={}){
return se({...t,kept:null})}function dn(t){return se(t,T.origin+T.pathname)}function I(t,e=!1){let o=se(t);return o===se({})?!1:(T=new URL(o),Xe(o,e),!0)}function Ge(t,e=!1){
let[o,r]=[e?Object.keys(t).join():"",T],n=!e||o!==_.keys||Date.now()-_.time>1e3;_={keys:o,time:Date.now(),left:r,pushed:I(t,n)&&n},Ft(["mode","view"].some(s=>x(
s)!==x(s,r))?"tab":"control")}function un(){let{href:t}=T;return _.pushed&&Nt(),T=_.left,Xe(T.href,!1),_={..._,keys:"",pushed:!1},Vo(t)}function $t(t,e){let o=()=>t.
setAttribute("href",se(e()));return o(),t.onpointerenter=t.onfocus=o,t.onclick=r=>{r.ctrlKey||r.metaKey||r.shiftKey||(r.preventDefault(),Ge(e()))},t}function ie(){
return String(Math.floor(Math.random()*1e6))}var ae="en";function we(){return ae}function mn(t){return ae=t.map(o=>o?.toLowerCase().split("-")[0]).find(o=>o==="en"||o==="ko")==="ko"?"ko":"en",ae}function p(t,e){
return ae==="ko"?e:t}function O(t){return t[ae]}function hn(t){return String(Math.round(t*10)/10).replace(/\B(?=(\d{3})+\b)/g,",")}var Dt={seed:"print.seed",shape:"shapes",mask:"outline"},qt="for count pages levels paper perpage title subtitle author copyright labels codes backs cream".split(
" ");function yn(){return[...qt,...Object.values(Dt)].some(t=>x(t)!==void 0)?{}:{for:"kids"}}function vn(){let t=Object.entries(Dt).map(([e,o])=>[e,x(o)??x(e)??
""]);return{labels:we(),...H(qt),...Object.fromEntries(t.filter(([,e])=>e))}}var ke=F(["code","play.algo",..._e]),Xo=F(["world","place"]),Kt=["board",...jt].map(t=>`lesson.${t}`);function Go(){return _e.some(t=>x(t)!==void 0)}function Qe(){
return Go()||x("file")!==void 0?void 0:x("code")}function Me(){let t=x("file"),e=[...G,...x("lesson.board")==="current"?Kt:[]],o=t!==void 0&&`${t}?${new URLSearchParams(
H(e))}`;return{...ke,...Xo,...o&&{...F(["file",...e]),kept:o}}}function Wt(){let[t,e]=(x("kept")??"").split("?"),o=Object.fromEntries(new URLSearchParams(e)),r=[
...G,...o["lesson.board"]?Kt:[]];return{...Jo(),...F(r),...o,file:t}}function Ze(t){return F(re[t].flatMap(e=>[t+e,t+ye+e]))}function Jo(){return{...Me(),...Ze(
"race."),step:null,at:null}}var Je="";function Mn(){x("seed")||Qe()!==void 0||(Je=ie(),I({seed:Je}))}var Qo=()=>x("seed")===Je;function Sn(){return[...re[""],...Object.
keys(ke),"board","file"].filter(e=>x(e)!==void 0).join()==="seed"&&Qo()}function Cn({code:t}){return t?{code:t}:{...H(G),file:x("file")??null}}function u(t,e={},...o){let r=document.createElement(t);return Object.assign(r,typeof e=="string"?e&&{className:e}:e),R(r,...o),r}function R(t,...e){t.replaceChildren(
...e.filter(o=>o!==!1&&o!==void 0))}function et(t,e,...o){let r=document.createElementNS("http://www.w3.org/2000/svg",t);for(let[n,s]of Object.entries(e))r.setAttribute(
n,String(s));return R(r,...o),r}function Pn(t,e){let o=t.firstChild??t.appendChild(new Text);o.nodeValue!==e&&(o.nodeValue=e)}function An(t,e){let o=URL.createObjectURL(
e);u("a",{href:o,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(o),6e4)}function Tn(){return matchMedia("(prefers-reduced-motion: reduce)").matches}var Zo={play:"M8 5v14l11-7z",pause:"M8 5v14M16 5v14",again:"M4 12a8 8 0 1 0 3-6.2L4 8.5M4 3.5v5h5",back:"M15 6l-6 6 6 6",forward:"M9 6l6 6-6 6",end:"M6 6l9 6-9 \
6zM18 6v12",dice:"M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM8.5 8.5h.01M15.5 15.5h.01M12 12h.01",export:"M12 15V4M8 8l4-4 4 4M5 13\
v6h14v-6",open:"M3 18V6h6l2 2h8v3M3 18l3-7h16l-3 7z",close:"M6 6l12 12M18 6L6 18",undo:"M9 14L4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",share:"M10 14a4 4 0 0 0 6 0l3-3a\
4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",saved:"M7 4h10v16l-5-4-5 4z",hint:"M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z"};
function Se(t){return et("svg",{class:"icon",viewBox:"0 0 24 24","aria-hidden":"true"},et("path",{d:Zo[t]}))}function $(t,e,o=""){return u("button",{type:"butto\
n",className:o,onclick:e},t)}function N(t,e,o,r="bare"){return u("button",{type:"button",className:r,onclick:o,title:e,ariaLabel:e},Se(t),u("span","",e))}function L(t,...e){
return u("label","field",u("span","",t),...e)}function On(...t){let[e,o]=t.map(([r,n])=>u("span","",`${r} `,n));return u("p","numbers",e,u("i",""," · "),o)}function tt(t,e){
let o=u("input",{...t,autocomplete:"off",spellcheck:!1}),r=!1;return o.addEventListener("input",()=>r=!0),o.onblur=()=>r=!1,o.onchange=()=>{r=!1,e(o.value)},{input:o,
show(n){r||(o.value=n)}}}function D(t,e,o=()=>{}){let r=u("select",{name:t},...e.map(([n,s])=>u("option",{value:n},s)));return r.onchange=()=>o(r.value),r}function le(t,e,o=e){
t.querySelector(".added")?.remove(),[...t.options].some(r=>r.value===e)||t.add(u("option",{value:e,className:"added"},o)),t.value=e}function ot(t,e,o){let r=e.map(
([i])=>o(i));if(t.dataset.offered===`${e} ${r}`)return;t.dataset.offered=`${e} ${r}`;let n=i=>e.filter((a,l)=>r[l]===i).map(([a,l])=>u("option",{value:a,disabled:i!==
""},l)),s=[...new Set(r)].filter(Boolean).map(i=>u("optgroup",{label:i},...n(i)));R(t,...n(""),...s)}function jn(...t){let e=t.map(([o,r])=>{let[n,s=""]=o.split(
" "),i=u("span",`swatch ${s}`);return i.style.setProperty("--colour",`var(--${n})`),u("li","",i,r)});return u("ul","legend",...e)}function rt(t,e,o=()=>{}){let r=u(
"input",{type:"checkbox",role:"switch",name:t,onchange:()=>o(r.checked)});return{element:u("label","switch",r,e),input:r}}function nt(t,...e){let o=u("dialog",{
ariaLabel:t,onclose:()=>o.remove()},u("header","",u("h2","",t),N("close",p("Close","닫기"),()=>o.close())),...e);return document.body.append(o),o.showModal(),
o}function Rn(){for(let t of document.querySelectorAll("dialog"))t.close()}function er(t,e,o){let r=u("span",{ariaLive:"polite"},t);return u("button",{type:"but\
ton",onclick:async()=>{try{await navigator.clipboard.writeText(e()),r.textContent=p("Copied","복사됨"),setTimeout(()=>r.replaceChildren(t),1500)}catch{let s=p(
"Copy this","아래 내용을 복사하세요"),i=u("textarea",{value:e(),readOnly:!0,ariaLabel:s});nt(s,i),i.select()}}},o&&Se(o),r)}function Un(t,e){let o=er(
p("Share","공유"),t,e);return navigator.share&&(o.onclick=()=>navigator.share({url:t()}).catch(()=>{})),o}function _t(t,e,o,r){let n=u("input",{type:"file",name:t,
accept:o,hidden:!0}),s=$(e,()=>n.click());return n.onchange=()=>{let i=n.files?.[0];i&&(s.textContent=i.name,r(i),n.value="")},u("div","file",s,n)}var Yt=u("div",{className:"notice",role:"alert"});function Vt(){R(Yt);for(let t of document.querySelectorAll("main .aside"))t.remove();for(let t of document.querySelectorAll(
"main [aria-invalid]"))t.ariaInvalid=null}function Xt(t,e){let o=[t].flat().map(r=>u("p","",r));R(Yt,u("div","",...o),e,N("close",p("Dismiss","닫기"),Vt))}var tr={
algo:"algorithm",levels:"to"},Gt=t=>[...document.getElementsByName(tr[t]??t)].filter(e=>e.closest("main")),st=t=>t.closest(".size, .seed, .setting")??t.closest(
".field, .title, .file, .switch");function it(t,e,o){let r=Gt(t),n=r[0]?.closest("details");n&&(n.open=!0);let s=r.find(a=>a===document.activeElement)??r.find(a=>st(
a)?.offsetParent);if(!s){Xt(e);return}for(let a of document.querySelectorAll(`main .aside.${o}`))a.remove();let i=u("p",{className:`aside ${o}`,role:o==="proble\
m"?"alert":"status"},e);st(s)?.after(i),o!=="hint"&&(s.ariaInvalid="true",i.scrollIntoView({block:"nearest"}))}function Dn(t,e){Gt(t).map(st).find(r=>r&&!r.hidden&&
!r.closest(".card"))?.after(u("p",{className:"aside repeated",ariaHidden:"true"},e))}function or(t){return t instanceof DOMException&&t.name==="AbortError"}function Jt(t){
return t instanceof U?t.text[we()]:(reportError(t),p("Something went wrong. Please reload the page.","문제가 생겼습니다. 페이지를 새로 고쳐 주세요."))}
function rr(t){return t instanceof U&&t.text.param||""}function nr(t){or(t)||it(rr(t),Jt(t),"problem")}function qn(t,e){let o=()=>{Vt(),e()};sr(t)?Xt(Jt(t),$(p(
"Try again","다시 시도"),o)):nr(t)}var sr=t=>t instanceof U&&t.unreachable;var ir=1<<20,Qt=32<<20,at=new U({en:"This file is too large for the page, which keeps it in the link: up to 1 MiB once compressed. The command line takes larger\
 ones.",ko:"파일이 너무 큽니다. 페이지는 파일을 링크에 담기 때문에 압축해서 1 MiB까지만 됩니다. 더 큰 파일은 명령줄에서 여세요.",
param:"file"}),ar=new U({en:"The maze in this link is damaged, perhaps cut short. Ask for the link again, or open the file.",ko:"링크에 담긴 미로가 손상되었습니다. 중간에 잘렸을 수 있\
으니 링크를 다시 받거나 파일을 여세요.",param:"file"});function lt(t){let e=Array.from(t,o=>String.fromCharCode(o)).join("");return btoa(e).replaceAll(
"+","-").replaceAll("/","_").replaceAll("=","")}function ct(t){return Uint8Array.from(atob(t.replaceAll("-","+").replaceAll("_","/")),e=>e.charCodeAt(0))}async function Zt(t,e){
let o=[],r=t.getReader();for(let n=0,s=await r.read();!s.done;s=await r.read())if(o.push(s.value),n+=s.value.length,n>e)throw at;return new Uint8Array(await new Blob(
o).arrayBuffer())}async function _n(t){if(t.size>Qt)throw at;if(t.size===0)throw new U({en:"The file is empty. Choose one with a maze in it.",ko:"빈 파일입니다. 미로가 든\
 파일을 고르세요."});return lt(await Zt(t.stream().pipeThrough(new CompressionStream("deflate")),ir))}async function eo(t){try{return await Zt(new Blob([
ct(t)]).stream().pipeThrough(new DecompressionStream("deflate")),Qt)}catch(e){throw e===at?e:ar}}var Ce=null,dt=!1;addEventListener("pointerdown",()=>[dt,Ce]=[!0,null],!0);addEventListener("keydown",()=>dt=!1,!0);addEventListener("change",({target:t})=>Ce=dt?
t:null,!0);addEventListener("focusout",()=>Ce=null,!0);function to(t){return t instanceof Element&&t.matches("textarea, input:not([type=checkbox], [type=range])")}
function Vn({ctrlKey:t,metaKey:e,shiftKey:o,code:r}){return(t||e)&&r==="KeyZ"&&!o}function lr({target:t,key:e,ctrlKey:o,metaKey:r}){return t instanceof Element?
t.closest("dialog")?!0:to(t)?!e.startsWith("Page"):t===Ce?!1:t.matches("select")?e==="ArrowUp"||e==="ArrowDown"||e.length===1&&!o&&!r:t.matches("[type=range]:no\
t([name=position])")&&e.startsWith("Arrow"):!1}function oo(t,e){let o=r=>{let{target:n}=r;if(lr(r)||t(r),!(n instanceof HTMLElement)||n.closest("dialog"))return;
(to(n)?r.key==="Enter"&&!r.isComposing:r.defaultPrevented)&&n.matches("select, input:not([type=range], [type=checkbox])")&&n.blur()};addEventListener("keydown",
o,{signal:e})}function cr(t){let e=s=>new RegExp(`\\s${s}\\s*=\\s*["']([^"']*)`).exec(t)?.[1].trim()??"",[,,o,r]=e("viewBox").split(/[\s,]+/),n=e("xmlns")?t:t.replace("<svg",
'$& xmlns="http://www.w3.org/2000/svg"');return!r||["width","height"].some(s=>/^[\d.]+[^%]*$/.test(e(s)))?n:n.replace(/\s(width|height)\s*=\s*["'][^"']*./g,"").
replace("<svg",`$& width="${o}" height="${r}"`)}var dr="fill:none!important;stroke-width:1px!important;vector-effect:non-scaling-stroke!important";function ur(t){
return/stroke-width\s*[=:][\s"']*0?\.0*[1-9]/.test(t)?t.replace(/<(path|line|polyline|polygon|rect|circle|ellipse)\s[^<>]*(\/>|><\/\1>)/g,'$&<g class="maze-hair\
line">$&</g>').replace(/<svg\s[^<>]*>/,`$&<style>.maze-hairline>*{${dr}}</style>`):t}function ro(t,e){let o=t.replace(/<svg[^<>]*>/,cr);return new Blob([e?ur(o):
o],{type:"image/svg+xml"})}var Ee=6e5,pr=1<<24,mr=2e3,[hr,no]=[64,1e3];async function ut(t){let e=u("img",{src:URL.createObjectURL(t)}),o=await e.decode().then(()=>e,()=>{});return URL.revokeObjectURL(
e.src),o}function so(t,e,o){let[r,n]=[t.width,t.height].map(a=>Math.max(1,Math.round(a*e))),s=u("canvas",{width:r,height:n}),i=s.getContext("2d");return i&&(Object.
assign(i,{fillStyle:"white",imageSmoothingQuality:"high"}),o==="image/jpeg"&&i.fillRect(0,0,r,n),i.drawImage(t,0,0,r,n)),new Promise(a=>s.toBlob(a,o,.85))}async function Zn(t,e,o="\
maze"){let r=await e.slice(0,4096).text(),n=/^\s*</.test(r)&&/<svg[\s>]/.test(r),s=await ut(n?ro(await e.text(),o==="maze"):e);if(!s)return;let i=Math.max(s.width,
s.height),a=s.width*s.height<=pr;if(!n&&a&&e.size<=Ee){let d=new Uint8Array(await e.arrayBuffer());if(!(await t.ask("unsupported",{params:{},body:d})).value)return e}
let l=n&&i<(o==="art"?no:hr)?Math.ceil(no/i):1,c=a&&(n||e.size<=Ee)&&await so(s,l,"image/png");if(c&&c.size<=Ee)return c;for(let d=Math.min(l,mr/i);;d*=.8)for(let m of[
"image/png","image/jpeg"]){let h=await so(s,d,m);if(!h||h.size<=Ee)return h??e}}function Pe(t){let e=Number.parseInt(t,16);return(4278190080|(e&255)<<16|e&65280|e>>16)>>>0}function J(t){return`rgb(${t&255} ${t>>8&255} ${t>>16&255})`}function Q(t,e,o){
let r=Math.round(o*256),n=(t&16711935)*(256-r)+(e&16711935)*r>>>8,s=(t&65280)*(256-r)+(e&65280)*r>>>8;return(4278190080|n&16711935|s&65280)>>>0}var os=t=>(t>>8&
255)<110,f=Object.fromEntries(Object.entries(Tt).map(([t,e])=>[t,Pe(e)])),mt=Uint32Array.from({length:512},(t,e)=>{let o=e/511,r=be.findIndex(([l],c)=>c>0&&l>=o),
[[n,s],[i,a]]=[be[r-1],be[r]];return Q(Pe(s),Pe(a),(o-n)/(i-n))}),pt=Lt.map(Pe);function io(t){let e=(r,n)=>Math.hypot(...[0,8,16].map(s=>(r>>s&255)-(n>>s&255))),
o=r=>Math.min(...t.map(n=>e(r,n)));return pt.reduce((r,n)=>o(n)>o(r)?n:r)}var ao=(t,e)=>Q(t,ce(e),.14);function ce(t){return pt[t%pt.length]}function j(t,e){return[t.centres[2*e],t.centres[2*e+1]]}function Z(t,e){return t.firstEdge[e+1]>t.firstEdge[e]}function ns([t,e],[o,r]){return Math.hypot(o-t,r-
e)}function de(t,e,o){for(let r=t.firstEdge[e];r<t.firstEdge[e+1];r++)if(t.beyond[r]===o)return r;return-1}function Y(t,e,o){let r=o+1<t.firstEdge[e+1]?o+1:t.firstEdge[e],
{edges:n}=t;return[[n[4*o],n[4*o+1]],[n[4*r],n[4*r+1]]]}function ss(t,e,o){let r=[];for(let n=t.firstEdge[o];n<t.firstEdge[o+1];n++)e[o]>>t.sides[n]&1&&t.beyond[n]>=
0&&r.push(t.beyond[n]);return r}function lo({open:t}){let e=[];return t.forEach((o,r)=>{o!==0&&(o&o-1)===0&&e.push(r)}),e}function is(t,e,o){return t.sides[de(t,
e,o)]>=6}function ee(t,e,o){return 1<<t.sides[de(t,e,o)]}function uo({features:t}){return(t.crossings??[]).map(({cell:e,over:o})=>[e,o[1]===e+1?10:5])}function po(t,e,o,r){for(let[n,s,i]of[[.06,.26,"#0c111e66"],[.16,.08,
r]]){t.beginPath();for(let a=e.beyond.indexOf(-2),l=0;a>=0;a=e.beyond.indexOf(-2,a+1)){for(;e.firstEdge[l+1]<=a;)l++;let[[c,d],[m,h]]=Y(e,l,a),[b,g]=[(d-h)*n,(m-
c)*n];t.moveTo(c+b,d+g),t.lineTo(m+b,h+g)}t.save(),Object.assign(t,{lineCap:"butt",strokeStyle:i,lineWidth:Math.max(s,.7*o)}),t.stroke(),t.restore()}}function ue(t,e){let o=Uint16Array.from(e);for(let[r,n]of Object.entries(t.gaps))o[Number(r)]|=n;for(let[r,n]of uo(t))o[r]|=n;return t.ground.forEach((r,n)=>{r===
1&&(o[n]|=256)}),o}var B=class{constructor(e){this.board=e}board;head=-1;headColour=f.head;follow(e,o,r){this.board.colours[o]=this.board.colours[r]=f.floor,this.head=r}decorate(e,o){
e.head(this.head,this.headColour,o)}},Ae=class extends B{constructor(o,r){super(o);this.colour=r}colour;active=new Set;follow(o,r,n){this.head=n,o==="visit"||o===
"carve"?(this.active.add(n),this.board.colours[n]=this.colour):(this.active.delete(r),this.board.colours[r]=f.floor)}},fr=64,Te=class extends B{constructor(o,r){
super(o);this.byRows=r;this.parent=new Int32Array(o.colours.length).map((n,s)=>s),this.root=this.parent.slice(),this.next=this.parent.slice(),this.size=new Int32Array(
this.parent.length).fill(1),r||o.colours.set(this.parent.map(n=>ao(f.rock,n)))}byRows;parent;root;size;next;settled=0;colourOf(o){let{colours:r}=this.board;return this.
byRows||r.length>fr?ce(o):this.size[o]>1?r[o]:io([...r.filter((n,s)=>this.root[s]===s&&this.size[s]>1)])}survivor(o,r){return this.root[this.size[this.root[r]]>
this.size[this.root[o]]?r:o]}follow(o,r,n){let{colours:s,maze:i}=this.board;if(this.byRows){for(;this.settled<r-r%i.width;this.settled++)s[this.settled]=f.floor;
s[r]=ce(this.root[r])}if(o!=="carve")return;let a=this.survivor(r,n),l=this.root[a===this.root[r]?n:r],c=this.colourOf(a),d=l;do this.root[d]=a,d>=this.settled&&
(s[d]=c),d=this.next[d];while(d!==l);s[r]=s[n]=c,this.parent[l]=a,this.size[a]+=this.size[l],[this.next[a],this.next[l]]=[this.next[l],this.next[a]]}decorate(o){
if(this.board.position===0)return;let{kind:r,cell:n,other:s}=Rt(this.board.maze.steps,this.board.position-1);n!==s&&o.wall(n,s,r==="keep")}},ht=class extends B{walk=[];done=0;headColour=f.
walkLine;get loopStart(){let e=this.walk.indexOf(this.head);return e<this.walk.length-1?e:-1}follow(e,o,r){let[{colours:n},{walk:s}]=[this.board,this];if(e==="l\
aunch"||e==="walk")this.head=r,s.push(r),n[r]!==f.floor&&(n[r]=f.walk);else if(e==="erase")for(s.pop();s[s.length-1]!==o;s.pop())n[s[s.length-1]]=f.rock;else n[o]=
f.floor,this.head=-1,this.done++,this.done>=s.length-1&&(s.length=this.done=0)}decorate(e,o){e.line(this.walk,f.walkLine,.16,this.done),this.loopStart>=0&&e.line(
this.walk,f.white,.16,this.loopStart),super.decorate(e,o)}},ft=class extends B{headColour=f.frontier;decorate(e,o){let{position:r,maze:n}=this.board,s=n.steps.cells.
subarray(2*Math.max(0,r-12),2*r).filter((i,a)=>a%2===1);e.line(s,f.frontier,.12),super.decorate(e,o)}},gt=class extends B{frontier=new Set;follow(e,o,r){e==="fr\
ontier"?(this.frontier.add(o),this.board.colours[o]=f.frontier):(this.frontier.delete(r),super.follow(e,o,r))}},Le=class extends B{constructor(o,r){super(o);this.
colour=r}colour;streak=[];follow(o,r,n){let{colours:s}=this.board;if(o!=="carve")for(let i of this.streak.splice(0))s[i]=f.floor;else if(s[n]===f.floor)return;this.
streak.push(n),s[n]=this.colour,this.head=n}},bt=class extends B{across=[];follow(e,o,r){let{colours:n,maze:s}=this.board,i=s.layout.centres[2*o+1]===s.layout.centres[2*
r+1];this.across.push(i),n[o]=i?f.streak:f.frontier,n[r]===f.rock&&(n[r]=f.floor),this.head=o}},yt=class extends B{room=new Int32Array(this.board.colours.length);doors=this.
board.open.slice();rooms=0;follow(e,o,r){let{maze:n,open:s,colours:i}=this.board;if(e==="carve"){for(let[h,b]of[[o,r],[r,o]])this.doors[h]|=ee(n.layout,h,b),this.
room[h]===this.room[b]&&(i[h]=f.floor);return}let a=ce(this.rooms++),l=this.rectangle(o,r);for(let h of l)this.room[h]=this.rooms,i[h]=a;let{firstEdge:c,beyond:d,
sides:m}=n.layout;for(let h of l){s[h]=this.doors[h]|256;for(let b=c[h];b<c[h+1];b++){let g=d[b];m[b]>=6||(this.room[g]===this.rooms?s[h]|=1<<m[b]:g>=0&&(s[g]&=
this.doors[g]|~ee(n.layout,g,h)))}}}rectangle(e,o){let{width:r}=this.board.maze,n=[];for(let s=e;s<=o;s+=r)for(let i=s;i<=s+(o-e)%r;i++)n.push(i);return n}},gr={
dfs:t=>new Ae(t,f.stack),"growing-tree":t=>new Ae(t,f.active),kruskal:t=>new Te(t,!1),eller:t=>new Te(t,!0),wilson:t=>new ht(t),"aldous-broder":t=>new ft(t),prim:t=>new gt(
t),sidewinder:t=>new Le(t,f.streak),"hunt-and-kill":t=>new Le(t,f.hunted),"binary-tree":t=>new bt(t),division:t=>new yt(t)};function ho(t){return gr[t.maze.params.
algo]?.(t)??new B(t)}var br=["braid","reroute","join"],Be=class{constructor(e){this.maze=e;this.length=e.steps.kinds.length,this.colours=new Uint32Array(e.layout.count),this.open=new Uint16Array(
e.layout.count),this.passages=new Uint8Array(e.layout.count);let o=e.features.rooms?.flat().length??0;this.toJoin=e.stats.cells-o+e.ground.filter(r=>r===2).length,
this.look=this.rewind()}maze;length;toJoin;colours;open;passages;position=0;carved=0;stage;parts=[];look;get finished(){return this.position===this.length}rewind(){
return this.position=this.carved=0,this.stage=void 0,this.parts.length=0,this.colours.fill(f.rock),this.open.set(ue(this.maze,this.passages.fill(0))),this.maze.
params.reveal?new B(this):ho(this)}seek(e){e<this.position&&(this.look=this.rewind());let{kinds:o,cells:r}=this.maze.steps,n=Math.min(e,this.length);for(;this.position<
n;){let s=q[o[this.position]],i=s==="draft"?"carve":s,a=r[2*this.position],l=r[2*this.position+1];this.position++,i==="carve"?(this.openSide(a,l),this.openSide(
l,a)):i==="close"?(this.stage||this.leaveTree("fill"),this.closeSide(a,l),this.closeSide(l,a)):br.includes(i)&&this.leaveTree(i),this.follow(i,a,l)}}follow(e,o,r){
let{colours:n,maze:s}=this;e==="partition"?this.parts.push([o,r]):e==="fill"?[n[o],this.stage]=[f.wall,e]:e==="carve"&&this.stage==="room"&&s.ground[o]===1?n[o]=
n[r]=f.room:e!=="room"&&(this.stage==="room"&&(this.stage=void 0),e==="carve"&&this.carved++,this.look.follow(e,o,r)),(e==="partition"||e==="room")&&(this.stage=
e)}leaveTree(e){this.stage||(this.look=new B(this),this.colours.fill(f.floor),this.open.set(ue(this.maze,this.passages)),this.parts.length=0),this.stage=e}decorate(e,o){
let{context:r,layout:n}=e;r.beginPath();for(let[s,i]of this.parts){let[[a,l],[c,d]]=[j(n,s),j(n,i)];r.rect(a-1,l-1,c-a+1,d-l+1)}this.parts.length&&e.stroke(f.frontier,
.08),this.stage!=="partition"&&this.stage!=="room"&&this.look.decorate(e,o)}closeSide(e,o){let r=ee(this.maze.layout,e,o);this.open[e]&=~r,this.passages[e]&=~r}openSide(e,o){
let r=ee(this.maze.layout,e,o);this.open[e]|=r,this.passages[e]|=r}};var yr=.12,vr=.25,ze=class{steps;times;own;constructor({kinds:e},o){let[r,n,s]=["carve","draft","walk"].map(C=>q.indexOf(C)),i=C=>C===r||C===n,[a,l]=["partition",
"room"].map(C=>e.lastIndexOf(q.indexOf(C))),c=e.indexOf(q.indexOf("reroute")),[d,m]=[l+1,c<0?e.length:c],[h,b]=[l<0?0:.3,c<0?1:.8],g=e.subarray(d,m),[v,w]=[0,g.
length];if(g.includes(s)){v=d?0:g.findIndex(i);for(let C=Math.floor(o/20);C>0&&w>v+1;)i(g[--w])&&C--}let M=Math.max(g.length,1),y=Math.min((g.length-w)/(M-v),vr),
k=Math.min(v/M,yr),E=l<0?[]:[[0,0],[a+1,a<0?0:h/2]],z=c<0?[]:[[e.length,1]],S=[[0,0],[v,k],[w,1-y*(1-k)],[g.length,1]],P=[...E,...S.map(([C,Ko])=>[d+C,h+Ko*(b-h)]),
...z];[this.steps,this.times,this.own]=[P.map(([C])=>C),P.map(([,C])=>C),E.length]}positionAt(e){return Math.floor(fo(e,this.times,this.steps)+1e-6)}timeOf(e){return fo(
e,this.steps,this.times)}hurried(e){let[o,r]=[this.steps.slice(this.own),this.times.slice(this.own)],n=s=>(o[s+1]-o[s])/(r[s+1]-r[s]);return e<o[1]?n(0)>1.2*n(1)?
"first":void 0:e>o[2]&&n(2)>1.2*n(1)?"last":void 0}};function fo(t,e,o){let r=e.findIndex(n=>n>t);return r<=0?r===0?o[0]:o[o.length-1]:o[r-1]+(t-e[r-1])/(e[r]-e[r-
1])*(o[r]-o[r-1])}var V=8,go=10.5,bo=12;function xr(t){return t.distances.reduce((e,o)=>Math.max(e,o),1)}var vo=({ground:t},e)=>t[e]===2?f.wall:f.floor;function wr(t){let{layout:e,
tiles:o}=t,r=Uint32Array.from(t.ground,(n,s)=>vo(t,s));return{layout:e,tiles:o,colours:r,open:ue(t,t.open),decorate:n=>n.ends(t)}}var yo=class{constructor(e,o=xr(
e)){this.maze=e;this.reach=o;this.carving=new Be(e),this.pace=new ze(e.steps,e.stats.passages),this.still=wr(e),this.deadEnds=lo(e)}maze;reach;carving;pace;time=0;still;deadEnds;painted="";step(e){
this.time>V||this.time===V&&e>0?this.time=Math.max(V,Math.min(bo,this.time+e/10)):this.time=V*this.pace.timeOf(this.pace.positionAt(this.time/V)+e)}scene(e){let{
carving:o,maze:r,time:n}=this;if(o.seek(this.pace.positionAt(n/V)),!o.finished)return{...this.still,colours:o.colours,open:o.open,decorate(l){o.decorate(l,n),l.
ends(r,-1)}};let s=(l,c)=>Math.max(0,Math.min(1,(n-l)/(c-l))),i=e.solution?Math.ceil(s(go,bo)*r.route.length):0,a=r.params.reveal?i:0;return this.paint(e.distances?
Math.ceil(s(V,go)*(this.reach+1)):0,a),{...this.still,route:r.route,routeShown:i-a,dots:e.deadEnds?this.deadEnds:void 0}}paint(e,o){if(this.painted===`${e} ${o}`)
return;this.painted=`${e} ${o}`;let[{colours:r},{distances:n,route:s}]=[this.still,this.maze],i=(mt.length-1)/this.reach;for(let a=0;a<r.length;a++){let l=n[a];
r[a]=l>=0&&l<e?mt[l*i|0]:vo(this.maze,a),o&&(r[a]=Q(r[a],f.floor,.7))}for(let a of s.slice(0,o))r[a]=f.walkLine}};var xo={square:["Squares","사각형"],hex:["Hexagons","육각형"],triangle:["Triangles","삼각형"],circle:["Circle","원"],heart:["Heart","하트"],star:["S\
tar","별"],diamond:["Diamond","마름모"],disc:["Disc","동그라미"],ring:["Ring","고리"],moon:["Moon","달"],flower:["Flower","꽃"],tree:["Tree","나무"],
house:["House","집"],cat:["Cat","고양이"],mix:["A mix","골고루"],preschool:["Preschool","유아"],kids:["Kids","어린이"],adults:["Adults","어른"],corners:[
"Corners","양 끝"],farthest:["Farthest apart","가장 먼 두 칸"],border:["Farthest on the outline","테두리에서 가장 먼 두 칸"],centre:["To the ce\
ntre","가운데로"],random:["At random","무작위"],join:["Join them","다리로 잇기"],largest:["Keep the largest","가장 큰 것만"]},vt={bfs:[["Breadt\
h-first","너비 우선"],["nearest cells first","가까운 칸부터"]],dfs:[["Depth-first","깊이 우선"],["one way to its end","한 길을 끝까지"]],dijkstra:[
["Dijkstra","다익스트라"],["cheapest cell first","비용이 적은 칸부터"]],greedy:[["Greedy best-first","탐욕 최선 우선"],["nearest to the goal \
first","도착에 가까운 칸부터"]],astar:[["A*","A*"],["most promising cell first","유망한 칸부터"]],"wall-follower":[["Wall follower","벽 따라가기"],
["right hand on the wall","오른손을 벽에 대고"]],"dead-end-filling":[["Dead-end filling","막다른 길 메우기"],["what is left is the route","남는 것이 \
정답 길"]]};function xt(t){let e=Bt;return e[t]?{name:O(e[t].name),nature:O(e[t].nature)}:{name:t,nature:""}}function ko({algorithms:t}){return t.map(e=>[e,xt(
e).name])}function Us(t){return vt[t]?{name:p(...vt[t][0]),nature:p(...vt[t][1])}:{name:t,nature:""}}var me=t=>xo[t]?p(...xo[t]):t;function Mo(t){return t.map(e=>[
e,me(e)])}var wo={circle:t=>[`${t} rings`,`고리 ${t}개`]};function So({shape:t,width:e,height:o}){return wo[t]?p(...wo[t](e)):`${e}×${o}`}var K=zt,Oe=t=>K[K.findIndex(e=>e.name===t)],W=t=>O(Oe(t).title);function wt(t,e,o){let n=K.filter(s=>!["","0",s.default].includes(o[s.name]??"")).flatMap(({rules:s})=>s).
find(s=>s.field===t&&!s.values.includes(e));return e&&n?`${p("Not here","여기서는 안 됨")}: ${O(n.reason)}`:""}function Co(t="10"){return Math.min(200,Math.
max(4,Number.parseInt(t,10)))}function he(t,e){return t.range?.[0]===0?`${Math.round(100*Number(e))}%`:e==="0"&&t.type==="count"?p("None","없음"):me(e||t.default)}
function kr({was:t,value:e}){let[o,r]=[t.split(","),e.split(",")],n=c=>c.flatMap((d,m)=>o[m]===r[m]?[]:xt(d).name),[s,i]=[o,r].map(c=>n(c).join(", ")),[a,l]=n(o).
length>1?["need","their"]:["needs","its"];return p(`${s} ${a} a plain square board, so ${i} took ${l} place.`,`${s}: 윤곽 없는 사각형 판에서만 되므로 바꿨습니다(→ ${i}\
).`)}function kt(t){let e=({name:n,value:s})=>s!==""||n==="shape"||n==="ends",o=t.filter(n=>e(n)&&n.name!=="algo").map(({name:n,value:s})=>`${W(n)} → ${he(Oe(
n),s)}`).join(", "),r=t.flatMap(n=>e(n)?[]:[W(n.name)]).join(", ");return[...t.filter(({name:n})=>n==="algo").map(kr),o&&p(`Changed to fit: ${o}.`,`설정에 맞게 바꿨습니다\
: ${o}.`),r&&p(`Kept for later, as it does not go with this: ${r}.`,`함께 쓸 수 없어 잠시 꺼 둡니다: ${r}.`)].filter(Boolean).join(" ")}function Mr(t){let e=tt({name:"seed"},r=>t(r.trim()||ie())),o=N("dice",p("New seed","새 시드"),()=>t(ie()));return{element:u("div","seed",L(W("seed"),e.input),
o),show:(r="0")=>e.show(r)}}function Xs(t){let e=Mr(o=>t.change("seed",o));return t.onShow(({parts:o})=>e.show(o.seed)),e.element}function Sr(t,e=()=>0){let o=ko(
t.app.catalog),r=D("algorithm",o,n=>t.change("algo",",".repeat(e())+n));return Object.assign(r,{ariaLabel:W("algo"),value:oe[e()]}),t.onShow(({boards:n},{params:s})=>{
ot(r,o,i=>wt("algo",i,s)),r.value=n[e()].algo}),r}function Gs(t){return L(p("Carved by","만든 방법"),Object.assign(Sr(t),{ariaLabel:null}))}function Cr({rooms:t,
mask:e,cave:o,shape:r}){return t?p("First and last room","첫 방과 마지막 방"):e||o||r==="circle"?p("First and last cell","첫 칸과 마지막 칸"):me("\
corners")}function Eo(t,e){let o=Oe(e),r=s=>(o.choices??[]).map(i=>[i==="0"?"":i,i==="corners"?Cr(s):he(o,i)]),n=D(e,r({}),s=>t.change(e,s));return t.onShow((s,{
params:i})=>{ot(n,r(i),a=>wt(e,a,i)),e==="ends"&&(i.start||i.goal)?le(n,"",p("As the link has them","링크에 적힌 대로")):le(n,i[e]??o.default)}),n}function Js(t){
let e={min:"4",max:"200"},o=tt({type:"number",name:"size",inputMode:"numeric",...e},a=>t.change("size",a)),r=p("Maze size, slider","미로 크기 슬라이더"),
n=u("input",{type:"range",name:"size-slider",ariaLabel:r,...e}),s=u("output","dimensions"),i=0;return n.oninput=()=>{o.show(n.value),clearTimeout(i),i=setTimeout(
()=>{i=0,n.isConnected&&t.change("size",n.value,!0)},120)},t.onShow(({parts:a},l)=>{s.value=So(l),!i&&(n.value=String(Co(a.size)),o.show(String(Number.parseInt(
a.size??"10",10))))}),u("div","size",L(W("size"),o.input),n,s)}var Po=class{element=u("div",{className:"panel row own",role:"status",hidden:!0});refresh(e=!1){let[o,r]=[x("file")!==void 0&&!e,x("kept")!==void 0];this.element.
hidden=!o&&!r;let n=p("Your own maze is the current one, for Solving, Edit, Play and Export. Choose a board to use that instead.","지금 미로는 직접 고치거나 연 미로입니다. 길 찾기·\
고치기·풀기·내보내기에 쓰입니다. 아래 판을 누르면 그 판을 씁니다."),s=e?p("Your earlier maze is kept until you change this one.","이\
 미로를 고치기 전까지는 앞서 만든 미로가 남아 있습니다."):p("The marked board is the current maze. Your own is kept.","표시된 판이 지금 미로입니다. 내\
 미로도 남아 있습니다."),i=u("a","button",r?p("Back to my maze","내 미로로 돌아가기"):p("Show my maze","내 미로 보기"));$t(i,()=>({...r&&Wt(),
mode:"learn",view:x("view")==="edit"?"edit":"solve",step:null})),R(this.element,u("p","",r?s:n),i)}};function fe(){let t=H(Ot);return t.daily===""&&(t.daily=new Date().toJSON().slice(0,10)),x("file")===void 0?t:{...t,file:""}}async function Mt({engine:t},e,o){return(await t.
ask("link",{params:e},o)).value}async function Er({params:t,file:e}){return e?{params:t,body:await eo(x("file")??"")}:{params:t}}async function ai(t,e){return Er(
(await Mt(t,fe(),e)).maze)}var Pr={parts:{},kind:"",hasOwn:!1,fromCode:!1,boards:[],board:0,repaired:[...oe]},St=()=>({mode:x("mode")??"",view:x("view")??""}),Ao=t=>t.join()===oe.join()?null:
t.join(),To=class{constructor(e,o="",r={}){this.app=e;this.prefix=o;this.withEachChoice=r}app;prefix;withEachChoice;scope=Pr;shown;controls=[];lastChoice;async load(e){
let o=fe(),{maze:r,recipe:n}=await Mt(this.app,o,e);return JSON.stringify(o)!==JSON.stringify(fe())?this.load(e):(this.scope=n,r)}onShow(e){this.controls.push(e)}show(e){
this.shown={scope:this.scope,maze:e};for(let o of this.controls)o(this.scope,e)}revert(){this.shown&&(this.scope=this.shown.scope,this.show(this.shown.maze))}async outcomeOf(e,o){
let r=H(re[this.prefix].map(i=>this.prefix+ye+i)),n=Object.fromEntries(Object.entries(e).map(([i,a])=>[`set.${i}`,a])),s={...fe(),...o,...r,...n};return(await this.
app.engine.ask("choose",{params:s})).value}change(e,o,r=!1,n={}){let[s,i]=[{[e]:o},St()];this.lastChoice=s,this.app.inTurn(async()=>{if(r&&this.lastChoice!==s&&
this.lastChoice?.[e]!==void 0)return;let{changes:a,adjusted:l}=await this.outcomeOf(s,i);Ge({...a,...!this.prefix&&{...Me(),at:null},step:null,...this.withEachChoice,
...n},r);let c=JSON.stringify(i)===JSON.stringify(St());l.length&&c&&it(e,kt(l),"hint")})}async refit(){if(!this.scope.hasOwn)return"";let{changes:e,adjusted:o}=await this.
outcomeOf({},St());return I(e),kt(o)}withBoard(e){let{parts:o,boards:r,fromCode:n}=this.scope,s={...Ze(""),...o,algo:Ao(r.map(({algo:i})=>i))};return{...Me(),...n&&
Qe()!==void 0&&s,board:String(e+1)}}choose(e){I(this.withBoard(e)),this.scope={...this.scope,board:e,fromCode:!1}}without(e){return this.prefix&&x(this.prefix+e)!==
void 0?{[this.prefix+e]:null}:e==="code"?ke:e==="file"?F(["file",...G]):e==="algo"?{algo:Ao(this.scope.repaired)}:{[e]:null}}};var je=class{seen;queue;parent;head=-1;count=0;constructor(e){this.seen=new Uint8Array(e),this.queue=new Int32Array(e),this.parent=new Int32Array(e)}visit=e=>{this.
seen[e]===0&&(this.seen[e]=1,this.parent[this.count]=this.head,this.queue[this.count++]=e)};run(e,o,r){let{seen:n,queue:s,parent:i,visit:a}=this;for(let d=0,{count:m}=this;d<
m;d++)n[s[d]]=0;this.count=0,this.head=-1;for(let d of e)a(d);let l=0;for(;l<this.count&&!r?.(s[l]);l++)this.head=l,o(s[l],a);let c=[];for(let d=l<this.count?l:
-1;d>=0;d=i[d])c.push(s[d]);return c}get reached(){return this.queue.subarray(0,this.count)}distances(){let{queue:e,parent:o,count:r}=this,n=new Int32Array(e.length).
fill(-1);for(let s=0;s<r;s++)n[e[s]]=o[s]<0?0:n[e[o[s]]]+1;return n}};function Re(t,e){return{width:t,height:e,on:new Uint8Array(t*e)}}function Lo({width:t,height:e,on:o}){let r=new Uint8Array(Math.ceil(o.length/8));return o.forEach(
(n,s)=>{r[s>>3]|=n<<(s&7)}),`${t}x${e}.${lt(r)}`}function ge(t){let[,e,o,r]=/^(\d+)x(\d+)\.([\w-]+)$/.exec(t)??[];if(!r)return;let[n,s]=[Re(Number(e),Number(o)),
ct(r)];return{...n,on:n.on.map((i,a)=>s[a>>3]>>(a&7)&1)}}function Ct({width:t,height:e}){return Array.from({length:t*e},(r,n)=>n).filter(r=>r<t||r>=t*(e-1)||(r+
1)%t<2)}function Bo(t){let{width:e,height:o,on:r}=t,n=c=>{let[d,m]=[c%e,Math.floor(c/e)];return[-1,0,1].flatMap(b=>[-1,0,1].map(g=>[d+g,m+b])).filter(([b,g])=>b>=
0&&g>=0&&b<e&&g<o).map(([b,g])=>g*e+b)},s=c=>n(c).every(d=>!r[d]),[i,a]=[new je(r.length),Ct(t)];i.run(a.filter(s),(c,d)=>n(c).filter(s).forEach(d));let l=r.map(
()=>1);for(let c of[...Array.from(i.reached).flatMap(n),...a])l[c]=r[c];return{...t,on:l}}var Ar={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]},Ue=class{constructor(e,o,r){this.picture=e;this.erasing=o;this.filling=r;this.bitmap=e;
let{canvas:n}=this;n.ariaLabel=p("Outline. Arrow keys move the brush, and Space paints.","윤곽. 화살표 키로 붓을 옮기고 스페이스로 칠합니다."),
n.onpointerdown=s=>{n.setPointerCapture(s.pointerId),this.cursor=this.pixelAt(s),this.stroke(this.cursor)},n.onpointermove=s=>n.hasPointerCapture(s.pointerId)&&
this.stroke(this.pixelAt(s)),n.onfocus=n.onblur=()=>this.draw(),n.onkeydown=s=>{let[i,{width:a,height:l}]=[Ar[s.key],this.bitmap];!i&&s.key!==" "||(s.preventDefault(),
i&&(this.cursor=[(this.cursor[0]+i[0]+a)%a,(this.cursor[1]+i[1]+l)%l]),(!i||s.shiftKey)&&this.stroke(this.cursor),this.draw())},this.draw()}picture;erasing;filling;canvas=u(
"canvas",{className:"pixel-editor",tabIndex:0,role:"application"});painted=new Map;inverted=!1;bitmap;cursor=[0,0];set(e){this.painted.clear(),this.inverted=!1,
this.underlay(e)}underlay(e=this.picture){let o=({on:n})=>({...e,on:n.map((s,i)=>this.painted.get(i)??s)}),{on:r}=o(this.filling()?Bo(o(e)):e);[this.picture,this.
bitmap]=[e,{...e,on:r.map(n=>n^Number(this.inverted))}],this.draw()}invert(){this.inverted=!this.inverted,this.underlay()}pixelAt({clientX:e,clientY:o}){let r=this.
canvas.getBoundingClientRect(),{width:n,height:s}=this.bitmap;return[Math.floor((e-r.x)/r.width*n),Math.floor((o-r.y)/r.height*s)]}stroke(e){let[[o,r],{width:n,
height:s}]=[this.cursor,this.bitmap],i=Math.max(Math.abs(e[0]-o),Math.abs(e[1]-r),1);for(let a=0;a<9*(i+1);a++){let l=Math.floor(a/9)/i,c=Math.round(o+(e[0]-o)*
l)+a%3-1,d=Math.round(r+(e[1]-r)*l)+Math.floor(a/3)%3-1;c>=0&&d>=0&&c<n&&d<s&&this.painted.set(d*n+c,+(this.erasing()===this.inverted))}this.cursor=e,this.underlay()}draw(){
let[{width:e,height:o,on:r},{canvas:n}]=[this.bitmap,this],s=Math.max(2,Math.floor(720/Math.max(e,o)));Object.assign(n,{width:e*s,height:o*s}),n.style.setProperty(
"--proportions",String(e/o));let i=n.getContext("2d");i&&(r.forEach((a,l)=>{i.fillStyle=J(a?f.floor:f.rock),i.fillRect(l%e*s,Math.floor(l/e)*s,s-1,s-1)}),i.strokeStyle=
J(f.head),i.lineWidth=3,n.matches(":focus-visible")&&i.strokeRect((this.cursor[0]-1)*s,(this.cursor[1]-1)*s,3*s,3*s))}};function Ie(t,e){return{...t,on:t.on.map(o=>+(o>e))}}var zo=({on:t})=>t.reduce((e,o)=>e+o,0);function Oo(t,e,o){let r=Object.assign(document.createElement("canv\
as"),{width:t,height:e}).getContext("2d");return r&&o(r),r?.getImageData(0,0,t,e).data??new Uint8ClampedArray(4*t*e)}function Tr(t,e,o){let r=(i,a)=>a===3?o[4*i+
3]:o[4*i+a]*o[4*i+3]/255,n=Ct({width:t,height:e}),s=[0,1,2,3].map(i=>n.map(a=>r(a,i)).sort((a,l)=>a-l)[n.length>>1]);return new Uint8Array(t*e).map((i,a)=>s.reduce(
(l,c,d)=>Math.max(l,Math.abs(r(a,d)-c)),0))}async function jo(t){let e=await ut(t);if(!e)return;let o=Math.max(e.width,e.height),[r,n]=[e.width,e.height].map(v=>Math.
max(1,Math.round(v*Math.min(1,48/o)))),s=Math.min(12,Math.ceil(o/48)),[i,a]=[r*s,n*s],l=Oo(i,a,v=>{v.imageSmoothingQuality="high",v.drawImage(e,0,0,i,a)}),[c,d]=[
new Float32Array(r*n),new Float32Array(r*n)];Tr(i,a,l).forEach((v,w)=>{let M=Math.floor(w/i/s)*r+Math.floor(w%i/s);[c[M],d[M]]=[c[M]+v/s**2,Math.max(d[M],v)]});
let m=Math.max(...d,1),[h,b]=[c,d].map(v=>({width:r,height:n,on:Uint8Array.from(v,w=>255*w/m)})),g=zo(Ie(h,191))<zo(Ie(b,127))/4;return{shades:g?b:h,isLineDrawing:g}}
function Lr(t){let e=t.split(/\s+/).map(n=>[...n]);if(e.length===1&&/^[가-힣]{4}$/.test(t))return[e[0].slice(0,2),e[0].slice(2)];let o=Math.max(...e.map(({length:n})=>n)),
r=[];for(let n of e){let s=r.at(-1);s&&s.length+n.length<o?s.push(" ",...n):r.push(n)}return r}function Ro(t){let e=Lr(t),o=Math.max(...e.map(({length:a})=>a)),
r=Math.min(24,Math.floor(200/o)),[n,s]=[r*o,r*e.length],i=Oo(n,s,a=>{a.font=`900 ${r}px system-ui, sans-serif`,a.textAlign="center",a.lineJoin="round";for(let[l,
c]of e.entries())for(let[d,m]of c.entries()){let{actualBoundingBoxAscent:h,actualBoundingBoxDescent:b}=a.measureText(m),[g,v]=[(d+(o-c.length+1)/2)*r,(l+.5)*r+(h-
b)/2];a.fillText(m,g,v,r-2),a.strokeText(m,g,v,r-2)}});return{width:n,height:s,on:new Uint8Array(n*s).map((a,l)=>i[4*l+3])}}var Et;function Uo(t,e,o){let r=rt("erase",p("Eraser","지우개")),n=Et?.from===t?Et:{bitmap:ge(t),word:(t&&x("word"))??""},s=rt("fill",p("Fill the inside","안쪽\
 채우기"),()=>i.underlay()),i=new Ue(n.bitmap??Re(24,32),()=>r.input.checked,()=>s.input.checked),a=u("p",{className:"problem",role:"alert"}),l=u("input",{type:"\
range",name:"threshold",min:"0",max:"254",value:"127",disabled:!0}),c=(S,P=!1)=>{let C=()=>Ie(S,l.valueAsNumber);[l.disabled,a.textContent,s.input.checked]=[!1,
"",P],l.oninput=()=>i.underlay(C()),i.set(C())},d=()=>{[l.disabled,h.value,s.input.checked]=[!0,"",!1],i.set(Re(24,32))},m=async S=>{let P=await jo(S);P?(h.value=
"",c(P.shades,P.isLineDrawing)):a.textContent=p("That is not an image that this browser can open. Try a PNG or a JPEG.","이 브라우저에서 열 수 없는 그림입니다. PNG나 JPEG를 써 보세요\
.")},h=u("input",{name:"word",maxLength:16,value:n.word,oninput:()=>h.value.trim()&&c(Ro(h.value.trim()))}),b=_t("image",p("Choose an image…","그림 고르기…"),
"image/*",m),g=()=>{i.bitmap.on.includes(1)?(y.close(),I({word:h.value.trim()||null}),o(Lo(i.bitmap))):a.textContent=p("Nothing is painted yet. Paint a shape, t\
ype a word or choose an image.","아직 칠한 곳이 없습니다. 모양을 칠하거나, 글자를 쓰거나, 그림을 고르세요.")},[v,w,M]=e?[p("Make a\
 hidden picture","숨은 그림 만들기"),p("The solution fills the light part.","밝은 부분을 정답 길로 채웁니다."),p("Hide this picture","이 그림 숨\
기기")]:[p("Make an outline","윤곽 만들기"),p("The maze fills the light part.","밝은 부분에 미로가 들어갑니다."),p("Use this outline","이 윤곽 \
쓰기")],y=nt(v,u("p","hint",`${w} ${p("Paint it, type a word, or drop or paste an image.","직접 칠하거나, 글자를 쓰거나, 그림을 끌어다 놓거나 붙여 넣으세요.")}`),
i.canvas,u("div","row",r.element,s.element,$(p("Invert","반전"),()=>i.invert()),$(p("Clear","모두 지우기"),d)),u("div","fields",L(p("Word, up to 16 lette\
rs","글자 (16자까지)"),h),L(p("Leave out faint parts","흐린 부분 빼기"),l)),b,a,$(M,g,"primary")),k=new AbortController,E=(S,P)=>{S.stopPropagation(),
(P?.files[0]||S.target!==h)&&S.preventDefault(),P?.files[0]&&m(P.files[0])},z={capture:!0,signal:k.signal};addEventListener("drop",S=>y.open&&E(S,S.dataTransfer),
z),addEventListener("paste",S=>y.open&&E(S,S.clipboardData),z),y.addEventListener("close",()=>{k.abort(),Et={from:t,bitmap:i.bitmap,word:h.value}})}var X="",Ne=class{elements;list;own=u("option",{hidden:!0},p("Your own","직접 만든 것"));constructor({catalog:e},o,{name:r="mask",own:n=p("Paint, word or i\
mage…","직접 그리기·글자·이미지…"),first:s=[["",p("None","없음")]]}={}){this.list=D(r,[...s,...Mo(e.outlines)],a=>o(a,!1)),this.list.add(this.
own);let i=$(n,()=>Uo(X,r==="reveal",a=>{X=a,o(a,!0)}));this.elements=[L(W(r),this.list),i]}show(e,o=""){X=ge(e)?e:X||(ge(o)?o:""),Object.assign(this.own,{value:X||
"own",hidden:!X,disabled:!X}),this.list.value=e}};function Br(t,e,[o,r]){let{name:n}=e,s=u("input",{type:"range",name:n,id:`slider-${n}`,min:String(o),max:String(r),step:String(We)}),i=u("output"),a=l=>{i.value=
s.ariaValueText=he(e,l)};return s.oninput=()=>a(s.value),s.onchange=()=>t.change(n,s.valueAsNumber===0?"":s.value,!0),t.onShow(({kind:l,parts:c})=>{s.min=String(
l===n?We:o),s.value=c[n]??"0",a(c[n]??"0")}),u("label",{className:"field",htmlFor:s.id},u("span","",`${O(e.title)} `,i),s)}function zr(t,{name:e,kind:o}){let r=s=>({
outline:t.prefix?s:null}),n=new Ne(t.app,(s,i)=>t.change(e,s,!1,i&&!o?r(s):{}),o&&{name:e,own:p("Hide your own…","직접 숨기기…"),first:[]});return t.onShow(
({parts:s})=>n.show(s[e]??"")),n.elements}function Or(t,e){return e.range?[Br(t,e,e.range)]:e.choices?[L(O(e.title),Eo(t,e.name))]:zr(t,e)}function No(t,[e,...o],r){
return r.id=`help-${t}`,e.querySelector("select, input")?.setAttribute("aria-describedby",r.id),u("div","setting",e,r,...o)}function jr(t){let e=K.flatMap(({name:n,
kind:s})=>s?[[n,O(s)]]:[]),o=D("kind",[["",p("Plain maze","보통 미로")],...e],n=>t.change("kind",n)),r=u("p","hint");return t.onShow(({kind:n})=>{let s=K.find(
({name:i})=>i===n)?.kindHelp;o.value=n,r.textContent=s?O(s):p("Corridors and dead ends.","복도와 막다른 길로 이루어집니다.")}),No("kind",[L(p("Kin\
d","종류"),o)],r)}function Rr({name:t,kinds:e,algorithm:o},{kind:r,boards:n},{islands:s}){return o&&!n.some(({algo:i})=>i===o)?!1:e.includes(r)&&(t!=="islands"||
s>1)}function Io(t){return t.kind?-K.indexOf(t):t.algorithm||t.name==="islands"?1:0}function Ur(t,e){let o=K.filter(s=>s.group===e).sort((s,i)=>Io(s)-Io(i)),r=o.
flatMap(s=>{if(!s.help)return[];let i=No(s.name,Or(t,s),u("p","hint",O(s.help)));return t.onShow((a,l)=>{i.hidden=!Rr(s,a,l)}),[i]});o.some(({kind:s})=>s)&&r.unshift(
jr(t));let n=u("p","hint",p("Nothing to choose for this kind of maze.","이 종류에서는 고를 것이 없습니다."));return t.onShow(()=>{n.hidden=r.some(
({hidden:s})=>!s)}),u("fieldset","",u("legend","",O(Ke[e])),...r,n)}function Ji(t){let e=u("summary","",p("Outline, dungeon, keys and more","윤곽 · 던전 · 열쇠 · 그 밖의\
 설정"));return u("details","more",e,u("div","groups",...Ke.map((o,r)=>Ur(t,r))))}var Ir=["0.25","0.5","1","2","4","8"],Pt=1e3,Nr=t=>t>0&&t<=100,He=class{constructor(e,o){this.track=e;this.speedChosen=o;this.scrubber.ariaLabel=p("Position","재\
생 위치"),this.scrubber.oninput=()=>this.jump(()=>e.seek(this.scrubber.valueAsNumber/Pt)),this.element=u("div",{className:"transport",role:"group",ariaLabel:p(
"Playback","재생")},N("back",p("Step back","한 단계 뒤로"),()=>this.step(-1)),this.toggle,N("forward",p("Step","한 단계 앞으로"),()=>this.step(1)),
N("end",p("Skip to the end","끝으로"),()=>this.skip()),this.scrubber,L(p("Speed","속도"),this.speed)),this.showToggle()}track;speedChosen;element;toggle=N(
"play","",()=>this.frame?this.pause():this.play(),"bare primary");scrubber=u("input",{type:"range",name:"position",min:"0",max:String(Pt)});speed=D("speed",Ir.map(
e=>[e,`${e}×`]),e=>this.speedChosen(e));frame=0;cued=!1;get playing(){return this.frame!==0}setSpeed(e){le(this.speed,Nr(e)?String(e):"1",`${e}×`)}cue(e){this.
stop(),this.cued=!0,e&&this.track.progress()<1&&this.play(),this.draw(),this.showToggle()}step(e){let{track:o}=this,r=e>0?1:0;this.jump(()=>{for(let n=Math.abs(
e);n>0&&(o.step(Math.sign(e)),o.progress()!==r);n--);})}skip(){this.jump(()=>this.track.seek(1))}hold(){this.stop(),this.cued=!1}stop(){cancelAnimationFrame(this.
frame),this.frame=0}play(){if(!this.cued)return;this.stop(),this.track.progress()>=1&&this.track.seek(0),this.track.rest?.(!1);let e,o=r=>{this.track.advance(Math.
min(r-(e??r),250)/1e3*Number(this.speed.value)),e=r,this.frame=this.track.progress()<1&&!this.track.waits?.()?requestAnimationFrame(o):0,this.draw(),this.frame||
this.showToggle()};this.frame=requestAnimationFrame(o),this.showToggle()}pause(){this.jump(()=>{})}jump(e){this.cued&&(this.stop(),e(),this.draw(),this.showToggle(),
this.track.rest?.(!0))}draw(){this.track.draw(),this.scrubber.valueAsNumber=Math.round(this.track.progress()*Pt)}showToggle(){let e=this.track.progress()>=1,o=this.
frame?p("Pause","일시 정지"):e?p("Replay","다시 재생"):p("Start","재생");R(this.toggle,Se(this.frame?"pause":e?"again":"play")),this.toggle.title=this.
toggle.ariaLabel=o}};var Ho=class extends He{listeners=new AbortController;constructor(e){super(e,o=>I({speed:o==="1"?null:o}))}cue(e){this.setSpeed(Number(x("speed"))),super.cue(e)}listen(){
oo(e=>{let o={ArrowRight:1,PageDown:1,ArrowLeft:-1,PageUp:-1}[e.key];!o||e.altKey||(e.preventDefault(),this.step(o))},this.listeners.signal)}dispose(){this.hold(),
this.listeners.abort()}};function At(t){let e=0;for(;!Z(t,e);)e++;let[o,r]=j(t,e),n={right:0,down:0,left:0,up:0};for(let s=t.firstEdge[e];s<t.firstEdge[e+1]&&!(t.sides[s]>=6);s++){let[i,
a]=Y(t,e,s);if(t.edges[4*s+2]!==0||i[0]!==a[0]&&i[1]!==a[1])return;let l=i[0]===a[0]?i[0]>o?"right":"left":i[1]>r?"down":"up";n[l]=1<<t.sides[s]}return n}var Fe=class{constructor(e,o,r,n,s){this.layout=e;this.theme=s;this.image=new ImageData(o,r),this.wallColour=s.of(f.wall),this.pixels=new Uint32Array(this.image.
data.buffer).fill(n?s.ground:this.wallColour),this.square=At(e);let[i,a]=e.extent,l=Math.min((o-2)/(i+.25),(r-2)/(a+.25));this.square&&Math.floor(l)>.8*l&&(l=Math.
floor(l)),this.frame={scale:l,left:Math.round((o-i*l)/2),top:Math.round((r-a*l)/2)},this.wall=!n||l<2?0:this.square?Math.max(1,Math.round(l*n)):l*n}layout;theme;image;frame;painted={
right:0,down:0,left:0,up:0};wall;pixels;wallColour;square;edges=new Float64Array(80);paint(e,o,r){this.square?this.paintSquare(this.square,e,this.theme.of(o),r):
this.paintOutline(e,this.theme.of(o),r)}paintSquare(e,o,r,n){let{pixels:s,painted:i,frame:a}=this,l=(this.layout.centres[2*o]-.5)*a.scale+a.left,c=(this.layout.
centres[2*o+1]-.5)*a.scale+a.top;i.left=Math.round(l),i.up=Math.round(c),i.right=Math.round(l+a.scale),i.down=Math.round(c+a.scale);let[d,m]=[Math.ceil(this.wall/
2),Math.floor(this.wall/2)];for(let h=i.up;h<i.down;h++){let b=h<i.up+d?e.up:h>=i.down-m?e.down:0,g=b===0||n&256?n:0,v=h*this.image.width,w=b&~n?i.right:g&e.left?
i.left:i.left+d,M=g&e.right?i.right:i.right-m;for(let y=i.left;y<i.right;y++)s[v+y]=y>=w&&y<M?r:this.wallColour}}measure(e,o,r,n){let{edges:s,painted:i,frame:a,
layout:l}=this,[c,d]=[l.firstEdge[e],l.firstEdge[e+1]-l.firstEdge[e]];i.left=i.up=Number.POSITIVE_INFINITY,i.right=i.down=0;for(let m=0;m<d;m++){let[h,b,g]=[4*(c+
m),4*(c+(m+1)%d),m*10],v=l.edges[h]*a.scale+a.left,w=l.edges[h+1]*a.scale+a.top,M=l.edges[b]*a.scale+a.left,y=l.edges[b+1]*a.scale+a.top,k=l.edges[h+2]*a.scale,
E=Math.sqrt((M-v)**2+(y-w)**2);s[g+0]=v,s[g+1]=w,s[g+2]=M,s[g+3]=y,s[g+4]=k?(n-w)/k:(M-v)/E,s[g+5]=k?(v-r)/k:(y-w)/E,s[g+6]=k?(n-y)/k:s[g+4],s[g+7]=k?(M-r)/k:s[g+
5],s[g+8]=k,s[g+9]=~o>>l.sides[c+m]&1;let z=k>0?E*E/(7*k):0;i.left=Math.max(0,Math.min(i.left,Math.floor(Math.min(v,M)-z))),i.up=Math.max(0,Math.min(i.up,Math.floor(
Math.min(w,y)-z))),i.right=Math.min(this.image.width,Math.max(i.right,Math.ceil(Math.max(v,M)+z))),i.down=Math.min(this.image.height,Math.max(i.down,Math.ceil(Math.
max(w,y)+z)))}return d*10}paintOutline(e,o,r){let{pixels:n,painted:s,frame:i,edges:a}=this,l=this.layout.extent[0]/2*i.scale+i.left,c=this.layout.extent[1]/2*i.
scale+i.top,d=this.measure(e,r,l,c),m=this.wall/2+.5;for(let h=s.up;h<s.down;h++)for(let b=s.left;b<s.right;b++){let g=b+.5,v=h+.5,w=m;for(let y=0;y<d&&w>=0;y+=
10){let k=g-a[y+0],E=v-a[y+1],z=a[y+8],S=z?z-Math.sign(z)*Math.sqrt((g-l)**2+(v-c)**2):E*a[y+4]-k*a[y+5];if(S<-.001)w=-1;else if(S<w){let P=a[y+9]===1&&k*a[y+4]+
E*a[y+5]>=0&&(g-a[y+2])*a[y+6]+(v-a[y+3])*a[y+7]<=0;if(!P&&r&256&&!a[y+9]&&!a[(y||d)-10+9])continue;w=Math.min(w,P?Math.abs(S):Math.sqrt(k*k+E*E))}}if(w<0)continue;
let M=Math.min(1,m-w,this.wall);n[h*this.image.width+b]=M===0?o:Q(o,this.wallColour,M)}}};var Hr={ground:f.wall,route:f.white,goal:f.head,of:t=>t},Fr=new WeakMap,Fo="theme",$e=t=>Fr.get(t.getRootNode())??Hr;var $o=J(f.background),De=class{constructor(e,o,r){this.context=e;this.layout=o;this.frame=r;this.pixel=devicePixelRatio/r.scale,this.theme=$e(e.canvas),e.setTransform(
r.scale,0,0,r.scale,r.left,r.top),e.lineCap=e.lineJoin="round"}context;layout;frame;pixel;theme;css(e){return J(this.theme.of(e))}clear(){let{scale:e,left:o,top:r}=this.
frame,{width:n,height:s}=this.context.canvas;this.context.clearRect(-o/e,-r/e,n/e,s/e)}extend([e,o],[r,n],s){if(s===0){this.context.lineTo(r,n);return}let[i,a]=[
this.layout.extent[0]/2,this.layout.extent[1]/2];this.context.arc(i,a,Math.abs(s),Math.atan2(o-a,e-i),Math.atan2(n-a,r-i),s<0)}trace(e,o=0,r=e.length){let{layout:n}=this;
r>o&&this.context.moveTo(...j(n,e[o]));for(let s=o+1;s<r;s++){let i=de(n,e[s-1],e[s]),[[a,l],c]=[j(n,e[s-1]),j(n,e[s])],[d,m]=[c[0]-a,c[1]-l];n.sides[i]>=6?this.
context.moveTo(...c):d*m===0&&Math.abs(d+m)===2&&(this.context.lineTo(a+d/4,l+m/4),this.context.moveTo(c[0]-d/4,c[1]-m/4)),this.extend([a,l],c,n.edges[4*i+3]??0)}}stroke(e,o){
let{context:r}=this;r.lineWidth=Math.max(o,1.3*this.pixel),r.strokeStyle=this.css(e),r.stroke(),r.globalCompositeOperation="destination-over",r.lineWidth+=Math.
max(.1,1.3*this.pixel),r.strokeStyle=$o,r.stroke(),r.globalCompositeOperation="source-over"}line(e,o,r,n=0,s=e.length){this.context.beginPath(),this.trace(e,n,s),
this.stroke(o,r)}rim(e,o,r){let{context:n,layout:s}=this,[i,a]=s.extent,l=At(s)!==void 0;n.save(),l&&!o&&n.translate(r%2/2/this.frame.scale,r%2/2/this.frame.scale),
n.beginPath();for(let c=0;c<s.count;c++){let[d,m]=[c%i,Math.floor(c/i)],h=d===0||m===0||d===i-1||m===a-1;o&&h&&!Z(s,c)&&n.rect(d,m,1,1);for(let b=s.firstEdge[c];!o&&
b<s.firstEdge[c+1];b++){if(s.beyond[b]!==-1||e(c)>>s.sides[b]&1)continue;let[g,v]=Y(s,c,b);n.moveTo(...g),this.extend(g,v,s.edges[4*b+2])}}n.fillStyle=n.strokeStyle=
this.css(f.solid),n.lineCap=l?"square":"round",n.lineWidth=Math.max(r,1)/this.frame.scale,o?n.fill():n.stroke(),n.restore(),po(n,s,this.pixel,this.css(f.wall))}signs(e,o){
let{context:r}=this;for(let{corners:n,text:s,at:i,size:a,colour:l,key:c}of e)if(!(c>=0&&o>>c&1)){s&&this.label(i,s,l?f.white:f.soft,a),r.beginPath();for(let d of n)
r.lineTo(...d);r.fillStyle=l,r.fill()}}fillOutlined(e,o){let{context:r}=this;r.strokeStyle=$o,r.lineWidth=.45*o,r.stroke(),r.fillStyle=this.css(e),r.fill()}disc([
e,o],r,n){let s=Math.max(n,12*n*this.pixel);this.context.beginPath(),this.context.arc(e,o,s,0,2*Math.PI),this.fillOutlined(r,s)}head(e,o,r){e>=0&&this.disc(j(this.
layout,e),o,.3+.04*Math.sin(7*r))}star([e,o]){let r=Math.max(.36,5*this.pixel);this.context.beginPath();for(let n=0;n<10;n++){let[s,i]=[n%2?.46*r:r,Math.PI*n/5];
this.context.lineTo(e+s*Math.sin(i),o-s*Math.cos(i))}this.context.closePath(),this.fillOutlined(this.theme.goal,.75*r)}start(e){this.disc(e,f.white,.29),this.disc(
e,f.start,.17)}ends({start:e,goals:o,signs:r=[]},n=0){this.signs(r,n),e>=0&&this.start(j(this.layout,e));for(let s of o)this.star(j(this.layout,s))}dots(e,o,r){
let{context:n}=this;n.beginPath();for(let s of e){let[i,a]=j(this.layout,s);n.moveTo(i+r,a),n.arc(i,a,r,0,2*Math.PI)}n.fillStyle=this.css(o),n.fill()}wall(e,o,r){
let[n,s]=Y(this.layout,e,de(this.layout,e,o)),[i,a]=[(n[0]+s[0])/2,(n[1]+s[1])/2],{context:l}=this,c=Math.max(.12,2.5*this.pixel);if(l.beginPath(),r)for(let d of[
c,-c])l.moveTo(i-c,a-d),l.lineTo(i+c,a+d);else l.arc(i,a,c,0,2*Math.PI);this.stroke(r?f.alarm:f.head,.07)}label([e,o],r,n,s){let{context:i,frame:a}=this;i.save(),
i.scale(1/a.scale,1/a.scale),i.font=`600 ${s*a.scale}px system-ui, sans-serif`,i.textAlign="center",i.textBaseline="middle",i.fillStyle=this.css(n),i.fillText(r,
e*a.scale,o*a.scale),i.restore()}};var qe=class{element=document.createElement("div");layers=[];width=0;height=0;observer;constructor(e,o){this.element.className="board",this.element.role="img",this.
element.style.position="relative";for(let r=0;r<e;r++){let n=this.element.appendChild(document.createElement("canvas"));Object.assign(n.style,{position:"absolut\
e",inset:"0",width:"100%",height:"100%"});let s=n.getContext("2d");s&&this.layers.push(s)}this.element.addEventListener(Fo,o),this.observer=new ResizeObserver(([
r])=>{let n=r.devicePixelContentBoxSize?.[0],s=(i,a=0)=>Math.abs(a-i*devicePixelRatio)<=1.5?a:Math.round(i*devicePixelRatio);this.width=s(r.contentRect.width,n?.
inlineSize),this.height=s(r.contentRect.height,n?.blockSize);for(let{canvas:i}of this.layers)Object.assign(i,{width:this.width,height:this.height});o()});try{this.
observer.observe(this.element,{box:"device-pixel-content-box"})}catch{this.observer.observe(this.element)}}get visible(){return this.width>4&&this.height>4}};var Do=24;function $r(t,e,o,r,n){let s=n;for(;s<t.length&&t[s]===e[s]&&o[s]===r[s];)s++;return s}var qo=class{surface=new qe(3,()=>this.reset());element=this.surface.
element;scene;painter;pens=[];colours=new Uint32Array;open=new Uint16Array;traced={cells:Number.POSITIVE_INFINITY};show(e){if(e.layout!==this.scene?.layout&&(this.
painter=void 0,this.element.style.setProperty("--proportions",String(e.layout.extent[0]/e.layout.extent[1]))),this.scene=e,!this.surface.visible)return;let o=this.
painter??this.prepare(e),[r,n]=this.pens;this.paintCells(o,e),this.traceRoute(r,e,o.wall),n.clear(),e.decorate?.(n)}pointAt({clientX:e,clientY:o}){let{scale:r,left:n,
top:s}=this.painter?.frame??{scale:1,left:0,top:0},i=this.element.getBoundingClientRect(),a=this.surface.width/i.width;return[((e-i.x)*a-n)/r,((o-i.y)*a-s)/r]}reset(){
this.painter=void 0,this.scene&&this.show(this.scene)}prepare({layout:e,tiles:o,wallShare:r=1/4.4}){this.painter=new Fe(e,this.surface.width,this.surface.height,
o?0:r,$e(this.element));let{image:n,frame:s}=this.painter;return this.surface.layers[0].putImageData(n,0,0),this.pens=this.surface.layers.slice(1).map(i=>new De(
i,e,s)),this.colours=new Uint32Array(e.count),this.open=new Uint16Array(e.count),this.traced={cells:Number.POSITIVE_INFINITY},this.painter}paintCells(e,{layout:o,
colours:r,open:n}){let[s,{painted:i,image:a}]=[this.surface.layers[0],e],l={left:a.width,up:a.height,right:0,down:0},c=[],d=m=>$r(r,this.colours,n,this.open,m);
for(let m=d(0);m<o.count;m=d(m+1))this.colours[m]=r[m],this.open[m]=n[m],Z(o,m)&&(e.paint(m,r[m],n[m]),c.length<=Do&&c.push({...i}),l.left=Math.min(l.left,i.left),
l.up=Math.min(l.up,i.up),l.right=Math.max(l.right,i.right),l.down=Math.max(l.down,i.down));for(let{left:m,up:h,right:b,down:g}of c.length>Do?[l]:c)s.putImageData(
a,0,0,m,h,b-m,g-h)}traceRoute(e,{route:o,routeShown:r=0,dots:n,open:s,tiles:i},a){(o!==this.traced.route||n!==this.traced.dots||r<this.traced.cells)&&(e.clear(),
e.rim(l=>s[l],i,a),n&&e.dots(n,f.background,.17),this.traced={route:o,dots:n,cells:0}),o&&r>this.traced.cells&&(e.line(o,e.theme.route,.22,Math.max(0,this.traced.
cells-1),r),this.traced.cells=r)}};export{q as a,Dr as b,qr as c,Kr as d,Wr as e,_e as f,G as g,_r as h,jt as i,Yr as j,Vr as k,Xr as l,Gr as m,Jr as n,Qr as o,U as p,Rt as q,Ye as r,_o as s,nn as t,
ln as u,x as v,H as w,F as x,Yo as y,Vo as z,cn as A,dn as B,I as C,Ge as D,un as E,$t as F,ie as G,we as H,mn as I,p as J,O as K,hn as L,Dt as M,yn as N,vn as O,
ke as P,Xo as Q,Kt as R,Go as S,Qe as T,Jo as U,Mn as V,Qo as W,Sn as X,Cn as Y,u as Z,R as _,et as $,Pn as aa,An as ba,Tn as ca,$ as da,N as ea,L as fa,On as ga,
tt as ha,D as ia,le as ja,ot as ka,jn as la,rt as ma,nt as na,Rn as oa,er as pa,Un as qa,_t as ra,Yt as sa,Vt as ta,Xt as ua,it as va,Dn as wa,or as xa,Jt as ya,
rr as za,nr as Aa,qn as Ba,sr as Ca,Qt as Da,_n as Ea,eo as Fa,to as Ga,Vn as Ha,oo as Ia,ro as Ja,pr as Ka,ut as La,so as Ma,Zn as Na,J as Oa,Q as Pa,os as Qa,
f as Ra,ce as Sa,j as Ta,Z as Ua,ns as Va,Y as Wa,ss as Xa,lo as Ya,is as Za,ee as _a,ue as $a,Ae as ab,Te as bb,ht as cb,ft as db,gt as eb,Le as fb,bt as gb,yt as hb,
Be as ib,V as jb,go as kb,bo as lb,xr as mb,wr as nb,yo as ob,xt as pb,ko as qb,Us as rb,Mo as sb,So as tb,Oe as ub,W as vb,wt as wb,Co as xb,kt as yb,Mr as zb,
Xs as Ab,Sr as Bb,Gs as Cb,Eo as Db,Js as Eb,Po as Fb,Er as Gb,ai as Hb,To as Ib,je as Jb,Ne as Kb,Ji as Lb,Ho as Mb,At as Nb,De as Ob,qe as Pb,qo as Qb};
