/* Generated from web/src. DO NOT EDIT. */
import{$ as K,$a as bt,A as ve,Aa as D,Ab as Ds,B as ie,Bb as lr,C as z,Cb as hr,D as $,Db as et,Ea as _o,F as ae,Fa as Yo,Fb as cr,G as je,Ga as qe,Gb as Vt,H as Wo,
Hb as qt,Ib as dr,J as i,Ja as Ft,Jb as mr,K as L,Ka as Je,Kb as be,L as y,Lb as Jt,M as He,Mb as J,N as Bo,Nb as tt,O as wt,Ob as pr,P as Q,Pa as Qo,Pb as ur,Q as Ot,
Qa as N,Qb as ke,R as Lt,Ra as _e,Rb as fr,S as Do,Sa as Ye,Sb as gr,T as Ho,Ta as f,Tb as vr,U as Nt,Ua as Oe,Ub as F,Va as S,W as Go,Wa as q,X as Ko,Xa as C,Y as yt,
Ya as Le,Z as m,Za as Qe,_ as P,_a as It,a as Ae,aa as A,ab as Wt,b as vt,ba as Ge,bb as Bt,c as Ao,ca as V,cb as Xo,d as Co,da as T,db as Xe,e as jo,ea as E,eb as Dt,
f as Eo,fa as M,fb as Zo,g as ge,ga as Ke,gb as er,h as Oo,ha as Ue,hb as tr,i as Et,ia as j,ib as sr,j as Lo,ja as de,jb as or,k as Ns,ka as Uo,kb as rr,l as De,
la as Ve,lb as Ht,ma as R,mb as Ws,n as No,na as Ee,o as Rs,ob as nr,p as _,pa as Vo,q as Ce,qa as le,qb as Gt,r as Fs,ra as Is,rb as Kt,s as Ro,sb as me,t as Fo,
ta as qo,tb as ir,ub as Ze,v as b,va as Rt,vb as ye,w as Y,wb as Ut,x as ne,xb as ar,y as Io,ya as we,yb as X,za as Jo,zb as Bs}from"./chunk-YLTA5QRN.js";function wr({tiles:r,width:e},{door:[t,s],span:o=[s,s]},n){let a=Math.abs(t-s)===e?1:e;return!!r&&o[0]<=n&&n<=o[1]&&(n-s)%a===0}function yr(r,e){return(r.features.
keys??[]).some(t=>t.cell===e||t.door[0]===e||wr(r,t,e))}var st=class{constructor(e,t){this.maze=e;this.links=t;this.locks=e.features.keys??[]}maze;links;locks;take(e,t){
return this.locks.reduce((s,o,n)=>o.cell===t?s|1<<n:s,e)}passable(e,t){let s=(o,n)=>n.every(a=>o.door.includes(a))||n.some(a=>wr(this.maze,o,a));return this.links(
e).filter(o=>!this.locks.some((n,a)=>!(t>>a&1)&&s(n,[e,o])))}route(e,t,s){let o=this.maze.layout.count,n=(d,c)=>this.take(c,d)*o+d,a=(d,c)=>{let p=Math.floor(d/
o);for(let u of this.passable(d%o,p))c(n(u,p))};return new tt(o<<this.locks.length).run([n(e,t)],a,d=>s.includes(d%o)).map(d=>d%o).reverse()}};var Hs=(r,e)=>(r.priority-e.priority||r.estimate-e.estimate||r.state-e.state)<0,Ne=class{items=[];push(e){this.siftUp(e,this.items.length)}lower(e){this.siftUp(
e,this.items.indexOf(e))}pop(){let{items:e}=this,[t,s]=[e[0],e.pop()];if(!s||e.length===0)return t;let o=0;for(let n=1;n<e.length&&(n+1<e.length&&Hs(e[n+1],e[n])&&
n++,!!Hs(e[n],s));n=2*o+1)e[o]=e[n],o=n;return e[o]=s,t}siftUp(e,t){let{items:s}=this,o=t;for(;o>0&&Hs(e,s[o-1>>1]);o=o-1>>1)s[o]=s[o-1>>1];s[o]=e}};var _t=class{status;costs;parent;reached=[];constructor(e){this.status=new Uint8Array(e),this.costs=new Float64Array(e),this.parent=new Int32Array(e)}run(e,t,s,o){
let{status:n,costs:a,parent:l}=this;for(let g of this.reached)n[g]=0;let[h,d]=[[e],new Ne];this.reached=h;let c=e,p=g=>{if(n[g]===2)return;let w=o(c,g),k=a[c]+w;
w===Number.POSITIVE_INFINITY||n[g]===1&&k>=a[g]||(n[g]===0&&h.push(g),n[g]=1,a[g]=k,l[g]=c,d.push({state:g,priority:k,estimate:0}))};for(a[e]=0;c!==t;){n[c]!==2&&
(n[c]=2,s(c,p));let g=d.pop();if(!g)return null;c=g.state}let u=[t];for(;c!==e;u.push(c))c=l[c];return u.reverse()}};var Yt=class{constructor(e,t){this.across=e;this.open=t;this.sides=e.length/t.length,this.search=new tt(t.length)}across;open;search;sides;idle=[];links(e,t=this.
open[e]){let s=[];for(let o=0;o<this.sides;o++){let n=this.across[e*this.sides+o];t>>o&1&&n>=0&&s.push(n)}return s}neighbours=(e,t)=>{for(let s=this.open[e];s!==
0;s&=s-1){let o=this.across[e*this.sides+31-Math.clz32(s&-s)];o>=0&&t(o)}};path(e,t){let s=this.search.run([t],this.neighbours,o=>o===e);return s.length>0?s:null}cheapestPath(e,t,s){
let o=this.idle.pop()??new _t(this.open.length),n=o.run(e,t,this.neighbours,s);return this.idle.push(o),n}distancesFrom(e){return this.search.run([e],this.neighbours),
this.search.distances()}};var br=8,Yn=2,Z=class r{constructor(e,t){this.maze=e;this.layout=t;let s=new Int32Array(t.count*br).fill(-1);for(let o=0;o<t.count;o++)for(let n=t.firstEdge[o];n<
t.firstEdge[o+1];n++)s[o*br+t.sides[n]]=t.beyond[n];this.passages=new Yt(s,e.open.slice()),this.on=e.open.map((o,n)=>Number(q(e.layout,n))),[this.start,this.goals]=
[e.start,[...e.goals]]}maze;layout;passages;on;start;goals;static async of(e,t,s){let o=await e.maze(t,s);if(!o.tiles)return new r(o,o.layout);let n=await e.maze(
{...t,params:{...t.params,"with-walls":"1"}},s);return new r(o,n.layout)}get open(){return this.passages.open}copy({open:e,on:t,start:s,goals:o}=this){let n=new r(
this.maze,this.layout);return n.open.set(e),n.on.set(t),Object.assign(n,{start:s,goals:[...o]})}neighbours(e){return this.passages.links(e,63)}isOpen(e,t){return this.
passages.links(e).includes(t)}link(e,t,s){for(let[o,n]of[[e,t],[t,e]]){let a=Wt(this.layout,o,n);this.open[o]=s?this.open[o]|a:this.open[o]&~a}}setWall(e,t,s){let{
tiles:o,features:n}=this.maze;if(!o)this.link(e,t,s);else if(![this.start,this.goals,n.stairs??[]].flat(2).includes(t)&&!yr(this.maze,t)){this.on[t]=Number(s);for(let a of this.
neighbours(t))this.link(t,a,s&&this.on[a]===1)}}setAll(e){for(let t=0;t<this.layout.count;t++)for(let s of this.neighbours(t))this.setWall(t,s,e)}moveEnd(e,t){let s=[
this.start,...this.goals];this.on[t]&&!s.includes(t)&&([this.start,...this.goals]=s.with(e,t))}json(){let{shape:e,width:t,height:s,tiles:o,features:n}=this.maze,
a=o||this.on.includes(0)?[...this.on]:void 0,{start:l,goals:h}=this;return JSON.stringify({version:Yn,...n,shape:e,width:t,height:s,tiles:o,start:l,goals:h,mask:a,
cells:[...this.open]})}};var $e=["mint","pink","orange","blue","green","purple","yellow","red"];var Qt="sandbox.html";var ot=({loops:r,unreached:e})=>r===0&&e.length===0,Xt=class{draft;cells;parent;constructor(e){this.draft=new Z(e,e.layout),this.cells=[...e.open.keys()].filter(
t=>q(e.layout,t)),this.parent=new Int32Array(e.layout.count)}root(e){let{parent:t}=this,s=e;for(;t[s]!==s;s=t[s])t[s]=t[t[s]];return s}*runs(e){let{draft:t,parent:s,
cells:o}=this;for(let n=0;;n+=4){t.open.fill(0);for(let c of o)s[c]=c;let[a,l]=[void 0,0];for(;n<e.length&&e[n]!==3;n+=4){let[c,p]=[e[n+1],e[n+2]];e[n]!==0||t.isOpen(
c,p)||(this.root(c)===this.root(p)&&(a??={event:n/4,cells:t.passages.path(c,p)??[]},l++),s[this.root(c)]=this.root(p),t.setWall(c,p,!0))}let h=o.filter(c=>this.
root(c)!==this.root(t.start)),d=t.passages.path(t.start,t.goals[0])??[];if(yield{loop:a,loops:l,unreached:h,deadEnds:It(t).length,route:d},n+4>=e.length)return}}};var Xn=new _({en:"The part of the page that runs code could not be loaded. Check the connection, or start “maze serve” again, then try again.",ko:"코드를 실행하는 \
부분을 불러오지 못했습니다. 연결을 확인하거나 “maze serve”를 다시 켠 뒤 다시 시도하세요."},!0),Zn=new _({en:`Code cannot run\
 on this host, whose content security policy forbids the script in ${Qt}. Its owner can exempt that file.`,ko:`이 호스트의 콘텐츠 보안 정책이 ${Qt}\
의 스크립트를 막아 코드를 실행할 수 없습니다. 관리자가 그 파일을 정책에서 빼면 됩니다.`}),Gs;function ei(){return Gs??=new Promise(
(r,e)=>{let t=m("iframe",{src:Qt,hidden:!0});t.onload=()=>{if(t.contentWindow?.length)return r(t.contentWindow[0]);t.remove(),Gs=void 0,e(Xn)},document.body.append(
t)}),Gs}var Ks=r=>({runs:0,solves:!1,events:new Int32Array,texts:[],fault:{kind:r,detail:"",line:0}});function ti(r,{neighbours:e}){for(let t=0;t<r.length;t+=4){
let[s,o,n]=[r[t],r[t+1],r[t+2]];if(!(s===0?e[o]?.includes(n):s===1?e[o]&&n>=0:s===3||s===2&&(o===-1||e[o])))return!1}return!0}function si(r,e){let{solves:t,events:s,
texts:o,route:n,fault:a}=Object(r);if(!(s instanceof Int32Array&&s.length<=8*(2e6+e.mostSteps))||s.length%4||!ti(s,e)||!Array.isArray(o))return Ks("garbled");let h=s.
filter((g,w)=>w%4===0&&g===3).length;if(a?h>=e.seeds.length:h!==e.seeds.length)return Ks("garbled");let d=g=>typeof g=="string"?g.slice(0,300):"",{kind:c,detail:p,
line:u}=Object(a);return{runs:h,solves:t===!0,events:s,texts:o.slice(0,e.mostSteps).map(d),route:Array.isArray(n)&&n.every(Number.isSafeInteger)?n:void 0,fault:a?
{kind:d(c),detail:d(p),line:Number.isInteger(u)?Number(u):0}:void 0}}async function Us(r,e){let s=await ei();e.throwIfAborted();let{port1:o,port2:n}=new MessageChannel;
s.postMessage(r,"*",[n]);let a=new AbortController;try{return await new Promise((l,h)=>{let d=!1,c=setTimeout(()=>d?l(Ks("time")):h(Zn),r.milliseconds+1500);a.signal.
onabort=()=>clearTimeout(c),e.addEventListener("abort",()=>h(e.reason),{signal:a.signal}),o.onmessage=({data:p})=>{d&&l(si(p,r)),d=!0}})}finally{a.abort(),o.postMessage(
"stop"),o.close()}}var oi={mint:f.stack,pink:f.walk,orange:f.frontier,blue:f.streak,green:f.active,purple:f.hunted,yellow:f.head,red:f.alarm},ri=1e3;function ni({events:r,texts:e,
solves:t,fault:s}){let[o,n,a,l,h,d,c,p,u]=Array.from({length:9},()=>[]),g=[],[w,k,v]=["carve","keep","visit"].map(G=>Ae.indexOf(G)),x=new Set,O=s?.kind==="steps"||
s?.kind==="time"?ri:Number.POSITIVE_INFINITY,[W,U,To,jt]=[v,0,0,0],Ls=(G,gt=-1,ze="")=>{o.push(W),n.push(U,To),a.push(gt),l.push(h.length),p.push(jt),g.push(ze),
u.push(G),[W,jt]=[v,0]};for(let G=0;G<r.length&&o.length<O;G+=4){let[gt,ze,fe]=[r[G],r[G+1],r[G+2]];if(gt===2)Ls(G/4+1,ze,e[fe]);else if(gt===0){W!==v&&Ls(G/4);
let zo=Math.min(ze,fe)*65536+Math.max(ze,fe);[W,U,To,jt]=[x.has(zo)?k:w,ze,fe,r[G+3]],x.add(zo)}else gt===1&&(h.push(ze),c.push(fe-16),d.push(fe>=16?Oe(fe-16):oi[$e[fe-
1]]??0),W===v&&(jt=r[G+3]))}(W!==v||h.length>(l.at(-1)??0))&&Ls(r.length/4);let Jn={solves:t,heads:a,ends:l,cells:h,colours:d,numbers:c};return{steps:{kinds:Uint8Array.
from(o),cells:Uint16Array.from(n),marks:Jn},lines:p,texts:g,eventEnds:u}}var xe=class{constructor(e,t){this.source=e;this.board=t;this.judge=new Xt(t);for(let s of this.
judge.cells)this.neighbours[s]=this.judge.draft.neighbours(s),this.links[s]=Qe(t.layout,t.open,s)}source;board;judge;neighbours=[];links=[];seedAfter(e){return String(
BigInt.asUintN(64,BigInt(this.board.params.seed??0)+BigInt(e)))}job(e,t){let{source:s,neighbours:o,links:n,board:a,judge:l}=this,{cells:h}=l,d={mostSteps:2e4+500*
h.length,milliseconds:2e3+h.length*e.length/5};return{source:s,cells:h,neighbours:o,links:n,start:a.start,goal:a.goals[0],seeds:e,detail:t,...d}}blank(){return this.
runOf({solves:/function\s*\*?\s*solve\b/.test(this.source),events:new Int32Array,texts:[]})}async run(e,t){return this.runOf(await Us(this.job([this.seedAfter(0)],
e),t))}runOf(e){let{board:t,judge:s}=this,{solves:o,route:n,fault:a}=e,{steps:l,...h}=ni(e),[d]=s.runs(e.events),{draft:c,cells:p}=s,u={...t.stats,passages:l.kinds.
filter(k=>Ae[k]==="carve").length,loops:d.loops,deadEnds:d.deadEnds,solutionLength:d.route.length};u.components=p.length-u.passages+u.loops;let g={code:"",params:{
algo:"mine"},open:c.open.slice(),distances:c.passages.distancesFrom(t.start),route:d.route,stats:u},w={params:{},body:Uint8Array.from(new TextEncoder().encode(c.
json()))};return{...h,solves:o,route:n,fault:a,findings:d,file:w,maze:{...t,...!o&&g,steps:l}}}async carveMany(e,t,s,o){let n=Array.from({length:t},(c,p)=>this.
seedAfter(e+p)),{events:a,fault:l,runs:h}=await Us(this.job(n,"walls"),s),d=this.judge.runs(a);for(let c of n.slice(0,h))o(d.next().value,c);return l&&{...l,seed:l.
line||a.length?n[h]:""}}};var Mr=r=>`function* carve(maze) {
  const visited = new Set([maze.start]);
  const stack = [maze.start];
  while (stack.length > 0) {
    const cell = stack.at(-1);
    maze.mark(cell, "mint");
    yield cell;
    const fresh = maze.neighbours(cell)
      .filter((next) => !visited.has(next));
    if (fresh.length > 0) {
${r}
    }
    // ${i("A dead end: back up.","막다른 곳이면 되돌아갑니다.")}
    maze.mark(cell);
    stack.pop();
  }
}
`,qs=r=>`function* carve(maze) {
  // ${i("Each cell begins as a set of its own.","처음에는 칸마다 따로 한 집합입니다.")}
  const setOf = [];
  const walls = [];
  for (const cell of maze.cells) {
    setOf[cell] = [cell];
    for (const next of maze.neighbours(cell))
      if (cell < next) walls.push([cell, next]);
  }
  for (const [a, b] of maze.shuffle(walls)) {
    let [big, small] = [setOf[a], setOf[b]];
    if (big.length < small.length)
      [big, small] = [small, big];
${r}
    yield a;
  }
}
`,Js=(r,e="      const next = maze.pick(maze.neighbours(cell));")=>`function* carve(maze) {
  const inMaze = new Set([maze.goal]);
  for (const first of maze.cells) {
    const walk = [first];
    while (!inMaze.has(walk.at(-1))) {
      const cell = walk.at(-1);
      maze.mark(cell, "pink");
      yield cell;
${e}
${r}
      walk.push(next);
    }
    for (let i = walk.length - 2; i >= 0; i--) {
      maze.open(walk[i], walk[i + 1]);
      inMaze.add(walk[i]);
      maze.mark(walk[i]);
      yield walk[i];
    }
  }
}
`,$r=r=>`function* solve(maze) {
  const cameFrom = new Map([[maze.start, null]]);
  const queue = [maze.start];
  while (queue.length > 0) {
    const cell = queue.shift();
    maze.mark(cell, "blue");
    if (cell === maze.goal) {
      const route = [];
      for (let c = cell; c !== null; c = cameFrom.get(c))
        route.unshift(c);
      return route;
    }
    for (const next of maze.links(cell)) {
${r}
    }
    yield cell;
  }
}
`,ii=()=>`      // ${i("Dig on to a fresh neighbour.","새 이웃 칸으로 파고 나갑니다.")}
      const next = maze.pick(fresh);
      maze.open(cell, next);
      visited.add(next);
      stack.push(next);
      continue;`,xr=r=>`    // ${i("Join two different sets.","서로 다른 두 집합을 합칩니다.")}
    if (big !== small) {
      maze.open(a, b);
      for (const cell of ${r}) {
        setOf[cell] = big;
        big.push(cell);
        maze.mark(cell, big[0]);
      }
      maze.mark(big[0], big[0]);
    }`,Sr=()=>`      // ${i("Erase the loop, if it has made one.","고리가 생겼으면 지웁니다.")}
      const seen = walk.indexOf(next);
      if (seen >= 0)
        for (const c of walk.splice(seen)) maze.mark(c);`,ai=()=>`      // ${i("Queue each cell once.","칸마다 한 번만 큐에 넣습니다.")}
      if (!cameFrom.has(next)) {
        cameFrom.set(next, cell);
        queue.push(next);
        maze.mark(next, "orange");
      }`,li=()=>`      // ${i("A shortcut: a second try saves some loops.","꼼수: 고리가 될 것 같으면 한 번 더 뽑습니다.")}
      let next = maze.pick(maze.neighbours(cell));
      if (walk.includes(next))
        next = maze.pick(maze.neighbours(cell));`,Zt=(r,e,t)=>`${i(`TODO: ${e}`,`할 일: ${t}`)}
`.split(`
`).map(s=>" ".repeat(r)+(s&&`// ${s}`)).join(`
`),hi=()=>`// ${i("The calls are listed at the foot of the page.","쓸 수 있는 함수는 페이지 맨 아래에 있습니다.")}
function* carve(maze) {
  const next = maze.pick(maze.neighbours(maze.start));
  maze.open(maze.start, next);
  yield next;
}
`,_s=()=>Mr(ii());function Pr(){let r=[i("Depth-first","깊이 우선"),i("Kruskal","크루스칼"),i("Wilson","윌슨"),i("Breadth-first solver","너비 우선 탐색")],
e=["dfs","kruskal","wilson","bfs"],t=[_s(),qs(xr("small")),Js(Sr()),$r(ai())],s=[Mr(Zt(6,`pick one of the fresh cells, open the wall
to it, remember it as visited, put it on the
stack, and continue the loop.`,`fresh에서 한 칸을 골라 벽을 열고,
visited와 stack에 넣은 뒤
continue로 반복을 이어 가세요.`)),qs(Zt(4,`if the two sets differ, open the wall, and
move each cell of small to big, also in setOf.`,`두 집합이 다르면 벽을 열고,
small의 칸을 모두 big으로 옮기세요 (setOf도).`)),Js(Zt(6,`if next is on the walk already, cut the
walk back to just before it.`,`next가 이미 walk에 있으면
그 바로 앞까지만 남기고 잘라 내세요.`)),$r(Zt(6,`if next has not been found yet, note where
it came from, and put it in the queue.`,`next를 처음 찾았다면 어디서 왔는지
cameFrom에 적고 queue에 넣으세요.`))];return[[i("Working","완성된 코드"),t.map((o,n)=>({id:e[n],title:r[n],source:o}))],[i("Write the key step","핵심\
 단계 채우기"),s.map((o,n)=>({id:`${e[n]}-gap`,title:i(`${r[n]}, with a gap`,`${r[n]} (빈칸)`),source:o}))],[i("Find the bug","버그 찾기"),[{id:"krus\
kal-bug",title:i("A wrong Kruskal","틀린 크루스칼"),source:qs(xr("[a, b]"))},{id:"wilson-naive",title:i("A naive Wilson","어설픈 윌슨"),source:Js(Sr(),
li())}]],[i("From nothing","처음부터"),[{id:"empty",title:i("A first wall","벽 하나 열기"),source:hi()}]]]}var Tr=new Set,ci=new _({en:"The code in this link is damaged. Ask for the link again.",ko:"링크에 담긴 코드가 손상되었습니다. 링크를 다시 받으세요.",
param:"program"}),es=r=>({program:_o(new TextEncoder().encode(r))});function rt(){let r=b("program");try{return r===void 0?_s():new TextDecoder().decode(Yo(r))}catch{
throw ci}}function kt(r){Tr.add(r)}var $t=r=>b("program")===void 0||Tr.has(r);function zr({kind:r,detail:e}){let t={syntax:[e,`문법이 맞지 않습니다 (${e})`],thrown:[e,`오류가 났습니다 (${e})`],steps:["It took far more step\
s than any maze needs, and was stopped. Is a loop endless?","미로 하나에 필요한 것보다 훨씬 많은 단계를 밟아 멈췄습니다. 끝나지 않는 반복이 있나요?"],
time:["It ran for too long, and was stopped. Is a loop endless?","너무 오래 걸려 멈췄습니다. 끝나지 않는 반복이 있나요?"],"no-function":["\
The code needs a function* carve(maze) or a function* solve(maze).","function* carve(maze)나 function* solve(maze)가 있어야 합니다."],"two-functions":["\
The code has both carve and solve: keep one.","carve와 solve가 모두 있습니다. 하나만 남기세요."],async:["Leave out “async”: use yield to end a st\
ep.","“async”는 빼세요. 한 단계는 yield로 끝냅니다."],cell:[`${e} was given something that is no cell. Cells are the numbers in maze.cells.`,`${e}\
: 칸이 아닌 값을 받았습니다. 칸은 maze.cells에 든 수입니다.`],neighbours:[`${e}: those cells are not neighbours, so no wall stands between th\
em.`,`${e}: 두 칸은 이웃이 아니라서 사이에 벽이 없습니다.`],mark:[`${e}: a mark is a whole number from 0, or one of ${$e.join(", ")}.`,`${e}:\
 표시는 0 이상의 정수이거나 ${$e.join(", ")} 중 하나입니다.`],random:[`${e}: give a whole number above 0.`,`${e}: 1 이상의 정수를 주세요.`],
list:[`${e}: give a list with something in it.`,`${e}: 비어 있지 않은 목록을 주세요.`],"solver-opens":[`${e}: a solver cannot open walls. maze.links\
 gives the ways that are open.`,`${e}: 길을 찾을 때는 벽을 열 수 없습니다. 열린 길은 maze.links가 알려 줍니다.`],garbled:["What the code\
 sent back is no run on this board.","코드가 돌려보낸 것은 이 판에서의 실행 결과가 아닙니다."]};return i(...t[Object.hasOwn(t,r)?r:"garbl\
ed"])}function di({kind:r,detail:e}){if(r==="syntax"&&/reserved|yield/.test(e))return i(" A yield must stand directly in a function*: check the *, and use for…o\
f in place of forEach."," yield는 function* 안에 바로 써야 합니다. *를 확인하고, forEach 대신 for…of를 쓰세요.");let t=i(" It is a text, \
as for…in gives: use for…of."," for…in은 글자를 돌려주니 for…of를 쓰세요.");return r==="cell"&&/"\d+"/.test(e)?t:""}function nt(r){let[e,t]=[
i(`Line ${r.line}: `,`${r.line}번째 줄: `),di(r)];return(r.line>0?e:"")+zr(r)+(t&&r.kind==="syntax"&&!zr(r).endsWith(".")?".":"")+t}function xt(r){let t=r.length-
12;return r.slice(0,12).join(", ")+(t>0?i(` and ${y(t)} more`,` 외 ${y(t)}칸`):"")}function it({loops:r,unreached:{length:e}}){return[r&&i(r===1?"1 loop":`${y(
r)} loops`,`순환 ${y(r)}개`),e&&i(`${y(e)} ${e===1?"cell":"cells"} never reached`,`닿지 못한 칸 ${y(e)}개`)].filter(Boolean).join(", ")}var Ar=()=>i("T\
his code has not run. Read it, then press Run.","아직 실행하지 않은 코드입니다. 읽어 본 뒤 실행을 누르세요.");var Cr=["size","shape","mask","islands","seed","start","goal"],Ys=class r{constructor(e,t,s,o,n,a){this.engine=e;this.program=t;this.run=s;this.ran=o;this.hasMore=
n;this.packed=a}engine;program;run;ran;hasMore;packed;static async of(e,t,s){let o=rt(),n=Object.entries(t).filter(([u])=>Cr.includes(u)),a=new xe(o,await e.maze(
{params:Object.fromEntries(n)},s)),l=$t(o),h=l?await a.run("steps",s):a.blank(),d=Object.keys(t).some(u=>![...Cr,"algo","bias","root"].includes(u)),c=h.solves?new xe(
"",a.board).blank():h,p=await qe(new Blob([c.file.body??""]));return new r(e,a,{...c,solves:h.solves},l,d,p)}static key(){return`${$t(rt())} ${rt()}`}get carves(){
return this.ran&&!this.run.solves&&!this.run.fault}asCurrent(){return{...Nt(),file:this.packed}}state(){let{solves:e,fault:t,findings:s}=this.run;return this.ran?
e?i("Mine is a solver. To be compared, it needs a function* carve.","내 코드는 길을 찾는 코드입니다. 비교하려면 function* carve가 있어야 합니다."):
t?i("Mine did not finish. ","내 코드가 끝까지 실행되지 않았습니다. ")+nt(t):ot(s)?i("Mine is the code in Learn. It made a perfect maze.","배우기에 있\
는 내 코드가 완전 미로를 만들었습니다."):i(`Mine made no perfect maze: ${it(s)}.`,`내 코드가 만든 것은 완전 미로가 아닙니다: ${it(
s)}.`):i("Mine is the code in this link, which has not run.","내 코드는 이 링크에 담긴 코드이며, 아직 실행하지 않았습니다.")}notice(){let e=i(
" It gets the size, shape and outline, and no other setting."," 크기와 모양, 윤곽만 적용되고 다른 설정은 적용되지 않습니다."),t=()=>{kt(
this.program.source),$({at:null})};return[m("p","",this.state(),this.hasMore&&e),!this.ran&&E("play",i("Run","실행"),t,"primary"),ae(m("a","button",i("See the\
 code","코드 보기")),()=>({mode:"learn",view:"code",step:null}))]}async carveMany(e,t,s,o,n,a){if(o.fault)return;let l=await e.carveMany(t,s,n,(h,d)=>{!ot(h)&&
o.flawed++===0&&(o.firstFlaw=`${i("seed","시드")} ${d}: ${it(h)}`),a(h)});l&&(o.fault=(l.seed&&`${i("seed","시드")} ${l.seed}. `)+nt(l))}async sample(e,t,s,o){
let n={deadEnds:[],solutionLengths:[],skipped:0};return await this.carveMany(this.program,e,t,s,o,({deadEnds:a,route:l})=>{n.deadEnds.push(a),l.length&&n.solutionLengths.
push(l.length)}),n}async fairness(e,t,s){let{runs:n,open:a,layout:l}=e,h={size:l.extent.join("x"),seed:this.program.seedAfter(0)},d=new xe(this.program.source,await this.
engine.maze({params:h},s)),c=e.counts.map((u,g)=>a.subarray(g*l.count,(g+1)*l.count).join()),p=c.map(()=>0);for(let u=0;u<n;u+=5e3)await this.carveMany(d,u,Math.
min(5e3,n-u),t,s,()=>{let g=c.indexOf(d.judge.draft.open.join());g>=0&&p[g]++});return{...e,counts:p}}caveat({flawed:e,firstFlaw:t,fault:s}){if(!this.carves)return this.
state();if(s)return i(`Mine was stopped, at ${s}`,`내 코드가 멈췄습니다: ${s}`);let o=i(`${y(e)} of Mine’s mazes were not perfect. The first was of ${t}\
.`,`내 코드의 미로 중 ${y(e)}개는 완전 미로가 아닙니다. 처음 것은 ${t}.`);return e?o:""}};var{least:jr,usual:Er,most:mi}=Oo;function ts(r){let e=Array.from({length:mi-jr+1},(o,n)=>String(jr+n)),t=j("side",e.map(o=>[o,`${o}×${o}`]),o=>$({side:o===String(
Er)?null:o,step:null}));r.onShow(()=>{t.value=String(Number(b("side")??Er))});let s=M(X("shape"),qt(r,"shape"));return m("div","panel settings",M(i("Board","판 크\
기"),t),s,et(r))}var at=class{code=m("ol","pseudocode");title=m("h2");memory=m("div","memory");element=m("section","panel notes",m("div","stack",m("h2","",i("Pseudocode","의사 코드")),
this.code),m("div","stack recall",this.title,this.memory));setCode(e){P(this.code,...e.map(t=>m("li","",t)))}show(e,t,...s){[...this.code.children].forEach((o,n)=>{
o.ariaCurrent=n===e?"step":null}),A(this.title,t),P(this.memory,...s)}};var ss=class{length=0;stepsPerSecond=1;place=0;get position(){return Math.floor(this.place)}moveTo(e){this.place=Math.max(0,Math.min(this.length,e))}progress(){
return this.length?this.place/this.length:1}seek(e){this.moveTo(Math.round(e*this.length))}advance(e){this.moveTo(this.place+e*this.stepsPerSecond)}step(e){this.
moveTo(this.position+e)}};var he=class extends ss{resume(){return b("step")===void 0?!1:(this.moveTo(b("step")==="end"?this.length:Math.floor(Number(b("step")))||0),!0)}rest(e){z({step:e?
String(this.position):null})}};function ce(r){let e=(t,s)=>ae(m("a",{id:`view-${t}`,ariaCurrent:t===r?"page":null},s),()=>({view:t==="carve"?null:t,step:null}));return m("nav",{className:"vie\
ws",ariaLabel:i("Lessons","배울 것")},e("carve",i("Carving","만들기")),e("search",i("Searching","탐색")),e("solve",i("Solving","길 찾기")),e("edit",i(
"Edit","고치기")),e("code",i("Code","코드")))}var I=r=>String(r+1);function ee(r){return(r>=26?ee(Math.floor(r/26)-1):"")+String.fromCharCode(65+r%26)}function os({layout:r}){return Array.from({length:r.count},
(e,t)=>t).filter(e=>q(r,e))}function Qs({before:r,cell:e,other:t}){let{root:s}=r.look;return[ee(s[e]),ee(s[t])]}function rs(r){let[{a:e,b:t},[s]]=[r,Qs(r)];return i(
`${e} and ${t} are already in set ${s}: this wall would close a loop, so it stays.`,`${e}번과 ${t}번은 이미 같은 집합 ${s}에 있습니다. 이 벽을 허물면 고리가 생기므로 그대\
로 둡니다.`)}function ns({a:r,b:e,cell:t,other:s,before:o}){let n=ee(o.look.survivor(t,s));return i(`${r} and ${e} were in different sets, with no way betwe\
en them, so the wall opens. Both are now in set ${n}.`,`${r}번과 ${e}번은 서로 다른 집합이라 이어진 길이 없었습니다. 벽을 허물어 이제 둘 다 집합 ${n}\
에 있습니다.`)}var Or=()=>({idea:i("Dig on into new cells for as long as you can, and back up only when stuck. A stack remembers the way back.","갈 수 있는 데까지 새 칸으로 파고들고, 막혔을 때만 \
되돌아갑니다. 돌아갈 길은 스택이 기억합니다."),memory:i("Stack, top last","스택 (맨 끝이 맨 위)"),code:i("push the first cell|while th\
e stack is not empty:|  if the top has an unvisited neighbour:|    carve to one, and push it|  otherwise pop the top","첫 칸을 스택에 넣는다|스택이 빌 때까지:|  맨 위 칸 옆에 안 가 본 \
칸이 있으면:|    그중 하나로 뚫고 스택에 넣는다|  없으면 맨 위 칸을 꺼낸다").split("|"),explain({kind:r,a:e,b:t}){return r==="visit"?
[0,i(`Begin at ${e}: it goes on the stack.`,`${e}번에서 시작합니다. 이 칸을 스택에 넣습니다.`)]:r==="carve"?[3,i(`${t} is beside ${e} and not \
yet visited, so carve to it and push it.`,`${e}번 옆의 ${t}번은 아직 가 보지 않은 칸입니다. 벽을 뚫고 스택에 넣습니다.`)]:r==="backtr\
ack"?[4,i(`Every neighbour of ${e} is visited, so pop it and back up to ${t}.`,`${e}번 옆은 모두 가 본 칸입니다. 스택에서 꺼내고 ${t}번으로 되돌아갑니\
다.`)]:[4,i(`Pop ${e}. The stack is empty, so no cell can be left unvisited.`,`${e}번을 꺼내니 스택이 비었습니다. 이제 안 가 본 칸은 없습니다.`)]}}),
Lr=()=>({idea:i("Every cell begins as a set of its own. Take the walls in random order, and open those between two different sets.","처음에는 칸 하나하나가 서로 다른 집합입니다. 벽\
을 무작위 순서로 살피면서, 서로 다른 집합 사이의 벽만 허뭅니다."),memory:i("Union-find forest","유니온-파인드 숲"),code:i("put \
each cell in a set of its own|for each wall, in random order:|  if its two cells are in different sets:|    open it, and join the sets|  otherwise keep it","칸마다\
 집합을 하나씩 만든다|벽을 무작위 순서로 하나씩:|  양쪽 칸의 집합이 다르면:|    벽을 허물고 집합을 합친다|  같으면 벽을 그대로 둔다").
split("|"),explain:r=>r.kind==="keep"?[4,rs(r)]:[3,ns(r)]}),Nr=()=>({idea:i("Walk at random until you meet the maze, erasing every loop, and carve what is left.\
 No maze is favoured.","미로에 닿을 때까지 무작위로 걸으며 고리가 생길 때마다 지우고, 남은 길을 뚫습니다. 어떤 미로도 더 자주 나오지 않습니다."),
memory:i("The walk","걷는 길"),code:i("put one cell in the maze|for each cell outside it, start a walk:|  step to a random neighbour|  if the walk meets itse\
lf, erase the loop|  once it meets the maze, carve the walk","한 칸을 미로에 넣는다|미로 밖의 칸마다 걷기를 시작한다:|  아무 옆 칸으로 한 걸음 간다|  지나온 길과 만나면 고리를 지운다|  미로에 닿으면 걸은 길을 뚫는다").
split("|"),explain({kind:r,a:e,b:t,cell:s,other:o,before:n}){let{walk:a}=n.look,l=i(`Step from ${e} to ${t}`,`${e}번에서 ${t}번으로 갑니다.`);if(r==="v\
isit")return[0,i(`${e} alone is the maze so far: walks need something to reach.`,`먼저 ${e}번 한 칸을 미로로 삼습니다. 걷기가 닿을 곳이 있어야 하니까요.`)];
if(r==="launch")return[1,i(`${e} is not in the maze yet, so a new walk starts there.`,`${e}번은 아직 미로 밖에 있습니다. 여기서 새로 걷기 시작합니다.`)];
if(r==="erase"){let h=a.slice(a.indexOf(s)).map(I).join("→");return[3,i(`Erase the loop ${h}: a maze may have none. The walk goes on from ${e}.`,`미로에는 고리가 없어야\
 하므로 ${h} 고리를 지웁니다. ${e}번에서 계속 걷습니다.`)]}return r==="carve"?[4,i(`The walk has no loops and ends in the maze, so carve it: ${e}\
 to ${t}.`,`고리 없이 미로에 닿은 길이므로, 그 길을 따라 ${e}번에서 ${t}번으로 뚫습니다.`)]:a.includes(o)?[2,l+i(", which is on the \
walk already: that makes a loop."," 이미 지나온 칸이라 고리가 생겼습니다.")]:n.passages[o]||o===n.maze.steps.cells[0]?[2,l+i(", which is in the \
maze: the walk is over."," 미로에 닿았으니 걷기는 여기서 끝납니다.")]:[2,l+i(", chosen at random. Nothing is carved yet."," 방향은 무작위이고, 아직 아무것도 \
뚫지 않습니다.")]}}),Rr=()=>({idea:i("Each cell tosses a coin and opens right or down. Every way leads to the last cell, so no loop can form, and nothing \
need be remembered.","칸마다 동전을 던져 오른쪽이나 아래를 뚫습니다. 모든 길이 마지막 칸으로 모이므로 고리가 생길 수 없고, 기억할 것도 없습니다."),
memory:i("No memory: only the choices so far","지금까지의 선택 (기억할 필요 없음)"),code:i("for each cell but the last:|  in the last column, open\
 down|  in the last row, open right|  elsewhere toss a coin: right or down","마지막 칸을 뺀 모든 칸에서:|  맨 오른쪽 열이면 아래를 뚫는다|  맨 아랫줄이면 오른쪽을 뚫는다|  아니면 동전을 던져 오른쪽이나 아래").
split("|"),explain({a:r,b:e,cell:t,other:s,before:{maze:o}}){return t%o.width===o.width-1?[1,i(`${r} has nothing to its right, so it opens down to ${e} with no \
toss.`,`${r}번은 오른쪽에 칸이 없습니다. 동전 없이 아래 ${e}번으로 뚫습니다.`)]:t>=o.width*(o.height-1)?[2,i(`${r} has nothing below it\
, so it opens right to ${e} with no toss.`,`${r}번은 아래에 칸이 없습니다. 동전 없이 오른쪽 ${e}번으로 뚫습니다.`)]:s===t+1?[3,i(`The c\
oin for ${r} shows heads, so it opens right to ${e}.`,`${r}번의 동전은 앞면입니다. 오른쪽 ${e}번으로 뚫습니다.`)]:[3,i(`The coin for ${r} sh\
ows tails, so it opens down to ${e}.`,`${r}번의 동전은 뒷면입니다. 아래 ${e}번으로 뚫습니다.`)]}});var Fr=()=>({idea:i("Grow outwards from one cell, each time taking a random cell from the frontier.","한 칸에서 시작해, 가장자리 칸을 무작위로 하나씩 붙이며 넓혀 갑니다."),
memory:i("Frontier","가장자리 칸"),code:i("put one cell in the maze|repeat:|  add its new neighbours to the frontier|  take a random frontier cell, and joi\
n it","한 칸을 미로에 넣는다|반복한다:|  새 이웃 칸을 가장자리에 넣는다|  가장자리에서 하나를 뽑아 미로에 잇는다").split(
"|"),explain({kind:r,a:e,b:t}){return r==="visit"?[0,i(`Begin with ${e}, chosen at random.`,`무작위로 고른 ${e}번에서 시작합니다.`)]:r==="frontier"?
[2,i(`${e} is beside ${t} and outside the maze, so it joins the frontier.`,`${e}번은 ${t}번 옆에 있고 아직 미로 밖이므로 가장자리에 넣습니다.`)]:
[3,i(`${t} is drawn from the frontier, and joined to its neighbour ${e} in the maze.`,`가장자리에서 ${t}번을 뽑았습니다. 미로 안의 이웃인 ${e}\
번과 잇습니다.`)]}}),Ir=()=>({idea:i("Finish one row at a time, remembering only which of its cells are connected.","한 줄씩 완성해 갑니다. 그 줄에서 어느 칸끼리 이어져 있는지만 기\
억합니다."),memory:i("The sets of this row","이 줄의 집합"),code:i("for each row:|  join some neighbours from different sets|  open down at least once \
from each set|in the last row, join all the sets","줄마다:|  집합이 다른 옆 칸끼리 무작위로 잇는다|  집합마다 한 곳 이상 아래로 뚫는다|마지막 줄에서는 모든 집합을 잇는다").
split("|"),explain(r){let[{kind:e,a:t,b:s,cell:o,other:n,before:a},[l,h]]=[r,Qs(r)],{width:d,height:c}=a.maze;if(n===o+d)return e==="carve"?[2,i(`${t} opens dow\
n to ${s}, so that set ${l} lives on in the next row.`,`집합 ${l}의 길이 다음 줄로 이어지도록 ${t}번에서 아래 ${s}번으로 뚫습니다.`)]:
[2,i(`Set ${l} can go down elsewhere, so the wall under ${t} stays.`,`집합 ${l}에는 내려갈 다른 칸이 있으므로 ${t}번 아래 벽은 그대로 둡니다.`)];
let p=o>=d*(c-1)?3:1;return e==="carve"?[p,ns(r)]:[p,l===h?rs(r):i(`${t} and ${s} could be joined, but chance keeps this wall.`,`${t}번과 ${s}번은 이어도 되지만, 이번에는\
 운에 따라 벽을 그대로 둡니다.`)]}}),Wr=()=>({idea:i("Dig runs to the right. When a coin ends a run, one of its cells opens upwards.","오른쪽으로 구간을 파 나\
가다가, 동전이 뒷면이면 구간을 끝내고 그중 한 칸에서 위로 뚫습니다."),memory:i("The run","지금 구간"),code:i("begin a run|  on h\
eads, or in the top row, carve right|  otherwise open one of its cells upwards","구간을 시작한다|  앞면이거나 맨 윗줄이면 오른쪽으로 뚫는다|  아니면 구간의 한 칸에서 위로 뚫는다").
split("|"),explain({kind:r,a:e,b:t,cell:s,other:o,before:n}){return r==="visit"?[0,i(`A new run begins at ${e}.`,`${e}번에서 새 구간을 시작합니다.`)]:
o<s?[2,i(`The run ends. It needs one way up, and ${e} is drawn to open to ${t}.`,`구간이 끝났습니다. 위로 가는 길이 하나 필요하므로, 뽑힌 ${e}\
번에서 ${t}번으로 뚫습니다.`)]:s<n.maze.width?[1,i(`The top row has no way up, so the run goes on to ${t}.`,`맨 윗줄은 위로 갈 수 없으므로 ${t}\
번으로 구간을 잇습니다.`)]:[1,i(`The coin shows heads, so the run goes on from ${e} to ${t}.`,`동전이 앞면이므로 ${e}번에서 ${t}번으로 구간을 잇습니\
다.`)]}}),Br=()=>({idea:i("Dig like depth-first, but with no stack: when stuck, hunt along the rows for a place to go on.","깊이 우선처럼 파되 스택은 쓰지 않습니다. 막히면 줄을 훑어 다\
시 팔 곳을 찾습니다."),memory:i("Dug since the last hunt","새로 시작한 뒤에 판 칸"),code:i("begin at a random cell|while there is an unvisited \
neighbour, carve to one|when stuck, hunt for a cell that has one","아무 칸에서 시작한다|안 가 본 옆 칸이 있는 동안 그리로 뚫는다|막히면 그런 칸이 남은 곳을 찾는다").
split("|"),explain({kind:r,a:e,b:t}){return r==="visit"?[0,i(`Begin at ${e}, chosen at random.`,`무작위로 고른 ${e}번에서 시작합니다.`)]:r==="hunt"?
[2,i(`The head is stuck. The hunt finds ${e}, which still has an unvisited neighbour.`,`더 갈 곳이 없습니다. 줄을 훑어, 안 가 본 옆 칸이 남은 ${e}\
번을 찾았습니다.`)]:[1,i(`${t} is beside ${e} and not yet visited, so carve to it.`,`${e}번 옆의 ${t}번은 아직 가 보지 않은 칸이므로 벽을 뚫습니다.`)]}}),
Dr=()=>({idea:i("Wander at random, and carve whenever you enter a cell for the first time. It is fair, and slow to find the last cells.","무작위로 돌아다니다가 처음 들어가는 칸에\
서만 벽을 뚫습니다. 공평하지만 마지막 칸들을 찾는 데 오래 걸립니다."),memory:i("Cells not yet found","아직 못 찾은 칸"),code:i(
"begin at one cell|until all are visited, step to a random neighbour:|  if it is new, carve the way in|  otherwise only walk","한 칸에서 시작한다|모두 가 볼 때까지 아무 옆 칸으로 간다\
:|  처음 가는 칸이면 벽을 뚫는다|  가 본 칸이면 그냥 지나간다").split("|"),explain({kind:r,a:e,b:t}){return r==="visit"?[0,i(`Begin at ${e}\
.`,`${e}번에서 시작합니다.`)]:r==="carve"?[2,i(`${t} is entered for the first time, so the wall from ${e} opens.`,`${t}번에는 처음 들어가므로 ${e}\
번과의 벽을 뚫습니다.`)]:[3,i(`${t} is in the maze already, so the step from ${e} carves nothing.`,`${t}번은 이미 미로 안입니다. ${e}번에서 건너가기\
만 하고 뚫지는 않습니다.`)]}}),Hr=()=>({idea:i("Begin with one room. Cut it with a wall that has one door, and do the same to each half.","큰 방 하나에서 시작\
합니다. 문이 하나 있는 벽으로 방을 나누고, 나뉜 방도 똑같이 나눕니다."),memory:i("Rooms still to finish","아직 남은 방"),code:i(
"begin with one room|cut a room in two with a wall|  leave one door in that wall|a room one cell wide is a corridor","방 하나에서 시작한다|벽을 세워 방을 둘로 나눈다|  그 벽에 문을 하나 낸\
다|폭이 한 칸인 방은 복도가 된다").split("|"),explain({kind:r,a:e,b:t,cell:s,other:o,before:n}){let{room:a}=n.look;return n.position===0?[0,i("The \
whole board is one room.","판 전체가 방 하나입니다.")]:r==="divide"?[1,i(`The room is too wide for a corridor, so a wall cuts off the part from ${e} t\
o ${t}.`,`복도가 되기에는 넓은 방입니다. 벽을 세워 ${e}번부터 ${t}번까지를 떼어 냅니다.`)]:a[s]!==a[o]?[2,i(`One door, between ${e}\
 and ${t}, joins the halves. A second would make a loop.`,`${e}번과 ${t}번 사이에 문을 하나 냅니다. 둘을 내면 고리가 생깁니다.`)]:[3,i(`\
This room is too narrow to cut, so ${e} to ${t} stays open as a corridor.`,`더 나눌 수 없는 좁은 방이므로 ${e}번과 ${t}번 사이는 복도로 남습니다.`)]}}),
Gr=()=>({idea:i("Keep a list of cells to dig from. Taking the newest makes corridors, and taking any makes branches.","더 팔 수 있는 칸을 목록에 둡니다. 가장 최근 칸을 고르면 복도가, 아무\
 칸이나 고르면 갈래가 생깁니다."),memory:i("Active cells, newest last","후보 칸 (맨 끝이 가장 최근 칸)"),code:i("put one cell on the lis\
t|take the newest cell, or a random one:|  if it has an unvisited neighbour, carve and list it|  otherwise strike it off","한 칸을 목록에 넣는다|가장 최근 칸이나 아무 칸을 고른다:|  안\
 가 본 옆 칸이 있으면 뚫고 목록에 넣는다|  없으면 목록에서 뺀다").split("|"),explain({kind:r,a:e,b:t,cell:s,before:o}){let a=[...o.look.
active].pop()===s?i(`Take the newest, ${e}.`,`가장 최근 칸인 ${e}번을 고릅니다.`):i(`Take ${e} at random.`,`무작위로 ${e}번을 고릅니다.`);
return r==="visit"?[0,i(`Begin with ${e} on the list.`,`${e}번을 목록에 넣고 시작합니다.`)]:r==="carve"?[2,a+i(` Its neighbour ${t} is unvisited, so\
 carve to it.`,` 옆의 ${t}번은 안 가 본 칸이므로 뚫습니다.`)]:[3,a+i(" It has no unvisited neighbour, so it leaves the list."," 안 가 본 옆 칸이 없으므로 목\
록에서 뺍니다.")]}});var pi=()=>({idea:"",memory:"",code:[],explain:({kind:r,a:e,b:t})=>[-1,r==="carve"?i(`Carve from ${e} to ${t}.`,`${e}번에서 ${t}번으로 뚫습니다.`):i(`\
Look at ${e}.`,`${e}번을 살핍니다.`)]}),ui={dfs:Or,kruskal:Lr,wilson:Nr,"binary-tree":Rr,prim:Fr,eller:Ir,sidewinder:Wr,"hunt-and-kill":Br,"aldous-broder":Dr,
division:Hr,"growing-tree":Gr};function Xs(r){return(ui[r]??pi)()}function pe(r,e){let t=m("li","",r);return t.style.background=N(e),t}function te(r){return r.length?m("ol","chips",...r):m("p","hint",i("Empty","비어 있음"))}function fi(r,e,{parent:t},s){let[o,n]=[[],[]],[a,l]=[0,0],h=(u,g)=>{let w=e.filter(x=>x!==u&&t[x]===u).map(x=>h(x,g+1)),k=w.length?(w[0]+w[w.length-1])/2:10*a+++
5,v=12*g+13;l=Math.max(l,g+1);for(let x of w)o.push(K("line",{x1:k,y1:v,x2:x,y2:v+12}));return n.push(K("circle",{cx:k,cy:v,r:4.6,fill:N(s)}),K("text",{x:k,y:v},
I(u))),k},d=K("text",{x:h(r,0),y:4,class:"set"},ee(r)),c=i(`Set ${ee(r)}: `,`집합 ${ee(r)}: `)+e.map(I).join(", "),p={viewBox:`0 0 ${10*a} ${12*l+6}`,width:`${2*
a}em`};return K("svg",{...p,role:"img","aria-label":c},...o,...n,d)}function Kr(r,e){let t=new Map;for(let s of r)t.set(e[s],[...t.get(e[s])??[],s]);return t}function Ur({
look:r,maze:e,colours:t}){let s=os(e),o=n=>[...n].map(a=>pe(I(a),t[a]));if(r instanceof Xo)return te([...r.active].map(n=>pe(I(n),n===r.head?f.head:t[n])));if(r instanceof
er)return te(o(r.frontier));if(r instanceof tr)return te(o(r.streak));if(r instanceof sr)return te(r.across.map((n,a)=>pe(I(a)+(n?"→":"↓"),t[a])));if(r instanceof
Dt){let n=o(r.walk);if(r.loopStart>=0)for(let a of n.slice(r.loopStart))a.className="loop";return te(n.slice(r.done))}if(r instanceof or){let n=[...Kr(s,r.room)].
filter(([a,l])=>a>0&&l.some(h=>t[h]!==f.floor));return te(n.map(([a,l])=>pe(`${I(l[0])}–${I(l[l.length-1])}`,Oe(a-1))))}if(r instanceof Xe&&e.params.algo==="e\
ller"){let n=s.slice(r.settled,r.settled+e.width);return te(n.map(a=>pe(`${I(a)} ${ee(r.root[a])}`,Oe(r.root[a]))))}if(r instanceof Xe){let n=[...Kr(s,r.root)].
sort(([,a],[,l])=>l.length-a.length);return m("div","forest",...n.map(([a,l])=>fi(a,l,r,l.length>1?t[a]:f.soft)))}return te(s.filter(n=>t[n]===f.rock).map(n=>pe(
I(n),f.floor)))}var Zs=class extends he{constructor(t){super();this.app=t;this.recipe=new J(t,"lesson."),this.element=m("div","learn",m("div","row heading",ce("carve"),m("div",
"title",cr(this.recipe))),m("section","panel stage",this.view.element,m("div","row tally",this.counter,this.stepCount),m("div","row",this.meter,this.asTree.element)),
this.sentence,this.notes.element,this.transport.element,ts(this.recipe)),this.transport.listen()}app;element;view=new F;transport=new ke(this);recipe;asTree=R("\
tree",i("Show the spanning tree","신장 트리로 보기"),t=>{z({tree:t?"1":null}),this.drawn=-1,this.draw()});sentence=m("p",{className:"sentence",ariaLive:"\
polite"});stepCount=m("span","steps");counter=m("p","counter");meter=m("progress",{ariaLabel:i("Passages","통로")});notes=new at;carving;lesson=Xs("");drawn=-1;async update(t){
this.transport.hold();let{params:s}=await this.recipe.load(t),{algo:o}=s,n=await this.app.engine.carving(s,t);this.carving=new Ht({...n,gaps:{}}),this.lesson=Xs(
o),[this.length,this.place,this.drawn]=[this.carving.length,0,-1],this.element.dataset.code=n.code,this.view.element.ariaLabel=me(o).name,this.notes.setCode(this.
lesson.code),this.recipe.show(n),this.asTree.input.checked=b("tree")==="1",this.transport.cue(!this.resume()&&!V())}without(t){return this.recipe.without(t)}shown(){
return this.carving&&{params:{code:this.carving.maze.code}}}tag(){return{name:"maze-board",attributes:{mode:"animate",controls:""}}}rest(){super.rest(!0)}draw(){
let{carving:t,position:s}=this;if(!t||s===this.drawn)return;this.transport.playing&&this.rest(),this.drawn=s;let{maze:o}=t,[n,a]=[-1,this.lesson.idea];if(s>0){t.
seek(s-1);let d=Ce(o.steps,s-1);[n,a]=this.lesson.explain({...d,a:I(d.cell),b:I(d.other),before:t})}t.seek(s),A(this.sentence,a),A(this.stepCount,i(`Step ${s} /\
 ${this.length}`,`${s} / ${this.length}단계`)),this.count(t),this.notes.show(n,this.lesson.memory,Ur(t)),this.view.element.classList.toggle("faded",this.asTree.
input.checked);let{colours:l,open:h}=t;this.view.show({layout:o.layout,tiles:!1,colours:l,open:h,decorate:d=>this.decorate(d,t)})}count({carved:t,maze:{stats:s}}){
Object.assign(this.meter,{max:s.cells-1,value:t});let o=t===s.cells-1?i(` = ${s.cells} cells − 1: a spanning tree`,` = ${s.cells}칸 − 1 · 신장 트리 완성`):
i(` of ${s.cells-1} (${s.cells} cells − 1)`,` / ${s.cells-1} (${s.cells}칸 − 1)`);P(this.counter,i("Passages ","통로 "),m("b","",String(t)),o)}decorate(t,{
maze:s,look:o,colours:n,passages:a,finished:l}){let[h,d]=[os(s),this.asTree.input.checked];if(d){t.context.beginPath();for(let c of h)for(let p of Qe(s.layout,a,
c))t.trace([c,p]);t.stroke(f.floor,.07);for(let c of h)t.disc(S(s.layout,c),n[c],.27)}(!l||o instanceof Xe)&&o.decorate(t,0);for(let c of h){let[p,u]=S(s.layout,
c),w=Ye(n[c])&&(c!==o.head||l)?f.floor:f.background,k=o instanceof Xe&&c>=o.settled&&!d;(o instanceof Dt||o instanceof Zo)&&c!==o.head&&t.dots([c],n[c],.22),t.label(
[p,k?u-.11:u],I(c),w,.27),k&&t.label([p,u+.18],ee(o.root[c]),w,.2)}}dispose(){this.transport.dispose()}},gi=r=>new Zs(r);var eo="  ",vi=/(\/\/.*)|("[^"]*"|'[^']*'|`[^`]*`)|\b(function|const|let|var|for|while|do|if|else|of|in|new|return|yield|continue|break)\b|\b(maze\.\w+)/g,wi=["\
comment","string","keyword","call"];function yi(r){let e=[],t=0;for(let{0:s,index:o,...n}of r.matchAll(vi)){let a=wi.find((l,h)=>n[h+1]!==void 0);e.push(r.slice(
t,o),m("span",a,s)),t=o+s.length}return[...e,r.slice(t)]}var is=class{input=m("textarea",{name:"program",spellcheck:!1,wrap:"off",ariaLabel:i("Code","코드")});lines=m(
"ol",{ariaHidden:"true"});element=m("div","editor",m("div","sheet",this.lines,this.input));shown=[];lit;escaped=!1;constructor(e,t){for(let s of["autocapitalize",
"autocorrect","autocomplete"])this.input.setAttribute(s,"off");this.input.oninput=()=>{this.copy(),e()},this.input.onscroll=()=>this.input.scrollTo(0,0),this.input.
onkeydown=s=>{let{key:o,ctrlKey:n,metaKey:a,shiftKey:l,isComposing:h}=s,{value:d,selectionStart:c,selectionEnd:p}=this.input,u=d.slice(0,c).split(`
`).at(-1)??"",{escaped:g}=this;if(this.escaped=o==="Escape",!h){if(o==="Enter"&&(n||a))t();else if(o==="Enter")this.type(`
${/^\s*/.exec(u)?.[0]}${/[{([]\s*$/.test(u)?eo:""}`);else if(o==="}"&&/^ {2,}$/.test(u)&&c===p)this.input.setSelectionRange(c-eo.length,p),this.type(o);else if(o===
"Tab"&&!l&&!g&&c===p)this.type(eo);else return;s.preventDefault()}}}get text(){return this.input.value}set text(e){e!==this.input.value&&(this.input.value=e),this.
copy()}type(e){document.execCommand("insertText",!1,e)}copy(){let e=this.text.split(`
`),t=[...this.lines.children];for(let s of t.slice(e.length))s.remove();e.forEach((s,o)=>{s!==this.shown[o]&&P(t[o]??this.lines.appendChild(m("li")),...yi(s))}),
this.shown=e}light(e,t){this.lit?.removeAttribute("class");let s=this.lines.children[e-1];if(this.lit=s,!(s instanceof HTMLElement))return;s.className=t;let{element:o,
input:n}=this;(s.offsetTop<o.scrollTop||s.offsetTop+s.offsetHeight>o.scrollTop+o.clientHeight)&&document.activeElement!==n&&(o.scrollTop=s.offsetTop-o.clientHeight/
2)}goTo(e){let s=this.shown.slice(0,e-1).reduce((o,n)=>o+n.length+1,0)+Math.max(0,this.shown[e-1]?.search(/\S/)??0);this.input.setSelectionRange(s,s),this.input.
focus({preventScroll:!0}),this.lines.children[e-1]?.scrollIntoView({block:"center"})}};function Vr(){let r=[["function* carve(maze)",i("Opens walls until the maze is whole.","미로가 다 될 때까지 벽을 엽니다.")],["function* solve(maze)",
i("Returns the cells from the start to the goal.","출발부터 도착까지의 칸 목록을 돌려줍니다.")],["yield",i("Ends a step. Give it a cell to poi\
nt at, or a text to show.","한 단계를 끝냅니다. 가리킬 칸이나 보여 줄 글을 줄 수 있습니다.")],["console.log(…)",i("Shows under the bo\
ard, at its step.","그 단계에서 판 아래에 보여 줍니다.")],["maze.cells",i("All the cells, as the numbers on the board.","모든 칸. 판에 적힌 번호입니다.")],
["maze.start, maze.goal",i("The dot and the star.","점과 별이 있는 칸.")],["maze.neighbours(cell)",i("The cells beside it, wall or no wall.","벽이 있든 없든 맞닿\
은 칸들.")],["maze.links(cell)",i("Those of them with no wall between.","그중 사이에 벽이 없는 칸들.")],["maze.open(a, b)",i("Opens the wall betwe\
en two neighbours.","이웃한 두 칸 사이의 벽을 엽니다.")],["maze.mark(cell, mark)",i(`Colours a cell by a number, or by name: ${$e.join(", ")}. No m\
ark clears it.`,`칸을 번호나 이름(${$e.join(", ")})으로 칠합니다. 표시를 빼면 지웁니다.`)],["maze.random(n)",i("A whole number from 0 to n\
 − 1, which the seed decides.","시드가 정하는, 0부터 n − 1까지의 정수.")],["maze.pick(list), maze.shuffle(list)",i("A random item; the list in \
random order.","무작위로 고른 항목, 무작위로 섞은 목록.")]],e=i("Ctrl+Enter runs the code. Tab indents, and after Escape it leaves the editor.",
"Ctrl+Enter로 실행합니다. Tab은 들여쓰기이고, Esc 다음의 Tab은 편집기를 벗어납니다.");return m("section","panel stack options referenc\
e",m("h2","",i("What the code can use","코드에서 쓸 수 있는 것")),m("dl","",...r.map(([t,s])=>m("div","",m("dt","",t),m("dd","",s)))),m("p","hint",e))}function qr({maze:{steps:r},texts:e},t){if(t===0||!r.marks)return"";let{kind:s,cell:o,other:n}=Ce(r,t-1),a=r.marks.heads[t-1];return[s==="carve"?i(`It opens the\
 wall between ${o} and ${n}.`,`${o}번과 ${n}번 칸 사이의 벽을 엽니다.`):s==="keep"?i(`The wall between ${o} and ${n} is open already.`,`${o}번과 ${n}\
번 칸 사이의 벽은 이미 열려 있습니다.`):a>=0&&i(`It is at ${a}.`,`${a}번 칸에 있습니다.`),e[t-1]].filter(Boolean).join(" ")}function bi(r,e,t,s,o){
let[n,a]=S(r.layout,e);o&&r.disc([n,a],o,.17);let l=!o&&Ye(t)?f.soft:f.background;if(r.label([n,a-(s>=0&&!o?.06:0)],String(e),l,o?.21:.26),s<0)return;let{context:h}=r;
h.beginPath(),h.roundRect(n-.22,a+.17,.44,.2,.08),h.fillStyle=r.css(t),h.fill(),r.label([n,a+.275],`#${s}`,f.background,.17)}function Jr(r,e,t){let{maze:s,colours:o,
open:n,look:a,position:l,finished:h}=r,{layout:d}=s,[c,p]=[t?.loop??[],h?e:[]],u=t?.cells?.filter(w=>w in s.open)??[],g=new Map([...c,...u,...p].map(w=>[w,f.white]));
return g.set(s.start,f.start).set(s.goals[0],f.head),h||g.set(a.head,f.head),{layout:d,tiles:!1,colours:o,open:n,route:e,routeShown:p.length,decorate(w){let k=Ce(
s.steps,l-1);c.length&&w.line([...c,c[0]],f.alarm,.1);for(let v of u)w.cross(S(d,v),.26,.06);k.kind==="carve"&&(c.length||!h)&&w.wall(k.cell,k.other,!1),w.ends(
s),o.forEach((v,x)=>{bi(w,x,v,a instanceof rr?a.numberOn(x):-1,g.get(x))})}}}var to=200,ki=1e4;function $i({maze:{steps:r}},e,t){let{ends:s=[],cells:o=[],numbers:n=[]}=r.marks??{},a=o.slice(0,s[e-2]??0),[l,h]=t.map(c=>n[a.lastIndexOf(c)]??
-1),d=i(` Yet before it they were marked #${l} and #${h}.`,` 그런데 그 직전의 표시는 #${l}, #${h}였습니다.`);return l>=0&&h>=0&&l!==h?d:""}function _r(r){
let{loop:e,loops:t,unreached:s}=r.findings,o=[],n=r.eventEnds.findIndex(a=>e&&a>e.event)+1;if(e&&n>0){let[a,l]=[e.cells[0],e.cells[e.cells.length-1]],h=t>1?i(` \
There are ${y(t)} loops in all.`,` 순환은 모두 ${y(t)}개입니다.`):"",d=i(`Step ${y(n)} closed a loop: ${a} and ${l} were joined already.`,`${y(n)}단계에서 \
순환이 생겼습니다. ${a}번과 ${l}번 칸은 이미 이어져 있었습니다.`);o.push({text:d+$i(r,n,[a,l])+h,step:n,loop:e.cells})}if(s.length){let a=i(
`These cells were never reached: ${xt(s)}.`,`출발에서 닿지 못한 칸이 있습니다: ${xt(s)}.`);o.push({text:a,cells:s})}return o}async function xi(r,e,t){
if(!ot(e.findings))return _r(e);let s,o=await r.carveMany(1,to,t,(h,d)=>{ot(h)||(s??={seed:d,why:`${it(h)}.`})});if(s??=o&&{seed:o.seed,why:nt(o)},s){let{seed:h,
why:d}=s,c=h?i(`seed ${h}`,`시드 ${h}`):i("another seed","다른 시드");return[{text:i(`This maze is perfect, but that of ${c} is not: ${d}`,`이 미로는 완전하지만 ${c}\
에서는 그렇지 않습니다: ${d}`),seed:h}]}let{cells:n,passages:a}=e.maze.stats;return[{text:i(`A perfect maze: ${a} passages join all ${n} cells, with n\
o loop. So are those of ${to} more seeds.`,`완전 미로입니다. 통로 ${a}개가 ${n}칸을 순환 없이 모두 잇습니다. 다른 시드 ${to}개에서도 그렇습니\
다.`),good:!0}]}function Si({verdict:r,moves:e,fewestMoves:t},s,{maze:o}){let[n,a]=s.slice(e,e+2);return r==="shortest"?{text:i(`A shortest route: ${e} moves.`,
`가장 짧은 길입니다: ${e}걸음.`),good:!0}:r==="longer"?{text:i(`The route reaches the goal in ${e} moves, but ${t} are enough.`,`${e}걸음 만에 도착하지만, 가장 짧\
은 길은 ${t}걸음입니다.`),good:!0}:r==="wrong-start"?{text:i(`The route begins at ${n}, and the start is ${o.start}.`,`길이 ${n}번 칸에서 시작하는데 출발은 ${o.
start}번 칸입니다.`),cells:[n]}:r==="unfinished"?{text:i(`The route stops at ${n}, and the goal is ${o.goals[0]}.`,`길이 ${n}번 칸에서 끝나는데 도착은 ${o.
goals[0]}번 칸입니다.`),cells:[n]}:{text:i(`Move ${e+1} of the route goes from ${n} to ${a}, and no passage does.`,`길의 ${e+1}번째 걸음이 ${n}번 칸에서\
 ${a}번 칸으로 가는데, 그런 통로는 없습니다.`),cells:[n,a]}}async function Yr(r,e,t,s,o){if(s.fault){let h=_r(s).filter(({loop:d})=>d);return{findings:[
{text:nt(s.fault),line:s.fault.line},...h],route:[]}}if(!s.solves)return{findings:await xi(t,s,o),route:[]};let n=(s.route??[]).slice(0,ki).filter((h,d,c)=>h!==
c[d-1]);if(n.length===0){let h=new Set(s.maze.steps.marks?.cells),d=t.judge.cells.filter(u=>!h.has(u)),c=i("It returned no route. Return a list of cells, from t\
he start to the goal.","길을 돌려주지 않았습니다. 출발부터 도착까지의 칸 목록을 return 하세요."),p=i(`These cells were never marked: ${xt(
d)}.`,`한 번도 표시하지 않은 칸: ${xt(d)}.`);return{findings:[{text:c},...h.size&&d.length?[{text:p,cells:d}]:[]],route:n}}let a=n.map(h=>h in s.maze.
open?h:s.maze.open.length),{value:l}=await r.ask("check",{params:{...e,"route-cells":a.join()}},o);return{findings:[Si(l,n,s)],route:l.verdict==="wrong-start"?[]:
n.slice(0,l.moves+1)}}var Re=[],so=class extends he{constructor(t){super();this.app=t;this.recipe=new J(t,"lesson."),this.example.ariaLabel=i("Example","예제");let s=this.examples.
map(([o,n])=>m("optgroup",{label:o},...n.map(({id:a,title:l})=>m("option",{value:a},l))));P(this.example,this.ownOptions,...s),this.element=m("div","learn code",
m("div","row heading",ce("code"),m("div","title",this.example)),m("section","panel stage",this.view.element,m("div","row tally",this.sentence,this.stepCount),this.
verdict),m("section","panel source",m("div","row",E("play",i("Run","실행"),()=>this.runTyped(),"primary"),this.toCompare,le(()=>ve(),"share")),this.editor.element),
this.transport.element,ts(this.recipe),Vr()),this.transport.listen()}app;element;recipe;view=new F;transport=new ke(this);editor=new is(()=>this.edited(),()=>this.
runTyped());examples=Pr();ownOptions=m("optgroup",{label:i("Mine","내가 쓴 코드")});draft=-1;example=j("example",[],t=>{let s=this.examples.flatMap(([,o])=>o).
find(o=>o.id===t);s&&kt(s.source),$({...es(s?.source??Re[Number(t)]),step:null})});verdict=m("div",{className:"verdict",role:"status"});sentence=m("p","doing");stepCount=m(
"span","steps");toCompare=ae(m("a","button",i("Compare it","비교해 보기")),()=>({mode:null,mine:b("mine")??"1",at:null}));params={};shownRun;finding;drawn=-1;runTyped(){
kt(this.editor.text),$({...es(this.editor.text),step:null}),this.view.element.scrollIntoView({block:"nearest"})}edited(){z(es(this.editor.text)),this.showSource(),
this.drawn=-1,this.draw()}showSource(){let{text:t}=this.editor,s=this.examples.flatMap(([,h])=>h).find(({source:h})=>h===t);this.draft<0&&!s&&(this.draft=Re.length),
this.draft>=0&&(Re[this.draft]=t);let o=h=>i("My code","내 코드")+(Re.length>1?` ${h+1}`:"");P(this.ownOptions,...Re.map((h,d)=>m("option",{value:String(d)},
o(d)))),this.ownOptions.hidden=Re.length===0,this.example.value=this.draft>=0?String(this.draft):s?.id??"";let n=this.shownRun?.source!==t;this.verdict.classList.
toggle("stale",n);let a=this.shownRun?.verdict?.findings.map(h=>this.pointer(h))??[],l=i("The code has changed. Press Run.","코드가 바뀌었습니다. 실행을 누르세요.");
P(this.verdict,...a,(n||!a.length)&&m("p","waiting",a.length?l:Ar()))}pointer(t){let{text:s,good:o,step:n,cells:a,line:l,seed:h}=t;return n||a||l||h?m("button",
{type:"button",className:"bad",onclick:()=>{this.pointAt(t),h?this.recipe.change("seed",h):l?this.editor.goTo(l):this.view.element.scrollIntoView({block:"neares\
t"})}},m("span","",`✗ ${s}`),m("b","",i("Show","보기"))):m("p",o?"good":"bad",`${o?"✓":"✗"} ${s}`)}pointAt(t){[this.finding,this.drawn]=[t,-1],this.transport.
jump(()=>this.moveTo(t.step??this.length))}async update(t){this.transport.hold();let s=rt();s!==this.editor.text&&(this.draft=Re.indexOf(s)),this.editor.text=s;
let{engine:o}=this.app,{params:n}=await this.recipe.load(t),a=new xe(s,await o.maze({params:n},t)),l=$t(s),h=l?await a.run("lines",t):a.blank(),d=l?await Yr(o,n,
a,h,t):void 0,c=new Ht(h.maze);[this.params,this.shownRun,this.finding]=[n,{source:s,run:h,carving:c,verdict:d},d?.findings[0]],[this.length,this.place,this.drawn]=
[c.length,0,-1],this.stepsPerSecond=Math.max(4,c.length/15),this.toCompare.hidden=h.solves,this.recipe.show(a.board),this.showSource();let p=this.resume(),u=!p&&
!h.fault&&!V();!p&&!u&&this.moveTo(this.length),this.transport.cue(u)}draw(){let{shownRun:t,position:s}=this;if(!t||s===this.drawn)return;this.drawn=s;let{source:o,
run:n,carving:a,verdict:l}=t;a.seek(s);let h=[this.finding,...l?.findings??[]].find(u=>(u?.loop||u?.cells)&&(u.step??this.length)===s);this.view.element.ariaLabel=
i("The board","판"),this.view.show(Jr(a,l?.route??[],h)),A(this.sentence,qr(n,s));let d=`${y(s)} / ${y(this.length)}`;A(this.stepCount,i(`Step ${d}`,`${d}단계`));
let c=a.finished&&n.fault,p=c?c.line:n.lines[s-1]??0;this.editor.light(o===this.editor.text?p:0,c?"faulty":"current")}without(t){return t==="program"||t==="side"?
{[t]:null}:this.recipe.without(t)}shown(){let{run:t}=this.shownRun??{};return t&&!t.solves?t.file:{params:this.params}}dispose(){this.transport.dispose()}},Mi=r=>new so(
r);function as({layout:r},e){let[t,s]=[-1,1];for(let o=0;o<r.count;o++){let n=q(r,o)?C(S(r,o),e):s;n<s&&([t,s]=[o,n])}return t}function Qr(r,e,t){let[s,o]=S(r.layout,
e);return r.neighbours(e).map(a=>{let[l,h]=S(r.layout,a);return[a,C([(s+l)/2,(o+h)/2],t)]}).sort((a,l)=>a[1]-l[1])[0]??[-1,Number.POSITIVE_INFINITY]}var Fe=class{constructor(e,t,s){
this.draft=e;this.began=t;let o=as(e,t),n=o,[a,l]=n<0?[-1,1]:Qr(e,n,t),h=n<0||C(S(e.layout,n),t)<l,d=[e.start,...e.goals].indexOf(n);if(a>=0&&!e.maze.tiles&&!s&&
(this.tap=()=>e.setWall(n,a,!e.isOpen(n,a))),d>=0&&(e.maze.tiles||s||h&&e.open[n]))this.act=c=>e.moveEnd(d,c),this.tap=void 0;else if(s)this.act=s;else if(e.maze.
tiles){let c=!e.on[n];this.act=p=>e.setWall(p,p,c)}else if(h)this.act=c=>{e.neighbours(c).includes(o)&&e.setWall(o,c,!0),o=c};else{let c;this.act=(p,u)=>{let[g,
w]=Qr(e,p,u);w>.22||(c??=!e.isOpen(p,g),e.setWall(p,g,c),this.tap=void 0)}}this.last=t,this.moveTo(t)}draft;began;act;tap;last;strayed=!1;moveTo([e,t]){let[s,o]=this.
last,n=Math.max(1,Math.ceil(C(this.last,[e,t])/.1));for(let a=1;a<=n;a++){this.last=[s+(e-s)*a/n,o+(t-o)*a/n];let l=as(this.draft,this.last);l>=0&&this.act(l,this.
last)}this.strayed||=C(this.began,this.last)>.2}lift(){this.strayed||this.tap?.()}};function ls(r,e){let{element:t}=r,s;return t.onpointerdown=o=>{let n=!s&&o.button===
0&&e.begin(r.pointAt(o));n&&(t.setPointerCapture(o.pointerId),s={id:o.pointerId,stroke:n},e.moved())},t.onpointermove=o=>{s?.id===o.pointerId&&(s.stroke.moveTo(
r.pointAt(o)),e.moved())},t.onpointerup=t.onpointercancel=o=>{s?.id===o.pointerId&&(o.type==="pointerup"&&s.stroke.lift(),s=void 0,e.ended())},()=>s!==void 0}var Xr={
ArrowUp:[.1,-1],ArrowDown:[.1,1],ArrowLeft:[-1,0],ArrowRight:[1,0]};function hs(r,e,{key:t,code:s,shiftKey:o}){if(s==="KeyS"||s==="KeyG")return r.moveEnd(s==="K\
eyS"?0:1,e),e;if(!Object.hasOwn(Xr,t))return;let[[n,a],[l,h]]=[S(r.layout,e),Xr[t]],d=p=>{let u=S(r.layout,p);return(l*(u[0]-n)+h*(u[1]-a))/C([n,a],u)},[c]=r.neighbours(
e).filter(p=>d(p)>.3).sort((p,u)=>d(u)-d(p));return c===void 0?e:(o&&r.setWall(e,c,r.maze.tiles?!r.on[c]:!r.isOpen(e,c)),c)}function Pi({cells:r,passages:e,loops:t,areas:s,looped:o}){let[n,a,l,h,d]=[r,e,t,s,s-1].map(y);if(s>1)return[t?i("Cut off, and has loops","끊겨 있고 순환도 있음"):
i("Cut off in parts","끊긴 곳이 있음"),i(`The cells fall into ${h} areas. Walls to open between them: ${d}.`,`칸이 ${h}개 구역으로 나뉘어 있습니다. 구역 사이의 벽을 ${d}\
개 열면 하나로 이어집니다.`)];if(t>0){let c=o.length?i("Close a wall across an orange line.","주황색 선 위에 벽을 세워 보세요."):i("They\
 all lie inside rooms or caverns.","모두 방이나 굴 안에 있습니다.");return[i("Has loops","순환이 있음"),i(`Passages: ${a}, which is ${l} more t\
han a tree of ${n} cells has. ${c}`,`통로가 ${a}개로, ${n}칸짜리 트리보다 ${l}개 많습니다. ${c}`)]}return[i("Perfect","완전 미로"),i(`Passa\
ges: ${a} = ${n} cells − 1. It is a spanning tree, with one way between any two cells.`,`통로 ${a}개 = ${n}칸 − 1. 어느 두 칸 사이에도 길이 하나뿐인 신장 트리입니다.`)]}
var cs=class{element=m("div",{className:"sentence verdict",role:"status"});show(e){let[t,s]=Pi(e),{route:o,deadEnds:n}=e,a=[o.length?i(`Route ${y(o.length)} cel\
ls`,`정답 길 ${y(o.length)}칸`):i("No route","길 없음"),i(`Dead ends ${y(n.length)}`,`막다른 길 ${y(n.length)}`)].join(" · ");this.element.textContent!==
t+a+s&&P(this.element,m("p","row",m("b","",t),m("span","hint",a)),m("p","",s))}};function zi({passages:r},e){let t=e.map((a,l)=>r.links(l).find(h=>e[h]<a)??-1),[s,o]=[[],t.map((a,l)=>l)],n=a=>{let l=a;for(;o[l]!==l;)l=o[l]=o[o[l]];return l};
for(let a of e.keys())for(let l of r.links(a))if(!(l<a||t[l]===a||t[a]===l)){s.push([a,l]);for(let[h,d]=[n(a),n(l)];h!==d;h=n(h))e[h]<e[d]&&([h,d]=[d,h]),s.push(
[h,t[h]]),o[h]=t[h]}return s}function Zr(r){let e=c=>r.passages.links(c),[t,s]=[new tt(r.on.length),new Int32Array(r.on.length)],o=[],[n,a,l,h]=[0,0,0,0];for(let c of s.
keys()){if(s[c]||!r.on[c])continue;t.run([c],r.passages.neighbours);let{reached:p}=t;n=o.push(c),a+=p.length;for(let u of p)s[u]=n;p.length>h&&([l,h]=[n,p.length])}
let d=s.reduce((c,p,u)=>c+e(u).length,0)/2;return t.run(o,r.passages.neighbours),{cells:a,passages:d,loops:d-a+n,areas:n,area:s,largest:l,looped:zi(r,t.distances()).
filter(c=>c.some(p=>r.maze.ground[p]!==1)),deadEnds:It(r),route:new st(r.maze,e).route(r.start,0,r.goals)}}var Ai=200,Ci=N(f.loop),se={drafts:[],board:["square","8"]},oo=class{constructor(e){this.app=e;this.recipe=new J(e,"race.");let t=j("new-shape",ye(e.catalog.shapes)),
s=j("new-size",["4","6","8","10","14","20","30"].map(c=>[c,c]));[t.value,s.value]=se.board,t.onchange=s.onchange=()=>se.board=[t.value,s.value];let o=ae(m("a","\
button primary",i("Play this","이 미로 풀기")),()=>({mode:"play",...Q,...this.code&&{code:this.code,"play.size":""}})),n=le(()=>ie({...yt({code:this.code}),
mode:"learn",view:"edit"}),"share"),a=c=>()=>this.change(p=>p.setAll(c)),l=i("Tap a wall to open or close it. Drag through cells to dig, or along a line to buil\
d. Drag the dot and the star to move them.","벽을 누르면 열리거나 닫힙니다. 칸을 가로질러 끌면 길이 뚫리고, 선을 따라 끌면 벽이 섭니다. 점과 별은 끌어서 옮깁니다."),
h=i("Arrows move the cursor, Shift with an arrow changes a wall, and S and G place the ends.","방향키로 커서를 옮기고, Shift와 방향키로 벽을 바꾸고, S와 G로 출발과 도착을 놓습니다.");
Object.assign(this.view.element,{tabIndex:0,role:"application",ariaLabel:`${i("Maze","미로")}. ${h}`});let d=Ve(["white stripe",i("route","정답 길")],["loo\
p stripe",i("on a loop","순환 길")],["background dot",i("dead end","막다른 길")],["floor areas",i("cut-off area","끊긴 구역")],["line",i("walled-in c\
ell","사방이 막힌 칸")]);this.element=m("div","edit",m("div","row heading",ce("edit")),this.own.element,m("section","panel stage stack",this.view.element,
d),m("div","stack",this.report.element,m("div","row tools",this.undoButton,n,o),m("p","hint",l),m("p","hint keys",h),m("div","panel fields",T(i("Close all walls",
"벽 모두 닫기"),a(!1)),T(i("Open all walls","벽 모두 열기"),a(!0))),m("div","panel fields",m("h2","wide",i("Start afresh","새로 시작하기")),M(X(
"shape"),t),M(i("Cells across","가로 칸 수"),s),T(i("Empty board","빈 판"),()=>this.begin(t.value,Number(s.value),!0)),T(i("New maze","새 미로"),()=>this.
begin(t.value,Number(s.value),!1))))),this.listen()}app;element;view=new F;report=new cs;undoButton=E("undo",i("Undo","되돌리기"),()=>this.undo(),"");life=new AbortController;own=new mr;recipe;draft;cursor=0;undoable=!1;code="";listen(){
let{element:e}=this.view,t,s=ls(this.view,{begin:o=>(t=this.draft?.copy(),this.draft&&new Fe(this.draft,o)),moved:()=>this.draw(),ended:()=>this.keep(t)});e.onfocus=
e.onblur=()=>this.draw(),Je(o=>{s()||(Ft(o)?this.undo():!o.ctrlKey&&!o.metaKey&&!o.altKey&&this.change(n=>{let a=hs(n,this.cursor,o);a!==void 0&&(o.preventDefault(),
this.cursor=a,e.focus({preventScroll:!0}))}))},this.life.signal)}async update(e){this.draft=await Z.of(this.app.engine,await be(await this.recipe.load(e)),e),this.
undoable=se.file!==void 0&&se.file===b("file"),this.own.refresh(!0),[this.cursor,this.code]=[this.draft.start,this.draft.maze.code],this.draw()}async begin(e,t,s){
let[o,n]={circle:[t/2,t/2],triangle:[2*t-1,t]}[e]??[t,t];try{let a={shape:e,size:`${o}x${n}`,seed:je()},[l,h]=[await Z.of(this.app.engine,{params:a},this.life.signal),
this.draft];s&&l.setAll(!1),[this.draft,this.cursor]=[l,l.start],this.keep(h)}catch(a){D(a)}}change(e){if(!this.draft)return;let t=this.draft.copy();e(this.draft),
this.keep(t)}keep(e){e&&e.json()!==this.draft?.json()&&(se.drafts=[...this.undoable?se.drafts:[],e].slice(-Ai),this.undoable=!0,this.save()),this.draw()}undo(){
let e=this.undoable&&se.drafts.pop();e&&(e.maze!==this.draft?.maze&&(this.cursor=e.start),this.draft=e,this.save(),this.draw())}async save(){let e=this.draft?.json()??
"";this.code="";let t=await qe(new Blob([e]));if(e!==this.draft?.json())return;let s={...Nt(),...ne(ge),file:t},o=se.file===void 0||se.file!==b("file");se.file=
t,this.life.signal.aborted?$(s):z(s,o),this.own.refresh(!0)}draw(){let{draft:e}=this;if(!e)return;let t=Zr(e),{area:s,largest:o,looped:n,route:a,deadEnds:l}=t,h=new Set(
n.flat()),d=Uint32Array.from(s,(c,p)=>e.on[p]?h.has(p)&&c===o?f.frontier:e.open[p]?c===o?f.floor:_e(Oe(c),f.floor,.3):f.line:f.wall);this.element.dataset.code=this.
code,this.undoButton.ariaDisabled=String(!this.undoable||se.drafts.length===0),this.report.show(t),this.view.show({layout:e.layout,tiles:e.maze.tiles,colours:d,
open:Bt({...e.maze,gaps:{}},e.open),dots:l,decorate:c=>{this.view.element.matches(":focus-visible")&&c.disc(S(e.layout,this.cursor),f.walk,.36),c.context.beginPath();
for(let p of n)c.trace(p);Object.assign(c.context,{strokeStyle:Ci,lineWidth:.34}).stroke(),c.line(a,f.white,.16),c.ends({start:e.start,goals:e.goals,signs:e.maze.
signs})}})}without(e){return this.recipe.without(e)}dispose(){this.life.abort()}},ji=r=>new oo(r);async function ds(r,e,t){let s=e.body&&await r.ask("picture",e,t);if(!s?.value)return;let o=s.block("picture",Uint8ClampedArray),n=s.value.width?await createImageBitmap(
new ImageData(o,s.value.width)):void 0;t?.throwIfAborted();let a=s.block("pixels",Int32Array),l=Array.from({length:a.length/2},(d,c)=>[a[2*c],a[2*c+1]]),h=[e.params.
startpixel,e.params.goalpixel].map((d,c)=>{let[p,u]=d?.split(",").map(Number)??[];return d?[p,u]:l.at(-c)});return{...s.value,picture:n,route:l,ends:h}}var Ei=1200,
ro=1/60,lt=class{canvas=m("canvas",{role:"img",ariaLabel:i("Your picture, with its route","길을 표시한 그림")});save=T(i("Download with the route","길을 그린\
 그림 내려받기"),()=>this.canvas.toBlob(e=>e&&Ge("solved.png",e)));show({picture:e,route:t,ends:s,found:o}){let{canvas:n}=this,a=n.getContext("2d");if([n.
hidden,this.save.hidden]=[!e,!o],!e||!a)return;let l=Math.max(e.width,e.height),h=Math.ceil(Ei/l);Object.assign(n,{width:e.width*h,height:e.height*h}),n.style.setProperty(
"--proportions",String(e.width/e.height)),a.scale(h,h),Object.assign(a,{imageSmoothingEnabled:h<4,lineCap:"round",lineJoin:"round"}),a.drawImage(e,0,0),a.translate(
.5,.5);let d=l/Math.max(110,24*(t.length/l));for(let c of t)a.lineTo(...c);Object.assign(a,{strokeStyle:N(f.walkLine),lineWidth:d}),a.stroke(),s.forEach((c,p)=>{
c&&(a.beginPath(),a.arc(...c,ro*l,0,2*Math.PI),Object.assign(a,{fillStyle:N(p?f.head:f.start),strokeStyle:N(f.background),lineWidth:l/300}),a.fill(),a.stroke())})}};var en=Ae.indexOf("frontier"),ms=class{constructor(e,t){this.maze=e;this.runner=t;this.length=t.steps.kinds.filter(s=>s!==en).length,this.still=Gt(e)}maze;runner;length;position=0;next=0;head=-1;seen=0;still;get finished(){
return this.position===this.length}get visited(){return this.finished?this.runner.visited:this.seen}seek(e){let{colours:t}=this.still;e<this.position&&(t.fill(f.
floor),[this.position,this.next,this.seen,this.head]=[0,0,0,-1]);let{steps:s}=this.runner;for(;this.position<Math.min(e,this.length)||s.kinds[this.next]===en;){
let{kind:o,cell:n,other:a}=Ce(s,this.next++);if(o==="frontier"){t[n]=f.frontier;continue}this.position++,(t[a]===f.floor||t[a]===f.frontier)&&this.seen++,(o==="\
walk"||o==="backtrack")&&(t[n]=o==="walk"?f.stack:f.streak),t[a]=o==="fill"?f.filled:o==="visit"?f.streak:f.stack,this.head=o==="fill"?-1:a}}scene(){let{maze:e,
head:t,finished:s,runner:o,position:n}=this;return{...this.still,route:o.path,routeShown:s?o.path.length:0,decorate(a){a.ends(e),s||a.head(t,f.head,n/20)}}}};var Oi=Ae.indexOf("fill");function Li({layout:r,open:e,start:t}){return r.sides.subarray(r.firstEdge[t],r.firstEdge[t+1]).every(o=>e[t]>>o&1)?i("The wall follow\
er starts in the open, as in a room, with no wall at hand, so it only keeps turning right.","벽 따라가기는 방 한가운데처럼 짚을 벽이 없는 곳에서 출발해, 오른쪽으로 돌기만 합니다."):
i("The wall under the wall follower's hand never reaches the goal: loops and rooms part the walls into islands.","벽 따라가기가 짚은 벽은 도착까지 이어지지 않습니다. 순환 길이나 방이 있으면 벽이\
 섬처럼 나뉘기 때문입니다.")}var ps=class{constructor(e,t){this.maze=e;let{name:s,nature:o}=Ze(t.method);this.filled=t.steps.kinds.filter(a=>a===Oi).
length,this.needsSearch=t.method==="dead-end-filling"&&e.stats.cells-this.filled>t.path.length;let n=this.needsSearch?i("then a search of what is left","남은 곳은 탐\
색으로"):o;this.solving=new ms(e,t),this.view.element.ariaLabel=s,this.element=m("section","card lane",m("header","",m("div","title",m("h2","",s),m("p","natu\
re",n))),this.view.element,Ke([i("Visited","가 본 칸"),this.visited],[L(vt.length),this.routeLength]),this.outcome)}maze;element;solving;view=new F;visited=m(
"b");routeLength=m("b");outcome=m("p","status");filled;needsSearch;draw(e){let{solving:t}=this;t.seek(e),this.view.show(t.scene());let{finished:s,runner:o}=t,n=y(
t.position),a=i(`${n} steps`,`${n}단계`);s&&o.path.length?a=i(`Arrived in ${n} steps`,`${n}단계 만에 도착`):s&&(a=o.circled?i("Failed: went round in a c\
ircle","실패: 제자리로 돌아옴"):i("No route","길 없음")),A(this.visited,y(t.visited)),A(this.routeLength,s&&o.path.length?y(o.path.length):"–"),A(
this.outcome,a)}lesson(){let{finished:e,runner:t,position:s}=this.solving;if(this.maze.route.length===0)return"";if(e&&t.circled)return Li(this.maze);if(!this.needsSearch||
s<this.filled)return"";let[o,n]=[this.filled,this.maze.stats.cells-this.filled].map(y);return i(`Dead-end filling cannot fill a loop. Cells filled: ${o}; left: ${n}\
. A breadth-first search finds the route among those.`,`막다른 길 메우기는 순환 길을 메우지 못합니다. ${o}칸을 메우고 ${n}칸이 남아, 정답 길은 너\
비 우선 탐색이 찾습니다.`)}};var us=class{element=m("section",{className:"panel tracing",hidden:!0});view=new lt;facts=m("p","summary");found=m("p");problem=m("p",{className:"problem",role:"\
alert"});prompt=m("p",{role:"status"});notices=m("p","hint");boxes=["start","goal"].map(e=>Ue({name:`${e}pixel`},t=>$({[e]:null,[`${e}pixel`]:t||null,step:null})));movers=[
i("Move the start","출발 옮기기"),i("Move the goal","도착 옮기기")].map((e,t)=>T(e,()=>{this.goalFollows=!1,this.askFor(t)}));ends=m("div","stack",this.
prompt,m("div","fields",...this.movers));wall=j("wall",[["",i("Automatic","자동")],["dark",i("dark","어두운 쪽 (dark)")],["light",i("light","밝은 쪽 (light)")]],
e=>$({wall:e||null,step:null}));wallField=M(i("Wall","벽 표시"),this.wall);traced;file;moving=0;goalFollows=!0;layOut(){let[e,t]=this.boxes.map(({input:l})=>Object.
assign(l,{placeholder:"x,y"})),s=m("div","fields",M(i("Start, in pixels","출발 픽셀"),e),M(i("Goal, in pixels","도착 픽셀"),t)),o=m("details","",m("summ\
ary","",i("How it was read","어떻게 읽었는지 보기")),m("div","stack",this.notices,s)),{canvas:n,save:a}=this.view;n.onclick=l=>this.tap(l),P(this.element,
n,m("div","stack",this.facts,this.found,this.problem,this.ends,this.wallField,a,o))}show(e){if([this.traced,this.element.hidden]=[e,!e],!e)return;this.element.hasChildNodes()||
this.layOut();let[t,s]=[y(e.deadEnds),y(e.loops)];this.facts.textContent=e.problem?"":i(`Solved · dead ends ${t} · loops ${s}`,`풀었습니다 · 막다른 길 ${t}\
 · 순환 ${s}`),this.found.textContent=e.found?L(e.found):"",this.problem.textContent=e.problem?`${L(e.problem)}.`:"",this.notices.textContent=e.notices.map(L).
join(" "),this.ends.hidden=!e.needsEnds,this.wall.value=b("wall")??"",this.wallField.hidden=!e.problem&&!b("wall");for(let[o,n]of this.boxes.entries())n.show(e.
ends[o]?.join()??"");this.view.show(e),this.file!==b("file")&&([this.file,this.moving,this.goalFollows]=[b("file"),0,!0]),this.askFor(this.moving)}askFor(e){let t=[
i("Tap the start.","출발할 곳을 누르세요."),i("Tap the goal.","도착할 곳을 누르세요.")],s=[i("If the start is wrong, tap the right place.","출발\
이 틀렸으면 맞는 곳을 누르세요."),i("If the goal is wrong, tap the right place.","도착이 틀렸으면 맞는 곳을 누르세요.")];this.moving=
e,this.prompt.textContent=(this.traced?.ends[e]?s:t)[e];for(let[o,n]of this.movers.entries())n.ariaPressed=String(o===e)}tap({offsetX:e,offsetY:t}){let{traced:s,
moving:o}=this;if(!s?.picture||!s.needsEnds)return;let[{width:n,height:a},{clientWidth:l,clientHeight:h}]=[s.picture,this.view.canvas],d=(w,k)=>Math.max(0,Math.
min(k-1,Math.floor(w*k))),c=[d(e/l,n),d(t/h,a)],p=s.ends[1-o];if(p&&C(c,p)<ro*Math.max(n,a)){this.prompt.textContent=i("The start and the goal must be in differ\
ent places. Tap somewhere else.","출발과 도착은 서로 다른 곳이어야 합니다. 다른 곳을 누르세요.");return}[s.ends[o],s.route]=[c,[]],this.
view.show(s),p?this.askFor(this.goalFollows?1:o):this.askFor(1-o);let[u,g]=[0,1].map(w=>s.ends[w]?.join());u&&g&&$({start:null,goal:null,startpixel:u,goalpixel:g,
step:null})}};var Ni=12;function Ri(r){let{code:e,params:t,stats:s}=r,{perfect:o,loops:n,components:a,deadEnds:l,solutionLength:h}=s;return[`${e?me(t.algo).name:i("Your maze",
"불러온 미로")} ${Ut(r)}`,o&&i("perfect","완전 미로"),n>0&&i(`loops ${y(n)}`,`순환 ${y(n)}`),a>1&&i(`separate areas ${y(a)}`,`떨어진 구역 ${y(a)}`),
i(`dead ends ${y(l)}`,`막다른 길 ${y(l)}`),h===0&&i("no route from start to goal","출발에서 도착까지 길 없음")].filter(Boolean).join(" · ")}var Fi=()=>i(
"The other solvers cannot fetch keys, and so sit this one out.","다른 풀이 방법은 열쇠를 찾아오지 못해서 이번에는 빠집니다."),no=class extends he{constructor(t){
super();this.app=t;this.recipe=new J(t,"race.");let s=m("div","settings",Vt(this.recipe),dr(this.recipe),et(this.recipe));this.settings=m("div","panel",s,ur(this.
recipe));let o=ae(m("a","button",i("Play this","이 미로 풀기")),()=>({mode:"play",...this.source?.body&&Q,...this.recipe.scope.hasOwn&&this.code&&{...Q,code:this.
code,"play.size":""}})),n=Ve(["frontier",i("open: found, and waiting","열린 칸: 찾았고 차례를 기다림")],["streak",i("closed: explored","닫힌 칸: 다 살펴봄")],
["stack",i("walked","걸어간 칸")],["filled",i("filled in","메운 칸")]);this.raceOnly=[this.facts,o,this.track,this.lessons,n,this.transport.element],this.
element=m("div","race",m("div","row heading",ce("solve"),this.facts,o),this.tracing.element,this.notices,this.track,this.lessons,n,this.transport.element,this.settings),
this.transport.listen()}app;element;lanes=[];transport=new ke(this);track=m("div","lanes");facts=m("p","facts");notices=m("p",{className:"remark",role:"status"});lessons=m(
"p",{className:"hint lessons",role:"status"});tracing=new us;raceOnly;recipe;source;code="";settings;async update(t){this.transport.hold();let s=await be(await this.
recipe.load(t)),o=await ds(this.app.engine,s,t);this.tracing.show(o);for(let n of this.raceOnly)n.hidden=o?.playable===!1;this.notices.hidden=this.settings.hidden=
o!==void 0,this.source=s,o?.playable!==!1&&await this.run(s,t)}async run(t,s){let[o,n]=await Promise.all([this.app.engine.maze(t,s),this.app.engine.race(t,s)]);
[this.source,this.code]=[t,o.code],this.element.dataset.code=o.code,this.lanes=n.map(a=>new ps(o,a)),P(this.track,...this.lanes.map(({element:a})=>a)),this.track.
classList.toggle("wide",n.length===1||o.extent[0]>1.4*o.extent[1]),this.facts.textContent=Ri(o),this.notices.textContent=[...o.notices.map(L),...o.features.keys?
[Fi()]:[]].join(" "),this.settings.hidden=!o.code,this.recipe.show(o),this.length=Math.max(...this.lanes.map(({solving:a})=>a.length)),this.stepsPerSecond=Math.
max(4,this.length/Ni),this.place=V()?this.length:0,this.transport.cue(!this.resume())}without(t){return this.recipe.without(t)}shown(){return this.source}tag(){
return{name:"maze-board",attributes:{mode:"search",method:"bfs",controls:""}}}bookmark(){return this.length>0?{step:String(this.position)}:{}}draw(){for(let t of this.
lanes)t.draw(this.position);A(this.lessons,this.lanes.map(t=>t.lesson()).join(" ").trim())}dispose(){this.transport.dispose()}},Ii=r=>new no(r);var Bi=26,Ie=.35;function B({cell:r,held:e}){return`${r+1}${[..."abcdef"].filter((t,s)=>e>>s&1).join("")}`}var Se=r=>r==="astar"?"f":r==="greedy"?"h":"g";function Di({
search:{method:r},usesHeap:e},{cost:t,estimate:s,priority:o},n){return!e||n<30?[]:r==="astar"&&n>=46?[`${t}+${s}`,`=${o}`]:[`${Se(r)} ${o}`]}function lo(r,e){return e===
r.current?f.head:e.onRoute?f.white:e.closed?f.streak:f.frontier}function tn({shown:r},e){let t=[],s=e.map(o=>r.get(o)).find(o=>o?.onRoute);for(;s?.onRoute;s=s.parent)
t.push(s.cell);return t}function sn(r,e,t,s){let{context:o,layout:n}=r;o.beginPath();for(let{cell:a,parent:l}of e){if(!l||bt(n,a,l.cell))continue;let[[h,d],c]=[
S(n,a),S(n,l.cell)],[p,u]=[c[0]-h,c[1]-d].map(v=>v/C([h,d],c)),g=s-.18,w=[[t,.035],[g,.035],[g,.11]];[...w,[s,0],...w.map(([v,x])=>[v,-x]).reverse()].forEach(([
v,x],O)=>{o[O?"lineTo":"moveTo"](h+v*p-x*u,d+v*u+x*p)})}o.fillStyle=r.css(ao(r,f.floor)),o.fill()}var ao=(r,e)=>Ye(r.theme.of(e))?f.white:f.background,on=({extent:r})=>Math.
max(...r)<=Bi;function ho(r,e){let[t,s]=S(r,e);return on(r)?[t-.34,s-.32]:[t,s]}function io({context:r,layout:e},t,s){let[[o,n],[a,l],h]=[S(e,t),ho(e,t),.56];r.
save(),r.transform(h,0,0,h,a-h*o,l-h*n),s(),r.restore()}function Hi(r,{maze:e,layout:t,start:s,goals:o}){let n=[...(e.features.keys??[]).map(({cell:a})=>a),...(e.
features.stairs??[]).flat()];for(let a of e.signs){let l=a.text?[a.at]:a.corners,[h,d]=[0,1].map(p=>l.reduce((u,g)=>u+g[p],0)/l.length),c=n.find(p=>C(S(t,p),[h,
d])<.35);c===void 0?r.signs([a],0):io(r,c,()=>r.signs([a],0))}io(r,s,()=>r.start(S(t,s)));for(let a of o)io(r,a,()=>r.star(S(t,a)))}function Gi(r,e){let{context:t,
layout:s}=r;t.beginPath();for(let o of e)for(let n=s.firstEdge[o];n<s.firstEdge[o+1];n++){if(s.beyond[n]<o)continue;let[a,l]=Le(s,o,n);t.moveTo(...a),r.extend(a,
l,s.edges[4*n+2])}Object.assign(t,{strokeStyle:r.css(f.wall),lineWidth:r.pixel,globalAlpha:.16}).stroke(),t.globalAlpha=1}function Ki(r,e){let{context:t,layout:s}=r;
t.beginPath();for(let o of e){let[n,a]=S(s,o);for(let l=0;l<24;l++){let[h,d]=[l%2?.41:.28,l*(Math.PI/12)];t.rect(n+h*Math.cos(d)-.02,a+h*Math.sin(d)-.02,.04,.04)}}
t.fillStyle=r.css(_e(r.theme.of(f.mud),f.background,.6)),t.fill()}function Ui(r,e,t,s){let{context:o,layout:n}=r,a=[...e.on.keys()].filter(c=>e.on[c]),l=[...s.shown.
values()];Gi(r,a),Ki(r,a.filter(c=>t[c]));let h=tn(s,e.goals);o.beginPath(),r.trace(h);for(let[c,p]of[[f.background,.46],[r.theme.route,.38]])Object.assign(o,{strokeStyle:r.
css(c),lineWidth:p}).stroke();let d=c=>c.onRoute&&c!==s.current?r.theme.route:lo(s,c);for(let c of l){o.beginPath();let[p,u]=S(n,c.cell);e.maze.shape==="square"?
o.roundRect(p-Ie,u-Ie,2*Ie,2*Ie,.2):o.arc(p,u,Ie+.03,0,2*Math.PI),o.fillStyle=r.css(d(c)),o.fill(),!(c.closed&&!c.onRoute&&c!==s.current)&&(o.save(),!c.closed&&
!c.onRoute&&c!==s.current&&o.setLineDash([.09,.063]),Object.assign(o,{strokeStyle:r.css(f.background),lineWidth:.035,lineCap:"butt"}).stroke(),o.restore())}sn(r,
l,Ie-.02,1-Ie+.01),Hi(r,e);for(let c of r.pixel<1/18?a:[]){let[[p,u],g]=[S(n,c),s.shown.get(c)],w=g?d(g):t[c]?f.mud:f.floor,k=g||t[c]?ao(r,w):_e(ao(r,w),r.theme.
of(w),.35),v=[B(g??{cell:c,held:0}),...g?Di(s,g,1/r.pixel):[]],x=[[Math.max(.27,10*r.pixel)],[.25,.22],[.23,.18,.19]][v.length-1],O=u+.015-x.reduce((W,U)=>W+U)/
2;v.forEach((W,U)=>{r.label([p,O+x[U]/2],W,k,Math.min(x[U],.95/W.length)),O+=x[U]})}}function Vi(r,{start:e,goals:t,maze:s},o){let n=[...o.shown.values()];r.pixel<
1/10&&sn(r,n,-.1,.4),r.dots(n.flatMap(({cell:a,closed:l})=>l?[]:[a]),f.background,.17),r.line(tn(o,t),r.theme.route,.22),r.ends({start:e,goals:t,signs:s.signs}),
r.head(o.current?.cell??-1,f.head,0)}function rn(r,e,t){let{layout:s,maze:o}=r,n=on(s),a=Uint32Array.from(r.on,(d,c)=>d?e[c]?f.mud:f.floor:f.wall);for(let d of n?
[]:t.shown.values()){let c=d.closed?f.streak:f.frontier;r.on[d.cell]&&(a[d.cell]=e[d.cell]?_e(c,f.mud,.6):c)}let l=d=>n?Ui(d,r,e,t):Vi(d,r,t),h=Bt({...o,gaps:{}},
r.open);return n&&h.set(h.map(d=>d|256)),{layout:s,tiles:o.tiles,wallShare:n?1/9:void 0,colours:a,open:h,decorate:l}}var fs=6,gs=class{constructor(e){this.search=e;this.length=e.events.length/fs}search;length;position=0;event;shown=new Map;nodes=new Map;list=[];heap=new Ne;get stepsPerSecond(){
return Math.max(1,this.length/200)}get usesHeap(){return this.search.method!=="bfs"&&this.search.method!=="dfs"}get frontier(){return this.usesHeap?this.heap.items:
this.list}get current(){let{kind:e,node:t}=this.event??{};if(!(e==="finish"||e==="fail"))return e==="trace"||e==="retreat"?t?.parent:this.search.method==="dfs"||
e==="take"||e==="arrive"?t:t?.parent}nextKind(e=this.position){return Ns[this.search.events[fs*e]]}nextCell(e=this.position){let{events:t,method:s,open:o}=this.
search,[n,[,a,l]]=[this.nextKind(e),t.subarray(fs*e)],h=n===(s==="dfs"?"add":"take");return a===l||!(h||n==="retreat")?-1:(h?a:l)%o.length}seek(e){for(e<this.position&&
([this.position,this.event,this.list,this.heap]=[0,void 0,[],new Ne],this.nodes.clear(),this.shown.clear());this.position<Math.min(e,this.length);)this.play(fs*
this.position++)}play(e){let{events:t,method:s,open:o}=this.search,[n,a,l]=[Ns[t[e]],t[e+1],t[e+3]],h=this.nodes.get(a)??{state:a,cell:a%o.length,held:Math.floor(
a/o.length),estimate:s==="greedy"||s==="astar"?t[e+5]:0,priority:0,cost:l,moves:0,closed:!1,onRoute:!1};this.event={kind:n,node:h,costBefore:h.cost},this.nodes.
set(a,h),this.shown.set(h.cell,h),h.parent=a===t[e+2]?void 0:this.nodes.get(t[e+2]),[h.cost,h.moves]=[l,t[e+4]],h.priority=(s==="greedy"?0:l)+h.estimate,n==="be\
gin"||n==="add"?(this.usesHeap?this.heap:this.list).push(h):n==="lower"?this.heap.lower(h):n==="take"||n==="retreat"?(h.closed=!0,this.usesHeap?this.heap.pop():
n==="take"?this.list.shift():this.list.pop()):n==="arrive"?h.onRoute=!0:n==="trace"&&h.parent&&(h.parent.onRoute=!0,this.shown.set(h.parent.cell,h.parent))}};var vs={field:"8x6"},St=()=>new Map(Object.entries({mud:{title:i("Through the mud, or round it","진흙을 건널까, 돌아갈까"),point:i("Breadth-first coun\
ts moves, so it wades through the mud. Dijkstra counts cost, and goes round.","너비 우선은 이동 횟수만 세므로 진흙을 건넙니다. 다익스트라는 비용을 세므로 돌아갑니다."),
method:"bfs",maze:vs,edits:{from:"16",to:"23",mud:"11,12,13,19,20,21,27,28,29,35,36,37"}},trap:{title:i("A trap for greedy","탐욕 탐색의 함정"),point:i("\
Greedy heads straight for the goal, and is trapped in the cup. It gets out by a longer route than A* finds.","탐욕 탐색은 도착만 보고 달리다 컵 안에 갇힙니다. 빠져나와 찾은 길도 A*의 길보다 깁니\
다."),method:"greedy",maze:vs,edits:{from:"16",to:"23",walls:"2-10,3-11,4-12,5-13,13-14,21-22,29-30,34-42,36-44,37-38,37-45"}},fewer:{title:i("A* against Dijks\
tra","A*와 다익스트라"),point:i("A* finds a route of the same cost as Dijkstra's, and explores far fewer cells, because h steers it.","A*는 다익스트라와 비용이 같은 길\
을 찾으면서도, h가 방향을 잡아 주어 훨씬 적은 칸만 살펴봅니다."),method:"astar",maze:vs,edits:{from:"26",to:"23",mud:"20,21,28,29,37",walls:"\
22-23,30-31"}},perfect:{title:i("A perfect maze","완전 미로"),point:i("A perfect maze has one route between any two cells, so all five find the same. Only t\
he work differs.","완전 미로에서는 두 칸 사이의 길이 하나뿐이라 다섯 방법이 모두 같은 길을 찾습니다. 살펴보는 칸만 다릅니다."),
method:"dfs",maze:{algo:"wilson",size:"8x6",seed:"7"},edits:{}},field:{title:i("An open field","빈 들판"),point:"",method:"bfs",maze:vs,edits:{from:"17",to:"\
30"}}}));var ws=40,an=4,nn=r=>r>0&&m("p","hint more",i(`and ${y(r)} more`,`그 밖에 ${y(r)}칸`));function qi(r,e){let[t,s]=[200,17],o=d=>{let c=31-Math.clz32(d+1);return[
t*(d+1.5-2**c)/2**c,s*c+7]},n=r.slice(1).map((d,c)=>{let[[p,u],[g,w]]=[o(c+1),o(c>>1)];return K("line",{x1:p,y1:u,x2:g,y2:w})}),a=r.map((d,c)=>{let[p,u]=o(c);return K(
"g",{},K("rect",{x:p-11,y:u-7,width:22,height:14,rx:3,fill:N(f.frontier)}),K("text",{x:p,y:u-2.8},B(d)),K("text",{x:p,y:u+3.4,class:"key"},`${e} ${d.priority}`))}),
l=r.map(d=>`${B(d)}: ${e} ${d.priority}`).join(", "),h={viewBox:`0 0 ${t} ${s*an-3}`,preserveAspectRatio:"xMidYMin"};return K("svg",{...h,class:"heap",role:"img",
"aria-label":l},...n,...a)}function ln(r,e){let{frontier:t,usesHeap:s,search:o}=r,n=Se(o.method),a=d=>te(d.map(c=>pe(B(c)+(s?` · ${n} ${c.priority}`:""),lo(r,c)))),
l=nn(t.length-ws);if(o.method==="dfs")return[i("Stack: its top is last","스택: 맨 뒤가 맨 위"),l,a(t.slice(-ws))];if(!s)return[i("Queue: its front is fir\
st","큐: 맨 앞이 먼저 나감"),a(t.slice(0,ws)),l];if(e){let d=t.toSorted((c,p)=>c.state-p.state).slice(0,ws);return[i("In the heap, by number","힙에 든 칸 (번\
호순)"),a(d),l]}let h=t.slice(0,2**an-1);return[i(`Heap: the smallest ${n} is on top`,`힙: ${n} 값이 가장 작은 칸이 맨 위`),h.length?qi(h,n):a([]),
nn(t.length-h.length)]}function hn({method:r,results:e}){let t=[i("Method","방법"),i("Explored","살펴본 칸"),i("Moves","이동"),i("Cost","비용")],s=e.map(
({method:n,explored:a,moves:l,cost:h})=>m("tr",{ariaCurrent:n===r?"true":null},m("th",{scope:"row"},Ze(n).name),...[a,l,h].map((d,c)=>m("td","",c>0&&l<0?"–":y(
d))))),o=m("tr","",...t.map(n=>m("th",{scope:"col"},n)));return[i("All five on this board","이 판에서 다섯 방법의 결과"),m("table","outcomes",o,...s)]}function cn(r){return r==="bfs"?i("queue","큐"):r==="dfs"?i("stack","스택"):i("heap","힙")}function co(r){let e=cn(r),t=r==="astar"?"f = g + h":Se(r),s={begin:i(
`put the start ${r==="dfs"?"on":"in"} the ${e}`,`출발 칸을 ${e}에 넣는다`),fail:i(`while the ${e} is not empty:`,`${e}에 칸이 있는 동안:`),take:r===
"bfs"?i("  take the cell at the front","  맨 앞의 칸을 꺼낸다"):i(`  take the cell with the smallest ${t}`,`  ${t} 값이 가장 작은 칸을 꺼낸다`),
arrive:r==="dfs"?i("  if the top cell is the goal, stop","  맨 위 칸이 도착이면 멈춘다"):i("  if it is the goal, stop","  그 칸이 도착이면 멈춘다"),
add:r==="dfs"?i("  if it has a new neighbour, push that","  새 이웃이 있으면 그 이웃을 쌓는다"):i("  add each new neighbour, with an arrow","  새 이\
웃마다 화살표를 달아 넣는다"),lower:i("  if an open one now costs less, update it","  열린 이웃의 g가 줄어들면 고친다"),retreat:i("  ot\
herwise pop it","  없으면 맨 위 칸을 뺀다"),trace:i("follow the arrows back from the goal","도착에서 화살표를 거꾸로 따라간다")};return[
"begin","fail",...r==="dfs"?["arrive","add","retreat"]:["take","arrive","add",...r==="dijkstra"||r==="astar"?["lower"]:[]],"trace"].map(a=>[a,s[a]])}var Ji={bfs:()=>i(
"Breadth-first search takes cells in the order that it found them, so it spreads in rings. It finds the fewest moves, and ignores mud.","너비 우선 탐색은 찾은 순서대로 칸을 꺼내\
므로 물결처럼 퍼집니다. 이동 횟수가 가장 적은 길을 찾지만 진흙은 따지지 않습니다."),dfs:()=>i("Depth-first search follows one \
way until it is stuck, then backs up. It finds a route, but not always a short one.","깊이 우선 탐색은 한 길을 막힐 때까지 따라간 뒤 되돌아옵니다. 길은 찾지만 짧은 길이라는 보장은 없습니다."),
dijkstra:()=>i(`Dijkstra's algorithm takes the cell with the smallest g, the cost from the start. Entering a cell costs 1, and mud ${De}. It finds the cheapest \
route.`,`다익스트라 알고리즘은 출발부터의 비용 g가 가장 작은 칸을 꺼냅니다. 한 칸에 들어가는 비용은 1, 진흙은 ${De}입니다.\
 비용이 가장 적은 길을 찾습니다.`),greedy:()=>i("Greedy best-first search takes the cell with the smallest h, an estimate of the moves left that ig\
nores walls and mud. It is often quick, and can be misled.","탐욕 최선 우선 탐색은 h가 가장 작은 칸을 꺼냅니다. h는 벽과 진흙을 무시하고 어림한 남은 이동 수입니다. 빠를 때가 많지만 속기도 합니다."),
astar:()=>i("A* takes the cell with the smallest f = g + h: the cost so far, plus an estimate of the rest. As h is never too high, it finds the cheapest route.",
"A*는 f = g + h, 곧 지금까지의 비용에 남은 비용의 어림값을 더한 값이 가장 작은 칸을 꺼냅니다. h가 실제보다 크지 않으므로 비용이 가장 적은 길을 찾습니다.")},
dn=r=>`${y(r)} ${r===1?"move":"moves"}`;function mo(r,{cost:e,estimate:t,priority:s}){return r==="astar"?`${e} + ${t} = ${s}`:String(s)}function ys(r,e){return r.
estimate<e.estimate?i("the smaller h","h가 작은"):r.held<e.held?i("the one without the later key","뒤쪽 열쇠가 없는"):i("the lower number","번호가 작은")}
function _i({search:{method:r},frontier:e},t){let[s,o,n]=[B(t),Se(r),mo(r,t)];if(r==="bfs")return i(`Cell ${s} has waited longest, so it leaves the queue next. \
It is ${dn(t.moves)} from the start.`,`${s}번이 가장 오래 기다렸으므로 큐에서 나옵니다. 출발에서 ${y(t.moves)}번 이동한 칸입니다.`);
let[a]=e,l=i(`Cell ${s} has the smallest ${o}, ${n}, so it leaves the heap next.`,`${s}번의 ${o} 값(${n})이 가장 작으므로 힙에서 나옵니다.`);if(a?.
priority!==t.priority)return l;let[h,d]=[B(a),ys(t,a)];return`${l} ${i(`Its tie with ${h} goes to ${d}.`,`${h}번과 같지만 ${d} 쪽이 먼저입니다.`)}`}
function Yi({search:{method:r,mud:e}},t,s){let[o,n,{cost:a,estimate:l,priority:h}]=[B(t),B(s),t],d=`${s.cost} + ${a-s.cost} = ${a}`,c=e[t.cell]?i(`It is mud, so\
 g = ${d}`,`진흙이라 g = ${d}`):i(`Its g = ${d}`,`g = ${d}`),p=i(`Cell ${o} is a new neighbour of ${n}, so it joins the`,`${o}번은 ${n}번의 새 이웃이므로`),
u=`${p} ${i("heap.","힙에 넣습니다.")}`;return{bfs:`${p} ${i("back of the queue.","큐의 맨 뒤에 넣습니다.")}`,dfs:i(`Cell ${o} is the first new n\
eighbour of ${n}, so it goes on top of the stack.`,`${o}번은 ${n}번의 첫 번째 새 이웃이므로 스택 맨 위에 쌓습니다.`),dijkstra:`${u} ${c}${i(
".","입니다.")}`,greedy:`${u} ${i(`Its h = ${l}.`,`h = ${l}입니다.`)}`,astar:`${u} ${c}, h = ${l}, f = ${h}${i(".","입니다.")}`}[r]}var Qi=()=>i(" A ke\
y lies there: with its letter, every cell counts as new."," 열쇠를 얻었으므로 그 글자가 붙은 칸은 모두 새 칸으로 칩니다.");function Xi(r,{
kind:e,node:t,costBefore:s}){let{method:o,results:n}=r.search,{parent:a=t}=t,[l,h,d]=[B(t),B(a),cn(o)],c=n.find(u=>u.method===o)?.explored??0,p=i(`Cells explore\
d: ${y(c)}.`,`살펴본 칸은 ${y(c)}개입니다.`);switch(e){case"begin":return i(`Only the start, cell ${l}, is known so far, so it goes ${o==="dfs"?"on":"i\
nto"} the ${d}.`,`아직은 출발인 ${l}번만 알고 있으므로 이 칸을 ${d}에 넣습니다.`);case"take":return _i(r,t);case"add":return Yi(r,t,a)+(t.
held===a.held?"":Qi());case"lower":return i(`Cell ${l} is open, but the way through ${h} is cheaper: its g falls from ${s} to ${t.cost}, and its arrow turns.`,`${l}\
번은 이미 열려 있지만 ${h}번을 거치는 길이 더 쌉니다. g가 ${s}에서 ${t.cost}까지 줄고 화살표가 바뀝니다.`);case"retreat":return`${i(
`Cell ${l} has no new neighbour, so it leaves the stack.`,`${l}번에는 새 이웃이 없으므로 스택에서 뺍니다.`)}${t.parent?i(` The search backs up\
 to ${h}.`,` ${h}번으로 되돌아갑니다.`):""}`;case"arrive":return i(`Cell ${l} is the goal, so the search stops.`,`${l}번이 도착이므로 탐색을 멈춥니다.`);case"\
trace":return i(`The arrow of cell ${l} points to ${h}, so the route came from there.`,`${l}번의 화살표가 ${h}번을 가리키므로 길은 그 칸에서 왔습니다.`);case"\
finish":return`${i(`The arrows have led back to the start. The route has ${dn(t.moves)} and costs ${y(t.cost)}.`,`화살표를 따라 출발까지 왔습니다. 이 길은 ${y(
t.moves)}번 이동하고 비용은 ${y(t.cost)}입니다.`)} ${p}`;case"fail":return`${i(`The ${d} is empty, and the goal was never reached: there is no route.`,
`${d}에 남은 칸이 없는데 도착에 닿지 못했습니다. 길이 없습니다.`)} ${p}`}}function mn(r){return r.event?Xi(r,r.event):Ji[r.search.method]()}function Zi(r,e,t){let s=r.frontier[r.frontier.length-1],[o,n]=[t+1,B(s)];return r.nextKind()==="retreat"?i(`Not ${o}: ${n} has no new neighbour. Where does the\
 search back up to?`,`${o}번이 아닙니다. ${n}번에는 새 이웃이 없습니다. 어디로 되돌아갈까요?`):e.isOpen(s.cell,t)?r.shown.get(t)?.held===
s.held?i(`Not ${o}: it has been found already.`,`${o}번은 이미 찾은 칸입니다.`):i(`Not ${o}: another comes first. The order is clockwise: on squares r\
ight, down, left, up.`,`${o}번보다 먼저인 이웃이 있습니다. 시계 방향, 곧 사각형에서는 오른쪽, 아래, 왼쪽, 위 순서입니다.`):
i(`Not ${o}: it is not one move from ${n}, the top of the stack.`,`${o}번은 스택 맨 위인 ${n}번에서 한 번에 갈 수 없습니다.`)}function ea(r,e,t){
let{frontier:s,shown:o,search:n}=r,a=s.find(p=>p.cell===t)??o.get(t),l=B(a??{cell:t,held:0});if(n.method==="dfs")return Zi(r,e,t);if(!a)return i(`Not ${l}: it h\
as not been found yet. Choose an open cell.`,`${l}번은 아직 찾지 못한 칸입니다. 열린 칸을 고르세요.`);if(a.closed)return i(`Not ${l}: it is \
closed already. Choose an open cell.`,`${l}번은 이미 닫힌 칸입니다. 열린 칸을 고르세요.`);if(!r.usesHeap)return i(`Not ${l}: another cell has \
waited longer.`,`${l}번보다 오래 기다린 칸이 있습니다.`);let[[h],d,c]=[s,Se(n.method),mo(n.method,a)];return h.priority<a.priority?i(`Not ${l}: it\
s ${d} is ${c}, and another cell's is smaller.`,`${l}번의 ${d} 값(${c})보다 작은 칸이 있습니다.`):i(`Nearly: ${l} ties for the smallest ${d}, but a\
 tie goes to ${ys(h,a)}.`,`아깝습니다. ${l}번도 ${d} 값이 가장 작지만, 같을 때는 ${ys(h,a)} 쪽이 먼저입니다.`)}var Mt=class{firstGuesses=new Map;last;guess(e,t,s){
let[{position:o,frontier:n,usesHeap:a},l]=[e,s===e.nextCell()];!(a&&!l&&n.some(p=>p.cell===s&&p.priority===n[0].priority))&&!this.firstGuesses.has(o)&&this.firstGuesses.
set(o,l);let d=l?i(`Right: ${s+1}.`,`맞았습니다. ${s+1}번입니다.`):ea(e,t,s),c=o+Number(l);return this.last={cell:s,right:l,remark:d,from:c,to:l?Math.max(
c,ht(e,o)-1):c},l}answerAt(e){return this.last&&this.last.from<=e&&e<=this.last.to?this.last:void 0}words(e){let[t,s]=[this.answerAt(e.position),[...this.firstGuesses.
values()]],[o,n]=[s.filter(Boolean).length,e.nextCell()>=0&&t?.right!==!1];return[t&&m("span",t.right?"right":"wrong",`${t.remark} `),n&&i("Which cell is next? \
Tap it. ","다음은 어느 칸일까요? 칸을 누르세요. "),s.length>0&&m("span","score",i(`Score: ${o} of ${s.length}`,`${s.length}문제 중 ${o}개 정답`))]}mark(e,t){
let s=this.answerAt(t);if(!s)return;let[[o,n],{context:a}]=[S(e.layout,s.cell),e];a.beginPath(),s.right&&a.arc(o,n,.47,0,2*Math.PI);for(let l of s.right?[]:[1,-1])
for(let h of[1,-1])a.moveTo(o+.26*h,n+.26*h*l),a.lineTo(o+.42*h,n+.42*h*l);e.stroke(s.right?f.start:f.alarm,.09)}};function ht(r,e){let t=e+1;for(;t<r.length&&r.
nextCell(t)<0;)t++;return Math.min(t,r.length)}var bs=class{constructor(e,t){this.base=e;this.draft=e.copy(t),this.mud=t.mud.slice()}base;draft;mud;brush(){let e;return t=>{this.draft.on[t]&&(e??=1-this.mud[t],
this.mud[t]=e)}}edits(){let{base:e,draft:t}=this,s=[...t.on.keys()],o=a=>t.neighbours(a).filter(l=>l>a&&t.isOpen(a,l)!==e.isOpen(a,l)).map(l=>`${a}-${l}`),n=t.maze.
tiles?s.filter(a=>t.on[a]!==e.on[a]):s.filter(a=>t.open[a]!==e.open[a]).flatMap(o);return{mud:s.filter(a=>this.mud[a]&&t.on[a]).join(),walls:n.join(),from:t.start===
e.start?"":String(t.start),to:t.goals.join()===e.goals.join()?"":t.goals.join()}}};var ks=class{constructor(e,t){this.view=e;this.owner=t;let s=i("On the board, arrows move the cursor, Enter uses the tool, Shift with an arrow changes a wall, a\
nd S and G place the ends.","판에서는 방향키로 커서를 옮기고, Enter로 도구를 쓰고, Shift와 방향키로 벽을 바꾸고, S와 G로 출발과 도착을 놓습니다.");
this.help=m("p","hint",this.howTo," ",m("span","keys",s));let{element:o}=e;Object.assign(o,{tabIndex:0,role:"application",ariaLabel:`${i("Maze","미로")}. ${s}`}),
o.onmousedown=n=>n.preventDefault(),o.onfocus=o.onblur=()=>t.edited(!1),o.onkeydown=n=>this.press(n),ls(e,{begin:n=>{let{terrain:a}=t;if(a&&this.guessing)t.guess(
as(a.draft,n));else if(a)return this.strokeFrom(n,a)},moved:()=>t.edited(!1),ended:()=>t.edited(!0)})}view;owner;buttons=Object.entries({mud:i("Mud","진흙"),walls:i(
"Walls","벽"),guess:i("Which cell is next?","다음 칸 맞히기")}).map(([e,t])=>Object.assign(T(t,()=>{z({"lesson.tool":e==="mud"?null:e}),this.owner.toolChosen()}),
{value:e}));howTo=m("span");help;cursor=-1;strokeFrom(e,t){let{draft:s}=t,o=[s.start,...s.goals].find(n=>C(ho(s.layout,n),e)<.24);return o!==void 0?new Fe(s,S(s.
layout,o),t.brush()):new Fe(s,e,this.tool==="mud"?t.brush():void 0)}get tool(){let e=b("lesson.tool");return e==="walls"||e==="guess"?e:"mud"}get guessing(){return this.
tool==="guess"}refresh(){for(let t of this.buttons)t.ariaPressed=String(t.value===this.tool);let e=i("Drag the dot and the star to move them.","점과 별은 끌어서 옮깁니다.");
this.howTo.textContent={mud:`${i("Tap or drag to paint mud, or to clean it away.","누르거나 끌어서 진흙을 칠하고 지웁니다.")} ${e}`,walls:`${i(
"Tap a wall's place to open or close it.","벽 자리를 누르면 열리거나 닫힙니다.")} ${e}`,guess:i("The search waits before each cell. Tap your gues\
s, or step on to see the answer.","칸을 고르기 전마다 탐색이 멈춥니다. 답이라고 생각하는 칸을 누르거나, 한 단계 넘겨 답을 보세요.")}[this.
tool]}drawCursor(e){!this.owner.terrain||document.activeElement!==this.view.element||(e.context.beginPath(),e.context.arc(...S(e.layout,this.cursorOn(this.owner.
terrain)),.45,0,2*Math.PI),e.stroke(f.walkLine,.08))}cursorOn({draft:e}){return e.neighbours(this.cursor).length?this.cursor:e.start}press(e){let{terrain:t}=this.
owner;if(!t||e.ctrlKey||e.metaKey||e.altKey)return;let[s,o]=[this.cursorOn(t),e.key==="Enter"||e.key===" "],n=o?s:hs(t.draft,s,e);n!==void 0&&(e.preventDefault(),
e.stopPropagation(),this.cursor=n,o&&this.guessing?this.owner.guess(s):o&&this.tool==="mud"&&t.brush()(s),this.owner.edited(!0))}};var ct=ne(Et.map(r=>`lesson.${r}`)),po=()=>({...ne(Lt),...Y(Lt)});function ta(r){let e=St().get(r);if(e)return e;let t=["small","current",...St().keys()].join("\
, ");throw new _({en:`unknown board “${r}”: give a maze code, or one of ${t}`,ko:`알 수 없는 판 “${r}”: 미로 코드나 ${t} 중 하나를 쓰세요`,
param:"board"})}var uo=class extends he{constructor(t){super();this.app=t;this.recipe=new J(t,"lesson.",{...ct,"lesson.board":"small"}),this.method.ariaLabel=i(
"Method","탐색 방법"),this.board.ariaLabel=i("Board","판");let s=Ve(["frontier dashed",i("open","열린 칸")],["streak",i("closed","닫힌 칸")],["mud",i(
`mud costs ${De}`,`진흙: 비용 ${De}`)]);this.settings=m("div","settings",Vt(this.recipe),M(X("shape"),qt(this.recipe,"shape")),et(this.recipe)),this.element=
m("div","learn search",m("div","row heading",ce("search"),m("div","row choices",m("div","title",this.method),this.board)),m("section","panel stage",this.point,this.
view.element,m("div","row tally",s,this.stepCount),m("div",{className:"row tools",role:"group",ariaLabel:i("Tools","도구")},...this.tools.buttons,this.undoButton)),
m("div","sentence",this.sentence,this.question),this.notes.element,this.transport.element,m("div","panel stack options",this.tools.help,m("div","row",le(()=>ve(),
"share"),this.reset),this.settings)),this.recipe.onShow(()=>this.showChoices()),this.transport.listen(),Je(o=>Ft(o)&&this.undo(),this.life.signal)}app;element;recipe;terrain;view=new F;transport=new ke(
this);tools=new ks(this.view,this);method=j("method",Lo.map(t=>[t,Ze(t).name]),t=>$({"lesson.method":t,step:this.stepForAnother()}));board=j("lesson-board",this.
boardOptions(),t=>{let s=St().get(t)?.method??this.method.value;this.past.push(po()),$({...ct,"lesson.board":t,"lesson.method":s,step:null})});undoButton=E("und\
o",i("Undo","되돌리기"),()=>this.undo());reset=T(i("Undo all changes","바꾼 것 모두 되돌리기"),()=>{this.past.push(po()),$({...ct,step:this.stepForAnother()})});past=[];point=m(
"p","point");sentence=m("p",{ariaLive:"polite"});question=m("p",{className:"question",role:"status"});stepCount=m("span","steps");notes=new at;settings;source={
params:{}};prepared;searching;asked="";quiz=new Mt;waiting=!1;drawn=-1;life=new AbortController;boardOptions(){return[["small",i("A small maze with loops","순환 길\
이 있는 작은 미로")],...[...St()].map(([t,{title:s}])=>[t,s]),["current",i("The current maze","지금 미로")]]}stepForAnother(){return this.progress()<
1?null:"end"}async update(t){this.transport.hold(),this.terrain=void 0;let{engine:s}=this.app,o=await this.recipe.load(t),n="prepared"in o.params?ta(o.params.prepared):
void 0,a=n?{params:n.maze}:await be(o),l=Et.map(g=>[g,b(`lesson.${g}`)??n?.edits[g]??""]),h={...Object.fromEntries(l),method:b("lesson.method")??n?.method??"bfs"},
[d,c]=await Promise.all([Z.of(s,a,t),s.search(a,h,t)]);[this.source,this.prepared,this.terrain]=[a,n,new bs(d,c)],this.asked=JSON.stringify(this.terrain.edits()),
this.element.dataset.code=d.maze.code;let p=!n&&!o.file&&"braid"in o.params&&b("lesson.board")!=="current";this.settings.hidden=!p,this.notes.setCode(co(c.method).
map(([,g])=>g)),this.tools.refresh(),this.follow(c),this.recipe.show(d.maze),this.place=0;let u=this.resume();this.tools.guessing&&!u&&this.goToQuestion(),this.
transport.cue(!u&&!this.tools.guessing&&!V()),u&&this.rest()}follow(t){this.searching=new gs(t),{length:this.length,stepsPerSecond:this.stepsPerSecond}=this.searching,
[this.quiz,this.drawn]=[new Mt,-1]}showChoices(){let t=Object.keys(ct).some(o=>b(o)!==void 0);this.reset.ariaDisabled=String(!t),this.undoButton.ariaDisabled=String(
this.past.length===0),this.method.value=this.searching?.search.method??"";let s=b("lesson.board")||(this.settings.hidden?"current":"small");de(this.board,s,i("Y\
our own board","내가 바꾼 판")),this.point.textContent=this.prepared?.point??"",this.point.classList.toggle("untrue",t)}edited(t){let{terrain:s,prepared:o}=this;
if(!s)return;let n=s.edits();if(this.drawn=-1,this.draw(),JSON.stringify(n)!==this.asked&&this.searchAgain(s,n),!t)return;let a=Et.map(d=>[`lesson.${d}`,n[d]===
(o?.edits[d]??"")?null:n[d]]),l=o||a.every(([,d])=>d===null)?b("lesson.board"):s.draft.maze.code||"current",h=po();z({...Object.fromEntries(a),"lesson.board":l??
null},!0)&&(this.past.push(h),this.showChoices())}undo(){let t=this.past.pop();t&&$(t)}searchAgain(t,s){let o=JSON.stringify(s);this.asked=o,this.app.inTurn(async()=>{
if(o!==this.asked||t!==this.terrain)return;let n=await this.app.engine.search(this.source,{...s,method:this.method.value},this.life.signal);if(t!==this.terrain)
return;let a=!this.transport.playing&&this.position>0&&this.position<this.length;this.follow(n),this.transport.jump(()=>this.moveTo(a?this.position:this.length))})}toolChosen(){
this.tools.refresh(),this.drawn=-1,this.transport.jump(()=>this.tools.guessing&&this.goToQuestion())}goToQuestion(){let t=this.searching&&ht(this.searching,this.
position-1)<this.length?this.position:0;this.searching&&this.moveTo(ht(this.searching,t-1))}guess(t){let{searching:s,terrain:o}=this;!s||!o||t<0||(this.drawn=-1,
s.nextCell()<0?this.transport.jump(()=>this.moveTo(ht(s,this.position))):this.quiz.guess(s,o.draft,t)?(this.transport.step(1),s.nextCell()<0&&this.position<this.
length&&this.transport.play()):this.transport.pause())}advance(t){let s=this.searching&&this.tools.guessing?ht(this.searching,this.position):this.length;super.advance(
t),this.waiting=this.place>=s,this.moveTo(Math.min(this.place,s))}waits(){return this.waiting}rest(){z({step:this.position<this.length?String(this.position):"en\
d"})}draw(){let{searching:t,terrain:s,position:o,tools:n,quiz:a}=this;if(!t||!s||o===this.drawn)return;this.transport.playing&&this.rest(),this.drawn=o,t.seek(o),
A(this.sentence,mn(t)),P(this.question,...n.guessing?a.words(t):[]);let l=`${y(o)} / ${y(this.length)}`;A(this.stepCount,i(`Step ${l}`,`${l}단계`));let h=t.event?.
kind==="finish"?"trace":t.event?.kind,d=co(t.search.method).findIndex(([p])=>p===h);this.notes.show(d,...o<this.length?ln(t,n.guessing):hn(t.search));let c=rn(s.
draft,s.mud,t);this.view.show({...c,decorate(p){c.decorate?.(p),n.guessing&&a.mark(p,o),n.drawCursor(p)}})}without(t){let s=`lesson.${t}`,o=t==="code"&&b("lesso\
n.board")?.includes("-");return t==="board"||o?ne(Lt):t==="file"||t==="picture"?{...ct,"lesson.board":"small"}:s in ct?{[s]:null}:this.recipe.without(t)}shown(){
let{draft:t}=this.terrain??{},{walls:s,from:o,to:n}=this.terrain?.edits()??{};return!t||!(s||o||n||this.source.params.field)?this.source:{params:{},body:Uint8Array.
from(new TextEncoder().encode(t.json()))}}tag(){let{mud:t}=this.terrain?.edits()??{};return{name:"maze-board",attributes:{mode:"search",method:this.method.value,
...t&&{mud:t},controls:""}}}dispose(){this.transport.dispose(),this.life.abort()}},sa=r=>new uo(r);function Pt({layout:r,floors:e},t){return Math.floor(t/(r.count/e.length))}function Tt({floors:r,width:e,height:t,extent:s}){return r.length>1?[e,t]:s}function pn(r,e,t,s){
if(e.floors.length===1)return;let[o,n]=e.floors[t];r.beginPath(),r.rect(o-s,n-s,e.width+2*s,e.height+2*s),r.clip()}var $s=class{constructor(e,t,s,o){this.engine=e;this.game=t;this.changed=s;this.failed=o;for(let n of t.trail)this.owed.add(n);for(let n of t.maze.signs){let a=n.
corners.length>0?n.corners:[n.at],l=h=>a.reduce((d,c)=>d+c[h],0)/a.length;this.hiddenSigns.set(n,[l(0),l(1)])}}engine;game;changed;failed;views=new Map;owed=new Set;seen=new Set;covered={
cells:new Set,held:-1};hiddenSigns=new Map;asking=!1;lit=[];enter(...e){for(let t of e)this.owed.add(t);for(let t of this.owed){let s=this.views.get(t);for(let o of s??
[t])if(this.see(o),!this.game.maze.tiles)for(let n of this.game.links(o))this.see(n);s&&this.owed.delete(t)}this.lit=this.views.get(e[e.length-1])??this.lit,this.
ask()}async ask(){let{at:e,held:t,maze:s}=this.game,[o]=this.covered.held===t&&this.covered.cells.has(e)?this.owed:[e];if(!(this.asking||o===void 0)){this.asking=
!0;try{let n={...s.source.params,viewer:String(o),held:String(t)},a=await this.engine.ask("sight",{...s.source,params:n}),[l,h]=[a.block("views",Int32Array),[]];
for(let d=0;d<l.length;d+=1+l[d])h.push(l[d+1]),this.views.set(l[d+1],l.subarray(d+1,d+1+l[d]));o===e&&(this.covered={cells:new Set(a.value?h:h.slice(0,h.length/
3)),held:t}),this.asking=!1,this.changed()}catch(n){setTimeout(()=>{this.asking=!1},2e3),this.failed(n)}}}see(e){if(!this.seen.has(e)){this.seen.add(e);for(let[
t,s]of this.hiddenSigns)C(S(this.game.maze.layout,e),s)<.62&&this.hiddenSigns.delete(t)}}get signs(){return this.game.maze.signs.filter(e=>!this.hiddenSigns.has(
e))}after(e,[t,s]){let{width:o,height:n}=this.game.maze,a=l=>[...l].flatMap(h=>{let[d,c]=S(e.game.maze.layout,h).map(Math.floor);return d+t>=0&&d+t<o&&c+s>=0&&c+
s<n?[(c+s)*o+d+t]:[]});for(let l of a(e.seen))this.see(l);return this.lit=a(e.lit),this}draw(e,[t,s],[o,n],a,l=.35){let{context:h,layout:d}=e,c=(p,u)=>{h.beginPath();
for(let g of p){let[w,k]=S(d,g);if(!(w<t-1||k<s-1||w>o+1||k>n+1)){q(d,g)||h.rect(w-.5,k-.5,1,1);for(let v=d.firstEdge[g];v<d.firstEdge[g+1];v++){let[x,O]=Le(d,g,
v);v===d.firstEdge[g]&&h.moveTo(...x),e.extend(x,O,d.edges[4*v+2])}h.closePath()}}h.globalCompositeOperation="destination-out",h.fill(),a>0&&h.stroke(),h.globalCompositeOperation=
"destination-over",h.globalAlpha=1-u,h.fillRect(t,s,o-t,n-s),h.globalAlpha=1};h.save(),h.fillStyle=h.strokeStyle=N(e.theme.ground),Object.assign(h,{lineWidth:a,
lineJoin:"miter",miterLimit:1.5}),h.fillRect(t,s,o-t,n-s),c(this.seen,l),c(this.lit,1),h.restore()}};var Ss=28,oa=96,dt=.3,fn=r=>2*Math.round(r/9),xs=class{constructor(e,t){this.engine=e;this.failed=t;Object.assign(this.element,{tabIndex:0,role:"application",ariaLabel:i(
"Maze. Arrow keys move.","미로. 화살표 키로 움직입니다.")}),this.map.element.ariaHidden="true",this.map.element.className="map",Object.assign(this.map.
element.style,{position:"absolute",right:"6px",width:"min(24%, 130px, 130px * var(--proportions))",aspectRatio:"var(--proportions)",outline:`2px solid ${N(f.background)}`,
pointerEvents:"none"}),this.element.append(this.map.element),this.element.style.touchAction="none"}engine;failed;surface=new vr(2,()=>this.reframe());map=new F;element=this.
surface.element;onRest=()=>{};decorate=e=>{};tracing=!1;game;fog;frame={scale:1,left:0,top:0};player=[0,0];floor=0;request=0;lastTime=0;show(e,t){this.game=e,(!t||
this.fog?.game!==e)&&(this.fog=t?this.fogOn(e):void 0),this.element.style.setProperty("--proportions",String(Tt(e.maze)[0]/Tt(e.maze)[1])),this.reframe()}fogOn(e){
return new $s(this.engine,e,()=>this.game&&this.draw(this.game,!1),this.failed)}shift(e,[t,s]){let{scale:o,left:n,top:a}=this.frame;this.game=e,this.fog&&=this.
fogOn(e).after(this.fog,[t,s]),this.player=[this.player[0]+t,this.player[1]+s],this.frame={scale:o,left:n-t*o,top:a-s*o},this.draw(e,!0),this.wake()}get held(){
return this.tracing}pointAt({clientX:e,clientY:t}){let[s,{scale:o,left:n,top:a}]=[this.element.getBoundingClientRect(),this.frame],l=this.surface.width/s.width;
return[((e-s.x)*l-n)/o,((t-s.y)*l-a)/o]}wake(){this.request||(this.lastTime=performance.now(),this.request=requestAnimationFrame(this.tick))}holdCamera(e){this.
tracing=e,!e&&this.game&&this.wake()}stop(){cancelAnimationFrame(this.request),this.request=0}reframe(){let[{game:e},{width:t,height:s,visible:o}]=[this,this.surface];
if(!e||!o)return;let[n,a]=Tt(e.maze);this.floor=Pt(e.maze,e.at);let l=Math.floor(Math.min(t/(n+2*dt),s/(a+2*dt))),h=Math.max(Math.ceil(Ss*devicePixelRatio),Math.
min(l,Math.floor(oa*devicePixelRatio)));this.fog?.enter(...e.recent,e.at),e.recent.length=0,this.player=S(e.maze.layout,e.at),this.frame={scale:h,left:t/2-this.
player[0]*h,top:s/2-this.player[1]*h},this.moveCamera(1),this.map.element.style.display=h>l&&e.maze.goals.length>0?"":"none",this.draw(e,!0)}tick=e=>{let{game:t}=this;
if(!t)return;let s=Math.max(.001,Math.min(.1,(e-this.lastTime)/1e3));this.lastTime=e,Pt(t.maze,t.at)!==this.floor&&this.reframe();let o=V();this.movePlayer(t,o?
Number.POSITIVE_INFINITY:s*(14+10*t.recent.length));let n=!this.tracing&&this.moveCamera(o?1:Math.min(1,10*s));this.draw(t,n),this.request=n||t.recent.length?requestAnimationFrame(
this.tick):0,t.recent.length||this.onRest()};movePlayer({recent:e,maze:t},s){for(let o=s;e.length;e.shift()){let[[n,a],l]=[this.player,S(t.layout,e[0])],h=C(this.
player,l);if(this.player=h<=o?l:[n+(l[0]-n)*o/h,a+(l[1]-a)*o/h],o-=h,o<0)return;this.fog?.enter(e[0])}}moveCamera(e){let{scale:t,left:s,top:o}=this.frame,n=this.
game?.maze.floors[this.floor].map(l=>l*t)??[0,0],a=(l,h,d)=>{let[c,p]=[(this.game?Tt(this.game.maze)[d]:0)*t,this.player[d]*t-n[d]];if(c+2*dt*t<=h)return Math.round(
(h-c)/2);let u=Math.max(.33*h-p,Math.min(.67*h-p,l)),g=Math.round(Math.max(h-c-dt*t,Math.min(dt*t,u)));return Math.round(l+Math.sign(g-l)*Math.ceil(Math.abs(g-l)*
e))};return this.frame={scale:t,left:a(s+n[0],this.surface.width,0)-n[0],top:a(o+n[1],this.surface.height,1)-n[1]},this.frame.left!==s||this.frame.top!==o}draw(e,t){
let{maze:s,trail:o,hinted:n,recent:a}=e,[l,h]=this.surface.layers.map(k=>new gr(k,s.layout,this.frame));for(let{context:k}of[l,h])k.save();h.clear(),t&&l.clear();
for(let{context:k}of[l,h])pn(k,s,this.floor,dt);t&&this.drawWalls(l,e);let d=e.won?void 0:this.fog;d?.enter(a[0]??e.at);let{scale:c,left:p,top:u}=this.frame,g=[
(this.surface.width-p)/c,(this.surface.height-u)/c],w=Math.max(1,o.length-a.length);d?.draw(h,[-p/c,-u/c],g,s.tiles?0:fn(c)/c),h.line(o,f.walkLine,.2,0,w),this.
decorate(h),n.length&&h.line([e.at,...n],f.stack,.07);for(let k of n)h.disc(S(s.layout,k),f.stack,.14);h.ends({...s,signs:d?.signs??s.signs},e.held),h.disc(this.
player,f.walkLine,.31),h.disc(this.player,f.white,.11);for(let{context:k}of[l,h])k.restore();Object.assign(this.element.dataset,{cell:e.at,frame:JSON.stringify(
this.frame)}),this.map.element.style.display||this.drawMap(e)}drawWalls(e,{maze:t}){let[{context:s},{layout:o,open:n,gaps:a,tiles:l},{scale:h,left:d,top:c}]=[e,
t,this.frame],p=[];for(let w=0;w<o.count;w++){let k=o.centres[2*w]*h+d,v=o.centres[2*w+1]*h+c;Math.max(-k,-v,k-this.surface.width,v-this.surface.height)<1.5*h&&
q(o,w)&&p.push(w)}let u=w=>{s.beginPath();for(let k of p)for(let v=o.firstEdge[k];v<o.firstEdge[k+1];v++){let x=(n[k]|(a[k]??0))>>o.sides[v]&1||o.beyond[v]===-2;
if(w&&x&&o.beyond[v]!==-2)continue;if(w&&x){for(let U of Le(o,k,v))s.rect(...U,.001,.001);continue}let[O,W]=Le(o,k,v);(w||v===o.firstEdge[k])&&s.moveTo(...O),e.
extend(O,W,o.edges[4*v+2])}};l&&(s.fillStyle=e.css(f.wall),s.fillRect(0,0,...o.extent)),u(!1),s.fillStyle=e.css(f.floor),s.fill();let g=fn(h);l||(u(!0),s.lineCap=
fr(o)?"square":"round",s.lineWidth=g/h,s.strokeStyle=e.css(f.wall),s.stroke()),e.rim(w=>n[w]|(a[w]??0),l,g)}drawMap({maze:e,trail:t,won:s,held:o}){let n=Gt(e),a=s?
void 0:this.fog;n.colours.fill(f.filled);let{scale:l,left:h,top:d}=this.frame,c=this.player[0]*l+h>.6*this.surface.width&&this.player[1]*l+d<.4*this.surface.height;
Object.assign(this.map.element.style,c?{top:"",bottom:"6px"}:{top:"6px",bottom:""}),n.decorate=p=>{a?.draw(p,[-1e3,-1e3],[1e3,1e3],0,1),p.line(t,f.walkLine,.3),
p.context.lineWidth=p.pixel,p.context.strokeStyle=N(f.white),p.context.strokeRect(-h/l,-d/l,this.surface.width/l,this.surface.height/l),p.ends({...e,signs:a?.signs??
e.signs},o),p.disc(this.player,f.walkLine,.3)},this.map.show(n)}};var gn={ArrowUp:[0,-1],ArrowDown:[0,1],ArrowLeft:[-1,0],ArrowRight:[1,0],KeyW:[0,-1],KeyS:[0,1],KeyA:[-1,0],KeyD:[1,0],KeyQ:[-1,-1],KeyE:[1,-1],KeyZ:[-1,1],KeyC:[
1,1]};function vn(r,e){if(r.ctrlKey||r.metaKey||r.altKey)return;let t=gn[r.key]??gn[r.code];if(t)e(s=>r.shiftKey?s.run(t):s.move(s.towards(t)));else if(r.code===
"Backspace"||r.code==="KeyU")e(s=>s.undo());else if(r.code==="KeyF"||r.code==="Space"&&!r.target.matches("button, input, select, summary"))e(s=>s.move(s.stair()));else if(r.
code==="KeyH")e(s=>s.hint());else return;r.preventDefault()}var ra=18;function wn(r,e){let{element:t}=r,s;t.onpointerdown=o=>{if(!o.isPrimary||o.button!==0)return;
t.setPointerCapture(o.pointerId);let n=r.pointAt(o);e(a=>{s={id:o.pointerId,began:[o.clientX,o.clientY],last:n,tracing:a.isNear(n),moves:a.moves},r.holdCamera(s.
tracing)})},t.onpointermove=o=>{let n=s;if(n?.id!==o.pointerId||!n.tracing)return;let a=o.getCoalescedEvents?.()??[];for(let l of(a.length?a:[o]).map(h=>r.pointAt(
h)))e(h=>h.drag(n.last,l)),n.last=l},t.onpointerup=o=>{if(s?.id!==o.pointerId)return;let[{began:n,tracing:a,moves:l},h]=[s,[o.clientX,o.clientY]];s=void 0,r.holdCamera(
!1),e(d=>{d.moves===l&&(C(n,h)<ra?d.tap(r.pointAt(o)):a||d.run([h[0]-n[0],h[1]-n[1]]))})},t.onpointercancel=()=>{s=void 0,r.holdCamera(!1)}}var Ms=class{constructor(e){this.tick=e}tick;before=0;since;timer=0;get milliseconds(){return Math.round(this.before+(this.since===void 0?0:performance.now()-this.
since))}start(){this.since===void 0&&(this.since=performance.now(),this.timer=setInterval(this.tick,500))}stop(e=this.milliseconds){clearInterval(this.timer),[this.
before,this.since]=[e,void 0]}};function Me(r,e=!1){let t=Math.floor(r/1e3),s=e?`.${Math.floor(r/100)%10}`:"";return`${Math.floor(t/60)}:${String(t%60).padStart(
2,"0")}${s}`}var kn="maze.play",Pe=1,na={games:20,best:2e3,walks:20};function We(r){return typeof r=="object"&&r!==null&&!Array.isArray(r)}function oe(r){return typeof r=="n\
umber"&&Number.isInteger(r)&&r>=0}function Ps(){if(Fs)return{version:Pe};try{let r=JSON.parse(localStorage.getItem(kn)??"");return We(r)&&oe(r.version)?r:{version:Pe}}catch{
return{version:Pe}}}function $n(r,e){let t=Ps();return t.version===Pe&&We(t[r])?t[r][e]:void 0}function xn(r){let e=Ps();if(!(Fs||Number(e.version)>Pe))try{localStorage.
setItem(kn,JSON.stringify({...e,version:Pe,...r(e)}))}catch{}}function yn([r,e]){return We(e)&&oe(e.moves)?e.moves:Number(r.startsWith("level-"))}function fo(r,e,t){
xn(s=>{let o=Object.entries(We(s[r])?s[r]:{}).filter(([h])=>h!==e),n=t===void 0?[]:[[e,t]],a=Math.max(o.length+n.length-na[r],0),l=o.toSorted((h,d)=>yn(h)-yn(d)).
slice(0,a);return{[r]:Object.fromEntries([...o.filter(h=>!l.includes(h)),...n])}})}function Sn(r){if(!We(r))return;let{trail:e,moves:t,hints:s,milliseconds:o,link:n,
held:a}=r;if(Array.isArray(e)&&e.every(oe)&&oe(t)&&oe(s)&&oe(o))return{trail:e,moves:t,hints:s,milliseconds:o,link:typeof n=="string"?n:void 0,held:oe(a)?a:void 0}}
function Mn(r,e){let t=Ps();return(t.version===Pe&&We(t[r])?Object.entries(t[r]).reverse():[]).flatMap(([o,n])=>{let a=e(n);return a?[[o,a]]:[]})}var Pn=()=>Mn(
"games",Sn);function bn(r){return Array.isArray(r)&&r.length===2&&r.every(Number.isSafeInteger)}function Tn(r){if(!We(r))return;let{world:e,start:t,place:s,back:o,
moves:n,farthest:a}=r;return typeof e=="string"&&bn(t)&&bn(s)&&oe(n)&&oe(a)&&typeof o=="string"&&/^[RDLU]*$/.test(o)?{world:e,start:t,place:s,back:o,moves:n,farthest:a}:
void 0}var zt=()=>Mn("walks",Tn),Te=class r{constructor(e,t,s){this.section=e;this.id=t;this.parse=s}section;id;parse;seen;static ofGame(e){return new r("games",
e,Sn)}static ofWalk(e){return new r("walks",e,Tn)}stored(){return this.parse($n(this.section,this.id))}read(){return this.seen=this.stored(),this.seen}newer(){let e=this.
stored();return JSON.stringify(e)===JSON.stringify(this.seen)?void 0:e}save(e){let t=this.stored();!(JSON.stringify(t)===JSON.stringify(this.seen))&&e.moves<=Math.
max(t?.moves??0,this.seen?.moves??0)||(fo(this.section,this.id,e),this.read())}erase(){fo(this.section,this.id),this.read()}};function zn(){let r=Ps();return r.
version===Pe&&oe(r.level)?r.level:void 0}function An(r){xn(()=>({level:r}))}function mt(r){let e=$n("best",r);return oe(e)&&(e>0||!r.startsWith("level-"))?e:void 0}
function Cn(r,e){e<(mt(r)??Number.POSITIVE_INFINITY)&&fo("best",r,e)}function jn(r){let e=2166136261;for(let t=0;t<r.length;t++)e=Math.imul(e^r.charCodeAt(t),16777619);
return`file-${(e>>>0).toString(36)}`}function go({code:r,params:e,width:t,height:s,level:o,route:n},a){let l=`${r?me(e.algo).name:i("Your maze","불러온 미로")} ${t}×${s}`,h=n.length?i(`Level ${Math.
max(o,1)}`,`난이도 ${Math.max(o,1)}`):i("This maze has no route to its goal.","이 미로에는 도착까지 가는 길이 없습니다.");return`${a?i(`Maze\
 of the day, ${a}`,`오늘의 미로 ${a}`):l} · ${h}`}function En(r){return Pn().filter(([t,{link:s}])=>t!==r&&(s||!t.startsWith("file-"))).map(([t,s])=>[s.link?
Io(s.link):{code:t,"play.size":""},s])}var On=r=>zt().flatMap(([e,t])=>e===r?[]:[t]),Ln=r=>En(r).length+On(r).length>0;function Nn({engine:r},e){let t=(a,l,h)=>m(
"li","",m("button",{type:"button",onclick:()=>{n.close(),$(h)}},a,m("span","hint",l))),s=En(e).map(([a,{moves:l,milliseconds:h}])=>{let d=m("b","",a.code??i("Yo\
ur maze","불러온 미로"));a.code&&r.maze({params:{code:a.code}}).then(p=>d.replaceChildren(go(p,a.daily)),()=>{});let c=`${i("Time","시간")} ${Me(h)} · ${i(
"Moves","이동")} ${y(l)}`;return t(d,c,{...Q,...Ot,fog:null,...a.file&&ne(ge),...a})}),o=On(e).map(({world:a,place:l,farthest:h,moves:d})=>{let c=`${i("Farthe\
st","최고 거리")} ${y(h)} · ${i("Moves","이동")} ${y(d)}`;return t(m("b","",`${i("Endless maze","끝없는 미로")} ${a}`),c,{world:a,place:l.join()})}),
n=Ee(i("Continue a game","이어서 풀기"),m("ol","stack games",...s,...o))}var pt=class{constructor(e){this.app=e;this.view=new xs(e.engine,D);let t=o=>this.act(o),{signal:s}=this.listeners;this.resume.hidden=!0,this.view.onRest=()=>this.
rest(),wn(this.view,t),Je(o=>vn(o,t),s),addEventListener("pagehide",()=>this.suspend(),{signal:s}),addEventListener("storage",()=>this.catchUp(),{signal:s}),document.
addEventListener("visibilitychange",()=>document.hidden?this.suspend():this.catchUp(),{signal:s})}app;view;remark=m("p","remark");fog=R("fog",i("Fog","안개"),
e=>{z({fog:e?"1":null}),this.game&&this.view.show(this.game,e)});resume=E("saved",i("Continue","이어 풀기"),()=>Nn(this.app,this.slot.id),"");game;listeners=new AbortController;layOut({
className:e,scores:t,overlays:s=[],actions:o,panel:n}){let a=E("undo",i("Undo","되돌리기"),()=>this.act(h=>h.undo()),""),l=le(()=>this.link(),"share");return m(
"div",e,m("div","row scores",...t),m("div","arena",this.view.element,...s),m("div","actions",a,...o,l,this.resume),m("div","panel stack",...n))}link(){return ie(
{...this.shared(),...Y(["fog"])})}show(e){this.game=e,this.fog.input.checked=b("fog")==="1",this.resume.hidden=!Ln(this.slot.id),this.view.show(e,this.fog.input.
checked)}dispose(){this.suspend(),this.view.stop(),this.listeners.abort()}};var vo=Math.PI/180,ia=65*vo,aa=[[1,0],[0,1],[-1,0],[0,-1]],ut=class{constructor(e){this.maze=e;this.trail=[e.start],this.locks=new st(e,t=>Qe(e.layout,e.open,t)),
this.held=this.locks.take(0,e.start),this.visited=new Uint32Array(e.layout.count),this.visited[e.start]=1}maze;trail;moves=0;hints=0;hinted=[];held;locks;visited;recent=[];get at(){
return this.trail[this.trail.length-1]}get won(){return this.maze.goals.includes(this.at)}get fewestMoves(){return this.maze.route.length-1}passable(e,t=this.held){
return this.locks.passable(e,t)}links(e=this.at){return this.passable(e).filter(t=>!bt(this.maze.layout,e,t))}stair(e=this.at){return this.passable(e).find(t=>bt(
this.maze.layout,e,t))}place(e=this.at){return S(this.maze.layout,e)}restore({trail:e,moves:t,hints:s,held:o=this.held}){if(!e.every((a,l)=>l===0?a===this.maze.
start:this.passable(e[l-1],o).includes(a))||e.length===0||new Set(e).size<e.length)return!1;[this.trail,this.moves,this.hints,this.held]=[[...e],t,s,o];for(let a of e)
this.visited[a]=1;return!0}move(e){if(e===void 0||this.won||!this.passable(this.at).includes(e))return!1;this.held=this.locks.take(this.held,e);let t=this.visited[e]?
this.trail.lastIndexOf(e):-1;return t>=0&&(this.trail.length=t),this.trail.push(e),this.recent.push(e),this.visited[e]=++this.moves+1,this.hinted=this.hinted[0]===
e?this.hinted.slice(1):[],!0}undo(){this.move(this.trail[this.trail.length-2])}nearest(e){let t=Math.min(...this.links().map(s=>this.turn(e,s)));return this.links().
filter(s=>this.turn(e,s)<Math.min(t+vo,ia))}turn([e,t],s){let[[o,n],[a,l]]=[this.place(),this.place(s)];return Math.abs(Math.atan2(e*(l-n)-t*(a-o),e*(a-o)+t*(l-
n)))}towards(e){let t=e[0]*e[1]===0,s=aa.flatMap(n=>this.nearest(n)),o=this.links().filter(n=>t&&!s.includes(n)&&this.turn(e,n)<46*vo);return[...this.nearest(e),
...o].sort((n,a)=>this.visited[n]-this.visited[a])[0]}corridor(e){let t=[e];for(let[s,o]=[this.at,e];o!==this.at&&o!==this.maze.start&&!this.maze.goals.includes(
o);){let n=this.onward(s,o);if(n===void 0)break;[s,o]=[o,n],t.push(o)}return t}onward(e,t){if(this.stair(t)!==void 0||this.locks.take(this.held,t)!==this.held)return;
let s=this.links(t).filter(c=>c!==e);if(s.length===1)return s[0];let{tiles:o,open:n,layout:a,ground:l}=this.maze,h=Wt(a,t,e);return(o||l[t]===1)&&(n[t]|h)===(n[e]|
h)?s.find(c=>c===2*t-e):void 0}run(e){let t=this.towards(e);if(t!==void 0)for(let s of this.corridor(t))this.move(s)}tap(e){let t=n=>C(this.place(n),e);if(t(this.
at)<.5&&this.move(this.stair()))return;let s=this.links().flatMap(n=>{let a=this.corridor(n);return a.flatMap((l,h)=>t(l)<.62&&t(l)<t(this.at)?[a.slice(0,h+1)]:
[])}),[o]=s.sort((n,a)=>t(n[n.length-1])-t(a[a.length-1])||n.length-a.length);for(let n of o??[])this.move(n)}isNear(e){return C(this.place(),e)<1}drag(e,t){let s=Math.
max(1,Math.ceil(C(e,t)/.2));for(let o=1;o<=s;o++){let n=[e[0]+(t[0]-e[0])*o/s,e[1]+(t[1]-e[1])*o/s],a=h=>C(this.place(h),n),[l]=this.links().sort((h,d)=>a(h)-a(
d));l!==void 0&&a(l)<Math.min(a(this.at)-.12,1.35)&&this.move(l)}}hint(){let e=this.locks.route(this.at,this.held,this.maze.goals).slice(1,Co+1);e.length===0||e.
length===this.hinted.length||(this.hints++,this.hinted=e)}};var la=2e3,wo={R:[1,0],D:[0,1],L:[-1,0],U:[0,-1]},zs=([r,e],[t,s])=>[r+t,e+s],ue=([r,e],[t,s])=>[r-t,e-s],At=(r,e)=>r[0]===e[0]&&r[1]===e[1],ft=class{constructor(e,t){
this.id=e;({world:this.world,start:this.start,moves:this.moves,farthest:this.farthest}=t),this.trail=[t.place];for(let s of t.back)this.trail.unshift(zs(this.trail[0],
wo[s]))}id;world;start;trail;moves;farthest;unsaved=!1;static newId(){return`walk-${Math.random().toString(36).slice(2)}`}static at(e,t){return{world:e,start:t,
place:t,back:"",moves:0,farthest:0}}get place(){return this.trail[this.trail.length-1]}get distance(){return Math.floor(C(this.start,this.place))}step(e){let t=this.
trail.findIndex(s=>At(s,e));t>=0&&(this.trail.length=t),this.trail.push(e)>la&&this.trail.shift(),this.moves++,this.unsaved=!0,this.farthest=Math.max(this.farthest,
this.distance)}saved(){let{world:e,start:t,place:s,trail:o,moves:n,farthest:a}=this,l=d=>Object.keys(wo).find(c=>At(wo[c],d)),h=o.slice(1).map((d,c)=>l(ue(o[c],
d)));return{world:e,start:t,place:s,back:h.reverse().join(""),moves:n,farthest:a}}},Ts=class extends ut{constructor(t,s,o){super({...t,start:-1,goals:[]});this.
corner=s;this.walk=o;this.trail=[this.cellOf(o.place)]}corner;walk;cellOf(t){let[s,o]=ue(t,this.corner);return o*this.maze.width+s}placeOf(t){return zs(this.corner,
[t%this.maze.width,Math.floor(t/this.maze.width)])}surrounds([t,s]){let[o,n]=ue(this.walk.place,this.corner);return Math.min(o,this.maze.width-1-o)>=t&&Math.min(
n,this.maze.height-1-n)>=s}move(t){return super.move(t)?(this.trail=[this.at],this.walk.step(this.placeOf(this.at)),!0):!1}undo(){let t=this.walk.trail.at(-2);t&&
this.move(this.cellOf(t))}hint(){}};function Rn(r,{walk:e,corner:t,recent:s}){let{context:o}=r,n=a=>zs(ue(a,t),[.5,.5]);o.beginPath();for(let a of e.trail.slice(0,Math.max(1,e.trail.length-s.length)))
o.lineTo(...n(a));r.stroke(f.walkLine,.2),e.farthest>1&&(o.beginPath(),o.arc(...n(e.start),e.farthest,0,2*Math.PI),r.stroke(f.head,.08)),r.start(n(e.start))}var yo=32,ha=231,ca=Number.MAX_SAFE_INTEGER-2**20,da="0.2";function ma(){let r=b("place");if(r===void 0)return;let[e,t]=(/^\s*([+-]?\d+)\s*,\s*([+-]?\d+)\s*$/.exec(
r)??[]).slice(1).map(Number);if(Math.max(Math.abs(e),Math.abs(t))<=ca)return[e,t];throw new _({en:`place “${r}” is no cell of the world: give X,Y in whole num\
bers up to ±${y(9e15)}`,ko:`위치 “${r}”: ±${y(9e15)}까지의 정수 X,Y를 쓰세요`,param:"place"})}var bo=class extends pt{element;farthest=m("b");distance=m(
"b");loops=R("loops",i("Loops","순환 길"),e=>this.enter({seed:this.world?.seed??je(),braid:e?da:""}));world;slot=Te.ofWalk("");known=[];fetching=!1;catchingUp=!1;constructor(e){
super(e);let t=()=>this.enter({seed:je(),braid:String(this.world?.braid??0)}),s=i("This maze never ends. Get as far from your start as you can: the yellow ring \
is your record, in cells as the crow flies. Drag from the pink dot, or swipe to run to the next fork. Keys: arrows or WASD, Shift to run, Backspace to undo.","끝\
이 없는 미로입니다. 출발점에서 최대한 멀리 가 보세요. 노란 원이 직선 거리로 잰 최고 기록입니다. 분홍 점을 끌거나, 화면을 쓱 밀어 다음 갈림길까지 달리세요. 키보드: 화살표나 WASD, Shift는 달리기, Backspace는 되돌리기."),
o=T(i("A maze with a goal","도착이 있는 미로"),()=>$(Ot));this.element=this.layOut({className:"play endless",scores:[Ke([i("Farthest","최고 거리"),this.
farthest],[i("Now","지금"),this.distance]),this.remark],actions:[E("dice",i("New world","새 세계"),t,"")],panel:[m("div","settings",this.fog.element,this.loops.
element,o),m("p","hint",s)]}),this.view.decorate=n=>this.game&&Rn(n,this.game),addEventListener("resize",()=>this.keepAhead(),{signal:this.listeners.signal})}async update(e){
this.save();let[t,s]=[ma(),zt()],o=b("world")||(t?void 0:s[0]?.[1].world),n=await this.describe(o?{world:o}:Y(["seed"]),e),a=s.filter(([,d])=>d.world===n.code),
h=(a.find(([d])=>d===Ro())??a.find(([,d])=>!t||At(d.place,t)))?.[0]??ft.newId();await this.takeUp(h,ft.at(n.code,t??[0,0]),e),this.world=n,this.known=s.map(([d])=>d),
this.loops.input.checked=n.braid>0,scrollTo(0,0)}async takeUp(e,t,s,o=()=>!0){let n=Te.ofWalk(e),a=await this.gameAround(new ft(e,n.read()??t),s);o()&&(this.slot=
n,this.show(a),z(this.position()),Fo(e),this.showCounts(a.walk))}newerWalk({id:e,world:t,start:s,moves:o}){let n=this.slot.newer();return n?[e,n]:(o>0?[]:zt().filter(
([l])=>!this.known.includes(l))).find(([,l])=>l.world===t&&At(l.start,s))}catchUp(){let e=this.game?.walk,t=e&&this.newerWalk(e);if(t&&!this.catchingUp&&b("worl\
d")===e.world){this.catchingUp=!0;let s=()=>e===this.game?.walk&&b("world")===e.world;this.takeUp(...t,this.listeners.signal,s).finally(()=>{this.catchingUp=!1}).
then(()=>this.catchUp(),D)}return t!==void 0}without(e){return e==="world"?{world:"",place:null}:{[e]:null}}shown(){let[e,t]=this.cellsInView();return this.game&&
this.windowAround(this.game.walk,[Math.ceil(e/2),Math.ceil(t/2)])[0]}bookmark(){return this.position()}shared(){return{mode:"play",...this.position()}}position(){
return this.game?{world:this.game.walk.world,place:this.game.walk.place.join()}:{}}async describe(e,t){return(await this.app.engine.ask("world",{params:e},t)).value}async enter(e){
try{$({world:(await this.describe(e,this.listeners.signal)).code,place:null})}catch(t){this.loops.input.checked=(this.world?.braid??0)>0,D(t)}}cellsInView(){let{
clientWidth:e,clientHeight:t}=this.view.element;return[e/Ss,t/Ss]}reach(){let[e,t]=this.cellsInView().map(s=>Math.min(Math.ceil(.67*s)+yo,(ha-1)/2));return[e,t]}windowAround({
world:e,place:t},s){let o=ue(t,s);return[{params:{world:e,at:o.join(),size:s.map(n=>2*n+1).join("x")}},o]}async gameAround(e,t){let[s,o]=this.windowAround(e,this.
reach());return new Ts(await this.app.engine.maze(s,t),o,e)}async keepAhead(){let{game:e,view:t}=this,s=ue(this.reach(),[yo/2,yo/2]);if(!(!e||this.fetching||t.held||
e.surrounds(s))){this.fetching=!0;try{let o=await this.gameAround(e.walk,this.listeners.signal);if(e!==this.game||t.held||!o.surrounds([0,0]))return;o.recent.push(
...e.recent.map(n=>o.cellOf(e.placeOf(n)))),this.game=o,t.shift(o,ue(e.corner,o.corner))}catch(o){D(o)}finally{this.fetching=!1}}}act(e){let{game:t}=this;if(!t||
this.catchUp())return;let s=t.moves;e(t),t.moves!==s&&(this.showCounts(t.walk),this.view.wake(),this.keepAhead())}showCounts({farthest:e,distance:t,place:s,moves:o}){
A(this.farthest,y(e)),A(this.distance,y(t)),A(this.remark,`${i("Moves","이동")} ${y(o)} · ${i("Place","위치")} ${s.join(", ")}`)}save(){let e=this.game?.walk;
return e?.unsaved?(e.unsaved=!1,this.slot.save(e.saved()),!0):!1}rest(){this.save()&&b("world")===this.game?.walk.world&&z(this.position()),this.keepAhead()}suspend(){
this.save()}},pa=r=>new bo(r);var ua=[5,8,10,15,20,30,50],As="keys=2&corridors=straight",fa=()=>[["",i("Plain maze","보통 미로")],["keys=2",i("Keys and doors","열쇠와 문")],[As,i("Du\
ngeon","던전")],["cave=1",i("Cave","동굴")],["weave=0.6",i("Crossings","교차로")],["floors=3",i("Three floors","3층 미로")]],Cs=class{constructor(e){this.
app=e;this.recipe=new J(e,"play.");let t=Array.from({length:e.catalog.maxLevel},(o,n)=>[String(n+1),String(n+1)]),s=ua.map(o=>[String(o),i(`${o} wide`,`가로 ${o}\
칸`)]);this.algorithm=j("algorithm",this.algorithms(),()=>this.another()),this.size=j("size",[["",i("By level","난이도대로")],...s],()=>this.another()),this.
level=j("level",t,o=>this.atLevel(Number(o))),this.shape=j("shape",ye(e.catalog.shapes),()=>this.another()),this.kind=j("kind",fa(),()=>this.another()),this.fields=
[M(i("Kind","종류"),this.kind),M(X("shape"),this.shape)],this.element=m("div","fields choices",M(X("algo"),this.algorithm),M(i("Size","크기"),this.size),M(i(
"Level","난이도"),this.level))}app;element;fields;recipe;algorithm;size;level;shape;kind;maze;search=new AbortController;algorithms(){return[["",i("Any","아무거\
나")],...ir(this.app.catalog)]}atLevel(e){[this.level.value,this.size.value]=[String(Math.min(e,this.app.catalog.maxLevel)),""],this.another()}async another(){
this.stop();let{signal:e}=this.search,t=this.chosen(),s=Bs("algo",t.algo,t)?t.algo:"";s&&([t.algo]=this.app.catalog.anyBoardAlgorithms);let o=t.size?{"play.size":t.
size}:{level:t.level};try{let n=await this.codeOf({params:t,byLevel:!t.size},e);t.size||An(Number(t.level)),$({...Q,code:n,...o,"play.algo":this.algorithm.value?
t.algo:null}),s&&Rt("algo",lr([{name:"algo",was:s,value:t.algo}]),"hint")}catch(n){if(e.aborted)return;qo(),this.maze&&this.show(this.maze),D(n)}}options(){let e=Object.
fromEntries(new URLSearchParams(this.kind.value)),t=this.size.value?2+Ds(this.size.value)**2/50:2+2*Number(this.level.value);return this.kind.value===As?{...e,rooms:String(
Math.floor(t))}:e}chosen(){let{shape:e="square",mask:t,bias:s="",braid:o="",ends:n="",islands:a=""}=this.maze?.params??{},[l,h]=[this.size.value,this.level.value],
d=e===this.shape.value,{anyBoardAlgorithms:c}=this.app.catalog,p=t&&(Ho()===void 0&&b("mask")||t),u={...this.options(),seed:je(),shape:this.shape.value,mask:p??
""};if(!l)return{...u,level:h,algo:this.algorithm.value};let g=this.algorithm.value||c[Number(u.seed)%c.length],w={braid:o,ends:n,islands:a,bias:g===ar("bias").
algorithm?s:""};return"cave"in u&&(w.braid=""),{...w,...u,algo:g,size:d?l:String(Ds(l))}}async codeOf({params:e,byLevel:t},s){let{engine:o}=this.app;return t?(await o.
ask("level",{params:e},s)).value:(await o.maze({params:e},s)).code}async follow(e){this.stop();let t=Ko()?zn():void 0;t&&t<=this.app.catalog.maxLevel&&z({level:String(
t)});let s=await this.recipe.load(e);if(!s.marks)return be(s);let o=await this.codeOf(s,e);return z({code:o,...ne(Eo),...s.marks}),{params:{code:o}}}show(e){this.
maze=e;let{algo:t="",size:s=""}=e.params,o=b("play.size"),n=!e.code||Do()&&o===void 0;Uo(this.algorithm,this.algorithms(),h=>Bs("algo",h,e.params)),this.algorithm.
value=n||o?b("play.algo")??"":t,de(this.size,n?"":o||s,(o||s).replace("x","×")),this.level.value=String(Math.max(e.level,1)),this.shape.value=e.shape;let a=jo.
filter(h=>h in e.params).map(h=>`${h}=${e.params[h]}`),l=a.slice(1).join("&")===As?As:a.join("&");de(this.kind,l,i("As this one","지금 미로처럼"))}stop(){
this.search.abort(),this.search=new AbortController}};function Fn({features:r}){let e=i("On a stair, tap the dot or press Space to change floor.","계단에서는 점을 누르거나 스페이스를 누르면 층을 옮깁니다.");
return r.stairs?[e]:[]}function In({maze:r,at:e}){return r.floors.length>1?[`${Pt(r,e)+1}F`]:[]}var js=class{element;constructor(e){this.element=T("",()=>e(t=>t.
move(t.stair())),"primary stairs"),this.element.hidden=!0}show(e){let t=e.stair();this.element.hidden=t===void 0||e.won,A(this.element,(t??0)>e.at?i("Go upstair\
s","올라가기"):i("Go downstairs","내려가기"))}};var ga=4,Es=class{view=new F;element=m("div",{className:"intro",hidden:!0},this.view.element,T(i("Skip","건너뛰기"),()=>this.stop()));request=0;constructor(){
this.view.element.ariaLabel=i("The maze being carved","미로를 만드는 중")}get running(){return!this.element.hidden}start(e){this.stop();let[t,s]=[new Kt(
e),performance.now()],o=()=>{t.time=Ws*(performance.now()-s)/(1e3*ga),this.view.show(t.scene({distances:!1,solution:!1,deadEnds:!1})),t.time<Ws?this.request=requestAnimationFrame(
o):this.stop()};this.element.hidden=!1,o()}stop(){cancelAnimationFrame(this.request),this.element.hidden=!0}};function Wn({features:r}){let e=i("Each door opens once you have fetched the key with its colour and symbol.","색과 모양이 같은 열쇠를 찾아오면 문이 열립니다.");
return r.keys?[e]:[]}function Bn({maze:r,held:e}){let{keys:t=[]}=r.features,s=t.filter((o,n)=>e>>n&1).length;return t.length>0?[`${i("Keys","열쇠")} ${s}/${t.
length}`]:[]}function Dn({maze:r,moves:e,hints:t,fewestMoves:s},o,n,a){let l=`level-${r.level}`,h=t===0&&n<(mt(o)??-1);if(t===0&&e>0)for(let g of a?[o,l]:[o])Cn(g,n);let d=(g,w)=>m(
"div","",m("dt","",g),m("dd","",w)),c=mt(l),[p,u]=[y(e),y(s)];return[m("h2","",h?i("A new best time!","새 기록입니다!"):i("You made it!","도착했습니다!")),
m("dl","",d(i("Time","시간"),Me(n,!0)),d(i("Moves","이동"),i(`${p} (best possible ${u})`,`${p} (최단 ${u})`)),d(i("Hints","힌트"),String(t)),c!==void 0&&
d(i(`Best at level ${r.level}`,`난이도 ${r.level} 최고 기록`),Me(c,!0)))]}var va=10,wa=1e5;function ya({shape:r}){let e=r==="square"?"":i(" Q E Z C for slants,"," Q E Z C는 대각선,");return i(`Drag from the pink dot to the star, o\
r swipe to run to the next fork. Keys: arrows or WASD, Shift to run,${e} Backspace to undo, H for a hint.`,`분홍 점을 별까지 끌고 가세요. 화면을 쓱 밀면 다음 갈림길까지 달립니다. 키보드: 화살표나 \
WASD, Shift는 달리기,${e} Backspace는 되돌리기, H는 힌트.`)}var ko=class extends pt{element;intro=new Es;watch=new Ms(()=>this.showCounts());time=m(
"b");moves=m("b");carried=m("span");stairButton=new js(e=>this.act(e));assumed=m("p","hint");help=m("p","hint");result=m("section",{className:"result",hidden:!0,
role:"status"});chooser;carve=R("carve",i("Watch it being carved","만드는 과정 보기"),e=>{z({carve:e?"1":null}),e?this.showCarving(this.listeners.signal):
this.intro.stop()});slot=Te.ofGame("");origin={};constructor(e){super(e),this.chooser=new Cs(e);let t=Ke([i("Time","시간"),this.time],[i("Moves","이동"),this.
moves]);t.append(this.carried);let s=m("div","settings",...this.chooser.fields,this.fog.element,this.carve.element,T(i("Maze of the day","오늘의 미로"),()=>$(
{code:null,level:null,"play.size":null,daily:""})),T(i("Endless maze","끝없는 미로"),()=>$({world:""})));this.element=this.layOut({className:"play",scores:[
t,this.remark,this.assumed],overlays:[this.stairButton.element,this.intro.element,this.result],actions:[E("hint",i("Hint","힌트"),()=>this.act(o=>o.hint()),""),
E("again",i("Restart","처음부터"),()=>this.askToRestart(),""),E("dice",i("New maze","새 미로"),()=>this.chooser.another(),"")],panel:[this.chooser.element,
s,this.help]}),this.remark.role="status",this.fog.input.addEventListener("change",()=>this.offerCarving())}async update(e){let t=await this.app.engine.maze(await this.
chooser.follow(e),e);this.suspend();let s=t.code||jn(`${b("file")}${new URLSearchParams(Y(ge))}`),o=s!==this.slot.id,n=Y(Object.keys(Q)),a=n.level===void 0&&n.daily===
void 0;this.origin=t.code?{...a&&{"play.size":""},...n,code:t.code}:yt(t),this.slot=Te.ofGame(s),this.element.dataset.code=t.code,this.assumed.textContent=t.notices.
map(L).join(" "),this.help.textContent=[...Wn(t),...Fn(t),ya(t)].join(" "),this.chooser.show(t),this.carve.input.checked=b("carve")==="1",this.begin(t),this.offerCarving(),
o&&(scrollTo(0,0),this.carve.input.checked&&!this.begun&&!V()&&await this.showCarving(e))}without(e){return e==="picture"?{"play.size":""}:this.chooser.recipe.without(
e)}tag(){return{name:"maze-board",attributes:{mode:"play",controls:"",...this.fog.input.checked&&{fog:""}}}}get begun(){return this.game!==void 0&&this.game.moves+
this.game.hints>0}shared(){let{daily:e}=this.origin;return{...e?{daily:e}:this.game&&yt(this.game.maze),mode:"play"}}offerCarving(){this.carve.element.hidden=!this.
game?.maze.code||this.fog.input.checked,this.carve.element.hidden&&this.intro.stop()}async showCarving(e){let{game:t}=this,s=()=>t===this.game&&this.carve.input.
checked&&!this.carve.element.hidden;try{let o=t&&s()&&await this.app.engine.carving({code:t.maze.code},e);if(!o||!s())return;scrollTo(0,0),this.intro.start(o)}catch(o){
e.aborted||Rt("carve",we(o),"problem")}}begin(e){let[t,s]=[new ut(e),this.slot.read()];this.watch.stop(s&&t.restore(s)?s.milliseconds:0),this.intro.stop(),this.
result.hidden=!0,this.show(t),this.showCounts(),this.showRemark(e),this.runClock(),t.won&&this.showResult(t)}runClock(){this.begun&&!this.game?.won&&!document.hidden?
this.watch.start():this.watch.stop()}catchUp(){this.game&&this.slot.newer()?this.begin(this.game.maze):this.runClock()}askToRestart(){let e=this.game?.won?0:this.
game?.moves??0;e<va?this.restart():this.confirmRestart(e)}confirmRestart(e){let t=()=>{s.close(),this.restart()},s=Ee(i("Start again?","처음부터 다시 풀까요?"),
m("p","",i(`This erases your ${y(e)} moves.`,`지금까지의 이동 ${y(e)}번이 지워집니다.`)),m("div","fields",T(i("Keep playing","계속 풀기"),()=>s.
close(),"primary"),T(i("Erase and restart","지우고 다시 풀기"),t)))}restart(){this.slot.erase(),this.game&&this.begin(this.game.maze),this.view.element.focus(
{preventScroll:!0})}act(e){let{game:t}=this;if(this.intro.running){this.intro.stop();return}if(!t||t.won)return;let s=t.moves+t.hints;e(t),t.moves+t.hints!==s&&
(this.runClock(),this.showCounts(),this.view.wake())}save(){if(!this.game||!this.begun)return;let{trail:e,moves:t,hints:s,won:o,held:n}=this.game,{search:a,hash:l}=new URL(
ie({...this.origin,fog:this.fog.input.checked?"1":null})),h=l.length<wa?a+l:void 0;o?this.result.hidden&&this.slot.erase():this.slot.save({trail:e,moves:t,hints:s,
milliseconds:this.watch.milliseconds,link:h,held:n||void 0})}suspend(){this.watch.stop(),this.save()}rest(){this.save(),this.game?.won&&this.result.hidden&&this.
showResult(this.game)}showCounts(){if(A(this.time,Me(this.watch.milliseconds)),A(this.moves,y(this.game?.moves??0)),!this.game)return;let e=[...Bn(this.game),...In(
this.game)];A(this.carried,e.map(t=>` · ${t}`).join("")),this.stairButton.show(this.game)}showRemark(e){let t=mt(this.slot.id),s=t===void 0?"":` · ${i("Best",
"최고 기록")} ${Me(t,!0)}`;this.remark.textContent=go(e,this.origin.daily)+s}showResult(e){let t="level"in this.origin||"daily"in this.origin,s=T(i("Next","\
다음 미로"),()=>this.chooser.atLevel(e.maze.level+1),"primary"),o=m("div","row",s,T(i("Retry","다시 풀기"),()=>this.restart()),le(()=>this.link()));P(this.
result,...Dn(e,this.slot.id,this.watch.milliseconds,t),o),this.showRemark(e.maze),this.result.hidden=!1,s.focus({preventScroll:!0})}dispose(){super.dispose(),this.
intro.stop(),this.chooser.stop()}},ba=r=>new ko(r);var re={};async function $o({params:r,body:e},t){let s={...re.fontfile&&{font:re.fontfile.name}},o=[new Blob(e?[e]:[])];for(let a of t){let[l,h]=[re[a],new Blob(
o).size];(l||a==="fontfile")&&(s[a]=`${h}-${h+(l?.size??0)}`),l&&o.push(l)}let n=new Uint8Array(await new Blob(o).arrayBuffer());return{params:{...r,...s},body:n.
length?n:void 0}}function ka(r){return/^\d/.test(r)?`${r.replace("x","×")} ${i("in","인치")}`:r[0].toUpperCase()+r.slice(1)}var Hn=r=>r.map(e=>[String(e),String(e)]),Os=class{elements;count=Ue(
{type:"number",name:"count",min:"1",max:"200",inputMode:"numeric"},e=>$({count:e||null,pages:null}));pages=Ue({type:"number",name:"pages",min:"3",max:"200",inputMode:"\
numeric"},e=>$({pages:e||null,count:null}));texts=["title","subtitle","author","copyright"].map(e=>{let t=Ue({name:e,maxLength:120},s=>$({[e]:s||null}));return t.
input.oninput=()=>z({[e]:t.input.value||null}),t});switches=[["backs",i("Blank backs","문제 뒷면 비우기")],["cream",i("Spine for cream paper","책등을 미색 종이에\
 맞추기")]].map(([e,t])=>R(e,t,s=>$({[e]:s?"1":null})));lists;from;to;mask;codes=R("codes",i("Print each maze's code","미로마다 코드 넣기"),e=>$({codes:e?
null:"0"}));seed=hr(e=>$({[He.seed]:e}));constructor(e,t,s){let o=Hn(Array.from({length:e.catalog.maxLevel},(v,x)=>x+1)),n=(v,x)=>j(v,x,O=>$({[He[v]??v]:O}));this.
from=j("from",o,v=>$({levels:`${v}-${Math.max(Number(v),Number(this.to.value))}`})),this.to=j("to",o,v=>$({levels:`${Math.min(Number(v),Number(this.from.value))}\
-${v}`})),this.mask=new pr(e,v=>$({[He.mask]:v}),{first:[["",i("Automatic","자동")],["none",i("None","없음")],...ye(["mix"])]}),this.lists={for:j("for",[...ye(
No),["",i("Anyone: plain pages","누구나: 기본 모양")]],v=>$({for:v,levels:null})),shape:n("shape",[["",i("Automatic","자동")],...ye([...e.catalog.shapes,
"mix"])]),paper:n("paper",Rs.map(v=>[v,ka(v)])),perpage:n("perpage",Hn([1,2,4,6])),labels:n("labels",[["en","English"],["ko","한국어"]])};let{shape:a,paper:l,
perpage:h,labels:d}=this.lists,c=[i("Title","제목"),i("Subtitle","부제"),i("Author","지은이"),i("Copyright page: year and holder","판권 쪽: 연도와 저작권자")],
[p,...u]=this.texts.map(({input:v},x)=>M(c[x],v)),g=M(i("For","독자"),this.lists.for);for(let v of[g,p,...u])v.classList.add("wide");let w=m("div","fields",g,
p,t,M(i("Puzzles","문제 수"),this.count.input),M(i("On a page","한 쪽당 문제 수"),h),M(i("From level","시작 난이도"),this.from),M(i("To level","마지\
막 난이도"),this.to),...this.mask.elements,M(X("shape"),a),M(i("Paper","용지"),l),M(i("Labels","안내말"),d),this.seed.element),k=m("details","more",m("\
summary","",i("Author, pages and your own pictures","지은이 · 쪽 수 · 내 그림")),m("div","fields",...u,M(i("Exactly this many pages","꼭 맞출 쪽 수"),
this.pages.input),...s),...this.switches.map(({element:v})=>v));this.elements=[w,this.codes.element,k]}refresh(){let e={for:"",shape:b("for")?"":"square",paper:Rs[0],
perpage:"1",...wt()};for(let[t,s]of Object.entries(this.lists))de(s,e[t]);this.count.show(e.pages?"":e.count??"20"),this.pages.show(e.pages??"");for(let t of this.
texts)t.show(e[t.input.name]??"");for(let{input:t}of this.switches)t.checked=e[t.name]==="1";this.mask.show(e.mask??"",b("mask")),this.codes.input.checked=e.codes!==
"0",this.seed.show(e.seed),this.showLevels([Number(this.from.value),Number(this.to.value)])}showLevels(e){let[t,s=t]=b("levels")?.match(/\d+/g)??e;de(this.from,
String(t)),de(this.to,String(s))}};var $a={en:"The labels are in English, since no Korean font is at hand. Korean labels need a font file.",ko:"한글 글꼴이 없어 안내말을 영어로 넣었습니다. 안내말을 한국어로 바꾸면 글꼴 파일을 고를 수\
 있습니다."},xo=(r={})=>$o({params:{...wt(),...r}},["startimage","goalimage","fontfile"]);async function Gn(r,e,t){let{params:s,body:o}=await Jt(r,t),n=Object.
entries(wt()).filter(([a])=>["paper","title","labels","codes"].includes(a));return $o({params:{...s,...Object.fromEntries(n),...e},body:o},e.pdf?["fontfile"]:[])}
function Kn({engine:r},e,t){let s=m("div","row wide"),o=l=>{re[e]=l,a(),$({})},n=async l=>o(new File([await Qo(r,l,"art").catch(()=>{})??l],l.name)),a=()=>P(s,Is(
e,re[e]?.name??t,"image/*",n),re[e]&&E("close",i("Remove the picture","그림 빼기"),()=>o()));return a(),s}var So=class{constructor(e){this.app=e;Go()&&z(Bo()),
this.form=new Os(e,this.fontField,[Kn(e,"startimage",i("Picture at the start…","출발에 넣을 그림…")),Kn(e,"goalimage",i("Picture at the goal…","도착에\
 넣을 그림…"))]),this.download=m("div","row",this.saver(i("Download the book (PDF)","책 내려받기 (PDF)"),"primary","book",()=>xo({pdf:"1"})),this.saver(
i("Cover (PDF)","표지 (PDF)"),"","book",()=>xo({pdf:"cover"})));let t=this.saver(i("Only the current maze (PDF)","지금 미로 한 장만 (PDF)"),"","sheet",
()=>Gn(e,{pdf:"1"}));this.element=m("div","print",m("div","panel stack order",this.summary,this.download,this.notes,m("div","single",this.sheet,t)),this.pages,m(
"div","panel stack form",...this.form.elements))}app;element;keepsRefused=!0;form;lackedFont=!1;fontProblem=m("p",{className:"problem",role:"alert"});fontField=m(
"div",{className:"stack wide",hidden:!0},this.fontProblem,Is("font",i("Choose a font…","글꼴 고르기…"),".ttf,.otf,.ttc",e=>{re.fontfile=e,$({})}));summary=m(
"p",{className:"summary",role:"status"},i("Choosing mazes…","미로를 고르는 중…"));notes=m("p","hint");pages=m("ol","pages");download;sheet=m("div","s\
heet");urls=[];saver(e,t,s,o){let a=T(e,async()=>{Object.assign(a,{disabled:!0,textContent:i("Making the PDF…","PDF 만드는 중…")});try{let[[l,h]]=(await this.
app.engine.ask(s,await o())).files();Ge(l,new Blob([h],{type:"application/pdf"}))}catch(l){Jo(l)==="font"?this.showFontProblem(we(l)).scrollIntoView({block:"cen\
ter"}):D(l)}Object.assign(a,{disabled:!1,textContent:e})},t);return a}showFontProblem(e){return this.fontProblem.textContent=e,this.fontField.hidden=!e,this.fontField}async update(e){
this.form.refresh(),await this.showSheet(e);try{this.show(await this.preview(e))}catch(t){throw e.aborted||this.showNoBook(),t}}async showSheet(e){try{let[[,t]]=(await this.
app.engine.ask("sheet",await Gn(this.app,{},e),e)).files(),s=URL.createObjectURL(new Blob([t],{type:"image/svg+xml"})),o=i("Preview of the current maze's page",
"지금 미로 한 장 미리 보기");P(this.sheet,m("img",{src:s,alt:o,onload:()=>URL.revokeObjectURL(s)}))}catch(t){if(!(t instanceof _)||t.unreachable)throw t;
P(this.sheet,m("p","hint",we(t)))}}async preview(e){let t=async()=>this.app.engine.ask("book",await xo(),e),s=await t();if(!s.value.fontProblem||re.fontfile)return s;
let o=await this.app.spareFont?.().catch(()=>{});return re.fontfile??=o,e.throwIfAborted(),re.fontfile?t():b("labels")||b("title")?s:(z({labels:"en"}),this.lackedFont=
!0,this.form.refresh(),t())}show(e){let{pages:t,contents:s,notes:o,fontProblem:n,levels:a}=e.value;this.form.showLevels(a),this.download.hidden=!1,this.showFontProblem(
n?L(n):""),this.summary.textContent=i(`${s.en}, ${t} pages`,`${s.ko}, ${t}쪽`),this.notes.textContent=(this.lackedFont&&b("labels")==="en"?[...o,$a]:o).map(L).
join(" "),this.dispose();let l=e.files().map(([h,d])=>{let c=URL.createObjectURL(new Blob([d],{type:"image/svg+xml"}));if(this.urls.push(c),h==="cover"){let u=i(
"The cover: back, spine and front","표지: 뒤표지, 책등, 앞표지");return m("li","cover",m("img",{src:c,alt:i("Preview of the cover","표지 미리 보기")}),
m("p","hint",u))}let p=i(`Page ${h} of ${t}`,`${t}쪽 중 ${h}쪽`);return m("li","",m("img",{src:c,alt:i(`Preview of page ${h}`,`${h}쪽 미리 보기`)}),m("p",
"hint",p))});P(this.pages,...l)}showNoBook(){this.summary.textContent=i("These settings give no book yet.","지금 설정으로는 책을 만들 수 없습니다."),
this.download.hidden=!0;for(let e of[this.notes,this.pages])P(e)}without(e){let t=He[e];return t?{[t]:b(t)?null:""}:{[e]:null}}dispose(){for(let e of this.urls.
splice(0))URL.revokeObjectURL(e)}},xa=r=>new So(r);var Ct="maze-elements.js";function Mo(r,e){let t=Object.entries(e).map(([s,o])=>{let n=o.includes('"')?"'":'"',a=o.replaceAll("&","&amp;").replaceAll("<","&lt;").replaceAll("'","&#39;");
return o?` ${s}=${n}${a}${n}`:` ${s}`});return`<${r}${t.join("")}></${r}>`}function Un({name:r,recipe:e,attributes:t},s,o){let n=Ao,a=Object.entries(e??{}).filter(
([h])=>h!=="algo"),l=e?Object.fromEntries(a.map(([h,d])=>[n[h],d])):s.code?{code:s.code}:{maze:new Z(s,s.layout).json()};return`${Mo("script",{src:o})}
${Mo(r,{...t,...l})}`}function Vn(){let r=ve({embed:"1"});return Mo("iframe",{src:r,title:document.title,width:"900",height:"500",style:"border: 0; max-width: 1\
00%"})}function Sa(r){return{svg:i("SVG picture","SVG 그림"),png:i("PNG picture","PNG 그림"),pdf:i("PDF page","PDF 한 장"),gif:i("GIF animation","GIF 애니메이션"),
text:i("Text drawing","텍스트 그림"),tiles:i("Wall tiles as text","벽 타일 (텍스트)"),csv:i("Wall tiles as CSV","벽 타일 (CSV)"),"tile-png":i("Wal\
l tiles as PNG","벽 타일 (PNG)"),edges:i("Passages as CSV","통로 목록 (CSV)"),tokens:i("maze-dataset tokens","maze-dataset 토큰"),prompts:i("A prompt a\
nd its answer","프롬프트와 정답"),tmj:"Tiled TMJ",tmx:"Tiled TMX",movingai:i("Moving AI map","Moving AI 지도"),maz:i("Micromouse binary","마이크로마우스 이진 파일"),
micromouse:i("Micromouse text","마이크로마우스 텍스트")}[r]??r.toUpperCase()}function Be(r,e){let t=m("textarea",{name:r,readOnly:!0,wrap:"off",onfocus:()=>t.
select()}),s=m("div","copyable",M(e,t),Vo(i("Copy","복사"),()=>t.value));return{element:s,show(o=""){Object.assign(t,{value:o,rows:Math.min(5,o.split(`
`).length)}),s.hidden=!o}}}function Ma(r){let[e,t]=[new F,new Kt(r)];t.time=nr,e.show(t.scene({distances:!1,solution:!1,deadEnds:!1})),e.element.ariaLabel=i("Th\
e maze to export","내보낼 미로");let s=r.code?`${me(r.params.algo).name} · `:"";return m("figure","preview",e.element,m("figcaption","",`${s}${Ut(r)}`))}function Pa(r){
let e=new lt;return e.show(r),m("div","stack traced",e.canvas,e.save)}var qn={corridorWidth:"corridor-tiles",wallWidth:"wall-tiles","tile-size":"tile-size","wid\
th-mm":"width-mm"},Po=class{constructor(e,t,s){this.app=e;this.changed=t;let o=s?i("Gaps where passages leave","밖으로 나가는 길에 틈 내기"):i("Gaps \
at the ends","출발과 도착에 틈 내기");this.switches=[R("solution",L(vt.solution)),R("distances",L(vt.distances)),R("open-border",o),R("show-ends",i("Co\
lour the ends","출발과 도착 칠하기"))],this.element.oninput=()=>this.refresh()}app;changed;element=m("div",{className:"stack",ariaLive:"polite"},m("p","\
hint",i("Loading the formats…","형식을 불러오는 중…")));formats=[];source={params:{}};format=j("as",[]);problem=m("p",{className:"problem",role:"ale\
rt"});ends=m("p",{className:"hint ends",role:"status"});switches;numbers=["corridorWidth","wallWidth"].map(e=>m("input",{name:e,type:"number",min:"1",max:"8",value:"\
1"}));widths=m("div","fields",M(i("Corridor, in tiles","통로 너비 (타일)"),this.numbers[0]),M(i("Wall, in tiles","벽 두께 (타일)"),this.numbers[1]));sizes=[
["width-mm",i("Width in mm, for a plotter or cutter","플로터·커터용 너비 (mm)"),""],["tile-size",i("Tile, in pixels","타일 크기 (픽셀)"),"16"]].map(
([e,t,s])=>{let o=m("input",{name:e,type:"number",min:"1",placeholder:s});return{input:o,element:M(t,o)}});save=T(i("Download","내려받기"),()=>this.download(),
"primary");async offer(e,t){this.source=e;try{this.formats=(await this.app.engine.ask("formats",e,t)).value}catch(n){t.aborted||P(this.element,m("p","problem",we(
n)));return}let s=this.formats.findIndex(({name:n})=>n===this.format.value);P(this.format,...this.formats.map(({name:n})=>m("option",{value:n},Sa(n)))),this.format.
selectedIndex=Math.max(0,s);let o=this.switches.map(({element:n})=>n);P(this.element,M(i("Format","형식"),this.format),...o,this.widths,...this.sizes.map(({element:n})=>n),
this.problem,this.save,this.ends),this.refresh()}refresh(){let{options:e}=this.formats[this.format.selectedIndex];for(let{element:t,input:s}of[...this.switches,
...this.sizes])t.hidden=!e.includes(s.name);this.widths.hidden=!e.includes("widths"),this.problem.textContent=this.ends.textContent="",this.changed()}options(){
let e=this.switches.filter(({element:o,input:n})=>!o.hidden&&n.checked),t=this.widths.hidden?[]:this.numbers.filter(({value:o})=>o!=="1"),s=this.sizes.flatMap(({
element:o,input:n})=>o.hidden||!n.value?[]:[n]);return Object.fromEntries([...e.map(({input:o})=>[o.name,"1"]),...[...t,...s].map(({name:o,value:n})=>[o,n])])}flags(){
let e=Object.entries(this.options()).map(([s,o])=>qn[s]?`--${qn[s]} ${o}`:`--${s}`),t=this.formats[this.format.selectedIndex];return t&&[...e,t.output].join(" ")}async download(){
let e={...this.source.params,...this.options(),as:this.format.value,lang:Wo()};this.save.disabled=!0;try{let t=await this.app.engine.ask("export",{...this.source,
params:e});for(let[s,o]of t.files())Ge(s,new Blob([o]));this.ends.textContent=t.value?L(t.value):""}catch(t){this.problem.textContent=we(t)}this.save.disabled=!1}};
async function Ta({params:r,body:e},{code:t}){if(r.world)return ie({mode:"play",...Y(["world","place"])});if(t||!e)return ie({code:t,mode:"play"});let s=Object.
entries(r).filter(([o])=>ge.some(n=>n===o));return ie({...Object.fromEntries(s),file:await qe(new Blob([e])),mode:"play"})}async function za(r,e){let[t,s]=[e?.shown?.()??
await Jt(r),e?.boards?.()??[]],o=await ds(r.engine,t),n=o?.found?Pa(o):void 0;if(n&&!o?.playable)return void Ee(i("Export","내보내기"),n);let a=m("div"),l={
link:Be("link",i("Link to play it","바로 풀어 보는 링크")),code:Be("code",i("Maze code","미로 코드")),command:Be("command",i("Command","명령")),go:Be(
"go","Go"),view:Be("view",i("Link to this view","이 화면의 링크")),frame:Be("frame",i("This view in a frame, for a slide or a page","이 화면을 슬라이드나 페이지에 넣는 프\
레임")),element:Be("element",i("HTML for your own page","내 페이지에 넣을 HTML"))};l.view.show(ve()),l.frame.show(b("mode")==="print"?"":Vn());let h=r.
elements?m("a",{className:"button",href:r.elements,download:Ct},i("Download the script","스크립트 내려받기")):m("p","hint",i(`Put ${Ct} beside your page\
. It comes with each release, and “make elements” builds it.`,`${Ct} 파일을 페이지 옆에 두세요. 릴리스에 함께 들어 있고, “make elements”로 만들 수도 있습니다.`)),
d={},c=new AbortController,p=()=>l.command.show(d.command?.replace(/-o \S+$/,v=>u.flags()??v)),u=new Po(r,p,!!t.params.world),g=async v=>{c.abort(),c=new AbortController;
let{signal:x}=c,[O,W]=await Promise.all([r.engine.maze(v,x),r.engine.ask("share",v,x)]);d=W.value,P(a,Ma(O)),l.link.show(await Ta(v,O));let U=e?.tag?.()??{name:"\
maze-board",attributes:{}};l.element.show(Un(U,O,r.elements??Ct)),l.code.show(d.code),l.go.show(d.go),p(),u.offer(v,x)};await g(t);let w=s.map(({params:v},x)=>[
String(x+1),me(v.algo).name]),k=j("board",w,()=>g(s[k.selectedIndex]).catch(D));k.selectedIndex=s.findIndex(({params:v})=>v.algo===t.params.algo),Ee(i("Export",
"내보내기"),n,s.length>0&&M(i("Board","내보낼 판"),k),m("div","export",a,u.element),...Object.values(l).map(({element:v})=>v),h)}export{Ys as Mine,Mi as codeMode,ji as editMode,pa as endlessMode,gi as learnMode,za as openExportDialog,ba as playMode,xa as printMode,Ii as raceMode,sa as searchMode};
