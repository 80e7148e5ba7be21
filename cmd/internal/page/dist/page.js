/* Generated from web/src. DO NOT EDIT. */
var Xo={active:"b9e37f",alarm:"ff5d5d",background:"0c111e",filled:"4d5a7d",floor:"dfe8f7",frontier:"ffb266",head:"ffe14d",hunted:"c9adff",line:"3b4869",rock:"28\
334f",room:"6f8fd8",soft:"a3b1cc",solid:"56658f",stack:"8fe3c8",start:"3ddc84",streak:"8fc7ff",walk:"ff7eb6",walkLine:"ff4f9a",wall:"1a2236",white:"ffffff"},Qo=[
"55ffff","919bd7","e1cd5f","7dffaf","cdafff","d7917d","ffcdff","55cda5","ff9ba5","9bcd55","5fafa5","ffe191","c3a55f","af87f5","a5d7ff","cd87af","55a5ff","9bd7a5",
"f5739b","cdf5c3","5fb955","ffc3a5","e1f569","91b9eb","ff9b55","ff91e1","55d7e1","f5735f","91b97d"],Jt=[[0,"50dcc8"],[.35,"5a8cff"],[.7,"be64f0"],[1,"ff9650"]],
ve=["visit","carve","backtrack","keep","launch","walk","erase","frontier","hunt","retire","divide","braid","fill","draft","close","reroute","partition","room","\
join"],Zo={"aldous-broder":{name:{en:"Aldous-Broder",ko:"올더스-브로더"},nature:{en:"even, but slow to finish",ko:"고르지만 마무리가 느림"}},"bi\
nary-tree":{name:{en:"Binary tree",ko:"이진 트리"},nature:{en:"right or down always wins",ko:"오른쪽·아래로만 가면 도착"}},dfs:{name:{en:"Depth-\
first",ko:"깊이 우선"},nature:{en:"long corridors, few branches",ko:"긴 복도 · 갈래 적음"}},division:{name:{en:"Division",ko:"재귀 분할"},nature:{
en:"long straight walls",ko:"길고 곧은 벽"}},eller:{name:{en:"Eller",ko:"엘러"},nature:{en:"one row at a time",ko:"한 줄씩 차례로"}},"growing-tree":{
name:{en:"Growing tree",ko:"자라는 나무"},nature:{en:"corridors or branches",ko:"복도와 갈래를 조절"}},"hunt-and-kill":{name:{en:"Hunt-and-kill",ko:"\
헌트 앤 킬"},nature:{en:"long corridors, no stack",ko:"긴 복도 · 스택 없음"}},kruskal:{name:{en:"Kruskal",ko:"크루스칼"},nature:{en:"many short \
branches",ko:"짧은 갈래 많음"}},prim:{name:{en:"Prim",ko:"프림"},nature:{en:"spreads from one cell",ko:"한 칸에서 사방으로 번짐"}},sidewinder:{
name:{en:"Sidewinder",ko:"사이드와인더"},nature:{en:"runs that open upwards",ko:"가로 구간마다 위로 한 곳"}},wilson:{name:{en:"Wilson",ko:"윌슨"},
nature:{en:"every maze equally likely",ko:"고르게 무작위"}}},q={deadEnds:{en:"Dead ends",ko:"막다른 길"},distances:{en:"Distance colours",ko:"거리 색"},
fewestDeadEnds:{en:"Fewest dead ends",ko:"막다른 길 가장 적음"},length:{en:"Length",ko:"길이"},solution:{en:"Solution",ko:"정답 길"}},te={algo:{algorithm:"",
choices:["dfs","kruskal","wilson","binary-tree","prim","eller","sidewinder","hunt-and-kill","aldous-broder","division","growing-tree"],clashes:[],default:"wilso\
n",longName:"algorithm",needsAnyBoard:!1},bias:{algorithm:"growing-tree",choices:[],clashes:[],default:"",longName:"bias",needsAnyBoard:!1},braid:{algorithm:"",
choices:[],clashes:[],default:"",longName:"braid",needsAnyBoard:!1},cave:{algorithm:"",choices:[],clashes:["braid","route","reveal","rooms","trim"],default:"",longName:"\
cave",needsAnyBoard:!0},ends:{algorithm:"",choices:["corners","farthest","border","centre","random"],clashes:[],default:"corners",longName:"ends",needsAnyBoard:!1},
floors:{algorithm:"",choices:[],clashes:["reveal","rooms","trim","cave","shape"],default:"",longName:"floors",needsAnyBoard:!1},goal:{algorithm:"",choices:[],clashes:[],
default:"",longName:"goal",needsAnyBoard:!1},islands:{algorithm:"",choices:["join","largest"],clashes:[],default:"join",longName:"islands",needsAnyBoard:!1},keys:{
algorithm:"",choices:[],clashes:["reveal","cave"],default:"",longName:"keys",needsAnyBoard:!1},mask:{algorithm:"",choices:["heart","star","diamond","disc","ring",
"moon","flower","tree","house","cat"],clashes:[],default:"",longName:"mask",needsAnyBoard:!0},reveal:{algorithm:"",choices:["heart","star","diamond","disc","rin\
g","moon","flower","tree","house","cat"],clashes:["braid","ends","start","goal","islands","mask","route","shape"],default:"",longName:"reveal",needsAnyBoard:!0},
rooms:{algorithm:"",choices:[],clashes:["route","reveal","shape"],default:"",longName:"rooms",needsAnyBoard:!0},root:{algorithm:"dfs",choices:["corner","random"],
clashes:[],default:"corner",longName:"root",needsAnyBoard:!1},route:{algorithm:"",choices:[],clashes:[],default:"",longName:"route",needsAnyBoard:!1},seed:{algorithm:"",
choices:[],clashes:[],default:"",longName:"seed",needsAnyBoard:!1},shape:{algorithm:"",choices:["square","hex","triangle","circle"],clashes:[],default:"square",
longName:"shape",needsAnyBoard:!0},size:{algorithm:"",choices:[],clashes:[],default:"",longName:"size",needsAnyBoard:!1},start:{algorithm:"",choices:[],clashes:[],
default:"",longName:"start",needsAnyBoard:!1},trim:{algorithm:"",choices:[],clashes:["reveal"],default:"",longName:"trim",needsAnyBoard:!1},weave:{algorithm:"",
choices:[],clashes:["reveal","rooms","trim","cave","shape"],default:"",longName:"weave",needsAnyBoard:!0}},er=6,St=["dfs","kruskal","wilson"],tr=["route","rooms",
"trim","cave","keys","weave","floors"],Pt=["level","daily","play.size"],se=["format","wall","fold","start","goal","startpixel","goalpixel"],sr=["algo","bias","b\
oard","braid","cave","code","daily","ends","floors","fold","format","goal","goalpixel","islands","keys","lesson.algo","lesson.bias","lesson.seed","lesson.shape",
"level","mask","mode","play.algo","play.size","race.algo","race.bias","race.braid","race.cave","race.ends","race.floors","race.goal","race.islands","race.keys",
"race.mask","race.reveal","race.rooms","race.root","race.route","race.seed","race.shape","race.size","race.start","race.trim","race.weave","reveal","rooms","roo\
t","route","seed","shape","side","size","start","startpixel","trim","view","wall","weave"],$t={"":["algo","shape","size","seed","braid","bias","ends","start","g\
oal","islands","mask","route","reveal","rooms","trim","cave","keys","weave","floors","root"],"lesson.":["algo","seed","shape","bias"],"play.":["algo","size"],"r\
ace.":["algo","shape","size","seed","braid","bias","ends","start","goal","islands","mask","route","reveal","rooms","trim","cave","keys","weave","floors","root"]},
or={least:3,most:8,usual:5},rr=["text","tiles","json","csv","tmj","tmx","movingai","micromouse","maz","image"],ir=["preschool","kids","adults"],_s=["a4","letter",
"a5","5.5x8.5","6x9","7x10","8x10","8.5x8.5","8.5x11"];var N=class extends Error{constructor(t,s=!1){super(t.en);this.text=t;this.unreachable=s}text;unreachable};function et(r,e){return{kind:ve[r.kinds[e]],cell:r.cells[2*
e],other:r.cells[2*e+1]}}var cn=new N({en:"The server has gone away. Start it again with “maze serve”, then try again.",ko:"서버와 연결이 끊어졌습니다. “maze serve”로 서버를 다시 켠 뒤 다시 시도하세요."},
!0),nr=async(r,{params:e,body:t},s)=>{for(let o=1;;o++){try{let i=`api/v1/${r}?${new URLSearchParams(e)}`,n=await fetch(i,{method:t?"POST":"GET",body:t,signal:s});
if(n.ok)return await n.arrayBuffer();let a=n.status===503;if(!a||o===8)throw new N((await n.json()).error,a)}catch(i){throw i instanceof N||s?.aborted?i:cn}await new Promise(
i=>setTimeout(i,200*o))}};var J,Ys=0,ar=0,Xt=!1;function Qt(){if(clearTimeout(ar),!J||Xt)return;let r=Ys-performance.now()-29*500;if(r>0){ar=setTimeout(Qt,r);return}Ys=Math.max(Ys,performance.
now())+500,history[J.push?"pushState":"replaceState"](J.mark,"",J.href),J=void 0}function Js(r,e){J={href:r,push:e||(J?.push??!1),mark:e?null:Xs()},Qt()}var Xs=()=>J?
J.mark:history.state;function lr(r){J={href:location.href,push:!1,...J,mark:r},Qt()}function cr(){J?.push||(Xt=!0,history.back()),J=void 0}function hr(r){addEventListener(
"popstate",()=>{let e=Xt;if(Xt=!1,e)return Qt();J=void 0,r()})}var Qs="#file=",oe=new URL(location.href),dr=r=>{},Fe={keys:"",time:0,left:oe,pushed:!1};function pr(r){dr=r,hr(()=>{oe=new URL(location.href),r("link")})}function b(r,e=oe){
return r==="file"?e.hash.startsWith(Qs)?e.hash.slice(Qs.length):void 0:e.searchParams.get(r)??void 0}function V(r){return Object.fromEntries([...oe.searchParams].
filter(([e])=>r.includes(e)))}function D(r){return Object.fromEntries(r.map(e=>[e,null]))}function At(r){let e=new URL(r,oe),t=b("file",e);return{...Object.fromEntries(
e.searchParams),...t!==void 0&&{file:t}}}function mr(r){return{...D([...oe.searchParams.keys(),"file"]),...At(r),lang:b("lang")??null}}function Zt(r,e=oe.href){
let t=new URL(e);for(let[s,o]of Object.entries(r))s==="file"?t.hash=o===null?"":Qs+o:o===null?t.searchParams.delete(s):t.searchParams.set(s,o);return t.search=t.
search.replaceAll("%2C",","),t.href}function ye(r){return Zt(r,oe.origin+oe.pathname)}function $(r,e=!1){let t=Zt(r);return t===Zt({})?!1:(oe=new URL(t),Js(t,e),
!0)}function P(r,e=!1){let[t,s]=[e?Object.keys(r).join():"",oe],o=!e||t!==Fe.keys||Date.now()-Fe.time>1e3;Fe={keys:t,time:Date.now(),left:s,pushed:$(r,o)&&o},dr(
["mode","view"].some(i=>b(i)!==b(i,s))?"tab":"control")}function ur(){Fe.pushed&&cr(),oe=Fe.left,Js(oe.href,!1),Fe={...Fe,keys:"",pushed:!1}}function be(r,e){let t=()=>r.
setAttribute("href",Zt(e()));return t(),r.onpointerenter=r.onfocus=t,r.onclick=s=>{s.ctrlKey||s.metaKey||s.shiftKey||(s.preventDefault(),P(e()))},r}function le(){
return String(Math.floor(Math.random()*1e6))}var fr=r=>Math.ceil(r/4)*4,es=class{constructor(e){this.buffer=e;let t=new DataView(e).getUint32(0,!0),s=JSON.parse(new TextDecoder().decode(new Uint8Array(e,4,
t))),o=4+fr(t);s.names.forEach((i,n)=>{this.places.set(i,[o,s.lengths[n]]),o+=fr(s.lengths[n])}),this.value=s.value}buffer;value;places=new Map;block(e,t){let[s,
o]=this.places.get(e)??[0,0];return new t(this.buffer,s,o/t.BYTES_PER_ELEMENT)}doubles(e){return new Float64Array(this.bytes(e).slice().buffer)}bytes(e){return this.
block(e,Uint8Array)}files(){return[...this.places.keys()].map(e=>[e,this.bytes(e)])}steps(e=""){return{kinds:this.bytes(`${e}kinds`),cells:this.block(`${e}cells`,
Uint16Array)}}layout(e){let t=this.block("centres",Float32Array);return{count:t.length/2,extent:e,centres:t,firstEdge:this.block("firstEdge",Uint32Array),edges:this.
block("edges",Float32Array),beyond:this.block("beyond",Int32Array),sides:this.bytes("sides")}}};var ts=class{constructor(e){this.backend=e}backend;known;async ask(e,t,s){let o=new es(await this.backend(e,t,s));return s?.throwIfAborted(),o}async catalog(){return this.
known??=(await this.ask("catalog",{params:{}})).value,this.known}async maze(e,t){let s=await this.ask("maze",e,t);return{...s.value,layout:s.layout(s.value.extent),
open:s.bytes("open"),ground:s.bytes("ground"),distances:s.block("distances",Int32Array),steps:s.steps()}}carving(e,t){return this.maze({params:{...e,steps:"1"}},
t)}async race(e,t){let s=await this.ask("race",e,t);return s.value.map(o=>({...o,steps:s.steps(`${o.method}.`)}))}async fairness(e,t){let s=await this.ask("fair\
ness",{params:e},t);return{...s.value,layout:s.layout(s.value.extent),open:s.bytes("open")}}};var Et="en";function Ae(){return Et}function gr(r){return Et=r.map(t=>t?.toLowerCase().split("-")[0]).find(t=>t==="en"||t==="ko")==="ko"?"ko":"en",Et}function l(r,e){
return Et==="ko"?e:r}function B(r){return r[Et]}function M(r){return String(Math.round(r*10)/10).replace(/\B(?=(\d{3})+\b)/g,",")}function ss(r){let e=Number.parseInt(r,16);return(4278190080|(e&255)<<16|e&65280|e>>16)>>>0}function z(r){return`rgb(${r&255} ${r>>8&255} ${r>>16&255})`}function We(r,e,t){
let s=Math.round(t*256),o=(r&16711935)*(256-s)+(e&16711935)*s>>>8,i=(r&65280)*(256-s)+(e&65280)*s>>>8;return(4278190080|o&16711935|i&65280)>>>0}var f=Object.fromEntries(
Object.entries(Xo).map(([r,e])=>[r,ss(e)])),eo=Uint32Array.from({length:512},(r,e)=>{let t=e/511,s=Jt.findIndex(([c],d)=>d>0&&c>=t),[[o,i],[n,a]]=[Jt[s-1],Jt[s]];
return We(ss(i),ss(a),(t-o)/(n-o))}),Zs=Qo.map(ss);function vr(r){let e=(s,o)=>Math.hypot(...[0,8,16].map(i=>(s>>i&255)-(o>>i&255))),t=s=>Math.min(...r.map(o=>e(
s,o)));return Zs.reduce((s,o)=>t(o)>t(s)?o:s)}function we(r){return Zs[r%Zs.length]}function C(r,e){return[r.centres[2*e],r.centres[2*e+1]]}function X(r,e){return r.firstEdge[e+1]>r.firstEdge[e]}function I([r,e],[t,s]){return Math.hypot(t-r,s-e)}
function Tt(r,e,t){for(let s=r.firstEdge[e];s<r.firstEdge[e+1];s++)if(r.beyond[s]===t)return s;return-1}function ke(r,e,t){let s=t+1<r.firstEdge[e+1]?t+1:r.firstEdge[e],
{edges:o}=r;return[[o[4*t],o[4*t+1]],[o[4*s],o[4*s+1]]]}function os(r,e,t){let s=[];for(let o=r.firstEdge[t];o<r.firstEdge[t+1];o++)e[t]>>r.sides[o]&1&&r.beyond[o]>=
0&&s.push(r.beyond[o]);return s}function Ct({open:r}){let e=[];return r.forEach((t,s)=>{t!==0&&(t&t-1)===0&&e.push(s)}),e}function to(r,e,t){return r.sides[Tt(r,
e,t)]>=6}function xe(r,e,t){return 1<<r.sides[Tt(r,e,t)]}function yr({features:r}){return(r.crossings??[]).map(({cell:e,over:t})=>[e,t[1]===e+1?10:5])}function br(r,e,t){for(let[s,o,i]of[[.06,.26,"#0c111e66"],[.16,.08,
z(f.wall)]]){r.beginPath();for(let n=e.beyond.indexOf(-2),a=0;n>=0;n=e.beyond.indexOf(-2,n+1)){for(;e.firstEdge[a+1]<=n;)a++;let[[c,d],[p,m]]=ke(e,a,n),[u,v]=[(d-
m)*s,(p-c)*s];r.moveTo(c+u,d+v),r.lineTo(p+u,m+v)}r.save(),Object.assign(r,{lineCap:"butt",strokeStyle:i,lineWidth:Math.max(o,.7*t)}),r.stroke(),r.restore()}}function He(r,e){let t=Uint16Array.from(e);for(let[s,o]of Object.entries(r.gaps))t[Number(s)]|=o;for(let[s,o]of yr(r))t[s]|=o;return r.ground.forEach((s,o)=>{s===
1&&(t[o]|=256)}),t}var Q=class{constructor(e){this.board=e}board;head=-1;headColour=f.head;follow(e,t,s){this.board.colours[t]=this.board.colours[s]=f.floor,this.head=s}decorate(e,t){
e.head(this.head,this.headColour,t)}},Ee=class extends Q{constructor(t,s){super(t);this.colour=s}colour;active=new Set;follow(t,s,o){this.head=o,t==="visit"||t===
"carve"?(this.active.add(o),this.board.colours[o]=this.colour):(this.active.delete(s),this.board.colours[s]=f.floor)}},hn=64,ce=class extends Q{constructor(t,s){
super(t);this.byRows=s;this.parent=new Int32Array(t.colours.length).map((o,i)=>i),this.root=this.parent.slice(),this.next=this.parent.slice(),this.size=new Int32Array(
this.parent.length).fill(1),s||t.colours.set(this.parent.map(o=>We(f.rock,we(o),.14)))}byRows;parent;root;size;next;settled=0;colourOf(t){let{colours:s}=this.board;
return this.byRows||s.length>hn?we(t):this.size[t]>1?s[t]:vr([...s.filter((o,i)=>this.root[i]===i&&this.size[i]>1)])}survivor(t,s){return this.root[this.size[this.
root[s]]>this.size[this.root[t]]?s:t]}follow(t,s,o){let{colours:i,maze:n}=this.board;if(this.byRows){for(;this.settled<s-s%n.width;this.settled++)i[this.settled]=
f.floor;i[s]=we(this.root[s])}if(t!=="carve")return;let a=this.survivor(s,o),c=this.root[a===this.root[s]?o:s],d=this.colourOf(a),p=c;do this.root[p]=a,p>=this.
settled&&(i[p]=d),p=this.next[p];while(p!==c);i[s]=i[o]=d,this.parent[c]=a,this.size[a]+=this.size[c],[this.next[a],this.next[c]]=[this.next[c],this.next[a]]}decorate(t){
if(this.board.position===0)return;let{kind:s,cell:o,other:i}=et(this.board.maze.steps,this.board.position-1);o!==i&&t.wall(o,i,s==="keep")}},Se=class extends Q{walk=[];done=0;headColour=f.
walkLine;get loopStart(){let e=this.walk.indexOf(this.head);return e<this.walk.length-1?e:-1}follow(e,t,s){let[{colours:o},{walk:i}]=[this.board,this];if(e==="l\
aunch"||e==="walk")this.head=s,i.push(s),o[s]!==f.floor&&(o[s]=f.walk);else if(e==="erase")for(i.pop();i[i.length-1]!==t;i.pop())o[i[i.length-1]]=f.rock;else o[t]=
f.floor,this.head=-1,this.done++,this.done>=i.length-1&&(i.length=this.done=0)}decorate(e,t){e.line(this.walk,f.walkLine,.16,this.done),this.loopStart>=0&&e.line(
this.walk,f.white,.16,this.loopStart),super.decorate(e,t)}},zt=class extends Q{headColour=f.frontier;decorate(e,t){let{position:s,maze:o}=this.board,i=o.steps.cells.
subarray(2*Math.max(0,s-12),2*s).filter((n,a)=>a%2===1);e.line(i,f.frontier,.12),super.decorate(e,t)}},De=class extends Q{frontier=new Set;follow(e,t,s){e==="fr\
ontier"?(this.frontier.add(t),this.board.colours[t]=f.frontier):(this.frontier.delete(s),super.follow(e,t,s))}},st=class extends Q{constructor(t,s){super(t);this.
colour=s}colour;streak=[];follow(t,s,o){let{colours:i}=this.board;if(t!=="carve")for(let n of this.streak.splice(0))i[n]=f.floor;else if(i[o]===f.floor)return;this.
streak.push(o),i[o]=this.colour,this.head=o}},Bt=class extends Q{across=[];follow(e,t,s){let{colours:o,maze:i}=this.board,n=i.layout.centres[2*t+1]===i.layout.centres[2*
s+1];this.across.push(n),o[t]=n?f.streak:f.frontier,o[s]===f.rock&&(o[s]=f.floor),this.head=t}},jt=class extends Q{room=new Int32Array(this.board.colours.length);doors=this.
board.open.slice();rooms=0;follow(e,t,s){let{maze:o,open:i,colours:n}=this.board;if(e==="carve"){for(let[u,v]of[[t,s],[s,t]])this.doors[u]|=xe(o.layout,u,v),this.
room[u]===this.room[v]&&(n[u]=f.floor);return}let a=we(this.rooms++),c=this.rectangle(t,s);for(let u of c)this.room[u]=this.rooms,n[u]=a;let{firstEdge:d,beyond:p,
sides:m}=o.layout;for(let u of c){i[u]=this.doors[u]|256;for(let v=d[u];v<d[u+1];v++){let g=p[v];m[v]>=6||(this.room[g]===this.rooms?i[u]|=1<<m[v]:g>=0&&(i[g]&=
this.doors[g]|~xe(o.layout,g,u)))}}}rectangle(e,t){let{width:s}=this.board.maze,o=[];for(let i=e;i<=t;i+=s)for(let n=i;n<=i+(t-e)%s;n++)o.push(n);return o}},dn={
dfs:r=>new Ee(r,f.stack),"growing-tree":r=>new Ee(r,f.active),kruskal:r=>new ce(r,!1),eller:r=>new ce(r,!0),wilson:r=>new Se(r),"aldous-broder":r=>new zt(r),prim:r=>new De(
r),sidewinder:r=>new st(r,f.streak),"hunt-and-kill":r=>new st(r,f.hunted),"binary-tree":r=>new Bt(r),division:r=>new jt(r)};function wr(r){return dn[r.maze.params.
algo]?.(r)??new Q(r)}var pn=["braid","reroute","join"],ot=class{constructor(e){this.maze=e;this.length=e.steps.kinds.length,this.colours=new Uint32Array(e.layout.count),this.open=new Uint16Array(
e.layout.count),this.passages=new Uint8Array(e.layout.count);let t=e.features.rooms?.flat().length??0;this.toJoin=e.stats.cells-t+e.ground.filter(s=>s===2).length,
this.look=this.rewind()}maze;length;toJoin;colours;open;passages;position=0;carved=0;stage;parts=[];look;get finished(){return this.position===this.length}rewind(){
return this.position=this.carved=0,this.stage=void 0,this.parts.length=0,this.colours.fill(f.rock),this.open.set(He(this.maze,this.passages.fill(0))),this.maze.
params.reveal?new Q(this):wr(this)}seek(e){e<this.position&&(this.look=this.rewind());let{kinds:t,cells:s}=this.maze.steps,o=Math.min(e,this.length);for(;this.position<
o;){let i=ve[t[this.position]],n=i==="draft"?"carve":i,a=s[2*this.position],c=s[2*this.position+1];this.position++,n==="carve"?(this.openSide(a,c),this.openSide(
c,a)):n==="close"?(this.stage||this.leaveTree("fill"),this.closeSide(a,c),this.closeSide(c,a)):pn.includes(n)&&this.leaveTree(n),this.follow(n,a,c)}}follow(e,t,s){
let{colours:o,maze:i}=this;e==="partition"?this.parts.push([t,s]):e==="fill"?[o[t],this.stage]=[f.wall,e]:e==="carve"&&this.stage==="room"&&i.ground[t]===1?o[t]=
o[s]=f.room:e!=="room"&&(this.stage==="room"&&(this.stage=void 0),e==="carve"&&this.carved++,this.look.follow(e,t,s)),(e==="partition"||e==="room")&&(this.stage=
e)}leaveTree(e){this.stage||(this.look=new Q(this),this.colours.fill(f.floor),this.open.set(He(this.maze,this.passages)),this.parts.length=0),this.stage=e}decorate(e,t){
let{context:s,layout:o}=e;s.beginPath();for(let[i,n]of this.parts){let[[a,c],[d,p]]=[C(o,i),C(o,n)];s.rect(a-1,c-1,d-a+1,p-c+1)}this.parts.length&&e.stroke(f.frontier,
.08),this.stage!=="partition"&&this.stage!=="room"&&this.look.decorate(e,t)}closeSide(e,t){let s=xe(this.maze.layout,e,t);this.open[e]&=~s,this.passages[e]&=~s}openSide(e,t){
let s=xe(this.maze.layout,e,t);this.open[e]|=s,this.passages[e]|=s}};var mn=.12,un=.25,rs=class{steps;times;own;constructor({kinds:e},t){let[s,o,i]=["carve","draft","walk"].map(K=>ve.indexOf(K)),n=K=>K===s||K===o,[a,c]=["partitio\
n","room"].map(K=>e.lastIndexOf(ve.indexOf(K))),d=e.indexOf(ve.indexOf("reroute")),[p,m]=[c+1,d<0?e.length:d],[u,v]=[c<0?0:.3,d<0?1:.8],g=e.subarray(p,m),[w,y]=[
0,g.length];if(g.includes(i)){w=p?0:g.findIndex(n);for(let K=Math.floor(t/20);K>0&&y>w+1;)n(g[--y])&&K--}let S=Math.max(g.length,1),x=Math.min((g.length-y)/(S-w),
un),T=Math.min(w/S,mn),F=c<0?[]:[[0,0],[a+1,a<0?0:u/2]],ae=d<0?[]:[[e.length,1]],xt=[[0,0],[w,T],[y,1-x*(1-T)],[g.length,1]],Mt=[...F,...xt.map(([K,ln])=>[p+K,u+
ln*(v-u)]),...ae];[this.steps,this.times,this.own]=[Mt.map(([K])=>K),Mt.map(([,K])=>K),F.length]}positionAt(e){return Math.floor(kr(e,this.times,this.steps)+1e-6)}timeOf(e){
return kr(e,this.steps,this.times)}hurried(e){let[t,s]=[this.steps.slice(this.own),this.times.slice(this.own)],o=i=>(t[i+1]-t[i])/(s[i+1]-s[i]);return e<t[1]?o(
0)>1.2*o(1)?"first":void 0:e>t[2]&&o(2)>1.2*o(1)?"last":void 0}};function kr(r,e,t){let s=e.findIndex(o=>o>r);return s<=0?s===0?t[0]:t[t.length-1]:t[s-1]+(r-e[s-
1])/(e[s]-e[s-1])*(t[s]-t[s-1])}var Z=8,rt=10.5,he=12;function oo(r){return r.distances.reduce((e,t)=>Math.max(e,t),1)}var xr=({ground:r},e)=>r[e]===2?f.wall:f.floor;function Ot(r){let{layout:e,
tiles:t}=r,s=Uint32Array.from(r.ground,(o,i)=>xr(r,i));return{layout:e,tiles:t,colours:s,open:He(r,r.open),decorate:o=>o.ends(r)}}var Te=class{constructor(e,t=oo(
e)){this.maze=e;this.reach=t;this.carving=new ot(e),this.pace=new rs(e.steps,e.stats.passages),this.still=Ot(e),this.deadEnds=Ct(e)}maze;reach;carving;pace;time=0;still;deadEnds;front=-1;step(e){
this.time>Z||this.time===Z&&e>0?this.time=Math.max(Z,Math.min(he,this.time+e/10)):this.time=Z*this.pace.timeOf(this.pace.positionAt(this.time/Z)+e)}scene(e){let{
carving:t,maze:s,time:o}=this;if(t.seek(this.pace.positionAt(o/Z)),!t.finished)return{...this.still,colours:t.colours,open:t.open,decorate(n){t.decorate(n,o),n.
ends(s,-1)}};let i=(n,a)=>Math.max(0,Math.min(1,(o-n)/(a-n)));return this.flood(e.distances?Math.ceil(i(Z,rt)*(this.reach+1)):0),{...this.still,route:s.route,routeShown:e.
solution?Math.ceil(i(rt,he)*s.route.length):0,dots:e.deadEnds?this.deadEnds:void 0}}flood(e){if(e===this.front)return;this.front=e;let[{colours:t},{distances:s}]=[
this.still,this.maze],o=(eo.length-1)/this.reach;for(let i=0;i<t.length;i++){let n=s[i];t[i]=n>=0&&n<e?eo[n*o|0]:xr(this.maze,i)}}};function Mr(r){return/[x×]/i.test(r)}function h(r,e={},...t){let s=document.createElement(r);return Object.assign(s,typeof e=="string"?e&&{className:e}:e),E(s,...t),s}function E(r,...e){r.replaceChildren(
...e.filter(t=>t!==!1&&t!==void 0))}function re(r,e,...t){let s=document.createElementNS("http://www.w3.org/2000/svg",r);for(let[o,i]of Object.entries(e))s.setAttribute(
o,String(i));return E(s,...t),s}function R(r,e){let t=r.firstChild??r.appendChild(new Text);t.nodeValue!==e&&(t.nodeValue=e)}function it(r,e){let t=URL.createObjectURL(
e);h("a",{href:t,download:r}).click(),setTimeout(()=>URL.revokeObjectURL(t),6e4)}function Me(){return matchMedia("(prefers-reduced-motion: reduce)").matches}var fn={play:"M8 5v14l11-7z",pause:"M8 5v14M16 5v14",again:"M4 12a8 8 0 1 0 3-6.2L4 8.5M4 3.5v5h5",back:"M15 6l-6 6 6 6",forward:"M9 6l6 6-6 6",end:"M6 6l9 6-9 \
6zM18 6v12",dice:"M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM8.5 8.5h.01M15.5 15.5h.01M12 12h.01",export:"M12 15V4M8 8l4-4 4 4M5 13\
v6h14v-6",open:"M3 18V6h6l2 2h8v3M3 18l3-7h16l-3 7z",close:"M6 6l12 12M18 6L6 18",undo:"M9 14L4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",share:"M10 14a4 4 0 0 0 6 0l3-3a\
4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",saved:"M7 4h10v16l-5-4-5 4z",hint:"M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z"};
function is(r){return re("svg",{class:"icon",viewBox:"0 0 24 24","aria-hidden":"true"},re("path",{d:fn[r]}))}function A(r,e,t=""){return h("button",{type:"butto\
n",className:t,onclick:e},r)}function j(r,e,t,s="bare"){return h("button",{type:"button",className:s,onclick:t,title:e,ariaLabel:e},is(r),h("span","",e))}function k(r,...e){
return h("label","field",h("span","",r),...e)}function Ce(...r){let[e,t]=r.map(([s,o])=>h("span","",`${s} `,o));return h("p","numbers",e,h("i",""," · "),t)}function Pe(r,e){
let t=h("input",{...r,autocomplete:"off",spellcheck:!1}),s=!1;return t.addEventListener("input",()=>s=!0),t.onblur=()=>s=!1,t.onchange=()=>{s=!1,e(t.value)},{input:t,
show(o){s||(t.value=o)}}}function L(r,e,t=()=>{}){let s=h("select",{name:r},...e.map(([o,i])=>h("option",{value:o},i)));return s.onchange=()=>t(s.value),s}function ie(r,e,t=e){
r.querySelector(".added")?.remove(),[...r.options].some(s=>s.value===e)||r.add(h("option",{value:e,className:"added"},t)),r.value=e}function O(r,e,t=()=>{}){let s=h(
"input",{type:"checkbox",role:"switch",name:r,onchange:()=>t(s.checked)});return{element:h("label","switch",s,e),input:s}}function pe(r,...e){let t=h("dialog",{
ariaLabel:r,onclose:()=>t.remove()},h("header","",h("h2","",r),j("close",l("Close","닫기"),()=>t.close())),...e);return document.body.append(t),t.showModal(),
t}function ns(){for(let r of document.querySelectorAll("dialog"))r.close()}function ro(r,e,t){let s=h("span",{ariaLive:"polite"},r);return h("button",{type:"but\
ton",onclick:async()=>{try{await navigator.clipboard.writeText(e()),s.textContent=l("Copied","복사됨"),setTimeout(()=>s.replaceChildren(r),1500)}catch{let i=l(
"Copy this","아래 내용을 복사하세요"),n=h("textarea",{value:e(),readOnly:!0,ariaLabel:i});pe(i,n),n.select()}}},t&&is(t),s)}function nt(r,e){let t=ro(
l("Share","공유"),r,e);return navigator.share&&(t.onclick=()=>navigator.share({url:r()}).catch(()=>{})),t}function Ge(r,e,t,s){let o=h("input",{type:"file",name:r,
accept:t,hidden:!0}),i=A(e,()=>o.click());return o.onchange=()=>{let n=o.files?.[0];n&&(i.textContent=n.name,s(n),o.value="")},h("div","file",i,o)}var as=h("div",{className:"notice",role:"alert"});function Ke(){E(as);for(let r of document.querySelectorAll("main .aside"))r.remove();for(let r of document.querySelectorAll(
"main [aria-invalid]"))r.ariaInvalid=null}function ls(r,e){let t=[r].flat().map(s=>h("p","",s));E(as,h("div","",...t),e,j("close",l("Dismiss","닫기"),Ke))}var gn={
algo:"algorithm",levels:"to"};function qe(r,e,t){let s=[...document.getElementsByName(gn[r]??r)].filter(c=>c.closest("main")),o=s[0]?.closest("details");o&&(o.open=
!0);let i=c=>c.closest(".size, .seed")??c.closest(".field, .title, .file, .switch"),n=s.find(c=>c===document.activeElement)??s.find(c=>i(c)?.offsetParent);if(!n){
ls(e);return}for(let c of document.querySelectorAll(`main .aside.${t}`))c.remove();let a=h("p",{className:`aside ${t}`,role:t==="problem"?"alert":"status"},e);i(
n)?.after(a),t!=="hint"&&(n.ariaInvalid="true",a.scrollIntoView({block:"nearest"}))}function io(r){return r instanceof DOMException&&r.name==="AbortError"}function _(r){
return r instanceof N?r.text[Ae()]:(reportError(r),l("Something went wrong. Please reload the page.","문제가 생겼습니다. 페이지를 새로 고쳐 주세요."))}
function Rt(r){return r instanceof N&&r.text.param||""}function W(r){io(r)||qe(Rt(r),_(r),"problem")}var Sr={square:["Squares","사각형"],hex:["Hexagons","육각형"],triangle:["Triangles","삼각형"],circle:["Circle","원"],heart:["Heart","하트"],star:["S\
tar","별"],diamond:["Diamond","마름모"],disc:["Disc","동그라미"],ring:["Ring","고리"],moon:["Moon","달"],flower:["Flower","꽃"],tree:["Tree","나무"],
house:["House","집"],cat:["Cat","고양이"],mix:["A mix","골고루"],preschool:["Preschool","유아"],kids:["Kids","어린이"],adults:["Adults","어른"],corners:[
"Corners","양 끝"],farthest:["Farthest apart","가장 먼 두 칸"],border:["Farthest on the outline","테두리에서 가장 먼 두 칸"],centre:["To the ce\
ntre","가운데로"],random:["At random","무작위"],join:["Join them","다리로 잇기"],largest:["Keep the largest","가장 큰 것만"]},no={bfs:[["Breadt\
h-first","너비 우선"],["nearest cells first","가까운 칸부터"]],dfs:[["Depth-first","깊이 우선"],["one way to its end","한 길을 끝까지"]],astar:[
["A*","A*"],["most promising cell first","유망한 칸부터"]],"wall-follower":[["Wall follower","벽 따라가기"],["right hand on the wall","오른손을 벽에 대고"]],
"dead-end-filling":[["Dead-end filling","막다른 길 메우기"],["what is left is the route","남는 것이 정답 길"]]};function U(r){let e=Zo;return e[r]?
{name:B(e[r].name),nature:B(e[r].nature)}:{name:r,nature:""}}function Ar(r){return no[r]?{name:l(...no[r][0]),nature:l(...no[r][1])}:{name:r,nature:""}}var cs=r=>Sr[r]?
l(...Sr[r]):r;function ee(r){return r.map(e=>[e,cs(e)])}var Pr={circle:r=>[`${r} rings`,`고리 ${r}개`]};function Er({shape:r,width:e,height:t}){return Pr[r]?
l(...Pr[r](e)):`${e}×${t}`}var $r={shape:["Cells","칸 모양"],mask:["Mask","마스크"],islands:["Islands","떨어진 조각"],ends:["Start and goal","출발과 도착"],
start:["Start","출발"],goal:["Goal","도착"],braid:["Loops","순환 길"],route:["Long route","긴 정답 길"],rooms:["Rooms","방"],trim:["Fill dead ends",
"막다른 길 메우기"],cave:["Cave","동굴"],keys:["Keys","열쇠"],weave:["Crossings","교차로"],floors:["Floors","층"],reveal:["Hidden picture","숨은 그림"]},
ne=r=>$r[r]?l(...$r[r]):r;function hs({algorithms:r,anyBoardAlgorithms:e},t){return r.includes(t)&&!e.includes(t)}function at(r){return Object.entries(te).every(([e,t])=>!t.needsAnyBoard||
(r[e]||t.default)===t.default)}var vn=1<<20,ds=32<<20,ao=new N({en:"This file is too large for the page, which keeps it in the link: up to 1 MiB once compressed. The command line takes larger\
 ones.",ko:"파일이 너무 큽니다. 페이지는 파일을 링크에 담기 때문에 압축해서 1 MiB까지만 됩니다. 더 큰 파일은 명령줄에서 여세요.",
param:"file"}),yn=new N({en:"The maze in this link is damaged, perhaps cut short. Ask for the link again, or open the file.",ko:"링크에 담긴 미로가 손상되었습니다. 중간에 잘렸을 수 있\
으니 링크를 다시 받거나 파일을 여세요.",param:"file"});function lo(r){let e=Array.from(r,t=>String.fromCharCode(t)).join("");return btoa(e).replaceAll(
"+","-").replaceAll("/","_").replaceAll("=","")}function co(r){return Uint8Array.from(atob(r.replaceAll("-","+").replaceAll("_","/")),e=>e.charCodeAt(0))}async function Tr(r,e){
let t=[],s=r.getReader();for(let o=0,i=await s.read();!i.done;i=await s.read())if(t.push(i.value),o+=i.value.length,o>e)throw ao;return new Uint8Array(await new Blob(
t).arrayBuffer())}async function ps(r){if(r.size>ds)throw ao;if(r.size===0)throw new N({en:"The file is empty. Choose one with a maze in it.",ko:"빈 파일입니다. 미로가 든\
 파일을 고르세요."});return lo(await Tr(r.stream().pipeThrough(new CompressionStream("deflate")),vn))}async function ms(r){try{return await Tr(new Blob([
co(r)]).stream().pipeThrough(new DecompressionStream("deflate")),ds)}catch(e){throw e===ao?e:yn}}function Nt(r,e){return{width:r,height:e,on:new Uint8Array(r*e)}}function Cr({width:r,height:e,on:t}){let s=new Uint8Array(Math.ceil(t.length/8));return t.forEach(
(o,i)=>{s[i>>3]|=o<<(i&7)}),`${r}x${e}.${lo(s)}`}function Le(r){let[,e,t,s]=/^(\d+)x(\d+)\.([\w-]+)$/.exec(r)??[];if(!s)return;let[o,i]=[Nt(Number(e),Number(t)),
co(s)];return{...o,on:o.on.map((n,a)=>i[a>>3]>>(a&7)&1)}}function ho(r,e,t){return{...r,on:r.on.map(s=>s>e===t?0:1)}}function Lr({width:r,height:e,on:t}){let s=t.
filter((o,i)=>i<r||i>=r*(e-1)||(i+1)%r<2);return s.filter(Boolean).length>s.length/2&&t.includes(0)}function zr(r,e,t){let s=Object.assign(document.createElement(
"canvas"),{width:r,height:e}).getContext("2d"),o=Nt(r,e);if(!s)return o;t(s);let{data:i}=s.getImageData(0,0,r,e),n=o.on.filter((c,d)=>i[4*d+3]<128).length>=o.on.
length/100,a=c=>.299*i[4*c]+.587*i[4*c+1]+.114*i[4*c+2];return{...o,on:o.on.map((c,d)=>n?i[4*d+3]:a(d))}}async function Br(r){let e=new Image;e.src=URL.createObjectURL(
r);try{await e.decode()}finally{URL.revokeObjectURL(e.src)}let t=Math.min(1,48/Math.max(e.width,e.height)),[s,o]=[e.width,e.height].map(i=>Math.max(1,Math.round(
i*t)));return zr(s,o,i=>{i.imageSmoothingQuality="high",i.drawImage(e,0,0,s,o)})}function bn(r){let e=r.split(/\s+/).map(o=>[...o]);if(e.length===1&&/^[가-힣]{4}$/.
test(r))return[e[0].slice(0,2),e[0].slice(2)];let t=Math.max(...e.map(({length:o})=>o)),s=[];for(let o of e){let i=s.at(-1);i&&i.length+o.length<t?i.push(" ",...o):
s.push(o)}return s}function jr(r){let e=bn(r),t=Math.max(...e.map(({length:o})=>o)),s=Math.min(24,Math.floor(200/t));return zr(s*t,s*e.length,o=>{o.font=`900 ${s}\
px system-ui, sans-serif`,o.textAlign="center",o.lineJoin="round";for(let[i,n]of e.entries())for(let[a,c]of n.entries()){let{actualBoundingBoxAscent:d,actualBoundingBoxDescent:p}=o.
measureText(c),[m,u]=[(a+(t-n.length+1)/2)*s,(i+.5)*s+(d-p)/2];o.fillText(c,m,u,s-2),o.strokeText(c,m,u,s-2)}})}var wn={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]},us=class{constructor(e,t){this.bitmap=e;this.erasing=t;let{canvas:s}=this;s.ariaLabel=
l("Mask. Arrow keys move the brush, and Space paints.","마스크. 화살표 키로 붓을 옮기고 스페이스로 칠합니다."),s.onpointerdown=o=>{s.setPointerCapture(
o.pointerId),this.cursor=this.pixelAt(o),this.stroke(this.cursor)},s.onpointermove=o=>s.hasPointerCapture(o.pointerId)&&this.stroke(this.pixelAt(o)),s.onfocus=s.
onblur=()=>this.draw(),s.onkeydown=o=>{let[i,{width:n,height:a}]=[wn[o.key],this.bitmap];!i&&o.key!==" "||(o.preventDefault(),i&&(this.cursor=[(this.cursor[0]+i[0]+
n)%n,(this.cursor[1]+i[1]+a)%a]),(!i||o.shiftKey)&&this.stroke(this.cursor),this.draw())},this.draw()}bitmap;erasing;canvas=h("canvas",{className:"pixel-editor",
tabIndex:0,role:"application"});painted=new Map;cursor=[0,0];set(e){this.painted.clear(),this.underlay(e)}underlay(e){this.bitmap=e;for(let[t,s]of this.painted)
e.on[t]=s;this.draw()}invert(){for(let[e,t]of this.painted)this.painted.set(e,1-t);this.underlay({...this.bitmap,on:this.bitmap.on.map(e=>1-e)})}pixelAt({clientX:e,
clientY:t}){let s=this.canvas.getBoundingClientRect(),{width:o,height:i}=this.bitmap;return[Math.floor((e-s.x)/s.width*o),Math.floor((t-s.y)/s.height*i)]}stroke(e){
let[[t,s],{width:o,height:i}]=[this.cursor,this.bitmap],n=Math.max(Math.abs(e[0]-t),Math.abs(e[1]-s),1);for(let a=0;a<9*(n+1);a++){let c=Math.floor(a/9)/n,d=Math.
round(t+(e[0]-t)*c)+a%3-1,p=Math.round(s+(e[1]-s)*c)+Math.floor(a/3)%3-1;d>=0&&p>=0&&d<o&&p<i&&this.painted.set(p*o+d,this.erasing()?0:1)}this.cursor=e,this.underlay(
this.bitmap)}draw(){let[{width:e,height:t,on:s},{canvas:o}]=[this.bitmap,this],i=Math.max(2,Math.floor(720/Math.max(e,t)));Object.assign(o,{width:e*i,height:t*i}),
o.style.setProperty("--proportions",String(e/t));let n=o.getContext("2d");n&&(s.forEach((a,c)=>{n.fillStyle=z(a?f.floor:f.rock),n.fillRect(c%e*i,Math.floor(c/e)*
i,i-1,i-1)}),n.strokeStyle=z(f.head),n.lineWidth=3,o.matches(":focus-visible")&&n.strokeRect((this.cursor[0]-1)*i,(this.cursor[1]-1)*i,3*i,3*i))}};var po;function Or(r,e){let t=O("erase",l("Eraser","지우개")),s=new us((po?.from===r?po.bitmap:Le(r))??Nt(24,32),()=>t.input.checked),o=h("p",{className:"pro\
blem",role:"alert"}),i=h("input",{type:"range",name:"threshold",min:"0",max:"254",value:"127",disabled:!0}),n=!1,a=(w,y)=>{let S=()=>ho(w,i.valueAsNumber,n);[n,
i.disabled,o.textContent]=[y,!1,""],i.oninput=()=>s.underlay(S()),s.set(S())},c=()=>{n=!n,s.invert()},d=()=>{i.disabled=!0,s.set(Nt(24,32))},p=async w=>{try{if(!w)
return;let y=await Br(w);a(y,Lr(ho(y,i.valueAsNumber,!1)))}catch{o.textContent=l("That is not an image that this browser can open. Try a PNG or a JPEG.","이 브라우저\
에서 열 수 없는 그림입니다. PNG나 JPEG를 써 보세요.")}},m=h("input",{name:"word",maxLength:16,oninput:()=>m.value.trim()&&a(jr(m.value.trim()),
!1)}),u=Ge("image",l("Choose an image…","그림 고르기…"),"image/*",p),v=()=>{s.bitmap.on.includes(1)?(g.close(),e(Cr(s.bitmap))):o.textContent=l("The ma\
sk is empty. Paint where the maze should be.","마스크가 비어 있습니다. 미로가 들어갈 자리를 칠하세요.")},g=pe(l("Make a mask","마스크 만들기"),
h("p","hint",l("The maze fills the light part. Paint it, type a word, or drop an image here.","밝은 부분에 미로가 들어갑니다. 직접 칠하거나, 글자를 쓰거나, 그림을 끌어다 놓으세요.")),
s.canvas,h("div","row",t.element,A(l("Invert","반전"),c),A(l("Clear","모두 지우기"),d)),h("div","fields",k(l("Word","글자"),m),k(l("Threshold","기준 밝기"),
i),u),o,A(l("Use this mask","이 마스크 쓰기"),v,"primary"));g.addEventListener("close",()=>{po={from:r,bitmap:s.bitmap}}),g.ondrop=w=>{w.preventDefault(),
w.stopPropagation(),p(w.dataTransfer?.files[0])}}var Ve="",_e=class{elements;list;own=h("option",{hidden:!0},l("Your own","직접 만든 것"));constructor({catalog:e},t,{name:s="mask",label:o=l("Mask","마스크"),
own:i=l("Paint, word or image…","그리기·글자·그림…"),first:n=[["",l("None","없음")]]}={}){this.list=L(s,[...n,...ee(e.outlines)],c=>t(c,!1)),this.
list.add(this.own);let a=A(i,()=>Or(Ve,c=>{Ve=c,t(c,!0)}));this.elements=[k(o,this.list),a]}show(e,t=""){Ve=Le(e)?e:Ve||(Le(t)?t:""),Object.assign(this.own,{value:Ve||
"own",hidden:!Ve,disabled:!Ve}),this.list.value=e}};function It(r){let e=Pe({name:"seed"},s=>r.change({seed:s.trim()||le()})),t=j("dice",l("New seed","새 시드"),()=>r.change({seed:le()}));return{element:h("div",
"seed",k(l("Seed","시드"),e.input),t),refresh:()=>e.show(r.parts().seed??"0")}}function ze({catalog:r},e,t){let s=L("algorithm",r.algorithms.map(o=>[o,U(o).name]),
t);return s.ariaLabel=e,s}function Be({catalog:r},e,t){e.value=t.algo;for(let s of e.options)s.disabled=!at(t)&&hs(r,s.value)}function mo(r,e){let[t,s]=[r,e].map(
o=>U(o).name);return l(`${t} needs a plain square board, so ${s} took its place.`,`${t}: 마스크 없는 사각형 판에서만 되므로 바꿨습니다(→ ${s}\
).`)}function uo(r){let[e,t]=[r.algorithms(),r.scope.fallbacks],s=e.flatMap((o,i)=>o===t[i]?[]:[mo(o,t[i])]).join(" ");return s?[{name:"algo",was:e.join(),value:t.
join(),said:s}]:[]}function kn(r,e){let t=te,s=o=>t[e].clashes.includes(o)||t[o]?.clashes.includes(e);return Object.entries(r.parts()).filter(([o])=>s(o)).map(([
o,i])=>{let n=l(`“${ne(o)}” does not go with this, and was reset.`,`함께 쓸 수 없어 ‘${ne(o)}’ 설정을 되돌렸습니다.`);return{name:o,was:i,
value:"",said:n}})}function fs(r,e,t,s=!1,o=()=>({})){let i=t&&!at({[e]:t});r.edit(()=>{let n={...xn(r),[e]:t,...o()};fo(r,e,n,i?uo(r):[],s)})}function fo(r,e,t,s,o=!1){
let i=[...s,...t[e]?kn(r,e):[]],n=Object.fromEntries(i.map(({name:a,value:c})=>[a,c||null]));r.change({...gs,...t,...n},o),i.length&&qe(e,i.map(({said:a})=>a).join(
" "),"hint")}var gs={start:null,goal:null};function xn(r){let{start:e=null,goal:t=null}=r.parts();return{start:e,goal:t}}function Je({size:r="10"}){return Math.
min(200,Math.max(4,Number.parseInt(r,10)))}function go(r){return L("shape",ee(r.app.catalog.shapes),e=>r.edit(()=>Mn(r,e)))}function Mn(r,e){let t=r.parts(),s=Mr(
t.size??"")&&{size:String(Je(t))},o=at({shape:e});fo(r,"shape",{shape:o?null:e,...s},o?[]:uo(r))}function Sn(r,e){let[t,s]=[r.parts(),uo(r)],o=String(Math.min(200,
Math.max(Je(t),Le(e)?.width??22)));if(o!==t.size){let i=l(`The size is now ${o}, so that the mask shows.`,`마스크가 잘 보이도록 크기를 바꿨습니다(→ ${o}\
).`);s.push({name:"size",was:t.size??"",value:o,said:i})}if(!t.ends&&!t.mask){let i=l(`Start and goal: ${cs("border").toLowerCase()}.`,`출발과 도착은 ${cs(
"border")}입니다.`);s.push({name:"ends",was:"",value:"border",said:i})}return s}function Pn(r,e){let t=a=>`${r.prefix}unmasked.${a}`,s={...r.parts(),algo:r.algorithms().
join()},o=a=>{let[c,d]=b(t(a))?.split("~")??[];return d!==void 0&&d===s[a]?c:void 0};if(e){let a=Sn(r,e),c=a.map(({name:d,was:p,value:m})=>[t(d),`${o(d)??p}~${m}`]);
fo(r,"mask",{mask:e},a),$(Object.fromEntries(c));return}let i=["size","ends","algo"],n=i.filter(a=>o(a)!==void 0&&(a!=="algo"||!s.shape));r.change({mask:null,islands:null,
...Object.fromEntries(n.map(a=>[a,o(a)||null]))}),$(Object.fromEntries(i.map(a=>[t(a),null])))}var Ye=class{constructor(e,t,s,o,i=1){this.name=t;let n=h("input",
{type:"range",name:t,min:String(o),max:String(i),step:"0.05"});n.oninput=()=>this.show(n.value),n.onchange=()=>fs(e,t,n.valueAsNumber===0?null:n.value,!0),this.
input=n,this.element=h("label","field",h("span","",`${s} `,this.value),n),this.element.htmlFor=n.id=`slider-${t}`}name;element;input;value=h("output");show(e="0"){
this.input.value=e,this.value.value=this.input.min==="0"?`${Math.round(100*Number(e))}%`:e}},lt=class{constructor(e){this.recipe=e;this.slider.ariaLabel=l("Maze\
 size, slider","미로 크기 슬라이더"),this.slider.oninput=()=>{this.size.show(this.slider.value),clearTimeout(this.pending),this.pending=setTimeout(()=>{
this.pending=0,e.change({size:this.slider.value,...gs},!0)},120)},this.seed=It(e),this.shape=go(e),this.mask=new _e(e.app,(s,o)=>e.edit(()=>{Pn(e,s),o&&$({outline:e.
prefix?s:null})})),this.reveal=new _e(e.app,s=>{let o=Math.max(40,Math.ceil(1.3*(Le(s)?.width??0))),i=()=>String(Math.min(200,Math.max(o,Je(e.parts()))));fs(e,"\
reveal",s||null,!1,()=>s?{size:i()}:{})},{name:"reveal",label:ne("reveal"),own:l("Hide your own…","직접 숨기기…")}),this.sliders=[new Ye(e,"braid",ne("\
braid"),0),new Ye(e,"route",ne("route"),0,.6),new Ye(e,"trim",ne("trim"),0),new Ye(e,"weave",ne("weave"),0)];let t={rooms:[2,4,6,8,12,20,40],keys:[1,2,3,4,5,6],
floors:[2,3,4,5,6,7,8]};this.counts=Object.entries(t).map(([s,o])=>{let n=[["",s==="floors"?"1":l("None","없음")],...o.map(a=>[String(a),String(a)])];return L(
s,n,a=>this.setWithMinimumSize(s,a,s==="rooms"?Math.ceil(6*Math.sqrt(Number(a))):0))}),this.bias=new Ye(e,"bias",l("Corridors ↔ branches","복도 ↔ 갈래"),
-1),this.basics=[h("div","size",k(l("Maze size","미로 크기"),this.size.input),this.slider,this.dimensions),this.seed.element],this.more=h("details","more",h(
"summary","",l("Shape, loops, rooms, keys and more","모양 · 순환 · 방 · 열쇠 · 그 밖의 설정")),h("div","fields",k(ne("shape"),this.shape),...this.
mask.elements,this.islandsField,k(ne("ends"),this.ends),...this.sliders.map(({element:s})=>s),this.bias.element,...this.counts.map(s=>k(ne(s.name),s)),this.cave.
element,...this.reveal.elements))}recipe;basics;more;slider=h("input",{type:"range",name:"size-slider",min:"4",max:"200"});size=Pe({type:"number",name:"size",min:"\
4",max:"200",inputMode:"numeric"},e=>this.recipe.change({size:e,...gs}));dimensions=h("output","dimensions");seed;shape;mask;ends=L("ends",ee(te.ends.choices),e=>fs(
this.recipe,"ends",e===te.ends.default?null:e,!1,()=>gs));islands=L("islands",ee(te.islands.choices),e=>this.recipe.change({islands:e===te.islands.default?null:
e}));reveal;sliders;counts;cave=O("cave",ne("cave"),e=>this.setWithMinimumSize("cave",e?"1":"",20));bias;islandsField=k(ne("islands"),this.islands);pending=0;setWithMinimumSize(e,t,s){
fs(this.recipe,e,t||null,!1,()=>{let{size:o,ends:i}=this.recipe.parts();return{...t&&s>Je({size:o})&&{size:String(s)},...e==="rooms"&&i==="border"&&{ends:null}}})}refresh(e){
let t=this.recipe.parts();this.pending||(this.slider.value=String(Je(t)),this.size.show(String(Number.parseInt(t.size??"10",10)))),this.dimensions.value=Er(e),this.
seed.refresh(),this.shape.value=e.shape,this.mask.show(t.mask??""),this.ends.value=e.params.ends??te.ends.default,this.islands.value=e.params.islands??te.islands.
default,this.islandsField.hidden=e.islands===1,this.reveal.show(t.reveal??"");for(let s of this.counts)ie(s,t[s.name]??"");this.cave.input.checked="cave"in e.params;
for(let s of this.sliders)s.show(t[s.name]);this.bias.show(t.bias),this.bias.element.hidden=!this.recipe.algorithms().includes(te.bias.algorithm)}dispose(){clearTimeout(
this.pending)}};var Y=D(["code","play.algo",...Pt]),Ft=D(["world","place"]);function yo(){return Pt.some(r=>b(r)!==void 0)}function bo(){return yo()||b("file")!==void 0?void 0:
b("code")}function wo(){return{...Y,...Ft,...b("file")!==void 0&&D(["file",...se])}}function vs(){return{...wo(),...D([...$t["race."].map(r=>`race.${r}`),"step",
"at"])}}var vo="";function Rr(){b("seed")||bo()!==void 0||(vo=le(),$({seed:vo}))}var ko=()=>b("seed")===vo;function Nr(){return[...$t[""],...Object.keys(Y),"boa\
rd","file"].filter(e=>b(e)!==void 0).join()==="seed"&&ko()}function ct({code:r}){return r?{code:r}:{...V(se),file:b("file")??null}}function Ir(r){return ye({...ct(
r),mode:"play"})}function Wt(){let r=V(sr);return r.daily===""&&(r.daily=new Date().toJSON().slice(0,10)),b("file")===void 0?r:{...r,file:""}}async function xo({engine:r},e,t){return(await r.
ask("link",{params:e},t)).value}async function Xe({params:r,file:e}){return e?{params:r,body:await ms(b("file")??"")}:{params:r}}async function ys(r,e){return Xe(
(await xo(r,Wt(),e)).maze)}var $n={parts:{},inherited:{},hasOwn:!1,fromCode:!1,boards:[],board:0,fallbacks:[],repaired:[...St]},Fr=()=>[b("mode"),b("view")].join(),Wr=r=>r===St.join()?null:
r,de=class{constructor(e,t=""){this.app=e;this.prefix=t}app;prefix;scope=$n;resolved="";async load(e){let t=Wt(),{maze:s,recipe:o}=await xo(this.app,t,e);return[
this.scope,this.resolved]=[o,JSON.stringify(t)],s}edit(e,t=Fr()){t===Fr()&&(this.resolved===JSON.stringify(Wt())?e():this.load().then(()=>this.edit(e,t),e))}parts(){
return this.scope.parts}algorithms(){return this.scope.boards.map(({algo:e})=>e)}changes(e){let{parts:t,inherited:s,fromCode:o,board:i}=this.scope,n=$t[this.prefix],
a=o&&{...D(n),...t};if(!this.prefix){let p=a&&{algo:this.algorithms().join(),board:String(i+1)},m={...wo(),...a,...p,...e};return"algo"in m?{...m,algo:Wr(m.algo)}:
m}let d=Object.entries({...a,...e}).filter(([p])=>n.includes(p)).map(([p,m])=>{let u=a?!m&&b(p)===void 0:(m??"")===(s[p]??"");return[this.prefix+p,u?null:m??""]});
return Object.fromEntries(d)}change(e,t=!1){this.edit(()=>P({...this.changes(e),step:null,...!this.prefix&&{at:null}},t))}choose(e,t){this.edit(()=>{$({...this.
scope.fromCode&&this.changes({}),board:String(e+1)});let s={...this.scope.inherited,algo:this.algorithms()[e]},o={...this.scope.parts,algo:s.algo};this.scope={...this.
scope,board:e,inherited:s,parts:o,fromCode:!1},this.resolved=JSON.stringify(Wt()),t()})}without(e){return this.prefix&&b(this.prefix+e)!==void 0?{[this.prefix+e]:null}:
e==="code"?Y:e==="file"?D(["file",...se]):e==="algo"?{algo:Wr(this.scope.repaired.join())}:{[e]:null}}};var bs=null,Mo=!1;addEventListener("pointerdown",()=>[Mo,bs]=[!0,null],!0);addEventListener("keydown",()=>Mo=!1,!0);addEventListener("change",({target:r})=>bs=Mo?
r:null,!0);addEventListener("focusout",()=>bs=null,!0);function ws(r){return r instanceof Element&&r.matches("textarea, input:not([type=checkbox], [type=range])")}
function An({target:r,key:e}){return r instanceof Element?r.closest("dialog")?!0:ws(r)?!e.startsWith("Page"):r===bs?!1:r.matches("select")?e==="ArrowUp"||e==="A\
rrowDown":r.matches("[type=range]:not([name=position])")&&e.startsWith("Arrow"):!1}function ht(r,e){let t=s=>{let{target:o}=s;if(An(s)||r(s),!(o instanceof HTMLElement)||
o.closest("dialog"))return;(ws(o)?s.key==="Enter"&&!s.isComposing:s.defaultPrevented)&&o.matches("select, input:not([type=range], [type=checkbox])")&&o.blur()};
addEventListener("keydown",t,{signal:e})}var En=["0.25","0.5","1","2","4","8"],So=1e3,je=class{constructor(e){this.track=e;this.scrubber.ariaLabel=l("Position","재생 위치"),this.scrubber.oninput=()=>this.
jump(()=>e.seek(this.scrubber.valueAsNumber/So)),this.element=h("div",{className:"transport",role:"group",ariaLabel:l("Playback","재생")},j("back",l("Step bac\
k","한 단계 뒤로"),()=>this.step(-1)),this.toggle,j("forward",l("Step","한 단계 앞으로"),()=>this.step(1)),j("end",l("Skip to the end","끝으로"),()=>this.
jump(()=>e.seek(1))),this.scrubber,k(l("Speed","속도"),this.speed)),this.showToggle()}track;element;toggle=j("play","",()=>this.frame?this.pause():this.play(),
"bare primary");scrubber=h("input",{type:"range",name:"position",min:"0",max:String(So)});speed=L("speed",En.map(e=>[e,`${e}×`]),e=>$({speed:e==="1"?null:e}));frame=0;cued=!1;listeners=new AbortController;get playing(){
return this.frame!==0}cue(e){this.stop(),this.cued=!0;let t=Number(b("speed"));ie(this.speed,t>0&&t<=100?String(t):"1",`${t}×`),e&&this.track.progress()<1&&this.
play(),this.draw(),this.showToggle()}listen(){ht(e=>{let t={ArrowRight:1,PageDown:1,ArrowLeft:-1,PageUp:-1}[e.key];!t||e.altKey||(e.preventDefault(),this.step(t))},
this.listeners.signal)}dispose(){this.stop(),this.listeners.abort()}step(e){this.jump(()=>this.track.step(e))}hold(){this.stop(),this.cued=!1}stop(){cancelAnimationFrame(
this.frame),this.frame=0}play(){if(!this.cued)return;this.stop(),this.track.progress()>=1&&this.track.seek(0),this.track.rest(!1);let e,t=s=>{this.track.advance(
Math.min(s-(e??s),250)/1e3*Number(this.speed.value)),e=s,this.frame=this.track.progress()<1?requestAnimationFrame(t):0,this.draw(),this.frame||this.showToggle()};
this.frame=requestAnimationFrame(t),this.showToggle()}pause(){this.jump(()=>{})}jump(e){this.cued&&(this.stop(),e(),this.draw(),this.showToggle(),this.track.rest(
!0))}draw(){this.track.draw(),this.scrubber.valueAsNumber=Math.round(this.track.progress()*So)}showToggle(){let e=this.track.progress()>=1,t=this.frame?l("Pause",
"일시 정지"):e?l("Replay","다시 재생"):l("Start","재생");E(this.toggle,is(this.frame?"pause":e?"again":"play")),this.toggle.title=this.toggle.ariaLabel=
t}};function Ht(r){let e=0;for(;!X(r,e);)e++;let[t,s]=C(r,e),o={right:0,down:0,left:0,up:0};for(let i=r.firstEdge[e];i<r.firstEdge[e+1]&&!(r.sides[i]>=6);i++){let[n,
a]=ke(r,e,i);if(r.edges[4*i+2]!==0||n[0]!==a[0]&&n[1]!==a[1])return;let c=n[0]===a[0]?n[0]>t?"right":"left":n[1]>s?"down":"up";o[c]=1<<r.sides[i]}return o}var ks=class{constructor(e,t,s,o){this.layout=e;this.image=new ImageData(t,s),this.pixels=new Uint32Array(this.image.data.buffer).fill(f.wall),this.square=Ht(e);
let[i,n]=e.extent,a=Math.min((t-2)/(i+.25),(s-2)/(n+.25));this.square&&Math.floor(a)>.8*a&&(a=Math.floor(a)),this.frame={scale:a,left:Math.round((t-i*a)/2),top:Math.
round((s-n*a)/2)},this.wall=!o||a<2?0:this.square?Math.max(1,Math.round(a/4.4)):a/4.4}layout;image;frame;painted={right:0,down:0,left:0,up:0};wall;pixels;square;edges=new Float64Array(
80);paint(e,t,s){this.square?this.paintSquare(this.square,e,t,s):this.paintOutline(e,t,s)}paintSquare(e,t,s,o){let{pixels:i,painted:n,frame:a}=this,c=(this.layout.
centres[2*t]-.5)*a.scale+a.left,d=(this.layout.centres[2*t+1]-.5)*a.scale+a.top;n.left=Math.round(c),n.up=Math.round(d),n.right=Math.round(c+a.scale),n.down=Math.
round(d+a.scale);let[p,m]=[Math.ceil(this.wall/2),Math.floor(this.wall/2)];for(let u=n.up;u<n.down;u++){let v=u<n.up+p?e.up:u>=n.down-m?e.down:0,g=v===0||o&256?
o:0,w=u*this.image.width,y=v&~o?n.right:g&e.left?n.left:n.left+p,S=g&e.right?n.right:n.right-m;for(let x=n.left;x<n.right;x++)i[w+x]=x>=y&&x<S?s:f.wall}}measure(e,t,s,o){
let{edges:i,painted:n,frame:a,layout:c}=this,[d,p]=[c.firstEdge[e],c.firstEdge[e+1]-c.firstEdge[e]];n.left=n.up=Number.POSITIVE_INFINITY,n.right=n.down=0;for(let m=0;m<
p;m++){let[u,v,g]=[4*(d+m),4*(d+(m+1)%p),m*10],w=c.edges[u]*a.scale+a.left,y=c.edges[u+1]*a.scale+a.top,S=c.edges[v]*a.scale+a.left,x=c.edges[v+1]*a.scale+a.top,
T=c.edges[u+2]*a.scale,F=Math.sqrt((S-w)**2+(x-y)**2);i[g+0]=w,i[g+1]=y,i[g+2]=S,i[g+3]=x,i[g+4]=T?(o-y)/T:(S-w)/F,i[g+5]=T?(w-s)/T:(x-y)/F,i[g+6]=T?(o-x)/T:i[g+
4],i[g+7]=T?(S-s)/T:i[g+5],i[g+8]=T,i[g+9]=~t>>c.sides[d+m]&1;let ae=T>0?F*F/(7*T):0;n.left=Math.max(0,Math.min(n.left,Math.floor(Math.min(w,S)-ae))),n.up=Math.
max(0,Math.min(n.up,Math.floor(Math.min(y,x)-ae))),n.right=Math.min(this.image.width,Math.max(n.right,Math.ceil(Math.max(w,S)+ae))),n.down=Math.min(this.image.height,
Math.max(n.down,Math.ceil(Math.max(y,x)+ae)))}return p*10}paintOutline(e,t,s){let{pixels:o,painted:i,frame:n,edges:a}=this,c=this.layout.extent[0]/2*n.scale+n.left,
d=this.layout.extent[1]/2*n.scale+n.top,p=this.measure(e,s,c,d),m=this.wall/2+.5;for(let u=i.up;u<i.down;u++)for(let v=i.left;v<i.right;v++){let g=v+.5,w=u+.5,y=m;
for(let x=0;x<p&&y>=0;x+=10){let T=g-a[x+0],F=w-a[x+1],ae=a[x+8],xt=ae?ae-Math.sign(ae)*Math.sqrt((g-c)**2+(w-d)**2):F*a[x+4]-T*a[x+5];if(xt<-.001)y=-1;else if(xt<
y){let Mt=a[x+9]===1&&T*a[x+4]+F*a[x+5]>=0&&(g-a[x+2])*a[x+6]+(w-a[x+3])*a[x+7]<=0;if(!Mt&&s&256&&!a[x+9]&&!a[(x||p)-10+9])continue;y=Math.min(y,Mt?Math.abs(xt):
Math.sqrt(T*T+F*F))}}if(y<0)continue;let S=Math.min(1,m-y,this.wall);o[u*this.image.width+v]=S===0?t:We(t,f.wall,S)}}};var Hr=z(f.background),dt=class{constructor(e,t,s){this.context=e;this.layout=t;this.frame=s;this.pixel=devicePixelRatio/s.scale,e.setTransform(s.scale,0,0,s.scale,
s.left,s.top),e.lineCap=e.lineJoin="round"}context;layout;frame;pixel;clear(){let{scale:e,left:t,top:s}=this.frame,{width:o,height:i}=this.context.canvas;this.context.
clearRect(-t/e,-s/e,o/e,i/e)}extend([e,t],[s,o],i){if(i===0){this.context.lineTo(s,o);return}let[n,a]=[this.layout.extent[0]/2,this.layout.extent[1]/2];this.context.
arc(n,a,Math.abs(i),Math.atan2(t-a,e-n),Math.atan2(o-a,s-n),i<0)}trace(e,t=0,s=e.length){let{layout:o}=this;s>t&&this.context.moveTo(...C(o,e[t]));for(let i=t+1;i<
s;i++){let n=Tt(o,e[i-1],e[i]),[[a,c],d]=[C(o,e[i-1]),C(o,e[i])],[p,m]=[d[0]-a,d[1]-c];o.sides[n]>=6?this.context.moveTo(...d):p*m===0&&Math.abs(p+m)===2&&(this.
context.lineTo(a+p/4,c+m/4),this.context.moveTo(d[0]-p/4,d[1]-m/4)),this.extend([a,c],d,o.edges[4*n+3]??0)}}stroke(e,t){let{context:s}=this;s.lineWidth=Math.max(
t,1.3*this.pixel),s.strokeStyle=z(e),s.stroke(),s.globalCompositeOperation="destination-over",s.lineWidth+=Math.max(.1,1.3*this.pixel),s.strokeStyle=Hr,s.stroke(),
s.globalCompositeOperation="source-over"}line(e,t,s,o=0,i=e.length){this.context.beginPath(),this.trace(e,o,i),this.stroke(t,s)}rim(e,t,s){let{context:o,layout:i}=this,
[n,a]=i.extent,c=Ht(i)!==void 0;o.save(),c&&!t&&o.translate(s%2/2/this.frame.scale,s%2/2/this.frame.scale),o.beginPath();for(let d=0;d<i.count;d++){let[p,m]=[d%
n,Math.floor(d/n)],u=p===0||m===0||p===n-1||m===a-1;t&&u&&!X(i,d)&&o.rect(p,m,1,1);for(let v=i.firstEdge[d];!t&&v<i.firstEdge[d+1];v++){if(i.beyond[v]!==-1||e(d)>>
i.sides[v]&1)continue;let[g,w]=ke(i,d,v);o.moveTo(...g),this.extend(g,w,i.edges[4*v+2])}}o.fillStyle=o.strokeStyle=z(f.solid),o.lineCap=c?"square":"round",o.lineWidth=
Math.max(s,1)/this.frame.scale,t?o.fill():o.stroke(),o.restore(),br(o,i,this.pixel)}signs(e,t){let{context:s}=this;for(let{corners:o,text:i,at:n,size:a,colour:c,
key:d}of e)if(!(d>=0&&t>>d&1)){i&&this.label(n,i,c?f.white:f.soft,a),s.beginPath();for(let p of o)s.lineTo(...p);s.fillStyle=c,s.fill()}}fillOutlined(e,t){let{context:s}=this;
s.strokeStyle=Hr,s.lineWidth=.45*t,s.stroke(),s.fillStyle=z(e),s.fill()}disc([e,t],s,o){let i=Math.max(o,12*o*this.pixel);this.context.beginPath(),this.context.
arc(e,t,i,0,2*Math.PI),this.fillOutlined(s,i)}head(e,t,s){e>=0&&this.disc(C(this.layout,e),t,.3+.04*Math.sin(7*s))}star([e,t]){let s=Math.max(.36,5*this.pixel);
this.context.beginPath();for(let o=0;o<10;o++){let[i,n]=[o%2?.46*s:s,Math.PI*o/5];this.context.lineTo(e+i*Math.sin(n),t-i*Math.cos(n))}this.context.closePath(),
this.fillOutlined(f.head,.75*s)}start(e){this.disc(e,f.white,.29),this.disc(e,f.start,.17)}ends({start:e,goals:t,signs:s=[]},o=0){this.signs(s,o),e>=0&&this.start(
C(this.layout,e));for(let i of t)this.star(C(this.layout,i))}dots(e,t,s){let{context:o}=this;o.beginPath();for(let i of e){let[n,a]=C(this.layout,i);o.moveTo(n+
s,a),o.arc(n,a,s,0,2*Math.PI)}o.fillStyle=z(t),o.fill()}wall(e,t,s){let[o,i]=ke(this.layout,e,Tt(this.layout,e,t)),[n,a]=[(o[0]+i[0])/2,(o[1]+i[1])/2],{context:c}=this,
d=Math.max(.12,2.5*this.pixel);if(c.beginPath(),s)for(let p of[d,-d])c.moveTo(n-d,a-p),c.lineTo(n+d,a+p);else c.arc(n,a,d,0,2*Math.PI);this.stroke(s?f.alarm:f.head,
.07)}label([e,t],s,o,i){let{context:n,frame:a}=this;n.save(),n.setTransform(1,0,0,1,a.left,a.top),n.font=`600 ${i*a.scale}px system-ui, sans-serif`,n.textAlign=
"center",n.textBaseline="middle",n.fillStyle=z(o),n.fillText(s,e*a.scale,t*a.scale),n.restore()}};var pt=class{element=document.createElement("div");layers=[];width=0;height=0;observer;constructor(e,t){this.element.className="board",this.element.role="img",this.
element.style.position="relative";for(let s=0;s<e;s++){let o=this.element.appendChild(document.createElement("canvas"));Object.assign(o.style,{position:"absolut\
e",inset:"0",width:"100%",height:"100%"});let i=o.getContext("2d");i&&this.layers.push(i)}this.observer=new ResizeObserver(([s])=>{let o=s.devicePixelContentBoxSize?.[0],
i=(n,a=0)=>Math.abs(a-n*devicePixelRatio)<=1.5?a:Math.round(n*devicePixelRatio);this.width=i(s.contentRect.width,o?.inlineSize),this.height=i(s.contentRect.height,
o?.blockSize);for(let{canvas:n}of this.layers)Object.assign(n,{width:this.width,height:this.height});t()});try{this.observer.observe(this.element,{box:"device-p\
ixel-content-box"})}catch{this.observer.observe(this.element)}}get visible(){return this.width>4&&this.height>4}};var Dr=24;function Tn(r,e,t,s,o){let i=o;for(;i<r.length&&r[i]===e[i]&&t[i]===s[i];)i++;return i}var H=class{surface=new pt(3,()=>this.reset());element=this.surface.
element;scene;painter;pens=[];colours=new Uint32Array;open=new Uint16Array;traced={cells:Number.POSITIVE_INFINITY};show(e){if(e.layout!==this.scene?.layout&&(this.
painter=void 0,this.element.style.setProperty("--proportions",String(e.layout.extent[0]/e.layout.extent[1]))),this.scene=e,!this.surface.visible)return;let t=this.
painter??this.prepare(e),[s,o]=this.pens;this.paintCells(t,e),this.traceRoute(s,e,t.wall),o.clear(),e.decorate?.(o)}pointAt({clientX:e,clientY:t}){let{scale:s,left:o,
top:i}=this.painter?.frame??{scale:1,left:0,top:0},n=this.element.getBoundingClientRect(),a=this.surface.width/n.width;return[((e-n.x)*a-o)/s,((t-n.y)*a-i)/s]}reset(){
this.painter=void 0,this.scene&&this.show(this.scene)}prepare({layout:e,tiles:t}){this.painter=new ks(e,this.surface.width,this.surface.height,!t);let{image:s,frame:o}=this.
painter;return this.surface.layers[0].putImageData(s,0,0),this.pens=this.surface.layers.slice(1).map(i=>new dt(i,e,o)),this.colours=new Uint32Array(e.count),this.
open=new Uint16Array(e.count),this.traced={cells:Number.POSITIVE_INFINITY},this.painter}paintCells(e,{layout:t,colours:s,open:o}){let[i,{painted:n,image:a}]=[this.
surface.layers[0],e],c={left:a.width,up:a.height,right:0,down:0},d=[],p=m=>Tn(s,this.colours,o,this.open,m);for(let m=p(0);m<t.count;m=p(m+1))this.colours[m]=s[m],
this.open[m]=o[m],X(t,m)&&(e.paint(m,s[m],o[m]),d.length<=Dr&&d.push({...n}),c.left=Math.min(c.left,n.left),c.up=Math.min(c.up,n.up),c.right=Math.max(c.right,n.
right),c.down=Math.max(c.down,n.down));for(let{left:m,up:u,right:v,down:g}of d.length>Dr?[c]:d)i.putImageData(a,0,0,m,u,v-m,g-u)}traceRoute(e,{route:t,routeShown:s=0,
dots:o,open:i,tiles:n},a){(t!==this.traced.route||o!==this.traced.dots||s<this.traced.cells)&&(e.clear(),e.rim(c=>i[c],n,a),o&&e.dots(o,f.background,.17),this.traced=
{route:t,dots:o,cells:0}),t&&s>this.traced.cells&&(e.line(t,f.white,.22,Math.max(0,this.traced.cells-1),s),this.traced.cells=s)}};var Cn={partition:["Partitioning the board","판을 나누는 중"],room:["Opening the rooms","방을 만드는 중"],join:["Joining it all up","하나로 잇는 중"],
reroute:["Lengthening the route","정답 길을 늘이는 중"],braid:["Opening dead ends","막다른 길을 뚫는 중"],fill:["Filling dead ends","막다른 길을 메우는 \
중"]};function Ln({carving:r,pace:e,time:t,maze:s},o){let{look:i}=r;if(r.finished)return t<rt&&o.distances?l("Colour spreads from the start","출발점에서 색이 번집니다"):
t<he&&o.solution?l("Drawing the solution","정답 길을 그립니다"):l("Finished","완성");if(r.stage)return l(...Cn[r.stage]??["",""]);let n=e.hurried(r.position);
if(n==="first")return l("First walk, sped up","첫 걷기 · 빨리 감는 중");if(n==="last")return l("Last cells, sped up","남은 칸 찾기 · 빨리 감는 중");
let a=(c,d,p)=>l(d,p).replace("#",M(c));return i instanceof Ee?s.params.algo==="dfs"?a(i.active.size,"Stack: #","스택 #칸"):a(i.active.size,"Active: #","후보 #\
칸"):i instanceof Se?a(i.walk.length-i.done,"Walk: #","걷는 길 #칸"):i instanceof De?a(i.frontier.size,"Frontier: #","가장자리 #칸"):i instanceof ce?a(
Math.max(1,r.toJoin-r.carved),"Sets: #","집합 #개"):a(r.carved,"Passages: #","통로 #개")}var Dt=class{constructor(e,t,s){this.recipe=e;this.board=s;this.algorithm=
ze(e.app,l("Algorithm","알고리즘"),o=>e.edit(()=>e.change({algo:e.algorithms().with(this.board,o).join()}))),this.algorithm.value=St[s],this.element=h("sect\
ion",t,h("header","",h("div","title",this.algorithm,this.nature),this.play),this.pick,this.view.element,Ce([B(q.deadEnds),this.deadEnds],[B(q.length),this.length]),
h("p","status",this.caption,this.steps),this.badge)}recipe;board;element;pick=h("button",{type:"button",className:"pick"});view=new H;algorithm;nature=h("p","na\
ture");deadEnds=h("b");length=h("b");badge=h("p","badge","▼ ",h("span","",B(q.fewestDeadEnds)));caption=h("span","caption");steps=h("span","steps");play=h("a",
"button",l("Play this","이 미로 풀기"));assign(e){this.board=e,this.algorithm.value=this.recipe.algorithms()[e]}load({maze:e},t){let{name:s,nature:o}=U(e.params.
algo),n=e.params.algo==="wilson"&&e.features.crossings?.length?l("not uniform with crossings","교차로가 있으면 고르지 않음"):o;this.element.dataset.
code=e.code,this.element.classList.toggle("fewest",t),this.view.element.ariaLabel=`${s}: ${n}`,this.pick.textContent=s,this.nature.textContent=n,Be(this.recipe.
app,this.algorithm,e.params),be(this.play,()=>this.recipe.changes({mode:"play",board:String(this.board+1)}))}choosable(e){return this.pick.onclick=this.view.element.
onclick=()=>this.recipe.choose(this.board,e),this}draw(e,t,s){let{position:o,length:i,finished:n}=e.carving;this.view.show(t),this.element.classList.toggle("fin\
ished",n),R(this.deadEnds,n?String(e.maze.stats.deadEnds):"?"),R(this.length,n?String(e.maze.stats.solutionLength):"?"),R(this.caption,Ln(e,s));let a=n?M(i):`${M(
o)} / ${M(i)}`;R(this.steps,l(`${a} steps`,`${a}단계`))}};function zn({layout:r,open:e},t){let s=new H;return s.element.ariaLabel=l(`Maze ${t+1}`,`${t+1}번 미로`),s.show({layout:r,tiles:!1,colours:new Uint32Array(r.
count).fill(f.floor),open:Uint16Array.from(e.subarray(t*r.count,(t+1)*r.count))}),s.element}var Bn=4;function Ur(r,e){let[{runs:t,counts:s}]=e,o=t/s.length,i=Bn*
Math.sqrt(o*(1-1/s.length)),n=u=>Math.abs(u-o)>i,a=u=>`${(100*u/t).toFixed(u<2*o?2:1)}%`,c=s.map((u,v)=>{let g=e.map(({counts:w},y)=>{let[S,x]=[w[v],Math.max(...w,
1.15*o)],T=h("span","track",h("span","bar"));T.style.setProperty("--share",`${100*S/x}%`),T.style.setProperty("--least",`${100*(o-i)/x}%`),T.style.setProperty("\
--band",`${200*i/x}%`);let F=n(S)?S>o?"▲":"▼":"",ae=h("b","",S===0?l("never","0번"):F+a(S));return h("p",`series-${y}`,h("span","unseen",r[y]),T,ae)});return h(
"li","",zn(e[0],v),...g)}),d=e.map(({counts:u},v)=>{let g=u.filter(F=>F>0),[w,y]=[Math.min(...g),Math.max(...g)].map(a),S=l(` made ${g.length} of the ${s.length}\
, each ${w} to ${y} of the time.`,`: ${s.length}가지 중 ${g.length}가지를 만들었고, 각각 ${w}~${y}였습니다.`),x=u.filter(n).length,T=x?l(` Not f\
air: ${x} outside the band.`,` 공평하지 않습니다. ${x}가지가 띠를 벗어났습니다.`):l(" Fair: all inside the band."," 공평합니다. 모두 띠 안에 있습니다.");
return h("li",`series-${v}`,h("b","",r[v]),S,h("strong","",T))}),p=r.map((u,v)=>h("b",`series-${v}`,u)),m=l(`A 2×3 board has exactly ${s.length} mazes. Each al\
gorithm ran ${M(t)} times. A fair one makes each maze ${a(o)} of the time, and chance alone keeps it between ${a(o-i)} and ${a(o+i)}: the white band.`,`2×3 판에서 \
나올 수 있는 미로는 정확히 ${s.length}가지입니다. 알고리즘마다 ${M(t)}번씩 돌렸습니다. 공평하다면 모두 ${a(o)}씩 나오고, 우연한 차이는\
 흰 띠(${a(o-i)}~${a(o+i)}) 안에 머뭅니다.`);return h("div","fairness",h("p","hint",m),h("ul","summary",...d),h("ol","trees",h("li",{ariaHidden:"true"},
h("span"),...p),...c))}var jn=48;function Po(r,e){let t=e.flatMap(({values:p})=>p),[s,o]=[Math.min(...t),Math.max(...t)],i=t.every(p=>(p-s)%2===0)?2:1,n=(Math.floor((o-s)/(i*jn))+1)*i,
a=Math.floor((o-s)/n)+1,c=e.map(({name:p,values:m},u)=>{let v=new Array(a).fill(0);for(let x of m)v[Math.floor((x-s)/n)]++;let[g,w]=[Math.max(...v),m.reduce((x,T)=>x+
T,0)/m.length],y=l(`from ${Math.min(...m)} to ${Math.max(...m)}`,`${Math.min(...m)}부터 ${Math.max(...m)}까지`),S=(w-s+i/2)/n;return h("div",`spread series-${u}`,
h("p","",p,h("span","",l("mean ","평균 "),h("b","",M(w)))),re("svg",{viewBox:`0 0 ${a} 1`,preserveAspectRatio:"none",role:"img","aria-label":`${p}: ${y}`},...v.
map((x,T)=>re("rect",{x:T+.06,y:1-x/g,width:.88,height:x/g})),re("line",{x1:S,x2:S,y1:0,y2:1})))}),d=[s,Math.round((s+o)/2),o].map(p=>h("span","",M(p)));return h(
"figure","histograms",h("figcaption","",r),...c,h("p","axis",...d))}var Gr=1e3,On=3e4;function Rn(r,e,t){let s=l(`${M(r)} mazes from each algorithm, with the seeds from this one up.`,`지금 시드부터 차례로, 알고리즘마다 미로 ${M(
r)}개를 만들었습니다.`),o=t.flatMap(({skipped:n},a)=>n?[`${e[a]} ${M(n)}`]:[]).join(", "),i=l(`Seeds skipped, since their mazes cannot hold these settin\
gs: ${o}.`,`이 설정대로 만들 수 없어 건너뛴 시드: ${o}.`);return o?`${s} ${i}`:s}var xs=class{constructor(e){this.app=e;let t=s=>()=>{$({evidence:s}),
this.wanted=!0,this.run()};this.halt.hidden=!0,this.element=h("section","panel survey",h("div","row",h("h2","",l("One maze proves little","미로 하나로는 알 수 없습니다")),
A(l("Run 1,000","1,000번 돌리기"),t("runs"),"primary"),A(l("Is it fair?","공평할까?"),t("fairness"))),h("div","row progress",this.status,this.halt),this.
result)}app;element;status=h("p",{className:"hint",role:"status"});result=h("div","results");halt=A(l("Stop","중지"),()=>{$({evidence:null}),this.stop()});work=new AbortController;recipes=[];cells=1;wanted=!1;offer(e,t){
JSON.stringify(e)!==JSON.stringify(this.recipes)&&([this.recipes,this.cells]=[e,t],this.run())}stop(){this.work.abort(),this.halt.hidden=!0}present(...e){E(this.
result,...e),this.wanted&&this.element.scrollIntoView({block:"nearest"}),this.wanted=!1}async run(){if(this.recipes.length===0)return;this.stop(),this.work=new AbortController;
let{signal:e}=this.work,t=this.recipes.map(({algo:s})=>U(s).name);E(this.result),E(this.status);try{if(b("evidence")==="runs"&&await this.sample(t,e),b("evidenc\
e")==="fairness"){this.status.textContent=l("Counting…","세는 중…");let s=this.recipes.map(({algo:o,seed:i="0",bias:n=""})=>this.app.engine.fairness({algo:o,
seed:i,bias:n},e));this.present(Ur(t,await Promise.all(s))),E(this.status)}}catch(s){W(s)}e.aborted||(this.halt.hidden=!0)}async sample(e,t){let s=this.recipes.
map(()=>({deadEnds:[],solutionLengths:[],skipped:0})),o=i=>s.map((n,a)=>({name:e[a],values:n[i]}));this.halt.hidden=!1;for(let i=0;i<Gr;){let n=Math.min(Gr-i,Math.
ceil(On/this.cells));for(let[a,c]of this.recipes.entries()){let{skipped:d}=s[a],p={...c,skip:String(i+d),skipped:String(d),runs:String(n)},{value:m}=await this.
app.engine.ask("sample",{params:p},t);s[a].deadEnds.push(...m.deadEnds),s[a].solutionLengths.push(...m.solutionLengths),s[a].skipped+=m.skipped}i+=n,this.status.
textContent=Rn(i,e,s),this.present(Po(B(q.deadEnds),o("deadEnds")),Po(l("Solution length","정답 길이"),o("solutionLengths")))}}};var Ms={key:"",timelines:[]},Kr=[["distances","distances",!0,q.distances],["solution","solution",!0,q.solution],["deadEnds","deadends",!1,q.deadEnds]];function Nn({
islands:r,params:e}){return r===1?"":e.islands?l(`The mask is in ${r} pieces; only the largest is kept.`,`마스크가 ${r}조각이라 가장 큰 조각만 남겼습니다.`):
l(`The mask is in ${r} pieces, joined by bridges.`,`마스크가 ${r}조각이라 다리를 놓아 이었습니다.`)}var $o=class{constructor(e){this.app=e;this.
recipe=new de(e),this.cards=[0,1,2].map(s=>new Dt(this.recipe,"card",s).choosable(()=>this.showChosen())),this.large=new Dt(this.recipe,"card large",0),this.controls=
new lt(this.recipe),this.survey=new xs(e);let t=h("div","switches",...this.switches.map(({element:s})=>s));this.element=h("div","compare",this.large.element,h("\
div","cards",...this.cards.map(({element:s})=>s)),this.remark,this.transport.element,h("div","panel",h("div","settings",...this.controls.basics,t),this.controls.
more),this.survey.element)}app;element;timelines=[];layers={distances:!0,solution:!0,deadEnds:!1};cards;large;transport=new je(this);recipe;controls;survey;remark=h(
"p",{className:"remark",role:"status"});chosen=0;switches=Kr.map(([e,t,s,o])=>O(t,B(o),i=>{this.layers[e]=i,$({[t]:i===s?null:String(Number(i))}),this.draw()}));async update(e){
this.transport.hold(),await this.recipe.load(e);let{boards:t,board:s}=this.recipe.scope;for(let[a,c]of this.cards.entries())c.assign(a);this.large.assign(s);let o=JSON.
stringify(t);if(o!==Ms.key){let a=await Promise.all(t.map(d=>this.app.engine.carving(d,e))),c=Math.max(...a.map(oo));if(Ms={key:o,timelines:a.map(d=>new Te(d,c))},
Me())for(let d of Ms.timelines)d.time=he}this.timelines=Ms.timelines;let i=b("at")?.split(",").map(Number);this.timelines.forEach((a,c)=>{i&&(a.time=Math.max(0,
Math.min(he,(i[c]??i[0])||0))),this.cards[c].load(a,this.hasFewest(a))}),Kr.forEach(([a,c,d],p)=>{this.layers[a]=this.switches[p].input.checked=b(c)===void 0?d:
b(c)!=="0"});let{maze:n}=this.timelines[0];this.remark.textContent=Nn(n),this.controls.refresh(n),this.survey.offer(t,n.stats.cells),this.showChosen(),this.transport.
cue(!i)}without(e){return this.recipe.without(e)}boards(){return this.recipe.scope.boards.map(e=>({params:e}))}shown(){return this.boards()[this.recipe.scope.board]}hasFewest({
maze:e}){let t=this.timelines.map(s=>s.maze.stats.deadEnds);return e.stats.deadEnds===Math.min(...t)&&e.stats.deadEnds<Math.max(...t)}showChosen(){this.chosen=this.
recipe.scope.board,this.cards.forEach(({pick:t,element:s},o)=>{t.ariaPressed=String(o===this.chosen),s.classList.toggle("chosen",o===this.chosen)});let e=this.timelines[this.
chosen];this.large.assign(this.chosen),e&&this.large.load(e,this.hasFewest(e)),this.draw()}progress(){return this.timelines.length?Math.min(...this.timelines.map(
({time:e})=>e))/he:0}seek(e){for(let t of this.timelines)t.time=e*he}advance(e){let t=this.timelines.every(({time:s})=>s>=Z);for(let s of this.timelines)s.time=
Math.min(s.time+e,t?he:Z),t&&!this.layers.distances&&(s.time=Math.max(s.time,rt))}step(e){let t=this.timelines.filter(({time:s})=>s<Z);for(let s of e>0&&t.length?
t:this.timelines)s.step(e)}draw(){this.timelines.forEach((e,t)=>{let s=e.scene(this.layers);this.cards[t].draw(e,s,this.layers),t===this.chosen&&this.large.draw(
e,s,this.layers)})}rest(e){let t=this.timelines.map(({time:s})=>Math.ceil(s*1e8)/1e8);$({at:e?new Set(t).size===1?String(t[0]):t.join():null})}dispose(){this.transport.
dispose(),this.controls.dispose(),this.survey.stop()}},qr=r=>new $o(r);var mt=class{length=0;stepsPerSecond=1;place=0;get position(){return Math.floor(this.place)}resume(){return b("step")===void 0?!1:(this.moveTo(Math.floor(Number(
b("step")))||0),!0)}moveTo(e){this.place=Math.max(0,Math.min(this.length,e))}progress(){return this.length?this.place/this.length:1}seek(e){this.moveTo(Math.round(
e*this.length))}advance(e){this.moveTo(this.place+e*this.stepsPerSecond)}step(e){this.moveTo(this.position+e)}rest(e){$({step:e?String(this.position):null})}};function ut(r){let e=(t,s)=>be(h("a",{id:`view-${t}`,ariaCurrent:t===r?"page":null},s),()=>({view:t==="carve"?null:t,step:null}));return h("nav",{className:"vie\
ws",ariaLabel:l("Lessons","배울 것")},e("carve",l("Carving","만들기")),e("solve",l("Solving","길 찾기")),e("edit",l("Edit","고치기")))}var G=r=>String(r+1);function me(r){return(r>=26?me(Math.floor(r/26)-1):"")+String.fromCharCode(65+r%26)}function Ss({layout:r}){return Array.from({length:r.count},
(e,t)=>t).filter(e=>X(r,e))}function Ao({before:r,cell:e,other:t}){let{root:s}=r.look;return[me(s[e]),me(s[t])]}function Ps(r){let[{a:e,b:t},[s]]=[r,Ao(r)];return l(
`${e} and ${t} are already in set ${s}: this wall would close a loop, so it stays.`,`${e}번과 ${t}번은 이미 같은 집합 ${s}에 있습니다. 이 벽을 허물면 고리가 생기므로 그대\
로 둡니다.`)}function $s({a:r,b:e,cell:t,other:s,before:o}){let i=me(o.look.survivor(t,s));return l(`${r} and ${e} were in different sets, with no way betwe\
en them, so the wall opens. Both are now in set ${i}.`,`${r}번과 ${e}번은 서로 다른 집합이라 이어진 길이 없었습니다. 벽을 허물어 이제 둘 다 집합 ${i}\
에 있습니다.`)}var Vr=()=>({idea:l("Dig on into new cells for as long as you can, and back up only when stuck. A stack remembers the way back.","갈 수 있는 데까지 새 칸으로 파고들고, 막혔을 때만 \
되돌아갑니다. 돌아갈 길은 스택이 기억합니다."),memory:l("Stack, top last","스택 (맨 끝이 맨 위)"),code:l("push the first cell|while th\
e stack is not empty:|  if the top has an unvisited neighbour:|    carve to one, and push it|  otherwise pop the top","첫 칸을 스택에 넣는다|스택이 빌 때까지:|  맨 위 칸 옆에 안 가 본 \
칸이 있으면:|    그중 하나로 뚫고 스택에 넣는다|  없으면 맨 위 칸을 꺼낸다").split("|"),explain({kind:r,a:e,b:t}){return r==="visit"?
[0,l(`Begin at ${e}: it goes on the stack.`,`${e}번에서 시작합니다. 이 칸을 스택에 넣습니다.`)]:r==="carve"?[3,l(`${t} is beside ${e} and not \
yet visited, so carve to it and push it.`,`${e}번 옆의 ${t}번은 아직 가 보지 않은 칸입니다. 벽을 뚫고 스택에 넣습니다.`)]:r==="backtr\
ack"?[4,l(`Every neighbour of ${e} is visited, so pop it and back up to ${t}.`,`${e}번 옆은 모두 가 본 칸입니다. 스택에서 꺼내고 ${t}번으로 되돌아갑니\
다.`)]:[4,l(`Pop ${e}. The stack is empty, so no cell can be left unvisited.`,`${e}번을 꺼내니 스택이 비었습니다. 이제 안 가 본 칸은 없습니다.`)]}}),
_r=()=>({idea:l("Every cell begins as a set of its own. Take the walls in random order, and open those between two different sets.","처음에는 칸 하나하나가 서로 다른 집합입니다. 벽\
을 무작위 순서로 살피면서, 서로 다른 집합 사이의 벽만 허뭅니다."),memory:l("Union-find forest","유니온-파인드 숲"),code:l("put \
each cell in a set of its own|for each wall, in random order:|  if its two cells are in different sets:|    open it, and join the sets|  otherwise keep it","칸마다\
 집합을 하나씩 만든다|벽을 무작위 순서로 하나씩:|  양쪽 칸의 집합이 다르면:|    벽을 허물고 집합을 합친다|  같으면 벽을 그대로 둔다").
split("|"),explain:r=>r.kind==="keep"?[4,Ps(r)]:[3,$s(r)]}),Yr=()=>({idea:l("Walk at random until you meet the maze, erasing every loop, and carve what is left.\
 No maze is favoured.","미로에 닿을 때까지 무작위로 걸으며 고리가 생길 때마다 지우고, 남은 길을 뚫습니다. 어떤 미로도 더 자주 나오지 않습니다."),
memory:l("The walk","걷는 길"),code:l("put one cell in the maze|for each cell outside it, start a walk:|  step to a random neighbour|  if the walk meets itse\
lf, erase the loop|  once it meets the maze, carve the walk","한 칸을 미로에 넣는다|미로 밖의 칸마다 걷기를 시작한다:|  아무 옆 칸으로 한 걸음 간다|  지나온 길과 만나면 고리를 지운다|  미로에 닿으면 걸은 길을 뚫는다").
split("|"),explain({kind:r,a:e,b:t,cell:s,other:o,before:i}){let{walk:n}=i.look,a=l(`Step from ${e} to ${t}`,`${e}번에서 ${t}번으로 갑니다.`);if(r==="v\
isit")return[0,l(`${e} alone is the maze so far: walks need something to reach.`,`먼저 ${e}번 한 칸을 미로로 삼습니다. 걷기가 닿을 곳이 있어야 하니까요.`)];
if(r==="launch")return[1,l(`${e} is not in the maze yet, so a new walk starts there.`,`${e}번은 아직 미로 밖에 있습니다. 여기서 새로 걷기 시작합니다.`)];
if(r==="erase"){let c=n.slice(n.indexOf(s)).map(G).join("→");return[3,l(`Erase the loop ${c}: a maze may have none. The walk goes on from ${e}.`,`미로에는 고리가 없어야\
 하므로 ${c} 고리를 지웁니다. ${e}번에서 계속 걷습니다.`)]}return r==="carve"?[4,l(`The walk has no loops and ends in the maze, so carve it: ${e}\
 to ${t}.`,`고리 없이 미로에 닿은 길이므로, 그 길을 따라 ${e}번에서 ${t}번으로 뚫습니다.`)]:n.includes(o)?[2,a+l(", which is on the \
walk already: that makes a loop."," 이미 지나온 칸이라 고리가 생겼습니다.")]:i.passages[o]||o===i.maze.steps.cells[0]?[2,a+l(", which is in the \
maze: the walk is over."," 미로에 닿았으니 걷기는 여기서 끝납니다.")]:[2,a+l(", chosen at random. Nothing is carved yet."," 방향은 무작위이고, 아직 아무것도 \
뚫지 않습니다.")]}}),Jr=()=>({idea:l("Each cell tosses a coin and opens right or down. Every way leads to the last cell, so no loop can form, and nothing \
need be remembered.","칸마다 동전을 던져 오른쪽이나 아래를 뚫습니다. 모든 길이 마지막 칸으로 모이므로 고리가 생길 수 없고, 기억할 것도 없습니다."),
memory:l("No memory: only the choices so far","지금까지의 선택 (기억할 필요 없음)"),code:l("for each cell but the last:|  in the last column, open\
 down|  in the last row, open right|  elsewhere toss a coin: right or down","마지막 칸을 뺀 모든 칸에서:|  맨 오른쪽 열이면 아래를 뚫는다|  맨 아랫줄이면 오른쪽을 뚫는다|  아니면 동전을 던져 오른쪽이나 아래").
split("|"),explain({a:r,b:e,cell:t,other:s,before:{maze:o}}){return t%o.width===o.width-1?[1,l(`${r} has nothing to its right, so it opens down to ${e} with no \
toss.`,`${r}번은 오른쪽에 칸이 없습니다. 동전 없이 아래 ${e}번으로 뚫습니다.`)]:t>=o.width*(o.height-1)?[2,l(`${r} has nothing below it\
, so it opens right to ${e} with no toss.`,`${r}번은 아래에 칸이 없습니다. 동전 없이 오른쪽 ${e}번으로 뚫습니다.`)]:s===t+1?[3,l(`The c\
oin for ${r} shows heads, so it opens right to ${e}.`,`${r}번의 동전은 앞면입니다. 오른쪽 ${e}번으로 뚫습니다.`)]:[3,l(`The coin for ${r} sh\
ows tails, so it opens down to ${e}.`,`${r}번의 동전은 뒷면입니다. 아래 ${e}번으로 뚫습니다.`)]}});var Xr=()=>({idea:l("Grow outwards from one cell, each time taking a random cell from the frontier.","한 칸에서 시작해, 가장자리 칸을 무작위로 하나씩 붙이며 넓혀 갑니다."),
memory:l("Frontier","가장자리 칸"),code:l("put one cell in the maze|repeat:|  add its new neighbours to the frontier|  take a random frontier cell, and joi\
n it","한 칸을 미로에 넣는다|반복한다:|  새 이웃 칸을 가장자리에 넣는다|  가장자리에서 하나를 뽑아 미로에 잇는다").split(
"|"),explain({kind:r,a:e,b:t}){return r==="visit"?[0,l(`Begin with ${e}, chosen at random.`,`무작위로 고른 ${e}번에서 시작합니다.`)]:r==="frontier"?
[2,l(`${e} is beside ${t} and outside the maze, so it joins the frontier.`,`${e}번은 ${t}번 옆에 있고 아직 미로 밖이므로 가장자리에 넣습니다.`)]:
[3,l(`${t} is drawn from the frontier, and joined to its neighbour ${e} in the maze.`,`가장자리에서 ${t}번을 뽑았습니다. 미로 안의 이웃인 ${e}\
번과 잇습니다.`)]}}),Qr=()=>({idea:l("Finish one row at a time, remembering only which of its cells are connected.","한 줄씩 완성해 갑니다. 그 줄에서 어느 칸끼리 이어져 있는지만 기\
억합니다."),memory:l("The sets of this row","이 줄의 집합"),code:l("for each row:|  join some neighbours from different sets|  open down at least once \
from each set|in the last row, join all the sets","줄마다:|  집합이 다른 옆 칸끼리 무작위로 잇는다|  집합마다 한 곳 이상 아래로 뚫는다|마지막 줄에서는 모든 집합을 잇는다").
split("|"),explain(r){let[{kind:e,a:t,b:s,cell:o,other:i,before:n},[a,c]]=[r,Ao(r)],{width:d,height:p}=n.maze;if(i===o+d)return e==="carve"?[2,l(`${t} opens dow\
n to ${s}, so that set ${a} lives on in the next row.`,`집합 ${a}의 길이 다음 줄로 이어지도록 ${t}번에서 아래 ${s}번으로 뚫습니다.`)]:
[2,l(`Set ${a} can go down elsewhere, so the wall under ${t} stays.`,`집합 ${a}에는 내려갈 다른 칸이 있으므로 ${t}번 아래 벽은 그대로 둡니다.`)];
let m=o>=d*(p-1)?3:1;return e==="carve"?[m,$s(r)]:[m,a===c?Ps(r):l(`${t} and ${s} could be joined, but chance keeps this wall.`,`${t}번과 ${s}번은 이어도 되지만, 이번에는\
 운에 따라 벽을 그대로 둡니다.`)]}}),Zr=()=>({idea:l("Dig runs to the right. When a coin ends a run, one of its cells opens upwards.","오른쪽으로 구간을 파 나\
가다가, 동전이 뒷면이면 구간을 끝내고 그중 한 칸에서 위로 뚫습니다."),memory:l("The run","지금 구간"),code:l("begin a run|  on h\
eads, or in the top row, carve right|  otherwise open one of its cells upwards","구간을 시작한다|  앞면이거나 맨 윗줄이면 오른쪽으로 뚫는다|  아니면 구간의 한 칸에서 위로 뚫는다").
split("|"),explain({kind:r,a:e,b:t,cell:s,other:o,before:i}){return r==="visit"?[0,l(`A new run begins at ${e}.`,`${e}번에서 새 구간을 시작합니다.`)]:
o<s?[2,l(`The run ends. It needs one way up, and ${e} is drawn to open to ${t}.`,`구간이 끝났습니다. 위로 가는 길이 하나 필요하므로, 뽑힌 ${e}\
번에서 ${t}번으로 뚫습니다.`)]:s<i.maze.width?[1,l(`The top row has no way up, so the run goes on to ${t}.`,`맨 윗줄은 위로 갈 수 없으므로 ${t}\
번으로 구간을 잇습니다.`)]:[1,l(`The coin shows heads, so the run goes on from ${e} to ${t}.`,`동전이 앞면이므로 ${e}번에서 ${t}번으로 구간을 잇습니\
다.`)]}}),ei=()=>({idea:l("Dig like depth-first, but with no stack: when stuck, hunt along the rows for a place to go on.","깊이 우선처럼 파되 스택은 쓰지 않습니다. 막히면 줄을 훑어 다\
시 팔 곳을 찾습니다."),memory:l("Dug since the last hunt","새로 시작한 뒤에 판 칸"),code:l("begin at a random cell|while there is an unvisited \
neighbour, carve to one|when stuck, hunt for a cell that has one","아무 칸에서 시작한다|안 가 본 옆 칸이 있는 동안 그리로 뚫는다|막히면 그런 칸이 남은 곳을 찾는다").
split("|"),explain({kind:r,a:e,b:t}){return r==="visit"?[0,l(`Begin at ${e}, chosen at random.`,`무작위로 고른 ${e}번에서 시작합니다.`)]:r==="hunt"?
[2,l(`The head is stuck. The hunt finds ${e}, which still has an unvisited neighbour.`,`더 갈 곳이 없습니다. 줄을 훑어, 안 가 본 옆 칸이 남은 ${e}\
번을 찾았습니다.`)]:[1,l(`${t} is beside ${e} and not yet visited, so carve to it.`,`${e}번 옆의 ${t}번은 아직 가 보지 않은 칸이므로 벽을 뚫습니다.`)]}}),
ti=()=>({idea:l("Wander at random, and carve whenever you enter a cell for the first time. It is fair, and slow to find the last cells.","무작위로 돌아다니다가 처음 들어가는 칸에\
서만 벽을 뚫습니다. 공평하지만 마지막 칸들을 찾는 데 오래 걸립니다."),memory:l("Cells not yet found","아직 못 찾은 칸"),code:l(
"begin at one cell|until all are visited, step to a random neighbour:|  if it is new, carve the way in|  otherwise only walk","한 칸에서 시작한다|모두 가 볼 때까지 아무 옆 칸으로 간다\
:|  처음 가는 칸이면 벽을 뚫는다|  가 본 칸이면 그냥 지나간다").split("|"),explain({kind:r,a:e,b:t}){return r==="visit"?[0,l(`Begin at ${e}\
.`,`${e}번에서 시작합니다.`)]:r==="carve"?[2,l(`${t} is entered for the first time, so the wall from ${e} opens.`,`${t}번에는 처음 들어가므로 ${e}\
번과의 벽을 뚫습니다.`)]:[3,l(`${t} is in the maze already, so the step from ${e} carves nothing.`,`${t}번은 이미 미로 안입니다. ${e}번에서 건너가기\
만 하고 뚫지는 않습니다.`)]}}),si=()=>({idea:l("Begin with one room. Cut it with a wall that has one door, and do the same to each half.","큰 방 하나에서 시작\
합니다. 문이 하나 있는 벽으로 방을 나누고, 나뉜 방도 똑같이 나눕니다."),memory:l("Rooms still to finish","아직 남은 방"),code:l(
"begin with one room|cut a room in two with a wall|  leave one door in that wall|a room one cell wide is a corridor","방 하나에서 시작한다|벽을 세워 방을 둘로 나눈다|  그 벽에 문을 하나 낸\
다|폭이 한 칸인 방은 복도가 된다").split("|"),explain({kind:r,a:e,b:t,cell:s,other:o,before:i}){let{room:n}=i.look;return i.position===0?[0,l("The \
whole board is one room.","판 전체가 방 하나입니다.")]:r==="divide"?[1,l(`The room is too wide for a corridor, so a wall cuts off the part from ${e} t\
o ${t}.`,`복도가 되기에는 넓은 방입니다. 벽을 세워 ${e}번부터 ${t}번까지를 떼어 냅니다.`)]:n[s]!==n[o]?[2,l(`One door, between ${e}\
 and ${t}, joins the halves. A second would make a loop.`,`${e}번과 ${t}번 사이에 문을 하나 냅니다. 둘을 내면 고리가 생깁니다.`)]:[3,l(`\
This room is too narrow to cut, so ${e} to ${t} stays open as a corridor.`,`더 나눌 수 없는 좁은 방이므로 ${e}번과 ${t}번 사이는 복도로 남습니다.`)]}}),
oi=()=>({idea:l("Keep a list of cells to dig from. Taking the newest makes corridors, and taking any makes branches.","더 팔 수 있는 칸을 목록에 둡니다. 가장 최근 칸을 고르면 복도가, 아무\
 칸이나 고르면 갈래가 생깁니다."),memory:l("Active cells, newest last","후보 칸 (맨 끝이 가장 최근 칸)"),code:l("put one cell on the lis\
t|take the newest cell, or a random one:|  if it has an unvisited neighbour, carve and list it|  otherwise strike it off","한 칸을 목록에 넣는다|가장 최근 칸이나 아무 칸을 고른다:|  안\
 가 본 옆 칸이 있으면 뚫고 목록에 넣는다|  없으면 목록에서 뺀다").split("|"),explain({kind:r,a:e,b:t,cell:s,before:o}){let n=[...o.look.
active].pop()===s?l(`Take the newest, ${e}.`,`가장 최근 칸인 ${e}번을 고릅니다.`):l(`Take ${e} at random.`,`무작위로 ${e}번을 고릅니다.`);
return r==="visit"?[0,l(`Begin with ${e} on the list.`,`${e}번을 목록에 넣고 시작합니다.`)]:r==="carve"?[2,n+l(` Its neighbour ${t} is unvisited, so\
 carve to it.`,` 옆의 ${t}번은 안 가 본 칸이므로 뚫습니다.`)]:[3,n+l(" It has no unvisited neighbour, so it leaves the list."," 안 가 본 옆 칸이 없으므로 목\
록에서 뺍니다.")]}});var In=()=>({idea:"",memory:"",code:[],explain:({kind:r,a:e,b:t})=>[-1,r==="carve"?l(`Carve from ${e} to ${t}.`,`${e}번에서 ${t}번으로 뚫습니다.`):l(`\
Look at ${e}.`,`${e}번을 살핍니다.`)]}),Fn={dfs:Vr,kruskal:_r,wilson:Yr,"binary-tree":Jr,prim:Xr,eller:Qr,sidewinder:Zr,"hunt-and-kill":ei,"aldous-broder":ti,
division:si,"growing-tree":oi};function Eo(r){return(Fn[r]??In)()}function ft(r,e){let t=h("li","",r);return t.style.background=z(e),t}function Oe(r){return r.length?h("ol","chips",...r):h("p","hint",l("Empty","비어 있음"))}
function Wn(r,e,{parent:t},s){let[o,i]=[[],[]],[n,a]=[0,0],c=(u,v)=>{let g=e.filter(S=>S!==u&&t[S]===u).map(S=>c(S,v+1)),w=g.length?(g[0]+g[g.length-1])/2:10*n+++
5,y=12*v+13;a=Math.max(a,v+1);for(let S of g)o.push(re("line",{x1:w,y1:y,x2:S,y2:y+12}));return i.push(re("circle",{cx:w,cy:y,r:4.6,fill:z(s)}),re("text",{x:w,y},
G(u))),w},d=re("text",{x:c(r,0),y:4,class:"set"},me(r)),p=l(`Set ${me(r)}: `,`집합 ${me(r)}: `)+e.map(G).join(", "),m={viewBox:`0 0 ${10*n} ${12*a+6}`,width:`${2*
n}em`};return re("svg",{...m,role:"img","aria-label":p},...o,...i,d)}function ri(r,e){let t=new Map;for(let s of r)t.set(e[s],[...t.get(e[s])??[],s]);return t}function ii({
look:r,maze:e,colours:t}){let s=Ss(e),o=i=>[...i].map(n=>ft(G(n),t[n]));if(r instanceof Ee)return Oe([...r.active].map(i=>ft(G(i),i===r.head?f.head:t[i])));if(r instanceof
De)return Oe(o(r.frontier));if(r instanceof st)return Oe(o(r.streak));if(r instanceof Bt)return Oe(r.across.map((i,n)=>ft(G(n)+(i?"→":"↓"),t[n])));if(r instanceof
Se){let i=o(r.walk);if(r.loopStart>=0)for(let n of i.slice(r.loopStart))n.className="loop";return Oe(i.slice(r.done))}if(r instanceof jt){let i=[...ri(s,r.room)].
filter(([n,a])=>n>0&&a.some(c=>t[c]!==f.floor));return Oe(i.map(([n,a])=>ft(`${G(a[0])}–${G(a[a.length-1])}`,we(n-1))))}if(r instanceof ce&&e.params.algo==="e\
ller"){let i=s.slice(r.settled,r.settled+e.width);return Oe(i.map(n=>ft(`${G(n)} ${me(r.root[n])}`,we(r.root[n]))))}if(r instanceof ce){let i=[...ri(s,r.root)].
sort(([,n],[,a])=>a.length-n.length);return h("div","forest",...i.map(([n,a])=>Wn(n,a,r,a.length>1?t[n]:f.soft)))}return Oe(s.filter(i=>t[i]===f.rock).map(i=>ft(
G(i),f.floor)))}var{least:ni,usual:ai,most:Hn}=or,Dn=Array.from({length:Hn-ni+1},(r,e)=>String(ni+e)),To=class extends mt{constructor(t){super();this.app=t;this.recipe=new de(t,
"lesson."),this.algorithm=ze(t,l("Algorithm","알고리즘"),s=>this.recipe.change({algo:s})),this.shape=go(this.recipe),this.seed=It(this.recipe),this.element=
h("div","learn",h("div","row heading",ut("carve"),h("div","title",this.algorithm)),h("section","panel stage",this.view.element,h("div","row tally",this.counter,
this.stepCount),h("div","row",this.meter,this.asTree.element)),this.sentence,h("section","panel notes",h("div","stack",h("h2","",l("Pseudocode","의사 코드")),
this.code),h("div","stack recall",this.memoryTitle,this.memory)),this.transport.element,h("div","panel settings",k(l("Board","판 크기"),this.side),k(l("Cells",
"칸 모양"),this.shape),this.seed.element)),this.transport.listen()}app;element;view=new H;transport=new je(this);algorithm;shape;side=L("side",Dn.map(t=>[t,`${t}\
×${t}`]),t=>P({side:t===String(ai)?null:t,step:null}));recipe;seed;asTree=O("tree",l("Show the spanning tree","신장 트리로 보기"),t=>{$({tree:t?"1":null}),
this.drawn=-1,this.draw()});sentence=h("p",{className:"sentence",ariaLive:"polite"});stepCount=h("span","steps");counter=h("p","counter");meter=h("progress",{ariaLabel:l(
"Passages","통로")});code=h("ol","pseudocode");memoryTitle=h("h2");memory=h("div","memory");carving;lesson=Eo("");drawn=-1;async update(t){this.transport.hold();
let{params:s}=await this.recipe.load(t),{algo:o}=s,i=await this.app.engine.carving(s,t);this.carving=new ot({...i,gaps:{}}),this.lesson=Eo(o),[this.length,this.
place,this.drawn]=[this.carving.length,0,-1],this.element.dataset.code=i.code,this.view.element.ariaLabel=U(o).name,E(this.code,...this.lesson.code.map(n=>h("li",
"",n))),this.memoryTitle.textContent=this.lesson.memory,Be(this.app,this.algorithm,i.params),ie(this.side,b("side")??String(ai)),this.shape.value=i.shape,this.seed.
refresh(),this.asTree.input.checked=b("tree")==="1",this.transport.cue(!this.resume()&&!Me())}without(t){return this.recipe.without(t)}shown(){return this.carving&&
{params:{code:this.carving.maze.code}}}rest(){super.rest(!0)}draw(){let{carving:t,position:s}=this;if(!t||s===this.drawn)return;this.transport.playing&&this.rest(),
this.drawn=s;let{maze:o}=t,[i,n]=[-1,this.lesson.idea];if(s>0){t.seek(s-1);let d=et(o.steps,s-1);[i,n]=this.lesson.explain({...d,a:G(d.cell),b:G(d.other),before:t})}
t.seek(s),R(this.sentence,n),R(this.stepCount,l(`Step ${s} / ${this.length}`,`${s} / ${this.length}단계`)),[...this.code.children].forEach((d,p)=>{d.ariaCurrent=
p===i?"step":null}),this.count(t),E(this.memory,ii(t)),this.view.element.classList.toggle("faded",this.asTree.input.checked);let{colours:a,open:c}=t;this.view.show(
{layout:o.layout,tiles:!1,colours:a,open:c,decorate:d=>this.decorate(d,t)})}count({carved:t,maze:{stats:s}}){Object.assign(this.meter,{max:s.cells-1,value:t});let o=t===
s.cells-1?l(` = ${s.cells} cells − 1: a spanning tree`,` = ${s.cells}칸 − 1 · 신장 트리 완성`):l(` of ${s.cells-1} (${s.cells} cells − 1)`,` / ${s.
cells-1} (${s.cells}칸 − 1)`);E(this.counter,l("Passages ","통로 "),h("b","",String(t)),o)}decorate(t,{maze:s,look:o,colours:i,passages:n,finished:a}){let[
c,d]=[Ss(s),this.asTree.input.checked];if(d){t.context.beginPath();for(let p of c)for(let m of os(s.layout,n,p))t.trace([p,m]);t.stroke(f.floor,.07);for(let p of c)
t.disc(C(s.layout,p),i[p],.27)}(!a||o instanceof ce)&&o.decorate(t,0);for(let p of c){let[m,u]=C(s.layout,p),g=(i[p]>>8&255)<110&&(p!==o.head||a)?f.floor:f.background,
w=o instanceof ce&&p>=o.settled&&!d;(o instanceof Se||o instanceof zt)&&p!==o.head&&t.dots([p],i[p],.22),t.label([m,w?u-.11:u],G(p),g,.27),w&&t.label([m,u+.18],
me(o.root[p]),g,.2)}}dispose(){this.transport.dispose()}},li=r=>new To(r);var Re=class{seen;queue;parent;head=-1;count=0;constructor(e){this.seen=new Uint8Array(e),this.queue=new Int32Array(e),this.parent=new Int32Array(e)}visit=e=>{this.
seen[e]===0&&(this.seen[e]=1,this.parent[this.count]=this.head,this.queue[this.count++]=e)};run(e,t,s){let{seen:o,queue:i,parent:n,visit:a}=this;for(let p=0,{count:m}=this;p<
m;p++)o[i[p]]=0;this.count=0,this.head=-1;for(let p of e)a(p);let c=0;for(;c<this.count&&!s?.(i[c]);c++)this.head=c,t(i[c],a);let d=[];for(let p=c<this.count?c:
-1;p>=0;p=n[p])d.push(i[p]);return d}get reached(){return this.queue.subarray(0,this.count)}distances(){let{queue:e,parent:t,count:s}=this,o=new Int32Array(e.length).
fill(-1);for(let i=0;i<s;i++)o[e[i]]=t[i]<0?0:o[e[t[i]]]+1;return o}};function ci({features:r}){return(r.keys??[]).flatMap(({cell:e,door:t})=>[e,...t])}var gt=class{constructor(e,t){this.maze=e;this.links=t;let{features:s,tiles:o,
width:i}=e;this.locks=(s.keys??[]).map(({cell:n,door:a})=>{let c=[a],d=Math.abs(a[0]-a[1])===i?1:i;for(let p of o?[d,-d]:[])for(let m=a;m.every(u=>t(u).includes(
u+p));c.push(m))m=[m[0]+p,m[1]+p];return{cell:n,passages:c}})}maze;links;locks;take(e,t){return this.locks.reduce((s,o,i)=>o.cell===t?s|1<<i:s,e)}passable(e,t){
let s=o=>this.locks.some(({passages:i},n)=>!(t>>n&1)&&i.some(a=>a.includes(e)&&a.includes(o)));return this.links(e).filter(o=>!s(o))}route(e,t,s){let o=this.maze.
layout.count,i=(d,p)=>this.take(p,d)*o+d,n=(d,p)=>{let m=Math.floor(d/o);for(let u of this.passable(d%o,m))p(i(u,m))};return new Re(o<<this.locks.length).run([i(
e,t)],n,d=>s.includes(d%o)).map(d=>d%o).reverse()}};var As=class{constructor(e,t){this.across=e;this.open=t;this.sides=e.length/t.length,this.search=new Re(t.length)}across;open;search;sides;links(e,t=this.open[e]){
let s=[];for(let o=0;o<this.sides;o++){let i=this.across[e*this.sides+o];t>>o&1&&i>=0&&s.push(i)}return s}neighbours=(e,t)=>{for(let s=this.open[e];s!==0;s&=s-1){
let o=this.across[e*this.sides+31-Math.clz32(s&-s)];o>=0&&t(o)}};path(e,t){let s=this.search.run([t],this.neighbours,o=>o===e);return s.length>0?s:null}distancesFrom(e){
return this.search.run([e],this.neighbours),this.search.distances()}};var hi=8,Un=2,Ut=class r{constructor(e,t){this.maze=e;this.layout=t;let s=new Int32Array(t.count*hi).fill(-1);for(let o=0;o<t.count;o++)for(let i=t.firstEdge[o];i<
t.firstEdge[o+1];i++)s[o*hi+t.sides[i]]=t.beyond[i];this.passages=new As(s,e.open.slice()),this.on=e.open.map((o,i)=>Number(X(e.layout,i))),[this.start,this.goals]=
[e.start,[...e.goals]]}maze;layout;passages;on;start;goals;get open(){return this.passages.open}copy(){let e=new r(this.maze,this.layout);return e.open.set(this.
open),e.on.set(this.on),Object.assign(e,{start:this.start,goals:[...this.goals]})}neighbours(e){return this.passages.links(e,63)}isOpen(e,t){return this.passages.
links(e).includes(t)}link(e,t,s){for(let[o,i]of[[e,t],[t,e]]){let n=xe(this.layout,o,i);this.open[o]=s?this.open[o]|n:this.open[o]&~n}}setWall(e,t,s){if(!this.maze.
tiles)this.link(e,t,s);else if(![this.start,...this.goals,...ci(this.maze)].includes(t)){this.on[t]=Number(s);for(let o of this.neighbours(t))this.link(t,o,s&&this.
on[o]===1)}}setAll(e){for(let t=0;t<this.layout.count;t++)for(let s of this.neighbours(t))this.setWall(t,s,e)}moveEnd(e,t){let s=[this.start,...this.goals];this.
on[t]&&!s.includes(t)&&([this.start,...this.goals]=s.with(e,t))}json(){let{shape:e,width:t,height:s,tiles:o,features:i}=this.maze,n=o||this.on.includes(0)?[...this.
on]:void 0,{start:a,goals:c}=this;return JSON.stringify({version:Un,...i,shape:e,width:t,height:s,tiles:o,start:a,goals:c,mask:n,cells:[...this.open]})}};function di({layout:r},e){let[t,s]=[-1,1];for(let o=0;o<r.count;o++){let i=X(r,o)?I(C(r,o),e):s;i<s&&([t,s]=[o,i])}return t}function pi(r,e,t){let[s,o]=C(r.layout,
e);return r.neighbours(e).map(n=>{let[a,c]=C(r.layout,n);return[n,I([(s+a)/2,(o+c)/2],t)]}).sort((n,a)=>n[1]-a[1])[0]??[-1,Number.POSITIVE_INFINITY]}var Es=class{constructor(e,t){
this.draft=e;this.began=t;let s=di(e,t),o=s,[i,n]=o<0?[-1,1]:pi(e,o,t),a=o<0||I(C(e.layout,o),t)<n,c=[e.start,...e.goals].indexOf(o);if(i>=0&&!e.maze.tiles&&(this.
tap=()=>e.setWall(o,i,!e.isOpen(o,i))),c>=0&&(e.maze.tiles||a&&e.open[o]))this.act=d=>e.moveEnd(c,d),this.tap=void 0;else if(e.maze.tiles){let d=!e.on[o];this.act=
p=>e.setWall(p,p,d)}else if(a)this.act=d=>{e.neighbours(d).includes(s)&&e.setWall(s,d,!0),s=d};else{let d;this.act=(p,m)=>{let[u,v]=pi(e,p,m);v>.22||(d??=!e.isOpen(
p,u),e.setWall(p,u,d),this.tap=void 0)}}this.last=t,this.moveTo(t)}draft;began;act;tap;last;strayed=!1;moveTo([e,t]){let[s,o]=this.last,i=Math.max(1,Math.ceil(I(
this.last,[e,t])/.1));for(let n=1;n<=i;n++){this.last=[s+(e-s)*n/i,o+(t-o)*n/i];let a=di(this.draft,this.last);a>=0&&this.act(a,this.last)}this.strayed||=I(this.
began,this.last)>.2}lift(){this.strayed||this.tap?.()}},mi={ArrowUp:[.1,-1],ArrowDown:[.1,1],ArrowLeft:[-1,0],ArrowRight:[1,0]};function ui(r,e,{key:t,code:s,shiftKey:o}){
if(s==="KeyS"||s==="KeyG")return r.moveEnd(s==="KeyS"?0:1,e),e;if(!Object.hasOwn(mi,t))return;let[[i,n],[a,c]]=[C(r.layout,e),mi[t]],d=m=>{let u=C(r.layout,m);return(a*
(u[0]-i)+c*(u[1]-n))/I([i,n],u)},[p]=r.neighbours(e).filter(m=>d(m)>.3).sort((m,u)=>d(u)-d(m));return p===void 0?e:(o&&r.setWall(e,p,r.maze.tiles?!r.on[p]:!r.isOpen(
e,p)),p)}function Gn({cells:r,passages:e,loops:t,areas:s}){let[o,i,n,a,c]=[r,e,t,s,s-1].map(M);return s>1?[t?l("Cut off, and has loops","끊겨 있고 순환도 있음"):
l("Cut off in parts","끊긴 곳이 있음"),l(`The cells fall into ${a} areas. Walls to open between them: ${c}.`,`칸이 ${a}개 구역으로 나뉘어 있습니다. 구역 사이의 벽을 ${c}\
개 열면 하나로 이어집니다.`)]:t>0?[l("Has loops","순환이 있음"),l(`Passages: ${i}, which is ${n} more than a tree of ${o} cells has. Close a wal\
l on a loop.`,`통로가 ${i}개로, ${o}칸짜리 트리보다 ${n}개 많습니다. 순환 길의 벽을 닫아 보세요.`)]:[l("Perfect","완전 미로"),l(
`Passages: ${i} = ${o} cells − 1. It is a spanning tree, with one way between any two cells.`,`통로 ${i}개 = ${o}칸 − 1. 어느 두 칸 사이에도 길이 하나뿐인 신장 트리입니다.`)]}
var Ts=class{element=h("div",{className:"sentence verdict",role:"status"});show(e){let[t,s]=Gn(e),{route:o,deadEnds:i}=e,n=[o.length?l(`Route ${M(o.length)} cel\
ls`,`정답 길 ${M(o.length)}칸`):l("No route","길 없음"),l(`Dead ends ${M(i.length)}`,`막다른 길 ${M(i.length)}`)].join(" · ");this.element.textContent!==
t+n+s&&E(this.element,h("p","row",h("b","",t),h("span","hint",n)),h("p","",s))}};function Kn(r,{passages:e,open:t},s){let o=[...s];return r.run(Ct({open:t}),(i,n)=>e.neighbours(i,a=>--o[a]===1&&n(a))),o.map(i=>i>1)}function fi(r){let e=p=>r.
passages.links(p),[t,s]=[new Re(r.on.length),new Int32Array(r.on.length)],[o,i,n,a]=[0,0,0,0];for(let p of s.keys()){if(s[p]||!r.on[p])continue;t.run([p],r.passages.
neighbours);let{reached:m}=t;o++,i+=m.length;for(let u of m)s[u]=o;m.length>a&&([n,a]=[o,m.length])}let c=Array.from(s,(p,m)=>e(m).length),d=c.reduce((p,m)=>p+m)/
2;return{cells:i,passages:d,loops:d-i+o,areas:o,area:s,largest:n,looped:Kn(t,r,c),deadEnds:Ct(r),route:new gt(r.maze,e).route(r.start,0,r.goals)}}var qn=200,ue={drafts:[],board:["square","8"]},Co=class{constructor(e){this.app=e;this.recipe=new de(e);let t=L("new-shape",ee(e.catalog.shapes)),s=L("new-size",
["4","6","8","10","14","20","30"].map(d=>[d,d]));[t.value,s.value]=ue.board,t.onchange=s.onchange=()=>ue.board=[t.value,s.value];let o=be(h("a","button primary",
l("Play this","이 미로 풀기")),()=>({mode:"play",...Y,...this.code&&{code:this.code,"play.size":""}})),i=nt(()=>ye({...ct({code:this.code}),mode:"learn",view:"\
edit"}),"share"),n=d=>()=>this.change(p=>p.setAll(d)),a=l("Tap a wall to open or close it. Drag through cells to dig, or along a line to build. Drag the dot and\
 the star to move them.","벽을 누르면 열리거나 닫힙니다. 칸을 가로질러 끌면 길이 뚫리고, 선을 따라 끌면 벽이 섭니다. 점과 별은 끌어서 옮깁니다."),
c=l("Arrows move the cursor, Shift with an arrow changes a wall, and S and G place the ends.","방향키로 커서를 옮기고, Shift와 방향키로 벽을 바꾸고, S와 G로 출발과 도착을 놓습니다.");
Object.assign(this.view.element,{tabIndex:0,role:"application",ariaLabel:`${l("Maze","미로")}. ${c}`}),this.element=h("div","edit",h("div","row heading",ut("e\
dit")),h("section","panel stage",this.view.element),h("div","stack",this.report.element,h("div","row tools",this.undoButton,i,o),h("p","hint",a),h("p","hint key\
s",c),h("div","panel fields",A(l("Close all walls","벽 모두 닫기"),n(!1)),A(l("Open all walls","벽 모두 열기"),n(!0))),h("div","panel fields",k(l("Cel\
ls","칸 모양"),t),k(l("Cells across","가로 칸 수"),s),A(l("Empty board","빈 판"),()=>this.begin(t.value,Number(s.value),!0)),A(l("New maze","새 미로"),
()=>this.begin(t.value,Number(s.value),!1))))),this.listen()}app;element;view=new H;report=new Ts;undoButton=j("undo",l("Undo","되돌리기"),()=>this.undo(),"");life=new AbortController;recipe;draft;cursor=0;code="";listen(){
let{element:e}=this.view,t;e.onpointerdown=s=>{!this.draft||t||s.button!==0||(e.setPointerCapture(s.pointerId),t={id:s.pointerId,before:this.draft.copy(),stroke:new Es(
this.draft,this.view.pointAt(s))},this.draw())},e.onpointermove=s=>{t?.id===s.pointerId&&(t.stroke.moveTo(this.view.pointAt(s)),this.draw())},e.onpointerup=e.onpointercancel=
s=>{t?.id===s.pointerId&&(s.type==="pointerup"&&t.stroke.lift(),this.keep(t.before),t=void 0)},e.onfocus=e.onblur=()=>this.draw(),ht(s=>{t||(s.ctrlKey||s.metaKey?
s.code==="KeyZ"&&!s.shiftKey&&this.undo():s.altKey||this.change(o=>{let i=ui(o,this.cursor,s);i!==void 0&&(s.preventDefault(),this.cursor=i,e.focus({preventScroll:!0}))}))},
this.life.signal)}async draftOf(e,t){let s=await this.app.engine.maze(e,t);if(!s.tiles)return new Ut(s,s.layout);let o=await this.app.engine.maze({params:{algo:"\
dfs",size:`${s.width}x${s.height}`}},t);return new Ut(s,o.layout)}async update(e){this.draft=await this.draftOf(await Xe(await this.recipe.load(e)),e),(ue.file!==
b("file")||this.draft.maze.code)&&(ue.drafts=[]),[this.cursor,this.code]=[this.draft.start,this.draft.maze.code],this.draw()}async begin(e,t,s){let[o,i]={circle:[
t/2,t/2],triangle:[2*t-1,t]}[e]??[t,t];try{let n={shape:e,size:`${o}x${i}`,seed:le()},[a,c]=[await this.draftOf({params:n},this.life.signal),this.draft];s&&a.setAll(
!1),[this.draft,this.cursor]=[a,a.start],this.keep(c)}catch(n){W(n)}}change(e){if(!this.draft)return;let t=this.draft.copy();e(this.draft),this.keep(t)}keep(e){
e&&e.json()!==this.draft?.json()&&(ue.drafts=[...ue.drafts,e].slice(-qn),this.save()),this.draw()}undo(){let e=ue.drafts.pop();e&&(e.maze!==this.draft?.maze&&(this.
cursor=e.start),this.draft=e,this.save(),this.draw())}async save(){let e=this.draft?.json()??"";this.code="";let t=await ps(new Blob([e]));if(e!==this.draft?.json())
return;let s={...vs(),...D(se),file:t},o=ue.file===void 0||ue.file!==b("file");ue.file=t,this.life.signal.aborted?P(s):$(s,o)}draw(){let{draft:e}=this;if(!e)return;
let t=fi(e),{area:s,largest:o,looped:i,route:n,deadEnds:a}=t,c=Uint32Array.from(s,(d,p)=>e.on[p]?i[p]&&!e.maze.ground[p]?f.frontier:e.open[p]?d===o?f.floor:We(we(
d),f.floor,.3):f.line:f.wall);this.element.dataset.code=this.code,this.undoButton.ariaDisabled=String(ue.drafts.length===0),this.report.show(t),this.view.show({
layout:e.layout,tiles:e.maze.tiles,colours:c,open:He({...e.maze,gaps:{}},e.open),dots:a,decorate:d=>{this.view.element.matches(":focus-visible")&&d.disc(C(e.layout,
this.cursor),f.walk,.36),d.line(n,f.white,.16),d.ends({start:e.start,goals:e.goals,signs:e.maze.signs})}})}without(e){return this.recipe.without(e)}dispose(){this.
life.abort()}},gi=r=>new Co(r);var vi=ve.indexOf("frontier"),Cs=class{constructor(e,t){this.maze=e;this.runner=t;this.length=t.steps.kinds.filter(s=>s!==vi).length,this.still=Ot(e)}maze;runner;length;position=0;next=0;head=-1;seen=0;still;get finished(){
return this.position===this.length}get visited(){return this.finished?this.runner.visited:this.seen}seek(e){let{colours:t}=this.still;e<this.position&&(t.fill(f.
floor),[this.position,this.next,this.seen,this.head]=[0,0,0,-1]);let{steps:s}=this.runner;for(;this.position<Math.min(e,this.length)||s.kinds[this.next]===vi;){
let{kind:o,cell:i,other:n}=et(s,this.next++);if(o==="frontier"){t[i]=f.frontier;continue}this.position++,(t[n]===f.floor||t[n]===f.frontier)&&this.seen++,(o==="\
walk"||o==="backtrack")&&(t[i]=o==="walk"?f.stack:f.streak),t[n]=o==="fill"?f.filled:o==="visit"?f.streak:f.stack,this.head=o==="fill"?-1:n}}scene(){let{maze:e,
head:t,finished:s,runner:o,position:i}=this;return{...this.still,route:o.path,routeShown:s?o.path.length:0,decorate(n){n.ends(e),s||n.head(t,f.head,i/20)}}}};var Vn=1200,Ls=class{canvas=h("canvas",{role:"img",ariaLabel:l("Your picture, with its route","길을 표시한 그림")});facts=h("p","summary");problem=h("p",
{className:"problem",role:"alert"});prompt=h("p",{role:"status"});notices=h("p","hint");boxes=["start","goal"].map(e=>Pe({name:`${e}pixel`},t=>P({[e]:null,[`${e}\
pixel`]:t||null,step:null})));save=A(l("Download with the route","길을 그린 그림 내려받기"),()=>this.canvas.toBlob(e=>e&&it("solved.png",e)));element=h(
"section",{className:"panel tracing",hidden:!0},this.canvas,h("div","stack",this.facts,this.problem,this.prompt,h("div","fields",k(l("Start, in pixels","출발 픽셀"),
this.boxes[0].input),k(l("Goal, in pixels","도착 픽셀"),this.boxes[1].input)),this.save,this.notices));picture;route=[];tapped;constructor(){this.canvas.onclick=
e=>this.tap(e);for(let{input:e}of this.boxes)e.placeholder="x,y"}async show({params:e},t){let s=t.value;if(this.element.hidden=!s,!s)return;let o=t.block("pictu\
re",Uint8ClampedArray);this.picture=s.width?await createImageBitmap(new ImageData(o,s.width)):void 0;let i=t.block("pixels",Int32Array);this.route=Array.from({length:i.
length/2},(c,d)=>[i[2*d],i[2*d+1]]),this.tapped=void 0;let[n,a]=[M(s.deadEnds),M(s.loops)];this.facts.textContent=s.problem?"":l(`Solved · dead ends ${n} · loo\
ps ${a}`,`풀었습니다 · 막다른 길 ${n} · 순환 ${a}`),this.problem.textContent=s.problem?`${B(s.problem)}.`:"",this.notices.textContent=s.notices.map(
B).join(" "),this.save.hidden=this.route.length===0,this.boxes[0].show(e.startpixel??this.route[0]?.join()??""),this.boxes[1].show(e.goalpixel??this.route.at(-1)?.
join()??""),this.draw()}tap({offsetX:e,offsetY:t}){if(!this.picture)return;let[{width:s,height:o},{clientWidth:i,clientHeight:n}]=[this.picture,this.canvas],a=(d,p)=>Math.
max(0,Math.min(p-1,Math.floor(d*p))),c=[a(e/i,s),a(t/n,o)];this.tapped?P({start:null,goal:null,startpixel:this.tapped.join(),goalpixel:c.join(),step:null}):(this.
tapped=c,this.draw())}draw(){let{canvas:e,picture:t,tapped:s}=this,o=this.route.length?l("Other ends? Tap the start, then the goal.","위치가 다르면 출발과 도착을 차례로 누르세요."):
l("Tap the start, then the goal.","출발과 도착을 차례로 누르세요.");this.prompt.textContent=s?l("Now tap the goal.","이제 도착을 누르세요."):
o;let i=e.getContext("2d");if(e.hidden=!t,!t||!i)return;let n=Math.max(t.width,t.height),a=Math.ceil(Vn/n);Object.assign(e,{width:t.width*a,height:t.height*a}),
e.style.setProperty("--proportions",String(t.width/t.height)),i.scale(a,a),Object.assign(i,{imageSmoothingEnabled:a<4,lineCap:"round",lineJoin:"round"}),i.drawImage(
t,0,0),i.translate(.5,.5);let c=s?[]:this.route,d=n/Math.max(160,24*(c.length/n));for(let p of c)i.lineTo(...p);Object.assign(i,{strokeStyle:z(f.walkLine),lineWidth:d}),
i.stroke(),[s??c[0],c.at(-1)].forEach((p,m)=>{p&&(i.beginPath(),i.arc(...p,n/60,0,2*Math.PI),Object.assign(i,{fillStyle:z(m?f.head:f.start),strokeStyle:z(f.background),
lineWidth:n/300}),i.fill(),i.stroke())})}};var _n=12,Lo=class{element;solving;view=new H;visited=h("b");routeLength=h("b");outcome=h("p","status");constructor(e,t){let{name:s,nature:o}=Ar(t.method);this.
solving=new Cs(e,t),this.view.element.ariaLabel=s,this.element=h("section","card lane",h("header","",h("div","title",h("h2","",s),h("p","nature",o))),this.view.
element,Ce([l("Visited","가 본 칸"),this.visited],[B(q.length),this.routeLength]),this.outcome)}draw(e){let{solving:t}=this;t.seek(e),this.view.show(t.scene());
let{finished:s,runner:o}=t,i=M(t.position),n=l(`${i} steps`,`${i}단계`);s&&o.path.length?n=l(`Arrived in ${i} steps`,`${i}단계 만에 도착`):s&&(n=o.circled?
l("Failed: went round in a circle","실패: 제자리로 돌아옴"):l("No route","길 없음")),R(this.visited,M(t.visited)),R(this.routeLength,s&&o.path.length?
M(o.path.length):"–"),R(this.outcome,n)}};function Yn({code:r,params:e,width:t,height:s,stats:o}){let{perfect:i,loops:n,components:a,deadEnds:c,solutionLength:d}=o;
return[`${r?U(e.algo).name:l("Your maze","불러온 미로")} ${t}×${s}`,i&&l("perfect","완전 미로"),n>0&&l(`loops ${M(n)}`,`순환 ${M(n)}`),a>1&&l(`separ\
ate areas ${M(a)}`,`떨어진 구역 ${M(a)}`),l(`dead ends ${M(c)}`,`막다른 길 ${M(c)}`),d===0&&l("no route from start to goal","출발에서 도착까지 길 없음")].
filter(Boolean).join(" · ")}var Jn=()=>l("The other solvers cannot fetch keys, and so sit this one out.","다른 풀이 방법은 열쇠를 찾아오지 못해서 이번에는 빠집니다.");
function Xn(){let e=[[f.frontier,l("open: found, and waiting","열린 칸: 찾았고 차례를 기다림")],[f.streak,l("closed: explored","닫힌 칸: 다 살펴봄")],
[f.stack,l("walked","걸어간 칸")],[f.filled,l("filled in","메운 칸")]].map(([t,s])=>{let o=h("span","swatch");return o.style.background=z(t),h("li","",o,
s)});return h("ul","legend",...e)}var zo=class extends mt{constructor(t){super();this.app=t;this.recipe=new de(t,"race."),this.controls=new lt(this.recipe);let s=l(
"Carved by","만든 방법");this.algorithm=ze(t,s,a=>this.recipe.change({algo:a}));let o=h("div","settings",k(s,this.algorithm),...this.controls.basics);this.settings=
h("div","panel",o,this.controls.more);let i=be(h("a","button",l("Play this","이 미로 풀기")),()=>({mode:"play",...this.source?.body&&Y,...this.recipe.scope.
hasOwn&&this.code&&{...Y,code:this.code,"play.size":""}})),n=Xn();this.raceOnly=[this.facts,i,this.track,n,this.transport.element],this.element=h("div","race",h(
"div","row heading",ut("solve"),this.facts,i),this.tracing.element,this.notices,this.track,n,this.transport.element,this.settings),this.transport.listen()}app;element;lanes=[];transport=new je(
this);track=h("div","lanes");facts=h("p","facts");notices=h("p",{className:"remark",role:"status"});tracing=new Ls;raceOnly;recipe;source;code="";controls;algorithm;settings;async update(t){
this.transport.hold();let s=await Xe(await this.recipe.load(t)),o=await this.trace(s,t);for(let i of this.raceOnly)i.hidden=o?.playable===!1;this.notices.hidden=
this.settings.hidden=o!==null,this.source=s,o?.playable!==!1&&await this.run(s,t)}async trace(t,s){if(this.tracing.element.hidden||=!t.body,!t.body)return null;
let o=await this.app.engine.ask("picture",t,s);return await this.tracing.show(t,o),s.throwIfAborted(),o.value}async run(t,s){let[o,i]=await Promise.all([this.app.
engine.maze(t,s),this.app.engine.race(t,s)]);[this.source,this.code]=[t,o.code],this.element.dataset.code=o.code,this.lanes=i.map(n=>new Lo(o,n)),E(this.track,...this.
lanes.map(({element:n})=>n)),this.facts.textContent=Yn(o),this.notices.textContent=[...o.notices.map(B),...o.features.keys?[Jn()]:[]].join(" "),this.settings.hidden=
!o.code,this.controls.refresh(o),Be(this.app,this.algorithm,o.params),this.length=Math.max(...this.lanes.map(({solving:n})=>n.length)),this.stepsPerSecond=Math.
max(4,this.length/_n),this.place=Me()?this.length:0,this.transport.cue(!this.resume())}without(t){return this.recipe.without(t)}shown(){return this.source}bookmark(){
return this.length>0?{step:String(this.position)}:{}}draw(){for(let t of this.lanes)t.draw(this.position)}dispose(){this.transport.dispose(),this.controls.dispose()}},
yi=r=>new zo(r);function Gt({layout:r,floors:e},t){return Math.floor(t/(r.count/e.length))}function Kt({floors:r,width:e,height:t,extent:s}){return r.length>1?[e,t]:s}function bi(r,e,t,s){
if(e.floors.length===1)return;let[o,i]=e.floors[t];r.beginPath(),r.rect(o-s,i-s,e.width+2*s,e.height+2*s),r.clip()}var Bs=28,Qn=96,vt=.3,Bo=3.2,zs=class{surface=new pt(2,()=>this.reframe());map=new H;element=this.surface.element;onRest=()=>{};decorate=e=>{};tracing=!1;game;fog=!1;frame={
scale:1,left:0,top:0};player=[0,0];floor=0;request=0;lastTime=0;constructor(){Object.assign(this.element,{tabIndex:0,role:"application",ariaLabel:l("Maze. Arrow\
 keys move.","미로. 화살표 키로 움직입니다.")}),this.map.element.ariaHidden="true",this.map.element.className="map",Object.assign(this.map.element.style,
{position:"absolute",right:"6px",width:"min(24%, 130px, 130px * var(--proportions))",aspectRatio:"var(--proportions)",outline:`2px solid ${z(f.background)}`,pointerEvents:"\
none"}),this.element.append(this.map.element),this.element.style.touchAction="none"}show(e,t){[this.game,this.fog]=[e,t],this.element.style.setProperty("--propo\
rtions",String(Kt(e.maze)[0]/Kt(e.maze)[1])),this.reframe()}shift(e,[t,s]){let{scale:o,left:i,top:n}=this.frame;this.game=e,this.player=[this.player[0]+t,this.player[1]+
s],this.frame={scale:o,left:i-t*o,top:n-s*o},this.draw(e,!0),this.wake()}get held(){return this.tracing}pointAt({clientX:e,clientY:t}){let[s,{scale:o,left:i,top:n}]=[
this.element.getBoundingClientRect(),this.frame],a=this.surface.width/s.width;return[((e-s.x)*a-i)/o,((t-s.y)*a-n)/o]}wake(){this.request||(this.lastTime=performance.
now(),this.request=requestAnimationFrame(this.tick))}holdCamera(e){this.tracing=e,!e&&this.game&&this.wake()}stop(){cancelAnimationFrame(this.request),this.request=
0}reframe(){let[{game:e},{width:t,height:s,visible:o}]=[this,this.surface];if(!e||!o)return;let[i,n]=Kt(e.maze);this.floor=Gt(e.maze,e.at);let a=Math.floor(Math.
min(t/(i+2*vt),s/(n+2*vt))),c=Math.max(Math.ceil(Bs*devicePixelRatio),Math.min(a,Math.floor(Qn*devicePixelRatio)));e.recent.length=0,this.player=C(e.maze.layout,
e.at),this.frame={scale:c,left:t/2-this.player[0]*c,top:s/2-this.player[1]*c},this.moveCamera(1),this.map.element.style.display=c>a&&e.maze.goals.length>0?"":"n\
one",this.draw(e,!0)}tick=e=>{let{game:t}=this;if(!t)return;let s=Math.max(.001,Math.min(.1,(e-this.lastTime)/1e3));this.lastTime=e,Gt(t.maze,t.at)!==this.floor&&
this.reframe();let o=Me();this.movePlayer(t,o?Number.POSITIVE_INFINITY:s*(14+10*t.recent.length));let i=!this.tracing&&this.moveCamera(o?1:Math.min(1,10*s));this.
draw(t,i),this.request=i||t.recent.length?requestAnimationFrame(this.tick):0,t.recent.length||this.onRest()};movePlayer({recent:e,maze:t},s){for(let o=s;e.length;e.
shift()){let[[i,n],a]=[this.player,C(t.layout,e[0])],c=I(this.player,a);if(this.player=c<=o?a:[i+(a[0]-i)*o/c,n+(a[1]-n)*o/c],o-=c,o<0)return}}moveCamera(e){let{
scale:t,left:s,top:o}=this.frame,i=this.game?.maze.floors[this.floor].map(a=>a*t)??[0,0],n=(a,c,d)=>{let[p,m]=[(this.game?Kt(this.game.maze)[d]:0)*t,this.player[d]*
t-i[d]];if(p+2*vt*t<=c)return Math.round((c-p)/2);let u=Math.max(.33*c-m,Math.min(.67*c-m,a)),v=Math.round(Math.max(c-p-vt*t,Math.min(vt*t,u)));return Math.round(
a+Math.sign(v-a)*Math.ceil(Math.abs(v-a)*e))};return this.frame={scale:t,left:n(s+i[0],this.surface.width,0)-i[0],top:n(o+i[1],this.surface.height,1)-i[1]},this.
frame.left!==s||this.frame.top!==o}draw(e,t){let{maze:s,trail:o,hinted:i,recent:n}=e,[a,c]=this.surface.layers.map(u=>new dt(u,s.layout,this.frame));for(let{context:u}of[
a,c])u.save();c.clear(),t&&a.clear();for(let{context:u}of[a,c])bi(u,s,this.floor,vt);t&&this.drawWalls(a,e);let d=Math.max(1,o.length-n.length);c.line(o,f.walkLine,
.2,0,d),this.decorate(c);let p=this.fog&&!e.won;p&&this.drawFog(c),i.length&&c.line([e.at,...i],f.stack,.07);for(let u of i)c.disc(C(s.layout,u),f.stack,.14);let m=({
corners:u,at:v})=>!p||I(u[0]??v,this.player)<Bo;c.ends({...s,signs:s.signs.filter(m)},e.held),c.disc(this.player,f.walkLine,.31),c.disc(this.player,f.white,.11);
for(let{context:u}of[a,c])u.restore();Object.assign(this.element.dataset,{cell:e.at,frame:JSON.stringify(this.frame)}),this.map.element.style.display||this.drawMap(
e)}drawWalls(e,{maze:t}){let[{context:s},{layout:o,open:i,gaps:n,tiles:a},{scale:c,left:d,top:p}]=[e,t,this.frame],m=[];for(let g=0;g<o.count;g++){let w=o.centres[2*
g]*c+d,y=o.centres[2*g+1]*c+p;Math.max(-w,-y,w-this.surface.width,y-this.surface.height)<1.5*c&&X(o,g)&&m.push(g)}let u=g=>{s.beginPath();for(let w of m)for(let y=o.
firstEdge[w];y<o.firstEdge[w+1];y++){let S=(i[w]|(n[w]??0))>>o.sides[y]&1||o.beyond[y]===-2;if(g&&S&&o.beyond[y]!==-2)continue;if(g&&S){for(let F of ke(o,w,y))s.
rect(...F,.001,.001);continue}let[x,T]=ke(o,w,y);(g||y===o.firstEdge[w])&&s.moveTo(...x),e.extend(x,T,o.edges[4*y+2])}};u(!1),s.fillStyle=z(f.floor),s.fill();let v=2*
Math.round(c/9);a||(u(!0),s.lineCap=Ht(o)?"square":"round",s.lineWidth=v/c,s.strokeStyle=z(f.wall),s.stroke()),e.rim(g=>i[g]|(n[g]??0),a,v)}drawFog({context:e}){
let{scale:t,left:s,top:o}=this.frame,i=e.createRadialGradient(...this.player,Bo-1.4,...this.player,Bo);i.addColorStop(0,z(f.wall).replace(")"," / 0)")),i.addColorStop(
1,z(f.wall)),e.fillStyle=i,e.globalCompositeOperation="destination-over",e.fillRect(-s/t,-o/t,this.surface.width/t,this.surface.height/t),e.globalCompositeOperation=
"source-over"}drawMap({maze:e,trail:t,won:s,held:o}){let i=Ot(e);this.fog&&!s&&i.open.fill(65535),i.colours.fill(f.filled);let{scale:n,left:a,top:c}=this.frame,
d=this.player[0]*n+a>.6*this.surface.width&&this.player[1]*n+c<.4*this.surface.height;Object.assign(this.map.element.style,d?{top:"",bottom:"6px"}:{top:"6px",bottom:""}),
i.decorate=p=>{p.line(t,f.walkLine,.3),p.context.lineWidth=p.pixel,p.context.strokeStyle=z(f.white),p.context.strokeRect(-a/n,-c/n,this.surface.width/n,this.surface.
height/n),p.ends({...e,signs:this.fog?[]:e.signs},o),p.disc(this.player,f.walkLine,.3)},this.map.show(i)}};var wi={ArrowUp:[0,-1],ArrowDown:[0,1],ArrowLeft:[-1,0],ArrowRight:[1,0],KeyW:[0,-1],KeyS:[0,1],KeyA:[-1,0],KeyD:[1,0],KeyQ:[-1,-1],KeyE:[1,-1],KeyZ:[-1,1],KeyC:[
1,1]};function ki(r,e){if(r.ctrlKey||r.metaKey||r.altKey)return;let t=wi[r.key]??wi[r.code];if(t)e(s=>r.shiftKey?s.run(t):s.move(s.towards(t)));else if(r.code===
"Backspace"||r.code==="KeyU")e(s=>s.undo());else if(r.code==="KeyF"||r.code==="Space"&&!r.target.matches("button, input, select, summary"))e(s=>s.move(s.stair()));else if(r.
code==="KeyH")e(s=>s.hint());else return;r.preventDefault()}var Zn=18;function xi(r,e){let{element:t}=r,s;t.onpointerdown=o=>{if(!o.isPrimary||o.button!==0)return;
t.setPointerCapture(o.pointerId);let i=r.pointAt(o);e(n=>{s={id:o.pointerId,began:[o.clientX,o.clientY],last:i,tracing:n.isNear(i),moves:n.moves},r.holdCamera(s.
tracing)})},t.onpointermove=o=>{let i=s;if(i?.id!==o.pointerId||!i.tracing)return;let n=o.getCoalescedEvents?.()??[];for(let a of(n.length?n:[o]).map(c=>r.pointAt(
c)))e(c=>c.drag(i.last,a)),i.last=a},t.onpointerup=o=>{if(s?.id!==o.pointerId)return;let[{began:i,tracing:n,moves:a},c]=[s,[o.clientX,o.clientY]];s=void 0,r.holdCamera(
!1),e(d=>{d.moves===a&&(I(i,c)<Zn?d.tap(r.pointAt(o)):n||d.run([c[0]-i[0],c[1]-i[1]]))})},t.onpointercancel=()=>{s=void 0,r.holdCamera(!1)}}var js=class{constructor(e){this.tick=e}tick;before=0;since;timer=0;get milliseconds(){return Math.round(this.before+(this.since===void 0?0:performance.now()-this.
since))}start(){this.since===void 0&&(this.since=performance.now(),this.timer=setInterval(this.tick,500))}stop(e=this.milliseconds){clearInterval(this.timer),[this.
before,this.since]=[e,void 0]}};function Ne(r,e=!1){let t=Math.floor(r/1e3),s=e?`.${Math.floor(r/100)%10}`:"";return`${Math.floor(t/60)}:${String(t%60).padStart(
2,"0")}${s}`}var Pi="maze.play";var ea={games:20,best:2e3,walks:20};function Qe(r){return typeof r=="object"&&r!==null&&!Array.isArray(r)}function fe(r){return typeof r=="number"&&Number.isInteger(
r)&&r>=0}function Os(){try{let r=JSON.parse(localStorage.getItem(Pi)??"");return Qe(r)&&fe(r.version)?r:{version:1}}catch{return{version:1}}}function $i(r,e){let t=Os();
return t.version===1&&Qe(t[r])?t[r][e]:void 0}function Ai(r){let e=Os();if(!(Number(e.version)>1))try{localStorage.setItem(Pi,JSON.stringify({...e,version:1,...r(
e)}))}catch{}}function Mi([r,e]){return Qe(e)&&fe(e.moves)?e.moves:Number(r.startsWith("level-"))}function jo(r,e,t){Ai(s=>{let o=Object.entries(Qe(s[r])?s[r]:{}).
filter(([c])=>c!==e),i=t===void 0?[]:[[e,t]],n=Math.max(o.length+i.length-ea[r],0),a=o.toSorted((c,d)=>Mi(c)-Mi(d)).slice(0,n);return{[r]:Object.fromEntries([...o.
filter(c=>!a.includes(c)),...i])}})}function Ei(r){if(!Qe(r))return;let{trail:e,moves:t,hints:s,milliseconds:o,link:i,held:n}=r;if(Array.isArray(e)&&e.every(fe)&&
fe(t)&&fe(s)&&fe(o))return{trail:e,moves:t,hints:s,milliseconds:o,link:typeof i=="string"?i:void 0,held:fe(n)?n:void 0}}function Ti(r,e){let t=Os();return(t.version===
1&&Qe(t[r])?Object.entries(t[r]).reverse():[]).flatMap(([o,i])=>{let n=e(i);return n?[[o,n]]:[]})}var Ci=()=>Ti("games",Ei);function Si(r){return Array.isArray(
r)&&r.length===2&&r.every(Number.isSafeInteger)}function Li(r){if(!Qe(r))return;let{world:e,start:t,place:s,back:o,moves:i,farthest:n}=r;return typeof e=="strin\
g"&&Si(t)&&Si(s)&&fe(i)&&fe(n)&&typeof o=="string"&&/^[RDLU]*$/.test(o)?{world:e,start:t,place:s,back:o,moves:i,farthest:n}:void 0}var qt=()=>Ti("walks",Li),Ie=class r{constructor(e,t,s){
this.section=e;this.id=t;this.parse=s}section;id;parse;seen;static ofGame(e){return new r("games",e,Ei)}static ofWalk(e){return new r("walks",e,Li)}stored(){return this.
parse($i(this.section,this.id))}read(){return this.seen=this.stored(),this.seen}newer(){let e=this.stored();return JSON.stringify(e)===JSON.stringify(this.seen)?
void 0:e}save(e){let t=this.stored();!(JSON.stringify(t)===JSON.stringify(this.seen))&&e.moves<=Math.max(t?.moves??0,this.seen?.moves??0)||(jo(this.section,this.
id,e),this.read())}erase(){jo(this.section,this.id),this.read()}};function zi(){let r=Os();return r.version===1&&fe(r.level)?r.level:void 0}function Bi(r){Ai(()=>({
level:r}))}function yt(r){let e=$i("best",r);return fe(e)&&(e>0||!r.startsWith("level-"))?e:void 0}function ji(r,e){e<(yt(r)??Number.POSITIVE_INFINITY)&&jo("bes\
t",r,e)}function Oi(r){let e=2166136261;for(let t=0;t<r.length;t++)e=Math.imul(e^r.charCodeAt(t),16777619);return`file-${(e>>>0).toString(36)}`}function Oo({code:r,params:e,width:t,height:s,level:o,route:i},n){let a=`${r?U(e.algo).name:l("Your maze","불러온 미로")} ${t}×${s}`,c=i.length?l(`Level ${Math.
max(o,1)}`,`난이도 ${Math.max(o,1)}`):l("This maze has no route to its goal.","이 미로에는 도착까지 가는 길이 없습니다.");return`${n?l(`Maze\
 of the day, ${n}`,`오늘의 미로 ${n}`):a} · ${c}`}function Ri(r){return Ci().filter(([t,{link:s}])=>t!==r&&(s||!t.startsWith("file-"))).map(([t,s])=>[s.link?
At(s.link):{code:t,"play.size":""},s])}var Ni=r=>qt().flatMap(([e,t])=>e===r?[]:[t]),Ii=r=>Ri(r).length+Ni(r).length>0;function Fi({engine:r},e){let t=(n,a,c)=>h(
"li","",h("button",{type:"button",onclick:()=>{i.close(),P(c)}},n,h("span","hint",a))),s=Ri(e).map(([n,{moves:a,milliseconds:c}])=>{let d=h("b","",n.code??l("Yo\
ur maze","불러온 미로"));n.code&&r.maze({params:{code:n.code}}).then(m=>d.replaceChildren(Oo(m,n.daily)),()=>{});let p=`${l("Time","시간")} ${Ne(c)} · ${l(
"Moves","이동")} ${M(a)}`;return t(d,p,{...Y,...Ft,fog:null,...n.file&&D(se),...n})}),o=Ni(e).map(({world:n,place:a,farthest:c,moves:d})=>{let p=`${l("Farthes\
t","최고 거리")} ${M(c)} · ${l("Moves","이동")} ${M(d)}`;return t(h("b","",`${l("Endless maze","끝없는 미로")} ${n}`),p,{world:n,place:a.join()})}),
i=pe(l("Continue a game","이어서 풀기"),h("ol","stack games",...s,...o))}var bt=class{constructor(e){this.app=e;let t=o=>this.act(o),{signal:s}=this.listeners;this.resume.hidden=!0,this.view.onRest=()=>this.rest(),xi(this.view,t),ht(
o=>ki(o,t),s),addEventListener("pagehide",()=>this.suspend(),{signal:s}),addEventListener("storage",()=>this.catchUp(),{signal:s}),document.addEventListener("vi\
sibilitychange",()=>document.hidden?this.suspend():this.catchUp(),{signal:s})}app;view=new zs;remark=h("p","remark");fog=O("fog",l("Fog","안개"),e=>{$({fog:e?
"1":null}),this.game&&this.view.show(this.game,e)});resume=j("saved",l("Continue","이어 풀기"),()=>Fi(this.app,this.slot.id),"");game;listeners=new AbortController;layOut({
className:e,scores:t,overlays:s=[],actions:o,panel:i}){let n=j("undo",l("Undo","되돌리기"),()=>this.act(c=>c.undo()),""),a=nt(()=>this.link(),"share");return h(
"div",e,h("div","row scores",...t),h("div","arena",this.view.element,...s),h("div","actions",n,...o,a,this.resume),h("div","panel stack",...i))}link(){return ye(
{...this.shared(),...V(["fog"])})}show(e){this.game=e,this.fog.input.checked=b("fog")==="1",this.resume.hidden=!Ii(this.slot.id),this.view.show(e,this.fog.input.
checked)}dispose(){this.suspend(),this.view.stop(),this.listeners.abort()}};var Ro=Math.PI/180,ta=65*Ro,sa=[[1,0],[0,1],[-1,0],[0,-1]],wt=class{constructor(e){this.maze=e;this.trail=[e.start],this.locks=new gt(e,t=>os(e.layout,e.open,t)),
this.held=this.locks.take(0,e.start),this.visited=new Uint32Array(e.layout.count),this.visited[e.start]=1}maze;trail;moves=0;hints=0;hinted=[];held;locks;visited;recent=[];get at(){
return this.trail[this.trail.length-1]}get won(){return this.maze.goals.includes(this.at)}get fewestMoves(){return this.maze.route.length-1}passable(e,t=this.held){
return this.locks.passable(e,t)}links(e=this.at){return this.passable(e).filter(t=>!to(this.maze.layout,e,t))}stair(e=this.at){return this.passable(e).find(t=>to(
this.maze.layout,e,t))}place(e=this.at){return C(this.maze.layout,e)}restore({trail:e,moves:t,hints:s,held:o=this.held}){if(!e.every((n,a)=>a===0?n===this.maze.
start:this.passable(e[a-1],o).includes(n))||e.length===0||new Set(e).size<e.length)return!1;[this.trail,this.moves,this.hints,this.held]=[[...e],t,s,o];for(let n of e)
this.visited[n]=1;return!0}move(e){if(e===void 0||this.won||!this.passable(this.at).includes(e))return!1;this.held=this.locks.take(this.held,e);let t=this.visited[e]?
this.trail.lastIndexOf(e):-1;return t>=0&&(this.trail.length=t),this.trail.push(e),this.recent.push(e),this.visited[e]=++this.moves+1,this.hinted=this.hinted[0]===
e?this.hinted.slice(1):[],!0}undo(){this.move(this.trail[this.trail.length-2])}nearest(e){let t=Math.min(...this.links().map(s=>this.turn(e,s)));return this.links().
filter(s=>this.turn(e,s)<Math.min(t+Ro,ta))}turn([e,t],s){let[[o,i],[n,a]]=[this.place(),this.place(s)];return Math.abs(Math.atan2(e*(a-i)-t*(n-o),e*(n-o)+t*(a-
i)))}towards(e){let t=e[0]*e[1]===0,s=sa.flatMap(i=>this.nearest(i)),o=this.links().filter(i=>t&&!s.includes(i)&&this.turn(e,i)<46*Ro);return[...this.nearest(e),
...o].sort((i,n)=>this.visited[i]-this.visited[n])[0]}corridor(e){let t=[e];for(let[s,o]=[this.at,e];o!==this.at&&o!==this.maze.start&&!this.maze.goals.includes(
o);){let i=this.onward(s,o);if(i===void 0)break;[s,o]=[o,i],t.push(o)}return t}onward(e,t){if(this.stair(t)!==void 0||this.locks.take(this.held,t)!==this.held)return;
let s=this.links(t).filter(p=>p!==e);if(s.length===1)return s[0];let{tiles:o,open:i,layout:n,ground:a}=this.maze,c=xe(n,t,e);return(o||a[t]===1)&&(i[t]|c)===(i[e]|
c)?s.find(p=>p===2*t-e):void 0}run(e){let t=this.towards(e);if(t!==void 0)for(let s of this.corridor(t))this.move(s)}tap(e){let t=i=>I(this.place(i),e);if(t(this.
at)<.5&&this.move(this.stair()))return;let s=this.links().flatMap(i=>{let n=this.corridor(i);return n.flatMap((a,c)=>t(a)<.62&&t(a)<t(this.at)?[n.slice(0,c+1)]:
[])}),[o]=s.sort((i,n)=>t(i[i.length-1])-t(n[n.length-1])||i.length-n.length);for(let i of o??[])this.move(i)}isNear(e){return I(this.place(),e)<1}drag(e,t){let s=Math.
max(1,Math.ceil(I(e,t)/.2));for(let o=1;o<=s;o++){let i=[e[0]+(t[0]-e[0])*o/s,e[1]+(t[1]-e[1])*o/s],n=c=>I(this.place(c),i),[a]=this.links().sort((c,d)=>n(c)-n(
d));a!==void 0&&n(a)<Math.min(n(this.at)-.12,1.35)&&this.move(a)}}hint(){let e=this.locks.route(this.at,this.held,this.maze.goals).slice(1,er+1);e.length===0||e.
length===this.hinted.length||(this.hints++,this.hinted=e)}};var oa=2e3,No={R:[1,0],D:[0,1],L:[-1,0],U:[0,-1]},Ns=([r,e],[t,s])=>[r+t,e+s],$e=([r,e],[t,s])=>[r-t,e-s],Vt=(r,e)=>r[0]===e[0]&&r[1]===e[1],kt=class{constructor(e,t){
this.id=e;({world:this.world,start:this.start,moves:this.moves,farthest:this.farthest}=t),this.trail=[t.place];for(let s of t.back)this.trail.unshift(Ns(this.trail[0],
No[s]))}id;world;start;trail;moves;farthest;unsaved=!1;static newId(){return`walk-${Math.random().toString(36).slice(2)}`}static at(e,t){return{world:e,start:t,
place:t,back:"",moves:0,farthest:0}}get place(){return this.trail[this.trail.length-1]}get distance(){return Math.floor(I(this.start,this.place))}step(e){let t=this.
trail.findIndex(s=>Vt(s,e));t>=0&&(this.trail.length=t),this.trail.push(e)>oa&&this.trail.shift(),this.moves++,this.unsaved=!0,this.farthest=Math.max(this.farthest,
this.distance)}saved(){let{world:e,start:t,place:s,trail:o,moves:i,farthest:n}=this,a=d=>Object.keys(No).find(p=>Vt(No[p],d)),c=o.slice(1).map((d,p)=>a($e(o[p],
d)));return{world:e,start:t,place:s,back:c.reverse().join(""),moves:i,farthest:n}}},Rs=class extends wt{constructor(t,s,o){super({...t,start:-1,goals:[]});this.
corner=s;this.walk=o;this.trail=[this.cellOf(o.place)]}corner;walk;cellOf(t){let[s,o]=$e(t,this.corner);return o*this.maze.width+s}placeOf(t){return Ns(this.corner,
[t%this.maze.width,Math.floor(t/this.maze.width)])}surrounds([t,s]){let[o,i]=$e(this.walk.place,this.corner);return Math.min(o,this.maze.width-1-o)>=t&&Math.min(
i,this.maze.height-1-i)>=s}move(t){return super.move(t)?(this.trail=[this.at],this.walk.step(this.placeOf(this.at)),!0):!1}undo(){let t=this.walk.trail.at(-2);t&&
this.move(this.cellOf(t))}hint(){}};function Wi(r,{walk:e,corner:t,recent:s}){let{context:o}=r,i=n=>Ns($e(n,t),[.5,.5]);o.beginPath();for(let n of e.trail.slice(0,Math.max(1,e.trail.length-s.length)))
o.lineTo(...i(n));r.stroke(f.walkLine,.2),e.farthest>1&&(o.beginPath(),o.arc(...i(e.start),e.farthest,0,2*Math.PI),r.stroke(f.head,.08)),r.start(i(e.start))}var Io=32,ra=231,ia=Number.MAX_SAFE_INTEGER-2**20,na="0.2";function aa(){let r=b("place");if(r===void 0)return;let[e,t]=(/^\s*([+-]?\d+)\s*,\s*([+-]?\d+)\s*$/.exec(
r)??[]).slice(1).map(Number);if(Math.max(Math.abs(e),Math.abs(t))<=ia)return[e,t];throw new N({en:`place “${r}” is no cell of the world: give X,Y in whole num\
bers up to ±${M(9e15)}`,ko:`위치 “${r}”: ±${M(9e15)}까지의 정수 X,Y를 쓰세요`,param:"place"})}var Fo=class extends bt{element;farthest=h("b");distance=h(
"b");loops=O("loops",l("Loops","순환 길"),e=>this.enter({seed:this.world?.seed??le(),braid:e?na:""}));world;slot=Ie.ofWalk("");known=[];fetching=!1;catchingUp=!1;constructor(e){
super(e);let t=()=>this.enter({seed:le(),braid:String(this.world?.braid??0)}),s=l("This maze never ends. Get as far from your start as you can: the yellow ring \
is your record, in cells as the crow flies. Drag from the pink dot, or swipe to run to the next fork. Keys: arrows or WASD, Shift to run, Backspace to undo.","끝\
이 없는 미로입니다. 출발점에서 최대한 멀리 가 보세요. 노란 원이 직선 거리로 잰 최고 기록입니다. 분홍 점을 끌거나, 화면을 쓱 밀어 다음 갈림길까지 달리세요. 키보드: 화살표나 WASD, Shift는 달리기, Backspace는 되돌리기."),
o=A(l("A maze with a goal","도착이 있는 미로"),()=>P(Ft));this.element=this.layOut({className:"play endless",scores:[Ce([l("Farthest","최고 거리"),this.
farthest],[l("Now","지금"),this.distance]),this.remark],actions:[j("dice",l("New world","새 세계"),t,"")],panel:[h("div","settings",this.fog.element,this.loops.
element,o),h("p","hint",s)]}),this.view.decorate=i=>this.game&&Wi(i,this.game),addEventListener("resize",()=>this.keepAhead(),{signal:this.listeners.signal})}async update(e){
this.save();let[t,s]=[aa(),qt()],o=b("world")||(t?void 0:s[0]?.[1].world),i=await this.describe(o?{world:o}:V(["seed"]),e),n=s.filter(([,d])=>d.world===i.code),
c=(n.find(([d])=>d===Xs())??n.find(([,d])=>!t||Vt(d.place,t)))?.[0]??kt.newId();await this.takeUp(c,kt.at(i.code,t??[0,0]),e),this.world=i,this.known=s.map(([d])=>d),
this.loops.input.checked=i.braid>0,scrollTo(0,0)}async takeUp(e,t,s,o=()=>!0){let i=Ie.ofWalk(e),n=await this.gameAround(new kt(e,i.read()??t),s);o()&&(this.slot=
i,this.show(n),$(this.position()),lr(e),this.showCounts(n.walk))}newerWalk({id:e,world:t,start:s,moves:o}){let i=this.slot.newer();return i?[e,i]:(o>0?[]:qt().filter(
([a])=>!this.known.includes(a))).find(([,a])=>a.world===t&&Vt(a.start,s))}catchUp(){let e=this.game?.walk,t=e&&this.newerWalk(e);if(t&&!this.catchingUp&&b("worl\
d")===e.world){this.catchingUp=!0;let s=()=>e===this.game?.walk&&b("world")===e.world;this.takeUp(...t,this.listeners.signal,s).finally(()=>{this.catchingUp=!1}).
then(()=>this.catchUp(),W)}return t!==void 0}without(e){return e==="world"?{world:"",place:null}:{[e]:null}}shown(){let[e,t]=this.cellsInView();return this.game&&
this.windowAround(this.game.walk,[Math.ceil(e/2),Math.ceil(t/2)])[0]}bookmark(){return this.position()}shared(){return{mode:"play",...this.position()}}position(){
return this.game?{world:this.game.walk.world,place:this.game.walk.place.join()}:{}}async describe(e,t){return(await this.app.engine.ask("world",{params:e},t)).value}async enter(e){
try{P({world:(await this.describe(e,this.listeners.signal)).code,place:null})}catch(t){this.loops.input.checked=(this.world?.braid??0)>0,W(t)}}cellsInView(){let{
clientWidth:e,clientHeight:t}=this.view.element;return[e/Bs,t/Bs]}reach(){let[e,t]=this.cellsInView().map(s=>Math.min(Math.ceil(.67*s)+Io,(ra-1)/2));return[e,t]}windowAround({
world:e,place:t},s){let o=$e(t,s);return[{params:{world:e,at:o.join(),size:s.map(i=>2*i+1).join("x")}},o]}async gameAround(e,t){let[s,o]=this.windowAround(e,this.
reach());return new Rs(await this.app.engine.maze(s,t),o,e)}async keepAhead(){let{game:e,view:t}=this,s=$e(this.reach(),[Io/2,Io/2]);if(!(!e||this.fetching||t.held||
e.surrounds(s))){this.fetching=!0;try{let o=await this.gameAround(e.walk,this.listeners.signal);if(e!==this.game||t.held||!o.surrounds([0,0]))return;o.recent.push(
...e.recent.map(i=>o.cellOf(e.placeOf(i)))),this.game=o,t.shift(o,$e(e.corner,o.corner))}catch(o){W(o)}finally{this.fetching=!1}}}act(e){let{game:t}=this;if(!t||
this.catchUp())return;let s=t.moves;e(t),t.moves!==s&&(this.showCounts(t.walk),this.view.wake(),this.keepAhead())}showCounts({farthest:e,distance:t,place:s,moves:o}){
R(this.farthest,M(e)),R(this.distance,M(t)),R(this.remark,`${l("Moves","이동")} ${M(o)} · ${l("Place","위치")} ${s.join(", ")}`)}save(){let e=this.game?.walk;
return e?.unsaved?(e.unsaved=!1,this.slot.save(e.saved()),!0):!1}rest(){this.save()&&b("world")===this.game?.walk.world&&$(this.position()),this.keepAhead()}suspend(){
this.save()}},Hi=r=>new Fo(r);var la=[5,8,10,15,20,30,50],ca=()=>[["",l("Plain maze","보통 미로")],["keys=2",l("Keys and doors","열쇠와 문")],["rooms=5&trim=0.6&keys=2",l("Dungeon","\
던전")],["cave=1",l("Cave","동굴")],["weave=0.6",l("Crossings","교차로")],["floors=3",l("Three floors","3층 미로")]],Is=class{constructor(e){this.app=
e;this.recipe=new de(e,"play.");let t=Array.from({length:e.catalog.maxLevel},(o,i)=>[String(i+1),String(i+1)]),s=la.map(o=>[String(o),l(`${o} wide`,`가로 ${o}\
칸`)]);this.algorithm=ze(e,l("Algorithm","알고리즘"),()=>this.another()),this.algorithm.add(h("option",{value:""},l("Any","아무거나")),0),this.size=L("\
size",[["",l("By level","난이도대로")],...s],()=>this.another()),this.level=L("level",t,o=>this.atLevel(Number(o))),this.shape=L("shape",ee(e.catalog.shapes),
()=>this.another()),this.kind=L("kind",ca(),()=>this.another()),this.fields=[k(l("Kind","종류"),this.kind),k(l("Cells","칸 모양"),this.shape)],this.element=
h("div","fields choices",k(l("Algorithm","알고리즘"),this.algorithm),k(l("Size","크기"),this.size),k(l("Level","난이도"),this.level))}app;element;fields;recipe;algorithm;size;level;shape;kind;maze;search=new AbortController;atLevel(e){
[this.level.value,this.size.value]=[String(Math.min(e,this.app.catalog.maxLevel)),""],this.another()}async another(){this.stop();let{signal:e}=this.search,t=this.
chosen(),s=!at(t)&&hs(this.app.catalog,t.algo)?t.algo:"";s&&([t.algo]=this.app.catalog.anyBoardAlgorithms);let o=t.size?{"play.size":t.size}:{level:t.level};try{
let i=await this.codeOf({params:t,byLevel:!t.size},e);t.size||Bi(Number(t.level)),P({...Y,code:i,...o,"play.algo":this.algorithm.value?t.algo:null}),s&&qe("algo",
mo(s,t.algo),"hint")}catch(i){if(e.aborted)return;Ke(),this.maze&&this.show(this.maze),W(i)}}options(){return Object.fromEntries(new URLSearchParams(this.kind.value))}chosen(){
let{shape:e="square",mask:t,bias:s="",braid:o="",ends:i="",islands:n=""}=this.maze?.params??{},[a,c]=[this.size.value,this.level.value],d=e===this.shape.value,{
anyBoardAlgorithms:p}=this.app.catalog,m=t&&(bo()===void 0&&b("mask")||t),u={...this.options(),seed:le(),shape:this.shape.value,mask:m??""};if(!a)return{...u,level:c,
algo:this.algorithm.value};let v=this.algorithm.value||p[Number(u.seed)%p.length],g={braid:o,ends:i,islands:n,bias:v===te.bias.algorithm?s:""};return"cave"in u&&
(g.braid=""),"rooms"in u&&(g.ends=""),{...g,...u,algo:v,size:d?a:String(Je({size:a}))}}async codeOf({params:e,byLevel:t},s){let{engine:o}=this.app;return t?(await o.
ask("level",{params:e},s)).value:(await o.maze({params:e},s)).code}async follow(e){this.stop();let t=Nr()?zi():void 0;t&&t<=this.app.catalog.maxLevel&&$({level:String(
t)});let s=await this.recipe.load(e);if(!s.marks)return Xe(s);let o=await this.codeOf(s,e);return $({code:o,...D(Pt),...s.marks}),{params:{code:o}}}show(e){this.
maze=e;let{algo:t="",size:s=""}=e.params,o=b("play.size"),i=!e.code||yo()&&o===void 0;Be(this.app,this.algorithm,e.params),this.algorithm.value=i||o?b("play.alg\
o")??"":t,ie(this.size,i?"":o||s,(o||s).replace("x","×")),this.level.value=String(Math.max(e.level,1)),this.shape.value=e.shape;let n=tr.filter(a=>a in e.params).
map(a=>`${a}=${e.params[a]}`);ie(this.kind,n.join("&"),l("As this one","지금 미로처럼"))}stop(){this.search.abort(),this.search=new AbortController}};function Di({features:r}){let e=l("On a stair, tap the dot or press Space to change floor.","계단에서는 점을 누르거나 스페이스를 누르면 층을 옮깁니다.");
return r.stairs?[e]:[]}function Ui({maze:r,at:e}){return r.floors.length>1?[`${Gt(r,e)+1}F`]:[]}var Fs=class{element;constructor(e){this.element=A("",()=>e(t=>t.
move(t.stair())),"primary stairs"),this.element.hidden=!0}show(e){let t=e.stair();this.element.hidden=t===void 0||e.won,R(this.element,(t??0)>e.at?l("Go upstair\
s","올라가기"):l("Go downstairs","내려가기"))}};var ha=4,Ws=class{view=new H;element=h("div",{className:"intro",hidden:!0},this.view.element,A(l("Skip","건너뛰기"),()=>this.stop()));request=0;constructor(){
this.view.element.ariaLabel=l("The maze being carved","미로를 만드는 중")}get running(){return!this.element.hidden}start(e){this.stop();let[t,s]=[new Te(
e),performance.now()],o=()=>{t.time=Z*(performance.now()-s)/(1e3*ha),this.view.show(t.scene({distances:!1,solution:!1,deadEnds:!1})),t.time<Z?this.request=requestAnimationFrame(
o):this.stop()};this.element.hidden=!1,o()}stop(){cancelAnimationFrame(this.request),this.element.hidden=!0}};function Gi({features:r}){let e=l("Each door opens once you have fetched the key with its colour and symbol.","색과 모양이 같은 열쇠를 찾아오면 문이 열립니다.");
return r.keys?[e]:[]}function Ki({maze:r,held:e}){let{keys:t=[]}=r.features,s=t.filter((o,i)=>e>>i&1).length;return t.length>0?[`${l("Keys","열쇠")} ${s}/${t.
length}`]:[]}function qi({maze:r,moves:e,hints:t,fewestMoves:s},o,i,n){let a=`level-${r.level}`,c=t===0&&i<(yt(o)??-1);if(t===0&&e>0)for(let v of n?[o,a]:[o])ji(v,i);let d=(v,g)=>h(
"div","",h("dt","",v),h("dd","",g)),p=yt(a),[m,u]=[M(e),M(s)];return[h("h2","",c?l("A new best time!","새 기록입니다!"):l("You made it!","도착했습니다!")),
h("dl","",d(l("Time","시간"),Ne(i,!0)),d(l("Moves","이동"),l(`${m} (best possible ${u})`,`${m} (최단 ${u})`)),d(l("Hints","힌트"),String(t)),p!==void 0&&
d(l(`Best at level ${r.level}`,`난이도 ${r.level} 최고 기록`),Ne(p,!0)))]}var da=10,pa=1e5;function ma({shape:r}){let e=r==="square"?"":l(" Q E Z C for slants,"," Q E Z C는 대각선,");return l(`Drag from the pink dot to the star, o\
r swipe to run to the next fork. Keys: arrows or WASD, Shift to run,${e} Backspace to undo, H for a hint.`,`분홍 점을 별까지 끌고 가세요. 화면을 쓱 밀면 다음 갈림길까지 달립니다. 키보드: 화살표나 \
WASD, Shift는 달리기,${e} Backspace는 되돌리기, H는 힌트.`)}var Wo=class extends bt{element;intro=new Ws;watch=new js(()=>this.showCounts());time=h(
"b");moves=h("b");carried=h("span");stairButton=new Fs(e=>this.act(e));assumed=h("p","hint");help=h("p","hint");result=h("section",{className:"result",hidden:!0,
role:"status"});chooser;carve=O("carve",l("Watch it being carved","만드는 과정 보기"),e=>{$({carve:e?"1":null}),e?this.showCarving(this.listeners.signal):
this.intro.stop()});slot=Ie.ofGame("");origin={};constructor(e){super(e),this.chooser=new Is(e);let t=Ce([l("Time","시간"),this.time],[l("Moves","이동"),this.
moves]);t.append(this.carried);let s=h("div","settings",...this.chooser.fields,this.fog.element,this.carve.element,A(l("Maze of the day","오늘의 미로"),()=>P(
{code:null,level:null,"play.size":null,daily:""})),A(l("Endless maze","끝없는 미로"),()=>P({world:""})));this.element=this.layOut({className:"play",scores:[
t,this.remark,this.assumed],overlays:[this.stairButton.element,this.intro.element,this.result],actions:[j("hint",l("Hint","힌트"),()=>this.act(o=>o.hint()),""),
j("again",l("Restart","처음부터"),()=>this.askToRestart(),""),j("dice",l("New maze","새 미로"),()=>this.chooser.another(),"")],panel:[this.chooser.element,
s,this.help]}),this.remark.role="status",this.fog.input.addEventListener("change",()=>this.offerCarving())}async update(e){let t=await this.app.engine.maze(await this.
chooser.follow(e),e);this.suspend();let s=t.code||Oi(`${b("file")}${new URLSearchParams(V(se))}`),o=s!==this.slot.id,i=V(Object.keys(Y)),n=i.level===void 0&&i.daily===
void 0;this.origin=t.code?{...n&&{"play.size":""},...i,code:t.code}:ct(t),this.slot=Ie.ofGame(s),this.element.dataset.code=t.code,this.assumed.textContent=t.notices.
map(B).join(" "),this.help.textContent=[...Gi(t),...Di(t),ma(t)].join(" "),this.chooser.show(t),this.carve.input.checked=b("carve")==="1",this.begin(t),this.offerCarving(),
o&&(scrollTo(0,0),this.carve.input.checked&&!this.begun&&!Me()&&await this.showCarving(e))}without(e){return e==="picture"?{"play.size":""}:this.chooser.recipe.
without(e)}get begun(){return this.game!==void 0&&this.game.moves+this.game.hints>0}shared(){let{daily:e}=this.origin;return{...e?{daily:e}:this.game&&ct(this.game.
maze),mode:"play"}}offerCarving(){this.carve.element.hidden=!this.game?.maze.code||this.fog.input.checked,this.carve.element.hidden&&this.intro.stop()}async showCarving(e){
let{game:t}=this,s=()=>t===this.game&&this.carve.input.checked&&!this.carve.element.hidden;try{let o=t&&s()&&await this.app.engine.carving({code:t.maze.code},e);
if(!o||!s())return;scrollTo(0,0),this.intro.start(o)}catch(o){e.aborted||qe("carve",_(o),"problem")}}begin(e){let[t,s]=[new wt(e),this.slot.read()];this.watch.stop(
s&&t.restore(s)?s.milliseconds:0),this.intro.stop(),this.result.hidden=!0,this.show(t),this.showCounts(),this.showRemark(e),this.runClock(),t.won&&this.showResult(
t)}runClock(){this.begun&&!this.game?.won&&!document.hidden?this.watch.start():this.watch.stop()}catchUp(){this.game&&this.slot.newer()?this.begin(this.game.maze):
this.runClock()}askToRestart(){let e=this.game?.won?0:this.game?.moves??0;e<da?this.restart():this.confirmRestart(e)}confirmRestart(e){let t=()=>{s.close(),this.
restart()},s=pe(l("Start again?","처음부터 다시 풀까요?"),h("p","",l(`This erases your ${M(e)} moves.`,`지금까지의 이동 ${M(e)}번이 지워집니다.`)),
h("div","fields",A(l("Keep playing","계속 풀기"),()=>s.close(),"primary"),A(l("Erase and restart","지우고 다시 풀기"),t)))}restart(){this.slot.erase(),
this.game&&this.begin(this.game.maze),this.view.element.focus({preventScroll:!0})}act(e){let{game:t}=this;if(this.intro.running){this.intro.stop();return}if(!t||
t.won)return;let s=t.moves+t.hints;e(t),t.moves+t.hints!==s&&(this.runClock(),this.showCounts(),this.view.wake())}save(){if(!this.game||!this.begun)return;let{trail:e,
moves:t,hints:s,won:o,held:i}=this.game,{search:n,hash:a}=new URL(ye({...this.origin,fog:this.fog.input.checked?"1":null})),c=a.length<pa?n+a:void 0;o?this.result.
hidden&&this.slot.erase():this.slot.save({trail:e,moves:t,hints:s,milliseconds:this.watch.milliseconds,link:c,held:i||void 0})}suspend(){this.watch.stop(),this.
save()}rest(){this.save(),this.game?.won&&this.result.hidden&&this.showResult(this.game)}showCounts(){if(R(this.time,Ne(this.watch.milliseconds)),R(this.moves,M(
this.game?.moves??0)),!this.game)return;let e=[...Ki(this.game),...Ui(this.game)];R(this.carried,e.map(t=>` · ${t}`).join("")),this.stairButton.show(this.game)}showRemark(e){
let t=yt(this.slot.id),s=t===void 0?"":` · ${l("Best","최고 기록")} ${Ne(t,!0)}`;this.remark.textContent=Oo(e,this.origin.daily)+s}showResult(e){let t="lev\
el"in this.origin||"daily"in this.origin,s=A(l("Next","다음 미로"),()=>this.chooser.atLevel(e.maze.level+1),"primary"),o=h("div","row",s,A(l("Retry","다시 풀기"),
()=>this.restart()),nt(()=>this.link()));E(this.result,...qi(e,this.slot.id,this.watch.milliseconds,t),o),this.showRemark(e.maze),this.result.hidden=!1,s.focus(
{preventScroll:!0})}dispose(){super.dispose(),this.intro.stop(),this.chooser.stop()}},Vi=r=>new Wo(r);var Ze={seed:"print.seed",shape:"shapes",mask:"outline"},Yi="for count pages levels paper perpage title subtitle author copyright labels codes backs cream".split(
" ");function Ds(){return[...Yi,...Object.values(Ze)].some(r=>b(r)!==void 0)?{}:{for:"kids"}}function _t(){let r=Object.entries(Ze).map(([e,t])=>[e,b(t)??b(e)??
""]);return{labels:Ae(),...V(Yi),...Object.fromEntries(r.filter(([,e])=>e))}}function ua(r){return/^\d/.test(r)?`${r.replace("x","×")} ${l("in","인치")}`:r[0].
toUpperCase()+r.slice(1)}var _i=r=>r.map(e=>[String(e),String(e)]),Hs=class{elements;count=Pe({type:"number",name:"count",min:"1",max:"200",inputMode:"numeric"},
e=>P({count:e||null,pages:null}));pages=Pe({type:"number",name:"pages",min:"3",max:"200",inputMode:"numeric"},e=>P({pages:e||null,count:null}));texts=["title","\
subtitle","author","copyright"].map(e=>{let t=Pe({name:e,maxLength:120},s=>P({[e]:s||null}));return t.input.oninput=()=>$({[e]:t.input.value||null}),t});switches=[
["backs",l("Blank backs","문제 뒷면 비우기")],["cream",l("Spine for cream paper","책등을 미색 종이에 맞추기")]].map(([e,t])=>O(e,t,s=>P({[e]:s?
"1":null})));lists;from;to;mask;codes=O("codes",l("Print each maze's code","미로마다 코드 넣기"),e=>P({codes:e?null:"0"}));seed=It({parts:_t,change:({seed:e})=>P(
{[Ze.seed]:e})});constructor(e,t,s){let o=_i(Array.from({length:e.catalog.maxLevel},(y,S)=>S+1)),i=(y,S)=>L(y,S,x=>P({[Ze[y]??y]:x}));this.from=L("from",o,y=>P(
{levels:`${y}-${Math.max(Number(y),Number(this.to.value))}`})),this.to=L("to",o,y=>P({levels:`${Math.min(Number(y),Number(this.from.value))}-${y}`})),this.mask=
new _e(e,y=>P({[Ze.mask]:y}),{first:[["",l("Automatic","자동")],["none",l("None","없음")],...ee(["mix"])]}),this.lists={for:L("for",[...ee(ir),["",l("Anyone\
: plain pages","누구나: 기본 모양")]],y=>P({for:y,levels:null})),shape:i("shape",[["",l("Automatic","자동")],...ee([...e.catalog.shapes,"mix"])]),paper:i(
"paper",_s.map(y=>[y,ua(y)])),perpage:i("perpage",_i([1,2,4,6])),labels:i("labels",[["en","English"],["ko","한국어"]])};let{shape:n,paper:a,perpage:c,labels:d}=this.
lists,p=[l("Title","제목"),l("Subtitle","부제"),l("Author","지은이"),l("Copyright page: year and holder","판권 쪽: 연도와 저작권자")],[m,...u]=this.
texts.map(({input:y},S)=>k(p[S],y)),v=k(l("For","독자"),this.lists.for);for(let y of[v,m,...u])y.classList.add("wide");let g=h("div","fields",v,m,t,k(l("Puzzl\
es","문제 수"),this.count.input),k(l("On a page","한 쪽당 문제 수"),c),k(l("From level","시작 난이도"),this.from),k(l("To level","마지막 난이도"),
this.to),...this.mask.elements,k(l("Cells","칸 모양"),n),k(l("Paper","용지"),a),k(l("Labels","안내말"),d),this.seed.element),w=h("details","more",h("sum\
mary","",l("Author, pages and your own pictures","지은이 · 쪽 수 · 내 그림")),h("div","fields",...u,k(l("Exactly this many pages","꼭 맞출 쪽 수"),
this.pages.input),...s),...this.switches.map(({element:y})=>y));this.elements=[g,this.codes.element,w]}refresh(){let e={for:"",shape:b("for")?"":"square",paper:_s[0],
perpage:"1",..._t()};for(let[t,s]of Object.entries(this.lists))ie(s,e[t]);this.count.show(e.pages?"":e.count??"20"),this.pages.show(e.pages??"");for(let t of this.
texts)t.show(e[t.input.name]??"");for(let{input:t}of this.switches)t.checked=e[t.name]==="1";this.mask.show(e.mask??"",b("mask")),this.codes.input.checked=e.codes!==
"0",this.seed.refresh(),this.showLevels([Number(this.from.value),Number(this.to.value)])}showLevels(e){let[t,s=t]=b("levels")?.match(/\d+/g)??e;ie(this.from,String(
t)),ie(this.to,String(s))}};function fa(r){let e=i=>new RegExp(`\\s${i}\\s*=\\s*["']([^"']*)`).exec(r)?.[1].trim()??"",[,,t,s]=e("viewBox").split(/[\s,]+/),o=e("xmlns")?r:r.replace("<svg",
'$& xmlns="http://www.w3.org/2000/svg"');return!s||["width","height"].some(i=>/^[\d.]+[^%]*$/.test(e(i)))?o:o.replace(/\s(width|height)\s*=\s*["'][^"']*./g,"").
replace("<svg",`$& width="${t}" height="${s}"`)}var ga="fill:none!important;stroke-width:1px!important;vector-effect:non-scaling-stroke!important";function va(r){
return/stroke-width\s*[=:][\s"']*0?\.0*[1-9]/.test(r)?r.replace(/<(path|line|polyline|polygon|rect|circle|ellipse)\s[^<>]*(\/>|><\/\1>)/g,'$&<g class="maze-hair\
line">$&</g>').replace(/<svg\s[^<>]*>/,`$&<style>.maze-hairline>*{${ga}}</style>`):r}function Us(r,e){let t=r.replace(/<svg[^<>]*>/,fa);return new Blob([e?va(t):
t],{type:"image/svg+xml"})}var Gs=6e5,Ho=1<<24,ya=2e3,[ba,Ji]=[64,1e3];async function Do(r){let e=h("img",{src:URL.createObjectURL(r)}),t=await e.decode().then(()=>e,()=>{});return URL.revokeObjectURL(
e.src),t}function Ks(r,e,t){let[s,o]=[r.width,r.height].map(a=>Math.max(1,Math.round(a*e))),i=h("canvas",{width:s,height:o}),n=i.getContext("2d");return n&&(Object.
assign(n,{fillStyle:"white",imageSmoothingQuality:"high"}),t==="image/jpeg"&&n.fillRect(0,0,s,o),n.drawImage(r,0,0,s,o)),new Promise(a=>i.toBlob(a,t,.85))}async function qs(r,e,t="\
maze"){let s=await e.slice(0,4096).text(),o=/^\s*</.test(s)&&/<svg[\s>]/.test(s),i=await Do(o?Us(await e.text(),t==="maze"):e);if(!i)return;let n=Math.max(i.width,
i.height),a=i.width*i.height<=Ho;if(!o&&a&&e.size<=Gs){let p=new Uint8Array(await e.arrayBuffer());if(!(await r.ask("unsupported",{params:{},body:p})).value)return e}
let c=o&&n<(t==="art"?Ji:ba)?Math.ceil(Ji/n):1,d=a&&(o||e.size<=Gs)&&await Ks(i,c,"image/png");if(d&&d.size<=Gs)return d;for(let p=Math.min(c,ya/n);;p*=.8)for(let m of[
"image/png","image/jpeg"]){let u=await Ks(i,p,m);if(!u||u.size<=Gs)return u??e}}var ge={};async function Uo({params:r,body:e},t){let s={...ge.fontfile&&{font:ge.fontfile.name}},o=[new Blob(e?[e]:[])];for(let n of t){let[a,c]=[ge[n],new Blob(
o).size];(a||n==="fontfile")&&(s[n]=`${c}-${c+(a?.size??0)}`),a&&o.push(a)}let i=new Uint8Array(await new Blob(o).arrayBuffer());return{params:{...r,...s},body:i.
length?i:void 0}}var wa={en:"The labels are in English, since no Korean font is at hand. Korean labels need a font file.",ko:"한글 글꼴이 없어 안내말을 영어로 넣었습니다. 안내말을 한국어로 바꾸면 글꼴 파일을 고를 수\
 있습니다."},Go=(r={})=>Uo({params:{..._t(),...r}},["startimage","goalimage","fontfile"]);async function Xi(r,e,t){let{params:s,body:o}=await ys(r,t),i=Object.
entries(_t()).filter(([n])=>["paper","title","labels","codes"].includes(n));return Uo({params:{...s,...Object.fromEntries(i),...e},body:o},e.pdf?["fontfile"]:[])}
function Qi({engine:r},e,t){let s=h("div","row wide"),o=a=>{ge[e]=a,n(),P({})},i=async a=>o(new File([await qs(r,a,"art").catch(()=>{})??a],a.name)),n=()=>E(s,Ge(
e,ge[e]?.name??t,"image/*",i),ge[e]&&j("close",l("Remove the picture","그림 빼기"),()=>o()));return n(),s}var Ko=class{constructor(e){this.app=e;ko()&&$(Ds()),
this.form=new Hs(e,this.fontField,[Qi(e,"startimage",l("Picture at the start…","출발에 넣을 그림…")),Qi(e,"goalimage",l("Picture at the goal…","도착에\
 넣을 그림…"))]),this.download=h("div","row",this.saver(l("Download the book (PDF)","책 내려받기 (PDF)"),"primary","book",()=>Go({pdf:"1"})),this.saver(
l("Cover (PDF)","표지 (PDF)"),"","book",()=>Go({pdf:"cover"})));let t=this.saver(l("Only the current maze (PDF)","지금 미로 한 장만 (PDF)"),"","sheet",
()=>Xi(e,{pdf:"1"}));this.element=h("div","print",h("div","panel stack order",this.summary,this.download,this.notes,h("div","single",this.sheet,t)),this.pages,h(
"div","panel stack form",...this.form.elements))}app;element;keepsRefused=!0;form;lackedFont=!1;fontProblem=h("p",{className:"problem",role:"alert"});fontField=h(
"div",{className:"stack wide",hidden:!0},this.fontProblem,Ge("font",l("Choose a font…","글꼴 고르기…"),".ttf,.otf,.ttc",e=>{ge.fontfile=e,P({})}));summary=h(
"p",{className:"summary",role:"status"},l("Choosing mazes…","미로를 고르는 중…"));notes=h("p","hint");pages=h("ol","pages");download;sheet=h("div","s\
heet");urls=[];saver(e,t,s,o){let n=A(e,async()=>{Object.assign(n,{disabled:!0,textContent:l("Making the PDF…","PDF 만드는 중…")});try{let[[a,c]]=(await this.
app.engine.ask(s,await o())).files();it(a,new Blob([c],{type:"application/pdf"}))}catch(a){Rt(a)==="font"?this.showFontProblem(_(a)).scrollIntoView({block:"cent\
er"}):W(a)}Object.assign(n,{disabled:!1,textContent:e})},t);return n}showFontProblem(e){return this.fontProblem.textContent=e,this.fontField.hidden=!e,this.fontField}async update(e){
this.form.refresh(),await this.showSheet(e);try{this.show(await this.preview(e))}catch(t){throw e.aborted||this.showNoBook(),t}}async showSheet(e){try{let[[,t]]=(await this.
app.engine.ask("sheet",await Xi(this.app,{},e),e)).files(),s=URL.createObjectURL(new Blob([t],{type:"image/svg+xml"})),o=l("Preview of the current maze's page",
"지금 미로 한 장 미리 보기");E(this.sheet,h("img",{src:s,alt:o,onload:()=>URL.revokeObjectURL(s)}))}catch(t){if(!(t instanceof N)||t.unreachable)throw t;
E(this.sheet,h("p","hint",_(t)))}}async preview(e){let t=async()=>this.app.engine.ask("book",await Go(),e),s=await t();if(!s.value.fontProblem||ge.fontfile)return s;
let o=await this.app.spareFont?.().catch(()=>{});return ge.fontfile??=o,e.throwIfAborted(),ge.fontfile?t():b("labels")||b("title")?s:($({labels:"en"}),this.lackedFont=
!0,this.form.refresh(),t())}show(e){let{pages:t,contents:s,notes:o,fontProblem:i,levels:n}=e.value;this.form.showLevels(n),this.download.hidden=!1,this.showFontProblem(
i?B(i):""),this.summary.textContent=l(`${s.en}, ${t} pages`,`${s.ko}, ${t}쪽`),this.notes.textContent=(this.lackedFont&&b("labels")==="en"?[...o,wa]:o).map(B).
join(" "),this.dispose();let a=e.files().map(([c,d])=>{let p=URL.createObjectURL(new Blob([d],{type:"image/svg+xml"}));if(this.urls.push(p),c==="cover"){let u=l(
"The cover: back, spine and front","표지: 뒤표지, 책등, 앞표지");return h("li","cover",h("img",{src:p,alt:l("Preview of the cover","표지 미리 보기")}),
h("p","hint",u))}let m=l(`Page ${c} of ${t}`,`${t}쪽 중 ${c}쪽`);return h("li","",h("img",{src:p,alt:l(`Preview of page ${c}`,`${c}쪽 미리 보기`)}),h("p",
"hint",m))});E(this.pages,...a)}showNoBook(){this.summary.textContent=l("These settings give no book yet.","지금 설정으로는 책을 만들 수 없습니다."),
this.download.hidden=!0;for(let e of[this.notes,this.pages])E(e)}without(e){let t=Ze[e];return t?{[t]:b(t)?null:""}:{[e]:null}}dispose(){for(let e of this.urls.
splice(0))URL.revokeObjectURL(e)}},Zi=r=>new Ko(r);function ka(r){return{svg:l("SVG picture","SVG 그림"),png:l("PNG picture","PNG 그림"),pdf:l("PDF page","PDF 한 장"),gif:l("GIF animation","GIF 애니메이션"),
text:l("Text drawing","텍스트 그림"),tiles:l("Wall tiles as text","벽 타일 (텍스트)"),csv:l("Wall tiles as CSV","벽 타일 (CSV)"),"tile-png":l("Wal\
l tiles as PNG","벽 타일 (PNG)"),edges:l("Passages as CSV","통로 목록 (CSV)"),tmj:"Tiled TMJ",tmx:"Tiled TMX",movingai:l("Moving AI map","Moving AI 지도"),
maz:l("Micromouse binary","마이크로마우스 이진 파일"),micromouse:l("Micromouse text","마이크로마우스 텍스트")}[r]??r.toUpperCase()}function Vs(r,e){
let t=h("textarea",{name:r,readOnly:!0,wrap:"off",onfocus:()=>t.select()}),s=h("div","copyable",k(e,t),ro(l("Copy","복사"),()=>t.value));return{element:s,show(o=""){
Object.assign(t,{value:o,rows:Math.min(5,o.split(`
`).length)}),s.hidden=!o}}}function xa(r){let[e,t]=[new H,new Te(r)];t.time=he,e.show(t.scene({distances:!1,solution:!1,deadEnds:!1})),e.element.ariaLabel=l("Th\
e maze to export","내보낼 미로");let s=r.code?`${U(r.params.algo).name} · `:"";return h("figure","preview",e.element,h("figcaption","",`${s}${r.width}×${r.
height}`))}var en={corridorWidth:"corridor-tiles",wallWidth:"wall-tiles","width-mm":"width-mm"},qo=class{constructor(e,t,s){this.app=e;this.changed=t;let o=s?l(
"Gaps where passages leave","밖으로 나가는 길에 틈 내기"):l("Gaps at the ends","출발과 도착에 틈 내기");this.switches=[O("solution",B(q.solution)),
O("distances",B(q.distances)),O("open-border",o)],this.element.oninput=()=>this.refresh()}app;changed;element=h("div",{className:"stack",ariaLive:"polite"},h("p",
"hint",l("Loading the formats…","형식을 불러오는 중…")));formats=[];source={params:{}};format=L("as",[]);problem=h("p",{className:"problem",role:"al\
ert"});ends=h("p",{className:"hint ends",role:"status"});switches;numbers=["corridorWidth","wallWidth"].map(e=>h("input",{name:e,type:"number",min:"1",max:"8",value:"\
1"}));widths=h("div","fields",k(l("Corridor, in tiles","통로 너비 (타일)"),this.numbers[0]),k(l("Wall, in tiles","벽 두께 (타일)"),this.numbers[1]));millimetres=h(
"input",{name:"width-mm",type:"number",min:"1"});size=k(l("Width in mm, for a plotter or cutter","플로터·커터용 너비 (mm)"),this.millimetres);save=A(l(
"Download","내려받기"),()=>this.download(),"primary");async offer(e,t){this.source=e;try{this.formats=(await this.app.engine.ask("formats",e,t)).value}catch(i){
t.aborted||E(this.element,h("p","problem",_(i)));return}let s=this.formats.findIndex(({name:i})=>i===this.format.value);E(this.format,...this.formats.map(({name:i})=>h(
"option",{value:i},ka(i)))),this.format.selectedIndex=Math.max(0,s);let o=this.switches.map(({element:i})=>i);E(this.element,k(l("Format","형식"),this.format),
...o,this.widths,this.size,this.problem,this.save,this.ends),this.refresh()}refresh(){let{options:e}=this.formats[this.format.selectedIndex];for(let{element:t,input:s}of this.
switches)t.hidden=!e.includes(s.name);this.widths.hidden=!e.includes("widths"),this.size.hidden=!e.includes("width-mm"),this.problem.textContent=this.ends.textContent=
"",this.changed()}options(){let e=this.switches.filter(({element:s,input:o})=>!s.hidden&&o.checked),t=this.widths.hidden?[]:this.numbers.filter(({value:s})=>s!==
"1");return Object.fromEntries([...e.map(({input:s})=>[s.name,"1"]),...[...t,...this.size.hidden||!this.millimetres.value?[]:[this.millimetres]].map(({name:s,value:o})=>[
s,o])])}flags(){let e=Object.entries(this.options()).map(([s,o])=>en[s]?`--${en[s]} ${o}`:`--${s}`),t=this.formats[this.format.selectedIndex];return t&&[...e,t.
output].join(" ")}async download(){let e={...this.source.params,...this.options(),as:this.format.value};this.save.disabled=!0;try{let t=await this.app.engine.ask(
"export",{...this.source,params:e});for(let[s,o]of t.files())it(s,new Blob([o]));this.ends.textContent=t.value?B(t.value):""}catch(t){this.problem.textContent=_(
t)}this.save.disabled=!1}};async function tn(r,e,t){let s=h("div"),o={link:Vs("link",l("Link to play it","바로 풀어 보는 링크")),code:Vs("code",l("Maze \
code","미로 코드")),command:Vs("command",l("Command","명령")),go:Vs("go","Go")},i={},n=new AbortController,a=()=>o.command.show(i.command?.replace(/-o \S+$/,
u=>c.flags()??u)),c=new qo(r,a,!!e.params.world),d=async u=>{n.abort(),n=new AbortController;let{signal:v}=n,[g,w]=await Promise.all([r.engine.maze(u,v),r.engine.
ask("share",u,v)]);i=w.value,E(s,xa(g)),o.link.show(u.params.world?ye({mode:"play",...V(["world","place"])}):Ir(g)),o.code.show(i.code),o.go.show(i.go),a(),c.offer(
u,v)};await d(e);let p=t.map(({params:u},v)=>[String(v+1),U(u.algo).name]),m=L("board",p,()=>d(t[m.selectedIndex]).catch(W));m.selectedIndex=t.findIndex(({params:u})=>u.
algo===e.params.algo),pe(l("Export","내보내기"),t.length>0&&k(l("Board","내보낼 판"),m),h("div","export",s,c.element),...Object.values(o).map(({element:u})=>u))}var Vo="maze-record",sn=33;function on(r){let e=-1;for(let t of r){e^=t;for(let s=0;s<8;s++)e=e>>>1^(e&1?3988292384:0)}return~e}function Ma(r,e){let t=new TextEncoder().
encode(`....tEXt${Vo}\0${e}....`),s=new DataView(t.buffer);return s.setUint32(0,t.length-12),s.setInt32(t.length-4,on(t.subarray(4,-4))),new Blob([r.slice(0,sn),
t,r.slice(sn)])}function Sa(r){let[,e,t]=/(<svg.*)<!-- crc32 (\w{8}) -->\n<\/svg>\s*$/s.exec(r.replace(/\r+\n?/g,`
`))??[];return on(new TextEncoder().encode(e))>>>0===Number.parseInt(t,16)}async function Pa(r){let e=/viewBox="([^"]*)/.exec(r)?.[1].split(/[\s,]+/)??[],[t,s,o,
i]=e.map(Number),n=Math.min(1,Math.sqrt(Ho)/Math.max(o,i)),[a,c]=[o,i].map(u=>Math.round(u*n));if(!(a>0&&c>0))return null;let d=`width="${a}" height="${c}" view\
Box="${t} ${s} ${a/n} ${c/n}"`,p=r.replace(/<svg[^<>]*>/,u=>u.replace(/\s(width|height|viewBox)="[^"]*"/g,"").replace("<svg",`$& ${d}`)),m=await Do(Us(p,!0));return m?
Ks(m,1,"image/png"):null}async function rn(r){let e=await r.slice(0,ds).text();if(/^.PNG/.test(e))return e.includes(Vo)?r:void 0;let t=new RegExp(`id="${Vo}"[^<\
>]*>([^<]*)`).exec(e)?.[1].replaceAll("&quot;",'"'),s=t&&await Pa(e);return s?Ma(s,Sa(e)?t.replace("{",'{"intact":true,'):t):void 0}function $a(r){let e=/^[\w.:/[\]%~@-]*([?#].+=.*)$/.exec(r)?.[1];return e!==void 0&&["code","file","seed","mode"].some(t=>t in At(e))}async function _o(r,e,t){let{
engine:s}=r,o=(await e.slice(0,2<<20).text()).replace(/\s+/g,""),i=Object.keys(t).length===0;if(i&&$a(o))return P(mr(o.slice(o.search(/[?#]/))));if(i&&/^w\d+-[\w-]+$/i.
test(o)){let{code:g}=(await s.ask("world",{params:{world:o}})).value;return P({mode:"play",world:g,place:null})}let n=await rn(e);if(n){let g=new Uint8Array(await n.
arrayBuffer()),w=await s.ask("recorded",{params:t,body:g});if(w.value!==null)return _o(r,new Blob([w.value||w.bytes("json")]),{})}let a=await qs(s,n??e),c=await ps(
a??e),d=vs(),[p,m]=[{mode:"learn",view:"solve"},{...D(se),...t,file:c}];if(a)return P({...d,...p,...m});let u=i&&/^m\d+-[\w-]+$/i.test(o)&&(await e.text()).trim()===
o,{code:v}=await s.maze(u?{params:{code:o}}:{params:t,body:await ms(c)});P({...d,...b("mode")!=="play"&&p,...v&&i?{code:v}:m})}function Yo(r,e,t=""){let s=e,o=h(
"p",{className:"problem",role:"alert"},t),i=Ge("file",l("Choose a file…","파일 고르기…"),"",g=>{s=g,u()}),n=h("textarea",{name:"text",rows:6,spellcheck:!1,
wrap:"off"}),a=L("format",[["",l("Tell from the content","내용을 보고 판단")],...rr.map(g=>[g,g])]),[c,d,p]=["wall","start","goal"].map(g=>h("input",{name:g,
placeholder:g==="wall"?"#":"x,y"})),m=O("fold",l("Fold tiles into thin walls","타일을 얇은 벽으로 접기")),u=async()=>{if(!s){o.textContent=l("Choose a\
 file, or paste a maze or its code.","파일을 고르거나, 미로나 미로 코드를 붙여 넣으세요.");return}let g=[a,c,d,p].filter(({value:w})=>w).map(
({name:w,value:y})=>[w,y]);try{await _o(r,s,Object.fromEntries(m.input.checked?[...g,["fold","1"]]:g)),v.close()}catch(w){o.textContent=_(w)}};n.oninput=()=>{s=
n.value?new Blob([n.value]):void 0};let v=pe(l("Open a maze","미로 열기"),h("p","hint",l("A maze code, a link, JSON, tile text, 0/1 CSV, a Tiled map, microm\
ouse, a Moving AI map or a picture or photo. You can also drop or paste one anywhere on the page.","미로 코드, 링크, JSON, 타일 텍스트, 0/1 CSV, Tiled 지도, 마이크로마우스, Moving \
AI 지도, 그림이나 사진을 열 수 있습니다. 페이지 아무 곳에나 끌어다 놓거나 붙여 넣어도 됩니다.")),i,k(l("Or paste it here","\
또는 여기에 붙여 넣기"),n),h("details",{open:t!==""},h("summary","",l("If it is read wrongly","잘못 읽혔다면")),h("div","fields",k(l("Format","형식"),
a),k(l("Wall","벽 문자"),c),k(l("Start","출발"),d),k(l("Goal","도착"),p),m.element)),o,A(l("Open","열기"),u,"primary"))}function nn(r){let e=(t,s)=>{let o=s?.
files[0]??(s?.getData("text/plain")?new Blob([s.getData("text/plain")]):void 0);!o||ws(t.target)&&!s?.files[0]||(t.preventDefault(),ns(),_o(r,o,{}).catch(i=>Yo(
r,o,_(i))))};addEventListener("dragover",t=>t.preventDefault()),addEventListener("drop",t=>e(t,t.dataTransfer)),addEventListener("paste",t=>e(t,t.clipboardData))}var Aa=new Map([["solve",yi],["edit",gi]]),Yt={compare:{name:()=>l("Compare","비교"),make:()=>qr},learn:{name:()=>l("Learn","배우기"),make:()=>Aa.get(b("vi\
ew"))??li},play:{name:()=>l("Play","풀기"),make:()=>b("world")===void 0?Vi:Hi},print:{name:()=>l("Print","인쇄"),make:()=>Zi}},Jo=class{constructor(e,t){this.
engine=e;this.spareFont=t;E(document.body,this.header,as,this.main),pr(s=>{s==="link"&&ns(),Ke(),this.update(s)})}engine;spareFont;header=h("header","top");main=h(
"main");app;mounted;loading=new AbortController;exporting=!1;async update(e){this.loading.abort(),this.loading=new AbortController;let{signal:t}=this.loading;document.
documentElement.lang=gr([b("lang"),...navigator.languages]),this.main.ariaBusy="true",this.mounted||E(this.main,h("p","loading",l("Loading…","불러오는 중…")));
let s=await this.attempt(t);s&&await this.recover(s,e,t),t.aborted||(this.main.ariaBusy="false")}async attempt(e){try{Rr();let t=await this.mount();e.throwIfAborted(),
await t.update(e)}catch(t){if(!e.aborted&&!io(t))return t}}async recover(e,t,s){if(e instanceof N&&e.unreachable){let o=()=>{Ke(),this.update(t)};ls(_(e),A(l("T\
ry again","다시 시도"),o))}else if(t!=="link"&&this.mounted?.mode.keepsRefused)W(e);else if(t==="control"){ur(),Ke();let o=await this.attempt(s);o?await this.
dropRefused(o,s):s.aborted||W(e)}else await this.dropRefused(e,s)}async dropRefused(e,t){let s=[];for(let o=e;o;o=await this.attempt(t)){let i=Rt(o);if(s.push(_(
o)),!i||!$(i==="mode"?{mode:null}:this.mounted?.mode.without(i)??{}))break}t.aborted||ls(s)}async mount(){if(!this.app){let s={engine:this.engine,catalog:await this.
engine.catalog(),spareFont:this.spareFont};this.app||nn(s),this.app??=s}let e=b("mode")??"compare";if(!Object.hasOwn(Yt,e)){let s=Object.keys(Yt).join(", ");throw new N(
{en:`unknown mode “${e}”: choose one of ${s}`,ko:`알 수 없는 화면 “${e}”: ${s} 중에서 고르세요`,param:"mode"})}let t=Yt[e].make();if(this.mounted?.
make!==t||this.mounted.lang!==Ae()){let s=document.activeElement?.id;this.mounted?.mode.dispose(),this.mounted={mode:t(this.app),make:t,lang:Ae()},document.title=
`${Yt[e].name()} · maze`,this.drawHeader(this.app,e),E(this.main,h("h1","unseen",document.title),this.mounted.mode.element),s&&document.getElementById(s)?.focus()}
return this.mounted.mode}async offerExport(e){if(!this.exporting){this.exporting=!0;try{let t=this.mounted?.mode;await tn(e,t?.shown?.()??await ys(e),t?.boards?.()??
[])}catch(t){W(t)}this.exporting=!1}}drawHeader(e,t){let s=Object.entries(Yt).map(([n,{name:a}])=>be(h("a",{id:`mode-${n}`,ariaCurrent:n===t?"page":null},a()),()=>({
mode:n==="compare"?null:n,...t==="print"?{for:b("for")??""}:n==="print"&&Ds()}))),o=Ae()==="ko"?"en":"ko",i=()=>P({lang:o,...this.mounted?.mode.bookmark?.()});E(
this.header,h("span","brand",h("img",{src:"icon.svg",alt:""}),"maze"),h("nav",{ariaLabel:l("Modes","화면")},...s),j("open",l("Open","열기"),()=>Yo(e),"tool"),
j("export",l("Export","내보내기"),()=>this.offerExport(e),"tool"),h("button",{type:"button",id:"lang",className:"tool",lang:o,onclick:i},l("한글","EN")))}};
function an(r,e){return new Jo(new ts(r),e).update("link")}an(nr);
