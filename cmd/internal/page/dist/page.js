/* Generated from web/src. DO NOT EDIT. */
import{$ as G,Aa as me,Ba as L,C as P,Ca as ce,D as S,Da as Oe,Db as Qe,E as ie,Eb as B,F as W,Fb as Ze,Ga as Fe,H as _,Ha as De,I as xe,Ia as Re,Ib as et,J as m,
Jb as tt,K as T,L as b,La as Ve,Ma as Ie,Mb as st,N as $e,Na as He,Oa as Ue,Pa as Je,Pb as rt,Qb as nt,Ta as We,U as Ee,Ub as K,V as Ae,Z as o,_ as x,aa as H,b as $,
ca as Pe,cb as _e,da as O,db as Ge,ea as oe,eb as qe,fa as N,g as ye,ga as Se,gb as Ye,ia as Te,m as we,ma as q,mb as J,na as Le,nb as X,oa as Y,ob as A,p as z,
pb as Xe,r as j,ra as Be,rb as Ke,sa as Ce,sb as F,ta as ae,u as be,ua as le,v as g,wa as ze,x as ve,xa as je,y as ke,ya as U,z as Me,za as Ne}from"./chunk-NXRACDLO.js";var Mt=new z({en:"The server has gone away. Start it again with “maze serve”, then try again.",ko:"서버와 연결이 끊어졌습니다. “maze serve”로 서버를 다시 켠 뒤 다시 시도하세요."},
!0),it=async(i,{params:e,body:t},s)=>{for(let r=1;;r++){try{let n=`api/v1/${i}?${new URLSearchParams(e)}`,a=await fetch(n,{method:t?"POST":"GET",body:t,signal:s});
if(a.ok)return await a.arrayBuffer();let l=a.status===503;if(!l||r===8)throw new z((await a.json()).error,l)}catch(n){throw n instanceof z||s?.aborted?n:Mt}await new Promise(
n=>setTimeout(n,200*r))}};var ot=i=>Math.ceil(i/4)*4,Q=class{constructor(e){this.buffer=e;let t=new DataView(e).getUint32(0,!0),s=JSON.parse(new TextDecoder().decode(new Uint8Array(e,4,t))),
r=4+ot(t);s.names.forEach((n,a)=>{this.places.set(n,[r,s.lengths[a]]),r+=ot(s.lengths[a])}),this.value=s.value}buffer;value;places=new Map;block(e,t){let[s,r]=this.
places.get(e)??[0,0];return new t(this.buffer,s,r/t.BYTES_PER_ELEMENT)}doubles(e){return new Float64Array(this.bytes(e).slice().buffer)}bytes(e){return this.block(
e,Uint8Array)}files(){return[...this.places.keys()].map(e=>[e,this.bytes(e)])}steps(e=""){return{kinds:this.bytes(`${e}kinds`),cells:this.block(`${e}cells`,Uint16Array)}}layout(e){
let t=this.block("centres",Float32Array);return{count:t.length/2,extent:e,centres:t,firstEdge:this.block("firstEdge",Uint32Array),edges:this.block("edges",Float32Array),
beyond:this.block("beyond",Int32Array),sides:this.bytes("sides")}}};var Z=class{constructor(e){this.backend=e}backend;known;async ask(e,t,s){let r=new Q(await this.backend(e,t,s));return s?.throwIfAborted(),r}async catalog(){return this.
known??=(await this.ask("catalog",{params:{}})).value,this.known}async maze(e,t){let s=await this.ask("maze",e,t);return{...s.value,layout:s.layout(s.value.extent),
open:s.bytes("open"),ground:s.bytes("ground"),distances:s.block("distances",Int32Array),steps:s.steps()}}carving(e,t){return this.maze({params:{...e,steps:"1"}},
t)}async race(e,t){let s=await this.ask("race",e,t);return s.value.map(r=>({...r,steps:s.steps(`${r.method}.`)}))}async search({params:e,body:t},s,r){let n=await this.
ask("search",{params:{...e,...s},body:t},r),[a,l,p]=["open","on","mud"].map(c=>n.bytes(c));return{...n.value,events:n.block("events",Int32Array),open:a,on:l,mud:p}}async fairness(e,t){
let s=await this.ask("fairness",{params:e},t);return{...s.value,layout:s.layout(s.value.extent),open:s.bytes("open")}}};var de="maze-record",at=33;function lt(i){let e=-1;for(let t of i){e^=t;for(let s=0;s<8;s++)e=e>>>1^(e&1?3988292384:0)}return~e}function xt(i,e){let t=new TextEncoder().
encode(`....tEXt${de}\0${e}....`),s=new DataView(t.buffer);return s.setUint32(0,t.length-12),s.setInt32(t.length-4,lt(t.subarray(4,-4))),new Blob([i.slice(0,at),
t,i.slice(at)])}function $t(i){let[,e,t]=/(<svg.*)<!-- crc32 (\w{8}) -->\n<\/svg>\s*$/s.exec(i.replace(/\r+\n?/g,`
`))??[];return lt(new TextEncoder().encode(e))>>>0===Number.parseInt(t,16)}async function Et(i){let e=/viewBox="([^"]*)/.exec(i)?.[1].split(/[\s,]+/)??[],[t,s,r,
n]=e.map(Number),a=Math.min(1,Math.sqrt(Ie)/Math.max(r,n)),[l,p]=[r,n].map(h=>Math.round(h*a));if(!(l>0&&p>0))return null;let c=`width="${l}" height="${p}" view\
Box="${t} ${s} ${l/a} ${p/a}"`,d=i.replace(/<svg[^<>]*>/,h=>h.replace(/\s(width|height|viewBox)="[^"]*"/g,"").replace("<svg",`$& ${c}`)),u=await He(Ve(d,!0));return u?
Ue(u,1,"image/png"):null}async function mt(i){let e=await i.slice(0,Oe).text();if(/^.PNG/.test(e))return e.includes(de)?i:void 0;let t=new RegExp(`id="${de}"[^<\
>]*>([^<]*)`).exec(e)?.[1].replaceAll("&quot;",'"'),s=t&&await Et(e);return s?xt(s,$t(e)?t.replace("{",'{"intact":true,'):t):void 0}function At(i){let e=/^[\w.:/[\]%~@-]*([?#].+=.*)$/.exec(i)?.[1];return e!==void 0&&["code","file","seed","mode"].some(t=>t in ke(e))}async function pe(i,e,t){let{
engine:s}=i,r=(await e.slice(0,2<<20).text()).replace(/\s+/g,""),n=Object.keys(t).length===0;if(n&&At(r))return S(Me(r.slice(r.search(/[?#]/))));if(n&&/^w\d+-[\w-]+$/i.
test(r)){let{code:f}=(await s.ask("world",{params:{world:r}})).value;return S({mode:"play",world:f,place:null})}let a=await mt(e);if(a){let f=new Uint8Array(await a.
arrayBuffer()),M=await s.ask("recorded",{params:t,body:f});if(M.value!==null)return pe(i,new Blob([M.value||M.bytes("json")]),{})}let l=await Je(s,a??e),p=await Fe(
l??e),c=Ee(),[d,u]=[{mode:"learn",view:"solve"},{...ve(ye),...t,file:p}];if(l)return S({...c,...d,...u});let h=n&&/^m\d+-[\w-]+$/i.test(r)&&(await e.text()).trim()===
r,{code:y}=await s.maze(h?{params:{code:r}}:{params:t,body:await De(p)});S({...c,...g("mode")!=="play"&&d,...y&&n?{code:y}:u})}function he(i,e,t=""){let s=e,r=o(
"p",{className:"problem",role:"alert"},t),n=Be("file",m("Choose a file…","파일 고르기…"),"",v=>{s=v,f()}),a=o("textarea",{name:"text",rows:6,spellcheck:!1,
wrap:"off"}),l=Te("format",[["",m("Tell from the content","내용을 보고 판단")],...we.map(v=>[v,v])]),p={wall:"#, dark, light",start:"x,y",goal:"x,y",grid:"\
10x10"},[c,d,u,h]=Object.entries(p).map(([v,w])=>o("input",{name:v,placeholder:w})),y=q("fold",m("Fold tiles into thin walls","타일을 얇은 벽으로 접기")),
f=async()=>{if(!s){r.textContent=m("Choose a file, or paste a maze or its code.","파일을 고르거나, 미로나 미로 코드를 붙여 넣으세요.");return}
let v=[l,c,d,u,h].filter(({value:w})=>w).map(({name:w,value:k})=>[w,k]);try{await pe(i,s,Object.fromEntries(y.input.checked?[...v,["fold","1"]]:v)),M.close()}catch(w){
r.textContent=U(w)}};a.oninput=()=>{s=a.value?new Blob([a.value]):void 0};let M=Le(m("Open a maze","미로 열기"),o("p","hint",m("A maze code, a link, JSON, t\
ile text, 0/1 CSV, a Tiled map, micromouse, a Moving AI map or a picture or photo. You can also drop or paste one anywhere on the page.","미로 코드, 링크, JSON, 타일 텍스\
트, 0/1 CSV, Tiled 지도, 마이크로마우스, Moving AI 지도, 그림이나 사진을 열 수 있습니다. 페이지 아무 곳에나 끌어다 놓거나 붙여 넣어도 됩니다.")),
n,N(m("Or paste it here","또는 여기에 붙여 넣기"),a),o("details",{open:t!==""},o("summary","",m("If it is read wrongly","잘못 읽혔다면")),o("div",
"fields",N(m("Format","형식"),l),N(m("Wall","벽 표시"),c),N(m("Start","출발"),d),N(m("Goal","도착"),u),N(m("Size of a list of edges","간선 목록의 판 크기"),
h),y.element)),r,O(m("Open","열기"),f,"primary"))}function ct(i){let e=(t,s)=>{let r=s?.files[0]??(s?.getData("text/plain")?new Blob([s.getData("text/plain")]):
void 0);!r||Re(t.target)&&!s?.files[0]||(t.preventDefault(),Y(),pe(i,r,{}).catch(n=>he(i,r,U(n))))};addEventListener("dragover",t=>t.preventDefault()),addEventListener(
"drop",t=>e(t,t.dataTransfer)),addEventListener("paste",t=>e(t,t.clipboardData))}var D=class{constructor(e,t){this.layers=t;let s=Math.max(...e.map(Xe));this.all=e.map(r=>new Ke(r,s)),this.begin=e.some(({steps:r})=>r.kinds.length)?0:J,this.seek(
0)}layers;all;begin;progress(){let e=Math.min(A,...this.all.map(({time:t})=>t));return Math.max(0,e-this.begin)/(A-this.begin)}seek(e){for(let t of this.all)t.time=
this.begin+e*(A-this.begin)}advance(e){let t=this.all.every(({time:s})=>s>=J);for(let s of this.all)s.time=Math.min(s.time+e,t?A:J),t&&!this.layers.distances&&(s.
time=Math.max(s.time,X))}step(e){let t=this.all.filter(({time:s})=>s<J);for(let s of e>0&&t.length?t:this.all)s.step(e),s.time=Math.max(s.time,this.begin)}hasFewestDeadEnds({
maze:e}){let s=this.all.filter(r=>r.maze.stats.components===1).map(r=>r.maze.stats.deadEnds);return e.stats.components===1&&e.stats.deadEnds===Math.min(...s)&&e.
stats.deadEnds<Math.max(...s)}};var dt={reveal:["only steers the picture's route","그림 속 길의 방향만 정함"],rooms:["digs the corridors between rooms","방 사이의 복도만 만듦"],
cave:["digs only the tunnels","굴 사이의 길만 만듦"],weave:["carves first, then come crossings","먼저 만든 뒤 교차로를 넣음"],floors:["carves\
 each floor by itself","층마다 따로 만듦"]};function pt({params:i}){let e=Object.keys(dt).findLast(s=>i[s]),{nature:t}=F(i.algo);return e?m(...dt[e]):i.braid||
i.route||i.trim?m(`at first: ${t}`,`처음에는 ${t}`):t}var Pt={partition:["Partitioning the board","판을 나누는 중"],room:["Opening the rooms","방을 만드는 \
중"],join:["Joining it all up","하나로 잇는 중"],reroute:["Lengthening the route","정답 길을 늘이는 중"],braid:["Opening dead ends","막다른 길을 뚫는 중"],
fill:["Filling dead ends","막다른 길을 메우는 중"]};function ht({carving:i,pace:e,time:t,maze:s},r){let{look:n}=i;if(i.finished&&s.route.length===0)return m(
"No route","길 없음");if(i.finished)return t<X&&r.distances?m("Colour spreads from the start","출발점에서 색이 번집니다"):t<A&&r.solution?m("Drawi\
ng the solution","정답 길을 그립니다"):m("Finished","완성");if(s.params.reveal)return m("Row by row, to keep the secret","그림을 숨기려 한 줄씩");
if(i.stage)return m(...Pt[i.stage]??["",""]);let a=e.hurried(i.position);if(a==="first")return m("First walk, sped up","첫 걷기 · 빨리 감는 중");if(a===
"last")return m("Last cells, sped up","남은 칸 찾기 · 빨리 감는 중");let l=(p,c,d)=>m(c,d).replace("#",b(p));return n instanceof _e?s.params.algo==="\
dfs"?l(n.active.size,"Stack: #","스택 #칸"):l(n.active.size,"Active: #","후보 #칸"):n instanceof qe?l(n.walk.length-n.done,"Walk: #","걷는 길 #칸"):n instanceof
Ye?l(n.frontier.size,"Frontier: #","가장자리 #칸"):n instanceof Ge?l(Math.max(1,i.toJoin-i.carved),"Sets: #","집합 #개"):l(i.carved,"Passages: #","통로 #개")}var ee=class{element;pick=o("button",{type:"button",className:"pick"});view=new K;nature=o("p","nature");deadEnds=o("b");length=o("b");badge=o("p","badge","▼ ",
o("span","",T($.fewestDeadEnds)));caption=o("span","caption");steps=o("span","steps");constructor(e,t,s){this.element=o("section",e,o("header","",o("div","title",
t,this.nature),s),this.pick,this.view.element,Se([T($.deadEnds),this.deadEnds],[T($.length),this.length]),o("p","status",this.caption,this.steps),this.badge)}load({
maze:e},t){let[{name:s},r]=[F(e.params.algo),pt(e)];this.element.dataset.code=e.code,this.element.classList.toggle("fewest",t),this.view.element.ariaLabel=`${s}\
: ${r}`,this.pick.textContent=s,this.nature.textContent=r}draw(e,t,s){let{position:r,length:n,finished:a}=e.carving;this.view.show(t),this.element.classList.toggle(
"finished",a);let{passages:l,deadEnds:p,solutionLength:c}=e.maze.stats;H(this.deadEnds,a?l||c?b(p):"–":"?"),H(this.length,a?c?b(c):"–":"?"),H(this.caption,ht(
e,s));let d=a?b(n):`${b(r)} / ${b(n)}`;H(this.steps,m(`${d} steps`,`${d}단계`))}};function St({layout:i,open:e},t){let s=new K;return s.element.ariaLabel=m(`Maze ${t+1}`,`${t+1}번 미로`),s.show({layout:i,tiles:!1,colours:new Uint32Array(i.
count).fill(We.floor),open:Uint16Array.from(e.subarray(t*i.count,(t+1)*i.count))}),s.element}var Tt=4;function ut(i){let e=i.map(({name:h})=>h),[{runs:t,counts:s}]=i,
r=t/s.length,n=Tt*Math.sqrt(r*(1-1/s.length)),a=h=>Math.abs(h-r)>n,l=h=>`${(100*h/t).toFixed(h<2*r?2:1)}%`,p=s.map((h,y)=>{let f=i.map(({counts:M},v)=>{let[w,k]=[
M[y],Math.max(...M,1.15*r)],E=o("span","track",o("span","bar"));E.style.setProperty("--share",`${100*w/k}%`),E.style.setProperty("--least",`${100*(r-n)/k}%`),E.
style.setProperty("--band",`${200*n/k}%`);let ne=a(w)?w>r?"▲":"▼":"",I=o("b","",w===0?m("never","0번"):ne+l(w));return o("p",`series-${v}`,o("span","unseen",
e[v]),E,I)});return o("li","",St(i[0],y),...f)}),c=i.map(({counts:h},y)=>{let f=h.filter(I=>I>0),[M,v]=[f.length&&Math.min(...f),Math.max(0,...f)].map(l),w=m(` \
made ${f.length} of the ${s.length}, each ${M} to ${v} of the time.`,`: ${s.length}가지 중 ${f.length}가지를 만들었고, 각각 ${M}~${v}였습니다.`),
k=h.filter(a).length,ne=h.reduce((I,kt)=>I+kt)<t?m(" Not fair: some were not perfect."," 공평하지 않습니다. 완전 미로가 아닌 것이 있습니다."):
k?m(` Not fair: ${k} outside the band.`,` 공평하지 않습니다. ${k}가지가 띠를 벗어났습니다.`):m(" Fair: all inside the band."," 공평합니다. 모두 띠 안에\
 있습니다.");return o("li",`series-${y}`,o("b","",e[y]),w,o("strong","",ne))}),d=e.map((h,y)=>o("b",`series-${y}`,h)),u=m(`A 2×3 board has exactly ${s.length}\
 mazes. Each algorithm ran ${b(t)} times. A fair one makes each maze ${l(r)} of the time, and chance alone keeps it between ${l(r-n)} and ${l(r+n)}: the white b\
and.`,`2×3 판에서 나올 수 있는 미로는 정확히 ${s.length}가지입니다. 알고리즘마다 ${b(t)}번씩 돌렸습니다. 공평하다면 모두 ${l(
r)}씩 나오고, 우연한 차이는 흰 띠(${l(r-n)}~${l(r+n)}) 안에 머뭅니다.`);return o("div","fairness",o("p","hint",u),o("ul","summary",...c),o("ol",
"trees",o("li",{ariaHidden:"true"},o("span"),...d),...p))}var Lt=48;function ue(i,e){let t=e.flatMap(({values:d})=>d),[s,r]=[Math.min(...t),Math.max(...t)],n=t.every(d=>(d-s)%2===0)?2:1,a=(Math.floor((r-s)/(n*Lt))+1)*n,
l=Math.floor((r-s)/a)+1,p=e.map(({name:d,values:u},h)=>{if(u.length===0)return;let y=new Array(l).fill(0);for(let k of u)y[Math.floor((k-s)/a)]++;let[f,M]=[Math.
max(...y),u.reduce((k,E)=>k+E,0)/u.length],v=m(`from ${Math.min(...u)} to ${Math.max(...u)}`,`${Math.min(...u)}부터 ${Math.max(...u)}까지`),w=(M-s+n/2)/a;return o(
"div",`spread series-${h}`,o("p","",d,o("span","",m("mean ","평균 "),o("b","",b(M)))),G("svg",{viewBox:`0 0 ${l} 1`,preserveAspectRatio:"none",role:"img","ari\
a-label":`${d}: ${v}`},...y.map((k,E)=>G("rect",{x:E+.06,y:1-k/f,width:.88,height:k/f})),G("line",{x1:w,x2:w,y1:0,y2:1})))}),c=[s,Math.round((s+r)/2),r].map(d=>o(
"span","",b(d)));return o("figure","histograms",o("figcaption","",i),...p,o("p","axis",...c))}var ft=1e3,Bt=3e4;function Ct(i,e,t){let s=m(`${b(i)} mazes from each algorithm, with the seeds from this one up.`,`지금 시드부터 차례로, 알고리즘마다 미로 ${b(
i)}개를 만들었습니다.`),r=t.flatMap(({skipped:a},l)=>a?[`${e[l]} ${b(a)}`]:[]).join(", "),n=m(`Seeds skipped, since their mazes cannot hold these settin\
gs: ${r}.`,`이 설정대로 만들 수 없어 건너뛴 시드: ${r}.`);return r?`${s} ${n}`:s}var te=class{constructor(e){this.app=e;let t=s=>()=>{P({evidence:s}),
this.wanted=!0,this.run()};this.halt.hidden=!0,this.buttons=o("div","row evidence",o("span","hint",m("One maze proves little","미로 하나로는 알 수 없습니다")),
O(m("Run 1,000","1,000번 돌리기"),t("runs"),"primary"),O(m("Is it fair?","공평할까?"),t("fairness"))),this.element=o("section",{className:"panel survey",
hidden:!0},o("div","row",this.status,this.halt),this.caveat,this.result)}app;buttons;element;status=o("p",{className:"hint",role:"status"});caveat=o("p",{className:"\
problem",role:"status"});result=o("div","results");halt=O(m("Stop","중지"),()=>{P({evidence:null}),this.stop(),this.element.hidden=!this.result.hasChildNodes()});work=new AbortController;recipes=[];cells=1;mine;wanted=!1;offer(e,t,s){
JSON.stringify(e)===JSON.stringify(this.recipes)&&s===this.mine||([this.recipes,this.cells,this.mine]=[e,t,s],this.run())}stop(){this.work.abort(),this.halt.hidden=
!0}present(...e){x(this.result,...e),this.wanted&&this.element.scrollIntoView({block:"nearest"}),this.wanted=!1}async run(){if(this.recipes.length===0)return;this.
stop(),this.work=new AbortController;let{signal:e}=this.work,t=this.recipes.flatMap((r,n)=>{let a=n===B()?this.mine:void 0;return a&&!a.carves?[]:[{name:F(a?"mi\
ne":r.algo).name,recipe:r,mine:a}]}),s={flawed:0,firstFlaw:"",fault:""};x(this.result),x(this.caveat),this.status.textContent=m("Counting…","세는 중…"),this.
element.hidden=!["runs","fairness"].includes(g("evidence")??""),this.wanted&&this.element.scrollIntoView({block:"nearest"});try{g("evidence")==="runs"&&await this.
sample(t,s,e),g("evidence")==="fairness"&&await this.fairness(t,s,e),this.caveat.textContent=this.mine?.caveat(s)??""}catch(r){if(e.aborted)return;this.element.
hidden=!this.result.hasChildNodes(),L(r,()=>this.run())}e.aborted||(this.halt.hidden=!0)}async fairness(e,t,s){this.halt.hidden=!this.mine;let r=await Promise.all(
e.map(async({name:n,recipe:{algo:a,seed:l="0",bias:p=""},mine:c})=>{let d=await this.app.engine.fairness({algo:a,seed:l,bias:p},s);return{name:n,mine:c,...c?await c.
fairness(d,t,s):d}}));this.present(ut(r.filter(({mine:n})=>!(n&&t.fault)))),x(this.status)}async sample(e,t,s){let r=e.map(({name:l})=>l),n=e.map(()=>({deadEnds:[],
solutionLengths:[],skipped:0})),a=l=>n.map((p,c)=>({name:r[c],values:p[l]}));this.halt.hidden=!1;for(let l=0;l<ft;){let p=Math.min(ft-l,Math.ceil(Bt/this.cells));
for(let[c,{recipe:d,mine:u}]of e.entries()){let{skipped:h}=n[c],y={...d,skip:String(l+h),skipped:String(h),runs:String(p)},f=u?await u.sample(l,p,t,s):(await this.
app.engine.ask("sample",{params:y},s)).value;n[c].deadEnds.push(...f.deadEnds),n[c].solutionLengths.push(...f.solutionLengths),n[c].skipped+=f.skipped}l+=p,this.
status.textContent=Ct(l,r,n),this.present(ue(T($.deadEnds),a("deadEnds")),ue(m("Solution length","정답 길이"),a("solutionLengths")))}}};var C={distances:!0,solution:!0,deadEnds:!1},se={key:"",timelines:new D([],C),mazes:[]},gt=[["distances","distances",!0,$.distances],["solution","solution",!0,$.
solution],["deadEnds","deadends",!1,$.deadEnds]];function zt({islands:i,params:e}){return i===1?"":e.islands?m(`The outline is in ${i} pieces; only the largest \
is kept.`,`윤곽이 ${i}조각이라 가장 큰 조각만 남겼습니다.`):m(`The outline is in ${i} pieces, joined by bridges.`,`윤곽이 ${i}조각이라 다리를 놓아 이\
었습니다.`)}var fe=class{constructor(e,t){this.app=e;this.loadMine=t;this.recipe=new st(e),this.cards=[0,1,2].map(l=>this.card("card",()=>l)),this.cards.forEach(
({pick:l,view:p},c)=>{l.onclick=p.element.onclick=()=>{this.recipe.choose(c),this.showChosen()}}),this.large=this.card("card large",()=>this.recipe.scope.board),
this.survey=new te(e);let s=o("div","switches",...this.switches.map(({element:l})=>l)),r=o("div","settings",et(this.recipe),Qe(this.recipe),s),n=o("div","cards",
...this.cards.map(({element:l})=>l)),a=rt(this.recipe);this.element=o("div","compare",this.own.element,this.mineBar,this.large.element,n,this.remark,this.transport.
element,o("div","panel options",r,a,this.survey.buttons),this.survey.element),a.ontoggle=()=>n.classList.toggle("smaller",a.open)}app;loadMine;element;timelines=new D(
[],C);playLinks=[];cards;large;transport=new nt(this);recipe;own=new tt;mineBar=o("div",{className:"panel row own mine",role:"status",hidden:!0});mazes=[];mine;survey;remark=o(
"p",{className:"remark",role:"status"});chosen=0;switches=gt.map(([e,t,s,r])=>q(t,T(r),n=>{C[e]=n,P({[t]:n===s?null:String(Number(n))}),this.draw()}));card(e,t){
let s=o("a","button",m("Play this","이 미로 풀기"));return this.playLinks.push([s,t]),new ee(e,Ze(this.recipe,t),s)}async update(e){this.transport.hold(),await this.
recipe.load(e);let{boards:t}=this.recipe.scope,[{engine:s},r]=[this.app,B()],n=r<0?void 0:await this.loadMine();e.throwIfAborted();let a=JSON.stringify([t,r,n?.
key()]);if(a!==se.key){let c=await Promise.all(t.map(u=>s.carving(u,e))),d=await n?.of(s,c[r].params,e);e.throwIfAborted(),se={key:a,mazes:c,mine:d,timelines:new D(
d?c.with(r,d.run.maze):c,C)},Pe()&&se.timelines.seek(1)}({timelines:this.timelines,mazes:this.mazes,mine:this.mine}=se),this.mineBar.hidden=!this.mine,x(this.mineBar,
...this.mine?.notice()??[]);let l=g("at")?.split(",").map(Number);this.timelines.all.forEach((c,d)=>{l&&(c.time=Math.max(0,Math.min(A,(l[d]??l[0])||0))),this.cards[d].
load(c,this.timelines.hasFewestDeadEnds(c))}),gt.forEach(([c,d,u],h)=>{C[c]=this.switches[h].input.checked=g(d)===void 0?u:g(d)!=="0"});let[p]=this.mazes;this.remark.
textContent=zt(p),this.survey.offer(t,p.stats.cells,this.mine),this.showChosen(),this.transport.cue(!l)}without(e){return e==="program"?{program:null}:this.recipe.
without(e)}boards(){if(g("file")!==void 0)return[];let{mine:e}=this,t=this.recipe.scope.boards.map(s=>({params:s}));return e?t.with(B(),{...e.run.file,params:{algo:"\
mine"}}):t}asCurrent(){return this.chosen===B()&&this.mine?.run.maze.route.length&&g("file")===void 0?this.mine?.asCurrent():void 0}shown(){return this.boards()[this.
recipe.scope.board]}tag(){let e=this.mazes.filter((t,s)=>s!==B()).map(({params:t})=>t);return{name:"maze-compare",recipe:Object.assign({},...e),attributes:{algorithms:e.
map(({algo:t})=>t).join(),controls:""}}}showChosen(){this.chosen=this.recipe.scope.board,this.cards.forEach(({pick:t,element:s},r)=>{let n=r===this.chosen&&g("f\
ile")===void 0;t.ariaPressed=String(n),s.classList.toggle("chosen",n)}),this.own.refresh();for(let[t,s]of this.playLinks)t.hidden=this.timelines.all[s()]?.maze.
route.length===0,W(t,()=>({...s()===B()?this.mine?.asCurrent():this.recipe.withBoard(s()),mode:"play"}));let e=this.timelines.all[this.chosen];e&&(this.recipe.show(
this.mazes[this.chosen]),this.large.load(e,this.timelines.hasFewestDeadEnds(e)),this.draw())}progress(){return this.timelines.all.length?this.timelines.progress():
0}seek(e){this.timelines.seek(e)}advance(e){this.timelines.advance(e)}step(e){this.timelines.step(e)}draw(){this.timelines.all.forEach((e,t)=>{let s=e.scene(C);
this.cards[t].draw(e,s,C),t===this.chosen&&this.large.draw(e,s,C)})}rest(e){let t=this.timelines.all.map(({time:s})=>Math.ceil(s*1e8)/1e8);P({at:e?new Set(t).size===
1?String(t[0]):t.join():null})}dispose(){this.transport.dispose(),this.survey.stop()}},yt=(i,e)=>new fe(i,e);var re=new z({en:"This part of the page could not be loaded. Check the connection, or start “maze serve” again, then try again.",ko:"페이지의 이 부분을 불러오지 못했습니다. \
연결을 확인하거나 “maze serve”를 다시 켠 뒤 다시 시도하세요."},!0),R=()=>import("./on-demand-AWSXAF6N.js").catch(()=>Promise.reject(re)),
jt=i=>yt(i,async()=>(await R()).Mine);async function Nt(){let{searchMode:i,raceMode:e,editMode:t,codeMode:s,learnMode:r}=await R();return new Map(Object.entries(
{search:i,solve:e,edit:t,code:s})).get(g("view")??"")??r}var V={compare:{name:()=>m("Compare","비교"),view:async()=>jt},learn:{name:()=>m("Learn","배우기"),
view:Nt},play:{name:()=>m("Play","풀기"),view:async()=>(await R())[g("world")===void 0?"playMode":"endlessMode"]},...!j&&{print:{name:()=>m("Print","인쇄"),
view:async()=>(await R()).printMode}}},wt=i=>i==="learn"?["solve","edit"].includes(g("view")??""):i!=="compare";function bt(){let i=g("mode")??"compare";if(Object.
hasOwn(V,i))return i;let e=Object.keys(V).join(", ");throw new z(j?{en:`mode “${i}” cannot be embedded: choose one of ${e}`,ko:`“${i}” 화면은 다른 페이지에 넣을 수 없습\
니다. ${e} 중에서 고르세요`,param:"mode"}:{en:`unknown mode “${i}”: choose one of ${e}`,ko:`알 수 없는 화면 “${i}”: ${e} 중에서 고르세요`,
param:"mode"})}var ge=class{constructor(e,t){this.engine=e;this.host=t;document.documentElement.classList.toggle("embed",j),x(document.body,!j&&this.header,Ce,this.main),be(s=>{
s==="link"&&Y(),ae(),this.update(s)})}engine;host;header=o("header","top");main=o("main");app;mounted;loading=new AbortController;exporting=!1;lastChoice=Promise.
resolve();tasks=new Set;async update(e){this.loading.abort(),this.loading=new AbortController;let{signal:t}=this.loading;document.documentElement.lang=xe([g("la\
ng"),...navigator.languages]),this.mounted||x(this.main,o("p","loading",m("Loading…","불러오는 중…")));let s=this.beginTask();t.onabort=s;let r=await this.
attempt(t);r&&await this.recover(r,e,t),s()}beginTask(){let e={};return this.tasks.add(e),this.main.ariaBusy="true",()=>{this.tasks.delete(e),this.main.ariaBusy=
String(this.tasks.size>0)}}inTurn(e){let t=s=>{this.mounted?.mode.recipe?.revert(),L(s,()=>this.inTurn(e))};this.lastChoice=this.lastChoice.then(e).catch(t).finally(
this.beginTask())}async attempt(e){try{Ae(),await(await this.mount(e)).update(e),this.main.classList.remove("stale")}catch(t){if(!e.aborted&&!je(t))return t}}async recover(e,t,s){
let{recipe:r,keepsRefused:n}=this.mounted?.mode??{};if(e===re)this.main.classList.add("stale"),L(e,()=>location.reload());else if(ce(e)&&t==="control"&&r){let a=ie();
r.revert(),L(e,()=>S(a))}else if(ce(e))this.main.classList.add("stale"),L(e,()=>this.update(t));else if(t!=="link"&&n)me(e);else if(t==="control"){ie(),ae();let a=await this.
attempt(s);a?await this.dropRefused(a,s):s.aborted||me(e)}else{let a=t==="tab"&&await r?.refit().catch(()=>""),l=a?await this.attempt(s):e;l?await this.dropRefused(
l,s):a&&!s.aborted&&le(a)}}async dropRefused(e,t){let s=[];for(let r=e;r;r=await this.attempt(t)){let n=Ne(r);if(s.push([n,U(r)]),!n||!P(n==="mode"?{mode:null}:
this.mounted?.mode.without(n)??{}))break}if(!t.aborted){le(s.map(([,r])=>r));for(let r of s)ze(...r)}}async mount(e){let t=bt(),[s,r]=await Promise.all([V[t].view(),
this.engine.catalog()]);if(e.throwIfAborted(),this.app||(this.app={engine:this.engine,catalog:r,...this.host,inTurn:n=>this.inTurn(n)},j||ct(this.app)),this.mounted?.
make!==s||this.mounted.lang!==_()){let n=document.activeElement?.id;this.mounted?.mode.dispose(),this.mounted={mode:s(this.app),make:s,lang:_()},document.title=
`${V[t].name()} · maze`,this.drawHeader(this.app,t),x(this.main,o("h1","unseen",document.title),this.mounted.mode.element),n&&document.getElementById(n)?.focus()}
return this.mounted.mode}async offerExport(e){if(!this.exporting){this.exporting=!0;try{await(await R()).openExportDialog(e,this.mounted?.mode)}catch(t){L(t,()=>t===
re?location.reload():this.offerExport(e))}this.exporting=!1}}drawHeader(e,t){let s=Object.entries(V).map(([a,{name:l}])=>W(o("a",{id:`mode-${a}`,ariaCurrent:a===
t?"page":null},l()),()=>({mode:a==="compare"?null:a,...wt(a)&&this.mounted?.mode.asCurrent?.(),...t==="print"?{for:g("for")??""}:a==="print"&&$e()}))),r=_()==="\
ko"?"en":"ko",n=()=>S({lang:r,...this.mounted?.mode.bookmark?.()});x(this.header,o("span","brand",o("img",{src:"icon.svg",alt:""}),"maze"),o("nav",{ariaLabel:m(
"Modes","화면")},...s),oe("open",m("Open","열기"),()=>he(e),"tool"),oe("export",m("Export","내보내기"),()=>this.offerExport(e),"tool"),o("button",{type:"\
button",id:"lang",className:"tool",lang:r,onclick:n},m("한글","EN")))}};function vt(i,e={}){return new ge(new Z(i),e).update("link")}vt(it);
