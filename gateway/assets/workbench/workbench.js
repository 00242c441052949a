"use strict";(()=>{function oe(e){return Array.from(e,r=>r.toString(16).padStart(2,"0")).join("")}function R(){return oe(crypto.getRandomValues(new Uint8Array(16)))}function w(e){
try{return JSON.parse(e)}catch{return}}function _(e){return e instanceof Error?e.message:String(e)}function c(e,r={},...s){let o=document.createElement(e);for(let[p,i]of Object.entries(r))o.setAttribute(p,i);return o.append(...s),o}function k(e,r,...s){let o=c(
"button",{type:"button",...e},...s);return o.addEventListener("click",r),o}var Ye="open Sketch and draw a gold star",Ge=1600;function me({program:e,mcpUrl:r}){let s=o=>`${Xe(e)} ${o}`;return[de("1","Set up your agents",c("p",{},"This s\
ets up the agents that it finds on this machine. No secret goes into a file."),T("the register command",s("register"))),de("2","Try a first prompt",c("p",{},"St\
art your agent in this project\u2019s folder, and tell it:"),T("the first prompt",Ye)),c("section",{class:"by-hand"},c("h2",{},"Or connect any MCP client by han\
d"),c("p",{},"Over stdio, give it this command:"),T("the stdio command",s("stdio")),c("p",{},"Over HTTP, give it this URL and the header ",c("code",{},"Authoriz\
ation: Bearer <token>")),T("the MCP URL",r),c("p",{},"This prints the token:"),T("the token command",s("token")))]}function de(e,r,...s){return c("section",{class:"\
step","data-number":e},c("h2",{},r),...s)}function T(e,r){let s=c("code",{},r),o=k({class:"button","aria-label":`Copy ${e}`},()=>{p()},"Copy");async function p(){
try{await navigator.clipboard.writeText(r),o.textContent="Copied"}catch{getSelection()?.selectAllChildren(s),o.textContent="Selected"}setTimeout(()=>o.textContent=
"Copy",Ge)}return c("div",{class:"copyable"},s,o)}function Xe(e){return/^([a-z]:|\\)\\/i.test(e)?/^[\w:.\\-]+$/.test(e)?e:`& '${e.replace(/['‘’‚‛]/g,"$&\
$&")}'`:/^[\w./-]+$/.test(e)?e:`'${e.replaceAll("'",String.raw`'\''`)}'`}function v(e){return document.getElementById(e)}function H(e,r){e.hidden=!r,e.textContent=r??""}function J(){return c("span",{class:"dot"})}var he="craft-gateway open",Qe=matchMedia("(max-width: 900px)"),ue="";function ge(){v("sign-in-command").append(T("the sign-in command",he)),v("toggle-sidebar").
addEventListener("click",()=>ie(!!v("sidebar").hidden)),ie(!0);let e=v("connect-dialog");v("connect").addEventListener("click",()=>e.showModal()),e.addEventListener(
"pointerdown",({target:r})=>r===e&&e.close())}function ne(e){H(v("refusal"),e),v("signed-out").hidden=!1,v("shell").hidden=!0}function we(){v("signed-out").hidden=
!0,v("shell").hidden=!1}function be(e){let r=e.split(/[\\/]/).findLast(Boolean)??e;v("workspace").textContent=r||"No workspace",v("workspace").title=e,r&&(document.
title=`${r} \xB7 Craft Gateway`)}function ke(e){v("welcome").hidden=e,Qe.matches&&ie(!e)}function Pe({program:e,mcpUrl:r,notice:s}){H(v("notice"),s);let o=JSON.
stringify([e,r]);if(o!==ue){ue=o;for(let p of document.querySelectorAll(".guide"))p.replaceChildren(...me({program:e,mcpUrl:r}));v("connect").disabled=!1}}function _e(e){
let r=e.state==="linked",s=v("link-state");s.textContent=r?"Gateway running":"Waiting for the gateway\u2026",s.parentElement?.setAttribute("data-tone",r?"good":
"busy");let o=Ze(e);v("banner").hidden=o.length===0,v("banner").replaceChildren(...o)}function Ze({state:e,bye:r}){let s=c("code",{},he);return e==="unproven"?[
"This browser\u2019s sign-in is out of date, or another program has the gateway\u2019s port. Run ",s," for a new sign-in link."]:e!=="away"?[]:r&&r.reason!=="st\
opped"?[r.message]:[`${r?"The gateway was stopped.":"The gateway is not answering."} Your apps keep running, and agents can reach them again once you start `,c(
"code",{},"craft-gateway"),"."]}function ie(e){v("sidebar").hidden=!e,v("toggle-sidebar").setAttribute("aria-expanded",String(e))}var er={type:"string",enum:["closed","dormant","loading","silent","refused","asleep","failed","off","connecting","on","replaced","expired","unsupported"]};function N(e,{
instancePath:r="",parentData:s,parentDataProperty:o,rootData:p=e}={}){let i=null,t=0;return typeof e!="string"?(N.errors=[{instancePath:r,schemaPath:"#/type",keyword:"\
type",params:{type:"string"}}],!1):e==="closed"||e==="dormant"||e==="loading"||e==="silent"||e==="refused"||e==="asleep"||e==="failed"||e==="off"||e==="connecti\
ng"||e==="on"||e==="replaced"||e==="expired"||e==="unsupported"?(N.errors=i,t===0):(N.errors=[{instancePath:r,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:er.
enum}}],!1)}function g(e,{instancePath:r="",parentData:s,parentDataProperty:o,rootData:p=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
app===void 0&&(a="app")||e.title===void 0&&(a="title")||e.open===void 0&&(a="open")||e.connected===void 0&&(a="connected")||e.state===void 0&&(a="state")||e.tools===
void 0&&(a="tools"))return g.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.app!==void 0){let l=t;if(typeof e.
app!="string")return g.errors=[{instancePath:r+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var n=l===t}else var n=!0;if(n){
if(e.title!==void 0){let y=t;if(typeof e.title!="string")return g.errors=[{instancePath:r+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"\
string"}}],!1;var n=y===t}else var n=!0;if(n){if(e.open!==void 0){let d=t;if(typeof e.open!="boolean")return g.errors=[{instancePath:r+"/open",schemaPath:"#/pro\
perties/open/type",keyword:"type",params:{type:"boolean"}}],!1;var n=d===t}else var n=!0;if(n){if(e.connected!==void 0){let f=t;if(typeof e.connected!="boolean")
return g.errors=[{instancePath:r+"/connected",schemaPath:"#/properties/connected/type",keyword:"type",params:{type:"boolean"}}],!1;var n=f===t}else var n=!0;if(n){
if(e.state!==void 0){let m=t;N(e.state,{instancePath:r+"/state",parentData:e,parentDataProperty:"state",rootData:p})||(i=i===null?N.errors:i.concat(N.errors),t=
i.length);var n=m===t}else var n=!0;if(n){if(e.tools!==void 0){let u=e.tools,h=t;if(!(typeof u=="number"&&!(u%1)&&!isNaN(u)&&isFinite(u)))return g.errors=[{instancePath:r+
"/tools",schemaPath:"#/properties/tools/type",keyword:"type",params:{type:"integer"}}],!1;if(t===h&&typeof u=="number"&&isFinite(u)&&(u<0||isNaN(u)))return g.errors=
[{instancePath:r+"/tools",schemaPath:"#/properties/tools/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var n=h===t}else var n=!0;if(n){if(e.error!==
void 0){let h=t;if(typeof e.error!="string")return g.errors=[{instancePath:r+"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],
!1;var n=h===t}else var n=!0;if(n)if(e.window!==void 0){let h=t;if(typeof e.window!="string")return g.errors=[{instancePath:r+"/window",schemaPath:"#/properties\
/window/type",keyword:"type",params:{type:"string"}}],!1;var n=h===t}else var n=!0}}}}}}}else return g.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",
params:{type:"object"}}],!1;return g.errors=i,t===0}function b(e,{instancePath:r="",parentData:s,parentDataProperty:o,rootData:p=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let l;if(e.
type===void 0&&(l="type")||e.apps===void 0&&(l="apps")||e.mcpUrl===void 0&&(l="mcpUrl")||e.program===void 0&&(l="program"))return b.errors=[{instancePath:r,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:l}}],!1;if(e.type!==void 0){let y=t;if(e.type!=="apps")return b.errors=[{instancePath:r+"/type",schemaPath:"\
#/properties/type/const",keyword:"const",params:{allowedValue:"apps"}}],!1;var n=y===t}else var n=!0;if(n){if(e.apps!==void 0){let d=e.apps,f=t;if(t===f)if(Array.
isArray(d)){var a=!0;let u=d.length;for(let h=0;h<u;h++){let Be=t;g(d[h],{instancePath:r+"/apps/"+h,parentData:d,parentDataProperty:h,rootData:p})||(i=i===null?
g.errors:i.concat(g.errors),t=i.length);var a=Be===t;if(!a)break}}else return b.errors=[{instancePath:r+"/apps",schemaPath:"#/properties/apps/type",keyword:"typ\
e",params:{type:"array"}}],!1;var n=f===t}else var n=!0;if(n){if(e.mcpUrl!==void 0){let f=t;if(typeof e.mcpUrl!="string")return b.errors=[{instancePath:r+"/mcpU\
rl",schemaPath:"#/properties/mcpUrl/type",keyword:"type",params:{type:"string"}}],!1;var n=f===t}else var n=!0;if(n){if(e.program!==void 0){let m=t;if(typeof e.
program!="string")return b.errors=[{instancePath:r+"/program",schemaPath:"#/properties/program/type",keyword:"type",params:{type:"string"}}],!1;var n=m===t}else
var n=!0;if(n)if(e.notice!==void 0){let m=t;if(typeof e.notice!="string")return b.errors=[{instancePath:r+"/notice",schemaPath:"#/properties/notice/type",keyword:"\
type",params:{type:"string"}}],!1;var n=m===t}else var n=!0}}}}else return b.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],
!1;return b.errors=i,t===0}var rr={type:"string",enum:["stopped","upgrade","refused"]};function V(e,{instancePath:r="",parentData:s,parentDataProperty:o,rootData:p=e}={}){let i=null,t=0;return typeof e!=
"string"?(V.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):e==="stopped"||e==="upgrade"||e==="refused"?(V.errors=i,t===
0):(V.errors=[{instancePath:r,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:rr.enum}}],!1)}function j(e,{instancePath:r="",parentData:s,parentDataProperty:o,
rootData:p=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.type===void 0&&(a="type")||e.reason===void 0&&(a="reason")||e.
message===void 0&&(a="message"))return j.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.type!==void 0){
let l=t;if(e.type!=="bye")return j.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"bye"}}],!1;var n=l===
t}else var n=!0;if(n){if(e.reason!==void 0){let y=t;V(e.reason,{instancePath:r+"/reason",parentData:e,parentDataProperty:"reason",rootData:p})||(i=i===null?V.errors:
i.concat(V.errors),t=i.length);var n=y===t}else var n=!0;if(n)if(e.message!==void 0){let y=t;if(typeof e.message!="string")return j.errors=[{instancePath:r+"/me\
ssage",schemaPath:"#/properties/message/type",keyword:"type",params:{type:"string"}}],!1;var n=y===t}else var n=!0}}else return j.errors=[{instancePath:r,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return j.errors=i,t===0}var Ae=C;function C(e,{instancePath:r="",parentData:s,parentDataProperty:o,rootData:p=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
app===void 0&&(a="app")||e.page===void 0&&(a="page")||e.more===void 0&&(a="more"))return C.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{
missingProperty:a}}],!1;if(e.app!==void 0){let l=t;if(typeof e.app!="string")return C.errors=[{instancePath:r+"/app",schemaPath:"#/properties/app/type",keyword:"\
type",params:{type:"string"}}],!1;var n=l===t}else var n=!0;if(n){if(e.page!==void 0){let y=t;if(typeof e.page!="string")return C.errors=[{instancePath:r+"/page",
schemaPath:"#/properties/page/type",keyword:"type",params:{type:"string"}}],!1;var n=y===t}else var n=!0;if(n)if(e.more!==void 0){let y=t;if(typeof e.more!="boo\
lean")return C.errors=[{instancePath:r+"/more",schemaPath:"#/properties/more/type",keyword:"type",params:{type:"boolean"}}],!1;var n=y===t}else var n=!0}}else return C.
errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return C.errors=i,t===0}var xe=W;function S(e,{instancePath:r="",parentData:s,parentDataProperty:o,rootData:p=e}={}){let i=null,t=0;return e&&typeof e=="object"&&!Array.isArray(e)?(S.errors=i,t===
0):(S.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}function W(e,{instancePath:r="",parentData:s,parentDataProperty:o,
rootData:p=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.type===void 0&&(a="type")||e.message===void 0&&(a="message"))return W.
errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.type!==void 0){let l=t;if(e.type!=="craft-embed:mcp")return W.
errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:mcp"}}],!1;var n=l===t}else var n=!0;if(n)
if(e.message!==void 0){let l=t;S(e.message,{instancePath:r+"/message",parentData:e,parentDataProperty:"message",rootData:p})||(i=i===null?S.errors:i.concat(S.errors),
t=i.length);var n=l===t}else var n=!0}else return W.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return W.errors=i,t===
0}var tr={type:["string","number"]};var De=A;function A(e,{instancePath:r="",parentData:s,parentDataProperty:o,rootData:p=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
craft===void 0&&(a="craft")||e.contract===void 0&&(a="contract")||e.auth===void 0&&(a="auth"))return A.errors=[{instancePath:r,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:a}}],!1;if(e.craft!==void 0){let l=t;if(typeof e.craft!="string")return A.errors=[{instancePath:r+"/craft",schemaPath:"#/prope\
rties/craft/type",keyword:"type",params:{type:"string"}}],!1;var n=l===t}else var n=!0;if(n){if(e.contract!==void 0){let y=e.contract,d=t;if(!(typeof y=="number"&&
!(y%1)&&!isNaN(y)&&isFinite(y)))return A.errors=[{instancePath:r+"/contract",schemaPath:"#/properties/contract/type",keyword:"type",params:{type:"integer"}}],!1;
if(t===d&&typeof y=="number"&&isFinite(y)&&(y<0||isNaN(y)))return A.errors=[{instancePath:r+"/contract",schemaPath:"#/properties/contract/minimum",keyword:"mini\
mum",params:{comparison:">=",limit:0}}],!1;var n=d===t}else var n=!0;if(n){if(e.auth!==void 0){let d=t;if(typeof e.auth!="boolean")return A.errors=[{instancePath:r+
"/auth",schemaPath:"#/properties/auth/type",keyword:"type",params:{type:"boolean"}}],!1;var n=d===t}else var n=!0;if(n)if(e.proof!==void 0){let d=t;if(typeof e.
proof!="string")return A.errors=[{instancePath:r+"/proof",schemaPath:"#/properties/proof/type",keyword:"type",params:{type:"string"}}],!1;var n=d===t}else var n=!0}}}else
return A.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return A.errors=i,t===0}var B=pe;function pe(e,{instancePath:r="",parentData:s,parentDataProperty:o,rootData:p=e}={}){let i=null,t=0;return e&&typeof e=="object"&&!Array.isArray(e)?(pe.
errors=i,t===0):(pe.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}var je=ae;function x(e,{instancePath:r="",parentData:s,parentDataProperty:o,rootData:p=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
type===void 0&&(a="type")||e.app===void 0&&(a="app")||e.title===void 0&&(a="title"))return x.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",
params:{missingProperty:a}}],!1;if(e.type!==void 0){let l=t;if(e.type!=="open")return x.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"\
const",params:{allowedValue:"open"}}],!1;var n=l===t}else var n=!0;if(n){if(e.app!==void 0){let y=t;if(typeof e.app!="string")return x.errors=[{instancePath:r+"\
/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var n=y===t}else var n=!0;if(n)if(e.title!==void 0){let y=t;if(typeof e.title!=
"string")return x.errors=[{instancePath:r+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var n=y===t}else var n=!0}}else
return x.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return x.errors=i,t===0}var sr={type:"string",enum:["signIn","reload","workbench","setMcpUrl","settings"]};function U(e,{instancePath:r="",parentData:s,parentDataProperty:o,rootData:p=e}={}){
let i=null,t=0;return typeof e!="string"?(U.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):e==="signIn"||e==="reload"||
e==="workbench"||e==="setMcpUrl"||e==="settings"?(U.errors=i,t===0):(U.errors=[{instancePath:r,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:sr.enum}}],
!1)}function E(e,{instancePath:r="",parentData:s,parentDataProperty:o,rootData:p=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let l;
if(e.text===void 0&&(l="text")||e.actions===void 0&&(l="actions"))return E.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:l}}],
!1;if(e.text!==void 0){let y=t;if(typeof e.text!="string")return E.errors=[{instancePath:r+"/text",schemaPath:"#/properties/text/type",keyword:"type",params:{type:"\
string"}}],!1;var a=y===t}else var a=!0;if(a)if(e.actions!==void 0){let y=e.actions,d=t;if(t===d)if(Array.isArray(y)){var n=!0;let m=y.length;for(let u=0;u<m;u++){
let h=t;U(y[u],{instancePath:r+"/actions/"+u,parentData:y,parentDataProperty:u,rootData:p})||(i=i===null?U.errors:i.concat(U.errors),t=i.length);var n=h===t;if(!n)
break}}else return E.errors=[{instancePath:r+"/actions",schemaPath:"#/properties/actions/type",keyword:"type",params:{type:"array"}}],!1;var a=d===t}else var a=!0}else
return E.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return E.errors=i,t===0}function P(e,{instancePath:r="",parentData:s,
parentDataProperty:o,rootData:p=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.type===void 0&&(a="type")||e.app===void 0&&
(a="app")||e.title===void 0&&(a="title"))return P.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.type!==
void 0){let l=t;if(e.type!=="view")return P.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"view"}}],
!1;var n=l===t}else var n=!0;if(n){if(e.app!==void 0){let y=t;if(typeof e.app!="string")return P.errors=[{instancePath:r+"/app",schemaPath:"#/properties/app/typ\
e",keyword:"type",params:{type:"string"}}],!1;var n=y===t}else var n=!0;if(n){if(e.title!==void 0){let d=t;if(typeof e.title!="string")return P.errors=[{instancePath:r+
"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var n=d===t}else var n=!0;if(n){if(e.url!==void 0){let f=t;if(typeof e.
url!="string")return P.errors=[{instancePath:r+"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],!1;var n=f===t}else var n=!0;if(n){
if(e.hello!==void 0){let m=t;S(e.hello,{instancePath:r+"/hello",parentData:e,parentDataProperty:"hello",rootData:p})||(i=i===null?S.errors:i.concat(S.errors),t=
i.length);var n=m===t}else var n=!0;if(n)if(e.note!==void 0){let m=t;E(e.note,{instancePath:r+"/note",parentData:e,parentDataProperty:"note",rootData:p})||(i=i===
null?E.errors:i.concat(E.errors),t=i.length);var n=m===t}else var n=!0}}}}}else return P.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}}],!1;return P.errors=i,t===0}function q(e,{instancePath:r="",parentData:s,parentDataProperty:o,rootData:p=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
type===void 0&&(a="type")||e.url===void 0&&(a="url"))return q.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;
if(e.type!==void 0){let l=t;if(e.type!=="locate")return q.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
locate"}}],!1;var n=l===t}else var n=!0;if(n)if(e.url!==void 0){let l=t;if(typeof e.url!="string")return q.errors=[{instancePath:r+"/url",schemaPath:"#/properti\
es/url/type",keyword:"type",params:{type:"string"}}],!1;var n=l===t}else var n=!0}else return q.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return q.errors=i,t===0}function L(e,{instancePath:r="",parentData:s,parentDataProperty:o,rootData:p=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let n;if(e.
type===void 0&&(n="type"))return L.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:n}}],!1;if(e.type!==void 0&&e.type!==
"ping")return L.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"ping"}}],!1}else return L.errors=[{instancePath:r,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return L.errors=i,t===0}function ae(e,{instancePath:r="",parentData:s,parentDataProperty:o,rootData:p=e}={}){
let i=null,t=0,n=t,a=!1,l=null,y=t;b(e,{instancePath:r,parentData:s,parentDataProperty:o,rootData:p})||(i=i===null?b.errors:i.concat(b.errors),t=i.length);var f=y===
t;f&&(a=!0,l=0);let d=t;x(e,{instancePath:r,parentData:s,parentDataProperty:o,rootData:p})||(i=i===null?x.errors:i.concat(x.errors),t=i.length);var f=d===t;if(f&&
a)a=!1,l=[l,1];else{f&&(a=!0,l=1);let m=t;P(e,{instancePath:r,parentData:s,parentDataProperty:o,rootData:p})||(i=i===null?P.errors:i.concat(P.errors),t=i.length);
var f=m===t;if(f&&a)a=!1,l=[l,2];else{f&&(a=!0,l=2);let h=t;q(e,{instancePath:r,parentData:s,parentDataProperty:o,rootData:p})||(i=i===null?q.errors:i.concat(q.
errors),t=i.length);var f=h===t;if(f&&a)a=!1,l=[l,3];else{f&&(a=!0,l=3);let Ke=t;L(e,{instancePath:r,parentData:s,parentDataProperty:o,rootData:p})||(i=i===null?
L.errors:i.concat(L.errors),t=i.length);var f=Ke===t;if(f&&a)a=!1,l=[l,4];else{f&&(a=!0,l=4);let ze=t;j(e,{instancePath:r,parentData:s,parentDataProperty:o,rootData:p})||
(i=i===null?j.errors:i.concat(j.errors),t=i.length);var f=ze===t;f&&a?(a=!1,l=[l,5]):f&&(a=!0,l=5)}}}}if(a)t=n,i!==null&&(n?i.length=n:i=null);else{let m={instancePath:r,
schemaPath:"#/oneOf",keyword:"oneOf",params:{passingSchemas:l}};return i===null?i=[m]:i.push(m),t++,ae.errors=i,!1}return ae.errors=i,t===0}var Ee=O;function O(e,{instancePath:r="",parentData:s,parentDataProperty:o,rootData:p=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){
let a;if(e.type===void 0&&(a="type")||e.app===void 0&&(a="app")||e.title===void 0&&(a="title"))return O.errors=[{instancePath:r,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:a}}],!1;if(e.type!==void 0){let l=t;if(e.type!=="open")return O.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/\
const",keyword:"const",params:{allowedValue:"open"}}],!1;var n=l===t}else var n=!0;if(n){if(e.app!==void 0){let y=t;if(typeof e.app!="string")return O.errors=[{
instancePath:r+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var n=y===t}else var n=!0;if(n)if(e.title!==void 0){let y=t;
if(typeof e.title!="string")return O.errors=[{instancePath:r+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var n=y===
t}else var n=!0}}else return O.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return O.errors=i,t===0}var qe=le;function le(e,{instancePath:r="",parentData:s,parentDataProperty:o,rootData:p=e}={}){let i=null,t=0;return typeof e!="string"&&!(typeof e=="number"&&isFinite(
e))?(le.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:tr.type}}],!1):(le.errors=i,t===0)}var Se=M;function M(e,{instancePath:r="",parentData:s,parentDataProperty:o,rootData:p=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
key===void 0&&(a="key"))return M.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.key!==void 0){let l=t;if(typeof e.
key!="string")return M.errors=[{instancePath:r+"/key",schemaPath:"#/properties/key/type",keyword:"type",params:{type:"string"}}],!1;var n=l===t}else var n=!0;if(n)
if(e.workspace!==void 0){let l=t;if(typeof e.workspace!="string")return M.errors=[{instancePath:r+"/workspace",schemaPath:"#/properties/workspace/type",keyword:"\
type",params:{type:"string"}}],!1;var n=l===t}else var n=!0}else return M.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;
return M.errors=i,t===0}var $e="craft.v1.key",K="craft.v1.workspace";function z(){return localStorage.getItem($e)||void 0}function ye(){let e=sessionStorage.getItem(K)??localStorage.getItem(
K)??"";return sessionStorage.setItem(K,e),e}async function Te(){let e=new URLSearchParams(location.hash.slice(1)).get("ticket");if(e!==null){history.replaceState(
null,"",location.pathname+location.search);try{let r=await fetch("/sign-in",{method:"POST",headers:{"content-type":"application/json"},body:JSON.stringify({ticket:e})}),
s=await r.text();if(!r.ok)return s||`The gateway refused the link with status ${r.status}.`;let o=w(s);if(!Se(o))return"The gateway\u2019s answer to the link held no\
 key.";for(let p of[sessionStorage,localStorage])p.setItem(K,o.workspace??"");localStorage.setItem($e,o.key);return}catch(r){return`Could not sign in: ${_(r)}`}}}function ce(e,r){return e.length>r||e.length*3>r&&new TextEncoder().encode(e).length>r}var or=10,Y=class{constructor(r,s){this.onMessage=r;this.onDrop=s}onMessage;onDrop;unfinished=new Map;add(r){let s=r.indexOf(or),o=s>0&&w(new TextDecoder().decode(
r.subarray(0,s)));if(!Ae(o))return;let{app:p,page:i,more:t}=o,n=r.subarray(s+1),a=this.unfinished.get(p)??{decoder:new TextDecoder,text:"",bytes:0};a.bytes+=n.length;
let l=a.bytes<=67108864;if(a.text=l?a.text+a.decoder.decode(n,{stream:t}):"",t){this.unfinished.set(p,a);return}this.unfinished.delete(p),l?this.onMessage(p,{type:"\
mcp",page:i,text:a.text}):this.onDrop(p,`it is over ${67108864/1048576} MiB`)}};function F(e){return e.readyState===1}var nr=1048576,pr=4*67108864,Ce=16*1024,Le=50,Oe=new TextEncoder,G=class{constructor(r,s){this.socket=r;this.onDrop=s}socket;onDrop;queues=new Map;sending=!1;add(r,{
page:s,text:o}){let p=Oe.encode(o),i=this.queues.get(r)??{messages:[],bytes:0};if(p.length>67108864)return this.onDrop(r,`it is over ${67108864/1048576} MiB`);if(i.
bytes>pr)return this.onDrop(r,"the app sends faster than the link can carry");i.messages.push({page:s,rest:p}),i.bytes+=p.length+Ce,this.queues.set(r,i),this.sending||
this.sendAll()}async sendAll(){this.sending=!0;let r=performance.now();for(let[s,o]of this.queues){for(;F(this.socket)&&this.socket.bufferedAmount>=nr;)await(performance.
now()-r<Le?ar():lr());if(!F(this.socket))break;this.sendChunk(s,o),r=performance.now(),this.queues.delete(s),o.messages.length>0&&this.queues.set(s,o)}this.sending=
!1}sendChunk(r,s){let o=s.messages[0],p=y=>Oe.encode(`${JSON.stringify({app:r,page:o.page,more:y})}
`),i=p(!1),t=o.rest.subarray(0,262144-i.length),n=t.length<o.rest.length,a=n?p(!0):i,l=new Uint8Array(a.length+t.length);l.set(a),l.set(t,a.length),this.socket.
send(l),o.rest=o.rest.subarray(t.length),s.bytes-=t.length+(n?0:Ce),n||s.messages.shift()}};function ar(){let{port1:e,port2:r}=new MessageChannel;return new Promise(
s=>{e.addEventListener("message",()=>{e.close(),s()}),e.start(),r.postMessage(null)})}function lr(){return new Promise(e=>setTimeout(e,Le))}var yr=5e3;async function Re(e,r){let s=R(),o=await fetch(new URL(`/healthz?nonce=${s}`,e),{redirect:"manual",signal:AbortSignal.timeout(yr)}),p=w(await o.text()),
i=e.port||(e.protocol==="https:"?"443":"80");return De(p)&&p.proof===await cr(r,`craft-gateway ${i} ${s}`)}async function cr(e,r){let s=new TextEncoder,o={name:"\
HMAC",hash:"SHA-256"},p=await crypto.subtle.importKey("raw",s.encode(e),o,!1,["sign"]);return oe(new Uint8Array(await crypto.subtle.sign("HMAC",p,s.encode(r))))}var fr=1,vr=1e3,dr=50,Me=1e3,mr=1e4,X=class{constructor(r){this.owner=r}owner;windowId=R();panels=new Map;current={state:"connecting"};connection;focused=!1;blurredAt;delayMs=0;retry;get status(){
return this.current}start(){this.attempt()}close(){this.setStatus({state:"closed"}),clearTimeout(this.retry),this.connection?.socket.close(vr)}reportWindow(){let r=this.
blurredAt===void 0?void 0:Math.max(0,Date.now()-this.blurredAt);this.send({type:"window",contract:fr,window:this.windowId,...this.owner.describe(),panels:[...this.
panels.values()],focusedAgo:this.focused?0:r})}reportFocus(r){r!==this.focused&&(this.focused=r,r?this.send({type:"focus"}):this.blurredAt=Date.now())}reportPanel(r){
this.panels.set(r.app,r),this.send({type:"panel",panel:r})}reportClosed(r){this.panels.delete(r)&&this.send({type:"closed",app:r})}reportLocated(r,s){this.send(
{type:"located",url:r,outside:s})}sendMcp(r,s){this.connection&&F(this.connection.socket)&&this.connection.outbox.add(r,s)}get closed(){return this.current.state===
"closed"}async attempt(){let r={state:"away"};try{let s=await this.owner.access(),o=new URL("origin"in s?s.origin:`http://127.0.0.1:${s.port}`);await Re(o,s.key)?
this.closed||await this.converse(o,s.key):r={state:"unproven"}}catch(s){r={state:"away",error:_(s)}}this.closed||(this.retry=setTimeout(()=>{this.attempt()},this.
delayMs),this.delayMs=Math.min(this.delayMs*2||dr,Me),this.setStatus({...r,bye:this.current.bye}))}async converse(r,s){let o=`${r.origin.replace(/^http/,"ws")}/\
link`,p=new this.owner.WebSocket(o,["craft-link",`craft-key.${s}`]),i=(l,y)=>this.owner.warn(`Dropped a message of ${l}: ${y}.`),t=new Y((l,y)=>this.owner.onMcp(
l,y),i);this.connection={socket:p,outbox:new G(p,i)};let n=Date.now(),a=setTimeout(()=>p.close(),mr);p.binaryType="arraybuffer",p.addEventListener("open",()=>{clearTimeout(
a),this.reportWindow()}),p.addEventListener("message",({data:l})=>{this.closed||(typeof l=="string"?this.receive(w(l),p):t.add(new Uint8Array(l)))}),p.addEventListener(
"error",()=>{}),await new Promise(l=>p.addEventListener("close",l)),clearTimeout(a),this.connection=void 0,Date.now()-n>Me&&(this.delayMs=0)}receive(r,s){if(je(
r)){if(r.type==="bye")return this.setStatus({state:"away",bye:r});if(this.setStatus({state:"linked"}),r.type!=="ping")return this.owner.onCommand(r);this.owner.
roundTrip().then(()=>this.send({type:"pong"},s),o=>this.owner.warn(`The window did not answer the heartbeat: ${_(o)}`))}}send(r,s=this.connection?.socket){s&&F(
s)&&s.send(JSON.stringify(r))}setStatus(r){JSON.stringify(r)!==JSON.stringify(this.current)&&(this.current=r,this.owner.onStatus(r))}};var ur={closed:["Closed","idle"],dormant:["Not shown yet","idle"],loading:["Loading\u2026","busy"],silent:["Not answering","bad"],refused:["Origin refused","bad"],
asleep:["Asleep","busy"],failed:["Failed","bad"],off:["Not connected","bad"],connecting:["Connecting\u2026","busy"],on:["Connecting\u2026","busy"],replaced:["In\
 use in another tab","bad"],expired:["Key expired","bad"],unsupported:["No agent support","bad"]};function ve({connected:e,tools:r,state:s},o){return o?e?[`Conn\
ected \xB7 ${r} ${r===1?"tool":"tools"}`,"good"]:ur[s]:["Waiting for the gateway","idle"]}var Q=class{constructor(r,s){this.list=r;this.onOpen=s}list;onOpen;rows=new Map;show(r,s,o){
let p=new Map;for(let i of r){let t=this.rows.get(i.app)??new fe(i.app,this.onOpen);t.show(i,s,i.app===o),p.set(i.app,t)}[...p.keys()].join()!==[...this.rows.keys()].
join()&&this.list.replaceChildren(...Array.from(p.values(),i=>i.item)),this.rows=p}},fe=class{item;opener;initial=c("span",{class:"initial","aria-hidden":"true"});title=c(
"span",{class:"title"});label=c("span");error=c("p",{class:"error"});constructor(r,s){let o=c("span",{class:"state"},J(),this.label);this.opener=k({},()=>s(r,this.
title.textContent),this.initial,this.title,o),this.item=c("li",{"data-app":r},this.opener,this.error);let p=[...r].reduce((i,t)=>(i*31+t.charCodeAt(0))%360,0);this.
initial.style.setProperty("--hue",String(p))}show(r,s,o){let[p,i]=ve(r,s);this.item.dataset.tone=i,this.opener.setAttribute("aria-current",String(o)),this.initial.
textContent=[...r.title][0]??"",this.title.textContent=r.title,this.label.textContent=p,H(this.error,s?r.error:void 0)}};var hr={signIn:"Sign in",reload:"Reload",workbench:"Open the workbench",setMcpUrl:"Set MCP URL",settings:"Settings"},Z=class{constructor(r){this.onAction=r}onAction;element=c(
"div",{class:"panel-note",role:"status",hidden:""});shown;show(r){let s=JSON.stringify(r);if(s===this.shown)return;if(this.shown=s,this.element.hidden=!r,!r)return this.
element.replaceChildren();let o=r.actions.map(i=>k({},()=>this.onAction(i),hr[i])),p=k({class:"panel-hide"},()=>this.element.hidden=!0,"Hide");this.element.replaceChildren(
c("p",{},r.text),c("div",{class:"panel-actions"},...o,p))}};var gr=16*1024,wr=32,br=-32603,kr=/\\\\|(\\ud[89a-f][0-9a-f]{2})/g;function Ve(e){try{let r=JSON.stringify(e);if(ce(r,gr)||Ue(e,wr))return;let s=JSON.parse(r.replace(
kr,(o,p)=>p?"\uFFFD":o));return B(s)?s:void 0}catch{return}}function Ue(e,r){return typeof e!="object"||e===null?!1:r===0||Object.values(e).some(s=>Ue(s,r-1))}function Ie(e){
try{let r=JSON.stringify(e);return ce(r,67108864)?Ne(e,`is over the limit of ${67108864/1048576} MiB. Ask for less at a time.`):r}catch(r){return Ne(e,`cannot b\
e written as JSON: ${_(r)}`)}}function Ne(e,r){if("method"in e||!("id"in e)||!qe(e.id))return;let s={code:br,message:`The app ran the request, but its reply ${r}`};
return JSON.stringify({jsonrpc:"2.0",id:e.id,error:s})}var Pr=1e3,_r=10,ee=class{constructor(r,s){this.sendHello=r;this.onChange=s}sendHello;onChange;page=R();answer;silent;usesEmbedName=!1;repeat;get state(){return{
page:this.page,answer:this.answer,silent:this.silent}}greet(){if(this.sendHello(),this.answer||this.repeat)return;let r=0;this.repeat=setInterval(()=>{++r===_r&&
(this.silent=!0,this.onChange()),this.sendHello()},Pr)}hear(r){if(typeof r!="object"||r===null||!("type"in r))return;let s=r.type==="craft-embed:session"||r.type===
"craft-embed:refused";if(!s&&(r.type!=="craft-hub:session"||this.usesEmbedName))return;let o=Ve(r);o&&(this.usesEmbedName||=s,this.answer=o,this.silent=void 0,this.
end(),this.onChange())}end(){clearInterval(this.repeat)}};var Ar="clipboard-read; clipboard-write; fullscreen; autoplay; microphone; camera; display-capture",xr={text:"This app cannot be shown, because its address is n\
ot an http or https URL.",actions:[]},re=class{constructor(r,s,o){this.app=s;this.send=o;this.title=s,r.append(this.root),window.addEventListener("message",p=>this.
hear(p),{signal:this.lifetime.signal}),this.report()}app;send;note=new Z(r=>this.act(r));loading=c("div",{class:"panel-loading"},"Loading\u2026");root=c("div",{
class:"panel"},this.loading,this.note.element);lifetime=new AbortController;title;target;hello;frame;visit;reported;get url(){return this.target?.href}receive(r){
switch(r.type){case"view":return this.show(r);case"open":return this.greet();case"reload":return this.load();case"mcp":return this.deliver(r)}}dispose(){this.lifetime.
abort(),this.visit?.end(),this.root.remove()}show({title:r,url:s,hello:o,note:p}){let i=s===void 0?this.target:Dr(s),t=o!==void 0&&JSON.stringify(o)!==JSON.stringify(
this.hello);this.title=r,this.hello=o??this.hello,this.loading.textContent=`Loading ${r}\u2026`,this.note.show(s!==void 0&&!i?xr:p),i?.href!==this.url?(this.target=
i,this.load()):t&&this.greet()}load(){this.frame?.remove(),this.frame=this.target&&c("iframe",{class:"app",title:this.title,allow:Ar,src:this.target.href}),this.
setVisit(void 0),this.frame&&(this.frame.addEventListener("load",()=>{let r=()=>this.post(this.hello);this.setVisit(new ee(r,()=>this.report())),this.greet()}),
this.root.prepend(this.frame))}setVisit(r){this.visit?.end(),this.visit=r,this.loading.hidden=r!==void 0,this.report()}greet(){this.hello&&this.visit?.greet()}deliver({
page:r,text:s}){if(r!==this.visit?.page)return;let o=w(s);B(o)&&this.post({type:"craft-embed:mcp",message:o})}post(r){this.target&&this.frame?.contentWindow?.postMessage(
r,this.target.origin)}hear({source:r,origin:s,data:o}){if(!this.visit||r!==this.frame?.contentWindow||s!==this.target?.origin)return;if(!xe(o))return this.visit.
hear(o);let p=Ie(o.message);p!==void 0&&this.send({type:"mcp",page:this.visit.page,text:p})}act(r){r==="reload"?this.load():this.send({type:"action",action:r})}report(){
let{origin:r,isSecureContext:s}=window,o={app:this.app,phase:"ready",origin:r,secure:s,...this.visit?.state},p=JSON.stringify(o);p!==this.reported&&(this.reported=
p,this.send({type:"panel",panel:o}))}};function Dr(e){try{let r=new URL(e);return r.protocol==="http:"||r.protocol==="https:"?r:void 0}catch{return}}var te=class{constructor(r,s,o,p){this.strip=r;this.stage=s;this.owner=p;this.openKey=`craft.v1.tabs:${o}`,this.selectedKey=`craft.v1.selected:${o}`}strip;stage;owner;tabs=new Map;openKey;selectedKey;current;get selected(){
return this.current}panel(r){return this.tabs.get(r)?.panel}restore(){let r=w(sessionStorage.getItem(this.openKey)??""),s=sessionStorage.getItem(this.selectedKey)??
"";if(Array.isArray(r))for(let o of r.filter(Ee))this.open(o);this.tabs.has(s)&&this.select(s)}open(r){let{app:s,title:o}=r;this.tabs.has(s)?this.panel(s)?.receive(
r):this.add(s),this.setTitle(s,o),this.select(s)}setTitle(r,s){let o=this.tabs.get(r);o&&(o.label.textContent=s,o.closer.setAttribute("aria-label",`Close ${s}`))}setTone(r,s){
this.tabs.get(r)?.handle.setAttribute("data-tone",s)}add(r){let[s,o]=[`tab-${r}`,`panel-${r}`],p=c("span"),i=k({role:"tab",id:s,"aria-controls":o},()=>this.select(
r),J(),p),t=k({class:"icon-button cross",tabindex:"-1"},()=>this.close(r)),n=c("div",{class:"tab",role:"presentation"},i,t),a=c("div",{role:"tabpanel",id:o,"ari\
a-labelledby":s});i.addEventListener("keydown",y=>this.onKey(r,y)),this.strip.append(n),this.stage.append(a);let l=new re(a,r,y=>this.owner.onMessage(r,y));this.
tabs.set(r,{panel:l,handle:n,selector:i,label:p,closer:t,body:a})}close(r){let s=this.tabs.get(r);if(!s)return;let o=[...this.tabs.keys()],p=o.indexOf(r),i=s.handle.
contains(document.activeElement);s.panel.dispose(),s.handle.remove(),s.body.remove(),this.tabs.delete(r),this.owner.onClosed(r),this.select(r===this.current?o[p+
1]??o[p-1]:this.current,i)}select(r,s=!1){this.current=r;for(let[o,{selector:p,handle:i,body:t}]of this.tabs){let n=o===r;p.setAttribute("aria-selected",String(
n)),p.tabIndex=n?0:-1,i.classList.toggle("selected",n),t.inert=!n,n&&i.scrollIntoView({block:"nearest",inline:"nearest"}),n&&s&&p.focus()}this.save(),this.owner.
onSelect()}save(){let r=Array.from(this.tabs,([s,o])=>({type:"open",app:s,title:o.label.textContent}));sessionStorage.setItem(this.openKey,JSON.stringify(r)),sessionStorage.
setItem(this.selectedKey,this.current??"")}onKey(r,s){if(s.altKey||s.ctrlKey||s.metaKey)return;if(s.key==="Delete")return this.close(r);let o=[...this.tabs.keys()],
p=o.indexOf(r),t={ArrowLeft:p-1,ArrowRight:p+1,Home:0,End:-1}[s.key];t!==void 0&&(s.preventDefault(),this.select(o.at(t%o.length),!0))}};var jr=500,se=class{constructor(r,s){this.workspace=r;this.onChange=s;this.link=new X({WebSocket,access:async()=>{let o=z();if(!o)throw new Error("This browser \
is signed out.");return{origin:location.origin,key:o}},describe:()=>({kind:"workbench",name:"the workbench",folders:r?[r]:[]}),roundTrip:()=>Promise.resolve(),onCommand:o=>this.
obey(o),onMcp:(o,p)=>this.tabs.panel(o)?.receive(p),onStatus:o=>this.showStatus(o),warn:o=>console.warn(o)}),this.tabs=new te(v("tabs"),v("stage"),r,{onMessage:(o,p)=>this.
hear(o,p),onClosed:o=>this.link.reportClosed(o),onSelect:()=>{ke(this.tabs.selected!==void 0),this.showApps()}})}workspace;onChange;link;tabs;appList=new Q(v("a\
pps"),(r,s)=>this.tabs.open({type:"open",app:r,title:s}));apps;get lockedOut(){return this.link.status.state==="unproven"&&!this.apps}start(){be(this.workspace),
this.tabs.restore();let r=()=>this.link.reportFocus(document.hasFocus());for(let s of["focus","blur","visibilitychange"])addEventListener(s,r);setInterval(r,jr),
r(),addEventListener("pagehide",()=>this.link.close()),addEventListener("pageshow",({persisted:s})=>s&&location.reload()),this.link.start()}obey(r){switch(r.type){case"\
apps":return this.apps=r.apps,Pe(r),this.showApps();case"open":return this.tabs.open(r);case"view":return this.tabs.setTitle(r.app,r.title),this.tabs.panel(r.app)?.
receive(r);case"locate":{let s=new URL(r.url);return s.hostname=location.hostname,this.link.reportLocated(r.url,s.href)}}}hear(r,s){switch(s.type){case"panel":return this.
link.reportPanel(s.panel);case"mcp":return this.link.sendMcp(r,s);case"action":{let o=this.tabs.panel(r)?.url;s.action==="signIn"&&o&&window.open(o,"_blank","no\
opener")}}}showStatus(r){_e(r),this.showApps(),this.onChange()}showApps(){let r=this.apps??[],s=this.link.status.state==="linked";this.appList.show(r,s,this.tabs.
selected);for(let o of r)this.tabs.setTone(o.app,ve(o,s)[1])}};var $,He;function Fe(){$&&!$.lockedOut?we():ne(He)}function We(){if($&&$.workspace!==ye())return location.reload();!$&&z()&&($=new se(ye(),Fe),$.start()),Fe()}async function Je(){
He=await Te();try{We()}catch(e){ne(`The workbench could not start: ${_(e)}`)}}ge();addEventListener("hashchange",()=>{Je()});addEventListener("storage",()=>$??We());
Je();})();
