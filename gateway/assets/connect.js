"use strict";(()=>{function A(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
type===void 0&&(a="type"))return A.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(r.type!==void 0){let y=e;
if(typeof r.type!="string")return A.errors=[{instancePath:t+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;var o=y===e}else
var o=!0;if(o){if(r.name!==void 0){let l=e;if(typeof r.name!="string")return A.errors=[{instancePath:t+"/name",schemaPath:"#/properties/name/type",keyword:"type",
params:{type:"string"}}],!1;var o=l===e}else var o=!0;if(o)if(r.uri!==void 0){let l=e;if(typeof r.uri!="string")return A.errors=[{instancePath:t+"/uri",schemaPath:"\
#/properties/uri/type",keyword:"type",params:{type:"string"}}],!1;var o=l===e}else var o=!0}}else return A.errors=[{instancePath:t,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return A.errors=s,e===0}function m(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,e=0;return r&&typeof r=="object"&&!Array.isArray(r)?(m.errors=s,e===
0):(m.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}var tr=R;function R(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let y;if(r.
origins===void 0&&(y="origins")||r.files===void 0&&(y="files"))return R.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:y}}],
!1;if(r.origins!==void 0){let l=r.origins,v=e;if(e===v)if(Array.isArray(l)){var o=!0;let u=l.length;for(let f=0;f<u;f++){let h=e;if(typeof l[f]!="string")return R.
errors=[{instancePath:t+"/origins/"+f,schemaPath:"#/properties/origins/items/type",keyword:"type",params:{type:"string"}}],!1;var o=h===e;if(!o)break}}else return R.
errors=[{instancePath:t+"/origins",schemaPath:"#/properties/origins/type",keyword:"type",params:{type:"array"}}],!1;var a=v===e}else var a=!0;if(a)if(r.files!==
void 0){let l=e;if(typeof r.files!="boolean")return R.errors=[{instancePath:t+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type:"boolean"}}],
!1;var a=l===e}else var a=!0}else return R.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return R.errors=s,e===0}var sr=$;function E(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
id===void 0&&(a="id")||r.name===void 0&&(a="name"))return E.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(r.
id!==void 0){let y=e;if(typeof r.id!="string")return E.errors=[{instancePath:t+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;
var o=y===e}else var o=!0;if(o)if(r.name!==void 0){let y=e;if(typeof r.name!="string")return E.errors=[{instancePath:t+"/name",schemaPath:"#/properties/name/typ\
e",keyword:"type",params:{type:"string"}}],!1;var o=y===e}else var o=!0}else return E.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"o\
bject"}}],!1;return E.errors=s,e===0}function j(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
tab===void 0&&(a="tab")||r.mcp===void 0&&(a="mcp")||r.expires===void 0&&(a="expires"))return j.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",
params:{missingProperty:a}}],!1;if(r.tab!==void 0){let y=e;if(typeof r.tab!="string")return j.errors=[{instancePath:t+"/tab",schemaPath:"#/properties/tab/type",
keyword:"type",params:{type:"string"}}],!1;var o=y===e}else var o=!0;if(o){if(r.mcp!==void 0){let l=e;if(typeof r.mcp!="string")return j.errors=[{instancePath:t+
"/mcp",schemaPath:"#/properties/mcp/type",keyword:"type",params:{type:"string"}}],!1;var o=l===e}else var o=!0;if(o)if(r.expires!==void 0){let l=r.expires,v=e;if(!(typeof l==
"number"&&isFinite(l)))return j.errors=[{instancePath:t+"/expires",schemaPath:"#/properties/expires/type",keyword:"type",params:{type:"number"}}],!1;var o=v===e}else
var o=!0}}else return j.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return j.errors=s,e===0}function q(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
label===void 0&&(a="label")||r.name===void 0&&(a="name")||r.readOnly===void 0&&(a="readOnly"))return q.errors=[{instancePath:t,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:a}}],!1;if(r.label!==void 0){let y=e;if(typeof r.label!="string")return q.errors=[{instancePath:t+"/label",schemaPath:"#/prope\
rties/label/type",keyword:"type",params:{type:"string"}}],!1;var o=y===e}else var o=!0;if(o){if(r.name!==void 0){let l=e;if(typeof r.name!="string")return q.errors=
[{instancePath:t+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var o=l===e}else var o=!0;if(o)if(r.readOnly!==void 0){let l=e;
if(typeof r.readOnly!="boolean")return q.errors=[{instancePath:t+"/readOnly",schemaPath:"#/properties/readOnly/type",keyword:"type",params:{type:"boolean"}}],!1;
var o=l===e}else var o=!0}}else return q.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return q.errors=s,e===0}function $(r,{
instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let l;if(r.type===void 0&&
(l="type"))return $.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:l}}],!1;if(r.type!==void 0){let v=e;if(r.type!=="\
craft-embed:hello")return $.errors=[{instancePath:t+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:hello"}}],!1;
var o=v===e}else var o=!0;if(o){if(r.direct!==void 0){let P=e;if(typeof r.direct!="boolean")return $.errors=[{instancePath:t+"/direct",schemaPath:"#/properties/\
direct/type",keyword:"type",params:{type:"boolean"}}],!1;var o=P===e}else var o=!0;if(o){if(r.workspace!==void 0){let u=e;E(r.workspace,{instancePath:t+"/worksp\
ace",parentData:r,parentDataProperty:"workspace",rootData:p})||(s=s===null?E.errors:s.concat(E.errors),e=s.length);var o=u===e}else var o=!0;if(o){if(r.session!==
void 0){let f=r.session,h=e,w=e,c=!1,d=null,b=e;j(f,{instancePath:t+"/session",parentData:r,parentDataProperty:"session",rootData:p})||(s=s===null?j.errors:s.concat(
j.errors),e=s.length);var a=b===e;a&&(c=!0,d=0);let k=e;if(f!==null){let g={instancePath:t+"/session",schemaPath:"#/properties/session/oneOf/1/type",keyword:"ty\
pe",params:{type:"null"}};s===null?s=[g]:s.push(g),e++}var a=k===e;if(a&&c?(c=!1,d=[d,1]):a&&(c=!0,d=1),c)e=w,s!==null&&(w?s.length=w:s=null);else{let g={instancePath:t+
"/session",schemaPath:"#/properties/session/oneOf",keyword:"oneOf",params:{passingSchemas:d}};return s===null?s=[g]:s.push(g),e++,$.errors=s,!1}var o=h===e}else
var o=!0;if(o)if(r.files!==void 0){let f=r.files,h=e,w=e,c=!1,d=null,b=e;q(f,{instancePath:t+"/files",parentData:r,parentDataProperty:"files",rootData:p})||(s=s===
null?q.errors:s.concat(q.errors),e=s.length);var y=b===e;y&&(c=!0,d=0);let k=e;if(f!==null){let g={instancePath:t+"/files",schemaPath:"#/properties/files/oneOf/\
1/type",keyword:"type",params:{type:"null"}};s===null?s=[g]:s.push(g),e++}var y=k===e;if(y&&c?(c=!1,d=[d,1]):y&&(c=!0,d=1),c)e=w,s!==null&&(w?s.length=w:s=null);else{
let g={instancePath:t+"/files",schemaPath:"#/properties/files/oneOf",keyword:"oneOf",params:{passingSchemas:d}};return s===null?s=[g]:s.push(g),e++,$.errors=s,!1}
var o=h===e}else var o=!0}}}}else return $.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return $.errors=s,e===0}var or=U;function I(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,e=0;return r&&typeof r=="object"&&!Array.isArray(r)?(I.errors=s,e===
0):(I.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}function U(r,{instancePath:t="",parentData:i,parentDataProperty:n,
rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.type===void 0&&(a="type")||r.message===void 0&&(a="message"))return U.
errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(r.type!==void 0){let y=e;if(r.type!=="craft-embed:mcp")return U.
errors=[{instancePath:t+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:mcp"}}],!1;var o=y===e}else var o=!0;if(o)
if(r.message!==void 0){let y=e;I(r.message,{instancePath:t+"/message",parentData:r,parentDataProperty:"message",rootData:p})||(s=s===null?I.errors:s.concat(I.errors),
e=s.length);var o=y===e}else var o=!0}else return U.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return U.errors=s,e===
0}var ir=_,X={type:"object",required:["type","app","title","state","mcp","expires"],properties:{type:{type:"string",enum:["craft-embed:session","craft-hub:session"]},
app:{type:"string"},title:{type:"string"},state:{$ref:"#/$defs/PageState"},mcp:{type:["string","null"]},expires:{type:["number","null"]},direct:{type:"boolean"},
files:{type:"boolean"},error:{type:"string",minLength:1}}};var Ar={type:"string",enum:["off","connecting","on","replaced","expired","unsupported"]};function T(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){
let s=null,e=0;return typeof r!="string"?(T.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):r==="off"||r==="connecting"||
r==="on"||r==="replaced"||r==="expired"||r==="unsupported"?(T.errors=s,e===0):(T.errors=[{instancePath:t,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:Ar.
enum}}],!1)}function z(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,e=0,o=e,a=!1,y=e;T(r,{instancePath:t,parentData:i,parentDataProperty:n,
rootData:p})||(s=s===null?T.errors:s.concat(T.errors),e=s.length);var l=y===e;if(a=a||l,!a){let v=e;if(typeof r!="string"){let u={instancePath:t,schemaPath:"#/a\
nyOf/1/type",keyword:"type",params:{type:"string"}};s===null?s=[u]:s.push(u),e++}var l=v===e;a=a||l}if(a)e=o,s!==null&&(o?s.length=o:s=null);else{let v={instancePath:t,
schemaPath:"#/anyOf",keyword:"anyOf",params:{}};return s===null?s=[v]:s.push(v),e++,z.errors=s,!1}return z.errors=s,e===0}function _(r,{instancePath:t="",parentData:i,
parentDataProperty:n,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.type===void 0&&(a="type")||r.app===void 0&&
(a="app")||r.title===void 0&&(a="title")||r.state===void 0&&(a="state")||r.mcp===void 0&&(a="mcp")||r.expires===void 0&&(a="expires"))return _.errors=[{instancePath:t,
schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(r.type!==void 0){let y=r.type,l=e;if(typeof y!="string")return _.errors=[{instancePath:t+
"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;if(!(y==="craft-embed:session"||y==="craft-hub:session"))return _.errors=
[{instancePath:t+"/type",schemaPath:"#/properties/type/enum",keyword:"enum",params:{allowedValues:X.properties.type.enum}}],!1;var o=l===e}else var o=!0;if(o){if(r.
app!==void 0){let l=e;if(typeof r.app!="string")return _.errors=[{instancePath:t+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],
!1;var o=l===e}else var o=!0;if(o){if(r.title!==void 0){let v=e;if(typeof r.title!="string")return _.errors=[{instancePath:t+"/title",schemaPath:"#/properties/t\
itle/type",keyword:"type",params:{type:"string"}}],!1;var o=v===e}else var o=!0;if(o){if(r.state!==void 0){let P=e;z(r.state,{instancePath:t+"/state",parentData:r,
parentDataProperty:"state",rootData:p})||(s=s===null?z.errors:s.concat(z.errors),e=s.length);var o=P===e}else var o=!0;if(o){if(r.mcp!==void 0){let u=r.mcp,f=e;
if(typeof u!="string"&&u!==null)return _.errors=[{instancePath:t+"/mcp",schemaPath:"#/properties/mcp/type",keyword:"type",params:{type:X.properties.mcp.type}}],
!1;var o=f===e}else var o=!0;if(o){if(r.expires!==void 0){let f=r.expires,h=e;if(!(typeof f=="number"&&isFinite(f))&&f!==null)return _.errors=[{instancePath:t+"\
/expires",schemaPath:"#/properties/expires/type",keyword:"type",params:{type:X.properties.expires.type}}],!1;var o=h===e}else var o=!0;if(o){if(r.direct!==void 0){
let h=e;if(typeof r.direct!="boolean")return _.errors=[{instancePath:t+"/direct",schemaPath:"#/properties/direct/type",keyword:"type",params:{type:"boolean"}}],
!1;var o=h===e}else var o=!0;if(o){if(r.files!==void 0){let w=e;if(typeof r.files!="boolean")return _.errors=[{instancePath:t+"/files",schemaPath:"#/properties/\
files/type",keyword:"type",params:{type:"boolean"}}],!1;var o=w===e}else var o=!0;if(o)if(r.error!==void 0){let w=r.error,c=e;if(e===c)if(typeof w=="string"){if(w.
length<1)return _.errors=[{instancePath:t+"/error",schemaPath:"#/properties/error/minLength",keyword:"minLength",params:{limit:1}}],!1}else return _.errors=[{instancePath:t+
"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],!1;var o=c===e}else var o=!0}}}}}}}}else return _.errors=[{instancePath:t,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return _.errors=s,e===0}var pr=V;var jr={type:"string",enum:["2.0"]};function C(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,e=0;return typeof r!="string"?
(C.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):r!=="2.0"?(C.errors=[{instancePath:t,schemaPath:"#/enum",keyword:"enu\
m",params:{allowedValues:jr.enum}}],!1):(C.errors=s,e===0)}var nr={type:["string","number"]};function D(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){
let s=null,e=0;return typeof r!="string"&&!(typeof r=="number"&&isFinite(r))?(D.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:nr.type}}],
!1):(D.errors=s,e===0)}function V(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.
isArray(r)){let y;if(r.jsonrpc===void 0&&(y="jsonrpc"))return V.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:y}}],
!1;if(r.jsonrpc!==void 0){let l=e;C(r.jsonrpc,{instancePath:t+"/jsonrpc",parentData:r,parentDataProperty:"jsonrpc",rootData:p})||(s=s===null?C.errors:s.concat(C.
errors),e=s.length);var o=l===e}else var o=!0;if(o){if(r.id!==void 0){let v=r.id,P=e,u=e,f=!1,h=null,w=e;D(v,{instancePath:t+"/id",parentData:r,parentDataProperty:"\
id",rootData:p})||(s=s===null?D.errors:s.concat(D.errors),e=s.length);var a=w===e;a&&(f=!0,h=0);let c=e;if(v!==null){let b={instancePath:t+"/id",schemaPath:"#/p\
roperties/id/oneOf/1/type",keyword:"type",params:{type:"null"}};s===null?s=[b]:s.push(b),e++}var a=c===e;if(a&&f?(f=!1,h=[h,1]):a&&(f=!0,h=1),f)e=u,s!==null&&(u?
s.length=u:s=null);else{let b={instancePath:t+"/id",schemaPath:"#/properties/id/oneOf",keyword:"oneOf",params:{passingSchemas:h}};return s===null?s=[b]:s.push(b),
e++,V.errors=s,!1}var o=P===e}else var o=!0;if(o){if(r.method!==void 0){let P=e;if(typeof r.method!="string")return V.errors=[{instancePath:t+"/method",schemaPath:"\
#/properties/method/type",keyword:"type",params:{type:"string"}}],!1;var o=P===e}else var o=!0;if(o){if(r.params!==void 0){let u=e;m(r.params,{instancePath:t+"/\
params",parentData:r,parentDataProperty:"params",rootData:p})||(s=s===null?m.errors:s.concat(m.errors),e=s.length);var o=u===e}else var o=!0;if(o){if(r.result!==
void 0){let f=e;m(r.result,{instancePath:t+"/result",parentData:r,parentDataProperty:"result",rootData:p})||(s=s===null?m.errors:s.concat(m.errors),e=s.length);
var o=f===e}else var o=!0;if(o)if(r.error!==void 0){let f=e;m(r.error,{instancePath:t+"/error",parentData:r,parentDataProperty:"error",rootData:p})||(s=s===null?
m.errors:s.concat(m.errors),e=s.length);var o=f===e}else var o=!0}}}}}else return V.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"obj\
ect"}}],!1;return V.errors=s,e===0}function O(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){return O.errors=null,!0}function x(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.toolsListChanged!==
void 0){let a=e;if(typeof r.toolsListChanged!="boolean")return x.errors=[{instancePath:t+"/toolsListChanged",schemaPath:"#/properties/toolsListChanged/type",keyword:"\
type",params:{type:"boolean"}}],!1;var o=a===e}else var o=!0;if(o){if(r.promptsListChanged!==void 0){let y=e;if(typeof r.promptsListChanged!="boolean")return x.
errors=[{instancePath:t+"/promptsListChanged",schemaPath:"#/properties/promptsListChanged/type",keyword:"type",params:{type:"boolean"}}],!1;var o=y===e}else var o=!0;
if(o)if(r.resourcesListChanged!==void 0){let y=e;if(typeof r.resourcesListChanged!="boolean")return x.errors=[{instancePath:t+"/resourcesListChanged",schemaPath:"\
#/properties/resourcesListChanged/type",keyword:"type",params:{type:"boolean"}}],!1;var o=y===e}else var o=!0}}else return x.errors=[{instancePath:t,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return x.errors=s,e===0}var ar=Y;function Y(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,e=0;return typeof r!="string"&&!(typeof r=="number"&&isFinite(
r))?(Y.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:nr.type}}],!1):(Y.errors=s,e===0)}var yr=M;function M(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.progressToken!==
void 0){let a=e;D(r.progressToken,{instancePath:t+"/progressToken",parentData:r,parentDataProperty:"progressToken",rootData:p})||(s=s===null?D.errors:s.concat(D.
errors),e=s.length);var o=a===e}else var o=!0;if(o){if(r["io.modelcontextprotocol/protocolVersion"]!==void 0){let y=e;if(typeof r["io.modelcontextprotocol/proto\
colVersion"]!="string")return M.errors=[{instancePath:t+"/io.modelcontextprotocol~1protocolVersion",schemaPath:"#/properties/io.modelcontextprotocol~1protocolVe\
rsion/type",keyword:"type",params:{type:"string"}}],!1;var o=y===e}else var o=!0;if(o)if(r["io.modelcontextprotocol/clientCapabilities"]!==void 0){let y=e;m(r["\
io.modelcontextprotocol/clientCapabilities"],{instancePath:t+"/io.modelcontextprotocol~1clientCapabilities",parentData:r,parentDataProperty:"io.modelcontextprot\
ocol/clientCapabilities",rootData:p})||(s=s===null?m.errors:s.concat(m.errors),e=s.length);var o=y===e}else var o=!0}}else return M.errors=[{instancePath:t,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return M.errors=s,e===0}var Z=S;function S(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r._meta!==
void 0){let a=e;m(r._meta,{instancePath:t+"/_meta",parentData:r,parentDataProperty:"_meta",rootData:p})||(s=s===null?m.errors:s.concat(m.errors),e=s.length);var o=a===
e}else var o=!0;if(o){if(r.name!==void 0){let y=e;if(typeof r.name!="string")return S.errors=[{instancePath:t+"/name",schemaPath:"#/properties/name/type",keyword:"\
type",params:{type:"string"}}],!1;var o=y===e}else var o=!0;if(o){if(r.arguments!==void 0){let l=e;m(r.arguments,{instancePath:t+"/arguments",parentData:r,parentDataProperty:"\
arguments",rootData:p})||(s=s===null?m.errors:s.concat(m.errors),e=s.length);var o=l===e}else var o=!0;if(o){if(r.uri!==void 0){let v=e;if(typeof r.uri!="string")
return S.errors=[{instancePath:t+"/uri",schemaPath:"#/properties/uri/type",keyword:"type",params:{type:"string"}}],!1;var o=v===e}else var o=!0;if(o){if(r.ref!==
void 0){let P=e;A(r.ref,{instancePath:t+"/ref",parentData:r,parentDataProperty:"ref",rootData:p})||(s=s===null?A.errors:s.concat(A.errors),e=s.length);var o=P===
e}else var o=!0;if(o){if(r.argument!==void 0){let u=e;m(r.argument,{instancePath:t+"/argument",parentData:r,parentDataProperty:"argument",rootData:p})||(s=s===null?
m.errors:s.concat(m.errors),e=s.length);var o=u===e}else var o=!0;if(o){if(r.context!==void 0){let f=e;m(r.context,{instancePath:t+"/context",parentData:r,parentDataProperty:"\
context",rootData:p})||(s=s===null?m.errors:s.concat(m.errors),e=s.length);var o=f===e}else var o=!0;if(o){if(r.protocolVersion!==void 0){let h=e;if(typeof r.protocolVersion!=
"string")return S.errors=[{instancePath:t+"/protocolVersion",schemaPath:"#/properties/protocolVersion/type",keyword:"type",params:{type:"string"}}],!1;var o=h===
e}else var o=!0;if(o){if(r.notifications!==void 0){let w=e;x(r.notifications,{instancePath:t+"/notifications",parentData:r,parentDataProperty:"notifications",rootData:p})||
(s=s===null?x.errors:s.concat(x.errors),e=s.length);var o=w===e}else var o=!0;if(o){if(r.requestId!==void 0){let c=e;D(r.requestId,{instancePath:t+"/requestId",
parentData:r,parentDataProperty:"requestId",rootData:p})||(s=s===null?D.errors:s.concat(D.errors),e=s.length);var o=c===e}else var o=!0;if(o)if(r.cursor!==void 0){
let c=e;if(typeof r.cursor!="string")return S.errors=[{instancePath:t+"/cursor",schemaPath:"#/properties/cursor/type",keyword:"type",params:{type:"string"}}],!1;
var o=c===e}else var o=!0}}}}}}}}}}else return S.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return S.errors=s,e===0}var lr=F;function F(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
method===void 0&&(a="method"))return F.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(r.id!==void 0){let y=e;
O(r.id,{instancePath:t+"/id",parentData:r,parentDataProperty:"id",rootData:p})||(s=s===null?O.errors:s.concat(O.errors),e=s.length);var o=y===e}else var o=!0;if(o){
if(r.method!==void 0){let l=e;if(typeof r.method!="string")return F.errors=[{instancePath:t+"/method",schemaPath:"#/properties/method/type",keyword:"type",params:{
type:"string"}}],!1;var o=l===e}else var o=!0;if(o){if(r.params!==void 0){let v=e;O(r.params,{instancePath:t+"/params",parentData:r,parentDataProperty:"params",
rootData:p})||(s=s===null?O.errors:s.concat(O.errors),e=s.length);var o=v===e}else var o=!0;if(o)if(r.key!==void 0){let v=e;if(typeof r.key!="string")return F.errors=
[{instancePath:t+"/key",schemaPath:"#/properties/key/type",keyword:"type",params:{type:"string"}}],!1;var o=v===e}else var o=!0}}}else return F.errors=[{instancePath:t,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return F.errors=s,e===0}var qr=/^[a-z][a-z0-9+.-]*:\/\/(?:[a-z0-9*._-]+|\[[0-9a-f:.]+\])(?::\d{1,5})?$/i;function rr(r){let t=r.map(i=>{let n=i.trim().replace(/\/$/,"");if(!qr.test(n))
throw new TypeError(`craft-embed: ${JSON.stringify(i)} is not an origin pattern. Write scheme://host[:port], with * in the host only.`);return new RegExp(`^${n.
replace(/[.+[\]]/g,"\\$&").replaceAll("*","[a-z0-9.-]+")}$`,"i")});return i=>t.some(n=>n.test(i))}var $r="_embed/config.json",Er=1e4;function J(r){let t=rr(r);return async i=>t(i)}function W(r=$r){let t=cr(r);return async i=>(await t)(i)?!0:(t=cr(r),(await t)(
i))}async function cr(r){try{let t=await fetch(r,{cache:"no-store",signal:AbortSignal.timeout(Er)});if(!t.ok)throw new Error(`the server answered ${t.status}`);
let i=await t.json();if(!tr(i))throw new Error("it needs `origins`, a list of strings, and `files`, a boolean");return rr(i.origins)}catch(t){return console.error(
`craft-embed: no parent is allowed, because ${r} cannot be used. ${String(t)}`),()=>!1}}var xr=/^[\w.-]{1,128}$/,H=class{#r=new Map;#t;constructor(t){this.#t=t}add(t,i){let{name:n}=t,p=this.#r.has(n)?"the name is taken":Nr(t);if(p)throw new DOMException(
`craft-embed: cannot register ${JSON.stringify(n)}: ${p}.`,"InvalidStateError");i?.throwIfAborted();let{title:s,description:e,annotations:o}=t,a=ur({name:n,title:s,
description:e,inputSchema:{type:"object",...t.inputSchema},annotations:o});this.#r.set(n,{tool:t,listing:a}),i?.addEventListener("abort",()=>{this.#r.delete(n),
this.#t()}),this.#t()}find(t){return this.#r.get(t)?.tool}list(){return Array.from(this.#r.values(),t=>t.listing)}};function Nr({name:r,description:t,inputSchema:i={},
execute:n}){if(typeof r!="string"||!xr.test(r))return"a name is 1 to 128 letters, digits, _, - or .";if(typeof t!="string"||!t.trim())return"the description is \
empty";if(typeof n!="function")return"execute is not a function";if(typeof i!="object"||i&&"type"in i&&i.type!=="object")return"inputSchema must describe an obj\
ect"}async function mr(r,t,i){let n;try{n=await r.execute(t,i)}catch(p){return fr(vr(p))}try{return Rr(n)}catch(p){return fr(`${r.name} ran, but its result cann\
ot be sent as JSON: ${vr(p)}`)}}function Rr(r){if(r===void 0)return{content:[]};if(typeof r=="object"&&r&&"content"in r&&Array.isArray(r.content))return ur(r);let t=typeof r==
"string"?r:JSON.stringify(r);if(t===void 0)throw new TypeError(`it is a ${typeof r}`);return{content:[{type:"text",text:t}]}}function fr(r){return{content:[{type:"\
text",text:r}],isError:!0}}function vr(r){let t=typeof r=="object"&&r&&"message"in r?r.message:r;return typeof t=="string"&&t||"The tool failed without a messag\
e."}function ur(r){return JSON.parse(JSON.stringify(r))}var gr="2025-11-25",Or=["2025-03-26","2025-06-18",gr],dr=-32600,Sr=-32601,hr=-32602,G=class{tools=new H(()=>this.#f());#r=new Map;#t;#i;#p;#n=!1;#o=!1;constructor(t,i,n={}){
this.#p=new Map(Object.entries(n)),this.#t=t,this.#i=i}receive(t){if(!pr(t)){"id"in t&&ar(t.id)&&this.#s(t.id,dr,"Not a JSON-RPC 2.0 request.");return}let{id:i,
method:n,params:p={}}=t;if(n===void 0)return;let s=this.#p.get(n);i==null?n==="notifications/cancelled"&&Z(p)&&p.requestId!==void 0&&this.#a(p.requestId):s?s(p).
then(e=>this.#v(i,e)):Z(p)?this.#y(i,n,p):this.#s(i,hr,`A parameter of ${n} has the wrong type.`)}#y(t,i,n){switch(i){case"initialize":return this.#e({id:t,result:this.#l(
n)});case"ping":return this.#e({id:t,result:{}});case"tools/list":return this.#e({id:t,result:{tools:this.tools.list()}});case"tools/call":return void this.#c(t,
n);default:return this.#s(t,Sr,`Method not found: ${i}`)}}#l({protocolVersion:t}){for(let s of this.#r.keys())this.#a(s);this.#n=!0;let{app:i,title:n,instructions:p}=this.#t;
return{protocolVersion:Or.find(s=>s===t)??gr,capabilities:{tools:{listChanged:!0}},serverInfo:{name:i,title:n,version:"1"},...p&&{instructions:p}}}async#c(t,{name:i="",
arguments:n={},_meta:p}){let s=this.tools.find(i);if(!s)return this.#s(t,hr,`Unknown tool: ${JSON.stringify(i)}`);if(this.#r.has(t))return this.#s(t,dr,`Request\
 ${t} is already running.`);let e=new AbortController;this.#r.set(t,e);let o=()=>this.#r.get(t)===e,a=yr(p)?p.progressToken:void 0,y=await mr(s,n,{signal:e.signal,
progress:(l,v,P)=>{if(a===void 0||!o()||!Number.isFinite(l))return;let u={progressToken:a,progress:l};Number.isFinite(v)&&(u.total=v),typeof P=="string"&&(u.message=
P),this.#e({method:"notifications/progress",params:u})}});o()&&(this.#r.delete(t),this.#e({id:t,result:y}))}#a(t){let i=this.#r.get(t);this.#r.delete(t),i?.abort()}#f(){
!this.#n||this.#o||(this.#o=!0,setTimeout(()=>{this.#o=!1,this.#e({method:"notifications/tools/list_changed"})}))}#v(t,i){try{this.#e({id:t,result:i})}catch{this.#e(
{id:t,result:JSON.parse(JSON.stringify(i))})}}#s(t,i,n){this.#e({id:t,error:{code:i,message:n}})}#e(t){this.#i({jsonrpc:"2.0",...t})}};var Vr={state:"unsupported",error:"This page serves its tools in direct mode, which the panel does not offer. Update the editor extension."},wr=Symbol.for("craf\
t-embed.newest");function er(r,t={}){let{app:i,title:n,origins:p,relay:s=!1}=r;if(typeof i!="string"||!/^[a-z0-9-]+$/.test(i)||i==="craft")throw new TypeError(`\
craft-embed: app is ${JSON.stringify(i)}. Use a-z, 0-9 and -, and not "craft".`);if(typeof n!="string"||!n)throw new TypeError("craft-embed: title must be a non\
-empty string.");if(p!==void 0&&!Array.isArray(p))throw new TypeError("craft-embed: origins must be an array.");let e=p?J(p):t.admits,o=new G(r,c=>v({type:"craf\
t-embed:mcp",message:c}),t.methods),a=new Set,y={state:"off"},l;function v(c){l&&window.parent.postMessage(c,l.origin)}function P({state:c,mcp:d=null,expires:b=null,
error:k}){return{type:"craft-embed:session",app:i,title:n,state:c,mcp:d,expires:b,direct:!s,...k&&{error:k}}}function u(c,d){l={origin:c,hello:d};for(let b of a)
try{b(d)}catch(k){reportError(k)}f()}function f(){let c=l?.hello.direct?t.state?.()??{state:"on"}:Vr;v(P(s?y:c))}function h(){let c=e??W(),d;async function b(k){
let Q=await c(k),g=d;if(d=void 0,Q&&g)return u(k,g);let N={type:"craft-embed:refused",app:i,origin:k};window.parent.postMessage(N,k==="null"?"*":k)}window.addEventListener(
"message",k=>{let{source:Q,origin:g,data:N}=k;if(!(Q!==window.parent||!t.isSole&&Reflect.get(window,wr)!==o))if(sr(N)){if(t.isSole&&k.stopImmediatePropagation(),
g===l?.origin)return u(g,N);let Dr=d!==void 0;d=N,Dr||b(g)}else!s&&g===l?.origin&&l.hello.direct&&or(N)&&o.receive(N.message)})}return Reflect.set(window,wr,o),
window.parent!==window&&h(),{embed:{async registerTool(c,{signal:d}={}){if(s)throw new DOMException("craft-embed: a relay page's tools come from its relay.","In\
validStateError");o.tools.add(c,d)},report(c){if(!s)throw new TypeError("craft-embed: report is for pages that set `relay`.");if(!ir(P(c)))throw new TypeError("\
craft-embed: in a report, state, mcp and error are strings, and expires is a number.");y={...c},v(P(y))},onHello(c){return a.add(c),l&&c(l.hello),()=>{a.delete(
c)}}},announce:f}}function kr(r){return r instanceof Error?r.message:String(r)}var Fr=100,Tr="ui.inspect",Cr=/loading|starting|not (yet )?(ready|started)|timed? ?out/i,K=class{constructor(t){this.app=t}app;state={state:"connecting"};async awaitStart(t){
for(;;){let{ok:i,error:n}=await this.ask(Tr,{}),p=i||!Cr.test(n??""),s=p?{state:"on"}:{state:"connecting",error:n};if(JSON.stringify(s)!==JSON.stringify(this.state)&&
(this.state=s,t()),p)return;await new Promise(e=>setTimeout(e,Fr))}}async answer(t){return lr(t)?this.ask(...this.rewrite(t.method,t.params??{})):{ok:!1,error:"\
The request has no method."}}async ask(t,i){try{let n=Pr("craftRemote");if(n){let{ok:s,result:e,error:o}=await n(t,i);return s?{ok:s,result:e}:{ok:!1,error:String(
o)}}let p=Pr(this.app);return p?{ok:!0,result:await p(t,i)}:{ok:!1,error:`The page is still loading, or has no window.${this.app}.request`}}catch(n){return{ok:!1,
error:kr(n)}}}rewrite(t,i){let{command:n,params:p}=i;return this.app==="vectorcraft"&&t==="engine.execute"&&n==="document.export"&&p?.path?["app.export",p]:[t,i]}};
function Pr(r){let t=Reflect.get(window,r);return typeof t?.request=="function"?t.request.bind(t):void 0}var L=document.currentScript;if(!(L instanceof HTMLScriptElement))throw new TypeError("craft-embed: this script needs a plain <script> tag.");L.remove();var{app:B="",
title:br=B,origins:Ur=""}=L.dataset,Ir=J(Ur.split(",").filter(Boolean)),_r=async r=>await Ir(r)||W(new URL("config.json",L.src).href)(r);if(L.dataset.control===
void 0)window.craftEmbed=er({app:B,title:br},{admits:_r}).embed;else{let r=new K(B),{announce:t}=er({app:B,title:br},{admits:_r,isSole:!0,state:()=>r.state,methods:{
"craft/control":i=>r.answer(i)}});window.parent!==window&&r.awaitStart(t)}})();
