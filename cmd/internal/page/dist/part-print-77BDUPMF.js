/* Generated from web/src. DO NOT EDIT. */
import{a as g,b as z,c as k}from"./part-chunk-5WNFKDOP.js";import{e as G,f as Y}from"./part-chunk-TMOMQXKN.js";import{a as Q}from"./part-chunk-GIM7RR2U.js";import{
c as J}from"./part-chunk-JFKLEWB2.js";import{i as X}from"./part-chunk-364ZYLOZ.js";import"./part-chunk-VGU4VQNM.js";import{k as I}from"./part-chunk-Q67TD4EK.js";
import{$ as V,C as u,J as w,Ja as S,K as c,Q as o,R as $,T as r,U as v,X as K,_ as q,aa as f,ca as M,da as P,ea as L,ha as T,ma as R,ta as j,u as D,ua as W,v as A,
va as _,w as U}from"./part-chunk-KYMJOBSA.js";var d={};async function C({params:l,body:e},t){let s={...d.fontfile&&{font:d.fontfile.name}},n=[new Blob(e?[e]:[])];for(let m of t){let[a,h]=[d[m],new Blob(n).size];
(a||m==="fontfile")&&(s[m]=`${h}-${h+(a?.size??0)}`),a&&n.push(a)}let p=new Uint8Array(await new Blob(n).arrayBuffer());return{params:{...l,...s},body:p.length?
p:void 0}}function ie(l){return/^\d/.test(l)?`${l.replace("x","×")} ${o("in","인치")}`:l[0].toUpperCase()+l.slice(1)}var Z=l=>l.map(e=>[String(e),String(e)]),B=class{elements;count=M(
{type:"number",name:"count",min:"1",max:"200",inputMode:"numeric"},e=>c({count:e||null,pages:null}));pages=M({type:"number",name:"pages",min:"3",max:"200",inputMode:"\
numeric"},e=>c({pages:e||null,count:null}));texts=["title","subtitle","author","copyright"].map(e=>{let t=M({name:e,maxLength:120},s=>c({[e]:s||null}));return t.
input.oninput=()=>w({[e]:t.input.value||null}),t});switches=[["backs",o("Blank backs","문제 뒷면 비우기")],["cream",o("Spine for cream paper","책등을 미색 종이에\
 맞추기")]].map(([e,t])=>T(e,t,s=>c({[e]:s?"1":null})));lists;from;to;mask;codes=T("codes",o("Print each maze's code","미로마다 코드 넣기"),e=>c({codes:e?
null:"0"}));seed=Q(e=>c({[g.seed]:e}));constructor(e,t,s){let n=Z(Array.from({length:e.catalog.maxLevel},(i,y)=>y+1)),p=(i,y)=>P(i,y,re=>c({[g[i]??i]:re}));this.
from=P("from",n,i=>c({levels:`${i}-${Math.max(Number(i),Number(this.to.value))}`})),this.to=P("to",n,i=>c({levels:`${Math.min(Number(i),Number(this.from.value))}\
-${i}`})),this.mask=new Y(e,i=>c({[g.mask]:i}),{first:[["",o("Automatic","자동")],["none",o("None","없음")],...S(["mix"])]}),this.lists={for:P("for",[...S(D),
["",o("Anyone: plain pages","누구나: 기본 모양")]],i=>c({for:i,levels:null})),shape:p("shape",[["",o("Automatic","자동")],...S([...e.catalog.shapes,"mi\
x"])]),paper:p("paper",A.map(i=>[i,ie(i)])),perpage:p("perpage",Z([1,2,4,6])),labels:p("labels",[["en","English"],["ko","한국어"]])};let{shape:m,paper:a,perpage:h,
labels:E}=this.lists,b=[o("Title","제목"),o("Subtitle","부제"),o("Author","지은이"),o("Copyright page: year and holder","판권 쪽: 연도와 저작권자")],
[x,...F]=this.texts.map(({input:i},y)=>f(b[y],i)),H=f(o("For","독자"),this.lists.for);for(let i of[H,x,...F])i.classList.add("wide");let oe=r("div","fields",H,
x,t,f(o("Puzzles","문제 수"),this.count.input),f(o("On a page","한 쪽당 문제 수"),h),f(o("From level","시작 난이도"),this.from),f(o("To level","마지\
막 난이도"),this.to),...this.mask.elements,f(J("shape"),m),f(o("Paper","용지"),a),f(o("Labels","안내말"),E),this.seed.element),se=r("details","more",r(
"summary","",o("Author, pages and your own pictures","지은이 · 쪽 수 · 내 그림")),r("div","fields",...F,f(o("Exactly this many pages","꼭 맞출 쪽 수"),
this.pages.input),...s),...this.switches.map(({element:i})=>i));this.elements=[oe,this.codes.element,se]}refresh(){let e={for:"",shape:u("for")?"":"square",paper:A[0],
perpage:"1",...k()};for(let[t,s]of Object.entries(this.lists))L(s,e[t]);this.count.show(e.pages?"":e.count??"20"),this.pages.show(e.pages??"");for(let t of this.
texts)t.show(e[t.input.name]??"");for(let{input:t}of this.switches)t.checked=e[t.name]==="1";this.mask.show(e.mask??"",u("mask")),this.codes.input.checked=e.codes!==
"0",this.seed.show(e.seed),this.showLevels([Number(this.from.value),Number(this.to.value)])}showLevels(e){let[t,s=t]=u("levels")?.match(/\d+/g)??e;L(this.from,String(
t)),L(this.to,String(s))}};var ne={en:"The labels are in English, since no Korean font is at hand. Korean labels need a font file.",ko:"한글 글꼴이 없어 안내말을 영어로 넣었습니다. 안내말을 한국어로 바꾸면 글꼴 파일을 고를 수\
 있습니다."},N=(l={})=>C({params:{...k(),...l}},["startimage","goalimage","fontfile"]);async function ee(l,e,t){let{params:s,body:n}=await X(l,t),p=Object.entries(
k()).filter(([m])=>["paper","title","labels","codes"].includes(m));return C({params:{...s,...Object.fromEntries(p),...e},body:n},e.pdf?["fontfile"]:[])}function te({
engine:l},e,t){let s=r("div","row wide"),n=a=>{d[e]=a,m(),c({})},p=async a=>n(new File([await G(l,a,"art").catch(()=>{})??a],a.name)),m=()=>v(s,R(e,d[e]?.name??
t,"image/*",p),d[e]&&V("close",o("Remove the picture","그림 빼기"),()=>n()));return m(),s}var O=class{constructor(e){this.app=e;I()&&w(z()),this.form=new B(
e,this.fontField,[te(e,"startimage",o("Picture at the start…","출발에 넣을 그림…")),te(e,"goalimage",o("Picture at the goal…","도착에 넣을 그림…"))]),
this.download=r("div","row",this.saver(o("Download the book (PDF)","책 내려받기 (PDF)"),"primary","book",()=>N({pdf:"1"})),this.saver(o("Cover (PDF)","표지 (\
PDF)"),"","book",()=>N({pdf:"cover"})));let t=this.saver(o("Only the current maze (PDF)","지금 미로 한 장만 (PDF)"),"","sheet",()=>ee(e,{pdf:"1"}));this.
element=r("div","print",r("div","panel stack order",this.summary,this.download,this.notes,r("div","single",this.sheet,t)),this.pages,r("div","panel stack form",
...this.form.elements))}app;element;keepsRefused=!0;form;lackedFont=!1;fontProblem=r("p",{className:"problem",role:"alert"});fontField=r("div",{className:"stack\
 wide",hidden:!0},this.fontProblem,R("font",o("Choose a font…","글꼴 고르기…"),".ttf,.otf,.ttc",e=>{d.fontfile=e,c({})}));summary=r("p",{className:"sum\
mary",role:"status"},o("Choosing mazes…","미로를 고르는 중…"));notes=r("p","hint");pages=r("ol","pages");download;sheet=r("div","sheet");urls=[];saver(e,t,s,n){
let m=q(e,async()=>{Object.assign(m,{disabled:!0,textContent:o("Making the PDF…","PDF 만드는 중…")});try{let[[a,h]]=(await this.app.engine.ask(s,await n())).
files();K(a,new Blob([h],{type:"application/pdf"}))}catch(a){W(a)==="font"?this.showFontProblem(j(a)).scrollIntoView({block:"center"}):_(a)}Object.assign(m,{disabled:!1,
textContent:e})},t);return m}showFontProblem(e){return this.fontProblem.textContent=e,this.fontField.hidden=!e,this.fontField}async update(e){this.form.refresh(),
await this.showSheet(e);try{this.show(await this.preview(e))}catch(t){throw e.aborted||this.showNoBook(),t}}async showSheet(e){try{let[[,t]]=(await this.app.engine.
ask("sheet",await ee(this.app,{},e),e)).files(),s=URL.createObjectURL(new Blob([t],{type:"image/svg+xml"})),n=o("Preview of the current maze's page","지금 미로 한 장 \
미리 보기");v(this.sheet,r("img",{src:s,alt:n,onload:()=>URL.revokeObjectURL(s)}))}catch(t){if(!(t instanceof U)||t.unreachable)throw t;v(this.sheet,r("p","\
hint",j(t)))}}async preview(e){let t=async()=>this.app.engine.ask("book",await N(),e),s=await t();if(!s.value.fontProblem||d.fontfile)return s;let n=await this.
app.spareFont?.().catch(()=>{});return d.fontfile??=n,e.throwIfAborted(),d.fontfile?t():u("labels")||u("title")?s:(w({labels:"en"}),this.lackedFont=!0,this.form.
refresh(),t())}show(e){let{pages:t,contents:s,notes:n,fontProblem:p,levels:m}=e.value;this.form.showLevels(m),this.download.hidden=!1,this.showFontProblem(p?$(p):
""),this.summary.textContent=o(`${s.en}, ${t} pages`,`${s.ko}, ${t}쪽`),this.notes.textContent=(this.lackedFont&&u("labels")==="en"?[...n,ne]:n).map($).join(" "),
this.dispose();let a=e.files().map(([h,E])=>{let b=URL.createObjectURL(new Blob([E],{type:"image/svg+xml"}));if(this.urls.push(b),h==="cover"){let F=o("The cove\
r: back, spine and front","표지: 뒤표지, 책등, 앞표지");return r("li","cover",r("img",{src:b,alt:o("Preview of the cover","표지 미리 보기")}),r(
"p","hint",F))}let x=o(`Page ${h} of ${t}`,`${t}쪽 중 ${h}쪽`);return r("li","",r("img",{src:b,alt:o(`Preview of page ${h}`,`${h}쪽 미리 보기`)}),r("p",
"hint",x))});v(this.pages,...a)}showNoBook(){this.summary.textContent=o("These settings give no book yet.","지금 설정으로는 책을 만들 수 없습니다."),
this.download.hidden=!0;for(let e of[this.notes,this.pages])v(e)}without(e){let t=g[e];return t?{[t]:u(t)?null:""}:{[e]:null}}dispose(){for(let e of this.urls.splice(
0))URL.revokeObjectURL(e)}},$e=l=>new O(l);export{$e as printMode};
