/* Generated from web/src. DO NOT EDIT. */
import{a as x,h as m,i as S}from"./part-chunk-NRLK7QBD.js";import{Ba as n,Da as M,Ea as v,a as C,x as U,za as I}from"./part-chunk-KYMJOBSA.js";var p=class{constructor(e){this.board=e}board;head=-1;headColour=n.head;follow(e,o,t){this.board.colours[o]=this.board.colours[t]=n.floor,this.head=t}decorate(e,o){
e.head(this.head,this.headColour,o)}},y=class extends p{constructor(o,t){super(o);this.colour=t}colour;active=new Set;follow(o,t,s){this.head=s,o==="visit"||o===
"carve"?(this.active.add(s),this.board.colours[s]=this.colour):(this.active.delete(t),this.board.colours[t]=n.floor)}},O=64,w=class extends p{constructor(o,t){super(
o);this.byRows=t;this.parent=new Int32Array(o.colours.length).map((s,r)=>r),this.root=this.parent.slice(),this.next=this.parent.slice(),this.size=new Int32Array(
this.parent.length).fill(1),t||o.colours.set(this.parent.map(s=>I(n.rock,v(s),.14)))}byRows;parent;root;size;next;settled=0;colourOf(o){let{colours:t}=this.board;
return this.byRows||t.length>O?v(o):this.size[o]>1?t[o]:M([...t.filter((s,r)=>this.root[r]===r&&this.size[r]>1)])}survivor(o,t){return this.root[this.size[this.
root[t]]>this.size[this.root[o]]?t:o]}follow(o,t,s){let{colours:r,maze:a}=this.board;if(this.byRows){for(;this.settled<t-t%a.width;this.settled++)r[this.settled]=
n.floor;r[t]=v(this.root[t])}if(o!=="carve")return;let l=this.survivor(t,s),h=this.root[l===this.root[t]?s:t],f=this.colourOf(l),u=h;do this.root[u]=l,u>=this.settled&&
(r[u]=f),u=this.next[u];while(u!==h);r[t]=r[s]=f,this.parent[h]=l,this.size[l]+=this.size[h],[this.next[l],this.next[h]]=[this.next[h],this.next[l]]}decorate(o){
if(this.board.position===0)return;let{kind:t,cell:s,other:r}=U(this.board.maze.steps,this.board.position-1);s!==r&&o.wall(s,r,t==="keep")}},k=class extends p{walk=[];done=0;headColour=n.
walkLine;get loopStart(){let e=this.walk.indexOf(this.head);return e<this.walk.length-1?e:-1}follow(e,o,t){let[{colours:s},{walk:r}]=[this.board,this];if(e==="l\
aunch"||e==="walk")this.head=t,r.push(t),s[t]!==n.floor&&(s[t]=n.walk);else if(e==="erase")for(r.pop();r[r.length-1]!==o;r.pop())s[r[r.length-1]]=n.rock;else s[o]=
n.floor,this.head=-1,this.done++,this.done>=r.length-1&&(r.length=this.done=0)}decorate(e,o){e.line(this.walk,n.walkLine,.16,this.done),this.loopStart>=0&&e.line(
this.walk,n.white,.16,this.loopStart),super.decorate(e,o)}},z=class extends p{headColour=n.frontier;decorate(e,o){let{position:t,maze:s}=this.board,r=s.steps.cells.
subarray(2*Math.max(0,t-12),2*t).filter((a,l)=>l%2===1);e.line(r,n.frontier,.12),super.decorate(e,o)}},A=class extends p{frontier=new Set;follow(e,o,t){e==="fro\
ntier"?(this.frontier.add(o),this.board.colours[o]=n.frontier):(this.frontier.delete(t),super.follow(e,o,t))}},g=class extends p{constructor(o,t){super(o);this.
colour=t}colour;streak=[];follow(o,t,s){let{colours:r}=this.board;if(o!=="carve")for(let a of this.streak.splice(0))r[a]=n.floor;else if(r[s]===n.floor)return;this.
streak.push(s),r[s]=this.colour,this.head=s}},K=class extends p{across=[];follow(e,o,t){let{colours:s,maze:r}=this.board,a=r.layout.centres[2*o+1]===r.layout.centres[2*
t+1];this.across.push(a),s[o]=a?n.streak:n.frontier,s[t]===n.rock&&(s[t]=n.floor),this.head=o}},B=class extends p{room=new Int32Array(this.board.colours.length);doors=this.
board.open.slice();rooms=0;follow(e,o,t){let{maze:s,open:r,colours:a}=this.board;if(e==="carve"){for(let[d,c]of[[o,t],[t,o]])this.doors[d]|=m(s.layout,d,c),this.
room[d]===this.room[c]&&(a[d]=n.floor);return}let l=v(this.rooms++),h=this.rectangle(o,t);for(let d of h)this.room[d]=this.rooms,a[d]=l;let{firstEdge:f,beyond:u,
sides:P}=s.layout;for(let d of h){r[d]=this.doors[d]|256;for(let c=f[d];c<f[d+1];c++){let b=u[c];P[c]>=6||(this.room[b]===this.rooms?r[d]|=1<<P[c]:b>=0&&(r[b]&=
this.doors[b]|~m(s.layout,b,d)))}}}rectangle(e,o){let{width:t}=this.board.maze,s=[];for(let r=e;r<=o;r+=t)for(let a=r;a<=r+(o-e)%t;a++)s.push(a);return s}},J={dfs:i=>new y(
i,n.stack),"growing-tree":i=>new y(i,n.active),kruskal:i=>new w(i,!1),eller:i=>new w(i,!0),wilson:i=>new k(i),"aldous-broder":i=>new z(i),prim:i=>new A(i),sidewinder:i=>new g(
i,n.streak),"hunt-and-kill":i=>new g(i,n.hunted),"binary-tree":i=>new K(i),division:i=>new B(i)};function _(i){return J[i.maze.params.algo]?.(i)??new p(i)}var E=["braid","reroute","join"],j=class{constructor(e){this.maze=e;this.length=e.steps.kinds.length,this.colours=new Uint32Array(e.layout.count),this.open=new Uint16Array(
e.layout.count),this.passages=new Uint8Array(e.layout.count);let o=e.features.rooms?.flat().length??0;this.toJoin=e.stats.cells-o+e.ground.filter(t=>t===2).length,
this.look=this.rewind()}maze;length;toJoin;colours;open;passages;position=0;carved=0;stage;parts=[];look;get finished(){return this.position===this.length}rewind(){
return this.position=this.carved=0,this.stage=void 0,this.parts.length=0,this.colours.fill(n.rock),this.open.set(S(this.maze,this.passages.fill(0))),this.maze.params.
reveal?new p(this):_(this)}seek(e){e<this.position&&(this.look=this.rewind());let{kinds:o,cells:t}=this.maze.steps,s=Math.min(e,this.length);for(;this.position<
s;){let r=C[o[this.position]],a=r==="draft"?"carve":r,l=t[2*this.position],h=t[2*this.position+1];this.position++,a==="carve"?(this.openSide(l,h),this.openSide(
h,l)):a==="close"?(this.stage||this.leaveTree("fill"),this.closeSide(l,h),this.closeSide(h,l)):E.includes(a)&&this.leaveTree(a),this.follow(a,l,h)}}follow(e,o,t){
let{colours:s,maze:r}=this;e==="partition"?this.parts.push([o,t]):e==="fill"?[s[o],this.stage]=[n.wall,e]:e==="carve"&&this.stage==="room"&&r.ground[o]===1?s[o]=
s[t]=n.room:e!=="room"&&(this.stage==="room"&&(this.stage=void 0),e==="carve"&&this.carved++,this.look.follow(e,o,t)),(e==="partition"||e==="room")&&(this.stage=
e)}leaveTree(e){this.stage||(this.look=new p(this),this.colours.fill(n.floor),this.open.set(S(this.maze,this.passages)),this.parts.length=0),this.stage=e}decorate(e,o){
let{context:t,layout:s}=e;t.beginPath();for(let[r,a]of this.parts){let[[l,h],[f,u]]=[x(s,r),x(s,a)];t.rect(l-1,h-1,f-l+1,u-h+1)}this.parts.length&&e.stroke(n.frontier,
.08),this.stage!=="partition"&&this.stage!=="room"&&this.look.decorate(e,o)}closeSide(e,o){let t=m(this.maze.layout,e,o);this.open[e]&=~t,this.passages[e]&=~t}openSide(e,o){
let t=m(this.maze.layout,e,o);this.open[e]|=t,this.passages[e]|=t}};export{y as a,w as b,k as c,z as d,A as e,g as f,K as g,B as h,j as i};
