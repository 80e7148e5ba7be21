/* Generated from web/src. DO NOT EDIT. */
import{a as D,b as x,c as A,m as j,n as V}from"./part-chunk-I62FX5K6.js";import"./part-chunk-T4H6SNIM.js";import"./part-chunk-L7NOMYJA.js";import"./part-chunk-VGU4VQNM.js";
import"./part-chunk-KHH6NFZP.js";import"./part-chunk-3WMD6REM.js";import{b as E}from"./part-chunk-Q67TD4EK.js";import{c as L}from"./part-chunk-NRLK7QBD.js";
import{$ as T,A as I,Ba as S,C as c,D as O,J as y,K as W,N as M,Q as l,S as p,T as u,W as w,_ as R,ba as N,ha as B,va as g,w as $,z as C}from"./part-chunk-KYMJOBSA.js";var F=2e3,z={R:[1,0],D:[0,1],L:[-1,0],U:[0,-1]},k=([o,t],[e,r])=>[o+e,t+r],h=([o,t],[e,r])=>[o-e,t-r],f=(o,t)=>o[0]===t[0]&&o[1]===t[1],m=class{constructor(t,e){
this.id=t;({world:this.world,start:this.start,moves:this.moves,farthest:this.farthest}=e),this.trail=[e.place];for(let r of e.back)this.trail.unshift(k(this.trail[0],
z[r]))}id;world;start;trail;moves;farthest;unsaved=!1;static newId(){return`walk-${Math.random().toString(36).slice(2)}`}static at(t,e){return{world:t,start:e,place:e,
back:"",moves:0,farthest:0}}get place(){return this.trail[this.trail.length-1]}get distance(){return Math.floor(L(this.start,this.place))}step(t){let e=this.trail.
findIndex(r=>f(r,t));e>=0&&(this.trail.length=e),this.trail.push(t)>F&&this.trail.shift(),this.moves++,this.unsaved=!0,this.farthest=Math.max(this.farthest,this.
distance)}saved(){let{world:t,start:e,place:r,trail:i,moves:s,farthest:a}=this,d=n=>Object.keys(z).find(P=>f(z[P],n)),b=i.slice(1).map((n,P)=>d(h(i[P],n)));return{
world:t,start:e,place:r,back:b.reverse().join(""),moves:s,farthest:a}}},v=class extends D{constructor(e,r,i){super({...e,start:-1,goals:[]});this.corner=r;this.
walk=i;this.trail=[this.cellOf(i.place)]}corner;walk;cellOf(e){let[r,i]=h(e,this.corner);return i*this.maze.width+r}placeOf(e){return k(this.corner,[e%this.maze.
width,Math.floor(e/this.maze.width)])}surrounds([e,r]){let[i,s]=h(this.walk.place,this.corner);return Math.min(i,this.maze.width-1-i)>=e&&Math.min(s,this.maze.height-
1-s)>=r}move(e){return super.move(e)?(this.trail=[this.at],this.walk.step(this.placeOf(this.at)),!0):!1}undo(){let e=this.walk.trail.at(-2);e&&this.move(this.cellOf(
e))}hint(){}};function X(o,{walk:t,corner:e,recent:r}){let{context:i}=o,s=a=>k(h(a,e),[.5,.5]);i.beginPath();for(let a of t.trail.slice(0,Math.max(1,t.trail.length-r.length)))
i.lineTo(...s(a));o.stroke(S.walkLine,.2),t.farthest>1&&(i.beginPath(),i.arc(...s(t.start),t.farthest,0,2*Math.PI),o.stroke(S.head,.08)),o.start(s(t.start))}var U=32,H=231,Y=Number.MAX_SAFE_INTEGER-2**20,_="0.2";function K(){let o=c("place");if(o===void 0)return;let[t,e]=(/^\s*([+-]?\d+)\s*,\s*([+-]?\d+)\s*$/.exec(o)??
[]).slice(1).map(Number);if(Math.max(Math.abs(t),Math.abs(e))<=Y)return[t,e];throw new $({en:`place “${o}” is no cell of the world: give X,Y in whole numbers \
up to ±${p(9e15)}`,ko:`위치 “${o}”: ±${p(9e15)}까지의 정수 X,Y를 쓰세요`,param:"place"})}var G=class extends V{element;farthest=u("b");distance=u(
"b");loops=B("loops",l("Loops","순환 길"),t=>this.enter({seed:this.world?.seed??M(),braid:t?_:""}));world;slot=A.ofWalk("");known=[];fetching=!1;catchingUp=!1;constructor(t){
super(t);let e=()=>this.enter({seed:M(),braid:String(this.world?.braid??0)}),r=l("This maze never ends. Get as far from your start as you can: the yellow ring i\
s your record, in cells as the crow flies. Drag from the pink dot, or swipe to run to the next fork. Keys: arrows or WASD, Shift to run, Backspace to undo.","끝이\
 없는 미로입니다. 출발점에서 최대한 멀리 가 보세요. 노란 원이 직선 거리로 잰 최고 기록입니다. 분홍 점을 끌거나, 화면을 쓱 밀어 다음 갈림길까지 달리세요. 키보드: 화살표나 WASD, Shift는 달리기, Backspace는 되돌리기."),
i=R(l("A maze with a goal","도착이 있는 미로"),()=>W(E));this.element=this.layOut({className:"play endless",scores:[N([l("Farthest","최고 거리"),this.
farthest],[l("Now","지금"),this.distance]),this.remark],actions:[T("dice",l("New world","새 세계"),e,"")],panel:[u("div","settings",this.fog.element,this.loops.
element,i),u("p","hint",r)]}),this.view.decorate=s=>this.game&&X(s,this.game),addEventListener("resize",()=>this.keepAhead(),{signal:this.listeners.signal})}async update(t){
this.save();let[e,r]=[K(),x()],i=c("world")||(e?void 0:r[0]?.[1].world),s=await this.describe(i?{world:i}:O(["seed"]),t),a=r.filter(([,n])=>n.world===s.code),b=(a.
find(([n])=>n===C())??a.find(([,n])=>!e||f(n.place,e)))?.[0]??m.newId();await this.takeUp(b,m.at(s.code,e??[0,0]),t),this.world=s,this.known=r.map(([n])=>n),this.
loops.input.checked=s.braid>0,scrollTo(0,0)}async takeUp(t,e,r,i=()=>!0){let s=A.ofWalk(t),a=await this.gameAround(new m(t,s.read()??e),r);i()&&(this.slot=s,this.
show(a),y(this.position()),I(t),this.showCounts(a.walk))}newerWalk({id:t,world:e,start:r,moves:i}){let s=this.slot.newer();return s?[t,s]:(i>0?[]:x().filter(([d])=>!this.
known.includes(d))).find(([,d])=>d.world===e&&f(d.start,r))}catchUp(){let t=this.game?.walk,e=t&&this.newerWalk(t);if(e&&!this.catchingUp&&c("world")===t.world){
this.catchingUp=!0;let r=()=>t===this.game?.walk&&c("world")===t.world;this.takeUp(...e,this.listeners.signal,r).finally(()=>{this.catchingUp=!1}).then(()=>this.
catchUp(),g)}return e!==void 0}without(t){return t==="world"?{world:"",place:null}:{[t]:null}}shown(){let[t,e]=this.cellsInView();return this.game&&this.windowAround(
this.game.walk,[Math.ceil(t/2),Math.ceil(e/2)])[0]}bookmark(){return this.position()}shared(){return{mode:"play",...this.position()}}position(){return this.game?
{world:this.game.walk.world,place:this.game.walk.place.join()}:{}}async describe(t,e){return(await this.app.engine.ask("world",{params:t},e)).value}async enter(t){
try{W({world:(await this.describe(t,this.listeners.signal)).code,place:null})}catch(e){this.loops.input.checked=(this.world?.braid??0)>0,g(e)}}cellsInView(){let{
clientWidth:t,clientHeight:e}=this.view.element;return[t/j,e/j]}reach(){let[t,e]=this.cellsInView().map(r=>Math.min(Math.ceil(.67*r)+U,(H-1)/2));return[t,e]}windowAround({
world:t,place:e},r){let i=h(e,r);return[{params:{world:t,at:i.join(),size:r.map(s=>2*s+1).join("x")}},i]}async gameAround(t,e){let[r,i]=this.windowAround(t,this.
reach());return new v(await this.app.engine.maze(r,e),i,t)}async keepAhead(){let{game:t,view:e}=this,r=h(this.reach(),[U/2,U/2]);if(!(!t||this.fetching||e.held||
t.surrounds(r))){this.fetching=!0;try{let i=await this.gameAround(t.walk,this.listeners.signal);if(t!==this.game||e.held||!i.surrounds([0,0]))return;i.recent.push(
...t.recent.map(s=>i.cellOf(t.placeOf(s)))),this.game=i,e.shift(i,h(t.corner,i.corner))}catch(i){g(i)}finally{this.fetching=!1}}}act(t){let{game:e}=this;if(!e||
this.catchUp())return;let r=e.moves;t(e),e.moves!==r&&(this.showCounts(e.walk),this.view.wake(),this.keepAhead())}showCounts({farthest:t,distance:e,place:r,moves:i}){
w(this.farthest,p(t)),w(this.distance,p(e)),w(this.remark,`${l("Moves","이동")} ${p(i)} · ${l("Place","위치")} ${r.join(", ")}`)}save(){let t=this.game?.walk;
return t?.unsaved?(t.unsaved=!1,this.slot.save(t.saved()),!0):!1}rest(){this.save()&&c("world")===this.game?.walk.world&&y(this.position()),this.keepAhead()}suspend(){
this.save()}},ft=o=>new G(o);export{ft as endlessMode};
