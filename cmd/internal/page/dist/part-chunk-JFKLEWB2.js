/* Generated from web/src. DO NOT EDIT. */
import{Fa as u,Ia as f,Q as i,R as l,d as p}from"./part-chunk-KYMJOBSA.js";var g=p,$=t=>g[g.findIndex(r=>r.name===t)],c=t=>l($(t).title);function N(t,r,s){let e=g.filter(n=>!["","0",n.default].includes(s[n.name]??"")).flatMap(({rules:n})=>n).
find(n=>n.field===t&&!n.values.includes(r));return r&&e?`${i("Not here","여기서는 안 됨")}: ${l(e.reason)}`:""}function k(t="10"){return Math.min(200,Math.
max(4,Number.parseInt(t,10)))}function x(t,r){return t.range?.[0]===0?`${Math.round(100*Number(r))}%`:r==="0"&&t.type==="count"?i("None","없음"):f(r||t.default)}
function b({was:t,value:r}){let[s,o]=[t.split(","),r.split(",")],e=a=>a.flatMap((M,d)=>s[d]===o[d]?[]:u(M).name),[n,m]=[s,o].map(a=>e(a).join(", ")),[h,y]=e(s).
length>1?["need","their"]:["needs","its"];return i(`${n} ${h} a plain square board, so ${m} took ${y} place.`,`${n}: 윤곽 없는 사각형 판에서만 되므로 바꿨습니다(→ ${m}\
).`)}function w(t){let r=({name:e,value:n})=>n!==""||e==="shape"||e==="ends",s=t.filter(e=>r(e)&&e.name!=="algo").map(({name:e,value:n})=>`${c(e)} → ${x($(e),
n)}`).join(", "),o=t.flatMap(e=>r(e)?[]:[c(e.name)]).join(", ");return[...t.filter(({name:e})=>e==="algo").map(b),s&&i(`Changed to fit: ${s}.`,`설정에 맞게 바꿨습니다: ${s}\
.`),o&&i(`Kept for later, as it does not go with this: ${o}.`,`함께 쓸 수 없어 잠시 꺼 둡니다: ${o}.`)].filter(Boolean).join(" ")}export{g as a,$ as b,c,N as d,k as e,x as f,w as g};
