"use strict";(()=>{function Ee(e){return Array.from(e,r=>r.toString(16).padStart(2,"0")).join("")}function $(){return Ee(crypto.getRandomValues(new Uint8Array(16)))}function _(e){
try{return JSON.parse(e)}catch{return}}function le(e){return e.replace(new RegExp("\\p{Surrogate}","gu"),"\uFFFD")}function w(e){return e instanceof Error?e.message:
String(e)}function f(e,r={},...s){let i=document.createElement(e);for(let[n,p]of Object.entries(r))i.setAttribute(n,p);return i.append(...s),i}function k(e,r,...s){let i=f(
"button",{type:"button",...e},...s);return i.addEventListener("click",r),i}var Lr="open Sketch and draw a gold star",Ir=1600;function Le({program:e,mcpUrl:r}){let s=i=>`${Mr(e)} ${i}`;return[Ve("1","Set up your agents",f("p",{},"This s\
ets up the agents that it finds on this machine. No secret goes into a file."),z("the register command",s("register"))),Ve("2","Try a first prompt",f("p",{},"St\
art your agent in this project\u2019s folder, and tell it:"),z("the first prompt",Lr)),f("section",{class:"by-hand"},f("h2",{},"Or connect any MCP client by han\
d"),f("p",{},"Over stdio, give it this command:"),z("the stdio command",s("stdio")),f("p",{},"Over HTTP, give it this URL and the header ",f("code",{},"Authoriz\
ation: Bearer <token>")),z("the MCP URL",r),f("p",{},"This prints the token:"),z("the token command",s("token")))]}function Ve(e,r,...s){return f("section",{class:"\
step","data-number":e},f("h2",{},r),...s)}function z(e,r){let s=f("code",{},r),i=k({class:"button","aria-label":`Copy ${e}`},()=>{n()},"Copy");async function n(){
try{await navigator.clipboard.writeText(r),i.textContent="Copied"}catch{getSelection()?.selectAllChildren(s),i.textContent="Selected"}setTimeout(()=>i.textContent=
"Copy",Ir)}return f("div",{class:"copyable"},s,i)}function Mr(e){return/^([a-z]:|\\)\\/i.test(e)?/^[\w:.\\-]+$/.test(e)?e:`& '${e.replace(/['‘’‚‛]/g,"$&\
$&")}'`:/^[\w./-]+$/.test(e)?e:`'${e.replaceAll("'",String.raw`'\''`)}'`}function m(e){return document.getElementById(e)}function oe(e,r){e.hidden=!r,e.textContent=r??""}function ye(){return f("span",{class:"dot"})}var Me="craft-gateway open",Ur=matchMedia("(max-width: 900px)"),Ie="";function Ue(){m("sign-in-command").append(z("the sign-in command",Me)),m("toggle-sidebar").
addEventListener("click",()=>$e(!!m("sidebar").hidden)),$e(!0);let e=m("connect-dialog");m("connect").addEventListener("click",()=>e.showModal()),e.addEventListener(
"pointerdown",({target:r})=>r===e&&e.close())}function Se(e){oe(m("refusal"),e),m("signed-out").hidden=!1,m("shell").hidden=!0}function We(){m("signed-out").hidden=
!0,m("shell").hidden=!1}function Be(e){let r=e.split(/[\\/]/).findLast(Boolean)??e;m("workspace").textContent=r||"No workspace",m("workspace").title=e,r&&(document.
title=`${r} \xB7 Craft Gateway`)}function ze(e){m("welcome").hidden=e,Ur.matches&&$e(!e)}function He({program:e,mcpUrl:r,notice:s}){oe(m("notice"),s);let i=JSON.
stringify([e,r]);if(i!==Ie){Ie=i;for(let n of document.querySelectorAll(".guide"))n.replaceChildren(...Le({program:e,mcpUrl:r}));m("connect").disabled=!1}}function Je(e){
let r=e.state==="linked",s=m("link-state");s.textContent=r?"Gateway running":"Waiting for the gateway\u2026",s.parentElement?.setAttribute("data-tone",r?"good":
"busy");let i=Wr(e);m("banner").hidden=i.length===0,m("banner").replaceChildren(...i)}function ce(e){let r=m("banner");r.hidden=!1,r.replaceChildren(`${e} `,k({
class:"button"},()=>r.hidden=!0,"Hide"))}function Wr({state:e,bye:r}){let s=f("code",{},Me);return e==="unproven"?["This browser\u2019s sign-in is out of date, or an\
other program has the gateway\u2019s port. Run ",s," for a new sign-in link."]:e!=="away"?[]:r&&r.reason!=="stopped"?[r.message]:[`${r?"The gateway was stopped.":
"The gateway is not answering."} Your apps keep running, and agents can reach them again once you start `,f("code",{},"craft-gateway"),"."]}function $e(e){m("si\
debar").hidden=!e,m("toggle-sidebar").setAttribute("aria-expanded",String(e))}var Br={type:"string",enum:["closed","dormant","loading","silent","refused","untrusted","asleep","failed","off","connecting","on","replaced","expired","unsuppor\
ted"]};function ee(e,{instancePath:r="",parentData:s,parentDataProperty:i,rootData:n=e}={}){let p=null,t=0;return typeof e!="string"?(ee.errors=[{instancePath:r,
schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):e==="closed"||e==="dormant"||e==="loading"||e==="silent"||e==="refused"||e==="untrusted"||e==="a\
sleep"||e==="failed"||e==="off"||e==="connecting"||e==="on"||e==="replaced"||e==="expired"||e==="unsupported"?(ee.errors=p,t===0):(ee.errors=[{instancePath:r,schemaPath:"\
#/enum",keyword:"enum",params:{allowedValues:Br.enum}}],!1)}function b(e,{instancePath:r="",parentData:s,parentDataProperty:i,rootData:n=e}={}){let p=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
app===void 0&&(a="app")||e.title===void 0&&(a="title")||e.open===void 0&&(a="open")||e.connected===void 0&&(a="connected")||e.state===void 0&&(a="state")||e.tools===
void 0&&(a="tools"))return b.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.app!==void 0){let l=t;if(typeof e.
app!="string")return b.errors=[{instancePath:r+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var o=l===t}else var o=!0;if(o){
if(e.title!==void 0){let y=t;if(typeof e.title!="string")return b.errors=[{instancePath:r+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"\
string"}}],!1;var o=y===t}else var o=!0;if(o){if(e.open!==void 0){let v=t;if(typeof e.open!="boolean")return b.errors=[{instancePath:r+"/open",schemaPath:"#/pro\
perties/open/type",keyword:"type",params:{type:"boolean"}}],!1;var o=v===t}else var o=!0;if(o){if(e.connected!==void 0){let c=t;if(typeof e.connected!="boolean")
return b.errors=[{instancePath:r+"/connected",schemaPath:"#/properties/connected/type",keyword:"type",params:{type:"boolean"}}],!1;var o=c===t}else var o=!0;if(o){
if(e.state!==void 0){let u=t;ee(e.state,{instancePath:r+"/state",parentData:e,parentDataProperty:"state",rootData:n})||(p=p===null?ee.errors:p.concat(ee.errors),
t=p.length);var o=u===t}else var o=!0;if(o){if(e.tools!==void 0){let d=e.tools,h=t;if(!(typeof d=="number"&&!(d%1)&&!isNaN(d)&&isFinite(d)))return b.errors=[{instancePath:r+
"/tools",schemaPath:"#/properties/tools/type",keyword:"type",params:{type:"integer"}}],!1;if(t===h&&typeof d=="number"&&isFinite(d)&&(d<0||isNaN(d)))return b.errors=
[{instancePath:r+"/tools",schemaPath:"#/properties/tools/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var o=h===t}else var o=!0;if(o){if(e.error!==
void 0){let h=t;if(typeof e.error!="string")return b.errors=[{instancePath:r+"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],
!1;var o=h===t}else var o=!0;if(o)if(e.window!==void 0){let h=t;if(typeof e.window!="string")return b.errors=[{instancePath:r+"/window",schemaPath:"#/properties\
/window/type",keyword:"type",params:{type:"string"}}],!1;var o=h===t}else var o=!0}}}}}}}else return b.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",
params:{type:"object"}}],!1;return b.errors=p,t===0}function P(e,{instancePath:r="",parentData:s,parentDataProperty:i,rootData:n=e}={}){let p=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let y;if(e.
type===void 0&&(y="type")||e.apps===void 0&&(y="apps")||e.mcpUrl===void 0&&(y="mcpUrl")||e.program===void 0&&(y="program"))return P.errors=[{instancePath:r,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:y}}],!1;if(e.type!==void 0){let v=t;if(e.type!=="apps")return P.errors=[{instancePath:r+"/type",schemaPath:"\
#/properties/type/const",keyword:"const",params:{allowedValue:"apps"}}],!1;var o=v===t}else var o=!0;if(o){if(e.apps!==void 0){let c=e.apps,u=t;if(t===u)if(Array.
isArray(c)){var a=!0;let h=c.length;for(let g=0;g<h;g++){let B=t;b(c[g],{instancePath:r+"/apps/"+g,parentData:c,parentDataProperty:g,rootData:n})||(p=p===null?b.
errors:p.concat(b.errors),t=p.length);var a=B===t;if(!a)break}}else return P.errors=[{instancePath:r+"/apps",schemaPath:"#/properties/apps/type",keyword:"type",
params:{type:"array"}}],!1;var o=u===t}else var o=!0;if(o){if(e.mcpUrl!==void 0){let u=t;if(typeof e.mcpUrl!="string")return P.errors=[{instancePath:r+"/mcpUrl",
schemaPath:"#/properties/mcpUrl/type",keyword:"type",params:{type:"string"}}],!1;var o=u===t}else var o=!0;if(o){if(e.program!==void 0){let d=t;if(typeof e.program!=
"string")return P.errors=[{instancePath:r+"/program",schemaPath:"#/properties/program/type",keyword:"type",params:{type:"string"}}],!1;var o=d===t}else var o=!0;
if(o){if(e.notice!==void 0){let h=t;if(typeof e.notice!="string")return P.errors=[{instancePath:r+"/notice",schemaPath:"#/properties/notice/type",keyword:"type",
params:{type:"string"}}],!1;var o=h===t}else var o=!0;if(o)if(e.hubApps!==void 0){let h=e.hubApps,g=t;if(t===g)if(Array.isArray(h)){var l=!0;let qe=h.length;for(let q=0;q<
qe;q++){let xe=t;if(typeof h[q]!="string")return P.errors=[{instancePath:r+"/hubApps/"+q,schemaPath:"#/properties/hubApps/items/type",keyword:"type",params:{type:"\
string"}}],!1;var l=xe===t;if(!l)break}}else return P.errors=[{instancePath:r+"/hubApps",schemaPath:"#/properties/hubApps/type",keyword:"type",params:{type:"arr\
ay"}}],!1;var o=g===t}else var o=!0}}}}}else return P.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return P.errors=p,t===
0}var zr={type:"string",enum:["stopped","upgrade","refused"]};function re(e,{instancePath:r="",parentData:s,parentDataProperty:i,rootData:n=e}={}){let p=null,t=0;
return typeof e!="string"?(re.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):e==="stopped"||e==="upgrade"||e==="refused"?
(re.errors=p,t===0):(re.errors=[{instancePath:r,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:zr.enum}}],!1)}function T(e,{instancePath:r="",parentData:s,
parentDataProperty:i,rootData:n=e}={}){let p=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.type===void 0&&(a="type")||e.reason===void 0&&
(a="reason")||e.message===void 0&&(a="message"))return T.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.
type!==void 0){let l=t;if(e.type!=="bye")return T.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"bye"}}],
!1;var o=l===t}else var o=!0;if(o){if(e.reason!==void 0){let y=t;re(e.reason,{instancePath:r+"/reason",parentData:e,parentDataProperty:"reason",rootData:n})||(p=
p===null?re.errors:p.concat(re.errors),t=p.length);var o=y===t}else var o=!0;if(o)if(e.message!==void 0){let y=t;if(typeof e.message!="string")return T.errors=[
{instancePath:r+"/message",schemaPath:"#/properties/message/type",keyword:"type",params:{type:"string"}}],!1;var o=y===t}else var o=!0}}else return T.errors=[{instancePath:r,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return T.errors=p,t===0}function O(e,{instancePath:r="",parentData:s,parentDataProperty:i,rootData:n=e}={}){let p=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
id===void 0&&(a="id")||e.label===void 0&&(a="label"))return O.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;
if(e.id!==void 0){let l=t;if(typeof e.id!="string")return O.errors=[{instancePath:r+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],
!1;var o=l===t}else var o=!0;if(o)if(e.label!==void 0){let l=t;if(typeof e.label!="string")return O.errors=[{instancePath:r+"/label",schemaPath:"#/properties/la\
bel/type",keyword:"type",params:{type:"string"}}],!1;var o=l===t}else var o=!0}else return O.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return O.errors=p,t===0}var Ke=H;function H(e,{instancePath:r="",parentData:s,parentDataProperty:i,rootData:n=e}={}){let p=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
app===void 0&&(a="app")||e.page===void 0&&(a="page")||e.more===void 0&&(a="more"))return H.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{
missingProperty:a}}],!1;if(e.app!==void 0){let l=t;if(typeof e.app!="string")return H.errors=[{instancePath:r+"/app",schemaPath:"#/properties/app/type",keyword:"\
type",params:{type:"string"}}],!1;var o=l===t}else var o=!0;if(o){if(e.page!==void 0){let y=t;if(typeof e.page!="string")return H.errors=[{instancePath:r+"/page",
schemaPath:"#/properties/page/type",keyword:"type",params:{type:"string"}}],!1;var o=y===t}else var o=!0;if(o)if(e.more!==void 0){let y=t;if(typeof e.more!="boo\
lean")return H.errors=[{instancePath:r+"/more",schemaPath:"#/properties/more/type",keyword:"type",params:{type:"boolean"}}],!1;var o=y===t}else var o=!0}}else return H.
errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return H.errors=p,t===0}function Y(e,{instancePath:r="",parentData:s,parentDataProperty:i,rootData:n=e}={}){return Y.errors=null,!0}function V(e,{instancePath:r="",parentData:s,parentDataProperty:i,rootData:n=e}={}){let p=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
type===void 0&&(a="type")||e.app===void 0&&(a="app"))return V.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;
if(e.type!==void 0){let l=t;if(e.type!=="close")return V.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
close"}}],!1;var o=l===t}else var o=!0;if(o)if(e.app!==void 0){let l=t;if(typeof e.app!="string")return V.errors=[{instancePath:r+"/app",schemaPath:"#/propertie\
s/app/type",keyword:"type",params:{type:"string"}}],!1;var o=l===t}else var o=!0}else return V.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return V.errors=p,t===0}var Ge=A;function A(e,{instancePath:r="",parentData:s,parentDataProperty:i,rootData:n=e}={}){let p=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let l;if(e.
type===void 0&&(l="type")||e.id===void 0&&(l="id")||e.op===void 0&&(l="op"))return A.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{
missingProperty:l}}],!1;if(e.type!==void 0){let y=t;if(e.type!=="craft-embed:files")return A.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",
keyword:"const",params:{allowedValue:"craft-embed:files"}}],!1;var o=y===t}else var o=!0;if(o){if(e.id!==void 0){let v=t;if(typeof e.id!="string")return A.errors=
[{instancePath:r+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var o=v===t}else var o=!0;if(o){if(e.op!==void 0){let c=t;if(typeof e.
op!="string")return A.errors=[{instancePath:r+"/op",schemaPath:"#/properties/op/type",keyword:"type",params:{type:"string"}}],!1;var o=c===t}else var o=!0;if(o){
if(e.path!==void 0){let u=t;if(typeof e.path!="string")return A.errors=[{instancePath:r+"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type:"\
string"}}],!1;var o=u===t}else var o=!0;if(o){if(e.bytes!==void 0){let d=t;Y(e.bytes,{instancePath:r+"/bytes",parentData:e,parentDataProperty:"bytes",rootData:n})||
(p=p===null?Y.errors:p.concat(Y.errors),t=p.length);var o=d===t}else var o=!0;if(o){if(e.uris!==void 0){let h=e.uris,g=t;if(t===g)if(Array.isArray(h)){var a=!0;
let qe=h.length;for(let q=0;q<qe;q++){let xe=t;if(typeof h[q]!="string")return A.errors=[{instancePath:r+"/uris/"+q,schemaPath:"#/properties/uris/items/type",keyword:"\
type",params:{type:"string"}}],!1;var a=xe===t;if(!a)break}}else return A.errors=[{instancePath:r+"/uris",schemaPath:"#/properties/uris/type",keyword:"type",params:{
type:"array"}}],!1;var o=g===t}else var o=!0;if(o){if(e.name!==void 0){let g=t;if(typeof e.name!="string")return A.errors=[{instancePath:r+"/name",schemaPath:"#\
/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var o=g===t}else var o=!0;if(o)if(e.near!==void 0){let g=t;if(typeof e.near!="string")return A.
errors=[{instancePath:r+"/near",schemaPath:"#/properties/near/type",keyword:"type",params:{type:"string"}}],!1;var o=g===t}else var o=!0}}}}}}}else return A.errors=
[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return A.errors=p,t===0}var Ye=ie;function U(e,{instancePath:r="",parentData:s,parentDataProperty:i,rootData:n=e}={}){let p=null,t=0;return e&&typeof e=="object"&&!Array.isArray(e)?(U.errors=p,t===
0):(U.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}function ie(e,{instancePath:r="",parentData:s,parentDataProperty:i,
rootData:n=e}={}){let p=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.type===void 0&&(a="type")||e.message===void 0&&(a="message"))return ie.
errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.type!==void 0){let l=t;if(e.type!=="craft-embed:mcp")return ie.
errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:mcp"}}],!1;var o=l===t}else var o=!0;if(o)
if(e.message!==void 0){let l=t;U(e.message,{instancePath:r+"/message",parentData:e,parentDataProperty:"message",rootData:n})||(p=p===null?U.errors:p.concat(U.errors),
t=p.length);var o=l===t}else var o=!0}else return ie.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return ie.errors=p,t===
0}var Hr={type:["string","number"]};var Qe=F;function F(e,{instancePath:r="",parentData:s,parentDataProperty:i,rootData:n=e}={}){let p=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
data===void 0&&(a="data")||e.size===void 0&&(a="size")||e.stamp===void 0&&(a="stamp"))return F.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",
params:{missingProperty:a}}],!1;if(e.data!==void 0){let l=t;if(typeof e.data!="string")return F.errors=[{instancePath:r+"/data",schemaPath:"#/properties/data/ty\
pe",keyword:"type",params:{type:"string"}}],!1;var o=l===t}else var o=!0;if(o){if(e.size!==void 0){let y=e.size,v=t;if(!(typeof y=="number"&&!(y%1)&&!isNaN(y)&&
isFinite(y)))return F.errors=[{instancePath:r+"/size",schemaPath:"#/properties/size/type",keyword:"type",params:{type:"integer"}}],!1;if(t===v&&typeof y=="numbe\
r"&&isFinite(y)&&(y<0||isNaN(y)))return F.errors=[{instancePath:r+"/size",schemaPath:"#/properties/size/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],
!1;var o=v===t}else var o=!0;if(o)if(e.stamp!==void 0){let y=t;if(typeof e.stamp!="string")return F.errors=[{instancePath:r+"/stamp",schemaPath:"#/properties/st\
amp/type",keyword:"type",params:{type:"string"}}],!1;var o=y===t}else var o=!0}}else return F.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return F.errors=p,t===0}function D(e,{instancePath:r="",parentData:s,parentDataProperty:i,rootData:n=e}={}){let p=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
type===void 0&&(a="type")||e.app===void 0&&(a="app")||e.page===void 0&&(a="page")||e.id===void 0&&(a="id")||e.ok===void 0&&(a="ok"))return D.errors=[{instancePath:r,
schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.type!==void 0){let l=t;if(e.type!=="files-reply")return D.errors=[{instancePath:r+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"files-reply"}}],!1;var o=l===t}else var o=!0;if(o){if(e.app!==void 0){let y=t;
if(typeof e.app!="string")return D.errors=[{instancePath:r+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var o=y===t}else
var o=!0;if(o){if(e.page!==void 0){let v=t;if(typeof e.page!="string")return D.errors=[{instancePath:r+"/page",schemaPath:"#/properties/page/type",keyword:"type",
params:{type:"string"}}],!1;var o=v===t}else var o=!0;if(o){if(e.id!==void 0){let c=t;if(typeof e.id!="string")return D.errors=[{instancePath:r+"/id",schemaPath:"\
#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var o=c===t}else var o=!0;if(o){if(e.ok!==void 0){let u=t;if(typeof e.ok!="boolean")return D.errors=
[{instancePath:r+"/ok",schemaPath:"#/properties/ok/type",keyword:"type",params:{type:"boolean"}}],!1;var o=u===t}else var o=!0;if(o){if(e.value!==void 0){let d=t;
Y(e.value,{instancePath:r+"/value",parentData:e,parentDataProperty:"value",rootData:n})||(p=p===null?Y.errors:p.concat(Y.errors),t=p.length);var o=d===t}else var o=!0;
if(o)if(e.error!==void 0){let d=t;if(typeof e.error!="string")return D.errors=[{instancePath:r+"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{
type:"string"}}],!1;var o=d===t}else var o=!0}}}}}}else return D.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return D.
errors=p,t===0}function x(e,{instancePath:r="",parentData:s,parentDataProperty:i,rootData:n=e}={}){let p=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let l;if(e.
type===void 0&&(l="type")||e.app===void 0&&(l="app")||e.page===void 0&&(l="page")||e.paths===void 0&&(l="paths"))return x.errors=[{instancePath:r,schemaPath:"#/\
required",keyword:"required",params:{missingProperty:l}}],!1;if(e.type!==void 0){let y=t;if(e.type!=="hand")return x.errors=[{instancePath:r+"/type",schemaPath:"\
#/properties/type/const",keyword:"const",params:{allowedValue:"hand"}}],!1;var o=y===t}else var o=!0;if(o){if(e.app!==void 0){let v=t;if(typeof e.app!="string")
return x.errors=[{instancePath:r+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var o=v===t}else var o=!0;if(o){if(e.page!==
void 0){let c=t;if(typeof e.page!="string")return x.errors=[{instancePath:r+"/page",schemaPath:"#/properties/page/type",keyword:"type",params:{type:"string"}}],
!1;var o=c===t}else var o=!0;if(o)if(e.paths!==void 0){let c=e.paths,u=t;if(t===u)if(Array.isArray(c)){var a=!0;let h=c.length;for(let g=0;g<h;g++){let B=t;if(typeof c[g]!=
"string")return x.errors=[{instancePath:r+"/paths/"+g,schemaPath:"#/properties/paths/items/type",keyword:"type",params:{type:"string"}}],!1;var a=B===t;if(!a)break}}else
return x.errors=[{instancePath:r+"/paths",schemaPath:"#/properties/paths/type",keyword:"type",params:{type:"array"}}],!1;var o=u===t}else var o=!0}}}else return x.
errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return x.errors=p,t===0}var Xe=X;function X(e,{instancePath:r="",parentData:s,parentDataProperty:i,rootData:n=e}={}){let p=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
paths===void 0&&(a="paths"))return X.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.paths!==void 0){let l=e.
paths;if(t===t)if(Array.isArray(l)){var o=!0;let y=l.length;for(let v=0;v<y;v++){let c=t;if(typeof l[v]!="string")return X.errors=[{instancePath:r+"/paths/"+v,schemaPath:"\
#/properties/paths/items/type",keyword:"type",params:{type:"string"}}],!1;var o=c===t;if(!o)break}}else return X.errors=[{instancePath:r+"/paths",schemaPath:"#/\
properties/paths/type",keyword:"type",params:{type:"array"}}],!1}}else return X.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],
!1;return X.errors=p,t===0}var Ze=C;function C(e,{instancePath:r="",parentData:s,parentDataProperty:i,rootData:n=e}={}){let p=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
craft===void 0&&(a="craft")||e.contract===void 0&&(a="contract")||e.auth===void 0&&(a="auth"))return C.errors=[{instancePath:r,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:a}}],!1;if(e.craft!==void 0){let l=t;if(typeof e.craft!="string")return C.errors=[{instancePath:r+"/craft",schemaPath:"#/prope\
rties/craft/type",keyword:"type",params:{type:"string"}}],!1;var o=l===t}else var o=!0;if(o){if(e.contract!==void 0){let y=e.contract,v=t;if(!(typeof y=="number"&&
!(y%1)&&!isNaN(y)&&isFinite(y)))return C.errors=[{instancePath:r+"/contract",schemaPath:"#/properties/contract/type",keyword:"type",params:{type:"integer"}}],!1;
if(t===v&&typeof y=="number"&&isFinite(y)&&(y<0||isNaN(y)))return C.errors=[{instancePath:r+"/contract",schemaPath:"#/properties/contract/minimum",keyword:"mini\
mum",params:{comparison:">=",limit:0}}],!1;var o=v===t}else var o=!0;if(o){if(e.auth!==void 0){let v=t;if(typeof e.auth!="boolean")return C.errors=[{instancePath:r+
"/auth",schemaPath:"#/properties/auth/type",keyword:"type",params:{type:"boolean"}}],!1;var o=v===t}else var o=!0;if(o)if(e.proof!==void 0){let v=t;if(typeof e.
proof!="string")return C.errors=[{instancePath:r+"/proof",schemaPath:"#/properties/proof/type",keyword:"type",params:{type:"string"}}],!1;var o=v===t}else var o=!0}}}else
return C.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return C.errors=p,t===0}var er=Ce;function Ce(e,{instancePath:r="",parentData:s,parentDataProperty:i,rootData:n=e}={}){let p=null,t=0;return e&&typeof e=="object"&&!Array.isArray(e)?(Ce.
errors=p,t===0):(Ce.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}var rr=Ne;function N(e,{instancePath:r="",parentData:s,parentDataProperty:i,rootData:n=e}={}){let p=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
type===void 0&&(a="type")||e.app===void 0&&(a="app")||e.title===void 0&&(a="title"))return N.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",
params:{missingProperty:a}}],!1;if(e.type!==void 0){let l=t;if(e.type!=="open")return N.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"\
const",params:{allowedValue:"open"}}],!1;var o=l===t}else var o=!0;if(o){if(e.app!==void 0){let y=t;if(typeof e.app!="string")return N.errors=[{instancePath:r+"\
/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var o=y===t}else var o=!0;if(o)if(e.title!==void 0){let y=t;if(typeof e.title!=
"string")return N.errors=[{instancePath:r+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var o=y===t}else var o=!0}}else
return N.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return N.errors=p,t===0}var Jr={type:"string",enum:["signIn","reload","workbench","setMcpUrl","settings","trust"]};function te(e,{instancePath:r="",parentData:s,parentDataProperty:i,rootData:n=e}={}){
let p=null,t=0;return typeof e!="string"?(te.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):e==="signIn"||e==="reload"||
e==="workbench"||e==="setMcpUrl"||e==="settings"||e==="trust"?(te.errors=p,t===0):(te.errors=[{instancePath:r,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:Jr.
enum}}],!1)}function L(e,{instancePath:r="",parentData:s,parentDataProperty:i,rootData:n=e}={}){let p=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(
e)){let l;if(e.text===void 0&&(l="text")||e.actions===void 0&&(l="actions"))return L.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{
missingProperty:l}}],!1;if(e.text!==void 0){let y=t;if(typeof e.text!="string")return L.errors=[{instancePath:r+"/text",schemaPath:"#/properties/text/type",keyword:"\
type",params:{type:"string"}}],!1;var a=y===t}else var a=!0;if(a)if(e.actions!==void 0){let y=e.actions,v=t;if(t===v)if(Array.isArray(y)){var o=!0;let u=y.length;
for(let d=0;d<u;d++){let h=t;te(y[d],{instancePath:r+"/actions/"+d,parentData:y,parentDataProperty:d,rootData:n})||(p=p===null?te.errors:p.concat(te.errors),t=p.
length);var o=h===t;if(!o)break}}else return L.errors=[{instancePath:r+"/actions",schemaPath:"#/properties/actions/type",keyword:"type",params:{type:"array"}}],
!1;var a=v===t}else var a=!0}else return L.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return L.errors=p,t===0}function E(e,{instancePath:r="",parentData:s,parentDataProperty:i,rootData:n=e}={}){let p=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let l;if(e.
id===void 0&&(l="id")||e.text===void 0&&(l="text")||e.choices===void 0&&(l="choices"))return E.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",
params:{missingProperty:l}}],!1;if(e.id!==void 0){let y=t;if(typeof e.id!="string")return E.errors=[{instancePath:r+"/id",schemaPath:"#/properties/id/type",keyword:"\
type",params:{type:"string"}}],!1;var o=y===t}else var o=!0;if(o){if(e.text!==void 0){let v=t;if(typeof e.text!="string")return E.errors=[{instancePath:r+"/text",
schemaPath:"#/properties/text/type",keyword:"type",params:{type:"string"}}],!1;var o=v===t}else var o=!0;if(o){if(e.choices!==void 0){let c=e.choices,u=t;if(t===
u)if(Array.isArray(c)){var a=!0;let h=c.length;for(let g=0;g<h;g++){let B=t;O(c[g],{instancePath:r+"/choices/"+g,parentData:c,parentDataProperty:g,rootData:n})||
(p=p===null?O.errors:p.concat(O.errors),t=p.length);var a=B===t;if(!a)break}}else return E.errors=[{instancePath:r+"/choices",schemaPath:"#/properties/choices/t\
ype",keyword:"type",params:{type:"array"}}],!1;var o=u===t}else var o=!0;if(o){if(e.detail!==void 0){let u=t;if(typeof e.detail!="string")return E.errors=[{instancePath:r+
"/detail",schemaPath:"#/properties/detail/type",keyword:"type",params:{type:"string"}}],!1;var o=u===t}else var o=!0;if(o)if(e.input!==void 0){let u=t;if(typeof e.
input!="string")return E.errors=[{instancePath:r+"/input",schemaPath:"#/properties/input/type",keyword:"type",params:{type:"string"}}],!1;var o=u===t}else var o=!0}}}}else
return E.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return E.errors=p,t===0}function S(e,{instancePath:r="",parentData:s,
parentDataProperty:i,rootData:n=e}={}){let p=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.type===void 0&&(a="type")||e.app===void 0&&
(a="app")||e.title===void 0&&(a="title"))return S.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.type!==
void 0){let l=t;if(e.type!=="view")return S.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"view"}}],
!1;var o=l===t}else var o=!0;if(o){if(e.app!==void 0){let y=t;if(typeof e.app!="string")return S.errors=[{instancePath:r+"/app",schemaPath:"#/properties/app/typ\
e",keyword:"type",params:{type:"string"}}],!1;var o=y===t}else var o=!0;if(o){if(e.title!==void 0){let v=t;if(typeof e.title!="string")return S.errors=[{instancePath:r+
"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var o=v===t}else var o=!0;if(o){if(e.url!==void 0){let c=t;if(typeof e.
url!="string")return S.errors=[{instancePath:r+"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],!1;var o=c===t}else var o=!0;if(o){
if(e.hello!==void 0){let u=t;U(e.hello,{instancePath:r+"/hello",parentData:e,parentDataProperty:"hello",rootData:n})||(p=p===null?U.errors:p.concat(U.errors),t=
p.length);var o=u===t}else var o=!0;if(o){if(e.note!==void 0){let d=t;L(e.note,{instancePath:r+"/note",parentData:e,parentDataProperty:"note",rootData:n})||(p=p===
null?L.errors:p.concat(L.errors),t=p.length);var o=d===t}else var o=!0;if(o)if(e.question!==void 0){let d=t;E(e.question,{instancePath:r+"/question",parentData:e,
parentDataProperty:"question",rootData:n})||(p=p===null?E.errors:p.concat(E.errors),t=p.length);var o=d===t}else var o=!0}}}}}}else return S.errors=[{instancePath:r,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return S.errors=p,t===0}function I(e,{instancePath:r="",parentData:s,parentDataProperty:i,rootData:n=e}={}){let p=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
type===void 0&&(a="type")||e.url===void 0&&(a="url"))return I.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;
if(e.type!==void 0){let l=t;if(e.type!=="locate")return I.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
locate"}}],!1;var o=l===t}else var o=!0;if(o)if(e.url!==void 0){let l=t;if(typeof e.url!="string")return I.errors=[{instancePath:r+"/url",schemaPath:"#/properti\
es/url/type",keyword:"type",params:{type:"string"}}],!1;var o=l===t}else var o=!0}else return I.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return I.errors=p,t===0}function K(e,{instancePath:r="",parentData:s,parentDataProperty:i,rootData:n=e}={}){let p=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let o;if(e.
type===void 0&&(o="type"))return K.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:o}}],!1;if(e.type!==void 0&&e.type!==
"ping")return K.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"ping"}}],!1}else return K.errors=[{instancePath:r,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return K.errors=p,t===0}function G(e,{instancePath:r="",parentData:s,parentDataProperty:i,rootData:n=e}={}){let p=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let o;if(e.
type===void 0&&(o="type"))return G.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:o}}],!1;if(e.type!==void 0&&e.type!==
"show-chat")return G.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"show-chat"}}],!1}else return G.errors=
[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return G.errors=p,t===0}function M(e,{instancePath:r="",parentData:s,parentDataProperty:i,rootData:n=e}={}){let p=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
type===void 0&&(a="type")||e.text===void 0&&(a="text"))return M.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],
!1;if(e.type!==void 0){let l=t;if(e.type!=="tell")return M.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
tell"}}],!1;var o=l===t}else var o=!0;if(o)if(e.text!==void 0){let l=t;if(typeof e.text!="string")return M.errors=[{instancePath:r+"/text",schemaPath:"#/propert\
ies/text/type",keyword:"type",params:{type:"string"}}],!1;var o=l===t}else var o=!0}else return M.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return M.errors=p,t===0}function Ne(e,{instancePath:r="",parentData:s,parentDataProperty:i,rootData:n=e}={}){let p=null,t=0,o=t,a=!1,l=null,
y=t;P(e,{instancePath:r,parentData:s,parentDataProperty:i,rootData:n})||(p=p===null?P.errors:p.concat(P.errors),t=p.length);var c=y===t;c&&(a=!0,l=0);let v=t;N(
e,{instancePath:r,parentData:s,parentDataProperty:i,rootData:n})||(p=p===null?N.errors:p.concat(N.errors),t=p.length);var c=v===t;if(c&&a)a=!1,l=[l,1];else{c&&(a=
!0,l=1);let u=t;V(e,{instancePath:r,parentData:s,parentDataProperty:i,rootData:n})||(p=p===null?V.errors:p.concat(V.errors),t=p.length);var c=u===t;if(c&&a)a=!1,
l=[l,2];else{c&&(a=!0,l=2);let h=t;S(e,{instancePath:r,parentData:s,parentDataProperty:i,rootData:n})||(p=p===null?S.errors:p.concat(S.errors),t=p.length);var c=h===
t;if(c&&a)a=!1,l=[l,3];else{c&&(a=!0,l=3);let B=t;I(e,{instancePath:r,parentData:s,parentDataProperty:i,rootData:n})||(p=p===null?I.errors:p.concat(I.errors),t=
p.length);var c=B===t;if(c&&a)a=!1,l=[l,4];else{c&&(a=!0,l=4);let q=t;K(e,{instancePath:r,parentData:s,parentDataProperty:i,rootData:n})||(p=p===null?K.errors:p.
concat(K.errors),t=p.length);var c=q===t;if(c&&a)a=!1,l=[l,5];else{c&&(a=!0,l=5);let Rr=t;G(e,{instancePath:r,parentData:s,parentDataProperty:i,rootData:n})||(p=
p===null?G.errors:p.concat(G.errors),t=p.length);var c=Rr===t;if(c&&a)a=!1,l=[l,6];else{c&&(a=!0,l=6);let Fr=t;T(e,{instancePath:r,parentData:s,parentDataProperty:i,
rootData:n})||(p=p===null?T.errors:p.concat(T.errors),t=p.length);var c=Fr===t;if(c&&a)a=!1,l=[l,7];else{c&&(a=!0,l=7);let Tr=t;D(e,{instancePath:r,parentData:s,
parentDataProperty:i,rootData:n})||(p=p===null?D.errors:p.concat(D.errors),t=p.length);var c=Tr===t;if(c&&a)a=!1,l=[l,8];else{c&&(a=!0,l=8);let Or=t;x(e,{instancePath:r,
parentData:s,parentDataProperty:i,rootData:n})||(p=p===null?x.errors:p.concat(x.errors),t=p.length);var c=Or===t;if(c&&a)a=!1,l=[l,9];else{c&&(a=!0,l=9);let Vr=t;
M(e,{instancePath:r,parentData:s,parentDataProperty:i,rootData:n})||(p=p===null?M.errors:p.concat(M.errors),t=p.length);var c=Vr===t;c&&a?(a=!1,l=[l,10]):c&&(a=
!0,l=10)}}}}}}}}}if(a)t=o,p!==null&&(o?p.length=o:p=null);else{let u={instancePath:r,schemaPath:"#/oneOf",keyword:"oneOf",params:{passingSchemas:l}};return p===
null?p=[u]:p.push(u),t++,Ne.errors=p,!1}return Ne.errors=p,t===0}var tr=J;function J(e,{instancePath:r="",parentData:s,parentDataProperty:i,rootData:n=e}={}){let p=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){
let a;if(e.type===void 0&&(a="type")||e.app===void 0&&(a="app")||e.title===void 0&&(a="title"))return J.errors=[{instancePath:r,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:a}}],!1;if(e.type!==void 0){let l=t;if(e.type!=="open")return J.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/\
const",keyword:"const",params:{allowedValue:"open"}}],!1;var o=l===t}else var o=!0;if(o){if(e.app!==void 0){let y=t;if(typeof e.app!="string")return J.errors=[{
instancePath:r+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var o=y===t}else var o=!0;if(o)if(e.title!==void 0){let y=t;
if(typeof e.title!="string")return J.errors=[{instancePath:r+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var o=y===
t}else var o=!0}}else return J.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return J.errors=p,t===0}var sr=Re;function Re(e,{instancePath:r="",parentData:s,parentDataProperty:i,rootData:n=e}={}){let p=null,t=0;return typeof e!="string"&&!(typeof e=="number"&&isFinite(
e))?(Re.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:Hr.type}}],!1):(Re.errors=p,t===0)}var or=Z;function Z(e,{instancePath:r="",parentData:s,parentDataProperty:i,rootData:n=e}={}){let p=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
key===void 0&&(a="key"))return Z.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.key!==void 0){let l=t;if(typeof e.
key!="string")return Z.errors=[{instancePath:r+"/key",schemaPath:"#/properties/key/type",keyword:"type",params:{type:"string"}}],!1;var o=l===t}else var o=!0;if(o)
if(e.workspace!==void 0){let l=t;if(typeof e.workspace!="string")return Z.errors=[{instancePath:r+"/workspace",schemaPath:"#/properties/workspace/type",keyword:"\
type",params:{type:"string"}}],!1;var o=l===t}else var o=!0}else return Z.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;
return Z.errors=p,t===0}var ir="craft.v1.key",fe="craft.v1.workspace";function ve(){return localStorage.getItem(ir)||void 0}function Fe(){let e=sessionStorage.getItem(fe)??localStorage.
getItem(fe)??"";return sessionStorage.setItem(fe,e),e}async function pr(){let e=new URLSearchParams(location.hash.slice(1)).get("ticket");if(e!==null){history.replaceState(
null,"",location.pathname+location.search);try{let r=await fetch("/sign-in",{method:"POST",headers:{"content-type":"application/json"},body:JSON.stringify({ticket:e})}),
s=await r.text();if(!r.ok)return s||`The gateway refused the link with status ${r.status}.`;let i=_(s);if(!or(i))return"The gateway\u2019s answer to the link held no\
 key.";for(let n of[sessionStorage,localStorage])n.setItem(fe,i.workspace??"");localStorage.setItem(ir,i.key);return}catch(r){return`Could not sign in: ${w(r)}`}}}function pe(e,r){return e.length>r||e.length*3>r&&new TextEncoder().encode(e).length>r}var Kr=10,me=class{constructor(r,s){this.onMessage=r;this.onDrop=s}onMessage;onDrop;unfinished=new Map;add(r){let s=r.indexOf(Kr),i=s>0&&_(new TextDecoder().decode(
r.subarray(0,s)));if(!Ke(i))return;let{app:n,page:p,more:t}=i,o=r.subarray(s+1),a=this.unfinished.get(n)??{decoder:new TextDecoder,text:"",bytes:0};a.bytes+=o.length;
let l=a.bytes<=67108864;if(a.text=l?a.text+a.decoder.decode(o,{stream:t}):"",t){this.unfinished.set(n,a);return}this.unfinished.delete(n),l?this.onMessage(n,{type:"\
mcp",page:p,text:a.text}):this.onDrop(n,`it is over ${67108864/1048576} MiB`)}};function Q(e){return e.readyState===1}var Yr=1048576,Qr=4*67108864,nr=16*1024,lr=50,ar=new TextEncoder,ue=class{constructor(r,s){this.socket=r;this.onDrop=s}socket;onDrop;queues=new Map;sending=!1;add(r,{
page:s,text:i}){let n=ar.encode(i),p=this.queues.get(r)??{messages:[],bytes:0};if(n.length>67108864)return this.onDrop(r,`it is over ${67108864/1048576} MiB`);if(p.
bytes>Qr)return this.onDrop(r,"the app sends faster than the link can carry");p.messages.push({page:s,rest:n}),p.bytes+=n.length+nr,this.queues.set(r,p),this.sending||
this.sendAll()}async sendAll(){this.sending=!0;let r=performance.now();for(let[s,i]of this.queues){for(;Q(this.socket)&&this.socket.bufferedAmount>=Yr;)await(performance.
now()-r<lr?Xr():Zr());if(!Q(this.socket))break;this.sendChunk(s,i),r=performance.now(),this.queues.delete(s),i.messages.length>0&&this.queues.set(s,i)}this.sending=
!1}sendChunk(r,s){let i=s.messages[0],n=y=>ar.encode(`${JSON.stringify({app:r,page:i.page,more:y})}
`),p=n(!1),t=i.rest.subarray(0,262144-p.length),o=t.length<i.rest.length,a=o?n(!0):p,l=new Uint8Array(a.length+t.length);l.set(a),l.set(t,a.length),this.socket.
send(l),i.rest=i.rest.subarray(t.length),s.bytes-=t.length+(o?0:nr),o||s.messages.shift()}};function Xr(){let{port1:e,port2:r}=new MessageChannel;return new Promise(
s=>{e.addEventListener("message",()=>{e.close(),s()}),e.start(),r.postMessage(null)})}function Zr(){return new Promise(e=>setTimeout(e,lr))}var et=5e3;async function yr(e,r){let s=$(),i=await fetch(new URL(`/healthz?nonce=${s}`,e),{redirect:"manual",signal:AbortSignal.timeout(et)}),n=_(await i.text()),
p=e.port||(e.protocol==="https:"?"443":"80");return Ze(n)&&n.proof===await rt(r,`craft-gateway ${p} ${s}`)}async function rt(e,r){let s=new TextEncoder,i={name:"\
HMAC",hash:"SHA-256"},n=await crypto.subtle.importKey("raw",s.encode(e),i,!1,["sign"]);return Ee(new Uint8Array(await crypto.subtle.sign("HMAC",n,s.encode(r))))}var tt=1,st=1e3,ot=50,cr=1e3,it=1e4,de=class{constructor(r){this.owner=r}owner;windowId=$();panels=new Map;questions=new Map;borrowers=new Map;current={state:"c\
onnecting"};connection;focused=!1;blurredAt;delayMs=0;retry;get status(){return this.current}start(){this.attempt()}close(){this.setStatus({state:"closed"}),clearTimeout(
this.retry),this.connection?.socket.close(st)}reportWindow(){let r=this.blurredAt===void 0?void 0:Math.max(0,Date.now()-this.blurredAt);this.send({type:"window",
contract:tt,window:this.windowId,...this.owner.describe(),panels:[...this.panels.values()],focusedAgo:this.focused?0:r})}reportFocus(r){r!==this.focused&&(this.
focused=r,r?this.send({type:"focus"}):this.blurredAt=Date.now())}reportPanel(r){this.panels.set(r.app,r),this.send({type:"panel",panel:r})}reportClosed(r){this.
questions.delete(r);for(let[s,i]of this.borrowers)i.app===r&&this.borrowers.delete(s);this.panels.delete(r)&&this.send({type:"closed",app:r})}reportTrust(r){this.
send({type:"trust",app:r})}reportLocated(r,s){this.send({type:"located",url:r,outside:s})}reportFrom(r,s){if(s.type==="answer")return s.question===this.questions.
get(r)?this.send(s):void 0;s.app===r&&(this.borrowers.set(s.id,{app:r,page:s.page}),this.connection&&Q(this.connection.socket)?this.send(s):this.failFiles("the \
gateway is not running, so nothing was read or saved",[s.id]))}reportOpenFiles(r,s){this.send({type:"open-files",app:r,paths:s})}sendMcp(r,s){this.connection&&Q(
this.connection.socket)&&this.connection.outbox.add(r,s)}get closed(){return this.current.state==="closed"}async attempt(){let r={state:"away"};try{let s=await this.
owner.access(),i=new URL("origin"in s?s.origin:`http://127.0.0.1:${s.port}`);await yr(i,s.key)?this.closed||await this.converse(i,s.key):r={state:"unproven"}}catch(s){
r={state:"away",error:w(s)}}this.closed||(this.retry=setTimeout(()=>{this.attempt()},this.delayMs),this.delayMs=Math.min(this.delayMs*2||ot,cr),this.setStatus({
...r,bye:this.current.bye}))}async converse(r,s){let i=`${r.origin.replace(/^http/,"ws")}/link`,n=new this.owner.WebSocket(i,["craft-link",`craft-key.${s}`]),p=(l,y)=>this.
owner.warn(`Dropped a message of ${l}: ${y}.`),t=new me((l,y)=>this.owner.onMcp(l,y),p);this.connection={socket:n,outbox:new ue(n,p)};let o=Date.now(),a=setTimeout(
()=>n.close(),it);n.binaryType="arraybuffer",n.addEventListener("open",()=>{clearTimeout(a),this.reportWindow()}),n.addEventListener("message",({data:l})=>{this.
closed||(typeof l=="string"?this.receive(_(l),n):t.add(new Uint8Array(l)))}),n.addEventListener("error",()=>{}),await new Promise(l=>n.addEventListener("close",
l)),clearTimeout(a),this.connection=void 0,this.failFiles("the link to the gateway broke before it answered. Try again",[...this.borrowers.keys()]),Date.now()-o>
cr&&(this.delayMs=0)}receive(r,s){if(rr(r)){if(r.type==="bye")return this.setStatus({state:"away",bye:r});if(this.setStatus({state:"linked"}),r.type==="view"&&this.
questions.set(r.app,r.question?.id),r.type==="files-reply"&&this.borrowers.delete(r.id),r.type!=="ping")return this.owner.onCommand(r);this.owner.roundTrip().then(
()=>this.send({type:"pong"},s),i=>this.owner.warn(`The window did not answer the heartbeat: ${w(i)}`))}}failFiles(r,s){for(let i of s){let n=this.borrowers.get(
i);this.borrowers.delete(i),n&&this.owner.onCommand({type:"files-reply",...n,id:i,ok:!1,error:r})}}send(r,s=this.connection?.socket){s&&Q(s)&&s.send(JSON.stringify(
r))}setStatus(r){JSON.stringify(r)!==JSON.stringify(this.current)&&(this.current=r,this.owner.onStatus(r))}};var pt={closed:["Closed","idle"],dormant:["Not shown yet","idle"],loading:["Loading\u2026","busy"],silent:["Not answering","bad"],refused:["Origin refused","bad"],
untrusted:["Needs your trust","bad"],asleep:["Asleep","busy"],failed:["Failed","bad"],off:["Not connected","bad"],connecting:["Connecting\u2026","busy"],on:["Co\
nnecting\u2026","busy"],replaced:["In use in another tab","bad"],expired:["Key expired","bad"],unsupported:["No agent support","bad"]};function fr(e,r,s){if(!r)
return["Waiting for the gateway","idle"];if(!e.connected)return pt[e.state];let i=`${e.tools} ${e.tools===1?"tool":"tools"}`;return[s?`No panel \xB7 ${i}`:`Conn\
ected \xB7 ${i}`,"good"]}var he=class{constructor(r,s){this.list=r;this.tabs=s}list;tabs;rows=new Map;show(r,s){let i=new Map;for(let n of r){let p=this.rows.get(n.app)??new Te(n.app,this.
tabs);p.show(n,s),i.set(n.app,p)}[...i.keys()].join()!==[...this.rows.keys()].join()&&this.list.replaceChildren(...Array.from(i.values(),n=>n.item)),this.rows=i}},
Te=class{constructor(r,s){this.tabs=s;let i=f("span",{class:"state"},ye(),this.label),n=()=>s.open({type:"open",app:r,title:this.title.textContent});this.opener=
k({},n,this.initial,this.title,i),this.item=f("li",{"data-app":r},this.opener,this.error);let p=[...r].reduce((t,o)=>(t*31+o.charCodeAt(0))%360,0);this.initial.
style.setProperty("--hue",String(p))}tabs;item;opener;initial=f("span",{class:"initial","aria-hidden":"true"});title=f("span",{class:"title"});label=f("span");error=f(
"p",{class:"error"});show(r,s){let i=r.open&&!this.tabs.panel(r.app),[n,p]=fr(r,s,i);this.tabs.setTone(r.app,p),this.opener.disabled=i,this.item.dataset.tone=p,
this.opener.setAttribute("aria-current",String(r.app===this.tabs.selected)),this.initial.textContent=[...r.title][0]??"",this.title.textContent=r.title,this.label.
textContent=n,oe(this.error,s&&r.state!=="loading"?r.error:void 0)}};var nt="/chat.js",vr="craft.chat-shown.v1",at;function mr(){m("toggle-chat").addEventListener("click",async()=>{await ne(!!m("chat").hidden),m("chat").querySelector(
"textarea")?.focus()}),sessionStorage.getItem(vr)==="true"&&ne(!0)}async function ne(e){m("chat").hidden=!e,m("toggle-chat").setAttribute("aria-expanded",String(
e)),sessionStorage.setItem(vr,String(e));try{e&&await(at??=lt())}catch(r){ce(`The chat did not load (${w(r)}). Reload this page once the gateway is running.`),await ne(
!1)}}function lt(){return document.head.append(f("link",{rel:"stylesheet",href:"/chat.css"})),import(nt)}var ur=Uint8Array,dr=8192;function hr(e){if(e.toBase64)return e.toBase64();let r="";for(let s=0;s<e.length;s+=dr)r+=Reflect.apply(String.fromCharCode,void 0,e.subarray(
s,s+dr));return btoa(r)}function gr(e){if(ur.fromBase64)return ur.fromBase64(e);let r=atob(e),s=new Uint8Array(r.length);for(let i=0;i<s.length;i++)s[i]=r.charCodeAt(
i);return s}function wr(e){let r=e instanceof ArrayBuffer||e instanceof Uint8ClampedArray?new Uint8Array(e):e;if(r instanceof Uint8Array||Array.isArray(r)){if(Oe(
r.length),r instanceof Uint8Array)return r;if(r.findIndex(s=>!Number.isInteger(s)||s<0||s>255)<0)return new Uint8Array(r)}throw new Error("write needs bytes: a \
Uint8Array, an ArrayBuffer or an array of numbers from 0 to 255")}function Oe(e){if(e>209715200)throw new Error(`the file is over the limit of ${209715200/1048576}\
 MiB`)}var we=1048576,yt=4,ct=3,ke=class extends Error{};async function kr(e,r){for(let s=1;;s++)try{return await ft(e,r)}catch(i){if(!(i instanceof ke)||s===ct)throw i}}
async function ft(e,r){let s=async a=>{let l=await e({op:"read",path:r,offset:a});if(!Qe(l))throw new Error("the gateway's answer is not part of a file");return l},
{size:i,stamp:n,data:p}=await s(0);Oe(i);let t=new Uint8Array(i),o=(a,l)=>{let y=gr(l.data);if(l.stamp!==n||y.length!==Math.min(we,i-a))throw new ke(`${r} kept \
changing while it was read`);t.set(y,a)};return o(0,{data:p,stamp:n}),await Pr(i,async a=>o(a,await s(a))),t}async function br(e,r,s){let[i,n]=[$(),s.length],p=(t,o)=>{
let a=hr(s.subarray(t,t+we));return e({op:"write",path:r,upload:i,size:n,offset:t,data:a,done:o})};return n<=we?p(0,!0):(await p(0,!1),await Pr(n,t=>p(t,!1)),p(
n,!0))}async function Pr(e,r){let s=[],i=0,n=async()=>{for(;s.length===0&&(i+=we)<e;)await r(i).catch(p=>s.push(p))};if(await Promise.all(Array.from({length:yt},
n)),s.length>0)throw s[0]}var se=class{constructor(r){this.free=r}free;waiting=[];async run(r){this.free>0?this.free--:await new Promise(s=>this.waiting.push(s));try{return await r()}finally{
let s=this.waiting.shift();s?s():this.free++}}};var vt=8,_r=1024,mt=4,Ar=2*209715200,ut=50,Dr=256*1024,jr="the page was reloaded",be=class{constructor(r,s,i){this.app=r;this.page=s;this.owner=i}app;page;owner;unanswered=new Map;reports=new se(
vt);reads=new se(mt);writes=new se(1);openRequests=0;waitingBytes=0;ended=!1;async hear(r){let{type:s,id:i}=Object(r);if(s!=="craft-embed:files"||typeof i!="str\
ing")return;let n=[];this.openRequests++;let p=await this.serve(r,n).then(t=>({ok:!0,value:t??null}),t=>({ok:!1,error:w(t)}));this.openRequests--,this.ended||this.
owner.post({type:"craft-embed:files-reply",id:i,...p},n)}settle(r){r.page===this.page&&this.unanswered.get(r.id)?.(r)}async hand(r){let[s,i,n]=[[],[],[]];for(let p of r)
await this.fileAt(p,i).then(t=>s.push(t),t=>n.push(`${p} was not opened: ${w(t)}.`));n.length>0&&this.owner.tell(n.join(`
`)),s.length>0&&!this.ended&&this.owner.post({type:"craft-embed:open-files",files:s},i)}end(){this.ended=!0;for(let r of this.unanswered.values())r({ok:!1,error:jr})}async serve(r,s){
if(this.openRequests>_r)throw new Error(`more than the limit of ${_r} requests are open`);if(!Ge(r))throw new Error("the request is malformed: op, path, name an\
d near must be strings, and uris a list of strings");let i=dt(r);if(i.op==="read")return this.read(i.path,s);if(i.op==="write")return this.write(i.path,wr(r.bytes));
let n=await this.ask(i);if(i.op!=="drop")return n;if(!Xe(n))throw new Error("the gateway's answer names no files");let p=[];for(let t of n.paths)p.push(await this.
fileAt(t,s));return{files:p}}async fileAt(r,s){return{name:r.slice(r.lastIndexOf("/")+1),path:r,bytes:await this.read(r,s)}}async read(r,s){let i=await this.reads.
run(()=>kr(this.ask,r));return s.push(i.buffer),i}async write(r,s){if(this.waitingBytes+s.length>Ar)throw new Error(`more than the limit of ${Ar/1048576} MiB wo\
uld be waiting to be written`);return this.waitingBytes+=s.length,this.writes.run(()=>br(this.ask,r,s)).finally(()=>this.waitingBytes-=s.length)}ask=r=>this.reports.
run(async()=>{if(this.ended)throw new Error(jr);let s=$(),{ok:i,value:n,error:p}=await new Promise(t=>{this.unanswered.set(s,t),this.owner.report({type:"files",
app:this.app,page:this.page,id:s,...r})});if(this.unanswered.delete(s),!i)throw new Error(p);return n})};function dt({op:e,path:r,name:s,near:i,uris:n}){let p={
op:e,path:r,name:s,near:i,uris:n?.slice(0,ut)};if(pe(JSON.stringify(p),Dr))throw new Error(`the request's names and paths are over the limit of ${Dr/1024} KiB`);
if(Object.values(p).flat().some(o=>o&&o!==le(o)))throw new Error("a name or path is not valid Unicode: it holds half of a character");return p}var ht={signIn:"Sign in",reload:"Reload",workbench:"Open the workbench",setMcpUrl:"Set MCP URL",settings:"Settings",trust:"Trust and load"},ae=class{constructor(r,s=()=>{}){
this.onAction=s;this.element=f("div",{class:`panel-card ${r}`,role:"status",hidden:""})}onAction;element;shown;show(r){let s=JSON.stringify(r);if(s===this.shown)
return;if(this.shown=s,this.element.hidden=!r,!r)return this.element.replaceChildren();let i=r.actions.map(p=>k({},()=>this.onAction(p),ht[p])),n=k({class:"pane\
l-hide"},()=>this.element.hidden=!0,"Hide");this.element.replaceChildren(f("p",{},r.text),f("div",{class:"panel-actions"},...i,n))}};var gt=600,wt=4096,Pe=class{constructor(r,s){this.onAnswer=r;this.returnFocus=s;this.element.addEventListener("keydown",i=>this.onKey(i))}onAnswer;returnFocus;element=f(
"div",{class:"panel-card panel-question",role:"alertdialog",tabindex:"-1",hidden:""});shown;controls;calm;show(r){if(r?.id===this.shown?.id)return;let s=p=>document.
hasFocus()&&!!p?.contains(document.activeElement),[i,n]=[s(this.element),s(this.element.closest(".panel"))];if(this.shown=r,this.element.hidden=!r,this.element.
replaceChildren(...r?this.render(r):[]),!r)return void(i&&this.returnFocus());this.element.setAttribute("aria-label",r.text),this.waitForCalm(),n&&this.element.
focus()}render({text:r,detail:s,input:i,choices:n}){if(this.controls=f("fieldset",{disabled:""}),s&&this.controls.append(f("pre",{tabindex:i===void 0?"0":"-1"},
s)),i!==void 0){let t={spellcheck:"false",autocapitalize:"off",autocomplete:"off",autocorrect:"off"},o={maxlength:String(wt)};this.controls.append(f("input",{type:"\
text","aria-label":r,value:i,...t,...o}))}let p=n.map(t=>k({},()=>this.answer(t),t.label));return this.controls.append(f("div",{class:"panel-actions"},...p)),[f(
"p",{},r),this.controls]}waitForCalm(){clearTimeout(this.calm),this.calm=setTimeout(()=>this.controls?.removeAttribute("disabled"),gt)}onKey(r){if(this.controls?.
disabled)return r.preventDefault(),this.waitForCalm();if(r.target===this.element||r.isComposing)return;let s=this.shown?.choices??[];r.key==="Escape"&&this.answer(
s.at(-1)),!(r.key!=="Enter"||!(r.target instanceof HTMLInputElement))&&(r.preventDefault(),this.answer(s[0]))}answer(r){if(!this.shown||!r)return;let s=this.element.
querySelector("input")?.value,i=this.shown.id;this.show(void 0),this.onAnswer({type:"answer",question:i,choice:r.id,text:s&&le(s)})}};var kt=16*1024,bt=-32603;function xr(e){try{let r=JSON.stringify(e);return pe(r,kt)?void 0:r}catch{return}}function Er(e){try{let r=JSON.stringify(e);return pe(
r,67108864)?qr(e,`is over the limit of ${67108864/1048576} MiB. Ask for less at a time.`):r}catch(r){return qr(e,`cannot be written as JSON: ${w(r)}`)}}function qr(e,r){
if("method"in e||!("id"in e)||!sr(e.id))return;let s={code:bt,message:`The app ran the request, but its reply ${r}`};return JSON.stringify({jsonrpc:"2.0",id:e.id,
error:s})}var Pt=1e3,_t=10,_e=class{constructor(r,s){this.sendHello=r;this.onChange=s}sendHello;onChange;page=$();answer;silent;usesEmbedName=!1;repeat;get state(){return{
page:this.page,answer:this.answer,silent:this.silent}}greet(){if(this.sendHello(),this.answer||this.repeat)return;let r=0;this.repeat=setInterval(()=>{++r===_t&&
(this.silent=!0,this.onChange()),this.sendHello()},Pt)}hear(r){if(typeof r!="object"||r===null||!("type"in r))return;let s=r.type==="craft-embed:session"||r.type===
"craft-embed:refused";if(!s&&(r.type!=="craft-hub:session"||this.usesEmbedName))return;let i=xr(r);i&&(this.usesEmbedName||=s,this.answer=i,this.silent=void 0,this.
end(),this.onChange())}end(){clearInterval(this.repeat)}};var At="clipboard-read; clipboard-write; fullscreen; autoplay; microphone; camera; display-capture",Dt={text:"This app cannot be shown, because its address is n\
ot an http or https URL.",actions:[]},Ae=class{constructor(r,s,i){this.app=s;this.send=i;this.title=s,r.append(this.root),window.addEventListener("message",n=>this.
hear(n),{signal:this.lifetime.signal}),this.report()}app;send;note=new ae("panel-note",r=>this.act(r));failure=new ae("panel-failure");question=new Pe(r=>this.send(
r),()=>this.frame?.focus());cards=[this.question,this.failure,this.note].map(r=>r.element);loading=f("div",{class:"panel-loading"},"Loading\u2026");root=f("div",
{class:"panel"},this.loading,f("div",{class:"panel-cards"},...this.cards));lifetime=new AbortController;title;target;hello;frame;visit;lending;reported;get url(){
return this.target?.href}receive(r){switch(r.type){case"view":return this.show(r);case"open":return this.greet();case"reload":return this.load();case"mcp":return this.
deliver(r);case"files-reply":return this.lending?.settle(r);case"hand":r.page===this.visit?.page?this.lending?.hand(r.paths):this.tell("The files were not opene\
d, because the page was reloaded.")}}tell(r){this.failure.show(void 0),this.failure.show({text:r,actions:[]})}dispose(){this.lifetime.abort(),this.visit?.end(),
this.lending?.end(),this.root.remove()}show({title:r,url:s,hello:i,note:n,question:p}){let t=s===void 0?this.target:jt(s),o=i!==void 0&&JSON.stringify(i)!==JSON.
stringify(this.hello);this.title=r,this.hello=i??this.hello,this.loading.textContent=`Loading ${r}\u2026`,this.note.show(s!==void 0&&!t?Dt:n),this.question.show(
p),t?.href!==this.url?(this.target=t,this.load()):o&&this.greet()}load(){this.frame?.remove(),this.frame=this.target&&f("iframe",{class:"app",title:this.title,allow:At,
src:this.target.href}),this.setVisit(void 0),this.frame&&(this.frame.addEventListener("load",()=>{let r=()=>this.post(this.hello);this.setVisit(new _e(r,()=>this.
report())),this.greet()}),this.root.prepend(this.frame))}setVisit(r){this.visit?.end(),this.visit=r,this.lending?.end(),this.lending=r&&new be(this.app,r.page,{
report:s=>this.send(s),post:(s,i)=>this.post(s,i),tell:s=>this.tell(s)}),this.loading.hidden=r!==void 0,this.report()}greet(){this.hello&&this.visit?.greet()}deliver({
page:r,text:s}){if(r!==this.visit?.page)return;let i=_(s);er(i)&&this.post({type:"craft-embed:mcp",message:i})}post(r,s=[]){this.target&&this.frame?.contentWindow?.
postMessage(r,this.target.origin,s)}hear({source:r,origin:s,data:i}){if(!this.visit||r!==this.frame?.contentWindow||s!==this.target?.origin)return;if(this.lending?.
hear(i),!Ye(i))return this.visit.hear(i);let n=Er(i.message);n!==void 0&&this.send({type:"mcp",page:this.visit.page,text:n})}act(r){r==="reload"?this.load():this.
send({type:"action",action:r})}report(){let{origin:r,isSecureContext:s}=window,i={app:this.app,phase:"ready",origin:r,secure:s,...this.visit?.state},n=JSON.stringify(
i);n!==this.reported&&(this.reported=n,this.send({type:"panel",panel:i}))}};function jt(e){try{let r=new URL(e);return r.protocol==="http:"||r.protocol==="https\
:"?r:void 0}catch{return}}var De=class{constructor(r,s,i,n){this.strip=r;this.stage=s;this.owner=n;this.openKey=`craft.v1.tabs:${i}`,this.selectedKey=`craft.v1.selected:${i}`}strip;stage;owner;tabs=new Map;openKey;selectedKey;current;get selected(){
return this.current}panel(r){return this.tabs.get(r)?.panel}restore(){let r=_(sessionStorage.getItem(this.openKey)??""),s=sessionStorage.getItem(this.selectedKey)??
"";if(Array.isArray(r))for(let i of r.filter(tr))this.open(i);this.tabs.has(s)&&this.select(s)}open(r){let{app:s,title:i}=r;this.tabs.has(s)?this.panel(s)?.receive(
r):this.add(s),this.setTitle(s,i),this.select(s)}setTitle(r,s){let i=this.tabs.get(r);i&&(i.label.textContent=s,i.closer.setAttribute("aria-label",`Close ${s}`))}setTone(r,s){
this.tabs.get(r)?.handle.setAttribute("data-tone",s)}add(r){let[s,i]=[`tab-${r}`,`panel-${r}`],n=f("span"),p=k({role:"tab",id:s,"aria-controls":i},()=>this.select(
r),ye(),n),t=k({class:"icon-button cross",tabindex:"-1"},()=>this.close(r)),o=f("div",{class:"tab",role:"presentation"},p,t),a=f("div",{role:"tabpanel",id:i,"ar\
ia-labelledby":s});p.addEventListener("keydown",y=>this.onKey(r,y)),this.strip.append(o),this.stage.append(a);let l=new Ae(a,r,y=>this.owner.onMessage(r,y));this.
tabs.set(r,{panel:l,handle:o,selector:p,label:n,closer:t,body:a})}close(r){let s=this.tabs.get(r);if(!s)return;let i=[...this.tabs.keys()],n=i.indexOf(r),p=s.handle.
contains(document.activeElement);s.panel.dispose(),s.handle.remove(),s.body.remove(),this.tabs.delete(r),this.owner.onClosed(r),this.select(r===this.current?i[n+
1]??i[n-1]:this.current,p)}select(r,s=!1){this.current=r;for(let[i,{selector:n,handle:p,body:t}]of this.tabs){let o=i===r;n.setAttribute("aria-selected",String(
o)),n.tabIndex=o?0:-1,p.classList.toggle("selected",o),t.inert=!o,o&&p.scrollIntoView({block:"nearest",inline:"nearest"}),o&&s&&n.focus()}this.save(),this.owner.
onSelect()}save(){let r=Array.from(this.tabs,([s,i])=>({type:"open",app:s,title:i.label.textContent}));sessionStorage.setItem(this.openKey,JSON.stringify(r)),sessionStorage.
setItem(this.selectedKey,this.current??"")}onKey(r,s){if(s.altKey||s.ctrlKey||s.metaKey)return;if(s.key==="Delete")return this.close(r);let i=[...this.tabs.keys()],
n=i.indexOf(r),t={ArrowLeft:n-1,ArrowRight:n+1,Home:0,End:-1}[s.key];t!==void 0&&(s.preventDefault(),this.select(i.at(t%i.length),!0))}};var qt=500,je=class{constructor(r,s){this.workspace=r;this.onChange=s;this.link=new de({WebSocket,access:async()=>{let i=ve();if(!i)throw new Error("This browse\
r is signed out.");return{origin:location.origin,key:i}},describe:()=>({kind:"workbench",name:"the workbench",folders:r?[r]:[]}),roundTrip:()=>Promise.resolve(),
onCommand:i=>this.obey(i),onMcp:(i,n)=>this.tabs.panel(i)?.receive(n),onStatus:i=>this.showStatus(i),warn:i=>console.warn(i)}),this.tabs=new De(m("tabs"),m("sta\
ge"),r,{onMessage:(i,n)=>this.hear(i,n),onClosed:i=>this.link.reportClosed(i),onSelect:()=>{ze(this.tabs.selected!==void 0),this.showApps()}}),this.appList=new he(
m("apps"),this.tabs)}workspace;onChange;link;tabs;appList;apps;get lockedOut(){return this.link.status.state==="unproven"&&!this.apps}start(){Be(this.workspace),
this.tabs.restore(),mr();let r=()=>this.link.reportFocus(document.hasFocus());for(let s of["focus","blur","visibilitychange"])addEventListener(s,r);setInterval(
r,qt),r(),addEventListener("pagehide",()=>this.link.close()),addEventListener("pageshow",({persisted:s})=>s&&location.reload()),this.link.start()}obey(r){switch(r.
type){case"apps":return this.apps=r.apps,He(r),this.showApps();case"open":return this.tabs.open(r);case"close":return this.tabs.close(r.app);case"view":return this.
tabs.setTitle(r.app,r.title),this.tabs.panel(r.app)?.receive(r);case"files-reply":case"hand":return this.tabs.panel(r.app)?.receive(r);case"show-chat":return void ne(
!0);case"tell":return ce(r.text);case"locate":{let s=new URL(r.url);return s.hostname=location.hostname,this.link.reportLocated(r.url,s.href)}}}hear(r,s){switch(s.
type){case"panel":return this.link.reportPanel(s.panel);case"mcp":return this.link.sendMcp(r,s);case"files":case"answer":return this.link.reportFrom(r,s);case"a\
ction":{if(s.action==="trust")return this.link.reportTrust(r);let i=this.tabs.panel(r)?.url;s.action==="signIn"&&i&&window.open(i,"_blank","noopener")}}}showStatus(r){
Je(r),this.showApps(),this.onChange()}showApps(){this.appList.show(this.apps??[],this.link.status.state==="linked")}};var W,Sr;function $r(){W&&!W.lockedOut?We():Se(Sr)}function Cr(){if(W&&W.workspace!==Fe())return location.reload();!W&&ve()&&(W=new je(Fe(),$r),W.start()),$r()}
async function Nr(){Sr=await pr();try{Cr()}catch(e){Se(`The workbench could not start: ${w(e)}`)}}Ue();addEventListener("hashchange",()=>{Nr()});addEventListener(
"storage",()=>W??Cr());Nr();})();
