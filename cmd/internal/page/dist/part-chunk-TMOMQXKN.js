/* Generated from web/src. DO NOT EDIT. */
import{c as K}from"./part-chunk-JFKLEWB2.js";import{b as J,c as V}from"./part-chunk-364ZYLOZ.js";import{a as Y}from"./part-chunk-VGU4VQNM.js";import{Ba as P,
C as G,J as H,Ja as Q,Q as p,T as f,_ as B,aa as k,da as F,ha as C,ia as _,ma as W,ya as O}from"./part-chunk-KYMJOBSA.js";function lt(o){let t=e=>new RegExp(`\\s${e}\\s*=\\s*["']([^"']*)`).exec(o)?.[1].trim()??"",[,,r,n]=t("viewBox").split(/[\s,]+/),i=t("xmlns")?o:o.replace("<svg",
'$& xmlns="http://www.w3.org/2000/svg"');return!n||["width","height"].some(e=>/^[\d.]+[^%]*$/.test(t(e)))?i:i.replace(/\s(width|height)\s*=\s*["'][^"']*./g,"").
replace("<svg",`$& width="${r}" height="${n}"`)}var mt="fill:none!important;stroke-width:1px!important;vector-effect:non-scaling-stroke!important";function ct(o){
return/stroke-width\s*[=:][\s"']*0?\.0*[1-9]/.test(o)?o.replace(/<(path|line|polyline|polygon|rect|circle|ellipse)\s[^<>]*(\/>|><\/\1>)/g,'$&<g class="maze-hair\
line">$&</g>').replace(/<svg\s[^<>]*>/,`$&<style>.maze-hairline>*{${mt}}</style>`):o}function q(o,t){let r=o.replace(/<svg[^<>]*>/,lt);return new Blob([t?ct(r):
r],{type:"image/svg+xml"})}var E=6e5,pt=1<<24,dt=2e3,[ht,X]=[64,1e3];async function R(o){let t=f("img",{src:URL.createObjectURL(o)}),r=await t.decode().then(()=>t,()=>{});return URL.revokeObjectURL(
t.src),r}function Z(o,t,r){let[n,i]=[o.width,o.height].map(s=>Math.max(1,Math.round(s*t))),e=f("canvas",{width:n,height:i}),a=e.getContext("2d");return a&&(Object.
assign(a,{fillStyle:"white",imageSmoothingQuality:"high"}),r==="image/jpeg"&&a.fillRect(0,0,n,i),a.drawImage(o,0,0,n,i)),new Promise(s=>e.toBlob(s,r,.85))}async function yt(o,t,r="\
maze"){let n=await t.slice(0,4096).text(),i=/^\s*</.test(n)&&/<svg[\s>]/.test(n),e=await R(i?q(await t.text(),r==="maze"):t);if(!e)return;let a=Math.max(e.width,
e.height),s=e.width*e.height<=pt;if(!i&&s&&t.size<=E){let c=new Uint8Array(await t.arrayBuffer());if(!(await o.ask("unsupported",{params:{},body:c})).value)return t}
let l=i&&a<(r==="art"?X:ht)?Math.ceil(X/a):1,m=s&&(i||t.size<=E)&&await Z(e,l,"image/png");if(m&&m.size<=E)return m;for(let c=Math.min(l,dt/a);;c*=.8)for(let b of[
"image/png","image/jpeg"]){let d=await Z(e,c,b);if(!d||d.size<=E)return d??t}}function L(o,t){return{width:o,height:t,on:new Uint8Array(o*t)}}function tt({width:o,height:t,on:r}){let n=new Uint8Array(Math.ceil(r.length/8));return r.forEach(
(i,e)=>{n[e>>3]|=i<<(e&7)}),`${o}x${t}.${J(n)}`}function A(o){let[,t,r,n]=/^(\d+)x(\d+)\.([\w-]+)$/.exec(o)??[];if(!n)return;let[i,e]=[L(Number(t),Number(r)),V(
n)];return{...i,on:i.on.map((a,s)=>e[s>>3]>>(s&7)&1)}}function T({width:o,height:t}){return Array.from({length:o*t},(n,i)=>i).filter(n=>n<o||n>=o*(t-1)||(n+1)%o<
2)}function et(o){let{width:t,height:r,on:n}=o,i=m=>{let[c,b]=[m%t,Math.floor(m/t)];return[-1,0,1].flatMap(g=>[-1,0,1].map(h=>[c+h,b+g])).filter(([g,h])=>g>=0&&
h>=0&&g<t&&h<r).map(([g,h])=>h*t+g)},e=m=>i(m).every(c=>!n[c]),[a,s]=[new Y(n.length),T(o)];a.run(s.filter(e),(m,c)=>i(m).filter(e).forEach(c));let l=n.map(()=>1);
for(let m of[...Array.from(a.reached).flatMap(i),...s])l[m]=n[m];return{...o,on:l}}var ut={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]},$=class{constructor(t,r,n){this.picture=t;this.erasing=r;this.filling=n;this.bitmap=t;
let{canvas:i}=this;i.ariaLabel=p("Outline. Arrow keys move the brush, and Space paints.","윤곽. 화살표 키로 붓을 옮기고 스페이스로 칠합니다."),
i.onpointerdown=e=>{i.setPointerCapture(e.pointerId),this.cursor=this.pixelAt(e),this.stroke(this.cursor)},i.onpointermove=e=>i.hasPointerCapture(e.pointerId)&&
this.stroke(this.pixelAt(e)),i.onfocus=i.onblur=()=>this.draw(),i.onkeydown=e=>{let[a,{width:s,height:l}]=[ut[e.key],this.bitmap];!a&&e.key!==" "||(e.preventDefault(),
a&&(this.cursor=[(this.cursor[0]+a[0]+s)%s,(this.cursor[1]+a[1]+l)%l]),(!a||e.shiftKey)&&this.stroke(this.cursor),this.draw())},this.draw()}picture;erasing;filling;canvas=f(
"canvas",{className:"pixel-editor",tabIndex:0,role:"application"});painted=new Map;inverted=!1;bitmap;cursor=[0,0];set(t){this.painted.clear(),this.inverted=!1,
this.underlay(t)}underlay(t=this.picture){let r=({on:i})=>({...t,on:i.map((e,a)=>this.painted.get(a)??e)}),{on:n}=r(this.filling()?et(r(t)):t);[this.picture,this.
bitmap]=[t,{...t,on:n.map(i=>i^Number(this.inverted))}],this.draw()}invert(){this.inverted=!this.inverted,this.underlay()}pixelAt({clientX:t,clientY:r}){let n=this.
canvas.getBoundingClientRect(),{width:i,height:e}=this.bitmap;return[Math.floor((t-n.x)/n.width*i),Math.floor((r-n.y)/n.height*e)]}stroke(t){let[[r,n],{width:i,
height:e}]=[this.cursor,this.bitmap],a=Math.max(Math.abs(t[0]-r),Math.abs(t[1]-n),1);for(let s=0;s<9*(a+1);s++){let l=Math.floor(s/9)/a,m=Math.round(r+(t[0]-r)*
l)+s%3-1,c=Math.round(n+(t[1]-n)*l)+Math.floor(s/3)%3-1;m>=0&&c>=0&&m<i&&c<e&&this.painted.set(c*i+m,+(this.erasing()===this.inverted))}this.cursor=t,this.underlay()}draw(){
let[{width:t,height:r,on:n},{canvas:i}]=[this.bitmap,this],e=Math.max(2,Math.floor(720/Math.max(t,r)));Object.assign(i,{width:t*e,height:r*e}),i.style.setProperty(
"--proportions",String(t/r));let a=i.getContext("2d");a&&(n.forEach((s,l)=>{a.fillStyle=O(s?P.floor:P.rock),a.fillRect(l%t*e,Math.floor(l/t)*e,e-1,e-1)}),a.strokeStyle=
O(P.head),a.lineWidth=3,i.matches(":focus-visible")&&a.strokeRect((this.cursor[0]-1)*e,(this.cursor[1]-1)*e,3*e,3*e))}};function U(o,t){return{...o,on:o.on.map(r=>+(r>t))}}var nt=({on:o})=>o.reduce((t,r)=>t+r,0);function it(o,t,r){let n=Object.assign(document.createElement("canva\
s"),{width:o,height:t}).getContext("2d");return n&&r(n),n?.getImageData(0,0,o,t).data??new Uint8ClampedArray(4*o*t)}function ft(o,t,r){let n=(a,s)=>s===3?r[4*a+
3]:r[4*a+s]*r[4*a+3]/255,i=T({width:o,height:t}),e=[0,1,2,3].map(a=>i.map(s=>n(s,a)).sort((s,l)=>s-l)[i.length>>1]);return new Uint8Array(o*t).map((a,s)=>e.reduce(
(l,m,c)=>Math.max(l,Math.abs(n(s,c)-m)),0))}async function rt(o){let t=await R(o);if(!t)return;let r=Math.max(t.width,t.height),[n,i]=[t.width,t.height].map(u=>Math.
max(1,Math.round(u*Math.min(1,48/r)))),e=Math.min(12,Math.ceil(r/48)),[a,s]=[n*e,i*e],l=it(a,s,u=>{u.imageSmoothingQuality="high",u.drawImage(t,0,0,a,s)}),[m,c]=[
new Float32Array(n*i),new Float32Array(n*i)];ft(a,s,l).forEach((u,x)=>{let M=Math.floor(x/a/e)*n+Math.floor(x%a/e);[m[M],c[M]]=[m[M]+u/e**2,Math.max(c[M],u)]});
let b=Math.max(...c,1),[d,g]=[m,c].map(u=>({width:n,height:i,on:Uint8Array.from(u,x=>255*x/b)})),h=nt(U(d,191))<nt(U(g,127))/4;return{shades:h?g:d,isLineDrawing:h}}
function gt(o){let t=o.split(/\s+/).map(i=>[...i]);if(t.length===1&&/^[가-힣]{4}$/.test(o))return[t[0].slice(0,2),t[0].slice(2)];let r=Math.max(...t.map(({length:i})=>i)),
n=[];for(let i of t){let e=n.at(-1);e&&e.length+i.length<r?e.push(" ",...i):n.push(i)}return n}function ot(o){let t=gt(o),r=Math.max(...t.map(({length:s})=>s)),
n=Math.min(24,Math.floor(200/r)),[i,e]=[n*r,n*t.length],a=it(i,e,s=>{s.font=`900 ${n}px system-ui, sans-serif`,s.textAlign="center",s.lineJoin="round";for(let[l,
m]of t.entries())for(let[c,b]of m.entries()){let{actualBoundingBoxAscent:d,actualBoundingBoxDescent:g}=s.measureText(b),[h,u]=[(c+(r-m.length+1)/2)*n,(l+.5)*n+(d-
g)/2];s.fillText(b,h,u,n-2),s.strokeText(b,h,u,n-2)}});return{width:i,height:e,on:new Uint8Array(i*e).map((s,l)=>a[4*l+3])}}var z;function at(o,t,r){let n=C("erase",p("Eraser","지우개")),i=z?.from===o?z:{bitmap:A(o),word:(o&&G("word"))??""},e=C("fill",p("Fill the inside","안쪽 채우기"),
()=>a.underlay()),a=new $(i.bitmap??L(24,32),()=>n.input.checked,()=>e.input.checked),s=f("p",{className:"problem",role:"alert"}),l=f("input",{type:"range",name:"\
threshold",min:"0",max:"254",value:"127",disabled:!0}),m=(w,v=!1)=>{let I=()=>U(w,l.valueAsNumber);[l.disabled,s.textContent,e.input.checked]=[!1,"",v],l.oninput=
()=>a.underlay(I()),a.set(I())},c=()=>{[l.disabled,d.value,e.input.checked]=[!0,"",!1],a.set(L(24,32))},b=async w=>{let v=await rt(w);v?(d.value="",m(v.shades,v.
isLineDrawing)):s.textContent=p("That is not an image that this browser can open. Try a PNG or a JPEG.","이 브라우저에서 열 수 없는 그림입니다. PNG나 JPEG를 써 보세요.")},
d=f("input",{name:"word",maxLength:16,value:i.word,oninput:()=>d.value.trim()&&m(ot(d.value.trim()))}),g=W("image",p("Choose an image…","그림 고르기…"),
"image/*",b),h=()=>{a.bitmap.on.includes(1)?(S.close(),H({word:d.value.trim()||null}),r(tt(a.bitmap))):s.textContent=p("Nothing is painted yet. Paint a shape, t\
ype a word or choose an image.","아직 칠한 곳이 없습니다. 모양을 칠하거나, 글자를 쓰거나, 그림을 고르세요.")},[u,x,M]=t?[p("Make a\
 hidden picture","숨은 그림 만들기"),p("The solution fills the light part.","밝은 부분을 정답 길로 채웁니다."),p("Hide this picture","이 그림 숨\
기기")]:[p("Make an outline","윤곽 만들기"),p("The maze fills the light part.","밝은 부분에 미로가 들어갑니다."),p("Use this outline","이 윤곽 \
쓰기")],S=_(u,f("p","hint",`${x} ${p("Paint it, type a word, or drop or paste an image.","직접 칠하거나, 글자를 쓰거나, 그림을 끌어다 놓거나 붙여 넣으세요.")}`),
a.canvas,f("div","row",n.element,e.element,B(p("Invert","반전"),()=>a.invert()),B(p("Clear","모두 지우기"),c)),f("div","fields",k(p("Word, up to 16 lette\
rs","글자 (16자까지)"),d),k(p("Leave out faint parts","흐린 부분 빼기"),l)),g,s,B(M,h,"primary")),D=new AbortController,N=(w,v)=>{w.stopPropagation(),
(v?.files[0]||w.target!==d)&&w.preventDefault(),v?.files[0]&&b(v.files[0])},j={capture:!0,signal:D.signal};addEventListener("drop",w=>S.open&&N(w,w.dataTransfer),
j),addEventListener("paste",w=>S.open&&N(w,w.clipboardData),j),S.addEventListener("close",()=>{D.abort(),z={from:o,bitmap:a.bitmap,word:d.value}})}var y="",st=class{elements;list;own=f("option",{hidden:!0},p("Your own","직접 만든 것"));constructor({catalog:t},r,{name:n="mask",own:i=p("Paint, word or i\
mage…","직접 그리기·글자·이미지…"),first:e=[["",p("None","없음")]]}={}){this.list=F(n,[...e,...Q(t.outlines)],s=>r(s,!1)),this.list.add(this.own);
let a=B(i,()=>at(y,n==="reveal",s=>{y=s,r(s,!0)}));this.elements=[k(K(n),this.list),a]}show(t,r=""){y=A(t)?t:y||(A(r)?r:""),Object.assign(this.own,{value:y||"ow\
n",hidden:!y,disabled:!y}),this.list.value=t}};export{q as a,pt as b,R as c,Z as d,yt as e,st as f};
