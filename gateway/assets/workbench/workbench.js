"use strict";(()=>{function Jr(r){return Array.from(r,i=>i.toString(16).padStart(2,"0")).join("")}function W(){return Jr(crypto.getRandomValues(new Uint8Array(16)))}function S(r){
try{return JSON.parse(r)}catch{return}}function qr(r){return r.replace(new RegExp("\\p{Surrogate}","gu"),"\uFFFD")}function x(r){return r instanceof Error?r.message:
String(r)}function c(r,i={},...s){let n=document.createElement(r);for(let[l,o]of Object.entries(i))n.setAttribute(l,o);return n.append(...s),n}function D(r,i,...s){let n=c(
"button",{type:"button",...r},...s);return n.addEventListener("click",i),n}var ii="open Sketch and draw a gold star",ti=1600;function se({program:r,mcpUrl:i}){let s=n=>`${si(r)} ${n}`;return[te("1","Set up your agents",c("p",{},"This s\
ets up the agents that it finds on this machine. No secret goes into a file."),tr("the register command",s("register"))),te("2","Try a first prompt",c("p",{},"S\
tart your agent in this project\u2019s folder, and tell it:"),tr("the first prompt",ii)),c("section",{class:"by-hand"},c("h2",{},"Or connect any MCP client by h\
and"),c("p",{},"Over stdio, give it this command:"),tr("the stdio command",s("stdio")),c("p",{},"Over HTTP, give it this URL and the header ",c("code",{},"Autho\
rization: Bearer <token>")),tr("the MCP URL",i),c("p",{},"This prints the token:"),tr("the token command",s("token")))]}function te(r,i,...s){return c("section",
{class:"step","data-number":r},c("h2",{},i),...s)}function tr(r,i){let s=c("code",{},i),n=D({class:"button","aria-label":`Copy ${r}`},()=>{l()},"Copy");async function l(){
try{await navigator.clipboard.writeText(i),n.textContent="Copied"}catch{getSelection()?.selectAllChildren(s),n.textContent="Selected"}setTimeout(()=>n.textContent=
"Copy",ti)}return c("div",{class:"copyable"},s,n)}function si(r){return/^([a-z]:|\\)\\/i.test(r)?/^[\w:.\\-]+$/.test(r)?r:`& '${r.replace(/['‘’‚‛]/g,"$&\
$&")}'`:/^[\w./-]+$/.test(r)?r:`'${r.replaceAll("'",String.raw`'\''`)}'`}function y(r){return document.getElementById(r)}function wr(r,i){r.hidden=!i,r.textContent=i??""}function ar(){return c("span",{class:"dot"})}var ne="craft-gateway open",oi=matchMedia("(max-width: 900px)"),oe="";function le(){y("sign-in-command").append(tr("the sign-in command",ne)),y("toggle-sidebar").
addEventListener("click",()=>Gr(!!y("sidebar").hidden)),Gr(!0);let r=y("connect-dialog");y("connect").addEventListener("click",()=>r.showModal()),r.addEventListener(
"pointerdown",({target:i})=>i===r&&r.close())}function Yr(r){wr(y("refusal"),r),y("signed-out").hidden=!1,y("shell").hidden=!0}function pe(){y("signed-out").hidden=
!0,y("shell").hidden=!1}function ve(r){let i=r.split(/[\\/]/).findLast(Boolean)??r;y("workspace").textContent=i||"No workspace",y("workspace").title=r,i&&(document.
title=`${i} \xB7 Craft Gateway`)}function fe(r){y("welcome").hidden=r,oi.matches&&Gr(!r)}function ae({program:r,mcpUrl:i,notice:s}){wr(y("notice"),s);let n=JSON.
stringify([r,i]);if(n!==oe){oe=n;for(let l of document.querySelectorAll(".guide"))l.replaceChildren(...se({program:r,mcpUrl:i}));y("connect").disabled=!1}}function ce(r){
let i=r.state==="linked",s=y("link-state");s.textContent=i?"Gateway running":"Waiting for the gateway\u2026",s.parentElement?.setAttribute("data-tone",i?"good":
"busy");let n=ni(r);y("banner").hidden=n.length===0,y("banner").replaceChildren(...n)}function kr(r){let i=y("banner");i.hidden=!1,i.replaceChildren(`${r} `,D({
class:"button"},()=>i.hidden=!0,"Hide"))}function ni({state:r,bye:i}){let s=c("code",{},ne);return r==="unproven"?["This browser\u2019s sign-in is out of date, or an\
other program has the gateway\u2019s port. Run ",s," for a new sign-in link."]:r!=="away"?[]:i&&i.reason!=="stopped"?[i.message]:[`${i?"The gateway was stopped.":
"The gateway is not answering."} Your apps keep running, and agents can reach them again once you start `,c("code",{},"craft-gateway"),"."]}function Gr(r){y("si\
debar").hidden=!r,y("toggle-sidebar").setAttribute("aria-expanded",String(r))}function yr(r,{instancePath:i="",parentData:s,parentDataProperty:n,rootData:l=r}={}){let o=null,e=0;return typeof r!="string"?(yr.errors=[0],!1):r==="running"||
r==="done"||r==="failed"||r==="notRun"||r==="unknown"||r==="cancelled"?(yr.errors=o,e===0):(yr.errors=[0],!1)}function w(r,{instancePath:i="",parentData:s,parentDataProperty:n,
rootData:l=r}={}){let o=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let p;if(r.id===void 0&&(p="id")||r.agent===void 0&&(p="agent")||r.app===
void 0&&(p="app")||r.tool===void 0&&(p="tool")||r.arguments===void 0&&(p="arguments")||r.began===void 0&&(p="began")||r.outcome===void 0&&(p="outcome"))return w.
errors=[0],!1;if(r.id!==void 0){let v=r.id,f=e;if(!(typeof v=="number"&&!(v%1)&&!isNaN(v)&&isFinite(v)))return w.errors=[0],!1;if(e===f&&typeof v=="number"&&isFinite(
v)&&(v<0||isNaN(v)))return w.errors=[0],!1;var t=f===e}else var t=!0;if(t){if(r.agent!==void 0){let f=e;if(typeof r.agent!="string")return w.errors=[0],!1;var t=f===
e}else var t=!0;if(t){if(r.app!==void 0){let u=e;if(typeof r.app!="string")return w.errors=[0],!1;var t=u===e}else var t=!0;if(t){if(r.tool!==void 0){let a=e;if(typeof r.
tool!="string")return w.errors=[0],!1;var t=a===e}else var t=!0;if(t){if(r.arguments!==void 0){let h=e;if(typeof r.arguments!="string")return w.errors=[0],!1;var t=h===
e}else var t=!0;if(t){if(r.began!==void 0){let m=r.began,g=e;if(!(typeof m=="number"&&isFinite(m)))return w.errors=[0],!1;var t=g===e}else var t=!0;if(t){if(r.outcome!==
void 0){let g=e;yr(r.outcome,{instancePath:i+"/outcome",parentData:r,parentDataProperty:"outcome",rootData:l})||(o=o===null?yr.errors:o.concat(yr.errors),e=o.length);
var t=g===e}else var t=!0;if(t){if(r.milliseconds!==void 0){let d=r.milliseconds,b=e;if(!(typeof d=="number"&&isFinite(d)))return w.errors=[0],!1;var t=b===e}else
var t=!0;if(t)if(r.thumbnail!==void 0){let d=e;if(typeof r.thumbnail!="string")return w.errors=[0],!1;var t=d===e}else var t=!0}}}}}}}}else return w.errors=[0],
!1;return w.errors=o,e===0}function z(r,{instancePath:i="",parentData:s,parentDataProperty:n,rootData:l=r}={}){let o=null,e=0;if(e===0)if(r&&typeof r=="object"&&
!Array.isArray(r)){let v;if(r.type===void 0&&(v="type")||r.entries===void 0&&(v="entries")||r.whole===void 0&&(v="whole"))return z.errors=[0],!1;if(r.type!==void 0){
let f=e;if(r.type!=="activity")return z.errors=[0],!1;var t=f===e}else var t=!0;if(t){if(r.entries!==void 0){let u=r.entries,a=e;if(e===a)if(Array.isArray(u)){var p=!0;
let m=u.length;for(let g=0;g<m;g++){let d=e;w(u[g],{instancePath:i+"/entries/"+g,parentData:u,parentDataProperty:g,rootData:l})||(o=o===null?w.errors:o.concat(w.
errors),e=o.length);var p=d===e;if(!p)break}}else return z.errors=[0],!1;var t=a===e}else var t=!0;if(t)if(r.whole!==void 0){let u=e;if(typeof r.whole!="boolean")
return z.errors=[0],!1;var t=u===e}else var t=!0}}else return z.errors=[0],!1;return z.errors=o,e===0}function L(r,{instancePath:i="",parentData:s,parentDataProperty:n,rootData:l=r}={}){let o=null,e=0;return r&&typeof r=="object"&&!Array.isArray(r)?(L.errors=o,e===
0):(L.errors=[0],!1)}function dr(r,{instancePath:i="",parentData:s,parentDataProperty:n,rootData:l=r}={}){let o=null,e=0;return typeof r!="string"?(dr.errors=[0],!1):r==="closed"||r===
"dormant"||r==="loading"||r==="silent"||r==="refused"||r==="untrusted"||r==="asleep"||r==="failed"||r==="off"||r==="connecting"||r==="on"||r==="replaced"||r==="\
expired"||r==="unsupported"?(dr.errors=o,e===0):(dr.errors=[0],!1)}function j(r,{instancePath:i="",parentData:s,parentDataProperty:n,rootData:l=r}={}){let o=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let p;if(r.
app===void 0&&(p="app")||r.title===void 0&&(p="title")||r.open===void 0&&(p="open")||r.connected===void 0&&(p="connected")||r.state===void 0&&(p="state")||r.tools===
void 0&&(p="tools"))return j.errors=[0],!1;if(r.app!==void 0){let v=e;if(typeof r.app!="string")return j.errors=[0],!1;var t=v===e}else var t=!0;if(t){if(r.title!==
void 0){let f=e;if(typeof r.title!="string")return j.errors=[0],!1;var t=f===e}else var t=!0;if(t){if(r.open!==void 0){let u=e;if(typeof r.open!="boolean")return j.
errors=[0],!1;var t=u===e}else var t=!0;if(t){if(r.connected!==void 0){let a=e;if(typeof r.connected!="boolean")return j.errors=[0],!1;var t=a===e}else var t=!0;
if(t){if(r.state!==void 0){let h=e;dr(r.state,{instancePath:i+"/state",parentData:r,parentDataProperty:"state",rootData:l})||(o=o===null?dr.errors:o.concat(dr.errors),
e=o.length);var t=h===e}else var t=!0;if(t){if(r.tools!==void 0){let m=r.tools,g=e;if(!(typeof m=="number"&&!(m%1)&&!isNaN(m)&&isFinite(m)))return j.errors=[0],
!1;if(e===g&&typeof m=="number"&&isFinite(m)&&(m<0||isNaN(m)))return j.errors=[0],!1;var t=g===e}else var t=!0;if(t){if(r.error!==void 0){let g=e;if(typeof r.error!=
"string")return j.errors=[0],!1;var t=g===e}else var t=!0;if(t)if(r.window!==void 0){let g=e;if(typeof r.window!="string")return j.errors=[0],!1;var t=g===e}else
var t=!0}}}}}}}else return j.errors=[0],!1;return j.errors=o,e===0}function gr(r,{instancePath:i="",parentData:s,parentDataProperty:n,rootData:l=r}={}){let o=null,e=0;return typeof r!="string"?(gr.errors=[0],!1):r==="allow"||r===
"ask"||r==="deny"?(gr.errors=o,e===0):(gr.errors=[0],!1)}function nr(r,{instancePath:i="",parentData:s,parentDataProperty:n,rootData:l=r}={}){let o=null,e=0;if(e===
0)if(r&&typeof r=="object"&&!Array.isArray(r)){let p;if(r.pattern===void 0&&(p="pattern")||r.policy===void 0&&(p="policy"))return nr.errors=[0],!1;if(r.pattern!==
void 0){let v=e;if(typeof r.pattern!="string")return nr.errors=[0],!1;var t=v===e}else var t=!0;if(t)if(r.policy!==void 0){let v=e;gr(r.policy,{instancePath:i+"\
/policy",parentData:r,parentDataProperty:"policy",rootData:l})||(o=o===null?gr.errors:o.concat(gr.errors),e=o.length);var t=v===e}else var t=!0}else return nr.errors=
[0],!1;return nr.errors=o,e===0}function mr(r,{instancePath:i="",parentData:s,parentDataProperty:n,rootData:l=r}={}){let o=null,e=0;return typeof r!="string"?(mr.errors=[0],!1):r==="on"||r==="\
connecting"||r==="disabled"||r==="needsKey"||r==="rejected"||r==="failed"?(mr.errors=o,e===0):(mr.errors=[0],!1)}function hr(r,{instancePath:i="",parentData:s,parentDataProperty:n,rootData:l=r}={}){let o=null,e=0;return typeof r!="string"?(hr.errors=[0],!1):r==="unknown"||
r==="available"||r==="unauthorized"||r==="forbidden"||r==="unavailable"||r==="error"?(hr.errors=o,e===0):(hr.errors=[0],!1)}function H(r,{instancePath:i="",parentData:s,
parentDataProperty:n,rootData:l=r}={}){let o=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let p;if(r.name===void 0&&(p="name")||r.url===void 0&&
(p="url")||r.state===void 0&&(p="state"))return H.errors=[0],!1;if(r.name!==void 0){let v=e;if(typeof r.name!="string")return H.errors=[0],!1;var t=v===e}else var t=!0;
if(t){if(r.url!==void 0){let f=e;if(typeof r.url!="string")return H.errors=[0],!1;var t=f===e}else var t=!0;if(t){if(r.state!==void 0){let u=e;hr(r.state,{instancePath:i+
"/state",parentData:r,parentDataProperty:"state",rootData:l})||(o=o===null?hr.errors:o.concat(hr.errors),e=o.length);var t=u===e}else var t=!0;if(t)if(r.detail!==
void 0){let u=e;if(typeof r.detail!="string")return H.errors=[0],!1;var t=u===e}else var t=!0}}}else return H.errors=[0],!1;return H.errors=o,e===0}function k(r,{
instancePath:i="",parentData:s,parentDataProperty:n,rootData:l=r}={}){let o=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let v;if(r.name===void 0&&
(v="name")||r.title===void 0&&(v="title")||r.state===void 0&&(v="state")||r.tools===void 0&&(v="tools")||r.endpoints===void 0&&(v="endpoints"))return k.errors=[
0],!1;if(r.name!==void 0){let f=e;if(typeof r.name!="string")return k.errors=[0],!1;var t=f===e}else var t=!0;if(t){if(r.title!==void 0){let u=e;if(typeof r.title!=
"string")return k.errors=[0],!1;var t=u===e}else var t=!0;if(t){if(r.provider!==void 0){let a=e;if(typeof r.provider!="string")return k.errors=[0],!1;var t=a===
e}else var t=!0;if(t){if(r.active!==void 0){let h=e;if(typeof r.active!="boolean")return k.errors=[0],!1;var t=h===e}else var t=!0;if(t){if(r.options!==void 0){
let m=e;L(r.options,{instancePath:i+"/options",parentData:r,parentDataProperty:"options",rootData:l})||(o=o===null?L.errors:o.concat(L.errors),e=o.length);var t=m===
e}else var t=!0;if(t){if(r.state!==void 0){let g=e;mr(r.state,{instancePath:i+"/state",parentData:r,parentDataProperty:"state",rootData:l})||(o=o===null?mr.errors:
o.concat(mr.errors),e=o.length);var t=g===e}else var t=!0;if(t){if(r.tools!==void 0){let d=r.tools,b=e;if(!(typeof d=="number"&&!(d%1)&&!isNaN(d)&&isFinite(d)))
return k.errors=[0],!1;if(e===b&&typeof d=="number"&&isFinite(d)&&(d<0||isNaN(d)))return k.errors=[0],!1;var t=b===e}else var t=!0;if(t){if(r.error!==void 0){let b=e;
if(typeof r.error!="string")return k.errors=[0],!1;var t=b===e}else var t=!0;if(t){if(r.keyVariable!==void 0){let $=e;if(typeof r.keyVariable!="string")return k.
errors=[0],!1;var t=$===e}else var t=!0;if(t)if(r.endpoints!==void 0){let $=r.endpoints,_=e;if(e===_)if(Array.isArray($)){var p=!0;let I=$.length;for(let P=0;P<
I;P++){let q=e;H($[P],{instancePath:i+"/endpoints/"+P,parentData:$,parentDataProperty:P,rootData:l})||(o=o===null?H.errors:o.concat(H.errors),e=o.length);var p=q===
e;if(!p)break}}else return k.errors=[0],!1;var t=_===e}else var t=!0}}}}}}}}}else return k.errors=[0],!1;return k.errors=o,e===0}function G(r,{instancePath:i="",parentData:s,parentDataProperty:n,rootData:l=r}={}){let o=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let p;if(r.
id===void 0&&(p="id")||r.label===void 0&&(p="label"))return G.errors=[0],!1;if(r.id!==void 0){let v=e;if(typeof r.id!="string")return G.errors=[0],!1;var t=v===
e}else var t=!0;if(t)if(r.label!==void 0){let v=e;if(typeof r.label!="string")return G.errors=[0],!1;var t=v===e}else var t=!0}else return G.errors=[0],!1;return G.
errors=o,e===0}function E(r,{instancePath:i="",parentData:s,parentDataProperty:n,rootData:l=r}={}){let o=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(
r)){let v;if(r.id===void 0&&(v="id")||r.text===void 0&&(v="text")||r.choices===void 0&&(v="choices"))return E.errors=[0],!1;if(r.id!==void 0){let f=e;if(typeof r.
id!="string")return E.errors=[0],!1;var t=f===e}else var t=!0;if(t){if(r.text!==void 0){let u=e;if(typeof r.text!="string")return E.errors=[0],!1;var t=u===e}else
var t=!0;if(t){if(r.choices!==void 0){let a=r.choices,h=e;if(e===h)if(Array.isArray(a)){var p=!0;let g=a.length;for(let d=0;d<g;d++){let b=e;G(a[d],{instancePath:i+
"/choices/"+d,parentData:a,parentDataProperty:d,rootData:l})||(o=o===null?G.errors:o.concat(G.errors),e=o.length);var p=b===e;if(!p)break}}else return E.errors=
[0],!1;var t=h===e}else var t=!0;if(t){if(r.detail!==void 0){let h=e;if(typeof r.detail!="string")return E.errors=[0],!1;var t=h===e}else var t=!0;if(t)if(r.input!==
void 0){let h=e;if(typeof r.input!="string")return E.errors=[0],!1;var t=h===e}else var t=!0}}}}else return E.errors=[0],!1;return E.errors=o,e===0}function A(r,{
instancePath:i="",parentData:s,parentDataProperty:n,rootData:l=r}={}){let o=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let h;if(r.type===void 0&&
(h="type")||r.apps===void 0&&(h="apps")||r.mcpUrl===void 0&&(h="mcpUrl")||r.program===void 0&&(h="program"))return A.errors=[0],!1;if(r.type!==void 0){let m=e;if(r.
type!=="apps")return A.errors=[0],!1;var t=m===e}else var t=!0;if(t){if(r.apps!==void 0){let g=r.apps,d=e;if(e===d)if(Array.isArray(g)){var p=!0;let $=g.length;
for(let _=0;_<$;_++){let T=e;j(g[_],{instancePath:i+"/apps/"+_,parentData:g,parentDataProperty:_,rootData:l})||(o=o===null?j.errors:o.concat(j.errors),e=o.length);
var p=T===e;if(!p)break}}else return A.errors=[0],!1;var t=d===e}else var t=!0;if(t){if(r.mcpUrl!==void 0){let d=e;if(typeof r.mcpUrl!="string")return A.errors=
[0],!1;var t=d===e}else var t=!0;if(t){if(r.program!==void 0){let b=e;if(typeof r.program!="string")return A.errors=[0],!1;var t=b===e}else var t=!0;if(t){if(r.
notice!==void 0){let $=e;if(typeof r.notice!="string")return A.errors=[0],!1;var t=$===e}else var t=!0;if(t){if(r.hubApps!==void 0){let _=r.hubApps,T=e;if(e===T)
if(Array.isArray(_)){var v=!0;let P=_.length;for(let q=0;q<P;q++){let U=e;if(typeof _[q]!="string")return A.errors=[0],!1;var v=U===e;if(!v)break}}else return A.
errors=[0],!1;var t=T===e}else var t=!0;if(t){if(r.policy!==void 0){let T=r.policy,I=e;if(e===I)if(Array.isArray(T)){var f=!0;let q=T.length;for(let U=0;U<q;U++){
let O=e;nr(T[U],{instancePath:i+"/policy/"+U,parentData:T,parentDataProperty:U,rootData:l})||(o=o===null?nr.errors:o.concat(nr.errors),e=o.length);var f=O===e;if(!f)
break}}else return A.errors=[0],!1;var t=I===e}else var t=!0;if(t){if(r.connections!==void 0){let I=r.connections,P=e;if(e===P)if(Array.isArray(I)){var u=!0;let U=I.
length;for(let O=0;O<U;O++){let Pr=e;k(I[O],{instancePath:i+"/connections/"+O,parentData:I,parentDataProperty:O,rootData:l})||(o=o===null?k.errors:o.concat(k.errors),
e=o.length);var u=Pr===e;if(!u)break}}else return A.errors=[0],!1;var t=P===e}else var t=!0;if(t){if(r.retiredKeys!==void 0){let P=r.retiredKeys,q=e;if(e===q)if(Array.
isArray(P)){var a=!0;let O=P.length;for(let Pr=0;Pr<O;Pr++){let Kr=e;if(typeof P[Pr]!="string")return A.errors=[0],!1;var a=Kr===e;if(!a)break}}else return A.errors=
[0],!1;var t=q===e}else var t=!0;if(t)if(r.question!==void 0){let P=e;E(r.question,{instancePath:i+"/question",parentData:r,parentDataProperty:"question",rootData:l})||
(o=o===null?E.errors:o.concat(E.errors),e=o.length);var t=P===e}else var t=!0}}}}}}}}}else return A.errors=[0],!1;return A.errors=o,e===0}function br(r,{instancePath:i="",parentData:s,parentDataProperty:n,rootData:l=r}={}){let o=null,e=0;return typeof r!="string"?(br.errors=[0],!1):r==="stopped"||
r==="upgrade"||r==="refused"?(br.errors=o,e===0):(br.errors=[0],!1)}function Y(r,{instancePath:i="",parentData:s,parentDataProperty:n,rootData:l=r}={}){let o=null,
e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let p;if(r.type===void 0&&(p="type")||r.reason===void 0&&(p="reason")||r.message===void 0&&(p="message"))
return Y.errors=[0],!1;if(r.type!==void 0){let v=e;if(r.type!=="bye")return Y.errors=[0],!1;var t=v===e}else var t=!0;if(t){if(r.reason!==void 0){let f=e;br(r.reason,
{instancePath:i+"/reason",parentData:r,parentDataProperty:"reason",rootData:l})||(o=o===null?br.errors:o.concat(br.errors),e=o.length);var t=f===e}else var t=!0;
if(t)if(r.message!==void 0){let f=e;if(typeof r.message!="string")return Y.errors=[0],!1;var t=f===e}else var t=!0}}else return Y.errors=[0],!1;return Y.errors=
o,e===0}var ue=sr;function sr(r,{instancePath:i="",parentData:s,parentDataProperty:n,rootData:l=r}={}){let o=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let p;
if(r.app===void 0&&(p="app")||r.page===void 0&&(p="page")||r.more===void 0&&(p="more"))return sr.errors=[0],!1;if(r.app!==void 0){let v=e;if(typeof r.app!="stri\
ng")return sr.errors=[0],!1;var t=v===e}else var t=!0;if(t){if(r.page!==void 0){let f=e;if(typeof r.page!="string")return sr.errors=[0],!1;var t=f===e}else var t=!0;
if(t)if(r.more!==void 0){let f=e;if(typeof r.more!="boolean")return sr.errors=[0],!1;var t=f===e}else var t=!0}}else return sr.errors=[0],!1;return sr.errors=o,
e===0}function vr(r,{instancePath:i="",parentData:s,parentDataProperty:n,rootData:l=r}={}){return vr.errors=null,!0}function Q(r,{instancePath:i="",parentData:s,parentDataProperty:n,rootData:l=r}={}){let o=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let p;if(r.
type===void 0&&(p="type")||r.app===void 0&&(p="app"))return Q.errors=[0],!1;if(r.type!==void 0){let v=e;if(r.type!=="close")return Q.errors=[0],!1;var t=v===e}else
var t=!0;if(t)if(r.app!==void 0){let v=e;if(typeof r.app!="string")return Q.errors=[0],!1;var t=v===e}else var t=!0}else return Q.errors=[0],!1;return Q.errors=
o,e===0}var ye=F;function F(r,{instancePath:i="",parentData:s,parentDataProperty:n,rootData:l=r}={}){let o=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let v;if(r.
type===void 0&&(v="type")||r.id===void 0&&(v="id")||r.op===void 0&&(v="op"))return F.errors=[0],!1;if(r.type!==void 0){let f=e;if(r.type!=="craft-embed:files")return F.
errors=[0],!1;var t=f===e}else var t=!0;if(t){if(r.id!==void 0){let u=e;if(typeof r.id!="string")return F.errors=[0],!1;var t=u===e}else var t=!0;if(t){if(r.op!==
void 0){let a=e;if(typeof r.op!="string")return F.errors=[0],!1;var t=a===e}else var t=!0;if(t){if(r.path!==void 0){let h=e;if(typeof r.path!="string")return F.
errors=[0],!1;var t=h===e}else var t=!0;if(t){if(r.bytes!==void 0){let m=e;vr(r.bytes,{instancePath:i+"/bytes",parentData:r,parentDataProperty:"bytes",rootData:l})||
(o=o===null?vr.errors:o.concat(vr.errors),e=o.length);var t=m===e}else var t=!0;if(t){if(r.uris!==void 0){let g=r.uris,d=e;if(e===d)if(Array.isArray(g)){var p=!0;
let $=g.length;for(let _=0;_<$;_++){let T=e;if(typeof g[_]!="string")return F.errors=[0],!1;var p=T===e;if(!p)break}}else return F.errors=[0],!1;var t=d===e}else
var t=!0;if(t){if(r.name!==void 0){let d=e;if(typeof r.name!="string")return F.errors=[0],!1;var t=d===e}else var t=!0;if(t)if(r.near!==void 0){let d=e;if(typeof r.
near!="string")return F.errors=[0],!1;var t=d===e}else var t=!0}}}}}}}else return F.errors=[0],!1;return F.errors=o,e===0}var de=xr;function xr(r,{instancePath:i="",parentData:s,parentDataProperty:n,rootData:l=r}={}){let o=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let p;
if(r.type===void 0&&(p="type")||r.message===void 0&&(p="message"))return xr.errors=[0],!1;if(r.type!==void 0){let v=e;if(r.type!=="craft-embed:mcp")return xr.errors=
[0],!1;var t=v===e}else var t=!0;if(t)if(r.message!==void 0){let v=e;L(r.message,{instancePath:i+"/message",parentData:r,parentDataProperty:"message",rootData:l})||
(o=o===null?L.errors:o.concat(L.errors),e=o.length);var t=v===e}else var t=!0}else return xr.errors=[0],!1;return xr.errors=o,e===0}var ge=J;function J(r,{instancePath:i="",parentData:s,parentDataProperty:n,rootData:l=r}={}){let o=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let p;if(r.
data===void 0&&(p="data")||r.size===void 0&&(p="size")||r.stamp===void 0&&(p="stamp"))return J.errors=[0],!1;if(r.data!==void 0){let v=e;if(typeof r.data!="stri\
ng")return J.errors=[0],!1;var t=v===e}else var t=!0;if(t){if(r.size!==void 0){let f=r.size,u=e;if(!(typeof f=="number"&&!(f%1)&&!isNaN(f)&&isFinite(f)))return J.
errors=[0],!1;if(e===u&&typeof f=="number"&&isFinite(f)&&(f<0||isNaN(f)))return J.errors=[0],!1;var t=u===e}else var t=!0;if(t)if(r.stamp!==void 0){let f=e;if(typeof r.
stamp!="string")return J.errors=[0],!1;var t=f===e}else var t=!0}}else return J.errors=[0],!1;return J.errors=o,e===0}function N(r,{instancePath:i="",parentData:s,parentDataProperty:n,rootData:l=r}={}){let o=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let p;if(r.
type===void 0&&(p="type")||r.app===void 0&&(p="app")||r.page===void 0&&(p="page")||r.id===void 0&&(p="id")||r.ok===void 0&&(p="ok"))return N.errors=[0],!1;if(r.
type!==void 0){let v=e;if(r.type!=="files-reply")return N.errors=[0],!1;var t=v===e}else var t=!0;if(t){if(r.app!==void 0){let f=e;if(typeof r.app!="string")return N.
errors=[0],!1;var t=f===e}else var t=!0;if(t){if(r.page!==void 0){let u=e;if(typeof r.page!="string")return N.errors=[0],!1;var t=u===e}else var t=!0;if(t){if(r.
id!==void 0){let a=e;if(typeof r.id!="string")return N.errors=[0],!1;var t=a===e}else var t=!0;if(t){if(r.ok!==void 0){let h=e;if(typeof r.ok!="boolean")return N.
errors=[0],!1;var t=h===e}else var t=!0;if(t){if(r.value!==void 0){let m=e;vr(r.value,{instancePath:i+"/value",parentData:r,parentDataProperty:"value",rootData:l})||
(o=o===null?vr.errors:o.concat(vr.errors),e=o.length);var t=m===e}else var t=!0;if(t)if(r.error!==void 0){let m=e;if(typeof r.error!="string")return N.errors=[0],
!1;var t=m===e}else var t=!0}}}}}}else return N.errors=[0],!1;return N.errors=o,e===0}function M(r,{instancePath:i="",parentData:s,parentDataProperty:n,rootData:l=r}={}){let o=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let v;if(r.
type===void 0&&(v="type")||r.app===void 0&&(v="app")||r.page===void 0&&(v="page")||r.paths===void 0&&(v="paths"))return M.errors=[0],!1;if(r.type!==void 0){let f=e;
if(r.type!=="hand")return M.errors=[0],!1;var t=f===e}else var t=!0;if(t){if(r.app!==void 0){let u=e;if(typeof r.app!="string")return M.errors=[0],!1;var t=u===
e}else var t=!0;if(t){if(r.page!==void 0){let a=e;if(typeof r.page!="string")return M.errors=[0],!1;var t=a===e}else var t=!0;if(t)if(r.paths!==void 0){let a=r.
paths,h=e;if(e===h)if(Array.isArray(a)){var p=!0;let g=a.length;for(let d=0;d<g;d++){let b=e;if(typeof a[d]!="string")return M.errors=[0],!1;var p=b===e;if(!p)break}}else
return M.errors=[0],!1;var t=h===e}else var t=!0}}}else return M.errors=[0],!1;return M.errors=o,e===0}var me=cr;function cr(r,{instancePath:i="",parentData:s,parentDataProperty:n,rootData:l=r}={}){let o=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let p;
if(r.paths===void 0&&(p="paths"))return cr.errors=[0],!1;if(r.paths!==void 0){let v=r.paths;if(e===e)if(Array.isArray(v)){var t=!0;let f=v.length;for(let u=0;u<
f;u++){let a=e;if(typeof v[u]!="string")return cr.errors=[0],!1;var t=a===e;if(!t)break}}else return cr.errors=[0],!1}}else return cr.errors=[0],!1;return cr.errors=
o,e===0}var he=B;function B(r,{instancePath:i="",parentData:s,parentDataProperty:n,rootData:l=r}={}){let o=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let p;if(r.
craft===void 0&&(p="craft")||r.contract===void 0&&(p="contract")||r.auth===void 0&&(p="auth"))return B.errors=[0],!1;if(r.craft!==void 0){let v=e;if(typeof r.craft!=
"string")return B.errors=[0],!1;var t=v===e}else var t=!0;if(t){if(r.contract!==void 0){let f=r.contract,u=e;if(!(typeof f=="number"&&!(f%1)&&!isNaN(f)&&isFinite(
f)))return B.errors=[0],!1;if(e===u&&typeof f=="number"&&isFinite(f)&&(f<0||isNaN(f)))return B.errors=[0],!1;var t=u===e}else var t=!0;if(t){if(r.auth!==void 0){
let u=e;if(typeof r.auth!="boolean")return B.errors=[0],!1;var t=u===e}else var t=!0;if(t)if(r.proof!==void 0){let u=e;if(typeof r.proof!="string")return B.errors=
[0],!1;var t=u===e}else var t=!0}}}else return B.errors=[0],!1;return B.errors=o,e===0}var be=Qr;function Qr(r,{instancePath:i="",parentData:s,parentDataProperty:n,rootData:l=r}={}){let o=null,e=0;return r&&typeof r=="object"&&!Array.isArray(r)?(Qr.
errors=o,e===0):(Qr.errors=[0],!1)}var _e=Xr;function V(r,{instancePath:i="",parentData:s,parentDataProperty:n,rootData:l=r}={}){let o=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let p;if(r.
type===void 0&&(p="type")||r.app===void 0&&(p="app")||r.title===void 0&&(p="title"))return V.errors=[0],!1;if(r.type!==void 0){let v=e;if(r.type!=="open")return V.
errors=[0],!1;var t=v===e}else var t=!0;if(t){if(r.app!==void 0){let f=e;if(typeof r.app!="string")return V.errors=[0],!1;var t=f===e}else var t=!0;if(t)if(r.title!==
void 0){let f=e;if(typeof r.title!="string")return V.errors=[0],!1;var t=f===e}else var t=!0}}else return V.errors=[0],!1;return V.errors=o,e===0}function _r(r,{instancePath:i="",parentData:s,parentDataProperty:n,rootData:l=r}={}){let o=null,e=0;return typeof r!="string"?(_r.errors=[0],!1):r==="signIn"||r===
"reload"||r==="workbench"||r==="setMcpUrl"||r==="settings"||r==="trust"?(_r.errors=o,e===0):(_r.errors=[0],!1)}function X(r,{instancePath:i="",parentData:s,parentDataProperty:n,
rootData:l=r}={}){let o=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let v;if(r.text===void 0&&(v="text")||r.actions===void 0&&(v="actions"))return X.
errors=[0],!1;if(r.text!==void 0){let f=e;if(typeof r.text!="string")return X.errors=[0],!1;var p=f===e}else var p=!0;if(p)if(r.actions!==void 0){let f=r.actions,
u=e;if(e===u)if(Array.isArray(f)){var t=!0;let h=f.length;for(let m=0;m<h;m++){let g=e;_r(f[m],{instancePath:i+"/actions/"+m,parentData:f,parentDataProperty:m,rootData:l})||
(o=o===null?_r.errors:o.concat(_r.errors),e=o.length);var t=g===e;if(!t)break}}else return X.errors=[0],!1;var p=u===e}else var p=!0}else return X.errors=[0],!1;
return X.errors=o,e===0}function Z(r,{instancePath:i="",parentData:s,parentDataProperty:n,rootData:l=r}={}){let o=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let p;if(r.
text===void 0&&(p="text")||r.running===void 0&&(p="running"))return Z.errors=[0],!1;if(r.text!==void 0){let v=e;if(typeof r.text!="string")return Z.errors=[0],!1;
var t=v===e}else var t=!0;if(t)if(r.running!==void 0){let v=e;if(typeof r.running!="boolean")return Z.errors=[0],!1;var t=v===e}else var t=!0}else return Z.errors=
[0],!1;return Z.errors=o,e===0}function R(r,{instancePath:i="",parentData:s,parentDataProperty:n,rootData:l=r}={}){let o=null,e=0;if(e===0)if(r&&typeof r=="obje\
ct"&&!Array.isArray(r)){let p;if(r.type===void 0&&(p="type")||r.app===void 0&&(p="app")||r.title===void 0&&(p="title"))return R.errors=[0],!1;if(r.type!==void 0){
let v=e;if(r.type!=="view")return R.errors=[0],!1;var t=v===e}else var t=!0;if(t){if(r.app!==void 0){let f=e;if(typeof r.app!="string")return R.errors=[0],!1;var t=f===
e}else var t=!0;if(t){if(r.title!==void 0){let u=e;if(typeof r.title!="string")return R.errors=[0],!1;var t=u===e}else var t=!0;if(t){if(r.url!==void 0){let a=e;
if(typeof r.url!="string")return R.errors=[0],!1;var t=a===e}else var t=!0;if(t){if(r.hello!==void 0){let h=e;L(r.hello,{instancePath:i+"/hello",parentData:r,parentDataProperty:"\
hello",rootData:l})||(o=o===null?L.errors:o.concat(L.errors),e=o.length);var t=h===e}else var t=!0;if(t){if(r.greet!==void 0){let m=e;if(typeof r.greet!="boolea\
n")return R.errors=[0],!1;var t=m===e}else var t=!0;if(t){if(r.note!==void 0){let g=e;X(r.note,{instancePath:i+"/note",parentData:r,parentDataProperty:"note",rootData:l})||
(o=o===null?X.errors:o.concat(X.errors),e=o.length);var t=g===e}else var t=!0;if(t){if(r.question!==void 0){let d=e;E(r.question,{instancePath:i+"/question",parentData:r,
parentDataProperty:"question",rootData:l})||(o=o===null?E.errors:o.concat(E.errors),e=o.length);var t=d===e}else var t=!0;if(t){if(r.paused!==void 0){let b=e;if(typeof r.
paused!="boolean")return R.errors=[0],!1;var t=b===e}else var t=!0;if(t)if(r.activity!==void 0){let b=e;Z(r.activity,{instancePath:i+"/activity",parentData:r,parentDataProperty:"\
activity",rootData:l})||(o=o===null?Z.errors:o.concat(Z.errors),e=o.length);var t=b===e}else var t=!0}}}}}}}}}else return R.errors=[0],!1;return R.errors=o,e===
0}function rr(r,{instancePath:i="",parentData:s,parentDataProperty:n,rootData:l=r}={}){let o=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let p;
if(r.type===void 0&&(p="type")||r.url===void 0&&(p="url"))return rr.errors=[0],!1;if(r.type!==void 0){let v=e;if(r.type!=="locate")return rr.errors=[0],!1;var t=v===
e}else var t=!0;if(t)if(r.url!==void 0){let v=e;if(typeof r.url!="string")return rr.errors=[0],!1;var t=v===e}else var t=!0}else return rr.errors=[0],!1;return rr.
errors=o,e===0}function lr(r,{instancePath:i="",parentData:s,parentDataProperty:n,rootData:l=r}={}){let o=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let t;
if(r.type===void 0&&(t="type"))return lr.errors=[0],!1;if(r.type!==void 0&&r.type!=="ping")return lr.errors=[0],!1}else return lr.errors=[0],!1;return lr.errors=
o,e===0}function pr(r,{instancePath:i="",parentData:s,parentDataProperty:n,rootData:l=r}={}){let o=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let t;
if(r.type===void 0&&(t="type"))return pr.errors=[0],!1;if(r.type!==void 0&&r.type!=="show-chat")return pr.errors=[0],!1}else return pr.errors=[0],!1;return pr.errors=
o,e===0}function er(r,{instancePath:i="",parentData:s,parentDataProperty:n,rootData:l=r}={}){let o=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let p;
if(r.type===void 0&&(p="type")||r.text===void 0&&(p="text"))return er.errors=[0],!1;if(r.type!==void 0){let v=e;if(r.type!=="tell")return er.errors=[0],!1;var t=v===
e}else var t=!0;if(t)if(r.text!==void 0){let v=e;if(typeof r.text!="string")return er.errors=[0],!1;var t=v===e}else var t=!0}else return er.errors=[0],!1;return er.
errors=o,e===0}function Xr(r,{instancePath:i="",parentData:s,parentDataProperty:n,rootData:l=r}={}){let o=null,e=0,t=e,p=!1,v=null,f=e;A(r,{instancePath:i,parentData:s,
parentDataProperty:n,rootData:l})||(o=o===null?A.errors:o.concat(A.errors),e=o.length);var a=f===e;a&&(p=!0,v=0);let u=e;V(r,{instancePath:i,parentData:s,parentDataProperty:n,
rootData:l})||(o=o===null?V.errors:o.concat(V.errors),e=o.length);var a=u===e;if(a&&p)p=!1,v=[v,1];else{a&&(p=!0,v=1);let h=e;Q(r,{instancePath:i,parentData:s,parentDataProperty:n,
rootData:l})||(o=o===null?Q.errors:o.concat(Q.errors),e=o.length);var a=h===e;if(a&&p)p=!1,v=[v,2];else{a&&(p=!0,v=2);let g=e;R(r,{instancePath:i,parentData:s,parentDataProperty:n,
rootData:l})||(o=o===null?R.errors:o.concat(R.errors),e=o.length);var a=g===e;if(a&&p)p=!1,v=[v,3];else{a&&(p=!0,v=3);let b=e;rr(r,{instancePath:i,parentData:s,
parentDataProperty:n,rootData:l})||(o=o===null?rr.errors:o.concat(rr.errors),e=o.length);var a=b===e;if(a&&p)p=!1,v=[v,4];else{a&&(p=!0,v=4);let _=e;lr(r,{instancePath:i,
parentData:s,parentDataProperty:n,rootData:l})||(o=o===null?lr.errors:o.concat(lr.errors),e=o.length);var a=_===e;if(a&&p)p=!1,v=[v,5];else{a&&(p=!0,v=5);let I=e;
pr(r,{instancePath:i,parentData:s,parentDataProperty:n,rootData:l})||(o=o===null?pr.errors:o.concat(pr.errors),e=o.length);var a=I===e;if(a&&p)p=!1,v=[v,6];else{
a&&(p=!0,v=6);let q=e;Y(r,{instancePath:i,parentData:s,parentDataProperty:n,rootData:l})||(o=o===null?Y.errors:o.concat(Y.errors),e=o.length);var a=q===e;if(a&&
p)p=!1,v=[v,7];else{a&&(p=!0,v=7);let O=e;N(r,{instancePath:i,parentData:s,parentDataProperty:n,rootData:l})||(o=o===null?N.errors:o.concat(N.errors),e=o.length);
var a=O===e;if(a&&p)p=!1,v=[v,8];else{a&&(p=!0,v=8);let Kr=e;M(r,{instancePath:i,parentData:s,parentDataProperty:n,rootData:l})||(o=o===null?M.errors:o.concat(M.
errors),e=o.length);var a=Kr===e;if(a&&p)p=!1,v=[v,9];else{a&&(p=!0,v=9);let ri=e;er(r,{instancePath:i,parentData:s,parentDataProperty:n,rootData:l})||(o=o===null?
er.errors:o.concat(er.errors),e=o.length);var a=ri===e;if(a&&p)p=!1,v=[v,10];else{a&&(p=!0,v=10);let ei=e;z(r,{instancePath:i,parentData:s,parentDataProperty:n,
rootData:l})||(o=o===null?z.errors:o.concat(z.errors),e=o.length);var a=ei===e;a&&p?(p=!1,v=[v,11]):a&&(p=!0,v=11)}}}}}}}}}}if(p)e=t,o!==null&&(t?o.length=t:o=null);else
return o===null?o=[0]:o.push(0),e++,Xr.errors=o,!1;return Xr.errors=o,e===0}var De=or;function or(r,{instancePath:i="",parentData:s,parentDataProperty:n,rootData:l=r}={}){let o=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(
r)){let p;if(r.type===void 0&&(p="type")||r.app===void 0&&(p="app")||r.title===void 0&&(p="title"))return or.errors=[0],!1;if(r.type!==void 0){let v=e;if(r.type!==
"open")return or.errors=[0],!1;var t=v===e}else var t=!0;if(t){if(r.app!==void 0){let f=e;if(typeof r.app!="string")return or.errors=[0],!1;var t=f===e}else var t=!0;
if(t)if(r.title!==void 0){let f=e;if(typeof r.title!="string")return or.errors=[0],!1;var t=f===e}else var t=!0}}else return or.errors=[0],!1;return or.errors=o,
e===0}var Ae=Zr;function Zr(r,{instancePath:i="",parentData:s,parentDataProperty:n,rootData:l=r}={}){let o=null,e=0,t=e,p=!1,v=e;typeof r!="string"&&(o===null?o=[0]:o.
push(0),e++);var f=v===e;if(p=p||f,!p){let u=e;typeof r=="number"&&isFinite(r)||(o===null?o=[0]:o.push(0),e++);var f=u===e;p=p||f}if(p)e=t,o!==null&&(t?o.length=
t:o=null);else return o===null?o=[0]:o.push(0),e++,Zr.errors=o,!1;return Zr.errors=o,e===0}var Pe=ur;function ur(r,{instancePath:i="",parentData:s,parentDataProperty:n,rootData:l=r}={}){let o=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let p;
if(r.key===void 0&&(p="key"))return ur.errors=[0],!1;if(r.key!==void 0){let v=e;if(typeof r.key!="string")return ur.errors=[0],!1;var t=v===e}else var t=!0;if(t)
if(r.workspace!==void 0){let v=e;if(typeof r.workspace!="string")return ur.errors=[0],!1;var t=v===e}else var t=!0}else return ur.errors=[0],!1;return ur.errors=
o,e===0}var we="craft.v1.key",Sr="craft.v1.workspace";function Fr(){return localStorage.getItem(we)||void 0}function re(){let r=sessionStorage.getItem(Sr)??localStorage.
getItem(Sr)??"";return sessionStorage.setItem(Sr,r),r}async function ke(){let r=new URLSearchParams(location.hash.slice(1)).get("ticket");if(r!==null){history.replaceState(
null,"",location.pathname+location.search);try{let i=await fetch("/sign-in",{method:"POST",headers:{"content-type":"application/json"},body:JSON.stringify({ticket:r})}),
s=await i.text();if(!i.ok)return s||`The gateway refused the link with status ${i.status}.`;let n=S(s);if(!Pe(n))return"The gateway\u2019s answer to the link held no\
 key.";for(let l of[sessionStorage,localStorage])l.setItem(Sr,n.workspace??"");localStorage.setItem(we,n.key);return}catch(i){return`Could not sign in: ${x(i)}`}}}function jr(r,i){return r.length>i||r.length*3>i&&new TextEncoder().encode(r).length>i}var li=10,Nr=class{constructor(i,s){this.onMessage=i;this.onDrop=s}onMessage;onDrop;unfinished=new Map;add(i){let s=i.indexOf(li),n=s>0&&S(new TextDecoder().decode(
i.subarray(0,s)));if(!ue(n))return;let{app:l,page:o,more:e}=n,t=i.subarray(s+1),p=this.unfinished.get(l)??{decoder:new TextDecoder,text:"",bytes:0};p.bytes+=t.length;
let v=p.bytes<=67108864;if(p.text=v?p.text+p.decoder.decode(t,{stream:e}):"",e){this.unfinished.set(l,p);return}this.unfinished.delete(l),v?this.onMessage(l,{type:"\
mcp",page:o,text:p.text}):this.onDrop(l,`it is over ${67108864/1048576} MiB`)}};function fr(r){return r.readyState===1}var vi=1048576,fi=4*67108864,xe=16*1024,Ee=50,je=new TextEncoder,Rr=class{constructor(i,s,n){this.socket=i;this.onDrop=s;this.bytesOfFiles=n}socket;onDrop;bytesOfFiles;queues=new Map;sending=!1;add(i,{
page:s,text:n}){let l=je.encode(n),o=this.queues.get(i)??{messages:[],bytes:0};if(l.length>67108864)return this.onDrop(i,`it is over ${67108864/1048576} MiB`);if(o.
bytes>fi)return this.onDrop(i,"the app sends faster than the link can carry");o.messages.push({page:s,rest:l}),o.bytes+=l.length+xe,this.queues.set(i,o),this.sending||
this.sendAll()}async sendAll(){this.sending=!0;let i=performance.now();for(let[s,n]of this.queues){for(;fr(this.socket)&&this.socket.bufferedAmount-this.bytesOfFiles()>=
vi;)await(performance.now()-i<Ee?ai():ci());if(!fr(this.socket))break;this.sendChunk(s,n),i=performance.now(),this.queues.delete(s),n.messages.length>0&&this.queues.
set(s,n)}this.sending=!1}sendChunk(i,s){let n=s.messages[0],l=f=>je.encode(`${JSON.stringify({app:i,page:n.page,more:f})}
`),o=l(!1),e=n.rest.subarray(0,262144-o.length),t=e.length<n.rest.length,p=t?l(!0):o,v=new Uint8Array(p.length+e.length);v.set(p),v.set(e,p.length),this.socket.
send(v),n.rest=n.rest.subarray(e.length),s.bytes-=e.length+(t?0:xe),t||s.messages.shift()}};function ai(){let{port1:r,port2:i}=new MessageChannel;return new Promise(
s=>{r.addEventListener("message",()=>{r.close(),s()}),r.start(),i.postMessage(null)})}function ci(){return new Promise(r=>setTimeout(r,Ee))}var ui=5e3;async function $e(r,i){let s=W(),n=await fetch(new URL(`/healthz?nonce=${s}`,r),{redirect:"manual",signal:AbortSignal.timeout(ui)}),l=S(await n.text()),
o=r.port||(r.protocol==="https:"?"443":"80");return he(l)&&l.proof===await yi(i,`craft-gateway ${o} ${s}`)}async function yi(r,i){let s=new TextEncoder,n={name:"\
HMAC",hash:"SHA-256"},l=await crypto.subtle.importKey("raw",s.encode(r),n,!1,["sign"]);return Jr(new Uint8Array(await crypto.subtle.sign("HMAC",l,s.encode(i))))}var di=1,gi=1e3,mi=50,qe=1e3,hi=1e4,Cr=class{constructor(i){this.owner=i}owner;windowId=W();panels=new Map;questions=new Map;borrowers=new Map;current={state:"c\
onnecting"};connection;focused=!1;blurredAt;delayMs=0;retry;get status(){return this.current}start(){this.attempt()}close(){this.setStatus({state:"closed"}),clearTimeout(
this.retry),this.connection?.socket.close(gi)}reportWindow(){let i=this.blurredAt===void 0?void 0:Math.max(0,Date.now()-this.blurredAt);this.send({type:"window",
contract:di,window:this.windowId,...this.owner.describe(),panels:[...this.panels.values()],focusedAgo:this.focused?0:i})}reportFocus(i){i!==this.focused&&(this.
focused=i,i?this.send({type:"focus"}):this.blurredAt=Date.now())}reportPanel(i){this.panels.set(i.app,i),this.send({type:"panel",panel:i})}reportClosed(i){this.
questions.delete(i);for(let[s,n]of this.borrowers)n.app===i&&this.borrowers.delete(s);this.panels.delete(i)&&this.send({type:"closed",app:i})}reportTrust(i){this.
send({type:"trust",app:i})}reportRule(i,s){this.send({type:"policy",pattern:i,policy:s})}reportAnswer(i){this.send(i)}reportLocated(i,s){this.send({type:"locate\
d",url:i,outside:s})}reportFrom(i,s){if(s.type==="answer")return s.question===this.questions.get(i)?this.send(s):void 0;if(s.app===i){if(s.type==="pause")return this.
send(s);this.borrowers.set(s.id,{app:i,page:s.page,bytes:s.data?.length??0}),this.connection&&fr(this.connection.socket)?this.send(s):this.failFiles("the gatewa\
y is not running, so nothing was read or saved",[s.id])}}reportOpenFiles(i,s){this.send({type:"open-files",app:i,paths:s})}sendMcp(i,s){this.connection&&fr(this.
connection.socket)&&this.connection.outbox.add(i,s)}get closed(){return this.current.state==="closed"}async attempt(){let i={state:"away"};try{let s=await this.
owner.access(),n=new URL("origin"in s?s.origin:`http://127.0.0.1:${s.port}`);await $e(n,s.key)?this.closed||await this.converse(n,s.key):i={state:"unproven"}}catch(s){
i={state:"away",error:x(s)}}this.closed||(this.retry=setTimeout(()=>{this.attempt()},this.delayMs),this.delayMs=Math.min(this.delayMs*2||mi,qe),this.setStatus({
...i,bye:this.current.bye}))}async converse(i,s){let n=`${i.origin.replace(/^http/,"ws")}/link`,l=new this.owner.WebSocket(n,["craft-link",`craft-key.${s}`]),o=(f,u)=>this.
owner.warn(`Dropped a message of ${f}: ${u}.`),e=new Nr((f,u)=>this.owner.onMcp(f,u),o),t=()=>[...this.borrowers.values()].reduce((f,{bytes:u})=>f+u,0);this.connection=
{socket:l,outbox:new Rr(l,o,t)};let p=Date.now(),v=setTimeout(()=>l.close(),hi);l.binaryType="arraybuffer",l.addEventListener("open",()=>{clearTimeout(v),this.reportWindow()}),
l.addEventListener("message",({data:f})=>{this.closed||(typeof f=="string"?this.receive(S(f),l):e.add(new Uint8Array(f)))}),l.addEventListener("error",()=>{}),await new Promise(
f=>l.addEventListener("close",f)),clearTimeout(v),this.connection=void 0,this.failFiles("the link to the gateway broke before it answered. Try again",[...this.borrowers.
keys()]),Date.now()-p>qe&&(this.delayMs=0)}receive(i,s){if(_e(i)){if(i.type==="bye")return this.setStatus({state:"away",bye:i});if(this.setStatus({state:"linked"}),
i.type==="view"&&this.questions.set(i.app,i.question?.id),i.type==="files-reply"&&this.borrowers.delete(i.id),i.type!=="ping")return this.owner.onCommand(i);this.
owner.roundTrip().then(()=>this.send({type:"pong"},s),n=>this.owner.warn(`The window did not answer the heartbeat: ${x(n)}`))}}failFiles(i,s){for(let n of s){let l=this.
borrowers.get(n);this.borrowers.delete(n),l&&this.owner.onCommand({type:"files-reply",app:l.app,page:l.page,id:n,ok:!1,error:i})}}send(i,s=this.connection?.socket){
s&&fr(s)&&s.send(JSON.stringify(i))}setStatus(i){JSON.stringify(i)!==JSON.stringify(this.current)&&(this.current=i,this.owner.onStatus(i))}};var bi=600,_i=4096,Dr=class{constructor(i,s){this.onAnswer=i;this.returnFocus=s;this.element.addEventListener("keydown",n=>this.onKey(n))}onAnswer;returnFocus;element=c(
"div",{class:"panel-card panel-question",role:"alertdialog",tabindex:"-1",hidden:""});shown;controls;calm;show(i){if(i?.id===this.shown?.id)return;let s=o=>document.
hasFocus()&&!!o?.contains(document.activeElement),[n,l]=[s(this.element),s(this.element.closest(".panel"))];if(this.shown=i,this.element.hidden=!i,this.element.
replaceChildren(...i?this.render(i):[]),!i)return void(n&&this.returnFocus());this.element.setAttribute("aria-label",i.text),this.waitForCalm(),l&&this.element.
focus()}render({text:i,detail:s,input:n,choices:l}){if(this.controls=c("fieldset",{disabled:""}),s&&this.controls.append(c("pre",{tabindex:n===void 0?"0":"-1"},
s)),n!==void 0){let e={spellcheck:"false",autocapitalize:"off",autocomplete:"off",autocorrect:"off"},t={maxlength:String(_i)};this.controls.append(c("input",{type:"\
text","aria-label":i,value:n,...e,...t}))}let o=l.map(e=>D({},()=>this.answer(e),e.label));return this.controls.append(c("div",{class:"panel-actions"},...o)),[c(
"p",{},i),this.controls]}waitForCalm(){clearTimeout(this.calm),this.calm=setTimeout(()=>this.controls?.removeAttribute("disabled"),bi)}onKey(i){if(this.controls?.
disabled)return i.preventDefault(),this.waitForCalm();if(i.target===this.element||i.isComposing)return;let s=this.shown?.choices??[];i.key==="Escape"&&this.answer(
s.at(-1)),!(i.key!=="Enter"||!(i.target instanceof HTMLInputElement))&&(i.preventDefault(),this.answer(s[0]))}answer(i){if(!this.shown||!i)return;let s=this.element.
querySelector("input")?.value,n=this.shown.id;this.show(void 0),this.onAnswer({type:"answer",question:n,choice:i.id,text:s&&qr(s)})}};var Di={closed:["Closed","idle"],dormant:["Not shown yet","idle"],loading:["Loading\u2026","busy"],silent:["Not answering","bad"],refused:["Origin refused","bad"],
untrusted:["Needs your trust","bad"],asleep:["Asleep","busy"],failed:["Failed","bad"],off:["Not connected","bad"],connecting:["Connecting\u2026","busy"],on:["Co\
nnecting\u2026","busy"],replaced:["In use in another tab","bad"],expired:["Key expired","bad"],unsupported:["No agent support","bad"]};function Se(r,i,s){if(!i)
return["Waiting for the gateway","idle"];if(!r.connected)return Di[r.state];let n=`${r.tools} ${r.tools===1?"tool":"tools"}`;return[s?`No panel \xB7 ${n}`:`Conn\
ected \xB7 ${n}`,"good"]}var Tr=class{constructor(i,s){this.list=i;this.tabs=s}list;tabs;rows=new Map;show(i,s){let n=new Map;for(let l of i){let o=this.rows.get(l.app)??new ee(l.app,this.
tabs);o.show(l,s),n.set(l.app,o)}[...n.keys()].join()!==[...this.rows.keys()].join()&&this.list.replaceChildren(...Array.from(n.values(),l=>l.item)),this.rows=n}},
ee=class{constructor(i,s){this.tabs=s;let n=c("span",{class:"state"},ar(),this.label),l=()=>s.open({type:"open",app:i,title:this.title.textContent});this.opener=
D({},l,this.initial,this.title,n),this.item=c("li",{"data-app":i},this.opener,this.error);let o=[...i].reduce((e,t)=>(e*31+t.charCodeAt(0))%360,0);this.initial.
style.setProperty("--hue",String(o))}tabs;item;opener;initial=c("span",{class:"initial","aria-hidden":"true"});title=c("span",{class:"title"});label=c("span");error=c(
"p",{class:"error"});show(i,s){let n=i.open&&!this.tabs.panel(i.app),[l,o]=Se(i,s,n);this.tabs.setTone(i.app,o),this.opener.disabled=n,this.item.dataset.tone=o,
this.opener.setAttribute("aria-current",String(i.app===this.tabs.selected)),this.initial.textContent=[...i.title][0]??"",this.title.textContent=i.title,this.label.
textContent=l,wr(this.error,s&&i.state!=="loading"?i.error:void 0)}};var Ai="/chat.js",Fe="craft.chat-shown.v1",Pi;function Ne(){y("toggle-chat").addEventListener("click",async()=>{await Er(!!y("chat").hidden),y("chat").querySelector(
"textarea")?.focus()}),sessionStorage.getItem(Fe)==="true"&&Er(!0)}async function Er(r){y("chat").hidden=!r,y("toggle-chat").setAttribute("aria-expanded",String(
r)),sessionStorage.setItem(Fe,String(r));try{r&&await(Pi??=wi())}catch(i){kr(`The chat did not load (${x(i)}). Reload this page once the gateway is running.`),await Er(
!1)}}function wi(){return document.head.append(c("link",{rel:"stylesheet",href:"/chat.css"})),import(Ai)}var ki={running:["running","busy"],done:["done","good"],failed:["failed","bad"],notRun:["not run","idle"],unknown:["outcome unknown","bad"],cancelled:["cancelle\
d","idle"]};function Re(r,{entries:i,whole:s}){return[...new Map([...s?[]:r,...i].map(l=>[l.id,l])).values()].toSorted((l,o)=>o.id-l.id).slice(0,200)}function Ce({
agent:r,outcome:i,milliseconds:s,began:n}){let[l,o]=ki[i],e=s===void 0?[]:[xi(s)];return[[l,...e,r,new Date(n).toLocaleTimeString()].join(" \xB7 "),o]}function Te({
thumbnail:r=""}){return/^data:image\/png;base64,[\w+/=]+$/.test(r)?r:void 0}function xi(r){return r<1e3?`${Math.ceil(r)} ms`:`${(r/1e3).toFixed(1)} s`}var Ir=class{constructor(i){this.onRule=i;let[s,n]=[y("oversight"),y("toggle-oversight")];n.addEventListener("click",()=>{s.hidden=!s.hidden,n.setAttribute("ari\
a-expanded",String(!s.hidden)),this.showEntries()});let l=y("rule-pattern");y("add-rule").addEventListener("submit",o=>{o.preventDefault(),i(l.value.trim(),y("r\
ule-policy").value),l.value=""})}onRule;entries=[];rows=new WeakMap;shownRules;showActivity(i){this.entries=Re(this.entries,i),this.showEntries()}showPolicy(i=[]){
if(JSON.stringify(i)===this.shownRules)return;this.shownRules=JSON.stringify(i);let s=({pattern:n,policy:l})=>{let o={class:"icon-button cross","aria-label":`Re\
move the rule ${n}`},e=D(o,()=>this.onRule(n));return c("li",{},c("code",{},n),l,e)};y("rules").replaceChildren(...i.map(s))}showEntries(){y("oversight").hidden||
y("calls").replaceChildren(...this.entries.map(i=>this.row(i)))}row(i){let s=this.rows.get(i);if(s)return s;let[n,l]=Ce(i),o=Te(i),e=c("summary",{},ar(),c("stro\
ng",{},i.tool),c("span",{},n));o&&e.append(c("img",{src:o,alt:"The result's image"}));let t=c("li",{"data-tone":l},c("details",{},e,c("code",{},i.arguments)));return this.
rows.set(i,t),t}};var Or=class{constructor(i){this.onPause=i}onPause;text=c("span");toggle=D({},()=>this.onPause(!this.paused),"Pause");element=c("div",{class:"panel-bar"},this.text,
this.toggle);paused=!1;show({paused:i=!1,activity:s}){let n=s?.running?`${s.text}.`:"Agents wait until you resume.";this.paused=i,this.element.dataset.state=i?"\
paused":s?.running?"running":"idle",this.text.textContent=i?`Paused. ${n}`:s?.text??"No agent has used this app yet",this.toggle.textContent=i?"Resume":"Pause"}};function Ie(r){let i=r instanceof ArrayBuffer||r instanceof Uint8ClampedArray?new Uint8Array(r):r;if(i instanceof Uint8Array||Array.isArray(i)){if(ie(i.length),
i instanceof Uint8Array)return i;if(i.findIndex(s=>!Number.isInteger(s)||s<0||s>255)<0)return new Uint8Array(i)}throw new Error("write needs bytes: a Uint8Array\
, an ArrayBuffer or an array of numbers from 0 to 255")}function ie(r){if(r>209715200)throw new Error(`the file is over the limit of ${209715200/1048576} MiB`)}function Oe(r){if(r.toBase64)return r.toBase64();let i="";for(let s=0;s<r.length;s+=8192)i+=Reflect.apply(String.fromCharCode,void 0,r.subarray(s,s+8192));return btoa(
i)}function Me(r){if(Uint8Array.fromBase64)return Uint8Array.fromBase64(r);let i=atob(r),s=new Uint8Array(i.length);for(let n=0;n<s.length;n++)s[n]=i.charCodeAt(
n);return s}var Lr=1048576,ji=3,Ei=3,Wr=class extends Error{};async function Le(r,i){for(let s=1;;s++)try{return await $i(r,i)}catch(n){if(!(n instanceof Wr)||s===Ei)throw n}}
async function $i(r,i){let s=async p=>{let v=await r({op:"read",path:i,offset:p});if(!ge(v))throw new Error("the gateway's answer is not part of a file");return v},
{size:n,stamp:l,data:o}=await s(0);ie(n);let e=new Uint8Array(n),t=(p,v)=>{let f=Me(v.data);if(v.stamp!==l||f.length!==Math.min(Lr,n-p))throw new Wr(`${i} kept \
changing while it was read`);e.set(f,p)};return t(0,{data:o,stamp:l}),await Ue(n,async p=>t(p,await s(p))),e}async function We(r,i,s){let[n,l]=[W(),s.length],o=(e,t)=>{
let p=Oe(s.subarray(e,e+Lr));return r({op:"write",path:i,upload:n,size:l,offset:e,data:p,done:t})};return l<=Lr?o(0,!0):(await o(0,!1),await Ue(l,e=>o(e,!1)),o(
l,!0))}async function Ue(r,i){let s=[],n=0,l=async()=>{for(;s.length===0&&(n+=Lr)<r;)await i(n).catch(o=>s.push(o))};if(await Promise.all(Array.from({length:ji},
l)),s.length>0)throw s[0]}var Ar=class{constructor(i){this.free=i}free;waiting=[];async run(i){this.free>0?this.free--:await new Promise(s=>this.waiting.push(s));try{return await i()}finally{
let s=this.waiting.shift();s?s():this.free++}}};var qi=8,Be=1024,Si=4,ze=2*209715200,Fi=50,He=256*1024,Ve="the page was reloaded",Ur=class{constructor(i,s,n){this.app=i;this.page=s;this.owner=n}app;page;owner;unanswered=new Map;reports=new Ar(
qi);reads=new Ar(Si);writes=new Ar(1);openRequests=0;waitingBytes=0;ended=!1;async hear(i){let{type:s,id:n}=Object(i);if(s!=="craft-embed:files"||typeof n!="str\
ing")return;let l=[];this.openRequests++;let o=await this.serve(i,l).then(e=>({ok:!0,value:e??null}),e=>({ok:!1,error:x(e)}));this.openRequests--,this.ended||this.
owner.post({type:"craft-embed:files-reply",id:n,...o},l)}settle(i){i.page===this.page&&this.unanswered.get(i.id)?.(i)}async hand(i){let[s,n,l]=[[],[],[]];for(let o of i)
await this.fileAt(o,n).then(e=>s.push(e),e=>l.push(`${o} was not opened: ${x(e)}.`));l.length>0&&this.owner.tell(l.join(`
`)),s.length>0&&!this.ended&&this.owner.post({type:"craft-embed:open-files",files:s},n)}end(){this.ended=!0;for(let i of this.unanswered.values())i({ok:!1,error:Ve})}async serve(i,s){
if(this.openRequests>Be)throw new Error(`more than the limit of ${Be} requests are open`);if(!ye(i))throw new Error("the request is malformed: op, path, name an\
d near must be strings, and uris a list of strings");let n=Ni(i);if(n.op==="read")return this.read(n.path,s);if(n.op==="write")return this.write(n.path,Ie(i.bytes));
let l=await this.ask(n);if(n.op!=="drop")return l;if(!me(l))throw new Error("the gateway's answer names no files");let o=[];for(let e of l.paths)o.push(await this.
fileAt(e,s));return{files:o}}async fileAt(i,s){return{name:i.slice(i.lastIndexOf("/")+1),path:i,bytes:await this.read(i,s)}}async read(i,s){let n=await this.reads.
run(()=>Le(this.ask,i));return s.push(n.buffer),n}async write(i,s){if(this.waitingBytes+s.length>ze)throw new Error(`more than the limit of ${ze/1048576} MiB wo\
uld be waiting to be written`);return this.waitingBytes+=s.length,this.writes.run(()=>We(this.ask,i,s)).finally(()=>this.waitingBytes-=s.length)}ask=i=>this.reports.
run(async()=>{if(this.ended)throw new Error(Ve);let s=W(),{ok:n,value:l,error:o}=await new Promise(e=>{this.unanswered.set(s,e),this.owner.report({type:"files",
app:this.app,page:this.page,id:s,...i})});if(this.unanswered.delete(s),!n)throw new Error(o);return l})};function Ni({op:r,path:i,name:s,near:n,uris:l}){let o={
op:r,path:i,name:s,near:n,uris:l?.slice(0,Fi)};if(jr(JSON.stringify(o),He))throw new Error(`the request's names and paths are over the limit of ${He/1024} KiB`);
if(Object.values(o).flat().some(t=>t&&t!==qr(t)))throw new Error("a name or path is not valid Unicode: it holds half of a character");return o}var Ri={signIn:"Sign in",reload:"Reload",workbench:"Open the workbench",setMcpUrl:"Set MCP URL",settings:"Settings",trust:"Trust and load"},$r=class{constructor(i,s=()=>{}){
this.onAction=s;this.element=c("div",{class:`panel-card ${i}`,role:"status",hidden:""})}onAction;element;shown;show(i){let s=JSON.stringify(i);if(s===this.shown)
return;if(this.shown=s,this.element.hidden=!i,!i)return this.element.replaceChildren();let n=i.actions.map(o=>D({},()=>this.onAction(o),Ri[o])),l=D({class:"pane\
l-hide"},()=>this.element.hidden=!0,"Hide");this.element.replaceChildren(c("p",{},i.text),c("div",{class:"panel-actions"},...n,l))}};var Ci=16*1024,Ti=-32603;function Je(r){try{let i=JSON.stringify(r);return jr(i,Ci)?void 0:i}catch{return}}function Ge(r){try{let i=JSON.stringify(r);return jr(
i,67108864)?Ke(r,`is over the limit of ${67108864/1048576} MiB. Ask for less at a time.`):i}catch(i){return Ke(r,`cannot be written as JSON: ${x(i)}`)}}function Ke(r,i){
if("method"in r||!("id"in r)||!Ae(r.id))return;let s={code:Ti,message:`The app ran the request, but its reply ${i}`};return JSON.stringify({jsonrpc:"2.0",id:r.id,
error:s})}var Ii=1e3,Oi=10,Br=class{constructor(i,s){this.sendHello=i;this.onChange=s}sendHello;onChange;page=W();answer;silent;usesEmbedName=!1;repeat;get state(){return{
page:this.page,answer:this.answer,silent:this.silent}}greet(){if(this.sendHello(),this.answer||this.repeat)return;let i=0;this.repeat=setInterval(()=>{++i===Oi&&
(this.silent=!0,this.onChange()),this.sendHello()},Ii)}hear(i){if(typeof i!="object"||i===null||!("type"in i))return;let s=i.type==="craft-embed:session"||i.type===
"craft-embed:refused";if(!s&&(i.type!=="craft-hub:session"||this.usesEmbedName))return;let n=Je(i);n&&(this.usesEmbedName||=s,this.answer=n,this.silent=void 0,this.
end(),this.onChange())}end(){clearInterval(this.repeat)}};var Mi="clipboard-read; clipboard-write; fullscreen; autoplay; microphone; camera; display-capture",Li={text:"This app cannot be shown, because its address is n\
ot an http or https URL.",actions:[]},zr=class{constructor(i,s,n){this.app=s;this.send=n;this.title=s,i.append(this.root),window.addEventListener("message",l=>this.
hear(l),{signal:this.lifetime.signal}),this.report()}app;send;note=new $r("panel-note",i=>this.act(i));failure=new $r("panel-failure");question=new Dr(i=>this.send(
i),()=>this.frame?.focus());cards=[this.question,this.failure,this.note].map(i=>i.element);bar=new Or(i=>this.send({type:"pause",app:this.app,paused:i}));loading=c(
"div",{class:"panel-loading"},"Loading\u2026");root=c("div",{class:"panel"},this.loading,this.bar.element,c("div",{class:"panel-cards"},...this.cards));lifetime=new AbortController;title;target;hello;frame;visit;lending;reported;get url(){
return this.target?.href}receive(i){switch(i.type){case"view":return this.bar.show(i),this.show(i);case"reload":return this.load();case"mcp":return this.deliver(
i);case"files-reply":return this.lending?.settle(i);case"hand":i.page===this.visit?.page?this.lending?.hand(i.paths):this.tell("The files were not opened, becau\
se the page was reloaded.")}}tell(i){this.failure.show(void 0),this.failure.show({text:i,actions:[]})}dispose(){this.lifetime.abort(),this.visit?.end(),this.lending?.
end(),this.root.remove()}show({title:i,url:s,hello:n,greet:l,note:o,question:e}){let t=s===void 0?this.target:Wi(s),p=n!==void 0&&JSON.stringify(n)!==JSON.stringify(
this.hello);this.title=i,this.hello=n??this.hello,this.loading.textContent=`Loading ${i}\u2026`,this.note.show(s!==void 0&&!t?Li:o),this.question.show(e),t?.href!==
this.url?(this.target=t,this.load()):(p||l)&&this.greet()}load(){this.frame?.remove(),this.frame=this.target&&c("iframe",{class:"app",title:this.title,allow:Mi,
src:this.target.href}),this.setVisit(void 0),this.frame&&(this.frame.addEventListener("load",()=>{let i=()=>this.post(this.hello);this.setVisit(new Br(i,()=>this.
report())),this.greet()}),this.root.prepend(this.frame))}setVisit(i){this.visit?.end(),this.visit=i,this.lending?.end(),this.lending=i&&new Ur(this.app,i.page,{
report:s=>this.send(s),post:(s,n)=>this.post(s,n),tell:s=>this.tell(s)}),this.loading.hidden=i!==void 0,this.report()}greet(){this.hello&&this.visit?.greet()}deliver({
page:i,text:s}){if(i!==this.visit?.page)return;let n=S(s);be(n)&&this.post({type:"craft-embed:mcp",message:n})}post(i,s=[]){this.target&&this.frame?.contentWindow?.
postMessage(i,this.target.origin,s)}hear({source:i,origin:s,data:n}){if(!this.visit||i!==this.frame?.contentWindow||s!==this.target?.origin)return;if(this.lending?.
hear(n),!de(n))return this.visit.hear(n);let l=Ge(n.message);l!==void 0&&this.send({type:"mcp",page:this.visit.page,text:l})}act(i){i==="reload"?this.load():this.
send({type:"action",action:i})}report(){let{origin:i,isSecureContext:s}=window,n={app:this.app,phase:"ready",origin:i,secure:s,...this.visit?.state},l=JSON.stringify(
n);l!==this.reported&&(this.reported=l,this.send({type:"panel",panel:n}))}};function Wi(r){try{let i=new URL(r);return i.protocol==="http:"||i.protocol==="https\
:"?i:void 0}catch{return}}var Hr=class{constructor(i,s,n,l){this.strip=i;this.stage=s;this.owner=l;this.openKey=`craft.v1.tabs:${n}`,this.selectedKey=`craft.v1.selected:${n}`}strip;stage;owner;tabs=new Map;openKey;selectedKey;current;get selected(){
return this.current}panel(i){return this.tabs.get(i)?.panel}restore(){let i=S(sessionStorage.getItem(this.openKey)??""),s=sessionStorage.getItem(this.selectedKey)??
"";if(Array.isArray(i))for(let n of i.filter(De))this.open(n);this.tabs.has(s)&&this.select(s)}open({app:i,title:s}){this.tabs.has(i)||this.add(i),this.setTitle(
i,s),this.select(i)}setTitle(i,s){let n=this.tabs.get(i);n&&(n.label.textContent=s,n.closer.setAttribute("aria-label",`Close ${s}`))}setTone(i,s){this.tabs.get(
i)?.handle.setAttribute("data-tone",s)}add(i){let[s,n]=[`tab-${i}`,`panel-${i}`],l=c("span"),o=D({role:"tab",id:s,"aria-controls":n},()=>this.select(i),ar(),l),
e=D({class:"icon-button cross",tabindex:"-1"},()=>this.close(i)),t=c("div",{class:"tab",role:"presentation"},o,e),p=c("div",{role:"tabpanel",id:n,"aria-labelled\
by":s});o.addEventListener("keydown",f=>this.onKey(i,f)),this.strip.append(t),this.stage.append(p);let v=new zr(p,i,f=>this.owner.onMessage(i,f));this.tabs.set(
i,{panel:v,handle:t,selector:o,label:l,closer:e,body:p})}close(i){let s=this.tabs.get(i);if(!s)return;let n=[...this.tabs.keys()],l=n.indexOf(i),o=s.handle.contains(
document.activeElement);s.panel.dispose(),s.handle.remove(),s.body.remove(),this.tabs.delete(i),this.owner.onClosed(i),this.select(i===this.current?n[l+1]??n[l-
1]:this.current,o)}select(i,s=!1){this.current=i;for(let[n,{selector:l,handle:o,body:e}]of this.tabs){let t=n===i;l.setAttribute("aria-selected",String(t)),l.tabIndex=
t?0:-1,o.classList.toggle("selected",t),e.inert=!t,t&&o.scrollIntoView({block:"nearest",inline:"nearest"}),t&&s&&l.focus()}this.save(),this.owner.onSelect()}save(){
let i=Array.from(this.tabs,([s,n])=>({type:"open",app:s,title:n.label.textContent}));sessionStorage.setItem(this.openKey,JSON.stringify(i)),sessionStorage.setItem(
this.selectedKey,this.current??"")}onKey(i,s){if(s.altKey||s.ctrlKey||s.metaKey)return;if(s.key==="Delete")return this.close(i);let n=[...this.tabs.keys()],l=n.
indexOf(i),e={ArrowLeft:l-1,ArrowRight:l+1,Home:0,End:-1}[s.key];e!==void 0&&(s.preventDefault(),this.select(n.at(e%n.length),!0))}};var Ui=500,Vr=class{constructor(i,s){this.workspace=i;this.onChange=s;this.link=new Cr({WebSocket,access:async()=>{let n=Fr();if(!n)throw new Error("This browse\
r is signed out.");return{origin:location.origin,key:n}},describe:()=>({kind:"workbench",name:"the workbench",folders:i?[i]:[]}),roundTrip:()=>Promise.resolve(),
onCommand:n=>this.obey(n),onMcp:(n,l)=>this.tabs.panel(n)?.receive(l),onStatus:n=>this.showStatus(n),warn:n=>console.warn(n)}),this.tabs=new Hr(y("tabs"),y("sta\
ge"),i,{onMessage:(n,l)=>this.hear(n,l),onClosed:n=>this.link.reportClosed(n),onSelect:()=>{fe(this.tabs.selected!==void 0),this.showApps()}}),this.appList=new Tr(
y("apps"),this.tabs)}workspace;onChange;link;tabs;appList;oversight=new Ir((i,s)=>{this.link.status.state==="linked"?this.link.reportRule(i,s):kr("The rule was \
not changed, because the gateway is not running.")});question=new Dr(i=>this.link.reportAnswer(i),()=>y("toggle-oversight").focus());apps;get lockedOut(){return this.
link.status.state==="unproven"&&!this.apps}start(){ve(this.workspace),this.tabs.restore(),Ne(),y("asking").firstElementChild?.append(this.question.element);let i=()=>this.
link.reportFocus(document.hasFocus());for(let s of["focus","blur","visibilitychange"])addEventListener(s,i);setInterval(i,Ui),i(),addEventListener("pagehide",()=>this.
link.close()),addEventListener("pageshow",({persisted:s})=>s&&location.reload()),this.link.start()}obey(i){switch(i.type){case"apps":return this.apps=i.apps,ae(
i),this.oversight.showPolicy(i.policy),this.question.show(i.question),this.showApps();case"activity":return this.oversight.showActivity(i);case"open":return this.
tabs.open(i);case"close":return this.tabs.close(i.app);case"view":return this.tabs.setTitle(i.app,i.title),this.tabs.panel(i.app)?.receive(i);case"files-reply":case"\
hand":return this.tabs.panel(i.app)?.receive(i);case"show-chat":return void Er(!0);case"tell":return kr(i.text);case"locate":{let s=new URL(i.url);return s.hostname=
location.hostname,this.link.reportLocated(i.url,s.href)}}}hear(i,s){switch(s.type){case"panel":return this.link.reportPanel(s.panel);case"mcp":return this.link.
sendMcp(i,s);case"files":case"answer":case"pause":return this.link.reportFrom(i,s);case"action":{if(s.action==="trust")return this.link.reportTrust(i);let n=this.
tabs.panel(i)?.url;s.action==="signIn"&&n&&window.open(n,"_blank","noopener")}}}showStatus(i){ce(i),this.showApps(),this.onChange()}showApps(){this.appList.show(
this.apps??[],this.link.status.state==="linked")}};var ir,Qe;function Ye(){ir&&!ir.lockedOut?pe():Yr(Qe)}function Xe(){if(ir&&ir.workspace!==re())return location.reload();!ir&&Fr()&&(ir=new Vr(re(),Ye),ir.start()),
Ye()}async function Ze(){Qe=await ke();try{Xe()}catch(r){Yr(`The workbench could not start: ${x(r)}`)}}le();addEventListener("hashchange",()=>{Ze()});addEventListener(
"storage",()=>ir??Xe());Ze();})();
