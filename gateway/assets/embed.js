"use strict";(()=>{function A(r,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:n=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let p;if(r.
type===void 0&&(p="type"))return A.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:p}}],!1;if(r.type!==void 0){let y=e;
if(typeof r.type!="string")return A.errors=[{instancePath:t+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;var o=y===e}else
var o=!0;if(o){if(r.name!==void 0){let l=e;if(typeof r.name!="string")return A.errors=[{instancePath:t+"/name",schemaPath:"#/properties/name/type",keyword:"type",
params:{type:"string"}}],!1;var o=l===e}else var o=!0;if(o)if(r.uri!==void 0){let l=e;if(typeof r.uri!="string")return A.errors=[{instancePath:t+"/uri",schemaPath:"\
#/properties/uri/type",keyword:"type",params:{type:"string"}}],!1;var o=l===e}else var o=!0}}else return A.errors=[{instancePath:t,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return A.errors=s,e===0}function v(r,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:n=r}={}){let s=null,e=0;return r&&typeof r=="object"&&!Array.isArray(r)?(v.errors=s,e===
0):(v.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}var B=R;function R(r,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:n=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let y;if(r.
origins===void 0&&(y="origins")||r.files===void 0&&(y="files"))return R.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:y}}],
!1;if(r.origins!==void 0){let l=r.origins,m=e;if(e===m)if(Array.isArray(l)){var o=!0;let u=l.length;for(let f=0;f<u;f++){let h=e;if(typeof l[f]!="string")return R.
errors=[{instancePath:t+"/origins/"+f,schemaPath:"#/properties/origins/items/type",keyword:"type",params:{type:"string"}}],!1;var o=h===e;if(!o)break}}else return R.
errors=[{instancePath:t+"/origins",schemaPath:"#/properties/origins/type",keyword:"type",params:{type:"array"}}],!1;var p=m===e}else var p=!0;if(p)if(r.files!==
void 0){let l=e;if(typeof r.files!="boolean")return R.errors=[{instancePath:t+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type:"boolean"}}],
!1;var p=l===e}else var p=!0}else return R.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return R.errors=s,e===0}var Q=$;function E(r,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:n=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let p;if(r.
id===void 0&&(p="id")||r.name===void 0&&(p="name"))return E.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:p}}],!1;if(r.
id!==void 0){let y=e;if(typeof r.id!="string")return E.errors=[{instancePath:t+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;
var o=y===e}else var o=!0;if(o)if(r.name!==void 0){let y=e;if(typeof r.name!="string")return E.errors=[{instancePath:t+"/name",schemaPath:"#/properties/name/typ\
e",keyword:"type",params:{type:"string"}}],!1;var o=y===e}else var o=!0}else return E.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"o\
bject"}}],!1;return E.errors=s,e===0}function j(r,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:n=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let p;if(r.
tab===void 0&&(p="tab")||r.mcp===void 0&&(p="mcp")||r.expires===void 0&&(p="expires"))return j.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",
params:{missingProperty:p}}],!1;if(r.tab!==void 0){let y=e;if(typeof r.tab!="string")return j.errors=[{instancePath:t+"/tab",schemaPath:"#/properties/tab/type",
keyword:"type",params:{type:"string"}}],!1;var o=y===e}else var o=!0;if(o){if(r.mcp!==void 0){let l=e;if(typeof r.mcp!="string")return j.errors=[{instancePath:t+
"/mcp",schemaPath:"#/properties/mcp/type",keyword:"type",params:{type:"string"}}],!1;var o=l===e}else var o=!0;if(o)if(r.expires!==void 0){let l=r.expires,m=e;if(!(typeof l==
"number"&&isFinite(l)))return j.errors=[{instancePath:t+"/expires",schemaPath:"#/properties/expires/type",keyword:"type",params:{type:"number"}}],!1;var o=m===e}else
var o=!0}}else return j.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return j.errors=s,e===0}function q(r,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:n=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let p;if(r.
label===void 0&&(p="label")||r.name===void 0&&(p="name")||r.readOnly===void 0&&(p="readOnly"))return q.errors=[{instancePath:t,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:p}}],!1;if(r.label!==void 0){let y=e;if(typeof r.label!="string")return q.errors=[{instancePath:t+"/label",schemaPath:"#/prope\
rties/label/type",keyword:"type",params:{type:"string"}}],!1;var o=y===e}else var o=!0;if(o){if(r.name!==void 0){let l=e;if(typeof r.name!="string")return q.errors=
[{instancePath:t+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var o=l===e}else var o=!0;if(o)if(r.readOnly!==void 0){let l=e;
if(typeof r.readOnly!="boolean")return q.errors=[{instancePath:t+"/readOnly",schemaPath:"#/properties/readOnly/type",keyword:"type",params:{type:"boolean"}}],!1;
var o=l===e}else var o=!0}}else return q.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return q.errors=s,e===0}function $(r,{
instancePath:t="",parentData:i,parentDataProperty:a,rootData:n=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let l;if(r.type===void 0&&
(l="type"))return $.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:l}}],!1;if(r.type!==void 0){let m=e;if(r.type!=="\
craft-embed:hello")return $.errors=[{instancePath:t+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:hello"}}],!1;
var o=m===e}else var o=!0;if(o){if(r.direct!==void 0){let P=e;if(typeof r.direct!="boolean")return $.errors=[{instancePath:t+"/direct",schemaPath:"#/properties/\
direct/type",keyword:"type",params:{type:"boolean"}}],!1;var o=P===e}else var o=!0;if(o){if(r.workspace!==void 0){let u=e;E(r.workspace,{instancePath:t+"/worksp\
ace",parentData:r,parentDataProperty:"workspace",rootData:n})||(s=s===null?E.errors:s.concat(E.errors),e=s.length);var o=u===e}else var o=!0;if(o){if(r.session!==
void 0){let f=r.session,h=e,w=e,c=!1,d=null,b=e;j(f,{instancePath:t+"/session",parentData:r,parentDataProperty:"session",rootData:n})||(s=s===null?j.errors:s.concat(
j.errors),e=s.length);var p=b===e;p&&(c=!0,d=0);let k=e;if(f!==null){let g={instancePath:t+"/session",schemaPath:"#/properties/session/oneOf/1/type",keyword:"ty\
pe",params:{type:"null"}};s===null?s=[g]:s.push(g),e++}var p=k===e;if(p&&c?(c=!1,d=[d,1]):p&&(c=!0,d=1),c)e=w,s!==null&&(w?s.length=w:s=null);else{let g={instancePath:t+
"/session",schemaPath:"#/properties/session/oneOf",keyword:"oneOf",params:{passingSchemas:d}};return s===null?s=[g]:s.push(g),e++,$.errors=s,!1}var o=h===e}else
var o=!0;if(o)if(r.files!==void 0){let f=r.files,h=e,w=e,c=!1,d=null,b=e;q(f,{instancePath:t+"/files",parentData:r,parentDataProperty:"files",rootData:n})||(s=s===
null?q.errors:s.concat(q.errors),e=s.length);var y=b===e;y&&(c=!0,d=0);let k=e;if(f!==null){let g={instancePath:t+"/files",schemaPath:"#/properties/files/oneOf/\
1/type",keyword:"type",params:{type:"null"}};s===null?s=[g]:s.push(g),e++}var y=k===e;if(y&&c?(c=!1,d=[d,1]):y&&(c=!0,d=1),c)e=w,s!==null&&(w?s.length=w:s=null);else{
let g={instancePath:t+"/files",schemaPath:"#/properties/files/oneOf",keyword:"oneOf",params:{passingSchemas:d}};return s===null?s=[g]:s.push(g),e++,$.errors=s,!1}
var o=h===e}else var o=!0}}}}else return $.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return $.errors=s,e===0}var X=T;function C(r,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:n=r}={}){let s=null,e=0;return r&&typeof r=="object"&&!Array.isArray(r)?(C.errors=s,e===
0):(C.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}function T(r,{instancePath:t="",parentData:i,parentDataProperty:a,
rootData:n=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let p;if(r.type===void 0&&(p="type")||r.message===void 0&&(p="message"))return T.
errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:p}}],!1;if(r.type!==void 0){let y=e;if(r.type!=="craft-embed:mcp")return T.
errors=[{instancePath:t+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:mcp"}}],!1;var o=y===e}else var o=!0;if(o)
if(r.message!==void 0){let y=e;C(r.message,{instancePath:t+"/message",parentData:r,parentDataProperty:"message",rootData:n})||(s=s===null?C.errors:s.concat(C.errors),
e=s.length);var o=y===e}else var o=!0}else return T.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return T.errors=s,e===
0}var Y=_,J={type:"object",required:["type","app","title","state","mcp","expires"],properties:{type:{type:"string",enum:["craft-embed:session","craft-hub:session"]},
app:{type:"string"},title:{type:"string"},state:{$ref:"#/$defs/PageState"},mcp:{type:["string","null"]},expires:{type:["number","null"]},direct:{type:"boolean"},
files:{type:"boolean"},error:{type:"string",minLength:1}}};var hr={type:"string",enum:["off","connecting","on","replaced","expired","unsupported"]};function F(r,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:n=r}={}){
let s=null,e=0;return typeof r!="string"?(F.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):r==="off"||r==="connecting"||
r==="on"||r==="replaced"||r==="expired"||r==="unsupported"?(F.errors=s,e===0):(F.errors=[{instancePath:t,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:hr.
enum}}],!1)}function U(r,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:n=r}={}){let s=null,e=0,o=e,p=!1,y=e;F(r,{instancePath:t,parentData:i,parentDataProperty:a,
rootData:n})||(s=s===null?F.errors:s.concat(F.errors),e=s.length);var l=y===e;if(p=p||l,!p){let m=e;if(typeof r!="string"){let u={instancePath:t,schemaPath:"#/a\
nyOf/1/type",keyword:"type",params:{type:"string"}};s===null?s=[u]:s.push(u),e++}var l=m===e;p=p||l}if(p)e=o,s!==null&&(o?s.length=o:s=null);else{let m={instancePath:t,
schemaPath:"#/anyOf",keyword:"anyOf",params:{}};return s===null?s=[m]:s.push(m),e++,U.errors=s,!1}return U.errors=s,e===0}function _(r,{instancePath:t="",parentData:i,
parentDataProperty:a,rootData:n=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let p;if(r.type===void 0&&(p="type")||r.app===void 0&&
(p="app")||r.title===void 0&&(p="title")||r.state===void 0&&(p="state")||r.mcp===void 0&&(p="mcp")||r.expires===void 0&&(p="expires"))return _.errors=[{instancePath:t,
schemaPath:"#/required",keyword:"required",params:{missingProperty:p}}],!1;if(r.type!==void 0){let y=r.type,l=e;if(typeof y!="string")return _.errors=[{instancePath:t+
"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;if(!(y==="craft-embed:session"||y==="craft-hub:session"))return _.errors=
[{instancePath:t+"/type",schemaPath:"#/properties/type/enum",keyword:"enum",params:{allowedValues:J.properties.type.enum}}],!1;var o=l===e}else var o=!0;if(o){if(r.
app!==void 0){let l=e;if(typeof r.app!="string")return _.errors=[{instancePath:t+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],
!1;var o=l===e}else var o=!0;if(o){if(r.title!==void 0){let m=e;if(typeof r.title!="string")return _.errors=[{instancePath:t+"/title",schemaPath:"#/properties/t\
itle/type",keyword:"type",params:{type:"string"}}],!1;var o=m===e}else var o=!0;if(o){if(r.state!==void 0){let P=e;U(r.state,{instancePath:t+"/state",parentData:r,
parentDataProperty:"state",rootData:n})||(s=s===null?U.errors:s.concat(U.errors),e=s.length);var o=P===e}else var o=!0;if(o){if(r.mcp!==void 0){let u=r.mcp,f=e;
if(typeof u!="string"&&u!==null)return _.errors=[{instancePath:t+"/mcp",schemaPath:"#/properties/mcp/type",keyword:"type",params:{type:J.properties.mcp.type}}],
!1;var o=f===e}else var o=!0;if(o){if(r.expires!==void 0){let f=r.expires,h=e;if(!(typeof f=="number"&&isFinite(f))&&f!==null)return _.errors=[{instancePath:t+"\
/expires",schemaPath:"#/properties/expires/type",keyword:"type",params:{type:J.properties.expires.type}}],!1;var o=h===e}else var o=!0;if(o){if(r.direct!==void 0){
let h=e;if(typeof r.direct!="boolean")return _.errors=[{instancePath:t+"/direct",schemaPath:"#/properties/direct/type",keyword:"type",params:{type:"boolean"}}],
!1;var o=h===e}else var o=!0;if(o){if(r.files!==void 0){let w=e;if(typeof r.files!="boolean")return _.errors=[{instancePath:t+"/files",schemaPath:"#/properties/\
files/type",keyword:"type",params:{type:"boolean"}}],!1;var o=w===e}else var o=!0;if(o)if(r.error!==void 0){let w=r.error,c=e;if(e===c)if(typeof w=="string"){if(w.
length<1)return _.errors=[{instancePath:t+"/error",schemaPath:"#/properties/error/minLength",keyword:"minLength",params:{limit:1}}],!1}else return _.errors=[{instancePath:t+
"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],!1;var o=c===e}else var o=!0}}}}}}}}else return _.errors=[{instancePath:t,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return _.errors=s,e===0}var Z=V;var gr={type:"string",enum:["2.0"]};function S(r,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:n=r}={}){let s=null,e=0;return typeof r!="string"?
(S.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):r!=="2.0"?(S.errors=[{instancePath:t,schemaPath:"#/enum",keyword:"enu\
m",params:{allowedValues:gr.enum}}],!1):(S.errors=s,e===0)}var rr={type:["string","number"]};function D(r,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:n=r}={}){
let s=null,e=0;return typeof r!="string"&&!(typeof r=="number"&&isFinite(r))?(D.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:rr.type}}],
!1):(D.errors=s,e===0)}function V(r,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:n=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.
isArray(r)){let y;if(r.jsonrpc===void 0&&(y="jsonrpc"))return V.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:y}}],
!1;if(r.jsonrpc!==void 0){let l=e;S(r.jsonrpc,{instancePath:t+"/jsonrpc",parentData:r,parentDataProperty:"jsonrpc",rootData:n})||(s=s===null?S.errors:s.concat(S.
errors),e=s.length);var o=l===e}else var o=!0;if(o){if(r.id!==void 0){let m=r.id,P=e,u=e,f=!1,h=null,w=e;D(m,{instancePath:t+"/id",parentData:r,parentDataProperty:"\
id",rootData:n})||(s=s===null?D.errors:s.concat(D.errors),e=s.length);var p=w===e;p&&(f=!0,h=0);let c=e;if(m!==null){let b={instancePath:t+"/id",schemaPath:"#/p\
roperties/id/oneOf/1/type",keyword:"type",params:{type:"null"}};s===null?s=[b]:s.push(b),e++}var p=c===e;if(p&&f?(f=!1,h=[h,1]):p&&(f=!0,h=1),f)e=u,s!==null&&(u?
s.length=u:s=null);else{let b={instancePath:t+"/id",schemaPath:"#/properties/id/oneOf",keyword:"oneOf",params:{passingSchemas:h}};return s===null?s=[b]:s.push(b),
e++,V.errors=s,!1}var o=P===e}else var o=!0;if(o){if(r.method!==void 0){let P=e;if(typeof r.method!="string")return V.errors=[{instancePath:t+"/method",schemaPath:"\
#/properties/method/type",keyword:"type",params:{type:"string"}}],!1;var o=P===e}else var o=!0;if(o){if(r.params!==void 0){let u=e;v(r.params,{instancePath:t+"/\
params",parentData:r,parentDataProperty:"params",rootData:n})||(s=s===null?v.errors:s.concat(v.errors),e=s.length);var o=u===e}else var o=!0;if(o){if(r.result!==
void 0){let f=e;v(r.result,{instancePath:t+"/result",parentData:r,parentDataProperty:"result",rootData:n})||(s=s===null?v.errors:s.concat(v.errors),e=s.length);
var o=f===e}else var o=!0;if(o)if(r.error!==void 0){let f=e;v(r.error,{instancePath:t+"/error",parentData:r,parentDataProperty:"error",rootData:n})||(s=s===null?
v.errors:s.concat(v.errors),e=s.length);var o=f===e}else var o=!0}}}}}else return V.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"obj\
ect"}}],!1;return V.errors=s,e===0}function x(r,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:n=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.toolsListChanged!==
void 0){let p=e;if(typeof r.toolsListChanged!="boolean")return x.errors=[{instancePath:t+"/toolsListChanged",schemaPath:"#/properties/toolsListChanged/type",keyword:"\
type",params:{type:"boolean"}}],!1;var o=p===e}else var o=!0;if(o){if(r.promptsListChanged!==void 0){let y=e;if(typeof r.promptsListChanged!="boolean")return x.
errors=[{instancePath:t+"/promptsListChanged",schemaPath:"#/properties/promptsListChanged/type",keyword:"type",params:{type:"boolean"}}],!1;var o=y===e}else var o=!0;
if(o)if(r.resourcesListChanged!==void 0){let y=e;if(typeof r.resourcesListChanged!="boolean")return x.errors=[{instancePath:t+"/resourcesListChanged",schemaPath:"\
#/properties/resourcesListChanged/type",keyword:"type",params:{type:"boolean"}}],!1;var o=y===e}else var o=!0}}else return x.errors=[{instancePath:t,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return x.errors=s,e===0}var er=W;function W(r,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:n=r}={}){let s=null,e=0;return typeof r!="string"&&!(typeof r=="number"&&isFinite(
r))?(W.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:rr.type}}],!1):(W.errors=s,e===0)}var tr=z;function z(r,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:n=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.progressToken!==
void 0){let p=e;D(r.progressToken,{instancePath:t+"/progressToken",parentData:r,parentDataProperty:"progressToken",rootData:n})||(s=s===null?D.errors:s.concat(D.
errors),e=s.length);var o=p===e}else var o=!0;if(o){if(r["io.modelcontextprotocol/protocolVersion"]!==void 0){let y=e;if(typeof r["io.modelcontextprotocol/proto\
colVersion"]!="string")return z.errors=[{instancePath:t+"/io.modelcontextprotocol~1protocolVersion",schemaPath:"#/properties/io.modelcontextprotocol~1protocolVe\
rsion/type",keyword:"type",params:{type:"string"}}],!1;var o=y===e}else var o=!0;if(o)if(r["io.modelcontextprotocol/clientCapabilities"]!==void 0){let y=e;v(r["\
io.modelcontextprotocol/clientCapabilities"],{instancePath:t+"/io.modelcontextprotocol~1clientCapabilities",parentData:r,parentDataProperty:"io.modelcontextprot\
ocol/clientCapabilities",rootData:n})||(s=s===null?v.errors:s.concat(v.errors),e=s.length);var o=y===e}else var o=!0}}else return z.errors=[{instancePath:t,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return z.errors=s,e===0}var H=O;function O(r,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:n=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r._meta!==
void 0){let p=e;v(r._meta,{instancePath:t+"/_meta",parentData:r,parentDataProperty:"_meta",rootData:n})||(s=s===null?v.errors:s.concat(v.errors),e=s.length);var o=p===
e}else var o=!0;if(o){if(r.name!==void 0){let y=e;if(typeof r.name!="string")return O.errors=[{instancePath:t+"/name",schemaPath:"#/properties/name/type",keyword:"\
type",params:{type:"string"}}],!1;var o=y===e}else var o=!0;if(o){if(r.arguments!==void 0){let l=e;v(r.arguments,{instancePath:t+"/arguments",parentData:r,parentDataProperty:"\
arguments",rootData:n})||(s=s===null?v.errors:s.concat(v.errors),e=s.length);var o=l===e}else var o=!0;if(o){if(r.uri!==void 0){let m=e;if(typeof r.uri!="string")
return O.errors=[{instancePath:t+"/uri",schemaPath:"#/properties/uri/type",keyword:"type",params:{type:"string"}}],!1;var o=m===e}else var o=!0;if(o){if(r.ref!==
void 0){let P=e;A(r.ref,{instancePath:t+"/ref",parentData:r,parentDataProperty:"ref",rootData:n})||(s=s===null?A.errors:s.concat(A.errors),e=s.length);var o=P===
e}else var o=!0;if(o){if(r.argument!==void 0){let u=e;v(r.argument,{instancePath:t+"/argument",parentData:r,parentDataProperty:"argument",rootData:n})||(s=s===null?
v.errors:s.concat(v.errors),e=s.length);var o=u===e}else var o=!0;if(o){if(r.context!==void 0){let f=e;v(r.context,{instancePath:t+"/context",parentData:r,parentDataProperty:"\
context",rootData:n})||(s=s===null?v.errors:s.concat(v.errors),e=s.length);var o=f===e}else var o=!0;if(o){if(r.protocolVersion!==void 0){let h=e;if(typeof r.protocolVersion!=
"string")return O.errors=[{instancePath:t+"/protocolVersion",schemaPath:"#/properties/protocolVersion/type",keyword:"type",params:{type:"string"}}],!1;var o=h===
e}else var o=!0;if(o){if(r.notifications!==void 0){let w=e;x(r.notifications,{instancePath:t+"/notifications",parentData:r,parentDataProperty:"notifications",rootData:n})||
(s=s===null?x.errors:s.concat(x.errors),e=s.length);var o=w===e}else var o=!0;if(o){if(r.requestId!==void 0){let c=e;D(r.requestId,{instancePath:t+"/requestId",
parentData:r,parentDataProperty:"requestId",rootData:n})||(s=s===null?D.errors:s.concat(D.errors),e=s.length);var o=c===e}else var o=!0;if(o)if(r.cursor!==void 0){
let c=e;if(typeof r.cursor!="string")return O.errors=[{instancePath:t+"/cursor",schemaPath:"#/properties/cursor/type",keyword:"type",params:{type:"string"}}],!1;
var o=c===e}else var o=!0}}}}}}}}}}else return O.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return O.errors=s,e===0}var wr=/^[a-z][a-z0-9+.-]*:\/\/(?:[a-z0-9*._-]+|\[[0-9a-f:.]+\])(?::\d{1,5})?$/i;function G(r){let t=r.map(i=>{let a=i.trim().replace(/\/$/,"");if(!wr.test(a))throw new TypeError(
`craft-embed: ${JSON.stringify(i)} is not an origin pattern. Write scheme://host[:port], with * in the host only.`);return new RegExp(`^${a.replace(/[.+[\]]/g,"\
\\$&").replaceAll("*","[a-z0-9.-]+")}$`,"i")});return i=>t.some(a=>a.test(i))}var kr="_embed/config.json",Pr=1e4;function or(r){let t=G(r);return async i=>t(i)}function ir(r=kr){let t=sr(r);return async i=>(await t)(i)?!0:(t=sr(r),(await t)(
i))}async function sr(r){try{let t=await fetch(r,{cache:"no-store",signal:AbortSignal.timeout(Pr)});if(!t.ok)throw new Error(`the server answered ${t.status}`);
let i=await t.json();if(!B(i))throw new Error("it needs `origins`, a list of strings, and `files`, a boolean");return G(i.origins)}catch(t){return console.error(
`craft-embed: no parent is allowed, because ${r} cannot be used. ${String(t)}`),()=>!1}}var br=/^[\w.-]{1,128}$/,I=class{#r=new Map;#t;constructor(t){this.#t=t}add(t,i){let{name:a}=t,n=this.#r.has(a)?"the name is taken":_r(t);if(n)throw new DOMException(
`craft-embed: cannot register ${JSON.stringify(a)}: ${n}.`,"InvalidStateError");i?.throwIfAborted();let{title:s,description:e,annotations:o}=t,p=yr({name:a,title:s,
description:e,inputSchema:{type:"object",...t.inputSchema},annotations:o});this.#r.set(a,{tool:t,listing:p}),i?.addEventListener("abort",()=>{this.#r.delete(a),
this.#t()}),this.#t()}find(t){return this.#r.get(t)?.tool}list(){return Array.from(this.#r.values(),t=>t.listing)}};function _r({name:r,description:t,inputSchema:i={},
execute:a}){if(typeof r!="string"||!br.test(r))return"a name is 1 to 128 letters, digits, _, - or .";if(typeof t!="string"||!t.trim())return"the description is \
empty";if(typeof a!="function")return"execute is not a function";if(typeof i!="object"||i&&"type"in i&&i.type!=="object")return"inputSchema must describe an obj\
ect"}async function ar(r,t,i){let a;try{a=await r.execute(t,i)}catch(n){return pr(nr(n))}try{return Dr(a)}catch(n){return pr(`${r.name} ran, but its result cann\
ot be sent as JSON: ${nr(n)}`)}}function Dr(r){if(r===void 0)return{content:[]};if(typeof r=="object"&&r&&"content"in r&&Array.isArray(r.content))return yr(r);let t=typeof r==
"string"?r:JSON.stringify(r);if(t===void 0)throw new TypeError(`it is a ${typeof r}`);return{content:[{type:"text",text:t}]}}function pr(r){return{content:[{type:"\
text",text:r}],isError:!0}}function nr(r){let t=typeof r=="object"&&r&&"message"in r?r.message:r;return typeof t=="string"&&t||"The tool failed without a messag\
e."}function yr(r){return JSON.parse(JSON.stringify(r))}var fr="2025-11-25",Ar=["2025-03-26","2025-06-18",fr],lr=-32600,jr=-32601,cr=-32602,L=class{tools=new I(()=>this.#f());#r=new Map;#t;#i;#p;#n=!1;#o=!1;constructor(t,i,a={}){
this.#p=new Map(Object.entries(a)),this.#t=t,this.#i=i}receive(t){if(!Z(t)){"id"in t&&er(t.id)&&this.#s(t.id,lr,"Not a JSON-RPC 2.0 request.");return}let{id:i,method:a,
params:n={}}=t;if(a===void 0)return;let s=this.#p.get(a);i==null?a==="notifications/cancelled"&&H(n)&&n.requestId!==void 0&&this.#a(n.requestId):s?s(n).then(e=>this.#v(
i,e)):H(n)?this.#y(i,a,n):this.#s(i,cr,`A parameter of ${a} has the wrong type.`)}#y(t,i,a){switch(i){case"initialize":return this.#e({id:t,result:this.#l(a)});case"\
ping":return this.#e({id:t,result:{}});case"tools/list":return this.#e({id:t,result:{tools:this.tools.list()}});case"tools/call":return void this.#c(t,a);default:
return this.#s(t,jr,`Method not found: ${i}`)}}#l({protocolVersion:t}){for(let s of this.#r.keys())this.#a(s);this.#n=!0;let{app:i,title:a,instructions:n}=this.#t;
return{protocolVersion:Ar.find(s=>s===t)??fr,capabilities:{tools:{listChanged:!0}},serverInfo:{name:i,title:a,version:"1"},...n&&{instructions:n}}}async#c(t,{name:i="",
arguments:a={},_meta:n}){let s=this.tools.find(i);if(!s)return this.#s(t,cr,`Unknown tool: ${JSON.stringify(i)}`);if(this.#r.has(t))return this.#s(t,lr,`Request\
 ${t} is already running.`);let e=new AbortController;this.#r.set(t,e);let o=()=>this.#r.get(t)===e,p=tr(n)?n.progressToken:void 0,y=await ar(s,a,{signal:e.signal,
progress:(l,m,P)=>{if(p===void 0||!o()||!Number.isFinite(l))return;let u={progressToken:p,progress:l};Number.isFinite(m)&&(u.total=m),typeof P=="string"&&(u.message=
P),this.#e({method:"notifications/progress",params:u})}});o()&&(this.#r.delete(t),this.#e({id:t,result:y}))}#a(t){let i=this.#r.get(t);this.#r.delete(t),i?.abort()}#f(){
!this.#n||this.#o||(this.#o=!0,setTimeout(()=>{this.#o=!1,this.#e({method:"notifications/tools/list_changed"})}))}#v(t,i){try{this.#e({id:t,result:i})}catch{this.#e(
{id:t,result:JSON.parse(JSON.stringify(i))})}}#s(t,i,a){this.#e({id:t,error:{code:i,message:a}})}#e(t){this.#i({jsonrpc:"2.0",...t})}};var qr={state:"unsupported",error:"This page serves its tools in direct mode, which the panel does not offer. Update the editor extension."},vr=Symbol.for("craf\
t-embed.newest");function mr(r,t={}){let{app:i,title:a,origins:n,relay:s=!1}=r;if(typeof i!="string"||!/^[a-z0-9-]+$/.test(i)||i==="craft")throw new TypeError(`\
craft-embed: app is ${JSON.stringify(i)}. Use a-z, 0-9 and -, and not "craft".`);if(typeof a!="string"||!a)throw new TypeError("craft-embed: title must be a non\
-empty string.");if(n!==void 0&&!Array.isArray(n))throw new TypeError("craft-embed: origins must be an array.");let e=n?or(n):t.admits,o=new L(r,c=>m({type:"cra\
ft-embed:mcp",message:c}),t.methods),p=new Set,y={state:"off"},l;function m(c){l&&window.parent.postMessage(c,l.origin)}function P({state:c,mcp:d=null,expires:b=null,
error:k}){return{type:"craft-embed:session",app:i,title:a,state:c,mcp:d,expires:b,direct:!s,...k&&{error:k}}}function u(c,d){l={origin:c,hello:d};for(let b of p)
try{b(d)}catch(k){reportError(k)}f()}function f(){let c=l?.hello.direct?t.state?.()??{state:"on"}:qr;m(P(s?y:c))}function h(){let c=e??ir(),d;async function b(k){
let M=await c(k),g=d;if(d=void 0,M&&g)return u(k,g);let N={type:"craft-embed:refused",app:i,origin:k};window.parent.postMessage(N,k==="null"?"*":k)}window.addEventListener(
"message",k=>{let{source:M,origin:g,data:N}=k;if(!(M!==window.parent||!t.isSole&&Reflect.get(window,vr)!==o))if(Q(N)){if(t.isSole&&k.stopImmediatePropagation(),
g===l?.origin)return u(g,N);let dr=d!==void 0;d=N,dr||b(g)}else!s&&g===l?.origin&&l.hello.direct&&X(N)&&o.receive(N.message)})}return Reflect.set(window,vr,o),window.
parent!==window&&h(),{embed:{async registerTool(c,{signal:d}={}){if(s)throw new DOMException("craft-embed: a relay page's tools come from its relay.","InvalidSt\
ateError");o.tools.add(c,d)},report(c){if(!s)throw new TypeError("craft-embed: report is for pages that set `relay`.");if(!Y(P(c)))throw new TypeError("craft-em\
bed: in a report, state, mcp and error are strings, and expires is a number.");y={...c},m(P(y))},onHello(c){return p.add(c),l&&c(l.hello),()=>{p.delete(c)}}},announce:f}}function ur(r){return mr(r).embed}var{app:K,title:$r,origins:Er,instructions:xr,relay:Nr}=document.currentScript?.dataset??{};if(!K)throw new TypeError('craft-embed: load this file with a plain \
<script> tag that has data-app="<app id>".');window.craftEmbed=ur({app:K,title:$r??K,origins:Er?.split(",").filter(r=>r.trim()),instructions:xr,relay:Nr!==void 0});})();
