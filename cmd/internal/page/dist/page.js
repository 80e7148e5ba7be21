/* Generated from web/src. DO NOT EDIT. */
import{$ as Pe,A as Me,Aa as ze,Ab as P,B as xe,Ba as je,Bb as Qe,Ca as ae,Da as le,Db as Ze,E,Eb as F,F as T,Fa as Ne,G as ie,Ga as Oe,H as W,Ha as U,Ia as Fe,
J as _,Ja as me,K as $e,Ka as B,L as m,La as ce,M as L,Ma as De,N as b,Pa as Ve,Qa as Re,Ra as Ie,Rb as et,S as Ee,Sb as C,Tb as tt,Ua as He,Va as Ue,Wa as Je,Wb as st,
Xa as We,Xb as nt,Ya as _e,_ as Ae,ab as Ge,ac as rt,c as $,ca as Se,ea as a,fa as x,ga as G,ha as H,ic as it,j as we,ja as Te,jc as ot,la as O,ma as oe,na as N,
nc as K,oa as Le,ob as qe,p as be,pb as Ye,qa as Be,qb as Xe,sb as Ke,t as j,ua as q,v as S,w as ve,wa as Ce,x as f,xa as Y,yb as J,z as ke,zb as X}from"./chunk-RRL3MAPB.js";var at,lt=r=>new Promise(e=>setTimeout(e,r));async function Et(){do await lt(2e3);while(!await fetch("api/v1/catalog").catch(()=>!1));at=void 0}var At=new j({en:"\
The server has gone away. Start it again with “maze serve”, then try again.",ko:"서버와 연결이 끊어졌습니다. “maze serve”로 서버를 다시 켠 뒤 다시 시도하세요."},
!0,()=>at??=Et()),mt=async(r,{params:e,body:s},t)=>{for(let n=1;;n++){try{let i=`api/v1/${r}?${new URLSearchParams(e)}`,l=await fetch(i,{method:s?"POST":"GET",body:s,
signal:t});if(l.ok)return await l.arrayBuffer();let o=l.status===503;if(!o||n===8)throw new j((await l.json()).error,o)}catch(i){throw i instanceof j||t?.aborted?
i:At}await lt(200*n)}};var ct=r=>Math.ceil(r/4)*4,Q=class{constructor(e){this.buffer=e;let s=new DataView(e).getUint32(0,!0),t=JSON.parse(new TextDecoder().decode(new Uint8Array(e,4,s))),
n=4+ct(s);t.names.forEach((i,l)=>{this.places.set(i,[n,t.lengths[l]]),n+=ct(t.lengths[l])}),this.value=t.value}buffer;value;places=new Map;block(e,s){let[t,n]=this.
places.get(e)??[0,0];return new s(this.buffer,t,n/s.BYTES_PER_ELEMENT)}doubles(e){return new Float64Array(this.bytes(e).slice().buffer)}bytes(e){return this.block(
e,Uint8Array)}files(){return[...this.places.keys()].map(e=>[e,this.bytes(e)])}steps(e=""){return{kinds:this.bytes(`${e}kinds`),cells:this.block(`${e}cells`,Uint16Array)}}layout(e){
let s=this.block("centres",Float32Array);return{count:s.length/2,extent:e,centres:s,firstEdge:this.block("firstEdge",Uint32Array),edges:this.block("edges",Float32Array),
beyond:this.block("beyond",Int32Array),sides:this.bytes("sides")}}};var Z=class{constructor(e){this.backend=e}backend;known;async ask(e,s,t){let n=new Q(await this.backend(e,s,t));return t?.throwIfAborted(),n}async catalog(){return this.
known??=(await this.ask("catalog",{params:{}})).value,this.known}async maze(e,s){let t=await this.ask("maze",e,s);return{...t.value,source:e,layout:t.layout(t.value.
extent),open:t.bytes("open"),ground:t.bytes("ground"),distances:t.block("distances",Int32Array),steps:t.steps()}}carving(e,s){return this.maze({params:{...e,steps:"\
1"}},s)}async race(e,s){let t=await this.ask("race",e,s);return t.value.map(n=>({...n,steps:t.steps(`${n.method}.`)}))}async search({params:e,body:s},t,n){let i=await this.
ask("search",{params:{...e,...t},body:s},n),[l,o,p]=["open","on","mud"].map(c=>i.bytes(c));return{...i.value,events:i.block("events",Int32Array),open:l,on:o,mud:p}}async fairness(e,s){
let t=await this.ask("fairness",{params:e},s);return{...t.value,layout:t.layout(t.value.extent),open:t.bytes("open")}}};var de="maze-record",dt=33;function pt(r){let e=-1;for(let s of r){e^=s;for(let t=0;t<8;t++)e=e>>>1^(e&1?3988292384:0)}return~e}function Pt(r,e){let s=new TextEncoder().
encode(`....tEXt${de}\0${e}....`),t=new DataView(s.buffer);return t.setUint32(0,s.length-12),t.setInt32(s.length-4,pt(s.subarray(4,-4))),new Blob([r.slice(0,dt),
s,r.slice(dt)])}function St(r){let[,e,s]=/(<svg.*)<!-- crc32 (\w{8}) -->\n<\/svg>\s*$/s.exec(r.replace(/\r+\n?/g,`
`))??[];return pt(new TextEncoder().encode(e))>>>0===Number.parseInt(s,16)}async function Tt(r){let e=/viewBox="([^"]*)/.exec(r)?.[1].split(/[\s,]+/)??[],[s,t,n,
i]=e.map(Number),l=Math.min(1,Math.sqrt(Ue)/Math.max(n,i)),[o,p]=[n,i].map(h=>Math.round(h*l));if(!(o>0&&p>0))return null;let c=`width="${o}" height="${p}" view\
Box="${s} ${t} ${o/l} ${p/l}"`,d=r.replace(/<svg[^<>]*>/,h=>h.replace(/\s(width|height|viewBox)="[^"]*"/g,"").replace("<svg",`$& ${c}`)),u=await Je(He(d,!0));return u?
We(u,1,"image/png"):null}async function ht(r){let e=await r.slice(0,De).text();if(/^.PNG/.test(e))return e.includes(de)?r:void 0;let s=new RegExp(`id="${de}"[^<\
>]*>([^<]*)`).exec(e)?.[1].replaceAll("&quot;",'"'),t=s&&await Tt(e);return t?Pt(t,St(e)?s.replace("{",'{"intact":true,'):s):void 0}function Lt(r){let e=/^[\w.:/[\]%~@-]*([?#].+=.*)$/.exec(r)?.[1];return e!==void 0&&["code","file","seed","mode"].some(s=>s in Me(e))}async function pe(r,e,s){let{
engine:t}=r,n=(await e.slice(0,2<<20).text()).replace(/\s+/g,""),i=Object.keys(s).length===0;if(i&&Lt(n))return T(xe(n.slice(n.search(/[?#]/))));if(i&&/^w\d+-[\w-]+$/i.
test(n)){let{code:g}=(await t.ask("world",{params:{world:n}})).value;return T({mode:"play",world:g,place:null})}let l=await ht(e);if(l){let g=new Uint8Array(await l.
arrayBuffer()),M=await t.ask("recorded",{params:s,body:g});if(M.value!==null)return pe(r,new Blob([M.value||M.bytes("json")]),{})}let o=await _e(t,l??e),p=await Ve(
o??e),c=Ae(),[d,u]=[{mode:"learn",view:"solve"},{...ke(we),...s,file:p}];if(o)return T({...c,...d,...u});let h=i&&/^m\d+-[\w-]+$/i.test(n)&&(await e.text()).trim()===
n,{code:y}=await t.maze(h?{params:{code:n}}:{params:s,body:await Re(p)});T({...c,...f("mode")!=="play"&&d,...y&&i?{code:y}:u})}function he(r,e,s=""){let t=e,n=a(
"p",{className:"problem",role:"alert"},s),i=ze("file",m("Choose a file…","파일 고르기…"),"",v=>{t=v,g()}),l=a("textarea",{name:"text",rows:6,spellcheck:!1,
wrap:"off"}),o=Be("format",[["",m("Tell from the content","내용을 보고 판단")],...be.map(v=>[v,v])]),p={wall:"#, dark, light",start:"x,y",goal:"x,y",grid:"\
10x10"},[c,d,u,h]=Object.entries(p).map(([v,w])=>a("input",{name:v,placeholder:w})),y=q("fold",m("Fold tiles into thin walls","타일을 얇은 벽으로 접기")),
g=async()=>{if(!t){n.textContent=m("Choose a file, or paste a maze or its code.","파일을 고르거나, 미로나 미로 코드를 붙여 넣으세요.");return}
let v=[o,c,d,u,h].filter(({value:w})=>w).map(({name:w,value:k})=>[w,k]);try{await pe(r,t,Object.fromEntries(y.input.checked?[...v,["fold","1"]]:v)),M.close()}catch(w){
n.textContent=U(w)}};l.oninput=()=>{t=l.value?new Blob([l.value]):void 0};let M=Ce(m("Open a maze","미로 열기"),a("p","hint",m("A maze code, a link, JSON, t\
ile text, 0/1 CSV, a Tiled map, micromouse, a Moving AI map or a picture or photo. You can also drop or paste one anywhere on the page.","미로 코드, 링크, JSON, 타일 텍스\
트, 0/1 CSV, Tiled 지도, 마이크로마우스, Moving AI 지도, 그림이나 사진을 열 수 있습니다. 페이지 아무 곳에나 끌어다 놓거나 붙여 넣어도 됩니다.")),
i,N(m("Or paste it here","또는 여기에 붙여 넣기"),l),a("details",{open:s!==""},a("summary","",m("If it is read wrongly","잘못 읽혔다면")),a("div",
"fields",N(m("Format","형식"),o),N(m("Wall","벽 표시"),c),N(m("Start","출발"),d),N(m("Goal","도착"),u),N(m("Size of a list of edges","간선 목록의 판 크기"),
h),y.element)),n,O(m("Open","열기"),g,"primary"))}function ut(r){let e=(s,t)=>{let n=t?.files[0]??(t?.getData("text/plain")?new Blob([t.getData("text/plain")]):
void 0);!n||Ie(s.target)&&!t?.files[0]||(s.preventDefault(),Y(),pe(r,n,{}).catch(i=>he(r,n,U(i))))};addEventListener("dragover",s=>s.preventDefault()),addEventListener(
"drop",s=>e(s,s.dataTransfer)),addEventListener("paste",s=>e(s,s.clipboardData))}var D=class{constructor(e,s){this.layers=s;let t=Math.max(...e.map(Qe));this.all=e.map(n=>new Ze(n,t)),this.begin=e.some(({steps:n})=>n.kinds.length)?0:J,this.seek(
0)}layers;all;begin;progress(){let e=Math.min(P,...this.all.map(({time:s})=>s));return Math.max(0,e-this.begin)/(P-this.begin)}seek(e){for(let s of this.all)s.time=
this.begin+e*(P-this.begin)}advance(e){let s=this.all.every(({time:t})=>t>=J);for(let t of this.all)t.time=Math.min(t.time+e,s?P:J),s&&!this.layers.distances&&(t.
time=Math.max(t.time,X))}step(e){let s=this.all.filter(({time:t})=>t<J);for(let t of e>0&&s.length?s:this.all)t.step(e),t.time=Math.max(t.time,this.begin)}hasFewestDeadEnds({
maze:e}){let t=this.all.filter(n=>n.maze.stats.components===1).map(n=>n.maze.stats.deadEnds);return e.stats.components===1&&e.stats.deadEnds===Math.min(...t)&&e.
stats.deadEnds<Math.max(...t)}};var ft={reveal:["only steers the picture's route","그림 속 길의 방향만 정함"],corridors:["chooses which rooms are joined","어느 방끼리 이을지만 정함"],
rooms:["digs the corridors between rooms","방 사이의 복도만 만듦"],cave:["digs only the tunnels","굴 사이의 길만 만듦"],floors:["carves each fl\
oor by itself","층마다 따로 만듦"],weave:["carves first, then come crossings","먼저 만든 뒤 교차로를 넣음"]};function gt({params:r}){let e=Object.
keys(ft).find(t=>r[t]),{nature:s}=F(r.algo);return e?m(...ft[e]):r.braid||r.route||r.trim?m(`at first: ${s}`,`처음에는 ${s}`):s}var Bt={partition:["Partitio\
ning the board","판을 나누는 중"],room:["Opening the rooms","방을 만드는 중"],join:["Joining it all up","하나로 잇는 중"],reroute:["Lengthenin\
g the route","정답 길을 늘이는 중"],braid:["Opening dead ends","막다른 길을 뚫는 중"],fill:["Filling dead ends","막다른 길을 메우는 중"]};
function yt({carving:r,pace:e,time:s,maze:t},n){let{look:i}=r;if(r.finished&&t.route.length===0)return m("No route","길 없음");if(r.finished)return s<X&&n.distances?
m("Colour spreads from the start","출발점에서 색이 번집니다"):s<P&&n.solution?m("Drawing the solution","정답 길을 그립니다"):m("Finished","완성");
if(t.params.reveal)return m("Row by row, to keep the secret","그림을 숨기려 한 줄씩");if(t.params.corridors&&r.stage==="fill")return m("The rest stays \
rock","나머지는 바위로 남습니다");if(r.stage)return m(...Bt[r.stage]??["",""]);let l=e.hurried(r.position);if(l==="first")return m("First walk, sped \
up","첫 걷기 · 빨리 감는 중");if(l==="last")return m("Last cells, sped up","남은 칸 찾기 · 빨리 감는 중");let o=(p,c,d)=>m(c,d).replace("#",
b(p));return i instanceof qe?t.params.algo==="dfs"?o(i.active.size,"Stack: #","스택 #칸"):o(i.active.size,"Active: #","후보 #칸"):i instanceof Xe?o(i.walk.
length-i.done,"Walk: #","걷는 길 #칸"):i instanceof Ke?o(i.frontier.size,"Frontier: #","가장자리 #칸"):i instanceof Ye?o(Math.max(1,r.toJoin-r.carved),
"Sets: #","집합 #개"):o(r.carved,"Passages: #","통로 #개")}var ee=class{element;pick=a("button",{type:"button",className:"pick"});view=new K;nature=a("p","nature");deadEnds=a("b");length=a("b");badge=a("p","badge","▼ ",
a("span","",L($.fewestDeadEnds)));caption=a("span","caption");steps=a("span","steps");constructor(e,s,t){this.element=a("section",e,a("header","",a("div","title",
s,this.nature),t),this.pick,this.view.element,Le([L($.deadEnds),this.deadEnds],[L($.length),this.length]),a("p","status",this.caption,this.steps),this.badge)}load({
maze:e},s){let[{name:t},n]=[F(e.params.algo),gt(e)];this.element.dataset.code=e.code,this.element.classList.toggle("fewest",s),this.view.element.ariaLabel=`${t}\
: ${n}`,this.pick.textContent=t,this.nature.textContent=n}draw(e,s,t){let{position:n,length:i,finished:l}=e.carving;this.view.show(s),this.element.classList.toggle(
"finished",l);let{passages:o,deadEnds:p,solutionLength:c}=e.maze.stats;H(this.deadEnds,l?o||c?b(p):"–":"?"),H(this.length,l?c?b(c):"–":"?"),H(this.caption,yt(
e,t));let d=l?b(i):`${b(n)} / ${b(i)}`;H(this.steps,m(`${d} steps`,`${d}단계`))}};function Ct({layout:r,open:e},s){let t=new K;return t.element.ariaLabel=m(`Maze ${s+1}`,`${s+1}번 미로`),t.show({layout:r,tiles:!1,colours:new Uint32Array(r.
count).fill(Ge.floor),open:Uint16Array.from(e.subarray(s*r.count,(s+1)*r.count))}),t.element}var zt=4;function wt(r){let e=r.map(({name:h})=>h),[{runs:s,counts:t}]=r,
n=s/t.length,i=zt*Math.sqrt(n*(1-1/t.length)),l=h=>Math.abs(h-n)>i,o=h=>`${(100*h/s).toFixed(h<2*n?2:1)}%`,p=t.map((h,y)=>{let g=r.map(({counts:M},v)=>{let[w,k]=[
M[y],Math.max(...M,1.15*n)],A=a("span","track",a("span","bar"));A.style.setProperty("--share",`${100*w/k}%`),A.style.setProperty("--least",`${100*(n-i)/k}%`),A.
style.setProperty("--band",`${200*i/k}%`);let re=l(w)?w>n?"▲":"▼":"",I=a("b","",w===0?m("never","0번"):re+o(w));return a("p",`series-${v}`,a("span","unseen",
e[v]),A,I)});return a("li","",Ct(r[0],y),...g)}),c=r.map(({counts:h},y)=>{let g=h.filter(I=>I>0),[M,v]=[g.length&&Math.min(...g),Math.max(0,...g)].map(o),w=m(` \
made ${g.length} of the ${t.length}, each ${M} to ${v} of the time.`,`: ${t.length}가지 중 ${g.length}가지를 만들었고, 각각 ${M}~${v}였습니다.`),
k=h.filter(l).length,re=h.reduce((I,$t)=>I+$t)<s?m(" Not fair: some were not perfect."," 공평하지 않습니다. 완전 미로가 아닌 것이 있습니다."):
k?m(` Not fair: ${k} outside the band.`,` 공평하지 않습니다. ${k}가지가 띠를 벗어났습니다.`):m(" Fair: all inside the band."," 공평합니다. 모두 띠 안에\
 있습니다.");return a("li",`series-${y}`,a("b","",e[y]),w,a("strong","",re))}),d=e.map((h,y)=>a("b",`series-${y}`,h)),u=m(`A 2×3 board has exactly ${t.length}\
 mazes. Each algorithm ran ${b(s)} times. A fair one makes each maze ${o(n)} of the time, and chance alone keeps it between ${o(n-i)} and ${o(n+i)}: the white b\
and.`,`2×3 판에서 나올 수 있는 미로는 정확히 ${t.length}가지입니다. 알고리즘마다 ${b(s)}번씩 돌렸습니다. 공평하다면 모두 ${o(
n)}씩 나오고, 우연한 차이는 흰 띠(${o(n-i)}~${o(n+i)}) 안에 머뭅니다.`);return a("div","fairness",a("p","hint",u),a("ul","summary",...c),a("ol",
"trees",a("li",{ariaHidden:"true"},a("span"),...d),...p))}var jt=48;function ue(r,e){let s=e.flatMap(({values:d})=>d),[t,n]=[Math.min(...s),Math.max(...s)],i=s.every(d=>(d-t)%2===0)?2:1,l=(Math.floor((n-t)/(i*jt))+1)*i,
o=Math.floor((n-t)/l)+1,p=e.map(({name:d,values:u},h)=>{if(u.length===0)return;let y=new Array(o).fill(0);for(let k of u)y[Math.floor((k-t)/l)]++;let[g,M]=[Math.
max(...y),u.reduce((k,A)=>k+A,0)/u.length],v=m(`from ${Math.min(...u)} to ${Math.max(...u)}`,`${Math.min(...u)}부터 ${Math.max(...u)}까지`),w=(M-t+i/2)/l;return a(
"div",`spread series-${h}`,a("p","",d,a("span","",m("mean ","평균 "),a("b","",b(M)))),G("svg",{viewBox:`0 0 ${o} 1`,preserveAspectRatio:"none",role:"img","ari\
a-label":`${d}: ${v}`},...y.map((k,A)=>G("rect",{x:A+.06,y:1-k/g,width:.88,height:k/g})),G("line",{x1:w,x2:w,y1:0,y2:1})))}),c=[t,Math.round((t+n)/2),n].map(d=>a(
"span","",b(d)));return a("figure","histograms",a("figcaption","",r),...p,a("p","axis",...c))}var bt=1e3,Nt=3e4;function Ot(r,e,s){let t=m(`${b(r)} mazes from each algorithm, with the seeds from this one up.`,`지금 시드부터 차례로, 알고리즘마다 미로 ${b(
r)}개를 만들었습니다.`),n=s.flatMap(({skipped:l},o)=>l?[`${e[o]} ${b(l)}`]:[]).join(", "),i=m(`Seeds skipped, since their mazes cannot hold these settin\
gs: ${n}.`,`이 설정대로 만들 수 없어 건너뛴 시드: ${n}.`);return n?`${t} ${i}`:t}var te=class{constructor(e){this.app=e;let s=t=>()=>{E({evidence:t}),
this.wanted=!0,this.run()};this.halt.hidden=!0,this.buttons=a("div","row evidence",a("span","hint",m("One maze proves little","미로 하나로는 알 수 없습니다")),
O(m("Run 1,000","1,000번 돌리기"),s("runs"),"primary"),O(m("Is it fair?","공평할까?"),s("fairness"))),this.element=a("section",{className:"panel survey",
hidden:!0},a("div","row",this.status,this.halt),this.caveat,this.result)}app;buttons;element;status=a("p",{className:"hint",role:"status"});caveat=a("p",{className:"\
problem",role:"status"});result=a("div","results");halt=O(m("Stop","중지"),()=>{E({evidence:null}),this.stop(),this.element.hidden=!this.result.hasChildNodes()});work=new AbortController;recipes=[];cells=1;mine;wanted=!1;offer(e,s,t){
JSON.stringify(e)===JSON.stringify(this.recipes)&&t===this.mine||([this.recipes,this.cells,this.mine]=[e,s,t],this.run())}stop(){this.work.abort(),this.halt.hidden=
!0}present(...e){x(this.result,...e),this.wanted&&this.element.scrollIntoView({block:"nearest"}),this.wanted=!1}async run(){if(this.recipes.length===0)return;this.
stop(),this.work=new AbortController;let{signal:e}=this.work,s=this.recipes.flatMap((n,i)=>{let l=i===C()?this.mine:void 0;return l&&!l.carves?[]:[{name:F(l?"mi\
ne":n.algo).name,recipe:n,mine:l}]}),t={flawed:0,firstFlaw:"",fault:""};x(this.result),x(this.caveat),this.status.textContent=m("Counting…","세는 중…"),this.
element.hidden=!["runs","fairness"].includes(f("evidence")??""),this.wanted&&this.element.scrollIntoView({block:"nearest"});try{f("evidence")==="runs"&&await this.
sample(s,t,e),f("evidence")==="fairness"&&await this.fairness(s,t,e),this.caveat.textContent=this.mine?.caveat(t)??""}catch(n){if(e.aborted)return;this.element.
hidden=!this.result.hasChildNodes(),B(n,()=>this.run())}e.aborted||(this.halt.hidden=!0)}async fairness(e,s,t){this.halt.hidden=!this.mine;let n=e.map(({recipe:{
algo:o,seed:p="0",bias:c=""},mine:d})=>d?void 0:this.app.engine.fairness({algo:o,seed:p,bias:c},t)),[i]=n.filter(o=>o!==void 0),l=await Promise.all(e.map(async({
name:o,mine:p},c)=>{let d=await(n[c]??i);return{name:o,mine:p,...p?await p.fairness(d,s,t):d}}));this.present(wt(l.filter(({mine:o})=>!(o&&s.fault)))),x(this.status)}async sample(e,s,t){
let n=e.map(({name:o})=>o),i=e.map(()=>({deadEnds:[],solutionLengths:[],skipped:0})),l=o=>i.map((p,c)=>({name:n[c],values:p[o]}));this.halt.hidden=!1;for(let o=0;o<
bt;){let p=Math.min(bt-o,Math.ceil(Nt/this.cells));for(let[c,{recipe:d,mine:u}]of e.entries()){let{skipped:h}=i[c],y={...d,skip:String(o+h),skipped:String(h),runs:String(
p)},g=u?await u.sample(o,p,s,t):(await this.app.engine.ask("sample",{params:y},t)).value;i[c].deadEnds.push(...g.deadEnds),i[c].solutionLengths.push(...g.solutionLengths),
i[c].skipped+=g.skipped}o+=p,this.status.textContent=Ot(o,n,i),this.present(ue(L($.deadEnds),l("deadEnds")),ue(m("Solution length","정답 길이"),l("solutionL\
engths")))}}};var z={distances:!0,solution:!0,deadEnds:!1},se={key:"",timelines:new D([],z),mazes:[]},vt=[["distances","distances",!0,$.distances],["solution","solution",!0,$.
solution],["deadEnds","deadends",!1,$.deadEnds]];function Ft({islands:r,params:e}){return r===1?"":e.islands?m(`The outline is in ${r} pieces; only the largest \
is kept.`,`윤곽이 ${r}조각이라 가장 큰 조각만 남겼습니다.`):m(`The outline is in ${r} pieces, joined by bridges.`,`윤곽이 ${r}조각이라 다리를 놓아 이\
었습니다.`)}var fe=class{constructor(e,s){this.app=e;this.loadMine=s;this.recipe=new rt(e),this.cards=[0,1,2].map(o=>this.card("card",()=>o)),this.cards.forEach(
({pick:o,view:p},c)=>{o.onclick=p.element.onclick=()=>{this.recipe.choose(c),this.showChosen()}}),this.large=this.card("card large",()=>this.recipe.scope.board),
this.survey=new te(e);let t=a("div","switches",...this.switches.map(({element:o})=>o)),n=a("div","settings",st(this.recipe),et(this.recipe),t),i=a("div","cards",
...this.cards.map(({element:o})=>o)),l=it(this.recipe);this.element=a("div","compare",this.own.element,this.mineBar,this.large.element,i,this.remark,this.transport.
element,a("div","panel options",n,l,this.survey.buttons),this.survey.element),l.ontoggle=()=>i.classList.toggle("smaller",l.open)}app;loadMine;element;timelines=new D(
[],z);playLinks=[];cards;large;transport=new ot(this);recipe;own=new nt;mineBar=a("div",{className:"panel row own mine",role:"status",hidden:!0});mazes=[];mine;survey;remark=a(
"p",{className:"remark",role:"status"});chosen=0;switches=vt.map(([e,s,t,n])=>q(s,L(n),i=>{z[e]=i,E({[s]:i===t?null:String(Number(i))}),this.draw()}));card(e,s){
let t=a("a","button",m("Play this","이 미로 풀기"));return this.playLinks.push([t,s]),new ee(e,tt(this.recipe,s),t)}async update(e){this.transport.hold(),await this.
recipe.load(e);let{boards:s}=this.recipe.scope,[{engine:t},n]=[this.app,C()],i=n<0?void 0:await this.loadMine();e.throwIfAborted();let l=JSON.stringify([s,n,i?.
key()]);if(l!==se.key){let c=await Promise.all(s.map((u,h)=>h===n?t.maze({params:u},e):t.carving(u,e))),d=await i?.of(t,c[n].params,e);e.throwIfAborted(),se={key:l,
mazes:c,mine:d,timelines:new D(d?c.with(n,d.run.maze):c,z)},Te()&&se.timelines.seek(1)}({timelines:this.timelines,mazes:this.mazes,mine:this.mine}=se),this.mineBar.
hidden=!this.mine,x(this.mineBar,...this.mine?.notice()??[]);let o=f("at")?.split(",").map(Number);this.timelines.all.forEach((c,d)=>{o&&(c.time=Math.max(0,Math.
min(P,(o[d]??o[0])||0))),this.cards[d].load(c,this.timelines.hasFewestDeadEnds(c))}),vt.forEach(([c,d,u],h)=>{z[c]=this.switches[h].input.checked=f(d)===void 0?
u:f(d)!=="0"});let[p]=this.mazes;this.remark.textContent=Ft(p),this.survey.offer(s,p.stats.cells,this.mine),this.showChosen(),this.transport.cue(!o)}without(e){
return e==="program"?{program:null}:this.recipe.without(e)}boards(){if(f("file")!==void 0)return[];let{mine:e}=this,s=this.recipe.scope.boards.map(t=>({params:t}));
return e?s.with(C(),{...e.run.file,params:{algo:"mine"}}):s}asCurrent(){return this.chosen===C()&&this.mine?.run.maze.route.length&&f("file")===void 0?this.mine?.
asCurrent():void 0}shown(){return this.boards()[this.recipe.scope.board]}tag(){let e=this.mazes.filter((s,t)=>t!==C()).map(({params:s})=>s);return{name:"maze-co\
mpare",recipe:Object.assign({},...e),attributes:{algorithms:e.map(({algo:s})=>s).join(),controls:""}}}showChosen(){this.chosen=this.recipe.scope.board,this.cards.
forEach(({pick:s,element:t},n)=>{let i=n===this.chosen&&f("file")===void 0;s.ariaPressed=String(i),t.classList.toggle("chosen",i)}),this.own.refresh();for(let[s,
t]of this.playLinks)s.hidden=this.timelines.all[t()]?.maze.route.length===0,W(s,()=>({...t()===C()?this.mine?.asCurrent():this.recipe.withBoard(t()),mode:"play"}));
let e=this.timelines.all[this.chosen];e&&(this.recipe.show(this.mazes[this.chosen]),this.large.load(e,this.timelines.hasFewestDeadEnds(e)),this.draw())}progress(){
return this.timelines.all.length?this.timelines.progress():0}seek(e){this.timelines.seek(e)}advance(e){this.timelines.advance(e)}step(e){this.timelines.step(e)}draw(){
this.timelines.all.forEach((e,s)=>{let t=e.scene(z);this.cards[s].draw(e,t,z),s===this.chosen&&this.large.draw(e,t,z)})}rest(e){let s=this.timelines.all.map(({time:t})=>Math.
ceil(t*1e8)/1e8);E({at:e?new Set(s).size===1?String(s[0]):s.join():null})}dispose(){this.transport.dispose(),this.survey.stop()}},kt=(r,e)=>new fe(r,e);var ne=new j({en:"This part of the page could not be loaded. Check the connection, or start “maze serve” again, then try again.",ko:"페이지의 이 부분을 불러오지 못했습니다. \
연결을 확인하거나 “maze serve”를 다시 켠 뒤 다시 시도하세요."},!0),R=()=>import("./on-demand-WL6F6BY5.js").catch(()=>Promise.reject(ne)),
Dt=r=>kt(r,async()=>(await R()).Mine);async function Vt(){let{searchMode:r,raceMode:e,editMode:s,codeMode:t,learnMode:n}=await R();return new Map(Object.entries(
{search:r,solve:e,edit:s,code:t})).get(f("view")??"")??n}async function Rt(){let{endlessMode:r,stageMode:e,journeyMode:s,playMode:t}=await R();return f("world")!==
void 0?r:f("stage")?e:S||f("stage")===void 0&&!Se()?t:(ge()==="play"&&E({stage:""}),s)}var V={compare:{name:()=>m("Compare","비교"),view:async()=>Dt},learn:{name:()=>m(
"Learn","배우기"),view:Vt},play:{name:()=>m("Play","풀기"),view:Rt},...!S&&{print:{name:()=>m("Print","인쇄"),view:async()=>(await R()).printMode}}},Mt=r=>r===
"learn"?["solve","edit"].includes(f("view")??""):r!=="compare";function ge(){let r=f("mode")??"compare";if(Object.hasOwn(V,r))return r;let e=Object.keys(V).join(
", ");throw new j(S?{en:`mode “${r}” cannot be embedded: choose one of ${e}`,ko:`“${r}” 화면은 다른 페이지에 넣을 수 없습니다. ${e} 중에서 \
고르세요`,param:"mode"}:{en:`unknown mode “${r}”: choose one of ${e}`,ko:`알 수 없는 화면 “${r}”: ${e} 중에서 고르세요`,param:"mode"})}var ye=class{constructor(e,s){this.engine=e;this.host=s;document.documentElement.classList.toggle("embed",S),x(document.body,!S&&this.header,je,this.main),ve(t=>{
t==="link"&&Y(),ae(),this.update(t)})}engine;host;header=a("header","top");main=a("main");app;mounted;loading=new AbortController;exporting=!1;lastChoice=Promise.
resolve();tasks=new Set;async update(e){this.loading.abort(),this.loading=new AbortController;let{signal:s}=this.loading;document.documentElement.lang=$e([f("la\
ng"),...navigator.languages]),this.mounted||x(this.main,a("p","loading",m("Loading…","불러오는 중…")));let t=this.beginTask();s.onabort=t;let n=await this.
attempt(s);n&&await this.recover(n,e,s),t()}beginTask(){let e={};return this.tasks.add(e),this.main.ariaBusy="true",()=>{this.tasks.delete(e),this.main.ariaBusy=
String(this.tasks.size>0)}}inTurn(e){let s=t=>{this.mounted?.mode.recipe?.revert(),B(t,()=>this.inTurn(e))};this.lastChoice=this.lastChoice.then(e).catch(s).finally(
this.beginTask())}async attempt(e){try{Pe(),await(await this.mount(e)).update(e),this.main.classList.remove("stale")}catch(s){if(!e.aborted&&!Oe(s))return s}}async recover(e,s,t){
let{recipe:n,keepsRefused:i}=this.mounted?.mode??{};if(e===ne)this.main.classList.add("stale"),B(e,()=>location.reload());else if(ce(e)&&s==="control"&&n){let l=ie();
n.revert(),B(e,()=>T(l))}else if(ce(e))this.main.classList.add("stale"),B(e,()=>this.update(s));else if(s!=="link"&&i)me(e);else if(s==="control"){ie(),ae();let l=await this.
attempt(t);l?await this.dropRefused(l,t):t.aborted||me(e)}else{let l=s==="tab"&&await n?.refit().catch(()=>""),o=l?await this.attempt(t):e;o?await this.dropRefused(
o,t):l&&!t.aborted&&le(l)}}async dropRefused(e,s){let t=[];for(let n=e;n;n=await this.attempt(s)){let i=Fe(n);if(t.push([i,U(n)]),!i||!E(i==="mode"?{mode:null}:
this.mounted?.mode.without(i)??{}))break}if(!s.aborted){le(t.map(([,n])=>n));for(let n of t)Ne(...n)}}async mount(e){let s=ge(),[t,n]=await Promise.all([V[s].view(),
this.engine.catalog()]);if(e.throwIfAborted(),this.app||(this.app={engine:this.engine,catalog:n,...this.host,inTurn:i=>this.inTurn(i)},S||ut(this.app)),this.mounted?.
make!==t||this.mounted.lang!==_()){let i=document.activeElement?.id;this.mounted?.mode.dispose(),this.mounted={mode:t(this.app),make:t,lang:_()},document.title=
`${V[s].name()} · maze`,this.drawHeader(this.app,s),x(this.main,a("h1","unseen",document.title),this.mounted.mode.element),i&&document.getElementById(i)?.focus()}
return this.mounted.mode}async offerExport(e){if(!this.exporting){this.exporting=!0;try{await(await R()).openExportDialog(e,this.mounted?.mode)}catch(s){B(s,()=>s===
ne?location.reload():this.offerExport(e))}this.exporting=!1}}drawHeader(e,s){let t=Object.entries(V).map(([l,{name:o}])=>W(a("a",{id:`mode-${l}`,ariaCurrent:l===
s?"page":null},o()),()=>({mode:l==="compare"?null:l,...Mt(l)&&this.mounted?.mode.asCurrent?.(),...s==="print"?{for:f("for")??""}:l==="print"&&Ee()}))),n=_()==="\
ko"?"en":"ko",i=()=>T({lang:n,...this.mounted?.mode.bookmark?.()});x(this.header,a("span","brand",a("img",{src:"icon.svg",alt:""}),"maze"),a("nav",{ariaLabel:m(
"Modes","화면")},...t),oe("open",m("Open","열기"),()=>he(e),"tool"),oe("export",m("Export","내보내기"),()=>this.offerExport(e),"tool"),a("button",{type:"\
button",id:"lang",className:"tool",lang:n,onclick:i},m("한글","EN")))}};function xt(r,e={}){return new ye(new Z(r),e).update("link")}xt(mt);
