"use strict";(()=>{function De(r){return Array.from(r,e=>e.toString(16).padStart(2,"0")).join("")}function $(){return De(crypto.getRandomValues(new Uint8Array(16)))}function P(r){
try{return JSON.parse(r)}catch{return}}function pe(r){return r.replace(new RegExp("\\p{Surrogate}","gu"),"\uFFFD")}function _(r){return r instanceof Error?r.message:
String(r)}function f(r,e={},...s){let i=document.createElement(r);for(let[n,p]of Object.entries(e))i.setAttribute(n,p);return i.append(...s),i}function w(r,e,...s){let i=f(
"button",{type:"button",...r},...s);return i.addEventListener("click",e),i}var Tr="open Sketch and draw a gold star",Cr=1600;function Fe({program:r,mcpUrl:e}){let s=i=>`${Nr(r)} ${i}`;return[Ne("1","Set up your agents",f("p",{},"This s\
ets up the agents that it finds on this machine. No secret goes into a file."),B("the register command",s("register"))),Ne("2","Try a first prompt",f("p",{},"St\
art your agent in this project\u2019s folder, and tell it:"),B("the first prompt",Tr)),f("section",{class:"by-hand"},f("h2",{},"Or connect any MCP client by han\
d"),f("p",{},"Over stdio, give it this command:"),B("the stdio command",s("stdio")),f("p",{},"Over HTTP, give it this URL and the header ",f("code",{},"Authoriz\
ation: Bearer <token>")),B("the MCP URL",e),f("p",{},"This prints the token:"),B("the token command",s("token")))]}function Ne(r,e,...s){return f("section",{class:"\
step","data-number":r},f("h2",{},e),...s)}function B(r,e){let s=f("code",{},e),i=w({class:"button","aria-label":`Copy ${r}`},()=>{n()},"Copy");async function n(){
try{await navigator.clipboard.writeText(e),i.textContent="Copied"}catch{getSelection()?.selectAllChildren(s),i.textContent="Selected"}setTimeout(()=>i.textContent=
"Copy",Cr)}return f("div",{class:"copyable"},s,i)}function Nr(r){return/^([a-z]:|\\)\\/i.test(r)?/^[\w:.\\-]+$/.test(r)?r:`& '${r.replace(/['‘’‚‛]/g,"$&\
$&")}'`:/^[\w./-]+$/.test(r)?r:`'${r.replaceAll("'",String.raw`'\''`)}'`}function g(r){return document.getElementById(r)}function te(r,e){r.hidden=!e,r.textContent=e??""}function ne(){return f("span",{class:"dot"})}var Oe="craft-gateway open",Fr=matchMedia("(max-width: 900px)"),Re="";function Le(){g("sign-in-command").append(B("the sign-in command",Oe)),g("toggle-sidebar").
addEventListener("click",()=>xe(!!g("sidebar").hidden)),xe(!0);let r=g("connect-dialog");g("connect").addEventListener("click",()=>r.showModal()),r.addEventListener(
"pointerdown",({target:e})=>e===r&&r.close())}function je(r){te(g("refusal"),r),g("signed-out").hidden=!1,g("shell").hidden=!0}function Me(){g("signed-out").hidden=
!0,g("shell").hidden=!1}function Ve(r){let e=r.split(/[\\/]/).findLast(Boolean)??r;g("workspace").textContent=e||"No workspace",g("workspace").title=r,e&&(document.
title=`${e} \xB7 Craft Gateway`)}function Ue(r){g("welcome").hidden=r,Fr.matches&&xe(!r)}function Ie({program:r,mcpUrl:e,notice:s}){te(g("notice"),s);let i=JSON.
stringify([r,e]);if(i!==Re){Re=i;for(let n of document.querySelectorAll(".guide"))n.replaceChildren(...Fe({program:r,mcpUrl:e}));g("connect").disabled=!1}}function ze(r){
let e=r.state==="linked",s=g("link-state");s.textContent=e?"Gateway running":"Waiting for the gateway\u2026",s.parentElement?.setAttribute("data-tone",e?"good":
"busy");let i=Rr(r);g("banner").hidden=i.length===0,g("banner").replaceChildren(...i)}function Be(r){let e=g("banner");e.hidden=!1,e.replaceChildren(`${r} `,w({
class:"button"},()=>e.hidden=!0,"Hide"))}function Rr({state:r,bye:e}){let s=f("code",{},Oe);return r==="unproven"?["This browser\u2019s sign-in is out of date, or an\
other program has the gateway\u2019s port. Run ",s," for a new sign-in link."]:r!=="away"?[]:e&&e.reason!=="stopped"?[e.message]:[`${e?"The gateway was stopped.":
"The gateway is not answering."} Your apps keep running, and agents can reach them again once you start `,f("code",{},"craft-gateway"),"."]}function xe(r){g("si\
debar").hidden=!r,g("toggle-sidebar").setAttribute("aria-expanded",String(r))}var Or={type:"string",enum:["closed","dormant","loading","silent","refused","untrusted","asleep","failed","off","connecting","on","replaced","expired","unsuppor\
ted"]};function Q(r,{instancePath:e="",parentData:s,parentDataProperty:i,rootData:n=r}={}){let p=null,t=0;return typeof r!="string"?(Q.errors=[{instancePath:e,schemaPath:"\
#/type",keyword:"type",params:{type:"string"}}],!1):r==="closed"||r==="dormant"||r==="loading"||r==="silent"||r==="refused"||r==="untrusted"||r==="asleep"||r===
"failed"||r==="off"||r==="connecting"||r==="on"||r==="replaced"||r==="expired"||r==="unsupported"?(Q.errors=p,t===0):(Q.errors=[{instancePath:e,schemaPath:"#/en\
um",keyword:"enum",params:{allowedValues:Or.enum}}],!1)}function k(r,{instancePath:e="",parentData:s,parentDataProperty:i,rootData:n=r}={}){let p=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
app===void 0&&(a="app")||r.title===void 0&&(a="title")||r.open===void 0&&(a="open")||r.connected===void 0&&(a="connected")||r.state===void 0&&(a="state")||r.tools===
void 0&&(a="tools"))return k.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(r.app!==void 0){let l=t;if(typeof r.
app!="string")return k.errors=[{instancePath:e+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var o=l===t}else var o=!0;if(o){
if(r.title!==void 0){let y=t;if(typeof r.title!="string")return k.errors=[{instancePath:e+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"\
string"}}],!1;var o=y===t}else var o=!0;if(o){if(r.open!==void 0){let v=t;if(typeof r.open!="boolean")return k.errors=[{instancePath:e+"/open",schemaPath:"#/pro\
perties/open/type",keyword:"type",params:{type:"boolean"}}],!1;var o=v===t}else var o=!0;if(o){if(r.connected!==void 0){let c=t;if(typeof r.connected!="boolean")
return k.errors=[{instancePath:e+"/connected",schemaPath:"#/properties/connected/type",keyword:"type",params:{type:"boolean"}}],!1;var o=c===t}else var o=!0;if(o){
if(r.state!==void 0){let m=t;Q(r.state,{instancePath:e+"/state",parentData:r,parentDataProperty:"state",rootData:n})||(p=p===null?Q.errors:p.concat(Q.errors),t=
p.length);var o=m===t}else var o=!0;if(o){if(r.tools!==void 0){let d=r.tools,u=t;if(!(typeof d=="number"&&!(d%1)&&!isNaN(d)&&isFinite(d)))return k.errors=[{instancePath:e+
"/tools",schemaPath:"#/properties/tools/type",keyword:"type",params:{type:"integer"}}],!1;if(t===u&&typeof d=="number"&&isFinite(d)&&(d<0||isNaN(d)))return k.errors=
[{instancePath:e+"/tools",schemaPath:"#/properties/tools/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var o=u===t}else var o=!0;if(o){if(r.error!==
void 0){let u=t;if(typeof r.error!="string")return k.errors=[{instancePath:e+"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],
!1;var o=u===t}else var o=!0;if(o)if(r.window!==void 0){let u=t;if(typeof r.window!="string")return k.errors=[{instancePath:e+"/window",schemaPath:"#/properties\
/window/type",keyword:"type",params:{type:"string"}}],!1;var o=u===t}else var o=!0}}}}}}}else return k.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",
params:{type:"object"}}],!1;return k.errors=p,t===0}function b(r,{instancePath:e="",parentData:s,parentDataProperty:i,rootData:n=r}={}){let p=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let y;if(r.
type===void 0&&(y="type")||r.apps===void 0&&(y="apps")||r.mcpUrl===void 0&&(y="mcpUrl")||r.program===void 0&&(y="program"))return b.errors=[{instancePath:e,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:y}}],!1;if(r.type!==void 0){let v=t;if(r.type!=="apps")return b.errors=[{instancePath:e+"/type",schemaPath:"\
#/properties/type/const",keyword:"const",params:{allowedValue:"apps"}}],!1;var o=v===t}else var o=!0;if(o){if(r.apps!==void 0){let c=r.apps,m=t;if(t===m)if(Array.
isArray(c)){var a=!0;let u=c.length;for(let h=0;h<u;h++){let z=t;k(c[h],{instancePath:e+"/apps/"+h,parentData:c,parentDataProperty:h,rootData:n})||(p=p===null?k.
errors:p.concat(k.errors),t=p.length);var a=z===t;if(!a)break}}else return b.errors=[{instancePath:e+"/apps",schemaPath:"#/properties/apps/type",keyword:"type",
params:{type:"array"}}],!1;var o=m===t}else var o=!0;if(o){if(r.mcpUrl!==void 0){let m=t;if(typeof r.mcpUrl!="string")return b.errors=[{instancePath:e+"/mcpUrl",
schemaPath:"#/properties/mcpUrl/type",keyword:"type",params:{type:"string"}}],!1;var o=m===t}else var o=!0;if(o){if(r.program!==void 0){let d=t;if(typeof r.program!=
"string")return b.errors=[{instancePath:e+"/program",schemaPath:"#/properties/program/type",keyword:"type",params:{type:"string"}}],!1;var o=d===t}else var o=!0;
if(o){if(r.notice!==void 0){let u=t;if(typeof r.notice!="string")return b.errors=[{instancePath:e+"/notice",schemaPath:"#/properties/notice/type",keyword:"type",
params:{type:"string"}}],!1;var o=u===t}else var o=!0;if(o)if(r.hubApps!==void 0){let u=r.hubApps,h=t;if(t===h)if(Array.isArray(u)){var l=!0;let _e=u.length;for(let j=0;j<
_e;j++){let Ae=t;if(typeof u[j]!="string")return b.errors=[{instancePath:e+"/hubApps/"+j,schemaPath:"#/properties/hubApps/items/type",keyword:"type",params:{type:"\
string"}}],!1;var l=Ae===t;if(!l)break}}else return b.errors=[{instancePath:e+"/hubApps",schemaPath:"#/properties/hubApps/type",keyword:"type",params:{type:"arr\
ay"}}],!1;var o=h===t}else var o=!0}}}}}else return b.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return b.errors=p,t===
0}var Lr={type:"string",enum:["stopped","upgrade","refused"]};function Z(r,{instancePath:e="",parentData:s,parentDataProperty:i,rootData:n=r}={}){let p=null,t=0;return typeof r!=
"string"?(Z.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):r==="stopped"||r==="upgrade"||r==="refused"?(Z.errors=p,t===
0):(Z.errors=[{instancePath:e,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:Lr.enum}}],!1)}function R(r,{instancePath:e="",parentData:s,parentDataProperty:i,
rootData:n=r}={}){let p=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.type===void 0&&(a="type")||r.reason===void 0&&(a="reason")||r.
message===void 0&&(a="message"))return R.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(r.type!==void 0){
let l=t;if(r.type!=="bye")return R.errors=[{instancePath:e+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"bye"}}],!1;var o=l===
t}else var o=!0;if(o){if(r.reason!==void 0){let y=t;Z(r.reason,{instancePath:e+"/reason",parentData:r,parentDataProperty:"reason",rootData:n})||(p=p===null?Z.errors:
p.concat(Z.errors),t=p.length);var o=y===t}else var o=!0;if(o)if(r.message!==void 0){let y=t;if(typeof r.message!="string")return R.errors=[{instancePath:e+"/me\
ssage",schemaPath:"#/properties/message/type",keyword:"type",params:{type:"string"}}],!1;var o=y===t}else var o=!0}}else return R.errors=[{instancePath:e,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return R.errors=p,t===0}function O(r,{instancePath:e="",parentData:s,parentDataProperty:i,rootData:n=r}={}){let p=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
id===void 0&&(a="id")||r.label===void 0&&(a="label"))return O.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;
if(r.id!==void 0){let l=t;if(typeof r.id!="string")return O.errors=[{instancePath:e+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],
!1;var o=l===t}else var o=!0;if(o)if(r.label!==void 0){let l=t;if(typeof r.label!="string")return O.errors=[{instancePath:e+"/label",schemaPath:"#/properties/la\
bel/type",keyword:"type",params:{type:"string"}}],!1;var o=l===t}else var o=!0}else return O.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return O.errors=p,t===0}var He=H;function H(r,{instancePath:e="",parentData:s,parentDataProperty:i,rootData:n=r}={}){let p=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
app===void 0&&(a="app")||r.page===void 0&&(a="page")||r.more===void 0&&(a="more"))return H.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",params:{
missingProperty:a}}],!1;if(r.app!==void 0){let l=t;if(typeof r.app!="string")return H.errors=[{instancePath:e+"/app",schemaPath:"#/properties/app/type",keyword:"\
type",params:{type:"string"}}],!1;var o=l===t}else var o=!0;if(o){if(r.page!==void 0){let y=t;if(typeof r.page!="string")return H.errors=[{instancePath:e+"/page",
schemaPath:"#/properties/page/type",keyword:"type",params:{type:"string"}}],!1;var o=y===t}else var o=!0;if(o)if(r.more!==void 0){let y=t;if(typeof r.more!="boo\
lean")return H.errors=[{instancePath:e+"/more",schemaPath:"#/properties/more/type",keyword:"type",params:{type:"boolean"}}],!1;var o=y===t}else var o=!0}}else return H.
errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return H.errors=p,t===0}function K(r,{instancePath:e="",parentData:s,parentDataProperty:i,rootData:n=r}={}){return K.errors=null,!0}var We=A;function A(r,{instancePath:e="",parentData:s,parentDataProperty:i,rootData:n=r}={}){let p=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let l;if(r.
type===void 0&&(l="type")||r.id===void 0&&(l="id")||r.op===void 0&&(l="op"))return A.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",params:{
missingProperty:l}}],!1;if(r.type!==void 0){let y=t;if(r.type!=="craft-embed:files")return A.errors=[{instancePath:e+"/type",schemaPath:"#/properties/type/const",
keyword:"const",params:{allowedValue:"craft-embed:files"}}],!1;var o=y===t}else var o=!0;if(o){if(r.id!==void 0){let v=t;if(typeof r.id!="string")return A.errors=
[{instancePath:e+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var o=v===t}else var o=!0;if(o){if(r.op!==void 0){let c=t;if(typeof r.
op!="string")return A.errors=[{instancePath:e+"/op",schemaPath:"#/properties/op/type",keyword:"type",params:{type:"string"}}],!1;var o=c===t}else var o=!0;if(o){
if(r.path!==void 0){let m=t;if(typeof r.path!="string")return A.errors=[{instancePath:e+"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type:"\
string"}}],!1;var o=m===t}else var o=!0;if(o){if(r.bytes!==void 0){let d=t;K(r.bytes,{instancePath:e+"/bytes",parentData:r,parentDataProperty:"bytes",rootData:n})||
(p=p===null?K.errors:p.concat(K.errors),t=p.length);var o=d===t}else var o=!0;if(o){if(r.uris!==void 0){let u=r.uris,h=t;if(t===h)if(Array.isArray(u)){var a=!0;
let _e=u.length;for(let j=0;j<_e;j++){let Ae=t;if(typeof u[j]!="string")return A.errors=[{instancePath:e+"/uris/"+j,schemaPath:"#/properties/uris/items/type",keyword:"\
type",params:{type:"string"}}],!1;var a=Ae===t;if(!a)break}}else return A.errors=[{instancePath:e+"/uris",schemaPath:"#/properties/uris/type",keyword:"type",params:{
type:"array"}}],!1;var o=h===t}else var o=!0;if(o){if(r.name!==void 0){let h=t;if(typeof r.name!="string")return A.errors=[{instancePath:e+"/name",schemaPath:"#\
/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var o=h===t}else var o=!0;if(o)if(r.near!==void 0){let h=t;if(typeof r.near!="string")return A.
errors=[{instancePath:e+"/near",schemaPath:"#/properties/near/type",keyword:"type",params:{type:"string"}}],!1;var o=h===t}else var o=!0}}}}}}}else return A.errors=
[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return A.errors=p,t===0}var Je=se;function U(r,{instancePath:e="",parentData:s,parentDataProperty:i,rootData:n=r}={}){let p=null,t=0;return r&&typeof r=="object"&&!Array.isArray(r)?(U.errors=p,t===
0):(U.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}function se(r,{instancePath:e="",parentData:s,parentDataProperty:i,
rootData:n=r}={}){let p=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.type===void 0&&(a="type")||r.message===void 0&&(a="message"))return se.
errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(r.type!==void 0){let l=t;if(r.type!=="craft-embed:mcp")return se.
errors=[{instancePath:e+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:mcp"}}],!1;var o=l===t}else var o=!0;if(o)
if(r.message!==void 0){let l=t;U(r.message,{instancePath:e+"/message",parentData:r,parentDataProperty:"message",rootData:n})||(p=p===null?U.errors:p.concat(U.errors),
t=p.length);var o=l===t}else var o=!0}else return se.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return se.errors=p,t===
0}var Mr={type:["string","number"]};var Ke=F;function F(r,{instancePath:e="",parentData:s,parentDataProperty:i,rootData:n=r}={}){let p=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
data===void 0&&(a="data")||r.size===void 0&&(a="size")||r.stamp===void 0&&(a="stamp"))return F.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",
params:{missingProperty:a}}],!1;if(r.data!==void 0){let l=t;if(typeof r.data!="string")return F.errors=[{instancePath:e+"/data",schemaPath:"#/properties/data/ty\
pe",keyword:"type",params:{type:"string"}}],!1;var o=l===t}else var o=!0;if(o){if(r.size!==void 0){let y=r.size,v=t;if(!(typeof y=="number"&&!(y%1)&&!isNaN(y)&&
isFinite(y)))return F.errors=[{instancePath:e+"/size",schemaPath:"#/properties/size/type",keyword:"type",params:{type:"integer"}}],!1;if(t===v&&typeof y=="numbe\
r"&&isFinite(y)&&(y<0||isNaN(y)))return F.errors=[{instancePath:e+"/size",schemaPath:"#/properties/size/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],
!1;var o=v===t}else var o=!0;if(o)if(r.stamp!==void 0){let y=t;if(typeof r.stamp!="string")return F.errors=[{instancePath:e+"/stamp",schemaPath:"#/properties/st\
amp/type",keyword:"type",params:{type:"string"}}],!1;var o=y===t}else var o=!0}}else return F.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return F.errors=p,t===0}function D(r,{instancePath:e="",parentData:s,parentDataProperty:i,rootData:n=r}={}){let p=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
type===void 0&&(a="type")||r.app===void 0&&(a="app")||r.page===void 0&&(a="page")||r.id===void 0&&(a="id")||r.ok===void 0&&(a="ok"))return D.errors=[{instancePath:e,
schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(r.type!==void 0){let l=t;if(r.type!=="files-reply")return D.errors=[{instancePath:e+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"files-reply"}}],!1;var o=l===t}else var o=!0;if(o){if(r.app!==void 0){let y=t;
if(typeof r.app!="string")return D.errors=[{instancePath:e+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var o=y===t}else
var o=!0;if(o){if(r.page!==void 0){let v=t;if(typeof r.page!="string")return D.errors=[{instancePath:e+"/page",schemaPath:"#/properties/page/type",keyword:"type",
params:{type:"string"}}],!1;var o=v===t}else var o=!0;if(o){if(r.id!==void 0){let c=t;if(typeof r.id!="string")return D.errors=[{instancePath:e+"/id",schemaPath:"\
#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var o=c===t}else var o=!0;if(o){if(r.ok!==void 0){let m=t;if(typeof r.ok!="boolean")return D.errors=
[{instancePath:e+"/ok",schemaPath:"#/properties/ok/type",keyword:"type",params:{type:"boolean"}}],!1;var o=m===t}else var o=!0;if(o){if(r.value!==void 0){let d=t;
K(r.value,{instancePath:e+"/value",parentData:r,parentDataProperty:"value",rootData:n})||(p=p===null?K.errors:p.concat(K.errors),t=p.length);var o=d===t}else var o=!0;
if(o)if(r.error!==void 0){let d=t;if(typeof r.error!="string")return D.errors=[{instancePath:e+"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{
type:"string"}}],!1;var o=d===t}else var o=!0}}}}}}else return D.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return D.
errors=p,t===0}function q(r,{instancePath:e="",parentData:s,parentDataProperty:i,rootData:n=r}={}){let p=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let l;if(r.
type===void 0&&(l="type")||r.app===void 0&&(l="app")||r.page===void 0&&(l="page")||r.paths===void 0&&(l="paths"))return q.errors=[{instancePath:e,schemaPath:"#/\
required",keyword:"required",params:{missingProperty:l}}],!1;if(r.type!==void 0){let y=t;if(r.type!=="hand")return q.errors=[{instancePath:e+"/type",schemaPath:"\
#/properties/type/const",keyword:"const",params:{allowedValue:"hand"}}],!1;var o=y===t}else var o=!0;if(o){if(r.app!==void 0){let v=t;if(typeof r.app!="string")
return q.errors=[{instancePath:e+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var o=v===t}else var o=!0;if(o){if(r.page!==
void 0){let c=t;if(typeof r.page!="string")return q.errors=[{instancePath:e+"/page",schemaPath:"#/properties/page/type",keyword:"type",params:{type:"string"}}],
!1;var o=c===t}else var o=!0;if(o)if(r.paths!==void 0){let c=r.paths,m=t;if(t===m)if(Array.isArray(c)){var a=!0;let u=c.length;for(let h=0;h<u;h++){let z=t;if(typeof c[h]!=
"string")return q.errors=[{instancePath:e+"/paths/"+h,schemaPath:"#/properties/paths/items/type",keyword:"type",params:{type:"string"}}],!1;var a=z===t;if(!a)break}}else
return q.errors=[{instancePath:e+"/paths",schemaPath:"#/properties/paths/type",keyword:"type",params:{type:"array"}}],!1;var o=m===t}else var o=!0}}}else return q.
errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return q.errors=p,t===0}var Ge=Y;function Y(r,{instancePath:e="",parentData:s,parentDataProperty:i,rootData:n=r}={}){let p=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
paths===void 0&&(a="paths"))return Y.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(r.paths!==void 0){let l=r.
paths;if(t===t)if(Array.isArray(l)){var o=!0;let y=l.length;for(let v=0;v<y;v++){let c=t;if(typeof l[v]!="string")return Y.errors=[{instancePath:e+"/paths/"+v,schemaPath:"\
#/properties/paths/items/type",keyword:"type",params:{type:"string"}}],!1;var o=c===t;if(!o)break}}else return Y.errors=[{instancePath:e+"/paths",schemaPath:"#/\
properties/paths/type",keyword:"type",params:{type:"array"}}],!1}}else return Y.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],
!1;return Y.errors=p,t===0}var Ye=T;function T(r,{instancePath:e="",parentData:s,parentDataProperty:i,rootData:n=r}={}){let p=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
craft===void 0&&(a="craft")||r.contract===void 0&&(a="contract")||r.auth===void 0&&(a="auth"))return T.errors=[{instancePath:e,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:a}}],!1;if(r.craft!==void 0){let l=t;if(typeof r.craft!="string")return T.errors=[{instancePath:e+"/craft",schemaPath:"#/prope\
rties/craft/type",keyword:"type",params:{type:"string"}}],!1;var o=l===t}else var o=!0;if(o){if(r.contract!==void 0){let y=r.contract,v=t;if(!(typeof y=="number"&&
!(y%1)&&!isNaN(y)&&isFinite(y)))return T.errors=[{instancePath:e+"/contract",schemaPath:"#/properties/contract/type",keyword:"type",params:{type:"integer"}}],!1;
if(t===v&&typeof y=="number"&&isFinite(y)&&(y<0||isNaN(y)))return T.errors=[{instancePath:e+"/contract",schemaPath:"#/properties/contract/minimum",keyword:"mini\
mum",params:{comparison:">=",limit:0}}],!1;var o=v===t}else var o=!0;if(o){if(r.auth!==void 0){let v=t;if(typeof r.auth!="boolean")return T.errors=[{instancePath:e+
"/auth",schemaPath:"#/properties/auth/type",keyword:"type",params:{type:"boolean"}}],!1;var o=v===t}else var o=!0;if(o)if(r.proof!==void 0){let v=t;if(typeof r.
proof!="string")return T.errors=[{instancePath:e+"/proof",schemaPath:"#/properties/proof/type",keyword:"type",params:{type:"string"}}],!1;var o=v===t}else var o=!0}}}else
return T.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return T.errors=p,t===0}var Xe=qe;function qe(r,{instancePath:e="",parentData:s,parentDataProperty:i,rootData:n=r}={}){let p=null,t=0;return r&&typeof r=="object"&&!Array.isArray(r)?(qe.
errors=p,t===0):(qe.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}var Qe=Ee;function C(r,{instancePath:e="",parentData:s,parentDataProperty:i,rootData:n=r}={}){let p=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
type===void 0&&(a="type")||r.app===void 0&&(a="app")||r.title===void 0&&(a="title"))return C.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",
params:{missingProperty:a}}],!1;if(r.type!==void 0){let l=t;if(r.type!=="open")return C.errors=[{instancePath:e+"/type",schemaPath:"#/properties/type/const",keyword:"\
const",params:{allowedValue:"open"}}],!1;var o=l===t}else var o=!0;if(o){if(r.app!==void 0){let y=t;if(typeof r.app!="string")return C.errors=[{instancePath:e+"\
/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var o=y===t}else var o=!0;if(o)if(r.title!==void 0){let y=t;if(typeof r.title!=
"string")return C.errors=[{instancePath:e+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var o=y===t}else var o=!0}}else
return C.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return C.errors=p,t===0}var Vr={type:"string",enum:["signIn","reload","workbench","setMcpUrl","settings","trust"]};function ee(r,{instancePath:e="",parentData:s,parentDataProperty:i,rootData:n=r}={}){
let p=null,t=0;return typeof r!="string"?(ee.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):r==="signIn"||r==="reload"||
r==="workbench"||r==="setMcpUrl"||r==="settings"||r==="trust"?(ee.errors=p,t===0):(ee.errors=[{instancePath:e,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:Vr.
enum}}],!1)}function L(r,{instancePath:e="",parentData:s,parentDataProperty:i,rootData:n=r}={}){let p=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(
r)){let l;if(r.text===void 0&&(l="text")||r.actions===void 0&&(l="actions"))return L.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",params:{
missingProperty:l}}],!1;if(r.text!==void 0){let y=t;if(typeof r.text!="string")return L.errors=[{instancePath:e+"/text",schemaPath:"#/properties/text/type",keyword:"\
type",params:{type:"string"}}],!1;var a=y===t}else var a=!0;if(a)if(r.actions!==void 0){let y=r.actions,v=t;if(t===v)if(Array.isArray(y)){var o=!0;let m=y.length;
for(let d=0;d<m;d++){let u=t;ee(y[d],{instancePath:e+"/actions/"+d,parentData:y,parentDataProperty:d,rootData:n})||(p=p===null?ee.errors:p.concat(ee.errors),t=p.
length);var o=u===t;if(!o)break}}else return L.errors=[{instancePath:e+"/actions",schemaPath:"#/properties/actions/type",keyword:"type",params:{type:"array"}}],
!1;var a=v===t}else var a=!0}else return L.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return L.errors=p,t===0}function E(r,{instancePath:e="",parentData:s,parentDataProperty:i,rootData:n=r}={}){let p=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let l;if(r.
id===void 0&&(l="id")||r.text===void 0&&(l="text")||r.choices===void 0&&(l="choices"))return E.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",
params:{missingProperty:l}}],!1;if(r.id!==void 0){let y=t;if(typeof r.id!="string")return E.errors=[{instancePath:e+"/id",schemaPath:"#/properties/id/type",keyword:"\
type",params:{type:"string"}}],!1;var o=y===t}else var o=!0;if(o){if(r.text!==void 0){let v=t;if(typeof r.text!="string")return E.errors=[{instancePath:e+"/text",
schemaPath:"#/properties/text/type",keyword:"type",params:{type:"string"}}],!1;var o=v===t}else var o=!0;if(o){if(r.choices!==void 0){let c=r.choices,m=t;if(t===
m)if(Array.isArray(c)){var a=!0;let u=c.length;for(let h=0;h<u;h++){let z=t;O(c[h],{instancePath:e+"/choices/"+h,parentData:c,parentDataProperty:h,rootData:n})||
(p=p===null?O.errors:p.concat(O.errors),t=p.length);var a=z===t;if(!a)break}}else return E.errors=[{instancePath:e+"/choices",schemaPath:"#/properties/choices/t\
ype",keyword:"type",params:{type:"array"}}],!1;var o=m===t}else var o=!0;if(o){if(r.detail!==void 0){let m=t;if(typeof r.detail!="string")return E.errors=[{instancePath:e+
"/detail",schemaPath:"#/properties/detail/type",keyword:"type",params:{type:"string"}}],!1;var o=m===t}else var o=!0;if(o)if(r.input!==void 0){let m=t;if(typeof r.
input!="string")return E.errors=[{instancePath:e+"/input",schemaPath:"#/properties/input/type",keyword:"type",params:{type:"string"}}],!1;var o=m===t}else var o=!0}}}}else
return E.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return E.errors=p,t===0}function S(r,{instancePath:e="",parentData:s,
parentDataProperty:i,rootData:n=r}={}){let p=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.type===void 0&&(a="type")||r.app===void 0&&
(a="app")||r.title===void 0&&(a="title"))return S.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(r.type!==
void 0){let l=t;if(r.type!=="view")return S.errors=[{instancePath:e+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"view"}}],
!1;var o=l===t}else var o=!0;if(o){if(r.app!==void 0){let y=t;if(typeof r.app!="string")return S.errors=[{instancePath:e+"/app",schemaPath:"#/properties/app/typ\
e",keyword:"type",params:{type:"string"}}],!1;var o=y===t}else var o=!0;if(o){if(r.title!==void 0){let v=t;if(typeof r.title!="string")return S.errors=[{instancePath:e+
"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var o=v===t}else var o=!0;if(o){if(r.url!==void 0){let c=t;if(typeof r.
url!="string")return S.errors=[{instancePath:e+"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],!1;var o=c===t}else var o=!0;if(o){
if(r.hello!==void 0){let m=t;U(r.hello,{instancePath:e+"/hello",parentData:r,parentDataProperty:"hello",rootData:n})||(p=p===null?U.errors:p.concat(U.errors),t=
p.length);var o=m===t}else var o=!0;if(o){if(r.note!==void 0){let d=t;L(r.note,{instancePath:e+"/note",parentData:r,parentDataProperty:"note",rootData:n})||(p=p===
null?L.errors:p.concat(L.errors),t=p.length);var o=d===t}else var o=!0;if(o)if(r.question!==void 0){let d=t;E(r.question,{instancePath:e+"/question",parentData:r,
parentDataProperty:"question",rootData:n})||(p=p===null?E.errors:p.concat(E.errors),t=p.length);var o=d===t}else var o=!0}}}}}}else return S.errors=[{instancePath:e,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return S.errors=p,t===0}function M(r,{instancePath:e="",parentData:s,parentDataProperty:i,rootData:n=r}={}){let p=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
type===void 0&&(a="type")||r.url===void 0&&(a="url"))return M.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;
if(r.type!==void 0){let l=t;if(r.type!=="locate")return M.errors=[{instancePath:e+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
locate"}}],!1;var o=l===t}else var o=!0;if(o)if(r.url!==void 0){let l=t;if(typeof r.url!="string")return M.errors=[{instancePath:e+"/url",schemaPath:"#/properti\
es/url/type",keyword:"type",params:{type:"string"}}],!1;var o=l===t}else var o=!0}else return M.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return M.errors=p,t===0}function J(r,{instancePath:e="",parentData:s,parentDataProperty:i,rootData:n=r}={}){let p=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let o;if(r.
type===void 0&&(o="type"))return J.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",params:{missingProperty:o}}],!1;if(r.type!==void 0&&r.type!==
"ping")return J.errors=[{instancePath:e+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"ping"}}],!1}else return J.errors=[{instancePath:e,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return J.errors=p,t===0}function V(r,{instancePath:e="",parentData:s,parentDataProperty:i,rootData:n=r}={}){let p=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
type===void 0&&(a="type")||r.text===void 0&&(a="text"))return V.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],
!1;if(r.type!==void 0){let l=t;if(r.type!=="tell")return V.errors=[{instancePath:e+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
tell"}}],!1;var o=l===t}else var o=!0;if(o)if(r.text!==void 0){let l=t;if(typeof r.text!="string")return V.errors=[{instancePath:e+"/text",schemaPath:"#/propert\
ies/text/type",keyword:"type",params:{type:"string"}}],!1;var o=l===t}else var o=!0}else return V.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return V.errors=p,t===0}function Ee(r,{instancePath:e="",parentData:s,parentDataProperty:i,rootData:n=r}={}){let p=null,t=0,o=t,a=!1,l=null,
y=t;b(r,{instancePath:e,parentData:s,parentDataProperty:i,rootData:n})||(p=p===null?b.errors:p.concat(b.errors),t=p.length);var c=y===t;c&&(a=!0,l=0);let v=t;C(
r,{instancePath:e,parentData:s,parentDataProperty:i,rootData:n})||(p=p===null?C.errors:p.concat(C.errors),t=p.length);var c=v===t;if(c&&a)a=!1,l=[l,1];else{c&&(a=
!0,l=1);let m=t;S(r,{instancePath:e,parentData:s,parentDataProperty:i,rootData:n})||(p=p===null?S.errors:p.concat(S.errors),t=p.length);var c=m===t;if(c&&a)a=!1,
l=[l,2];else{c&&(a=!0,l=2);let u=t;M(r,{instancePath:e,parentData:s,parentDataProperty:i,rootData:n})||(p=p===null?M.errors:p.concat(M.errors),t=p.length);var c=u===
t;if(c&&a)a=!1,l=[l,3];else{c&&(a=!0,l=3);let z=t;J(r,{instancePath:e,parentData:s,parentDataProperty:i,rootData:n})||(p=p===null?J.errors:p.concat(J.errors),t=
p.length);var c=z===t;if(c&&a)a=!1,l=[l,4];else{c&&(a=!0,l=4);let j=t;R(r,{instancePath:e,parentData:s,parentDataProperty:i,rootData:n})||(p=p===null?R.errors:p.
concat(R.errors),t=p.length);var c=j===t;if(c&&a)a=!1,l=[l,5];else{c&&(a=!0,l=5);let Er=t;D(r,{instancePath:e,parentData:s,parentDataProperty:i,rootData:n})||(p=
p===null?D.errors:p.concat(D.errors),t=p.length);var c=Er===t;if(c&&a)a=!1,l=[l,6];else{c&&(a=!0,l=6);let $r=t;q(r,{instancePath:e,parentData:s,parentDataProperty:i,
rootData:n})||(p=p===null?q.errors:p.concat(q.errors),t=p.length);var c=$r===t;if(c&&a)a=!1,l=[l,7];else{c&&(a=!0,l=7);let Sr=t;V(r,{instancePath:e,parentData:s,
parentDataProperty:i,rootData:n})||(p=p===null?V.errors:p.concat(V.errors),t=p.length);var c=Sr===t;c&&a?(a=!1,l=[l,8]):c&&(a=!0,l=8)}}}}}}}if(a)t=o,p!==null&&(o?
p.length=o:p=null);else{let m={instancePath:e,schemaPath:"#/oneOf",keyword:"oneOf",params:{passingSchemas:l}};return p===null?p=[m]:p.push(m),t++,Ee.errors=p,!1}
return Ee.errors=p,t===0}var Ze=W;function W(r,{instancePath:e="",parentData:s,parentDataProperty:i,rootData:n=r}={}){let p=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){
let a;if(r.type===void 0&&(a="type")||r.app===void 0&&(a="app")||r.title===void 0&&(a="title"))return W.errors=[{instancePath:e,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:a}}],!1;if(r.type!==void 0){let l=t;if(r.type!=="open")return W.errors=[{instancePath:e+"/type",schemaPath:"#/properties/type/\
const",keyword:"const",params:{allowedValue:"open"}}],!1;var o=l===t}else var o=!0;if(o){if(r.app!==void 0){let y=t;if(typeof r.app!="string")return W.errors=[{
instancePath:e+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var o=y===t}else var o=!0;if(o)if(r.title!==void 0){let y=t;
if(typeof r.title!="string")return W.errors=[{instancePath:e+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var o=y===
t}else var o=!0}}else return W.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return W.errors=p,t===0}var er=$e;function $e(r,{instancePath:e="",parentData:s,parentDataProperty:i,rootData:n=r}={}){let p=null,t=0;return typeof r!="string"&&!(typeof r=="number"&&isFinite(
r))?($e.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:Mr.type}}],!1):($e.errors=p,t===0)}var rr=X;function X(r,{instancePath:e="",parentData:s,parentDataProperty:i,rootData:n=r}={}){let p=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
key===void 0&&(a="key"))return X.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(r.key!==void 0){let l=t;if(typeof r.
key!="string")return X.errors=[{instancePath:e+"/key",schemaPath:"#/properties/key/type",keyword:"type",params:{type:"string"}}],!1;var o=l===t}else var o=!0;if(o)
if(r.workspace!==void 0){let l=t;if(typeof r.workspace!="string")return X.errors=[{instancePath:e+"/workspace",schemaPath:"#/properties/workspace/type",keyword:"\
type",params:{type:"string"}}],!1;var o=l===t}else var o=!0}else return X.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;
return X.errors=p,t===0}var tr="craft.v1.key",ae="craft.v1.workspace";function le(){return localStorage.getItem(tr)||void 0}function Se(){let r=sessionStorage.getItem(ae)??localStorage.
getItem(ae)??"";return sessionStorage.setItem(ae,r),r}async function sr(){let r=new URLSearchParams(location.hash.slice(1)).get("ticket");if(r!==null){history.replaceState(
null,"",location.pathname+location.search);try{let e=await fetch("/sign-in",{method:"POST",headers:{"content-type":"application/json"},body:JSON.stringify({ticket:r})}),
s=await e.text();if(!e.ok)return s||`The gateway refused the link with status ${e.status}.`;let i=P(s);if(!rr(i))return"The gateway\u2019s answer to the link held no\
 key.";for(let n of[sessionStorage,localStorage])n.setItem(ae,i.workspace??"");localStorage.setItem(tr,i.key);return}catch(e){return`Could not sign in: ${_(e)}`}}}function oe(r,e){return r.length>e||r.length*3>e&&new TextEncoder().encode(r).length>e}var Ur=10,ye=class{constructor(e,s){this.onMessage=e;this.onDrop=s}onMessage;onDrop;unfinished=new Map;add(e){let s=e.indexOf(Ur),i=s>0&&P(new TextDecoder().decode(
e.subarray(0,s)));if(!He(i))return;let{app:n,page:p,more:t}=i,o=e.subarray(s+1),a=this.unfinished.get(n)??{decoder:new TextDecoder,text:"",bytes:0};a.bytes+=o.length;
let l=a.bytes<=67108864;if(a.text=l?a.text+a.decoder.decode(o,{stream:t}):"",t){this.unfinished.set(n,a);return}this.unfinished.delete(n),l?this.onMessage(n,{type:"\
mcp",page:p,text:a.text}):this.onDrop(n,`it is over ${67108864/1048576} MiB`)}};function G(r){return r.readyState===1}var zr=1048576,Br=4*67108864,or=16*1024,pr=50,ir=new TextEncoder,ce=class{constructor(e,s){this.socket=e;this.onDrop=s}socket;onDrop;queues=new Map;sending=!1;add(e,{
page:s,text:i}){let n=ir.encode(i),p=this.queues.get(e)??{messages:[],bytes:0};if(n.length>67108864)return this.onDrop(e,`it is over ${67108864/1048576} MiB`);if(p.
bytes>Br)return this.onDrop(e,"the app sends faster than the link can carry");p.messages.push({page:s,rest:n}),p.bytes+=n.length+or,this.queues.set(e,p),this.sending||
this.sendAll()}async sendAll(){this.sending=!0;let e=performance.now();for(let[s,i]of this.queues){for(;G(this.socket)&&this.socket.bufferedAmount>=zr;)await(performance.
now()-e<pr?Hr():Wr());if(!G(this.socket))break;this.sendChunk(s,i),e=performance.now(),this.queues.delete(s),i.messages.length>0&&this.queues.set(s,i)}this.sending=
!1}sendChunk(e,s){let i=s.messages[0],n=y=>ir.encode(`${JSON.stringify({app:e,page:i.page,more:y})}
`),p=n(!1),t=i.rest.subarray(0,262144-p.length),o=t.length<i.rest.length,a=o?n(!0):p,l=new Uint8Array(a.length+t.length);l.set(a),l.set(t,a.length),this.socket.
send(l),i.rest=i.rest.subarray(t.length),s.bytes-=t.length+(o?0:or),o||s.messages.shift()}};function Hr(){let{port1:r,port2:e}=new MessageChannel;return new Promise(
s=>{r.addEventListener("message",()=>{r.close(),s()}),r.start(),e.postMessage(null)})}function Wr(){return new Promise(r=>setTimeout(r,pr))}var Jr=5e3;async function nr(r,e){let s=$(),i=await fetch(new URL(`/healthz?nonce=${s}`,r),{redirect:"manual",signal:AbortSignal.timeout(Jr)}),n=P(await i.text()),
p=r.port||(r.protocol==="https:"?"443":"80");return Ye(n)&&n.proof===await Kr(e,`craft-gateway ${p} ${s}`)}async function Kr(r,e){let s=new TextEncoder,i={name:"\
HMAC",hash:"SHA-256"},n=await crypto.subtle.importKey("raw",s.encode(r),i,!1,["sign"]);return De(new Uint8Array(await crypto.subtle.sign("HMAC",n,s.encode(e))))}var Gr=1,Yr=1e3,Xr=50,ar=1e3,Qr=1e4,fe=class{constructor(e){this.owner=e}owner;windowId=$();panels=new Map;questions=new Map;borrowers=new Map;current={state:"c\
onnecting"};connection;focused=!1;blurredAt;delayMs=0;retry;get status(){return this.current}start(){this.attempt()}close(){this.setStatus({state:"closed"}),clearTimeout(
this.retry),this.connection?.socket.close(Yr)}reportWindow(){let e=this.blurredAt===void 0?void 0:Math.max(0,Date.now()-this.blurredAt);this.send({type:"window",
contract:Gr,window:this.windowId,...this.owner.describe(),panels:[...this.panels.values()],focusedAgo:this.focused?0:e})}reportFocus(e){e!==this.focused&&(this.
focused=e,e?this.send({type:"focus"}):this.blurredAt=Date.now())}reportPanel(e){this.panels.set(e.app,e),this.send({type:"panel",panel:e})}reportClosed(e){this.
questions.delete(e);for(let[s,i]of this.borrowers)i.app===e&&this.borrowers.delete(s);this.panels.delete(e)&&this.send({type:"closed",app:e})}reportTrust(e){this.
send({type:"trust",app:e})}reportLocated(e,s){this.send({type:"located",url:e,outside:s})}reportFrom(e,s){if(s.type==="answer")return s.question===this.questions.
get(e)?this.send(s):void 0;s.app===e&&(this.borrowers.set(s.id,{app:e,page:s.page}),this.connection&&G(this.connection.socket)?this.send(s):this.failFiles("the \
gateway is not running, so nothing was read or saved",[s.id]))}reportOpenFiles(e,s){this.send({type:"open-files",app:e,paths:s})}sendMcp(e,s){this.connection&&G(
this.connection.socket)&&this.connection.outbox.add(e,s)}get closed(){return this.current.state==="closed"}async attempt(){let e={state:"away"};try{let s=await this.
owner.access(),i=new URL("origin"in s?s.origin:`http://127.0.0.1:${s.port}`);await nr(i,s.key)?this.closed||await this.converse(i,s.key):e={state:"unproven"}}catch(s){
e={state:"away",error:_(s)}}this.closed||(this.retry=setTimeout(()=>{this.attempt()},this.delayMs),this.delayMs=Math.min(this.delayMs*2||Xr,ar),this.setStatus({
...e,bye:this.current.bye}))}async converse(e,s){let i=`${e.origin.replace(/^http/,"ws")}/link`,n=new this.owner.WebSocket(i,["craft-link",`craft-key.${s}`]),p=(l,y)=>this.
owner.warn(`Dropped a message of ${l}: ${y}.`),t=new ye((l,y)=>this.owner.onMcp(l,y),p);this.connection={socket:n,outbox:new ce(n,p)};let o=Date.now(),a=setTimeout(
()=>n.close(),Qr);n.binaryType="arraybuffer",n.addEventListener("open",()=>{clearTimeout(a),this.reportWindow()}),n.addEventListener("message",({data:l})=>{this.
closed||(typeof l=="string"?this.receive(P(l),n):t.add(new Uint8Array(l)))}),n.addEventListener("error",()=>{}),await new Promise(l=>n.addEventListener("close",
l)),clearTimeout(a),this.connection=void 0,this.failFiles("the link to the gateway broke before it answered. Try again",[...this.borrowers.keys()]),Date.now()-o>
ar&&(this.delayMs=0)}receive(e,s){if(Qe(e)){if(e.type==="bye")return this.setStatus({state:"away",bye:e});if(this.setStatus({state:"linked"}),e.type==="view"&&this.
questions.set(e.app,e.question?.id),e.type==="files-reply"&&this.borrowers.delete(e.id),e.type!=="ping")return this.owner.onCommand(e);this.owner.roundTrip().then(
()=>this.send({type:"pong"},s),i=>this.owner.warn(`The window did not answer the heartbeat: ${_(i)}`))}}failFiles(e,s){for(let i of s){let n=this.borrowers.get(
i);this.borrowers.delete(i),n&&this.owner.onCommand({type:"files-reply",...n,id:i,ok:!1,error:e})}}send(e,s=this.connection?.socket){s&&G(s)&&s.send(JSON.stringify(
e))}setStatus(e){JSON.stringify(e)!==JSON.stringify(this.current)&&(this.current=e,this.owner.onStatus(e))}};var Zr={closed:["Closed","idle"],dormant:["Not shown yet","idle"],loading:["Loading\u2026","busy"],silent:["Not answering","bad"],refused:["Origin refused","bad"],
untrusted:["Needs your trust","bad"],asleep:["Asleep","busy"],failed:["Failed","bad"],off:["Not connected","bad"],connecting:["Connecting\u2026","busy"],on:["Co\
nnecting\u2026","busy"],replaced:["In use in another tab","bad"],expired:["Key expired","bad"],unsupported:["No agent support","bad"]};function lr(r,e,s){if(!e)
return["Waiting for the gateway","idle"];if(!r.connected)return Zr[r.state];let i=`${r.tools} ${r.tools===1?"tool":"tools"}`;return[s?`No panel \xB7 ${i}`:`Conn\
ected \xB7 ${i}`,"good"]}var ve=class{constructor(e,s){this.list=e;this.tabs=s}list;tabs;rows=new Map;show(e,s){let i=new Map;for(let n of e){let p=this.rows.get(n.app)??new Te(n.app,this.
tabs);p.show(n,s),i.set(n.app,p)}[...i.keys()].join()!==[...this.rows.keys()].join()&&this.list.replaceChildren(...Array.from(i.values(),n=>n.item)),this.rows=i}},
Te=class{constructor(e,s){this.tabs=s;let i=f("span",{class:"state"},ne(),this.label),n=()=>s.open({type:"open",app:e,title:this.title.textContent});this.opener=
w({},n,this.initial,this.title,i),this.item=f("li",{"data-app":e},this.opener,this.error);let p=[...e].reduce((t,o)=>(t*31+o.charCodeAt(0))%360,0);this.initial.
style.setProperty("--hue",String(p))}tabs;item;opener;initial=f("span",{class:"initial","aria-hidden":"true"});title=f("span",{class:"title"});label=f("span");error=f(
"p",{class:"error"});show(e,s){let i=e.open&&!this.tabs.panel(e.app),[n,p]=lr(e,s,i);this.tabs.setTone(e.app,p),this.opener.disabled=i,this.item.dataset.tone=p,
this.opener.setAttribute("aria-current",String(e.app===this.tabs.selected)),this.initial.textContent=[...e.title][0]??"",this.title.textContent=e.title,this.label.
textContent=n,te(this.error,s&&e.state!=="loading"?e.error:void 0)}};var yr=Uint8Array,cr=8192;function fr(r){if(r.toBase64)return r.toBase64();let e="";for(let s=0;s<r.length;s+=cr)e+=Reflect.apply(String.fromCharCode,void 0,r.subarray(
s,s+cr));return btoa(e)}function vr(r){if(yr.fromBase64)return yr.fromBase64(r);let e=atob(r),s=new Uint8Array(e.length);for(let i=0;i<s.length;i++)s[i]=e.charCodeAt(
i);return s}function mr(r){let e=r instanceof ArrayBuffer||r instanceof Uint8ClampedArray?new Uint8Array(r):r;if(e instanceof Uint8Array||Array.isArray(e)){if(Ce(
e.length),e instanceof Uint8Array)return e;if(e.findIndex(s=>!Number.isInteger(s)||s<0||s>255)<0)return new Uint8Array(e)}throw new Error("write needs bytes: a \
Uint8Array, an ArrayBuffer or an array of numbers from 0 to 255")}function Ce(r){if(r>209715200)throw new Error(`the file is over the limit of ${209715200/1048576}\
 MiB`)}var de=1048576,et=4,rt=3,ue=class extends Error{};async function dr(r,e){for(let s=1;;s++)try{return await tt(r,e)}catch(i){if(!(i instanceof ue)||s===rt)throw i}}
async function tt(r,e){let s=async a=>{let l=await r({op:"read",path:e,offset:a});if(!Ke(l))throw new Error("the gateway's answer is not part of a file");return l},
{size:i,stamp:n,data:p}=await s(0);Ce(i);let t=new Uint8Array(i),o=(a,l)=>{let y=vr(l.data);if(l.stamp!==n||y.length!==Math.min(de,i-a))throw new ue(`${e} kept \
changing while it was read`);t.set(y,a)};return o(0,{data:p,stamp:n}),await hr(i,async a=>o(a,await s(a))),t}async function ur(r,e,s){let[i,n]=[$(),s.length],p=(t,o)=>{
let a=fr(s.subarray(t,t+de));return r({op:"write",path:e,upload:i,size:n,offset:t,data:a,done:o})};return n<=de?p(0,!0):(await p(0,!1),await hr(n,t=>p(t,!1)),p(
n,!0))}async function hr(r,e){let s=[],i=0,n=async()=>{for(;s.length===0&&(i+=de)<r;)await e(i).catch(p=>s.push(p))};if(await Promise.all(Array.from({length:et},
n)),s.length>0)throw s[0]}var re=class{constructor(e){this.free=e}free;waiting=[];async run(e){this.free>0?this.free--:await new Promise(s=>this.waiting.push(s));try{return await e()}finally{
let s=this.waiting.shift();s?s():this.free++}}};var st=8,gr=1024,ot=4,wr=2*209715200,it=50,kr=256*1024,br="the page was reloaded",he=class{constructor(e,s,i){this.app=e;this.page=s;this.owner=i}app;page;owner;unanswered=new Map;reports=new re(
st);reads=new re(ot);writes=new re(1);openRequests=0;waitingBytes=0;ended=!1;async hear(e){let{type:s,id:i}=Object(e);if(s!=="craft-embed:files"||typeof i!="str\
ing")return;let n=[];this.openRequests++;let p=await this.serve(e,n).then(t=>({ok:!0,value:t??null}),t=>({ok:!1,error:_(t)}));this.openRequests--,this.ended||this.
owner.post({type:"craft-embed:files-reply",id:i,...p},n)}settle(e){e.page===this.page&&this.unanswered.get(e.id)?.(e)}async hand(e){let[s,i,n]=[[],[],[]];for(let p of e)
await this.fileAt(p,i).then(t=>s.push(t),t=>n.push(`${p} was not opened: ${_(t)}.`));n.length>0&&this.owner.tell(n.join(`
`)),s.length>0&&!this.ended&&this.owner.post({type:"craft-embed:open-files",files:s},i)}end(){this.ended=!0;for(let e of this.unanswered.values())e({ok:!1,error:br})}async serve(e,s){
if(this.openRequests>gr)throw new Error(`more than the limit of ${gr} requests are open`);if(!We(e))throw new Error("the request is malformed: op, path, name an\
d near must be strings, and uris a list of strings");let i=pt(e);if(i.op==="read")return this.read(i.path,s);if(i.op==="write")return this.write(i.path,mr(e.bytes));
let n=await this.ask(i);if(i.op!=="drop")return n;if(!Ge(n))throw new Error("the gateway's answer names no files");let p=[];for(let t of n.paths)p.push(await this.
fileAt(t,s));return{files:p}}async fileAt(e,s){return{name:e.slice(e.lastIndexOf("/")+1),path:e,bytes:await this.read(e,s)}}async read(e,s){let i=await this.reads.
run(()=>dr(this.ask,e));return s.push(i.buffer),i}async write(e,s){if(this.waitingBytes+s.length>wr)throw new Error(`more than the limit of ${wr/1048576} MiB wo\
uld be waiting to be written`);return this.waitingBytes+=s.length,this.writes.run(()=>ur(this.ask,e,s)).finally(()=>this.waitingBytes-=s.length)}ask=e=>this.reports.
run(async()=>{if(this.ended)throw new Error(br);let s=$(),{ok:i,value:n,error:p}=await new Promise(t=>{this.unanswered.set(s,t),this.owner.report({type:"files",
app:this.app,page:this.page,id:s,...e})});if(this.unanswered.delete(s),!i)throw new Error(p);return n})};function pt({op:r,path:e,name:s,near:i,uris:n}){let p={
op:r,path:e,name:s,near:i,uris:n?.slice(0,it)};if(oe(JSON.stringify(p),kr))throw new Error(`the request's names and paths are over the limit of ${kr/1024} KiB`);
if(Object.values(p).flat().some(o=>o&&o!==pe(o)))throw new Error("a name or path is not valid Unicode: it holds half of a character");return p}var nt={signIn:"Sign in",reload:"Reload",workbench:"Open the workbench",setMcpUrl:"Set MCP URL",settings:"Settings",trust:"Trust and load"},ie=class{constructor(e,s=()=>{}){
this.onAction=s;this.element=f("div",{class:`panel-card ${e}`,role:"status",hidden:""})}onAction;element;shown;show(e){let s=JSON.stringify(e);if(s===this.shown)
return;if(this.shown=s,this.element.hidden=!e,!e)return this.element.replaceChildren();let i=e.actions.map(p=>w({},()=>this.onAction(p),nt[p])),n=w({class:"pane\
l-hide"},()=>this.element.hidden=!0,"Hide");this.element.replaceChildren(f("p",{},e.text),f("div",{class:"panel-actions"},...i,n))}};var at=600,lt=4096,ge=class{constructor(e,s){this.onAnswer=e;this.returnFocus=s;this.element.addEventListener("keydown",i=>this.onKey(i))}onAnswer;returnFocus;element=f(
"div",{class:"panel-card panel-question",role:"alertdialog",tabindex:"-1",hidden:""});shown;controls;calm;show(e){if(e?.id===this.shown?.id)return;let s=p=>document.
hasFocus()&&!!p?.contains(document.activeElement),[i,n]=[s(this.element),s(this.element.closest(".panel"))];if(this.shown=e,this.element.hidden=!e,this.element.
replaceChildren(...e?this.render(e):[]),!e)return void(i&&this.returnFocus());this.element.setAttribute("aria-label",e.text),this.waitForCalm(),n&&this.element.
focus()}render({text:e,detail:s,input:i,choices:n}){if(this.controls=f("fieldset",{disabled:""}),s&&this.controls.append(f("pre",{tabindex:i===void 0?"0":"-1"},
s)),i!==void 0){let t={spellcheck:"false",autocapitalize:"off",autocomplete:"off",autocorrect:"off"},o={maxlength:String(lt)};this.controls.append(f("input",{type:"\
text","aria-label":e,value:i,...t,...o}))}let p=n.map(t=>w({},()=>this.answer(t),t.label));return this.controls.append(f("div",{class:"panel-actions"},...p)),[f(
"p",{},e),this.controls]}waitForCalm(){clearTimeout(this.calm),this.calm=setTimeout(()=>this.controls?.removeAttribute("disabled"),at)}onKey(e){if(this.controls?.
disabled)return e.preventDefault(),this.waitForCalm();if(e.target===this.element||e.isComposing)return;let s=this.shown?.choices??[];e.key==="Escape"&&this.answer(
s.at(-1)),!(e.key!=="Enter"||!(e.target instanceof HTMLInputElement))&&(e.preventDefault(),this.answer(s[0]))}answer(e){if(!this.shown||!e)return;let s=this.element.
querySelector("input")?.value,i=this.shown.id;this.show(void 0),this.onAnswer({type:"answer",question:i,choice:e.id,text:s&&pe(s)})}};var yt=16*1024,ct=-32603;function _r(r){try{let e=JSON.stringify(r);return oe(e,yt)?void 0:e}catch{return}}function Ar(r){try{let e=JSON.stringify(r);return oe(
e,67108864)?Pr(r,`is over the limit of ${67108864/1048576} MiB. Ask for less at a time.`):e}catch(e){return Pr(r,`cannot be written as JSON: ${_(e)}`)}}function Pr(r,e){
if("method"in r||!("id"in r)||!er(r.id))return;let s={code:ct,message:`The app ran the request, but its reply ${e}`};return JSON.stringify({jsonrpc:"2.0",id:r.id,
error:s})}var ft=1e3,vt=10,we=class{constructor(e,s){this.sendHello=e;this.onChange=s}sendHello;onChange;page=$();answer;silent;usesEmbedName=!1;repeat;get state(){return{
page:this.page,answer:this.answer,silent:this.silent}}greet(){if(this.sendHello(),this.answer||this.repeat)return;let e=0;this.repeat=setInterval(()=>{++e===vt&&
(this.silent=!0,this.onChange()),this.sendHello()},ft)}hear(e){if(typeof e!="object"||e===null||!("type"in e))return;let s=e.type==="craft-embed:session"||e.type===
"craft-embed:refused";if(!s&&(e.type!=="craft-hub:session"||this.usesEmbedName))return;let i=_r(e);i&&(this.usesEmbedName||=s,this.answer=i,this.silent=void 0,this.
end(),this.onChange())}end(){clearInterval(this.repeat)}};var mt="clipboard-read; clipboard-write; fullscreen; autoplay; microphone; camera; display-capture",dt={text:"This app cannot be shown, because its address is n\
ot an http or https URL.",actions:[]},ke=class{constructor(e,s,i){this.app=s;this.send=i;this.title=s,e.append(this.root),window.addEventListener("message",n=>this.
hear(n),{signal:this.lifetime.signal}),this.report()}app;send;note=new ie("panel-note",e=>this.act(e));failure=new ie("panel-failure");question=new ge(e=>this.send(
e),()=>this.frame?.focus());cards=[this.question,this.failure,this.note].map(e=>e.element);loading=f("div",{class:"panel-loading"},"Loading\u2026");root=f("div",
{class:"panel"},this.loading,f("div",{class:"panel-cards"},...this.cards));lifetime=new AbortController;title;target;hello;frame;visit;lending;reported;get url(){
return this.target?.href}receive(e){switch(e.type){case"view":return this.show(e);case"open":return this.greet();case"reload":return this.load();case"mcp":return this.
deliver(e);case"files-reply":return this.lending?.settle(e);case"hand":e.page===this.visit?.page?this.lending?.hand(e.paths):this.tell("The files were not opene\
d, because the page was reloaded.")}}tell(e){this.failure.show(void 0),this.failure.show({text:e,actions:[]})}dispose(){this.lifetime.abort(),this.visit?.end(),
this.lending?.end(),this.root.remove()}show({title:e,url:s,hello:i,note:n,question:p}){let t=s===void 0?this.target:ut(s),o=i!==void 0&&JSON.stringify(i)!==JSON.
stringify(this.hello);this.title=e,this.hello=i??this.hello,this.loading.textContent=`Loading ${e}\u2026`,this.note.show(s!==void 0&&!t?dt:n),this.question.show(
p),t?.href!==this.url?(this.target=t,this.load()):o&&this.greet()}load(){this.frame?.remove(),this.frame=this.target&&f("iframe",{class:"app",title:this.title,allow:mt,
src:this.target.href}),this.setVisit(void 0),this.frame&&(this.frame.addEventListener("load",()=>{let e=()=>this.post(this.hello);this.setVisit(new we(e,()=>this.
report())),this.greet()}),this.root.prepend(this.frame))}setVisit(e){this.visit?.end(),this.visit=e,this.lending?.end(),this.lending=e&&new he(this.app,e.page,{
report:s=>this.send(s),post:(s,i)=>this.post(s,i),tell:s=>this.tell(s)}),this.loading.hidden=e!==void 0,this.report()}greet(){this.hello&&this.visit?.greet()}deliver({
page:e,text:s}){if(e!==this.visit?.page)return;let i=P(s);Xe(i)&&this.post({type:"craft-embed:mcp",message:i})}post(e,s=[]){this.target&&this.frame?.contentWindow?.
postMessage(e,this.target.origin,s)}hear({source:e,origin:s,data:i}){if(!this.visit||e!==this.frame?.contentWindow||s!==this.target?.origin)return;if(this.lending?.
hear(i),!Je(i))return this.visit.hear(i);let n=Ar(i.message);n!==void 0&&this.send({type:"mcp",page:this.visit.page,text:n})}act(e){e==="reload"?this.load():this.
send({type:"action",action:e})}report(){let{origin:e,isSecureContext:s}=window,i={app:this.app,phase:"ready",origin:e,secure:s,...this.visit?.state},n=JSON.stringify(
i);n!==this.reported&&(this.reported=n,this.send({type:"panel",panel:i}))}};function ut(r){try{let e=new URL(r);return e.protocol==="http:"||e.protocol==="https\
:"?e:void 0}catch{return}}var be=class{constructor(e,s,i,n){this.strip=e;this.stage=s;this.owner=n;this.openKey=`craft.v1.tabs:${i}`,this.selectedKey=`craft.v1.selected:${i}`}strip;stage;owner;tabs=new Map;openKey;selectedKey;current;get selected(){
return this.current}panel(e){return this.tabs.get(e)?.panel}restore(){let e=P(sessionStorage.getItem(this.openKey)??""),s=sessionStorage.getItem(this.selectedKey)??
"";if(Array.isArray(e))for(let i of e.filter(Ze))this.open(i);this.tabs.has(s)&&this.select(s)}open(e){let{app:s,title:i}=e;this.tabs.has(s)?this.panel(s)?.receive(
e):this.add(s),this.setTitle(s,i),this.select(s)}setTitle(e,s){let i=this.tabs.get(e);i&&(i.label.textContent=s,i.closer.setAttribute("aria-label",`Close ${s}`))}setTone(e,s){
this.tabs.get(e)?.handle.setAttribute("data-tone",s)}add(e){let[s,i]=[`tab-${e}`,`panel-${e}`],n=f("span"),p=w({role:"tab",id:s,"aria-controls":i},()=>this.select(
e),ne(),n),t=w({class:"icon-button cross",tabindex:"-1"},()=>this.close(e)),o=f("div",{class:"tab",role:"presentation"},p,t),a=f("div",{role:"tabpanel",id:i,"ar\
ia-labelledby":s});p.addEventListener("keydown",y=>this.onKey(e,y)),this.strip.append(o),this.stage.append(a);let l=new ke(a,e,y=>this.owner.onMessage(e,y));this.
tabs.set(e,{panel:l,handle:o,selector:p,label:n,closer:t,body:a})}close(e){let s=this.tabs.get(e);if(!s)return;let i=[...this.tabs.keys()],n=i.indexOf(e),p=s.handle.
contains(document.activeElement);s.panel.dispose(),s.handle.remove(),s.body.remove(),this.tabs.delete(e),this.owner.onClosed(e),this.select(e===this.current?i[n+
1]??i[n-1]:this.current,p)}select(e,s=!1){this.current=e;for(let[i,{selector:n,handle:p,body:t}]of this.tabs){let o=i===e;n.setAttribute("aria-selected",String(
o)),n.tabIndex=o?0:-1,p.classList.toggle("selected",o),t.inert=!o,o&&p.scrollIntoView({block:"nearest",inline:"nearest"}),o&&s&&n.focus()}this.save(),this.owner.
onSelect()}save(){let e=Array.from(this.tabs,([s,i])=>({type:"open",app:s,title:i.label.textContent}));sessionStorage.setItem(this.openKey,JSON.stringify(e)),sessionStorage.
setItem(this.selectedKey,this.current??"")}onKey(e,s){if(s.altKey||s.ctrlKey||s.metaKey)return;if(s.key==="Delete")return this.close(e);let i=[...this.tabs.keys()],
n=i.indexOf(e),t={ArrowLeft:n-1,ArrowRight:n+1,Home:0,End:-1}[s.key];t!==void 0&&(s.preventDefault(),this.select(i.at(t%i.length),!0))}};var ht=500,Pe=class{constructor(e,s){this.workspace=e;this.onChange=s;this.link=new fe({WebSocket,access:async()=>{let i=le();if(!i)throw new Error("This browse\
r is signed out.");return{origin:location.origin,key:i}},describe:()=>({kind:"workbench",name:"the workbench",folders:e?[e]:[]}),roundTrip:()=>Promise.resolve(),
onCommand:i=>this.obey(i),onMcp:(i,n)=>this.tabs.panel(i)?.receive(n),onStatus:i=>this.showStatus(i),warn:i=>console.warn(i)}),this.tabs=new be(g("tabs"),g("sta\
ge"),e,{onMessage:(i,n)=>this.hear(i,n),onClosed:i=>this.link.reportClosed(i),onSelect:()=>{Ue(this.tabs.selected!==void 0),this.showApps()}}),this.appList=new ve(
g("apps"),this.tabs)}workspace;onChange;link;tabs;appList;apps;get lockedOut(){return this.link.status.state==="unproven"&&!this.apps}start(){Ve(this.workspace),
this.tabs.restore();let e=()=>this.link.reportFocus(document.hasFocus());for(let s of["focus","blur","visibilitychange"])addEventListener(s,e);setInterval(e,ht),
e(),addEventListener("pagehide",()=>this.link.close()),addEventListener("pageshow",({persisted:s})=>s&&location.reload()),this.link.start()}obey(e){switch(e.type){case"\
apps":return this.apps=e.apps,Ie(e),this.showApps();case"open":return this.tabs.open(e);case"view":return this.tabs.setTitle(e.app,e.title),this.tabs.panel(e.app)?.
receive(e);case"files-reply":case"hand":return this.tabs.panel(e.app)?.receive(e);case"tell":return Be(e.text);case"locate":{let s=new URL(e.url);return s.hostname=
location.hostname,this.link.reportLocated(e.url,s.href)}}}hear(e,s){switch(s.type){case"panel":return this.link.reportPanel(s.panel);case"mcp":return this.link.
sendMcp(e,s);case"files":case"answer":return this.link.reportFrom(e,s);case"action":{if(s.action==="trust")return this.link.reportTrust(e);let i=this.tabs.panel(
e)?.url;s.action==="signIn"&&i&&window.open(i,"_blank","noopener")}}}showStatus(e){ze(e),this.showApps(),this.onChange()}showApps(){this.appList.show(this.apps??
[],this.link.status.state==="linked")}};var I,xr;function Dr(){I&&!I.lockedOut?Me():je(xr)}function jr(){if(I&&I.workspace!==Se())return location.reload();!I&&le()&&(I=new Pe(Se(),Dr),I.start()),Dr()}
async function qr(){xr=await sr();try{jr()}catch(r){je(`The workbench could not start: ${_(r)}`)}}Le();addEventListener("hashchange",()=>{qr()});addEventListener(
"storage",()=>I??jr());qr();})();
