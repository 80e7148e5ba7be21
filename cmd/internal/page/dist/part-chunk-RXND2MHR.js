/* Generated from web/src. DO NOT EDIT. */
import{b as f}from"./part-chunk-3WMD6REM.js";import{$ as i,C as l,J as d,Q as s,T as p,U as c,Z as m,aa as u,da as g,ea as b}from"./part-chunk-KYMJOBSA.js";var k=["0.25","0.5","1","2","4","8"],h=1e3,y=a=>a>0&&a<=100,o=class{constructor(e,t){this.track=e;this.speedChosen=t;this.scrubber.ariaLabel=s("Position","재생 위치"),
this.scrubber.oninput=()=>this.jump(()=>e.seek(this.scrubber.valueAsNumber/h)),this.element=p("div",{className:"transport",role:"group",ariaLabel:s("Playback","\
재생")},i("back",s("Step back","한 단계 뒤로"),()=>this.step(-1)),this.toggle,i("forward",s("Step","한 단계 앞으로"),()=>this.step(1)),i("end",s("S\
kip to the end","끝으로"),()=>this.skip()),this.scrubber,u(s("Speed","속도"),this.speed)),this.showToggle()}track;speedChosen;element;toggle=i("play","",()=>this.
frame?this.pause():this.play(),"bare primary");scrubber=p("input",{type:"range",name:"position",min:"0",max:String(h)});speed=g("speed",k.map(e=>[e,`${e}×`]),e=>this.
speedChosen(e));frame=0;cued=!1;get playing(){return this.frame!==0}setSpeed(e){b(this.speed,y(e)?String(e):"1",`${e}×`)}cue(e){this.stop(),this.cued=!0,e&&this.
track.progress()<1&&this.play(),this.draw(),this.showToggle()}step(e){let{track:t}=this,r=e>0?1:0;this.jump(()=>{for(let n=Math.abs(e);n>0&&(t.step(Math.sign(e)),
t.progress()!==r);n--);})}skip(){this.jump(()=>this.track.seek(1))}hold(){this.stop(),this.cued=!1}stop(){cancelAnimationFrame(this.frame),this.frame=0}play(){if(!this.
cued)return;this.stop(),this.track.progress()>=1&&this.track.seek(0),this.track.rest?.(!1);let e,t=r=>{this.track.advance(Math.min(r-(e??r),250)/1e3*Number(this.
speed.value)),e=r,this.frame=this.track.progress()<1&&!this.track.waits?.()?requestAnimationFrame(t):0,this.draw(),this.frame||this.showToggle()};this.frame=requestAnimationFrame(
t),this.showToggle()}pause(){this.jump(()=>{})}jump(e){this.cued&&(this.stop(),e(),this.draw(),this.showToggle(),this.track.rest?.(!0))}draw(){this.track.draw(),
this.scrubber.valueAsNumber=Math.round(this.track.progress()*h)}showToggle(){let e=this.track.progress()>=1,t=this.frame?s("Pause","일시 정지"):e?s("Replay",
"다시 재생"):s("Start","재생");c(this.toggle,m(this.frame?"pause":e?"again":"play")),this.toggle.title=this.toggle.ariaLabel=t}};var v=class extends o{listeners=new AbortController;constructor(e){super(e,t=>d({speed:t==="1"?null:t}))}cue(e){this.setSpeed(Number(l("speed"))),super.cue(e)}listen(){
f(e=>{let t={ArrowRight:1,PageDown:1,ArrowLeft:-1,PageUp:-1}[e.key];!t||e.altKey||(e.preventDefault(),this.step(t))},this.listeners.signal)}dispose(){this.hold(),
this.listeners.abort()}};export{v as a};
