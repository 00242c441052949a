"use strict";(()=>{function H(r,{instancePath:t="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let i=null,e=0;return r&&typeof r=="object"&&!Array.isArray(r)?(H.errors=i,e===
0):(H.errors=[0],!1)}function g(r,{instancePath:t="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let i=null,e=0;return r&&typeof r=="object"&&!Array.isArray(r)?(g.errors=i,e===
0):(g.errors=[0],!1)}function M(r,{instancePath:t="",parentData:o,parentDataProperty:n,rootData:l=r}={}){return M.errors=null,!0}function x(r,{instancePath:t="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let i=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.name!==
void 0&&typeof r.name!="string")return x.errors=[0],!1}else return x.errors=[0],!1;return x.errors=i,e===0}function w(r,{instancePath:t="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let i=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let v;if(r.
type===void 0&&(v="type"))return w.errors=[0],!1;if(r.type!==void 0){let p=e;if(typeof r.type!="string")return w.errors=[0],!1;var s=p===e}else var s=!0;if(s){if(r.
name!==void 0){let f=e;if(typeof r.name!="string")return w.errors=[0],!1;var s=f===e}else var s=!0;if(s)if(r.uri!==void 0){let f=e;if(typeof r.uri!="string")return w.
errors=[0],!1;var s=f===e}else var s=!0}}else return w.errors=[0],!1;return w.errors=i,e===0}var ar=I;function I(r,{instancePath:t="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let i=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let p;if(r.
origins===void 0&&(p="origins")||r.files===void 0&&(p="files"))return I.errors=[0],!1;if(r.origins!==void 0){let f=r.origins,a=e;if(e===a)if(Array.isArray(f)){var s=!0;
let y=f.length;for(let c=0;c<y;c++){let u=e;if(typeof f[c]!="string")return I.errors=[0],!1;var s=u===e;if(!s)break}}else return I.errors=[0],!1;var v=a===e}else
var v=!0;if(v)if(r.files!==void 0){let f=e;if(typeof r.files!="boolean")return I.errors=[0],!1;var v=f===e}else var v=!0}else return I.errors=[0],!1;return I.errors=
i,e===0}var cr=N;function N(r,{instancePath:t="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let i=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let v;if(r.
type===void 0&&(v="type")||r.id===void 0&&(v="id")||r.ok===void 0&&(v="ok"))return N.errors=[0],!1;if(r.type!==void 0){let p=e;if(r.type!=="craft-embed:files-re\
ply")return N.errors=[0],!1;var s=p===e}else var s=!0;if(s){if(r.id!==void 0){let f=e;if(typeof r.id!="string")return N.errors=[0],!1;var s=f===e}else var s=!0;
if(s){if(r.ok!==void 0){let a=e;if(typeof r.ok!="boolean")return N.errors=[0],!1;var s=a===e}else var s=!0;if(s){if(r.value!==void 0){let h=e;M(r.value,{instancePath:t+
"/value",parentData:r,parentDataProperty:"value",rootData:l})||(i=i===null?M.errors:i.concat(M.errors),e=i.length);var s=h===e}else var s=!0;if(s)if(r.error!==void 0){
let h=e;if(typeof r.error!="string")return N.errors=[0],!1;var s=h===e}else var s=!0}}}}else return N.errors=[0],!1;return N.errors=i,e===0}var ur=R;function C(r,{instancePath:t="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let i=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let v;if(r.
id===void 0&&(v="id")||r.name===void 0&&(v="name"))return C.errors=[0],!1;if(r.id!==void 0){let p=e;if(typeof r.id!="string")return C.errors=[0],!1;var s=p===e}else
var s=!0;if(s)if(r.name!==void 0){let p=e;if(typeof r.name!="string")return C.errors=[0],!1;var s=p===e}else var s=!0}else return C.errors=[0],!1;return C.errors=
i,e===0}function $(r,{instancePath:t="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let i=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let v;if(r.
tab===void 0&&(v="tab")||r.mcp===void 0&&(v="mcp")||r.expires===void 0&&(v="expires"))return $.errors=[0],!1;if(r.tab!==void 0){let p=e;if(typeof r.tab!="string")
return $.errors=[0],!1;var s=p===e}else var s=!0;if(s){if(r.mcp!==void 0){let f=e;if(typeof r.mcp!="string")return $.errors=[0],!1;var s=f===e}else var s=!0;if(s)
if(r.expires!==void 0){let f=r.expires,a=e;if(!(typeof f=="number"&&isFinite(f)))return $.errors=[0],!1;var s=a===e}else var s=!0}}else return $.errors=[0],!1;return $.
errors=i,e===0}function E(r,{instancePath:t="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let i=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let v;if(r.
label===void 0&&(v="label")||r.name===void 0&&(v="name")||r.readOnly===void 0&&(v="readOnly"))return E.errors=[0],!1;if(r.label!==void 0){let p=e;if(typeof r.label!=
"string")return E.errors=[0],!1;var s=p===e}else var s=!0;if(s){if(r.name!==void 0){let f=e;if(typeof r.name!="string")return E.errors=[0],!1;var s=f===e}else var s=!0;
if(s)if(r.readOnly!==void 0){let f=e;if(typeof r.readOnly!="boolean")return E.errors=[0],!1;var s=f===e}else var s=!0}}else return E.errors=[0],!1;return E.errors=
i,e===0}function R(r,{instancePath:t="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let i=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){
let f;if(r.type===void 0&&(f="type"))return R.errors=[0],!1;if(r.type!==void 0){let a=e;if(r.type!=="craft-embed:hello")return R.errors=[0],!1;var s=a===e}else var s=!0;
if(s){if(r.direct!==void 0){let h=e;if(typeof r.direct!="boolean")return R.errors=[0],!1;var s=h===e}else var s=!0;if(s){if(r.workspace!==void 0){let y=e;C(r.workspace,
{instancePath:t+"/workspace",parentData:r,parentDataProperty:"workspace",rootData:l})||(i=i===null?C.errors:i.concat(C.errors),e=i.length);var s=y===e}else var s=!0;
if(s){if(r.session!==void 0){let c=r.session,u=e,d=e,b=!1,_=null,Y=e;$(c,{instancePath:t+"/session",parentData:r,parentDataProperty:"session",rootData:l})||(i=i===
null?$.errors:i.concat($.errors),e=i.length);var v=Y===e;v&&(b=!0,_=0);let m=e;c!==null&&(i===null?i=[0]:i.push(0),e++);var v=m===e;if(v&&b?(b=!1,_=[_,1]):v&&(b=
!0,_=1),b)e=d,i!==null&&(d?i.length=d:i=null);else return i===null?i=[0]:i.push(0),e++,R.errors=i,!1;var s=u===e}else var s=!0;if(s)if(r.files!==void 0){let c=r.
files,u=e,d=e,b=!1,_=null,Y=e;E(c,{instancePath:t+"/files",parentData:r,parentDataProperty:"files",rootData:l})||(i=i===null?E.errors:i.concat(E.errors),e=i.length);
var p=Y===e;p&&(b=!0,_=0);let m=e;c!==null&&(i===null?i=[0]:i.push(0),e++);var p=m===e;if(p&&b?(b=!1,_=[_,1]):p&&(b=!0,_=1),b)e=d,i!==null&&(d?i.length=d:i=null);else
return i===null?i=[0]:i.push(0),e++,R.errors=i,!1;var s=u===e}else var s=!0}}}}else return R.errors=[0],!1;return R.errors=i,e===0}var yr=K;function K(r,{instancePath:t="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let i=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let v;if(r.
type===void 0&&(v="type")||r.message===void 0&&(v="message"))return K.errors=[0],!1;if(r.type!==void 0){let p=e;if(r.type!=="craft-embed:mcp")return K.errors=[0],
!1;var s=p===e}else var s=!0;if(s)if(r.message!==void 0){let p=e;H(r.message,{instancePath:t+"/message",parentData:r,parentDataProperty:"message",rootData:l})||
(i=i===null?H.errors:i.concat(H.errors),e=i.length);var s=p===e}else var s=!0}else return K.errors=[0],!1;return K.errors=i,e===0}var gr=W;function q(r,{instancePath:t="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let i=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let v;if(r.
name===void 0&&(v="name")||r.bytes===void 0&&(v="bytes"))return q.errors=[0],!1;if(r.name!==void 0){let p=e;if(typeof r.name!="string")return q.errors=[0],!1;var s=p===
e}else var s=!0;if(s){if(r.bytes!==void 0){let f=e;M(r.bytes,{instancePath:t+"/bytes",parentData:r,parentDataProperty:"bytes",rootData:l})||(i=i===null?M.errors:
i.concat(M.errors),e=i.length);var s=f===e}else var s=!0;if(s){if(r.path!==void 0){let a=e;if(typeof r.path!="string")return q.errors=[0],!1;var s=a===e}else var s=!0;
if(s)if(r.type!==void 0){let a=e;if(typeof r.type!="string")return q.errors=[0],!1;var s=a===e}else var s=!0}}}else return q.errors=[0],!1;return q.errors=i,e===
0}function W(r,{instancePath:t="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let i=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let p;
if(r.type===void 0&&(p="type")||r.files===void 0&&(p="files"))return W.errors=[0],!1;if(r.type!==void 0){let f=e;if(r.type!=="craft-embed:open-files")return W.errors=
[0],!1;var v=f===e}else var v=!0;if(v)if(r.files!==void 0){let f=r.files,a=e;if(e===a)if(Array.isArray(f)){var s=!0;let y=f.length;for(let c=0;c<y;c++){let u=e;
q(f[c],{instancePath:t+"/files/"+c,parentData:f,parentDataProperty:c,rootData:l})||(i=i===null?q.errors:i.concat(q.errors),e=i.length);var s=u===e;if(!s)break}}else
return W.errors=[0],!1;var v=a===e}else var v=!0}else return W.errors=[0],!1;return W.errors=i,e===0}var dr=A;function U(r,{instancePath:t="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let i=null,e=0;return typeof r!="string"?(U.errors=[0],!1):r==="off"||r==="c\
onnecting"||r==="on"||r==="replaced"||r==="expired"||r==="unsupported"?(U.errors=i,e===0):(U.errors=[0],!1)}function G(r,{instancePath:t="",parentData:o,parentDataProperty:n,
rootData:l=r}={}){let i=null,e=0,s=e,v=!1,p=e;U(r,{instancePath:t,parentData:o,parentDataProperty:n,rootData:l})||(i=i===null?U.errors:i.concat(U.errors),e=i.length);
var f=p===e;if(v=v||f,!v){let a=e;typeof r!="string"&&(i===null?i=[0]:i.push(0),e++);var f=a===e;v=v||f}if(v)e=s,i!==null&&(s?i.length=s:i=null);else return i===
null?i=[0]:i.push(0),e++,G.errors=i,!1;return G.errors=i,e===0}function A(r,{instancePath:t="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let i=null,e=0;
if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let v;if(r.type===void 0&&(v="type")||r.app===void 0&&(v="app")||r.title===void 0&&(v="title")||r.state===
void 0&&(v="state")||r.mcp===void 0&&(v="mcp")||r.expires===void 0&&(v="expires"))return A.errors=[0],!1;if(r.type!==void 0){let p=r.type,f=e;if(typeof p!="stri\
ng")return A.errors=[0],!1;if(!(p==="craft-embed:session"||p==="craft-hub:session"))return A.errors=[0],!1;var s=f===e}else var s=!0;if(s){if(r.app!==void 0){let f=e;
if(typeof r.app!="string")return A.errors=[0],!1;var s=f===e}else var s=!0;if(s){if(r.title!==void 0){let a=e;if(typeof r.title!="string")return A.errors=[0],!1;
var s=a===e}else var s=!0;if(s){if(r.state!==void 0){let h=e;G(r.state,{instancePath:t+"/state",parentData:r,parentDataProperty:"state",rootData:l})||(i=i===null?
G.errors:i.concat(G.errors),e=i.length);var s=h===e}else var s=!0;if(s){if(r.mcp!==void 0){let y=r.mcp,c=e;if(typeof y!="string"&&y!==null)return A.errors=[0],!1;
var s=c===e}else var s=!0;if(s){if(r.expires!==void 0){let c=r.expires,u=e;if(!(typeof c=="number"&&isFinite(c))&&c!==null)return A.errors=[0],!1;var s=u===e}else
var s=!0;if(s){if(r.direct!==void 0){let u=e;if(typeof r.direct!="boolean")return A.errors=[0],!1;var s=u===e}else var s=!0;if(s){if(r.files!==void 0){let d=e;if(typeof r.
files!="boolean")return A.errors=[0],!1;var s=d===e}else var s=!0;if(s)if(r.error!==void 0){let d=r.error,b=e;if(e===b)if(typeof d=="string"){if(d.length<1)return A.
errors=[0],!1}else return A.errors=[0],!1;var s=b===e}else var s=!0}}}}}}}}else return A.errors=[0],!1;return A.errors=i,e===0}var mr=z;function L(r,{instancePath:t="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let i=null,e=0;return typeof r!="string"?(L.errors=[0],!1):r!=="2.0"?(L.errors=
[0],!1):(L.errors=i,e===0)}function j(r,{instancePath:t="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let i=null,e=0,s=e,v=!1,p=e;typeof r!="string"&&(i===null?i=[0]:i.push(0),e++);
var f=p===e;if(v=v||f,!v){let a=e;typeof r=="number"&&isFinite(r)||(i===null?i=[0]:i.push(0),e++);var f=a===e;v=v||f}if(v)e=s,i!==null&&(s?i.length=s:i=null);else
return i===null?i=[0]:i.push(0),e++,j.errors=i,!1;return j.errors=i,e===0}function z(r,{instancePath:t="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let i=null,
e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let p;if(r.jsonrpc===void 0&&(p="jsonrpc"))return z.errors=[0],!1;if(r.jsonrpc!==void 0){let f=e;L(r.jsonrpc,
{instancePath:t+"/jsonrpc",parentData:r,parentDataProperty:"jsonrpc",rootData:l})||(i=i===null?L.errors:i.concat(L.errors),e=i.length);var s=f===e}else var s=!0;
if(s){if(r.id!==void 0){let a=r.id,h=e,y=e,c=!1,u=null,d=e;j(a,{instancePath:t+"/id",parentData:r,parentDataProperty:"id",rootData:l})||(i=i===null?j.errors:i.concat(
j.errors),e=i.length);var v=d===e;v&&(c=!0,u=0);let b=e;a!==null&&(i===null?i=[0]:i.push(0),e++);var v=b===e;if(v&&c?(c=!1,u=[u,1]):v&&(c=!0,u=1),c)e=y,i!==null&&
(y?i.length=y:i=null);else return i===null?i=[0]:i.push(0),e++,z.errors=i,!1;var s=h===e}else var s=!0;if(s){if(r.method!==void 0){let h=e;if(typeof r.method!="\
string")return z.errors=[0],!1;var s=h===e}else var s=!0;if(s){if(r.params!==void 0){let y=e;g(r.params,{instancePath:t+"/params",parentData:r,parentDataProperty:"\
params",rootData:l})||(i=i===null?g.errors:i.concat(g.errors),e=i.length);var s=y===e}else var s=!0;if(s){if(r.result!==void 0){let c=e;g(r.result,{instancePath:t+
"/result",parentData:r,parentDataProperty:"result",rootData:l})||(i=i===null?g.errors:i.concat(g.errors),e=i.length);var s=c===e}else var s=!0;if(s)if(r.error!==
void 0){let c=e;g(r.error,{instancePath:t+"/error",parentData:r,parentDataProperty:"error",rootData:l})||(i=i===null?g.errors:i.concat(g.errors),e=i.length);var s=c===
e}else var s=!0}}}}}else return z.errors=[0],!1;return z.errors=i,e===0}function S(r,{instancePath:t="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let i=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.toolsListChanged!==
void 0){let v=e;if(typeof r.toolsListChanged!="boolean")return S.errors=[0],!1;var s=v===e}else var s=!0;if(s){if(r.promptsListChanged!==void 0){let p=e;if(typeof r.
promptsListChanged!="boolean")return S.errors=[0],!1;var s=p===e}else var s=!0;if(s)if(r.resourcesListChanged!==void 0){let p=e;if(typeof r.resourcesListChanged!=
"boolean")return S.errors=[0],!1;var s=p===e}else var s=!0}}else return S.errors=[0],!1;return S.errors=i,e===0}var hr=or;function or(r,{instancePath:t="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let i=null,e=0,s=e,v=!1,p=e;typeof r!="string"&&(i===null?i=[0]:i.
push(0),e++);var f=p===e;if(v=v||f,!v){let a=e;typeof r=="number"&&isFinite(r)||(i===null?i=[0]:i.push(0),e++);var f=a===e;v=v||f}if(v)e=s,i!==null&&(s?i.length=
s:i=null);else return i===null?i=[0]:i.push(0),e++,or.errors=i,!1;return or.errors=i,e===0}var br=Q;function Q(r,{instancePath:t="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let i=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.progressToken!==
void 0){let v=e;j(r.progressToken,{instancePath:t+"/progressToken",parentData:r,parentDataProperty:"progressToken",rootData:l})||(i=i===null?j.errors:i.concat(j.
errors),e=i.length);var s=v===e}else var s=!0;if(s){if(r["io.modelcontextprotocol/protocolVersion"]!==void 0){let p=e;if(typeof r["io.modelcontextprotocol/proto\
colVersion"]!="string")return Q.errors=[0],!1;var s=p===e}else var s=!0;if(s){if(r["io.modelcontextprotocol/clientCapabilities"]!==void 0){let f=e;g(r["io.model\
contextprotocol/clientCapabilities"],{instancePath:t+"/io.modelcontextprotocol~1clientCapabilities",parentData:r,parentDataProperty:"io.modelcontextprotocol/cli\
entCapabilities",rootData:l})||(i=i===null?g.errors:i.concat(g.errors),e=i.length);var s=f===e}else var s=!0;if(s)if(r["io.modelcontextprotocol/clientInfo"]!==void 0){
let f=e;x(r["io.modelcontextprotocol/clientInfo"],{instancePath:t+"/io.modelcontextprotocol~1clientInfo",parentData:r,parentDataProperty:"io.modelcontextprotoco\
l/clientInfo",rootData:l})||(i=i===null?x.errors:i.concat(x.errors),e=i.length);var s=f===e}else var s=!0}}}else return Q.errors=[0],!1;return Q.errors=i,e===0}
var nr=O;function O(r,{instancePath:t="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let i=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r._meta!==
void 0){let v=e;g(r._meta,{instancePath:t+"/_meta",parentData:r,parentDataProperty:"_meta",rootData:l})||(i=i===null?g.errors:i.concat(g.errors),e=i.length);var s=v===
e}else var s=!0;if(s){if(r.name!==void 0){let p=e;if(typeof r.name!="string")return O.errors=[0],!1;var s=p===e}else var s=!0;if(s){if(r.arguments!==void 0){let f=e;
g(r.arguments,{instancePath:t+"/arguments",parentData:r,parentDataProperty:"arguments",rootData:l})||(i=i===null?g.errors:i.concat(g.errors),e=i.length);var s=f===
e}else var s=!0;if(s){if(r.uri!==void 0){let a=e;if(typeof r.uri!="string")return O.errors=[0],!1;var s=a===e}else var s=!0;if(s){if(r.ref!==void 0){let h=e;w(r.
ref,{instancePath:t+"/ref",parentData:r,parentDataProperty:"ref",rootData:l})||(i=i===null?w.errors:i.concat(w.errors),e=i.length);var s=h===e}else var s=!0;if(s){
if(r.argument!==void 0){let y=e;g(r.argument,{instancePath:t+"/argument",parentData:r,parentDataProperty:"argument",rootData:l})||(i=i===null?g.errors:i.concat(
g.errors),e=i.length);var s=y===e}else var s=!0;if(s){if(r.context!==void 0){let c=e;g(r.context,{instancePath:t+"/context",parentData:r,parentDataProperty:"con\
text",rootData:l})||(i=i===null?g.errors:i.concat(g.errors),e=i.length);var s=c===e}else var s=!0;if(s){if(r.protocolVersion!==void 0){let u=e;if(typeof r.protocolVersion!=
"string")return O.errors=[0],!1;var s=u===e}else var s=!0;if(s){if(r.clientInfo!==void 0){let d=e;x(r.clientInfo,{instancePath:t+"/clientInfo",parentData:r,parentDataProperty:"\
clientInfo",rootData:l})||(i=i===null?x.errors:i.concat(x.errors),e=i.length);var s=d===e}else var s=!0;if(s){if(r.notifications!==void 0){let b=e;S(r.notifications,
{instancePath:t+"/notifications",parentData:r,parentDataProperty:"notifications",rootData:l})||(i=i===null?S.errors:i.concat(S.errors),e=i.length);var s=b===e}else
var s=!0;if(s){if(r.requestId!==void 0){let _=e;j(r.requestId,{instancePath:t+"/requestId",parentData:r,parentDataProperty:"requestId",rootData:l})||(i=i===null?
j.errors:i.concat(j.errors),e=i.length);var s=_===e}else var s=!0;if(s)if(r.cursor!==void 0){let _=e;if(typeof r.cursor!="string")return O.errors=[0],!1;var s=_===
e}else var s=!0}}}}}}}}}}}else return O.errors=[0],!1;return O.errors=i,e===0}function B(r,{instancePath:t="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let i=null,e=0;return typeof r!="string"?(B.errors=[0],!1):r==="put"||r==="l\
ist"||r==="read"?(B.errors=i,e===0):(B.errors=[0],!1)}var _r=k;function k(r,{instancePath:t="",parentData:o,parentDataProperty:n,rootData:l=r}={}){let i=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let v;if(r.
op===void 0&&(v="op"))return k.errors=[0],!1;if(r.op!==void 0){let p=e;B(r.op,{instancePath:t+"/op",parentData:r,parentDataProperty:"op",rootData:l})||(i=i===null?
B.errors:i.concat(B.errors),e=i.length);var s=p===e}else var s=!0;if(s){if(r.upload!==void 0){let f=e;if(typeof r.upload!="string")return k.errors=[0],!1;var s=f===
e}else var s=!0;if(s){if(r.name!==void 0){let a=e;if(typeof r.name!="string")return k.errors=[0],!1;var s=a===e}else var s=!0;if(s){if(r.data!==void 0){let h=e;
if(typeof r.data!="string")return k.errors=[0],!1;var s=h===e}else var s=!0;if(s){if(r.done!==void 0){let y=e;if(typeof r.done!="boolean")return k.errors=[0],!1;
var s=y===e}else var s=!0;if(s){if(r.path!==void 0){let c=e;if(typeof r.path!="string")return k.errors=[0],!1;var s=c===e}else var s=!0;if(s){if(r.offset!==void 0){
let u=r.offset,d=e;if(!(typeof u=="number"&&!(u%1)&&!isNaN(u)&&isFinite(u)))return k.errors=[0],!1;if(e===d&&typeof u=="number"&&isFinite(u)&&(u<0||isNaN(u)))return k.
errors=[0],!1;var s=d===e}else var s=!0;if(s)if(r.length!==void 0){let u=r.length,d=e;if(!(typeof u=="number"&&!(u%1)&&!isNaN(u)&&isFinite(u)))return k.errors=[
0],!1;if(e===d&&typeof u=="number"&&isFinite(u)&&(u<0||isNaN(u)))return k.errors=[0],!1;var s=d===e}else var s=!0}}}}}}}else return k.errors=[0],!1;return k.errors=
i,e===0}var Br=/^[a-z][a-z0-9+.-]*:\/\/(?:[a-z0-9*._-]+|\[[0-9a-f:.]+\])(?::\d{1,5})?$/i;function lr(r){let t=r.map(o=>{let n=o.trim().replace(/\/$/,"");if(!Br.test(n))
throw new TypeError(`craft-embed: ${JSON.stringify(o)} is not an origin pattern. Write scheme://host[:port], with * in the host only.`);return new RegExp(`^${n.
replace(/[.+[\]]/g,"\\$&").replaceAll("*","[a-z0-9.-]+")}$`,"i")});return o=>t.some(n=>n.test(o))}var Vr="_embed/config.json",Jr=1e4;function Ar(r){let t=lr(r);return async o=>t(o)}function Pr(r=Vr,t){let o=Dr(r,t);return async n=>(await o)(n)?!0:(o=Dr(r,t),
(await o)(n))}async function Dr(r,t){try{let o=await fetch(r,{cache:"no-store",signal:AbortSignal.timeout(Jr)});if(!o.ok)throw new Error(`the server answered ${o.
status}`);let n=await o.json();if(!ar(n))throw new Error("it needs `origins`, a list of strings, and `files`, a boolean");return t?.(n.files),lr(n.origins)}catch(o){
return console.error(`craft-embed: no parent is allowed, because ${r} cannot be used. ${String(o)}`),()=>!1}}function Kr(r){return Array.from(r,t=>t.toString(16).padStart(2,"0")).join("")}function kr(){return Kr(crypto.getRandomValues(new Uint8Array(16)))}function jr(r){return r instanceof Error?r.message:String(r)}function wr(r){if(r.toBase64)return r.toBase64();let t="";for(let o=0;o<r.length;o+=8192)t+=Reflect.apply(String.fromCharCode,void 0,r.subarray(o,o+8192));return btoa(
t)}function $r(r){if(Uint8Array.fromBase64)return Uint8Array.fromBase64(r);let t=atob(r),o=new Uint8Array(t.length);for(let n=0;n<o.length;n++)o[n]=t.charCodeAt(
n);return o}var Hr=32,Er=1<<30,Gr=4<<20,Yr=16<<20,X=class{#r=new Map;#e;#i=0;constructor(t){this.#e=t}keep(t,o){let n=qr(t);if(!n)throw new TypeError("craft-embed: a kept f\
ile needs a name.");if(o.size>Er)throw new RangeError(`craft-embed: ${n} is over the limit of 1 GiB.`);this.#i=Math.max(Date.now(),this.#i+1),this.#r.delete(n),
this.#r.set(n,{blob:o,saved:new Date(this.#i).toISOString()});let[l,i]=[0,0];for(let[e,{blob:s}]of[...this.#r].toReversed())(++l>Hr||(i+=s.size)>Er)&&this.#r.delete(
e)}async list(){let t=await this.#e?.list()??[];return[...Array.from(this.#r,([o,{blob:n,saved:l}])=>({name:o,size:n.size,saved:l,from:"tab"})),...t]}async read(t,o=0,n=Gr){
let l=qr(t),i=this.#r.get(l)?.blob;if(!i){let s=(await this.#e?.list())?.findLast(v=>v.name===l);if(!s)throw new Error(`There is no saved file ${l}`);i=await this.#e.
read(s,o)}let e=await vr(i.slice(o,o+Math.min(n,Yr)));return{name:l,size:i.size,offset:o,data:wr(e)}}};function qr(r){return r.split(/[/\\]/).pop()}async function vr(r){
return new Uint8Array(await r.arrayBuffer())}var V=class{#r=new Set;add(t){return this.#r.add(t),()=>{this.#r.delete(t)}}tell(t){for(let o of this.#r)try{o(t)}catch(n){reportError(n)}}};var xr=12e4,Fr="No workspace files are lent to this page.",Z=class{terms=null;listeners=new V;#r=new Map;#e;constructor(t){this.#e=t}setTerms(t){if(JSON.stringify(
t)!==JSON.stringify(this.terms)){if(this.terms=t,!t)for(let o of this.#r.values())o({ok:!1,error:Fr});this.listeners.tell(t)}}ask(t,o){return new Promise((n,l)=>{
if(!this.terms)throw new Error(Fr);let i=kr();this.#e({type:"craft-embed:files",id:i,...t},o);let e=`The panel did not answer ${t.op} within ${xr/1e3} s.`,s=setTimeout(
()=>this.#r.get(i)?.({ok:!1,error:e}),xr);this.#r.set(i,({ok:v,value:p,error:f})=>{clearTimeout(s),this.#r.delete(i),v?n(p):l(new Error(f||`The panel refused ${t.
op}.`))})})}receive(t){this.#r.get(t.id)?.(t)}};var Qr=16<<20,Xr=512<<20,Zr=3e5,re=4,ee=256,rr=class{#r=new Map;#e=[];add(t,o){if(this.#e.includes(t))throw new Error("The upload was dropped before its end. Se\
nd the file again");let n=this.#s(t)??{parts:[],size:0};try{let l=$r(o);if(l.length>Qr)throw new Error("A part is over the limit of 16 MiB");if((n.size+=l.length)>
Xr)throw new Error("The file is over the limit of 512 MiB");n.parts.push(l)}catch(l){throw this.#i(t),l}return n.timer=setTimeout(()=>this.#i(t),Zr),this.#r.set(
t,n),this.#r.size>re&&this.#i(this.#r.keys().next().value),n.size}finish(t){let{parts:o,size:n}=this.#s(t),l=new Uint8Array(n),i=0;for(let e of o)l.set(e,i),i+=
e.length;return l}#i(t){this.#s(t),this.#e=[...this.#e,t].slice(-ee)}#s(t){let o=this.#r.get(t);return clearTimeout(o?.timer),this.#r.delete(t),o}};var er=class{api;lending;#r;#e;#i=new rr;#s;constructor(t,o,n,l){let i=this.lending=new Z(o);this.#r=t,this.#e=new X(l);let e=s=>{this.#s=s,n()};this.api={get lending(){
return i.terms},onLending(s){return s(i.terms),i.listeners.add(s)},list:async(s="")=>await i.ask({op:"list",path:s}),read:async s=>Rr(await i.ask({op:"read",path:s})),
async write(s,v){let p=v instanceof Uint8Array?new Uint8Array(v):await vr(Nr(v));await i.ask({op:"write",path:s,bytes:p},[p.buffer])},mkdir:async s=>{await i.ask(
{op:"mkdir",path:s})},saveAs:async(s,v="")=>await i.ask({op:"saveAs",name:s,near:v})||null,onOpen:s=>(e(s),()=>{this.#s===s&&e()}),keep:(s,v)=>this.#e.keep(s,Nr(
v))}}get takesFiles(){return this.#s!==void 0}async receive(t){if(cr(t))return this.lending.receive(t);if(gr(t))for(let o of t.files)try{await this.#s?.({...o,bytes:Rr(
o.bytes),by:"person"})}catch(n){reportError(n)}}async transfer(t){try{return{ok:!0,result:await this.#n(t)}}catch(o){return{ok:!1,error:jr(o)}}}async#n(t){if(!_r(
t))throw new Error("The request is not a valid put, list or read");let{op:o,name:n,upload:l,data:i="",done:e,path:s,offset:v,length:p}=t;if(o==="list")return{app:this.#r,
files:await this.#e.list()};if(!n)throw new Error(`${o} needs a name`);if(o==="read")return this.#e.read(n,v,p);if(!l)throw new Error("put needs an upload id");
if(!this.#s)throw new Error("This page does not open files");let f=this.#i.add(l,i);if(!e)return{received:f};let a=await this.#s({name:n,bytes:this.#i.finish(l),
by:"agent",...s&&{path:s}}),h=typeof a=="object"?JSON.parse(JSON.stringify(a)):a&&{result:String(a)};return{result:`Opened ${n}.`,...h,name:n,size:f}}};function Nr(r){
if(typeof r=="string"||r instanceof Blob||r instanceof ArrayBuffer||ArrayBuffer.isView(r))return new Blob([r]);throw new TypeError("craft-embed: a file's conten\
t is a Uint8Array, an ArrayBuffer, a Blob or a string.")}function Rr(r){if(r instanceof Uint8Array)return r;throw new TypeError("craft-embed: the panel sent a f\
ile that is not a Uint8Array.")}var ie=/^[\w.-]{1,128}$/,ir=class{#r=new Map;#e;constructor(t){this.#e=t}add(t,o){let{name:n}=t,l=this.#r.has(n)?"the name is taken":se(t);if(l)throw new DOMException(
`craft-embed: cannot register ${JSON.stringify(n)}: ${l}.`,"InvalidStateError");o?.throwIfAborted();let{title:i,description:e,annotations:s}=t,v=Ir({name:n,title:i,
description:e,inputSchema:{type:"object",...t.inputSchema},annotations:s});this.#r.set(n,{tool:t,listing:v}),o?.addEventListener("abort",()=>{this.#r.delete(n),
this.#e()}),this.#e()}find(t){return this.#r.get(t)?.tool}list(){return Array.from(this.#r.values(),t=>t.listing)}};function se({name:r,description:t,inputSchema:o={},
execute:n}){if(typeof r!="string"||!ie.test(r))return"a name is 1 to 128 letters, digits, _, - or .";if(typeof t!="string"||!t.trim())return"the description is \
empty";if(typeof n!="function")return"execute is not a function";if(typeof o!="object"||o&&"type"in o&&o.type!=="object")return"inputSchema must describe an obj\
ect"}async function Tr(r,t,o){let n;try{n=await r.execute(t,o)}catch(l){return Cr(Sr(l))}try{return te(n)}catch(l){return Cr(`${r.name} ran, but its result cann\
ot be sent as JSON: ${Sr(l)}`)}}function te(r){if(r===void 0)return{content:[]};if(typeof r=="object"&&r&&"content"in r&&Array.isArray(r.content))return Ir(r);let t=typeof r==
"string"?r:JSON.stringify(r);if(t===void 0)throw new TypeError(`it is a ${typeof r}`);return{content:[{type:"text",text:t}]}}function Cr(r){return{content:[{type:"\
text",text:r}],isError:!0}}function Sr(r){let t=typeof r=="object"&&r&&"message"in r?r.message:r;return typeof t=="string"&&t||"The tool failed without a messag\
e."}function Ir(r){return JSON.parse(JSON.stringify(r))}var Mr="2025-11-25",oe=["2025-03-26","2025-06-18",Mr],Or=-32600,ne=-32601,fr=-32602,sr=class{tools=new ir(()=>this.#y());#r=new Map;#e=new Map;#i;#s;#n;#p=0;#v=!1;#l=!1;constructor(t,o,n={}){
this.#n=new Map(Object.entries(n)),this.#i=t,this.#s=o}receive(t){if(!mr(t)){"id"in t&&hr(t.id)&&this.#o(t.id,Or,"Not a JSON-RPC 2.0 request.");return}let{id:o,
method:n,params:l={}}=t;if(n===void 0)return this.#e.get(o??"")?.(t);let i=this.#n.get(n);o==null?(n.startsWith("notifications/")&&i?.(l),n==="notifications/can\
celled"&&nr(l)&&l.requestId!==void 0&&this.#f(l.requestId)):i?i(l).then(e=>this.#g(o,e),e=>this.#o(o,fr,e.message)):nr(l)?this.#a(o,n,l):this.#o(o,fr,`A paramet\
er of ${n} has the wrong type.`)}request(t,o){let n=++this.#p;return new Promise((l,i)=>{this.#e.set(n,({result:e,error:s})=>{this.#e.delete(n),e?l(e):i(new Error(
s?.message??"The gateway was away. Try again."))}),this.#t({id:n,method:t,params:o})})}#a(t,o,n){switch(o){case"initialize":return this.#t({id:t,result:this.#c(
n)});case"ping":return this.#t({id:t,result:{}});case"tools/list":return this.#t({id:t,result:{tools:this.tools.list()}});case"tools/call":return void this.#u(t,
n);default:return this.#o(t,ne,`Method not found: ${o}`)}}#c({protocolVersion:t}){for(let i of this.#r.keys())this.#f(i);for(let i of this.#e.values())i({});this.#v=
!0;let{app:o,title:n,instructions:l}=this.#i;return{protocolVersion:oe.find(i=>i===t)??Mr,capabilities:{tools:{listChanged:!0},...this.#n.has("resources/list")&&
{resources:{}}},serverInfo:{name:o,title:n,version:"1"},...l&&{instructions:l}}}async#u(t,{name:o="",arguments:n={},_meta:l}){let i=this.tools.find(o);if(!i)return this.#o(
t,fr,`Unknown tool: ${JSON.stringify(o)}`);if(this.#r.has(t))return this.#o(t,Or,`Request ${t} is already running.`);let e=new AbortController;this.#r.set(t,e);
let s=()=>this.#r.get(t)===e,v=br(l)?l.progressToken:void 0,p=await Tr(i,n,{signal:e.signal,progress:(f,a,h)=>{if(v===void 0||!s()||!Number.isFinite(f))return;let y={
progressToken:v,progress:f};Number.isFinite(a)&&(y.total=a),typeof h=="string"&&(y.message=h),this.#t({method:"notifications/progress",params:y})}});s()&&(this.#r.
delete(t),this.#t({id:t,result:p}))}#f(t){let o=this.#r.get(t);this.#r.delete(t),o?.abort()}#y(){!this.#v||this.#l||(this.#l=!0,setTimeout(()=>{this.#l=!1,this.#t(
{method:"notifications/tools/list_changed"})}))}#g(t,o){try{this.#t({id:t,result:o})}catch{this.#t({id:t,result:JSON.parse(JSON.stringify(o))})}}#o(t,o,n){this.#t(
{id:t,error:{code:o,message:n}})}#t(t){this.#s({jsonrpc:"2.0",...t})}};var le={state:"unsupported",error:"This page serves its tools in direct mode, which the panel does not offer. Update the editor extension."},Wr=Symbol.for("craf\
t-embed.newest");function zr(r,t={}){let{app:o,title:n,origins:l,relay:i=!1}=r;if(typeof o!="string"||!/^[a-z0-9-]+$/.test(o)||o==="craft")throw new TypeError(`\
craft-embed: app is ${JSON.stringify(o)}. Use a-z, 0-9 and -, and not "craft".`);if(typeof n!="string"||!n)throw new TypeError("craft-embed: title must be a non\
-empty string.");if(l!==void 0&&!Array.isArray(l))throw new TypeError("craft-embed: origins must be an array.");let e=l?Ar(l):t.admits,s=new er(o,c,b,t.appFiles),
v={"craft.files":m=>s.transfer(m),...t.methods},p=new sr(r,m=>c({type:"craft-embed:mcp",message:m}),v),f=new V,a={state:"off"},h=!0,y;function c(m,D){y&&window.
parent.postMessage(m,y.origin,D)}function u({state:m,mcp:D=null,expires:tr=null,error:P}){let J={...P&&{error:P},...h&&s.takesFiles&&!t.isTransferOnly&&{files:!0}};
return{type:"craft-embed:session",app:o,title:n,state:m,mcp:D,expires:tr,direct:!i,...J}}function d(m,D){y={origin:m,hello:D},s.lending.setTerms(h&&D.files||null),
f.tell(D),b()}function b(){let m=y?.hello.direct?t.state?.()??{state:"on"}:le;c(u(i?a:m))}function _(){let m=e??Pr(void 0,P=>h=P),D;async function tr(P){let J=await m(
P),T=D;if(D=void 0,J&&T)return d(P,T);let F={type:"craft-embed:refused",app:o,origin:P};window.parent.postMessage(F,P==="null"?"*":P)}window.addEventListener("m\
essage",P=>{let{source:J,origin:T,data:F}=P;if(!(J!==window.parent||!t.isSole&&Reflect.get(window,Wr)!==p))if(ur(F)){if(t.isSole&&P.stopImmediatePropagation(),T===
y?.origin)return d(T,F);let Lr=D!==void 0;D=F,Lr||tr(T)}else T===y?.origin&&(yr(F)?!i&&y.hello.direct&&p.receive(F.message):s.receive(F))})}return Reflect.set(window,
Wr,p),window.parent!==window&&_(),{embed:{async registerTool(m,{signal:D}={}){if(i)throw new DOMException("craft-embed: a relay page's tools come from its relay\
.","InvalidStateError");p.tools.add(m,D)},report(m){if(!i)throw new TypeError("craft-embed: report is for pages that set `relay`.");if(!dr(u(m)))throw new TypeError(
"craft-embed: in a report, state, mcp and error are strings, and expires is a number.");a={...m},c(u(a))},onHello(m){return y&&m(y.hello),f.add(m)},files:s.api},
announce:b,server:p}}function Ur(r){return zr(r).embed}var{app:pr,title:ve,origins:fe,instructions:pe,relay:ae}=document.currentScript?.dataset??{};if(!pr)throw new TypeError('craft-embed: load this file with a plai\
n <script> tag that has data-app="<app id>".');window.craftEmbed=Ur({app:pr,title:ve??pr,origins:fe?.split(",").filter(r=>r.trim()),instructions:pe,relay:ae!==void 0});})();
