"use strict";(()=>{function Jr(r){return Array.from(r,i=>i.toString(16).padStart(2,"0")).join("")}function O(){return Jr(crypto.getRandomValues(new Uint8Array(16)))}function S(r){
try{return JSON.parse(r)}catch{return}}function Sr(r){return r.replace(new RegExp("\\p{Surrogate}","gu"),"\uFFFD")}function j(r){return r instanceof Error?r.message:
String(r)}function c(r,i={},...o){let n=document.createElement(r);for(let[l,s]of Object.entries(i))n.setAttribute(l,s);return n.append(...o),n}function D(r,i,...o){let n=c(
"button",{type:"button",...r},...o);return n.addEventListener("click",i),n}var ti="open Sketch and draw a gold star",si=1600;function se({program:r,mcpUrl:i}){let o=n=>`${oi(r)} ${n}`;return[te("1","Set up your agents",c("p",{},"This s\
ets up the agents that it finds on this machine. No secret goes into a file."),sr("the register command",o("register"))),te("2","Try a first prompt",c("p",{},"S\
tart your agent in this project\u2019s folder, and tell it:"),sr("the first prompt",ti)),c("section",{class:"by-hand"},c("h2",{},"Or connect any MCP client by h\
and"),c("p",{},"Over stdio, give it this command:"),sr("the stdio command",o("stdio")),c("p",{},"Over HTTP, give it this URL and the header ",c("code",{},"Autho\
rization: Bearer <token>")),sr("the MCP URL",i),c("p",{},"This prints the token:"),sr("the token command",o("token")))]}function te(r,i,...o){return c("section",
{class:"step","data-number":r},c("h2",{},i),...o)}function sr(r,i){let o=c("code",{},i),n=D({class:"button","aria-label":`Copy ${r}`},()=>{l()},"Copy");async function l(){
try{await navigator.clipboard.writeText(i),n.textContent="Copied"}catch{getSelection()?.selectAllChildren(o),n.textContent="Selected"}setTimeout(()=>n.textContent=
"Copy",si)}return c("div",{class:"copyable"},o,n)}function oi(r){return/^([a-z]:|\\)\\/i.test(r)?/^[\w:.\\-]+$/.test(r)?r:`& '${r.replace(/['‘’‚‛]/g,"$&\
$&")}'`:/^[\w./-]+$/.test(r)?r:`'${r.replaceAll("'",String.raw`'\''`)}'`}function y(r){return document.getElementById(r)}function kr(r,i){r.hidden=!i,r.textContent=i??""}function ur(){return c("span",{class:"dot"})}var ne="craft-gateway open",ni=matchMedia("(max-width: 900px)"),oe="";function le(){y("sign-in-command").append(sr("the sign-in command",ne)),y("toggle-sidebar").
addEventListener("click",()=>Gr(!!y("sidebar").hidden)),Gr(!0);let r=y("connect-dialog");y("connect").addEventListener("click",()=>r.showModal()),r.addEventListener(
"pointerdown",({target:i})=>i===r&&r.close())}function Yr(r){kr(y("refusal"),r),y("signed-out").hidden=!1,y("shell").hidden=!0}function pe(){y("signed-out").hidden=
!0,y("shell").hidden=!1}function ve(r){let i=r.split(/[\\/]/).findLast(Boolean)??r;y("workspace").textContent=i||"No workspace",y("workspace").title=r,i&&(document.
title=`${i} \xB7 Craft Gateway`)}function fe(r){y("welcome").hidden=r,ni.matches&&Gr(!r)}function ae({program:r,mcpUrl:i,notice:o}){kr(y("notice"),o);let n=JSON.
stringify([r,i]);if(n!==oe){oe=n;for(let l of document.querySelectorAll(".guide"))l.replaceChildren(...se({program:r,mcpUrl:i}));y("connect").disabled=!1}}function ce(r){
let i=r.state==="linked",o=y("link-state");o.textContent=i?"Gateway running":"Waiting for the gateway\u2026",o.parentElement?.setAttribute("data-tone",i?"good":
"busy");let n=li(r);y("banner").hidden=n.length===0,y("banner").replaceChildren(...n)}function xr(r){let i=y("banner");i.hidden=!1,i.replaceChildren(`${r} `,D({
class:"button"},()=>i.hidden=!0,"Hide"))}function li({state:r,bye:i}){let o=c("code",{},ne);return r==="unproven"?["This browser\u2019s sign-in is out of date, or an\
other program has the gateway\u2019s port. Run ",o," for a new sign-in link."]:r!=="away"?[]:i&&i.reason!=="stopped"?[i.message]:[`${i?"The gateway was stopped.":
"The gateway is not answering."} Your apps keep running, and agents can reach them again once you start `,c("code",{},"craft-gateway"),"."]}function Gr(r){y("si\
debar").hidden=!r,y("toggle-sidebar").setAttribute("aria-expanded",String(r))}function gr(r,{instancePath:i="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let s=null,e=0;return typeof r!="string"?(gr.errors=[0],!1):r==="running"||
r==="done"||r==="failed"||r==="notRun"||r==="unknown"||r==="cancelled"?(gr.errors=s,e===0):(gr.errors=[0],!1)}function k(r,{instancePath:i="",parentData:o,parentDataProperty:n,
rootData:l=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let p;if(r.id===void 0&&(p="id")||r.agent===void 0&&(p="agent")||r.app===
void 0&&(p="app")||r.tool===void 0&&(p="tool")||r.arguments===void 0&&(p="arguments")||r.began===void 0&&(p="began")||r.outcome===void 0&&(p="outcome"))return k.
errors=[0],!1;if(r.id!==void 0){let v=r.id,f=e;if(!(typeof v=="number"&&!(v%1)&&!isNaN(v)&&isFinite(v)))return k.errors=[0],!1;if(e===f&&typeof v=="number"&&isFinite(
v)&&(v<0||isNaN(v)))return k.errors=[0],!1;var t=f===e}else var t=!0;if(t){if(r.agent!==void 0){let f=e;if(typeof r.agent!="string")return k.errors=[0],!1;var t=f===
e}else var t=!0;if(t){if(r.app!==void 0){let u=e;if(typeof r.app!="string")return k.errors=[0],!1;var t=u===e}else var t=!0;if(t){if(r.tool!==void 0){let a=e;if(typeof r.
tool!="string")return k.errors=[0],!1;var t=a===e}else var t=!0;if(t){if(r.arguments!==void 0){let h=e;if(typeof r.arguments!="string")return k.errors=[0],!1;var t=h===
e}else var t=!0;if(t){if(r.began!==void 0){let m=r.began,g=e;if(!(typeof m=="number"&&isFinite(m)))return k.errors=[0],!1;var t=g===e}else var t=!0;if(t){if(r.outcome!==
void 0){let g=e;gr(r.outcome,{instancePath:i+"/outcome",parentData:r,parentDataProperty:"outcome",rootData:l})||(s=s===null?gr.errors:s.concat(gr.errors),e=s.length);
var t=g===e}else var t=!0;if(t){if(r.milliseconds!==void 0){let d=r.milliseconds,b=e;if(!(typeof d=="number"&&isFinite(d)))return k.errors=[0],!1;var t=b===e}else
var t=!0;if(t)if(r.thumbnail!==void 0){let d=e;if(typeof r.thumbnail!="string")return k.errors=[0],!1;var t=d===e}else var t=!0}}}}}}}}else return k.errors=[0],
!1;return k.errors=s,e===0}function U(r,{instancePath:i="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&
!Array.isArray(r)){let v;if(r.type===void 0&&(v="type")||r.entries===void 0&&(v="entries")||r.whole===void 0&&(v="whole"))return U.errors=[0],!1;if(r.type!==void 0){
let f=e;if(r.type!=="activity")return U.errors=[0],!1;var t=f===e}else var t=!0;if(t){if(r.entries!==void 0){let u=r.entries,a=e;if(e===a)if(Array.isArray(u)){var p=!0;
let m=u.length;for(let g=0;g<m;g++){let d=e;k(u[g],{instancePath:i+"/entries/"+g,parentData:u,parentDataProperty:g,rootData:l})||(s=s===null?k.errors:s.concat(k.
errors),e=s.length);var p=d===e;if(!p)break}}else return U.errors=[0],!1;var t=a===e}else var t=!0;if(t)if(r.whole!==void 0){let u=e;if(typeof r.whole!="boolean")
return U.errors=[0],!1;var t=u===e}else var t=!0}}else return U.errors=[0],!1;return U.errors=s,e===0}function I(r,{instancePath:i="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let s=null,e=0;return r&&typeof r=="object"&&!Array.isArray(r)?(I.errors=s,e===
0):(I.errors=[0],!1)}function mr(r,{instancePath:i="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let s=null,e=0;return typeof r!="string"?(mr.errors=[0],!1):r==="closed"||r===
"dormant"||r==="loading"||r==="silent"||r==="refused"||r==="untrusted"||r==="asleep"||r==="failed"||r==="off"||r==="connecting"||r==="on"||r==="replaced"||r==="\
expired"||r==="unsupported"?(mr.errors=s,e===0):(mr.errors=[0],!1)}function E(r,{instancePath:i="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let p;if(r.
app===void 0&&(p="app")||r.title===void 0&&(p="title")||r.open===void 0&&(p="open")||r.connected===void 0&&(p="connected")||r.state===void 0&&(p="state")||r.tools===
void 0&&(p="tools"))return E.errors=[0],!1;if(r.app!==void 0){let v=e;if(typeof r.app!="string")return E.errors=[0],!1;var t=v===e}else var t=!0;if(t){if(r.title!==
void 0){let f=e;if(typeof r.title!="string")return E.errors=[0],!1;var t=f===e}else var t=!0;if(t){if(r.open!==void 0){let u=e;if(typeof r.open!="boolean")return E.
errors=[0],!1;var t=u===e}else var t=!0;if(t){if(r.connected!==void 0){let a=e;if(typeof r.connected!="boolean")return E.errors=[0],!1;var t=a===e}else var t=!0;
if(t){if(r.state!==void 0){let h=e;mr(r.state,{instancePath:i+"/state",parentData:r,parentDataProperty:"state",rootData:l})||(s=s===null?mr.errors:s.concat(mr.errors),
e=s.length);var t=h===e}else var t=!0;if(t){if(r.tools!==void 0){let m=r.tools,g=e;if(!(typeof m=="number"&&!(m%1)&&!isNaN(m)&&isFinite(m)))return E.errors=[0],
!1;if(e===g&&typeof m=="number"&&isFinite(m)&&(m<0||isNaN(m)))return E.errors=[0],!1;var t=g===e}else var t=!0;if(t){if(r.error!==void 0){let g=e;if(typeof r.error!=
"string")return E.errors=[0],!1;var t=g===e}else var t=!0;if(t)if(r.window!==void 0){let g=e;if(typeof r.window!="string")return E.errors=[0],!1;var t=g===e}else
var t=!0}}}}}}}else return E.errors=[0],!1;return E.errors=s,e===0}function hr(r,{instancePath:i="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let s=null,e=0;return typeof r!="string"?(hr.errors=[0],!1):r==="allow"||r===
"ask"||r==="deny"?(hr.errors=s,e===0):(hr.errors=[0],!1)}function lr(r,{instancePath:i="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let s=null,e=0;if(e===
0)if(r&&typeof r=="object"&&!Array.isArray(r)){let p;if(r.pattern===void 0&&(p="pattern")||r.policy===void 0&&(p="policy"))return lr.errors=[0],!1;if(r.pattern!==
void 0){let v=e;if(typeof r.pattern!="string")return lr.errors=[0],!1;var t=v===e}else var t=!0;if(t)if(r.policy!==void 0){let v=e;hr(r.policy,{instancePath:i+"\
/policy",parentData:r,parentDataProperty:"policy",rootData:l})||(s=s===null?hr.errors:s.concat(hr.errors),e=s.length);var t=v===e}else var t=!0}else return lr.errors=
[0],!1;return lr.errors=s,e===0}function br(r,{instancePath:i="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let s=null,e=0;return typeof r!="string"?(br.errors=[0],!1):r==="on"||r==="\
connecting"||r==="disabled"||r==="needsKey"||r==="rejected"||r==="failed"?(br.errors=s,e===0):(br.errors=[0],!1)}function _r(r,{instancePath:i="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let s=null,e=0;return typeof r!="string"?(_r.errors=[0],!1):r==="unknown"||
r==="available"||r==="unauthorized"||r==="forbidden"||r==="unavailable"||r==="error"?(_r.errors=s,e===0):(_r.errors=[0],!1)}function B(r,{instancePath:i="",parentData:o,
parentDataProperty:n,rootData:l=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let p;if(r.name===void 0&&(p="name")||r.url===void 0&&
(p="url")||r.state===void 0&&(p="state"))return B.errors=[0],!1;if(r.name!==void 0){let v=e;if(typeof r.name!="string")return B.errors=[0],!1;var t=v===e}else var t=!0;
if(t){if(r.url!==void 0){let f=e;if(typeof r.url!="string")return B.errors=[0],!1;var t=f===e}else var t=!0;if(t){if(r.state!==void 0){let u=e;_r(r.state,{instancePath:i+
"/state",parentData:r,parentDataProperty:"state",rootData:l})||(s=s===null?_r.errors:s.concat(_r.errors),e=s.length);var t=u===e}else var t=!0;if(t)if(r.detail!==
void 0){let u=e;if(typeof r.detail!="string")return B.errors=[0],!1;var t=u===e}else var t=!0}}}else return B.errors=[0],!1;return B.errors=s,e===0}function x(r,{
instancePath:i="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let v;if(r.name===void 0&&
(v="name")||r.title===void 0&&(v="title")||r.state===void 0&&(v="state")||r.tools===void 0&&(v="tools")||r.endpoints===void 0&&(v="endpoints"))return x.errors=[
0],!1;if(r.name!==void 0){let f=e;if(typeof r.name!="string")return x.errors=[0],!1;var t=f===e}else var t=!0;if(t){if(r.title!==void 0){let u=e;if(typeof r.title!=
"string")return x.errors=[0],!1;var t=u===e}else var t=!0;if(t){if(r.provider!==void 0){let a=e;if(typeof r.provider!="string")return x.errors=[0],!1;var t=a===
e}else var t=!0;if(t){if(r.active!==void 0){let h=e;if(typeof r.active!="boolean")return x.errors=[0],!1;var t=h===e}else var t=!0;if(t){if(r.options!==void 0){
let m=e;I(r.options,{instancePath:i+"/options",parentData:r,parentDataProperty:"options",rootData:l})||(s=s===null?I.errors:s.concat(I.errors),e=s.length);var t=m===
e}else var t=!0;if(t){if(r.state!==void 0){let g=e;br(r.state,{instancePath:i+"/state",parentData:r,parentDataProperty:"state",rootData:l})||(s=s===null?br.errors:
s.concat(br.errors),e=s.length);var t=g===e}else var t=!0;if(t){if(r.tools!==void 0){let d=r.tools,b=e;if(!(typeof d=="number"&&!(d%1)&&!isNaN(d)&&isFinite(d)))
return x.errors=[0],!1;if(e===b&&typeof d=="number"&&isFinite(d)&&(d<0||isNaN(d)))return x.errors=[0],!1;var t=b===e}else var t=!0;if(t){if(r.error!==void 0){let b=e;
if(typeof r.error!="string")return x.errors=[0],!1;var t=b===e}else var t=!0;if(t){if(r.keyVariable!==void 0){let q=e;if(typeof r.keyVariable!="string")return x.
errors=[0],!1;var t=q===e}else var t=!0;if(t)if(r.endpoints!==void 0){let q=r.endpoints,_=e;if(e===_)if(Array.isArray(q)){var p=!0;let K=q.length;for(let w=0;w<
K;w++){let P=e;B(q[w],{instancePath:i+"/endpoints/"+w,parentData:q,parentDataProperty:w,rootData:l})||(s=s===null?B.errors:s.concat(B.errors),e=s.length);var p=P===
e;if(!p)break}}else return x.errors=[0],!1;var t=_===e}else var t=!0}}}}}}}}}else return x.errors=[0],!1;return x.errors=s,e===0}function G(r,{instancePath:i="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let p;if(r.
id===void 0&&(p="id")||r.label===void 0&&(p="label"))return G.errors=[0],!1;if(r.id!==void 0){let v=e;if(typeof r.id!="string")return G.errors=[0],!1;var t=v===
e}else var t=!0;if(t)if(r.label!==void 0){let v=e;if(typeof r.label!="string")return G.errors=[0],!1;var t=v===e}else var t=!0}else return G.errors=[0],!1;return G.
errors=s,e===0}function $(r,{instancePath:i="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(
r)){let v;if(r.id===void 0&&(v="id")||r.text===void 0&&(v="text")||r.choices===void 0&&(v="choices"))return $.errors=[0],!1;if(r.id!==void 0){let f=e;if(typeof r.
id!="string")return $.errors=[0],!1;var t=f===e}else var t=!0;if(t){if(r.text!==void 0){let u=e;if(typeof r.text!="string")return $.errors=[0],!1;var t=u===e}else
var t=!0;if(t){if(r.choices!==void 0){let a=r.choices,h=e;if(e===h)if(Array.isArray(a)){var p=!0;let g=a.length;for(let d=0;d<g;d++){let b=e;G(a[d],{instancePath:i+
"/choices/"+d,parentData:a,parentDataProperty:d,rootData:l})||(s=s===null?G.errors:s.concat(G.errors),e=s.length);var p=b===e;if(!p)break}}else return $.errors=
[0],!1;var t=h===e}else var t=!0;if(t){if(r.detail!==void 0){let h=e;if(typeof r.detail!="string")return $.errors=[0],!1;var t=h===e}else var t=!0;if(t)if(r.input!==
void 0){let h=e;if(typeof r.input!="string")return $.errors=[0],!1;var t=h===e}else var t=!0}}}}else return $.errors=[0],!1;return $.errors=s,e===0}function A(r,{
instancePath:i="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let h;if(r.type===void 0&&
(h="type")||r.apps===void 0&&(h="apps")||r.mcpUrl===void 0&&(h="mcpUrl")||r.program===void 0&&(h="program"))return A.errors=[0],!1;if(r.type!==void 0){let m=e;if(r.
type!=="apps")return A.errors=[0],!1;var t=m===e}else var t=!0;if(t){if(r.apps!==void 0){let g=r.apps,d=e;if(e===d)if(Array.isArray(g)){var p=!0;let q=g.length;
for(let _=0;_<q;_++){let V=e;E(g[_],{instancePath:i+"/apps/"+_,parentData:g,parentDataProperty:_,rootData:l})||(s=s===null?E.errors:s.concat(E.errors),e=s.length);
var p=V===e;if(!p)break}}else return A.errors=[0],!1;var t=d===e}else var t=!0;if(t){if(r.mcpUrl!==void 0){let d=e;if(typeof r.mcpUrl!="string")return A.errors=
[0],!1;var t=d===e}else var t=!0;if(t){if(r.program!==void 0){let b=e;if(typeof r.program!="string")return A.errors=[0],!1;var t=b===e}else var t=!0;if(t){if(r.
notice!==void 0){let q=e;if(typeof r.notice!="string")return A.errors=[0],!1;var t=q===e}else var t=!0;if(t){if(r.hubApps!==void 0){let _=r.hubApps,V=e;if(e===V)
if(Array.isArray(_)){var v=!0;let w=_.length;for(let P=0;P<w;P++){let cr=e;if(typeof _[P]!="string")return A.errors=[0],!1;var v=cr===e;if(!v)break}}else return A.
errors=[0],!1;var t=V===e}else var t=!0;if(t){if(r.alone!==void 0){let V=e;if(typeof r.alone!="boolean")return A.errors=[0],!1;var t=V===e}else var t=!0;if(t){if(r.
policy!==void 0){let K=r.policy,w=e;if(e===w)if(Array.isArray(K)){var f=!0;let cr=K.length;for(let M=0;M<cr;M++){let L=e;lr(K[M],{instancePath:i+"/policy/"+M,parentData:K,
parentDataProperty:M,rootData:l})||(s=s===null?lr.errors:s.concat(lr.errors),e=s.length);var f=L===e;if(!f)break}}else return A.errors=[0],!1;var t=w===e}else var t=!0;
if(t){if(r.connections!==void 0){let w=r.connections,P=e;if(e===P)if(Array.isArray(w)){var u=!0;let M=w.length;for(let L=0;L<M;L++){let tr=e;x(w[L],{instancePath:i+
"/connections/"+L,parentData:w,parentDataProperty:L,rootData:l})||(s=s===null?x.errors:s.concat(x.errors),e=s.length);var u=tr===e;if(!u)break}}else return A.errors=
[0],!1;var t=P===e}else var t=!0;if(t){if(r.retiredKeys!==void 0){let P=r.retiredKeys,cr=e;if(e===cr)if(Array.isArray(P)){var a=!0;let L=P.length;for(let tr=0;tr<
L;tr++){let ri=e;if(typeof P[tr]!="string")return A.errors=[0],!1;var a=ri===e;if(!a)break}}else return A.errors=[0],!1;var t=cr===e}else var t=!0;if(t)if(r.question!==
void 0){let P=e;$(r.question,{instancePath:i+"/question",parentData:r,parentDataProperty:"question",rootData:l})||(s=s===null?$.errors:s.concat($.errors),e=s.length);
var t=P===e}else var t=!0}}}}}}}}}}else return A.errors=[0],!1;return A.errors=s,e===0}function Dr(r,{instancePath:i="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let s=null,e=0;return typeof r!="string"?(Dr.errors=[0],!1):r==="stopped"||
r==="upgrade"||r==="refused"?(Dr.errors=s,e===0):(Dr.errors=[0],!1)}function Y(r,{instancePath:i="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let s=null,
e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let p;if(r.type===void 0&&(p="type")||r.reason===void 0&&(p="reason")||r.message===void 0&&(p="message"))
return Y.errors=[0],!1;if(r.type!==void 0){let v=e;if(r.type!=="bye")return Y.errors=[0],!1;var t=v===e}else var t=!0;if(t){if(r.reason!==void 0){let f=e;Dr(r.reason,
{instancePath:i+"/reason",parentData:r,parentDataProperty:"reason",rootData:l})||(s=s===null?Dr.errors:s.concat(Dr.errors),e=s.length);var t=f===e}else var t=!0;
if(t)if(r.message!==void 0){let f=e;if(typeof r.message!="string")return Y.errors=[0],!1;var t=f===e}else var t=!0}}else return Y.errors=[0],!1;return Y.errors=
s,e===0}var ue=or;function or(r,{instancePath:i="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let p;
if(r.app===void 0&&(p="app")||r.page===void 0&&(p="page")||r.more===void 0&&(p="more"))return or.errors=[0],!1;if(r.app!==void 0){let v=e;if(typeof r.app!="stri\
ng")return or.errors=[0],!1;var t=v===e}else var t=!0;if(t){if(r.page!==void 0){let f=e;if(typeof r.page!="string")return or.errors=[0],!1;var t=f===e}else var t=!0;
if(t)if(r.more!==void 0){let f=e;if(typeof r.more!="boolean")return or.errors=[0],!1;var t=f===e}else var t=!0}}else return or.errors=[0],!1;return or.errors=s,
e===0}function fr(r,{instancePath:i="",parentData:o,parentDataProperty:n,rootData:l=r}={}){return fr.errors=null,!0}function Q(r,{instancePath:i="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let p;if(r.
type===void 0&&(p="type")||r.app===void 0&&(p="app"))return Q.errors=[0],!1;if(r.type!==void 0){let v=e;if(r.type!=="close")return Q.errors=[0],!1;var t=v===e}else
var t=!0;if(t)if(r.app!==void 0){let v=e;if(typeof r.app!="string")return Q.errors=[0],!1;var t=v===e}else var t=!0}else return Q.errors=[0],!1;return Q.errors=
s,e===0}var ye=F;function F(r,{instancePath:i="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let v;if(r.
type===void 0&&(v="type")||r.id===void 0&&(v="id")||r.op===void 0&&(v="op"))return F.errors=[0],!1;if(r.type!==void 0){let f=e;if(r.type!=="craft-embed:files")return F.
errors=[0],!1;var t=f===e}else var t=!0;if(t){if(r.id!==void 0){let u=e;if(typeof r.id!="string")return F.errors=[0],!1;var t=u===e}else var t=!0;if(t){if(r.op!==
void 0){let a=e;if(typeof r.op!="string")return F.errors=[0],!1;var t=a===e}else var t=!0;if(t){if(r.path!==void 0){let h=e;if(typeof r.path!="string")return F.
errors=[0],!1;var t=h===e}else var t=!0;if(t){if(r.bytes!==void 0){let m=e;fr(r.bytes,{instancePath:i+"/bytes",parentData:r,parentDataProperty:"bytes",rootData:l})||
(s=s===null?fr.errors:s.concat(fr.errors),e=s.length);var t=m===e}else var t=!0;if(t){if(r.uris!==void 0){let g=r.uris,d=e;if(e===d)if(Array.isArray(g)){var p=!0;
let q=g.length;for(let _=0;_<q;_++){let V=e;if(typeof g[_]!="string")return F.errors=[0],!1;var p=V===e;if(!p)break}}else return F.errors=[0],!1;var t=d===e}else
var t=!0;if(t){if(r.name!==void 0){let d=e;if(typeof r.name!="string")return F.errors=[0],!1;var t=d===e}else var t=!0;if(t)if(r.near!==void 0){let d=e;if(typeof r.
near!="string")return F.errors=[0],!1;var t=d===e}else var t=!0}}}}}}}else return F.errors=[0],!1;return F.errors=s,e===0}var de=jr;function jr(r,{instancePath:i="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let p;
if(r.type===void 0&&(p="type")||r.message===void 0&&(p="message"))return jr.errors=[0],!1;if(r.type!==void 0){let v=e;if(r.type!=="craft-embed:mcp")return jr.errors=
[0],!1;var t=v===e}else var t=!0;if(t)if(r.message!==void 0){let v=e;I(r.message,{instancePath:i+"/message",parentData:r,parentDataProperty:"message",rootData:l})||
(s=s===null?I.errors:s.concat(I.errors),e=s.length);var t=v===e}else var t=!0}else return jr.errors=[0],!1;return jr.errors=s,e===0}var ge=J;function J(r,{instancePath:i="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let p;if(r.
data===void 0&&(p="data")||r.size===void 0&&(p="size")||r.stamp===void 0&&(p="stamp"))return J.errors=[0],!1;if(r.data!==void 0){let v=e;if(typeof r.data!="stri\
ng")return J.errors=[0],!1;var t=v===e}else var t=!0;if(t){if(r.size!==void 0){let f=r.size,u=e;if(!(typeof f=="number"&&!(f%1)&&!isNaN(f)&&isFinite(f)))return J.
errors=[0],!1;if(e===u&&typeof f=="number"&&isFinite(f)&&(f<0||isNaN(f)))return J.errors=[0],!1;var t=u===e}else var t=!0;if(t)if(r.stamp!==void 0){let f=e;if(typeof r.
stamp!="string")return J.errors=[0],!1;var t=f===e}else var t=!0}}else return J.errors=[0],!1;return J.errors=s,e===0}function N(r,{instancePath:i="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let p;if(r.
type===void 0&&(p="type")||r.app===void 0&&(p="app")||r.page===void 0&&(p="page")||r.id===void 0&&(p="id")||r.ok===void 0&&(p="ok"))return N.errors=[0],!1;if(r.
type!==void 0){let v=e;if(r.type!=="files-reply")return N.errors=[0],!1;var t=v===e}else var t=!0;if(t){if(r.app!==void 0){let f=e;if(typeof r.app!="string")return N.
errors=[0],!1;var t=f===e}else var t=!0;if(t){if(r.page!==void 0){let u=e;if(typeof r.page!="string")return N.errors=[0],!1;var t=u===e}else var t=!0;if(t){if(r.
id!==void 0){let a=e;if(typeof r.id!="string")return N.errors=[0],!1;var t=a===e}else var t=!0;if(t){if(r.ok!==void 0){let h=e;if(typeof r.ok!="boolean")return N.
errors=[0],!1;var t=h===e}else var t=!0;if(t){if(r.value!==void 0){let m=e;fr(r.value,{instancePath:i+"/value",parentData:r,parentDataProperty:"value",rootData:l})||
(s=s===null?fr.errors:s.concat(fr.errors),e=s.length);var t=m===e}else var t=!0;if(t)if(r.error!==void 0){let m=e;if(typeof r.error!="string")return N.errors=[0],
!1;var t=m===e}else var t=!0}}}}}}else return N.errors=[0],!1;return N.errors=s,e===0}function T(r,{instancePath:i="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let v;if(r.
type===void 0&&(v="type")||r.app===void 0&&(v="app")||r.page===void 0&&(v="page")||r.paths===void 0&&(v="paths"))return T.errors=[0],!1;if(r.type!==void 0){let f=e;
if(r.type!=="hand")return T.errors=[0],!1;var t=f===e}else var t=!0;if(t){if(r.app!==void 0){let u=e;if(typeof r.app!="string")return T.errors=[0],!1;var t=u===
e}else var t=!0;if(t){if(r.page!==void 0){let a=e;if(typeof r.page!="string")return T.errors=[0],!1;var t=a===e}else var t=!0;if(t)if(r.paths!==void 0){let a=r.
paths,h=e;if(e===h)if(Array.isArray(a)){var p=!0;let g=a.length;for(let d=0;d<g;d++){let b=e;if(typeof a[d]!="string")return T.errors=[0],!1;var p=b===e;if(!p)break}}else
return T.errors=[0],!1;var t=h===e}else var t=!0}}}else return T.errors=[0],!1;return T.errors=s,e===0}var me=yr;function yr(r,{instancePath:i="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let p;
if(r.paths===void 0&&(p="paths"))return yr.errors=[0],!1;if(r.paths!==void 0){let v=r.paths;if(e===e)if(Array.isArray(v)){var t=!0;let f=v.length;for(let u=0;u<
f;u++){let a=e;if(typeof v[u]!="string")return yr.errors=[0],!1;var t=a===e;if(!t)break}}else return yr.errors=[0],!1}}else return yr.errors=[0],!1;return yr.errors=
s,e===0}var he=W;function W(r,{instancePath:i="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let p;if(r.
craft===void 0&&(p="craft")||r.contract===void 0&&(p="contract")||r.auth===void 0&&(p="auth"))return W.errors=[0],!1;if(r.craft!==void 0){let v=e;if(typeof r.craft!=
"string")return W.errors=[0],!1;var t=v===e}else var t=!0;if(t){if(r.contract!==void 0){let f=r.contract,u=e;if(!(typeof f=="number"&&!(f%1)&&!isNaN(f)&&isFinite(
f)))return W.errors=[0],!1;if(e===u&&typeof f=="number"&&isFinite(f)&&(f<0||isNaN(f)))return W.errors=[0],!1;var t=u===e}else var t=!0;if(t){if(r.auth!==void 0){
let u=e;if(typeof r.auth!="boolean")return W.errors=[0],!1;var t=u===e}else var t=!0;if(t)if(r.proof!==void 0){let u=e;if(typeof r.proof!="string")return W.errors=
[0],!1;var t=u===e}else var t=!0}}}else return W.errors=[0],!1;return W.errors=s,e===0}var be=Qr;function Qr(r,{instancePath:i="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let s=null,e=0;return r&&typeof r=="object"&&!Array.isArray(r)?(Qr.
errors=s,e===0):(Qr.errors=[0],!1)}var _e=Xr;function z(r,{instancePath:i="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let p;if(r.
type===void 0&&(p="type")||r.app===void 0&&(p="app")||r.title===void 0&&(p="title"))return z.errors=[0],!1;if(r.type!==void 0){let v=e;if(r.type!=="open")return z.
errors=[0],!1;var t=v===e}else var t=!0;if(t){if(r.app!==void 0){let f=e;if(typeof r.app!="string")return z.errors=[0],!1;var t=f===e}else var t=!0;if(t)if(r.title!==
void 0){let f=e;if(typeof r.title!="string")return z.errors=[0],!1;var t=f===e}else var t=!0}}else return z.errors=[0],!1;return z.errors=s,e===0}function Ar(r,{instancePath:i="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let s=null,e=0;return typeof r!="string"?(Ar.errors=[0],!1):r==="signIn"||r===
"reload"||r==="workbench"||r==="setMcpUrl"||r==="settings"||r==="trust"?(Ar.errors=s,e===0):(Ar.errors=[0],!1)}function X(r,{instancePath:i="",parentData:o,parentDataProperty:n,
rootData:l=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let v;if(r.text===void 0&&(v="text")||r.actions===void 0&&(v="actions"))return X.
errors=[0],!1;if(r.text!==void 0){let f=e;if(typeof r.text!="string")return X.errors=[0],!1;var p=f===e}else var p=!0;if(p)if(r.actions!==void 0){let f=r.actions,
u=e;if(e===u)if(Array.isArray(f)){var t=!0;let h=f.length;for(let m=0;m<h;m++){let g=e;Ar(f[m],{instancePath:i+"/actions/"+m,parentData:f,parentDataProperty:m,rootData:l})||
(s=s===null?Ar.errors:s.concat(Ar.errors),e=s.length);var t=g===e;if(!t)break}}else return X.errors=[0],!1;var p=u===e}else var p=!0}else return X.errors=[0],!1;
return X.errors=s,e===0}function Z(r,{instancePath:i="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let p;if(r.
text===void 0&&(p="text")||r.running===void 0&&(p="running"))return Z.errors=[0],!1;if(r.text!==void 0){let v=e;if(typeof r.text!="string")return Z.errors=[0],!1;
var t=v===e}else var t=!0;if(t)if(r.running!==void 0){let v=e;if(typeof r.running!="boolean")return Z.errors=[0],!1;var t=v===e}else var t=!0}else return Z.errors=
[0],!1;return Z.errors=s,e===0}function R(r,{instancePath:i="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="obje\
ct"&&!Array.isArray(r)){let p;if(r.type===void 0&&(p="type")||r.app===void 0&&(p="app")||r.title===void 0&&(p="title"))return R.errors=[0],!1;if(r.type!==void 0){
let v=e;if(r.type!=="view")return R.errors=[0],!1;var t=v===e}else var t=!0;if(t){if(r.app!==void 0){let f=e;if(typeof r.app!="string")return R.errors=[0],!1;var t=f===
e}else var t=!0;if(t){if(r.title!==void 0){let u=e;if(typeof r.title!="string")return R.errors=[0],!1;var t=u===e}else var t=!0;if(t){if(r.url!==void 0){let a=e;
if(typeof r.url!="string")return R.errors=[0],!1;var t=a===e}else var t=!0;if(t){if(r.hello!==void 0){let h=e;I(r.hello,{instancePath:i+"/hello",parentData:r,parentDataProperty:"\
hello",rootData:l})||(s=s===null?I.errors:s.concat(I.errors),e=s.length);var t=h===e}else var t=!0;if(t){if(r.greet!==void 0){let m=e;if(typeof r.greet!="boolea\
n")return R.errors=[0],!1;var t=m===e}else var t=!0;if(t){if(r.note!==void 0){let g=e;X(r.note,{instancePath:i+"/note",parentData:r,parentDataProperty:"note",rootData:l})||
(s=s===null?X.errors:s.concat(X.errors),e=s.length);var t=g===e}else var t=!0;if(t){if(r.question!==void 0){let d=e;$(r.question,{instancePath:i+"/question",parentData:r,
parentDataProperty:"question",rootData:l})||(s=s===null?$.errors:s.concat($.errors),e=s.length);var t=d===e}else var t=!0;if(t){if(r.paused!==void 0){let b=e;if(typeof r.
paused!="boolean")return R.errors=[0],!1;var t=b===e}else var t=!0;if(t)if(r.activity!==void 0){let b=e;Z(r.activity,{instancePath:i+"/activity",parentData:r,parentDataProperty:"\
activity",rootData:l})||(s=s===null?Z.errors:s.concat(Z.errors),e=s.length);var t=b===e}else var t=!0}}}}}}}}}else return R.errors=[0],!1;return R.errors=s,e===
0}function rr(r,{instancePath:i="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let p;
if(r.type===void 0&&(p="type")||r.url===void 0&&(p="url"))return rr.errors=[0],!1;if(r.type!==void 0){let v=e;if(r.type!=="locate")return rr.errors=[0],!1;var t=v===
e}else var t=!0;if(t)if(r.url!==void 0){let v=e;if(typeof r.url!="string")return rr.errors=[0],!1;var t=v===e}else var t=!0}else return rr.errors=[0],!1;return rr.
errors=s,e===0}function pr(r,{instancePath:i="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let t;
if(r.type===void 0&&(t="type"))return pr.errors=[0],!1;if(r.type!==void 0&&r.type!=="ping")return pr.errors=[0],!1}else return pr.errors=[0],!1;return pr.errors=
s,e===0}function vr(r,{instancePath:i="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let t;
if(r.type===void 0&&(t="type"))return vr.errors=[0],!1;if(r.type!==void 0&&r.type!=="show-chat")return vr.errors=[0],!1}else return vr.errors=[0],!1;return vr.errors=
s,e===0}function er(r,{instancePath:i="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let p;
if(r.type===void 0&&(p="type")||r.text===void 0&&(p="text"))return er.errors=[0],!1;if(r.type!==void 0){let v=e;if(r.type!=="tell")return er.errors=[0],!1;var t=v===
e}else var t=!0;if(t)if(r.text!==void 0){let v=e;if(typeof r.text!="string")return er.errors=[0],!1;var t=v===e}else var t=!0}else return er.errors=[0],!1;return er.
errors=s,e===0}function Xr(r,{instancePath:i="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let s=null,e=0,t=e,p=!1,v=null,f=e;A(r,{instancePath:i,parentData:o,
parentDataProperty:n,rootData:l})||(s=s===null?A.errors:s.concat(A.errors),e=s.length);var a=f===e;a&&(p=!0,v=0);let u=e;z(r,{instancePath:i,parentData:o,parentDataProperty:n,
rootData:l})||(s=s===null?z.errors:s.concat(z.errors),e=s.length);var a=u===e;if(a&&p)p=!1,v=[v,1];else{a&&(p=!0,v=1);let h=e;Q(r,{instancePath:i,parentData:o,parentDataProperty:n,
rootData:l})||(s=s===null?Q.errors:s.concat(Q.errors),e=s.length);var a=h===e;if(a&&p)p=!1,v=[v,2];else{a&&(p=!0,v=2);let g=e;R(r,{instancePath:i,parentData:o,parentDataProperty:n,
rootData:l})||(s=s===null?R.errors:s.concat(R.errors),e=s.length);var a=g===e;if(a&&p)p=!1,v=[v,3];else{a&&(p=!0,v=3);let b=e;rr(r,{instancePath:i,parentData:o,
parentDataProperty:n,rootData:l})||(s=s===null?rr.errors:s.concat(rr.errors),e=s.length);var a=b===e;if(a&&p)p=!1,v=[v,4];else{a&&(p=!0,v=4);let _=e;pr(r,{instancePath:i,
parentData:o,parentDataProperty:n,rootData:l})||(s=s===null?pr.errors:s.concat(pr.errors),e=s.length);var a=_===e;if(a&&p)p=!1,v=[v,5];else{a&&(p=!0,v=5);let K=e;
vr(r,{instancePath:i,parentData:o,parentDataProperty:n,rootData:l})||(s=s===null?vr.errors:s.concat(vr.errors),e=s.length);var a=K===e;if(a&&p)p=!1,v=[v,6];else{
a&&(p=!0,v=6);let P=e;Y(r,{instancePath:i,parentData:o,parentDataProperty:n,rootData:l})||(s=s===null?Y.errors:s.concat(Y.errors),e=s.length);var a=P===e;if(a&&
p)p=!1,v=[v,7];else{a&&(p=!0,v=7);let M=e;N(r,{instancePath:i,parentData:o,parentDataProperty:n,rootData:l})||(s=s===null?N.errors:s.concat(N.errors),e=s.length);
var a=M===e;if(a&&p)p=!1,v=[v,8];else{a&&(p=!0,v=8);let tr=e;T(r,{instancePath:i,parentData:o,parentDataProperty:n,rootData:l})||(s=s===null?T.errors:s.concat(T.
errors),e=s.length);var a=tr===e;if(a&&p)p=!1,v=[v,9];else{a&&(p=!0,v=9);let ei=e;er(r,{instancePath:i,parentData:o,parentDataProperty:n,rootData:l})||(s=s===null?
er.errors:s.concat(er.errors),e=s.length);var a=ei===e;if(a&&p)p=!1,v=[v,10];else{a&&(p=!0,v=10);let ii=e;U(r,{instancePath:i,parentData:o,parentDataProperty:n,
rootData:l})||(s=s===null?U.errors:s.concat(U.errors),e=s.length);var a=ii===e;a&&p?(p=!1,v=[v,11]):a&&(p=!0,v=11)}}}}}}}}}}if(p)e=t,s!==null&&(t?s.length=t:s=null);else
return s===null?s=[0]:s.push(0),e++,Xr.errors=s,!1;return Xr.errors=s,e===0}var De=nr;function nr(r,{instancePath:i="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(
r)){let p;if(r.type===void 0&&(p="type")||r.app===void 0&&(p="app")||r.title===void 0&&(p="title"))return nr.errors=[0],!1;if(r.type!==void 0){let v=e;if(r.type!==
"open")return nr.errors=[0],!1;var t=v===e}else var t=!0;if(t){if(r.app!==void 0){let f=e;if(typeof r.app!="string")return nr.errors=[0],!1;var t=f===e}else var t=!0;
if(t)if(r.title!==void 0){let f=e;if(typeof r.title!="string")return nr.errors=[0],!1;var t=f===e}else var t=!0}}else return nr.errors=[0],!1;return nr.errors=s,
e===0}var Ae=Zr;function Zr(r,{instancePath:i="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let s=null,e=0,t=e,p=!1,v=e;typeof r!="string"&&(s===null?s=[0]:s.
push(0),e++);var f=v===e;if(p=p||f,!p){let u=e;typeof r=="number"&&isFinite(r)||(s===null?s=[0]:s.push(0),e++);var f=u===e;p=p||f}if(p)e=t,s!==null&&(t?s.length=
t:s=null);else return s===null?s=[0]:s.push(0),e++,Zr.errors=s,!1;return Zr.errors=s,e===0}var Pe=dr;function dr(r,{instancePath:i="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let p;
if(r.key===void 0&&(p="key"))return dr.errors=[0],!1;if(r.key!==void 0){let v=e;if(typeof r.key!="string")return dr.errors=[0],!1;var t=v===e}else var t=!0;if(t)
if(r.workspace!==void 0){let v=e;if(typeof r.workspace!="string")return dr.errors=[0],!1;var t=v===e}else var t=!0}else return dr.errors=[0],!1;return dr.errors=
s,e===0}var we="craft.v1.key",Fr="craft.v1.workspace";function Nr(){return localStorage.getItem(we)||void 0}function re(){let r=sessionStorage.getItem(Fr)??localStorage.
getItem(Fr)??"";return sessionStorage.setItem(Fr,r),r}async function ke(){let r=new URLSearchParams(location.hash.slice(1)).get("ticket");if(r!==null){history.replaceState(
null,"",location.pathname+location.search);try{let i=await fetch("/sign-in",{method:"POST",headers:{"content-type":"application/json"},body:JSON.stringify({ticket:r})}),
o=await i.text();if(!i.ok)return o||`The gateway refused the link with status ${i.status}.`;let n=S(o);if(!Pe(n))return"The gateway\u2019s answer to the link held no\
 key.";for(let l of[sessionStorage,localStorage])l.setItem(Fr,n.workspace??"");localStorage.setItem(we,n.key);return}catch(i){return`Could not sign in: ${j(i)}`}}}function Er(r,i){return r.length>i||r.length*3>i&&new TextEncoder().encode(r).length>i}var pi=10,Rr=class{constructor(i,o){this.onMessage=i;this.onDrop=o}onMessage;onDrop;unfinished=new Map;add(i){let o=i.indexOf(pi),n=o>0&&S(new TextDecoder().decode(
i.subarray(0,o)));if(!ue(n))return;let{app:l,page:s,more:e}=n,t=i.subarray(o+1),p=this.unfinished.get(l)??{decoder:new TextDecoder,text:"",bytes:0};p.bytes+=t.length;
let v=p.bytes<=67108864;if(p.text=v?p.text+p.decoder.decode(t,{stream:e}):"",e){this.unfinished.set(l,p);return}this.unfinished.delete(l),v?this.onMessage(l,{type:"\
mcp",page:s,text:p.text}):this.onDrop(l,`it is over ${67108864/1048576} MiB`)}};function ar(r){return r.readyState===1}var fi=1048576,ai=4*67108864,xe=16*1024,Ee=50,je=new TextEncoder,Cr=class{constructor(i,o,n){this.socket=i;this.onDrop=o;this.bytesOfFiles=n}socket;onDrop;bytesOfFiles;queues=new Map;sending=!1;add(i,{
page:o,text:n}){let l=je.encode(n),s=this.queues.get(i)??{messages:[],bytes:0};if(l.length>67108864)return this.onDrop(i,`it is over ${67108864/1048576} MiB`);if(s.
bytes>ai)return this.onDrop(i,"the app sends faster than the link can carry");s.messages.push({page:o,rest:l}),s.bytes+=l.length+xe,this.queues.set(i,s),this.sending||
this.sendAll()}async sendAll(){this.sending=!0;let i=performance.now();for(let[o,n]of this.queues){for(;ar(this.socket)&&this.socket.bufferedAmount-this.bytesOfFiles()>=
fi;)await(performance.now()-i<Ee?ci():ui());if(!ar(this.socket))break;this.sendChunk(o,n),i=performance.now(),this.queues.delete(o),n.messages.length>0&&this.queues.
set(o,n)}this.sending=!1}sendChunk(i,o){let n=o.messages[0],l=f=>je.encode(`${JSON.stringify({app:i,page:n.page,more:f})}
`),s=l(!1),e=n.rest.subarray(0,262144-s.length),t=e.length<n.rest.length,p=t?l(!0):s,v=new Uint8Array(p.length+e.length);v.set(p),v.set(e,p.length),this.socket.
send(v),n.rest=n.rest.subarray(e.length),o.bytes-=e.length+(t?0:xe),t||o.messages.shift()}};function ci(){let{port1:r,port2:i}=new MessageChannel;return new Promise(
o=>{r.addEventListener("message",()=>{r.close(),o()}),r.start(),i.postMessage(null)})}function ui(){return new Promise(r=>setTimeout(r,Ee))}var yi=5e3;async function $e(r,i){let o=O(),n=await fetch(new URL(`/healthz?nonce=${o}`,r),{redirect:"manual",signal:AbortSignal.timeout(yi)}),l=S(await n.text()),
s=r.port||(r.protocol==="https:"?"443":"80");return he(l)&&l.proof===await di(i,`craft-gateway ${s} ${o}`)}async function di(r,i){let o=new TextEncoder,n={name:"\
HMAC",hash:"SHA-256"},l=await crypto.subtle.importKey("raw",o.encode(r),n,!1,["sign"]);return Jr(new Uint8Array(await crypto.subtle.sign("HMAC",l,o.encode(i))))}var gi=1,mi=1e3,hi=50,qe=1e3,bi=1e4,Tr=class{constructor(i){this.owner=i}owner;windowId=O();panels=new Map;questions=new Map;borrowers=new Map;current={state:"c\
onnecting"};connection;focused=!1;blurredAt;delayMs=0;retry;get status(){return this.current}start(){this.attempt()}close(){this.setStatus({state:"closed"}),clearTimeout(
this.retry),this.connection?.socket.close(mi)}reportWindow(){let i=this.blurredAt===void 0?void 0:Math.max(0,Date.now()-this.blurredAt);this.send({type:"window",
contract:gi,window:this.windowId,...this.owner.describe(),panels:[...this.panels.values()],focusedAgo:this.focused?0:i})}reportFocus(i){i!==this.focused&&(this.
focused=i,i?this.send({type:"focus"}):this.blurredAt=Date.now())}reportPanel(i){this.panels.set(i.app,i),this.send({type:"panel",panel:i})}reportClosed(i){this.
questions.delete(i);for(let[o,n]of this.borrowers)n.app===i&&this.borrowers.delete(o);this.panels.delete(i)&&this.send({type:"closed",app:i})}reportTrust(i){this.
send({type:"trust",app:i})}reportRule(i,o){this.send({type:"policy",pattern:i,policy:o})}reportAnswer(i){this.send(i)}reportLocated(i,o){this.send({type:"locate\
d",url:i,outside:o})}reportFrom(i,o){if(o.type==="answer")return o.question===this.questions.get(i)?this.send(o):void 0;if(o.app===i){if(o.type==="pause")return this.
send(o);this.borrowers.set(o.id,{app:i,page:o.page,bytes:o.data?.length??0}),this.connection&&ar(this.connection.socket)?this.send(o):this.failFiles("the gatewa\
y is not running, so nothing was read or saved",[o.id])}}reportOpenFiles(i,o){this.send({type:"open-files",app:i,paths:o})}sendMcp(i,o){this.connection&&ar(this.
connection.socket)&&this.connection.outbox.add(i,o)}get closed(){return this.current.state==="closed"}async attempt(){let i={state:"away"};try{let o=await this.
owner.access(),n=new URL("origin"in o?o.origin:`http://127.0.0.1:${o.port}`);await $e(n,o.key)?this.closed||await this.converse(n,o.key):i={state:"unproven"}}catch(o){
i={state:"away",error:j(o)}}this.closed||(this.retry=setTimeout(()=>{this.attempt()},this.delayMs),this.delayMs=Math.min(this.delayMs*2||hi,qe),this.setStatus({
...i,bye:this.current.bye}))}async converse(i,o){let n=`${i.origin.replace(/^http/,"ws")}/link`,l=new this.owner.WebSocket(n,["craft-link",`craft-key.${o}`]),s=(f,u)=>this.
owner.warn(`Dropped a message of ${f}: ${u}.`),e=new Rr((f,u)=>this.owner.onMcp(f,u),s),t=()=>[...this.borrowers.values()].reduce((f,{bytes:u})=>f+u,0);this.connection=
{socket:l,outbox:new Cr(l,s,t)};let p=Date.now(),v=setTimeout(()=>l.close(),bi);l.binaryType="arraybuffer",l.addEventListener("open",()=>{clearTimeout(v),this.reportWindow()}),
l.addEventListener("message",({data:f})=>{this.closed||(typeof f=="string"?this.receive(S(f),l):e.add(new Uint8Array(f)))}),l.addEventListener("error",()=>{}),await new Promise(
f=>l.addEventListener("close",f)),clearTimeout(v),this.connection=void 0,this.failFiles("the link to the gateway broke before it answered. Try again",[...this.borrowers.
keys()]),Date.now()-p>qe&&(this.delayMs=0)}receive(i,o){if(_e(i)){if(i.type==="bye")return this.setStatus({state:"away",bye:i});if(this.setStatus({state:"linked"}),
i.type==="view"&&this.questions.set(i.app,i.question?.id),i.type==="files-reply"&&this.borrowers.delete(i.id),i.type!=="ping")return this.owner.onCommand(i);this.
owner.roundTrip().then(()=>this.send({type:"pong"},o),n=>this.owner.warn(`The window did not answer the heartbeat: ${j(n)}`))}}failFiles(i,o){for(let n of o){let l=this.
borrowers.get(n);this.borrowers.delete(n),l&&this.owner.onCommand({type:"files-reply",app:l.app,page:l.page,id:n,ok:!1,error:i})}}send(i,o=this.connection?.socket){
o&&ar(o)&&o.send(JSON.stringify(i))}setStatus(i){JSON.stringify(i)!==JSON.stringify(this.current)&&(this.current=i,this.owner.onStatus(i))}};var _i=600,Di=4096,Pr=class{constructor(i,o){this.onAnswer=i;this.returnFocus=o;this.element.addEventListener("keydown",n=>this.onKey(n))}onAnswer;returnFocus;element=c(
"div",{class:"panel-card panel-question",role:"alertdialog",tabindex:"-1",hidden:""});shown;controls;calm;show(i){if(i?.id===this.shown?.id)return;let o=s=>document.
hasFocus()&&!!s?.contains(document.activeElement),[n,l]=[o(this.element),o(this.element.closest(".panel"))];if(this.shown=i,this.element.hidden=!i,this.element.
replaceChildren(...i?this.render(i):[]),!i)return void(n&&this.returnFocus());this.element.setAttribute("aria-label",i.text),this.waitForCalm(),l&&this.element.
focus()}render({text:i,detail:o,input:n,choices:l}){if(this.controls=c("fieldset",{disabled:""}),o&&this.controls.append(c("pre",{tabindex:n===void 0?"0":"-1"},
o)),n!==void 0){let e={spellcheck:"false",autocapitalize:"off",autocomplete:"off",autocorrect:"off"},t={maxlength:String(Di)};this.controls.append(c("input",{type:"\
text","aria-label":i,value:n,...e,...t}))}let s=l.map(e=>D({},()=>this.answer(e),e.label));return this.controls.append(c("div",{class:"panel-actions"},...s)),[c(
"p",{},i),this.controls]}waitForCalm(){clearTimeout(this.calm),this.calm=setTimeout(()=>this.controls?.removeAttribute("disabled"),_i)}onKey(i){if(this.controls?.
disabled)return i.preventDefault(),this.waitForCalm();if(i.target===this.element||i.isComposing)return;let o=this.shown?.choices??[];i.key==="Escape"&&this.answer(
o.at(-1)),!(i.key!=="Enter"||!(i.target instanceof HTMLInputElement))&&(i.preventDefault(),this.answer(o[0]))}answer(i){if(!this.shown||!i)return;let o=this.element.
querySelector("input")?.value,n=this.shown.id;this.show(void 0),this.onAnswer({type:"answer",question:n,choice:i.id,text:o&&Sr(o)})}};var Ai={closed:["Closed","idle"],dormant:["Not shown yet","idle"],loading:["Loading\u2026","busy"],silent:["Not answering","bad"],refused:["Origin refused","bad"],
untrusted:["Needs your trust","bad"],asleep:["Asleep","busy"],failed:["Failed","bad"],off:["Not connected","bad"],connecting:["Connecting\u2026","busy"],on:["Co\
nnecting\u2026","busy"],replaced:["In use in another tab","bad"],expired:["Key expired","bad"],unsupported:["No agent support","bad"]};function Se(r,i,o){if(!i)
return["Waiting for the gateway","idle"];if(!r.connected)return Ai[r.state];let n=`${r.tools} ${r.tools===1?"tool":"tools"}`;return[o?`No panel \xB7 ${n}`:`Conn\
ected \xB7 ${n}`,"good"]}var Ir=class{constructor(i,o){this.list=i;this.tabs=o}list;tabs;rows=new Map;show(i,o){let n=new Map;for(let l of i){let s=this.rows.get(l.app)??new ee(l.app,this.
tabs);s.show(l,o),n.set(l.app,s)}[...n.keys()].join()!==[...this.rows.keys()].join()&&this.list.replaceChildren(...Array.from(n.values(),l=>l.item)),this.rows=n}},
ee=class{constructor(i,o){this.tabs=o;let n=c("span",{class:"state"},ur(),this.label),l=()=>o.open({type:"open",app:i,title:this.title.textContent});this.opener=
D({},l,this.initial,this.title,n),this.item=c("li",{"data-app":i},this.opener,this.error);let s=[...i].reduce((e,t)=>(e*31+t.charCodeAt(0))%360,0);this.initial.
style.setProperty("--hue",String(s))}tabs;item;opener;initial=c("span",{class:"initial","aria-hidden":"true"});title=c("span",{class:"title"});label=c("span");error=c(
"p",{class:"error"});show(i,o){let n=i.open&&!this.tabs.panel(i.app),[l,s]=Se(i,o,n);this.tabs.setTone(i.app,s),this.opener.disabled=n,this.item.dataset.tone=s,
this.opener.setAttribute("aria-current",String(i.app===this.tabs.selected)),this.initial.textContent=[...i.title][0]??"",this.title.textContent=i.title,this.label.
textContent=l,kr(this.error,o&&i.state!=="loading"?i.error:void 0)}};var Pi="/chat.js",Fe="craft.chat-shown.v1",wi;function Ne(){y("toggle-chat").addEventListener("click",async()=>{await $r(!!y("chat").hidden),y("chat").querySelector(
"textarea")?.focus()}),sessionStorage.getItem(Fe)==="true"&&$r(!0)}async function $r(r){y("chat").hidden=!r,y("toggle-chat").setAttribute("aria-expanded",String(
r)),sessionStorage.setItem(Fe,String(r));try{r&&await(wi??=ki())}catch(i){xr(`The chat did not load (${j(i)}). Reload this page once the gateway is running.`),await $r(
!1)}}function ki(){return document.head.append(c("link",{rel:"stylesheet",href:"/chat.css"})),import(Pi)}var xi={running:["running","busy"],done:["done","good"],failed:["failed","bad"],notRun:["not run","idle"],unknown:["outcome unknown","bad"],cancelled:["cancelle\
d","idle"]};function Re(r,{entries:i,whole:o}){return[...new Map([...o?[]:r,...i].map(l=>[l.id,l])).values()].toSorted((l,s)=>s.id-l.id).slice(0,200)}function Ce({
agent:r,outcome:i,milliseconds:o,began:n}){let[l,s]=xi[i],e=o===void 0?[]:[ji(o)];return[[l,...e,r,new Date(n).toLocaleTimeString()].join(" \xB7 "),s]}function Te({
thumbnail:r=""}){return/^data:image\/png;base64,[\w+/=]+$/.test(r)?r:void 0}function ji(r){return r<1e3?`${Math.ceil(r)} ms`:`${(r/1e3).toFixed(1)} s`}var Or=class{constructor(i){this.onRule=i;let[o,n]=[y("oversight"),y("toggle-oversight")];n.addEventListener("click",()=>{o.hidden=!o.hidden,n.setAttribute("ari\
a-expanded",String(!o.hidden)),this.showEntries()});let l=y("rule-pattern");y("add-rule").addEventListener("submit",s=>{s.preventDefault(),i(l.value.trim(),y("r\
ule-policy").value),l.value=""})}onRule;entries=[];rows=new WeakMap;shownRules;showActivity(i){this.entries=Re(this.entries,i),this.showEntries()}showPolicy(i=[]){
if(JSON.stringify(i)===this.shownRules)return;this.shownRules=JSON.stringify(i);let o=({pattern:n,policy:l})=>{let s={class:"icon-button cross","aria-label":`Re\
move the rule ${n}`},e=D(s,()=>this.onRule(n));return c("li",{},c("code",{},n),l,e)};y("rules").replaceChildren(...i.map(o))}showEntries(){y("oversight").hidden||
y("calls").replaceChildren(...this.entries.map(i=>this.row(i)))}row(i){let o=this.rows.get(i);if(o)return o;let[n,l]=Ce(i),s=Te(i),e=c("summary",{},ur(),c("stro\
ng",{},i.tool),c("span",{},n));s&&e.append(c("img",{src:s,alt:"The result's image"}));let t=c("li",{"data-tone":l},c("details",{},e,c("code",{},i.arguments)));return this.
rows.set(i,t),t}};var Mr=class{constructor(i){this.onPause=i}onPause;text=c("span");toggle=D({},()=>this.onPause(!this.paused),"Pause");element=c("div",{class:"panel-bar"},this.text,
this.toggle);paused=!1;show({paused:i=!1,activity:o}){let n=o?.running?`${o.text}.`:"Agents wait until you resume.";this.paused=i,this.element.dataset.state=i?"\
paused":o?.running?"running":"idle",this.text.textContent=i?`Paused. ${n}`:o?.text??"No agent has used this app yet",this.toggle.textContent=i?"Resume":"Pause"}};function Ie(r){let i=r instanceof ArrayBuffer||r instanceof Uint8ClampedArray?new Uint8Array(r):r;if(i instanceof Uint8Array||Array.isArray(i)){if(ie(i.length),
i instanceof Uint8Array)return i;if(i.findIndex(o=>!Number.isInteger(o)||o<0||o>255)<0)return new Uint8Array(i)}throw new Error("write needs bytes: a Uint8Array\
, an ArrayBuffer or an array of numbers from 0 to 255")}function ie(r){if(r>209715200)throw new Error(`the file is over the limit of ${209715200/1048576} MiB`)}function Oe(r){if(r.toBase64)return r.toBase64();let i="";for(let o=0;o<r.length;o+=8192)i+=Reflect.apply(String.fromCharCode,void 0,r.subarray(o,o+8192));return btoa(
i)}function Me(r){if(Uint8Array.fromBase64)return Uint8Array.fromBase64(r);let i=atob(r),o=new Uint8Array(i.length);for(let n=0;n<o.length;n++)o[n]=i.charCodeAt(
n);return o}var Wr=1048576,Ei=3,$i=3,Ur=class extends Error{};async function Le(r,i){for(let o=1;;o++)try{return await qi(r,i)}catch(n){if(!(n instanceof Ur)||o===$i)throw n}}
async function qi(r,i){let o=async p=>{let v=await r({op:"read",path:i,offset:p});if(!ge(v))throw new Error("the gateway's answer is not part of a file");return v},
{size:n,stamp:l,data:s}=await o(0);ie(n);let e=new Uint8Array(n),t=(p,v)=>{let f=Me(v.data);if(v.stamp!==l||f.length!==Math.min(Wr,n-p))throw new Ur(`${i} kept \
changing while it was read`);e.set(f,p)};return t(0,{data:s,stamp:l}),await Ue(n,async p=>t(p,await o(p))),e}async function We(r,i,o){let[n,l]=[O(),o.length],s=(e,t)=>{
let p=Oe(o.subarray(e,e+Wr));return r({op:"write",path:i,upload:n,size:l,offset:e,data:p,done:t})};return l<=Wr?s(0,!0):(await s(0,!1),await Ue(l,e=>s(e,!1)),s(
l,!0))}async function Ue(r,i){let o=[],n=0,l=async()=>{for(;o.length===0&&(n+=Wr)<r;)await i(n).catch(s=>o.push(s))};if(await Promise.all(Array.from({length:Ei},
l)),o.length>0)throw o[0]}var wr=class{constructor(i){this.free=i}free;waiting=[];async run(i){this.free>0?this.free--:await new Promise(o=>this.waiting.push(o));try{return await i()}finally{
let o=this.waiting.shift();o?o():this.free++}}};var Si=8,Be=1024,Fi=4,ze=2*209715200,Ni=50,He=256*1024,Ve="the page was reloaded",Br=class{constructor(i,o,n){this.app=i;this.page=o;this.owner=n}app;page;owner;unanswered=new Map;reports=new wr(
Si);reads=new wr(Fi);writes=new wr(1);openRequests=0;waitingBytes=0;ended=!1;async hear(i){let{type:o,id:n}=Object(i);if(o!=="craft-embed:files"||typeof n!="str\
ing")return;let l=[];this.openRequests++;let s=await this.serve(i,l).then(e=>({ok:!0,value:e??null}),e=>({ok:!1,error:j(e)}));this.openRequests--,this.ended||this.
owner.post({type:"craft-embed:files-reply",id:n,...s},l)}settle(i){i.page===this.page&&this.unanswered.get(i.id)?.(i)}async hand(i){let[o,n,l]=[[],[],[]];for(let s of i)
await this.fileAt(s,n).then(e=>o.push(e),e=>l.push(`${s} was not opened: ${j(e)}.`));l.length>0&&this.owner.tell(l.join(`
`)),o.length>0&&!this.ended&&this.owner.post({type:"craft-embed:open-files",files:o},n)}end(){this.ended=!0;for(let i of this.unanswered.values())i({ok:!1,error:Ve})}async serve(i,o){
if(this.openRequests>Be)throw new Error(`more than the limit of ${Be} requests are open`);if(!ye(i))throw new Error("the request is malformed: op, path, name an\
d near must be strings, and uris a list of strings");let n=Ri(i);if(n.op==="read")return this.read(n.path,o);if(n.op==="write")return this.write(n.path,Ie(i.bytes));
let l=await this.ask(n);if(n.op!=="drop")return l;if(!me(l))throw new Error("the gateway's answer names no files");let s=[];for(let e of l.paths)s.push(await this.
fileAt(e,o));return{files:s}}async fileAt(i,o){return{name:i.slice(i.lastIndexOf("/")+1),path:i,bytes:await this.read(i,o)}}async read(i,o){let n=await this.reads.
run(()=>Le(this.ask,i));return o.push(n.buffer),n}async write(i,o){if(this.waitingBytes+o.length>ze)throw new Error(`more than the limit of ${ze/1048576} MiB wo\
uld be waiting to be written`);return this.waitingBytes+=o.length,this.writes.run(()=>We(this.ask,i,o)).finally(()=>this.waitingBytes-=o.length)}ask=i=>this.reports.
run(async()=>{if(this.ended)throw new Error(Ve);let o=O(),{ok:n,value:l,error:s}=await new Promise(e=>{this.unanswered.set(o,e),this.owner.report({type:"files",
app:this.app,page:this.page,id:o,...i})});if(this.unanswered.delete(o),!n)throw new Error(s);return l})};function Ri({op:r,path:i,name:o,near:n,uris:l}){let s={
op:r,path:i,name:o,near:n,uris:l?.slice(0,Ni)};if(Er(JSON.stringify(s),He))throw new Error(`the request's names and paths are over the limit of ${He/1024} KiB`);
if(Object.values(s).flat().some(t=>t&&t!==Sr(t)))throw new Error("a name or path is not valid Unicode: it holds half of a character");return s}var Ci={signIn:"Sign in",reload:"Reload",workbench:"Open the workbench",setMcpUrl:"Set MCP URL",settings:"Settings",trust:"Trust and load"},qr=class{constructor(i,o=()=>{}){
this.onAction=o;this.element=c("div",{class:`panel-card ${i}`,role:"status",hidden:""})}onAction;element;shown;show(i){let o=JSON.stringify(i);if(o===this.shown)
return;if(this.shown=o,this.element.hidden=!i,!i)return this.element.replaceChildren();let n=i.actions.map(s=>D({},()=>this.onAction(s),Ci[s])),l=D({class:"pane\
l-hide"},()=>this.element.hidden=!0,"Hide");this.element.replaceChildren(c("p",{},i.text),c("div",{class:"panel-actions"},...n,l))}};var Ti=16*1024,Ii=-32603;function Je(r){try{let i=JSON.stringify(r);return Er(i,Ti)?void 0:i}catch{return}}function Ge(r){try{let i=JSON.stringify(r);return Er(
i,67108864)?Ke(r,`is over the limit of ${67108864/1048576} MiB. Ask for less at a time.`):i}catch(i){return Ke(r,`cannot be written as JSON: ${j(i)}`)}}function Ke(r,i){
if("method"in r||!("id"in r)||!Ae(r.id))return;let o={code:Ii,message:`The app ran the request, but its reply ${i}`};return JSON.stringify({jsonrpc:"2.0",id:r.id,
error:o})}var Oi=1e3,Mi=10,zr=class{constructor(i,o){this.sendHello=i;this.onChange=o}sendHello;onChange;page=O();answer;silent;usesEmbedName=!1;repeat;get state(){return{
page:this.page,answer:this.answer,silent:this.silent}}greet(){if(this.sendHello(),this.answer||this.repeat)return;let i=0;this.repeat=setInterval(()=>{++i===Mi&&
(this.silent=!0,this.onChange()),this.sendHello()},Oi)}hear(i){if(typeof i!="object"||i===null||!("type"in i))return;let o=i.type==="craft-embed:session"||i.type===
"craft-embed:refused";if(!o&&(i.type!=="craft-hub:session"||this.usesEmbedName))return;let n=Je(i);n&&(this.usesEmbedName||=o,this.answer=n,this.silent=void 0,this.
end(),this.onChange())}end(){clearInterval(this.repeat)}};var Li="clipboard-read; clipboard-write; fullscreen; autoplay; microphone; camera; display-capture",Wi={text:"This app cannot be shown, because its address is n\
ot an http or https URL.",actions:[]},Hr=class{constructor(i,o,n){this.app=o;this.send=n;this.title=o,i.append(this.root),window.addEventListener("message",l=>this.
hear(l),{signal:this.lifetime.signal}),this.report()}app;send;note=new qr("panel-note",i=>this.act(i));failure=new qr("panel-failure");question=new Pr(i=>this.send(
i),()=>this.frame?.focus());cards=[this.question,this.failure,this.note].map(i=>i.element);bar=new Mr(i=>this.send({type:"pause",app:this.app,paused:i}));loading=c(
"div",{class:"panel-loading"},"Loading\u2026");root=c("div",{class:"panel"},this.loading,this.bar.element,c("div",{class:"panel-cards"},...this.cards));lifetime=new AbortController;title;target;hello;frame;visit;lending;reported;get url(){
return this.target?.href}receive(i){switch(i.type){case"view":return this.bar.show(i),this.show(i);case"reload":return this.load();case"mcp":return this.deliver(
i);case"files-reply":return this.lending?.settle(i);case"hand":i.page===this.visit?.page?this.lending?.hand(i.paths):this.tell("The files were not opened, becau\
se the page was reloaded.")}}tell(i){this.failure.show(void 0),this.failure.show({text:i,actions:[]})}dispose(){this.lifetime.abort(),this.visit?.end(),this.lending?.
end(),this.root.remove()}show({title:i,url:o,hello:n,greet:l,note:s,question:e}){let t=o===void 0?this.target:Ui(o),p=n!==void 0&&JSON.stringify(n)!==JSON.stringify(
this.hello);this.title=i,this.hello=n??this.hello,this.loading.textContent=`Loading ${i}\u2026`,this.note.show(o!==void 0&&!t?Wi:s),this.question.show(e),t?.href!==
this.url?(this.target=t,this.load()):(p||l)&&this.greet()}load(){this.frame?.remove(),this.frame=this.target&&c("iframe",{class:"app",title:this.title,allow:Li,
src:this.target.href}),this.setVisit(void 0),this.frame&&(this.frame.addEventListener("load",()=>{let i=()=>this.post(this.hello);this.setVisit(new zr(i,()=>this.
report())),this.greet()}),this.root.prepend(this.frame))}setVisit(i){this.visit?.end(),this.visit=i,this.lending?.end(),this.lending=i&&new Br(this.app,i.page,{
report:o=>this.send(o),post:(o,n)=>this.post(o,n),tell:o=>this.tell(o)}),this.loading.hidden=i!==void 0,this.report()}greet(){this.hello&&this.visit?.greet()}deliver({
page:i,text:o}){if(i!==this.visit?.page)return;let n=S(o);be(n)&&this.post({type:"craft-embed:mcp",message:n})}post(i,o=[]){this.target&&this.frame?.contentWindow?.
postMessage(i,this.target.origin,o)}hear({source:i,origin:o,data:n}){if(!this.visit||i!==this.frame?.contentWindow||o!==this.target?.origin)return;if(this.lending?.
hear(n),!de(n))return this.visit.hear(n);let l=Ge(n.message);l!==void 0&&this.send({type:"mcp",page:this.visit.page,text:l})}act(i){i==="reload"?this.load():this.
send({type:"action",action:i})}report(){let{origin:i,isSecureContext:o}=window,n={app:this.app,phase:"ready",origin:i,secure:o,...this.visit?.state},l=JSON.stringify(
n);l!==this.reported&&(this.reported=l,this.send({type:"panel",panel:n}))}};function Ui(r){try{let i=new URL(r);return i.protocol==="http:"||i.protocol==="https\
:"?i:void 0}catch{return}}var Vr=class{constructor(i,o,n,l){this.strip=i;this.stage=o;this.owner=l;this.openKey=`craft.v1.tabs:${n}`,this.selectedKey=`craft.v1.selected:${n}`}strip;stage;owner;tabs=new Map;openKey;selectedKey;current;get selected(){
return this.current}panel(i){return this.tabs.get(i)?.panel}restore(){let i=S(sessionStorage.getItem(this.openKey)??""),o=sessionStorage.getItem(this.selectedKey)??
"";if(Array.isArray(i))for(let n of i.filter(De))this.open(n);this.tabs.has(o)&&this.select(o)}open({app:i,title:o}){this.tabs.has(i)||this.add(i),this.setTitle(
i,o),this.select(i)}setTitle(i,o){let n=this.tabs.get(i);n&&(n.label.textContent=o,n.closer.setAttribute("aria-label",`Close ${o}`))}setTone(i,o){this.tabs.get(
i)?.handle.setAttribute("data-tone",o)}add(i){let[o,n]=[`tab-${i}`,`panel-${i}`],l=c("span"),s=D({role:"tab",id:o,"aria-controls":n},()=>this.select(i),ur(),l),
e=D({class:"icon-button cross",tabindex:"-1"},()=>this.close(i)),t=c("div",{class:"tab",role:"presentation"},s,e),p=c("div",{role:"tabpanel",id:n,"aria-labelled\
by":o});s.addEventListener("keydown",f=>this.onKey(i,f)),this.strip.append(t),this.stage.append(p);let v=new Hr(p,i,f=>this.owner.onMessage(i,f));this.tabs.set(
i,{panel:v,handle:t,selector:s,label:l,closer:e,body:p})}close(i){let o=this.tabs.get(i);if(!o)return;let n=[...this.tabs.keys()],l=n.indexOf(i),s=o.handle.contains(
document.activeElement);o.panel.dispose(),o.handle.remove(),o.body.remove(),this.tabs.delete(i),this.owner.onClosed(i),this.select(i===this.current?n[l+1]??n[l-
1]:this.current,s)}select(i,o=!1){this.current=i;for(let[n,{selector:l,handle:s,body:e}]of this.tabs){let t=n===i;l.setAttribute("aria-selected",String(t)),l.tabIndex=
t?0:-1,s.classList.toggle("selected",t),e.inert=!t,t&&s.scrollIntoView({block:"nearest",inline:"nearest"}),t&&o&&l.focus()}this.save(),this.owner.onSelect()}save(){
let i=Array.from(this.tabs,([o,n])=>({type:"open",app:o,title:n.label.textContent}));sessionStorage.setItem(this.openKey,JSON.stringify(i)),sessionStorage.setItem(
this.selectedKey,this.current??"")}onKey(i,o){if(o.altKey||o.ctrlKey||o.metaKey)return;if(o.key==="Delete")return this.close(i);let n=[...this.tabs.keys()],l=n.
indexOf(i),e={ArrowLeft:l-1,ArrowRight:l+1,Home:0,End:-1}[o.key];e!==void 0&&(o.preventDefault(),this.select(n.at(e%n.length),!0))}};var Bi=500,Kr=class{constructor(i,o){this.workspace=i;this.onChange=o;this.link=new Tr({WebSocket,access:async()=>{let n=Nr();if(!n)throw new Error("This browse\
r is signed out.");return{origin:location.origin,key:n}},describe:()=>({kind:"workbench",name:"the workbench",folders:i?[i]:[]}),roundTrip:()=>Promise.resolve(),
onCommand:n=>this.obey(n),onMcp:(n,l)=>this.tabs.panel(n)?.receive(l),onStatus:n=>this.showStatus(n),warn:n=>console.warn(n)}),this.tabs=new Vr(y("tabs"),y("sta\
ge"),i,{onMessage:(n,l)=>this.hear(n,l),onClosed:n=>this.link.reportClosed(n),onSelect:()=>{fe(this.tabs.selected!==void 0),this.showApps()}}),this.appList=new Ir(
y("apps"),this.tabs)}workspace;onChange;link;tabs;appList;oversight=new Or((i,o)=>{this.link.status.state==="linked"?this.link.reportRule(i,o):xr("The rule was \
not changed, because the gateway is not running.")});question=new Pr(i=>this.link.reportAnswer(i),()=>y("toggle-oversight").focus());apps;focusChecks;get lockedOut(){
return this.link.status.state==="unproven"&&!this.apps}start(){ve(this.workspace),this.tabs.restore(),Ne(),y("asking").firstElementChild?.append(this.question.element);
for(let i of["focus","blur","visibilitychange"])addEventListener(i,this.checkFocus);this.checkFocus(),addEventListener("pagehide",()=>this.link.close()),addEventListener(
"pageshow",({persisted:i})=>i&&location.reload()),this.link.start()}checkFocus=()=>this.link.reportFocus(document.hasFocus());watchFocus(i){clearInterval(this.focusChecks),
i&&(this.focusChecks=setInterval(this.checkFocus,Bi)),this.checkFocus()}obey(i){switch(i.type){case"apps":return this.apps=i.apps,this.watchFocus(!i.alone),ae(i),
this.oversight.showPolicy(i.policy),this.question.show(i.question),this.showApps();case"activity":return this.oversight.showActivity(i);case"open":return this.tabs.
open(i);case"close":return this.tabs.close(i.app);case"view":return this.tabs.setTitle(i.app,i.title),this.tabs.panel(i.app)?.receive(i);case"files-reply":case"\
hand":return this.tabs.panel(i.app)?.receive(i);case"show-chat":return void $r(!0);case"tell":return xr(i.text);case"locate":{let o=new URL(i.url);return o.hostname=
location.hostname,this.link.reportLocated(i.url,o.href)}}}hear(i,o){switch(o.type){case"panel":return this.link.reportPanel(o.panel);case"mcp":return this.link.
sendMcp(i,o);case"files":case"answer":case"pause":return this.link.reportFrom(i,o);case"action":{if(o.action==="trust")return this.link.reportTrust(i);let n=this.
tabs.panel(i)?.url;o.action==="signIn"&&n&&window.open(n,"_blank","noopener")}}}showStatus(i){ce(i),this.showApps(),this.onChange()}showApps(){this.appList.show(
this.apps??[],this.link.status.state==="linked")}};var ir,Qe;function Ye(){ir&&!ir.lockedOut?pe():Yr(Qe)}function Xe(){if(ir&&ir.workspace!==re())return location.reload();!ir&&Nr()&&(ir=new Kr(re(),Ye),ir.start()),
Ye()}async function Ze(){Qe=await ke();try{Xe()}catch(r){Yr(`The workbench could not start: ${j(r)}`)}}le();addEventListener("hashchange",()=>{Ze()});addEventListener(
"storage",()=>ir??Xe());Ze();})();
