"use strict";(()=>{function D(r,{instancePath:t="",parentData:n,parentDataProperty:a,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let i;if(r.
type===void 0&&(i="type"))return D.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:i}}],!1;if(r.type!==void 0){let l=e;
if(typeof r.type!="string")return D.errors=[{instancePath:t+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;var o=l===e}else
var o=!0;if(o){if(r.name!==void 0){let c=e;if(typeof r.name!="string")return D.errors=[{instancePath:t+"/name",schemaPath:"#/properties/name/type",keyword:"type",
params:{type:"string"}}],!1;var o=c===e}else var o=!0;if(o)if(r.uri!==void 0){let c=e;if(typeof r.uri!="string")return D.errors=[{instancePath:t+"/uri",schemaPath:"\
#/properties/uri/type",keyword:"type",params:{type:"string"}}],!1;var o=c===e}else var o=!0}}else return D.errors=[{instancePath:t,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return D.errors=s,e===0}function m(r,{instancePath:t="",parentData:n,parentDataProperty:a,rootData:p=r}={}){let s=null,e=0;return r&&typeof r=="object"&&!Array.isArray(r)?(m.errors=s,e===
0):(m.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}var G=x;function x(r,{instancePath:t="",parentData:n,parentDataProperty:a,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let l;if(r.
origins===void 0&&(l="origins")||r.files===void 0&&(l="files"))return x.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:l}}],
!1;if(r.origins!==void 0){let c=r.origins,u=e;if(e===u)if(Array.isArray(c)){var o=!0;let d=c.length;for(let y=0;y<d;y++){let v=e;if(typeof c[y]!="string")return x.
errors=[{instancePath:t+"/origins/"+y,schemaPath:"#/properties/origins/items/type",keyword:"type",params:{type:"string"}}],!1;var o=v===e;if(!o)break}}else return x.
errors=[{instancePath:t+"/origins",schemaPath:"#/properties/origins/type",keyword:"type",params:{type:"array"}}],!1;var i=u===e}else var i=!0;if(i)if(r.files!==
void 0){let c=e;if(typeof r.files!="boolean")return x.errors=[{instancePath:t+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type:"boolean"}}],
!1;var i=c===e}else var i=!0}else return x.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return x.errors=s,e===0}var B=q;function $(r,{instancePath:t="",parentData:n,parentDataProperty:a,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let i;if(r.
id===void 0&&(i="id")||r.name===void 0&&(i="name"))return $.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:i}}],!1;if(r.
id!==void 0){let l=e;if(typeof r.id!="string")return $.errors=[{instancePath:t+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;
var o=l===e}else var o=!0;if(o)if(r.name!==void 0){let l=e;if(typeof r.name!="string")return $.errors=[{instancePath:t+"/name",schemaPath:"#/properties/name/typ\
e",keyword:"type",params:{type:"string"}}],!1;var o=l===e}else var o=!0}else return $.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"o\
bject"}}],!1;return $.errors=s,e===0}function A(r,{instancePath:t="",parentData:n,parentDataProperty:a,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let i;if(r.
tab===void 0&&(i="tab")||r.mcp===void 0&&(i="mcp")||r.expires===void 0&&(i="expires"))return A.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",
params:{missingProperty:i}}],!1;if(r.tab!==void 0){let l=e;if(typeof r.tab!="string")return A.errors=[{instancePath:t+"/tab",schemaPath:"#/properties/tab/type",
keyword:"type",params:{type:"string"}}],!1;var o=l===e}else var o=!0;if(o){if(r.mcp!==void 0){let c=e;if(typeof r.mcp!="string")return A.errors=[{instancePath:t+
"/mcp",schemaPath:"#/properties/mcp/type",keyword:"type",params:{type:"string"}}],!1;var o=c===e}else var o=!0;if(o)if(r.expires!==void 0){let c=r.expires,u=e;if(!(typeof c==
"number"&&isFinite(c)))return A.errors=[{instancePath:t+"/expires",schemaPath:"#/properties/expires/type",keyword:"type",params:{type:"number"}}],!1;var o=u===e}else
var o=!0}}else return A.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return A.errors=s,e===0}function j(r,{instancePath:t="",parentData:n,parentDataProperty:a,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let i;if(r.
label===void 0&&(i="label")||r.name===void 0&&(i="name")||r.readOnly===void 0&&(i="readOnly"))return j.errors=[{instancePath:t,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:i}}],!1;if(r.label!==void 0){let l=e;if(typeof r.label!="string")return j.errors=[{instancePath:t+"/label",schemaPath:"#/prope\
rties/label/type",keyword:"type",params:{type:"string"}}],!1;var o=l===e}else var o=!0;if(o){if(r.name!==void 0){let c=e;if(typeof r.name!="string")return j.errors=
[{instancePath:t+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var o=c===e}else var o=!0;if(o)if(r.readOnly!==void 0){let c=e;
if(typeof r.readOnly!="boolean")return j.errors=[{instancePath:t+"/readOnly",schemaPath:"#/properties/readOnly/type",keyword:"type",params:{type:"boolean"}}],!1;
var o=c===e}else var o=!0}}else return j.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return j.errors=s,e===0}function q(r,{
instancePath:t="",parentData:n,parentDataProperty:a,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let c;if(r.type===void 0&&
(c="type"))return q.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:c}}],!1;if(r.type!==void 0){let u=e;if(r.type!=="\
craft-embed:hello")return q.errors=[{instancePath:t+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:hello"}}],!1;
var o=u===e}else var o=!0;if(o){if(r.direct!==void 0){let k=e;if(typeof r.direct!="boolean")return q.errors=[{instancePath:t+"/direct",schemaPath:"#/properties/\
direct/type",keyword:"type",params:{type:"boolean"}}],!1;var o=k===e}else var o=!0;if(o){if(r.workspace!==void 0){let d=e;$(r.workspace,{instancePath:t+"/worksp\
ace",parentData:r,parentDataProperty:"workspace",rootData:p})||(s=s===null?$.errors:s.concat($.errors),e=s.length);var o=d===e}else var o=!0;if(o){if(r.session!==
void 0){let y=r.session,v=e,h=e,f=!1,g=null,w=e;A(y,{instancePath:t+"/session",parentData:r,parentDataProperty:"session",rootData:p})||(s=s===null?A.errors:s.concat(
A.errors),e=s.length);var i=w===e;i&&(f=!0,g=0);let O=e;if(y!==null){let b={instancePath:t+"/session",schemaPath:"#/properties/session/oneOf/1/type",keyword:"ty\
pe",params:{type:"null"}};s===null?s=[b]:s.push(b),e++}var i=O===e;if(i&&f?(f=!1,g=[g,1]):i&&(f=!0,g=1),f)e=h,s!==null&&(h?s.length=h:s=null);else{let b={instancePath:t+
"/session",schemaPath:"#/properties/session/oneOf",keyword:"oneOf",params:{passingSchemas:g}};return s===null?s=[b]:s.push(b),e++,q.errors=s,!1}var o=v===e}else
var o=!0;if(o)if(r.files!==void 0){let y=r.files,v=e,h=e,f=!1,g=null,w=e;j(y,{instancePath:t+"/files",parentData:r,parentDataProperty:"files",rootData:p})||(s=s===
null?j.errors:s.concat(j.errors),e=s.length);var l=w===e;l&&(f=!0,g=0);let O=e;if(y!==null){let b={instancePath:t+"/files",schemaPath:"#/properties/files/oneOf/\
1/type",keyword:"type",params:{type:"null"}};s===null?s=[b]:s.push(b),e++}var l=O===e;if(l&&f?(f=!1,g=[g,1]):l&&(f=!0,g=1),f)e=h,s!==null&&(h?s.length=h:s=null);else{
let b={instancePath:t+"/files",schemaPath:"#/properties/files/oneOf",keyword:"oneOf",params:{passingSchemas:g}};return s===null?s=[b]:s.push(b),e++,q.errors=s,!1}
var o=v===e}else var o=!0}}}}else return q.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return q.errors=s,e===0}var K=N;function C(r,{instancePath:t="",parentData:n,parentDataProperty:a,rootData:p=r}={}){let s=null,e=0;return r&&typeof r=="object"&&!Array.isArray(r)?(C.errors=s,e===
0):(C.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}function N(r,{instancePath:t="",parentData:n,parentDataProperty:a,
rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let i;if(r.type===void 0&&(i="type")||r.message===void 0&&(i="message"))return N.
errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:i}}],!1;if(r.type!==void 0){let l=e;if(r.type!=="craft-embed:mcp")return N.
errors=[{instancePath:t+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:mcp"}}],!1;var o=l===e}else var o=!0;if(o)
if(r.message!==void 0){let l=e;C(r.message,{instancePath:t+"/message",parentData:r,parentDataProperty:"message",rootData:p})||(s=s===null?C.errors:s.concat(C.errors),
e=s.length);var o=l===e}else var o=!0}else return N.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return N.errors=s,e===
0}var Q=P,M={type:"object",required:["type","app","title","state","mcp","expires"],properties:{type:{type:"string",enum:["craft-embed:session","craft-hub:session"]},
app:{type:"string"},title:{type:"string"},state:{$ref:"#/$defs/PageState"},mcp:{type:["string","null"]},expires:{type:["number","null"]},direct:{type:"boolean"},
files:{type:"boolean"},error:{type:"string",minLength:1}}};var vr={type:"string",enum:["off","connecting","on","replaced","expired","unsupported"]};function S(r,{instancePath:t="",parentData:n,parentDataProperty:a,rootData:p=r}={}){
let s=null,e=0;return typeof r!="string"?(S.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):r==="off"||r==="connecting"||
r==="on"||r==="replaced"||r==="expired"||r==="unsupported"?(S.errors=s,e===0):(S.errors=[{instancePath:t,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:vr.
enum}}],!1)}function U(r,{instancePath:t="",parentData:n,parentDataProperty:a,rootData:p=r}={}){let s=null,e=0,o=e,i=!1,l=e;S(r,{instancePath:t,parentData:n,parentDataProperty:a,
rootData:p})||(s=s===null?S.errors:s.concat(S.errors),e=s.length);var c=l===e;if(i=i||c,!i){let u=e;if(typeof r!="string"){let d={instancePath:t,schemaPath:"#/a\
nyOf/1/type",keyword:"type",params:{type:"string"}};s===null?s=[d]:s.push(d),e++}var c=u===e;i=i||c}if(i)e=o,s!==null&&(o?s.length=o:s=null);else{let u={instancePath:t,
schemaPath:"#/anyOf",keyword:"anyOf",params:{}};return s===null?s=[u]:s.push(u),e++,U.errors=s,!1}return U.errors=s,e===0}function P(r,{instancePath:t="",parentData:n,
parentDataProperty:a,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let i;if(r.type===void 0&&(i="type")||r.app===void 0&&
(i="app")||r.title===void 0&&(i="title")||r.state===void 0&&(i="state")||r.mcp===void 0&&(i="mcp")||r.expires===void 0&&(i="expires"))return P.errors=[{instancePath:t,
schemaPath:"#/required",keyword:"required",params:{missingProperty:i}}],!1;if(r.type!==void 0){let l=r.type,c=e;if(typeof l!="string")return P.errors=[{instancePath:t+
"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;if(!(l==="craft-embed:session"||l==="craft-hub:session"))return P.errors=
[{instancePath:t+"/type",schemaPath:"#/properties/type/enum",keyword:"enum",params:{allowedValues:M.properties.type.enum}}],!1;var o=c===e}else var o=!0;if(o){if(r.
app!==void 0){let c=e;if(typeof r.app!="string")return P.errors=[{instancePath:t+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],
!1;var o=c===e}else var o=!0;if(o){if(r.title!==void 0){let u=e;if(typeof r.title!="string")return P.errors=[{instancePath:t+"/title",schemaPath:"#/properties/t\
itle/type",keyword:"type",params:{type:"string"}}],!1;var o=u===e}else var o=!0;if(o){if(r.state!==void 0){let k=e;U(r.state,{instancePath:t+"/state",parentData:r,
parentDataProperty:"state",rootData:p})||(s=s===null?U.errors:s.concat(U.errors),e=s.length);var o=k===e}else var o=!0;if(o){if(r.mcp!==void 0){let d=r.mcp,y=e;
if(typeof d!="string"&&d!==null)return P.errors=[{instancePath:t+"/mcp",schemaPath:"#/properties/mcp/type",keyword:"type",params:{type:M.properties.mcp.type}}],
!1;var o=y===e}else var o=!0;if(o){if(r.expires!==void 0){let y=r.expires,v=e;if(!(typeof y=="number"&&isFinite(y))&&y!==null)return P.errors=[{instancePath:t+"\
/expires",schemaPath:"#/properties/expires/type",keyword:"type",params:{type:M.properties.expires.type}}],!1;var o=v===e}else var o=!0;if(o){if(r.direct!==void 0){
let v=e;if(typeof r.direct!="boolean")return P.errors=[{instancePath:t+"/direct",schemaPath:"#/properties/direct/type",keyword:"type",params:{type:"boolean"}}],
!1;var o=v===e}else var o=!0;if(o){if(r.files!==void 0){let h=e;if(typeof r.files!="boolean")return P.errors=[{instancePath:t+"/files",schemaPath:"#/properties/\
files/type",keyword:"type",params:{type:"boolean"}}],!1;var o=h===e}else var o=!0;if(o)if(r.error!==void 0){let h=r.error,f=e;if(e===f)if(typeof h=="string"){if(h.
length<1)return P.errors=[{instancePath:t+"/error",schemaPath:"#/properties/error/minLength",keyword:"minLength",params:{limit:1}}],!1}else return P.errors=[{instancePath:t+
"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],!1;var o=f===e}else var o=!0}}}}}}}}else return P.errors=[{instancePath:t,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return P.errors=s,e===0}var X=V;var mr={type:"string",enum:["2.0"]};function T(r,{instancePath:t="",parentData:n,parentDataProperty:a,rootData:p=r}={}){let s=null,e=0;return typeof r!="string"?
(T.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):r!=="2.0"?(T.errors=[{instancePath:t,schemaPath:"#/enum",keyword:"enu\
m",params:{allowedValues:mr.enum}}],!1):(T.errors=s,e===0)}var Y={type:["string","number"]};function _(r,{instancePath:t="",parentData:n,parentDataProperty:a,rootData:p=r}={}){
let s=null,e=0;return typeof r!="string"&&!(typeof r=="number"&&isFinite(r))?(_.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:Y.type}}],
!1):(_.errors=s,e===0)}function V(r,{instancePath:t="",parentData:n,parentDataProperty:a,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.
isArray(r)){let l;if(r.jsonrpc===void 0&&(l="jsonrpc"))return V.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:l}}],
!1;if(r.jsonrpc!==void 0){let c=e;T(r.jsonrpc,{instancePath:t+"/jsonrpc",parentData:r,parentDataProperty:"jsonrpc",rootData:p})||(s=s===null?T.errors:s.concat(T.
errors),e=s.length);var o=c===e}else var o=!0;if(o){if(r.id!==void 0){let u=r.id,k=e,d=e,y=!1,v=null,h=e;_(u,{instancePath:t+"/id",parentData:r,parentDataProperty:"\
id",rootData:p})||(s=s===null?_.errors:s.concat(_.errors),e=s.length);var i=h===e;i&&(y=!0,v=0);let f=e;if(u!==null){let w={instancePath:t+"/id",schemaPath:"#/p\
roperties/id/oneOf/1/type",keyword:"type",params:{type:"null"}};s===null?s=[w]:s.push(w),e++}var i=f===e;if(i&&y?(y=!1,v=[v,1]):i&&(y=!0,v=1),y)e=d,s!==null&&(d?
s.length=d:s=null);else{let w={instancePath:t+"/id",schemaPath:"#/properties/id/oneOf",keyword:"oneOf",params:{passingSchemas:v}};return s===null?s=[w]:s.push(w),
e++,V.errors=s,!1}var o=k===e}else var o=!0;if(o){if(r.method!==void 0){let k=e;if(typeof r.method!="string")return V.errors=[{instancePath:t+"/method",schemaPath:"\
#/properties/method/type",keyword:"type",params:{type:"string"}}],!1;var o=k===e}else var o=!0;if(o){if(r.params!==void 0){let d=e;m(r.params,{instancePath:t+"/\
params",parentData:r,parentDataProperty:"params",rootData:p})||(s=s===null?m.errors:s.concat(m.errors),e=s.length);var o=d===e}else var o=!0;if(o){if(r.result!==
void 0){let y=e;m(r.result,{instancePath:t+"/result",parentData:r,parentDataProperty:"result",rootData:p})||(s=s===null?m.errors:s.concat(m.errors),e=s.length);
var o=y===e}else var o=!0;if(o)if(r.error!==void 0){let y=e;m(r.error,{instancePath:t+"/error",parentData:r,parentDataProperty:"error",rootData:p})||(s=s===null?
m.errors:s.concat(m.errors),e=s.length);var o=y===e}else var o=!0}}}}}else return V.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"obj\
ect"}}],!1;return V.errors=s,e===0}function E(r,{instancePath:t="",parentData:n,parentDataProperty:a,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.toolsListChanged!==
void 0){let i=e;if(typeof r.toolsListChanged!="boolean")return E.errors=[{instancePath:t+"/toolsListChanged",schemaPath:"#/properties/toolsListChanged/type",keyword:"\
type",params:{type:"boolean"}}],!1;var o=i===e}else var o=!0;if(o){if(r.promptsListChanged!==void 0){let l=e;if(typeof r.promptsListChanged!="boolean")return E.
errors=[{instancePath:t+"/promptsListChanged",schemaPath:"#/properties/promptsListChanged/type",keyword:"type",params:{type:"boolean"}}],!1;var o=l===e}else var o=!0;
if(o)if(r.resourcesListChanged!==void 0){let l=e;if(typeof r.resourcesListChanged!="boolean")return E.errors=[{instancePath:t+"/resourcesListChanged",schemaPath:"\
#/properties/resourcesListChanged/type",keyword:"type",params:{type:"boolean"}}],!1;var o=l===e}else var o=!0}}else return E.errors=[{instancePath:t,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return E.errors=s,e===0}var Z=J;function J(r,{instancePath:t="",parentData:n,parentDataProperty:a,rootData:p=r}={}){let s=null,e=0;return typeof r!="string"&&!(typeof r=="number"&&isFinite(
r))?(J.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:Y.type}}],!1):(J.errors=s,e===0)}var rr=I;function I(r,{instancePath:t="",parentData:n,parentDataProperty:a,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.progressToken!==
void 0){let i=e;_(r.progressToken,{instancePath:t+"/progressToken",parentData:r,parentDataProperty:"progressToken",rootData:p})||(s=s===null?_.errors:s.concat(_.
errors),e=s.length);var o=i===e}else var o=!0;if(o){if(r["io.modelcontextprotocol/protocolVersion"]!==void 0){let l=e;if(typeof r["io.modelcontextprotocol/proto\
colVersion"]!="string")return I.errors=[{instancePath:t+"/io.modelcontextprotocol~1protocolVersion",schemaPath:"#/properties/io.modelcontextprotocol~1protocolVe\
rsion/type",keyword:"type",params:{type:"string"}}],!1;var o=l===e}else var o=!0;if(o)if(r["io.modelcontextprotocol/clientCapabilities"]!==void 0){let l=e;m(r["\
io.modelcontextprotocol/clientCapabilities"],{instancePath:t+"/io.modelcontextprotocol~1clientCapabilities",parentData:r,parentDataProperty:"io.modelcontextprot\
ocol/clientCapabilities",rootData:p})||(s=s===null?m.errors:s.concat(m.errors),e=s.length);var o=l===e}else var o=!0}}else return I.errors=[{instancePath:t,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return I.errors=s,e===0}var W=R;function R(r,{instancePath:t="",parentData:n,parentDataProperty:a,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r._meta!==
void 0){let i=e;m(r._meta,{instancePath:t+"/_meta",parentData:r,parentDataProperty:"_meta",rootData:p})||(s=s===null?m.errors:s.concat(m.errors),e=s.length);var o=i===
e}else var o=!0;if(o){if(r.name!==void 0){let l=e;if(typeof r.name!="string")return R.errors=[{instancePath:t+"/name",schemaPath:"#/properties/name/type",keyword:"\
type",params:{type:"string"}}],!1;var o=l===e}else var o=!0;if(o){if(r.arguments!==void 0){let c=e;m(r.arguments,{instancePath:t+"/arguments",parentData:r,parentDataProperty:"\
arguments",rootData:p})||(s=s===null?m.errors:s.concat(m.errors),e=s.length);var o=c===e}else var o=!0;if(o){if(r.uri!==void 0){let u=e;if(typeof r.uri!="string")
return R.errors=[{instancePath:t+"/uri",schemaPath:"#/properties/uri/type",keyword:"type",params:{type:"string"}}],!1;var o=u===e}else var o=!0;if(o){if(r.ref!==
void 0){let k=e;D(r.ref,{instancePath:t+"/ref",parentData:r,parentDataProperty:"ref",rootData:p})||(s=s===null?D.errors:s.concat(D.errors),e=s.length);var o=k===
e}else var o=!0;if(o){if(r.argument!==void 0){let d=e;m(r.argument,{instancePath:t+"/argument",parentData:r,parentDataProperty:"argument",rootData:p})||(s=s===null?
m.errors:s.concat(m.errors),e=s.length);var o=d===e}else var o=!0;if(o){if(r.context!==void 0){let y=e;m(r.context,{instancePath:t+"/context",parentData:r,parentDataProperty:"\
context",rootData:p})||(s=s===null?m.errors:s.concat(m.errors),e=s.length);var o=y===e}else var o=!0;if(o){if(r.protocolVersion!==void 0){let v=e;if(typeof r.protocolVersion!=
"string")return R.errors=[{instancePath:t+"/protocolVersion",schemaPath:"#/properties/protocolVersion/type",keyword:"type",params:{type:"string"}}],!1;var o=v===
e}else var o=!0;if(o){if(r.notifications!==void 0){let h=e;E(r.notifications,{instancePath:t+"/notifications",parentData:r,parentDataProperty:"notifications",rootData:p})||
(s=s===null?E.errors:s.concat(E.errors),e=s.length);var o=h===e}else var o=!0;if(o){if(r.requestId!==void 0){let f=e;_(r.requestId,{instancePath:t+"/requestId",
parentData:r,parentDataProperty:"requestId",rootData:p})||(s=s===null?_.errors:s.concat(_.errors),e=s.length);var o=f===e}else var o=!0;if(o)if(r.cursor!==void 0){
let f=e;if(typeof r.cursor!="string")return R.errors=[{instancePath:t+"/cursor",schemaPath:"#/properties/cursor/type",keyword:"type",params:{type:"string"}}],!1;
var o=f===e}else var o=!0}}}}}}}}}}else return R.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return R.errors=s,e===0}var ur=/^[a-z][a-z0-9+.-]*:\/\/(?:[a-z0-9*._-]+|\[[0-9a-f:.]+\])(?::\d{1,5})?$/i;function H(r){let t=r.map(n=>{let a=n.trim().replace(/\/$/,"");if(!ur.test(a))throw new TypeError(
`craft-embed: ${JSON.stringify(n)} is not an origin pattern. Write scheme://host[:port], with * in the host only.`);return new RegExp(`^${a.replace(/[.+[\]]/g,"\
\\$&").replaceAll("*","[a-z0-9.-]+")}$`,"i")});return n=>t.some(a=>a.test(n))}var er="_embed/config.json",dr=1e4;function sr(r){let t=H(r);return async n=>t(n)}function or(){let r=tr();return async t=>(await r)(t)?!0:(r=tr(),(await r)(t))}
async function tr(){try{let r=await fetch(er,{cache:"no-store",signal:AbortSignal.timeout(dr)});if(!r.ok)throw new Error(`the server answered ${r.status}`);let t=await r.
json();if(!G(t))throw new Error("it needs `origins`, a list of strings, and `files`, a boolean");return H(t.origins)}catch(r){return console.error(`craft-embed:\
 no parent is allowed, because ${er} cannot be used. ${String(r)}`),()=>!1}}var hr=/^[\w.-]{1,128}$/,F=class{#r=new Map;#t;constructor(t){this.#t=t}add(t,n){let{name:a}=t,p=this.#r.has(a)?"the name is taken":gr(t);if(p)throw new DOMException(
`craft-embed: cannot register ${JSON.stringify(a)}: ${p}.`,"InvalidStateError");n?.throwIfAborted();let{title:s,description:e,annotations:o}=t,i=ar({name:a,title:s,
description:e,inputSchema:{type:"object",...t.inputSchema},annotations:o});this.#r.set(a,{tool:t,listing:i}),n?.addEventListener("abort",()=>{this.#r.delete(a),
this.#t()}),this.#t()}find(t){return this.#r.get(t)?.tool}list(){return Array.from(this.#r.values(),t=>t.listing)}};function gr({name:r,description:t,inputSchema:n={},
execute:a}){if(typeof r!="string"||!hr.test(r))return"a name is 1 to 128 letters, digits, _, - or .";if(typeof t!="string"||!t.trim())return"the description is \
empty";if(typeof a!="function")return"execute is not a function";if(typeof n!="object"||n&&"type"in n&&n.type!=="object")return"inputSchema must describe an obj\
ect"}async function nr(r,t,n){let a;try{a=await r.execute(t,n)}catch(p){return ir(pr(p))}try{return wr(a)}catch(p){return ir(`${r.name} ran, but its result cann\
ot be sent as JSON: ${pr(p)}`)}}function wr(r){if(r===void 0)return{content:[]};if(typeof r=="object"&&r&&"content"in r&&Array.isArray(r.content))return ar(r);let t=typeof r==
"string"?r:JSON.stringify(r);if(t===void 0)throw new TypeError(`it is a ${typeof r}`);return{content:[{type:"text",text:t}]}}function ir(r){return{content:[{type:"\
text",text:r}],isError:!0}}function pr(r){let t=typeof r=="object"&&r&&"message"in r?r.message:r;return typeof t=="string"&&t||"The tool failed without a messag\
e."}function ar(r){return JSON.parse(JSON.stringify(r))}var cr="2025-11-25",kr=["2025-03-26","2025-06-18",cr],lr=-32600,Pr=-32601,yr=-32602,L=class{tools=new F(()=>this.#c());#r=new Map;#t;#i;#p=!1;#o=!1;constructor(t,n){
this.#t=t,this.#i=n}receive(t){if(!X(t)){"id"in t&&Z(t.id)&&this.#s(t.id,lr,"Not a JSON-RPC 2.0 request.");return}let{id:n,method:a,params:p={}}=t;a!==void 0&&(n==
null?a==="notifications/cancelled"&&W(p)&&p.requestId!==void 0&&this.#n(p.requestId):W(p)?this.#a(n,a,p):this.#s(n,yr,`A parameter of ${a} has the wrong type.`))}#a(t,n,a){
switch(n){case"initialize":return this.#e({id:t,result:this.#l(a)});case"ping":return this.#e({id:t,result:{}});case"tools/list":return this.#e({id:t,result:{tools:this.
tools.list()}});case"tools/call":return void this.#y(t,a);default:return this.#s(t,Pr,`Method not found: ${n}`)}}#l({protocolVersion:t}){for(let s of this.#r.keys())
this.#n(s);this.#p=!0;let{app:n,title:a,instructions:p}=this.#t;return{protocolVersion:kr.find(s=>s===t)??cr,capabilities:{tools:{listChanged:!0}},serverInfo:{name:n,
title:a,version:"1"},...p&&{instructions:p}}}async#y(t,{name:n="",arguments:a={},_meta:p}){let s=this.tools.find(n);if(!s)return this.#s(t,yr,`Unknown tool: ${JSON.
stringify(n)}`);if(this.#r.has(t))return this.#s(t,lr,`Request ${t} is already running.`);let e=new AbortController;this.#r.set(t,e);let o=()=>this.#r.get(t)===
e,i=rr(p)?p.progressToken:void 0,l=await nr(s,a,{signal:e.signal,progress:(c,u,k)=>{if(i===void 0||!o()||!Number.isFinite(c))return;let d={progressToken:i,progress:c};
Number.isFinite(u)&&(d.total=u),typeof k=="string"&&(d.message=k),this.#e({method:"notifications/progress",params:d})}});o()&&(this.#r.delete(t),this.#e({id:t,result:l}))}#n(t){
let n=this.#r.get(t);this.#r.delete(t),n?.abort()}#c(){!this.#p||this.#o||(this.#o=!0,setTimeout(()=>{this.#o=!1,this.#e({method:"notifications/tools/list_chang\
ed"})}))}#s(t,n,a){this.#e({id:t,error:{code:n,message:a}})}#e(t){this.#i({jsonrpc:"2.0",...t})}};var br={state:"unsupported",error:"This page serves its tools in direct mode, which the panel does not offer. Update the editor extension."};function fr(r){let{
app:t,title:n,origins:a,relay:p=!1}=r;if(typeof t!="string"||!/^[a-z0-9-]+$/.test(t)||t==="craft")throw new TypeError(`craft-embed: app is ${JSON.stringify(t)}.\
 Use a-z, 0-9 and -, and not "craft".`);if(typeof n!="string"||!n)throw new TypeError("craft-embed: title must be a non-empty string.");if(a!==void 0&&!Array.isArray(
a))throw new TypeError("craft-embed: origins must be an array.");let s=a&&sr(a),e=new L(r,y=>c({type:"craft-embed:mcp",message:y})),o=new Set,i={state:"off"},l;
function c(y){l&&window.parent.postMessage(y,l.origin)}function u({state:y,mcp:v=null,expires:h=null,error:f}){return{type:"craft-embed:session",app:t,title:n,state:y,
mcp:v,expires:h,direct:!p,...f&&{error:f}}}function k(y,v){l={origin:y,hello:v};for(let f of o)try{f(v)}catch(g){reportError(g)}let h=v.direct?{state:"on"}:br;c(
u(p?i:h))}function d(){let y=s??or(),v;async function h(f){let g=await y(f),w=v;if(v=void 0,g&&w)return k(f,w);let O={type:"craft-embed:refused",app:t,origin:f};
window.parent.postMessage(O,f==="null"?"*":f)}window.addEventListener("message",({source:f,origin:g,data:w})=>{if(f===window.parent)if(B(w)){if(g===l?.origin)return k(
g,w);let O=v!==void 0;v=w,O||h(g)}else!p&&g===l?.origin&&l.hello.direct&&K(w)&&e.receive(w.message)})}return window.parent!==window&&d(),{async registerTool(y,{
signal:v}={}){if(p)throw new DOMException("craft-embed: a relay page's tools come from its relay.","InvalidStateError");e.tools.add(y,v)},report(y){if(!p)throw new TypeError(
"craft-embed: report is for pages that set `relay`.");if(!Q(u(y)))throw new TypeError("craft-embed: in a report, state, mcp and error are strings, and expires i\
s a number.");i={...y},c(u(i))},onHello(y){return o.add(y),l&&y(l.hello),()=>{o.delete(y)}}}}var{app:z,title:_r,origins:Dr,instructions:Ar,relay:jr}=document.currentScript?.dataset??{};if(!z)throw new TypeError('craft-embed: load this file with a plain \
<script> tag that has data-app="<app id>".');window.craftEmbed=fr({app:z,title:_r??z,origins:Dr?.split(",").filter(r=>r.trim()),instructions:Ar,relay:jr!==void 0});})();
