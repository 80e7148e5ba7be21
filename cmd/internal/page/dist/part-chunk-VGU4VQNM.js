/* Generated from web/src. DO NOT EDIT. */
var h=class{seen;queue;parent;head=-1;count=0;constructor(t){this.seen=new Uint8Array(t),this.queue=new Int32Array(t),this.parent=new Int32Array(t)}visit=t=>{this.
seen[t]===0&&(this.seen[t]=1,this.parent[this.count]=this.head,this.queue[this.count++]=t)};run(t,s,u){let{seen:i,queue:e,parent:c,visit:a}=this;for(let r=0,{count:p}=this;r<
p;r++)i[e[r]]=0;this.count=0,this.head=-1;for(let r of t)a(r);let n=0;for(;n<this.count&&!u?.(e[n]);n++)this.head=n,s(e[n],a);let o=[];for(let r=n<this.count?n:
-1;r>=0;r=c[r])o.push(e[r]);return o}get reached(){return this.queue.subarray(0,this.count)}distances(){let{queue:t,parent:s,count:u}=this,i=new Int32Array(t.length).
fill(-1);for(let e=0;e<u;e++)i[t[e]]=s[e]<0?0:i[t[s[e]]]+1;return i}};export{h as a};
