"use strict";(()=>{function w(r,{instancePath:s="",parentData:o,parentDataProperty:l,rootData:n=r}={}){let i=null,e=0;return r&&typeof r=="object"&&!Array.isArray(r)?(w.errors=i,e===
0):(w.errors=[0],!1)}function b(r,{instancePath:s="",parentData:o,parentDataProperty:l,rootData:n=r}={}){let i=null,e=0;return r&&typeof r=="object"&&!Array.isArray(r)?(b.errors=i,e===
0):(b.errors=[0],!1)}function Y(r,{instancePath:s="",parentData:o,parentDataProperty:l,rootData:n=r}={}){return Y.errors=null,!0}function O(r,{instancePath:s="",parentData:o,parentDataProperty:l,rootData:n=r}={}){let i=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.name!==
void 0&&typeof r.name!="string")return O.errors=[0],!1}else return O.errors=[0],!1;return O.errors=i,e===0}function N(r,{instancePath:s="",parentData:o,parentDataProperty:l,rootData:n=r}={}){let i=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let v;if(r.
type===void 0&&(v="type"))return N.errors=[0],!1;if(r.type!==void 0){let f=e;if(typeof r.type!="string")return N.errors=[0],!1;var t=f===e}else var t=!0;if(t){if(r.
name!==void 0){let p=e;if(typeof r.name!="string")return N.errors=[0],!1;var t=p===e}else var t=!0;if(t)if(r.uri!==void 0){let p=e;if(typeof r.uri!="string")return N.
errors=[0],!1;var t=p===e}else var t=!0}}else return N.errors=[0],!1;return N.errors=i,e===0}var xr=K;function K(r,{instancePath:s="",parentData:o,parentDataProperty:l,rootData:n=r}={}){let i=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let f;if(r.
origins===void 0&&(f="origins")||r.files===void 0&&(f="files"))return K.errors=[0],!1;if(r.origins!==void 0){let p=r.origins,a=e;if(e===a)if(Array.isArray(p)){var t=!0;
let u=p.length;for(let y=0;y<u;y++){let d=e;if(typeof p[y]!="string")return K.errors=[0],!1;var t=d===e;if(!t)break}}else return K.errors=[0],!1;var v=a===e}else
var v=!0;if(v)if(r.files!==void 0){let p=e;if(typeof r.files!="boolean")return K.errors=[0],!1;var v=p===e}else var v=!0}else return K.errors=[0],!1;return K.errors=
i,e===0}var qr=L;function L(r,{instancePath:s="",parentData:o,parentDataProperty:l,rootData:n=r}={}){let i=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let v;if(r.
type===void 0&&(v="type")||r.id===void 0&&(v="id")||r.ok===void 0&&(v="ok"))return L.errors=[0],!1;if(r.type!==void 0){let f=e;if(r.type!=="craft-embed:files-re\
ply")return L.errors=[0],!1;var t=f===e}else var t=!0;if(t){if(r.id!==void 0){let p=e;if(typeof r.id!="string")return L.errors=[0],!1;var t=p===e}else var t=!0;
if(t){if(r.ok!==void 0){let a=e;if(typeof r.ok!="boolean")return L.errors=[0],!1;var t=a===e}else var t=!0;if(t){if(r.value!==void 0){let c=e;Y(r.value,{instancePath:s+
"/value",parentData:r,parentDataProperty:"value",rootData:n})||(i=i===null?Y.errors:i.concat(Y.errors),e=i.length);var t=c===e}else var t=!0;if(t)if(r.error!==void 0){
let c=e;if(typeof r.error!="string")return L.errors=[0],!1;var t=c===e}else var t=!0}}}}else return L.errors=[0],!1;return L.errors=i,e===0}var Rr=M;function z(r,{instancePath:s="",parentData:o,parentDataProperty:l,rootData:n=r}={}){let i=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let v;if(r.
id===void 0&&(v="id")||r.name===void 0&&(v="name"))return z.errors=[0],!1;if(r.id!==void 0){let f=e;if(typeof r.id!="string")return z.errors=[0],!1;var t=f===e}else
var t=!0;if(t)if(r.name!==void 0){let f=e;if(typeof r.name!="string")return z.errors=[0],!1;var t=f===e}else var t=!0}else return z.errors=[0],!1;return z.errors=
i,e===0}function F(r,{instancePath:s="",parentData:o,parentDataProperty:l,rootData:n=r}={}){let i=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let v;if(r.
tab===void 0&&(v="tab")||r.mcp===void 0&&(v="mcp")||r.expires===void 0&&(v="expires"))return F.errors=[0],!1;if(r.tab!==void 0){let f=e;if(typeof r.tab!="string")
return F.errors=[0],!1;var t=f===e}else var t=!0;if(t){if(r.mcp!==void 0){let p=e;if(typeof r.mcp!="string")return F.errors=[0],!1;var t=p===e}else var t=!0;if(t)
if(r.expires!==void 0){let p=r.expires,a=e;if(!(typeof p=="number"&&isFinite(p)))return F.errors=[0],!1;var t=a===e}else var t=!0}}else return F.errors=[0],!1;return F.
errors=i,e===0}function S(r,{instancePath:s="",parentData:o,parentDataProperty:l,rootData:n=r}={}){let i=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let v;if(r.
label===void 0&&(v="label")||r.name===void 0&&(v="name")||r.readOnly===void 0&&(v="readOnly"))return S.errors=[0],!1;if(r.label!==void 0){let f=e;if(typeof r.label!=
"string")return S.errors=[0],!1;var t=f===e}else var t=!0;if(t){if(r.name!==void 0){let p=e;if(typeof r.name!="string")return S.errors=[0],!1;var t=p===e}else var t=!0;
if(t)if(r.readOnly!==void 0){let p=e;if(typeof r.readOnly!="boolean")return S.errors=[0],!1;var t=p===e}else var t=!0}}else return S.errors=[0],!1;return S.errors=
i,e===0}function M(r,{instancePath:s="",parentData:o,parentDataProperty:l,rootData:n=r}={}){let i=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){
let p;if(r.type===void 0&&(p="type"))return M.errors=[0],!1;if(r.type!==void 0){let a=e;if(r.type!=="craft-embed:hello")return M.errors=[0],!1;var t=a===e}else var t=!0;
if(t){if(r.direct!==void 0){let c=e;if(typeof r.direct!="boolean")return M.errors=[0],!1;var t=c===e}else var t=!0;if(t){if(r.workspace!==void 0){let u=e;z(r.workspace,
{instancePath:s+"/workspace",parentData:r,parentDataProperty:"workspace",rootData:n})||(i=i===null?z.errors:i.concat(z.errors),e=i.length);var t=u===e}else var t=!0;
if(t){if(r.session!==void 0){let y=r.session,d=e,g=e,h=!1,A=null,Q=e;F(y,{instancePath:s+"/session",parentData:r,parentDataProperty:"session",rootData:n})||(i=i===
null?F.errors:i.concat(F.errors),e=i.length);var v=Q===e;v&&(h=!0,A=0);let m=e;y!==null&&(i===null?i=[0]:i.push(0),e++);var v=m===e;if(v&&h?(h=!1,A=[A,1]):v&&(h=
!0,A=1),h)e=g,i!==null&&(g?i.length=g:i=null);else return i===null?i=[0]:i.push(0),e++,M.errors=i,!1;var t=d===e}else var t=!0;if(t)if(r.files!==void 0){let y=r.
files,d=e,g=e,h=!1,A=null,Q=e;S(y,{instancePath:s+"/files",parentData:r,parentDataProperty:"files",rootData:n})||(i=i===null?S.errors:i.concat(S.errors),e=i.length);
var f=Q===e;f&&(h=!0,A=0);let m=e;y!==null&&(i===null?i=[0]:i.push(0),e++);var f=m===e;if(f&&h?(h=!1,A=[A,1]):f&&(h=!0,A=1),h)e=g,i!==null&&(g?i.length=g:i=null);else
return i===null?i=[0]:i.push(0),e++,M.errors=i,!1;var t=d===e}else var t=!0}}}}else return M.errors=[0],!1;return M.errors=i,e===0}var Nr=or;function or(r,{instancePath:s="",parentData:o,parentDataProperty:l,rootData:n=r}={}){let i=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let v;
if(r.type===void 0&&(v="type")||r.message===void 0&&(v="message"))return or.errors=[0],!1;if(r.type!==void 0){let f=e;if(r.type!=="craft-embed:mcp")return or.errors=
[0],!1;var t=f===e}else var t=!0;if(t)if(r.message!==void 0){let f=e;w(r.message,{instancePath:s+"/message",parentData:r,parentDataProperty:"message",rootData:n})||
(i=i===null?w.errors:i.concat(w.errors),e=i.length);var t=f===e}else var t=!0}else return or.errors=[0],!1;return or.errors=i,e===0}var Fr=X;function T(r,{instancePath:s="",parentData:o,parentDataProperty:l,rootData:n=r}={}){let i=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let v;if(r.
name===void 0&&(v="name")||r.bytes===void 0&&(v="bytes"))return T.errors=[0],!1;if(r.name!==void 0){let f=e;if(typeof r.name!="string")return T.errors=[0],!1;var t=f===
e}else var t=!0;if(t){if(r.bytes!==void 0){let p=e;Y(r.bytes,{instancePath:s+"/bytes",parentData:r,parentDataProperty:"bytes",rootData:n})||(i=i===null?Y.errors:
i.concat(Y.errors),e=i.length);var t=p===e}else var t=!0;if(t){if(r.path!==void 0){let a=e;if(typeof r.path!="string")return T.errors=[0],!1;var t=a===e}else var t=!0;
if(t)if(r.type!==void 0){let a=e;if(typeof r.type!="string")return T.errors=[0],!1;var t=a===e}else var t=!0}}}else return T.errors=[0],!1;return T.errors=i,e===
0}function X(r,{instancePath:s="",parentData:o,parentDataProperty:l,rootData:n=r}={}){let i=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let f;
if(r.type===void 0&&(f="type")||r.files===void 0&&(f="files"))return X.errors=[0],!1;if(r.type!==void 0){let p=e;if(r.type!=="craft-embed:open-files")return X.errors=
[0],!1;var v=p===e}else var v=!0;if(v)if(r.files!==void 0){let p=r.files,a=e;if(e===a)if(Array.isArray(p)){var t=!0;let u=p.length;for(let y=0;y<u;y++){let d=e;
T(p[y],{instancePath:s+"/files/"+y,parentData:p,parentDataProperty:y,rootData:n})||(i=i===null?T.errors:i.concat(T.errors),e=i.length);var t=d===e;if(!t)break}}else
return X.errors=[0],!1;var v=a===e}else var v=!0}else return X.errors=[0],!1;return X.errors=i,e===0}var Sr=P;function rr(r,{instancePath:s="",parentData:o,parentDataProperty:l,rootData:n=r}={}){let i=null,e=0;return typeof r!="string"?(rr.errors=[0],!1):r==="off"||r===
"connecting"||r==="on"||r==="replaced"||r==="expired"||r==="unsupported"?(rr.errors=i,e===0):(rr.errors=[0],!1)}function nr(r,{instancePath:s="",parentData:o,parentDataProperty:l,
rootData:n=r}={}){let i=null,e=0,t=e,v=!1,f=e;rr(r,{instancePath:s,parentData:o,parentDataProperty:l,rootData:n})||(i=i===null?rr.errors:i.concat(rr.errors),e=i.
length);var p=f===e;if(v=v||p,!v){let a=e;typeof r!="string"&&(i===null?i=[0]:i.push(0),e++);var p=a===e;v=v||p}if(v)e=t,i!==null&&(t?i.length=t:i=null);else return i===
null?i=[0]:i.push(0),e++,nr.errors=i,!1;return nr.errors=i,e===0}function P(r,{instancePath:s="",parentData:o,parentDataProperty:l,rootData:n=r}={}){let i=null,
e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let v;if(r.type===void 0&&(v="type")||r.app===void 0&&(v="app")||r.title===void 0&&(v="title")||r.state===
void 0&&(v="state")||r.mcp===void 0&&(v="mcp")||r.expires===void 0&&(v="expires"))return P.errors=[0],!1;if(r.type!==void 0){let f=r.type,p=e;if(typeof f!="stri\
ng")return P.errors=[0],!1;if(!(f==="craft-embed:session"||f==="craft-hub:session"))return P.errors=[0],!1;var t=p===e}else var t=!0;if(t){if(r.app!==void 0){let p=e;
if(typeof r.app!="string")return P.errors=[0],!1;var t=p===e}else var t=!0;if(t){if(r.title!==void 0){let a=e;if(typeof r.title!="string")return P.errors=[0],!1;
var t=a===e}else var t=!0;if(t){if(r.state!==void 0){let c=e;nr(r.state,{instancePath:s+"/state",parentData:r,parentDataProperty:"state",rootData:n})||(i=i===null?
nr.errors:i.concat(nr.errors),e=i.length);var t=c===e}else var t=!0;if(t){if(r.mcp!==void 0){let u=r.mcp,y=e;if(typeof u!="string"&&u!==null)return P.errors=[0],
!1;var t=y===e}else var t=!0;if(t){if(r.expires!==void 0){let y=r.expires,d=e;if(!(typeof y=="number"&&isFinite(y))&&y!==null)return P.errors=[0],!1;var t=d===e}else
var t=!0;if(t){if(r.direct!==void 0){let d=e;if(typeof r.direct!="boolean")return P.errors=[0],!1;var t=d===e}else var t=!0;if(t){if(r.files!==void 0){let g=e;if(typeof r.
files!="boolean")return P.errors=[0],!1;var t=g===e}else var t=!0;if(t)if(r.error!==void 0){let g=r.error,h=e;if(e===h)if(typeof g=="string"){if(g.length<1)return P.
errors=[0],!1}else return P.errors=[0],!1;var t=h===e}else var t=!0}}}}}}}}else return P.errors=[0],!1;return P.errors=i,e===0}var Tr=Z;function er(r,{instancePath:s="",parentData:o,parentDataProperty:l,rootData:n=r}={}){let i=null,e=0;return typeof r!="string"?(er.errors=[0],!1):r!=="2.0"?(er.errors=
[0],!1):(er.errors=i,e===0)}function q(r,{instancePath:s="",parentData:o,parentDataProperty:l,rootData:n=r}={}){let i=null,e=0,t=e,v=!1,f=e;typeof r!="string"&&(i===null?i=[0]:i.push(0),e++);
var p=f===e;if(v=v||p,!v){let a=e;typeof r=="number"&&isFinite(r)||(i===null?i=[0]:i.push(0),e++);var p=a===e;v=v||p}if(v)e=t,i!==null&&(t?i.length=t:i=null);else
return i===null?i=[0]:i.push(0),e++,q.errors=i,!1;return q.errors=i,e===0}function Z(r,{instancePath:s="",parentData:o,parentDataProperty:l,rootData:n=r}={}){let i=null,
e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let f;if(r.jsonrpc===void 0&&(f="jsonrpc"))return Z.errors=[0],!1;if(r.jsonrpc!==void 0){let p=e;er(r.
jsonrpc,{instancePath:s+"/jsonrpc",parentData:r,parentDataProperty:"jsonrpc",rootData:n})||(i=i===null?er.errors:i.concat(er.errors),e=i.length);var t=p===e}else
var t=!0;if(t){if(r.id!==void 0){let a=r.id,c=e,u=e,y=!1,d=null,g=e;q(a,{instancePath:s+"/id",parentData:r,parentDataProperty:"id",rootData:n})||(i=i===null?q.errors:
i.concat(q.errors),e=i.length);var v=g===e;v&&(y=!0,d=0);let h=e;a!==null&&(i===null?i=[0]:i.push(0),e++);var v=h===e;if(v&&y?(y=!1,d=[d,1]):v&&(y=!0,d=1),y)e=u,
i!==null&&(u?i.length=u:i=null);else return i===null?i=[0]:i.push(0),e++,Z.errors=i,!1;var t=c===e}else var t=!0;if(t){if(r.method!==void 0){let c=e;if(typeof r.
method!="string")return Z.errors=[0],!1;var t=c===e}else var t=!0;if(t){if(r.params!==void 0){let u=e;b(r.params,{instancePath:s+"/params",parentData:r,parentDataProperty:"\
params",rootData:n})||(i=i===null?b.errors:i.concat(b.errors),e=i.length);var t=u===e}else var t=!0;if(t){if(r.result!==void 0){let y=e;b(r.result,{instancePath:s+
"/result",parentData:r,parentDataProperty:"result",rootData:n})||(i=i===null?b.errors:i.concat(b.errors),e=i.length);var t=y===e}else var t=!0;if(t)if(r.error!==
void 0){let y=e;b(r.error,{instancePath:s+"/error",parentData:r,parentDataProperty:"error",rootData:n})||(i=i===null?b.errors:i.concat(b.errors),e=i.length);var t=y===
e}else var t=!0}}}}}else return Z.errors=[0],!1;return Z.errors=i,e===0}function V(r,{instancePath:s="",parentData:o,parentDataProperty:l,rootData:n=r}={}){let i=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.toolsListChanged!==
void 0){let v=e;if(typeof r.toolsListChanged!="boolean")return V.errors=[0],!1;var t=v===e}else var t=!0;if(t){if(r.promptsListChanged!==void 0){let f=e;if(typeof r.
promptsListChanged!="boolean")return V.errors=[0],!1;var t=f===e}else var t=!0;if(t)if(r.resourcesListChanged!==void 0){let f=e;if(typeof r.resourcesListChanged!=
"boolean")return V.errors=[0],!1;var t=f===e}else var t=!0}}else return V.errors=[0],!1;return V.errors=i,e===0}var Cr=Dr;function Dr(r,{instancePath:s="",parentData:o,parentDataProperty:l,rootData:n=r}={}){let i=null,e=0,t=e,v=!1,f=e;typeof r!="string"&&(i===null?i=[0]:i.
push(0),e++);var p=f===e;if(v=v||p,!v){let a=e;typeof r=="number"&&isFinite(r)||(i===null?i=[0]:i.push(0),e++);var p=a===e;v=v||p}if(v)e=t,i!==null&&(t?i.length=
t:i=null);else return i===null?i=[0]:i.push(0),e++,Dr.errors=i,!1;return Dr.errors=i,e===0}var Ir=vr;function vr(r,{instancePath:s="",parentData:o,parentDataProperty:l,rootData:n=r}={}){let i=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.progressToken!==
void 0){let v=e;q(r.progressToken,{instancePath:s+"/progressToken",parentData:r,parentDataProperty:"progressToken",rootData:n})||(i=i===null?q.errors:i.concat(q.
errors),e=i.length);var t=v===e}else var t=!0;if(t){if(r["io.modelcontextprotocol/protocolVersion"]!==void 0){let f=e;if(typeof r["io.modelcontextprotocol/proto\
colVersion"]!="string")return vr.errors=[0],!1;var t=f===e}else var t=!0;if(t){if(r["io.modelcontextprotocol/clientCapabilities"]!==void 0){let p=e;b(r["io.mode\
lcontextprotocol/clientCapabilities"],{instancePath:s+"/io.modelcontextprotocol~1clientCapabilities",parentData:r,parentDataProperty:"io.modelcontextprotocol/cl\
ientCapabilities",rootData:n})||(i=i===null?b.errors:i.concat(b.errors),e=i.length);var t=p===e}else var t=!0;if(t)if(r["io.modelcontextprotocol/clientInfo"]!==
void 0){let p=e;O(r["io.modelcontextprotocol/clientInfo"],{instancePath:s+"/io.modelcontextprotocol~1clientInfo",parentData:r,parentDataProperty:"io.modelcontex\
tprotocol/clientInfo",rootData:n})||(i=i===null?O.errors:i.concat(O.errors),e=i.length);var t=p===e}else var t=!0}}}else return vr.errors=[0],!1;return vr.errors=
i,e===0}var Pr=H;function H(r,{instancePath:s="",parentData:o,parentDataProperty:l,rootData:n=r}={}){let i=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r._meta!==
void 0){let v=e;b(r._meta,{instancePath:s+"/_meta",parentData:r,parentDataProperty:"_meta",rootData:n})||(i=i===null?b.errors:i.concat(b.errors),e=i.length);var t=v===
e}else var t=!0;if(t){if(r.name!==void 0){let f=e;if(typeof r.name!="string")return H.errors=[0],!1;var t=f===e}else var t=!0;if(t){if(r.arguments!==void 0){let p=e;
b(r.arguments,{instancePath:s+"/arguments",parentData:r,parentDataProperty:"arguments",rootData:n})||(i=i===null?b.errors:i.concat(b.errors),e=i.length);var t=p===
e}else var t=!0;if(t){if(r.uri!==void 0){let a=e;if(typeof r.uri!="string")return H.errors=[0],!1;var t=a===e}else var t=!0;if(t){if(r.ref!==void 0){let c=e;N(r.
ref,{instancePath:s+"/ref",parentData:r,parentDataProperty:"ref",rootData:n})||(i=i===null?N.errors:i.concat(N.errors),e=i.length);var t=c===e}else var t=!0;if(t){
if(r.argument!==void 0){let u=e;b(r.argument,{instancePath:s+"/argument",parentData:r,parentDataProperty:"argument",rootData:n})||(i=i===null?b.errors:i.concat(
b.errors),e=i.length);var t=u===e}else var t=!0;if(t){if(r.context!==void 0){let y=e;b(r.context,{instancePath:s+"/context",parentData:r,parentDataProperty:"con\
text",rootData:n})||(i=i===null?b.errors:i.concat(b.errors),e=i.length);var t=y===e}else var t=!0;if(t){if(r.protocolVersion!==void 0){let d=e;if(typeof r.protocolVersion!=
"string")return H.errors=[0],!1;var t=d===e}else var t=!0;if(t){if(r.clientInfo!==void 0){let g=e;O(r.clientInfo,{instancePath:s+"/clientInfo",parentData:r,parentDataProperty:"\
clientInfo",rootData:n})||(i=i===null?O.errors:i.concat(O.errors),e=i.length);var t=g===e}else var t=!0;if(t){if(r.notifications!==void 0){let h=e;V(r.notifications,
{instancePath:s+"/notifications",parentData:r,parentDataProperty:"notifications",rootData:n})||(i=i===null?V.errors:i.concat(V.errors),e=i.length);var t=h===e}else
var t=!0;if(t){if(r.requestId!==void 0){let A=e;q(r.requestId,{instancePath:s+"/requestId",parentData:r,parentDataProperty:"requestId",rootData:n})||(i=i===null?
q.errors:i.concat(q.errors),e=i.length);var t=A===e}else var t=!0;if(t)if(r.cursor!==void 0){let A=e;if(typeof r.cursor!="string")return H.errors=[0],!1;var t=A===
e}else var t=!0}}}}}}}}}}}else return H.errors=[0],!1;return H.errors=i,e===0}function ir(r,{instancePath:s="",parentData:o,parentDataProperty:l,rootData:n=r}={}){let i=null,e=0;return typeof r!="string"?(ir.errors=[0],!1):r==="put"||r===
"list"||r==="read"?(ir.errors=i,e===0):(ir.errors=[0],!1)}var Or=$;function $(r,{instancePath:s="",parentData:o,parentDataProperty:l,rootData:n=r}={}){let i=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let v;if(r.
op===void 0&&(v="op"))return $.errors=[0],!1;if(r.op!==void 0){let f=e;ir(r.op,{instancePath:s+"/op",parentData:r,parentDataProperty:"op",rootData:n})||(i=i===null?
ir.errors:i.concat(ir.errors),e=i.length);var t=f===e}else var t=!0;if(t){if(r.upload!==void 0){let p=e;if(typeof r.upload!="string")return $.errors=[0],!1;var t=p===
e}else var t=!0;if(t){if(r.name!==void 0){let a=e;if(typeof r.name!="string")return $.errors=[0],!1;var t=a===e}else var t=!0;if(t){if(r.data!==void 0){let c=e;
if(typeof r.data!="string")return $.errors=[0],!1;var t=c===e}else var t=!0;if(t){if(r.done!==void 0){let u=e;if(typeof r.done!="boolean")return $.errors=[0],!1;
var t=u===e}else var t=!0;if(t){if(r.path!==void 0){let y=e;if(typeof r.path!="string")return $.errors=[0],!1;var t=y===e}else var t=!0;if(t){if(r.offset!==void 0){
let d=r.offset,g=e;if(!(typeof d=="number"&&!(d%1)&&!isNaN(d)&&isFinite(d)))return $.errors=[0],!1;if(e===g&&typeof d=="number"&&isFinite(d)&&(d<0||isNaN(d)))return $.
errors=[0],!1;var t=g===e}else var t=!0;if(t)if(r.length!==void 0){let d=r.length,g=e;if(!(typeof d=="number"&&!(d%1)&&!isNaN(d)&&isFinite(d)))return $.errors=[
0],!1;if(e===g&&typeof d=="number"&&isFinite(d)&&(d<0||isNaN(d)))return $.errors=[0],!1;var t=g===e}else var t=!0}}}}}}}else return $.errors=[0],!1;return $.errors=
i,e===0}var Wr=Ar;function C(r,{instancePath:s="",parentData:o,parentDataProperty:l,rootData:n=r}={}){let i=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let v;if(r.
name===void 0&&(v="name")||r.description===void 0&&(v="description")||r.inputSchema===void 0&&(v="inputSchema"))return C.errors=[0],!1;if(r.name!==void 0){let f=e;
if(typeof r.name!="string")return C.errors=[0],!1;var t=f===e}else var t=!0;if(t){if(r.title!==void 0){let p=e;if(typeof r.title!="string")return C.errors=[0],!1;
var t=p===e}else var t=!0;if(t){if(r.description!==void 0){let a=e;if(typeof r.description!="string")return C.errors=[0],!1;var t=a===e}else var t=!0;if(t){if(r.
inputSchema!==void 0){let c=e;w(r.inputSchema,{instancePath:s+"/inputSchema",parentData:r,parentDataProperty:"inputSchema",rootData:n})||(i=i===null?w.errors:i.
concat(w.errors),e=i.length);var t=c===e}else var t=!0;if(t)if(r.annotations!==void 0){let c=e;w(r.annotations,{instancePath:s+"/annotations",parentData:r,parentDataProperty:"\
annotations",rootData:n})||(i=i===null?w.errors:i.concat(w.errors),e=i.length);var t=c===e}else var t=!0}}}}else return C.errors=[0],!1;return C.errors=i,e===0}
function k(r,{instancePath:s="",parentData:o,parentDataProperty:l,rootData:n=r}={}){let i=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let f;if(r.
type===void 0&&(f="type")||r.document===void 0&&(f="document")||r.href===void 0&&(f="href")||r.replaced===void 0&&(f="replaced")||r.title===void 0&&(f="title")||
r.ready===void 0&&(f="ready")||r.needsRoot===void 0&&(f="needsRoot")||r.tools===void 0&&(f="tools"))return k.errors=[0],!1;if(r.type!==void 0){let p=e;if(r.type!==
"craft-web:status")return k.errors=[0],!1;var t=p===e}else var t=!0;if(t){if(r.replaced!==void 0){let a=e;if(typeof r.replaced!="boolean")return k.errors=[0],!1;
var t=a===e}else var t=!0;if(t){if(r.document!==void 0){let c=e;if(typeof r.document!="string")return k.errors=[0],!1;var t=c===e}else var t=!0;if(t){if(r.href!==
void 0){let u=e;if(typeof r.href!="string")return k.errors=[0],!1;var t=u===e}else var t=!0;if(t){if(r.title!==void 0){let y=e;if(typeof r.title!="string")return k.
errors=[0],!1;var t=y===e}else var t=!0;if(t){if(r.ready!==void 0){let d=e;if(typeof r.ready!="boolean")return k.errors=[0],!1;var t=d===e}else var t=!0;if(t){if(r.
needsRoot!==void 0){let g=e;if(typeof r.needsRoot!="boolean")return k.errors=[0],!1;var t=g===e}else var t=!0;if(t)if(r.tools!==void 0){let g=r.tools,h=e;if(e===
h)if(Array.isArray(g)){var v=!0;let Q=g.length;for(let m=0;m<Q;m++){let _=e;C(g[m],{instancePath:s+"/tools/"+m,parentData:g,parentDataProperty:m,rootData:n})||(i=
i===null?C.errors:i.concat(C.errors),e=i.length);var v=_===e;if(!v)break}}else return k.errors=[0],!1;var t=h===e}else var t=!0}}}}}}}else return k.errors=[0],!1;
return k.errors=i,e===0}function E(r,{instancePath:s="",parentData:o,parentDataProperty:l,rootData:n=r}={}){let i=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let v;if(r.
x===void 0&&(v="x")||r.y===void 0&&(v="y")||r.width===void 0&&(v="width")||r.height===void 0&&(v="height"))return E.errors=[0],!1;if(r.x!==void 0){let f=r.x,p=e;
if(!(typeof f=="number"&&isFinite(f)))return E.errors=[0],!1;var t=p===e}else var t=!0;if(t){if(r.y!==void 0){let p=r.y,a=e;if(!(typeof p=="number"&&isFinite(p)))
return E.errors=[0],!1;var t=a===e}else var t=!0;if(t){if(r.width!==void 0){let a=r.width,c=e;if(!(typeof a=="number"&&isFinite(a)))return E.errors=[0],!1;var t=c===
e}else var t=!0;if(t)if(r.height!==void 0){let a=r.height,c=e;if(!(typeof a=="number"&&isFinite(a)))return E.errors=[0],!1;var t=c===e}else var t=!0}}}else return E.
errors=[0],!1;return E.errors=i,e===0}function R(r,{instancePath:s="",parentData:o,parentDataProperty:l,rootData:n=r}={}){let i=null,e=0;if(e===0)if(r&&typeof r==
"object"&&!Array.isArray(r)){let v;if(r.type===void 0&&(v="type")||r.id===void 0&&(v="id")||r.did===void 0&&(v="did"))return R.errors=[0],!1;if(r.type!==void 0){
let f=e;if(r.type!=="craft-web:acting")return R.errors=[0],!1;var t=f===e}else var t=!0;if(t){if(r.id!==void 0){let p=r.id,a=e;if(!(typeof p=="number"&&!(p%1)&&
!isNaN(p)&&isFinite(p)))return R.errors=[0],!1;if(e===a&&typeof p=="number"&&isFinite(p)&&(p<0||isNaN(p)))return R.errors=[0],!1;var t=a===e}else var t=!0;if(t){
if(r.did!==void 0){let a=e;if(typeof r.did!="string")return R.errors=[0],!1;var t=a===e}else var t=!0;if(t)if(r.box!==void 0){let a=e;E(r.box,{instancePath:s+"/\
box",parentData:r,parentDataProperty:"box",rootData:n})||(i=i===null?E.errors:i.concat(E.errors),e=i.length);var t=a===e}else var t=!0}}}else return R.errors=[0],
!1;return R.errors=i,e===0}function x(r,{instancePath:s="",parentData:o,parentDataProperty:l,rootData:n=r}={}){let i=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let v;if(r.
type===void 0&&(v="type")||r.id===void 0&&(v="id")||r.result===void 0&&(v="result")||r.nextRef===void 0&&(v="nextRef"))return x.errors=[0],!1;if(r.type!==void 0){
let f=e;if(r.type!=="craft-web:result")return x.errors=[0],!1;var t=f===e}else var t=!0;if(t){if(r.id!==void 0){let p=r.id,a=e;if(!(typeof p=="number"&&!(p%1)&&
!isNaN(p)&&isFinite(p)))return x.errors=[0],!1;if(e===a&&typeof p=="number"&&isFinite(p)&&(p<0||isNaN(p)))return x.errors=[0],!1;var t=a===e}else var t=!0;if(t){
if(r.result!==void 0){let a=e;w(r.result,{instancePath:s+"/result",parentData:r,parentDataProperty:"result",rootData:n})||(i=i===null?w.errors:i.concat(w.errors),
e=i.length);var t=a===e}else var t=!0;if(t)if(r.nextRef!==void 0){let a=r.nextRef,c=e;if(!(typeof a=="number"&&!(a%1)&&!isNaN(a)&&isFinite(a)))return x.errors=[
0],!1;if(e===c&&typeof a=="number"&&isFinite(a)&&(a<0||isNaN(a)))return x.errors=[0],!1;var t=c===e}else var t=!0}}}else return x.errors=[0],!1;return x.errors=
i,e===0}function I(r,{instancePath:s="",parentData:o,parentDataProperty:l,rootData:n=r}={}){let i=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let v;if(r.
type===void 0&&(v="type")||r.label===void 0&&(v="label")||r.chosen===void 0&&(v="chosen"))return I.errors=[0],!1;if(r.type!==void 0){let f=e;if(r.type!=="craft-\
web:pointed")return I.errors=[0],!1;var t=f===e}else var t=!0;if(t){if(r.box!==void 0){let p=e;E(r.box,{instancePath:s+"/box",parentData:r,parentDataProperty:"b\
ox",rootData:n})||(i=i===null?E.errors:i.concat(E.errors),e=i.length);var t=p===e}else var t=!0;if(t){if(r.label!==void 0){let a=e;if(typeof r.label!="string")return I.
errors=[0],!1;var t=a===e}else var t=!0;if(t)if(r.chosen!==void 0){let a=e;if(typeof r.chosen!="boolean")return I.errors=[0],!1;var t=a===e}else var t=!0}}}else
return I.errors=[0],!1;return I.errors=i,e===0}function B(r,{instancePath:s="",parentData:o,parentDataProperty:l,rootData:n=r}={}){let i=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let v;if(r.
type===void 0&&(v="type")||r.url===void 0&&(v="url"))return B.errors=[0],!1;if(r.type!==void 0){let f=e;if(r.type!=="craft-web:leave")return B.errors=[0],!1;var t=f===
e}else var t=!0;if(t)if(r.url!==void 0){let f=e;if(typeof r.url!="string")return B.errors=[0],!1;var t=f===e}else var t=!0}else return B.errors=[0],!1;return B.
errors=i,e===0}function Ar(r,{instancePath:s="",parentData:o,parentDataProperty:l,rootData:n=r}={}){let i=null,e=0,t=e,v=!1,f=null,p=e;k(r,{instancePath:s,parentData:o,
parentDataProperty:l,rootData:n})||(i=i===null?k.errors:i.concat(k.errors),e=i.length);var c=p===e;c&&(v=!0,f=0);let a=e;R(r,{instancePath:s,parentData:o,parentDataProperty:l,
rootData:n})||(i=i===null?R.errors:i.concat(R.errors),e=i.length);var c=a===e;if(c&&v)v=!1,f=[f,1];else{c&&(v=!0,f=1);let u=e;x(r,{instancePath:s,parentData:o,parentDataProperty:l,
rootData:n})||(i=i===null?x.errors:i.concat(x.errors),e=i.length);var c=u===e;if(c&&v)v=!1,f=[f,2];else{c&&(v=!0,f=2);let d=e;I(r,{instancePath:s,parentData:o,parentDataProperty:l,
rootData:n})||(i=i===null?I.errors:i.concat(I.errors),e=i.length);var c=d===e;if(c&&v)v=!1,f=[f,3];else{c&&(v=!0,f=3);let h=e;B(r,{instancePath:s,parentData:o,parentDataProperty:l,
rootData:n})||(i=i===null?B.errors:i.concat(B.errors),e=i.length);var c=h===e;c&&v?(v=!1,f=[f,4]):c&&(v=!0,f=4)}}}if(v)e=t,i!==null&&(t?i.length=t:i=null);else return i===
null?i=[0]:i.push(0),e++,Ar.errors=i,!1;return Ar.errors=i,e===0}var Lr=U;function U(r,{instancePath:s="",parentData:o,parentDataProperty:l,rootData:n=r}={}){let i=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let f;if(r.
version===void 0&&(f="version")||r.recent===void 0&&(f="recent"))return U.errors=[0],!1;if(r.version!==void 0){let p=r.version,a=e;if(!(typeof p=="number"&&!(p%
1)&&!isNaN(p)&&isFinite(p)))return U.errors=[0],!1;if(e===a&&typeof p=="number"&&isFinite(p)&&(p<0||isNaN(p)))return U.errors=[0],!1;var v=a===e}else var v=!0;if(v)
if(r.recent!==void 0){let p=r.recent,a=e;if(e===a)if(Array.isArray(p)){var t=!0;let u=p.length;for(let y=0;y<u;y++){let d=e;if(typeof p[y]!="string")return U.errors=
[0],!1;var t=d===e;if(!t)break}}else return U.errors=[0],!1;var v=a===e}else var v=!0}else return U.errors=[0],!1;return U.errors=i,e===0}var Mr=G;function G(r,{instancePath:s="",parentData:o,parentDataProperty:l,rootData:n=r}={}){let i=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let v;if(r.
root===void 0&&(v="root")||r.site===void 0&&(v="site")||r.path===void 0&&(v="path"))return G.errors=[0],!1;if(r.root!==void 0){let f=e;if(typeof r.root!="string")
return G.errors=[0],!1;var t=f===e}else var t=!0;if(t){if(r.site!==void 0){let p=e;if(typeof r.site!="string")return G.errors=[0],!1;var t=p===e}else var t=!0;if(t)
if(r.path!==void 0){let p=e;if(typeof r.path!="string")return G.errors=[0],!1;var t=p===e}else var t=!0}}else return G.errors=[0],!1;return G.errors=i,e===0}var je=/^[a-z][a-z0-9+.-]*:\/\/(?:[a-z0-9*._-]+|\[[0-9a-f:.]+\])(?::\d{1,5})?$/i;function kr(r){let s=r.map(o=>{let l=o.trim().replace(/\/$/,"");if(!je.test(l))
throw new TypeError(`craft-embed: ${JSON.stringify(o)} is not an origin pattern. Write scheme://host[:port], with * in the host only.`);return new RegExp(`^${l.
replace(/[.+[\]]/g,"\\$&").replaceAll("*","[a-z0-9.-]+")}$`,"i")});return o=>s.some(l=>l.test(o))}var $e="_embed/config.json",Ee=1e4;function zr(r){let s=kr(r);return async o=>s(o)}function Vr(r=$e,s){let o=Ur(r,s);return async l=>(await o)(l)?!0:(o=Ur(r,s),
(await o)(l))}async function Ur(r,s){try{let o=await fetch(r,{cache:"no-store",signal:AbortSignal.timeout(Ee)});if(!o.ok)throw new Error(`the server answered ${o.
status}`);let l=await o.json();if(!xr(l))throw new Error("it needs `origins`, a list of strings, and `files`, a boolean");return s?.(l.files),kr(l.origins)}catch(o){
return console.error(`craft-embed: no parent is allowed, because ${r} cannot be used. ${String(o)}`),()=>!1}}function xe(r){return Array.from(r,s=>s.toString(16).padStart(2,"0")).join("")}function Br(){return xe(crypto.getRandomValues(new Uint8Array(16)))}function Jr(r){return r instanceof Error?r.message:String(r)}function Kr(r){if(r.toBase64)return r.toBase64();let s="";for(let o=0;o<r.length;o+=8192)s+=Reflect.apply(String.fromCharCode,void 0,r.subarray(o,o+8192));return btoa(
s)}function Hr(r){if(Uint8Array.fromBase64)return Uint8Array.fromBase64(r);let s=atob(r),o=new Uint8Array(s.length);for(let l=0;l<o.length;l++)o[l]=s.charCodeAt(
l);return o}var qe=32,Gr=1<<30,Re=4<<20,Ne=16<<20,fr=class{#r=new Map;#e;#i=0;constructor(s){this.#e=s}keep(s,o){let l=Yr(s);if(!l)throw new TypeError("craft-embed: a kept \
file needs a name.");if(o.size>Gr)throw new RangeError(`craft-embed: ${l} is over the limit of 1 GiB.`);this.#i=Math.max(Date.now(),this.#i+1),this.#r.delete(l),
this.#r.set(l,{blob:o,saved:new Date(this.#i).toISOString()});let[n,i]=[0,0];for(let[e,{blob:t}]of[...this.#r].toReversed())(++n>qe||(i+=t.size)>Gr)&&this.#r.delete(
e)}async list(){let s=await this.#e?.list()??[];return[...Array.from(this.#r,([o,{blob:l,saved:n}])=>({name:o,size:l.size,saved:n,from:"tab"})),...s]}async read(s,o=0,l=Re){
let n=Yr(s),i=this.#r.get(n)?.blob;if(!i){let t=(await this.#e?.list())?.findLast(v=>v.name===n);if(!t)throw new Error(`There is no saved file ${n}`);i=await this.#e.
read(t,o)}let e=await wr(i.slice(o,o+Math.min(l,Ne)));return{name:n,size:i.size,offset:o,data:Kr(e)}}};function Yr(r){return r.split(/[/\\]/).pop()}async function wr(r){
return new Uint8Array(await r.arrayBuffer())}var tr=class{#r=new Set;add(s){return this.#r.add(s),()=>{this.#r.delete(s)}}tell(s){for(let o of this.#r)try{o(s)}catch(l){reportError(l)}}};var Qr=12e4,Xr="No workspace files are lent to this page.",pr=class{terms=null;listeners=new tr;#r=new Map;#e;constructor(s){this.#e=s}setTerms(s){if(JSON.stringify(
s)!==JSON.stringify(this.terms)){if(this.terms=s,!s)for(let o of this.#r.values())o({ok:!1,error:Xr});this.listeners.tell(s)}}ask(s,o){return new Promise((l,n)=>{
if(!this.terms)throw new Error(Xr);let i=Br();this.#e({type:"craft-embed:files",id:i,...s},o);let e=`The panel did not answer ${s.op} within ${Qr/1e3} s.`,t=setTimeout(
()=>this.#r.get(i)?.({ok:!1,error:e}),Qr);this.#r.set(i,({ok:v,value:f,error:p})=>{clearTimeout(t),this.#r.delete(i),v?l(f):n(new Error(p||`The panel refused ${s.
op}.`))})})}receive(s){this.#r.get(s.id)?.(s)}};var Fe=16<<20,Se=512<<20,Te=3e5,Ce=4,Ie=256,ar=class{#r=new Map;#e=[];add(s,o){if(this.#e.includes(s))throw new Error("The upload was dropped before its end. Se\
nd the file again");let l=this.#t(s)??{parts:[],size:0};try{let n=Hr(o);if(n.length>Fe)throw new Error("A part is over the limit of 16 MiB");if((l.size+=n.length)>
Se)throw new Error("The file is over the limit of 512 MiB");l.parts.push(n)}catch(n){throw this.#i(s),n}return l.timer=setTimeout(()=>this.#i(s),Te),this.#r.set(
s,l),this.#r.size>Ce&&this.#i(this.#r.keys().next().value),l.size}finish(s){let{parts:o,size:l}=this.#t(s),n=new Uint8Array(l),i=0;for(let e of o)n.set(e,i),i+=
e.length;return n}#i(s){this.#t(s),this.#e=[...this.#e,s].slice(-Ie)}#t(s){let o=this.#r.get(s);return clearTimeout(o?.timer),this.#r.delete(s),o}};var cr=class{api;lending;#r;#e;#i=new ar;#t;constructor(s,o,l,n){let i=this.lending=new pr(o);this.#r=s,this.#e=new fr(n);let e=t=>{this.#t=t,l()};this.api={get lending(){
return i.terms},onLending(t){return t(i.terms),i.listeners.add(t)},list:async(t="")=>await i.ask({op:"list",path:t}),read:async t=>re(await i.ask({op:"read",path:t})),
async write(t,v){let f=v instanceof Uint8Array?new Uint8Array(v):await wr(Zr(v));await i.ask({op:"write",path:t,bytes:f},[f.buffer])},mkdir:async t=>{await i.ask(
{op:"mkdir",path:t})},saveAs:async(t,v="")=>await i.ask({op:"saveAs",name:t,near:v})||null,onOpen:t=>(e(t),()=>{this.#t===t&&e()}),keep:(t,v)=>this.#e.keep(t,Zr(
v))}}get takesFiles(){return this.#t!==void 0}async receive(s){if(qr(s))return this.lending.receive(s);if(Fr(s))for(let o of s.files)try{await this.#t?.({...o,bytes:re(
o.bytes),by:"person"})}catch(l){reportError(l)}}async transfer(s){try{return{ok:!0,result:await this.#s(s)}}catch(o){return{ok:!1,error:Jr(o)}}}async#s(s){if(!Or(
s))throw new Error("The request is not a valid put, list or read");let{op:o,name:l,upload:n,data:i="",done:e,path:t,offset:v,length:f}=s;if(o==="list")return{app:this.#r,
files:await this.#e.list()};if(!l)throw new Error(`${o} needs a name`);if(o==="read")return this.#e.read(l,v,f);if(!n)throw new Error("put needs an upload id");
if(!this.#t)throw new Error("This page does not open files");let p=this.#i.add(n,i);if(!e)return{received:p};let a=await this.#t({name:l,bytes:this.#i.finish(n),
by:"agent",...t&&{path:t}}),c=typeof a=="object"?JSON.parse(JSON.stringify(a)):a&&{result:String(a)};return{result:`Opened ${l}.`,...c,name:l,size:p}}};function Zr(r){
if(typeof r=="string"||r instanceof Blob||r instanceof ArrayBuffer||ArrayBuffer.isView(r))return new Blob([r]);throw new TypeError("craft-embed: a file's conten\
t is a Uint8Array, an ArrayBuffer, a Blob or a string.")}function re(r){if(r instanceof Uint8Array)return r;throw new TypeError("craft-embed: the panel sent a f\
ile that is not a Uint8Array.")}var Oe=/^[\w.-]{1,128}$/,ur=class{#r=new Map;#e;constructor(s){this.#e=s}add(s,o){let{name:l}=s,n=this.#r.has(l)?"the name is taken":We(s);if(n)throw new DOMException(
`craft-embed: cannot register ${JSON.stringify(l)}: ${n}.`,"InvalidStateError");o?.throwIfAborted();let{title:i,description:e,annotations:t}=s,v=se({name:l,title:i,
description:e,inputSchema:{type:"object",...s.inputSchema},annotations:t});this.#r.set(l,{tool:s,listing:v}),o?.addEventListener("abort",()=>{this.#r.delete(l),
this.#e()}),this.#e()}find(s){return this.#r.get(s)?.tool}list(){return Array.from(this.#r.values(),s=>s.listing)}};function We({name:r,description:s,inputSchema:o={},
execute:l}){if(typeof r!="string"||!Oe.test(r))return"a name is 1 to 128 letters, digits, _, - or .";if(typeof s!="string"||!s.trim())return"the description is \
empty";if(typeof l!="function")return"execute is not a function";if(typeof o!="object"||o&&"type"in o&&o.type!=="object")return"inputSchema must describe an obj\
ect"}async function te(r,s,o){let l;try{l=await r.execute(s,o)}catch(n){return ee(ie(n))}try{return Le(l)}catch(n){return ee(`${r.name} ran, but its result cann\
ot be sent as JSON: ${ie(n)}`)}}function Le(r){if(r===void 0)return{content:[]};if(typeof r=="object"&&r&&"content"in r&&Array.isArray(r.content))return se(r);let s=typeof r==
"string"?r:JSON.stringify(r);if(s===void 0)throw new TypeError(`it is a ${typeof r}`);return{content:[{type:"text",text:s}]}}function ee(r){return{content:[{type:"\
text",text:r}],isError:!0}}function ie(r){let s=typeof r=="object"&&r&&"message"in r?r.message:r;return typeof s=="string"&&s||"The tool failed without a messag\
e."}function se(r){return JSON.parse(JSON.stringify(r))}var ne="2025-11-25",Me=["2025-03-26","2025-06-18",ne],oe=-32600,Ue=-32601,jr=-32602,yr=class{tools=new ur(()=>this.#y());#r=new Map;#e=new Map;#i;#t;#s;#v=0;#f=!1;#p=!1;constructor(s,o,l={}){
this.#s=new Map(Object.entries(l)),this.#i=s,this.#t=o}receive(s){if(!Tr(s)){"id"in s&&Cr(s.id)&&this.#l(s.id,oe,"Not a JSON-RPC 2.0 request.");return}let{id:o,
method:l,params:n={}}=s;if(l===void 0)return this.#e.get(o??"")?.(s);let i=this.#s.get(l);o==null?(l.startsWith("notifications/")&&i?.(n),l==="notifications/can\
celled"&&Pr(n)&&n.requestId!==void 0&&this.#a(n.requestId)):i?i(n).then(e=>this.#d(o,e),e=>this.#l(o,jr,e.message)):Pr(n)?this.#n(o,l,n):this.#l(o,jr,`A paramet\
er of ${l} has the wrong type.`)}request(s,o){let l=++this.#v;return new Promise((n,i)=>{this.#e.set(l,({result:e,error:t})=>{this.#e.delete(l),e?n(e):i(new Error(
t?.message??"The gateway was away. Try again."))}),this.#o({id:l,method:s,params:o})})}#n(s,o,l){switch(o){case"initialize":return this.#o({id:s,result:this.#c(
l)});case"ping":return this.#o({id:s,result:{}});case"tools/list":return this.#o({id:s,result:{tools:this.tools.list()}});case"tools/call":return void this.#u(s,
l);default:return this.#l(s,Ue,`Method not found: ${o}`)}}#c({protocolVersion:s}){for(let i of this.#r.keys())this.#a(i);for(let i of this.#e.values())i({});this.#f=
!0;let{app:o,title:l,instructions:n}=this.#i;return{protocolVersion:Me.find(i=>i===s)??ne,capabilities:{tools:{listChanged:!0},...this.#s.has("resources/list")&&
{resources:{}}},serverInfo:{name:o,title:l,version:"1"},...n&&{instructions:n}}}async#u(s,{name:o="",arguments:l={},_meta:n}){let i=this.tools.find(o);if(!i)return this.#l(
s,jr,`Unknown tool: ${JSON.stringify(o)}`);if(this.#r.has(s))return this.#l(s,oe,`Request ${s} is already running.`);let e=new AbortController;this.#r.set(s,e);
let t=()=>this.#r.get(s)===e,v=Ir(n)?n.progressToken:void 0,f=await te(i,l,{signal:e.signal,progress:(p,a,c)=>{if(v===void 0||!t()||!Number.isFinite(p))return;let u={
progressToken:v,progress:p};Number.isFinite(a)&&(u.total=a),typeof c=="string"&&(u.message=c),this.#o({method:"notifications/progress",params:u})}});t()&&(this.#r.
delete(s),this.#o({id:s,result:f}))}#a(s){let o=this.#r.get(s);this.#r.delete(s),o?.abort()}#y(){!this.#f||this.#p||(this.#p=!0,setTimeout(()=>{this.#p=!1,this.#o(
{method:"notifications/tools/list_changed"})}))}#d(s,o){try{this.#o({id:s,result:o})}catch{this.#o({id:s,result:JSON.parse(JSON.stringify(o))})}}#l(s,o,l){this.#o(
{id:s,error:{code:o,message:l}})}#o(s){this.#t({jsonrpc:"2.0",...s})}};var ze={state:"unsupported",error:"This page serves its tools in direct mode, which the panel does not offer. Update the editor extension."},le=Symbol.for("craf\
t-embed.newest");function ve(r,s={}){let{app:o,title:l,origins:n,relay:i=!1}=r;if(typeof o!="string"||!/^[a-z0-9-]+$/.test(o)||o==="craft")throw new TypeError(`\
craft-embed: app is ${JSON.stringify(o)}. Use a-z, 0-9 and -, and not "craft".`);if(typeof l!="string"||!l)throw new TypeError("craft-embed: title must be a non\
-empty string.");if(n!==void 0&&!Array.isArray(n))throw new TypeError("craft-embed: origins must be an array.");let e=n?zr(n):s.admits,t=new cr(o,y,h,s.appFiles),
v={"craft.files":m=>t.transfer(m),...s.methods},f=new yr(r,m=>y({type:"craft-embed:mcp",message:m}),v),p=new tr,a={state:"off"},c=!0,u;function y(m,_){u&&window.
parent.postMessage(m,u.origin,_)}function d({state:m,mcp:_=null,expires:_r=null,error:j}){let sr={...j&&{error:j},...c&&t.takesFiles&&!s.isTransferOnly&&{files:!0}};
return{type:"craft-embed:session",app:o,title:l,state:m,mcp:_,expires:_r,direct:!i,...sr}}function g(m,_){u={origin:m,hello:_},t.lending.setTerms(c&&_.files||null),
p.tell(_),h()}function h(){let m=u?.hello.direct?s.state?.()??{state:"on"}:ze;y(d(i?a:m))}function A(){let m=e??Vr(void 0,j=>c=j),_;async function _r(j){let sr=await m(
j),J=_;if(_=void 0,sr&&J)return g(j,J);let W={type:"craft-embed:refused",app:o,origin:j};window.parent.postMessage(W,j==="null"?"*":j)}window.addEventListener("\
message",j=>{let{source:sr,origin:J,data:W}=j;if(!(sr!==window.parent||!s.isSole&&Reflect.get(window,le)!==f))if(Rr(W)){if(s.isSole&&j.stopImmediatePropagation(),
J===u?.origin)return g(J,W);let we=_!==void 0;_=W,we||_r(J)}else J===u?.origin&&(Nr(W)?!i&&u.hello.direct&&f.receive(W.message):t.receive(W))})}return Reflect.set(
window,le,f),window.parent!==window&&A(),{embed:{async registerTool(m,{signal:_}={}){if(i)throw new DOMException("craft-embed: a relay page's tools come from it\
s relay.","InvalidStateError");f.tools.add(m,_)},report(m){if(!i)throw new TypeError("craft-embed: report is for pages that set `relay`.");if(!Sr(d(m)))throw new TypeError(
"craft-embed: in a report, state, mcp and error are strings, and expires is a number.");a={...m},y(d(a))},onHello(m){return u&&m(u.hello),p.add(m)},files:t.api},
announce:h,server:f}}var dr=class{constructor(s){this.free=s}free;waiting=[];async run(s){this.free>0?this.free--:await new Promise(o=>this.waiting.push(o));try{return await s()}finally{
let o=this.waiting.shift();o?o():this.free++}}};var fe=(r,s)=>r.length>s?`${r.slice(0,s-1).replace(/[\ud800-\udbff]$/,"")}\u2026`:r;var pe=r=>({content:[{type:"text",text:r}]}),ae=r=>r instanceof Error?r.message:String(r);var ce=3e4,Ve=48e3,Be=10,gr=class{constructor(s){this.stage=s}stage;#r=0;#e=1;turns=new dr(1);async run(s,o,l){for(let n=0;n<Be;n++){let i=await this.#t(l),e=this.
stage.visits,{result:t,done:v}=await this.#s(i,s,o,l);v.length&&await this.stage.until(()=>!this.stage.isLoading,$r(ce,l));let f=v.length&&this.stage.visits!==e&&
this.stage.refusal;if(f)throw new Error(`${v.join(" ")} ${f}`);if(t&&(!v.length||s.startsWith("page_")||this.stage.status?.document===i))return t;if(v.length)return this.#i(
v,l)}throw new Error("The page keeps navigating. Nothing was done.")}async#i(s,o){let l=`${s.join(" ")} The page then navigated.`;try{return pe(`${l}
${mr(await this.run("arrival",{},o))}`)}catch(n){throw new Error(`${l} ${n.message}`,{cause:n})}}async#t(s){let{stage:o}=this;if(!await o.until(()=>!o.isLoading,
$r(ce,s)))throw new Error(`${o.url??"The page"} is still loading. Try again.`);if(s.throwIfAborted(),o.fault||!o.status)throw new Error(o.fault??"No page is ope\
n. Call web_open with a url.");return o.status.document}async#s(s,o,l,n){let{stage:i}=this,[e,t,v]=[++this.#r,[],new AbortController],f;i.onMessage(u=>{u.type===
"craft-web:acting"&&u.id===e&&t.push(u.did),u.type==="craft-web:result"&&u.id===e&&(f=u)},v.signal);let p=i.place?.root??"";i.post({type:"craft-web:call",id:e,document:s,
root:p,tool:o,input:l,firstRef:this.#e});let a=o.startsWith("page_")?n:$r(Ve,n),c=await i.until(()=>!!f||i.status?.document!==s,a);if(v.abort(),!c)throw i.post(
{type:"craft-web:cancel",id:e}),new Error("The page did not answer, so the outcome is unknown. It may be busy, or showing a dialog.");return this.#e=Math.max(this.#e,
f?.nextRef??0),{result:f?.result,done:t}}};function $r(r,s){let o=new AbortController;return setTimeout(()=>o.abort(),s.aborted?0:r),s.addEventListener("abort",
()=>o.abort()),o.signal}function mr(r){let{content:s,isError:o}=r,l=String(s?.[0]?.text);if(o)throw new Error(l);return l}function Er(r,s={},...o){let l=document.createElement(r);for(let[n,i]of Object.entries(s))l.setAttribute(n,i);return l.append(...o),l}function ue(r,s,...o){let l=Er(
"button",{type:"button",...r},...o);return l.addEventListener("click",s),l}var ye=1,Je=100,Ke=6,hr=class{recent=[];#r=[];#e=-1;#i;open(s=""){this.#i=`craft-web:${s}`;try{let o=JSON.parse(localStorage.getItem(this.#i)??"null");Lr(o)&&o.
version===ye&&(this.recent=o.recent)}catch{}}at(s){return this.#r[this.#e+s]}move(s){this.#e+=s}note(s,o,l){if(s!==this.at(0)&&l&&this.#e>=0&&(this.#r[this.#e]=
s),s!==this.at(0)&&(this.#r=[...this.#r.slice(0,this.#e+1),s].slice(-Je),this.#e=this.#r.length-1),s!==this.recent[0]){this.recent=[s,...this.recent.filter(n=>!n.
startsWith(o))].slice(0,Ke);try{this.#i&&localStorage.setItem(this.#i,JSON.stringify({version:ye,recent:this.recent}))}catch{}}}};var He="allow-scripts allow-same-origin allow-forms allow-modals allow-downloads allow-popups allow-pointer-lock",Ge=3e3,Ye="The viewer cannot reach into this p\
age: it is not HTML, or it has left for another origin. Go back, or open another.",Qe="This page loads its scripts or styles from root URLs, which break under /\
proxy/PORT/. Start code-server with --proxy-domain, or give the page relative URLs.",br=class extends EventTarget{constructor(o,l){super();this.holder=o;this.locate=
l;addEventListener("message",({source:n,origin:i,data:e})=>{n===this.#r?.contentWindow&&i===this.#v&&Wr(e)&&this.#p(e)})}holder;locate;trail=new hr;place;status;refusal;visits=0;#r;#e;#i=!1;#t=!1;#s;get#v(){
return this.place&&new URL(this.place.site).origin}get url(){return this.place&&this.place.root+this.place.path}get isLoading(){return this.#e!==void 0||!!this.
place&&!this.#i&&!this.status?.ready}get fault(){return this.#i?Ye:this.status?.needsRoot?Qe:void 0}resolve(o){if(!this.place||/^[a-z][\w+.-]*:|^[\d.]+:\d|^\[|^localhost(\/|$)/i.
test(o))return o;let{pathname:l,search:n,hash:i}=new URL(o,`http://place/${this.place.path}`);return this.place.root+l.slice(1)+n+i}async visit(o,l){let n=this.#e=
++this.visits;this.refusal=void 0,this.#n();let i=await this.locate(o).catch(e=>ae(e));n===this.#e&&(this.#e=void 0,typeof i=="string"?this.refusal=i:(this.trail.
move(l??0),this.#t=l!==void 0,this.#f(i)),this.#n())}async step(o){let l={back:this.#i?0:-1,forward:1,reload:0}[o],n=this.trail.at(l)??(o==="reload"?this.url:void 0);
if(!n)throw new Error(`There is no page to ${o==="reload"?"reload":`go ${o} to`}.`);await this.visit(n,l)}async resume(){let{url:o,place:l}=this;if(!o)return this.#e||
!this.trail.recent[0]?void 0:this.visit(this.trail.recent[0]);let n=await this.locate(o).catch(()=>{});n&&n.site!==l?.site&&o===this.url&&await this.visit(o,0)}close(){
this.#e=this.refusal=void 0,this.#f(void 0),this.#n()}post(o){this.#v&&this.#r?.contentWindow?.postMessage(o,this.#v)}until(o,l){return new Promise(n=>{let i=()=>{
!o()&&!l.aborted||(this.removeEventListener("change",i),l.removeEventListener("abort",i),n(o()))};this.addEventListener("change",i),l.addEventListener("abort",i),
i()})}#f(o){clearTimeout(this.#s),[this.place,this.status,this.#i]=[o,void 0,!1];let l={title:"Viewed page",sandbox:He,allow:"clipboard-write; fullscreen; autop\
lay"};this.#r=o&&Er("iframe",{...l,src:o.site+o.path}),this.#r?.addEventListener("load",()=>{clearTimeout(this.#s),this.#s=setTimeout(()=>{[this.status,this.#i]=
[void 0,!0],this.#n()},Ge),this.post({type:"craft-web:probe"})}),this.holder.replaceChildren(this.#r??"")}#p(o){if(o.type==="craft-web:status"&&this.place){clearTimeout(
this.#s),[this.status,this.#i]=[o,!1];let{root:l,site:n,path:i}=this.place;this.place={root:l,site:n,path:o.href.startsWith(n)?o.href.slice(n.length):i},this.trail.
note(l+this.place.path,l,o.replaced||this.#t),this.#t=!1}else o.type==="craft-web:leave"&&/^https?:\/\//.test(o.url)&&this.visit(o.url);this.dispatchEvent(new CustomEvent(
"heard",{detail:o})),this.#n()}onMessage(o,l){this.addEventListener("heard",n=>o(n.detail),{signal:l})}#n(){this.dispatchEvent(new Event("change"))}};var de={WebOpenInput:{description:"Show a local dev server or a workspace HTML file to the user, and drive it with the web_ tools.",type:"object",properties:{url:{
description:"Such as localhost:5173 or docs/index.html. Default: the last page.",type:"string"}}},WebNavigateInput:{description:"Go to a URL or route, or throug\
h the history.",type:"object",properties:{url:{description:"A URL.",type:"string"},route:{description:"Such as /about.",type:"string"},go:{description:"Instead \
of either.",$ref:"#/$defs/WebStep"}}},WebStep:{description:"A step through the history.",type:"string",enum:["back","forward","reload"]},WebSnapshotInput:{description:"\
Read the page as an outline with refs.",type:"object",properties:{find:{description:"Only lines with this text.",type:"string"},selector:{description:"Only this\
 element.",type:"string"},skip:{description:"Lines to leave out at the start.",type:"integer",minimum:0},changes:{description:"Only what changed since the last \
result.",type:"boolean"}}},WebClickInput:{description:"Click, and report what changed.",type:"object",required:["selector"],properties:{selector:{description:'A\
 ref such as e12, CSS, or role and name such as button "Save".',type:"string"},how:{description:"Instead of a plain click.",$ref:"#/$defs/WebGesture"},accept:{description:"\
Say yes to a confirm dialog.",type:"boolean"}}},WebGesture:{description:"What a pointer does.",type:"string",enum:["double","right","hover"]},WebInputInput:{description:"\
Set a field's text, a select's option, or a checkbox (true or false).",type:"object",required:["selector","text"],properties:{selector:{description:"The element\
.",type:"string"},text:{description:"The new value.",type:"string"},submit:{description:"Then press Enter.",type:"boolean"}}},WebFillInput:{description:"Set sev\
eral fields, as web_input does.",type:"object",required:["fields"],properties:{fields:{description:"Values by selector.",type:"object",additionalProperties:{type:"\
string"}},click:{description:"Then click this.",type:"string"}}},WebPressInput:{description:"Press a key.",type:"object",required:["key"],properties:{key:{description:"\
Such as Enter or Control+k.",type:"string",minLength:1},selector:{description:"Default: the focused element.",type:"string"}}},WebScrollInput:{description:"Scro\
ll.",type:"object",required:["y"],properties:{y:{description:"Pixels down; negative is up.",type:"number"},selector:{description:"Default: the page.",type:"stri\
ng"}}},WebWaitInput:{description:"Wait for text or an element to show.",type:"object",properties:{text:{description:"The text.",type:"string"},selector:{description:"\
The element.",type:"string"},gone:{description:"Wait for it to go instead.",type:"boolean"},seconds:{description:"Default 10.",type:"number",minimum:0,maximum:45}}},
WebLogsInput:{description:"Console errors, warnings and failed requests.",type:"object",properties:{}},WebScreenshotInput:{description:"A picture of the page.",
type:"object",properties:{selector:{description:"Only this element.",type:"string"}}},WebGetStateInput:{description:"URL, title, forms, links, and the element t\
hat the user picked.",type:"object",properties:{}},WebCloseInput:{description:"Close the viewer.",type:"object",properties:{}},WebState:{description:"The result\
 of `web_get_state` and the resource `web://state`, as JSON text.",type:"object",required:["url","title","scrollY","forms","links"],properties:{url:{description:"\
The page's address.",type:"string"},title:{description:"Its title.",type:"string"},scrollY:{description:"How far it is scrolled, in pixels.",type:"number"},forms:{
description:"The first 10 forms, each as its outline.",type:"array",items:{type:"string"}},links:{description:"The first 40 links, each as its line of the outli\
ne.",type:"array",items:{type:"string"}},picked:{description:"What the person last picked on this page.",$ref:"#/$defs/WebPicked"}}},WebPicked:{description:"An \
element that the person pointed at.",type:"object",required:["ref","selector","outline","html"],properties:{ref:{description:"Its ref.",type:"string"},selector:{
description:"CSS that matches it.",type:"string"},outline:{description:"Its outline.",type:"string"},html:{description:"The start of its markup.",type:"string"}}},
WebLocateParams:{description:"The shell's request `craft/locate` to the gateway, which alone decides what may be viewed.",type:"object",required:["url"],properties:{
url:{description:"A URL, or a path in the workspace.",type:"string"}}},WebPlace:{description:"The result of `craft/locate`: a site that stands for a server or a\
 folder.",type:"object",required:["root","site","path"],properties:{root:{description:"The server's or the folder's own URL, ending in a slash.",type:"string"},
site:{description:"Where the browser reaches the site, ending in a slash.",type:"string"},path:{description:"The page's path, query and fragment, from either.",
type:"string"}}},WebMemory:{description:"What the shell keeps in the browser's storage for each workspace.",type:"object",required:["version","recent"],properties:{
version:{description:"The format's version: 1.",type:"integer",minimum:0},recent:{description:"The latest page of each place, newest first.",type:"array",items:{
type:"string"}}}},ShellToViewed:{description:"What the viewer's shell posts to the viewed page's script.",oneOf:[{$ref:"#/$defs/WebCall"},{$ref:"#/$defs/WebCanc\
el"},{$ref:"#/$defs/WebProbe"},{$ref:"#/$defs/WebPickMode"}]},WebCall:{description:"Runs a tool in one document.",type:"object",required:["type","id","document",
"root","tool","input","firstRef"],properties:{type:{description:"Names the message.",const:"craft-web:call"},root:{description:"The URL that the site stands for\
.",type:"string"},id:{description:"Pairs it with its result.",type:"integer",minimum:0},document:{description:"The document that it is meant for. Any other igno\
res it.",type:"string"},tool:{description:"A viewer's tool without `web_`, `dom`, `arrival`, or `page_` and the name of one of the page's own.",type:"string"},input:{
description:"The tool's input.",$ref:"#/$defs/JsonObject"},firstRef:{description:"No new ref is lower, so a ref never means an element of another document.",type:"\
integer",minimum:0}}},WebCancel:{description:"Ends a call.",type:"object",required:["type","id"],properties:{type:{description:"Names the message.",const:"craft\
-web:cancel"},id:{description:"The call.",type:"integer",minimum:0}}},WebProbe:{description:"Asks for a status.",type:"object",required:["type"],properties:{type:{
description:"Names the message.",const:"craft-web:probe"}}},WebPickMode:{description:"Starts or ends the picking of an element.",type:"object",required:["type",
"on"],properties:{type:{description:"Names the message.",const:"craft-web:pick"},on:{description:"Whether the person is picking.",type:"boolean"}}},ViewedToShell:{
description:"What the viewed page's script posts to the shell. The page can forge any of it, so none of it carries authority.",oneOf:[{$ref:"#/$defs/WebStatus"},
{$ref:"#/$defs/WebActing"},{$ref:"#/$defs/WebResult"},{$ref:"#/$defs/WebPointed"},{$ref:"#/$defs/WebLeave"}]},WebStatus:{description:"The document's whole state\
, sent whenever it changes.",type:"object",required:["type","document","href","replaced","title","ready","needsRoot","tools"],properties:{type:{description:"Nam\
es the message.",const:"craft-web:status"},replaced:{description:"The address took the place of the one before it in the history.",type:"boolean"},document:{description:"\
A random id for this document.",type:"string"},href:{description:"Its address on the site.",type:"string"},title:{description:"Its title.",type:"string"},ready:{
description:"Whether it has been parsed.",type:"boolean"},needsRoot:{description:"It loads scripts or styles from root URLs, and the site is under a prefix.",type:"\
boolean"},tools:{description:"Its WebMCP tools.",type:"array",items:{$ref:"#/$defs/WebPageTool"}}}},WebPageTool:{description:"A tool that the page registered th\
rough WebMCP.",type:"object",required:["name","description","inputSchema"],properties:{name:{description:"Its name.",type:"string"},title:{description:"Its name\
, for display.",type:"string"},description:{description:"What it does.",type:"string"},inputSchema:{description:"Its input's schema.",$ref:"#/$defs/JsonObject"},
annotations:{description:"Its hints.",$ref:"#/$defs/JsonObject"}}},WebActing:{description:"Sent before a call changes anything. From then on, it is never sent a\
gain.",type:"object",required:["type","id","did"],properties:{type:{description:"Names the message.",const:"craft-web:acting"},id:{description:"The call.",type:"\
integer",minimum:0},did:{description:"What it does, as a sentence in the past tense.",type:"string"},box:{description:"The element to highlight.",$ref:"#/$defs/\
WebBox"}}},WebBox:{description:"A rectangle in the page's viewport, in CSS pixels.",type:"object",required:["x","y","width","height"],properties:{x:{description:"\
Its left edge.",type:"number"},y:{description:"Its top edge.",type:"number"},width:{description:"Its width.",type:"number"},height:{description:"Its height.",type:"\
number"}}},WebResult:{description:"A call's outcome.",type:"object",required:["type","id","result","nextRef"],properties:{type:{description:"Names the message.",
const:"craft-web:result"},id:{description:"The call.",type:"integer",minimum:0},result:{description:"An MCP tool result. A screenshot's text is an SVG document,\
 which the shell draws.",$ref:"#/$defs/JsonObject"},nextRef:{description:"The lowest ref that is still unused.",type:"integer",minimum:0}}},WebPointed:{description:"\
Where the person points while picking.",type:"object",required:["type","label","chosen"],properties:{type:{description:"Names the message.",const:"craft-web:poi\
nted"},box:{description:"The element. Absent when the person gave up.",$ref:"#/$defs/WebBox"},label:{description:"Its role and name.",type:"string"},chosen:{description:"\
Whether the picking is over.",type:"boolean"}}},WebLeave:{description:"A link leads off the site.",type:"object",required:["type","url"],properties:{type:{description:"\
Names the message.",const:"craft-web:leave"},url:{description:"Where to.",type:"string"}}},JsonObject:{description:"A JSON object that this schema does not look\
 into.",type:"object"}};function ge(r,s){let o=(i,e)=>e?.$ref?{...Reflect.get(r,e.$ref.replace("#/$defs/","")),description:e.description}:e,{description:l,...n}=JSON.parse(JSON.stringify(
r[s],o));return{description:l,inputSchema:n}}async function me(r){let s=new Image;s.src=`data:image/svg+xml;charset=utf-8,${encodeURIComponent(r)}`,await s.decode().catch(()=>Promise.reject(new Error("The \
page cannot be drawn. Use web_snapshot.")));let o=Math.min(1,1024/Math.max(s.width,s.height)),[l,n]=[Math.ceil(s.width*o),Math.ceil(s.height*o)];if(!l||!n)throw new Error(
"There is nothing to draw: it has no size, or the panel is hidden.");let i=Object.assign(document.createElement("canvas"),{width:l,height:n});i.getContext("2d")?.
drawImage(s,0,0,l,n);let[,e]=i.toDataURL("image/jpeg",.85).split(",");return{content:[{type:"image",mimeType:"image/jpeg",data:e}]}}var be="web_open shows a page. Results give elements refs such as [e12], which any selector takes. Actions report what changed, so a new snapshot is seldom need\
ed. A page's own tools are web_page_<name>.",Ze=200,he=[{uri:"web://state",name:"state",mimeType:"application/json",description:"URL, title, forms and links."},
{uri:"web://dom",name:"dom",mimeType:"text/html",description:"The DOM, without scripts and styles."}];function _e(r,s,o){async function l({url:i,route:e,go:t},v){
let f=i??e;if(t?await s.step(t):f?await s.visit(s.resolve(f)):await s.until(()=>!s.isLoading,v),s.refusal&&(t||f))throw new Error(s.refusal);return s.place?o.run(
"arrival",{},v):`The start page is showing. ${s.refusal??"Give a url to view a page."}`}function n(i,e,t,v){let f=v??((p,a)=>o.run(i,p,a));r.registerTool({name:i,
...ge(de,e),...t==="reads"&&{annotations:{readOnlyHint:!0}},execute:(p,{signal:a})=>t==="reads"?f(p,a):o.turns.run(()=>(a.throwIfAborted(),f(p,a)))})}n("navigat\
e","WebNavigateInput","acts",l),n("snapshot","WebSnapshotInput","reads"),n("click","WebClickInput","acts"),n("input","WebInputInput","acts"),n("fill","WebFillIn\
put","acts"),n("press","WebPressInput","acts"),n("scroll","WebScrollInput","acts"),n("wait","WebWaitInput","reads"),n("logs","WebLogsInput","reads"),n("screensh\
ot","WebScreenshotInput","reads",async(i,e)=>me(mr(await o.run("screenshot",i,e)))),n("get_state","WebGetStateInput","reads"),n("close","WebCloseInput","acts",async()=>(s.
close(),"Closed.")),ri(r,s,o)}function ri(r,s,o){let[l,n]=["[]",new AbortController];s.addEventListener("change",()=>{let i=s.status?.tools.slice(0,Ze)??[];if(!(s.
isLoading||JSON.stringify(i)===l)){n.abort(),[l,n]=[JSON.stringify(i),new AbortController];for(let e of i){let t=`page_${e.name}`;r.registerTool({...e,name:t,execute:(v,{
signal:f})=>o.run(t,v,f)},n).catch(console.warn)}}})}function De(r){return{"resources/list":async()=>({resources:he}),"resources/templates/list":async()=>({resourceTemplates:[]}),
async"resources/read"({uri:s}){let o=he.find(n=>n.uri===s);if(!o)throw new Error("The viewer has only web://state and web://dom.");let l=await r.run(o.name==="d\
om"?"dom":"get_state",{},new AbortController().signal);return{contents:[{uri:s,mimeType:o.mimeType,text:mr(l)}]}}}}var ei=900,ii=4e3,D=r=>document.getElementById(r);function Ae(r){let[s,o,l]=[D("address"),D("notice"),D("mark")],n,i="",e=!1,t;function v(){let{trail:a,status:c,
place:u}=r;n&&n!==c?.document&&([n,l.hidden]=[void 0,!0]),e||(s.value=r.url??""),D("bar").setAttribute("aria-busy",String(r.isLoading)),D("back").disabled=!a.at(
-1)&&!(u&&!c&&!r.isLoading&&a.at(0)),D("forward").disabled=!a.at(1),D("reload").disabled=!u,D("pick").disabled=!c,D("pick").setAttribute("aria-pressed",String(!!n));
let y=r.refusal??r.fault;o.textContent=y??i,o.hidden=!o.textContent,o.classList.toggle("calm",!y),D("start").hidden=!!u,u||D("recent").replaceChildren(...a.recent.
map(d=>ue({},()=>{r.visit(d)},d)))}function f(a,c){clearTimeout(t),l.hidden=!a;let{x:u,y,width:d,height:g}=a??{};Object.assign(l.style,{left:`${u}px`,top:`${y}p\
x`,width:`${d}px`,height:`${g}px`}),c&&(t=setTimeout(()=>([l.hidden,i]=[!0,""],v()),c))}function p(a){n=a?r.status?.document:void 0,r.post({type:"craft-web:pick",
on:a}),f(void 0),i="",v()}r.addEventListener("change",v),r.onMessage(a=>{a.type==="craft-web:acting"&&f(a.box,ei),!(a.type!=="craft-web:pointed"||!n)&&(a.chosen&&
p(!1),a.chosen&&a.box&&(i=`Picked ${fe(a.label.replace(/ \[e\d+\]$/,""),80)}. Your agent can read it.`),f(a.box,a.chosen?ii:void 0))});for(let a of["back","forw\
ard","reload"])D(a).addEventListener("click",()=>{r.step(a)});D("pick").addEventListener("click",()=>p(!n)),addEventListener("keydown",({key:a})=>a==="Escape"&&
p(!1)),s.addEventListener("input",()=>e=!0),s.addEventListener("blur",()=>e=!1),D("bar").addEventListener("submit",async a=>{a.preventDefault();let c=s.value.trim();
c&&await r.visit(/^[/?#]/.test(c)?r.resolve(c):c),r.refusal||s.blur(),v()}),v()}var lr=new br(D("stage"),async r=>{let s=await si.request("craft/locate",{url:r});if(!Mr(s))throw new Error("The gateway's answer cannot be read. Reload the pan\
el.");return s}),Pe=new gr(lr),ti={...De(Pe),"notifications/initialized":async()=>(await lr.resume(),{})},{embed:ke,server:si}=ve({app:"web",title:"Web",instructions:be},
{methods:ti});ke.onHello(({workspace:r})=>lr.trail.open(r?.id));_e(ke,lr,Pe);Ae(lr);})();
