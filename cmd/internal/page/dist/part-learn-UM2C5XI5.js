/* Generated from web/src. DO NOT EDIT. */
import{a as k,b as $}from"./part-chunk-PO4VBSWS.js";import{a as de}from"./part-chunk-LJNCLMEI.js";import{a as me}from"./part-chunk-RXND2MHR.js";import{b as ae,
c as le,d as ce}from"./part-chunk-GIM7RR2U.js";import{a as fe}from"./part-chunk-U6GW2G4N.js";import{a as he}from"./part-chunk-RW3CDX5G.js";import{c as ie}from"./part-chunk-JFKLEWB2.js";
import"./part-chunk-364ZYLOZ.js";import{a as Y,b as L,c as C,d as Z,e as ee,f as te,g as oe,h as re,i as ne}from"./part-chunk-KHH6NFZP.js";import"./part-chunk-3WMD6REM.js";
import"./part-chunk-Q67TD4EK.js";import{a as O,b as Q,e as X,m as pe}from"./part-chunk-NRLK7QBD.js";import{Aa as J,Ba as u,C as N,Ea as R,Fa as se,J as G,K as H,
Q as r,T as c,U as j,V as b,W as B,Y as K,aa as E,da as V,ea as _,ha as U,o as I,x as D,ya as q}from"./part-chunk-KYMJOBSA.js";var m=o=>String(o+1);function f(o){return(o>=26?f(Math.floor(o/26)-1):"")+String.fromCharCode(65+o%26)}function M({layout:o}){return Array.from({length:o.count},
(t,e)=>e).filter(t=>Q(o,t))}function W({before:o,cell:t,other:e}){let{root:n}=o.look;return[f(n[t]),f(n[e])]}function A(o){let[{a:t,b:e},[n]]=[o,W(o)];return r(
`${t} and ${e} are already in set ${n}: this wall would close a loop, so it stays.`,`${t}번과 ${e}번은 이미 같은 집합 ${n}에 있습니다. 이 벽을 허물면 고리가 생기므로 그대\
로 둡니다.`)}function z({a:o,b:t,cell:e,other:n,before:i}){let s=f(i.look.survivor(e,n));return r(`${o} and ${t} were in different sets, with no way between\
 them, so the wall opens. Both are now in set ${s}.`,`${o}번과 ${t}번은 서로 다른 집합이라 이어진 길이 없었습니다. 벽을 허물어 이제 둘 다 집합 ${s}\
에 있습니다.`)}var ue=()=>({idea:r("Dig on into new cells for as long as you can, and back up only when stuck. A stack remembers the way back.","갈 수 있는 데까지 새 칸으로 파고들고, 막혔을 때만 \
되돌아갑니다. 돌아갈 길은 스택이 기억합니다."),memory:r("Stack, top last","스택 (맨 끝이 맨 위)"),code:r("push the first cell|while th\
e stack is not empty:|  if the top has an unvisited neighbour:|    carve to one, and push it|  otherwise pop the top","첫 칸을 스택에 넣는다|스택이 빌 때까지:|  맨 위 칸 옆에 안 가 본 \
칸이 있으면:|    그중 하나로 뚫고 스택에 넣는다|  없으면 맨 위 칸을 꺼낸다").split("|"),explain({kind:o,a:t,b:e}){return o==="visit"?
[0,r(`Begin at ${t}: it goes on the stack.`,`${t}번에서 시작합니다. 이 칸을 스택에 넣습니다.`)]:o==="carve"?[3,r(`${e} is beside ${t} and not \
yet visited, so carve to it and push it.`,`${t}번 옆의 ${e}번은 아직 가 보지 않은 칸입니다. 벽을 뚫고 스택에 넣습니다.`)]:o==="backtr\
ack"?[4,r(`Every neighbour of ${t} is visited, so pop it and back up to ${e}.`,`${t}번 옆은 모두 가 본 칸입니다. 스택에서 꺼내고 ${e}번으로 되돌아갑니\
다.`)]:[4,r(`Pop ${t}. The stack is empty, so no cell can be left unvisited.`,`${t}번을 꺼내니 스택이 비었습니다. 이제 안 가 본 칸은 없습니다.`)]}}),
we=()=>({idea:r("Every cell begins as a set of its own. Take the walls in random order, and open those between two different sets.","처음에는 칸 하나하나가 서로 다른 집합입니다. 벽\
을 무작위 순서로 살피면서, 서로 다른 집합 사이의 벽만 허뭅니다."),memory:r("Union-find forest","유니온-파인드 숲"),code:r("put \
each cell in a set of its own|for each wall, in random order:|  if its two cells are in different sets:|    open it, and join the sets|  otherwise keep it","칸마다\
 집합을 하나씩 만든다|벽을 무작위 순서로 하나씩:|  양쪽 칸의 집합이 다르면:|    벽을 허물고 집합을 합친다|  같으면 벽을 그대로 둔다").
split("|"),explain:o=>o.kind==="keep"?[4,A(o)]:[3,z(o)]}),$e=()=>({idea:r("Walk at random until you meet the maze, erasing every loop, and carve what is left. N\
o maze is favoured.","미로에 닿을 때까지 무작위로 걸으며 고리가 생길 때마다 지우고, 남은 길을 뚫습니다. 어떤 미로도 더 자주 나오지 않습니다."),
memory:r("The walk","걷는 길"),code:r("put one cell in the maze|for each cell outside it, start a walk:|  step to a random neighbour|  if the walk meets itse\
lf, erase the loop|  once it meets the maze, carve the walk","한 칸을 미로에 넣는다|미로 밖의 칸마다 걷기를 시작한다:|  아무 옆 칸으로 한 걸음 간다|  지나온 길과 만나면 고리를 지운다|  미로에 닿으면 걸은 길을 뚫는다").
split("|"),explain({kind:o,a:t,b:e,cell:n,other:i,before:s}){let{walk:a}=s.look,l=r(`Step from ${t} to ${e}`,`${t}번에서 ${e}번으로 갑니다.`);if(o==="v\
isit")return[0,r(`${t} alone is the maze so far: walks need something to reach.`,`먼저 ${t}번 한 칸을 미로로 삼습니다. 걷기가 닿을 곳이 있어야 하니까요.`)];
if(o==="launch")return[1,r(`${t} is not in the maze yet, so a new walk starts there.`,`${t}번은 아직 미로 밖에 있습니다. 여기서 새로 걷기 시작합니다.`)];
if(o==="erase"){let p=a.slice(a.indexOf(n)).map(m).join("→");return[3,r(`Erase the loop ${p}: a maze may have none. The walk goes on from ${t}.`,`미로에는 고리가 없어야\
 하므로 ${p} 고리를 지웁니다. ${t}번에서 계속 걷습니다.`)]}return o==="carve"?[4,r(`The walk has no loops and ends in the maze, so carve it: ${t}\
 to ${e}.`,`고리 없이 미로에 닿은 길이므로, 그 길을 따라 ${t}번에서 ${e}번으로 뚫습니다.`)]:a.includes(i)?[2,l+r(", which is on the \
walk already: that makes a loop."," 이미 지나온 칸이라 고리가 생겼습니다.")]:s.passages[i]||i===s.maze.steps.cells[0]?[2,l+r(", which is in the \
maze: the walk is over."," 미로에 닿았으니 걷기는 여기서 끝납니다.")]:[2,l+r(", chosen at random. Nothing is carved yet."," 방향은 무작위이고, 아직 아무것도 \
뚫지 않습니다.")]}}),ge=()=>({idea:r("Each cell tosses a coin and opens right or down. Every way leads to the last cell, so no loop can form, and nothing \
need be remembered.","칸마다 동전을 던져 오른쪽이나 아래를 뚫습니다. 모든 길이 마지막 칸으로 모이므로 고리가 생길 수 없고, 기억할 것도 없습니다."),
memory:r("No memory: only the choices so far","지금까지의 선택 (기억할 필요 없음)"),code:r("for each cell but the last:|  in the last column, open\
 down|  in the last row, open right|  elsewhere toss a coin: right or down","마지막 칸을 뺀 모든 칸에서:|  맨 오른쪽 열이면 아래를 뚫는다|  맨 아랫줄이면 오른쪽을 뚫는다|  아니면 동전을 던져 오른쪽이나 아래").
split("|"),explain({a:o,b:t,cell:e,other:n,before:{maze:i}}){return e%i.width===i.width-1?[1,r(`${o} has nothing to its right, so it opens down to ${t} with no \
toss.`,`${o}번은 오른쪽에 칸이 없습니다. 동전 없이 아래 ${t}번으로 뚫습니다.`)]:e>=i.width*(i.height-1)?[2,r(`${o} has nothing below it\
, so it opens right to ${t} with no toss.`,`${o}번은 아래에 칸이 없습니다. 동전 없이 오른쪽 ${t}번으로 뚫습니다.`)]:n===e+1?[3,r(`The c\
oin for ${o} shows heads, so it opens right to ${t}.`,`${o}번의 동전은 앞면입니다. 오른쪽 ${t}번으로 뚫습니다.`)]:[3,r(`The coin for ${o} sh\
ows tails, so it opens down to ${t}.`,`${o}번의 동전은 뒷면입니다. 아래 ${t}번으로 뚫습니다.`)]}});var ve=()=>({idea:r("Grow outwards from one cell, each time taking a random cell from the frontier.","한 칸에서 시작해, 가장자리 칸을 무작위로 하나씩 붙이며 넓혀 갑니다."),
memory:r("Frontier","가장자리 칸"),code:r("put one cell in the maze|repeat:|  add its new neighbours to the frontier|  take a random frontier cell, and joi\
n it","한 칸을 미로에 넣는다|반복한다:|  새 이웃 칸을 가장자리에 넣는다|  가장자리에서 하나를 뽑아 미로에 잇는다").split(
"|"),explain({kind:o,a:t,b:e}){return o==="visit"?[0,r(`Begin with ${t}, chosen at random.`,`무작위로 고른 ${t}번에서 시작합니다.`)]:o==="frontier"?
[2,r(`${t} is beside ${e} and outside the maze, so it joins the frontier.`,`${t}번은 ${e}번 옆에 있고 아직 미로 밖이므로 가장자리에 넣습니다.`)]:
[3,r(`${e} is drawn from the frontier, and joined to its neighbour ${t} in the maze.`,`가장자리에서 ${e}번을 뽑았습니다. 미로 안의 이웃인 ${t}\
번과 잇습니다.`)]}}),ye=()=>({idea:r("Finish one row at a time, remembering only which of its cells are connected.","한 줄씩 완성해 갑니다. 그 줄에서 어느 칸끼리 이어져 있는지만 기\
억합니다."),memory:r("The sets of this row","이 줄의 집합"),code:r("for each row:|  join some neighbours from different sets|  open down at least once \
from each set|in the last row, join all the sets","줄마다:|  집합이 다른 옆 칸끼리 무작위로 잇는다|  집합마다 한 곳 이상 아래로 뚫는다|마지막 줄에서는 모든 집합을 잇는다").
split("|"),explain(o){let[{kind:t,a:e,b:n,cell:i,other:s,before:a},[l,p]]=[o,W(o)],{width:d,height:h}=a.maze;if(s===i+d)return t==="carve"?[2,r(`${e} opens down\
 to ${n}, so that set ${l} lives on in the next row.`,`집합 ${l}의 길이 다음 줄로 이어지도록 ${e}번에서 아래 ${n}번으로 뚫습니다.`)]:[
2,r(`Set ${l} can go down elsewhere, so the wall under ${e} stays.`,`집합 ${l}에는 내려갈 다른 칸이 있으므로 ${e}번 아래 벽은 그대로 둡니다.`)];
let w=i>=d*(h-1)?3:1;return t==="carve"?[w,z(o)]:[w,l===p?A(o):r(`${e} and ${n} could be joined, but chance keeps this wall.`,`${e}번과 ${n}번은 이어도 되지만, 이번에는 운\
에 따라 벽을 그대로 둡니다.`)]}}),ke=()=>({idea:r("Dig runs to the right. When a coin ends a run, one of its cells opens upwards.","오른쪽으로 구간을 파 나가다가,\
 동전이 뒷면이면 구간을 끝내고 그중 한 칸에서 위로 뚫습니다."),memory:r("The run","지금 구간"),code:r("begin a run|  on heads, or i\
n the top row, carve right|  otherwise open one of its cells upwards","구간을 시작한다|  앞면이거나 맨 윗줄이면 오른쪽으로 뚫는다|  아니면 구간의 한 칸에서 위로 뚫는다").
split("|"),explain({kind:o,a:t,b:e,cell:n,other:i,before:s}){return o==="visit"?[0,r(`A new run begins at ${t}.`,`${t}번에서 새 구간을 시작합니다.`)]:
i<n?[2,r(`The run ends. It needs one way up, and ${t} is drawn to open to ${e}.`,`구간이 끝났습니다. 위로 가는 길이 하나 필요하므로, 뽑힌 ${t}\
번에서 ${e}번으로 뚫습니다.`)]:n<s.maze.width?[1,r(`The top row has no way up, so the run goes on to ${e}.`,`맨 윗줄은 위로 갈 수 없으므로 ${e}\
번으로 구간을 잇습니다.`)]:[1,r(`The coin shows heads, so the run goes on from ${t} to ${e}.`,`동전이 앞면이므로 ${t}번에서 ${e}번으로 구간을 잇습니\
다.`)]}}),xe=()=>({idea:r("Dig like depth-first, but with no stack: when stuck, hunt along the rows for a place to go on.","깊이 우선처럼 파되 스택은 쓰지 않습니다. 막히면 줄을 훑어 다\
시 팔 곳을 찾습니다."),memory:r("Dug since the last hunt","새로 시작한 뒤에 판 칸"),code:r("begin at a random cell|while there is an unvisited \
neighbour, carve to one|when stuck, hunt for a cell that has one","아무 칸에서 시작한다|안 가 본 옆 칸이 있는 동안 그리로 뚫는다|막히면 그런 칸이 남은 곳을 찾는다").
split("|"),explain({kind:o,a:t,b:e}){return o==="visit"?[0,r(`Begin at ${t}, chosen at random.`,`무작위로 고른 ${t}번에서 시작합니다.`)]:o==="hunt"?
[2,r(`The head is stuck. The hunt finds ${t}, which still has an unvisited neighbour.`,`더 갈 곳이 없습니다. 줄을 훑어, 안 가 본 옆 칸이 남은 ${t}\
번을 찾았습니다.`)]:[1,r(`${e} is beside ${t} and not yet visited, so carve to it.`,`${t}번 옆의 ${e}번은 아직 가 보지 않은 칸이므로 벽을 뚫습니다.`)]}}),
be=()=>({idea:r("Wander at random, and carve whenever you enter a cell for the first time. It is fair, and slow to find the last cells.","무작위로 돌아다니다가 처음 들어가는 칸에\
서만 벽을 뚫습니다. 공평하지만 마지막 칸들을 찾는 데 오래 걸립니다."),memory:r("Cells not yet found","아직 못 찾은 칸"),code:r(
"begin at one cell|until all are visited, step to a random neighbour:|  if it is new, carve the way in|  otherwise only walk","한 칸에서 시작한다|모두 가 볼 때까지 아무 옆 칸으로 간다\
:|  처음 가는 칸이면 벽을 뚫는다|  가 본 칸이면 그냥 지나간다").split("|"),explain({kind:o,a:t,b:e}){return o==="visit"?[0,r(`Begin at ${t}\
.`,`${t}번에서 시작합니다.`)]:o==="carve"?[2,r(`${e} is entered for the first time, so the wall from ${t} opens.`,`${e}번에는 처음 들어가므로 ${t}\
번과의 벽을 뚫습니다.`)]:[3,r(`${e} is in the maze already, so the step from ${t} carves nothing.`,`${e}번은 이미 미로 안입니다. ${t}번에서 건너가기\
만 하고 뚫지는 않습니다.`)]}}),Le=()=>({idea:r("Begin with one room. Cut it with a wall that has one door, and do the same to each half.","큰 방 하나에서 시작\
합니다. 문이 하나 있는 벽으로 방을 나누고, 나뉜 방도 똑같이 나눕니다."),memory:r("Rooms still to finish","아직 남은 방"),code:r(
"begin with one room|cut a room in two with a wall|  leave one door in that wall|a room one cell wide is a corridor","방 하나에서 시작한다|벽을 세워 방을 둘로 나눈다|  그 벽에 문을 하나 낸\
다|폭이 한 칸인 방은 복도가 된다").split("|"),explain({kind:o,a:t,b:e,cell:n,other:i,before:s}){let{room:a}=s.look;return s.position===0?[0,r("The \
whole board is one room.","판 전체가 방 하나입니다.")]:o==="divide"?[1,r(`The room is too wide for a corridor, so a wall cuts off the part from ${t} t\
o ${e}.`,`복도가 되기에는 넓은 방입니다. 벽을 세워 ${t}번부터 ${e}번까지를 떼어 냅니다.`)]:a[n]!==a[i]?[2,r(`One door, between ${t}\
 and ${e}, joins the halves. A second would make a loop.`,`${t}번과 ${e}번 사이에 문을 하나 냅니다. 둘을 내면 고리가 생깁니다.`)]:[3,r(`\
This room is too narrow to cut, so ${t} to ${e} stays open as a corridor.`,`더 나눌 수 없는 좁은 방이므로 ${t}번과 ${e}번 사이는 복도로 남습니다.`)]}}),
Te=()=>({idea:r("Keep a list of cells to dig from. Taking the newest makes corridors, and taking any makes branches.","더 팔 수 있는 칸을 목록에 둡니다. 가장 최근 칸을 고르면 복도가, 아무\
 칸이나 고르면 갈래가 생깁니다."),memory:r("Active cells, newest last","후보 칸 (맨 끝이 가장 최근 칸)"),code:r("put one cell on the lis\
t|take the newest cell, or a random one:|  if it has an unvisited neighbour, carve and list it|  otherwise strike it off","한 칸을 목록에 넣는다|가장 최근 칸이나 아무 칸을 고른다:|  안\
 가 본 옆 칸이 있으면 뚫고 목록에 넣는다|  없으면 목록에서 뺀다").split("|"),explain({kind:o,a:t,b:e,cell:n,before:i}){let a=[...i.look.
active].pop()===n?r(`Take the newest, ${t}.`,`가장 최근 칸인 ${t}번을 고릅니다.`):r(`Take ${t} at random.`,`무작위로 ${t}번을 고릅니다.`);
return o==="visit"?[0,r(`Begin with ${t} on the list.`,`${t}번을 목록에 넣고 시작합니다.`)]:o==="carve"?[2,a+r(` Its neighbour ${e} is unvisited, so\
 carve to it.`,` 옆의 ${e}번은 안 가 본 칸이므로 뚫습니다.`)]:[3,a+r(" It has no unvisited neighbour, so it leaves the list."," 안 가 본 옆 칸이 없으므로 목\
록에서 뺍니다.")]}});var Ae=()=>({idea:"",memory:"",code:[],explain:({kind:o,a:t,b:e})=>[-1,o==="carve"?r(`Carve from ${t} to ${e}.`,`${t}번에서 ${e}번으로 뚫습니다.`):r(`\
Look at ${t}.`,`${t}번을 살핍니다.`)]}),ze={dfs:ue,kruskal:we,wilson:$e,"binary-tree":ge,prim:ve,eller:ye,sidewinder:ke,"hunt-and-kill":xe,"aldous-broder":be,
division:Le,"growing-tree":Te};function P(o){return(ze[o]??Ae)()}function Ne(o,t,{parent:e},n){let[i,s]=[[],[]],[a,l]=[0,0],p=(v,T)=>{let g=t.filter(x=>x!==v&&e[x]===v).map(x=>p(x,T+1)),y=g.length?(g[0]+g[g.length-1])/2:10*a+++
5,S=12*T+13;l=Math.max(l,T+1);for(let x of g)i.push(b("line",{x1:y,y1:S,x2:x,y2:S+12}));return s.push(b("circle",{cx:y,cy:S,r:4.6,fill:q(n)}),b("text",{x:y,y:S},
m(v))),y},d=b("text",{x:p(o,0),y:4,class:"set"},f(o)),h=r(`Set ${f(o)}: `,`집합 ${f(o)}: `)+t.map(m).join(", "),w={viewBox:`0 0 ${10*a} ${12*l+6}`,width:`${2*
a}em`};return b("svg",{...w,role:"img","aria-label":h},...i,...s,d)}function Se(o,t){let e=new Map;for(let n of o)e.set(t[n],[...e.get(t[n])??[],n]);return e}function je({
look:o,maze:t,colours:e}){let n=M(t),i=s=>[...s].map(a=>k(m(a),e[a]));if(o instanceof Y)return $([...o.active].map(s=>k(m(s),s===o.head?u.head:e[s])));if(o instanceof
ee)return $(i(o.frontier));if(o instanceof te)return $(i(o.streak));if(o instanceof oe)return $(o.across.map((s,a)=>k(m(a)+(s?"→":"↓"),e[a])));if(o instanceof
C){let s=i(o.walk);if(o.loopStart>=0)for(let a of s.slice(o.loopStart))a.className="loop";return $(s.slice(o.done))}if(o instanceof re){let s=[...Se(n,o.room)].
filter(([a,l])=>a>0&&l.some(p=>e[p]!==u.floor));return $(s.map(([a,l])=>k(`${m(l[0])}–${m(l[l.length-1])}`,R(a-1))))}if(o instanceof L&&t.params.algo==="eller"){
let s=n.slice(o.settled,o.settled+t.width);return $(s.map(a=>k(`${m(a)} ${f(o.root[a])}`,R(o.root[a]))))}if(o instanceof L){let s=[...Se(n,o.root)].sort(([,a],[
,l])=>l.length-a.length);return c("div","forest",...s.map(([a,l])=>Ne(a,l,o,l.length>1?e[a]:u.soft)))}return $(n.filter(s=>e[s]===u.rock).map(s=>k(m(s),u.floor)))}var{least:Ce,usual:Me,most:Be}=I,Ee=Array.from({length:Be-Ce+1},(o,t)=>String(Ce+t)),F=class extends de{constructor(e){super();this.app=e;this.recipe=new he(e,"\
lesson."),this.element=c("div","learn",c("div","row heading",fe("carve"),c("div","title",le(this.recipe))),c("section","panel stage",this.view.element,c("div","\
row tally",this.counter,this.stepCount),c("div","row",this.meter,this.asTree.element)),this.sentence,c("section","panel notes",c("div","stack",c("h2","",r("Pseu\
docode","의사 코드")),this.code),c("div","stack recall",this.memoryTitle,this.memory)),this.transport.element,c("div","panel settings",E(r("Board","판 크기"),
this.side),E(ie("shape"),ce(this.recipe,"shape")),ae(this.recipe))),this.transport.listen()}app;element;view=new pe;transport=new me(this);side=V("side",Ee.map(
e=>[e,`${e}×${e}`]),e=>H({side:e===String(Me)?null:e,step:null}));recipe;asTree=U("tree",r("Show the spanning tree","신장 트리로 보기"),e=>{G({tree:e?"1":
null}),this.drawn=-1,this.draw()});sentence=c("p",{className:"sentence",ariaLive:"polite"});stepCount=c("span","steps");counter=c("p","counter");meter=c("progre\
ss",{ariaLabel:r("Passages","통로")});code=c("ol","pseudocode");memoryTitle=c("h2");memory=c("div","memory");carving;lesson=P("");drawn=-1;async update(e){this.
transport.hold();let{params:n}=await this.recipe.load(e),{algo:i}=n,s=await this.app.engine.carving(n,e);this.carving=new ne({...s,gaps:{}}),this.lesson=P(i),[this.
length,this.place,this.drawn]=[this.carving.length,0,-1],this.element.dataset.code=s.code,this.view.element.ariaLabel=se(i).name,j(this.code,...this.lesson.code.
map(a=>c("li","",a))),this.memoryTitle.textContent=this.lesson.memory,this.recipe.show(s),_(this.side,N("side")??String(Me)),this.asTree.input.checked=N("tree")===
"1",this.transport.cue(!this.resume()&&!K())}without(e){return this.recipe.without(e)}shown(){return this.carving&&{params:{code:this.carving.maze.code}}}tag(){
return{name:"maze-board",attributes:{mode:"animate",controls:""}}}rest(){super.rest(!0)}draw(){let{carving:e,position:n}=this;if(!e||n===this.drawn)return;this.
transport.playing&&this.rest(),this.drawn=n;let{maze:i}=e,[s,a]=[-1,this.lesson.idea];if(n>0){e.seek(n-1);let d=D(i.steps,n-1);[s,a]=this.lesson.explain({...d,a:m(
d.cell),b:m(d.other),before:e})}e.seek(n),B(this.sentence,a),B(this.stepCount,r(`Step ${n} / ${this.length}`,`${n} / ${this.length}단계`)),[...this.code.children].
forEach((d,h)=>{d.ariaCurrent=h===s?"step":null}),this.count(e),j(this.memory,je(e)),this.view.element.classList.toggle("faded",this.asTree.input.checked);let{colours:l,
open:p}=e;this.view.show({layout:i.layout,tiles:!1,colours:l,open:p,decorate:d=>this.decorate(d,e)})}count({carved:e,maze:{stats:n}}){Object.assign(this.meter,{
max:n.cells-1,value:e});let i=e===n.cells-1?r(` = ${n.cells} cells − 1: a spanning tree`,` = ${n.cells}칸 − 1 · 신장 트리 완성`):r(` of ${n.cells-1}\
 (${n.cells} cells − 1)`,` / ${n.cells-1} (${n.cells}칸 − 1)`);j(this.counter,r("Passages ","통로 "),c("b","",String(e)),i)}decorate(e,{maze:n,look:i,colours:s,
passages:a,finished:l}){let[p,d]=[M(n),this.asTree.input.checked];if(d){e.context.beginPath();for(let h of p)for(let w of X(n.layout,a,h))e.trace([h,w]);e.stroke(
u.floor,.07);for(let h of p)e.disc(O(n.layout,h),s[h],.27)}(!l||i instanceof L)&&i.decorate(e,0);for(let h of p){let[w,v]=O(n.layout,h),g=J(s[h])&&(h!==i.head||
l)?u.floor:u.background,y=i instanceof L&&h>=i.settled&&!d;(i instanceof C||i instanceof Z)&&h!==i.head&&e.dots([h],s[h],.22),e.label([w,y?v-.11:v],m(h),g,.27),
y&&e.label([w,v+.18],f(i.root[h]),g,.2)}}dispose(){this.transport.dispose()}},xt=o=>new F(o);export{xt as learnMode};
