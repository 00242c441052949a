"use strict";(()=>{function N(e,{instancePath:r="",parentData:t,parentDataProperty:i,rootData:p=e}={}){let o=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
type===void 0&&(a="type"))return N.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.type!==void 0){let y=s;
if(typeof e.type!="string")return N.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;var n=y===s}else
var n=!0;if(n){if(e.name!==void 0){let c=s;if(typeof e.name!="string")return N.errors=[{instancePath:r+"/name",schemaPath:"#/properties/name/type",keyword:"type",
params:{type:"string"}}],!1;var n=c===s}else var n=!0;if(n)if(e.uri!==void 0){let c=s;if(typeof e.uri!="string")return N.errors=[{instancePath:r+"/uri",schemaPath:"\
#/properties/uri/type",keyword:"type",params:{type:"string"}}],!1;var n=c===s}else var n=!0}}else return N.errors=[{instancePath:r,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return N.errors=o,s===0}function b(e,{instancePath:r="",parentData:t,parentDataProperty:i,rootData:p=e}={}){let o=null,s=0;return e&&typeof e=="object"&&!Array.isArray(e)?(b.errors=o,s===
0):(b.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}var jr=z;function z(e,{instancePath:r="",parentData:t,parentDataProperty:i,rootData:p=e}={}){let o=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let y;if(e.
origins===void 0&&(y="origins")||e.files===void 0&&(y="files"))return z.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:y}}],
!1;if(e.origins!==void 0){let c=e.origins,u=s;if(s===u)if(Array.isArray(c)){var n=!0;let f=c.length;for(let m=0;m<f;m++){let d=s;if(typeof c[m]!="string")return z.
errors=[{instancePath:r+"/origins/"+m,schemaPath:"#/properties/origins/items/type",keyword:"type",params:{type:"string"}}],!1;var n=d===s;if(!n)break}}else return z.
errors=[{instancePath:r+"/origins",schemaPath:"#/properties/origins/type",keyword:"type",params:{type:"array"}}],!1;var a=u===s}else var a=!0;if(a)if(e.files!==
void 0){let c=s;if(typeof e.files!="boolean")return z.errors=[{instancePath:r+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type:"boolean"}}],
!1;var a=c===s}else var a=!0}else return z.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return z.errors=o,s===0}var Sr=L;function V(e,{instancePath:r="",parentData:t,parentDataProperty:i,rootData:p=e}={}){let o=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
id===void 0&&(a="id")||e.name===void 0&&(a="name"))return V.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.
id!==void 0){let y=s;if(typeof e.id!="string")return V.errors=[{instancePath:r+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;
var n=y===s}else var n=!0;if(n)if(e.name!==void 0){let y=s;if(typeof e.name!="string")return V.errors=[{instancePath:r+"/name",schemaPath:"#/properties/name/typ\
e",keyword:"type",params:{type:"string"}}],!1;var n=y===s}else var n=!0}else return V.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"o\
bject"}}],!1;return V.errors=o,s===0}function I(e,{instancePath:r="",parentData:t,parentDataProperty:i,rootData:p=e}={}){let o=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
tab===void 0&&(a="tab")||e.mcp===void 0&&(a="mcp")||e.expires===void 0&&(a="expires"))return I.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",
params:{missingProperty:a}}],!1;if(e.tab!==void 0){let y=s;if(typeof e.tab!="string")return I.errors=[{instancePath:r+"/tab",schemaPath:"#/properties/tab/type",
keyword:"type",params:{type:"string"}}],!1;var n=y===s}else var n=!0;if(n){if(e.mcp!==void 0){let c=s;if(typeof e.mcp!="string")return I.errors=[{instancePath:r+
"/mcp",schemaPath:"#/properties/mcp/type",keyword:"type",params:{type:"string"}}],!1;var n=c===s}else var n=!0;if(n)if(e.expires!==void 0){let c=e.expires,u=s;if(!(typeof c==
"number"&&isFinite(c)))return I.errors=[{instancePath:r+"/expires",schemaPath:"#/properties/expires/type",keyword:"type",params:{type:"number"}}],!1;var n=u===s}else
var n=!0}}else return I.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return I.errors=o,s===0}function M(e,{instancePath:r="",parentData:t,parentDataProperty:i,rootData:p=e}={}){let o=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
label===void 0&&(a="label")||e.name===void 0&&(a="name")||e.readOnly===void 0&&(a="readOnly"))return M.errors=[{instancePath:r,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:a}}],!1;if(e.label!==void 0){let y=s;if(typeof e.label!="string")return M.errors=[{instancePath:r+"/label",schemaPath:"#/prope\
rties/label/type",keyword:"type",params:{type:"string"}}],!1;var n=y===s}else var n=!0;if(n){if(e.name!==void 0){let c=s;if(typeof e.name!="string")return M.errors=
[{instancePath:r+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var n=c===s}else var n=!0;if(n)if(e.readOnly!==void 0){let c=s;
if(typeof e.readOnly!="boolean")return M.errors=[{instancePath:r+"/readOnly",schemaPath:"#/properties/readOnly/type",keyword:"type",params:{type:"boolean"}}],!1;
var n=c===s}else var n=!0}}else return M.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return M.errors=o,s===0}function L(e,{
instancePath:r="",parentData:t,parentDataProperty:i,rootData:p=e}={}){let o=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let c;if(e.type===void 0&&
(c="type"))return L.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:c}}],!1;if(e.type!==void 0){let u=s;if(e.type!=="\
craft-embed:hello")return L.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:hello"}}],!1;
var n=u===s}else var n=!0;if(n){if(e.direct!==void 0){let l=s;if(typeof e.direct!="boolean")return L.errors=[{instancePath:r+"/direct",schemaPath:"#/properties/\
direct/type",keyword:"type",params:{type:"boolean"}}],!1;var n=l===s}else var n=!0;if(n){if(e.workspace!==void 0){let f=s;V(e.workspace,{instancePath:r+"/worksp\
ace",parentData:e,parentDataProperty:"workspace",rootData:p})||(o=o===null?V.errors:o.concat(V.errors),s=o.length);var n=f===s}else var n=!0;if(n){if(e.session!==
void 0){let m=e.session,d=s,h=s,v=!1,w=null,x=s;I(m,{instancePath:r+"/session",parentData:e,parentDataProperty:"session",rootData:p})||(o=o===null?I.errors:o.concat(
I.errors),s=o.length);var a=x===s;a&&(v=!0,w=0);let D=s;if(m!==null){let P={instancePath:r+"/session",schemaPath:"#/properties/session/oneOf/1/type",keyword:"ty\
pe",params:{type:"null"}};o===null?o=[P]:o.push(P),s++}var a=D===s;if(a&&v?(v=!1,w=[w,1]):a&&(v=!0,w=1),v)s=h,o!==null&&(h?o.length=h:o=null);else{let P={instancePath:r+
"/session",schemaPath:"#/properties/session/oneOf",keyword:"oneOf",params:{passingSchemas:w}};return o===null?o=[P]:o.push(P),s++,L.errors=o,!1}var n=d===s}else
var n=!0;if(n)if(e.files!==void 0){let m=e.files,d=s,h=s,v=!1,w=null,x=s;M(m,{instancePath:r+"/files",parentData:e,parentDataProperty:"files",rootData:p})||(o=o===
null?M.errors:o.concat(M.errors),s=o.length);var y=x===s;y&&(v=!0,w=0);let D=s;if(m!==null){let P={instancePath:r+"/files",schemaPath:"#/properties/files/oneOf/\
1/type",keyword:"type",params:{type:"null"}};o===null?o=[P]:o.push(P),s++}var y=D===s;if(y&&v?(v=!1,w=[w,1]):y&&(v=!0,w=1),v)s=h,o!==null&&(h?o.length=h:o=null);else{
let P={instancePath:r+"/files",schemaPath:"#/properties/files/oneOf",keyword:"oneOf",params:{passingSchemas:w}};return o===null?o=[P]:o.push(P),s++,L.errors=o,!1}
var n=d===s}else var n=!0}}}}else return L.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return L.errors=o,s===0}var qr=ye;function ce(e,{instancePath:r="",parentData:t,parentDataProperty:i,rootData:p=e}={}){let o=null,s=0;return e&&typeof e=="object"&&!Array.isArray(e)?(ce.errors=o,
s===0):(ce.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}function ye(e,{instancePath:r="",parentData:t,parentDataProperty:i,
rootData:p=e}={}){let o=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.type===void 0&&(a="type")||e.message===void 0&&(a="message"))return ye.
errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.type!==void 0){let y=s;if(e.type!=="craft-embed:mcp")return ye.
errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:mcp"}}],!1;var n=y===s}else var n=!0;if(n)
if(e.message!==void 0){let y=s;ce(e.message,{instancePath:r+"/message",parentData:e,parentDataProperty:"message",rootData:p})||(o=o===null?ce.errors:o.concat(ce.
errors),s=o.length);var n=y===s}else var n=!0}else return ye.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return ye.errors=
o,s===0}var $r=A,pr={type:"object",required:["type","app","title","state","mcp","expires"],properties:{type:{type:"string",enum:["craft-embed:session","craft-hub:sessio\
n"]},app:{type:"string"},title:{type:"string"},state:{$ref:"#/$defs/PageState"},mcp:{type:["string","null"]},expires:{type:["number","null"]},direct:{type:"bool\
ean"},files:{type:"boolean"},error:{type:"string",minLength:1}}};var Ut={type:"string",enum:["off","connecting","on","replaced","expired","unsupported"]};function se(e,{instancePath:r="",parentData:t,parentDataProperty:i,rootData:p=e}={}){
let o=null,s=0;return typeof e!="string"?(se.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):e==="off"||e==="connecting"||
e==="on"||e==="replaced"||e==="expired"||e==="unsupported"?(se.errors=o,s===0):(se.errors=[{instancePath:r,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:Ut.
enum}}],!1)}function fe(e,{instancePath:r="",parentData:t,parentDataProperty:i,rootData:p=e}={}){let o=null,s=0,n=s,a=!1,y=s;se(e,{instancePath:r,parentData:t,parentDataProperty:i,
rootData:p})||(o=o===null?se.errors:o.concat(se.errors),s=o.length);var c=y===s;if(a=a||c,!a){let u=s;if(typeof e!="string"){let f={instancePath:r,schemaPath:"#\
/anyOf/1/type",keyword:"type",params:{type:"string"}};o===null?o=[f]:o.push(f),s++}var c=u===s;a=a||c}if(a)s=n,o!==null&&(n?o.length=n:o=null);else{let u={instancePath:r,
schemaPath:"#/anyOf",keyword:"anyOf",params:{}};return o===null?o=[u]:o.push(u),s++,fe.errors=o,!1}return fe.errors=o,s===0}function A(e,{instancePath:r="",parentData:t,
parentDataProperty:i,rootData:p=e}={}){let o=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.type===void 0&&(a="type")||e.app===void 0&&
(a="app")||e.title===void 0&&(a="title")||e.state===void 0&&(a="state")||e.mcp===void 0&&(a="mcp")||e.expires===void 0&&(a="expires"))return A.errors=[{instancePath:r,
schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.type!==void 0){let y=e.type,c=s;if(typeof y!="string")return A.errors=[{instancePath:r+
"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;if(!(y==="craft-embed:session"||y==="craft-hub:session"))return A.errors=
[{instancePath:r+"/type",schemaPath:"#/properties/type/enum",keyword:"enum",params:{allowedValues:pr.properties.type.enum}}],!1;var n=c===s}else var n=!0;if(n){
if(e.app!==void 0){let c=s;if(typeof e.app!="string")return A.errors=[{instancePath:r+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"str\
ing"}}],!1;var n=c===s}else var n=!0;if(n){if(e.title!==void 0){let u=s;if(typeof e.title!="string")return A.errors=[{instancePath:r+"/title",schemaPath:"#/prop\
erties/title/type",keyword:"type",params:{type:"string"}}],!1;var n=u===s}else var n=!0;if(n){if(e.state!==void 0){let l=s;fe(e.state,{instancePath:r+"/state",parentData:e,
parentDataProperty:"state",rootData:p})||(o=o===null?fe.errors:o.concat(fe.errors),s=o.length);var n=l===s}else var n=!0;if(n){if(e.mcp!==void 0){let f=e.mcp,m=s;
if(typeof f!="string"&&f!==null)return A.errors=[{instancePath:r+"/mcp",schemaPath:"#/properties/mcp/type",keyword:"type",params:{type:pr.properties.mcp.type}}],
!1;var n=m===s}else var n=!0;if(n){if(e.expires!==void 0){let m=e.expires,d=s;if(!(typeof m=="number"&&isFinite(m))&&m!==null)return A.errors=[{instancePath:r+"\
/expires",schemaPath:"#/properties/expires/type",keyword:"type",params:{type:pr.properties.expires.type}}],!1;var n=d===s}else var n=!0;if(n){if(e.direct!==void 0){
let d=s;if(typeof e.direct!="boolean")return A.errors=[{instancePath:r+"/direct",schemaPath:"#/properties/direct/type",keyword:"type",params:{type:"boolean"}}],
!1;var n=d===s}else var n=!0;if(n){if(e.files!==void 0){let h=s;if(typeof e.files!="boolean")return A.errors=[{instancePath:r+"/files",schemaPath:"#/properties/\
files/type",keyword:"type",params:{type:"boolean"}}],!1;var n=h===s}else var n=!0;if(n)if(e.error!==void 0){let h=e.error,v=s;if(s===v)if(typeof h=="string"){if(h.
length<1)return A.errors=[{instancePath:r+"/error",schemaPath:"#/properties/error/minLength",keyword:"minLength",params:{limit:1}}],!1}else return A.errors=[{instancePath:r+
"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],!1;var n=v===s}else var n=!0}}}}}}}}else return A.errors=[{instancePath:r,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return A.errors=o,s===0}var Tr=te;var Ht={type:"string",enum:["2.0"]};function oe(e,{instancePath:r="",parentData:t,parentDataProperty:i,rootData:p=e}={}){let o=null,s=0;return typeof e!="string"?
(oe.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):e!=="2.0"?(oe.errors=[{instancePath:r,schemaPath:"#/enum",keyword:"e\
num",params:{allowedValues:Ht.enum}}],!1):(oe.errors=o,s===0)}var Or={type:["string","number"]};function $(e,{instancePath:r="",parentData:t,parentDataProperty:i,
rootData:p=e}={}){let o=null,s=0;return typeof e!="string"&&!(typeof e=="number"&&isFinite(e))?($.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{
type:Or.type}}],!1):($.errors=o,s===0)}function te(e,{instancePath:r="",parentData:t,parentDataProperty:i,rootData:p=e}={}){let o=null,s=0;if(s===0)if(e&&typeof e==
"object"&&!Array.isArray(e)){let y;if(e.jsonrpc===void 0&&(y="jsonrpc"))return te.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:y}}],
!1;if(e.jsonrpc!==void 0){let c=s;oe(e.jsonrpc,{instancePath:r+"/jsonrpc",parentData:e,parentDataProperty:"jsonrpc",rootData:p})||(o=o===null?oe.errors:o.concat(
oe.errors),s=o.length);var n=c===s}else var n=!0;if(n){if(e.id!==void 0){let u=e.id,l=s,f=s,m=!1,d=null,h=s;$(u,{instancePath:r+"/id",parentData:e,parentDataProperty:"\
id",rootData:p})||(o=o===null?$.errors:o.concat($.errors),s=o.length);var a=h===s;a&&(m=!0,d=0);let v=s;if(u!==null){let x={instancePath:r+"/id",schemaPath:"#/p\
roperties/id/oneOf/1/type",keyword:"type",params:{type:"null"}};o===null?o=[x]:o.push(x),s++}var a=v===s;if(a&&m?(m=!1,d=[d,1]):a&&(m=!0,d=1),m)s=f,o!==null&&(f?
o.length=f:o=null);else{let x={instancePath:r+"/id",schemaPath:"#/properties/id/oneOf",keyword:"oneOf",params:{passingSchemas:d}};return o===null?o=[x]:o.push(x),
s++,te.errors=o,!1}var n=l===s}else var n=!0;if(n){if(e.method!==void 0){let l=s;if(typeof e.method!="string")return te.errors=[{instancePath:r+"/method",schemaPath:"\
#/properties/method/type",keyword:"type",params:{type:"string"}}],!1;var n=l===s}else var n=!0;if(n){if(e.params!==void 0){let f=s;b(e.params,{instancePath:r+"/\
params",parentData:e,parentDataProperty:"params",rootData:p})||(o=o===null?b.errors:o.concat(b.errors),s=o.length);var n=f===s}else var n=!0;if(n){if(e.result!==
void 0){let m=s;b(e.result,{instancePath:r+"/result",parentData:e,parentDataProperty:"result",rootData:p})||(o=o===null?b.errors:o.concat(b.errors),s=o.length);
var n=m===s}else var n=!0;if(n)if(e.error!==void 0){let m=s;b(e.error,{instancePath:r+"/error",parentData:e,parentDataProperty:"error",rootData:p})||(o=o===null?
b.errors:o.concat(b.errors),s=o.length);var n=m===s}else var n=!0}}}}}else return te.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"ob\
ject"}}],!1;return te.errors=o,s===0}function U(e,{instancePath:r="",parentData:t,parentDataProperty:i,rootData:p=e}={}){let o=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){if(e.toolsListChanged!==
void 0){let a=s;if(typeof e.toolsListChanged!="boolean")return U.errors=[{instancePath:r+"/toolsListChanged",schemaPath:"#/properties/toolsListChanged/type",keyword:"\
type",params:{type:"boolean"}}],!1;var n=a===s}else var n=!0;if(n){if(e.promptsListChanged!==void 0){let y=s;if(typeof e.promptsListChanged!="boolean")return U.
errors=[{instancePath:r+"/promptsListChanged",schemaPath:"#/properties/promptsListChanged/type",keyword:"type",params:{type:"boolean"}}],!1;var n=y===s}else var n=!0;
if(n)if(e.resourcesListChanged!==void 0){let y=s;if(typeof e.resourcesListChanged!="boolean")return U.errors=[{instancePath:r+"/resourcesListChanged",schemaPath:"\
#/properties/resourcesListChanged/type",keyword:"type",params:{type:"boolean"}}],!1;var n=y===s}else var n=!0}}else return U.errors=[{instancePath:r,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return U.errors=o,s===0}var Rr=ar;function ar(e,{instancePath:r="",parentData:t,parentDataProperty:i,rootData:p=e}={}){let o=null,s=0;return typeof e!="string"&&!(typeof e=="number"&&isFinite(
e))?(ar.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:Or.type}}],!1):(ar.errors=o,s===0)}var Nr=je;function je(e,{instancePath:r="",parentData:t,parentDataProperty:i,rootData:p=e}={}){let o=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){if(e.progressToken!==
void 0){let a=s;$(e.progressToken,{instancePath:r+"/progressToken",parentData:e,parentDataProperty:"progressToken",rootData:p})||(o=o===null?$.errors:o.concat($.
errors),s=o.length);var n=a===s}else var n=!0;if(n){if(e["io.modelcontextprotocol/protocolVersion"]!==void 0){let y=s;if(typeof e["io.modelcontextprotocol/proto\
colVersion"]!="string")return je.errors=[{instancePath:r+"/io.modelcontextprotocol~1protocolVersion",schemaPath:"#/properties/io.modelcontextprotocol~1protocolV\
ersion/type",keyword:"type",params:{type:"string"}}],!1;var n=y===s}else var n=!0;if(n)if(e["io.modelcontextprotocol/clientCapabilities"]!==void 0){let y=s;b(e["\
io.modelcontextprotocol/clientCapabilities"],{instancePath:r+"/io.modelcontextprotocol~1clientCapabilities",parentData:e,parentDataProperty:"io.modelcontextprot\
ocol/clientCapabilities",rootData:p})||(o=o===null?b.errors:o.concat(b.errors),s=o.length);var n=y===s}else var n=!0}}else return je.errors=[{instancePath:r,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return je.errors=o,s===0}var lr=B;function B(e,{instancePath:r="",parentData:t,parentDataProperty:i,rootData:p=e}={}){let o=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){if(e._meta!==
void 0){let a=s;b(e._meta,{instancePath:r+"/_meta",parentData:e,parentDataProperty:"_meta",rootData:p})||(o=o===null?b.errors:o.concat(b.errors),s=o.length);var n=a===
s}else var n=!0;if(n){if(e.name!==void 0){let y=s;if(typeof e.name!="string")return B.errors=[{instancePath:r+"/name",schemaPath:"#/properties/name/type",keyword:"\
type",params:{type:"string"}}],!1;var n=y===s}else var n=!0;if(n){if(e.arguments!==void 0){let c=s;b(e.arguments,{instancePath:r+"/arguments",parentData:e,parentDataProperty:"\
arguments",rootData:p})||(o=o===null?b.errors:o.concat(b.errors),s=o.length);var n=c===s}else var n=!0;if(n){if(e.uri!==void 0){let u=s;if(typeof e.uri!="string")
return B.errors=[{instancePath:r+"/uri",schemaPath:"#/properties/uri/type",keyword:"type",params:{type:"string"}}],!1;var n=u===s}else var n=!0;if(n){if(e.ref!==
void 0){let l=s;N(e.ref,{instancePath:r+"/ref",parentData:e,parentDataProperty:"ref",rootData:p})||(o=o===null?N.errors:o.concat(N.errors),s=o.length);var n=l===
s}else var n=!0;if(n){if(e.argument!==void 0){let f=s;b(e.argument,{instancePath:r+"/argument",parentData:e,parentDataProperty:"argument",rootData:p})||(o=o===null?
b.errors:o.concat(b.errors),s=o.length);var n=f===s}else var n=!0;if(n){if(e.context!==void 0){let m=s;b(e.context,{instancePath:r+"/context",parentData:e,parentDataProperty:"\
context",rootData:p})||(o=o===null?b.errors:o.concat(b.errors),s=o.length);var n=m===s}else var n=!0;if(n){if(e.protocolVersion!==void 0){let d=s;if(typeof e.protocolVersion!=
"string")return B.errors=[{instancePath:r+"/protocolVersion",schemaPath:"#/properties/protocolVersion/type",keyword:"type",params:{type:"string"}}],!1;var n=d===
s}else var n=!0;if(n){if(e.notifications!==void 0){let h=s;U(e.notifications,{instancePath:r+"/notifications",parentData:e,parentDataProperty:"notifications",rootData:p})||
(o=o===null?U.errors:o.concat(U.errors),s=o.length);var n=h===s}else var n=!0;if(n){if(e.requestId!==void 0){let v=s;$(e.requestId,{instancePath:r+"/requestId",
parentData:e,parentDataProperty:"requestId",rootData:p})||(o=o===null?$.errors:o.concat($.errors),s=o.length);var n=v===s}else var n=!0;if(n)if(e.cursor!==void 0){
let v=s;if(typeof e.cursor!="string")return B.errors=[{instancePath:r+"/cursor",schemaPath:"#/properties/cursor/type",keyword:"type",params:{type:"string"}}],!1;
var n=v===s}else var n=!0}}}}}}}}}}else return B.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return B.errors=o,s===0}var Wt=/^[a-z][a-z0-9+.-]*:\/\/(?:[a-z0-9*._-]+|\[[0-9a-f:.]+\])(?::\d{1,5})?$/i;function yr(e){let r=e.map(t=>{let i=t.trim().replace(/\/$/,"");if(!Wt.test(i))
throw new TypeError(`craft-embed: ${JSON.stringify(t)} is not an origin pattern. Write scheme://host[:port], with * in the host only.`);return new RegExp(`^${i.
replace(/[.+[\]]/g,"\\$&").replaceAll("*","[a-z0-9.-]+")}$`,"i")});return t=>r.some(i=>i.test(t))}var Gt="_embed/config.json",zt=1e4;function Mr(e){let r=yr(e);return async t=>r(t)}function Cr(e=Gt){let r=Ir(e);return async t=>(await r)(t)?!0:(r=Ir(e),(await r)(
t))}async function Ir(e){try{let r=await fetch(e,{cache:"no-store",signal:AbortSignal.timeout(zt)});if(!r.ok)throw new Error(`the server answered ${r.status}`);
let t=await r.json();if(!jr(t))throw new Error("it needs `origins`, a list of strings, and `files`, a boolean");return yr(t.origins)}catch(r){return console.error(
`craft-embed: no parent is allowed, because ${e} cannot be used. ${String(r)}`),()=>!1}}var Bt=/^[\w.-]{1,128}$/,Se=class{#e=new Map;#r;constructor(r){this.#r=r}add(r,t){let{name:i}=r,p=this.#e.has(i)?"the name is taken":Xt(r);if(p)throw new DOMException(
`craft-embed: cannot register ${JSON.stringify(i)}: ${p}.`,"InvalidStateError");t?.throwIfAborted();let{title:o,description:s,annotations:n}=r,a=Ur({name:i,title:o,
description:s,inputSchema:{type:"object",...r.inputSchema},annotations:n});this.#e.set(i,{tool:r,listing:a}),t?.addEventListener("abort",()=>{this.#e.delete(i),
this.#r()}),this.#r()}find(r){return this.#e.get(r)?.tool}list(){return Array.from(this.#e.values(),r=>r.listing)}};function Xt({name:e,description:r,inputSchema:t={},
execute:i}){if(typeof e!="string"||!Bt.test(e))return"a name is 1 to 128 letters, digits, _, - or .";if(typeof r!="string"||!r.trim())return"the description is \
empty";if(typeof i!="function")return"execute is not a function";if(typeof t!="object"||t&&"type"in t&&t.type!=="object")return"inputSchema must describe an obj\
ect"}async function Vr(e,r,t){let i;try{i=await e.execute(r,t)}catch(p){return Fr(Lr(p))}try{return Jt(i)}catch(p){return Fr(`${e.name} ran, but its result cann\
ot be sent as JSON: ${Lr(p)}`)}}function Jt(e){if(e===void 0)return{content:[]};if(typeof e=="object"&&e&&"content"in e&&Array.isArray(e.content))return Ur(e);let r=typeof e==
"string"?e:JSON.stringify(e);if(r===void 0)throw new TypeError(`it is a ${typeof e}`);return{content:[{type:"text",text:r}]}}function Fr(e){return{content:[{type:"\
text",text:e}],isError:!0}}function Lr(e){let r=typeof e=="object"&&e&&"message"in e?e.message:e;return typeof r=="string"&&r||"The tool failed without a messag\
e."}function Ur(e){return JSON.parse(JSON.stringify(e))}var Gr="2025-11-25",Yt=["2025-03-26","2025-06-18",Gr],Hr=-32600,Zt=-32601,Wr=-32602,qe=class{tools=new Se(()=>this.#f());#e=new Map;#r;#t;#s;#o=!1;#i=!1;constructor(r,t,i={}){
this.#s=new Map(Object.entries(i)),this.#r=r,this.#t=t}receive(r){if(!Tr(r)){"id"in r&&Rr(r.id)&&this.#l(r.id,Hr,"Not a JSON-RPC 2.0 request.");return}let{id:t,
method:i,params:p={}}=r;if(i===void 0)return;let o=this.#s.get(i);t==null?i==="notifications/cancelled"&&lr(p)&&p.requestId!==void 0&&this.#a(p.requestId):o?o(p).
then(s=>this.#m(t,s)):lr(p)?this.#p(t,i,p):this.#l(t,Wr,`A parameter of ${i} has the wrong type.`)}#p(r,t,i){switch(t){case"initialize":return this.#n({id:r,result:this.#y(
i)});case"ping":return this.#n({id:r,result:{}});case"tools/list":return this.#n({id:r,result:{tools:this.tools.list()}});case"tools/call":return void this.#c(r,
i);default:return this.#l(r,Zt,`Method not found: ${t}`)}}#y({protocolVersion:r}){for(let o of this.#e.keys())this.#a(o);this.#o=!0;let{app:t,title:i,instructions:p}=this.#r;
return{protocolVersion:Yt.find(o=>o===r)??Gr,capabilities:{tools:{listChanged:!0}},serverInfo:{name:t,title:i,version:"1"},...p&&{instructions:p}}}async#c(r,{name:t="",
arguments:i={},_meta:p}){let o=this.tools.find(t);if(!o)return this.#l(r,Wr,`Unknown tool: ${JSON.stringify(t)}`);if(this.#e.has(r))return this.#l(r,Hr,`Request\
 ${r} is already running.`);let s=new AbortController;this.#e.set(r,s);let n=()=>this.#e.get(r)===s,a=Nr(p)?p.progressToken:void 0,y=await Vr(o,i,{signal:s.signal,
progress:(c,u,l)=>{if(a===void 0||!n()||!Number.isFinite(c))return;let f={progressToken:a,progress:c};Number.isFinite(u)&&(f.total=u),typeof l=="string"&&(f.message=
l),this.#n({method:"notifications/progress",params:f})}});n()&&(this.#e.delete(r),this.#n({id:r,result:y}))}#a(r){let t=this.#e.get(r);this.#e.delete(r),t?.abort()}#f(){
!this.#o||this.#i||(this.#i=!0,setTimeout(()=>{this.#i=!1,this.#n({method:"notifications/tools/list_changed"})}))}#m(r,t){try{this.#n({id:r,result:t})}catch{this.#n(
{id:r,result:JSON.parse(JSON.stringify(t))})}}#l(r,t,i){this.#n({id:r,error:{code:t,message:i}})}#n(r){this.#t({jsonrpc:"2.0",...r})}};var Kt={state:"unsupported",error:"This page serves its tools in direct mode, which the panel does not offer. Update the editor extension."},zr=Symbol.for("craf\
t-embed.newest");function Br(e,r={}){let{app:t,title:i,origins:p,relay:o=!1}=e;if(typeof t!="string"||!/^[a-z0-9-]+$/.test(t)||t==="craft")throw new TypeError(`\
craft-embed: app is ${JSON.stringify(t)}. Use a-z, 0-9 and -, and not "craft".`);if(typeof i!="string"||!i)throw new TypeError("craft-embed: title must be a non\
-empty string.");if(p!==void 0&&!Array.isArray(p))throw new TypeError("craft-embed: origins must be an array.");let s=p?Mr(p):r.admits,n=new qe(e,v=>u({type:"cr\
aft-embed:mcp",message:v}),r.methods),a=new Set,y={state:"off"},c;function u(v){c&&window.parent.postMessage(v,c.origin)}function l({state:v,mcp:w=null,expires:x=null,
error:D}){return{type:"craft-embed:session",app:t,title:i,state:v,mcp:w,expires:x,direct:!o,...D&&{error:D}}}function f(v,w){c={origin:v,hello:w};for(let x of a)
try{x(w)}catch(D){reportError(D)}m()}function m(){let v=c?.hello.direct?r.state?.()??{state:"on"}:Kt;u(l(o?y:v))}function d(){let v=s??Cr(),w;async function x(D){
let ee=await v(D),P=w;if(w=void 0,ee&&P)return f(D,P);let q={type:"craft-embed:refused",app:t,origin:D};window.parent.postMessage(q,D==="null"?"*":D)}window.addEventListener(
"message",D=>{let{source:ee,origin:P,data:q}=D;if(!(ee!==window.parent||!r.isSole&&Reflect.get(window,zr)!==n))if(Sr(q)){if(r.isSole&&D.stopImmediatePropagation(),
P===c?.origin)return f(P,q);let Ae=w!==void 0;w=q,Ae||x(P)}else!o&&P===c?.origin&&c.hello.direct&&qr(q)&&n.receive(q.message)})}return Reflect.set(window,zr,n),
window.parent!==window&&d(),{embed:{async registerTool(v,{signal:w}={}){if(o)throw new DOMException("craft-embed: a relay page's tools come from its relay.","In\
validStateError");n.tools.add(v,w)},report(v){if(!o)throw new TypeError("craft-embed: report is for pages that set `relay`.");if(!$r(l(v)))throw new TypeError("\
craft-embed: in a report, state, mcp and error are strings, and expires is a number.");y={...v},u(l(y))},onHello(v){return a.add(v),c&&v(c.hello),()=>{a.delete(
v)}}},announce:m}}function Xr(e){return Br(e).embed}var k={x:0,y:0,width:800,height:600},ie="#1f2430",T=1e4,$e=64,me=5e3,Te=["rect","ellipse","triangle","polygon","star"],H={figure:{fill:"#3b82f6",stroke:"none",strokeWidth:3},
outline:{fill:"none",stroke:ie,strokeWidth:3},text:{fill:ie,stroke:"none",strokeWidth:1}},ue=240,de=32;function ne(e){return e==="text"?"text":e==="line"||e==="\
path"?"outline":"figure"}function X(e){return ne(e.shape)==="outline"}function Oe(e,r,t){return{shape:"line",...t,segments:[["M",e],["L",r]]}}function g(e){return Math.
round(e*100)/100}function pe(e,r,t){return Math.min(Math.max(e,r),t)}function ve(e){return e.replace(/\r\n?/g,`
`).replace(/[^\P{Cc}\n\t]|[\p{Cs}\uFFFE\uFFFF]/gu,"")}var Qt=/^(?:#[\da-f]+|[a-z]+|(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch))\([\w .,%/+-]*\))$/i,es=/^(?:currentcolor|inherit|initial|unset|revert)$/i;
function he(e){return typeof e!="string"||e.length>64?!1:e==="none"||Qt.test(e)&&!es.test(e)&&CSS.supports("color",e)}function Re(e){let r=new WeakMap;return t=>{
let i=r.get(t)??e(t);return r.set(t,i),i}}var cr=1,rs={M:1,L:1,C:3,Z:0},ae=Re(e=>JSON.stringify(e));function Jr({lastId:e,shapes:r}){return`{"version":${cr},"lastId":${e},"shapes":[${r.map(ae).join(",")}\
]}`}function Yr(e){try{let{version:r,lastId:t,shapes:i}=JSON.parse(e);if(r>cr)return"was made by a newer version of Sketch";if(r===cr&&Number.isSafeInteger(t)&&
Array.isArray(i)&&i.every(o=>ts(o,t))&&new Set(i.map(o=>o.id)).size===i.length)return{lastId:t,shapes:i}}catch{}return"is damaged"}function ts(e,r){let{id:t,shape:i,
fill:p,stroke:o,strokeWidth:s,x:n,y:a,width:y,height:c,sides:u=3,segments:l,text:f,fontSize:m}=e;if(typeof t!="string"||!/^s\d+$/.test(t)||Number(t.slice(1))>r||
!he(p)||!he(o)||!Ne(s))return!1;if(i==="text")return typeof f=="string"&&Ne(n,a,m);if(i==="line"||i==="path")return Array.isArray(l)&&l[0]?.[0]==="M"&&l.every(ss);
let d=typeof u=="number"&&u>=3&&u<=$e;return Te.some(h=>h===i)&&Ne(n,a,y,c)&&d}function ss([e,...r]){return r.length===rs[e]&&r.every(t=>Array.isArray(t)&&t.length===
2&&Ne(...t))}function Ne(...e){return e.every(Number.isFinite)}var os=100,Ie=class{#e;#r=[];#t=0;#s=[];#o=[];#i=[];get shapes(){return this.#r}get key(){return this.#e?.key}get problem(){return this.#e?.problem}get canUndo(){
return this.#s.length>0}get canRedo(){return this.#o.length>0}onChange(r){this.#i.push(r)}open(r){let t=r.read();this.#e=r,this.#r=t?.shapes??[],this.#t=t?.lastId??
0,this.#s=[],this.#o=[],this.#a()}refresh(){if(!this.#e)throw new Error("The workspace's drawing is not loaded yet.");let r=this.problem,t=this.#e.read();if(t){
let i=new Map(this.#r.map(p=>[ae(p),p]));this.#t=Math.max(this.#t,t.lastId),this.#y(t.shapes.map(p=>i.get(ae(p))??p))}(t||r!==this.problem)&&this.#a()}edit(r){this.
refresh(),this.#y(r(this.#r))&&this.#c()}add(r){let t=[];return this.edit(i=>{if(i.length+r.length>T)throw new RangeError(`A drawing holds at most ${T} shapes. \
Delete some first.`);return t=r.map(p=>({...p,id:`s${++this.#t}`})),[...i,...t]}),t}undo(){return this.refresh(),this.#p(this.#s,this.#o)}redo(){return this.refresh(),
this.#p(this.#o,this.#s)}#p(r,t){let i=r.pop();return i?(t.push(this.#r),this.#r=i,this.#c(),!0):!1}#y(r){let t=this.#r,i=(p,o)=>ae(p)===ae(t[o]);return r.length===
t.length&&r.every(i)?!1:(this.#s.push(t)>os&&this.#s.shift(),this.#o=[],this.#r=r,!0)}#c(){this.#e?.write({lastId:this.#t,shapes:this.#r}),this.#a()}#a(){for(let r of this.#i)
r()}};var Me=class{key;#e=null;#r;#t;constructor(r){this.key=r===void 0?"craft-sketch:default":`craft-sketch:workspace:${r}`}get problem(){return this.#r??this.#t}read(){
let r;try{r=localStorage.getItem(this.key)}catch{this.#r="Changes are not saved: the browser blocks storage for this page.";return}if(r===this.#e)return;this.#e=
r;let t=r===null?void 0:Yr(r);if(typeof t=="string"){this.#r=`Changes are not saved: the stored drawing ${t}, and is left untouched.`;return}return this.#r=void 0,
t&&(this.#t=void 0),t}write(r){if(this.#r)return;let t=Jr(r);try{localStorage.setItem(this.key,t),this.#e=t,this.#t=void 0}catch(i){let p=i instanceof DOMException&&
i.name==="QuotaExceededError";this.#t=`Changes are not saved: the browser's storage ${p?"is full":"refused them"}.`}}};var Ce=["front","forward","backward","back"];function j(e,r){return t=>t.map(i=>e.has(i.id)?r(i):i)}function W(e){return r=>r.filter(t=>!e.has(t.id))}function Fe(e,r){
return t=>{if(r==="backward")return Zr(t,e);if(r==="forward")return Zr(t.toReversed(),e).toReversed();let i=t.filter(o=>e.has(o.id)),p=W(e)(t);return r==="front"?
[...p,...i]:[...i,...p]}}function Zr(e,r){let t=[];for(let i of e){let p=t.at(-1);p&&r.has(i.id)&&!r.has(p.id)?t.splice(-1,0,i):t.push(i)}return t}var ge="Inter, Helvetica, Arial, sans-serif";var Kr=document.createElement("canvas").getContext("2d");function Le({x:e,y:r,text:t,fontSize:i}){Kr.font=`${i}px ${ge}`;let p=t.split(`
`).map(o=>Kr.measureText(o).width);return{x:e,y:r,width:Math.max(...p),height:p.length*i*1.25}}var fr=[4,1e3],Qr=16,is=.382,C=Re(e=>{if(e.shape==="text")return Le(e);if(X(e))return J(ns(e.segments));let{x:r,y:t,width:i,height:p}=e;return{x:r,y:t,width:i,height:p}});
function J(e){let[r,t,i,p]=[1/0,1/0,-1/0,-1/0];for(let[o,s]of e)r=Math.min(r,o),t=Math.min(t,s),i=Math.max(i,o),p=Math.max(p,s);return{x:r,y:t,width:i-r,height:p-
t}}function Y(e){return J(e.flatMap(r=>mr(C(r))))}function mr({x:e,y:r,width:t,height:i}){return[[e,r],[e+t,r+i]]}function O({x:e,y:r,width:t,height:i}){return[
e+t/2,r+i/2]}function Ve(e,[r,t]){return r>=e.x&&r<=e.x+e.width&&t>=e.y&&t<=e.y+e.height}function R(e,r){return Math.hypot(r[0]-e[0],r[1]-e[1])}function we(e,r,t){
let i=r.width?t.width/r.width:1,p=r.height?t.height/r.height:1,o=([y,c])=>[g(t.x+(y-r.x)*i),g(t.y+(c-r.y)*p)];if(X(e))return{...e,segments:be(e.segments,o)};let s=C(
e),[n,a]=o([s.x,s.y]);if(e.shape==="text"){let y=Math.abs(i-1)>Math.abs(p-1)?i:p;return{...e,x:n,y:a,fontSize:g(pe(e.fontSize*y,...fr))}}return{...e,x:n,y:a,width:g(
s.width*i),height:g(s.height*p)}}function G(e,r,t){return we(e,k,{...k,x:r,y:t})}function Z(e,[r,t]){let[i,p]=O(C(e));return G(e,r-i,t-p)}function be(e,r){return e.
map(([t,...i])=>[t,...i.map(r)])}function et(e){let r=rt(e),t=J(r);return r.map(([i,p])=>[g(e.x+(i-t.x)/t.width*e.width),g(e.y+(p-t.y)/t.height*e.height)])}function Ue(e){
if(e.shape==="rect"||e.shape==="ellipse")return 1;let{width:r,height:t}=J(rt(e));return r/t}function rt({shape:e,sides:r}){let t=e==="star"?2*(r??5):e==="triang\
le"?3:r??6;return Array.from({length:t},(i,p)=>{let o=2*Math.PI*p/t,s=e==="star"&&p%2?is:1;return[s*Math.sin(o),-s*Math.cos(o)]})}function ns(e){let r=[],t=[0,0];
for(let[i,p=t,o,s]of e){if(i==="M"&&(t=p),!o||!s){r.push(p);continue}let n=r.at(-1)??t;for(let a=1;a<=Qr;a++){let y=a/Qr,c=1-y,u=l=>c**3*n[l]+3*c*y*(c*p[l]+y*o[l])+
y**3*s[l];r.push([u(0),u(1)])}}return r}var ps={M:2,L:2,H:1,V:1,C:6,S:4,Q:4,T:2,A:7,Z:0},as=/[\s,]*([MLHVCSQTAZ])/iy,ls=/[\s,]*([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)/iy,ys=/[\s,]*([01])/y;function tt(e){
return e.map(([r,...t])=>r+t.join(" ")).join("")}function He(e,{smooth:r=!1,closed:t=!1}){let i=e.length,p=n=>e[t?(n+i)%i:Math.min(Math.max(n,0),i-1)],o=(n,a)=>{
let[y,c,u]=[p(n),p(n-a),p(n+a)];return[y[0]+(u[0]-c[0])/6,y[1]+(u[1]-c[1])/6]},s=[["M",p(0)]];for(let n=1;n<i+Number(t&&r);n++)s.push(r?["C",o(n-1,1),o(n,-1),p(
n)]:["L",p(n)]);return t&&s.push(["Z"]),ot(s)}function st(e){let r=[],t=[0,0],i=t,p=t,o="";for(let[s,n]of cs(e.trim())){let a=s.toUpperCase(),[y,c]=s===a?[0,0]:
t,u=m=>[y+n[m],c+n[m+1]],l=m=>m.test(o)?ur(p,t,2):t,f=u(n.length-2);if(a==="H"&&(f=[y+n[0],t[1]]),a==="V"&&(f=[t[0],c+n[0]]),a==="M")r.push(["M",i=f]);else if(a===
"Z")r.push(["Z"]),f=i;else if(a==="C"||a==="S"){let m=a==="C"?u(0):l(/[CS]/);p=u(n.length-4),r.push(["C",m,p,f])}else a==="Q"||a==="T"?(p=a==="Q"?u(0):l(/[QT]/),
r.push(["C",ur(t,p,2/3),ur(f,p,2/3),f])):a==="A"?r.push(...fs(t,f,n)):r.push(["L",f]);t=f,o=a}if(r.length<2)throw new Error("it draws nothing");return ot(r)}function*cs(e){
let r=0,t=o=>{o.lastIndex=r;let s=o.exec(e);return s&&(r=o.lastIndex),s?.[1]},i=o=>{throw new Error(`expected ${o} at character ${r+1}`)};/^m/i.test(e)||i("M");
let p;for(;r<e.length;){let o=t(as)??p??i("a command"),s=o.toUpperCase(),n=Array.from({length:ps[s]},(a,y)=>{let c=s==="A"&&(y===3||y===4);return Number(t(c?ys:
ls)??i(c?"0 or 1":"a number"))});yield[o,n],p=s==="Z"?void 0:o.replace("M","L").replace("m","l")}}function fs(e,r,[t=0,i=0,p=0,o,s]){let[n,a]=[Math.abs(t),Math.
abs(i)],[y,c]=[Math.cos(p*Math.PI/180),Math.sin(p*Math.PI/180)],[u,l]=[(r[0]-e[0])/2,(r[1]-e[1])/2];if(!n||!a||!u&&!l)return[["L",r]];let[f,m]=[(y*u+c*l)/n,(y*l-
c*u)/a],d=Math.hypot(f,m),h=Math.max(1,d),v=(o===s?-1:1)*Math.sqrt(h**2-d**2)/d,[w,x]=[-m*v,f*v],D=Math.atan2(-m-x,-f-w),ee=2*Math.asin(d/h),P=(o?2*Math.PI-ee:ee)*
(s?1:-1),q=Math.max(1,Math.ceil(Math.abs(P)/(Math.PI/2))||1),Ae=4/3*Math.tan(P/q/4),nr=(Dr,re)=>{let Ee=D+P*Dr/q,Ar=n*(w+h*(Math.cos(Ee)-re*Math.sin(Ee))),Er=a*
(x+h*(Math.sin(Ee)+re*Math.cos(Ee)));return[e[0]+u+y*Ar-c*Er,e[1]+l+c*Ar+y*Er]};return Array.from({length:q},(Dr,re)=>["C",nr(re,Ae),nr(re+1,-Ae),nr(re+1,0)])}function ur(e,r,t){
return[e[0]+(r[0]-e[0])*t,e[1]+(r[1]-e[1])*t]}function ot(e){return be(e,([r,t])=>[g(r),g(t)])}var ms=.98;function S(e,r){return it(document.createElementNS("http://www.w3.org/2000/svg",e),r)}function it(e,r){for(let[t,i]of Object.entries(r))e.setAttribute(
t,String(typeof i=="number"?g(i):i));return e}function Ge(e){let{fill:r,stroke:t,strokeWidth:i}=e,p={stroke:t,"stroke-width":i,"stroke-linecap":"round","stroke-\
linejoin":"round"};return it(us(e),{fill:r,...t!=="none"&&p})}function us(e){if(e.shape==="text")return ds(e);if(X(e))return S("path",{d:tt(e.segments)});let{x:r,
y:t,width:i,height:p}=e;if(e.shape==="rect")return S("rect",{x:r,y:t,width:i,height:p});if(e.shape!=="ellipse")return S("polygon",{points:et(e).join(" ")});let[
o,s]=O(e);return S("ellipse",{cx:o,cy:s,rx:i/2,ry:p/2})}function ds({x:e,y:r,text:t,fontSize:i}){let p=S("text",{"font-family":ge,"font-size":i});return p.setAttributeNS(
"http://www.w3.org/XML/1998/namespace","xml:space","preserve"),t.split(`
`).forEach((o,s)=>{let n=S("tspan",{x:e,y:r+i*(ms+s*1.25)});n.textContent=o,p.append(n)}),p}function ke(e,r="none"){let{width:t,height:i}=k,p=S("svg",{viewBox:`\
0 0 ${t} ${i}`,width:t,height:i});r!=="none"&&p.append(`
`,S("rect",{width:t,height:i,fill:r}));for(let o of e)p.append(`
`,Ge(o));return p.append(`
`),new XMLSerializer().serializeToString(p)}function dr(e){return`data:image/svg+xml;charset=utf-8,${encodeURIComponent(e)}`}async function nt(e,r){let t=new Image;
await new Promise((p,o)=>{t.addEventListener("load",p),t.addEventListener("error",()=>o(new Error("The browser could not render the drawing as an image."))),t.src=
dr(e)});let i=document.createElement("canvas");return i.width=k.width*r,i.height=k.height*r,i.getContext("2d").drawImage(t,0,0,i.width,i.height),i.toDataURL("im\
age/png").replace(/^.*?,/,"")}var F=1e5,pt=5e3,at=1e5;function lt(e){let r=Object.keys(e).filter(i=>e[i]?.isRequired);return{type:"object",properties:Object.fromEntries(Object.entries(e).map(
([i,{schema:p}])=>[i,p])),...r.length>0&&{required:r}}}function yt(e,r){let t=Object.keys(r).find(p=>!Object.hasOwn(e,p));if(t!==void 0)throw new Error(`Unknown\
 argument ${ze(t)}. This tool takes: ${Object.keys(e).join(", ")||"none"}.`);let i={};for(let[p,{isRequired:o,read:s}]of Object.entries(e)){let n=r[p]??void 0;if(!(n===
void 0&&!o))try{i[p]=s(n)}catch(a){let y=n===void 0?"it is missing":`got ${ze(n)}`;throw new Error(`"${p}" must be ${a.message}; ${y}.`,{cause:a})}}return i}function ze(e){
let r=JSON.stringify(e);return r.length>60?`${ve(r.slice(0,60))}\u2026`:r}function Be(e){return{...e,isRequired:!0}}function K(e,r,t){return{schema:e,read(i){if(!t(
i))throw new Error(r);return i}}}function Xe(e,r,t){return typeof e=="number"&&e>=r&&e<=t}function ct(e){return Array.isArray(e)&&e.length===2&&e.every(r=>Xe(r,
-F,F))}function E(e,r=-F,t=F){let{schema:i,read:p}=K({type:"number",description:e},`a number from ${r} to ${t}`,o=>Xe(o,r,t));return{schema:i,read:o=>g(p(o))}}function Pe(e,r,t){
return K({type:"integer",description:e,minimum:r,maximum:t},`a whole number from ${r} to ${t}`,i=>Number.isInteger(i)&&Xe(i,r,t))}function vr(e){return K({type:"\
boolean",description:e},"true or false",r=>typeof r=="boolean")}function Je(e,r){return K({type:"string",description:e,enum:r},`one of ${r.join(", ")}`,t=>r.includes(
t))}function Ye(e){return K({type:"string",description:e},'a CSS colour such as gold, #ffd700 or rgb(255 215 0), or "none"',he)}function Ze(e){return K({type:"s\
tring",description:e},`a string of 1 to ${me} characters, not blank, with no control characters but \\n and \\t`,r=>typeof r=="string"&&r.length<=me&&!!r.trim()&&
ve(r)===r)}function ft(e){return K({type:"array",description:e,items:{type:"array",items:{type:"number"}}},`2 to ${pt} [x, y] pairs of numbers within \xB1${F}`,
r=>Array.isArray(r)&&Xe(r.length,2,pt)&&r.every(ct))}function mt(e){return{schema:{type:"string",description:e},read(r){try{if(typeof r!="string")throw new Error(
"a string");if(r.length>at)throw new Error(`at most ${at} characters`);let t=st(r);if(!t.every(([,...i])=>i.every(ct)))throw new Error(`coordinates within \xB1${F}`);
return t}catch(t){throw new Error(`SVG path data (${t.message})`,{cause:t})}}}}var Ke={x:E("Left edge"),y:E("Top edge"),cx:E("Centre, instead of x"),cy:E("Centre, instead of y")},hr={width:E("Width",1,F),height:E("Height",1,F)},Qe={x1:E("L\
ine start"),y1:E("Line start"),x2:E("Line end"),y2:E("Line end")},gr={sides:Pe("A polygon's sides (6) or a star's points (5)",3,$e)},vs={sides:["polygon","star"],
text:["text"],fontSize:["text"],...Object.fromEntries(Object.keys(Qe).map(e=>[e,["line"]]))};function wr(e,r){for(let t of Object.keys(r)){let i=vs[t];if(i&&!i.
includes(e))throw new Error(`"${t}" applies to ${i.join(" and ")}, not to ${e}.`)}}function ut(e,r,t,i){let p=Ue({shape:e,sides:r}),o=t.width??(t.height?t.height*
p:ue),s=t.height??o/p;return Z({shape:e,...i,x:0,y:0,width:o,height:s,...r&&{sides:r}},O(k))}function dt({width:e,height:r},t){return Z(Oe([0,0],[e??(r?0:ue),r??
0],t),O(k))}function br(e,r){let t=ht(e);if(!t)return e;let{x1:i=t.x1,y1:p=t.y1,x2:o=t.x2,y2:s=t.y2}=r;return{...e,segments:[["M",[i,p]],["L",[o,s]]]}}function vt(e,{
width:r,height:t}){let i=C(e);return we(e,i,{...i,width:r??i.width,height:t??i.height})}function _e(e,{x:r,y:t,cx:i,cy:p}){if(r!==void 0&&i!==void 0)throw new Error(
'Give "x" or "cx", not both.');if(t!==void 0&&p!==void 0)throw new Error('Give "y" or "cy", not both.');let o=C(e),s=i===void 0?r??o.x:i-o.width/2,n=p===void 0?
t??o.y:p-o.height/2;return G(e,s-o.x,n-o.y)}function er(e){let r=Object.fromEntries(Object.entries(C(e)).map(([p,o])=>[p,g(o)])),{id:t,...i}=e;return{id:t,...i,
segments:void 0,...r,...ht(e)}}function ht(e){if(e.shape!=="line")return;let[r,t]=e.segments.map(i=>i[1]);return r&&t&&{x1:r[0],y1:r[1],x2:t[0],y2:t[1]}}var _t=`The canvas is a white page of ${k.width} x ${k.height}; (0, 0) is its top left and y grows downwards. x and y are the top left of a shape's box; give cx\
 and cy to place its centre instead. Colours are CSS colours or "none". Later shapes cover earlier ones. A person may be editing too, and shares the undo histor\
y. Check your work with screenshot.`,xe={fill:Ye('CSS colour or "none"'),stroke:Ye('Outline colour or "none"'),strokeWidth:E("Outline width",0,200)},gt={id:Be(Ze(
"From list_shapes, or the result that made the shape"))},wt={fontSize:E(`Text size (${de})`,...fr)},bt=200,kt=2;function xt(e,r){function t(n,{description:a,fields:y,
readOnly:c,run:u}){e.registerTool({name:n,description:a,inputSchema:lt(y),annotations:{readOnlyHint:c??!1,openWorldHint:!1},execute(l){return r.refresh(),u(yt(y,
l))}})}function i(n){return{...n,warning:r.problem&&`${r.problem} Use export to keep the drawing.`}}function p(n){return i(er(r.add([n])[0]))}function o(n){let a=r.
shapes.find(y=>y.id===n);if(!a)throw new Error(`"id" names no shape: got ${ze(n)}. Call list_shapes for the current ids.`);return a}function s(n){if(!r[n]())throw new Error(
`There is nothing to ${n}.`);return i({total:r.shapes.length})}t("draw_shape",{description:"Draw a shape and return its id and box. With no size or position it \
is large and centred.",fields:{shape:Be(Je("What to draw",[...Te,"line"])),...Ke,...hr,...xe,...gr,...Qe},run(n){let{shape:a,sides:y}=n;wr(a,n);let c=kr(H[ne(a)],
n);if(a!=="line")return p(_e(ut(a,y,n,c),n));let u={...c,fill:"none",stroke:n.stroke??n.fill??c.stroke};return p(_e(br(dt(n,u),n),n))}}),t("draw_path",{description:"\
Draw any outline, from points or from SVG path data, and return its id and box.",fields:{points:ft("[[x, y], ...]"),smooth:vr("Curve through the points"),closed:vr(
"Join the end to the start"),d:mt("SVG path data, instead of points"),...xe},run(n){if(!n.points==!n.d)throw new Error('Give exactly one of "points" and "d".');
if(n.d&&n.smooth)throw new Error('"smooth" applies to "points", not to "d".');let a=n.d??He(n.points,n);return n.closed&&a.at(-1)?.[0]!=="Z"&&a.push(["Z"]),p({shape:"\
path",...kr(H.outline,n),segments:a})}}),t("add_text",{description:"Add text and return its id and box. With no position it is centred. fill is its colour.",fields:{
text:Be(Ze("The text; \\n starts a line")),...Ke,...wt,...xe},run(n){let{fontSize:a=de}=n,y={shape:"text",...kr(H.text,n),x:0,y:0,text:n.text,fontSize:a};return p(
_e(Z(y,O(k)),n))}}),t("list_shapes",{description:"List the shapes from back to front, with their ids, boxes and styles.",fields:{offset:Pe("Shapes to skip",0,T),
limit:Pe(`Most to list (${bt})`,1,T)},readOnly:!0,run({offset:n=0,limit:a=bt}){let y=r.shapes.length,c=n+a,u=r.shapes.slice(n,c).map(er);return i({total:y,shapes:u,
nextOffset:c<y?c:void 0})}}),t("update_shape",{description:"Move, resize, restyle or reorder a shape, or change its text. What is not given stays as it is.",fields:{
...gt,...Ke,...hr,...xe,...gr,...Qe,text:Ze("New text"),...wt,order:Je("Where to move it in the stack",Ce)},run(n){let a=o(n.id);wr(a.shape,n);let y=Object.entries(
n).filter(([f])=>f in xe||["sides","text","fontSize"].includes(f)),c=_e(vt(br({...a,...Object.fromEntries(y)},n),n),n),u=new Set([a.id]),l=j(u,()=>c);return r.edit(
f=>l(n.order?Fe(u,n.order)(f):f)),i(er(c))}}),t("delete_shape",{description:"Delete one shape.",fields:gt,run({id:n}){return r.edit(W(new Set([o(n).id]))),i({deleted:1,
total:r.shapes.length})}}),t("clear",{description:"Delete every shape. undo brings them back.",fields:{},run(){let n=r.shapes.length;return r.edit(()=>[]),i({deleted:n,
total:0})}}),t("undo",{description:"Undo the last change, whoever made it.",fields:{},run:()=>s("undo")}),t("redo",{description:"Redo the last undone change.",fields:{},
run:()=>s("redo")}),t("export",{description:`Return the drawing as SVG text, or as a PNG image at ${kt} times the canvas size.`,fields:{format:Je("svg if not gi\
ven",["svg","png"]),background:Ye("Transparent if not given")},readOnly:!0,run({format:n,background:a}){let y=ke(r.shapes,a);return n==="png"?Pt(y,kt):y}}),t("s\
creenshot",{description:"See the canvas as a PNG image, one pixel to a unit.",fields:{},readOnly:!0,run:()=>Pt(ke(r.shapes,"white"),1)})}function kr(e,r){let{fill:t=e.
fill,stroke:i=e.stroke,strokeWidth:p=e.strokeWidth}=r;return{fill:t,stroke:i,strokeWidth:p}}async function Pt(e,r){return{content:[{type:"image",mimeType:"image\
/png",data:await nt(e,r)}]}}function _(e){return document.querySelector(`#${e}`)}function rr(e,r){for(let[t,i]of Object.entries(r))e.style.setProperty(t,`${i}px`)}var Dt=2;function le(e){let[r]=e;if(!r)return[];let t=new Set(e.map(s=>s.id));if(e.length===1&&r.shape==="line")return r.segments.map(([,s=[0,0]])=>({at:s,cursor:"\
crosshair",drag(n,a){let y=c=>c===s?[g(s[0]+n),g(s[1]+a)]:c;return j(t,c=>X(c)?{...c,segments:be(r.segments,y)}:c)}}));let i=Y(e),p=e.some(s=>s.shape==="text"),
o=(s,n)=>({at:[i.x+s*i.width,i.y+n*i.height],cursor:s===n?"nwse-resize":"nesw-resize",drag(a,y,c){let u=Math.max(Dt,i.width+(s?a:-a)),l=Math.max(Dt,i.height+(n?
y:-y));if(c||p){let d=(u+l)/(i.width+i.height||1);[u,l]=[i.width*d,i.height*d]}let f=s?i.x:i.x+i.width-u,m=n?i.y:i.y+i.height-l;return j(t,d=>we(d,i,{x:f,y:m,width:u,
height:l}))}});return[o(0,0),o(1,0),o(0,1),o(1,1)]}var At=12,tr=class{#e=_("canvas");#r=_("shapes");#t=new WeakMap;#s=new WeakMap;#o=[];render(r,t){let{x:i,y:p,width:o,height:s}=t.boxToStage(k);rr(this.#e,{left:i,
top:p,width:o,height:s}),this.#i(r.shown);let{draft:n,marquee:a}=r.preview;_("draft").replaceChildren(...n?[Ge(n)]:[]);let{selected:y}=r,c=le(y).map(u=>{let[l,f]=t.
toStage(u.at);return S("circle",{class:"handle",cx:l,cy:f,r:5})});c.length>2&&c.unshift(S("rect",{class:"selection",...t.boxToStage(Y(y))})),a&&c.push(S("rect",
{class:"marquee",...t.boxToStage(a)})),_("overlay").replaceChildren(...c)}shapeNear([r,t],i){for(let p=0;p<=i;p+=2)for(let o=0;o<(p?At:1);o++){let s=2*Math.PI*o/
At,a=document.elementFromPoint(r+p*Math.cos(s),t+p*Math.sin(s))?.closest("#shapes > *");if(a)return this.#s.get(a)}}#i(r){let t=this.#o;this.#o=r;let i=Math.min(
r.length,t.length),p=0;for(;p<i&&r[p]===t[p];)p++;let o=0;for(;p+o<i&&r.at(-1-o)===t.at(-1-o);)o++;let s=new Set(r.slice(p,r.length-o));for(let a of t.slice(p,t.
length-o))s.has(a)||this.#t.get(a)?.remove();let n=p?this.#p(r[p-1]).nextSibling:this.#r.firstChild;for(let a of s){let y=this.#p(a);y===n?n=y.nextSibling:this.#r.
insertBefore(y,n)}}#p(r){let t=this.#t.get(r);return t||(t=Ge(r),t.setAttribute("data-id",r.id),this.#t.set(r,t),this.#s.set(t,r)),t}};function Et(e,r,t){let{mode:i}=r;if(i==="select")return hs(e,r,t);if(i==="path")return gs(e,r);let p=()=>Pr(e.at,r,t);return i==="text"?{drag:()=>({}),tap:p}:{drag:(o,s)=>({
draft:jt(i,e.at,o,s,r)}),tap:p}}function Pr(e,r,t){let{mode:i}=r;i==="text"?t.startAt(e):i!=="select"&&i!=="path"&&r.add([Z(jt(i,[0,0],[ue/2,0],!0,r),e)])}function _r({
at:e,reach:r},t){let{selected:i}=t,p=le(i).toSorted((n,a)=>R(n.at,e)-R(a.at,e))[0];if(!p)return;let o=Y(i),s=Ve(o,e)?Math.min(r,Math.hypot(o.width,o.height)/4):
r;return R(p.at,e)<=s?p:void 0}function hs(e,r,t){let{at:i,shape:p,shift:o}=e,s=_r(e,r);if(s)return{drag:(c,u)=>({edit:s.drag(c[0]-i[0],c[1]-i[1],u)})};let n=r.
selected,a=o?n:[],y=p!==void 0&&r.selection.has(p.id);return!p&&(o||!Ve(Y(n),i))?(r.select(a),{drag(c){let u=J([i,c]),l=f=>mr(C(f)).every(m=>Ve(u,m));return r.select(
[...a,...r.drawing.shapes.filter(l)]),{marquee:u}}}):(p&&!y&&r.select([...a,p]),{drag:c=>({edit:j(r.selection,u=>G(u,c[0]-i[0],c[1]-i[1]))}),tap(){if(!p)r.select(
[]);else if(y)o?r.select(n.filter(c=>c.id!==p.id)):p.shape==="text"&&n.length===1?t.start(p):r.select([p]);else return}})}function gs({at:e,reach:r},t){let i=[e],
p=o=>({shape:"path",...t.style,segments:He(o===i.at(-1)&&i.length>1?i:[...i,o],{smooth:!0})});return{drag(o){return R(i.at(-1),o)>r/3&&i.push(o),{draft:p(o)}},tap:()=>t.
add([p(e)])}}function jt(e,r,t,i,{style:p}){let[o,s]=[t[0]-r[0],t[1]-r[1]];if(i&&e==="line"){let f=Math.round(Math.atan2(s,o)/(Math.PI/4))*Math.PI/4;[o,s]=[Math.
cos(f)*R(r,t),Math.sin(f)*R(r,t)]}else if(i&&e!=="line"){let f=Math.max(Math.abs(o),Math.abs(s));[o,s]=[f*(Math.sign(o)||1),f/Ue({shape:e})*(Math.sign(s)||1)]}let n=[
g(r[0]),g(r[1])],a=[g(r[0]+o),g(r[1]+s)];if(e==="line")return Oe(n,a,p);let{x:y,y:c,width:u,height:l}=J([n,a]);return{shape:e,...p,x:y,y:c,width:Math.max(1,g(u)),
height:Math.max(1,g(l))}}var St=1.25,qt=16,ws={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]};function $t(e,r,t,i){let{drawing:p}=e,o=_("stage"),s={undo:()=>p.undo(),
redo:()=>p.redo(),delete:()=>e.apply(W(e.selection)),duplicate:()=>e.add(e.selected.map(l=>G(l,qt,qt))),zoomIn:()=>r.zoomBy(St),zoomOut:()=>r.zoomBy(1/St),fit:()=>r.
fit(),download(){let l={href:dr(ke(p.shapes)),download:"sketch.svg"};Object.assign(document.createElement("a"),l).click()},...Object.fromEntries(Ce.map(l=>[l,()=>e.
apply(Fe(e.selection,l))]))},n={escape:()=>e.setMode("select"),"control+a":()=>e.select(p.shapes),".":()=>a(1),",":()=>a(-1)};for(let l of document.querySelectorAll(
"[data-command], [data-mode]")){let{command:f,mode:m}=l.dataset,d=l.getAttribute("aria-keyshortcuts")?.split(" ")??[];l.title=l.getAttribute("aria-label")+(d[0]?
` (${d[0].replace("Control","Ctrl")})`:"");for(let h of d)n[h.toLowerCase()]=()=>l.click();l.addEventListener("click",()=>{t.finish(),f?s[f]?.():e.setMode(m),(m||
l.disabled)&&o.focus({preventScroll:!0})})}function a(l){let{shapes:f}=p,m=f.findIndex(h=>e.selection.has(h.id)),d=f.at(m<0?Math.min(l,0):(m+l)%f.length);e.select(
d?[d]:[])}function y(){let[l,f]=e.selected;l?.shape==="text"&&!f?t.start(l):Pr(r.centre,e,t)}function c([l,f],{shiftKey:m,altKey:d}){let[h,v]=m?[l*10,f*10]:[l,f],
w=le(e.selected).at(-1);w?d?e.apply(w.drag(h,v,!1)):e.apply(j(e.selection,x=>G(x,h,v))):r.panBy(l*40,f*40)}function u(l){let{key:f,target:m}=l,d=ws[f];if(d)return m instanceof
HTMLInputElement?void 0:()=>c(d,l);if(f==="Enter")return m===o||m===document.body?y:void 0;let h=/^[a-z]$/i.test(f);if(l.altKey&&h)return;let v=l.ctrlKey&&!l.altKey||
l.metaKey?"control+":"";return n[v+(l.shiftKey&&h?"shift+":"")+f.toLowerCase()]}document.addEventListener("keydown",l=>{if(!p.key||l.target instanceof HTMLTextAreaElement)
return;let f=u(l);f&&(l.preventDefault(),i(),f())})}var sr=class{drawing;mode="select";selection=new Set;preview={};#e={...H};#r=[];constructor(r){this.drawing=r,r.onChange(()=>this.changed())}get shown(){return this.
preview.edit?.(this.drawing.shapes)??this.drawing.shapes}get selected(){return this.selection.size>0?this.shown.filter(r=>this.selection.has(r.id)):[]}get isFull(){
return this.drawing.shapes.length>=T}get style(){let{fill:r,stroke:t,strokeWidth:i}=this.selected[0]??this.#e[this.#t];return{fill:r,stroke:t,strokeWidth:i}}get#t(){
return this.selected[0]?ne(this.selected[0].shape):ne(this.mode==="select"?"rect":this.mode)}onChange(r){this.#r.push(r)}changed(){for(let r of this.#r)r()}setMode(r){
this.mode=r,this.select([])}select(r){this.selection=new Set(r.map(t=>t.id)),r.length>0&&(this.mode="select"),this.changed()}show(r){this.preview=r,this.changed()}apply(r){
this.show({}),this.drawing.edit(r)}add(r){this.show({});let t=this.drawing.add(r.slice(0,Math.max(0,T-this.drawing.shapes.length)));this.mode!=="path"&&this.select(
t)}restyle(r,t){this.#e[this.#t]={...this.#e[this.#t],...r};let i=j(this.selection,p=>({...p,...r}));t?this.apply(i):this.show({edit:i})}};var bs={None:"none",White:"white",Black:ie,Red:"#ef4444",Gold:"gold",Green:"#22b573",Blue:H.figure.fill,Purple:"#a855f7"};function Ot(e){let r=[Tt(e,"fill"),Tt(
e,"stroke")],t=_("width");return Rt(t,i=>e.restyle({strokeWidth:t.valueAsNumber},i)),()=>{let{style:i}=e;for(let p of r)p();t.valueAsNumber=i.strokeWidth,_("wid\
th-value").textContent=String(i.strokeWidth)}}function Tt(e,r){let t=_(r).querySelector("input"),i=t.parentElement;Rt(t,o=>e.restyle({[r]:t.value},o));let p=Object.
entries(bs).map(([o,s])=>{let n=Object.assign(document.createElement("button"),{className:"swatch",title:o,value:s});return n.setAttribute("aria-label",`${o} ${r}`),
n.style.setProperty("--colour",s),n.addEventListener("click",()=>e.restyle({[r]:s},!0)),n});return i.before(...p),()=>{let o=e.style[r];for(let n of p)n.setAttribute(
"aria-pressed",String(n.value===o));let s=p.every(n=>n.value!==o);i.classList.toggle("chosen",s),i.style.setProperty("--colour",s?o:null),/^#[\da-f]{6}$/i.test(
o)&&(t.value=o)}}function Rt(e,r){let t=!1;e.addEventListener("input",()=>{t=!0,r(!1)});for(let i of["change","pointerup","blur"])e.addEventListener(i,()=>{t&&r(
!0),t=!1})}var It={reach:10,slop:3},ks={reach:22,slop:6},Ps=4;function Mt(e,r,t,i){let p=_("stage"),o=new Map,s;function n(){s&&e.show({}),s=void 0}function a(l){if(l.target instanceof
HTMLTextAreaElement||l.button>1)return;l.preventDefault();let f=i.isActive;p.classList.add("pointed"),p.focus({preventScroll:!0}),p.setPointerCapture(l.pointerId);
let m=xr(l);if(o.set(l.pointerId,m),n(),o.size>1||l.button!==0||f)return;let{reach:d}=Nt(l),h=e.mode==="select"?t.shapeNear(m,d/2):void 0,v={at:r.fromClient(m),
shift:l.shiftKey,reach:d/r.scale,shape:h};s={gesture:Et(v,e,i),from:m,hasMoved:!1}}function y(l){let f=xr(l),m=o.get(l.pointerId);if(!m){let h={at:r.fromClient(
f),reach:It.reach/r.scale};p.style.cursor=_r(h,e)?.cursor??"";return}o.set(l.pointerId,f);let d=[...o].find(([h])=>h!==l.pointerId)?.[1];if(d){let h=v=>[(v[0]+d[0])/
2,(v[1]+d[1])/2];r.zoomBy(Math.max(1,R(f,d))/Math.max(1,R(m,d)),r.fromClient(h(m))),r.panBy((m[0]-f[0])/2,(m[1]-f[1])/2)}else l.buttons&Ps?r.panBy(m[0]-f[0],m[1]-
f[1]):s&&(s.hasMoved||=R(s.from,f)>Nt(l).slop,s.hasMoved&&e.show(s.gesture.drag(r.fromClient(f),l.shiftKey)))}function c(l){if(o.delete(l.pointerId),!s)return;let{
gesture:f,hasMoved:m}=s,{edit:d,draft:h}=e.preview;n(),l.type==="pointerup"&&(h?e.add([h]):d?e.apply(d):(!m||e.mode==="text")&&f.tap?.())}function u(l){if(l.preventDefault(),
l.ctrlKey||l.metaKey){let f=Math.sign(l.deltaY)*Math.min(Math.abs(l.deltaY),25);r.zoomBy(Math.exp(-f/100),r.fromClient(xr(l)))}else r.panBy(l.deltaX,l.deltaY)}return p.
addEventListener("pointerdown",a),p.addEventListener("pointermove",y),p.addEventListener("pointerup",c),p.addEventListener("pointercancel",c),p.addEventListener(
"lostpointercapture",c),p.addEventListener("wheel",u,{passive:!1}),p.addEventListener("touchstart",l=>{l.cancelable&&!(l.target instanceof HTMLTextAreaElement)&&
l.preventDefault()}),document.addEventListener("keydown",({key:l})=>l==="Tab"&&p.classList.remove("pointed")),n}function xr(e){return[e.clientX,e.clientY]}function Nt(e){
return e.pointerType==="touch"?ks:It}var or=class{#e=_("typing");#r;#t;#s;constructor(r,t){this.#r=r,this.#t=t;let i=this.#e;i.maxLength=me,i.style.fontFamily=ge,i.style.lineHeight=String(1.25),i.addEventListener(
"input",()=>this.render()),i.addEventListener("blur",()=>this.finish()),i.addEventListener("keydown",p=>{p.isComposing||!(p.key==="Escape"||p.key==="Enter"&&!p.
shiftKey)||(p.preventDefault(),this.finish(),_("stage").focus())}),window.addEventListener("pagehide",()=>this.finish())}get isActive(){return this.#s!==void 0}startAt([
r,t]){let i=de,p=g(t-i*1.25/2);this.start({shape:"text",...this.#r.style,x:g(r),y:p,text:"",fontSize:i})}start(r){this.#s=r,this.#e.value=r.text,this.#e.style.color=
r.fill==="none"?ie:r.fill,this.#r.show(r.id?{edit:W(new Set([r.id]))}:{}),this.#e.focus({preventScroll:!0}),this.#e.select()}finish(){let r=this.#s;if(!r)return;
this.#s=void 0;let t=this.#r,i=ve(this.#e.value).trimEnd(),p=new Set(r.id?[r.id]:[]);i===r.text?t.show({}):i?t.drawing.shapes.some(o=>p.has(o.id))?t.apply(j(p,o=>({
...o,text:i}))):t.add([{...r,text:i}]):t.apply(W(p))}render(){if(this.#e.hidden=!this.#s,!this.#s)return;let{x:r,y:t,width:i,height:p}=this.#t.boxToStage(Le({...this.#s,
text:this.#e.value})),o=this.#s.fontSize*this.#t.scale;rr(this.#e,{left:r,top:t,width:i+o,height:p,"font-size":o})}};var _s=.04,xs=16,Ds=.25,ir=class{#e;#r;#t=[k.width,k.height];#s=O(k);#o=1;constructor(r,t){this.#e=r,this.#r=t,new ResizeObserver(()=>{r.clientWidth&&r.clientHeight&&
(this.#t=[r.clientWidth,r.clientHeight]),t()}).observe(r)}get scale(){return this.#o*(1-2*_s)*Math.min(this.#t[0]/k.width,this.#t[1]/k.height)}get centre(){return this.#s}toStage([
r,t]){let[i,p]=this.#s;return[(r-i)*this.scale+this.#t[0]/2,(t-p)*this.scale+this.#t[1]/2]}boxToStage(r){let[t,i]=this.toStage([r.x,r.y]);return{x:t,y:i,width:r.
width*this.scale,height:r.height*this.scale}}fromClient([r,t]){let{left:i,top:p}=this.#e.getBoundingClientRect(),[o,s]=this.toStage([0,0]);return[(r-i-o)/this.scale,
(t-p-s)/this.scale]}zoomBy(r,t=this.#s){let i=this.#o;this.#o=pe(i*r,Ds,xs);let p=i/this.#o;this.#i(t[0]+(this.#s[0]-t[0])*p,t[1]+(this.#s[1]-t[1])*p)}panBy(r,t){
this.#i(this.#s[0]+r/this.scale,this.#s[1]+t/this.scale)}fit(){this.#o=1,this.#i(...O(k))}#i(r,t){this.#s=[pe(r,0,k.width),pe(t,0,k.height)],this.#r()}};function Ct(e){let r=new sr(e),t=new ir(_("stage"),()=>r.changed()),i=new tr,p=new or(r,t),o=Ot(r),s=Mt(r,t,i,p);$t(r,t,p,s);let n=[...document.querySelectorAll(
"[data-command], [data-mode]")];function a(){let{selected:y,mode:c}=r,u={undo:e.canUndo,redo:e.canRedo};for(let l of n){let{command:f="",mode:m}=l.dataset;m?l.setAttribute(
"aria-pressed",String(m===c)):l.disabled=l.closest("#arrange")?y.length===0:u[f]===!1}_("app").inert=!e.key,_("stage").dataset.tool=c,De("zoom",`${Math.round(t.
scale*100)}%`),De("status",As(r)),De("notice",Es(r)),De("hint",js(r))}return r.onChange(()=>{i.render(r,t),p.render(),o(),a()}),r.changed(),{settle(){p.finish(),
s(),r.select([])},showWorkspace:y=>De("workspace",y)}}function De(e,r){_(e).textContent!==r&&(_(e).textContent=r)}function As({selected:e,drawing:{shapes:r}}){let t=`${r.
length} ${r.length===1?"shape":"shapes"}`;return e.length>1?`${e.length} of ${t} selected`:e[0]?`Selected: ${e[0].shape} ${e[0].id}`:t}function Es({drawing:e,isFull:r}){
return e.problem?`${e.problem} Download the drawing to keep it.`:r?`The drawing is full: it holds at most ${T} shapes.`:""}function js({drawing:e,mode:r}){return e.
key?e.shapes.length===0&&r==="select"?"Pick a tool and drag, or ask an agent to draw.":"":"Waiting for the panel to name its workspace\u2026"}var Q=new Ie,Ft=Ct(Q),Vt=Xr({app:"sketch",title:"Sketch",instructions:_t});xt(Vt,Q);function Lt(e){let r=new Me(e?.id);r.key!==Q.key&&(Ft.settle(),Q.open(r)),Ft.
showWorkspace(e?.name??"")}window.parent===window?Lt():Vt.onHello(e=>Lt(e.workspace));window.addEventListener("storage",({key:e})=>{Q.key&&(e===null||e===Q.key)&&
Q.refresh()});})();
