/* Generated from web/src. DO NOT EDIT. */
import{g as s}from"./part-chunk-Q67TD4EK.js";import{C as o,M as a,Q as e,T as r,U as l}from"./part-chunk-KYMJOBSA.js";var m=class{element=r("div",{className:"panel row own",role:"status",hidden:!0});refresh(n=!1){let[d,t]=[o("file")!==void 0&&!n,o("kept")!==void 0];this.element.
hidden=!d&&!t;let p=e("Your own maze is the current one, for Solving, Edit, Play and Export. Choose a board to use that instead.","지금 미로는 직접 고치거나 연 미로입니다. 길 찾기·\
고치기·풀기·내보내기에 쓰입니다. 아래 판을 누르면 그 판을 씁니다."),u=n?e("Your earlier maze is kept until you change this one.","이\
 미로를 고치기 전까지는 앞서 만든 미로가 남아 있습니다."):e("The marked board is the current maze. Your own is kept.","표시된 판이 지금 미로입니다. 내\
 미로도 남아 있습니다."),i=r("a","button",t?e("Back to my maze","내 미로로 돌아가기"):e("Show my maze","내 미로 보기"));a(i,()=>({...t&&s(),
mode:"learn",view:o("view")==="edit"?"edit":"solve",step:null})),l(this.element,r("p","",t?u:p),i)}};export{m as a};
