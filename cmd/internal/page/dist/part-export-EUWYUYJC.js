/* Generated from web/src. DO NOT EDIT. */
import{a as Q,c as Y}from"./part-chunk-ZFAJT5G7.js";import{b as K}from"./part-chunk-6JOQCPZY.js";import{d as H,i as U}from"./part-chunk-364ZYLOZ.js";import{c as R,
f as q}from"./part-chunk-T4H6SNIM.js";import"./part-chunk-L7NOMYJA.js";import"./part-chunk-VGU4VQNM.js";import"./part-chunk-KHH6NFZP.js";import{m as X}from"./part-chunk-NRLK7QBD.js";
import{C as W,D as L,Fa as C,H as N,I as v,Ka as J,Q as s,R as b,T as a,U as g,X as V,_ as D,aa as d,b as T,c as A,da as $,ha as y,ia as j,ka as F,l as G,ta as k,
va as B}from"./part-chunk-KYMJOBSA.js";var w="maze-elements.js";function O(i,t){let o=Object.entries(t).map(([e,r])=>{let n=r.includes('"')?"'":'"',c=r.replaceAll("&","&amp;").replaceAll("<","&lt;").replaceAll("'","&#39;");return r?
` ${e}=${n}${c}${n}`:` ${e}`});return`<${i}${o.join("")}></${i}>`}function Z({name:i,recipe:t,attributes:o},e,r){let n=A,c=Object.entries(t??{}).filter(([f])=>f!==
"algo"),l=t?Object.fromEntries(c.map(([f,p])=>[n[f],p])):e.code?{code:e.code}:{maze:new K(e,e.layout).json()};return`${O("script",{src:r})}
${O(i,{...o,...l})}`}function _(){let i=N({embed:"1",kept:null});return O("iframe",{src:i,title:document.title,width:"900",height:"500",style:"border: 0; max-wi\
dth: 100%"})}function ie(i){return{svg:s("SVG picture","SVG 그림"),png:s("PNG picture","PNG 그림"),pdf:s("PDF page","PDF 한 장"),gif:s("GIF animation","GIF 애니메이션"),
text:s("Text drawing","텍스트 그림"),tiles:s("Wall tiles as text","벽 타일 (텍스트)"),csv:s("Wall tiles as CSV","벽 타일 (CSV)"),"tile-png":s("Wal\
l tiles as PNG","벽 타일 (PNG)"),edges:s("Passages as CSV","통로 목록 (CSV)"),tmj:"Tiled TMJ",tmx:"Tiled TMX",movingai:s("Moving AI map","Moving AI 지도"),
maz:s("Micromouse binary","마이크로마우스 이진 파일"),micromouse:s("Micromouse text","마이크로마우스 텍스트")}[i]??i.toUpperCase()}function h(i,t){
let o=a("textarea",{name:i,readOnly:!0,wrap:"off",onfocus:()=>o.select()}),e=a("div","copyable",d(t,o),F(s("Copy","복사"),()=>o.value));return{element:e,show(r=""){
Object.assign(o,{value:r,rows:Math.min(5,r.split(`
`).length)}),e.hidden=!r}}}function re(i){let[t,o]=[new X,new q(i)];o.time=R,t.show(o.scene({distances:!1,solution:!1,deadEnds:!1})),t.element.ariaLabel=s("The \
maze to export","내보낼 미로");let e=i.code?`${C(i.params.algo).name} · `:"";return a("figure","preview",t.element,a("figcaption","",`${e}${J(i)}`))}function ne(i){
let t=new Y;return t.show(i),a("div","stack traced",t.canvas,t.save)}var ee={corridorWidth:"corridor-tiles",wallWidth:"wall-tiles","width-mm":"width-mm"},z=class{constructor(t,o,e){
this.app=t;this.changed=o;let r=e?s("Gaps where passages leave","밖으로 나가는 길에 틈 내기"):s("Gaps at the ends","출발과 도착에 틈 내기");
this.switches=[y("solution",b(T.solution)),y("distances",b(T.distances)),y("open-border",r)],this.element.oninput=()=>this.refresh()}app;changed;element=a("div",
{className:"stack",ariaLive:"polite"},a("p","hint",s("Loading the formats…","형식을 불러오는 중…")));formats=[];source={params:{}};format=$("as",[]);problem=a(
"p",{className:"problem",role:"alert"});ends=a("p",{className:"hint ends",role:"status"});switches;numbers=["corridorWidth","wallWidth"].map(t=>a("input",{name:t,
type:"number",min:"1",max:"8",value:"1"}));widths=a("div","fields",d(s("Corridor, in tiles","통로 너비 (타일)"),this.numbers[0]),d(s("Wall, in tiles","벽 두\
께 (타일)"),this.numbers[1]));millimetres=a("input",{name:"width-mm",type:"number",min:"1"});size=d(s("Width in mm, for a plotter or cutter","플로터·커터용 너비 (mm)"),
this.millimetres);save=D(s("Download","내려받기"),()=>this.download(),"primary");async offer(t,o){this.source=t;try{this.formats=(await this.app.engine.ask(
"formats",t,o)).value}catch(n){o.aborted||g(this.element,a("p","problem",k(n)));return}let e=this.formats.findIndex(({name:n})=>n===this.format.value);g(this.format,
...this.formats.map(({name:n})=>a("option",{value:n},ie(n)))),this.format.selectedIndex=Math.max(0,e);let r=this.switches.map(({element:n})=>n);g(this.element,d(
s("Format","형식"),this.format),...r,this.widths,this.size,this.problem,this.save,this.ends),this.refresh()}refresh(){let{options:t}=this.formats[this.format.
selectedIndex];for(let{element:o,input:e}of this.switches)o.hidden=!t.includes(e.name);this.widths.hidden=!t.includes("widths"),this.size.hidden=!t.includes("wi\
dth-mm"),this.problem.textContent=this.ends.textContent="",this.changed()}options(){let t=this.switches.filter(({element:e,input:r})=>!e.hidden&&r.checked),o=this.
widths.hidden?[]:this.numbers.filter(({value:e})=>e!=="1");return Object.fromEntries([...t.map(({input:e})=>[e.name,"1"]),...[...o,...this.size.hidden||!this.millimetres.
value?[]:[this.millimetres]].map(({name:e,value:r})=>[e,r])])}flags(){let t=Object.entries(this.options()).map(([e,r])=>ee[e]?`--${ee[e]} ${r}`:`--${e}`),o=this.
formats[this.format.selectedIndex];return o&&[...t,o.output].join(" ")}async download(){let t={...this.source.params,...this.options(),as:this.format.value};this.
save.disabled=!0;try{let o=await this.app.engine.ask("export",{...this.source,params:t});for(let[e,r]of o.files())V(e,new Blob([r]));this.ends.textContent=o.value?
b(o.value):""}catch(o){this.problem.textContent=k(o)}this.save.disabled=!1}};async function ae({params:i,body:t},{code:o}){if(i.world)return v({mode:"play",...L(
["world","place"])});if(o||!t)return v({code:o,mode:"play"});let e=Object.entries(i).filter(([r])=>G.some(n=>n===r));return v({...Object.fromEntries(e),file:await H(
new Blob([t])),mode:"play"})}async function je(i,t){let[o,e]=[t?.shown?.()??await U(i),t?.boards?.()??[]],r=await Q(i.engine,o),n=r?.found?ne(r):void 0;if(n&&!r?.
playable)return void j(s("Export","내보내기"),n);let c=a("div"),l={link:h("link",s("Link to play it","바로 풀어 보는 링크")),code:h("code",s("Maze c\
ode","미로 코드")),command:h("command",s("Command","명령")),go:h("go","Go"),frame:h("frame",s("This view in a frame, for a slide or a page","이 화면을 슬라이드나 페\
이지에 넣는 프레임")),element:h("element",s("HTML for your own page","내 페이지에 넣을 HTML"))};l.frame.show(W("mode")==="print"?"":_());let f=i.
elements?a("a",{className:"button",href:i.elements,download:w},s("Download the script","스크립트 내려받기")):a("p","hint",s(`Put ${w} beside your page. \
It comes with each release, and “make elements” builds it.`,`${w} 파일을 페이지 옆에 두세요. 릴리스에 함께 들어 있고, “make elements”로 만들 수도 있습니다.`)),
p={},x=new AbortController,E=()=>l.command.show(p.command?.replace(/-o \S+$/,m=>P.flags()??m)),P=new z(i,E,!!o.params.world),I=async m=>{x.abort(),x=new AbortController;
let{signal:u}=x,[S,oe]=await Promise.all([i.engine.maze(m,u),i.engine.ask("share",m,u)]);p=oe.value,g(c,re(S)),l.link.show(await ae(m,S));let se=t?.tag?.()??{name:"\
maze-board",attributes:{}};l.element.show(Z(se,S,i.elements??w)),l.code.show(p.code),l.go.show(p.go),E(),P.offer(m,u)};await I(o);let te=e.map(({params:m},u)=>[
String(u+1),C(m.algo).name]),M=$("board",te,()=>I(e[M.selectedIndex]).catch(B));M.selectedIndex=e.findIndex(({params:m})=>m.algo===o.params.algo),j(s("Export","\
내보내기"),n,e.length>0&&d(s("Board","내보낼 판"),M),a("div","export",c,P.element),...Object.values(l).map(({element:m})=>m),f)}export{je as openExportDialog};
