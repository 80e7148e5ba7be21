/* Generated from web/src. DO NOT EDIT. */
import{Ba as d,Q as g,T as u,X as f,_ as y,ya as h}from"./part-chunk-KYMJOBSA.js";async function j(p,e,s){let a=e.body&&await p.ask("picture",e,s);if(!a?.value)return;let m=a.block("picture",Uint8ClampedArray),r=a.value.width?await createImageBitmap(
new ImageData(m,a.value.width)):void 0;s?.throwIfAborted();let t=a.block("pixels",Int32Array),o=Array.from({length:t.length/2},(l,n)=>[t[2*n],t[2*n+1]]),i=[e.params.
startpixel,e.params.goalpixel].map((l,n)=>{let[c,w]=l?.split(",").map(Number)??[];return l?[c,w]:o.at(-n)});return{...a.value,picture:r,route:o,ends:i}}var x=1200,
v=1/60,b=class{canvas=u("canvas",{role:"img",ariaLabel:g("Your picture, with its route","길을 표시한 그림")});save=y(g("Download with the route","길을 그린 그\
림 내려받기"),()=>this.canvas.toBlob(e=>e&&f("solved.png",e)));show({picture:e,route:s,ends:a,found:m}){let{canvas:r}=this,t=r.getContext("2d");if([r.hidden,
this.save.hidden]=[!e,!m],!e||!t)return;let o=Math.max(e.width,e.height),i=Math.ceil(x/o);Object.assign(r,{width:e.width*i,height:e.height*i}),r.style.setProperty(
"--proportions",String(e.width/e.height)),t.scale(i,i),Object.assign(t,{imageSmoothingEnabled:i<4,lineCap:"round",lineJoin:"round"}),t.drawImage(e,0,0),t.translate(
.5,.5);let l=o/Math.max(110,24*(s.length/o));for(let n of s)t.lineTo(...n);Object.assign(t,{strokeStyle:h(d.walkLine),lineWidth:l}),t.stroke(),a.forEach((n,c)=>{
n&&(t.beginPath(),t.arc(...n,v*o,0,2*Math.PI),Object.assign(t,{fillStyle:h(c?d.head:d.start),strokeStyle:h(d.background),lineWidth:o/300}),t.fill(),t.stroke())})}};export{j as a,v as b,b as c};
