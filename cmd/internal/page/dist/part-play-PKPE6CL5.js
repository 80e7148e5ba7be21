/* Generated from web/src. DO NOT EDIT. */
import{a as ve}from"./part-chunk-RW3CDX5G.js";import{b as me,c as B,d as P,e as ce,g as pe}from"./part-chunk-JFKLEWB2.js";import{h as de}from"./part-chunk-364ZYLOZ.js";
import{a as fe,c as N,d as ge,e as ye,f as C,g as we,h as be,i as ke,j as w,k as ze,l as Se,n as Me}from"./part-chunk-I62FX5K6.js";import{a as j,f as ne}from"./part-chunk-T4H6SNIM.js";
import"./part-chunk-L7NOMYJA.js";import"./part-chunk-VGU4VQNM.js";import"./part-chunk-KHH6NFZP.js";import"./part-chunk-3WMD6REM.js";import{a as T,d as Q,e as Z,
l as V,m as R}from"./part-chunk-Q67TD4EK.js";import{m as ue}from"./part-chunk-NRLK7QBD.js";import{$ as A,C as p,D as H,E as U,Ga as he,I as W,J as S,Ja as le,
K as M,N as _,Q as s,R as I,S as d,T as a,U as Y,W as f,Y as J,_ as l,aa as g,ba as X,da as y,ea as G,fa as ee,ha as te,ia as se,j as D,k as K,l as F,la as ie,oa as oe,
qa as x,ta as re,va as ae}from"./part-chunk-KYMJOBSA.js";var $e=[5,8,10,15,20,30,50],Oe=()=>[["",s("Plain maze","보통 미로")],["keys=2",s("Keys and doors","열쇠와 문")],["rooms=5&trim=0.6&keys=2",s("Dungeon","\
던전")],["cave=1",s("Cave","동굴")],["weave=0.6",s("Crossings","교차로")],["floors=3",s("Three floors","3층 미로")]],$=class{constructor(e){this.app=e;
this.recipe=new ve(e,"play.");let t=Array.from({length:e.catalog.maxLevel},(o,r)=>[String(r+1),String(r+1)]),i=$e.map(o=>[String(o),s(`${o} wide`,`가로 ${o}칸`)]);
this.algorithm=y("algorithm",this.algorithms(),()=>this.another()),this.size=y("size",[["",s("By level","난이도대로")],...i],()=>this.another()),this.level=
y("level",t,o=>this.atLevel(Number(o))),this.shape=y("shape",le(e.catalog.shapes),()=>this.another()),this.kind=y("kind",Oe(),()=>this.another()),this.fields=[g(
s("Kind","종류"),this.kind),g(B("shape"),this.shape)],this.element=a("div","fields choices",g(B("algo"),this.algorithm),g(s("Size","크기"),this.size),g(s("L\
evel","난이도"),this.level))}app;element;fields;recipe;algorithm;size;level;shape;kind;maze;search=new AbortController;algorithms(){return[["",s("Any","아무거나")],
...he(this.app.catalog)]}atLevel(e){[this.level.value,this.size.value]=[String(Math.min(e,this.app.catalog.maxLevel)),""],this.another()}async another(){this.stop();
let{signal:e}=this.search,t=this.chosen(),i=P("algo",t.algo,t)?t.algo:"";i&&([t.algo]=this.app.catalog.anyBoardAlgorithms);let o=t.size?{"play.size":t.size}:{level:t.
level};try{let r=await this.codeOf({params:t,byLevel:!t.size},e);t.size||ye(Number(t.level)),M({...T,code:r,...o,"play.algo":this.algorithm.value?t.algo:null}),
i&&x("algo",pe([{name:"algo",was:i,value:t.algo}]),"hint")}catch(r){if(e.aborted)return;oe(),this.maze&&this.show(this.maze),ae(r)}}options(){return Object.fromEntries(
new URLSearchParams(this.kind.value))}chosen(){let{shape:e="square",mask:t,bias:i="",braid:o="",ends:r="",islands:m=""}=this.maze?.params??{},[h,b]=[this.size.value,
this.level.value],v=e===this.shape.value,{anyBoardAlgorithms:k}=this.app.catalog,L=t&&(Z()===void 0&&p("mask")||t),c={...this.options(),seed:_(),shape:this.shape.
value,mask:L??""};if(!h)return{...c,level:b,algo:this.algorithm.value};let u=this.algorithm.value||k[Number(c.seed)%k.length],z={braid:o,ends:r,islands:m,bias:u===
me("bias").algorithm?i:""};return"cave"in c&&(z.braid=""),"rooms"in c&&(z.ends=""),{...z,...c,algo:u,size:v?h:String(ce(h))}}async codeOf({params:e,byLevel:t},i){
let{engine:o}=this.app;return t?(await o.ask("level",{params:e},i)).value:(await o.maze({params:e},i)).code}async follow(e){this.stop();let t=V()?ge():void 0;t&&
t<=this.app.catalog.maxLevel&&S({level:String(t)});let i=await this.recipe.load(e);if(!i.marks)return de(i);let o=await this.codeOf(i,e);return S({code:o,...U(K),
...i.marks}),{params:{code:o}}}show(e){this.maze=e;let{algo:t="",size:i=""}=e.params,o=p("play.size"),r=!e.code||Q()&&o===void 0;ee(this.algorithm,this.algorithms(),
h=>P("algo",h,e.params)),this.algorithm.value=r||o?p("play.algo")??"":t,G(this.size,r?"":o||i,(o||i).replace("x","×")),this.level.value=String(Math.max(e.level,
1)),this.shape.value=e.shape;let m=D.filter(h=>h in e.params).map(h=>`${h}=${e.params[h]}`);G(this.kind,m.join("&"),s("As this one","지금 미로처럼"))}stop(){
this.search.abort(),this.search=new AbortController}};function Ce({features:n}){let e=s("On a stair, tap the dot or press Space to change floor.","계단에서는 점을 누르거나 스페이스를 누르면 층을 옮깁니다.");
return n.stairs?[e]:[]}function Le({maze:n,at:e}){return n.floors.length>1?[`${Se(n,e)+1}F`]:[]}var O=class{element;constructor(e){this.element=l("",()=>e(t=>t.
move(t.stair())),"primary stairs"),this.element.hidden=!0}show(e){let t=e.stair();this.element.hidden=t===void 0||e.won,f(this.element,(t??0)>e.at?s("Go upstair\
s","올라가기"):s("Go downstairs","내려가기"))}};var Ee=4,E=class{view=new ue;element=a("div",{className:"intro",hidden:!0},this.view.element,l(s("Skip","건너뛰기"),()=>this.stop()));request=0;constructor(){
this.view.element.ariaLabel=s("The maze being carved","미로를 만드는 중")}get running(){return!this.element.hidden}start(e){this.stop();let[t,i]=[new ne(
e),performance.now()],o=()=>{t.time=j*(performance.now()-i)/(1e3*Ee),this.view.show(t.scene({distances:!1,solution:!1,deadEnds:!1})),t.time<j?this.request=requestAnimationFrame(
o):this.stop()};this.element.hidden=!1,o()}stop(){cancelAnimationFrame(this.request),this.element.hidden=!0}};function Te({features:n}){let e=s("Each door opens once you have fetched the key with its colour and symbol.","색과 모양이 같은 열쇠를 찾아오면 문이 열립니다.");
return n.keys?[e]:[]}function Ae({maze:n,held:e}){let{keys:t=[]}=n.features,i=t.filter((o,r)=>e>>r&1).length;return t.length>0?[`${s("Keys","열쇠")} ${i}/${t.
length}`]:[]}function xe({maze:n,moves:e,hints:t,fewestMoves:i},o,r,m){let h=`level-${n.level}`,b=t===0&&r<(C(o)??-1);if(t===0&&e>0)for(let u of m?[o,h]:[o])we(u,r);let v=(u,z)=>a(
"div","",a("dt","",u),a("dd","",z)),k=C(h),[L,c]=[d(e),d(i)];return[a("h2","",b?s("A new best time!","새 기록입니다!"):s("You made it!","도착했습니다!")),
a("dl","",v(s("Time","시간"),w(r,!0)),v(s("Moves","이동"),s(`${L} (best possible ${c})`,`${L} (최단 ${c})`)),v(s("Hints","힌트"),String(t)),k!==void 0&&
v(s(`Best at level ${n.level}`,`난이도 ${n.level} 최고 기록`),w(k,!0)))]}var He=10,Re=1e5;function Ge({shape:n}){let e=n==="square"?"":s(" Q E Z C for slants,"," Q E Z C는 대각선,");return s(`Drag from the pink dot to the star, o\
r swipe to run to the next fork. Keys: arrows or WASD, Shift to run,${e} Backspace to undo, H for a hint.`,`분홍 점을 별까지 끌고 가세요. 화면을 쓱 밀면 다음 갈림길까지 달립니다. 키보드: 화살표나 \
WASD, Shift는 달리기,${e} Backspace는 되돌리기, H는 힌트.`)}var q=class extends Me{element;intro=new E;watch=new ke(()=>this.showCounts());time=a("b");moves=a(
"b");carried=a("span");stairButton=new O(e=>this.act(e));assumed=a("p","hint");help=a("p","hint");result=a("section",{className:"result",hidden:!0,role:"status"});chooser;carve=te(
"carve",s("Watch it being carved","만드는 과정 보기"),e=>{S({carve:e?"1":null}),e?this.showCarving(this.listeners.signal):this.intro.stop()});slot=N.ofGame(
"");origin={};constructor(e){super(e),this.chooser=new $(e);let t=X([s("Time","시간"),this.time],[s("Moves","이동"),this.moves]);t.append(this.carried);let i=a(
"div","settings",...this.chooser.fields,this.fog.element,this.carve.element,l(s("Maze of the day","오늘의 미로"),()=>M({code:null,level:null,"play.size":null,
daily:""})),l(s("Endless maze","끝없는 미로"),()=>M({world:""})));this.element=this.layOut({className:"play",scores:[t,this.remark,this.assumed],overlays:[
this.stairButton.element,this.intro.element,this.result],actions:[A("hint",s("Hint","힌트"),()=>this.act(o=>o.hint()),""),A("again",s("Restart","처음부터"),
()=>this.askToRestart(),""),A("dice",s("New maze","새 미로"),()=>this.chooser.another(),"")],panel:[this.chooser.element,i,this.help]}),this.remark.role="sta\
tus",this.fog.input.addEventListener("change",()=>this.offerCarving())}async update(e){let t=await this.app.engine.maze(await this.chooser.follow(e),e);this.suspend();
let i=t.code||be(`${p("file")}${new URLSearchParams(H(F))}`),o=i!==this.slot.id,r=H(Object.keys(T)),m=r.level===void 0&&r.daily===void 0;this.origin=t.code?{...m&&
{"play.size":""},...r,code:t.code}:R(t),this.slot=N.ofGame(i),this.element.dataset.code=t.code,this.assumed.textContent=t.notices.map(I).join(" "),this.help.textContent=
[...Te(t),...Ce(t),Ge(t)].join(" "),this.chooser.show(t),this.carve.input.checked=p("carve")==="1",this.begin(t),this.offerCarving(),o&&(scrollTo(0,0),this.carve.
input.checked&&!this.begun&&!J()&&await this.showCarving(e))}without(e){return e==="picture"?{"play.size":""}:this.chooser.recipe.without(e)}tag(){return{name:"\
maze-board",attributes:{mode:"play",controls:"",...this.fog.input.checked&&{fog:""}}}}get begun(){return this.game!==void 0&&this.game.moves+this.game.hints>0}shared(){
let{daily:e}=this.origin;return{...e?{daily:e}:this.game&&R(this.game.maze),mode:"play"}}offerCarving(){this.carve.element.hidden=!this.game?.maze.code||this.fog.
input.checked,this.carve.element.hidden&&this.intro.stop()}async showCarving(e){let{game:t}=this,i=()=>t===this.game&&this.carve.input.checked&&!this.carve.element.
hidden;try{let o=t&&i()&&await this.app.engine.carving({code:t.maze.code},e);if(!o||!i())return;scrollTo(0,0),this.intro.start(o)}catch(o){e.aborted||x("carve",
re(o),"problem")}}begin(e){let[t,i]=[new fe(e),this.slot.read()];this.watch.stop(i&&t.restore(i)?i.milliseconds:0),this.intro.stop(),this.result.hidden=!0,this.
show(t),this.showCounts(),this.showRemark(e),this.runClock(),t.won&&this.showResult(t)}runClock(){this.begun&&!this.game?.won&&!document.hidden?this.watch.start():
this.watch.stop()}catchUp(){this.game&&this.slot.newer()?this.begin(this.game.maze):this.runClock()}askToRestart(){let e=this.game?.won?0:this.game?.moves??0;e<
He?this.restart():this.confirmRestart(e)}confirmRestart(e){let t=()=>{i.close(),this.restart()},i=se(s("Start again?","처음부터 다시 풀까요?"),a("p","",
s(`This erases your ${d(e)} moves.`,`지금까지의 이동 ${d(e)}번이 지워집니다.`)),a("div","fields",l(s("Keep playing","계속 풀기"),()=>i.close(),
"primary"),l(s("Erase and restart","지우고 다시 풀기"),t)))}restart(){this.slot.erase(),this.game&&this.begin(this.game.maze),this.view.element.focus({preventScroll:!0})}act(e){
let{game:t}=this;if(this.intro.running){this.intro.stop();return}if(!t||t.won)return;let i=t.moves+t.hints;e(t),t.moves+t.hints!==i&&(this.runClock(),this.showCounts(),
this.view.wake())}save(){if(!this.game||!this.begun)return;let{trail:e,moves:t,hints:i,won:o,held:r}=this.game,{search:m,hash:h}=new URL(W({...this.origin,fog:this.
fog.input.checked?"1":null})),b=h.length<Re?m+h:void 0;o?this.result.hidden&&this.slot.erase():this.slot.save({trail:e,moves:t,hints:i,milliseconds:this.watch.milliseconds,
link:b,held:r||void 0})}suspend(){this.watch.stop(),this.save()}rest(){this.save(),this.game?.won&&this.result.hidden&&this.showResult(this.game)}showCounts(){if(f(
this.time,w(this.watch.milliseconds)),f(this.moves,d(this.game?.moves??0)),!this.game)return;let e=[...Ae(this.game),...Le(this.game)];f(this.carried,e.map(t=>`\
 · ${t}`).join("")),this.stairButton.show(this.game)}showRemark(e){let t=C(this.slot.id),i=t===void 0?"":` · ${s("Best","최고 기록")} ${w(t,!0)}`;this.remark.
textContent=ze(e,this.origin.daily)+i}showResult(e){let t="level"in this.origin||"daily"in this.origin,i=l(s("Next","다음 미로"),()=>this.chooser.atLevel(e.
maze.level+1),"primary"),o=a("div","row",i,l(s("Retry","다시 풀기"),()=>this.restart()),ie(()=>this.link()));Y(this.result,...xe(e,this.slot.id,this.watch.milliseconds,
t),o),this.showRemark(e.maze),this.result.hidden=!1,i.focus({preventScroll:!0})}dispose(){super.dispose(),this.intro.stop(),this.chooser.stop()}},$t=n=>new q(n);export{$t as playMode};
