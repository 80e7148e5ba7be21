/* Generated from web/src. DO NOT EDIT. */
var Rt={active:"b9e37f",alarm:"ff5d5d",background:"0c111e",filled:"4d5a7d",floor:"dfe8f7",frontier:"ffb266",head:"ffe14d",hunted:"c9adff",line:"3b4869",loop:"c7\
5300",mud:"9a6a3a",rock:"28334f",room:"6f8fd8",soft:"a3b1cc",solid:"56658f",stack:"8fe3c8",start:"3ddc84",streak:"8fc7ff",walk:"ff7eb6",walkLine:"ff4f9a",wall:"\
1a2236",white:"ffffff"},Ut=["55ffff","919bd7","e1cd5f","7dffaf","cdafff","d7917d","ffcdff","55cda5","ff9ba5","9bcd55","5fafa5","ffe191","c3a55f","af87f5","a5d7f\
f","cd87af","55a5ff","9bd7a5","f5739b","cdf5c3","5fb955","ffc3a5","e1f569","91b9eb","ff9b55","ff91e1","55d7e1","f5735f","91b97d"],xe=[[0,"50dcc8"],[.35,"5a8cff"],
[.7,"be64f0"],[1,"ff9650"]],q=["visit","carve","backtrack","keep","launch","walk","erase","frontier","hunt","retire","divide","braid","fill","draft","close","re\
route","partition","room","join"],Ht={"aldous-broder":{name:{en:"Aldous-Broder",ko:"올더스-브로더"},nature:{en:"even, but slow to finish",ko:"고르지만 마무리가 느림"}},
"binary-tree":{name:{en:"Binary tree",ko:"이진 트리"},nature:{en:"right or down always wins",ko:"오른쪽·아래로만 가면 도착"}},dfs:{name:{en:"Dep\
th-first",ko:"깊이 우선"},nature:{en:"long corridors, few branches",ko:"긴 복도 · 갈래 적음"}},division:{name:{en:"Division",ko:"재귀 분할"},nature:{
en:"long straight walls",ko:"길고 곧은 벽"}},eller:{name:{en:"Eller",ko:"엘러"},nature:{en:"one row at a time",ko:"한 줄씩 차례로"}},"growing-tree":{
name:{en:"Growing tree",ko:"자라는 나무"},nature:{en:"corridors or branches",ko:"복도와 갈래를 조절"}},"hunt-and-kill":{name:{en:"Hunt-and-kill",ko:"\
헌트 앤 킬"},nature:{en:"long corridors, no stack",ko:"긴 복도 · 스택 없음"}},kruskal:{name:{en:"Kruskal",ko:"크루스칼"},nature:{en:"many short \
branches",ko:"짧은 갈래 많음"}},prim:{name:{en:"Prim",ko:"프림"},nature:{en:"spreads from one cell",ko:"한 칸에서 사방으로 번짐"}},sidewinder:{
name:{en:"Sidewinder",ko:"사이드와인더"},nature:{en:"runs that open upwards",ko:"가로 구간마다 위로 한 곳"}},wilson:{name:{en:"Wilson",ko:"윌슨"},
nature:{en:"every maze equally likely",ko:"고르게 무작위"}}},cn={deadEnds:{en:"Dead ends",ko:"막다른 길"},distances:{en:"Distance colours",ko:"거리 색"},
fewestDeadEnds:{en:"Fewest dead ends",ko:"막다른 길 가장 적음"},length:{en:"Length",ko:"길이"},solution:{en:"Solution",ko:"정답 길"}};var dn={algo:"algorithm",bias:"bias",braid:"braid",cave:"cave",corridors:"corridors",ends:"ends",floors:"floors",goal:"goal",islands:"islands",keys:"keys",mask:"\
mask",reveal:"reveal","room-size":"room-size",rooms:"rooms",root:"root",route:"route",seed:"seed",shape:"shape",size:"size",start:"start",trim:"trim",weave:"wea\
ve"},It=[{choices:["dfs","kruskal","wilson","binary-tree","prim","eller","sidewinder","hunt-and-kill","aldous-broder","division","growing-tree"],default:"wilson",
group:0,kinds:["","reveal","rooms","cave","floors","weave"],name:"algo",rules:[],title:{en:"Algorithm",ko:"알고리즘"},type:"word"},{choices:["square","hex",
"triangle","circle"],default:"square",group:0,help:{en:"The shape of the cells that the maze is made of.",ko:"미로를 이루는 칸의 모양입니다."},kinds:[
"","cave"],name:"shape",rules:[{field:"algo",reason:{en:"it carves whole rectangles of square cells only",ko:"사각형 칸으로 된 직사각형 전체만 만드는 알고리즘입니다"},
values:["dfs","kruskal","wilson","prim","hunt-and-kill","aldous-broder","growing-tree"]}],title:{en:"Cells",ko:"칸 모양"},type:"word"},{default:"",group:0,kinds:[
"","reveal","rooms","cave","floors","weave"],name:"size",rules:[],title:{en:"Maze size",ko:"미로 크기"},type:"size"},{default:"",group:0,kinds:["","reveal",
"rooms","cave","floors","weave"],name:"seed",rules:[],title:{en:"Seed",ko:"시드"},type:"seed"},{default:"",group:1,help:{en:"Adds passages, so there is more t\
han one way.",ko:"통로를 더 뚫어 길이 여러 개가 됩니다."},kinds:["","rooms","floors","weave"],name:"braid",range:[0,1],rules:[],title:{en:"Loops",
ko:"순환 길"},type:"number"},{algorithm:"growing-tree",default:"",group:1,help:{en:"For Growing tree: long corridors, or many branches.",ko:"성장 트리가 긴 복도를 만들지\
, 갈래를 늘릴지 정합니다."},kinds:["","reveal","rooms","cave","floors","weave"],name:"bias",range:[-1,1],rules:[],title:{en:"Branching",ko:"갈래"},type:"\
number"},{choices:["corners","farthest","border","centre","random"],default:"corners",group:2,help:{en:"Where you set out, and where you arrive.",ko:"어디에서 떠나 어디\
에 닿을지 정합니다."},kinds:["","rooms","cave","floors","weave"],name:"ends",rules:[],title:{en:"Start and goal",ko:"출발과 도착"},type:"word"},{default:"",
group:2,kinds:["","rooms","cave","floors","weave"],name:"start",rules:[],title:{en:"Start",ko:"출발"},type:"place"},{default:"",group:2,kinds:["","rooms","cav\
e","floors","weave"],name:"goal",rules:[],title:{en:"Goal",ko:"도착"},type:"place"},{choices:["join","largest"],default:"join",group:0,help:{en:"What becomes \
of an outline that is in pieces.",ko:"윤곽이 여러 조각일 때 어떻게 할지 정합니다."},kinds:["","rooms","cave","floors","weave"],name:"islands",
rules:[],title:{en:"Separate pieces",ko:"떨어진 조각"},type:"word"},{default:"",group:0,help:{en:"The maze fills this shape, or a word or picture of yours.",
ko:"이 모양이나 내 글자·그림 안을 미로로 채웁니다."},kinds:["","rooms","cave","floors","weave"],name:"mask",rules:[{field:"algo",reason:{en:"\
it carves whole rectangles of square cells only",ko:"사각형 칸으로 된 직사각형 전체만 만드는 알고리즘입니다"},values:["dfs","kruskal","w\
ilson","prim","hunt-and-kill","aldous-broder","growing-tree"]}],title:{en:"Outline",ko:"윤곽"},type:"picture"},{default:"",group:2,help:{en:"The solution cove\
rs at least this much of the maze.",ko:"정답 길은 미로를 적어도 이만큼 지납니다."},kinds:["","floors","weave"],name:"route",range:[0,.6],rules:[],
title:{en:"Long route",ko:"긴 정답 길"},type:"number"},{default:"",group:1,help:{en:"What appears when the solution is coloured in.",ko:"정답 길을 칠하면 나타날 그림입니다\
."},kind:{en:"Hidden picture",ko:"숨은 그림"},kindHelp:{en:"The solution draws a picture.",ko:"정답 길을 따라 그림이 나타납니다."},kinds:["rev\
eal"],name:"reveal",rules:[{field:"algo",reason:{en:"it carves whole rectangles of square cells only",ko:"사각형 칸으로 된 직사각형 전체만 만드는 알고리즘입니다"},
values:["dfs","kruskal","wilson","prim","hunt-and-kill","aldous-broder","growing-tree"]}],title:{en:"Picture",ko:"숨길 그림"},type:"picture"},{choices:["2",
"4","6","8","12","20","40"],default:"",group:1,help:{en:"How many rooms the corridors join.",ko:"복도로 이을 방의 개수입니다."},kind:{en:"Dungeon",ko:"\
던전"},kindHelp:{en:"Rooms, joined by corridors.",ko:"방과 방을 복도로 잇습니다."},kinds:["rooms"],name:"rooms",rules:[{field:"algo",reason:{en:"it\
 carves whole rectangles of square cells only",ko:"사각형 칸으로 된 직사각형 전체만 만드는 알고리즘입니다"},values:["dfs","kruskal","wil\
son","prim","hunt-and-kill","aldous-broder","growing-tree"]}],title:{en:"Rooms",ko:"방"},type:"count"},{default:"",group:1,help:{en:"Walls up dead ends, which \
leaves fewer wrong turns.",ko:"막다른 길을 메워 헛걸음을 줄입니다."},kinds:["","rooms","floors"],name:"trim",range:[0,1],rules:[],title:{en:"Fill\
 dead ends",ko:"막다른 길 메우기"},type:"number"},{default:"",group:1,kind:{en:"Cave",ko:"동굴"},kindHelp:{en:"Wide caverns, joined by tunnels.",ko:"넓은\
 굴을 좁은 길로 잇습니다."},kinds:["cave"],name:"cave",rules:[{field:"algo",reason:{en:"it carves whole rectangles of square cells only",ko:"사각형 칸으로 된\
 직사각형 전체만 만드는 알고리즘입니다"},values:["dfs","kruskal","wilson","prim","hunt-and-kill","aldous-broder","growing-tree"]}],title:{en:"C\
ave",ko:"동굴"},type:"switch"},{choices:["0","1","2","3","4","5","6"],default:"",group:2,help:{en:"Locked doors, each with a key to find first.",ko:"열쇠를 먼저 찾아\
야 열리는 문을 놓습니다."},kinds:["","rooms","cave","floors","weave"],name:"keys",rules:[],title:{en:"Keys",ko:"열쇠"},type:"count"},{default:"",group:1,
help:{en:"How often one passage bridges another.",ko:"길 위로 다리가 얼마나 자주 지날지 정합니다."},kind:{en:"Over and under",ko:"위아래로 엇갈린 길"},
kindHelp:{en:"Passages cross on bridges.",ko:"길이 다리 위아래로 엇갈립니다."},kinds:["floors","weave"],name:"weave",range:[0,1],rules:[{field:"alg\
o",reason:{en:"it carves whole rectangles of square cells only",ko:"사각형 칸으로 된 직사각형 전체만 만드는 알고리즘입니다"},values:["df\
s","kruskal","wilson","prim","hunt-and-kill","aldous-broder","growing-tree"]}],title:{en:"Crossings",ko:"교차로"},type:"number"},{choices:["1","2","3","4","5",
"6","7","8"],default:"",group:1,help:{en:"How many there are to climb.",ko:"오르내릴 층의 개수입니다."},kind:{en:"Several floors",ko:"여러 층"},kindHelp:{
en:"Floors, joined by stairs.",ko:"층과 층을 계단으로 잇습니다."},kinds:["rooms","cave","floors"],name:"floors",rules:[],title:{en:"Floors",ko:"층"},
type:"count"},{algorithm:"dfs",choices:["corner","random"],default:"corner",group:1,kinds:["","reveal","rooms","cave","floors","weave"],name:"root",rules:[],title:{
en:"First cell dug",ko:"파기 시작하는 칸"},type:"word"},{choices:["winding","straight"],default:"winding",group:1,help:{en:"Straight from room to room, o\
r a maze between the rooms.",ko:"방과 방을 곧게 잇거나, 방 사이를 미로로 채웁니다."},kinds:["rooms"],name:"corridors",rules:[{field:"algo",reason:{
en:"it carves whole rectangles of square cells only",ko:"사각형 칸으로 된 직사각형 전체만 만드는 알고리즘입니다"},values:["dfs","kruskal",
"wilson","prim","hunt-and-kill","aldous-broder","growing-tree"]}],title:{en:"Corridors",ko:"복도"},type:"word"},{choices:["","2-3","3-5","3-8","5-8"],default:"",
group:1,help:{en:"How many cells long a room's sides are.",ko:"방 한 변이 몇 칸일지 정합니다."},kinds:["rooms"],name:"room-size",rules:[{field:"algo",
reason:{en:"it carves whole rectangles of square cells only",ko:"사각형 칸으로 된 직사각형 전체만 만드는 알고리즘입니다"},values:["dfs",
"kruskal","wilson","prim","hunt-and-kill","aldous-broder","growing-tree"]}],title:{en:"Room size",ko:"방 크기"},type:"interval"}],Nt=["reveal","rooms","cave",
"floors","weave"],Ve=[{en:"The board",ko:"판"},{en:"The kind of maze",ko:"미로의 종류"},{en:"The puzzle",ko:"문제"}],Xe=.05,we="chosen.",un=6,ne=["dfs",
"kruskal","wilson"],pn=["route","rooms","trim","cave","keys","weave","floors","corridors","room-size"],mn={cave:{cave:"1"},crossings:{weave:"0.6"},dungeon:{corridors:"\
straight"},floors:{floors:"3"},plain:{}},hn=[5,8,10,15,20,30,50],Ge=["level","daily","stage","play.size"],Q=["format","wall","fold","start","goal","startpixel",
"goalpixel","grid"],Ft=["algo","bias","board","braid","cave","code","corridors","daily","ends","floors","fold","format","goal","goalpixel","grid","islands","key\
s","lesson.algo","lesson.bias","lesson.board","lesson.seed","lesson.shape","level","mask","mode","play.algo","play.size","race.algo","race.bias","race.braid","r\
ace.cave","race.corridors","race.ends","race.floors","race.goal","race.islands","race.keys","race.mask","race.reveal","race.room-size","race.rooms","race.root",
"race.route","race.seed","race.shape","race.size","race.start","race.trim","race.weave","reveal","room-size","rooms","root","route","seed","shape","side","size",
"stage","start","startpixel","trim","view","wall","weave"],se={"":["algo","shape","size","seed","braid","bias","ends","start","goal","islands","mask","route","r\
eveal","rooms","trim","cave","keys","weave","floors","root","corridors","room-size"],"lesson.":["algo","seed","shape","bias"],"play.":["algo","size"],"race.":["\
algo","shape","size","seed","braid","bias","ends","start","goal","islands","mask","route","reveal","rooms","trim","cave","keys","weave","floors","root","corrido\
rs","room-size"]},fn={least:3,most:8,usual:5},$t=["mud","walls","from","to"],gn=["bfs","dfs","dijkstra","greedy","astar"],bn=["begin","take","add","relax","back\
track","arrive","trace","finish","fail"],yn=5,vn=["text","tiles","tokens","json","csv","edges","tmj","tmx","movingai","micromouse","maz","image"],xn=["preschool",
"kids","adults"],wn=["a4","letter","a5","5.5x8.5","6x9","7x10","8x10","8.5x8.5","8.5x11"],kn=["animals","ocean","space"];var R=class extends Error{constructor(o,r=!1,n){super(o.en);this.text=o;this.unreachable=r;this.recovery=n}text;unreachable;recovery};function Kt(t,e){return{kind:q[t.
kinds[e]],cell:t.cells[2*e],other:t.cells[2*e+1]}}var ke=window.top!==window.self||new URLSearchParams(location.search).get("embed")==="1";var rr=30,qt=500,U,Je=0,Dt=0,Me=!1;function Ze(){if(clearTimeout(Dt),!U||Me)return;let t=Je-performance.now()-(rr-1)*qt;if(t>0){Dt=setTimeout(Ze,t);return}Je=Math.
max(Je,performance.now())+qt,history[U.push?"pushState":"replaceState"](null,"",U.href),U=void 0}function et(t,e){U={href:t,push:e&&!ke||(U?.push??!1)},Ze()}function Wt(){
!ke&&!U?.push&&(Me=!0,history.back()),U=void 0}function _t(t){addEventListener("popstate",()=>{let e=Me;if(Me=!1,e)return Ze();U=void 0,t()})}var Qe="maze.addre\
ss";function Yt(){if(ke)return location.href;try{let t=sessionStorage.getItem(Qe);sessionStorage.removeItem(Qe),addEventListener("pagehide",()=>sessionStorage.setItem(
Qe,U?.href??location.href));let[e]=performance.getEntriesByType("navigation");t&&e?.type==="reload"&&history.replaceState(null,"",t)}catch{}return location.href}var tt=["program","kept","file"];function ot({hash:t}){let[,e,o,r]=/^#(?:program=([^&]*)&?)?(?:(kept|file)=(.*))?/.exec(t)??[];return{...e!==void 0&&{program:e},
...o&&{[o]:r}}}var L=new URL(Yt()),Vt=t=>{},_={keys:"",time:0,left:L,pushed:!1};function Ln(t){Vt=t,_t(()=>{L=new URL(location.href),t("link")})}function y(t,e=L){
return tt.includes(t)?ot(e)[t]:e.searchParams.get(t)??void 0}function H(t){return Object.fromEntries([...L.searchParams].filter(([e])=>t.includes(e)))}function I(t){
return Object.fromEntries(t.map(e=>[e,null]))}function nr(t){let e=new URL(t,L);return{...Object.fromEntries(e.searchParams),...ot(e)}}function sr(t){return{...I(
[...L.searchParams.keys(),"kept","file"]),...nr(t),lang:y("lang")??null}}function ie(t,e=L.href){let o=new URL(e);for(let[r,n]of Object.entries(t))tt.includes(r)||
(n===null?o.searchParams.delete(r):o.searchParams.set(r,n));if(tt.some(r=>r in t)){let r=typeof t.kept=="string"||typeof t.file=="string",{program:n,kept:s,file:i}={
...ot(o),...r&&I(["kept","file"]),...t},a=Object.entries({program:n,...typeof i=="string"?{file:i}:{kept:s}});o.hash=a.flatMap(([l,c])=>typeof c=="string"?`${l}\
=${c}`:[]).join("&")}return o.search=o.search.replaceAll("%2C",",").replaceAll("%7E","~"),o.href}function zn(t={}){return ie({...t,kept:null})}function On(t){return ie(
t,L.origin+L.pathname)}function N(t,e=!1){let o=ie(t);return o===ie({})?!1:(L=new URL(o),et(o,e),!0)}function ae(t,e=!1){let[o,r]=[e?Object.keys(t).join():"",L],
n=!e||o!==_.keys||Date.now()-_.time>1e3;_={keys:o,time:Date.now(),left:r,pushed:N(t,n)&&n},Vt(["mode","view"].some(s=>y(s)!==y(s,r))?"tab":"control")}function Bn(){
let{href:t}=L;return _.pushed&&Wt(),L=_.left,et(L.href,!1),_={..._,keys:"",pushed:!1},sr(t)}function Xt(t,e){let o=()=>t.setAttribute("href",ie(e()));return o(),
t.onpointerenter=t.onfocus=o,t.onclick=r=>{r.ctrlKey||r.metaKey||r.shiftKey||(r.preventDefault(),ae(e()))},t}function le(){return String(Math.floor(Math.random()*
1e6))}var ce="en";function Se(){return ce}function Rn(t){return ce=t.map(o=>o?.toLowerCase().split("-")[0]).find(o=>o==="en"||o==="ko")==="ko"?"ko":"en",ce}function u(t,e){
return ce==="ko"?e:t}function B(t){return t[ce]}function Un(t){return String(Math.round(t*10)/10).replace(/\B(?=(\d{3})+\b)/g,",")}var Gt={seed:"print.seed",shape:"shapes",mask:"outline"},ir=["sheet","class","book"],rt=()=>ir.find(t=>t===y("print"))??"book",Jt="for theme name paper title la\
bels codes ink".split(" "),Qt="count pages levels perpage subtitle author copyright backs cream".split(" "),ar=["print","sheets","print.level","print.maze"],lr="\
25";function Fn(){return[...Jt,...Qt,...ar,...Object.values(Gt)].some(e=>y(e)!==void 0)?{}:{for:"kids"}}function $n(){let t=y("file")!==void 0||y("code")!==void 0;
return rt()==="sheet"&&(y("print.maze")??(t?"current":"new"))==="current"}function Kn(){let t=Object.entries(Gt).map(([r,n])=>[r,y(n)??y(r)??""]),e=rt()==="clas\
s"?y("sheets")??lr:"1",o=rt()==="book"?H(Qt):{sheets:e,levels:y("print.level")??""};return{labels:Se(),...H(Jt),...o,...Object.fromEntries(t.filter(([,r])=>r))}}var Pe=I(["code","play.algo",...Ge]),cr=I(["world","place","walk"]),Zt=["board",...$t].map(t=>`lesson.${t}`);function dr(){return at(Ge)}function st(){return dr()||
y("file")!==void 0?void 0:y("code")}function Ce(){let t=y("file"),e=[...Q,...y("lesson.board")==="current"?Zt:[]],o=t!==void 0&&`${t}?${new URLSearchParams(H(e))}`;
return{...Pe,...cr,...o&&{...I(["file",...e]),kept:o}}}function eo(){let[t,e]=(y("kept")??"").split("?"),o=Object.fromEntries(new URLSearchParams(e)),r=[...Q,...o["\
lesson.board"]?Zt:[]];return{...ur(),...I(r),...o,file:t}}function it(t){return I(se[t].flatMap(e=>[t+e,t+we+e]))}function ur(){return{...Ce(),...it("race."),step:null,
at:null}}var nt="";function _n(){y("seed")||st()!==void 0||(nt=le(),N({seed:nt}))}var pr=()=>y("seed")===nt,at=t=>t.some(e=>y(e)!==void 0),mr=()=>at([...se[""].
filter(t=>t!=="seed"),"board","file"]),Yn=()=>pr()&&!mr()&&!at([...Object.keys(Pe),"world","fog","carve"]);function Vn({code:t}){return t?{code:t}:{...H(Q),file:y(
"file")??null}}function p(t,e={},...o){let r=document.createElement(t);return Object.assign(r,typeof e=="string"?e&&{className:e}:e),j(r,...o),r}function j(t,...e){t.replaceChildren(
...e.filter(o=>o!==!1&&o!==void 0))}function lt(t,e,...o){let r=document.createElementNS("http://www.w3.org/2000/svg",t);for(let[n,s]of Object.entries(e))r.setAttribute(
n,String(s));return j(r,...o),r}function Gn(t,e){let o=t.firstChild??t.appendChild(new Text);o.nodeValue!==e&&(o.nodeValue=e)}function Jn(t,e){let o=URL.createObjectURL(
e);p("a",{href:o,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(o),6e4)}function Qn(){return matchMedia("(prefers-reduced-motion: reduce)").matches}var hr={play:"M8 5v14l11-7z",pause:"M8 5v14M16 5v14",again:"M4 12a8 8 0 1 0 3-6.2L4 8.5M4 3.5v5h5",back:"M15 6l-6 6 6 6",forward:"M9 6l6 6-6 6",end:"M6 6l9 6-9 \
6zM18 6v12",dice:"M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM8.5 8.5h.01M15.5 15.5h.01M12 12h.01",export:"M12 15V4M8 8l4-4 4 4M5 13\
v6h14v-6",open:"M3 18V6h6l2 2h8v3M3 18l3-7h16l-3 7z",close:"M6 6l12 12M18 6L6 18",undo:"M9 14L4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",share:"M10 14a4 4 0 0 0 6 0l3-3a\
4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",saved:"M7 4h10v16l-5-4-5 4z",bin:"M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",flag:"M6 21V4h12l-3 4 3 4H6",
star:"M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",endless:"M12 12c-2-3-3.5-4-5-4a4 4 0 0 0 0 8c1.5 0 3-1 5-4s3.5-4 5-4a4 4 0 0 1 \
0 8c-1.5 0-3-1-5-4z",hint:"M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z"};function Ee(t){return lt("svg",{class:"icon",viewBox:"0 0 24 24","aria\
-hidden":"true"},lt("path",{d:hr[t]}))}function $(t,e,o=""){return p("button",{type:"button",className:o,onclick:e},t)}function F(t,e,o,r="bare"){return p("butt\
on",{type:"button",className:r,onclick:o,title:e,ariaLabel:e},Ee(t),p("span","",e))}function z(t,...e){return p("label","field",p("span","",t),...e)}function os(...t){
let[e,o]=t.map(([r,n])=>p("span","",`${r} `,n));return p("p","numbers",e,p("i",""," · "),o)}function ct(t,e){let o=p("input",{...t,autocomplete:"off",spellcheck:!1}),
r=!1;return o.addEventListener("input",()=>r=!0),o.onblur=()=>r=!1,o.onchange=()=>{r=!1,e(o.value)},{input:o,show(n){r||(o.value=n)}}}function K(t,e,o=()=>{}){let r=p(
"select",{name:t},...e.map(([n,s])=>p("option",{value:n},s)));return r.onchange=()=>o(r.value),r}function de(t,e,o=e){t.querySelector(".added")?.remove(),[...t.
options].some(r=>r.value===e)||t.add(p("option",{value:e,className:"added"},o)),t.value=e}function dt(t,e,o){let r=e.map(([i])=>o(i));if(t.dataset.offered===`${e}\
 ${r}`)return;t.dataset.offered=`${e} ${r}`;let n=i=>e.filter((a,l)=>r[l]===i).map(([a,l])=>p("option",{value:a,disabled:i!==""},l)),s=[...new Set(r)].filter(Boolean).
map(i=>p("optgroup",{label:i},...n(i)));j(t,...n(""),...s)}function rs(...t){let e=t.map(([o,r])=>{let[n,s=""]=o.split(" "),i=p("span",`swatch ${s}`);return i.style.
setProperty("--colour",`var(--${n})`),p("li","",i,r)});return p("ul","legend",...e)}function ut(t,e,o=()=>{}){let r=p("input",{type:"checkbox",role:"switch",name:t,
onchange:()=>o(r.checked)});return{element:p("label","switch",r,e),input:r}}var to=new EventTarget;function pt(t,...e){let r=p("dialog",{ariaLabel:t,onclose:()=>{
r.remove(),to.dispatchEvent(new Event("toggle"))}},p("header","",p("h2","",t),F("close",u("Close","닫기"),()=>r.close())),...e);return document.body.append(r),
r.showModal(),to.dispatchEvent(new Event("toggle")),r}function ns(){for(let t of document.querySelectorAll("dialog"))t.close()}function fr(t,e,o){let r=p("span",
{ariaLive:"polite"},t);return p("button",{type:"button",onclick:async()=>{try{await navigator.clipboard.writeText(e()),r.textContent=u("Copied","복사됨"),setTimeout(
()=>r.replaceChildren(t),1500)}catch{let s=u("Copy this","아래 내용을 복사하세요"),i=p("textarea",{value:e(),readOnly:!0,ariaLabel:s});pt(s,i),i.select()}}},
o&&Ee(o),r)}function ss(t,e){let o=fr(u("Share","공유"),t,e);return navigator.share&&(o.onclick=()=>navigator.share({url:t()}).catch(()=>{})),o}function oo(t,e,o,r){
let n=p("input",{type:"file",name:t,accept:o,hidden:!0}),s=$(e,()=>n.click());return n.onchange=()=>{let i=n.files?.[0];i&&(s.textContent=i.name,r(i),n.value="")},
p("div","file",s,n)}var D=p("div",{className:"notice",role:"alert"});new ResizeObserver(()=>{let t=D.offsetHeight&&`${D.offsetHeight}px + var(--gap)`;document.documentElement.style.
setProperty("--notice",`calc(${t||"0px"})`)}).observe(D);function ro(){j(D);for(let t of document.querySelectorAll("main .aside"))t.remove();for(let t of document.
querySelectorAll("main [aria-invalid]"))t.ariaInvalid=null}function no(t,e){let o=[t].flat().map(r=>p("p","",r));j(D,p("div","",...o),e,F("close",u("Dismiss","닫\
기"),ro))}var gr={algo:["algorithm"],levels:["to","level"]},so=t=>(gr[t]??[t]).flatMap(e=>[...document.getElementsByName(e)]).filter(e=>e.closest("main")),mt=t=>t.
closest(".size, .seed, .setting")??t.closest(".field, .title, .file, .switch");function ht(t,e,o){let r=so(t),n=r[0]?.closest("details");n&&(n.open=!0);let s=r.
find(a=>a===document.activeElement)??r.find(a=>mt(a)?.offsetParent);if(!s){no(e);return}for(let a of document.querySelectorAll(`main .aside.${o}`))a.remove();let i=p(
"p",{className:`aside ${o}`,role:o==="problem"?"alert":"status"},e);mt(s)?.after(i),o!=="hint"&&(s.ariaInvalid="true",i.scrollIntoView({block:"nearest"}))}function us(t,e){
so(t).map(mt).find(r=>r&&!r.hidden&&!r.closest(".card"))?.after(p("p",{className:"aside repeated",ariaHidden:"true"},e))}function br(t){return t instanceof DOMException&&
t.name==="AbortError"}function io(t){return t instanceof R?t.text[Se()]:(reportError(t),u("Something went wrong. Please reload the page.","문제가 생겼습니다. 페이지를 새로 고쳐\
 주세요."))}function yr(t){return t instanceof R&&t.text.param||""}function vr(t,e=()=>{}){if(br(t)||(ht(yr(t),io(t),"problem"),!(t instanceof R)))return;let o=D.
firstChild;t.recovery?.().then(()=>{D.firstChild===o&&j(D),e()})}function ps(t,e){let o=()=>{ro(),e()};xr(t)?no(io(t),$(u("Try again","다시 시도"),o)):vr(t)}
var xr=t=>t instanceof R&&t.unreachable;var wr=1<<20,ao=32<<20,ft=new R({en:"This file is too large for the page, which keeps it in the link: up to 1 MiB once compressed. The command line takes larger\
 ones.",ko:"파일이 너무 큽니다. 페이지는 파일을 링크에 담기 때문에 압축해서 1 MiB까지만 됩니다. 더 큰 파일은 명령줄에서 여세요.",
param:"file"}),kr=new R({en:"The maze in this link is damaged, perhaps cut short. Ask for the link again, or open the file.",ko:"링크에 담긴 미로가 손상되었습니다. 중간에 잘렸을 수 있\
으니 링크를 다시 받거나 파일을 여세요.",param:"file"});function gt(t){let e=Array.from(t,o=>String.fromCharCode(o)).join("");return btoa(e).replaceAll(
"+","-").replaceAll("/","_").replaceAll("=","")}function bt(t){return Uint8Array.from(atob(t.replaceAll("-","+").replaceAll("_","/")),e=>e.charCodeAt(0))}async function lo(t,e){
let o=[],r=t.getReader();for(let n=0,s=await r.read();!s.done;s=await r.read())if(o.push(s.value),n+=s.value.length,n>e)throw ft;return new Uint8Array(await new Blob(
o).arrayBuffer())}async function fs(t){if(t.size>ao)throw ft;if(t.size===0)throw new R({en:"The file is empty. Choose one with a maze in it.",ko:"빈 파일입니다. 미로가 든\
 파일을 고르세요."});return gt(await lo(t.stream().pipeThrough(new CompressionStream("deflate")),wr))}async function co(t){try{return await lo(new Blob([
bt(t)]).stream().pipeThrough(new DecompressionStream("deflate")),ao)}catch(e){throw e===ft?e:kr}}var ue=null,Ae="",uo=0,Mr=1500;function Sr(t){clearTimeout(uo),Ae=t}function Pr({target:t}){let e=t instanceof HTMLSelectElement,o=/^(Arrow|Page|Home|End)/.test(
Ae);ue=!Ae||e&&!o?t:null,e&&o&&(uo=setTimeout(()=>ue=t,Mr))}addEventListener("pointerdown",()=>[Ae,ue]=["",null],!0);addEventListener("keydown",t=>Sr(t.altKey?"\
Alt":t.key),!0);addEventListener("change",Pr,!0);addEventListener("focusout",()=>ue=null,!0);function po(t){return t instanceof Element&&t.matches("textarea, in\
put:not([type=checkbox], [type=range])")}function bs({ctrlKey:t,metaKey:e,shiftKey:o,code:r}){return(t||e)&&r==="KeyZ"&&!o}function Cr({target:t,key:e,ctrlKey:o,
metaKey:r}){return t instanceof Element?t.closest("dialog")?!0:po(t)?!e.startsWith("Page"):t===ue?!1:t.matches("select")?e==="ArrowUp"||e==="ArrowDown"||e.length===
1&&!o&&!r:t.matches("[type=range]:not([name=position])")&&e.startsWith("Arrow"):!1}function mo(t,e){let o=r=>{let{target:n}=r;if(Cr(r)||t(r),!(n instanceof HTMLElement)||
n.closest("dialog"))return;(po(n)?r.key==="Enter"&&!r.isComposing:r.defaultPrevented)&&n.matches("select, input:not([type=range], [type=checkbox])")&&n.blur()};
addEventListener("keydown",o,{signal:e})}function Te(t){let e=Number.parseInt(t,16);return(4278190080|(e&255)<<16|e&65280|e>>16)>>>0}function Z(t){return`rgb(${t&255} ${t>>8&255} ${t>>16&255})`}function ee(t,e,o){
let r=Math.round(o*256),n=(t&16711935)*(256-r)+(e&16711935)*r>>>8,s=(t&65280)*(256-r)+(e&65280)*r>>>8;return(4278190080|n&16711935|s&65280)>>>0}var xs=t=>(t>>8&
255)<110,m=Object.fromEntries(Object.entries(Rt).map(([t,e])=>[t,Te(e)])),vt=Uint32Array.from({length:512},(t,e)=>{let o=e/511,r=xe.findIndex(([l],c)=>c>0&&l>=o),
[[n,s],[i,a]]=[xe[r-1],xe[r]];return ee(Te(s),Te(a),(o-n)/(i-n))}),yt=Ut.map(Te);function ho(t){let e=(r,n)=>Math.hypot(...[0,8,16].map(s=>(r>>s&255)-(n>>s&255))),
o=r=>Math.min(...t.map(n=>e(r,n)));return yt.reduce((r,n)=>o(n)>o(r)?n:r)}var fo=(t,e)=>ee(t,pe(e),.14);function pe(t){return yt[t%yt.length]}function C(t,e){return[t.centres[2*e],t.centres[2*e+1]]}function te(t,e){return t.firstEdge[e+1]>t.firstEdge[e]}var ks=([t,e],[o,r])=>[t+o,e+r],Ms=([t,e],[o,r])=>[
t-o,e-r];function Ss(t){let e=o=>t.reduce((r,n)=>r+n[o],0)/t.length;return[e(0),e(1)]}function go([t,e],[o,r]){return Math.hypot(o-t,r-e)}function me(t,e,o){for(let r=t.
firstEdge[e];r<t.firstEdge[e+1];r++)if(t.beyond[r]===o)return r;return-1}function Y(t,e,o){let r=o+1<t.firstEdge[e+1]?o+1:t.firstEdge[e],{edges:n}=t;return[[n[4*
o],n[4*o+1]],[n[4*r],n[4*r+1]]]}function Ps(t,e,o){let r=[];for(let n=t.firstEdge[o];n<t.firstEdge[o+1];n++)e[o]>>t.sides[n]&1&&t.beyond[n]>=0&&r.push(t.beyond[n]);
return r}function bo({open:t}){let e=[];return t.forEach((o,r)=>{o!==0&&(o&o-1)===0&&e.push(r)}),e}function Cs(t,e,o){return t.sides[me(t,e,o)]>=6}function oe(t,e,o){
return 1<<t.sides[me(t,e,o)]}function vo({features:t}){return(t.crossings??[]).map(({cell:e,over:o})=>[e,o[1]===e+1?10:5])}function xo(t,e,o,r){for(let[n,s,i]of[[.06,.26,"#0c111e66"],[.16,.08,
r]]){t.beginPath();for(let a=e.beyond.indexOf(-2),l=0;a>=0;a=e.beyond.indexOf(-2,a+1)){for(;e.firstEdge[l+1]<=a;)l++;let[[c,d],[h,f]]=Y(e,l,a),[b,g]=[(d-f)*n,(h-
c)*n];t.moveTo(c+b,d+g),t.lineTo(h+b,f+g)}t.save(),Object.assign(t,{lineCap:"butt",strokeStyle:i,lineWidth:Math.max(s,.7*o)}),t.stroke(),t.restore()}}function V(t,e){let o=Uint16Array.from(e);for(let[r,n]of Object.entries(t.gaps))o[Number(r)]|=n;for(let[r,n]of vo(t))o[r]|=n;return t.ground.forEach((r,n)=>{r===
1&&(o[n]|=256)}),o}var E=class{constructor(e){this.board=e}board;head=-1;headColour=m.head;follow(e,o,r){this.board.colours[o]=this.board.colours[r]=m.floor,this.head=r}decorate(e,o){
e.head(this.head,this.headColour,o)}},Le=class extends E{constructor(o,r){super(o);this.colour=r}colour;active=new Set;follow(o,r,n){this.head=n,o==="visit"||o===
"carve"?(this.active.add(n),this.board.colours[n]=this.colour):(this.active.delete(r),this.board.colours[r]=m.floor)}},Er=64,ze=class extends E{constructor(o,r){
super(o);this.byRows=r;this.parent=new Int32Array(o.colours.length).map((n,s)=>s),this.root=this.parent.slice(),this.next=this.parent.slice(),this.size=new Int32Array(
this.parent.length).fill(1),r||o.colours.set(this.parent.map(n=>fo(m.rock,n)))}byRows;parent;root;size;next;settled=0;colourOf(o){let{colours:r}=this.board;return this.
byRows||r.length>Er?pe(o):this.size[o]>1?r[o]:ho([...r.filter((n,s)=>this.root[s]===s&&this.size[s]>1)])}survivor(o,r){return this.root[this.size[this.root[r]]>
this.size[this.root[o]]?r:o]}follow(o,r,n){let{colours:s,maze:i}=this.board;if(this.byRows){for(;this.settled<r-r%i.width;this.settled++)s[this.settled]=m.floor;
s[r]=pe(this.root[r])}if(o!=="carve")return;let a=this.survivor(r,n),l=this.root[a===this.root[r]?n:r],c=this.colourOf(a),d=l;do this.root[d]=a,d>=this.settled&&
(s[d]=c),d=this.next[d];while(d!==l);s[r]=s[n]=c,this.parent[l]=a,this.size[a]+=this.size[l],[this.next[a],this.next[l]]=[this.next[l],this.next[a]]}decorate(o){
if(this.board.position===0)return;let{kind:r,cell:n,other:s}=Kt(this.board.maze.steps,this.board.position-1);n!==s&&o.wall(n,s,r==="keep")}},xt=class extends E{walk=[];done=0;headColour=m.
walkLine;get loopStart(){let e=this.walk.indexOf(this.head);return e<this.walk.length-1?e:-1}follow(e,o,r){let[{colours:n},{walk:s}]=[this.board,this];if(e==="l\
aunch"||e==="walk")this.head=r,s.push(r),n[r]!==m.floor&&(n[r]=m.walk);else if(e==="erase")for(s.pop();s[s.length-1]!==o;s.pop())n[s[s.length-1]]=m.rock;else n[o]=
m.floor,this.head=-1,this.done++,this.done>=s.length-1&&(s.length=this.done=0)}decorate(e,o){e.line(this.walk,m.walkLine,.16,this.done),this.loopStart>=0&&e.line(
this.walk,m.white,.16,this.loopStart),super.decorate(e,o)}},wt=class extends E{headColour=m.frontier;decorate(e,o){let{position:r,maze:n}=this.board,s=n.steps.cells.
subarray(2*Math.max(0,r-12),2*r).filter((i,a)=>a%2===1);e.line(s,m.frontier,.12),super.decorate(e,o)}},kt=class extends E{frontier=new Set;follow(e,o,r){e==="fr\
ontier"?(this.frontier.add(o),this.board.colours[o]=m.frontier):(this.frontier.delete(r),super.follow(e,o,r))}},Oe=class extends E{constructor(o,r){super(o);this.
colour=r}colour;streak=[];follow(o,r,n){let{colours:s}=this.board;if(o!=="carve")for(let i of this.streak.splice(0))s[i]=m.floor;else if(s[n]===m.floor)return;this.
streak.push(n),s[n]=this.colour,this.head=n}},Mt=class extends E{across=[];follow(e,o,r){let{colours:n,maze:s}=this.board,i=s.layout.centres[2*o+1]===s.layout.centres[2*
r+1];this.across.push(i),n[o]=i?m.streak:m.frontier,n[r]===m.rock&&(n[r]=m.floor),this.head=o}},St=class extends E{room=new Int32Array(this.board.colours.length);doors=this.
board.open.slice();rooms=0;follow(e,o,r){let{maze:n,open:s,colours:i}=this.board;if(e==="carve"){for(let[f,b]of[[o,r],[r,o]])this.doors[f]|=oe(n.layout,f,b),this.
room[f]===this.room[b]&&(i[f]=m.floor);return}let a=pe(this.rooms++),l=this.rectangle(o,r);for(let f of l)this.room[f]=this.rooms,i[f]=a;let{firstEdge:c,beyond:d,
sides:h}=n.layout;for(let f of l){s[f]=this.doors[f]|256;for(let b=c[f];b<c[f+1];b++){let g=d[b];h[b]>=6||(this.room[g]===this.rooms?s[f]|=1<<h[b]:g>=0&&(s[g]&=
this.doors[g]|~oe(n.layout,g,f)))}}}rectangle(e,o){let{width:r}=this.board.maze,n=[];for(let s=e;s<=o;s+=r)for(let i=s;i<=s+(o-e)%r;i++)n.push(i);return n}},Ar={
dfs:t=>new Le(t,m.stack),"growing-tree":t=>new Le(t,m.active),kruskal:t=>new ze(t,!1),eller:t=>new ze(t,!0),wilson:t=>new xt(t),"aldous-broder":t=>new wt(t),prim:t=>new kt(
t),sidewinder:t=>new Oe(t,m.streak),"hunt-and-kill":t=>new Oe(t,m.hunted),"binary-tree":t=>new Mt(t),division:t=>new St(t)};function ko(t){return Ar[t.maze.params.
algo]?.(t)??new E(t)}var Be=class extends E{constructor(o,r){super(o);this.marks=r;r.solves&&(o.colours.fill(m.floor),o.open.set(V(o.maze,o.maze.open))),this.latest=new Uint32Array(
o.colours.length),this.plain=o.colours.slice()}marks;latest;plain;numberOn(o){return this.marks.numbers[this.latest[o]-1]??-1}paint(o){this.board.colours[o]=this.
marks.colours[this.latest[o]-1]||this.plain[o]}follow(o,r,n){let[{ends:s,cells:i,heads:a},l]=[this.marks,this.board.position-1];for(let c of o==="carve"?[r,n]:[])
this.plain[c]=m.floor,this.paint(c);for(let c=s[l-1]??0;c<s[l];c++)this.latest[i[c]]=c+1,this.paint(i[c]);this.head=a[l]}};var Tr=["braid","reroute","join"],je=class{constructor(e){this.maze=e;this.length=e.steps.kinds.length,this.colours=new Uint32Array(e.layout.count),this.open=new Uint16Array(
e.layout.count),this.passages=new Uint8Array(e.layout.count);let o=e.features.rooms?.flat().length??0;this.toJoin=e.stats.cells-o+e.ground.filter(r=>r===2).length,
this.look=this.rewind()}maze;length;toJoin;colours;open;passages;position=0;carved=0;stage;parts=[];look;get finished(){return this.position===this.length}rewind(){
this.position=this.carved=0,this.stage=void 0,this.parts.length=0,this.colours.fill(m.rock),this.open.set(V(this.maze,this.passages.fill(0)));let{params:e,steps:o}=this.
maze;return o.marks?new Be(this,o.marks):e.reveal?new E(this):ko(this)}seek(e){e<this.position&&(this.look=this.rewind());let{kinds:o,cells:r}=this.maze.steps,n=Math.
min(e,this.length);for(;this.position<n;){let s=q[o[this.position]],i=s==="draft"?"carve":s,a=r[2*this.position],l=r[2*this.position+1];this.position++,i==="car\
ve"?(this.openSide(a,l),this.openSide(l,a)):i==="close"?(this.stage||this.leaveTree("fill"),this.closeSide(a,l),this.closeSide(l,a)):Tr.includes(i)&&this.leaveTree(
i),this.follow(i,a,l)}}follow(e,o,r){let{colours:n,maze:s}=this;e==="partition"?this.parts.push([o,r]):e==="fill"?[n[o],this.stage]=[m.wall,e]:e==="carve"&&this.
stage==="room"&&s.ground[o]===1?n[o]=n[r]=m.room:e!=="room"&&(this.stage==="room"&&(this.stage=void 0),e==="carve"&&this.carved++,this.look.follow(e,o,r)),(e===
"partition"||e==="room")&&(this.stage=e)}leaveTree(e){this.stage||(this.look=new E(this),this.colours.fill(m.floor),this.open.set(V(this.maze,this.passages)),this.
parts.length=0),this.stage=e}decorate(e,o){let{context:r,layout:n}=e;r.beginPath();for(let[s,i]of this.parts){let[[a,l],[c,d]]=[C(n,s),C(n,i)];r.rect(a-1,l-1,c-
a+1,d-l+1)}this.parts.length&&e.stroke(m.frontier,.08),this.stage!=="partition"&&this.stage!=="room"&&this.look.decorate(e,o)}closeSide(e,o){let r=oe(this.maze.
layout,e,o);this.open[e]&=~r,this.passages[e]&=~r}openSide(e,o){let r=oe(this.maze.layout,e,o);this.open[e]|=r,this.passages[e]|=r}};var Lr=.12,zr=.25,Re=class{steps;times;own;constructor({kinds:e},o){let[r,n,s]=["carve","draft","walk"].map(P=>q.indexOf(P)),i=P=>P===r||P===n,[a,l]=["partition",
"room"].map(P=>e.lastIndexOf(q.indexOf(P))),c=e.indexOf(q.indexOf("reroute")),[d,h]=[l+1,c<0?e.length:c],[f,b]=[l<0?0:.3,c<0?1:.8],g=e.subarray(d,h),[x,w]=[0,g.
length];if(g.includes(s)){x=d?0:g.findIndex(i);for(let P=Math.floor(o/20);P>0&&w>x+1;)i(g[--w])&&P--}let k=Math.max(g.length,1),v=Math.min((g.length-w)/(k-x),zr),
M=Math.min(x/k,Lr),A=l<0?[]:[[0,0],[a+1,a<0?0:f/2]],O=c<0?[]:[[e.length,1]],S=[[0,0],[x,M],[w,1-v*(1-M)],[g.length,1]],T=[...A,...S.map(([P,or])=>[d+P,f+or*(b-f)]),
...O];[this.steps,this.times,this.own]=[T.map(([P])=>P),T.map(([,P])=>P),A.length]}positionAt(e){return Math.floor(Mo(e,this.times,this.steps)+1e-6)}timeOf(e){return Mo(
e,this.steps,this.times)}hurried(e){let[o,r]=[this.steps.slice(this.own),this.times.slice(this.own)],n=s=>(o[s+1]-o[s])/(r[s+1]-r[s]);return e<o[1]?n(0)>1.2*n(1)?
"first":void 0:e>o[2]&&n(2)>1.2*n(1)?"last":void 0}};function Mo(t,e,o){let r=e.findIndex(n=>n>t);return r<=0?r===0?o[0]:o[o.length-1]:o[r-1]+(t-e[r-1])/(e[r]-e[r-
1])*(o[r]-o[r-1])}var X=8,So=10.5,Po=12;function Or(t){return t.distances.reduce((e,o)=>Math.max(e,o),1)}var Eo=({ground:t},e)=>t[e]===2?m.wall:m.floor;function Br(t){let{layout:e,
tiles:o}=t,r=Uint32Array.from(t.ground,(n,s)=>Eo(t,s));return{layout:e,tiles:o,colours:r,open:V(t,t.open),decorate:n=>n.ends(t)}}var Co=class{constructor(e,o=Or(
e)){this.maze=e;this.reach=o;this.carving=new je(e),this.pace=new Re(e.steps,e.stats.passages),this.still=Br(e),this.deadEnds=bo(e)}maze;reach;carving;pace;time=0;still;deadEnds;painted="";step(e){
this.time>X||this.time===X&&e>0?this.time=Math.max(X,Math.min(Po,this.time+e/10)):this.time=X*this.pace.timeOf(this.pace.positionAt(this.time/X)+e)}scene(e){let{
carving:o,maze:r,time:n}=this;if(o.seek(this.pace.positionAt(n/X)),!o.finished)return{...this.still,colours:o.colours,open:o.open,decorate(l){o.decorate(l,n),l.
ends(r,-1)}};let s=(l,c)=>Math.max(0,Math.min(1,(n-l)/(c-l))),i=e.solution?Math.ceil(s(So,Po)*r.route.length):0,a=r.params.reveal?i:0;return this.paint(e.distances?
Math.ceil(s(X,So)*(this.reach+1)):0,a),{...this.still,route:r.route,routeShown:i-a,dots:e.deadEnds?this.deadEnds:void 0}}paint(e,o){if(this.painted===`${e} ${o}`)
return;this.painted=`${e} ${o}`;let[{colours:r},{distances:n,route:s}]=[this.still,this.maze],i=(vt.length-1)/this.reach;for(let a=0;a<r.length;a++){let l=n[a];
r[a]=l>=0&&l<e?vt[l*i|0]:Eo(this.maze,a),o&&(r[a]=ee(r[a],m.floor,.7))}for(let a of s.slice(0,o))r[a]=m.walkLine}};var Ao={square:["Squares","사각형"],hex:["Hexagons","육각형"],triangle:["Triangles","삼각형"],circle:["Circle","원"],heart:["Heart","하트"],star:["S\
tar","별"],diamond:["Diamond","마름모"],disc:["Disc","동그라미"],ring:["Ring","고리"],moon:["Moon","달"],flower:["Flower","꽃"],tree:["Tree","나무"],
house:["House","집"],cat:["Cat","고양이"],mix:["A mix","골고루"],preschool:["Preschool","유아"],kids:["Kids","어린이"],adults:["Adults","어른"],animals:[
"Animals","동물"],ocean:["Ocean","바다"],space:["Space","우주"],colour:["Colour","컬러"],black:["Black","흑백"],corners:["Corners","양 끝"],farthest:[
"Farthest apart","가장 먼 두 칸"],border:["Farthest on the outline","테두리에서 가장 먼 두 칸"],centre:["To the centre","가운데로"],random:["\
At random","무작위"],winding:["Winding","구불구불하게"],straight:["Straight","곧게"],join:["Join them","다리로 잇기"],largest:["Keep the largest",
"가장 큰 것만"]},Pt={bfs:[["Breadth-first","너비 우선"],["nearest cells first","가까운 칸부터"]],dfs:[["Depth-first","깊이 우선"],["one way t\
o its end","한 길을 끝까지"]],dijkstra:[["Dijkstra","다익스트라"],["cheapest cell first","비용이 적은 칸부터"]],greedy:[["Greedy best-first",
"탐욕 최선 우선"],["nearest to the goal first","도착에 가까운 칸부터"]],astar:[["A*","A*"],["most promising cell first","유망한 칸부터"]],"\
wall-follower":[["Wall follower","벽 따라가기"],["right hand on the wall","오른손을 벽에 대고"]],"dead-end-filling":[["Dead-end filling","막다른 길 메우기"],
["what is left is the route","남는 것이 정답 길"]]};function fe(t){if(t==="mine")return{name:u("Mine","내 코드"),nature:u("your own code","직접 짠 알고리즘")};
let e=Ht;return e[t]?{name:B(e[t].name),nature:B(e[t].nature)}:{name:t,nature:""}}function Lo({algorithms:t}){return t.map(e=>[e,fe(e).name])}function ai(t){return Pt[t]?
{name:u(...Pt[t][0]),nature:u(...Pt[t][1])}:{name:t,nature:""}}var ge=t=>Ao[t]?u(...Ao[t]):t;function zo(t){return t.map(e=>[e,ge(e)])}var To={circle:t=>[`${t} \
rings`,`고리 ${t}개`]};function Oo({shape:t,width:e,height:o}){return To[t]?u(...To[t](e)):`${e}×${o}`}var G=It,Ue=t=>G[G.findIndex(e=>e.name===t)],W=t=>B(Ue(t).title);function Ct(t,e,o){let n=G.filter(s=>!["","0",s.default].includes(o[s.name]??"")).flatMap(({rules:s})=>s).
find(s=>s.field===t&&!s.values.includes(e));return e&&n?`${u("Not here","여기서는 안 됨")}: ${B(n.reason)}`:""}function Bo(t="10"){return Math.min(200,Math.
max(4,Number.parseInt(t,10)))}function be(t,e){return t.range?.[0]===0?`${Math.round(100*Number(e))}%`:t.type==="interval"?e.replace("-","–")||u("To suit the \
board","판에 맞게"):e==="0"&&t.type==="count"?u("None","없음"):ge(e||t.default)}function jr({was:t,value:e}){let[o,r]=[t.split(","),e.split(",")],n=c=>c.flatMap(
(d,h)=>o[h]===r[h]?[]:fe(d).name),[s,i]=[o,r].map(c=>n(c).join(", ")),[a,l]=n(o).length>1?["need","their"]:["needs","its"];return u(`${s} ${a} a plain square bo\
ard, so ${i} took ${l} place.`,`${s}: 윤곽 없는 사각형 판에서만 되므로 바꿨습니다(→ ${i}).`)}function Et(t){let e=({name:n,value:s})=>s!==""||
n==="shape"||n==="ends",o=t.filter(n=>e(n)&&n.name!=="algo").map(({name:n,value:s})=>`${W(n)} → ${be(Ue(n),s)}`).join(", "),r=t.flatMap(n=>e(n)?[]:[W(n.name)]).
join(", ");return[...t.filter(({name:n})=>n==="algo").map(jr),o&&u(`Changed to fit: ${o}.`,`설정에 맞게 바꿨습니다: ${o}.`),r&&u(`Kept for later, as i\
t does not go with this: ${r}.`,`함께 쓸 수 없어 잠시 꺼 둡니다: ${r}.`)].filter(Boolean).join(" ")}function Rr(t){let e=ct({name:"seed"},r=>t(r.trim()||le())),o=F("dice",u("New seed","새 시드"),()=>t(le()));return{element:p("div","seed",z(W("seed"),e.input),
o),show:(r="0")=>e.show(r)}}function xi(t){let e=Rr(o=>t.change("seed",o));return t.onShow(({parts:o})=>e.show(o.seed)),e.element}var Ur=()=>["1","2","3"].indexOf(
y("mine")??"");function Hr(t,e){let o=e??(()=>0),r=()=>e?.()===Ur(),n=Lo(t.app.catalog);e&&n.push(["mine",fe("mine").name]);let s=K("algorithm",n,i=>{i==="mine"?
ae({mine:String(o()+1),at:null}):t.change("algo",",".repeat(o())+i,!1,r()?{mine:null}:{})});return Object.assign(s,{ariaLabel:W("algo"),value:ne[o()]}),t.onShow(
({boards:i},{params:a})=>{dt(s,n,l=>l==="mine"?"":Ct("algo",l,a)),s.value=r()?"mine":i[o()].algo}),s}function wi(t){return z(u("Carved by","만든 방법"),Object.
assign(Hr(t),{ariaLabel:null}))}function Ir({rooms:t,mask:e,cave:o,shape:r}){return t?u("First and last room","첫 방과 마지막 방"):e||o||r==="circle"?u("\
First and last cell","첫 칸과 마지막 칸"):ge("corners")}function jo(t,e){let o=Ue(e),r=e==="floors"?"1":"0",n=(i,a="")=>(o.choices??[]).filter(l=>l!==r||
a!==e).map(l=>[l===r?"":l,l==="corners"?Ir(i):be(o,l)]),s=K(e,n({}),i=>t.change(e,i));return t.onShow(({kind:i},{params:a})=>{dt(s,n(a,i),l=>Ct(e,l,a)),e==="end\
s"&&(a.start||a.goal)?de(s,"",u("As the link has them","링크에 적힌 대로")):de(s,a[e]??o.default)}),s}function ki(t){let e={min:"4",max:"200"},o=ct({type:"\
number",name:"size",inputMode:"numeric",...e},a=>t.change("size",a)),r=u("Maze size, slider","미로 크기 슬라이더"),n=p("input",{type:"range",name:"size-\
slider",ariaLabel:r,...e}),s=p("output","dimensions"),i=0;return n.oninput=()=>{o.show(n.value),clearTimeout(i),i=setTimeout(()=>{i=0,n.isConnected&&t.change("s\
ize",n.value,!0)},120)},t.onShow(({parts:a},l)=>{s.value=Oo(l),!i&&(n.value=String(Bo(a.size)),o.show(String(Number.parseInt(a.size??"10",10))))}),p("div","size",
z(W("size"),o.input),n,s)}var Ro=class{element=p("div",{className:"panel row own",role:"status",hidden:!0});refresh(e=!1){let[o,r]=[y("file")!==void 0&&!e,y("kept")!==void 0];this.element.
hidden=!o&&!r;let n=u("Your own maze is the current one, for Solving, Edit, Play and Export. Choose a board to use that instead.","지금 미로는 직접 고치거나 연 미로입니다. 길 찾기·\
고치기·풀기·내보내기에 쓰입니다. 아래 판을 누르면 그 판을 씁니다."),s=e?u("Your earlier maze is kept until you change this one.","이\
 미로를 고치기 전까지는 앞서 만든 미로가 남아 있습니다."):u("The marked board is the current maze. Your own is kept.","표시된 판이 지금 미로입니다. 내\
 미로도 남아 있습니다."),i=p("a","button",r?u("Back to my maze","내 미로로 돌아가기"):u("Show my maze","내 미로 보기"));Xt(i,()=>({...r&&eo(),
mode:"learn",view:y("view")==="edit"?"edit":"solve",step:null})),j(this.element,p("p","",r?s:n),i)}};function ye(){let t=H(Ft);return t.daily===""&&(t.daily=new Date().toJSON().slice(0,10)),y("file")===void 0?t:{...t,file:""}}async function At({engine:t},e,o){return(await t.
ask("link",{params:e},o)).value}async function Nr({params:t,file:e}){return e?{params:t,body:await co(y("file")??"")}:{params:t}}async function Oi(t,e){return Nr(
(await At(t,ye(),e)).maze)}var Fr={parts:{},kind:"",hasOwn:!1,fromCode:!1,boards:[],board:0,repaired:[...ne]},Tt=()=>({mode:y("mode")??"",view:y("view")??""}),Uo=t=>t.join()===ne.join()?null:
t.join(),Ho=class{constructor(e,o="",r={}){this.app=e;this.prefix=o;this.withEachChoice=r}app;prefix;withEachChoice;scope=Fr;shown;controls=[];lastChoice;async load(e){
let o=ye(),{maze:r,recipe:n}=await At(this.app,o,e);return JSON.stringify(o)!==JSON.stringify(ye())?this.load(e):(this.scope=n,r)}onShow(e){this.controls.push(e)}show(e){
this.shown={scope:this.scope,maze:e};for(let o of this.controls)o(this.scope,e)}revert(){this.shown&&(this.scope=this.shown.scope,this.show(this.shown.maze))}async outcomeOf(e,o){
let r=H(se[this.prefix].map(i=>this.prefix+we+i)),n=Object.fromEntries(Object.entries(e).map(([i,a])=>[`set.${i}`,a])),s={...ye(),...o,...r,...n};return(await this.
app.engine.ask("choose",{params:s})).value}change(e,o,r=!1,n={}){let[s,i]=[{[e]:o},Tt()];this.lastChoice=s,this.app.inTurn(async()=>{if(r&&this.lastChoice!==s&&
this.lastChoice?.[e]!==void 0)return;let{changes:a,adjusted:l}=await this.outcomeOf(s,i);ae({...a,...!this.prefix&&{...Ce(),at:null},step:null,...this.withEachChoice,
...n},r);let c=JSON.stringify(i)===JSON.stringify(Tt());l.length&&c&&ht(e,Et(l),"hint")})}async refit(){if(!this.scope.hasOwn)return"";let{changes:e,adjusted:o}=await this.
outcomeOf({},Tt());return N(e),Et(o)}withBoard(e){let{parts:o,boards:r,fromCode:n}=this.scope,s={...it(""),...o,algo:Uo(r.map(({algo:i})=>i))};return{...Ce(),...n&&
st()!==void 0&&s,board:String(e+1)}}choose(e){N(this.withBoard(e)),this.scope={...this.scope,board:e,fromCode:!1}}without(e){return this.prefix&&y(this.prefix+e)!==
void 0?{[this.prefix+e]:null}:e==="code"?Pe:e==="file"?I(["file",...Q]):e==="algo"?{algo:Uo(this.scope.repaired)}:{[e]:null}}};var He=class{seen;queue;parent;head=-1;count=0;constructor(e){this.seen=new Uint8Array(e),this.queue=new Int32Array(e),this.parent=new Int32Array(e)}visit=e=>{this.
seen[e]===0&&(this.seen[e]=1,this.parent[this.count]=this.head,this.queue[this.count++]=e)};run(e,o,r){let{seen:n,queue:s,parent:i,visit:a}=this;for(let d=0,{count:h}=this;d<
h;d++)n[s[d]]=0;this.count=0,this.head=-1;for(let d of e)a(d);let l=0;for(;l<this.count&&!r?.(s[l]);l++)this.head=l,o(s[l],a);let c=[];for(let d=l<this.count?l:
-1;d>=0;d=i[d])c.push(s[d]);return c}get reached(){return this.queue.subarray(0,this.count)}distances(){let{queue:e,parent:o,count:r}=this,n=new Int32Array(e.length).
fill(-1);for(let s=0;s<r;s++)n[e[s]]=o[s]<0?0:n[e[o[s]]]+1;return n}};function Ie(t,e){return{width:t,height:e,on:new Uint8Array(t*e)}}function Io({width:t,height:e,on:o}){let r=new Uint8Array(Math.ceil(o.length/8));return o.forEach(
(n,s)=>{r[s>>3]|=n<<(s&7)}),`${t}x${e}.${gt(r)}`}function ve(t){let[,e,o,r]=/^(\d+)x(\d+)\.([\w-]+)$/.exec(t)??[];if(!r)return;let[n,s]=[Ie(Number(e),Number(o)),
bt(r)];return{...n,on:n.on.map((i,a)=>s[a>>3]>>(a&7)&1)}}function Lt({width:t,height:e}){return Array.from({length:t*e},(r,n)=>n).filter(r=>r<t||r>=t*(e-1)||(r+
1)%t<2)}function No(t){let{width:e,height:o,on:r}=t,n=c=>{let[d,h]=[c%e,Math.floor(c/e)];return[-1,0,1].flatMap(b=>[-1,0,1].map(g=>[d+g,h+b])).filter(([b,g])=>b>=
0&&g>=0&&b<e&&g<o).map(([b,g])=>g*e+b)},s=c=>n(c).every(d=>!r[d]),[i,a]=[new He(r.length),Lt(t)];i.run(a.filter(s),(c,d)=>n(c).filter(s).forEach(d));let l=r.map(
()=>1);for(let c of[...Array.from(i.reached).flatMap(n),...a])l[c]=r[c];return{...t,on:l}}var $r={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]},Ne=class{constructor(e,o,r){this.picture=e;this.erasing=o;this.filling=r;this.bitmap=e;
let{canvas:n}=this;n.ariaLabel=u("Outline. Arrow keys move the brush, and Space paints.","윤곽. 화살표 키로 붓을 옮기고 스페이스로 칠합니다."),
n.onpointerdown=s=>{n.setPointerCapture(s.pointerId),this.cursor=this.pixelAt(s),this.stroke(this.cursor)},n.onpointermove=s=>n.hasPointerCapture(s.pointerId)&&
this.stroke(this.pixelAt(s)),n.onfocus=n.onblur=()=>this.draw(),n.onkeydown=s=>{let[i,{width:a,height:l}]=[$r[s.key],this.bitmap];!i&&s.key!==" "||(s.preventDefault(),
i&&(this.cursor=[(this.cursor[0]+i[0]+a)%a,(this.cursor[1]+i[1]+l)%l]),(!i||s.shiftKey)&&this.stroke(this.cursor),this.draw())},this.draw()}picture;erasing;filling;canvas=p(
"canvas",{className:"pixel-editor",tabIndex:0,role:"application"});painted=new Map;inverted=!1;bitmap;cursor=[0,0];set(e){this.painted.clear(),this.inverted=!1,
this.underlay(e)}underlay(e=this.picture){let o=({on:n})=>({...e,on:n.map((s,i)=>this.painted.get(i)??s)}),{on:r}=o(this.filling()?No(o(e)):e);[this.picture,this.
bitmap]=[e,{...e,on:r.map(n=>n^Number(this.inverted))}],this.draw()}invert(){this.inverted=!this.inverted,this.underlay()}pixelAt({clientX:e,clientY:o}){let r=this.
canvas.getBoundingClientRect(),{width:n,height:s}=this.bitmap;return[Math.floor((e-r.x)/r.width*n),Math.floor((o-r.y)/r.height*s)]}stroke(e){let[[o,r],{width:n,
height:s}]=[this.cursor,this.bitmap],i=Math.max(Math.abs(e[0]-o),Math.abs(e[1]-r),1);for(let a=0;a<9*(i+1);a++){let l=Math.floor(a/9)/i,c=Math.round(o+(e[0]-o)*
l)+a%3-1,d=Math.round(r+(e[1]-r)*l)+Math.floor(a/3)%3-1;c>=0&&d>=0&&c<n&&d<s&&this.painted.set(d*n+c,+(this.erasing()===this.inverted))}this.cursor=e,this.underlay()}draw(){
let[{width:e,height:o,on:r},{canvas:n}]=[this.bitmap,this],s=Math.max(2,Math.floor(720/Math.max(e,o)));Object.assign(n,{width:e*s,height:o*s}),n.style.setProperty(
"--proportions",String(e/o));let i=n.getContext("2d");i&&(r.forEach((a,l)=>{i.fillStyle=Z(a?m.floor:m.rock),i.fillRect(l%e*s,Math.floor(l/e)*s,s-1,s-1)}),i.strokeStyle=
Z(m.head),i.lineWidth=3,n.matches(":focus-visible")&&i.strokeRect((this.cursor[0]-1)*s,(this.cursor[1]-1)*s,3*s,3*s))}};function Kr(t){let e=s=>new RegExp(`\\s${s}\\s*=\\s*["']([^"']*)`).exec(t)?.[1].trim()??"",[,,o,r]=e("viewBox").split(/[\s,]+/),n=e("xmlns")?t:t.replace("<svg",
'$& xmlns="http://www.w3.org/2000/svg"');return!r||["width","height"].some(s=>/^[\d.]+[^%]*$/.test(e(s)))?n:n.replace(/\s(width|height)\s*=\s*["'][^"']*./g,"").
replace("<svg",`$& width="${o}" height="${r}"`)}var qr="fill:none!important;stroke-width:1px!important;vector-effect:non-scaling-stroke!important";function Dr(t){
return/stroke-width\s*[=:][\s"']*0?\.0*[1-9]/.test(t)?t.replace(/<(path|line|polyline|polygon|rect|circle|ellipse)\s[^<>]*(\/>|><\/\1>)/g,'$&<g class="maze-hair\
line">$&</g>').replace(/<svg\s[^<>]*>/,`$&<style>.maze-hairline>*{${qr}}</style>`):t}function Fo(t,e){let o=t.replace(/<svg[^<>]*>/,Kr);return new Blob([e?Dr(o):
o],{type:"image/svg+xml"})}var Fe=6e5,Wr=1<<24,_r=2e3,[Yr,$o]=[64,1e3];async function zt(t){let e=p("img",{src:URL.createObjectURL(t)}),o=await e.decode().then(()=>e,()=>{});return URL.revokeObjectURL(
e.src),o}function Ko(t,e,o){let[r,n]=[t.width,t.height].map(a=>Math.max(1,Math.round(a*e))),s=p("canvas",{width:r,height:n}),i=s.getContext("2d");return i&&(Object.
assign(i,{fillStyle:"white",imageSmoothingQuality:"high"}),o==="image/jpeg"&&i.fillRect(0,0,r,n),i.drawImage(t,0,0,r,n)),new Promise(a=>s.toBlob(a,o,.85))}async function Zi(t,e,o="\
maze"){let r=await e.slice(0,4096).text(),n=/^\s*</.test(r)&&/<svg[\s>]/.test(r),s=await zt(n?Fo(await e.text(),o==="maze"):e);if(!s)return;let i=Math.max(s.width,
s.height),a=s.width*s.height<=Wr;if(!n&&a&&e.size<=Fe){let d=new Uint8Array(await e.arrayBuffer());if(!(await t.ask("unsupported",{params:{},body:d})).value)return e}
let l=n&&i<(o==="art"?$o:Yr)?Math.ceil($o/i):1,c=a&&(n||e.size<=Fe)&&await Ko(s,l,"image/png");if(c&&c.size<=Fe)return c;for(let d=Math.min(l,_r/i);;d*=.8)for(let h of[
"image/png","image/jpeg"]){let f=await Ko(s,d,h);if(!f||f.size<=Fe)return f??e}}var Do=127;function $e(t,e){return{...t,on:t.on.map(o=>+(o>e))}}var qo=({on:t})=>t.reduce((e,o)=>e+o,0);function Wo(t,e,o){let r=Object.assign(document.createElement(
"canvas"),{width:t,height:e}).getContext("2d");return r&&o(r),r?.getImageData(0,0,t,e).data??new Uint8ClampedArray(4*t*e)}function Vr(t,e,o){let r=(i,a)=>a===3?
o[4*i+3]:o[4*i+a]*o[4*i+3]/255,n=Lt({width:t,height:e}),s=[0,1,2,3].map(i=>n.map(a=>r(a,i)).sort((a,l)=>a-l)[n.length>>1]);return new Uint8Array(t*e).map((i,a)=>s.
reduce((l,c,d)=>Math.max(l,Math.abs(r(a,d)-c)),0))}async function _o(t){let e=await zt(t);if(!e)return;let o=Math.max(e.width,e.height),[r,n]=[e.width,e.height].
map(x=>Math.max(1,Math.round(x*Math.min(1,48/o)))),s=Math.min(12,Math.ceil(o/48)),[i,a]=[r*s,n*s],l=Wo(i,a,x=>{x.imageSmoothingQuality="high",x.drawImage(e,0,0,
i,a)}),[c,d]=[new Float32Array(r*n),new Float32Array(r*n)];Vr(i,a,l).forEach((x,w)=>{let k=Math.floor(w/i/s)*r+Math.floor(w%i/s);[c[k],d[k]]=[c[k]+x/s**2,Math.max(
d[k],x)]});let h=Math.max(...d,1),[f,b]=[c,d].map(x=>({width:r,height:n,on:Uint8Array.from(x,w=>255*w/h)})),g=qo($e(f,191))<qo($e(b,127))/4;return{shades:g?b:f,
isLineDrawing:g}}function Xr(t){let e=t.split(/\s+/).map(n=>[...n]);if(e.length===1&&/^[가-힣]{4}$/.test(t))return[e[0].slice(0,2),e[0].slice(2)];let o=Math.max(
...e.map(({length:n})=>n)),r=[];for(let n of e){let s=r.at(-1);s&&s.length+n.length<o?s.push(" ",...n):r.push(n)}return r}var Gr=/^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Hangul}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Common}]*$/u;
function Yo(t){let e=Xr(t),o=Math.max(...e.map(({length:a})=>a)),r=Math.min(24,Math.floor(200/o)),[n,s]=[r*o,r*e.length],i=Wo(n,s,a=>{a.font=`900 ${r}px system-\
ui, sans-serif`,a.textAlign="center",a.lineJoin="round";for(let[l,c]of e.entries()){let d=c.join(""),h=Gr.test(d)?c:[d];for(let[f,b]of h.entries()){let{actualBoundingBoxAscent:g,
actualBoundingBoxDescent:x}=a.measureText(b),[w,k]=[(f+(o-h.length+1)/2)*r,(l+.5)*r+(g-x)/2],v=r*c.length/h.length-2;a.fillText(b,w,k,v),a.strokeText(b,w,k,v)}}});
return{width:n,height:s,on:new Uint8Array(n*s).map((a,l)=>i[4*l+3])}}var Ot;function Vo(t,e,o){let r=ut("erase",u("Eraser","지우개")),n=Ot?.from===t?Ot:{bitmap:ve(t),word:(t&&y("word"))??""},s=ut("fill",u("Fill the inside","안쪽\
 채우기"),()=>i.underlay()),i=new Ne(n.bitmap??Ie(24,32),()=>r.input.checked,()=>s.input.checked),a=p("p",{className:"problem",role:"alert"}),l=p("input",{type:"\
range",name:"threshold",min:"0",max:"254",value:String(Do),disabled:!0}),c=(S,T=!1)=>{let P=()=>$e(S,l.valueAsNumber);[l.disabled,a.textContent,s.input.checked]=
[!1,"",T],l.oninput=()=>i.underlay(P()),i.set(P())},d=()=>{[l.disabled,f.value,s.input.checked]=[!0,"",!1],i.set(Ie(24,32))},h=async S=>{let T=await _o(S);T?(f.
value="",c(T.shades,T.isLineDrawing)):a.textContent=u("That is not an image that this browser can open. Try a PNG or a JPEG.","이 브라우저에서 열 수 없는 그림입니다. PNG나 JPEG를\
 써 보세요.")},f=p("input",{name:"word",maxLength:16,value:n.word,oninput:()=>f.value.trim()&&c(Yo(f.value.trim()))}),b=oo("image",u("Choose an image…","그\
림 고르기…"),"image/*",h),g=()=>{i.bitmap.on.includes(1)?(v.close(),N({word:f.value.trim()||null}),o(Io(i.bitmap))):a.textContent=u("Nothing is painted ye\
t. Paint a shape, type a word or choose an image.","아직 칠한 곳이 없습니다. 모양을 칠하거나, 글자를 쓰거나, 그림을 고르세요.")},[
x,w,k]=e?[u("Make a hidden picture","숨은 그림 만들기"),u("The solution fills the light part.","밝은 부분을 정답 길로 채웁니다."),u("Hide th\
is picture","이 그림 숨기기")]:[u("Make an outline","윤곽 만들기"),u("The maze fills the light part.","밝은 부분에 미로가 들어갑니다."),
u("Use this outline","이 윤곽 쓰기")],v=pt(x,p("p","hint",`${w} ${u("Paint it, type a word, or drop or paste an image.","직접 칠하거나, 글자를 쓰거나, 그림을 끌어다 놓거나 붙여 넣\
으세요.")}`),i.canvas,p("div","row",r.element,s.element,$(u("Invert","반전"),()=>i.invert()),$(u("Clear","모두 지우기"),d)),p("div","fields",z(u("Word\
, up to 16 letters","글자 (16자까지)"),f),z(u("Leave out faint parts","흐린 부분 빼기"),l)),b,a,$(k,g,"primary")),M=new AbortController,A=(S,T)=>{S.stopPropagation(),
(T?.files[0]||S.target!==f)&&S.preventDefault(),T?.files[0]&&h(T.files[0])},O={capture:!0,signal:M.signal};addEventListener("drop",S=>v.open&&A(S,S.dataTransfer),
O),addEventListener("paste",S=>v.open&&A(S,S.clipboardData),O),v.addEventListener("close",()=>{M.abort(),Ot={from:t,bitmap:i.bitmap,word:f.value}})}var J="",Ke=class{elements;list;own=p("option",{hidden:!0},u("Your own","직접 만든 것"));constructor({catalog:e},o,{name:r="mask",own:n=u("Paint, word or i\
mage…","직접 그리기·글자·이미지…"),first:s=[["",u("None","없음")]]}={}){this.list=K(r,[...s,...zo(e.outlines)],a=>o(a,!1)),this.list.add(this.
own);let i=$(n,()=>Vo(J,r==="reveal",a=>{J=a,o(a,!0)}));this.elements=[z(W(r),this.list),i]}show(e,o=""){J=ve(e)?e:J||(ve(o)?o:""),Object.assign(this.own,{value:J||
"own",hidden:!J,disabled:!J}),this.list.value=e}};function Jr(t,e,[o,r]){let{name:n}=e,s=p("input",{type:"range",name:n,id:`slider-${n}`,min:String(o),max:String(r),step:String(Xe)}),i=p("output"),a=l=>{i.value=
s.ariaValueText=be(e,l)};return s.oninput=()=>a(s.value),s.onchange=()=>t.change(n,s.valueAsNumber===0?"":s.value,!0),t.onShow(({kind:l,parts:c})=>{s.min=String(
l===n?Xe:o),s.value=c[n]??"0",a(c[n]??"0")}),p("label",{className:"field",htmlFor:s.id},p("span","",`${B(e.title)} `,i),s)}function Qr(t,{name:e,kind:o}){let r=s=>({
outline:t.prefix?s:null}),n=new Ke(t.app,(s,i)=>t.change(e,s,!1,i&&!o?r(s):{}),o&&{name:e,own:u("Hide your own…","직접 숨기기…"),first:[]});return t.onShow(
({parts:s})=>n.show(s[e]??"")),n.elements}function Zr(t,e){return e.range?[Jr(t,e,e.range)]:e.choices?[z(B(e.title),jo(t,e.name))]:Qr(t,e)}function Go(t,[e,...o],r){
return r.id=`help-${t}`,e.querySelector("select, input")?.setAttribute("aria-describedby",r.id),p("div","setting",e,r,...o)}function en(t){let e=G.flatMap(({name:n,
kind:s})=>s?[[n,B(s)]]:[]),o=K("kind",[["",u("Plain maze","보통 미로")],...e],n=>t.change("kind",n)),r=p("p","hint");return t.onShow(({kind:n})=>{let s=G.find(
({name:i})=>i===n)?.kindHelp;o.value=n,r.textContent=s?B(s):u("Corridors and dead ends.","복도와 막다른 길로 이루어집니다.")}),Go("kind",[z(u("Kin\
d","종류"),o)],r)}function tn({name:t,kinds:e,algorithm:o},{kind:r,boards:n,parts:s},{islands:i}){return o&&!n.some(({algo:a})=>a===o)||t==="trim"&&s.corridors===
"straight"?!1:e.includes(r)&&(t!=="islands"||i>1)}function Xo(t){let e=Nt;return t.kind||t.kinds.length===1?e.indexOf(t.kind?t.name:t.kinds[0])-e.length:t.algorithm||
t.name==="islands"?1:0}function on(t,e){let o=G.filter(s=>s.group===e).sort((s,i)=>Xo(s)-Xo(i)),r=o.flatMap(s=>{if(!s.help)return[];let i=Go(s.name,Zr(t,s),p("p",
"hint",B(s.help)));return t.onShow((a,l)=>{i.hidden=!tn(s,a,l)}),[i]});o.some(({kind:s})=>s)&&r.unshift(en(t));let n=p("p","hint",u("Nothing to choose for this \
kind of maze.","이 종류에서는 고를 것이 없습니다."));return t.onShow(()=>{n.hidden=r.some(({hidden:s})=>!s)}),p("fieldset","",p("legend","",B(Ve[e])),
...r,n)}function Ea(t){let e=p("summary","",u("Outline, dungeon, keys and more","윤곽 · 던전 · 열쇠 · 그 밖의 설정"));return p("details","more",e,
p("div","groups",...Ve.map((o,r)=>on(t,r))))}var rn=["0.25","0.5","1","2","4","8"],Bt=1e3,nn=t=>t>0&&t<=100,qe=class{constructor(e,o){this.track=e;this.speedChosen=o;this.scrubber.ariaLabel=u("Position","재\
생 위치"),this.scrubber.oninput=()=>this.jump(()=>e.seek(this.scrubber.valueAsNumber/Bt)),this.element=p("div",{className:"transport",role:"group",ariaLabel:u(
"Playback","재생")},F("back",u("Step back","한 단계 뒤로"),()=>this.step(-1)),this.toggle,F("forward",u("Step","한 단계 앞으로"),()=>this.step(1)),
F("end",u("Skip to the end","끝으로"),()=>this.skip()),this.scrubber,z(u("Speed","속도"),this.speed)),this.showToggle()}track;speedChosen;element;toggle=F(
"play","",()=>this.frame?this.pause():this.play(),"bare primary");scrubber=p("input",{type:"range",name:"position",min:"0",max:String(Bt)});speed=K("speed",rn.map(
e=>[e,`${e}×`]),e=>this.speedChosen(e));frame=0;cued=!1;get playing(){return this.frame!==0}setSpeed(e){de(this.speed,nn(e)?String(e):"1",`${e}×`)}cue(e){this.
stop(),this.cued=!0,e&&this.track.progress()<1&&this.play(),this.draw(),this.showToggle()}step(e){let{track:o}=this,r=e>0?1:0;this.jump(()=>{for(let n=Math.abs(
e);n>0&&(o.step(Math.sign(e)),o.progress()!==r);n--);})}skip(){this.jump(()=>this.track.seek(1))}hold(){this.stop(),this.cued=!1}stop(){cancelAnimationFrame(this.
frame),this.frame=0}play(){if(!this.cued)return;this.stop(),this.track.progress()>=1&&this.track.seek(0),this.track.rest?.(!1);let e,o=r=>{this.track.advance(Math.
min(r-(e??r),250)/1e3*Number(this.speed.value)),e=r,this.frame=this.track.progress()<1&&!this.track.waits?.()?requestAnimationFrame(o):0,this.draw(),this.frame||
this.showToggle()};this.frame=requestAnimationFrame(o),this.showToggle()}pause(){this.jump(()=>{})}jump(e){this.cued&&(this.stop(),e(),this.draw(),this.showToggle(),
this.track.rest?.(!0))}draw(){this.track.draw(),this.scrubber.valueAsNumber=Math.round(this.track.progress()*Bt)}showToggle(){let e=this.track.progress()>=1,o=this.
frame?u("Pause","일시 정지"):e?u("Replay","다시 재생"):u("Start","재생");j(this.toggle,Ee(this.frame?"pause":e?"again":"play")),this.toggle.title=this.
toggle.ariaLabel=o}};var Jo=class extends qe{listeners=new AbortController;constructor(e){super(e,o=>N({speed:o==="1"?null:o}))}cue(e){this.setSpeed(Number(y("speed"))),super.cue(e)}listen(){
mo(e=>{let o={ArrowRight:1,PageDown:1,ArrowLeft:-1,PageUp:-1}[e.key];!o||e.altKey||(e.preventDefault(),this.step(o))},this.listeners.signal)}dispose(){this.hold(),
this.listeners.abort()}};function jt(t){let e=0;for(;!te(t,e);)e++;let[o,r]=C(t,e),n={right:0,down:0,left:0,up:0};for(let s=t.firstEdge[e];s<t.firstEdge[e+1]&&!(t.sides[s]>=6);s++){let[
i,a]=Y(t,e,s);if(t.edges[4*s+2]!==0||i[0]!==a[0]&&i[1]!==a[1])return;let l=i[0]===a[0]?i[0]>o?"right":"left":i[1]>r?"down":"up";n[l]=1<<t.sides[s]}return n}var De=class{constructor(e,o,r,n,s){this.layout=e;this.theme=s;this.image=new ImageData(o,r),this.wallColour=s.of(m.wall),this.pixels=new Uint32Array(this.image.
data.buffer).fill(n?s.ground:this.wallColour),this.square=jt(e);let[i,a]=e.extent,l=Math.min((o-2)/(i+.25),(r-2)/(a+.25));this.square&&Math.floor(l)>.8*l&&(l=Math.
floor(l)),this.frame={scale:l,left:Math.round((o-i*l)/2),top:Math.round((r-a*l)/2)},this.wall=!n||l<2?0:this.square?Math.max(1,Math.round(l*n)):l*n}layout;theme;image;frame;painted={
right:0,down:0,left:0,up:0};wall;pixels;wallColour;square;edges=new Float64Array(80);paint(e,o,r){this.square?this.paintSquare(this.square,e,this.theme.of(o),r):
this.paintOutline(e,this.theme.of(o),r)}paintSquare(e,o,r,n){let{pixels:s,painted:i,frame:a}=this,l=(this.layout.centres[2*o]-.5)*a.scale+a.left,c=(this.layout.
centres[2*o+1]-.5)*a.scale+a.top;i.left=Math.round(l),i.up=Math.round(c),i.right=Math.round(l+a.scale),i.down=Math.round(c+a.scale);let[d,h]=[Math.ceil(this.wall/
2),Math.floor(this.wall/2)];for(let f=i.up;f<i.down;f++){let b=f<i.up+d?e.up:f>=i.down-h?e.down:0,g=b===0||n&256?n:0,x=f*this.image.width,w=b&~n?i.right:g&e.left?
i.left:i.left+d,k=g&e.right?i.right:i.right-h;for(let v=i.left;v<i.right;v++)s[x+v]=v>=w&&v<k?r:this.wallColour}}measure(e,o,r,n){let{edges:s,painted:i,frame:a,
layout:l}=this,[c,d]=[l.firstEdge[e],l.firstEdge[e+1]-l.firstEdge[e]];i.left=i.up=Number.POSITIVE_INFINITY,i.right=i.down=0;for(let h=0;h<d;h++){let[f,b,g]=[4*(c+
h),4*(c+(h+1)%d),h*10],x=l.edges[f]*a.scale+a.left,w=l.edges[f+1]*a.scale+a.top,k=l.edges[b]*a.scale+a.left,v=l.edges[b+1]*a.scale+a.top,M=l.edges[f+2]*a.scale,
A=Math.sqrt((k-x)**2+(v-w)**2);s[g+0]=x,s[g+1]=w,s[g+2]=k,s[g+3]=v,s[g+4]=M?(n-w)/M:(k-x)/A,s[g+5]=M?(x-r)/M:(v-w)/A,s[g+6]=M?(n-v)/M:s[g+4],s[g+7]=M?(k-r)/M:s[g+
5],s[g+8]=M,s[g+9]=~o>>l.sides[c+h]&1;let O=M>0?A*A/(7*M):0;i.left=Math.max(0,Math.min(i.left,Math.floor(Math.min(x,k)-O))),i.up=Math.max(0,Math.min(i.up,Math.floor(
Math.min(w,v)-O))),i.right=Math.min(this.image.width,Math.max(i.right,Math.ceil(Math.max(x,k)+O))),i.down=Math.min(this.image.height,Math.max(i.down,Math.ceil(Math.
max(w,v)+O)))}return d*10}paintOutline(e,o,r){let{pixels:n,painted:s,frame:i,edges:a}=this,l=this.layout.extent[0]/2*i.scale+i.left,c=this.layout.extent[1]/2*i.
scale+i.top,d=this.measure(e,r,l,c),h=this.wall/2+.5;for(let f=s.up;f<s.down;f++)for(let b=s.left;b<s.right;b++){let g=b+.5,x=f+.5,w=h;for(let v=0;v<d&&w>=0;v+=
10){let M=g-a[v+0],A=x-a[v+1],O=a[v+8],S=O?O-Math.sign(O)*Math.sqrt((g-l)**2+(x-c)**2):A*a[v+4]-M*a[v+5];if(S<-.001)w=-1;else if(S<w){let T=a[v+9]===1&&M*a[v+4]+
A*a[v+5]>=0&&(g-a[v+2])*a[v+6]+(x-a[v+3])*a[v+7]<=0;if(!T&&r&256&&!a[v+9]&&!a[(v||d)-10+9])continue;w=Math.min(w,T?Math.abs(S):Math.sqrt(M*M+A*A))}}if(w<0)continue;
let k=Math.min(1,h-w,this.wall);n[f*this.image.width+b]=k===0?o:ee(o,this.wallColour,k)}}};var sn={ground:m.wall,route:m.white,goal:m.head,of:t=>t},an=new WeakMap,Qo="theme",We=t=>an.get(t.getRootNode())??sn;var Zo=Z(m.background),_e=class{constructor(e,o,r){this.context=e;this.layout=o;this.frame=r;this.pixel=devicePixelRatio/r.scale,this.theme=We(e.canvas),e.setTransform(
r.scale,0,0,r.scale,r.left,r.top),e.lineCap=e.lineJoin="round"}context;layout;frame;pixel;theme;css(e){return Z(this.theme.of(e))}clear(){let{scale:e,left:o,top:r}=this.
frame,{width:n,height:s}=this.context.canvas;this.context.clearRect(-o/e,-r/e,n/e,s/e)}extend([e,o],[r,n],s){if(s===0){this.context.lineTo(r,n);return}let[i,a]=[
this.layout.extent[0]/2,this.layout.extent[1]/2];this.context.arc(i,a,Math.abs(s),Math.atan2(o-a,e-i),Math.atan2(n-a,r-i),s<0)}trace(e,o=0,r=e.length){let{layout:n}=this;
r>o&&this.context.moveTo(...C(n,e[o]));for(let s=o+1;s<r;s++){let i=me(n,e[s-1],e[s]),[[a,l],c]=[C(n,e[s-1]),C(n,e[s])],[d,h]=[c[0]-a,c[1]-l];n.sides[i]>=6?this.
context.moveTo(...c):d*h===0&&Math.abs(d+h)===2&&(this.context.lineTo(a+d/4,l+h/4),this.context.moveTo(c[0]-d/4,c[1]-h/4)),this.extend([a,l],c,n.edges[4*i+3]??0)}}stroke(e,o){
let{context:r}=this;r.lineWidth=Math.max(o,1.3*this.pixel),r.strokeStyle=this.css(e),r.stroke(),r.globalCompositeOperation="destination-over",r.lineWidth+=Math.
max(.1,1.3*this.pixel),r.strokeStyle=Zo,r.stroke(),r.globalCompositeOperation="source-over"}line(e,o,r,n=0,s=e.length){this.context.beginPath(),this.trace(e,n,s),
this.stroke(o,r)}rim(e,o,r){let{context:n,layout:s}=this,i=o?s.centres.findIndex((l,c)=>c%2===1&&l>s.centres[1])>>1:0,a=jt(s)!==void 0;n.save(),a&&!o&&n.translate(
r%2/2/this.frame.scale,r%2/2/this.frame.scale),n.beginPath();for(let l=0;l<s.count;l++){if(o&&!te(s,l)){let[c,d]=C(s,l);[1,-1,i,-i].every(f=>go(C(s,l+f),[c,d])===
1)||n.rect(c-.5,d-.5,1,1)}for(let c=s.firstEdge[l];!o&&c<s.firstEdge[l+1];c++){if(s.beyond[c]!==-1||e(l)>>s.sides[c]&1)continue;let[d,h]=Y(s,l,c);n.moveTo(...d),
this.extend(d,h,s.edges[4*c+2])}}n.fillStyle=n.strokeStyle=this.css(m.solid),n.lineCap=a?"square":"round",n.lineWidth=Math.max(r,1)/this.frame.scale,o?n.fill():
n.stroke(),n.restore(),xo(n,s,this.pixel,this.css(m.wall))}signs(e,o){let{context:r}=this;for(let{corners:n,text:s,at:i,size:a,colour:l,key:c}of e)if(!(c>=0&&o>>
c&1)){s&&this.label(i,s,l?m.white:m.soft,a),r.beginPath();for(let d of n)r.lineTo(...d);r.fillStyle=l,r.fill()}}fillOutlined(e,o){let{context:r}=this;r.strokeStyle=
Zo,r.lineWidth=.45*o,r.stroke(),r.fillStyle=this.css(e),r.fill()}disc([e,o],r,n){let s=Math.max(n,12*n*this.pixel);this.context.beginPath(),this.context.arc(e,o,
s,0,2*Math.PI),this.fillOutlined(r,s)}ring(e){this.context.beginPath(),this.context.arc(...C(this.layout,e),.74,0,2*Math.PI),this.stroke(m.head,.07)}head(e,o,r){
e>=0&&this.disc(C(this.layout,e),o,.3+.04*Math.sin(7*r))}star([e,o]){let r=Math.max(.36,5*this.pixel);this.context.beginPath();for(let n=0;n<10;n++){let[s,i]=[n%
2?.46*r:r,Math.PI*n/5];this.context.lineTo(e+s*Math.sin(i),o-s*Math.cos(i))}this.context.closePath(),this.fillOutlined(this.theme.goal,.75*r)}start(e){this.disc(
e,m.white,.29),this.disc(e,m.start,.17)}ends({start:e,goals:o,signs:r=[]},n=0){this.signs(r,n),e>=0&&this.start(C(this.layout,e));for(let s of o)this.star(C(this.
layout,s))}dots(e,o,r){let{context:n}=this;n.beginPath();for(let s of e){let[i,a]=C(this.layout,s);n.moveTo(i+r,a),n.arc(i,a,r,0,2*Math.PI)}n.fillStyle=this.css(
o),n.fill()}wall(e,o,r){let[n,s]=Y(this.layout,e,me(this.layout,e,o)),[i,a]=[(n[0]+s[0])/2,(n[1]+s[1])/2],l=Math.max(.12,2.5*this.pixel);r?this.cross([i,a],l,.07):
(this.context.beginPath(),this.context.arc(i,a,l,0,2*Math.PI),this.stroke(m.head,.07))}cross([e,o],r,n){let{context:s}=this;s.beginPath();for(let i of[r,-r])s.moveTo(
e-r,o-i),s.lineTo(e+r,o+i);this.stroke(m.alarm,n)}label([e,o],r,n,s){let{context:i,frame:a}=this;i.save(),i.scale(1/a.scale,1/a.scale),i.font=`600 ${s*a.scale}p\
x system-ui, sans-serif`,i.textAlign="center",i.textBaseline="middle",i.fillStyle=this.css(n),i.fillText(r,e*a.scale,o*a.scale),i.restore()}};var Ye=class{element=document.createElement("div");layers=[];width=0;height=0;observer;constructor(e,o){this.element.className="board",this.element.role="img",this.
element.style.position="relative";for(let r=0;r<e;r++){let n=this.element.appendChild(document.createElement("canvas"));Object.assign(n.style,{position:"absolut\
e",inset:"0",width:"100%",height:"100%"});let s=n.getContext("2d");s&&this.layers.push(s)}this.element.addEventListener(Qo,o),this.observer=new ResizeObserver(([
r])=>{let n=r.devicePixelContentBoxSize?.[0],s=(i,a=0)=>Math.abs(a-i*devicePixelRatio)<=1.5?a:Math.round(i*devicePixelRatio);this.width=s(r.contentRect.width,n?.
inlineSize),this.height=s(r.contentRect.height,n?.blockSize);for(let{canvas:i}of this.layers)Object.assign(i,{width:this.width,height:this.height});o()});try{this.
observer.observe(this.element,{box:"device-pixel-content-box"})}catch{this.observer.observe(this.element)}}get visible(){return this.width>4&&this.height>4}};var er=24;function ln(t,e,o,r,n){let s=n;for(;s<t.length&&t[s]===e[s]&&o[s]===r[s];)s++;return s}var tr=class{surface=new Ye(3,()=>this.reset());element=this.surface.
element;scene;painter;pens=[];colours=new Uint32Array;open=new Uint16Array;traced={cells:Number.POSITIVE_INFINITY};show(e){if(e.layout!==this.scene?.layout&&(this.
painter=void 0,this.element.style.setProperty("--proportions",String(e.layout.extent[0]/e.layout.extent[1]))),this.scene=e,!this.surface.visible)return;let o=this.
painter??this.prepare(e),[r,n]=this.pens;this.paintCells(o,e),this.traceRoute(r,e,o.wall),n.clear(),e.decorate?.(n)}pointAt({clientX:e,clientY:o}){let{scale:r,left:n,
top:s}=this.painter?.frame??{scale:1,left:0,top:0},i=this.element.getBoundingClientRect(),a=this.surface.width/i.width;return[((e-i.x)*a-n)/r,((o-i.y)*a-s)/r]}reset(){
this.painter=void 0,this.scene&&this.show(this.scene)}prepare({layout:e,tiles:o,wallShare:r=1/4.4}){this.painter=new De(e,this.surface.width,this.surface.height,
o?0:r,We(this.element));let{image:n,frame:s}=this.painter;return this.surface.layers[0].putImageData(n,0,0),this.pens=this.surface.layers.slice(1).map(i=>new _e(
i,e,s)),this.colours=new Uint32Array(e.count),this.open=new Uint16Array(e.count),this.traced={cells:Number.POSITIVE_INFINITY},this.painter}paintCells(e,{layout:o,
colours:r,open:n}){let[s,{painted:i,image:a}]=[this.surface.layers[0],e],l={left:a.width,up:a.height,right:0,down:0},c=[],d=h=>ln(r,this.colours,n,this.open,h);
for(let h=d(0);h<o.count;h=d(h+1))this.colours[h]=r[h],this.open[h]=n[h],te(o,h)&&(e.paint(h,r[h],n[h]),c.length<=er&&c.push({...i}),l.left=Math.min(l.left,i.left),
l.up=Math.min(l.up,i.up),l.right=Math.max(l.right,i.right),l.down=Math.max(l.down,i.down));for(let{left:h,up:f,right:b,down:g}of c.length>er?[l]:c)s.putImageData(
a,0,0,h,f,b-h,g-f)}traceRoute(e,{route:o,routeShown:r=0,dots:n,open:s,tiles:i},a){(o!==this.traced.route||n!==this.traced.dots||r<this.traced.cells)&&(e.clear(),
e.rim(l=>s[l],i,a),n&&e.dots(n,m.background,.17),this.traced={route:o,dots:n,cells:0}),o&&r>this.traced.cells&&(e.line(o,e.theme.route,.22,Math.max(0,this.traced.
cells-1),r),this.traced.cells=r)}};export{q as a,Ht as b,cn as c,dn as d,un as e,pn as f,mn as g,hn as h,Ge as i,Q as j,fn as k,$t as l,gn as m,bn as n,yn as o,vn as p,xn as q,wn as r,kn as s,R as t,
Kt as u,ke as v,Ln as w,y as x,H as y,I as z,nr as A,sr as B,zn as C,On as D,N as E,ae as F,Bn as G,Xt as H,le as I,Se as J,Rn as K,u as L,B as M,Un as N,Gt as O,
ir as P,rt as Q,lr as R,Fn as S,$n as T,Kn as U,Pe as V,cr as W,Zt as X,dr as Y,st as Z,ur as _,_n as $,pr as aa,mr as ba,Yn as ca,Vn as da,p as ea,j as fa,lt as ga,
Gn as ha,Jn as ia,Qn as ja,Ee as ka,$ as la,F as ma,z as na,os as oa,ct as pa,K as qa,de as ra,dt as sa,rs as ta,ut as ua,to as va,pt as wa,ns as xa,fr as ya,ss as za,
oo as Aa,D as Ba,ro as Ca,no as Da,ht as Ea,us as Fa,br as Ga,io as Ha,yr as Ia,vr as Ja,ps as Ka,xr as La,ao as Ma,gt as Na,bt as Oa,fs as Pa,co as Qa,po as Ra,
bs as Sa,mo as Ta,Fo as Ua,Wr as Va,zt as Wa,Ko as Xa,Zi as Ya,Z as Za,ee as _a,xs as $a,m as ab,pe as bb,C as cb,te as db,ks as eb,Ms as fb,Ss as gb,go as hb,Y as ib,
Ps as jb,bo as kb,Cs as lb,oe as mb,V as nb,Le as ob,ze as pb,xt as qb,wt as rb,kt as sb,Oe as tb,Mt as ub,St as vb,Be as wb,je as xb,X as yb,So as zb,Po as Ab,
Or as Bb,Br as Cb,Co as Db,fe as Eb,Lo as Fb,ai as Gb,ge as Hb,zo as Ib,Oo as Jb,Ue as Kb,W as Lb,Ct as Mb,Bo as Nb,be as Ob,Et as Pb,Rr as Qb,xi as Rb,Ur as Sb,
Hr as Tb,wi as Ub,jo as Vb,ki as Wb,Ro as Xb,ye as Yb,At as Zb,Nr as _b,Oi as $b,Ho as ac,He as bc,Io as cc,Do as dc,$e as ec,Gr as fc,Yo as gc,Ke as hc,Ea as ic,
Jo as jc,jt as kc,_e as lc,Ye as mc,tr as nc};
