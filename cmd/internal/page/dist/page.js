/* Generated from web/src. DO NOT EDIT. */
var mr={active:"b9e37f",alarm:"ff5d5d",background:"0c111e",filled:"4d5a7d",floor:"dfe8f7",frontier:"ffb266",head:"ffe14d",hunted:"c9adff",line:"3b4869",loop:"c7\
5300",rock:"28334f",room:"6f8fd8",soft:"a3b1cc",solid:"56658f",stack:"8fe3c8",start:"3ddc84",streak:"8fc7ff",walk:"ff7eb6",walkLine:"ff4f9a",wall:"1a2236",white:"\
ffffff"},ur=["55ffff","919bd7","e1cd5f","7dffaf","cdafff","d7917d","ffcdff","55cda5","ff9ba5","9bcd55","5fafa5","ffe191","c3a55f","af87f5","a5d7ff","cd87af","55\
a5ff","9bd7a5","f5739b","cdf5c3","5fb955","ffc3a5","e1f569","91b9eb","ff9b55","ff91e1","55d7e1","f5735f","91b97d"],so=[[0,"50dcc8"],[.35,"5a8cff"],[.7,"be64f0"],
[1,"ff9650"]],le=["visit","carve","backtrack","keep","launch","walk","erase","frontier","hunt","retire","divide","braid","fill","draft","close","reroute","parti\
tion","room","join"],fr={"aldous-broder":{name:{en:"Aldous-Broder",ko:"올더스-브로더"},nature:{en:"even, but slow to finish",ko:"고르지만 마무리가 느림"}},
"binary-tree":{name:{en:"Binary tree",ko:"이진 트리"},nature:{en:"right or down always wins",ko:"오른쪽·아래로만 가면 도착"}},dfs:{name:{en:"Dep\
th-first",ko:"깊이 우선"},nature:{en:"long corridors, few branches",ko:"긴 복도 · 갈래 적음"}},division:{name:{en:"Division",ko:"재귀 분할"},nature:{
en:"long straight walls",ko:"길고 곧은 벽"}},eller:{name:{en:"Eller",ko:"엘러"},nature:{en:"one row at a time",ko:"한 줄씩 차례로"}},"growing-tree":{
name:{en:"Growing tree",ko:"자라는 나무"},nature:{en:"corridors or branches",ko:"복도와 갈래를 조절"}},"hunt-and-kill":{name:{en:"Hunt-and-kill",ko:"\
헌트 앤 킬"},nature:{en:"long corridors, no stack",ko:"긴 복도 · 스택 없음"}},kruskal:{name:{en:"Kruskal",ko:"크루스칼"},nature:{en:"many short \
branches",ko:"짧은 갈래 많음"}},prim:{name:{en:"Prim",ko:"프림"},nature:{en:"spreads from one cell",ko:"한 칸에서 사방으로 번짐"}},sidewinder:{
name:{en:"Sidewinder",ko:"사이드와인더"},nature:{en:"runs that open upwards",ko:"가로 구간마다 위로 한 곳"}},wilson:{name:{en:"Wilson",ko:"윌슨"},
nature:{en:"every maze equally likely",ko:"고르게 무작위"}}},X={deadEnds:{en:"Dead ends",ko:"막다른 길"},distances:{en:"Distance colours",ko:"거리 색"},
fewestDeadEnds:{en:"Fewest dead ends",ko:"막다른 길 가장 적음"},length:{en:"Length",ko:"길이"},solution:{en:"Solution",ko:"정답 길"}};var gr=[{choices:["dfs","kruskal","wilson","binary-tree","prim","eller","sidewinder","hunt-and-kill","aldous-broder","division","growing-tree"],default:"wilson",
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
en:"The solution covers at least this much of the maze.",ko:"정답 길은 미로를 적어도 이만큼 지납니다."},kinds:["","weave","floors"],name:"route",
range:[0,.6],rules:[],title:{en:"Long route",ko:"긴 정답 길"},type:"number"},{default:"",group:1,help:{en:"What appears when the solution is coloured in.",ko:"\
정답 길을 칠하면 나타날 그림입니다."},kind:{en:"Hidden picture",ko:"숨은 그림"},kindHelp:{en:"The solution draws a picture.",ko:"정답 길을 따라 그림이\
 나타납니다."},kinds:["reveal"],name:"reveal",rules:[{field:"algo",reason:{en:"it carves whole rectangles of square cells only",ko:"사각형 칸으로 된 직사각형 전체만 만드는 \
알고리즘입니다"},values:["dfs","kruskal","wilson","prim","hunt-and-kill","aldous-broder","growing-tree"]}],title:{en:"Picture",ko:"숨길 그림"},type:"\
picture"},{choices:["2","4","6","8","12","20","40"],default:"",group:1,help:{en:"How many rooms the corridors join.",ko:"복도로 이을 방의 개수입니다."},
kind:{en:"Dungeon",ko:"던전"},kindHelp:{en:"Rooms, joined by corridors.",ko:"방과 방을 복도로 잇습니다."},kinds:["rooms"],name:"rooms",rules:[{field:"\
algo",reason:{en:"it carves whole rectangles of square cells only",ko:"사각형 칸으로 된 직사각형 전체만 만드는 알고리즘입니다"},values:[
"dfs","kruskal","wilson","prim","hunt-and-kill","aldous-broder","growing-tree"]},{field:"ends",reason:{en:"the ends lie in rooms",ko:"출발과 도착은 방 안에 놓입니다"},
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
type:"word"}],ps=[{en:"The board",ko:"판"},{en:"The kind of maze",ko:"미로의 종류"},{en:"The puzzle",ko:"문제"}],ms=.05,ro="chosen.",vr=6,Pt=["dfs","kru\
skal","wilson"],yr=["route","rooms","trim","cave","keys","weave","floors"],$t=["level","daily","play.size"],Q=["format","wall","fold","start","goal","startpixel",
"goalpixel"],wr=["algo","bias","board","braid","cave","code","daily","ends","floors","fold","format","goal","goalpixel","islands","keys","lesson.algo","lesson.b\
ias","lesson.seed","lesson.shape","level","mask","mode","play.algo","play.size","race.algo","race.bias","race.braid","race.cave","race.ends","race.floors","race\
.goal","race.islands","race.keys","race.mask","race.reveal","race.rooms","race.root","race.route","race.seed","race.shape","race.size","race.start","race.trim",
"race.weave","reveal","rooms","root","route","seed","shape","side","size","start","startpixel","trim","view","wall","weave"],At={"":["algo","shape","size","seed",
"braid","bias","ends","start","goal","islands","mask","route","reveal","rooms","trim","cave","keys","weave","floors","root"],"lesson.":["algo","seed","shape","b\
ias"],"play.":["algo","size"],"race.":["algo","shape","size","seed","braid","bias","ends","start","goal","islands","mask","route","reveal","rooms","trim","cave",
"keys","weave","floors","root"]},br={least:3,most:8,usual:5},kr=["text","tiles","json","csv","tmj","tmx","movingai","micromouse","maz","image"],xr=["preschool",
"kids","adults"],us=["a4","letter","a5","5.5x8.5","6x9","7x10","8x10","8.5x8.5","8.5x11"];var I=class extends Error{constructor(t,o=!1){super(t.en);this.text=t;this.unreachable=o}text;unreachable};function Je(s,e){return{kind:le[s.kinds[e]],cell:s.cells[2*
e],other:s.cells[2*e+1]}}var Ei=new I({en:"The server has gone away. Start it again with “maze serve”, then try again.",ko:"서버와 연결이 끊어졌습니다. “maze serve”로 서버를 다시 켠 뒤 다시 시도하세요."},
!0),Mr=async(s,{params:e,body:t},o)=>{for(let r=1;;r++){try{let n=`api/v1/${s}?${new URLSearchParams(e)}`,i=await fetch(n,{method:t?"POST":"GET",body:t,signal:o});
if(i.ok)return await i.arrayBuffer();let a=i.status===503;if(!a||r===8)throw new I((await i.json()).error,a)}catch(n){throw n instanceof I||o?.aborted?n:Ei}await new Promise(
n=>setTimeout(n,200*r))}};var te,fs=0,Sr=0,no=!1;function io(){if(clearTimeout(Sr),!te||no)return;let s=fs-performance.now()-29*500;if(s>0){Sr=setTimeout(io,s);return}fs=Math.max(fs,performance.
now())+500,history[te.push?"pushState":"replaceState"](te.mark,"",te.href),te=void 0}function gs(s,e){te={href:s,push:e||(te?.push??!1),mark:e?null:vs()},io()}var vs=()=>te?
te.mark:history.state;function Pr(s){te={href:location.href,push:!1,...te,mark:s},io()}function $r(){te?.push||(no=!0,history.back()),te=void 0}function Ar(s){addEventListener(
"popstate",()=>{let e=no;if(no=!1,e)return io();te=void 0,s()})}var Tt=["kept","file"],oe=new URL(location.href),Tr=s=>{},Ie={keys:"",time:0,left:oe,pushed:!1};function Er(s){Tr=s,Ar(()=>{oe=new URL(location.href),s("link")})}
function y(s,e=oe){return Tt.includes(s)?e.hash.startsWith(`#${s}=`)?e.hash.slice(s.length+2):void 0:e.searchParams.get(s)??void 0}function D(s){return Object.fromEntries(
[...oe.searchParams].filter(([e])=>s.includes(e)))}function K(s){return Object.fromEntries(s.map(e=>[e,null]))}function Et(s){let e=new URL(s,oe),t=Tt.map(o=>[o,
y(o,e)]).filter(([,o])=>o!==void 0);return Object.fromEntries([...e.searchParams,...t])}function ys(s){return{...K([...oe.searchParams.keys(),...Tt]),...Et(s),lang:y(
"lang")??null}}function ao(s,e=oe.href){let t=new URL(e);for(let[o,r]of Object.entries(s))Tt.includes(o)||(r===null?t.searchParams.delete(o):t.searchParams.set(
o,r));for(let o of Tt)typeof s[o]=="string"?t.hash=`${o}=${s[o]}`:s[o]===null&&y(o,t)!==void 0&&(t.hash="");return t.search=t.search.replaceAll("%2C",",").replaceAll(
"%7E","~"),t.href}function we(s){return ao(s,oe.origin+oe.pathname)}function T(s,e=!1){let t=ao(s);return t===ao({})?!1:(oe=new URL(t),gs(t,e),!0)}function P(s,e=!1){
let[t,o]=[e?Object.keys(s).join():"",oe],r=!e||t!==Ie.keys||Date.now()-Ie.time>1e3;Ie={keys:t,time:Date.now(),left:o,pushed:T(s,r)&&r},Tr(["mode","view"].some(n=>y(
n)!==y(n,o))?"tab":"control")}function ws(){let{href:s}=oe;return Ie.pushed&&$r(),oe=Ie.left,gs(oe.href,!1),Ie={...Ie,keys:"",pushed:!1},ys(s)}function ce(s,e){
let t=()=>s.setAttribute("href",ao(e()));return t(),s.onpointerenter=s.onfocus=t,s.onclick=o=>{o.ctrlKey||o.metaKey||o.shiftKey||(o.preventDefault(),P(e()))},s}
function de(){return String(Math.floor(Math.random()*1e6))}var Cr=s=>Math.ceil(s/4)*4,lo=class{constructor(e){this.buffer=e;let t=new DataView(e).getUint32(0,!0),o=JSON.parse(new TextDecoder().decode(new Uint8Array(e,4,
t))),r=4+Cr(t);o.names.forEach((n,i)=>{this.places.set(n,[r,o.lengths[i]]),r+=Cr(o.lengths[i])}),this.value=o.value}buffer;value;places=new Map;block(e,t){let[o,
r]=this.places.get(e)??[0,0];return new t(this.buffer,o,r/t.BYTES_PER_ELEMENT)}doubles(e){return new Float64Array(this.bytes(e).slice().buffer)}bytes(e){return this.
block(e,Uint8Array)}files(){return[...this.places.keys()].map(e=>[e,this.bytes(e)])}steps(e=""){return{kinds:this.bytes(`${e}kinds`),cells:this.block(`${e}cells`,
Uint16Array)}}layout(e){let t=this.block("centres",Float32Array);return{count:t.length/2,extent:e,centres:t,firstEdge:this.block("firstEdge",Uint32Array),edges:this.
block("edges",Float32Array),beyond:this.block("beyond",Int32Array),sides:this.bytes("sides")}}};var co=class{constructor(e){this.backend=e}backend;known;async ask(e,t,o){let r=new lo(await this.backend(e,t,o));return o?.throwIfAborted(),r}async catalog(){return this.
known??=(await this.ask("catalog",{params:{}})).value,this.known}async maze(e,t){let o=await this.ask("maze",e,t);return{...o.value,layout:o.layout(o.value.extent),
open:o.bytes("open"),ground:o.bytes("ground"),distances:o.block("distances",Int32Array),steps:o.steps()}}carving(e,t){return this.maze({params:{...e,steps:"1"}},
t)}async race(e,t){let o=await this.ask("race",e,t);return o.value.map(r=>({...r,steps:o.steps(`${r.method}.`)}))}async fairness(e,t){let o=await this.ask("fair\
ness",{params:e},t);return{...o.value,layout:o.layout(o.value.extent),open:o.bytes("open")}}};var Ct="en";function Ce(){return Ct}function Lr(s){return Ct=s.map(t=>t?.toLowerCase().split("-")[0]).find(t=>t==="en"||t==="ko")==="ko"?"ko":"en",Ct}function l(s,e){
return Ct==="ko"?e:s}function E(s){return s[Ct]}function x(s){return String(Math.round(s*10)/10).replace(/\B(?=(\d{3})+\b)/g,",")}function ho(s){let e=Number.parseInt(s,16);return(4278190080|(e&255)<<16|e&65280|e>>16)>>>0}function O(s){return`rgb(${s&255} ${s>>8&255} ${s>>16&255})`}function $e(s,e,t){
let o=Math.round(t*256),r=(s&16711935)*(256-o)+(e&16711935)*o>>>8,n=(s&65280)*(256-o)+(e&65280)*o>>>8;return(4278190080|r&16711935|n&65280)>>>0}var g=Object.fromEntries(
Object.entries(mr).map(([s,e])=>[s,ho(e)])),ks=Uint32Array.from({length:512},(s,e)=>{let t=e/511,o=so.findIndex(([c],h)=>h>0&&c>=t),[[r,n],[i,a]]=[so[o-1],so[o]];
return $e(ho(n),ho(a),(t-r)/(i-r))}),bs=ur.map(ho);function zr(s){let e=(o,r)=>Math.hypot(...[0,8,16].map(n=>(o>>n&255)-(r>>n&255))),t=o=>Math.min(...s.map(r=>e(
o,r)));return bs.reduce((o,r)=>t(r)>t(o)?r:o)}function be(s){return bs[s%bs.length]}function z(s,e){return[s.centres[2*e],s.centres[2*e+1]]}function se(s,e){return s.firstEdge[e+1]>s.firstEdge[e]}function F([s,e],[t,o]){return Math.hypot(t-s,o-
e)}function Lt(s,e,t){for(let o=s.firstEdge[e];o<s.firstEdge[e+1];o++)if(s.beyond[o]===t)return o;return-1}function ke(s,e,t){let o=t+1<s.firstEdge[e+1]?t+1:s.firstEdge[e],
{edges:r}=s;return[[r[4*t],r[4*t+1]],[r[4*o],r[4*o+1]]]}function po(s,e,t){let o=[];for(let r=s.firstEdge[t];r<s.firstEdge[t+1];r++)e[t]>>s.sides[r]&1&&s.beyond[r]>=
0&&o.push(s.beyond[r]);return o}function mo({open:s}){let e=[];return s.forEach((t,o)=>{t!==0&&(t&t-1)===0&&e.push(o)}),e}function xs(s,e,t){return s.sides[Lt(s,
e,t)]>=6}function xe(s,e,t){return 1<<s.sides[Lt(s,e,t)]}function Or({features:s}){return(s.crossings??[]).map(({cell:e,over:t})=>[e,t[1]===e+1?10:5])}function Br(s,e,t){for(let[o,r,n]of[[.06,.26,"#0c111e66"],[.16,.08,
O(g.wall)]]){s.beginPath();for(let i=e.beyond.indexOf(-2),a=0;i>=0;i=e.beyond.indexOf(-2,i+1)){for(;e.firstEdge[a+1]<=i;)a++;let[[c,h],[p,m]]=ke(e,a,i),[u,v]=[(h-
m)*o,(p-c)*o];s.moveTo(c+u,h+v),s.lineTo(p+u,m+v)}s.save(),Object.assign(s,{lineCap:"butt",strokeStyle:n,lineWidth:Math.max(r,.7*t)}),s.stroke(),s.restore()}}function He(s,e){let t=Uint16Array.from(e);for(let[o,r]of Object.entries(s.gaps))t[Number(o)]|=r;for(let[o,r]of Or(s))t[o]|=r;return s.ground.forEach((o,r)=>{o===
1&&(t[r]|=256)}),t}var re=class{constructor(e){this.board=e}board;head=-1;headColour=g.head;follow(e,t,o){this.board.colours[t]=this.board.colours[o]=g.floor,this.head=o}decorate(e,t){
e.head(this.head,this.headColour,t)}},Le=class extends re{constructor(t,o){super(t);this.colour=o}colour;active=new Set;follow(t,o,r){this.head=r,t==="visit"||t===
"carve"?(this.active.add(r),this.board.colours[r]=this.colour):(this.active.delete(o),this.board.colours[o]=g.floor)}},Ci=64,he=class extends re{constructor(t,o){
super(t);this.byRows=o;this.parent=new Int32Array(t.colours.length).map((r,n)=>n),this.root=this.parent.slice(),this.next=this.parent.slice(),this.size=new Int32Array(
this.parent.length).fill(1),o||t.colours.set(this.parent.map(r=>$e(g.rock,be(r),.14)))}byRows;parent;root;size;next;settled=0;colourOf(t){let{colours:o}=this.board;
return this.byRows||o.length>Ci?be(t):this.size[t]>1?o[t]:zr([...o.filter((r,n)=>this.root[n]===n&&this.size[n]>1)])}survivor(t,o){return this.root[this.size[this.
root[o]]>this.size[this.root[t]]?o:t]}follow(t,o,r){let{colours:n,maze:i}=this.board;if(this.byRows){for(;this.settled<o-o%i.width;this.settled++)n[this.settled]=
g.floor;n[o]=be(this.root[o])}if(t!=="carve")return;let a=this.survivor(o,r),c=this.root[a===this.root[o]?r:o],h=this.colourOf(a),p=c;do this.root[p]=a,p>=this.
settled&&(n[p]=h),p=this.next[p];while(p!==c);n[o]=n[r]=h,this.parent[c]=a,this.size[a]+=this.size[c],[this.next[a],this.next[c]]=[this.next[c],this.next[a]]}decorate(t){
if(this.board.position===0)return;let{kind:o,cell:r,other:n}=Je(this.board.maze.steps,this.board.position-1);r!==n&&t.wall(r,n,o==="keep")}},Ae=class extends re{walk=[];done=0;headColour=g.
walkLine;get loopStart(){let e=this.walk.indexOf(this.head);return e<this.walk.length-1?e:-1}follow(e,t,o){let[{colours:r},{walk:n}]=[this.board,this];if(e==="l\
aunch"||e==="walk")this.head=o,n.push(o),r[o]!==g.floor&&(r[o]=g.walk);else if(e==="erase")for(n.pop();n[n.length-1]!==t;n.pop())r[n[n.length-1]]=g.rock;else r[t]=
g.floor,this.head=-1,this.done++,this.done>=n.length-1&&(n.length=this.done=0)}decorate(e,t){e.line(this.walk,g.walkLine,.16,this.done),this.loopStart>=0&&e.line(
this.walk,g.white,.16,this.loopStart),super.decorate(e,t)}},Ot=class extends re{headColour=g.frontier;decorate(e,t){let{position:o,maze:r}=this.board,n=r.steps.
cells.subarray(2*Math.max(0,o-12),2*o).filter((i,a)=>a%2===1);e.line(n,g.frontier,.12),super.decorate(e,t)}},We=class extends re{frontier=new Set;follow(e,t,o){
e==="frontier"?(this.frontier.add(t),this.board.colours[t]=g.frontier):(this.frontier.delete(o),super.follow(e,t,o))}},Qe=class extends re{constructor(t,o){super(
t);this.colour=o}colour;streak=[];follow(t,o,r){let{colours:n}=this.board;if(t!=="carve")for(let i of this.streak.splice(0))n[i]=g.floor;else if(n[r]===g.floor)
return;this.streak.push(r),n[r]=this.colour,this.head=r}},Bt=class extends re{across=[];follow(e,t,o){let{colours:r,maze:n}=this.board,i=n.layout.centres[2*t+1]===
n.layout.centres[2*o+1];this.across.push(i),r[t]=i?g.streak:g.frontier,r[o]===g.rock&&(r[o]=g.floor),this.head=t}},jt=class extends re{room=new Int32Array(this.
board.colours.length);doors=this.board.open.slice();rooms=0;follow(e,t,o){let{maze:r,open:n,colours:i}=this.board;if(e==="carve"){for(let[u,v]of[[t,o],[o,t]])this.
doors[u]|=xe(r.layout,u,v),this.room[u]===this.room[v]&&(i[u]=g.floor);return}let a=be(this.rooms++),c=this.rectangle(t,o);for(let u of c)this.room[u]=this.rooms,
i[u]=a;let{firstEdge:h,beyond:p,sides:m}=r.layout;for(let u of c){n[u]=this.doors[u]|256;for(let v=h[u];v<h[u+1];v++){let f=p[v];m[v]>=6||(this.room[f]===this.rooms?
n[u]|=1<<m[v]:f>=0&&(n[f]&=this.doors[f]|~xe(r.layout,f,u)))}}}rectangle(e,t){let{width:o}=this.board.maze,r=[];for(let n=e;n<=t;n+=o)for(let i=n;i<=n+(t-e)%o;i++)
r.push(i);return r}},Li={dfs:s=>new Le(s,g.stack),"growing-tree":s=>new Le(s,g.active),kruskal:s=>new he(s,!1),eller:s=>new he(s,!0),wilson:s=>new Ae(s),"aldous\
-broder":s=>new Ot(s),prim:s=>new We(s),sidewinder:s=>new Qe(s,g.streak),"hunt-and-kill":s=>new Qe(s,g.hunted),"binary-tree":s=>new Bt(s),division:s=>new jt(s)};
function jr(s){return Li[s.maze.params.algo]?.(s)??new re(s)}var zi=["braid","reroute","join"],Ze=class{constructor(e){this.maze=e;this.length=e.steps.kinds.length,this.colours=new Uint32Array(e.layout.count),this.open=new Uint16Array(
e.layout.count),this.passages=new Uint8Array(e.layout.count);let t=e.features.rooms?.flat().length??0;this.toJoin=e.stats.cells-t+e.ground.filter(o=>o===2).length,
this.look=this.rewind()}maze;length;toJoin;colours;open;passages;position=0;carved=0;stage;parts=[];look;get finished(){return this.position===this.length}rewind(){
return this.position=this.carved=0,this.stage=void 0,this.parts.length=0,this.colours.fill(g.rock),this.open.set(He(this.maze,this.passages.fill(0))),this.maze.
params.reveal?new re(this):jr(this)}seek(e){e<this.position&&(this.look=this.rewind());let{kinds:t,cells:o}=this.maze.steps,r=Math.min(e,this.length);for(;this.
position<r;){let n=le[t[this.position]],i=n==="draft"?"carve":n,a=o[2*this.position],c=o[2*this.position+1];this.position++,i==="carve"?(this.openSide(a,c),this.
openSide(c,a)):i==="close"?(this.stage||this.leaveTree("fill"),this.closeSide(a,c),this.closeSide(c,a)):zi.includes(i)&&this.leaveTree(i),this.follow(i,a,c)}}follow(e,t,o){
let{colours:r,maze:n}=this;e==="partition"?this.parts.push([t,o]):e==="fill"?[r[t],this.stage]=[g.wall,e]:e==="carve"&&this.stage==="room"&&n.ground[t]===1?r[t]=
r[o]=g.room:e!=="room"&&(this.stage==="room"&&(this.stage=void 0),e==="carve"&&this.carved++,this.look.follow(e,t,o)),(e==="partition"||e==="room")&&(this.stage=
e)}leaveTree(e){this.stage||(this.look=new re(this),this.colours.fill(g.floor),this.open.set(He(this.maze,this.passages)),this.parts.length=0),this.stage=e}decorate(e,t){
let{context:o,layout:r}=e;o.beginPath();for(let[n,i]of this.parts){let[[a,c],[h,p]]=[z(r,n),z(r,i)];o.rect(a-1,c-1,h-a+1,p-c+1)}this.parts.length&&e.stroke(g.frontier,
.08),this.stage!=="partition"&&this.stage!=="room"&&this.look.decorate(e,t)}closeSide(e,t){let o=xe(this.maze.layout,e,t);this.open[e]&=~o,this.passages[e]&=~o}openSide(e,t){
let o=xe(this.maze.layout,e,t);this.open[e]|=o,this.passages[e]|=o}};var Oi=.12,Bi=.25,fo=class{steps;times;own;constructor({kinds:e},t){let[o,r,n]=["carve","draft","walk"].map(W=>le.indexOf(W)),i=W=>W===o||W===r,[a,c]=["partitio\
n","room"].map(W=>e.lastIndexOf(le.indexOf(W))),h=e.indexOf(le.indexOf("reroute")),[p,m]=[c+1,h<0?e.length:h],[u,v]=[c<0?0:.3,h<0?1:.8],f=e.subarray(p,m),[w,b]=[
0,f.length];if(f.includes(n)){w=p?0:f.findIndex(i);for(let W=Math.floor(t/20);W>0&&b>w+1;)i(f[--b])&&W--}let S=Math.max(f.length,1),k=Math.min((f.length-b)/(S-w),
Bi),C=Math.min(w/S,Oi),N=c<0?[]:[[0,0],[a+1,a<0?0:u/2]],Y=h<0?[]:[[e.length,1]],H=[[0,0],[w,C],[b,1-k*(1-C)],[f.length,1]],J=[...N,...H.map(([W,Ti])=>[p+W,u+Ti*
(v-u)]),...Y];[this.steps,this.times,this.own]=[J.map(([W])=>W),J.map(([,W])=>W),N.length]}positionAt(e){return Math.floor(Rr(e,this.times,this.steps)+1e-6)}timeOf(e){
return Rr(e,this.steps,this.times)}hurried(e){let[t,o]=[this.steps.slice(this.own),this.times.slice(this.own)],r=n=>(t[n+1]-t[n])/(o[n+1]-o[n]);return e<t[1]?r(
0)>1.2*r(1)?"first":void 0:e>t[2]&&r(2)>1.2*r(1)?"last":void 0}};function Rr(s,e,t){let o=e.findIndex(r=>r>s);return o<=0?o===0?t[0]:t[t.length-1]:t[o-1]+(s-e[o-
1])/(e[o]-e[o-1])*(t[o]-t[o-1])}var ne=8,et=10.5,pe=12;function Ms(s){return s.distances.reduce((e,t)=>Math.max(e,t),1)}var Nr=({ground:s},e)=>s[e]===2?g.wall:g.floor;function Rt(s){let{layout:e,
tiles:t}=s,o=Uint32Array.from(s.ground,(r,n)=>Nr(s,n));return{layout:e,tiles:t,colours:o,open:He(s,s.open),decorate:r=>r.ends(s)}}var ze=class{constructor(e,t=Ms(
e)){this.maze=e;this.reach=t;this.carving=new Ze(e),this.pace=new fo(e.steps,e.stats.passages),this.still=Rt(e),this.deadEnds=mo(e)}maze;reach;carving;pace;time=0;still;deadEnds;painted="";step(e){
this.time>ne||this.time===ne&&e>0?this.time=Math.max(ne,Math.min(pe,this.time+e/10)):this.time=ne*this.pace.timeOf(this.pace.positionAt(this.time/ne)+e)}scene(e){
let{carving:t,maze:o,time:r}=this;if(t.seek(this.pace.positionAt(r/ne)),!t.finished)return{...this.still,colours:t.colours,open:t.open,decorate(c){t.decorate(c,
r),c.ends(o,-1)}};let n=(c,h)=>Math.max(0,Math.min(1,(r-c)/(h-c))),i=e.solution?Math.ceil(n(et,pe)*o.route.length):0,a=o.params.reveal?i:0;return this.paint(e.distances?
Math.ceil(n(ne,et)*(this.reach+1)):0,a),{...this.still,route:o.route,routeShown:i-a,dots:e.deadEnds?this.deadEnds:void 0}}paint(e,t){if(this.painted===`${e} ${t}`)
return;this.painted=`${e} ${t}`;let[{colours:o},{distances:r,route:n}]=[this.still,this.maze],i=(ks.length-1)/this.reach;for(let a=0;a<o.length;a++){let c=r[a];
o[a]=c>=0&&c<e?ks[c*i|0]:Nr(this.maze,a),t&&(o[a]=$e(o[a],g.floor,.7))}for(let a of n.slice(0,t))o[a]=g.walkLine}};function d(s,e={},...t){let o=document.createElement(s);return Object.assign(o,typeof e=="string"?e&&{className:e}:e),$(o,...t),o}function $(s,...e){s.replaceChildren(
...e.filter(t=>t!==!1&&t!==void 0))}function ae(s,e,...t){let o=document.createElementNS("http://www.w3.org/2000/svg",s);for(let[r,n]of Object.entries(e))o.setAttribute(
r,String(n));return $(o,...t),o}function j(s,e){let t=s.firstChild??s.appendChild(new Text);t.nodeValue!==e&&(t.nodeValue=e)}function tt(s,e){let t=URL.createObjectURL(
e);d("a",{href:t,download:s}).click(),setTimeout(()=>URL.revokeObjectURL(t),6e4)}function Me(){return matchMedia("(prefers-reduced-motion: reduce)").matches}var ji={play:"M8 5v14l11-7z",pause:"M8 5v14M16 5v14",again:"M4 12a8 8 0 1 0 3-6.2L4 8.5M4 3.5v5h5",back:"M15 6l-6 6 6 6",forward:"M9 6l6 6-6 6",end:"M6 6l9 6-9 \
6zM18 6v12",dice:"M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM8.5 8.5h.01M15.5 15.5h.01M12 12h.01",export:"M12 15V4M8 8l4-4 4 4M5 13\
v6h14v-6",open:"M3 18V6h6l2 2h8v3M3 18l3-7h16l-3 7z",close:"M6 6l12 12M18 6L6 18",undo:"M9 14L4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",share:"M10 14a4 4 0 0 0 6 0l3-3a\
4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",saved:"M7 4h10v16l-5-4-5 4z",hint:"M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z"};
function go(s){return ae("svg",{class:"icon",viewBox:"0 0 24 24","aria-hidden":"true"},ae("path",{d:ji[s]}))}function A(s,e,t=""){return d("button",{type:"butto\
n",className:t,onclick:e},s)}function B(s,e,t,o="bare"){return d("button",{type:"button",className:o,onclick:t,title:e,ariaLabel:e},go(s),d("span","",e))}function M(s,...e){
return d("label","field",d("span","",s),...e)}function Oe(...s){let[e,t]=s.map(([o,r])=>d("span","",`${o} `,r));return d("p","numbers",e,d("i",""," · "),t)}function Te(s,e){
let t=d("input",{...s,autocomplete:"off",spellcheck:!1}),o=!1;return t.addEventListener("input",()=>o=!0),t.onblur=()=>o=!1,t.onchange=()=>{o=!1,e(t.value)},{input:t,
show(r){o||(t.value=r)}}}function L(s,e,t=()=>{}){let o=d("select",{name:s},...e.map(([r,n])=>d("option",{value:r},n)));return o.onchange=()=>t(o.value),o}function ie(s,e,t=e){
s.querySelector(".added")?.remove(),[...s.options].some(o=>o.value===e)||s.add(d("option",{value:e,className:"added"},t)),s.value=e}function Nt(s,e,t){let o=e.map(
([i])=>t(i));if(s.dataset.offered===`${e} ${o}`)return;s.dataset.offered=`${e} ${o}`;let r=i=>e.filter((a,c)=>o[c]===i).map(([a,c])=>d("option",{value:a,disabled:i!==
""},c)),n=[...new Set(o)].filter(Boolean).map(i=>d("optgroup",{label:i},...r(i)));$(s,...r(""),...n)}function vo(...s){let e=s.map(([t,o])=>{let[r,n=""]=t.split(
" "),i=d("span",`swatch ${n}`);return i.style.setProperty("--colour",`var(--${r})`),d("li","",i,o)});return d("ul","legend",...e)}function R(s,e,t=()=>{}){let o=d(
"input",{type:"checkbox",role:"switch",name:s,onchange:()=>t(o.checked)});return{element:d("label","switch",o,e),input:o}}function me(s,...e){let t=d("dialog",{
ariaLabel:s,onclose:()=>t.remove()},d("header","",d("h2","",s),B("close",l("Close","닫기"),()=>t.close())),...e);return document.body.append(t),t.showModal(),
t}function yo(){for(let s of document.querySelectorAll("dialog"))s.close()}function Ss(s,e,t){let o=d("span",{ariaLive:"polite"},s);return d("button",{type:"but\
ton",onclick:async()=>{try{await navigator.clipboard.writeText(e()),o.textContent=l("Copied","복사됨"),setTimeout(()=>o.replaceChildren(s),1500)}catch{let n=l(
"Copy this","아래 내용을 복사하세요"),i=d("textarea",{value:e(),readOnly:!0,ariaLabel:n});me(n,i),i.select()}}},t&&go(t),o)}function ot(s,e){let t=Ss(
l("Share","공유"),s,e);return navigator.share&&(t.onclick=()=>navigator.share({url:s()}).catch(()=>{})),t}function Ue(s,e,t,o){let r=d("input",{type:"file",name:s,
accept:t,hidden:!0}),n=A(e,()=>r.click());return r.onchange=()=>{let i=r.files?.[0];i&&(n.textContent=i.name,o(i),r.value="")},d("div","file",n,r)}var Fr={square:["Squares","사각형"],hex:["Hexagons","육각형"],triangle:["Triangles","삼각형"],circle:["Circle","원"],heart:["Heart","하트"],star:["S\
tar","별"],diamond:["Diamond","마름모"],disc:["Disc","동그라미"],ring:["Ring","고리"],moon:["Moon","달"],flower:["Flower","꽃"],tree:["Tree","나무"],
house:["House","집"],cat:["Cat","고양이"],mix:["A mix","골고루"],preschool:["Preschool","유아"],kids:["Kids","어린이"],adults:["Adults","어른"],corners:[
"Corners","양 끝"],farthest:["Farthest apart","가장 먼 두 칸"],border:["Farthest on the outline","테두리에서 가장 먼 두 칸"],centre:["To the ce\
ntre","가운데로"],random:["At random","무작위"],join:["Join them","다리로 잇기"],largest:["Keep the largest","가장 큰 것만"]},Ps={bfs:[["Breadt\
h-first","너비 우선"],["nearest cells first","가까운 칸부터"]],dfs:[["Depth-first","깊이 우선"],["one way to its end","한 길을 끝까지"]],astar:[
["A*","A*"],["most promising cell first","유망한 칸부터"]],"wall-follower":[["Wall follower","벽 따라가기"],["right hand on the wall","오른손을 벽에 대고"]],
"dead-end-filling":[["Dead-end filling","막다른 길 메우기"],["what is left is the route","남는 것이 정답 길"]]};function U(s){let e=fr;return e[s]?
{name:E(e[s].name),nature:E(e[s].nature)}:{name:s,nature:""}}function wo({algorithms:s}){return s.map(e=>[e,U(e).name])}function Hr(s){return Ps[s]?{name:l(...Ps[s][0]),
nature:l(...Ps[s][1])}:{name:s,nature:""}}var Ft=s=>Fr[s]?l(...Fr[s]):s;function Se(s){return s.map(e=>[e,Ft(e)])}var Ir={circle:s=>[`${s} rings`,`고리 ${s}개`]};
function st({shape:s,width:e,height:t}){return Ir[s]?l(...Ir[s](e)):`${e}×${t}`}var Be=gr,rt=s=>Be[Be.findIndex(e=>e.name===s)],q=s=>E(rt(s).title);function nt(s,e,t){let r=Be.filter(n=>!["","0",n.default].includes(t[n.name]??"")).flatMap(({
rules:n})=>n).find(n=>n.field===s&&!n.values.includes(e));return e&&r?`${l("Not here","여기서는 안 됨")}: ${E(r.reason)}`:""}function bo(s="10"){return Math.
min(200,Math.max(4,Number.parseInt(s,10)))}function It(s,e){return s.range?.[0]===0?`${Math.round(100*Number(e))}%`:e==="0"&&s.type==="count"?l("None","없음"):
Ft(e||s.default)}function Ri({was:s,value:e}){let[t,o]=[s.split(","),e.split(",")],r=h=>h.flatMap((p,m)=>t[m]===o[m]?[]:U(p).name),[n,i]=[t,o].map(h=>r(h).join(
", ")),[a,c]=r(t).length>1?["need","their"]:["needs","its"];return l(`${n} ${a} a plain square board, so ${i} took ${c} place.`,`${n}: 윤곽 없는 사각형 판에서만 되므로 바꿨습니다(\
→ ${i}).`)}function Ht(s){let e=({name:r,value:n})=>n!==""||r==="shape"||r==="ends",t=s.filter(r=>e(r)&&r.name!=="algo").map(({name:r,value:n})=>`${q(r)} → ${It(
rt(r),n)}`).join(", "),o=s.flatMap(r=>e(r)?[]:[q(r.name)]).join(", ");return[...s.filter(({name:r})=>r==="algo").map(Ri),t&&l(`Changed to fit: ${t}.`,`설정에 맞게 바꿨\
습니다: ${t}.`),o&&l(`Kept for later, as it does not go with this: ${o}.`,`함께 쓸 수 없어 잠시 꺼 둡니다: ${o}.`)].filter(Boolean).join(" ")}function $s(s){let e=Te({name:"seed"},o=>s(o.trim()||de())),t=B("dice",l("New seed","새 시드"),()=>s(de()));return{element:d("div","seed",M(q("seed"),e.input),
t),show:(o="0")=>e.show(o)}}function it(s){let e=$s(t=>s.change("seed",t));return s.onShow(({parts:t})=>e.show(t.seed)),e.element}function at(s,e=()=>0){let t=wo(
s.app.catalog),o=L("algorithm",t,r=>s.change("algo",",".repeat(e())+r));return Object.assign(o,{ariaLabel:q("algo"),value:Pt[e()]}),s.onShow(({boards:r},{params:n})=>{
Nt(o,t,i=>nt("algo",i,n)),o.value=r[e()].algo}),o}function Ni({rooms:s,mask:e,cave:t,shape:o}){return s?l("First and last room","첫 방과 마지막 방"):e||t||
o==="circle"?l("First and last cell","첫 칸과 마지막 칸"):Ft("corners")}function ko(s,e){let t=rt(e),o=n=>(t.choices??[]).map(i=>[i==="0"?"":i,i==="corne\
rs"?Ni(n):It(t,i)]),r=L(e,o({}),n=>s.change(e,n));return s.onShow((n,{params:i})=>{Nt(r,o(i),a=>nt(e,a,i)),e==="ends"&&(i.start||i.goal)?ie(r,"",l("As the link \
has them","링크에 적힌 대로")):ie(r,i[e]??t.default)}),r}function xo(s){let e={min:"4",max:"200"},t=Te({type:"number",name:"size",inputMode:"numeric",...e},
a=>s.change("size",a)),o=l("Maze size, slider","미로 크기 슬라이더"),r=d("input",{type:"range",name:"size-slider",ariaLabel:o,...e}),n=d("output","dimen\
sions"),i=0;return r.oninput=()=>{t.show(r.value),clearTimeout(i),i=setTimeout(()=>{i=0,r.isConnected&&s.change("size",r.value,!0)},120)},s.onShow(({parts:a},c)=>{
n.value=st(c),!i&&(r.value=String(bo(a.size)),t.show(String(Number.parseInt(a.size??"10",10))))}),d("div","size",M(q("size"),t.input),r,n)}var Z=K(["code","play.algo",...$t]),Wt=K(["world","place"]);function Ts(){return $t.some(s=>y(s)!==void 0)}function Dt(){return Ts()||y("file")!==void 0?void 0:
y("code")}function Mo(){let s=y("file"),e=s!==void 0&&`${s}?${new URLSearchParams(D(Q))}`;return{...Z,...Wt,...e&&{...K(["file",...Q]),kept:e}}}function Wr(){let[
s,e]=(y("kept")??"").split("?");return{...Ut(),...K(Q),...Object.fromEntries(new URLSearchParams(e)),file:s}}function Es(s){return K(At[s].flatMap(e=>[s+e,s+ro+
e]))}function Ut(){return{...Mo(),...Es("race."),step:null,at:null}}var As="";function Dr(){y("seed")||Dt()!==void 0||(As=de(),T({seed:As}))}var Cs=()=>y("seed")===
As;function Ur(){return[...At[""],...Object.keys(Z),"board","file"].filter(e=>y(e)!==void 0).join()==="seed"&&Cs()}function lt({code:s}){return s?{code:s}:{...D(
Q),file:y("file")??null}}function Gr(s){return we({...lt(s),mode:"play"})}var ct=class{element=d("div",{className:"panel row own",role:"status",hidden:!0});refresh(e=!1){let[t,o]=[y("file")!==void 0&&!e,y("kept")!==void 0];this.element.
hidden=!t&&!o;let r=l("Your own maze is the current one, for Solving, Edit, Play and Export. Choose a board to use that instead.","지금 미로는 직접 고치거나 연 미로입니다. 길 찾기·\
고치기·풀기·내보내기에 쓰입니다. 아래 판을 누르면 그 판을 씁니다."),n=e?l("Your earlier maze is kept until you change this one.","이\
 미로를 고치기 전까지는 앞서 만든 미로가 남아 있습니다."):l("The marked board is the current maze. Your own is kept.","표시된 판이 지금 미로입니다. 내\
 미로도 남아 있습니다."),i=d("a","button",o?l("Back to my maze","내 미로로 돌아가기"):l("Show my maze","내 미로 보기"));ce(i,()=>({...o&&Wr(),
mode:"learn",view:y("view")==="edit"?"edit":"solve",step:null})),$(this.element,d("p","",o?n:r),i)}};var So=d("div",{className:"notice",role:"alert"});function Ge(){$(So);for(let s of document.querySelectorAll("main .aside"))s.remove();for(let s of document.querySelectorAll(
"main [aria-invalid]"))s.ariaInvalid=null}function Gt(s,e){let t=[s].flat().map(o=>d("p","",o));$(So,d("div","",...t),e,B("close",l("Dismiss","닫기"),Ge))}var Fi={
algo:"algorithm",levels:"to"},Kr=s=>[...document.getElementsByName(Fi[s]??s)].filter(e=>e.closest("main")),Ls=s=>s.closest(".size, .seed, .setting")??s.closest(
".field, .title, .file, .switch");function Ke(s,e,t){let o=Kr(s),r=o[0]?.closest("details");r&&(r.open=!0);let n=o.find(a=>a===document.activeElement)??o.find(a=>Ls(
a)?.offsetParent);if(!n){Gt(e);return}for(let a of document.querySelectorAll(`main .aside.${t}`))a.remove();let i=d("p",{className:`aside ${t}`,role:t==="proble\
m"?"alert":"status"},e);Ls(n)?.after(i),t!=="hint"&&(n.ariaInvalid="true",i.scrollIntoView({block:"nearest"}))}function qr(s,e){Kr(s).map(Ls).find(o=>o&&!o.hidden&&
!o.closest(".card"))?.after(d("p",{className:"aside repeated",ariaHidden:"true"},e))}function zs(s){return s instanceof DOMException&&s.name==="AbortError"}function ee(s){
return s instanceof I?s.text[Ce()]:(reportError(s),l("Something went wrong. Please reload the page.","문제가 생겼습니다. 페이지를 새로 고쳐 주세요."))}
function Kt(s){return s instanceof I&&s.text.param||""}function V(s){zs(s)||Ke(Kt(s),ee(s),"problem")}function dt(s,e){let t=()=>{Ge(),e()};Po(s)?Gt(ee(s),A(l("\
Try again","다시 시도"),t)):V(s)}var Po=s=>s instanceof I&&s.unreachable;var Ii=1<<20,$o=32<<20,Os=new I({en:"This file is too large for the page, which keeps it in the link: up to 1 MiB once compressed. The command line takes larger\
 ones.",ko:"파일이 너무 큽니다. 페이지는 파일을 링크에 담기 때문에 압축해서 1 MiB까지만 됩니다. 더 큰 파일은 명령줄에서 여세요.",
param:"file"}),Hi=new I({en:"The maze in this link is damaged, perhaps cut short. Ask for the link again, or open the file.",ko:"링크에 담긴 미로가 손상되었습니다. 중간에 잘렸을 수 있\
으니 링크를 다시 받거나 파일을 여세요.",param:"file"});function Bs(s){let e=Array.from(s,t=>String.fromCharCode(t)).join("");return btoa(e).replaceAll(
"+","-").replaceAll("/","_").replaceAll("=","")}function js(s){return Uint8Array.from(atob(s.replaceAll("-","+").replaceAll("_","/")),e=>e.charCodeAt(0))}async function Vr(s,e){
let t=[],o=s.getReader();for(let r=0,n=await o.read();!n.done;n=await o.read())if(t.push(n.value),r+=n.value.length,r>e)throw Os;return new Uint8Array(await new Blob(
t).arrayBuffer())}async function Ao(s){if(s.size>$o)throw Os;if(s.size===0)throw new I({en:"The file is empty. Choose one with a maze in it.",ko:"빈 파일입니다. 미로가 든\
 파일을 고르세요."});return Bs(await Vr(s.stream().pipeThrough(new CompressionStream("deflate")),Ii))}async function To(s){try{return await Vr(new Blob([
js(s)]).stream().pipeThrough(new DecompressionStream("deflate")),$o)}catch(e){throw e===Os?e:Hi}}function qt(){let s=D(wr);return s.daily===""&&(s.daily=new Date().toJSON().slice(0,10)),y("file")===void 0?s:{...s,file:""}}async function Rs({engine:s},e,t){return(await s.
ask("link",{params:e},t)).value}async function qe({params:s,file:e}){return e?{params:s,body:await To(y("file")??"")}:{params:s}}async function Eo(s,e){return qe(
(await Rs(s,qt(),e)).maze)}var Wi={parts:{},kind:"",hasOwn:!1,fromCode:!1,boards:[],board:0,repaired:[...Pt]},Ns=()=>({mode:y("mode")??"",view:y("view")??""}),_r=s=>s.join()===Pt.join()?null:
s.join(),ue=class{constructor(e,t=""){this.app=e;this.prefix=t}app;prefix;scope=Wi;shown;controls=[];lastChoice;async load(e){let t=qt(),{maze:o,recipe:r}=await Rs(
this.app,t,e);return JSON.stringify(t)!==JSON.stringify(qt())?this.load(e):(this.scope=r,o)}onShow(e){this.controls.push(e)}show(e){this.shown={scope:this.scope,
maze:e};for(let t of this.controls)t(this.scope,e)}revert(){this.shown&&(this.scope=this.shown.scope,this.show(this.shown.maze))}async outcomeOf(e,t){let o=D(At[this.
prefix].map(i=>this.prefix+ro+i)),r=Object.fromEntries(Object.entries(e).map(([i,a])=>[`set.${i}`,a])),n={...qt(),...t,...o,...r};return(await this.app.engine.ask(
"choose",{params:n})).value}change(e,t,o=!1,r={}){let[n,i]=[{[e]:t},Ns()];this.lastChoice=n,this.app.inTurn(async()=>{if(o&&this.lastChoice!==n&&this.lastChoice?.[e]!==
void 0)return;let{changes:a,adjusted:c}=await this.outcomeOf(n,i);P({...a,...!this.prefix&&{...Mo(),at:null},step:null,...r},o);let h=JSON.stringify(i)===JSON.stringify(
Ns());c.length&&h&&Ke(e,Ht(c),"hint")})}async refit(){if(!this.scope.hasOwn)return"";let{changes:e,adjusted:t}=await this.outcomeOf({},Ns());return T(e),Ht(t)}withBoard(e){
let{parts:t,boards:o,fromCode:r}=this.scope,n={...Es(""),...t,algo:_r(o.map(({algo:i})=>i))};return{...Mo(),...r&&Dt()!==void 0&&n,board:String(e+1)}}choose(e){
T(this.withBoard(e)),this.scope={...this.scope,board:e,fromCode:!1}}without(e){return this.prefix&&y(this.prefix+e)!==void 0?{[this.prefix+e]:null}:e==="code"?Z:
e==="file"?K(["file",...Q]):e==="algo"?{algo:_r(this.scope.repaired)}:{[e]:null}}};var Pe=class{seen;queue;parent;head=-1;count=0;constructor(e){this.seen=new Uint8Array(e),this.queue=new Int32Array(e),this.parent=new Int32Array(e)}visit=e=>{this.
seen[e]===0&&(this.seen[e]=1,this.parent[this.count]=this.head,this.queue[this.count++]=e)};run(e,t,o){let{seen:r,queue:n,parent:i,visit:a}=this;for(let p=0,{count:m}=this;p<
m;p++)r[n[p]]=0;this.count=0,this.head=-1;for(let p of e)a(p);let c=0;for(;c<this.count&&!o?.(n[c]);c++)this.head=c,t(n[c],a);let h=[];for(let p=c<this.count?c:
-1;p>=0;p=i[p])h.push(n[p]);return h}get reached(){return this.queue.subarray(0,this.count)}distances(){let{queue:e,parent:t,count:o}=this,r=new Int32Array(e.length).
fill(-1);for(let n=0;n<o;n++)r[e[n]]=t[n]<0?0:r[e[t[n]]]+1;return r}};function Co(s,e){return{width:s,height:e,on:new Uint8Array(s*e)}}function Yr({width:s,height:e,on:t}){let o=new Uint8Array(Math.ceil(t.length/8));return t.forEach(
(r,n)=>{o[n>>3]|=r<<(n&7)}),`${s}x${e}.${Bs(o)}`}function Vt(s){let[,e,t,o]=/^(\d+)x(\d+)\.([\w-]+)$/.exec(s)??[];if(!o)return;let[r,n]=[Co(Number(e),Number(t)),
js(o)];return{...r,on:r.on.map((i,a)=>n[a>>3]>>(a&7)&1)}}function Fs({width:s,height:e}){return Array.from({length:s*e},(o,r)=>r).filter(o=>o<s||o>=s*(e-1)||(o+
1)%s<2)}function Jr(s){let{width:e,height:t,on:o}=s,r=h=>{let[p,m]=[h%e,Math.floor(h/e)];return[-1,0,1].flatMap(v=>[-1,0,1].map(f=>[p+f,m+v])).filter(([v,f])=>v>=
0&&f>=0&&v<e&&f<t).map(([v,f])=>f*e+v)},n=h=>r(h).every(p=>!o[p]),[i,a]=[new Pe(o.length),Fs(s)];i.run(a.filter(n),(h,p)=>r(h).filter(n).forEach(p));let c=o.map(
()=>1);for(let h of[...Array.from(i.reached).flatMap(r),...a])c[h]=o[h];return{...s,on:c}}var Di={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]},Lo=class{constructor(e,t,o){this.picture=e;this.erasing=t;this.filling=o;this.bitmap=e;
let{canvas:r}=this;r.ariaLabel=l("Outline. Arrow keys move the brush, and Space paints.","윤곽. 화살표 키로 붓을 옮기고 스페이스로 칠합니다."),
r.onpointerdown=n=>{r.setPointerCapture(n.pointerId),this.cursor=this.pixelAt(n),this.stroke(this.cursor)},r.onpointermove=n=>r.hasPointerCapture(n.pointerId)&&
this.stroke(this.pixelAt(n)),r.onfocus=r.onblur=()=>this.draw(),r.onkeydown=n=>{let[i,{width:a,height:c}]=[Di[n.key],this.bitmap];!i&&n.key!==" "||(n.preventDefault(),
i&&(this.cursor=[(this.cursor[0]+i[0]+a)%a,(this.cursor[1]+i[1]+c)%c]),(!i||n.shiftKey)&&this.stroke(this.cursor),this.draw())},this.draw()}picture;erasing;filling;canvas=d(
"canvas",{className:"pixel-editor",tabIndex:0,role:"application"});painted=new Map;inverted=!1;bitmap;cursor=[0,0];set(e){this.painted.clear(),this.inverted=!1,
this.underlay(e)}underlay(e=this.picture){let t=({on:r})=>({...e,on:r.map((n,i)=>this.painted.get(i)??n)}),{on:o}=t(this.filling()?Jr(t(e)):e);[this.picture,this.
bitmap]=[e,{...e,on:o.map(r=>r^Number(this.inverted))}],this.draw()}invert(){this.inverted=!this.inverted,this.underlay()}pixelAt({clientX:e,clientY:t}){let o=this.
canvas.getBoundingClientRect(),{width:r,height:n}=this.bitmap;return[Math.floor((e-o.x)/o.width*r),Math.floor((t-o.y)/o.height*n)]}stroke(e){let[[t,o],{width:r,
height:n}]=[this.cursor,this.bitmap],i=Math.max(Math.abs(e[0]-t),Math.abs(e[1]-o),1);for(let a=0;a<9*(i+1);a++){let c=Math.floor(a/9)/i,h=Math.round(t+(e[0]-t)*
c)+a%3-1,p=Math.round(o+(e[1]-o)*c)+Math.floor(a/3)%3-1;h>=0&&p>=0&&h<r&&p<n&&this.painted.set(p*r+h,+(this.erasing()===this.inverted))}this.cursor=e,this.underlay()}draw(){
let[{width:e,height:t,on:o},{canvas:r}]=[this.bitmap,this],n=Math.max(2,Math.floor(720/Math.max(e,t)));Object.assign(r,{width:e*n,height:t*n}),r.style.setProperty(
"--proportions",String(e/t));let i=r.getContext("2d");i&&(o.forEach((a,c)=>{i.fillStyle=O(a?g.floor:g.rock),i.fillRect(c%e*n,Math.floor(c/e)*n,n-1,n-1)}),i.strokeStyle=
O(g.head),i.lineWidth=3,r.matches(":focus-visible")&&i.strokeRect((this.cursor[0]-1)*n,(this.cursor[1]-1)*n,3*n,3*n))}};function Ui(s){let e=n=>new RegExp(`\\s${n}\\s*=\\s*["']([^"']*)`).exec(s)?.[1].trim()??"",[,,t,o]=e("viewBox").split(/[\s,]+/),r=e("xmlns")?s:s.replace("<svg",
'$& xmlns="http://www.w3.org/2000/svg"');return!o||["width","height"].some(n=>/^[\d.]+[^%]*$/.test(e(n)))?r:r.replace(/\s(width|height)\s*=\s*["'][^"']*./g,"").
replace("<svg",`$& width="${t}" height="${o}"`)}var Gi="fill:none!important;stroke-width:1px!important;vector-effect:non-scaling-stroke!important";function Ki(s){
return/stroke-width\s*[=:][\s"']*0?\.0*[1-9]/.test(s)?s.replace(/<(path|line|polyline|polygon|rect|circle|ellipse)\s[^<>]*(\/>|><\/\1>)/g,'$&<g class="maze-hair\
line">$&</g>').replace(/<svg\s[^<>]*>/,`$&<style>.maze-hairline>*{${Gi}}</style>`):s}function zo(s,e){let t=s.replace(/<svg[^<>]*>/,Ui);return new Blob([e?Ki(t):
t],{type:"image/svg+xml"})}var Oo=6e5,Is=1<<24,qi=2e3,[Vi,Xr]=[64,1e3];async function _t(s){let e=d("img",{src:URL.createObjectURL(s)}),t=await e.decode().then(()=>e,()=>{});return URL.revokeObjectURL(
e.src),t}function Bo(s,e,t){let[o,r]=[s.width,s.height].map(a=>Math.max(1,Math.round(a*e))),n=d("canvas",{width:o,height:r}),i=n.getContext("2d");return i&&(Object.
assign(i,{fillStyle:"white",imageSmoothingQuality:"high"}),t==="image/jpeg"&&i.fillRect(0,0,o,r),i.drawImage(s,0,0,o,r)),new Promise(a=>n.toBlob(a,t,.85))}async function jo(s,e,t="\
maze"){let o=await e.slice(0,4096).text(),r=/^\s*</.test(o)&&/<svg[\s>]/.test(o),n=await _t(r?zo(await e.text(),t==="maze"):e);if(!n)return;let i=Math.max(n.width,
n.height),a=n.width*n.height<=Is;if(!r&&a&&e.size<=Oo){let p=new Uint8Array(await e.arrayBuffer());if(!(await s.ask("unsupported",{params:{},body:p})).value)return e}
let c=r&&i<(t==="art"?Xr:Vi)?Math.ceil(Xr/i):1,h=a&&(r||e.size<=Oo)&&await Bo(n,c,"image/png");if(h&&h.size<=Oo)return h;for(let p=Math.min(c,qi/i);;p*=.8)for(let m of[
"image/png","image/jpeg"]){let u=await Bo(n,p,m);if(!u||u.size<=Oo)return u??e}}function Ro(s,e){return{...s,on:s.on.map(t=>+(t>e))}}var Qr=({on:s})=>s.reduce((e,t)=>e+t,0);function Zr(s,e,t){let o=Object.assign(document.createElement("canv\
as"),{width:s,height:e}).getContext("2d");return o&&t(o),o?.getImageData(0,0,s,e).data??new Uint8ClampedArray(4*s*e)}function _i(s,e,t){let o=(i,a)=>a===3?t[4*i+
3]:t[4*i+a]*t[4*i+3]/255,r=Fs({width:s,height:e}),n=[0,1,2,3].map(i=>r.map(a=>o(a,i)).sort((a,c)=>a-c)[r.length>>1]);return new Uint8Array(s*e).map((i,a)=>n.reduce(
(c,h,p)=>Math.max(c,Math.abs(o(a,p)-h)),0))}async function en(s){let e=await _t(s);if(!e)return;let t=Math.max(e.width,e.height),[o,r]=[e.width,e.height].map(w=>Math.
max(1,Math.round(w*Math.min(1,48/t)))),n=Math.min(12,Math.ceil(t/48)),[i,a]=[o*n,r*n],c=Zr(i,a,w=>{w.imageSmoothingQuality="high",w.drawImage(e,0,0,i,a)}),[h,p]=[
new Float32Array(o*r),new Float32Array(o*r)];_i(i,a,c).forEach((w,b)=>{let S=Math.floor(b/i/n)*o+Math.floor(b%i/n);[h[S],p[S]]=[h[S]+w/n**2,Math.max(p[S],w)]});
let m=Math.max(...p,1),[u,v]=[h,p].map(w=>({width:o,height:r,on:Uint8Array.from(w,b=>255*b/m)})),f=Qr(Ro(u,191))<Qr(Ro(v,127))/4;return{shades:f?v:u,isLineDrawing:f}}
function Yi(s){let e=s.split(/\s+/).map(r=>[...r]);if(e.length===1&&/^[가-힣]{4}$/.test(s))return[e[0].slice(0,2),e[0].slice(2)];let t=Math.max(...e.map(({length:r})=>r)),
o=[];for(let r of e){let n=o.at(-1);n&&n.length+r.length<t?n.push(" ",...r):o.push(r)}return o}function tn(s){let e=Yi(s),t=Math.max(...e.map(({length:a})=>a)),
o=Math.min(24,Math.floor(200/t)),[r,n]=[o*t,o*e.length],i=Zr(r,n,a=>{a.font=`900 ${o}px system-ui, sans-serif`,a.textAlign="center",a.lineJoin="round";for(let[c,
h]of e.entries())for(let[p,m]of h.entries()){let{actualBoundingBoxAscent:u,actualBoundingBoxDescent:v}=a.measureText(m),[f,w]=[(p+(t-h.length+1)/2)*o,(c+.5)*o+(u-
v)/2];a.fillText(m,f,w,o-2),a.strokeText(m,f,w,o-2)}});return{width:r,height:n,on:new Uint8Array(r*n).map((a,c)=>i[4*c+3])}}var Hs;function on(s,e,t){let o=R("erase",l("Eraser","지우개")),r=Hs?.from===s?Hs:{bitmap:Vt(s),word:(s&&y("word"))??""},n=R("fill",l("Fill the inside","안쪽 채\
우기"),()=>i.underlay()),i=new Lo(r.bitmap??Co(24,32),()=>o.input.checked,()=>n.input.checked),a=d("p",{className:"problem",role:"alert"}),c=d("input",{type:"\
range",name:"threshold",min:"0",max:"254",value:"127",disabled:!0}),h=(H,J=!1)=>{let W=()=>Ro(H,c.valueAsNumber);[c.disabled,a.textContent,n.input.checked]=[!1,
"",J],c.oninput=()=>i.underlay(W()),i.set(W())},p=()=>{[c.disabled,u.value,n.input.checked]=[!0,"",!1],i.set(Co(24,32))},m=async H=>{let J=await en(H);J?(u.value=
"",h(J.shades,J.isLineDrawing)):a.textContent=l("That is not an image that this browser can open. Try a PNG or a JPEG.","이 브라우저에서 열 수 없는 그림입니다. PNG나 JPEG를 써 보세요\
.")},u=d("input",{name:"word",maxLength:16,value:r.word,oninput:()=>u.value.trim()&&h(tn(u.value.trim()))}),v=Ue("image",l("Choose an image…","그림 고르기…"),
"image/*",m),f=()=>{i.bitmap.on.includes(1)?(k.close(),T({word:u.value.trim()||null}),t(Yr(i.bitmap))):a.textContent=l("Nothing is painted yet. Paint a shape, t\
ype a word or choose an image.","아직 칠한 곳이 없습니다. 모양을 칠하거나, 글자를 쓰거나, 그림을 고르세요.")},[w,b,S]=e?[l("Make a\
 hidden picture","숨은 그림 만들기"),l("The solution fills the light part.","밝은 부분을 정답 길로 채웁니다."),l("Hide this picture","이 그림 숨\
기기")]:[l("Make an outline","윤곽 만들기"),l("The maze fills the light part.","밝은 부분에 미로가 들어갑니다."),l("Use this outline","이 윤곽 \
쓰기")],k=me(w,d("p","hint",`${b} ${l("Paint it, type a word, or drop or paste an image.","직접 칠하거나, 글자를 쓰거나, 그림을 끌어다 놓거나 붙여 넣으세요.")}`),
i.canvas,d("div","row",o.element,n.element,A(l("Invert","반전"),()=>i.invert()),A(l("Clear","모두 지우기"),p)),d("div","fields",M(l("Word, up to 16 lette\
rs","글자 (16자까지)"),u),M(l("Leave out faint parts","흐린 부분 빼기"),c)),v,a,A(S,f,"primary")),C=new AbortController,N=(H,J)=>{H.stopPropagation(),
(J?.files[0]||H.target!==u)&&H.preventDefault(),J?.files[0]&&m(J.files[0])},Y={capture:!0,signal:C.signal};addEventListener("drop",H=>k.open&&N(H,H.dataTransfer),
Y),addEventListener("paste",H=>k.open&&N(H,H.clipboardData),Y),k.addEventListener("close",()=>{C.abort(),Hs={from:s,bitmap:i.bitmap,word:u.value}})}var Ve="",ht=class{elements;list;own=d("option",{hidden:!0},l("Your own","직접 만든 것"));constructor({catalog:e},t,{name:o="mask",own:r=l("Paint, word or \
image…","직접 그리기·글자·이미지…"),first:n=[["",l("None","없음")]]}={}){this.list=L(o,[...n,...Se(e.outlines)],a=>t(a,!1)),this.list.add(this.
own);let i=A(r,()=>on(Ve,o==="reveal",a=>{Ve=a,t(a,!0)}));this.elements=[M(q(o),this.list),i]}show(e,t=""){Ve=Vt(e)?e:Ve||(Vt(t)?t:""),Object.assign(this.own,{value:Ve||
"own",hidden:!Ve,disabled:!Ve}),this.list.value=e}};function Ji(s,e,[t,o]){let{name:r}=e,n=d("input",{type:"range",name:r,id:`slider-${r}`,min:String(t),max:String(o),step:String(ms)}),i=d("output"),a=c=>{i.value=
n.ariaValueText=It(e,c)};return n.oninput=()=>a(n.value),n.onchange=()=>s.change(r,n.valueAsNumber===0?"":n.value,!0),s.onShow(({kind:c,parts:h})=>{n.min=String(
c===r?ms:t),n.value=h[r]??"0",a(h[r]??"0")}),d("label",{className:"field",htmlFor:n.id},d("span","",`${E(e.title)} `,i),n)}function Xi(s,{name:e,kind:t}){let o=n=>({
outline:s.prefix?n:null}),r=new ht(s.app,(n,i)=>s.change(e,n,!1,i&&!t?o(n):{}),t&&{name:e,own:l("Hide your own…","직접 숨기기…"),first:[]});return s.onShow(
({parts:n})=>r.show(n[e]??"")),r.elements}function Qi(s,e){return e.range?[Ji(s,e,e.range)]:e.choices?[M(E(e.title),ko(s,e.name))]:Xi(s,e)}function rn(s,[e,...t],o){
return o.id=`help-${s}`,e.querySelector("select, input")?.setAttribute("aria-describedby",o.id),d("div","setting",e,o,...t)}function Zi(s){let e=Be.flatMap(({name:r,
kind:n})=>n?[[r,E(n)]]:[]),t=L("kind",[["",l("Plain maze","보통 미로")],...e],r=>s.change("kind",r)),o=d("p","hint");return s.onShow(({kind:r})=>{let n=Be.find(
({name:i})=>i===r)?.kindHelp;t.value=r,o.textContent=n?E(n):l("Corridors and dead ends.","복도와 막다른 길로 이루어집니다.")}),rn("kind",[M(l("Kin\
d","종류"),t)],o)}function ea({name:s,kinds:e,algorithm:t},{kind:o,boards:r},{islands:n}){return t&&!r.some(({algo:i})=>i===t)?!1:e.includes(o)&&(s!=="islands"||
n>1)}function sn(s){return s.kind?-Be.indexOf(s):s.algorithm||s.name==="islands"?1:0}function ta(s,e){let t=Be.filter(n=>n.group===e).sort((n,i)=>sn(n)-sn(i)),o=t.
flatMap(n=>{if(!n.help)return[];let i=rn(n.name,Qi(s,n),d("p","hint",E(n.help)));return s.onShow((a,c)=>{i.hidden=!ea(n,a,c)}),[i]});t.some(({kind:n})=>n)&&o.unshift(
Zi(s));let r=d("p","hint",l("Nothing to choose for this kind of maze.","이 종류에서는 고를 것이 없습니다."));return s.onShow(()=>{r.hidden=o.some(
({hidden:n})=>!n)}),d("fieldset","",d("legend","",E(ps[e])),...o,r)}function No(s){let e=d("summary","",l("Outline, dungeon, keys and more","윤곽 · 던전 · 열쇠 · 그 밖의\
 설정"));return d("details","more",e,d("div","groups",...ps.map((t,o)=>ta(s,o))))}var Fo=null,Ws=!1;addEventListener("pointerdown",()=>[Ws,Fo]=[!0,null],!0);addEventListener("keydown",()=>Ws=!1,!0);addEventListener("change",({target:s})=>Fo=Ws?
s:null,!0);addEventListener("focusout",()=>Fo=null,!0);function Io(s){return s instanceof Element&&s.matches("textarea, input:not([type=checkbox], [type=range])")}
function oa({target:s,key:e,ctrlKey:t,metaKey:o}){return s instanceof Element?s.closest("dialog")?!0:Io(s)?!e.startsWith("Page"):s===Fo?!1:s.matches("select")?e===
"ArrowUp"||e==="ArrowDown"||e.length===1&&!t&&!o:s.matches("[type=range]:not([name=position])")&&e.startsWith("Arrow"):!1}function pt(s,e){let t=o=>{let{target:r}=o;
if(oa(o)||s(o),!(r instanceof HTMLElement)||r.closest("dialog"))return;(Io(r)?o.key==="Enter"&&!o.isComposing:o.defaultPrevented)&&r.matches("select, input:not(\
[type=range], [type=checkbox])")&&r.blur()};addEventListener("keydown",t,{signal:e})}var sa=["0.25","0.5","1","2","4","8"],Ds=1e3,je=class{constructor(e){this.track=e;this.scrubber.ariaLabel=l("Position","재생 위치"),this.scrubber.oninput=()=>this.
jump(()=>e.seek(this.scrubber.valueAsNumber/Ds)),this.element=d("div",{className:"transport",role:"group",ariaLabel:l("Playback","재생")},B("back",l("Step bac\
k","한 단계 뒤로"),()=>this.step(-1)),this.toggle,B("forward",l("Step","한 단계 앞으로"),()=>this.step(1)),B("end",l("Skip to the end","끝으로"),()=>this.
jump(()=>e.seek(1))),this.scrubber,M(l("Speed","속도"),this.speed)),this.showToggle()}track;element;toggle=B("play","",()=>this.frame?this.pause():this.play(),
"bare primary");scrubber=d("input",{type:"range",name:"position",min:"0",max:String(Ds)});speed=L("speed",sa.map(e=>[e,`${e}×`]),e=>T({speed:e==="1"?null:e}));frame=0;cued=!1;listeners=new AbortController;get playing(){
return this.frame!==0}cue(e){this.stop(),this.cued=!0;let t=Number(y("speed"));ie(this.speed,t>0&&t<=100?String(t):"1",`${t}×`),e&&this.track.progress()<1&&this.
play(),this.draw(),this.showToggle()}listen(){pt(e=>{let t={ArrowRight:1,PageDown:1,ArrowLeft:-1,PageUp:-1}[e.key];!t||e.altKey||(e.preventDefault(),this.step(t))},
this.listeners.signal)}dispose(){this.stop(),this.listeners.abort()}step(e){this.jump(()=>this.track.step(e))}hold(){this.stop(),this.cued=!1}stop(){cancelAnimationFrame(
this.frame),this.frame=0}play(){if(!this.cued)return;this.stop(),this.track.progress()>=1&&this.track.seek(0),this.track.rest(!1);let e,t=o=>{this.track.advance(
Math.min(o-(e??o),250)/1e3*Number(this.speed.value)),e=o,this.frame=this.track.progress()<1?requestAnimationFrame(t):0,this.draw(),this.frame||this.showToggle()};
this.frame=requestAnimationFrame(t),this.showToggle()}pause(){this.jump(()=>{})}jump(e){this.cued&&(this.stop(),e(),this.draw(),this.showToggle(),this.track.rest(
!0))}draw(){this.track.draw(),this.scrubber.valueAsNumber=Math.round(this.track.progress()*Ds)}showToggle(){let e=this.track.progress()>=1,t=this.frame?l("Pause",
"일시 정지"):e?l("Replay","다시 재생"):l("Start","재생");$(this.toggle,go(this.frame?"pause":e?"again":"play")),this.toggle.title=this.toggle.ariaLabel=
t}};function Yt(s){let e=0;for(;!se(s,e);)e++;let[t,o]=z(s,e),r={right:0,down:0,left:0,up:0};for(let n=s.firstEdge[e];n<s.firstEdge[e+1]&&!(s.sides[n]>=6);n++){let[
i,a]=ke(s,e,n);if(s.edges[4*n+2]!==0||i[0]!==a[0]&&i[1]!==a[1])return;let c=i[0]===a[0]?i[0]>t?"right":"left":i[1]>o?"down":"up";r[c]=1<<s.sides[n]}return r}var Ho=class{constructor(e,t,o,r){this.layout=e;this.image=new ImageData(t,o),this.pixels=new Uint32Array(this.image.data.buffer).fill(g.wall),this.square=Yt(e);
let[n,i]=e.extent,a=Math.min((t-2)/(n+.25),(o-2)/(i+.25));this.square&&Math.floor(a)>.8*a&&(a=Math.floor(a)),this.frame={scale:a,left:Math.round((t-n*a)/2),top:Math.
round((o-i*a)/2)},this.wall=!r||a<2?0:this.square?Math.max(1,Math.round(a/4.4)):a/4.4}layout;image;frame;painted={right:0,down:0,left:0,up:0};wall;pixels;square;edges=new Float64Array(
80);paint(e,t,o){this.square?this.paintSquare(this.square,e,t,o):this.paintOutline(e,t,o)}paintSquare(e,t,o,r){let{pixels:n,painted:i,frame:a}=this,c=(this.layout.
centres[2*t]-.5)*a.scale+a.left,h=(this.layout.centres[2*t+1]-.5)*a.scale+a.top;i.left=Math.round(c),i.up=Math.round(h),i.right=Math.round(c+a.scale),i.down=Math.
round(h+a.scale);let[p,m]=[Math.ceil(this.wall/2),Math.floor(this.wall/2)];for(let u=i.up;u<i.down;u++){let v=u<i.up+p?e.up:u>=i.down-m?e.down:0,f=v===0||r&256?
r:0,w=u*this.image.width,b=v&~r?i.right:f&e.left?i.left:i.left+p,S=f&e.right?i.right:i.right-m;for(let k=i.left;k<i.right;k++)n[w+k]=k>=b&&k<S?o:g.wall}}measure(e,t,o,r){
let{edges:n,painted:i,frame:a,layout:c}=this,[h,p]=[c.firstEdge[e],c.firstEdge[e+1]-c.firstEdge[e]];i.left=i.up=Number.POSITIVE_INFINITY,i.right=i.down=0;for(let m=0;m<
p;m++){let[u,v,f]=[4*(h+m),4*(h+(m+1)%p),m*10],w=c.edges[u]*a.scale+a.left,b=c.edges[u+1]*a.scale+a.top,S=c.edges[v]*a.scale+a.left,k=c.edges[v+1]*a.scale+a.top,
C=c.edges[u+2]*a.scale,N=Math.sqrt((S-w)**2+(k-b)**2);n[f+0]=w,n[f+1]=b,n[f+2]=S,n[f+3]=k,n[f+4]=C?(r-b)/C:(S-w)/N,n[f+5]=C?(w-o)/C:(k-b)/N,n[f+6]=C?(r-k)/C:n[f+
4],n[f+7]=C?(S-o)/C:n[f+5],n[f+8]=C,n[f+9]=~t>>c.sides[h+m]&1;let Y=C>0?N*N/(7*C):0;i.left=Math.max(0,Math.min(i.left,Math.floor(Math.min(w,S)-Y))),i.up=Math.max(
0,Math.min(i.up,Math.floor(Math.min(b,k)-Y))),i.right=Math.min(this.image.width,Math.max(i.right,Math.ceil(Math.max(w,S)+Y))),i.down=Math.min(this.image.height,
Math.max(i.down,Math.ceil(Math.max(b,k)+Y)))}return p*10}paintOutline(e,t,o){let{pixels:r,painted:n,frame:i,edges:a}=this,c=this.layout.extent[0]/2*i.scale+i.left,
h=this.layout.extent[1]/2*i.scale+i.top,p=this.measure(e,o,c,h),m=this.wall/2+.5;for(let u=n.up;u<n.down;u++)for(let v=n.left;v<n.right;v++){let f=v+.5,w=u+.5,b=m;
for(let k=0;k<p&&b>=0;k+=10){let C=f-a[k+0],N=w-a[k+1],Y=a[k+8],H=Y?Y-Math.sign(Y)*Math.sqrt((f-c)**2+(w-h)**2):N*a[k+4]-C*a[k+5];if(H<-.001)b=-1;else if(H<b){let J=a[k+
9]===1&&C*a[k+4]+N*a[k+5]>=0&&(f-a[k+2])*a[k+6]+(w-a[k+3])*a[k+7]<=0;if(!J&&o&256&&!a[k+9]&&!a[(k||p)-10+9])continue;b=Math.min(b,J?Math.abs(H):Math.sqrt(C*C+N*
N))}}if(b<0)continue;let S=Math.min(1,m-b,this.wall);r[u*this.image.width+v]=S===0?t:$e(t,g.wall,S)}}};var nn=O(g.background),mt=class{constructor(e,t,o){this.context=e;this.layout=t;this.frame=o;this.pixel=devicePixelRatio/o.scale,e.setTransform(o.scale,0,0,o.scale,
o.left,o.top),e.lineCap=e.lineJoin="round"}context;layout;frame;pixel;clear(){let{scale:e,left:t,top:o}=this.frame,{width:r,height:n}=this.context.canvas;this.context.
clearRect(-t/e,-o/e,r/e,n/e)}extend([e,t],[o,r],n){if(n===0){this.context.lineTo(o,r);return}let[i,a]=[this.layout.extent[0]/2,this.layout.extent[1]/2];this.context.
arc(i,a,Math.abs(n),Math.atan2(t-a,e-i),Math.atan2(r-a,o-i),n<0)}trace(e,t=0,o=e.length){let{layout:r}=this;o>t&&this.context.moveTo(...z(r,e[t]));for(let n=t+1;n<
o;n++){let i=Lt(r,e[n-1],e[n]),[[a,c],h]=[z(r,e[n-1]),z(r,e[n])],[p,m]=[h[0]-a,h[1]-c];r.sides[i]>=6?this.context.moveTo(...h):p*m===0&&Math.abs(p+m)===2&&(this.
context.lineTo(a+p/4,c+m/4),this.context.moveTo(h[0]-p/4,h[1]-m/4)),this.extend([a,c],h,r.edges[4*i+3]??0)}}stroke(e,t){let{context:o}=this;o.lineWidth=Math.max(
t,1.3*this.pixel),o.strokeStyle=O(e),o.stroke(),o.globalCompositeOperation="destination-over",o.lineWidth+=Math.max(.1,1.3*this.pixel),o.strokeStyle=nn,o.stroke(),
o.globalCompositeOperation="source-over"}line(e,t,o,r=0,n=e.length){this.context.beginPath(),this.trace(e,r,n),this.stroke(t,o)}rim(e,t,o){let{context:r,layout:n}=this,
[i,a]=n.extent,c=Yt(n)!==void 0;r.save(),c&&!t&&r.translate(o%2/2/this.frame.scale,o%2/2/this.frame.scale),r.beginPath();for(let h=0;h<n.count;h++){let[p,m]=[h%
i,Math.floor(h/i)],u=p===0||m===0||p===i-1||m===a-1;t&&u&&!se(n,h)&&r.rect(p,m,1,1);for(let v=n.firstEdge[h];!t&&v<n.firstEdge[h+1];v++){if(n.beyond[v]!==-1||e(
h)>>n.sides[v]&1)continue;let[f,w]=ke(n,h,v);r.moveTo(...f),this.extend(f,w,n.edges[4*v+2])}}r.fillStyle=r.strokeStyle=O(g.solid),r.lineCap=c?"square":"round",r.
lineWidth=Math.max(o,1)/this.frame.scale,t?r.fill():r.stroke(),r.restore(),Br(r,n,this.pixel)}signs(e,t){let{context:o}=this;for(let{corners:r,text:n,at:i,size:a,
colour:c,key:h}of e)if(!(h>=0&&t>>h&1)){n&&this.label(i,n,c?g.white:g.soft,a),o.beginPath();for(let p of r)o.lineTo(...p);o.fillStyle=c,o.fill()}}fillOutlined(e,t){
let{context:o}=this;o.strokeStyle=nn,o.lineWidth=.45*t,o.stroke(),o.fillStyle=O(e),o.fill()}disc([e,t],o,r){let n=Math.max(r,12*r*this.pixel);this.context.beginPath(),
this.context.arc(e,t,n,0,2*Math.PI),this.fillOutlined(o,n)}head(e,t,o){e>=0&&this.disc(z(this.layout,e),t,.3+.04*Math.sin(7*o))}star([e,t]){let o=Math.max(.36,5*
this.pixel);this.context.beginPath();for(let r=0;r<10;r++){let[n,i]=[r%2?.46*o:o,Math.PI*r/5];this.context.lineTo(e+n*Math.sin(i),t-n*Math.cos(i))}this.context.
closePath(),this.fillOutlined(g.head,.75*o)}start(e){this.disc(e,g.white,.29),this.disc(e,g.start,.17)}ends({start:e,goals:t,signs:o=[]},r=0){this.signs(o,r),e>=
0&&this.start(z(this.layout,e));for(let n of t)this.star(z(this.layout,n))}dots(e,t,o){let{context:r}=this;r.beginPath();for(let n of e){let[i,a]=z(this.layout,
n);r.moveTo(i+o,a),r.arc(i,a,o,0,2*Math.PI)}r.fillStyle=O(t),r.fill()}wall(e,t,o){let[r,n]=ke(this.layout,e,Lt(this.layout,e,t)),[i,a]=[(r[0]+n[0])/2,(r[1]+n[1])/
2],{context:c}=this,h=Math.max(.12,2.5*this.pixel);if(c.beginPath(),o)for(let p of[h,-h])c.moveTo(i-h,a-p),c.lineTo(i+h,a+p);else c.arc(i,a,h,0,2*Math.PI);this.
stroke(o?g.alarm:g.head,.07)}label([e,t],o,r,n){let{context:i,frame:a}=this;i.save(),i.setTransform(1,0,0,1,a.left,a.top),i.font=`600 ${n*a.scale}px system-ui, \
sans-serif`,i.textAlign="center",i.textBaseline="middle",i.fillStyle=O(r),i.fillText(o,e*a.scale,t*a.scale),i.restore()}};var ut=class{element=document.createElement("div");layers=[];width=0;height=0;observer;constructor(e,t){this.element.className="board",this.element.role="img",this.
element.style.position="relative";for(let o=0;o<e;o++){let r=this.element.appendChild(document.createElement("canvas"));Object.assign(r.style,{position:"absolut\
e",inset:"0",width:"100%",height:"100%"});let n=r.getContext("2d");n&&this.layers.push(n)}this.observer=new ResizeObserver(([o])=>{let r=o.devicePixelContentBoxSize?.[0],
n=(i,a=0)=>Math.abs(a-i*devicePixelRatio)<=1.5?a:Math.round(i*devicePixelRatio);this.width=n(o.contentRect.width,r?.inlineSize),this.height=n(o.contentRect.height,
r?.blockSize);for(let{canvas:i}of this.layers)Object.assign(i,{width:this.width,height:this.height});t()});try{this.observer.observe(this.element,{box:"device-p\
ixel-content-box"})}catch{this.observer.observe(this.element)}}get visible(){return this.width>4&&this.height>4}};var an=24;function ra(s,e,t,o,r){let n=r;for(;n<s.length&&s[n]===e[n]&&t[n]===o[n];)n++;return n}var G=class{surface=new ut(3,()=>this.reset());element=this.surface.
element;scene;painter;pens=[];colours=new Uint32Array;open=new Uint16Array;traced={cells:Number.POSITIVE_INFINITY};show(e){if(e.layout!==this.scene?.layout&&(this.
painter=void 0,this.element.style.setProperty("--proportions",String(e.layout.extent[0]/e.layout.extent[1]))),this.scene=e,!this.surface.visible)return;let t=this.
painter??this.prepare(e),[o,r]=this.pens;this.paintCells(t,e),this.traceRoute(o,e,t.wall),r.clear(),e.decorate?.(r)}pointAt({clientX:e,clientY:t}){let{scale:o,left:r,
top:n}=this.painter?.frame??{scale:1,left:0,top:0},i=this.element.getBoundingClientRect(),a=this.surface.width/i.width;return[((e-i.x)*a-r)/o,((t-i.y)*a-n)/o]}reset(){
this.painter=void 0,this.scene&&this.show(this.scene)}prepare({layout:e,tiles:t}){this.painter=new Ho(e,this.surface.width,this.surface.height,!t);let{image:o,frame:r}=this.
painter;return this.surface.layers[0].putImageData(o,0,0),this.pens=this.surface.layers.slice(1).map(n=>new mt(n,e,r)),this.colours=new Uint32Array(e.count),this.
open=new Uint16Array(e.count),this.traced={cells:Number.POSITIVE_INFINITY},this.painter}paintCells(e,{layout:t,colours:o,open:r}){let[n,{painted:i,image:a}]=[this.
surface.layers[0],e],c={left:a.width,up:a.height,right:0,down:0},h=[],p=m=>ra(o,this.colours,r,this.open,m);for(let m=p(0);m<t.count;m=p(m+1))this.colours[m]=o[m],
this.open[m]=r[m],se(t,m)&&(e.paint(m,o[m],r[m]),h.length<=an&&h.push({...i}),c.left=Math.min(c.left,i.left),c.up=Math.min(c.up,i.up),c.right=Math.max(c.right,i.
right),c.down=Math.max(c.down,i.down));for(let{left:m,up:u,right:v,down:f}of h.length>an?[c]:h)n.putImageData(a,0,0,m,u,v-m,f-u)}traceRoute(e,{route:t,routeShown:o=0,
dots:r,open:n,tiles:i},a){(t!==this.traced.route||r!==this.traced.dots||o<this.traced.cells)&&(e.clear(),e.rim(c=>n[c],i,a),r&&e.dots(r,g.background,.17),this.traced=
{route:t,dots:r,cells:0}),t&&o>this.traced.cells&&(e.line(t,g.white,.22,Math.max(0,this.traced.cells-1),o),this.traced.cells=o)}};var ln={reveal:["only steers the picture's route","그림 속 길의 방향만 정함"],rooms:["digs the corridors between rooms","방 사이의 복도만 만듦"],
cave:["digs only the tunnels","굴 사이의 길만 만듦"],weave:["carves first, then come crossings","먼저 만든 뒤 교차로를 넣음"],floors:["carves\
 each floor by itself","층마다 따로 만듦"]};function cn({params:s},e){let{nature:t}=U(s.algo);return ln[e]?l(...ln[e]):s.braid||s.route||s.trim?l(`at fir\
st: ${t}`,`처음에는 ${t}`):t}var na={partition:["Partitioning the board","판을 나누는 중"],room:["Opening the rooms","방을 만드는 중"],join:["Jo\
ining it all up","하나로 잇는 중"],reroute:["Lengthening the route","정답 길을 늘이는 중"],braid:["Opening dead ends","막다른 길을 뚫는 중"],
fill:["Filling dead ends","막다른 길을 메우는 중"]};function dn({carving:s,pace:e,time:t,maze:o},r){let{look:n}=s;if(s.finished)return t<et&&r.distances?
l("Colour spreads from the start","출발점에서 색이 번집니다"):t<pe&&r.solution?l("Drawing the solution","정답 길을 그립니다"):l("Finished","완\
성");if(o.params.reveal)return l("Row by row, to keep the secret","그림을 숨기려 한 줄씩");if(s.stage)return l(...na[s.stage]??["",""]);let i=e.hurried(
s.position);if(i==="first")return l("First walk, sped up","첫 걷기 · 빨리 감는 중");if(i==="last")return l("Last cells, sped up","남은 칸 찾기 · 빨리 감는 중");
let a=(c,h,p)=>l(h,p).replace("#",x(c));return n instanceof Le?o.params.algo==="dfs"?a(n.active.size,"Stack: #","스택 #칸"):a(n.active.size,"Active: #","후보 #\
칸"):n instanceof Ae?a(n.walk.length-n.done,"Walk: #","걷는 길 #칸"):n instanceof We?a(n.frontier.size,"Frontier: #","가장자리 #칸"):n instanceof he?a(
Math.max(1,s.toJoin-s.carved),"Sets: #","집합 #개"):a(s.carved,"Passages: #","통로 #개")}var Jt=class{constructor(e,t,o){this.recipe=e;this.board=o;this.element=d("section",t,d("header","",d("div","title",at(e,o),this.nature),this.play),this.pick,this.
view.element,Oe([E(X.deadEnds),this.deadEnds],[E(X.length),this.length]),d("p","status",this.caption,this.steps),this.badge)}recipe;board;element;pick=d("button",
{type:"button",className:"pick"});view=new G;nature=d("p","nature");deadEnds=d("b");length=d("b");badge=d("p","badge","▼ ",d("span","",E(X.fewestDeadEnds)));caption=d(
"span","caption");steps=d("span","steps");play=d("a","button",l("Play this","이 미로 풀기"));load({maze:e},t){let[{name:o},r]=[U(e.params.algo),cn(e,this.recipe.
scope.kind)];this.element.dataset.code=e.code,this.element.classList.toggle("fewest",t),this.view.element.ariaLabel=`${o}: ${r}`,this.pick.textContent=o,this.nature.
textContent=r,ce(this.play,()=>({...this.recipe.withBoard(this.board()),mode:"play"}))}choosable(e){return this.pick.onclick=this.view.element.onclick=()=>{this.
recipe.choose(this.board()),e()},this}draw(e,t,o){let{position:r,length:n,finished:i}=e.carving;this.view.show(t),this.element.classList.toggle("finished",i),j(
this.deadEnds,i?x(e.maze.stats.deadEnds):"?"),j(this.length,i?x(e.maze.stats.solutionLength):"?"),j(this.caption,dn(e,o));let a=i?x(n):`${x(r)} / ${x(n)}`;j(this.
steps,l(`${a} steps`,`${a}단계`))}};function ia({layout:s,open:e},t){let o=new G;return o.element.ariaLabel=l(`Maze ${t+1}`,`${t+1}번 미로`),o.show({layout:s,tiles:!1,colours:new Uint32Array(s.
count).fill(g.floor),open:Uint16Array.from(e.subarray(t*s.count,(t+1)*s.count))}),o.element}var aa=4;function hn(s,e){let[{runs:t,counts:o}]=e,r=t/o.length,n=aa*
Math.sqrt(r*(1-1/o.length)),i=u=>Math.abs(u-r)>n,a=u=>`${(100*u/t).toFixed(u<2*r?2:1)}%`,c=o.map((u,v)=>{let f=e.map(({counts:w},b)=>{let[S,k]=[w[v],Math.max(...w,
1.15*r)],C=d("span","track",d("span","bar"));C.style.setProperty("--share",`${100*S/k}%`),C.style.setProperty("--least",`${100*(r-n)/k}%`),C.style.setProperty("\
--band",`${200*n/k}%`);let N=i(S)?S>r?"▲":"▼":"",Y=d("b","",S===0?l("never","0번"):N+a(S));return d("p",`series-${b}`,d("span","unseen",s[b]),C,Y)});return d(
"li","",ia(e[0],v),...f)}),h=e.map(({counts:u},v)=>{let f=u.filter(N=>N>0),[w,b]=[Math.min(...f),Math.max(...f)].map(a),S=l(` made ${f.length} of the ${o.length}\
, each ${w} to ${b} of the time.`,`: ${o.length}가지 중 ${f.length}가지를 만들었고, 각각 ${w}~${b}였습니다.`),k=u.filter(i).length,C=k?l(` Not f\
air: ${k} outside the band.`,` 공평하지 않습니다. ${k}가지가 띠를 벗어났습니다.`):l(" Fair: all inside the band."," 공평합니다. 모두 띠 안에 있습니다.");
return d("li",`series-${v}`,d("b","",s[v]),S,d("strong","",C))}),p=s.map((u,v)=>d("b",`series-${v}`,u)),m=l(`A 2×3 board has exactly ${o.length} mazes. Each al\
gorithm ran ${x(t)} times. A fair one makes each maze ${a(r)} of the time, and chance alone keeps it between ${a(r-n)} and ${a(r+n)}: the white band.`,`2×3 판에서 \
나올 수 있는 미로는 정확히 ${o.length}가지입니다. 알고리즘마다 ${x(t)}번씩 돌렸습니다. 공평하다면 모두 ${a(r)}씩 나오고, 우연한 차이는\
 흰 띠(${a(r-n)}~${a(r+n)}) 안에 머뭅니다.`);return d("div","fairness",d("p","hint",m),d("ul","summary",...h),d("ol","trees",d("li",{ariaHidden:"true"},
d("span"),...p),...c))}var la=48;function Us(s,e){let t=e.flatMap(({values:p})=>p),[o,r]=[Math.min(...t),Math.max(...t)],n=t.every(p=>(p-o)%2===0)?2:1,i=(Math.floor((r-o)/(n*la))+1)*n,
a=Math.floor((r-o)/i)+1,c=e.map(({name:p,values:m},u)=>{let v=new Array(a).fill(0);for(let k of m)v[Math.floor((k-o)/i)]++;let[f,w]=[Math.max(...v),m.reduce((k,C)=>k+
C,0)/m.length],b=l(`from ${Math.min(...m)} to ${Math.max(...m)}`,`${Math.min(...m)}부터 ${Math.max(...m)}까지`),S=(w-o+n/2)/i;return d("div",`spread series-${u}`,
d("p","",p,d("span","",l("mean ","평균 "),d("b","",x(w)))),ae("svg",{viewBox:`0 0 ${a} 1`,preserveAspectRatio:"none",role:"img","aria-label":`${p}: ${b}`},...v.
map((k,C)=>ae("rect",{x:C+.06,y:1-k/f,width:.88,height:k/f})),ae("line",{x1:S,x2:S,y1:0,y2:1})))}),h=[o,Math.round((o+r)/2),r].map(p=>d("span","",x(p)));return d(
"figure","histograms",d("figcaption","",s),...c,d("p","axis",...h))}var pn=1e3,ca=3e4;function da(s,e,t){let o=l(`${x(s)} mazes from each algorithm, with the seeds from this one up.`,`지금 시드부터 차례로, 알고리즘마다 미로 ${x(
s)}개를 만들었습니다.`),r=t.flatMap(({skipped:i},a)=>i?[`${e[a]} ${x(i)}`]:[]).join(", "),n=l(`Seeds skipped, since their mazes cannot hold these settin\
gs: ${r}.`,`이 설정대로 만들 수 없어 건너뛴 시드: ${r}.`);return r?`${o} ${n}`:o}var Wo=class{constructor(e){this.app=e;let t=o=>()=>{T({evidence:o}),
this.wanted=!0,this.run()};this.halt.hidden=!0,this.buttons=d("div","row evidence",d("span","hint",l("One maze proves little","미로 하나로는 알 수 없습니다")),
A(l("Run 1,000","1,000번 돌리기"),t("runs"),"primary"),A(l("Is it fair?","공평할까?"),t("fairness"))),this.element=d("section",{className:"panel survey",
hidden:!0},d("div","row",this.status,this.halt),this.result)}app;buttons;element;status=d("p",{className:"hint",role:"status"});result=d("div","results");halt=A(
l("Stop","중지"),()=>{T({evidence:null}),this.stop(),this.element.hidden=!this.result.hasChildNodes()});work=new AbortController;recipes=[];cells=1;wanted=!1;offer(e,t){
JSON.stringify(e)!==JSON.stringify(this.recipes)&&([this.recipes,this.cells]=[e,t],this.run())}stop(){this.work.abort(),this.halt.hidden=!0}present(...e){$(this.
result,...e),this.wanted&&this.element.scrollIntoView({block:"nearest"}),this.wanted=!1}async run(){if(this.recipes.length===0)return;this.stop(),this.work=new AbortController;
let{signal:e}=this.work,t=this.recipes.map(({algo:o})=>U(o).name);$(this.result),this.status.textContent=l("Counting…","세는 중…"),this.element.hidden=![
"runs","fairness"].includes(y("evidence")??"");try{if(y("evidence")==="runs"&&await this.sample(t,e),y("evidence")==="fairness"){let o=this.recipes.map(({algo:r,
seed:n="0",bias:i=""})=>this.app.engine.fairness({algo:r,seed:n,bias:i},e));this.present(hn(t,await Promise.all(o))),$(this.status)}}catch(o){if(e.aborted)return;
this.element.hidden=!this.result.hasChildNodes(),dt(o,()=>this.run())}e.aborted||(this.halt.hidden=!0)}async sample(e,t){let o=this.recipes.map(()=>({deadEnds:[],
solutionLengths:[],skipped:0})),r=n=>o.map((i,a)=>({name:e[a],values:i[n]}));this.halt.hidden=!1;for(let n=0;n<pn;){let i=Math.min(pn-n,Math.ceil(ca/this.cells));
for(let[a,c]of this.recipes.entries()){let{skipped:h}=o[a],p={...c,skip:String(n+h),skipped:String(h),runs:String(i)},{value:m}=await this.app.engine.ask("sampl\
e",{params:p},t);o[a].deadEnds.push(...m.deadEnds),o[a].solutionLengths.push(...m.solutionLengths),o[a].skipped+=m.skipped}n+=i,this.status.textContent=da(n,e,o),
this.present(Us(E(X.deadEnds),r("deadEnds")),Us(l("Solution length","정답 길이"),r("solutionLengths")))}}};var Do={key:"",timelines:[]},mn=[["distances","distances",!0,X.distances],["solution","solution",!0,X.solution],["deadEnds","deadends",!1,X.deadEnds]];function ha({
islands:s,params:e}){return s===1?"":e.islands?l(`The outline is in ${s} pieces; only the largest is kept.`,`윤곽이 ${s}조각이라 가장 큰 조각만 남겼습니다.`):
l(`The outline is in ${s} pieces, joined by bridges.`,`윤곽이 ${s}조각이라 다리를 놓아 이었습니다.`)}var Gs=class{constructor(e){this.app=e;this.
recipe=new ue(e),this.cards=[0,1,2].map(i=>new Jt(this.recipe,"card",()=>i).choosable(()=>this.showChosen())),this.large=new Jt(this.recipe,"card large",()=>this.
recipe.scope.board),this.survey=new Wo(e);let t=d("div","switches",...this.switches.map(({element:i})=>i)),o=d("div","settings",xo(this.recipe),it(this.recipe),
t),r=d("div","cards",...this.cards.map(({element:i})=>i)),n=No(this.recipe);this.element=d("div","compare",this.own.element,this.large.element,r,this.remark,this.
transport.element,d("div","panel options",o,n,this.survey.buttons),this.survey.element),n.ontoggle=()=>r.classList.toggle("smaller",n.open)}app;element;timelines=[];layers={
distances:!0,solution:!0,deadEnds:!1};cards;large;transport=new je(this);recipe;own=new ct;survey;remark=d("p",{className:"remark",role:"status"});chosen=0;switches=mn.
map(([e,t,o,r])=>R(t,E(r),n=>{this.layers[e]=n,T({[t]:n===o?null:String(Number(n))}),this.draw()}));async update(e){this.transport.hold(),await this.recipe.load(
e);let{boards:t}=this.recipe.scope,o=JSON.stringify(t);if(o!==Do.key){let i=await Promise.all(t.map(c=>this.app.engine.carving(c,e))),a=Math.max(...i.map(Ms));if(Do=
{key:o,timelines:i.map(c=>new ze(c,a))},Me())for(let c of Do.timelines)c.time=pe}this.timelines=Do.timelines;let r=y("at")?.split(",").map(Number);this.timelines.
forEach((i,a)=>{r&&(i.time=Math.max(0,Math.min(pe,(r[a]??r[0])||0))),this.cards[a].load(i,this.hasFewest(i))}),mn.forEach(([i,a,c],h)=>{this.layers[i]=this.switches[h].
input.checked=y(a)===void 0?c:y(a)!=="0"});let{maze:n}=this.timelines[0];this.remark.textContent=ha(n),this.survey.offer(t,n.stats.cells),this.showChosen(),this.
transport.cue(!r)}without(e){return this.recipe.without(e)}boards(){return y("file")!==void 0?[]:this.recipe.scope.boards.map(e=>({params:e}))}shown(){return this.
boards()[this.recipe.scope.board]}hasFewest({maze:e}){let t=this.timelines.map(o=>o.maze.stats.deadEnds);return e.stats.deadEnds===Math.min(...t)&&e.stats.deadEnds<
Math.max(...t)}showChosen(){this.chosen=this.recipe.scope.board,this.cards.forEach(({pick:t,element:o},r)=>{let n=r===this.chosen&&y("file")===void 0;t.ariaPressed=
String(n),o.classList.toggle("chosen",n)}),this.own.refresh();let e=this.timelines[this.chosen];e&&(this.recipe.show(e.maze),this.large.load(e,this.hasFewest(e)),
this.draw())}progress(){return this.timelines.length?Math.min(...this.timelines.map(({time:e})=>e))/pe:0}seek(e){for(let t of this.timelines)t.time=e*pe}advance(e){
let t=this.timelines.every(({time:o})=>o>=ne);for(let o of this.timelines)o.time=Math.min(o.time+e,t?pe:ne),t&&!this.layers.distances&&(o.time=Math.max(o.time,et))}step(e){
let t=this.timelines.filter(({time:o})=>o<ne);for(let o of e>0&&t.length?t:this.timelines)o.step(e)}draw(){this.timelines.forEach((e,t)=>{let o=e.scene(this.layers);
this.cards[t].draw(e,o,this.layers),t===this.chosen&&this.large.draw(e,o,this.layers)})}rest(e){let t=this.timelines.map(({time:o})=>Math.ceil(o*1e8)/1e8);T({at:e?
new Set(t).size===1?String(t[0]):t.join():null})}dispose(){this.transport.dispose(),this.survey.stop()}},un=s=>new Gs(s);var ft=class{length=0;stepsPerSecond=1;place=0;get position(){return Math.floor(this.place)}resume(){return y("step")===void 0?!1:(this.moveTo(Math.floor(Number(
y("step")))||0),!0)}moveTo(e){this.place=Math.max(0,Math.min(this.length,e))}progress(){return this.length?this.place/this.length:1}seek(e){this.moveTo(Math.round(
e*this.length))}advance(e){this.moveTo(this.place+e*this.stepsPerSecond)}step(e){this.moveTo(this.position+e)}rest(e){T({step:e?String(this.position):null})}};function gt(s){let e=(t,o)=>ce(d("a",{id:`view-${t}`,ariaCurrent:t===s?"page":null},o),()=>({view:t==="carve"?null:t,step:null}));return d("nav",{className:"vie\
ws",ariaLabel:l("Lessons","배울 것")},e("carve",l("Carving","만들기")),e("solve",l("Solving","길 찾기")),e("edit",l("Edit","고치기")))}var _=s=>String(s+1);function fe(s){return(s>=26?fe(Math.floor(s/26)-1):"")+String.fromCharCode(65+s%26)}function Uo({layout:s}){return Array.from({length:s.count},
(e,t)=>t).filter(e=>se(s,e))}function Ks({before:s,cell:e,other:t}){let{root:o}=s.look;return[fe(o[e]),fe(o[t])]}function Go(s){let[{a:e,b:t},[o]]=[s,Ks(s)];return l(
`${e} and ${t} are already in set ${o}: this wall would close a loop, so it stays.`,`${e}번과 ${t}번은 이미 같은 집합 ${o}에 있습니다. 이 벽을 허물면 고리가 생기므로 그대\
로 둡니다.`)}function Ko({a:s,b:e,cell:t,other:o,before:r}){let n=fe(r.look.survivor(t,o));return l(`${s} and ${e} were in different sets, with no way betwe\
en them, so the wall opens. Both are now in set ${n}.`,`${s}번과 ${e}번은 서로 다른 집합이라 이어진 길이 없었습니다. 벽을 허물어 이제 둘 다 집합 ${n}\
에 있습니다.`)}var fn=()=>({idea:l("Dig on into new cells for as long as you can, and back up only when stuck. A stack remembers the way back.","갈 수 있는 데까지 새 칸으로 파고들고, 막혔을 때만 \
되돌아갑니다. 돌아갈 길은 스택이 기억합니다."),memory:l("Stack, top last","스택 (맨 끝이 맨 위)"),code:l("push the first cell|while th\
e stack is not empty:|  if the top has an unvisited neighbour:|    carve to one, and push it|  otherwise pop the top","첫 칸을 스택에 넣는다|스택이 빌 때까지:|  맨 위 칸 옆에 안 가 본 \
칸이 있으면:|    그중 하나로 뚫고 스택에 넣는다|  없으면 맨 위 칸을 꺼낸다").split("|"),explain({kind:s,a:e,b:t}){return s==="visit"?
[0,l(`Begin at ${e}: it goes on the stack.`,`${e}번에서 시작합니다. 이 칸을 스택에 넣습니다.`)]:s==="carve"?[3,l(`${t} is beside ${e} and not \
yet visited, so carve to it and push it.`,`${e}번 옆의 ${t}번은 아직 가 보지 않은 칸입니다. 벽을 뚫고 스택에 넣습니다.`)]:s==="backtr\
ack"?[4,l(`Every neighbour of ${e} is visited, so pop it and back up to ${t}.`,`${e}번 옆은 모두 가 본 칸입니다. 스택에서 꺼내고 ${t}번으로 되돌아갑니\
다.`)]:[4,l(`Pop ${e}. The stack is empty, so no cell can be left unvisited.`,`${e}번을 꺼내니 스택이 비었습니다. 이제 안 가 본 칸은 없습니다.`)]}}),
gn=()=>({idea:l("Every cell begins as a set of its own. Take the walls in random order, and open those between two different sets.","처음에는 칸 하나하나가 서로 다른 집합입니다. 벽\
을 무작위 순서로 살피면서, 서로 다른 집합 사이의 벽만 허뭅니다."),memory:l("Union-find forest","유니온-파인드 숲"),code:l("put \
each cell in a set of its own|for each wall, in random order:|  if its two cells are in different sets:|    open it, and join the sets|  otherwise keep it","칸마다\
 집합을 하나씩 만든다|벽을 무작위 순서로 하나씩:|  양쪽 칸의 집합이 다르면:|    벽을 허물고 집합을 합친다|  같으면 벽을 그대로 둔다").
split("|"),explain:s=>s.kind==="keep"?[4,Go(s)]:[3,Ko(s)]}),vn=()=>({idea:l("Walk at random until you meet the maze, erasing every loop, and carve what is left.\
 No maze is favoured.","미로에 닿을 때까지 무작위로 걸으며 고리가 생길 때마다 지우고, 남은 길을 뚫습니다. 어떤 미로도 더 자주 나오지 않습니다."),
memory:l("The walk","걷는 길"),code:l("put one cell in the maze|for each cell outside it, start a walk:|  step to a random neighbour|  if the walk meets itse\
lf, erase the loop|  once it meets the maze, carve the walk","한 칸을 미로에 넣는다|미로 밖의 칸마다 걷기를 시작한다:|  아무 옆 칸으로 한 걸음 간다|  지나온 길과 만나면 고리를 지운다|  미로에 닿으면 걸은 길을 뚫는다").
split("|"),explain({kind:s,a:e,b:t,cell:o,other:r,before:n}){let{walk:i}=n.look,a=l(`Step from ${e} to ${t}`,`${e}번에서 ${t}번으로 갑니다.`);if(s==="v\
isit")return[0,l(`${e} alone is the maze so far: walks need something to reach.`,`먼저 ${e}번 한 칸을 미로로 삼습니다. 걷기가 닿을 곳이 있어야 하니까요.`)];
if(s==="launch")return[1,l(`${e} is not in the maze yet, so a new walk starts there.`,`${e}번은 아직 미로 밖에 있습니다. 여기서 새로 걷기 시작합니다.`)];
if(s==="erase"){let c=i.slice(i.indexOf(o)).map(_).join("→");return[3,l(`Erase the loop ${c}: a maze may have none. The walk goes on from ${e}.`,`미로에는 고리가 없어야\
 하므로 ${c} 고리를 지웁니다. ${e}번에서 계속 걷습니다.`)]}return s==="carve"?[4,l(`The walk has no loops and ends in the maze, so carve it: ${e}\
 to ${t}.`,`고리 없이 미로에 닿은 길이므로, 그 길을 따라 ${e}번에서 ${t}번으로 뚫습니다.`)]:i.includes(r)?[2,a+l(", which is on the \
walk already: that makes a loop."," 이미 지나온 칸이라 고리가 생겼습니다.")]:n.passages[r]||r===n.maze.steps.cells[0]?[2,a+l(", which is in the \
maze: the walk is over."," 미로에 닿았으니 걷기는 여기서 끝납니다.")]:[2,a+l(", chosen at random. Nothing is carved yet."," 방향은 무작위이고, 아직 아무것도 \
뚫지 않습니다.")]}}),yn=()=>({idea:l("Each cell tosses a coin and opens right or down. Every way leads to the last cell, so no loop can form, and nothing \
need be remembered.","칸마다 동전을 던져 오른쪽이나 아래를 뚫습니다. 모든 길이 마지막 칸으로 모이므로 고리가 생길 수 없고, 기억할 것도 없습니다."),
memory:l("No memory: only the choices so far","지금까지의 선택 (기억할 필요 없음)"),code:l("for each cell but the last:|  in the last column, open\
 down|  in the last row, open right|  elsewhere toss a coin: right or down","마지막 칸을 뺀 모든 칸에서:|  맨 오른쪽 열이면 아래를 뚫는다|  맨 아랫줄이면 오른쪽을 뚫는다|  아니면 동전을 던져 오른쪽이나 아래").
split("|"),explain({a:s,b:e,cell:t,other:o,before:{maze:r}}){return t%r.width===r.width-1?[1,l(`${s} has nothing to its right, so it opens down to ${e} with no \
toss.`,`${s}번은 오른쪽에 칸이 없습니다. 동전 없이 아래 ${e}번으로 뚫습니다.`)]:t>=r.width*(r.height-1)?[2,l(`${s} has nothing below it\
, so it opens right to ${e} with no toss.`,`${s}번은 아래에 칸이 없습니다. 동전 없이 오른쪽 ${e}번으로 뚫습니다.`)]:o===t+1?[3,l(`The c\
oin for ${s} shows heads, so it opens right to ${e}.`,`${s}번의 동전은 앞면입니다. 오른쪽 ${e}번으로 뚫습니다.`)]:[3,l(`The coin for ${s} sh\
ows tails, so it opens down to ${e}.`,`${s}번의 동전은 뒷면입니다. 아래 ${e}번으로 뚫습니다.`)]}});var wn=()=>({idea:l("Grow outwards from one cell, each time taking a random cell from the frontier.","한 칸에서 시작해, 가장자리 칸을 무작위로 하나씩 붙이며 넓혀 갑니다."),
memory:l("Frontier","가장자리 칸"),code:l("put one cell in the maze|repeat:|  add its new neighbours to the frontier|  take a random frontier cell, and joi\
n it","한 칸을 미로에 넣는다|반복한다:|  새 이웃 칸을 가장자리에 넣는다|  가장자리에서 하나를 뽑아 미로에 잇는다").split(
"|"),explain({kind:s,a:e,b:t}){return s==="visit"?[0,l(`Begin with ${e}, chosen at random.`,`무작위로 고른 ${e}번에서 시작합니다.`)]:s==="frontier"?
[2,l(`${e} is beside ${t} and outside the maze, so it joins the frontier.`,`${e}번은 ${t}번 옆에 있고 아직 미로 밖이므로 가장자리에 넣습니다.`)]:
[3,l(`${t} is drawn from the frontier, and joined to its neighbour ${e} in the maze.`,`가장자리에서 ${t}번을 뽑았습니다. 미로 안의 이웃인 ${e}\
번과 잇습니다.`)]}}),bn=()=>({idea:l("Finish one row at a time, remembering only which of its cells are connected.","한 줄씩 완성해 갑니다. 그 줄에서 어느 칸끼리 이어져 있는지만 기\
억합니다."),memory:l("The sets of this row","이 줄의 집합"),code:l("for each row:|  join some neighbours from different sets|  open down at least once \
from each set|in the last row, join all the sets","줄마다:|  집합이 다른 옆 칸끼리 무작위로 잇는다|  집합마다 한 곳 이상 아래로 뚫는다|마지막 줄에서는 모든 집합을 잇는다").
split("|"),explain(s){let[{kind:e,a:t,b:o,cell:r,other:n,before:i},[a,c]]=[s,Ks(s)],{width:h,height:p}=i.maze;if(n===r+h)return e==="carve"?[2,l(`${t} opens dow\
n to ${o}, so that set ${a} lives on in the next row.`,`집합 ${a}의 길이 다음 줄로 이어지도록 ${t}번에서 아래 ${o}번으로 뚫습니다.`)]:
[2,l(`Set ${a} can go down elsewhere, so the wall under ${t} stays.`,`집합 ${a}에는 내려갈 다른 칸이 있으므로 ${t}번 아래 벽은 그대로 둡니다.`)];
let m=r>=h*(p-1)?3:1;return e==="carve"?[m,Ko(s)]:[m,a===c?Go(s):l(`${t} and ${o} could be joined, but chance keeps this wall.`,`${t}번과 ${o}번은 이어도 되지만, 이번에는\
 운에 따라 벽을 그대로 둡니다.`)]}}),kn=()=>({idea:l("Dig runs to the right. When a coin ends a run, one of its cells opens upwards.","오른쪽으로 구간을 파 나\
가다가, 동전이 뒷면이면 구간을 끝내고 그중 한 칸에서 위로 뚫습니다."),memory:l("The run","지금 구간"),code:l("begin a run|  on h\
eads, or in the top row, carve right|  otherwise open one of its cells upwards","구간을 시작한다|  앞면이거나 맨 윗줄이면 오른쪽으로 뚫는다|  아니면 구간의 한 칸에서 위로 뚫는다").
split("|"),explain({kind:s,a:e,b:t,cell:o,other:r,before:n}){return s==="visit"?[0,l(`A new run begins at ${e}.`,`${e}번에서 새 구간을 시작합니다.`)]:
r<o?[2,l(`The run ends. It needs one way up, and ${e} is drawn to open to ${t}.`,`구간이 끝났습니다. 위로 가는 길이 하나 필요하므로, 뽑힌 ${e}\
번에서 ${t}번으로 뚫습니다.`)]:o<n.maze.width?[1,l(`The top row has no way up, so the run goes on to ${t}.`,`맨 윗줄은 위로 갈 수 없으므로 ${t}\
번으로 구간을 잇습니다.`)]:[1,l(`The coin shows heads, so the run goes on from ${e} to ${t}.`,`동전이 앞면이므로 ${e}번에서 ${t}번으로 구간을 잇습니\
다.`)]}}),xn=()=>({idea:l("Dig like depth-first, but with no stack: when stuck, hunt along the rows for a place to go on.","깊이 우선처럼 파되 스택은 쓰지 않습니다. 막히면 줄을 훑어 다\
시 팔 곳을 찾습니다."),memory:l("Dug since the last hunt","새로 시작한 뒤에 판 칸"),code:l("begin at a random cell|while there is an unvisited \
neighbour, carve to one|when stuck, hunt for a cell that has one","아무 칸에서 시작한다|안 가 본 옆 칸이 있는 동안 그리로 뚫는다|막히면 그런 칸이 남은 곳을 찾는다").
split("|"),explain({kind:s,a:e,b:t}){return s==="visit"?[0,l(`Begin at ${e}, chosen at random.`,`무작위로 고른 ${e}번에서 시작합니다.`)]:s==="hunt"?
[2,l(`The head is stuck. The hunt finds ${e}, which still has an unvisited neighbour.`,`더 갈 곳이 없습니다. 줄을 훑어, 안 가 본 옆 칸이 남은 ${e}\
번을 찾았습니다.`)]:[1,l(`${t} is beside ${e} and not yet visited, so carve to it.`,`${e}번 옆의 ${t}번은 아직 가 보지 않은 칸이므로 벽을 뚫습니다.`)]}}),
Mn=()=>({idea:l("Wander at random, and carve whenever you enter a cell for the first time. It is fair, and slow to find the last cells.","무작위로 돌아다니다가 처음 들어가는 칸에\
서만 벽을 뚫습니다. 공평하지만 마지막 칸들을 찾는 데 오래 걸립니다."),memory:l("Cells not yet found","아직 못 찾은 칸"),code:l(
"begin at one cell|until all are visited, step to a random neighbour:|  if it is new, carve the way in|  otherwise only walk","한 칸에서 시작한다|모두 가 볼 때까지 아무 옆 칸으로 간다\
:|  처음 가는 칸이면 벽을 뚫는다|  가 본 칸이면 그냥 지나간다").split("|"),explain({kind:s,a:e,b:t}){return s==="visit"?[0,l(`Begin at ${e}\
.`,`${e}번에서 시작합니다.`)]:s==="carve"?[2,l(`${t} is entered for the first time, so the wall from ${e} opens.`,`${t}번에는 처음 들어가므로 ${e}\
번과의 벽을 뚫습니다.`)]:[3,l(`${t} is in the maze already, so the step from ${e} carves nothing.`,`${t}번은 이미 미로 안입니다. ${e}번에서 건너가기\
만 하고 뚫지는 않습니다.`)]}}),Sn=()=>({idea:l("Begin with one room. Cut it with a wall that has one door, and do the same to each half.","큰 방 하나에서 시작\
합니다. 문이 하나 있는 벽으로 방을 나누고, 나뉜 방도 똑같이 나눕니다."),memory:l("Rooms still to finish","아직 남은 방"),code:l(
"begin with one room|cut a room in two with a wall|  leave one door in that wall|a room one cell wide is a corridor","방 하나에서 시작한다|벽을 세워 방을 둘로 나눈다|  그 벽에 문을 하나 낸\
다|폭이 한 칸인 방은 복도가 된다").split("|"),explain({kind:s,a:e,b:t,cell:o,other:r,before:n}){let{room:i}=n.look;return n.position===0?[0,l("The \
whole board is one room.","판 전체가 방 하나입니다.")]:s==="divide"?[1,l(`The room is too wide for a corridor, so a wall cuts off the part from ${e} t\
o ${t}.`,`복도가 되기에는 넓은 방입니다. 벽을 세워 ${e}번부터 ${t}번까지를 떼어 냅니다.`)]:i[o]!==i[r]?[2,l(`One door, between ${e}\
 and ${t}, joins the halves. A second would make a loop.`,`${e}번과 ${t}번 사이에 문을 하나 냅니다. 둘을 내면 고리가 생깁니다.`)]:[3,l(`\
This room is too narrow to cut, so ${e} to ${t} stays open as a corridor.`,`더 나눌 수 없는 좁은 방이므로 ${e}번과 ${t}번 사이는 복도로 남습니다.`)]}}),
Pn=()=>({idea:l("Keep a list of cells to dig from. Taking the newest makes corridors, and taking any makes branches.","더 팔 수 있는 칸을 목록에 둡니다. 가장 최근 칸을 고르면 복도가, 아무\
 칸이나 고르면 갈래가 생깁니다."),memory:l("Active cells, newest last","후보 칸 (맨 끝이 가장 최근 칸)"),code:l("put one cell on the lis\
t|take the newest cell, or a random one:|  if it has an unvisited neighbour, carve and list it|  otherwise strike it off","한 칸을 목록에 넣는다|가장 최근 칸이나 아무 칸을 고른다:|  안\
 가 본 옆 칸이 있으면 뚫고 목록에 넣는다|  없으면 목록에서 뺀다").split("|"),explain({kind:s,a:e,b:t,cell:o,before:r}){let i=[...r.look.
active].pop()===o?l(`Take the newest, ${e}.`,`가장 최근 칸인 ${e}번을 고릅니다.`):l(`Take ${e} at random.`,`무작위로 ${e}번을 고릅니다.`);
return s==="visit"?[0,l(`Begin with ${e} on the list.`,`${e}번을 목록에 넣고 시작합니다.`)]:s==="carve"?[2,i+l(` Its neighbour ${t} is unvisited, so\
 carve to it.`,` 옆의 ${t}번은 안 가 본 칸이므로 뚫습니다.`)]:[3,i+l(" It has no unvisited neighbour, so it leaves the list."," 안 가 본 옆 칸이 없으므로 목\
록에서 뺍니다.")]}});var pa=()=>({idea:"",memory:"",code:[],explain:({kind:s,a:e,b:t})=>[-1,s==="carve"?l(`Carve from ${e} to ${t}.`,`${e}번에서 ${t}번으로 뚫습니다.`):l(`\
Look at ${e}.`,`${e}번을 살핍니다.`)]}),ma={dfs:fn,kruskal:gn,wilson:vn,"binary-tree":yn,prim:wn,eller:bn,sidewinder:kn,"hunt-and-kill":xn,"aldous-broder":Mn,
division:Sn,"growing-tree":Pn};function qs(s){return(ma[s]??pa)()}function vt(s,e){let t=d("li","",s);return t.style.background=O(e),t}function Re(s){return s.length?d("ol","chips",...s):d("p","hint",l("Empty","비어 있음"))}
function ua(s,e,{parent:t},o){let[r,n]=[[],[]],[i,a]=[0,0],c=(u,v)=>{let f=e.filter(S=>S!==u&&t[S]===u).map(S=>c(S,v+1)),w=f.length?(f[0]+f[f.length-1])/2:10*i+++
5,b=12*v+13;a=Math.max(a,v+1);for(let S of f)r.push(ae("line",{x1:w,y1:b,x2:S,y2:b+12}));return n.push(ae("circle",{cx:w,cy:b,r:4.6,fill:O(o)}),ae("text",{x:w,y:b},
_(u))),w},h=ae("text",{x:c(s,0),y:4,class:"set"},fe(s)),p=l(`Set ${fe(s)}: `,`집합 ${fe(s)}: `)+e.map(_).join(", "),m={viewBox:`0 0 ${10*i} ${12*a+6}`,width:`${2*
i}em`};return ae("svg",{...m,role:"img","aria-label":p},...r,...n,h)}function $n(s,e){let t=new Map;for(let o of s)t.set(e[o],[...t.get(e[o])??[],o]);return t}function An({
look:s,maze:e,colours:t}){let o=Uo(e),r=n=>[...n].map(i=>vt(_(i),t[i]));if(s instanceof Le)return Re([...s.active].map(n=>vt(_(n),n===s.head?g.head:t[n])));if(s instanceof
We)return Re(r(s.frontier));if(s instanceof Qe)return Re(r(s.streak));if(s instanceof Bt)return Re(s.across.map((n,i)=>vt(_(i)+(n?"→":"↓"),t[i])));if(s instanceof
Ae){let n=r(s.walk);if(s.loopStart>=0)for(let i of n.slice(s.loopStart))i.className="loop";return Re(n.slice(s.done))}if(s instanceof jt){let n=[...$n(o,s.room)].
filter(([i,a])=>i>0&&a.some(c=>t[c]!==g.floor));return Re(n.map(([i,a])=>vt(`${_(a[0])}–${_(a[a.length-1])}`,be(i-1))))}if(s instanceof he&&e.params.algo==="e\
ller"){let n=o.slice(s.settled,s.settled+e.width);return Re(n.map(i=>vt(`${_(i)} ${fe(s.root[i])}`,be(s.root[i]))))}if(s instanceof he){let n=[...$n(o,s.root)].
sort(([,i],[,a])=>a.length-i.length);return d("div","forest",...n.map(([i,a])=>ua(i,a,s,a.length>1?t[i]:g.soft)))}return Re(o.filter(n=>t[n]===g.rock).map(n=>vt(
_(n),g.floor)))}var{least:Tn,usual:En,most:fa}=br,ga=Array.from({length:fa-Tn+1},(s,e)=>String(Tn+e)),Vs=class extends ft{constructor(t){super();this.app=t;this.recipe=new ue(t,
"lesson."),this.element=d("div","learn",d("div","row heading",gt("carve"),d("div","title",at(this.recipe))),d("section","panel stage",this.view.element,d("div",
"row tally",this.counter,this.stepCount),d("div","row",this.meter,this.asTree.element)),this.sentence,d("section","panel notes",d("div","stack",d("h2","",l("Pse\
udocode","의사 코드")),this.code),d("div","stack recall",this.memoryTitle,this.memory)),this.transport.element,d("div","panel settings",M(l("Board","판 크기"),
this.side),M(q("shape"),ko(this.recipe,"shape")),it(this.recipe))),this.transport.listen()}app;element;view=new G;transport=new je(this);side=L("side",ga.map(t=>[
t,`${t}×${t}`]),t=>P({side:t===String(En)?null:t,step:null}));recipe;asTree=R("tree",l("Show the spanning tree","신장 트리로 보기"),t=>{T({tree:t?"1":null}),
this.drawn=-1,this.draw()});sentence=d("p",{className:"sentence",ariaLive:"polite"});stepCount=d("span","steps");counter=d("p","counter");meter=d("progress",{ariaLabel:l(
"Passages","통로")});code=d("ol","pseudocode");memoryTitle=d("h2");memory=d("div","memory");carving;lesson=qs("");drawn=-1;async update(t){this.transport.hold();
let{params:o}=await this.recipe.load(t),{algo:r}=o,n=await this.app.engine.carving(o,t);this.carving=new Ze({...n,gaps:{}}),this.lesson=qs(r),[this.length,this.
place,this.drawn]=[this.carving.length,0,-1],this.element.dataset.code=n.code,this.view.element.ariaLabel=U(r).name,$(this.code,...this.lesson.code.map(i=>d("li",
"",i))),this.memoryTitle.textContent=this.lesson.memory,this.recipe.show(n),ie(this.side,y("side")??String(En)),this.asTree.input.checked=y("tree")==="1",this.transport.
cue(!this.resume()&&!Me())}without(t){return this.recipe.without(t)}shown(){return this.carving&&{params:{code:this.carving.maze.code}}}rest(){super.rest(!0)}draw(){
let{carving:t,position:o}=this;if(!t||o===this.drawn)return;this.transport.playing&&this.rest(),this.drawn=o;let{maze:r}=t,[n,i]=[-1,this.lesson.idea];if(o>0){t.
seek(o-1);let h=Je(r.steps,o-1);[n,i]=this.lesson.explain({...h,a:_(h.cell),b:_(h.other),before:t})}t.seek(o),j(this.sentence,i),j(this.stepCount,l(`Step ${o} /\
 ${this.length}`,`${o} / ${this.length}단계`)),[...this.code.children].forEach((h,p)=>{h.ariaCurrent=p===n?"step":null}),this.count(t),$(this.memory,An(t)),this.
view.element.classList.toggle("faded",this.asTree.input.checked);let{colours:a,open:c}=t;this.view.show({layout:r.layout,tiles:!1,colours:a,open:c,decorate:h=>this.
decorate(h,t)})}count({carved:t,maze:{stats:o}}){Object.assign(this.meter,{max:o.cells-1,value:t});let r=t===o.cells-1?l(` = ${o.cells} cells − 1: a spanning tr\
ee`,` = ${o.cells}칸 − 1 · 신장 트리 완성`):l(` of ${o.cells-1} (${o.cells} cells − 1)`,` / ${o.cells-1} (${o.cells}칸 − 1)`);$(this.counter,l("P\
assages ","통로 "),d("b","",String(t)),r)}decorate(t,{maze:o,look:r,colours:n,passages:i,finished:a}){let[c,h]=[Uo(o),this.asTree.input.checked];if(h){t.context.
beginPath();for(let p of c)for(let m of po(o.layout,i,p))t.trace([p,m]);t.stroke(g.floor,.07);for(let p of c)t.disc(z(o.layout,p),n[p],.27)}(!a||r instanceof he)&&
r.decorate(t,0);for(let p of c){let[m,u]=z(o.layout,p),f=(n[p]>>8&255)<110&&(p!==r.head||a)?g.floor:g.background,w=r instanceof he&&p>=r.settled&&!h;(r instanceof
Ae||r instanceof Ot)&&p!==r.head&&t.dots([p],n[p],.22),t.label([m,w?u-.11:u],_(p),f,.27),w&&t.label([m,u+.18],fe(r.root[p]),f,.2)}}dispose(){this.transport.dispose()}},
Cn=s=>new Vs(s);function Ln({features:s}){return(s.keys??[]).flatMap(({cell:e,door:t})=>[e,...t])}var yt=class{constructor(e,t){this.maze=e;this.links=t;let{features:o,tiles:r,
width:n}=e;this.locks=(o.keys??[]).map(({cell:i,door:a})=>{let c=[a],h=Math.abs(a[0]-a[1])===n?1:n;for(let p of r?[h,-h]:[])for(let m=a;m.every(u=>t(u).includes(
u+p));c.push(m))m=[m[0]+p,m[1]+p];return{cell:i,passages:c}})}maze;links;locks;take(e,t){return this.locks.reduce((o,r,n)=>r.cell===t?o|1<<n:o,e)}passable(e,t){
let o=r=>this.locks.some(({passages:n},i)=>!(t>>i&1)&&n.some(a=>a.includes(e)&&a.includes(r)));return this.links(e).filter(r=>!o(r))}route(e,t,o){let r=this.maze.
layout.count,n=(h,p)=>this.take(p,h)*r+h,i=(h,p)=>{let m=Math.floor(h/r);for(let u of this.passable(h%r,m))p(n(u,m))};return new Pe(r<<this.locks.length).run([n(
e,t)],i,h=>o.includes(h%r)).map(h=>h%r).reverse()}};var qo=class{constructor(e,t){this.across=e;this.open=t;this.sides=e.length/t.length,this.search=new Pe(t.length)}across;open;search;sides;links(e,t=this.open[e]){
let o=[];for(let r=0;r<this.sides;r++){let n=this.across[e*this.sides+r];t>>r&1&&n>=0&&o.push(n)}return o}neighbours=(e,t)=>{for(let o=this.open[e];o!==0;o&=o-1){
let r=this.across[e*this.sides+31-Math.clz32(o&-o)];r>=0&&t(r)}};path(e,t){let o=this.search.run([t],this.neighbours,r=>r===e);return o.length>0?o:null}distancesFrom(e){
return this.search.run([e],this.neighbours),this.search.distances()}};var zn=8,va=2,Xt=class s{constructor(e,t){this.maze=e;this.layout=t;let o=new Int32Array(t.count*zn).fill(-1);for(let r=0;r<t.count;r++)for(let n=t.firstEdge[r];n<
t.firstEdge[r+1];n++)o[r*zn+t.sides[n]]=t.beyond[n];this.passages=new qo(o,e.open.slice()),this.on=e.open.map((r,n)=>Number(se(e.layout,n))),[this.start,this.goals]=
[e.start,[...e.goals]]}maze;layout;passages;on;start;goals;get open(){return this.passages.open}copy(){let e=new s(this.maze,this.layout);return e.open.set(this.
open),e.on.set(this.on),Object.assign(e,{start:this.start,goals:[...this.goals]})}neighbours(e){return this.passages.links(e,63)}isOpen(e,t){return this.passages.
links(e).includes(t)}link(e,t,o){for(let[r,n]of[[e,t],[t,e]]){let i=xe(this.layout,r,n);this.open[r]=o?this.open[r]|i:this.open[r]&~i}}setWall(e,t,o){if(!this.maze.
tiles)this.link(e,t,o);else if(![this.start,...this.goals,...Ln(this.maze)].includes(t)){this.on[t]=Number(o);for(let r of this.neighbours(t))this.link(t,r,o&&this.
on[r]===1)}}setAll(e){for(let t=0;t<this.layout.count;t++)for(let o of this.neighbours(t))this.setWall(t,o,e)}moveEnd(e,t){let o=[this.start,...this.goals];this.
on[t]&&!o.includes(t)&&([this.start,...this.goals]=o.with(e,t))}json(){let{shape:e,width:t,height:o,tiles:r,features:n}=this.maze,i=r||this.on.includes(0)?[...this.
on]:void 0,{start:a,goals:c}=this;return JSON.stringify({version:va,...n,shape:e,width:t,height:o,tiles:r,start:a,goals:c,mask:i,cells:[...this.open]})}};function On({layout:s},e){let[t,o]=[-1,1];for(let r=0;r<s.count;r++){let n=se(s,r)?F(z(s,r),e):o;n<o&&([t,o]=[r,n])}return t}function Bn(s,e,t){let[o,r]=z(s.layout,
e);return s.neighbours(e).map(i=>{let[a,c]=z(s.layout,i);return[i,F([(o+a)/2,(r+c)/2],t)]}).sort((i,a)=>i[1]-a[1])[0]??[-1,Number.POSITIVE_INFINITY]}var Vo=class{constructor(e,t){
this.draft=e;this.began=t;let o=On(e,t),r=o,[n,i]=r<0?[-1,1]:Bn(e,r,t),a=r<0||F(z(e.layout,r),t)<i,c=[e.start,...e.goals].indexOf(r);if(n>=0&&!e.maze.tiles&&(this.
tap=()=>e.setWall(r,n,!e.isOpen(r,n))),c>=0&&(e.maze.tiles||a&&e.open[r]))this.act=h=>e.moveEnd(c,h),this.tap=void 0;else if(e.maze.tiles){let h=!e.on[r];this.act=
p=>e.setWall(p,p,h)}else if(a)this.act=h=>{e.neighbours(h).includes(o)&&e.setWall(o,h,!0),o=h};else{let h;this.act=(p,m)=>{let[u,v]=Bn(e,p,m);v>.22||(h??=!e.isOpen(
p,u),e.setWall(p,u,h),this.tap=void 0)}}this.last=t,this.moveTo(t)}draft;began;act;tap;last;strayed=!1;moveTo([e,t]){let[o,r]=this.last,n=Math.max(1,Math.ceil(F(
this.last,[e,t])/.1));for(let i=1;i<=n;i++){this.last=[o+(e-o)*i/n,r+(t-r)*i/n];let a=On(this.draft,this.last);a>=0&&this.act(a,this.last)}this.strayed||=F(this.
began,this.last)>.2}lift(){this.strayed||this.tap?.()}},jn={ArrowUp:[.1,-1],ArrowDown:[.1,1],ArrowLeft:[-1,0],ArrowRight:[1,0]};function Rn(s,e,{key:t,code:o,shiftKey:r}){
if(o==="KeyS"||o==="KeyG")return s.moveEnd(o==="KeyS"?0:1,e),e;if(!Object.hasOwn(jn,t))return;let[[n,i],[a,c]]=[z(s.layout,e),jn[t]],h=m=>{let u=z(s.layout,m);return(a*
(u[0]-n)+c*(u[1]-i))/F([n,i],u)},[p]=s.neighbours(e).filter(m=>h(m)>.3).sort((m,u)=>h(u)-h(m));return p===void 0?e:(r&&s.setWall(e,p,s.maze.tiles?!s.on[p]:!s.isOpen(
e,p)),p)}function ya({cells:s,passages:e,loops:t,areas:o,looped:r}){let[n,i,a,c,h]=[s,e,t,o,o-1].map(x);if(o>1)return[t?l("Cut off, and has loops","끊겨 있고 순환도 있음"):
l("Cut off in parts","끊긴 곳이 있음"),l(`The cells fall into ${c} areas. Walls to open between them: ${h}.`,`칸이 ${c}개 구역으로 나뉘어 있습니다. 구역 사이의 벽을 ${h}\
개 열면 하나로 이어집니다.`)];if(t>0){let p=r.length?l("Close a wall across an orange line.","주황색 선 위에 벽을 세워 보세요."):l("They\
 all lie inside rooms or caverns.","모두 방이나 굴 안에 있습니다.");return[l("Has loops","순환이 있음"),l(`Passages: ${i}, which is ${a} more t\
han a tree of ${n} cells has. ${p}`,`통로가 ${i}개로, ${n}칸짜리 트리보다 ${a}개 많습니다. ${p}`)]}return[l("Perfect","완전 미로"),l(`Passa\
ges: ${i} = ${n} cells − 1. It is a spanning tree, with one way between any two cells.`,`통로 ${i}개 = ${n}칸 − 1. 어느 두 칸 사이에도 길이 하나뿐인 신장 트리입니다.`)]}
var _o=class{element=d("div",{className:"sentence verdict",role:"status"});show(e){let[t,o]=ya(e),{route:r,deadEnds:n}=e,i=[r.length?l(`Route ${x(r.length)} cel\
ls`,`정답 길 ${x(r.length)}칸`):l("No route","길 없음"),l(`Dead ends ${x(n.length)}`,`막다른 길 ${x(n.length)}`)].join(" · ");this.element.textContent!==
t+i+o&&$(this.element,d("p","row",d("b","",t),d("span","hint",i)),d("p","",o))}};function wa({passages:s},e){let t=e.map((i,a)=>s.links(a).find(c=>e[c]<i)??-1),[o,r]=[[],t.map((i,a)=>a)],n=i=>{let a=i;for(;r[a]!==a;)a=r[a]=r[r[a]];return a};
for(let i of e.keys())for(let a of s.links(i))if(!(a<i||t[a]===i||t[i]===a)){o.push([i,a]);for(let[c,h]=[n(i),n(a)];c!==h;c=n(c))e[c]<e[h]&&([c,h]=[h,c]),o.push(
[c,t[c]]),r[c]=t[c]}return o}function Nn(s){let e=p=>s.passages.links(p),[t,o]=[new Pe(s.on.length),new Int32Array(s.on.length)],r=[],[n,i,a,c]=[0,0,0,0];for(let p of o.
keys()){if(o[p]||!s.on[p])continue;t.run([p],s.passages.neighbours);let{reached:m}=t;n=r.push(p),i+=m.length;for(let u of m)o[u]=n;m.length>c&&([a,c]=[n,m.length])}
let h=o.reduce((p,m,u)=>p+e(u).length,0)/2;return t.run(r,s.passages.neighbours),{cells:i,passages:h,loops:h-i+n,areas:n,area:o,largest:a,looped:wa(s,t.distances()).
filter(p=>p.some(m=>s.maze.ground[m]!==1)),deadEnds:mo(s),route:new yt(s.maze,e).route(s.start,0,s.goals)}}var ba=200,ka=O(g.loop),ge={drafts:[],board:["square","8"]},_s=class{constructor(e){this.app=e;this.recipe=new ue(e,"race.");let t=L("new-shape",Se(e.catalog.shapes)),
o=L("new-size",["4","6","8","10","14","20","30"].map(p=>[p,p]));[t.value,o.value]=ge.board,t.onchange=o.onchange=()=>ge.board=[t.value,o.value];let r=ce(d("a","\
button primary",l("Play this","이 미로 풀기")),()=>({mode:"play",...Z,...this.code&&{code:this.code,"play.size":""}})),n=ot(()=>we({...lt({code:this.code}),
mode:"learn",view:"edit"}),"share"),i=p=>()=>this.change(m=>m.setAll(p)),a=l("Tap a wall to open or close it. Drag through cells to dig, or along a line to buil\
d. Drag the dot and the star to move them.","벽을 누르면 열리거나 닫힙니다. 칸을 가로질러 끌면 길이 뚫리고, 선을 따라 끌면 벽이 섭니다. 점과 별은 끌어서 옮깁니다."),
c=l("Arrows move the cursor, Shift with an arrow changes a wall, and S and G place the ends.","방향키로 커서를 옮기고, Shift와 방향키로 벽을 바꾸고, S와 G로 출발과 도착을 놓습니다.");
Object.assign(this.view.element,{tabIndex:0,role:"application",ariaLabel:`${l("Maze","미로")}. ${c}`});let h=vo(["white stripe",l("route","정답 길")],["loo\
p stripe",l("on a loop","순환 길")],["background dot",l("dead end","막다른 길")],["floor areas",l("cut-off area","끊긴 구역")],["line",l("walled-in c\
ell","사방이 막힌 칸")]);this.element=d("div","edit",d("div","row heading",gt("edit")),this.own.element,d("section","panel stage stack",this.view.element,
h),d("div","stack",this.report.element,d("div","row tools",this.undoButton,n,r),d("p","hint",a),d("p","hint keys",c),d("div","panel fields",A(l("Close all walls",
"벽 모두 닫기"),i(!1)),A(l("Open all walls","벽 모두 열기"),i(!0))),d("div","panel fields",d("h2","wide",l("Start afresh","새로 시작하기")),M(q(
"shape"),t),M(l("Cells across","가로 칸 수"),o),A(l("Empty board","빈 판"),()=>this.begin(t.value,Number(o.value),!0)),A(l("New maze","새 미로"),()=>this.
begin(t.value,Number(o.value),!1))))),this.listen()}app;element;view=new G;report=new _o;undoButton=B("undo",l("Undo","되돌리기"),()=>this.undo(),"");life=new AbortController;own=new ct;recipe;draft;cursor=0;undoable=!1;code="";listen(){
let{element:e}=this.view,t;e.onpointerdown=o=>{!this.draft||t||o.button!==0||(e.setPointerCapture(o.pointerId),t={id:o.pointerId,before:this.draft.copy(),stroke:new Vo(
this.draft,this.view.pointAt(o))},this.draw())},e.onpointermove=o=>{t?.id===o.pointerId&&(t.stroke.moveTo(this.view.pointAt(o)),this.draw())},e.onpointerup=e.onpointercancel=
o=>{t?.id===o.pointerId&&(o.type==="pointerup"&&t.stroke.lift(),this.keep(t.before),t=void 0)},e.onfocus=e.onblur=()=>this.draw(),pt(o=>{t||(o.ctrlKey||o.metaKey?
o.code==="KeyZ"&&!o.shiftKey&&this.undo():o.altKey||this.change(r=>{let n=Rn(r,this.cursor,o);n!==void 0&&(o.preventDefault(),this.cursor=n,e.focus({preventScroll:!0}))}))},
this.life.signal)}async draftOf(e,t){let o=await this.app.engine.maze(e,t);if(!o.tiles)return new Xt(o,o.layout);let r=await this.app.engine.maze({params:{algo:"\
dfs",size:`${o.width}x${o.height}`}},t);return new Xt(o,r.layout)}async update(e){this.draft=await this.draftOf(await qe(await this.recipe.load(e)),e),this.undoable=
ge.file!==void 0&&ge.file===y("file"),this.own.refresh(!0),[this.cursor,this.code]=[this.draft.start,this.draft.maze.code],this.draw()}async begin(e,t,o){let[r,
n]={circle:[t/2,t/2],triangle:[2*t-1,t]}[e]??[t,t];try{let i={shape:e,size:`${r}x${n}`,seed:de()},[a,c]=[await this.draftOf({params:i},this.life.signal),this.draft];
o&&a.setAll(!1),[this.draft,this.cursor]=[a,a.start],this.keep(c)}catch(i){V(i)}}change(e){if(!this.draft)return;let t=this.draft.copy();e(this.draft),this.keep(
t)}keep(e){e&&e.json()!==this.draft?.json()&&(ge.drafts=[...this.undoable?ge.drafts:[],e].slice(-ba),this.undoable=!0,this.save()),this.draw()}undo(){let e=this.
undoable&&ge.drafts.pop();e&&(e.maze!==this.draft?.maze&&(this.cursor=e.start),this.draft=e,this.save(),this.draw())}async save(){let e=this.draft?.json()??"";this.
code="";let t=await Ao(new Blob([e]));if(e!==this.draft?.json())return;let o={...Ut(),...K(Q),file:t},r=ge.file===void 0||ge.file!==y("file");ge.file=t,this.life.
signal.aborted?P(o):T(o,r),this.own.refresh(!0)}draw(){let{draft:e}=this;if(!e)return;let t=Nn(e),{area:o,largest:r,looped:n,route:i,deadEnds:a}=t,c=new Set(n.flat()),
h=Uint32Array.from(o,(p,m)=>e.on[m]?c.has(m)&&p===r?g.frontier:e.open[m]?p===r?g.floor:$e(be(p),g.floor,.3):g.line:g.wall);this.element.dataset.code=this.code,this.
undoButton.ariaDisabled=String(!this.undoable||ge.drafts.length===0),this.report.show(t),this.view.show({layout:e.layout,tiles:e.maze.tiles,colours:h,open:He({...e.
maze,gaps:{}},e.open),dots:a,decorate:p=>{this.view.element.matches(":focus-visible")&&p.disc(z(e.layout,this.cursor),g.walk,.36),p.context.beginPath();for(let m of n)
p.trace(m);Object.assign(p.context,{strokeStyle:ka,lineWidth:.34}).stroke(),p.line(i,g.white,.16),p.ends({start:e.start,goals:e.goals,signs:e.maze.signs})}})}without(e){
return this.recipe.without(e)}dispose(){this.life.abort()}},Fn=s=>new _s(s);async function Yo(s,e,t){let o=e.body&&await s.ask("picture",e,t);if(!o?.value)return;let r=o.block("picture",Uint8ClampedArray),n=o.value.width?await createImageBitmap(
new ImageData(r,o.value.width)):void 0;t?.throwIfAborted();let i=o.block("pixels",Int32Array),a=Array.from({length:i.length/2},(h,p)=>[i[2*p],i[2*p+1]]),c=[e.params.
startpixel,e.params.goalpixel].map((h,p)=>{let[m,u]=h?.split(",").map(Number)??[];return h?[m,u]:a.at(-p)});return{...o.value,picture:n,route:a,ends:c}}var xa=1200,
Ys=1/60,wt=class{canvas=d("canvas",{role:"img",ariaLabel:l("Your picture, with its route","길을 표시한 그림")});save=A(l("Download with the route","길을 그린\
 그림 내려받기"),()=>this.canvas.toBlob(e=>e&&tt("solved.png",e)));show({picture:e,route:t,ends:o,found:r}){let{canvas:n}=this,i=n.getContext("2d");if([n.
hidden,this.save.hidden]=[!e,!r],!e||!i)return;let a=Math.max(e.width,e.height),c=Math.ceil(xa/a);Object.assign(n,{width:e.width*c,height:e.height*c}),n.style.setProperty(
"--proportions",String(e.width/e.height)),i.scale(c,c),Object.assign(i,{imageSmoothingEnabled:c<4,lineCap:"round",lineJoin:"round"}),i.drawImage(e,0,0),i.translate(
.5,.5);let h=a/Math.max(110,24*(t.length/a));for(let p of t)i.lineTo(...p);Object.assign(i,{strokeStyle:O(g.walkLine),lineWidth:h}),i.stroke(),o.forEach((p,m)=>{
p&&(i.beginPath(),i.arc(...p,Ys*a,0,2*Math.PI),Object.assign(i,{fillStyle:O(m?g.head:g.start),strokeStyle:O(g.background),lineWidth:a/300}),i.fill(),i.stroke())})}};var In=le.indexOf("frontier"),Jo=class{constructor(e,t){this.maze=e;this.runner=t;this.length=t.steps.kinds.filter(o=>o!==In).length,this.still=Rt(e)}maze;runner;length;position=0;next=0;head=-1;seen=0;still;get finished(){
return this.position===this.length}get visited(){return this.finished?this.runner.visited:this.seen}seek(e){let{colours:t}=this.still;e<this.position&&(t.fill(g.
floor),[this.position,this.next,this.seen,this.head]=[0,0,0,-1]);let{steps:o}=this.runner;for(;this.position<Math.min(e,this.length)||o.kinds[this.next]===In;){
let{kind:r,cell:n,other:i}=Je(o,this.next++);if(r==="frontier"){t[n]=g.frontier;continue}this.position++,(t[i]===g.floor||t[i]===g.frontier)&&this.seen++,(r==="\
walk"||r==="backtrack")&&(t[n]=r==="walk"?g.stack:g.streak),t[i]=r==="fill"?g.filled:r==="visit"?g.streak:g.stack,this.head=r==="fill"?-1:i}}scene(){let{maze:e,
head:t,finished:o,runner:r,position:n}=this;return{...this.still,route:r.path,routeShown:o?r.path.length:0,decorate(i){i.ends(e),o||i.head(t,g.head,n/20)}}}};var Ma=le.indexOf("fill");function Sa({layout:s,open:e,start:t}){return s.sides.subarray(s.firstEdge[t],s.firstEdge[t+1]).every(r=>e[t]>>r&1)?l("The wall follow\
er starts in the open, as in a room, with no wall at hand, so it only keeps turning right.","벽 따라가기는 방 한가운데처럼 짚을 벽이 없는 곳에서 출발해, 오른쪽으로 돌기만 합니다."):
l("The wall under the wall follower's hand never reaches the goal: loops and rooms part the walls into islands.","벽 따라가기가 짚은 벽은 도착까지 이어지지 않습니다. 순환 길이나 방이 있으면 벽이\
 섬처럼 나뉘기 때문입니다.")}var Xo=class{constructor(e,t){this.maze=e;let{name:o,nature:r}=Hr(t.method);this.filled=t.steps.kinds.filter(i=>i===Ma).
length,this.needsSearch=t.method==="dead-end-filling"&&e.stats.cells-this.filled>t.path.length;let n=this.needsSearch?l("then a search of what is left","남은 곳은 탐\
색으로"):r;this.solving=new Jo(e,t),this.view.element.ariaLabel=o,this.element=d("section","card lane",d("header","",d("div","title",d("h2","",o),d("p","natu\
re",n))),this.view.element,Oe([l("Visited","가 본 칸"),this.visited],[E(X.length),this.routeLength]),this.outcome)}maze;element;solving;view=new G;visited=d(
"b");routeLength=d("b");outcome=d("p","status");filled;needsSearch;draw(e){let{solving:t}=this;t.seek(e),this.view.show(t.scene());let{finished:o,runner:r}=t,n=x(
t.position),i=l(`${n} steps`,`${n}단계`);o&&r.path.length?i=l(`Arrived in ${n} steps`,`${n}단계 만에 도착`):o&&(i=r.circled?l("Failed: went round in a c\
ircle","실패: 제자리로 돌아옴"):l("No route","길 없음")),j(this.visited,x(t.visited)),j(this.routeLength,o&&r.path.length?x(r.path.length):"–"),j(
this.outcome,i)}lesson(){let{finished:e,runner:t,position:o}=this.solving;if(this.maze.route.length===0)return"";if(e&&t.circled)return Sa(this.maze);if(!this.needsSearch||
o<this.filled)return"";let[r,n]=[this.filled,this.maze.stats.cells-this.filled].map(x);return l(`Dead-end filling cannot fill a loop. Cells filled: ${r}; left: ${n}\
. A breadth-first search finds the route among those.`,`막다른 길 메우기는 순환 길을 메우지 못합니다. ${r}칸을 메우고 ${n}칸이 남아, 정답 길은 너\
비 우선 탐색이 찾습니다.`)}};var Qo=class{element=d("section",{className:"panel tracing",hidden:!0});view=new wt;facts=d("p","summary");found=d("p");problem=d("p",{className:"problem",role:"\
alert"});prompt=d("p",{role:"status"});notices=d("p","hint");boxes=["start","goal"].map(e=>Te({name:`${e}pixel`},t=>P({[e]:null,[`${e}pixel`]:t||null,step:null})));movers=[
l("Move the start","출발 옮기기"),l("Move the goal","도착 옮기기")].map((e,t)=>A(e,()=>{this.goalFollows=!1,this.askFor(t)}));ends=d("div","stack",this.
prompt,d("div","fields",...this.movers));wall=L("wall",[["",l("Automatic","자동")],["dark",l("dark","어두운 쪽 (dark)")],["light",l("light","밝은 쪽 (light)")]],
e=>P({wall:e||null,step:null}));wallField=M(l("Wall","벽 표시"),this.wall);traced;file;moving=0;goalFollows=!0;layOut(){let[e,t]=this.boxes.map(({input:a})=>Object.
assign(a,{placeholder:"x,y"})),o=d("div","fields",M(l("Start, in pixels","출발 픽셀"),e),M(l("Goal, in pixels","도착 픽셀"),t)),r=d("details","",d("summ\
ary","",l("How it was read","어떻게 읽었는지 보기")),d("div","stack",this.notices,o)),{canvas:n,save:i}=this.view;n.onclick=a=>this.tap(a),$(this.element,
n,d("div","stack",this.facts,this.found,this.problem,this.ends,this.wallField,i,r))}show(e){if([this.traced,this.element.hidden]=[e,!e],!e)return;this.element.hasChildNodes()||
this.layOut();let[t,o]=[x(e.deadEnds),x(e.loops)];this.facts.textContent=e.problem?"":l(`Solved · dead ends ${t} · loops ${o}`,`풀었습니다 · 막다른 길 ${t}\
 · 순환 ${o}`),this.found.textContent=e.found?E(e.found):"",this.problem.textContent=e.problem?`${E(e.problem)}.`:"",this.notices.textContent=e.notices.map(E).
join(" "),this.ends.hidden=!e.needsEnds,this.wall.value=y("wall")??"",this.wallField.hidden=!e.problem&&!y("wall");for(let[r,n]of this.boxes.entries())n.show(e.
ends[r]?.join()??"");this.view.show(e),this.file!==y("file")&&([this.file,this.moving,this.goalFollows]=[y("file"),0,!0]),this.askFor(this.moving)}askFor(e){let t=[
l("Tap the start.","출발할 곳을 누르세요."),l("Tap the goal.","도착할 곳을 누르세요.")],o=[l("If the start is wrong, tap the right place.","출발\
이 틀렸으면 맞는 곳을 누르세요."),l("If the goal is wrong, tap the right place.","도착이 틀렸으면 맞는 곳을 누르세요.")];this.moving=
e,this.prompt.textContent=(this.traced?.ends[e]?o:t)[e];for(let[r,n]of this.movers.entries())n.ariaPressed=String(r===e)}tap({offsetX:e,offsetY:t}){let{traced:o,
moving:r}=this;if(!o?.picture||!o.needsEnds)return;let[{width:n,height:i},{clientWidth:a,clientHeight:c}]=[o.picture,this.view.canvas],h=(f,w)=>Math.max(0,Math.
min(w-1,Math.floor(f*w))),p=[h(e/a,n),h(t/c,i)],m=o.ends[1-r];if(m&&F(p,m)<Ys*Math.max(n,i)){this.prompt.textContent=l("The start and the goal must be in differ\
ent places. Tap somewhere else.","출발과 도착은 서로 다른 곳이어야 합니다. 다른 곳을 누르세요.");return}[o.ends[r],o.route]=[p,[]],this.
view.show(o),m?this.askFor(this.goalFollows?1:r):this.askFor(1-r);let[u,v]=[0,1].map(f=>o.ends[f]?.join());u&&v&&P({start:null,goal:null,startpixel:u,goalpixel:v,
step:null})}};var Pa=12;function $a(s){let{code:e,params:t,stats:o}=s,{perfect:r,loops:n,components:i,deadEnds:a,solutionLength:c}=o;return[`${e?U(t.algo).name:l("Your maze",
"불러온 미로")} ${st(s)}`,r&&l("perfect","완전 미로"),n>0&&l(`loops ${x(n)}`,`순환 ${x(n)}`),i>1&&l(`separate areas ${x(i)}`,`떨어진 구역 ${x(i)}`),
l(`dead ends ${x(a)}`,`막다른 길 ${x(a)}`),c===0&&l("no route from start to goal","출발에서 도착까지 길 없음")].filter(Boolean).join(" · ")}var Aa=()=>l(
"The other solvers cannot fetch keys, and so sit this one out.","다른 풀이 방법은 열쇠를 찾아오지 못해서 이번에는 빠집니다."),Js=class extends ft{constructor(t){
super();this.app=t;this.recipe=new ue(t,"race.");let o=M(l("Carved by","만든 방법"),Object.assign(at(this.recipe),{ariaLabel:null})),r=d("div","settings",o,
xo(this.recipe),it(this.recipe));this.settings=d("div","panel",r,No(this.recipe));let n=ce(d("a","button",l("Play this","이 미로 풀기")),()=>({mode:"play",
...this.source?.body&&Z,...this.recipe.scope.hasOwn&&this.code&&{...Z,code:this.code,"play.size":""}})),i=vo(["frontier",l("open: found, and waiting","열린 칸: 찾았고\
 차례를 기다림")],["streak",l("closed: explored","닫힌 칸: 다 살펴봄")],["stack",l("walked","걸어간 칸")],["filled",l("filled in","메운 칸")]);
this.raceOnly=[this.facts,n,this.track,this.lessons,i,this.transport.element],this.element=d("div","race",d("div","row heading",gt("solve"),this.facts,n),this.tracing.
element,this.notices,this.track,this.lessons,i,this.transport.element,this.settings),this.transport.listen()}app;element;lanes=[];transport=new je(this);track=d(
"div","lanes");facts=d("p","facts");notices=d("p",{className:"remark",role:"status"});lessons=d("p",{className:"hint lessons",role:"status"});tracing=new Qo;raceOnly;recipe;source;code="";settings;async update(t){
this.transport.hold();let o=await qe(await this.recipe.load(t)),r=await Yo(this.app.engine,o,t);this.tracing.show(r);for(let n of this.raceOnly)n.hidden=r?.playable===
!1;this.notices.hidden=this.settings.hidden=r!==void 0,this.source=o,r?.playable!==!1&&await this.run(o,t)}async run(t,o){let[r,n]=await Promise.all([this.app.engine.
maze(t,o),this.app.engine.race(t,o)]);[this.source,this.code]=[t,r.code],this.element.dataset.code=r.code,this.lanes=n.map(i=>new Xo(r,i)),$(this.track,...this.
lanes.map(({element:i})=>i)),this.track.classList.toggle("wide",n.length===1||r.extent[0]>1.4*r.extent[1]),this.facts.textContent=$a(r),this.notices.textContent=
[...r.notices.map(E),...r.features.keys?[Aa()]:[]].join(" "),this.settings.hidden=!r.code,this.recipe.show(r),this.length=Math.max(...this.lanes.map(({solving:i})=>i.
length)),this.stepsPerSecond=Math.max(4,this.length/Pa),this.place=Me()?this.length:0,this.transport.cue(!this.resume())}without(t){return this.recipe.without(t)}shown(){
return this.source}bookmark(){return this.length>0?{step:String(this.position)}:{}}draw(){for(let t of this.lanes)t.draw(this.position);j(this.lessons,this.lanes.
map(t=>t.lesson()).join(" ").trim())}dispose(){this.transport.dispose()}},Hn=s=>new Js(s);function Qt({layout:s,floors:e},t){return Math.floor(t/(s.count/e.length))}function Zt({floors:s,width:e,height:t,extent:o}){return s.length>1?[e,t]:o}function Wn(s,e,t,o){
if(e.floors.length===1)return;let[r,n]=e.floors[t];s.beginPath(),s.rect(r-o,n-o,e.width+2*o,e.height+2*o),s.clip()}var es=28,Ta=96,bt=.3,Xs=3.2,Zo=class{surface=new ut(2,()=>this.reframe());map=new G;element=this.surface.element;onRest=()=>{};decorate=e=>{};tracing=!1;game;fog=!1;frame={
scale:1,left:0,top:0};player=[0,0];floor=0;request=0;lastTime=0;constructor(){Object.assign(this.element,{tabIndex:0,role:"application",ariaLabel:l("Maze. Arrow\
 keys move.","미로. 화살표 키로 움직입니다.")}),this.map.element.ariaHidden="true",this.map.element.className="map",Object.assign(this.map.element.style,
{position:"absolute",right:"6px",width:"min(24%, 130px, 130px * var(--proportions))",aspectRatio:"var(--proportions)",outline:`2px solid ${O(g.background)}`,pointerEvents:"\
none"}),this.element.append(this.map.element),this.element.style.touchAction="none"}show(e,t){[this.game,this.fog]=[e,t],this.element.style.setProperty("--propo\
rtions",String(Zt(e.maze)[0]/Zt(e.maze)[1])),this.reframe()}shift(e,[t,o]){let{scale:r,left:n,top:i}=this.frame;this.game=e,this.player=[this.player[0]+t,this.player[1]+
o],this.frame={scale:r,left:n-t*r,top:i-o*r},this.draw(e,!0),this.wake()}get held(){return this.tracing}pointAt({clientX:e,clientY:t}){let[o,{scale:r,left:n,top:i}]=[
this.element.getBoundingClientRect(),this.frame],a=this.surface.width/o.width;return[((e-o.x)*a-n)/r,((t-o.y)*a-i)/r]}wake(){this.request||(this.lastTime=performance.
now(),this.request=requestAnimationFrame(this.tick))}holdCamera(e){this.tracing=e,!e&&this.game&&this.wake()}stop(){cancelAnimationFrame(this.request),this.request=
0}reframe(){let[{game:e},{width:t,height:o,visible:r}]=[this,this.surface];if(!e||!r)return;let[n,i]=Zt(e.maze);this.floor=Qt(e.maze,e.at);let a=Math.floor(Math.
min(t/(n+2*bt),o/(i+2*bt))),c=Math.max(Math.ceil(es*devicePixelRatio),Math.min(a,Math.floor(Ta*devicePixelRatio)));e.recent.length=0,this.player=z(e.maze.layout,
e.at),this.frame={scale:c,left:t/2-this.player[0]*c,top:o/2-this.player[1]*c},this.moveCamera(1),this.map.element.style.display=c>a&&e.maze.goals.length>0?"":"n\
one",this.draw(e,!0)}tick=e=>{let{game:t}=this;if(!t)return;let o=Math.max(.001,Math.min(.1,(e-this.lastTime)/1e3));this.lastTime=e,Qt(t.maze,t.at)!==this.floor&&
this.reframe();let r=Me();this.movePlayer(t,r?Number.POSITIVE_INFINITY:o*(14+10*t.recent.length));let n=!this.tracing&&this.moveCamera(r?1:Math.min(1,10*o));this.
draw(t,n),this.request=n||t.recent.length?requestAnimationFrame(this.tick):0,t.recent.length||this.onRest()};movePlayer({recent:e,maze:t},o){for(let r=o;e.length;e.
shift()){let[[n,i],a]=[this.player,z(t.layout,e[0])],c=F(this.player,a);if(this.player=c<=r?a:[n+(a[0]-n)*r/c,i+(a[1]-i)*r/c],r-=c,r<0)return}}moveCamera(e){let{
scale:t,left:o,top:r}=this.frame,n=this.game?.maze.floors[this.floor].map(a=>a*t)??[0,0],i=(a,c,h)=>{let[p,m]=[(this.game?Zt(this.game.maze)[h]:0)*t,this.player[h]*
t-n[h]];if(p+2*bt*t<=c)return Math.round((c-p)/2);let u=Math.max(.33*c-m,Math.min(.67*c-m,a)),v=Math.round(Math.max(c-p-bt*t,Math.min(bt*t,u)));return Math.round(
a+Math.sign(v-a)*Math.ceil(Math.abs(v-a)*e))};return this.frame={scale:t,left:i(o+n[0],this.surface.width,0)-n[0],top:i(r+n[1],this.surface.height,1)-n[1]},this.
frame.left!==o||this.frame.top!==r}draw(e,t){let{maze:o,trail:r,hinted:n,recent:i}=e,[a,c]=this.surface.layers.map(u=>new mt(u,o.layout,this.frame));for(let{context:u}of[
a,c])u.save();c.clear(),t&&a.clear();for(let{context:u}of[a,c])Wn(u,o,this.floor,bt);t&&this.drawWalls(a,e);let h=Math.max(1,r.length-i.length);c.line(r,g.walkLine,
.2,0,h),this.decorate(c);let p=this.fog&&!e.won;p&&this.drawFog(c),n.length&&c.line([e.at,...n],g.stack,.07);for(let u of n)c.disc(z(o.layout,u),g.stack,.14);let m=({
corners:u,at:v})=>!p||F(u[0]??v,this.player)<Xs;c.ends({...o,signs:o.signs.filter(m)},e.held),c.disc(this.player,g.walkLine,.31),c.disc(this.player,g.white,.11);
for(let{context:u}of[a,c])u.restore();Object.assign(this.element.dataset,{cell:e.at,frame:JSON.stringify(this.frame)}),this.map.element.style.display||this.drawMap(
e)}drawWalls(e,{maze:t}){let[{context:o},{layout:r,open:n,gaps:i,tiles:a},{scale:c,left:h,top:p}]=[e,t,this.frame],m=[];for(let f=0;f<r.count;f++){let w=r.centres[2*
f]*c+h,b=r.centres[2*f+1]*c+p;Math.max(-w,-b,w-this.surface.width,b-this.surface.height)<1.5*c&&se(r,f)&&m.push(f)}let u=f=>{o.beginPath();for(let w of m)for(let b=r.
firstEdge[w];b<r.firstEdge[w+1];b++){let S=(n[w]|(i[w]??0))>>r.sides[b]&1||r.beyond[b]===-2;if(f&&S&&r.beyond[b]!==-2)continue;if(f&&S){for(let N of ke(r,w,b))o.
rect(...N,.001,.001);continue}let[k,C]=ke(r,w,b);(f||b===r.firstEdge[w])&&o.moveTo(...k),e.extend(k,C,r.edges[4*b+2])}};u(!1),o.fillStyle=O(g.floor),o.fill();let v=2*
Math.round(c/9);a||(u(!0),o.lineCap=Yt(r)?"square":"round",o.lineWidth=v/c,o.strokeStyle=O(g.wall),o.stroke()),e.rim(f=>n[f]|(i[f]??0),a,v)}drawFog({context:e}){
let{scale:t,left:o,top:r}=this.frame,n=e.createRadialGradient(...this.player,Xs-1.4,...this.player,Xs);n.addColorStop(0,O(g.wall).replace(")"," / 0)")),n.addColorStop(
1,O(g.wall)),e.fillStyle=n,e.globalCompositeOperation="destination-over",e.fillRect(-o/t,-r/t,this.surface.width/t,this.surface.height/t),e.globalCompositeOperation=
"source-over"}drawMap({maze:e,trail:t,won:o,held:r}){let n=Rt(e);this.fog&&!o&&n.open.fill(65535),n.colours.fill(g.filled);let{scale:i,left:a,top:c}=this.frame,
h=this.player[0]*i+a>.6*this.surface.width&&this.player[1]*i+c<.4*this.surface.height;Object.assign(this.map.element.style,h?{top:"",bottom:"6px"}:{top:"6px",bottom:""}),
n.decorate=p=>{p.line(t,g.walkLine,.3),p.context.lineWidth=p.pixel,p.context.strokeStyle=O(g.white),p.context.strokeRect(-a/i,-c/i,this.surface.width/i,this.surface.
height/i),p.ends({...e,signs:this.fog?[]:e.signs},r),p.disc(this.player,g.walkLine,.3)},this.map.show(n)}};var Dn={ArrowUp:[0,-1],ArrowDown:[0,1],ArrowLeft:[-1,0],ArrowRight:[1,0],KeyW:[0,-1],KeyS:[0,1],KeyA:[-1,0],KeyD:[1,0],KeyQ:[-1,-1],KeyE:[1,-1],KeyZ:[-1,1],KeyC:[
1,1]};function Un(s,e){if(s.ctrlKey||s.metaKey||s.altKey)return;let t=Dn[s.key]??Dn[s.code];if(t)e(o=>s.shiftKey?o.run(t):o.move(o.towards(t)));else if(s.code===
"Backspace"||s.code==="KeyU")e(o=>o.undo());else if(s.code==="KeyF"||s.code==="Space"&&!s.target.matches("button, input, select, summary"))e(o=>o.move(o.stair()));else if(s.
code==="KeyH")e(o=>o.hint());else return;s.preventDefault()}var Ea=18;function Gn(s,e){let{element:t}=s,o;t.onpointerdown=r=>{if(!r.isPrimary||r.button!==0)return;
t.setPointerCapture(r.pointerId);let n=s.pointAt(r);e(i=>{o={id:r.pointerId,began:[r.clientX,r.clientY],last:n,tracing:i.isNear(n),moves:i.moves},s.holdCamera(o.
tracing)})},t.onpointermove=r=>{let n=o;if(n?.id!==r.pointerId||!n.tracing)return;let i=r.getCoalescedEvents?.()??[];for(let a of(i.length?i:[r]).map(c=>s.pointAt(
c)))e(c=>c.drag(n.last,a)),n.last=a},t.onpointerup=r=>{if(o?.id!==r.pointerId)return;let[{began:n,tracing:i,moves:a},c]=[o,[r.clientX,r.clientY]];o=void 0,s.holdCamera(
!1),e(h=>{h.moves===a&&(F(n,c)<Ea?h.tap(s.pointAt(r)):i||h.run([c[0]-n[0],c[1]-n[1]]))})},t.onpointercancel=()=>{o=void 0,s.holdCamera(!1)}}var ts=class{constructor(e){this.tick=e}tick;before=0;since;timer=0;get milliseconds(){return Math.round(this.before+(this.since===void 0?0:performance.now()-this.
since))}start(){this.since===void 0&&(this.since=performance.now(),this.timer=setInterval(this.tick,500))}stop(e=this.milliseconds){clearInterval(this.timer),[this.
before,this.since]=[e,void 0]}};function Ne(s,e=!1){let t=Math.floor(s/1e3),o=e?`.${Math.floor(s/100)%10}`:"";return`${Math.floor(t/60)}:${String(t%60).padStart(
2,"0")}${o}`}var Vn="maze.play";var Ca={games:20,best:2e3,walks:20};function _e(s){return typeof s=="object"&&s!==null&&!Array.isArray(s)}function ve(s){return typeof s=="number"&&Number.isInteger(
s)&&s>=0}function os(){try{let s=JSON.parse(localStorage.getItem(Vn)??"");return _e(s)&&ve(s.version)?s:{version:1}}catch{return{version:1}}}function _n(s,e){let t=os();
return t.version===1&&_e(t[s])?t[s][e]:void 0}function Yn(s){let e=os();if(!(Number(e.version)>1))try{localStorage.setItem(Vn,JSON.stringify({...e,version:1,...s(
e)}))}catch{}}function Kn([s,e]){return _e(e)&&ve(e.moves)?e.moves:Number(s.startsWith("level-"))}function Qs(s,e,t){Yn(o=>{let r=Object.entries(_e(o[s])?o[s]:{}).
filter(([c])=>c!==e),n=t===void 0?[]:[[e,t]],i=Math.max(r.length+n.length-Ca[s],0),a=r.toSorted((c,h)=>Kn(c)-Kn(h)).slice(0,i);return{[s]:Object.fromEntries([...r.
filter(c=>!a.includes(c)),...n])}})}function Jn(s){if(!_e(s))return;let{trail:e,moves:t,hints:o,milliseconds:r,link:n,held:i}=s;if(Array.isArray(e)&&e.every(ve)&&
ve(t)&&ve(o)&&ve(r))return{trail:e,moves:t,hints:o,milliseconds:r,link:typeof n=="string"?n:void 0,held:ve(i)?i:void 0}}function Xn(s,e){let t=os();return(t.version===
1&&_e(t[s])?Object.entries(t[s]).reverse():[]).flatMap(([r,n])=>{let i=e(n);return i?[[r,i]]:[]})}var Qn=()=>Xn("games",Jn);function qn(s){return Array.isArray(
s)&&s.length===2&&s.every(Number.isSafeInteger)}function Zn(s){if(!_e(s))return;let{world:e,start:t,place:o,back:r,moves:n,farthest:i}=s;return typeof e=="strin\
g"&&qn(t)&&qn(o)&&ve(n)&&ve(i)&&typeof r=="string"&&/^[RDLU]*$/.test(r)?{world:e,start:t,place:o,back:r,moves:n,farthest:i}:void 0}var eo=()=>Xn("walks",Zn),Fe=class s{constructor(e,t,o){
this.section=e;this.id=t;this.parse=o}section;id;parse;seen;static ofGame(e){return new s("games",e,Jn)}static ofWalk(e){return new s("walks",e,Zn)}stored(){return this.
parse(_n(this.section,this.id))}read(){return this.seen=this.stored(),this.seen}newer(){let e=this.stored();return JSON.stringify(e)===JSON.stringify(this.seen)?
void 0:e}save(e){let t=this.stored();!(JSON.stringify(t)===JSON.stringify(this.seen))&&e.moves<=Math.max(t?.moves??0,this.seen?.moves??0)||(Qs(this.section,this.
id,e),this.read())}erase(){Qs(this.section,this.id),this.read()}};function ei(){let s=os();return s.version===1&&ve(s.level)?s.level:void 0}function ti(s){Yn(()=>({
level:s}))}function kt(s){let e=_n("best",s);return ve(e)&&(e>0||!s.startsWith("level-"))?e:void 0}function oi(s,e){e<(kt(s)??Number.POSITIVE_INFINITY)&&Qs("bes\
t",s,e)}function si(s){let e=2166136261;for(let t=0;t<s.length;t++)e=Math.imul(e^s.charCodeAt(t),16777619);return`file-${(e>>>0).toString(36)}`}function Zs({code:s,params:e,width:t,height:o,level:r,route:n},i){let a=`${s?U(e.algo).name:l("Your maze","불러온 미로")} ${t}×${o}`,c=n.length?l(`Level ${Math.
max(r,1)}`,`난이도 ${Math.max(r,1)}`):l("This maze has no route to its goal.","이 미로에는 도착까지 가는 길이 없습니다.");return`${i?l(`Maze\
 of the day, ${i}`,`오늘의 미로 ${i}`):a} · ${c}`}function ri(s){return Qn().filter(([t,{link:o}])=>t!==s&&(o||!t.startsWith("file-"))).map(([t,o])=>[o.link?
Et(o.link):{code:t,"play.size":""},o])}var ni=s=>eo().flatMap(([e,t])=>e===s?[]:[t]),ii=s=>ri(s).length+ni(s).length>0;function ai({engine:s},e){let t=(i,a,c)=>d(
"li","",d("button",{type:"button",onclick:()=>{n.close(),P(c)}},i,d("span","hint",a))),o=ri(e).map(([i,{moves:a,milliseconds:c}])=>{let h=d("b","",i.code??l("Yo\
ur maze","불러온 미로"));i.code&&s.maze({params:{code:i.code}}).then(m=>h.replaceChildren(Zs(m,i.daily)),()=>{});let p=`${l("Time","시간")} ${Ne(c)} · ${l(
"Moves","이동")} ${x(a)}`;return t(h,p,{...Z,...Wt,fog:null,...i.file&&K(Q),...i})}),r=ni(e).map(({world:i,place:a,farthest:c,moves:h})=>{let p=`${l("Farthest",
"최고 거리")} ${x(c)} · ${l("Moves","이동")} ${x(h)}`;return t(d("b","",`${l("Endless maze","끝없는 미로")} ${i}`),p,{world:i,place:a.join()})}),n=me(
l("Continue a game","이어서 풀기"),d("ol","stack games",...o,...r))}var xt=class{constructor(e){this.app=e;let t=r=>this.act(r),{signal:o}=this.listeners;this.resume.hidden=!0,this.view.onRest=()=>this.rest(),Gn(this.view,t),pt(
r=>Un(r,t),o),addEventListener("pagehide",()=>this.suspend(),{signal:o}),addEventListener("storage",()=>this.catchUp(),{signal:o}),document.addEventListener("vi\
sibilitychange",()=>document.hidden?this.suspend():this.catchUp(),{signal:o})}app;view=new Zo;remark=d("p","remark");fog=R("fog",l("Fog","안개"),e=>{T({fog:e?
"1":null}),this.game&&this.view.show(this.game,e)});resume=B("saved",l("Continue","이어 풀기"),()=>ai(this.app,this.slot.id),"");game;listeners=new AbortController;layOut({
className:e,scores:t,overlays:o=[],actions:r,panel:n}){let i=B("undo",l("Undo","되돌리기"),()=>this.act(c=>c.undo()),""),a=ot(()=>this.link(),"share");return d(
"div",e,d("div","row scores",...t),d("div","arena",this.view.element,...o),d("div","actions",i,...r,a,this.resume),d("div","panel stack",...n))}link(){return we(
{...this.shared(),...D(["fog"])})}show(e){this.game=e,this.fog.input.checked=y("fog")==="1",this.resume.hidden=!ii(this.slot.id),this.view.show(e,this.fog.input.
checked)}dispose(){this.suspend(),this.view.stop(),this.listeners.abort()}};var er=Math.PI/180,La=65*er,za=[[1,0],[0,1],[-1,0],[0,-1]],Mt=class{constructor(e){this.maze=e;this.trail=[e.start],this.locks=new yt(e,t=>po(e.layout,e.open,t)),
this.held=this.locks.take(0,e.start),this.visited=new Uint32Array(e.layout.count),this.visited[e.start]=1}maze;trail;moves=0;hints=0;hinted=[];held;locks;visited;recent=[];get at(){
return this.trail[this.trail.length-1]}get won(){return this.maze.goals.includes(this.at)}get fewestMoves(){return this.maze.route.length-1}passable(e,t=this.held){
return this.locks.passable(e,t)}links(e=this.at){return this.passable(e).filter(t=>!xs(this.maze.layout,e,t))}stair(e=this.at){return this.passable(e).find(t=>xs(
this.maze.layout,e,t))}place(e=this.at){return z(this.maze.layout,e)}restore({trail:e,moves:t,hints:o,held:r=this.held}){if(!e.every((i,a)=>a===0?i===this.maze.
start:this.passable(e[a-1],r).includes(i))||e.length===0||new Set(e).size<e.length)return!1;[this.trail,this.moves,this.hints,this.held]=[[...e],t,o,r];for(let i of e)
this.visited[i]=1;return!0}move(e){if(e===void 0||this.won||!this.passable(this.at).includes(e))return!1;this.held=this.locks.take(this.held,e);let t=this.visited[e]?
this.trail.lastIndexOf(e):-1;return t>=0&&(this.trail.length=t),this.trail.push(e),this.recent.push(e),this.visited[e]=++this.moves+1,this.hinted=this.hinted[0]===
e?this.hinted.slice(1):[],!0}undo(){this.move(this.trail[this.trail.length-2])}nearest(e){let t=Math.min(...this.links().map(o=>this.turn(e,o)));return this.links().
filter(o=>this.turn(e,o)<Math.min(t+er,La))}turn([e,t],o){let[[r,n],[i,a]]=[this.place(),this.place(o)];return Math.abs(Math.atan2(e*(a-n)-t*(i-r),e*(i-r)+t*(a-
n)))}towards(e){let t=e[0]*e[1]===0,o=za.flatMap(n=>this.nearest(n)),r=this.links().filter(n=>t&&!o.includes(n)&&this.turn(e,n)<46*er);return[...this.nearest(e),
...r].sort((n,i)=>this.visited[n]-this.visited[i])[0]}corridor(e){let t=[e];for(let[o,r]=[this.at,e];r!==this.at&&r!==this.maze.start&&!this.maze.goals.includes(
r);){let n=this.onward(o,r);if(n===void 0)break;[o,r]=[r,n],t.push(r)}return t}onward(e,t){if(this.stair(t)!==void 0||this.locks.take(this.held,t)!==this.held)return;
let o=this.links(t).filter(p=>p!==e);if(o.length===1)return o[0];let{tiles:r,open:n,layout:i,ground:a}=this.maze,c=xe(i,t,e);return(r||a[t]===1)&&(n[t]|c)===(n[e]|
c)?o.find(p=>p===2*t-e):void 0}run(e){let t=this.towards(e);if(t!==void 0)for(let o of this.corridor(t))this.move(o)}tap(e){let t=n=>F(this.place(n),e);if(t(this.
at)<.5&&this.move(this.stair()))return;let o=this.links().flatMap(n=>{let i=this.corridor(n);return i.flatMap((a,c)=>t(a)<.62&&t(a)<t(this.at)?[i.slice(0,c+1)]:
[])}),[r]=o.sort((n,i)=>t(n[n.length-1])-t(i[i.length-1])||n.length-i.length);for(let n of r??[])this.move(n)}isNear(e){return F(this.place(),e)<1}drag(e,t){let o=Math.
max(1,Math.ceil(F(e,t)/.2));for(let r=1;r<=o;r++){let n=[e[0]+(t[0]-e[0])*r/o,e[1]+(t[1]-e[1])*r/o],i=c=>F(this.place(c),n),[a]=this.links().sort((c,h)=>i(c)-i(
h));a!==void 0&&i(a)<Math.min(i(this.at)-.12,1.35)&&this.move(a)}}hint(){let e=this.locks.route(this.at,this.held,this.maze.goals).slice(1,vr+1);e.length===0||e.
length===this.hinted.length||(this.hints++,this.hinted=e)}};var Oa=2e3,tr={R:[1,0],D:[0,1],L:[-1,0],U:[0,-1]},rs=([s,e],[t,o])=>[s+t,e+o],Ee=([s,e],[t,o])=>[s-t,e-o],to=(s,e)=>s[0]===e[0]&&s[1]===e[1],St=class{constructor(e,t){
this.id=e;({world:this.world,start:this.start,moves:this.moves,farthest:this.farthest}=t),this.trail=[t.place];for(let o of t.back)this.trail.unshift(rs(this.trail[0],
tr[o]))}id;world;start;trail;moves;farthest;unsaved=!1;static newId(){return`walk-${Math.random().toString(36).slice(2)}`}static at(e,t){return{world:e,start:t,
place:t,back:"",moves:0,farthest:0}}get place(){return this.trail[this.trail.length-1]}get distance(){return Math.floor(F(this.start,this.place))}step(e){let t=this.
trail.findIndex(o=>to(o,e));t>=0&&(this.trail.length=t),this.trail.push(e)>Oa&&this.trail.shift(),this.moves++,this.unsaved=!0,this.farthest=Math.max(this.farthest,
this.distance)}saved(){let{world:e,start:t,place:o,trail:r,moves:n,farthest:i}=this,a=h=>Object.keys(tr).find(p=>to(tr[p],h)),c=r.slice(1).map((h,p)=>a(Ee(r[p],
h)));return{world:e,start:t,place:o,back:c.reverse().join(""),moves:n,farthest:i}}},ss=class extends Mt{constructor(t,o,r){super({...t,start:-1,goals:[]});this.
corner=o;this.walk=r;this.trail=[this.cellOf(r.place)]}corner;walk;cellOf(t){let[o,r]=Ee(t,this.corner);return r*this.maze.width+o}placeOf(t){return rs(this.corner,
[t%this.maze.width,Math.floor(t/this.maze.width)])}surrounds([t,o]){let[r,n]=Ee(this.walk.place,this.corner);return Math.min(r,this.maze.width-1-r)>=t&&Math.min(
n,this.maze.height-1-n)>=o}move(t){return super.move(t)?(this.trail=[this.at],this.walk.step(this.placeOf(this.at)),!0):!1}undo(){let t=this.walk.trail.at(-2);t&&
this.move(this.cellOf(t))}hint(){}};function li(s,{walk:e,corner:t,recent:o}){let{context:r}=s,n=i=>rs(Ee(i,t),[.5,.5]);r.beginPath();for(let i of e.trail.slice(0,Math.max(1,e.trail.length-o.length)))
r.lineTo(...n(i));s.stroke(g.walkLine,.2),e.farthest>1&&(r.beginPath(),r.arc(...n(e.start),e.farthest,0,2*Math.PI),s.stroke(g.head,.08)),s.start(n(e.start))}var or=32,Ba=231,ja=Number.MAX_SAFE_INTEGER-2**20,Ra="0.2";function Na(){let s=y("place");if(s===void 0)return;let[e,t]=(/^\s*([+-]?\d+)\s*,\s*([+-]?\d+)\s*$/.exec(
s)??[]).slice(1).map(Number);if(Math.max(Math.abs(e),Math.abs(t))<=ja)return[e,t];throw new I({en:`place “${s}” is no cell of the world: give X,Y in whole num\
bers up to ±${x(9e15)}`,ko:`위치 “${s}”: ±${x(9e15)}까지의 정수 X,Y를 쓰세요`,param:"place"})}var sr=class extends xt{element;farthest=d("b");distance=d(
"b");loops=R("loops",l("Loops","순환 길"),e=>this.enter({seed:this.world?.seed??de(),braid:e?Ra:""}));world;slot=Fe.ofWalk("");known=[];fetching=!1;catchingUp=!1;constructor(e){
super(e);let t=()=>this.enter({seed:de(),braid:String(this.world?.braid??0)}),o=l("This maze never ends. Get as far from your start as you can: the yellow ring \
is your record, in cells as the crow flies. Drag from the pink dot, or swipe to run to the next fork. Keys: arrows or WASD, Shift to run, Backspace to undo.","끝\
이 없는 미로입니다. 출발점에서 최대한 멀리 가 보세요. 노란 원이 직선 거리로 잰 최고 기록입니다. 분홍 점을 끌거나, 화면을 쓱 밀어 다음 갈림길까지 달리세요. 키보드: 화살표나 WASD, Shift는 달리기, Backspace는 되돌리기."),
r=A(l("A maze with a goal","도착이 있는 미로"),()=>P(Wt));this.element=this.layOut({className:"play endless",scores:[Oe([l("Farthest","최고 거리"),this.
farthest],[l("Now","지금"),this.distance]),this.remark],actions:[B("dice",l("New world","새 세계"),t,"")],panel:[d("div","settings",this.fog.element,this.loops.
element,r),d("p","hint",o)]}),this.view.decorate=n=>this.game&&li(n,this.game),addEventListener("resize",()=>this.keepAhead(),{signal:this.listeners.signal})}async update(e){
this.save();let[t,o]=[Na(),eo()],r=y("world")||(t?void 0:o[0]?.[1].world),n=await this.describe(r?{world:r}:D(["seed"]),e),i=o.filter(([,h])=>h.world===n.code),
c=(i.find(([h])=>h===vs())??i.find(([,h])=>!t||to(h.place,t)))?.[0]??St.newId();await this.takeUp(c,St.at(n.code,t??[0,0]),e),this.world=n,this.known=o.map(([h])=>h),
this.loops.input.checked=n.braid>0,scrollTo(0,0)}async takeUp(e,t,o,r=()=>!0){let n=Fe.ofWalk(e),i=await this.gameAround(new St(e,n.read()??t),o);r()&&(this.slot=
n,this.show(i),T(this.position()),Pr(e),this.showCounts(i.walk))}newerWalk({id:e,world:t,start:o,moves:r}){let n=this.slot.newer();return n?[e,n]:(r>0?[]:eo().filter(
([a])=>!this.known.includes(a))).find(([,a])=>a.world===t&&to(a.start,o))}catchUp(){let e=this.game?.walk,t=e&&this.newerWalk(e);if(t&&!this.catchingUp&&y("worl\
d")===e.world){this.catchingUp=!0;let o=()=>e===this.game?.walk&&y("world")===e.world;this.takeUp(...t,this.listeners.signal,o).finally(()=>{this.catchingUp=!1}).
then(()=>this.catchUp(),V)}return t!==void 0}without(e){return e==="world"?{world:"",place:null}:{[e]:null}}shown(){let[e,t]=this.cellsInView();return this.game&&
this.windowAround(this.game.walk,[Math.ceil(e/2),Math.ceil(t/2)])[0]}bookmark(){return this.position()}shared(){return{mode:"play",...this.position()}}position(){
return this.game?{world:this.game.walk.world,place:this.game.walk.place.join()}:{}}async describe(e,t){return(await this.app.engine.ask("world",{params:e},t)).value}async enter(e){
try{P({world:(await this.describe(e,this.listeners.signal)).code,place:null})}catch(t){this.loops.input.checked=(this.world?.braid??0)>0,V(t)}}cellsInView(){let{
clientWidth:e,clientHeight:t}=this.view.element;return[e/es,t/es]}reach(){let[e,t]=this.cellsInView().map(o=>Math.min(Math.ceil(.67*o)+or,(Ba-1)/2));return[e,t]}windowAround({
world:e,place:t},o){let r=Ee(t,o);return[{params:{world:e,at:r.join(),size:o.map(n=>2*n+1).join("x")}},r]}async gameAround(e,t){let[o,r]=this.windowAround(e,this.
reach());return new ss(await this.app.engine.maze(o,t),r,e)}async keepAhead(){let{game:e,view:t}=this,o=Ee(this.reach(),[or/2,or/2]);if(!(!e||this.fetching||t.held||
e.surrounds(o))){this.fetching=!0;try{let r=await this.gameAround(e.walk,this.listeners.signal);if(e!==this.game||t.held||!r.surrounds([0,0]))return;r.recent.push(
...e.recent.map(n=>r.cellOf(e.placeOf(n)))),this.game=r,t.shift(r,Ee(e.corner,r.corner))}catch(r){V(r)}finally{this.fetching=!1}}}act(e){let{game:t}=this;if(!t||
this.catchUp())return;let o=t.moves;e(t),t.moves!==o&&(this.showCounts(t.walk),this.view.wake(),this.keepAhead())}showCounts({farthest:e,distance:t,place:o,moves:r}){
j(this.farthest,x(e)),j(this.distance,x(t)),j(this.remark,`${l("Moves","이동")} ${x(r)} · ${l("Place","위치")} ${o.join(", ")}`)}save(){let e=this.game?.walk;
return e?.unsaved?(e.unsaved=!1,this.slot.save(e.saved()),!0):!1}rest(){this.save()&&y("world")===this.game?.walk.world&&T(this.position()),this.keepAhead()}suspend(){
this.save()}},ci=s=>new sr(s);var Fa=[5,8,10,15,20,30,50],Ia=()=>[["",l("Plain maze","보통 미로")],["keys=2",l("Keys and doors","열쇠와 문")],["rooms=5&trim=0.6&keys=2",l("Dungeon","\
던전")],["cave=1",l("Cave","동굴")],["weave=0.6",l("Crossings","교차로")],["floors=3",l("Three floors","3층 미로")]],ns=class{constructor(e){this.app=
e;this.recipe=new ue(e,"play.");let t=Array.from({length:e.catalog.maxLevel},(r,n)=>[String(n+1),String(n+1)]),o=Fa.map(r=>[String(r),l(`${r} wide`,`가로 ${r}\
칸`)]);this.algorithm=L("algorithm",this.algorithms(),()=>this.another()),this.size=L("size",[["",l("By level","난이도대로")],...o],()=>this.another()),this.
level=L("level",t,r=>this.atLevel(Number(r))),this.shape=L("shape",Se(e.catalog.shapes),()=>this.another()),this.kind=L("kind",Ia(),()=>this.another()),this.fields=
[M(l("Kind","종류"),this.kind),M(q("shape"),this.shape)],this.element=d("div","fields choices",M(q("algo"),this.algorithm),M(l("Size","크기"),this.size),M(l(
"Level","난이도"),this.level))}app;element;fields;recipe;algorithm;size;level;shape;kind;maze;search=new AbortController;algorithms(){return[["",l("Any","아무거\
나")],...wo(this.app.catalog)]}atLevel(e){[this.level.value,this.size.value]=[String(Math.min(e,this.app.catalog.maxLevel)),""],this.another()}async another(){
this.stop();let{signal:e}=this.search,t=this.chosen(),o=nt("algo",t.algo,t)?t.algo:"";o&&([t.algo]=this.app.catalog.anyBoardAlgorithms);let r=t.size?{"play.size":t.
size}:{level:t.level};try{let n=await this.codeOf({params:t,byLevel:!t.size},e);t.size||ti(Number(t.level)),P({...Z,code:n,...r,"play.algo":this.algorithm.value?
t.algo:null}),o&&Ke("algo",Ht([{name:"algo",was:o,value:t.algo}]),"hint")}catch(n){if(e.aborted)return;Ge(),this.maze&&this.show(this.maze),V(n)}}options(){return Object.
fromEntries(new URLSearchParams(this.kind.value))}chosen(){let{shape:e="square",mask:t,bias:o="",braid:r="",ends:n="",islands:i=""}=this.maze?.params??{},[a,c]=[
this.size.value,this.level.value],h=e===this.shape.value,{anyBoardAlgorithms:p}=this.app.catalog,m=t&&(Dt()===void 0&&y("mask")||t),u={...this.options(),seed:de(),
shape:this.shape.value,mask:m??""};if(!a)return{...u,level:c,algo:this.algorithm.value};let v=this.algorithm.value||p[Number(u.seed)%p.length],f={braid:r,ends:n,
islands:i,bias:v===rt("bias").algorithm?o:""};return"cave"in u&&(f.braid=""),"rooms"in u&&(f.ends=""),{...f,...u,algo:v,size:h?a:String(bo(a))}}async codeOf({params:e,
byLevel:t},o){let{engine:r}=this.app;return t?(await r.ask("level",{params:e},o)).value:(await r.maze({params:e},o)).code}async follow(e){this.stop();let t=Ur()?
ei():void 0;t&&t<=this.app.catalog.maxLevel&&T({level:String(t)});let o=await this.recipe.load(e);if(!o.marks)return qe(o);let r=await this.codeOf(o,e);return T(
{code:r,...K($t),...o.marks}),{params:{code:r}}}show(e){this.maze=e;let{algo:t="",size:o=""}=e.params,r=y("play.size"),n=!e.code||Ts()&&r===void 0;Nt(this.algorithm,
this.algorithms(),a=>nt("algo",a,e.params)),this.algorithm.value=n||r?y("play.algo")??"":t,ie(this.size,n?"":r||o,(r||o).replace("x","×")),this.level.value=String(
Math.max(e.level,1)),this.shape.value=e.shape;let i=yr.filter(a=>a in e.params).map(a=>`${a}=${e.params[a]}`);ie(this.kind,i.join("&"),l("As this one","지금 미로처럼"))}stop(){
this.search.abort(),this.search=new AbortController}};function di({features:s}){let e=l("On a stair, tap the dot or press Space to change floor.","계단에서는 점을 누르거나 스페이스를 누르면 층을 옮깁니다.");
return s.stairs?[e]:[]}function hi({maze:s,at:e}){return s.floors.length>1?[`${Qt(s,e)+1}F`]:[]}var is=class{element;constructor(e){this.element=A("",()=>e(t=>t.
move(t.stair())),"primary stairs"),this.element.hidden=!0}show(e){let t=e.stair();this.element.hidden=t===void 0||e.won,j(this.element,(t??0)>e.at?l("Go upstair\
s","올라가기"):l("Go downstairs","내려가기"))}};var Ha=4,as=class{view=new G;element=d("div",{className:"intro",hidden:!0},this.view.element,A(l("Skip","건너뛰기"),()=>this.stop()));request=0;constructor(){
this.view.element.ariaLabel=l("The maze being carved","미로를 만드는 중")}get running(){return!this.element.hidden}start(e){this.stop();let[t,o]=[new ze(
e),performance.now()],r=()=>{t.time=ne*(performance.now()-o)/(1e3*Ha),this.view.show(t.scene({distances:!1,solution:!1,deadEnds:!1})),t.time<ne?this.request=requestAnimationFrame(
r):this.stop()};this.element.hidden=!1,r()}stop(){cancelAnimationFrame(this.request),this.element.hidden=!0}};function pi({features:s}){let e=l("Each door opens once you have fetched the key with its colour and symbol.","색과 모양이 같은 열쇠를 찾아오면 문이 열립니다.");
return s.keys?[e]:[]}function mi({maze:s,held:e}){let{keys:t=[]}=s.features,o=t.filter((r,n)=>e>>n&1).length;return t.length>0?[`${l("Keys","열쇠")} ${o}/${t.
length}`]:[]}function ui({maze:s,moves:e,hints:t,fewestMoves:o},r,n,i){let a=`level-${s.level}`,c=t===0&&n<(kt(r)??-1);if(t===0&&e>0)for(let v of i?[r,a]:[r])oi(v,n);let h=(v,f)=>d(
"div","",d("dt","",v),d("dd","",f)),p=kt(a),[m,u]=[x(e),x(o)];return[d("h2","",c?l("A new best time!","새 기록입니다!"):l("You made it!","도착했습니다!")),
d("dl","",h(l("Time","시간"),Ne(n,!0)),h(l("Moves","이동"),l(`${m} (best possible ${u})`,`${m} (최단 ${u})`)),h(l("Hints","힌트"),String(t)),p!==void 0&&
h(l(`Best at level ${s.level}`,`난이도 ${s.level} 최고 기록`),Ne(p,!0)))]}var Wa=10,Da=1e5;function Ua({shape:s}){let e=s==="square"?"":l(" Q E Z C for slants,"," Q E Z C는 대각선,");return l(`Drag from the pink dot to the star, o\
r swipe to run to the next fork. Keys: arrows or WASD, Shift to run,${e} Backspace to undo, H for a hint.`,`분홍 점을 별까지 끌고 가세요. 화면을 쓱 밀면 다음 갈림길까지 달립니다. 키보드: 화살표나 \
WASD, Shift는 달리기,${e} Backspace는 되돌리기, H는 힌트.`)}var rr=class extends xt{element;intro=new as;watch=new ts(()=>this.showCounts());time=d(
"b");moves=d("b");carried=d("span");stairButton=new is(e=>this.act(e));assumed=d("p","hint");help=d("p","hint");result=d("section",{className:"result",hidden:!0,
role:"status"});chooser;carve=R("carve",l("Watch it being carved","만드는 과정 보기"),e=>{T({carve:e?"1":null}),e?this.showCarving(this.listeners.signal):
this.intro.stop()});slot=Fe.ofGame("");origin={};constructor(e){super(e),this.chooser=new ns(e);let t=Oe([l("Time","시간"),this.time],[l("Moves","이동"),this.
moves]);t.append(this.carried);let o=d("div","settings",...this.chooser.fields,this.fog.element,this.carve.element,A(l("Maze of the day","오늘의 미로"),()=>P(
{code:null,level:null,"play.size":null,daily:""})),A(l("Endless maze","끝없는 미로"),()=>P({world:""})));this.element=this.layOut({className:"play",scores:[
t,this.remark,this.assumed],overlays:[this.stairButton.element,this.intro.element,this.result],actions:[B("hint",l("Hint","힌트"),()=>this.act(r=>r.hint()),""),
B("again",l("Restart","처음부터"),()=>this.askToRestart(),""),B("dice",l("New maze","새 미로"),()=>this.chooser.another(),"")],panel:[this.chooser.element,
o,this.help]}),this.remark.role="status",this.fog.input.addEventListener("change",()=>this.offerCarving())}async update(e){let t=await this.app.engine.maze(await this.
chooser.follow(e),e);this.suspend();let o=t.code||si(`${y("file")}${new URLSearchParams(D(Q))}`),r=o!==this.slot.id,n=D(Object.keys(Z)),i=n.level===void 0&&n.daily===
void 0;this.origin=t.code?{...i&&{"play.size":""},...n,code:t.code}:lt(t),this.slot=Fe.ofGame(o),this.element.dataset.code=t.code,this.assumed.textContent=t.notices.
map(E).join(" "),this.help.textContent=[...pi(t),...di(t),Ua(t)].join(" "),this.chooser.show(t),this.carve.input.checked=y("carve")==="1",this.begin(t),this.offerCarving(),
r&&(scrollTo(0,0),this.carve.input.checked&&!this.begun&&!Me()&&await this.showCarving(e))}without(e){return e==="picture"?{"play.size":""}:this.chooser.recipe.
without(e)}get begun(){return this.game!==void 0&&this.game.moves+this.game.hints>0}shared(){let{daily:e}=this.origin;return{...e?{daily:e}:this.game&&lt(this.game.
maze),mode:"play"}}offerCarving(){this.carve.element.hidden=!this.game?.maze.code||this.fog.input.checked,this.carve.element.hidden&&this.intro.stop()}async showCarving(e){
let{game:t}=this,o=()=>t===this.game&&this.carve.input.checked&&!this.carve.element.hidden;try{let r=t&&o()&&await this.app.engine.carving({code:t.maze.code},e);
if(!r||!o())return;scrollTo(0,0),this.intro.start(r)}catch(r){e.aborted||Ke("carve",ee(r),"problem")}}begin(e){let[t,o]=[new Mt(e),this.slot.read()];this.watch.
stop(o&&t.restore(o)?o.milliseconds:0),this.intro.stop(),this.result.hidden=!0,this.show(t),this.showCounts(),this.showRemark(e),this.runClock(),t.won&&this.showResult(
t)}runClock(){this.begun&&!this.game?.won&&!document.hidden?this.watch.start():this.watch.stop()}catchUp(){this.game&&this.slot.newer()?this.begin(this.game.maze):
this.runClock()}askToRestart(){let e=this.game?.won?0:this.game?.moves??0;e<Wa?this.restart():this.confirmRestart(e)}confirmRestart(e){let t=()=>{o.close(),this.
restart()},o=me(l("Start again?","처음부터 다시 풀까요?"),d("p","",l(`This erases your ${x(e)} moves.`,`지금까지의 이동 ${x(e)}번이 지워집니다.`)),
d("div","fields",A(l("Keep playing","계속 풀기"),()=>o.close(),"primary"),A(l("Erase and restart","지우고 다시 풀기"),t)))}restart(){this.slot.erase(),
this.game&&this.begin(this.game.maze),this.view.element.focus({preventScroll:!0})}act(e){let{game:t}=this;if(this.intro.running){this.intro.stop();return}if(!t||
t.won)return;let o=t.moves+t.hints;e(t),t.moves+t.hints!==o&&(this.runClock(),this.showCounts(),this.view.wake())}save(){if(!this.game||!this.begun)return;let{trail:e,
moves:t,hints:o,won:r,held:n}=this.game,{search:i,hash:a}=new URL(we({...this.origin,fog:this.fog.input.checked?"1":null})),c=a.length<Da?i+a:void 0;r?this.result.
hidden&&this.slot.erase():this.slot.save({trail:e,moves:t,hints:o,milliseconds:this.watch.milliseconds,link:c,held:n||void 0})}suspend(){this.watch.stop(),this.
save()}rest(){this.save(),this.game?.won&&this.result.hidden&&this.showResult(this.game)}showCounts(){if(j(this.time,Ne(this.watch.milliseconds)),j(this.moves,x(
this.game?.moves??0)),!this.game)return;let e=[...mi(this.game),...hi(this.game)];j(this.carried,e.map(t=>` · ${t}`).join("")),this.stairButton.show(this.game)}showRemark(e){
let t=kt(this.slot.id),o=t===void 0?"":` · ${l("Best","최고 기록")} ${Ne(t,!0)}`;this.remark.textContent=Zs(e,this.origin.daily)+o}showResult(e){let t="lev\
el"in this.origin||"daily"in this.origin,o=A(l("Next","다음 미로"),()=>this.chooser.atLevel(e.maze.level+1),"primary"),r=d("div","row",o,A(l("Retry","다시 풀기"),
()=>this.restart()),ot(()=>this.link()));$(this.result,...ui(e,this.slot.id,this.watch.milliseconds,t),r),this.showRemark(e.maze),this.result.hidden=!1,o.focus(
{preventScroll:!0})}dispose(){super.dispose(),this.intro.stop(),this.chooser.stop()}},fi=s=>new rr(s);var Ye={seed:"print.seed",shape:"shapes",mask:"outline"},vi="for count pages levels paper perpage title subtitle author copyright labels codes backs cream".split(
" ");function cs(){return[...vi,...Object.values(Ye)].some(s=>y(s)!==void 0)?{}:{for:"kids"}}function ds(){let s=Object.entries(Ye).map(([e,t])=>[e,y(t)??y(e)??
""]);return{labels:Ce(),...D(vi),...Object.fromEntries(s.filter(([,e])=>e))}}function Ga(s){return/^\d/.test(s)?`${s.replace("x","×")} ${l("in","인치")}`:s[0].
toUpperCase()+s.slice(1)}var gi=s=>s.map(e=>[String(e),String(e)]),ls=class{elements;count=Te({type:"number",name:"count",min:"1",max:"200",inputMode:"numeric"},
e=>P({count:e||null,pages:null}));pages=Te({type:"number",name:"pages",min:"3",max:"200",inputMode:"numeric"},e=>P({pages:e||null,count:null}));texts=["title","\
subtitle","author","copyright"].map(e=>{let t=Te({name:e,maxLength:120},o=>P({[e]:o||null}));return t.input.oninput=()=>T({[e]:t.input.value||null}),t});switches=[
["backs",l("Blank backs","문제 뒷면 비우기")],["cream",l("Spine for cream paper","책등을 미색 종이에 맞추기")]].map(([e,t])=>R(e,t,o=>P({[e]:o?
"1":null})));lists;from;to;mask;codes=R("codes",l("Print each maze's code","미로마다 코드 넣기"),e=>P({codes:e?null:"0"}));seed=$s(e=>P({[Ye.seed]:e}));constructor(e,t,o){
let r=gi(Array.from({length:e.catalog.maxLevel},(b,S)=>S+1)),n=(b,S)=>L(b,S,k=>P({[Ye[b]??b]:k}));this.from=L("from",r,b=>P({levels:`${b}-${Math.max(Number(b),Number(
this.to.value))}`})),this.to=L("to",r,b=>P({levels:`${Math.min(Number(b),Number(this.from.value))}-${b}`})),this.mask=new ht(e,b=>P({[Ye.mask]:b}),{first:[["",l(
"Automatic","자동")],["none",l("None","없음")],...Se(["mix"])]}),this.lists={for:L("for",[...Se(xr),["",l("Anyone: plain pages","누구나: 기본 모양")]],
b=>P({for:b,levels:null})),shape:n("shape",[["",l("Automatic","자동")],...Se([...e.catalog.shapes,"mix"])]),paper:n("paper",us.map(b=>[b,Ga(b)])),perpage:n("p\
erpage",gi([1,2,4,6])),labels:n("labels",[["en","English"],["ko","한국어"]])};let{shape:i,paper:a,perpage:c,labels:h}=this.lists,p=[l("Title","제목"),l("Su\
btitle","부제"),l("Author","지은이"),l("Copyright page: year and holder","판권 쪽: 연도와 저작권자")],[m,...u]=this.texts.map(({input:b},S)=>M(p[S],
b)),v=M(l("For","독자"),this.lists.for);for(let b of[v,m,...u])b.classList.add("wide");let f=d("div","fields",v,m,t,M(l("Puzzles","문제 수"),this.count.input),
M(l("On a page","한 쪽당 문제 수"),c),M(l("From level","시작 난이도"),this.from),M(l("To level","마지막 난이도"),this.to),...this.mask.elements,
M(q("shape"),i),M(l("Paper","용지"),a),M(l("Labels","안내말"),h),this.seed.element),w=d("details","more",d("summary","",l("Author, pages and your own pictu\
res","지은이 · 쪽 수 · 내 그림")),d("div","fields",...u,M(l("Exactly this many pages","꼭 맞출 쪽 수"),this.pages.input),...o),...this.switches.map(
({element:b})=>b));this.elements=[f,this.codes.element,w]}refresh(){let e={for:"",shape:y("for")?"":"square",paper:us[0],perpage:"1",...ds()};for(let[t,o]of Object.
entries(this.lists))ie(o,e[t]);this.count.show(e.pages?"":e.count??"20"),this.pages.show(e.pages??"");for(let t of this.texts)t.show(e[t.input.name]??"");for(let{
input:t}of this.switches)t.checked=e[t.name]==="1";this.mask.show(e.mask??"",y("mask")),this.codes.input.checked=e.codes!=="0",this.seed.show(e.seed),this.showLevels(
[Number(this.from.value),Number(this.to.value)])}showLevels(e){let[t,o=t]=y("levels")?.match(/\d+/g)??e;ie(this.from,String(t)),ie(this.to,String(o))}};var ye={};async function nr({params:s,body:e},t){let o={...ye.fontfile&&{font:ye.fontfile.name}},r=[new Blob(e?[e]:[])];for(let i of t){let[a,c]=[ye[i],new Blob(
r).size];(a||i==="fontfile")&&(o[i]=`${c}-${c+(a?.size??0)}`),a&&r.push(a)}let n=new Uint8Array(await new Blob(r).arrayBuffer());return{params:{...s,...o},body:n.
length?n:void 0}}var Ka={en:"The labels are in English, since no Korean font is at hand. Korean labels need a font file.",ko:"한글 글꼴이 없어 안내말을 영어로 넣었습니다. 안내말을 한국어로 바꾸면 글꼴 파일을 고를 수\
 있습니다."},ir=(s={})=>nr({params:{...ds(),...s}},["startimage","goalimage","fontfile"]);async function yi(s,e,t){let{params:o,body:r}=await Eo(s,t),n=Object.
entries(ds()).filter(([i])=>["paper","title","labels","codes"].includes(i));return nr({params:{...o,...Object.fromEntries(n),...e},body:r},e.pdf?["fontfile"]:[])}
function wi({engine:s},e,t){let o=d("div","row wide"),r=a=>{ye[e]=a,i(),P({})},n=async a=>r(new File([await jo(s,a,"art").catch(()=>{})??a],a.name)),i=()=>$(o,Ue(
e,ye[e]?.name??t,"image/*",n),ye[e]&&B("close",l("Remove the picture","그림 빼기"),()=>r()));return i(),o}var ar=class{constructor(e){this.app=e;Cs()&&T(cs()),
this.form=new ls(e,this.fontField,[wi(e,"startimage",l("Picture at the start…","출발에 넣을 그림…")),wi(e,"goalimage",l("Picture at the goal…","도착에\
 넣을 그림…"))]),this.download=d("div","row",this.saver(l("Download the book (PDF)","책 내려받기 (PDF)"),"primary","book",()=>ir({pdf:"1"})),this.saver(
l("Cover (PDF)","표지 (PDF)"),"","book",()=>ir({pdf:"cover"})));let t=this.saver(l("Only the current maze (PDF)","지금 미로 한 장만 (PDF)"),"","sheet",
()=>yi(e,{pdf:"1"}));this.element=d("div","print",d("div","panel stack order",this.summary,this.download,this.notes,d("div","single",this.sheet,t)),this.pages,d(
"div","panel stack form",...this.form.elements))}app;element;keepsRefused=!0;form;lackedFont=!1;fontProblem=d("p",{className:"problem",role:"alert"});fontField=d(
"div",{className:"stack wide",hidden:!0},this.fontProblem,Ue("font",l("Choose a font…","글꼴 고르기…"),".ttf,.otf,.ttc",e=>{ye.fontfile=e,P({})}));summary=d(
"p",{className:"summary",role:"status"},l("Choosing mazes…","미로를 고르는 중…"));notes=d("p","hint");pages=d("ol","pages");download;sheet=d("div","s\
heet");urls=[];saver(e,t,o,r){let i=A(e,async()=>{Object.assign(i,{disabled:!0,textContent:l("Making the PDF…","PDF 만드는 중…")});try{let[[a,c]]=(await this.
app.engine.ask(o,await r())).files();tt(a,new Blob([c],{type:"application/pdf"}))}catch(a){Kt(a)==="font"?this.showFontProblem(ee(a)).scrollIntoView({block:"cen\
ter"}):V(a)}Object.assign(i,{disabled:!1,textContent:e})},t);return i}showFontProblem(e){return this.fontProblem.textContent=e,this.fontField.hidden=!e,this.fontField}async update(e){
this.form.refresh(),await this.showSheet(e);try{this.show(await this.preview(e))}catch(t){throw e.aborted||this.showNoBook(),t}}async showSheet(e){try{let[[,t]]=(await this.
app.engine.ask("sheet",await yi(this.app,{},e),e)).files(),o=URL.createObjectURL(new Blob([t],{type:"image/svg+xml"})),r=l("Preview of the current maze's page",
"지금 미로 한 장 미리 보기");$(this.sheet,d("img",{src:o,alt:r,onload:()=>URL.revokeObjectURL(o)}))}catch(t){if(!(t instanceof I)||t.unreachable)throw t;
$(this.sheet,d("p","hint",ee(t)))}}async preview(e){let t=async()=>this.app.engine.ask("book",await ir(),e),o=await t();if(!o.value.fontProblem||ye.fontfile)return o;
let r=await this.app.spareFont?.().catch(()=>{});return ye.fontfile??=r,e.throwIfAborted(),ye.fontfile?t():y("labels")||y("title")?o:(T({labels:"en"}),this.lackedFont=
!0,this.form.refresh(),t())}show(e){let{pages:t,contents:o,notes:r,fontProblem:n,levels:i}=e.value;this.form.showLevels(i),this.download.hidden=!1,this.showFontProblem(
n?E(n):""),this.summary.textContent=l(`${o.en}, ${t} pages`,`${o.ko}, ${t}쪽`),this.notes.textContent=(this.lackedFont&&y("labels")==="en"?[...r,Ka]:r).map(E).
join(" "),this.dispose();let a=e.files().map(([c,h])=>{let p=URL.createObjectURL(new Blob([h],{type:"image/svg+xml"}));if(this.urls.push(p),c==="cover"){let u=l(
"The cover: back, spine and front","표지: 뒤표지, 책등, 앞표지");return d("li","cover",d("img",{src:p,alt:l("Preview of the cover","표지 미리 보기")}),
d("p","hint",u))}let m=l(`Page ${c} of ${t}`,`${t}쪽 중 ${c}쪽`);return d("li","",d("img",{src:p,alt:l(`Preview of page ${c}`,`${c}쪽 미리 보기`)}),d("p",
"hint",m))});$(this.pages,...a)}showNoBook(){this.summary.textContent=l("These settings give no book yet.","지금 설정으로는 책을 만들 수 없습니다."),
this.download.hidden=!0;for(let e of[this.notes,this.pages])$(e)}without(e){let t=Ye[e];return t?{[t]:y(t)?null:""}:{[e]:null}}dispose(){for(let e of this.urls.
splice(0))URL.revokeObjectURL(e)}},bi=s=>new ar(s);function qa(s){return{svg:l("SVG picture","SVG 그림"),png:l("PNG picture","PNG 그림"),pdf:l("PDF page","PDF 한 장"),gif:l("GIF animation","GIF 애니메이션"),
text:l("Text drawing","텍스트 그림"),tiles:l("Wall tiles as text","벽 타일 (텍스트)"),csv:l("Wall tiles as CSV","벽 타일 (CSV)"),"tile-png":l("Wal\
l tiles as PNG","벽 타일 (PNG)"),edges:l("Passages as CSV","통로 목록 (CSV)"),tmj:"Tiled TMJ",tmx:"Tiled TMX",movingai:l("Moving AI map","Moving AI 지도"),
maz:l("Micromouse binary","마이크로마우스 이진 파일"),micromouse:l("Micromouse text","마이크로마우스 텍스트")}[s]??s.toUpperCase()}function hs(s,e){
let t=d("textarea",{name:s,readOnly:!0,wrap:"off",onfocus:()=>t.select()}),o=d("div","copyable",M(e,t),Ss(l("Copy","복사"),()=>t.value));return{element:o,show(r=""){
Object.assign(t,{value:r,rows:Math.min(5,r.split(`
`).length)}),o.hidden=!r}}}function Va(s){let[e,t]=[new G,new ze(s)];t.time=pe,e.show(t.scene({distances:!1,solution:!1,deadEnds:!1})),e.element.ariaLabel=l("Th\
e maze to export","내보낼 미로");let o=s.code?`${U(s.params.algo).name} · `:"";return d("figure","preview",e.element,d("figcaption","",`${o}${st(s)}`))}function _a(s){
let e=new wt;return e.show(s),d("div","stack traced",e.canvas,e.save)}var ki={corridorWidth:"corridor-tiles",wallWidth:"wall-tiles","width-mm":"width-mm"},lr=class{constructor(e,t,o){
this.app=e;this.changed=t;let r=o?l("Gaps where passages leave","밖으로 나가는 길에 틈 내기"):l("Gaps at the ends","출발과 도착에 틈 내기");
this.switches=[R("solution",E(X.solution)),R("distances",E(X.distances)),R("open-border",r)],this.element.oninput=()=>this.refresh()}app;changed;element=d("div",
{className:"stack",ariaLive:"polite"},d("p","hint",l("Loading the formats…","형식을 불러오는 중…")));formats=[];source={params:{}};format=L("as",[]);problem=d(
"p",{className:"problem",role:"alert"});ends=d("p",{className:"hint ends",role:"status"});switches;numbers=["corridorWidth","wallWidth"].map(e=>d("input",{name:e,
type:"number",min:"1",max:"8",value:"1"}));widths=d("div","fields",M(l("Corridor, in tiles","통로 너비 (타일)"),this.numbers[0]),M(l("Wall, in tiles","벽 두\
께 (타일)"),this.numbers[1]));millimetres=d("input",{name:"width-mm",type:"number",min:"1"});size=M(l("Width in mm, for a plotter or cutter","플로터·커터용 너비 (mm)"),
this.millimetres);save=A(l("Download","내려받기"),()=>this.download(),"primary");async offer(e,t){this.source=e;try{this.formats=(await this.app.engine.ask(
"formats",e,t)).value}catch(n){t.aborted||$(this.element,d("p","problem",ee(n)));return}let o=this.formats.findIndex(({name:n})=>n===this.format.value);$(this.format,
...this.formats.map(({name:n})=>d("option",{value:n},qa(n)))),this.format.selectedIndex=Math.max(0,o);let r=this.switches.map(({element:n})=>n);$(this.element,M(
l("Format","형식"),this.format),...r,this.widths,this.size,this.problem,this.save,this.ends),this.refresh()}refresh(){let{options:e}=this.formats[this.format.
selectedIndex];for(let{element:t,input:o}of this.switches)t.hidden=!e.includes(o.name);this.widths.hidden=!e.includes("widths"),this.size.hidden=!e.includes("wi\
dth-mm"),this.problem.textContent=this.ends.textContent="",this.changed()}options(){let e=this.switches.filter(({element:o,input:r})=>!o.hidden&&r.checked),t=this.
widths.hidden?[]:this.numbers.filter(({value:o})=>o!=="1");return Object.fromEntries([...e.map(({input:o})=>[o.name,"1"]),...[...t,...this.size.hidden||!this.millimetres.
value?[]:[this.millimetres]].map(({name:o,value:r})=>[o,r])])}flags(){let e=Object.entries(this.options()).map(([o,r])=>ki[o]?`--${ki[o]} ${r}`:`--${o}`),t=this.
formats[this.format.selectedIndex];return t&&[...e,t.output].join(" ")}async download(){let e={...this.source.params,...this.options(),as:this.format.value};this.
save.disabled=!0;try{let t=await this.app.engine.ask("export",{...this.source,params:e});for(let[o,r]of t.files())tt(o,new Blob([r]));this.ends.textContent=t.value?
E(t.value):""}catch(t){this.problem.textContent=ee(t)}this.save.disabled=!1}};async function xi(s,e,t){let o=await Yo(s.engine,e),r=o?.found?_a(o):void 0;if(r&&
!o?.playable)return void me(l("Export","내보내기"),r);let n=d("div"),i={link:hs("link",l("Link to play it","바로 풀어 보는 링크")),code:hs("code",l(
"Maze code","미로 코드")),command:hs("command",l("Command","명령")),go:hs("go","Go")},a={},c=new AbortController,h=()=>i.command.show(a.command?.replace(/-o \S+$/,
f=>p.flags()??f)),p=new lr(s,h,!!e.params.world),m=async f=>{c.abort(),c=new AbortController;let{signal:w}=c,[b,S]=await Promise.all([s.engine.maze(f,w),s.engine.
ask("share",f,w)]);a=S.value,$(n,Va(b)),i.link.show(f.params.world?we({mode:"play",...D(["world","place"])}):Gr(b)),i.code.show(a.code),i.go.show(a.go),h(),p.offer(
f,w)};await m(e);let u=t.map(({params:f},w)=>[String(w+1),U(f.algo).name]),v=L("board",u,()=>m(t[v.selectedIndex]).catch(V));v.selectedIndex=t.findIndex(({params:f})=>f.
algo===e.params.algo),me(l("Export","내보내기"),r,t.length>0&&M(l("Board","내보낼 판"),v),d("div","export",n,p.element),...Object.values(i).map(({element:f})=>f))}var cr="maze-record",Mi=33;function Si(s){let e=-1;for(let t of s){e^=t;for(let o=0;o<8;o++)e=e>>>1^(e&1?3988292384:0)}return~e}function Ya(s,e){let t=new TextEncoder().
encode(`....tEXt${cr}\0${e}....`),o=new DataView(t.buffer);return o.setUint32(0,t.length-12),o.setInt32(t.length-4,Si(t.subarray(4,-4))),new Blob([s.slice(0,Mi),
t,s.slice(Mi)])}function Ja(s){let[,e,t]=/(<svg.*)<!-- crc32 (\w{8}) -->\n<\/svg>\s*$/s.exec(s.replace(/\r+\n?/g,`
`))??[];return Si(new TextEncoder().encode(e))>>>0===Number.parseInt(t,16)}async function Xa(s){let e=/viewBox="([^"]*)/.exec(s)?.[1].split(/[\s,]+/)??[],[t,o,r,
n]=e.map(Number),i=Math.min(1,Math.sqrt(Is)/Math.max(r,n)),[a,c]=[r,n].map(u=>Math.round(u*i));if(!(a>0&&c>0))return null;let h=`width="${a}" height="${c}" view\
Box="${t} ${o} ${a/i} ${c/i}"`,p=s.replace(/<svg[^<>]*>/,u=>u.replace(/\s(width|height|viewBox)="[^"]*"/g,"").replace("<svg",`$& ${h}`)),m=await _t(zo(p,!0));return m?
Bo(m,1,"image/png"):null}async function Pi(s){let e=await s.slice(0,$o).text();if(/^.PNG/.test(e))return e.includes(cr)?s:void 0;let t=new RegExp(`id="${cr}"[^<\
>]*>([^<]*)`).exec(e)?.[1].replaceAll("&quot;",'"'),o=t&&await Xa(e);return o?Ya(o,Ja(e)?t.replace("{",'{"intact":true,'):t):void 0}function Qa(s){let e=/^[\w.:/[\]%~@-]*([?#].+=.*)$/.exec(s)?.[1];return e!==void 0&&["code","file","seed","mode"].some(t=>t in Et(e))}async function dr(s,e,t){let{
engine:o}=s,r=(await e.slice(0,2<<20).text()).replace(/\s+/g,""),n=Object.keys(t).length===0;if(n&&Qa(r))return P(ys(r.slice(r.search(/[?#]/))));if(n&&/^w\d+-[\w-]+$/i.
test(r)){let{code:f}=(await o.ask("world",{params:{world:r}})).value;return P({mode:"play",world:f,place:null})}let i=await Pi(e);if(i){let f=new Uint8Array(await i.
arrayBuffer()),w=await o.ask("recorded",{params:t,body:f});if(w.value!==null)return dr(s,new Blob([w.value||w.bytes("json")]),{})}let a=await jo(o,i??e),c=await Ao(
a??e),h=Ut(),[p,m]=[{mode:"learn",view:"solve"},{...K(Q),...t,file:c}];if(a)return P({...h,...p,...m});let u=n&&/^m\d+-[\w-]+$/i.test(r)&&(await e.text()).trim()===
r,{code:v}=await o.maze(u?{params:{code:r}}:{params:t,body:await To(c)});P({...h,...y("mode")!=="play"&&p,...v&&n?{code:v}:m})}function hr(s,e,t=""){let o=e,r=d(
"p",{className:"problem",role:"alert"},t),n=Ue("file",l("Choose a file…","파일 고르기…"),"",f=>{o=f,u()}),i=d("textarea",{name:"text",rows:6,spellcheck:!1,
wrap:"off"}),a=L("format",[["",l("Tell from the content","내용을 보고 판단")],...kr.map(f=>[f,f])]),[c,h,p]=["wall","start","goal"].map(f=>d("input",{name:f,
placeholder:f==="wall"?"#, dark, light":"x,y"})),m=R("fold",l("Fold tiles into thin walls","타일을 얇은 벽으로 접기")),u=async()=>{if(!o){r.textContent=
l("Choose a file, or paste a maze or its code.","파일을 고르거나, 미로나 미로 코드를 붙여 넣으세요.");return}let f=[a,c,h,p].filter(({value:w})=>w).
map(({name:w,value:b})=>[w,b]);try{await dr(s,o,Object.fromEntries(m.input.checked?[...f,["fold","1"]]:f)),v.close()}catch(w){r.textContent=ee(w)}};i.oninput=()=>{
o=i.value?new Blob([i.value]):void 0};let v=me(l("Open a maze","미로 열기"),d("p","hint",l("A maze code, a link, JSON, tile text, 0/1 CSV, a Tiled map, micr\
omouse, a Moving AI map or a picture or photo. You can also drop or paste one anywhere on the page.","미로 코드, 링크, JSON, 타일 텍스트, 0/1 CSV, Tiled 지도, 마이크로마우스, Movin\
g AI 지도, 그림이나 사진을 열 수 있습니다. 페이지 아무 곳에나 끌어다 놓거나 붙여 넣어도 됩니다.")),n,M(l("Or paste it here",
"또는 여기에 붙여 넣기"),i),d("details",{open:t!==""},d("summary","",l("If it is read wrongly","잘못 읽혔다면")),d("div","fields",M(l("Format","형\
식"),a),M(l("Wall","벽 표시"),c),M(l("Start","출발"),h),M(l("Goal","도착"),p),m.element)),r,A(l("Open","열기"),u,"primary"))}function $i(s){let e=(t,o)=>{
let r=o?.files[0]??(o?.getData("text/plain")?new Blob([o.getData("text/plain")]):void 0);!r||Io(t.target)&&!o?.files[0]||(t.preventDefault(),yo(),dr(s,r,{}).catch(
n=>hr(s,r,ee(n))))};addEventListener("dragover",t=>t.preventDefault()),addEventListener("drop",t=>e(t,t.dataTransfer)),addEventListener("paste",t=>e(t,t.clipboardData))}var Za=new Map([["solve",Hn],["edit",Fn]]),oo={compare:{name:()=>l("Compare","비교"),make:()=>un},learn:{name:()=>l("Learn","배우기"),make:()=>Za.get(y("vi\
ew"))??Cn},play:{name:()=>l("Play","풀기"),make:()=>y("world")===void 0?fi:ci},print:{name:()=>l("Print","인쇄"),make:()=>bi}},pr=class{constructor(e,t){this.
engine=e;this.spareFont=t;$(document.body,this.header,So,this.main),Er(o=>{o==="link"&&yo(),Ge(),this.update(o)})}engine;spareFont;header=d("header","top");main=d(
"main");app;mounted;loading=new AbortController;exporting=!1;lastChoice=Promise.resolve();tasks=new Set;async update(e){this.loading.abort(),this.loading=new AbortController;
let{signal:t}=this.loading;document.documentElement.lang=Lr([y("lang"),...navigator.languages]),this.mounted||$(this.main,d("p","loading",l("Loading…","불러오는 중\
…")));let o=this.beginTask();t.onabort=o;let r=await this.attempt(t);r&&await this.recover(r,e,t),o()}beginTask(){let e={};return this.tasks.add(e),this.main.
ariaBusy="true",()=>{this.tasks.delete(e),this.main.ariaBusy=String(this.tasks.size>0)}}inTurn(e){let t=o=>{this.mounted?.mode.recipe?.revert(),dt(o,()=>this.inTurn(
e))};this.lastChoice=this.lastChoice.then(e).catch(t).finally(this.beginTask())}async attempt(e){try{Dr();let t=await this.mount();e.throwIfAborted(),await t.update(
e),this.main.classList.remove("stale")}catch(t){if(!e.aborted&&!zs(t))return t}}async recover(e,t,o){let{recipe:r,keepsRefused:n}=this.mounted?.mode??{};if(Po(e)&&
t==="control"&&r){let i=ws();r.revert(),dt(e,()=>P(i))}else if(Po(e))this.main.classList.add("stale"),dt(e,()=>this.update(t));else if(t!=="link"&&n)V(e);else if(t===
"control"){ws(),Ge();let i=await this.attempt(o);i?await this.dropRefused(i,o):o.aborted||V(e)}else{let i=t==="tab"&&await r?.refit().catch(()=>""),a=i?await this.
attempt(o):e;a?await this.dropRefused(a,o):i&&!o.aborted&&Gt(i)}}async dropRefused(e,t){let o=[];for(let r=e;r;r=await this.attempt(t)){let n=Kt(r);if(o.push([n,
ee(r)]),!n||!T(n==="mode"?{mode:null}:this.mounted?.mode.without(n)??{}))break}if(!t.aborted){Gt(o.map(([,r])=>r));for(let r of o)qr(...r)}}async mount(){if(!this.
app){let{engine:o,spareFont:r}=this,n={engine:o,catalog:await o.catalog(),spareFont:r,inTurn:i=>this.inTurn(i)};this.app||$i(n),this.app??=n}let e=y("mode")??"c\
ompare";if(!Object.hasOwn(oo,e)){let o=Object.keys(oo).join(", ");throw new I({en:`unknown mode “${e}”: choose one of ${o}`,ko:`알 수 없는 화면 “${e}\
”: ${o} 중에서 고르세요`,param:"mode"})}let t=oo[e].make();if(this.mounted?.make!==t||this.mounted.lang!==Ce()){let o=document.activeElement?.id;this.mounted?.
mode.dispose(),this.mounted={mode:t(this.app),make:t,lang:Ce()},document.title=`${oo[e].name()} · maze`,this.drawHeader(this.app,e),$(this.main,d("h1","unseen",
document.title),this.mounted.mode.element),o&&document.getElementById(o)?.focus()}return this.mounted.mode}async offerExport(e){if(!this.exporting){this.exporting=
!0;try{let t=this.mounted?.mode;await xi(e,t?.shown?.()??await Eo(e),t?.boards?.()??[])}catch(t){V(t)}this.exporting=!1}}drawHeader(e,t){let o=Object.entries(oo).
map(([i,{name:a}])=>ce(d("a",{id:`mode-${i}`,ariaCurrent:i===t?"page":null},a()),()=>({mode:i==="compare"?null:i,...t==="print"?{for:y("for")??""}:i==="print"&&
cs()}))),r=Ce()==="ko"?"en":"ko",n=()=>P({lang:r,...this.mounted?.mode.bookmark?.()});$(this.header,d("span","brand",d("img",{src:"icon.svg",alt:""}),"maze"),d(
"nav",{ariaLabel:l("Modes","화면")},...o),B("open",l("Open","열기"),()=>hr(e),"tool"),B("export",l("Export","내보내기"),()=>this.offerExport(e),"tool"),
d("button",{type:"button",id:"lang",className:"tool",lang:r,onclick:n},l("한글","EN")))}};function Ai(s,e){return new pr(new co(s),e).update("link")}Ai(Mr);
