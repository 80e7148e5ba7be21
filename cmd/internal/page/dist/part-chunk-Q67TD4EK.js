/* Generated from web/src. DO NOT EDIT. */
import{C as n,D as i,E as r,J as p,N as u,g as f,k as s,l as a,n as d,p as l}from"./part-chunk-KYMJOBSA.js";var g=r(["code","play.algo",...s]),x=r(["world","place"]),m=["board",...l].map(e=>`lesson.${e}`);function b(){return s.some(e=>n(e)!==void 0)}function k(){return b()||
n("file")!==void 0?void 0:n("code")}function y(){let e=n("file"),o=[...a,...n("lesson.board")==="current"?m:[]],t=e!==void 0&&`${e}?${new URLSearchParams(i(o))}`;
return{...g,...x,...t&&{...r(["file",...o]),kept:t}}}function O(){let[e,o]=(n("kept")??"").split("?"),t=Object.fromEntries(new URLSearchParams(o)),h=[...a,...t["\
lesson.board"]?m:[]];return{...C(),...r(h),...t,file:e}}function w(e){return r(d[e].flatMap(o=>[e+o,e+f+o]))}function C(){return{...y(),...w("race."),step:null,
at:null}}var c="";function S(){n("seed")||k()!==void 0||(c=u(),p({seed:c}))}var P=()=>n("seed")===c;function j(){return[...d[""],...Object.keys(g),"board","file"].
filter(o=>n(o)!==void 0).join()==="seed"&&P()}function $({code:e}){return e?{code:e}:{...i(a),file:n("file")??null}}export{g as a,x as b,m as c,b as d,k as e,y as f,O as g,w as h,C as i,S as j,P as k,j as l,$ as m};
