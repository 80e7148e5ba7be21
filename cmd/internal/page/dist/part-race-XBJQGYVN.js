/* Generated from web/src. DO NOT EDIT. */
import{a as se,b as ie,c as oe}from"./part-chunk-ZFAJT5G7.js";import{a as X}from"./part-chunk-OYKBU75V.js";import"./part-chunk-TMOMQXKN.js";import{a as ee}from"./part-chunk-LJNCLMEI.js";
import{a as Z}from"./part-chunk-RXND2MHR.js";import{b as Y,c as q,e as J}from"./part-chunk-GIM7RR2U.js";import{a as te}from"./part-chunk-U6GW2G4N.js";import{
a as U}from"./part-chunk-RW3CDX5G.js";import"./part-chunk-JFKLEWB2.js";import{h as Q}from"./part-chunk-364ZYLOZ.js";import{e as V}from"./part-chunk-T4H6SNIM.js";
import"./part-chunk-VGU4VQNM.js";import"./part-chunk-KHH6NFZP.js";import"./part-chunk-3WMD6REM.js";import{a as $}from"./part-chunk-Q67TD4EK.js";import{c as I,
m as _}from"./part-chunk-NRLK7QBD.js";import{Ba as p,C as u,Fa as G,Ha as D,K as g,Ka as K,M as A,Q as o,R as c,S as l,T as r,U as w,W as m,Y as P,_ as N,a as v,
aa as f,b as E,ba as H,ca as R,da as W,ga as B,x as L}from"./part-chunk-KYMJOBSA.js";var ne=v.indexOf("frontier"),y=class{constructor(s,e){this.maze=s;this.runner=e;this.length=e.steps.kinds.filter(i=>i!==ne).length,this.still=V(s)}maze;runner;length;position=0;next=0;head=-1;seen=0;still;get finished(){
return this.position===this.length}get visited(){return this.finished?this.runner.visited:this.seen}seek(s){let{colours:e}=this.still;s<this.position&&(e.fill(p.
floor),[this.position,this.next,this.seen,this.head]=[0,0,0,-1]);let{steps:i}=this.runner;for(;this.position<Math.min(s,this.length)||i.kinds[this.next]===ne;){
let{kind:t,cell:n,other:a}=L(i,this.next++);if(t==="frontier"){e[n]=p.frontier;continue}this.position++,(e[a]===p.floor||e[a]===p.frontier)&&this.seen++,(t==="w\
alk"||t==="backtrack")&&(e[n]=t==="walk"?p.stack:p.streak),e[a]=t==="fill"?p.filled:t==="visit"?p.streak:p.stack,this.head=t==="fill"?-1:a}}scene(){let{maze:s,head:e,
finished:i,runner:t,position:n}=this;return{...this.still,route:t.path,routeShown:i?t.path.length:0,decorate(a){a.ends(s),i||a.head(e,p.head,n/20)}}}};var re=v.indexOf("fill");function ae({layout:h,open:s,start:e}){return h.sides.subarray(h.firstEdge[e],h.firstEdge[e+1]).every(t=>s[e]>>t&1)?o("The wall followe\
r starts in the open, as in a room, with no wall at hand, so it only keeps turning right.","벽 따라가기는 방 한가운데처럼 짚을 벽이 없는 곳에서 출발해, 오른쪽으로 돌기만 합니다."):
o("The wall under the wall follower's hand never reaches the goal: loops and rooms part the walls into islands.","벽 따라가기가 짚은 벽은 도착까지 이어지지 않습니다. 순환 길이나 방이 있으면 벽이\
 섬처럼 나뉘기 때문입니다.")}var b=class{constructor(s,e){this.maze=s;let{name:i,nature:t}=D(e.method);this.filled=e.steps.kinds.filter(a=>a===re).length,
this.needsSearch=e.method==="dead-end-filling"&&s.stats.cells-this.filled>e.path.length;let n=this.needsSearch?o("then a search of what is left","남은 곳은 탐색으로"):
t;this.solving=new y(s,e),this.view.element.ariaLabel=i,this.element=r("section","card lane",r("header","",r("div","title",r("h2","",i),r("p","nature",n))),this.
view.element,H([o("Visited","가 본 칸"),this.visited],[c(E.length),this.routeLength]),this.outcome)}maze;element;solving;view=new _;visited=r("b");routeLength=r(
"b");outcome=r("p","status");filled;needsSearch;draw(s){let{solving:e}=this;e.seek(s),this.view.show(e.scene());let{finished:i,runner:t}=e,n=l(e.position),a=o(`${n}\
 steps`,`${n}단계`);i&&t.path.length?a=o(`Arrived in ${n} steps`,`${n}단계 만에 도착`):i&&(a=t.circled?o("Failed: went round in a circle","실패: 제자리로 돌아옴"):
o("No route","길 없음")),m(this.visited,l(e.visited)),m(this.routeLength,i&&t.path.length?l(t.path.length):"–"),m(this.outcome,a)}lesson(){let{finished:s,runner:e,
position:i}=this.solving;if(this.maze.route.length===0)return"";if(s&&e.circled)return ae(this.maze);if(!this.needsSearch||i<this.filled)return"";let[t,n]=[this.
filled,this.maze.stats.cells-this.filled].map(l);return o(`Dead-end filling cannot fill a loop. Cells filled: ${t}; left: ${n}. A breadth-first search finds the\
 route among those.`,`막다른 길 메우기는 순환 길을 메우지 못합니다. ${t}칸을 메우고 ${n}칸이 남아, 정답 길은 너비 우선 탐색이 찾습니다.`)}};var k=class{element=r("section",{className:"panel tracing",hidden:!0});view=new oe;facts=r("p","summary");found=r("p");problem=r("p",{className:"problem",role:"\
alert"});prompt=r("p",{role:"status"});notices=r("p","hint");boxes=["start","goal"].map(s=>R({name:`${s}pixel`},e=>g({[s]:null,[`${s}pixel`]:e||null,step:null})));movers=[
o("Move the start","출발 옮기기"),o("Move the goal","도착 옮기기")].map((s,e)=>N(s,()=>{this.goalFollows=!1,this.askFor(e)}));ends=r("div","stack",this.
prompt,r("div","fields",...this.movers));wall=W("wall",[["",o("Automatic","자동")],["dark",o("dark","어두운 쪽 (dark)")],["light",o("light","밝은 쪽 (light)")]],
s=>g({wall:s||null,step:null}));wallField=f(o("Wall","벽 표시"),this.wall);traced;file;moving=0;goalFollows=!0;layOut(){let[s,e]=this.boxes.map(({input:d})=>Object.
assign(d,{placeholder:"x,y"})),i=r("div","fields",f(o("Start, in pixels","출발 픽셀"),s),f(o("Goal, in pixels","도착 픽셀"),e)),t=r("details","",r("summ\
ary","",o("How it was read","어떻게 읽었는지 보기")),r("div","stack",this.notices,i)),{canvas:n,save:a}=this.view;n.onclick=d=>this.tap(d),w(this.element,
n,r("div","stack",this.facts,this.found,this.problem,this.ends,this.wallField,a,t))}show(s){if([this.traced,this.element.hidden]=[s,!s],!s)return;this.element.hasChildNodes()||
this.layOut();let[e,i]=[l(s.deadEnds),l(s.loops)];this.facts.textContent=s.problem?"":o(`Solved · dead ends ${e} · loops ${i}`,`풀었습니다 · 막다른 길 ${e}\
 · 순환 ${i}`),this.found.textContent=s.found?c(s.found):"",this.problem.textContent=s.problem?`${c(s.problem)}.`:"",this.notices.textContent=s.notices.map(c).
join(" "),this.ends.hidden=!s.needsEnds,this.wall.value=u("wall")??"",this.wallField.hidden=!s.problem&&!u("wall");for(let[t,n]of this.boxes.entries())n.show(s.
ends[t]?.join()??"");this.view.show(s),this.file!==u("file")&&([this.file,this.moving,this.goalFollows]=[u("file"),0,!0]),this.askFor(this.moving)}askFor(s){let e=[
o("Tap the start.","출발할 곳을 누르세요."),o("Tap the goal.","도착할 곳을 누르세요.")],i=[o("If the start is wrong, tap the right place.","출발\
이 틀렸으면 맞는 곳을 누르세요."),o("If the goal is wrong, tap the right place.","도착이 틀렸으면 맞는 곳을 누르세요.")];this.moving=
s,this.prompt.textContent=(this.traced?.ends[s]?i:e)[s];for(let[t,n]of this.movers.entries())n.ariaPressed=String(t===s)}tap({offsetX:s,offsetY:e}){let{traced:i,
moving:t}=this;if(!i?.picture||!i.needsEnds)return;let[{width:n,height:a},{clientWidth:d,clientHeight:x}]=[i.picture,this.view.canvas],z=(S,j)=>Math.max(0,Math.
min(j-1,Math.floor(S*j))),C=[z(s/d,n),z(e/x,a)],M=i.ends[1-t];if(M&&I(C,M)<ie*Math.max(n,a)){this.prompt.textContent=o("The start and the goal must be in differ\
ent places. Tap somewhere else.","출발과 도착은 서로 다른 곳이어야 합니다. 다른 곳을 누르세요.");return}[i.ends[t],i.route]=[C,[]],this.
view.show(i),M?this.askFor(this.goalFollows?1:t):this.askFor(1-t);let[F,O]=[0,1].map(S=>i.ends[S]?.join());F&&O&&g({start:null,goal:null,startpixel:F,goalpixel:O,
step:null})}};var le=12;function he(h){let{code:s,params:e,stats:i}=h,{perfect:t,loops:n,components:a,deadEnds:d,solutionLength:x}=i;return[`${s?G(e.algo).name:o("Your maze",
"불러온 미로")} ${K(h)}`,t&&o("perfect","완전 미로"),n>0&&o(`loops ${l(n)}`,`순환 ${l(n)}`),a>1&&o(`separate areas ${l(a)}`,`떨어진 구역 ${l(a)}`),
o(`dead ends ${l(d)}`,`막다른 길 ${l(d)}`),x===0&&o("no route from start to goal","출발에서 도착까지 길 없음")].filter(Boolean).join(" · ")}var pe=()=>o(
"The other solvers cannot fetch keys, and so sit this one out.","다른 풀이 방법은 열쇠를 찾아오지 못해서 이번에는 빠집니다."),T=class extends ee{constructor(e){
super();this.app=e;this.recipe=new U(e,"race.");let i=f(o("Carved by","만든 방법"),Object.assign(q(this.recipe),{ariaLabel:null})),t=r("div","settings",i,J(
this.recipe),Y(this.recipe));this.settings=r("div","panel",t,X(this.recipe));let n=A(r("a","button",o("Play this","이 미로 풀기")),()=>({mode:"play",...this.
source?.body&&$,...this.recipe.scope.hasOwn&&this.code&&{...$,code:this.code,"play.size":""}})),a=B(["frontier",o("open: found, and waiting","열린 칸: 찾았고 차례를 기다림")],
["streak",o("closed: explored","닫힌 칸: 다 살펴봄")],["stack",o("walked","걸어간 칸")],["filled",o("filled in","메운 칸")]);this.raceOnly=[this.facts,
n,this.track,this.lessons,a,this.transport.element],this.element=r("div","race",r("div","row heading",te("solve"),this.facts,n),this.tracing.element,this.notices,
this.track,this.lessons,a,this.transport.element,this.settings),this.transport.listen()}app;element;lanes=[];transport=new Z(this);track=r("div","lanes");facts=r(
"p","facts");notices=r("p",{className:"remark",role:"status"});lessons=r("p",{className:"hint lessons",role:"status"});tracing=new k;raceOnly;recipe;source;code="";settings;async update(e){
this.transport.hold();let i=await Q(await this.recipe.load(e)),t=await se(this.app.engine,i,e);this.tracing.show(t);for(let n of this.raceOnly)n.hidden=t?.playable===
!1;this.notices.hidden=this.settings.hidden=t!==void 0,this.source=i,t?.playable!==!1&&await this.run(i,e)}async run(e,i){let[t,n]=await Promise.all([this.app.engine.
maze(e,i),this.app.engine.race(e,i)]);[this.source,this.code]=[e,t.code],this.element.dataset.code=t.code,this.lanes=n.map(a=>new b(t,a)),w(this.track,...this.lanes.
map(({element:a})=>a)),this.track.classList.toggle("wide",n.length===1||t.extent[0]>1.4*t.extent[1]),this.facts.textContent=he(t),this.notices.textContent=[...t.
notices.map(c),...t.features.keys?[pe()]:[]].join(" "),this.settings.hidden=!t.code,this.recipe.show(t),this.length=Math.max(...this.lanes.map(({solving:a})=>a.
length)),this.stepsPerSecond=Math.max(4,this.length/le),this.place=P()?this.length:0,this.transport.cue(!this.resume())}without(e){return this.recipe.without(e)}shown(){
return this.source}tag(){return{name:"maze-board",attributes:{mode:"search",method:"bfs",controls:""}}}bookmark(){return this.length>0?{step:String(this.position)}:
{}}draw(){for(let e of this.lanes)e.draw(this.position);m(this.lessons,this.lanes.map(e=>e.lesson()).join(" ").trim())}dispose(){this.transport.dispose()}},qe=h=>new T(
h);export{qe as raceMode};
