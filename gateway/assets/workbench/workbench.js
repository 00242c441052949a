"use strict";(()=>{function ne(e){return Array.from(e,r=>r.toString(16).padStart(2,"0")).join("")}function M(){return ne(crypto.getRandomValues(new Uint8Array(16)))}function b(e){
try{return JSON.parse(e)}catch{return}}function _(e){return e instanceof Error?e.message:String(e)}function c(e,r={},...s){let o=document.createElement(e);for(let[p,n]of Object.entries(r))o.setAttribute(p,n);return o.append(...s),o}function k(e,r,...s){let o=c(
"button",{type:"button",...e},...s);return o.addEventListener("click",r),o}var Ge="open Sketch and draw a gold star",Xe=1600;function ue({program:e,mcpUrl:r}){let s=o=>`${Qe(e)} ${o}`;return[de("1","Set up your agents",c("p",{},"This s\
ets up the agents that it finds on this machine. No secret goes into a file."),C("the register command",s("register"))),de("2","Try a first prompt",c("p",{},"St\
art your agent in this project\u2019s folder, and tell it:"),C("the first prompt",Ge)),c("section",{class:"by-hand"},c("h2",{},"Or connect any MCP client by han\
d"),c("p",{},"Over stdio, give it this command:"),C("the stdio command",s("stdio")),c("p",{},"Over HTTP, give it this URL and the header ",c("code",{},"Authoriz\
ation: Bearer <token>")),C("the MCP URL",r),c("p",{},"This prints the token:"),C("the token command",s("token")))]}function de(e,r,...s){return c("section",{class:"\
step","data-number":e},c("h2",{},r),...s)}function C(e,r){let s=c("code",{},r),o=k({class:"button","aria-label":`Copy ${e}`},()=>{p()},"Copy");async function p(){
try{await navigator.clipboard.writeText(r),o.textContent="Copied"}catch{getSelection()?.selectAllChildren(s),o.textContent="Selected"}setTimeout(()=>o.textContent=
"Copy",Xe)}return c("div",{class:"copyable"},s,o)}function Qe(e){return/^([a-z]:|\\)\\/i.test(e)?/^[\w:.\\-]+$/.test(e)?e:`& '${e.replace(/['‘’‚‛]/g,"$&\
$&")}'`:/^[\w./-]+$/.test(e)?e:`'${e.replaceAll("'",String.raw`'\''`)}'`}function v(e){return document.getElementById(e)}function J(e,r){e.hidden=!r,e.textContent=r??""}function K(){return c("span",{class:"dot"})}var ge="craft-gateway open",Ze=matchMedia("(max-width: 900px)"),he="";function we(){v("sign-in-command").append(C("the sign-in command",ge)),v("toggle-sidebar").
addEventListener("click",()=>pe(!!v("sidebar").hidden)),pe(!0);let e=v("connect-dialog");v("connect").addEventListener("click",()=>e.showModal()),e.addEventListener(
"pointerdown",({target:r})=>r===e&&e.close())}function ae(e){J(v("refusal"),e),v("signed-out").hidden=!1,v("shell").hidden=!0}function be(){v("signed-out").hidden=
!0,v("shell").hidden=!1}function ke(e){let r=e.split(/[\\/]/).findLast(Boolean)??e;v("workspace").textContent=r||"No workspace",v("workspace").title=e,r&&(document.
title=`${r} \xB7 Craft Gateway`)}function Pe(e){v("welcome").hidden=e,Ze.matches&&pe(!e)}function _e({program:e,mcpUrl:r,notice:s}){J(v("notice"),s);let o=JSON.
stringify([e,r]);if(o!==he){he=o;for(let p of document.querySelectorAll(".guide"))p.replaceChildren(...ue({program:e,mcpUrl:r}));v("connect").disabled=!1}}function Ae(e){
let r=e.state==="linked",s=v("link-state");s.textContent=r?"Gateway running":"Waiting for the gateway\u2026",s.parentElement?.setAttribute("data-tone",r?"good":
"busy");let o=er(e);v("banner").hidden=o.length===0,v("banner").replaceChildren(...o)}function er({state:e,bye:r}){let s=c("code",{},ge);return e==="unproven"?[
"This browser\u2019s sign-in is out of date, or another program has the gateway\u2019s port. Run ",s," for a new sign-in link."]:e!=="away"?[]:r&&r.reason!=="st\
opped"?[r.message]:[`${r?"The gateway was stopped.":"The gateway is not answering."} Your apps keep running, and agents can reach them again once you start `,c(
"code",{},"craft-gateway"),"."]}function pe(e){v("sidebar").hidden=!e,v("toggle-sidebar").setAttribute("aria-expanded",String(e))}var rr={type:"string",enum:["closed","dormant","loading","silent","refused","untrusted","asleep","failed","off","connecting","on","replaced","expired","unsuppor\
ted"]};function U(e,{instancePath:r="",parentData:s,parentDataProperty:o,rootData:p=e}={}){let n=null,t=0;return typeof e!="string"?(U.errors=[{instancePath:r,schemaPath:"\
#/type",keyword:"type",params:{type:"string"}}],!1):e==="closed"||e==="dormant"||e==="loading"||e==="silent"||e==="refused"||e==="untrusted"||e==="asleep"||e===
"failed"||e==="off"||e==="connecting"||e==="on"||e==="replaced"||e==="expired"||e==="unsupported"?(U.errors=n,t===0):(U.errors=[{instancePath:r,schemaPath:"#/en\
um",keyword:"enum",params:{allowedValues:rr.enum}}],!1)}function g(e,{instancePath:r="",parentData:s,parentDataProperty:o,rootData:p=e}={}){let n=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
app===void 0&&(a="app")||e.title===void 0&&(a="title")||e.open===void 0&&(a="open")||e.connected===void 0&&(a="connected")||e.state===void 0&&(a="state")||e.tools===
void 0&&(a="tools"))return g.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.app!==void 0){let l=t;if(typeof e.
app!="string")return g.errors=[{instancePath:r+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var i=l===t}else var i=!0;if(i){
if(e.title!==void 0){let y=t;if(typeof e.title!="string")return g.errors=[{instancePath:r+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"\
string"}}],!1;var i=y===t}else var i=!0;if(i){if(e.open!==void 0){let d=t;if(typeof e.open!="boolean")return g.errors=[{instancePath:r+"/open",schemaPath:"#/pro\
perties/open/type",keyword:"type",params:{type:"boolean"}}],!1;var i=d===t}else var i=!0;if(i){if(e.connected!==void 0){let f=t;if(typeof e.connected!="boolean")
return g.errors=[{instancePath:r+"/connected",schemaPath:"#/properties/connected/type",keyword:"type",params:{type:"boolean"}}],!1;var i=f===t}else var i=!0;if(i){
if(e.state!==void 0){let u=t;U(e.state,{instancePath:r+"/state",parentData:e,parentDataProperty:"state",rootData:p})||(n=n===null?U.errors:n.concat(U.errors),t=
n.length);var i=u===t}else var i=!0;if(i){if(e.tools!==void 0){let h=e.tools,m=t;if(!(typeof h=="number"&&!(h%1)&&!isNaN(h)&&isFinite(h)))return g.errors=[{instancePath:r+
"/tools",schemaPath:"#/properties/tools/type",keyword:"type",params:{type:"integer"}}],!1;if(t===m&&typeof h=="number"&&isFinite(h)&&(h<0||isNaN(h)))return g.errors=
[{instancePath:r+"/tools",schemaPath:"#/properties/tools/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var i=m===t}else var i=!0;if(i){if(e.error!==
void 0){let m=t;if(typeof e.error!="string")return g.errors=[{instancePath:r+"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],
!1;var i=m===t}else var i=!0;if(i)if(e.window!==void 0){let m=t;if(typeof e.window!="string")return g.errors=[{instancePath:r+"/window",schemaPath:"#/properties\
/window/type",keyword:"type",params:{type:"string"}}],!1;var i=m===t}else var i=!0}}}}}}}else return g.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",
params:{type:"object"}}],!1;return g.errors=n,t===0}function w(e,{instancePath:r="",parentData:s,parentDataProperty:o,rootData:p=e}={}){let n=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let y;if(e.
type===void 0&&(y="type")||e.apps===void 0&&(y="apps")||e.mcpUrl===void 0&&(y="mcpUrl")||e.program===void 0&&(y="program"))return w.errors=[{instancePath:r,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:y}}],!1;if(e.type!==void 0){let d=t;if(e.type!=="apps")return w.errors=[{instancePath:r+"/type",schemaPath:"\
#/properties/type/const",keyword:"const",params:{allowedValue:"apps"}}],!1;var i=d===t}else var i=!0;if(i){if(e.apps!==void 0){let f=e.apps,u=t;if(t===u)if(Array.
isArray(f)){var a=!0;let m=f.length;for(let j=0;j<m;j++){let ie=t;g(f[j],{instancePath:r+"/apps/"+j,parentData:f,parentDataProperty:j,rootData:p})||(n=n===null?
g.errors:n.concat(g.errors),t=n.length);var a=ie===t;if(!a)break}}else return w.errors=[{instancePath:r+"/apps",schemaPath:"#/properties/apps/type",keyword:"typ\
e",params:{type:"array"}}],!1;var i=u===t}else var i=!0;if(i){if(e.mcpUrl!==void 0){let u=t;if(typeof e.mcpUrl!="string")return w.errors=[{instancePath:r+"/mcpU\
rl",schemaPath:"#/properties/mcpUrl/type",keyword:"type",params:{type:"string"}}],!1;var i=u===t}else var i=!0;if(i){if(e.program!==void 0){let h=t;if(typeof e.
program!="string")return w.errors=[{instancePath:r+"/program",schemaPath:"#/properties/program/type",keyword:"type",params:{type:"string"}}],!1;var i=h===t}else
var i=!0;if(i){if(e.notice!==void 0){let m=t;if(typeof e.notice!="string")return w.errors=[{instancePath:r+"/notice",schemaPath:"#/properties/notice/type",keyword:"\
type",params:{type:"string"}}],!1;var i=m===t}else var i=!0;if(i)if(e.hubApps!==void 0){let m=e.hubApps,j=t;if(t===j)if(Array.isArray(m)){var l=!0;let ze=m.length;
for(let R=0;R<ze;R++){let Ye=t;if(typeof m[R]!="string")return w.errors=[{instancePath:r+"/hubApps/"+R,schemaPath:"#/properties/hubApps/items/type",keyword:"typ\
e",params:{type:"string"}}],!1;var l=Ye===t;if(!l)break}}else return w.errors=[{instancePath:r+"/hubApps",schemaPath:"#/properties/hubApps/type",keyword:"type",
params:{type:"array"}}],!1;var i=j===t}else var i=!0}}}}}else return w.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return w.
errors=n,t===0}var tr={type:"string",enum:["stopped","upgrade","refused"]};function I(e,{instancePath:r="",parentData:s,parentDataProperty:o,rootData:p=e}={}){let n=null,t=0;return typeof e!=
"string"?(I.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):e==="stopped"||e==="upgrade"||e==="refused"?(I.errors=n,t===
0):(I.errors=[{instancePath:r,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:tr.enum}}],!1)}function q(e,{instancePath:r="",parentData:s,parentDataProperty:o,
rootData:p=e}={}){let n=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.type===void 0&&(a="type")||e.reason===void 0&&(a="reason")||e.
message===void 0&&(a="message"))return q.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.type!==void 0){
let l=t;if(e.type!=="bye")return q.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"bye"}}],!1;var i=l===
t}else var i=!0;if(i){if(e.reason!==void 0){let y=t;I(e.reason,{instancePath:r+"/reason",parentData:e,parentDataProperty:"reason",rootData:p})||(n=n===null?I.errors:
n.concat(I.errors),t=n.length);var i=y===t}else var i=!0;if(i)if(e.message!==void 0){let y=t;if(typeof e.message!="string")return q.errors=[{instancePath:r+"/me\
ssage",schemaPath:"#/properties/message/type",keyword:"type",params:{type:"string"}}],!1;var i=y===t}else var i=!0}}else return q.errors=[{instancePath:r,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return q.errors=n,t===0}var De=O;function O(e,{instancePath:r="",parentData:s,parentDataProperty:o,rootData:p=e}={}){let n=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
app===void 0&&(a="app")||e.page===void 0&&(a="page")||e.more===void 0&&(a="more"))return O.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{
missingProperty:a}}],!1;if(e.app!==void 0){let l=t;if(typeof e.app!="string")return O.errors=[{instancePath:r+"/app",schemaPath:"#/properties/app/type",keyword:"\
type",params:{type:"string"}}],!1;var i=l===t}else var i=!0;if(i){if(e.page!==void 0){let y=t;if(typeof e.page!="string")return O.errors=[{instancePath:r+"/page",
schemaPath:"#/properties/page/type",keyword:"type",params:{type:"string"}}],!1;var i=y===t}else var i=!0;if(i)if(e.more!==void 0){let y=t;if(typeof e.more!="boo\
lean")return O.errors=[{instancePath:r+"/more",schemaPath:"#/properties/more/type",keyword:"type",params:{type:"boolean"}}],!1;var i=y===t}else var i=!0}}else return O.
errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return O.errors=n,t===0}var xe=B;function S(e,{instancePath:r="",parentData:s,parentDataProperty:o,rootData:p=e}={}){let n=null,t=0;return e&&typeof e=="object"&&!Array.isArray(e)?(S.errors=n,t===
0):(S.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}function B(e,{instancePath:r="",parentData:s,parentDataProperty:o,
rootData:p=e}={}){let n=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.type===void 0&&(a="type")||e.message===void 0&&(a="message"))return B.
errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.type!==void 0){let l=t;if(e.type!=="craft-embed:mcp")return B.
errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:mcp"}}],!1;var i=l===t}else var i=!0;if(i)
if(e.message!==void 0){let l=t;S(e.message,{instancePath:r+"/message",parentData:e,parentDataProperty:"message",rootData:p})||(n=n===null?S.errors:n.concat(S.errors),
t=n.length);var i=l===t}else var i=!0}else return B.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return B.errors=n,t===
0}var sr={type:["string","number"]};var je=A;function A(e,{instancePath:r="",parentData:s,parentDataProperty:o,rootData:p=e}={}){let n=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
craft===void 0&&(a="craft")||e.contract===void 0&&(a="contract")||e.auth===void 0&&(a="auth"))return A.errors=[{instancePath:r,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:a}}],!1;if(e.craft!==void 0){let l=t;if(typeof e.craft!="string")return A.errors=[{instancePath:r+"/craft",schemaPath:"#/prope\
rties/craft/type",keyword:"type",params:{type:"string"}}],!1;var i=l===t}else var i=!0;if(i){if(e.contract!==void 0){let y=e.contract,d=t;if(!(typeof y=="number"&&
!(y%1)&&!isNaN(y)&&isFinite(y)))return A.errors=[{instancePath:r+"/contract",schemaPath:"#/properties/contract/type",keyword:"type",params:{type:"integer"}}],!1;
if(t===d&&typeof y=="number"&&isFinite(y)&&(y<0||isNaN(y)))return A.errors=[{instancePath:r+"/contract",schemaPath:"#/properties/contract/minimum",keyword:"mini\
mum",params:{comparison:">=",limit:0}}],!1;var i=d===t}else var i=!0;if(i){if(e.auth!==void 0){let d=t;if(typeof e.auth!="boolean")return A.errors=[{instancePath:r+
"/auth",schemaPath:"#/properties/auth/type",keyword:"type",params:{type:"boolean"}}],!1;var i=d===t}else var i=!0;if(i)if(e.proof!==void 0){let d=t;if(typeof e.
proof!="string")return A.errors=[{instancePath:r+"/proof",schemaPath:"#/properties/proof/type",keyword:"type",params:{type:"string"}}],!1;var i=d===t}else var i=!0}}}else
return A.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return A.errors=n,t===0}var qe=le;function le(e,{instancePath:r="",parentData:s,parentDataProperty:o,rootData:p=e}={}){let n=null,t=0;return e&&typeof e=="object"&&!Array.isArray(e)?(le.
errors=n,t===0):(le.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}var Ee=ye;function D(e,{instancePath:r="",parentData:s,parentDataProperty:o,rootData:p=e}={}){let n=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
type===void 0&&(a="type")||e.app===void 0&&(a="app")||e.title===void 0&&(a="title"))return D.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",
params:{missingProperty:a}}],!1;if(e.type!==void 0){let l=t;if(e.type!=="open")return D.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"\
const",params:{allowedValue:"open"}}],!1;var i=l===t}else var i=!0;if(i){if(e.app!==void 0){let y=t;if(typeof e.app!="string")return D.errors=[{instancePath:r+"\
/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var i=y===t}else var i=!0;if(i)if(e.title!==void 0){let y=t;if(typeof e.title!=
"string")return D.errors=[{instancePath:r+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var i=y===t}else var i=!0}}else
return D.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return D.errors=n,t===0}var or={type:"string",enum:["signIn","reload","workbench","setMcpUrl","settings","trust"]};function F(e,{instancePath:r="",parentData:s,parentDataProperty:o,rootData:p=e}={}){
let n=null,t=0;return typeof e!="string"?(F.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):e==="signIn"||e==="reload"||
e==="workbench"||e==="setMcpUrl"||e==="settings"||e==="trust"?(F.errors=n,t===0):(F.errors=[{instancePath:r,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:or.
enum}}],!1)}function E(e,{instancePath:r="",parentData:s,parentDataProperty:o,rootData:p=e}={}){let n=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(
e)){let l;if(e.text===void 0&&(l="text")||e.actions===void 0&&(l="actions"))return E.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{
missingProperty:l}}],!1;if(e.text!==void 0){let y=t;if(typeof e.text!="string")return E.errors=[{instancePath:r+"/text",schemaPath:"#/properties/text/type",keyword:"\
type",params:{type:"string"}}],!1;var a=y===t}else var a=!0;if(a)if(e.actions!==void 0){let y=e.actions,d=t;if(t===d)if(Array.isArray(y)){var i=!0;let u=y.length;
for(let h=0;h<u;h++){let m=t;F(y[h],{instancePath:r+"/actions/"+h,parentData:y,parentDataProperty:h,rootData:p})||(n=n===null?F.errors:n.concat(F.errors),t=n.length);
var i=m===t;if(!i)break}}else return E.errors=[{instancePath:r+"/actions",schemaPath:"#/properties/actions/type",keyword:"type",params:{type:"array"}}],!1;var a=d===
t}else var a=!0}else return E.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return E.errors=n,t===0}function P(e,{instancePath:r="",
parentData:s,parentDataProperty:o,rootData:p=e}={}){let n=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.type===void 0&&(a="type")||e.
app===void 0&&(a="app")||e.title===void 0&&(a="title"))return P.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],
!1;if(e.type!==void 0){let l=t;if(e.type!=="view")return P.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
view"}}],!1;var i=l===t}else var i=!0;if(i){if(e.app!==void 0){let y=t;if(typeof e.app!="string")return P.errors=[{instancePath:r+"/app",schemaPath:"#/propertie\
s/app/type",keyword:"type",params:{type:"string"}}],!1;var i=y===t}else var i=!0;if(i){if(e.title!==void 0){let d=t;if(typeof e.title!="string")return P.errors=
[{instancePath:r+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var i=d===t}else var i=!0;if(i){if(e.url!==void 0){let f=t;
if(typeof e.url!="string")return P.errors=[{instancePath:r+"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],!1;var i=f===t}else
var i=!0;if(i){if(e.hello!==void 0){let u=t;S(e.hello,{instancePath:r+"/hello",parentData:e,parentDataProperty:"hello",rootData:p})||(n=n===null?S.errors:n.concat(
S.errors),t=n.length);var i=u===t}else var i=!0;if(i)if(e.note!==void 0){let u=t;E(e.note,{instancePath:r+"/note",parentData:e,parentDataProperty:"note",rootData:p})||
(n=n===null?E.errors:n.concat(E.errors),t=n.length);var i=u===t}else var i=!0}}}}}else return P.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return P.errors=n,t===0}function $(e,{instancePath:r="",parentData:s,parentDataProperty:o,rootData:p=e}={}){let n=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
type===void 0&&(a="type")||e.url===void 0&&(a="url"))return $.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;
if(e.type!==void 0){let l=t;if(e.type!=="locate")return $.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
locate"}}],!1;var i=l===t}else var i=!0;if(i)if(e.url!==void 0){let l=t;if(typeof e.url!="string")return $.errors=[{instancePath:r+"/url",schemaPath:"#/properti\
es/url/type",keyword:"type",params:{type:"string"}}],!1;var i=l===t}else var i=!0}else return $.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return $.errors=n,t===0}function N(e,{instancePath:r="",parentData:s,parentDataProperty:o,rootData:p=e}={}){let n=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let i;if(e.
type===void 0&&(i="type"))return N.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:i}}],!1;if(e.type!==void 0&&e.type!==
"ping")return N.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"ping"}}],!1}else return N.errors=[{instancePath:r,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return N.errors=n,t===0}function ye(e,{instancePath:r="",parentData:s,parentDataProperty:o,rootData:p=e}={}){
let n=null,t=0,i=t,a=!1,l=null,y=t;w(e,{instancePath:r,parentData:s,parentDataProperty:o,rootData:p})||(n=n===null?w.errors:n.concat(w.errors),t=n.length);var f=y===
t;f&&(a=!0,l=0);let d=t;D(e,{instancePath:r,parentData:s,parentDataProperty:o,rootData:p})||(n=n===null?D.errors:n.concat(D.errors),t=n.length);var f=d===t;if(f&&
a)a=!1,l=[l,1];else{f&&(a=!0,l=1);let u=t;P(e,{instancePath:r,parentData:s,parentDataProperty:o,rootData:p})||(n=n===null?P.errors:n.concat(P.errors),t=n.length);
var f=u===t;if(f&&a)a=!1,l=[l,2];else{f&&(a=!0,l=2);let m=t;$(e,{instancePath:r,parentData:s,parentDataProperty:o,rootData:p})||(n=n===null?$.errors:n.concat($.
errors),t=n.length);var f=m===t;if(f&&a)a=!1,l=[l,3];else{f&&(a=!0,l=3);let ie=t;N(e,{instancePath:r,parentData:s,parentDataProperty:o,rootData:p})||(n=n===null?
N.errors:n.concat(N.errors),t=n.length);var f=ie===t;if(f&&a)a=!1,l=[l,4];else{f&&(a=!0,l=4);let R=t;q(e,{instancePath:r,parentData:s,parentDataProperty:o,rootData:p})||
(n=n===null?q.errors:n.concat(q.errors),t=n.length);var f=R===t;f&&a?(a=!1,l=[l,5]):f&&(a=!0,l=5)}}}}if(a)t=i,n!==null&&(i?n.length=i:n=null);else{let u={instancePath:r,
schemaPath:"#/oneOf",keyword:"oneOf",params:{passingSchemas:l}};return n===null?n=[u]:n.push(u),t++,ye.errors=n,!1}return ye.errors=n,t===0}var $e=L;function L(e,{instancePath:r="",parentData:s,parentDataProperty:o,rootData:p=e}={}){let n=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){
let a;if(e.type===void 0&&(a="type")||e.app===void 0&&(a="app")||e.title===void 0&&(a="title"))return L.errors=[{instancePath:r,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:a}}],!1;if(e.type!==void 0){let l=t;if(e.type!=="open")return L.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/\
const",keyword:"const",params:{allowedValue:"open"}}],!1;var i=l===t}else var i=!0;if(i){if(e.app!==void 0){let y=t;if(typeof e.app!="string")return L.errors=[{
instancePath:r+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var i=y===t}else var i=!0;if(i)if(e.title!==void 0){let y=t;
if(typeof e.title!="string")return L.errors=[{instancePath:r+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var i=y===
t}else var i=!0}}else return L.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return L.errors=n,t===0}var Se=ce;function ce(e,{instancePath:r="",parentData:s,parentDataProperty:o,rootData:p=e}={}){let n=null,t=0;return typeof e!="string"&&!(typeof e=="number"&&isFinite(
e))?(ce.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:sr.type}}],!1):(ce.errors=n,t===0)}var Te=V;function V(e,{instancePath:r="",parentData:s,parentDataProperty:o,rootData:p=e}={}){let n=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
key===void 0&&(a="key"))return V.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.key!==void 0){let l=t;if(typeof e.
key!="string")return V.errors=[{instancePath:r+"/key",schemaPath:"#/properties/key/type",keyword:"type",params:{type:"string"}}],!1;var i=l===t}else var i=!0;if(i)
if(e.workspace!==void 0){let l=t;if(typeof e.workspace!="string")return V.errors=[{instancePath:r+"/workspace",schemaPath:"#/properties/workspace/type",keyword:"\
type",params:{type:"string"}}],!1;var i=l===t}else var i=!0}else return V.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;
return V.errors=n,t===0}var Ce="craft.v1.key",z="craft.v1.workspace";function Y(){return localStorage.getItem(Ce)||void 0}function fe(){let e=sessionStorage.getItem(z)??localStorage.getItem(
z)??"";return sessionStorage.setItem(z,e),e}async function Oe(){let e=new URLSearchParams(location.hash.slice(1)).get("ticket");if(e!==null){history.replaceState(
null,"",location.pathname+location.search);try{let r=await fetch("/sign-in",{method:"POST",headers:{"content-type":"application/json"},body:JSON.stringify({ticket:e})}),
s=await r.text();if(!r.ok)return s||`The gateway refused the link with status ${r.status}.`;let o=b(s);if(!Te(o))return"The gateway\u2019s answer to the link held no\
 key.";for(let p of[sessionStorage,localStorage])p.setItem(z,o.workspace??"");localStorage.setItem(Ce,o.key);return}catch(r){return`Could not sign in: ${_(r)}`}}}function ve(e,r){return e.length>r||e.length*3>r&&new TextEncoder().encode(e).length>r}var ir=10,G=class{constructor(r,s){this.onMessage=r;this.onDrop=s}onMessage;onDrop;unfinished=new Map;add(r){let s=r.indexOf(ir),o=s>0&&b(new TextDecoder().decode(
r.subarray(0,s)));if(!De(o))return;let{app:p,page:n,more:t}=o,i=r.subarray(s+1),a=this.unfinished.get(p)??{decoder:new TextDecoder,text:"",bytes:0};a.bytes+=i.length;
let l=a.bytes<=67108864;if(a.text=l?a.text+a.decoder.decode(i,{stream:t}):"",t){this.unfinished.set(p,a);return}this.unfinished.delete(p),l?this.onMessage(p,{type:"\
mcp",page:n,text:a.text}):this.onDrop(p,`it is over ${67108864/1048576} MiB`)}};function W(e){return e.readyState===1}var pr=1048576,ar=4*67108864,Le=16*1024,Re=50,Ne=new TextEncoder,X=class{constructor(r,s){this.socket=r;this.onDrop=s}socket;onDrop;queues=new Map;sending=!1;add(r,{
page:s,text:o}){let p=Ne.encode(o),n=this.queues.get(r)??{messages:[],bytes:0};if(p.length>67108864)return this.onDrop(r,`it is over ${67108864/1048576} MiB`);if(n.
bytes>ar)return this.onDrop(r,"the app sends faster than the link can carry");n.messages.push({page:s,rest:p}),n.bytes+=p.length+Le,this.queues.set(r,n),this.sending||
this.sendAll()}async sendAll(){this.sending=!0;let r=performance.now();for(let[s,o]of this.queues){for(;W(this.socket)&&this.socket.bufferedAmount>=pr;)await(performance.
now()-r<Re?lr():yr());if(!W(this.socket))break;this.sendChunk(s,o),r=performance.now(),this.queues.delete(s),o.messages.length>0&&this.queues.set(s,o)}this.sending=
!1}sendChunk(r,s){let o=s.messages[0],p=y=>Ne.encode(`${JSON.stringify({app:r,page:o.page,more:y})}
`),n=p(!1),t=o.rest.subarray(0,262144-n.length),i=t.length<o.rest.length,a=i?p(!0):n,l=new Uint8Array(a.length+t.length);l.set(a),l.set(t,a.length),this.socket.
send(l),o.rest=o.rest.subarray(t.length),s.bytes-=t.length+(i?0:Le),i||s.messages.shift()}};function lr(){let{port1:e,port2:r}=new MessageChannel;return new Promise(
s=>{e.addEventListener("message",()=>{e.close(),s()}),e.start(),r.postMessage(null)})}function yr(){return new Promise(e=>setTimeout(e,Re))}var cr=5e3;async function Me(e,r){let s=M(),o=await fetch(new URL(`/healthz?nonce=${s}`,e),{redirect:"manual",signal:AbortSignal.timeout(cr)}),p=b(await o.text()),
n=e.port||(e.protocol==="https:"?"443":"80");return je(p)&&p.proof===await fr(r,`craft-gateway ${n} ${s}`)}async function fr(e,r){let s=new TextEncoder,o={name:"\
HMAC",hash:"SHA-256"},p=await crypto.subtle.importKey("raw",s.encode(e),o,!1,["sign"]);return ne(new Uint8Array(await crypto.subtle.sign("HMAC",p,s.encode(r))))}var vr=1,mr=1e3,dr=50,Ve=1e3,ur=1e4,Q=class{constructor(r){this.owner=r}owner;windowId=M();panels=new Map;current={state:"connecting"};connection;focused=!1;blurredAt;delayMs=0;retry;get status(){
return this.current}start(){this.attempt()}close(){this.setStatus({state:"closed"}),clearTimeout(this.retry),this.connection?.socket.close(mr)}reportWindow(){let r=this.
blurredAt===void 0?void 0:Math.max(0,Date.now()-this.blurredAt);this.send({type:"window",contract:vr,window:this.windowId,...this.owner.describe(),panels:[...this.
panels.values()],focusedAgo:this.focused?0:r})}reportFocus(r){r!==this.focused&&(this.focused=r,r?this.send({type:"focus"}):this.blurredAt=Date.now())}reportPanel(r){
this.panels.set(r.app,r),this.send({type:"panel",panel:r})}reportClosed(r){this.panels.delete(r)&&this.send({type:"closed",app:r})}reportTrust(r){this.send({type:"\
trust",app:r})}reportLocated(r,s){this.send({type:"located",url:r,outside:s})}sendMcp(r,s){this.connection&&W(this.connection.socket)&&this.connection.outbox.add(
r,s)}get closed(){return this.current.state==="closed"}async attempt(){let r={state:"away"};try{let s=await this.owner.access(),o=new URL("origin"in s?s.origin:
`http://127.0.0.1:${s.port}`);await Me(o,s.key)?this.closed||await this.converse(o,s.key):r={state:"unproven"}}catch(s){r={state:"away",error:_(s)}}this.closed||
(this.retry=setTimeout(()=>{this.attempt()},this.delayMs),this.delayMs=Math.min(this.delayMs*2||dr,Ve),this.setStatus({...r,bye:this.current.bye}))}async converse(r,s){
let o=`${r.origin.replace(/^http/,"ws")}/link`,p=new this.owner.WebSocket(o,["craft-link",`craft-key.${s}`]),n=(l,y)=>this.owner.warn(`Dropped a message of ${l}\
: ${y}.`),t=new G((l,y)=>this.owner.onMcp(l,y),n);this.connection={socket:p,outbox:new X(p,n)};let i=Date.now(),a=setTimeout(()=>p.close(),ur);p.binaryType="arr\
aybuffer",p.addEventListener("open",()=>{clearTimeout(a),this.reportWindow()}),p.addEventListener("message",({data:l})=>{this.closed||(typeof l=="string"?this.receive(
b(l),p):t.add(new Uint8Array(l)))}),p.addEventListener("error",()=>{}),await new Promise(l=>p.addEventListener("close",l)),clearTimeout(a),this.connection=void 0,
Date.now()-i>Ve&&(this.delayMs=0)}receive(r,s){if(Ee(r)){if(r.type==="bye")return this.setStatus({state:"away",bye:r});if(this.setStatus({state:"linked"}),r.type!==
"ping")return this.owner.onCommand(r);this.owner.roundTrip().then(()=>this.send({type:"pong"},s),o=>this.owner.warn(`The window did not answer the heartbeat: ${_(
o)}`))}}send(r,s=this.connection?.socket){s&&W(s)&&s.send(JSON.stringify(r))}setStatus(r){JSON.stringify(r)!==JSON.stringify(this.current)&&(this.current=r,this.
owner.onStatus(r))}};var hr={closed:["Closed","idle"],dormant:["Not shown yet","idle"],loading:["Loading\u2026","busy"],silent:["Not answering","bad"],refused:["Origin refused","bad"],
untrusted:["Needs your trust","bad"],asleep:["Asleep","busy"],failed:["Failed","bad"],off:["Not connected","bad"],connecting:["Connecting\u2026","busy"],on:["Co\
nnecting\u2026","busy"],replaced:["In use in another tab","bad"],expired:["Key expired","bad"],unsupported:["No agent support","bad"]};function Ue(e,r,s){if(!r)
return["Waiting for the gateway","idle"];if(!e.connected)return hr[e.state];let o=`${e.tools} ${e.tools===1?"tool":"tools"}`;return[s?`No panel \xB7 ${o}`:`Conn\
ected \xB7 ${o}`,"good"]}var Z=class{constructor(r,s){this.list=r;this.tabs=s}list;tabs;rows=new Map;show(r,s){let o=new Map;for(let p of r){let n=this.rows.get(p.app)??new me(p.app,this.
tabs);n.show(p,s),o.set(p.app,n)}[...o.keys()].join()!==[...this.rows.keys()].join()&&this.list.replaceChildren(...Array.from(o.values(),p=>p.item)),this.rows=o}},
me=class{constructor(r,s){this.tabs=s;let o=c("span",{class:"state"},K(),this.label),p=()=>s.open({type:"open",app:r,title:this.title.textContent});this.opener=
k({},p,this.initial,this.title,o),this.item=c("li",{"data-app":r},this.opener,this.error);let n=[...r].reduce((t,i)=>(t*31+i.charCodeAt(0))%360,0);this.initial.
style.setProperty("--hue",String(n))}tabs;item;opener;initial=c("span",{class:"initial","aria-hidden":"true"});title=c("span",{class:"title"});label=c("span");error=c(
"p",{class:"error"});show(r,s){let o=r.open&&!this.tabs.panel(r.app),[p,n]=Ue(r,s,o);this.tabs.setTone(r.app,n),this.opener.disabled=o,this.item.dataset.tone=n,
this.opener.setAttribute("aria-current",String(r.app===this.tabs.selected)),this.initial.textContent=[...r.title][0]??"",this.title.textContent=r.title,this.label.
textContent=p,J(this.error,s&&r.state!=="loading"?r.error:void 0)}};var gr={signIn:"Sign in",reload:"Reload",workbench:"Open the workbench",setMcpUrl:"Set MCP URL",settings:"Settings",trust:"Trust and load"},ee=class{constructor(r){
this.onAction=r}onAction;element=c("div",{class:"panel-note",role:"status",hidden:""});shown;show(r){let s=JSON.stringify(r);if(s===this.shown)return;if(this.shown=
s,this.element.hidden=!r,!r)return this.element.replaceChildren();let o=r.actions.map(n=>k({},()=>this.onAction(n),gr[n])),p=k({class:"panel-hide"},()=>this.element.
hidden=!0,"Hide");this.element.replaceChildren(c("p",{},r.text),c("div",{class:"panel-actions"},...o,p))}};var wr=16*1024,br=-32603;function Fe(e){try{let r=JSON.stringify(e);return ve(r,wr)?void 0:r}catch{return}}function He(e){try{let r=JSON.stringify(e);return ve(
r,67108864)?Ie(e,`is over the limit of ${67108864/1048576} MiB. Ask for less at a time.`):r}catch(r){return Ie(e,`cannot be written as JSON: ${_(r)}`)}}function Ie(e,r){
if("method"in e||!("id"in e)||!Se(e.id))return;let s={code:br,message:`The app ran the request, but its reply ${r}`};return JSON.stringify({jsonrpc:"2.0",id:e.id,
error:s})}var kr=1e3,Pr=10,re=class{constructor(r,s){this.sendHello=r;this.onChange=s}sendHello;onChange;page=M();answer;silent;usesEmbedName=!1;repeat;get state(){return{
page:this.page,answer:this.answer,silent:this.silent}}greet(){if(this.sendHello(),this.answer||this.repeat)return;let r=0;this.repeat=setInterval(()=>{++r===Pr&&
(this.silent=!0,this.onChange()),this.sendHello()},kr)}hear(r){if(typeof r!="object"||r===null||!("type"in r))return;let s=r.type==="craft-embed:session"||r.type===
"craft-embed:refused";if(!s&&(r.type!=="craft-hub:session"||this.usesEmbedName))return;let o=Fe(r);o&&(this.usesEmbedName||=s,this.answer=o,this.silent=void 0,this.
end(),this.onChange())}end(){clearInterval(this.repeat)}};var _r="clipboard-read; clipboard-write; fullscreen; autoplay; microphone; camera; display-capture",Ar={text:"This app cannot be shown, because its address is n\
ot an http or https URL.",actions:[]},te=class{constructor(r,s,o){this.app=s;this.send=o;this.title=s,r.append(this.root),window.addEventListener("message",p=>this.
hear(p),{signal:this.lifetime.signal}),this.report()}app;send;note=new ee(r=>this.act(r));loading=c("div",{class:"panel-loading"},"Loading\u2026");root=c("div",
{class:"panel"},this.loading,this.note.element);lifetime=new AbortController;title;target;hello;frame;visit;reported;get url(){return this.target?.href}receive(r){
switch(r.type){case"view":return this.show(r);case"open":return this.greet();case"reload":return this.load();case"mcp":return this.deliver(r)}}dispose(){this.lifetime.
abort(),this.visit?.end(),this.root.remove()}show({title:r,url:s,hello:o,note:p}){let n=s===void 0?this.target:Dr(s),t=o!==void 0&&JSON.stringify(o)!==JSON.stringify(
this.hello);this.title=r,this.hello=o??this.hello,this.loading.textContent=`Loading ${r}\u2026`,this.note.show(s!==void 0&&!n?Ar:p),n?.href!==this.url?(this.target=
n,this.load()):t&&this.greet()}load(){this.frame?.remove(),this.frame=this.target&&c("iframe",{class:"app",title:this.title,allow:_r,src:this.target.href}),this.
setVisit(void 0),this.frame&&(this.frame.addEventListener("load",()=>{let r=()=>this.post(this.hello);this.setVisit(new re(r,()=>this.report())),this.greet()}),
this.root.prepend(this.frame))}setVisit(r){this.visit?.end(),this.visit=r,this.loading.hidden=r!==void 0,this.report()}greet(){this.hello&&this.visit?.greet()}deliver({
page:r,text:s}){if(r!==this.visit?.page)return;let o=b(s);qe(o)&&this.post({type:"craft-embed:mcp",message:o})}post(r){this.target&&this.frame?.contentWindow?.postMessage(
r,this.target.origin)}hear({source:r,origin:s,data:o}){if(!this.visit||r!==this.frame?.contentWindow||s!==this.target?.origin)return;if(!xe(o))return this.visit.
hear(o);let p=He(o.message);p!==void 0&&this.send({type:"mcp",page:this.visit.page,text:p})}act(r){r==="reload"?this.load():this.send({type:"action",action:r})}report(){
let{origin:r,isSecureContext:s}=window,o={app:this.app,phase:"ready",origin:r,secure:s,...this.visit?.state},p=JSON.stringify(o);p!==this.reported&&(this.reported=
p,this.send({type:"panel",panel:o}))}};function Dr(e){try{let r=new URL(e);return r.protocol==="http:"||r.protocol==="https:"?r:void 0}catch{return}}var se=class{constructor(r,s,o,p){this.strip=r;this.stage=s;this.owner=p;this.openKey=`craft.v1.tabs:${o}`,this.selectedKey=`craft.v1.selected:${o}`}strip;stage;owner;tabs=new Map;openKey;selectedKey;current;get selected(){
return this.current}panel(r){return this.tabs.get(r)?.panel}restore(){let r=b(sessionStorage.getItem(this.openKey)??""),s=sessionStorage.getItem(this.selectedKey)??
"";if(Array.isArray(r))for(let o of r.filter($e))this.open(o);this.tabs.has(s)&&this.select(s)}open(r){let{app:s,title:o}=r;this.tabs.has(s)?this.panel(s)?.receive(
r):this.add(s),this.setTitle(s,o),this.select(s)}setTitle(r,s){let o=this.tabs.get(r);o&&(o.label.textContent=s,o.closer.setAttribute("aria-label",`Close ${s}`))}setTone(r,s){
this.tabs.get(r)?.handle.setAttribute("data-tone",s)}add(r){let[s,o]=[`tab-${r}`,`panel-${r}`],p=c("span"),n=k({role:"tab",id:s,"aria-controls":o},()=>this.select(
r),K(),p),t=k({class:"icon-button cross",tabindex:"-1"},()=>this.close(r)),i=c("div",{class:"tab",role:"presentation"},n,t),a=c("div",{role:"tabpanel",id:o,"ari\
a-labelledby":s});n.addEventListener("keydown",y=>this.onKey(r,y)),this.strip.append(i),this.stage.append(a);let l=new te(a,r,y=>this.owner.onMessage(r,y));this.
tabs.set(r,{panel:l,handle:i,selector:n,label:p,closer:t,body:a})}close(r){let s=this.tabs.get(r);if(!s)return;let o=[...this.tabs.keys()],p=o.indexOf(r),n=s.handle.
contains(document.activeElement);s.panel.dispose(),s.handle.remove(),s.body.remove(),this.tabs.delete(r),this.owner.onClosed(r),this.select(r===this.current?o[p+
1]??o[p-1]:this.current,n)}select(r,s=!1){this.current=r;for(let[o,{selector:p,handle:n,body:t}]of this.tabs){let i=o===r;p.setAttribute("aria-selected",String(
i)),p.tabIndex=i?0:-1,n.classList.toggle("selected",i),t.inert=!i,i&&n.scrollIntoView({block:"nearest",inline:"nearest"}),i&&s&&p.focus()}this.save(),this.owner.
onSelect()}save(){let r=Array.from(this.tabs,([s,o])=>({type:"open",app:s,title:o.label.textContent}));sessionStorage.setItem(this.openKey,JSON.stringify(r)),sessionStorage.
setItem(this.selectedKey,this.current??"")}onKey(r,s){if(s.altKey||s.ctrlKey||s.metaKey)return;if(s.key==="Delete")return this.close(r);let o=[...this.tabs.keys()],
p=o.indexOf(r),t={ArrowLeft:p-1,ArrowRight:p+1,Home:0,End:-1}[s.key];t!==void 0&&(s.preventDefault(),this.select(o.at(t%o.length),!0))}};var xr=500,oe=class{constructor(r,s){this.workspace=r;this.onChange=s;this.link=new Q({WebSocket,access:async()=>{let o=Y();if(!o)throw new Error("This browser \
is signed out.");return{origin:location.origin,key:o}},describe:()=>({kind:"workbench",name:"the workbench",folders:r?[r]:[]}),roundTrip:()=>Promise.resolve(),onCommand:o=>this.
obey(o),onMcp:(o,p)=>this.tabs.panel(o)?.receive(p),onStatus:o=>this.showStatus(o),warn:o=>console.warn(o)}),this.tabs=new se(v("tabs"),v("stage"),r,{onMessage:(o,p)=>this.
hear(o,p),onClosed:o=>this.link.reportClosed(o),onSelect:()=>{Pe(this.tabs.selected!==void 0),this.showApps()}}),this.appList=new Z(v("apps"),this.tabs)}workspace;onChange;link;tabs;appList;apps;get lockedOut(){
return this.link.status.state==="unproven"&&!this.apps}start(){ke(this.workspace),this.tabs.restore();let r=()=>this.link.reportFocus(document.hasFocus());for(let s of[
"focus","blur","visibilitychange"])addEventListener(s,r);setInterval(r,xr),r(),addEventListener("pagehide",()=>this.link.close()),addEventListener("pageshow",({
persisted:s})=>s&&location.reload()),this.link.start()}obey(r){switch(r.type){case"apps":return this.apps=r.apps,_e(r),this.showApps();case"open":return this.tabs.
open(r);case"view":return this.tabs.setTitle(r.app,r.title),this.tabs.panel(r.app)?.receive(r);case"locate":{let s=new URL(r.url);return s.hostname=location.hostname,
this.link.reportLocated(r.url,s.href)}}}hear(r,s){switch(s.type){case"panel":return this.link.reportPanel(s.panel);case"mcp":return this.link.sendMcp(r,s);case"\
action":{if(s.action==="trust")return this.link.reportTrust(r);let o=this.tabs.panel(r)?.url;s.action==="signIn"&&o&&window.open(o,"_blank","noopener")}}}showStatus(r){
Ae(r),this.showApps(),this.onChange()}showApps(){this.appList.show(this.apps??[],this.link.status.state==="linked")}};var T,Je;function We(){T&&!T.lockedOut?be():ae(Je)}function Be(){if(T&&T.workspace!==fe())return location.reload();!T&&Y()&&(T=new oe(fe(),We),T.start()),We()}async function Ke(){
Je=await Oe();try{Be()}catch(e){ae(`The workbench could not start: ${_(e)}`)}}we();addEventListener("hashchange",()=>{Ke()});addEventListener("storage",()=>T??Be());
Ke();})();
