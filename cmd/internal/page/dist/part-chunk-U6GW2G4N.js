/* Generated from web/src. DO NOT EDIT. */
import{M as n,Q as e,T as t}from"./part-chunk-KYMJOBSA.js";function m(o){let r=(a,i)=>n(t("a",{id:`view-${a}`,ariaCurrent:a===o?"page":null},i),()=>({view:a==="carve"?null:a,step:null}));return t("nav",{className:"views",
ariaLabel:e("Lessons","배울 것")},r("carve",e("Carving","만들기")),r("search",e("Searching","탐색")),r("solve",e("Solving","길 찾기")),r("edit",e("Ed\
it","고치기")))}export{m as a};
