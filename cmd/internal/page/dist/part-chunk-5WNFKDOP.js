/* Generated from web/src. DO NOT EDIT. */
import{C as r,D as t,O as o}from"./part-chunk-KYMJOBSA.js";var a={seed:"print.seed",shape:"shapes",mask:"outline"},n="for count pages levels paper perpage title subtitle author copyright labels codes backs cream".split(
" ");function c(){return[...n,...Object.values(a)].some(s=>r(s)!==void 0)?{}:{for:"kids"}}function l(){let s=Object.entries(a).map(([e,p])=>[e,r(p)??r(e)??""]);
return{labels:o(),...t(n),...Object.fromEntries(s.filter(([,e])=>e))}}export{a,c as b,l as c};
