"use strict";(()=>{function Ie(e){return Array.from(e,r=>r.toString(16).padStart(2,"0")).join("")}function C(){return Ie(crypto.getRandomValues(new Uint8Array(16)))}function q(e){
try{return JSON.parse(e)}catch{return}}function be(e){return e.replace(new RegExp("\\p{Surrogate}","gu"),"\uFFFD")}function P(e){return e instanceof Error?e.message:
String(e)}function f(e,r={},...o){let p=document.createElement(e);for(let[n,i]of Object.entries(r))p.setAttribute(n,i);return p.append(...o),p}function k(e,r,...o){let p=f(
"button",{type:"button",...e},...o);return p.addEventListener("click",r),p}var Xr="open Sketch and draw a gold star",Zr=1600;function Ye({program:e,mcpUrl:r}){let o=p=>`${et(e)} ${p}`;return[Ge("1","Set up your agents",f("p",{},"This s\
ets up the agents that it finds on this machine. No secret goes into a file."),Q("the register command",o("register"))),Ge("2","Try a first prompt",f("p",{},"St\
art your agent in this project\u2019s folder, and tell it:"),Q("the first prompt",Xr)),f("section",{class:"by-hand"},f("h2",{},"Or connect any MCP client by han\
d"),f("p",{},"Over stdio, give it this command:"),Q("the stdio command",o("stdio")),f("p",{},"Over HTTP, give it this URL and the header ",f("code",{},"Authoriz\
ation: Bearer <token>")),Q("the MCP URL",r),f("p",{},"This prints the token:"),Q("the token command",o("token")))]}function Ge(e,r,...o){return f("section",{class:"\
step","data-number":e},f("h2",{},r),...o)}function Q(e,r){let o=f("code",{},r),p=k({class:"button","aria-label":`Copy ${e}`},()=>{n()},"Copy");async function n(){
try{await navigator.clipboard.writeText(r),p.textContent="Copied"}catch{getSelection()?.selectAllChildren(o),p.textContent="Selected"}setTimeout(()=>p.textContent=
"Copy",Zr)}return f("div",{class:"copyable"},o,p)}function et(e){return/^([a-z]:|\\)\\/i.test(e)?/^[\w:.\\-]+$/.test(e)?e:`& '${e.replace(/['‘’‚‛]/g,"$&\
$&")}'`:/^[\w./-]+$/.test(e)?e:`'${e.replaceAll("'",String.raw`'\''`)}'`}function m(e){return document.getElementById(e)}function ue(e,r){e.hidden=!r,e.textContent=r??""}function ie(){return f("span",{class:"dot"})}var Xe="craft-gateway open",rt=matchMedia("(max-width: 900px)"),Qe="";function Ze(){m("sign-in-command").append(Q("the sign-in command",Xe)),m("toggle-sidebar").
addEventListener("click",()=>Me(!!m("sidebar").hidden)),Me(!0);let e=m("connect-dialog");m("connect").addEventListener("click",()=>e.showModal()),e.addEventListener(
"pointerdown",({target:r})=>r===e&&e.close())}function Ue(e){ue(m("refusal"),e),m("signed-out").hidden=!1,m("shell").hidden=!0}function er(){m("signed-out").hidden=
!0,m("shell").hidden=!1}function rr(e){let r=e.split(/[\\/]/).findLast(Boolean)??e;m("workspace").textContent=r||"No workspace",m("workspace").title=e,r&&(document.
title=`${r} \xB7 Craft Gateway`)}function tr(e){m("welcome").hidden=e,rt.matches&&Me(!e)}function sr({program:e,mcpUrl:r,notice:o}){ue(m("notice"),o);let p=JSON.
stringify([e,r]);if(p!==Qe){Qe=p;for(let n of document.querySelectorAll(".guide"))n.replaceChildren(...Ye({program:e,mcpUrl:r}));m("connect").disabled=!1}}function or(e){
let r=e.state==="linked",o=m("link-state");o.textContent=r?"Gateway running":"Waiting for the gateway\u2026",o.parentElement?.setAttribute("data-tone",r?"good":
"busy");let p=tt(e);m("banner").hidden=p.length===0,m("banner").replaceChildren(...p)}function de(e){let r=m("banner");r.hidden=!1,r.replaceChildren(`${e} `,k({
class:"button"},()=>r.hidden=!0,"Hide"))}function tt({state:e,bye:r}){let o=f("code",{},Xe);return e==="unproven"?["This browser\u2019s sign-in is out of date, or an\
other program has the gateway\u2019s port. Run ",o," for a new sign-in link."]:e!=="away"?[]:r&&r.reason!=="stopped"?[r.message]:[`${r?"The gateway was stopped.":
"The gateway is not answering."} Your apps keep running, and agents can reach them again once you start `,f("code",{},"craft-gateway"),"."]}function Me(e){m("si\
debar").hidden=!e,m("toggle-sidebar").setAttribute("aria-expanded",String(e))}var st={type:"string",enum:["running","done","failed","notRun","unknown","cancelled"]};function ae(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){
let i=null,t=0;return typeof e!="string"?(ae.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):e==="running"||e==="done"||
e==="failed"||e==="notRun"||e==="unknown"||e==="cancelled"?(ae.errors=i,t===0):(ae.errors=[{instancePath:r,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:st.
enum}}],!1)}function b(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(
e)){let a;if(e.id===void 0&&(a="id")||e.agent===void 0&&(a="agent")||e.app===void 0&&(a="app")||e.tool===void 0&&(a="tool")||e.arguments===void 0&&(a="arguments")||
e.began===void 0&&(a="began")||e.outcome===void 0&&(a="outcome"))return b.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],
!1;if(e.id!==void 0){let l=e.id,y=t;if(!(typeof l=="number"&&!(l%1)&&!isNaN(l)&&isFinite(l)))return b.errors=[{instancePath:r+"/id",schemaPath:"#/properties/id/\
type",keyword:"type",params:{type:"integer"}}],!1;if(t===y&&typeof l=="number"&&isFinite(l)&&(l<0||isNaN(l)))return b.errors=[{instancePath:r+"/id",schemaPath:"\
#/properties/id/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var s=y===t}else var s=!0;if(s){if(e.agent!==void 0){let y=t;if(typeof e.agent!=
"string")return b.errors=[{instancePath:r+"/agent",schemaPath:"#/properties/agent/type",keyword:"type",params:{type:"string"}}],!1;var s=y===t}else var s=!0;if(s){
if(e.app!==void 0){let v=t;if(typeof e.app!="string")return b.errors=[{instancePath:r+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"str\
ing"}}],!1;var s=v===t}else var s=!0;if(s){if(e.tool!==void 0){let c=t;if(typeof e.tool!="string")return b.errors=[{instancePath:r+"/tool",schemaPath:"#/propert\
ies/tool/type",keyword:"type",params:{type:"string"}}],!1;var s=c===t}else var s=!0;if(s){if(e.arguments!==void 0){let u=t;if(typeof e.arguments!="string")return b.
errors=[{instancePath:r+"/arguments",schemaPath:"#/properties/arguments/type",keyword:"type",params:{type:"string"}}],!1;var s=u===t}else var s=!0;if(s){if(e.began!==
void 0){let d=e.began,h=t;if(!(typeof d=="number"&&isFinite(d)))return b.errors=[{instancePath:r+"/began",schemaPath:"#/properties/began/type",keyword:"type",params:{
type:"number"}}],!1;var s=h===t}else var s=!0;if(s){if(e.outcome!==void 0){let h=t;ae(e.outcome,{instancePath:r+"/outcome",parentData:e,parentDataProperty:"outc\
ome",rootData:n})||(i=i===null?ae.errors:i.concat(ae.errors),t=i.length);var s=h===t}else var s=!0;if(s){if(e.milliseconds!==void 0){let g=e.milliseconds,w=t;if(!(typeof g==
"number"&&isFinite(g)))return b.errors=[{instancePath:r+"/milliseconds",schemaPath:"#/properties/milliseconds/type",keyword:"type",params:{type:"number"}}],!1;var s=w===
t}else var s=!0;if(s)if(e.thumbnail!==void 0){let g=t;if(typeof e.thumbnail!="string")return b.errors=[{instancePath:r+"/thumbnail",schemaPath:"#/properties/thu\
mbnail/type",keyword:"type",params:{type:"string"}}],!1;var s=g===t}else var s=!0}}}}}}}}else return b.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",
params:{type:"object"}}],!1;return b.errors=i,t===0}function T(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;if(t===0)
if(e&&typeof e=="object"&&!Array.isArray(e)){let l;if(e.type===void 0&&(l="type")||e.entries===void 0&&(l="entries")||e.whole===void 0&&(l="whole"))return T.errors=
[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:l}}],!1;if(e.type!==void 0){let y=t;if(e.type!=="activity")return T.errors=[
{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"activity"}}],!1;var s=y===t}else var s=!0;if(s){if(e.entries!==
void 0){let v=e.entries,c=t;if(t===c)if(Array.isArray(v)){var a=!0;let d=v.length;for(let h=0;h<d;h++){let g=t;b(v[h],{instancePath:r+"/entries/"+h,parentData:v,
parentDataProperty:h,rootData:n})||(i=i===null?b.errors:i.concat(b.errors),t=i.length);var a=g===t;if(!a)break}}else return T.errors=[{instancePath:r+"/entries",
schemaPath:"#/properties/entries/type",keyword:"type",params:{type:"array"}}],!1;var s=c===t}else var s=!0;if(s)if(e.whole!==void 0){let v=t;if(typeof e.whole!=
"boolean")return T.errors=[{instancePath:r+"/whole",schemaPath:"#/properties/whole/type",keyword:"type",params:{type:"boolean"}}],!1;var s=v===t}else var s=!0}}else
return T.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return T.errors=i,t===0}var ot={type:"string",enum:["closed","dormant","loading","silent","refused","untrusted","asleep","failed","off","connecting","on","replaced","expired","unsuppor\
ted"]};function le(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;return typeof e!="string"?(le.errors=[{instancePath:r,
schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):e==="closed"||e==="dormant"||e==="loading"||e==="silent"||e==="refused"||e==="untrusted"||e==="a\
sleep"||e==="failed"||e==="off"||e==="connecting"||e==="on"||e==="replaced"||e==="expired"||e==="unsupported"?(le.errors=i,t===0):(le.errors=[{instancePath:r,schemaPath:"\
#/enum",keyword:"enum",params:{allowedValues:ot.enum}}],!1)}function _(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
app===void 0&&(a="app")||e.title===void 0&&(a="title")||e.open===void 0&&(a="open")||e.connected===void 0&&(a="connected")||e.state===void 0&&(a="state")||e.tools===
void 0&&(a="tools"))return _.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.app!==void 0){let l=t;if(typeof e.
app!="string")return _.errors=[{instancePath:r+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var s=l===t}else var s=!0;if(s){
if(e.title!==void 0){let y=t;if(typeof e.title!="string")return _.errors=[{instancePath:r+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"\
string"}}],!1;var s=y===t}else var s=!0;if(s){if(e.open!==void 0){let v=t;if(typeof e.open!="boolean")return _.errors=[{instancePath:r+"/open",schemaPath:"#/pro\
perties/open/type",keyword:"type",params:{type:"boolean"}}],!1;var s=v===t}else var s=!0;if(s){if(e.connected!==void 0){let c=t;if(typeof e.connected!="boolean")
return _.errors=[{instancePath:r+"/connected",schemaPath:"#/properties/connected/type",keyword:"type",params:{type:"boolean"}}],!1;var s=c===t}else var s=!0;if(s){
if(e.state!==void 0){let u=t;le(e.state,{instancePath:r+"/state",parentData:e,parentDataProperty:"state",rootData:n})||(i=i===null?le.errors:i.concat(le.errors),
t=i.length);var s=u===t}else var s=!0;if(s){if(e.tools!==void 0){let d=e.tools,h=t;if(!(typeof d=="number"&&!(d%1)&&!isNaN(d)&&isFinite(d)))return _.errors=[{instancePath:r+
"/tools",schemaPath:"#/properties/tools/type",keyword:"type",params:{type:"integer"}}],!1;if(t===h&&typeof d=="number"&&isFinite(d)&&(d<0||isNaN(d)))return _.errors=
[{instancePath:r+"/tools",schemaPath:"#/properties/tools/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var s=h===t}else var s=!0;if(s){if(e.error!==
void 0){let h=t;if(typeof e.error!="string")return _.errors=[{instancePath:r+"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],
!1;var s=h===t}else var s=!0;if(s)if(e.window!==void 0){let h=t;if(typeof e.window!="string")return _.errors=[{instancePath:r+"/window",schemaPath:"#/properties\
/window/type",keyword:"type",params:{type:"string"}}],!1;var s=h===t}else var s=!0}}}}}}}else return _.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",
params:{type:"object"}}],!1;return _.errors=i,t===0}var it={type:"string",enum:["allow","ask","deny"]};function ye(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;return typeof e!=
"string"?(ye.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):e==="allow"||e==="ask"||e==="deny"?(ye.errors=i,t===0):(ye.
errors=[{instancePath:r,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:it.enum}}],!1)}function ee(e,{instancePath:r="",parentData:o,parentDataProperty:p,
rootData:n=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.pattern===void 0&&(a="pattern")||e.policy===void 0&&(a="policy"))
return ee.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.pattern!==void 0){let l=t;if(typeof e.pattern!=
"string")return ee.errors=[{instancePath:r+"/pattern",schemaPath:"#/properties/pattern/type",keyword:"type",params:{type:"string"}}],!1;var s=l===t}else var s=!0;
if(s)if(e.policy!==void 0){let l=t;ye(e.policy,{instancePath:r+"/policy",parentData:e,parentDataProperty:"policy",rootData:n})||(i=i===null?ye.errors:i.concat(ye.
errors),t=i.length);var s=l===t}else var s=!0}else return ee.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return ee.errors=
i,t===0}function M(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
id===void 0&&(a="id")||e.label===void 0&&(a="label"))return M.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;
if(e.id!==void 0){let l=t;if(typeof e.id!="string")return M.errors=[{instancePath:r+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],
!1;var s=l===t}else var s=!0;if(s)if(e.label!==void 0){let l=t;if(typeof e.label!="string")return M.errors=[{instancePath:r+"/label",schemaPath:"#/properties/la\
bel/type",keyword:"type",params:{type:"string"}}],!1;var s=l===t}else var s=!0}else return M.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return M.errors=i,t===0}function D(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e==
"object"&&!Array.isArray(e)){let l;if(e.id===void 0&&(l="id")||e.text===void 0&&(l="text")||e.choices===void 0&&(l="choices"))return D.errors=[{instancePath:r,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:l}}],!1;if(e.id!==void 0){let y=t;if(typeof e.id!="string")return D.errors=[{instancePath:r+"/id",schemaPath:"\
#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var s=y===t}else var s=!0;if(s){if(e.text!==void 0){let v=t;if(typeof e.text!="string")return D.
errors=[{instancePath:r+"/text",schemaPath:"#/properties/text/type",keyword:"type",params:{type:"string"}}],!1;var s=v===t}else var s=!0;if(s){if(e.choices!==void 0){
let c=e.choices,u=t;if(t===u)if(Array.isArray(c)){var a=!0;let h=c.length;for(let g=0;g<h;g++){let w=t;M(c[g],{instancePath:r+"/choices/"+g,parentData:c,parentDataProperty:g,
rootData:n})||(i=i===null?M.errors:i.concat(M.errors),t=i.length);var a=w===t;if(!a)break}}else return D.errors=[{instancePath:r+"/choices",schemaPath:"#/proper\
ties/choices/type",keyword:"type",params:{type:"array"}}],!1;var s=u===t}else var s=!0;if(s){if(e.detail!==void 0){let u=t;if(typeof e.detail!="string")return D.
errors=[{instancePath:r+"/detail",schemaPath:"#/properties/detail/type",keyword:"type",params:{type:"string"}}],!1;var s=u===t}else var s=!0;if(s)if(e.input!==void 0){
let u=t;if(typeof e.input!="string")return D.errors=[{instancePath:r+"/input",schemaPath:"#/properties/input/type",keyword:"type",params:{type:"string"}}],!1;var s=u===
t}else var s=!0}}}}else return D.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return D.errors=i,t===0}function A(e,{instancePath:r="",
parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let v;if(e.type===void 0&&(v="type")||e.
apps===void 0&&(v="apps")||e.mcpUrl===void 0&&(v="mcpUrl")||e.program===void 0&&(v="program"))return A.errors=[{instancePath:r,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:v}}],!1;if(e.type!==void 0){let c=t;if(e.type!=="apps")return A.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/\
const",keyword:"const",params:{allowedValue:"apps"}}],!1;var s=c===t}else var s=!0;if(s){if(e.apps!==void 0){let u=e.apps,d=t;if(t===d)if(Array.isArray(u)){var a=!0;
let g=u.length;for(let w=0;w<g;w++){let j=t;_(u[w],{instancePath:r+"/apps/"+w,parentData:u,parentDataProperty:w,rootData:n})||(i=i===null?_.errors:i.concat(_.errors),
t=i.length);var a=j===t;if(!a)break}}else return A.errors=[{instancePath:r+"/apps",schemaPath:"#/properties/apps/type",keyword:"type",params:{type:"array"}}],!1;
var s=d===t}else var s=!0;if(s){if(e.mcpUrl!==void 0){let d=t;if(typeof e.mcpUrl!="string")return A.errors=[{instancePath:r+"/mcpUrl",schemaPath:"#/properties/m\
cpUrl/type",keyword:"type",params:{type:"string"}}],!1;var s=d===t}else var s=!0;if(s){if(e.program!==void 0){let h=t;if(typeof e.program!="string")return A.errors=
[{instancePath:r+"/program",schemaPath:"#/properties/program/type",keyword:"type",params:{type:"string"}}],!1;var s=h===t}else var s=!0;if(s){if(e.notice!==void 0){
let g=t;if(typeof e.notice!="string")return A.errors=[{instancePath:r+"/notice",schemaPath:"#/properties/notice/type",keyword:"type",params:{type:"string"}}],!1;
var s=g===t}else var s=!0;if(s){if(e.hubApps!==void 0){let w=e.hubApps,j=t;if(t===j)if(Array.isArray(w)){var l=!0;let Oe=w.length;for(let L=0;L<Oe;L++){let Y=t;
if(typeof w[L]!="string")return A.errors=[{instancePath:r+"/hubApps/"+L,schemaPath:"#/properties/hubApps/items/type",keyword:"type",params:{type:"string"}}],!1;
var l=Y===t;if(!l)break}}else return A.errors=[{instancePath:r+"/hubApps",schemaPath:"#/properties/hubApps/type",keyword:"type",params:{type:"array"}}],!1;var s=j===
t}else var s=!0;if(s){if(e.policy!==void 0){let j=e.policy,N=t;if(t===N)if(Array.isArray(j)){var y=!0;let L=j.length;for(let Y=0;Y<L;Y++){let Le=t;ee(j[Y],{instancePath:r+
"/policy/"+Y,parentData:j,parentDataProperty:Y,rootData:n})||(i=i===null?ee.errors:i.concat(ee.errors),t=i.length);var y=Le===t;if(!y)break}}else return A.errors=
[{instancePath:r+"/policy",schemaPath:"#/properties/policy/type",keyword:"type",params:{type:"array"}}],!1;var s=N===t}else var s=!0;if(s)if(e.question!==void 0){
let j=t;D(e.question,{instancePath:r+"/question",parentData:e,parentDataProperty:"question",rootData:n})||(i=i===null?D.errors:i.concat(D.errors),t=i.length);var s=j===
t}else var s=!0}}}}}}}else return A.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return A.errors=i,t===0}var pt={type:"string",enum:["stopped","upgrade","refused"]};function ce(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;
return typeof e!="string"?(ce.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):e==="stopped"||e==="upgrade"||e==="refused"?
(ce.errors=i,t===0):(ce.errors=[{instancePath:r,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:pt.enum}}],!1)}function U(e,{instancePath:r="",parentData:o,
parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.type===void 0&&(a="type")||e.reason===void 0&&
(a="reason")||e.message===void 0&&(a="message"))return U.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.
type!==void 0){let l=t;if(e.type!=="bye")return U.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"bye"}}],
!1;var s=l===t}else var s=!0;if(s){if(e.reason!==void 0){let y=t;ce(e.reason,{instancePath:r+"/reason",parentData:e,parentDataProperty:"reason",rootData:n})||(i=
i===null?ce.errors:i.concat(ce.errors),t=i.length);var s=y===t}else var s=!0;if(s)if(e.message!==void 0){let y=t;if(typeof e.message!="string")return U.errors=[
{instancePath:r+"/message",schemaPath:"#/properties/message/type",keyword:"type",params:{type:"string"}}],!1;var s=y===t}else var s=!0}}else return U.errors=[{instancePath:r,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return U.errors=i,t===0}var ir=X;function X(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
app===void 0&&(a="app")||e.page===void 0&&(a="page")||e.more===void 0&&(a="more"))return X.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{
missingProperty:a}}],!1;if(e.app!==void 0){let l=t;if(typeof e.app!="string")return X.errors=[{instancePath:r+"/app",schemaPath:"#/properties/app/type",keyword:"\
type",params:{type:"string"}}],!1;var s=l===t}else var s=!0;if(s){if(e.page!==void 0){let y=t;if(typeof e.page!="string")return X.errors=[{instancePath:r+"/page",
schemaPath:"#/properties/page/type",keyword:"type",params:{type:"string"}}],!1;var s=y===t}else var s=!0;if(s)if(e.more!==void 0){let y=t;if(typeof e.more!="boo\
lean")return X.errors=[{instancePath:r+"/more",schemaPath:"#/properties/more/type",keyword:"type",params:{type:"boolean"}}],!1;var s=y===t}else var s=!0}}else return X.
errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return X.errors=i,t===0}function se(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){return se.errors=null,!0}function W(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
type===void 0&&(a="type")||e.app===void 0&&(a="app"))return W.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;
if(e.type!==void 0){let l=t;if(e.type!=="close")return W.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
close"}}],!1;var s=l===t}else var s=!0;if(s)if(e.app!==void 0){let l=t;if(typeof e.app!="string")return W.errors=[{instancePath:r+"/app",schemaPath:"#/propertie\
s/app/type",keyword:"type",params:{type:"string"}}],!1;var s=l===t}else var s=!0}else return W.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return W.errors=i,t===0}var pr=x;function x(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let l;if(e.
type===void 0&&(l="type")||e.id===void 0&&(l="id")||e.op===void 0&&(l="op"))return x.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{
missingProperty:l}}],!1;if(e.type!==void 0){let y=t;if(e.type!=="craft-embed:files")return x.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",
keyword:"const",params:{allowedValue:"craft-embed:files"}}],!1;var s=y===t}else var s=!0;if(s){if(e.id!==void 0){let v=t;if(typeof e.id!="string")return x.errors=
[{instancePath:r+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var s=v===t}else var s=!0;if(s){if(e.op!==void 0){let c=t;if(typeof e.
op!="string")return x.errors=[{instancePath:r+"/op",schemaPath:"#/properties/op/type",keyword:"type",params:{type:"string"}}],!1;var s=c===t}else var s=!0;if(s){
if(e.path!==void 0){let u=t;if(typeof e.path!="string")return x.errors=[{instancePath:r+"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type:"\
string"}}],!1;var s=u===t}else var s=!0;if(s){if(e.bytes!==void 0){let d=t;se(e.bytes,{instancePath:r+"/bytes",parentData:e,parentDataProperty:"bytes",rootData:n})||
(i=i===null?se.errors:i.concat(se.errors),t=i.length);var s=d===t}else var s=!0;if(s){if(e.uris!==void 0){let h=e.uris,g=t;if(t===g)if(Array.isArray(h)){var a=!0;
let j=h.length;for(let N=0;N<j;N++){let Oe=t;if(typeof h[N]!="string")return x.errors=[{instancePath:r+"/uris/"+N,schemaPath:"#/properties/uris/items/type",keyword:"\
type",params:{type:"string"}}],!1;var a=Oe===t;if(!a)break}}else return x.errors=[{instancePath:r+"/uris",schemaPath:"#/properties/uris/type",keyword:"type",params:{
type:"array"}}],!1;var s=g===t}else var s=!0;if(s){if(e.name!==void 0){let g=t;if(typeof e.name!="string")return x.errors=[{instancePath:r+"/name",schemaPath:"#\
/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var s=g===t}else var s=!0;if(s)if(e.near!==void 0){let g=t;if(typeof e.near!="string")return x.
errors=[{instancePath:r+"/near",schemaPath:"#/properties/near/type",keyword:"type",params:{type:"string"}}],!1;var s=g===t}else var s=!0}}}}}}}else return x.errors=
[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return x.errors=i,t===0}var nr=he;function K(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;return e&&typeof e=="object"&&!Array.isArray(e)?(K.errors=i,t===
0):(K.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}function he(e,{instancePath:r="",parentData:o,parentDataProperty:p,
rootData:n=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.type===void 0&&(a="type")||e.message===void 0&&(a="message"))return he.
errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.type!==void 0){let l=t;if(e.type!=="craft-embed:mcp")return he.
errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:mcp"}}],!1;var s=l===t}else var s=!0;if(s)
if(e.message!==void 0){let l=t;K(e.message,{instancePath:r+"/message",parentData:e,parentDataProperty:"message",rootData:n})||(i=i===null?K.errors:i.concat(K.errors),
t=i.length);var s=l===t}else var s=!0}else return he.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return he.errors=i,t===
0}var ar=I;function I(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
data===void 0&&(a="data")||e.size===void 0&&(a="size")||e.stamp===void 0&&(a="stamp"))return I.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",
params:{missingProperty:a}}],!1;if(e.data!==void 0){let l=t;if(typeof e.data!="string")return I.errors=[{instancePath:r+"/data",schemaPath:"#/properties/data/ty\
pe",keyword:"type",params:{type:"string"}}],!1;var s=l===t}else var s=!0;if(s){if(e.size!==void 0){let y=e.size,v=t;if(!(typeof y=="number"&&!(y%1)&&!isNaN(y)&&
isFinite(y)))return I.errors=[{instancePath:r+"/size",schemaPath:"#/properties/size/type",keyword:"type",params:{type:"integer"}}],!1;if(t===v&&typeof y=="numbe\
r"&&isFinite(y)&&(y<0||isNaN(y)))return I.errors=[{instancePath:r+"/size",schemaPath:"#/properties/size/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],
!1;var s=v===t}else var s=!0;if(s)if(e.stamp!==void 0){let y=t;if(typeof e.stamp!="string")return I.errors=[{instancePath:r+"/stamp",schemaPath:"#/properties/st\
amp/type",keyword:"type",params:{type:"string"}}],!1;var s=y===t}else var s=!0}}else return I.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return I.errors=i,t===0}function E(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
type===void 0&&(a="type")||e.app===void 0&&(a="app")||e.page===void 0&&(a="page")||e.id===void 0&&(a="id")||e.ok===void 0&&(a="ok"))return E.errors=[{instancePath:r,
schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.type!==void 0){let l=t;if(e.type!=="files-reply")return E.errors=[{instancePath:r+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"files-reply"}}],!1;var s=l===t}else var s=!0;if(s){if(e.app!==void 0){let y=t;
if(typeof e.app!="string")return E.errors=[{instancePath:r+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var s=y===t}else
var s=!0;if(s){if(e.page!==void 0){let v=t;if(typeof e.page!="string")return E.errors=[{instancePath:r+"/page",schemaPath:"#/properties/page/type",keyword:"type",
params:{type:"string"}}],!1;var s=v===t}else var s=!0;if(s){if(e.id!==void 0){let c=t;if(typeof e.id!="string")return E.errors=[{instancePath:r+"/id",schemaPath:"\
#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var s=c===t}else var s=!0;if(s){if(e.ok!==void 0){let u=t;if(typeof e.ok!="boolean")return E.errors=
[{instancePath:r+"/ok",schemaPath:"#/properties/ok/type",keyword:"type",params:{type:"boolean"}}],!1;var s=u===t}else var s=!0;if(s){if(e.value!==void 0){let d=t;
se(e.value,{instancePath:r+"/value",parentData:e,parentDataProperty:"value",rootData:n})||(i=i===null?se.errors:i.concat(se.errors),t=i.length);var s=d===t}else
var s=!0;if(s)if(e.error!==void 0){let d=t;if(typeof e.error!="string")return E.errors=[{instancePath:r+"/error",schemaPath:"#/properties/error/type",keyword:"t\
ype",params:{type:"string"}}],!1;var s=d===t}else var s=!0}}}}}}else return E.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],
!1;return E.errors=i,t===0}function R(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let l;if(e.
type===void 0&&(l="type")||e.app===void 0&&(l="app")||e.page===void 0&&(l="page")||e.paths===void 0&&(l="paths"))return R.errors=[{instancePath:r,schemaPath:"#/\
required",keyword:"required",params:{missingProperty:l}}],!1;if(e.type!==void 0){let y=t;if(e.type!=="hand")return R.errors=[{instancePath:r+"/type",schemaPath:"\
#/properties/type/const",keyword:"const",params:{allowedValue:"hand"}}],!1;var s=y===t}else var s=!0;if(s){if(e.app!==void 0){let v=t;if(typeof e.app!="string")
return R.errors=[{instancePath:r+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var s=v===t}else var s=!0;if(s){if(e.page!==
void 0){let c=t;if(typeof e.page!="string")return R.errors=[{instancePath:r+"/page",schemaPath:"#/properties/page/type",keyword:"type",params:{type:"string"}}],
!1;var s=c===t}else var s=!0;if(s)if(e.paths!==void 0){let c=e.paths,u=t;if(t===u)if(Array.isArray(c)){var a=!0;let h=c.length;for(let g=0;g<h;g++){let w=t;if(typeof c[g]!=
"string")return R.errors=[{instancePath:r+"/paths/"+g,schemaPath:"#/properties/paths/items/type",keyword:"type",params:{type:"string"}}],!1;var a=w===t;if(!a)break}}else
return R.errors=[{instancePath:r+"/paths",schemaPath:"#/properties/paths/type",keyword:"type",params:{type:"array"}}],!1;var s=u===t}else var s=!0}}}else return R.
errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return R.errors=i,t===0}var lr=pe;function pe(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;
if(e.paths===void 0&&(a="paths"))return pe.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.paths!==void 0){
let l=e.paths;if(t===t)if(Array.isArray(l)){var s=!0;let y=l.length;for(let v=0;v<y;v++){let c=t;if(typeof l[v]!="string")return pe.errors=[{instancePath:r+"/pa\
ths/"+v,schemaPath:"#/properties/paths/items/type",keyword:"type",params:{type:"string"}}],!1;var s=c===t;if(!s)break}}else return pe.errors=[{instancePath:r+"/\
paths",schemaPath:"#/properties/paths/type",keyword:"type",params:{type:"array"}}],!1}}else return pe.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",
params:{type:"object"}}],!1;return pe.errors=i,t===0}var yr=F;function F(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
craft===void 0&&(a="craft")||e.contract===void 0&&(a="contract")||e.auth===void 0&&(a="auth"))return F.errors=[{instancePath:r,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:a}}],!1;if(e.craft!==void 0){let l=t;if(typeof e.craft!="string")return F.errors=[{instancePath:r+"/craft",schemaPath:"#/prope\
rties/craft/type",keyword:"type",params:{type:"string"}}],!1;var s=l===t}else var s=!0;if(s){if(e.contract!==void 0){let y=e.contract,v=t;if(!(typeof y=="number"&&
!(y%1)&&!isNaN(y)&&isFinite(y)))return F.errors=[{instancePath:r+"/contract",schemaPath:"#/properties/contract/type",keyword:"type",params:{type:"integer"}}],!1;
if(t===v&&typeof y=="number"&&isFinite(y)&&(y<0||isNaN(y)))return F.errors=[{instancePath:r+"/contract",schemaPath:"#/properties/contract/minimum",keyword:"mini\
mum",params:{comparison:">=",limit:0}}],!1;var s=v===t}else var s=!0;if(s){if(e.auth!==void 0){let v=t;if(typeof e.auth!="boolean")return F.errors=[{instancePath:r+
"/auth",schemaPath:"#/properties/auth/type",keyword:"type",params:{type:"boolean"}}],!1;var s=v===t}else var s=!0;if(s)if(e.proof!==void 0){let v=t;if(typeof e.
proof!="string")return F.errors=[{instancePath:r+"/proof",schemaPath:"#/properties/proof/type",keyword:"type",params:{type:"string"}}],!1;var s=v===t}else var s=!0}}}else
return F.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return F.errors=i,t===0}var cr=We;function We(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;return e&&typeof e=="object"&&!Array.isArray(e)?(We.
errors=i,t===0):(We.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}var fr=ze;function V(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
type===void 0&&(a="type")||e.app===void 0&&(a="app")||e.title===void 0&&(a="title"))return V.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",
params:{missingProperty:a}}],!1;if(e.type!==void 0){let l=t;if(e.type!=="open")return V.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"\
const",params:{allowedValue:"open"}}],!1;var s=l===t}else var s=!0;if(s){if(e.app!==void 0){let y=t;if(typeof e.app!="string")return V.errors=[{instancePath:r+"\
/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var s=y===t}else var s=!0;if(s)if(e.title!==void 0){let y=t;if(typeof e.title!=
"string")return V.errors=[{instancePath:r+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var s=y===t}else var s=!0}}else
return V.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return V.errors=i,t===0}var nt={type:"string",enum:["signIn","reload","workbench","setMcpUrl","settings","trust"]};function fe(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){
let i=null,t=0;return typeof e!="string"?(fe.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):e==="signIn"||e==="reload"||
e==="workbench"||e==="setMcpUrl"||e==="settings"||e==="trust"?(fe.errors=i,t===0):(fe.errors=[{instancePath:r,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:nt.
enum}}],!1)}function z(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(
e)){let l;if(e.text===void 0&&(l="text")||e.actions===void 0&&(l="actions"))return z.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{
missingProperty:l}}],!1;if(e.text!==void 0){let y=t;if(typeof e.text!="string")return z.errors=[{instancePath:r+"/text",schemaPath:"#/properties/text/type",keyword:"\
type",params:{type:"string"}}],!1;var a=y===t}else var a=!0;if(a)if(e.actions!==void 0){let y=e.actions,v=t;if(t===v)if(Array.isArray(y)){var s=!0;let u=y.length;
for(let d=0;d<u;d++){let h=t;fe(y[d],{instancePath:r+"/actions/"+d,parentData:y,parentDataProperty:d,rootData:n})||(i=i===null?fe.errors:i.concat(fe.errors),t=i.
length);var s=h===t;if(!s)break}}else return z.errors=[{instancePath:r+"/actions",schemaPath:"#/properties/actions/type",keyword:"type",params:{type:"array"}}],
!1;var a=v===t}else var a=!0}else return z.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return z.errors=i,t===0}function B(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
text===void 0&&(a="text")||e.running===void 0&&(a="running"))return B.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],
!1;if(e.text!==void 0){let l=t;if(typeof e.text!="string")return B.errors=[{instancePath:r+"/text",schemaPath:"#/properties/text/type",keyword:"type",params:{type:"\
string"}}],!1;var s=l===t}else var s=!0;if(s)if(e.running!==void 0){let l=t;if(typeof e.running!="boolean")return B.errors=[{instancePath:r+"/running",schemaPath:"\
#/properties/running/type",keyword:"type",params:{type:"boolean"}}],!1;var s=l===t}else var s=!0}else return B.errors=[{instancePath:r,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return B.errors=i,t===0}function $(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;if(t===
0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.type===void 0&&(a="type")||e.app===void 0&&(a="app")||e.title===void 0&&(a="title"))return $.errors=[{
instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.type!==void 0){let l=t;if(e.type!=="view")return $.errors=[{instancePath:r+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"view"}}],!1;var s=l===t}else var s=!0;if(s){if(e.app!==void 0){let y=t;if(typeof e.
app!="string")return $.errors=[{instancePath:r+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var s=y===t}else var s=!0;if(s){
if(e.title!==void 0){let v=t;if(typeof e.title!="string")return $.errors=[{instancePath:r+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"\
string"}}],!1;var s=v===t}else var s=!0;if(s){if(e.url!==void 0){let c=t;if(typeof e.url!="string")return $.errors=[{instancePath:r+"/url",schemaPath:"#/propert\
ies/url/type",keyword:"type",params:{type:"string"}}],!1;var s=c===t}else var s=!0;if(s){if(e.hello!==void 0){let u=t;K(e.hello,{instancePath:r+"/hello",parentData:e,
parentDataProperty:"hello",rootData:n})||(i=i===null?K.errors:i.concat(K.errors),t=i.length);var s=u===t}else var s=!0;if(s){if(e.greet!==void 0){let d=t;if(typeof e.
greet!="boolean")return $.errors=[{instancePath:r+"/greet",schemaPath:"#/properties/greet/type",keyword:"type",params:{type:"boolean"}}],!1;var s=d===t}else var s=!0;
if(s){if(e.note!==void 0){let h=t;z(e.note,{instancePath:r+"/note",parentData:e,parentDataProperty:"note",rootData:n})||(i=i===null?z.errors:i.concat(z.errors),
t=i.length);var s=h===t}else var s=!0;if(s){if(e.question!==void 0){let g=t;D(e.question,{instancePath:r+"/question",parentData:e,parentDataProperty:"question",
rootData:n})||(i=i===null?D.errors:i.concat(D.errors),t=i.length);var s=g===t}else var s=!0;if(s){if(e.paused!==void 0){let w=t;if(typeof e.paused!="boolean")return $.
errors=[{instancePath:r+"/paused",schemaPath:"#/properties/paused/type",keyword:"type",params:{type:"boolean"}}],!1;var s=w===t}else var s=!0;if(s)if(e.activity!==
void 0){let w=t;B(e.activity,{instancePath:r+"/activity",parentData:e,parentDataProperty:"activity",rootData:n})||(i=i===null?B.errors:i.concat(B.errors),t=i.length);
var s=w===t}else var s=!0}}}}}}}}}else return $.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return $.errors=i,t===0}function H(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
type===void 0&&(a="type")||e.url===void 0&&(a="url"))return H.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;
if(e.type!==void 0){let l=t;if(e.type!=="locate")return H.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
locate"}}],!1;var s=l===t}else var s=!0;if(s)if(e.url!==void 0){let l=t;if(typeof e.url!="string")return H.errors=[{instancePath:r+"/url",schemaPath:"#/properti\
es/url/type",keyword:"type",params:{type:"string"}}],!1;var s=l===t}else var s=!0}else return H.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return H.errors=i,t===0}function re(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let s;
if(e.type===void 0&&(s="type"))return re.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:s}}],!1;if(e.type!==void 0&&
e.type!=="ping")return re.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"ping"}}],!1}else return re.
errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return re.errors=i,t===0}function te(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let s;
if(e.type===void 0&&(s="type"))return te.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:s}}],!1;if(e.type!==void 0&&
e.type!=="show-chat")return te.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"show-chat"}}],!1}else return te.
errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return te.errors=i,t===0}function J(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
type===void 0&&(a="type")||e.text===void 0&&(a="text"))return J.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],
!1;if(e.type!==void 0){let l=t;if(e.type!=="tell")return J.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
tell"}}],!1;var s=l===t}else var s=!0;if(s)if(e.text!==void 0){let l=t;if(typeof e.text!="string")return J.errors=[{instancePath:r+"/text",schemaPath:"#/propert\
ies/text/type",keyword:"type",params:{type:"string"}}],!1;var s=l===t}else var s=!0}else return J.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return J.errors=i,t===0}function ze(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0,s=t,a=!1,l=null,
y=t;A(e,{instancePath:r,parentData:o,parentDataProperty:p,rootData:n})||(i=i===null?A.errors:i.concat(A.errors),t=i.length);var c=y===t;c&&(a=!0,l=0);let v=t;V(
e,{instancePath:r,parentData:o,parentDataProperty:p,rootData:n})||(i=i===null?V.errors:i.concat(V.errors),t=i.length);var c=v===t;if(c&&a)a=!1,l=[l,1];else{c&&(a=
!0,l=1);let u=t;W(e,{instancePath:r,parentData:o,parentDataProperty:p,rootData:n})||(i=i===null?W.errors:i.concat(W.errors),t=i.length);var c=u===t;if(c&&a)a=!1,
l=[l,2];else{c&&(a=!0,l=2);let h=t;$(e,{instancePath:r,parentData:o,parentDataProperty:p,rootData:n})||(i=i===null?$.errors:i.concat($.errors),t=i.length);var c=h===
t;if(c&&a)a=!1,l=[l,3];else{c&&(a=!0,l=3);let w=t;H(e,{instancePath:r,parentData:o,parentDataProperty:p,rootData:n})||(i=i===null?H.errors:i.concat(H.errors),t=
i.length);var c=w===t;if(c&&a)a=!1,l=[l,4];else{c&&(a=!0,l=4);let N=t;re(e,{instancePath:r,parentData:o,parentDataProperty:p,rootData:n})||(i=i===null?re.errors:
i.concat(re.errors),t=i.length);var c=N===t;if(c&&a)a=!1,l=[l,5];else{c&&(a=!0,l=5);let L=t;te(e,{instancePath:r,parentData:o,parentDataProperty:p,rootData:n})||
(i=i===null?te.errors:i.concat(te.errors),t=i.length);var c=L===t;if(c&&a)a=!1,l=[l,6];else{c&&(a=!0,l=6);let Le=t;U(e,{instancePath:r,parentData:o,parentDataProperty:p,
rootData:n})||(i=i===null?U.errors:i.concat(U.errors),t=i.length);var c=Le===t;if(c&&a)a=!1,l=[l,7];else{c&&(a=!0,l=7);let Kr=t;E(e,{instancePath:r,parentData:o,
parentDataProperty:p,rootData:n})||(i=i===null?E.errors:i.concat(E.errors),t=i.length);var c=Kr===t;if(c&&a)a=!1,l=[l,8];else{c&&(a=!0,l=8);let Gr=t;R(e,{instancePath:r,
parentData:o,parentDataProperty:p,rootData:n})||(i=i===null?R.errors:i.concat(R.errors),t=i.length);var c=Gr===t;if(c&&a)a=!1,l=[l,9];else{c&&(a=!0,l=9);let Yr=t;
J(e,{instancePath:r,parentData:o,parentDataProperty:p,rootData:n})||(i=i===null?J.errors:i.concat(J.errors),t=i.length);var c=Yr===t;if(c&&a)a=!1,l=[l,10];else{
c&&(a=!0,l=10);let Qr=t;T(e,{instancePath:r,parentData:o,parentDataProperty:p,rootData:n})||(i=i===null?T.errors:i.concat(T.errors),t=i.length);var c=Qr===t;c&&
a?(a=!1,l=[l,11]):c&&(a=!0,l=11)}}}}}}}}}}if(a)t=s,i!==null&&(s?i.length=s:i=null);else{let u={instancePath:r,schemaPath:"#/oneOf",keyword:"oneOf",params:{passingSchemas:l}};
return i===null?i=[u]:i.push(u),t++,ze.errors=i,!1}return ze.errors=i,t===0}var vr=Z;function Z(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){
let a;if(e.type===void 0&&(a="type")||e.app===void 0&&(a="app")||e.title===void 0&&(a="title"))return Z.errors=[{instancePath:r,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:a}}],!1;if(e.type!==void 0){let l=t;if(e.type!=="open")return Z.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/\
const",keyword:"const",params:{allowedValue:"open"}}],!1;var s=l===t}else var s=!0;if(s){if(e.app!==void 0){let y=t;if(typeof e.app!="string")return Z.errors=[{
instancePath:r+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var s=y===t}else var s=!0;if(s)if(e.title!==void 0){let y=t;
if(typeof e.title!="string")return Z.errors=[{instancePath:r+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var s=y===
t}else var s=!0}}else return Z.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return Z.errors=i,t===0}var mr=Be;function Be(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0,s=t,a=!1,l=t;if(typeof e!="string"){let v={instancePath:r,
schemaPath:"#/anyOf/0/type",keyword:"type",params:{type:"string"}};i===null?i=[v]:i.push(v),t++}var y=l===t;if(a=a||y,!a){let v=t;if(!(typeof e=="number"&&isFinite(
e))){let u={instancePath:r,schemaPath:"#/anyOf/1/type",keyword:"type",params:{type:"number"}};i===null?i=[u]:i.push(u),t++}var y=v===t;a=a||y}if(a)t=s,i!==null&&
(s?i.length=s:i=null);else{let v={instancePath:r,schemaPath:"#/anyOf",keyword:"anyOf",params:{}};return i===null?i=[v]:i.push(v),t++,Be.errors=i,!1}return Be.errors=
i,t===0}var ur=ne;function ne(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;
if(e.key===void 0&&(a="key"))return ne.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.key!==void 0){let l=t;
if(typeof e.key!="string")return ne.errors=[{instancePath:r+"/key",schemaPath:"#/properties/key/type",keyword:"type",params:{type:"string"}}],!1;var s=l===t}else
var s=!0;if(s)if(e.workspace!==void 0){let l=t;if(typeof e.workspace!="string")return ne.errors=[{instancePath:r+"/workspace",schemaPath:"#/properties/workspace\
/type",keyword:"type",params:{type:"string"}}],!1;var s=l===t}else var s=!0}else return ne.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}}],!1;return ne.errors=i,t===0}var dr="craft.v1.key",Pe="craft.v1.workspace";function _e(){return localStorage.getItem(dr)||void 0}function He(){let e=sessionStorage.getItem(Pe)??localStorage.
getItem(Pe)??"";return sessionStorage.setItem(Pe,e),e}async function hr(){let e=new URLSearchParams(location.hash.slice(1)).get("ticket");if(e!==null){history.replaceState(
null,"",location.pathname+location.search);try{let r=await fetch("/sign-in",{method:"POST",headers:{"content-type":"application/json"},body:JSON.stringify({ticket:e})}),
o=await r.text();if(!r.ok)return o||`The gateway refused the link with status ${r.status}.`;let p=q(o);if(!ur(p))return"The gateway\u2019s answer to the link held no\
 key.";for(let n of[sessionStorage,localStorage])n.setItem(Pe,p.workspace??"");localStorage.setItem(dr,p.key);return}catch(r){return`Could not sign in: ${P(r)}`}}}function ge(e,r){return e.length>r||e.length*3>r&&new TextEncoder().encode(e).length>r}var at=10,Ae=class{constructor(r,o){this.onMessage=r;this.onDrop=o}onMessage;onDrop;unfinished=new Map;add(r){let o=r.indexOf(at),p=o>0&&q(new TextDecoder().decode(
r.subarray(0,o)));if(!ir(p))return;let{app:n,page:i,more:t}=p,s=r.subarray(o+1),a=this.unfinished.get(n)??{decoder:new TextDecoder,text:"",bytes:0};a.bytes+=s.length;
let l=a.bytes<=67108864;if(a.text=l?a.text+a.decoder.decode(s,{stream:t}):"",t){this.unfinished.set(n,a);return}this.unfinished.delete(n),l?this.onMessage(n,{type:"\
mcp",page:i,text:a.text}):this.onDrop(n,`it is over ${67108864/1048576} MiB`)}};function oe(e){return e.readyState===1}var yt=1048576,ct=4*67108864,gr=16*1024,kr=50,wr=new TextEncoder,De=class{constructor(r,o){this.socket=r;this.onDrop=o}socket;onDrop;queues=new Map;sending=!1;add(r,{
page:o,text:p}){let n=wr.encode(p),i=this.queues.get(r)??{messages:[],bytes:0};if(n.length>67108864)return this.onDrop(r,`it is over ${67108864/1048576} MiB`);if(i.
bytes>ct)return this.onDrop(r,"the app sends faster than the link can carry");i.messages.push({page:o,rest:n}),i.bytes+=n.length+gr,this.queues.set(r,i),this.sending||
this.sendAll()}async sendAll(){this.sending=!0;let r=performance.now();for(let[o,p]of this.queues){for(;oe(this.socket)&&this.socket.bufferedAmount>=yt;)await(performance.
now()-r<kr?ft():vt());if(!oe(this.socket))break;this.sendChunk(o,p),r=performance.now(),this.queues.delete(o),p.messages.length>0&&this.queues.set(o,p)}this.sending=
!1}sendChunk(r,o){let p=o.messages[0],n=y=>wr.encode(`${JSON.stringify({app:r,page:p.page,more:y})}
`),i=n(!1),t=p.rest.subarray(0,262144-i.length),s=t.length<p.rest.length,a=s?n(!0):i,l=new Uint8Array(a.length+t.length);l.set(a),l.set(t,a.length),this.socket.
send(l),p.rest=p.rest.subarray(t.length),o.bytes-=t.length+(s?0:gr),s||o.messages.shift()}};function ft(){let{port1:e,port2:r}=new MessageChannel;return new Promise(
o=>{e.addEventListener("message",()=>{e.close(),o()}),e.start(),r.postMessage(null)})}function vt(){return new Promise(e=>setTimeout(e,kr))}var mt=5e3;async function br(e,r){let o=C(),p=await fetch(new URL(`/healthz?nonce=${o}`,e),{redirect:"manual",signal:AbortSignal.timeout(mt)}),n=q(await p.text()),
i=e.port||(e.protocol==="https:"?"443":"80");return yr(n)&&n.proof===await ut(r,`craft-gateway ${i} ${o}`)}async function ut(e,r){let o=new TextEncoder,p={name:"\
HMAC",hash:"SHA-256"},n=await crypto.subtle.importKey("raw",o.encode(e),p,!1,["sign"]);return Ie(new Uint8Array(await crypto.subtle.sign("HMAC",n,o.encode(r))))}var dt=1,ht=1e3,gt=50,Pr=1e3,wt=1e4,je=class{constructor(r){this.owner=r}owner;windowId=C();panels=new Map;questions=new Map;borrowers=new Map;current={state:"c\
onnecting"};connection;focused=!1;blurredAt;delayMs=0;retry;get status(){return this.current}start(){this.attempt()}close(){this.setStatus({state:"closed"}),clearTimeout(
this.retry),this.connection?.socket.close(ht)}reportWindow(){let r=this.blurredAt===void 0?void 0:Math.max(0,Date.now()-this.blurredAt);this.send({type:"window",
contract:dt,window:this.windowId,...this.owner.describe(),panels:[...this.panels.values()],focusedAgo:this.focused?0:r})}reportFocus(r){r!==this.focused&&(this.
focused=r,r?this.send({type:"focus"}):this.blurredAt=Date.now())}reportPanel(r){this.panels.set(r.app,r),this.send({type:"panel",panel:r})}reportClosed(r){this.
questions.delete(r);for(let[o,p]of this.borrowers)p.app===r&&this.borrowers.delete(o);this.panels.delete(r)&&this.send({type:"closed",app:r})}reportTrust(r){this.
send({type:"trust",app:r})}reportRule(r,o){this.send({type:"policy",pattern:r,policy:o})}reportAnswer(r){this.send(r)}reportLocated(r,o){this.send({type:"locate\
d",url:r,outside:o})}reportFrom(r,o){if(o.type==="answer")return o.question===this.questions.get(r)?this.send(o):void 0;if(o.app===r){if(o.type==="pause")return this.
send(o);this.borrowers.set(o.id,{app:r,page:o.page}),this.connection&&oe(this.connection.socket)?this.send(o):this.failFiles("the gateway is not running, so not\
hing was read or saved",[o.id])}}reportOpenFiles(r,o){this.send({type:"open-files",app:r,paths:o})}sendMcp(r,o){this.connection&&oe(this.connection.socket)&&this.
connection.outbox.add(r,o)}get closed(){return this.current.state==="closed"}async attempt(){let r={state:"away"};try{let o=await this.owner.access(),p=new URL(
"origin"in o?o.origin:`http://127.0.0.1:${o.port}`);await br(p,o.key)?this.closed||await this.converse(p,o.key):r={state:"unproven"}}catch(o){r={state:"away",error:P(
o)}}this.closed||(this.retry=setTimeout(()=>{this.attempt()},this.delayMs),this.delayMs=Math.min(this.delayMs*2||gt,Pr),this.setStatus({...r,bye:this.current.bye}))}async converse(r,o){
let p=`${r.origin.replace(/^http/,"ws")}/link`,n=new this.owner.WebSocket(p,["craft-link",`craft-key.${o}`]),i=(l,y)=>this.owner.warn(`Dropped a message of ${l}\
: ${y}.`),t=new Ae((l,y)=>this.owner.onMcp(l,y),i);this.connection={socket:n,outbox:new De(n,i)};let s=Date.now(),a=setTimeout(()=>n.close(),wt);n.binaryType="a\
rraybuffer",n.addEventListener("open",()=>{clearTimeout(a),this.reportWindow()}),n.addEventListener("message",({data:l})=>{this.closed||(typeof l=="string"?this.
receive(q(l),n):t.add(new Uint8Array(l)))}),n.addEventListener("error",()=>{}),await new Promise(l=>n.addEventListener("close",l)),clearTimeout(a),this.connection=
void 0,this.failFiles("the link to the gateway broke before it answered. Try again",[...this.borrowers.keys()]),Date.now()-s>Pr&&(this.delayMs=0)}receive(r,o){if(fr(
r)){if(r.type==="bye")return this.setStatus({state:"away",bye:r});if(this.setStatus({state:"linked"}),r.type==="view"&&this.questions.set(r.app,r.question?.id),
r.type==="files-reply"&&this.borrowers.delete(r.id),r.type!=="ping")return this.owner.onCommand(r);this.owner.roundTrip().then(()=>this.send({type:"pong"},o),p=>this.
owner.warn(`The window did not answer the heartbeat: ${P(p)}`))}}failFiles(r,o){for(let p of o){let n=this.borrowers.get(p);this.borrowers.delete(p),n&&this.owner.
onCommand({type:"files-reply",...n,id:p,ok:!1,error:r})}}send(r,o=this.connection?.socket){o&&oe(o)&&o.send(JSON.stringify(r))}setStatus(r){JSON.stringify(r)!==
JSON.stringify(this.current)&&(this.current=r,this.owner.onStatus(r))}};var kt=600,bt=4096,ve=class{constructor(r,o){this.onAnswer=r;this.returnFocus=o;this.element.addEventListener("keydown",p=>this.onKey(p))}onAnswer;returnFocus;element=f(
"div",{class:"panel-card panel-question",role:"alertdialog",tabindex:"-1",hidden:""});shown;controls;calm;show(r){if(r?.id===this.shown?.id)return;let o=i=>document.
hasFocus()&&!!i?.contains(document.activeElement),[p,n]=[o(this.element),o(this.element.closest(".panel"))];if(this.shown=r,this.element.hidden=!r,this.element.
replaceChildren(...r?this.render(r):[]),!r)return void(p&&this.returnFocus());this.element.setAttribute("aria-label",r.text),this.waitForCalm(),n&&this.element.
focus()}render({text:r,detail:o,input:p,choices:n}){if(this.controls=f("fieldset",{disabled:""}),o&&this.controls.append(f("pre",{tabindex:p===void 0?"0":"-1"},
o)),p!==void 0){let t={spellcheck:"false",autocapitalize:"off",autocomplete:"off",autocorrect:"off"},s={maxlength:String(bt)};this.controls.append(f("input",{type:"\
text","aria-label":r,value:p,...t,...s}))}let i=n.map(t=>k({},()=>this.answer(t),t.label));return this.controls.append(f("div",{class:"panel-actions"},...i)),[f(
"p",{},r),this.controls]}waitForCalm(){clearTimeout(this.calm),this.calm=setTimeout(()=>this.controls?.removeAttribute("disabled"),kt)}onKey(r){if(this.controls?.
disabled)return r.preventDefault(),this.waitForCalm();if(r.target===this.element||r.isComposing)return;let o=this.shown?.choices??[];r.key==="Escape"&&this.answer(
o.at(-1)),!(r.key!=="Enter"||!(r.target instanceof HTMLInputElement))&&(r.preventDefault(),this.answer(o[0]))}answer(r){if(!this.shown||!r)return;let o=this.element.
querySelector("input")?.value,p=this.shown.id;this.show(void 0),this.onAnswer({type:"answer",question:p,choice:r.id,text:o&&be(o)})}};var Pt={closed:["Closed","idle"],dormant:["Not shown yet","idle"],loading:["Loading\u2026","busy"],silent:["Not answering","bad"],refused:["Origin refused","bad"],
untrusted:["Needs your trust","bad"],asleep:["Asleep","busy"],failed:["Failed","bad"],off:["Not connected","bad"],connecting:["Connecting\u2026","busy"],on:["Co\
nnecting\u2026","busy"],replaced:["In use in another tab","bad"],expired:["Key expired","bad"],unsupported:["No agent support","bad"]};function _r(e,r,o){if(!r)
return["Waiting for the gateway","idle"];if(!e.connected)return Pt[e.state];let p=`${e.tools} ${e.tools===1?"tool":"tools"}`;return[o?`No panel \xB7 ${p}`:`Conn\
ected \xB7 ${p}`,"good"]}var qe=class{constructor(r,o){this.list=r;this.tabs=o}list;tabs;rows=new Map;show(r,o){let p=new Map;for(let n of r){let i=this.rows.get(n.app)??new Je(n.app,this.
tabs);i.show(n,o),p.set(n.app,i)}[...p.keys()].join()!==[...this.rows.keys()].join()&&this.list.replaceChildren(...Array.from(p.values(),n=>n.item)),this.rows=p}},
Je=class{constructor(r,o){this.tabs=o;let p=f("span",{class:"state"},ie(),this.label),n=()=>o.open({type:"open",app:r,title:this.title.textContent});this.opener=
k({},n,this.initial,this.title,p),this.item=f("li",{"data-app":r},this.opener,this.error);let i=[...r].reduce((t,s)=>(t*31+s.charCodeAt(0))%360,0);this.initial.
style.setProperty("--hue",String(i))}tabs;item;opener;initial=f("span",{class:"initial","aria-hidden":"true"});title=f("span",{class:"title"});label=f("span");error=f(
"p",{class:"error"});show(r,o){let p=r.open&&!this.tabs.panel(r.app),[n,i]=_r(r,o,p);this.tabs.setTone(r.app,i),this.opener.disabled=p,this.item.dataset.tone=i,
this.opener.setAttribute("aria-current",String(r.app===this.tabs.selected)),this.initial.textContent=[...r.title][0]??"",this.title.textContent=r.title,this.label.
textContent=n,ue(this.error,o&&r.state!=="loading"?r.error:void 0)}};var _t="/chat.js",Ar="craft.chat-shown.v1",At;function Dr(){m("toggle-chat").addEventListener("click",async()=>{await we(!!m("chat").hidden),m("chat").querySelector(
"textarea")?.focus()}),sessionStorage.getItem(Ar)==="true"&&we(!0)}async function we(e){m("chat").hidden=!e,m("toggle-chat").setAttribute("aria-expanded",String(
e)),sessionStorage.setItem(Ar,String(e));try{e&&await(At??=Dt())}catch(r){de(`The chat did not load (${P(r)}). Reload this page once the gateway is running.`),await we(
!1)}}function Dt(){return document.head.append(f("link",{rel:"stylesheet",href:"/chat.css"})),import(_t)}var jt={running:["running","busy"],done:["done","good"],failed:["failed","bad"],notRun:["not run","idle"],unknown:["outcome unknown","bad"],cancelled:["cancelle\
d","idle"]};function jr(e,{entries:r,whole:o}){return[...new Map([...o?[]:e,...r].map(n=>[n.id,n])).values()].toSorted((n,i)=>i.id-n.id).slice(0,200)}function qr({
agent:e,outcome:r,milliseconds:o,began:p}){let[n,i]=jt[r],t=o===void 0?[]:[qt(o)];return[[n,...t,e,new Date(p).toLocaleTimeString()].join(" \xB7 "),i]}function xr({
thumbnail:e=""}){return/^data:image\/png;base64,[\w+/=]+$/.test(e)?e:void 0}function qt(e){return e<1e3?`${Math.ceil(e)} ms`:`${(e/1e3).toFixed(1)} s`}var xe=class{constructor(r){this.onRule=r;let[o,p]=[m("oversight"),m("toggle-oversight")];p.addEventListener("click",()=>{o.hidden=!o.hidden,p.setAttribute("ari\
a-expanded",String(!o.hidden)),this.showEntries()});let n=m("rule-pattern");m("add-rule").addEventListener("submit",i=>{i.preventDefault(),r(n.value.trim(),m("r\
ule-policy").value),n.value=""})}onRule;entries=[];rows=new WeakMap;shownRules;showActivity(r){this.entries=jr(this.entries,r),this.showEntries()}showPolicy(r=[]){
if(JSON.stringify(r)===this.shownRules)return;this.shownRules=JSON.stringify(r);let o=({pattern:p,policy:n})=>{let i={class:"icon-button cross","aria-label":`Re\
move the rule ${p}`},t=k(i,()=>this.onRule(p));return f("li",{},f("code",{},p),n,t)};m("rules").replaceChildren(...r.map(o))}showEntries(){m("oversight").hidden||
m("calls").replaceChildren(...this.entries.map(r=>this.row(r)))}row(r){let o=this.rows.get(r);if(o)return o;let[p,n]=qr(r),i=xr(r),t=f("summary",{},ie(),f("stro\
ng",{},r.tool),f("span",{},p));i&&t.append(f("img",{src:i,alt:"The result's image"}));let s=f("li",{"data-tone":n},f("details",{},t,f("code",{},r.arguments)));return this.
rows.set(r,s),s}};var Ee=class{constructor(r){this.onPause=r}onPause;text=f("span");toggle=k({},()=>this.onPause(!this.paused),"Pause");element=f("div",{class:"panel-bar"},this.text,
this.toggle);paused=!1;show({paused:r=!1,activity:o}){let p=o?.running?`${o.text}.`:"Agents wait until you resume.";this.paused=r,this.element.dataset.state=r?"\
paused":o?.running?"running":"idle",this.text.textContent=r?`Paused. ${p}`:o?.text??"No agent has used this app yet",this.toggle.textContent=r?"Resume":"Pause"}};var Er=Uint8Array,$r=8192;function Sr(e){if(e.toBase64)return e.toBase64();let r="";for(let o=0;o<e.length;o+=$r)r+=Reflect.apply(String.fromCharCode,void 0,e.subarray(
o,o+$r));return btoa(r)}function Rr(e){if(Er.fromBase64)return Er.fromBase64(e);let r=atob(e),o=new Uint8Array(r.length);for(let p=0;p<o.length;p++)o[p]=r.charCodeAt(
p);return o}function Cr(e){let r=e instanceof ArrayBuffer||e instanceof Uint8ClampedArray?new Uint8Array(e):e;if(r instanceof Uint8Array||Array.isArray(r)){if(Ke(
r.length),r instanceof Uint8Array)return r;if(r.findIndex(o=>!Number.isInteger(o)||o<0||o>255)<0)return new Uint8Array(r)}throw new Error("write needs bytes: a \
Uint8Array, an ArrayBuffer or an array of numbers from 0 to 255")}function Ke(e){if(e>209715200)throw new Error(`the file is over the limit of ${209715200/1048576}\
 MiB`)}var Se=1048576,xt=4,Et=3,Re=class extends Error{};async function Nr(e,r){for(let o=1;;o++)try{return await $t(e,r)}catch(p){if(!(p instanceof Re)||o===Et)throw p}}
async function $t(e,r){let o=async a=>{let l=await e({op:"read",path:r,offset:a});if(!ar(l))throw new Error("the gateway's answer is not part of a file");return l},
{size:p,stamp:n,data:i}=await o(0);Ke(p);let t=new Uint8Array(p),s=(a,l)=>{let y=Rr(l.data);if(l.stamp!==n||y.length!==Math.min(Se,p-a))throw new Re(`${r} kept \
changing while it was read`);t.set(y,a)};return s(0,{data:i,stamp:n}),await Tr(p,async a=>s(a,await o(a))),t}async function Fr(e,r,o){let[p,n]=[C(),o.length],i=(t,s)=>{
let a=Sr(o.subarray(t,t+Se));return e({op:"write",path:r,upload:p,size:n,offset:t,data:a,done:s})};return n<=Se?i(0,!0):(await i(0,!1),await Tr(n,t=>i(t,!1)),i(
n,!0))}async function Tr(e,r){let o=[],p=0,n=async()=>{for(;o.length===0&&(p+=Se)<e;)await r(p).catch(i=>o.push(i))};if(await Promise.all(Array.from({length:xt},
n)),o.length>0)throw o[0]}var me=class{constructor(r){this.free=r}free;waiting=[];async run(r){this.free>0?this.free--:await new Promise(o=>this.waiting.push(o));try{return await r()}finally{
let o=this.waiting.shift();o?o():this.free++}}};var St=8,Vr=1024,Rt=4,Or=2*209715200,Ct=50,Lr=256*1024,Ir="the page was reloaded",Ce=class{constructor(r,o,p){this.app=r;this.page=o;this.owner=p}app;page;owner;unanswered=new Map;reports=new me(
St);reads=new me(Rt);writes=new me(1);openRequests=0;waitingBytes=0;ended=!1;async hear(r){let{type:o,id:p}=Object(r);if(o!=="craft-embed:files"||typeof p!="str\
ing")return;let n=[];this.openRequests++;let i=await this.serve(r,n).then(t=>({ok:!0,value:t??null}),t=>({ok:!1,error:P(t)}));this.openRequests--,this.ended||this.
owner.post({type:"craft-embed:files-reply",id:p,...i},n)}settle(r){r.page===this.page&&this.unanswered.get(r.id)?.(r)}async hand(r){let[o,p,n]=[[],[],[]];for(let i of r)
await this.fileAt(i,p).then(t=>o.push(t),t=>n.push(`${i} was not opened: ${P(t)}.`));n.length>0&&this.owner.tell(n.join(`
`)),o.length>0&&!this.ended&&this.owner.post({type:"craft-embed:open-files",files:o},p)}end(){this.ended=!0;for(let r of this.unanswered.values())r({ok:!1,error:Ir})}async serve(r,o){
if(this.openRequests>Vr)throw new Error(`more than the limit of ${Vr} requests are open`);if(!pr(r))throw new Error("the request is malformed: op, path, name an\
d near must be strings, and uris a list of strings");let p=Nt(r);if(p.op==="read")return this.read(p.path,o);if(p.op==="write")return this.write(p.path,Cr(r.bytes));
let n=await this.ask(p);if(p.op!=="drop")return n;if(!lr(n))throw new Error("the gateway's answer names no files");let i=[];for(let t of n.paths)i.push(await this.
fileAt(t,o));return{files:i}}async fileAt(r,o){return{name:r.slice(r.lastIndexOf("/")+1),path:r,bytes:await this.read(r,o)}}async read(r,o){let p=await this.reads.
run(()=>Nr(this.ask,r));return o.push(p.buffer),p}async write(r,o){if(this.waitingBytes+o.length>Or)throw new Error(`more than the limit of ${Or/1048576} MiB wo\
uld be waiting to be written`);return this.waitingBytes+=o.length,this.writes.run(()=>Fr(this.ask,r,o)).finally(()=>this.waitingBytes-=o.length)}ask=r=>this.reports.
run(async()=>{if(this.ended)throw new Error(Ir);let o=C(),{ok:p,value:n,error:i}=await new Promise(t=>{this.unanswered.set(o,t),this.owner.report({type:"files",
app:this.app,page:this.page,id:o,...r})});if(this.unanswered.delete(o),!p)throw new Error(i);return n})};function Nt({op:e,path:r,name:o,near:p,uris:n}){let i={
op:e,path:r,name:o,near:p,uris:n?.slice(0,Ct)};if(ge(JSON.stringify(i),Lr))throw new Error(`the request's names and paths are over the limit of ${Lr/1024} KiB`);
if(Object.values(i).flat().some(s=>s&&s!==be(s)))throw new Error("a name or path is not valid Unicode: it holds half of a character");return i}var Ft={signIn:"Sign in",reload:"Reload",workbench:"Open the workbench",setMcpUrl:"Set MCP URL",settings:"Settings",trust:"Trust and load"},ke=class{constructor(r,o=()=>{}){
this.onAction=o;this.element=f("div",{class:`panel-card ${r}`,role:"status",hidden:""})}onAction;element;shown;show(r){let o=JSON.stringify(r);if(o===this.shown)
return;if(this.shown=o,this.element.hidden=!r,!r)return this.element.replaceChildren();let p=r.actions.map(i=>k({},()=>this.onAction(i),Ft[i])),n=k({class:"pane\
l-hide"},()=>this.element.hidden=!0,"Hide");this.element.replaceChildren(f("p",{},r.text),f("div",{class:"panel-actions"},...p,n))}};var Tt=16*1024,Vt=-32603;function Ur(e){try{let r=JSON.stringify(e);return ge(r,Tt)?void 0:r}catch{return}}function Wr(e){try{let r=JSON.stringify(e);return ge(
r,67108864)?Mr(e,`is over the limit of ${67108864/1048576} MiB. Ask for less at a time.`):r}catch(r){return Mr(e,`cannot be written as JSON: ${P(r)}`)}}function Mr(e,r){
if("method"in e||!("id"in e)||!mr(e.id))return;let o={code:Vt,message:`The app ran the request, but its reply ${r}`};return JSON.stringify({jsonrpc:"2.0",id:e.id,
error:o})}var Ot=1e3,Lt=10,Ne=class{constructor(r,o){this.sendHello=r;this.onChange=o}sendHello;onChange;page=C();answer;silent;usesEmbedName=!1;repeat;get state(){return{
page:this.page,answer:this.answer,silent:this.silent}}greet(){if(this.sendHello(),this.answer||this.repeat)return;let r=0;this.repeat=setInterval(()=>{++r===Lt&&
(this.silent=!0,this.onChange()),this.sendHello()},Ot)}hear(r){if(typeof r!="object"||r===null||!("type"in r))return;let o=r.type==="craft-embed:session"||r.type===
"craft-embed:refused";if(!o&&(r.type!=="craft-hub:session"||this.usesEmbedName))return;let p=Ur(r);p&&(this.usesEmbedName||=o,this.answer=p,this.silent=void 0,this.
end(),this.onChange())}end(){clearInterval(this.repeat)}};var It="clipboard-read; clipboard-write; fullscreen; autoplay; microphone; camera; display-capture",Mt={text:"This app cannot be shown, because its address is n\
ot an http or https URL.",actions:[]},Fe=class{constructor(r,o,p){this.app=o;this.send=p;this.title=o,r.append(this.root),window.addEventListener("message",n=>this.
hear(n),{signal:this.lifetime.signal}),this.report()}app;send;note=new ke("panel-note",r=>this.act(r));failure=new ke("panel-failure");question=new ve(r=>this.send(
r),()=>this.frame?.focus());cards=[this.question,this.failure,this.note].map(r=>r.element);bar=new Ee(r=>this.send({type:"pause",app:this.app,paused:r}));loading=f(
"div",{class:"panel-loading"},"Loading\u2026");root=f("div",{class:"panel"},this.loading,this.bar.element,f("div",{class:"panel-cards"},...this.cards));lifetime=new AbortController;title;target;hello;frame;visit;lending;reported;get url(){
return this.target?.href}receive(r){switch(r.type){case"view":return this.bar.show(r),this.show(r);case"reload":return this.load();case"mcp":return this.deliver(
r);case"files-reply":return this.lending?.settle(r);case"hand":r.page===this.visit?.page?this.lending?.hand(r.paths):this.tell("The files were not opened, becau\
se the page was reloaded.")}}tell(r){this.failure.show(void 0),this.failure.show({text:r,actions:[]})}dispose(){this.lifetime.abort(),this.visit?.end(),this.lending?.
end(),this.root.remove()}show({title:r,url:o,hello:p,greet:n,note:i,question:t}){let s=o===void 0?this.target:Ut(o),a=p!==void 0&&JSON.stringify(p)!==JSON.stringify(
this.hello);this.title=r,this.hello=p??this.hello,this.loading.textContent=`Loading ${r}\u2026`,this.note.show(o!==void 0&&!s?Mt:i),this.question.show(t),s?.href!==
this.url?(this.target=s,this.load()):(a||n)&&this.greet()}load(){this.frame?.remove(),this.frame=this.target&&f("iframe",{class:"app",title:this.title,allow:It,
src:this.target.href}),this.setVisit(void 0),this.frame&&(this.frame.addEventListener("load",()=>{let r=()=>this.post(this.hello);this.setVisit(new Ne(r,()=>this.
report())),this.greet()}),this.root.prepend(this.frame))}setVisit(r){this.visit?.end(),this.visit=r,this.lending?.end(),this.lending=r&&new Ce(this.app,r.page,{
report:o=>this.send(o),post:(o,p)=>this.post(o,p),tell:o=>this.tell(o)}),this.loading.hidden=r!==void 0,this.report()}greet(){this.hello&&this.visit?.greet()}deliver({
page:r,text:o}){if(r!==this.visit?.page)return;let p=q(o);cr(p)&&this.post({type:"craft-embed:mcp",message:p})}post(r,o=[]){this.target&&this.frame?.contentWindow?.
postMessage(r,this.target.origin,o)}hear({source:r,origin:o,data:p}){if(!this.visit||r!==this.frame?.contentWindow||o!==this.target?.origin)return;if(this.lending?.
hear(p),!nr(p))return this.visit.hear(p);let n=Wr(p.message);n!==void 0&&this.send({type:"mcp",page:this.visit.page,text:n})}act(r){r==="reload"?this.load():this.
send({type:"action",action:r})}report(){let{origin:r,isSecureContext:o}=window,p={app:this.app,phase:"ready",origin:r,secure:o,...this.visit?.state},n=JSON.stringify(
p);n!==this.reported&&(this.reported=n,this.send({type:"panel",panel:p}))}};function Ut(e){try{let r=new URL(e);return r.protocol==="http:"||r.protocol==="https\
:"?r:void 0}catch{return}}var Te=class{constructor(r,o,p,n){this.strip=r;this.stage=o;this.owner=n;this.openKey=`craft.v1.tabs:${p}`,this.selectedKey=`craft.v1.selected:${p}`}strip;stage;owner;tabs=new Map;openKey;selectedKey;current;get selected(){
return this.current}panel(r){return this.tabs.get(r)?.panel}restore(){let r=q(sessionStorage.getItem(this.openKey)??""),o=sessionStorage.getItem(this.selectedKey)??
"";if(Array.isArray(r))for(let p of r.filter(vr))this.open(p);this.tabs.has(o)&&this.select(o)}open({app:r,title:o}){this.tabs.has(r)||this.add(r),this.setTitle(
r,o),this.select(r)}setTitle(r,o){let p=this.tabs.get(r);p&&(p.label.textContent=o,p.closer.setAttribute("aria-label",`Close ${o}`))}setTone(r,o){this.tabs.get(
r)?.handle.setAttribute("data-tone",o)}add(r){let[o,p]=[`tab-${r}`,`panel-${r}`],n=f("span"),i=k({role:"tab",id:o,"aria-controls":p},()=>this.select(r),ie(),n),
t=k({class:"icon-button cross",tabindex:"-1"},()=>this.close(r)),s=f("div",{class:"tab",role:"presentation"},i,t),a=f("div",{role:"tabpanel",id:p,"aria-labelled\
by":o});i.addEventListener("keydown",y=>this.onKey(r,y)),this.strip.append(s),this.stage.append(a);let l=new Fe(a,r,y=>this.owner.onMessage(r,y));this.tabs.set(
r,{panel:l,handle:s,selector:i,label:n,closer:t,body:a})}close(r){let o=this.tabs.get(r);if(!o)return;let p=[...this.tabs.keys()],n=p.indexOf(r),i=o.handle.contains(
document.activeElement);o.panel.dispose(),o.handle.remove(),o.body.remove(),this.tabs.delete(r),this.owner.onClosed(r),this.select(r===this.current?p[n+1]??p[n-
1]:this.current,i)}select(r,o=!1){this.current=r;for(let[p,{selector:n,handle:i,body:t}]of this.tabs){let s=p===r;n.setAttribute("aria-selected",String(s)),n.tabIndex=
s?0:-1,i.classList.toggle("selected",s),t.inert=!s,s&&i.scrollIntoView({block:"nearest",inline:"nearest"}),s&&o&&n.focus()}this.save(),this.owner.onSelect()}save(){
let r=Array.from(this.tabs,([o,p])=>({type:"open",app:o,title:p.label.textContent}));sessionStorage.setItem(this.openKey,JSON.stringify(r)),sessionStorage.setItem(
this.selectedKey,this.current??"")}onKey(r,o){if(o.altKey||o.ctrlKey||o.metaKey)return;if(o.key==="Delete")return this.close(r);let p=[...this.tabs.keys()],n=p.
indexOf(r),t={ArrowLeft:n-1,ArrowRight:n+1,Home:0,End:-1}[o.key];t!==void 0&&(o.preventDefault(),this.select(p.at(t%p.length),!0))}};var Wt=500,Ve=class{constructor(r,o){this.workspace=r;this.onChange=o;this.link=new je({WebSocket,access:async()=>{let p=_e();if(!p)throw new Error("This browse\
r is signed out.");return{origin:location.origin,key:p}},describe:()=>({kind:"workbench",name:"the workbench",folders:r?[r]:[]}),roundTrip:()=>Promise.resolve(),
onCommand:p=>this.obey(p),onMcp:(p,n)=>this.tabs.panel(p)?.receive(n),onStatus:p=>this.showStatus(p),warn:p=>console.warn(p)}),this.tabs=new Te(m("tabs"),m("sta\
ge"),r,{onMessage:(p,n)=>this.hear(p,n),onClosed:p=>this.link.reportClosed(p),onSelect:()=>{tr(this.tabs.selected!==void 0),this.showApps()}}),this.appList=new qe(
m("apps"),this.tabs)}workspace;onChange;link;tabs;appList;oversight=new xe((r,o)=>{this.link.status.state==="linked"?this.link.reportRule(r,o):de("The rule was \
not changed, because the gateway is not running.")});question=new ve(r=>this.link.reportAnswer(r),()=>m("toggle-oversight").focus());apps;get lockedOut(){return this.
link.status.state==="unproven"&&!this.apps}start(){rr(this.workspace),this.tabs.restore(),Dr(),m("asking").firstElementChild?.append(this.question.element);let r=()=>this.
link.reportFocus(document.hasFocus());for(let o of["focus","blur","visibilitychange"])addEventListener(o,r);setInterval(r,Wt),r(),addEventListener("pagehide",()=>this.
link.close()),addEventListener("pageshow",({persisted:o})=>o&&location.reload()),this.link.start()}obey(r){switch(r.type){case"apps":return this.apps=r.apps,sr(
r),this.oversight.showPolicy(r.policy),this.question.show(r.question),this.showApps();case"activity":return this.oversight.showActivity(r);case"open":return this.
tabs.open(r);case"close":return this.tabs.close(r.app);case"view":return this.tabs.setTitle(r.app,r.title),this.tabs.panel(r.app)?.receive(r);case"files-reply":case"\
hand":return this.tabs.panel(r.app)?.receive(r);case"show-chat":return void we(!0);case"tell":return de(r.text);case"locate":{let o=new URL(r.url);return o.hostname=
location.hostname,this.link.reportLocated(r.url,o.href)}}}hear(r,o){switch(o.type){case"panel":return this.link.reportPanel(o.panel);case"mcp":return this.link.
sendMcp(r,o);case"files":case"answer":case"pause":return this.link.reportFrom(r,o);case"action":{if(o.action==="trust")return this.link.reportTrust(r);let p=this.
tabs.panel(r)?.url;o.action==="signIn"&&p&&window.open(p,"_blank","noopener")}}}showStatus(r){or(r),this.showApps(),this.onChange()}showApps(){this.appList.show(
this.apps??[],this.link.status.state==="linked")}};var G,Br;function zr(){G&&!G.lockedOut?er():Ue(Br)}function Hr(){if(G&&G.workspace!==He())return location.reload();!G&&_e()&&(G=new Ve(He(),zr),G.start()),zr()}
async function Jr(){Br=await hr();try{Hr()}catch(e){Ue(`The workbench could not start: ${P(e)}`)}}Ze();addEventListener("hashchange",()=>{Jr()});addEventListener(
"storage",()=>G??Hr());Jr();})();
