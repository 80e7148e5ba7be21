/* Generated from web/src. DO NOT EDIT. */
import{$ as W,Aa as ae,Ab as Xe,Ba as T,Bb as Ke,C as P,Ca as le,D as S,Da as je,E as re,Ea as Oe,Eb as Qe,F as U,Fa as Fe,Fb as Ze,Ga as De,H as J,I as ke,Ib as et,
J as l,Ja as Ne,K as L,Ka as Re,L as w,La as Ve,Lb as tt,Ma as Ie,Mb as st,N as xe,Na as He,Qb as Y,Ra as Ue,U as $e,V as Me,Z as a,_ as E,aa as R,ab as Je,b as $,
bb as We,ca as Ee,cb as _e,da as j,ea as oe,eb as Ge,fa as O,g as fe,ga as Ae,ia as Pe,jb as I,kb as q,lb as A,m as ge,ma as _,mb as qe,na as Se,oa as G,ob as Ye,
p as C,pb as F,r as z,ra as Le,sa as Te,ta as ne,u as ye,ua as ie,v as g,wa as Be,x as we,xa as Ce,y as be,ya as V,z as ve,za as ze}from"./chunk-3L6OGD2J.js";var bt=new C({en:"The server has gone away. Start it again with “maze serve”, then try again.",ko:"서버와 연결이 끊어졌습니다. “maze serve”로 서버를 다시 켠 뒤 다시 시도하세요."},
!0),rt=async(n,{params:e,body:t},s)=>{for(let r=1;;r++){try{let o=`api/v1/${n}?${new URLSearchParams(e)}`,i=await fetch(o,{method:t?"POST":"GET",body:t,signal:s});
if(i.ok)return await i.arrayBuffer();let m=i.status===503;if(!m||r===8)throw new C((await i.json()).error,m)}catch(o){throw o instanceof C||s?.aborted?o:bt}await new Promise(
o=>setTimeout(o,200*r))}};var ot=n=>Math.ceil(n/4)*4,X=class{constructor(e){this.buffer=e;let t=new DataView(e).getUint32(0,!0),s=JSON.parse(new TextDecoder().decode(new Uint8Array(e,4,t))),
r=4+ot(t);s.names.forEach((o,i)=>{this.places.set(o,[r,s.lengths[i]]),r+=ot(s.lengths[i])}),this.value=s.value}buffer;value;places=new Map;block(e,t){let[s,r]=this.
places.get(e)??[0,0];return new t(this.buffer,s,r/t.BYTES_PER_ELEMENT)}doubles(e){return new Float64Array(this.bytes(e).slice().buffer)}bytes(e){return this.block(
e,Uint8Array)}files(){return[...this.places.keys()].map(e=>[e,this.bytes(e)])}steps(e=""){return{kinds:this.bytes(`${e}kinds`),cells:this.block(`${e}cells`,Uint16Array)}}layout(e){
let t=this.block("centres",Float32Array);return{count:t.length/2,extent:e,centres:t,firstEdge:this.block("firstEdge",Uint32Array),edges:this.block("edges",Float32Array),
beyond:this.block("beyond",Int32Array),sides:this.bytes("sides")}}};var K=class{constructor(e){this.backend=e}backend;known;async ask(e,t,s){let r=new X(await this.backend(e,t,s));return s?.throwIfAborted(),r}async catalog(){return this.
known??=(await this.ask("catalog",{params:{}})).value,this.known}async maze(e,t){let s=await this.ask("maze",e,t);return{...s.value,layout:s.layout(s.value.extent),
open:s.bytes("open"),ground:s.bytes("ground"),distances:s.block("distances",Int32Array),steps:s.steps()}}carving(e,t){return this.maze({params:{...e,steps:"1"}},
t)}async race(e,t){let s=await this.ask("race",e,t);return s.value.map(r=>({...r,steps:s.steps(`${r.method}.`)}))}async search({params:e,body:t},s,r){let o=await this.
ask("search",{params:{...e,...s},body:t},r),[i,m,p]=["open","on","mud"].map(f=>o.bytes(f));return{...o.value,events:o.block("events",Int32Array),open:i,on:m,mud:p}}async fairness(e,t){
let s=await this.ask("fairness",{params:e},t);return{...s.value,layout:s.layout(s.value.extent),open:s.bytes("open")}}};var me="maze-record",nt=33;function it(n){let e=-1;for(let t of n){e^=t;for(let s=0;s<8;s++)e=e>>>1^(e&1?3988292384:0)}return~e}function vt(n,e){let t=new TextEncoder().
encode(`....tEXt${me}\0${e}....`),s=new DataView(t.buffer);return s.setUint32(0,t.length-12),s.setInt32(t.length-4,it(t.subarray(4,-4))),new Blob([n.slice(0,nt),
t,n.slice(nt)])}function kt(n){let[,e,t]=/(<svg.*)<!-- crc32 (\w{8}) -->\n<\/svg>\s*$/s.exec(n.replace(/\r+\n?/g,`
`))??[];return it(new TextEncoder().encode(e))>>>0===Number.parseInt(t,16)}async function xt(n){let e=/viewBox="([^"]*)/.exec(n)?.[1].split(/[\s,]+/)??[],[t,s,r,
o]=e.map(Number),i=Math.min(1,Math.sqrt(Re)/Math.max(r,o)),[m,p]=[r,o].map(u=>Math.round(u*i));if(!(m>0&&p>0))return null;let f=`width="${m}" height="${p}" view\
Box="${t} ${s} ${m/i} ${p/i}"`,d=n.replace(/<svg[^<>]*>/,u=>u.replace(/\s(width|height|viewBox)="[^"]*"/g,"").replace("<svg",`$& ${f}`)),h=await Ve(Ne(d,!0));return h?
Ie(h,1,"image/png"):null}async function at(n){let e=await n.slice(0,je).text();if(/^.PNG/.test(e))return e.includes(me)?n:void 0;let t=new RegExp(`id="${me}"[^<\
>]*>([^<]*)`).exec(e)?.[1].replaceAll("&quot;",'"'),s=t&&await xt(e);return s?vt(s,kt(e)?t.replace("{",'{"intact":true,'):t):void 0}function $t(n){let e=/^[\w.:/[\]%~@-]*([?#].+=.*)$/.exec(n)?.[1];return e!==void 0&&["code","file","seed","mode"].some(t=>t in be(e))}async function ce(n,e,t){let{
engine:s}=n,r=(await e.slice(0,2<<20).text()).replace(/\s+/g,""),o=Object.keys(t).length===0;if(o&&$t(r))return S(ve(r.slice(r.search(/[?#]/))));if(o&&/^w\d+-[\w-]+$/i.
test(r)){let{code:c}=(await s.ask("world",{params:{world:r}})).value;return S({mode:"play",world:c,place:null})}let i=await at(e);if(i){let c=new Uint8Array(await i.
arrayBuffer()),y=await s.ask("recorded",{params:t,body:c});if(y.value!==null)return ce(n,new Blob([y.value||y.bytes("json")]),{})}let m=await He(s,i??e),p=await Oe(
m??e),f=$e(),[d,h]=[{mode:"learn",view:"solve"},{...we(fe),...t,file:p}];if(m)return S({...f,...d,...h});let u=o&&/^m\d+-[\w-]+$/i.test(r)&&(await e.text()).trim()===
r,{code:b}=await s.maze(u?{params:{code:r}}:{params:t,body:await Fe(p)});S({...f,...g("mode")!=="play"&&d,...b&&o?{code:b}:h})}function pe(n,e,t=""){let s=e,r=a(
"p",{className:"problem",role:"alert"},t),o=Le("file",l("Choose a file…","파일 고르기…"),"",c=>{s=c,u()}),i=a("textarea",{name:"text",rows:6,spellcheck:!1,
wrap:"off"}),m=Pe("format",[["",l("Tell from the content","내용을 보고 판단")],...ge.map(c=>[c,c])]),[p,f,d]=["wall","start","goal"].map(c=>a("input",{name:c,
placeholder:c==="wall"?"#, dark, light":"x,y"})),h=_("fold",l("Fold tiles into thin walls","타일을 얇은 벽으로 접기")),u=async()=>{if(!s){r.textContent=
l("Choose a file, or paste a maze or its code.","파일을 고르거나, 미로나 미로 코드를 붙여 넣으세요.");return}let c=[m,p,f,d].filter(({value:y})=>y).
map(({name:y,value:M})=>[y,M]);try{await ce(n,s,Object.fromEntries(h.input.checked?[...c,["fold","1"]]:c)),b.close()}catch(y){r.textContent=V(y)}};i.oninput=()=>{
s=i.value?new Blob([i.value]):void 0};let b=Se(l("Open a maze","미로 열기"),a("p","hint",l("A maze code, a link, JSON, tile text, 0/1 CSV, a Tiled map, micr\
omouse, a Moving AI map or a picture or photo. You can also drop or paste one anywhere on the page.","미로 코드, 링크, JSON, 타일 텍스트, 0/1 CSV, Tiled 지도, 마이크로마우스, Movin\
g AI 지도, 그림이나 사진을 열 수 있습니다. 페이지 아무 곳에나 끌어다 놓거나 붙여 넣어도 됩니다.")),o,O(l("Or paste it here",
"또는 여기에 붙여 넣기"),i),a("details",{open:t!==""},a("summary","",l("If it is read wrongly","잘못 읽혔다면")),a("div","fields",O(l("Format","형\
식"),m),O(l("Wall","벽 표시"),p),O(l("Start","출발"),f),O(l("Goal","도착"),d),h.element)),r,j(l("Open","열기"),u,"primary"))}function lt(n){let e=(t,s)=>{
let r=s?.files[0]??(s?.getData("text/plain")?new Blob([s.getData("text/plain")]):void 0);!r||De(t.target)&&!s?.files[0]||(t.preventDefault(),G(),ce(n,r,{}).catch(
o=>pe(n,r,V(o))))};addEventListener("dragover",t=>t.preventDefault()),addEventListener("drop",t=>e(t,t.dataTransfer)),addEventListener("paste",t=>e(t,t.clipboardData))}var D=class{constructor(e,t){this.layers=t;let s=Math.max(...e.map(qe));this.all=e.map(r=>new Ye(r,s)),this.begin=e.some(({steps:r})=>r.kinds.length)?0:I,this.seek(
0)}layers;all;begin;progress(){let e=Math.min(A,...this.all.map(({time:t})=>t));return Math.max(0,e-this.begin)/(A-this.begin)}seek(e){for(let t of this.all)t.time=
this.begin+e*(A-this.begin)}advance(e){let t=this.all.every(({time:s})=>s>=I);for(let s of this.all)s.time=Math.min(s.time+e,t?A:I),t&&!this.layers.distances&&(s.
time=Math.max(s.time,q))}step(e){let t=this.all.filter(({time:s})=>s<I);for(let s of e>0&&t.length?t:this.all)s.step(e),s.time=Math.max(s.time,this.begin)}hasFewestDeadEnds({
maze:e}){let t=this.all.map(s=>s.maze.stats.deadEnds);return e.stats.deadEnds===Math.min(...t)&&e.stats.deadEnds<Math.max(...t)}};var mt={reveal:["only steers the picture's route","그림 속 길의 방향만 정함"],rooms:["digs the corridors between rooms","방 사이의 복도만 만듦"],
cave:["digs only the tunnels","굴 사이의 길만 만듦"],weave:["carves first, then come crossings","먼저 만든 뒤 교차로를 넣음"],floors:["carves\
 each floor by itself","층마다 따로 만듦"]};function ct({params:n}){let e=Object.keys(mt).findLast(s=>n[s]),{nature:t}=F(n.algo);return e?l(...mt[e]):n.braid||
n.route||n.trim?l(`at first: ${t}`,`처음에는 ${t}`):t}var Mt={partition:["Partitioning the board","판을 나누는 중"],room:["Opening the rooms","방을 만드는 \
중"],join:["Joining it all up","하나로 잇는 중"],reroute:["Lengthening the route","정답 길을 늘이는 중"],braid:["Opening dead ends","막다른 길을 뚫는 중"],
fill:["Filling dead ends","막다른 길을 메우는 중"]};function pt({carving:n,pace:e,time:t,maze:s},r){let{look:o}=n;if(n.finished)return t<q&&r.distances?
l("Colour spreads from the start","출발점에서 색이 번집니다"):t<A&&r.solution?l("Drawing the solution","정답 길을 그립니다"):l("Finished","완성");
if(s.params.reveal)return l("Row by row, to keep the secret","그림을 숨기려 한 줄씩");if(n.stage)return l(...Mt[n.stage]??["",""]);let i=e.hurried(n.position);
if(i==="first")return l("First walk, sped up","첫 걷기 · 빨리 감는 중");if(i==="last")return l("Last cells, sped up","남은 칸 찾기 · 빨리 감는 중");
let m=(p,f,d)=>l(f,d).replace("#",w(p));return o instanceof Je?s.params.algo==="dfs"?m(o.active.size,"Stack: #","스택 #칸"):m(o.active.size,"Active: #","후보 #\
칸"):o instanceof _e?m(o.walk.length-o.done,"Walk: #","걷는 길 #칸"):o instanceof Ge?m(o.frontier.size,"Frontier: #","가장자리 #칸"):o instanceof We?m(
Math.max(1,n.toJoin-n.carved),"Sets: #","집합 #개"):m(n.carved,"Passages: #","통로 #개")}var Q=class{element;pick=a("button",{type:"button",className:"pick"});view=new Y;nature=a("p","nature");deadEnds=a("b");length=a("b");badge=a("p","badge","▼ ",
a("span","",L($.fewestDeadEnds)));caption=a("span","caption");steps=a("span","steps");constructor(e,t,s){this.element=a("section",e,a("header","",a("div","title",
t,this.nature),s),this.pick,this.view.element,Ae([L($.deadEnds),this.deadEnds],[L($.length),this.length]),a("p","status",this.caption,this.steps),this.badge)}load({
maze:e},t){let[{name:s},r]=[F(e.params.algo),ct(e)];this.element.dataset.code=e.code,this.element.classList.toggle("fewest",t),this.view.element.ariaLabel=`${s}\
: ${r}`,this.pick.textContent=s,this.nature.textContent=r}draw(e,t,s){let{position:r,length:o,finished:i}=e.carving;this.view.show(t),this.element.classList.toggle(
"finished",i),R(this.deadEnds,i?w(e.maze.stats.deadEnds):"?"),R(this.length,i?w(e.maze.stats.solutionLength):"?"),R(this.caption,pt(e,s));let m=i?w(o):`${w(r)} \
/ ${w(o)}`;R(this.steps,l(`${m} steps`,`${m}단계`))}};function Et({layout:n,open:e},t){let s=new Y;return s.element.ariaLabel=l(`Maze ${t+1}`,`${t+1}번 미로`),s.show({layout:n,tiles:!1,colours:new Uint32Array(n.
count).fill(Ue.floor),open:Uint16Array.from(e.subarray(t*n.count,(t+1)*n.count))}),s.element}var At=4;function dt(n,e){let[{runs:t,counts:s}]=e,r=t/s.length,o=At*
Math.sqrt(r*(1-1/s.length)),i=u=>Math.abs(u-r)>o,m=u=>`${(100*u/t).toFixed(u<2*r?2:1)}%`,p=s.map((u,b)=>{let c=e.map(({counts:y},M)=>{let[k,v]=[y[b],Math.max(...y,
1.15*r)],x=a("span","track",a("span","bar"));x.style.setProperty("--share",`${100*k/v}%`),x.style.setProperty("--least",`${100*(r-o)/v}%`),x.style.setProperty("\
--band",`${200*o/v}%`);let se=i(k)?k>r?"▲":"▼":"",wt=a("b","",k===0?l("never","0번"):se+m(k));return a("p",`series-${M}`,a("span","unseen",n[M]),x,wt)});return a(
"li","",Et(e[0],b),...c)}),f=e.map(({counts:u},b)=>{let c=u.filter(se=>se>0),[y,M]=[Math.min(...c),Math.max(...c)].map(m),k=l(` made ${c.length} of the ${s.length}\
, each ${y} to ${M} of the time.`,`: ${s.length}가지 중 ${c.length}가지를 만들었고, 각각 ${y}~${M}였습니다.`),v=u.filter(i).length,x=v?l(` Not f\
air: ${v} outside the band.`,` 공평하지 않습니다. ${v}가지가 띠를 벗어났습니다.`):l(" Fair: all inside the band."," 공평합니다. 모두 띠 안에 있습니다.");
return a("li",`series-${b}`,a("b","",n[b]),k,a("strong","",x))}),d=n.map((u,b)=>a("b",`series-${b}`,u)),h=l(`A 2×3 board has exactly ${s.length} mazes. Each al\
gorithm ran ${w(t)} times. A fair one makes each maze ${m(r)} of the time, and chance alone keeps it between ${m(r-o)} and ${m(r+o)}: the white band.`,`2×3 판에서 \
나올 수 있는 미로는 정확히 ${s.length}가지입니다. 알고리즘마다 ${w(t)}번씩 돌렸습니다. 공평하다면 모두 ${m(r)}씩 나오고, 우연한 차이는\
 흰 띠(${m(r-o)}~${m(r+o)}) 안에 머뭅니다.`);return a("div","fairness",a("p","hint",h),a("ul","summary",...f),a("ol","trees",a("li",{ariaHidden:"true"},
a("span"),...d),...p))}var Pt=48;function de(n,e){let t=e.flatMap(({values:d})=>d),[s,r]=[Math.min(...t),Math.max(...t)],o=t.every(d=>(d-s)%2===0)?2:1,i=(Math.floor((r-s)/(o*Pt))+1)*o,
m=Math.floor((r-s)/i)+1,p=e.map(({name:d,values:h},u)=>{let b=new Array(m).fill(0);for(let v of h)b[Math.floor((v-s)/i)]++;let[c,y]=[Math.max(...b),h.reduce((v,x)=>v+
x,0)/h.length],M=l(`from ${Math.min(...h)} to ${Math.max(...h)}`,`${Math.min(...h)}부터 ${Math.max(...h)}까지`),k=(y-s+o/2)/i;return a("div",`spread series-${u}`,
a("p","",d,a("span","",l("mean ","평균 "),a("b","",w(y)))),W("svg",{viewBox:`0 0 ${m} 1`,preserveAspectRatio:"none",role:"img","aria-label":`${d}: ${M}`},...b.
map((v,x)=>W("rect",{x:x+.06,y:1-v/c,width:.88,height:v/c})),W("line",{x1:k,x2:k,y1:0,y2:1})))}),f=[s,Math.round((s+r)/2),r].map(d=>a("span","",w(d)));return a(
"figure","histograms",a("figcaption","",n),...p,a("p","axis",...f))}var ht=1e3,St=3e4;function Lt(n,e,t){let s=l(`${w(n)} mazes from each algorithm, with the seeds from this one up.`,`지금 시드부터 차례로, 알고리즘마다 미로 ${w(
n)}개를 만들었습니다.`),r=t.flatMap(({skipped:i},m)=>i?[`${e[m]} ${w(i)}`]:[]).join(", "),o=l(`Seeds skipped, since their mazes cannot hold these settin\
gs: ${r}.`,`이 설정대로 만들 수 없어 건너뛴 시드: ${r}.`);return r?`${s} ${o}`:s}var Z=class{constructor(e){this.app=e;let t=s=>()=>{P({evidence:s}),
this.wanted=!0,this.run()};this.halt.hidden=!0,this.buttons=a("div","row evidence",a("span","hint",l("One maze proves little","미로 하나로는 알 수 없습니다")),
j(l("Run 1,000","1,000번 돌리기"),t("runs"),"primary"),j(l("Is it fair?","공평할까?"),t("fairness"))),this.element=a("section",{className:"panel survey",
hidden:!0},a("div","row",this.status,this.halt),this.result)}app;buttons;element;status=a("p",{className:"hint",role:"status"});result=a("div","results");halt=j(
l("Stop","중지"),()=>{P({evidence:null}),this.stop(),this.element.hidden=!this.result.hasChildNodes()});work=new AbortController;recipes=[];cells=1;wanted=!1;offer(e,t){
JSON.stringify(e)!==JSON.stringify(this.recipes)&&([this.recipes,this.cells]=[e,t],this.run())}stop(){this.work.abort(),this.halt.hidden=!0}present(...e){E(this.
result,...e),this.wanted&&this.element.scrollIntoView({block:"nearest"}),this.wanted=!1}async run(){if(this.recipes.length===0)return;this.stop(),this.work=new AbortController;
let{signal:e}=this.work,t=this.recipes.map(({algo:s})=>F(s).name);E(this.result),this.status.textContent=l("Counting…","세는 중…"),this.element.hidden=![
"runs","fairness"].includes(g("evidence")??"");try{if(g("evidence")==="runs"&&await this.sample(t,e),g("evidence")==="fairness"){let s=this.recipes.map(({algo:r,
seed:o="0",bias:i=""})=>this.app.engine.fairness({algo:r,seed:o,bias:i},e));this.present(dt(t,await Promise.all(s))),E(this.status)}}catch(s){if(e.aborted)return;
this.element.hidden=!this.result.hasChildNodes(),T(s,()=>this.run())}e.aborted||(this.halt.hidden=!0)}async sample(e,t){let s=this.recipes.map(()=>({deadEnds:[],
solutionLengths:[],skipped:0})),r=o=>s.map((i,m)=>({name:e[m],values:i[o]}));this.halt.hidden=!1;for(let o=0;o<ht;){let i=Math.min(ht-o,Math.ceil(St/this.cells));
for(let[m,p]of this.recipes.entries()){let{skipped:f}=s[m],d={...p,skip:String(o+f),skipped:String(f),runs:String(i)},{value:h}=await this.app.engine.ask("sampl\
e",{params:d},t);s[m].deadEnds.push(...h.deadEnds),s[m].solutionLengths.push(...h.solutionLengths),s[m].skipped+=h.skipped}o+=i,this.status.textContent=Lt(o,e,s),
this.present(de(L($.deadEnds),r("deadEnds")),de(l("Solution length","정답 길이"),r("solutionLengths")))}}};var B={distances:!0,solution:!0,deadEnds:!1},ee={key:"",timelines:new D([],B)},ut=[["distances","distances",!0,$.distances],["solution","solution",!0,$.solution],
["deadEnds","deadends",!1,$.deadEnds]];function Tt({islands:n,params:e}){return n===1?"":e.islands?l(`The outline is in ${n} pieces; only the largest is kept.`,
`윤곽이 ${n}조각이라 가장 큰 조각만 남겼습니다.`):l(`The outline is in ${n} pieces, joined by bridges.`,`윤곽이 ${n}조각이라 다리를 놓아 이었습니다.`)}
var he=class{constructor(e){this.app=e;this.recipe=new et(e),this.cards=[0,1,2].map(i=>this.card("card",()=>i)),this.cards.forEach(({pick:i,view:m},p)=>{i.onclick=
m.element.onclick=()=>{this.recipe.choose(p),this.showChosen()}}),this.large=this.card("card large",()=>this.recipe.scope.board),this.survey=new Z(e);let t=a("d\
iv","switches",...this.switches.map(({element:i})=>i)),s=a("div","settings",Qe(this.recipe),Xe(this.recipe),t),r=a("div","cards",...this.cards.map(({element:i})=>i)),
o=tt(this.recipe);this.element=a("div","compare",this.own.element,this.large.element,r,this.remark,this.transport.element,a("div","panel options",s,o,this.survey.
buttons),this.survey.element),o.ontoggle=()=>r.classList.toggle("smaller",o.open)}app;element;timelines=new D([],B);playLinks=[];cards;large;transport=new st(this);recipe;own=new Ze;survey;remark=a(
"p",{className:"remark",role:"status"});chosen=0;switches=ut.map(([e,t,s,r])=>_(t,L(r),o=>{B[e]=o,P({[t]:o===s?null:String(Number(o))}),this.draw()}));card(e,t){
let s=a("a","button",l("Play this","이 미로 풀기"));return this.playLinks.push([s,t]),new Q(e,Ke(this.recipe,t),s)}async update(e){this.transport.hold(),await this.
recipe.load(e);let{boards:t}=this.recipe.scope,s=JSON.stringify(t);if(s!==ee.key){let i=await Promise.all(t.map(m=>this.app.engine.carving(m,e)));ee={key:s,timelines:new D(
i,B)},Ee()&&ee.timelines.seek(1)}this.timelines=ee.timelines;let r=g("at")?.split(",").map(Number);this.timelines.all.forEach((i,m)=>{r&&(i.time=Math.max(0,Math.
min(A,(r[m]??r[0])||0))),this.cards[m].load(i,this.timelines.hasFewestDeadEnds(i))}),ut.forEach(([i,m,p],f)=>{B[i]=this.switches[f].input.checked=g(m)===void 0?
p:g(m)!=="0"});let{maze:o}=this.timelines.all[0];this.remark.textContent=Tt(o),this.survey.offer(t,o.stats.cells),this.showChosen(),this.transport.cue(!r)}without(e){
return this.recipe.without(e)}boards(){return g("file")!==void 0?[]:this.recipe.scope.boards.map(e=>({params:e}))}shown(){return this.boards()[this.recipe.scope.
board]}tag(){let e=this.timelines.all.map(({maze:t})=>t.params);return{name:"maze-compare",recipe:Object.assign({},...e),attributes:{algorithms:e.map(({algo:t})=>t).
join(),controls:""}}}showChosen(){this.chosen=this.recipe.scope.board,this.cards.forEach(({pick:t,element:s},r)=>{let o=r===this.chosen&&g("file")===void 0;t.ariaPressed=
String(o),s.classList.toggle("chosen",o)}),this.own.refresh();for(let[t,s]of this.playLinks)U(t,()=>({...this.recipe.withBoard(s()),mode:"play"}));let e=this.timelines.
all[this.chosen];e&&(this.recipe.show(e.maze),this.large.load(e,this.timelines.hasFewestDeadEnds(e)),this.draw())}progress(){return this.timelines.all.length?this.
timelines.progress():0}seek(e){this.timelines.seek(e)}advance(e){this.timelines.advance(e)}step(e){this.timelines.step(e)}draw(){this.timelines.all.forEach((e,t)=>{
let s=e.scene(B);this.cards[t].draw(e,s,B),t===this.chosen&&this.large.draw(e,s,B)})}rest(e){let t=this.timelines.all.map(({time:s})=>Math.ceil(s*1e8)/1e8);P({at:e?
new Set(t).size===1?String(t[0]):t.join():null})}dispose(){this.transport.dispose(),this.survey.stop()}},ft=n=>new he(n);var te=new C({en:"This part of the page could not be loaded. Check the connection, or start “maze serve” again, then try again.",ko:"페이지의 이 부분을 불러오지 못했습니다. \
연결을 확인하거나 “maze serve”를 다시 켠 뒤 다시 시도하세요."},!0),H=()=>import("./on-demand-XMDLR6JG.js").catch(()=>Promise.reject(te));
async function Bt(){let{searchMode:n,raceMode:e,editMode:t,learnMode:s}=await H();return new Map(Object.entries({search:n,solve:e,edit:t})).get(g("view")??"")??
s}var N={compare:{name:()=>l("Compare","비교"),view:async()=>ft},learn:{name:()=>l("Learn","배우기"),view:Bt},play:{name:()=>l("Play","풀기"),view:async()=>(await H())[g(
"world")===void 0?"playMode":"endlessMode"]},...!z&&{print:{name:()=>l("Print","인쇄"),view:async()=>(await H()).printMode}}};function gt(){let n=g("mode")??"\
compare";if(Object.hasOwn(N,n))return n;let e=Object.keys(N).join(", ");throw new C(z?{en:`mode “${n}” cannot be embedded: choose one of ${e}`,ko:`“${n}” \
화면은 다른 페이지에 넣을 수 없습니다. ${e} 중에서 고르세요`,param:"mode"}:{en:`unknown mode “${n}”: choose one of ${e}`,ko:`알 수 없는 화\
면 “${n}”: ${e} 중에서 고르세요`,param:"mode"})}var ue=class{constructor(e,t){this.engine=e;this.host=t;document.documentElement.classList.toggle("embed",z),E(document.body,!z&&this.header,Te,this.main),ye(s=>{
s==="link"&&G(),ne(),this.update(s)})}engine;host;header=a("header","top");main=a("main");app;mounted;loading=new AbortController;exporting=!1;lastChoice=Promise.
resolve();tasks=new Set;async update(e){this.loading.abort(),this.loading=new AbortController;let{signal:t}=this.loading;document.documentElement.lang=ke([g("la\
ng"),...navigator.languages]),this.mounted||E(this.main,a("p","loading",l("Loading…","불러오는 중…")));let s=this.beginTask();t.onabort=s;let r=await this.
attempt(t);r&&await this.recover(r,e,t),s()}beginTask(){let e={};return this.tasks.add(e),this.main.ariaBusy="true",()=>{this.tasks.delete(e),this.main.ariaBusy=
String(this.tasks.size>0)}}inTurn(e){let t=s=>{this.mounted?.mode.recipe?.revert(),T(s,()=>this.inTurn(e))};this.lastChoice=this.lastChoice.then(e).catch(t).finally(
this.beginTask())}async attempt(e){try{Me(),await(await this.mount(e)).update(e),this.main.classList.remove("stale")}catch(t){if(!e.aborted&&!Ce(t))return t}}async recover(e,t,s){
let{recipe:r,keepsRefused:o}=this.mounted?.mode??{};if(e===te)this.main.classList.add("stale"),T(e,()=>location.reload());else if(le(e)&&t==="control"&&r){let i=re();
r.revert(),T(e,()=>S(i))}else if(le(e))this.main.classList.add("stale"),T(e,()=>this.update(t));else if(t!=="link"&&o)ae(e);else if(t==="control"){re(),ne();let i=await this.
attempt(s);i?await this.dropRefused(i,s):s.aborted||ae(e)}else{let i=t==="tab"&&await r?.refit().catch(()=>""),m=i?await this.attempt(s):e;m?await this.dropRefused(
m,s):i&&!s.aborted&&ie(i)}}async dropRefused(e,t){let s=[];for(let r=e;r;r=await this.attempt(t)){let o=ze(r);if(s.push([o,V(r)]),!o||!P(o==="mode"?{mode:null}:
this.mounted?.mode.without(o)??{}))break}if(!t.aborted){ie(s.map(([,r])=>r));for(let r of s)Be(...r)}}async mount(e){let t=gt(),[s,r]=await Promise.all([N[t].view(),
this.engine.catalog()]);if(e.throwIfAborted(),this.app||(this.app={engine:this.engine,catalog:r,...this.host,inTurn:o=>this.inTurn(o)},z||lt(this.app)),this.mounted?.
make!==s||this.mounted.lang!==J()){let o=document.activeElement?.id;this.mounted?.mode.dispose(),this.mounted={mode:s(this.app),make:s,lang:J()},document.title=
`${N[t].name()} · maze`,this.drawHeader(this.app,t),E(this.main,a("h1","unseen",document.title),this.mounted.mode.element),o&&document.getElementById(o)?.focus()}
return this.mounted.mode}async offerExport(e){if(!this.exporting){this.exporting=!0;try{await(await H()).openExportDialog(e,this.mounted?.mode)}catch(t){T(t,()=>t===
te?location.reload():this.offerExport(e))}this.exporting=!1}}drawHeader(e,t){let s=Object.entries(N).map(([i,{name:m}])=>U(a("a",{id:`mode-${i}`,ariaCurrent:i===
t?"page":null},m()),()=>({mode:i==="compare"?null:i,...t==="print"?{for:g("for")??""}:i==="print"&&xe()}))),r=J()==="ko"?"en":"ko",o=()=>S({lang:r,...this.mounted?.
mode.bookmark?.()});E(this.header,a("span","brand",a("img",{src:"icon.svg",alt:""}),"maze"),a("nav",{ariaLabel:l("Modes","화면")},...s),oe("open",l("Open","열기"),
()=>pe(e),"tool"),oe("export",l("Export","내보내기"),()=>this.offerExport(e),"tool"),a("button",{type:"button",id:"lang",className:"tool",lang:r,onclick:o},
l("한글","EN")))}};function yt(n,e={}){return new ue(new K(n),e).update("link")}yt(rt);
