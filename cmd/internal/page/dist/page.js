/* Generated from web/src. DO NOT EDIT. */
import{$ as G,Aa as me,Ba as L,C as P,Ca as ce,D as S,Da as Oe,Db as Qe,E as ie,Eb as B,F as W,Fb as Ze,Ga as Fe,H as _,Ha as De,I as xe,Ia as Re,Ib as et,J as m,
Jb as tt,K as T,L as b,La as Ve,Ma as Ie,Mb as st,N as $e,Na as He,Oa as Ue,Pa as Je,Pb as rt,Qb as nt,Ta as We,U as Ee,Ub as K,V as Ae,Z as a,_ as x,aa as H,b as $,
ca as Pe,cb as _e,da as O,db as Ge,ea as oe,eb as qe,fa as N,g as ye,ga as Se,gb as Ye,ia as Te,m as we,ma as q,mb as J,na as Le,nb as X,oa as Y,ob as A,p as z,
pb as Xe,r as j,ra as Be,rb as Ke,sa as Ce,sb as F,ta as ae,u as be,ua as le,v as g,wa as ze,x as ve,xa as je,y as ke,ya as U,z as Me,za as Ne}from"./chunk-YLTA5QRN.js";var Mt=new z({en:"The server has gone away. Start it again with “maze serve”, then try again.",ko:"서버와 연결이 끊어졌습니다. “maze serve”로 서버를 다시 켠 뒤 다시 시도하세요."},
!0),it=async(n,{params:e,body:s},t)=>{for(let r=1;;r++){try{let i=`api/v1/${n}?${new URLSearchParams(e)}`,l=await fetch(i,{method:s?"POST":"GET",body:s,signal:t});
if(l.ok)return await l.arrayBuffer();let o=l.status===503;if(!o||r===8)throw new z((await l.json()).error,o)}catch(i){throw i instanceof z||t?.aborted?i:Mt}await new Promise(
i=>setTimeout(i,200*r))}};var ot=n=>Math.ceil(n/4)*4,Q=class{constructor(e){this.buffer=e;let s=new DataView(e).getUint32(0,!0),t=JSON.parse(new TextDecoder().decode(new Uint8Array(e,4,s))),
r=4+ot(s);t.names.forEach((i,l)=>{this.places.set(i,[r,t.lengths[l]]),r+=ot(t.lengths[l])}),this.value=t.value}buffer;value;places=new Map;block(e,s){let[t,r]=this.
places.get(e)??[0,0];return new s(this.buffer,t,r/s.BYTES_PER_ELEMENT)}doubles(e){return new Float64Array(this.bytes(e).slice().buffer)}bytes(e){return this.block(
e,Uint8Array)}files(){return[...this.places.keys()].map(e=>[e,this.bytes(e)])}steps(e=""){return{kinds:this.bytes(`${e}kinds`),cells:this.block(`${e}cells`,Uint16Array)}}layout(e){
let s=this.block("centres",Float32Array);return{count:s.length/2,extent:e,centres:s,firstEdge:this.block("firstEdge",Uint32Array),edges:this.block("edges",Float32Array),
beyond:this.block("beyond",Int32Array),sides:this.bytes("sides")}}};var Z=class{constructor(e){this.backend=e}backend;known;async ask(e,s,t){let r=new Q(await this.backend(e,s,t));return t?.throwIfAborted(),r}async catalog(){return this.
known??=(await this.ask("catalog",{params:{}})).value,this.known}async maze(e,s){let t=await this.ask("maze",e,s);return{...t.value,source:e,layout:t.layout(t.value.
extent),open:t.bytes("open"),ground:t.bytes("ground"),distances:t.block("distances",Int32Array),steps:t.steps()}}carving(e,s){return this.maze({params:{...e,steps:"\
1"}},s)}async race(e,s){let t=await this.ask("race",e,s);return t.value.map(r=>({...r,steps:t.steps(`${r.method}.`)}))}async search({params:e,body:s},t,r){let i=await this.
ask("search",{params:{...e,...t},body:s},r),[l,o,p]=["open","on","mud"].map(c=>i.bytes(c));return{...i.value,events:i.block("events",Int32Array),open:l,on:o,mud:p}}async fairness(e,s){
let t=await this.ask("fairness",{params:e},s);return{...t.value,layout:t.layout(t.value.extent),open:t.bytes("open")}}};var de="maze-record",at=33;function lt(n){let e=-1;for(let s of n){e^=s;for(let t=0;t<8;t++)e=e>>>1^(e&1?3988292384:0)}return~e}function xt(n,e){let s=new TextEncoder().
encode(`....tEXt${de}\0${e}....`),t=new DataView(s.buffer);return t.setUint32(0,s.length-12),t.setInt32(s.length-4,lt(s.subarray(4,-4))),new Blob([n.slice(0,at),
s,n.slice(at)])}function $t(n){let[,e,s]=/(<svg.*)<!-- crc32 (\w{8}) -->\n<\/svg>\s*$/s.exec(n.replace(/\r+\n?/g,`
`))??[];return lt(new TextEncoder().encode(e))>>>0===Number.parseInt(s,16)}async function Et(n){let e=/viewBox="([^"]*)/.exec(n)?.[1].split(/[\s,]+/)??[],[s,t,r,
i]=e.map(Number),l=Math.min(1,Math.sqrt(Ie)/Math.max(r,i)),[o,p]=[r,i].map(h=>Math.round(h*l));if(!(o>0&&p>0))return null;let c=`width="${o}" height="${p}" view\
Box="${s} ${t} ${o/l} ${p/l}"`,d=n.replace(/<svg[^<>]*>/,h=>h.replace(/\s(width|height|viewBox)="[^"]*"/g,"").replace("<svg",`$& ${c}`)),u=await He(Ve(d,!0));return u?
Ue(u,1,"image/png"):null}async function mt(n){let e=await n.slice(0,Oe).text();if(/^.PNG/.test(e))return e.includes(de)?n:void 0;let s=new RegExp(`id="${de}"[^<\
>]*>([^<]*)`).exec(e)?.[1].replaceAll("&quot;",'"'),t=s&&await Et(e);return t?xt(t,$t(e)?s.replace("{",'{"intact":true,'):s):void 0}function At(n){let e=/^[\w.:/[\]%~@-]*([?#].+=.*)$/.exec(n)?.[1];return e!==void 0&&["code","file","seed","mode"].some(s=>s in ke(e))}async function pe(n,e,s){let{
engine:t}=n,r=(await e.slice(0,2<<20).text()).replace(/\s+/g,""),i=Object.keys(s).length===0;if(i&&At(r))return S(Me(r.slice(r.search(/[?#]/))));if(i&&/^w\d+-[\w-]+$/i.
test(r)){let{code:f}=(await t.ask("world",{params:{world:r}})).value;return S({mode:"play",world:f,place:null})}let l=await mt(e);if(l){let f=new Uint8Array(await l.
arrayBuffer()),M=await t.ask("recorded",{params:s,body:f});if(M.value!==null)return pe(n,new Blob([M.value||M.bytes("json")]),{})}let o=await Je(t,l??e),p=await Fe(
o??e),c=Ee(),[d,u]=[{mode:"learn",view:"solve"},{...ve(ye),...s,file:p}];if(o)return S({...c,...d,...u});let h=i&&/^m\d+-[\w-]+$/i.test(r)&&(await e.text()).trim()===
r,{code:y}=await t.maze(h?{params:{code:r}}:{params:s,body:await De(p)});S({...c,...g("mode")!=="play"&&d,...y&&i?{code:y}:u})}function he(n,e,s=""){let t=e,r=a(
"p",{className:"problem",role:"alert"},s),i=Be("file",m("Choose a file…","파일 고르기…"),"",v=>{t=v,f()}),l=a("textarea",{name:"text",rows:6,spellcheck:!1,
wrap:"off"}),o=Te("format",[["",m("Tell from the content","내용을 보고 판단")],...we.map(v=>[v,v])]),p={wall:"#, dark, light",start:"x,y",goal:"x,y",grid:"\
10x10"},[c,d,u,h]=Object.entries(p).map(([v,w])=>a("input",{name:v,placeholder:w})),y=q("fold",m("Fold tiles into thin walls","타일을 얇은 벽으로 접기")),
f=async()=>{if(!t){r.textContent=m("Choose a file, or paste a maze or its code.","파일을 고르거나, 미로나 미로 코드를 붙여 넣으세요.");return}
let v=[o,c,d,u,h].filter(({value:w})=>w).map(({name:w,value:k})=>[w,k]);try{await pe(n,t,Object.fromEntries(y.input.checked?[...v,["fold","1"]]:v)),M.close()}catch(w){
r.textContent=U(w)}};l.oninput=()=>{t=l.value?new Blob([l.value]):void 0};let M=Le(m("Open a maze","미로 열기"),a("p","hint",m("A maze code, a link, JSON, t\
ile text, 0/1 CSV, a Tiled map, micromouse, a Moving AI map or a picture or photo. You can also drop or paste one anywhere on the page.","미로 코드, 링크, JSON, 타일 텍스\
트, 0/1 CSV, Tiled 지도, 마이크로마우스, Moving AI 지도, 그림이나 사진을 열 수 있습니다. 페이지 아무 곳에나 끌어다 놓거나 붙여 넣어도 됩니다.")),
i,N(m("Or paste it here","또는 여기에 붙여 넣기"),l),a("details",{open:s!==""},a("summary","",m("If it is read wrongly","잘못 읽혔다면")),a("div",
"fields",N(m("Format","형식"),o),N(m("Wall","벽 표시"),c),N(m("Start","출발"),d),N(m("Goal","도착"),u),N(m("Size of a list of edges","간선 목록의 판 크기"),
h),y.element)),r,O(m("Open","열기"),f,"primary"))}function ct(n){let e=(s,t)=>{let r=t?.files[0]??(t?.getData("text/plain")?new Blob([t.getData("text/plain")]):
void 0);!r||Re(s.target)&&!t?.files[0]||(s.preventDefault(),Y(),pe(n,r,{}).catch(i=>he(n,r,U(i))))};addEventListener("dragover",s=>s.preventDefault()),addEventListener(
"drop",s=>e(s,s.dataTransfer)),addEventListener("paste",s=>e(s,s.clipboardData))}var D=class{constructor(e,s){this.layers=s;let t=Math.max(...e.map(Xe));this.all=e.map(r=>new Ke(r,t)),this.begin=e.some(({steps:r})=>r.kinds.length)?0:J,this.seek(
0)}layers;all;begin;progress(){let e=Math.min(A,...this.all.map(({time:s})=>s));return Math.max(0,e-this.begin)/(A-this.begin)}seek(e){for(let s of this.all)s.time=
this.begin+e*(A-this.begin)}advance(e){let s=this.all.every(({time:t})=>t>=J);for(let t of this.all)t.time=Math.min(t.time+e,s?A:J),s&&!this.layers.distances&&(t.
time=Math.max(t.time,X))}step(e){let s=this.all.filter(({time:t})=>t<J);for(let t of e>0&&s.length?s:this.all)t.step(e),t.time=Math.max(t.time,this.begin)}hasFewestDeadEnds({
maze:e}){let t=this.all.filter(r=>r.maze.stats.components===1).map(r=>r.maze.stats.deadEnds);return e.stats.components===1&&e.stats.deadEnds===Math.min(...t)&&e.
stats.deadEnds<Math.max(...t)}};var dt={reveal:["only steers the picture's route","그림 속 길의 방향만 정함"],corridors:["chooses which rooms are joined","어느 방끼리 이을지만 정함"],
rooms:["digs the corridors between rooms","방 사이의 복도만 만듦"],cave:["digs only the tunnels","굴 사이의 길만 만듦"],floors:["carves each fl\
oor by itself","층마다 따로 만듦"],weave:["carves first, then come crossings","먼저 만든 뒤 교차로를 넣음"]};function pt({params:n}){let e=Object.
keys(dt).find(t=>n[t]),{nature:s}=F(n.algo);return e?m(...dt[e]):n.braid||n.route||n.trim?m(`at first: ${s}`,`처음에는 ${s}`):s}var Pt={partition:["Partitio\
ning the board","판을 나누는 중"],room:["Opening the rooms","방을 만드는 중"],join:["Joining it all up","하나로 잇는 중"],reroute:["Lengthenin\
g the route","정답 길을 늘이는 중"],braid:["Opening dead ends","막다른 길을 뚫는 중"],fill:["Filling dead ends","막다른 길을 메우는 중"]};
function ht({carving:n,pace:e,time:s,maze:t},r){let{look:i}=n;if(n.finished&&t.route.length===0)return m("No route","길 없음");if(n.finished)return s<X&&r.distances?
m("Colour spreads from the start","출발점에서 색이 번집니다"):s<A&&r.solution?m("Drawing the solution","정답 길을 그립니다"):m("Finished","완성");
if(t.params.reveal)return m("Row by row, to keep the secret","그림을 숨기려 한 줄씩");if(t.params.corridors&&n.stage==="fill")return m("The rest stays \
rock","나머지는 바위로 남습니다");if(n.stage)return m(...Pt[n.stage]??["",""]);let l=e.hurried(n.position);if(l==="first")return m("First walk, sped \
up","첫 걷기 · 빨리 감는 중");if(l==="last")return m("Last cells, sped up","남은 칸 찾기 · 빨리 감는 중");let o=(p,c,d)=>m(c,d).replace("#",
b(p));return i instanceof _e?t.params.algo==="dfs"?o(i.active.size,"Stack: #","스택 #칸"):o(i.active.size,"Active: #","후보 #칸"):i instanceof qe?o(i.walk.
length-i.done,"Walk: #","걷는 길 #칸"):i instanceof Ye?o(i.frontier.size,"Frontier: #","가장자리 #칸"):i instanceof Ge?o(Math.max(1,n.toJoin-n.carved),
"Sets: #","집합 #개"):o(n.carved,"Passages: #","통로 #개")}var ee=class{element;pick=a("button",{type:"button",className:"pick"});view=new K;nature=a("p","nature");deadEnds=a("b");length=a("b");badge=a("p","badge","▼ ",
a("span","",T($.fewestDeadEnds)));caption=a("span","caption");steps=a("span","steps");constructor(e,s,t){this.element=a("section",e,a("header","",a("div","title",
s,this.nature),t),this.pick,this.view.element,Se([T($.deadEnds),this.deadEnds],[T($.length),this.length]),a("p","status",this.caption,this.steps),this.badge)}load({
maze:e},s){let[{name:t},r]=[F(e.params.algo),pt(e)];this.element.dataset.code=e.code,this.element.classList.toggle("fewest",s),this.view.element.ariaLabel=`${t}\
: ${r}`,this.pick.textContent=t,this.nature.textContent=r}draw(e,s,t){let{position:r,length:i,finished:l}=e.carving;this.view.show(s),this.element.classList.toggle(
"finished",l);let{passages:o,deadEnds:p,solutionLength:c}=e.maze.stats;H(this.deadEnds,l?o||c?b(p):"–":"?"),H(this.length,l?c?b(c):"–":"?"),H(this.caption,ht(
e,t));let d=l?b(i):`${b(r)} / ${b(i)}`;H(this.steps,m(`${d} steps`,`${d}단계`))}};function St({layout:n,open:e},s){let t=new K;return t.element.ariaLabel=m(`Maze ${s+1}`,`${s+1}번 미로`),t.show({layout:n,tiles:!1,colours:new Uint32Array(n.
count).fill(We.floor),open:Uint16Array.from(e.subarray(s*n.count,(s+1)*n.count))}),t.element}var Tt=4;function ut(n){let e=n.map(({name:h})=>h),[{runs:s,counts:t}]=n,
r=s/t.length,i=Tt*Math.sqrt(r*(1-1/t.length)),l=h=>Math.abs(h-r)>i,o=h=>`${(100*h/s).toFixed(h<2*r?2:1)}%`,p=t.map((h,y)=>{let f=n.map(({counts:M},v)=>{let[w,k]=[
M[y],Math.max(...M,1.15*r)],E=a("span","track",a("span","bar"));E.style.setProperty("--share",`${100*w/k}%`),E.style.setProperty("--least",`${100*(r-i)/k}%`),E.
style.setProperty("--band",`${200*i/k}%`);let ne=l(w)?w>r?"▲":"▼":"",I=a("b","",w===0?m("never","0번"):ne+o(w));return a("p",`series-${v}`,a("span","unseen",
e[v]),E,I)});return a("li","",St(n[0],y),...f)}),c=n.map(({counts:h},y)=>{let f=h.filter(I=>I>0),[M,v]=[f.length&&Math.min(...f),Math.max(0,...f)].map(o),w=m(` \
made ${f.length} of the ${t.length}, each ${M} to ${v} of the time.`,`: ${t.length}가지 중 ${f.length}가지를 만들었고, 각각 ${M}~${v}였습니다.`),
k=h.filter(l).length,ne=h.reduce((I,kt)=>I+kt)<s?m(" Not fair: some were not perfect."," 공평하지 않습니다. 완전 미로가 아닌 것이 있습니다."):
k?m(` Not fair: ${k} outside the band.`,` 공평하지 않습니다. ${k}가지가 띠를 벗어났습니다.`):m(" Fair: all inside the band."," 공평합니다. 모두 띠 안에\
 있습니다.");return a("li",`series-${y}`,a("b","",e[y]),w,a("strong","",ne))}),d=e.map((h,y)=>a("b",`series-${y}`,h)),u=m(`A 2×3 board has exactly ${t.length}\
 mazes. Each algorithm ran ${b(s)} times. A fair one makes each maze ${o(r)} of the time, and chance alone keeps it between ${o(r-i)} and ${o(r+i)}: the white b\
and.`,`2×3 판에서 나올 수 있는 미로는 정확히 ${t.length}가지입니다. 알고리즘마다 ${b(s)}번씩 돌렸습니다. 공평하다면 모두 ${o(
r)}씩 나오고, 우연한 차이는 흰 띠(${o(r-i)}~${o(r+i)}) 안에 머뭅니다.`);return a("div","fairness",a("p","hint",u),a("ul","summary",...c),a("ol",
"trees",a("li",{ariaHidden:"true"},a("span"),...d),...p))}var Lt=48;function ue(n,e){let s=e.flatMap(({values:d})=>d),[t,r]=[Math.min(...s),Math.max(...s)],i=s.every(d=>(d-t)%2===0)?2:1,l=(Math.floor((r-t)/(i*Lt))+1)*i,
o=Math.floor((r-t)/l)+1,p=e.map(({name:d,values:u},h)=>{if(u.length===0)return;let y=new Array(o).fill(0);for(let k of u)y[Math.floor((k-t)/l)]++;let[f,M]=[Math.
max(...y),u.reduce((k,E)=>k+E,0)/u.length],v=m(`from ${Math.min(...u)} to ${Math.max(...u)}`,`${Math.min(...u)}부터 ${Math.max(...u)}까지`),w=(M-t+i/2)/l;return a(
"div",`spread series-${h}`,a("p","",d,a("span","",m("mean ","평균 "),a("b","",b(M)))),G("svg",{viewBox:`0 0 ${o} 1`,preserveAspectRatio:"none",role:"img","ari\
a-label":`${d}: ${v}`},...y.map((k,E)=>G("rect",{x:E+.06,y:1-k/f,width:.88,height:k/f})),G("line",{x1:w,x2:w,y1:0,y2:1})))}),c=[t,Math.round((t+r)/2),r].map(d=>a(
"span","",b(d)));return a("figure","histograms",a("figcaption","",n),...p,a("p","axis",...c))}var ft=1e3,Bt=3e4;function Ct(n,e,s){let t=m(`${b(n)} mazes from each algorithm, with the seeds from this one up.`,`지금 시드부터 차례로, 알고리즘마다 미로 ${b(
n)}개를 만들었습니다.`),r=s.flatMap(({skipped:l},o)=>l?[`${e[o]} ${b(l)}`]:[]).join(", "),i=m(`Seeds skipped, since their mazes cannot hold these settin\
gs: ${r}.`,`이 설정대로 만들 수 없어 건너뛴 시드: ${r}.`);return r?`${t} ${i}`:t}var te=class{constructor(e){this.app=e;let s=t=>()=>{P({evidence:t}),
this.wanted=!0,this.run()};this.halt.hidden=!0,this.buttons=a("div","row evidence",a("span","hint",m("One maze proves little","미로 하나로는 알 수 없습니다")),
O(m("Run 1,000","1,000번 돌리기"),s("runs"),"primary"),O(m("Is it fair?","공평할까?"),s("fairness"))),this.element=a("section",{className:"panel survey",
hidden:!0},a("div","row",this.status,this.halt),this.caveat,this.result)}app;buttons;element;status=a("p",{className:"hint",role:"status"});caveat=a("p",{className:"\
problem",role:"status"});result=a("div","results");halt=O(m("Stop","중지"),()=>{P({evidence:null}),this.stop(),this.element.hidden=!this.result.hasChildNodes()});work=new AbortController;recipes=[];cells=1;mine;wanted=!1;offer(e,s,t){
JSON.stringify(e)===JSON.stringify(this.recipes)&&t===this.mine||([this.recipes,this.cells,this.mine]=[e,s,t],this.run())}stop(){this.work.abort(),this.halt.hidden=
!0}present(...e){x(this.result,...e),this.wanted&&this.element.scrollIntoView({block:"nearest"}),this.wanted=!1}async run(){if(this.recipes.length===0)return;this.
stop(),this.work=new AbortController;let{signal:e}=this.work,s=this.recipes.flatMap((r,i)=>{let l=i===B()?this.mine:void 0;return l&&!l.carves?[]:[{name:F(l?"mi\
ne":r.algo).name,recipe:r,mine:l}]}),t={flawed:0,firstFlaw:"",fault:""};x(this.result),x(this.caveat),this.status.textContent=m("Counting…","세는 중…"),this.
element.hidden=!["runs","fairness"].includes(g("evidence")??""),this.wanted&&this.element.scrollIntoView({block:"nearest"});try{g("evidence")==="runs"&&await this.
sample(s,t,e),g("evidence")==="fairness"&&await this.fairness(s,t,e),this.caveat.textContent=this.mine?.caveat(t)??""}catch(r){if(e.aborted)return;this.element.
hidden=!this.result.hasChildNodes(),L(r,()=>this.run())}e.aborted||(this.halt.hidden=!0)}async fairness(e,s,t){this.halt.hidden=!this.mine;let r=e.map(({recipe:{
algo:o,seed:p="0",bias:c=""},mine:d})=>d?void 0:this.app.engine.fairness({algo:o,seed:p,bias:c},t)),[i]=r.filter(o=>o!==void 0),l=await Promise.all(e.map(async({
name:o,mine:p},c)=>{let d=await(r[c]??i);return{name:o,mine:p,...p?await p.fairness(d,s,t):d}}));this.present(ut(l.filter(({mine:o})=>!(o&&s.fault)))),x(this.status)}async sample(e,s,t){
let r=e.map(({name:o})=>o),i=e.map(()=>({deadEnds:[],solutionLengths:[],skipped:0})),l=o=>i.map((p,c)=>({name:r[c],values:p[o]}));this.halt.hidden=!1;for(let o=0;o<
ft;){let p=Math.min(ft-o,Math.ceil(Bt/this.cells));for(let[c,{recipe:d,mine:u}]of e.entries()){let{skipped:h}=i[c],y={...d,skip:String(o+h),skipped:String(h),runs:String(
p)},f=u?await u.sample(o,p,s,t):(await this.app.engine.ask("sample",{params:y},t)).value;i[c].deadEnds.push(...f.deadEnds),i[c].solutionLengths.push(...f.solutionLengths),
i[c].skipped+=f.skipped}o+=p,this.status.textContent=Ct(o,r,i),this.present(ue(T($.deadEnds),l("deadEnds")),ue(m("Solution length","정답 길이"),l("solutionL\
engths")))}}};var C={distances:!0,solution:!0,deadEnds:!1},se={key:"",timelines:new D([],C),mazes:[]},gt=[["distances","distances",!0,$.distances],["solution","solution",!0,$.
solution],["deadEnds","deadends",!1,$.deadEnds]];function zt({islands:n,params:e}){return n===1?"":e.islands?m(`The outline is in ${n} pieces; only the largest \
is kept.`,`윤곽이 ${n}조각이라 가장 큰 조각만 남겼습니다.`):m(`The outline is in ${n} pieces, joined by bridges.`,`윤곽이 ${n}조각이라 다리를 놓아 이\
었습니다.`)}var fe=class{constructor(e,s){this.app=e;this.loadMine=s;this.recipe=new st(e),this.cards=[0,1,2].map(o=>this.card("card",()=>o)),this.cards.forEach(
({pick:o,view:p},c)=>{o.onclick=p.element.onclick=()=>{this.recipe.choose(c),this.showChosen()}}),this.large=this.card("card large",()=>this.recipe.scope.board),
this.survey=new te(e);let t=a("div","switches",...this.switches.map(({element:o})=>o)),r=a("div","settings",et(this.recipe),Qe(this.recipe),t),i=a("div","cards",
...this.cards.map(({element:o})=>o)),l=rt(this.recipe);this.element=a("div","compare",this.own.element,this.mineBar,this.large.element,i,this.remark,this.transport.
element,a("div","panel options",r,l,this.survey.buttons),this.survey.element),l.ontoggle=()=>i.classList.toggle("smaller",l.open)}app;loadMine;element;timelines=new D(
[],C);playLinks=[];cards;large;transport=new nt(this);recipe;own=new tt;mineBar=a("div",{className:"panel row own mine",role:"status",hidden:!0});mazes=[];mine;survey;remark=a(
"p",{className:"remark",role:"status"});chosen=0;switches=gt.map(([e,s,t,r])=>q(s,T(r),i=>{C[e]=i,P({[s]:i===t?null:String(Number(i))}),this.draw()}));card(e,s){
let t=a("a","button",m("Play this","이 미로 풀기"));return this.playLinks.push([t,s]),new ee(e,Ze(this.recipe,s),t)}async update(e){this.transport.hold(),await this.
recipe.load(e);let{boards:s}=this.recipe.scope,[{engine:t},r]=[this.app,B()],i=r<0?void 0:await this.loadMine();e.throwIfAborted();let l=JSON.stringify([s,r,i?.
key()]);if(l!==se.key){let c=await Promise.all(s.map((u,h)=>h===r?t.maze({params:u},e):t.carving(u,e))),d=await i?.of(t,c[r].params,e);e.throwIfAborted(),se={key:l,
mazes:c,mine:d,timelines:new D(d?c.with(r,d.run.maze):c,C)},Pe()&&se.timelines.seek(1)}({timelines:this.timelines,mazes:this.mazes,mine:this.mine}=se),this.mineBar.
hidden=!this.mine,x(this.mineBar,...this.mine?.notice()??[]);let o=g("at")?.split(",").map(Number);this.timelines.all.forEach((c,d)=>{o&&(c.time=Math.max(0,Math.
min(A,(o[d]??o[0])||0))),this.cards[d].load(c,this.timelines.hasFewestDeadEnds(c))}),gt.forEach(([c,d,u],h)=>{C[c]=this.switches[h].input.checked=g(d)===void 0?
u:g(d)!=="0"});let[p]=this.mazes;this.remark.textContent=zt(p),this.survey.offer(s,p.stats.cells,this.mine),this.showChosen(),this.transport.cue(!o)}without(e){
return e==="program"?{program:null}:this.recipe.without(e)}boards(){if(g("file")!==void 0)return[];let{mine:e}=this,s=this.recipe.scope.boards.map(t=>({params:t}));
return e?s.with(B(),{...e.run.file,params:{algo:"mine"}}):s}asCurrent(){return this.chosen===B()&&this.mine?.run.maze.route.length&&g("file")===void 0?this.mine?.
asCurrent():void 0}shown(){return this.boards()[this.recipe.scope.board]}tag(){let e=this.mazes.filter((s,t)=>t!==B()).map(({params:s})=>s);return{name:"maze-co\
mpare",recipe:Object.assign({},...e),attributes:{algorithms:e.map(({algo:s})=>s).join(),controls:""}}}showChosen(){this.chosen=this.recipe.scope.board,this.cards.
forEach(({pick:s,element:t},r)=>{let i=r===this.chosen&&g("file")===void 0;s.ariaPressed=String(i),t.classList.toggle("chosen",i)}),this.own.refresh();for(let[s,
t]of this.playLinks)s.hidden=this.timelines.all[t()]?.maze.route.length===0,W(s,()=>({...t()===B()?this.mine?.asCurrent():this.recipe.withBoard(t()),mode:"play"}));
let e=this.timelines.all[this.chosen];e&&(this.recipe.show(this.mazes[this.chosen]),this.large.load(e,this.timelines.hasFewestDeadEnds(e)),this.draw())}progress(){
return this.timelines.all.length?this.timelines.progress():0}seek(e){this.timelines.seek(e)}advance(e){this.timelines.advance(e)}step(e){this.timelines.step(e)}draw(){
this.timelines.all.forEach((e,s)=>{let t=e.scene(C);this.cards[s].draw(e,t,C),s===this.chosen&&this.large.draw(e,t,C)})}rest(e){let s=this.timelines.all.map(({time:t})=>Math.
ceil(t*1e8)/1e8);P({at:e?new Set(s).size===1?String(s[0]):s.join():null})}dispose(){this.transport.dispose(),this.survey.stop()}},yt=(n,e)=>new fe(n,e);var re=new z({en:"This part of the page could not be loaded. Check the connection, or start “maze serve” again, then try again.",ko:"페이지의 이 부분을 불러오지 못했습니다. \
연결을 확인하거나 “maze serve”를 다시 켠 뒤 다시 시도하세요."},!0),R=()=>import("./on-demand-QIHAK3UO.js").catch(()=>Promise.reject(re)),
jt=n=>yt(n,async()=>(await R()).Mine);async function Nt(){let{searchMode:n,raceMode:e,editMode:s,codeMode:t,learnMode:r}=await R();return new Map(Object.entries(
{search:n,solve:e,edit:s,code:t})).get(g("view")??"")??r}var V={compare:{name:()=>m("Compare","비교"),view:async()=>jt},learn:{name:()=>m("Learn","배우기"),
view:Nt},play:{name:()=>m("Play","풀기"),view:async()=>(await R())[g("world")===void 0?"playMode":"endlessMode"]},...!j&&{print:{name:()=>m("Print","인쇄"),
view:async()=>(await R()).printMode}}},wt=n=>n==="learn"?["solve","edit"].includes(g("view")??""):n!=="compare";function bt(){let n=g("mode")??"compare";if(Object.
hasOwn(V,n))return n;let e=Object.keys(V).join(", ");throw new z(j?{en:`mode “${n}” cannot be embedded: choose one of ${e}`,ko:`“${n}” 화면은 다른 페이지에 넣을 수 없습\
니다. ${e} 중에서 고르세요`,param:"mode"}:{en:`unknown mode “${n}”: choose one of ${e}`,ko:`알 수 없는 화면 “${n}”: ${e} 중에서 고르세요`,
param:"mode"})}var ge=class{constructor(e,s){this.engine=e;this.host=s;document.documentElement.classList.toggle("embed",j),x(document.body,!j&&this.header,Ce,this.main),be(t=>{
t==="link"&&Y(),ae(),this.update(t)})}engine;host;header=a("header","top");main=a("main");app;mounted;loading=new AbortController;exporting=!1;lastChoice=Promise.
resolve();tasks=new Set;async update(e){this.loading.abort(),this.loading=new AbortController;let{signal:s}=this.loading;document.documentElement.lang=xe([g("la\
ng"),...navigator.languages]),this.mounted||x(this.main,a("p","loading",m("Loading…","불러오는 중…")));let t=this.beginTask();s.onabort=t;let r=await this.
attempt(s);r&&await this.recover(r,e,s),t()}beginTask(){let e={};return this.tasks.add(e),this.main.ariaBusy="true",()=>{this.tasks.delete(e),this.main.ariaBusy=
String(this.tasks.size>0)}}inTurn(e){let s=t=>{this.mounted?.mode.recipe?.revert(),L(t,()=>this.inTurn(e))};this.lastChoice=this.lastChoice.then(e).catch(s).finally(
this.beginTask())}async attempt(e){try{Ae(),await(await this.mount(e)).update(e),this.main.classList.remove("stale")}catch(s){if(!e.aborted&&!je(s))return s}}async recover(e,s,t){
let{recipe:r,keepsRefused:i}=this.mounted?.mode??{};if(e===re)this.main.classList.add("stale"),L(e,()=>location.reload());else if(ce(e)&&s==="control"&&r){let l=ie();
r.revert(),L(e,()=>S(l))}else if(ce(e))this.main.classList.add("stale"),L(e,()=>this.update(s));else if(s!=="link"&&i)me(e);else if(s==="control"){ie(),ae();let l=await this.
attempt(t);l?await this.dropRefused(l,t):t.aborted||me(e)}else{let l=s==="tab"&&await r?.refit().catch(()=>""),o=l?await this.attempt(t):e;o?await this.dropRefused(
o,t):l&&!t.aborted&&le(l)}}async dropRefused(e,s){let t=[];for(let r=e;r;r=await this.attempt(s)){let i=Ne(r);if(t.push([i,U(r)]),!i||!P(i==="mode"?{mode:null}:
this.mounted?.mode.without(i)??{}))break}if(!s.aborted){le(t.map(([,r])=>r));for(let r of t)ze(...r)}}async mount(e){let s=bt(),[t,r]=await Promise.all([V[s].view(),
this.engine.catalog()]);if(e.throwIfAborted(),this.app||(this.app={engine:this.engine,catalog:r,...this.host,inTurn:i=>this.inTurn(i)},j||ct(this.app)),this.mounted?.
make!==t||this.mounted.lang!==_()){let i=document.activeElement?.id;this.mounted?.mode.dispose(),this.mounted={mode:t(this.app),make:t,lang:_()},document.title=
`${V[s].name()} · maze`,this.drawHeader(this.app,s),x(this.main,a("h1","unseen",document.title),this.mounted.mode.element),i&&document.getElementById(i)?.focus()}
return this.mounted.mode}async offerExport(e){if(!this.exporting){this.exporting=!0;try{await(await R()).openExportDialog(e,this.mounted?.mode)}catch(s){L(s,()=>s===
re?location.reload():this.offerExport(e))}this.exporting=!1}}drawHeader(e,s){let t=Object.entries(V).map(([l,{name:o}])=>W(a("a",{id:`mode-${l}`,ariaCurrent:l===
s?"page":null},o()),()=>({mode:l==="compare"?null:l,...wt(l)&&this.mounted?.mode.asCurrent?.(),...s==="print"?{for:g("for")??""}:l==="print"&&$e()}))),r=_()==="\
ko"?"en":"ko",i=()=>S({lang:r,...this.mounted?.mode.bookmark?.()});x(this.header,a("span","brand",a("img",{src:"icon.svg",alt:""}),"maze"),a("nav",{ariaLabel:m(
"Modes","화면")},...t),oe("open",m("Open","열기"),()=>he(e),"tool"),oe("export",m("Export","내보내기"),()=>this.offerExport(e),"tool"),a("button",{type:"\
button",id:"lang",className:"tool",lang:r,onclick:i},m("한글","EN")))}};function vt(n,e={}){return new ge(new Z(n),e).update("link")}vt(it);
