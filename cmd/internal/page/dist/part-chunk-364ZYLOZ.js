/* Generated from web/src. DO NOT EDIT. */
import{C as n,D as m,m as l,w as o}from"./part-chunk-KYMJOBSA.js";var d=1<<20,c=32<<20,i=new o({en:"This file is too large for the page, which keeps it in the link: up to 1 MiB once compressed. The command line takes larger on\
es.",ko:"파일이 너무 큽니다. 페이지는 파일을 링크에 담기 때문에 압축해서 1 MiB까지만 됩니다. 더 큰 파일은 명령줄에서 여세요.",
param:"file"}),h=new o({en:"The maze in this link is damaged, perhaps cut short. Ask for the link again, or open the file.",ko:"링크에 담긴 미로가 손상되었습니다. 중간에 잘렸을 수 있으\
니 링크를 다시 받거나 파일을 여세요.",param:"file"});function y(e){let r=Array.from(e,a=>String.fromCharCode(a)).join("");return btoa(r).replaceAll(
"+","-").replaceAll("/","_").replaceAll("=","")}function g(e){return Uint8Array.from(atob(e.replaceAll("-","+").replaceAll("_","/")),r=>r.charCodeAt(0))}async function f(e,r){
let a=[],s=e.getReader();for(let p=0,t=await s.read();!t.done;t=await s.read())if(a.push(t.value),p+=t.value.length,p>r)throw i;return new Uint8Array(await new Blob(
a).arrayBuffer())}async function P(e){if(e.size>c)throw i;if(e.size===0)throw new o({en:"The file is empty. Choose one with a maze in it.",ko:"빈 파일입니다. 미로가 든 파일\
을 고르세요."});return y(await f(e.stream().pipeThrough(new CompressionStream("deflate")),d))}async function u(e){try{return await f(new Blob([g(e)]).stream().
pipeThrough(new DecompressionStream("deflate")),c)}catch(r){throw r===i?r:h}}function k(){let e=m(l);return e.daily===""&&(e.daily=new Date().toJSON().slice(0,10)),n("file")===void 0?e:{...e,file:""}}async function w({engine:e},r,a){return(await e.
ask("link",{params:r},a)).value}async function b({params:e,file:r}){return r?{params:e,body:await u(n("file")??"")}:{params:e}}async function z(e,r){return b((await w(
e,k(),r)).maze)}export{c as a,y as b,g as c,P as d,u as e,k as f,w as g,b as h,z as i};
