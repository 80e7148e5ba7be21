/* Generated from web/src. DO NOT EDIT. */
import{f as H}from"./part-chunk-TMOMQXKN.js";import{d as M}from"./part-chunk-GIM7RR2U.js";import{a as d,f as S}from"./part-chunk-JFKLEWB2.js";import{Q as u,R as m,
T as r,aa as g,da as y,e as f,f as c}from"./part-chunk-KYMJOBSA.js";function T(n,t,[s,o]){let{name:i}=t,e=r("input",{type:"range",name:i,id:`slider-${i}`,min:String(s),max:String(o),step:String(c)}),l=r("output"),p=a=>{l.value=e.
ariaValueText=S(t,a)};return e.oninput=()=>p(e.value),e.onchange=()=>n.change(i,e.valueAsNumber===0?"":e.value,!0),n.onShow(({kind:a,parts:h})=>{e.min=String(a===
i?c:s),e.value=h[i]??"0",p(h[i]??"0")}),r("label",{className:"field",htmlFor:e.id},r("span","",`${m(t.title)} `,l),e)}function E(n,{name:t,kind:s}){let o=e=>({outline:n.
prefix?e:null}),i=new H(n.app,(e,l)=>n.change(t,e,!1,l&&!s?o(e):{}),s&&{name:t,own:u("Hide your own…","직접 숨기기…"),first:[]});return n.onShow(({parts:e})=>i.
show(e[t]??"")),i.elements}function L(n,t){return t.range?[T(n,t,t.range)]:t.choices?[g(m(t.title),M(n,t.name))]:E(n,t)}function v(n,[t,...s],o){return o.id=`he\
lp-${n}`,t.querySelector("select, input")?.setAttribute("aria-describedby",o.id),r("div","setting",t,o,...s)}function k(n){let t=d.flatMap(({name:i,kind:e})=>e?
[[i,m(e)]]:[]),s=y("kind",[["",u("Plain maze","보통 미로")],...t],i=>n.change("kind",i)),o=r("p","hint");return n.onShow(({kind:i})=>{let e=d.find(({name:l})=>l===
i)?.kindHelp;s.value=i,o.textContent=e?m(e):u("Corridors and dead ends.","복도와 막다른 길로 이루어집니다.")}),v("kind",[g(u("Kind","종류"),s)],
o)}function F({name:n,kinds:t,algorithm:s},{kind:o,boards:i},{islands:e}){return s&&!i.some(({algo:l})=>l===s)?!1:t.includes(o)&&(n!=="islands"||e>1)}function b(n){
return n.kind?-d.indexOf(n):n.algorithm||n.name==="islands"?1:0}function R(n,t){let s=d.filter(e=>e.group===t).sort((e,l)=>b(e)-b(l)),o=s.flatMap(e=>{if(!e.help)
return[];let l=v(e.name,L(n,e),r("p","hint",m(e.help)));return n.onShow((p,a)=>{l.hidden=!F(e,p,a)}),[l]});s.some(({kind:e})=>e)&&o.unshift(k(n));let i=r("p","h\
int",u("Nothing to choose for this kind of maze.","이 종류에서는 고를 것이 없습니다."));return n.onShow(()=>{i.hidden=o.some(({hidden:e})=>!e)}),r(
"fieldset","",r("legend","",m(f[t])),...o,i)}function A(n){let t=r("summary","",u("Outline, dungeon, keys and more","윤곽 · 던전 · 열쇠 · 그 밖의 설정"));
return r("details","more",t,r("div","groups",...f.map((s,o)=>R(n,o))))}export{A as a};
