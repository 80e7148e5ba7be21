/* Generated from web/src. DO NOT EDIT. */
import{a as Oe,b as Pe,c as Ee,d as Ae}from"./part-chunk-XPVD6PYA.js";import{a as Z,b as Me}from"./part-chunk-6JOQCPZY.js";import{a as Ne,b as Te}from"./part-chunk-PO4VBSWS.js";
import{a as je}from"./part-chunk-LJNCLMEI.js";import{a as Se}from"./part-chunk-RXND2MHR.js";import{b as be,c as we,d as $e}from"./part-chunk-GIM7RR2U.js";import{
a as Ce}from"./part-chunk-U6GW2G4N.js";import{a as ke}from"./part-chunk-RW3CDX5G.js";import{c as ye}from"./part-chunk-JFKLEWB2.js";import{h as ve}from"./part-chunk-364ZYLOZ.js";
import"./part-chunk-L7NOMYJA.js";import"./part-chunk-VGU4VQNM.js";import"./part-chunk-3WMD6REM.js";import{c as he}from"./part-chunk-Q67TD4EK.js";import{a as w,
c as X,g as fe,i as ge,m as xe}from"./part-chunk-NRLK7QBD.js";import{$ as de,Aa as me,Ba as m,C as k,E as V,Ha as B,J as D,K as R,Q as a,S as y,T as u,U as J,V as x,
W as T,Y as le,_ as ce,aa as Y,da as F,ea as _,ga as pe,p as A,q as ne,r as z,s as M,w as ae,ya as ue,za as I}from"./part-chunk-KYMJOBSA.js";var Qe=26,ee=.36;function b({cell:s,held:t}){return`${s+1}${[..."abcdef"].filter((e,o)=>t>>o&1).join("")}`}function Ue({search:s},{cost:t,estimate:e,priority:o}){
let{method:i}=s;return i==="astar"?`${t}+${e}=${o}`:i==="dijkstra"?`g ${t}`:i==="greedy"?`h ${e}`:""}function oe(s,t){return t===s.current?m.head:t.onRoute?m.white:
t.closed?m.streak:m.frontier}function ze({shown:s},t){let e=[],o=t.map(i=>s.get(i)).find(i=>i?.onRoute);for(;o?.onRoute;o=o.parent)e.push(o.cell);return e}function De(s,t,e,o){
let{context:i,layout:n}=s;i.beginPath();for(let{cell:r,parent:l}of t){if(!l||fe(n,r,l.cell))continue;let[[c,d],h]=[w(n,r),w(n,l.cell)],[p,f]=[h[0]-c,h[1]-d].map(
S=>S/X([c,d],h)),g=o-.19,$=[[e,.035],[g,.035],[g,.12]];[...$,[o,0],...$.map(([S,v])=>[S,-v]).reverse()].forEach(([S,v],U)=>{i[U?"lineTo":"moveTo"](c+S*p-v*f,d+S*
f+v*p)})}i.fillStyle=s.css(se(s,m.floor)),i.fill()}var se=(s,t)=>me(s.theme.of(t))?m.white:m.background;function te({context:s,layout:t},e,o){let[[i,n],r]=[w(t,
e),.56];s.save(),s.transform(r,0,0,r,i*(1-r)-.3,n*(1-r)-.29),o(),s.restore()}function Ve(s,{maze:t,layout:e,start:o,goals:i}){let n=[...(t.features.keys??[]).map(
({cell:r})=>r),...(t.features.stairs??[]).flat()];for(let r of t.signs){let l=r.text?[r.at]:r.corners,[c,d]=[0,1].map(p=>l.reduce((f,g)=>f+g[p],0)/l.length),h=n.
find(p=>X(w(e,p),[c,d])<.35);h===void 0?s.signs([r],0):te(s,h,()=>s.signs([r],0))}te(s,o,()=>s.start(w(e,o)));for(let r of i)te(s,r,()=>s.star(w(e,r)))}function Je(s,t){
let{context:e,layout:o}=s;e.beginPath();for(let i of t){let[n,r]=w(o,i);for(let l=0;l<12;l++){let[c,d]=[l%3===1?.43:.33,(l+.5)*(Math.PI/6)];e.rect(n+c*Math.cos(
d)-.02,r+c*Math.sin(d)-.02,.04,.04)}}e.fillStyle=s.css(I(s.theme.of(m.mud),m.background,.6)),e.fill()}function Ye(s,t,e,o){let{context:i,layout:n}=s,r=[...t.on.
keys()].filter(h=>t.on[h]),l=[...o.shown.values()];Je(s,r.filter(h=>e[h]));let c=ze(o,t.goals);i.beginPath(),s.trace(c);for(let[h,p]of[[m.background,.46],[s.theme.
route,.38]])Object.assign(i,{strokeStyle:s.css(h),lineWidth:p}).stroke();let d=h=>h.onRoute&&h!==o.current?s.theme.route:oe(o,h);for(let h of l)i.beginPath(),i.
arc(...w(n,h.cell),ee,0,2*Math.PI),i.fillStyle=s.css(d(h)),i.fill(),!(h.closed&&!h.onRoute&&h!==o.current)&&(i.save(),!h.closed&&!h.onRoute&&h!==o.current&&i.setLineDash(
[.113,.075]),Object.assign(i,{strokeStyle:s.css(m.background),lineWidth:.045,lineCap:"butt"}).stroke(),i.restore());De(s,l,ee-.04,1-ee+.02),Ve(s,t);for(let h of s.
pixel<1/18?r:[]){let[[p,f],g]=[w(n,h),o.shown.get(h)],$=g?d(g):e[h]?m.mud:m.floor,N=g||e[h]?se(s,$):I(se(s,$),s.theme.of($),.35),[S,v]=[b(g??{cell:h,held:0}),g&&
s.pixel<1/32?Ue(o,g):""],U=Math.min(v?.25:Math.max(.27,10*s.pixel),1.05/S.length);s.label([p,v?f-.12:f+.01],S,N,U),v&&s.label([p,f+.125],v,N,Math.min(.2,.92/v.length))}}
function Fe(s,{start:t,goals:e,maze:o},i){let n=[...i.shown.values()];s.pixel<1/10&&De(s,n,-.1,.4),s.dots(n.flatMap(({cell:r,closed:l})=>l?[]:[r]),m.background,
.17),s.line(ze(i,e),s.theme.route,.22),s.ends({start:t,goals:e,signs:o.signs}),s.head(i.current?.cell??-1,m.head,0)}function Re(s,t,e){let{layout:o,maze:i}=s,n=Math.
max(...o.extent)<=Qe,r=Uint32Array.from(s.on,(d,h)=>d?t[h]?m.mud:m.floor:m.wall);for(let d of n?[]:e.shown.values()){let h=d.closed?m.streak:m.frontier;s.on[d.cell]&&
(r[d.cell]=t[d.cell]?I(h,m.mud,.6):h)}let l=d=>n?Ye(d,s,t,e):Fe(d,s,e),c=ge({...i,gaps:{}},s.open);return{layout:o,tiles:i.tiles,wallShare:n?1/9:void 0,colours:r,
open:c,decorate:l}}var H=6,q=class{constructor(t){this.search=t;this.length=t.events.length/H}search;length;position=0;event;shown=new Map;nodes=new Map;list=[];heap=new Z;get stepsPerSecond(){
return Math.max(1,this.length/200)}get usesHeap(){return this.search.method!=="bfs"&&this.search.method!=="dfs"}get frontier(){return this.usesHeap?this.heap.items:
this.list}get current(){let{kind:t,node:e}=this.event??{};if(!(t==="finish"||t==="fail"))return t==="trace"||t==="retreat"?e?.parent:this.search.method==="dfs"||
t==="take"||t==="arrive"?e:e?.parent}nextCell(t=this.position){let{events:e,method:o,open:i}=this.search,[n,r,l]=e.subarray(H*t,H*t+3),c=z[n]===(o==="dfs"?"add":
"take");return r===l||!(c||z[n]==="retreat")?-1:(c?r:l)%i.length}seek(t){for(t<this.position&&([this.position,this.event,this.list,this.heap]=[0,void 0,[],new Z],
this.nodes.clear(),this.shown.clear());this.position<Math.min(t,this.length);)this.play(H*this.position++)}play(t){let{events:e,method:o,open:i}=this.search,[n,
r,l]=[z[e[t]],e[t+1],e[t+3]],c=this.nodes.get(r)??{state:r,cell:r%i.length,held:Math.floor(r/i.length),estimate:o==="greedy"||o==="astar"?e[t+5]:0,priority:0,cost:l,
moves:0,closed:!1,onRoute:!1};this.event={kind:n,node:c,costBefore:c.cost},this.nodes.set(r,c),this.shown.set(c.cell,c),c.parent=n==="begin"||r===e[t+2]?void 0:
this.nodes.get(e[t+2]),[c.cost,c.moves]=[l,e[t+4]],c.priority=(o==="greedy"?0:l)+c.estimate,n==="begin"||n==="add"?(this.usesHeap?this.heap:this.list).push(c):n===
"lower"?this.heap.lower(c):n==="take"||n==="retreat"?(c.closed=!0,this.usesHeap?this.heap.pop():n==="take"?this.list.shift():this.list.pop()):n==="arrive"?c.onRoute=
!0:n==="trace"&&c.parent&&(c.parent.onRoute=!0,this.shown.set(c.parent.cell,c.parent))}};var L={field:"8x6"},O=()=>new Map(Object.entries({mud:{title:a("Through the mud, or round it","진흙을 건널까, 돌아갈까"),point:a("Breadth-first counts\
 moves, so it wades through the mud. Dijkstra counts cost, and goes round.","너비 우선은 이동 횟수만 세므로 진흙을 건넙니다. 다익스트라는 비용을 세므로 돌아갑니다."),
method:"bfs",maze:L,edits:{from:"16",to:"23",mud:"11,12,13,19,20,21,27,28,29,35,36,37"}},trap:{title:a("A trap for greedy","탐욕 탐색의 함정"),point:a("G\
reedy heads straight for the goal, and is trapped in the cup. It gets out by a longer route than A* finds.","탐욕 탐색은 도착만 보고 달리다 컵 안에 갇힙니다. 빠져나와 찾은 길도 A*의 길보다 깁니다\
."),method:"greedy",maze:L,edits:{from:"16",to:"23",walls:"2-10,3-11,4-12,5-13,13-14,21-22,29-30,34-42,36-44,37-38,37-45"}},fewer:{title:a("A* against Dijkstra",
"A*와 다익스트라"),point:a("A* finds a route of the same cost as Dijkstra's, and explores far fewer cells, because h steers it.","A*는 다익스트라와 비용이 같은 길을 찾으면\
서도, h가 방향을 잡아 주어 훨씬 적은 칸만 살펴봅니다."),method:"astar",maze:L,edits:{from:"26",to:"23",mud:"20,21,28,29,37",walls:"22-23,30\
-31"}},perfect:{title:a("A perfect maze","완전 미로"),point:a("A perfect maze has one route between any two cells, so all five find the same. Only the work \
differs.","완전 미로에서는 두 칸 사이의 길이 하나뿐이라 다섯 방법이 모두 같은 길을 찾습니다. 살펴보는 칸만 다릅니다."),
method:"dfs",maze:{algo:"wilson",size:"8x6",seed:"7"},edits:{}},field:{title:a("An open field","빈 들판"),point:"",method:"bfs",maze:L,edits:{from:"17",to:"3\
0"}}}));function Ie(s){return s==="bfs"?a("queue","큐"):s==="dfs"?a("stack","스택"):a("heap","힙")}var j=s=>s==="astar"?"f":s==="greedy"?"h":"g";function Be(s){let t=Ie(
s),e=s==="astar"?"f = g + h":j(s),o={begin:a(`put the start ${s==="dfs"?"on":"in"} the ${t}`,`출발 칸을 ${t}에 넣는다`),fail:a(`while the ${t} is not em\
pty:`,`${t}에 칸이 있는 동안:`),take:s==="bfs"?a("  take the cell at the front","  맨 앞의 칸을 꺼낸다"):a(`  take the cell with the smallest ${e}`,
`  ${e} 값이 가장 작은 칸을 꺼낸다`),arrive:s==="dfs"?a("  if the top cell is the goal, stop","  맨 위 칸이 도착이면 멈춘다"):a("  if it i\
s the goal, stop","  그 칸이 도착이면 멈춘다"),add:s==="dfs"?a("  if it has a new neighbour, push that","  새 이웃이 있으면 그 이웃을 쌓는다"):
a("  add each new neighbour, with an arrow","  새 이웃마다 화살표를 달아 넣는다"),lower:a("  if an open one now costs less, update it","  열린 이웃의 g\
가 줄어들면 고친다"),retreat:a("  otherwise pop it","  없으면 맨 위 칸을 뺀다"),trace:a("follow the arrows back from the goal","도착에서 화살표를 거꾸로 따\
라간다")};return["begin","fail",...s==="dfs"?["arrive","add","retreat"]:["take","arrive","add",...s==="dijkstra"||s==="astar"?["lower"]:[]],"trace"].map(r=>[
r,o[r]])}var _e={bfs:()=>a("Breadth-first search takes cells in the order that it found them, so it spreads in rings. It finds the fewest moves, and ignores mud\
.","너비 우선 탐색은 찾은 순서대로 칸을 꺼내므로 물결처럼 퍼집니다. 이동 횟수가 가장 적은 길을 찾지만 진흙은 따지지 않습니다."),
dfs:()=>a("Depth-first search follows one way until it is stuck, then backs up. It finds a route, but not always a short one.","깊이 우선 탐색은 한 길을 막힐 때까지 따라간 뒤 되돌아옵\
니다. 길은 찾지만 짧은 길이라는 보장은 없습니다."),dijkstra:()=>a(`Dijkstra's algorithm takes the cell with the smallest g, the cost from th\
e start. Entering a cell costs 1, and mud ${M}. It finds the cheapest route.`,`다익스트라 알고리즘은 출발부터의 비용 g가 가장 작은 칸을 꺼냅니다. 한 칸에 들어가는 비용은 1, 진흙은 ${M}\
입니다. 비용이 가장 적은 길을 찾습니다.`),greedy:()=>a("Greedy best-first search takes the cell with the smallest h, an estimate of the moves le\
ft that ignores walls and mud. It is often quick, and can be misled.","탐욕 최선 우선 탐색은 h가 가장 작은 칸을 꺼냅니다. h는 벽과 진흙을 무시하고 어림한 남은 이동 수입니다. 빠를 때가 많지만 속기도 합니다."),
astar:()=>a("A* takes the cell with the smallest f = g + h: the cost so far, plus an estimate of the rest. As h is never too high, it finds the cheapest route.",
"A*는 f = g + h, 곧 지금까지의 비용에 남은 비용의 어림값을 더한 값이 가장 작은 칸을 꺼냅니다. h가 실제보다 크지 않으므로 비용이 가장 적은 길을 찾습니다.")},
He=s=>`${y(s)} ${s===1?"move":"moves"}`;function re(s,{cost:t,estimate:e,priority:o}){return s==="astar"?`${t} + ${e} = ${o}`:String(o)}function W(s,t){return s.
estimate<t.estimate?a("the smaller h","h가 작은"):s.held<t.held?a("the one without the later key","뒤쪽 열쇠가 없는"):a("the lower number","번호가 작은")}
function Xe({search:{method:s},frontier:t},e){let[o,i,n]=[b(e),j(s),re(s,e)];if(s==="bfs")return a(`Cell ${o} has waited longest, so it leaves the queue next. I\
t is ${He(e.moves)} from the start.`,`${o}번이 가장 오래 기다렸으므로 큐에서 나옵니다. 출발에서 ${y(e.moves)}번 이동한 칸입니다.`);
let[r]=t,l=a(`Cell ${o} has the smallest ${i}, ${n}, so it leaves the heap next.`,`${o}번의 ${i} 값(${n})이 가장 작으므로 힙에서 나옵니다.`);if(r?.
priority!==e.priority)return l;let[c,d]=[b(r),W(e,r)];return`${l} ${a(`Its tie with ${c} goes to ${d}.`,`${c}번과 같지만 ${d} 쪽이 먼저입니다.`)}`}function Ze({
search:{method:s,mud:t}},e,o){let[i,n,{cost:r,estimate:l,priority:c}]=[b(e),b(o),e],d=`${o.cost} + ${r-o.cost} = ${r}`,h=t[e.cell]?a(`It is mud, so g = ${d}`,`진\
흙이라 g = ${d}`):a(`Its g = ${d}`,`g = ${d}`),p=a(`Cell ${i} is a new neighbour of ${n}, so it joins the`,`${i}번은 ${n}번의 새 이웃이므로`),f=`${p}\
 ${a("heap.","힙에 넣습니다.")}`;return{bfs:`${p} ${a("back of the queue.","큐의 맨 뒤에 넣습니다.")}`,dfs:a(`Cell ${i} is the first new neighbou\
r of ${n}, so it goes on top of the stack.`,`${i}번은 ${n}번의 첫 번째 새 이웃이므로 스택 맨 위에 쌓습니다.`),dijkstra:`${f} ${h}${a(".","\
입니다.")}`,greedy:`${f} ${a(`Its h = ${l}.`,`h = ${l}입니다.`)}`,astar:`${f} ${h}, h = ${l}, f = ${c}${a(".","입니다.")}`}[s]}function et(s,{kind:t,node:e,
costBefore:o}){let{method:i,results:n}=s.search,{parent:r=e}=e,[l,c,d]=[b(e),b(r),Ie(i)],h=n.find(f=>f.method===i)?.explored??0,p=a(`Cells explored: ${y(h)}.`,`\
살펴본 칸은 ${y(h)}개입니다.`);switch(t){case"begin":return a(`Only the start, cell ${l}, is known so far, so it goes ${i==="dfs"?"on":"into"} the ${d}\
.`,`아직은 출발인 ${l}번만 알고 있으므로 이 칸을 ${d}에 넣습니다.`);case"take":return Xe(s,e);case"add":return Ze(s,e,r);case"lower":return a(
`Cell ${l} is open, but the way through ${c} is cheaper: its g falls from ${o} to ${e.cost}, and its arrow turns.`,`${l}번은 이미 열려 있지만 ${c}번을 거치\
는 길이 더 쌉니다. g가 ${o}에서 ${e.cost}까지 줄고 화살표가 바뀝니다.`);case"retreat":return`${a(`Cell ${l} has no new neighbour, so it le\
aves the stack.`,`${l}번에는 새 이웃이 없으므로 스택에서 뺍니다.`)}${e.parent?a(` The search backs up to ${c}.`,` ${c}번으로 되돌아갑니다.`):
""}`;case"arrive":return a(`Cell ${l} is the goal, so the search stops.`,`${l}번이 도착이므로 탐색을 멈춥니다.`);case"trace":return a(`The arrow o\
f cell ${l} points to ${c}, so the route came from there.`,`${l}번의 화살표가 ${c}번을 가리키므로 길은 그 칸에서 왔습니다.`);case"finish":
return`${a(`The arrows have led back to the start. The route has ${He(e.moves)} and costs ${y(e.cost)}.`,`화살표를 따라 출발까지 왔습니다. 이 길은 ${y(
e.moves)}번 이동하고 비용은 ${y(e.cost)}입니다.`)} ${p}`;case"fail":return`${a(`The ${d} is empty, and the goal was never reached: there is no route.`,
`${d}에 남은 칸이 없는데 도착에 닿지 못했습니다. 길이 없습니다.`)} ${p}`}}function qe(s){return s.event?et(s,s.event):_e[s.search.method]()}var K=40,We=4,Le=s=>s>0&&u("p","hint more",a(`and ${y(s)} more`,`그 밖에 ${y(s)}칸`));function tt(s,t){let e=32-Math.clz32(s.length),[o,i]=[200,17],n=h=>{let p=31-
Math.clz32(h+1);return[o*(h+1.5-2**p)/2**p,i*p+7]},r=s.slice(1).map((h,p)=>{let[[f,g],[$,N]]=[n(p+1),n(p>>1)];return x("line",{x1:f,y1:g,x2:$,y2:N})}),l=s.map((h,p)=>{
let[f,g]=n(p);return x("g",{},x("rect",{x:f-11,y:g-7,width:22,height:14,rx:3,fill:ue(m.frontier)}),x("text",{x:f,y:g-2.8},b(h)),x("text",{x:f,y:g+3.4,class:"key"},
`${t} ${h.priority}`))}),c=s.map(h=>`${b(h)}: ${t} ${h.priority}`).join(", "),d={viewBox:`0 0 ${o} ${i*Math.max(e,We)-3}`,preserveAspectRatio:"xMidYMin"};return x(
"svg",{...d,class:"heap",role:"img","aria-label":c},...r,...l)}function Ke(s,t){let{frontier:e,usesHeap:o,search:i}=s,n=j(i.method),r=d=>Te(d.map(h=>Ne(b(h)+(o?
` · ${n} ${h.priority}`:""),oe(s,h)))),l=Le(e.length-K);if(i.method==="dfs")return[a("Stack: its top is last","스택: 맨 뒤가 맨 위"),l,r(e.slice(-K))];if(!o)
return[a("Queue: its front is first","큐: 맨 앞이 먼저 나감"),r(e.slice(0,K)),l];if(t){let d=e.toSorted((h,p)=>h.state-p.state).slice(0,K);return[a("In \
the heap, by number","힙에 든 칸 (번호순)"),r(d),l]}let c=e.slice(0,2**We-1);return[a(`Heap: the smallest ${n} is on top`,`힙: ${n} 값이 가장 작은 칸이 맨 위`),
c.length?tt(c,n):r([]),Le(e.length-c.length)]}function Ge({method:s,results:t}){let e=[a("Method","방법"),a("Explored","살펴본 칸"),a("Moves","이동"),a(
"Cost","비용")],o=t.map(({method:n,explored:r,moves:l,cost:c})=>u("tr",{ariaCurrent:n===s?"true":null},u("th",{scope:"row"},B(n).name),...[r,l,c].map((d,h)=>u(
"td","",h>0&&l<0?"–":y(d))))),i=u("tr","",...e.map(n=>u("th",{scope:"col"},n)));return[a("All five on this board","이 판에서 다섯 방법의 결과"),u("\
table","outcomes",i,...o)]}function st(s,t){let{frontier:e,shown:o,search:i}=s,n=e.find(h=>h.cell===t)??o.get(t),r=b(n??{cell:t,held:0});if(i.method==="dfs"){let h=b(e[e.length-1]);return a(
`Not ${r}. From ${h} the search takes the first new neighbour, going clockwise. With none, it backs up one cell.`,`${r}번이 아닙니다. ${h}번에서 시계 방향으로 돌며 첫\
 번째 새 이웃으로 가고, 없으면 한 칸 되돌아갑니다.`)}if(!n)return a(`Not ${r}: it has not been found yet. Choose an open cell.`,`${r}번은 아직 찾\
지 못한 칸입니다. 열린 칸을 고르세요.`);if(n.closed)return a(`Not ${r}: it is closed already. Choose an open cell.`,`${r}번은 이미 닫힌 칸입니다. 열린 칸을 고르세\
요.`);if(!s.usesHeap)return a(`Not ${r}: another cell has waited longer.`,`${r}번보다 오래 기다린 칸이 있습니다.`);let[[l],c,d]=[e,j(i.method),re(
i.method,n)];return l.priority<n.priority?a(`Not ${r}: its ${c} is ${d}, and another cell's is smaller.`,`${r}번의 ${c} 값(${d})보다 작은 칸이 있습니다.`):
a(`Nearly: ${r} ties for the smallest ${c}, but a tie goes to ${W(l,n)}.`,`아깝습니다. ${r}번도 ${c} 값이 가장 작지만, 같을 때는 ${W(l,n)} 쪽이 \
먼저입니다.`)}var P=class{firstGuesses=new Map;last={from:-1,to:-1,remark:""};guess(t,e){let[{position:o},i]=[t,e===t.nextCell()];return this.firstGuesses.
has(o)||this.firstGuesses.set(o,i),this.last=i?{from:o+1,to:C(t,o),remark:a(`Right: ${e+1}.`,`맞았습니다. ${e+1}번입니다.`)}:{from:o,to:o,remark:st(t,e)},
i}words(t){let[{position:e},{from:o,to:i,remark:n},r]=[t,this.last,[...this.firstGuesses.values()]],l=r.filter(Boolean).length;return[o<=e&&e<=i&&n,t.nextCell()>=
0&&a("Which cell is next? Tap it.","다음은 어느 칸일까요? 칸을 누르세요."),r.length>0&&a(`Score: ${l} of ${r.length}.`,`${r.length}문제 중 ${l}\
개 정답.`)].filter(Boolean).join(" ")}};function C(s,t){let e=t+1;for(;e<s.length&&s.nextCell(e)<0;)e++;return Math.min(e,s.length)}var G=class{constructor(t,e){this.base=t;this.draft=t.copy(e),this.mud=e.mud.slice()}base;draft;mud;brush(){let t;return e=>{this.draft.on[e]&&(t??=1-this.mud[e],
this.mud[e]=t)}}edits(){let{base:t,draft:e}=this,o=[...e.on.keys()],i=r=>e.neighbours(r).filter(l=>l>r&&e.isOpen(r,l)!==t.isOpen(r,l)).map(l=>`${r}-${l}`),n=e.maze.
tiles?o.filter(r=>e.on[r]!==t.on[r]):o.filter(r=>e.open[r]!==t.open[r]).flatMap(i);return{mud:o.filter(r=>this.mud[r]&&e.on[r]).join(),walls:n.join(),from:e.start===
t.start?"":String(e.start),to:e.goals.join()===t.goals.join()?"":e.goals.join()}}};var Q=class{constructor(t,e){this.view=t;this.owner=e;let o=a("On the board, arrows move the cursor, Enter uses the tool, Shift with an arrow changes a wall, an\
d S and G place the ends.","판에서는 방향키로 커서를 옮기고, Enter로 도구를 쓰고, Shift와 방향키로 벽을 바꾸고, S와 G로 출발과 도착을 놓습니다.");
this.help=u("p","hint",this.howTo," ",u("span","keys",o));let{element:i}=t;Object.assign(i,{tabIndex:0,role:"application",ariaLabel:`${a("Maze","미로")}. ${o}`}),
i.onmousedown=n=>n.preventDefault(),i.onfocus=i.onblur=()=>e.edited(!1),i.onkeydown=n=>this.press(n),Ee(t,{begin:n=>{let{terrain:r}=e;if(r&&this.guessing)e.guess(
Oe(r.draft,n));else if(r)return new Pe(r.draft,n,this.tool==="mud"?r.brush():void 0)},moved:()=>e.edited(!1),ended:()=>e.edited(!0)})}view;owner;buttons=Object.
entries({mud:a("Mud","진흙"),walls:a("Walls","벽"),guess:a("Which cell is next?","다음 칸 맞히기")}).map(([t,e])=>Object.assign(ce(e,()=>{D({"lesson.to\
ol":t==="mud"?null:t}),this.owner.toolChosen()}),{value:t}));howTo=u("span");help;cursor=-1;get tool(){let t=k("lesson.tool");return t==="walls"||t==="guess"?t:
"mud"}get guessing(){return this.tool==="guess"}refresh(){for(let e of this.buttons)e.ariaPressed=String(e.value===this.tool);let t=a("Drag the dot and the star\
 to move them.","점과 별은 끌어서 옮깁니다.");this.howTo.textContent={mud:`${a("Tap or drag to paint mud, or to clean it away.","누르거나 끌어서 진흙을 칠하고 지웁니\
다.")} ${t}`,walls:`${a("Tap a wall's place to open or close it.","벽 자리를 누르면 열리거나 닫힙니다.")} ${t}`,guess:a("The search waits before\
 each cell. Tap your guess, or step on to see the answer.","칸을 고르기 전마다 탐색이 멈춥니다. 답이라고 생각하는 칸을 누르거나, 한 단계 넘겨 답을 보세요.")}[this.
tool]}drawCursor(t){!this.owner.terrain||document.activeElement!==this.view.element||(t.context.beginPath(),t.context.arc(...w(t.layout,this.cursorOn(this.owner.
terrain)),.45,0,2*Math.PI),t.stroke(m.walkLine,.08))}cursorOn({draft:t}){return t.neighbours(this.cursor).length?this.cursor:t.start}press(t){let{terrain:e}=this.
owner;if(!e||t.ctrlKey||t.metaKey||t.altKey)return;let[o,i]=[this.cursorOn(e),t.key==="Enter"||t.key===" "],n=i?o:Ae(e.draft,o,t);n!==void 0&&(t.preventDefault(),
t.stopPropagation(),this.cursor=n,i&&this.guessing?this.owner.guess(o):i&&this.tool==="mud"&&e.brush()(o),this.owner.edited(!0))}};var E=V(A.map(s=>`lesson.${s}`));function ot(s){let t=O().get(s);if(t)return t;let e=["small","current",...O().keys()].join(", ");throw new ae({en:`unknown boar\
d “${s}”: give a maze code, or one of ${e}`,ko:`알 수 없는 판 “${s}”: 미로 코드나 ${e} 중 하나를 쓰세요`,param:"board"})}var ie=class extends je{constructor(e){
super();this.app=e;this.recipe=new ke(e,"lesson.",{...E,"lesson.board":"small"}),this.method.ariaLabel=a("Method","탐색 방법"),this.board.ariaLabel=a("Board",
"판");let o=pe(["frontier dashed",a("open","열린 칸")],["streak round",a("closed","닫힌 칸")],["mud",a(`mud costs ${M}`,`진흙: 비용 ${M}`)]);this.settings=
u("div","settings",Y(a("Carved by","만든 방법"),Object.assign(we(this.recipe),{ariaLabel:null})),Y(ye("shape"),$e(this.recipe,"shape")),be(this.recipe)),this.
element=u("div","learn search",u("div","row heading",Ce("search"),u("div","row choices",u("div","title",this.method),this.board)),u("section","panel stage",this.
point,this.view.element,u("div","row tally",o,this.stepCount),u("div",{className:"row tools",role:"group",ariaLabel:a("Tools","도구")},...this.tools.buttons,this.
reset)),u("div","sentence",this.sentence,this.question),u("section","panel notes",u("div","stack",u("h2","",a("Pseudocode","의사 코드")),this.code),u("div",
"stack recall",this.memoryTitle,this.memory)),this.transport.element,u("div","panel stack options",this.tools.help,this.settings)),this.transport.listen()}app;element;recipe;terrain;view=new xe;transport=new Se(
this);tools=new Q(this.view,this);method=F("method",ne.map(e=>[e,B(e).name]),e=>R({"lesson.method":e,step:this.progress()<1?null:String(2**30)}));board=F("lesso\
n-board",this.boardOptions(),e=>{let o=O().get(e)?.method??this.method.value;R({...E,"lesson.board":e,"lesson.method":o,step:null})});reset=de("undo",a("Undo al\
l changes","바꾼 것 모두 되돌리기"),()=>R(E));point=u("p","point");sentence=u("p",{ariaLive:"polite"});question=u("p",{className:"question",role:"statu\
s"});stepCount=u("span","steps");code=u("ol","pseudocode");memoryTitle=u("h2");memory=u("div","memory");settings;source={params:{}};prepared;searching;asked="";quiz=new P;waiting=!1;drawn=-1;life=new AbortController;boardOptions(){
return[["small",a("A small maze with loops","순환 길이 있는 작은 미로")],...[...O()].map(([e,{title:o}])=>[e,o]),["current",a("The current maze","지금 미\
로")]]}async update(e){this.transport.hold(),this.terrain=void 0;let{engine:o}=this.app,i=await this.recipe.load(e),n="prepared"in i.params?ot(i.params.prepared):
void 0,r=n?{params:n.maze}:await ve(i),l=A.map(g=>[g,k(`lesson.${g}`)??n?.edits[g]??""]),c={...Object.fromEntries(l),method:k("lesson.method")??n?.method??"bfs"},
[d,h]=await Promise.all([Me.of(o,r,e),o.search(r,c,e)]);[this.source,this.prepared,this.terrain]=[r,n,new G(d,h)],this.asked=JSON.stringify(this.terrain.edits()),
this.element.dataset.code=d.maze.code,this.method.value=h.method;let p=!n&&!i.file&&"braid"in i.params&&k("lesson.board")!=="current";_(this.board,k("lesson.boa\
rd")||(p?"small":"current"),a("Your own board","내가 바꾼 판")),this.settings.hidden=!p,p&&this.recipe.show(d.maze),J(this.code,...Be(h.method).map(([g,$])=>u(
"li",g,$))),this.tools.refresh(),this.follow(h),this.place=0;let f=this.resume();this.tools.guessing&&!f&&this.goToQuestion(),this.transport.cue(!f&&!this.tools.
guessing&&!le()),f&&this.rest()}follow(e){this.searching=new q(e),{length:this.length,stepsPerSecond:this.stepsPerSecond}=this.searching,[this.quiz,this.drawn]=
[new P,-1],this.showEdited()}showEdited(){let e=Object.keys(E).some(o=>k(o)!==void 0);this.reset.ariaDisabled=String(!e),this.point.textContent=e?"":this.prepared?.
point??""}edited(e){let{terrain:o,prepared:i}=this;if(!o)return;let n=o.edits();if(this.drawn=-1,this.draw(),JSON.stringify(n)!==this.asked&&this.searchAgain(o,
n),!e)return;let r=A.map(c=>[`lesson.${c}`,n[c]===(i?.edits[c]??"")?null:n[c]]),l=i||r.every(([,c])=>c===null)?k("lesson.board"):o.draft.maze.code||"current";D(
{...Object.fromEntries(r),"lesson.board":l??null},!0)&&(_(this.board,l??this.board.value,a("Your own board","내가 바꾼 판")),this.showEdited())}searchAgain(e,o){
let i=JSON.stringify(o);this.asked=i,this.app.inTurn(async()=>{if(i!==this.asked||e!==this.terrain)return;let n=await this.app.engine.search(this.source,{...o,method:this.
method.value},this.life.signal);if(e!==this.terrain)return;let r=!this.transport.playing&&this.position>0&&this.position<this.length;this.follow(n),this.transport.
jump(()=>this.moveTo(r?this.position:this.length))})}toolChosen(){this.tools.refresh(),this.drawn=-1,this.transport.jump(()=>this.tools.guessing&&this.goToQuestion())}goToQuestion(){
let e=this.searching&&C(this.searching,this.position-1)<this.length?this.position:0;this.searching&&this.moveTo(C(this.searching,e-1))}guess(e){let{searching:o}=this;
!o||e<0||(this.drawn=-1,o.nextCell()<0?this.transport.jump(()=>this.moveTo(C(o,this.position))):this.quiz.guess(o,e)?(this.transport.step(1),o.nextCell()<0&&this.
position<this.length&&this.transport.play()):this.transport.pause())}advance(e){let o=this.searching&&this.tools.guessing?C(this.searching,this.position):this.length;
super.advance(e),this.waiting=this.place>=o,this.moveTo(Math.min(this.place,o))}waits(){return this.waiting}rest(){super.rest(!0)}draw(){let{searching:e,terrain:o,
position:i,tools:n}=this;if(!e||!o||i===this.drawn)return;this.transport.playing&&this.rest(),this.drawn=i,e.seek(i),T(this.sentence,qe(e)),T(this.question,n.guessing?
this.quiz.words(e):"");let r=`${y(i)} / ${y(this.length)}`;T(this.stepCount,a(`Step ${r}`,`${r}단계`));let l=e.event?.kind==="finish"?"trace":e.event?.kind;for(let p of this.
code.children)p.ariaCurrent=p.className===l?"step":null;let[c,...d]=i<this.length?Ke(e,n.guessing):Ge(e.search);T(this.memoryTitle,c),J(this.memory,...d);let h=Re(
o.draft,o.mud,e);this.view.show({...h,decorate(p){h.decorate?.(p),n.drawCursor(p)}})}without(e){let o=`lesson.${e}`,i=e==="code"&&k("lesson.board")?.includes("-");
return e==="board"||i?V(he):o in E?{[o]:null}:this.recipe.without(e)}shown(){let{draft:e}=this.terrain??{},{walls:o,from:i,to:n}=this.terrain?.edits()??{};return!e||
!(o||i||n||this.source.params.field)?this.source:{params:{},body:Uint8Array.from(new TextEncoder().encode(e.json()))}}tag(){let{mud:e}=this.terrain?.edits()??{};
return{name:"maze-board",attributes:{mode:"search",method:this.method.value,...e&&{mud:e},controls:""}}}dispose(){this.transport.dispose(),this.life.abort()}},ls=s=>new ie(
s);export{ls as searchMode};
