/* Generated from web/src. DO NOT EDIT. */
import{Ba as g,ya as R,za as z}from"./part-chunk-KYMJOBSA.js";function M(a,e){return[a.centres[2*e],a.centres[2*e+1]]}function E(a,e){return a.firstEdge[e+1]>a.firstEdge[e]}function J([a,e],[i,t]){return Math.hypot(i-a,t-e)}
function k(a,e,i){for(let t=a.firstEdge[e];t<a.firstEdge[e+1];t++)if(a.beyond[t]===i)return t;return-1}function C(a,e,i){let t=i+1<a.firstEdge[e+1]?i+1:a.firstEdge[e],
{edges:o}=a;return[[o[4*i],o[4*i+1]],[o[4*t],o[4*t+1]]]}function $(a,e,i){let t=[];for(let o=a.firstEdge[i];o<a.firstEdge[i+1];o++)e[i]>>a.sides[o]&1&&a.beyond[o]>=
0&&t.push(a.beyond[o]);return t}function H({open:a}){let e=[];return a.forEach((i,t)=>{i!==0&&(i&i-1)===0&&e.push(t)}),e}function K(a,e,i){return a.sides[k(a,e,
i)]>=6}function Q(a,e,i){return 1<<a.sides[k(a,e,i)]}function X({features:a}){return(a.crossings??[]).map(({cell:e,over:i})=>[e,i[1]===e+1?10:5])}function N(a,e,i,t){for(let[o,n,r]of[[.06,.26,"#0c111e66"],[.16,.08,
t]]){a.beginPath();for(let s=e.beyond.indexOf(-2),l=0;s>=0;s=e.beyond.indexOf(-2,s+1)){for(;e.firstEdge[l+1]<=s;)l++;let[[h,u],[c,f]]=C(e,l,s),[p,m]=[(u-f)*o,(c-
h)*o];a.moveTo(h+p,u+m),a.lineTo(c+p,f+m)}a.save(),Object.assign(a,{lineCap:"butt",strokeStyle:r,lineWidth:Math.max(n,.7*i)}),a.stroke(),a.restore()}}function se(a,e){let i=Uint16Array.from(e);for(let[t,o]of Object.entries(a.gaps))i[Number(t)]|=o;for(let[t,o]of X(a))i[t]|=o;return a.ground.forEach((t,o)=>{t===
1&&(i[o]|=256)}),i}function Y(a){let e=0;for(;!E(a,e);)e++;let[i,t]=M(a,e),o={right:0,down:0,left:0,up:0};for(let n=a.firstEdge[e];n<a.firstEdge[e+1]&&!(a.sides[n]>=6);n++){let[r,
s]=C(a,e,n);if(a.edges[4*n+2]!==0||r[0]!==s[0]&&r[1]!==s[1])return;let l=r[0]===s[0]?r[0]>i?"right":"left":r[1]>t?"down":"up";o[l]=1<<a.sides[n]}return o}var T=class{constructor(e,i,t,o,n){this.layout=e;this.theme=n;this.image=new ImageData(i,t),this.wallColour=n.of(g.wall),this.pixels=new Uint32Array(this.image.
data.buffer).fill(o?n.ground:this.wallColour),this.square=Y(e);let[r,s]=e.extent,l=Math.min((i-2)/(r+.25),(t-2)/(s+.25));this.square&&Math.floor(l)>.8*l&&(l=Math.
floor(l)),this.frame={scale:l,left:Math.round((i-r*l)/2),top:Math.round((t-s*l)/2)},this.wall=!o||l<2?0:this.square?Math.max(1,Math.round(l*o)):l*o}layout;theme;image;frame;painted={
right:0,down:0,left:0,up:0};wall;pixels;wallColour;square;edges=new Float64Array(80);paint(e,i,t){this.square?this.paintSquare(this.square,e,this.theme.of(i),t):
this.paintOutline(e,this.theme.of(i),t)}paintSquare(e,i,t,o){let{pixels:n,painted:r,frame:s}=this,l=(this.layout.centres[2*i]-.5)*s.scale+s.left,h=(this.layout.
centres[2*i+1]-.5)*s.scale+s.top;r.left=Math.round(l),r.up=Math.round(h),r.right=Math.round(l+s.scale),r.down=Math.round(h+s.scale);let[u,c]=[Math.ceil(this.wall/
2),Math.floor(this.wall/2)];for(let f=r.up;f<r.down;f++){let p=f<r.up+u?e.up:f>=r.down-c?e.down:0,m=p===0||o&256?o:0,y=f*this.image.width,b=p&~o?r.right:m&e.left?
r.left:r.left+u,v=m&e.right?r.right:r.right-c;for(let d=r.left;d<r.right;d++)n[y+d]=d>=b&&d<v?t:this.wallColour}}measure(e,i,t,o){let{edges:n,painted:r,frame:s,
layout:l}=this,[h,u]=[l.firstEdge[e],l.firstEdge[e+1]-l.firstEdge[e]];r.left=r.up=Number.POSITIVE_INFINITY,r.right=r.down=0;for(let c=0;c<u;c++){let[f,p,m]=[4*(h+
c),4*(h+(c+1)%u),c*10],y=l.edges[f]*s.scale+s.left,b=l.edges[f+1]*s.scale+s.top,v=l.edges[p]*s.scale+s.left,d=l.edges[p+1]*s.scale+s.top,x=l.edges[f+2]*s.scale,
w=Math.sqrt((v-y)**2+(d-b)**2);n[m+0]=y,n[m+1]=b,n[m+2]=v,n[m+3]=d,n[m+4]=x?(o-b)/x:(v-y)/w,n[m+5]=x?(y-t)/x:(d-b)/w,n[m+6]=x?(o-d)/x:n[m+4],n[m+7]=x?(v-t)/x:n[m+
5],n[m+8]=x,n[m+9]=~i>>l.sides[h+c]&1;let P=x>0?w*w/(7*x):0;r.left=Math.max(0,Math.min(r.left,Math.floor(Math.min(y,v)-P))),r.up=Math.max(0,Math.min(r.up,Math.floor(
Math.min(b,d)-P))),r.right=Math.min(this.image.width,Math.max(r.right,Math.ceil(Math.max(y,v)+P))),r.down=Math.min(this.image.height,Math.max(r.down,Math.ceil(Math.
max(b,d)+P)))}return u*10}paintOutline(e,i,t){let{pixels:o,painted:n,frame:r,edges:s}=this,l=this.layout.extent[0]/2*r.scale+r.left,h=this.layout.extent[1]/2*r.
scale+r.top,u=this.measure(e,t,l,h),c=this.wall/2+.5;for(let f=n.up;f<n.down;f++)for(let p=n.left;p<n.right;p++){let m=p+.5,y=f+.5,b=c;for(let d=0;d<u&&b>=0;d+=
10){let x=m-s[d+0],w=y-s[d+1],P=s[d+8],L=P?P-Math.sign(P)*Math.sqrt((m-l)**2+(y-h)**2):w*s[d+4]-x*s[d+5];if(L<-.001)b=-1;else if(L<b){let q=s[d+9]===1&&x*s[d+4]+
w*s[d+5]>=0&&(m-s[d+2])*s[d+6]+(y-s[d+3])*s[d+7]<=0;if(!q&&t&256&&!s[d+9]&&!s[(d||u)-10+9])continue;b=Math.min(b,q?Math.abs(L):Math.sqrt(x*x+w*w))}}if(b<0)continue;
let v=Math.min(1,c-b,this.wall);o[f*this.image.width+p]=v===0?i:z(i,this.wallColour,v)}}};var _={ground:g.wall,route:g.white,goal:g.head,of:a=>a},V=new WeakMap,j="theme",S=a=>V.get(a.getRootNode())??_;var B=R(g.background),I=class{constructor(e,i,t){this.context=e;this.layout=i;this.frame=t;this.pixel=devicePixelRatio/t.scale,this.theme=S(e.canvas),e.setTransform(
t.scale,0,0,t.scale,t.left,t.top),e.lineCap=e.lineJoin="round"}context;layout;frame;pixel;theme;css(e){return R(this.theme.of(e))}clear(){let{scale:e,left:i,top:t}=this.
frame,{width:o,height:n}=this.context.canvas;this.context.clearRect(-i/e,-t/e,o/e,n/e)}extend([e,i],[t,o],n){if(n===0){this.context.lineTo(t,o);return}let[r,s]=[
this.layout.extent[0]/2,this.layout.extent[1]/2];this.context.arc(r,s,Math.abs(n),Math.atan2(i-s,e-r),Math.atan2(o-s,t-r),n<0)}trace(e,i=0,t=e.length){let{layout:o}=this;
t>i&&this.context.moveTo(...M(o,e[i]));for(let n=i+1;n<t;n++){let r=k(o,e[n-1],e[n]),[[s,l],h]=[M(o,e[n-1]),M(o,e[n])],[u,c]=[h[0]-s,h[1]-l];o.sides[r]>=6?this.
context.moveTo(...h):u*c===0&&Math.abs(u+c)===2&&(this.context.lineTo(s+u/4,l+c/4),this.context.moveTo(h[0]-u/4,h[1]-c/4)),this.extend([s,l],h,o.edges[4*r+3]??0)}}stroke(e,i){
let{context:t}=this;t.lineWidth=Math.max(i,1.3*this.pixel),t.strokeStyle=this.css(e),t.stroke(),t.globalCompositeOperation="destination-over",t.lineWidth+=Math.
max(.1,1.3*this.pixel),t.strokeStyle=B,t.stroke(),t.globalCompositeOperation="source-over"}line(e,i,t,o=0,n=e.length){this.context.beginPath(),this.trace(e,o,n),
this.stroke(i,t)}rim(e,i,t){let{context:o,layout:n}=this,[r,s]=n.extent,l=Y(n)!==void 0;o.save(),l&&!i&&o.translate(t%2/2/this.frame.scale,t%2/2/this.frame.scale),
o.beginPath();for(let h=0;h<n.count;h++){let[u,c]=[h%r,Math.floor(h/r)],f=u===0||c===0||u===r-1||c===s-1;i&&f&&!E(n,h)&&o.rect(u,c,1,1);for(let p=n.firstEdge[h];!i&&
p<n.firstEdge[h+1];p++){if(n.beyond[p]!==-1||e(h)>>n.sides[p]&1)continue;let[m,y]=C(n,h,p);o.moveTo(...m),this.extend(m,y,n.edges[4*p+2])}}o.fillStyle=o.strokeStyle=
this.css(g.solid),o.lineCap=l?"square":"round",o.lineWidth=Math.max(t,1)/this.frame.scale,i?o.fill():o.stroke(),o.restore(),N(o,n,this.pixel,this.css(g.wall))}signs(e,i){
let{context:t}=this;for(let{corners:o,text:n,at:r,size:s,colour:l,key:h}of e)if(!(h>=0&&i>>h&1)){n&&this.label(r,n,l?g.white:g.soft,s),t.beginPath();for(let u of o)
t.lineTo(...u);t.fillStyle=l,t.fill()}}fillOutlined(e,i){let{context:t}=this;t.strokeStyle=B,t.lineWidth=.45*i,t.stroke(),t.fillStyle=this.css(e),t.fill()}disc([
e,i],t,o){let n=Math.max(o,12*o*this.pixel);this.context.beginPath(),this.context.arc(e,i,n,0,2*Math.PI),this.fillOutlined(t,n)}head(e,i,t){e>=0&&this.disc(M(this.
layout,e),i,.3+.04*Math.sin(7*t))}star([e,i]){let t=Math.max(.36,5*this.pixel);this.context.beginPath();for(let o=0;o<10;o++){let[n,r]=[o%2?.46*t:t,Math.PI*o/5];
this.context.lineTo(e+n*Math.sin(r),i-n*Math.cos(r))}this.context.closePath(),this.fillOutlined(this.theme.goal,.75*t)}start(e){this.disc(e,g.white,.29),this.disc(
e,g.start,.17)}ends({start:e,goals:i,signs:t=[]},o=0){this.signs(t,o),e>=0&&this.start(M(this.layout,e));for(let n of i)this.star(M(this.layout,n))}dots(e,i,t){
let{context:o}=this;o.beginPath();for(let n of e){let[r,s]=M(this.layout,n);o.moveTo(r+t,s),o.arc(r,s,t,0,2*Math.PI)}o.fillStyle=this.css(i),o.fill()}wall(e,i,t){
let[o,n]=C(this.layout,e,k(this.layout,e,i)),[r,s]=[(o[0]+n[0])/2,(o[1]+n[1])/2],{context:l}=this,h=Math.max(.12,2.5*this.pixel);if(l.beginPath(),t)for(let u of[
h,-h])l.moveTo(r-h,s-u),l.lineTo(r+h,s+u);else l.arc(r,s,h,0,2*Math.PI);this.stroke(t?g.alarm:g.head,.07)}label([e,i],t,o,n){let{context:r,frame:s}=this;r.save(),
r.scale(1/s.scale,1/s.scale),r.font=`600 ${n*s.scale}px system-ui, sans-serif`,r.textAlign="center",r.textBaseline="middle",r.fillStyle=this.css(o),r.fillText(t,
e*s.scale,i*s.scale),r.restore()}};var A=class{element=document.createElement("div");layers=[];width=0;height=0;observer;constructor(e,i){this.element.className="board",this.element.role="img",this.
element.style.position="relative";for(let t=0;t<e;t++){let o=this.element.appendChild(document.createElement("canvas"));Object.assign(o.style,{position:"absolut\
e",inset:"0",width:"100%",height:"100%"});let n=o.getContext("2d");n&&this.layers.push(n)}this.element.addEventListener(j,i),this.observer=new ResizeObserver(([
t])=>{let o=t.devicePixelContentBoxSize?.[0],n=(r,s=0)=>Math.abs(s-r*devicePixelRatio)<=1.5?s:Math.round(r*devicePixelRatio);this.width=n(t.contentRect.width,o?.
inlineSize),this.height=n(t.contentRect.height,o?.blockSize);for(let{canvas:r}of this.layers)Object.assign(r,{width:this.width,height:this.height});i()});try{this.
observer.observe(this.element,{box:"device-pixel-content-box"})}catch{this.observer.observe(this.element)}}get visible(){return this.width>4&&this.height>4}};var D=24;function G(a,e,i,t,o){let n=o;for(;n<a.length&&a[n]===e[n]&&i[n]===t[n];)n++;return n}var W=class{surface=new A(3,()=>this.reset());element=this.surface.
element;scene;painter;pens=[];colours=new Uint32Array;open=new Uint16Array;traced={cells:Number.POSITIVE_INFINITY};show(e){if(e.layout!==this.scene?.layout&&(this.
painter=void 0,this.element.style.setProperty("--proportions",String(e.layout.extent[0]/e.layout.extent[1]))),this.scene=e,!this.surface.visible)return;let i=this.
painter??this.prepare(e),[t,o]=this.pens;this.paintCells(i,e),this.traceRoute(t,e,i.wall),o.clear(),e.decorate?.(o)}pointAt({clientX:e,clientY:i}){let{scale:t,left:o,
top:n}=this.painter?.frame??{scale:1,left:0,top:0},r=this.element.getBoundingClientRect(),s=this.surface.width/r.width;return[((e-r.x)*s-o)/t,((i-r.y)*s-n)/t]}reset(){
this.painter=void 0,this.scene&&this.show(this.scene)}prepare({layout:e,tiles:i,wallShare:t=1/4.4}){this.painter=new T(e,this.surface.width,this.surface.height,
i?0:t,S(this.element));let{image:o,frame:n}=this.painter;return this.surface.layers[0].putImageData(o,0,0),this.pens=this.surface.layers.slice(1).map(r=>new I(r,
e,n)),this.colours=new Uint32Array(e.count),this.open=new Uint16Array(e.count),this.traced={cells:Number.POSITIVE_INFINITY},this.painter}paintCells(e,{layout:i,
colours:t,open:o}){let[n,{painted:r,image:s}]=[this.surface.layers[0],e],l={left:s.width,up:s.height,right:0,down:0},h=[],u=c=>G(t,this.colours,o,this.open,c);for(let c=u(
0);c<i.count;c=u(c+1))this.colours[c]=t[c],this.open[c]=o[c],E(i,c)&&(e.paint(c,t[c],o[c]),h.length<=D&&h.push({...r}),l.left=Math.min(l.left,r.left),l.up=Math.
min(l.up,r.up),l.right=Math.max(l.right,r.right),l.down=Math.max(l.down,r.down));for(let{left:c,up:f,right:p,down:m}of h.length>D?[l]:h)n.putImageData(s,0,0,c,f,
p-c,m-f)}traceRoute(e,{route:i,routeShown:t=0,dots:o,open:n,tiles:r},s){(i!==this.traced.route||o!==this.traced.dots||t<this.traced.cells)&&(e.clear(),e.rim(l=>n[l],
r,s),o&&e.dots(o,g.background,.17),this.traced={route:i,dots:o,cells:0}),i&&t>this.traced.cells&&(e.line(i,e.theme.route,.22,Math.max(0,this.traced.cells-1),t),
this.traced.cells=t)}};export{M as a,E as b,J as c,C as d,$ as e,H as f,K as g,Q as h,se as i,Y as j,I as k,A as l,W as m};
