/* Generated from web/src. DO NOT EDIT. */
var dr={active:"b9e37f",alarm:"ff5d5d",background:"0c111e",filled:"4d5a7d",floor:"dfe8f7",frontier:"ffb266",head:"ffe14d",hunted:"c9adff",line:"3b4869",loop:"c7\
5300",rock:"28334f",room:"6f8fd8",soft:"a3b1cc",solid:"56658f",stack:"8fe3c8",start:"3ddc84",streak:"8fc7ff",walk:"ff7eb6",walkLine:"ff4f9a",wall:"1a2236",white:"\
ffffff"},hr=["55ffff","919bd7","e1cd5f","7dffaf","cdafff","d7917d","ffcdff","55cda5","ff9ba5","9bcd55","5fafa5","ffe191","c3a55f","af87f5","a5d7ff","cd87af","55\
a5ff","9bd7a5","f5739b","cdf5c3","5fb955","ffc3a5","e1f569","91b9eb","ff9b55","ff91e1","55d7e1","f5735f","91b97d"],to=[[0,"50dcc8"],[.35,"5a8cff"],[.7,"be64f0"],
[1,"ff9650"]],ne=["visit","carve","backtrack","keep","launch","walk","erase","frontier","hunt","retire","divide","braid","fill","draft","close","reroute","parti\
tion","room","join"],pr={"aldous-broder":{name:{en:"Aldous-Broder",ko:"올더스-브로더"},nature:{en:"even, but slow to finish",ko:"고르지만 마무리가 느림"}},
"binary-tree":{name:{en:"Binary tree",ko:"이진 트리"},nature:{en:"right or down always wins",ko:"오른쪽·아래로만 가면 도착"}},dfs:{name:{en:"Dep\
th-first",ko:"깊이 우선"},nature:{en:"long corridors, few branches",ko:"긴 복도 · 갈래 적음"}},division:{name:{en:"Division",ko:"재귀 분할"},nature:{
en:"long straight walls",ko:"길고 곧은 벽"}},eller:{name:{en:"Eller",ko:"엘러"},nature:{en:"one row at a time",ko:"한 줄씩 차례로"}},"growing-tree":{
name:{en:"Growing tree",ko:"자라는 나무"},nature:{en:"corridors or branches",ko:"복도와 갈래를 조절"}},"hunt-and-kill":{name:{en:"Hunt-and-kill",ko:"\
헌트 앤 킬"},nature:{en:"long corridors, no stack",ko:"긴 복도 · 스택 없음"}},kruskal:{name:{en:"Kruskal",ko:"크루스칼"},nature:{en:"many short \
branches",ko:"짧은 갈래 많음"}},prim:{name:{en:"Prim",ko:"프림"},nature:{en:"spreads from one cell",ko:"한 칸에서 사방으로 번짐"}},sidewinder:{
name:{en:"Sidewinder",ko:"사이드와인더"},nature:{en:"runs that open upwards",ko:"가로 구간마다 위로 한 곳"}},wilson:{name:{en:"Wilson",ko:"윌슨"},
nature:{en:"every maze equally likely",ko:"고르게 무작위"}}},V={deadEnds:{en:"Dead ends",ko:"막다른 길"},distances:{en:"Distance colours",ko:"거리 색"},
fewestDeadEnds:{en:"Fewest dead ends",ko:"막다른 길 가장 적음"},length:{en:"Length",ko:"길이"},solution:{en:"Solution",ko:"정답 길"}};var mr=[{choices:["dfs","kruskal","wilson","binary-tree","prim","eller","sidewinder","hunt-and-kill","aldous-broder","division","growing-tree"],default:"wilson",
group:0,kinds:["","reveal","rooms","cave","weave","floors"],name:"algo",rules:[],title:{en:"Algorithm",ko:"알고리즘"},type:"word"},{choices:["square","hex",
"triangle","circle"],default:"square",group:0,help:{en:"The shape of the cells that the maze is made of.",ko:"미로를 이루는 칸의 모양입니다."},kinds:[
"","cave"],name:"shape",rules:[{field:"algo",reason:{en:"it carves whole rectangles of square cells only",ko:"사각형 칸으로 된 직사각형 전체만 만드는 알고리즘입니다"},
values:["dfs","kruskal","wilson","prim","hunt-and-kill","aldous-broder","growing-tree"]}],title:{en:"Cells",ko:"칸 모양"},type:"word"},{default:"",group:0,kinds:[
"","reveal","rooms","cave","weave","floors"],name:"size",rules:[],title:{en:"Maze size",ko:"미로 크기"},type:"size"},{default:"",group:0,kinds:["","reveal",
"rooms","cave","weave","floors"],name:"seed",rules:[],title:{en:"Seed",ko:"시드"},type:"seed"},{default:"",group:1,help:{en:"Opens dead ends, so there is more\
 than one way.",ko:"막다른 길을 뚫어 길이 여러 개가 됩니다."},kinds:["","rooms","weave","floors"],name:"braid",range:[0,1],rules:[],title:{en:"L\
oops",ko:"순환 길"},type:"number"},{algorithm:"growing-tree",default:"",group:1,help:{en:"For Growing tree: long corridors, or many branches.",ko:"성장 트리가 긴 복\
도를 만들지, 갈래를 늘릴지 정합니다."},kinds:["","reveal","rooms","cave","weave","floors"],name:"bias",range:[-1,1],rules:[],title:{en:"Branching",
ko:"갈래"},type:"number"},{choices:["corners","farthest","border","centre","random"],default:"corners",group:2,help:{en:"Where you set out, and where you arri\
ve.",ko:"어디에서 떠나 어디에 닿을지 정합니다."},kinds:["","rooms","cave","weave","floors"],name:"ends",rules:[],title:{en:"Start and goal",ko:"\
출발과 도착"},type:"word"},{default:"",group:2,kinds:["","rooms","cave","weave","floors"],name:"start",rules:[],title:{en:"Start",ko:"출발"},type:"place"},
{default:"",group:2,kinds:["","rooms","cave","weave","floors"],name:"goal",rules:[],title:{en:"Goal",ko:"도착"},type:"place"},{choices:["join","largest"],default:"\
join",group:0,help:{en:"What becomes of an outline that is in pieces.",ko:"윤곽이 여러 조각일 때 어떻게 할지 정합니다."},kinds:["","rooms","ca\
ve","weave","floors"],name:"islands",rules:[],title:{en:"Separate pieces",ko:"떨어진 조각"},type:"word"},{default:"",group:0,help:{en:"The maze fills this \
shape, or a word or picture of yours.",ko:"이 모양이나 내 글자·그림 안을 미로로 채웁니다."},kinds:["","rooms","cave","weave","floors"],name:"\
mask",rules:[{field:"algo",reason:{en:"it carves whole rectangles of square cells only",ko:"사각형 칸으로 된 직사각형 전체만 만드는 알고리즘입니다"},
values:["dfs","kruskal","wilson","prim","hunt-and-kill","aldous-broder","growing-tree"]}],title:{en:"Outline",ko:"윤곽"},type:"picture"},{default:"",group:2,help:{
en:"The solution covers at least this much of the maze.",ko:"정답 길이 미로를 적어도 이만큼 지납니다."},kinds:["","weave","floors"],name:"route",
range:[0,.6],rules:[],title:{en:"Long route",ko:"긴 정답 길"},type:"number"},{default:"",group:1,help:{en:"What appears when the solution is coloured in.",ko:"\
정답 길을 칠하면 나타날 그림입니다."},kind:{en:"Hidden picture",ko:"숨은 그림"},kindHelp:{en:"The solution draws a picture.",ko:"정답 길이 그림을 그립\
니다."},kinds:["reveal"],name:"reveal",rules:[{field:"algo",reason:{en:"it carves whole rectangles of square cells only",ko:"사각형 칸으로 된 직사각형 전체만 만드는 알고리즘입니다"},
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
type:"word"}],ls=[{en:"The board",ko:"판"},{en:"The kind of maze",ko:"미로의 종류"},{en:"The puzzle",ko:"문제"}],cs=.05,oo="chosen.",ur=6,St=["dfs","kru\
skal","wilson"],fr=["route","rooms","trim","cave","keys","weave","floors"],Pt=["level","daily","play.size"],_=["format","wall","fold","start","goal","startpixel",
"goalpixel"],gr=["algo","bias","board","braid","cave","code","daily","ends","floors","fold","format","goal","goalpixel","islands","keys","lesson.algo","lesson.b\
ias","lesson.seed","lesson.shape","level","mask","mode","play.algo","play.size","race.algo","race.bias","race.braid","race.cave","race.ends","race.floors","race\
.goal","race.islands","race.keys","race.mask","race.reveal","race.rooms","race.root","race.route","race.seed","race.shape","race.size","race.start","race.trim",
"race.weave","reveal","rooms","root","route","seed","shape","side","size","start","startpixel","trim","view","wall","weave"],$t={"":["algo","shape","size","seed",
"braid","bias","ends","start","goal","islands","mask","route","reveal","rooms","trim","cave","keys","weave","floors","root"],"lesson.":["algo","seed","shape","b\
ias"],"play.":["algo","size"],"race.":["algo","shape","size","seed","braid","bias","ends","start","goal","islands","mask","route","reveal","rooms","trim","cave",
"keys","weave","floors","root"]},vr={least:3,most:8,usual:5},yr=["text","tiles","json","csv","tmj","tmx","movingai","micromouse","maz","image"],wr=["preschool",
"kids","adults"],ds=["a4","letter","a5","5.5x8.5","6x9","7x10","8x10","8.5x8.5","8.5x11"];var H=class extends Error{constructor(t,o=!1){super(t.en);this.text=t;this.unreachable=o}text;unreachable};function _e(r,e){return{kind:ne[r.kinds[e]],cell:r.cells[2*
e],other:r.cells[2*e+1]}}var Ti=new H({en:"The server has gone away. Start it again with “maze serve”, then try again.",ko:"서버와 연결이 끊어졌습니다. “maze serve”로 서버를 다시 켠 뒤 다시 시도하세요."},
!0),br=async(r,{params:e,body:t},o)=>{for(let s=1;;s++){try{let n=`api/v1/${r}?${new URLSearchParams(e)}`,i=await fetch(n,{method:t?"POST":"GET",body:t,signal:o});
if(i.ok)return await i.arrayBuffer();let a=i.status===503;if(!a||s===8)throw new H((await i.json()).error,a)}catch(n){throw n instanceof H||o?.aborted?n:Ti}await new Promise(
n=>setTimeout(n,200*s))}};var X,hs=0,kr=0,so=!1;function ro(){if(clearTimeout(kr),!X||so)return;let r=hs-performance.now()-29*500;if(r>0){kr=setTimeout(ro,r);return}hs=Math.max(hs,performance.
now())+500,history[X.push?"pushState":"replaceState"](X.mark,"",X.href),X=void 0}function ps(r,e){X={href:r,push:e||(X?.push??!1),mark:e?null:ms()},ro()}var ms=()=>X?
X.mark:history.state;function xr(r){X={href:location.href,push:!1,...X,mark:r},ro()}function Mr(){X?.push||(so=!0,history.back()),X=void 0}function Sr(r){addEventListener(
"popstate",()=>{let e=so;if(so=!1,e)return ro();X=void 0,r()})}var At=["kept","file"],Q=new URL(location.href),Pr=r=>{},Re={keys:"",time:0,left:Q,pushed:!1};function $r(r){Pr=r,Sr(()=>{Q=new URL(location.href),r("link")})}function y(r,e=Q){
return At.includes(r)?e.hash.startsWith(`#${r}=`)?e.hash.slice(r.length+2):void 0:e.searchParams.get(r)??void 0}function W(r){return Object.fromEntries([...Q.searchParams].
filter(([e])=>r.includes(e)))}function U(r){return Object.fromEntries(r.map(e=>[e,null]))}function Tt(r){let e=new URL(r,Q),t=At.map(o=>[o,y(o,e)]).filter(([,o])=>o!==
void 0);return Object.fromEntries([...e.searchParams,...t])}function us(r){return{...U([...Q.searchParams.keys(),...At]),...Tt(r),lang:y("lang")??null}}function no(r,e=Q.
href){let t=new URL(e);for(let[o,s]of Object.entries(r))At.includes(o)||(s===null?t.searchParams.delete(o):t.searchParams.set(o,s));for(let o of At)typeof r[o]==
"string"?t.hash=`${o}=${r[o]}`:r[o]===null&&y(o,t)!==void 0&&(t.hash="");return t.search=t.search.replaceAll("%2C",",").replaceAll("%7E","~"),t.href}function ge(r){
return no(r,Q.origin+Q.pathname)}function E(r,e=!1){let t=no(r);return t===no({})?!1:(Q=new URL(t),ps(t,e),!0)}function P(r,e=!1){let[t,o]=[e?Object.keys(r).join():
"",Q],s=!e||t!==Re.keys||Date.now()-Re.time>1e3;Re={keys:t,time:Date.now(),left:o,pushed:E(r,s)&&s},Pr(["mode","view"].some(n=>y(n)!==y(n,o))?"tab":"control")}function fs(){
let{href:r}=Q;return Re.pushed&&Mr(),Q=Re.left,ps(Q.href,!1),Re={...Re,keys:"",pushed:!1},us(r)}function ie(r,e){let t=()=>r.setAttribute("href",no(e()));return t(),
r.onpointerenter=r.onfocus=t,r.onclick=o=>{o.ctrlKey||o.metaKey||o.shiftKey||(o.preventDefault(),P(e()))},r}function ae(){return String(Math.floor(Math.random()*
1e6))}var Ar=r=>Math.ceil(r/4)*4,io=class{constructor(e){this.buffer=e;let t=new DataView(e).getUint32(0,!0),o=JSON.parse(new TextDecoder().decode(new Uint8Array(e,4,
t))),s=4+Ar(t);o.names.forEach((n,i)=>{this.places.set(n,[s,o.lengths[i]]),s+=Ar(o.lengths[i])}),this.value=o.value}buffer;value;places=new Map;block(e,t){let[o,
s]=this.places.get(e)??[0,0];return new t(this.buffer,o,s/t.BYTES_PER_ELEMENT)}doubles(e){return new Float64Array(this.bytes(e).slice().buffer)}bytes(e){return this.
block(e,Uint8Array)}files(){return[...this.places.keys()].map(e=>[e,this.bytes(e)])}steps(e=""){return{kinds:this.bytes(`${e}kinds`),cells:this.block(`${e}cells`,
Uint16Array)}}layout(e){let t=this.block("centres",Float32Array);return{count:t.length/2,extent:e,centres:t,firstEdge:this.block("firstEdge",Uint32Array),edges:this.
block("edges",Float32Array),beyond:this.block("beyond",Int32Array),sides:this.bytes("sides")}}};var ao=class{constructor(e){this.backend=e}backend;known;async ask(e,t,o){let s=new io(await this.backend(e,t,o));return o?.throwIfAborted(),s}async catalog(){return this.
known??=(await this.ask("catalog",{params:{}})).value,this.known}async maze(e,t){let o=await this.ask("maze",e,t);return{...o.value,layout:o.layout(o.value.extent),
open:o.bytes("open"),ground:o.bytes("ground"),distances:o.block("distances",Int32Array),steps:o.steps()}}carving(e,t){return this.maze({params:{...e,steps:"1"}},
t)}async race(e,t){let o=await this.ask("race",e,t);return o.value.map(s=>({...s,steps:o.steps(`${s.method}.`)}))}async fairness(e,t){let o=await this.ask("fair\
ness",{params:e},t);return{...o.value,layout:o.layout(o.value.extent),open:o.bytes("open")}}};var Et="en";function Ae(){return Et}function Tr(r){return Et=r.map(t=>t?.toLowerCase().split("-")[0]).find(t=>t==="en"||t==="ko")==="ko"?"ko":"en",Et}function l(r,e){
return Et==="ko"?e:r}function C(r){return r[Et]}function M(r){return String(Math.round(r*10)/10).replace(/\B(?=(\d{3})+\b)/g,",")}function lo(r){let e=Number.parseInt(r,16);return(4278190080|(e&255)<<16|e&65280|e>>16)>>>0}function O(r){return`rgb(${r&255} ${r>>8&255} ${r>>16&255})`}function Me(r,e,t){
let o=Math.round(t*256),s=(r&16711935)*(256-o)+(e&16711935)*o>>>8,n=(r&65280)*(256-o)+(e&65280)*o>>>8;return(4278190080|s&16711935|n&65280)>>>0}var g=Object.fromEntries(
Object.entries(dr).map(([r,e])=>[r,lo(e)])),vs=Uint32Array.from({length:512},(r,e)=>{let t=e/511,o=to.findIndex(([c],h)=>h>0&&c>=t),[[s,n],[i,a]]=[to[o-1],to[o]];
return Me(lo(n),lo(a),(t-s)/(i-s))}),gs=hr.map(lo);function Er(r){let e=(o,s)=>Math.hypot(...[0,8,16].map(n=>(o>>n&255)-(s>>n&255))),t=o=>Math.min(...r.map(s=>e(
o,s)));return gs.reduce((o,s)=>t(s)>t(o)?s:o)}function ve(r){return gs[r%gs.length]}function z(r,e){return[r.centres[2*e],r.centres[2*e+1]]}function Z(r,e){return r.firstEdge[e+1]>r.firstEdge[e]}function F([r,e],[t,o]){return Math.hypot(t-r,o-e)}
function Ct(r,e,t){for(let o=r.firstEdge[e];o<r.firstEdge[e+1];o++)if(r.beyond[o]===t)return o;return-1}function ye(r,e,t){let o=t+1<r.firstEdge[e+1]?t+1:r.firstEdge[e],
{edges:s}=r;return[[s[4*t],s[4*t+1]],[s[4*o],s[4*o+1]]]}function co(r,e,t){let o=[];for(let s=r.firstEdge[t];s<r.firstEdge[t+1];s++)e[t]>>r.sides[s]&1&&r.beyond[s]>=
0&&o.push(r.beyond[s]);return o}function ho({open:r}){let e=[];return r.forEach((t,o)=>{t!==0&&(t&t-1)===0&&e.push(o)}),e}function ys(r,e,t){return r.sides[Ct(r,
e,t)]>=6}function we(r,e,t){return 1<<r.sides[Ct(r,e,t)]}function Cr({features:r}){return(r.crossings??[]).map(({cell:e,over:t})=>[e,t[1]===e+1?10:5])}function Lr(r,e,t){for(let[o,s,n]of[[.06,.26,"#0c111e66"],[.16,.08,
O(g.wall)]]){r.beginPath();for(let i=e.beyond.indexOf(-2),a=0;i>=0;i=e.beyond.indexOf(-2,i+1)){for(;e.firstEdge[a+1]<=i;)a++;let[[c,h],[p,m]]=ye(e,a,i),[u,v]=[(h-
m)*o,(p-c)*o];r.moveTo(c+u,h+v),r.lineTo(p+u,m+v)}r.save(),Object.assign(r,{lineCap:"butt",strokeStyle:n,lineWidth:Math.max(s,.7*t)}),r.stroke(),r.restore()}}function Ne(r,e){let t=Uint16Array.from(e);for(let[o,s]of Object.entries(r.gaps))t[Number(o)]|=s;for(let[o,s]of Cr(r))t[o]|=s;return r.ground.forEach((o,s)=>{o===
1&&(t[s]|=256)}),t}var ee=class{constructor(e){this.board=e}board;head=-1;headColour=g.head;follow(e,t,o){this.board.colours[t]=this.board.colours[o]=g.floor,this.head=o}decorate(e,t){
e.head(this.head,this.headColour,t)}},Te=class extends ee{constructor(t,o){super(t);this.colour=o}colour;active=new Set;follow(t,o,s){this.head=s,t==="visit"||t===
"carve"?(this.active.add(s),this.board.colours[s]=this.colour):(this.active.delete(o),this.board.colours[o]=g.floor)}},Ei=64,le=class extends ee{constructor(t,o){
super(t);this.byRows=o;this.parent=new Int32Array(t.colours.length).map((s,n)=>n),this.root=this.parent.slice(),this.next=this.parent.slice(),this.size=new Int32Array(
this.parent.length).fill(1),o||t.colours.set(this.parent.map(s=>Me(g.rock,ve(s),.14)))}byRows;parent;root;size;next;settled=0;colourOf(t){let{colours:o}=this.board;
return this.byRows||o.length>Ei?ve(t):this.size[t]>1?o[t]:Er([...o.filter((s,n)=>this.root[n]===n&&this.size[n]>1)])}survivor(t,o){return this.root[this.size[this.
root[o]]>this.size[this.root[t]]?o:t]}follow(t,o,s){let{colours:n,maze:i}=this.board;if(this.byRows){for(;this.settled<o-o%i.width;this.settled++)n[this.settled]=
g.floor;n[o]=ve(this.root[o])}if(t!=="carve")return;let a=this.survivor(o,s),c=this.root[a===this.root[o]?s:o],h=this.colourOf(a),p=c;do this.root[p]=a,p>=this.
settled&&(n[p]=h),p=this.next[p];while(p!==c);n[o]=n[s]=h,this.parent[c]=a,this.size[a]+=this.size[c],[this.next[a],this.next[c]]=[this.next[c],this.next[a]]}decorate(t){
if(this.board.position===0)return;let{kind:o,cell:s,other:n}=_e(this.board.maze.steps,this.board.position-1);s!==n&&t.wall(s,n,o==="keep")}},Se=class extends ee{walk=[];done=0;headColour=g.
walkLine;get loopStart(){let e=this.walk.indexOf(this.head);return e<this.walk.length-1?e:-1}follow(e,t,o){let[{colours:s},{walk:n}]=[this.board,this];if(e==="l\
aunch"||e==="walk")this.head=o,n.push(o),s[o]!==g.floor&&(s[o]=g.walk);else if(e==="erase")for(n.pop();n[n.length-1]!==t;n.pop())s[n[n.length-1]]=g.rock;else s[t]=
g.floor,this.head=-1,this.done++,this.done>=n.length-1&&(n.length=this.done=0)}decorate(e,t){e.line(this.walk,g.walkLine,.16,this.done),this.loopStart>=0&&e.line(
this.walk,g.white,.16,this.loopStart),super.decorate(e,t)}},zt=class extends ee{headColour=g.frontier;decorate(e,t){let{position:o,maze:s}=this.board,n=s.steps.
cells.subarray(2*Math.max(0,o-12),2*o).filter((i,a)=>a%2===1);e.line(n,g.frontier,.12),super.decorate(e,t)}},Fe=class extends ee{frontier=new Set;follow(e,t,o){
e==="frontier"?(this.frontier.add(t),this.board.colours[t]=g.frontier):(this.frontier.delete(o),super.follow(e,t,o))}},Je=class extends ee{constructor(t,o){super(
t);this.colour=o}colour;streak=[];follow(t,o,s){let{colours:n}=this.board;if(t!=="carve")for(let i of this.streak.splice(0))n[i]=g.floor;else if(n[s]===g.floor)
return;this.streak.push(s),n[s]=this.colour,this.head=s}},Ot=class extends ee{across=[];follow(e,t,o){let{colours:s,maze:n}=this.board,i=n.layout.centres[2*t+1]===
n.layout.centres[2*o+1];this.across.push(i),s[t]=i?g.streak:g.frontier,s[o]===g.rock&&(s[o]=g.floor),this.head=t}},jt=class extends ee{room=new Int32Array(this.
board.colours.length);doors=this.board.open.slice();rooms=0;follow(e,t,o){let{maze:s,open:n,colours:i}=this.board;if(e==="carve"){for(let[u,v]of[[t,o],[o,t]])this.
doors[u]|=we(s.layout,u,v),this.room[u]===this.room[v]&&(i[u]=g.floor);return}let a=ve(this.rooms++),c=this.rectangle(t,o);for(let u of c)this.room[u]=this.rooms,
i[u]=a;let{firstEdge:h,beyond:p,sides:m}=s.layout;for(let u of c){n[u]=this.doors[u]|256;for(let v=h[u];v<h[u+1];v++){let f=p[v];m[v]>=6||(this.room[f]===this.rooms?
n[u]|=1<<m[v]:f>=0&&(n[f]&=this.doors[f]|~we(s.layout,f,u)))}}}rectangle(e,t){let{width:o}=this.board.maze,s=[];for(let n=e;n<=t;n+=o)for(let i=n;i<=n+(t-e)%o;i++)
s.push(i);return s}},Ci={dfs:r=>new Te(r,g.stack),"growing-tree":r=>new Te(r,g.active),kruskal:r=>new le(r,!1),eller:r=>new le(r,!0),wilson:r=>new Se(r),"aldous\
-broder":r=>new zt(r),prim:r=>new Fe(r),sidewinder:r=>new Je(r,g.streak),"hunt-and-kill":r=>new Je(r,g.hunted),"binary-tree":r=>new Ot(r),division:r=>new jt(r)};
function zr(r){return Ci[r.maze.params.algo]?.(r)??new ee(r)}var Li=["braid","reroute","join"],Xe=class{constructor(e){this.maze=e;this.length=e.steps.kinds.length,this.colours=new Uint32Array(e.layout.count),this.open=new Uint16Array(
e.layout.count),this.passages=new Uint8Array(e.layout.count);let t=e.features.rooms?.flat().length??0;this.toJoin=e.stats.cells-t+e.ground.filter(o=>o===2).length,
this.look=this.rewind()}maze;length;toJoin;colours;open;passages;position=0;carved=0;stage;parts=[];look;get finished(){return this.position===this.length}rewind(){
return this.position=this.carved=0,this.stage=void 0,this.parts.length=0,this.colours.fill(g.rock),this.open.set(Ne(this.maze,this.passages.fill(0))),this.maze.
params.reveal?new ee(this):zr(this)}seek(e){e<this.position&&(this.look=this.rewind());let{kinds:t,cells:o}=this.maze.steps,s=Math.min(e,this.length);for(;this.
position<s;){let n=ne[t[this.position]],i=n==="draft"?"carve":n,a=o[2*this.position],c=o[2*this.position+1];this.position++,i==="carve"?(this.openSide(a,c),this.
openSide(c,a)):i==="close"?(this.stage||this.leaveTree("fill"),this.closeSide(a,c),this.closeSide(c,a)):Li.includes(i)&&this.leaveTree(i),this.follow(i,a,c)}}follow(e,t,o){
let{colours:s,maze:n}=this;e==="partition"?this.parts.push([t,o]):e==="fill"?[s[t],this.stage]=[g.wall,e]:e==="carve"&&this.stage==="room"&&n.ground[t]===1?s[t]=
s[o]=g.room:e!=="room"&&(this.stage==="room"&&(this.stage=void 0),e==="carve"&&this.carved++,this.look.follow(e,t,o)),(e==="partition"||e==="room")&&(this.stage=
e)}leaveTree(e){this.stage||(this.look=new ee(this),this.colours.fill(g.floor),this.open.set(Ne(this.maze,this.passages)),this.parts.length=0),this.stage=e}decorate(e,t){
let{context:o,layout:s}=e;o.beginPath();for(let[n,i]of this.parts){let[[a,c],[h,p]]=[z(s,n),z(s,i)];o.rect(a-1,c-1,h-a+1,p-c+1)}this.parts.length&&e.stroke(g.frontier,
.08),this.stage!=="partition"&&this.stage!=="room"&&this.look.decorate(e,t)}closeSide(e,t){let o=we(this.maze.layout,e,t);this.open[e]&=~o,this.passages[e]&=~o}openSide(e,t){
let o=we(this.maze.layout,e,t);this.open[e]|=o,this.passages[e]|=o}};var zi=.12,Oi=.25,po=class{steps;times;own;constructor({kinds:e},t){let[o,s,n]=["carve","draft","walk"].map(q=>ne.indexOf(q)),i=q=>q===o||q===s,[a,c]=["partitio\
n","room"].map(q=>e.lastIndexOf(ne.indexOf(q))),h=e.indexOf(ne.indexOf("reroute")),[p,m]=[c+1,h<0?e.length:h],[u,v]=[c<0?0:.3,h<0?1:.8],f=e.subarray(p,m),[w,b]=[
0,f.length];if(f.includes(n)){w=p?0:f.findIndex(i);for(let q=Math.floor(t/20);q>0&&b>w+1;)i(f[--b])&&q--}let S=Math.max(f.length,1),k=Math.min((f.length-b)/(S-w),
Oi),$=Math.min(w/S,zi),N=c<0?[]:[[0,0],[a+1,a<0?0:u/2]],re=h<0?[]:[[e.length,1]],xt=[[0,0],[w,$],[b,1-k*(1-$)],[f.length,1]],Mt=[...N,...xt.map(([q,Ai])=>[p+q,u+
Ai*(v-u)]),...re];[this.steps,this.times,this.own]=[Mt.map(([q])=>q),Mt.map(([,q])=>q),N.length]}positionAt(e){return Math.floor(Or(e,this.times,this.steps)+1e-6)}timeOf(e){
return Or(e,this.steps,this.times)}hurried(e){let[t,o]=[this.steps.slice(this.own),this.times.slice(this.own)],s=n=>(t[n+1]-t[n])/(o[n+1]-o[n]);return e<t[1]?s(
0)>1.2*s(1)?"first":void 0:e>t[2]&&s(2)>1.2*s(1)?"last":void 0}};function Or(r,e,t){let o=e.findIndex(s=>s>r);return o<=0?o===0?t[0]:t[t.length-1]:t[o-1]+(r-e[o-
1])/(e[o]-e[o-1])*(t[o]-t[o-1])}var te=8,Qe=10.5,ce=12;function bs(r){return r.distances.reduce((e,t)=>Math.max(e,t),1)}var jr=({ground:r},e)=>r[e]===2?g.wall:g.floor;function Bt(r){let{layout:e,
tiles:t}=r,o=Uint32Array.from(r.ground,(s,n)=>jr(r,n));return{layout:e,tiles:t,colours:o,open:Ne(r,r.open),decorate:s=>s.ends(r)}}var Ee=class{constructor(e,t=bs(
e)){this.maze=e;this.reach=t;this.carving=new Xe(e),this.pace=new po(e.steps,e.stats.passages),this.still=Bt(e),this.deadEnds=ho(e)}maze;reach;carving;pace;time=0;still;deadEnds;painted="";step(e){
this.time>te||this.time===te&&e>0?this.time=Math.max(te,Math.min(ce,this.time+e/10)):this.time=te*this.pace.timeOf(this.pace.positionAt(this.time/te)+e)}scene(e){
let{carving:t,maze:o,time:s}=this;if(t.seek(this.pace.positionAt(s/te)),!t.finished)return{...this.still,colours:t.colours,open:t.open,decorate(c){t.decorate(c,
s),c.ends(o,-1)}};let n=(c,h)=>Math.max(0,Math.min(1,(s-c)/(h-c))),i=e.solution?Math.ceil(n(Qe,ce)*o.route.length):0,a=o.params.reveal?i:0;return this.paint(e.distances?
Math.ceil(n(te,Qe)*(this.reach+1)):0,a),{...this.still,route:o.route,routeShown:i-a,dots:e.deadEnds?this.deadEnds:void 0}}paint(e,t){if(this.painted===`${e} ${t}`)
return;this.painted=`${e} ${t}`;let[{colours:o},{distances:s,route:n}]=[this.still,this.maze],i=(vs.length-1)/this.reach;for(let a=0;a<o.length;a++){let c=s[a];
o[a]=c>=0&&c<e?vs[c*i|0]:jr(this.maze,a),t&&(o[a]=Me(o[a],g.floor,.7))}for(let a of n.slice(0,t))o[a]=g.walkLine}};function d(r,e={},...t){let o=document.createElement(r);return Object.assign(o,typeof e=="string"?e&&{className:e}:e),A(o,...t),o}function A(r,...e){r.replaceChildren(
...e.filter(t=>t!==!1&&t!==void 0))}function se(r,e,...t){let o=document.createElementNS("http://www.w3.org/2000/svg",r);for(let[s,n]of Object.entries(e))o.setAttribute(
s,String(n));return A(o,...t),o}function B(r,e){let t=r.firstChild??r.appendChild(new Text);t.nodeValue!==e&&(t.nodeValue=e)}function Ze(r,e){let t=URL.createObjectURL(
e);d("a",{href:t,download:r}).click(),setTimeout(()=>URL.revokeObjectURL(t),6e4)}function be(){return matchMedia("(prefers-reduced-motion: reduce)").matches}var ji={play:"M8 5v14l11-7z",pause:"M8 5v14M16 5v14",again:"M4 12a8 8 0 1 0 3-6.2L4 8.5M4 3.5v5h5",back:"M15 6l-6 6 6 6",forward:"M9 6l6 6-6 6",end:"M6 6l9 6-9 \
6zM18 6v12",dice:"M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM8.5 8.5h.01M15.5 15.5h.01M12 12h.01",export:"M12 15V4M8 8l4-4 4 4M5 13\
v6h14v-6",open:"M3 18V6h6l2 2h8v3M3 18l3-7h16l-3 7z",close:"M6 6l12 12M18 6L6 18",undo:"M9 14L4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",share:"M10 14a4 4 0 0 0 6 0l3-3a\
4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",saved:"M7 4h10v16l-5-4-5 4z",hint:"M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z"};
function mo(r){return se("svg",{class:"icon",viewBox:"0 0 24 24","aria-hidden":"true"},se("path",{d:ji[r]}))}function T(r,e,t=""){return d("button",{type:"butto\
n",className:t,onclick:e},r)}function j(r,e,t,o="bare"){return d("button",{type:"button",className:o,onclick:t,title:e,ariaLabel:e},mo(r),d("span","",e))}function x(r,...e){
return d("label","field",d("span","",r),...e)}function Ce(...r){let[e,t]=r.map(([o,s])=>d("span","",`${o} `,s));return d("p","numbers",e,d("i",""," · "),t)}function Pe(r,e){
let t=d("input",{...r,autocomplete:"off",spellcheck:!1}),o=!1;return t.addEventListener("input",()=>o=!0),t.onblur=()=>o=!1,t.onchange=()=>{o=!1,e(t.value)},{input:t,
show(s){o||(t.value=s)}}}function L(r,e,t=()=>{}){let o=d("select",{name:r},...e.map(([s,n])=>d("option",{value:s},n)));return o.onchange=()=>t(o.value),o}function oe(r,e,t=e){
r.querySelector(".added")?.remove(),[...r.options].some(o=>o.value===e)||r.add(d("option",{value:e,className:"added"},t)),r.value=e}function Rt(r,e,t){let o=e.map(
([i])=>t(i));if(r.dataset.reasons===o.join())return;r.dataset.reasons=o.join();let s=i=>e.filter((a,c)=>o[c]===i).map(([a,c])=>d("option",{value:a,disabled:i!==
""},c)),n=[...new Set(o)].filter(Boolean).map(i=>d("optgroup",{label:i},...s(i)));A(r,...s(""),...n)}function uo(...r){let e=r.map(([t,o])=>{let[s,n=""]=t.split(
" "),i=d("span",`swatch ${n}`);return i.style.setProperty("--colour",`var(--${s})`),d("li","",i,o)});return d("ul","legend",...e)}function R(r,e,t=()=>{}){let o=d(
"input",{type:"checkbox",role:"switch",name:r,onchange:()=>t(o.checked)});return{element:d("label","switch",o,e),input:o}}function de(r,...e){let t=d("dialog",{
ariaLabel:r,onclose:()=>t.remove()},d("header","",d("h2","",r),j("close",l("Close","닫기"),()=>t.close())),...e);return document.body.append(t),t.showModal(),
t}function fo(){for(let r of document.querySelectorAll("dialog"))r.close()}function ks(r,e,t){let o=d("span",{ariaLive:"polite"},r);return d("button",{type:"but\
ton",onclick:async()=>{try{await navigator.clipboard.writeText(e()),o.textContent=l("Copied","복사됨"),setTimeout(()=>o.replaceChildren(r),1500)}catch{let n=l(
"Copy this","아래 내용을 복사하세요"),i=d("textarea",{value:e(),readOnly:!0,ariaLabel:n});de(n,i),i.select()}}},t&&mo(t),o)}function et(r,e){let t=ks(
l("Share","공유"),r,e);return navigator.share&&(t.onclick=()=>navigator.share({url:r()}).catch(()=>{})),t}function He(r,e,t,o){let s=d("input",{type:"file",name:r,
accept:t,hidden:!0}),n=T(e,()=>s.click());return s.onchange=()=>{let i=s.files?.[0];i&&(n.textContent=i.name,o(i),s.value="")},d("div","file",n,s)}var Br={square:["Squares","사각형"],hex:["Hexagons","육각형"],triangle:["Triangles","삼각형"],circle:["Circle","원"],heart:["Heart","하트"],star:["S\
tar","별"],diamond:["Diamond","마름모"],disc:["Disc","동그라미"],ring:["Ring","고리"],moon:["Moon","달"],flower:["Flower","꽃"],tree:["Tree","나무"],
house:["House","집"],cat:["Cat","고양이"],mix:["A mix","골고루"],preschool:["Preschool","유아"],kids:["Kids","어린이"],adults:["Adults","어른"],corners:[
"Corners","양 끝"],farthest:["Farthest apart","가장 먼 두 칸"],border:["Farthest on the outline","테두리에서 가장 먼 두 칸"],centre:["To the ce\
ntre","가운데로"],random:["At random","무작위"],join:["Join them","다리로 잇기"],largest:["Keep the largest","가장 큰 것만"]},xs={bfs:[["Breadt\
h-first","너비 우선"],["nearest cells first","가까운 칸부터"]],dfs:[["Depth-first","깊이 우선"],["one way to its end","한 길을 끝까지"]],astar:[
["A*","A*"],["most promising cell first","유망한 칸부터"]],"wall-follower":[["Wall follower","벽 따라가기"],["right hand on the wall","오른손을 벽에 대고"]],
"dead-end-filling":[["Dead-end filling","막다른 길 메우기"],["what is left is the route","남는 것이 정답 길"]]};function I(r){let e=pr;return e[r]?
{name:C(e[r].name),nature:C(e[r].nature)}:{name:r,nature:""}}function Nr(r){return xs[r]?{name:l(...xs[r][0]),nature:l(...xs[r][1])}:{name:r,nature:""}}var Ms=r=>Br[r]?
l(...Br[r]):r;function ke(r){return r.map(e=>[e,Ms(e)])}var Rr={circle:r=>[`${r} rings`,`고리 ${r}개`]};function Fr({shape:r,width:e,height:t}){return Rr[r]?
l(...Rr[r](e)):`${e}×${t}`}var We=mr,tt=r=>We[We.findIndex(e=>e.name===r)],Le=r=>C(tt(r).title);function ot(r,e,t){let s=We.filter(n=>!["","0",n.default].includes(t[n.name]??"")).flatMap(
({rules:n})=>n).find(n=>n.field===r&&!n.values.includes(e));return e&&s?`${l("Not here","여기서는 안 됨")}: ${C(s.reason)}`:""}function go(r="10"){return Math.
min(200,Math.max(4,Number.parseInt(r,10)))}function Nt(r,e){return r.range?.[0]===0?`${Math.round(100*Number(e))}%`:e==="0"&&r.type==="count"?l("None","없음"):
Ms(e||r.default)}function Bi({was:r,value:e}){let[t,o]=[r.split(","),e.split(",")],s=h=>h.flatMap((p,m)=>t[m]===o[m]?[]:I(p).name),[n,i]=[t,o].map(h=>s(h).join(
", ")),[a,c]=s(t).length>1?["need","their"]:["needs","its"];return l(`${n} ${a} a plain square board, so ${i} took ${c} place.`,`${n}: 윤곽 없는 사각형 판에서만 되므로 바꿨습니다(\
→ ${i}).`)}function Ft(r){let e=({name:s,value:n})=>n!==""||s==="shape"||s==="ends",t=r.filter(s=>e(s)&&s.name!=="algo").map(({name:s,value:n})=>`${Le(s)} → ${Nt(
tt(s),n)}`).join(", "),o=r.flatMap(s=>e(s)?[]:[Le(s.name)]).join(", ");return[...r.filter(({name:s})=>s==="algo").map(Bi),t&&l(`Changed to fit: ${t}.`,`맞춰서 바꿨습니\
다: ${t}.`),o&&l(`Kept for later, as it does not go with this: ${o}.`,`함께 쓸 수 없어 잠시 꺼 둡니다: ${o}.`)].filter(Boolean).join(" ")}function Ss(r){let e=Pe({name:"seed"},o=>r(o.trim()||ae())),t=j("dice",l("New seed","새 시드"),()=>r(ae()));return{element:d("div","seed",x(Le("seed"),e.input),
t),show:(o="0")=>e.show(o)}}function st(r){let e=Ss(t=>r.change("seed",t));return r.onShow(({parts:t})=>e.show(t.seed)),e.element}function rt(r,e=()=>0){let t=r.
app.catalog.algorithms.map(s=>[s,I(s).name]),o=L("algorithm",t,s=>r.change("algo",",".repeat(e())+s));return Object.assign(o,{ariaLabel:Le("algo"),value:St[e()]}),
r.onShow(({boards:s},{params:n})=>{Rt(o,t,i=>ot("algo",i,n)),o.value=s[e()].algo}),o}function vo(r,e){let t=tt(e),o=(t.choices??[]).map(n=>[n==="0"?"":n,Nt(t,n)]),
s=L(e,o,n=>r.change(e,n));return r.onShow((n,{params:i})=>{Rt(s,o,a=>ot(e,a,i)),e==="ends"&&(i.start||i.goal)?oe(s,"",l("As the link has them","링크에 적힌 대로")):
oe(s,i[e]??t.default)}),s}function yo(r){let e={min:"4",max:"200"},t=Pe({type:"number",name:"size",inputMode:"numeric",...e},a=>r.change("size",a)),o=l("Maze si\
ze, slider","미로 크기 슬라이더"),s=d("input",{type:"range",name:"size-slider",ariaLabel:o,...e}),n=d("output","dimensions"),i=0;return s.oninput=()=>{t.
show(s.value),clearTimeout(i),i=setTimeout(()=>{i=0,s.isConnected&&r.change("size",s.value,!0)},120)},r.onShow(({parts:a},c)=>{n.value=Fr(c),!i&&(s.value=String(
go(a.size)),t.show(String(Number.parseInt(a.size??"10",10))))}),d("div","size",x(Le("size"),t.input),s,n)}var Y=U(["code","play.algo",...Pt]),It=U(["world","place"]);function $s(){return Pt.some(r=>y(r)!==void 0)}function Ht(){return $s()||y("file")!==void 0?void 0:
y("code")}function wo(){let r=y("file"),e=r!==void 0&&`${r}?${new URLSearchParams(W(_))}`;return{...Y,...It,...e&&{...U(["file",..._]),kept:e}}}function Ir(){let[
r,e]=(y("kept")??"").split("?");return{...Wt(),...U(_),...Object.fromEntries(new URLSearchParams(e)),file:r}}function As(r){return U($t[r].flatMap(e=>[r+e,r+oo+
e]))}function Wt(){return{...wo(),...As("race."),step:null,at:null}}var Ps="";function Hr(){y("seed")||Ht()!==void 0||(Ps=ae(),E({seed:Ps}))}var Ts=()=>y("seed")===
Ps;function Wr(){return[...$t[""],...Object.keys(Y),"board","file"].filter(e=>y(e)!==void 0).join()==="seed"&&Ts()}function nt({code:r}){return r?{code:r}:{...W(
_),file:y("file")??null}}function Dr(r){return ge({...nt(r),mode:"play"})}var it=class{element=d("div",{className:"panel row own",role:"status",hidden:!0});refresh(e=!1){let[t,o]=[y("file")!==void 0&&!e,y("kept")!==void 0];this.element.
hidden=!t&&!o;let s=l("Your own maze is the current one, for Solving, Edit, Play and Export. Choose a board to use that instead.","지금 미로는 직접 고치거나 연 미로입니다. 길 찾기·\
고치기·풀기·내보내기에 쓰입니다. 아래 판을 누르면 그 판을 씁니다."),n=e?l("Your earlier maze is kept until you change this one.","이\
 미로를 고치기 전까지는 앞서 만든 미로가 남아 있습니다."):l("The marked board is the current maze. Your own is kept.","표시된 판이 지금 미로입니다. 내\
 미로도 남아 있습니다."),i=d("a","button",o?l("Back to my maze","내 미로로 돌아가기"):l("Show my maze","내 미로 보기"));ie(i,()=>({...o&&Ir(),
mode:"learn",view:e?"edit":"solve",step:null})),A(this.element,d("p","",o?n:s),i)}};var bo=d("div",{className:"notice",role:"alert"});function De(){A(bo);for(let r of document.querySelectorAll("main .aside"))r.remove();for(let r of document.querySelectorAll(
"main [aria-invalid]"))r.ariaInvalid=null}function Dt(r,e){let t=[r].flat().map(o=>d("p","",o));A(bo,d("div","",...t),e,j("close",l("Dismiss","닫기"),De))}var Ri={
algo:"algorithm",levels:"to"},Ur=r=>[...document.getElementsByName(Ri[r]??r)].filter(e=>e.closest("main")),Es=r=>r.closest(".size, .seed, .setting")??r.closest(
".field, .title, .file, .switch");function Ue(r,e,t){let o=Ur(r),s=o[0]?.closest("details");s&&(s.open=!0);let n=o.find(a=>a===document.activeElement)??o.find(a=>Es(
a)?.offsetParent);if(!n){Dt(e);return}for(let a of document.querySelectorAll(`main .aside.${t}`))a.remove();let i=d("p",{className:`aside ${t}`,role:t==="proble\
m"?"alert":"status"},e);Es(n)?.after(i),t!=="hint"&&(n.ariaInvalid="true",i.scrollIntoView({block:"nearest"}))}function Gr(r,e){Ur(r).map(Es).find(o=>o&&!o.hidden&&
!o.closest(".card"))?.after(d("p",{className:"aside repeated",ariaHidden:"true"},e))}function Cs(r){return r instanceof DOMException&&r.name==="AbortError"}function J(r){
return r instanceof H?r.text[Ae()]:(reportError(r),l("Something went wrong. Please reload the page.","문제가 생겼습니다. 페이지를 새로 고쳐 주세요."))}
function Ut(r){return r instanceof H&&r.text.param||""}function G(r){Cs(r)||Ue(Ut(r),J(r),"problem")}function at(r,e){let t=()=>{De(),e()};ko(r)?Dt(J(r),T(l("Tr\
y again","다시 시도"),t)):G(r)}var ko=r=>r instanceof H&&r.unreachable;var Ni=1<<20,xo=32<<20,Ls=new H({en:"This file is too large for the page, which keeps it in the link: up to 1 MiB once compressed. The command line takes larger\
 ones.",ko:"파일이 너무 큽니다. 페이지는 파일을 링크에 담기 때문에 압축해서 1 MiB까지만 됩니다. 더 큰 파일은 명령줄에서 여세요.",
param:"file"}),Fi=new H({en:"The maze in this link is damaged, perhaps cut short. Ask for the link again, or open the file.",ko:"링크에 담긴 미로가 손상되었습니다. 중간에 잘렸을 수 있\
으니 링크를 다시 받거나 파일을 여세요.",param:"file"});function zs(r){let e=Array.from(r,t=>String.fromCharCode(t)).join("");return btoa(e).replaceAll(
"+","-").replaceAll("/","_").replaceAll("=","")}function Os(r){return Uint8Array.from(atob(r.replaceAll("-","+").replaceAll("_","/")),e=>e.charCodeAt(0))}async function Kr(r,e){
let t=[],o=r.getReader();for(let s=0,n=await o.read();!n.done;n=await o.read())if(t.push(n.value),s+=n.value.length,s>e)throw Ls;return new Uint8Array(await new Blob(
t).arrayBuffer())}async function Mo(r){if(r.size>xo)throw Ls;if(r.size===0)throw new H({en:"The file is empty. Choose one with a maze in it.",ko:"빈 파일입니다. 미로가 든\
 파일을 고르세요."});return zs(await Kr(r.stream().pipeThrough(new CompressionStream("deflate")),Ni))}async function So(r){try{return await Kr(new Blob([
Os(r)]).stream().pipeThrough(new DecompressionStream("deflate")),xo)}catch(e){throw e===Ls?e:Fi}}function Gt(){let r=W(gr);return r.daily===""&&(r.daily=new Date().toJSON().slice(0,10)),y("file")===void 0?r:{...r,file:""}}async function js({engine:r},e,t){return(await r.
ask("link",{params:e},t)).value}async function Ge({params:r,file:e}){return e?{params:r,body:await So(y("file")??"")}:{params:r}}async function Po(r,e){return Ge(
(await js(r,Gt(),e)).maze)}var Ii={parts:{},kind:"",hasOwn:!1,fromCode:!1,boards:[],board:0,repaired:[...St]},Bs=()=>({mode:y("mode")??"",view:y("view")??""}),qr=r=>r.join()===St.join()?null:
r.join(),he=class{constructor(e,t=""){this.app=e;this.prefix=t}app;prefix;scope=Ii;shown;controls=[];lastChoice;async load(e){let t=Gt(),{maze:o,recipe:s}=await js(
this.app,t,e);return JSON.stringify(t)!==JSON.stringify(Gt())?this.load(e):(this.scope=s,o)}onShow(e){this.controls.push(e)}show(e){this.shown={scope:this.scope,
maze:e};for(let t of this.controls)t(this.scope,e)}revert(){this.shown&&(this.scope=this.shown.scope,this.show(this.shown.maze))}async outcomeOf(e,t){let o=W($t[this.
prefix].map(i=>this.prefix+oo+i)),s=Object.fromEntries(Object.entries(e).map(([i,a])=>[`set.${i}`,a])),n={...Gt(),...t,...o,...s};return(await this.app.engine.ask(
"choose",{params:n})).value}change(e,t,o=!1,s={}){let[n,i]=[{[e]:t},Bs()];this.lastChoice=n,this.app.inTurn(async()=>{if(o&&this.lastChoice!==n&&this.lastChoice?.[e]!==
void 0)return;let{changes:a,adjusted:c}=await this.outcomeOf(n,i);P({...a,...!this.prefix&&{...wo(),at:null},step:null,...s},o);let h=JSON.stringify(i)===JSON.stringify(
Bs());c.length&&h&&Ue(e,Ft(c),"hint")})}async refit(){if(!this.scope.hasOwn)return"";let{changes:e,adjusted:t}=await this.outcomeOf({},Bs());return E(e),Ft(t)}withBoard(e){
let{parts:t,boards:o,fromCode:s}=this.scope,n={...As(""),...t,algo:qr(o.map(({algo:i})=>i))};return{...wo(),...s&&Ht()!==void 0&&n,board:String(e+1)}}choose(e){
E(this.withBoard(e)),this.scope={...this.scope,board:e,fromCode:!1}}without(e){return this.prefix&&y(this.prefix+e)!==void 0?{[this.prefix+e]:null}:e==="code"?Y:
e==="file"?U(["file",..._]):e==="algo"?{algo:qr(this.scope.repaired)}:{[e]:null}}};var xe=class{seen;queue;parent;head=-1;count=0;constructor(e){this.seen=new Uint8Array(e),this.queue=new Int32Array(e),this.parent=new Int32Array(e)}visit=e=>{this.
seen[e]===0&&(this.seen[e]=1,this.parent[this.count]=this.head,this.queue[this.count++]=e)};run(e,t,o){let{seen:s,queue:n,parent:i,visit:a}=this;for(let p=0,{count:m}=this;p<
m;p++)s[n[p]]=0;this.count=0,this.head=-1;for(let p of e)a(p);let c=0;for(;c<this.count&&!o?.(n[c]);c++)this.head=c,t(n[c],a);let h=[];for(let p=c<this.count?c:
-1;p>=0;p=i[p])h.push(n[p]);return h}get reached(){return this.queue.subarray(0,this.count)}distances(){let{queue:e,parent:t,count:o}=this,s=new Int32Array(e.length).
fill(-1);for(let n=0;n<o;n++)s[e[n]]=t[n]<0?0:s[e[t[n]]]+1;return s}};function Hi(r){let e=n=>new RegExp(`\\s${n}\\s*=\\s*["']([^"']*)`).exec(r)?.[1].trim()??"",[,,t,o]=e("viewBox").split(/[\s,]+/),s=e("xmlns")?r:r.replace("<svg",
'$& xmlns="http://www.w3.org/2000/svg"');return!o||["width","height"].some(n=>/^[\d.]+[^%]*$/.test(e(n)))?s:s.replace(/\s(width|height)\s*=\s*["'][^"']*./g,"").
replace("<svg",`$& width="${t}" height="${o}"`)}var Wi="fill:none!important;stroke-width:1px!important;vector-effect:non-scaling-stroke!important";function Di(r){
return/stroke-width\s*[=:][\s"']*0?\.0*[1-9]/.test(r)?r.replace(/<(path|line|polyline|polygon|rect|circle|ellipse)\s[^<>]*(\/>|><\/\1>)/g,'$&<g class="maze-hair\
line">$&</g>').replace(/<svg\s[^<>]*>/,`$&<style>.maze-hairline>*{${Wi}}</style>`):r}function $o(r,e){let t=r.replace(/<svg[^<>]*>/,Hi);return new Blob([e?Di(t):
t],{type:"image/svg+xml"})}var Ao=6e5,Rs=1<<24,Ui=2e3,[Gi,Vr]=[64,1e3];async function Kt(r){let e=d("img",{src:URL.createObjectURL(r)}),t=await e.decode().then(()=>e,()=>{});return URL.revokeObjectURL(
e.src),t}function To(r,e,t){let[o,s]=[r.width,r.height].map(a=>Math.max(1,Math.round(a*e))),n=d("canvas",{width:o,height:s}),i=n.getContext("2d");return i&&(Object.
assign(i,{fillStyle:"white",imageSmoothingQuality:"high"}),t==="image/jpeg"&&i.fillRect(0,0,o,s),i.drawImage(r,0,0,o,s)),new Promise(a=>n.toBlob(a,t,.85))}async function Eo(r,e,t="\
maze"){let o=await e.slice(0,4096).text(),s=/^\s*</.test(o)&&/<svg[\s>]/.test(o),n=await Kt(s?$o(await e.text(),t==="maze"):e);if(!n)return;let i=Math.max(n.width,
n.height),a=n.width*n.height<=Rs;if(!s&&a&&e.size<=Ao){let p=new Uint8Array(await e.arrayBuffer());if(!(await r.ask("unsupported",{params:{},body:p})).value)return e}
let c=s&&i<(t==="art"?Vr:Gi)?Math.ceil(Vr/i):1,h=a&&(s||e.size<=Ao)&&await To(n,c,"image/png");if(h&&h.size<=Ao)return h;for(let p=Math.min(c,Ui/i);;p*=.8)for(let m of[
"image/png","image/jpeg"]){let u=await To(n,p,m);if(!u||u.size<=Ao)return u??e}}function Lo(r,e){return{width:r,height:e,on:new Uint8Array(r*e)}}function Yr({width:r,height:e,on:t}){let o=new Uint8Array(Math.ceil(t.length/8));return t.forEach(
(s,n)=>{o[n>>3]|=s<<(n&7)}),`${r}x${e}.${zs(o)}`}function qt(r){let[,e,t,o]=/^(\d+)x(\d+)\.([\w-]+)$/.exec(r)??[];if(!o)return;let[s,n]=[Lo(Number(e),Number(t)),
Os(o)];return{...s,on:s.on.map((i,a)=>n[a>>3]>>(a&7)&1)}}function Co(r,e){return{...r,on:r.on.map(t=>+(t>e))}}var _r=({on:r})=>r.reduce((e,t)=>e+t,0);function Jr({
width:r,height:e}){return Array.from({length:r*e},(o,s)=>s).filter(o=>o<r||o>=r*(e-1)||(o+1)%r<2)}function Xr(r){let{width:e,height:t,on:o}=r,s=h=>{let[p,m]=[h%
e,Math.floor(h/e)];return[-1,0,1].flatMap(v=>[-1,0,1].map(f=>[p+f,m+v])).filter(([v,f])=>v>=0&&f>=0&&v<e&&f<t).map(([v,f])=>f*e+v)},n=h=>s(h).every(p=>!o[p]),[i,
a]=[new xe(o.length),Jr(r)];i.run(a.filter(n),(h,p)=>s(h).filter(n).forEach(p));let c=o.map(()=>1);for(let h of[...Array.from(i.reached).flatMap(s),...a])c[h]=o[h];
return{...r,on:c}}function Qr(r,e,t){let o=Object.assign(document.createElement("canvas"),{width:r,height:e}).getContext("2d");return o&&t(o),o?.getImageData(0,
0,r,e).data??new Uint8ClampedArray(4*r*e)}function Ki(r,e,t){let o=(i,a)=>a===3?t[4*i+3]:t[4*i+a]*t[4*i+3]/255,s=Jr({width:r,height:e}),n=[0,1,2,3].map(i=>s.map(
a=>o(a,i)).sort((a,c)=>a-c)[s.length>>1]);return new Uint8Array(r*e).map((i,a)=>n.reduce((c,h,p)=>Math.max(c,Math.abs(o(a,p)-h)),0))}async function Zr(r){let e=await Kt(
r);if(!e)return;let t=Math.max(e.width,e.height),[o,s]=[e.width,e.height].map(w=>Math.max(1,Math.round(w*Math.min(1,48/t)))),n=Math.min(12,Math.ceil(t/48)),[i,a]=[
o*n,s*n],c=Qr(i,a,w=>{w.imageSmoothingQuality="high",w.drawImage(e,0,0,i,a)}),[h,p]=[new Float32Array(o*s),new Float32Array(o*s)];Ki(i,a,c).forEach((w,b)=>{let S=Math.
floor(b/i/n)*o+Math.floor(b%i/n);[h[S],p[S]]=[h[S]+w/n**2,Math.max(p[S],w)]});let m=Math.max(...p,1),[u,v]=[h,p].map(w=>({width:o,height:s,on:Uint8Array.from(w,
b=>255*b/m)})),f=_r(Co(u,191))<_r(Co(v,127))/4;return{shades:f?v:u,isLineDrawing:f}}function qi(r){let e=r.split(/\s+/).map(s=>[...s]);if(e.length===1&&/^[가-힣]{4}$/.
test(r))return[e[0].slice(0,2),e[0].slice(2)];let t=Math.max(...e.map(({length:s})=>s)),o=[];for(let s of e){let n=o.at(-1);n&&n.length+s.length<t?n.push(" ",...s):
o.push(s)}return o}function en(r){let e=qi(r),t=Math.max(...e.map(({length:a})=>a)),o=Math.min(24,Math.floor(200/t)),[s,n]=[o*t,o*e.length],i=Qr(s,n,a=>{a.font=
`900 ${o}px system-ui, sans-serif`,a.textAlign="center",a.lineJoin="round";for(let[c,h]of e.entries())for(let[p,m]of h.entries()){let{actualBoundingBoxAscent:u,
actualBoundingBoxDescent:v}=a.measureText(m),[f,w]=[(p+(t-h.length+1)/2)*o,(c+.5)*o+(u-v)/2];a.fillText(m,f,w,o-2),a.strokeText(m,f,w,o-2)}});return{width:s,height:n,
on:new Uint8Array(s*n).map((a,c)=>i[4*c+3])}}var Vi={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]},zo=class{constructor(e,t){this.picture=e;this.erasing=t;this.bitmap=e;let{canvas:o}=this;
o.ariaLabel=l("Outline. Arrow keys move the brush, and Space paints.","윤곽. 화살표 키로 붓을 옮기고 스페이스로 칠합니다."),o.onpointerdown=
s=>{o.setPointerCapture(s.pointerId),this.cursor=this.pixelAt(s),this.stroke(this.cursor)},o.onpointermove=s=>o.hasPointerCapture(s.pointerId)&&this.stroke(this.
pixelAt(s)),o.onfocus=o.onblur=()=>this.draw(),o.onkeydown=s=>{let[n,{width:i,height:a}]=[Vi[s.key],this.bitmap];!n&&s.key!==" "||(s.preventDefault(),n&&(this.cursor=
[(this.cursor[0]+n[0]+i)%i,(this.cursor[1]+n[1]+a)%a]),(!n||s.shiftKey)&&this.stroke(this.cursor),this.draw())},this.draw()}picture;erasing;canvas=d("canvas",{className:"\
pixel-editor",tabIndex:0,role:"application"});painted=new Map;inverted=!1;filled=!1;bitmap;cursor=[0,0];set(e,t=!1){this.painted.clear(),[this.inverted,this.filled]=
[!1,t],this.underlay(e)}underlay(e){let t=({on:s})=>({...e,on:s.map((n,i)=>this.painted.get(i)??n)}),{on:o}=t(this.filled?Xr(t(e)):e);[this.picture,this.bitmap]=
[e,{...e,on:o.map(s=>s^Number(this.inverted))}],this.draw()}invert(){this.inverted=!this.inverted,this.underlay(this.picture)}fill(e){this.filled=e,this.underlay(
this.picture)}pixelAt({clientX:e,clientY:t}){let o=this.canvas.getBoundingClientRect(),{width:s,height:n}=this.bitmap;return[Math.floor((e-o.x)/o.width*s),Math.
floor((t-o.y)/o.height*n)]}stroke(e){let[[t,o],{width:s,height:n}]=[this.cursor,this.bitmap],i=Math.max(Math.abs(e[0]-t),Math.abs(e[1]-o),1);for(let a=0;a<9*(i+
1);a++){let c=Math.floor(a/9)/i,h=Math.round(t+(e[0]-t)*c)+a%3-1,p=Math.round(o+(e[1]-o)*c)+Math.floor(a/3)%3-1;h>=0&&p>=0&&h<s&&p<n&&this.painted.set(p*s+h,+(this.
erasing()===this.inverted))}this.cursor=e,this.underlay(this.picture)}draw(){let[{width:e,height:t,on:o},{canvas:s}]=[this.bitmap,this],n=Math.max(2,Math.floor(
720/Math.max(e,t)));Object.assign(s,{width:e*n,height:t*n}),s.style.setProperty("--proportions",String(e/t));let i=s.getContext("2d");i&&(o.forEach((a,c)=>{i.fillStyle=
O(a?g.floor:g.rock),i.fillRect(c%e*n,Math.floor(c/e)*n,n-1,n-1)}),i.strokeStyle=O(g.head),i.lineWidth=3,s.matches(":focus-visible")&&i.strokeRect((this.cursor[0]-
1)*n,(this.cursor[1]-1)*n,3*n,3*n))}};var Ns;function tn(r,e){let t=R("erase",l("Eraser","지우개")),o=Ns?.from===r?Ns:{bitmap:qt(r),word:(r&&y("word"))??""},s=new zo(o.bitmap??Lo(24,32),()=>t.input.
checked),n=R("fill",l("Fill the inside","안쪽 채우기"),k=>s.fill(k)),i=d("p",{className:"problem",role:"alert"}),a=d("input",{type:"range",name:"threshold",
min:"0",max:"254",value:"127",disabled:!0}),c=(k,$=!1)=>{let N=()=>Co(k,a.valueAsNumber);[a.disabled,i.textContent,n.input.checked]=[!1,"",$],a.oninput=()=>s.underlay(
N()),s.set(N(),$)},h=()=>{[a.disabled,m.value,n.input.checked]=[!0,"",!1],s.set(Lo(24,32))},p=async k=>{let $=await Zr(k);$?(m.value="",c($.shades,$.isLineDrawing)):
i.textContent=l("That is not an image that this browser can open. Try a PNG or a JPEG.","이 브라우저에서 열 수 없는 그림입니다. PNG나 JPEG를 써 보세요.")},
m=d("input",{name:"word",maxLength:16,value:o.word,oninput:()=>m.value.trim()&&c(en(m.value.trim()))}),u=He("image",l("Choose an image…","그림 고르기…"),
"image/*",p),v=()=>{s.bitmap.on.includes(1)?(f.close(),E({word:m.value.trim()||null}),e(Yr(s.bitmap))):i.textContent=l("The outline is empty. Paint where the ma\
ze should be.","윤곽이 비어 있습니다. 미로가 들어갈 자리를 칠하세요.")},f=de(l("Make an outline","윤곽 만들기"),d("p","hint",l("The m\
aze fills the light part. Paint it, type a word, or drop or paste an image.","밝은 부분에 미로가 들어갑니다. 직접 칠하거나, 글자를 쓰거나, 그림을 끌어다 놓거나 붙여 넣으세요.")),
s.canvas,d("div","row",t.element,n.element,T(l("Invert","반전"),()=>s.invert()),T(l("Clear","모두 지우기"),h)),d("div","fields",x(l("Word","글자"),m),x(
l("Leave out faint parts","흐린 부분 빼기"),a),u),i,T(l("Use this outline","이 윤곽 쓰기"),v,"primary")),w=new AbortController,b=(k,$)=>{k.stopPropagation(),
($?.files[0]||k.target!==m)&&k.preventDefault(),$?.files[0]&&p($.files[0])},S={capture:!0,signal:w.signal};addEventListener("drop",k=>f.open&&b(k,k.dataTransfer),
S),addEventListener("paste",k=>f.open&&b(k,k.clipboardData),S),f.addEventListener("close",()=>{w.abort(),Ns={from:r,bitmap:s.bitmap,word:m.value}})}var Ke="",lt=class{elements;list;own=d("option",{hidden:!0},l("Your own","직접 만든 것"));constructor({catalog:e},t,{name:o="mask",own:s=l("Paint, word or \
image…","그리기·글자·그림…"),first:n=[["",l("None","없음")]]}={}){this.list=L(o,[...n,...ke(e.outlines)],a=>t(a,!1)),this.list.add(this.own);let i=T(
s,()=>tn(Ke,a=>{Ke=a,t(a,!0)}));this.elements=[x(Le(o),this.list),i]}show(e,t=""){Ke=qt(e)?e:Ke||(qt(t)?t:""),Object.assign(this.own,{value:Ke||"own",hidden:!Ke,
disabled:!Ke}),this.list.value=e}};function _i(r,e,[t,o]){let{name:s}=e,n=d("input",{type:"range",name:s,id:`slider-${s}`,min:String(t),max:String(o),step:String(cs)}),i=d("output"),a=c=>{i.value=
n.ariaValueText=Nt(e,c)};return n.oninput=()=>a(n.value),n.onchange=()=>r.change(s,n.valueAsNumber===0?"":n.value,!0),r.onShow(({kind:c,parts:h})=>{n.min=String(
c===s?cs:t),n.value=h[s]??"0",a(h[s]??"0")}),d("label",{className:"field",htmlFor:n.id},d("span","",`${C(e.title)} `,i),n)}function Yi(r,{name:e,kind:t}){let o=n=>({
outline:r.prefix?n:null}),s=new lt(r.app,(n,i)=>r.change(e,n,!1,i&&!t?o(n):{}),t&&{name:e,own:l("Hide your own…","직접 숨기기…"),first:[]});return r.onShow(
({parts:n})=>s.show(n[e]??"")),s.elements}function Ji(r,e){return e.range?[_i(r,e,e.range)]:e.choices?[x(C(e.title),vo(r,e.name))]:Yi(r,e)}function sn(r,[e,...t],o){
return o.id=`help-${r}`,e.querySelector("select, input")?.setAttribute("aria-describedby",o.id),d("div","setting",e,o,...t)}function Xi(r){let e=We.flatMap(({name:s,
kind:n})=>n?[[s,C(n)]]:[]),t=L("kind",[["",l("Plain maze","보통 미로")],...e],s=>r.change("kind",s)),o=d("p","hint");return r.onShow(({kind:s})=>{let n=We.find(
({name:i})=>i===s)?.kindHelp;t.value=s,o.textContent=n?C(n):l("Corridors and dead ends.","복도와 막다른 길로 이루어집니다.")}),sn("kind",[x(l("Kin\
d","종류"),t)],o)}function Qi({name:r,kinds:e,algorithm:t},{kind:o,boards:s},{islands:n}){return t&&!s.some(({algo:i})=>i===t)?!1:e.includes(o)&&(r!=="islands"||
n>1)}var on=r=>r.kind?r.kinds.length-3:+(!!r.algorithm||r.name==="islands");function Zi(r,e){let t=We.filter(n=>n.group===e).sort((n,i)=>on(n)-on(i)),o=t.flatMap(
n=>{if(!n.help)return[];let i=sn(n.name,Ji(r,n),d("p","hint",C(n.help)));return r.onShow((a,c)=>{i.hidden=!Qi(n,a,c)}),[i]});t.some(({kind:n})=>n)&&o.unshift(Xi(
r));let s=d("p","hint",l("This kind of maze settles it.","이 종류에서는 저절로 정해집니다."));return r.onShow(()=>{s.hidden=o.some(({hidden:n})=>!n)}),
d("fieldset","",d("legend","",C(ls[e])),...o,s)}function Oo(r){let e=d("summary","",l("Outline, dungeon, keys and more","윤곽 · 던전 · 열쇠 · 그 밖의 설정"));
return d("details","more",e,d("div","groups",...ls.map((t,o)=>Zi(r,o))))}var jo=null,Fs=!1;addEventListener("pointerdown",()=>[Fs,jo]=[!0,null],!0);addEventListener("keydown",()=>Fs=!1,!0);addEventListener("change",({target:r})=>jo=Fs?
r:null,!0);addEventListener("focusout",()=>jo=null,!0);function Bo(r){return r instanceof Element&&r.matches("textarea, input:not([type=checkbox], [type=range])")}
function ea({target:r,key:e,ctrlKey:t,metaKey:o}){return r instanceof Element?r.closest("dialog")?!0:Bo(r)?!e.startsWith("Page"):r===jo?!1:r.matches("select")?e===
"ArrowUp"||e==="ArrowDown"||e.length===1&&!t&&!o:r.matches("[type=range]:not([name=position])")&&e.startsWith("Arrow"):!1}function ct(r,e){let t=o=>{let{target:s}=o;
if(ea(o)||r(o),!(s instanceof HTMLElement)||s.closest("dialog"))return;(Bo(s)?o.key==="Enter"&&!o.isComposing:o.defaultPrevented)&&s.matches("select, input:not(\
[type=range], [type=checkbox])")&&s.blur()};addEventListener("keydown",t,{signal:e})}var ta=["0.25","0.5","1","2","4","8"],Is=1e3,ze=class{constructor(e){this.track=e;this.scrubber.ariaLabel=l("Position","재생 위치"),this.scrubber.oninput=()=>this.
jump(()=>e.seek(this.scrubber.valueAsNumber/Is)),this.element=d("div",{className:"transport",role:"group",ariaLabel:l("Playback","재생")},j("back",l("Step bac\
k","한 단계 뒤로"),()=>this.step(-1)),this.toggle,j("forward",l("Step","한 단계 앞으로"),()=>this.step(1)),j("end",l("Skip to the end","끝으로"),()=>this.
jump(()=>e.seek(1))),this.scrubber,x(l("Speed","속도"),this.speed)),this.showToggle()}track;element;toggle=j("play","",()=>this.frame?this.pause():this.play(),
"bare primary");scrubber=d("input",{type:"range",name:"position",min:"0",max:String(Is)});speed=L("speed",ta.map(e=>[e,`${e}×`]),e=>E({speed:e==="1"?null:e}));frame=0;cued=!1;listeners=new AbortController;get playing(){
return this.frame!==0}cue(e){this.stop(),this.cued=!0;let t=Number(y("speed"));oe(this.speed,t>0&&t<=100?String(t):"1",`${t}×`),e&&this.track.progress()<1&&this.
play(),this.draw(),this.showToggle()}listen(){ct(e=>{let t={ArrowRight:1,PageDown:1,ArrowLeft:-1,PageUp:-1}[e.key];!t||e.altKey||(e.preventDefault(),this.step(t))},
this.listeners.signal)}dispose(){this.stop(),this.listeners.abort()}step(e){this.jump(()=>this.track.step(e))}hold(){this.stop(),this.cued=!1}stop(){cancelAnimationFrame(
this.frame),this.frame=0}play(){if(!this.cued)return;this.stop(),this.track.progress()>=1&&this.track.seek(0),this.track.rest(!1);let e,t=o=>{this.track.advance(
Math.min(o-(e??o),250)/1e3*Number(this.speed.value)),e=o,this.frame=this.track.progress()<1?requestAnimationFrame(t):0,this.draw(),this.frame||this.showToggle()};
this.frame=requestAnimationFrame(t),this.showToggle()}pause(){this.jump(()=>{})}jump(e){this.cued&&(this.stop(),e(),this.draw(),this.showToggle(),this.track.rest(
!0))}draw(){this.track.draw(),this.scrubber.valueAsNumber=Math.round(this.track.progress()*Is)}showToggle(){let e=this.track.progress()>=1,t=this.frame?l("Pause",
"일시 정지"):e?l("Replay","다시 재생"):l("Start","재생");A(this.toggle,mo(this.frame?"pause":e?"again":"play")),this.toggle.title=this.toggle.ariaLabel=
t}};function Vt(r){let e=0;for(;!Z(r,e);)e++;let[t,o]=z(r,e),s={right:0,down:0,left:0,up:0};for(let n=r.firstEdge[e];n<r.firstEdge[e+1]&&!(r.sides[n]>=6);n++){let[i,
a]=ye(r,e,n);if(r.edges[4*n+2]!==0||i[0]!==a[0]&&i[1]!==a[1])return;let c=i[0]===a[0]?i[0]>t?"right":"left":i[1]>o?"down":"up";s[c]=1<<r.sides[n]}return s}var Ro=class{constructor(e,t,o,s){this.layout=e;this.image=new ImageData(t,o),this.pixels=new Uint32Array(this.image.data.buffer).fill(g.wall),this.square=Vt(e);
let[n,i]=e.extent,a=Math.min((t-2)/(n+.25),(o-2)/(i+.25));this.square&&Math.floor(a)>.8*a&&(a=Math.floor(a)),this.frame={scale:a,left:Math.round((t-n*a)/2),top:Math.
round((o-i*a)/2)},this.wall=!s||a<2?0:this.square?Math.max(1,Math.round(a/4.4)):a/4.4}layout;image;frame;painted={right:0,down:0,left:0,up:0};wall;pixels;square;edges=new Float64Array(
80);paint(e,t,o){this.square?this.paintSquare(this.square,e,t,o):this.paintOutline(e,t,o)}paintSquare(e,t,o,s){let{pixels:n,painted:i,frame:a}=this,c=(this.layout.
centres[2*t]-.5)*a.scale+a.left,h=(this.layout.centres[2*t+1]-.5)*a.scale+a.top;i.left=Math.round(c),i.up=Math.round(h),i.right=Math.round(c+a.scale),i.down=Math.
round(h+a.scale);let[p,m]=[Math.ceil(this.wall/2),Math.floor(this.wall/2)];for(let u=i.up;u<i.down;u++){let v=u<i.up+p?e.up:u>=i.down-m?e.down:0,f=v===0||s&256?
s:0,w=u*this.image.width,b=v&~s?i.right:f&e.left?i.left:i.left+p,S=f&e.right?i.right:i.right-m;for(let k=i.left;k<i.right;k++)n[w+k]=k>=b&&k<S?o:g.wall}}measure(e,t,o,s){
let{edges:n,painted:i,frame:a,layout:c}=this,[h,p]=[c.firstEdge[e],c.firstEdge[e+1]-c.firstEdge[e]];i.left=i.up=Number.POSITIVE_INFINITY,i.right=i.down=0;for(let m=0;m<
p;m++){let[u,v,f]=[4*(h+m),4*(h+(m+1)%p),m*10],w=c.edges[u]*a.scale+a.left,b=c.edges[u+1]*a.scale+a.top,S=c.edges[v]*a.scale+a.left,k=c.edges[v+1]*a.scale+a.top,
$=c.edges[u+2]*a.scale,N=Math.sqrt((S-w)**2+(k-b)**2);n[f+0]=w,n[f+1]=b,n[f+2]=S,n[f+3]=k,n[f+4]=$?(s-b)/$:(S-w)/N,n[f+5]=$?(w-o)/$:(k-b)/N,n[f+6]=$?(s-k)/$:n[f+
4],n[f+7]=$?(S-o)/$:n[f+5],n[f+8]=$,n[f+9]=~t>>c.sides[h+m]&1;let re=$>0?N*N/(7*$):0;i.left=Math.max(0,Math.min(i.left,Math.floor(Math.min(w,S)-re))),i.up=Math.
max(0,Math.min(i.up,Math.floor(Math.min(b,k)-re))),i.right=Math.min(this.image.width,Math.max(i.right,Math.ceil(Math.max(w,S)+re))),i.down=Math.min(this.image.height,
Math.max(i.down,Math.ceil(Math.max(b,k)+re)))}return p*10}paintOutline(e,t,o){let{pixels:s,painted:n,frame:i,edges:a}=this,c=this.layout.extent[0]/2*i.scale+i.left,
h=this.layout.extent[1]/2*i.scale+i.top,p=this.measure(e,o,c,h),m=this.wall/2+.5;for(let u=n.up;u<n.down;u++)for(let v=n.left;v<n.right;v++){let f=v+.5,w=u+.5,b=m;
for(let k=0;k<p&&b>=0;k+=10){let $=f-a[k+0],N=w-a[k+1],re=a[k+8],xt=re?re-Math.sign(re)*Math.sqrt((f-c)**2+(w-h)**2):N*a[k+4]-$*a[k+5];if(xt<-.001)b=-1;else if(xt<
b){let Mt=a[k+9]===1&&$*a[k+4]+N*a[k+5]>=0&&(f-a[k+2])*a[k+6]+(w-a[k+3])*a[k+7]<=0;if(!Mt&&o&256&&!a[k+9]&&!a[(k||p)-10+9])continue;b=Math.min(b,Mt?Math.abs(xt):
Math.sqrt($*$+N*N))}}if(b<0)continue;let S=Math.min(1,m-b,this.wall);s[u*this.image.width+v]=S===0?t:Me(t,g.wall,S)}}};var rn=O(g.background),dt=class{constructor(e,t,o){this.context=e;this.layout=t;this.frame=o;this.pixel=devicePixelRatio/o.scale,e.setTransform(o.scale,0,0,o.scale,
o.left,o.top),e.lineCap=e.lineJoin="round"}context;layout;frame;pixel;clear(){let{scale:e,left:t,top:o}=this.frame,{width:s,height:n}=this.context.canvas;this.context.
clearRect(-t/e,-o/e,s/e,n/e)}extend([e,t],[o,s],n){if(n===0){this.context.lineTo(o,s);return}let[i,a]=[this.layout.extent[0]/2,this.layout.extent[1]/2];this.context.
arc(i,a,Math.abs(n),Math.atan2(t-a,e-i),Math.atan2(s-a,o-i),n<0)}trace(e,t=0,o=e.length){let{layout:s}=this;o>t&&this.context.moveTo(...z(s,e[t]));for(let n=t+1;n<
o;n++){let i=Ct(s,e[n-1],e[n]),[[a,c],h]=[z(s,e[n-1]),z(s,e[n])],[p,m]=[h[0]-a,h[1]-c];s.sides[i]>=6?this.context.moveTo(...h):p*m===0&&Math.abs(p+m)===2&&(this.
context.lineTo(a+p/4,c+m/4),this.context.moveTo(h[0]-p/4,h[1]-m/4)),this.extend([a,c],h,s.edges[4*i+3]??0)}}stroke(e,t){let{context:o}=this;o.lineWidth=Math.max(
t,1.3*this.pixel),o.strokeStyle=O(e),o.stroke(),o.globalCompositeOperation="destination-over",o.lineWidth+=Math.max(.1,1.3*this.pixel),o.strokeStyle=rn,o.stroke(),
o.globalCompositeOperation="source-over"}line(e,t,o,s=0,n=e.length){this.context.beginPath(),this.trace(e,s,n),this.stroke(t,o)}rim(e,t,o){let{context:s,layout:n}=this,
[i,a]=n.extent,c=Vt(n)!==void 0;s.save(),c&&!t&&s.translate(o%2/2/this.frame.scale,o%2/2/this.frame.scale),s.beginPath();for(let h=0;h<n.count;h++){let[p,m]=[h%
i,Math.floor(h/i)],u=p===0||m===0||p===i-1||m===a-1;t&&u&&!Z(n,h)&&s.rect(p,m,1,1);for(let v=n.firstEdge[h];!t&&v<n.firstEdge[h+1];v++){if(n.beyond[v]!==-1||e(h)>>
n.sides[v]&1)continue;let[f,w]=ye(n,h,v);s.moveTo(...f),this.extend(f,w,n.edges[4*v+2])}}s.fillStyle=s.strokeStyle=O(g.solid),s.lineCap=c?"square":"round",s.lineWidth=
Math.max(o,1)/this.frame.scale,t?s.fill():s.stroke(),s.restore(),Lr(s,n,this.pixel)}signs(e,t){let{context:o}=this;for(let{corners:s,text:n,at:i,size:a,colour:c,
key:h}of e)if(!(h>=0&&t>>h&1)){n&&this.label(i,n,c?g.white:g.soft,a),o.beginPath();for(let p of s)o.lineTo(...p);o.fillStyle=c,o.fill()}}fillOutlined(e,t){let{context:o}=this;
o.strokeStyle=rn,o.lineWidth=.45*t,o.stroke(),o.fillStyle=O(e),o.fill()}disc([e,t],o,s){let n=Math.max(s,12*s*this.pixel);this.context.beginPath(),this.context.
arc(e,t,n,0,2*Math.PI),this.fillOutlined(o,n)}head(e,t,o){e>=0&&this.disc(z(this.layout,e),t,.3+.04*Math.sin(7*o))}star([e,t]){let o=Math.max(.36,5*this.pixel);
this.context.beginPath();for(let s=0;s<10;s++){let[n,i]=[s%2?.46*o:o,Math.PI*s/5];this.context.lineTo(e+n*Math.sin(i),t-n*Math.cos(i))}this.context.closePath(),
this.fillOutlined(g.head,.75*o)}start(e){this.disc(e,g.white,.29),this.disc(e,g.start,.17)}ends({start:e,goals:t,signs:o=[]},s=0){this.signs(o,s),e>=0&&this.start(
z(this.layout,e));for(let n of t)this.star(z(this.layout,n))}dots(e,t,o){let{context:s}=this;s.beginPath();for(let n of e){let[i,a]=z(this.layout,n);s.moveTo(i+
o,a),s.arc(i,a,o,0,2*Math.PI)}s.fillStyle=O(t),s.fill()}wall(e,t,o){let[s,n]=ye(this.layout,e,Ct(this.layout,e,t)),[i,a]=[(s[0]+n[0])/2,(s[1]+n[1])/2],{context:c}=this,
h=Math.max(.12,2.5*this.pixel);if(c.beginPath(),o)for(let p of[h,-h])c.moveTo(i-h,a-p),c.lineTo(i+h,a+p);else c.arc(i,a,h,0,2*Math.PI);this.stroke(o?g.alarm:g.head,
.07)}label([e,t],o,s,n){let{context:i,frame:a}=this;i.save(),i.setTransform(1,0,0,1,a.left,a.top),i.font=`600 ${n*a.scale}px system-ui, sans-serif`,i.textAlign=
"center",i.textBaseline="middle",i.fillStyle=O(s),i.fillText(o,e*a.scale,t*a.scale),i.restore()}};var ht=class{element=document.createElement("div");layers=[];width=0;height=0;observer;constructor(e,t){this.element.className="board",this.element.role="img",this.
element.style.position="relative";for(let o=0;o<e;o++){let s=this.element.appendChild(document.createElement("canvas"));Object.assign(s.style,{position:"absolut\
e",inset:"0",width:"100%",height:"100%"});let n=s.getContext("2d");n&&this.layers.push(n)}this.observer=new ResizeObserver(([o])=>{let s=o.devicePixelContentBoxSize?.[0],
n=(i,a=0)=>Math.abs(a-i*devicePixelRatio)<=1.5?a:Math.round(i*devicePixelRatio);this.width=n(o.contentRect.width,s?.inlineSize),this.height=n(o.contentRect.height,
s?.blockSize);for(let{canvas:i}of this.layers)Object.assign(i,{width:this.width,height:this.height});t()});try{this.observer.observe(this.element,{box:"device-p\
ixel-content-box"})}catch{this.observer.observe(this.element)}}get visible(){return this.width>4&&this.height>4}};var nn=24;function oa(r,e,t,o,s){let n=s;for(;n<r.length&&r[n]===e[n]&&t[n]===o[n];)n++;return n}var D=class{surface=new ht(3,()=>this.reset());element=this.surface.
element;scene;painter;pens=[];colours=new Uint32Array;open=new Uint16Array;traced={cells:Number.POSITIVE_INFINITY};show(e){if(e.layout!==this.scene?.layout&&(this.
painter=void 0,this.element.style.setProperty("--proportions",String(e.layout.extent[0]/e.layout.extent[1]))),this.scene=e,!this.surface.visible)return;let t=this.
painter??this.prepare(e),[o,s]=this.pens;this.paintCells(t,e),this.traceRoute(o,e,t.wall),s.clear(),e.decorate?.(s)}pointAt({clientX:e,clientY:t}){let{scale:o,left:s,
top:n}=this.painter?.frame??{scale:1,left:0,top:0},i=this.element.getBoundingClientRect(),a=this.surface.width/i.width;return[((e-i.x)*a-s)/o,((t-i.y)*a-n)/o]}reset(){
this.painter=void 0,this.scene&&this.show(this.scene)}prepare({layout:e,tiles:t}){this.painter=new Ro(e,this.surface.width,this.surface.height,!t);let{image:o,frame:s}=this.
painter;return this.surface.layers[0].putImageData(o,0,0),this.pens=this.surface.layers.slice(1).map(n=>new dt(n,e,s)),this.colours=new Uint32Array(e.count),this.
open=new Uint16Array(e.count),this.traced={cells:Number.POSITIVE_INFINITY},this.painter}paintCells(e,{layout:t,colours:o,open:s}){let[n,{painted:i,image:a}]=[this.
surface.layers[0],e],c={left:a.width,up:a.height,right:0,down:0},h=[],p=m=>oa(o,this.colours,s,this.open,m);for(let m=p(0);m<t.count;m=p(m+1))this.colours[m]=o[m],
this.open[m]=s[m],Z(t,m)&&(e.paint(m,o[m],s[m]),h.length<=nn&&h.push({...i}),c.left=Math.min(c.left,i.left),c.up=Math.min(c.up,i.up),c.right=Math.max(c.right,i.
right),c.down=Math.max(c.down,i.down));for(let{left:m,up:u,right:v,down:f}of h.length>nn?[c]:h)n.putImageData(a,0,0,m,u,v-m,f-u)}traceRoute(e,{route:t,routeShown:o=0,
dots:s,open:n,tiles:i},a){(t!==this.traced.route||s!==this.traced.dots||o<this.traced.cells)&&(e.clear(),e.rim(c=>n[c],i,a),s&&e.dots(s,g.background,.17),this.traced=
{route:t,dots:s,cells:0}),t&&o>this.traced.cells&&(e.line(t,g.white,.22,Math.max(0,this.traced.cells-1),o),this.traced.cells=o)}};var an={reveal:["only steers the picture's route","그림 속 길의 방향만 정함"],rooms:["digs the corridors between rooms","방 사이의 복도만 만듦"],
cave:["digs only the tunnels","굴 사이의 길만 만듦"],weave:["carves first, then come crossings","먼저 만든 뒤 교차로를 넣음"],floors:["carves\
 each floor by itself","층마다 따로 만듦"]};function ln({params:r},e){let{nature:t}=I(r.algo);return an[e]?l(...an[e]):r.braid||r.route||r.trim?l(`at fir\
st: ${t}`,`처음에는 ${t}`):t}var sa={partition:["Partitioning the board","판을 나누는 중"],room:["Opening the rooms","방을 만드는 중"],join:["Jo\
ining it all up","하나로 잇는 중"],reroute:["Lengthening the route","정답 길을 늘이는 중"],braid:["Opening dead ends","막다른 길을 뚫는 중"],
fill:["Filling dead ends","막다른 길을 메우는 중"]};function cn({carving:r,pace:e,time:t,maze:o},s){let{look:n}=r;if(r.finished)return t<Qe&&s.distances?
l("Colour spreads from the start","출발점에서 색이 번집니다"):t<ce&&s.solution?l("Drawing the solution","정답 길을 그립니다"):l("Finished","완\
성");if(o.params.reveal)return l("Row by row, to keep the secret","그림을 숨기려 한 줄씩");if(r.stage)return l(...sa[r.stage]??["",""]);let i=e.hurried(
r.position);if(i==="first")return l("First walk, sped up","첫 걷기 · 빨리 감는 중");if(i==="last")return l("Last cells, sped up","남은 칸 찾기 · 빨리 감는 중");
let a=(c,h,p)=>l(h,p).replace("#",M(c));return n instanceof Te?o.params.algo==="dfs"?a(n.active.size,"Stack: #","스택 #칸"):a(n.active.size,"Active: #","후보 #\
칸"):n instanceof Se?a(n.walk.length-n.done,"Walk: #","걷는 길 #칸"):n instanceof Fe?a(n.frontier.size,"Frontier: #","가장자리 #칸"):n instanceof le?a(
Math.max(1,r.toJoin-r.carved),"Sets: #","집합 #개"):a(r.carved,"Passages: #","통로 #개")}var _t=class{constructor(e,t,o){this.recipe=e;this.board=o;this.element=d("section",t,d("header","",d("div","title",rt(e,o),this.nature),this.play),this.pick,this.
view.element,Ce([C(V.deadEnds),this.deadEnds],[C(V.length),this.length]),d("p","status",this.caption,this.steps),this.badge)}recipe;board;element;pick=d("button",
{type:"button",className:"pick"});view=new D;nature=d("p","nature");deadEnds=d("b");length=d("b");badge=d("p","badge","▼ ",d("span","",C(V.fewestDeadEnds)));caption=d(
"span","caption");steps=d("span","steps");play=d("a","button",l("Play this","이 미로 풀기"));load({maze:e},t){let[{name:o},s]=[I(e.params.algo),ln(e,this.recipe.
scope.kind)];this.element.dataset.code=e.code,this.element.classList.toggle("fewest",t),this.view.element.ariaLabel=`${o}: ${s}`,this.pick.textContent=o,this.nature.
textContent=s,ie(this.play,()=>({...this.recipe.withBoard(this.board()),mode:"play"}))}choosable(e){return this.pick.onclick=this.view.element.onclick=()=>{this.
recipe.choose(this.board()),e()},this}draw(e,t,o){let{position:s,length:n,finished:i}=e.carving;this.view.show(t),this.element.classList.toggle("finished",i),B(
this.deadEnds,i?String(e.maze.stats.deadEnds):"?"),B(this.length,i?String(e.maze.stats.solutionLength):"?"),B(this.caption,cn(e,o));let a=i?M(n):`${M(s)} / ${M(
n)}`;B(this.steps,l(`${a} steps`,`${a}단계`))}};function ra({layout:r,open:e},t){let o=new D;return o.element.ariaLabel=l(`Maze ${t+1}`,`${t+1}번 미로`),o.show({layout:r,tiles:!1,colours:new Uint32Array(r.
count).fill(g.floor),open:Uint16Array.from(e.subarray(t*r.count,(t+1)*r.count))}),o.element}var na=4;function dn(r,e){let[{runs:t,counts:o}]=e,s=t/o.length,n=na*
Math.sqrt(s*(1-1/o.length)),i=u=>Math.abs(u-s)>n,a=u=>`${(100*u/t).toFixed(u<2*s?2:1)}%`,c=o.map((u,v)=>{let f=e.map(({counts:w},b)=>{let[S,k]=[w[v],Math.max(...w,
1.15*s)],$=d("span","track",d("span","bar"));$.style.setProperty("--share",`${100*S/k}%`),$.style.setProperty("--least",`${100*(s-n)/k}%`),$.style.setProperty("\
--band",`${200*n/k}%`);let N=i(S)?S>s?"▲":"▼":"",re=d("b","",S===0?l("never","0번"):N+a(S));return d("p",`series-${b}`,d("span","unseen",r[b]),$,re)});return d(
"li","",ra(e[0],v),...f)}),h=e.map(({counts:u},v)=>{let f=u.filter(N=>N>0),[w,b]=[Math.min(...f),Math.max(...f)].map(a),S=l(` made ${f.length} of the ${o.length}\
, each ${w} to ${b} of the time.`,`: ${o.length}가지 중 ${f.length}가지를 만들었고, 각각 ${w}~${b}였습니다.`),k=u.filter(i).length,$=k?l(` Not f\
air: ${k} outside the band.`,` 공평하지 않습니다. ${k}가지가 띠를 벗어났습니다.`):l(" Fair: all inside the band."," 공평합니다. 모두 띠 안에 있습니다.");
return d("li",`series-${v}`,d("b","",r[v]),S,d("strong","",$))}),p=r.map((u,v)=>d("b",`series-${v}`,u)),m=l(`A 2×3 board has exactly ${o.length} mazes. Each al\
gorithm ran ${M(t)} times. A fair one makes each maze ${a(s)} of the time, and chance alone keeps it between ${a(s-n)} and ${a(s+n)}: the white band.`,`2×3 판에서 \
나올 수 있는 미로는 정확히 ${o.length}가지입니다. 알고리즘마다 ${M(t)}번씩 돌렸습니다. 공평하다면 모두 ${a(s)}씩 나오고, 우연한 차이는\
 흰 띠(${a(s-n)}~${a(s+n)}) 안에 머뭅니다.`);return d("div","fairness",d("p","hint",m),d("ul","summary",...h),d("ol","trees",d("li",{ariaHidden:"true"},
d("span"),...p),...c))}var ia=48;function Hs(r,e){let t=e.flatMap(({values:p})=>p),[o,s]=[Math.min(...t),Math.max(...t)],n=t.every(p=>(p-o)%2===0)?2:1,i=(Math.floor((s-o)/(n*ia))+1)*n,
a=Math.floor((s-o)/i)+1,c=e.map(({name:p,values:m},u)=>{let v=new Array(a).fill(0);for(let k of m)v[Math.floor((k-o)/i)]++;let[f,w]=[Math.max(...v),m.reduce((k,$)=>k+
$,0)/m.length],b=l(`from ${Math.min(...m)} to ${Math.max(...m)}`,`${Math.min(...m)}부터 ${Math.max(...m)}까지`),S=(w-o+n/2)/i;return d("div",`spread series-${u}`,
d("p","",p,d("span","",l("mean ","평균 "),d("b","",M(w)))),se("svg",{viewBox:`0 0 ${a} 1`,preserveAspectRatio:"none",role:"img","aria-label":`${p}: ${b}`},...v.
map((k,$)=>se("rect",{x:$+.06,y:1-k/f,width:.88,height:k/f})),se("line",{x1:S,x2:S,y1:0,y2:1})))}),h=[o,Math.round((o+s)/2),s].map(p=>d("span","",M(p)));return d(
"figure","histograms",d("figcaption","",r),...c,d("p","axis",...h))}var hn=1e3,aa=3e4;function la(r,e,t){let o=l(`${M(r)} mazes from each algorithm, with the seeds from this one up.`,`지금 시드부터 차례로, 알고리즘마다 미로 ${M(
r)}개를 만들었습니다.`),s=t.flatMap(({skipped:i},a)=>i?[`${e[a]} ${M(i)}`]:[]).join(", "),n=l(`Seeds skipped, since their mazes cannot hold these settin\
gs: ${s}.`,`이 설정대로 만들 수 없어 건너뛴 시드: ${s}.`);return s?`${o} ${n}`:o}var No=class{constructor(e){this.app=e;let t=o=>()=>{E({evidence:o}),
this.wanted=!0,this.run()};this.halt.hidden=!0,this.buttons=d("div","row evidence",d("span","hint",l("One maze proves little","미로 하나로는 알 수 없습니다")),
T(l("Run 1,000","1,000번 돌리기"),t("runs"),"primary"),T(l("Is it fair?","공평할까?"),t("fairness"))),this.element=d("section",{className:"panel survey",
hidden:!0},d("div","row",this.status,this.halt),this.result)}app;buttons;element;status=d("p",{className:"hint",role:"status"});result=d("div","results");halt=T(
l("Stop","중지"),()=>{E({evidence:null}),this.stop(),this.element.hidden=!this.result.hasChildNodes()});work=new AbortController;recipes=[];cells=1;wanted=!1;offer(e,t){
JSON.stringify(e)!==JSON.stringify(this.recipes)&&([this.recipes,this.cells]=[e,t],this.run())}stop(){this.work.abort(),this.halt.hidden=!0}present(...e){A(this.
result,...e),this.wanted&&this.element.scrollIntoView({block:"nearest"}),this.wanted=!1}async run(){if(this.recipes.length===0)return;this.stop(),this.work=new AbortController;
let{signal:e}=this.work,t=this.recipes.map(({algo:o})=>I(o).name);A(this.result),this.status.textContent=l("Counting…","세는 중…"),this.element.hidden=![
"runs","fairness"].includes(y("evidence")??"");try{if(y("evidence")==="runs"&&await this.sample(t,e),y("evidence")==="fairness"){let o=this.recipes.map(({algo:s,
seed:n="0",bias:i=""})=>this.app.engine.fairness({algo:s,seed:n,bias:i},e));this.present(dn(t,await Promise.all(o))),A(this.status)}}catch(o){if(e.aborted)return;
this.element.hidden=!this.result.hasChildNodes(),at(o,()=>this.run())}e.aborted||(this.halt.hidden=!0)}async sample(e,t){let o=this.recipes.map(()=>({deadEnds:[],
solutionLengths:[],skipped:0})),s=n=>o.map((i,a)=>({name:e[a],values:i[n]}));this.halt.hidden=!1;for(let n=0;n<hn;){let i=Math.min(hn-n,Math.ceil(aa/this.cells));
for(let[a,c]of this.recipes.entries()){let{skipped:h}=o[a],p={...c,skip:String(n+h),skipped:String(h),runs:String(i)},{value:m}=await this.app.engine.ask("sampl\
e",{params:p},t);o[a].deadEnds.push(...m.deadEnds),o[a].solutionLengths.push(...m.solutionLengths),o[a].skipped+=m.skipped}n+=i,this.status.textContent=la(n,e,o),
this.present(Hs(C(V.deadEnds),s("deadEnds")),Hs(l("Solution length","정답 길이"),s("solutionLengths")))}}};var Fo={key:"",timelines:[]},pn=[["distances","distances",!0,V.distances],["solution","solution",!0,V.solution],["deadEnds","deadends",!1,V.deadEnds]];function ca({
islands:r,params:e}){return r===1?"":e.islands?l(`The outline is in ${r} pieces; only the largest is kept.`,`윤곽이 ${r}조각이라 가장 큰 조각만 남겼습니다.`):
l(`The outline is in ${r} pieces, joined by bridges.`,`윤곽이 ${r}조각이라 다리를 놓아 이었습니다.`)}var Ws=class{constructor(e){this.app=e;this.
recipe=new he(e),this.cards=[0,1,2].map(i=>new _t(this.recipe,"card",()=>i).choosable(()=>this.showChosen())),this.large=new _t(this.recipe,"card large",()=>this.
recipe.scope.board),this.survey=new No(e);let t=d("div","switches",...this.switches.map(({element:i})=>i)),o=d("div","settings",yo(this.recipe),st(this.recipe),
t),s=d("div","cards",...this.cards.map(({element:i})=>i)),n=Oo(this.recipe);this.element=d("div","compare",this.own.element,this.large.element,s,this.remark,this.
transport.element,d("div","panel options",o,n,this.survey.buttons),this.survey.element),n.ontoggle=()=>s.classList.toggle("smaller",n.open)}app;element;timelines=[];layers={
distances:!0,solution:!0,deadEnds:!1};cards;large;transport=new ze(this);recipe;own=new it;survey;remark=d("p",{className:"remark",role:"status"});chosen=0;switches=pn.
map(([e,t,o,s])=>R(t,C(s),n=>{this.layers[e]=n,E({[t]:n===o?null:String(Number(n))}),this.draw()}));async update(e){this.transport.hold(),await this.recipe.load(
e);let{boards:t}=this.recipe.scope,o=JSON.stringify(t);if(o!==Fo.key){let i=await Promise.all(t.map(c=>this.app.engine.carving(c,e))),a=Math.max(...i.map(bs));if(Fo=
{key:o,timelines:i.map(c=>new Ee(c,a))},be())for(let c of Fo.timelines)c.time=ce}this.timelines=Fo.timelines;let s=y("at")?.split(",").map(Number);this.timelines.
forEach((i,a)=>{s&&(i.time=Math.max(0,Math.min(ce,(s[a]??s[0])||0))),this.cards[a].load(i,this.hasFewest(i))}),pn.forEach(([i,a,c],h)=>{this.layers[i]=this.switches[h].
input.checked=y(a)===void 0?c:y(a)!=="0"});let{maze:n}=this.timelines[0];this.remark.textContent=ca(n),this.survey.offer(t,n.stats.cells),this.showChosen(),this.
transport.cue(!s)}without(e){return this.recipe.without(e)}boards(){return y("file")!==void 0?[]:this.recipe.scope.boards.map(e=>({params:e}))}shown(){return this.
boards()[this.recipe.scope.board]}hasFewest({maze:e}){let t=this.timelines.map(o=>o.maze.stats.deadEnds);return e.stats.deadEnds===Math.min(...t)&&e.stats.deadEnds<
Math.max(...t)}showChosen(){this.chosen=this.recipe.scope.board,this.cards.forEach(({pick:t,element:o},s)=>{let n=s===this.chosen&&y("file")===void 0;t.ariaPressed=
String(n),o.classList.toggle("chosen",n)}),this.own.refresh();let e=this.timelines[this.chosen];e&&(this.recipe.show(e.maze),this.large.load(e,this.hasFewest(e)),
this.draw())}progress(){return this.timelines.length?Math.min(...this.timelines.map(({time:e})=>e))/ce:0}seek(e){for(let t of this.timelines)t.time=e*ce}advance(e){
let t=this.timelines.every(({time:o})=>o>=te);for(let o of this.timelines)o.time=Math.min(o.time+e,t?ce:te),t&&!this.layers.distances&&(o.time=Math.max(o.time,Qe))}step(e){
let t=this.timelines.filter(({time:o})=>o<te);for(let o of e>0&&t.length?t:this.timelines)o.step(e)}draw(){this.timelines.forEach((e,t)=>{let o=e.scene(this.layers);
this.cards[t].draw(e,o,this.layers),t===this.chosen&&this.large.draw(e,o,this.layers)})}rest(e){let t=this.timelines.map(({time:o})=>Math.ceil(o*1e8)/1e8);E({at:e?
new Set(t).size===1?String(t[0]):t.join():null})}dispose(){this.transport.dispose(),this.survey.stop()}},mn=r=>new Ws(r);var pt=class{length=0;stepsPerSecond=1;place=0;get position(){return Math.floor(this.place)}resume(){return y("step")===void 0?!1:(this.moveTo(Math.floor(Number(
y("step")))||0),!0)}moveTo(e){this.place=Math.max(0,Math.min(this.length,e))}progress(){return this.length?this.place/this.length:1}seek(e){this.moveTo(Math.round(
e*this.length))}advance(e){this.moveTo(this.place+e*this.stepsPerSecond)}step(e){this.moveTo(this.position+e)}rest(e){E({step:e?String(this.position):null})}};function mt(r){let e=(t,o)=>ie(d("a",{id:`view-${t}`,ariaCurrent:t===r?"page":null},o),()=>({view:t==="carve"?null:t,step:null}));return d("nav",{className:"vie\
ws",ariaLabel:l("Lessons","배울 것")},e("carve",l("Carving","만들기")),e("solve",l("Solving","길 찾기")),e("edit",l("Edit","고치기")))}var K=r=>String(r+1);function pe(r){return(r>=26?pe(Math.floor(r/26)-1):"")+String.fromCharCode(65+r%26)}function Io({layout:r}){return Array.from({length:r.count},
(e,t)=>t).filter(e=>Z(r,e))}function Ds({before:r,cell:e,other:t}){let{root:o}=r.look;return[pe(o[e]),pe(o[t])]}function Ho(r){let[{a:e,b:t},[o]]=[r,Ds(r)];return l(
`${e} and ${t} are already in set ${o}: this wall would close a loop, so it stays.`,`${e}번과 ${t}번은 이미 같은 집합 ${o}에 있습니다. 이 벽을 허물면 고리가 생기므로 그대\
로 둡니다.`)}function Wo({a:r,b:e,cell:t,other:o,before:s}){let n=pe(s.look.survivor(t,o));return l(`${r} and ${e} were in different sets, with no way betwe\
en them, so the wall opens. Both are now in set ${n}.`,`${r}번과 ${e}번은 서로 다른 집합이라 이어진 길이 없었습니다. 벽을 허물어 이제 둘 다 집합 ${n}\
에 있습니다.`)}var un=()=>({idea:l("Dig on into new cells for as long as you can, and back up only when stuck. A stack remembers the way back.","갈 수 있는 데까지 새 칸으로 파고들고, 막혔을 때만 \
되돌아갑니다. 돌아갈 길은 스택이 기억합니다."),memory:l("Stack, top last","스택 (맨 끝이 맨 위)"),code:l("push the first cell|while th\
e stack is not empty:|  if the top has an unvisited neighbour:|    carve to one, and push it|  otherwise pop the top","첫 칸을 스택에 넣는다|스택이 빌 때까지:|  맨 위 칸 옆에 안 가 본 \
칸이 있으면:|    그중 하나로 뚫고 스택에 넣는다|  없으면 맨 위 칸을 꺼낸다").split("|"),explain({kind:r,a:e,b:t}){return r==="visit"?
[0,l(`Begin at ${e}: it goes on the stack.`,`${e}번에서 시작합니다. 이 칸을 스택에 넣습니다.`)]:r==="carve"?[3,l(`${t} is beside ${e} and not \
yet visited, so carve to it and push it.`,`${e}번 옆의 ${t}번은 아직 가 보지 않은 칸입니다. 벽을 뚫고 스택에 넣습니다.`)]:r==="backtr\
ack"?[4,l(`Every neighbour of ${e} is visited, so pop it and back up to ${t}.`,`${e}번 옆은 모두 가 본 칸입니다. 스택에서 꺼내고 ${t}번으로 되돌아갑니\
다.`)]:[4,l(`Pop ${e}. The stack is empty, so no cell can be left unvisited.`,`${e}번을 꺼내니 스택이 비었습니다. 이제 안 가 본 칸은 없습니다.`)]}}),
fn=()=>({idea:l("Every cell begins as a set of its own. Take the walls in random order, and open those between two different sets.","처음에는 칸 하나하나가 서로 다른 집합입니다. 벽\
을 무작위 순서로 살피면서, 서로 다른 집합 사이의 벽만 허뭅니다."),memory:l("Union-find forest","유니온-파인드 숲"),code:l("put \
each cell in a set of its own|for each wall, in random order:|  if its two cells are in different sets:|    open it, and join the sets|  otherwise keep it","칸마다\
 집합을 하나씩 만든다|벽을 무작위 순서로 하나씩:|  양쪽 칸의 집합이 다르면:|    벽을 허물고 집합을 합친다|  같으면 벽을 그대로 둔다").
split("|"),explain:r=>r.kind==="keep"?[4,Ho(r)]:[3,Wo(r)]}),gn=()=>({idea:l("Walk at random until you meet the maze, erasing every loop, and carve what is left.\
 No maze is favoured.","미로에 닿을 때까지 무작위로 걸으며 고리가 생길 때마다 지우고, 남은 길을 뚫습니다. 어떤 미로도 더 자주 나오지 않습니다."),
memory:l("The walk","걷는 길"),code:l("put one cell in the maze|for each cell outside it, start a walk:|  step to a random neighbour|  if the walk meets itse\
lf, erase the loop|  once it meets the maze, carve the walk","한 칸을 미로에 넣는다|미로 밖의 칸마다 걷기를 시작한다:|  아무 옆 칸으로 한 걸음 간다|  지나온 길과 만나면 고리를 지운다|  미로에 닿으면 걸은 길을 뚫는다").
split("|"),explain({kind:r,a:e,b:t,cell:o,other:s,before:n}){let{walk:i}=n.look,a=l(`Step from ${e} to ${t}`,`${e}번에서 ${t}번으로 갑니다.`);if(r==="v\
isit")return[0,l(`${e} alone is the maze so far: walks need something to reach.`,`먼저 ${e}번 한 칸을 미로로 삼습니다. 걷기가 닿을 곳이 있어야 하니까요.`)];
if(r==="launch")return[1,l(`${e} is not in the maze yet, so a new walk starts there.`,`${e}번은 아직 미로 밖에 있습니다. 여기서 새로 걷기 시작합니다.`)];
if(r==="erase"){let c=i.slice(i.indexOf(o)).map(K).join("→");return[3,l(`Erase the loop ${c}: a maze may have none. The walk goes on from ${e}.`,`미로에는 고리가 없어야\
 하므로 ${c} 고리를 지웁니다. ${e}번에서 계속 걷습니다.`)]}return r==="carve"?[4,l(`The walk has no loops and ends in the maze, so carve it: ${e}\
 to ${t}.`,`고리 없이 미로에 닿은 길이므로, 그 길을 따라 ${e}번에서 ${t}번으로 뚫습니다.`)]:i.includes(s)?[2,a+l(", which is on the \
walk already: that makes a loop."," 이미 지나온 칸이라 고리가 생겼습니다.")]:n.passages[s]||s===n.maze.steps.cells[0]?[2,a+l(", which is in the \
maze: the walk is over."," 미로에 닿았으니 걷기는 여기서 끝납니다.")]:[2,a+l(", chosen at random. Nothing is carved yet."," 방향은 무작위이고, 아직 아무것도 \
뚫지 않습니다.")]}}),vn=()=>({idea:l("Each cell tosses a coin and opens right or down. Every way leads to the last cell, so no loop can form, and nothing \
need be remembered.","칸마다 동전을 던져 오른쪽이나 아래를 뚫습니다. 모든 길이 마지막 칸으로 모이므로 고리가 생길 수 없고, 기억할 것도 없습니다."),
memory:l("No memory: only the choices so far","지금까지의 선택 (기억할 필요 없음)"),code:l("for each cell but the last:|  in the last column, open\
 down|  in the last row, open right|  elsewhere toss a coin: right or down","마지막 칸을 뺀 모든 칸에서:|  맨 오른쪽 열이면 아래를 뚫는다|  맨 아랫줄이면 오른쪽을 뚫는다|  아니면 동전을 던져 오른쪽이나 아래").
split("|"),explain({a:r,b:e,cell:t,other:o,before:{maze:s}}){return t%s.width===s.width-1?[1,l(`${r} has nothing to its right, so it opens down to ${e} with no \
toss.`,`${r}번은 오른쪽에 칸이 없습니다. 동전 없이 아래 ${e}번으로 뚫습니다.`)]:t>=s.width*(s.height-1)?[2,l(`${r} has nothing below it\
, so it opens right to ${e} with no toss.`,`${r}번은 아래에 칸이 없습니다. 동전 없이 오른쪽 ${e}번으로 뚫습니다.`)]:o===t+1?[3,l(`The c\
oin for ${r} shows heads, so it opens right to ${e}.`,`${r}번의 동전은 앞면입니다. 오른쪽 ${e}번으로 뚫습니다.`)]:[3,l(`The coin for ${r} sh\
ows tails, so it opens down to ${e}.`,`${r}번의 동전은 뒷면입니다. 아래 ${e}번으로 뚫습니다.`)]}});var yn=()=>({idea:l("Grow outwards from one cell, each time taking a random cell from the frontier.","한 칸에서 시작해, 가장자리 칸을 무작위로 하나씩 붙이며 넓혀 갑니다."),
memory:l("Frontier","가장자리 칸"),code:l("put one cell in the maze|repeat:|  add its new neighbours to the frontier|  take a random frontier cell, and joi\
n it","한 칸을 미로에 넣는다|반복한다:|  새 이웃 칸을 가장자리에 넣는다|  가장자리에서 하나를 뽑아 미로에 잇는다").split(
"|"),explain({kind:r,a:e,b:t}){return r==="visit"?[0,l(`Begin with ${e}, chosen at random.`,`무작위로 고른 ${e}번에서 시작합니다.`)]:r==="frontier"?
[2,l(`${e} is beside ${t} and outside the maze, so it joins the frontier.`,`${e}번은 ${t}번 옆에 있고 아직 미로 밖이므로 가장자리에 넣습니다.`)]:
[3,l(`${t} is drawn from the frontier, and joined to its neighbour ${e} in the maze.`,`가장자리에서 ${t}번을 뽑았습니다. 미로 안의 이웃인 ${e}\
번과 잇습니다.`)]}}),wn=()=>({idea:l("Finish one row at a time, remembering only which of its cells are connected.","한 줄씩 완성해 갑니다. 그 줄에서 어느 칸끼리 이어져 있는지만 기\
억합니다."),memory:l("The sets of this row","이 줄의 집합"),code:l("for each row:|  join some neighbours from different sets|  open down at least once \
from each set|in the last row, join all the sets","줄마다:|  집합이 다른 옆 칸끼리 무작위로 잇는다|  집합마다 한 곳 이상 아래로 뚫는다|마지막 줄에서는 모든 집합을 잇는다").
split("|"),explain(r){let[{kind:e,a:t,b:o,cell:s,other:n,before:i},[a,c]]=[r,Ds(r)],{width:h,height:p}=i.maze;if(n===s+h)return e==="carve"?[2,l(`${t} opens dow\
n to ${o}, so that set ${a} lives on in the next row.`,`집합 ${a}의 길이 다음 줄로 이어지도록 ${t}번에서 아래 ${o}번으로 뚫습니다.`)]:
[2,l(`Set ${a} can go down elsewhere, so the wall under ${t} stays.`,`집합 ${a}에는 내려갈 다른 칸이 있으므로 ${t}번 아래 벽은 그대로 둡니다.`)];
let m=s>=h*(p-1)?3:1;return e==="carve"?[m,Wo(r)]:[m,a===c?Ho(r):l(`${t} and ${o} could be joined, but chance keeps this wall.`,`${t}번과 ${o}번은 이어도 되지만, 이번에는\
 운에 따라 벽을 그대로 둡니다.`)]}}),bn=()=>({idea:l("Dig runs to the right. When a coin ends a run, one of its cells opens upwards.","오른쪽으로 구간을 파 나\
가다가, 동전이 뒷면이면 구간을 끝내고 그중 한 칸에서 위로 뚫습니다."),memory:l("The run","지금 구간"),code:l("begin a run|  on h\
eads, or in the top row, carve right|  otherwise open one of its cells upwards","구간을 시작한다|  앞면이거나 맨 윗줄이면 오른쪽으로 뚫는다|  아니면 구간의 한 칸에서 위로 뚫는다").
split("|"),explain({kind:r,a:e,b:t,cell:o,other:s,before:n}){return r==="visit"?[0,l(`A new run begins at ${e}.`,`${e}번에서 새 구간을 시작합니다.`)]:
s<o?[2,l(`The run ends. It needs one way up, and ${e} is drawn to open to ${t}.`,`구간이 끝났습니다. 위로 가는 길이 하나 필요하므로, 뽑힌 ${e}\
번에서 ${t}번으로 뚫습니다.`)]:o<n.maze.width?[1,l(`The top row has no way up, so the run goes on to ${t}.`,`맨 윗줄은 위로 갈 수 없으므로 ${t}\
번으로 구간을 잇습니다.`)]:[1,l(`The coin shows heads, so the run goes on from ${e} to ${t}.`,`동전이 앞면이므로 ${e}번에서 ${t}번으로 구간을 잇습니\
다.`)]}}),kn=()=>({idea:l("Dig like depth-first, but with no stack: when stuck, hunt along the rows for a place to go on.","깊이 우선처럼 파되 스택은 쓰지 않습니다. 막히면 줄을 훑어 다\
시 팔 곳을 찾습니다."),memory:l("Dug since the last hunt","새로 시작한 뒤에 판 칸"),code:l("begin at a random cell|while there is an unvisited \
neighbour, carve to one|when stuck, hunt for a cell that has one","아무 칸에서 시작한다|안 가 본 옆 칸이 있는 동안 그리로 뚫는다|막히면 그런 칸이 남은 곳을 찾는다").
split("|"),explain({kind:r,a:e,b:t}){return r==="visit"?[0,l(`Begin at ${e}, chosen at random.`,`무작위로 고른 ${e}번에서 시작합니다.`)]:r==="hunt"?
[2,l(`The head is stuck. The hunt finds ${e}, which still has an unvisited neighbour.`,`더 갈 곳이 없습니다. 줄을 훑어, 안 가 본 옆 칸이 남은 ${e}\
번을 찾았습니다.`)]:[1,l(`${t} is beside ${e} and not yet visited, so carve to it.`,`${e}번 옆의 ${t}번은 아직 가 보지 않은 칸이므로 벽을 뚫습니다.`)]}}),
xn=()=>({idea:l("Wander at random, and carve whenever you enter a cell for the first time. It is fair, and slow to find the last cells.","무작위로 돌아다니다가 처음 들어가는 칸에\
서만 벽을 뚫습니다. 공평하지만 마지막 칸들을 찾는 데 오래 걸립니다."),memory:l("Cells not yet found","아직 못 찾은 칸"),code:l(
"begin at one cell|until all are visited, step to a random neighbour:|  if it is new, carve the way in|  otherwise only walk","한 칸에서 시작한다|모두 가 볼 때까지 아무 옆 칸으로 간다\
:|  처음 가는 칸이면 벽을 뚫는다|  가 본 칸이면 그냥 지나간다").split("|"),explain({kind:r,a:e,b:t}){return r==="visit"?[0,l(`Begin at ${e}\
.`,`${e}번에서 시작합니다.`)]:r==="carve"?[2,l(`${t} is entered for the first time, so the wall from ${e} opens.`,`${t}번에는 처음 들어가므로 ${e}\
번과의 벽을 뚫습니다.`)]:[3,l(`${t} is in the maze already, so the step from ${e} carves nothing.`,`${t}번은 이미 미로 안입니다. ${e}번에서 건너가기\
만 하고 뚫지는 않습니다.`)]}}),Mn=()=>({idea:l("Begin with one room. Cut it with a wall that has one door, and do the same to each half.","큰 방 하나에서 시작\
합니다. 문이 하나 있는 벽으로 방을 나누고, 나뉜 방도 똑같이 나눕니다."),memory:l("Rooms still to finish","아직 남은 방"),code:l(
"begin with one room|cut a room in two with a wall|  leave one door in that wall|a room one cell wide is a corridor","방 하나에서 시작한다|벽을 세워 방을 둘로 나눈다|  그 벽에 문을 하나 낸\
다|폭이 한 칸인 방은 복도가 된다").split("|"),explain({kind:r,a:e,b:t,cell:o,other:s,before:n}){let{room:i}=n.look;return n.position===0?[0,l("The \
whole board is one room.","판 전체가 방 하나입니다.")]:r==="divide"?[1,l(`The room is too wide for a corridor, so a wall cuts off the part from ${e} t\
o ${t}.`,`복도가 되기에는 넓은 방입니다. 벽을 세워 ${e}번부터 ${t}번까지를 떼어 냅니다.`)]:i[o]!==i[s]?[2,l(`One door, between ${e}\
 and ${t}, joins the halves. A second would make a loop.`,`${e}번과 ${t}번 사이에 문을 하나 냅니다. 둘을 내면 고리가 생깁니다.`)]:[3,l(`\
This room is too narrow to cut, so ${e} to ${t} stays open as a corridor.`,`더 나눌 수 없는 좁은 방이므로 ${e}번과 ${t}번 사이는 복도로 남습니다.`)]}}),
Sn=()=>({idea:l("Keep a list of cells to dig from. Taking the newest makes corridors, and taking any makes branches.","더 팔 수 있는 칸을 목록에 둡니다. 가장 최근 칸을 고르면 복도가, 아무\
 칸이나 고르면 갈래가 생깁니다."),memory:l("Active cells, newest last","후보 칸 (맨 끝이 가장 최근 칸)"),code:l("put one cell on the lis\
t|take the newest cell, or a random one:|  if it has an unvisited neighbour, carve and list it|  otherwise strike it off","한 칸을 목록에 넣는다|가장 최근 칸이나 아무 칸을 고른다:|  안\
 가 본 옆 칸이 있으면 뚫고 목록에 넣는다|  없으면 목록에서 뺀다").split("|"),explain({kind:r,a:e,b:t,cell:o,before:s}){let i=[...s.look.
active].pop()===o?l(`Take the newest, ${e}.`,`가장 최근 칸인 ${e}번을 고릅니다.`):l(`Take ${e} at random.`,`무작위로 ${e}번을 고릅니다.`);
return r==="visit"?[0,l(`Begin with ${e} on the list.`,`${e}번을 목록에 넣고 시작합니다.`)]:r==="carve"?[2,i+l(` Its neighbour ${t} is unvisited, so\
 carve to it.`,` 옆의 ${t}번은 안 가 본 칸이므로 뚫습니다.`)]:[3,i+l(" It has no unvisited neighbour, so it leaves the list."," 안 가 본 옆 칸이 없으므로 목\
록에서 뺍니다.")]}});var da=()=>({idea:"",memory:"",code:[],explain:({kind:r,a:e,b:t})=>[-1,r==="carve"?l(`Carve from ${e} to ${t}.`,`${e}번에서 ${t}번으로 뚫습니다.`):l(`\
Look at ${e}.`,`${e}번을 살핍니다.`)]}),ha={dfs:un,kruskal:fn,wilson:gn,"binary-tree":vn,prim:yn,eller:wn,sidewinder:bn,"hunt-and-kill":kn,"aldous-broder":xn,
division:Mn,"growing-tree":Sn};function Us(r){return(ha[r]??da)()}function ut(r,e){let t=d("li","",r);return t.style.background=O(e),t}function Oe(r){return r.length?d("ol","chips",...r):d("p","hint",l("Empty","비어 있음"))}
function pa(r,e,{parent:t},o){let[s,n]=[[],[]],[i,a]=[0,0],c=(u,v)=>{let f=e.filter(S=>S!==u&&t[S]===u).map(S=>c(S,v+1)),w=f.length?(f[0]+f[f.length-1])/2:10*i+++
5,b=12*v+13;a=Math.max(a,v+1);for(let S of f)s.push(se("line",{x1:w,y1:b,x2:S,y2:b+12}));return n.push(se("circle",{cx:w,cy:b,r:4.6,fill:O(o)}),se("text",{x:w,y:b},
K(u))),w},h=se("text",{x:c(r,0),y:4,class:"set"},pe(r)),p=l(`Set ${pe(r)}: `,`집합 ${pe(r)}: `)+e.map(K).join(", "),m={viewBox:`0 0 ${10*i} ${12*a+6}`,width:`${2*
i}em`};return se("svg",{...m,role:"img","aria-label":p},...s,...n,h)}function Pn(r,e){let t=new Map;for(let o of r)t.set(e[o],[...t.get(e[o])??[],o]);return t}function $n({
look:r,maze:e,colours:t}){let o=Io(e),s=n=>[...n].map(i=>ut(K(i),t[i]));if(r instanceof Te)return Oe([...r.active].map(n=>ut(K(n),n===r.head?g.head:t[n])));if(r instanceof
Fe)return Oe(s(r.frontier));if(r instanceof Je)return Oe(s(r.streak));if(r instanceof Ot)return Oe(r.across.map((n,i)=>ut(K(i)+(n?"→":"↓"),t[i])));if(r instanceof
Se){let n=s(r.walk);if(r.loopStart>=0)for(let i of n.slice(r.loopStart))i.className="loop";return Oe(n.slice(r.done))}if(r instanceof jt){let n=[...Pn(o,r.room)].
filter(([i,a])=>i>0&&a.some(c=>t[c]!==g.floor));return Oe(n.map(([i,a])=>ut(`${K(a[0])}–${K(a[a.length-1])}`,ve(i-1))))}if(r instanceof le&&e.params.algo==="e\
ller"){let n=o.slice(r.settled,r.settled+e.width);return Oe(n.map(i=>ut(`${K(i)} ${pe(r.root[i])}`,ve(r.root[i]))))}if(r instanceof le){let n=[...Pn(o,r.root)].
sort(([,i],[,a])=>a.length-i.length);return d("div","forest",...n.map(([i,a])=>pa(i,a,r,a.length>1?t[i]:g.soft)))}return Oe(o.filter(n=>t[n]===g.rock).map(n=>ut(
K(n),g.floor)))}var{least:An,usual:Tn,most:ma}=vr,ua=Array.from({length:ma-An+1},(r,e)=>String(An+e)),Gs=class extends pt{constructor(t){super();this.app=t;this.recipe=new he(t,
"lesson."),this.element=d("div","learn",d("div","row heading",mt("carve"),d("div","title",rt(this.recipe))),d("section","panel stage",this.view.element,d("div",
"row tally",this.counter,this.stepCount),d("div","row",this.meter,this.asTree.element)),this.sentence,d("section","panel notes",d("div","stack",d("h2","",l("Pse\
udocode","의사 코드")),this.code),d("div","stack recall",this.memoryTitle,this.memory)),this.transport.element,d("div","panel settings",x(l("Board","판 크기"),
this.side),x(l("Cells","칸 모양"),vo(this.recipe,"shape")),st(this.recipe))),this.transport.listen()}app;element;view=new D;transport=new ze(this);side=L("si\
de",ua.map(t=>[t,`${t}×${t}`]),t=>P({side:t===String(Tn)?null:t,step:null}));recipe;asTree=R("tree",l("Show the spanning tree","신장 트리로 보기"),t=>{E(
{tree:t?"1":null}),this.drawn=-1,this.draw()});sentence=d("p",{className:"sentence",ariaLive:"polite"});stepCount=d("span","steps");counter=d("p","counter");meter=d(
"progress",{ariaLabel:l("Passages","통로")});code=d("ol","pseudocode");memoryTitle=d("h2");memory=d("div","memory");carving;lesson=Us("");drawn=-1;async update(t){
this.transport.hold();let{params:o}=await this.recipe.load(t),{algo:s}=o,n=await this.app.engine.carving(o,t);this.carving=new Xe({...n,gaps:{}}),this.lesson=Us(
s),[this.length,this.place,this.drawn]=[this.carving.length,0,-1],this.element.dataset.code=n.code,this.view.element.ariaLabel=I(s).name,A(this.code,...this.lesson.
code.map(i=>d("li","",i))),this.memoryTitle.textContent=this.lesson.memory,this.recipe.show(n),oe(this.side,y("side")??String(Tn)),this.asTree.input.checked=y("\
tree")==="1",this.transport.cue(!this.resume()&&!be())}without(t){return this.recipe.without(t)}shown(){return this.carving&&{params:{code:this.carving.maze.code}}}rest(){
super.rest(!0)}draw(){let{carving:t,position:o}=this;if(!t||o===this.drawn)return;this.transport.playing&&this.rest(),this.drawn=o;let{maze:s}=t,[n,i]=[-1,this.
lesson.idea];if(o>0){t.seek(o-1);let h=_e(s.steps,o-1);[n,i]=this.lesson.explain({...h,a:K(h.cell),b:K(h.other),before:t})}t.seek(o),B(this.sentence,i),B(this.stepCount,
l(`Step ${o} / ${this.length}`,`${o} / ${this.length}단계`)),[...this.code.children].forEach((h,p)=>{h.ariaCurrent=p===n?"step":null}),this.count(t),A(this.memory,
$n(t)),this.view.element.classList.toggle("faded",this.asTree.input.checked);let{colours:a,open:c}=t;this.view.show({layout:s.layout,tiles:!1,colours:a,open:c,decorate:h=>this.
decorate(h,t)})}count({carved:t,maze:{stats:o}}){Object.assign(this.meter,{max:o.cells-1,value:t});let s=t===o.cells-1?l(` = ${o.cells} cells − 1: a spanning tr\
ee`,` = ${o.cells}칸 − 1 · 신장 트리 완성`):l(` of ${o.cells-1} (${o.cells} cells − 1)`,` / ${o.cells-1} (${o.cells}칸 − 1)`);A(this.counter,l("P\
assages ","통로 "),d("b","",String(t)),s)}decorate(t,{maze:o,look:s,colours:n,passages:i,finished:a}){let[c,h]=[Io(o),this.asTree.input.checked];if(h){t.context.
beginPath();for(let p of c)for(let m of co(o.layout,i,p))t.trace([p,m]);t.stroke(g.floor,.07);for(let p of c)t.disc(z(o.layout,p),n[p],.27)}(!a||s instanceof le)&&
s.decorate(t,0);for(let p of c){let[m,u]=z(o.layout,p),f=(n[p]>>8&255)<110&&(p!==s.head||a)?g.floor:g.background,w=s instanceof le&&p>=s.settled&&!h;(s instanceof
Se||s instanceof zt)&&p!==s.head&&t.dots([p],n[p],.22),t.label([m,w?u-.11:u],K(p),f,.27),w&&t.label([m,u+.18],pe(s.root[p]),f,.2)}}dispose(){this.transport.dispose()}},
En=r=>new Gs(r);function Cn({features:r}){return(r.keys??[]).flatMap(({cell:e,door:t})=>[e,...t])}var ft=class{constructor(e,t){this.maze=e;this.links=t;let{features:o,tiles:s,
width:n}=e;this.locks=(o.keys??[]).map(({cell:i,door:a})=>{let c=[a],h=Math.abs(a[0]-a[1])===n?1:n;for(let p of s?[h,-h]:[])for(let m=a;m.every(u=>t(u).includes(
u+p));c.push(m))m=[m[0]+p,m[1]+p];return{cell:i,passages:c}})}maze;links;locks;take(e,t){return this.locks.reduce((o,s,n)=>s.cell===t?o|1<<n:o,e)}passable(e,t){
let o=s=>this.locks.some(({passages:n},i)=>!(t>>i&1)&&n.some(a=>a.includes(e)&&a.includes(s)));return this.links(e).filter(s=>!o(s))}route(e,t,o){let s=this.maze.
layout.count,n=(h,p)=>this.take(p,h)*s+h,i=(h,p)=>{let m=Math.floor(h/s);for(let u of this.passable(h%s,m))p(n(u,m))};return new xe(s<<this.locks.length).run([n(
e,t)],i,h=>o.includes(h%s)).map(h=>h%s).reverse()}};var Do=class{constructor(e,t){this.across=e;this.open=t;this.sides=e.length/t.length,this.search=new xe(t.length)}across;open;search;sides;links(e,t=this.open[e]){
let o=[];for(let s=0;s<this.sides;s++){let n=this.across[e*this.sides+s];t>>s&1&&n>=0&&o.push(n)}return o}neighbours=(e,t)=>{for(let o=this.open[e];o!==0;o&=o-1){
let s=this.across[e*this.sides+31-Math.clz32(o&-o)];s>=0&&t(s)}};path(e,t){let o=this.search.run([t],this.neighbours,s=>s===e);return o.length>0?o:null}distancesFrom(e){
return this.search.run([e],this.neighbours),this.search.distances()}};var Ln=8,fa=2,Yt=class r{constructor(e,t){this.maze=e;this.layout=t;let o=new Int32Array(t.count*Ln).fill(-1);for(let s=0;s<t.count;s++)for(let n=t.firstEdge[s];n<
t.firstEdge[s+1];n++)o[s*Ln+t.sides[n]]=t.beyond[n];this.passages=new Do(o,e.open.slice()),this.on=e.open.map((s,n)=>Number(Z(e.layout,n))),[this.start,this.goals]=
[e.start,[...e.goals]]}maze;layout;passages;on;start;goals;get open(){return this.passages.open}copy(){let e=new r(this.maze,this.layout);return e.open.set(this.
open),e.on.set(this.on),Object.assign(e,{start:this.start,goals:[...this.goals]})}neighbours(e){return this.passages.links(e,63)}isOpen(e,t){return this.passages.
links(e).includes(t)}link(e,t,o){for(let[s,n]of[[e,t],[t,e]]){let i=we(this.layout,s,n);this.open[s]=o?this.open[s]|i:this.open[s]&~i}}setWall(e,t,o){if(!this.maze.
tiles)this.link(e,t,o);else if(![this.start,...this.goals,...Cn(this.maze)].includes(t)){this.on[t]=Number(o);for(let s of this.neighbours(t))this.link(t,s,o&&this.
on[s]===1)}}setAll(e){for(let t=0;t<this.layout.count;t++)for(let o of this.neighbours(t))this.setWall(t,o,e)}moveEnd(e,t){let o=[this.start,...this.goals];this.
on[t]&&!o.includes(t)&&([this.start,...this.goals]=o.with(e,t))}json(){let{shape:e,width:t,height:o,tiles:s,features:n}=this.maze,i=s||this.on.includes(0)?[...this.
on]:void 0,{start:a,goals:c}=this;return JSON.stringify({version:fa,...n,shape:e,width:t,height:o,tiles:s,start:a,goals:c,mask:i,cells:[...this.open]})}};function zn({layout:r},e){let[t,o]=[-1,1];for(let s=0;s<r.count;s++){let n=Z(r,s)?F(z(r,s),e):o;n<o&&([t,o]=[s,n])}return t}function On(r,e,t){let[o,s]=z(r.layout,
e);return r.neighbours(e).map(i=>{let[a,c]=z(r.layout,i);return[i,F([(o+a)/2,(s+c)/2],t)]}).sort((i,a)=>i[1]-a[1])[0]??[-1,Number.POSITIVE_INFINITY]}var Uo=class{constructor(e,t){
this.draft=e;this.began=t;let o=zn(e,t),s=o,[n,i]=s<0?[-1,1]:On(e,s,t),a=s<0||F(z(e.layout,s),t)<i,c=[e.start,...e.goals].indexOf(s);if(n>=0&&!e.maze.tiles&&(this.
tap=()=>e.setWall(s,n,!e.isOpen(s,n))),c>=0&&(e.maze.tiles||a&&e.open[s]))this.act=h=>e.moveEnd(c,h),this.tap=void 0;else if(e.maze.tiles){let h=!e.on[s];this.act=
p=>e.setWall(p,p,h)}else if(a)this.act=h=>{e.neighbours(h).includes(o)&&e.setWall(o,h,!0),o=h};else{let h;this.act=(p,m)=>{let[u,v]=On(e,p,m);v>.22||(h??=!e.isOpen(
p,u),e.setWall(p,u,h),this.tap=void 0)}}this.last=t,this.moveTo(t)}draft;began;act;tap;last;strayed=!1;moveTo([e,t]){let[o,s]=this.last,n=Math.max(1,Math.ceil(F(
this.last,[e,t])/.1));for(let i=1;i<=n;i++){this.last=[o+(e-o)*i/n,s+(t-s)*i/n];let a=zn(this.draft,this.last);a>=0&&this.act(a,this.last)}this.strayed||=F(this.
began,this.last)>.2}lift(){this.strayed||this.tap?.()}},jn={ArrowUp:[.1,-1],ArrowDown:[.1,1],ArrowLeft:[-1,0],ArrowRight:[1,0]};function Bn(r,e,{key:t,code:o,shiftKey:s}){
if(o==="KeyS"||o==="KeyG")return r.moveEnd(o==="KeyS"?0:1,e),e;if(!Object.hasOwn(jn,t))return;let[[n,i],[a,c]]=[z(r.layout,e),jn[t]],h=m=>{let u=z(r.layout,m);return(a*
(u[0]-n)+c*(u[1]-i))/F([n,i],u)},[p]=r.neighbours(e).filter(m=>h(m)>.3).sort((m,u)=>h(u)-h(m));return p===void 0?e:(s&&r.setWall(e,p,r.maze.tiles?!r.on[p]:!r.isOpen(
e,p)),p)}function ga({cells:r,passages:e,loops:t,areas:o}){let[s,n,i,a,c]=[r,e,t,o,o-1].map(M);return o>1?[t?l("Cut off, and has loops","끊겨 있고 순환도 있음"):
l("Cut off in parts","끊긴 곳이 있음"),l(`The cells fall into ${a} areas. Walls to open between them: ${c}.`,`칸이 ${a}개 구역으로 나뉘어 있습니다. 구역 사이의 벽을 ${c}\
개 열면 하나로 이어집니다.`)]:t>0?[l("Has loops","순환이 있음"),l(`Passages: ${n}, which is ${i} more than a tree of ${s} cells has. Close a wal\
l across an orange line.`,`통로가 ${n}개로, ${s}칸짜리 트리보다 ${i}개 많습니다. 주황색 선이 지나는 벽을 닫아 보세요.`)]:[l("Per\
fect","완전 미로"),l(`Passages: ${n} = ${s} cells − 1. It is a spanning tree, with one way between any two cells.`,`통로 ${n}개 = ${s}칸 − 1. 어느 두 칸 사이에\
도 길이 하나뿐인 신장 트리입니다.`)]}var Go=class{element=d("div",{className:"sentence verdict",role:"status"});show(e){let[t,o]=ga(e),{route:s,deadEnds:n}=e,
i=[s.length?l(`Route ${M(s.length)} cells`,`정답 길 ${M(s.length)}칸`):l("No route","길 없음"),l(`Dead ends ${M(n.length)}`,`막다른 길 ${M(n.length)}`)].
join(" · ");this.element.textContent!==t+i+o&&A(this.element,d("p","row",d("b","",t),d("span","hint",i)),d("p","",o))}};function va({passages:r},e){let t=e.map((i,a)=>r.links(a).find(c=>e[c]<i)??-1),[o,s]=[[],t.map((i,a)=>a)],n=i=>{let a=i;for(;s[a]!==a;)a=s[a]=s[s[a]];return a};
for(let i of e.keys())for(let a of r.links(i))if(!(a<i||t[a]===i||t[i]===a)){o.push([i,a]);for(let[c,h]=[n(i),n(a)];c!==h;c=n(c))e[c]<e[h]&&([c,h]=[h,c]),o.push(
[c,t[c]]),s[c]=t[c]}return o}function Rn(r){let e=p=>r.passages.links(p),[t,o]=[new xe(r.on.length),new Int32Array(r.on.length)],s=[],[n,i,a,c]=[0,0,0,0];for(let p of o.
keys()){if(o[p]||!r.on[p])continue;t.run([p],r.passages.neighbours);let{reached:m}=t;n=s.push(p),i+=m.length;for(let u of m)o[u]=n;m.length>c&&([a,c]=[n,m.length])}
let h=o.reduce((p,m,u)=>p+e(u).length,0)/2;return t.run(s,r.passages.neighbours),{cells:i,passages:h,loops:h-i+n,areas:n,area:o,largest:a,looped:va(r,t.distances()),
deadEnds:ho(r),route:new ft(r.maze,e).route(r.start,0,r.goals)}}var ya=200,wa=O(g.loop),me={drafts:[],board:["square","8"]},Ks=class{constructor(e){this.app=e;this.recipe=new he(e,"race.");let t=L("new-shape",ke(e.catalog.shapes)),
o=L("new-size",["4","6","8","10","14","20","30"].map(p=>[p,p]));[t.value,o.value]=me.board,t.onchange=o.onchange=()=>me.board=[t.value,o.value];let s=ie(d("a","\
button primary",l("Play this","이 미로 풀기")),()=>({mode:"play",...Y,...this.code&&{code:this.code,"play.size":""}})),n=et(()=>ge({...nt({code:this.code}),
mode:"learn",view:"edit"}),"share"),i=p=>()=>this.change(m=>m.setAll(p)),a=l("Tap a wall to open or close it. Drag through cells to dig, or along a line to buil\
d. Drag the dot and the star to move them.","벽을 누르면 열리거나 닫힙니다. 칸을 가로질러 끌면 길이 뚫리고, 선을 따라 끌면 벽이 섭니다. 점과 별은 끌어서 옮깁니다."),
c=l("Arrows move the cursor, Shift with an arrow changes a wall, and S and G place the ends.","방향키로 커서를 옮기고, Shift와 방향키로 벽을 바꾸고, S와 G로 출발과 도착을 놓습니다.");
Object.assign(this.view.element,{tabIndex:0,role:"application",ariaLabel:`${l("Maze","미로")}. ${c}`});let h=uo(["white stripe",l("route","정답 길")],["loo\
p stripe",l("on a loop","순환 길")],["background dot",l("dead end","막다른 길")],["floor areas",l("cut-off area","끊긴 구역")],["line",l("walled-in c\
ell","사방이 막힌 칸")]);this.element=d("div","edit",d("div","row heading",mt("edit")),this.own.element,d("section","panel stage stack",this.view.element,
h),d("div","stack",this.report.element,d("div","row tools",this.undoButton,n,s),d("p","hint",a),d("p","hint keys",c),d("div","panel fields",T(l("Close all walls",
"벽 모두 닫기"),i(!1)),T(l("Open all walls","벽 모두 열기"),i(!0))),d("div","panel fields",x(l("Cells","칸 모양"),t),x(l("Cells across","가로 칸 수"),
o),T(l("Empty board","빈 판"),()=>this.begin(t.value,Number(o.value),!0)),T(l("New maze","새 미로"),()=>this.begin(t.value,Number(o.value),!1))))),this.listen()}app;element;view=new D;report=new Go;undoButton=j(
"undo",l("Undo","되돌리기"),()=>this.undo(),"");life=new AbortController;own=new it;recipe;draft;cursor=0;undoable=!1;code="";listen(){let{element:e}=this.view,
t;e.onpointerdown=o=>{!this.draft||t||o.button!==0||(e.setPointerCapture(o.pointerId),t={id:o.pointerId,before:this.draft.copy(),stroke:new Uo(this.draft,this.view.
pointAt(o))},this.draw())},e.onpointermove=o=>{t?.id===o.pointerId&&(t.stroke.moveTo(this.view.pointAt(o)),this.draw())},e.onpointerup=e.onpointercancel=o=>{t?.
id===o.pointerId&&(o.type==="pointerup"&&t.stroke.lift(),this.keep(t.before),t=void 0)},e.onfocus=e.onblur=()=>this.draw(),ct(o=>{t||(o.ctrlKey||o.metaKey?o.code===
"KeyZ"&&!o.shiftKey&&this.undo():o.altKey||this.change(s=>{let n=Bn(s,this.cursor,o);n!==void 0&&(o.preventDefault(),this.cursor=n,e.focus({preventScroll:!0}))}))},
this.life.signal)}async draftOf(e,t){let o=await this.app.engine.maze(e,t);if(!o.tiles)return new Yt(o,o.layout);let s=await this.app.engine.maze({params:{algo:"\
dfs",size:`${o.width}x${o.height}`}},t);return new Yt(o,s.layout)}async update(e){this.draft=await this.draftOf(await Ge(await this.recipe.load(e)),e),this.undoable=
me.file!==void 0&&me.file===y("file"),this.own.refresh(!0),[this.cursor,this.code]=[this.draft.start,this.draft.maze.code],this.draw()}async begin(e,t,o){let[s,
n]={circle:[t/2,t/2],triangle:[2*t-1,t]}[e]??[t,t];try{let i={shape:e,size:`${s}x${n}`,seed:ae()},[a,c]=[await this.draftOf({params:i},this.life.signal),this.draft];
o&&a.setAll(!1),[this.draft,this.cursor]=[a,a.start],this.keep(c)}catch(i){G(i)}}change(e){if(!this.draft)return;let t=this.draft.copy();e(this.draft),this.keep(
t)}keep(e){e&&e.json()!==this.draft?.json()&&(me.drafts=[...this.undoable?me.drafts:[],e].slice(-ya),this.undoable=!0,this.save()),this.draw()}undo(){let e=this.
undoable&&me.drafts.pop();e&&(e.maze!==this.draft?.maze&&(this.cursor=e.start),this.draft=e,this.save(),this.draw())}async save(){let e=this.draft?.json()??"";this.
code="";let t=await Mo(new Blob([e]));if(e!==this.draft?.json())return;let o={...Wt(),...U(_),file:t},s=me.file===void 0||me.file!==y("file");me.file=t,this.life.
signal.aborted?P(o):E(o,s),this.own.refresh(!0)}draw(){let{draft:e}=this;if(!e)return;let t=Rn(e),{area:o,largest:s,looped:n,route:i,deadEnds:a}=t,c=new Set(n.flat()),
h=Uint32Array.from(o,(p,m)=>e.on[m]?c.has(m)&&p===s?g.frontier:e.open[m]?p===s?g.floor:Me(ve(p),g.floor,.3):g.line:g.wall);this.element.dataset.code=this.code,this.
undoButton.ariaDisabled=String(!this.undoable||me.drafts.length===0),this.report.show(t),this.view.show({layout:e.layout,tiles:e.maze.tiles,colours:h,open:Ne({...e.
maze,gaps:{}},e.open),dots:a,decorate:p=>{this.view.element.matches(":focus-visible")&&p.disc(z(e.layout,this.cursor),g.walk,.36),p.context.beginPath();for(let m of n)
p.trace(m);Object.assign(p.context,{strokeStyle:wa,lineWidth:.34}).stroke(),p.line(i,g.white,.16),p.ends({start:e.start,goals:e.goals,signs:e.maze.signs})}})}without(e){
return this.recipe.without(e)}dispose(){this.life.abort()}},Nn=r=>new Ks(r);async function Ko(r,e,t){let o=e.body&&await r.ask("picture",e,t);if(!o?.value)return;let s=o.block("picture",Uint8ClampedArray),n=o.value.width?await createImageBitmap(
new ImageData(s,o.value.width)):void 0;t?.throwIfAborted();let i=o.block("pixels",Int32Array),a=Array.from({length:i.length/2},(h,p)=>[i[2*p],i[2*p+1]]),c=[e.params.
startpixel,e.params.goalpixel].map((h,p)=>{let[m,u]=h?.split(",").map(Number)??[];return h?[m,u]:a.at(-p)});return{...o.value,picture:n,route:a,ends:c}}var ba=1200,
qs=1/60,gt=class{canvas=d("canvas",{role:"img",ariaLabel:l("Your picture, with its route","길을 표시한 그림")});save=T(l("Download with the route","길을 그린\
 그림 내려받기"),()=>this.canvas.toBlob(e=>e&&Ze("solved.png",e)));show({picture:e,route:t,ends:o,found:s}){let{canvas:n}=this,i=n.getContext("2d");if([n.
hidden,this.save.hidden]=[!e,!s],!e||!i)return;let a=Math.max(e.width,e.height),c=Math.ceil(ba/a);Object.assign(n,{width:e.width*c,height:e.height*c}),n.style.setProperty(
"--proportions",String(e.width/e.height)),i.scale(c,c),Object.assign(i,{imageSmoothingEnabled:c<4,lineCap:"round",lineJoin:"round"}),i.drawImage(e,0,0),i.translate(
.5,.5);let h=a/Math.max(110,24*(t.length/a));for(let p of t)i.lineTo(...p);Object.assign(i,{strokeStyle:O(g.walkLine),lineWidth:h}),i.stroke(),o.forEach((p,m)=>{
p&&(i.beginPath(),i.arc(...p,qs*a,0,2*Math.PI),Object.assign(i,{fillStyle:O(m?g.head:g.start),strokeStyle:O(g.background),lineWidth:a/300}),i.fill(),i.stroke())})}};var Fn=ne.indexOf("frontier"),qo=class{constructor(e,t){this.maze=e;this.runner=t;this.length=t.steps.kinds.filter(o=>o!==Fn).length,this.still=Bt(e)}maze;runner;length;position=0;next=0;head=-1;seen=0;still;get finished(){
return this.position===this.length}get visited(){return this.finished?this.runner.visited:this.seen}seek(e){let{colours:t}=this.still;e<this.position&&(t.fill(g.
floor),[this.position,this.next,this.seen,this.head]=[0,0,0,-1]);let{steps:o}=this.runner;for(;this.position<Math.min(e,this.length)||o.kinds[this.next]===Fn;){
let{kind:s,cell:n,other:i}=_e(o,this.next++);if(s==="frontier"){t[n]=g.frontier;continue}this.position++,(t[i]===g.floor||t[i]===g.frontier)&&this.seen++,(s==="\
walk"||s==="backtrack")&&(t[n]=s==="walk"?g.stack:g.streak),t[i]=s==="fill"?g.filled:s==="visit"?g.streak:g.stack,this.head=s==="fill"?-1:i}}scene(){let{maze:e,
head:t,finished:o,runner:s,position:n}=this;return{...this.still,route:s.path,routeShown:o?s.path.length:0,decorate(i){i.ends(e),o||i.head(t,g.head,n/20)}}}};var ka=ne.indexOf("fill");function xa({layout:r,open:e,start:t}){return r.sides.subarray(r.firstEdge[t],r.firstEdge[t+1]).every(s=>e[t]>>s&1)?l("The wall follow\
er starts in the open, as in a room, with no wall at hand, so it only keeps turning right.","벽 따라가기는 방 한가운데처럼 짚을 벽이 없는 곳에서 출발해, 오른쪽으로 돌기만 합니다."):
l("The wall under the wall follower's hand never reaches the goal: loops and rooms part the walls into islands.","벽 따라가기가 짚은 벽은 도착까지 이어지지 않습니다. 순환 길이나 방이 있으면 벽이\
 섬처럼 나뉘기 때문입니다.")}var Vo=class{constructor(e,t){this.maze=e;let{name:o,nature:s}=Nr(t.method);this.filled=t.steps.kinds.filter(i=>i===ka).
length,this.needsSearch=t.method==="dead-end-filling"&&e.stats.cells-this.filled>t.path.length;let n=this.needsSearch?l("then a search of what is left","남은 곳은 탐\
색으로"):s;this.solving=new qo(e,t),this.view.element.ariaLabel=o,this.element=d("section","card lane",d("header","",d("div","title",d("h2","",o),d("p","natu\
re",n))),this.view.element,Ce([l("Visited","가 본 칸"),this.visited],[C(V.length),this.routeLength]),this.outcome)}maze;element;solving;view=new D;visited=d(
"b");routeLength=d("b");outcome=d("p","status");filled;needsSearch;draw(e){let{solving:t}=this;t.seek(e),this.view.show(t.scene());let{finished:o,runner:s}=t,n=M(
t.position),i=l(`${n} steps`,`${n}단계`);o&&s.path.length?i=l(`Arrived in ${n} steps`,`${n}단계 만에 도착`):o&&(i=s.circled?l("Failed: went round in a c\
ircle","실패: 제자리로 돌아옴"):l("No route","길 없음")),B(this.visited,M(t.visited)),B(this.routeLength,o&&s.path.length?M(s.path.length):"–"),B(
this.outcome,i)}lesson(){let{finished:e,runner:t,position:o}=this.solving;if(this.maze.route.length===0)return"";if(e&&t.circled)return xa(this.maze);if(!this.needsSearch||
o<this.filled)return"";let[s,n]=[this.filled,this.maze.stats.cells-this.filled].map(M);return l(`Dead-end filling cannot fill a loop. Cells filled: ${s}; left: ${n}\
. A breadth-first search finds the route among those.`,`막다른 길 메우기는 순환 길을 메우지 못합니다. ${s}칸을 메우고 ${n}칸이 남아, 정답 길은 너\
비 우선 탐색이 찾습니다.`)}};var _o=class{element=d("section",{className:"panel tracing",hidden:!0});view=new gt;facts=d("p","summary");found=d("p");problem=d("p",{className:"problem",role:"\
alert"});prompt=d("p",{role:"status"});notices=d("p","hint");boxes=["start","goal"].map(e=>Pe({name:`${e}pixel`},t=>P({[e]:null,[`${e}pixel`]:t||null,step:null})));movers=[
l("Move the start","출발 옮기기"),l("Move the goal","도착 옮기기")].map((e,t)=>T(e,()=>this.askFor(t)));ends=d("div","stack",this.prompt,d("div","fiel\
ds",...this.movers));wall=L("wall",[["",l("Automatic","자동")],["dark",l("dark","어두운 쪽 (dark)")],["light",l("light","밝은 쪽 (light)")]],e=>P({wall:e||
null,step:null}));wallField=x(l("Wall","벽 표시"),this.wall);traced;file;moving=0;layOut(){let[e,t]=this.boxes.map(({input:a})=>Object.assign(a,{placeholder:"\
x,y"})),o=d("div","fields",x(l("Start, in pixels","출발 픽셀"),e),x(l("Goal, in pixels","도착 픽셀"),t)),s=d("details","",d("summary","",l("How it was r\
ead","어떻게 읽었는지 보기")),d("div","stack",this.notices,o)),{canvas:n,save:i}=this.view;n.onclick=a=>this.tap(a),A(this.element,n,d("div","stack",this.
facts,this.found,this.problem,this.ends,this.wallField,i,s))}show(e){if([this.traced,this.element.hidden]=[e,!e],!e)return;this.element.hasChildNodes()||this.layOut();
let[t,o]=[M(e.deadEnds),M(e.loops)];this.facts.textContent=e.problem?"":l(`Solved · dead ends ${t} · loops ${o}`,`풀었습니다 · 막다른 길 ${t} · 순환 ${o}`),
this.found.textContent=e.found?C(e.found):"",this.problem.textContent=e.problem?`${C(e.problem)}.`:"",this.notices.textContent=e.notices.map(C).join(" "),this.ends.
hidden=!e.needsEnds,this.wall.value=y("wall")??"",this.wallField.hidden=!e.problem&&!y("wall");for(let[s,n]of this.boxes.entries())n.show(e.ends[s]?.join()??"");
this.view.show(e),this.askFor(this.file===y("file")?this.moving:0),this.file=y("file")}askFor(e){let t=[l("Tap the start.","출발할 곳을 누르세요."),l("\
Tap the goal.","도착할 곳을 누르세요.")],o=[l("If the start is wrong, tap the right place.","출발이 틀렸으면 맞는 곳을 누르세요."),l("If\
 the goal is wrong, tap the right place.","도착이 틀렸으면 맞는 곳을 누르세요.")];this.moving=e,this.prompt.textContent=(this.traced?.ends[e]?o:t)[e];
for(let[s,n]of this.movers.entries())n.ariaPressed=String(s===e)}tap({offsetX:e,offsetY:t}){let{traced:o,moving:s}=this;if(!o?.picture||!o.needsEnds)return;let[
{width:n,height:i},{clientWidth:a,clientHeight:c}]=[o.picture,this.view.canvas],h=(f,w)=>Math.max(0,Math.min(w-1,Math.floor(f*w))),p=[h(e/a,n),h(t/c,i)],m=o.ends[1-
s];if(m&&F(p,m)<qs*Math.max(n,i)){this.prompt.textContent=l("The start and the goal must be in different places. Tap somewhere else.","출발과 도착은 서로 다른 곳이어야 합니다. 다\
른 곳을 누르세요.");return}[o.ends[s],o.route]=[p,[]],this.view.show(o),this.askFor(1-s);let[u,v]=[0,1].map(f=>o.ends[f]?.join());u&&v&&P({start:null,goal:null,
startpixel:u,goalpixel:v,step:null})}};var Ma=12;function Sa({code:r,params:e,width:t,height:o,stats:s}){let{perfect:n,loops:i,components:a,deadEnds:c,solutionLength:h}=s;return[`${r?I(e.algo).name:l(
"Your maze","불러온 미로")} ${t}×${o}`,n&&l("perfect","완전 미로"),i>0&&l(`loops ${M(i)}`,`순환 ${M(i)}`),a>1&&l(`separate areas ${M(a)}`,`떨어진 구역 ${M(
a)}`),l(`dead ends ${M(c)}`,`막다른 길 ${M(c)}`),h===0&&l("no route from start to goal","출발에서 도착까지 길 없음")].filter(Boolean).join(" · ")}
var Pa=()=>l("The other solvers cannot fetch keys, and so sit this one out.","다른 풀이 방법은 열쇠를 찾아오지 못해서 이번에는 빠집니다."),
Vs=class extends pt{constructor(t){super();this.app=t;this.recipe=new he(t,"race.");let o=x(l("Carved by","만든 방법"),Object.assign(rt(this.recipe),{ariaLabel:null})),
s=d("div","settings",o,yo(this.recipe),st(this.recipe));this.settings=d("div","panel",s,Oo(this.recipe));let n=ie(d("a","button",l("Play this","이 미로 풀기")),
()=>({mode:"play",...this.source?.body&&Y,...this.recipe.scope.hasOwn&&this.code&&{...Y,code:this.code,"play.size":""}})),i=uo(["frontier",l("open: found, and w\
aiting","열린 칸: 찾았고 차례를 기다림")],["streak",l("closed: explored","닫힌 칸: 다 살펴봄")],["stack",l("walked","걸어간 칸")],["fille\
d",l("filled in","메운 칸")]);this.raceOnly=[this.facts,n,this.track,this.lessons,i,this.transport.element],this.element=d("div","race",d("div","row heading",
mt("solve"),this.facts,n),this.tracing.element,this.notices,this.track,this.lessons,i,this.transport.element,this.settings),this.transport.listen()}app;element;lanes=[];transport=new ze(
this);track=d("div","lanes");facts=d("p","facts");notices=d("p",{className:"remark",role:"status"});lessons=d("p",{className:"hint lessons",role:"status"});tracing=new _o;raceOnly;recipe;source;code="";settings;async update(t){
this.transport.hold();let o=await Ge(await this.recipe.load(t)),s=await Ko(this.app.engine,o,t);this.tracing.show(s);for(let n of this.raceOnly)n.hidden=s?.playable===
!1;this.notices.hidden=this.settings.hidden=s!==void 0,this.source=o,s?.playable!==!1&&await this.run(o,t)}async run(t,o){let[s,n]=await Promise.all([this.app.engine.
maze(t,o),this.app.engine.race(t,o)]);[this.source,this.code]=[t,s.code],this.element.dataset.code=s.code,this.lanes=n.map(i=>new Vo(s,i)),A(this.track,...this.
lanes.map(({element:i})=>i)),this.track.classList.toggle("wide",s.extent[0]>1.4*s.extent[1]),this.facts.textContent=Sa(s),this.notices.textContent=[...s.notices.
map(C),...s.features.keys?[Pa()]:[]].join(" "),this.settings.hidden=!s.code,this.recipe.show(s),this.length=Math.max(...this.lanes.map(({solving:i})=>i.length)),
this.stepsPerSecond=Math.max(4,this.length/Ma),this.place=be()?this.length:0,this.transport.cue(!this.resume())}without(t){return this.recipe.without(t)}shown(){
return this.source}bookmark(){return this.length>0?{step:String(this.position)}:{}}draw(){for(let t of this.lanes)t.draw(this.position);B(this.lessons,this.lanes.
map(t=>t.lesson()).join(" ").trim())}dispose(){this.transport.dispose()}},In=r=>new Vs(r);function Jt({layout:r,floors:e},t){return Math.floor(t/(r.count/e.length))}function Xt({floors:r,width:e,height:t,extent:o}){return r.length>1?[e,t]:o}function Hn(r,e,t,o){
if(e.floors.length===1)return;let[s,n]=e.floors[t];r.beginPath(),r.rect(s-o,n-o,e.width+2*o,e.height+2*o),r.clip()}var Jo=28,$a=96,vt=.3,_s=3.2,Yo=class{surface=new ht(2,()=>this.reframe());map=new D;element=this.surface.element;onRest=()=>{};decorate=e=>{};tracing=!1;game;fog=!1;frame={
scale:1,left:0,top:0};player=[0,0];floor=0;request=0;lastTime=0;constructor(){Object.assign(this.element,{tabIndex:0,role:"application",ariaLabel:l("Maze. Arrow\
 keys move.","미로. 화살표 키로 움직입니다.")}),this.map.element.ariaHidden="true",this.map.element.className="map",Object.assign(this.map.element.style,
{position:"absolute",right:"6px",width:"min(24%, 130px, 130px * var(--proportions))",aspectRatio:"var(--proportions)",outline:`2px solid ${O(g.background)}`,pointerEvents:"\
none"}),this.element.append(this.map.element),this.element.style.touchAction="none"}show(e,t){[this.game,this.fog]=[e,t],this.element.style.setProperty("--propo\
rtions",String(Xt(e.maze)[0]/Xt(e.maze)[1])),this.reframe()}shift(e,[t,o]){let{scale:s,left:n,top:i}=this.frame;this.game=e,this.player=[this.player[0]+t,this.player[1]+
o],this.frame={scale:s,left:n-t*s,top:i-o*s},this.draw(e,!0),this.wake()}get held(){return this.tracing}pointAt({clientX:e,clientY:t}){let[o,{scale:s,left:n,top:i}]=[
this.element.getBoundingClientRect(),this.frame],a=this.surface.width/o.width;return[((e-o.x)*a-n)/s,((t-o.y)*a-i)/s]}wake(){this.request||(this.lastTime=performance.
now(),this.request=requestAnimationFrame(this.tick))}holdCamera(e){this.tracing=e,!e&&this.game&&this.wake()}stop(){cancelAnimationFrame(this.request),this.request=
0}reframe(){let[{game:e},{width:t,height:o,visible:s}]=[this,this.surface];if(!e||!s)return;let[n,i]=Xt(e.maze);this.floor=Jt(e.maze,e.at);let a=Math.floor(Math.
min(t/(n+2*vt),o/(i+2*vt))),c=Math.max(Math.ceil(Jo*devicePixelRatio),Math.min(a,Math.floor($a*devicePixelRatio)));e.recent.length=0,this.player=z(e.maze.layout,
e.at),this.frame={scale:c,left:t/2-this.player[0]*c,top:o/2-this.player[1]*c},this.moveCamera(1),this.map.element.style.display=c>a&&e.maze.goals.length>0?"":"n\
one",this.draw(e,!0)}tick=e=>{let{game:t}=this;if(!t)return;let o=Math.max(.001,Math.min(.1,(e-this.lastTime)/1e3));this.lastTime=e,Jt(t.maze,t.at)!==this.floor&&
this.reframe();let s=be();this.movePlayer(t,s?Number.POSITIVE_INFINITY:o*(14+10*t.recent.length));let n=!this.tracing&&this.moveCamera(s?1:Math.min(1,10*o));this.
draw(t,n),this.request=n||t.recent.length?requestAnimationFrame(this.tick):0,t.recent.length||this.onRest()};movePlayer({recent:e,maze:t},o){for(let s=o;e.length;e.
shift()){let[[n,i],a]=[this.player,z(t.layout,e[0])],c=F(this.player,a);if(this.player=c<=s?a:[n+(a[0]-n)*s/c,i+(a[1]-i)*s/c],s-=c,s<0)return}}moveCamera(e){let{
scale:t,left:o,top:s}=this.frame,n=this.game?.maze.floors[this.floor].map(a=>a*t)??[0,0],i=(a,c,h)=>{let[p,m]=[(this.game?Xt(this.game.maze)[h]:0)*t,this.player[h]*
t-n[h]];if(p+2*vt*t<=c)return Math.round((c-p)/2);let u=Math.max(.33*c-m,Math.min(.67*c-m,a)),v=Math.round(Math.max(c-p-vt*t,Math.min(vt*t,u)));return Math.round(
a+Math.sign(v-a)*Math.ceil(Math.abs(v-a)*e))};return this.frame={scale:t,left:i(o+n[0],this.surface.width,0)-n[0],top:i(s+n[1],this.surface.height,1)-n[1]},this.
frame.left!==o||this.frame.top!==s}draw(e,t){let{maze:o,trail:s,hinted:n,recent:i}=e,[a,c]=this.surface.layers.map(u=>new dt(u,o.layout,this.frame));for(let{context:u}of[
a,c])u.save();c.clear(),t&&a.clear();for(let{context:u}of[a,c])Hn(u,o,this.floor,vt);t&&this.drawWalls(a,e);let h=Math.max(1,s.length-i.length);c.line(s,g.walkLine,
.2,0,h),this.decorate(c);let p=this.fog&&!e.won;p&&this.drawFog(c),n.length&&c.line([e.at,...n],g.stack,.07);for(let u of n)c.disc(z(o.layout,u),g.stack,.14);let m=({
corners:u,at:v})=>!p||F(u[0]??v,this.player)<_s;c.ends({...o,signs:o.signs.filter(m)},e.held),c.disc(this.player,g.walkLine,.31),c.disc(this.player,g.white,.11);
for(let{context:u}of[a,c])u.restore();Object.assign(this.element.dataset,{cell:e.at,frame:JSON.stringify(this.frame)}),this.map.element.style.display||this.drawMap(
e)}drawWalls(e,{maze:t}){let[{context:o},{layout:s,open:n,gaps:i,tiles:a},{scale:c,left:h,top:p}]=[e,t,this.frame],m=[];for(let f=0;f<s.count;f++){let w=s.centres[2*
f]*c+h,b=s.centres[2*f+1]*c+p;Math.max(-w,-b,w-this.surface.width,b-this.surface.height)<1.5*c&&Z(s,f)&&m.push(f)}let u=f=>{o.beginPath();for(let w of m)for(let b=s.
firstEdge[w];b<s.firstEdge[w+1];b++){let S=(n[w]|(i[w]??0))>>s.sides[b]&1||s.beyond[b]===-2;if(f&&S&&s.beyond[b]!==-2)continue;if(f&&S){for(let N of ye(s,w,b))o.
rect(...N,.001,.001);continue}let[k,$]=ye(s,w,b);(f||b===s.firstEdge[w])&&o.moveTo(...k),e.extend(k,$,s.edges[4*b+2])}};u(!1),o.fillStyle=O(g.floor),o.fill();let v=2*
Math.round(c/9);a||(u(!0),o.lineCap=Vt(s)?"square":"round",o.lineWidth=v/c,o.strokeStyle=O(g.wall),o.stroke()),e.rim(f=>n[f]|(i[f]??0),a,v)}drawFog({context:e}){
let{scale:t,left:o,top:s}=this.frame,n=e.createRadialGradient(...this.player,_s-1.4,...this.player,_s);n.addColorStop(0,O(g.wall).replace(")"," / 0)")),n.addColorStop(
1,O(g.wall)),e.fillStyle=n,e.globalCompositeOperation="destination-over",e.fillRect(-o/t,-s/t,this.surface.width/t,this.surface.height/t),e.globalCompositeOperation=
"source-over"}drawMap({maze:e,trail:t,won:o,held:s}){let n=Bt(e);this.fog&&!o&&n.open.fill(65535),n.colours.fill(g.filled);let{scale:i,left:a,top:c}=this.frame,
h=this.player[0]*i+a>.6*this.surface.width&&this.player[1]*i+c<.4*this.surface.height;Object.assign(this.map.element.style,h?{top:"",bottom:"6px"}:{top:"6px",bottom:""}),
n.decorate=p=>{p.line(t,g.walkLine,.3),p.context.lineWidth=p.pixel,p.context.strokeStyle=O(g.white),p.context.strokeRect(-a/i,-c/i,this.surface.width/i,this.surface.
height/i),p.ends({...e,signs:this.fog?[]:e.signs},s),p.disc(this.player,g.walkLine,.3)},this.map.show(n)}};var Wn={ArrowUp:[0,-1],ArrowDown:[0,1],ArrowLeft:[-1,0],ArrowRight:[1,0],KeyW:[0,-1],KeyS:[0,1],KeyA:[-1,0],KeyD:[1,0],KeyQ:[-1,-1],KeyE:[1,-1],KeyZ:[-1,1],KeyC:[
1,1]};function Dn(r,e){if(r.ctrlKey||r.metaKey||r.altKey)return;let t=Wn[r.key]??Wn[r.code];if(t)e(o=>r.shiftKey?o.run(t):o.move(o.towards(t)));else if(r.code===
"Backspace"||r.code==="KeyU")e(o=>o.undo());else if(r.code==="KeyF"||r.code==="Space"&&!r.target.matches("button, input, select, summary"))e(o=>o.move(o.stair()));else if(r.
code==="KeyH")e(o=>o.hint());else return;r.preventDefault()}var Aa=18;function Un(r,e){let{element:t}=r,o;t.onpointerdown=s=>{if(!s.isPrimary||s.button!==0)return;
t.setPointerCapture(s.pointerId);let n=r.pointAt(s);e(i=>{o={id:s.pointerId,began:[s.clientX,s.clientY],last:n,tracing:i.isNear(n),moves:i.moves},r.holdCamera(o.
tracing)})},t.onpointermove=s=>{let n=o;if(n?.id!==s.pointerId||!n.tracing)return;let i=s.getCoalescedEvents?.()??[];for(let a of(i.length?i:[s]).map(c=>r.pointAt(
c)))e(c=>c.drag(n.last,a)),n.last=a},t.onpointerup=s=>{if(o?.id!==s.pointerId)return;let[{began:n,tracing:i,moves:a},c]=[o,[s.clientX,s.clientY]];o=void 0,r.holdCamera(
!1),e(h=>{h.moves===a&&(F(n,c)<Aa?h.tap(r.pointAt(s)):i||h.run([c[0]-n[0],c[1]-n[1]]))})},t.onpointercancel=()=>{o=void 0,r.holdCamera(!1)}}var Xo=class{constructor(e){this.tick=e}tick;before=0;since;timer=0;get milliseconds(){return Math.round(this.before+(this.since===void 0?0:performance.now()-this.
since))}start(){this.since===void 0&&(this.since=performance.now(),this.timer=setInterval(this.tick,500))}stop(e=this.milliseconds){clearInterval(this.timer),[this.
before,this.since]=[e,void 0]}};function je(r,e=!1){let t=Math.floor(r/1e3),o=e?`.${Math.floor(r/100)%10}`:"";return`${Math.floor(t/60)}:${String(t%60).padStart(
2,"0")}${o}`}var qn="maze.play";var Ta={games:20,best:2e3,walks:20};function qe(r){return typeof r=="object"&&r!==null&&!Array.isArray(r)}function ue(r){return typeof r=="number"&&Number.isInteger(
r)&&r>=0}function Qo(){try{let r=JSON.parse(localStorage.getItem(qn)??"");return qe(r)&&ue(r.version)?r:{version:1}}catch{return{version:1}}}function Vn(r,e){let t=Qo();
return t.version===1&&qe(t[r])?t[r][e]:void 0}function _n(r){let e=Qo();if(!(Number(e.version)>1))try{localStorage.setItem(qn,JSON.stringify({...e,version:1,...r(
e)}))}catch{}}function Gn([r,e]){return qe(e)&&ue(e.moves)?e.moves:Number(r.startsWith("level-"))}function Ys(r,e,t){_n(o=>{let s=Object.entries(qe(o[r])?o[r]:{}).
filter(([c])=>c!==e),n=t===void 0?[]:[[e,t]],i=Math.max(s.length+n.length-Ta[r],0),a=s.toSorted((c,h)=>Gn(c)-Gn(h)).slice(0,i);return{[r]:Object.fromEntries([...s.
filter(c=>!a.includes(c)),...n])}})}function Yn(r){if(!qe(r))return;let{trail:e,moves:t,hints:o,milliseconds:s,link:n,held:i}=r;if(Array.isArray(e)&&e.every(ue)&&
ue(t)&&ue(o)&&ue(s))return{trail:e,moves:t,hints:o,milliseconds:s,link:typeof n=="string"?n:void 0,held:ue(i)?i:void 0}}function Jn(r,e){let t=Qo();return(t.version===
1&&qe(t[r])?Object.entries(t[r]).reverse():[]).flatMap(([s,n])=>{let i=e(n);return i?[[s,i]]:[]})}var Xn=()=>Jn("games",Yn);function Kn(r){return Array.isArray(
r)&&r.length===2&&r.every(Number.isSafeInteger)}function Qn(r){if(!qe(r))return;let{world:e,start:t,place:o,back:s,moves:n,farthest:i}=r;return typeof e=="strin\
g"&&Kn(t)&&Kn(o)&&ue(n)&&ue(i)&&typeof s=="string"&&/^[RDLU]*$/.test(s)?{world:e,start:t,place:o,back:s,moves:n,farthest:i}:void 0}var Qt=()=>Jn("walks",Qn),Be=class r{constructor(e,t,o){
this.section=e;this.id=t;this.parse=o}section;id;parse;seen;static ofGame(e){return new r("games",e,Yn)}static ofWalk(e){return new r("walks",e,Qn)}stored(){return this.
parse(Vn(this.section,this.id))}read(){return this.seen=this.stored(),this.seen}newer(){let e=this.stored();return JSON.stringify(e)===JSON.stringify(this.seen)?
void 0:e}save(e){let t=this.stored();!(JSON.stringify(t)===JSON.stringify(this.seen))&&e.moves<=Math.max(t?.moves??0,this.seen?.moves??0)||(Ys(this.section,this.
id,e),this.read())}erase(){Ys(this.section,this.id),this.read()}};function Zn(){let r=Qo();return r.version===1&&ue(r.level)?r.level:void 0}function ei(r){_n(()=>({
level:r}))}function yt(r){let e=Vn("best",r);return ue(e)&&(e>0||!r.startsWith("level-"))?e:void 0}function ti(r,e){e<(yt(r)??Number.POSITIVE_INFINITY)&&Ys("bes\
t",r,e)}function oi(r){let e=2166136261;for(let t=0;t<r.length;t++)e=Math.imul(e^r.charCodeAt(t),16777619);return`file-${(e>>>0).toString(36)}`}function Js({code:r,params:e,width:t,height:o,level:s,route:n},i){let a=`${r?I(e.algo).name:l("Your maze","불러온 미로")} ${t}×${o}`,c=n.length?l(`Level ${Math.
max(s,1)}`,`난이도 ${Math.max(s,1)}`):l("This maze has no route to its goal.","이 미로에는 도착까지 가는 길이 없습니다.");return`${i?l(`Maze\
 of the day, ${i}`,`오늘의 미로 ${i}`):a} · ${c}`}function si(r){return Xn().filter(([t,{link:o}])=>t!==r&&(o||!t.startsWith("file-"))).map(([t,o])=>[o.link?
Tt(o.link):{code:t,"play.size":""},o])}var ri=r=>Qt().flatMap(([e,t])=>e===r?[]:[t]),ni=r=>si(r).length+ri(r).length>0;function ii({engine:r},e){let t=(i,a,c)=>d(
"li","",d("button",{type:"button",onclick:()=>{n.close(),P(c)}},i,d("span","hint",a))),o=si(e).map(([i,{moves:a,milliseconds:c}])=>{let h=d("b","",i.code??l("Yo\
ur maze","불러온 미로"));i.code&&r.maze({params:{code:i.code}}).then(m=>h.replaceChildren(Js(m,i.daily)),()=>{});let p=`${l("Time","시간")} ${je(c)} · ${l(
"Moves","이동")} ${M(a)}`;return t(h,p,{...Y,...It,fog:null,...i.file&&U(_),...i})}),s=ri(e).map(({world:i,place:a,farthest:c,moves:h})=>{let p=`${l("Farthest",
"최고 거리")} ${M(c)} · ${l("Moves","이동")} ${M(h)}`;return t(d("b","",`${l("Endless maze","끝없는 미로")} ${i}`),p,{world:i,place:a.join()})}),n=de(
l("Continue a game","이어서 풀기"),d("ol","stack games",...o,...s))}var wt=class{constructor(e){this.app=e;let t=s=>this.act(s),{signal:o}=this.listeners;this.resume.hidden=!0,this.view.onRest=()=>this.rest(),Un(this.view,t),ct(
s=>Dn(s,t),o),addEventListener("pagehide",()=>this.suspend(),{signal:o}),addEventListener("storage",()=>this.catchUp(),{signal:o}),document.addEventListener("vi\
sibilitychange",()=>document.hidden?this.suspend():this.catchUp(),{signal:o})}app;view=new Yo;remark=d("p","remark");fog=R("fog",l("Fog","안개"),e=>{E({fog:e?
"1":null}),this.game&&this.view.show(this.game,e)});resume=j("saved",l("Continue","이어 풀기"),()=>ii(this.app,this.slot.id),"");game;listeners=new AbortController;layOut({
className:e,scores:t,overlays:o=[],actions:s,panel:n}){let i=j("undo",l("Undo","되돌리기"),()=>this.act(c=>c.undo()),""),a=et(()=>this.link(),"share");return d(
"div",e,d("div","row scores",...t),d("div","arena",this.view.element,...o),d("div","actions",i,...s,a,this.resume),d("div","panel stack",...n))}link(){return ge(
{...this.shared(),...W(["fog"])})}show(e){this.game=e,this.fog.input.checked=y("fog")==="1",this.resume.hidden=!ni(this.slot.id),this.view.show(e,this.fog.input.
checked)}dispose(){this.suspend(),this.view.stop(),this.listeners.abort()}};var Xs=Math.PI/180,Ea=65*Xs,Ca=[[1,0],[0,1],[-1,0],[0,-1]],bt=class{constructor(e){this.maze=e;this.trail=[e.start],this.locks=new ft(e,t=>co(e.layout,e.open,t)),
this.held=this.locks.take(0,e.start),this.visited=new Uint32Array(e.layout.count),this.visited[e.start]=1}maze;trail;moves=0;hints=0;hinted=[];held;locks;visited;recent=[];get at(){
return this.trail[this.trail.length-1]}get won(){return this.maze.goals.includes(this.at)}get fewestMoves(){return this.maze.route.length-1}passable(e,t=this.held){
return this.locks.passable(e,t)}links(e=this.at){return this.passable(e).filter(t=>!ys(this.maze.layout,e,t))}stair(e=this.at){return this.passable(e).find(t=>ys(
this.maze.layout,e,t))}place(e=this.at){return z(this.maze.layout,e)}restore({trail:e,moves:t,hints:o,held:s=this.held}){if(!e.every((i,a)=>a===0?i===this.maze.
start:this.passable(e[a-1],s).includes(i))||e.length===0||new Set(e).size<e.length)return!1;[this.trail,this.moves,this.hints,this.held]=[[...e],t,o,s];for(let i of e)
this.visited[i]=1;return!0}move(e){if(e===void 0||this.won||!this.passable(this.at).includes(e))return!1;this.held=this.locks.take(this.held,e);let t=this.visited[e]?
this.trail.lastIndexOf(e):-1;return t>=0&&(this.trail.length=t),this.trail.push(e),this.recent.push(e),this.visited[e]=++this.moves+1,this.hinted=this.hinted[0]===
e?this.hinted.slice(1):[],!0}undo(){this.move(this.trail[this.trail.length-2])}nearest(e){let t=Math.min(...this.links().map(o=>this.turn(e,o)));return this.links().
filter(o=>this.turn(e,o)<Math.min(t+Xs,Ea))}turn([e,t],o){let[[s,n],[i,a]]=[this.place(),this.place(o)];return Math.abs(Math.atan2(e*(a-n)-t*(i-s),e*(i-s)+t*(a-
n)))}towards(e){let t=e[0]*e[1]===0,o=Ca.flatMap(n=>this.nearest(n)),s=this.links().filter(n=>t&&!o.includes(n)&&this.turn(e,n)<46*Xs);return[...this.nearest(e),
...s].sort((n,i)=>this.visited[n]-this.visited[i])[0]}corridor(e){let t=[e];for(let[o,s]=[this.at,e];s!==this.at&&s!==this.maze.start&&!this.maze.goals.includes(
s);){let n=this.onward(o,s);if(n===void 0)break;[o,s]=[s,n],t.push(s)}return t}onward(e,t){if(this.stair(t)!==void 0||this.locks.take(this.held,t)!==this.held)return;
let o=this.links(t).filter(p=>p!==e);if(o.length===1)return o[0];let{tiles:s,open:n,layout:i,ground:a}=this.maze,c=we(i,t,e);return(s||a[t]===1)&&(n[t]|c)===(n[e]|
c)?o.find(p=>p===2*t-e):void 0}run(e){let t=this.towards(e);if(t!==void 0)for(let o of this.corridor(t))this.move(o)}tap(e){let t=n=>F(this.place(n),e);if(t(this.
at)<.5&&this.move(this.stair()))return;let o=this.links().flatMap(n=>{let i=this.corridor(n);return i.flatMap((a,c)=>t(a)<.62&&t(a)<t(this.at)?[i.slice(0,c+1)]:
[])}),[s]=o.sort((n,i)=>t(n[n.length-1])-t(i[i.length-1])||n.length-i.length);for(let n of s??[])this.move(n)}isNear(e){return F(this.place(),e)<1}drag(e,t){let o=Math.
max(1,Math.ceil(F(e,t)/.2));for(let s=1;s<=o;s++){let n=[e[0]+(t[0]-e[0])*s/o,e[1]+(t[1]-e[1])*s/o],i=c=>F(this.place(c),n),[a]=this.links().sort((c,h)=>i(c)-i(
h));a!==void 0&&i(a)<Math.min(i(this.at)-.12,1.35)&&this.move(a)}}hint(){let e=this.locks.route(this.at,this.held,this.maze.goals).slice(1,ur+1);e.length===0||e.
length===this.hinted.length||(this.hints++,this.hinted=e)}};var La=2e3,Qs={R:[1,0],D:[0,1],L:[-1,0],U:[0,-1]},es=([r,e],[t,o])=>[r+t,e+o],$e=([r,e],[t,o])=>[r-t,e-o],Zt=(r,e)=>r[0]===e[0]&&r[1]===e[1],kt=class{constructor(e,t){
this.id=e;({world:this.world,start:this.start,moves:this.moves,farthest:this.farthest}=t),this.trail=[t.place];for(let o of t.back)this.trail.unshift(es(this.trail[0],
Qs[o]))}id;world;start;trail;moves;farthest;unsaved=!1;static newId(){return`walk-${Math.random().toString(36).slice(2)}`}static at(e,t){return{world:e,start:t,
place:t,back:"",moves:0,farthest:0}}get place(){return this.trail[this.trail.length-1]}get distance(){return Math.floor(F(this.start,this.place))}step(e){let t=this.
trail.findIndex(o=>Zt(o,e));t>=0&&(this.trail.length=t),this.trail.push(e)>La&&this.trail.shift(),this.moves++,this.unsaved=!0,this.farthest=Math.max(this.farthest,
this.distance)}saved(){let{world:e,start:t,place:o,trail:s,moves:n,farthest:i}=this,a=h=>Object.keys(Qs).find(p=>Zt(Qs[p],h)),c=s.slice(1).map((h,p)=>a($e(s[p],
h)));return{world:e,start:t,place:o,back:c.reverse().join(""),moves:n,farthest:i}}},Zo=class extends bt{constructor(t,o,s){super({...t,start:-1,goals:[]});this.
corner=o;this.walk=s;this.trail=[this.cellOf(s.place)]}corner;walk;cellOf(t){let[o,s]=$e(t,this.corner);return s*this.maze.width+o}placeOf(t){return es(this.corner,
[t%this.maze.width,Math.floor(t/this.maze.width)])}surrounds([t,o]){let[s,n]=$e(this.walk.place,this.corner);return Math.min(s,this.maze.width-1-s)>=t&&Math.min(
n,this.maze.height-1-n)>=o}move(t){return super.move(t)?(this.trail=[this.at],this.walk.step(this.placeOf(this.at)),!0):!1}undo(){let t=this.walk.trail.at(-2);t&&
this.move(this.cellOf(t))}hint(){}};function ai(r,{walk:e,corner:t,recent:o}){let{context:s}=r,n=i=>es($e(i,t),[.5,.5]);s.beginPath();for(let i of e.trail.slice(0,Math.max(1,e.trail.length-o.length)))
s.lineTo(...n(i));r.stroke(g.walkLine,.2),e.farthest>1&&(s.beginPath(),s.arc(...n(e.start),e.farthest,0,2*Math.PI),r.stroke(g.head,.08)),r.start(n(e.start))}var Zs=32,za=231,Oa=Number.MAX_SAFE_INTEGER-2**20,ja="0.2";function Ba(){let r=y("place");if(r===void 0)return;let[e,t]=(/^\s*([+-]?\d+)\s*,\s*([+-]?\d+)\s*$/.exec(
r)??[]).slice(1).map(Number);if(Math.max(Math.abs(e),Math.abs(t))<=Oa)return[e,t];throw new H({en:`place “${r}” is no cell of the world: give X,Y in whole num\
bers up to ±${M(9e15)}`,ko:`위치 “${r}”: ±${M(9e15)}까지의 정수 X,Y를 쓰세요`,param:"place"})}var er=class extends wt{element;farthest=d("b");distance=d(
"b");loops=R("loops",l("Loops","순환 길"),e=>this.enter({seed:this.world?.seed??ae(),braid:e?ja:""}));world;slot=Be.ofWalk("");known=[];fetching=!1;catchingUp=!1;constructor(e){
super(e);let t=()=>this.enter({seed:ae(),braid:String(this.world?.braid??0)}),o=l("This maze never ends. Get as far from your start as you can: the yellow ring \
is your record, in cells as the crow flies. Drag from the pink dot, or swipe to run to the next fork. Keys: arrows or WASD, Shift to run, Backspace to undo.","끝\
이 없는 미로입니다. 출발점에서 최대한 멀리 가 보세요. 노란 원이 직선 거리로 잰 최고 기록입니다. 분홍 점을 끌거나, 화면을 쓱 밀어 다음 갈림길까지 달리세요. 키보드: 화살표나 WASD, Shift는 달리기, Backspace는 되돌리기."),
s=T(l("A maze with a goal","도착이 있는 미로"),()=>P(It));this.element=this.layOut({className:"play endless",scores:[Ce([l("Farthest","최고 거리"),this.
farthest],[l("Now","지금"),this.distance]),this.remark],actions:[j("dice",l("New world","새 세계"),t,"")],panel:[d("div","settings",this.fog.element,this.loops.
element,s),d("p","hint",o)]}),this.view.decorate=n=>this.game&&ai(n,this.game),addEventListener("resize",()=>this.keepAhead(),{signal:this.listeners.signal})}async update(e){
this.save();let[t,o]=[Ba(),Qt()],s=y("world")||(t?void 0:o[0]?.[1].world),n=await this.describe(s?{world:s}:W(["seed"]),e),i=o.filter(([,h])=>h.world===n.code),
c=(i.find(([h])=>h===ms())??i.find(([,h])=>!t||Zt(h.place,t)))?.[0]??kt.newId();await this.takeUp(c,kt.at(n.code,t??[0,0]),e),this.world=n,this.known=o.map(([h])=>h),
this.loops.input.checked=n.braid>0,scrollTo(0,0)}async takeUp(e,t,o,s=()=>!0){let n=Be.ofWalk(e),i=await this.gameAround(new kt(e,n.read()??t),o);s()&&(this.slot=
n,this.show(i),E(this.position()),xr(e),this.showCounts(i.walk))}newerWalk({id:e,world:t,start:o,moves:s}){let n=this.slot.newer();return n?[e,n]:(s>0?[]:Qt().filter(
([a])=>!this.known.includes(a))).find(([,a])=>a.world===t&&Zt(a.start,o))}catchUp(){let e=this.game?.walk,t=e&&this.newerWalk(e);if(t&&!this.catchingUp&&y("worl\
d")===e.world){this.catchingUp=!0;let o=()=>e===this.game?.walk&&y("world")===e.world;this.takeUp(...t,this.listeners.signal,o).finally(()=>{this.catchingUp=!1}).
then(()=>this.catchUp(),G)}return t!==void 0}without(e){return e==="world"?{world:"",place:null}:{[e]:null}}shown(){let[e,t]=this.cellsInView();return this.game&&
this.windowAround(this.game.walk,[Math.ceil(e/2),Math.ceil(t/2)])[0]}bookmark(){return this.position()}shared(){return{mode:"play",...this.position()}}position(){
return this.game?{world:this.game.walk.world,place:this.game.walk.place.join()}:{}}async describe(e,t){return(await this.app.engine.ask("world",{params:e},t)).value}async enter(e){
try{P({world:(await this.describe(e,this.listeners.signal)).code,place:null})}catch(t){this.loops.input.checked=(this.world?.braid??0)>0,G(t)}}cellsInView(){let{
clientWidth:e,clientHeight:t}=this.view.element;return[e/Jo,t/Jo]}reach(){let[e,t]=this.cellsInView().map(o=>Math.min(Math.ceil(.67*o)+Zs,(za-1)/2));return[e,t]}windowAround({
world:e,place:t},o){let s=$e(t,o);return[{params:{world:e,at:s.join(),size:o.map(n=>2*n+1).join("x")}},s]}async gameAround(e,t){let[o,s]=this.windowAround(e,this.
reach());return new Zo(await this.app.engine.maze(o,t),s,e)}async keepAhead(){let{game:e,view:t}=this,o=$e(this.reach(),[Zs/2,Zs/2]);if(!(!e||this.fetching||t.held||
e.surrounds(o))){this.fetching=!0;try{let s=await this.gameAround(e.walk,this.listeners.signal);if(e!==this.game||t.held||!s.surrounds([0,0]))return;s.recent.push(
...e.recent.map(n=>s.cellOf(e.placeOf(n)))),this.game=s,t.shift(s,$e(e.corner,s.corner))}catch(s){G(s)}finally{this.fetching=!1}}}act(e){let{game:t}=this;if(!t||
this.catchUp())return;let o=t.moves;e(t),t.moves!==o&&(this.showCounts(t.walk),this.view.wake(),this.keepAhead())}showCounts({farthest:e,distance:t,place:o,moves:s}){
B(this.farthest,M(e)),B(this.distance,M(t)),B(this.remark,`${l("Moves","이동")} ${M(s)} · ${l("Place","위치")} ${o.join(", ")}`)}save(){let e=this.game?.walk;
return e?.unsaved?(e.unsaved=!1,this.slot.save(e.saved()),!0):!1}rest(){this.save()&&y("world")===this.game?.walk.world&&E(this.position()),this.keepAhead()}suspend(){
this.save()}},li=r=>new er(r);var Ra=[5,8,10,15,20,30,50],Na=()=>[["",l("Plain maze","보통 미로")],["keys=2",l("Keys and doors","열쇠와 문")],["rooms=5&trim=0.6&keys=2",l("Dungeon","\
던전")],["cave=1",l("Cave","동굴")],["weave=0.6",l("Crossings","교차로")],["floors=3",l("Three floors","3층 미로")]],ts=class{constructor(e){this.app=
e;this.recipe=new he(e,"play.");let t=Array.from({length:e.catalog.maxLevel},(s,n)=>[String(n+1),String(n+1)]),o=Ra.map(s=>[String(s),l(`${s} wide`,`가로 ${s}\
칸`)]);this.algorithm=L("algorithm",this.algorithms(),()=>this.another()),this.size=L("size",[["",l("By level","난이도대로")],...o],()=>this.another()),this.
level=L("level",t,s=>this.atLevel(Number(s))),this.shape=L("shape",ke(e.catalog.shapes),()=>this.another()),this.kind=L("kind",Na(),()=>this.another()),this.fields=
[x(l("Kind","종류"),this.kind),x(l("Cells","칸 모양"),this.shape)],this.element=d("div","fields choices",x(l("Algorithm","알고리즘"),this.algorithm),x(
l("Size","크기"),this.size),x(l("Level","난이도"),this.level))}app;element;fields;recipe;algorithm;size;level;shape;kind;maze;search=new AbortController;algorithms(){
return[["",l("Any","아무거나")],...this.app.catalog.algorithms.map(e=>[e,I(e).name])]}atLevel(e){[this.level.value,this.size.value]=[String(Math.min(e,this.
app.catalog.maxLevel)),""],this.another()}async another(){this.stop();let{signal:e}=this.search,t=this.chosen(),o=ot("algo",t.algo,t)?t.algo:"";o&&([t.algo]=this.
app.catalog.anyBoardAlgorithms);let s=t.size?{"play.size":t.size}:{level:t.level};try{let n=await this.codeOf({params:t,byLevel:!t.size},e);t.size||ei(Number(t.
level)),P({...Y,code:n,...s,"play.algo":this.algorithm.value?t.algo:null}),o&&Ue("algo",Ft([{name:"algo",was:o,value:t.algo}]),"hint")}catch(n){if(e.aborted)return;
De(),this.maze&&this.show(this.maze),G(n)}}options(){return Object.fromEntries(new URLSearchParams(this.kind.value))}chosen(){let{shape:e="square",mask:t,bias:o="",
braid:s="",ends:n="",islands:i=""}=this.maze?.params??{},[a,c]=[this.size.value,this.level.value],h=e===this.shape.value,{anyBoardAlgorithms:p}=this.app.catalog,
m=t&&(Ht()===void 0&&y("mask")||t),u={...this.options(),seed:ae(),shape:this.shape.value,mask:m??""};if(!a)return{...u,level:c,algo:this.algorithm.value};let v=this.
algorithm.value||p[Number(u.seed)%p.length],f={braid:s,ends:n,islands:i,bias:v===tt("bias").algorithm?o:""};return"cave"in u&&(f.braid=""),"rooms"in u&&(f.ends=
""),{...f,...u,algo:v,size:h?a:String(go(a))}}async codeOf({params:e,byLevel:t},o){let{engine:s}=this.app;return t?(await s.ask("level",{params:e},o)).value:(await s.
maze({params:e},o)).code}async follow(e){this.stop();let t=Wr()?Zn():void 0;t&&t<=this.app.catalog.maxLevel&&E({level:String(t)});let o=await this.recipe.load(e);
if(!o.marks)return Ge(o);let s=await this.codeOf(o,e);return E({code:s,...U(Pt),...o.marks}),{params:{code:s}}}show(e){this.maze=e;let{algo:t="",size:o=""}=e.params,
s=y("play.size"),n=!e.code||$s()&&s===void 0;Rt(this.algorithm,this.algorithms(),a=>ot("algo",a,e.params)),this.algorithm.value=n||s?y("play.algo")??"":t,oe(this.
size,n?"":s||o,(s||o).replace("x","×")),this.level.value=String(Math.max(e.level,1)),this.shape.value=e.shape;let i=fr.filter(a=>a in e.params).map(a=>`${a}=${e.
params[a]}`);oe(this.kind,i.join("&"),l("As this one","지금 미로처럼"))}stop(){this.search.abort(),this.search=new AbortController}};function ci({features:r}){let e=l("On a stair, tap the dot or press Space to change floor.","계단에서는 점을 누르거나 스페이스를 누르면 층을 옮깁니다.");
return r.stairs?[e]:[]}function di({maze:r,at:e}){return r.floors.length>1?[`${Jt(r,e)+1}F`]:[]}var os=class{element;constructor(e){this.element=T("",()=>e(t=>t.
move(t.stair())),"primary stairs"),this.element.hidden=!0}show(e){let t=e.stair();this.element.hidden=t===void 0||e.won,B(this.element,(t??0)>e.at?l("Go upstair\
s","올라가기"):l("Go downstairs","내려가기"))}};var Fa=4,ss=class{view=new D;element=d("div",{className:"intro",hidden:!0},this.view.element,T(l("Skip","건너뛰기"),()=>this.stop()));request=0;constructor(){
this.view.element.ariaLabel=l("The maze being carved","미로를 만드는 중")}get running(){return!this.element.hidden}start(e){this.stop();let[t,o]=[new Ee(
e),performance.now()],s=()=>{t.time=te*(performance.now()-o)/(1e3*Fa),this.view.show(t.scene({distances:!1,solution:!1,deadEnds:!1})),t.time<te?this.request=requestAnimationFrame(
s):this.stop()};this.element.hidden=!1,s()}stop(){cancelAnimationFrame(this.request),this.element.hidden=!0}};function hi({features:r}){let e=l("Each door opens once you have fetched the key with its colour and symbol.","색과 모양이 같은 열쇠를 찾아오면 문이 열립니다.");
return r.keys?[e]:[]}function pi({maze:r,held:e}){let{keys:t=[]}=r.features,o=t.filter((s,n)=>e>>n&1).length;return t.length>0?[`${l("Keys","열쇠")} ${o}/${t.
length}`]:[]}function mi({maze:r,moves:e,hints:t,fewestMoves:o},s,n,i){let a=`level-${r.level}`,c=t===0&&n<(yt(s)??-1);if(t===0&&e>0)for(let v of i?[s,a]:[s])ti(v,n);let h=(v,f)=>d(
"div","",d("dt","",v),d("dd","",f)),p=yt(a),[m,u]=[M(e),M(o)];return[d("h2","",c?l("A new best time!","새 기록입니다!"):l("You made it!","도착했습니다!")),
d("dl","",h(l("Time","시간"),je(n,!0)),h(l("Moves","이동"),l(`${m} (best possible ${u})`,`${m} (최단 ${u})`)),h(l("Hints","힌트"),String(t)),p!==void 0&&
h(l(`Best at level ${r.level}`,`난이도 ${r.level} 최고 기록`),je(p,!0)))]}var Ia=10,Ha=1e5;function Wa({shape:r}){let e=r==="square"?"":l(" Q E Z C for slants,"," Q E Z C는 대각선,");return l(`Drag from the pink dot to the star, o\
r swipe to run to the next fork. Keys: arrows or WASD, Shift to run,${e} Backspace to undo, H for a hint.`,`분홍 점을 별까지 끌고 가세요. 화면을 쓱 밀면 다음 갈림길까지 달립니다. 키보드: 화살표나 \
WASD, Shift는 달리기,${e} Backspace는 되돌리기, H는 힌트.`)}var tr=class extends wt{element;intro=new ss;watch=new Xo(()=>this.showCounts());time=d(
"b");moves=d("b");carried=d("span");stairButton=new os(e=>this.act(e));assumed=d("p","hint");help=d("p","hint");result=d("section",{className:"result",hidden:!0,
role:"status"});chooser;carve=R("carve",l("Watch it being carved","만드는 과정 보기"),e=>{E({carve:e?"1":null}),e?this.showCarving(this.listeners.signal):
this.intro.stop()});slot=Be.ofGame("");origin={};constructor(e){super(e),this.chooser=new ts(e);let t=Ce([l("Time","시간"),this.time],[l("Moves","이동"),this.
moves]);t.append(this.carried);let o=d("div","settings",...this.chooser.fields,this.fog.element,this.carve.element,T(l("Maze of the day","오늘의 미로"),()=>P(
{code:null,level:null,"play.size":null,daily:""})),T(l("Endless maze","끝없는 미로"),()=>P({world:""})));this.element=this.layOut({className:"play",scores:[
t,this.remark,this.assumed],overlays:[this.stairButton.element,this.intro.element,this.result],actions:[j("hint",l("Hint","힌트"),()=>this.act(s=>s.hint()),""),
j("again",l("Restart","처음부터"),()=>this.askToRestart(),""),j("dice",l("New maze","새 미로"),()=>this.chooser.another(),"")],panel:[this.chooser.element,
o,this.help]}),this.remark.role="status",this.fog.input.addEventListener("change",()=>this.offerCarving())}async update(e){let t=await this.app.engine.maze(await this.
chooser.follow(e),e);this.suspend();let o=t.code||oi(`${y("file")}${new URLSearchParams(W(_))}`),s=o!==this.slot.id,n=W(Object.keys(Y)),i=n.level===void 0&&n.daily===
void 0;this.origin=t.code?{...i&&{"play.size":""},...n,code:t.code}:nt(t),this.slot=Be.ofGame(o),this.element.dataset.code=t.code,this.assumed.textContent=t.notices.
map(C).join(" "),this.help.textContent=[...hi(t),...ci(t),Wa(t)].join(" "),this.chooser.show(t),this.carve.input.checked=y("carve")==="1",this.begin(t),this.offerCarving(),
s&&(scrollTo(0,0),this.carve.input.checked&&!this.begun&&!be()&&await this.showCarving(e))}without(e){return e==="picture"?{"play.size":""}:this.chooser.recipe.
without(e)}get begun(){return this.game!==void 0&&this.game.moves+this.game.hints>0}shared(){let{daily:e}=this.origin;return{...e?{daily:e}:this.game&&nt(this.game.
maze),mode:"play"}}offerCarving(){this.carve.element.hidden=!this.game?.maze.code||this.fog.input.checked,this.carve.element.hidden&&this.intro.stop()}async showCarving(e){
let{game:t}=this,o=()=>t===this.game&&this.carve.input.checked&&!this.carve.element.hidden;try{let s=t&&o()&&await this.app.engine.carving({code:t.maze.code},e);
if(!s||!o())return;scrollTo(0,0),this.intro.start(s)}catch(s){e.aborted||Ue("carve",J(s),"problem")}}begin(e){let[t,o]=[new bt(e),this.slot.read()];this.watch.stop(
o&&t.restore(o)?o.milliseconds:0),this.intro.stop(),this.result.hidden=!0,this.show(t),this.showCounts(),this.showRemark(e),this.runClock(),t.won&&this.showResult(
t)}runClock(){this.begun&&!this.game?.won&&!document.hidden?this.watch.start():this.watch.stop()}catchUp(){this.game&&this.slot.newer()?this.begin(this.game.maze):
this.runClock()}askToRestart(){let e=this.game?.won?0:this.game?.moves??0;e<Ia?this.restart():this.confirmRestart(e)}confirmRestart(e){let t=()=>{o.close(),this.
restart()},o=de(l("Start again?","처음부터 다시 풀까요?"),d("p","",l(`This erases your ${M(e)} moves.`,`지금까지의 이동 ${M(e)}번이 지워집니다.`)),
d("div","fields",T(l("Keep playing","계속 풀기"),()=>o.close(),"primary"),T(l("Erase and restart","지우고 다시 풀기"),t)))}restart(){this.slot.erase(),
this.game&&this.begin(this.game.maze),this.view.element.focus({preventScroll:!0})}act(e){let{game:t}=this;if(this.intro.running){this.intro.stop();return}if(!t||
t.won)return;let o=t.moves+t.hints;e(t),t.moves+t.hints!==o&&(this.runClock(),this.showCounts(),this.view.wake())}save(){if(!this.game||!this.begun)return;let{trail:e,
moves:t,hints:o,won:s,held:n}=this.game,{search:i,hash:a}=new URL(ge({...this.origin,fog:this.fog.input.checked?"1":null})),c=a.length<Ha?i+a:void 0;s?this.result.
hidden&&this.slot.erase():this.slot.save({trail:e,moves:t,hints:o,milliseconds:this.watch.milliseconds,link:c,held:n||void 0})}suspend(){this.watch.stop(),this.
save()}rest(){this.save(),this.game?.won&&this.result.hidden&&this.showResult(this.game)}showCounts(){if(B(this.time,je(this.watch.milliseconds)),B(this.moves,M(
this.game?.moves??0)),!this.game)return;let e=[...pi(this.game),...di(this.game)];B(this.carried,e.map(t=>` · ${t}`).join("")),this.stairButton.show(this.game)}showRemark(e){
let t=yt(this.slot.id),o=t===void 0?"":` · ${l("Best","최고 기록")} ${je(t,!0)}`;this.remark.textContent=Js(e,this.origin.daily)+o}showResult(e){let t="lev\
el"in this.origin||"daily"in this.origin,o=T(l("Next","다음 미로"),()=>this.chooser.atLevel(e.maze.level+1),"primary"),s=d("div","row",o,T(l("Retry","다시 풀기"),
()=>this.restart()),et(()=>this.link()));A(this.result,...mi(e,this.slot.id,this.watch.milliseconds,t),s),this.showRemark(e.maze),this.result.hidden=!1,o.focus(
{preventScroll:!0})}dispose(){super.dispose(),this.intro.stop(),this.chooser.stop()}},ui=r=>new tr(r);var Ve={seed:"print.seed",shape:"shapes",mask:"outline"},gi="for count pages levels paper perpage title subtitle author copyright labels codes backs cream".split(
" ");function ns(){return[...gi,...Object.values(Ve)].some(r=>y(r)!==void 0)?{}:{for:"kids"}}function is(){let r=Object.entries(Ve).map(([e,t])=>[e,y(t)??y(e)??
""]);return{labels:Ae(),...W(gi),...Object.fromEntries(r.filter(([,e])=>e))}}function Da(r){return/^\d/.test(r)?`${r.replace("x","×")} ${l("in","인치")}`:r[0].
toUpperCase()+r.slice(1)}var fi=r=>r.map(e=>[String(e),String(e)]),rs=class{elements;count=Pe({type:"number",name:"count",min:"1",max:"200",inputMode:"numeric"},
e=>P({count:e||null,pages:null}));pages=Pe({type:"number",name:"pages",min:"3",max:"200",inputMode:"numeric"},e=>P({pages:e||null,count:null}));texts=["title","\
subtitle","author","copyright"].map(e=>{let t=Pe({name:e,maxLength:120},o=>P({[e]:o||null}));return t.input.oninput=()=>E({[e]:t.input.value||null}),t});switches=[
["backs",l("Blank backs","문제 뒷면 비우기")],["cream",l("Spine for cream paper","책등을 미색 종이에 맞추기")]].map(([e,t])=>R(e,t,o=>P({[e]:o?
"1":null})));lists;from;to;mask;codes=R("codes",l("Print each maze's code","미로마다 코드 넣기"),e=>P({codes:e?null:"0"}));seed=Ss(e=>P({[Ve.seed]:e}));constructor(e,t,o){
let s=fi(Array.from({length:e.catalog.maxLevel},(b,S)=>S+1)),n=(b,S)=>L(b,S,k=>P({[Ve[b]??b]:k}));this.from=L("from",s,b=>P({levels:`${b}-${Math.max(Number(b),Number(
this.to.value))}`})),this.to=L("to",s,b=>P({levels:`${Math.min(Number(b),Number(this.from.value))}-${b}`})),this.mask=new lt(e,b=>P({[Ve.mask]:b}),{first:[["",l(
"Automatic","자동")],["none",l("None","없음")],...ke(["mix"])]}),this.lists={for:L("for",[...ke(wr),["",l("Anyone: plain pages","누구나: 기본 모양")]],
b=>P({for:b,levels:null})),shape:n("shape",[["",l("Automatic","자동")],...ke([...e.catalog.shapes,"mix"])]),paper:n("paper",ds.map(b=>[b,Da(b)])),perpage:n("p\
erpage",fi([1,2,4,6])),labels:n("labels",[["en","English"],["ko","한국어"]])};let{shape:i,paper:a,perpage:c,labels:h}=this.lists,p=[l("Title","제목"),l("Su\
btitle","부제"),l("Author","지은이"),l("Copyright page: year and holder","판권 쪽: 연도와 저작권자")],[m,...u]=this.texts.map(({input:b},S)=>x(p[S],
b)),v=x(l("For","독자"),this.lists.for);for(let b of[v,m,...u])b.classList.add("wide");let f=d("div","fields",v,m,t,x(l("Puzzles","문제 수"),this.count.input),
x(l("On a page","한 쪽당 문제 수"),c),x(l("From level","시작 난이도"),this.from),x(l("To level","마지막 난이도"),this.to),...this.mask.elements,
x(l("Cells","칸 모양"),i),x(l("Paper","용지"),a),x(l("Labels","안내말"),h),this.seed.element),w=d("details","more",d("summary","",l("Author, pages and y\
our own pictures","지은이 · 쪽 수 · 내 그림")),d("div","fields",...u,x(l("Exactly this many pages","꼭 맞출 쪽 수"),this.pages.input),...o),...this.
switches.map(({element:b})=>b));this.elements=[f,this.codes.element,w]}refresh(){let e={for:"",shape:y("for")?"":"square",paper:ds[0],perpage:"1",...is()};for(let[
t,o]of Object.entries(this.lists))oe(o,e[t]);this.count.show(e.pages?"":e.count??"20"),this.pages.show(e.pages??"");for(let t of this.texts)t.show(e[t.input.name]??
"");for(let{input:t}of this.switches)t.checked=e[t.name]==="1";this.mask.show(e.mask??"",y("mask")),this.codes.input.checked=e.codes!=="0",this.seed.show(e.seed),
this.showLevels([Number(this.from.value),Number(this.to.value)])}showLevels(e){let[t,o=t]=y("levels")?.match(/\d+/g)??e;oe(this.from,String(t)),oe(this.to,String(
o))}};var fe={};async function or({params:r,body:e},t){let o={...fe.fontfile&&{font:fe.fontfile.name}},s=[new Blob(e?[e]:[])];for(let i of t){let[a,c]=[fe[i],new Blob(
s).size];(a||i==="fontfile")&&(o[i]=`${c}-${c+(a?.size??0)}`),a&&s.push(a)}let n=new Uint8Array(await new Blob(s).arrayBuffer());return{params:{...r,...o},body:n.
length?n:void 0}}var Ua={en:"The labels are in English, since no Korean font is at hand. Korean labels need a font file.",ko:"한글 글꼴이 없어 안내말을 영어로 넣었습니다. 안내말을 한국어로 바꾸면 글꼴 파일을 고를 수\
 있습니다."},sr=(r={})=>or({params:{...is(),...r}},["startimage","goalimage","fontfile"]);async function vi(r,e,t){let{params:o,body:s}=await Po(r,t),n=Object.
entries(is()).filter(([i])=>["paper","title","labels","codes"].includes(i));return or({params:{...o,...Object.fromEntries(n),...e},body:s},e.pdf?["fontfile"]:[])}
function yi({engine:r},e,t){let o=d("div","row wide"),s=a=>{fe[e]=a,i(),P({})},n=async a=>s(new File([await Eo(r,a,"art").catch(()=>{})??a],a.name)),i=()=>A(o,He(
e,fe[e]?.name??t,"image/*",n),fe[e]&&j("close",l("Remove the picture","그림 빼기"),()=>s()));return i(),o}var rr=class{constructor(e){this.app=e;Ts()&&E(ns()),
this.form=new rs(e,this.fontField,[yi(e,"startimage",l("Picture at the start…","출발에 넣을 그림…")),yi(e,"goalimage",l("Picture at the goal…","도착에\
 넣을 그림…"))]),this.download=d("div","row",this.saver(l("Download the book (PDF)","책 내려받기 (PDF)"),"primary","book",()=>sr({pdf:"1"})),this.saver(
l("Cover (PDF)","표지 (PDF)"),"","book",()=>sr({pdf:"cover"})));let t=this.saver(l("Only the current maze (PDF)","지금 미로 한 장만 (PDF)"),"","sheet",
()=>vi(e,{pdf:"1"}));this.element=d("div","print",d("div","panel stack order",this.summary,this.download,this.notes,d("div","single",this.sheet,t)),this.pages,d(
"div","panel stack form",...this.form.elements))}app;element;keepsRefused=!0;form;lackedFont=!1;fontProblem=d("p",{className:"problem",role:"alert"});fontField=d(
"div",{className:"stack wide",hidden:!0},this.fontProblem,He("font",l("Choose a font…","글꼴 고르기…"),".ttf,.otf,.ttc",e=>{fe.fontfile=e,P({})}));summary=d(
"p",{className:"summary",role:"status"},l("Choosing mazes…","미로를 고르는 중…"));notes=d("p","hint");pages=d("ol","pages");download;sheet=d("div","s\
heet");urls=[];saver(e,t,o,s){let i=T(e,async()=>{Object.assign(i,{disabled:!0,textContent:l("Making the PDF…","PDF 만드는 중…")});try{let[[a,c]]=(await this.
app.engine.ask(o,await s())).files();Ze(a,new Blob([c],{type:"application/pdf"}))}catch(a){Ut(a)==="font"?this.showFontProblem(J(a)).scrollIntoView({block:"cent\
er"}):G(a)}Object.assign(i,{disabled:!1,textContent:e})},t);return i}showFontProblem(e){return this.fontProblem.textContent=e,this.fontField.hidden=!e,this.fontField}async update(e){
this.form.refresh(),await this.showSheet(e);try{this.show(await this.preview(e))}catch(t){throw e.aborted||this.showNoBook(),t}}async showSheet(e){try{let[[,t]]=(await this.
app.engine.ask("sheet",await vi(this.app,{},e),e)).files(),o=URL.createObjectURL(new Blob([t],{type:"image/svg+xml"})),s=l("Preview of the current maze's page",
"지금 미로 한 장 미리 보기");A(this.sheet,d("img",{src:o,alt:s,onload:()=>URL.revokeObjectURL(o)}))}catch(t){if(!(t instanceof H)||t.unreachable)throw t;
A(this.sheet,d("p","hint",J(t)))}}async preview(e){let t=async()=>this.app.engine.ask("book",await sr(),e),o=await t();if(!o.value.fontProblem||fe.fontfile)return o;
let s=await this.app.spareFont?.().catch(()=>{});return fe.fontfile??=s,e.throwIfAborted(),fe.fontfile?t():y("labels")||y("title")?o:(E({labels:"en"}),this.lackedFont=
!0,this.form.refresh(),t())}show(e){let{pages:t,contents:o,notes:s,fontProblem:n,levels:i}=e.value;this.form.showLevels(i),this.download.hidden=!1,this.showFontProblem(
n?C(n):""),this.summary.textContent=l(`${o.en}, ${t} pages`,`${o.ko}, ${t}쪽`),this.notes.textContent=(this.lackedFont&&y("labels")==="en"?[...s,Ua]:s).map(C).
join(" "),this.dispose();let a=e.files().map(([c,h])=>{let p=URL.createObjectURL(new Blob([h],{type:"image/svg+xml"}));if(this.urls.push(p),c==="cover"){let u=l(
"The cover: back, spine and front","표지: 뒤표지, 책등, 앞표지");return d("li","cover",d("img",{src:p,alt:l("Preview of the cover","표지 미리 보기")}),
d("p","hint",u))}let m=l(`Page ${c} of ${t}`,`${t}쪽 중 ${c}쪽`);return d("li","",d("img",{src:p,alt:l(`Preview of page ${c}`,`${c}쪽 미리 보기`)}),d("p",
"hint",m))});A(this.pages,...a)}showNoBook(){this.summary.textContent=l("These settings give no book yet.","지금 설정으로는 책을 만들 수 없습니다."),
this.download.hidden=!0;for(let e of[this.notes,this.pages])A(e)}without(e){let t=Ve[e];return t?{[t]:y(t)?null:""}:{[e]:null}}dispose(){for(let e of this.urls.
splice(0))URL.revokeObjectURL(e)}},wi=r=>new rr(r);function Ga(r){return{svg:l("SVG picture","SVG 그림"),png:l("PNG picture","PNG 그림"),pdf:l("PDF page","PDF 한 장"),gif:l("GIF animation","GIF 애니메이션"),
text:l("Text drawing","텍스트 그림"),tiles:l("Wall tiles as text","벽 타일 (텍스트)"),csv:l("Wall tiles as CSV","벽 타일 (CSV)"),"tile-png":l("Wal\
l tiles as PNG","벽 타일 (PNG)"),edges:l("Passages as CSV","통로 목록 (CSV)"),tmj:"Tiled TMJ",tmx:"Tiled TMX",movingai:l("Moving AI map","Moving AI 지도"),
maz:l("Micromouse binary","마이크로마우스 이진 파일"),micromouse:l("Micromouse text","마이크로마우스 텍스트")}[r]??r.toUpperCase()}function as(r,e){
let t=d("textarea",{name:r,readOnly:!0,wrap:"off",onfocus:()=>t.select()}),o=d("div","copyable",x(e,t),ks(l("Copy","복사"),()=>t.value));return{element:o,show(s=""){
Object.assign(t,{value:s,rows:Math.min(5,s.split(`
`).length)}),o.hidden=!s}}}function Ka(r){let[e,t]=[new D,new Ee(r)];t.time=ce,e.show(t.scene({distances:!1,solution:!1,deadEnds:!1})),e.element.ariaLabel=l("Th\
e maze to export","내보낼 미로");let o=r.code?`${I(r.params.algo).name} · `:"";return d("figure","preview",e.element,d("figcaption","",`${o}${r.width}×${r.
height}`))}function qa(r){let e=new gt;return e.show(r),d("div","stack traced",e.canvas,e.save)}var bi={corridorWidth:"corridor-tiles",wallWidth:"wall-tiles","w\
idth-mm":"width-mm"},nr=class{constructor(e,t,o){this.app=e;this.changed=t;let s=o?l("Gaps where passages leave","밖으로 나가는 길에 틈 내기"):l("Gap\
s at the ends","출발과 도착에 틈 내기");this.switches=[R("solution",C(V.solution)),R("distances",C(V.distances)),R("open-border",s)],this.element.oninput=
()=>this.refresh()}app;changed;element=d("div",{className:"stack",ariaLive:"polite"},d("p","hint",l("Loading the formats…","형식을 불러오는 중…")));formats=[];source={
params:{}};format=L("as",[]);problem=d("p",{className:"problem",role:"alert"});ends=d("p",{className:"hint ends",role:"status"});switches;numbers=["corridorWidt\
h","wallWidth"].map(e=>d("input",{name:e,type:"number",min:"1",max:"8",value:"1"}));widths=d("div","fields",x(l("Corridor, in tiles","통로 너비 (타일)"),this.
numbers[0]),x(l("Wall, in tiles","벽 두께 (타일)"),this.numbers[1]));millimetres=d("input",{name:"width-mm",type:"number",min:"1"});size=x(l("Width in mm, \
for a plotter or cutter","플로터·커터용 너비 (mm)"),this.millimetres);save=T(l("Download","내려받기"),()=>this.download(),"primary");async offer(e,t){
this.source=e;try{this.formats=(await this.app.engine.ask("formats",e,t)).value}catch(n){t.aborted||A(this.element,d("p","problem",J(n)));return}let o=this.formats.
findIndex(({name:n})=>n===this.format.value);A(this.format,...this.formats.map(({name:n})=>d("option",{value:n},Ga(n)))),this.format.selectedIndex=Math.max(0,o);
let s=this.switches.map(({element:n})=>n);A(this.element,x(l("Format","형식"),this.format),...s,this.widths,this.size,this.problem,this.save,this.ends),this.refresh()}refresh(){
let{options:e}=this.formats[this.format.selectedIndex];for(let{element:t,input:o}of this.switches)t.hidden=!e.includes(o.name);this.widths.hidden=!e.includes("w\
idths"),this.size.hidden=!e.includes("width-mm"),this.problem.textContent=this.ends.textContent="",this.changed()}options(){let e=this.switches.filter(({element:o,
input:s})=>!o.hidden&&s.checked),t=this.widths.hidden?[]:this.numbers.filter(({value:o})=>o!=="1");return Object.fromEntries([...e.map(({input:o})=>[o.name,"1"]),
...[...t,...this.size.hidden||!this.millimetres.value?[]:[this.millimetres]].map(({name:o,value:s})=>[o,s])])}flags(){let e=Object.entries(this.options()).map(([
o,s])=>bi[o]?`--${bi[o]} ${s}`:`--${o}`),t=this.formats[this.format.selectedIndex];return t&&[...e,t.output].join(" ")}async download(){let e={...this.source.params,
...this.options(),as:this.format.value};this.save.disabled=!0;try{let t=await this.app.engine.ask("export",{...this.source,params:e});for(let[o,s]of t.files())Ze(
o,new Blob([s]));this.ends.textContent=t.value?C(t.value):""}catch(t){this.problem.textContent=J(t)}this.save.disabled=!1}};async function ki(r,e,t){let o=await Ko(
r.engine,e),s=o?.found?qa(o):void 0;if(s&&!o?.playable)return void de(l("Export","내보내기"),s);let n=d("div"),i={link:as("link",l("Link to play it","바로 풀어 \
보는 링크")),code:as("code",l("Maze code","미로 코드")),command:as("command",l("Command","명령")),go:as("go","Go")},a={},c=new AbortController,h=()=>i.
command.show(a.command?.replace(/-o \S+$/,f=>p.flags()??f)),p=new nr(r,h,!!e.params.world),m=async f=>{c.abort(),c=new AbortController;let{signal:w}=c,[b,S]=await Promise.
all([r.engine.maze(f,w),r.engine.ask("share",f,w)]);a=S.value,A(n,Ka(b)),i.link.show(f.params.world?ge({mode:"play",...W(["world","place"])}):Dr(b)),i.code.show(
a.code),i.go.show(a.go),h(),p.offer(f,w)};await m(e);let u=t.map(({params:f},w)=>[String(w+1),I(f.algo).name]),v=L("board",u,()=>m(t[v.selectedIndex]).catch(G));
v.selectedIndex=t.findIndex(({params:f})=>f.algo===e.params.algo),de(l("Export","내보내기"),s,t.length>0&&x(l("Board","내보낼 판"),v),d("div","export",n,
p.element),...Object.values(i).map(({element:f})=>f))}var ir="maze-record",xi=33;function Mi(r){let e=-1;for(let t of r){e^=t;for(let o=0;o<8;o++)e=e>>>1^(e&1?3988292384:0)}return~e}function Va(r,e){let t=new TextEncoder().
encode(`....tEXt${ir}\0${e}....`),o=new DataView(t.buffer);return o.setUint32(0,t.length-12),o.setInt32(t.length-4,Mi(t.subarray(4,-4))),new Blob([r.slice(0,xi),
t,r.slice(xi)])}function _a(r){let[,e,t]=/(<svg.*)<!-- crc32 (\w{8}) -->\n<\/svg>\s*$/s.exec(r.replace(/\r+\n?/g,`
`))??[];return Mi(new TextEncoder().encode(e))>>>0===Number.parseInt(t,16)}async function Ya(r){let e=/viewBox="([^"]*)/.exec(r)?.[1].split(/[\s,]+/)??[],[t,o,s,
n]=e.map(Number),i=Math.min(1,Math.sqrt(Rs)/Math.max(s,n)),[a,c]=[s,n].map(u=>Math.round(u*i));if(!(a>0&&c>0))return null;let h=`width="${a}" height="${c}" view\
Box="${t} ${o} ${a/i} ${c/i}"`,p=r.replace(/<svg[^<>]*>/,u=>u.replace(/\s(width|height|viewBox)="[^"]*"/g,"").replace("<svg",`$& ${h}`)),m=await Kt($o(p,!0));return m?
To(m,1,"image/png"):null}async function Si(r){let e=await r.slice(0,xo).text();if(/^.PNG/.test(e))return e.includes(ir)?r:void 0;let t=new RegExp(`id="${ir}"[^<\
>]*>([^<]*)`).exec(e)?.[1].replaceAll("&quot;",'"'),o=t&&await Ya(e);return o?Va(o,_a(e)?t.replace("{",'{"intact":true,'):t):void 0}function Ja(r){let e=/^[\w.:/[\]%~@-]*([?#].+=.*)$/.exec(r)?.[1];return e!==void 0&&["code","file","seed","mode"].some(t=>t in Tt(e))}async function ar(r,e,t){let{
engine:o}=r,s=(await e.slice(0,2<<20).text()).replace(/\s+/g,""),n=Object.keys(t).length===0;if(n&&Ja(s))return P(us(s.slice(s.search(/[?#]/))));if(n&&/^w\d+-[\w-]+$/i.
test(s)){let{code:f}=(await o.ask("world",{params:{world:s}})).value;return P({mode:"play",world:f,place:null})}let i=await Si(e);if(i){let f=new Uint8Array(await i.
arrayBuffer()),w=await o.ask("recorded",{params:t,body:f});if(w.value!==null)return ar(r,new Blob([w.value||w.bytes("json")]),{})}let a=await Eo(o,i??e),c=await Mo(
a??e),h=Wt(),[p,m]=[{mode:"learn",view:"solve"},{...U(_),...t,file:c}];if(a)return P({...h,...p,...m});let u=n&&/^m\d+-[\w-]+$/i.test(s)&&(await e.text()).trim()===
s,{code:v}=await o.maze(u?{params:{code:s}}:{params:t,body:await So(c)});P({...h,...y("mode")!=="play"&&p,...v&&n?{code:v}:m})}function lr(r,e,t=""){let o=e,s=d(
"p",{className:"problem",role:"alert"},t),n=He("file",l("Choose a file…","파일 고르기…"),"",f=>{o=f,u()}),i=d("textarea",{name:"text",rows:6,spellcheck:!1,
wrap:"off"}),a=L("format",[["",l("Tell from the content","내용을 보고 판단")],...yr.map(f=>[f,f])]),[c,h,p]=["wall","start","goal"].map(f=>d("input",{name:f,
placeholder:f==="wall"?"#, dark, light":"x,y"})),m=R("fold",l("Fold tiles into thin walls","타일을 얇은 벽으로 접기")),u=async()=>{if(!o){s.textContent=
l("Choose a file, or paste a maze or its code.","파일을 고르거나, 미로나 미로 코드를 붙여 넣으세요.");return}let f=[a,c,h,p].filter(({value:w})=>w).
map(({name:w,value:b})=>[w,b]);try{await ar(r,o,Object.fromEntries(m.input.checked?[...f,["fold","1"]]:f)),v.close()}catch(w){s.textContent=J(w)}};i.oninput=()=>{
o=i.value?new Blob([i.value]):void 0};let v=de(l("Open a maze","미로 열기"),d("p","hint",l("A maze code, a link, JSON, tile text, 0/1 CSV, a Tiled map, micr\
omouse, a Moving AI map or a picture or photo. You can also drop or paste one anywhere on the page.","미로 코드, 링크, JSON, 타일 텍스트, 0/1 CSV, Tiled 지도, 마이크로마우스, Movin\
g AI 지도, 그림이나 사진을 열 수 있습니다. 페이지 아무 곳에나 끌어다 놓거나 붙여 넣어도 됩니다.")),n,x(l("Or paste it here",
"또는 여기에 붙여 넣기"),i),d("details",{open:t!==""},d("summary","",l("If it is read wrongly","잘못 읽혔다면")),d("div","fields",x(l("Format","형\
식"),a),x(l("Wall","벽 표시"),c),x(l("Start","출발"),h),x(l("Goal","도착"),p),m.element)),s,T(l("Open","열기"),u,"primary"))}function Pi(r){let e=(t,o)=>{
let s=o?.files[0]??(o?.getData("text/plain")?new Blob([o.getData("text/plain")]):void 0);!s||Bo(t.target)&&!o?.files[0]||(t.preventDefault(),fo(),ar(r,s,{}).catch(
n=>lr(r,s,J(n))))};addEventListener("dragover",t=>t.preventDefault()),addEventListener("drop",t=>e(t,t.dataTransfer)),addEventListener("paste",t=>e(t,t.clipboardData))}var Xa=new Map([["solve",In],["edit",Nn]]),eo={compare:{name:()=>l("Compare","비교"),make:()=>mn},learn:{name:()=>l("Learn","배우기"),make:()=>Xa.get(y("vi\
ew"))??En},play:{name:()=>l("Play","풀기"),make:()=>y("world")===void 0?ui:li},print:{name:()=>l("Print","인쇄"),make:()=>wi}},cr=class{constructor(e,t){this.
engine=e;this.spareFont=t;A(document.body,this.header,bo,this.main),$r(o=>{o==="link"&&fo(),De(),this.update(o)})}engine;spareFont;header=d("header","top");main=d(
"main");app;mounted;loading=new AbortController;exporting=!1;lastChoice=Promise.resolve();tasks=new Set;async update(e){this.loading.abort(),this.loading=new AbortController;
let{signal:t}=this.loading;document.documentElement.lang=Tr([y("lang"),...navigator.languages]),this.mounted||A(this.main,d("p","loading",l("Loading…","불러오는 중\
…")));let o=this.beginTask();t.onabort=o;let s=await this.attempt(t);s&&await this.recover(s,e,t),o()}beginTask(){let e={};return this.tasks.add(e),this.main.
ariaBusy="true",()=>{this.tasks.delete(e),this.main.ariaBusy=String(this.tasks.size>0)}}inTurn(e){let t=o=>{this.mounted?.mode.recipe?.revert(),at(o,()=>this.inTurn(
e))};this.lastChoice=this.lastChoice.then(e).catch(t).finally(this.beginTask())}async attempt(e){try{Hr();let t=await this.mount();e.throwIfAborted(),await t.update(
e),this.main.classList.remove("stale")}catch(t){if(!e.aborted&&!Cs(t))return t}}async recover(e,t,o){let{recipe:s,keepsRefused:n}=this.mounted?.mode??{};if(ko(e)&&
t==="control"&&s){let i=fs();s.revert(),at(e,()=>P(i))}else if(ko(e))this.main.classList.add("stale"),at(e,()=>this.update(t));else if(t!=="link"&&n)G(e);else if(t===
"control"){fs(),De();let i=await this.attempt(o);i?await this.dropRefused(i,o):o.aborted||G(e)}else{let i=t==="tab"&&await s?.refit().catch(()=>""),a=i?await this.
attempt(o):e;a?await this.dropRefused(a,o):i&&!o.aborted&&Dt(i)}}async dropRefused(e,t){let o=[];for(let s=e;s;s=await this.attempt(t)){let n=Ut(s);if(o.push([n,
J(s)]),!n||!E(n==="mode"?{mode:null}:this.mounted?.mode.without(n)??{}))break}if(!t.aborted){Dt(o.map(([,s])=>s));for(let s of o)Gr(...s)}}async mount(){if(!this.
app){let{engine:o,spareFont:s}=this,n={engine:o,catalog:await o.catalog(),spareFont:s,inTurn:i=>this.inTurn(i)};this.app||Pi(n),this.app??=n}let e=y("mode")??"c\
ompare";if(!Object.hasOwn(eo,e)){let o=Object.keys(eo).join(", ");throw new H({en:`unknown mode “${e}”: choose one of ${o}`,ko:`알 수 없는 화면 “${e}\
”: ${o} 중에서 고르세요`,param:"mode"})}let t=eo[e].make();if(this.mounted?.make!==t||this.mounted.lang!==Ae()){let o=document.activeElement?.id;this.mounted?.
mode.dispose(),this.mounted={mode:t(this.app),make:t,lang:Ae()},document.title=`${eo[e].name()} · maze`,this.drawHeader(this.app,e),A(this.main,d("h1","unseen",
document.title),this.mounted.mode.element),o&&document.getElementById(o)?.focus()}return this.mounted.mode}async offerExport(e){if(!this.exporting){this.exporting=
!0;try{let t=this.mounted?.mode;await ki(e,t?.shown?.()??await Po(e),t?.boards?.()??[])}catch(t){G(t)}this.exporting=!1}}drawHeader(e,t){let o=Object.entries(eo).
map(([i,{name:a}])=>ie(d("a",{id:`mode-${i}`,ariaCurrent:i===t?"page":null},a()),()=>({mode:i==="compare"?null:i,...t==="print"?{for:y("for")??""}:i==="print"&&
ns()}))),s=Ae()==="ko"?"en":"ko",n=()=>P({lang:s,...this.mounted?.mode.bookmark?.()});A(this.header,d("span","brand",d("img",{src:"icon.svg",alt:""}),"maze"),d(
"nav",{ariaLabel:l("Modes","화면")},...o),j("open",l("Open","열기"),()=>lr(e),"tool"),j("export",l("Export","내보내기"),()=>this.offerExport(e),"tool"),
d("button",{type:"button",id:"lang",className:"tool",lang:s,onclick:n},l("한글","EN")))}};function $i(r,e){return new cr(new ao(r),e).update("link")}$i(br);
