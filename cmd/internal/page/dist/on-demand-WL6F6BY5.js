/* Generated from web/src. DO NOT EDIT. */
import{$a as lt,$b as zs,A as Wr,Aa as Yr,Ab as Ss,C as Pe,Ca as _r,Cb as dt,D as me,Da as Co,Db as Jt,E as z,Ea as Qr,Eb as xe,F as M,Fb as cn,Gb as mt,H as G,
Ha as Ce,Hb as dn,I as Te,Ia as Ao,Ib as re,J as Dt,Ja as U,Jb as Ms,Kb as Yt,L as a,Lb as te,M as F,Mb as mn,N as w,Na as Xr,Nb as pn,O as De,Oa as Zr,Ob as un,
P as Br,Pa as it,Pb as fn,Q as W,Qa as en,Qb as gn,R as Hr,Rb as pt,S as Gr,Sa as vs,T as Ke,Ta as at,Tb as vn,U as tt,Ub as Ps,V as N,Vb as Ts,W as st,Wb as wn,
X as fs,Xb as yn,Y as Dr,Ya as tn,Yb as bn,Z as Kr,Za as L,Zb as kn,_ as gs,_a as Ae,_b as je,a as Be,aa as Vr,ab as f,ac as se,b as Ar,ba as Ur,bb as ke,bc as ut,
c as Ht,cb as S,cc as xn,d as jr,da as Kt,db as ee,dc as $n,e as Or,ea as m,eb as Vt,ec as Sn,f as Gt,fa as x,fb as Y,fc as Mn,g as Er,ga as B,gb as Ut,gc as Pn,
h as Lr,ha as j,hb as A,hc as Tn,i as ps,ia as ot,ib as Ue,ic as zn,j as ve,ja as V,jb as ht,jc as Oe,k as Nr,ka as ye,kb as ws,kc as Cn,l as us,la as P,lb as qt,
lc as An,m as Fr,ma as O,mb as ys,mc as jn,n as Po,na as T,nb as bs,nc as R,o as et,oa as ze,ob as sn,pa as rt,pb as ct,q as Rr,qa as E,qb as ks,r as To,ra as be,
rb as on,s as Ir,sa as zo,sb as rn,t as we,ta as nt,tb as nn,u as He,ua as D,ub as an,v as Ge,va as qr,vb as ln,wa as Ve,wb as hn,x as y,xb as xs,y as X,ya as Jr,
yb as $s,z as Z,za as pe}from"./chunk-RRL3MAPB.js";function On({tiles:r,width:e},{door:[t,s],span:o=[s,s]},n){let i=Math.abs(t-s)===e?1:e;return!!r&&o[0]<=n&&n<=o[1]&&(n-s)%i===0}function En(r,e){return(r.features.
keys??[]).some(t=>t.cell===e||t.door[0]===e||On(r,t,e))}var ft=class{constructor(e,t){this.maze=e;this.links=t;this.locks=e.features.keys??[]}maze;links;locks;take(e,t){
return this.locks.reduce((s,o,n)=>o.cell===t?s|1<<n:s,e)}missing(e,t){let s=o=>e.every(n=>o.door.includes(n))||e.some(n=>On(this.maze,o,n));return this.locks.findIndex(
(o,n)=>!(t>>n&1)&&s(o))}passable(e,t){return this.links(e).filter(s=>this.missing([e,s],t)<0)}neededAt(e,t){return Math.max(-1,...this.links(e).map(s=>this.missing(
[e,s],t)))}route(e,t,s){let o=this.maze.layout.count,n=(c,d)=>this.take(d,c)*o+c,i=(c,d)=>{let p=Math.floor(c/o);for(let u of this.passable(c%o,p))d(n(u,p))};return new ut(
o<<this.locks.length).run([n(e,t)],i,c=>s.includes(c%o)).map(c=>c%o).reverse()}};var jo=(r,e)=>(r.priority-e.priority||r.estimate-e.estimate||r.state-e.state)<0,qe=class{items=[];push(e){this.siftUp(e,this.items.length)}decreaseKey(e){this.siftUp(
e,this.items.indexOf(e))}pop(){let{items:e}=this,[t,s]=[e[0],e.pop()];if(!s||e.length===0)return t;let o=0;for(let n=1;n<e.length&&(n+1<e.length&&jo(e[n+1],e[n])&&
n++,!!jo(e[n],s));n=2*o+1)e[o]=e[n],o=n;return e[o]=s,t}siftUp(e,t){let{items:s}=this,o=t;for(;o>0&&jo(e,s[o-1>>1]);o=o-1>>1)s[o]=s[o-1>>1];s[o]=e}};var Cs=class{status;costs;parent;reached=[];constructor(e){this.status=new Uint8Array(e),this.costs=new Float64Array(e),this.parent=new Int32Array(e)}run(e,t,s,o){
let{status:n,costs:i,parent:l}=this;for(let g of this.reached)n[g]=0;let[h,c]=[[e],new qe];this.reached=h;let d=e,p=g=>{if(n[g]===2)return;let v=o(d,g),b=i[d]+v;
v===Number.POSITIVE_INFINITY||n[g]===1&&b>=i[g]||(n[g]===0&&h.push(g),n[g]=1,i[g]=b,l[g]=d,c.push({state:g,priority:b,estimate:0}))};for(i[e]=0;d!==t;){n[d]!==2&&
(n[d]=2,s(d,p));let g=c.pop();if(!g)return null;d=g.state}let u=[t];for(;d!==e;u.push(d))d=l[d];return u.reverse()}};var As=class{constructor(e,t){this.across=e;this.open=t;this.sides=e.length/t.length,this.search=new ut(t.length)}across;open;search;sides;idle=[];links(e,t=this.
open[e]){let s=[];for(let o=0;o<this.sides;o++){let n=this.across[e*this.sides+o];t>>o&1&&n>=0&&s.push(n)}return s}neighbours=(e,t)=>{for(let s=this.open[e];s!==
0;s&=s-1){let o=this.across[e*this.sides+31-Math.clz32(s&-s)];o>=0&&t(o)}};path(e,t){let s=this.search.run([t],this.neighbours,o=>o===e);return s.length>0?s:null}cheapestPath(e,t,s){
let o=this.idle.pop()??new Cs(this.open.length),n=o.run(e,t,this.neighbours,s);return this.idle.push(o),n}distancesFrom(e){return this.search.run([e],this.neighbours),
this.search.distances()}};var Ln=8,ua=2,ne=class r{constructor(e,t){this.maze=e;this.layout=t;let s=new Int32Array(t.count*Ln).fill(-1);for(let o=0;o<t.count;o++)for(let n=t.firstEdge[o];n<
t.firstEdge[o+1];n++)s[o*Ln+t.sides[n]]=t.beyond[n];this.passages=new As(s,e.open.slice()),this.on=e.open.map((o,n)=>Number(ee(e.layout,n))),[this.start,this.goals]=
[e.start,[...e.goals]]}maze;layout;passages;on;start;goals;static async of(e,t,s){let o=await e.maze(t,s);if(!o.tiles)return new r(o,o.layout);let n=await e.maze(
{...t,params:{...t.params,"with-walls":"1"}},s);return new r(o,n.layout)}get open(){return this.passages.open}copy({open:e,on:t,start:s,goals:o}=this){let n=new r(
this.maze,this.layout);return n.open.set(e),n.on.set(t),Object.assign(n,{start:s,goals:[...o]})}neighbours(e){return this.passages.links(e,63)}isOpen(e,t){return this.
passages.links(e).includes(t)}link(e,t,s){for(let[o,n]of[[e,t],[t,e]]){let i=ys(this.layout,o,n);this.open[o]=s?this.open[o]|i:this.open[o]&~i}}setWall(e,t,s){let{
tiles:o,features:n}=this.maze;if(!o)this.link(e,t,s);else if(![this.start,this.goals,n.stairs??[]].flat(2).includes(t)&&!En(this.maze,t)){this.on[t]=Number(s);for(let i of this.
neighbours(t))this.link(t,i,s&&this.on[i]===1)}}setAll(e){for(let t=0;t<this.layout.count;t++)for(let s of this.neighbours(t))this.setWall(t,s,e)}moveEnd(e,t){let s=[
this.start,...this.goals];this.on[t]&&!s.includes(t)&&([this.start,...this.goals]=s.with(e,t))}json(){let{shape:e,width:t,height:s,tiles:o,features:n}=this.maze,
i=o||this.on.includes(0)?[...this.on]:void 0,{start:l,goals:h}=this;return JSON.stringify({version:ua,...n,shape:e,width:t,height:s,tiles:o,start:l,goals:h,mask:i,
cells:[...this.open]})}};var Ee=["mint","pink","orange","blue","green","purple","yellow","red"];var js="sandbox.html";var gt=({loops:r,unreached:e})=>r===0&&e.length===0,Os=class{draft;cells;parent;constructor(e){this.draft=new ne(e,e.layout),this.cells=[...e.open.keys()].filter(
t=>ee(e.layout,t)),this.parent=new Int32Array(e.layout.count)}root(e){let{parent:t}=this,s=e;for(;t[s]!==s;s=t[s])t[s]=t[t[s]];return s}*runs(e){let{draft:t,parent:s,
cells:o}=this;for(let n=0;;n+=4){t.open.fill(0);for(let d of o)s[d]=d;let[i,l]=[void 0,0];for(;n<e.length&&e[n]!==3;n+=4){let[d,p]=[e[n+1],e[n+2]];e[n]!==0||t.isOpen(
d,p)||(this.root(d)===this.root(p)&&(i??={event:n/4,cells:t.passages.path(d,p)??[]},l++),s[this.root(d)]=this.root(p),t.setWall(d,p,!0))}let h=o.filter(d=>this.
root(d)!==this.root(t.start)),c=t.passages.path(t.start,t.goals[0])??[];if(yield{loop:i,loops:l,unreached:h,deadEnds:ws(t).length,route:c},n+4>=e.length)return}}};var ga=new we({en:"The part of the page that runs code could not be loaded. Check the connection, or start “maze serve” again, then try again.",ko:"코드를 실행하는\
 부분을 불러오지 못했습니다. 연결을 확인하거나 “maze serve”를 다시 켠 뒤 다시 시도하세요."},!0),va=new we({en:`Code cannot r\
un on this host, whose content security policy forbids the script in ${js}. Its owner can exempt that file.`,ko:`이 호스트의 콘텐츠 보안 정책이 ${js}\
의 스크립트를 막아 코드를 실행할 수 없습니다. 관리자가 그 파일을 정책에서 빼면 됩니다.`}),Oo;function wa(){return Oo??=new Promise(
(r,e)=>{let t=m("iframe",{src:js,hidden:!0});t.onload=()=>{if(t.contentWindow?.length)return r(t.contentWindow[0]);t.remove(),Oo=void 0,e(ga)},document.body.append(
t)}),Oo}var Eo=r=>({runs:0,solves:!1,events:new Int32Array,texts:[],fault:{kind:r,detail:"",line:0}});function ya(r,{neighbours:e}){for(let t=0;t<r.length;t+=4){
let[s,o,n]=[r[t],r[t+1],r[t+2]];if(!(s===0?e[o]?.includes(n):s===1?e[o]&&n>=0:s===3||s===2&&(o===-1||e[o])))return!1}return!0}function ba(r,e){let{solves:t,events:s,
texts:o,route:n,fault:i}=Object(r);if(!(s instanceof Int32Array&&s.length<=8*(2e6+e.mostSteps))||s.length%4||!ya(s,e)||!Array.isArray(o))return Eo("garbled");let h=s.
filter((g,v)=>v%4===0&&g===3).length;if(i?h>=e.seeds.length:h!==e.seeds.length)return Eo("garbled");let c=g=>typeof g=="string"?g.slice(0,300):"",{kind:d,detail:p,
line:u}=Object(i);return{runs:h,solves:t===!0,events:s,texts:o.slice(0,e.mostSteps).map(c),route:Array.isArray(n)&&n.every(Number.isSafeInteger)?n:void 0,fault:i?
{kind:c(d),detail:c(p),line:Number.isInteger(u)?Number(u):0}:void 0}}async function Lo(r,e){let s=await wa();e.throwIfAborted();let{port1:o,port2:n}=new MessageChannel;
s.postMessage(r,"*",[n]);let i=new AbortController;try{return await new Promise((l,h)=>{let c=!1,d=setTimeout(()=>c?l(Eo("time")):h(va),r.milliseconds+1500);i.signal.
onabort=()=>clearTimeout(d),e.addEventListener("abort",()=>h(e.reason),{signal:i.signal}),o.onmessage=({data:p})=>{c&&l(ba(p,r)),c=!0}})}finally{i.abort(),o.postMessage(
"stop"),o.close()}}var ka={mint:f.stack,pink:f.walk,orange:f.frontier,blue:f.streak,green:f.active,purple:f.hunted,yellow:f.head,red:f.alarm},xa=1e3;function $a({events:r,texts:e,
solves:t,fault:s}){let[o,n,i,l,h,c,d,p,u]=Array.from({length:9},()=>[]),g=[],[v,b,k]=["carve","keep","visit"].map(J=>Be.indexOf(J)),$=new Set,I=s?.kind==="steps"||
s?.kind==="time"?xa:Number.POSITIVE_INFINITY,[C,de,zr,ms]=[k,0,0,0],Mo=(J,Bt=-1,We="")=>{o.push(C),n.push(de,zr),i.push(Bt),l.push(h.length),p.push(ms),g.push(We),
u.push(J),[C,ms]=[k,0]};for(let J=0;J<r.length&&o.length<I;J+=4){let[Bt,We,Me]=[r[J],r[J+1],r[J+2]];if(Bt===2)Mo(J/4+1,We,e[Me]);else if(Bt===0){C!==k&&Mo(J/4);
let Cr=Math.min(We,Me)*65536+Math.max(We,Me);[C,de,zr,ms]=[$.has(Cr)?b:v,We,Me,r[J+3]],$.add(Cr)}else Bt===1&&(h.push(We),d.push(Me-16),c.push(Me>=16?ke(Me-16):
ka[Ee[Me-1]]??0),C===k&&(ms=r[J+3]))}(C!==k||h.length>(l.at(-1)??0))&&Mo(r.length/4);let ma={solves:t,heads:i,ends:l,cells:h,colours:c,numbers:d};return{steps:{
kinds:Uint8Array.from(o),cells:Uint16Array.from(n),marks:ma},lines:p,texts:g,eventEnds:u}}var Le=class{constructor(e,t){this.source=e;this.board=t;this.judge=new Os(
t);for(let s of this.judge.cells)this.neighbours[s]=this.judge.draft.neighbours(s),this.links[s]=ht(t.layout,t.open,s)}source;board;judge;neighbours=[];links=[];seedAfter(e){
return String(BigInt.asUintN(64,BigInt(this.board.params.seed??0)+BigInt(e)))}job(e,t){let{source:s,neighbours:o,links:n,board:i,judge:l}=this,{cells:h}=l,c={mostSteps:2e4+
500*h.length,milliseconds:2e3+h.length*e.length/5};return{source:s,cells:h,neighbours:o,links:n,start:i.start,goal:i.goals[0],seeds:e,detail:t,...c}}blank(){return this.
runOf({solves:/function\s*\*?\s*solve\b/.test(this.source),events:new Int32Array,texts:[]})}async run(e,t){return this.runOf(await Lo(this.job([this.seedAfter(0)],
e),t))}runOf(e){let{board:t,judge:s}=this,{solves:o,route:n,fault:i}=e,{steps:l,...h}=$a(e),[c]=s.runs(e.events),{draft:d,cells:p}=s,u={...t.stats,passages:l.kinds.
filter(b=>Be[b]==="carve").length,loops:c.loops,deadEnds:c.deadEnds,solutionLength:c.route.length};u.components=p.length-u.passages+u.loops;let g={code:"",params:{
algo:"mine"},open:d.open.slice(),distances:d.passages.distancesFrom(t.start),route:c.route,stats:u},v={params:{},body:Uint8Array.from(new TextEncoder().encode(d.
json()))};return{...h,solves:o,route:n,fault:i,findings:c,file:v,maze:{...t,...!o&&g,steps:l}}}async carveMany(e,t,s,o){let n=Array.from({length:t},(d,p)=>this.
seedAfter(e+p)),{events:i,fault:l,runs:h}=await Lo(this.job(n,"walls"),s),c=this.judge.runs(i);for(let d of n.slice(0,h))o(c.next().value,d);return l&&{...l,seed:l.
line||i.length?n[h]:""}}};var Wn=r=>`function* carve(maze) {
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
    // ${a("A dead end: back up.","막다른 곳이면 되돌아갑니다.")}
    maze.mark(cell);
    stack.pop();
  }
}
`,Fo=r=>`function* carve(maze) {
  // ${a("Each cell begins as a set of its own.","처음에는 칸마다 따로 한 집합입니다.")}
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
`,Ro=(r,e="      const next = maze.pick(maze.neighbours(cell));")=>`function* carve(maze) {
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
`,Fn=r=>`function* solve(maze) {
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
`,Sa=()=>`      // ${a("Dig on to a fresh neighbour.","새 이웃 칸으로 파고 나갑니다.")}
      const next = maze.pick(fresh);
      maze.open(cell, next);
      visited.add(next);
      stack.push(next);
      continue;`,Rn=r=>`    // ${a("Join two different sets.","서로 다른 두 집합을 합칩니다.")}
    if (big !== small) {
      maze.open(a, b);
      for (const cell of ${r}) {
        setOf[cell] = big;
        big.push(cell);
        maze.mark(cell, big[0]);
      }
      maze.mark(big[0], big[0]);
    }`,In=()=>`      // ${a("Erase the loop, if it has made one.","고리가 생겼으면 지웁니다.")}
      const seen = walk.indexOf(next);
      if (seen >= 0)
        for (const c of walk.splice(seen)) maze.mark(c);`,Ma=()=>`      // ${a("Queue each cell once.","칸마다 한 번만 큐에 넣습니다.")}
      if (!cameFrom.has(next)) {
        cameFrom.set(next, cell);
        queue.push(next);
        maze.mark(next, "orange");
      }`,Pa=()=>`      // ${a("A shortcut: a second try saves some loops.","꼼수: 고리가 될 것 같으면 한 번 더 뽑습니다.")}
      let next = maze.pick(maze.neighbours(cell));
      if (walk.includes(next))
        next = maze.pick(maze.neighbours(cell));`,Es=(r,e,t)=>`${a(`TODO: ${e}`,`할 일: ${t}`)}
`.split(`
`).map(s=>" ".repeat(r)+(s&&`// ${s}`)).join(`
`),Ta=()=>`// ${a("The calls are listed at the foot of the page.","쓸 수 있는 함수는 페이지 맨 아래에 있습니다.")}
function* carve(maze) {
  const next = maze.pick(maze.neighbours(maze.start));
  maze.open(maze.start, next);
  yield next;
}
`,Io=()=>Wn(Sa());function Bn(){let r=[a("Depth-first","깊이 우선"),a("Kruskal","크루스칼"),a("Wilson","윌슨"),a("Breadth-first solver","너비 우선 탐색")],
e=["dfs","kruskal","wilson","bfs"],t=[Io(),Fo(Rn("small")),Ro(In()),Fn(Ma())],s=[Wn(Es(6,`pick one of the fresh cells, open the wall
to it, remember it as visited, put it on the
stack, and continue the loop.`,`fresh에서 한 칸을 골라 벽을 열고,
visited와 stack에 넣은 뒤
continue로 반복을 이어 가세요.`)),Fo(Es(4,`if the two sets differ, open the wall, and
move each cell of small to big, also in setOf.`,`두 집합이 다르면 벽을 열고,
small의 칸을 모두 big으로 옮기세요 (setOf도).`)),Ro(Es(6,`if next is on the walk already, cut the
walk back to just before it.`,`next가 이미 walk에 있으면
그 바로 앞까지만 남기고 잘라 내세요.`)),Fn(Es(6,`if next has not been found yet, note where
it came from, and put it in the queue.`,`next를 처음 찾았다면 어디서 왔는지
cameFrom에 적고 queue에 넣으세요.`))];return[[a("Working","완성된 코드"),t.map((o,n)=>({id:e[n],title:r[n],source:o}))],[a("Write the key step","핵심\
 단계 채우기"),s.map((o,n)=>({id:`${e[n]}-gap`,title:a(`${r[n]}, with a gap`,`${r[n]} (빈칸)`),source:o}))],[a("Find the bug","버그 찾기"),[{id:"krus\
kal-bug",title:a("A wrong Kruskal","틀린 크루스칼"),source:Fo(Rn("[a, b]"))},{id:"wilson-naive",title:a("A naive Wilson","어설픈 윌슨"),source:Ro(In(),
Pa())}]],[a("From nothing","처음부터"),[{id:"empty",title:a("A first wall","벽 하나 열기"),source:Ta()}]]]}var Hn=new Set,za=new we({en:"The code in this link is damaged. Ask for the link again.",ko:"링크에 담긴 코드가 손상되었습니다. 링크를 다시 받으세요.",
param:"program"}),Ls=r=>({program:Xr(new TextEncoder().encode(r))});function vt(){let r=y("program");try{return r===void 0?Io():new TextDecoder().decode(Zr(r))}catch{
throw za}}function _t(r){Hn.add(r)}var Qt=r=>y("program")===void 0||Hn.has(r);function Gn({kind:r,detail:e}){let t={syntax:[e,`문법이 맞지 않습니다 (${e})`],thrown:[e,`오류가 났습니다 (${e})`],steps:["It took far more step\
s than any maze needs, and was stopped. Is a loop endless?","미로 하나에 필요한 것보다 훨씬 많은 단계를 밟아 멈췄습니다. 끝나지 않는 반복이 있나요?"],
time:["It ran for too long, and was stopped. Is a loop endless?","너무 오래 걸려 멈췄습니다. 끝나지 않는 반복이 있나요?"],"no-function":["\
The code needs a function* carve(maze) or a function* solve(maze).","function* carve(maze)나 function* solve(maze)가 있어야 합니다."],"two-functions":["\
The code has both carve and solve: keep one.","carve와 solve가 모두 있습니다. 하나만 남기세요."],async:["Leave out “async”: use yield to end a st\
ep.","“async”는 빼세요. 한 단계는 yield로 끝냅니다."],cell:[`${e} was given something that is no cell. Cells are the numbers in maze.cells.`,`${e}\
: 칸이 아닌 값을 받았습니다. 칸은 maze.cells에 든 수입니다.`],neighbours:[`${e}: those cells are not neighbours, so no wall stands between th\
em.`,`${e}: 두 칸은 이웃이 아니라서 사이에 벽이 없습니다.`],mark:[`${e}: a mark is a whole number from 0, or one of ${Ee.join(", ")}.`,`${e}:\
 표시는 0 이상의 정수이거나 ${Ee.join(", ")} 중 하나입니다.`],random:[`${e}: give a whole number above 0.`,`${e}: 1 이상의 정수를 주세요.`],
list:[`${e}: give a list with something in it.`,`${e}: 비어 있지 않은 목록을 주세요.`],"solver-opens":[`${e}: a solver cannot open walls. maze.links\
 gives the ways that are open.`,`${e}: 길을 찾을 때는 벽을 열 수 없습니다. 열린 길은 maze.links가 알려 줍니다.`],garbled:["What the code\
 sent back is no run on this board.","코드가 돌려보낸 것은 이 판에서의 실행 결과가 아닙니다."]};return a(...t[Object.hasOwn(t,r)?r:"garbl\
ed"])}function Ca({kind:r,detail:e}){if(r==="syntax"&&/reserved|yield/.test(e))return a(" A yield must stand directly in a function*: check the *, and use for…o\
f in place of forEach."," yield는 function* 안에 바로 써야 합니다. *를 확인하고, forEach 대신 for…of를 쓰세요.");let t=a(" It is a text, \
as for…in gives: use for…of."," for…in은 글자를 돌려주니 for…of를 쓰세요.");return r==="cell"&&/"\d+"/.test(e)?t:""}function wt(r){let[e,t]=[
a(`Line ${r.line}: `,`${r.line}번째 줄: `),Ca(r)];return(r.line>0?e:"")+Gn(r)+(t&&r.kind==="syntax"&&!Gn(r).endsWith(".")?".":"")+t}function Xt(r){let t=r.length-
12;return r.slice(0,12).join(", ")+(t>0?a(` and ${w(t)} more`,` 외 ${w(t)}칸`):"")}function yt({loops:r,unreached:{length:e}}){return[r&&a(r===1?"1 loop":`${w(
r)} loops`,`순환 ${w(r)}개`),e&&a(`${w(e)} ${e===1?"cell":"cells"} never reached`,`닿지 못한 칸 ${w(e)}개`)].filter(Boolean).join(", ")}var Dn=()=>a("T\
his code has not run. Read it, then press Run.","아직 실행하지 않은 코드입니다. 읽어 본 뒤 실행을 누르세요.");var Kn=["size","shape","mask","islands","seed","start","goal"],Wo=class r{constructor(e,t,s,o,n,i){this.engine=e;this.program=t;this.run=s;this.ran=o;this.hasMore=
n;this.packed=i}engine;program;run;ran;hasMore;packed;static async of(e,t,s){let o=vt(),n=Object.entries(t).filter(([u])=>Kn.includes(u)),i=new Le(o,await e.maze(
{params:Object.fromEntries(n)},s)),l=Qt(o),h=l?await i.run("steps",s):i.blank(),c=Object.keys(t).some(u=>![...Kn,"algo","bias","root"].includes(u)),d=h.solves?new Le(
"",i.board).blank():h,p=await it(new Blob([d.file.body??""]));return new r(e,i,{...d,solves:h.solves},l,c,p)}static key(){return`${Qt(vt())} ${vt()}`}get carves(){
return this.ran&&!this.run.solves&&!this.run.fault}asCurrent(){return{...gs(),file:this.packed}}state(){let{solves:e,fault:t,findings:s}=this.run;return this.ran?
e?a("Mine is a solver. To be compared, it needs a function* carve.","내 코드는 길을 찾는 코드입니다. 비교하려면 function* carve가 있어야 합니다."):
t?a("Mine did not finish. ","내 코드가 끝까지 실행되지 않았습니다. ")+wt(t):gt(s)?a("Mine is the code in Learn. It made a perfect maze.","배우기에 있\
는 내 코드가 완전 미로를 만들었습니다."):a(`Mine made no perfect maze: ${yt(s)}.`,`내 코드가 만든 것은 완전 미로가 아닙니다: ${yt(
s)}.`):a("Mine is the code in this link, which has not run.","내 코드는 이 링크에 담긴 코드이며, 아직 실행하지 않았습니다.")}notice(){let e=a(
" It gets the size, shape and outline, and no other setting."," 크기와 모양, 윤곽만 적용되고 다른 설정은 적용되지 않습니다."),t=()=>{_t(
this.program.source),M({at:null})};return[m("p","",this.state(),this.hasMore&&e),!this.ran&&O("play",a("Run","실행"),t,"primary"),G(m("a","button",a("See the \
code","코드 보기")),()=>({mode:"learn",view:"code",step:null}))]}async carveMany(e,t,s,o,n,i){if(o.fault)return;let l=await e.carveMany(t,s,n,(h,c)=>{!gt(h)&&
o.flawed++===0&&(o.firstFlaw=`${a("seed","시드")} ${c}: ${yt(h)}`),i(h)});l&&(o.fault=(l.seed&&`${a("seed","시드")} ${l.seed}. `)+wt(l))}async sample(e,t,s,o){
let n={deadEnds:[],solutionLengths:[],skipped:0};return await this.carveMany(this.program,e,t,s,o,({deadEnds:i,route:l})=>{n.deadEnds.push(i),l.length&&n.solutionLengths.
push(l.length)}),n}async fairness(e,t,s){let{runs:n,open:i,layout:l}=e,h={size:l.extent.join("x"),seed:this.program.seedAfter(0)},c=new Le(this.program.source,await this.
engine.maze({params:h},s)),d=e.counts.map((u,g)=>i.subarray(g*l.count,(g+1)*l.count).join()),p=d.map(()=>0);for(let u=0;u<n;u+=5e3)await this.carveMany(c,u,Math.
min(5e3,n-u),t,s,()=>{let g=d.indexOf(c.judge.draft.open.join());g>=0&&p[g]++});return{...e,counts:p}}caveat({flawed:e,firstFlaw:t,fault:s}){if(!this.carves)return this.
state();if(s)return a(`Mine was stopped, at ${s}`,`내 코드가 멈췄습니다: ${s}`);let o=a(`${w(e)} of Mine’s mazes were not perfect. The first was of ${t}\
.`,`내 코드의 미로 중 ${w(e)}개는 완전 미로가 아닙니다. 처음 것은 ${t}.`);return e?o:""}};var{least:Vn,usual:Un,most:Aa}=Nr;function Ns(r){let e=Array.from({length:Aa-Vn+1},(o,n)=>String(Vn+n)),t=E("side",e.map(o=>[o,`${o}×${o}`]),o=>M({side:o===String(
Un)?null:o,step:null}));r.onShow(()=>{t.value=String(Number(y("side")??Un))});let s=T(te("shape"),Ts(r,"shape"));return m("div","panel settings",T(a("Board","판 \
크기"),t),s,pt(r))}var bt=class{code=m("ol","pseudocode");title=m("h2");memory=m("div","memory");element=m("section","panel notes",m("div","stack",m("h2","",a("Pseudocode","의사 코드")),
this.code),m("div","stack recall",this.title,this.memory));setCode(e){x(this.code,...e.map(t=>m("li","",t)))}show(e,t,...s){[...this.code.children].forEach((o,n)=>{
o.ariaCurrent=n===e?"step":null}),j(this.title,t),x(this.memory,...s)}};var Fs=class{length=0;stepsPerSecond=1;place=0;get position(){return Math.floor(this.place)}moveTo(e){this.place=Math.max(0,Math.min(this.length,e))}progress(){
return this.length?this.place/this.length:1}seek(e){this.moveTo(Math.round(e*this.length))}advance(e){this.moveTo(this.place+e*this.stepsPerSecond)}step(e){this.
moveTo(this.position+e)}};var ue=class extends Fs{resume(){return y("step")===void 0?!1:(this.moveTo(y("step")==="end"?this.length:Math.floor(Number(y("step")))||0),!0)}rest(e){z({step:e?
String(this.position):null})}};function fe(r){let e=(t,s)=>G(m("a",{id:`view-${t}`,ariaCurrent:t===r?"page":null},s),()=>({view:t==="carve"?null:t,step:null}));return m("nav",{className:"view\
s",ariaLabel:a("Lessons","배울 것")},e("carve",a("Carving","만들기")),e("search",a("Searching","탐색")),e("solve",a("Solving","길 찾기")),e("edit",a(
"Edit","고치기")),e("code",a("Code","코드")))}var H=r=>String(r+1);function ie(r){return(r>=26?ie(Math.floor(r/26)-1):"")+String.fromCharCode(65+r%26)}function Rs({layout:r}){return Array.from({length:r.count},
(e,t)=>t).filter(e=>ee(r,e))}function Bo({before:r,cell:e,other:t}){let{root:s}=r.look;return[ie(s[e]),ie(s[t])]}function Is(r){let[{a:e,b:t},[s]]=[r,Bo(r)];return a(
`${e} and ${t} are already in set ${s}: this wall would close a loop, so it stays.`,`${e}번과 ${t}번은 이미 같은 집합 ${s}에 있습니다. 이 벽을 허물면 고리가 생기므로 그대\
로 둡니다.`)}function Ws({a:r,b:e,cell:t,other:s,before:o}){let n=ie(o.look.survivor(t,s));return a(`${r} and ${e} were in different sets, with no way betwe\
en them, so the wall opens. Both are now in set ${n}.`,`${r}번과 ${e}번은 서로 다른 집합이라 이어진 길이 없었습니다. 벽을 허물어 이제 둘 다 집합 ${n}\
에 있습니다.`)}var qn=()=>({idea:a("Dig on into new cells for as long as you can, and back up only when stuck. A stack remembers the way back.","갈 수 있는 데까지 새 칸으로 파고들고, 막혔을 때만 \
되돌아갑니다. 돌아갈 길은 스택이 기억합니다."),memory:a("Stack, top last","스택 (맨 끝이 맨 위)"),code:a("push the first cell|while th\
e stack is not empty:|  if the top has an unvisited neighbour:|    carve to one, and push it|  otherwise pop the top","첫 칸을 스택에 넣는다|스택이 빌 때까지:|  맨 위 칸 옆에 안 가 본 \
칸이 있으면:|    그중 하나로 뚫고 스택에 넣는다|  없으면 맨 위 칸을 꺼낸다").split("|"),explain({kind:r,a:e,b:t}){return r==="visit"?
[0,a(`Begin at ${e}: it goes on the stack.`,`${e}번에서 시작합니다. 이 칸을 스택에 넣습니다.`)]:r==="carve"?[3,a(`${t} is beside ${e} and not \
yet visited, so carve to it and push it.`,`${e}번 옆의 ${t}번은 아직 가 보지 않은 칸입니다. 벽을 뚫고 스택에 넣습니다.`)]:r==="backtr\
ack"?[4,a(`Every neighbour of ${e} is visited, so pop it and back up to ${t}.`,`${e}번 옆은 모두 가 본 칸입니다. 스택에서 꺼내고 ${t}번으로 되돌아갑니\
다.`)]:[4,a(`Pop ${e}. The stack is empty, so no cell can be left unvisited.`,`${e}번을 꺼내니 스택이 비었습니다. 이제 안 가 본 칸은 없습니다.`)]}}),
Jn=()=>({idea:a("Every cell begins as a set of its own. Take the walls in random order, and open those between two different sets.","처음에는 칸 하나하나가 서로 다른 집합입니다. 벽\
을 무작위 순서로 살피면서, 서로 다른 집합 사이의 벽만 허뭅니다."),memory:a("Union-find forest","유니온-파인드 숲"),code:a("put \
each cell in a set of its own|for each wall, in random order:|  if its two cells are in different sets:|    open it, and join the sets|  otherwise keep it","칸마다\
 집합을 하나씩 만든다|벽을 무작위 순서로 하나씩:|  양쪽 칸의 집합이 다르면:|    벽을 허물고 집합을 합친다|  같으면 벽을 그대로 둔다").
split("|"),explain:r=>r.kind==="keep"?[4,Is(r)]:[3,Ws(r)]}),Yn=()=>({idea:a("Walk at random until you meet the maze, erasing every loop, and carve what is left.\
 No maze is favoured.","미로에 닿을 때까지 무작위로 걸으며 고리가 생길 때마다 지우고, 남은 길을 뚫습니다. 어떤 미로도 더 자주 나오지 않습니다."),
memory:a("The walk","걷는 길"),code:a("put one cell in the maze|for each cell outside it, start a walk:|  step to a random neighbour|  if the walk meets itse\
lf, erase the loop|  once it meets the maze, carve the walk","한 칸을 미로에 넣는다|미로 밖의 칸마다 걷기를 시작한다:|  아무 옆 칸으로 한 걸음 간다|  지나온 길과 만나면 고리를 지운다|  미로에 닿으면 걸은 길을 뚫는다").
split("|"),explain({kind:r,a:e,b:t,cell:s,other:o,before:n}){let{walk:i}=n.look,l=a(`Step from ${e} to ${t}`,`${e}번에서 ${t}번으로 갑니다.`);if(r==="v\
isit")return[0,a(`${e} alone is the maze so far: walks need something to reach.`,`먼저 ${e}번 한 칸을 미로로 삼습니다. 걷기가 닿을 곳이 있어야 하니까요.`)];
if(r==="launch")return[1,a(`${e} is not in the maze yet, so a new walk starts there.`,`${e}번은 아직 미로 밖에 있습니다. 여기서 새로 걷기 시작합니다.`)];
if(r==="erase"){let h=i.slice(i.indexOf(s)).map(H).join("→");return[3,a(`Erase the loop ${h}: a maze may have none. The walk goes on from ${e}.`,`미로에는 고리가 없어야\
 하므로 ${h} 고리를 지웁니다. ${e}번에서 계속 걷습니다.`)]}return r==="carve"?[4,a(`The walk has no loops and ends in the maze, so carve it: ${e}\
 to ${t}.`,`고리 없이 미로에 닿은 길이므로, 그 길을 따라 ${e}번에서 ${t}번으로 뚫습니다.`)]:i.includes(o)?[2,l+a(", which is on the \
walk already: that makes a loop."," 이미 지나온 칸이라 고리가 생겼습니다.")]:n.passages[o]||o===n.maze.steps.cells[0]?[2,l+a(", which is in the \
maze: the walk is over."," 미로에 닿았으니 걷기는 여기서 끝납니다.")]:[2,l+a(", chosen at random. Nothing is carved yet."," 방향은 무작위이고, 아직 아무것도 \
뚫지 않습니다.")]}}),_n=()=>({idea:a("Each cell tosses a coin and opens right or down. Every way leads to the last cell, so no loop can form, and nothing \
need be remembered.","칸마다 동전을 던져 오른쪽이나 아래를 뚫습니다. 모든 길이 마지막 칸으로 모이므로 고리가 생길 수 없고, 기억할 것도 없습니다."),
memory:a("No memory: only the choices so far","지금까지의 선택 (기억할 필요 없음)"),code:a("for each cell but the last:|  in the last column, open\
 down|  in the last row, open right|  elsewhere toss a coin: right or down","마지막 칸을 뺀 모든 칸에서:|  맨 오른쪽 열이면 아래를 뚫는다|  맨 아랫줄이면 오른쪽을 뚫는다|  아니면 동전을 던져 오른쪽이나 아래").
split("|"),explain({a:r,b:e,cell:t,other:s,before:{maze:o}}){return t%o.width===o.width-1?[1,a(`${r} has nothing to its right, so it opens down to ${e} with no \
toss.`,`${r}번은 오른쪽에 칸이 없습니다. 동전 없이 아래 ${e}번으로 뚫습니다.`)]:t>=o.width*(o.height-1)?[2,a(`${r} has nothing below it\
, so it opens right to ${e} with no toss.`,`${r}번은 아래에 칸이 없습니다. 동전 없이 오른쪽 ${e}번으로 뚫습니다.`)]:s===t+1?[3,a(`The c\
oin for ${r} shows heads, so it opens right to ${e}.`,`${r}번의 동전은 앞면입니다. 오른쪽 ${e}번으로 뚫습니다.`)]:[3,a(`The coin for ${r} sh\
ows tails, so it opens down to ${e}.`,`${r}번의 동전은 뒷면입니다. 아래 ${e}번으로 뚫습니다.`)]}});var Qn=()=>({idea:a("Grow outwards from one cell, each time taking a random cell from the frontier.","한 칸에서 시작해, 가장자리 칸을 무작위로 하나씩 붙이며 넓혀 갑니다."),
memory:a("Frontier","가장자리 칸"),code:a("put one cell in the maze|repeat:|  add its new neighbours to the frontier|  take a random frontier cell, and joi\
n it","한 칸을 미로에 넣는다|반복한다:|  새 이웃 칸을 가장자리에 넣는다|  가장자리에서 하나를 뽑아 미로에 잇는다").split(
"|"),explain({kind:r,a:e,b:t}){return r==="visit"?[0,a(`Begin with ${e}, chosen at random.`,`무작위로 고른 ${e}번에서 시작합니다.`)]:r==="frontier"?
[2,a(`${e} is beside ${t} and outside the maze, so it joins the frontier.`,`${e}번은 ${t}번 옆에 있고 아직 미로 밖이므로 가장자리에 넣습니다.`)]:
[3,a(`${t} is drawn from the frontier, and joined to its neighbour ${e} in the maze.`,`가장자리에서 ${t}번을 뽑았습니다. 미로 안의 이웃인 ${e}\
번과 잇습니다.`)]}}),Xn=()=>({idea:a("Finish one row at a time, remembering only which of its cells are connected.","한 줄씩 완성해 갑니다. 그 줄에서 어느 칸끼리 이어져 있는지만 기\
억합니다."),memory:a("The sets of this row","이 줄의 집합"),code:a("for each row:|  join some neighbours from different sets|  open down at least once \
from each set|in the last row, join all the sets","줄마다:|  집합이 다른 옆 칸끼리 무작위로 잇는다|  집합마다 한 곳 이상 아래로 뚫는다|마지막 줄에서는 모든 집합을 잇는다").
split("|"),explain(r){let[{kind:e,a:t,b:s,cell:o,other:n,before:i},[l,h]]=[r,Bo(r)],{width:c,height:d}=i.maze;if(n===o+c)return e==="carve"?[2,a(`${t} opens dow\
n to ${s}, so that set ${l} lives on in the next row.`,`집합 ${l}의 길이 다음 줄로 이어지도록 ${t}번에서 아래 ${s}번으로 뚫습니다.`)]:
[2,a(`Set ${l} can go down elsewhere, so the wall under ${t} stays.`,`집합 ${l}에는 내려갈 다른 칸이 있으므로 ${t}번 아래 벽은 그대로 둡니다.`)];
let p=o>=c*(d-1)?3:1;return e==="carve"?[p,Ws(r)]:[p,l===h?Is(r):a(`${t} and ${s} could be joined, but chance keeps this wall.`,`${t}번과 ${s}번은 이어도 되지만, 이번에는\
 운에 따라 벽을 그대로 둡니다.`)]}}),Zn=()=>({idea:a("Dig runs to the right. When a coin ends a run, one of its cells opens upwards.","오른쪽으로 구간을 파 나\
가다가, 동전이 뒷면이면 구간을 끝내고 그중 한 칸에서 위로 뚫습니다."),memory:a("The run","지금 구간"),code:a("begin a run|  on h\
eads, or in the top row, carve right|  otherwise open one of its cells upwards","구간을 시작한다|  앞면이거나 맨 윗줄이면 오른쪽으로 뚫는다|  아니면 구간의 한 칸에서 위로 뚫는다").
split("|"),explain({kind:r,a:e,b:t,cell:s,other:o,before:n}){return r==="visit"?[0,a(`A new run begins at ${e}.`,`${e}번에서 새 구간을 시작합니다.`)]:
o<s?[2,a(`The run ends. It needs one way up, and ${e} is drawn to open to ${t}.`,`구간이 끝났습니다. 위로 가는 길이 하나 필요하므로, 뽑힌 ${e}\
번에서 ${t}번으로 뚫습니다.`)]:s<n.maze.width?[1,a(`The top row has no way up, so the run goes on to ${t}.`,`맨 윗줄은 위로 갈 수 없으므로 ${t}\
번으로 구간을 잇습니다.`)]:[1,a(`The coin shows heads, so the run goes on from ${e} to ${t}.`,`동전이 앞면이므로 ${e}번에서 ${t}번으로 구간을 잇습니\
다.`)]}}),ei=()=>({idea:a("Dig like depth-first, but with no stack: when stuck, hunt along the rows for a place to go on.","깊이 우선처럼 파되 스택은 쓰지 않습니다. 막히면 줄을 훑어 다\
시 팔 곳을 찾습니다."),memory:a("Dug since the last hunt","새로 시작한 뒤에 판 칸"),code:a("begin at a random cell|while there is an unvisited \
neighbour, carve to one|when stuck, hunt for a cell that has one","아무 칸에서 시작한다|안 가 본 옆 칸이 있는 동안 그리로 뚫는다|막히면 그런 칸이 남은 곳을 찾는다").
split("|"),explain({kind:r,a:e,b:t}){return r==="visit"?[0,a(`Begin at ${e}, chosen at random.`,`무작위로 고른 ${e}번에서 시작합니다.`)]:r==="hunt"?
[2,a(`The head is stuck. The hunt finds ${e}, which still has an unvisited neighbour.`,`더 갈 곳이 없습니다. 줄을 훑어, 안 가 본 옆 칸이 남은 ${e}\
번을 찾았습니다.`)]:[1,a(`${t} is beside ${e} and not yet visited, so carve to it.`,`${e}번 옆의 ${t}번은 아직 가 보지 않은 칸이므로 벽을 뚫습니다.`)]}}),
ti=()=>({idea:a("Wander at random, and carve whenever you enter a cell for the first time. It is fair, and slow to find the last cells.","무작위로 돌아다니다가 처음 들어가는 칸에\
서만 벽을 뚫습니다. 공평하지만 마지막 칸들을 찾는 데 오래 걸립니다."),memory:a("Cells not yet found","아직 못 찾은 칸"),code:a(
"begin at one cell|until all are visited, step to a random neighbour:|  if it is new, carve the way in|  otherwise only walk","한 칸에서 시작한다|모두 가 볼 때까지 아무 옆 칸으로 간다\
:|  처음 가는 칸이면 벽을 뚫는다|  가 본 칸이면 그냥 지나간다").split("|"),explain({kind:r,a:e,b:t}){return r==="visit"?[0,a(`Begin at ${e}\
.`,`${e}번에서 시작합니다.`)]:r==="carve"?[2,a(`${t} is entered for the first time, so the wall from ${e} opens.`,`${t}번에는 처음 들어가므로 ${e}\
번과의 벽을 뚫습니다.`)]:[3,a(`${t} is in the maze already, so the step from ${e} carves nothing.`,`${t}번은 이미 미로 안입니다. ${e}번에서 건너가기\
만 하고 뚫지는 않습니다.`)]}}),si=()=>({idea:a("Begin with one room. Cut it with a wall that has one door, and do the same to each half.","큰 방 하나에서 시작\
합니다. 문이 하나 있는 벽으로 방을 나누고, 나뉜 방도 똑같이 나눕니다."),memory:a("Rooms still to finish","아직 남은 방"),code:a(
"begin with one room|cut a room in two with a wall|  leave one door in that wall|a room one cell wide is a corridor","방 하나에서 시작한다|벽을 세워 방을 둘로 나눈다|  그 벽에 문을 하나 낸\
다|폭이 한 칸인 방은 복도가 된다").split("|"),explain({kind:r,a:e,b:t,cell:s,other:o,before:n}){let{room:i}=n.look;return n.position===0?[0,a("The \
whole board is one room.","판 전체가 방 하나입니다.")]:r==="divide"?[1,a(`The room is too wide for a corridor, so a wall cuts off the part from ${e} t\
o ${t}.`,`복도가 되기에는 넓은 방입니다. 벽을 세워 ${e}번부터 ${t}번까지를 떼어 냅니다.`)]:i[s]!==i[o]?[2,a(`One door, between ${e}\
 and ${t}, joins the halves. A second would make a loop.`,`${e}번과 ${t}번 사이에 문을 하나 냅니다. 둘을 내면 고리가 생깁니다.`)]:[3,a(`\
This room is too narrow to cut, so ${e} to ${t} stays open as a corridor.`,`더 나눌 수 없는 좁은 방이므로 ${e}번과 ${t}번 사이는 복도로 남습니다.`)]}}),
oi=()=>({idea:a("Keep a list of cells to dig from. Taking the newest makes corridors, and taking any makes branches.","더 팔 수 있는 칸을 목록에 둡니다. 가장 최근 칸을 고르면 복도가, 아무\
 칸이나 고르면 갈래가 생깁니다."),memory:a("Active cells, newest last","후보 칸 (맨 끝이 가장 최근 칸)"),code:a("put one cell on the lis\
t|take the newest cell, or a random one:|  if it has an unvisited neighbour, carve and list it|  otherwise strike it off","한 칸을 목록에 넣는다|가장 최근 칸이나 아무 칸을 고른다:|  안\
 가 본 옆 칸이 있으면 뚫고 목록에 넣는다|  없으면 목록에서 뺀다").split("|"),explain({kind:r,a:e,b:t,cell:s,before:o}){let i=[...o.look.
active].pop()===s?a(`Take the newest, ${e}.`,`가장 최근 칸인 ${e}번을 고릅니다.`):a(`Take ${e} at random.`,`무작위로 ${e}번을 고릅니다.`);
return r==="visit"?[0,a(`Begin with ${e} on the list.`,`${e}번을 목록에 넣고 시작합니다.`)]:r==="carve"?[2,i+a(` Its neighbour ${t} is unvisited, so\
 carve to it.`,` 옆의 ${t}번은 안 가 본 칸이므로 뚫습니다.`)]:[3,i+a(" It has no unvisited neighbour, so it leaves the list."," 안 가 본 옆 칸이 없으므로 목\
록에서 뺍니다.")]}});var ja=()=>({idea:"",memory:"",code:[],explain:({kind:r,a:e,b:t})=>[-1,r==="carve"?a(`Carve from ${e} to ${t}.`,`${e}번에서 ${t}번으로 뚫습니다.`):a(`\
Look at ${e}.`,`${e}번을 살핍니다.`)]}),Oa={dfs:qn,kruskal:Jn,wilson:Yn,"binary-tree":_n,prim:Qn,eller:Xn,sidewinder:Zn,"hunt-and-kill":ei,"aldous-broder":ti,
division:si,"growing-tree":oi};function Ho(r){return(Oa[r]??ja)()}function $e(r,e){let t=m("li","",r);return t.style.background=L(e),t}function ae(r){return r.length?m("ol","chips",...r):m("p","hint",a("Empty","비어 있음"))}function Ea(r,e,{parent:t},s){let[o,n]=[[],[]],[i,l]=[0,0],h=(u,g)=>{let v=e.filter($=>$!==u&&t[$]===u).map($=>h($,g+1)),b=v.length?(v[0]+v[v.length-1])/2:10*i+++
5,k=12*g+13;l=Math.max(l,g+1);for(let $ of v)o.push(B("line",{x1:b,y1:k,x2:$,y2:k+12}));return n.push(B("circle",{cx:b,cy:k,r:4.6,fill:L(s)}),B("text",{x:b,y:k},
H(u))),b},c=B("text",{x:h(r,0),y:4,class:"set"},ie(r)),d=a(`Set ${ie(r)}: `,`집합 ${ie(r)}: `)+e.map(H).join(", "),p={viewBox:`0 0 ${10*i} ${12*l+6}`,width:`${2*
i}em`};return B("svg",{...p,role:"img","aria-label":d},...o,...n,c)}function ri(r,e){let t=new Map;for(let s of r)t.set(e[s],[...t.get(e[s])??[],s]);return t}function ni({
look:r,maze:e,colours:t}){let s=Rs(e),o=n=>[...n].map(i=>$e(H(i),t[i]));if(r instanceof sn)return ae([...r.active].map(n=>$e(H(n),n===r.head?f.head:t[n])));if(r instanceof
rn)return ae(o(r.frontier));if(r instanceof nn)return ae(o(r.streak));if(r instanceof an)return ae(r.across.map((n,i)=>$e(H(i)+(n?"→":"↓"),t[i])));if(r instanceof
ks){let n=o(r.walk);if(r.loopStart>=0)for(let i of n.slice(r.loopStart))i.className="loop";return ae(n.slice(r.done))}if(r instanceof ln){let n=[...ri(s,r.room)].
filter(([i,l])=>i>0&&l.some(h=>t[h]!==f.floor));return ae(n.map(([i,l])=>$e(`${H(l[0])}–${H(l[l.length-1])}`,ke(i-1))))}if(r instanceof ct&&e.params.algo==="e\
ller"){let n=s.slice(r.settled,r.settled+e.width);return ae(n.map(i=>$e(`${H(i)} ${ie(r.root[i])}`,ke(r.root[i]))))}if(r instanceof ct){let n=[...ri(s,r.root)].
sort(([,i],[,l])=>l.length-i.length);return m("div","forest",...n.map(([i,l])=>Ea(i,l,r,l.length>1?t[i]:f.soft)))}return ae(s.filter(n=>t[n]===f.rock).map(n=>$e(
H(n),f.floor)))}var Go=class extends ue{constructor(t){super();this.app=t;this.recipe=new se(t,"lesson."),this.element=m("div","learn",m("div","row heading",fe("carve"),m("div",
"title",vn(this.recipe))),m("section","panel stage",this.view.element,m("div","row tally",this.counter,this.stepCount),m("div","row",this.meter,this.asTree.element)),
this.sentence,this.notes.element,this.transport.element,Ns(this.recipe)),this.transport.listen()}app;element;view=new R;transport=new Oe(this);recipe;asTree=D("\
tree",a("Show the spanning tree","신장 트리로 보기"),t=>{z({tree:t?"1":null}),this.drawn=-1,this.draw()});sentence=m("p",{className:"sentence",ariaLive:"\
polite"});stepCount=m("span","steps");counter=m("p","counter");meter=m("progress",{ariaLabel:a("Passages","통로")});notes=new bt;carving;lesson=Ho("");drawn=-1;async update(t){
this.transport.hold();let{params:s}=await this.recipe.load(t),{algo:o}=s,n=await this.app.engine.carving(s,t);this.carving=new xs({...n,gaps:{}}),this.lesson=Ho(
o),[this.length,this.place,this.drawn]=[this.carving.length,0,-1],this.element.dataset.code=n.code,this.view.element.ariaLabel=xe(o).name,this.notes.setCode(this.
lesson.code),this.recipe.show(n),this.asTree.input.checked=y("tree")==="1",this.transport.cue(!this.resume()&&!V())}without(t){return this.recipe.without(t)}shown(){
return this.carving&&{params:{code:this.carving.maze.code}}}tag(){return{name:"maze-board",attributes:{mode:"animate",controls:""}}}rest(){super.rest(!0)}draw(){
let{carving:t,position:s}=this;if(!t||s===this.drawn)return;this.transport.playing&&this.rest(),this.drawn=s;let{maze:o}=t,[n,i]=[-1,this.lesson.idea];if(s>0){t.
seek(s-1);let c=He(o.steps,s-1);[n,i]=this.lesson.explain({...c,a:H(c.cell),b:H(c.other),before:t})}t.seek(s),j(this.sentence,i),j(this.stepCount,a(`Step ${s} /\
 ${this.length}`,`${s} / ${this.length}단계`)),this.count(t),this.notes.show(n,this.lesson.memory,ni(t)),this.view.element.classList.toggle("faded",this.asTree.
input.checked);let{colours:l,open:h}=t;this.view.show({layout:o.layout,tiles:!1,colours:l,open:h,decorate:c=>this.decorate(c,t)})}count({carved:t,maze:{stats:s}}){
Object.assign(this.meter,{max:s.cells-1,value:t});let o=t===s.cells-1?a(` = ${s.cells} cells − 1: a spanning tree`,` = ${s.cells}칸 − 1 · 신장 트리 완성`):
a(` of ${s.cells-1} (${s.cells} cells − 1)`,` / ${s.cells-1} (${s.cells}칸 − 1)`);x(this.counter,a("Passages ","통로 "),m("b","",String(t)),o)}decorate(t,{
maze:s,look:o,colours:n,passages:i,finished:l}){let[h,c]=[Rs(s),this.asTree.input.checked];if(c){t.context.beginPath();for(let d of h)for(let p of ht(s.layout,i,
d))t.trace([d,p]);t.stroke(f.floor,.07);for(let d of h)t.disc(S(s.layout,d),n[d],.27)}(!l||o instanceof ct)&&o.decorate(t,0);for(let d of h){let[p,u]=S(s.layout,
d),v=lt(n[d])&&(d!==o.head||l)?f.floor:f.background,b=o instanceof ct&&d>=o.settled&&!c;(o instanceof ks||o instanceof on)&&d!==o.head&&t.dots([d],n[d],.22),t.label(
[p,b?u-.11:u],H(d),v,.27),b&&t.label([p,u+.18],ie(o.root[d]),v,.2)}}dispose(){this.transport.dispose()}},La=r=>new Go(r);var Do="  ",Na=/(\/\/.*)|("[^"]*"|'[^']*'|`[^`]*`)|\b(function|const|let|var|for|while|do|if|else|of|in|new|return|yield|continue|break)\b|\b(maze\.\w+)/g,Fa=["\
comment","string","keyword","call"];function Ra(r){let e=[],t=0;for(let{0:s,index:o,...n}of r.matchAll(Na)){let i=Fa.find((l,h)=>n[h+1]!==void 0);e.push(r.slice(
t,o),m("span",i,s)),t=o+s.length}return[...e,r.slice(t)]}var Bs=class{input=m("textarea",{name:"program",spellcheck:!1,wrap:"off",ariaLabel:a("Code","코드")});lines=m(
"ol",{ariaHidden:"true"});element=m("div","editor",m("div","sheet",this.lines,this.input));shown=[];lit;escaped=!1;constructor(e,t){for(let s of["autocapitalize",
"autocorrect","autocomplete"])this.input.setAttribute(s,"off");this.input.oninput=()=>{this.copy(),e()},this.input.onscroll=()=>this.input.scrollTo(0,0),this.input.
onkeydown=s=>{let{key:o,ctrlKey:n,metaKey:i,shiftKey:l,isComposing:h}=s,{value:c,selectionStart:d,selectionEnd:p}=this.input,u=c.slice(0,d).split(`
`).at(-1)??"",{escaped:g}=this;if(this.escaped=o==="Escape",!h){if(o==="Enter"&&(n||i))t();else if(o==="Enter")this.type(`
${/^\s*/.exec(u)?.[0]}${/[{([]\s*$/.test(u)?Do:""}`);else if(o==="}"&&/^ {2,}$/.test(u)&&d===p)this.input.setSelectionRange(d-Do.length,p),this.type(o);else if(o===
"Tab"&&!l&&!g&&d===p)this.type(Do);else return;s.preventDefault()}}}get text(){return this.input.value}set text(e){e!==this.input.value&&(this.input.value=e),this.
copy()}type(e){document.execCommand("insertText",!1,e)}copy(){let e=this.text.split(`
`),t=[...this.lines.children];for(let s of t.slice(e.length))s.remove();e.forEach((s,o)=>{s!==this.shown[o]&&x(t[o]??this.lines.appendChild(m("li")),...Ra(s))}),
this.shown=e}light(e,t){this.lit?.removeAttribute("class");let s=this.lines.children[e-1];if(this.lit=s,!(s instanceof HTMLElement))return;s.className=t;let{element:o,
input:n}=this;(s.offsetTop<o.scrollTop||s.offsetTop+s.offsetHeight>o.scrollTop+o.clientHeight)&&document.activeElement!==n&&(o.scrollTop=s.offsetTop-o.clientHeight/
2)}goTo(e){let s=this.shown.slice(0,e-1).reduce((o,n)=>o+n.length+1,0)+Math.max(0,this.shown[e-1]?.search(/\S/)??0);this.input.setSelectionRange(s,s),this.input.
focus({preventScroll:!0}),this.lines.children[e-1]?.scrollIntoView({block:"center"})}};function ii(){let r=[["function* carve(maze)",a("Opens walls until the maze is whole.","미로가 다 될 때까지 벽을 엽니다.")],["function* solve(maze)",
a("Returns the cells from the start to the goal.","출발부터 도착까지의 칸 목록을 돌려줍니다.")],["yield",a("Ends a step. Give it a cell to poi\
nt at, or a text to show.","한 단계를 끝냅니다. 가리킬 칸이나 보여 줄 글을 줄 수 있습니다.")],["console.log(…)",a("Shows under the bo\
ard, at its step.","그 단계에서 판 아래에 보여 줍니다.")],["maze.cells",a("All the cells, as the numbers on the board.","모든 칸. 판에 적힌 번호입니다.")],
["maze.start, maze.goal",a("The dot and the star.","점과 별이 있는 칸.")],["maze.neighbours(cell)",a("The cells beside it, wall or no wall.","벽이 있든 없든 맞닿\
은 칸들.")],["maze.links(cell)",a("Those of them with no wall between.","그중 사이에 벽이 없는 칸들.")],["maze.open(a, b)",a("Opens the wall betwe\
en two neighbours.","이웃한 두 칸 사이의 벽을 엽니다.")],["maze.mark(cell, mark)",a(`Colours a cell by a number, or by name: ${Ee.join(", ")}. No m\
ark clears it.`,`칸을 번호나 이름(${Ee.join(", ")})으로 칠합니다. 표시를 빼면 지웁니다.`)],["maze.random(n)",a("A whole number from 0 to n\
 − 1, which the seed decides.","시드가 정하는, 0부터 n − 1까지의 정수.")],["maze.pick(list), maze.shuffle(list)",a("A random item; the list in \
random order.","무작위로 고른 항목, 무작위로 섞은 목록.")]],e=a("Ctrl+Enter runs the code. Tab indents, and after Escape it leaves the editor.",
"Ctrl+Enter로 실행합니다. Tab은 들여쓰기이고, Esc 다음의 Tab은 편집기를 벗어납니다.");return m("section","panel stack options referenc\
e",m("h2","",a("What the code can use","코드에서 쓸 수 있는 것")),m("dl","",...r.map(([t,s])=>m("div","",m("dt","",t),m("dd","",s)))),m("p","hint",e))}function ai({maze:{steps:r},texts:e},t){if(t===0||!r.marks)return"";let{kind:s,cell:o,other:n}=He(r,t-1),i=r.marks.heads[t-1];return[s==="carve"?a(`It opens the\
 wall between ${o} and ${n}.`,`${o}번과 ${n}번 칸 사이의 벽을 엽니다.`):s==="keep"?a(`The wall between ${o} and ${n} is open already.`,`${o}번과 ${n}\
번 칸 사이의 벽은 이미 열려 있습니다.`):i>=0&&a(`It is at ${i}.`,`${i}번 칸에 있습니다.`),e[t-1]].filter(Boolean).join(" ")}function Ia(r,e,t,s,o){
let[n,i]=S(r.layout,e);o&&r.disc([n,i],o,.17);let l=!o&&lt(t)?f.soft:f.background;if(r.label([n,i-(s>=0&&!o?.06:0)],String(e),l,o?.21:.26),s<0)return;let{context:h}=r;
h.beginPath(),h.roundRect(n-.22,i+.17,.44,.2,.08),h.fillStyle=r.css(t),h.fill(),r.label([n,i+.275],`#${s}`,f.background,.17)}function li(r,e,t){let{maze:s,colours:o,
open:n,look:i,position:l,finished:h}=r,{layout:c}=s,[d,p]=[t?.loop??[],h?e:[]],u=t?.cells?.filter(v=>v in s.open)??[],g=new Map([...d,...u,...p].map(v=>[v,f.white]));
return g.set(s.start,f.start).set(s.goals[0],f.head),h||g.set(i.head,f.head),{layout:c,tiles:!1,colours:o,open:n,route:e,routeShown:p.length,decorate(v){let b=He(
s.steps,l-1);d.length&&v.line([...d,d[0]],f.alarm,.1);for(let k of u)v.cross(S(c,k),.26,.06);b.kind==="carve"&&(d.length||!h)&&v.wall(b.cell,b.other,!1),v.ends(
s),o.forEach((k,$)=>{Ia(v,$,k,i instanceof hn?i.numberOn($):-1,g.get($))})}}}var Ko=200,Wa=1e4;function Ba({maze:{steps:r}},e,t){let{ends:s=[],cells:o=[],numbers:n=[]}=r.marks??{},i=o.slice(0,s[e-2]??0),[l,h]=t.map(d=>n[i.lastIndexOf(d)]??
-1),c=a(` Yet before it they were marked #${l} and #${h}.`,` 그런데 그 직전의 표시는 #${l}, #${h}였습니다.`);return l>=0&&h>=0&&l!==h?c:""}function hi(r){
let{loop:e,loops:t,unreached:s}=r.findings,o=[],n=r.eventEnds.findIndex(i=>e&&i>e.event)+1;if(e&&n>0){let[i,l]=[e.cells[0],e.cells[e.cells.length-1]],h=t>1?a(` \
There are ${w(t)} loops in all.`,` 순환은 모두 ${w(t)}개입니다.`):"",c=a(`Step ${w(n)} closed a loop: ${i} and ${l} were joined already.`,`${w(n)}단계에서 \
순환이 생겼습니다. ${i}번과 ${l}번 칸은 이미 이어져 있었습니다.`);o.push({text:c+Ba(r,n,[i,l])+h,step:n,loop:e.cells})}if(s.length){let i=a(
`These cells were never reached: ${Xt(s)}.`,`출발에서 닿지 못한 칸이 있습니다: ${Xt(s)}.`);o.push({text:i,cells:s})}return o}async function Ha(r,e,t){
if(!gt(e.findings))return hi(e);let s,o=await r.carveMany(1,Ko,t,(h,c)=>{gt(h)||(s??={seed:c,why:`${yt(h)}.`})});if(s??=o&&{seed:o.seed,why:wt(o)},s){let{seed:h,
why:c}=s,d=h?a(`seed ${h}`,`시드 ${h}`):a("another seed","다른 시드");return[{text:a(`This maze is perfect, but that of ${d} is not: ${c}`,`이 미로는 완전하지만 ${d}\
에서는 그렇지 않습니다: ${c}`),seed:h}]}let{cells:n,passages:i}=e.maze.stats;return[{text:a(`A perfect maze: ${i} passages join all ${n} cells, with n\
o loop. So are those of ${Ko} more seeds.`,`완전 미로입니다. 통로 ${i}개가 ${n}칸을 순환 없이 모두 잇습니다. 다른 시드 ${Ko}개에서도 그렇습니\
다.`),good:!0}]}function Ga({verdict:r,moves:e,fewestMoves:t},s,{maze:o}){let[n,i]=s.slice(e,e+2);return r==="shortest"?{text:a(`A shortest route: ${e} moves.`,
`가장 짧은 길입니다: ${e}걸음.`),good:!0}:r==="longer"?{text:a(`The route reaches the goal in ${e} moves, but ${t} are enough.`,`${e}걸음 만에 도착하지만, 가장 짧\
은 길은 ${t}걸음입니다.`),good:!0}:r==="wrong-start"?{text:a(`The route begins at ${n}, and the start is ${o.start}.`,`길이 ${n}번 칸에서 시작하는데 출발은 ${o.
start}번 칸입니다.`),cells:[n]}:r==="unfinished"?{text:a(`The route stops at ${n}, and the goal is ${o.goals[0]}.`,`길이 ${n}번 칸에서 끝나는데 도착은 ${o.
goals[0]}번 칸입니다.`),cells:[n]}:{text:a(`Move ${e+1} of the route goes from ${n} to ${i}, and no passage does.`,`길의 ${e+1}번째 걸음이 ${n}번 칸에서\
 ${i}번 칸으로 가는데, 그런 통로는 없습니다.`),cells:[n,i]}}async function ci(r,e,t,s,o){if(s.fault){let h=hi(s).filter(({loop:c})=>c);return{findings:[
{text:wt(s.fault),line:s.fault.line},...h],route:[]}}if(!s.solves)return{findings:await Ha(t,s,o),route:[]};let n=(s.route??[]).slice(0,Wa).filter((h,c,d)=>h!==
d[c-1]);if(n.length===0){let h=new Set(s.maze.steps.marks?.cells),c=t.judge.cells.filter(u=>!h.has(u)),d=a("It returned no route. Return a list of cells, from t\
he start to the goal.","길을 돌려주지 않았습니다. 출발부터 도착까지의 칸 목록을 return 하세요."),p=a(`These cells were never marked: ${Xt(
c)}.`,`한 번도 표시하지 않은 칸: ${Xt(c)}.`);return{findings:[{text:d},...h.size&&c.length?[{text:p,cells:c}]:[]],route:n}}let i=n.map(h=>h in s.maze.
open?h:s.maze.open.length),{value:l}=await r.ask("check",{params:{...e,"route-cells":i.join()}},o);return{findings:[Ga(l,n,s)],route:l.verdict==="wrong-start"?[]:
n.slice(0,l.moves+1)}}var Je=[],Vo=class extends ue{constructor(t){super();this.app=t;this.recipe=new se(t,"lesson."),this.example.ariaLabel=a("Example","예제");let s=this.examples.
map(([o,n])=>m("optgroup",{label:o},...n.map(({id:i,title:l})=>m("option",{value:i},l))));x(this.example,this.ownOptions,...s),this.element=m("div","learn code",
m("div","row heading",fe("code"),m("div","title",this.example)),m("section","panel stage",this.view.element,m("div","row tally",this.sentence,this.stepCount),this.
verdict),m("section","panel source",m("div","row",O("play",a("Run","실행"),()=>this.runTyped(),"primary"),this.toCompare,pe(()=>Pe(),"share")),this.editor.element),
this.transport.element,Ns(this.recipe),ii()),this.transport.listen()}app;element;recipe;view=new R;transport=new Oe(this);editor=new Bs(()=>this.edited(),()=>this.
runTyped());examples=Bn();ownOptions=m("optgroup",{label:a("Mine","내가 쓴 코드")});draft=-1;example=E("example",[],t=>{let s=this.examples.flatMap(([,o])=>o).
find(o=>o.id===t);s&&_t(s.source),M({...Ls(s?.source??Je[Number(t)]),step:null})});verdict=m("div",{className:"verdict",role:"status"});sentence=m("p","doing");stepCount=m(
"span","steps");toCompare=G(m("a","button",a("Compare it","비교해 보기")),()=>({mode:null,mine:y("mine")??"1",at:null}));params={};shownRun;finding;drawn=-1;runTyped(){
_t(this.editor.text),M({...Ls(this.editor.text),step:null}),this.view.element.scrollIntoView({block:"nearest"})}edited(){z(Ls(this.editor.text)),this.showSource(),
this.drawn=-1,this.draw()}showSource(){let{text:t}=this.editor,s=this.examples.flatMap(([,h])=>h).find(({source:h})=>h===t);this.draft<0&&!s&&(this.draft=Je.length),
this.draft>=0&&(Je[this.draft]=t);let o=h=>a("My code","내 코드")+(Je.length>1?` ${h+1}`:"");x(this.ownOptions,...Je.map((h,c)=>m("option",{value:String(c)},
o(c)))),this.ownOptions.hidden=Je.length===0,this.example.value=this.draft>=0?String(this.draft):s?.id??"";let n=this.shownRun?.source!==t;this.verdict.classList.
toggle("stale",n);let i=this.shownRun?.verdict?.findings.map(h=>this.pointer(h))??[],l=a("The code has changed. Press Run.","코드가 바뀌었습니다. 실행을 누르세요.");
x(this.verdict,...i,(n||!i.length)&&m("p","waiting",i.length?l:Dn()))}pointer(t){let{text:s,good:o,step:n,cells:i,line:l,seed:h}=t;return n||i||l||h?m("button",
{type:"button",className:"bad",onclick:()=>{this.pointAt(t),h?this.recipe.change("seed",h):l?this.editor.goTo(l):this.view.element.scrollIntoView({block:"neares\
t"})}},m("span","",`✗ ${s}`),m("b","",a("Show","보기"))):m("p",o?"good":"bad",`${o?"✓":"✗"} ${s}`)}pointAt(t){[this.finding,this.drawn]=[t,-1],this.transport.
jump(()=>this.moveTo(t.step??this.length))}async update(t){this.transport.hold();let s=vt();s!==this.editor.text&&(this.draft=Je.indexOf(s)),this.editor.text=s;
let{engine:o}=this.app,{params:n}=await this.recipe.load(t),i=new Le(s,await o.maze({params:n},t)),l=Qt(s),h=l?await i.run("lines",t):i.blank(),c=l?await ci(o,n,
i,h,t):void 0,d=new xs(h.maze);[this.params,this.shownRun,this.finding]=[n,{source:s,run:h,carving:d,verdict:c},c?.findings[0]],[this.length,this.place,this.drawn]=
[d.length,0,-1],this.stepsPerSecond=Math.max(4,d.length/15),this.toCompare.hidden=h.solves,this.recipe.show(i.board),this.showSource();let p=this.resume(),u=!p&&
!h.fault&&!V();!p&&!u&&this.moveTo(this.length),this.transport.cue(u)}draw(){let{shownRun:t,position:s}=this;if(!t||s===this.drawn)return;this.drawn=s;let{source:o,
run:n,carving:i,verdict:l}=t;i.seek(s);let h=[this.finding,...l?.findings??[]].find(u=>(u?.loop||u?.cells)&&(u.step??this.length)===s);this.view.element.ariaLabel=
a("The board","판"),this.view.show(li(i,l?.route??[],h)),j(this.sentence,ai(n,s));let c=`${w(s)} / ${w(this.length)}`;j(this.stepCount,a(`Step ${c}`,`${c}단계`));
let d=i.finished&&n.fault,p=d?d.line:n.lines[s-1]??0;this.editor.light(o===this.editor.text?p:0,d?"faulty":"current")}without(t){return t==="program"||t==="side"?
{[t]:null}:this.recipe.without(t)}shown(){let{run:t}=this.shownRun??{};return t&&!t.solves?t.file:{params:this.params}}dispose(){this.transport.dispose()}},Da=r=>new Vo(
r);function Hs({layout:r},e){let[t,s]=[-1,1];for(let o=0;o<r.count;o++){let n=ee(r,o)?A(S(r,o),e):s;n<s&&([t,s]=[o,n])}return t}function di(r,e,t){let[s,o]=S(r.layout,
e);return r.neighbours(e).map(i=>{let[l,h]=S(r.layout,i);return[i,A([(s+l)/2,(o+h)/2],t)]}).sort((i,l)=>i[1]-l[1])[0]??[-1,Number.POSITIVE_INFINITY]}var Ye=class{constructor(e,t,s){
this.draft=e;this.began=t;let o=Hs(e,t),n=o,[i,l]=n<0?[-1,1]:di(e,n,t),h=n<0||A(S(e.layout,n),t)<l,c=[e.start,...e.goals].indexOf(n);if(i>=0&&!e.maze.tiles&&!s&&
(this.tap=()=>e.setWall(n,i,!e.isOpen(n,i))),c>=0&&(e.maze.tiles||s||h&&e.open[n]))this.act=d=>e.moveEnd(c,d),this.tap=void 0;else if(s)this.act=s;else if(e.maze.
tiles){let d=!e.on[n];this.act=p=>e.setWall(p,p,d)}else if(h)this.act=d=>{e.neighbours(d).includes(o)&&e.setWall(o,d,!0),o=d};else{let d;this.act=(p,u)=>{let[g,
v]=di(e,p,u);v>.22||(d??=!e.isOpen(p,g),e.setWall(p,g,d),this.tap=void 0)}}this.last=t,this.moveTo(t)}draft;began;act;tap;last;strayed=!1;moveTo([e,t]){let[s,o]=this.
last,n=Math.max(1,Math.ceil(A(this.last,[e,t])/.1));for(let i=1;i<=n;i++){this.last=[s+(e-s)*i/n,o+(t-o)*i/n];let l=Hs(this.draft,this.last);l>=0&&this.act(l,this.
last)}this.strayed||=A(this.began,this.last)>.2}lift(){this.strayed||this.tap?.()}};function Gs(r,e){let{element:t}=r,s;return t.onpointerdown=o=>{let n=!s&&o.button===
0&&e.begin(r.pointAt(o));n&&(t.setPointerCapture(o.pointerId),s={id:o.pointerId,stroke:n},e.moved())},t.onpointermove=o=>{s?.id===o.pointerId&&(s.stroke.moveTo(
r.pointAt(o)),e.moved())},t.onpointerup=t.onpointercancel=o=>{s?.id===o.pointerId&&(o.type==="pointerup"&&s.stroke.lift(),s=void 0,e.ended())},()=>s!==void 0}var mi={
ArrowUp:[.1,-1],ArrowDown:[.1,1],ArrowLeft:[-1,0],ArrowRight:[1,0]};function Ds(r,e,{key:t,code:s,shiftKey:o}){if(s==="KeyS"||s==="KeyG")return r.moveEnd(s==="K\
eyS"?0:1,e),e;if(!Object.hasOwn(mi,t))return;let[[n,i],[l,h]]=[S(r.layout,e),mi[t]],c=p=>{let u=S(r.layout,p);return(l*(u[0]-n)+h*(u[1]-i))/A([n,i],u)},[d]=r.neighbours(
e).filter(p=>c(p)>.3).sort((p,u)=>c(u)-c(p));return d===void 0?e:(o&&r.setWall(e,d,r.maze.tiles?!r.on[d]:!r.isOpen(e,d)),d)}function Ka({cells:r,passages:e,loops:t,areas:s,looped:o}){let[n,i,l,h,c]=[r,e,t,s,s-1].map(w);if(s>1)return[t?a("Cut off, and has loops","끊겨 있고 순환도 있음"):
a("Cut off in parts","끊긴 곳이 있음"),a(`The cells fall into ${h} areas. Walls to open between them: ${c}.`,`칸이 ${h}개 구역으로 나뉘어 있습니다. 구역 사이의 벽을 ${c}\
개 열면 하나로 이어집니다.`)];if(t>0){let d=o.length?a("Close a wall across an orange line.","주황색 선 위에 벽을 세워 보세요."):a("They\
 all lie inside rooms or caverns.","모두 방이나 굴 안에 있습니다.");return[a("Has loops","순환이 있음"),a(`Passages: ${i}, which is ${l} more t\
han a tree of ${n} cells has. ${d}`,`통로가 ${i}개로, ${n}칸짜리 트리보다 ${l}개 많습니다. ${d}`)]}return[a("Perfect","완전 미로"),a(`Passa\
ges: ${i} = ${n} cells − 1. It is a spanning tree, with one way between any two cells.`,`통로 ${i}개 = ${n}칸 − 1. 어느 두 칸 사이에도 길이 하나뿐인 신장 트리입니다.`)]}
var Ks=class{element=m("div",{className:"sentence verdict",role:"status"});show(e){let[t,s]=Ka(e),{route:o,deadEnds:n}=e,i=[o.length?a(`Route ${w(o.length)} cel\
ls`,`정답 길 ${w(o.length)}칸`):a("No route","길 없음"),a(`Dead ends ${w(n.length)}`,`막다른 길 ${w(n.length)}`)].join(" · ");this.element.textContent!==
t+i+s&&x(this.element,m("p","row",m("b","",t),m("span","hint",i)),m("p","",s))}};function Ua({passages:r},e){let t=e.map((i,l)=>r.links(l).find(h=>e[h]<i)??-1),[s,o]=[[],t.map((i,l)=>l)],n=i=>{let l=i;for(;o[l]!==l;)l=o[l]=o[o[l]];return l};
for(let i of e.keys())for(let l of r.links(i))if(!(l<i||t[l]===i||t[i]===l)){s.push([i,l]);for(let[h,c]=[n(i),n(l)];h!==c;h=n(h))e[h]<e[c]&&([h,c]=[c,h]),s.push(
[h,t[h]]),o[h]=t[h]}return s}function pi(r){let e=d=>r.passages.links(d),[t,s]=[new ut(r.on.length),new Int32Array(r.on.length)],o=[],[n,i,l,h]=[0,0,0,0];for(let d of s.
keys()){if(s[d]||!r.on[d])continue;t.run([d],r.passages.neighbours);let{reached:p}=t;n=o.push(d),i+=p.length;for(let u of p)s[u]=n;p.length>h&&([l,h]=[n,p.length])}
let c=s.reduce((d,p,u)=>d+e(u).length,0)/2;return t.run(o,r.passages.neighbours),{cells:i,passages:c,loops:c-i+n,areas:n,area:s,largest:l,looped:Ua(r,t.distances()).
filter(d=>d.some(p=>r.maze.ground[p]!==1)),deadEnds:ws(r),route:new ft(r.maze,e).route(r.start,0,r.goals)}}var qa=200,Ja=L(f.loop),le={drafts:[],board:["square","8"]},Uo=class{constructor(e){this.app=e;this.recipe=new se(e,"race.");let t=E("new-shape",re(e.catalog.shapes)),
s=E("new-size",["4","6","8","10","14","20","30"].map(d=>[d,d]));[t.value,s.value]=le.board,t.onchange=s.onchange=()=>le.board=[t.value,s.value];let o=G(m("a","b\
utton primary",a("Play this","이 미로 풀기")),()=>({mode:"play",...N,...this.code&&{code:this.code,"play.size":""}})),n=pe(()=>me({...Kt({code:this.code}),
mode:"learn",view:"edit"}),"share"),i=d=>()=>this.change(p=>p.setAll(d)),l=a("Tap a wall to open or close it. Drag through cells to dig, or along a line to buil\
d. Drag the dot and the star to move them.","벽을 누르면 열리거나 닫힙니다. 칸을 가로질러 끌면 길이 뚫리고, 선을 따라 끌면 벽이 섭니다. 점과 별은 끌어서 옮깁니다."),
h=a("Arrows move the cursor, Shift with an arrow changes a wall, and S and G place the ends.","방향키로 커서를 옮기고, Shift와 방향키로 벽을 바꾸고, S와 G로 출발과 도착을 놓습니다.");
Object.assign(this.view.element,{tabIndex:0,role:"application",ariaLabel:`${a("Maze","미로")}. ${h}`});let c=nt(["white stripe",a("route","정답 길")],["loo\
p stripe",a("on a loop","순환 길")],["background dot",a("dead end","막다른 길")],["floor areas",a("cut-off area","끊긴 구역")],["line",a("walled-in c\
ell","사방이 막힌 칸")]);this.element=m("div","edit",m("div","row heading",fe("edit")),this.own.element,m("section","panel stage stack",this.view.element,
c),m("div","stack",this.report.element,m("div","row tools",this.undoButton,n,o),m("p","hint",l),m("p","hint keys",h),m("div","panel fields",P(a("Close all walls",
"벽 모두 닫기"),i(!1)),P(a("Open all walls","벽 모두 열기"),i(!0))),m("div","panel fields",m("h2","wide",a("Start afresh","새로 시작하기")),T(te(
"shape"),t),T(a("Cells across","가로 칸 수"),s),P(a("Empty board","빈 판"),()=>this.begin(t.value,Number(s.value),!0)),P(a("New maze","새 미로"),()=>this.
begin(t.value,Number(s.value),!1))))),this.listen()}app;element;view=new R;report=new Ks;undoButton=O("undo",a("Undo","되돌리기"),()=>this.undo(),"");life=new AbortController;own=new yn;recipe;draft;cursor=0;undoable=!1;code="";listen(){
let{element:e}=this.view,t,s=Gs(this.view,{begin:o=>(t=this.draft?.copy(),this.draft&&new Ye(this.draft,o)),moved:()=>this.draw(),ended:()=>this.keep(t)});e.onfocus=
e.onblur=()=>this.draw(),at(o=>{s()||(vs(o)?this.undo():!o.ctrlKey&&!o.metaKey&&!o.altKey&&this.change(n=>{let i=Ds(n,this.cursor,o);i!==void 0&&(o.preventDefault(),
this.cursor=i,e.focus({preventScroll:!0}))}))},this.life.signal)}async update(e){this.draft=await ne.of(this.app.engine,await je(await this.recipe.load(e)),e),this.
undoable=le.file!==void 0&&le.file===y("file"),this.own.refresh(!0),[this.cursor,this.code]=[this.draft.start,this.draft.maze.code],this.draw()}async begin(e,t,s){
let[o,n]={circle:[t/2,t/2],triangle:[2*t-1,t]}[e]??[t,t];try{let i={shape:e,size:`${o}x${n}`,seed:Te()},[l,h]=[await ne.of(this.app.engine,{params:i},this.life.
signal),this.draft];s&&l.setAll(!1),[this.draft,this.cursor]=[l,l.start],this.keep(h)}catch(i){U(i)}}change(e){if(!this.draft)return;let t=this.draft.copy();e(this.
draft),this.keep(t)}keep(e){e&&e.json()!==this.draft?.json()&&(le.drafts=[...this.undoable?le.drafts:[],e].slice(-qa),this.undoable=!0,this.save()),this.draw()}undo(){
let e=this.undoable&&le.drafts.pop();e&&(e.maze!==this.draft?.maze&&(this.cursor=e.start),this.draft=e,this.save(),this.draw())}async save(){let e=this.draft?.json()??
"";this.code="";let t=await it(new Blob([e]));if(e!==this.draft?.json())return;let s={...gs(),...Z(ve),file:t},o=le.file===void 0||le.file!==y("file");le.file=t,
this.life.signal.aborted?M(s):z(s,o),this.own.refresh(!0)}draw(){let{draft:e}=this;if(!e)return;let t=pi(e),{area:s,largest:o,looped:n,route:i,deadEnds:l}=t,h=new Set(
n.flat()),c=Uint32Array.from(s,(d,p)=>e.on[p]?h.has(p)&&d===o?f.frontier:e.open[p]?d===o?f.floor:Ae(ke(d),f.floor,.3):f.line:f.wall);this.element.dataset.code=this.
code,this.undoButton.ariaDisabled=String(!this.undoable||le.drafts.length===0),this.report.show(t),this.view.show({layout:e.layout,tiles:e.maze.tiles,colours:c,
open:bs({...e.maze,gaps:{}},e.open),dots:l,decorate:d=>{this.view.element.matches(":focus-visible")&&d.disc(S(e.layout,this.cursor),f.walk,.36),d.context.beginPath();
for(let p of n)d.trace(p);Object.assign(d.context,{strokeStyle:Ja,lineWidth:.34}).stroke(),d.line(i,f.white,.16),d.ends({start:e.start,goals:e.goals,signs:e.maze.
signs})}})}without(e){return this.recipe.without(e)}dispose(){this.life.abort()}},Ya=r=>new Uo(r);async function Vs(r,e,t){let s=e.body&&await r.ask("picture",e,t);if(!s?.value)return;let o=s.block("picture",Uint8ClampedArray),n=s.value.width?await createImageBitmap(
new ImageData(o,s.value.width)):void 0;t?.throwIfAborted();let i=s.block("pixels",Int32Array),l=Array.from({length:i.length/2},(c,d)=>[i[2*d],i[2*d+1]]),h=[e.params.
startpixel,e.params.goalpixel].map((c,d)=>{let[p,u]=c?.split(",").map(Number)??[];return c?[p,u]:l.at(-d)});return{...s.value,picture:n,route:l,ends:h}}var _a=1200,
qo=1/60,kt=class{canvas=m("canvas",{role:"img",ariaLabel:a("Your picture, with its route","길을 표시한 그림")});save=P(a("Download with the route","길을 그린\
 그림 내려받기"),()=>this.canvas.toBlob(e=>e&&ot("solved.png",e)));show({picture:e,route:t,ends:s,found:o}){let{canvas:n}=this,i=n.getContext("2d");if([n.
hidden,this.save.hidden]=[!e,!o],!e||!i)return;let l=Math.max(e.width,e.height),h=Math.ceil(_a/l);Object.assign(n,{width:e.width*h,height:e.height*h}),n.style.setProperty(
"--proportions",String(e.width/e.height)),i.scale(h,h),Object.assign(i,{imageSmoothingEnabled:h<4,lineCap:"round",lineJoin:"round"}),i.drawImage(e,0,0),i.translate(
.5,.5);let c=l/Math.max(110,24*(t.length/l));for(let d of t)i.lineTo(...d);Object.assign(i,{strokeStyle:L(f.walkLine),lineWidth:c}),i.stroke(),s.forEach((d,p)=>{
d&&(i.beginPath(),i.arc(...d,qo*l,0,2*Math.PI),Object.assign(i,{fillStyle:L(p?f.head:f.start),strokeStyle:L(f.background),lineWidth:l/300}),i.fill(),i.stroke())})}};var ui=Be.indexOf("frontier"),Us=class{constructor(e,t){this.maze=e;this.runner=t;this.length=t.steps.kinds.filter(s=>s!==ui).length,this.still=dt(e)}maze;runner;length;position=0;next=0;head=-1;seen=0;still;get finished(){
return this.position===this.length}get visited(){return this.finished?this.runner.visited:this.seen}seek(e){let{colours:t}=this.still;e<this.position&&(t.fill(f.
floor),[this.position,this.next,this.seen,this.head]=[0,0,0,-1]);let{steps:s}=this.runner;for(;this.position<Math.min(e,this.length)||s.kinds[this.next]===ui;){
let{kind:o,cell:n,other:i}=He(s,this.next++);if(o==="frontier"){t[n]=f.frontier;continue}this.position++,(t[i]===f.floor||t[i]===f.frontier)&&this.seen++,(o==="\
walk"||o==="backtrack")&&(t[n]=o==="walk"?f.stack:f.streak),t[i]=o==="fill"?f.filled:o==="visit"?f.streak:f.stack,this.head=o==="fill"?-1:i}}scene(){let{maze:e,
head:t,finished:s,runner:o,position:n}=this;return{...this.still,route:o.path,routeShown:s?o.path.length:0,decorate(i){i.ends(e),s||i.head(t,f.head,n/20)}}}};var Qa=Be.indexOf("fill");function Xa({layout:r,open:e,start:t}){return r.sides.subarray(r.firstEdge[t],r.firstEdge[t+1]).every(o=>e[t]>>o&1)?a("The wall follow\
er starts in the open, as in a room, with no wall at hand, so it only keeps turning right.","벽 따라가기는 방 한가운데처럼 짚을 벽이 없는 곳에서 출발해, 오른쪽으로 돌기만 합니다."):
a("The wall under the wall follower's hand never reaches the goal: loops and rooms part the walls into islands.","벽 따라가기가 짚은 벽은 도착까지 이어지지 않습니다. 순환 길이나 방이 있으면 벽이\
 섬처럼 나뉘기 때문입니다.")}var qs=class{constructor(e,t){this.maze=e;let{name:s,nature:o}=mt(t.method);this.filled=t.steps.kinds.filter(i=>i===Qa).
length,this.needsSearch=t.method==="dead-end-filling"&&e.stats.cells-this.filled>t.path.length;let n=this.needsSearch?a("then a search of what is left","남은 곳은 탐\
색으로"):o;this.solving=new Us(e,t),this.view.element.ariaLabel=s,this.element=m("section","card lane",m("header","",m("div","title",m("h2","",s),m("p","natu\
re",n))),this.view.element,ze([a("Visited","가 본 칸"),this.visited],[F(Ht.length),this.routeLength]),this.outcome)}maze;element;solving;view=new R;visited=m(
"b");routeLength=m("b");outcome=m("p","status");filled;needsSearch;draw(e){let{solving:t}=this;t.seek(e),this.view.show(t.scene());let{finished:s,runner:o}=t,n=w(
t.position),i=a(`${n} steps`,`${n}단계`);s&&o.path.length?i=a(`Arrived in ${n} steps`,`${n}단계 만에 도착`):s&&(i=o.circled?a("Failed: went round in a c\
ircle","실패: 제자리로 돌아옴"):a("No route","길 없음")),j(this.visited,w(t.visited)),j(this.routeLength,s&&o.path.length?w(o.path.length):"–"),j(
this.outcome,i)}lesson(){let{finished:e,runner:t,position:s}=this.solving;if(this.maze.route.length===0)return"";if(e&&t.circled)return Xa(this.maze);if(!this.needsSearch||
s<this.filled)return"";let[o,n]=[this.filled,this.maze.stats.cells-this.filled].map(w);return a(`Dead-end filling cannot fill a loop. Cells filled: ${o}; left: ${n}\
. A breadth-first search finds the route among those.`,`막다른 길 메우기는 순환 길을 메우지 못합니다. ${o}칸을 메우고 ${n}칸이 남아, 정답 길은 너\
비 우선 탐색이 찾습니다.`)}};var Js=class{element=m("section",{className:"panel tracing",hidden:!0});view=new kt;facts=m("p","summary");found=m("p");problem=m("p",{className:"problem",role:"\
alert"});prompt=m("p",{role:"status"});notices=m("p","hint");boxes=["start","goal"].map(e=>rt({name:`${e}pixel`},t=>M({[e]:null,[`${e}pixel`]:t||null,step:null})));movers=[
a("Move the start","출발 옮기기"),a("Move the goal","도착 옮기기")].map((e,t)=>P(e,()=>{this.goalFollows=!1,this.askFor(t)}));ends=m("div","stack",this.
prompt,m("div","fields",...this.movers));wall=E("wall",[["",a("Automatic","자동")],["dark",a("dark","어두운 쪽 (dark)")],["light",a("light","밝은 쪽 (light)")]],
e=>M({wall:e||null,step:null}));wallField=T(a("Wall","벽 표시"),this.wall);traced;file;moving=0;goalFollows=!0;layOut(){let[e,t]=this.boxes.map(({input:l})=>Object.
assign(l,{placeholder:"x,y"})),s=m("div","fields",T(a("Start, in pixels","출발 픽셀"),e),T(a("Goal, in pixels","도착 픽셀"),t)),o=m("details","",m("summ\
ary","",a("How it was read","어떻게 읽었는지 보기")),m("div","stack",this.notices,s)),{canvas:n,save:i}=this.view;n.onclick=l=>this.tap(l),x(this.element,
n,m("div","stack",this.facts,this.found,this.problem,this.ends,this.wallField,i,o))}show(e){if([this.traced,this.element.hidden]=[e,!e],!e)return;this.element.hasChildNodes()||
this.layOut();let[t,s]=[w(e.deadEnds),w(e.loops)];this.facts.textContent=e.problem?"":a(`Solved · dead ends ${t} · loops ${s}`,`풀었습니다 · 막다른 길 ${t}\
 · 순환 ${s}`),this.found.textContent=e.found?F(e.found):"",this.problem.textContent=e.problem?`${F(e.problem)}.`:"",this.notices.textContent=e.notices.map(F).
join(" "),this.ends.hidden=!e.needsEnds,this.wall.value=y("wall")??"",this.wallField.hidden=!e.problem&&!y("wall");for(let[o,n]of this.boxes.entries())n.show(e.
ends[o]?.join()??"");this.view.show(e),this.file!==y("file")&&([this.file,this.moving,this.goalFollows]=[y("file"),0,!0]),this.askFor(this.moving)}askFor(e){let t=[
a("Tap the start.","출발할 곳을 누르세요."),a("Tap the goal.","도착할 곳을 누르세요.")],s=[a("If the start is wrong, tap the right place.","출발\
이 틀렸으면 맞는 곳을 누르세요."),a("If the goal is wrong, tap the right place.","도착이 틀렸으면 맞는 곳을 누르세요.")];this.moving=
e,this.prompt.textContent=(this.traced?.ends[e]?s:t)[e];for(let[o,n]of this.movers.entries())n.ariaPressed=String(o===e)}tap({offsetX:e,offsetY:t}){let{traced:s,
moving:o}=this;if(!s?.picture||!s.needsEnds)return;let[{width:n,height:i},{clientWidth:l,clientHeight:h}]=[s.picture,this.view.canvas],c=(v,b)=>Math.max(0,Math.
min(b-1,Math.floor(v*b))),d=[c(e/l,n),c(t/h,i)],p=s.ends[1-o];if(p&&A(d,p)<qo*Math.max(n,i)){this.prompt.textContent=a("The start and the goal must be in differ\
ent places. Tap somewhere else.","출발과 도착은 서로 다른 곳이어야 합니다. 다른 곳을 누르세요.");return}[s.ends[o],s.route]=[d,[]],this.
view.show(s),p?this.askFor(this.goalFollows?1:o):this.askFor(1-o);let[u,g]=[0,1].map(v=>s.ends[v]?.join());u&&g&&M({start:null,goal:null,startpixel:u,goalpixel:g,
step:null})}};var Za=12;function el(r){let{code:e,params:t,stats:s}=r,{perfect:o,loops:n,components:i,deadEnds:l,solutionLength:h}=s;return[`${e?xe(t.algo).name:a("Your maze",
"불러온 미로")} ${Ms(r)}`,o&&a("perfect","완전 미로"),n>0&&a(`loops ${w(n)}`,`순환 ${w(n)}`),i>1&&a(`separate areas ${w(i)}`,`떨어진 구역 ${w(i)}`),
a(`dead ends ${w(l)}`,`막다른 길 ${w(l)}`),h===0&&a("no route from start to goal","출발에서 도착까지 길 없음")].filter(Boolean).join(" · ")}var tl=()=>a(
"The other solvers cannot fetch keys, and so sit this one out.","다른 풀이 방법은 열쇠를 찾아오지 못해서 이번에는 빠집니다."),Jo=class extends ue{constructor(t){
super();this.app=t;this.recipe=new se(t,"race.");let s=m("div","settings",Ps(this.recipe),wn(this.recipe),pt(this.recipe));this.settings=m("div","panel",s,zn(this.
recipe));let o=G(m("a","button",a("Play this","이 미로 풀기")),()=>({mode:"play",...this.source?.body&&N,...this.recipe.scope.hasOwn&&this.code&&{...N,code:this.
code,"play.size":""}})),n=nt(["frontier",a("open: found, and waiting","열린 칸: 찾았고 차례를 기다림")],["streak",a("closed: explored","닫힌 칸: 다 살펴봄")],
["stack",a("walked","걸어간 칸")],["filled",a("filled in","메운 칸")]);this.raceOnly=[this.facts,o,this.track,this.lessons,n,this.transport.element],this.
element=m("div","race",m("div","row heading",fe("solve"),this.facts,o),this.tracing.element,this.notices,this.track,this.lessons,n,this.transport.element,this.settings),
this.transport.listen()}app;element;lanes=[];transport=new Oe(this);track=m("div","lanes");facts=m("p","facts");notices=m("p",{className:"remark",role:"status"});lessons=m(
"p",{className:"hint lessons",role:"status"});tracing=new Js;raceOnly;recipe;source;code="";settings;async update(t){this.transport.hold();let s=await je(await this.
recipe.load(t)),o=await Vs(this.app.engine,s,t);this.tracing.show(o);for(let n of this.raceOnly)n.hidden=o?.playable===!1;this.notices.hidden=this.settings.hidden=
o!==void 0,this.source=s,o?.playable!==!1&&await this.run(s,t)}async run(t,s){let[o,n]=await Promise.all([this.app.engine.maze(t,s),this.app.engine.race(t,s)]);
[this.source,this.code]=[t,o.code],this.element.dataset.code=o.code,this.lanes=n.map(i=>new qs(o,i)),x(this.track,...this.lanes.map(({element:i})=>i)),this.track.
classList.toggle("wide",n.length===1||o.extent[0]>1.4*o.extent[1]),this.facts.textContent=el(o),this.notices.textContent=[...o.notices.map(F),...o.features.keys?
[tl()]:[]].join(" "),this.settings.hidden=!o.code,this.recipe.show(o),this.length=Math.max(...this.lanes.map(({solving:i})=>i.length)),this.stepsPerSecond=Math.
max(4,this.length/Za),this.place=V()?this.length:0,this.transport.cue(!this.resume())}without(t){return this.recipe.without(t)}shown(){return this.source}tag(){
return{name:"maze-board",attributes:{mode:"search",method:"bfs",controls:""}}}bookmark(){return this.length>0?{step:String(this.position)}:{}}draw(){for(let t of this.
lanes)t.draw(this.position);j(this.lessons,this.lanes.map(t=>t.lesson()).join(" ").trim())}dispose(){this.transport.dispose()}},sl=r=>new Jo(r);var rl=26,_e=.35;function K({cell:r,held:e}){return`${r+1}${[..."abcdef"].filter((t,s)=>e>>s&1).join("")}`}var Ne=r=>r==="astar"?"f":r==="greedy"?"h":"g";function nl({
search:{method:r},usesHeap:e},{cost:t,estimate:s,priority:o},n){return!e||n<30?[]:r==="astar"&&n>=46?[`${t}+${s}`,`=${o}`]:[`${Ne(r)} ${o}`]}function Qo(r,e){return e===
r.current?f.head:e.onRoute?f.white:e.closed?f.streak:f.frontier}function fi({shown:r},e){let t=[],s=e.map(o=>r.get(o)).find(o=>o?.onRoute);for(;s?.onRoute;s=s.parent)
t.push(s.cell);return t}function gi(r,e,t,s){let{context:o,layout:n}=r;o.beginPath();for(let{cell:i,parent:l}of e){if(!l||qt(n,i,l.cell))continue;let[[h,c],d]=[
S(n,i),S(n,l.cell)],[p,u]=[d[0]-h,d[1]-c].map(k=>k/A([h,c],d)),g=s-.18,v=[[t,.035],[g,.035],[g,.11]];[...v,[s,0],...v.map(([k,$])=>[k,-$]).reverse()].forEach(([
k,$],I)=>{o[I?"lineTo":"moveTo"](h+k*p-$*u,c+k*u+$*p)})}o.fillStyle=r.css(_o(r,f.floor)),o.fill()}var _o=(r,e)=>lt(r.theme.of(e))?f.white:f.background,vi=({extent:r})=>Math.
max(...r)<=rl;function Xo(r,e){let[t,s]=S(r,e);return vi(r)?[t-.34,s-.32]:[t,s]}function Yo({context:r,layout:e},t,s){let[[o,n],[i,l],h]=[S(e,t),Xo(e,t),.56];r.
save(),r.transform(h,0,0,h,i-h*o,l-h*n),s(),r.restore()}function il(r,{maze:e,layout:t,start:s,goals:o}){let n=[...(e.features.keys??[]).map(({cell:i})=>i),...(e.
features.stairs??[]).flat()];for(let i of e.signs){let l=i.text?[i.at]:i.corners,[h,c]=[0,1].map(p=>l.reduce((u,g)=>u+g[p],0)/l.length),d=n.find(p=>A(S(t,p),[h,
c])<.35);d===void 0?r.signs([i],0):Yo(r,d,()=>r.signs([i],0))}Yo(r,s,()=>r.start(S(t,s)));for(let i of o)Yo(r,i,()=>r.star(S(t,i)))}function al(r,e){let{context:t,
layout:s}=r;t.beginPath();for(let o of e)for(let n=s.firstEdge[o];n<s.firstEdge[o+1];n++){if(s.beyond[n]<o)continue;let[i,l]=Ue(s,o,n);t.moveTo(...i),r.extend(i,
l,s.edges[4*n+2])}Object.assign(t,{strokeStyle:r.css(f.wall),lineWidth:r.pixel,globalAlpha:.16}).stroke(),t.globalAlpha=1}function ll(r,e){let{context:t,layout:s}=r;
t.beginPath();for(let o of e){let[n,i]=S(s,o);for(let l=0;l<24;l++){let[h,c]=[l%2?.41:.28,l*(Math.PI/12)];t.rect(n+h*Math.cos(c)-.02,i+h*Math.sin(c)-.02,.04,.04)}}
t.fillStyle=r.css(Ae(r.theme.of(f.mud),f.background,.6)),t.fill()}function hl(r,e,t,s){let{context:o,layout:n}=r,i=[...e.on.keys()].filter(d=>e.on[d]),l=[...s.shown.
values()];al(r,i),ll(r,i.filter(d=>t[d]));let h=fi(s,e.goals);o.beginPath(),r.trace(h);for(let[d,p]of[[f.background,.46],[r.theme.route,.38]])Object.assign(o,{strokeStyle:r.
css(d),lineWidth:p}).stroke();let c=d=>d.onRoute&&d!==s.current?r.theme.route:Qo(s,d);for(let d of l){o.beginPath();let[p,u]=S(n,d.cell);e.maze.shape==="square"?
o.roundRect(p-_e,u-_e,2*_e,2*_e,.2):o.arc(p,u,_e+.03,0,2*Math.PI),o.fillStyle=r.css(c(d)),o.fill(),!(d.closed&&!d.onRoute&&d!==s.current)&&(o.save(),!d.closed&&
!d.onRoute&&d!==s.current&&o.setLineDash([.09,.063]),Object.assign(o,{strokeStyle:r.css(f.background),lineWidth:.035,lineCap:"butt"}).stroke(),o.restore())}gi(r,
l,_e-.02,1-_e+.01),il(r,e);for(let d of r.pixel<1/18?i:[]){let[[p,u],g]=[S(n,d),s.shown.get(d)],v=g?c(g):t[d]?f.mud:f.floor,b=g||t[d]?_o(r,v):Ae(_o(r,v),r.theme.
of(v),.35),k=[K(g??{cell:d,held:0}),...g?nl(s,g,1/r.pixel):[]],$=[[Math.max(.27,10*r.pixel)],[.25,.22],[.23,.18,.19]][k.length-1],I=u+.015-$.reduce((C,de)=>C+de)/
2;k.forEach((C,de)=>{r.label([p,I+$[de]/2],C,b,Math.min($[de],.95/C.length)),I+=$[de]})}}function cl(r,{start:e,goals:t,maze:s},o){let n=[...o.shown.values()];r.
pixel<1/10&&gi(r,n,-.1,.4),r.dots(n.flatMap(({cell:i,closed:l})=>l?[]:[i]),f.background,.17),r.line(fi(o,t),r.theme.route,.22),r.ends({start:e,goals:t,signs:s.signs}),
r.head(o.current?.cell??-1,f.head,0)}function wi(r,e,t){let{layout:s,maze:o}=r,n=vi(s),i=Uint32Array.from(r.on,(c,d)=>c?e[d]?f.mud:f.floor:f.wall);for(let c of n?
[]:t.shown.values()){let d=c.closed?f.streak:f.frontier;r.on[c.cell]&&(i[c.cell]=e[c.cell]?Ae(d,f.mud,.6):d)}let l=c=>n?hl(c,r,e,t):cl(c,r,t),h=bs({...o,gaps:{}},
r.open);return n&&h.set(h.map(c=>c|256)),{layout:s,tiles:o.tiles,wallShare:n?1/9:void 0,colours:i,open:h,decorate:l}}var Ys=6,_s=class{constructor(e){this.search=e;this.length=e.events.length/Ys}search;length;position=0;event;shown=new Map;nodes=new Map;list=[];heap=new qe;get stepsPerSecond(){
return Math.max(1,this.length/200)}get usesHeap(){return this.search.method!=="bfs"&&this.search.method!=="dfs"}get frontier(){return this.usesHeap?this.heap.items:
this.list}get current(){let{kind:e,node:t}=this.event??{};if(!(e==="finish"||e==="fail"))return e==="trace"||e==="backtrack"?t?.parent:this.search.method==="dfs"||
e==="take"||e==="arrive"?t:t?.parent}nextKind(e=this.position){return Po[this.search.events[Ys*e]]}nextCell(e=this.position){let{events:t,method:s,open:o}=this.
search,[n,[,i,l]]=[this.nextKind(e),t.subarray(Ys*e)],h=n===(s==="dfs"?"add":"take");return i===l||!(h||n==="backtrack")?-1:(h?i:l)%o.length}seek(e){for(e<this.
position&&([this.position,this.event,this.list,this.heap]=[0,void 0,[],new qe],this.nodes.clear(),this.shown.clear());this.position<Math.min(e,this.length);)this.
play(Ys*this.position++)}play(e){let{events:t,method:s,open:o}=this.search,[n,i,l]=[Po[t[e]],t[e+1],t[e+3]],h=this.nodes.get(i)??{state:i,cell:i%o.length,held:Math.
floor(i/o.length),estimate:s==="greedy"||s==="astar"?t[e+5]:0,priority:0,cost:l,moves:0,closed:!1,onRoute:!1};this.event={kind:n,node:h,costBefore:h.cost},this.
nodes.set(i,h),this.shown.set(h.cell,h),h.parent=i===t[e+2]?void 0:this.nodes.get(t[e+2]),[h.cost,h.moves]=[l,t[e+4]],h.priority=(s==="greedy"?0:l)+h.estimate,n===
"begin"||n==="add"?(this.usesHeap?this.heap:this.list).push(h):n==="relax"?this.heap.decreaseKey(h):n==="take"||n==="backtrack"?(h.closed=!0,this.usesHeap?this.
heap.pop():n==="take"?this.list.shift():this.list.pop()):n==="arrive"?h.onRoute=!0:n==="trace"&&h.parent&&(h.parent.onRoute=!0,this.shown.set(h.parent.cell,h.parent))}};var Qs={field:"8x6"},Zt=()=>new Map(Object.entries({mud:{title:a("Through the mud, or round it","진흙을 건널까, 돌아갈까"),point:a("Breadth-first coun\
ts moves, so it wades through the mud. Dijkstra counts cost, and goes round.","너비 우선은 이동 횟수만 세므로 진흙을 건넙니다. 다익스트라는 비용을 세므로 돌아갑니다."),
method:"bfs",maze:Qs,edits:{from:"16",to:"23",mud:"11,12,13,19,20,21,27,28,29,35,36,37"}},trap:{title:a("A trap for greedy","탐욕 탐색의 함정"),point:a("\
Greedy heads straight for the goal, and is trapped in the cup. It gets out by a longer route than A* finds.","탐욕 탐색은 도착만 보고 달리다 컵 안에 갇힙니다. 빠져나와 찾은 길도 A*의 길보다 깁니\
다."),method:"greedy",maze:Qs,edits:{from:"16",to:"23",walls:"2-10,3-11,4-12,5-13,13-14,21-22,29-30,34-42,36-44,37-38,37-45"}},fewer:{title:a("A* against Dijks\
tra","A*와 다익스트라"),point:a("A* finds a route of the same cost as Dijkstra's, and explores far fewer cells, because h steers it.","A*는 다익스트라와 비용이 같은 길\
을 찾으면서도, h가 방향을 잡아 주어 훨씬 적은 칸만 살펴봅니다."),method:"astar",maze:Qs,edits:{from:"26",to:"23",mud:"20,21,28,29,37",walls:"\
22-23,30-31"}},perfect:{title:a("A perfect maze","완전 미로"),point:a("A perfect maze has one route between any two cells, so all five find the same. Only t\
he work differs.","완전 미로에서는 두 칸 사이의 길이 하나뿐이라 다섯 방법이 모두 같은 길을 찾습니다. 살펴보는 칸만 다릅니다."),
method:"dfs",maze:{algo:"wilson",size:"8x6",seed:"7"},edits:{}},field:{title:a("An open field","빈 들판"),point:"",method:"bfs",maze:Qs,edits:{from:"17",to:"\
30"}}}));var Xs=40,bi=4,yi=r=>r>0&&m("p","hint more",a(`and ${w(r)} more`,`그 밖에 ${w(r)}칸`));function dl(r,e){let[t,s]=[200,17],o=c=>{let d=31-Math.clz32(c+1);return[
t*(c+1.5-2**d)/2**d,s*d+7]},n=r.slice(1).map((c,d)=>{let[[p,u],[g,v]]=[o(d+1),o(d>>1)];return B("line",{x1:p,y1:u,x2:g,y2:v})}),i=r.map((c,d)=>{let[p,u]=o(d);return B(
"g",{},B("rect",{x:p-11,y:u-7,width:22,height:14,rx:3,fill:L(f.frontier)}),B("text",{x:p,y:u-2.8},K(c)),B("text",{x:p,y:u+3.4,class:"key"},`${e} ${c.priority}`))}),
l=r.map(c=>`${K(c)}: ${e} ${c.priority}`).join(", "),h={viewBox:`0 0 ${t} ${s*bi-3}`,preserveAspectRatio:"xMidYMin"};return B("svg",{...h,class:"heap",role:"img",
"aria-label":l},...n,...i)}function ki(r,e){let{frontier:t,usesHeap:s,search:o}=r,n=Ne(o.method),i=c=>ae(c.map(d=>$e(K(d)+(s?` · ${n} ${d.priority}`:""),Qo(r,d)))),
l=yi(t.length-Xs);if(o.method==="dfs")return[a("Stack: its top is last","스택: 맨 뒤가 맨 위"),l,i(t.slice(-Xs))];if(!s)return[a("Queue: its front is fir\
st","큐: 맨 앞이 먼저 나감"),i(t.slice(0,Xs)),l];if(e){let c=t.toSorted((d,p)=>d.state-p.state).slice(0,Xs);return[a("In the heap, by number","힙에 든 칸 (번\
호순)"),i(c),l]}let h=t.slice(0,2**bi-1);return[a(`Heap: the smallest ${n} is on top`,`힙: ${n} 값이 가장 작은 칸이 맨 위`),h.length?dl(h,n):i([]),
yi(t.length-h.length)]}function xi({method:r,results:e}){let t=[a("Method","방법"),a("Explored","살펴본 칸"),a("Moves","이동"),a("Cost","비용")],s=e.map(
({method:n,explored:i,moves:l,cost:h})=>m("tr",{ariaCurrent:n===r?"true":null},m("th",{scope:"row"},mt(n).name),...[i,l,h].map((c,d)=>m("td","",d>0&&l<0?"–":w(
c))))),o=m("tr","",...t.map(n=>m("th",{scope:"col"},n)));return[a("All five on this board","이 판에서 다섯 방법의 결과"),m("table","outcomes",o,...s)]}function $i(r){return r==="bfs"?a("queue","큐"):r==="dfs"?a("stack","스택"):a("heap","힙")}function Zo(r){let e=$i(r),t=r==="astar"?"f = g + h":Ne(r),s={begin:a(
`put the start ${r==="dfs"?"on":"in"} the ${e}`,`출발 칸을 ${e}에 넣는다`),fail:a(`while the ${e} is not empty:`,`${e}에 칸이 있는 동안:`),take:r===
"bfs"?a("  take the cell at the front","  맨 앞의 칸을 꺼낸다"):a(`  take the cell with the smallest ${t}`,`  ${t} 값이 가장 작은 칸을 꺼낸다`),
arrive:r==="dfs"?a("  if the top cell is the goal, stop","  맨 위 칸이 도착이면 멈춘다"):a("  if it is the goal, stop","  그 칸이 도착이면 멈춘다"),
add:r==="dfs"?a("  if it has a new neighbour, push that","  새 이웃이 있으면 그 이웃을 쌓는다"):a("  add each new neighbour, with an arrow","  새 이\
웃마다 화살표를 달아 넣는다"),relax:a("  if an open one now costs less, update it","  열린 이웃의 g가 줄어들면 고친다"),backtrack:a("  \
otherwise pop it","  없으면 맨 위 칸을 뺀다"),trace:a("follow the arrows back from the goal","도착에서 화살표를 거꾸로 따라간다")};return[
"begin","fail",...r==="dfs"?["arrive","add","backtrack"]:["take","arrive","add",...r==="dijkstra"||r==="astar"?["relax"]:[]],"trace"].map(i=>[i,s[i]])}var ml={bfs:()=>a(
"Breadth-first search takes cells in the order that it found them, so it spreads in rings. It finds the fewest moves, and ignores mud.","너비 우선 탐색은 찾은 순서대로 칸을 꺼내\
므로 물결처럼 퍼집니다. 이동 횟수가 가장 적은 길을 찾지만 진흙은 따지지 않습니다."),dfs:()=>a("Depth-first search follows one \
way until it is stuck, then backs up. It finds a route, but not always a short one.","깊이 우선 탐색은 한 길을 막힐 때까지 따라간 뒤 되돌아옵니다. 길은 찾지만 짧은 길이라는 보장은 없습니다."),
dijkstra:()=>a(`Dijkstra's algorithm takes the cell with the smallest g, the cost from the start. Entering a cell costs 1, and mud ${et}. It finds the cheapest \
route.`,`다익스트라 알고리즘은 출발부터의 비용 g가 가장 작은 칸을 꺼냅니다. 한 칸에 들어가는 비용은 1, 진흙은 ${et}입니다.\
 비용이 가장 적은 길을 찾습니다.`),greedy:()=>a("Greedy best-first search takes the cell with the smallest h, an estimate of the moves left that ig\
nores walls and mud. It is often quick, and can be misled.","탐욕 최선 우선 탐색은 h가 가장 작은 칸을 꺼냅니다. h는 벽과 진흙을 무시하고 어림한 남은 이동 수입니다. 빠를 때가 많지만 속기도 합니다."),
astar:()=>a("A* takes the cell with the smallest f = g + h: the cost so far, plus an estimate of the rest. As h is never too high, it finds the cheapest route.",
"A*는 f = g + h, 곧 지금까지의 비용에 남은 비용의 어림값을 더한 값이 가장 작은 칸을 꺼냅니다. h가 실제보다 크지 않으므로 비용이 가장 적은 길을 찾습니다.")},
Si=r=>`${w(r)} ${r===1?"move":"moves"}`;function er(r,{cost:e,estimate:t,priority:s}){return r==="astar"?`${e} + ${t} = ${s}`:String(s)}function Zs(r,e){return r.
estimate<e.estimate?a("the smaller h","h가 작은"):r.held<e.held?a("the one without the later key","뒤쪽 열쇠가 없는"):a("the lower number","번호가 작은")}
function pl({search:{method:r},frontier:e},t){let[s,o,n]=[K(t),Ne(r),er(r,t)];if(r==="bfs")return a(`Cell ${s} has waited longest, so it leaves the queue next. \
It is ${Si(t.moves)} from the start.`,`${s}번이 가장 오래 기다렸으므로 큐에서 나옵니다. 출발에서 ${w(t.moves)}번 이동한 칸입니다.`);
let[i]=e,l=a(`Cell ${s} has the smallest ${o}, ${n}, so it leaves the heap next.`,`${s}번의 ${o} 값(${n})이 가장 작으므로 힙에서 나옵니다.`);if(i?.
priority!==t.priority)return l;let[h,c]=[K(i),Zs(t,i)];return`${l} ${a(`Its tie with ${h} goes to ${c}.`,`${h}번과 같지만 ${c} 쪽이 먼저입니다.`)}`}
function ul({search:{method:r,mud:e}},t,s){let[o,n,{cost:i,estimate:l,priority:h}]=[K(t),K(s),t],c=`${s.cost} + ${i-s.cost} = ${i}`,d=e[t.cell]?a(`It is mud, so\
 g = ${c}`,`진흙이라 g = ${c}`):a(`Its g = ${c}`,`g = ${c}`),p=a(`Cell ${o} is a new neighbour of ${n}, so it joins the`,`${o}번은 ${n}번의 새 이웃이므로`),
u=`${p} ${a("heap.","힙에 넣습니다.")}`;return{bfs:`${p} ${a("back of the queue.","큐의 맨 뒤에 넣습니다.")}`,dfs:a(`Cell ${o} is the first new n\
eighbour of ${n}, so it goes on top of the stack.`,`${o}번은 ${n}번의 첫 번째 새 이웃이므로 스택 맨 위에 쌓습니다.`),dijkstra:`${u} ${d}${a(
".","입니다.")}`,greedy:`${u} ${a(`Its h = ${l}.`,`h = ${l}입니다.`)}`,astar:`${u} ${d}, h = ${l}, f = ${h}${a(".","입니다.")}`}[r]}var fl=()=>a(" A ke\
y lies there: with its letter, every cell counts as new."," 열쇠를 얻었으므로 그 글자가 붙은 칸은 모두 새 칸으로 칩니다.");function gl(r,{
kind:e,node:t,costBefore:s}){let{method:o,results:n}=r.search,{parent:i=t}=t,[l,h,c]=[K(t),K(i),$i(o)],d=n.find(u=>u.method===o)?.explored??0,p=a(`Cells explore\
d: ${w(d)}.`,`살펴본 칸은 ${w(d)}개입니다.`);switch(e){case"begin":return a(`Only the start, cell ${l}, is known so far, so it goes ${o==="dfs"?"on":"i\
nto"} the ${c}.`,`아직은 출발인 ${l}번만 알고 있으므로 이 칸을 ${c}에 넣습니다.`);case"take":return pl(r,t);case"add":return ul(r,t,i)+(t.
held===i.held?"":fl());case"relax":return a(`Cell ${l} is open, but the way through ${h} is cheaper: its g falls from ${s} to ${t.cost}, and its arrow turns.`,`${l}\
번은 이미 열려 있지만 ${h}번을 거치는 길이 더 쌉니다. g가 ${s}에서 ${t.cost}까지 줄고 화살표가 바뀝니다.`);case"backtrack":return`${a(
`Cell ${l} has no new neighbour, so it leaves the stack.`,`${l}번에는 새 이웃이 없으므로 스택에서 뺍니다.`)}${t.parent?a(` The search backs up\
 to ${h}.`,` ${h}번으로 되돌아갑니다.`):""}`;case"arrive":return a(`Cell ${l} is the goal, so the search stops.`,`${l}번이 도착이므로 탐색을 멈춥니다.`);case"\
trace":return a(`The arrow of cell ${l} points to ${h}, so the route came from there.`,`${l}번의 화살표가 ${h}번을 가리키므로 길은 그 칸에서 왔습니다.`);case"\
finish":return`${a(`The arrows have led back to the start. The route has ${Si(t.moves)} and costs ${w(t.cost)}.`,`화살표를 따라 출발까지 왔습니다. 이 길은 ${w(
t.moves)}번 이동하고 비용은 ${w(t.cost)}입니다.`)} ${p}`;case"fail":return`${a(`The ${c} is empty, and the goal was never reached: there is no route.`,
`${c}에 남은 칸이 없는데 도착에 닿지 못했습니다. 길이 없습니다.`)} ${p}`}}function Mi(r){return r.event?gl(r,r.event):ml[r.search.method]()}function vl(r,e,t){let s=r.frontier[r.frontier.length-1],[o,n]=[t+1,K(s)];return r.nextKind()==="backtrack"?a(`Not ${o}: ${n} has no new neighbour. Where does t\
he search back up to?`,`${o}번이 아닙니다. ${n}번에는 새 이웃이 없습니다. 어디로 되돌아갈까요?`):e.isOpen(s.cell,t)?r.shown.get(t)?.held===
s.held?a(`Not ${o}: it has been found already.`,`${o}번은 이미 찾은 칸입니다.`):a(`Not ${o}: another comes first. The order is clockwise: on squares r\
ight, down, left, up.`,`${o}번보다 먼저인 이웃이 있습니다. 시계 방향, 곧 사각형에서는 오른쪽, 아래, 왼쪽, 위 순서입니다.`):
a(`Not ${o}: it is not one move from ${n}, the top of the stack.`,`${o}번은 스택 맨 위인 ${n}번에서 한 번에 갈 수 없습니다.`)}function wl(r,e,t){
let{frontier:s,shown:o,search:n}=r,i=s.find(p=>p.cell===t)??o.get(t),l=K(i??{cell:t,held:0});if(n.method==="dfs")return vl(r,e,t);if(!i)return a(`Not ${l}: it h\
as not been found yet. Choose an open cell.`,`${l}번은 아직 찾지 못한 칸입니다. 열린 칸을 고르세요.`);if(i.closed)return a(`Not ${l}: it is \
closed already. Choose an open cell.`,`${l}번은 이미 닫힌 칸입니다. 열린 칸을 고르세요.`);if(!r.usesHeap)return a(`Not ${l}: another cell has \
waited longer.`,`${l}번보다 오래 기다린 칸이 있습니다.`);let[[h],c,d]=[s,Ne(n.method),er(n.method,i)];return h.priority<i.priority?a(`Not ${l}: it\
s ${c} is ${d}, and another cell's is smaller.`,`${l}번의 ${c} 값(${d})보다 작은 칸이 있습니다.`):a(`Nearly: ${l} ties for the smallest ${c}, but a\
 tie goes to ${Zs(h,i)}.`,`아깝습니다. ${l}번도 ${c} 값이 가장 작지만, 같을 때는 ${Zs(h,i)} 쪽이 먼저입니다.`)}var es=class{firstGuesses=new Map;last;guess(e,t,s){
let[{position:o,frontier:n,usesHeap:i},l]=[e,s===e.nextCell()];!(i&&!l&&n.some(p=>p.cell===s&&p.priority===n[0].priority))&&!this.firstGuesses.has(o)&&this.firstGuesses.
set(o,l);let c=l?a(`Right: ${s+1}.`,`맞았습니다. ${s+1}번입니다.`):wl(e,t,s),d=o+Number(l);return this.last={cell:s,right:l,remark:c,from:d,to:l?Math.max(
d,xt(e,o)-1):d},l}answerAt(e){return this.last&&this.last.from<=e&&e<=this.last.to?this.last:void 0}words(e){let[t,s]=[this.answerAt(e.position),[...this.firstGuesses.
values()]],[o,n]=[s.filter(Boolean).length,e.nextCell()>=0&&t?.right!==!1];return[t&&m("span",t.right?"right":"wrong",`${t.remark} `),n&&a("Which cell is next? \
Tap it. ","다음은 어느 칸일까요? 칸을 누르세요. "),s.length>0&&m("span","score",a(`Score: ${o} of ${s.length}`,`${s.length}문제 중 ${o}개 정답`))]}mark(e,t){
let s=this.answerAt(t);if(!s)return;let[[o,n],{context:i}]=[S(e.layout,s.cell),e];i.beginPath(),s.right&&i.arc(o,n,.47,0,2*Math.PI);for(let l of s.right?[]:[1,-1])
for(let h of[1,-1])i.moveTo(o+.26*h,n+.26*h*l),i.lineTo(o+.42*h,n+.42*h*l);e.stroke(s.right?f.start:f.alarm,.09)}};function xt(r,e){let t=e+1;for(;t<r.length&&r.
nextCell(t)<0;)t++;return Math.min(t,r.length)}var eo=class{constructor(e,t){this.base=e;this.draft=e.copy(t),this.mud=t.mud.slice()}base;draft;mud;brush(){let e;return t=>{this.draft.on[t]&&(e??=1-this.mud[t],
this.mud[t]=e)}}edits(){let{base:e,draft:t}=this,s=[...t.on.keys()],o=i=>t.neighbours(i).filter(l=>l>i&&t.isOpen(i,l)!==e.isOpen(i,l)).map(l=>`${i}-${l}`),n=t.maze.
tiles?s.filter(i=>t.on[i]!==e.on[i]):s.filter(i=>t.open[i]!==e.open[i]).flatMap(o);return{mud:s.filter(i=>this.mud[i]&&t.on[i]).join(),walls:n.join(),from:t.start===
e.start?"":String(t.start),to:t.goals.join()===e.goals.join()?"":t.goals.join()}}};var to=class{constructor(e,t){this.view=e;this.owner=t;let s=a("On the board, arrows move the cursor, Enter uses the tool, Shift with an arrow changes a wall, a\
nd S and G place the ends.","판에서는 방향키로 커서를 옮기고, Enter로 도구를 쓰고, Shift와 방향키로 벽을 바꾸고, S와 G로 출발과 도착을 놓습니다.");
this.help=m("p","hint",this.howTo," ",m("span","keys",s));let{element:o}=e;Object.assign(o,{tabIndex:0,role:"application",ariaLabel:`${a("Maze","미로")}. ${s}`}),
o.onmousedown=n=>n.preventDefault(),o.onfocus=o.onblur=()=>t.edited(!1),o.onkeydown=n=>this.press(n),Gs(e,{begin:n=>{let{terrain:i}=t;if(i&&this.guessing)t.guess(
Hs(i.draft,n));else if(i)return this.strokeFrom(n,i)},moved:()=>t.edited(!1),ended:()=>t.edited(!0)})}view;owner;buttons=Object.entries({mud:a("Mud","진흙"),walls:a(
"Walls","벽"),guess:a("Which cell is next?","다음 칸 맞히기")}).map(([e,t])=>Object.assign(P(t,()=>{z({"lesson.tool":e==="mud"?null:e}),this.owner.toolChosen()}),
{value:e}));howTo=m("span");help;cursor=-1;strokeFrom(e,t){let{draft:s}=t,o=[s.start,...s.goals].find(n=>A(Xo(s.layout,n),e)<.24);return o!==void 0?new Ye(s,S(s.
layout,o),t.brush()):new Ye(s,e,this.tool==="mud"?t.brush():void 0)}get tool(){let e=y("lesson.tool");return e==="walls"||e==="guess"?e:"mud"}get guessing(){return this.
tool==="guess"}refresh(){for(let t of this.buttons)t.ariaPressed=String(t.value===this.tool);let e=a("Drag the dot and the star to move them.","점과 별은 끌어서 옮깁니다.");
this.howTo.textContent={mud:`${a("Tap or drag to paint mud, or to clean it away.","누르거나 끌어서 진흙을 칠하고 지웁니다.")} ${e}`,walls:`${a(
"Tap a wall's place to open or close it.","벽 자리를 누르면 열리거나 닫힙니다.")} ${e}`,guess:a("The search waits before each cell. Tap your gues\
s, or step on to see the answer.","칸을 고르기 전마다 탐색이 멈춥니다. 답이라고 생각하는 칸을 누르거나, 한 단계 넘겨 답을 보세요.")}[this.
tool]}drawCursor(e){!this.owner.terrain||document.activeElement!==this.view.element||(e.context.beginPath(),e.context.arc(...S(e.layout,this.cursorOn(this.owner.
terrain)),.45,0,2*Math.PI),e.stroke(f.walkLine,.08))}cursorOn({draft:e}){return e.neighbours(this.cursor).length?this.cursor:e.start}press(e){let{terrain:t}=this.
owner;if(!t||e.ctrlKey||e.metaKey||e.altKey)return;let[s,o]=[this.cursorOn(t),e.key==="Enter"||e.key===" "],n=o?s:Ds(t.draft,s,e);n!==void 0&&(e.preventDefault(),
e.stopPropagation(),this.cursor=n,o&&this.guessing?this.owner.guess(s):o&&this.tool==="mud"&&t.brush()(s),this.owner.edited(!0))}};var $t=Z(us.map(r=>`lesson.${r}`)),tr=()=>({...Z(fs),...X(fs)});function yl(r){let e=Zt().get(r);if(e)return e;let t=["small","current",...Zt().keys()].join(", ");
throw new we({en:`unknown board “${r}”: give a maze code, or one of ${t}`,ko:`알 수 없는 판 “${r}”: 미로 코드나 ${t} 중 하나를 쓰세요`,
param:"board"})}var sr=class extends ue{constructor(t){super();this.app=t;this.recipe=new se(t,"lesson.",{...$t,"lesson.board":"small"}),this.method.ariaLabel=a(
"Method","탐색 방법"),this.board.ariaLabel=a("Board","판");let s=nt(["frontier dashed",a("open","열린 칸")],["streak",a("closed","닫힌 칸")],["mud",a(
`mud costs ${et}`,`진흙: 비용 ${et}`)]);this.settings=m("div","settings",Ps(this.recipe),T(te("shape"),Ts(this.recipe,"shape")),pt(this.recipe)),this.element=
m("div","learn search",m("div","row heading",fe("search"),m("div","row choices",m("div","title",this.method),this.board)),m("section","panel stage",this.point,this.
view.element,m("div","row tally",s,this.stepCount),m("div",{className:"row tools",role:"group",ariaLabel:a("Tools","도구")},...this.tools.buttons,this.undoButton)),
m("div","sentence",this.sentence,this.question),this.notes.element,this.transport.element,m("div","panel stack options",this.tools.help,m("div","row",pe(()=>Pe(),
"share"),this.reset),this.settings)),this.recipe.onShow(()=>this.showChoices()),this.transport.listen(),at(o=>vs(o)&&this.undo(),this.life.signal)}app;element;recipe;terrain;view=new R;transport=new Oe(
this);tools=new to(this.view,this);method=E("method",Fr.map(t=>[t,mt(t).name]),t=>M({"lesson.method":t,step:this.stepForAnother()}));board=E("lesson-board",this.
boardOptions(),t=>{let s=Zt().get(t)?.method??this.method.value;this.past.push(tr()),M({...$t,"lesson.board":t,"lesson.method":s,step:null})});undoButton=O("und\
o",a("Undo","되돌리기"),()=>this.undo());reset=P(a("Undo all changes","바꾼 것 모두 되돌리기"),()=>{this.past.push(tr()),M({...$t,step:this.stepForAnother()})});past=[];point=m(
"p","point");sentence=m("p",{ariaLive:"polite"});question=m("p",{className:"question",role:"status"});stepCount=m("span","steps");notes=new bt;settings;source={
params:{}};prepared;searching;asked="";quiz=new es;waiting=!1;drawn=-1;life=new AbortController;boardOptions(){return[["small",a("A small maze with loops","순환 길\
이 있는 작은 미로")],...[...Zt()].map(([t,{title:s}])=>[t,s]),["current",a("The current maze","지금 미로")]]}stepForAnother(){return this.progress()<
1?null:"end"}async update(t){this.transport.hold(),this.terrain=void 0;let{engine:s}=this.app,o=await this.recipe.load(t),n="prepared"in o.params?yl(o.params.prepared):
void 0,i=n?{params:n.maze}:await je(o),l=us.map(g=>[g,y(`lesson.${g}`)??n?.edits[g]??""]),h={...Object.fromEntries(l),method:y("lesson.method")??n?.method??"bfs"},
[c,d]=await Promise.all([ne.of(s,i,t),s.search(i,h,t)]);[this.source,this.prepared,this.terrain]=[i,n,new eo(c,d)],this.asked=JSON.stringify(this.terrain.edits()),
this.element.dataset.code=c.maze.code;let p=!n&&!o.file&&"braid"in o.params&&y("lesson.board")!=="current";this.settings.hidden=!p,this.notes.setCode(Zo(d.method).
map(([,g])=>g)),this.tools.refresh(),this.follow(d),this.recipe.show(c.maze),this.place=0;let u=this.resume();this.tools.guessing&&!u&&this.goToQuestion(),this.
transport.cue(!u&&!this.tools.guessing&&!V()),u&&this.rest()}follow(t){this.searching=new _s(t),{length:this.length,stepsPerSecond:this.stepsPerSecond}=this.searching,
[this.quiz,this.drawn]=[new es,-1]}showChoices(){let t=Object.keys($t).some(o=>y(o)!==void 0);this.reset.ariaDisabled=String(!t),this.undoButton.ariaDisabled=String(
this.past.length===0),this.method.value=this.searching?.search.method??"";let s=y("lesson.board")||(this.settings.hidden?"current":"small");be(this.board,s,a("Y\
our own board","내가 바꾼 판")),this.point.textContent=this.prepared?.point??"",this.point.classList.toggle("untrue",t)}edited(t){let{terrain:s,prepared:o}=this;
if(!s)return;let n=s.edits();if(this.drawn=-1,this.draw(),JSON.stringify(n)!==this.asked&&this.searchAgain(s,n),!t)return;let i=us.map(c=>[`lesson.${c}`,n[c]===
(o?.edits[c]??"")?null:n[c]]),l=o||i.every(([,c])=>c===null)?y("lesson.board"):s.draft.maze.code||"current",h=tr();z({...Object.fromEntries(i),"lesson.board":l??
null},!0)&&(this.past.push(h),this.showChoices())}undo(){let t=this.past.pop();t&&M(t)}searchAgain(t,s){let o=JSON.stringify(s);this.asked=o,this.app.inTurn(async()=>{
if(o!==this.asked||t!==this.terrain)return;let n=await this.app.engine.search(this.source,{...s,method:this.method.value},this.life.signal);if(t!==this.terrain)
return;let i=!this.transport.playing&&this.position>0&&this.position<this.length;this.follow(n),this.transport.jump(()=>this.moveTo(i?this.position:this.length))})}toolChosen(){
this.tools.refresh(),this.drawn=-1,this.transport.jump(()=>this.tools.guessing&&this.goToQuestion())}goToQuestion(){let t=this.searching&&xt(this.searching,this.
position-1)<this.length?this.position:0;this.searching&&this.moveTo(xt(this.searching,t-1))}guess(t){let{searching:s,terrain:o}=this;!s||!o||t<0||(this.drawn=-1,
s.nextCell()<0?this.transport.jump(()=>this.moveTo(xt(s,this.position))):this.quiz.guess(s,o.draft,t)?(this.transport.step(1),s.nextCell()<0&&this.position<this.
length&&this.transport.play()):this.transport.pause())}advance(t){let s=this.searching&&this.tools.guessing?xt(this.searching,this.position):this.length;super.advance(
t),this.waiting=this.place>=s,this.moveTo(Math.min(this.place,s))}waits(){return this.waiting}rest(){z({step:this.position<this.length?String(this.position):"en\
d"})}draw(){let{searching:t,terrain:s,position:o,tools:n,quiz:i}=this;if(!t||!s||o===this.drawn)return;this.transport.playing&&this.rest(),this.drawn=o,t.seek(o),
j(this.sentence,Mi(t)),x(this.question,...n.guessing?i.words(t):[]);let l=`${w(o)} / ${w(this.length)}`;j(this.stepCount,a(`Step ${l}`,`${l}단계`));let h=t.event?.
kind==="finish"?"trace":t.event?.kind,c=Zo(t.search.method).findIndex(([p])=>p===h);this.notes.show(c,...o<this.length?ki(t,n.guessing):xi(t.search));let d=wi(s.
draft,s.mud,t);this.view.show({...d,decorate(p){d.decorate?.(p),n.guessing&&i.mark(p,o),n.drawCursor(p)}})}without(t){let s=`lesson.${t}`,o=t==="code"&&y("lesso\
n.board")?.includes("-");return t==="board"||o?Z(fs):t==="file"||t==="picture"?{...$t,"lesson.board":"small"}:s in $t?{[s]:null}:this.recipe.without(t)}shown(){
let{draft:t}=this.terrain??{},{walls:s,from:o,to:n}=this.terrain?.edits()??{};return!t||!(s||o||n||this.source.params.field)?this.source:{params:{},body:Uint8Array.
from(new TextEncoder().encode(t.json()))}}tag(){let{mud:t}=this.terrain?.edits()??{};return{name:"maze-board",attributes:{mode:"search",method:this.method.value,
...t&&{mud:t},controls:""}}}dispose(){this.transport.dispose(),this.life.abort()}},bl=r=>new sr(r);var Pi={ArrowUp:[0,-1],ArrowDown:[0,1],ArrowLeft:[-1,0],ArrowRight:[1,0],KeyW:[0,-1],KeyS:[0,1],KeyA:[-1,0],KeyD:[1,0],KeyQ:[-1,-1],KeyE:[1,-1],KeyZ:[-1,1],KeyC:[
1,1]},kl={KeyI:[0,-1],KeyK:[0,1],KeyJ:[-1,0],KeyL:[1,0]},xl=80,Ti={"+":1.25,"=":1.25,"-":.8};function zi(r,e){if(r.ctrlKey||r.metaKey||r.altKey)return;let[{key:t,
code:s,shiftKey:o},{act:n}]=[r,e],[i,l,h]=[Pi[t]??Pi[s],kl[s],-xl*devicePixelRatio],c=s==="KeyF"||s==="Space"&&!r.target.matches("button, input, summary, select");
if(i)n(d=>o?d.run(i):d.move(d.towards(i)));else if(s==="Backspace"||s==="KeyU")n(d=>d.undo());else if(c)n(d=>d.move(d.stair()));else if(s==="KeyH")n(d=>d.hint());else if(l)
e.look(()=>e.camera.pan([h*l[0],h*l[1]]));else if(Ti[t])e.zoomOnPlayer(Ti[t]);else return;r.preventDefault()}var $l=18;function Ci(r){let{element:e,camera:t}=r,s=new Map,o,n=()=>{},i=(c,d,p)=>{let u=d.getCoalescedEvents?.()??[],g=p;for(let v of(u.length?u:[d]).map(b=>r.
pixelAt(b))){t.lead(Y(v,g));let[b=t.toBoard(v),k]=[c.traced,t.toBoard(v)];r.act($=>$.drag(b,k)),[c.traced,g]=[k,v]}r.wake()},l=()=>{if([o,r.held]=[void 0,s.size>
0],!r.held)return;let c=([u,g=u]=[...s.values()])=>Math.max(A(u,g),1),[d,p]=[t.grip(Ut([...s.values()])),c()];n=()=>d(Ut([...s.values()]),c()/p)},h=({pointerId:c})=>{
s.delete(c)&&(l(),r.wake())};e.onpointerdown=c=>{if(c.target.closest(".map, button"))return;c.isPrimary&&s.clear(),e.setPointerCapture(c.pointerId);let d=r.pixelAt(
c);s.set(c.pointerId,d),l(),!(s.size>1||c.button!==0)&&r.act(p=>{let u=t.toBoard(d);o={began:d,traced:p.isNear(u)?u:void 0,moves:p.moves}})},e.onpointermove=c=>{
let d=s.get(c.pointerId);d&&(s.set(c.pointerId,r.pixelAt(c)),o?o.traced&&i(o,c,d):r.look(n))},e.onpointerup=c=>{let[d,p]=[o,r.pixelAt(c)];h(c),d&&r.act(u=>{u.moves===
d.moves&&(A(d.began,p)<$l*devicePixelRatio?u.tap(t.toBoard(p)):d.traced||u.run(Y(p,d.began)))})},e.onpointercancel=h,e.ontouchmove=c=>c.preventDefault(),e.oncontextmenu=
()=>!t.overflows}function Ai(r,e){let{element:t,camera:s}=r;t.onwheel=o=>{let n=e?s.isLarge||s.overflows||scrollY===0:t.matches(":focus");if(!o.ctrlKey&&!n)return;
let i=o.deltaY*(o.deltaMode===WheelEvent.DOM_DELTA_PIXEL?1:33),l=Math.max(-.3,Math.min(.3,i*(o.ctrlKey?-.01:-.002)));r.look(()=>{(s.zoom(Math.exp(l),r.pixelAt(o))||
s.isLarge||o.ctrlKey)&&o.preventDefault()})}}var St=(r,e,t)=>Math.max(e,Math.min(t,r)),oe=r=>[r(0),r(1)],so=class{looking=!1;subject={corner:[0,0],extent:[1,1],endless:!1};size=[1,1];scale=1;offset=[0,0];chosen;get frame(){
return{scale:this.scale,left:Math.round(this.offset[0]),top:Math.round(this.offset[1])}}get cellSize(){return this.chosen??28}get overflows(){return this.scale>
Math.min(...this.fitting)}get isLarge(){return this.usualScale>Math.min(...this.fitting)}get zoomedCell(){return this.chosen??this.scale/devicePixelRatio}get margin(){
return this.subject.endless?-1:.3}get fitting(){return oe(e=>this.size[e]/(this.subject.extent[e]+2*this.margin))}get usualScale(){let[e,t]=[Math.ceil(28*devicePixelRatio),
Math.floor(96*devicePixelRatio)];return St(Math.floor(Math.min(...this.fitting)),e,t)}allowed(e){let{fitting:t,usualScale:s}=this,o=this.subject.endless?Math.ceil(
Math.max(...t)):Math.floor(Math.min(...t));return St(e,St(o,6*devicePixelRatio,s)/devicePixelRatio,96)}forgetZoom(){this.chosen=void 0}aim(e,t,s){[this.subject,
this.size,this.looking]=[e,t,!1],this.scale=this.chosen?Math.round(this.allowed(this.chosen)*devicePixelRatio):this.usualScale,this.centreOn(s)}shift(e,t){this.
subject=e,this.moveTo(oe(s=>this.offset[s]-t[s]*this.scale))}toView(e){return oe(t=>e[t]*this.scale+Math.round(this.offset[t]))}toBoard(e){return oe(t=>(e[t]-Math.
round(this.offset[t]))/this.scale)}shows(e){return this.toView(e).every((t,s)=>t>=0&&t<=this.size[s])}bounded(e){let{subject:t,scale:s,size:o,margin:n}=this;return oe(
i=>{let l=(n-t.corner[i])*s,h=l+o[i]-(t.extent[i]+2*n)*s;return h>l?(h+l)/2:St(e[i],h,l)})}moveTo(e){this.offset=this.bounded(e)}centreOn(e){this.moveTo(oe(t=>this.
size[t]/2-e[t]*this.scale))}pan(e){this.moveTo(oe(t=>this.offset[t]+e[t]))}lead(e){let t=s=>this.scale/this.fitting[s]-1;this.pan(oe(s=>-e[s]*St(2*t(s),0,.4)))}grip(e){
let[t,s]=[this.toBoard(e),this.zoomedCell];return(o,n)=>{this.chosen=this.allowed(s*n),this.scale=Math.round(this.chosen*devicePixelRatio),this.moveTo(oe(i=>o[i]-
t[i]*this.scale))}}zoom(e,t){let s=this.zoomedCell;return this.grip(t)(t,e),this.chosen!==s}follow(e,t){if(this.looking)return!1;let s=this.bounded(oe(i=>{let[l,
h]=[this.size[i]/2-e[i]*this.scale,.1*this.size[i]];return St(this.offset[i],l-h,l+h)})),o=oe(i=>s[i]-this.offset[i]),n=Math.hypot(...o)<2;return this.pan(oe(i=>o[i]*
(n?1:t))),!n}};function ts({layout:r,floors:e},t){return Math.floor(t/(r.count/e.length))}function oo({floors:r,width:e,height:t,extent:s}){return r.length>1?[e,t]:s}function ji(r,e,t,s){
if(e.floors.length===1)return;let[o,n]=e.floors[t];r.beginPath(),r.rect(o-s,n-s,e.width+2*s,e.height+2*s),r.clip()}var ro=class{constructor(e,t,s,o){this.engine=e;this.game=t;this.changed=s;this.failed=o;for(let n of t.entered)this.owed.add(n);for(let n of t.maze.signs)this.
hiddenSigns.set(n,n.corners.length?Ut(n.corners):n.at)}engine;game;changed;failed;views=new Map;owed=new Set;seen=new Set;covered={cells:new Set,held:-1};hiddenSigns=new Map;asking=!1;lit=[];enter(...e){
for(let t of e)this.owed.add(t);for(let t of this.owed){let s=this.views.get(t);for(let o of s??[t])if(this.see(o),!this.game.maze.tiles)for(let n of this.game.
links(o))this.see(n);s&&this.owed.delete(t)}this.lit=this.views.get(e[e.length-1])??this.lit,this.ask()}async ask(){let{at:e,held:t,maze:s}=this.game,[o]=this.covered.
held===t&&this.covered.cells.has(e)?this.owed:[e];if(!(this.asking||o===void 0)){this.asking=!0;try{let n={...s.source.params,viewer:String(o),held:String(t)},i=await this.
engine.ask("sight",{...s.source,params:n}),[l,h]=[i.block("views",Int32Array),[]];for(let c=0;c<l.length;c+=1+l[c])h.push(l[c+1]),this.views.set(l[c+1],l.subarray(
c+1,c+1+l[c]));o===e&&(this.covered={cells:new Set(i.value?h:h.slice(0,h.length/3)),held:t}),this.asking=!1,this.changed()}catch(n){setTimeout(()=>{this.asking=
!1},2e3),this.failed(n,this.changed)}}}see(e){if(!this.seen.has(e)){this.seen.add(e);for(let[t,s]of this.hiddenSigns)A(S(this.game.maze.layout,e),s)<.62&&this.hiddenSigns.
delete(t)}}hides(e){return!this.seen.has(e)}get signs(){return this.game.maze.signs.filter(e=>!this.hiddenSigns.has(e))}after(e,[t,s]){let{width:o,height:n}=this.
game.maze,i=l=>[...l].flatMap(h=>{let[c,d]=S(e.game.maze.layout,h).map(Math.floor);return c+t>=0&&c+t<o&&d+s>=0&&d+s<n?[(d+s)*o+c+t]:[]});for(let l of i(e.seen))
this.see(l);return this.lit=i(e.lit),this}draw(e,[t,s],[o,n],i,l=.35){let{context:h,layout:c}=e,d=(p,u)=>{h.beginPath();for(let g of p){let[v,b]=S(c,g);if(!(v<t-
1||b<s-1||v>o+1||b>n+1)){ee(c,g)||h.rect(v-.5,b-.5,1,1);for(let k=c.firstEdge[g];k<c.firstEdge[g+1];k++){let[$,I]=Ue(c,g,k);k===c.firstEdge[g]&&h.moveTo(...$),e.
extend($,I,c.edges[4*k+2])}h.closePath()}}h.globalCompositeOperation="destination-out",h.fill(),i>0&&h.stroke(),h.globalCompositeOperation="destination-over",h.
globalAlpha=1-u,h.fillRect(t,s,o-t,n-s),h.globalAlpha=1};h.save(),h.fillStyle=h.strokeStyle=L(e.theme.ground),Object.assign(h,{lineWidth:i,lineJoin:"miter",miterLimit:1.5}),
h.fillRect(t,s,o-t,n-s),d(this.seen,l),d(this.lit,1),h.restore()}};var Mt=class{constructor(e,t,s=!1){this.element=e;this.spots=t;this.optional=s;[this.spot]=t,e.style.position="absolute"}element;spots;optional;spot;avoid(e,t){
let{offsetWidth:s,offsetHeight:o,offsetParent:n,style:i}=this.element;if(!n)return;let l=([g,v])=>[6+g*(n.clientWidth-s-12),6+v*(n.clientHeight-o-12)],h=g=>{let[
[v,b],[k,$]]=[l(g),e];return Math.max(v-k,k-v-s,b-$,$-b-o)/t},[c]=this.spots.toSorted((g,v)=>h(v)-h(g)),d=h(this.spot);(d<1.5||d<Math.min(2.5,h(c)-1))&&(this.spot=
c);let[p,u]=l(this.spot);Object.assign(i,{left:`${p}px`,top:`${u}px`}),i.visibility=this.optional&&h(this.spot)<1.5?"hidden":""}};var no=class{view=new R;element=this.view.element;overlay=new Mt(this.element,[[1,0],[0,0],[1,1],[0,1]],!0);held=!1;constructor(e){let{element:t}=this;Object.assign(
t,{ariaHidden:"true",className:"map"}),Object.assign(t.style,{width:"min(24%, 130px, 130px * var(--proportions))",aspectRatio:"var(--proportions)",outline:`2px \
solid ${L(f.background)}`,cursor:"move"}),t.onpointerdown=s=>{this.held=!0,t.setPointerCapture(s.pointerId),e(this.view.pointAt(s))},t.onpointermove=s=>this.held&&
e(this.view.pointAt(s)),t.onlostpointercapture=()=>{this.held=!1}}avoid(e,t){this.held||this.overlay.avoid(e,t)}draw({maze:e,trail:t,held:s},o,n,i,l){let h=dt(e);
h.colours.fill(f.filled),h.decorate=c=>{o?.draw(c,[-1e3,-1e3],[1e3,1e3],0,1),c.line(t,f.walkLine,.3),c.context.lineWidth=c.pixel,c.context.strokeStyle=L(f.white),
c.context.strokeRect(...i,l[0]-i[0],l[1]-i[1]),c.ends({...e,signs:o?.signs??e.signs},s),c.disc(n,f.walkLine,.3)},this.view.show(h)}};var io=class{locked=m("p",{className:"locked",role:"status"});stair;back;element;overlay;constructor(e,t){this.stair=P("",e,"primary"),this.back=P("",t),this.element=
m("div","prompts",this.locked,this.stair,this.back),this.overlay=new Mt(this.element,[[.5,1],[.5,0],[0,.5],[1,.5]]),Object.assign(this.element.style,{display:"g\
rid",gap:"4px",width:"max-content",maxWidth:"50%"}),Object.assign(this.locked.style,{padding:"6px 10px",borderRadius:"10px",background:L(f.background),color:L(f.
head),textAlign:"center",pointerEvents:"none"});for(let{style:s}of[this.stair,this.back])Object.assign(s,{padding:"0 14px",whiteSpace:"normal"});for(let{style:s}of[
this.locked,this.stair,this.back])s.display="none"}show(e,t){let s=e.stair(),o=(s??0)>e.at?a("Go upstairs","올라가기"):a("Go downstairs","내려가기"),n=new Map(
[[this.locked,e.keyNeeded>=0&&a("Locked. Find the key that matches.","잠겼습니다. 맞는 열쇠를 찾으세요.")],[this.stair,s!==void 0&&o],[this.back,!t&&
a("Back to the dot","내 위치로")]]);for(let[i,l]of n)i.style.display=l&&!e.won?"":"none",j(i,l||"")}};var or=r=>2*Math.round(r/9);function Ei(r,{layout:e,open:t,gaps:s,tiles:o},{scale:n,left:i,top:l},h){let{context:c}=r,d=[];for(let g=0;g<e.count;g++){let v=e.centres[2*
g]*n+i,b=e.centres[2*g+1]*n+l;Math.max(-v,-b,v-c.canvas.width,b-c.canvas.height)<1.5*n&&ee(e,g)&&d.push(g)}let p=g=>{c.beginPath();for(let v of d)for(let b=e.firstEdge[v];b<
e.firstEdge[v+1];b++){let k=(t[v]|(s[v]??0))>>e.sides[b]&1||e.beyond[b]===-2;if(g&&k&&e.beyond[b]!==-2)continue;if(g&&k){for(let C of Ue(e,v,b))c.rect(...C,.001,
.001);continue}let[$,I]=Ue(e,v,b);(g||b===e.firstEdge[v])&&c.moveTo(...$),r.extend($,I,e.edges[4*b+2])}};o&&(c.fillStyle=r.css(f.wall),c.fillRect(0,0,...e.extent)),
p(!1),c.fillStyle=r.css(h),c.fill();let u=or(n);o||(p(!0),c.lineCap=Cn(e)?"square":"round",c.lineWidth=u/n,c.strokeStyle=r.css(f.wall),c.stroke()),r.rim(g=>t[g]|
(s[g]??0),o,u)}var ao=class{constructor(e,t){this.engine=e;this.failed=t;Object.assign(this.element,{tabIndex:0,role:"application",ariaLabel:a("Maze. Arrow keys move.","미로. 화살\
표 키로 움직입니다.")}),this.element.append(this.map.element,this.prompts.element),this.element.style.touchAction="none"}engine;failed;surface=new jn(2,
()=>this.reframe());camera=new so;map=new no(e=>this.look(()=>this.camera.centreOn(e)));prompts=new io(()=>this.act(e=>e.move(e.stair())),()=>this.lookBack());element=this.
surface.element;act=()=>{};onRest=()=>{};decorate=e=>{};floorColour=f.floor;held=!1;game;fog;player=[0,0];floor=0;drawn="";request=0;lastTime=0;stopped=!1;show(e,t){
e.maze!==this.game?.maze&&this.camera.forgetZoom(),[this.game,this.stopped]=[e,!1],(!t||this.fog?.game!==e)&&(this.fog=t?this.fogOn(e):void 0),this.element.style.
setProperty("--proportions",String(oo(e.maze)[0]/oo(e.maze)[1])),this.reframe()}fogOn(e){return new ro(this.engine,e,()=>this.game&&!this.stopped&&this.draw(this.
game),this.failed)}shift(e,[t,s]){this.game=e,this.fog&&=this.fogOn(e).after(this.fog,[t,s]),this.player=[this.player[0]+t,this.player[1]+s],this.camera.shift(this.
subjectOf(e),[t,s]),this.drawn="",this.draw(e),this.wake()}pixelAt({clientX:e,clientY:t}){let s=this.element.getBoundingClientRect(),o=this.surface.width/s.width;
return[(e-s.x)*o,(t-s.y)*o]}wake(){this.request||(this.lastTime=performance.now(),this.request=requestAnimationFrame(this.tick))}look(e){e(),this.camera.looking=
!0,this.wake()}lookBack(){this.camera.looking=!1,this.element.focus({preventScroll:!0}),this.wake()}zoomOnPlayer(e){this.camera.zoom(e,this.camera.toView(this.player)),
this.lookBack()}stop(){cancelAnimationFrame(this.request),[this.request,this.stopped]=[0,!0]}subjectOf({maze:e}){return{corner:e.floors[this.floor],extent:oo(e),
endless:e.goals.length===0}}reframe(){let[{game:e},{width:t,height:s,visible:o}]=[this,this.surface];!e||!o||(this.floor=ts(e.maze,e.at),this.fog?.enter(...e.recent,
e.at),e.recent.length=0,this.player=S(e.maze.layout,e.at),this.camera.aim(this.subjectOf(e),[t,s],this.player),this.drawn="",this.draw(e))}tick=e=>{let{game:t,camera:s}=this;
if(!t)return;let o=Math.max(.001,Math.min(.1,(e-this.lastTime)/1e3));this.lastTime=e,ts(t.maze,t.at)!==this.floor&&this.reframe(),t.recent.length&&(s.looking=!1);
let n=V();this.movePlayer(t,n?Number.POSITIVE_INFINITY:o*(14+10*t.recent.length));let i=!this.held&&s.follow(this.player,n?1:Math.min(1,10*o));this.draw(t),this.
request=i||t.recent.length?requestAnimationFrame(this.tick):0,t.recent.length||this.onRest()};movePlayer({recent:e,maze:t},s){for(let o=s;e.length;e.shift()){let[
[n,i],l]=[this.player,S(t.layout,e[0])],h=A(this.player,l);if(this.player=h<=o?l:[n+(l[0]-n)*o/h,i+(l[1]-i)*o/h],o-=h,o<0)return;this.fog?.enter(e[0])}}draw(e){
let[{maze:t,trail:s,hinted:o,recent:n},{camera:i,surface:l}]=[e,this];if(!l.visible)return;let[{frame:h},c]=[i,JSON.stringify(i.frame)],[d,p]=l.layers.map(C=>new An(
C,t.layout,h));for(let{context:C}of[d,p])C.save();p.clear(),c!==this.drawn&&d.clear();for(let{context:C}of[d,p])ji(C,t,this.floor,.3);c!==this.drawn&&Ei(d,t,h,this.
floorColour),this.drawn=c;let u=e.won?void 0:this.fog;u?.enter(n[0]??e.at);let[g,v]=[i.toBoard([0,0]),i.toBoard([l.width,l.height])];u?.draw(p,g,v,t.tiles?0:or(
h.scale)/h.scale),p.line(s,f.walkLine,.2,0,Math.max(1,s.length-n.length)),this.decorate(p),o.length&&p.line([e.at,...o],f.stack,.07);for(let C of o)p.disc(S(t.layout,
C),f.stack,.14);let b=t.features.keys?.[e.keyNeeded];b&&!u?.hides(b.cell)&&p.ring(b.cell),p.ends({...t,signs:u?.signs??t.signs},e.held),p.disc(this.player,f.walkLine,
.31),p.disc(this.player,f.white,.11);for(let{context:C}of[d,p])C.restore();Object.assign(this.element.dataset,{cell:e.at,frame:c});let k=i.overflows&&t.goals.length>
0;this.map.element.style.display=k?"":"none",k&&this.map.draw(e,u,this.player,g,v),this.prompts.show(e,!i.looking||i.shows(this.player));let[$,I]=i.toView(this.
player).map(C=>C/devicePixelRatio);for(let C of[this.map,this.prompts.overlay])C.avoid([$,I],h.scale/devicePixelRatio)}};var ge=[{name:["The Meadow","들판"],colour:"stack"},{name:["The Hive","벌집"],colour:"head"},{name:["The Garden","정원"],colour:"walk"},{name:["The Bridge\
s","구름다리"],colour:"streak"},{name:["The Tower","안개 탑"],colour:"hunted"},{name:["The Depths","땅속 성"],colour:"frontier"}],he=5,Pt=ge.length*he,
Qe=3,Tt=r=>ge[Math.floor((r-1)/he)],zt=r=>Array.from({length:he},(e,t)=>ge.indexOf(r)*he+t+1),ss=ge.flatMap(zt),lo=r=>`stage-${r}`,os=r=>[24,25,28,29,30].includes(
r);function rr(r,[e,t]){let{name:s}=Ar[r];return{name:[s.en,s.ko],tip:[`${s.en}: ${e}`,`${s.ko}: ${t}`]}}var nr=({maze:r},e)=>r.route.filter(e).slice(0,1),rs={1:{
name:["Start","출발"],tip:["Drag the pink dot to the star.","분홍 점을 별까지 끌어 보세요."]},2:{name:["Forks","갈림길"],tip:["A fork! Look ahe\
ad before you choose.","갈림길입니다. 앞을 살피고 고르세요."],examples:r=>nr(r,e=>r.links(e).length>2)},3:rr("dfs",["it digs long, winding ways.",
"길고 구불구불한 길을 팝니다."]),4:rr("kruskal",["it leaves many short dead ends.","짧은 막다른 길을 많이 만듭니다."]),5:rr("wilson",["\
no habits, so expect anything.","치우침 없이 어떤 미로든 나옵니다."]),6:{name:["Hexagons","육각형"],tip:["Hexagons: up to six ways from a cell.",
"육각형: 한 칸에서 길이 여섯 갈래까지 납니다."]},8:{name:["Circles","원"],tip:["Circles: work your way to the middle.","원: 고리를 돌아 가운데까지 가세요."]},
11:{name:["Outlines","윤곽"],tip:["Outlines: this maze fills a heart.","윤곽: 미로가 하트 모양을 채웁니다."]},13:{name:["Keys","열쇠"],tip:["F\
etch the key, and its door opens.","열쇠를 찾아오면 문이 열립니다."],examples:({maze:r})=>(r.features.keys??[]).map(({cell:e})=>e)},16:{name:["Cros\
sings","교차로"],tip:["Crossings: go straight over or under.","교차로: 다리 위나 아래로 곧장 지나가세요."],examples:r=>nr(r,e=>(r.maze.features.
crossings??[]).some(t=>t.cell===e))},19:{name:["Zoom","확대"],tip:["A large one: pinch or scroll to zoom.","큰 미로: 두 손가락이나 휠로 확대·축소하세요."]},
21:{name:["Floors","층"],tip:["Stairs: stand on one, then tap the dot.","계단: 올라선 뒤 점을 누르세요."],examples:r=>nr(r,e=>r.stair(e)!==void 0)},
24:{name:["Fog","안개"],tip:["Fog: it lifts wherever you go.","안개: 걸어가는 곳마다 걷힙니다."]},26:{name:["Dungeons","던전"],tip:["Dungeons: \
search the rooms for the key.","던전: 방을 뒤져 열쇠를 찾으세요."]}};function ir(r,{fewestMoves:e,maze:t}){let s=Math.ceil(e*(os(r)||t.floors.length>
1?1.75:1.25));return[{stars:3,moves:s,hints:0},{stars:2,moves:2*s,hints:2}]}var ho=(r,e)=>ir(r,e).find(t=>e.moves<=t.moves&&e.hints<=t.hints);var co=class{constructor(e){this.tick=e}tick;before=0;since;timer=0;get milliseconds(){return Math.round(this.before+(this.since===void 0?0:performance.now()-this.
since))}start(){this.since===void 0&&(this.since=performance.now(),this.timer=setInterval(this.tick,500))}stop(e=this.milliseconds){clearInterval(this.timer),[this.
before,this.since]=[e,void 0]}};function Se(r,e=!1){let t=Math.floor(r/1e3),s=e?`.${Math.floor(r/100)%10}`:"";return`${Math.floor(t/60)}:${String(t%60).padStart(
2,"0")}${s}`}var Li="maze.play",Fe=1,Ml=3;function Ct(r){return typeof r=="object"&&r!==null&&!Array.isArray(r)}function _(r){return typeof r=="number"&&Number.isInteger(r)&&
r>=0}function uo(){if(Ge)return{version:Fe};try{let r=JSON.parse(localStorage.getItem(Li)??"");return Ct(r)&&_(r.version)?r:{version:Fe}}catch{return{version:Fe}}}
function hr(r,e){let t=uo();return t.version===Fe&&Ct(t[r])?t[r][e]:void 0}var mo=(r,e)=>Object.entries(Ct(r[e])?r[e]:{});function Pl(r,e){let t=n=>Ct(n)&&_(n.moves)?
n.moves:0,[s]=["games","walks"].flatMap(n=>mo(r,n).map(([i,l])=>({section:n,id:i,moves:t(l)}))).filter(({id:n})=>n!==e).sort((n,i)=>n.moves-i.moves),o=s&&mo(r,s.
section).filter(([n])=>n!==s.id);return o&&{...r,[s.section]:Object.fromEntries(o)}}function Ni(r,e){let t=uo();if(!(Ge||Number(t.version)>Fe))for(let s={...t,version:Fe,
...r(t)};s;)try{localStorage.setItem(Li,JSON.stringify(s));return}catch(o){s=o instanceof DOMException&&o.name==="QuotaExceededError"?Pl(s,e):void 0}}function po(r,e,t){
Ni(s=>{let o=mo(s,r).filter(([n])=>n!==e);return t!==void 0&&o.push([e,t]),{[r]:Object.fromEntries(r==="wins"?o.slice(-Ml):o)}},e)}function ar(r){if(!Ct(r))return;
let{trail:e,moves:t,hints:s,milliseconds:o,link:n,held:i,explored:l}=r;if(Array.isArray(e)&&e.every(_)&&_(t)&&_(s)&&_(o))return{trail:e,moves:t,hints:s,milliseconds:o,
link:typeof n=="string"?n:void 0,held:_(i)?i:void 0,explored:Array.isArray(l)?l.filter(lr).filter(c=>c.every(_)):void 0}}function Fi(r,e){let t=uo();return(t.version===
Fe?mo(t,r).reverse():[]).flatMap(([o,n])=>{let i=e(n);return i?[[o,i]]:[]})}var fo=()=>Fi("games",ar);function lr(r){return Array.isArray(r)&&r.length===2&&r.every(
Number.isSafeInteger)}function Ri(r){if(!Ct(r))return;let{world:e,start:t,place:s,back:o,moves:n,farthest:i}=r;return typeof e=="string"&&lr(t)&&lr(s)&&_(n)&&_(
i)&&typeof o=="string"&&/^[RDLU]*$/.test(o)?{world:e,start:t,place:s,back:o,moves:n,farthest:i}:void 0}var At=()=>Fi("walks",Ri),Q=class r{constructor(e,t,s){this.
section=e;this.id=t;this.parse=s}section;id;parse;seen;static ofGame(e){return new r("games",e,ar)}static ofWin(e){return new r("wins",e,ar)}static ofWalk(e){return new r(
"walks",e,Ri)}stored(){return this.parse(hr(this.section,this.id))}read(){return this.seen=this.stored(),this.seen}newer(){let e=this.stored();return JSON.stringify(
e)===JSON.stringify(this.seen)?void 0:e}save(e){let t=this.stored();!(JSON.stringify(t)===JSON.stringify(this.seen))&&e.moves<=Math.max(t?.moves??0,this.seen?.moves??
0)||(po(this.section,this.id,e),this.read())}erase(){po(this.section,this.id),this.read()}};function Ii(){let r=uo();return r.version===Fe&&_(r.level)?r.level:void 0}
function Wi(r){Ni(()=>({level:r}))}function jt(r){let e=hr("best",r);return _(e)&&(e>0||!r.startsWith("level-"))?e:void 0}function Bi(r,e){e<(jt(r)??Number.POSITIVE_INFINITY)&&
po("best",r,e)}function ce(r){let e=hr("stars",String(r));return _(e)?Math.min(e,Qe):0}function Hi(r,e){e>ce(r)&&po("stars",String(r),e)}function ns(r,e){let t=2166136261;
for(let s=0;s<e.length;s++)t=Math.imul(t^e.charCodeAt(s),16777619);return`${r}-${(t>>>0).toString(36)}`}var go=()=>({plain:a("Plain maze","보통 미로"),keys:a("Keys and doors","열쇠와 문"),dungeon:a("Dungeon","던전"),cave:a("Cave","동굴"),crossings:a("C\
rossings","교차로"),floors:a("Three floors","3층 미로")}),Ot=r=>a(`Stage ${r}`,`스테이지 ${r}`);function vo({code:r,params:e,width:t,height:s,level:o,
route:n},{daily:i,stage:l}){if(l)return`${Ot(Number(l))} · ${a(...Tt(Number(l)).name)}`;let h=`${r?xe(e.algo).name:a("Your maze","불러온 미로")} ${t}×${s}`,
c=n.length?a(`Level ${Math.max(o,1)}`,`난이도 ${Math.max(o,1)}`):a("This maze has no route to its goal.","이 미로에는 도착까지 가는 길이 없습니다.");
return`${i?a(`Maze of the day, ${i}`,`오늘의 미로 ${i}`):h} · ${c}`}function Gi({shape:r,features:{rooms:e,cave:t,crossings:s,floors:o,keys:n}}){let i=go();
return[e&&i.dungeon,t&&i.cave,s&&i.crossings,o&&a(`${o} floors`,`${o}층`),n&&a(n.length>1?`${n.length} keys`:"1 key",`열쇠 ${n.length}개`),r!=="square"&&dn(
r)].flatMap(h=>h||[])}function Di({maze:r,held:e,at:t}){let{keys:s=[]}=r.features,o=s.filter((h,c)=>e>>c&1).length,[n,i]=[t,r.goals[0]].map(h=>ts(r,h)+1),l=n===
i?"":` → ★${i}F`;return[...s.length>0?[`${a("Keys","열쇠")} ${o}/${s.length}`]:[],...r.floors.length>1?[`${n}F${l}`]:[]]}var cr=()=>a("Pinch or use the wh\
eel to zoom, and look around with two fingers, the right button or IJKL.","두 손가락이나 휠로 확대하고, 두 손가락 · 오른쪽 버튼 · IJKL로 둘러보세요.");
function Ki({shape:r,features:e}){let t=r==="square"?"":a(" Q E Z C for slants,"," Q E Z C는 대각선,");return[e.keys&&a("Each door opens once you have fetch\
ed the key with its colour and symbol.","색과 모양이 같은 열쇠를 찾아오면 문이 열립니다."),e.stairs&&a("On a stair, tap the dot or press Spa\
ce to change floor.","계단에서는 점을 누르거나 스페이스를 누르면 층을 옮깁니다."),a(`Drag from the pink dot to the star, or swipe to ru\
n to the next fork. Keyboard: arrows or WASD, Shift to run,${t} Backspace to undo, H for a hint.`,`분홍 점을 별까지 끌고 가세요. 화면을 쓱 밀면 다음 갈림길까지 달립니다. 키보드: 화살표나 WASD, Shi\
ft는 달리기,${t} Backspace는 되돌리기, H는 힌트.`),cr()].filter(Boolean).join(" ")}var Vi=r=>fo().filter(([e,{link:t}])=>e!==r&&(t||!e.startsWith("file-"))),Ui=r=>At().filter(([e])=>e!==r),qi=r=>Vi(r).length+Ui(r).length>0;function Tl(r,{trail:e},t){
let[s,o]=[new R,dt(r)];return o.colours.fill(t?f.wall:f.soft),o.decorate=n=>{n.line(e,f.walkLine,.4),n.disc(S(r.layout,e[e.length-1]),f.walkLine,.3)},s.show(o),
s.element}function zl(r){return new Promise(e=>{let t=new IntersectionObserver(s=>{s.some(o=>o.isIntersecting)&&(t.disconnect(),e())});t.observe(r)})}async function Cl(r){
if(r.code)return{params:{code:r.code}};let e=ve.flatMap(t=>r[t]?[[t,r[t]]]:[]);return{params:{...Object.fromEntries(e),first:"1"},body:await en(r.file??"")}}function Ji(r,e,t,...s){
let o,i=m("button",{type:"button",className:"saved",onclick:()=>{d.closest("dialog")?.close(),M(e)}},t,m("span","",...s)),l=(p,u)=>{i.disabled=u===c,i.disabled?
(o=r.read(),r.erase()):o&&r.save(o),p.replaceWith(u),u.focus()},h=O("bin",a("Delete","지우기"),()=>l(h,c)),c=O("undo",a("Bring it back","되살리기"),()=>l(
c,h)),d=m("li","",i,h);return t.ariaHidden="true",d}function Al({engine:r},e,t){let s=t.link?Wr(t.link):{code:e,"play.size":""},o=s.stage?os(Number(s.stage)):s.
fog==="1",[n,i]=[m("span","picture"),m("span","hint")],l=m("b","",s.code??a("Your maze","불러온 미로"));zl(n).then(()=>Cl(s)).then(d=>r.maze(d)).then(d=>{l.
textContent=vo(d,s),i.textContent=[...Gi(d),...o?[a("Fog","안개")]:[]].join(" · "),x(n,Tl(d,t,o))}).catch(()=>{});let h=`${a("Time","시간")} ${Se(t.milliseconds)}\
 · ${a("Moves","이동")} ${w(t.moves)}`,c={...N,...st,fog:null,...s.file&&Z(ve)};return Ji(Q.ofGame(e),{...c,...s},n,l,i,m("span","hint",h))}function jl(r,{world:e,
place:t,farthest:s,moves:o}){let n=`${a("Farthest","최고 거리")} ${w(s)} · ${a("Moves","이동")} ${w(o)}`;return Ji(Q.ofWalk(r),{world:e,place:t.join(),walk:r},
m("span","picture",ye("endless")),m("b","",a("Endless maze","끝없는 미로")),m("span","hint",`${e} · ${t.join(", ")}`),m("span","hint",n))}function Yi(r,e,t){
let s=Vi(e).map(i=>Al(r,...i)),o=Ui(e).map(i=>jl(...i)),n=m("ol","stack unfinished",...s,...o);Ve(a("Continue a game","이어서 풀기"),n).addEventListener("c\
lose",t)}var Ol=3,_i,Qi=()=>y("stage")!==void 0?"journey":y("daily")!==void 0?"daily":"free",Lt=r=>({...st,...N,stage:String(r??"")});function El(){let r=X(Object.keys(N)),
e=Qi()==="free"&&Object.keys(r).length>0?r:_i,t=Ur()?{}:{level:String(Ii()??Ol)};return{...st,...N,...e??t}}var Et=class{constructor(e){this.app=e}app;element=m(
"nav",{className:"games",hidden:Ge,ariaLabel:a("Games","게임")});show(e=""){let t=y("world")===void 0?Qi():"endless";t==="free"&&(_i=X(Object.keys(N)));let s=(i,l,h)=>G(
m("a",{id:`game-${i}`,ariaCurrent:i===t?"page":null},l),h),o=()=>Yi(this.app,e,()=>this.show(e)),n=this.element.contains(document.activeElement)&&document.activeElement?.
id;x(this.element,s("journey",a("Journey","모험"),Lt),s("free",a("Free play","자유 풀기"),El),s("daily",a("Daily","오늘의 미로"),()=>({...st,...N,daily:""})),
s("endless",a("Endless","끝없는 미로"),()=>({world:y("world")??""})),qi(e)&&Object.assign(O("saved",a("Continue","이어 풀기"),o),{id:"continue"})),n&&document.
getElementById(n)?.focus({preventScroll:!0})}};var Nt=class{constructor(e){this.app=e;this.view=new ao(e.engine,U),this.tabs=new Et(e);let{signal:t}=this.listeners;this.view.act=s=>this.act(s),this.view.onRest=
()=>this.rest(),Ci(this.view),Ai(this.view,!Ge),at(s=>{zi(s,this.view),s.defaultPrevented&&this.focusBoard()},t),addEventListener("pagehide",()=>this.suspend(),
{signal:t}),addEventListener("storage",()=>this.catchUp(),{signal:t}),document.addEventListener("visibilitychange",()=>document.hidden?this.suspend():this.catchUp(),
{signal:t})}app;view;remark=m("p","remark");fog=D("fog",a("Fog","안개"),e=>{z({fog:e?"1":null}),this.game&&this.view.show(this.game,e)});tabs;game;listeners=new AbortController;layOut({
className:e,scores:t,arena:s=[],actions:o,result:n,panel:i}){let l=O("undo",a("Undo","되돌리기"),()=>this.act(c=>c.undo()),"");return m("div",{className:e,onclick:({
detail:c,target:d})=>{c>0&&d.closest("button, input")&&this.focusBoard()}},m("div","screen",this.tabs.element,m("div","row scores",...t),m("div","arena",this.view.
element,...s),m("div","actions",l,...o,pe(()=>this.link(),"share")),n),m("div","panel stack",...i))}focusBoard(){!this.game?.won&&document.activeElement!==this.
view.element&&this.view.element.focus({preventScroll:!0})}get foggy(){return y("fog")==="1"}chosenFog(){return{fog:this.fog.input.checked?"1":null}}link(){return me(
{...this.shared(),mode:"play",...this.chosenFog()})}show(e){this.game=e,this.fog.input.checked=this.foggy,this.tabs.show(this.slot.id),this.view.show(e,this.foggy)}dispose(){
this.suspend(),this.view.stop(),this.listeners.abort()}};var dr=Math.PI/180,Ll=65*dr,Nl=[[1,0],[0,1],[-1,0],[0,-1]],Ft=class{constructor(e){this.maze=e;this.trail=[e.start],this.locks=new ft(e,t=>ht(e.layout,e.open,t)),
this.held=this.locks.take(0,e.start),this.visited=new Uint32Array(e.layout.count),this.visited[e.start]=1}maze;trail;explored=[];moves=0;hints=0;hinted=[];held;locks;visited;recent=[];get at(){
return this.trail[this.trail.length-1]}get entered(){return[...this.trail,...this.explored.flat()]}get won(){return this.maze.goals.includes(this.at)}get fewestMoves(){
return this.maze.route.length-1}get keyNeeded(){return this.locks.neededAt(this.at,this.held)}passable(e,t=this.held){return this.locks.passable(e,t)}links(e=this.
at){return this.passable(e).filter(t=>!qt(this.maze.layout,e,t))}stair(e=this.at){return this.passable(e).find(t=>qt(this.maze.layout,e,t))}place(e=this.at){return S(
this.maze.layout,e)}restore({trail:e,moves:t,hints:s,held:o=this.held,explored:n=[]}){if(!e.every((l,h)=>h===0?l===this.maze.start:this.passable(e[h-1],o).includes(
l))||e.length===0||new Set(e).size<e.length)return!1;[this.trail,this.moves,this.hints,this.held]=[[...e],t,s,o],this.explored=n.filter(([l,h])=>l<this.visited.
length&&this.passable(l,o).includes(h));for(let l of this.entered)this.visited[l]=1;return!0}move(e){if(e===void 0||this.won||!this.passable(this.at).includes(e))
return!1;this.held=this.locks.take(this.held,e),this.visited[e]||this.explored.push([this.at,e]);let t=this.visited[e]?this.trail.lastIndexOf(e):-1;return t>=0&&
(this.trail.length=t),this.trail.push(e),this.recent.push(e),this.visited[e]=++this.moves+1,this.hinted=this.hinted[0]===e?this.hinted.slice(1):[],!0}undo(){this.
move(this.trail[this.trail.length-2])}nearest(e){let t=Math.min(...this.links().map(s=>this.turn(e,s)));return this.links().filter(s=>this.turn(e,s)<Math.min(t+
dr,Ll))}turn([e,t],s){let[[o,n],[i,l]]=[this.place(),this.place(s)];return Math.abs(Math.atan2(e*(l-n)-t*(i-o),e*(i-o)+t*(l-n)))}towards(e){let t=e[0]*e[1]===0,
s=Nl.flatMap(n=>this.nearest(n)),o=this.links().filter(n=>t&&!s.includes(n)&&this.turn(e,n)<46*dr);return[...this.nearest(e),...o].sort((n,i)=>this.visited[n]-this.
visited[i])[0]}corridor(e){let t=[e];for(let[s,o]=[this.at,e];o!==this.at&&o!==this.maze.start&&!this.maze.goals.includes(o);){let n=this.onward(s,o);if(n===void 0)
break;[s,o]=[o,n],t.push(o)}return t}onward(e,t){if(this.stair(t)!==void 0||this.locks.take(this.held,t)!==this.held)return;let s=this.links(t).filter(d=>d!==e);
if(s.length===1)return s[0];let{tiles:o,open:n,layout:i,ground:l}=this.maze,h=ys(i,t,e);return(o||l[t]===1)&&(n[t]|h)===(n[e]|h)?s.find(d=>d===2*t-e):void 0}run(e){
let t=this.towards(e);if(t!==void 0)for(let s of this.corridor(t))this.move(s)}tap(e){let t=n=>A(this.place(n),e);if(t(this.at)<.5&&this.move(this.stair()))return;
let s=this.links().flatMap(n=>{let i=this.corridor(n);return i.flatMap((l,h)=>t(l)<.62&&t(l)<t(this.at)?[i.slice(0,h+1)]:[])}),[o]=s.sort((n,i)=>t(n[n.length-1])-
t(i[i.length-1])||n.length-i.length);for(let n of o??[])this.move(n)}isNear(e){return A(this.place(),e)<1}drag(e,t){let s=Math.max(1,Math.ceil(A(e,t)/.2));for(let o=1;o<=
s;o++){let n=[e[0]+(t[0]-e[0])*o/s,e[1]+(t[1]-e[1])*o/s],i=h=>A(this.place(h),n),[l]=this.links().sort((h,c)=>i(h)-i(c));l!==void 0&&i(l)<Math.min(i(this.at)-.12,
1.35)&&this.move(l)}}hint(){let e=this.locks.route(this.at,this.held,this.maze.goals).slice(1,Or+1);e.length===0||e.length===this.hinted.length||(this.hints++,this.
hinted=e)}};var Fl=2e3,mr={R:[1,0],D:[0,1],L:[-1,0],U:[0,-1]},Rt=(r,e)=>r[0]===e[0]&&r[1]===e[1],It=class{constructor(e,t){this.id=e;({world:this.world,start:this.start,moves:this.
moves,farthest:this.farthest}=t),this.trail=[t.place];for(let s of t.back)this.trail.unshift(Vt(this.trail[0],mr[s]))}id;world;start;trail;moves;farthest;unsaved=!1;static at(e,t){
return{world:e,start:t,place:t,back:"",moves:0,farthest:0}}get place(){return this.trail[this.trail.length-1]}get distance(){return Math.floor(A(this.start,this.
place))}hasPassed(e){return[this.start,...this.trail].some(t=>Rt(t,e))}step(e){let t=this.trail.findIndex(s=>Rt(s,e));t>=0&&(this.trail.length=t),this.trail.push(
e)>Fl&&this.trail.shift(),this.moves++,this.unsaved=!0,this.farthest=Math.max(this.farthest,this.distance)}saved(){let{world:e,start:t,place:s,trail:o,moves:n,farthest:i}=this,
l=c=>Object.keys(mr).find(d=>Rt(mr[d],c)),h=o.slice(1).map((c,d)=>l(Y(o[d],c)));return{world:e,start:t,place:s,back:h.reverse().join(""),moves:n,farthest:i}}},wo=class extends Ft{constructor(t,s,o){
super({...t,start:-1,goals:[]});this.corner=s;this.walk=o;this.trail=[this.cellOf(o.place)]}corner;walk;cellOf(t){let[s,o]=Y(t,this.corner);return o*this.maze.width+
s}placeOf(t){return Vt(this.corner,[t%this.maze.width,Math.floor(t/this.maze.width)])}surrounds([t,s]){let[o,n]=Y(this.walk.place,this.corner);return Math.min(o,
this.maze.width-1-o)>=t&&Math.min(n,this.maze.height-1-n)>=s}move(t){return super.move(t)?(this.trail=[this.at],this.walk.step(this.placeOf(this.at)),!0):!1}undo(){
let t=this.walk.trail.at(-2);t&&this.move(this.cellOf(t))}hint(){}};function Xi(r,{walk:e,corner:t,recent:s}){let{context:o}=r,n=i=>Vt(Y(i,t),[.5,.5]);o.beginPath();for(let i of e.trail.slice(0,Math.max(1,e.trail.length-s.length)))
o.lineTo(...n(i));r.stroke(f.walkLine,.2),e.farthest>1&&(o.beginPath(),o.arc(...n(e.start),e.farthest,0,2*Math.PI),r.stroke(f.head,.08)),r.start(n(e.start))}var pr=32,Rl=231,Il=Number.MAX_SAFE_INTEGER-2**20,Wl="0.2";function Bl(){let r=y("place");if(r===void 0)return;let[e,t]=(/^\s*([+-]?\d+)\s*,\s*([+-]?\d+)\s*$/.exec(
r)??[]).slice(1).map(Number);if(Math.max(Math.abs(e),Math.abs(t))<=Il)return[e,t];throw new we({en:`place “${r}” is no cell of the world: give X,Y in whole nu\
mbers up to ±${w(9e15)}`,ko:`위치 “${r}”: ±${w(9e15)}까지의 정수 X,Y를 쓰세요`,param:"place"})}var Zi=()=>ns("walk",Te()),ea=r=>At().flatMap(([
e,t])=>t.world===r?[new It(e,t)]:[]),ta=(r,e)=>ea(r).find(t=>Rt(t.place,e));function Hl(r,e){let[t="",s]=[y("walk"),ea(r)],o=/^walk-\w{1,7}$/.test(t)&&!At().some(
([i])=>i===t);return s.some(({id:i})=>i===t)||o&&e?t:(e?ta(r,e)??s.find(i=>i.hasPassed(e)):s[0])?.id??ns("walk",`${r} ${e??[0,0]}`)}var ur=class extends Nt{element;farthest=m(
"b");distance=m("b");loops=D("loops",a("Loops","순환 길"),e=>this.switchLoops(e));world;slot=Q.ofWalk("");fetching=!1;catchingUp=!1;constructor(e){super(e);let t=()=>this.
enter({seed:Te(),braid:String(this.world?.braid??0)}),s=a("This maze never ends. Get as far from your start as you can: the yellow ring is your record, in cells\
 as the crow flies. Drag from the pink dot, or swipe to run to the next fork. Keyboard: arrows or WASD, Shift to run, Backspace to undo.","끝이 없는 미로입니다. 출발점에서 최대\
한 멀리 가 보세요. 노란 원이 직선 거리로 잰 최고 기록입니다. 분홍 점을 끌거나, 화면을 쓱 밀어 다음 갈림길까지 달리세요. 키보드: 화살표나 WASD, Shift는 달리기, Backspace는 되돌리기.");
this.element=this.layOut({className:"play endless",scores:[ze([a("Farthest","최고 거리"),this.farthest],[a("Now","지금"),this.distance]),this.remark],actions:[
O("dice",a("New world","새 세계"),t,"")],panel:[m("div","settings",this.fog.element,this.loops.element),m("p","hint",`${s} ${cr()}`)]}),this.view.decorate=o=>this.
game&&Xi(o,this.game),addEventListener("resize",()=>this.keepAhead(),{signal:this.listeners.signal})}async update(e){this.save();let t=Bl(),s=y("world")||(t?void 0:
At()[0]?.[1].world),o=await this.describe(s?{world:s}:X(["seed"]),e);await this.takeUp(Hl(o.code,t),It.at(o.code,t??[0,0]),e),this.world=o,this.loops.input.checked=
o.braid>0,scrollTo(0,0),t&&this.game&&!Rt(this.game.walk.place,t)&&this.offerNewWalk(t)}offerNewWalk(e){Co(a("Your own walk goes on from where you left it.","걷던\
 길을 멈춘 곳에서 이어 갑니다."),P(a("Start a new one","새로 걷기"),()=>M({place:e.join(),walk:Zi()})))}async takeUp(e,t,s,o=()=>!0){let n=Q.ofWalk(
e),i=await this.gameAround(new It(e,n.read()??t),s);o()&&(this.slot=n,this.show(i),z(this.bookmark()),this.showCounts(i.walk))}catchUp(){let e=this.game?.walk,t=this.
slot.newer();if(e&&t&&!this.catchingUp&&y("world")===e.world){this.catchingUp=!0;let s=()=>e===this.game?.walk&&y("world")===e.world;this.takeUp(e.id,t,this.listeners.
signal,s).finally(()=>{this.catchingUp=!1}).then(()=>this.catchUp(),U)}return t!==void 0}without(e){return e==="world"?{world:"",place:null}:{[e]:null}}shown(){
let[e,t]=this.cellsInView();return this.game&&this.windowAround(this.game.walk,[Math.ceil(e/2),Math.ceil(t/2)])[0]}bookmark(){return{...this.shared(),walk:this.
slot.id||null}}shared(){return this.game?{world:this.game.walk.world,place:this.game.walk.place.join()}:{}}async describe(e,t){return(await this.app.engine.ask(
"world",{params:e},t)).value}async enter(e,t){try{let{code:s}=await this.describe(e,this.listeners.signal);return M({world:s,place:t?.join()??null,walk:t?ta(s,t)?.
id??Zi():null}),!0}catch(s){return this.loops.input.checked=(this.world?.braid??0)>0,U(s),!1}}async switchLoops(e){let[t,s]=[{seed:this.world?.seed??Te(),braid:e?
Wl:""},this.game?.walk];!await this.enter(t,s?.place)||!s?.moves||Co(a("You are in the same place, in a world with other walls and its own score. Continue has y\
our last walk.","자리는 그대로이지만 벽이 다른 세계라 기록을 따로 셉니다. 앞의 걸음은 이어 풀기에 있습니다."))}cellsInView(){
let[{clientWidth:e,clientHeight:t},{cellSize:s}]=[this.view.element,this.view.camera];return[e/s,t/s]}reach(){let[e,t]=this.cellsInView().map(s=>Math.min(Math.ceil(
.67*s)+pr,(Rl-1)/2));return[e,t]}windowAround({world:e,place:t},s){let o=Y(t,s);return[{params:{world:e,at:o.join(),size:s.map(n=>2*n+1).join("x")}},o]}async gameAround(e,t){
let[s,o]=this.windowAround(e,this.reach());return new wo(await this.app.engine.maze(s,t),o,e)}async keepAhead(){let{game:e,view:t}=this,s=Y(this.reach(),[pr/2,pr/
2]);if(!(!e||this.fetching||t.held||e.surrounds(s))){this.fetching=!0;try{let o=await this.gameAround(e.walk,this.listeners.signal);if(e!==this.game||t.held||!o.
surrounds([0,0]))return;o.recent.push(...e.recent.map(n=>o.cellOf(e.placeOf(n)))),this.game=o,t.shift(o,Y(e.corner,o.corner))}catch(o){U(o,()=>this.keepAhead())}finally{
this.fetching=!1}}}act(e){let{game:t}=this;if(!t||this.catchUp())return;let s=t.moves;e(t),t.moves!==s&&(this.showCounts(t.walk),this.view.wake(),this.keepAhead())}showCounts({
farthest:e,distance:t,place:s,moves:o}){j(this.farthest,w(e)),j(this.distance,w(t)),j(this.remark,`${a("Moves","이동")} ${w(o)} · ${a("Place","위치")} ${s.
join(", ")}`)}save(){let e=this.game?.walk;return e?.unsaved?(e.unsaved=!1,this.slot.save(e.saved()),!0):!1}rest(){this.save()&&y("world")===this.game?.walk.world&&
z(this.bookmark()),this.keepAhead()}suspend(){this.save()}},Gl=r=>new ur(r);function is(r){let e=Array.from({length:Qe},(s,o)=>m("i",o<r?"earned":"",ye("star"))),t=a(`${r} of ${Qe} stars`,`별 ${Qe}개 중 ${r}개`);return m("span",{className:"\
stars",role:"img",ariaLabel:t},...e)}function as(r=ge){let e=r.flatMap(zt),[t,s]=[e.reduce((n,i)=>n+ce(i),0),Qe*e.length],o=a(`${t} of ${s} stars`,`별 ${s}개 중 ${t}\
개`);return m("span",{className:"stars count",role:"img",ariaLabel:o},m("i","earned",ye("star")),`${t}/${s}`)}var yo=()=>ss.find(r=>ce(r)===0);function ls({colour:r},e){
return e.style.setProperty("--chapter",`var(--${r})`),e}function fr(r){let[e,t]=[Math.floor((r-1)/he),(r-1)%he];return[14+18*(e%2?he-1-t:t),t%2?58:46]}function Dl(r,e=!1){let[[t,s],[o,n]]=[fr(r-1),fr(r)];if(t!==o)return`\
M${t} ${s}C${(t+o)/2} ${s} ${(t+o)/2} ${n} ${o} ${n}`;let[i,l]=[t<50?-1:101,e?s:s-100];return`M${t} ${l}C${i} ${l} ${i} ${l+100} ${o} ${l+100}`}function Kl(r){let e=zt(
r),t=e[0]+he,o=[...e,t].filter(n=>n>1&&n<=Pt).map(n=>B("path",{d:Dl(n,n===t),class:ce(n-1)?"walked":""}));return B("svg",{class:"road",viewBox:"0 0 100 100",preserveAspectRatio:"\
none","aria-hidden":"true"},...o)}function Vl(r,{next:e,begun:t}){let[s,o]=[ce(r),rs[r]?.name],n=m("a",{className:s?"won":t.includes(r)?"begun":"",ariaCurrent:r===
e?"step":null},m("span","unseen",`${a("Stage","스테이지")} `),m("b","",String(r)),s?is(s):m("small","",o?a(...o):r===Pt?ye("flag"):"")),[i,[l,h]]=[m("li","",
G(n,()=>Lt(r))),fr(r)];return Object.assign(i.style,{left:`${l}%`,top:`${h}%`}),i}function Ul(r,e){let t=m("header","",m("h2","",a(...r.name)),as([r])),s=zt(r).
map(o=>Vl(o,e));return ls(r,m("section","chapter",Kl(r),t,m("ol","",...s)))}function ql({next:r,begun:[e]}){let t=e??r;if(!t)return m("p","complete",ye("flag"),
a("The journey is complete!","모험을 모두 마쳤습니다!"));let s=ss.every(n=>ce(n)===0),o=e?a(`Continue stage ${t}`,`${Ot(t)} 이어 풀기`):s?a("Begin\
 the journey","모험 시작"):a(`Play stage ${t}`,`${Ot(t)} 시작`);return G(m("a","button primary",ye("play"),o),()=>Lt(t))}var gr=class{tabs;map=m("div","ch\
apters");heading=m("div","row lead");element;listeners=new AbortController;constructor(e){this.tabs=new Et(e),this.element=m("div","journey",this.tabs.element,this.
heading,this.map),addEventListener("storage",()=>this.update(),{signal:this.listeners.signal})}async update(){this.tabs.show();let e=fo().flatMap(([s])=>ss.filter(
o=>s===lo(o))),t={next:yo(),begun:e};x(this.heading,ql(t),as()),x(this.map,...ge.map(s=>Ul(s,t)))}without(e){return{[e]:null}}dispose(){this.listeners.abort()}},
Jl=r=>new gr(r);function sa({level:r,params:e}){let t=Gt.filter(s=>s in e&&!(s==="rooms"&&e.corridors));return[`level-${r}`,...t.map(s=>`${s}=${e[s]}`)].join("&")}function oa({
maze:r,hints:e},t,s,o){let n=e>0?[]:o?[t,sa(r)]:[t],i=n.filter(l=>s<(jt(l)??-1));for(let l of n)Bi(l,s);return i}function ra({maze:r,hints:e},t,s){let[{level:o},
n]=[r,sa(r)],i=t.includes(n)?a(`A new best at level ${o}!`,`난이도 ${o}의 새 기록입니다!`):t.length>0?a("A new best time!","새 기록입니다!"):a("\
You made it!","도착했습니다!"),l=jt(n),h=n.includes("&")?a(", for this kind"," (이 종류)"):"";return e>0?[i,a("A run with hints sets no best time.","힌트\
를 쓰면 기록에 오르지 않습니다.")]:s?[i,l===void 0?"":`${a(`Best at level ${o}`,`난이도 ${o} 최고 기록`)}${h}: ${Se(l,!0)}`]:[i,a("Only a ma\
ze chosen by level counts for the level's best.","난이도로 고른 미로만 난이도 기록에 오릅니다.")]}var vr={...Er,keys:{}};function na({params:r}){let e=Gt.filter(t=>t in r&&t!=="keys"&&!(t==="rooms"&&r.corridors));return Object.fromEntries(e.map(t=>[t,r[t]]))}
var ia=r=>r.includes("x")?r.replace("x","×"):a(`${r} wide`,`가로 ${r}칸`);function Yl(r,{params:e}){let{kinds:t,default:s}=Yt("shape");return Gt.some(n=>n in
e&&Yt(n).kind&&!t.includes(n))&&r!==s?a("Not in this kind of maze","이 종류에서는 안 됨"):""}var bo=class{constructor(e){this.app=e;this.recipe=new se(e,
"play.");let t=Array.from({length:e.catalog.maxLevel},(i,l)=>[String(l+1),String(l+1)]),s=Lr.map(i=>[String(i),ia(String(i))]),o=(Yt("keys").choices??[]).map(i=>[
i,un(Yt("keys"),i)]);this.kind=E("kind",Object.entries(go()),i=>this.ofKind(i));let n=(i,l,h=i)=>E(i,l,c=>this.another({[h]:c}));this.shape=n("shape",re(e.catalog.
shapes)),this.keys=n("keys",o),this.algorithm=n("algorithm",this.algorithms(),"algo"),this.size=n("size",[["",a("By level","난이도대로")],...s]),this.level=
E("level",t,i=>this.another({level:i,size:""})),this.element=m("div","fields choices",T(a("Kind","종류"),this.kind),T(te("shape"),this.shape),T(te("keys"),this.
keys),T(te("algo"),this.algorithm),T(a("Size","크기"),this.size),T(a("Level","난이도"),this.level))}app;element;recipe;kind;shape;keys;algorithm;size;level;maze;search;found={
code:"",remark:""};asked={};algorithms(){return[["",a("Any","아무거나")],...cn(this.app.catalog)]}ofKind(e,t={}){this.kind.value=e;let s=e==="plain"?"0":t.keys??
this.keys.value;this.another({...t,keys:s==="0"&&["keys","dungeon"].includes(e)?"2":s})}nextButton({level:e}){if(e<this.app.catalog.maxLevel)return P(a("Next","\
다음"),()=>this.another({level:String(e+1),size:""}),"primary");let t=Object.entries(go()),[s,o]=t[(t.findIndex(([i])=>i===this.kind.value)+1)%t.length],n=()=>this.
ofKind(s,{level:String(e),size:"",keys:"0"});return P(`${a("Next","다음")}: ${o}`,n,"primary")}async another(e={}){this.stop();let{shape:t,keys:s,algorithm:o,
size:n,level:i}=this,l=Object.entries({shape:t,keys:s,algo:o,size:n,level:i}).map(([d,p])=>[d,p.value]);this.asked={...Object.fromEntries(l),...this.asked,...e},
this.search=new AbortController;let[{signal:h},c]=[this.search,this.chosen()];try{let{code:d,level:p,size:u,algo:g,adjusted:v}=(await this.app.engine.ask("game",
{params:c},h)).value,b=p?{level:String(p)}:{"play.size":u};p?Wi(Number(c.level)):this.asked.size=c.size;let k=a(`Level ${p} is the nearest with these choices.`,
`이 설정에서 가장 가까운 난이도는 ${p}입니다.`),$=[fn(v),p&&p!==Number(c.level)&&k];[this.search,this.found]=[void 0,{code:d,remark:$.filter(Boolean).
join(" ")}],M({...N,code:d,...b,"play.algo":c.algo?g:null})}catch(d){if(h.aborted)return;this.stop(),this.asked={},_r(),this.maze&&this.show(this.maze),U(d)}}chosen(){
let{shape:e="square",mask:t="",bias:s="",braid:o="",ends:n="",islands:i=""}=this.maze?.params??{},{size:l,keys:h,algo:c,level:d}=this.asked,p={...vr[this.kind.value]??
(this.maze&&na(this.maze)),keys:h==="0"?"":h,algo:c,seed:Te(),shape:this.asked.shape,mask:t&&(Kr()===void 0&&y("mask")||t)};return l?{...p,braid:o,ends:n,islands:i,
bias:s,size:e===p.shape?l:String(pn(l))}:{...p,level:d}}async follow(e){y("code")!==this.found.code&&(this.stop(),this.asked={});let[{engine:t},s]=[this.app,await this.
recipe.load(e)];if(!s.marks)return je(s);let{params:o,byLevel:n}=s,i=n?(await t.ask("level",{params:o},e)).value:(await t.maze({params:o},e)).code;return z({code:i,
...Z(ps),...s.marks}),{params:{code:i}}}remarkOn({code:e}){return e===this.found.code?this.found.remark:""}show(e){if(this.maze=e,this.search)return;let{algo:t="",
size:s="",keys:o="0"}=e.params,n=y("play.size"),i=!e.code||Dr()&&n===void 0;zo(this.algorithm,this.algorithms(),c=>mn("algo",c,e.params)),this.algorithm.value=i||
n?y("play.algo")??"":t,be(this.size,i?"":n||s,ia(n||s)),this.level.value=String(Math.max(e.level,1)),zo(this.shape,re(this.app.catalog.shapes),c=>Yl(c,e)),this.
shape.value=e.shape,this.keys.value=o;let l=JSON.stringify(na(e)),h=Object.keys(vr).find(c=>JSON.stringify(vr[c])===l)??"";be(this.kind,h==="plain"&&o!=="0"?"ke\
ys":h,a("As this one","지금 미로처럼"))}stop(){this.search?.abort(),this.search=void 0}};var _l=4,Ql=2,ko=class{view=new R;skip=P(a("Skip","건너뛰기"),()=>this.stop());confetti=m("div","confetti");element=m("div",{className:"replay",hidden:!0},this.
view.element,this.skip,this.confetti);request=0;get carving(){return!this.element.hidden&&!this.skip.hidden}carve(e){let t=new Jt(e);this.run(a("The maze being \
carved","미로를 만드는 중"),_l,s=>{t.time=s*$s,this.view.show(t.scene({distances:!1,solution:!1,deadEnds:!1})),s===1&&this.stop()}),this.skip.hidden=!1}celebrate({
maze:e,trail:t,explored:s},o){let n=new Jt(e),i=a("The whole maze, with your route and the shortest","내가 간 길과 최단 경로를 그린 미로 전체");
this.run(i,o&&Ql,l=>{n.time=$s+l*(Ss-$s);let h=n.scene({distances:!0,solution:!0,deadEnds:!1});h.decorate=c=>{c.context.beginPath();for(let d of[t,...s])c.trace(
d);Object.assign(c.context,{strokeStyle:c.css(f.walkLine),lineWidth:Math.max(.1,c.pixel)}),c.context.stroke(),c.ends(e)},this.view.show(h)}),this.skip.hidden=!0;
for(let l=0;l<o;l++)this.throwPiece(l)}throwPiece(e){let t=this.confetti.appendChild(m("i")),[{clientWidth:s,clientHeight:o},n]=[this.element,Math.random],[i,l]=[
(n()-.5)*s,(.45+.5*n())*-o];t.style.background=L(ke(e)),t.animate([{translate:"0 0",rotate:"0deg",easing:"ease-out"},{translate:`${.7*i}px ${l}px`,opacity:1,offset:.4,
easing:"ease-in"},{translate:`${i}px ${.45*l}px`,rotate:`${1440*(n()-.5)}deg`,opacity:0}],{duration:1100+600*n(),delay:10*e}).onfinish=()=>t.remove()}run(e,t,s){
this.stop();let o=performance.now(),n=()=>{let i=t?Math.min(1,(performance.now()-o)/(1e3*t)):1;i<1&&(this.request=requestAnimationFrame(n)),s(i)};this.view.element.
ariaLabel=e,this.element.hidden=!1,n()}stop(){cancelAnimationFrame(this.request),x(this.confetti),this.element.hidden=!0}};var Xl=10,Zl=1e5,eh=36,Re,Wt=class extends Nt{replay=new ko;watch=new co(()=>this.showCounts());time=m("b");moves=m("b");carried=m("span","carried");help=m("p",
"hint");result=m("section",{className:"result",hidden:!0,role:"status"});slot=Q.ofGame("");wins=Q.ofWin("");origin={};language=Dt();constructor(e){super(e),qr.addEventListener(
"toggle",()=>this.runClock(),{signal:this.listeners.signal})}layOut({arena:e=[],actions:t,panel:s,...o}){return super.layOut({...o,arena:[...e,this.replay.element],
actions:[O("hint",a("Hint","힌트"),()=>this.act(n=>n.hint()),""),O("again",a("Restart","처음부터"),()=>this.askToRestart(),""),...t],result:this.result,panel:[
...s,this.help]})}tag(){return{name:"maze-board",attributes:{mode:"play",controls:"",...this.foggy&&{fog:""}}}}open(e,t,s){this.suspend();let o=t!==this.slot.id;
return[this.origin,this.slot,this.wins]=[s,Q.ofGame(t),Q.ofWin(t)],Re?.id!==t&&(Re=void 0),this.element.dataset.code=e.code,this.help.textContent=Ki(e),this.begin(
e),o&&scrollTo(0,0),o}get begun(){return this.game!==void 0&&this.game.moves+this.game.hints>0}begin(e){let[t,s]=[new Ft(e),this.slot.read()],o=Re?.progress??s;
this.wins.read(),this.watch.stop(o&&t.restore(o)?o.milliseconds:0),this.replay.stop(),this.result.hidden=!0,this.element.classList.remove("won"),this.show(t),this.
showCounts(),this.showRemark(t),this.runClock(),t.won&&this.showResult(t,!1)}runClock(){let e=!document.hidden&&!document.querySelector("dialog[open]");this.begun&&
!this.game?.won&&e?this.watch.start():this.watch.stop()}catchUp(){let[e,t]=[this.slot.newer(),this.wins.newer()];this.game&&(e||t)?(Re=t&&!e?{id:this.slot.id,progress:t,
beaten:[]}:void 0,this.begin(this.game.maze)):this.runClock()}askToRestart(){let e=this.game?.won?0:this.game?.moves??0;e<Xl?this.restart():this.confirmRestart(
e)}confirmRestart(e){let t=()=>{s.close(),this.restart()},s=Ve(a("Start again?","처음부터 다시 풀까요?"),m("p","",a(`This erases your ${w(e)} moves.`,`\
지금까지의 이동 ${w(e)}번이 지워집니다.`)),m("div","fields",P(a("Keep playing","계속 풀기"),()=>s.close(),"primary"),P(a("Erase and restart","\
지우고 다시 풀기"),t)))}restart(){Re=void 0,this.slot.erase(),this.game&&this.begin(this.game.maze),this.view.element.focus({preventScroll:!0})}act(e){let{
game:t}=this;if(this.replay.carving){this.replay.stop();return}if(!t||t.won)return;let s=t.moves+t.hints;e(t),t.moves+t.hints!==s&&(this.runClock(),t.won&&this.
finish(t),this.showCounts(),this.view.wake())}progressOf({trail:e,moves:t,hints:s,held:o,explored:n}){return{trail:e,moves:t,hints:s,milliseconds:this.watch.milliseconds,
held:o||void 0,explored:n}}finish(e){let t=this.progressOf(e);Re={id:this.slot.id,progress:t,beaten:this.record(e,t.milliseconds)},this.slot.erase(),this.wins.save(
t)}save(){if(!this.game||!this.begun||this.game.won)return;let{search:e,hash:t}=new URL(me({...this.origin,...this.chosenFog()}));this.slot.save({...this.progressOf(
this.game),link:t.length<Zl?e+t:void 0})}suspend(){this.watch.stop(),this.save()}rest(){this.save(),this.game?.won&&this.result.hidden&&this.showResult(this.game,
!V())}showCounts(){j(this.time,Se(this.watch.milliseconds)),j(this.moves,w(this.game?.moves??0)),x(this.carried,...(this.game?Di(this.game):[]).map(e=>m("span",
"",e)))}showResult(e,t){let{heading:s,remarks:o,onward:n,confetti:i=eh}=this.card(e,Re?.beaten??[]),l=(c,...d)=>m("div","",m("dt","",c),m("dd","",...d)),h=w(e.fewestMoves);
x(this.result,m("header","",...s),m("dl","",l(a("Time","시간"),Se(this.watch.milliseconds,!0)),l(a("Moves","이동"),`${w(e.moves)} `,m("small","",a(`(best po\
ssible ${h})`,`(최단 ${h})`))),l(a("Hints","힌트"),String(e.hints))),...o,m("div","row",...n,P(a("Retry","다시 풀기"),()=>this.restart()),pe(()=>this.link()))),
this.showRemark(e),this.result.hidden=!1,this.result.classList.toggle("animated",t),this.element.classList.add("won"),scrollTo(0,0),this.replay.celebrate(e,t?i:
0),document.activeElement?.id!=="lang"&&n[0].focus({preventScroll:!0})}dispose(){super.dispose(),this.replay.stop(),Dt()===this.language&&(Re=void 0)}};var wr=class extends Wt{element;assumed=m("p",{className:"hint assumed",role:"status"});chooser;carve=D("carve",a("Watch it being carved","만드는 과정 보기"),
e=>{z({carve:e?"1":null}),e?this.showCarving(this.listeners.signal):this.stopCarving()});constructor(e){super(e),this.chooser=new bo(e),this.element=this.layOut(
{className:"play",scores:[ze([a("Time","시간"),this.time],[a("Moves","이동"),this.moves]),this.carried,this.remark,this.assumed],actions:[O("dice",a("New ma\
ze","새 미로"),()=>this.chooser.another(),"")],panel:[this.chooser.element,m("div","settings",this.fog.element,this.carve.element)]}),this.remark.role="statu\
s",this.fog.input.addEventListener("change",()=>this.offerCarving())}async update(e){let t=await this.app.engine.maze(await this.chooser.follow(e),e),s=t.code||
ns("file",`${y("file")}${new URLSearchParams(X(ve))}`),o=X(Object.keys(N)),n=o.level===void 0&&o.daily===void 0,i=t.code?{...n&&{"play.size":""},...o,code:t.code}:
Kt(t);this.assumed.textContent=[...t.notices.map(F),this.chooser.remarkOn(t)].join(" ").trim(),this.chooser.show(t),this.carve.input.checked=y("carve")==="1";let l=this.
open(t,s,i);this.offerCarving(),l&&!this.begun&&!V()&&await this.showCarving(e)}without(e){return e==="picture"?{"play.size":""}:this.chooser.recipe.without(e)}shared(){
let{daily:e}=this.origin;return e?{daily:e}:{...this.game&&Kt(this.game.maze)}}offerCarving(){this.carve.element.hidden=!this.game?.maze.code||this.fog.input.checked,
this.carve.element.hidden&&this.stopCarving()}stopCarving(){this.replay.carving&&this.replay.stop()}async showCarving(e){let{game:t}=this,s=()=>t===this.game&&!t?.
won&&this.carve.input.checked&&!this.carve.element.hidden;try{let o=t&&s()&&await this.app.engine.carving({code:t.maze.code},e);if(!o||!s())return;scrollTo(0,0),
this.replay.carve(o)}catch(o){e.aborted||Qr("carve",Ce(o),"problem")}}showRemark({maze:e}){let t=jt(this.slot.id),s=t===void 0?"":` · ${a("Best","최고 기록")}\
 ${Se(t,!0)}`;this.remark.textContent=vo(e,this.origin)+s}get byLevel(){return"level"in this.origin||"daily"in this.origin}record(e,t){return oa(e,this.slot.id,
t,this.byLevel)}card(e,t){let[s,o]=ra(e,t,this.byLevel);return{heading:[m("h2","",s)],remarks:[m("p","hint",o)],onward:[this.chooser.nextButton(e.maze),P(a("New\
 maze","새 미로"),()=>this.chooser.another())]}}dispose(){super.dispose(),this.chooser.stop()}},th=r=>new wr(r);function sh({stars:r,moves:e,hints:t}){let s=w(e);return a(`For ${r} stars: up to ${s} moves, and ${t?`up to ${t} hints`:"no hint"}.`,`별 ${r}개: 이동 ${s}번\
 이하, ${t?`힌트 ${t}번 이하`:"힌트 없이"}.`)}function oh(){let r=ge.map(t=>ls(t,m("li","",a(...t.name),as([t])))),e=yo()?a("You are out in the dayli\
ght. The stages that you passed over still wait on the map.","마침내 햇빛 속으로 나왔습니다. 건너뛴 스테이지가 지도에서 기다립니다."):
a("From the meadow to the depths, you found every way out. Thank you for playing! There is a new maze each day.","들판에서 땅속 성까지 모든 길을 찾았습니다. 함께해 주셔서 고맙습니다! 오늘의 미로\
는 날마다 새로 열립니다.");return[m("p","ending",e),m("ul","tally",...r)]}var yr=class extends Wt{element;number=m("b");tip=m("p","tip");stage=1;constructor(e){
super(e);let t=ze([a("Stage","스테이지"),this.number],[a("Moves","이동"),this.moves]);this.element=this.layOut({className:"play staged",scores:[t,this.carried,
this.remark],arena:[this.tip],actions:[],panel:[]}),this.view.decorate=s=>{let{game:o}=this;for(let n of(o&&rs[this.stage]?.examples?.(o))??[])o?.visited[n]||s.
ring(n)}}async update(e){let{params:t,marks:s}=(await kn(this.app,bn(),e)).maze,o=await this.app.engine.maze({params:t},e),n={...s,code:o.code};z({...Z(ps),...n}),
this.stage=Number(s?.stage);let[i,l]=[Tt(this.stage),rs[this.stage]?.tip];ls(i,this.element),this.view.floorColour=Ae(f.white,f[i.colour],.3),this.number.textContent=
String(this.stage),Object.assign(this.tip,{textContent:l?a(...l):"",hidden:!l}),this.open(o,lo(this.stage),n)}without(){return N}get foggy(){return os(this.stage)}chosenFog(){
return{}}shared(){return{stage:String(this.stage)}}showCounts(){super.showCounts(),this.game&&this.showRemark(this.game)}showRemark(e){let[t,s]=[ho(this.stage,e),
a(...Tt(this.stage).name)],o=t&&a(`within ${w(t.moves)} moves`,`이동 ${w(t.moves)}번까지`),n=e.won?[Ot(this.stage)]:[is(t?.stars??1),o??a("for arriving","도\
착하면")];x(this.remark,m("span","chapter-name",s),...n)}record(e){let[t,s]=[ho(this.stage,e)?.stars??1,ce(this.stage)];return Hi(this.stage,t),s>0&&t>s?[this.
slot.id]:[]}headline(e){let{stage:t}=this;if(t===Pt)return a("The journey's end!","모험의 끝!");if(e)return a("More stars!","별이 늘었습니다!");let s=a(
...Tt(t).name);return t%he?a("You made it!","도착했습니다!"):a(`${s}: done!`,`${s} 통과!`)}card(e,t){let{stage:s}=this,o=ho(s,e)?.stars??1,n=ir(s,e).find(
d=>d.stars===o+1),i=ce(s),l=i>o?a(`You keep your ${i} stars.`,`전에 받은 별 ${i}개는 그대로입니다.`):n&&sh(n),h=s===Pt,c=h?a("To the map","지도 보기"):
a("Next","다음");return{heading:[m("h2","",this.headline(t.length>0)),is(o)],remarks:[l&&m("p","hint",l),...h?oh():[]],onward:[P(c,()=>M(Lt(h?void 0:s+1)),"pr\
imary")],confetti:h?150:void 0}}},rh=r=>new yr(r);var Ie={};async function br({params:r,body:e}){let t={},s=[new Blob(e?[e]:[])];for(let[n,i]of Object.entries(Ie)){if(!i)continue;let l=new Blob(s).size;Object.assign(
t,{[n]:`${l}-${l+i.size}`,[`${n}.name`]:i.name}),s.push(i)}let o=new Uint8Array(await new Blob(s).arrayBuffer());return{params:{...r,...t},body:o.length?o:void 0}}
function kr(r,{control:e,choose:t,remove:s,accept:o},n=i=>Promise.resolve(i)){let i=m("div","row wide"),l=c=>{Ie[r]=c,h(),M({})},h=()=>x(i,Yr(e,Ie[r]?.name??t,o,
async c=>l(await n(c))),Ie[r]&&O("close",s,()=>l()));return h(),i}function xo(){let[r,{mask:e}]=[y("word"),tt()];return r&&Mn.test(r)&&e===xn(Sn(Pn(r),$n))?r:""}var xr=()=>W()==="book"?"book":"sheets";async function $r(r){return Ie.
sparefont?!1:(Ie.sparefont=await r.spareFont?.().catch(()=>{}),Ie.sparefont!==void 0)}async function Sr(r,e,t){let{name:s,mask:o,shape:n,seed:i,levels:l,...h}=tt();
if(Ke()){let{params:p,body:u}=await zs(r,t);return br({params:{...h,...p,current:`0-${u?.length??0}`,...e},body:u})}let c=s||xo();new RegExp("\\p{Script=Hangul}",
"u").test(c)&&await $r(r);let d=Object.entries({name:c,mask:s?"":o,shape:n,seed:i,levels:l});return br({params:{...h,...Object.fromEntries(d.filter(([,p])=>p)),
...e}})}function nh(r){return/^\d/.test(r)?`${r.replace("x","×")} ${a("in","인치")}`:r[0].toUpperCase()+r.slice(1)}var aa=r=>r.map(e=>[String(e),String(e)]);function hs(r){
return r.classList.add("wide"),r}function la({engine:r},e,t){let s={control:e,choose:t,remove:a("Remove the picture","그림 빼기"),accept:"image/*"};return kr(
e,s,async o=>new File([await tn(r,o,"art").catch(()=>{})??o],o.name))}var Xe=()=>W()==="book",cs=()=>!Ke(),$o=class{constructor(e){this.app=e;let t=aa(Array.from(
{length:e.catalog.maxLevel},(i,l)=>l+1)),s=(i,l)=>M({levels:`${i}-${l}`}),o=E("from",t,i=>s(Number(i),Math.max(Number(i),Number(n.value)))),n=E("to",t,i=>s(Math.
min(Number(i),Number(o.value)),Number(i)));this.levels={from:o,to:n,level:E("level",t,i=>M({"print.level":i}))},this.title=this.text("title",a("Title","제목")),
this.extras.append(...this.only(Xe,this.text("subtitle",a("Subtitle","부제")),this.text("author",a("Author","지은이")),this.text("copyright",a("Copyright p\
age: year and holder","판권 쪽: 연도와 저작권자")),this.number("pages",a("Exactly this many pages","꼭 맞출 쪽 수"),[3,200],"count")),la(e,"start\
image",a("Picture at the start…","출발에 넣을 그림…")),la(e,"goalimage",a("Picture at the goal…","도착에 넣을 그림…")),this.font),this.element=
m("div","panel stack form",this.productChoice(),m("div","fields",...this.mainFields()),m("details","more",m("summary","",a("More: your own pictures, font and co\
des","더 보기: 내 그림 · 글꼴 · 코드")),this.extras,this.switch("codes",a("Print each maze's code","미로마다 코드 넣기"),i=>M({codes:i?"1":"\
0"})),...this.only(Xe,this.switch("backs",a("Blank backs","문제 뒷면 비우기")),this.switch("cream",a("Spine for cream paper","책등을 미색 종이에 맞추기")))))}app;element;refreshers=[];levels;title;extras=m(
"div","fields");fontProblem=m("p",{className:"problem",role:"alert"});font=m("div","stack wide",this.fontProblem,kr("fontfile",{control:"font",choose:a("Choose \
a font…","글꼴 고르기…"),remove:a("Remove the font","글꼴 빼기"),accept:".ttf,.otf,.ttc"}));productChoice(){let e={sheet:a("One sheet","한 장"),class:a(
"A class set","학급용 묶음"),book:a("A book","책")},t=Br.map(s=>{let o=P(e[s],()=>M({print:s==="book"?null:s}));return this.refreshers.push(()=>o.ariaPressed=
String(s===W())),o});return m("div",{className:"products",role:"group",ariaLabel:a("What to print","인쇄할 것")},...t)}mainFields(){let{from:e,to:t,level:s}=this.
levels,o=gn(c=>M({[De.seed]:c}));this.refreshers.push(c=>o.show(c.seed));let n=[["new",a("A new one, from these settings","아래 설정으로 새로 만들기")],
["current",a("The current maze","지금 보고 있는 미로")]],i=[...re(Rr),["",a("Anyone","누구나")]],l=["",a("Automatic","자동")],h=[["en","English"],[
"ko","한국어"]];return[...this.only(()=>W()==="sheet",hs(this.list("print.maze",a("Maze","미로"),n))),this.list("for",a("For","독자"),i,{levels:null,"pri\
nt.level":null}),this.list("theme",a("Theme","테마"),[l,...re(Ir)]),...this.only(cs,this.nameField()),this.title,...this.only(Xe,this.number("count",a("Puzzle\
s","문제 수"),[1,200],"pages"),this.list("perpage",a("On a page","한 쪽당 문제 수"),aa([1,2,4,6])),T(a("From level","시작 난이도"),e),T(a("To leve\
l","마지막 난이도"),t)),...this.only(()=>W()==="class",hs(this.number("sheets",a("Sheets","장수"),[1,100]))),...this.only(()=>!Xe()&&cs(),hs(T(a("Level",
"난이도"),s))),...this.outlineFields(l),...this.only(cs,this.list("shape",te("shape"),[l,...re([...this.app.catalog.shapes,"mix"])]),o.element),this.list("pa\
per",a("Paper","용지"),To.map(c=>[c,nh(c)])),this.list("ink",a("Ink","잉크"),re(["colour","black"])),this.list("labels",a("Labels","안내말"),h)]}nameField(){
let e=rt({name:"name",maxLength:24},t=>M({name:t.trim()||null,...!t.trim()&&xo()&&{[De.mask]:""}}));return e.input.oninput=()=>z({name:e.input.value||null}),this.
refreshers.push(({name:t})=>e.show(t||xo())),hs(T(a("A name, as the shape of the mazes","미로 모양으로 넣을 이름"),e.input))}outlineFields(e){let t=new Tn(
this.app,o=>M({[De.mask]:o}),{first:[e,["none",a("None","없음")],...re(["mix"])]}),s=m("p","hint wide",a("The name is the outline.","이름이 윤곽이 됩니다."));
return this.refreshers.push(o=>{t.show(o.mask??"",y("mask"));for(let n of t.elements)Object.assign(n.querySelector("select")??n,{disabled:!!o.name})}),[...this.
only(cs,...t.elements),...this.only(()=>cs()&&!!y("name"),s)]}only(e,...t){return this.refreshers.push(()=>{for(let s of t)s.hidden=!e()}),t}list(e,t,s,o={}){let n=E(
e,s,i=>M({[De[e]??e]:i,...o}));return this.refreshers.push(i=>be(n,i[e])),T(t,n)}showing(e){return this.refreshers.push(t=>e.show(t[e.input.name]??"")),e.input}text(e,t){
let s=rt({name:e,maxLength:120},o=>M({[e]:o||null}));return s.input.oninput=()=>z({[e]:s.input.value||null}),hs(T(t,this.showing(s)))}number(e,t,[s,o],n){let i=rt(
{type:"number",name:e,min:`${s}`,max:`${o}`,inputMode:"numeric"},l=>M({[e]:l||null,...n&&{[n]:null}}));return T(t,this.showing(i))}switch(e,t,s=o=>M({[e]:o?"1":
null})){let{element:o,input:n}=D(e,t,s);return this.refreshers.push(i=>n.checked=i[e]==="1"),o}refresh(){let e=tt(),t=e.for||(e.theme?"kids":""),s={theme:"",shape:"",
paper:To[0],perpage:"1",ink:"colour",count:e.pages?"":"20",codes:t?"0":"1",...e,for:t,sheets:y("sheets")??Hr,"print.maze":Ke()?"current":"new"};for(let o of this.
refreshers)o(s);this.showLevels(Xe()?[this.levels.from.value,this.levels.to.value]:[this.levels.level.value])}showLevels(e){let[t,s=t]=tt().levels?.match(/\d+/g)??
e;be(Xe()?this.levels.from:this.levels.level,String(t)),Xe()&&be(this.levels.to,String(s))}showFontProblem(e){return this.fontProblem.textContent=e,e?this.title.
after(this.font):this.font.contains(document.activeElement)||this.extras.append(this.font),this.font}showNotes(e){for(let t of this.element.querySelectorAll(".n\
ote"))t.remove();for(let[t,s]of e){let o=t==="count"&&y("pages")?"pages":t;(this.element.querySelector(`[name="${o}"]`)?.closest(".row, .field, .switch")??this.
title).after(m("p",{className:"hint note wide",role:"status"},s))}}};function ih(r,e){return r==="cover"?a("The cover: back, spine and front","표지: 뒤표지, 책등, 앞표지"):r==="answer"?a("An answer","정답"):W()==="boo\
k"?a(`Page ${r} of ${e}`,`${e}쪽 중 ${r}쪽`):e>1?a(`Sheet ${r} of ${e}`,`${e}장 중 ${r}번`):a("The sheet","학습지")}var So=class{element=m("ol","pages");urls=[];show(e,t){
this.clear(),this.element.dataset.product=W();let s=e.map(([o,n])=>{let[i,l]=[URL.createObjectURL(new Blob([n],{type:"image/svg+xml"})),ih(o,t)];this.urls.push(
i);let h=a(`Preview: ${l}`,`미리 보기: ${l}`);return m("li",o==="cover"?"cover":"",m("img",{src:i,alt:h}),m("p","hint",l))});x(this.element,...s)}clear(){for(let e of this.
urls.splice(0))URL.revokeObjectURL(e);x(this.element)}};var ah={param:"labels",en:"The labels are in English, since no Korean font is at hand. Korean labels need a font file.",ko:"한글 글꼴이 없어 안내말을 영어로 넣었습니다. 안내말을 한국어로 \
바꾸면 글꼴 파일을 고를 수 있습니다."},lh=()=>({sheet:[[a("Download the sheet (PDF)","학습지 내려받기 (PDF)"),"1"],[a("Answer (PDF)","정답 (\
PDF)"),"answers"]],class:[[a("Download the sheets (PDF)","학습지 묶음 내려받기 (PDF)"),"1"],[a("Answers (PDF)","정답 (PDF)"),"answers"]],book:[[a("Do\
wnload the book (PDF)","책 내려받기 (PDF)"),"1"],[a("Cover (PDF)","표지 (PDF)"),"cover"]]}),Mr=class{constructor(e){this.app=e;Vr()&&z(Gr()),this.form=new $o(
e);let t=m("div","panel stack order",this.summary,this.downloads);this.element=m("div","print",this.form.element,t,this.previews.element)}app;element;keepsRefused=!0;form;previews=new So;summary=m(
"p",{className:"summary",role:"status"},a("Choosing mazes…","미로를 고르는 중…"));downloads=m("div","row");lackedFont=!1;saver([e,t],s){let n=P(e,async()=>{
Object.assign(n,{disabled:!0,textContent:a("Making the PDF…","PDF 만드는 중…")});try{let[[i,l]]=(await this.app.engine.ask(xr(),await Sr(this.app,{pdf:t}))).
files();ot(i,new Blob([l],{type:"application/pdf"}))}catch(i){Ao(i)==="font"?this.form.showFontProblem(Ce(i)).scrollIntoView({block:"center"}):U(i)}Object.assign(
n,{disabled:!1,textContent:e})},s?"":"primary");return n}async update(e){this.form.refresh(),this.downloads.dataset.product!==W()&&(this.downloads.dataset.product=
W(),x(this.downloads,...lh()[W()].map((t,s)=>this.saver(t,s))));try{this.show(await this.preview(e))}catch(t){if(e.aborted||this.showNothing(),Ao(t)!=="font")throw t;
this.form.showFontProblem(Ce(t))}}async preview(e){let t=async()=>this.app.engine.ask(xr(),await Sr(this.app,{},e),e),s=await t();if(!s.value.fontProblem)return s;
let o=await $r(this.app);return e.throwIfAborted(),o?t():y("labels")||y("title")?s:(z({labels:"en"}),this.lackedFont=!0,this.form.refresh(),t())}show(e){let{pages:t,
contents:s,notes:o,fontProblem:n,levels:i}=e.value,l=this.lackedFont&&y("labels")==="en"?[...o,ah]:o;this.form.showLevels(i),this.form.showFontProblem(n?F(n):""),
this.form.showNotes(l.map(h=>[h.param,F(h)])),this.downloads.hidden=!1,this.summary.textContent=F(s)+(W()==="book"?a(`, ${t} pages`,`, ${t}쪽`):""),this.previews.
show(e.files(),t)}showNothing(){this.summary.textContent=a("These settings give nothing to print yet.","지금 설정으로는 인쇄할 수 없습니다."),this.
downloads.hidden=!0,this.form.showNotes([]),this.previews.clear()}without(e){if(e==="levels"&&W()!=="book")return{"print.level":null};if(e==="mask"&&Ke())return{
"print.maze":"new"};let t=De[e];return t?{[t]:y(t)?null:""}:{[e]:null}}dispose(){this.previews.clear()}},hh=r=>new Mr(r);var ds="maze-elements.js";function Pr(r,e){let t=Object.entries(e).map(([s,o])=>{let n=o.includes('"')?"'":'"',i=o.replaceAll("&","&amp;").replaceAll("<","&lt;").replaceAll("'","&#39;");
return o?` ${s}=${n}${i}${n}`:` ${s}`});return`<${r}${t.join("")}></${r}>`}function ha({name:r,recipe:e,attributes:t},s,o){let n=jr,i=Object.entries(e??{}).filter(
([h])=>h!=="algo"),l=e?Object.fromEntries(i.map(([h,c])=>[n[h],c])):s.code?{code:s.code}:{maze:new ne(s,s.layout).json()};return`${Pr("script",{src:o})}
${Pr(r,{...t,...l})}`}function ca(){let r=Pe({embed:"1"});return Pr("iframe",{src:r,title:document.title,width:"900",height:"500",style:"border: 0; max-width: 1\
00%"})}function ch(r){return{svg:a("SVG picture","SVG 그림"),png:a("PNG picture","PNG 그림"),pdf:a("PDF page","PDF 한 장"),gif:a("GIF animation","GIF 애니메이션"),
text:a("Text drawing","텍스트 그림"),tiles:a("Wall tiles as text","벽 타일 (텍스트)"),csv:a("Wall tiles as CSV","벽 타일 (CSV)"),"tile-png":a("Wal\
l tiles as PNG","벽 타일 (PNG)"),edges:a("Passages as CSV","통로 목록 (CSV)"),tokens:a("maze-dataset tokens","maze-dataset 토큰"),prompts:a("A prompt a\
nd its answer","프롬프트와 정답"),tmj:"Tiled TMJ",tmx:"Tiled TMX",movingai:a("Moving AI map","Moving AI 지도"),maz:a("Micromouse binary","마이크로마우스 이진 파일"),
micromouse:a("Micromouse text","마이크로마우스 텍스트")}[r]??r.toUpperCase()}function Ze(r,e){let t=m("textarea",{name:r,readOnly:!0,wrap:"off",onfocus:()=>t.
select()}),s=m("div","copyable",T(e,t),Jr(a("Copy","복사"),()=>t.value));return{element:s,show(o=""){Object.assign(t,{value:o,rows:Math.min(5,o.split(`
`).length)}),s.hidden=!o}}}function dh(r){let[e,t]=[new R,new Jt(r)];t.time=Ss,e.show(t.scene({distances:!1,solution:!1,deadEnds:!1})),e.element.ariaLabel=a("Th\
e maze to export","내보낼 미로");let s=r.code?`${xe(r.params.algo).name} · `:"";return m("figure","preview",e.element,m("figcaption","",`${s}${Ms(r)}`))}function mh(r){
let e=new kt;return e.show(r),m("div","stack traced",e.canvas,e.save)}var da={corridorWidth:"corridor-tiles",wallWidth:"wall-tiles","tile-size":"tile-size","wid\
th-mm":"width-mm"},Tr=class{constructor(e,t,s){this.app=e;this.changed=t;let o=s?a("Gaps where passages leave","밖으로 나가는 길에 틈 내기"):a("Gaps \
at the ends","출발과 도착에 틈 내기");this.switches=[D("solution",F(Ht.solution)),D("distances",F(Ht.distances)),D("open-border",o),D("show-ends",a("Co\
lour the ends","출발과 도착 칠하기"))],this.element.oninput=()=>this.refresh()}app;changed;element=m("div",{className:"stack",ariaLive:"polite"},m("p","\
hint",a("Loading the formats…","형식을 불러오는 중…")));formats=[];source={params:{}};format=E("as",[]);problem=m("p",{className:"problem",role:"ale\
rt"});ends=m("p",{className:"hint ends",role:"status"});switches;numbers=["corridorWidth","wallWidth"].map(e=>m("input",{name:e,type:"number",min:"1",max:"8",value:"\
1"}));widths=m("div","fields",T(a("Corridor, in tiles","통로 너비 (타일)"),this.numbers[0]),T(a("Wall, in tiles","벽 두께 (타일)"),this.numbers[1]));sizes=[
["width-mm",a("Width in mm, for a plotter or cutter","플로터·커터용 너비 (mm)"),""],["tile-size",a("Tile, in pixels","타일 크기 (픽셀)"),"16"]].map(
([e,t,s])=>{let o=m("input",{name:e,type:"number",min:"1",placeholder:s});return{input:o,element:T(t,o)}});save=P(a("Download","내려받기"),()=>this.download(),
"primary");async offer(e,t){this.source=e;try{this.formats=(await this.app.engine.ask("formats",e,t)).value}catch(n){t.aborted||x(this.element,m("p","problem",Ce(
n)));return}let s=this.formats.findIndex(({name:n})=>n===this.format.value);x(this.format,...this.formats.map(({name:n})=>m("option",{value:n},ch(n)))),this.format.
selectedIndex=Math.max(0,s);let o=this.switches.map(({element:n})=>n);x(this.element,T(a("Format","형식"),this.format),...o,this.widths,...this.sizes.map(({element:n})=>n),
this.problem,this.save,this.ends),this.refresh()}refresh(){let{options:e}=this.formats[this.format.selectedIndex];for(let{element:t,input:s}of[...this.switches,
...this.sizes])t.hidden=!e.includes(s.name);this.widths.hidden=!e.includes("widths"),this.problem.textContent=this.ends.textContent="",this.changed()}options(){
let e=this.switches.filter(({element:o,input:n})=>!o.hidden&&n.checked),t=this.widths.hidden?[]:this.numbers.filter(({value:o})=>o!=="1"),s=this.sizes.flatMap(({
element:o,input:n})=>o.hidden||!n.value?[]:[n]);return Object.fromEntries([...e.map(({input:o})=>[o.name,"1"]),...[...t,...s].map(({name:o,value:n})=>[o,n])])}flags(){
let e=Object.entries(this.options()).map(([s,o])=>da[s]?`--${da[s]} ${o}`:`--${s}`),t=this.formats[this.format.selectedIndex];return t&&[...e,t.output].join(" ")}async download(){
let e={...this.source.params,...this.options(),as:this.format.value,lang:Dt()};this.save.disabled=!0;try{let t=await this.app.engine.ask("export",{...this.source,
params:e});for(let[s,o]of t.files())ot(s,new Blob([o]));this.ends.textContent=t.value?F(t.value):""}catch(t){this.problem.textContent=Ce(t)}this.save.disabled=!1}};
async function ph({params:r,body:e},{code:t}){if(r.world)return me({mode:"play",...X(["world","place"])});if(t||!e)return me({code:t,mode:"play"});let s=Object.
entries(r).filter(([o])=>ve.some(n=>n===o));return me({...Object.fromEntries(s),file:await it(new Blob([e])),mode:"play"})}async function uh(r,e){let[t,s]=[e?.shown?.()??
await zs(r),e?.boards?.()??[]],o=await Vs(r.engine,t),n=o?.found?mh(o):void 0;if(n&&!o?.playable)return void Ve(a("Export","내보내기"),n);let i=m("div"),l={
link:Ze("link",a("Link to play it","바로 풀어 보는 링크")),code:Ze("code",a("Maze code","미로 코드")),command:Ze("command",a("Command","명령")),go:Ze(
"go","Go"),view:Ze("view",a("Link to this view","이 화면의 링크")),frame:Ze("frame",a("This view in a frame, for a slide or a page","이 화면을 슬라이드나 페이지에 넣는 프\
레임")),element:Ze("element",a("HTML for your own page","내 페이지에 넣을 HTML"))};l.view.show(Pe()),l.frame.show(y("mode")==="print"?"":ca());let h=r.
elements?m("a",{className:"button",href:r.elements,download:ds},a("Download the script","스크립트 내려받기")):m("p","hint",a(`Put ${ds} beside your page\
. It comes with each release, and “make elements” builds it.`,`${ds} 파일을 페이지 옆에 두세요. 릴리스에 함께 들어 있고, “make elements”로 만들 수도 있습니다.`)),
c={},d=new AbortController,p=()=>l.command.show(c.command?.replace(/-o \S+$/,k=>u.flags()??k)),u=new Tr(r,p,!!t.params.world),g=async k=>{d.abort(),d=new AbortController;
let{signal:$}=d,[I,C]=await Promise.all([r.engine.maze(k,$),r.engine.ask("share",k,$)]);c=C.value,x(i,dh(I)),l.link.show(await ph(k,I));let de=e?.tag?.()??{name:"\
maze-board",attributes:{}};l.element.show(ha(de,I,r.elements??ds)),l.code.show(c.code),l.go.show(c.go),p(),u.offer(k,$)};await g(t);let v=s.map(({params:k},$)=>[
String($+1),xe(k.algo).name]),b=E("board",v,()=>g(s[b.selectedIndex]).catch(U));b.selectedIndex=s.findIndex(({params:k})=>k.algo===t.params.algo),Ve(a("Export",
"내보내기"),n,s.length>0&&T(a("Board","내보낼 판"),b),m("div","export",i,u.element),...Object.values(l).map(({element:k})=>k),h)}export{Wo as Mine,Da as codeMode,Ya as editMode,Gl as endlessMode,Jl as journeyMode,La as learnMode,uh as openExportDialog,th as playMode,hh as printMode,sl as raceMode,
bl as searchMode,rh as stageMode};
