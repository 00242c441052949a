"use strict";(()=>{function Je(e){return Array.from(e,r=>r.toString(16).padStart(2,"0")).join("")}function M(){return Je(crypto.getRandomValues(new Uint8Array(16)))}function S(e){
try{return JSON.parse(e)}catch{return}}function $e(e){return e.replace(new RegExp("\\p{Surrogate}","gu"),"\uFFFD")}function j(e){return e instanceof Error?e.message:
String(e)}function v(e,r={},...o){let p=document.createElement(e);for(let[n,i]of Object.entries(r))p.setAttribute(n,i);return p.append(...o),p}function b(e,r,...o){let p=v(
"button",{type:"button",...e},...o);return p.addEventListener("click",r),p}var ot="open Sketch and draw a gold star",it=1600;function or({program:e,mcpUrl:r}){let o=p=>`${pt(e)} ${p}`;return[sr("1","Set up your agents",v("p",{},"This s\
ets up the agents that it finds on this machine. No secret goes into a file."),se("the register command",o("register"))),sr("2","Try a first prompt",v("p",{},"S\
tart your agent in this project\u2019s folder, and tell it:"),se("the first prompt",ot)),v("section",{class:"by-hand"},v("h2",{},"Or connect any MCP client by h\
and"),v("p",{},"Over stdio, give it this command:"),se("the stdio command",o("stdio")),v("p",{},"Over HTTP, give it this URL and the header ",v("code",{},"Autho\
rization: Bearer <token>")),se("the MCP URL",r),v("p",{},"This prints the token:"),se("the token command",o("token")))]}function sr(e,r,...o){return v("section",
{class:"step","data-number":e},v("h2",{},r),...o)}function se(e,r){let o=v("code",{},r),p=b({class:"button","aria-label":`Copy ${e}`},()=>{n()},"Copy");async function n(){
try{await navigator.clipboard.writeText(r),p.textContent="Copied"}catch{getSelection()?.selectAllChildren(o),p.textContent="Selected"}setTimeout(()=>p.textContent=
"Copy",it)}return v("div",{class:"copyable"},o,p)}function pt(e){return/^([a-z]:|\\)\\/i.test(e)?/^[\w:.\\-]+$/.test(e)?e:`& '${e.replace(/['‘’‚‛]/g,"$&\
$&")}'`:/^[\w./-]+$/.test(e)?e:`'${e.replaceAll("'",String.raw`'\''`)}'`}function m(e){return document.getElementById(e)}function Ae(e,r){e.hidden=!r,e.textContent=r??""}function ve(){return v("span",{class:"dot"})}var pr="craft-gateway open",nt=matchMedia("(max-width: 900px)"),ir="";function nr(){m("sign-in-command").append(se("the sign-in command",pr)),m("toggle-sidebar").
addEventListener("click",()=>Ge(!!m("sidebar").hidden)),Ge(!0);let e=m("connect-dialog");m("connect").addEventListener("click",()=>e.showModal()),e.addEventListener(
"pointerdown",({target:r})=>r===e&&e.close())}function Ye(e){Ae(m("refusal"),e),m("signed-out").hidden=!1,m("shell").hidden=!0}function ar(){m("signed-out").hidden=
!0,m("shell").hidden=!1}function lr(e){let r=e.split(/[\\/]/).findLast(Boolean)??e;m("workspace").textContent=r||"No workspace",m("workspace").title=e,r&&(document.
title=`${r} \xB7 Craft Gateway`)}function yr(e){m("welcome").hidden=e,nt.matches&&Ge(!e)}function cr({program:e,mcpUrl:r,notice:o}){Ae(m("notice"),o);let p=JSON.
stringify([e,r]);if(p!==ir){ir=p;for(let n of document.querySelectorAll(".guide"))n.replaceChildren(...or({program:e,mcpUrl:r}));m("connect").disabled=!1}}function vr(e){
let r=e.state==="linked",o=m("link-state");o.textContent=r?"Gateway running":"Waiting for the gateway\u2026",o.parentElement?.setAttribute("data-tone",r?"good":
"busy");let p=at(e);m("banner").hidden=p.length===0,m("banner").replaceChildren(...p)}function De(e){let r=m("banner");r.hidden=!1,r.replaceChildren(`${e} `,b({
class:"button"},()=>r.hidden=!0,"Hide"))}function at({state:e,bye:r}){let o=v("code",{},pr);return e==="unproven"?["This browser\u2019s sign-in is out of date, or an\
other program has the gateway\u2019s port. Run ",o," for a new sign-in link."]:e!=="away"?[]:r&&r.reason!=="stopped"?[r.message]:[`${r?"The gateway was stopped.":
"The gateway is not answering."} Your apps keep running, and agents can reach them again once you start `,v("code",{},"craft-gateway"),"."]}function Ge(e){m("si\
debar").hidden=!e,m("toggle-sidebar").setAttribute("aria-expanded",String(e))}var lt={type:"string",enum:["running","done","failed","notRun","unknown","cancelled"]};function ue(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){
let i=null,t=0;return typeof e!="string"?(ue.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):e==="running"||e==="done"||
e==="failed"||e==="notRun"||e==="unknown"||e==="cancelled"?(ue.errors=i,t===0):(ue.errors=[{instancePath:r,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:lt.
enum}}],!1)}function A(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(
e)){let a;if(e.id===void 0&&(a="id")||e.agent===void 0&&(a="agent")||e.app===void 0&&(a="app")||e.tool===void 0&&(a="tool")||e.arguments===void 0&&(a="arguments")||
e.began===void 0&&(a="began")||e.outcome===void 0&&(a="outcome"))return A.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],
!1;if(e.id!==void 0){let l=e.id,y=t;if(!(typeof l=="number"&&!(l%1)&&!isNaN(l)&&isFinite(l)))return A.errors=[{instancePath:r+"/id",schemaPath:"#/properties/id/\
type",keyword:"type",params:{type:"integer"}}],!1;if(t===y&&typeof l=="number"&&isFinite(l)&&(l<0||isNaN(l)))return A.errors=[{instancePath:r+"/id",schemaPath:"\
#/properties/id/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var s=y===t}else var s=!0;if(s){if(e.agent!==void 0){let y=t;if(typeof e.agent!=
"string")return A.errors=[{instancePath:r+"/agent",schemaPath:"#/properties/agent/type",keyword:"type",params:{type:"string"}}],!1;var s=y===t}else var s=!0;if(s){
if(e.app!==void 0){let f=t;if(typeof e.app!="string")return A.errors=[{instancePath:r+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"str\
ing"}}],!1;var s=f===t}else var s=!0;if(s){if(e.tool!==void 0){let c=t;if(typeof e.tool!="string")return A.errors=[{instancePath:r+"/tool",schemaPath:"#/propert\
ies/tool/type",keyword:"type",params:{type:"string"}}],!1;var s=c===t}else var s=!0;if(s){if(e.arguments!==void 0){let d=t;if(typeof e.arguments!="string")return A.
errors=[{instancePath:r+"/arguments",schemaPath:"#/properties/arguments/type",keyword:"type",params:{type:"string"}}],!1;var s=d===t}else var s=!0;if(s){if(e.began!==
void 0){let g=e.began,h=t;if(!(typeof g=="number"&&isFinite(g)))return A.errors=[{instancePath:r+"/began",schemaPath:"#/properties/began/type",keyword:"type",params:{
type:"number"}}],!1;var s=h===t}else var s=!0;if(s){if(e.outcome!==void 0){let h=t;ue(e.outcome,{instancePath:r+"/outcome",parentData:e,parentDataProperty:"outc\
ome",rootData:n})||(i=i===null?ue.errors:i.concat(ue.errors),t=i.length);var s=h===t}else var s=!0;if(s){if(e.milliseconds!==void 0){let u=e.milliseconds,k=t;if(!(typeof u==
"number"&&isFinite(u)))return A.errors=[{instancePath:r+"/milliseconds",schemaPath:"#/properties/milliseconds/type",keyword:"type",params:{type:"number"}}],!1;var s=k===
t}else var s=!0;if(s)if(e.thumbnail!==void 0){let u=t;if(typeof e.thumbnail!="string")return A.errors=[{instancePath:r+"/thumbnail",schemaPath:"#/properties/thu\
mbnail/type",keyword:"type",params:{type:"string"}}],!1;var s=u===t}else var s=!0}}}}}}}}else return A.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",
params:{type:"object"}}],!1;return A.errors=i,t===0}function B(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;if(t===0)
if(e&&typeof e=="object"&&!Array.isArray(e)){let l;if(e.type===void 0&&(l="type")||e.entries===void 0&&(l="entries")||e.whole===void 0&&(l="whole"))return B.errors=
[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:l}}],!1;if(e.type!==void 0){let y=t;if(e.type!=="activity")return B.errors=[
{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"activity"}}],!1;var s=y===t}else var s=!0;if(s){if(e.entries!==
void 0){let f=e.entries,c=t;if(t===c)if(Array.isArray(f)){var a=!0;let g=f.length;for(let h=0;h<g;h++){let u=t;A(f[h],{instancePath:r+"/entries/"+h,parentData:f,
parentDataProperty:h,rootData:n})||(i=i===null?A.errors:i.concat(A.errors),t=i.length);var a=u===t;if(!a)break}}else return B.errors=[{instancePath:r+"/entries",
schemaPath:"#/properties/entries/type",keyword:"type",params:{type:"array"}}],!1;var s=c===t}else var s=!0;if(s)if(e.whole!==void 0){let f=t;if(typeof e.whole!=
"boolean")return B.errors=[{instancePath:r+"/whole",schemaPath:"#/properties/whole/type",keyword:"type",params:{type:"boolean"}}],!1;var s=f===t}else var s=!0}}else
return B.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return B.errors=i,t===0}function I(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;return e&&typeof e=="object"&&!Array.isArray(e)?(I.errors=i,t===
0):(I.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}var yt={type:"string",enum:["closed","dormant","loading","silent","refused","untrusted","asleep","failed","off","connecting","on","replaced","expired","unsuppor\
ted"]};function de(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;return typeof e!="string"?(de.errors=[{instancePath:r,
schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):e==="closed"||e==="dormant"||e==="loading"||e==="silent"||e==="refused"||e==="untrusted"||e==="a\
sleep"||e==="failed"||e==="off"||e==="connecting"||e==="on"||e==="replaced"||e==="expired"||e==="unsupported"?(de.errors=i,t===0):(de.errors=[{instancePath:r,schemaPath:"\
#/enum",keyword:"enum",params:{allowedValues:yt.enum}}],!1)}function q(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
app===void 0&&(a="app")||e.title===void 0&&(a="title")||e.open===void 0&&(a="open")||e.connected===void 0&&(a="connected")||e.state===void 0&&(a="state")||e.tools===
void 0&&(a="tools"))return q.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.app!==void 0){let l=t;if(typeof e.
app!="string")return q.errors=[{instancePath:r+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var s=l===t}else var s=!0;if(s){
if(e.title!==void 0){let y=t;if(typeof e.title!="string")return q.errors=[{instancePath:r+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"\
string"}}],!1;var s=y===t}else var s=!0;if(s){if(e.open!==void 0){let f=t;if(typeof e.open!="boolean")return q.errors=[{instancePath:r+"/open",schemaPath:"#/pro\
perties/open/type",keyword:"type",params:{type:"boolean"}}],!1;var s=f===t}else var s=!0;if(s){if(e.connected!==void 0){let c=t;if(typeof e.connected!="boolean")
return q.errors=[{instancePath:r+"/connected",schemaPath:"#/properties/connected/type",keyword:"type",params:{type:"boolean"}}],!1;var s=c===t}else var s=!0;if(s){
if(e.state!==void 0){let d=t;de(e.state,{instancePath:r+"/state",parentData:e,parentDataProperty:"state",rootData:n})||(i=i===null?de.errors:i.concat(de.errors),
t=i.length);var s=d===t}else var s=!0;if(s){if(e.tools!==void 0){let g=e.tools,h=t;if(!(typeof g=="number"&&!(g%1)&&!isNaN(g)&&isFinite(g)))return q.errors=[{instancePath:r+
"/tools",schemaPath:"#/properties/tools/type",keyword:"type",params:{type:"integer"}}],!1;if(t===h&&typeof g=="number"&&isFinite(g)&&(g<0||isNaN(g)))return q.errors=
[{instancePath:r+"/tools",schemaPath:"#/properties/tools/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var s=h===t}else var s=!0;if(s){if(e.error!==
void 0){let h=t;if(typeof e.error!="string")return q.errors=[{instancePath:r+"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],
!1;var s=h===t}else var s=!0;if(s)if(e.window!==void 0){let h=t;if(typeof e.window!="string")return q.errors=[{instancePath:r+"/window",schemaPath:"#/properties\
/window/type",keyword:"type",params:{type:"string"}}],!1;var s=h===t}else var s=!0}}}}}}}else return q.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",
params:{type:"object"}}],!1;return q.errors=i,t===0}var ct={type:"string",enum:["allow","ask","deny"]};function he(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;return typeof e!=
"string"?(he.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):e==="allow"||e==="ask"||e==="deny"?(he.errors=i,t===0):(he.
errors=[{instancePath:r,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:ct.enum}}],!1)}function pe(e,{instancePath:r="",parentData:o,parentDataProperty:p,
rootData:n=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.pattern===void 0&&(a="pattern")||e.policy===void 0&&(a="policy"))
return pe.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.pattern!==void 0){let l=t;if(typeof e.pattern!=
"string")return pe.errors=[{instancePath:r+"/pattern",schemaPath:"#/properties/pattern/type",keyword:"type",params:{type:"string"}}],!1;var s=l===t}else var s=!0;
if(s)if(e.policy!==void 0){let l=t;he(e.policy,{instancePath:r+"/policy",parentData:e,parentDataProperty:"policy",rootData:n})||(i=i===null?he.errors:i.concat(he.
errors),t=i.length);var s=l===t}else var s=!0}else return pe.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return pe.errors=
i,t===0}var vt={type:"string",enum:["on","connecting","disabled","needsKey","rejected","failed"]};function ge(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){
let i=null,t=0;return typeof e!="string"?(ge.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):e==="on"||e==="connecting"||
e==="disabled"||e==="needsKey"||e==="rejected"||e==="failed"?(ge.errors=i,t===0):(ge.errors=[{instancePath:r,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:vt.
enum}}],!1)}var ft={type:"string",enum:["unknown","available","unauthorized","forbidden","unavailable","error"]};function we(e,{instancePath:r="",parentData:o,parentDataProperty:p,
rootData:n=e}={}){let i=null,t=0;return typeof e!="string"?(we.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):e==="unkn\
own"||e==="available"||e==="unauthorized"||e==="forbidden"||e==="unavailable"||e==="error"?(we.errors=i,t===0):(we.errors=[{instancePath:r,schemaPath:"#/enum",keyword:"\
enum",params:{allowedValues:ft.enum}}],!1)}function z(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e==
"object"&&!Array.isArray(e)){let a;if(e.name===void 0&&(a="name")||e.url===void 0&&(a="url")||e.state===void 0&&(a="state"))return z.errors=[{instancePath:r,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.name!==void 0){let l=t;if(typeof e.name!="string")return z.errors=[{instancePath:r+"/name",schemaPath:"\
#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var s=l===t}else var s=!0;if(s){if(e.url!==void 0){let y=t;if(typeof e.url!="string")return z.
errors=[{instancePath:r+"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],!1;var s=y===t}else var s=!0;if(s){if(e.state!==void 0){
let f=t;we(e.state,{instancePath:r+"/state",parentData:e,parentDataProperty:"state",rootData:n})||(i=i===null?we.errors:i.concat(we.errors),t=i.length);var s=f===
t}else var s=!0;if(s)if(e.detail!==void 0){let f=t;if(typeof e.detail!="string")return z.errors=[{instancePath:r+"/detail",schemaPath:"#/properties/detail/type",
keyword:"type",params:{type:"string"}}],!1;var s=f===t}else var s=!0}}}else return z.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"ob\
ject"}}],!1;return z.errors=i,t===0}function D(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e==
"object"&&!Array.isArray(e)){let l;if(e.name===void 0&&(l="name")||e.title===void 0&&(l="title")||e.state===void 0&&(l="state")||e.tools===void 0&&(l="tools")||
e.endpoints===void 0&&(l="endpoints"))return D.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:l}}],!1;if(e.name!==void 0){
let y=t;if(typeof e.name!="string")return D.errors=[{instancePath:r+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var s=y===
t}else var s=!0;if(s){if(e.title!==void 0){let f=t;if(typeof e.title!="string")return D.errors=[{instancePath:r+"/title",schemaPath:"#/properties/title/type",keyword:"\
type",params:{type:"string"}}],!1;var s=f===t}else var s=!0;if(s){if(e.provider!==void 0){let c=t;if(typeof e.provider!="string")return D.errors=[{instancePath:r+
"/provider",schemaPath:"#/properties/provider/type",keyword:"type",params:{type:"string"}}],!1;var s=c===t}else var s=!0;if(s){if(e.active!==void 0){let d=t;if(typeof e.
active!="boolean")return D.errors=[{instancePath:r+"/active",schemaPath:"#/properties/active/type",keyword:"type",params:{type:"boolean"}}],!1;var s=d===t}else var s=!0;
if(s){if(e.options!==void 0){let g=t;I(e.options,{instancePath:r+"/options",parentData:e,parentDataProperty:"options",rootData:n})||(i=i===null?I.errors:i.concat(
I.errors),t=i.length);var s=g===t}else var s=!0;if(s){if(e.state!==void 0){let h=t;ge(e.state,{instancePath:r+"/state",parentData:e,parentDataProperty:"state",rootData:n})||
(i=i===null?ge.errors:i.concat(ge.errors),t=i.length);var s=h===t}else var s=!0;if(s){if(e.tools!==void 0){let u=e.tools,k=t;if(!(typeof u=="number"&&!(u%1)&&!isNaN(
u)&&isFinite(u)))return D.errors=[{instancePath:r+"/tools",schemaPath:"#/properties/tools/type",keyword:"type",params:{type:"integer"}}],!1;if(t===k&&typeof u==
"number"&&isFinite(u)&&(u<0||isNaN(u)))return D.errors=[{instancePath:r+"/tools",schemaPath:"#/properties/tools/minimum",keyword:"minimum",params:{comparison:">\
=",limit:0}}],!1;var s=k===t}else var s=!0;if(s){if(e.error!==void 0){let k=t;if(typeof e.error!="string")return D.errors=[{instancePath:r+"/error",schemaPath:"\
#/properties/error/type",keyword:"type",params:{type:"string"}}],!1;var s=k===t}else var s=!0;if(s){if(e.keyVariable!==void 0){let $=t;if(typeof e.keyVariable!=
"string")return D.errors=[{instancePath:r+"/keyVariable",schemaPath:"#/properties/keyVariable/type",keyword:"type",params:{type:"string"}}],!1;var s=$===t}else var s=!0;
if(s)if(e.endpoints!==void 0){let $=e.endpoints,w=t;if(t===w)if(Array.isArray($)){var a=!0;let T=$.length;for(let _=0;_<T;_++){let E=t;z($[_],{instancePath:r+"/\
endpoints/"+_,parentData:$,parentDataProperty:_,rootData:n})||(i=i===null?z.errors:i.concat(z.errors),t=i.length);var a=E===t;if(!a)break}}else return D.errors=
[{instancePath:r+"/endpoints",schemaPath:"#/properties/endpoints/type",keyword:"type",params:{type:"array"}}],!1;var s=w===t}else var s=!0}}}}}}}}}else return D.
errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return D.errors=i,t===0}function G(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
id===void 0&&(a="id")||e.label===void 0&&(a="label"))return G.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;
if(e.id!==void 0){let l=t;if(typeof e.id!="string")return G.errors=[{instancePath:r+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],
!1;var s=l===t}else var s=!0;if(s)if(e.label!==void 0){let l=t;if(typeof e.label!="string")return G.errors=[{instancePath:r+"/label",schemaPath:"#/properties/la\
bel/type",keyword:"type",params:{type:"string"}}],!1;var s=l===t}else var s=!0}else return G.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return G.errors=i,t===0}function x(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e==
"object"&&!Array.isArray(e)){let l;if(e.id===void 0&&(l="id")||e.text===void 0&&(l="text")||e.choices===void 0&&(l="choices"))return x.errors=[{instancePath:r,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:l}}],!1;if(e.id!==void 0){let y=t;if(typeof e.id!="string")return x.errors=[{instancePath:r+"/id",schemaPath:"\
#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var s=y===t}else var s=!0;if(s){if(e.text!==void 0){let f=t;if(typeof e.text!="string")return x.
errors=[{instancePath:r+"/text",schemaPath:"#/properties/text/type",keyword:"type",params:{type:"string"}}],!1;var s=f===t}else var s=!0;if(s){if(e.choices!==void 0){
let c=e.choices,d=t;if(t===d)if(Array.isArray(c)){var a=!0;let h=c.length;for(let u=0;u<h;u++){let k=t;G(c[u],{instancePath:r+"/choices/"+u,parentData:c,parentDataProperty:u,
rootData:n})||(i=i===null?G.errors:i.concat(G.errors),t=i.length);var a=k===t;if(!a)break}}else return x.errors=[{instancePath:r+"/choices",schemaPath:"#/proper\
ties/choices/type",keyword:"type",params:{type:"array"}}],!1;var s=d===t}else var s=!0;if(s){if(e.detail!==void 0){let d=t;if(typeof e.detail!="string")return x.
errors=[{instancePath:r+"/detail",schemaPath:"#/properties/detail/type",keyword:"type",params:{type:"string"}}],!1;var s=d===t}else var s=!0;if(s)if(e.input!==void 0){
let d=t;if(typeof e.input!="string")return x.errors=[{instancePath:r+"/input",schemaPath:"#/properties/input/type",keyword:"type",params:{type:"string"}}],!1;var s=d===
t}else var s=!0}}}}else return x.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return x.errors=i,t===0}function P(e,{instancePath:r="",
parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let d;if(e.type===void 0&&(d="type")||e.
apps===void 0&&(d="apps")||e.mcpUrl===void 0&&(d="mcpUrl")||e.program===void 0&&(d="program"))return P.errors=[{instancePath:r,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:d}}],!1;if(e.type!==void 0){let g=t;if(e.type!=="apps")return P.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/\
const",keyword:"const",params:{allowedValue:"apps"}}],!1;var s=g===t}else var s=!0;if(s){if(e.apps!==void 0){let h=e.apps,u=t;if(t===u)if(Array.isArray(h)){var a=!0;
let $=h.length;for(let w=0;w<$;w++){let V=t;q(h[w],{instancePath:r+"/apps/"+w,parentData:h,parentDataProperty:w,rootData:n})||(i=i===null?q.errors:i.concat(q.errors),
t=i.length);var a=V===t;if(!a)break}}else return P.errors=[{instancePath:r+"/apps",schemaPath:"#/properties/apps/type",keyword:"type",params:{type:"array"}}],!1;
var s=u===t}else var s=!0;if(s){if(e.mcpUrl!==void 0){let u=t;if(typeof e.mcpUrl!="string")return P.errors=[{instancePath:r+"/mcpUrl",schemaPath:"#/properties/m\
cpUrl/type",keyword:"type",params:{type:"string"}}],!1;var s=u===t}else var s=!0;if(s){if(e.program!==void 0){let k=t;if(typeof e.program!="string")return P.errors=
[{instancePath:r+"/program",schemaPath:"#/properties/program/type",keyword:"type",params:{type:"string"}}],!1;var s=k===t}else var s=!0;if(s){if(e.notice!==void 0){
let $=t;if(typeof e.notice!="string")return P.errors=[{instancePath:r+"/notice",schemaPath:"#/properties/notice/type",keyword:"type",params:{type:"string"}}],!1;
var s=$===t}else var s=!0;if(s){if(e.hubApps!==void 0){let w=e.hubApps,V=t;if(t===V)if(Array.isArray(w)){var l=!0;let _=w.length;for(let E=0;E<_;E++){let U=t;if(typeof w[E]!=
"string")return P.errors=[{instancePath:r+"/hubApps/"+E,schemaPath:"#/properties/hubApps/items/type",keyword:"type",params:{type:"string"}}],!1;var l=U===t;if(!l)
break}}else return P.errors=[{instancePath:r+"/hubApps",schemaPath:"#/properties/hubApps/type",keyword:"type",params:{type:"array"}}],!1;var s=V===t}else var s=!0;
if(s){if(e.policy!==void 0){let V=e.policy,T=t;if(t===T)if(Array.isArray(V)){var y=!0;let E=V.length;for(let U=0;U<E;U++){let O=t;pe(V[U],{instancePath:r+"/poli\
cy/"+U,parentData:V,parentDataProperty:U,rootData:n})||(i=i===null?pe.errors:i.concat(pe.errors),t=i.length);var y=O===t;if(!y)break}}else return P.errors=[{instancePath:r+
"/policy",schemaPath:"#/properties/policy/type",keyword:"type",params:{type:"array"}}],!1;var s=T===t}else var s=!0;if(s){if(e.connections!==void 0){let T=e.connections,
_=t;if(t===_)if(Array.isArray(T)){var f=!0;let U=T.length;for(let O=0;O<U;O++){let ce=t;D(T[O],{instancePath:r+"/connections/"+O,parentData:T,parentDataProperty:O,
rootData:n})||(i=i===null?D.errors:i.concat(D.errors),t=i.length);var f=ce===t;if(!f)break}}else return P.errors=[{instancePath:r+"/connections",schemaPath:"#/p\
roperties/connections/type",keyword:"type",params:{type:"array"}}],!1;var s=_===t}else var s=!0;if(s){if(e.retiredKeys!==void 0){let _=e.retiredKeys,E=t;if(t===
E)if(Array.isArray(_)){var c=!0;let O=_.length;for(let ce=0;ce<O;ce++){let He=t;if(typeof _[ce]!="string")return P.errors=[{instancePath:r+"/retiredKeys/"+ce,schemaPath:"\
#/properties/retiredKeys/items/type",keyword:"type",params:{type:"string"}}],!1;var c=He===t;if(!c)break}}else return P.errors=[{instancePath:r+"/retiredKeys",schemaPath:"\
#/properties/retiredKeys/type",keyword:"type",params:{type:"array"}}],!1;var s=E===t}else var s=!0;if(s)if(e.question!==void 0){let _=t;x(e.question,{instancePath:r+
"/question",parentData:e,parentDataProperty:"question",rootData:n})||(i=i===null?x.errors:i.concat(x.errors),t=i.length);var s=_===t}else var s=!0}}}}}}}}}else return P.
errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return P.errors=i,t===0}var mt={type:"string",enum:["stopped","upgrade","refused"]};function ke(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;
return typeof e!="string"?(ke.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):e==="stopped"||e==="upgrade"||e==="refused"?
(ke.errors=i,t===0):(ke.errors=[{instancePath:r,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:mt.enum}}],!1)}function Y(e,{instancePath:r="",parentData:o,
parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.type===void 0&&(a="type")||e.reason===void 0&&
(a="reason")||e.message===void 0&&(a="message"))return Y.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.
type!==void 0){let l=t;if(e.type!=="bye")return Y.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"bye"}}],
!1;var s=l===t}else var s=!0;if(s){if(e.reason!==void 0){let y=t;ke(e.reason,{instancePath:r+"/reason",parentData:e,parentDataProperty:"reason",rootData:n})||(i=
i===null?ke.errors:i.concat(ke.errors),t=i.length);var s=y===t}else var s=!0;if(s)if(e.message!==void 0){let y=t;if(typeof e.message!="string")return Y.errors=[
{instancePath:r+"/message",schemaPath:"#/properties/message/type",keyword:"type",params:{type:"string"}}],!1;var s=y===t}else var s=!0}}else return Y.errors=[{instancePath:r,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return Y.errors=i,t===0}var fr=oe;function oe(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;
if(e.app===void 0&&(a="app")||e.page===void 0&&(a="page")||e.more===void 0&&(a="more"))return oe.errors=[{instancePath:r,schemaPath:"#/required",keyword:"requir\
ed",params:{missingProperty:a}}],!1;if(e.app!==void 0){let l=t;if(typeof e.app!="string")return oe.errors=[{instancePath:r+"/app",schemaPath:"#/properties/app/t\
ype",keyword:"type",params:{type:"string"}}],!1;var s=l===t}else var s=!0;if(s){if(e.page!==void 0){let y=t;if(typeof e.page!="string")return oe.errors=[{instancePath:r+
"/page",schemaPath:"#/properties/page/type",keyword:"type",params:{type:"string"}}],!1;var s=y===t}else var s=!0;if(s)if(e.more!==void 0){let y=t;if(typeof e.more!=
"boolean")return oe.errors=[{instancePath:r+"/more",schemaPath:"#/properties/more/type",keyword:"type",params:{type:"boolean"}}],!1;var s=y===t}else var s=!0}}else
return oe.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return oe.errors=i,t===0}function le(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){return le.errors=null,!0}function Q(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
type===void 0&&(a="type")||e.app===void 0&&(a="app"))return Q.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;
if(e.type!==void 0){let l=t;if(e.type!=="close")return Q.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
close"}}],!1;var s=l===t}else var s=!0;if(s)if(e.app!==void 0){let l=t;if(typeof e.app!="string")return Q.errors=[{instancePath:r+"/app",schemaPath:"#/propertie\
s/app/type",keyword:"type",params:{type:"string"}}],!1;var s=l===t}else var s=!0}else return Q.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return Q.errors=i,t===0}var mr=C;function C(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let l;if(e.
type===void 0&&(l="type")||e.id===void 0&&(l="id")||e.op===void 0&&(l="op"))return C.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{
missingProperty:l}}],!1;if(e.type!==void 0){let y=t;if(e.type!=="craft-embed:files")return C.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",
keyword:"const",params:{allowedValue:"craft-embed:files"}}],!1;var s=y===t}else var s=!0;if(s){if(e.id!==void 0){let f=t;if(typeof e.id!="string")return C.errors=
[{instancePath:r+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var s=f===t}else var s=!0;if(s){if(e.op!==void 0){let c=t;if(typeof e.
op!="string")return C.errors=[{instancePath:r+"/op",schemaPath:"#/properties/op/type",keyword:"type",params:{type:"string"}}],!1;var s=c===t}else var s=!0;if(s){
if(e.path!==void 0){let d=t;if(typeof e.path!="string")return C.errors=[{instancePath:r+"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type:"\
string"}}],!1;var s=d===t}else var s=!0;if(s){if(e.bytes!==void 0){let g=t;le(e.bytes,{instancePath:r+"/bytes",parentData:e,parentDataProperty:"bytes",rootData:n})||
(i=i===null?le.errors:i.concat(le.errors),t=i.length);var s=g===t}else var s=!0;if(s){if(e.uris!==void 0){let h=e.uris,u=t;if(t===u)if(Array.isArray(h)){var a=!0;
let $=h.length;for(let w=0;w<$;w++){let V=t;if(typeof h[w]!="string")return C.errors=[{instancePath:r+"/uris/"+w,schemaPath:"#/properties/uris/items/type",keyword:"\
type",params:{type:"string"}}],!1;var a=V===t;if(!a)break}}else return C.errors=[{instancePath:r+"/uris",schemaPath:"#/properties/uris/type",keyword:"type",params:{
type:"array"}}],!1;var s=u===t}else var s=!0;if(s){if(e.name!==void 0){let u=t;if(typeof e.name!="string")return C.errors=[{instancePath:r+"/name",schemaPath:"#\
/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var s=u===t}else var s=!0;if(s)if(e.near!==void 0){let u=t;if(typeof e.near!="string")return C.
errors=[{instancePath:r+"/near",schemaPath:"#/properties/near/type",keyword:"type",params:{type:"string"}}],!1;var s=u===t}else var s=!0}}}}}}}else return C.errors=
[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return C.errors=i,t===0}var ur=je;function je(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;
if(e.type===void 0&&(a="type")||e.message===void 0&&(a="message"))return je.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],
!1;if(e.type!==void 0){let l=t;if(e.type!=="craft-embed:mcp")return je.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{
allowedValue:"craft-embed:mcp"}}],!1;var s=l===t}else var s=!0;if(s)if(e.message!==void 0){let l=t;I(e.message,{instancePath:r+"/message",parentData:e,parentDataProperty:"\
message",rootData:n})||(i=i===null?I.errors:i.concat(I.errors),t=i.length);var s=l===t}else var s=!0}else return je.errors=[{instancePath:r,schemaPath:"#/type",
keyword:"type",params:{type:"object"}}],!1;return je.errors=i,t===0}var dr=J;function J(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
data===void 0&&(a="data")||e.size===void 0&&(a="size")||e.stamp===void 0&&(a="stamp"))return J.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",
params:{missingProperty:a}}],!1;if(e.data!==void 0){let l=t;if(typeof e.data!="string")return J.errors=[{instancePath:r+"/data",schemaPath:"#/properties/data/ty\
pe",keyword:"type",params:{type:"string"}}],!1;var s=l===t}else var s=!0;if(s){if(e.size!==void 0){let y=e.size,f=t;if(!(typeof y=="number"&&!(y%1)&&!isNaN(y)&&
isFinite(y)))return J.errors=[{instancePath:r+"/size",schemaPath:"#/properties/size/type",keyword:"type",params:{type:"integer"}}],!1;if(t===f&&typeof y=="numbe\
r"&&isFinite(y)&&(y<0||isNaN(y)))return J.errors=[{instancePath:r+"/size",schemaPath:"#/properties/size/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],
!1;var s=f===t}else var s=!0;if(s)if(e.stamp!==void 0){let y=t;if(typeof e.stamp!="string")return J.errors=[{instancePath:r+"/stamp",schemaPath:"#/properties/st\
amp/type",keyword:"type",params:{type:"string"}}],!1;var s=y===t}else var s=!0}}else return J.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return J.errors=i,t===0}function R(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
type===void 0&&(a="type")||e.app===void 0&&(a="app")||e.page===void 0&&(a="page")||e.id===void 0&&(a="id")||e.ok===void 0&&(a="ok"))return R.errors=[{instancePath:r,
schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.type!==void 0){let l=t;if(e.type!=="files-reply")return R.errors=[{instancePath:r+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"files-reply"}}],!1;var s=l===t}else var s=!0;if(s){if(e.app!==void 0){let y=t;
if(typeof e.app!="string")return R.errors=[{instancePath:r+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var s=y===t}else
var s=!0;if(s){if(e.page!==void 0){let f=t;if(typeof e.page!="string")return R.errors=[{instancePath:r+"/page",schemaPath:"#/properties/page/type",keyword:"type",
params:{type:"string"}}],!1;var s=f===t}else var s=!0;if(s){if(e.id!==void 0){let c=t;if(typeof e.id!="string")return R.errors=[{instancePath:r+"/id",schemaPath:"\
#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var s=c===t}else var s=!0;if(s){if(e.ok!==void 0){let d=t;if(typeof e.ok!="boolean")return R.errors=
[{instancePath:r+"/ok",schemaPath:"#/properties/ok/type",keyword:"type",params:{type:"boolean"}}],!1;var s=d===t}else var s=!0;if(s){if(e.value!==void 0){let g=t;
le(e.value,{instancePath:r+"/value",parentData:e,parentDataProperty:"value",rootData:n})||(i=i===null?le.errors:i.concat(le.errors),t=i.length);var s=g===t}else
var s=!0;if(s)if(e.error!==void 0){let g=t;if(typeof e.error!="string")return R.errors=[{instancePath:r+"/error",schemaPath:"#/properties/error/type",keyword:"t\
ype",params:{type:"string"}}],!1;var s=g===t}else var s=!0}}}}}}else return R.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],
!1;return R.errors=i,t===0}function L(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let l;if(e.
type===void 0&&(l="type")||e.app===void 0&&(l="app")||e.page===void 0&&(l="page")||e.paths===void 0&&(l="paths"))return L.errors=[{instancePath:r,schemaPath:"#/\
required",keyword:"required",params:{missingProperty:l}}],!1;if(e.type!==void 0){let y=t;if(e.type!=="hand")return L.errors=[{instancePath:r+"/type",schemaPath:"\
#/properties/type/const",keyword:"const",params:{allowedValue:"hand"}}],!1;var s=y===t}else var s=!0;if(s){if(e.app!==void 0){let f=t;if(typeof e.app!="string")
return L.errors=[{instancePath:r+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var s=f===t}else var s=!0;if(s){if(e.page!==
void 0){let c=t;if(typeof e.page!="string")return L.errors=[{instancePath:r+"/page",schemaPath:"#/properties/page/type",keyword:"type",params:{type:"string"}}],
!1;var s=c===t}else var s=!0;if(s)if(e.paths!==void 0){let c=e.paths,d=t;if(t===d)if(Array.isArray(c)){var a=!0;let h=c.length;for(let u=0;u<h;u++){let k=t;if(typeof c[u]!=
"string")return L.errors=[{instancePath:r+"/paths/"+u,schemaPath:"#/properties/paths/items/type",keyword:"type",params:{type:"string"}}],!1;var a=k===t;if(!a)break}}else
return L.errors=[{instancePath:r+"/paths",schemaPath:"#/properties/paths/type",keyword:"type",params:{type:"array"}}],!1;var s=d===t}else var s=!0}}}else return L.
errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return L.errors=i,t===0}var hr=fe;function fe(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;
if(e.paths===void 0&&(a="paths"))return fe.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.paths!==void 0){
let l=e.paths;if(t===t)if(Array.isArray(l)){var s=!0;let y=l.length;for(let f=0;f<y;f++){let c=t;if(typeof l[f]!="string")return fe.errors=[{instancePath:r+"/pa\
ths/"+f,schemaPath:"#/properties/paths/items/type",keyword:"type",params:{type:"string"}}],!1;var s=c===t;if(!s)break}}else return fe.errors=[{instancePath:r+"/\
paths",schemaPath:"#/properties/paths/type",keyword:"type",params:{type:"array"}}],!1}}else return fe.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",
params:{type:"object"}}],!1;return fe.errors=i,t===0}var gr=W;function W(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
craft===void 0&&(a="craft")||e.contract===void 0&&(a="contract")||e.auth===void 0&&(a="auth"))return W.errors=[{instancePath:r,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:a}}],!1;if(e.craft!==void 0){let l=t;if(typeof e.craft!="string")return W.errors=[{instancePath:r+"/craft",schemaPath:"#/prope\
rties/craft/type",keyword:"type",params:{type:"string"}}],!1;var s=l===t}else var s=!0;if(s){if(e.contract!==void 0){let y=e.contract,f=t;if(!(typeof y=="number"&&
!(y%1)&&!isNaN(y)&&isFinite(y)))return W.errors=[{instancePath:r+"/contract",schemaPath:"#/properties/contract/type",keyword:"type",params:{type:"integer"}}],!1;
if(t===f&&typeof y=="number"&&isFinite(y)&&(y<0||isNaN(y)))return W.errors=[{instancePath:r+"/contract",schemaPath:"#/properties/contract/minimum",keyword:"mini\
mum",params:{comparison:">=",limit:0}}],!1;var s=f===t}else var s=!0;if(s){if(e.auth!==void 0){let f=t;if(typeof e.auth!="boolean")return W.errors=[{instancePath:r+
"/auth",schemaPath:"#/properties/auth/type",keyword:"type",params:{type:"boolean"}}],!1;var s=f===t}else var s=!0;if(s)if(e.proof!==void 0){let f=t;if(typeof e.
proof!="string")return W.errors=[{instancePath:r+"/proof",schemaPath:"#/properties/proof/type",keyword:"type",params:{type:"string"}}],!1;var s=f===t}else var s=!0}}}else
return W.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return W.errors=i,t===0}var wr=Qe;function Qe(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;return e&&typeof e=="object"&&!Array.isArray(e)?(Qe.
errors=i,t===0):(Qe.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}var kr=Xe;function K(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
type===void 0&&(a="type")||e.app===void 0&&(a="app")||e.title===void 0&&(a="title"))return K.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",
params:{missingProperty:a}}],!1;if(e.type!==void 0){let l=t;if(e.type!=="open")return K.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"\
const",params:{allowedValue:"open"}}],!1;var s=l===t}else var s=!0;if(s){if(e.app!==void 0){let y=t;if(typeof e.app!="string")return K.errors=[{instancePath:r+"\
/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var s=y===t}else var s=!0;if(s)if(e.title!==void 0){let y=t;if(typeof e.title!=
"string")return K.errors=[{instancePath:r+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var s=y===t}else var s=!0}}else
return K.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return K.errors=i,t===0}var ut={type:"string",enum:["signIn","reload","workbench","setMcpUrl","settings","trust"]};function be(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){
let i=null,t=0;return typeof e!="string"?(be.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):e==="signIn"||e==="reload"||
e==="workbench"||e==="setMcpUrl"||e==="settings"||e==="trust"?(be.errors=i,t===0):(be.errors=[{instancePath:r,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:ut.
enum}}],!1)}function X(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(
e)){let l;if(e.text===void 0&&(l="text")||e.actions===void 0&&(l="actions"))return X.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{
missingProperty:l}}],!1;if(e.text!==void 0){let y=t;if(typeof e.text!="string")return X.errors=[{instancePath:r+"/text",schemaPath:"#/properties/text/type",keyword:"\
type",params:{type:"string"}}],!1;var a=y===t}else var a=!0;if(a)if(e.actions!==void 0){let y=e.actions,f=t;if(t===f)if(Array.isArray(y)){var s=!0;let d=y.length;
for(let g=0;g<d;g++){let h=t;be(y[g],{instancePath:r+"/actions/"+g,parentData:y,parentDataProperty:g,rootData:n})||(i=i===null?be.errors:i.concat(be.errors),t=i.
length);var s=h===t;if(!s)break}}else return X.errors=[{instancePath:r+"/actions",schemaPath:"#/properties/actions/type",keyword:"type",params:{type:"array"}}],
!1;var a=f===t}else var a=!0}else return X.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return X.errors=i,t===0}function Z(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
text===void 0&&(a="text")||e.running===void 0&&(a="running"))return Z.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],
!1;if(e.text!==void 0){let l=t;if(typeof e.text!="string")return Z.errors=[{instancePath:r+"/text",schemaPath:"#/properties/text/type",keyword:"type",params:{type:"\
string"}}],!1;var s=l===t}else var s=!0;if(s)if(e.running!==void 0){let l=t;if(typeof e.running!="boolean")return Z.errors=[{instancePath:r+"/running",schemaPath:"\
#/properties/running/type",keyword:"type",params:{type:"boolean"}}],!1;var s=l===t}else var s=!0}else return Z.errors=[{instancePath:r,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return Z.errors=i,t===0}function N(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;if(t===
0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.type===void 0&&(a="type")||e.app===void 0&&(a="app")||e.title===void 0&&(a="title"))return N.errors=[{
instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.type!==void 0){let l=t;if(e.type!=="view")return N.errors=[{instancePath:r+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"view"}}],!1;var s=l===t}else var s=!0;if(s){if(e.app!==void 0){let y=t;if(typeof e.
app!="string")return N.errors=[{instancePath:r+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var s=y===t}else var s=!0;if(s){
if(e.title!==void 0){let f=t;if(typeof e.title!="string")return N.errors=[{instancePath:r+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"\
string"}}],!1;var s=f===t}else var s=!0;if(s){if(e.url!==void 0){let c=t;if(typeof e.url!="string")return N.errors=[{instancePath:r+"/url",schemaPath:"#/propert\
ies/url/type",keyword:"type",params:{type:"string"}}],!1;var s=c===t}else var s=!0;if(s){if(e.hello!==void 0){let d=t;I(e.hello,{instancePath:r+"/hello",parentData:e,
parentDataProperty:"hello",rootData:n})||(i=i===null?I.errors:i.concat(I.errors),t=i.length);var s=d===t}else var s=!0;if(s){if(e.greet!==void 0){let g=t;if(typeof e.
greet!="boolean")return N.errors=[{instancePath:r+"/greet",schemaPath:"#/properties/greet/type",keyword:"type",params:{type:"boolean"}}],!1;var s=g===t}else var s=!0;
if(s){if(e.note!==void 0){let h=t;X(e.note,{instancePath:r+"/note",parentData:e,parentDataProperty:"note",rootData:n})||(i=i===null?X.errors:i.concat(X.errors),
t=i.length);var s=h===t}else var s=!0;if(s){if(e.question!==void 0){let u=t;x(e.question,{instancePath:r+"/question",parentData:e,parentDataProperty:"question",
rootData:n})||(i=i===null?x.errors:i.concat(x.errors),t=i.length);var s=u===t}else var s=!0;if(s){if(e.paused!==void 0){let k=t;if(typeof e.paused!="boolean")return N.
errors=[{instancePath:r+"/paused",schemaPath:"#/properties/paused/type",keyword:"type",params:{type:"boolean"}}],!1;var s=k===t}else var s=!0;if(s)if(e.activity!==
void 0){let k=t;Z(e.activity,{instancePath:r+"/activity",parentData:e,parentDataProperty:"activity",rootData:n})||(i=i===null?Z.errors:i.concat(Z.errors),t=i.length);
var s=k===t}else var s=!0}}}}}}}}}else return N.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return N.errors=i,t===0}function ee(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;
if(e.type===void 0&&(a="type")||e.url===void 0&&(a="url"))return ee.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],
!1;if(e.type!==void 0){let l=t;if(e.type!=="locate")return ee.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
locate"}}],!1;var s=l===t}else var s=!0;if(s)if(e.url!==void 0){let l=t;if(typeof e.url!="string")return ee.errors=[{instancePath:r+"/url",schemaPath:"#/propert\
ies/url/type",keyword:"type",params:{type:"string"}}],!1;var s=l===t}else var s=!0}else return ee.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return ee.errors=i,t===0}function ne(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let s;
if(e.type===void 0&&(s="type"))return ne.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:s}}],!1;if(e.type!==void 0&&
e.type!=="ping")return ne.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"ping"}}],!1}else return ne.
errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return ne.errors=i,t===0}function ae(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let s;
if(e.type===void 0&&(s="type"))return ae.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:s}}],!1;if(e.type!==void 0&&
e.type!=="show-chat")return ae.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"show-chat"}}],!1}else return ae.
errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return ae.errors=i,t===0}function re(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;
if(e.type===void 0&&(a="type")||e.text===void 0&&(a="text"))return re.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],
!1;if(e.type!==void 0){let l=t;if(e.type!=="tell")return re.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
tell"}}],!1;var s=l===t}else var s=!0;if(s)if(e.text!==void 0){let l=t;if(typeof e.text!="string")return re.errors=[{instancePath:r+"/text",schemaPath:"#/proper\
ties/text/type",keyword:"type",params:{type:"string"}}],!1;var s=l===t}else var s=!0}else return re.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return re.errors=i,t===0}function Xe(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0,s=t,a=!1,l=null,
y=t;P(e,{instancePath:r,parentData:o,parentDataProperty:p,rootData:n})||(i=i===null?P.errors:i.concat(P.errors),t=i.length);var c=y===t;c&&(a=!0,l=0);let f=t;K(
e,{instancePath:r,parentData:o,parentDataProperty:p,rootData:n})||(i=i===null?K.errors:i.concat(K.errors),t=i.length);var c=f===t;if(c&&a)a=!1,l=[l,1];else{c&&(a=
!0,l=1);let d=t;Q(e,{instancePath:r,parentData:o,parentDataProperty:p,rootData:n})||(i=i===null?Q.errors:i.concat(Q.errors),t=i.length);var c=d===t;if(c&&a)a=!1,
l=[l,2];else{c&&(a=!0,l=2);let h=t;N(e,{instancePath:r,parentData:o,parentDataProperty:p,rootData:n})||(i=i===null?N.errors:i.concat(N.errors),t=i.length);var c=h===
t;if(c&&a)a=!1,l=[l,3];else{c&&(a=!0,l=3);let k=t;ee(e,{instancePath:r,parentData:o,parentDataProperty:p,rootData:n})||(i=i===null?ee.errors:i.concat(ee.errors),
t=i.length);var c=k===t;if(c&&a)a=!1,l=[l,4];else{c&&(a=!0,l=4);let w=t;ne(e,{instancePath:r,parentData:o,parentDataProperty:p,rootData:n})||(i=i===null?ne.errors:
i.concat(ne.errors),t=i.length);var c=w===t;if(c&&a)a=!1,l=[l,5];else{c&&(a=!0,l=5);let T=t;ae(e,{instancePath:r,parentData:o,parentDataProperty:p,rootData:n})||
(i=i===null?ae.errors:i.concat(ae.errors),t=i.length);var c=T===t;if(c&&a)a=!1,l=[l,6];else{c&&(a=!0,l=6);let E=t;Y(e,{instancePath:r,parentData:o,parentDataProperty:p,
rootData:n})||(i=i===null?Y.errors:i.concat(Y.errors),t=i.length);var c=E===t;if(c&&a)a=!1,l=[l,7];else{c&&(a=!0,l=7);let O=t;R(e,{instancePath:r,parentData:o,parentDataProperty:p,
rootData:n})||(i=i===null?R.errors:i.concat(R.errors),t=i.length);var c=O===t;if(c&&a)a=!1,l=[l,8];else{c&&(a=!0,l=8);let He=t;L(e,{instancePath:r,parentData:o,
parentDataProperty:p,rootData:n})||(i=i===null?L.errors:i.concat(L.errors),t=i.length);var c=He===t;if(c&&a)a=!1,l=[l,9];else{c&&(a=!0,l=9);let tt=t;re(e,{instancePath:r,
parentData:o,parentDataProperty:p,rootData:n})||(i=i===null?re.errors:i.concat(re.errors),t=i.length);var c=tt===t;if(c&&a)a=!1,l=[l,10];else{c&&(a=!0,l=10);let st=t;
B(e,{instancePath:r,parentData:o,parentDataProperty:p,rootData:n})||(i=i===null?B.errors:i.concat(B.errors),t=i.length);var c=st===t;c&&a?(a=!1,l=[l,11]):c&&(a=
!0,l=11)}}}}}}}}}}if(a)t=s,i!==null&&(s?i.length=s:i=null);else{let d={instancePath:r,schemaPath:"#/oneOf",keyword:"oneOf",params:{passingSchemas:l}};return i===
null?i=[d]:i.push(d),t++,Xe.errors=i,!1}return Xe.errors=i,t===0}var br=ie;function ie(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(
e)){let a;if(e.type===void 0&&(a="type")||e.app===void 0&&(a="app")||e.title===void 0&&(a="title"))return ie.errors=[{instancePath:r,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:a}}],!1;if(e.type!==void 0){let l=t;if(e.type!=="open")return ie.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type\
/const",keyword:"const",params:{allowedValue:"open"}}],!1;var s=l===t}else var s=!0;if(s){if(e.app!==void 0){let y=t;if(typeof e.app!="string")return ie.errors=
[{instancePath:r+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var s=y===t}else var s=!0;if(s)if(e.title!==void 0){let y=t;
if(typeof e.title!="string")return ie.errors=[{instancePath:r+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var s=y===
t}else var s=!0}}else return ie.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return ie.errors=i,t===0}var Pr=Ze;function Ze(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0,s=t,a=!1,l=t;if(typeof e!="string"){let f={instancePath:r,
schemaPath:"#/anyOf/0/type",keyword:"type",params:{type:"string"}};i===null?i=[f]:i.push(f),t++}var y=l===t;if(a=a||y,!a){let f=t;if(!(typeof e=="number"&&isFinite(
e))){let d={instancePath:r,schemaPath:"#/anyOf/1/type",keyword:"type",params:{type:"number"}};i===null?i=[d]:i.push(d),t++}var y=f===t;a=a||y}if(a)t=s,i!==null&&
(s?i.length=s:i=null);else{let f={instancePath:r,schemaPath:"#/anyOf",keyword:"anyOf",params:{}};return i===null?i=[f]:i.push(f),t++,Ze.errors=i,!1}return Ze.errors=
i,t===0}var _r=me;function me(e,{instancePath:r="",parentData:o,parentDataProperty:p,rootData:n=e}={}){let i=null,t=0;if(t===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;
if(e.key===void 0&&(a="key"))return me.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.key!==void 0){let l=t;
if(typeof e.key!="string")return me.errors=[{instancePath:r+"/key",schemaPath:"#/properties/key/type",keyword:"type",params:{type:"string"}}],!1;var s=l===t}else
var s=!0;if(s)if(e.workspace!==void 0){let l=t;if(typeof e.workspace!="string")return me.errors=[{instancePath:r+"/workspace",schemaPath:"#/properties/workspace\
/type",keyword:"type",params:{type:"string"}}],!1;var s=l===t}else var s=!0}else return me.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}}],!1;return me.errors=i,t===0}var Ar="craft.v1.key",Se="craft.v1.workspace";function Ce(){return localStorage.getItem(Ar)||void 0}function er(){let e=sessionStorage.getItem(Se)??localStorage.
getItem(Se)??"";return sessionStorage.setItem(Se,e),e}async function Dr(){let e=new URLSearchParams(location.hash.slice(1)).get("ticket");if(e!==null){history.replaceState(
null,"",location.pathname+location.search);try{let r=await fetch("/sign-in",{method:"POST",headers:{"content-type":"application/json"},body:JSON.stringify({ticket:e})}),
o=await r.text();if(!r.ok)return o||`The gateway refused the link with status ${r.status}.`;let p=S(o);if(!_r(p))return"The gateway\u2019s answer to the link held no\
 key.";for(let n of[sessionStorage,localStorage])n.setItem(Se,p.workspace??"");localStorage.setItem(Ar,p.key);return}catch(r){return`Could not sign in: ${j(r)}`}}}function qe(e,r){return e.length>r||e.length*3>r&&new TextEncoder().encode(e).length>r}var dt=10,Re=class{constructor(r,o){this.onMessage=r;this.onDrop=o}onMessage;onDrop;unfinished=new Map;add(r){let o=r.indexOf(dt),p=o>0&&S(new TextDecoder().decode(
r.subarray(0,o)));if(!fr(p))return;let{app:n,page:i,more:t}=p,s=r.subarray(o+1),a=this.unfinished.get(n)??{decoder:new TextDecoder,text:"",bytes:0};a.bytes+=s.length;
let l=a.bytes<=67108864;if(a.text=l?a.text+a.decoder.decode(s,{stream:t}):"",t){this.unfinished.set(n,a);return}this.unfinished.delete(n),l?this.onMessage(n,{type:"\
mcp",page:i,text:a.text}):this.onDrop(n,`it is over ${67108864/1048576} MiB`)}};function ye(e){return e.readyState===1}var gt=1048576,wt=4*67108864,jr=16*1024,xr=50,qr=new TextEncoder,Ne=class{constructor(r,o){this.socket=r;this.onDrop=o}socket;onDrop;queues=new Map;sending=!1;add(r,{
page:o,text:p}){let n=qr.encode(p),i=this.queues.get(r)??{messages:[],bytes:0};if(n.length>67108864)return this.onDrop(r,`it is over ${67108864/1048576} MiB`);if(i.
bytes>wt)return this.onDrop(r,"the app sends faster than the link can carry");i.messages.push({page:o,rest:n}),i.bytes+=n.length+jr,this.queues.set(r,i),this.sending||
this.sendAll()}async sendAll(){this.sending=!0;let r=performance.now();for(let[o,p]of this.queues){for(;ye(this.socket)&&this.socket.bufferedAmount>=gt;)await(performance.
now()-r<xr?kt():bt());if(!ye(this.socket))break;this.sendChunk(o,p),r=performance.now(),this.queues.delete(o),p.messages.length>0&&this.queues.set(o,p)}this.sending=
!1}sendChunk(r,o){let p=o.messages[0],n=y=>qr.encode(`${JSON.stringify({app:r,page:p.page,more:y})}
`),i=n(!1),t=p.rest.subarray(0,262144-i.length),s=t.length<p.rest.length,a=s?n(!0):i,l=new Uint8Array(a.length+t.length);l.set(a),l.set(t,a.length),this.socket.
send(l),p.rest=p.rest.subarray(t.length),o.bytes-=t.length+(s?0:jr),s||o.messages.shift()}};function kt(){let{port1:e,port2:r}=new MessageChannel;return new Promise(
o=>{e.addEventListener("message",()=>{e.close(),o()}),e.start(),r.postMessage(null)})}function bt(){return new Promise(e=>setTimeout(e,xr))}var Pt=5e3;async function Er(e,r){let o=M(),p=await fetch(new URL(`/healthz?nonce=${o}`,e),{redirect:"manual",signal:AbortSignal.timeout(Pt)}),n=S(await p.text()),
i=e.port||(e.protocol==="https:"?"443":"80");return gr(n)&&n.proof===await _t(r,`craft-gateway ${i} ${o}`)}async function _t(e,r){let o=new TextEncoder,p={name:"\
HMAC",hash:"SHA-256"},n=await crypto.subtle.importKey("raw",o.encode(e),p,!1,["sign"]);return Je(new Uint8Array(await crypto.subtle.sign("HMAC",n,o.encode(r))))}var At=1,Dt=1e3,jt=50,$r=1e3,qt=1e4,Fe=class{constructor(r){this.owner=r}owner;windowId=M();panels=new Map;questions=new Map;borrowers=new Map;current={state:"c\
onnecting"};connection;focused=!1;blurredAt;delayMs=0;retry;get status(){return this.current}start(){this.attempt()}close(){this.setStatus({state:"closed"}),clearTimeout(
this.retry),this.connection?.socket.close(Dt)}reportWindow(){let r=this.blurredAt===void 0?void 0:Math.max(0,Date.now()-this.blurredAt);this.send({type:"window",
contract:At,window:this.windowId,...this.owner.describe(),panels:[...this.panels.values()],focusedAgo:this.focused?0:r})}reportFocus(r){r!==this.focused&&(this.
focused=r,r?this.send({type:"focus"}):this.blurredAt=Date.now())}reportPanel(r){this.panels.set(r.app,r),this.send({type:"panel",panel:r})}reportClosed(r){this.
questions.delete(r);for(let[o,p]of this.borrowers)p.app===r&&this.borrowers.delete(o);this.panels.delete(r)&&this.send({type:"closed",app:r})}reportTrust(r){this.
send({type:"trust",app:r})}reportRule(r,o){this.send({type:"policy",pattern:r,policy:o})}reportAnswer(r){this.send(r)}reportLocated(r,o){this.send({type:"locate\
d",url:r,outside:o})}reportFrom(r,o){if(o.type==="answer")return o.question===this.questions.get(r)?this.send(o):void 0;if(o.app===r){if(o.type==="pause")return this.
send(o);this.borrowers.set(o.id,{app:r,page:o.page}),this.connection&&ye(this.connection.socket)?this.send(o):this.failFiles("the gateway is not running, so not\
hing was read or saved",[o.id])}}reportOpenFiles(r,o){this.send({type:"open-files",app:r,paths:o})}sendMcp(r,o){this.connection&&ye(this.connection.socket)&&this.
connection.outbox.add(r,o)}get closed(){return this.current.state==="closed"}async attempt(){let r={state:"away"};try{let o=await this.owner.access(),p=new URL(
"origin"in o?o.origin:`http://127.0.0.1:${o.port}`);await Er(p,o.key)?this.closed||await this.converse(p,o.key):r={state:"unproven"}}catch(o){r={state:"away",error:j(
o)}}this.closed||(this.retry=setTimeout(()=>{this.attempt()},this.delayMs),this.delayMs=Math.min(this.delayMs*2||jt,$r),this.setStatus({...r,bye:this.current.bye}))}async converse(r,o){
let p=`${r.origin.replace(/^http/,"ws")}/link`,n=new this.owner.WebSocket(p,["craft-link",`craft-key.${o}`]),i=(l,y)=>this.owner.warn(`Dropped a message of ${l}\
: ${y}.`),t=new Re((l,y)=>this.owner.onMcp(l,y),i);this.connection={socket:n,outbox:new Ne(n,i)};let s=Date.now(),a=setTimeout(()=>n.close(),qt);n.binaryType="a\
rraybuffer",n.addEventListener("open",()=>{clearTimeout(a),this.reportWindow()}),n.addEventListener("message",({data:l})=>{this.closed||(typeof l=="string"?this.
receive(S(l),n):t.add(new Uint8Array(l)))}),n.addEventListener("error",()=>{}),await new Promise(l=>n.addEventListener("close",l)),clearTimeout(a),this.connection=
void 0,this.failFiles("the link to the gateway broke before it answered. Try again",[...this.borrowers.keys()]),Date.now()-s>$r&&(this.delayMs=0)}receive(r,o){if(kr(
r)){if(r.type==="bye")return this.setStatus({state:"away",bye:r});if(this.setStatus({state:"linked"}),r.type==="view"&&this.questions.set(r.app,r.question?.id),
r.type==="files-reply"&&this.borrowers.delete(r.id),r.type!=="ping")return this.owner.onCommand(r);this.owner.roundTrip().then(()=>this.send({type:"pong"},o),p=>this.
owner.warn(`The window did not answer the heartbeat: ${j(p)}`))}}failFiles(r,o){for(let p of o){let n=this.borrowers.get(p);this.borrowers.delete(p),n&&this.owner.
onCommand({type:"files-reply",...n,id:p,ok:!1,error:r})}}send(r,o=this.connection?.socket){o&&ye(o)&&o.send(JSON.stringify(r))}setStatus(r){JSON.stringify(r)!==
JSON.stringify(this.current)&&(this.current=r,this.owner.onStatus(r))}};var xt=600,Et=4096,Pe=class{constructor(r,o){this.onAnswer=r;this.returnFocus=o;this.element.addEventListener("keydown",p=>this.onKey(p))}onAnswer;returnFocus;element=v(
"div",{class:"panel-card panel-question",role:"alertdialog",tabindex:"-1",hidden:""});shown;controls;calm;show(r){if(r?.id===this.shown?.id)return;let o=i=>document.
hasFocus()&&!!i?.contains(document.activeElement),[p,n]=[o(this.element),o(this.element.closest(".panel"))];if(this.shown=r,this.element.hidden=!r,this.element.
replaceChildren(...r?this.render(r):[]),!r)return void(p&&this.returnFocus());this.element.setAttribute("aria-label",r.text),this.waitForCalm(),n&&this.element.
focus()}render({text:r,detail:o,input:p,choices:n}){if(this.controls=v("fieldset",{disabled:""}),o&&this.controls.append(v("pre",{tabindex:p===void 0?"0":"-1"},
o)),p!==void 0){let t={spellcheck:"false",autocapitalize:"off",autocomplete:"off",autocorrect:"off"},s={maxlength:String(Et)};this.controls.append(v("input",{type:"\
text","aria-label":r,value:p,...t,...s}))}let i=n.map(t=>b({},()=>this.answer(t),t.label));return this.controls.append(v("div",{class:"panel-actions"},...i)),[v(
"p",{},r),this.controls]}waitForCalm(){clearTimeout(this.calm),this.calm=setTimeout(()=>this.controls?.removeAttribute("disabled"),xt)}onKey(r){if(this.controls?.
disabled)return r.preventDefault(),this.waitForCalm();if(r.target===this.element||r.isComposing)return;let o=this.shown?.choices??[];r.key==="Escape"&&this.answer(
o.at(-1)),!(r.key!=="Enter"||!(r.target instanceof HTMLInputElement))&&(r.preventDefault(),this.answer(o[0]))}answer(r){if(!this.shown||!r)return;let o=this.element.
querySelector("input")?.value,p=this.shown.id;this.show(void 0),this.onAnswer({type:"answer",question:p,choice:r.id,text:o&&$e(o)})}};var $t={closed:["Closed","idle"],dormant:["Not shown yet","idle"],loading:["Loading\u2026","busy"],silent:["Not answering","bad"],refused:["Origin refused","bad"],
untrusted:["Needs your trust","bad"],asleep:["Asleep","busy"],failed:["Failed","bad"],off:["Not connected","bad"],connecting:["Connecting\u2026","busy"],on:["Co\
nnecting\u2026","busy"],replaced:["In use in another tab","bad"],expired:["Key expired","bad"],unsupported:["No agent support","bad"]};function Sr(e,r,o){if(!r)
return["Waiting for the gateway","idle"];if(!e.connected)return $t[e.state];let p=`${e.tools} ${e.tools===1?"tool":"tools"}`;return[o?`No panel \xB7 ${p}`:`Conn\
ected \xB7 ${p}`,"good"]}var Ve=class{constructor(r,o){this.list=r;this.tabs=o}list;tabs;rows=new Map;show(r,o){let p=new Map;for(let n of r){let i=this.rows.get(n.app)??new rr(n.app,this.
tabs);i.show(n,o),p.set(n.app,i)}[...p.keys()].join()!==[...this.rows.keys()].join()&&this.list.replaceChildren(...Array.from(p.values(),n=>n.item)),this.rows=p}},
rr=class{constructor(r,o){this.tabs=o;let p=v("span",{class:"state"},ve(),this.label),n=()=>o.open({type:"open",app:r,title:this.title.textContent});this.opener=
b({},n,this.initial,this.title,p),this.item=v("li",{"data-app":r},this.opener,this.error);let i=[...r].reduce((t,s)=>(t*31+s.charCodeAt(0))%360,0);this.initial.
style.setProperty("--hue",String(i))}tabs;item;opener;initial=v("span",{class:"initial","aria-hidden":"true"});title=v("span",{class:"title"});label=v("span");error=v(
"p",{class:"error"});show(r,o){let p=r.open&&!this.tabs.panel(r.app),[n,i]=Sr(r,o,p);this.tabs.setTone(r.app,i),this.opener.disabled=p,this.item.dataset.tone=i,
this.opener.setAttribute("aria-current",String(r.app===this.tabs.selected)),this.initial.textContent=[...r.title][0]??"",this.title.textContent=r.title,this.label.
textContent=n,Ae(this.error,o&&r.state!=="loading"?r.error:void 0)}};var St="/chat.js",Cr="craft.chat-shown.v1",Ct;function Rr(){m("toggle-chat").addEventListener("click",async()=>{await xe(!!m("chat").hidden),m("chat").querySelector(
"textarea")?.focus()}),sessionStorage.getItem(Cr)==="true"&&xe(!0)}async function xe(e){m("chat").hidden=!e,m("toggle-chat").setAttribute("aria-expanded",String(
e)),sessionStorage.setItem(Cr,String(e));try{e&&await(Ct??=Rt())}catch(r){De(`The chat did not load (${j(r)}). Reload this page once the gateway is running.`),await xe(
!1)}}function Rt(){return document.head.append(v("link",{rel:"stylesheet",href:"/chat.css"})),import(St)}var Nt={running:["running","busy"],done:["done","good"],failed:["failed","bad"],notRun:["not run","idle"],unknown:["outcome unknown","bad"],cancelled:["cancelle\
d","idle"]};function Nr(e,{entries:r,whole:o}){return[...new Map([...o?[]:e,...r].map(n=>[n.id,n])).values()].toSorted((n,i)=>i.id-n.id).slice(0,200)}function Fr({
agent:e,outcome:r,milliseconds:o,began:p}){let[n,i]=Nt[r],t=o===void 0?[]:[Ft(o)];return[[n,...t,e,new Date(p).toLocaleTimeString()].join(" \xB7 "),i]}function Vr({
thumbnail:e=""}){return/^data:image\/png;base64,[\w+/=]+$/.test(e)?e:void 0}function Ft(e){return e<1e3?`${Math.ceil(e)} ms`:`${(e/1e3).toFixed(1)} s`}var Te=class{constructor(r){this.onRule=r;let[o,p]=[m("oversight"),m("toggle-oversight")];p.addEventListener("click",()=>{o.hidden=!o.hidden,p.setAttribute("ari\
a-expanded",String(!o.hidden)),this.showEntries()});let n=m("rule-pattern");m("add-rule").addEventListener("submit",i=>{i.preventDefault(),r(n.value.trim(),m("r\
ule-policy").value),n.value=""})}onRule;entries=[];rows=new WeakMap;shownRules;showActivity(r){this.entries=Nr(this.entries,r),this.showEntries()}showPolicy(r=[]){
if(JSON.stringify(r)===this.shownRules)return;this.shownRules=JSON.stringify(r);let o=({pattern:p,policy:n})=>{let i={class:"icon-button cross","aria-label":`Re\
move the rule ${p}`},t=b(i,()=>this.onRule(p));return v("li",{},v("code",{},p),n,t)};m("rules").replaceChildren(...r.map(o))}showEntries(){m("oversight").hidden||
m("calls").replaceChildren(...this.entries.map(r=>this.row(r)))}row(r){let o=this.rows.get(r);if(o)return o;let[p,n]=Fr(r),i=Vr(r),t=v("summary",{},ve(),v("stro\
ng",{},r.tool),v("span",{},p));i&&t.append(v("img",{src:i,alt:"The result's image"}));let s=v("li",{"data-tone":n},v("details",{},t,v("code",{},r.arguments)));return this.
rows.set(r,s),s}};var Oe=class{constructor(r){this.onPause=r}onPause;text=v("span");toggle=b({},()=>this.onPause(!this.paused),"Pause");element=v("div",{class:"panel-bar"},this.text,
this.toggle);paused=!1;show({paused:r=!1,activity:o}){let p=o?.running?`${o.text}.`:"Agents wait until you resume.";this.paused=r,this.element.dataset.state=r?"\
paused":o?.running?"running":"idle",this.text.textContent=r?`Paused. ${p}`:o?.text??"No agent has used this app yet",this.toggle.textContent=r?"Resume":"Pause"}};var Tr=Uint8Array,Or=8192;function Lr(e){if(e.toBase64)return e.toBase64();let r="";for(let o=0;o<e.length;o+=Or)r+=Reflect.apply(String.fromCharCode,void 0,e.subarray(
o,o+Or));return btoa(r)}function Ir(e){if(Tr.fromBase64)return Tr.fromBase64(e);let r=atob(e),o=new Uint8Array(r.length);for(let p=0;p<o.length;p++)o[p]=r.charCodeAt(
p);return o}function Mr(e){let r=e instanceof ArrayBuffer||e instanceof Uint8ClampedArray?new Uint8Array(e):e;if(r instanceof Uint8Array||Array.isArray(r)){if(tr(
r.length),r instanceof Uint8Array)return r;if(r.findIndex(o=>!Number.isInteger(o)||o<0||o>255)<0)return new Uint8Array(r)}throw new Error("write needs bytes: a \
Uint8Array, an ArrayBuffer or an array of numbers from 0 to 255")}function tr(e){if(e>209715200)throw new Error(`the file is over the limit of ${209715200/1048576}\
 MiB`)}var Ie=1048576,Vt=4,Tt=3,Me=class extends Error{};async function Ur(e,r){for(let o=1;;o++)try{return await Ot(e,r)}catch(p){if(!(p instanceof Me)||o===Tt)throw p}}
async function Ot(e,r){let o=async a=>{let l=await e({op:"read",path:r,offset:a});if(!dr(l))throw new Error("the gateway's answer is not part of a file");return l},
{size:p,stamp:n,data:i}=await o(0);tr(p);let t=new Uint8Array(p),s=(a,l)=>{let y=Ir(l.data);if(l.stamp!==n||y.length!==Math.min(Ie,p-a))throw new Me(`${r} kept \
changing while it was read`);t.set(y,a)};return s(0,{data:i,stamp:n}),await Br(p,async a=>s(a,await o(a))),t}async function Wr(e,r,o){let[p,n]=[M(),o.length],i=(t,s)=>{
let a=Lr(o.subarray(t,t+Ie));return e({op:"write",path:r,upload:p,size:n,offset:t,data:a,done:s})};return n<=Ie?i(0,!0):(await i(0,!1),await Br(n,t=>i(t,!1)),i(
n,!0))}async function Br(e,r){let o=[],p=0,n=async()=>{for(;o.length===0&&(p+=Ie)<e;)await r(p).catch(i=>o.push(i))};if(await Promise.all(Array.from({length:Vt},
n)),o.length>0)throw o[0]}var _e=class{constructor(r){this.free=r}free;waiting=[];async run(r){this.free>0?this.free--:await new Promise(o=>this.waiting.push(o));try{return await r()}finally{
let o=this.waiting.shift();o?o():this.free++}}};var Lt=8,zr=1024,It=4,Kr=2*209715200,Mt=50,Hr=256*1024,Jr="the page was reloaded",Ue=class{constructor(r,o,p){this.app=r;this.page=o;this.owner=p}app;page;owner;unanswered=new Map;reports=new _e(
Lt);reads=new _e(It);writes=new _e(1);openRequests=0;waitingBytes=0;ended=!1;async hear(r){let{type:o,id:p}=Object(r);if(o!=="craft-embed:files"||typeof p!="str\
ing")return;let n=[];this.openRequests++;let i=await this.serve(r,n).then(t=>({ok:!0,value:t??null}),t=>({ok:!1,error:j(t)}));this.openRequests--,this.ended||this.
owner.post({type:"craft-embed:files-reply",id:p,...i},n)}settle(r){r.page===this.page&&this.unanswered.get(r.id)?.(r)}async hand(r){let[o,p,n]=[[],[],[]];for(let i of r)
await this.fileAt(i,p).then(t=>o.push(t),t=>n.push(`${i} was not opened: ${j(t)}.`));n.length>0&&this.owner.tell(n.join(`
`)),o.length>0&&!this.ended&&this.owner.post({type:"craft-embed:open-files",files:o},p)}end(){this.ended=!0;for(let r of this.unanswered.values())r({ok:!1,error:Jr})}async serve(r,o){
if(this.openRequests>zr)throw new Error(`more than the limit of ${zr} requests are open`);if(!mr(r))throw new Error("the request is malformed: op, path, name an\
d near must be strings, and uris a list of strings");let p=Ut(r);if(p.op==="read")return this.read(p.path,o);if(p.op==="write")return this.write(p.path,Mr(r.bytes));
let n=await this.ask(p);if(p.op!=="drop")return n;if(!hr(n))throw new Error("the gateway's answer names no files");let i=[];for(let t of n.paths)i.push(await this.
fileAt(t,o));return{files:i}}async fileAt(r,o){return{name:r.slice(r.lastIndexOf("/")+1),path:r,bytes:await this.read(r,o)}}async read(r,o){let p=await this.reads.
run(()=>Ur(this.ask,r));return o.push(p.buffer),p}async write(r,o){if(this.waitingBytes+o.length>Kr)throw new Error(`more than the limit of ${Kr/1048576} MiB wo\
uld be waiting to be written`);return this.waitingBytes+=o.length,this.writes.run(()=>Wr(this.ask,r,o)).finally(()=>this.waitingBytes-=o.length)}ask=r=>this.reports.
run(async()=>{if(this.ended)throw new Error(Jr);let o=M(),{ok:p,value:n,error:i}=await new Promise(t=>{this.unanswered.set(o,t),this.owner.report({type:"files",
app:this.app,page:this.page,id:o,...r})});if(this.unanswered.delete(o),!p)throw new Error(i);return n})};function Ut({op:e,path:r,name:o,near:p,uris:n}){let i={
op:e,path:r,name:o,near:p,uris:n?.slice(0,Mt)};if(qe(JSON.stringify(i),Hr))throw new Error(`the request's names and paths are over the limit of ${Hr/1024} KiB`);
if(Object.values(i).flat().some(s=>s&&s!==$e(s)))throw new Error("a name or path is not valid Unicode: it holds half of a character");return i}var Wt={signIn:"Sign in",reload:"Reload",workbench:"Open the workbench",setMcpUrl:"Set MCP URL",settings:"Settings",trust:"Trust and load"},Ee=class{constructor(r,o=()=>{}){
this.onAction=o;this.element=v("div",{class:`panel-card ${r}`,role:"status",hidden:""})}onAction;element;shown;show(r){let o=JSON.stringify(r);if(o===this.shown)
return;if(this.shown=o,this.element.hidden=!r,!r)return this.element.replaceChildren();let p=r.actions.map(i=>b({},()=>this.onAction(i),Wt[i])),n=b({class:"pane\
l-hide"},()=>this.element.hidden=!0,"Hide");this.element.replaceChildren(v("p",{},r.text),v("div",{class:"panel-actions"},...p,n))}};var Bt=16*1024,zt=-32603;function Yr(e){try{let r=JSON.stringify(e);return qe(r,Bt)?void 0:r}catch{return}}function Qr(e){try{let r=JSON.stringify(e);return qe(
r,67108864)?Gr(e,`is over the limit of ${67108864/1048576} MiB. Ask for less at a time.`):r}catch(r){return Gr(e,`cannot be written as JSON: ${j(r)}`)}}function Gr(e,r){
if("method"in e||!("id"in e)||!Pr(e.id))return;let o={code:zt,message:`The app ran the request, but its reply ${r}`};return JSON.stringify({jsonrpc:"2.0",id:e.id,
error:o})}var Kt=1e3,Ht=10,We=class{constructor(r,o){this.sendHello=r;this.onChange=o}sendHello;onChange;page=M();answer;silent;usesEmbedName=!1;repeat;get state(){return{
page:this.page,answer:this.answer,silent:this.silent}}greet(){if(this.sendHello(),this.answer||this.repeat)return;let r=0;this.repeat=setInterval(()=>{++r===Ht&&
(this.silent=!0,this.onChange()),this.sendHello()},Kt)}hear(r){if(typeof r!="object"||r===null||!("type"in r))return;let o=r.type==="craft-embed:session"||r.type===
"craft-embed:refused";if(!o&&(r.type!=="craft-hub:session"||this.usesEmbedName))return;let p=Yr(r);p&&(this.usesEmbedName||=o,this.answer=p,this.silent=void 0,this.
end(),this.onChange())}end(){clearInterval(this.repeat)}};var Jt="clipboard-read; clipboard-write; fullscreen; autoplay; microphone; camera; display-capture",Gt={text:"This app cannot be shown, because its address is n\
ot an http or https URL.",actions:[]},Be=class{constructor(r,o,p){this.app=o;this.send=p;this.title=o,r.append(this.root),window.addEventListener("message",n=>this.
hear(n),{signal:this.lifetime.signal}),this.report()}app;send;note=new Ee("panel-note",r=>this.act(r));failure=new Ee("panel-failure");question=new Pe(r=>this.send(
r),()=>this.frame?.focus());cards=[this.question,this.failure,this.note].map(r=>r.element);bar=new Oe(r=>this.send({type:"pause",app:this.app,paused:r}));loading=v(
"div",{class:"panel-loading"},"Loading\u2026");root=v("div",{class:"panel"},this.loading,this.bar.element,v("div",{class:"panel-cards"},...this.cards));lifetime=new AbortController;title;target;hello;frame;visit;lending;reported;get url(){
return this.target?.href}receive(r){switch(r.type){case"view":return this.bar.show(r),this.show(r);case"reload":return this.load();case"mcp":return this.deliver(
r);case"files-reply":return this.lending?.settle(r);case"hand":r.page===this.visit?.page?this.lending?.hand(r.paths):this.tell("The files were not opened, becau\
se the page was reloaded.")}}tell(r){this.failure.show(void 0),this.failure.show({text:r,actions:[]})}dispose(){this.lifetime.abort(),this.visit?.end(),this.lending?.
end(),this.root.remove()}show({title:r,url:o,hello:p,greet:n,note:i,question:t}){let s=o===void 0?this.target:Yt(o),a=p!==void 0&&JSON.stringify(p)!==JSON.stringify(
this.hello);this.title=r,this.hello=p??this.hello,this.loading.textContent=`Loading ${r}\u2026`,this.note.show(o!==void 0&&!s?Gt:i),this.question.show(t),s?.href!==
this.url?(this.target=s,this.load()):(a||n)&&this.greet()}load(){this.frame?.remove(),this.frame=this.target&&v("iframe",{class:"app",title:this.title,allow:Jt,
src:this.target.href}),this.setVisit(void 0),this.frame&&(this.frame.addEventListener("load",()=>{let r=()=>this.post(this.hello);this.setVisit(new We(r,()=>this.
report())),this.greet()}),this.root.prepend(this.frame))}setVisit(r){this.visit?.end(),this.visit=r,this.lending?.end(),this.lending=r&&new Ue(this.app,r.page,{
report:o=>this.send(o),post:(o,p)=>this.post(o,p),tell:o=>this.tell(o)}),this.loading.hidden=r!==void 0,this.report()}greet(){this.hello&&this.visit?.greet()}deliver({
page:r,text:o}){if(r!==this.visit?.page)return;let p=S(o);wr(p)&&this.post({type:"craft-embed:mcp",message:p})}post(r,o=[]){this.target&&this.frame?.contentWindow?.
postMessage(r,this.target.origin,o)}hear({source:r,origin:o,data:p}){if(!this.visit||r!==this.frame?.contentWindow||o!==this.target?.origin)return;if(this.lending?.
hear(p),!ur(p))return this.visit.hear(p);let n=Qr(p.message);n!==void 0&&this.send({type:"mcp",page:this.visit.page,text:n})}act(r){r==="reload"?this.load():this.
send({type:"action",action:r})}report(){let{origin:r,isSecureContext:o}=window,p={app:this.app,phase:"ready",origin:r,secure:o,...this.visit?.state},n=JSON.stringify(
p);n!==this.reported&&(this.reported=n,this.send({type:"panel",panel:p}))}};function Yt(e){try{let r=new URL(e);return r.protocol==="http:"||r.protocol==="https\
:"?r:void 0}catch{return}}var ze=class{constructor(r,o,p,n){this.strip=r;this.stage=o;this.owner=n;this.openKey=`craft.v1.tabs:${p}`,this.selectedKey=`craft.v1.selected:${p}`}strip;stage;owner;tabs=new Map;openKey;selectedKey;current;get selected(){
return this.current}panel(r){return this.tabs.get(r)?.panel}restore(){let r=S(sessionStorage.getItem(this.openKey)??""),o=sessionStorage.getItem(this.selectedKey)??
"";if(Array.isArray(r))for(let p of r.filter(br))this.open(p);this.tabs.has(o)&&this.select(o)}open({app:r,title:o}){this.tabs.has(r)||this.add(r),this.setTitle(
r,o),this.select(r)}setTitle(r,o){let p=this.tabs.get(r);p&&(p.label.textContent=o,p.closer.setAttribute("aria-label",`Close ${o}`))}setTone(r,o){this.tabs.get(
r)?.handle.setAttribute("data-tone",o)}add(r){let[o,p]=[`tab-${r}`,`panel-${r}`],n=v("span"),i=b({role:"tab",id:o,"aria-controls":p},()=>this.select(r),ve(),n),
t=b({class:"icon-button cross",tabindex:"-1"},()=>this.close(r)),s=v("div",{class:"tab",role:"presentation"},i,t),a=v("div",{role:"tabpanel",id:p,"aria-labelled\
by":o});i.addEventListener("keydown",y=>this.onKey(r,y)),this.strip.append(s),this.stage.append(a);let l=new Be(a,r,y=>this.owner.onMessage(r,y));this.tabs.set(
r,{panel:l,handle:s,selector:i,label:n,closer:t,body:a})}close(r){let o=this.tabs.get(r);if(!o)return;let p=[...this.tabs.keys()],n=p.indexOf(r),i=o.handle.contains(
document.activeElement);o.panel.dispose(),o.handle.remove(),o.body.remove(),this.tabs.delete(r),this.owner.onClosed(r),this.select(r===this.current?p[n+1]??p[n-
1]:this.current,i)}select(r,o=!1){this.current=r;for(let[p,{selector:n,handle:i,body:t}]of this.tabs){let s=p===r;n.setAttribute("aria-selected",String(s)),n.tabIndex=
s?0:-1,i.classList.toggle("selected",s),t.inert=!s,s&&i.scrollIntoView({block:"nearest",inline:"nearest"}),s&&o&&n.focus()}this.save(),this.owner.onSelect()}save(){
let r=Array.from(this.tabs,([o,p])=>({type:"open",app:o,title:p.label.textContent}));sessionStorage.setItem(this.openKey,JSON.stringify(r)),sessionStorage.setItem(
this.selectedKey,this.current??"")}onKey(r,o){if(o.altKey||o.ctrlKey||o.metaKey)return;if(o.key==="Delete")return this.close(r);let p=[...this.tabs.keys()],n=p.
indexOf(r),t={ArrowLeft:n-1,ArrowRight:n+1,Home:0,End:-1}[o.key];t!==void 0&&(o.preventDefault(),this.select(p.at(t%p.length),!0))}};var Qt=500,Ke=class{constructor(r,o){this.workspace=r;this.onChange=o;this.link=new Fe({WebSocket,access:async()=>{let p=Ce();if(!p)throw new Error("This browse\
r is signed out.");return{origin:location.origin,key:p}},describe:()=>({kind:"workbench",name:"the workbench",folders:r?[r]:[]}),roundTrip:()=>Promise.resolve(),
onCommand:p=>this.obey(p),onMcp:(p,n)=>this.tabs.panel(p)?.receive(n),onStatus:p=>this.showStatus(p),warn:p=>console.warn(p)}),this.tabs=new ze(m("tabs"),m("sta\
ge"),r,{onMessage:(p,n)=>this.hear(p,n),onClosed:p=>this.link.reportClosed(p),onSelect:()=>{yr(this.tabs.selected!==void 0),this.showApps()}}),this.appList=new Ve(
m("apps"),this.tabs)}workspace;onChange;link;tabs;appList;oversight=new Te((r,o)=>{this.link.status.state==="linked"?this.link.reportRule(r,o):De("The rule was \
not changed, because the gateway is not running.")});question=new Pe(r=>this.link.reportAnswer(r),()=>m("toggle-oversight").focus());apps;get lockedOut(){return this.
link.status.state==="unproven"&&!this.apps}start(){lr(this.workspace),this.tabs.restore(),Rr(),m("asking").firstElementChild?.append(this.question.element);let r=()=>this.
link.reportFocus(document.hasFocus());for(let o of["focus","blur","visibilitychange"])addEventListener(o,r);setInterval(r,Qt),r(),addEventListener("pagehide",()=>this.
link.close()),addEventListener("pageshow",({persisted:o})=>o&&location.reload()),this.link.start()}obey(r){switch(r.type){case"apps":return this.apps=r.apps,cr(
r),this.oversight.showPolicy(r.policy),this.question.show(r.question),this.showApps();case"activity":return this.oversight.showActivity(r);case"open":return this.
tabs.open(r);case"close":return this.tabs.close(r.app);case"view":return this.tabs.setTitle(r.app,r.title),this.tabs.panel(r.app)?.receive(r);case"files-reply":case"\
hand":return this.tabs.panel(r.app)?.receive(r);case"show-chat":return void xe(!0);case"tell":return De(r.text);case"locate":{let o=new URL(r.url);return o.hostname=
location.hostname,this.link.reportLocated(r.url,o.href)}}}hear(r,o){switch(o.type){case"panel":return this.link.reportPanel(o.panel);case"mcp":return this.link.
sendMcp(r,o);case"files":case"answer":case"pause":return this.link.reportFrom(r,o);case"action":{if(o.action==="trust")return this.link.reportTrust(r);let p=this.
tabs.panel(r)?.url;o.action==="signIn"&&p&&window.open(p,"_blank","noopener")}}}showStatus(r){vr(r),this.showApps(),this.onChange()}showApps(){this.appList.show(
this.apps??[],this.link.status.state==="linked")}};var te,Zr;function Xr(){te&&!te.lockedOut?ar():Ye(Zr)}function et(){if(te&&te.workspace!==er())return location.reload();!te&&Ce()&&(te=new Ke(er(),Xr),te.start()),
Xr()}async function rt(){Zr=await Dr();try{et()}catch(e){Ye(`The workbench could not start: ${j(e)}`)}}nr();addEventListener("hashchange",()=>{rt()});addEventListener(
"storage",()=>te??et());rt();})();
