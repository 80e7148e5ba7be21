/* Generated from web/src. DO NOT EDIT. */
import{e as ot}from"./part-chunk-T4H6SNIM.js";import{b as mt}from"./part-chunk-L7NOMYJA.js";import{b as it}from"./part-chunk-3WMD6REM.js";import{a as X,b as Q}from"./part-chunk-Q67TD4EK.js";
import{a as x,b as st,c as b,d as E,e as nt,g as G,h as rt,j as lt,k as ht,l as dt,m as ct}from"./part-chunk-NRLK7QBD.js";import{$ as j,Ba as p,C as H,D as U,E as D,
F as J,Fa as at,I as V,J as Y,K as B,Q as c,S as C,T as u,Y as Z,h as F,ha as _,ia as tt,l as q,la as et,y as I,ya as T}from"./part-chunk-KYMJOBSA.js";var L=Math.PI/180,Wt=65*L,Kt=[[1,0],[0,1],[-1,0],[0,-1]],ut=class{constructor(t){this.maze=t;this.trail=[t.start],this.locks=new mt(t,e=>nt(t.layout,t.open,e)),
this.held=this.locks.take(0,t.start),this.visited=new Uint32Array(t.layout.count),this.visited[t.start]=1}maze;trail;moves=0;hints=0;hinted=[];held;locks;visited;recent=[];get at(){
return this.trail[this.trail.length-1]}get won(){return this.maze.goals.includes(this.at)}get fewestMoves(){return this.maze.route.length-1}passable(t,e=this.held){
return this.locks.passable(t,e)}links(t=this.at){return this.passable(t).filter(e=>!G(this.maze.layout,t,e))}stair(t=this.at){return this.passable(t).find(e=>G(
this.maze.layout,t,e))}place(t=this.at){return x(this.maze.layout,t)}restore({trail:t,moves:e,hints:i,held:s=this.held}){if(!t.every((o,l)=>l===0?o===this.maze.
start:this.passable(t[l-1],s).includes(o))||t.length===0||new Set(t).size<t.length)return!1;[this.trail,this.moves,this.hints,this.held]=[[...t],e,i,s];for(let o of t)
this.visited[o]=1;return!0}move(t){if(t===void 0||this.won||!this.passable(this.at).includes(t))return!1;this.held=this.locks.take(this.held,t);let e=this.visited[t]?
this.trail.lastIndexOf(t):-1;return e>=0&&(this.trail.length=e),this.trail.push(t),this.recent.push(t),this.visited[t]=++this.moves+1,this.hinted=this.hinted[0]===
t?this.hinted.slice(1):[],!0}undo(){this.move(this.trail[this.trail.length-2])}nearest(t){let e=Math.min(...this.links().map(i=>this.turn(t,i)));return this.links().
filter(i=>this.turn(t,i)<Math.min(e+L,Wt))}turn([t,e],i){let[[s,r],[o,l]]=[this.place(),this.place(i)];return Math.abs(Math.atan2(t*(l-r)-e*(o-s),t*(o-s)+e*(l-r)))}towards(t){
let e=t[0]*t[1]===0,i=Kt.flatMap(r=>this.nearest(r)),s=this.links().filter(r=>e&&!i.includes(r)&&this.turn(t,r)<46*L);return[...this.nearest(t),...s].sort((r,o)=>this.
visited[r]-this.visited[o])[0]}corridor(t){let e=[t];for(let[i,s]=[this.at,t];s!==this.at&&s!==this.maze.start&&!this.maze.goals.includes(s);){let r=this.onward(
i,s);if(r===void 0)break;[i,s]=[s,r],e.push(s)}return e}onward(t,e){if(this.stair(e)!==void 0||this.locks.take(this.held,e)!==this.held)return;let i=this.links(
e).filter(d=>d!==t);if(i.length===1)return i[0];let{tiles:s,open:r,layout:o,ground:l}=this.maze,a=rt(o,e,t);return(s||l[e]===1)&&(r[e]|a)===(r[t]|a)?i.find(d=>d===
2*e-t):void 0}run(t){let e=this.towards(t);if(e!==void 0)for(let i of this.corridor(e))this.move(i)}tap(t){let e=r=>b(this.place(r),t);if(e(this.at)<.5&&this.move(
this.stair()))return;let i=this.links().flatMap(r=>{let o=this.corridor(r);return o.flatMap((l,a)=>e(l)<.62&&e(l)<e(this.at)?[o.slice(0,a+1)]:[])}),[s]=i.sort((r,o)=>e(
r[r.length-1])-e(o[o.length-1])||r.length-o.length);for(let r of s??[])this.move(r)}isNear(t){return b(this.place(),t)<1}drag(t,e){let i=Math.max(1,Math.ceil(b(
t,e)/.2));for(let s=1;s<=i;s++){let r=[t[0]+(e[0]-t[0])*s/i,t[1]+(e[1]-t[1])*s/i],o=a=>b(this.place(a),r),[l]=this.links().sort((a,h)=>o(a)-o(h));l!==void 0&&o(
l)<Math.min(o(this.at)-.12,1.35)&&this.move(l)}}hint(){let t=this.locks.route(this.at,this.held,this.maze.goals).slice(1,F+1);t.length===0||t.length===this.hinted.
length||(this.hints++,this.hinted=t)}};var yt="maze.play",k=1,Ft={games:20,best:2e3,walks:20};function S(n){return typeof n=="object"&&n!==null&&!Array.isArray(n)}function y(n){return typeof n=="numb\
er"&&Number.isInteger(n)&&n>=0}function z(){if(I)return{version:k};try{let n=JSON.parse(localStorage.getItem(yt)??"");return S(n)&&y(n.version)?n:{version:k}}catch{
return{version:k}}}function vt(n,t){let e=z();return e.version===k&&S(e[n])?e[n][t]:void 0}function bt(n){let t=z();if(!(I||Number(t.version)>k))try{localStorage.
setItem(yt,JSON.stringify({...t,version:k,...n(t)}))}catch{}}function pt([n,t]){return S(t)&&y(t.moves)?t.moves:Number(n.startsWith("level-"))}function N(n,t,e){
bt(i=>{let s=Object.entries(S(i[n])?i[n]:{}).filter(([a])=>a!==t),r=e===void 0?[]:[[t,e]],o=Math.max(s.length+r.length-Ft[n],0),l=s.toSorted((a,h)=>pt(a)-pt(h)).
slice(0,o);return{[n]:Object.fromEntries([...s.filter(a=>!l.includes(a)),...r])}})}function wt(n){if(!S(n))return;let{trail:t,moves:e,hints:i,milliseconds:s,link:r,
held:o}=n;if(Array.isArray(t)&&t.every(y)&&y(e)&&y(i)&&y(s))return{trail:t,moves:e,hints:i,milliseconds:s,link:typeof r=="string"?r:void 0,held:y(o)?o:void 0}}function kt(n,t){
let e=z();return(e.version===k&&S(e[n])?Object.entries(e[n]).reverse():[]).flatMap(([s,r])=>{let o=t(r);return o?[[s,o]]:[]})}var Mt=()=>kt("games",wt);function ft(n){
return Array.isArray(n)&&n.length===2&&n.every(Number.isSafeInteger)}function St(n){if(!S(n))return;let{world:t,start:e,place:i,back:s,moves:r,farthest:o}=n;return typeof t==
"string"&&ft(e)&&ft(i)&&y(r)&&y(o)&&typeof s=="string"&&/^[RDLU]*$/.test(s)?{world:t,start:e,place:i,back:s,moves:r,farthest:o}:void 0}var xt=()=>kt("walks",St),
gt=class n{constructor(t,e,i){this.section=t;this.id=e;this.parse=i}section;id;parse;seen;static ofGame(t){return new n("games",t,wt)}static ofWalk(t){return new n(
"walks",t,St)}stored(){return this.parse(vt(this.section,this.id))}read(){return this.seen=this.stored(),this.seen}newer(){let t=this.stored();return JSON.stringify(
t)===JSON.stringify(this.seen)?void 0:t}save(t){let e=this.stored();!(JSON.stringify(e)===JSON.stringify(this.seen))&&t.moves<=Math.max(e?.moves??0,this.seen?.moves??
0)||(N(this.section,this.id,t),this.read())}erase(){N(this.section,this.id),this.read()}};function te(){let n=z();return n.version===k&&y(n.level)?n.level:void 0}
function ee(n){bt(()=>({level:n}))}function qt(n){let t=vt("best",n);return y(t)&&(t>0||!n.startsWith("level-"))?t:void 0}function ie(n,t){t<(qt(n)??Number.POSITIVE_INFINITY)&&
N("best",n,t)}function se(n){let t=2166136261;for(let e=0;e<n.length;e++)t=Math.imul(t^n.charCodeAt(e),16777619);return`file-${(t>>>0).toString(36)}`}var Pt=class{constructor(t){this.tick=t}tick;before=0;since;timer=0;get milliseconds(){return Math.round(this.before+(this.since===void 0?0:performance.now()-this.
since))}start(){this.since===void 0&&(this.since=performance.now(),this.timer=setInterval(this.tick,500))}stop(t=this.milliseconds){clearInterval(this.timer),[this.
before,this.since]=[t,void 0]}};function Tt(n,t=!1){let e=Math.floor(n/1e3),i=t?`.${Math.floor(n/100)%10}`:"";return`${Math.floor(e/60)}:${String(e%60).padStart(
2,"0")}${i}`}function Ht({code:n,params:t,width:e,height:i,level:s,route:r},o){let l=`${n?at(t.algo).name:c("Your maze","불러온 미로")} ${e}×${i}`,a=r.length?c(`Level ${Math.
max(s,1)}`,`난이도 ${Math.max(s,1)}`):c("This maze has no route to its goal.","이 미로에는 도착까지 가는 길이 없습니다.");return`${o?c(`Maze\
 of the day, ${o}`,`오늘의 미로 ${o}`):l} · ${a}`}function At(n){return Mt().filter(([e,{link:i}])=>e!==n&&(i||!e.startsWith("file-"))).map(([e,i])=>[i.link?
J(i.link):{code:e,"play.size":""},i])}var Ct=n=>xt().flatMap(([t,e])=>t===n?[]:[e]),zt=n=>At(n).length+Ct(n).length>0;function Ot({engine:n},t){let e=(o,l,a)=>u(
"li","",u("button",{type:"button",onclick:()=>{r.close(),B(a)}},o,u("span","hint",l))),i=At(t).map(([o,{moves:l,milliseconds:a}])=>{let h=u("b","",o.code??c("Yo\
ur maze","불러온 미로"));o.code&&n.maze({params:{code:o.code}}).then(w=>h.replaceChildren(Ht(w,o.daily)),()=>{});let d=`${c("Time","시간")} ${Tt(a)} · ${c(
"Moves","이동")} ${C(l)}`;return e(h,d,{...X,...Q,fog:null,...o.file&&D(q),...o})}),s=Ct(t).map(({world:o,place:l,farthest:a,moves:h})=>{let d=`${c("Farthest",
"최고 거리")} ${C(a)} · ${c("Moves","이동")} ${C(h)}`;return e(u("b","",`${c("Endless maze","끝없는 미로")} ${o}`),d,{world:o,place:l.join()})}),r=tt(
c("Continue a game","이어서 풀기"),u("ol","stack games",...i,...s))}function R({layout:n,floors:t},e){return Math.floor(e/(n.count/t.length))}function A({floors:n,width:t,height:e,extent:i}){return n.length>1?[t,e]:i}function $t(n,t,e,i){
if(t.floors.length===1)return;let[s,r]=t.floors[e];n.beginPath(),n.rect(s-i,r-i,t.width+2*i,t.height+2*i),n.clip()}var Ut=28,Dt=96,P=.3,W=3.2,O=class{surface=new dt(2,()=>this.reframe());map=new ct;element=this.surface.element;onRest=()=>{};decorate=t=>{};tracing=!1;game;fog=!1;frame={
scale:1,left:0,top:0};player=[0,0];floor=0;request=0;lastTime=0;constructor(){Object.assign(this.element,{tabIndex:0,role:"application",ariaLabel:c("Maze. Arrow\
 keys move.","미로. 화살표 키로 움직입니다.")}),this.map.element.ariaHidden="true",this.map.element.className="map",Object.assign(this.map.element.style,
{position:"absolute",right:"6px",width:"min(24%, 130px, 130px * var(--proportions))",aspectRatio:"var(--proportions)",outline:`2px solid ${T(p.background)}`,pointerEvents:"\
none"}),this.element.append(this.map.element),this.element.style.touchAction="none"}show(t,e){[this.game,this.fog]=[t,e],this.element.style.setProperty("--propo\
rtions",String(A(t.maze)[0]/A(t.maze)[1])),this.reframe()}shift(t,[e,i]){let{scale:s,left:r,top:o}=this.frame;this.game=t,this.player=[this.player[0]+e,this.player[1]+
i],this.frame={scale:s,left:r-e*s,top:o-i*s},this.draw(t,!0),this.wake()}get held(){return this.tracing}pointAt({clientX:t,clientY:e}){let[i,{scale:s,left:r,top:o}]=[
this.element.getBoundingClientRect(),this.frame],l=this.surface.width/i.width;return[((t-i.x)*l-r)/s,((e-i.y)*l-o)/s]}wake(){this.request||(this.lastTime=performance.
now(),this.request=requestAnimationFrame(this.tick))}holdCamera(t){this.tracing=t,!t&&this.game&&this.wake()}stop(){cancelAnimationFrame(this.request),this.request=
0}reframe(){let[{game:t},{width:e,height:i,visible:s}]=[this,this.surface];if(!t||!s)return;let[r,o]=A(t.maze);this.floor=R(t.maze,t.at);let l=Math.floor(Math.min(
e/(r+2*P),i/(o+2*P))),a=Math.max(Math.ceil(Ut*devicePixelRatio),Math.min(l,Math.floor(Dt*devicePixelRatio)));t.recent.length=0,this.player=x(t.maze.layout,t.at),
this.frame={scale:a,left:e/2-this.player[0]*a,top:i/2-this.player[1]*a},this.moveCamera(1),this.map.element.style.display=a>l&&t.maze.goals.length>0?"":"none",this.
draw(t,!0)}tick=t=>{let{game:e}=this;if(!e)return;let i=Math.max(.001,Math.min(.1,(t-this.lastTime)/1e3));this.lastTime=t,R(e.maze,e.at)!==this.floor&&this.reframe();
let s=Z();this.movePlayer(e,s?Number.POSITIVE_INFINITY:i*(14+10*e.recent.length));let r=!this.tracing&&this.moveCamera(s?1:Math.min(1,10*i));this.draw(e,r),this.
request=r||e.recent.length?requestAnimationFrame(this.tick):0,e.recent.length||this.onRest()};movePlayer({recent:t,maze:e},i){for(let s=i;t.length;t.shift()){let[
[r,o],l]=[this.player,x(e.layout,t[0])],a=b(this.player,l);if(this.player=a<=s?l:[r+(l[0]-r)*s/a,o+(l[1]-o)*s/a],s-=a,s<0)return}}moveCamera(t){let{scale:e,left:i,
top:s}=this.frame,r=this.game?.maze.floors[this.floor].map(l=>l*e)??[0,0],o=(l,a,h)=>{let[d,w]=[(this.game?A(this.game.maze)[h]:0)*e,this.player[h]*e-r[h]];if(d+
2*P*e<=a)return Math.round((a-d)/2);let m=Math.max(.33*a-w,Math.min(.67*a-w,l)),M=Math.round(Math.max(a-d-P*e,Math.min(P*e,m)));return Math.round(l+Math.sign(M-
l)*Math.ceil(Math.abs(M-l)*t))};return this.frame={scale:e,left:o(i+r[0],this.surface.width,0)-r[0],top:o(s+r[1],this.surface.height,1)-r[1]},this.frame.left!==
i||this.frame.top!==s}draw(t,e){let{maze:i,trail:s,hinted:r,recent:o}=t,[l,a]=this.surface.layers.map(m=>new ht(m,i.layout,this.frame));for(let{context:m}of[l,a])
m.save();a.clear(),e&&l.clear();for(let{context:m}of[l,a])$t(m,i,this.floor,P);e&&this.drawWalls(l,t);let h=Math.max(1,s.length-o.length);a.line(s,p.walkLine,.2,
0,h),this.decorate(a);let d=this.fog&&!t.won;d&&this.drawFog(a),r.length&&a.line([t.at,...r],p.stack,.07);for(let m of r)a.disc(x(i.layout,m),p.stack,.14);let w=({
corners:m,at:M})=>!d||b(m[0]??M,this.player)<W;a.ends({...i,signs:i.signs.filter(w)},t.held),a.disc(this.player,p.walkLine,.31),a.disc(this.player,p.white,.11);
for(let{context:m}of[l,a])m.restore();Object.assign(this.element.dataset,{cell:t.at,frame:JSON.stringify(this.frame)}),this.map.element.style.display||this.drawMap(
t)}drawWalls(t,{maze:e}){let[{context:i},{layout:s,open:r,gaps:o,tiles:l},{scale:a,left:h,top:d}]=[t,e,this.frame],w=[];for(let f=0;f<s.count;f++){let v=s.centres[2*
f]*a+h,g=s.centres[2*f+1]*a+d;Math.max(-v,-g,v-this.surface.width,g-this.surface.height)<1.5*a&&st(s,f)&&w.push(f)}let m=f=>{i.beginPath();for(let v of w)for(let g=s.
firstEdge[v];g<s.firstEdge[v+1];g++){let $=(r[v]|(o[v]??0))>>s.sides[g]&1||s.beyond[g]===-2;if(f&&$&&s.beyond[g]!==-2)continue;if(f&&$){for(let Rt of E(s,v,g))i.
rect(...Rt,.001,.001);continue}let[K,Nt]=E(s,v,g);(f||g===s.firstEdge[v])&&i.moveTo(...K),t.extend(K,Nt,s.edges[4*g+2])}};l&&(i.fillStyle=t.css(p.wall),i.fillRect(
0,0,...s.extent)),m(!1),i.fillStyle=t.css(p.floor),i.fill();let M=2*Math.round(a/9);l||(m(!0),i.lineCap=lt(s)?"square":"round",i.lineWidth=M/a,i.strokeStyle=t.css(
p.wall),i.stroke()),t.rim(f=>r[f]|(o[f]??0),l,M)}drawFog({context:t,theme:e}){let{scale:i,left:s,top:r}=this.frame,o=t.createRadialGradient(...this.player,W-1.4,
...this.player,W);o.addColorStop(0,T(e.ground).replace(")"," / 0)")),o.addColorStop(1,T(e.ground)),t.fillStyle=o,t.globalCompositeOperation="destination-over",t.
fillRect(-s/i,-r/i,this.surface.width/i,this.surface.height/i),t.globalCompositeOperation="source-over"}drawMap({maze:t,trail:e,won:i,held:s}){let r=ot(t);this.
fog&&!i&&r.open.fill(65535),r.colours.fill(p.filled);let{scale:o,left:l,top:a}=this.frame,h=this.player[0]*o+l>.6*this.surface.width&&this.player[1]*o+a<.4*this.
surface.height;Object.assign(this.map.element.style,h?{top:"",bottom:"6px"}:{top:"6px",bottom:""}),r.decorate=d=>{d.line(e,p.walkLine,.3),d.context.lineWidth=d.
pixel,d.context.strokeStyle=T(p.white),d.context.strokeRect(-l/o,-a/o,this.surface.width/o,this.surface.height/o),d.ends({...t,signs:this.fog?[]:t.signs},s),d.disc(
this.player,p.walkLine,.3)},this.map.show(r)}};var jt={ArrowUp:[0,-1],ArrowDown:[0,1],ArrowLeft:[-1,0],ArrowRight:[1,0],KeyW:[0,-1],KeyS:[0,1],KeyA:[-1,0],KeyD:[1,0],KeyQ:[-1,-1],KeyE:[1,-1],KeyZ:[-1,1],KeyC:[
1,1]};function Et(n,t){if(n.ctrlKey||n.metaKey||n.altKey)return;let e=jt[n.key]??jt[n.code];if(e)t(i=>n.shiftKey?i.run(e):i.move(i.towards(e)));else if(n.code===
"Backspace"||n.code==="KeyU")t(i=>i.undo());else if(n.code==="KeyF"||n.code==="Space"&&!n.target.matches("button, input, select, summary"))t(i=>i.move(i.stair()));else if(n.
code==="KeyH")t(i=>i.hint());else return;n.preventDefault()}var Jt=18;function Gt(n,t){let{element:e}=n,i;e.onpointerdown=s=>{if(!s.isPrimary||s.button!==0)return;
e.setPointerCapture(s.pointerId);let r=n.pointAt(s);t(o=>{i={id:s.pointerId,began:[s.clientX,s.clientY],last:r,tracing:o.isNear(r),moves:o.moves},n.holdCamera(i.
tracing)})},e.onpointermove=s=>{let r=i;if(r?.id!==s.pointerId||!r.tracing)return;let o=s.getCoalescedEvents?.()??[];for(let l of(o.length?o:[s]).map(a=>n.pointAt(
a)))t(a=>a.drag(r.last,l)),r.last=l},e.onpointerup=s=>{if(i?.id!==s.pointerId)return;let[{began:r,tracing:o,moves:l},a]=[i,[s.clientX,s.clientY]];i=void 0,n.holdCamera(
!1),t(h=>{h.moves===l&&(b(r,a)<Jt?h.tap(n.pointAt(s)):o||h.run([a[0]-r[0],a[1]-r[1]]))})},e.onpointercancel=()=>{i=void 0,n.holdCamera(!1)}}var Lt=class{constructor(t){this.app=t;let e=s=>this.act(s),{signal:i}=this.listeners;this.resume.hidden=!0,this.view.onRest=()=>this.rest(),Gt(this.view,e),it(
s=>Et(s,e),i),addEventListener("pagehide",()=>this.suspend(),{signal:i}),addEventListener("storage",()=>this.catchUp(),{signal:i}),document.addEventListener("vi\
sibilitychange",()=>document.hidden?this.suspend():this.catchUp(),{signal:i})}app;view=new O;remark=u("p","remark");fog=_("fog",c("Fog","안개"),t=>{Y({fog:t?"\
1":null}),this.game&&this.view.show(this.game,t)});resume=j("saved",c("Continue","이어 풀기"),()=>Ot(this.app,this.slot.id),"");game;listeners=new AbortController;layOut({
className:t,scores:e,overlays:i=[],actions:s,panel:r}){let o=j("undo",c("Undo","되돌리기"),()=>this.act(a=>a.undo()),""),l=et(()=>this.link(),"share");return u(
"div",t,u("div","row scores",...e),u("div","arena",this.view.element,...i),u("div","actions",o,...s,l,this.resume),u("div","panel stack",...r))}link(){return V(
{...this.shared(),...U(["fog"])})}show(t){this.game=t,this.fog.input.checked=H("fog")==="1",this.resume.hidden=!zt(this.slot.id),this.view.show(t,this.fog.input.
checked)}dispose(){this.suspend(),this.view.stop(),this.listeners.abort()}};export{ut as a,xt as b,gt as c,te as d,ee as e,qt as f,ie as g,se as h,Pt as i,Tt as j,Ht as k,R as l,Ut as m,Lt as n};
