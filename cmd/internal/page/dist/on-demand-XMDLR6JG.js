/* Generated from web/src. DO NOT EDIT. */
import{$ as F,$a as $t,A as Ce,Aa as D,Ab as We,B as X,Bb as xo,C as T,Cb as Tt,D as k,Db as Ct,Ea as vt,Eb as So,F as Ae,Fb as Mo,G as ye,Gb as me,Ha as wt,Hb as At,
Ia as Ne,Ib as ee,J as n,Jb as Fe,K as L,Kb as Po,L as w,Lb as To,M as je,Mb as De,N as Qs,Na as ao,Nb as Co,O as Ze,Oa as O,Ob as Ao,P as H,Pa as Re,Pb as jo,Q as ut,
Qa as yt,Qb as I,R as ft,Ra as f,S as Xs,Sa as tt,T as Zs,Ta as S,U as eo,Ua as ce,Va as A,W as to,Wa as st,X as so,Xa as bt,Y as et,Ya as lo,Z as d,Za as ot,_ as C,
_a as kt,a as dt,aa as j,ab as ho,b as Xe,ba as ze,bb as Be,c as Ds,ca as Z,cb as xt,d as Gs,da as P,db as co,e as Hs,ea as N,eb as mo,f as Us,fa as $,fb as po,
g as ae,ga as Le,gb as uo,h as Ks,ha as Oe,hb as fo,i as mt,ia as z,ib as go,j as Vs,ja as U,jb as ds,k as as,ka as oo,l as Pe,la as Ee,lb as vo,ma as R,n as qs,
na as be,nb as St,o as ls,ob as Mt,p as Te,pa as ro,pb as se,q as pt,qa as le,qb as wo,r as hs,ra as cs,rb as Ie,s as Ys,sb as de,t as _s,ta as io,tb as Pt,ub as yo,
v as y,va as gt,vb as K,w as G,wb as ms,x as Q,xb as bo,y as Js,ya as he,yb as ko,za as no,zb as $o}from"./chunk-3L6OGD2J.js";var Ge=class{code=d("ol","pseudocode");title=d("h2");memory=d("div","memory");element=d("section","panel notes",d("div","stack",d("h2","",n("Pseudocode","의사 코드")),
this.code),d("div","stack recall",this.title,this.memory));setCode(e){C(this.code,...e.map(t=>d("li","",t)))}show(e,t,...s){[...this.code.children].forEach((o,i)=>{
o.ariaCurrent=i===e?"step":null}),j(this.title,t),C(this.memory,...s)}};var jt=class{length=0;stepsPerSecond=1;place=0;get position(){return Math.floor(this.place)}moveTo(e){this.place=Math.max(0,Math.min(this.length,e))}progress(){
return this.length?this.place/this.length:1}seek(e){this.moveTo(Math.round(e*this.length))}advance(e){this.moveTo(this.place+e*this.stepsPerSecond)}step(e){this.
moveTo(this.position+e)}};var pe=class extends jt{resume(){return y("step")===void 0?!1:(this.moveTo(y("step")==="end"?this.length:Math.floor(Number(y("step")))||0),!0)}rest(e){T({step:e?
String(this.position):null})}};function ue(r){let e=(t,s)=>Ae(d("a",{id:`view-${t}`,ariaCurrent:t===r?"page":null},s),()=>({view:t==="carve"?null:t,step:null}));return d("nav",{className:"vie\
ws",ariaLabel:n("Lessons","배울 것")},e("carve",n("Carving","만들기")),e("search",n("Searching","탐색")),e("solve",n("Solving","길 찾기")),e("edit",n(
"Edit","고치기")))}var E=r=>String(r+1);function V(r){return(r>=26?V(Math.floor(r/26)-1):"")+String.fromCharCode(65+r%26)}function zt({layout:r}){return Array.from({length:r.count},
(e,t)=>t).filter(e=>ce(r,e))}function ps({before:r,cell:e,other:t}){let{root:s}=r.look;return[V(s[e]),V(s[t])]}function Lt(r){let[{a:e,b:t},[s]]=[r,ps(r)];return n(
`${e} and ${t} are already in set ${s}: this wall would close a loop, so it stays.`,`${e}번과 ${t}번은 이미 같은 집합 ${s}에 있습니다. 이 벽을 허물면 고리가 생기므로 그대\
로 둡니다.`)}function Ot({a:r,b:e,cell:t,other:s,before:o}){let i=V(o.look.survivor(t,s));return n(`${r} and ${e} were in different sets, with no way betwee\
n them, so the wall opens. Both are now in set ${i}.`,`${r}번과 ${e}번은 서로 다른 집합이라 이어진 길이 없었습니다. 벽을 허물어 이제 둘 다 집합 ${i}\
에 있습니다.`)}var zo=()=>({idea:n("Dig on into new cells for as long as you can, and back up only when stuck. A stack remembers the way back.","갈 수 있는 데까지 새 칸으로 파고들고, 막혔을 때만 \
되돌아갑니다. 돌아갈 길은 스택이 기억합니다."),memory:n("Stack, top last","스택 (맨 끝이 맨 위)"),code:n("push the first cell|while th\
e stack is not empty:|  if the top has an unvisited neighbour:|    carve to one, and push it|  otherwise pop the top","첫 칸을 스택에 넣는다|스택이 빌 때까지:|  맨 위 칸 옆에 안 가 본 \
칸이 있으면:|    그중 하나로 뚫고 스택에 넣는다|  없으면 맨 위 칸을 꺼낸다").split("|"),explain({kind:r,a:e,b:t}){return r==="visit"?
[0,n(`Begin at ${e}: it goes on the stack.`,`${e}번에서 시작합니다. 이 칸을 스택에 넣습니다.`)]:r==="carve"?[3,n(`${t} is beside ${e} and not \
yet visited, so carve to it and push it.`,`${e}번 옆의 ${t}번은 아직 가 보지 않은 칸입니다. 벽을 뚫고 스택에 넣습니다.`)]:r==="backtr\
ack"?[4,n(`Every neighbour of ${e} is visited, so pop it and back up to ${t}.`,`${e}번 옆은 모두 가 본 칸입니다. 스택에서 꺼내고 ${t}번으로 되돌아갑니\
다.`)]:[4,n(`Pop ${e}. The stack is empty, so no cell can be left unvisited.`,`${e}번을 꺼내니 스택이 비었습니다. 이제 안 가 본 칸은 없습니다.`)]}}),
Lo=()=>({idea:n("Every cell begins as a set of its own. Take the walls in random order, and open those between two different sets.","처음에는 칸 하나하나가 서로 다른 집합입니다. 벽\
을 무작위 순서로 살피면서, 서로 다른 집합 사이의 벽만 허뭅니다."),memory:n("Union-find forest","유니온-파인드 숲"),code:n("put \
each cell in a set of its own|for each wall, in random order:|  if its two cells are in different sets:|    open it, and join the sets|  otherwise keep it","칸마다\
 집합을 하나씩 만든다|벽을 무작위 순서로 하나씩:|  양쪽 칸의 집합이 다르면:|    벽을 허물고 집합을 합친다|  같으면 벽을 그대로 둔다").
split("|"),explain:r=>r.kind==="keep"?[4,Lt(r)]:[3,Ot(r)]}),Oo=()=>({idea:n("Walk at random until you meet the maze, erasing every loop, and carve what is left.\
 No maze is favoured.","미로에 닿을 때까지 무작위로 걸으며 고리가 생길 때마다 지우고, 남은 길을 뚫습니다. 어떤 미로도 더 자주 나오지 않습니다."),
memory:n("The walk","걷는 길"),code:n("put one cell in the maze|for each cell outside it, start a walk:|  step to a random neighbour|  if the walk meets itse\
lf, erase the loop|  once it meets the maze, carve the walk","한 칸을 미로에 넣는다|미로 밖의 칸마다 걷기를 시작한다:|  아무 옆 칸으로 한 걸음 간다|  지나온 길과 만나면 고리를 지운다|  미로에 닿으면 걸은 길을 뚫는다").
split("|"),explain({kind:r,a:e,b:t,cell:s,other:o,before:i}){let{walk:a}=i.look,l=n(`Step from ${e} to ${t}`,`${e}번에서 ${t}번으로 갑니다.`);if(r==="v\
isit")return[0,n(`${e} alone is the maze so far: walks need something to reach.`,`먼저 ${e}번 한 칸을 미로로 삼습니다. 걷기가 닿을 곳이 있어야 하니까요.`)];
if(r==="launch")return[1,n(`${e} is not in the maze yet, so a new walk starts there.`,`${e}번은 아직 미로 밖에 있습니다. 여기서 새로 걷기 시작합니다.`)];
if(r==="erase"){let h=a.slice(a.indexOf(s)).map(E).join("→");return[3,n(`Erase the loop ${h}: a maze may have none. The walk goes on from ${e}.`,`미로에는 고리가 없어야\
 하므로 ${h} 고리를 지웁니다. ${e}번에서 계속 걷습니다.`)]}return r==="carve"?[4,n(`The walk has no loops and ends in the maze, so carve it: ${e}\
 to ${t}.`,`고리 없이 미로에 닿은 길이므로, 그 길을 따라 ${e}번에서 ${t}번으로 뚫습니다.`)]:a.includes(o)?[2,l+n(", which is on the \
walk already: that makes a loop."," 이미 지나온 칸이라 고리가 생겼습니다.")]:i.passages[o]||o===i.maze.steps.cells[0]?[2,l+n(", which is in the \
maze: the walk is over."," 미로에 닿았으니 걷기는 여기서 끝납니다.")]:[2,l+n(", chosen at random. Nothing is carved yet."," 방향은 무작위이고, 아직 아무것도 \
뚫지 않습니다.")]}}),Eo=()=>({idea:n("Each cell tosses a coin and opens right or down. Every way leads to the last cell, so no loop can form, and nothing \
need be remembered.","칸마다 동전을 던져 오른쪽이나 아래를 뚫습니다. 모든 길이 마지막 칸으로 모이므로 고리가 생길 수 없고, 기억할 것도 없습니다."),
memory:n("No memory: only the choices so far","지금까지의 선택 (기억할 필요 없음)"),code:n("for each cell but the last:|  in the last column, open\
 down|  in the last row, open right|  elsewhere toss a coin: right or down","마지막 칸을 뺀 모든 칸에서:|  맨 오른쪽 열이면 아래를 뚫는다|  맨 아랫줄이면 오른쪽을 뚫는다|  아니면 동전을 던져 오른쪽이나 아래").
split("|"),explain({a:r,b:e,cell:t,other:s,before:{maze:o}}){return t%o.width===o.width-1?[1,n(`${r} has nothing to its right, so it opens down to ${e} with no \
toss.`,`${r}번은 오른쪽에 칸이 없습니다. 동전 없이 아래 ${e}번으로 뚫습니다.`)]:t>=o.width*(o.height-1)?[2,n(`${r} has nothing below it\
, so it opens right to ${e} with no toss.`,`${r}번은 아래에 칸이 없습니다. 동전 없이 오른쪽 ${e}번으로 뚫습니다.`)]:s===t+1?[3,n(`The c\
oin for ${r} shows heads, so it opens right to ${e}.`,`${r}번의 동전은 앞면입니다. 오른쪽 ${e}번으로 뚫습니다.`)]:[3,n(`The coin for ${r} sh\
ows tails, so it opens down to ${e}.`,`${r}번의 동전은 뒷면입니다. 아래 ${e}번으로 뚫습니다.`)]}});var No=()=>({idea:n("Grow outwards from one cell, each time taking a random cell from the frontier.","한 칸에서 시작해, 가장자리 칸을 무작위로 하나씩 붙이며 넓혀 갑니다."),
memory:n("Frontier","가장자리 칸"),code:n("put one cell in the maze|repeat:|  add its new neighbours to the frontier|  take a random frontier cell, and joi\
n it","한 칸을 미로에 넣는다|반복한다:|  새 이웃 칸을 가장자리에 넣는다|  가장자리에서 하나를 뽑아 미로에 잇는다").split(
"|"),explain({kind:r,a:e,b:t}){return r==="visit"?[0,n(`Begin with ${e}, chosen at random.`,`무작위로 고른 ${e}번에서 시작합니다.`)]:r==="frontier"?
[2,n(`${e} is beside ${t} and outside the maze, so it joins the frontier.`,`${e}번은 ${t}번 옆에 있고 아직 미로 밖이므로 가장자리에 넣습니다.`)]:
[3,n(`${t} is drawn from the frontier, and joined to its neighbour ${e} in the maze.`,`가장자리에서 ${t}번을 뽑았습니다. 미로 안의 이웃인 ${e}\
번과 잇습니다.`)]}}),Ro=()=>({idea:n("Finish one row at a time, remembering only which of its cells are connected.","한 줄씩 완성해 갑니다. 그 줄에서 어느 칸끼리 이어져 있는지만 기\
억합니다."),memory:n("The sets of this row","이 줄의 집합"),code:n("for each row:|  join some neighbours from different sets|  open down at least once \
from each set|in the last row, join all the sets","줄마다:|  집합이 다른 옆 칸끼리 무작위로 잇는다|  집합마다 한 곳 이상 아래로 뚫는다|마지막 줄에서는 모든 집합을 잇는다").
split("|"),explain(r){let[{kind:e,a:t,b:s,cell:o,other:i,before:a},[l,h]]=[r,ps(r)],{width:m,height:c}=a.maze;if(i===o+m)return e==="carve"?[2,n(`${t} opens dow\
n to ${s}, so that set ${l} lives on in the next row.`,`집합 ${l}의 길이 다음 줄로 이어지도록 ${t}번에서 아래 ${s}번으로 뚫습니다.`)]:
[2,n(`Set ${l} can go down elsewhere, so the wall under ${t} stays.`,`집합 ${l}에는 내려갈 다른 칸이 있으므로 ${t}번 아래 벽은 그대로 둡니다.`)];
let p=o>=m*(c-1)?3:1;return e==="carve"?[p,Ot(r)]:[p,l===h?Lt(r):n(`${t} and ${s} could be joined, but chance keeps this wall.`,`${t}번과 ${s}번은 이어도 되지만, 이번에는\
 운에 따라 벽을 그대로 둡니다.`)]}}),Bo=()=>({idea:n("Dig runs to the right. When a coin ends a run, one of its cells opens upwards.","오른쪽으로 구간을 파 나\
가다가, 동전이 뒷면이면 구간을 끝내고 그중 한 칸에서 위로 뚫습니다."),memory:n("The run","지금 구간"),code:n("begin a run|  on h\
eads, or in the top row, carve right|  otherwise open one of its cells upwards","구간을 시작한다|  앞면이거나 맨 윗줄이면 오른쪽으로 뚫는다|  아니면 구간의 한 칸에서 위로 뚫는다").
split("|"),explain({kind:r,a:e,b:t,cell:s,other:o,before:i}){return r==="visit"?[0,n(`A new run begins at ${e}.`,`${e}번에서 새 구간을 시작합니다.`)]:
o<s?[2,n(`The run ends. It needs one way up, and ${e} is drawn to open to ${t}.`,`구간이 끝났습니다. 위로 가는 길이 하나 필요하므로, 뽑힌 ${e}\
번에서 ${t}번으로 뚫습니다.`)]:s<i.maze.width?[1,n(`The top row has no way up, so the run goes on to ${t}.`,`맨 윗줄은 위로 갈 수 없으므로 ${t}\
번으로 구간을 잇습니다.`)]:[1,n(`The coin shows heads, so the run goes on from ${e} to ${t}.`,`동전이 앞면이므로 ${e}번에서 ${t}번으로 구간을 잇습니\
다.`)]}}),Io=()=>({idea:n("Dig like depth-first, but with no stack: when stuck, hunt along the rows for a place to go on.","깊이 우선처럼 파되 스택은 쓰지 않습니다. 막히면 줄을 훑어 다\
시 팔 곳을 찾습니다."),memory:n("Dug since the last hunt","새로 시작한 뒤에 판 칸"),code:n("begin at a random cell|while there is an unvisited \
neighbour, carve to one|when stuck, hunt for a cell that has one","아무 칸에서 시작한다|안 가 본 옆 칸이 있는 동안 그리로 뚫는다|막히면 그런 칸이 남은 곳을 찾는다").
split("|"),explain({kind:r,a:e,b:t}){return r==="visit"?[0,n(`Begin at ${e}, chosen at random.`,`무작위로 고른 ${e}번에서 시작합니다.`)]:r==="hunt"?
[2,n(`The head is stuck. The hunt finds ${e}, which still has an unvisited neighbour.`,`더 갈 곳이 없습니다. 줄을 훑어, 안 가 본 옆 칸이 남은 ${e}\
번을 찾았습니다.`)]:[1,n(`${t} is beside ${e} and not yet visited, so carve to it.`,`${e}번 옆의 ${t}번은 아직 가 보지 않은 칸이므로 벽을 뚫습니다.`)]}}),
Wo=()=>({idea:n("Wander at random, and carve whenever you enter a cell for the first time. It is fair, and slow to find the last cells.","무작위로 돌아다니다가 처음 들어가는 칸에\
서만 벽을 뚫습니다. 공평하지만 마지막 칸들을 찾는 데 오래 걸립니다."),memory:n("Cells not yet found","아직 못 찾은 칸"),code:n(
"begin at one cell|until all are visited, step to a random neighbour:|  if it is new, carve the way in|  otherwise only walk","한 칸에서 시작한다|모두 가 볼 때까지 아무 옆 칸으로 간다\
:|  처음 가는 칸이면 벽을 뚫는다|  가 본 칸이면 그냥 지나간다").split("|"),explain({kind:r,a:e,b:t}){return r==="visit"?[0,n(`Begin at ${e}\
.`,`${e}번에서 시작합니다.`)]:r==="carve"?[2,n(`${t} is entered for the first time, so the wall from ${e} opens.`,`${t}번에는 처음 들어가므로 ${e}\
번과의 벽을 뚫습니다.`)]:[3,n(`${t} is in the maze already, so the step from ${e} carves nothing.`,`${t}번은 이미 미로 안입니다. ${e}번에서 건너가기\
만 하고 뚫지는 않습니다.`)]}}),Fo=()=>({idea:n("Begin with one room. Cut it with a wall that has one door, and do the same to each half.","큰 방 하나에서 시작\
합니다. 문이 하나 있는 벽으로 방을 나누고, 나뉜 방도 똑같이 나눕니다."),memory:n("Rooms still to finish","아직 남은 방"),code:n(
"begin with one room|cut a room in two with a wall|  leave one door in that wall|a room one cell wide is a corridor","방 하나에서 시작한다|벽을 세워 방을 둘로 나눈다|  그 벽에 문을 하나 낸\
다|폭이 한 칸인 방은 복도가 된다").split("|"),explain({kind:r,a:e,b:t,cell:s,other:o,before:i}){let{room:a}=i.look;return i.position===0?[0,n("The \
whole board is one room.","판 전체가 방 하나입니다.")]:r==="divide"?[1,n(`The room is too wide for a corridor, so a wall cuts off the part from ${e} t\
o ${t}.`,`복도가 되기에는 넓은 방입니다. 벽을 세워 ${e}번부터 ${t}번까지를 떼어 냅니다.`)]:a[s]!==a[o]?[2,n(`One door, between ${e}\
 and ${t}, joins the halves. A second would make a loop.`,`${e}번과 ${t}번 사이에 문을 하나 냅니다. 둘을 내면 고리가 생깁니다.`)]:[3,n(`\
This room is too narrow to cut, so ${e} to ${t} stays open as a corridor.`,`더 나눌 수 없는 좁은 방이므로 ${e}번과 ${t}번 사이는 복도로 남습니다.`)]}}),
Do=()=>({idea:n("Keep a list of cells to dig from. Taking the newest makes corridors, and taking any makes branches.","더 팔 수 있는 칸을 목록에 둡니다. 가장 최근 칸을 고르면 복도가, 아무\
 칸이나 고르면 갈래가 생깁니다."),memory:n("Active cells, newest last","후보 칸 (맨 끝이 가장 최근 칸)"),code:n("put one cell on the lis\
t|take the newest cell, or a random one:|  if it has an unvisited neighbour, carve and list it|  otherwise strike it off","한 칸을 목록에 넣는다|가장 최근 칸이나 아무 칸을 고른다:|  안\
 가 본 옆 칸이 있으면 뚫고 목록에 넣는다|  없으면 목록에서 뺀다").split("|"),explain({kind:r,a:e,b:t,cell:s,before:o}){let a=[...o.look.
active].pop()===s?n(`Take the newest, ${e}.`,`가장 최근 칸인 ${e}번을 고릅니다.`):n(`Take ${e} at random.`,`무작위로 ${e}번을 고릅니다.`);
return r==="visit"?[0,n(`Begin with ${e} on the list.`,`${e}번을 목록에 넣고 시작합니다.`)]:r==="carve"?[2,a+n(` Its neighbour ${t} is unvisited, so\
 carve to it.`,` 옆의 ${t}번은 안 가 본 칸이므로 뚫습니다.`)]:[3,a+n(" It has no unvisited neighbour, so it leaves the list."," 안 가 본 옆 칸이 없으므로 목\
록에서 뺍니다.")]}});var Hr=()=>({idea:"",memory:"",code:[],explain:({kind:r,a:e,b:t})=>[-1,r==="carve"?n(`Carve from ${e} to ${t}.`,`${e}번에서 ${t}번으로 뚫습니다.`):n(`\
Look at ${e}.`,`${e}번을 살핍니다.`)]}),Ur={dfs:zo,kruskal:Lo,wilson:Oo,"binary-tree":Eo,prim:No,eller:Ro,sidewinder:Bo,"hunt-and-kill":Io,"aldous-broder":Wo,
division:Fo,"growing-tree":Do};function us(r){return(Ur[r]??Hr)()}function oe(r,e){let t=d("li","",r);return t.style.background=O(e),t}function q(r){return r.length?d("ol","chips",...r):d("p","hint",n("Empty","비어 있음"))}function Kr(r,e,{parent:t},s){let[o,i]=[[],[]],[a,l]=[0,0],h=(u,g)=>{let b=e.filter(M=>M!==u&&t[M]===u).map(M=>h(M,g+1)),x=b.length?(b[0]+b[b.length-1])/2:10*a+++
5,v=12*g+13;l=Math.max(l,g+1);for(let M of b)o.push(F("line",{x1:x,y1:v,x2:M,y2:v+12}));return i.push(F("circle",{cx:x,cy:v,r:4.6,fill:O(s)}),F("text",{x,y:v},E(
u))),x},m=F("text",{x:h(r,0),y:4,class:"set"},V(r)),c=n(`Set ${V(r)}: `,`집합 ${V(r)}: `)+e.map(E).join(", "),p={viewBox:`0 0 ${10*a} ${12*l+6}`,width:`${2*a}\
em`};return F("svg",{...p,role:"img","aria-label":c},...o,...i,m)}function Go(r,e){let t=new Map;for(let s of r)t.set(e[s],[...t.get(e[s])??[],s]);return t}function Ho({
look:r,maze:e,colours:t}){let s=zt(e),o=i=>[...i].map(a=>oe(E(a),t[a]));if(r instanceof ho)return q([...r.active].map(i=>oe(E(i),i===r.head?f.head:t[i])));if(r instanceof
mo)return q(o(r.frontier));if(r instanceof po)return q(o(r.streak));if(r instanceof uo)return q(r.across.map((i,a)=>oe(E(a)+(i?"→":"↓"),t[a])));if(r instanceof
xt){let i=o(r.walk);if(r.loopStart>=0)for(let a of i.slice(r.loopStart))a.className="loop";return q(i.slice(r.done))}if(r instanceof fo){let i=[...Go(s,r.room)].
filter(([a,l])=>a>0&&l.some(h=>t[h]!==f.floor));return q(i.map(([a,l])=>oe(`${E(l[0])}–${E(l[l.length-1])}`,tt(a-1))))}if(r instanceof Be&&e.params.algo==="el\
ler"){let i=s.slice(r.settled,r.settled+e.width);return q(i.map(a=>oe(`${E(a)} ${V(r.root[a])}`,tt(r.root[a]))))}if(r instanceof Be){let i=[...Go(s,r.root)].sort(
([,a],[,l])=>l.length-a.length);return d("div","forest",...i.map(([a,l])=>Kr(a,l,r,l.length>1?t[a]:f.soft)))}return q(s.filter(i=>t[i]===f.rock).map(i=>oe(E(i),
f.floor)))}var{least:Uo,usual:Ko,most:Vr}=Ks,qr=Array.from({length:Vr-Uo+1},(r,e)=>String(Uo+e)),fs=class extends pe{constructor(t){super();this.app=t;this.recipe=new ee(t,
"lesson."),this.element=d("div","learn",d("div","row heading",ue("carve"),d("div","title",xo(this.recipe))),d("section","panel stage",this.view.element,d("div",
"row tally",this.counter,this.stepCount),d("div","row",this.meter,this.asTree.element)),this.sentence,this.notes.element,this.transport.element,d("div","panel s\
ettings",$(n("Board","판 크기"),this.side),$(K("shape"),Ct(this.recipe,"shape")),We(this.recipe))),this.transport.listen()}app;element;view=new I;transport=new De(
this);side=z("side",qr.map(t=>[t,`${t}×${t}`]),t=>k({side:t===String(Ko)?null:t,step:null}));recipe;asTree=R("tree",n("Show the spanning tree","신장 트리로 보기"),
t=>{T({tree:t?"1":null}),this.drawn=-1,this.draw()});sentence=d("p",{className:"sentence",ariaLive:"polite"});stepCount=d("span","steps");counter=d("p","counter");meter=d(
"progress",{ariaLabel:n("Passages","통로")});notes=new Ge;carving;lesson=us("");drawn=-1;async update(t){this.transport.hold();let{params:s}=await this.recipe.
load(t),{algo:o}=s,i=await this.app.engine.carving(s,t);this.carving=new go({...i,gaps:{}}),this.lesson=us(o),[this.length,this.place,this.drawn]=[this.carving.
length,0,-1],this.element.dataset.code=i.code,this.view.element.ariaLabel=se(o).name,this.notes.setCode(this.lesson.code),this.recipe.show(i),U(this.side,y("sid\
e")??String(Ko)),this.asTree.input.checked=y("tree")==="1",this.transport.cue(!this.resume()&&!Z())}without(t){return this.recipe.without(t)}shown(){return this.
carving&&{params:{code:this.carving.maze.code}}}tag(){return{name:"maze-board",attributes:{mode:"animate",controls:""}}}rest(){super.rest(!0)}draw(){let{carving:t,
position:s}=this;if(!t||s===this.drawn)return;this.transport.playing&&this.rest(),this.drawn=s;let{maze:o}=t,[i,a]=[-1,this.lesson.idea];if(s>0){t.seek(s-1);let m=pt(
o.steps,s-1);[i,a]=this.lesson.explain({...m,a:E(m.cell),b:E(m.other),before:t})}t.seek(s),j(this.sentence,a),j(this.stepCount,n(`Step ${s} / ${this.length}`,`${s}\
 / ${this.length}단계`)),this.count(t),this.notes.show(i,this.lesson.memory,Ho(t)),this.view.element.classList.toggle("faded",this.asTree.input.checked);let{colours:l,
open:h}=t;this.view.show({layout:o.layout,tiles:!1,colours:l,open:h,decorate:m=>this.decorate(m,t)})}count({carved:t,maze:{stats:s}}){Object.assign(this.meter,{
max:s.cells-1,value:t});let o=t===s.cells-1?n(` = ${s.cells} cells − 1: a spanning tree`,` = ${s.cells}칸 − 1 · 신장 트리 완성`):n(` of ${s.cells-1}\
 (${s.cells} cells − 1)`,` / ${s.cells-1} (${s.cells}칸 − 1)`);C(this.counter,n("Passages ","통로 "),d("b","",String(t)),o)}decorate(t,{maze:s,look:o,colours:i,
passages:a,finished:l}){let[h,m]=[zt(s),this.asTree.input.checked];if(m){t.context.beginPath();for(let c of h)for(let p of bt(s.layout,a,c))t.trace([c,p]);t.stroke(
f.floor,.07);for(let c of h)t.disc(S(s.layout,c),i[c],.27)}(!l||o instanceof Be)&&o.decorate(t,0);for(let c of h){let[p,u]=S(s.layout,c),b=yt(i[c])&&(c!==o.head||
l)?f.floor:f.background,x=o instanceof Be&&c>=o.settled&&!m;(o instanceof xt||o instanceof co)&&c!==o.head&&t.dots([c],i[c],.22),t.label([p,x?u-.11:u],E(c),b,.27),
x&&t.label([p,u+.18],V(o.root[c]),b,.2)}}dispose(){this.transport.dispose()}},Yr=r=>new fs(r);function Vo({features:r}){return(r.keys??[]).flatMap(({cell:e,door:t})=>[e,...t])}var He=class{constructor(e,t){this.maze=e;this.links=t;let{features:s,tiles:o,
width:i}=e;this.locks=(s.keys??[]).map(({cell:a,door:l})=>{let h=[l],m=Math.abs(l[0]-l[1])===i?1:i;for(let c of o?[m,-m]:[])for(let p=l;p.every(u=>t(u).includes(
u+c));h.push(p))p=[p[0]+c,p[1]+c];return{cell:a,passages:h}})}maze;links;locks;take(e,t){return this.locks.reduce((s,o,i)=>o.cell===t?s|1<<i:s,e)}passable(e,t){
let s=o=>this.locks.some(({passages:i},a)=>!(t>>a&1)&&i.some(l=>l.includes(e)&&l.includes(o)));return this.links(e).filter(o=>!s(o))}route(e,t,s){let o=this.maze.
layout.count,i=(m,c)=>this.take(c,m)*o+m,a=(m,c)=>{let p=Math.floor(m/o);for(let u of this.passable(m%o,p))c(i(u,p))};return new Fe(o<<this.locks.length).run([i(
e,t)],a,m=>s.includes(m%o)).map(m=>m%o).reverse()}};var gs=(r,e)=>(r.priority-e.priority||r.estimate-e.estimate||r.state-e.state)<0,ke=class{items=[];push(e){this.siftUp(e,this.items.length)}lower(e){this.siftUp(
e,this.items.indexOf(e))}pop(){let{items:e}=this,[t,s]=[e[0],e.pop()];if(!s||e.length===0)return t;let o=0;for(let i=1;i<e.length&&(i+1<e.length&&gs(e[i+1],e[i])&&
i++,!!gs(e[i],s));i=2*o+1)e[o]=e[i],o=i;return e[o]=s,t}siftUp(e,t){let{items:s}=this,o=t;for(;o>0&&gs(e,s[o-1>>1]);o=o-1>>1)s[o]=s[o-1>>1];s[o]=e}};var Et=class{status;costs;parent;reached=[];constructor(e){this.status=new Uint8Array(e),this.costs=new Float64Array(e),this.parent=new Int32Array(e)}run(e,t,s,o){
let{status:i,costs:a,parent:l}=this;for(let g of this.reached)i[g]=0;let[h,m]=[[e],new ke];this.reached=h;let c=e,p=g=>{if(i[g]===2)return;let b=o(c,g),x=a[c]+b;
b===Number.POSITIVE_INFINITY||i[g]===1&&x>=a[g]||(i[g]===0&&h.push(g),i[g]=1,a[g]=x,l[g]=c,m.push({state:g,priority:x,estimate:0}))};for(a[e]=0;c!==t;){i[c]!==2&&
(i[c]=2,s(c,p));let g=m.pop();if(!g)return null;c=g.state}let u=[t];for(;c!==e;u.push(c))c=l[c];return u.reverse()}};var Nt=class{constructor(e,t){this.across=e;this.open=t;this.sides=e.length/t.length,this.search=new Fe(t.length)}across;open;search;sides;idle=[];links(e,t=this.
open[e]){let s=[];for(let o=0;o<this.sides;o++){let i=this.across[e*this.sides+o];t>>o&1&&i>=0&&s.push(i)}return s}neighbours=(e,t)=>{for(let s=this.open[e];s!==
0;s&=s-1){let o=this.across[e*this.sides+31-Math.clz32(s&-s)];o>=0&&t(o)}};path(e,t){let s=this.search.run([t],this.neighbours,o=>o===e);return s.length>0?s:null}cheapestPath(e,t,s){
let o=this.idle.pop()??new Et(this.open.length),i=o.run(e,t,this.neighbours,s);return this.idle.push(o),i}distancesFrom(e){return this.search.run([e],this.neighbours),
this.search.distances()}};var qo=8,Jr=2,re=class r{constructor(e,t){this.maze=e;this.layout=t;let s=new Int32Array(t.count*qo).fill(-1);for(let o=0;o<t.count;o++)for(let i=t.firstEdge[o];i<
t.firstEdge[o+1];i++)s[o*qo+t.sides[i]]=t.beyond[i];this.passages=new Nt(s,e.open.slice()),this.on=e.open.map((o,i)=>Number(ce(e.layout,i))),[this.start,this.goals]=
[e.start,[...e.goals]]}maze;layout;passages;on;start;goals;static async of(e,t,s){let o=await e.maze(t,s);if(!o.tiles)return new r(o,o.layout);let i=await e.maze(
{params:{algo:"dfs",size:`${o.width}x${o.height}`}},s);return new r(o,i.layout)}get open(){return this.passages.open}copy({open:e,on:t,start:s,goals:o}=this){let i=new r(
this.maze,this.layout);return i.open.set(e),i.on.set(t),Object.assign(i,{start:s,goals:[...o]})}neighbours(e){return this.passages.links(e,63)}isOpen(e,t){return this.
passages.links(e).includes(t)}link(e,t,s){for(let[o,i]of[[e,t],[t,e]]){let a=kt(this.layout,o,i);this.open[o]=s?this.open[o]|a:this.open[o]&~a}}setWall(e,t,s){if(!this.
maze.tiles)this.link(e,t,s);else if(![this.start,...this.goals,...Vo(this.maze)].includes(t)){this.on[t]=Number(s);for(let o of this.neighbours(t))this.link(t,o,
s&&this.on[o]===1)}}setAll(e){for(let t=0;t<this.layout.count;t++)for(let s of this.neighbours(t))this.setWall(t,s,e)}moveEnd(e,t){let s=[this.start,...this.goals];
this.on[t]&&!s.includes(t)&&([this.start,...this.goals]=s.with(e,t))}json(){let{shape:e,width:t,height:s,tiles:o,features:i}=this.maze,a=o||this.on.includes(0)?
[...this.on]:void 0,{start:l,goals:h}=this;return JSON.stringify({version:Jr,...i,shape:e,width:t,height:s,tiles:o,start:l,goals:h,mask:a,cells:[...this.open]})}};function Rt({layout:r},e){let[t,s]=[-1,1];for(let o=0;o<r.count;o++){let i=ce(r,o)?A(S(r,o),e):s;i<s&&([t,s]=[o,i])}return t}function Yo(r,e,t){let[s,o]=S(r.layout,
e);return r.neighbours(e).map(a=>{let[l,h]=S(r.layout,a);return[a,A([(s+l)/2,(o+h)/2],t)]}).sort((a,l)=>a[1]-l[1])[0]??[-1,Number.POSITIVE_INFINITY]}var $e=class{constructor(e,t,s){
this.draft=e;this.began=t;let o=Rt(e,t),i=o,[a,l]=i<0?[-1,1]:Yo(e,i,t),h=i<0||A(S(e.layout,i),t)<l,m=[e.start,...e.goals].indexOf(i);if(a>=0&&!e.maze.tiles&&!s&&
(this.tap=()=>e.setWall(i,a,!e.isOpen(i,a))),m>=0&&(e.maze.tiles||s||h&&e.open[i]))this.act=c=>e.moveEnd(m,c),this.tap=void 0;else if(s)this.act=s;else if(e.maze.
tiles){let c=!e.on[i];this.act=p=>e.setWall(p,p,c)}else if(h)this.act=c=>{e.neighbours(c).includes(o)&&e.setWall(o,c,!0),o=c};else{let c;this.act=(p,u)=>{let[g,
b]=Yo(e,p,u);b>.22||(c??=!e.isOpen(p,g),e.setWall(p,g,c),this.tap=void 0)}}this.last=t,this.moveTo(t)}draft;began;act;tap;last;strayed=!1;moveTo([e,t]){let[s,o]=this.
last,i=Math.max(1,Math.ceil(A(this.last,[e,t])/.1));for(let a=1;a<=i;a++){this.last=[s+(e-s)*a/i,o+(t-o)*a/i];let l=Rt(this.draft,this.last);l>=0&&this.act(l,this.
last)}this.strayed||=A(this.began,this.last)>.2}lift(){this.strayed||this.tap?.()}};function Bt(r,e){let{element:t}=r,s;return t.onpointerdown=o=>{let i=!s&&o.button===
0&&e.begin(r.pointAt(o));i&&(t.setPointerCapture(o.pointerId),s={id:o.pointerId,stroke:i},e.moved())},t.onpointermove=o=>{s?.id===o.pointerId&&(s.stroke.moveTo(
r.pointAt(o)),e.moved())},t.onpointerup=t.onpointercancel=o=>{s?.id===o.pointerId&&(o.type==="pointerup"&&s.stroke.lift(),s=void 0,e.ended())},()=>s!==void 0}var _o={
ArrowUp:[.1,-1],ArrowDown:[.1,1],ArrowLeft:[-1,0],ArrowRight:[1,0]};function It(r,e,{key:t,code:s,shiftKey:o}){if(s==="KeyS"||s==="KeyG")return r.moveEnd(s==="K\
eyS"?0:1,e),e;if(!Object.hasOwn(_o,t))return;let[[i,a],[l,h]]=[S(r.layout,e),_o[t]],m=p=>{let u=S(r.layout,p);return(l*(u[0]-i)+h*(u[1]-a))/A([i,a],u)},[c]=r.neighbours(
e).filter(p=>m(p)>.3).sort((p,u)=>m(u)-m(p));return c===void 0?e:(o&&r.setWall(e,c,r.maze.tiles?!r.on[c]:!r.isOpen(e,c)),c)}function Qr({cells:r,passages:e,loops:t,areas:s,looped:o}){let[i,a,l,h,m]=[r,e,t,s,s-1].map(w);if(s>1)return[t?n("Cut off, and has loops","끊겨 있고 순환도 있음"):
n("Cut off in parts","끊긴 곳이 있음"),n(`The cells fall into ${h} areas. Walls to open between them: ${m}.`,`칸이 ${h}개 구역으로 나뉘어 있습니다. 구역 사이의 벽을 ${m}\
개 열면 하나로 이어집니다.`)];if(t>0){let c=o.length?n("Close a wall across an orange line.","주황색 선 위에 벽을 세워 보세요."):n("They\
 all lie inside rooms or caverns.","모두 방이나 굴 안에 있습니다.");return[n("Has loops","순환이 있음"),n(`Passages: ${a}, which is ${l} more t\
han a tree of ${i} cells has. ${c}`,`통로가 ${a}개로, ${i}칸짜리 트리보다 ${l}개 많습니다. ${c}`)]}return[n("Perfect","완전 미로"),n(`Passa\
ges: ${a} = ${i} cells − 1. It is a spanning tree, with one way between any two cells.`,`통로 ${a}개 = ${i}칸 − 1. 어느 두 칸 사이에도 길이 하나뿐인 신장 트리입니다.`)]}
var Wt=class{element=d("div",{className:"sentence verdict",role:"status"});show(e){let[t,s]=Qr(e),{route:o,deadEnds:i}=e,a=[o.length?n(`Route ${w(o.length)} cel\
ls`,`정답 길 ${w(o.length)}칸`):n("No route","길 없음"),n(`Dead ends ${w(i.length)}`,`막다른 길 ${w(i.length)}`)].join(" · ");this.element.textContent!==
t+a+s&&C(this.element,d("p","row",d("b","",t),d("span","hint",a)),d("p","",s))}};function Zr({passages:r},e){let t=e.map((a,l)=>r.links(l).find(h=>e[h]<a)??-1),[s,o]=[[],t.map((a,l)=>l)],i=a=>{let l=a;for(;o[l]!==l;)l=o[l]=o[o[l]];return l};
for(let a of e.keys())for(let l of r.links(a))if(!(l<a||t[l]===a||t[a]===l)){s.push([a,l]);for(let[h,m]=[i(a),i(l)];h!==m;h=i(h))e[h]<e[m]&&([h,m]=[m,h]),s.push(
[h,t[h]]),o[h]=t[h]}return s}function Jo(r){let e=c=>r.passages.links(c),[t,s]=[new Fe(r.on.length),new Int32Array(r.on.length)],o=[],[i,a,l,h]=[0,0,0,0];for(let c of s.
keys()){if(s[c]||!r.on[c])continue;t.run([c],r.passages.neighbours);let{reached:p}=t;i=o.push(c),a+=p.length;for(let u of p)s[u]=i;p.length>h&&([l,h]=[i,p.length])}
let m=s.reduce((c,p,u)=>c+e(u).length,0)/2;return t.run(o,r.passages.neighbours),{cells:a,passages:m,loops:m-a+i,areas:i,area:s,largest:l,looped:Zr(r,t.distances()).
filter(c=>c.some(p=>r.maze.ground[p]!==1)),deadEnds:lo(r),route:new He(r.maze,e).route(r.start,0,r.goals)}}var ei=200,ti=O(f.loop),Y={drafts:[],board:["square","8"]},vs=class{constructor(e){this.app=e;this.recipe=new ee(e,"race.");let t=z("new-shape",de(e.catalog.shapes)),
s=z("new-size",["4","6","8","10","14","20","30"].map(c=>[c,c]));[t.value,s.value]=Y.board,t.onchange=s.onchange=()=>Y.board=[t.value,s.value];let o=Ae(d("a","bu\
tton primary",n("Play this","이 미로 풀기")),()=>({mode:"play",...H,...this.code&&{code:this.code,"play.size":""}})),i=le(()=>X({...et({code:this.code}),mode:"\
learn",view:"edit"}),"share"),a=c=>()=>this.change(p=>p.setAll(c)),l=n("Tap a wall to open or close it. Drag through cells to dig, or along a line to build. Dra\
g the dot and the star to move them.","벽을 누르면 열리거나 닫힙니다. 칸을 가로질러 끌면 길이 뚫리고, 선을 따라 끌면 벽이 섭니다. 점과 별은 끌어서 옮깁니다."),
h=n("Arrows move the cursor, Shift with an arrow changes a wall, and S and G place the ends.","방향키로 커서를 옮기고, Shift와 방향키로 벽을 바꾸고, S와 G로 출발과 도착을 놓습니다.");
Object.assign(this.view.element,{tabIndex:0,role:"application",ariaLabel:`${n("Maze","미로")}. ${h}`});let m=Ee(["white stripe",n("route","정답 길")],["loo\
p stripe",n("on a loop","순환 길")],["background dot",n("dead end","막다른 길")],["floor areas",n("cut-off area","끊긴 구역")],["line",n("walled-in c\
ell","사방이 막힌 칸")]);this.element=d("div","edit",d("div","row heading",ue("edit")),this.own.element,d("section","panel stage stack",this.view.element,
m),d("div","stack",this.report.element,d("div","row tools",this.undoButton,i,o),d("p","hint",l),d("p","hint keys",h),d("div","panel fields",P(n("Close all walls",
"벽 모두 닫기"),a(!1)),P(n("Open all walls","벽 모두 열기"),a(!0))),d("div","panel fields",d("h2","wide",n("Start afresh","새로 시작하기")),$(K(
"shape"),t),$(n("Cells across","가로 칸 수"),s),P(n("Empty board","빈 판"),()=>this.begin(t.value,Number(s.value),!0)),P(n("New maze","새 미로"),()=>this.
begin(t.value,Number(s.value),!1))))),this.listen()}app;element;view=new I;report=new Wt;undoButton=N("undo",n("Undo","되돌리기"),()=>this.undo(),"");life=new AbortController;own=new Mo;recipe;draft;cursor=0;undoable=!1;code="";listen(){
let{element:e}=this.view,t,s=Bt(this.view,{begin:o=>(t=this.draft?.copy(),this.draft&&new $e(this.draft,o)),moved:()=>this.draw(),ended:()=>this.keep(t)});e.onfocus=
e.onblur=()=>this.draw(),Ne(o=>{s()||(wt(o)?this.undo():!o.ctrlKey&&!o.metaKey&&!o.altKey&&this.change(i=>{let a=It(i,this.cursor,o);a!==void 0&&(o.preventDefault(),
this.cursor=a,e.focus({preventScroll:!0}))}))},this.life.signal)}async update(e){this.draft=await re.of(this.app.engine,await me(await this.recipe.load(e)),e),this.
undoable=Y.file!==void 0&&Y.file===y("file"),this.own.refresh(!0),[this.cursor,this.code]=[this.draft.start,this.draft.maze.code],this.draw()}async begin(e,t,s){
let[o,i]={circle:[t/2,t/2],triangle:[2*t-1,t]}[e]??[t,t];try{let a={shape:e,size:`${o}x${i}`,seed:ye()},[l,h]=[await re.of(this.app.engine,{params:a},this.life.
signal),this.draft];s&&l.setAll(!1),[this.draft,this.cursor]=[l,l.start],this.keep(h)}catch(a){D(a)}}change(e){if(!this.draft)return;let t=this.draft.copy();e(this.
draft),this.keep(t)}keep(e){e&&e.json()!==this.draft?.json()&&(Y.drafts=[...this.undoable?Y.drafts:[],e].slice(-ei),this.undoable=!0,this.save()),this.draw()}undo(){
let e=this.undoable&&Y.drafts.pop();e&&(e.maze!==this.draft?.maze&&(this.cursor=e.start),this.draft=e,this.save(),this.draw())}async save(){let e=this.draft?.json()??
"";this.code="";let t=await vt(new Blob([e]));if(e!==this.draft?.json())return;let s={...eo(),...Q(ae),file:t},o=Y.file===void 0||Y.file!==y("file");Y.file=t,this.
life.signal.aborted?k(s):T(s,o),this.own.refresh(!0)}draw(){let{draft:e}=this;if(!e)return;let t=Jo(e),{area:s,largest:o,looped:i,route:a,deadEnds:l}=t,h=new Set(
i.flat()),m=Uint32Array.from(s,(c,p)=>e.on[p]?h.has(p)&&c===o?f.frontier:e.open[p]?c===o?f.floor:Re(tt(c),f.floor,.3):f.line:f.wall);this.element.dataset.code=this.
code,this.undoButton.ariaDisabled=String(!this.undoable||Y.drafts.length===0),this.report.show(t),this.view.show({layout:e.layout,tiles:e.maze.tiles,colours:m,open:$t(
{...e.maze,gaps:{}},e.open),dots:l,decorate:c=>{this.view.element.matches(":focus-visible")&&c.disc(S(e.layout,this.cursor),f.walk,.36),c.context.beginPath();for(let p of i)
c.trace(p);Object.assign(c.context,{strokeStyle:ti,lineWidth:.34}).stroke(),c.line(a,f.white,.16),c.ends({start:e.start,goals:e.goals,signs:e.maze.signs})}})}without(e){
return this.recipe.without(e)}dispose(){this.life.abort()}},si=r=>new vs(r);async function Ft(r,e,t){let s=e.body&&await r.ask("picture",e,t);if(!s?.value)return;let o=s.block("picture",Uint8ClampedArray),i=s.value.width?await createImageBitmap(
new ImageData(o,s.value.width)):void 0;t?.throwIfAborted();let a=s.block("pixels",Int32Array),l=Array.from({length:a.length/2},(m,c)=>[a[2*c],a[2*c+1]]),h=[e.params.
startpixel,e.params.goalpixel].map((m,c)=>{let[p,u]=m?.split(",").map(Number)??[];return m?[p,u]:l.at(-c)});return{...s.value,picture:i,route:l,ends:h}}var oi=1200,
ws=1/60,Ue=class{canvas=d("canvas",{role:"img",ariaLabel:n("Your picture, with its route","길을 표시한 그림")});save=P(n("Download with the route","길을 그린\
 그림 내려받기"),()=>this.canvas.toBlob(e=>e&&ze("solved.png",e)));show({picture:e,route:t,ends:s,found:o}){let{canvas:i}=this,a=i.getContext("2d");if([i.
hidden,this.save.hidden]=[!e,!o],!e||!a)return;let l=Math.max(e.width,e.height),h=Math.ceil(oi/l);Object.assign(i,{width:e.width*h,height:e.height*h}),i.style.setProperty(
"--proportions",String(e.width/e.height)),a.scale(h,h),Object.assign(a,{imageSmoothingEnabled:h<4,lineCap:"round",lineJoin:"round"}),a.drawImage(e,0,0),a.translate(
.5,.5);let m=l/Math.max(110,24*(t.length/l));for(let c of t)a.lineTo(...c);Object.assign(a,{strokeStyle:O(f.walkLine),lineWidth:m}),a.stroke(),s.forEach((c,p)=>{
c&&(a.beginPath(),a.arc(...c,ws*l,0,2*Math.PI),Object.assign(a,{fillStyle:O(p?f.head:f.start),strokeStyle:O(f.background),lineWidth:l/300}),a.fill(),a.stroke())})}};var Qo=dt.indexOf("frontier"),Dt=class{constructor(e,t){this.maze=e;this.runner=t;this.length=t.steps.kinds.filter(s=>s!==Qo).length,this.still=St(e)}maze;runner;length;position=0;next=0;head=-1;seen=0;still;get finished(){
return this.position===this.length}get visited(){return this.finished?this.runner.visited:this.seen}seek(e){let{colours:t}=this.still;e<this.position&&(t.fill(f.
floor),[this.position,this.next,this.seen,this.head]=[0,0,0,-1]);let{steps:s}=this.runner;for(;this.position<Math.min(e,this.length)||s.kinds[this.next]===Qo;){
let{kind:o,cell:i,other:a}=pt(s,this.next++);if(o==="frontier"){t[i]=f.frontier;continue}this.position++,(t[a]===f.floor||t[a]===f.frontier)&&this.seen++,(o==="\
walk"||o==="backtrack")&&(t[i]=o==="walk"?f.stack:f.streak),t[a]=o==="fill"?f.filled:o==="visit"?f.streak:f.stack,this.head=o==="fill"?-1:a}}scene(){let{maze:e,
head:t,finished:s,runner:o,position:i}=this;return{...this.still,route:o.path,routeShown:s?o.path.length:0,decorate(a){a.ends(e),s||a.head(t,f.head,i/20)}}}};var ri=dt.indexOf("fill");function ii({layout:r,open:e,start:t}){return r.sides.subarray(r.firstEdge[t],r.firstEdge[t+1]).every(o=>e[t]>>o&1)?n("The wall follow\
er starts in the open, as in a room, with no wall at hand, so it only keeps turning right.","벽 따라가기는 방 한가운데처럼 짚을 벽이 없는 곳에서 출발해, 오른쪽으로 돌기만 합니다."):
n("The wall under the wall follower's hand never reaches the goal: loops and rooms part the walls into islands.","벽 따라가기가 짚은 벽은 도착까지 이어지지 않습니다. 순환 길이나 방이 있으면 벽이\
 섬처럼 나뉘기 때문입니다.")}var Gt=class{constructor(e,t){this.maze=e;let{name:s,nature:o}=Ie(t.method);this.filled=t.steps.kinds.filter(a=>a===ri).
length,this.needsSearch=t.method==="dead-end-filling"&&e.stats.cells-this.filled>t.path.length;let i=this.needsSearch?n("then a search of what is left","남은 곳은 탐\
색으로"):o;this.solving=new Dt(e,t),this.view.element.ariaLabel=s,this.element=d("section","card lane",d("header","",d("div","title",d("h2","",s),d("p","natu\
re",i))),this.view.element,Le([n("Visited","가 본 칸"),this.visited],[L(Xe.length),this.routeLength]),this.outcome)}maze;element;solving;view=new I;visited=d(
"b");routeLength=d("b");outcome=d("p","status");filled;needsSearch;draw(e){let{solving:t}=this;t.seek(e),this.view.show(t.scene());let{finished:s,runner:o}=t,i=w(
t.position),a=n(`${i} steps`,`${i}단계`);s&&o.path.length?a=n(`Arrived in ${i} steps`,`${i}단계 만에 도착`):s&&(a=o.circled?n("Failed: went round in a c\
ircle","실패: 제자리로 돌아옴"):n("No route","길 없음")),j(this.visited,w(t.visited)),j(this.routeLength,s&&o.path.length?w(o.path.length):"–"),j(
this.outcome,a)}lesson(){let{finished:e,runner:t,position:s}=this.solving;if(this.maze.route.length===0)return"";if(e&&t.circled)return ii(this.maze);if(!this.needsSearch||
s<this.filled)return"";let[o,i]=[this.filled,this.maze.stats.cells-this.filled].map(w);return n(`Dead-end filling cannot fill a loop. Cells filled: ${o}; left: ${i}\
. A breadth-first search finds the route among those.`,`막다른 길 메우기는 순환 길을 메우지 못합니다. ${o}칸을 메우고 ${i}칸이 남아, 정답 길은 너\
비 우선 탐색이 찾습니다.`)}};var Ht=class{element=d("section",{className:"panel tracing",hidden:!0});view=new Ue;facts=d("p","summary");found=d("p");problem=d("p",{className:"problem",role:"\
alert"});prompt=d("p",{role:"status"});notices=d("p","hint");boxes=["start","goal"].map(e=>Oe({name:`${e}pixel`},t=>k({[e]:null,[`${e}pixel`]:t||null,step:null})));movers=[
n("Move the start","출발 옮기기"),n("Move the goal","도착 옮기기")].map((e,t)=>P(e,()=>{this.goalFollows=!1,this.askFor(t)}));ends=d("div","stack",this.
prompt,d("div","fields",...this.movers));wall=z("wall",[["",n("Automatic","자동")],["dark",n("dark","어두운 쪽 (dark)")],["light",n("light","밝은 쪽 (light)")]],
e=>k({wall:e||null,step:null}));wallField=$(n("Wall","벽 표시"),this.wall);traced;file;moving=0;goalFollows=!0;layOut(){let[e,t]=this.boxes.map(({input:l})=>Object.
assign(l,{placeholder:"x,y"})),s=d("div","fields",$(n("Start, in pixels","출발 픽셀"),e),$(n("Goal, in pixels","도착 픽셀"),t)),o=d("details","",d("summ\
ary","",n("How it was read","어떻게 읽었는지 보기")),d("div","stack",this.notices,s)),{canvas:i,save:a}=this.view;i.onclick=l=>this.tap(l),C(this.element,
i,d("div","stack",this.facts,this.found,this.problem,this.ends,this.wallField,a,o))}show(e){if([this.traced,this.element.hidden]=[e,!e],!e)return;this.element.hasChildNodes()||
this.layOut();let[t,s]=[w(e.deadEnds),w(e.loops)];this.facts.textContent=e.problem?"":n(`Solved · dead ends ${t} · loops ${s}`,`풀었습니다 · 막다른 길 ${t}\
 · 순환 ${s}`),this.found.textContent=e.found?L(e.found):"",this.problem.textContent=e.problem?`${L(e.problem)}.`:"",this.notices.textContent=e.notices.map(L).
join(" "),this.ends.hidden=!e.needsEnds,this.wall.value=y("wall")??"",this.wallField.hidden=!e.problem&&!y("wall");for(let[o,i]of this.boxes.entries())i.show(e.
ends[o]?.join()??"");this.view.show(e),this.file!==y("file")&&([this.file,this.moving,this.goalFollows]=[y("file"),0,!0]),this.askFor(this.moving)}askFor(e){let t=[
n("Tap the start.","출발할 곳을 누르세요."),n("Tap the goal.","도착할 곳을 누르세요.")],s=[n("If the start is wrong, tap the right place.","출발\
이 틀렸으면 맞는 곳을 누르세요."),n("If the goal is wrong, tap the right place.","도착이 틀렸으면 맞는 곳을 누르세요.")];this.moving=
e,this.prompt.textContent=(this.traced?.ends[e]?s:t)[e];for(let[o,i]of this.movers.entries())i.ariaPressed=String(o===e)}tap({offsetX:e,offsetY:t}){let{traced:s,
moving:o}=this;if(!s?.picture||!s.needsEnds)return;let[{width:i,height:a},{clientWidth:l,clientHeight:h}]=[s.picture,this.view.canvas],m=(b,x)=>Math.max(0,Math.
min(x-1,Math.floor(b*x))),c=[m(e/l,i),m(t/h,a)],p=s.ends[1-o];if(p&&A(c,p)<ws*Math.max(i,a)){this.prompt.textContent=n("The start and the goal must be in differ\
ent places. Tap somewhere else.","출발과 도착은 서로 다른 곳이어야 합니다. 다른 곳을 누르세요.");return}[s.ends[o],s.route]=[c,[]],this.
view.show(s),p?this.askFor(this.goalFollows?1:o):this.askFor(1-o);let[u,g]=[0,1].map(b=>s.ends[b]?.join());u&&g&&k({start:null,goal:null,startpixel:u,goalpixel:g,
step:null})}};var ni=12;function ai(r){let{code:e,params:t,stats:s}=r,{perfect:o,loops:i,components:a,deadEnds:l,solutionLength:h}=s;return[`${e?se(t.algo).name:n("Your maze",
"불러온 미로")} ${Pt(r)}`,o&&n("perfect","완전 미로"),i>0&&n(`loops ${w(i)}`,`순환 ${w(i)}`),a>1&&n(`separate areas ${w(a)}`,`떨어진 구역 ${w(a)}`),
n(`dead ends ${w(l)}`,`막다른 길 ${w(l)}`),h===0&&n("no route from start to goal","출발에서 도착까지 길 없음")].filter(Boolean).join(" · ")}var li=()=>n(
"The other solvers cannot fetch keys, and so sit this one out.","다른 풀이 방법은 열쇠를 찾아오지 못해서 이번에는 빠집니다."),ys=class extends pe{constructor(t){
super();this.app=t;this.recipe=new ee(t,"race.");let s=d("div","settings",Tt(this.recipe),So(this.recipe),We(this.recipe));this.settings=d("div","panel",s,To(this.
recipe));let o=Ae(d("a","button",n("Play this","이 미로 풀기")),()=>({mode:"play",...this.source?.body&&H,...this.recipe.scope.hasOwn&&this.code&&{...H,code:this.
code,"play.size":""}})),i=Ee(["frontier",n("open: found, and waiting","열린 칸: 찾았고 차례를 기다림")],["streak",n("closed: explored","닫힌 칸: 다 살펴봄")],
["stack",n("walked","걸어간 칸")],["filled",n("filled in","메운 칸")]);this.raceOnly=[this.facts,o,this.track,this.lessons,i,this.transport.element],this.
element=d("div","race",d("div","row heading",ue("solve"),this.facts,o),this.tracing.element,this.notices,this.track,this.lessons,i,this.transport.element,this.settings),
this.transport.listen()}app;element;lanes=[];transport=new De(this);track=d("div","lanes");facts=d("p","facts");notices=d("p",{className:"remark",role:"status"});lessons=d(
"p",{className:"hint lessons",role:"status"});tracing=new Ht;raceOnly;recipe;source;code="";settings;async update(t){this.transport.hold();let s=await me(await this.
recipe.load(t)),o=await Ft(this.app.engine,s,t);this.tracing.show(o);for(let i of this.raceOnly)i.hidden=o?.playable===!1;this.notices.hidden=this.settings.hidden=
o!==void 0,this.source=s,o?.playable!==!1&&await this.run(s,t)}async run(t,s){let[o,i]=await Promise.all([this.app.engine.maze(t,s),this.app.engine.race(t,s)]);
[this.source,this.code]=[t,o.code],this.element.dataset.code=o.code,this.lanes=i.map(a=>new Gt(o,a)),C(this.track,...this.lanes.map(({element:a})=>a)),this.track.
classList.toggle("wide",i.length===1||o.extent[0]>1.4*o.extent[1]),this.facts.textContent=ai(o),this.notices.textContent=[...o.notices.map(L),...o.features.keys?
[li()]:[]].join(" "),this.settings.hidden=!o.code,this.recipe.show(o),this.length=Math.max(...this.lanes.map(({solving:a})=>a.length)),this.stepsPerSecond=Math.
max(4,this.length/ni),this.place=Z()?this.length:0,this.transport.cue(!this.resume())}without(t){return this.recipe.without(t)}shown(){return this.source}tag(){
return{name:"maze-board",attributes:{mode:"search",method:"bfs",controls:""}}}bookmark(){return this.length>0?{step:String(this.position)}:{}}draw(){for(let t of this.
lanes)t.draw(this.position);j(this.lessons,this.lanes.map(t=>t.lesson()).join(" ").trim())}dispose(){this.transport.dispose()}},hi=r=>new ys(r);var di=26,xe=.35;function B({cell:r,held:e}){return`${r+1}${[..."abcdef"].filter((t,s)=>e>>s&1).join("")}`}var fe=r=>r==="astar"?"f":r==="greedy"?"h":"g";function mi({
search:{method:r},usesHeap:e},{cost:t,estimate:s,priority:o},i){return!e||i<30?[]:r==="astar"&&i>=46?[`${t}+${s}`,`=${o}`]:[`${fe(r)} ${o}`]}function $s(r,e){return e===
r.current?f.head:e.onRoute?f.white:e.closed?f.streak:f.frontier}function Xo({shown:r},e){let t=[],s=e.map(o=>r.get(o)).find(o=>o?.onRoute);for(;s?.onRoute;s=s.parent)
t.push(s.cell);return t}function Zo(r,e,t,s){let{context:o,layout:i}=r;o.beginPath();for(let{cell:a,parent:l}of e){if(!l||ot(i,a,l.cell))continue;let[[h,m],c]=[
S(i,a),S(i,l.cell)],[p,u]=[c[0]-h,c[1]-m].map(v=>v/A([h,m],c)),g=s-.18,b=[[t,.035],[g,.035],[g,.11]];[...b,[s,0],...b.map(([v,M])=>[v,-M]).reverse()].forEach(([
v,M],W)=>{o[W?"lineTo":"moveTo"](h+v*p-M*u,m+v*u+M*p)})}o.fillStyle=r.css(ks(r,f.floor)),o.fill()}var ks=(r,e)=>yt(r.theme.of(e))?f.white:f.background,er=({extent:r})=>Math.
max(...r)<=di;function xs(r,e){let[t,s]=S(r,e);return er(r)?[t-.34,s-.32]:[t,s]}function bs({context:r,layout:e},t,s){let[[o,i],[a,l],h]=[S(e,t),xs(e,t),.56];r.
save(),r.transform(h,0,0,h,a-h*o,l-h*i),s(),r.restore()}function pi(r,{maze:e,layout:t,start:s,goals:o}){let i=[...(e.features.keys??[]).map(({cell:a})=>a),...(e.
features.stairs??[]).flat()];for(let a of e.signs){let l=a.text?[a.at]:a.corners,[h,m]=[0,1].map(p=>l.reduce((u,g)=>u+g[p],0)/l.length),c=i.find(p=>A(S(t,p),[h,
m])<.35);c===void 0?r.signs([a],0):bs(r,c,()=>r.signs([a],0))}bs(r,s,()=>r.start(S(t,s)));for(let a of o)bs(r,a,()=>r.star(S(t,a)))}function ui(r,e){let{context:t,
layout:s}=r;t.beginPath();for(let o of e)for(let i=s.firstEdge[o];i<s.firstEdge[o+1];i++){if(s.beyond[i]<o)continue;let[a,l]=st(s,o,i);t.moveTo(...a),r.extend(a,
l,s.edges[4*i+2])}Object.assign(t,{strokeStyle:r.css(f.wall),lineWidth:r.pixel,globalAlpha:.16}).stroke(),t.globalAlpha=1}function fi(r,e){let{context:t,layout:s}=r;
t.beginPath();for(let o of e){let[i,a]=S(s,o);for(let l=0;l<24;l++){let[h,m]=[l%2?.41:.28,l*(Math.PI/12)];t.rect(i+h*Math.cos(m)-.02,a+h*Math.sin(m)-.02,.04,.04)}}
t.fillStyle=r.css(Re(r.theme.of(f.mud),f.background,.6)),t.fill()}function gi(r,e,t,s){let{context:o,layout:i}=r,a=[...e.on.keys()].filter(c=>e.on[c]),l=[...s.shown.
values()];ui(r,a),fi(r,a.filter(c=>t[c]));let h=Xo(s,e.goals);o.beginPath(),r.trace(h);for(let[c,p]of[[f.background,.46],[r.theme.route,.38]])Object.assign(o,{strokeStyle:r.
css(c),lineWidth:p}).stroke();let m=c=>c.onRoute&&c!==s.current?r.theme.route:$s(s,c);for(let c of l){o.beginPath();let[p,u]=S(i,c.cell);e.maze.shape==="square"?
o.roundRect(p-xe,u-xe,2*xe,2*xe,.2):o.arc(p,u,xe+.03,0,2*Math.PI),o.fillStyle=r.css(m(c)),o.fill(),!(c.closed&&!c.onRoute&&c!==s.current)&&(o.save(),!c.closed&&
!c.onRoute&&c!==s.current&&o.setLineDash([.09,.063]),Object.assign(o,{strokeStyle:r.css(f.background),lineWidth:.035,lineCap:"butt"}).stroke(),o.restore())}Zo(r,
l,xe-.02,1-xe+.01),pi(r,e);for(let c of r.pixel<1/18?a:[]){let[[p,u],g]=[S(i,c),s.shown.get(c)],b=g?m(g):t[c]?f.mud:f.floor,x=g||t[c]?ks(r,b):Re(ks(r,b),r.theme.
of(b),.35),v=[B(g??{cell:c,held:0}),...g?mi(s,g,1/r.pixel):[]],M=[[Math.max(.27,10*r.pixel)],[.25,.22],[.23,.18,.19]][v.length-1],W=u+.015-M.reduce((ne,te)=>ne+
te)/2;v.forEach((ne,te)=>{r.label([p,W+M[te]/2],ne,x,Math.min(M[te],.95/ne.length)),W+=M[te]})}}function vi(r,{start:e,goals:t,maze:s},o){let i=[...o.shown.values()];
r.pixel<1/10&&Zo(r,i,-.1,.4),r.dots(i.flatMap(({cell:a,closed:l})=>l?[]:[a]),f.background,.17),r.line(Xo(o,t),r.theme.route,.22),r.ends({start:e,goals:t,signs:s.
signs}),r.head(o.current?.cell??-1,f.head,0)}function tr(r,e,t){let{layout:s,maze:o}=r,i=er(s),a=Uint32Array.from(r.on,(m,c)=>m?e[c]?f.mud:f.floor:f.wall);for(let m of i?
[]:t.shown.values()){let c=m.closed?f.streak:f.frontier;r.on[m.cell]&&(a[m.cell]=e[m.cell]?Re(c,f.mud,.6):c)}let l=m=>i?gi(m,r,e,t):vi(m,r,t),h=$t({...o,gaps:{}},
r.open);return i&&h.set(h.map(m=>m|256)),{layout:s,tiles:o.tiles,wallShare:i?1/9:void 0,colours:a,open:h,decorate:l}}var Ut=6,Kt=class{constructor(e){this.search=e;this.length=e.events.length/Ut}search;length;position=0;event;shown=new Map;nodes=new Map;list=[];heap=new ke;get stepsPerSecond(){
return Math.max(1,this.length/200)}get usesHeap(){return this.search.method!=="bfs"&&this.search.method!=="dfs"}get frontier(){return this.usesHeap?this.heap.items:
this.list}get current(){let{kind:e,node:t}=this.event??{};if(!(e==="finish"||e==="fail"))return e==="trace"||e==="retreat"?t?.parent:this.search.method==="dfs"||
e==="take"||e==="arrive"?t:t?.parent}nextKind(e=this.position){return as[this.search.events[Ut*e]]}nextCell(e=this.position){let{events:t,method:s,open:o}=this.
search,[i,[,a,l]]=[this.nextKind(e),t.subarray(Ut*e)],h=i===(s==="dfs"?"add":"take");return a===l||!(h||i==="retreat")?-1:(h?a:l)%o.length}seek(e){for(e<this.position&&
([this.position,this.event,this.list,this.heap]=[0,void 0,[],new ke],this.nodes.clear(),this.shown.clear());this.position<Math.min(e,this.length);)this.play(Ut*
this.position++)}play(e){let{events:t,method:s,open:o}=this.search,[i,a,l]=[as[t[e]],t[e+1],t[e+3]],h=this.nodes.get(a)??{state:a,cell:a%o.length,held:Math.floor(
a/o.length),estimate:s==="greedy"||s==="astar"?t[e+5]:0,priority:0,cost:l,moves:0,closed:!1,onRoute:!1};this.event={kind:i,node:h,costBefore:h.cost},this.nodes.
set(a,h),this.shown.set(h.cell,h),h.parent=a===t[e+2]?void 0:this.nodes.get(t[e+2]),[h.cost,h.moves]=[l,t[e+4]],h.priority=(s==="greedy"?0:l)+h.estimate,i==="be\
gin"||i==="add"?(this.usesHeap?this.heap:this.list).push(h):i==="lower"?this.heap.lower(h):i==="take"||i==="retreat"?(h.closed=!0,this.usesHeap?this.heap.pop():
i==="take"?this.list.shift():this.list.pop()):i==="arrive"?h.onRoute=!0:i==="trace"&&h.parent&&(h.parent.onRoute=!0,this.shown.set(h.parent.cell,h.parent))}};var Vt={field:"8x6"},rt=()=>new Map(Object.entries({mud:{title:n("Through the mud, or round it","진흙을 건널까, 돌아갈까"),point:n("Breadth-first coun\
ts moves, so it wades through the mud. Dijkstra counts cost, and goes round.","너비 우선은 이동 횟수만 세므로 진흙을 건넙니다. 다익스트라는 비용을 세므로 돌아갑니다."),
method:"bfs",maze:Vt,edits:{from:"16",to:"23",mud:"11,12,13,19,20,21,27,28,29,35,36,37"}},trap:{title:n("A trap for greedy","탐욕 탐색의 함정"),point:n("\
Greedy heads straight for the goal, and is trapped in the cup. It gets out by a longer route than A* finds.","탐욕 탐색은 도착만 보고 달리다 컵 안에 갇힙니다. 빠져나와 찾은 길도 A*의 길보다 깁니\
다."),method:"greedy",maze:Vt,edits:{from:"16",to:"23",walls:"2-10,3-11,4-12,5-13,13-14,21-22,29-30,34-42,36-44,37-38,37-45"}},fewer:{title:n("A* against Dijks\
tra","A*와 다익스트라"),point:n("A* finds a route of the same cost as Dijkstra's, and explores far fewer cells, because h steers it.","A*는 다익스트라와 비용이 같은 길\
을 찾으면서도, h가 방향을 잡아 주어 훨씬 적은 칸만 살펴봅니다."),method:"astar",maze:Vt,edits:{from:"26",to:"23",mud:"20,21,28,29,37",walls:"\
22-23,30-31"}},perfect:{title:n("A perfect maze","완전 미로"),point:n("A perfect maze has one route between any two cells, so all five find the same. Only t\
he work differs.","완전 미로에서는 두 칸 사이의 길이 하나뿐이라 다섯 방법이 모두 같은 길을 찾습니다. 살펴보는 칸만 다릅니다."),
method:"dfs",maze:{algo:"wilson",size:"8x6",seed:"7"},edits:{}},field:{title:n("An open field","빈 들판"),point:"",method:"bfs",maze:Vt,edits:{from:"17",to:"\
30"}}}));var qt=40,or=4,sr=r=>r>0&&d("p","hint more",n(`and ${w(r)} more`,`그 밖에 ${w(r)}칸`));function wi(r,e){let[t,s]=[200,17],o=m=>{let c=31-Math.clz32(m+1);return[
t*(m+1.5-2**c)/2**c,s*c+7]},i=r.slice(1).map((m,c)=>{let[[p,u],[g,b]]=[o(c+1),o(c>>1)];return F("line",{x1:p,y1:u,x2:g,y2:b})}),a=r.map((m,c)=>{let[p,u]=o(c);return F(
"g",{},F("rect",{x:p-11,y:u-7,width:22,height:14,rx:3,fill:O(f.frontier)}),F("text",{x:p,y:u-2.8},B(m)),F("text",{x:p,y:u+3.4,class:"key"},`${e} ${m.priority}`))}),
l=r.map(m=>`${B(m)}: ${e} ${m.priority}`).join(", "),h={viewBox:`0 0 ${t} ${s*or-3}`,preserveAspectRatio:"xMidYMin"};return F("svg",{...h,class:"heap",role:"img",
"aria-label":l},...i,...a)}function rr(r,e){let{frontier:t,usesHeap:s,search:o}=r,i=fe(o.method),a=m=>q(m.map(c=>oe(B(c)+(s?` · ${i} ${c.priority}`:""),$s(r,c)))),
l=sr(t.length-qt);if(o.method==="dfs")return[n("Stack: its top is last","스택: 맨 뒤가 맨 위"),l,a(t.slice(-qt))];if(!s)return[n("Queue: its front is fir\
st","큐: 맨 앞이 먼저 나감"),a(t.slice(0,qt)),l];if(e){let m=t.toSorted((c,p)=>c.state-p.state).slice(0,qt);return[n("In the heap, by number","힙에 든 칸 (번\
호순)"),a(m),l]}let h=t.slice(0,2**or-1);return[n(`Heap: the smallest ${i} is on top`,`힙: ${i} 값이 가장 작은 칸이 맨 위`),h.length?wi(h,i):a([]),
sr(t.length-h.length)]}function ir({method:r,results:e}){let t=[n("Method","방법"),n("Explored","살펴본 칸"),n("Moves","이동"),n("Cost","비용")],s=e.map(
({method:i,explored:a,moves:l,cost:h})=>d("tr",{ariaCurrent:i===r?"true":null},d("th",{scope:"row"},Ie(i).name),...[a,l,h].map((m,c)=>d("td","",c>0&&l<0?"–":w(
m))))),o=d("tr","",...t.map(i=>d("th",{scope:"col"},i)));return[n("All five on this board","이 판에서 다섯 방법의 결과"),d("table","outcomes",o,...s)]}function nr(r){return r==="bfs"?n("queue","큐"):r==="dfs"?n("stack","스택"):n("heap","힙")}function Ss(r){let e=nr(r),t=r==="astar"?"f = g + h":fe(r),s={begin:n(
`put the start ${r==="dfs"?"on":"in"} the ${e}`,`출발 칸을 ${e}에 넣는다`),fail:n(`while the ${e} is not empty:`,`${e}에 칸이 있는 동안:`),take:r===
"bfs"?n("  take the cell at the front","  맨 앞의 칸을 꺼낸다"):n(`  take the cell with the smallest ${t}`,`  ${t} 값이 가장 작은 칸을 꺼낸다`),
arrive:r==="dfs"?n("  if the top cell is the goal, stop","  맨 위 칸이 도착이면 멈춘다"):n("  if it is the goal, stop","  그 칸이 도착이면 멈춘다"),
add:r==="dfs"?n("  if it has a new neighbour, push that","  새 이웃이 있으면 그 이웃을 쌓는다"):n("  add each new neighbour, with an arrow","  새 이\
웃마다 화살표를 달아 넣는다"),lower:n("  if an open one now costs less, update it","  열린 이웃의 g가 줄어들면 고친다"),retreat:n("  ot\
herwise pop it","  없으면 맨 위 칸을 뺀다"),trace:n("follow the arrows back from the goal","도착에서 화살표를 거꾸로 따라간다")};return[
"begin","fail",...r==="dfs"?["arrive","add","retreat"]:["take","arrive","add",...r==="dijkstra"||r==="astar"?["lower"]:[]],"trace"].map(a=>[a,s[a]])}var yi={bfs:()=>n(
"Breadth-first search takes cells in the order that it found them, so it spreads in rings. It finds the fewest moves, and ignores mud.","너비 우선 탐색은 찾은 순서대로 칸을 꺼내\
므로 물결처럼 퍼집니다. 이동 횟수가 가장 적은 길을 찾지만 진흙은 따지지 않습니다."),dfs:()=>n("Depth-first search follows one \
way until it is stuck, then backs up. It finds a route, but not always a short one.","깊이 우선 탐색은 한 길을 막힐 때까지 따라간 뒤 되돌아옵니다. 길은 찾지만 짧은 길이라는 보장은 없습니다."),
dijkstra:()=>n(`Dijkstra's algorithm takes the cell with the smallest g, the cost from the start. Entering a cell costs 1, and mud ${Pe}. It finds the cheapest \
route.`,`다익스트라 알고리즘은 출발부터의 비용 g가 가장 작은 칸을 꺼냅니다. 한 칸에 들어가는 비용은 1, 진흙은 ${Pe}입니다.\
 비용이 가장 적은 길을 찾습니다.`),greedy:()=>n("Greedy best-first search takes the cell with the smallest h, an estimate of the moves left that ig\
nores walls and mud. It is often quick, and can be misled.","탐욕 최선 우선 탐색은 h가 가장 작은 칸을 꺼냅니다. h는 벽과 진흙을 무시하고 어림한 남은 이동 수입니다. 빠를 때가 많지만 속기도 합니다."),
astar:()=>n("A* takes the cell with the smallest f = g + h: the cost so far, plus an estimate of the rest. As h is never too high, it finds the cheapest route.",
"A*는 f = g + h, 곧 지금까지의 비용에 남은 비용의 어림값을 더한 값이 가장 작은 칸을 꺼냅니다. h가 실제보다 크지 않으므로 비용이 가장 적은 길을 찾습니다.")},
ar=r=>`${w(r)} ${r===1?"move":"moves"}`;function Ms(r,{cost:e,estimate:t,priority:s}){return r==="astar"?`${e} + ${t} = ${s}`:String(s)}function Yt(r,e){return r.
estimate<e.estimate?n("the smaller h","h가 작은"):r.held<e.held?n("the one without the later key","뒤쪽 열쇠가 없는"):n("the lower number","번호가 작은")}
function bi({search:{method:r},frontier:e},t){let[s,o,i]=[B(t),fe(r),Ms(r,t)];if(r==="bfs")return n(`Cell ${s} has waited longest, so it leaves the queue next. \
It is ${ar(t.moves)} from the start.`,`${s}번이 가장 오래 기다렸으므로 큐에서 나옵니다. 출발에서 ${w(t.moves)}번 이동한 칸입니다.`);
let[a]=e,l=n(`Cell ${s} has the smallest ${o}, ${i}, so it leaves the heap next.`,`${s}번의 ${o} 값(${i})이 가장 작으므로 힙에서 나옵니다.`);if(a?.
priority!==t.priority)return l;let[h,m]=[B(a),Yt(t,a)];return`${l} ${n(`Its tie with ${h} goes to ${m}.`,`${h}번과 같지만 ${m} 쪽이 먼저입니다.`)}`}
function ki({search:{method:r,mud:e}},t,s){let[o,i,{cost:a,estimate:l,priority:h}]=[B(t),B(s),t],m=`${s.cost} + ${a-s.cost} = ${a}`,c=e[t.cell]?n(`It is mud, so\
 g = ${m}`,`진흙이라 g = ${m}`):n(`Its g = ${m}`,`g = ${m}`),p=n(`Cell ${o} is a new neighbour of ${i}, so it joins the`,`${o}번은 ${i}번의 새 이웃이므로`),
u=`${p} ${n("heap.","힙에 넣습니다.")}`;return{bfs:`${p} ${n("back of the queue.","큐의 맨 뒤에 넣습니다.")}`,dfs:n(`Cell ${o} is the first new n\
eighbour of ${i}, so it goes on top of the stack.`,`${o}번은 ${i}번의 첫 번째 새 이웃이므로 스택 맨 위에 쌓습니다.`),dijkstra:`${u} ${c}${n(
".","입니다.")}`,greedy:`${u} ${n(`Its h = ${l}.`,`h = ${l}입니다.`)}`,astar:`${u} ${c}, h = ${l}, f = ${h}${n(".","입니다.")}`}[r]}var $i=()=>n(" A ke\
y lies there: with its letter, every cell counts as new."," 열쇠를 얻었으므로 그 글자가 붙은 칸은 모두 새 칸으로 칩니다.");function xi(r,{
kind:e,node:t,costBefore:s}){let{method:o,results:i}=r.search,{parent:a=t}=t,[l,h,m]=[B(t),B(a),nr(o)],c=i.find(u=>u.method===o)?.explored??0,p=n(`Cells explore\
d: ${w(c)}.`,`살펴본 칸은 ${w(c)}개입니다.`);switch(e){case"begin":return n(`Only the start, cell ${l}, is known so far, so it goes ${o==="dfs"?"on":"i\
nto"} the ${m}.`,`아직은 출발인 ${l}번만 알고 있으므로 이 칸을 ${m}에 넣습니다.`);case"take":return bi(r,t);case"add":return ki(r,t,a)+(t.
held===a.held?"":$i());case"lower":return n(`Cell ${l} is open, but the way through ${h} is cheaper: its g falls from ${s} to ${t.cost}, and its arrow turns.`,`${l}\
번은 이미 열려 있지만 ${h}번을 거치는 길이 더 쌉니다. g가 ${s}에서 ${t.cost}까지 줄고 화살표가 바뀝니다.`);case"retreat":return`${n(
`Cell ${l} has no new neighbour, so it leaves the stack.`,`${l}번에는 새 이웃이 없으므로 스택에서 뺍니다.`)}${t.parent?n(` The search backs up\
 to ${h}.`,` ${h}번으로 되돌아갑니다.`):""}`;case"arrive":return n(`Cell ${l} is the goal, so the search stops.`,`${l}번이 도착이므로 탐색을 멈춥니다.`);case"\
trace":return n(`The arrow of cell ${l} points to ${h}, so the route came from there.`,`${l}번의 화살표가 ${h}번을 가리키므로 길은 그 칸에서 왔습니다.`);case"\
finish":return`${n(`The arrows have led back to the start. The route has ${ar(t.moves)} and costs ${w(t.cost)}.`,`화살표를 따라 출발까지 왔습니다. 이 길은 ${w(
t.moves)}번 이동하고 비용은 ${w(t.cost)}입니다.`)} ${p}`;case"fail":return`${n(`The ${m} is empty, and the goal was never reached: there is no route.`,
`${m}에 남은 칸이 없는데 도착에 닿지 못했습니다. 길이 없습니다.`)} ${p}`}}function lr(r){return r.event?xi(r,r.event):yi[r.search.method]()}function Si(r,e,t){let s=r.frontier[r.frontier.length-1],[o,i]=[t+1,B(s)];return r.nextKind()==="retreat"?n(`Not ${o}: ${i} has no new neighbour. Where does the\
 search back up to?`,`${o}번이 아닙니다. ${i}번에는 새 이웃이 없습니다. 어디로 되돌아갈까요?`):e.isOpen(s.cell,t)?r.shown.get(t)?.held===
s.held?n(`Not ${o}: it has been found already.`,`${o}번은 이미 찾은 칸입니다.`):n(`Not ${o}: another comes first. The order is clockwise: on squares r\
ight, down, left, up.`,`${o}번보다 먼저인 이웃이 있습니다. 시계 방향, 곧 사각형에서는 오른쪽, 아래, 왼쪽, 위 순서입니다.`):
n(`Not ${o}: it is not one move from ${i}, the top of the stack.`,`${o}번은 스택 맨 위인 ${i}번에서 한 번에 갈 수 없습니다.`)}function Mi(r,e,t){
let{frontier:s,shown:o,search:i}=r,a=s.find(p=>p.cell===t)??o.get(t),l=B(a??{cell:t,held:0});if(i.method==="dfs")return Si(r,e,t);if(!a)return n(`Not ${l}: it h\
as not been found yet. Choose an open cell.`,`${l}번은 아직 찾지 못한 칸입니다. 열린 칸을 고르세요.`);if(a.closed)return n(`Not ${l}: it is \
closed already. Choose an open cell.`,`${l}번은 이미 닫힌 칸입니다. 열린 칸을 고르세요.`);if(!r.usesHeap)return n(`Not ${l}: another cell has \
waited longer.`,`${l}번보다 오래 기다린 칸이 있습니다.`);let[[h],m,c]=[s,fe(i.method),Ms(i.method,a)];return h.priority<a.priority?n(`Not ${l}: it\
s ${m} is ${c}, and another cell's is smaller.`,`${l}번의 ${m} 값(${c})보다 작은 칸이 있습니다.`):n(`Nearly: ${l} ties for the smallest ${m}, but a\
 tie goes to ${Yt(h,a)}.`,`아깝습니다. ${l}번도 ${m} 값이 가장 작지만, 같을 때는 ${Yt(h,a)} 쪽이 먼저입니다.`)}var it=class{firstGuesses=new Map;last;guess(e,t,s){
let[{position:o,frontier:i,usesHeap:a},l]=[e,s===e.nextCell()];!(a&&!l&&i.some(p=>p.cell===s&&p.priority===i[0].priority))&&!this.firstGuesses.has(o)&&this.firstGuesses.
set(o,l);let m=l?n(`Right: ${s+1}.`,`맞았습니다. ${s+1}번입니다.`):Mi(e,t,s),c=o+Number(l);return this.last={cell:s,right:l,remark:m,from:c,to:l?Math.max(
c,Ke(e,o)-1):c},l}answerAt(e){return this.last&&this.last.from<=e&&e<=this.last.to?this.last:void 0}words(e){let[t,s]=[this.answerAt(e.position),[...this.firstGuesses.
values()]],[o,i]=[s.filter(Boolean).length,e.nextCell()>=0&&t?.right!==!1];return[t&&d("span",t.right?"right":"wrong",`${t.remark} `),i&&n("Which cell is next? \
Tap it. ","다음은 어느 칸일까요? 칸을 누르세요. "),s.length>0&&d("span","score",n(`Score: ${o} of ${s.length}`,`${s.length}문제 중 ${o}개 정답`))]}mark(e,t){
let s=this.answerAt(t);if(!s)return;let[[o,i],{context:a}]=[S(e.layout,s.cell),e];a.beginPath(),s.right&&a.arc(o,i,.47,0,2*Math.PI);for(let l of s.right?[]:[1,-1])
for(let h of[1,-1])a.moveTo(o+.26*h,i+.26*h*l),a.lineTo(o+.42*h,i+.42*h*l);e.stroke(s.right?f.start:f.alarm,.09)}};function Ke(r,e){let t=e+1;for(;t<r.length&&r.
nextCell(t)<0;)t++;return Math.min(t,r.length)}var _t=class{constructor(e,t){this.base=e;this.draft=e.copy(t),this.mud=t.mud.slice()}base;draft;mud;brush(){let e;return t=>{this.draft.on[t]&&(e??=1-this.mud[t],
this.mud[t]=e)}}edits(){let{base:e,draft:t}=this,s=[...t.on.keys()],o=a=>t.neighbours(a).filter(l=>l>a&&t.isOpen(a,l)!==e.isOpen(a,l)).map(l=>`${a}-${l}`),i=t.maze.
tiles?s.filter(a=>t.on[a]!==e.on[a]):s.filter(a=>t.open[a]!==e.open[a]).flatMap(o);return{mud:s.filter(a=>this.mud[a]&&t.on[a]).join(),walls:i.join(),from:t.start===
e.start?"":String(t.start),to:t.goals.join()===e.goals.join()?"":t.goals.join()}}};var Jt=class{constructor(e,t){this.view=e;this.owner=t;let s=n("On the board, arrows move the cursor, Enter uses the tool, Shift with an arrow changes a wall, a\
nd S and G place the ends.","판에서는 방향키로 커서를 옮기고, Enter로 도구를 쓰고, Shift와 방향키로 벽을 바꾸고, S와 G로 출발과 도착을 놓습니다.");
this.help=d("p","hint",this.howTo," ",d("span","keys",s));let{element:o}=e;Object.assign(o,{tabIndex:0,role:"application",ariaLabel:`${n("Maze","미로")}. ${s}`}),
o.onmousedown=i=>i.preventDefault(),o.onfocus=o.onblur=()=>t.edited(!1),o.onkeydown=i=>this.press(i),Bt(e,{begin:i=>{let{terrain:a}=t;if(a&&this.guessing)t.guess(
Rt(a.draft,i));else if(a)return this.strokeFrom(i,a)},moved:()=>t.edited(!1),ended:()=>t.edited(!0)})}view;owner;buttons=Object.entries({mud:n("Mud","진흙"),walls:n(
"Walls","벽"),guess:n("Which cell is next?","다음 칸 맞히기")}).map(([e,t])=>Object.assign(P(t,()=>{T({"lesson.tool":e==="mud"?null:e}),this.owner.toolChosen()}),
{value:e}));howTo=d("span");help;cursor=-1;strokeFrom(e,t){let{draft:s}=t,o=[s.start,...s.goals].find(i=>A(xs(s.layout,i),e)<.24);return o!==void 0?new $e(s,S(s.
layout,o),t.brush()):new $e(s,e,this.tool==="mud"?t.brush():void 0)}get tool(){let e=y("lesson.tool");return e==="walls"||e==="guess"?e:"mud"}get guessing(){return this.
tool==="guess"}refresh(){for(let t of this.buttons)t.ariaPressed=String(t.value===this.tool);let e=n("Drag the dot and the star to move them.","점과 별은 끌어서 옮깁니다.");
this.howTo.textContent={mud:`${n("Tap or drag to paint mud, or to clean it away.","누르거나 끌어서 진흙을 칠하고 지웁니다.")} ${e}`,walls:`${n(
"Tap a wall's place to open or close it.","벽 자리를 누르면 열리거나 닫힙니다.")} ${e}`,guess:n("The search waits before each cell. Tap your gues\
s, or step on to see the answer.","칸을 고르기 전마다 탐색이 멈춥니다. 답이라고 생각하는 칸을 누르거나, 한 단계 넘겨 답을 보세요.")}[this.
tool]}drawCursor(e){!this.owner.terrain||document.activeElement!==this.view.element||(e.context.beginPath(),e.context.arc(...S(e.layout,this.cursorOn(this.owner.
terrain)),.45,0,2*Math.PI),e.stroke(f.walkLine,.08))}cursorOn({draft:e}){return e.neighbours(this.cursor).length?this.cursor:e.start}press(e){let{terrain:t}=this.
owner;if(!t||e.ctrlKey||e.metaKey||e.altKey)return;let[s,o]=[this.cursorOn(t),e.key==="Enter"||e.key===" "],i=o?s:It(t.draft,s,e);i!==void 0&&(e.preventDefault(),
e.stopPropagation(),this.cursor=i,o&&this.guessing?this.owner.guess(s):o&&this.tool==="mud"&&t.brush()(s),this.owner.edited(!0))}};var Ve=Q(mt.map(r=>`lesson.${r}`)),Ps=()=>({...Q(ft),...G(ft)});function Pi(r){let e=rt().get(r);if(e)return e;let t=["small","current",...rt().keys()].join(", ");
throw new Te({en:`unknown board “${r}”: give a maze code, or one of ${t}`,ko:`알 수 없는 판 “${r}”: 미로 코드나 ${t} 중 하나를 쓰세요`,
param:"board"})}var Ts=class extends pe{constructor(t){super();this.app=t;this.recipe=new ee(t,"lesson.",{...Ve,"lesson.board":"small"}),this.method.ariaLabel=n(
"Method","탐색 방법"),this.board.ariaLabel=n("Board","판");let s=Ee(["frontier dashed",n("open","열린 칸")],["streak",n("closed","닫힌 칸")],["mud",n(
`mud costs ${Pe}`,`진흙: 비용 ${Pe}`)]);this.settings=d("div","settings",Tt(this.recipe),$(K("shape"),Ct(this.recipe,"shape")),We(this.recipe)),this.element=
d("div","learn search",d("div","row heading",ue("search"),d("div","row choices",d("div","title",this.method),this.board)),d("section","panel stage",this.point,this.
view.element,d("div","row tally",s,this.stepCount),d("div",{className:"row tools",role:"group",ariaLabel:n("Tools","도구")},...this.tools.buttons,this.undoButton)),
d("div","sentence",this.sentence,this.question),this.notes.element,this.transport.element,d("div","panel stack options",this.tools.help,d("div","row",le(()=>Ce(),
"share"),this.reset),this.settings)),this.recipe.onShow(()=>this.showChoices()),this.transport.listen(),Ne(o=>wt(o)&&this.undo(),this.life.signal)}app;element;recipe;terrain;view=new I;transport=new De(
this);tools=new Jt(this.view,this);method=z("method",Vs.map(t=>[t,Ie(t).name]),t=>k({"lesson.method":t,step:this.stepForAnother()}));board=z("lesson-board",this.
boardOptions(),t=>{let s=rt().get(t)?.method??this.method.value;this.past.push(Ps()),k({...Ve,"lesson.board":t,"lesson.method":s,step:null})});undoButton=N("und\
o",n("Undo","되돌리기"),()=>this.undo());reset=P(n("Undo all changes","바꾼 것 모두 되돌리기"),()=>{this.past.push(Ps()),k({...Ve,step:this.stepForAnother()})});past=[];point=d(
"p","point");sentence=d("p",{ariaLive:"polite"});question=d("p",{className:"question",role:"status"});stepCount=d("span","steps");notes=new Ge;settings;source={
params:{}};prepared;searching;asked="";quiz=new it;waiting=!1;drawn=-1;life=new AbortController;boardOptions(){return[["small",n("A small maze with loops","순환 길\
이 있는 작은 미로")],...[...rt()].map(([t,{title:s}])=>[t,s]),["current",n("The current maze","지금 미로")]]}stepForAnother(){return this.progress()<
1?null:"end"}async update(t){this.transport.hold(),this.terrain=void 0;let{engine:s}=this.app,o=await this.recipe.load(t),i="prepared"in o.params?Pi(o.params.prepared):
void 0,a=i?{params:i.maze}:await me(o),l=mt.map(g=>[g,y(`lesson.${g}`)??i?.edits[g]??""]),h={...Object.fromEntries(l),method:y("lesson.method")??i?.method??"bfs"},
[m,c]=await Promise.all([re.of(s,a,t),s.search(a,h,t)]);[this.source,this.prepared,this.terrain]=[a,i,new _t(m,c)],this.asked=JSON.stringify(this.terrain.edits()),
this.element.dataset.code=m.maze.code;let p=!i&&!o.file&&"braid"in o.params&&y("lesson.board")!=="current";this.settings.hidden=!p,this.notes.setCode(Ss(c.method).
map(([,g])=>g)),this.tools.refresh(),this.follow(c),this.recipe.show(m.maze),this.place=0;let u=this.resume();this.tools.guessing&&!u&&this.goToQuestion(),this.
transport.cue(!u&&!this.tools.guessing&&!Z()),u&&this.rest()}follow(t){this.searching=new Kt(t),{length:this.length,stepsPerSecond:this.stepsPerSecond}=this.searching,
[this.quiz,this.drawn]=[new it,-1]}showChoices(){let t=Object.keys(Ve).some(o=>y(o)!==void 0);this.reset.ariaDisabled=String(!t),this.undoButton.ariaDisabled=String(
this.past.length===0),this.method.value=this.searching?.search.method??"";let s=y("lesson.board")||(this.settings.hidden?"current":"small");U(this.board,s,n("Yo\
ur own board","내가 바꾼 판")),this.point.textContent=this.prepared?.point??"",this.point.classList.toggle("untrue",t)}edited(t){let{terrain:s,prepared:o}=this;
if(!s)return;let i=s.edits();if(this.drawn=-1,this.draw(),JSON.stringify(i)!==this.asked&&this.searchAgain(s,i),!t)return;let a=mt.map(m=>[`lesson.${m}`,i[m]===
(o?.edits[m]??"")?null:i[m]]),l=o||a.every(([,m])=>m===null)?y("lesson.board"):s.draft.maze.code||"current",h=Ps();T({...Object.fromEntries(a),"lesson.board":l??
null},!0)&&(this.past.push(h),this.showChoices())}undo(){let t=this.past.pop();t&&k(t)}searchAgain(t,s){let o=JSON.stringify(s);this.asked=o,this.app.inTurn(async()=>{
if(o!==this.asked||t!==this.terrain)return;let i=await this.app.engine.search(this.source,{...s,method:this.method.value},this.life.signal);if(t!==this.terrain)
return;let a=!this.transport.playing&&this.position>0&&this.position<this.length;this.follow(i),this.transport.jump(()=>this.moveTo(a?this.position:this.length))})}toolChosen(){
this.tools.refresh(),this.drawn=-1,this.transport.jump(()=>this.tools.guessing&&this.goToQuestion())}goToQuestion(){let t=this.searching&&Ke(this.searching,this.
position-1)<this.length?this.position:0;this.searching&&this.moveTo(Ke(this.searching,t-1))}guess(t){let{searching:s,terrain:o}=this;!s||!o||t<0||(this.drawn=-1,
s.nextCell()<0?this.transport.jump(()=>this.moveTo(Ke(s,this.position))):this.quiz.guess(s,o.draft,t)?(this.transport.step(1),s.nextCell()<0&&this.position<this.
length&&this.transport.play()):this.transport.pause())}advance(t){let s=this.searching&&this.tools.guessing?Ke(this.searching,this.position):this.length;super.advance(
t),this.waiting=this.place>=s,this.moveTo(Math.min(this.place,s))}waits(){return this.waiting}rest(){T({step:this.position<this.length?String(this.position):"en\
d"})}draw(){let{searching:t,terrain:s,position:o,tools:i,quiz:a}=this;if(!t||!s||o===this.drawn)return;this.transport.playing&&this.rest(),this.drawn=o,t.seek(o),
j(this.sentence,lr(t)),C(this.question,...i.guessing?a.words(t):[]);let l=`${w(o)} / ${w(this.length)}`;j(this.stepCount,n(`Step ${l}`,`${l}단계`));let h=t.event?.
kind==="finish"?"trace":t.event?.kind,m=Ss(t.search.method).findIndex(([p])=>p===h);this.notes.show(m,...o<this.length?rr(t,i.guessing):ir(t.search));let c=tr(s.
draft,s.mud,t);this.view.show({...c,decorate(p){c.decorate?.(p),i.guessing&&a.mark(p,o),i.drawCursor(p)}})}without(t){let s=`lesson.${t}`,o=t==="code"&&y("lesso\
n.board")?.includes("-");return t==="board"||o?Q(ft):t==="file"||t==="picture"?{...Ve,"lesson.board":"small"}:s in Ve?{[s]:null}:this.recipe.without(t)}shown(){
let{draft:t}=this.terrain??{},{walls:s,from:o,to:i}=this.terrain?.edits()??{};return!t||!(s||o||i||this.source.params.field)?this.source:{params:{},body:Uint8Array.
from(new TextEncoder().encode(t.json()))}}tag(){let{mud:t}=this.terrain?.edits()??{};return{name:"maze-board",attributes:{mode:"search",method:this.method.value,
...t&&{mud:t},controls:""}}}dispose(){this.transport.dispose(),this.life.abort()}},Ti=r=>new Ts(r);function nt({layout:r,floors:e},t){return Math.floor(t/(r.count/e.length))}function at({floors:r,width:e,height:t,extent:s}){return r.length>1?[e,t]:s}function hr(r,e,t,s){
if(e.floors.length===1)return;let[o,i]=e.floors[t];r.beginPath(),r.rect(o-s,i-s,e.width+2*s,e.height+2*s),r.clip()}var Xt=28,Ci=96,qe=.3,Cs=3.2,Qt=class{surface=new jo(2,()=>this.reframe());map=new I;element=this.surface.element;onRest=()=>{};decorate=e=>{};tracing=!1;game;fog=!1;frame={
scale:1,left:0,top:0};player=[0,0];floor=0;request=0;lastTime=0;constructor(){Object.assign(this.element,{tabIndex:0,role:"application",ariaLabel:n("Maze. Arrow\
 keys move.","미로. 화살표 키로 움직입니다.")}),this.map.element.ariaHidden="true",this.map.element.className="map",Object.assign(this.map.element.style,
{position:"absolute",right:"6px",width:"min(24%, 130px, 130px * var(--proportions))",aspectRatio:"var(--proportions)",outline:`2px solid ${O(f.background)}`,pointerEvents:"\
none"}),this.element.append(this.map.element),this.element.style.touchAction="none"}show(e,t){[this.game,this.fog]=[e,t],this.element.style.setProperty("--propo\
rtions",String(at(e.maze)[0]/at(e.maze)[1])),this.reframe()}shift(e,[t,s]){let{scale:o,left:i,top:a}=this.frame;this.game=e,this.player=[this.player[0]+t,this.player[1]+
s],this.frame={scale:o,left:i-t*o,top:a-s*o},this.draw(e,!0),this.wake()}get held(){return this.tracing}pointAt({clientX:e,clientY:t}){let[s,{scale:o,left:i,top:a}]=[
this.element.getBoundingClientRect(),this.frame],l=this.surface.width/s.width;return[((e-s.x)*l-i)/o,((t-s.y)*l-a)/o]}wake(){this.request||(this.lastTime=performance.
now(),this.request=requestAnimationFrame(this.tick))}holdCamera(e){this.tracing=e,!e&&this.game&&this.wake()}stop(){cancelAnimationFrame(this.request),this.request=
0}reframe(){let[{game:e},{width:t,height:s,visible:o}]=[this,this.surface];if(!e||!o)return;let[i,a]=at(e.maze);this.floor=nt(e.maze,e.at);let l=Math.floor(Math.
min(t/(i+2*qe),s/(a+2*qe))),h=Math.max(Math.ceil(Xt*devicePixelRatio),Math.min(l,Math.floor(Ci*devicePixelRatio)));e.recent.length=0,this.player=S(e.maze.layout,
e.at),this.frame={scale:h,left:t/2-this.player[0]*h,top:s/2-this.player[1]*h},this.moveCamera(1),this.map.element.style.display=h>l&&e.maze.goals.length>0?"":"n\
one",this.draw(e,!0)}tick=e=>{let{game:t}=this;if(!t)return;let s=Math.max(.001,Math.min(.1,(e-this.lastTime)/1e3));this.lastTime=e,nt(t.maze,t.at)!==this.floor&&
this.reframe();let o=Z();this.movePlayer(t,o?Number.POSITIVE_INFINITY:s*(14+10*t.recent.length));let i=!this.tracing&&this.moveCamera(o?1:Math.min(1,10*s));this.
draw(t,i),this.request=i||t.recent.length?requestAnimationFrame(this.tick):0,t.recent.length||this.onRest()};movePlayer({recent:e,maze:t},s){for(let o=s;e.length;e.
shift()){let[[i,a],l]=[this.player,S(t.layout,e[0])],h=A(this.player,l);if(this.player=h<=o?l:[i+(l[0]-i)*o/h,a+(l[1]-a)*o/h],o-=h,o<0)return}}moveCamera(e){let{
scale:t,left:s,top:o}=this.frame,i=this.game?.maze.floors[this.floor].map(l=>l*t)??[0,0],a=(l,h,m)=>{let[c,p]=[(this.game?at(this.game.maze)[m]:0)*t,this.player[m]*
t-i[m]];if(c+2*qe*t<=h)return Math.round((h-c)/2);let u=Math.max(.33*h-p,Math.min(.67*h-p,l)),g=Math.round(Math.max(h-c-qe*t,Math.min(qe*t,u)));return Math.round(
l+Math.sign(g-l)*Math.ceil(Math.abs(g-l)*e))};return this.frame={scale:t,left:a(s+i[0],this.surface.width,0)-i[0],top:a(o+i[1],this.surface.height,1)-i[1]},this.
frame.left!==s||this.frame.top!==o}draw(e,t){let{maze:s,trail:o,hinted:i,recent:a}=e,[l,h]=this.surface.layers.map(u=>new Ao(u,s.layout,this.frame));for(let{context:u}of[
l,h])u.save();h.clear(),t&&l.clear();for(let{context:u}of[l,h])hr(u,s,this.floor,qe);t&&this.drawWalls(l,e);let m=Math.max(1,o.length-a.length);h.line(o,f.walkLine,
.2,0,m),this.decorate(h);let c=this.fog&&!e.won;c&&this.drawFog(h),i.length&&h.line([e.at,...i],f.stack,.07);for(let u of i)h.disc(S(s.layout,u),f.stack,.14);let p=({
corners:u,at:g})=>!c||A(u[0]??g,this.player)<Cs;h.ends({...s,signs:s.signs.filter(p)},e.held),h.disc(this.player,f.walkLine,.31),h.disc(this.player,f.white,.11);
for(let{context:u}of[l,h])u.restore();Object.assign(this.element.dataset,{cell:e.at,frame:JSON.stringify(this.frame)}),this.map.element.style.display||this.drawMap(
e)}drawWalls(e,{maze:t}){let[{context:s},{layout:o,open:i,gaps:a,tiles:l},{scale:h,left:m,top:c}]=[e,t,this.frame],p=[];for(let b=0;b<o.count;b++){let x=o.centres[2*
b]*h+m,v=o.centres[2*b+1]*h+c;Math.max(-x,-v,x-this.surface.width,v-this.surface.height)<1.5*h&&ce(o,b)&&p.push(b)}let u=b=>{s.beginPath();for(let x of p)for(let v=o.
firstEdge[x];v<o.firstEdge[x+1];v++){let M=(i[x]|(a[x]??0))>>o.sides[v]&1||o.beyond[v]===-2;if(b&&M&&o.beyond[v]!==-2)continue;if(b&&M){for(let te of st(o,x,v))
s.rect(...te,.001,.001);continue}let[W,ne]=st(o,x,v);(b||v===o.firstEdge[x])&&s.moveTo(...W),e.extend(W,ne,o.edges[4*v+2])}};l&&(s.fillStyle=e.css(f.wall),s.fillRect(
0,0,...o.extent)),u(!1),s.fillStyle=e.css(f.floor),s.fill();let g=2*Math.round(h/9);l||(u(!0),s.lineCap=Co(o)?"square":"round",s.lineWidth=g/h,s.strokeStyle=e.css(
f.wall),s.stroke()),e.rim(b=>i[b]|(a[b]??0),l,g)}drawFog({context:e,theme:t}){let{scale:s,left:o,top:i}=this.frame,a=e.createRadialGradient(...this.player,Cs-1.4,
...this.player,Cs);a.addColorStop(0,O(t.ground).replace(")"," / 0)")),a.addColorStop(1,O(t.ground)),e.fillStyle=a,e.globalCompositeOperation="destination-over",
e.fillRect(-o/s,-i/s,this.surface.width/s,this.surface.height/s),e.globalCompositeOperation="source-over"}drawMap({maze:e,trail:t,won:s,held:o}){let i=St(e);this.
fog&&!s&&i.open.fill(65535),i.colours.fill(f.filled);let{scale:a,left:l,top:h}=this.frame,m=this.player[0]*a+l>.6*this.surface.width&&this.player[1]*a+h<.4*this.
surface.height;Object.assign(this.map.element.style,m?{top:"",bottom:"6px"}:{top:"6px",bottom:""}),i.decorate=c=>{c.line(t,f.walkLine,.3),c.context.lineWidth=c.
pixel,c.context.strokeStyle=O(f.white),c.context.strokeRect(-l/a,-h/a,this.surface.width/a,this.surface.height/a),c.ends({...e,signs:this.fog?[]:e.signs},o),c.disc(
this.player,f.walkLine,.3)},this.map.show(i)}};var dr={ArrowUp:[0,-1],ArrowDown:[0,1],ArrowLeft:[-1,0],ArrowRight:[1,0],KeyW:[0,-1],KeyS:[0,1],KeyA:[-1,0],KeyD:[1,0],KeyQ:[-1,-1],KeyE:[1,-1],KeyZ:[-1,1],KeyC:[
1,1]};function mr(r,e){if(r.ctrlKey||r.metaKey||r.altKey)return;let t=dr[r.key]??dr[r.code];if(t)e(s=>r.shiftKey?s.run(t):s.move(s.towards(t)));else if(r.code===
"Backspace"||r.code==="KeyU")e(s=>s.undo());else if(r.code==="KeyF"||r.code==="Space"&&!r.target.matches("button, input, select, summary"))e(s=>s.move(s.stair()));else if(r.
code==="KeyH")e(s=>s.hint());else return;r.preventDefault()}var Ai=18;function pr(r,e){let{element:t}=r,s;t.onpointerdown=o=>{if(!o.isPrimary||o.button!==0)return;
t.setPointerCapture(o.pointerId);let i=r.pointAt(o);e(a=>{s={id:o.pointerId,began:[o.clientX,o.clientY],last:i,tracing:a.isNear(i),moves:a.moves},r.holdCamera(s.
tracing)})},t.onpointermove=o=>{let i=s;if(i?.id!==o.pointerId||!i.tracing)return;let a=o.getCoalescedEvents?.()??[];for(let l of(a.length?a:[o]).map(h=>r.pointAt(
h)))e(h=>h.drag(i.last,l)),i.last=l},t.onpointerup=o=>{if(s?.id!==o.pointerId)return;let[{began:i,tracing:a,moves:l},h]=[s,[o.clientX,o.clientY]];s=void 0,r.holdCamera(
!1),e(m=>{m.moves===l&&(A(i,h)<Ai?m.tap(r.pointAt(o)):a||m.run([h[0]-i[0],h[1]-i[1]]))})},t.onpointercancel=()=>{s=void 0,r.holdCamera(!1)}}var Zt=class{constructor(e){this.tick=e}tick;before=0;since;timer=0;get milliseconds(){return Math.round(this.before+(this.since===void 0?0:performance.now()-this.
since))}start(){this.since===void 0&&(this.since=performance.now(),this.timer=setInterval(this.tick,500))}stop(e=this.milliseconds){clearInterval(this.timer),[this.
before,this.since]=[e,void 0]}};function ge(r,e=!1){let t=Math.floor(r/1e3),s=e?`.${Math.floor(r/100)%10}`:"";return`${Math.floor(t/60)}:${String(t%60).padStart(
2,"0")}${s}`}var gr="maze.play",ve=1,ji={games:20,best:2e3,walks:20};function Se(r){return typeof r=="object"&&r!==null&&!Array.isArray(r)}function _(r){return typeof r=="nu\
mber"&&Number.isInteger(r)&&r>=0}function es(){if(hs)return{version:ve};try{let r=JSON.parse(localStorage.getItem(gr)??"");return Se(r)&&_(r.version)?r:{version:ve}}catch{
return{version:ve}}}function vr(r,e){let t=es();return t.version===ve&&Se(t[r])?t[r][e]:void 0}function wr(r){let e=es();if(!(hs||Number(e.version)>ve))try{localStorage.
setItem(gr,JSON.stringify({...e,version:ve,...r(e)}))}catch{}}function ur([r,e]){return Se(e)&&_(e.moves)?e.moves:Number(r.startsWith("level-"))}function As(r,e,t){
wr(s=>{let o=Object.entries(Se(s[r])?s[r]:{}).filter(([h])=>h!==e),i=t===void 0?[]:[[e,t]],a=Math.max(o.length+i.length-ji[r],0),l=o.toSorted((h,m)=>ur(h)-ur(m)).
slice(0,a);return{[r]:Object.fromEntries([...o.filter(h=>!l.includes(h)),...i])}})}function yr(r){if(!Se(r))return;let{trail:e,moves:t,hints:s,milliseconds:o,link:i,
held:a}=r;if(Array.isArray(e)&&e.every(_)&&_(t)&&_(s)&&_(o))return{trail:e,moves:t,hints:s,milliseconds:o,link:typeof i=="string"?i:void 0,held:_(a)?a:void 0}}function br(r,e){
let t=es();return(t.version===ve&&Se(t[r])?Object.entries(t[r]).reverse():[]).flatMap(([o,i])=>{let a=e(i);return a?[[o,a]]:[]})}var kr=()=>br("games",yr);function fr(r){
return Array.isArray(r)&&r.length===2&&r.every(Number.isSafeInteger)}function $r(r){if(!Se(r))return;let{world:e,start:t,place:s,back:o,moves:i,farthest:a}=r;return typeof e==
"string"&&fr(t)&&fr(s)&&_(i)&&_(a)&&typeof o=="string"&&/^[RDLU]*$/.test(o)?{world:e,start:t,place:s,back:o,moves:i,farthest:a}:void 0}var lt=()=>br("walks",$r),
we=class r{constructor(e,t,s){this.section=e;this.id=t;this.parse=s}section;id;parse;seen;static ofGame(e){return new r("games",e,yr)}static ofWalk(e){return new r(
"walks",e,$r)}stored(){return this.parse(vr(this.section,this.id))}read(){return this.seen=this.stored(),this.seen}newer(){let e=this.stored();return JSON.stringify(
e)===JSON.stringify(this.seen)?void 0:e}save(e){let t=this.stored();!(JSON.stringify(t)===JSON.stringify(this.seen))&&e.moves<=Math.max(t?.moves??0,this.seen?.moves??
0)||(As(this.section,this.id,e),this.read())}erase(){As(this.section,this.id),this.read()}};function xr(){let r=es();return r.version===ve&&_(r.level)?r.level:void 0}
function Sr(r){wr(()=>({level:r}))}function Ye(r){let e=vr("best",r);return _(e)&&(e>0||!r.startsWith("level-"))?e:void 0}function Mr(r,e){e<(Ye(r)??Number.POSITIVE_INFINITY)&&
As("best",r,e)}function Pr(r){let e=2166136261;for(let t=0;t<r.length;t++)e=Math.imul(e^r.charCodeAt(t),16777619);return`file-${(e>>>0).toString(36)}`}function js({code:r,params:e,width:t,height:s,level:o,route:i},a){let l=`${r?se(e.algo).name:n("Your maze","불러온 미로")} ${t}×${s}`,h=i.length?n(`Level ${Math.
max(o,1)}`,`난이도 ${Math.max(o,1)}`):n("This maze has no route to its goal.","이 미로에는 도착까지 가는 길이 없습니다.");return`${a?n(`Maze\
 of the day, ${a}`,`오늘의 미로 ${a}`):l} · ${h}`}function Tr(r){return kr().filter(([t,{link:s}])=>t!==r&&(s||!t.startsWith("file-"))).map(([t,s])=>[s.link?
Js(s.link):{code:t,"play.size":""},s])}var Cr=r=>lt().flatMap(([e,t])=>e===r?[]:[t]),Ar=r=>Tr(r).length+Cr(r).length>0;function jr({engine:r},e){let t=(a,l,h)=>d(
"li","",d("button",{type:"button",onclick:()=>{i.close(),k(h)}},a,d("span","hint",l))),s=Tr(e).map(([a,{moves:l,milliseconds:h}])=>{let m=d("b","",a.code??n("Yo\
ur maze","불러온 미로"));a.code&&r.maze({params:{code:a.code}}).then(p=>m.replaceChildren(js(p,a.daily)),()=>{});let c=`${n("Time","시간")} ${ge(h)} · ${n(
"Moves","이동")} ${w(l)}`;return t(m,c,{...H,...ut,fog:null,...a.file&&Q(ae),...a})}),o=Cr(e).map(({world:a,place:l,farthest:h,moves:m})=>{let c=`${n("Farthes\
t","최고 거리")} ${w(h)} · ${n("Moves","이동")} ${w(m)}`;return t(d("b","",`${n("Endless maze","끝없는 미로")} ${a}`),c,{world:a,place:l.join()})}),
i=be(n("Continue a game","이어서 풀기"),d("ol","stack games",...s,...o))}var _e=class{constructor(e){this.app=e;let t=o=>this.act(o),{signal:s}=this.listeners;this.resume.hidden=!0,this.view.onRest=()=>this.rest(),pr(this.view,t),Ne(
o=>mr(o,t),s),addEventListener("pagehide",()=>this.suspend(),{signal:s}),addEventListener("storage",()=>this.catchUp(),{signal:s}),document.addEventListener("vi\
sibilitychange",()=>document.hidden?this.suspend():this.catchUp(),{signal:s})}app;view=new Qt;remark=d("p","remark");fog=R("fog",n("Fog","안개"),e=>{T({fog:e?
"1":null}),this.game&&this.view.show(this.game,e)});resume=N("saved",n("Continue","이어 풀기"),()=>jr(this.app,this.slot.id),"");game;listeners=new AbortController;layOut({
className:e,scores:t,overlays:s=[],actions:o,panel:i}){let a=N("undo",n("Undo","되돌리기"),()=>this.act(h=>h.undo()),""),l=le(()=>this.link(),"share");return d(
"div",e,d("div","row scores",...t),d("div","arena",this.view.element,...s),d("div","actions",a,...o,l,this.resume),d("div","panel stack",...i))}link(){return X(
{...this.shared(),...G(["fog"])})}show(e){this.game=e,this.fog.input.checked=y("fog")==="1",this.resume.hidden=!Ar(this.slot.id),this.view.show(e,this.fog.input.
checked)}dispose(){this.suspend(),this.view.stop(),this.listeners.abort()}};var zs=Math.PI/180,zi=65*zs,Li=[[1,0],[0,1],[-1,0],[0,-1]],Je=class{constructor(e){this.maze=e;this.trail=[e.start],this.locks=new He(e,t=>bt(e.layout,e.open,t)),
this.held=this.locks.take(0,e.start),this.visited=new Uint32Array(e.layout.count),this.visited[e.start]=1}maze;trail;moves=0;hints=0;hinted=[];held;locks;visited;recent=[];get at(){
return this.trail[this.trail.length-1]}get won(){return this.maze.goals.includes(this.at)}get fewestMoves(){return this.maze.route.length-1}passable(e,t=this.held){
return this.locks.passable(e,t)}links(e=this.at){return this.passable(e).filter(t=>!ot(this.maze.layout,e,t))}stair(e=this.at){return this.passable(e).find(t=>ot(
this.maze.layout,e,t))}place(e=this.at){return S(this.maze.layout,e)}restore({trail:e,moves:t,hints:s,held:o=this.held}){if(!e.every((a,l)=>l===0?a===this.maze.
start:this.passable(e[l-1],o).includes(a))||e.length===0||new Set(e).size<e.length)return!1;[this.trail,this.moves,this.hints,this.held]=[[...e],t,s,o];for(let a of e)
this.visited[a]=1;return!0}move(e){if(e===void 0||this.won||!this.passable(this.at).includes(e))return!1;this.held=this.locks.take(this.held,e);let t=this.visited[e]?
this.trail.lastIndexOf(e):-1;return t>=0&&(this.trail.length=t),this.trail.push(e),this.recent.push(e),this.visited[e]=++this.moves+1,this.hinted=this.hinted[0]===
e?this.hinted.slice(1):[],!0}undo(){this.move(this.trail[this.trail.length-2])}nearest(e){let t=Math.min(...this.links().map(s=>this.turn(e,s)));return this.links().
filter(s=>this.turn(e,s)<Math.min(t+zs,zi))}turn([e,t],s){let[[o,i],[a,l]]=[this.place(),this.place(s)];return Math.abs(Math.atan2(e*(l-i)-t*(a-o),e*(a-o)+t*(l-
i)))}towards(e){let t=e[0]*e[1]===0,s=Li.flatMap(i=>this.nearest(i)),o=this.links().filter(i=>t&&!s.includes(i)&&this.turn(e,i)<46*zs);return[...this.nearest(e),
...o].sort((i,a)=>this.visited[i]-this.visited[a])[0]}corridor(e){let t=[e];for(let[s,o]=[this.at,e];o!==this.at&&o!==this.maze.start&&!this.maze.goals.includes(
o);){let i=this.onward(s,o);if(i===void 0)break;[s,o]=[o,i],t.push(o)}return t}onward(e,t){if(this.stair(t)!==void 0||this.locks.take(this.held,t)!==this.held)return;
let s=this.links(t).filter(c=>c!==e);if(s.length===1)return s[0];let{tiles:o,open:i,layout:a,ground:l}=this.maze,h=kt(a,t,e);return(o||l[t]===1)&&(i[t]|h)===(i[e]|
h)?s.find(c=>c===2*t-e):void 0}run(e){let t=this.towards(e);if(t!==void 0)for(let s of this.corridor(t))this.move(s)}tap(e){let t=i=>A(this.place(i),e);if(t(this.
at)<.5&&this.move(this.stair()))return;let s=this.links().flatMap(i=>{let a=this.corridor(i);return a.flatMap((l,h)=>t(l)<.62&&t(l)<t(this.at)?[a.slice(0,h+1)]:
[])}),[o]=s.sort((i,a)=>t(i[i.length-1])-t(a[a.length-1])||i.length-a.length);for(let i of o??[])this.move(i)}isNear(e){return A(this.place(),e)<1}drag(e,t){let s=Math.
max(1,Math.ceil(A(e,t)/.2));for(let o=1;o<=s;o++){let i=[e[0]+(t[0]-e[0])*o/s,e[1]+(t[1]-e[1])*o/s],a=h=>A(this.place(h),i),[l]=this.links().sort((h,m)=>a(h)-a(
m));l!==void 0&&a(l)<Math.min(a(this.at)-.12,1.35)&&this.move(l)}}hint(){let e=this.locks.route(this.at,this.held,this.maze.goals).slice(1,Gs+1);e.length===0||e.
length===this.hinted.length||(this.hints++,this.hinted=e)}};var Oi=2e3,Ls={R:[1,0],D:[0,1],L:[-1,0],U:[0,-1]},ss=([r,e],[t,s])=>[r+t,e+s],ie=([r,e],[t,s])=>[r-t,e-s],ht=(r,e)=>r[0]===e[0]&&r[1]===e[1],Qe=class{constructor(e,t){
this.id=e;({world:this.world,start:this.start,moves:this.moves,farthest:this.farthest}=t),this.trail=[t.place];for(let s of t.back)this.trail.unshift(ss(this.trail[0],
Ls[s]))}id;world;start;trail;moves;farthest;unsaved=!1;static newId(){return`walk-${Math.random().toString(36).slice(2)}`}static at(e,t){return{world:e,start:t,
place:t,back:"",moves:0,farthest:0}}get place(){return this.trail[this.trail.length-1]}get distance(){return Math.floor(A(this.start,this.place))}step(e){let t=this.
trail.findIndex(s=>ht(s,e));t>=0&&(this.trail.length=t),this.trail.push(e)>Oi&&this.trail.shift(),this.moves++,this.unsaved=!0,this.farthest=Math.max(this.farthest,
this.distance)}saved(){let{world:e,start:t,place:s,trail:o,moves:i,farthest:a}=this,l=m=>Object.keys(Ls).find(c=>ht(Ls[c],m)),h=o.slice(1).map((m,c)=>l(ie(o[c],
m)));return{world:e,start:t,place:s,back:h.reverse().join(""),moves:i,farthest:a}}},ts=class extends Je{constructor(t,s,o){super({...t,start:-1,goals:[]});this.
corner=s;this.walk=o;this.trail=[this.cellOf(o.place)]}corner;walk;cellOf(t){let[s,o]=ie(t,this.corner);return o*this.maze.width+s}placeOf(t){return ss(this.corner,
[t%this.maze.width,Math.floor(t/this.maze.width)])}surrounds([t,s]){let[o,i]=ie(this.walk.place,this.corner);return Math.min(o,this.maze.width-1-o)>=t&&Math.min(
i,this.maze.height-1-i)>=s}move(t){return super.move(t)?(this.trail=[this.at],this.walk.step(this.placeOf(this.at)),!0):!1}undo(){let t=this.walk.trail.at(-2);t&&
this.move(this.cellOf(t))}hint(){}};function zr(r,{walk:e,corner:t,recent:s}){let{context:o}=r,i=a=>ss(ie(a,t),[.5,.5]);o.beginPath();for(let a of e.trail.slice(0,Math.max(1,e.trail.length-s.length)))
o.lineTo(...i(a));r.stroke(f.walkLine,.2),e.farthest>1&&(o.beginPath(),o.arc(...i(e.start),e.farthest,0,2*Math.PI),r.stroke(f.head,.08)),r.start(i(e.start))}var Os=32,Ei=231,Ni=Number.MAX_SAFE_INTEGER-2**20,Ri="0.2";function Bi(){let r=y("place");if(r===void 0)return;let[e,t]=(/^\s*([+-]?\d+)\s*,\s*([+-]?\d+)\s*$/.exec(
r)??[]).slice(1).map(Number);if(Math.max(Math.abs(e),Math.abs(t))<=Ni)return[e,t];throw new Te({en:`place “${r}” is no cell of the world: give X,Y in whole nu\
mbers up to ±${w(9e15)}`,ko:`위치 “${r}”: ±${w(9e15)}까지의 정수 X,Y를 쓰세요`,param:"place"})}var Es=class extends _e{element;farthest=d("b");distance=d(
"b");loops=R("loops",n("Loops","순환 길"),e=>this.enter({seed:this.world?.seed??ye(),braid:e?Ri:""}));world;slot=we.ofWalk("");known=[];fetching=!1;catchingUp=!1;constructor(e){
super(e);let t=()=>this.enter({seed:ye(),braid:String(this.world?.braid??0)}),s=n("This maze never ends. Get as far from your start as you can: the yellow ring \
is your record, in cells as the crow flies. Drag from the pink dot, or swipe to run to the next fork. Keys: arrows or WASD, Shift to run, Backspace to undo.","끝\
이 없는 미로입니다. 출발점에서 최대한 멀리 가 보세요. 노란 원이 직선 거리로 잰 최고 기록입니다. 분홍 점을 끌거나, 화면을 쓱 밀어 다음 갈림길까지 달리세요. 키보드: 화살표나 WASD, Shift는 달리기, Backspace는 되돌리기."),
o=P(n("A maze with a goal","도착이 있는 미로"),()=>k(ut));this.element=this.layOut({className:"play endless",scores:[Le([n("Farthest","최고 거리"),this.
farthest],[n("Now","지금"),this.distance]),this.remark],actions:[N("dice",n("New world","새 세계"),t,"")],panel:[d("div","settings",this.fog.element,this.loops.
element,o),d("p","hint",s)]}),this.view.decorate=i=>this.game&&zr(i,this.game),addEventListener("resize",()=>this.keepAhead(),{signal:this.listeners.signal})}async update(e){
this.save();let[t,s]=[Bi(),lt()],o=y("world")||(t?void 0:s[0]?.[1].world),i=await this.describe(o?{world:o}:G(["seed"]),e),a=s.filter(([,m])=>m.world===i.code),
h=(a.find(([m])=>m===Ys())??a.find(([,m])=>!t||ht(m.place,t)))?.[0]??Qe.newId();await this.takeUp(h,Qe.at(i.code,t??[0,0]),e),this.world=i,this.known=s.map(([m])=>m),
this.loops.input.checked=i.braid>0,scrollTo(0,0)}async takeUp(e,t,s,o=()=>!0){let i=we.ofWalk(e),a=await this.gameAround(new Qe(e,i.read()??t),s);o()&&(this.slot=
i,this.show(a),T(this.position()),_s(e),this.showCounts(a.walk))}newerWalk({id:e,world:t,start:s,moves:o}){let i=this.slot.newer();return i?[e,i]:(o>0?[]:lt().filter(
([l])=>!this.known.includes(l))).find(([,l])=>l.world===t&&ht(l.start,s))}catchUp(){let e=this.game?.walk,t=e&&this.newerWalk(e);if(t&&!this.catchingUp&&y("worl\
d")===e.world){this.catchingUp=!0;let s=()=>e===this.game?.walk&&y("world")===e.world;this.takeUp(...t,this.listeners.signal,s).finally(()=>{this.catchingUp=!1}).
then(()=>this.catchUp(),D)}return t!==void 0}without(e){return e==="world"?{world:"",place:null}:{[e]:null}}shown(){let[e,t]=this.cellsInView();return this.game&&
this.windowAround(this.game.walk,[Math.ceil(e/2),Math.ceil(t/2)])[0]}bookmark(){return this.position()}shared(){return{mode:"play",...this.position()}}position(){
return this.game?{world:this.game.walk.world,place:this.game.walk.place.join()}:{}}async describe(e,t){return(await this.app.engine.ask("world",{params:e},t)).value}async enter(e){
try{k({world:(await this.describe(e,this.listeners.signal)).code,place:null})}catch(t){this.loops.input.checked=(this.world?.braid??0)>0,D(t)}}cellsInView(){let{
clientWidth:e,clientHeight:t}=this.view.element;return[e/Xt,t/Xt]}reach(){let[e,t]=this.cellsInView().map(s=>Math.min(Math.ceil(.67*s)+Os,(Ei-1)/2));return[e,t]}windowAround({
world:e,place:t},s){let o=ie(t,s);return[{params:{world:e,at:o.join(),size:s.map(i=>2*i+1).join("x")}},o]}async gameAround(e,t){let[s,o]=this.windowAround(e,this.
reach());return new ts(await this.app.engine.maze(s,t),o,e)}async keepAhead(){let{game:e,view:t}=this,s=ie(this.reach(),[Os/2,Os/2]);if(!(!e||this.fetching||t.held||
e.surrounds(s))){this.fetching=!0;try{let o=await this.gameAround(e.walk,this.listeners.signal);if(e!==this.game||t.held||!o.surrounds([0,0]))return;o.recent.push(
...e.recent.map(i=>o.cellOf(e.placeOf(i)))),this.game=o,t.shift(o,ie(e.corner,o.corner))}catch(o){D(o)}finally{this.fetching=!1}}}act(e){let{game:t}=this;if(!t||
this.catchUp())return;let s=t.moves;e(t),t.moves!==s&&(this.showCounts(t.walk),this.view.wake(),this.keepAhead())}showCounts({farthest:e,distance:t,place:s,moves:o}){
j(this.farthest,w(e)),j(this.distance,w(t)),j(this.remark,`${n("Moves","이동")} ${w(o)} · ${n("Place","위치")} ${s.join(", ")}`)}save(){let e=this.game?.walk;
return e?.unsaved?(e.unsaved=!1,this.slot.save(e.saved()),!0):!1}rest(){this.save()&&y("world")===this.game?.walk.world&&T(this.position()),this.keepAhead()}suspend(){
this.save()}},Ii=r=>new Es(r);var Wi=[5,8,10,15,20,30,50],Fi=()=>[["",n("Plain maze","보통 미로")],["keys=2",n("Keys and doors","열쇠와 문")],["rooms=5&trim=0.6&keys=2",n("Dungeon","\
던전")],["cave=1",n("Cave","동굴")],["weave=0.6",n("Crossings","교차로")],["floors=3",n("Three floors","3층 미로")]],os=class{constructor(e){this.app=
e;this.recipe=new ee(e,"play.");let t=Array.from({length:e.catalog.maxLevel},(o,i)=>[String(i+1),String(i+1)]),s=Wi.map(o=>[String(o),n(`${o} wide`,`가로 ${o}\
칸`)]);this.algorithm=z("algorithm",this.algorithms(),()=>this.another()),this.size=z("size",[["",n("By level","난이도대로")],...s],()=>this.another()),this.
level=z("level",t,o=>this.atLevel(Number(o))),this.shape=z("shape",de(e.catalog.shapes),()=>this.another()),this.kind=z("kind",Fi(),()=>this.another()),this.fields=
[$(n("Kind","종류"),this.kind),$(K("shape"),this.shape)],this.element=d("div","fields choices",$(K("algo"),this.algorithm),$(n("Size","크기"),this.size),$(n(
"Level","난이도"),this.level))}app;element;fields;recipe;algorithm;size;level;shape;kind;maze;search=new AbortController;algorithms(){return[["",n("Any","아무거\
나")],...wo(this.app.catalog)]}atLevel(e){[this.level.value,this.size.value]=[String(Math.min(e,this.app.catalog.maxLevel)),""],this.another()}async another(){
this.stop();let{signal:e}=this.search,t=this.chosen(),s=ms("algo",t.algo,t)?t.algo:"";s&&([t.algo]=this.app.catalog.anyBoardAlgorithms);let o=t.size?{"play.size":t.
size}:{level:t.level};try{let i=await this.codeOf({params:t,byLevel:!t.size},e);t.size||Sr(Number(t.level)),k({...H,code:i,...o,"play.algo":this.algorithm.value?
t.algo:null}),s&&gt("algo",ko([{name:"algo",was:s,value:t.algo}]),"hint")}catch(i){if(e.aborted)return;io(),this.maze&&this.show(this.maze),D(i)}}options(){return Object.
fromEntries(new URLSearchParams(this.kind.value))}chosen(){let{shape:e="square",mask:t,bias:s="",braid:o="",ends:i="",islands:a=""}=this.maze?.params??{},[l,h]=[
this.size.value,this.level.value],m=e===this.shape.value,{anyBoardAlgorithms:c}=this.app.catalog,p=t&&(Zs()===void 0&&y("mask")||t),u={...this.options(),seed:ye(),
shape:this.shape.value,mask:p??""};if(!l)return{...u,level:h,algo:this.algorithm.value};let g=this.algorithm.value||c[Number(u.seed)%c.length],b={braid:o,ends:i,
islands:a,bias:g===yo("bias").algorithm?s:""};return"cave"in u&&(b.braid=""),"rooms"in u&&(b.ends=""),{...b,...u,algo:g,size:m?l:String(bo(l))}}async codeOf({params:e,
byLevel:t},s){let{engine:o}=this.app;return t?(await o.ask("level",{params:e},s)).value:(await o.maze({params:e},s)).code}async follow(e){this.stop();let t=so()?
xr():void 0;t&&t<=this.app.catalog.maxLevel&&T({level:String(t)});let s=await this.recipe.load(e);if(!s.marks)return me(s);let o=await this.codeOf(s,e);return T(
{code:o,...Q(Us),...s.marks}),{params:{code:o}}}show(e){this.maze=e;let{algo:t="",size:s=""}=e.params,o=y("play.size"),i=!e.code||Xs()&&o===void 0;oo(this.algorithm,
this.algorithms(),l=>ms("algo",l,e.params)),this.algorithm.value=i||o?y("play.algo")??"":t,U(this.size,i?"":o||s,(o||s).replace("x","×")),this.level.value=String(
Math.max(e.level,1)),this.shape.value=e.shape;let a=Hs.filter(l=>l in e.params).map(l=>`${l}=${e.params[l]}`);U(this.kind,a.join("&"),n("As this one","지금 미로처럼"))}stop(){
this.search.abort(),this.search=new AbortController}};function Lr({features:r}){let e=n("On a stair, tap the dot or press Space to change floor.","계단에서는 점을 누르거나 스페이스를 누르면 층을 옮깁니다.");
return r.stairs?[e]:[]}function Or({maze:r,at:e}){return r.floors.length>1?[`${nt(r,e)+1}F`]:[]}var rs=class{element;constructor(e){this.element=P("",()=>e(t=>t.
move(t.stair())),"primary stairs"),this.element.hidden=!0}show(e){let t=e.stair();this.element.hidden=t===void 0||e.won,j(this.element,(t??0)>e.at?n("Go upstair\
s","올라가기"):n("Go downstairs","내려가기"))}};var Di=4,is=class{view=new I;element=d("div",{className:"intro",hidden:!0},this.view.element,P(n("Skip","건너뛰기"),()=>this.stop()));request=0;constructor(){
this.view.element.ariaLabel=n("The maze being carved","미로를 만드는 중")}get running(){return!this.element.hidden}start(e){this.stop();let[t,s]=[new Mt(
e),performance.now()],o=()=>{t.time=ds*(performance.now()-s)/(1e3*Di),this.view.show(t.scene({distances:!1,solution:!1,deadEnds:!1})),t.time<ds?this.request=requestAnimationFrame(
o):this.stop()};this.element.hidden=!1,o()}stop(){cancelAnimationFrame(this.request),this.element.hidden=!0}};function Er({features:r}){let e=n("Each door opens once you have fetched the key with its colour and symbol.","색과 모양이 같은 열쇠를 찾아오면 문이 열립니다.");
return r.keys?[e]:[]}function Nr({maze:r,held:e}){let{keys:t=[]}=r.features,s=t.filter((o,i)=>e>>i&1).length;return t.length>0?[`${n("Keys","열쇠")} ${s}/${t.
length}`]:[]}function Rr({maze:r,moves:e,hints:t,fewestMoves:s},o,i,a){let l=`level-${r.level}`,h=t===0&&i<(Ye(o)??-1);if(t===0&&e>0)for(let g of a?[o,l]:[o])Mr(g,i);let m=(g,b)=>d(
"div","",d("dt","",g),d("dd","",b)),c=Ye(l),[p,u]=[w(e),w(s)];return[d("h2","",h?n("A new best time!","새 기록입니다!"):n("You made it!","도착했습니다!")),
d("dl","",m(n("Time","시간"),ge(i,!0)),m(n("Moves","이동"),n(`${p} (best possible ${u})`,`${p} (최단 ${u})`)),m(n("Hints","힌트"),String(t)),c!==void 0&&
m(n(`Best at level ${r.level}`,`난이도 ${r.level} 최고 기록`),ge(c,!0)))]}var Gi=10,Hi=1e5;function Ui({shape:r}){let e=r==="square"?"":n(" Q E Z C for slants,"," Q E Z C는 대각선,");return n(`Drag from the pink dot to the star, o\
r swipe to run to the next fork. Keys: arrows or WASD, Shift to run,${e} Backspace to undo, H for a hint.`,`분홍 점을 별까지 끌고 가세요. 화면을 쓱 밀면 다음 갈림길까지 달립니다. 키보드: 화살표나 \
WASD, Shift는 달리기,${e} Backspace는 되돌리기, H는 힌트.`)}var Ns=class extends _e{element;intro=new is;watch=new Zt(()=>this.showCounts());time=d(
"b");moves=d("b");carried=d("span");stairButton=new rs(e=>this.act(e));assumed=d("p","hint");help=d("p","hint");result=d("section",{className:"result",hidden:!0,
role:"status"});chooser;carve=R("carve",n("Watch it being carved","만드는 과정 보기"),e=>{T({carve:e?"1":null}),e?this.showCarving(this.listeners.signal):
this.intro.stop()});slot=we.ofGame("");origin={};constructor(e){super(e),this.chooser=new os(e);let t=Le([n("Time","시간"),this.time],[n("Moves","이동"),this.
moves]);t.append(this.carried);let s=d("div","settings",...this.chooser.fields,this.fog.element,this.carve.element,P(n("Maze of the day","오늘의 미로"),()=>k(
{code:null,level:null,"play.size":null,daily:""})),P(n("Endless maze","끝없는 미로"),()=>k({world:""})));this.element=this.layOut({className:"play",scores:[
t,this.remark,this.assumed],overlays:[this.stairButton.element,this.intro.element,this.result],actions:[N("hint",n("Hint","힌트"),()=>this.act(o=>o.hint()),""),
N("again",n("Restart","처음부터"),()=>this.askToRestart(),""),N("dice",n("New maze","새 미로"),()=>this.chooser.another(),"")],panel:[this.chooser.element,
s,this.help]}),this.remark.role="status",this.fog.input.addEventListener("change",()=>this.offerCarving())}async update(e){let t=await this.app.engine.maze(await this.
chooser.follow(e),e);this.suspend();let s=t.code||Pr(`${y("file")}${new URLSearchParams(G(ae))}`),o=s!==this.slot.id,i=G(Object.keys(H)),a=i.level===void 0&&i.daily===
void 0;this.origin=t.code?{...a&&{"play.size":""},...i,code:t.code}:et(t),this.slot=we.ofGame(s),this.element.dataset.code=t.code,this.assumed.textContent=t.notices.
map(L).join(" "),this.help.textContent=[...Er(t),...Lr(t),Ui(t)].join(" "),this.chooser.show(t),this.carve.input.checked=y("carve")==="1",this.begin(t),this.offerCarving(),
o&&(scrollTo(0,0),this.carve.input.checked&&!this.begun&&!Z()&&await this.showCarving(e))}without(e){return e==="picture"?{"play.size":""}:this.chooser.recipe.without(
e)}tag(){return{name:"maze-board",attributes:{mode:"play",controls:"",...this.fog.input.checked&&{fog:""}}}}get begun(){return this.game!==void 0&&this.game.moves+
this.game.hints>0}shared(){let{daily:e}=this.origin;return{...e?{daily:e}:this.game&&et(this.game.maze),mode:"play"}}offerCarving(){this.carve.element.hidden=!this.
game?.maze.code||this.fog.input.checked,this.carve.element.hidden&&this.intro.stop()}async showCarving(e){let{game:t}=this,s=()=>t===this.game&&this.carve.input.
checked&&!this.carve.element.hidden;try{let o=t&&s()&&await this.app.engine.carving({code:t.maze.code},e);if(!o||!s())return;scrollTo(0,0),this.intro.start(o)}catch(o){
e.aborted||gt("carve",he(o),"problem")}}begin(e){let[t,s]=[new Je(e),this.slot.read()];this.watch.stop(s&&t.restore(s)?s.milliseconds:0),this.intro.stop(),this.
result.hidden=!0,this.show(t),this.showCounts(),this.showRemark(e),this.runClock(),t.won&&this.showResult(t)}runClock(){this.begun&&!this.game?.won&&!document.hidden?
this.watch.start():this.watch.stop()}catchUp(){this.game&&this.slot.newer()?this.begin(this.game.maze):this.runClock()}askToRestart(){let e=this.game?.won?0:this.
game?.moves??0;e<Gi?this.restart():this.confirmRestart(e)}confirmRestart(e){let t=()=>{s.close(),this.restart()},s=be(n("Start again?","처음부터 다시 풀까요?"),
d("p","",n(`This erases your ${w(e)} moves.`,`지금까지의 이동 ${w(e)}번이 지워집니다.`)),d("div","fields",P(n("Keep playing","계속 풀기"),()=>s.
close(),"primary"),P(n("Erase and restart","지우고 다시 풀기"),t)))}restart(){this.slot.erase(),this.game&&this.begin(this.game.maze),this.view.element.focus(
{preventScroll:!0})}act(e){let{game:t}=this;if(this.intro.running){this.intro.stop();return}if(!t||t.won)return;let s=t.moves+t.hints;e(t),t.moves+t.hints!==s&&
(this.runClock(),this.showCounts(),this.view.wake())}save(){if(!this.game||!this.begun)return;let{trail:e,moves:t,hints:s,won:o,held:i}=this.game,{search:a,hash:l}=new URL(
X({...this.origin,fog:this.fog.input.checked?"1":null})),h=l.length<Hi?a+l:void 0;o?this.result.hidden&&this.slot.erase():this.slot.save({trail:e,moves:t,hints:s,
milliseconds:this.watch.milliseconds,link:h,held:i||void 0})}suspend(){this.watch.stop(),this.save()}rest(){this.save(),this.game?.won&&this.result.hidden&&this.
showResult(this.game)}showCounts(){if(j(this.time,ge(this.watch.milliseconds)),j(this.moves,w(this.game?.moves??0)),!this.game)return;let e=[...Nr(this.game),...Or(
this.game)];j(this.carried,e.map(t=>` · ${t}`).join("")),this.stairButton.show(this.game)}showRemark(e){let t=Ye(this.slot.id),s=t===void 0?"":` · ${n("Best",
"최고 기록")} ${ge(t,!0)}`;this.remark.textContent=js(e,this.origin.daily)+s}showResult(e){let t="level"in this.origin||"daily"in this.origin,s=P(n("Next","\
다음 미로"),()=>this.chooser.atLevel(e.maze.level+1),"primary"),o=d("div","row",s,P(n("Retry","다시 풀기"),()=>this.restart()),le(()=>this.link()));C(this.
result,...Rr(e,this.slot.id,this.watch.milliseconds,t),o),this.showRemark(e.maze),this.result.hidden=!1,s.focus({preventScroll:!0})}dispose(){super.dispose(),this.
intro.stop(),this.chooser.stop()}},Ki=r=>new Ns(r);var J={};async function Rs({params:r,body:e},t){let s={...J.fontfile&&{font:J.fontfile.name}},o=[new Blob(e?[e]:[])];for(let a of t){let[l,h]=[J[a],new Blob(o).
size];(l||a==="fontfile")&&(s[a]=`${h}-${h+(l?.size??0)}`),l&&o.push(l)}let i=new Uint8Array(await new Blob(o).arrayBuffer());return{params:{...r,...s},body:i.length?
i:void 0}}function Vi(r){return/^\d/.test(r)?`${r.replace("x","×")} ${n("in","인치")}`:r[0].toUpperCase()+r.slice(1)}var Br=r=>r.map(e=>[String(e),String(e)]),ns=class{elements;count=Oe(
{type:"number",name:"count",min:"1",max:"200",inputMode:"numeric"},e=>k({count:e||null,pages:null}));pages=Oe({type:"number",name:"pages",min:"3",max:"200",inputMode:"\
numeric"},e=>k({pages:e||null,count:null}));texts=["title","subtitle","author","copyright"].map(e=>{let t=Oe({name:e,maxLength:120},s=>k({[e]:s||null}));return t.
input.oninput=()=>T({[e]:t.input.value||null}),t});switches=[["backs",n("Blank backs","문제 뒷면 비우기")],["cream",n("Spine for cream paper","책등을 미색 종이에\
 맞추기")]].map(([e,t])=>R(e,t,s=>k({[e]:s?"1":null})));lists;from;to;mask;codes=R("codes",n("Print each maze's code","미로마다 코드 넣기"),e=>k({codes:e?
null:"0"}));seed=$o(e=>k({[je.seed]:e}));constructor(e,t,s){let o=Br(Array.from({length:e.catalog.maxLevel},(v,M)=>M+1)),i=(v,M)=>z(v,M,W=>k({[je[v]??v]:W}));this.
from=z("from",o,v=>k({levels:`${v}-${Math.max(Number(v),Number(this.to.value))}`})),this.to=z("to",o,v=>k({levels:`${Math.min(Number(v),Number(this.from.value))}\
-${v}`})),this.mask=new Po(e,v=>k({[je.mask]:v}),{first:[["",n("Automatic","자동")],["none",n("None","없음")],...de(["mix"])]}),this.lists={for:z("for",[...de(
qs),["",n("Anyone: plain pages","누구나: 기본 모양")]],v=>k({for:v,levels:null})),shape:i("shape",[["",n("Automatic","자동")],...de([...e.catalog.shapes,
"mix"])]),paper:i("paper",ls.map(v=>[v,Vi(v)])),perpage:i("perpage",Br([1,2,4,6])),labels:i("labels",[["en","English"],["ko","한국어"]])};let{shape:a,paper:l,
perpage:h,labels:m}=this.lists,c=[n("Title","제목"),n("Subtitle","부제"),n("Author","지은이"),n("Copyright page: year and holder","판권 쪽: 연도와 저작권자")],
[p,...u]=this.texts.map(({input:v},M)=>$(c[M],v)),g=$(n("For","독자"),this.lists.for);for(let v of[g,p,...u])v.classList.add("wide");let b=d("div","fields",g,
p,t,$(n("Puzzles","문제 수"),this.count.input),$(n("On a page","한 쪽당 문제 수"),h),$(n("From level","시작 난이도"),this.from),$(n("To level","마지\
막 난이도"),this.to),...this.mask.elements,$(K("shape"),a),$(n("Paper","용지"),l),$(n("Labels","안내말"),m),this.seed.element),x=d("details","more",d("\
summary","",n("Author, pages and your own pictures","지은이 · 쪽 수 · 내 그림")),d("div","fields",...u,$(n("Exactly this many pages","꼭 맞출 쪽 수"),
this.pages.input),...s),...this.switches.map(({element:v})=>v));this.elements=[b,this.codes.element,x]}refresh(){let e={for:"",shape:y("for")?"":"square",paper:ls[0],
perpage:"1",...Ze()};for(let[t,s]of Object.entries(this.lists))U(s,e[t]);this.count.show(e.pages?"":e.count??"20"),this.pages.show(e.pages??"");for(let t of this.
texts)t.show(e[t.input.name]??"");for(let{input:t}of this.switches)t.checked=e[t.name]==="1";this.mask.show(e.mask??"",y("mask")),this.codes.input.checked=e.codes!==
"0",this.seed.show(e.seed),this.showLevels([Number(this.from.value),Number(this.to.value)])}showLevels(e){let[t,s=t]=y("levels")?.match(/\d+/g)??e;U(this.from,String(
t)),U(this.to,String(s))}};var qi={en:"The labels are in English, since no Korean font is at hand. Korean labels need a font file.",ko:"한글 글꼴이 없어 안내말을 영어로 넣었습니다. 안내말을 한국어로 바꾸면 글꼴 파일을 고를 수\
 있습니다."},Bs=(r={})=>Rs({params:{...Ze(),...r}},["startimage","goalimage","fontfile"]);async function Ir(r,e,t){let{params:s,body:o}=await At(r,t),i=Object.
entries(Ze()).filter(([a])=>["paper","title","labels","codes"].includes(a));return Rs({params:{...s,...Object.fromEntries(i),...e},body:o},e.pdf?["fontfile"]:[])}
function Wr({engine:r},e,t){let s=d("div","row wide"),o=l=>{J[e]=l,a(),k({})},i=async l=>o(new File([await ao(r,l,"art").catch(()=>{})??l],l.name)),a=()=>C(s,cs(
e,J[e]?.name??t,"image/*",i),J[e]&&N("close",n("Remove the picture","그림 빼기"),()=>o()));return a(),s}var Is=class{constructor(e){this.app=e;to()&&T(Qs()),
this.form=new ns(e,this.fontField,[Wr(e,"startimage",n("Picture at the start…","출발에 넣을 그림…")),Wr(e,"goalimage",n("Picture at the goal…","도착에\
 넣을 그림…"))]),this.download=d("div","row",this.saver(n("Download the book (PDF)","책 내려받기 (PDF)"),"primary","book",()=>Bs({pdf:"1"})),this.saver(
n("Cover (PDF)","표지 (PDF)"),"","book",()=>Bs({pdf:"cover"})));let t=this.saver(n("Only the current maze (PDF)","지금 미로 한 장만 (PDF)"),"","sheet",
()=>Ir(e,{pdf:"1"}));this.element=d("div","print",d("div","panel stack order",this.summary,this.download,this.notes,d("div","single",this.sheet,t)),this.pages,d(
"div","panel stack form",...this.form.elements))}app;element;keepsRefused=!0;form;lackedFont=!1;fontProblem=d("p",{className:"problem",role:"alert"});fontField=d(
"div",{className:"stack wide",hidden:!0},this.fontProblem,cs("font",n("Choose a font…","글꼴 고르기…"),".ttf,.otf,.ttc",e=>{J.fontfile=e,k({})}));summary=d(
"p",{className:"summary",role:"status"},n("Choosing mazes…","미로를 고르는 중…"));notes=d("p","hint");pages=d("ol","pages");download;sheet=d("div","s\
heet");urls=[];saver(e,t,s,o){let a=P(e,async()=>{Object.assign(a,{disabled:!0,textContent:n("Making the PDF…","PDF 만드는 중…")});try{let[[l,h]]=(await this.
app.engine.ask(s,await o())).files();ze(l,new Blob([h],{type:"application/pdf"}))}catch(l){no(l)==="font"?this.showFontProblem(he(l)).scrollIntoView({block:"cen\
ter"}):D(l)}Object.assign(a,{disabled:!1,textContent:e})},t);return a}showFontProblem(e){return this.fontProblem.textContent=e,this.fontField.hidden=!e,this.fontField}async update(e){
this.form.refresh(),await this.showSheet(e);try{this.show(await this.preview(e))}catch(t){throw e.aborted||this.showNoBook(),t}}async showSheet(e){try{let[[,t]]=(await this.
app.engine.ask("sheet",await Ir(this.app,{},e),e)).files(),s=URL.createObjectURL(new Blob([t],{type:"image/svg+xml"})),o=n("Preview of the current maze's page",
"지금 미로 한 장 미리 보기");C(this.sheet,d("img",{src:s,alt:o,onload:()=>URL.revokeObjectURL(s)}))}catch(t){if(!(t instanceof Te)||t.unreachable)throw t;
C(this.sheet,d("p","hint",he(t)))}}async preview(e){let t=async()=>this.app.engine.ask("book",await Bs(),e),s=await t();if(!s.value.fontProblem||J.fontfile)return s;
let o=await this.app.spareFont?.().catch(()=>{});return J.fontfile??=o,e.throwIfAborted(),J.fontfile?t():y("labels")||y("title")?s:(T({labels:"en"}),this.lackedFont=
!0,this.form.refresh(),t())}show(e){let{pages:t,contents:s,notes:o,fontProblem:i,levels:a}=e.value;this.form.showLevels(a),this.download.hidden=!1,this.showFontProblem(
i?L(i):""),this.summary.textContent=n(`${s.en}, ${t} pages`,`${s.ko}, ${t}쪽`),this.notes.textContent=(this.lackedFont&&y("labels")==="en"?[...o,qi]:o).map(L).
join(" "),this.dispose();let l=e.files().map(([h,m])=>{let c=URL.createObjectURL(new Blob([m],{type:"image/svg+xml"}));if(this.urls.push(c),h==="cover"){let u=n(
"The cover: back, spine and front","표지: 뒤표지, 책등, 앞표지");return d("li","cover",d("img",{src:c,alt:n("Preview of the cover","표지 미리 보기")}),
d("p","hint",u))}let p=n(`Page ${h} of ${t}`,`${t}쪽 중 ${h}쪽`);return d("li","",d("img",{src:c,alt:n(`Preview of page ${h}`,`${h}쪽 미리 보기`)}),d("p",
"hint",p))});C(this.pages,...l)}showNoBook(){this.summary.textContent=n("These settings give no book yet.","지금 설정으로는 책을 만들 수 없습니다."),
this.download.hidden=!0;for(let e of[this.notes,this.pages])C(e)}without(e){let t=je[e];return t?{[t]:y(t)?null:""}:{[e]:null}}dispose(){for(let e of this.urls.
splice(0))URL.revokeObjectURL(e)}},Yi=r=>new Is(r);var ct="maze-elements.js";function Ws(r,e){let t=Object.entries(e).map(([s,o])=>{let i=o.includes('"')?"'":'"',a=o.replaceAll("&","&amp;").replaceAll("<","&lt;").replaceAll("'","&#39;");
return o?` ${s}=${i}${a}${i}`:` ${s}`});return`<${r}${t.join("")}></${r}>`}function Fr({name:r,recipe:e,attributes:t},s,o){let i=Ds,a=Object.entries(e??{}).filter(
([h])=>h!=="algo"),l=e?Object.fromEntries(a.map(([h,m])=>[i[h],m])):s.code?{code:s.code}:{maze:new re(s,s.layout).json()};return`${Ws("script",{src:o})}
${Ws(r,{...t,...l})}`}function Dr(){let r=Ce({embed:"1"});return Ws("iframe",{src:r,title:document.title,width:"900",height:"500",style:"border: 0; max-width: 1\
00%"})}function _i(r){return{svg:n("SVG picture","SVG 그림"),png:n("PNG picture","PNG 그림"),pdf:n("PDF page","PDF 한 장"),gif:n("GIF animation","GIF 애니메이션"),
text:n("Text drawing","텍스트 그림"),tiles:n("Wall tiles as text","벽 타일 (텍스트)"),csv:n("Wall tiles as CSV","벽 타일 (CSV)"),"tile-png":n("Wal\
l tiles as PNG","벽 타일 (PNG)"),edges:n("Passages as CSV","통로 목록 (CSV)"),tmj:"Tiled TMJ",tmx:"Tiled TMX",movingai:n("Moving AI map","Moving AI 지도"),
maz:n("Micromouse binary","마이크로마우스 이진 파일"),micromouse:n("Micromouse text","마이크로마우스 텍스트")}[r]??r.toUpperCase()}function Me(r,e){
let t=d("textarea",{name:r,readOnly:!0,wrap:"off",onfocus:()=>t.select()}),s=d("div","copyable",$(e,t),ro(n("Copy","복사"),()=>t.value));return{element:s,show(o=""){
Object.assign(t,{value:o,rows:Math.min(5,o.split(`
`).length)}),s.hidden=!o}}}function Ji(r){let[e,t]=[new I,new Mt(r)];t.time=vo,e.show(t.scene({distances:!1,solution:!1,deadEnds:!1})),e.element.ariaLabel=n("Th\
e maze to export","내보낼 미로");let s=r.code?`${se(r.params.algo).name} · `:"";return d("figure","preview",e.element,d("figcaption","",`${s}${Pt(r)}`))}function Qi(r){
let e=new Ue;return e.show(r),d("div","stack traced",e.canvas,e.save)}var Gr={corridorWidth:"corridor-tiles",wallWidth:"wall-tiles","width-mm":"width-mm"},Fs=class{constructor(e,t,s){
this.app=e;this.changed=t;let o=s?n("Gaps where passages leave","밖으로 나가는 길에 틈 내기"):n("Gaps at the ends","출발과 도착에 틈 내기");
this.switches=[R("solution",L(Xe.solution)),R("distances",L(Xe.distances)),R("open-border",o)],this.element.oninput=()=>this.refresh()}app;changed;element=d("di\
v",{className:"stack",ariaLive:"polite"},d("p","hint",n("Loading the formats…","형식을 불러오는 중…")));formats=[];source={params:{}};format=z("as",
[]);problem=d("p",{className:"problem",role:"alert"});ends=d("p",{className:"hint ends",role:"status"});switches;numbers=["corridorWidth","wallWidth"].map(e=>d(
"input",{name:e,type:"number",min:"1",max:"8",value:"1"}));widths=d("div","fields",$(n("Corridor, in tiles","통로 너비 (타일)"),this.numbers[0]),$(n("Wall\
, in tiles","벽 두께 (타일)"),this.numbers[1]));millimetres=d("input",{name:"width-mm",type:"number",min:"1"});size=$(n("Width in mm, for a plotter or cutt\
er","플로터·커터용 너비 (mm)"),this.millimetres);save=P(n("Download","내려받기"),()=>this.download(),"primary");async offer(e,t){this.source=e;try{
this.formats=(await this.app.engine.ask("formats",e,t)).value}catch(i){t.aborted||C(this.element,d("p","problem",he(i)));return}let s=this.formats.findIndex(({name:i})=>i===
this.format.value);C(this.format,...this.formats.map(({name:i})=>d("option",{value:i},_i(i)))),this.format.selectedIndex=Math.max(0,s);let o=this.switches.map(({
element:i})=>i);C(this.element,$(n("Format","형식"),this.format),...o,this.widths,this.size,this.problem,this.save,this.ends),this.refresh()}refresh(){let{options:e}=this.
formats[this.format.selectedIndex];for(let{element:t,input:s}of this.switches)t.hidden=!e.includes(s.name);this.widths.hidden=!e.includes("widths"),this.size.hidden=
!e.includes("width-mm"),this.problem.textContent=this.ends.textContent="",this.changed()}options(){let e=this.switches.filter(({element:s,input:o})=>!s.hidden&&
o.checked),t=this.widths.hidden?[]:this.numbers.filter(({value:s})=>s!=="1");return Object.fromEntries([...e.map(({input:s})=>[s.name,"1"]),...[...t,...this.size.
hidden||!this.millimetres.value?[]:[this.millimetres]].map(({name:s,value:o})=>[s,o])])}flags(){let e=Object.entries(this.options()).map(([s,o])=>Gr[s]?`--${Gr[s]}\
 ${o}`:`--${s}`),t=this.formats[this.format.selectedIndex];return t&&[...e,t.output].join(" ")}async download(){let e={...this.source.params,...this.options(),as:this.
format.value};this.save.disabled=!0;try{let t=await this.app.engine.ask("export",{...this.source,params:e});for(let[s,o]of t.files())ze(s,new Blob([o]));this.ends.
textContent=t.value?L(t.value):""}catch(t){this.problem.textContent=he(t)}this.save.disabled=!1}};async function Xi({params:r,body:e},{code:t}){if(r.world)return X(
{mode:"play",...G(["world","place"])});if(t||!e)return X({code:t,mode:"play"});let s=Object.entries(r).filter(([o])=>ae.some(i=>i===o));return X({...Object.fromEntries(
s),file:await vt(new Blob([e])),mode:"play"})}async function Zi(r,e){let[t,s]=[e?.shown?.()??await At(r),e?.boards?.()??[]],o=await Ft(r.engine,t),i=o?.found?Qi(
o):void 0;if(i&&!o?.playable)return void be(n("Export","내보내기"),i);let a=d("div"),l={link:Me("link",n("Link to play it","바로 풀어 보는 링크")),code:Me(
"code",n("Maze code","미로 코드")),command:Me("command",n("Command","명령")),go:Me("go","Go"),view:Me("view",n("Link to this view","이 화면의 링크")),
frame:Me("frame",n("This view in a frame, for a slide or a page","이 화면을 슬라이드나 페이지에 넣는 프레임")),element:Me("element",n("HTML fo\
r your own page","내 페이지에 넣을 HTML"))};l.view.show(Ce()),l.frame.show(y("mode")==="print"?"":Dr());let h=r.elements?d("a",{className:"button",href:r.
elements,download:ct},n("Download the script","스크립트 내려받기")):d("p","hint",n(`Put ${ct} beside your page. It comes with each release, and “make el\
ements” builds it.`,`${ct} 파일을 페이지 옆에 두세요. 릴리스에 함께 들어 있고, “make elements”로 만들 수도 있습니다.`)),m={},
c=new AbortController,p=()=>l.command.show(m.command?.replace(/-o \S+$/,v=>u.flags()??v)),u=new Fs(r,p,!!t.params.world),g=async v=>{c.abort(),c=new AbortController;
let{signal:M}=c,[W,ne]=await Promise.all([r.engine.maze(v,M),r.engine.ask("share",v,M)]);m=ne.value,C(a,Ji(W)),l.link.show(await Xi(v,W));let te=e?.tag?.()??{name:"\
maze-board",attributes:{}};l.element.show(Fr(te,W,r.elements??ct)),l.code.show(m.code),l.go.show(m.go),p(),u.offer(v,M)};await g(t);let b=s.map(({params:v},M)=>[
String(M+1),se(v.algo).name]),x=z("board",b,()=>g(s[x.selectedIndex]).catch(D));x.selectedIndex=s.findIndex(({params:v})=>v.algo===t.params.algo),be(n("Export",
"내보내기"),i,s.length>0&&$(n("Board","내보낼 판"),x),d("div","export",a,u.element),...Object.values(l).map(({element:v})=>v),h)}export{si as editMode,Ii as endlessMode,Yr as learnMode,Zi as openExportDialog,Ki as playMode,Yi as printMode,hi as raceMode,Ti as searchMode};
