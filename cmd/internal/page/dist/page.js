/* Generated from web/src. DO NOT EDIT. */
import{$ as G,Aa as me,Ba as L,C as P,Ca as ce,D as S,Da as Oe,Db as Qe,E as ie,Eb as B,F as W,Fb as Ze,Ga as Fe,H as _,Ha as De,I as xe,Ia as Re,Ib as et,J as m,
Jb as tt,K as T,L as b,La as Ve,Ma as Ie,Mb as st,N as $e,Na as He,Oa as Ue,Pa as Je,Pb as nt,Qb as rt,Ta as We,U as Ee,Ub as K,V as Ae,Z as a,_ as x,aa as H,b as $,
ca as Pe,cb as _e,da as O,db as Ge,ea as oe,eb as qe,fa as N,g as ye,ga as Se,gb as Ye,ia as Te,m as we,ma as q,mb as J,na as Le,nb as X,oa as Y,ob as A,p as z,
pb as Xe,r as j,ra as Be,rb as Ke,sa as Ce,sb as F,ta as ae,u as be,ua as le,v as g,wa as ze,x as ve,xa as je,y as ke,ya as U,z as Me,za as Ne}from"./chunk-S67NL5O4.js";var Mt=new z({en:"The server has gone away. Start it again with “maze serve”, then try again.",ko:"서버와 연결이 끊어졌습니다. “maze serve”로 서버를 다시 켠 뒤 다시 시도하세요."},
!0),it=async(i,{params:e,body:t},s)=>{for(let n=1;;n++){try{let r=`api/v1/${i}?${new URLSearchParams(e)}`,l=await fetch(r,{method:t?"POST":"GET",body:t,signal:s});
if(l.ok)return await l.arrayBuffer();let o=l.status===503;if(!o||n===8)throw new z((await l.json()).error,o)}catch(r){throw r instanceof z||s?.aborted?r:Mt}await new Promise(
r=>setTimeout(r,200*n))}};var ot=i=>Math.ceil(i/4)*4,Q=class{constructor(e){this.buffer=e;let t=new DataView(e).getUint32(0,!0),s=JSON.parse(new TextDecoder().decode(new Uint8Array(e,4,t))),
n=4+ot(t);s.names.forEach((r,l)=>{this.places.set(r,[n,s.lengths[l]]),n+=ot(s.lengths[l])}),this.value=s.value}buffer;value;places=new Map;block(e,t){let[s,n]=this.
places.get(e)??[0,0];return new t(this.buffer,s,n/t.BYTES_PER_ELEMENT)}doubles(e){return new Float64Array(this.bytes(e).slice().buffer)}bytes(e){return this.block(
e,Uint8Array)}files(){return[...this.places.keys()].map(e=>[e,this.bytes(e)])}steps(e=""){return{kinds:this.bytes(`${e}kinds`),cells:this.block(`${e}cells`,Uint16Array)}}layout(e){
let t=this.block("centres",Float32Array);return{count:t.length/2,extent:e,centres:t,firstEdge:this.block("firstEdge",Uint32Array),edges:this.block("edges",Float32Array),
beyond:this.block("beyond",Int32Array),sides:this.bytes("sides")}}};var Z=class{constructor(e){this.backend=e}backend;known;async ask(e,t,s){let n=new Q(await this.backend(e,t,s));return s?.throwIfAborted(),n}async catalog(){return this.
known??=(await this.ask("catalog",{params:{}})).value,this.known}async maze(e,t){let s=await this.ask("maze",e,t);return{...s.value,layout:s.layout(s.value.extent),
open:s.bytes("open"),ground:s.bytes("ground"),distances:s.block("distances",Int32Array),steps:s.steps()}}carving(e,t){return this.maze({params:{...e,steps:"1"}},
t)}async race(e,t){let s=await this.ask("race",e,t);return s.value.map(n=>({...n,steps:s.steps(`${n.method}.`)}))}async search({params:e,body:t},s,n){let r=await this.
ask("search",{params:{...e,...s},body:t},n),[l,o,p]=["open","on","mud"].map(c=>r.bytes(c));return{...r.value,events:r.block("events",Int32Array),open:l,on:o,mud:p}}async fairness(e,t){
let s=await this.ask("fairness",{params:e},t);return{...s.value,layout:s.layout(s.value.extent),open:s.bytes("open")}}};var de="maze-record",at=33;function lt(i){let e=-1;for(let t of i){e^=t;for(let s=0;s<8;s++)e=e>>>1^(e&1?3988292384:0)}return~e}function xt(i,e){let t=new TextEncoder().
encode(`....tEXt${de}\0${e}....`),s=new DataView(t.buffer);return s.setUint32(0,t.length-12),s.setInt32(t.length-4,lt(t.subarray(4,-4))),new Blob([i.slice(0,at),
t,i.slice(at)])}function $t(i){let[,e,t]=/(<svg.*)<!-- crc32 (\w{8}) -->\n<\/svg>\s*$/s.exec(i.replace(/\r+\n?/g,`
`))??[];return lt(new TextEncoder().encode(e))>>>0===Number.parseInt(t,16)}async function Et(i){let e=/viewBox="([^"]*)/.exec(i)?.[1].split(/[\s,]+/)??[],[t,s,n,
r]=e.map(Number),l=Math.min(1,Math.sqrt(Ie)/Math.max(n,r)),[o,p]=[n,r].map(h=>Math.round(h*l));if(!(o>0&&p>0))return null;let c=`width="${o}" height="${p}" view\
Box="${t} ${s} ${o/l} ${p/l}"`,d=i.replace(/<svg[^<>]*>/,h=>h.replace(/\s(width|height|viewBox)="[^"]*"/g,"").replace("<svg",`$& ${c}`)),u=await He(Ve(d,!0));return u?
Ue(u,1,"image/png"):null}async function mt(i){let e=await i.slice(0,Oe).text();if(/^.PNG/.test(e))return e.includes(de)?i:void 0;let t=new RegExp(`id="${de}"[^<\
>]*>([^<]*)`).exec(e)?.[1].replaceAll("&quot;",'"'),s=t&&await Et(e);return s?xt(s,$t(e)?t.replace("{",'{"intact":true,'):t):void 0}function At(i){let e=/^[\w.:/[\]%~@-]*([?#].+=.*)$/.exec(i)?.[1];return e!==void 0&&["code","file","seed","mode"].some(t=>t in ke(e))}async function pe(i,e,t){let{
engine:s}=i,n=(await e.slice(0,2<<20).text()).replace(/\s+/g,""),r=Object.keys(t).length===0;if(r&&At(n))return S(Me(n.slice(n.search(/[?#]/))));if(r&&/^w\d+-[\w-]+$/i.
test(n)){let{code:f}=(await s.ask("world",{params:{world:n}})).value;return S({mode:"play",world:f,place:null})}let l=await mt(e);if(l){let f=new Uint8Array(await l.
arrayBuffer()),M=await s.ask("recorded",{params:t,body:f});if(M.value!==null)return pe(i,new Blob([M.value||M.bytes("json")]),{})}let o=await Je(s,l??e),p=await Fe(
o??e),c=Ee(),[d,u]=[{mode:"learn",view:"solve"},{...ve(ye),...t,file:p}];if(o)return S({...c,...d,...u});let h=r&&/^m\d+-[\w-]+$/i.test(n)&&(await e.text()).trim()===
n,{code:y}=await s.maze(h?{params:{code:n}}:{params:t,body:await De(p)});S({...c,...g("mode")!=="play"&&d,...y&&r?{code:y}:u})}function he(i,e,t=""){let s=e,n=a(
"p",{className:"problem",role:"alert"},t),r=Be("file",m("Choose a file…","파일 고르기…"),"",v=>{s=v,f()}),l=a("textarea",{name:"text",rows:6,spellcheck:!1,
wrap:"off"}),o=Te("format",[["",m("Tell from the content","내용을 보고 판단")],...we.map(v=>[v,v])]),p={wall:"#, dark, light",start:"x,y",goal:"x,y",grid:"\
10x10"},[c,d,u,h]=Object.entries(p).map(([v,w])=>a("input",{name:v,placeholder:w})),y=q("fold",m("Fold tiles into thin walls","타일을 얇은 벽으로 접기")),
f=async()=>{if(!s){n.textContent=m("Choose a file, or paste a maze or its code.","파일을 고르거나, 미로나 미로 코드를 붙여 넣으세요.");return}
let v=[o,c,d,u,h].filter(({value:w})=>w).map(({name:w,value:k})=>[w,k]);try{await pe(i,s,Object.fromEntries(y.input.checked?[...v,["fold","1"]]:v)),M.close()}catch(w){
n.textContent=U(w)}};l.oninput=()=>{s=l.value?new Blob([l.value]):void 0};let M=Le(m("Open a maze","미로 열기"),a("p","hint",m("A maze code, a link, JSON, t\
ile text, 0/1 CSV, a Tiled map, micromouse, a Moving AI map or a picture or photo. You can also drop or paste one anywhere on the page.","미로 코드, 링크, JSON, 타일 텍스\
트, 0/1 CSV, Tiled 지도, 마이크로마우스, Moving AI 지도, 그림이나 사진을 열 수 있습니다. 페이지 아무 곳에나 끌어다 놓거나 붙여 넣어도 됩니다.")),
r,N(m("Or paste it here","또는 여기에 붙여 넣기"),l),a("details",{open:t!==""},a("summary","",m("If it is read wrongly","잘못 읽혔다면")),a("div",
"fields",N(m("Format","형식"),o),N(m("Wall","벽 표시"),c),N(m("Start","출발"),d),N(m("Goal","도착"),u),N(m("Size of a list of edges","간선 목록의 판 크기"),
h),y.element)),n,O(m("Open","열기"),f,"primary"))}function ct(i){let e=(t,s)=>{let n=s?.files[0]??(s?.getData("text/plain")?new Blob([s.getData("text/plain")]):
void 0);!n||Re(t.target)&&!s?.files[0]||(t.preventDefault(),Y(),pe(i,n,{}).catch(r=>he(i,n,U(r))))};addEventListener("dragover",t=>t.preventDefault()),addEventListener(
"drop",t=>e(t,t.dataTransfer)),addEventListener("paste",t=>e(t,t.clipboardData))}var D=class{constructor(e,t){this.layers=t;let s=Math.max(...e.map(Xe));this.all=e.map(n=>new Ke(n,s)),this.begin=e.some(({steps:n})=>n.kinds.length)?0:J,this.seek(
0)}layers;all;begin;progress(){let e=Math.min(A,...this.all.map(({time:t})=>t));return Math.max(0,e-this.begin)/(A-this.begin)}seek(e){for(let t of this.all)t.time=
this.begin+e*(A-this.begin)}advance(e){let t=this.all.every(({time:s})=>s>=J);for(let s of this.all)s.time=Math.min(s.time+e,t?A:J),t&&!this.layers.distances&&(s.
time=Math.max(s.time,X))}step(e){let t=this.all.filter(({time:s})=>s<J);for(let s of e>0&&t.length?t:this.all)s.step(e),s.time=Math.max(s.time,this.begin)}hasFewestDeadEnds({
maze:e}){let s=this.all.filter(n=>n.maze.stats.components===1).map(n=>n.maze.stats.deadEnds);return e.stats.components===1&&e.stats.deadEnds===Math.min(...s)&&e.
stats.deadEnds<Math.max(...s)}};var dt={reveal:["only steers the picture's route","그림 속 길의 방향만 정함"],rooms:["digs the corridors between rooms","방 사이의 복도만 만듦"],
cave:["digs only the tunnels","굴 사이의 길만 만듦"],weave:["carves first, then come crossings","먼저 만든 뒤 교차로를 넣음"],floors:["carves\
 each floor by itself","층마다 따로 만듦"]};function pt({params:i}){let e=Object.keys(dt).findLast(s=>i[s]),{nature:t}=F(i.algo);return e?m(...dt[e]):i.braid||
i.route||i.trim?m(`at first: ${t}`,`처음에는 ${t}`):t}var Pt={partition:["Partitioning the board","판을 나누는 중"],room:["Opening the rooms","방을 만드는 \
중"],join:["Joining it all up","하나로 잇는 중"],reroute:["Lengthening the route","정답 길을 늘이는 중"],braid:["Opening dead ends","막다른 길을 뚫는 중"],
fill:["Filling dead ends","막다른 길을 메우는 중"]};function ht({carving:i,pace:e,time:t,maze:s},n){let{look:r}=i;if(i.finished&&s.route.length===0)return m(
"No route","길 없음");if(i.finished)return t<X&&n.distances?m("Colour spreads from the start","출발점에서 색이 번집니다"):t<A&&n.solution?m("Drawi\
ng the solution","정답 길을 그립니다"):m("Finished","완성");if(s.params.reveal)return m("Row by row, to keep the secret","그림을 숨기려 한 줄씩");
if(i.stage)return m(...Pt[i.stage]??["",""]);let l=e.hurried(i.position);if(l==="first")return m("First walk, sped up","첫 걷기 · 빨리 감는 중");if(l===
"last")return m("Last cells, sped up","남은 칸 찾기 · 빨리 감는 중");let o=(p,c,d)=>m(c,d).replace("#",b(p));return r instanceof _e?s.params.algo==="\
dfs"?o(r.active.size,"Stack: #","스택 #칸"):o(r.active.size,"Active: #","후보 #칸"):r instanceof qe?o(r.walk.length-r.done,"Walk: #","걷는 길 #칸"):r instanceof
Ye?o(r.frontier.size,"Frontier: #","가장자리 #칸"):r instanceof Ge?o(Math.max(1,i.toJoin-i.carved),"Sets: #","집합 #개"):o(i.carved,"Passages: #","통로 #개")}var ee=class{element;pick=a("button",{type:"button",className:"pick"});view=new K;nature=a("p","nature");deadEnds=a("b");length=a("b");badge=a("p","badge","▼ ",
a("span","",T($.fewestDeadEnds)));caption=a("span","caption");steps=a("span","steps");constructor(e,t,s){this.element=a("section",e,a("header","",a("div","title",
t,this.nature),s),this.pick,this.view.element,Se([T($.deadEnds),this.deadEnds],[T($.length),this.length]),a("p","status",this.caption,this.steps),this.badge)}load({
maze:e},t){let[{name:s},n]=[F(e.params.algo),pt(e)];this.element.dataset.code=e.code,this.element.classList.toggle("fewest",t),this.view.element.ariaLabel=`${s}\
: ${n}`,this.pick.textContent=s,this.nature.textContent=n}draw(e,t,s){let{position:n,length:r,finished:l}=e.carving;this.view.show(t),this.element.classList.toggle(
"finished",l);let{passages:o,deadEnds:p,solutionLength:c}=e.maze.stats;H(this.deadEnds,l?o||c?b(p):"–":"?"),H(this.length,l?c?b(c):"–":"?"),H(this.caption,ht(
e,s));let d=l?b(r):`${b(n)} / ${b(r)}`;H(this.steps,m(`${d} steps`,`${d}단계`))}};function St({layout:i,open:e},t){let s=new K;return s.element.ariaLabel=m(`Maze ${t+1}`,`${t+1}번 미로`),s.show({layout:i,tiles:!1,colours:new Uint32Array(i.
count).fill(We.floor),open:Uint16Array.from(e.subarray(t*i.count,(t+1)*i.count))}),s.element}var Tt=4;function ut(i){let e=i.map(({name:h})=>h),[{runs:t,counts:s}]=i,
n=t/s.length,r=Tt*Math.sqrt(n*(1-1/s.length)),l=h=>Math.abs(h-n)>r,o=h=>`${(100*h/t).toFixed(h<2*n?2:1)}%`,p=s.map((h,y)=>{let f=i.map(({counts:M},v)=>{let[w,k]=[
M[y],Math.max(...M,1.15*n)],E=a("span","track",a("span","bar"));E.style.setProperty("--share",`${100*w/k}%`),E.style.setProperty("--least",`${100*(n-r)/k}%`),E.
style.setProperty("--band",`${200*r/k}%`);let re=l(w)?w>n?"▲":"▼":"",I=a("b","",w===0?m("never","0번"):re+o(w));return a("p",`series-${v}`,a("span","unseen",
e[v]),E,I)});return a("li","",St(i[0],y),...f)}),c=i.map(({counts:h},y)=>{let f=h.filter(I=>I>0),[M,v]=[f.length&&Math.min(...f),Math.max(0,...f)].map(o),w=m(` \
made ${f.length} of the ${s.length}, each ${M} to ${v} of the time.`,`: ${s.length}가지 중 ${f.length}가지를 만들었고, 각각 ${M}~${v}였습니다.`),
k=h.filter(l).length,re=h.reduce((I,kt)=>I+kt)<t?m(" Not fair: some were not perfect."," 공평하지 않습니다. 완전 미로가 아닌 것이 있습니다."):
k?m(` Not fair: ${k} outside the band.`,` 공평하지 않습니다. ${k}가지가 띠를 벗어났습니다.`):m(" Fair: all inside the band."," 공평합니다. 모두 띠 안에\
 있습니다.");return a("li",`series-${y}`,a("b","",e[y]),w,a("strong","",re))}),d=e.map((h,y)=>a("b",`series-${y}`,h)),u=m(`A 2×3 board has exactly ${s.length}\
 mazes. Each algorithm ran ${b(t)} times. A fair one makes each maze ${o(n)} of the time, and chance alone keeps it between ${o(n-r)} and ${o(n+r)}: the white b\
and.`,`2×3 판에서 나올 수 있는 미로는 정확히 ${s.length}가지입니다. 알고리즘마다 ${b(t)}번씩 돌렸습니다. 공평하다면 모두 ${o(
n)}씩 나오고, 우연한 차이는 흰 띠(${o(n-r)}~${o(n+r)}) 안에 머뭅니다.`);return a("div","fairness",a("p","hint",u),a("ul","summary",...c),a("ol",
"trees",a("li",{ariaHidden:"true"},a("span"),...d),...p))}var Lt=48;function ue(i,e){let t=e.flatMap(({values:d})=>d),[s,n]=[Math.min(...t),Math.max(...t)],r=t.every(d=>(d-s)%2===0)?2:1,l=(Math.floor((n-s)/(r*Lt))+1)*r,
o=Math.floor((n-s)/l)+1,p=e.map(({name:d,values:u},h)=>{if(u.length===0)return;let y=new Array(o).fill(0);for(let k of u)y[Math.floor((k-s)/l)]++;let[f,M]=[Math.
max(...y),u.reduce((k,E)=>k+E,0)/u.length],v=m(`from ${Math.min(...u)} to ${Math.max(...u)}`,`${Math.min(...u)}부터 ${Math.max(...u)}까지`),w=(M-s+r/2)/l;return a(
"div",`spread series-${h}`,a("p","",d,a("span","",m("mean ","평균 "),a("b","",b(M)))),G("svg",{viewBox:`0 0 ${o} 1`,preserveAspectRatio:"none",role:"img","ari\
a-label":`${d}: ${v}`},...y.map((k,E)=>G("rect",{x:E+.06,y:1-k/f,width:.88,height:k/f})),G("line",{x1:w,x2:w,y1:0,y2:1})))}),c=[s,Math.round((s+n)/2),n].map(d=>a(
"span","",b(d)));return a("figure","histograms",a("figcaption","",i),...p,a("p","axis",...c))}var ft=1e3,Bt=3e4;function Ct(i,e,t){let s=m(`${b(i)} mazes from each algorithm, with the seeds from this one up.`,`지금 시드부터 차례로, 알고리즘마다 미로 ${b(
i)}개를 만들었습니다.`),n=t.flatMap(({skipped:l},o)=>l?[`${e[o]} ${b(l)}`]:[]).join(", "),r=m(`Seeds skipped, since their mazes cannot hold these settin\
gs: ${n}.`,`이 설정대로 만들 수 없어 건너뛴 시드: ${n}.`);return n?`${s} ${r}`:s}var te=class{constructor(e){this.app=e;let t=s=>()=>{P({evidence:s}),
this.wanted=!0,this.run()};this.halt.hidden=!0,this.buttons=a("div","row evidence",a("span","hint",m("One maze proves little","미로 하나로는 알 수 없습니다")),
O(m("Run 1,000","1,000번 돌리기"),t("runs"),"primary"),O(m("Is it fair?","공평할까?"),t("fairness"))),this.element=a("section",{className:"panel survey",
hidden:!0},a("div","row",this.status,this.halt),this.caveat,this.result)}app;buttons;element;status=a("p",{className:"hint",role:"status"});caveat=a("p",{className:"\
problem",role:"status"});result=a("div","results");halt=O(m("Stop","중지"),()=>{P({evidence:null}),this.stop(),this.element.hidden=!this.result.hasChildNodes()});work=new AbortController;recipes=[];cells=1;mine;wanted=!1;offer(e,t,s){
JSON.stringify(e)===JSON.stringify(this.recipes)&&s===this.mine||([this.recipes,this.cells,this.mine]=[e,t,s],this.run())}stop(){this.work.abort(),this.halt.hidden=
!0}present(...e){x(this.result,...e),this.wanted&&this.element.scrollIntoView({block:"nearest"}),this.wanted=!1}async run(){if(this.recipes.length===0)return;this.
stop(),this.work=new AbortController;let{signal:e}=this.work,t=this.recipes.flatMap((n,r)=>{let l=r===B()?this.mine:void 0;return l&&!l.carves?[]:[{name:F(l?"mi\
ne":n.algo).name,recipe:n,mine:l}]}),s={flawed:0,firstFlaw:"",fault:""};x(this.result),x(this.caveat),this.status.textContent=m("Counting…","세는 중…"),this.
element.hidden=!["runs","fairness"].includes(g("evidence")??""),this.wanted&&this.element.scrollIntoView({block:"nearest"});try{g("evidence")==="runs"&&await this.
sample(t,s,e),g("evidence")==="fairness"&&await this.fairness(t,s,e),this.caveat.textContent=this.mine?.caveat(s)??""}catch(n){if(e.aborted)return;this.element.
hidden=!this.result.hasChildNodes(),L(n,()=>this.run())}e.aborted||(this.halt.hidden=!0)}async fairness(e,t,s){this.halt.hidden=!this.mine;let n=e.map(({recipe:{
algo:o,seed:p="0",bias:c=""},mine:d})=>d?void 0:this.app.engine.fairness({algo:o,seed:p,bias:c},s)),[r]=n.filter(o=>o!==void 0),l=await Promise.all(e.map(async({
name:o,mine:p},c)=>{let d=await(n[c]??r);return{name:o,mine:p,...p?await p.fairness(d,t,s):d}}));this.present(ut(l.filter(({mine:o})=>!(o&&t.fault)))),x(this.status)}async sample(e,t,s){
let n=e.map(({name:o})=>o),r=e.map(()=>({deadEnds:[],solutionLengths:[],skipped:0})),l=o=>r.map((p,c)=>({name:n[c],values:p[o]}));this.halt.hidden=!1;for(let o=0;o<
ft;){let p=Math.min(ft-o,Math.ceil(Bt/this.cells));for(let[c,{recipe:d,mine:u}]of e.entries()){let{skipped:h}=r[c],y={...d,skip:String(o+h),skipped:String(h),runs:String(
p)},f=u?await u.sample(o,p,t,s):(await this.app.engine.ask("sample",{params:y},s)).value;r[c].deadEnds.push(...f.deadEnds),r[c].solutionLengths.push(...f.solutionLengths),
r[c].skipped+=f.skipped}o+=p,this.status.textContent=Ct(o,n,r),this.present(ue(T($.deadEnds),l("deadEnds")),ue(m("Solution length","정답 길이"),l("solutionL\
engths")))}}};var C={distances:!0,solution:!0,deadEnds:!1},se={key:"",timelines:new D([],C),mazes:[]},gt=[["distances","distances",!0,$.distances],["solution","solution",!0,$.
solution],["deadEnds","deadends",!1,$.deadEnds]];function zt({islands:i,params:e}){return i===1?"":e.islands?m(`The outline is in ${i} pieces; only the largest \
is kept.`,`윤곽이 ${i}조각이라 가장 큰 조각만 남겼습니다.`):m(`The outline is in ${i} pieces, joined by bridges.`,`윤곽이 ${i}조각이라 다리를 놓아 이\
었습니다.`)}var fe=class{constructor(e,t){this.app=e;this.loadMine=t;this.recipe=new st(e),this.cards=[0,1,2].map(o=>this.card("card",()=>o)),this.cards.forEach(
({pick:o,view:p},c)=>{o.onclick=p.element.onclick=()=>{this.recipe.choose(c),this.showChosen()}}),this.large=this.card("card large",()=>this.recipe.scope.board),
this.survey=new te(e);let s=a("div","switches",...this.switches.map(({element:o})=>o)),n=a("div","settings",et(this.recipe),Qe(this.recipe),s),r=a("div","cards",
...this.cards.map(({element:o})=>o)),l=nt(this.recipe);this.element=a("div","compare",this.own.element,this.mineBar,this.large.element,r,this.remark,this.transport.
element,a("div","panel options",n,l,this.survey.buttons),this.survey.element),l.ontoggle=()=>r.classList.toggle("smaller",l.open)}app;loadMine;element;timelines=new D(
[],C);playLinks=[];cards;large;transport=new rt(this);recipe;own=new tt;mineBar=a("div",{className:"panel row own mine",role:"status",hidden:!0});mazes=[];mine;survey;remark=a(
"p",{className:"remark",role:"status"});chosen=0;switches=gt.map(([e,t,s,n])=>q(t,T(n),r=>{C[e]=r,P({[t]:r===s?null:String(Number(r))}),this.draw()}));card(e,t){
let s=a("a","button",m("Play this","이 미로 풀기"));return this.playLinks.push([s,t]),new ee(e,Ze(this.recipe,t),s)}async update(e){this.transport.hold(),await this.
recipe.load(e);let{boards:t}=this.recipe.scope,[{engine:s},n]=[this.app,B()],r=n<0?void 0:await this.loadMine();e.throwIfAborted();let l=JSON.stringify([t,n,r?.
key()]);if(l!==se.key){let c=await Promise.all(t.map((u,h)=>h===n?s.maze({params:u},e):s.carving(u,e))),d=await r?.of(s,c[n].params,e);e.throwIfAborted(),se={key:l,
mazes:c,mine:d,timelines:new D(d?c.with(n,d.run.maze):c,C)},Pe()&&se.timelines.seek(1)}({timelines:this.timelines,mazes:this.mazes,mine:this.mine}=se),this.mineBar.
hidden=!this.mine,x(this.mineBar,...this.mine?.notice()??[]);let o=g("at")?.split(",").map(Number);this.timelines.all.forEach((c,d)=>{o&&(c.time=Math.max(0,Math.
min(A,(o[d]??o[0])||0))),this.cards[d].load(c,this.timelines.hasFewestDeadEnds(c))}),gt.forEach(([c,d,u],h)=>{C[c]=this.switches[h].input.checked=g(d)===void 0?
u:g(d)!=="0"});let[p]=this.mazes;this.remark.textContent=zt(p),this.survey.offer(t,p.stats.cells,this.mine),this.showChosen(),this.transport.cue(!o)}without(e){
return e==="program"?{program:null}:this.recipe.without(e)}boards(){if(g("file")!==void 0)return[];let{mine:e}=this,t=this.recipe.scope.boards.map(s=>({params:s}));
return e?t.with(B(),{...e.run.file,params:{algo:"mine"}}):t}asCurrent(){return this.chosen===B()&&this.mine?.run.maze.route.length&&g("file")===void 0?this.mine?.
asCurrent():void 0}shown(){return this.boards()[this.recipe.scope.board]}tag(){let e=this.mazes.filter((t,s)=>s!==B()).map(({params:t})=>t);return{name:"maze-co\
mpare",recipe:Object.assign({},...e),attributes:{algorithms:e.map(({algo:t})=>t).join(),controls:""}}}showChosen(){this.chosen=this.recipe.scope.board,this.cards.
forEach(({pick:t,element:s},n)=>{let r=n===this.chosen&&g("file")===void 0;t.ariaPressed=String(r),s.classList.toggle("chosen",r)}),this.own.refresh();for(let[t,
s]of this.playLinks)t.hidden=this.timelines.all[s()]?.maze.route.length===0,W(t,()=>({...s()===B()?this.mine?.asCurrent():this.recipe.withBoard(s()),mode:"play"}));
let e=this.timelines.all[this.chosen];e&&(this.recipe.show(this.mazes[this.chosen]),this.large.load(e,this.timelines.hasFewestDeadEnds(e)),this.draw())}progress(){
return this.timelines.all.length?this.timelines.progress():0}seek(e){this.timelines.seek(e)}advance(e){this.timelines.advance(e)}step(e){this.timelines.step(e)}draw(){
this.timelines.all.forEach((e,t)=>{let s=e.scene(C);this.cards[t].draw(e,s,C),t===this.chosen&&this.large.draw(e,s,C)})}rest(e){let t=this.timelines.all.map(({time:s})=>Math.
ceil(s*1e8)/1e8);P({at:e?new Set(t).size===1?String(t[0]):t.join():null})}dispose(){this.transport.dispose(),this.survey.stop()}},yt=(i,e)=>new fe(i,e);var ne=new z({en:"This part of the page could not be loaded. Check the connection, or start “maze serve” again, then try again.",ko:"페이지의 이 부분을 불러오지 못했습니다. \
연결을 확인하거나 “maze serve”를 다시 켠 뒤 다시 시도하세요."},!0),R=()=>import("./on-demand-64XUTUUC.js").catch(()=>Promise.reject(ne)),
jt=i=>yt(i,async()=>(await R()).Mine);async function Nt(){let{searchMode:i,raceMode:e,editMode:t,codeMode:s,learnMode:n}=await R();return new Map(Object.entries(
{search:i,solve:e,edit:t,code:s})).get(g("view")??"")??n}var V={compare:{name:()=>m("Compare","비교"),view:async()=>jt},learn:{name:()=>m("Learn","배우기"),
view:Nt},play:{name:()=>m("Play","풀기"),view:async()=>(await R())[g("world")===void 0?"playMode":"endlessMode"]},...!j&&{print:{name:()=>m("Print","인쇄"),
view:async()=>(await R()).printMode}}},wt=i=>i==="learn"?["solve","edit"].includes(g("view")??""):i!=="compare";function bt(){let i=g("mode")??"compare";if(Object.
hasOwn(V,i))return i;let e=Object.keys(V).join(", ");throw new z(j?{en:`mode “${i}” cannot be embedded: choose one of ${e}`,ko:`“${i}” 화면은 다른 페이지에 넣을 수 없습\
니다. ${e} 중에서 고르세요`,param:"mode"}:{en:`unknown mode “${i}”: choose one of ${e}`,ko:`알 수 없는 화면 “${i}”: ${e} 중에서 고르세요`,
param:"mode"})}var ge=class{constructor(e,t){this.engine=e;this.host=t;document.documentElement.classList.toggle("embed",j),x(document.body,!j&&this.header,Ce,this.main),be(s=>{
s==="link"&&Y(),ae(),this.update(s)})}engine;host;header=a("header","top");main=a("main");app;mounted;loading=new AbortController;exporting=!1;lastChoice=Promise.
resolve();tasks=new Set;async update(e){this.loading.abort(),this.loading=new AbortController;let{signal:t}=this.loading;document.documentElement.lang=xe([g("la\
ng"),...navigator.languages]),this.mounted||x(this.main,a("p","loading",m("Loading…","불러오는 중…")));let s=this.beginTask();t.onabort=s;let n=await this.
attempt(t);n&&await this.recover(n,e,t),s()}beginTask(){let e={};return this.tasks.add(e),this.main.ariaBusy="true",()=>{this.tasks.delete(e),this.main.ariaBusy=
String(this.tasks.size>0)}}inTurn(e){let t=s=>{this.mounted?.mode.recipe?.revert(),L(s,()=>this.inTurn(e))};this.lastChoice=this.lastChoice.then(e).catch(t).finally(
this.beginTask())}async attempt(e){try{Ae(),await(await this.mount(e)).update(e),this.main.classList.remove("stale")}catch(t){if(!e.aborted&&!je(t))return t}}async recover(e,t,s){
let{recipe:n,keepsRefused:r}=this.mounted?.mode??{};if(e===ne)this.main.classList.add("stale"),L(e,()=>location.reload());else if(ce(e)&&t==="control"&&n){let l=ie();
n.revert(),L(e,()=>S(l))}else if(ce(e))this.main.classList.add("stale"),L(e,()=>this.update(t));else if(t!=="link"&&r)me(e);else if(t==="control"){ie(),ae();let l=await this.
attempt(s);l?await this.dropRefused(l,s):s.aborted||me(e)}else{let l=t==="tab"&&await n?.refit().catch(()=>""),o=l?await this.attempt(s):e;o?await this.dropRefused(
o,s):l&&!s.aborted&&le(l)}}async dropRefused(e,t){let s=[];for(let n=e;n;n=await this.attempt(t)){let r=Ne(n);if(s.push([r,U(n)]),!r||!P(r==="mode"?{mode:null}:
this.mounted?.mode.without(r)??{}))break}if(!t.aborted){le(s.map(([,n])=>n));for(let n of s)ze(...n)}}async mount(e){let t=bt(),[s,n]=await Promise.all([V[t].view(),
this.engine.catalog()]);if(e.throwIfAborted(),this.app||(this.app={engine:this.engine,catalog:n,...this.host,inTurn:r=>this.inTurn(r)},j||ct(this.app)),this.mounted?.
make!==s||this.mounted.lang!==_()){let r=document.activeElement?.id;this.mounted?.mode.dispose(),this.mounted={mode:s(this.app),make:s,lang:_()},document.title=
`${V[t].name()} · maze`,this.drawHeader(this.app,t),x(this.main,a("h1","unseen",document.title),this.mounted.mode.element),r&&document.getElementById(r)?.focus()}
return this.mounted.mode}async offerExport(e){if(!this.exporting){this.exporting=!0;try{await(await R()).openExportDialog(e,this.mounted?.mode)}catch(t){L(t,()=>t===
ne?location.reload():this.offerExport(e))}this.exporting=!1}}drawHeader(e,t){let s=Object.entries(V).map(([l,{name:o}])=>W(a("a",{id:`mode-${l}`,ariaCurrent:l===
t?"page":null},o()),()=>({mode:l==="compare"?null:l,...wt(l)&&this.mounted?.mode.asCurrent?.(),...t==="print"?{for:g("for")??""}:l==="print"&&$e()}))),n=_()==="\
ko"?"en":"ko",r=()=>S({lang:n,...this.mounted?.mode.bookmark?.()});x(this.header,a("span","brand",a("img",{src:"icon.svg",alt:""}),"maze"),a("nav",{ariaLabel:m(
"Modes","화면")},...s),oe("open",m("Open","열기"),()=>he(e),"tool"),oe("export",m("Export","내보내기"),()=>this.offerExport(e),"tool"),a("button",{type:"\
button",id:"lang",className:"tool",lang:n,onclick:r},m("한글","EN")))}};function vt(i,e={}){return new ge(new Z(i),e).update("link")}vt(it);
