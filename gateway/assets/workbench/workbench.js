"use strict";(()=>{function fe(e){return Array.from(e,r=>r.toString(16).padStart(2,"0")).join("")}function H(){return fe(crypto.getRandomValues(new Uint8Array(16)))}function b(e){
try{return JSON.parse(e)}catch{return}}function x(e){return e instanceof Error?e.message:String(e)}function f(e,r={},...o){let p=document.createElement(e);for(let[a,i]of Object.entries(r))p.setAttribute(a,i);return p.append(...o),p}function D(e,r,...o){let p=f(
"button",{type:"button",...e},...o);return p.addEventListener("click",r),p}var ir="open Sketch and draw a gold star",pr=1600;function Pe({program:e,mcpUrl:r}){let o=p=>`${nr(e)} ${p}`;return[be("1","Set up your agents",f("p",{},"This s\
ets up the agents that it finds on this machine. No secret goes into a file."),V("the register command",o("register"))),be("2","Try a first prompt",f("p",{},"St\
art your agent in this project\u2019s folder, and tell it:"),V("the first prompt",ir)),f("section",{class:"by-hand"},f("h2",{},"Or connect any MCP client by han\
d"),f("p",{},"Over stdio, give it this command:"),V("the stdio command",o("stdio")),f("p",{},"Over HTTP, give it this URL and the header ",f("code",{},"Authoriz\
ation: Bearer <token>")),V("the MCP URL",r),f("p",{},"This prints the token:"),V("the token command",o("token")))]}function be(e,r,...o){return f("section",{class:"\
step","data-number":e},f("h2",{},r),...o)}function V(e,r){let o=f("code",{},r),p=D({class:"button","aria-label":`Copy ${e}`},()=>{a()},"Copy");async function a(){
try{await navigator.clipboard.writeText(r),p.textContent="Copied"}catch{getSelection()?.selectAllChildren(o),p.textContent="Selected"}setTimeout(()=>p.textContent=
"Copy",pr)}return f("div",{class:"copyable"},o,p)}function nr(e){return/^([a-z]:|\\)\\/i.test(e)?/^[\w:.\\-]+$/.test(e)?e:`& '${e.replace(/['‘’‚‛]/g,"$&\
$&")}'`:/^[\w./-]+$/.test(e)?e:`'${e.replaceAll("'",String.raw`'\''`)}'`}function m(e){return document.getElementById(e)}function X(e,r){e.hidden=!r,e.textContent=r??""}function Z(){return f("span",{class:"dot"})}var Ae="craft-gateway open",ar=matchMedia("(max-width: 900px)"),_e="";function De(){m("sign-in-command").append(V("the sign-in command",Ae)),m("toggle-sidebar").
addEventListener("click",()=>ve(!!m("sidebar").hidden)),ve(!0);let e=m("connect-dialog");m("connect").addEventListener("click",()=>e.showModal()),e.addEventListener(
"pointerdown",({target:r})=>r===e&&e.close())}function me(e){X(m("refusal"),e),m("signed-out").hidden=!1,m("shell").hidden=!0}function je(){m("signed-out").hidden=
!0,m("shell").hidden=!1}function xe(e){let r=e.split(/[\\/]/).findLast(Boolean)??e;m("workspace").textContent=r||"No workspace",m("workspace").title=e,r&&(document.
title=`${r} \xB7 Craft Gateway`)}function qe(e){m("welcome").hidden=e,ar.matches&&ve(!e)}function Ee({program:e,mcpUrl:r,notice:o}){X(m("notice"),o);let p=JSON.
stringify([e,r]);if(p!==_e){_e=p;for(let a of document.querySelectorAll(".guide"))a.replaceChildren(...Pe({program:e,mcpUrl:r}));m("connect").disabled=!1}}function $e(e){
let r=e.state==="linked",o=m("link-state");o.textContent=r?"Gateway running":"Waiting for the gateway\u2026",o.parentElement?.setAttribute("data-tone",r?"good":
"busy");let p=lr(e);m("banner").hidden=p.length===0,m("banner").replaceChildren(...p)}function lr({state:e,bye:r}){let o=f("code",{},Ae);return e==="unproven"?[
"This browser\u2019s sign-in is out of date, or another program has the gateway\u2019s port. Run ",o," for a new sign-in link."]:e!=="away"?[]:r&&r.reason!=="st\
opped"?[r.message]:[`${r?"The gateway was stopped.":"The gateway is not answering."} Your apps keep running, and agents can reach them again once you start `,f(
"code",{},"craft-gateway"),"."]}function ve(e){m("sidebar").hidden=!e,m("toggle-sidebar").setAttribute("aria-expanded",String(e))}var yr={type:"string",enum:["closed","dormant","loading","silent","refused","untrusted","asleep","failed","off","connecting","on","replaced","expired","unsuppor\
ted"]};function J(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:a=e}={}){let i=null,t=0;return typeof e!="string"?(J.errors=[{instancePath:r,schemaPath:"\
#/type",keyword:"type",params:{type:"string"}}],!1):e==="closed"||e==="dormant"||e==="loading"||e==="silent"||e==="refused"||e==="untrusted"||e==="asleep"||e===
"failed"||e==="off"||e==="connecting"||e==="on"||e==="replaced"||e==="expired"||e==="unsupported"?(J.errors=i,t===0):(J.errors=[{instancePath:r,schemaPath:"#/en\
um",keyword:"enum",params:{allowedValues:yr.enum}}],!1)}function w(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:a=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let n;if(e.
app===void 0&&(n="app")||e.title===void 0&&(n="title")||e.open===void 0&&(n="open")||e.connected===void 0&&(n="connected")||e.state===void 0&&(n="state")||e.tools===
void 0&&(n="tools"))return w.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:n}}],!1;if(e.app!==void 0){let l=t;if(typeof e.
app!="string")return w.errors=[{instancePath:r+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var s=l===t}else var s=!0;if(s){
if(e.title!==void 0){let y=t;if(typeof e.title!="string")return w.errors=[{instancePath:r+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"\
string"}}],!1;var s=y===t}else var s=!0;if(s){if(e.open!==void 0){let u=t;if(typeof e.open!="boolean")return w.errors=[{instancePath:r+"/open",schemaPath:"#/pro\
perties/open/type",keyword:"type",params:{type:"boolean"}}],!1;var s=u===t}else var s=!0;if(s){if(e.connected!==void 0){let c=t;if(typeof e.connected!="boolean")
return w.errors=[{instancePath:r+"/connected",schemaPath:"#/properties/connected/type",keyword:"type",params:{type:"boolean"}}],!1;var s=c===t}else var s=!0;if(s){
if(e.state!==void 0){let v=t;J(e.state,{instancePath:r+"/state",parentData:e,parentDataProperty:"state",rootData:a})||(i=i===null?J.errors:i.concat(J.errors),t=
i.length);var s=v===t}else var s=!0;if(s){if(e.tools!==void 0){let d=e.tools,h=t;if(!(typeof d=="number"&&!(d%1)&&!isNaN(d)&&isFinite(d)))return w.errors=[{instancePath:r+
"/tools",schemaPath:"#/properties/tools/type",keyword:"type",params:{type:"integer"}}],!1;if(t===h&&typeof d=="number"&&isFinite(d)&&(d<0||isNaN(d)))return w.errors=
[{instancePath:r+"/tools",schemaPath:"#/properties/tools/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var s=h===t}else var s=!0;if(s){if(e.error!==
void 0){let h=t;if(typeof e.error!="string")return w.errors=[{instancePath:r+"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],
!1;var s=h===t}else var s=!0;if(s)if(e.window!==void 0){let h=t;if(typeof e.window!="string")return w.errors=[{instancePath:r+"/window",schemaPath:"#/properties\
/window/type",keyword:"type",params:{type:"string"}}],!1;var s=h===t}else var s=!0}}}}}}}else return w.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",
params:{type:"object"}}],!1;return w.errors=i,t===0}function k(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:a=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let y;if(e.
type===void 0&&(y="type")||e.apps===void 0&&(y="apps")||e.mcpUrl===void 0&&(y="mcpUrl")||e.program===void 0&&(y="program"))return k.errors=[{instancePath:r,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:y}}],!1;if(e.type!==void 0){let u=t;if(e.type!=="apps")return k.errors=[{instancePath:r+"/type",schemaPath:"\
#/properties/type/const",keyword:"const",params:{allowedValue:"apps"}}],!1;var s=u===t}else var s=!0;if(s){if(e.apps!==void 0){let c=e.apps,v=t;if(t===v)if(Array.
isArray(c)){var n=!0;let h=c.length;for(let g=0;g<h;g++){let F=t;w(c[g],{instancePath:r+"/apps/"+g,parentData:c,parentDataProperty:g,rootData:a})||(i=i===null?w.
errors:i.concat(w.errors),t=i.length);var n=F===t;if(!n)break}}else return k.errors=[{instancePath:r+"/apps",schemaPath:"#/properties/apps/type",keyword:"type",
params:{type:"array"}}],!1;var s=v===t}else var s=!0;if(s){if(e.mcpUrl!==void 0){let v=t;if(typeof e.mcpUrl!="string")return k.errors=[{instancePath:r+"/mcpUrl",
schemaPath:"#/properties/mcpUrl/type",keyword:"type",params:{type:"string"}}],!1;var s=v===t}else var s=!0;if(s){if(e.program!==void 0){let d=t;if(typeof e.program!=
"string")return k.errors=[{instancePath:r+"/program",schemaPath:"#/properties/program/type",keyword:"type",params:{type:"string"}}],!1;var s=d===t}else var s=!0;
if(s){if(e.notice!==void 0){let h=t;if(typeof e.notice!="string")return k.errors=[{instancePath:r+"/notice",schemaPath:"#/properties/notice/type",keyword:"type",
params:{type:"string"}}],!1;var s=h===t}else var s=!0;if(s)if(e.hubApps!==void 0){let h=e.hubApps,g=t;if(t===g)if(Array.isArray(h)){var l=!0;let er=h.length;for(let z=0;z<
er;z++){let rr=t;if(typeof h[z]!="string")return k.errors=[{instancePath:r+"/hubApps/"+z,schemaPath:"#/properties/hubApps/items/type",keyword:"type",params:{type:"\
string"}}],!1;var l=rr===t;if(!l)break}}else return k.errors=[{instancePath:r+"/hubApps",schemaPath:"#/properties/hubApps/type",keyword:"type",params:{type:"arr\
ay"}}],!1;var s=g===t}else var s=!0}}}}}else return k.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return k.errors=i,t===
0}var cr={type:"string",enum:["stopped","upgrade","refused"]};function B(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:a=e}={}){let i=null,t=0;return typeof e!=
"string"?(B.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):e==="stopped"||e==="upgrade"||e==="refused"?(B.errors=i,t===
0):(B.errors=[{instancePath:r,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:cr.enum}}],!1)}function S(e,{instancePath:r="",parentData:o,parentDataProperty:p,
rootData:a=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let n;if(e.type===void 0&&(n="type")||e.reason===void 0&&(n="reason")||e.
message===void 0&&(n="message"))return S.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:n}}],!1;if(e.type!==void 0){
let l=t;if(e.type!=="bye")return S.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"bye"}}],!1;var s=l===
t}else var s=!0;if(s){if(e.reason!==void 0){let y=t;B(e.reason,{instancePath:r+"/reason",parentData:e,parentDataProperty:"reason",rootData:a})||(i=i===null?B.errors:
i.concat(B.errors),t=i.length);var s=y===t}else var s=!0;if(s)if(e.message!==void 0){let y=t;if(typeof e.message!="string")return S.errors=[{instancePath:r+"/me\
ssage",schemaPath:"#/properties/message/type",keyword:"type",params:{type:"string"}}],!1;var s=y===t}else var s=!0}}else return S.errors=[{instancePath:r,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return S.errors=i,t===0}function T(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:a=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let n;if(e.
id===void 0&&(n="id")||e.label===void 0&&(n="label"))return T.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:n}}],!1;
if(e.id!==void 0){let l=t;if(typeof e.id!="string")return T.errors=[{instancePath:r+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],
!1;var s=l===t}else var s=!0;if(s)if(e.label!==void 0){let l=t;if(typeof e.label!="string")return T.errors=[{instancePath:r+"/label",schemaPath:"#/properties/la\
bel/type",keyword:"type",params:{type:"string"}}],!1;var s=l===t}else var s=!0}else return T.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return T.errors=i,t===0}var Se=M;function M(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:a=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let n;if(e.
app===void 0&&(n="app")||e.page===void 0&&(n="page")||e.more===void 0&&(n="more"))return M.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{
missingProperty:n}}],!1;if(e.app!==void 0){let l=t;if(typeof e.app!="string")return M.errors=[{instancePath:r+"/app",schemaPath:"#/properties/app/type",keyword:"\
type",params:{type:"string"}}],!1;var s=l===t}else var s=!0;if(s){if(e.page!==void 0){let y=t;if(typeof e.page!="string")return M.errors=[{instancePath:r+"/page",
schemaPath:"#/properties/page/type",keyword:"type",params:{type:"string"}}],!1;var s=y===t}else var s=!0;if(s)if(e.more!==void 0){let y=t;if(typeof e.more!="boo\
lean")return M.errors=[{instancePath:r+"/more",schemaPath:"#/properties/more/type",keyword:"type",params:{type:"boolean"}}],!1;var s=y===t}else var s=!0}}else return M.
errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return M.errors=i,t===0}function ee(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:a=e}={}){return ee.errors=null,!0}var Te=Q;function R(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:a=e}={}){let i=null,t=0;return e&&typeof e=="object"&&!Array.isArray(e)?(R.errors=i,t===
0):(R.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}function Q(e,{instancePath:r="",parentData:o,parentDataProperty:p,
rootData:a=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let n;if(e.type===void 0&&(n="type")||e.message===void 0&&(n="message"))return Q.
errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:n}}],!1;if(e.type!==void 0){let l=t;if(e.type!=="craft-embed:mcp")return Q.
errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:mcp"}}],!1;var s=l===t}else var s=!0;if(s)
if(e.message!==void 0){let l=t;R(e.message,{instancePath:r+"/message",parentData:e,parentDataProperty:"message",rootData:a})||(i=i===null?R.errors:i.concat(R.errors),
t=i.length);var s=l===t}else var s=!0}else return Q.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return Q.errors=i,t===
0}var fr={type:["string","number"]};function P(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:a=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let n;if(e.
type===void 0&&(n="type")||e.app===void 0&&(n="app")||e.page===void 0&&(n="page")||e.id===void 0&&(n="id")||e.ok===void 0&&(n="ok"))return P.errors=[{instancePath:r,
schemaPath:"#/required",keyword:"required",params:{missingProperty:n}}],!1;if(e.type!==void 0){let l=t;if(e.type!=="files-reply")return P.errors=[{instancePath:r+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"files-reply"}}],!1;var s=l===t}else var s=!0;if(s){if(e.app!==void 0){let y=t;
if(typeof e.app!="string")return P.errors=[{instancePath:r+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var s=y===t}else
var s=!0;if(s){if(e.page!==void 0){let u=t;if(typeof e.page!="string")return P.errors=[{instancePath:r+"/page",schemaPath:"#/properties/page/type",keyword:"type",
params:{type:"string"}}],!1;var s=u===t}else var s=!0;if(s){if(e.id!==void 0){let c=t;if(typeof e.id!="string")return P.errors=[{instancePath:r+"/id",schemaPath:"\
#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var s=c===t}else var s=!0;if(s){if(e.ok!==void 0){let v=t;if(typeof e.ok!="boolean")return P.errors=
[{instancePath:r+"/ok",schemaPath:"#/properties/ok/type",keyword:"type",params:{type:"boolean"}}],!1;var s=v===t}else var s=!0;if(s){if(e.value!==void 0){let d=t;
ee(e.value,{instancePath:r+"/value",parentData:e,parentDataProperty:"value",rootData:a})||(i=i===null?ee.errors:i.concat(ee.errors),t=i.length);var s=d===t}else
var s=!0;if(s)if(e.error!==void 0){let d=t;if(typeof e.error!="string")return P.errors=[{instancePath:r+"/error",schemaPath:"#/properties/error/type",keyword:"t\
ype",params:{type:"string"}}],!1;var s=d===t}else var s=!0}}}}}}else return P.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],
!1;return P.errors=i,t===0}function _(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:a=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let l;if(e.
type===void 0&&(l="type")||e.app===void 0&&(l="app")||e.page===void 0&&(l="page")||e.paths===void 0&&(l="paths"))return _.errors=[{instancePath:r,schemaPath:"#/\
required",keyword:"required",params:{missingProperty:l}}],!1;if(e.type!==void 0){let y=t;if(e.type!=="hand")return _.errors=[{instancePath:r+"/type",schemaPath:"\
#/properties/type/const",keyword:"const",params:{allowedValue:"hand"}}],!1;var s=y===t}else var s=!0;if(s){if(e.app!==void 0){let u=t;if(typeof e.app!="string")
return _.errors=[{instancePath:r+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var s=u===t}else var s=!0;if(s){if(e.page!==
void 0){let c=t;if(typeof e.page!="string")return _.errors=[{instancePath:r+"/page",schemaPath:"#/properties/page/type",keyword:"type",params:{type:"string"}}],
!1;var s=c===t}else var s=!0;if(s)if(e.paths!==void 0){let c=e.paths,v=t;if(t===v)if(Array.isArray(c)){var n=!0;let h=c.length;for(let g=0;g<h;g++){let F=t;if(typeof c[g]!=
"string")return _.errors=[{instancePath:r+"/paths/"+g,schemaPath:"#/properties/paths/items/type",keyword:"type",params:{type:"string"}}],!1;var n=F===t;if(!n)break}}else
return _.errors=[{instancePath:r+"/paths",schemaPath:"#/properties/paths/type",keyword:"type",params:{type:"array"}}],!1;var s=v===t}else var s=!0}}}else return _.
errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return _.errors=i,t===0}var Ne=q;function q(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:a=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let n;if(e.
craft===void 0&&(n="craft")||e.contract===void 0&&(n="contract")||e.auth===void 0&&(n="auth"))return q.errors=[{instancePath:r,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:n}}],!1;if(e.craft!==void 0){let l=t;if(typeof e.craft!="string")return q.errors=[{instancePath:r+"/craft",schemaPath:"#/prope\
rties/craft/type",keyword:"type",params:{type:"string"}}],!1;var s=l===t}else var s=!0;if(s){if(e.contract!==void 0){let y=e.contract,u=t;if(!(typeof y=="number"&&
!(y%1)&&!isNaN(y)&&isFinite(y)))return q.errors=[{instancePath:r+"/contract",schemaPath:"#/properties/contract/type",keyword:"type",params:{type:"integer"}}],!1;
if(t===u&&typeof y=="number"&&isFinite(y)&&(y<0||isNaN(y)))return q.errors=[{instancePath:r+"/contract",schemaPath:"#/properties/contract/minimum",keyword:"mini\
mum",params:{comparison:">=",limit:0}}],!1;var s=u===t}else var s=!0;if(s){if(e.auth!==void 0){let u=t;if(typeof e.auth!="boolean")return q.errors=[{instancePath:r+
"/auth",schemaPath:"#/properties/auth/type",keyword:"type",params:{type:"boolean"}}],!1;var s=u===t}else var s=!0;if(s)if(e.proof!==void 0){let u=t;if(typeof e.
proof!="string")return q.errors=[{instancePath:r+"/proof",schemaPath:"#/properties/proof/type",keyword:"type",params:{type:"string"}}],!1;var s=u===t}else var s=!0}}}else
return q.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return q.errors=i,t===0}var Ce=de;function de(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:a=e}={}){let i=null,t=0;return e&&typeof e=="object"&&!Array.isArray(e)?(de.
errors=i,t===0):(de.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}var Oe=ue;function E(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:a=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let n;if(e.
type===void 0&&(n="type")||e.app===void 0&&(n="app")||e.title===void 0&&(n="title"))return E.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",
params:{missingProperty:n}}],!1;if(e.type!==void 0){let l=t;if(e.type!=="open")return E.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"\
const",params:{allowedValue:"open"}}],!1;var s=l===t}else var s=!0;if(s){if(e.app!==void 0){let y=t;if(typeof e.app!="string")return E.errors=[{instancePath:r+"\
/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var s=y===t}else var s=!0;if(s)if(e.title!==void 0){let y=t;if(typeof e.title!=
"string")return E.errors=[{instancePath:r+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var s=y===t}else var s=!0}}else
return E.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return E.errors=i,t===0}var vr={type:"string",enum:["signIn","reload","workbench","setMcpUrl","settings","trust"]};function K(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:a=e}={}){
let i=null,t=0;return typeof e!="string"?(K.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):e==="signIn"||e==="reload"||
e==="workbench"||e==="setMcpUrl"||e==="settings"||e==="trust"?(K.errors=i,t===0):(K.errors=[{instancePath:r,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:vr.
enum}}],!1)}function N(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:a=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(
e)){let l;if(e.text===void 0&&(l="text")||e.actions===void 0&&(l="actions"))return N.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{
missingProperty:l}}],!1;if(e.text!==void 0){let y=t;if(typeof e.text!="string")return N.errors=[{instancePath:r+"/text",schemaPath:"#/properties/text/type",keyword:"\
type",params:{type:"string"}}],!1;var n=y===t}else var n=!0;if(n)if(e.actions!==void 0){let y=e.actions,u=t;if(t===u)if(Array.isArray(y)){var s=!0;let v=y.length;
for(let d=0;d<v;d++){let h=t;K(y[d],{instancePath:r+"/actions/"+d,parentData:y,parentDataProperty:d,rootData:a})||(i=i===null?K.errors:i.concat(K.errors),t=i.length);
var s=h===t;if(!s)break}}else return N.errors=[{instancePath:r+"/actions",schemaPath:"#/properties/actions/type",keyword:"type",params:{type:"array"}}],!1;var n=u===
t}else var n=!0}else return N.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return N.errors=i,t===0}function A(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:a=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let l;if(e.
id===void 0&&(l="id")||e.text===void 0&&(l="text")||e.choices===void 0&&(l="choices"))return A.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",
params:{missingProperty:l}}],!1;if(e.id!==void 0){let y=t;if(typeof e.id!="string")return A.errors=[{instancePath:r+"/id",schemaPath:"#/properties/id/type",keyword:"\
type",params:{type:"string"}}],!1;var s=y===t}else var s=!0;if(s){if(e.text!==void 0){let u=t;if(typeof e.text!="string")return A.errors=[{instancePath:r+"/text",
schemaPath:"#/properties/text/type",keyword:"type",params:{type:"string"}}],!1;var s=u===t}else var s=!0;if(s){if(e.choices!==void 0){let c=e.choices,v=t;if(t===
v)if(Array.isArray(c)){var n=!0;let h=c.length;for(let g=0;g<h;g++){let F=t;T(c[g],{instancePath:r+"/choices/"+g,parentData:c,parentDataProperty:g,rootData:a})||
(i=i===null?T.errors:i.concat(T.errors),t=i.length);var n=F===t;if(!n)break}}else return A.errors=[{instancePath:r+"/choices",schemaPath:"#/properties/choices/t\
ype",keyword:"type",params:{type:"array"}}],!1;var s=v===t}else var s=!0;if(s){if(e.detail!==void 0){let v=t;if(typeof e.detail!="string")return A.errors=[{instancePath:r+
"/detail",schemaPath:"#/properties/detail/type",keyword:"type",params:{type:"string"}}],!1;var s=v===t}else var s=!0;if(s)if(e.input!==void 0){let v=t;if(typeof e.
input!="string")return A.errors=[{instancePath:r+"/input",schemaPath:"#/properties/input/type",keyword:"type",params:{type:"string"}}],!1;var s=v===t}else var s=!0}}}}else
return A.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return A.errors=i,t===0}function j(e,{instancePath:r="",parentData:o,
parentDataProperty:p,rootData:a=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let n;if(e.type===void 0&&(n="type")||e.app===void 0&&
(n="app")||e.title===void 0&&(n="title"))return j.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:n}}],!1;if(e.type!==
void 0){let l=t;if(e.type!=="view")return j.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"view"}}],
!1;var s=l===t}else var s=!0;if(s){if(e.app!==void 0){let y=t;if(typeof e.app!="string")return j.errors=[{instancePath:r+"/app",schemaPath:"#/properties/app/typ\
e",keyword:"type",params:{type:"string"}}],!1;var s=y===t}else var s=!0;if(s){if(e.title!==void 0){let u=t;if(typeof e.title!="string")return j.errors=[{instancePath:r+
"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var s=u===t}else var s=!0;if(s){if(e.url!==void 0){let c=t;if(typeof e.
url!="string")return j.errors=[{instancePath:r+"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],!1;var s=c===t}else var s=!0;if(s){
if(e.hello!==void 0){let v=t;R(e.hello,{instancePath:r+"/hello",parentData:e,parentDataProperty:"hello",rootData:a})||(i=i===null?R.errors:i.concat(R.errors),t=
i.length);var s=v===t}else var s=!0;if(s){if(e.note!==void 0){let d=t;N(e.note,{instancePath:r+"/note",parentData:e,parentDataProperty:"note",rootData:a})||(i=i===
null?N.errors:i.concat(N.errors),t=i.length);var s=d===t}else var s=!0;if(s)if(e.question!==void 0){let d=t;A(e.question,{instancePath:r+"/question",parentData:e,
parentDataProperty:"question",rootData:a})||(i=i===null?A.errors:i.concat(A.errors),t=i.length);var s=d===t}else var s=!0}}}}}}else return j.errors=[{instancePath:r,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return j.errors=i,t===0}function C(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:a=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let n;if(e.
type===void 0&&(n="type")||e.url===void 0&&(n="url"))return C.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:n}}],!1;
if(e.type!==void 0){let l=t;if(e.type!=="locate")return C.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
locate"}}],!1;var s=l===t}else var s=!0;if(s)if(e.url!==void 0){let l=t;if(typeof e.url!="string")return C.errors=[{instancePath:r+"/url",schemaPath:"#/properti\
es/url/type",keyword:"type",params:{type:"string"}}],!1;var s=l===t}else var s=!0}else return C.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return C.errors=i,t===0}function I(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:a=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let s;if(e.
type===void 0&&(s="type"))return I.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:s}}],!1;if(e.type!==void 0&&e.type!==
"ping")return I.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"ping"}}],!1}else return I.errors=[{instancePath:r,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return I.errors=i,t===0}function O(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:a=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let n;if(e.
type===void 0&&(n="type")||e.text===void 0&&(n="text"))return O.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:n}}],
!1;if(e.type!==void 0){let l=t;if(e.type!=="tell")return O.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
tell"}}],!1;var s=l===t}else var s=!0;if(s)if(e.text!==void 0){let l=t;if(typeof e.text!="string")return O.errors=[{instancePath:r+"/text",schemaPath:"#/propert\
ies/text/type",keyword:"type",params:{type:"string"}}],!1;var s=l===t}else var s=!0}else return O.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return O.errors=i,t===0}function ue(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:a=e}={}){let i=null,t=0,s=t,n=!1,l=null,
y=t;k(e,{instancePath:r,parentData:o,parentDataProperty:p,rootData:a})||(i=i===null?k.errors:i.concat(k.errors),t=i.length);var c=y===t;c&&(n=!0,l=0);let u=t;E(
e,{instancePath:r,parentData:o,parentDataProperty:p,rootData:a})||(i=i===null?E.errors:i.concat(E.errors),t=i.length);var c=u===t;if(c&&n)n=!1,l=[l,1];else{c&&(n=
!0,l=1);let v=t;j(e,{instancePath:r,parentData:o,parentDataProperty:p,rootData:a})||(i=i===null?j.errors:i.concat(j.errors),t=i.length);var c=v===t;if(c&&n)n=!1,
l=[l,2];else{c&&(n=!0,l=2);let h=t;C(e,{instancePath:r,parentData:o,parentDataProperty:p,rootData:a})||(i=i===null?C.errors:i.concat(C.errors),t=i.length);var c=h===
t;if(c&&n)n=!1,l=[l,3];else{c&&(n=!0,l=3);let F=t;I(e,{instancePath:r,parentData:o,parentDataProperty:p,rootData:a})||(i=i===null?I.errors:i.concat(I.errors),t=
i.length);var c=F===t;if(c&&n)n=!1,l=[l,4];else{c&&(n=!0,l=4);let z=t;S(e,{instancePath:r,parentData:o,parentDataProperty:p,rootData:a})||(i=i===null?S.errors:i.
concat(S.errors),t=i.length);var c=z===t;if(c&&n)n=!1,l=[l,5];else{c&&(n=!0,l=5);let tr=t;P(e,{instancePath:r,parentData:o,parentDataProperty:p,rootData:a})||(i=
i===null?P.errors:i.concat(P.errors),t=i.length);var c=tr===t;if(c&&n)n=!1,l=[l,6];else{c&&(n=!0,l=6);let sr=t;_(e,{instancePath:r,parentData:o,parentDataProperty:p,
rootData:a})||(i=i===null?_.errors:i.concat(_.errors),t=i.length);var c=sr===t;if(c&&n)n=!1,l=[l,7];else{c&&(n=!0,l=7);let or=t;O(e,{instancePath:r,parentData:o,
parentDataProperty:p,rootData:a})||(i=i===null?O.errors:i.concat(O.errors),t=i.length);var c=or===t;c&&n?(n=!1,l=[l,8]):c&&(n=!0,l=8)}}}}}}}if(n)t=s,i!==null&&(s?
i.length=s:i=null);else{let v={instancePath:r,schemaPath:"#/oneOf",keyword:"oneOf",params:{passingSchemas:l}};return i===null?i=[v]:i.push(v),t++,ue.errors=i,!1}
return ue.errors=i,t===0}var Re=U;function U(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:a=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){
let n;if(e.type===void 0&&(n="type")||e.app===void 0&&(n="app")||e.title===void 0&&(n="title"))return U.errors=[{instancePath:r,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:n}}],!1;if(e.type!==void 0){let l=t;if(e.type!=="open")return U.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/\
const",keyword:"const",params:{allowedValue:"open"}}],!1;var s=l===t}else var s=!0;if(s){if(e.app!==void 0){let y=t;if(typeof e.app!="string")return U.errors=[{
instancePath:r+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var s=y===t}else var s=!0;if(s)if(e.title!==void 0){let y=t;
if(typeof e.title!="string")return U.errors=[{instancePath:r+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var s=y===
t}else var s=!0}}else return U.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return U.errors=i,t===0}var Le=he;function he(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:a=e}={}){let i=null,t=0;return typeof e!="string"&&!(typeof e=="number"&&isFinite(
e))?(he.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:fr.type}}],!1):(he.errors=i,t===0)}var Fe=W;function W(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:a=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let n;if(e.
key===void 0&&(n="key"))return W.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:n}}],!1;if(e.key!==void 0){let l=t;if(typeof e.
key!="string")return W.errors=[{instancePath:r+"/key",schemaPath:"#/properties/key/type",keyword:"type",params:{type:"string"}}],!1;var s=l===t}else var s=!0;if(s)
if(e.workspace!==void 0){let l=t;if(typeof e.workspace!="string")return W.errors=[{instancePath:r+"/workspace",schemaPath:"#/properties/workspace/type",keyword:"\
type",params:{type:"string"}}],!1;var s=l===t}else var s=!0}else return W.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;
return W.errors=i,t===0}var Ve="craft.v1.key",re="craft.v1.workspace";function te(){return localStorage.getItem(Ve)||void 0}function ge(){let e=sessionStorage.getItem(re)??localStorage.
getItem(re)??"";return sessionStorage.setItem(re,e),e}async function Me(){let e=new URLSearchParams(location.hash.slice(1)).get("ticket");if(e!==null){history.replaceState(
null,"",location.pathname+location.search);try{let r=await fetch("/sign-in",{method:"POST",headers:{"content-type":"application/json"},body:JSON.stringify({ticket:e})}),
o=await r.text();if(!r.ok)return o||`The gateway refused the link with status ${r.status}.`;let p=b(o);if(!Fe(p))return"The gateway\u2019s answer to the link held no\
 key.";for(let a of[sessionStorage,localStorage])a.setItem(re,p.workspace??"");localStorage.setItem(Ve,p.key);return}catch(r){return`Could not sign in: ${x(r)}`}}}function we(e,r){return e.length>r||e.length*3>r&&new TextEncoder().encode(e).length>r}var mr=10,se=class{constructor(r,o){this.onMessage=r;this.onDrop=o}onMessage;onDrop;unfinished=new Map;add(r){let o=r.indexOf(mr),p=o>0&&b(new TextDecoder().decode(
r.subarray(0,o)));if(!Se(p))return;let{app:a,page:i,more:t}=p,s=r.subarray(o+1),n=this.unfinished.get(a)??{decoder:new TextDecoder,text:"",bytes:0};n.bytes+=s.length;
let l=n.bytes<=67108864;if(n.text=l?n.text+n.decoder.decode(s,{stream:t}):"",t){this.unfinished.set(a,n);return}this.unfinished.delete(a),l?this.onMessage(a,{type:"\
mcp",page:i,text:n.text}):this.onDrop(a,`it is over ${67108864/1048576} MiB`)}};function Y(e){return e.readyState===1}var ur=1048576,hr=4*67108864,Ue=16*1024,ze=50,Ie=new TextEncoder,oe=class{constructor(r,o){this.socket=r;this.onDrop=o}socket;onDrop;queues=new Map;sending=!1;add(r,{
page:o,text:p}){let a=Ie.encode(p),i=this.queues.get(r)??{messages:[],bytes:0};if(a.length>67108864)return this.onDrop(r,`it is over ${67108864/1048576} MiB`);if(i.
bytes>hr)return this.onDrop(r,"the app sends faster than the link can carry");i.messages.push({page:o,rest:a}),i.bytes+=a.length+Ue,this.queues.set(r,i),this.sending||
this.sendAll()}async sendAll(){this.sending=!0;let r=performance.now();for(let[o,p]of this.queues){for(;Y(this.socket)&&this.socket.bufferedAmount>=ur;)await(performance.
now()-r<ze?gr():wr());if(!Y(this.socket))break;this.sendChunk(o,p),r=performance.now(),this.queues.delete(o),p.messages.length>0&&this.queues.set(o,p)}this.sending=
!1}sendChunk(r,o){let p=o.messages[0],a=y=>Ie.encode(`${JSON.stringify({app:r,page:p.page,more:y})}
`),i=a(!1),t=p.rest.subarray(0,262144-i.length),s=t.length<p.rest.length,n=s?a(!0):i,l=new Uint8Array(n.length+t.length);l.set(n),l.set(t,n.length),this.socket.
send(l),p.rest=p.rest.subarray(t.length),o.bytes-=t.length+(s?0:Ue),s||o.messages.shift()}};function gr(){let{port1:e,port2:r}=new MessageChannel;return new Promise(
o=>{e.addEventListener("message",()=>{e.close(),o()}),e.start(),r.postMessage(null)})}function wr(){return new Promise(e=>setTimeout(e,ze))}var kr=5e3;async function He(e,r){let o=H(),p=await fetch(new URL(`/healthz?nonce=${o}`,e),{redirect:"manual",signal:AbortSignal.timeout(kr)}),a=b(await p.text()),
i=e.port||(e.protocol==="https:"?"443":"80");return Ne(a)&&a.proof===await br(r,`craft-gateway ${i} ${o}`)}async function br(e,r){let o=new TextEncoder,p={name:"\
HMAC",hash:"SHA-256"},a=await crypto.subtle.importKey("raw",o.encode(e),p,!1,["sign"]);return fe(new Uint8Array(await crypto.subtle.sign("HMAC",a,o.encode(r))))}var Pr=1,_r=1e3,Ar=50,We=1e3,Dr=1e4,ie=class{constructor(r){this.owner=r}owner;windowId=H();panels=new Map;current={state:"connecting"};connection;focused=!1;blurredAt;delayMs=0;retry;get status(){
return this.current}start(){this.attempt()}close(){this.setStatus({state:"closed"}),clearTimeout(this.retry),this.connection?.socket.close(_r)}reportWindow(){let r=this.
blurredAt===void 0?void 0:Math.max(0,Date.now()-this.blurredAt);this.send({type:"window",contract:Pr,window:this.windowId,...this.owner.describe(),panels:[...this.
panels.values()],focusedAgo:this.focused?0:r})}reportFocus(r){r!==this.focused&&(this.focused=r,r?this.send({type:"focus"}):this.blurredAt=Date.now())}reportPanel(r){
this.panels.set(r.app,r),this.send({type:"panel",panel:r})}reportClosed(r){this.panels.delete(r)&&this.send({type:"closed",app:r})}reportTrust(r){this.send({type:"\
trust",app:r})}reportLocated(r,o){this.send({type:"located",url:r,outside:o})}sendMcp(r,o){this.connection&&Y(this.connection.socket)&&this.connection.outbox.add(
r,o)}get closed(){return this.current.state==="closed"}async attempt(){let r={state:"away"};try{let o=await this.owner.access(),p=new URL("origin"in o?o.origin:
`http://127.0.0.1:${o.port}`);await He(p,o.key)?this.closed||await this.converse(p,o.key):r={state:"unproven"}}catch(o){r={state:"away",error:x(o)}}this.closed||
(this.retry=setTimeout(()=>{this.attempt()},this.delayMs),this.delayMs=Math.min(this.delayMs*2||Ar,We),this.setStatus({...r,bye:this.current.bye}))}async converse(r,o){
let p=`${r.origin.replace(/^http/,"ws")}/link`,a=new this.owner.WebSocket(p,["craft-link",`craft-key.${o}`]),i=(l,y)=>this.owner.warn(`Dropped a message of ${l}\
: ${y}.`),t=new se((l,y)=>this.owner.onMcp(l,y),i);this.connection={socket:a,outbox:new oe(a,i)};let s=Date.now(),n=setTimeout(()=>a.close(),Dr);a.binaryType="a\
rraybuffer",a.addEventListener("open",()=>{clearTimeout(n),this.reportWindow()}),a.addEventListener("message",({data:l})=>{this.closed||(typeof l=="string"?this.
receive(b(l),a):t.add(new Uint8Array(l)))}),a.addEventListener("error",()=>{}),await new Promise(l=>a.addEventListener("close",l)),clearTimeout(n),this.connection=
void 0,Date.now()-s>We&&(this.delayMs=0)}receive(r,o){if(Oe(r)){if(r.type==="bye")return this.setStatus({state:"away",bye:r});if(this.setStatus({state:"linked"}),
r.type!=="ping")return this.owner.onCommand(r);this.owner.roundTrip().then(()=>this.send({type:"pong"},o),p=>this.owner.warn(`The window did not answer the hear\
tbeat: ${x(p)}`))}}send(r,o=this.connection?.socket){o&&Y(o)&&o.send(JSON.stringify(r))}setStatus(r){JSON.stringify(r)!==JSON.stringify(this.current)&&(this.current=
r,this.owner.onStatus(r))}};var jr={closed:["Closed","idle"],dormant:["Not shown yet","idle"],loading:["Loading\u2026","busy"],silent:["Not answering","bad"],refused:["Origin refused","bad"],
untrusted:["Needs your trust","bad"],asleep:["Asleep","busy"],failed:["Failed","bad"],off:["Not connected","bad"],connecting:["Connecting\u2026","busy"],on:["Co\
nnecting\u2026","busy"],replaced:["In use in another tab","bad"],expired:["Key expired","bad"],unsupported:["No agent support","bad"]};function Je(e,r,o){if(!r)
return["Waiting for the gateway","idle"];if(!e.connected)return jr[e.state];let p=`${e.tools} ${e.tools===1?"tool":"tools"}`;return[o?`No panel \xB7 ${p}`:`Conn\
ected \xB7 ${p}`,"good"]}var pe=class{constructor(r,o){this.list=r;this.tabs=o}list;tabs;rows=new Map;show(r,o){let p=new Map;for(let a of r){let i=this.rows.get(a.app)??new ke(a.app,this.
tabs);i.show(a,o),p.set(a.app,i)}[...p.keys()].join()!==[...this.rows.keys()].join()&&this.list.replaceChildren(...Array.from(p.values(),a=>a.item)),this.rows=p}},
ke=class{constructor(r,o){this.tabs=o;let p=f("span",{class:"state"},Z(),this.label),a=()=>o.open({type:"open",app:r,title:this.title.textContent});this.opener=
D({},a,this.initial,this.title,p),this.item=f("li",{"data-app":r},this.opener,this.error);let i=[...r].reduce((t,s)=>(t*31+s.charCodeAt(0))%360,0);this.initial.
style.setProperty("--hue",String(i))}tabs;item;opener;initial=f("span",{class:"initial","aria-hidden":"true"});title=f("span",{class:"title"});label=f("span");error=f(
"p",{class:"error"});show(r,o){let p=r.open&&!this.tabs.panel(r.app),[a,i]=Je(r,o,p);this.tabs.setTone(r.app,i),this.opener.disabled=p,this.item.dataset.tone=i,
this.opener.setAttribute("aria-current",String(r.app===this.tabs.selected)),this.initial.textContent=[...r.title][0]??"",this.title.textContent=r.title,this.label.
textContent=a,X(this.error,o&&r.state!=="loading"?r.error:void 0)}};var xr={signIn:"Sign in",reload:"Reload",workbench:"Open the workbench",setMcpUrl:"Set MCP URL",settings:"Settings",trust:"Trust and load"},ne=class{constructor(r){
this.onAction=r}onAction;element=f("div",{class:"panel-note",role:"status",hidden:""});shown;show(r){let o=JSON.stringify(r);if(o===this.shown)return;if(this.shown=
o,this.element.hidden=!r,!r)return this.element.replaceChildren();let p=r.actions.map(i=>D({},()=>this.onAction(i),xr[i])),a=D({class:"panel-hide"},()=>this.element.
hidden=!0,"Hide");this.element.replaceChildren(f("p",{},r.text),f("div",{class:"panel-actions"},...p,a))}};var qr=16*1024,Er=-32603;function Ke(e){try{let r=JSON.stringify(e);return we(r,qr)?void 0:r}catch{return}}function Ge(e){try{let r=JSON.stringify(e);return we(
r,67108864)?Be(e,`is over the limit of ${67108864/1048576} MiB. Ask for less at a time.`):r}catch(r){return Be(e,`cannot be written as JSON: ${x(r)}`)}}function Be(e,r){
if("method"in e||!("id"in e)||!Le(e.id))return;let o={code:Er,message:`The app ran the request, but its reply ${r}`};return JSON.stringify({jsonrpc:"2.0",id:e.id,
error:o})}var $r=1e3,Sr=10,ae=class{constructor(r,o){this.sendHello=r;this.onChange=o}sendHello;onChange;page=H();answer;silent;usesEmbedName=!1;repeat;get state(){return{
page:this.page,answer:this.answer,silent:this.silent}}greet(){if(this.sendHello(),this.answer||this.repeat)return;let r=0;this.repeat=setInterval(()=>{++r===Sr&&
(this.silent=!0,this.onChange()),this.sendHello()},$r)}hear(r){if(typeof r!="object"||r===null||!("type"in r))return;let o=r.type==="craft-embed:session"||r.type===
"craft-embed:refused";if(!o&&(r.type!=="craft-hub:session"||this.usesEmbedName))return;let p=Ke(r);p&&(this.usesEmbedName||=o,this.answer=p,this.silent=void 0,this.
end(),this.onChange())}end(){clearInterval(this.repeat)}};var Tr="clipboard-read; clipboard-write; fullscreen; autoplay; microphone; camera; display-capture",Nr={text:"This app cannot be shown, because its address is n\
ot an http or https URL.",actions:[]},le=class{constructor(r,o,p){this.app=o;this.send=p;this.title=o,r.append(this.root),window.addEventListener("message",a=>this.
hear(a),{signal:this.lifetime.signal}),this.report()}app;send;note=new ne(r=>this.act(r));loading=f("div",{class:"panel-loading"},"Loading\u2026");root=f("div",
{class:"panel"},this.loading,this.note.element);lifetime=new AbortController;title;target;hello;frame;visit;reported;get url(){return this.target?.href}receive(r){
switch(r.type){case"view":return this.show(r);case"open":return this.greet();case"reload":return this.load();case"mcp":return this.deliver(r)}}dispose(){this.lifetime.
abort(),this.visit?.end(),this.root.remove()}show({title:r,url:o,hello:p,note:a}){let i=o===void 0?this.target:Cr(o),t=p!==void 0&&JSON.stringify(p)!==JSON.stringify(
this.hello);this.title=r,this.hello=p??this.hello,this.loading.textContent=`Loading ${r}\u2026`,this.note.show(o!==void 0&&!i?Nr:a),i?.href!==this.url?(this.target=
i,this.load()):t&&this.greet()}load(){this.frame?.remove(),this.frame=this.target&&f("iframe",{class:"app",title:this.title,allow:Tr,src:this.target.href}),this.
setVisit(void 0),this.frame&&(this.frame.addEventListener("load",()=>{let r=()=>this.post(this.hello);this.setVisit(new ae(r,()=>this.report())),this.greet()}),
this.root.prepend(this.frame))}setVisit(r){this.visit?.end(),this.visit=r,this.loading.hidden=r!==void 0,this.report()}greet(){this.hello&&this.visit?.greet()}deliver({
page:r,text:o}){if(r!==this.visit?.page)return;let p=b(o);Ce(p)&&this.post({type:"craft-embed:mcp",message:p})}post(r){this.target&&this.frame?.contentWindow?.postMessage(
r,this.target.origin)}hear({source:r,origin:o,data:p}){if(!this.visit||r!==this.frame?.contentWindow||o!==this.target?.origin)return;if(!Te(p))return this.visit.
hear(p);let a=Ge(p.message);a!==void 0&&this.send({type:"mcp",page:this.visit.page,text:a})}act(r){r==="reload"?this.load():this.send({type:"action",action:r})}report(){
let{origin:r,isSecureContext:o}=window,p={app:this.app,phase:"ready",origin:r,secure:o,...this.visit?.state},a=JSON.stringify(p);a!==this.reported&&(this.reported=
a,this.send({type:"panel",panel:p}))}};function Cr(e){try{let r=new URL(e);return r.protocol==="http:"||r.protocol==="https:"?r:void 0}catch{return}}var ye=class{constructor(r,o,p,a){this.strip=r;this.stage=o;this.owner=a;this.openKey=`craft.v1.tabs:${p}`,this.selectedKey=`craft.v1.selected:${p}`}strip;stage;owner;tabs=new Map;openKey;selectedKey;current;get selected(){
return this.current}panel(r){return this.tabs.get(r)?.panel}restore(){let r=b(sessionStorage.getItem(this.openKey)??""),o=sessionStorage.getItem(this.selectedKey)??
"";if(Array.isArray(r))for(let p of r.filter(Re))this.open(p);this.tabs.has(o)&&this.select(o)}open(r){let{app:o,title:p}=r;this.tabs.has(o)?this.panel(o)?.receive(
r):this.add(o),this.setTitle(o,p),this.select(o)}setTitle(r,o){let p=this.tabs.get(r);p&&(p.label.textContent=o,p.closer.setAttribute("aria-label",`Close ${o}`))}setTone(r,o){
this.tabs.get(r)?.handle.setAttribute("data-tone",o)}add(r){let[o,p]=[`tab-${r}`,`panel-${r}`],a=f("span"),i=D({role:"tab",id:o,"aria-controls":p},()=>this.select(
r),Z(),a),t=D({class:"icon-button cross",tabindex:"-1"},()=>this.close(r)),s=f("div",{class:"tab",role:"presentation"},i,t),n=f("div",{role:"tabpanel",id:p,"ari\
a-labelledby":o});i.addEventListener("keydown",y=>this.onKey(r,y)),this.strip.append(s),this.stage.append(n);let l=new le(n,r,y=>this.owner.onMessage(r,y));this.
tabs.set(r,{panel:l,handle:s,selector:i,label:a,closer:t,body:n})}close(r){let o=this.tabs.get(r);if(!o)return;let p=[...this.tabs.keys()],a=p.indexOf(r),i=o.handle.
contains(document.activeElement);o.panel.dispose(),o.handle.remove(),o.body.remove(),this.tabs.delete(r),this.owner.onClosed(r),this.select(r===this.current?p[a+
1]??p[a-1]:this.current,i)}select(r,o=!1){this.current=r;for(let[p,{selector:a,handle:i,body:t}]of this.tabs){let s=p===r;a.setAttribute("aria-selected",String(
s)),a.tabIndex=s?0:-1,i.classList.toggle("selected",s),t.inert=!s,s&&i.scrollIntoView({block:"nearest",inline:"nearest"}),s&&o&&a.focus()}this.save(),this.owner.
onSelect()}save(){let r=Array.from(this.tabs,([o,p])=>({type:"open",app:o,title:p.label.textContent}));sessionStorage.setItem(this.openKey,JSON.stringify(r)),sessionStorage.
setItem(this.selectedKey,this.current??"")}onKey(r,o){if(o.altKey||o.ctrlKey||o.metaKey)return;if(o.key==="Delete")return this.close(r);let p=[...this.tabs.keys()],
a=p.indexOf(r),t={ArrowLeft:a-1,ArrowRight:a+1,Home:0,End:-1}[o.key];t!==void 0&&(o.preventDefault(),this.select(p.at(t%p.length),!0))}};var Or=500,ce=class{constructor(r,o){this.workspace=r;this.onChange=o;this.link=new ie({WebSocket,access:async()=>{let p=te();if(!p)throw new Error("This browse\
r is signed out.");return{origin:location.origin,key:p}},describe:()=>({kind:"workbench",name:"the workbench",folders:r?[r]:[]}),roundTrip:()=>Promise.resolve(),
onCommand:p=>this.obey(p),onMcp:(p,a)=>this.tabs.panel(p)?.receive(a),onStatus:p=>this.showStatus(p),warn:p=>console.warn(p)}),this.tabs=new ye(m("tabs"),m("sta\
ge"),r,{onMessage:(p,a)=>this.hear(p,a),onClosed:p=>this.link.reportClosed(p),onSelect:()=>{qe(this.tabs.selected!==void 0),this.showApps()}}),this.appList=new pe(
m("apps"),this.tabs)}workspace;onChange;link;tabs;appList;apps;get lockedOut(){return this.link.status.state==="unproven"&&!this.apps}start(){xe(this.workspace),
this.tabs.restore();let r=()=>this.link.reportFocus(document.hasFocus());for(let o of["focus","blur","visibilitychange"])addEventListener(o,r);setInterval(r,Or),
r(),addEventListener("pagehide",()=>this.link.close()),addEventListener("pageshow",({persisted:o})=>o&&location.reload()),this.link.start()}obey(r){switch(r.type){case"\
apps":return this.apps=r.apps,Ee(r),this.showApps();case"open":return this.tabs.open(r);case"view":return this.tabs.setTitle(r.app,r.title),this.tabs.panel(r.app)?.
receive(r);case"locate":{let o=new URL(r.url);return o.hostname=location.hostname,this.link.reportLocated(r.url,o.href)}}}hear(r,o){switch(o.type){case"panel":return this.
link.reportPanel(o.panel);case"mcp":return this.link.sendMcp(r,o);case"action":{if(o.action==="trust")return this.link.reportTrust(r);let p=this.tabs.panel(r)?.
url;o.action==="signIn"&&p&&window.open(p,"_blank","noopener")}}}showStatus(r){$e(r),this.showApps(),this.onChange()}showApps(){this.appList.show(this.apps??[],
this.link.status.state==="linked")}};var L,Xe;function Ye(){L&&!L.lockedOut?je():me(Xe)}function Qe(){if(L&&L.workspace!==ge())return location.reload();!L&&te()&&(L=new ce(ge(),Ye),L.start()),Ye()}
async function Ze(){Xe=await Me();try{Qe()}catch(e){me(`The workbench could not start: ${x(e)}`)}}De();addEventListener("hashchange",()=>{Ze()});addEventListener(
"storage",()=>L??Qe());Ze();})();
