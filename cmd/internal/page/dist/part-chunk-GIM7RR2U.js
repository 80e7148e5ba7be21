/* Generated from web/src. DO NOT EDIT. */
import{b as L,c as a,d as w,e as M,f as O}from"./part-chunk-JFKLEWB2.js";import{$ as z,Ga as S,Ia as v,Ka as b,N as u,Q as c,T as m,aa as d,ca as p,da as f,ea as g,
fa as h,i as x}from"./part-chunk-KYMJOBSA.js";function y(t){let e=p({name:"seed"},i=>t(i.trim()||u())),o=z("dice",c("New seed","새 시드"),()=>t(u()));return{element:m("div","seed",d(a("seed"),e.input),o),
show:(i="0")=>e.show(i)}}function W(t){let e=y(o=>t.change("seed",o));return t.onShow(({parts:o})=>e.show(o.seed)),e.element}function A(t,e=()=>0){let o=S(t.app.
catalog),i=f("algorithm",o,s=>t.change("algo",",".repeat(e())+s));return Object.assign(i,{ariaLabel:a("algo"),value:x[e()]}),t.onShow(({boards:s},{params:r})=>{
h(i,o,n=>w("algo",n,r)),i.value=s[e()].algo}),i}function E({rooms:t,mask:e,cave:o,shape:i}){return t?c("First and last room","첫 방과 마지막 방"):e||o||i===
"circle"?c("First and last cell","첫 칸과 마지막 칸"):v("corners")}function F(t,e){let o=L(e),i=r=>(o.choices??[]).map(n=>[n==="0"?"":n,n==="corners"?E(r):
O(o,n)]),s=f(e,i({}),r=>t.change(e,r));return t.onShow((r,{params:n})=>{h(s,i(n),l=>w(e,l,n)),e==="ends"&&(n.start||n.goal)?g(s,"",c("As the link has them","링크에\
 적힌 대로")):g(s,n[e]??o.default)}),s}function k(t){let e={min:"4",max:"200"},o=p({type:"number",name:"size",inputMode:"numeric",...e},l=>t.change("size",l)),
i=c("Maze size, slider","미로 크기 슬라이더"),s=m("input",{type:"range",name:"size-slider",ariaLabel:i,...e}),r=m("output","dimensions"),n=0;return s.oninput=
()=>{o.show(s.value),clearTimeout(n),n=setTimeout(()=>{n=0,s.isConnected&&t.change("size",s.value,!0)},120)},t.onShow(({parts:l},T)=>{r.value=b(T),!n&&(s.value=
String(M(l.size)),o.show(String(Number.parseInt(l.size??"10",10))))}),m("div","size",d(a("size"),o.input),s,r)}export{y as a,W as b,A as c,F as d,k as e};
