/* Generated from web/src. DO NOT EDIT. */
import{Q as e,T as o,ya as n}from"./part-chunk-KYMJOBSA.js";function c(t,p){let r=o("li","",t);return r.style.background=n(p),r}function u(t){return t.length?o("ol","chips",...t):o("p","hint",e("Empty","비어 있음"))}export{c as a,u as b};
