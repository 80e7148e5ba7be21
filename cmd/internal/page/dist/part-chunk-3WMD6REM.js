/* Generated from web/src. DO NOT EDIT. */
var r=null,s=!1;addEventListener("pointerdown",()=>[s,r]=[!0,null],!0);addEventListener("keydown",()=>s=!1,!0);addEventListener("change",({target:e})=>r=s?e:null,
!0);addEventListener("focusout",()=>r=null,!0);function l(e){return e instanceof Element&&e.matches("textarea, input:not([type=checkbox], [type=range])")}function a({
target:e,key:t,ctrlKey:i,metaKey:n}){return e instanceof Element?e.closest("dialog")?!0:l(e)?!t.startsWith("Page"):e===r?!1:e.matches("select")?t==="ArrowUp"||t===
"ArrowDown"||t.length===1&&!i&&!n:e.matches("[type=range]:not([name=position])")&&t.startsWith("Arrow"):!1}function d(e,t){let i=n=>{let{target:o}=n;if(a(n)||e(
n),!(o instanceof HTMLElement)||o.closest("dialog"))return;(l(o)?n.key==="Enter"&&!n.isComposing:n.defaultPrevented)&&o.matches("select, input:not([type=range],\
 [type=checkbox])")&&o.blur()};addEventListener("keydown",i,{signal:t})}export{l as a,d as b};
