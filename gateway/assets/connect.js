"use strict";(()=>{function X(r,{instancePath:t="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let i=null,e=0;return r&&typeof r=="object"&&!Array.isArray(r)?(X.errors=i,e===
0):(X.errors=[0],!1)}function g(r,{instancePath:t="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let i=null,e=0;return r&&typeof r=="object"&&!Array.isArray(r)?(g.errors=i,e===
0):(g.errors=[0],!1)}function L(r,{instancePath:t="",parentData:o,parentDataProperty:n,rootData:l=r}={}){return L.errors=null,!0}function I(r,{instancePath:t="",parentData:o,parentDataProperty:n,rootData:l=r}={}){return I.errors=null,!0}function F(r,{instancePath:t="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let i=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.name!==
void 0&&typeof r.name!="string")return F.errors=[0],!1}else return F.errors=[0],!1;return F.errors=i,e===0}function w(r,{instancePath:t="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let i=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let v;if(r.
type===void 0&&(v="type"))return w.errors=[0],!1;if(r.type!==void 0){let f=e;if(typeof r.type!="string")return w.errors=[0],!1;var s=f===e}else var s=!0;if(s){if(r.
name!==void 0){let p=e;if(typeof r.name!="string")return w.errors=[0],!1;var s=p===e}else var s=!0;if(s)if(r.uri!==void 0){let p=e;if(typeof r.uri!="string")return w.
errors=[0],!1;var s=p===e}else var s=!0}}else return w.errors=[0],!1;return w.errors=i,e===0}var Ar=O;function O(r,{instancePath:t="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let i=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let f;if(r.
origins===void 0&&(f="origins")||r.files===void 0&&(f="files"))return O.errors=[0],!1;if(r.origins!==void 0){let p=r.origins,a=e;if(e===a)if(Array.isArray(p)){var s=!0;
let y=p.length;for(let c=0;c<y;c++){let u=e;if(typeof p[c]!="string")return O.errors=[0],!1;var s=u===e;if(!s)break}}else return O.errors=[0],!1;var v=a===e}else
var v=!0;if(v)if(r.files!==void 0){let p=e;if(typeof r.files!="boolean")return O.errors=[0],!1;var v=p===e}else var v=!0}else return O.errors=[0],!1;return O.errors=
i,e===0}var Pr=R;function R(r,{instancePath:t="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let i=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let v;if(r.
type===void 0&&(v="type")||r.id===void 0&&(v="id")||r.ok===void 0&&(v="ok"))return R.errors=[0],!1;if(r.type!==void 0){let f=e;if(r.type!=="craft-embed:files-re\
ply")return R.errors=[0],!1;var s=f===e}else var s=!0;if(s){if(r.id!==void 0){let p=e;if(typeof r.id!="string")return R.errors=[0],!1;var s=p===e}else var s=!0;
if(s){if(r.ok!==void 0){let a=e;if(typeof r.ok!="boolean")return R.errors=[0],!1;var s=a===e}else var s=!0;if(s){if(r.value!==void 0){let h=e;L(r.value,{instancePath:t+
"/value",parentData:r,parentDataProperty:"value",rootData:l})||(i=i===null?L.errors:i.concat(L.errors),e=i.length);var s=h===e}else var s=!0;if(s)if(r.error!==void 0){
let h=e;if(typeof r.error!="string")return R.errors=[0],!1;var s=h===e}else var s=!0}}}}else return R.errors=[0],!1;return R.errors=i,e===0}var kr=N;function C(r,{instancePath:t="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let i=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let v;if(r.
id===void 0&&(v="id")||r.name===void 0&&(v="name"))return C.errors=[0],!1;if(r.id!==void 0){let f=e;if(typeof r.id!="string")return C.errors=[0],!1;var s=f===e}else
var s=!0;if(s)if(r.name!==void 0){let f=e;if(typeof r.name!="string")return C.errors=[0],!1;var s=f===e}else var s=!0}else return C.errors=[0],!1;return C.errors=
i,e===0}function $(r,{instancePath:t="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let i=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let v;if(r.
tab===void 0&&(v="tab")||r.mcp===void 0&&(v="mcp")||r.expires===void 0&&(v="expires"))return $.errors=[0],!1;if(r.tab!==void 0){let f=e;if(typeof r.tab!="string")
return $.errors=[0],!1;var s=f===e}else var s=!0;if(s){if(r.mcp!==void 0){let p=e;if(typeof r.mcp!="string")return $.errors=[0],!1;var s=p===e}else var s=!0;if(s)
if(r.expires!==void 0){let p=r.expires,a=e;if(!(typeof p=="number"&&isFinite(p)))return $.errors=[0],!1;var s=a===e}else var s=!0}}else return $.errors=[0],!1;return $.
errors=i,e===0}function E(r,{instancePath:t="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let i=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let v;if(r.
label===void 0&&(v="label")||r.name===void 0&&(v="name")||r.readOnly===void 0&&(v="readOnly"))return E.errors=[0],!1;if(r.label!==void 0){let f=e;if(typeof r.label!=
"string")return E.errors=[0],!1;var s=f===e}else var s=!0;if(s){if(r.name!==void 0){let p=e;if(typeof r.name!="string")return E.errors=[0],!1;var s=p===e}else var s=!0;
if(s)if(r.readOnly!==void 0){let p=e;if(typeof r.readOnly!="boolean")return E.errors=[0],!1;var s=p===e}else var s=!0}}else return E.errors=[0],!1;return E.errors=
i,e===0}function N(r,{instancePath:t="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let i=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){
let p;if(r.type===void 0&&(p="type"))return N.errors=[0],!1;if(r.type!==void 0){let a=e;if(r.type!=="craft-embed:hello")return N.errors=[0],!1;var s=a===e}else var s=!0;
if(s){if(r.direct!==void 0){let h=e;if(typeof r.direct!="boolean")return N.errors=[0],!1;var s=h===e}else var s=!0;if(s){if(r.workspace!==void 0){let y=e;C(r.workspace,
{instancePath:t+"/workspace",parentData:r,parentDataProperty:"workspace",rootData:l})||(i=i===null?C.errors:i.concat(C.errors),e=i.length);var s=y===e}else var s=!0;
if(s){if(r.session!==void 0){let c=r.session,u=e,d=e,b=!1,_=null,er=e;$(c,{instancePath:t+"/session",parentData:r,parentDataProperty:"session",rootData:l})||(i=
i===null?$.errors:i.concat($.errors),e=i.length);var v=er===e;v&&(b=!0,_=0);let m=e;c!==null&&(i===null?i=[0]:i.push(0),e++);var v=m===e;if(v&&b?(b=!1,_=[_,1]):
v&&(b=!0,_=1),b)e=d,i!==null&&(d?i.length=d:i=null);else return i===null?i=[0]:i.push(0),e++,N.errors=i,!1;var s=u===e}else var s=!0;if(s)if(r.files!==void 0){let c=r.
files,u=e,d=e,b=!1,_=null,er=e;E(c,{instancePath:t+"/files",parentData:r,parentDataProperty:"files",rootData:l})||(i=i===null?E.errors:i.concat(E.errors),e=i.length);
var f=er===e;f&&(b=!0,_=0);let m=e;c!==null&&(i===null?i=[0]:i.push(0),e++);var f=m===e;if(f&&b?(b=!1,_=[_,1]):f&&(b=!0,_=1),b)e=d,i!==null&&(d?i.length=d:i=null);else
return i===null?i=[0]:i.push(0),e++,N.errors=i,!1;var s=u===e}else var s=!0}}}}else return N.errors=[0],!1;return N.errors=i,e===0}var jr=Q;function Q(r,{instancePath:t="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let i=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let v;if(r.
type===void 0&&(v="type")||r.message===void 0&&(v="message"))return Q.errors=[0],!1;if(r.type!==void 0){let f=e;if(r.type!=="craft-embed:mcp")return Q.errors=[0],
!1;var s=f===e}else var s=!0;if(s)if(r.message!==void 0){let f=e;X(r.message,{instancePath:t+"/message",parentData:r,parentDataProperty:"message",rootData:l})||
(i=i===null?X.errors:i.concat(X.errors),e=i.length);var s=f===e}else var s=!0}else return Q.errors=[0],!1;return Q.errors=i,e===0}var wr=W;function q(r,{instancePath:t="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let i=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let v;if(r.
name===void 0&&(v="name")||r.bytes===void 0&&(v="bytes"))return q.errors=[0],!1;if(r.name!==void 0){let f=e;if(typeof r.name!="string")return q.errors=[0],!1;var s=f===
e}else var s=!0;if(s){if(r.bytes!==void 0){let p=e;L(r.bytes,{instancePath:t+"/bytes",parentData:r,parentDataProperty:"bytes",rootData:l})||(i=i===null?L.errors:
i.concat(L.errors),e=i.length);var s=p===e}else var s=!0;if(s){if(r.path!==void 0){let a=e;if(typeof r.path!="string")return q.errors=[0],!1;var s=a===e}else var s=!0;
if(s)if(r.type!==void 0){let a=e;if(typeof r.type!="string")return q.errors=[0],!1;var s=a===e}else var s=!0}}}else return q.errors=[0],!1;return q.errors=i,e===
0}function W(r,{instancePath:t="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let i=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let f;
if(r.type===void 0&&(f="type")||r.files===void 0&&(f="files"))return W.errors=[0],!1;if(r.type!==void 0){let p=e;if(r.type!=="craft-embed:open-files")return W.errors=
[0],!1;var v=p===e}else var v=!0;if(v)if(r.files!==void 0){let p=r.files,a=e;if(e===a)if(Array.isArray(p)){var s=!0;let y=p.length;for(let c=0;c<y;c++){let u=e;
q(p[c],{instancePath:t+"/files/"+c,parentData:p,parentDataProperty:c,rootData:l})||(i=i===null?q.errors:i.concat(q.errors),e=i.length);var s=u===e;if(!s)break}}else
return W.errors=[0],!1;var v=a===e}else var v=!0}else return W.errors=[0],!1;return W.errors=i,e===0}var $r=A;function V(r,{instancePath:t="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let i=null,e=0;return typeof r!="string"?(V.errors=[0],!1):r==="off"||r==="c\
onnecting"||r==="on"||r==="replaced"||r==="expired"||r==="unsupported"?(V.errors=i,e===0):(V.errors=[0],!1)}function Z(r,{instancePath:t="",parentData:o,parentDataProperty:n,
rootData:l=r}={}){let i=null,e=0,s=e,v=!1,f=e;V(r,{instancePath:t,parentData:o,parentDataProperty:n,rootData:l})||(i=i===null?V.errors:i.concat(V.errors),e=i.length);
var p=f===e;if(v=v||p,!v){let a=e;typeof r!="string"&&(i===null?i=[0]:i.push(0),e++);var p=a===e;v=v||p}if(v)e=s,i!==null&&(s?i.length=s:i=null);else return i===
null?i=[0]:i.push(0),e++,Z.errors=i,!1;return Z.errors=i,e===0}function A(r,{instancePath:t="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let i=null,e=0;
if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let v;if(r.type===void 0&&(v="type")||r.app===void 0&&(v="app")||r.title===void 0&&(v="title")||r.state===
void 0&&(v="state")||r.mcp===void 0&&(v="mcp")||r.expires===void 0&&(v="expires"))return A.errors=[0],!1;if(r.type!==void 0){let f=r.type,p=e;if(typeof f!="stri\
ng")return A.errors=[0],!1;if(!(f==="craft-embed:session"||f==="craft-hub:session"))return A.errors=[0],!1;var s=p===e}else var s=!0;if(s){if(r.app!==void 0){let p=e;
if(typeof r.app!="string")return A.errors=[0],!1;var s=p===e}else var s=!0;if(s){if(r.title!==void 0){let a=e;if(typeof r.title!="string")return A.errors=[0],!1;
var s=a===e}else var s=!0;if(s){if(r.state!==void 0){let h=e;Z(r.state,{instancePath:t+"/state",parentData:r,parentDataProperty:"state",rootData:l})||(i=i===null?
Z.errors:i.concat(Z.errors),e=i.length);var s=h===e}else var s=!0;if(s){if(r.mcp!==void 0){let y=r.mcp,c=e;if(typeof y!="string"&&y!==null)return A.errors=[0],!1;
var s=c===e}else var s=!0;if(s){if(r.expires!==void 0){let c=r.expires,u=e;if(!(typeof c=="number"&&isFinite(c))&&c!==null)return A.errors=[0],!1;var s=u===e}else
var s=!0;if(s){if(r.direct!==void 0){let u=e;if(typeof r.direct!="boolean")return A.errors=[0],!1;var s=u===e}else var s=!0;if(s){if(r.files!==void 0){let d=e;if(typeof r.
files!="boolean")return A.errors=[0],!1;var s=d===e}else var s=!0;if(s)if(r.error!==void 0){let d=r.error,b=e;if(e===b)if(typeof d=="string"){if(d.length<1)return A.
errors=[0],!1}else return A.errors=[0],!1;var s=b===e}else var s=!0}}}}}}}}else return A.errors=[0],!1;return A.errors=i,e===0}var Er=U;function J(r,{instancePath:t="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let i=null,e=0;return typeof r!="string"?(J.errors=[0],!1):r!=="2.0"?(J.errors=
[0],!1):(J.errors=i,e===0)}function j(r,{instancePath:t="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let i=null,e=0,s=e,v=!1,f=e;typeof r!="string"&&(i===null?i=[0]:i.push(0),e++);
var p=f===e;if(v=v||p,!v){let a=e;typeof r=="number"&&isFinite(r)||(i===null?i=[0]:i.push(0),e++);var p=a===e;v=v||p}if(v)e=s,i!==null&&(s?i.length=s:i=null);else
return i===null?i=[0]:i.push(0),e++,j.errors=i,!1;return j.errors=i,e===0}function U(r,{instancePath:t="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let i=null,
e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let f;if(r.jsonrpc===void 0&&(f="jsonrpc"))return U.errors=[0],!1;if(r.jsonrpc!==void 0){let p=e;J(r.jsonrpc,
{instancePath:t+"/jsonrpc",parentData:r,parentDataProperty:"jsonrpc",rootData:l})||(i=i===null?J.errors:i.concat(J.errors),e=i.length);var s=p===e}else var s=!0;
if(s){if(r.id!==void 0){let a=r.id,h=e,y=e,c=!1,u=null,d=e;j(a,{instancePath:t+"/id",parentData:r,parentDataProperty:"id",rootData:l})||(i=i===null?j.errors:i.concat(
j.errors),e=i.length);var v=d===e;v&&(c=!0,u=0);let b=e;a!==null&&(i===null?i=[0]:i.push(0),e++);var v=b===e;if(v&&c?(c=!1,u=[u,1]):v&&(c=!0,u=1),c)e=y,i!==null&&
(y?i.length=y:i=null);else return i===null?i=[0]:i.push(0),e++,U.errors=i,!1;var s=h===e}else var s=!0;if(s){if(r.method!==void 0){let h=e;if(typeof r.method!="\
string")return U.errors=[0],!1;var s=h===e}else var s=!0;if(s){if(r.params!==void 0){let y=e;g(r.params,{instancePath:t+"/params",parentData:r,parentDataProperty:"\
params",rootData:l})||(i=i===null?g.errors:i.concat(g.errors),e=i.length);var s=y===e}else var s=!0;if(s){if(r.result!==void 0){let c=e;g(r.result,{instancePath:t+
"/result",parentData:r,parentDataProperty:"result",rootData:l})||(i=i===null?g.errors:i.concat(g.errors),e=i.length);var s=c===e}else var s=!0;if(s)if(r.error!==
void 0){let c=e;g(r.error,{instancePath:t+"/error",parentData:r,parentDataProperty:"error",rootData:l})||(i=i===null?g.errors:i.concat(g.errors),e=i.length);var s=c===
e}else var s=!0}}}}}else return U.errors=[0],!1;return U.errors=i,e===0}function S(r,{instancePath:t="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let i=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.toolsListChanged!==
void 0){let v=e;if(typeof r.toolsListChanged!="boolean")return S.errors=[0],!1;var s=v===e}else var s=!0;if(s){if(r.promptsListChanged!==void 0){let f=e;if(typeof r.
promptsListChanged!="boolean")return S.errors=[0],!1;var s=f===e}else var s=!0;if(s)if(r.resourcesListChanged!==void 0){let f=e;if(typeof r.resourcesListChanged!=
"boolean")return S.errors=[0],!1;var s=f===e}else var s=!0}}else return S.errors=[0],!1;return S.errors=i,e===0}var qr=dr;function dr(r,{instancePath:t="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let i=null,e=0,s=e,v=!1,f=e;typeof r!="string"&&(i===null?i=[0]:i.
push(0),e++);var p=f===e;if(v=v||p,!v){let a=e;typeof r=="number"&&isFinite(r)||(i===null?i=[0]:i.push(0),e++);var p=a===e;v=v||p}if(v)e=s,i!==null&&(s?i.length=
s:i=null);else return i===null?i=[0]:i.push(0),e++,dr.errors=i,!1;return dr.errors=i,e===0}var Fr=ir;function ir(r,{instancePath:t="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let i=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.progressToken!==
void 0){let v=e;j(r.progressToken,{instancePath:t+"/progressToken",parentData:r,parentDataProperty:"progressToken",rootData:l})||(i=i===null?j.errors:i.concat(j.
errors),e=i.length);var s=v===e}else var s=!0;if(s){if(r["io.modelcontextprotocol/protocolVersion"]!==void 0){let f=e;if(typeof r["io.modelcontextprotocol/proto\
colVersion"]!="string")return ir.errors=[0],!1;var s=f===e}else var s=!0;if(s){if(r["io.modelcontextprotocol/clientCapabilities"]!==void 0){let p=e;g(r["io.mode\
lcontextprotocol/clientCapabilities"],{instancePath:t+"/io.modelcontextprotocol~1clientCapabilities",parentData:r,parentDataProperty:"io.modelcontextprotocol/cl\
ientCapabilities",rootData:l})||(i=i===null?g.errors:i.concat(g.errors),e=i.length);var s=p===e}else var s=!0;if(s)if(r["io.modelcontextprotocol/clientInfo"]!==
void 0){let p=e;F(r["io.modelcontextprotocol/clientInfo"],{instancePath:t+"/io.modelcontextprotocol~1clientInfo",parentData:r,parentDataProperty:"io.modelcontex\
tprotocol/clientInfo",rootData:l})||(i=i===null?F.errors:i.concat(F.errors),e=i.length);var s=p===e}else var s=!0}}}else return ir.errors=[0],!1;return ir.errors=
i,e===0}var mr=M;function M(r,{instancePath:t="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let i=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r._meta!==
void 0){let v=e;g(r._meta,{instancePath:t+"/_meta",parentData:r,parentDataProperty:"_meta",rootData:l})||(i=i===null?g.errors:i.concat(g.errors),e=i.length);var s=v===
e}else var s=!0;if(s){if(r.name!==void 0){let f=e;if(typeof r.name!="string")return M.errors=[0],!1;var s=f===e}else var s=!0;if(s){if(r.arguments!==void 0){let p=e;
g(r.arguments,{instancePath:t+"/arguments",parentData:r,parentDataProperty:"arguments",rootData:l})||(i=i===null?g.errors:i.concat(g.errors),e=i.length);var s=p===
e}else var s=!0;if(s){if(r.uri!==void 0){let a=e;if(typeof r.uri!="string")return M.errors=[0],!1;var s=a===e}else var s=!0;if(s){if(r.ref!==void 0){let h=e;w(r.
ref,{instancePath:t+"/ref",parentData:r,parentDataProperty:"ref",rootData:l})||(i=i===null?w.errors:i.concat(w.errors),e=i.length);var s=h===e}else var s=!0;if(s){
if(r.argument!==void 0){let y=e;g(r.argument,{instancePath:t+"/argument",parentData:r,parentDataProperty:"argument",rootData:l})||(i=i===null?g.errors:i.concat(
g.errors),e=i.length);var s=y===e}else var s=!0;if(s){if(r.context!==void 0){let c=e;g(r.context,{instancePath:t+"/context",parentData:r,parentDataProperty:"con\
text",rootData:l})||(i=i===null?g.errors:i.concat(g.errors),e=i.length);var s=c===e}else var s=!0;if(s){if(r.protocolVersion!==void 0){let u=e;if(typeof r.protocolVersion!=
"string")return M.errors=[0],!1;var s=u===e}else var s=!0;if(s){if(r.clientInfo!==void 0){let d=e;F(r.clientInfo,{instancePath:t+"/clientInfo",parentData:r,parentDataProperty:"\
clientInfo",rootData:l})||(i=i===null?F.errors:i.concat(F.errors),e=i.length);var s=d===e}else var s=!0;if(s){if(r.notifications!==void 0){let b=e;S(r.notifications,
{instancePath:t+"/notifications",parentData:r,parentDataProperty:"notifications",rootData:l})||(i=i===null?S.errors:i.concat(S.errors),e=i.length);var s=b===e}else
var s=!0;if(s){if(r.requestId!==void 0){let _=e;j(r.requestId,{instancePath:t+"/requestId",parentData:r,parentDataProperty:"requestId",rootData:l})||(i=i===null?
j.errors:i.concat(j.errors),e=i.length);var s=_===e}else var s=!0;if(s)if(r.cursor!==void 0){let _=e;if(typeof r.cursor!="string")return M.errors=[0],!1;var s=_===
e}else var s=!0}}}}}}}}}}}else return M.errors=[0],!1;return M.errors=i,e===0}var xr=z;function z(r,{instancePath:t="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let i=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let v;if(r.
method===void 0&&(v="method"))return z.errors=[0],!1;if(r.id!==void 0){let f=e;I(r.id,{instancePath:t+"/id",parentData:r,parentDataProperty:"id",rootData:l})||(i=
i===null?I.errors:i.concat(I.errors),e=i.length);var s=f===e}else var s=!0;if(s){if(r.method!==void 0){let p=e;if(typeof r.method!="string")return z.errors=[0],
!1;var s=p===e}else var s=!0;if(s){if(r.params!==void 0){let a=e;I(r.params,{instancePath:t+"/params",parentData:r,parentDataProperty:"params",rootData:l})||(i=
i===null?I.errors:i.concat(I.errors),e=i.length);var s=a===e}else var s=!0;if(s)if(r.key!==void 0){let a=e;if(typeof r.key!="string")return z.errors=[0],!1;var s=a===
e}else var s=!0}}}else return z.errors=[0],!1;return z.errors=i,e===0}function K(r,{instancePath:t="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let i=null,e=0;return typeof r!="string"?(K.errors=[0],!1):r==="put"||r==="l\
ist"||r==="read"?(K.errors=i,e===0):(K.errors=[0],!1)}var Rr=k;function k(r,{instancePath:t="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let i=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let v;if(r.
op===void 0&&(v="op"))return k.errors=[0],!1;if(r.op!==void 0){let f=e;K(r.op,{instancePath:t+"/op",parentData:r,parentDataProperty:"op",rootData:l})||(i=i===null?
K.errors:i.concat(K.errors),e=i.length);var s=f===e}else var s=!0;if(s){if(r.upload!==void 0){let p=e;if(typeof r.upload!="string")return k.errors=[0],!1;var s=p===
e}else var s=!0;if(s){if(r.name!==void 0){let a=e;if(typeof r.name!="string")return k.errors=[0],!1;var s=a===e}else var s=!0;if(s){if(r.data!==void 0){let h=e;
if(typeof r.data!="string")return k.errors=[0],!1;var s=h===e}else var s=!0;if(s){if(r.done!==void 0){let y=e;if(typeof r.done!="boolean")return k.errors=[0],!1;
var s=y===e}else var s=!0;if(s){if(r.path!==void 0){let c=e;if(typeof r.path!="string")return k.errors=[0],!1;var s=c===e}else var s=!0;if(s){if(r.offset!==void 0){
let u=r.offset,d=e;if(!(typeof u=="number"&&!(u%1)&&!isNaN(u)&&isFinite(u)))return k.errors=[0],!1;if(e===d&&typeof u=="number"&&isFinite(u)&&(u<0||isNaN(u)))return k.
errors=[0],!1;var s=d===e}else var s=!0;if(s)if(r.length!==void 0){let u=r.length,d=e;if(!(typeof u=="number"&&!(u%1)&&!isNaN(u)&&isFinite(u)))return k.errors=[
0],!1;if(e===d&&typeof u=="number"&&isFinite(u)&&(u<0||isNaN(u)))return k.errors=[0],!1;var s=d===e}else var s=!0}}}}}}}else return k.errors=[0],!1;return k.errors=
i,e===0}var re=/^[a-z][a-z0-9+.-]*:\/\/(?:[a-z0-9*._-]+|\[[0-9a-f:.]+\])(?::\d{1,5})?$/i;function hr(r){let t=r.map(o=>{let n=o.trim().replace(/\/$/,"");if(!re.test(n))
throw new TypeError(`craft-embed: ${JSON.stringify(o)} is not an origin pattern. Write scheme://host[:port], with * in the host only.`);return new RegExp(`^${n.
replace(/[.+[\]]/g,"\\$&").replaceAll("*","[a-z0-9.-]+")}$`,"i")});return o=>t.some(n=>n.test(o))}var ee="_embed/config.json",ie=1e4;function sr(r){let t=hr(r);return async o=>t(o)}function tr(r=ee,t){let o=Nr(r,t);return async n=>(await o)(n)?!0:(o=Nr(r,t),
(await o)(n))}async function Nr(r,t){try{let o=await fetch(r,{cache:"no-store",signal:AbortSignal.timeout(ie)});if(!o.ok)throw new Error(`the server answered ${o.
status}`);let n=await o.json();if(!Ar(n))throw new Error("it needs `origins`, a list of strings, and `files`, a boolean");return t?.(n.files),hr(n.origins)}catch(o){
return console.error(`craft-embed: no parent is allowed, because ${r} cannot be used. ${String(o)}`),()=>!1}}function se(r){return Array.from(r,t=>t.toString(16).padStart(2,"0")).join("")}function Cr(){return se(crypto.getRandomValues(new Uint8Array(16)))}function or(r){return r instanceof Error?r.message:String(r)}function Sr(r){if(r.toBase64)return r.toBase64();let t="";for(let o=0;o<r.length;o+=8192)t+=Reflect.apply(String.fromCharCode,void 0,r.subarray(o,o+8192));return btoa(
t)}function Tr(r){if(Uint8Array.fromBase64)return Uint8Array.fromBase64(r);let t=atob(r),o=new Uint8Array(t.length);for(let n=0;n<o.length;n++)o[n]=t.charCodeAt(
n);return o}var te=32,Ir=1<<30,oe=4<<20,ne=16<<20,nr=class{#r=new Map;#e;#i=0;constructor(t){this.#e=t}keep(t,o){let n=lr(t);if(!n)throw new TypeError("craft-embed: a kept \
file needs a name.");if(o.size>Ir)throw new RangeError(`craft-embed: ${n} is over the limit of 1 GiB.`);this.#i=Math.max(Date.now(),this.#i+1),this.#r.delete(n),
this.#r.set(n,{blob:o,saved:new Date(this.#i).toISOString()});let[l,i]=[0,0];for(let[e,{blob:s}]of[...this.#r].toReversed())(++l>te||(i+=s.size)>Ir)&&this.#r.delete(
e)}async list(){let t=await this.#e?.list()??[];return[...Array.from(this.#r,([o,{blob:n,saved:l}])=>({name:o,size:n.size,saved:l,from:"tab"})),...t]}async read(t,o=0,n=oe){
let l=lr(t),i=this.#r.get(l)?.blob;if(!i){let s=(await this.#e?.list())?.findLast(v=>v.name===l);if(!s)throw new Error(`There is no saved file ${l}`);i=await this.#e.
read(s,o)}let e=await br(i.slice(o,o+Math.min(n,ne)));return{name:l,size:i.size,offset:o,data:Sr(e)}}};function lr(r){return r.split(/[/\\]/).pop()}async function br(r){
return new Uint8Array(await r.arrayBuffer())}var H=class{#r=new Set;add(t){return this.#r.add(t),()=>{this.#r.delete(t)}}tell(t){for(let o of this.#r)try{o(t)}catch(n){reportError(n)}}};var Or=12e4,Mr="No workspace files are lent to this page.",vr=class{terms=null;listeners=new H;#r=new Map;#e;constructor(t){this.#e=t}setTerms(t){if(JSON.stringify(
t)!==JSON.stringify(this.terms)){if(this.terms=t,!t)for(let o of this.#r.values())o({ok:!1,error:Mr});this.listeners.tell(t)}}ask(t,o){return new Promise((n,l)=>{
if(!this.terms)throw new Error(Mr);let i=Cr();this.#e({type:"craft-embed:files",id:i,...t},o);let e=`The panel did not answer ${t.op} within ${Or/1e3} s.`,s=setTimeout(
()=>this.#r.get(i)?.({ok:!1,error:e}),Or);this.#r.set(i,({ok:v,value:f,error:p})=>{clearTimeout(s),this.#r.delete(i),v?n(f):l(new Error(p||`The panel refused ${t.
op}.`))})})}receive(t){this.#r.get(t.id)?.(t)}};var le=16<<20,ve=512<<20,fe=3e5,pe=4,ae=256,fr=class{#r=new Map;#e=[];add(t,o){if(this.#e.includes(t))throw new Error("The upload was dropped before its end. Se\
nd the file again");let n=this.#s(t)??{parts:[],size:0};try{let l=Tr(o);if(l.length>le)throw new Error("A part is over the limit of 16 MiB");if((n.size+=l.length)>
ve)throw new Error("The file is over the limit of 512 MiB");n.parts.push(l)}catch(l){throw this.#i(t),l}return n.timer=setTimeout(()=>this.#i(t),fe),this.#r.set(
t,n),this.#r.size>pe&&this.#i(this.#r.keys().next().value),n.size}finish(t){let{parts:o,size:n}=this.#s(t),l=new Uint8Array(n),i=0;for(let e of o)l.set(e,i),i+=
e.length;return l}#i(t){this.#s(t),this.#e=[...this.#e,t].slice(-ae)}#s(t){let o=this.#r.get(t);return clearTimeout(o?.timer),this.#r.delete(t),o}};var pr=class{api;lending;#r;#e;#i=new fr;#s;constructor(t,o,n,l){let i=this.lending=new vr(o);this.#r=t,this.#e=new nr(l);let e=s=>{this.#s=s,n()};this.api={get lending(){
return i.terms},onLending(s){return s(i.terms),i.listeners.add(s)},list:async(s="")=>await i.ask({op:"list",path:s}),read:async s=>Br(await i.ask({op:"read",path:s})),
async write(s,v){let f=v instanceof Uint8Array?new Uint8Array(v):await br(Lr(v));await i.ask({op:"write",path:s,bytes:f},[f.buffer])},mkdir:async s=>{await i.ask(
{op:"mkdir",path:s})},saveAs:async(s,v="")=>await i.ask({op:"saveAs",name:s,near:v})||null,onOpen:s=>(e(s),()=>{this.#s===s&&e()}),keep:(s,v)=>this.#e.keep(s,Lr(
v))}}get takesFiles(){return this.#s!==void 0}async receive(t){if(Pr(t))return this.lending.receive(t);if(wr(t))for(let o of t.files)try{await this.#s?.({...o,bytes:Br(
o.bytes),by:"person"})}catch(n){reportError(n)}}async transfer(t){try{return{ok:!0,result:await this.#o(t)}}catch(o){return{ok:!1,error:or(o)}}}async#o(t){if(!Rr(
t))throw new Error("The request is not a valid put, list or read");let{op:o,name:n,upload:l,data:i="",done:e,path:s,offset:v,length:f}=t;if(o==="list")return{app:this.#r,
files:await this.#e.list()};if(!n)throw new Error(`${o} needs a name`);if(o==="read")return this.#e.read(n,v,f);if(!l)throw new Error("put needs an upload id");
if(!this.#s)throw new Error("This page does not open files");let p=this.#i.add(l,i);if(!e)return{received:p};let a=await this.#s({name:n,bytes:this.#i.finish(l),
by:"agent",...s&&{path:s}}),h=typeof a=="object"?JSON.parse(JSON.stringify(a)):a&&{result:String(a)};return{result:`Opened ${n}.`,...h,name:n,size:p}}};function Lr(r){
if(typeof r=="string"||r instanceof Blob||r instanceof ArrayBuffer||ArrayBuffer.isView(r))return new Blob([r]);throw new TypeError("craft-embed: a file's conten\
t is a Uint8Array, an ArrayBuffer, a Blob or a string.")}function Br(r){if(r instanceof Uint8Array)return r;throw new TypeError("craft-embed: the panel sent a f\
ile that is not a Uint8Array.")}var ce=/^[\w.-]{1,128}$/,ar=class{#r=new Map;#e;constructor(t){this.#e=t}add(t,o){let{name:n}=t,l=this.#r.has(n)?"the name is taken":ue(t);if(l)throw new DOMException(
`craft-embed: cannot register ${JSON.stringify(n)}: ${l}.`,"InvalidStateError");o?.throwIfAborted();let{title:i,description:e,annotations:s}=t,v=Vr({name:n,title:i,
description:e,inputSchema:{type:"object",...t.inputSchema},annotations:s});this.#r.set(n,{tool:t,listing:v}),o?.addEventListener("abort",()=>{this.#r.delete(n),
this.#e()}),this.#e()}find(t){return this.#r.get(t)?.tool}list(){return Array.from(this.#r.values(),t=>t.listing)}};function ue({name:r,description:t,inputSchema:o={},
execute:n}){if(typeof r!="string"||!ce.test(r))return"a name is 1 to 128 letters, digits, _, - or .";if(typeof t!="string"||!t.trim())return"the description is \
empty";if(typeof n!="function")return"execute is not a function";if(typeof o!="object"||o&&"type"in o&&o.type!=="object")return"inputSchema must describe an obj\
ect"}async function zr(r,t,o){let n;try{n=await r.execute(t,o)}catch(l){return Wr(Ur(l))}try{return ye(n)}catch(l){return Wr(`${r.name} ran, but its result cann\
ot be sent as JSON: ${Ur(l)}`)}}function ye(r){if(r===void 0)return{content:[]};if(typeof r=="object"&&r&&"content"in r&&Array.isArray(r.content))return Vr(r);let t=typeof r==
"string"?r:JSON.stringify(r);if(t===void 0)throw new TypeError(`it is a ${typeof r}`);return{content:[{type:"text",text:t}]}}function Wr(r){return{content:[{type:"\
text",text:r}],isError:!0}}function Ur(r){let t=typeof r=="object"&&r&&"message"in r?r.message:r;return typeof t=="string"&&t||"The tool failed without a messag\
e."}function Vr(r){return JSON.parse(JSON.stringify(r))}var Kr="2025-11-25",ge=["2025-03-26","2025-06-18",Kr],Jr=-32600,de=-32601,_r=-32602,cr=class{tools=new ar(()=>this.#y());#r=new Map;#e=new Map;#i;#s;#o;#p=0;#v=!1;#l=!1;constructor(t,o,n={}){
this.#o=new Map(Object.entries(n)),this.#i=t,this.#s=o}receive(t){if(!Er(t)){"id"in t&&qr(t.id)&&this.#n(t.id,Jr,"Not a JSON-RPC 2.0 request.");return}let{id:o,
method:n,params:l={}}=t;if(n===void 0)return this.#e.get(o??"")?.(t);let i=this.#o.get(n);o==null?(n.startsWith("notifications/")&&i?.(l),n==="notifications/can\
celled"&&mr(l)&&l.requestId!==void 0&&this.#f(l.requestId)):i?i(l).then(e=>this.#g(o,e),e=>this.#n(o,_r,e.message)):mr(l)?this.#a(o,n,l):this.#n(o,_r,`A paramet\
er of ${n} has the wrong type.`)}request(t,o){let n=++this.#p;return new Promise((l,i)=>{this.#e.set(n,({result:e,error:s})=>{this.#e.delete(n),e?l(e):i(new Error(
s?.message??"The gateway was away. Try again."))}),this.#t({id:n,method:t,params:o})})}#a(t,o,n){switch(o){case"initialize":return this.#t({id:t,result:this.#c(
n)});case"ping":return this.#t({id:t,result:{}});case"tools/list":return this.#t({id:t,result:{tools:this.tools.list()}});case"tools/call":return void this.#u(t,
n);default:return this.#n(t,de,`Method not found: ${o}`)}}#c({protocolVersion:t}){for(let i of this.#r.keys())this.#f(i);for(let i of this.#e.values())i({});this.#v=
!0;let{app:o,title:n,instructions:l}=this.#i;return{protocolVersion:ge.find(i=>i===t)??Kr,capabilities:{tools:{listChanged:!0},...this.#o.has("resources/list")&&
{resources:{}}},serverInfo:{name:o,title:n,version:"1"},...l&&{instructions:l}}}async#u(t,{name:o="",arguments:n={},_meta:l}){let i=this.tools.find(o);if(!i)return this.#n(
t,_r,`Unknown tool: ${JSON.stringify(o)}`);if(this.#r.has(t))return this.#n(t,Jr,`Request ${t} is already running.`);let e=new AbortController;this.#r.set(t,e);
let s=()=>this.#r.get(t)===e,v=Fr(l)?l.progressToken:void 0,f=await zr(i,n,{signal:e.signal,progress:(p,a,h)=>{if(v===void 0||!s()||!Number.isFinite(p))return;let y={
progressToken:v,progress:p};Number.isFinite(a)&&(y.total=a),typeof h=="string"&&(y.message=h),this.#t({method:"notifications/progress",params:y})}});s()&&(this.#r.
delete(t),this.#t({id:t,result:f}))}#f(t){let o=this.#r.get(t);this.#r.delete(t),o?.abort()}#y(){!this.#v||this.#l||(this.#l=!0,setTimeout(()=>{this.#l=!1,this.#t(
{method:"notifications/tools/list_changed"})}))}#g(t,o){try{this.#t({id:t,result:o})}catch{this.#t({id:t,result:JSON.parse(JSON.stringify(o))})}}#n(t,o,n){this.#t(
{id:t,error:{code:o,message:n}})}#t(t){this.#s({jsonrpc:"2.0",...t})}};var me={state:"unsupported",error:"This page serves its tools in direct mode, which the panel does not offer. Update the editor extension."},Hr=Symbol.for("craf\
t-embed.newest");function Dr(r,t={}){let{app:o,title:n,origins:l,relay:i=!1}=r;if(typeof o!="string"||!/^[a-z0-9-]+$/.test(o)||o==="craft")throw new TypeError(`\
craft-embed: app is ${JSON.stringify(o)}. Use a-z, 0-9 and -, and not "craft".`);if(typeof n!="string"||!n)throw new TypeError("craft-embed: title must be a non\
-empty string.");if(l!==void 0&&!Array.isArray(l))throw new TypeError("craft-embed: origins must be an array.");let e=l?sr(l):t.admits,s=new pr(o,c,b,t.appFiles),
v={"craft.files":m=>s.transfer(m),...t.methods},f=new cr(r,m=>c({type:"craft-embed:mcp",message:m}),v),p=new H,a={state:"off"},h=!0,y;function c(m,D){y&&window.
parent.postMessage(m,y.origin,D)}function u({state:m,mcp:D=null,expires:gr=null,error:P}){let Y={...P&&{error:P},...h&&s.takesFiles&&!t.isTransferOnly&&{files:!0}};
return{type:"craft-embed:session",app:o,title:n,state:m,mcp:D,expires:gr,direct:!i,...Y}}function d(m,D){y={origin:m,hello:D},s.lending.setTerms(h&&D.files||null),
p.tell(D),b()}function b(){let m=y?.hello.direct?t.state?.()??{state:"on"}:me;c(u(i?a:m))}function _(){let m=e??tr(void 0,P=>h=P),D;async function gr(P){let Y=await m(
P),T=D;if(D=void 0,Y&&T)return d(P,T);let x={type:"craft-embed:refused",app:o,origin:P};window.parent.postMessage(x,P==="null"?"*":P)}window.addEventListener("m\
essage",P=>{let{source:Y,origin:T,data:x}=P;if(!(Y!==window.parent||!t.isSole&&Reflect.get(window,Hr)!==f))if(kr(x)){if(t.isSole&&P.stopImmediatePropagation(),T===
y?.origin)return d(T,x);let Zr=D!==void 0;D=x,Zr||gr(T)}else T===y?.origin&&(jr(x)?!i&&y.hello.direct&&f.receive(x.message):s.receive(x))})}return Reflect.set(window,
Hr,f),window.parent!==window&&_(),{embed:{async registerTool(m,{signal:D}={}){if(i)throw new DOMException("craft-embed: a relay page's tools come from its relay\
.","InvalidStateError");f.tools.add(m,D)},report(m){if(!i)throw new TypeError("craft-embed: report is for pages that set `relay`.");if(!$r(u(m)))throw new TypeError(
"craft-embed: in a report, state, mcp and error are strings, and expires is a number.");a={...m},c(u(a))},onHello(m){return y&&m(y.hello),p.add(m)},files:s.api},
announce:b,server:f}}function B(r,t){let o=Reflect.get(window,r),n=o?.[t];return typeof n=="function"?n.bind(o):void 0}var he=/\.fcproj$/i;async function Gr(r,{name:t,bytes:o}){let n=()=>new File([o],t),[l,i,e,s]=["openFile","openProject","importFiles","addFile"].map(v=>B(r,v));
return l?(await l(t,o),{}):i&&he.test(t)?{opened:await i(n())}:e?{result:`Imported ${t}.`,imported:await e([n()])}:s?{result:`Added ${t} to the app's files.`,path:await s(
n(),t)}:(be(n()),{result:`Dropped ${t} on the app's canvas. Inspect the app to see whether it opened.`})}function be(r){let t=f=>f.clientWidth*f.clientHeight,[o]=Array.
from(document.querySelectorAll("canvas")).toSorted((f,p)=>t(p)-t(f));if(!o)throw new Error("The app has no function that opens a file, and no canvas to drop it \
on");let n=new DataTransfer;n.items.add(r);let{x:l,y:i,width:e,height:s}=o.getBoundingClientRect(),v={dataTransfer:n,bubbles:!0,cancelable:!0,clientX:l+e/2,clientY:i+
s/2};for(let f of["dragenter","dragover","drop"])o.dispatchEvent(new DragEvent(f,v))}function Yr(r){let t;return{async list(){let o=await B(r,"files")?.();return(Array.
isArray(o)?o:[]).flatMap(({path:n,size:l})=>typeof n=="string"&&Number.isSafeInteger(l)?[{name:lr(n),path:n,size:l,from:"app"}]:[])},read({path:o},n){return(n===
0||!t||t.path!==o)&&(t={path:o,blob:_e(r,o)}),t.blob}}}async function _e(r,t){let o=await B(r,"readFile")?.(t);if(!o)throw new Error(`The app cannot read out ${t}`);
return new Blob([Array.isArray(o)?new Uint8Array(o):o])}var De=100,Ae="ui.inspect",Pe=/loading|starting|not (yet )?(ready|started)|timed? ?out/i,ur=class{constructor(t){this.app=t}app;state={state:"connecting"};async awaitStart(t){
for(;;){let{ok:o,error:n}=await this.ask(Ae,{}),l=o||!Pe.test(n??""),i=l?{state:"on"}:{state:"connecting",error:n};if(JSON.stringify(i)!==JSON.stringify(this.state)&&
(this.state=i,t()),l)return;await new Promise(e=>setTimeout(e,De))}}async answer(t){return xr(t)?this.ask(...this.rewrite(t.method,t.params??{})):{ok:!1,error:"\
The request has no method."}}async ask(t,o){try{let n=B("craftRemote","request");if(n){let{ok:i,result:e,error:s}=await n(t,o);return i?{ok:i,result:e}:{ok:!1,error:String(
s)}}let l=B(this.app,"request");return l?{ok:!0,result:await l(t,o)}:{ok:!1,error:`The page is still loading, or has no window.${this.app}.request`}}catch(n){return{
ok:!1,error:or(n)}}}rewrite(t,o){let{command:n,params:l}=o;return this.app==="vectorcraft"&&t==="engine.execute"&&n==="document.export"&&l?.path?["app.export",l]:
[t,o]}};var yr=class{#r;#e=0;#i=-1/0;#s=Promise.resolve();constructor(t){this.#r=t}watch(){let{prototype:t}=HTMLAnchorElement,{click:o,dispatchEvent:n}=t,l,i=(s,v)=>{if(this.#o(
s))return!1;l=s;try{return v()??!0}finally{l=void 0}};t.click=function(){i(this,()=>o.call(this))},t.dispatchEvent=function(s){let v=()=>n.call(this,s);return s.
type==="click"?i(this,v):v()};let e=s=>{let v=s.composedPath().find(f=>f instanceof HTMLAnchorElement);v&&v!==l&&this.#o(v)&&s.preventDefault()};window.addEventListener(
"click",e,{capture:!0})}async during(t){this.#e++;try{return await t()}finally{this.#e--,this.#i=performance.now()}}#o(t){if(!t.hasAttribute("download")||!/^(blob|data):/.
test(t.href))return!1;let o=t.download||"download",n=fetch(t.href).then(l=>l.blob());return this.#s=Promise.allSettled([this.#s,n]).then(async()=>this.#r(o,await n)).
catch(reportError),this.#e>0||performance.now()-this.#i<3e3}};var rr=document.currentScript;if(!(rr instanceof HTMLScriptElement))throw new TypeError("craft-embed: this script needs a plain <script> tag.");rr.remove();var{
app:G="",title:Qr=G,origins:ke=""}=rr.dataset,je=sr(ke.split(",").filter(Boolean)),Xr=async r=>await je(r)||tr(new URL("config.json",rr.src).href)(r);if(rr.dataset.
control===void 0)window.craftEmbed=Dr({app:G,title:Qr},{admits:Xr}).embed;else{let r=new ur(G),t=new yr((l,i)=>o.files.keep(l,i)),{embed:o,announce:n}=Dr({app:G,
title:Qr},{admits:Xr,isSole:!0,state:()=>r.state,methods:{"craft/control":l=>t.during(()=>r.answer(l))},appFiles:Yr(G),isTransferOnly:!0});window.parent!==window&&
(t.watch(),o.files.onOpen(l=>t.during(()=>Gr(G,l))),r.awaitStart(n))}})();
