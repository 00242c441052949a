"use strict";(()=>{function Wr(r,{instancePath:e="",parentData:t,parentDataProperty:o,rootData:l=r}={}){let s=null,i=0;return r&&typeof r=="object"&&!Array.isArray(r)?(Wr.errors=s,
i===0):(Wr.errors=[0],!1)}function P(r,{instancePath:e="",parentData:t,parentDataProperty:o,rootData:l=r}={}){let s=null,i=0;return r&&typeof r=="object"&&!Array.isArray(r)?(P.errors=s,i===
0):(P.errors=[0],!1)}function mr(r,{instancePath:e="",parentData:t,parentDataProperty:o,rootData:l=r}={}){return mr.errors=null,!0}function J(r,{instancePath:e="",parentData:t,parentDataProperty:o,rootData:l=r}={}){let s=null,i=0;if(i===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.name!==
void 0&&typeof r.name!="string")return J.errors=[0],!1}else return J.errors=[0],!1;return J.errors=s,i===0}function V(r,{instancePath:e="",parentData:t,parentDataProperty:o,rootData:l=r}={}){let s=null,i=0;if(i===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let f;if(r.
type===void 0&&(f="type"))return V.errors=[0],!1;if(r.type!==void 0){let a=i;if(typeof r.type!="string")return V.errors=[0],!1;var n=a===i}else var n=!0;if(n){if(r.
name!==void 0){let p=i;if(typeof r.name!="string")return V.errors=[0],!1;var n=p===i}else var n=!0;if(n)if(r.uri!==void 0){let p=i;if(typeof r.uri!="string")return V.
errors=[0],!1;var n=p===i}else var n=!0}}else return V.errors=[0],!1;return V.errors=s,i===0}var qt=dr;function dr(r,{instancePath:e="",parentData:t,parentDataProperty:o,rootData:l=r}={}){let s=null,i=0;if(i===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;
if(r.origins===void 0&&(a="origins")||r.files===void 0&&(a="files"))return dr.errors=[0],!1;if(r.origins!==void 0){let p=r.origins,v=i;if(i===v)if(Array.isArray(
p)){var n=!0;let c=p.length;for(let y=0;y<c;y++){let d=i;if(typeof p[y]!="string")return dr.errors=[0],!1;var n=d===i;if(!n)break}}else return dr.errors=[0],!1;
var f=v===i}else var f=!0;if(f)if(r.files!==void 0){let p=i;if(typeof r.files!="boolean")return dr.errors=[0],!1;var f=p===i}else var f=!0}else return dr.errors=
[0],!1;return dr.errors=s,i===0}var Ct=ir;function ir(r,{instancePath:e="",parentData:t,parentDataProperty:o,rootData:l=r}={}){let s=null,i=0;if(i===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let f;
if(r.type===void 0&&(f="type")||r.id===void 0&&(f="id")||r.ok===void 0&&(f="ok"))return ir.errors=[0],!1;if(r.type!==void 0){let a=i;if(r.type!=="craft-embed:fi\
les-reply")return ir.errors=[0],!1;var n=a===i}else var n=!0;if(n){if(r.id!==void 0){let p=i;if(typeof r.id!="string")return ir.errors=[0],!1;var n=p===i}else var n=!0;
if(n){if(r.ok!==void 0){let v=i;if(typeof r.ok!="boolean")return ir.errors=[0],!1;var n=v===i}else var n=!0;if(n){if(r.value!==void 0){let u=i;mr(r.value,{instancePath:e+
"/value",parentData:r,parentDataProperty:"value",rootData:l})||(s=s===null?mr.errors:s.concat(mr.errors),i=s.length);var n=u===i}else var n=!0;if(n)if(r.error!==
void 0){let u=i;if(typeof r.error!="string")return ir.errors=[0],!1;var n=u===i}else var n=!0}}}}else return ir.errors=[0],!1;return ir.errors=s,i===0}var It=or;function sr(r,{instancePath:e="",parentData:t,parentDataProperty:o,rootData:l=r}={}){let s=null,i=0;if(i===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let f;
if(r.id===void 0&&(f="id")||r.name===void 0&&(f="name"))return sr.errors=[0],!1;if(r.id!==void 0){let a=i;if(typeof r.id!="string")return sr.errors=[0],!1;var n=a===
i}else var n=!0;if(n)if(r.name!==void 0){let a=i;if(typeof r.name!="string")return sr.errors=[0],!1;var n=a===i}else var n=!0}else return sr.errors=[0],!1;return sr.
errors=s,i===0}function G(r,{instancePath:e="",parentData:t,parentDataProperty:o,rootData:l=r}={}){let s=null,i=0;if(i===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let f;if(r.
tab===void 0&&(f="tab")||r.mcp===void 0&&(f="mcp")||r.expires===void 0&&(f="expires"))return G.errors=[0],!1;if(r.tab!==void 0){let a=i;if(typeof r.tab!="string")
return G.errors=[0],!1;var n=a===i}else var n=!0;if(n){if(r.mcp!==void 0){let p=i;if(typeof r.mcp!="string")return G.errors=[0],!1;var n=p===i}else var n=!0;if(n)
if(r.expires!==void 0){let p=r.expires,v=i;if(!(typeof p=="number"&&isFinite(p)))return G.errors=[0],!1;var n=v===i}else var n=!0}}else return G.errors=[0],!1;return G.
errors=s,i===0}function H(r,{instancePath:e="",parentData:t,parentDataProperty:o,rootData:l=r}={}){let s=null,i=0;if(i===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let f;if(r.
label===void 0&&(f="label")||r.name===void 0&&(f="name")||r.readOnly===void 0&&(f="readOnly"))return H.errors=[0],!1;if(r.label!==void 0){let a=i;if(typeof r.label!=
"string")return H.errors=[0],!1;var n=a===i}else var n=!0;if(n){if(r.name!==void 0){let p=i;if(typeof r.name!="string")return H.errors=[0],!1;var n=p===i}else var n=!0;
if(n)if(r.readOnly!==void 0){let p=i;if(typeof r.readOnly!="boolean")return H.errors=[0],!1;var n=p===i}else var n=!0}}else return H.errors=[0],!1;return H.errors=
s,i===0}function or(r,{instancePath:e="",parentData:t,parentDataProperty:o,rootData:l=r}={}){let s=null,i=0;if(i===0)if(r&&typeof r=="object"&&!Array.isArray(r)){
let p;if(r.type===void 0&&(p="type"))return or.errors=[0],!1;if(r.type!==void 0){let v=i;if(r.type!=="craft-embed:hello")return or.errors=[0],!1;var n=v===i}else
var n=!0;if(n){if(r.direct!==void 0){let u=i;if(typeof r.direct!="boolean")return or.errors=[0],!1;var n=u===i}else var n=!0;if(n){if(r.workspace!==void 0){let c=i;
sr(r.workspace,{instancePath:e+"/workspace",parentData:r,parentDataProperty:"workspace",rootData:l})||(s=s===null?sr.errors:s.concat(sr.errors),i=s.length);var n=c===
i}else var n=!0;if(n){if(r.session!==void 0){let y=r.session,d=i,g=i,m=!1,_=null,U=i;G(y,{instancePath:e+"/session",parentData:r,parentDataProperty:"session",rootData:l})||
(s=s===null?G.errors:s.concat(G.errors),i=s.length);var f=U===i;f&&(m=!0,_=0);let D=i;y!==null&&(s===null?s=[0]:s.push(0),i++);var f=D===i;if(f&&m?(m=!1,_=[_,1]):
f&&(m=!0,_=1),m)i=g,s!==null&&(g?s.length=g:s=null);else return s===null?s=[0]:s.push(0),i++,or.errors=s,!1;var n=d===i}else var n=!0;if(n)if(r.files!==void 0){
let y=r.files,d=i,g=i,m=!1,_=null,U=i;H(y,{instancePath:e+"/files",parentData:r,parentDataProperty:"files",rootData:l})||(s=s===null?H.errors:s.concat(H.errors),
i=s.length);var a=U===i;a&&(m=!0,_=0);let D=i;y!==null&&(s===null?s=[0]:s.push(0),i++);var a=D===i;if(a&&m?(m=!1,_=[_,1]):a&&(m=!0,_=1),m)i=g,s!==null&&(g?s.length=
g:s=null);else return s===null?s=[0]:s.push(0),i++,or.errors=s,!1;var n=d===i}else var n=!0}}}}else return or.errors=[0],!1;return or.errors=s,i===0}var Mt=Br;function Br(r,{instancePath:e="",parentData:t,parentDataProperty:o,rootData:l=r}={}){let s=null,i=0;if(i===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let f;
if(r.type===void 0&&(f="type")||r.message===void 0&&(f="message"))return Br.errors=[0],!1;if(r.type!==void 0){let a=i;if(r.type!=="craft-embed:mcp")return Br.errors=
[0],!1;var n=a===i}else var n=!0;if(n)if(r.message!==void 0){let a=i;Wr(r.message,{instancePath:e+"/message",parentData:r,parentDataProperty:"message",rootData:l})||
(s=s===null?Wr.errors:s.concat(Wr.errors),i=s.length);var n=a===i}else var n=!0}else return Br.errors=[0],!1;return Br.errors=s,i===0}var Lt=jr;function K(r,{instancePath:e="",parentData:t,parentDataProperty:o,rootData:l=r}={}){let s=null,i=0;if(i===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let f;if(r.
name===void 0&&(f="name")||r.bytes===void 0&&(f="bytes"))return K.errors=[0],!1;if(r.name!==void 0){let a=i;if(typeof r.name!="string")return K.errors=[0],!1;var n=a===
i}else var n=!0;if(n){if(r.bytes!==void 0){let p=i;mr(r.bytes,{instancePath:e+"/bytes",parentData:r,parentDataProperty:"bytes",rootData:l})||(s=s===null?mr.errors:
s.concat(mr.errors),i=s.length);var n=p===i}else var n=!0;if(n){if(r.path!==void 0){let v=i;if(typeof r.path!="string")return K.errors=[0],!1;var n=v===i}else var n=!0;
if(n)if(r.type!==void 0){let v=i;if(typeof r.type!="string")return K.errors=[0],!1;var n=v===i}else var n=!0}}}else return K.errors=[0],!1;return K.errors=s,i===
0}function jr(r,{instancePath:e="",parentData:t,parentDataProperty:o,rootData:l=r}={}){let s=null,i=0;if(i===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;
if(r.type===void 0&&(a="type")||r.files===void 0&&(a="files"))return jr.errors=[0],!1;if(r.type!==void 0){let p=i;if(r.type!=="craft-embed:open-files")return jr.
errors=[0],!1;var f=p===i}else var f=!0;if(f)if(r.files!==void 0){let p=r.files,v=i;if(i===v)if(Array.isArray(p)){var n=!0;let c=p.length;for(let y=0;y<c;y++){let d=i;
K(p[y],{instancePath:e+"/files/"+y,parentData:p,parentDataProperty:y,rootData:l})||(s=s===null?K.errors:s.concat(K.errors),i=s.length);var n=d===i;if(!n)break}}else
return jr.errors=[0],!1;var f=v===i}else var f=!0}else return jr.errors=[0],!1;return jr.errors=s,i===0}var zt=E;function Sr(r,{instancePath:e="",parentData:t,parentDataProperty:o,rootData:l=r}={}){let s=null,i=0;return typeof r!="string"?(Sr.errors=[0],!1):r==="off"||r===
"connecting"||r==="on"||r==="replaced"||r==="expired"||r==="unsupported"?(Sr.errors=s,i===0):(Sr.errors=[0],!1)}function Ur(r,{instancePath:e="",parentData:t,parentDataProperty:o,
rootData:l=r}={}){let s=null,i=0,n=i,f=!1,a=i;Sr(r,{instancePath:e,parentData:t,parentDataProperty:o,rootData:l})||(s=s===null?Sr.errors:s.concat(Sr.errors),i=s.
length);var p=a===i;if(f=f||p,!f){let v=i;typeof r!="string"&&(s===null?s=[0]:s.push(0),i++);var p=v===i;f=f||p}if(f)i=n,s!==null&&(n?s.length=n:s=null);else return s===
null?s=[0]:s.push(0),i++,Ur.errors=s,!1;return Ur.errors=s,i===0}function E(r,{instancePath:e="",parentData:t,parentDataProperty:o,rootData:l=r}={}){let s=null,
i=0;if(i===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let f;if(r.type===void 0&&(f="type")||r.app===void 0&&(f="app")||r.title===void 0&&(f="title")||r.state===
void 0&&(f="state")||r.mcp===void 0&&(f="mcp")||r.expires===void 0&&(f="expires"))return E.errors=[0],!1;if(r.type!==void 0){let a=r.type,p=i;if(typeof a!="stri\
ng")return E.errors=[0],!1;if(!(a==="craft-embed:session"||a==="craft-hub:session"))return E.errors=[0],!1;var n=p===i}else var n=!0;if(n){if(r.app!==void 0){let p=i;
if(typeof r.app!="string")return E.errors=[0],!1;var n=p===i}else var n=!0;if(n){if(r.title!==void 0){let v=i;if(typeof r.title!="string")return E.errors=[0],!1;
var n=v===i}else var n=!0;if(n){if(r.state!==void 0){let u=i;Ur(r.state,{instancePath:e+"/state",parentData:r,parentDataProperty:"state",rootData:l})||(s=s===null?
Ur.errors:s.concat(Ur.errors),i=s.length);var n=u===i}else var n=!0;if(n){if(r.mcp!==void 0){let c=r.mcp,y=i;if(typeof c!="string"&&c!==null)return E.errors=[0],
!1;var n=y===i}else var n=!0;if(n){if(r.expires!==void 0){let y=r.expires,d=i;if(!(typeof y=="number"&&isFinite(y))&&y!==null)return E.errors=[0],!1;var n=d===i}else
var n=!0;if(n){if(r.direct!==void 0){let d=i;if(typeof r.direct!="boolean")return E.errors=[0],!1;var n=d===i}else var n=!0;if(n){if(r.files!==void 0){let g=i;if(typeof r.
files!="boolean")return E.errors=[0],!1;var n=g===i}else var n=!0;if(n)if(r.error!==void 0){let g=r.error,m=i;if(i===m)if(typeof g=="string"){if(g.length<1)return E.
errors=[0],!1}else return E.errors=[0],!1;var n=m===i}else var n=!0}}}}}}}}else return E.errors=[0],!1;return E.errors=s,i===0}var Bt=$r;function Fr(r,{instancePath:e="",parentData:t,parentDataProperty:o,rootData:l=r}={}){let s=null,i=0;return typeof r!="string"?(Fr.errors=[0],!1):r!=="2.0"?(Fr.errors=
[0],!1):(Fr.errors=s,i===0)}function M(r,{instancePath:e="",parentData:t,parentDataProperty:o,rootData:l=r}={}){let s=null,i=0,n=i,f=!1,a=i;typeof r!="string"&&(s===null?s=[0]:s.push(0),i++);
var p=a===i;if(f=f||p,!f){let v=i;typeof r=="number"&&isFinite(r)||(s===null?s=[0]:s.push(0),i++);var p=v===i;f=f||p}if(f)i=n,s!==null&&(n?s.length=n:s=null);else
return s===null?s=[0]:s.push(0),i++,M.errors=s,!1;return M.errors=s,i===0}function $r(r,{instancePath:e="",parentData:t,parentDataProperty:o,rootData:l=r}={}){let s=null,
i=0;if(i===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.jsonrpc===void 0&&(a="jsonrpc"))return $r.errors=[0],!1;if(r.jsonrpc!==void 0){let p=i;Fr(r.
jsonrpc,{instancePath:e+"/jsonrpc",parentData:r,parentDataProperty:"jsonrpc",rootData:l})||(s=s===null?Fr.errors:s.concat(Fr.errors),i=s.length);var n=p===i}else
var n=!0;if(n){if(r.id!==void 0){let v=r.id,u=i,c=i,y=!1,d=null,g=i;M(v,{instancePath:e+"/id",parentData:r,parentDataProperty:"id",rootData:l})||(s=s===null?M.errors:
s.concat(M.errors),i=s.length);var f=g===i;f&&(y=!0,d=0);let m=i;v!==null&&(s===null?s=[0]:s.push(0),i++);var f=m===i;if(f&&y?(y=!1,d=[d,1]):f&&(y=!0,d=1),y)i=c,
s!==null&&(c?s.length=c:s=null);else return s===null?s=[0]:s.push(0),i++,$r.errors=s,!1;var n=u===i}else var n=!0;if(n){if(r.method!==void 0){let u=i;if(typeof r.
method!="string")return $r.errors=[0],!1;var n=u===i}else var n=!0;if(n){if(r.params!==void 0){let c=i;P(r.params,{instancePath:e+"/params",parentData:r,parentDataProperty:"\
params",rootData:l})||(s=s===null?P.errors:s.concat(P.errors),i=s.length);var n=c===i}else var n=!0;if(n){if(r.result!==void 0){let y=i;P(r.result,{instancePath:e+
"/result",parentData:r,parentDataProperty:"result",rootData:l})||(s=s===null?P.errors:s.concat(P.errors),i=s.length);var n=y===i}else var n=!0;if(n)if(r.error!==
void 0){let y=i;P(r.error,{instancePath:e+"/error",parentData:r,parentDataProperty:"error",rootData:l})||(s=s===null?P.errors:s.concat(P.errors),i=s.length);var n=y===
i}else var n=!0}}}}}else return $r.errors=[0],!1;return $r.errors=s,i===0}function nr(r,{instancePath:e="",parentData:t,parentDataProperty:o,rootData:l=r}={}){let s=null,i=0;if(i===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.toolsListChanged!==
void 0){let f=i;if(typeof r.toolsListChanged!="boolean")return nr.errors=[0],!1;var n=f===i}else var n=!0;if(n){if(r.promptsListChanged!==void 0){let a=i;if(typeof r.
promptsListChanged!="boolean")return nr.errors=[0],!1;var n=a===i}else var n=!0;if(n)if(r.resourcesListChanged!==void 0){let a=i;if(typeof r.resourcesListChanged!=
"boolean")return nr.errors=[0],!1;var n=a===i}else var n=!0}}else return nr.errors=[0],!1;return nr.errors=s,i===0}var Wt=Ze;function Ze(r,{instancePath:e="",parentData:t,parentDataProperty:o,rootData:l=r}={}){let s=null,i=0,n=i,f=!1,a=i;typeof r!="string"&&(s===null?s=[0]:s.
push(0),i++);var p=a===i;if(f=f||p,!f){let v=i;typeof r=="number"&&isFinite(r)||(s===null?s=[0]:s.push(0),i++);var p=v===i;f=f||p}if(f)i=n,s!==null&&(n?s.length=
n:s=null);else return s===null?s=[0]:s.push(0),i++,Ze.errors=s,!1;return Ze.errors=s,i===0}var Ut=ie;function ie(r,{instancePath:e="",parentData:t,parentDataProperty:o,rootData:l=r}={}){let s=null,i=0;if(i===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.progressToken!==
void 0){let f=i;M(r.progressToken,{instancePath:e+"/progressToken",parentData:r,parentDataProperty:"progressToken",rootData:l})||(s=s===null?M.errors:s.concat(M.
errors),i=s.length);var n=f===i}else var n=!0;if(n){if(r["io.modelcontextprotocol/protocolVersion"]!==void 0){let a=i;if(typeof r["io.modelcontextprotocol/proto\
colVersion"]!="string")return ie.errors=[0],!1;var n=a===i}else var n=!0;if(n){if(r["io.modelcontextprotocol/clientCapabilities"]!==void 0){let p=i;P(r["io.mode\
lcontextprotocol/clientCapabilities"],{instancePath:e+"/io.modelcontextprotocol~1clientCapabilities",parentData:r,parentDataProperty:"io.modelcontextprotocol/cl\
ientCapabilities",rootData:l})||(s=s===null?P.errors:s.concat(P.errors),i=s.length);var n=p===i}else var n=!0;if(n)if(r["io.modelcontextprotocol/clientInfo"]!==
void 0){let p=i;J(r["io.modelcontextprotocol/clientInfo"],{instancePath:e+"/io.modelcontextprotocol~1clientInfo",parentData:r,parentDataProperty:"io.modelcontex\
tprotocol/clientInfo",rootData:l})||(s=s===null?J.errors:s.concat(J.errors),i=s.length);var n=p===i}else var n=!0}}}else return ie.errors=[0],!1;return ie.errors=
s,i===0}var Qe=gr;function gr(r,{instancePath:e="",parentData:t,parentDataProperty:o,rootData:l=r}={}){let s=null,i=0;if(i===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r._meta!==
void 0){let f=i;P(r._meta,{instancePath:e+"/_meta",parentData:r,parentDataProperty:"_meta",rootData:l})||(s=s===null?P.errors:s.concat(P.errors),i=s.length);var n=f===
i}else var n=!0;if(n){if(r.name!==void 0){let a=i;if(typeof r.name!="string")return gr.errors=[0],!1;var n=a===i}else var n=!0;if(n){if(r.arguments!==void 0){let p=i;
P(r.arguments,{instancePath:e+"/arguments",parentData:r,parentDataProperty:"arguments",rootData:l})||(s=s===null?P.errors:s.concat(P.errors),i=s.length);var n=p===
i}else var n=!0;if(n){if(r.uri!==void 0){let v=i;if(typeof r.uri!="string")return gr.errors=[0],!1;var n=v===i}else var n=!0;if(n){if(r.ref!==void 0){let u=i;V(
r.ref,{instancePath:e+"/ref",parentData:r,parentDataProperty:"ref",rootData:l})||(s=s===null?V.errors:s.concat(V.errors),i=s.length);var n=u===i}else var n=!0;if(n){
if(r.argument!==void 0){let c=i;P(r.argument,{instancePath:e+"/argument",parentData:r,parentDataProperty:"argument",rootData:l})||(s=s===null?P.errors:s.concat(
P.errors),i=s.length);var n=c===i}else var n=!0;if(n){if(r.context!==void 0){let y=i;P(r.context,{instancePath:e+"/context",parentData:r,parentDataProperty:"con\
text",rootData:l})||(s=s===null?P.errors:s.concat(P.errors),i=s.length);var n=y===i}else var n=!0;if(n){if(r.protocolVersion!==void 0){let d=i;if(typeof r.protocolVersion!=
"string")return gr.errors=[0],!1;var n=d===i}else var n=!0;if(n){if(r.clientInfo!==void 0){let g=i;J(r.clientInfo,{instancePath:e+"/clientInfo",parentData:r,parentDataProperty:"\
clientInfo",rootData:l})||(s=s===null?J.errors:s.concat(J.errors),i=s.length);var n=g===i}else var n=!0;if(n){if(r.notifications!==void 0){let m=i;nr(r.notifications,
{instancePath:e+"/notifications",parentData:r,parentDataProperty:"notifications",rootData:l})||(s=s===null?nr.errors:s.concat(nr.errors),i=s.length);var n=m===i}else
var n=!0;if(n){if(r.requestId!==void 0){let _=i;M(r.requestId,{instancePath:e+"/requestId",parentData:r,parentDataProperty:"requestId",rootData:l})||(s=s===null?
M.errors:s.concat(M.errors),i=s.length);var n=_===i}else var n=!0;if(n)if(r.cursor!==void 0){let _=i;if(typeof r.cursor!="string")return gr.errors=[0],!1;var n=_===
i}else var n=!0}}}}}}}}}}}else return gr.errors=[0],!1;return gr.errors=s,i===0}function Nr(r,{instancePath:e="",parentData:t,parentDataProperty:o,rootData:l=r}={}){let s=null,i=0;return typeof r!="string"?(Nr.errors=[0],!1):r==="put"||r===
"list"||r==="read"?(Nr.errors=s,i===0):(Nr.errors=[0],!1)}var Vt=F;function F(r,{instancePath:e="",parentData:t,parentDataProperty:o,rootData:l=r}={}){let s=null,i=0;if(i===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let f;if(r.
op===void 0&&(f="op"))return F.errors=[0],!1;if(r.op!==void 0){let a=i;Nr(r.op,{instancePath:e+"/op",parentData:r,parentDataProperty:"op",rootData:l})||(s=s===null?
Nr.errors:s.concat(Nr.errors),i=s.length);var n=a===i}else var n=!0;if(n){if(r.upload!==void 0){let p=i;if(typeof r.upload!="string")return F.errors=[0],!1;var n=p===
i}else var n=!0;if(n){if(r.name!==void 0){let v=i;if(typeof r.name!="string")return F.errors=[0],!1;var n=v===i}else var n=!0;if(n){if(r.data!==void 0){let u=i;
if(typeof r.data!="string")return F.errors=[0],!1;var n=u===i}else var n=!0;if(n){if(r.done!==void 0){let c=i;if(typeof r.done!="boolean")return F.errors=[0],!1;
var n=c===i}else var n=!0;if(n){if(r.path!==void 0){let y=i;if(typeof r.path!="string")return F.errors=[0],!1;var n=y===i}else var n=!0;if(n){if(r.offset!==void 0){
let d=r.offset,g=i;if(!(typeof d=="number"&&!(d%1)&&!isNaN(d)&&isFinite(d)))return F.errors=[0],!1;if(i===g&&typeof d=="number"&&isFinite(d)&&(d<0||isNaN(d)))return F.
errors=[0],!1;var n=g===i}else var n=!0;if(n)if(r.length!==void 0){let d=r.length,g=i;if(!(typeof d=="number"&&!(d%1)&&!isNaN(d)&&isFinite(d)))return F.errors=[
0],!1;if(i===g&&typeof d=="number"&&isFinite(d)&&(d<0||isNaN(d)))return F.errors=[0],!1;var n=g===i}else var n=!0}}}}}}}else return F.errors=[0],!1;return F.errors=
s,i===0}var wo=/^[a-z][a-z0-9+.-]*:\/\/(?:[a-z0-9*._-]+|\[[0-9a-f:.]+\])(?::\d{1,5})?$/i;function rt(r){let e=r.map(t=>{let o=t.trim().replace(/\/$/,"");if(!wo.test(o))
throw new TypeError(`craft-embed: ${JSON.stringify(t)} is not an origin pattern. Write scheme://host[:port], with * in the host only.`);return new RegExp(`^${o.
replace(/[.+[\]]/g,"\\$&").replaceAll("*","[a-z0-9.-]+")}$`,"i")});return t=>e.some(o=>o.test(t))}var ko="_embed/config.json",xo=1e4;function Ht(r){let e=rt(r);return async t=>e(t)}function Kt(r=ko,e){let t=Gt(r,e);return async o=>(await t)(o)?!0:(t=Gt(r,e),
(await t)(o))}async function Gt(r,e){try{let t=await fetch(r,{cache:"no-store",signal:AbortSignal.timeout(xo)});if(!t.ok)throw new Error(`the server answered ${t.
status}`);let o=await t.json();if(!qt(o))throw new Error("it needs `origins`, a list of strings, and `files`, a boolean");return e?.(o.files),rt(o.origins)}catch(t){
return console.error(`craft-embed: no parent is allowed, because ${r} cannot be used. ${String(t)}`),()=>!1}}function Eo(r){return Array.from(r,e=>e.toString(16).padStart(2,"0")).join("")}function oe(){return Eo(crypto.getRandomValues(new Uint8Array(16)))}function lr(r){return r instanceof Error?r.message:String(r)}function Jt(r){if(r.toBase64)return r.toBase64();let e="";for(let t=0;t<r.length;t+=8192)e+=Reflect.apply(String.fromCharCode,void 0,r.subarray(t,t+8192));return btoa(
e)}function Xt(r){if(Uint8Array.fromBase64)return Uint8Array.fromBase64(r);let e=atob(r),t=new Uint8Array(e.length);for(let o=0;o<t.length;o++)t[o]=e.charCodeAt(
o);return t}var jo=32,Yt=1<<30,$o=4<<20,So=16<<20,se=class{#r=new Map;#e;#t=0;constructor(e){this.#e=e}keep(e,t){let o=Zt(e);if(!o)throw new TypeError("craft-embed: a kept \
file needs a name.");if(t.size>Yt)throw new RangeError(`craft-embed: ${o} is over the limit of 1 GiB.`);this.#t=Math.max(Date.now(),this.#t+1),this.#r.delete(o),
this.#r.set(o,{blob:t,saved:new Date(this.#t).toISOString()});let[l,s]=[0,0];for(let[i,{blob:n}]of[...this.#r].toReversed())(++l>jo||(s+=n.size)>Yt)&&this.#r.delete(
i)}async list(){let e=await this.#e?.list()??[];return[...Array.from(this.#r,([t,{blob:o,saved:l}])=>({name:t,size:o.size,saved:l,from:"tab"})),...e]}async read(e,t=0,o=$o){
let l=Zt(e),s=this.#r.get(l)?.blob;if(!s){let n=(await this.#e?.list())?.findLast(f=>f.name===l);if(!n)throw new Error(`There is no saved file ${l}`);s=await this.#e.
read(n,t)}let i=await et(s.slice(t,t+Math.min(o,So)));return{name:l,size:s.size,offset:t,data:Jt(i)}}};function Zt(r){return r.split(/[/\\]/).pop()}async function et(r){
return new Uint8Array(await r.arrayBuffer())}var Rr=class{#r=new Set;add(e){return this.#r.add(e),()=>{this.#r.delete(e)}}tell(e){for(let t of this.#r)try{t(e)}catch(o){reportError(o)}}};var Qt=12e4,ri="No workspace files are lent to this page.",ne=class{terms=null;listeners=new Rr;#r=new Map;#e;constructor(e){this.#e=e}setTerms(e){if(JSON.stringify(
e)!==JSON.stringify(this.terms)){if(this.terms=e,!e)for(let t of this.#r.values())t({ok:!1,error:ri});this.listeners.tell(e)}}ask(e,t){return new Promise((o,l)=>{
if(!this.terms)throw new Error(ri);let s=oe();this.#e({type:"craft-embed:files",id:s,...e},t);let i=`The panel did not answer ${e.op} within ${Qt/1e3} s.`,n=setTimeout(
()=>this.#r.get(s)?.({ok:!1,error:i}),Qt);this.#r.set(s,({ok:f,value:a,error:p})=>{clearTimeout(n),this.#r.delete(s),f?o(a):l(new Error(p||`The panel refused ${e.
op}.`))})})}receive(e){this.#r.get(e.id)?.(e)}};var Fo=16<<20,No=512<<20,Ro=3e5,Oo=4,To=256,le=class{#r=new Map;#e=[];add(e,t){if(this.#e.includes(e))throw new Error("The upload was dropped before its end. Se\
nd the file again");let o=this.#i(e)??{parts:[],size:0};try{let l=Xt(t);if(l.length>Fo)throw new Error("A part is over the limit of 16 MiB");if((o.size+=l.length)>
No)throw new Error("The file is over the limit of 512 MiB");o.parts.push(l)}catch(l){throw this.#t(e),l}return o.timer=setTimeout(()=>this.#t(e),Ro),this.#r.set(
e,o),this.#r.size>Oo&&this.#t(this.#r.keys().next().value),o.size}finish(e){let{parts:t,size:o}=this.#i(e),l=new Uint8Array(o),s=0;for(let i of t)l.set(i,s),s+=
i.length;return l}#t(e){this.#i(e),this.#e=[...this.#e,e].slice(-To)}#i(e){let t=this.#r.get(e);return clearTimeout(t?.timer),this.#r.delete(e),t}};var fe=class{api;lending;#r;#e;#t=new le;#i;constructor(e,t,o,l){let s=this.lending=new ne(t);this.#r=e,this.#e=new se(l);let i=n=>{this.#i=n,o()};this.api={get lending(){
return s.terms},onLending(n){return n(s.terms),s.listeners.add(n)},list:async(n="")=>await s.ask({op:"list",path:n}),read:async n=>ti(await s.ask({op:"read",path:n})),
async write(n,f){let a=f instanceof Uint8Array?new Uint8Array(f):await et(ei(f));await s.ask({op:"write",path:n,bytes:a},[a.buffer])},mkdir:async n=>{await s.ask(
{op:"mkdir",path:n})},saveAs:async(n,f="")=>await s.ask({op:"saveAs",name:n,near:f})||null,onOpen:n=>(i(n),()=>{this.#i===n&&i()}),keep:(n,f)=>this.#e.keep(n,ei(
f))}}get takesFiles(){return this.#i!==void 0}async receive(e){if(Ct(e))return this.lending.receive(e);if(Lt(e))for(let t of e.files)try{await this.#i?.({...t,bytes:ti(
t.bytes),by:"person"})}catch(o){reportError(o)}}async transfer(e){try{return{ok:!0,result:await this.#o(e)}}catch(t){return{ok:!1,error:lr(t)}}}async#o(e){if(!Vt(
e))throw new Error("The request is not a valid put, list or read");let{op:t,name:o,upload:l,data:s="",done:i,path:n,offset:f,length:a}=e;if(t==="list")return{app:this.#r,
files:await this.#e.list()};if(!o)throw new Error(`${t} needs a name`);if(t==="read")return this.#e.read(o,f,a);if(!l)throw new Error("put needs an upload id");
if(!this.#i)throw new Error("This page does not open files");let p=this.#t.add(l,s);if(!i)return{received:p};let v=await this.#i({name:o,bytes:this.#t.finish(l),
by:"agent",...n&&{path:n}}),u=typeof v=="object"?JSON.parse(JSON.stringify(v)):v&&{result:String(v)};return{result:`Opened ${o}.`,...u,name:o,size:p}}};function ei(r){
if(typeof r=="string"||r instanceof Blob||r instanceof ArrayBuffer||ArrayBuffer.isView(r))return new Blob([r]);throw new TypeError("craft-embed: a file's conten\
t is a Uint8Array, an ArrayBuffer, a Blob or a string.")}function ti(r){if(r instanceof Uint8Array)return r;throw new TypeError("craft-embed: the panel sent a f\
ile that is not a Uint8Array.")}var qo=/^[\w.-]{1,128}$/,pe=class{#r=new Map;#e;constructor(e){this.#e=e}add(e,t){let{name:o}=e,l=this.#r.has(o)?"the name is taken":Co(e);if(l)throw new DOMException(
`craft-embed: cannot register ${JSON.stringify(o)}: ${l}.`,"InvalidStateError");t?.throwIfAborted();let{title:s,description:i,annotations:n}=e,f=ni({name:o,title:s,
description:i,inputSchema:{type:"object",...e.inputSchema},annotations:n});this.#r.set(o,{tool:e,listing:f}),t?.addEventListener("abort",()=>{this.#r.delete(o),
this.#e()}),this.#e()}find(e){return this.#r.get(e)?.tool}list(){return Array.from(this.#r.values(),e=>e.listing)}};function Co({name:r,description:e,inputSchema:t={},
execute:o}){if(typeof r!="string"||!qo.test(r))return"a name is 1 to 128 letters, digits, _, - or .";if(typeof e!="string"||!e.trim())return"the description is \
empty";if(typeof o!="function")return"execute is not a function";if(typeof t!="object"||t&&"type"in t&&t.type!=="object")return"inputSchema must describe an obj\
ect"}async function si(r,e,t){let o;try{o=await r.execute(e,t)}catch(l){return ii(oi(l))}try{return Io(o)}catch(l){return ii(`${r.name} ran, but its result cann\
ot be sent as JSON: ${oi(l)}`)}}function Io(r){if(r===void 0)return{content:[]};if(typeof r=="object"&&r&&"content"in r&&Array.isArray(r.content))return ni(r);let e=typeof r==
"string"?r:JSON.stringify(r);if(e===void 0)throw new TypeError(`it is a ${typeof r}`);return{content:[{type:"text",text:e}]}}function ii(r){return{content:[{type:"\
text",text:r}],isError:!0}}function oi(r){let e=typeof r=="object"&&r&&"message"in r?r.message:r;return typeof e=="string"&&e||"The tool failed without a messag\
e."}function ni(r){return JSON.parse(JSON.stringify(r))}var fi="2025-11-25",Mo=["2025-03-26","2025-06-18",fi],li=-32600,Lo=-32601,tt=-32602,ae=class{tools=new pe(()=>this.#y());#r=new Map;#e=new Map;#t;#i;#o;#s=0;#n=!1;#l=!1;constructor(e,t,o={}){
this.#o=new Map(Object.entries(o)),this.#t=e,this.#i=t}receive(e){if(!Bt(e)){"id"in e&&Wt(e.id)&&this.#u(e.id,li,"Not a JSON-RPC 2.0 request.");return}let{id:t,
method:o,params:l={}}=e;if(o===void 0)return this.#e.get(t??"")?.(e);let s=this.#o.get(o);t==null?(o.startsWith("notifications/")&&s?.(l),o==="notifications/can\
celled"&&Qe(l)&&l.requestId!==void 0&&this.#c(l.requestId)):s?s(l).then(i=>this.#d(t,i),i=>this.#u(t,tt,i.message)):Qe(l)?this.#f(t,o,l):this.#u(t,tt,`A paramet\
er of ${o} has the wrong type.`)}request(e,t){let o=++this.#s;return new Promise((l,s)=>{this.#e.set(o,({result:i,error:n})=>{this.#e.delete(o),i?l(i):s(new Error(
n?.message??"The gateway was away. Try again."))}),this.#p({id:o,method:e,params:t})})}#f(e,t,o){switch(t){case"initialize":return this.#p({id:e,result:this.#a(
o)});case"ping":return this.#p({id:e,result:{}});case"tools/list":return this.#p({id:e,result:{tools:this.tools.list()}});case"tools/call":return void this.#v(e,
o);default:return this.#u(e,Lo,`Method not found: ${t}`)}}#a({protocolVersion:e}){for(let s of this.#r.keys())this.#c(s);for(let s of this.#e.values())s({});this.#n=
!0;let{app:t,title:o,instructions:l}=this.#t;return{protocolVersion:Mo.find(s=>s===e)??fi,capabilities:{tools:{listChanged:!0},...this.#o.has("resources/list")&&
{resources:{}}},serverInfo:{name:t,title:o,version:"1"},...l&&{instructions:l}}}async#v(e,{name:t="",arguments:o={},_meta:l}){let s=this.tools.find(t);if(!s)return this.#u(
e,tt,`Unknown tool: ${JSON.stringify(t)}`);if(this.#r.has(e))return this.#u(e,li,`Request ${e} is already running.`);let i=new AbortController;this.#r.set(e,i);
let n=()=>this.#r.get(e)===i,f=Ut(l)?l.progressToken:void 0,a=await si(s,o,{signal:i.signal,progress:(p,v,u)=>{if(f===void 0||!n()||!Number.isFinite(p))return;let c={
progressToken:f,progress:p};Number.isFinite(v)&&(c.total=v),typeof u=="string"&&(c.message=u),this.#p({method:"notifications/progress",params:c})}});n()&&(this.#r.
delete(e),this.#p({id:e,result:a}))}#c(e){let t=this.#r.get(e);this.#r.delete(e),t?.abort()}#y(){!this.#n||this.#l||(this.#l=!0,setTimeout(()=>{this.#l=!1,this.#p(
{method:"notifications/tools/list_changed"})}))}#d(e,t){try{this.#p({id:e,result:t})}catch{this.#p({id:e,result:JSON.parse(JSON.stringify(t))})}}#u(e,t,o){this.#p(
{id:e,error:{code:t,message:o}})}#p(e){this.#i({jsonrpc:"2.0",...e})}};var zo={state:"unsupported",error:"This page serves its tools in direct mode, which the panel does not offer. Update the editor extension."},pi=Symbol.for("craf\
t-embed.newest");function ai(r,e={}){let{app:t,title:o,origins:l,relay:s=!1}=r;if(typeof t!="string"||!/^[a-z0-9-]+$/.test(t)||t==="craft")throw new TypeError(`\
craft-embed: app is ${JSON.stringify(t)}. Use a-z, 0-9 and -, and not "craft".`);if(typeof o!="string"||!o)throw new TypeError("craft-embed: title must be a non\
-empty string.");if(l!==void 0&&!Array.isArray(l))throw new TypeError("craft-embed: origins must be an array.");let i=l?Ht(l):e.admits,n=new fe(t,y,m,e.appFiles),
f={"craft.files":D=>n.transfer(D),...e.methods},a=new ae(r,D=>y({type:"craft-embed:mcp",message:D}),f),p=new Rr,v={state:"off"},u=!0,c;function y(D,w){c&&window.
parent.postMessage(D,c.origin,w)}function d({state:D,mcp:w=null,expires:yr=null,error:k}){let er={...k&&{error:k},...u&&n.takesFiles&&!e.isTransferOnly&&{files:!0}};
return{type:"craft-embed:session",app:t,title:o,state:D,mcp:w,expires:yr,direct:!s,...er}}function g(D,w){c={origin:D,hello:w},n.lending.setTerms(u&&w.files||null),
p.tell(w),m()}function m(){let D=c?.hello.direct?e.state?.()??{state:"on"}:zo;y(d(s?v:D))}function _(){let D=i??Kt(void 0,k=>u=k),w;async function yr(k){let er=await D(
k),C=w;if(w=void 0,er&&C)return g(k,C);let I={type:"craft-embed:refused",app:t,origin:k};window.parent.postMessage(I,k==="null"?"*":k)}window.addEventListener("\
message",k=>{let{source:er,origin:C,data:I}=k;if(!(er!==window.parent||!e.isSole&&Reflect.get(window,pi)!==a))if(It(I)){if(e.isSole&&k.stopImmediatePropagation(),
C===c?.origin)return g(C,I);let tr=w!==void 0;w=I,tr||yr(C)}else C===c?.origin&&(Mt(I)?!s&&c.hello.direct&&a.receive(I.message):n.receive(I))})}return Reflect.set(
window,pi,a),window.parent!==window&&_(),{embed:{async registerTool(D,{signal:w}={}){if(s)throw new DOMException("craft-embed: a relay page's tools come from it\
s relay.","InvalidStateError");a.tools.add(D,w)},report(D){if(!s)throw new TypeError("craft-embed: report is for pages that set `relay`.");if(!zt(d(D)))throw new TypeError(
"craft-embed: in a report, state, mcp and error are strings, and expires is a number.");v={...D},y(d(v))},onHello(D){return c&&D(c.hello),p.add(D)},files:n.api},
announce:m,server:a}}function vi(r){return ai(r).embed}var A={x:0,y:0,width:800,height:600},Or="#1f2430",O="original",j=1e4,ve=64,hr=5e3,ce=["rect","ellipse","triangle","polygon","star"],fr={figure:{fill:"#3b82f6",stroke:"\
none",strokeWidth:3},outline:{fill:"none",stroke:Or,strokeWidth:3},text:{fill:Or,stroke:"none",strokeWidth:1}},Vr=240,ue=32;function Tr(r){return r==="text"?"te\
xt":r==="line"||r==="path"?"outline":"figure"}function X(r){return Tr(r.shape)==="outline"}function ye(r,e,t){return{shape:"line",...t,segments:[["M",r],["L",e]]}}
function h(r){return Math.round(r*100)/100}function br(r,e,t){return Math.min(Math.max(r,e),t)}function _r(r){return r.replace(/\r\n?/g,`
`).replace(/[^\P{Cc}\n\t]|[\p{Cs}\uFFFE\uFFFF]/gu,"")}var Bo=/^(?:#[\da-f]+|[a-z]+|(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch))\([\w .,%/+-]*\))$/i,Wo=/^(?:currentcolor|inherit|initial|unset|revert)$/i;
function Dr(r){return typeof r!="string"||r.length>64?!1:r==="none"||Bo.test(r)&&!Wo.test(r)&&CSS.supports("color",r)}function Y(r){let e=new WeakMap;return t=>{
let o=e.get(t)??r(t);return e.set(t,o),o}}var it=2,Uo={M:1,L:1,C:3,Z:0},Cr=Y(r=>JSON.stringify(r)),de=Y(r=>JSON.stringify(r));function ot({lastId:r,shapes:e,sheet:t,file:o}){let l=(t?`"sheet":${de(t)},`:
"")+(o?`"file":${JSON.stringify(o)},`:"");return`{"version":${it},"lastId":${r},${l}"shapes":[${e.map(Cr).join(",")}]}`}function ge(r){let{id:e,origin:t,...o}=r;
return"segments"in o?{...o,segments:st(JSON.stringify(o.segments))}:{...o}}function st(r){let e=2166136261;for(let t=0;t<r.length;t++)e=Math.imul(e^r.charCodeAt(
t),16777619);return`${r.length}:${(e>>>0).toString(36)}`}function nt(r){try{let{version:e,lastId:t,shapes:o,sheet:l,file:s}=JSON.parse(r);if(e>it)return"was mad\
e by a newer version of Sketch";if((e===1||e===it)&&(l===void 0||Vo(l))&&(s===void 0||Ho(s))&&Number.isSafeInteger(t)&&Array.isArray(o)&&o.every(n=>Ko(n,t,l))&&
new Set(o.map(n=>n.id)).size===o.length)return{lastId:t,shapes:o,sheet:l,file:s}}catch{}return"is damaged"}function Vo(r){let{x:e,y:t,width:o,height:l}=r.page,s=[
o,l,r.size[0],r.size[1]];return qr(e,t,...s)&&s.every(i=>i>0)&&[r.tags,...r.groups].every(Go)&&r.extras.every(i=>ci(i,r))}function Go([r,e]){return typeof r=="s\
tring"&&typeof e=="string"}function ci({xml:r,rank:e,groups:t},o){return typeof r=="string"&&qr(e)&&t.every(l=>Array.isArray(o.groups[l]))}function Ho({name:r,path:e="",
print:t}){return[r,e,t].every(o=>typeof o=="string")}function Ko(r,e,t){let{id:o,origin:l}=r;return typeof o!="string"||!/^s\d+$/.test(o)||Number(o.slice(1))>e?
!1:lt(r)&&(!l||!!t&&ci(l,t)&&l.traits.shape===r.shape)}function lt(r){let{shape:e,fill:t,stroke:o,strokeWidth:l,x:s,y:i,width:n,height:f,sides:a=3,segments:p,text:v,
fontSize:u}=r;if(![t,o].every(d=>d===O||Dr(d))||!qr(l))return!1;if(e==="text")return typeof v=="string"&&qr(s,i,u);if(e==="line"||e==="path")return Array.isArray(
p)&&p[0]?.[0]==="M"&&p.every(Jo);let c=typeof a=="number"&&a>=3&&a<=ve;return(e==="kept"||ce.some(d=>d===e))&&qr(s,i,n,f)&&c}function Jo([r,...e]){return e.length===
Uo[r]&&e.every(t=>Array.isArray(t)&&t.length===2&&qr(...t))}function qr(...r){return r.every(Number.isFinite)}function me({sheet:r}){return r?.page??A}function Z({width:r,height:e}){return Math.min(r/A.width,e/A.height)}var Gr="Inter, Helvetica, Arial, sans-serif";var ui=document.createElement("canvas").getContext("2d");function Ir({x:r,y:e,text:t,fontSize:o}){ui.font=`${o}px ${Gr}`;let l=t.split(`
`).map(s=>ui.measureText(s).width);return{x:r,y:e,width:Math.max(...l),height:l.length*o*1.25}}var Ar=[4,1e3],yi=16,Xo=.382,L=Y(r=>{if(r.shape==="text")return Ir(r);if(X(r))return z(Yo(r.segments));let{x:e,y:t,width:o,height:l}=r;return{x:e,y:t,width:o,height:l}});
function he(r){return h(br(ue*Z(r),...Ar))}function z(r){let[e,t,o,l]=[1/0,1/0,-1/0,-1/0];for(let[s,i]of r)e=Math.min(e,s),t=Math.min(t,i),o=Math.max(o,s),l=Math.
max(l,i);return{x:e,y:t,width:o-e,height:l-t}}function Pr(r){return z(r.flatMap(e=>ft(L(e))))}function ft({x:r,y:e,width:t,height:o}){return[[r,e],[r+t,e+o]]}function N({
x:r,y:e,width:t,height:o}){return[r+t/2,e+o/2]}function be(r,[e,t]){return e>=r.x&&e<=r.x+r.width&&t>=r.y&&t<=r.y+r.height}function B(r,e){return Math.hypot(e[0]-
r[0],e[1]-r[1])}function Hr(r,e,t){let o=e.width?t.width/e.width:1,l=e.height?t.height/e.height:1,s=([a,p])=>[h(t.x+(a-e.x)*o),h(t.y+(p-e.y)*l)];if(X(r))return{
...r,segments:Kr(r.segments,s)};let i=L(r),[n,f]=s([i.x,i.y]);if(r.shape==="text"){let a=Math.abs(o-1)>Math.abs(l-1)?o:l;return{...r,x:n,y:f,fontSize:h(br(r.fontSize*
a,...Ar))}}return{...r,x:n,y:f,width:h(i.width*o),height:h(i.height*l)}}function pr(r,e,t){return Hr(r,A,{...A,x:e,y:t})}function wr(r,[e,t]){let[o,l]=N(L(r));return pr(
r,e-o,t-l)}function Kr(r,e){return r.map(([t,...o])=>[t,...o.map(e)])}function di(r){let e=gi(r),t=z(e);return e.map(([o,l])=>[h(r.x+(o-t.x)/t.width*r.width),h(
r.y+(l-t.y)/t.height*r.height)])}function _e(r){if(r.shape==="rect"||r.shape==="ellipse")return 1;let{width:e,height:t}=z(gi(r));return e/t}function gi({shape:r,
sides:e}){let t=r==="star"?2*(e??5):r==="triangle"?3:e??6;return Array.from({length:t},(o,l)=>{let s=2*Math.PI*l/t,i=r==="star"&&l%2?Xo:1;return[i*Math.sin(s),-i*
Math.cos(s)]})}function Yo(r){let e=[],t=[0,0];for(let[o,l=t,s,i]of r){if(o==="M"&&(t=l),!s||!i){e.push(l);continue}let n=e.at(-1)??t;for(let f=1;f<=yi;f++){let a=f/
yi,p=1-a,v=u=>p**3*n[u]+3*p*a*(p*l[u]+a*s[u])+a**3*i[u];e.push([v(0),v(1)])}}return e}var Zo={M:2,L:2,H:1,V:1,C:6,S:4,Q:4,T:2,A:7,Z:0},Qo=/[\s,]*([MLHVCSQTAZ])/iy,rs=/[\s,]*([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)/iy,es=/[\s,]*([01])/y;function De(r){
return r.map(([e,...t])=>e+t.join(" ")).join("")}function kr(r,{smooth:e=!1,closed:t=!1}){let o=r.length,l=n=>r[t?(n+o)%o:Math.min(Math.max(n,0),o-1)],s=(n,f)=>{
let[a,p,v]=[l(n),l(n-f),l(n+f)];return[a[0]+(v[0]-p[0])/6,a[1]+(v[1]-p[1])/6]},i=[["M",l(0)]];for(let n=1;n<o+Number(t&&e);n++)i.push(e?["C",s(n-1,1),s(n,-1),l(
n)]:["L",l(n)]);return t&&i.push(["Z"]),mi(i)}function Ae(r){let e=[],t=[0,0],o=t,l=t,s="";for(let[i,n]of ts(r.trim())){let f=i.toUpperCase(),[a,p]=i===f?[0,0]:
t,v=y=>[a+n[y],p+n[y+1]],u=y=>y.test(s)?pt(l,t,2):t,c=v(n.length-2);if(f==="H"&&(c=[a+n[0],t[1]]),f==="V"&&(c=[t[0],p+n[0]]),f==="M")e.push(["M",o=c]);else if(f===
"Z")e.push(["Z"]),c=o;else if(f==="C"||f==="S"){let y=f==="C"?v(0):u(/[CS]/);l=v(n.length-4),e.push(["C",y,l,c])}else f==="Q"||f==="T"?(l=f==="Q"?v(0):u(/[QT]/),
e.push(["C",pt(t,l,2/3),pt(c,l,2/3),c])):f==="A"?e.push(...is(t,c,n)):e.push(["L",c]);t=c,s=f}if(e.length<2)throw new Error("it draws nothing");return mi(e)}function*ts(r){
let e=0,t=s=>{s.lastIndex=e;let i=s.exec(r);return i&&(e=s.lastIndex),i?.[1]},o=s=>{throw new Error(`expected ${s} at character ${e+1}`)};/^m/i.test(r)||o("M");
let l;for(;e<r.length;){let s=t(Qo)??l??o("a command"),i=s.toUpperCase(),n=Array.from({length:Zo[i]},(f,a)=>{let p=i==="A"&&(a===3||a===4);return Number(t(p?es:
rs)??o(p?"0 or 1":"a number"))});yield[s,n],l=i==="Z"?void 0:s.replace("M","L").replace("m","l")}}function is(r,e,[t=0,o=0,l=0,s,i]){let[n,f]=[Math.abs(t),Math.
abs(o)],[a,p]=[Math.cos(l*Math.PI/180),Math.sin(l*Math.PI/180)],[v,u]=[(e[0]-r[0])/2,(e[1]-r[1])/2];if(!n||!f||!v&&!u)return[["L",e]];let[c,y]=[(a*v+p*u)/n,(a*u-
p*v)/f],d=Math.hypot(c,y),g=Math.max(1,d),m=(s===i?-1:1)*Math.sqrt(g**2-d**2)/d,[_,U]=[-y*m,c*m],D=Math.atan2(-y-U,-c-_),w=2*Math.asin(d/g),yr=(s?2*Math.PI-w:w)*
(i?1:-1),k=Math.max(1,Math.ceil(Math.abs(yr)/(Math.PI/2))||1),er=4/3*Math.tan(yr/k/4),C=(I,tr)=>{let te=D+yr*I/k,Ot=n*(_+g*(Math.cos(te)-tr*Math.sin(te))),Tt=f*
(U+g*(Math.sin(te)+tr*Math.cos(te)));return[r[0]+v+a*Ot-p*Tt,r[1]+u+p*Ot+a*Tt]};return Array.from({length:k},(I,tr)=>["C",C(tr,er),C(tr+1,-er),C(tr+1,0)])}function pt(r,e,t){
return[r[0]+(e[0]-r[0])*t,r[1]+(e[1]-r[1])*t]}function mi(r){return Kr(r,([e,t])=>[h(e),h(t)])}var T="http://www.w3.org/2000/svg",hi=/<\?xml\s[^>]*>/,os=/<!ENTITY(?!\s+[^\s%]+\s+["'])/;function bi(r){let e=String.fromCharCode(...r.subarray(0,200)),t=/^\s*<\?xml[^>]*encoding\s*=\s*["'](?!utf-?16)([\w-]+)/i.
exec(e)?.[1],l=(e.startsWith("\xFF\xFE")?"utf-16le":e.startsWith("\xFE\xFF")?"utf-16be":void 0)??t??"utf-8",s;try{s=new TextDecoder(l,{fatal:!0}).decode(r)}catch{
throw new Error(`it is not ${l.toUpperCase()} text`)}let i=hi.exec(s);return(i&&!/<[^!?]/.test(s.slice(0,i.index))?s.replace(hi,""):s).trim()}function xr(r){if(os.
test(r))throw new Error("it declares an external or parameter entity");let e=new DOMParser().parseFromString(r,"image/svg+xml"),t=e.querySelector("parsererror");
if(t){let l=(t.querySelector("div")??t).textContent.trim().split(`
`)[0];throw new Error(r.startsWith("<")?`it is not well-formed XML (${l})`:"it is not an SVG image")}let o=e.documentElement;if(o.tagName==="svg"&&!o.namespaceURI&&
!o.hasAttribute("xmlns"))return xr(new XMLSerializer().serializeToString(o).replace("<svg",`<svg xmlns="${T}"`));if(!W(o,"svg"))throw new Error("it is not an SV\
G image");return o}function W(r,...e){return r instanceof Element&&r.namespaceURI===T&&e.includes(r.localName)}var ar=class{#r;#e=oe();constructor(e){this.#r=e}mark(){
return this.#r.ownerDocument.createComment(this.#e)}pieces(){return new XMLSerializer().serializeToString(this.#r.ownerDocument).split(`<!--${this.#e}-->`)}},ss={
"":1,px:1,pt:96/72,pc:16,in:96,cm:96/2.54,mm:96/25.4};function x(r,e=0){if(r==null)return e;let[,t,o=""]=/^([+-]?[\d.]+(?:e[+-]?\d+)?)([a-z]*)$/i.exec(r.trim())??
[];return Number(t)*(ss[o]??NaN)}function Pe(r){return(r?.match(/[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?/gi)??[]).map(Number)}var ns=2e3,Di=["fill","stroke","stroke-width","font-size","text-anchor"],_i=[...Di,"transform","display"];function at(r){return new RegExp(`(?:^|;)\\s*${r}\\s*:(\
[^;]*)`,"gi")}var we=class{hasRules;#r=new Map;constructor(e){let t=Array.from(e.getElementsByTagNameNS(T,"style"),l=>l.textContent).join(`
`);if(this.hasRules=t.trim()!=="",!this.hasRules)return;let o=new CSSStyleSheet;o.replaceSync(t);for(let l of Array.from(o.cssRules).slice(0,ns)){if(!(l instanceof
CSSStyleRule)||l.selectorText.includes("|"))continue;let s=Object.fromEntries(_i.map(i=>[i,l.style.getPropertyValue(i)]).filter(([,i])=>i));for(let i of e.ownerDocument.
querySelectorAll(l.selectorText))this.#r.set(i,{...this.#r.get(i),...s})}}lookOf(e,t={}){let o={},l=e.getAttribute("style");for(let s of _i){let n=((l?[...l.matchAll(
at(s))].at(-1)?.[1]:void 0)??this.#r.get(e)?.[s]??e.getAttribute(s))?.trim();n&&n!=="inherit"?o[s]=n:Di.some(f=>f===s)&&(o[s]=t[s])}return o}};function vt({fill:r="\
black",stroke:e="none","stroke-width":t}){let o=h(x(t,1));return{fill:Dr(r)?r:O,stroke:Dr(e)?e:O,strokeWidth:Number.isFinite(o)?o:1}}var Ai=["g","a","switch"],Pi=["image","svg","foreignObject"],ls=["rect","circle","ellipse","line","polyline","polygon","path","text"],fs=16,ps=64;function xe(r){
return W(r,...ls,...Ai,...Pi,"use")}function ct({transform:r="none",display:e}){return r==="none"&&e!=="none"}function wi(r,e,t){return ct(e)&&ki(r,e)||vs(r,e,t)}
function ut(r){let e=r.getAttribute("href")??r.getAttributeNS("http://www.w3.org/1999/xlink","href");return e?.startsWith("#")?r.ownerDocument.getElementById(e.
slice(1)):null}function ki(r,e){try{let t=as(r,e);return t&&lt(t)?t:void 0}catch{return}}function as(r,e){let t=vt(e),o=l=>x(r.getAttribute(l));switch(r.localName){case"\
rect":return{shape:"rect",...t,...ke(r)};case"circle":case"ellipse":{let[l,s]=r.localName==="circle"?[o("r"),o("r")]:[o("rx"),o("ry")],i={x:o("cx")-l,y:o("cy")-
s,width:2*l,height:2*s};return l&&s?{shape:"ellipse",...t,...yt(i)}:void 0}case"line":{let l=[1,2].map(s=>[o(`x${s}`),o(`y${s}`)]);return{shape:"line",...t,segments:kr(
l,{})}}case"polyline":case"polygon":{let l=Pe(r.getAttribute("points")),s=Array.from({length:l.length>>1},(i,n)=>[l[2*n],l[2*n+1]]);return{shape:"path",...t,segments:kr(
s,{closed:r.localName==="polygon"})}}case"path":return{shape:"path",...t,segments:Ae(r.getAttribute("d")??"")};case"text":{let l=Ei(r,e);return l.fontSize>=Ar[0]&&
l.fontSize<=Ar[1]&&l.text&&l.text.length<=hr&&xi(r)?l:void 0}default:return}}function xi(r){let e=[...r.children],t=[...r.childNodes].some(l=>l instanceof Text&&
l.data.trim()),o=l=>W(l,"tspan")&&l.childElementCount===0&&["x","y"].every(s=>Number.isFinite(x(l.getAttribute(s),NaN)))&&(e.length===1||l.attributes.length===2);
return e.length===0||!t&&e.every(o)}function Ei(r,e){let t=r.childElementCount>0&&xi(r)?[...r.children]:[r],o=r.getAttribute("xml:space")==="preserve",l=({textContent:v})=>o?
v.replaceAll(`
`," "):v.replace(/[ \t\n]+/g," ").trim(),s=h(x(e["font-size"],fs)),[i,n]=[x(t[0].getAttribute("x")),x(t[0].getAttribute("y"))],f=_r(t.map(l).join(`
`)),a={shape:"text",...vt(e),x:i,y:h(n-s*.98),text:f,fontSize:s},p=e["text-anchor"]==="middle"?.5:+(e["text-anchor"]==="end");return{...a,x:h(i-p*Ir(a).width)}}
function vs(r,e,t){let o=ji(r,e,t,0).filter(s=>s.every(Number.isFinite)),l=yt(z(o.length>0?o:[[0,0]]));return{shape:"kept",element:r.localName,fill:O,stroke:O,strokeWidth:1,
...l}}function ji(r,e,t,o){if(e.display==="none"||o>ps)return[];let l=v=>ji(v,t.lookOf(v,e),t,o+1),s=new DOMMatrix;for(let v of r.transform?.baseVal??[])s=s.multiply(
v.matrix);let i;if(W(r,...Ai))i=z([...r.children].filter(xe).flatMap(l));else if(W(r,"use")){let{x:v,y:u}=ke(r),c=ut(r);s=s.translate(v,u),i=c&&xe(c)?z(l(c)):{...ke(
r),x:0,y:0}}else if(W(r,...Pi))i=ke(r);else{let v=W(r,"text")?Ei(r,e):ki(r,e);i=v&&L(v)}if(!i||!Object.values(i).every(Number.isFinite))return[];let{x:n,y:f,width:a,
height:p}=i;return[0,1,2,3].map(v=>{let u=s.transformPoint({x:n+(v&1)*a,y:f+(v>>1)*p});return[u.x,u.y]})}function ke(r){let e=t=>x(r.getAttribute(t));return yt(
{x:e("x"),y:e("y"),width:e("width"),height:e("height")})}function yt({x:r,y:e,width:t,height:o}){return{x:h(r),y:h(e),width:h(t),height:h(o)}}var cs=16<<20,$i=5e5,us=32;function Si(r){if(r.length>cs)throw new Error("it is over the limit of 16 MiB");let e=xr(bi(r));if(dt(e,new Map)>$i)throw new Error(`\
it draws more than ${$i} elements`);let t=new we(e),o=new ar(e),l=[],s=[],i=[],n=[];function f(v,u,c){for(let y of Array.from(v.childNodes)){y.before(o.mark());
let d={rank:n.length,groups:c};if(!xe(y)){n.push(m=>m.trim()&&s.push({...d,xml:m.trim()}));continue}let g=t.lookOf(y,u);if(W(y,"g")&&ct(g)&&y.childElementCount>
0&&c.length<us){let m=["",""];n.push(_=>m[0]=_),f(y,g,[...c,i.push(m)-1]),n.push(_=>m[1]=_)}else{let m=wi(y,g,t);n.push(_=>l.push({...m,origin:{...d,xml:_,traits:ge(
m)}}))}}v.append(o.mark())}f(e,t.lookOf(e),[]);let a=o.pieces();if(n.forEach((v,u)=>v(a[u+1])),l.length>j)throw new Error(`it has more than ${j} shapes`);let p=[
a[0],a.at(-1)];return{drafts:l,sheet:{...ys(e),tags:p,groups:i,extras:s,hasRules:t.hasRules}}}function ys(r){let e=p=>p>0&&Number.isFinite(p),[t,o]=["width","he\
ight"].map(p=>x(r.getAttribute(p))).map(p=>e(p)?p:void 0),[l=0,s=0,i=0,n=0]=Pe(r.getAttribute("viewBox")),f=e(i)&&e(n)&&Number.isFinite(l+s)?{x:l,y:s,width:i,height:n}:
{...A,width:t??A.width,height:o??A.height},a=Math.min((t??1/0)/f.width,(o??1/0)/f.height);return{page:f,size:e(a)?[f.width*a,f.height*a]:[f.width,f.height]}}function dt(r,e){
let t=e.get(r);if(t!==void 0)return t;e.set(r,0);let o=W(r,"use")&&ut(r);t=1+(o?dt(o,e):0);for(let l of r.children)t+=dt(l,e);return e.set(r,t),t}function q(r,e){return $(document.createElementNS("http://www.w3.org/2000/svg",r),e)}function $(r,e){for(let[t,o]of Object.entries(e))r.setAttribute(t,String(typeof o==
"number"?h(o):o));return r}function Xr(r){let{strokeWidth:e}=r,[t,o]=[r.fill,r.stroke].map(s=>s===O?"black":s),l={stroke:o,"stroke-width":e,"stroke-linecap":"ro\
und","stroke-linejoin":"round"};return $(ds(r),{fill:t,...o!=="none"&&l})}function ds(r){if(r.shape==="text")return gs(r);if(X(r))return q("path",{d:De(r.segments)});
let{x:e,y:t,width:o,height:l}=r;if(r.shape==="rect"||r.shape==="kept")return q("rect",{x:e,y:t,width:o,height:l});if(r.shape!=="ellipse")return q("polygon",{points:di(
r).join(" ")});let[s,i]=N(r);return q("ellipse",{cx:s,cy:i,rx:o/2,ry:l/2})}function gs({x:r,y:e,text:t,fontSize:o}){let l=q("text",{"font-family":Gr,"font-size":o});
return l.setAttributeNS("http://www.w3.org/XML/1998/namespace","xml:space","preserve"),t.split(`
`).forEach((s,i)=>{let n=q("tspan",{x:r,y:e+o*(.98+i*1.25)});n.textContent=s,l.append(n)}),l}var Fi={fill:"fill",stroke:"stroke",strokeWidth:"stroke-width",fontSize:"font-size"};function Ri(r,e,t){let[o,l]=[e.traits,ge(r)],s=Object.keys(l).filter(p=>l[p]!==
o[p]);if(s.length===0)return e.xml;let i=[t.tags,...e.groups.map(p=>t.groups[p])],n=xr(i.reduceRight((p,[v,u])=>v+p+u,e.xml)),f=i.reduce(p=>p.firstElementChild,
n),a=new ar(n);f.before(a.mark()),f.after(a.mark()),s.some(p=>!(p in Fi)||p==="fontSize")&&(X(r)?hs(f,r):r.shape==="text"?bs(f,r,o):r.shape==="kept"?_s(f,o,r):f=
ms(f,r));for(let[p,v]of Object.entries(Fi)){if(!s.includes(p)||l[p]===O)continue;let u=p==="fontSize"?`${l[p]}px`:String(l[p]);Ni(f,v,u,t.hasRules);for(let c of r.
shape==="text"?f.children:[])(c.hasAttribute(v)||c.hasAttribute("style"))&&Ni(c,v,u,t.hasRules)}return a.pieces()[1]}function Ni(r,e,t,o){let l=r.getAttribute("\
style")??"",s=l.replace(at(e),""),i=o||s!==l;i&&r.setAttribute("style",[s.replace(/^;|;\s*$/g,""),`${e}:${t}`].filter(Boolean).join(";")),(!i||r.hasAttribute(e))&&
r.setAttribute(e,t)}function ms(r,e){let{x:t,y:o,width:l,height:s}=e,[i,n]=N(e);if(r.localName==="rect")return $(r,{x:t,y:o,width:l,height:s});if(r.localName===
"circle"&&l===s)return $(r,{cx:i,cy:n,r:l/2});let f=r.ownerDocument.createElementNS(T,"ellipse");for(let a of r.attributes)a.name!=="r"&&f.setAttributeNode(a.cloneNode());
return f.append(...r.childNodes),r.replaceWith(f),$(f,{cx:i,cy:n,rx:l/2,ry:s/2})}function hs(r,{segments:e}){let t=e.flatMap(([,...n])=>n),[o,l,s,i]=t.slice(0,2).
flat();r.localName==="line"?$(r,{x1:o,y1:l,x2:s,y2:i}):$(r,r.localName==="path"?{d:De(e)}:{points:t.join(" ")})}function bs(r,e,t){let o=r.firstElementChild,l=x(
(o??r).getAttribute("y")),s=l+e.y-t.y+(e.fontSize-t.fontSize)*.98;for(let a of[r,...r.children]){if(o&&!a.hasAttribute("x"))continue;let[p,v]=[x(a.getAttribute(
"x")),x(a.getAttribute("y"))];$(a,{x:p+e.x-t.x,y:s+(v-l)*e.fontSize/t.fontSize})}if(e.text===t.text)return;let i=e.text.split(`
`);if(!o&&i.length===1)return r.replaceChildren(e.text);let n=(o??r).getAttribute("x"),f=i.map((a,p)=>{let v=o?.cloneNode()??r.ownerDocument.createElementNS(T,"\
tspan");return p>0&&v.removeAttribute("id"),v.textContent=a,$(v,{x:n,y:h(s+p*e.fontSize*1.25)})});r.replaceChildren(...f)}function _s(r,e,t){let[o,l]=[t.width/e.
width||1,t.height/e.height||1],i=`matrix(${[o,0,0,l,t.x-e.x*o,t.y-e.y*l].map(a=>Number(a.toFixed(6))).join(" ")})`,n=$(r.ownerDocument.createElementNS(T,"g"),{transform:i});
if(r.localName==="g"&&r.getAttributeNames().join()==="transform")return r.setAttribute("transform",`${i} ${r.getAttribute("transform")}`);r.replaceWith(n),n.append(
r)}var Lr={page:A,size:[A.width,A.height],tags:[`<svg xmlns="${T}" viewBox="0 0 ${A.width} ${A.height}" width="${A.width}" height="${A.height}">`,"</svg>"],groups:[],
extras:[],hasRules:!1},mt=2,Oi=4096,gt=new WeakMap;function vr(r,e="none"){return qi(r,(r.sheet??Lr).tags,e)}function ht(r){let e=qi(r,Ds(r.sheet??Lr),"none");return`\
data:image/svg+xml;charset=utf-8,${encodeURIComponent(e)}`}function bt({sheet:r=Lr}){return At(r.size,Math.min(Math.max(...r.size)*mt,Oi))}function Ti({sheet:r=Lr}){
return At(r.size,A.width)}async function _t(r,[e,t],o="none"){let l=new Image;await new Promise((n,f)=>{l.addEventListener("load",n),l.addEventListener("error",
()=>f(new Error("The browser could not render the drawing as an image."))),l.src=ht(r)});let s=Object.assign(document.createElement("canvas"),{width:e,height:t}),
i=s.getContext("2d");return i.fillStyle=o==="none"?"transparent":o,i.fillRect(0,0,e,t),i.drawImage(l,0,0,e,t),s.toDataURL("image/png").replace(/^.*?,/,"")}async function Ee(r,e){
return Uint8Array.from(atob(await _t(r,bt(r),e)),t=>t.charCodeAt(0))}function Dt(r){return r.replace(/^(<[^>]*?) id="[^"]*"/,"$1")}function At([r,e],t){let o=l=>Math.
max(1,Math.round(l*t/Math.max(r,e)));return[o(r),o(e)]}var Ds=Y(({tags:r,page:e,size:t})=>{let o=xr(r.join("")),[l,s]=At(t,Oi),i=[e.x,e.y,e.width,e.height].join(
" "),n=new ar(o);return $(o,{viewBox:i,width:l,height:s,preserveAspectRatio:"none"}).append(n.mark()),n.pieces()});function qi(r,[e,t],o){let l=r.sheet??Lr,s=[e],
i=new Set,n=[],f=p=>s.push("  ".repeat(n.length+1)+p);function a(p){for(;n.some((v,u)=>v!==p[u]);)f(l.groups[n.pop()][1]);for(let v of p.slice(n.length)){let[u]=l.
groups[v];f(i.has(v)?Dt(u):u),i.add(v),n.push(v)}}o!=="none"&&f(Ci(q("rect",{...me(r),fill:o,stroke:"none"}),l));for(let{xml:p,groups:v}of As(r,l))a(v),f(p);return a(
[]),`${s.join(`
`)}
${t}
`}function*As({shapes:r},e){let t=r.flatMap(({origin:l})=>l?[l.rank]:[]).toSorted((l,s)=>s-l),o=e.extras.toReversed();for(let l of r){let{origin:s}=l,i=(s?t.pop():
t.at(-1))??1/0;for(;(o.at(-1)?.rank??1/0)<i;)yield o.pop();gt.has(l)||gt.set(l,s?Ri(l,s,e):Ps(l,e)),yield{xml:gt.get(l),groups:s?.groups??[]}}yield*o.toReversed()}
function Ps(r,e){let{fill:t,stroke:o,strokeWidth:l}=r,s=`fill:${t};stroke:${o};stroke-width:${l}`,i=Ci($(Xr(r),e===Lr?{}:{stroke:o}),e);return e.hasRules?i.replace(
" ",` style="${s}" `):i}function Ci(r,{tags:e}){let t=new XMLSerializer().serializeToString(r);return e[0].includes(` xmlns="${T}"`)?t.replace(` xmlns="${T}"`,""):
t}var je=Y(r=>st(vr(r)));function Pt(r){return r.file?r.file.print!==je(r):r.shapes.length>0}function $e(r,{name:e,path:t,bytes:o}){let l;try{l=Si(o)}catch(i){let f=!/\.svg$/i.
test(e)?"Sketch opens only SVG files":lr(i);throw new Error(`${e} was not opened: ${f}`,{cause:i})}r.refresh();let s={sheet:l.sheet,shapes:r.identify(l.drafts)};
Ii(r,{...s,file:{name:e,path:t,print:je(s)}})}function Se(r){r.refresh(),Ii(r,{shapes:[]})}function Ii(r,e){r.replace(e,e.sheet!==void 0&&Pt(r.artwork))}var ws=100,Fe=class{#r;#e=Yr({shapes:[]});#t=0;#i=[];#o=[];#s=[];get artwork(){return this.#e}get shapes(){return this.#e.shapes}get page(){return me(this.#e)}get key(){
return this.#r?.key}get problem(){return this.#r?.problem}get canUndo(){return this.#i.length>0}get canRedo(){return this.#o.length>0}onChange(e){this.#s.push(e)}open(e){
let t=e.read(),o=t?.sheet&&e.readDisplaced();this.#r=e,this.#e=Yr(t??{shapes:[]}),this.#t=t?.lastId??0,this.#i=o?[Yr(o)]:[],this.#o=[],this.#c()}refresh(){if(!this.#r)
throw new Error("The workspace's drawing is not loaded yet.");let e=this.problem,t=this.#r.read();if(t){let{sheet:o,file:l}=this.#e;if(this.#t=Math.max(this.#t,
t.lastId),(o&&de(o))===(t.sheet&&de(t.sheet))&&l?.path===t.file?.path){let s=new Map(this.shapes.map(i=>[Cr(i),i]));this.#f(t.shapes.map(i=>s.get(Cr(i))??i)),this.#n(
this.#e.lineage,t.file)}else this.#a(Yr(t))}(t||e!==this.problem)&&this.#c()}edit(e){this.refresh(),this.#f(e(this.shapes))&&this.#v()}add(e){let t=[];return this.
edit(o=>{if(o.length+e.length>j)throw new RangeError(`A drawing holds at most ${j} shapes. Delete some first.`);return t=this.identify(e),[...o,...t]}),t}identify(e){
return e.map(t=>({...t,id:`s${++this.#t}`}))}replace(e,t){let o=this.#e;[o,e].some(({shapes:l,file:s})=>l.length>0||s)&&(this.#a(Yr(e)),t&&this.#r?.writeDisplaced(
{...o,lastId:this.#t}),this.#v())}markSaved({lineage:e},t){this.refresh(),this.#n(e,t),this.#v()}undo(){return this.refresh(),this.#l(this.#i,this.#o)}redo(){return this.
refresh(),this.#l(this.#o,this.#i)}#n(e,t){let o=l=>l.lineage===e?{...l,file:t}:l;this.#e=o(this.#e),this.#i=this.#i.map(o),this.#o=this.#o.map(o)}#l(e,t){let o=e.
pop();return o?(t.push(this.#e),this.#e=o,this.#v(),!0):!1}#f(e){let t=this.shapes,o=(l,s)=>Cr(l)===Cr(t[s]);return e.length===t.length&&e.every(o)?!1:(this.#a(
{...this.#e,shapes:e}),!0)}#a(e){this.#i.push(this.#e)>ws&&this.#i.shift(),this.#o=[],this.#e=e}#v(){this.#r?.write({...this.#e,lastId:this.#t}),this.#c()}#c(){
for(let e of this.#s)e()}};function Yr({shapes:r,sheet:e,file:t}){return{shapes:r,sheet:e,file:t,lineage:Symbol()}}var Ne=class{key;#r=null;#e;#t;constructor(e){this.key=e===void 0?"craft-sketch:default":`craft-sketch:workspace:${e}`}get problem(){return this.#e??this.#t}read(){
let e;try{e=localStorage.getItem(this.key)}catch{this.#e="Changes are not saved: the browser blocks storage for this page.";return}if(e===this.#r)return;this.#r=
e;let t=e===null?void 0:nt(e);if(typeof t=="string"){this.#e=`Changes are not saved: the stored drawing ${t}, and is left untouched.`;return}return this.#e=void 0,
t&&(this.#t=void 0),t}readDisplaced(){let e=nt(localStorage.getItem(this.#i)??"");return typeof e=="string"?void 0:e}writeDisplaced(e){try{localStorage.setItem(
this.#i,ot(e))}catch{}}get#i(){return this.key.replace(":","-displaced:")}write(e){if(this.#e)return;let t=ot(e);try{localStorage.setItem(this.key,t),this.#r=t,
this.#t=void 0}catch(o){let l=o instanceof DOMException&&o.name==="QuotaExceededError";this.#t=`Changes are not saved: the browser's storage ${l?"is full":"refu\
sed them"}.`}}};var Re=["front","forward","backward","back"];function R(r,e){return t=>t.map(o=>r.has(o.id)?e(o):o)}function cr(r){return e=>e.filter(t=>!r.has(t.id))}function Oe(r,e){
return t=>{if(e==="backward")return Mi(t,r);if(e==="forward")return Mi(t.toReversed(),r).toReversed();let o=t.filter(s=>r.has(s.id)),l=cr(r)(t);return e==="fron\
t"?[...l,...o]:[...o,...l]}}function Mi(r,e){let t=[];for(let o of r){let l=t.at(-1);l&&e.has(o.id)&&!e.has(l.id)?t.splice(-1,0,o):t.push(o)}return t}var Q=1e5,Li=5e3,zi=1e5;function Bi(r){let e=Object.keys(r).filter(o=>r[o]?.isRequired);return{type:"object",properties:Object.fromEntries(Object.entries(r).map(
([o,{schema:l}])=>[o,l])),...e.length>0&&{required:e}}}function Wi(r,e){let t=Object.keys(e).find(l=>!Object.hasOwn(r,l));if(t!==void 0)throw new Error(`Unknown\
 argument ${Zr(t)}. This tool takes: ${Object.keys(r).join(", ")||"none"}.`);let o={};for(let[l,{isRequired:s,read:i}]of Object.entries(r)){let n=e[l]??void 0;if(!(n===
void 0&&!s))try{o[l]=i(n)}catch(f){let a=n===void 0?"it is missing":`got ${Zr(n)}`;throw new Error(`"${l}" must be ${f.message}; ${a}.`,{cause:f})}}return o}function Zr(r){
let e=JSON.stringify(r);return e.length>60?`${_r(e.slice(0,60))}\u2026`:e}function Te(r){return{...r,isRequired:!0}}function ur(r,e,t){return{schema:r,read(o){if(!t(
o))throw new Error(e);return o}}}function qe(r,e,t){return typeof r=="number"&&r>=e&&r<=t}function Ui(r){return Array.isArray(r)&&r.length===2&&r.every(e=>qe(e,
-Q,Q))}function S(r,e=-Q,t=Q){let{schema:o,read:l}=ur({type:"number",description:r},`a number from ${e} to ${t}`,s=>qe(s,e,t));return{schema:o,read:s=>h(l(s))}}
function Qr(r,e,t){return ur({type:"integer",description:r,minimum:e,maximum:t},`a whole number from ${e} to ${t}`,o=>Number.isInteger(o)&&qe(o,e,t))}function wt(r){
return ur({type:"boolean",description:r},"true or false",e=>typeof e=="boolean")}function Ce(r,e){return ur({type:"string",description:r,enum:e},`one of ${e.join(
", ")}`,t=>e.includes(t))}function Ie(r){return ur({type:"string",description:r},'a CSS colour such as gold, #ffd700 or rgb(255 215 0), or "none"',Dr)}function Me(r){
return ur({type:"string",description:r},`a string of 1 to ${hr} characters, not blank, with no control characters but \\n and \\t`,e=>typeof e=="string"&&e.length<=
hr&&!!e.trim()&&_r(e)===e)}function Vi(r){return ur({type:"string",description:r},"a file name of up to 255 characters, with no folder",e=>typeof e=="string"&&/^[^/\\\p{Cc}\p{Cs}]{1,255}$/u.
test(e))}function Gi(r){return ur({type:"array",description:r,items:{type:"array",items:{type:"number"}}},`2 to ${Li} [x, y] pairs of numbers within \xB1${Q}`,e=>Array.
isArray(e)&&qe(e.length,2,Li)&&e.every(Ui))}function Hi(r){return{schema:{type:"string",description:r},read(e){try{if(typeof e!="string")throw new Error("a stri\
ng");if(e.length>zi)throw new Error(`at most ${zi} characters`);let t=Ae(e);if(!t.every(([,...o])=>o.every(Ui)))throw new Error(`coordinates within \xB1${Q}`);return t}catch(t){
throw new Error(`SVG path data (${t.message})`,{cause:t})}}}}var Le={x:S("Left edge"),y:S("Top edge"),cx:S("Centre, instead of x"),cy:S("Centre, instead of y")},kt={width:S("Width",1,Q),height:S("Height",1,Q)},ze={x1:S("L\
ine start"),y1:S("Line start"),x2:S("Line end"),y2:S("Line end")},xt={sides:Qr("A polygon's sides (6) or a star's points (5)",3,ve)},ks={sides:["polygon","star"],
text:["text"],fontSize:["text"],...Object.fromEntries(Object.keys(ze).map(r=>[r,["line"]]))};function Et(r,e){for(let t of Object.keys(e)){if(r==="kept"&&["fill",
"stroke","strokeWidth"].includes(t))throw new Error(`"${t}" cannot be changed: a kept element can only be moved, resized, reordered or deleted.`);let o=ks[t];if(o&&
!o.includes(r))throw new Error(`"${t}" applies to ${o.join(" and ")}, not to ${r}.`)}}function Ki(r,e,t,o,l){let s=_e({shape:r,sides:e}),i=t.width??(t.height?t.
height*s:Vr*Z(l)),n=t.height??i/s;return wr({shape:r,...o,x:0,y:0,width:i,height:n,...e&&{sides:e}},N(l))}function Ji({width:r,height:e},t,o){return wr(ye([0,0],
[r??(e?0:Vr*Z(o)),e??0],t),N(o))}function jt(r,e){let t=Yi(r);if(!t)return r;let{x1:o=t.x1,y1:l=t.y1,x2:s=t.x2,y2:i=t.y2}=e;return{...r,segments:[["M",[o,l]],["\
L",[s,i]]]}}function Xi(r,{width:e,height:t}){let o=L(r);return Hr(r,o,{...o,width:e??o.width,height:t??o.height})}function re(r,{x:e,y:t,cx:o,cy:l}){if(e!==void 0&&
o!==void 0)throw new Error('Give "x" or "cx", not both.');if(t!==void 0&&l!==void 0)throw new Error('Give "y" or "cy", not both.');let s=L(r),i=o===void 0?e??s.
x:o-s.width/2,n=l===void 0?t??s.y:l-s.height/2;return pr(r,i-s.x,n-s.y)}function Be(r){let e=Object.fromEntries(Object.entries(L(r)).map(([s,i])=>[s,h(i)])),{id:t,
...o}=r,l=r.shape==="kept"&&{fill:void 0,stroke:void 0,strokeWidth:void 0};return{id:t,...o,...l,origin:void 0,segments:void 0,...e,...Yi(r)}}function Yi(r){if(r.
shape!=="line")return;let[e,t]=r.segments.map(o=>o[1]);return e&&t&&{x1:e[0],y1:e[1],x2:t[0],y2:t[1]}}var io=`The canvas is a white page of ${A.width} x ${A.height}; (0, 0) is its top left and y grows downwards. x and y are the top left of a shape's box; give cx\
 and cy to place its centre instead. Colours are CSS colours or "none". Later shapes cover earlier ones. craft_send_file opens an SVG, which brings its own page\
; export with a name, then craft_get_file, saves a file. A person may be editing too, and shares the undo history. Check your work with screenshot.`,ee={fill:Ie(
'CSS colour or "none"'),stroke:Ie('Outline colour or "none"'),strokeWidth:S("Outline width",0,200)},Zi={id:Te(Me("From list_shapes, or the result that made the \
shape"))},Qi={fontSize:S(`Text size (${ue})`,...Ar)},ro=200,eo=["svg","png"];function oo(r,e){function t(n,{description:f,fields:a,readOnly:p,run:v}){r.registerTool(
{name:n,description:f,inputSchema:Bi(a),annotations:{readOnlyHint:p??!1,openWorldHint:!1},execute(u){return e.refresh(),v(Wi(a,u))}})}function o(n){return{...n,
warning:e.problem&&`${e.problem} Use export to keep the drawing.`}}function l(n){return o(Be(e.add([n])[0]))}function s(n){let f=e.shapes.find(a=>a.id===n);if(!f)
throw new Error(`"id" names no shape: got ${Zr(n)}. Call list_shapes for the current ids.`);return f}function i(n){if(!e[n]())throw new Error(`There is nothing \
to ${n}.`);return o({total:e.shapes.length})}t("draw_shape",{description:"Draw a shape and return its id and box. With no size or position it is large and centr\
ed.",fields:{shape:Te(Ce("What to draw",[...ce,"line"])),...Le,...kt,...ee,...xt,...ze},run(n){let{shape:f,sides:a}=n;Et(f,n);let p=$t(fr[Tr(f)],n);if(f!=="line")
return l(re(Ki(f,a,n,p,e.page),n));let v={...p,fill:"none",stroke:n.stroke??n.fill??p.stroke};return l(re(jt(Ji(n,v,e.page),n),n))}}),t("draw_path",{description:"\
Draw any outline, from points or from SVG path data, and return its id and box.",fields:{points:Gi("[[x, y], ...]"),smooth:wt("Curve through the points"),closed:wt(
"Join the end to the start"),d:Hi("SVG path data, instead of points"),...ee},run(n){if(!n.points==!n.d)throw new Error('Give exactly one of "points" and "d".');
if(n.d&&n.smooth)throw new Error('"smooth" applies to "points", not to "d".');let f=n.d??kr(n.points,n);return n.closed&&f.at(-1)?.[0]!=="Z"&&f.push(["Z"]),l({shape:"\
path",...$t(fr.outline,n),segments:f})}}),t("add_text",{description:"Add text and return its id and box. With no position it is centred. fill is its colour.",fields:{
text:Te(Me("The text; \\n starts a line")),...Le,...Qi,...ee},run(n){let{fontSize:f=he(e.page)}=n,a={shape:"text",...$t(fr.text,n),x:0,y:0,text:n.text,fontSize:f};
return l(re(wr(a,N(e.page)),n))}}),t("list_shapes",{description:"List the shapes from back to front, with their ids, boxes and styles.",fields:{offset:Qr("Shape\
s to skip",0,j),limit:Qr(`Most to list (${ro})`,1,j)},readOnly:!0,run({offset:n=0,limit:f=ro}){let a=e.shapes.length,p=n+f,v=e.shapes.slice(n,p).map(Be),{file:u,
sheet:c}=e.artwork;return o({file:u?.path??u?.name,page:c?.page,total:a,shapes:v,nextOffset:p<a?p:void 0})}}),t("update_shape",{description:"Move, resize, resty\
le or reorder a shape, or change its text. What is not given stays as it is.",fields:{...Zi,...Le,...kt,...ee,...xt,...ze,text:Me("New text"),...Qi,order:Ce("Wh\
ere to move it in the stack",Re)},run(n){let f=s(n.id);Et(f.shape,n);let a=Object.entries(n).filter(([c])=>c in ee||["sides","text","fontSize"].includes(c)),p=re(
Xi(jt({...f,...Object.fromEntries(a)},n),n),n),v=new Set([f.id]),u=R(v,()=>p);return e.edit(c=>u(n.order?Oe(v,n.order)(c):c)),o(Be(p))}}),t("delete_shape",{description:"\
Delete one shape.",fields:Zi,run({id:n}){return e.edit(cr(new Set([s(n).id]))),o({deleted:1,total:e.shapes.length})}}),t("clear",{description:"Start a new drawi\
ng on a blank page, leaving any opened file as it is. undo brings the old one back.",fields:{},run(){let n=e.shapes.length;return Se(e),o({deleted:n,total:0})}}),
t("undo",{description:"Undo the last change, whoever made it.",fields:{},run:()=>i("undo")}),t("redo",{description:"Redo the last undone change.",fields:{},run:()=>i(
"redo")}),t("export",{description:`Return the drawing as SVG text, or as a PNG image at ${mt} times its size. With a name, keep it as a file for craft_get_file \
instead.`,fields:{format:Ce("By the name's ending, else svg",eo),name:Vi("Such as logo.svg or logo.png"),background:Ie("Transparent if not given")},readOnly:!0,
async run({name:n,background:f,...a}){let{artwork:p}=e,v=eo.find(y=>n?.toLowerCase().endsWith(`.${y}`)),u=a.format??v??"svg";if(!n)return u==="png"?to(p,bt(p),f):
vr(p,f);if(n.includes(".")&&v!==u)throw new Error(`"name" must end in .${u}; got ${Zr(n)}.`);let c=new Blob([u==="png"?await Ee(p,f):vr(p,f)]);return r.files.keep(
n,c),`Exported ${n} (${c.size} bytes). Save it to the workspace with craft_get_file.`}}),t("screenshot",{description:`See the page as a PNG image, ${A.width} pi\
xels on its longer side.`,fields:{},readOnly:!0,run:()=>to(e.artwork,Ti(e.artwork),"white")})}function so({artwork:r,shapes:e,page:t,problem:o}){return`Opened ${r.
file?.name}: ${e.length} ${e.length===1?"shape":"shapes"} on a page of ${t.width} x ${t.height} from (${t.x}, ${t.y}). See list_shapes; undo brings back the dra\
wing before.`+(o?` ${o}`:"")}function $t(r,e){let{fill:t=r.fill,stroke:o=r.stroke,strokeWidth:l=r.strokeWidth}=e;return{fill:t,stroke:o,strokeWidth:l}}async function to(r,e,t){
return{content:[{type:"image",mimeType:"image/png",data:await _t(r,e,t)}]}}function b(r){return document.querySelector(`#${r}`)}function We(r,e){for(let[t,o]of Object.entries(e))r.style.setProperty(t,`${o}px`)}var no=2;function zr(r){let[e]=r;if(!e)return[];let t=new Set(r.map(i=>i.id));if(r.length===1&&e.shape==="line")return e.segments.map(([,i=[0,0]])=>({at:i,cursor:"\
crosshair",drag(n,f){let a=p=>p===i?[h(i[0]+n),h(i[1]+f)]:p;return R(t,p=>X(p)?{...p,segments:Kr(e.segments,a)}:p)}}));let o=Pr(r),l=r.some(i=>i.shape==="text"),
s=(i,n)=>({at:[o.x+i*o.width,o.y+n*o.height],cursor:i===n?"nwse-resize":"nesw-resize",drag(f,a,p){let v=Math.max(no,o.width+(i?f:-f)),u=Math.max(no,o.height+(n?
a:-a));if(p||l){let d=(v+u)/(o.width+o.height||1);[v,u]=[o.width*d,o.height*d]}let c=i?o.x:o.x+o.width-v,y=n?o.y:o.y+o.height-u;return R(t,d=>Hr(d,o,{x:c,y,width:v,
height:u}))}});return[s(0,0),s(1,0),s(0,1),s(1,1)]}var Ue=class{element=b("picture");#r;#e;constructor(){for(let e of["load","error"])this.element.addEventListener(e,()=>{let t=this.#e!==this.#r;this.#e=void 0,t&&
this.#t()})}show(e){this.element.hidden=!e.sheet,!(e.shapes===this.#r?.shapes&&e.sheet===this.#r.sheet)&&(this.#r=e,this.#e||this.#t())}#t(){this.#r?.sheet&&(this.
element.src=ht(this.#r),this.#e=this.#r)}};var lo=12,Ve=class{#r=b("canvas");#e=b("shapes");#t=new WeakMap;#i=new WeakMap;#o=new Ue;#s=[];render(e,t){let{page:o,artwork:l}=e.drawing,{x:s,y:i,width:n,height:f}=t.
boxToStage(o);for(let y of[this.#o.element,this.#r])We(y,{left:s,top:i,width:n,height:f});this.#r.setAttribute("viewBox",[o.x,o.y,o.width,o.height].join(" "));let a=e.
shown;this.#o.show({...l,shapes:a}),this.#n(a);let{draft:p,marquee:v}=e.preview;b("draft").replaceChildren(...p?[Xr(p)]:[]);let{selected:u}=e,c=zr(u).map(y=>{let[
d,g]=t.toStage(y.at);return q("circle",{class:"handle",cx:d,cy:g,r:5})});c.length>2&&c.unshift(q("rect",{class:"selection",...t.boxToStage(Pr(u))})),v&&c.push(q(
"rect",{class:"marquee",...t.boxToStage(v)})),b("overlay").replaceChildren(...c)}shapeNear([e,t],o){for(let l=0;l<=o;l+=2)for(let s=0;s<(l?lo:1);s++){let i=2*Math.
PI*s/lo,f=document.elementFromPoint(e+l*Math.cos(i),t+l*Math.sin(i))?.closest("#shapes > *");if(f)return this.#i.get(f)}}#n(e){let t=this.#s;this.#s=e;let o=Math.
min(e.length,t.length),l=0;for(;l<o&&e[l]===t[l];)l++;let s=0;for(;l+s<o&&e.at(-1-s)===t.at(-1-s);)s++;let i=new Set(e.slice(l,e.length-s));for(let f of t.slice(
l,t.length-s))i.has(f)||this.#t.get(f)?.remove();let n=l?this.#l(e[l-1]).nextSibling:this.#e.firstChild;for(let f of i){let a=this.#l(f);a===n?n=a.nextSibling:this.#e.
insertBefore(a,n)}}#l(e){let t=this.#t.get(e);return t||(t=Xr(e),t.setAttribute("data-id",e.id),this.#t.set(e,t),this.#i.set(t,e)),t}};function fo(r,e,t){let{mode:o}=e;if(o==="select")return xs(r,e,t);if(o==="path")return Es(r,e);let l=()=>St(r.at,e,t);return o==="text"?{drag:()=>({}),tap:l}:{drag:(s,i)=>({
draft:po(o,r.at,s,i,e)}),tap:l}}function St(r,e,t){let{mode:o}=e;o==="text"?t.startAt(r):o!=="select"&&o!=="path"&&e.add([wr(po(o,[0,0],[Vr*Z(e.drawing.page)/2,
0],!0,e),r)])}function Ft({at:r,reach:e},t){let{selected:o}=t,l=zr(o).toSorted((n,f)=>B(n.at,r)-B(f.at,r))[0];if(!l)return;let s=Pr(o),i=be(s,r)?Math.min(e,Math.
hypot(s.width,s.height)/4):e;return B(l.at,r)<=i?l:void 0}function xs(r,e,t){let{at:o,shape:l,shift:s}=r,i=Ft(r,e);if(i)return{drag:(p,v)=>({edit:i.drag(p[0]-o[0],
p[1]-o[1],v)})};let n=e.selected,f=s?n:[],a=l!==void 0&&e.selection.has(l.id);return!l&&(s||!be(Pr(n),o))?(e.select(f),{drag(p){let v=z([o,p]),u=c=>ft(L(c)).every(
y=>be(v,y));return e.select([...f,...e.drawing.shapes.filter(u)]),{marquee:v}}}):(l&&!a&&e.select([...f,l]),{drag:p=>({edit:R(e.selection,v=>pr(v,p[0]-o[0],p[1]-
o[1]))}),tap(){if(!l)e.select([]);else if(a)s?e.select(n.filter(p=>p.id!==l.id)):l.shape==="text"&&n.length===1?t.start(l):e.select([l]);else return}})}function Es({
at:r,reach:e},t){let o=[r],l=s=>({shape:"path",...t.style,segments:kr(s===o.at(-1)&&o.length>1?o:[...o,s],{smooth:!0})});return{drag(s){return B(o.at(-1),s)>e/3&&
o.push(s),{draft:l(s)}},tap:()=>t.add([l(r)])}}function po(r,e,t,o,{style:l}){let[s,i]=[t[0]-e[0],t[1]-e[1]];if(o&&r==="line"){let c=Math.round(Math.atan2(i,s)/
(Math.PI/4))*Math.PI/4;[s,i]=[Math.cos(c)*B(e,t),Math.sin(c)*B(e,t)]}else if(o&&r!=="line"){let c=Math.max(Math.abs(s),Math.abs(i));[s,i]=[c*(Math.sign(s)||1),c/
_e({shape:r})*(Math.sign(i)||1)]}let n=[h(e[0]),h(e[1])],f=[h(e[0]+s),h(e[1]+i)];if(r==="line")return ye(n,f,l);let{x:a,y:p,width:v,height:u}=z([n,f]);return{shape:r,
...l,x:a,y:p,width:Math.max(1,h(v)),height:Math.max(1,h(u))}}var ao=1.25,js=16,$s={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]};function vo(r,e,t,o,l){let{drawing:s}=r,i=b("stage"),n={undo:()=>s.undo(),
redo:()=>s.redo(),delete:()=>r.apply(cr(r.selection)),duplicate:()=>r.add(r.selected.map(c=>Ss(c,js*Z(s.page)))),zoomIn:()=>e.zoomBy(ao),zoomOut:()=>e.zoomBy(1/
ao),fit:()=>e.fit(),...o.commands,...Object.fromEntries(Re.map(c=>[c,()=>r.apply(Oe(r.selection,c))]))},f={escape:()=>r.setMode("select"),"control+a":()=>r.select(
s.shapes),".":()=>a(1),",":()=>a(-1)};for(let c of document.querySelectorAll("[data-command], [data-mode]")){let{command:y,mode:d}=c.dataset,g=c.getAttribute("a\
ria-keyshortcuts")?.split(" ")??[];c.title=(c.getAttribute("aria-label")??c.textContent)+(g[0]?` (${g[0].replace("Control","Ctrl")})`:"");for(let m of g)f[m.toLowerCase()]=
()=>c.click();c.addEventListener("click",()=>{t.finish(),y?n[y]?.():r.setMode(d),(d||c.disabled)&&i.focus({preventScroll:!0})})}function a(c){let{shapes:y}=s,d=y.
findIndex(m=>r.selection.has(m.id)),g=y.at(d<0?Math.min(c,0):(d+c)%y.length);r.select(g?[g]:[])}function p(){let[c,y]=r.selected;c?.shape==="text"&&!y?t.start(c):
St(e.centre,r,t)}function v([c,y],{shiftKey:d,altKey:g}){let[m,_]=d?[c*10,y*10]:[c,y],U=zr(r.selected).at(-1);U?g?r.apply(U.drag(m,_,!1)):r.apply(R(r.selection,
D=>pr(D,m,_))):e.panBy(c*40,y*40)}function u(c){let{key:y,target:d}=c,g=$s[y];if(g)return d instanceof HTMLInputElement?void 0:()=>v(g,c);if(y==="Enter")return d===
i||d===document.body?p:void 0;let m=/^[a-z]$/i.test(y);if(c.altKey&&m)return;let _=c.ctrlKey&&!c.altKey||c.metaKey?"control+":"";return f[_+(c.shiftKey&&m?"shif\
t+":"")+y.toLowerCase()]}document.addEventListener("keydown",c=>{if(!s.key||b("picker").open||c.target instanceof HTMLTextAreaElement)return;let y=u(c);y&&(c.preventDefault(),
l(),y())})}function Ss({origin:r,...e},t){return{...pr(e,t,t),origin:r&&{...r,xml:Dt(r.xml)}}}var Ge=class{drawing;mode="select";selection=new Set;preview={};#r={...fr};#e=[];constructor(e){this.drawing=e,e.onChange(()=>this.changed())}get shown(){return this.
preview.edit?.(this.drawing.shapes)??this.drawing.shapes}get selected(){return this.selection.size>0?this.shown.filter(e=>this.selection.has(e.id)):[]}get isFull(){
return this.drawing.shapes.length>=j}get style(){let{fill:e,stroke:t,strokeWidth:o}=this.selected[0]??this.#r[this.#t];return{fill:e,stroke:t,strokeWidth:o}}get#t(){
return this.selected[0]?Tr(this.selected[0].shape):Tr(this.mode==="select"?"rect":this.mode)}onChange(e){this.#e.push(e)}changed(){for(let e of this.#e)e()}setMode(e){
this.mode=e,this.select([])}select(e){this.selection=new Set(e.map(t=>t.id)),e.length>0&&(this.mode="select"),this.changed()}show(e){this.preview=e,this.changed()}apply(e){
this.show({}),this.drawing.edit(e)}add(e){this.show({});let t=this.drawing.add(e.slice(0,Math.max(0,j-this.drawing.shapes.length)));this.mode!=="path"&&this.select(
t)}restyle(e,t){this.#r[this.#t]={...this.#r[this.#t],...e};let o=R(this.selection,l=>l.shape==="kept"?l:{...l,...e});t?this.apply(o):this.show({edit:o})}};function co(r,e){let t=b("picker"),[o,l,s]=[b("trail"),b("entries"),b("picker-note")],i=e;async function n(f){i=f;let a=[r.lending?.name||"Workspace",...f];o.replaceChildren(
...a.map((p,v)=>Nt(p,"",()=>n(f.slice(0,v))))),l.replaceChildren(),s.textContent="Loading\u2026";try{let p=await r.list(f.join("/"));if(i!==f||!t.open)return;let v=p.
files.filter(({name:u})=>/\.svg$/i.test(u));l.replaceChildren(...p.folders.map(u=>Nt(u,"folder",()=>n([...f,u]))),...v.map(({name:u})=>Nt(u,"drawing",()=>t.close(
[...f,u].join("/"))))),s.textContent=v.length>0?"":"No SVG files in this folder.",(l.querySelector("button")??b("picker-cancel")).focus()}catch(p){i===f&&(s.textContent=
lr(p))}}return new Promise(f=>{let a=new AbortController;b("picker-cancel").addEventListener("click",()=>t.close(),a),t.addEventListener("close",()=>{a.abort(),
f(t.returnValue||void 0)},a),t.returnValue="",t.showModal(),n(e)})}function Nt(r,e,t){let o=Object.assign(document.createElement("button"),{className:e,title:r});
return o.append(Object.assign(document.createElement("span"),{textContent:r})),o.addEventListener("click",t),o}var Fs=6e4,He=class{failure="";#r;#e;#t=!1;commands={new:()=>this.#f(()=>Se(this.#r.drawing)),open:()=>this.#f(()=>this.#o()),save:()=>this.#f(()=>this.#s(this.#r.
drawing.artwork.file?.path)),saveAs:()=>this.#f(()=>this.#s()),exportPng:()=>this.#f(()=>this.#n()),download:()=>yo(this.#l("svg"),vr(this.#r.drawing.artwork))};constructor(e,t){
this.#r=e,this.#e=t;let o=b("upload");o.addEventListener("change",async()=>{let[l]=o.files??[];l&&this.open({name:l.name,bytes:new Uint8Array(await l.arrayBuffer())}),
o.value=""})}get enabled(){let[e,t]=[!this.#t,!this.#t&&this.#i];return{new:e,open:e,exportPng:e,save:t,saveAs:t}}get state(){let{artwork:e}=this.#r.drawing;return[
(e.file||this.#i)&&Pt(e)&&"Unsaved",this.#e.lending?.readOnly&&"Read-only"].filter(Boolean).join(" \xB7 ")}get#i(){return this.#e.lending?.readOnly===!1}open(e){
try{this.failure="",$e(this.#r.drawing,e)}catch(t){this.#a(t)}}async#o(){if(!this.#e.lending)return b("upload").click();let e=await co(this.#e,this.#r.drawing.artwork.
file?.path?.split("/").slice(0,-1)??[]);e&&this.open({name:uo(e),path:e,bytes:await this.#e.read(e)})}async#s(e){let{drawing:t}=this.#r,{artwork:o}=t,l=e??await this.#e.
saveAs(this.#l("svg"),o.file?.path);l&&(await this.#e.write(l,vr(o)),t.markSaved(o,{name:uo(l),path:l,print:je(o)}))}async#n(){let{artwork:e}=this.#r.drawing,[t,
o]=[this.#l("png"),await Ee(e)];if(!this.#i)return yo(t,o);let l=await this.#e.saveAs(t,e.file?.path);l&&await this.#e.write(l,o)}#l(e){return`${this.#r.drawing.
artwork.file?.name.replace(/\.[^.]*$/,"")||"sketch"}.${e}`}async#f(e){this.failure="",this.#t=!0,this.#r.changed();try{await e()}catch(t){this.#a(t)}this.#t=!1,
this.#r.changed()}#a(e){this.failure=lr(e).replace(/\.?$/,"."),this.#r.changed()}};function uo(r){return r.slice(r.lastIndexOf("/")+1)}function yo(r,e){let t=URL.
createObjectURL(new Blob([e],{type:"application/octet-stream"}));Object.assign(document.createElement("a"),{href:t,download:r}).click(),setTimeout(()=>URL.revokeObjectURL(
t),Fs)}var Ns={None:"none",White:"white",Black:Or,Red:"#ef4444",Gold:"gold",Green:"#22b573",Blue:fr.figure.fill,Purple:"#a855f7"};function mo(r){let e=[go(r,"fill"),go(
r,"stroke")],t=b("width");return ho(t,o=>r.restyle({strokeWidth:t.valueAsNumber},o)),()=>{let{style:o}=r;for(let l of e)l();t.valueAsNumber=o.strokeWidth,b("wid\
th-value").textContent=String(o.strokeWidth)}}function go(r,e){let t=b(e).querySelector("input"),o=t.parentElement;ho(t,s=>r.restyle({[e]:t.value},s));let l=Object.
entries(Ns).map(([s,i])=>{let n=Object.assign(document.createElement("button"),{className:"swatch",title:s,value:i});return n.setAttribute("aria-label",`${s} ${e}`),
n.style.setProperty("--colour",i),n.addEventListener("click",()=>r.restyle({[e]:i},!0)),n});return o.before(...l),()=>{let s=r.style[e];for(let n of l)n.setAttribute(
"aria-pressed",String(n.value===s));let i=l.every(n=>n.value!==s);o.classList.toggle("chosen",i),o.style.setProperty("--colour",i?s:null),/^#[\da-f]{6}$/i.test(
s)&&(t.value=s)}}function ho(r,e){let t=!1;r.addEventListener("input",()=>{t=!0,e(!1)});for(let o of["change","pointerup","blur"])r.addEventListener(o,()=>{t&&e(
!0),t=!1})}var _o={reach:10,slop:3},Rs={reach:22,slop:6},Os=4;function Do(r,e,t,o){let l=b("stage"),s=new Map,i;function n(){i&&r.show({}),i=void 0}function f(u){if(u.target instanceof
HTMLTextAreaElement||u.button>1)return;u.preventDefault();let c=o.isActive;l.classList.add("pointed"),l.focus({preventScroll:!0}),l.setPointerCapture(u.pointerId);
let y=Rt(u);if(s.set(u.pointerId,y),n(),s.size>1||u.button!==0||c)return;let{reach:d}=bo(u),g=r.mode==="select"?t.shapeNear(y,d/2):void 0,m={at:e.fromClient(y),
shift:u.shiftKey,reach:d/e.scale,shape:g};i={gesture:fo(m,r,o),from:y,hasMoved:!1}}function a(u){let c=Rt(u),y=s.get(u.pointerId);if(!y){let g={at:e.fromClient(
c),reach:_o.reach/e.scale};l.style.cursor=Ft(g,r)?.cursor??"";return}s.set(u.pointerId,c);let d=[...s].find(([g])=>g!==u.pointerId)?.[1];if(d){let g=m=>[(m[0]+d[0])/
2,(m[1]+d[1])/2];e.zoomBy(Math.max(1,B(c,d))/Math.max(1,B(y,d)),e.fromClient(g(y))),e.panBy((y[0]-c[0])/2,(y[1]-c[1])/2)}else u.buttons&Os?e.panBy(y[0]-c[0],y[1]-
c[1]):i&&(i.hasMoved||=B(i.from,c)>bo(u).slop,i.hasMoved&&r.show(i.gesture.drag(e.fromClient(c),u.shiftKey)))}function p(u){if(s.delete(u.pointerId),!i)return;let{
gesture:c,hasMoved:y}=i,{edit:d,draft:g}=r.preview;n(),u.type==="pointerup"&&(g?r.add([g]):d?r.apply(d):(!y||r.mode==="text")&&c.tap?.())}function v(u){if(u.preventDefault(),
u.ctrlKey||u.metaKey){let c=Math.sign(u.deltaY)*Math.min(Math.abs(u.deltaY),25);e.zoomBy(Math.exp(-c/100),e.fromClient(Rt(u)))}else e.panBy(u.deltaX,u.deltaY)}return l.
addEventListener("pointerdown",f),l.addEventListener("pointermove",a),l.addEventListener("pointerup",p),l.addEventListener("pointercancel",p),l.addEventListener(
"lostpointercapture",p),l.addEventListener("wheel",v,{passive:!1}),l.addEventListener("touchstart",u=>{u.cancelable&&!(u.target instanceof HTMLTextAreaElement)&&
u.preventDefault()}),document.addEventListener("keydown",({key:u})=>u==="Tab"&&l.classList.remove("pointed")),n}function Rt(r){return[r.clientX,r.clientY]}function bo(r){
return r.pointerType==="touch"?Rs:_o}var Ke=class{#r=b("typing");#e;#t;#i;constructor(e,t){this.#e=e,this.#t=t;let o=this.#r;o.maxLength=hr,o.style.fontFamily=Gr,o.style.lineHeight=String(1.25),o.addEventListener(
"input",()=>this.render()),o.addEventListener("blur",()=>this.finish()),o.addEventListener("keydown",l=>{l.isComposing||!(l.key==="Escape"||l.key==="Enter"&&!l.
shiftKey)||(l.preventDefault(),this.finish(),b("stage").focus())}),window.addEventListener("pagehide",()=>this.finish())}get isActive(){return this.#i!==void 0}startAt([
e,t]){let o=he(this.#e.drawing.page),l=h(t-o*1.25/2);this.start({shape:"text",...this.#e.style,x:h(e),y:l,text:"",fontSize:o})}start(e){this.#i=e,this.#r.value=
e.text,this.#r.style.color=e.fill==="none"?Or:e.fill,this.#e.show(e.id?{edit:cr(new Set([e.id]))}:{}),this.#r.focus({preventScroll:!0}),this.#r.select()}finish(){
let e=this.#i;if(!e)return;this.#i=void 0;let t=this.#e,o=_r(this.#r.value).trimEnd(),l=new Set(e.id?[e.id]:[]);o===e.text?t.show({}):o?t.drawing.shapes.some(s=>l.
has(s.id))?t.apply(R(l,s=>({...s,text:o}))):t.add([{...e,origin:void 0,text:o}]):t.apply(cr(l))}render(){if(this.#r.hidden=!this.#i,!this.#i)return;let{x:e,y:t,
width:o,height:l}=this.#t.boxToStage(Ir({...this.#i,text:this.#r.value})),s=this.#i.fontSize*this.#t.scale;We(this.#r,{left:e,top:t,width:o+s,height:l,"font-siz\
e":s})}};var Ts=.04,qs=16,Cs=.25,Je=class{#r;#e;#t=[A.width,A.height];#i=A;#o=N(A);#s=1;constructor(e,t){this.#r=e,this.#e=t,new ResizeObserver(()=>{e.clientWidth&&e.clientHeight&&
(this.#t=[e.clientWidth,e.clientHeight]),t()}).observe(e)}get scale(){return this.#s*(1-2*Ts)*Math.min(this.#t[0]/this.#i.width,this.#t[1]/this.#i.height)}get centre(){
return this.#o}toStage([e,t]){let[o,l]=this.#o;return[(e-o)*this.scale+this.#t[0]/2,(t-l)*this.scale+this.#t[1]/2]}boxToStage(e){let[t,o]=this.toStage([e.x,e.y]);
return{x:t,y:o,width:e.width*this.scale,height:e.height*this.scale}}fromClient([e,t]){let{left:o,top:l}=this.#r.getBoundingClientRect(),[s,i]=this.toStage([0,0]);
return[(e-o-s)/this.scale,(t-l-i)/this.scale]}zoomBy(e,t=this.#o){let o=this.#s;this.#s=br(o*e,Cs,qs);let l=o/this.#s;this.#n(t[0]+(this.#o[0]-t[0])*l,t[1]+(this.#o[1]-
t[1])*l)}panBy(e,t){this.#n(this.#o[0]+e/this.scale,this.#o[1]+t/this.scale)}fit(e=this.#i){this.#i=e,this.#s=1,this.#n(...N(e))}#n(e,t){let o=this.#i;this.#o=[
br(e,o.x,o.x+o.width),br(t,o.y,o.y+o.height)],this.#e()}};function Ao(r,e){let{lineage:t}=r.artwork;r.onChange(()=>{t!==r.artwork.lineage&&({lineage:t}=r.artwork,f(),l.fit(r.page))});let o=new Ge(r),l=new Je(b("stage"),
()=>o.changed()),s=new Ve,i=new Ke(o,l),n=mo(o),f=Do(o,l,s,i),a=new He(o,e);vo(o,l,i,a,f);let p=[...document.querySelectorAll("[data-command], [data-mode]")];function v(){
let{selected:u,mode:c}=o,y={undo:r.canUndo,redo:r.canRedo,...a.enabled};for(let d of p){let{command:g="",mode:m}=d.dataset;m?d.setAttribute("aria-pressed",String(
m===c)):d.disabled=d.closest("#arrange")?u.length===0:y[g]===!1}b("app").inert=!r.key,b("stage").dataset.tool=c,Er("zoom",`${Math.round(l.scale*100)}%`),Er("sta\
tus",Is(o)),Er("notice",a.failure||Ms(o)),Er("file-name",r.artwork.file?.name??""),Er("file-state",a.state),b("file-name").title=r.artwork.file?.path??"",Er("hi\
nt",Ls(o))}return o.onChange(()=>{s.render(o,l),i.render(),n(),v()}),e.onLending(()=>o.changed()),{settle(){i.finish(),f(),o.select([])},open:u=>a.open(u),showWorkspace:u=>Er(
"workspace",u)}}function Er(r,e){b(r).textContent!==e&&(b(r).textContent=e)}function Is({selected:r,drawing:{shapes:e}}){let t=`${e.length} ${e.length===1?"shap\
e":"shapes"}`;return r.length>1?`${r.length} of ${t} selected`:r[0]?`Selected: ${r[0].shape} ${r[0].id}`:t}function Ms({drawing:r,isFull:e}){return r.problem?`${r.
problem} Download the drawing to keep it.`:e?`The drawing is full: it holds at most ${j} shapes.`:""}function Ls({drawing:r,mode:e}){return r.key?r.shapes.length===
0&&!r.artwork.sheet&&e==="select"?"Pick a tool and drag, or ask an agent to draw.":"":"Waiting for the panel to name its workspace\u2026"}var rr=new Fe,Ye=vi({app:"sketch",title:"Sketch",instructions:io}),Xe=Ao(rr,Ye.files);oo(Ye,rr);Ye.files.onOpen(r=>(Xe.settle(),r.by==="person"?Xe.open(r):($e(rr,
r),so(rr))));function Po(r){let e=new Ne(r?.id);e.key!==rr.key&&(Xe.settle(),rr.open(e)),Xe.showWorkspace(r?.name??"")}window.parent===window?Po():Ye.onHello(r=>Po(
r.workspace));window.addEventListener("storage",({key:r})=>{rr.key&&(r===null||r===rr.key)&&rr.refresh()});})();
