/* Generated from web/src. DO NOT EDIT. */
import{a as d,b,c as m}from"./part-chunk-NRLK7QBD.js";function y({layout:s},e){let[i,n]=[-1,1];for(let t=0;t<s.count;t++){let o=b(s,t)?m(d(s,t),e):n;o<n&&([i,n]=[t,o])}return i}function v(s,e,i){let[n,t]=d(s.layout,
e);return s.neighbours(e).map(r=>{let[p,c]=d(s.layout,r);return[r,m([(n+p)/2,(t+c)/2],i)]}).sort((r,p)=>r[1]-p[1])[0]??[-1,Number.POSITIVE_INFINITY]}var w=class{constructor(e,i,n){
this.draft=e;this.began=i;let t=y(e,i),o=t,[r,p]=o<0?[-1,1]:v(e,o,i),c=o<0||m(d(e.layout,o),i)<p,h=[e.start,...e.goals].indexOf(o);if(r>=0&&!e.maze.tiles&&!n&&(this.
tap=()=>e.setWall(o,r,!e.isOpen(o,r))),h>=0&&(e.maze.tiles||n||c&&e.open[o]))this.act=l=>e.moveEnd(h,l),this.tap=void 0;else if(n)this.act=n;else if(e.maze.tiles){
let l=!e.on[o];this.act=a=>e.setWall(a,a,l)}else if(c)this.act=l=>{e.neighbours(l).includes(t)&&e.setWall(t,l,!0),t=l};else{let l;this.act=(a,u)=>{let[f,g]=v(e,
a,u);g>.22||(l??=!e.isOpen(a,f),e.setWall(a,f,l),this.tap=void 0)}}this.last=i,this.moveTo(i)}draft;began;act;tap;last;strayed=!1;moveTo([e,i]){let[n,t]=this.last,
o=Math.max(1,Math.ceil(m(this.last,[e,i])/.1));for(let r=1;r<=o;r++){this.last=[n+(e-n)*r/o,t+(i-t)*r/o];let p=y(this.draft,this.last);p>=0&&this.act(p,this.last)}
this.strayed||=m(this.began,this.last)>.2}lift(){this.strayed||this.tap?.()}};function I(s,e){let{element:i}=s,n;return i.onpointerdown=t=>{let o=!n&&t.button===
0&&e.begin(s.pointAt(t));o&&(i.setPointerCapture(t.pointerId),n={id:t.pointerId,stroke:o},e.moved())},i.onpointermove=t=>{n?.id===t.pointerId&&(n.stroke.moveTo(
s.pointAt(t)),e.moved())},i.onpointerup=i.onpointercancel=t=>{n?.id===t.pointerId&&(t.type==="pointerup"&&n.stroke.lift(),n=void 0,e.ended())},()=>n!==void 0}var P={
ArrowUp:[.1,-1],ArrowDown:[.1,1],ArrowLeft:[-1,0],ArrowRight:[1,0]};function k(s,e,{key:i,code:n,shiftKey:t}){if(n==="KeyS"||n==="KeyG")return s.moveEnd(n==="Ke\
yS"?0:1,e),e;if(!Object.hasOwn(P,i))return;let[[o,r],[p,c]]=[d(s.layout,e),P[i]],h=a=>{let u=d(s.layout,a);return(p*(u[0]-o)+c*(u[1]-r))/m([o,r],u)},[l]=s.neighbours(
e).filter(a=>h(a)>.3).sort((a,u)=>h(u)-h(a));return l===void 0?e:(t&&s.setWall(e,l,s.maze.tiles?!s.on[l]:!s.isOpen(e,l)),l)}export{y as a,w as b,I as c,k as d};
