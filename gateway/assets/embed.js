"use strict";(()=>{function _(r,{instancePath:t="",parentData:n,parentDataProperty:a,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let i;if(r.
type===void 0&&(i="type"))return _.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:i}}],!1;if(r.type!==void 0){let l=e;
if(typeof r.type!="string")return _.errors=[{instancePath:t+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;var o=l===e}else
var o=!0;if(o){if(r.name!==void 0){let c=e;if(typeof r.name!="string")return _.errors=[{instancePath:t+"/name",schemaPath:"#/properties/name/type",keyword:"type",
params:{type:"string"}}],!1;var o=c===e}else var o=!0;if(o)if(r.uri!==void 0){let c=e;if(typeof r.uri!="string")return _.errors=[{instancePath:t+"/uri",schemaPath:"\
#/properties/uri/type",keyword:"type",params:{type:"string"}}],!1;var o=c===e}else var o=!0}}else return _.errors=[{instancePath:t,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return _.errors=s,e===0}function d(r,{instancePath:t="",parentData:n,parentDataProperty:a,rootData:p=r}={}){let s=null,e=0;return r&&typeof r=="object"&&!Array.isArray(r)?(d.errors=s,e===
0):(d.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}var z=R;function R(r,{instancePath:t="",parentData:n,parentDataProperty:a,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let l;if(r.
origins===void 0&&(l="origins")||r.files===void 0&&(l="files"))return R.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:l}}],
!1;if(r.origins!==void 0){let c=r.origins,m=e;if(e===m)if(Array.isArray(c)){var o=!0;let u=c.length;for(let y=0;y<u;y++){let v=e;if(typeof c[y]!="string")return R.
errors=[{instancePath:t+"/origins/"+y,schemaPath:"#/properties/origins/items/type",keyword:"type",params:{type:"string"}}],!1;var o=v===e;if(!o)break}}else return R.
errors=[{instancePath:t+"/origins",schemaPath:"#/properties/origins/type",keyword:"type",params:{type:"array"}}],!1;var i=m===e}else var i=!0;if(i)if(r.files!==
void 0){let c=e;if(typeof r.files!="boolean")return R.errors=[{instancePath:t+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type:"boolean"}}],
!1;var i=c===e}else var i=!0}else return R.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return R.errors=s,e===0}var B=j;function q(r,{instancePath:t="",parentData:n,parentDataProperty:a,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let i;if(r.
id===void 0&&(i="id")||r.name===void 0&&(i="name"))return q.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:i}}],!1;if(r.
id!==void 0){let l=e;if(typeof r.id!="string")return q.errors=[{instancePath:t+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;
var o=l===e}else var o=!0;if(o)if(r.name!==void 0){let l=e;if(typeof r.name!="string")return q.errors=[{instancePath:t+"/name",schemaPath:"#/properties/name/typ\
e",keyword:"type",params:{type:"string"}}],!1;var o=l===e}else var o=!0}else return q.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"o\
bject"}}],!1;return q.errors=s,e===0}function D(r,{instancePath:t="",parentData:n,parentDataProperty:a,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let i;if(r.
tab===void 0&&(i="tab")||r.mcp===void 0&&(i="mcp")||r.expires===void 0&&(i="expires"))return D.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",
params:{missingProperty:i}}],!1;if(r.tab!==void 0){let l=e;if(typeof r.tab!="string")return D.errors=[{instancePath:t+"/tab",schemaPath:"#/properties/tab/type",
keyword:"type",params:{type:"string"}}],!1;var o=l===e}else var o=!0;if(o){if(r.mcp!==void 0){let c=e;if(typeof r.mcp!="string")return D.errors=[{instancePath:t+
"/mcp",schemaPath:"#/properties/mcp/type",keyword:"type",params:{type:"string"}}],!1;var o=c===e}else var o=!0;if(o)if(r.expires!==void 0){let c=r.expires,m=e;if(!(typeof c==
"number"&&isFinite(c)))return D.errors=[{instancePath:t+"/expires",schemaPath:"#/properties/expires/type",keyword:"type",params:{type:"number"}}],!1;var o=m===e}else
var o=!0}}else return D.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return D.errors=s,e===0}function A(r,{instancePath:t="",parentData:n,parentDataProperty:a,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let i;if(r.
label===void 0&&(i="label")||r.name===void 0&&(i="name")||r.readOnly===void 0&&(i="readOnly"))return A.errors=[{instancePath:t,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:i}}],!1;if(r.label!==void 0){let l=e;if(typeof r.label!="string")return A.errors=[{instancePath:t+"/label",schemaPath:"#/prope\
rties/label/type",keyword:"type",params:{type:"string"}}],!1;var o=l===e}else var o=!0;if(o){if(r.name!==void 0){let c=e;if(typeof r.name!="string")return A.errors=
[{instancePath:t+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var o=c===e}else var o=!0;if(o)if(r.readOnly!==void 0){let c=e;
if(typeof r.readOnly!="boolean")return A.errors=[{instancePath:t+"/readOnly",schemaPath:"#/properties/readOnly/type",keyword:"type",params:{type:"boolean"}}],!1;
var o=c===e}else var o=!0}}else return A.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return A.errors=s,e===0}function j(r,{
instancePath:t="",parentData:n,parentDataProperty:a,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let c;if(r.type===void 0&&
(c="type"))return j.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:c}}],!1;if(r.type!==void 0){let m=e;if(r.type!=="\
craft-embed:hello")return j.errors=[{instancePath:t+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:hello"}}],!1;
var o=m===e}else var o=!0;if(o){if(r.direct!==void 0){let k=e;if(typeof r.direct!="boolean")return j.errors=[{instancePath:t+"/direct",schemaPath:"#/properties/\
direct/type",keyword:"type",params:{type:"boolean"}}],!1;var o=k===e}else var o=!0;if(o){if(r.workspace!==void 0){let u=e;q(r.workspace,{instancePath:t+"/worksp\
ace",parentData:r,parentDataProperty:"workspace",rootData:p})||(s=s===null?q.errors:s.concat(q.errors),e=s.length);var o=u===e}else var o=!0;if(o){if(r.session!==
void 0){let y=r.session,v=e,h=e,f=!1,g=null,w=e;D(y,{instancePath:t+"/session",parentData:r,parentDataProperty:"session",rootData:p})||(s=s===null?D.errors:s.concat(
D.errors),e=s.length);var i=w===e;i&&(f=!0,g=0);let O=e;if(y!==null){let b={instancePath:t+"/session",schemaPath:"#/properties/session/oneOf/1/type",keyword:"ty\
pe",params:{type:"null"}};s===null?s=[b]:s.push(b),e++}var i=O===e;if(i&&f?(f=!1,g=[g,1]):i&&(f=!0,g=1),f)e=h,s!==null&&(h?s.length=h:s=null);else{let b={instancePath:t+
"/session",schemaPath:"#/properties/session/oneOf",keyword:"oneOf",params:{passingSchemas:g}};return s===null?s=[b]:s.push(b),e++,j.errors=s,!1}var o=v===e}else
var o=!0;if(o)if(r.files!==void 0){let y=r.files,v=e,h=e,f=!1,g=null,w=e;A(y,{instancePath:t+"/files",parentData:r,parentDataProperty:"files",rootData:p})||(s=s===
null?A.errors:s.concat(A.errors),e=s.length);var l=w===e;l&&(f=!0,g=0);let O=e;if(y!==null){let b={instancePath:t+"/files",schemaPath:"#/properties/files/oneOf/\
1/type",keyword:"type",params:{type:"null"}};s===null?s=[b]:s.push(b),e++}var l=O===e;if(l&&f?(f=!1,g=[g,1]):l&&(f=!0,g=1),f)e=h,s!==null&&(h?s.length=h:s=null);else{
let b={instancePath:t+"/files",schemaPath:"#/properties/files/oneOf",keyword:"oneOf",params:{passingSchemas:g}};return s===null?s=[b]:s.push(b),e++,j.errors=s,!1}
var o=v===e}else var o=!0}}}}else return j.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return j.errors=s,e===0}var G=N;function C(r,{instancePath:t="",parentData:n,parentDataProperty:a,rootData:p=r}={}){let s=null,e=0;return r&&typeof r=="object"&&!Array.isArray(r)?(C.errors=s,e===
0):(C.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}function N(r,{instancePath:t="",parentData:n,parentDataProperty:a,
rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let i;if(r.type===void 0&&(i="type")||r.message===void 0&&(i="message"))return N.
errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:i}}],!1;if(r.type!==void 0){let l=e;if(r.type!=="craft-embed:mcp")return N.
errors=[{instancePath:t+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:mcp"}}],!1;var o=l===e}else var o=!0;if(o)
if(r.message!==void 0){let l=e;C(r.message,{instancePath:t+"/message",parentData:r,parentDataProperty:"message",rootData:p})||(s=s===null?C.errors:s.concat(C.errors),
e=s.length);var o=l===e}else var o=!0}else return N.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return N.errors=s,e===
0}var K=P,L={type:"object",required:["type","app","title","state","mcp","expires"],properties:{type:{type:"string",enum:["craft-embed:session","craft-hub:session"]},
app:{type:"string"},title:{type:"string"},state:{$ref:"#/$defs/PageState"},mcp:{type:["string","null"]},expires:{type:["number","null"]},direct:{type:"boolean"},
files:{type:"boolean"},error:{type:"string",minLength:1}}};var cr={type:"string",enum:["off","connecting","on","replaced","expired","unsupported"]};function T(r,{instancePath:t="",parentData:n,parentDataProperty:a,rootData:p=r}={}){
let s=null,e=0;return typeof r!="string"?(T.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):r==="off"||r==="connecting"||
r==="on"||r==="replaced"||r==="expired"||r==="unsupported"?(T.errors=s,e===0):(T.errors=[{instancePath:t,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:cr.
enum}}],!1)}function U(r,{instancePath:t="",parentData:n,parentDataProperty:a,rootData:p=r}={}){let s=null,e=0,o=e,i=!1,l=e;T(r,{instancePath:t,parentData:n,parentDataProperty:a,
rootData:p})||(s=s===null?T.errors:s.concat(T.errors),e=s.length);var c=l===e;if(i=i||c,!i){let m=e;if(typeof r!="string"){let u={instancePath:t,schemaPath:"#/a\
nyOf/1/type",keyword:"type",params:{type:"string"}};s===null?s=[u]:s.push(u),e++}var c=m===e;i=i||c}if(i)e=o,s!==null&&(o?s.length=o:s=null);else{let m={instancePath:t,
schemaPath:"#/anyOf",keyword:"anyOf",params:{}};return s===null?s=[m]:s.push(m),e++,U.errors=s,!1}return U.errors=s,e===0}function P(r,{instancePath:t="",parentData:n,
parentDataProperty:a,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let i;if(r.type===void 0&&(i="type")||r.app===void 0&&
(i="app")||r.title===void 0&&(i="title")||r.state===void 0&&(i="state")||r.mcp===void 0&&(i="mcp")||r.expires===void 0&&(i="expires"))return P.errors=[{instancePath:t,
schemaPath:"#/required",keyword:"required",params:{missingProperty:i}}],!1;if(r.type!==void 0){let l=r.type,c=e;if(typeof l!="string")return P.errors=[{instancePath:t+
"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;if(!(l==="craft-embed:session"||l==="craft-hub:session"))return P.errors=
[{instancePath:t+"/type",schemaPath:"#/properties/type/enum",keyword:"enum",params:{allowedValues:L.properties.type.enum}}],!1;var o=c===e}else var o=!0;if(o){if(r.
app!==void 0){let c=e;if(typeof r.app!="string")return P.errors=[{instancePath:t+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],
!1;var o=c===e}else var o=!0;if(o){if(r.title!==void 0){let m=e;if(typeof r.title!="string")return P.errors=[{instancePath:t+"/title",schemaPath:"#/properties/t\
itle/type",keyword:"type",params:{type:"string"}}],!1;var o=m===e}else var o=!0;if(o){if(r.state!==void 0){let k=e;U(r.state,{instancePath:t+"/state",parentData:r,
parentDataProperty:"state",rootData:p})||(s=s===null?U.errors:s.concat(U.errors),e=s.length);var o=k===e}else var o=!0;if(o){if(r.mcp!==void 0){let u=r.mcp,y=e;
if(typeof u!="string"&&u!==null)return P.errors=[{instancePath:t+"/mcp",schemaPath:"#/properties/mcp/type",keyword:"type",params:{type:L.properties.mcp.type}}],
!1;var o=y===e}else var o=!0;if(o){if(r.expires!==void 0){let y=r.expires,v=e;if(!(typeof y=="number"&&isFinite(y))&&y!==null)return P.errors=[{instancePath:t+"\
/expires",schemaPath:"#/properties/expires/type",keyword:"type",params:{type:L.properties.expires.type}}],!1;var o=v===e}else var o=!0;if(o){if(r.direct!==void 0){
let v=e;if(typeof r.direct!="boolean")return P.errors=[{instancePath:t+"/direct",schemaPath:"#/properties/direct/type",keyword:"type",params:{type:"boolean"}}],
!1;var o=v===e}else var o=!0;if(o){if(r.files!==void 0){let h=e;if(typeof r.files!="boolean")return P.errors=[{instancePath:t+"/files",schemaPath:"#/properties/\
files/type",keyword:"type",params:{type:"boolean"}}],!1;var o=h===e}else var o=!0;if(o)if(r.error!==void 0){let h=r.error,f=e;if(e===f)if(typeof h=="string"){if(h.
length<1)return P.errors=[{instancePath:t+"/error",schemaPath:"#/properties/error/minLength",keyword:"minLength",params:{limit:1}}],!1}else return P.errors=[{instancePath:t+
"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],!1;var o=f===e}else var o=!0}}}}}}}}else return P.errors=[{instancePath:t,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return P.errors=s,e===0}var Q=V;var fr={type:"string",enum:["2.0"]};function S(r,{instancePath:t="",parentData:n,parentDataProperty:a,rootData:p=r}={}){let s=null,e=0;return typeof r!="string"?
(S.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):r!=="2.0"?(S.errors=[{instancePath:t,schemaPath:"#/enum",keyword:"enu\
m",params:{allowedValues:fr.enum}}],!1):(S.errors=s,e===0)}var X={type:["string","number"]};function E(r,{instancePath:t="",parentData:n,parentDataProperty:a,rootData:p=r}={}){
let s=null,e=0;return typeof r!="string"&&!(typeof r=="number"&&isFinite(r))?(E.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:X.type}}],
!1):(E.errors=s,e===0)}function V(r,{instancePath:t="",parentData:n,parentDataProperty:a,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.
isArray(r)){let l;if(r.jsonrpc===void 0&&(l="jsonrpc"))return V.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:l}}],
!1;if(r.jsonrpc!==void 0){let c=e;S(r.jsonrpc,{instancePath:t+"/jsonrpc",parentData:r,parentDataProperty:"jsonrpc",rootData:p})||(s=s===null?S.errors:s.concat(S.
errors),e=s.length);var o=c===e}else var o=!0;if(o){if(r.id!==void 0){let m=r.id,k=e,u=e,y=!1,v=null,h=e;E(m,{instancePath:t+"/id",parentData:r,parentDataProperty:"\
id",rootData:p})||(s=s===null?E.errors:s.concat(E.errors),e=s.length);var i=h===e;i&&(y=!0,v=0);let f=e;if(m!==null){let w={instancePath:t+"/id",schemaPath:"#/p\
roperties/id/oneOf/1/type",keyword:"type",params:{type:"null"}};s===null?s=[w]:s.push(w),e++}var i=f===e;if(i&&y?(y=!1,v=[v,1]):i&&(y=!0,v=1),y)e=u,s!==null&&(u?
s.length=u:s=null);else{let w={instancePath:t+"/id",schemaPath:"#/properties/id/oneOf",keyword:"oneOf",params:{passingSchemas:v}};return s===null?s=[w]:s.push(w),
e++,V.errors=s,!1}var o=k===e}else var o=!0;if(o){if(r.method!==void 0){let k=e;if(typeof r.method!="string")return V.errors=[{instancePath:t+"/method",schemaPath:"\
#/properties/method/type",keyword:"type",params:{type:"string"}}],!1;var o=k===e}else var o=!0;if(o){if(r.params!==void 0){let u=e;d(r.params,{instancePath:t+"/\
params",parentData:r,parentDataProperty:"params",rootData:p})||(s=s===null?d.errors:s.concat(d.errors),e=s.length);var o=u===e}else var o=!0;if(o){if(r.result!==
void 0){let y=e;d(r.result,{instancePath:t+"/result",parentData:r,parentDataProperty:"result",rootData:p})||(s=s===null?d.errors:s.concat(d.errors),e=s.length);
var o=y===e}else var o=!0;if(o)if(r.error!==void 0){let y=e;d(r.error,{instancePath:t+"/error",parentData:r,parentDataProperty:"error",rootData:p})||(s=s===null?
d.errors:s.concat(d.errors),e=s.length);var o=y===e}else var o=!0}}}}}else return V.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"obj\
ect"}}],!1;return V.errors=s,e===0}function $(r,{instancePath:t="",parentData:n,parentDataProperty:a,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.toolsListChanged!==
void 0){let i=e;if(typeof r.toolsListChanged!="boolean")return $.errors=[{instancePath:t+"/toolsListChanged",schemaPath:"#/properties/toolsListChanged/type",keyword:"\
type",params:{type:"boolean"}}],!1;var o=i===e}else var o=!0;if(o){if(r.promptsListChanged!==void 0){let l=e;if(typeof r.promptsListChanged!="boolean")return $.
errors=[{instancePath:t+"/promptsListChanged",schemaPath:"#/properties/promptsListChanged/type",keyword:"type",params:{type:"boolean"}}],!1;var o=l===e}else var o=!0;
if(o)if(r.resourcesListChanged!==void 0){let l=e;if(typeof r.resourcesListChanged!="boolean")return $.errors=[{instancePath:t+"/resourcesListChanged",schemaPath:"\
#/properties/resourcesListChanged/type",keyword:"type",params:{type:"boolean"}}],!1;var o=l===e}else var o=!0}}else return $.errors=[{instancePath:t,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return $.errors=s,e===0}var Y=M;function M(r,{instancePath:t="",parentData:n,parentDataProperty:a,rootData:p=r}={}){let s=null,e=0;return typeof r!="string"&&!(typeof r=="number"&&isFinite(
r))?(M.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:X.type}}],!1):(M.errors=s,e===0)}var J=x;function x(r,{instancePath:t="",parentData:n,parentDataProperty:a,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r._meta!==
void 0){let i=e;d(r._meta,{instancePath:t+"/_meta",parentData:r,parentDataProperty:"_meta",rootData:p})||(s=s===null?d.errors:s.concat(d.errors),e=s.length);var o=i===
e}else var o=!0;if(o){if(r.name!==void 0){let l=e;if(typeof r.name!="string")return x.errors=[{instancePath:t+"/name",schemaPath:"#/properties/name/type",keyword:"\
type",params:{type:"string"}}],!1;var o=l===e}else var o=!0;if(o){if(r.arguments!==void 0){let c=e;d(r.arguments,{instancePath:t+"/arguments",parentData:r,parentDataProperty:"\
arguments",rootData:p})||(s=s===null?d.errors:s.concat(d.errors),e=s.length);var o=c===e}else var o=!0;if(o){if(r.uri!==void 0){let m=e;if(typeof r.uri!="string")
return x.errors=[{instancePath:t+"/uri",schemaPath:"#/properties/uri/type",keyword:"type",params:{type:"string"}}],!1;var o=m===e}else var o=!0;if(o){if(r.ref!==
void 0){let k=e;_(r.ref,{instancePath:t+"/ref",parentData:r,parentDataProperty:"ref",rootData:p})||(s=s===null?_.errors:s.concat(_.errors),e=s.length);var o=k===
e}else var o=!0;if(o){if(r.argument!==void 0){let u=e;d(r.argument,{instancePath:t+"/argument",parentData:r,parentDataProperty:"argument",rootData:p})||(s=s===null?
d.errors:s.concat(d.errors),e=s.length);var o=u===e}else var o=!0;if(o){if(r.context!==void 0){let y=e;d(r.context,{instancePath:t+"/context",parentData:r,parentDataProperty:"\
context",rootData:p})||(s=s===null?d.errors:s.concat(d.errors),e=s.length);var o=y===e}else var o=!0;if(o){if(r.protocolVersion!==void 0){let v=e;if(typeof r.protocolVersion!=
"string")return x.errors=[{instancePath:t+"/protocolVersion",schemaPath:"#/properties/protocolVersion/type",keyword:"type",params:{type:"string"}}],!1;var o=v===
e}else var o=!0;if(o){if(r.notifications!==void 0){let h=e;$(r.notifications,{instancePath:t+"/notifications",parentData:r,parentDataProperty:"notifications",rootData:p})||
(s=s===null?$.errors:s.concat($.errors),e=s.length);var o=h===e}else var o=!0;if(o){if(r.requestId!==void 0){let f=e;E(r.requestId,{instancePath:t+"/requestId",
parentData:r,parentDataProperty:"requestId",rootData:p})||(s=s===null?E.errors:s.concat(E.errors),e=s.length);var o=f===e}else var o=!0;if(o)if(r.cursor!==void 0){
let f=e;if(typeof r.cursor!="string")return x.errors=[{instancePath:t+"/cursor",schemaPath:"#/properties/cursor/type",keyword:"type",params:{type:"string"}}],!1;
var o=f===e}else var o=!0}}}}}}}}}}else return x.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return x.errors=s,e===0}var vr=/^[a-z][a-z0-9+.-]*:\/\/(?:[a-z0-9*._-]+|\[[0-9a-f:.]+\])(?::\d{1,5})?$/i;function W(r){let t=r.map(n=>{let a=n.trim().replace(/\/$/,"");if(!vr.test(a))throw new TypeError(
`craft-embed: ${JSON.stringify(n)} is not an origin pattern. Write scheme://host[:port], with * in the host only.`);return new RegExp(`^${a.replace(/[.+[\]]/g,"\
\\$&").replaceAll("*","[a-z0-9.-]+")}$`,"i")});return n=>t.some(a=>a.test(n))}var Z="_embed/config.json",mr=1e4;function er(r){let t=W(r);return async n=>t(n)}function tr(){let r=rr();return async t=>(await r)(t)?!0:(r=rr(),(await r)(t))}
async function rr(){try{let r=await fetch(Z,{cache:"no-store",signal:AbortSignal.timeout(mr)});if(!r.ok)throw new Error(`the server answered ${r.status}`);let t=await r.
json();if(!z(t))throw new Error("it needs `origins`, a list of strings, and `files`, a boolean");return W(t.origins)}catch(r){return console.error(`craft-embed:\
 no parent is allowed, because ${Z} cannot be used. ${String(r)}`),()=>!1}}var ur=/^[\w.-]{1,128}$/,F=class{#r=new Map;#t;constructor(t){this.#t=t}add(t,n){let{name:a}=t,p=this.#r.has(a)?"the name is taken":dr(t);if(p)throw new DOMException(
`craft-embed: cannot register ${JSON.stringify(a)}: ${p}.`,"InvalidStateError");n?.throwIfAborted();let{title:s,description:e,annotations:o}=t,i=pr({name:a,title:s,
description:e,inputSchema:{type:"object",...t.inputSchema},annotations:o});this.#r.set(a,{tool:t,listing:i}),n?.addEventListener("abort",()=>{this.#r.delete(a),
this.#t()}),this.#t()}find(t){return this.#r.get(t)?.tool}list(){return Array.from(this.#r.values(),t=>t.listing)}};function dr({name:r,description:t,inputSchema:n={},
execute:a}){if(typeof r!="string"||!ur.test(r))return"a name is 1 to 128 letters, digits, _, - or .";if(typeof t!="string"||!t.trim())return"the description is \
empty";if(typeof a!="function")return"execute is not a function";if(typeof n!="object"||n&&"type"in n&&n.type!=="object")return"inputSchema must describe an obj\
ect"}async function ir(r,t,n){let a;try{a=await r.execute(t,n)}catch(p){return sr(or(p))}try{return hr(a)}catch(p){return sr(`${r.name} ran, but its result cann\
ot be sent as JSON: ${or(p)}`)}}function hr(r){if(r===void 0)return{content:[]};if(typeof r=="object"&&r&&"content"in r&&Array.isArray(r.content))return pr(r);let t=typeof r==
"string"?r:JSON.stringify(r);if(t===void 0)throw new TypeError(`it is a ${typeof r}`);return{content:[{type:"text",text:t}]}}function sr(r){return{content:[{type:"\
text",text:r}],isError:!0}}function or(r){let t=typeof r=="object"&&r&&"message"in r?r.message:r;return typeof t=="string"&&t||"The tool failed without a messag\
e."}function pr(r){return JSON.parse(JSON.stringify(r))}var lr="2025-11-25",gr=["2025-03-26","2025-06-18",lr],nr=-32600,wr=-32601,ar=-32602,I=class{tools=new F(()=>this.#c());#r=new Map;#t;#o;#i=!1;#p;constructor(t,n){
this.#t=t,this.#o=n}receive(t){if(!Q(t)){"id"in t&&Y(t.id)&&this.#s(t.id,nr,"Not a JSON-RPC 2.0 request.");return}let{id:n,method:a,params:p={}}=t;a!==void 0&&(n==
null?a==="notifications/cancelled"&&J(p)&&p.requestId!==void 0&&this.#n(p.requestId):J(p)?this.#a(n,a,p):this.#s(n,ar,`A parameter of ${a} has the wrong type.`))}#a(t,n,a){
switch(n){case"initialize":return this.#e({id:t,result:this.#l(a)});case"ping":return this.#e({id:t,result:{}});case"tools/list":return this.#e({id:t,result:{tools:this.
tools.list()}});case"tools/call":return void this.#y(t,a);default:return this.#s(t,wr,`Method not found: ${n}`)}}#l({protocolVersion:t}){for(let s of this.#r.keys())
this.#n(s);this.#i=!0;let{app:n,title:a,instructions:p}=this.#t;return{protocolVersion:gr.find(s=>s===t)??lr,capabilities:{tools:{listChanged:!0}},serverInfo:{name:n,
title:a,version:"1"},...p&&{instructions:p}}}async#y(t,{name:n="",arguments:a={},_meta:p}){let s=this.tools.find(n);if(!s)return this.#s(t,ar,`Unknown tool: ${JSON.
stringify(n)}`);if(this.#r.has(t))return this.#s(t,nr,`Request ${t} is already running.`);let e=new AbortController;this.#r.set(t,e);let o=()=>this.#r.get(t)===
e,i=p?.progressToken,l=await ir(s,a,{signal:e.signal,progress:(c,m,k)=>{if(i===void 0||!o()||!Number.isFinite(c))return;let u={progressToken:i,progress:c};Number.
isFinite(m)&&(u.total=m),typeof k=="string"&&(u.message=k),this.#e({method:"notifications/progress",params:u})}});o()&&(this.#r.delete(t),this.#e({id:t,result:l}))}#n(t){
let n=this.#r.get(t);this.#r.delete(t),n?.abort()}#c(){this.#i&&(this.#p??=window.setTimeout(()=>{this.#p=void 0,this.#e({method:"notifications/tools/list_chang\
ed"})}))}#s(t,n,a){this.#e({id:t,error:{code:n,message:a}})}#e(t){this.#o({jsonrpc:"2.0",...t})}};var kr={state:"unsupported",error:"This page serves its tools in direct mode, which the panel does not offer. Update the editor extension."};function yr(r){let{
app:t,title:n,origins:a,relay:p=!1}=r;if(typeof t!="string"||!/^[a-z0-9-]+$/.test(t)||t==="craft")throw new TypeError(`craft-embed: app is ${JSON.stringify(t)}.\
 Use a-z, 0-9 and -, and not "craft".`);if(typeof n!="string"||!n)throw new TypeError("craft-embed: title must be a non-empty string.");if(a!==void 0&&!Array.isArray(
a))throw new TypeError("craft-embed: origins must be an array.");let s=a&&er(a),e=new I(r,y=>c({type:"craft-embed:mcp",message:y})),o=new Set,i={state:"off"},l;
function c(y){l&&window.parent.postMessage(y,l.origin)}function m({state:y,mcp:v=null,expires:h=null,error:f}){return{type:"craft-embed:session",app:t,title:n,state:y,
mcp:v,expires:h,direct:!p,...f&&{error:f}}}function k(y,v){l={origin:y,hello:v};for(let f of o)try{f(v)}catch(g){reportError(g)}let h=v.direct?{state:"on"}:kr;c(
m(p?i:h))}function u(){let y=s??tr(),v;async function h(f){let g=await y(f),w=v;if(v=void 0,g&&w)return k(f,w);let O={type:"craft-embed:refused",app:t,origin:f};
window.parent.postMessage(O,f==="null"?"*":f)}window.addEventListener("message",({source:f,origin:g,data:w})=>{if(f===window.parent)if(B(w)){if(g===l?.origin)return k(
g,w);let O=v!==void 0;v=w,O||h(g)}else!p&&g===l?.origin&&l.hello.direct&&G(w)&&e.receive(w.message)})}return window.parent!==window&&u(),{async registerTool(y,{
signal:v}={}){if(p)throw new DOMException("craft-embed: a relay page's tools come from its relay.","InvalidStateError");e.tools.add(y,v)},report(y){if(!p)throw new TypeError(
"craft-embed: report is for pages that set `relay`.");if(!K(m(y)))throw new TypeError("craft-embed: in a report, state, mcp and error are strings, and expires i\
s a number.");i={...y},c(m(i))},onHello(y){return o.add(y),l&&y(l.hello),()=>{o.delete(y)}}}}var{app:H,title:Pr,origins:br,instructions:_r,relay:Dr}=document.currentScript?.dataset??{};if(!H)throw new TypeError('craft-embed: load this file with a plain \
<script> tag that has data-app="<app id>".');window.craftEmbed=yr({app:H,title:Pr??H,origins:br?.split(",").filter(r=>r.trim()),instructions:_r,relay:Dr!==void 0});})();
