"use strict";(()=>{function F(e,{instancePath:r="",parentData:t,parentDataProperty:i,rootData:p=e}={}){let o=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
type===void 0&&(a="type"))return F.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.type!==void 0){let y=s;
if(typeof e.type!="string")return F.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;var n=y===s}else
var n=!0;if(n){if(e.name!==void 0){let c=s;if(typeof e.name!="string")return F.errors=[{instancePath:r+"/name",schemaPath:"#/properties/name/type",keyword:"type",
params:{type:"string"}}],!1;var n=c===s}else var n=!0;if(n)if(e.uri!==void 0){let c=s;if(typeof e.uri!="string")return F.errors=[{instancePath:r+"/uri",schemaPath:"\
#/properties/uri/type",keyword:"type",params:{type:"string"}}],!1;var n=c===s}else var n=!0}}else return F.errors=[{instancePath:r,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return F.errors=o,s===0}function k(e,{instancePath:r="",parentData:t,parentDataProperty:i,rootData:p=e}={}){let o=null,s=0;return e&&typeof e=="object"&&!Array.isArray(e)?(k.errors=o,s===
0):(k.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}var Er=W;function W(e,{instancePath:r="",parentData:t,parentDataProperty:i,rootData:p=e}={}){let o=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let y;if(e.
origins===void 0&&(y="origins")||e.files===void 0&&(y="files"))return W.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:y}}],
!1;if(e.origins!==void 0){let c=e.origins,u=s;if(s===u)if(Array.isArray(c)){var n=!0;let f=c.length;for(let m=0;m<f;m++){let v=s;if(typeof c[m]!="string")return W.
errors=[{instancePath:r+"/origins/"+m,schemaPath:"#/properties/origins/items/type",keyword:"type",params:{type:"string"}}],!1;var n=v===s;if(!n)break}}else return W.
errors=[{instancePath:r+"/origins",schemaPath:"#/properties/origins/type",keyword:"type",params:{type:"array"}}],!1;var a=u===s}else var a=!0;if(a)if(e.files!==
void 0){let c=s;if(typeof e.files!="boolean")return W.errors=[{instancePath:r+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type:"boolean"}}],
!1;var a=c===s}else var a=!0}else return W.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return W.errors=o,s===0}var qr=V;function L(e,{instancePath:r="",parentData:t,parentDataProperty:i,rootData:p=e}={}){let o=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
id===void 0&&(a="id")||e.name===void 0&&(a="name"))return L.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.
id!==void 0){let y=s;if(typeof e.id!="string")return L.errors=[{instancePath:r+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;
var n=y===s}else var n=!0;if(n)if(e.name!==void 0){let y=s;if(typeof e.name!="string")return L.errors=[{instancePath:r+"/name",schemaPath:"#/properties/name/typ\
e",keyword:"type",params:{type:"string"}}],!1;var n=y===s}else var n=!0}else return L.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"o\
bject"}}],!1;return L.errors=o,s===0}function R(e,{instancePath:r="",parentData:t,parentDataProperty:i,rootData:p=e}={}){let o=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
tab===void 0&&(a="tab")||e.mcp===void 0&&(a="mcp")||e.expires===void 0&&(a="expires"))return R.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",
params:{missingProperty:a}}],!1;if(e.tab!==void 0){let y=s;if(typeof e.tab!="string")return R.errors=[{instancePath:r+"/tab",schemaPath:"#/properties/tab/type",
keyword:"type",params:{type:"string"}}],!1;var n=y===s}else var n=!0;if(n){if(e.mcp!==void 0){let c=s;if(typeof e.mcp!="string")return R.errors=[{instancePath:r+
"/mcp",schemaPath:"#/properties/mcp/type",keyword:"type",params:{type:"string"}}],!1;var n=c===s}else var n=!0;if(n)if(e.expires!==void 0){let c=e.expires,u=s;if(!(typeof c==
"number"&&isFinite(c)))return R.errors=[{instancePath:r+"/expires",schemaPath:"#/properties/expires/type",keyword:"type",params:{type:"number"}}],!1;var n=u===s}else
var n=!0}}else return R.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return R.errors=o,s===0}function C(e,{instancePath:r="",parentData:t,parentDataProperty:i,rootData:p=e}={}){let o=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
label===void 0&&(a="label")||e.name===void 0&&(a="name")||e.readOnly===void 0&&(a="readOnly"))return C.errors=[{instancePath:r,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:a}}],!1;if(e.label!==void 0){let y=s;if(typeof e.label!="string")return C.errors=[{instancePath:r+"/label",schemaPath:"#/prope\
rties/label/type",keyword:"type",params:{type:"string"}}],!1;var n=y===s}else var n=!0;if(n){if(e.name!==void 0){let c=s;if(typeof e.name!="string")return C.errors=
[{instancePath:r+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var n=c===s}else var n=!0;if(n)if(e.readOnly!==void 0){let c=s;
if(typeof e.readOnly!="boolean")return C.errors=[{instancePath:r+"/readOnly",schemaPath:"#/properties/readOnly/type",keyword:"type",params:{type:"boolean"}}],!1;
var n=c===s}else var n=!0}}else return C.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return C.errors=o,s===0}function V(e,{
instancePath:r="",parentData:t,parentDataProperty:i,rootData:p=e}={}){let o=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let c;if(e.type===void 0&&
(c="type"))return V.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:c}}],!1;if(e.type!==void 0){let u=s;if(e.type!=="\
craft-embed:hello")return V.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:hello"}}],!1;
var n=u===s}else var n=!0;if(n){if(e.direct!==void 0){let l=s;if(typeof e.direct!="boolean")return V.errors=[{instancePath:r+"/direct",schemaPath:"#/properties/\
direct/type",keyword:"type",params:{type:"boolean"}}],!1;var n=l===s}else var n=!0;if(n){if(e.workspace!==void 0){let f=s;L(e.workspace,{instancePath:r+"/worksp\
ace",parentData:e,parentDataProperty:"workspace",rootData:p})||(o=o===null?L.errors:o.concat(L.errors),s=o.length);var n=f===s}else var n=!0;if(n){if(e.session!==
void 0){let m=e.session,v=s,h=s,d=!1,w=null,D=s;R(m,{instancePath:r+"/session",parentData:e,parentDataProperty:"session",rootData:p})||(o=o===null?R.errors:o.concat(
R.errors),s=o.length);var a=D===s;a&&(d=!0,w=0);let A=s;if(m!==null){let P={instancePath:r+"/session",schemaPath:"#/properties/session/oneOf/1/type",keyword:"ty\
pe",params:{type:"null"}};o===null?o=[P]:o.push(P),s++}var a=A===s;if(a&&d?(d=!1,w=[w,1]):a&&(d=!0,w=1),d)s=h,o!==null&&(h?o.length=h:o=null);else{let P={instancePath:r+
"/session",schemaPath:"#/properties/session/oneOf",keyword:"oneOf",params:{passingSchemas:w}};return o===null?o=[P]:o.push(P),s++,V.errors=o,!1}var n=v===s}else
var n=!0;if(n)if(e.files!==void 0){let m=e.files,v=s,h=s,d=!1,w=null,D=s;C(m,{instancePath:r+"/files",parentData:e,parentDataProperty:"files",rootData:p})||(o=o===
null?C.errors:o.concat(C.errors),s=o.length);var y=D===s;y&&(d=!0,w=0);let A=s;if(m!==null){let P={instancePath:r+"/files",schemaPath:"#/properties/files/oneOf/\
1/type",keyword:"type",params:{type:"null"}};o===null?o=[P]:o.push(P),s++}var y=A===s;if(y&&d?(d=!1,w=[w,1]):y&&(d=!0,w=1),d)s=h,o!==null&&(h?o.length=h:o=null);else{
let P={instancePath:r+"/files",schemaPath:"#/properties/files/oneOf",keyword:"oneOf",params:{passingSchemas:w}};return o===null?o=[P]:o.push(P),s++,V.errors=o,!1}
var n=v===s}else var n=!0}}}}else return V.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return V.errors=o,s===0}var Sr=ye;function ce(e,{instancePath:r="",parentData:t,parentDataProperty:i,rootData:p=e}={}){let o=null,s=0;return e&&typeof e=="object"&&!Array.isArray(e)?(ce.errors=o,
s===0):(ce.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}function ye(e,{instancePath:r="",parentData:t,parentDataProperty:i,
rootData:p=e}={}){let o=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.type===void 0&&(a="type")||e.message===void 0&&(a="message"))return ye.
errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.type!==void 0){let y=s;if(e.type!=="craft-embed:mcp")return ye.
errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:mcp"}}],!1;var n=y===s}else var n=!0;if(n)
if(e.message!==void 0){let y=s;ce(e.message,{instancePath:r+"/message",parentData:e,parentDataProperty:"message",rootData:p})||(o=o===null?ce.errors:o.concat(ce.
errors),s=o.length);var n=y===s}else var n=!0}else return ye.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return ye.errors=
o,s===0}var $r=x,pr={type:"object",required:["type","app","title","state","mcp","expires"],properties:{type:{type:"string",enum:["craft-embed:session","craft-hub:sessio\
n"]},app:{type:"string"},title:{type:"string"},state:{$ref:"#/$defs/PageState"},mcp:{type:["string","null"]},expires:{type:["number","null"]},direct:{type:"bool\
ean"},files:{type:"boolean"},error:{type:"string",minLength:1}}};var zt={type:"string",enum:["off","connecting","on","replaced","expired","unsupported"]};function se(e,{instancePath:r="",parentData:t,parentDataProperty:i,rootData:p=e}={}){
let o=null,s=0;return typeof e!="string"?(se.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):e==="off"||e==="connecting"||
e==="on"||e==="replaced"||e==="expired"||e==="unsupported"?(se.errors=o,s===0):(se.errors=[{instancePath:r,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:zt.
enum}}],!1)}function fe(e,{instancePath:r="",parentData:t,parentDataProperty:i,rootData:p=e}={}){let o=null,s=0,n=s,a=!1,y=s;se(e,{instancePath:r,parentData:t,parentDataProperty:i,
rootData:p})||(o=o===null?se.errors:o.concat(se.errors),s=o.length);var c=y===s;if(a=a||c,!a){let u=s;if(typeof e!="string"){let f={instancePath:r,schemaPath:"#\
/anyOf/1/type",keyword:"type",params:{type:"string"}};o===null?o=[f]:o.push(f),s++}var c=u===s;a=a||c}if(a)s=n,o!==null&&(n?o.length=n:o=null);else{let u={instancePath:r,
schemaPath:"#/anyOf",keyword:"anyOf",params:{}};return o===null?o=[u]:o.push(u),s++,fe.errors=o,!1}return fe.errors=o,s===0}function x(e,{instancePath:r="",parentData:t,
parentDataProperty:i,rootData:p=e}={}){let o=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.type===void 0&&(a="type")||e.app===void 0&&
(a="app")||e.title===void 0&&(a="title")||e.state===void 0&&(a="state")||e.mcp===void 0&&(a="mcp")||e.expires===void 0&&(a="expires"))return x.errors=[{instancePath:r,
schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.type!==void 0){let y=e.type,c=s;if(typeof y!="string")return x.errors=[{instancePath:r+
"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;if(!(y==="craft-embed:session"||y==="craft-hub:session"))return x.errors=
[{instancePath:r+"/type",schemaPath:"#/properties/type/enum",keyword:"enum",params:{allowedValues:pr.properties.type.enum}}],!1;var n=c===s}else var n=!0;if(n){
if(e.app!==void 0){let c=s;if(typeof e.app!="string")return x.errors=[{instancePath:r+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"str\
ing"}}],!1;var n=c===s}else var n=!0;if(n){if(e.title!==void 0){let u=s;if(typeof e.title!="string")return x.errors=[{instancePath:r+"/title",schemaPath:"#/prop\
erties/title/type",keyword:"type",params:{type:"string"}}],!1;var n=u===s}else var n=!0;if(n){if(e.state!==void 0){let l=s;fe(e.state,{instancePath:r+"/state",parentData:e,
parentDataProperty:"state",rootData:p})||(o=o===null?fe.errors:o.concat(fe.errors),s=o.length);var n=l===s}else var n=!0;if(n){if(e.mcp!==void 0){let f=e.mcp,m=s;
if(typeof f!="string"&&f!==null)return x.errors=[{instancePath:r+"/mcp",schemaPath:"#/properties/mcp/type",keyword:"type",params:{type:pr.properties.mcp.type}}],
!1;var n=m===s}else var n=!0;if(n){if(e.expires!==void 0){let m=e.expires,v=s;if(!(typeof m=="number"&&isFinite(m))&&m!==null)return x.errors=[{instancePath:r+"\
/expires",schemaPath:"#/properties/expires/type",keyword:"type",params:{type:pr.properties.expires.type}}],!1;var n=v===s}else var n=!0;if(n){if(e.direct!==void 0){
let v=s;if(typeof e.direct!="boolean")return x.errors=[{instancePath:r+"/direct",schemaPath:"#/properties/direct/type",keyword:"type",params:{type:"boolean"}}],
!1;var n=v===s}else var n=!0;if(n){if(e.files!==void 0){let h=s;if(typeof e.files!="boolean")return x.errors=[{instancePath:r+"/files",schemaPath:"#/properties/\
files/type",keyword:"type",params:{type:"boolean"}}],!1;var n=h===s}else var n=!0;if(n)if(e.error!==void 0){let h=e.error,d=s;if(s===d)if(typeof h=="string"){if(h.
length<1)return x.errors=[{instancePath:r+"/error",schemaPath:"#/properties/error/minLength",keyword:"minLength",params:{limit:1}}],!1}else return x.errors=[{instancePath:r+
"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],!1;var n=d===s}else var n=!0}}}}}}}}else return x.errors=[{instancePath:r,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return x.errors=o,s===0}var Tr=te;var Ut={type:"string",enum:["2.0"]};function oe(e,{instancePath:r="",parentData:t,parentDataProperty:i,rootData:p=e}={}){let o=null,s=0;return typeof e!="string"?
(oe.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):e!=="2.0"?(oe.errors=[{instancePath:r,schemaPath:"#/enum",keyword:"e\
num",params:{allowedValues:Ut.enum}}],!1):(oe.errors=o,s===0)}var Or={type:["string","number"]};function $(e,{instancePath:r="",parentData:t,parentDataProperty:i,
rootData:p=e}={}){let o=null,s=0;return typeof e!="string"&&!(typeof e=="number"&&isFinite(e))?($.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{
type:Or.type}}],!1):($.errors=o,s===0)}function te(e,{instancePath:r="",parentData:t,parentDataProperty:i,rootData:p=e}={}){let o=null,s=0;if(s===0)if(e&&typeof e==
"object"&&!Array.isArray(e)){let y;if(e.jsonrpc===void 0&&(y="jsonrpc"))return te.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:y}}],
!1;if(e.jsonrpc!==void 0){let c=s;oe(e.jsonrpc,{instancePath:r+"/jsonrpc",parentData:e,parentDataProperty:"jsonrpc",rootData:p})||(o=o===null?oe.errors:o.concat(
oe.errors),s=o.length);var n=c===s}else var n=!0;if(n){if(e.id!==void 0){let u=e.id,l=s,f=s,m=!1,v=null,h=s;$(u,{instancePath:r+"/id",parentData:e,parentDataProperty:"\
id",rootData:p})||(o=o===null?$.errors:o.concat($.errors),s=o.length);var a=h===s;a&&(m=!0,v=0);let d=s;if(u!==null){let D={instancePath:r+"/id",schemaPath:"#/p\
roperties/id/oneOf/1/type",keyword:"type",params:{type:"null"}};o===null?o=[D]:o.push(D),s++}var a=d===s;if(a&&m?(m=!1,v=[v,1]):a&&(m=!0,v=1),m)s=f,o!==null&&(f?
o.length=f:o=null);else{let D={instancePath:r+"/id",schemaPath:"#/properties/id/oneOf",keyword:"oneOf",params:{passingSchemas:v}};return o===null?o=[D]:o.push(D),
s++,te.errors=o,!1}var n=l===s}else var n=!0;if(n){if(e.method!==void 0){let l=s;if(typeof e.method!="string")return te.errors=[{instancePath:r+"/method",schemaPath:"\
#/properties/method/type",keyword:"type",params:{type:"string"}}],!1;var n=l===s}else var n=!0;if(n){if(e.params!==void 0){let f=s;k(e.params,{instancePath:r+"/\
params",parentData:e,parentDataProperty:"params",rootData:p})||(o=o===null?k.errors:o.concat(k.errors),s=o.length);var n=f===s}else var n=!0;if(n){if(e.result!==
void 0){let m=s;k(e.result,{instancePath:r+"/result",parentData:e,parentDataProperty:"result",rootData:p})||(o=o===null?k.errors:o.concat(k.errors),s=o.length);
var n=m===s}else var n=!0;if(n)if(e.error!==void 0){let m=s;k(e.error,{instancePath:r+"/error",parentData:e,parentDataProperty:"error",rootData:p})||(o=o===null?
k.errors:o.concat(k.errors),s=o.length);var n=m===s}else var n=!0}}}}}else return te.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"ob\
ject"}}],!1;return te.errors=o,s===0}function z(e,{instancePath:r="",parentData:t,parentDataProperty:i,rootData:p=e}={}){let o=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){if(e.toolsListChanged!==
void 0){let a=s;if(typeof e.toolsListChanged!="boolean")return z.errors=[{instancePath:r+"/toolsListChanged",schemaPath:"#/properties/toolsListChanged/type",keyword:"\
type",params:{type:"boolean"}}],!1;var n=a===s}else var n=!0;if(n){if(e.promptsListChanged!==void 0){let y=s;if(typeof e.promptsListChanged!="boolean")return z.
errors=[{instancePath:r+"/promptsListChanged",schemaPath:"#/properties/promptsListChanged/type",keyword:"type",params:{type:"boolean"}}],!1;var n=y===s}else var n=!0;
if(n)if(e.resourcesListChanged!==void 0){let y=s;if(typeof e.resourcesListChanged!="boolean")return z.errors=[{instancePath:r+"/resourcesListChanged",schemaPath:"\
#/properties/resourcesListChanged/type",keyword:"type",params:{type:"boolean"}}],!1;var n=y===s}else var n=!0}}else return z.errors=[{instancePath:r,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return z.errors=o,s===0}var Nr=ar;function ar(e,{instancePath:r="",parentData:t,parentDataProperty:i,rootData:p=e}={}){let o=null,s=0;return typeof e!="string"&&!(typeof e=="number"&&isFinite(
e))?(ar.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:Or.type}}],!1):(ar.errors=o,s===0)}var Fr=Ee;function Ee(e,{instancePath:r="",parentData:t,parentDataProperty:i,rootData:p=e}={}){let o=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){if(e.progressToken!==
void 0){let a=s;$(e.progressToken,{instancePath:r+"/progressToken",parentData:e,parentDataProperty:"progressToken",rootData:p})||(o=o===null?$.errors:o.concat($.
errors),s=o.length);var n=a===s}else var n=!0;if(n){if(e["io.modelcontextprotocol/protocolVersion"]!==void 0){let y=s;if(typeof e["io.modelcontextprotocol/proto\
colVersion"]!="string")return Ee.errors=[{instancePath:r+"/io.modelcontextprotocol~1protocolVersion",schemaPath:"#/properties/io.modelcontextprotocol~1protocolV\
ersion/type",keyword:"type",params:{type:"string"}}],!1;var n=y===s}else var n=!0;if(n)if(e["io.modelcontextprotocol/clientCapabilities"]!==void 0){let y=s;k(e["\
io.modelcontextprotocol/clientCapabilities"],{instancePath:r+"/io.modelcontextprotocol~1clientCapabilities",parentData:e,parentDataProperty:"io.modelcontextprot\
ocol/clientCapabilities",rootData:p})||(o=o===null?k.errors:o.concat(k.errors),s=o.length);var n=y===s}else var n=!0}}else return Ee.errors=[{instancePath:r,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return Ee.errors=o,s===0}var lr=B;function B(e,{instancePath:r="",parentData:t,parentDataProperty:i,rootData:p=e}={}){let o=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){if(e._meta!==
void 0){let a=s;k(e._meta,{instancePath:r+"/_meta",parentData:e,parentDataProperty:"_meta",rootData:p})||(o=o===null?k.errors:o.concat(k.errors),s=o.length);var n=a===
s}else var n=!0;if(n){if(e.name!==void 0){let y=s;if(typeof e.name!="string")return B.errors=[{instancePath:r+"/name",schemaPath:"#/properties/name/type",keyword:"\
type",params:{type:"string"}}],!1;var n=y===s}else var n=!0;if(n){if(e.arguments!==void 0){let c=s;k(e.arguments,{instancePath:r+"/arguments",parentData:e,parentDataProperty:"\
arguments",rootData:p})||(o=o===null?k.errors:o.concat(k.errors),s=o.length);var n=c===s}else var n=!0;if(n){if(e.uri!==void 0){let u=s;if(typeof e.uri!="string")
return B.errors=[{instancePath:r+"/uri",schemaPath:"#/properties/uri/type",keyword:"type",params:{type:"string"}}],!1;var n=u===s}else var n=!0;if(n){if(e.ref!==
void 0){let l=s;F(e.ref,{instancePath:r+"/ref",parentData:e,parentDataProperty:"ref",rootData:p})||(o=o===null?F.errors:o.concat(F.errors),s=o.length);var n=l===
s}else var n=!0;if(n){if(e.argument!==void 0){let f=s;k(e.argument,{instancePath:r+"/argument",parentData:e,parentDataProperty:"argument",rootData:p})||(o=o===null?
k.errors:o.concat(k.errors),s=o.length);var n=f===s}else var n=!0;if(n){if(e.context!==void 0){let m=s;k(e.context,{instancePath:r+"/context",parentData:e,parentDataProperty:"\
context",rootData:p})||(o=o===null?k.errors:o.concat(k.errors),s=o.length);var n=m===s}else var n=!0;if(n){if(e.protocolVersion!==void 0){let v=s;if(typeof e.protocolVersion!=
"string")return B.errors=[{instancePath:r+"/protocolVersion",schemaPath:"#/properties/protocolVersion/type",keyword:"type",params:{type:"string"}}],!1;var n=v===
s}else var n=!0;if(n){if(e.notifications!==void 0){let h=s;z(e.notifications,{instancePath:r+"/notifications",parentData:e,parentDataProperty:"notifications",rootData:p})||
(o=o===null?z.errors:o.concat(z.errors),s=o.length);var n=h===s}else var n=!0;if(n){if(e.requestId!==void 0){let d=s;$(e.requestId,{instancePath:r+"/requestId",
parentData:e,parentDataProperty:"requestId",rootData:p})||(o=o===null?$.errors:o.concat($.errors),s=o.length);var n=d===s}else var n=!0;if(n)if(e.cursor!==void 0){
let d=s;if(typeof e.cursor!="string")return B.errors=[{instancePath:r+"/cursor",schemaPath:"#/properties/cursor/type",keyword:"type",params:{type:"string"}}],!1;
var n=d===s}else var n=!0}}}}}}}}}}else return B.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return B.errors=o,s===0}var Ht=/^[a-z][a-z0-9+.-]*:\/\/(?:[a-z0-9*._-]+|\[[0-9a-f:.]+\])(?::\d{1,5})?$/i;function yr(e){let r=e.map(t=>{let i=t.trim().replace(/\/$/,"");if(!Ht.test(i))
throw new TypeError(`craft-embed: ${JSON.stringify(t)} is not an origin pattern. Write scheme://host[:port], with * in the host only.`);return new RegExp(`^${i.
replace(/[.+[\]]/g,"\\$&").replaceAll("*","[a-z0-9.-]+")}$`,"i")});return t=>r.some(i=>i.test(t))}var Gt="_embed/config.json",Wt=1e4;function Cr(e){let r=yr(e);return async t=>r(t)}function Ir(e=Gt){let r=Rr(e);return async t=>(await r)(t)?!0:(r=Rr(e),(await r)(
t))}async function Rr(e){try{let r=await fetch(e,{cache:"no-store",signal:AbortSignal.timeout(Wt)});if(!r.ok)throw new Error(`the server answered ${r.status}`);
let t=await r.json();if(!Er(t))throw new Error("it needs `origins`, a list of strings, and `files`, a boolean");return yr(t.origins)}catch(r){return console.error(
`craft-embed: no parent is allowed, because ${e} cannot be used. ${String(r)}`),()=>!1}}var Bt=/^[\w.-]{1,128}$/,qe=class{#e=new Map;#r;constructor(r){this.#r=r}add(r,t){let{name:i}=r,p=this.#e.has(i)?"the name is taken":Jt(r);if(p)throw new DOMException(
`craft-embed: cannot register ${JSON.stringify(i)}: ${p}.`,"InvalidStateError");t?.throwIfAborted();let{title:o,description:s,annotations:n}=r,a=zr({name:i,title:o,
description:s,inputSchema:{type:"object",...r.inputSchema},annotations:n});this.#e.set(i,{tool:r,listing:a}),t?.addEventListener("abort",()=>{this.#e.delete(i),
this.#r()}),this.#r()}find(r){return this.#e.get(r)?.tool}list(){return Array.from(this.#e.values(),r=>r.listing)}};function Jt({name:e,description:r,inputSchema:t={},
execute:i}){if(typeof e!="string"||!Bt.test(e))return"a name is 1 to 128 letters, digits, _, - or .";if(typeof r!="string"||!r.trim())return"the description is \
empty";if(typeof i!="function")return"execute is not a function";if(typeof t!="object"||t&&"type"in t&&t.type!=="object")return"inputSchema must describe an obj\
ect"}async function Lr(e,r,t){let i;try{i=await e.execute(r,t)}catch(p){return Mr(Vr(p))}try{return Xt(i)}catch(p){return Mr(`${e.name} ran, but its result cann\
ot be sent as JSON: ${Vr(p)}`)}}function Xt(e){if(e===void 0)return{content:[]};if(typeof e=="object"&&e&&"content"in e&&Array.isArray(e.content))return zr(e);let r=typeof e==
"string"?e:JSON.stringify(e);if(r===void 0)throw new TypeError(`it is a ${typeof e}`);return{content:[{type:"text",text:r}]}}function Mr(e){return{content:[{type:"\
text",text:e}],isError:!0}}function Vr(e){let r=typeof e=="object"&&e&&"message"in e?e.message:e;return typeof r=="string"&&r||"The tool failed without a messag\
e."}function zr(e){return JSON.parse(JSON.stringify(e))}var Gr="2025-11-25",Kt=["2025-03-26","2025-06-18",Gr],Ur=-32600,Yt=-32601,Hr=-32602,Se=class{tools=new qe(()=>this.#f());#e=new Map;#r;#t;#s;#o=!1;#i=!1;constructor(r,t,i={}){
this.#s=new Map(Object.entries(i)),this.#r=r,this.#t=t}receive(r){if(!Tr(r)){"id"in r&&Nr(r.id)&&this.#l(r.id,Ur,"Not a JSON-RPC 2.0 request.");return}let{id:t,
method:i,params:p={}}=r;if(i===void 0)return;let o=this.#s.get(i);t==null?i==="notifications/cancelled"&&lr(p)&&p.requestId!==void 0&&this.#a(p.requestId):o?o(p).
then(s=>this.#m(t,s)):lr(p)?this.#p(t,i,p):this.#l(t,Hr,`A parameter of ${i} has the wrong type.`)}#p(r,t,i){switch(t){case"initialize":return this.#n({id:r,result:this.#y(
i)});case"ping":return this.#n({id:r,result:{}});case"tools/list":return this.#n({id:r,result:{tools:this.tools.list()}});case"tools/call":return void this.#c(r,
i);default:return this.#l(r,Yt,`Method not found: ${t}`)}}#y({protocolVersion:r}){for(let o of this.#e.keys())this.#a(o);this.#o=!0;let{app:t,title:i,instructions:p}=this.#r;
return{protocolVersion:Kt.find(o=>o===r)??Gr,capabilities:{tools:{listChanged:!0}},serverInfo:{name:t,title:i,version:"1"},...p&&{instructions:p}}}async#c(r,{name:t="",
arguments:i={},_meta:p}){let o=this.tools.find(t);if(!o)return this.#l(r,Hr,`Unknown tool: ${JSON.stringify(t)}`);if(this.#e.has(r))return this.#l(r,Ur,`Request\
 ${r} is already running.`);let s=new AbortController;this.#e.set(r,s);let n=()=>this.#e.get(r)===s,a=Fr(p)?p.progressToken:void 0,y=await Lr(o,i,{signal:s.signal,
progress:(c,u,l)=>{if(a===void 0||!n()||!Number.isFinite(c))return;let f={progressToken:a,progress:c};Number.isFinite(u)&&(f.total=u),typeof l=="string"&&(f.message=
l),this.#n({method:"notifications/progress",params:f})}});n()&&(this.#e.delete(r),this.#n({id:r,result:y}))}#a(r){let t=this.#e.get(r);this.#e.delete(r),t?.abort()}#f(){
!this.#o||this.#i||(this.#i=!0,setTimeout(()=>{this.#i=!1,this.#n({method:"notifications/tools/list_changed"})}))}#m(r,t){try{this.#n({id:r,result:t})}catch{this.#n(
{id:r,result:JSON.parse(JSON.stringify(t))})}}#l(r,t,i){this.#n({id:r,error:{code:t,message:i}})}#n(r){this.#t({jsonrpc:"2.0",...r})}};var Zt={state:"unsupported",error:"This page serves its tools in direct mode, which the panel does not offer. Update the editor extension."},Wr=Symbol.for("craf\
t-embed.newest");function Br(e,r={}){let{app:t,title:i,origins:p,relay:o=!1}=e;if(typeof t!="string"||!/^[a-z0-9-]+$/.test(t)||t==="craft")throw new TypeError(`\
craft-embed: app is ${JSON.stringify(t)}. Use a-z, 0-9 and -, and not "craft".`);if(typeof i!="string"||!i)throw new TypeError("craft-embed: title must be a non\
-empty string.");if(p!==void 0&&!Array.isArray(p))throw new TypeError("craft-embed: origins must be an array.");let s=p?Cr(p):r.admits,n=new Se(e,d=>u({type:"cr\
aft-embed:mcp",message:d}),r.methods),a=new Set,y={state:"off"},c;function u(d){c&&window.parent.postMessage(d,c.origin)}function l({state:d,mcp:w=null,expires:D=null,
error:A}){return{type:"craft-embed:session",app:t,title:i,state:d,mcp:w,expires:D,direct:!o,...A&&{error:A}}}function f(d,w){c={origin:d,hello:w};for(let D of a)
try{D(w)}catch(A){reportError(A)}m()}function m(){let d=c?.hello.direct?r.state?.()??{state:"on"}:Zt;u(l(o?y:d))}function v(){let d=s??Ir(),w;async function D(A){
let ee=await d(A),P=w;if(w=void 0,ee&&P)return f(A,P);let S={type:"craft-embed:refused",app:t,origin:A};window.parent.postMessage(S,A==="null"?"*":A)}window.addEventListener(
"message",A=>{let{source:ee,origin:P,data:S}=A;if(!(ee!==window.parent||!r.isSole&&Reflect.get(window,Wr)!==n))if(qr(S)){if(r.isSole&&A.stopImmediatePropagation(),
P===c?.origin)return f(P,S);let xe=w!==void 0;w=S,xe||D(P)}else!o&&P===c?.origin&&c.hello.direct&&Sr(S)&&n.receive(S.message)})}return Reflect.set(window,Wr,n),
window.parent!==window&&v(),{embed:{async registerTool(d,{signal:w}={}){if(o)throw new DOMException("craft-embed: a relay page's tools come from its relay.","In\
validStateError");n.tools.add(d,w)},report(d){if(!o)throw new TypeError("craft-embed: report is for pages that set `relay`.");if(!$r(l(d)))throw new TypeError("\
craft-embed: in a report, state, mcp and error are strings, and expires is a number.");y={...d},u(l(y))},onHello(d){return a.add(d),c&&d(c.hello),()=>{a.delete(
d)}}},announce:m}}function Jr(e){return Br(e).embed}var b={x:0,y:0,width:800,height:600},ie="#1f2430",T=1e4,$e=64,me=5e3,Te=["rect","ellipse","triangle","polygon","star"],U={figure:{fill:"#3b82f6",stroke:"none",strokeWidth:3},
outline:{fill:"none",stroke:ie,strokeWidth:3},text:{fill:ie,stroke:"none",strokeWidth:1}},ue=240,ve=32;function ne(e){return e==="text"?"text":e==="line"||e==="\
path"?"outline":"figure"}function J(e){return ne(e.shape)==="outline"}function Oe(e,r,t){return{shape:"line",...t,segments:[["M",e],["L",r]]}}function g(e){return Math.
round(e*100)/100}function pe(e,r,t){return Math.min(Math.max(e,r),t)}function de(e){return e.replace(/\r\n?/g,`
`).replace(/[^\P{Cc}\n\t]|[\p{Cs}\uFFFE\uFFFF]/gu,"")}var Qt=/^(?:#[\da-f]+|[a-z]+|(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch))\([\w .,%/+-]*\))$/i,es=/^(?:currentcolor|inherit|initial|unset|revert)$/i;
function he(e){return typeof e!="string"||e.length>64?!1:e==="none"||Qt.test(e)&&!es.test(e)&&CSS.supports("color",e)}function Ne(e){let r=new WeakMap;return t=>{
let i=r.get(t)??e(t);return r.set(t,i),i}}var cr=1,rs={M:1,L:1,C:3,Z:0},ae=Ne(e=>JSON.stringify(e));function Xr({lastId:e,shapes:r}){return`{"version":${cr},"lastId":${e},"shapes":[${r.map(ae).join(",")}\
]}`}function Kr(e){try{let{version:r,lastId:t,shapes:i}=JSON.parse(e);if(r>cr)return"was made by a newer version of Sketch";if(r===cr&&Number.isSafeInteger(t)&&
Array.isArray(i)&&i.every(o=>ts(o,t))&&new Set(i.map(o=>o.id)).size===i.length)return{lastId:t,shapes:i}}catch{}return"is damaged"}function ts(e,r){let{id:t,shape:i,
fill:p,stroke:o,strokeWidth:s,x:n,y:a,width:y,height:c,sides:u=3,segments:l,text:f,fontSize:m}=e;if(typeof t!="string"||!/^s\d+$/.test(t)||Number(t.slice(1))>r||
!he(p)||!he(o)||!Fe(s))return!1;if(i==="text")return typeof f=="string"&&Fe(n,a,m);if(i==="line"||i==="path")return Array.isArray(l)&&l[0]?.[0]==="M"&&l.every(ss);
let v=typeof u=="number"&&u>=3&&u<=$e;return Te.some(h=>h===i)&&Fe(n,a,y,c)&&v}function ss([e,...r]){return r.length===rs[e]&&r.every(t=>Array.isArray(t)&&t.length===
2&&Fe(...t))}function Fe(...e){return e.every(Number.isFinite)}var os=100,Re=class{#e;#r=[];#t=0;#s=[];#o=[];#i=[];get shapes(){return this.#r}get key(){return this.#e?.key}get problem(){return this.#e?.problem}get canUndo(){
return this.#s.length>0}get canRedo(){return this.#o.length>0}onChange(r){this.#i.push(r)}open(r){let t=r.read();this.#e=r,this.#r=t?.shapes??[],this.#t=t?.lastId??
0,this.#s=[],this.#o=[],this.#a()}refresh(){if(!this.#e)throw new Error("The workspace's drawing is not loaded yet.");let r=this.problem,t=this.#e.read();if(t){
let i=new Map(this.#r.map(p=>[ae(p),p]));this.#t=Math.max(this.#t,t.lastId),this.#y(t.shapes.map(p=>i.get(ae(p))??p))}(t||r!==this.problem)&&this.#a()}edit(r){this.
refresh(),this.#y(r(this.#r))&&this.#c()}add(r){let t=[];return this.edit(i=>{if(i.length+r.length>T)throw new RangeError(`A drawing holds at most ${T} shapes. \
Delete some first.`);return t=r.map(p=>({...p,id:`s${++this.#t}`})),[...i,...t]}),t}undo(){return this.refresh(),this.#p(this.#s,this.#o)}redo(){return this.refresh(),
this.#p(this.#o,this.#s)}#p(r,t){let i=r.pop();return i?(t.push(this.#r),this.#r=i,this.#c(),!0):!1}#y(r){let t=this.#r,i=(p,o)=>ae(p)===ae(t[o]);return r.length===
t.length&&r.every(i)?!1:(this.#s.push(t)>os&&this.#s.shift(),this.#o=[],this.#r=r,!0)}#c(){this.#e?.write({lastId:this.#t,shapes:this.#r}),this.#a()}#a(){for(let r of this.#i)
r()}};var Ce=class{key;#e=null;#r;#t;constructor(r){this.key=r===void 0?"craft-sketch:default":`craft-sketch:workspace:${r}`}get problem(){return this.#r??this.#t}read(){
let r;try{r=localStorage.getItem(this.key)}catch{this.#r="Changes are not saved: the browser blocks storage for this page.";return}if(r===this.#e)return;this.#e=
r;let t=r===null?void 0:Kr(r);if(typeof t=="string"){this.#r=`Changes are not saved: the stored drawing ${t}, and is left untouched.`;return}return this.#r=void 0,
t&&(this.#t=void 0),t}write(r){if(this.#r)return;let t=Xr(r);try{localStorage.setItem(this.key,t),this.#e=t,this.#t=void 0}catch(i){let p=i instanceof DOMException&&
i.name==="QuotaExceededError";this.#t=`Changes are not saved: the browser's storage ${p?"is full":"refused them"}.`}}};var Ie=["front","forward","backward","back"];function E(e,r){return t=>t.map(i=>e.has(i.id)?r(i):i)}function H(e){return r=>r.filter(t=>!e.has(t.id))}function Me(e,r){
return t=>{if(r==="backward")return Yr(t,e);if(r==="forward")return Yr(t.toReversed(),e).toReversed();let i=t.filter(o=>e.has(o.id)),p=H(e)(t);return r==="front"?
[...p,...i]:[...i,...p]}}function Yr(e,r){let t=[];for(let i of e){let p=t.at(-1);p&&r.has(i.id)&&!r.has(p.id)?t.splice(-1,0,i):t.push(i)}return t}var ge="Inter, Helvetica, Arial, sans-serif";var Zr=document.createElement("canvas").getContext("2d");function Ve({x:e,y:r,text:t,fontSize:i}){Zr.font=`${i}px ${ge}`;let p=t.split(`
`).map(o=>Zr.measureText(o).width);return{x:e,y:r,width:Math.max(...p),height:p.length*i*1.25}}var fr=[4,1e3],Qr=16,is=.382,I=Ne(e=>{if(e.shape==="text")return Ve(e);if(J(e))return X(ns(e.segments));let{x:r,y:t,width:i,height:p}=e;return{x:r,y:t,width:i,height:p}});
function X(e){let[r,t,i,p]=[1/0,1/0,-1/0,-1/0];for(let[o,s]of e)r=Math.min(r,o),t=Math.min(t,s),i=Math.max(i,o),p=Math.max(p,s);return{x:r,y:t,width:i-r,height:p-
t}}function K(e){return X(e.flatMap(r=>mr(I(r))))}function mr({x:e,y:r,width:t,height:i}){return[[e,r],[e+t,r+i]]}function O({x:e,y:r,width:t,height:i}){return[
e+t/2,r+i/2]}function Le(e,[r,t]){return r>=e.x&&r<=e.x+e.width&&t>=e.y&&t<=e.y+e.height}function N(e,r){return Math.hypot(r[0]-e[0],r[1]-e[1])}function we(e,r,t){
let i=r.width?t.width/r.width:1,p=r.height?t.height/r.height:1,o=([y,c])=>[g(t.x+(y-r.x)*i),g(t.y+(c-r.y)*p)];if(J(e))return{...e,segments:ke(e.segments,o)};let s=I(
e),[n,a]=o([s.x,s.y]);if(e.shape==="text"){let y=Math.abs(i-1)>Math.abs(p-1)?i:p;return{...e,x:n,y:a,fontSize:g(pe(e.fontSize*y,...fr))}}return{...e,x:n,y:a,width:g(
s.width*i),height:g(s.height*p)}}function G(e,r,t){return we(e,b,{...b,x:r,y:t})}function Y(e,[r,t]){let[i,p]=O(I(e));return G(e,r-i,t-p)}function ke(e,r){return e.
map(([t,...i])=>[t,...i.map(r)])}function et(e){let r=rt(e),t=X(r);return r.map(([i,p])=>[g(e.x+(i-t.x)/t.width*e.width),g(e.y+(p-t.y)/t.height*e.height)])}function ze(e){
if(e.shape==="rect"||e.shape==="ellipse")return 1;let{width:r,height:t}=X(rt(e));return r/t}function rt({shape:e,sides:r}){let t=e==="star"?2*(r??5):e==="triang\
le"?3:r??6;return Array.from({length:t},(i,p)=>{let o=2*Math.PI*p/t,s=e==="star"&&p%2?is:1;return[s*Math.sin(o),-s*Math.cos(o)]})}function ns(e){let r=[],t=[0,0];
for(let[i,p=t,o,s]of e){if(i==="M"&&(t=p),!o||!s){r.push(p);continue}let n=r.at(-1)??t;for(let a=1;a<=Qr;a++){let y=a/Qr,c=1-y,u=l=>c**3*n[l]+3*c*y*(c*p[l]+y*o[l])+
y**3*s[l];r.push([u(0),u(1)])}}return r}var ps={M:2,L:2,H:1,V:1,C:6,S:4,Q:4,T:2,A:7,Z:0},as=/[\s,]*([MLHVCSQTAZ])/iy,ls=/[\s,]*([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)/iy,ys=/[\s,]*([01])/y;function tt(e){
return e.map(([r,...t])=>r+t.join(" ")).join("")}function Ue(e,{smooth:r=!1,closed:t=!1}){let i=e.length,p=n=>e[t?(n+i)%i:Math.min(Math.max(n,0),i-1)],o=(n,a)=>{
let[y,c,u]=[p(n),p(n-a),p(n+a)];return[y[0]+(u[0]-c[0])/6,y[1]+(u[1]-c[1])/6]},s=[["M",p(0)]];for(let n=1;n<i+Number(t&&r);n++)s.push(r?["C",o(n-1,1),o(n,-1),p(
n)]:["L",p(n)]);return t&&s.push(["Z"]),ot(s)}function st(e){let r=[],t=[0,0],i=t,p=t,o="";for(let[s,n]of cs(e.trim())){let a=s.toUpperCase(),[y,c]=s===a?[0,0]:
t,u=m=>[y+n[m],c+n[m+1]],l=m=>m.test(o)?ur(p,t,2):t,f=u(n.length-2);if(a==="H"&&(f=[y+n[0],t[1]]),a==="V"&&(f=[t[0],c+n[0]]),a==="M")r.push(["M",i=f]);else if(a===
"Z")r.push(["Z"]),f=i;else if(a==="C"||a==="S"){let m=a==="C"?u(0):l(/[CS]/);p=u(n.length-4),r.push(["C",m,p,f])}else a==="Q"||a==="T"?(p=a==="Q"?u(0):l(/[QT]/),
r.push(["C",ur(t,p,2/3),ur(f,p,2/3),f])):a==="A"?r.push(...fs(t,f,n)):r.push(["L",f]);t=f,o=a}if(r.length<2)throw new Error("it draws nothing");return ot(r)}function*cs(e){
let r=0,t=o=>{o.lastIndex=r;let s=o.exec(e);return s&&(r=o.lastIndex),s?.[1]},i=o=>{throw new Error(`expected ${o} at character ${r+1}`)};/^m/i.test(e)||i("M");
let p;for(;r<e.length;){let o=t(as)??p??i("a command"),s=o.toUpperCase(),n=Array.from({length:ps[s]},(a,y)=>{let c=s==="A"&&(y===3||y===4);return Number(t(c?ys:
ls)??i(c?"0 or 1":"a number"))});yield[o,n],p=s==="Z"?void 0:o.replace("M","L").replace("m","l")}}function fs(e,r,[t=0,i=0,p=0,o,s]){let[n,a]=[Math.abs(t),Math.
abs(i)],[y,c]=[Math.cos(p*Math.PI/180),Math.sin(p*Math.PI/180)],[u,l]=[(r[0]-e[0])/2,(r[1]-e[1])/2];if(!n||!a||!u&&!l)return[["L",r]];let[f,m]=[(y*u+c*l)/n,(y*l-
c*u)/a],v=Math.hypot(f,m),h=Math.max(1,v),d=(o===s?-1:1)*Math.sqrt(h**2-v**2)/v,[w,D]=[-m*d,f*d],A=Math.atan2(-m-D,-f-w),ee=2*Math.asin(v/h),P=(o?2*Math.PI-ee:ee)*
(s?1:-1),S=Math.max(1,Math.ceil(Math.abs(P)/(Math.PI/2))||1),xe=4/3*Math.tan(P/S/4),nr=(Ar,re)=>{let je=A+P*Ar/S,xr=n*(w+h*(Math.cos(je)-re*Math.sin(je))),jr=a*
(D+h*(Math.sin(je)+re*Math.cos(je)));return[e[0]+u+y*xr-c*jr,e[1]+l+c*xr+y*jr]};return Array.from({length:S},(Ar,re)=>["C",nr(re,xe),nr(re+1,-xe),nr(re+1,0)])}function ur(e,r,t){
return[e[0]+(r[0]-e[0])*t,e[1]+(r[1]-e[1])*t]}function ot(e){return ke(e,([r,t])=>[g(r),g(t)])}var ms=.98;function q(e,r){return it(document.createElementNS("http://www.w3.org/2000/svg",e),r)}function it(e,r){for(let[t,i]of Object.entries(r))e.setAttribute(
t,String(typeof i=="number"?g(i):i));return e}function Ge(e){let{fill:r,stroke:t,strokeWidth:i}=e,p={stroke:t,"stroke-width":i,"stroke-linecap":"round","stroke-\
linejoin":"round"};return it(us(e),{fill:r,...t!=="none"&&p})}function us(e){if(e.shape==="text")return vs(e);if(J(e))return q("path",{d:tt(e.segments)});let{x:r,
y:t,width:i,height:p}=e;if(e.shape==="rect")return q("rect",{x:r,y:t,width:i,height:p});if(e.shape!=="ellipse")return q("polygon",{points:et(e).join(" ")});let[
o,s]=O(e);return q("ellipse",{cx:o,cy:s,rx:i/2,ry:p/2})}function vs({x:e,y:r,text:t,fontSize:i}){let p=q("text",{"font-family":ge,"font-size":i});return p.setAttributeNS(
"http://www.w3.org/XML/1998/namespace","xml:space","preserve"),t.split(`
`).forEach((o,s)=>{let n=q("tspan",{x:e,y:r+i*(ms+s*1.25)});n.textContent=o,p.append(n)}),p}function be(e,r="none"){let{width:t,height:i}=b,p=q("svg",{viewBox:`\
0 0 ${t} ${i}`,width:t,height:i});r!=="none"&&p.append(`
`,q("rect",{width:t,height:i,fill:r}));for(let o of e)p.append(`
`,Ge(o));return p.append(`
`),new XMLSerializer().serializeToString(p)}function vr(e){return`data:image/svg+xml;charset=utf-8,${encodeURIComponent(e)}`}async function nt(e,r){let t=new Image;
await new Promise((p,o)=>{t.addEventListener("load",p),t.addEventListener("error",()=>o(new Error("The browser could not render the drawing as an image."))),t.src=
vr(e)});let i=document.createElement("canvas");return i.width=b.width*r,i.height=b.height*r,i.getContext("2d").drawImage(t,0,0,i.width,i.height),i.toDataURL("im\
age/png").replace(/^.*?,/,"")}var M=1e5,pt=5e3,at=1e5;function lt(e){let r=Object.keys(e).filter(i=>e[i]?.isRequired);return{type:"object",properties:Object.fromEntries(Object.entries(e).map(
([i,{schema:p}])=>[i,p])),...r.length>0&&{required:r}}}function yt(e,r){let t=Object.keys(r).find(p=>!Object.hasOwn(e,p));if(t!==void 0)throw new Error(`Unknown\
 argument ${We(t)}. This tool takes: ${Object.keys(e).join(", ")||"none"}.`);let i={};for(let[p,{isRequired:o,read:s}]of Object.entries(e)){let n=r[p]??void 0;if(!(n===
void 0&&!o))try{i[p]=s(n)}catch(a){let y=n===void 0?"it is missing":`got ${We(n)}`;throw new Error(`"${p}" must be ${a.message}; ${y}.`,{cause:a})}}return i}function We(e){
let r=JSON.stringify(e);return r.length>60?`${de(r.slice(0,60))}\u2026`:r}function Be(e){return{...e,isRequired:!0}}function Z(e,r,t){return{schema:e,read(i){if(!t(
i))throw new Error(r);return i}}}function Je(e,r,t){return typeof e=="number"&&e>=r&&e<=t}function ct(e){return Array.isArray(e)&&e.length===2&&e.every(r=>Je(r,
-M,M))}function j(e,r=-M,t=M){let{schema:i,read:p}=Z({type:"number",description:e},`a number from ${r} to ${t}`,o=>Je(o,r,t));return{schema:i,read:o=>g(p(o))}}function Pe(e,r,t){
return Z({type:"integer",description:e,minimum:r,maximum:t},`a whole number from ${r} to ${t}`,i=>Number.isInteger(i)&&Je(i,r,t))}function dr(e){return Z({type:"\
boolean",description:e},"true or false",r=>typeof r=="boolean")}function Xe(e,r){return Z({type:"string",description:e,enum:r},`one of ${r.join(", ")}`,t=>r.includes(
t))}function Ke(e){return Z({type:"string",description:e},'a CSS colour such as gold, #ffd700 or rgb(255 215 0), or "none"',he)}function Ye(e){return Z({type:"s\
tring",description:e},`a string of 1 to ${me} characters, not blank, with no control characters but \\n and \\t`,r=>typeof r=="string"&&r.length<=me&&!!r.trim()&&
de(r)===r)}function ft(e){return Z({type:"array",description:e,items:{type:"array",items:{type:"number"}}},`2 to ${pt} [x, y] pairs of numbers within \xB1${M}`,
r=>Array.isArray(r)&&Je(r.length,2,pt)&&r.every(ct))}function mt(e){return{schema:{type:"string",description:e},read(r){try{if(typeof r!="string")throw new Error(
"a string");if(r.length>at)throw new Error(`at most ${at} characters`);let t=st(r);if(!t.every(([,...i])=>i.every(ct)))throw new Error(`coordinates within \xB1${M}`);
return t}catch(t){throw new Error(`SVG path data (${t.message})`,{cause:t})}}}}var Ze={x:j("Left edge"),y:j("Top edge"),cx:j("Centre, instead of x"),cy:j("Centre, instead of y")},hr={width:j("Width",1,M),height:j("Height",1,M)},Qe={x1:j("L\
ine start"),y1:j("Line start"),x2:j("Line end"),y2:j("Line end")},gr={sides:Pe("A polygon's sides (6) or a star's points (5)",3,$e)},ds={sides:["polygon","star"],
text:["text"],fontSize:["text"],...Object.fromEntries(Object.keys(Qe).map(e=>[e,["line"]]))};function wr(e,r){for(let t of Object.keys(r)){let i=ds[t];if(i&&!i.
includes(e))throw new Error(`"${t}" applies to ${i.join(" and ")}, not to ${e}.`)}}function ut(e,r,t,i){let p=ze({shape:e,sides:r}),o=t.width??(t.height?t.height*
p:ue),s=t.height??o/p;return Y({shape:e,...i,x:0,y:0,width:o,height:s,...r&&{sides:r}},O(b))}function vt({width:e,height:r},t){return Y(Oe([0,0],[e??(r?0:ue),r??
0],t),O(b))}function kr(e,r){let t=ht(e);if(!t)return e;let{x1:i=t.x1,y1:p=t.y1,x2:o=t.x2,y2:s=t.y2}=r;return{...e,segments:[["M",[i,p]],["L",[o,s]]]}}function dt(e,{
width:r,height:t}){let i=I(e);return we(e,i,{...i,width:r??i.width,height:t??i.height})}function _e(e,{x:r,y:t,cx:i,cy:p}){if(r!==void 0&&i!==void 0)throw new Error(
'Give "x" or "cx", not both.');if(t!==void 0&&p!==void 0)throw new Error('Give "y" or "cy", not both.');let o=I(e),s=i===void 0?r??o.x:i-o.width/2,n=p===void 0?
t??o.y:p-o.height/2;return G(e,s-o.x,n-o.y)}function er(e){let r=Object.fromEntries(Object.entries(I(e)).map(([p,o])=>[p,g(o)])),{id:t,...i}=e;return{id:t,...i,
segments:void 0,...r,...ht(e)}}function ht(e){if(e.shape!=="line")return;let[r,t]=e.segments.map(i=>i[1]);return r&&t&&{x1:r[0],y1:r[1],x2:t[0],y2:t[1]}}var _t=`The canvas is a white page of ${b.width} x ${b.height}; (0, 0) is its top left and y grows downwards. x and y are the top left of a shape's box; give cx\
 and cy to place its centre instead. Colours are CSS colours or "none". Later shapes cover earlier ones. A person may be editing too, and shares the undo histor\
y. Check your work with screenshot.`,De={fill:Ke('CSS colour or "none"'),stroke:Ke('Outline colour or "none"'),strokeWidth:j("Outline width",0,200)},gt={id:Be(Ye(
"From list_shapes, or the result that made the shape"))},wt={fontSize:j(`Text size (${ve})`,...fr)},kt=200,bt=2;function Dt(e,r){function t(n,{description:a,fields:y,
readOnly:c,run:u}){e.registerTool({name:n,description:a,inputSchema:lt(y),annotations:{readOnlyHint:c??!1,openWorldHint:!1},execute(l){return r.refresh(),u(yt(y,
l))}})}function i(n){return{...n,warning:r.problem&&`${r.problem} Use export to keep the drawing.`}}function p(n){return i(er(r.add([n])[0]))}function o(n){let a=r.
shapes.find(y=>y.id===n);if(!a)throw new Error(`"id" names no shape: got ${We(n)}. Call list_shapes for the current ids.`);return a}function s(n){if(!r[n]())throw new Error(
`There is nothing to ${n}.`);return i({total:r.shapes.length})}t("draw_shape",{description:"Draw a shape and return its id and box. With no size or position it \
is large and centred.",fields:{shape:Be(Xe("What to draw",[...Te,"line"])),...Ze,...hr,...De,...gr,...Qe},run(n){let{shape:a,sides:y}=n;wr(a,n);let c=br(U[ne(a)],
n);if(a!=="line")return p(_e(ut(a,y,n,c),n));let u={...c,fill:"none",stroke:n.stroke??n.fill??c.stroke};return p(_e(kr(vt(n,u),n),n))}}),t("draw_path",{description:"\
Draw any outline, from points or from SVG path data, and return its id and box.",fields:{points:ft("[[x, y], ...]"),smooth:dr("Curve through the points"),closed:dr(
"Join the end to the start"),d:mt("SVG path data, instead of points"),...De},run(n){if(!n.points==!n.d)throw new Error('Give exactly one of "points" and "d".');
if(n.d&&n.smooth)throw new Error('"smooth" applies to "points", not to "d".');let a=n.d??Ue(n.points,n);return n.closed&&a.at(-1)?.[0]!=="Z"&&a.push(["Z"]),p({shape:"\
path",...br(U.outline,n),segments:a})}}),t("add_text",{description:"Add text and return its id and box. With no position it is centred. fill is its colour.",fields:{
text:Be(Ye("The text; \\n starts a line")),...Ze,...wt,...De},run(n){let{fontSize:a=ve}=n,y={shape:"text",...br(U.text,n),x:0,y:0,text:n.text,fontSize:a};return p(
_e(Y(y,O(b)),n))}}),t("list_shapes",{description:"List the shapes from back to front, with their ids, boxes and styles.",fields:{offset:Pe("Shapes to skip",0,T),
limit:Pe(`Most to list (${kt})`,1,T)},readOnly:!0,run({offset:n=0,limit:a=kt}){let y=r.shapes.length,c=n+a,u=r.shapes.slice(n,c).map(er);return i({total:y,shapes:u,
nextOffset:c<y?c:void 0})}}),t("update_shape",{description:"Move, resize, restyle or reorder a shape, or change its text. What is not given stays as it is.",fields:{
...gt,...Ze,...hr,...De,...gr,...Qe,text:Ye("New text"),...wt,order:Xe("Where to move it in the stack",Ie)},run(n){let a=o(n.id);wr(a.shape,n);let y=Object.entries(
n).filter(([f])=>f in De||["sides","text","fontSize"].includes(f)),c=_e(dt(kr({...a,...Object.fromEntries(y)},n),n),n),u=new Set([a.id]),l=E(u,()=>c);return r.edit(
f=>l(n.order?Me(u,n.order)(f):f)),i(er(c))}}),t("delete_shape",{description:"Delete one shape.",fields:gt,run({id:n}){return r.edit(H(new Set([o(n).id]))),i({deleted:1,
total:r.shapes.length})}}),t("clear",{description:"Delete every shape. undo brings them back.",fields:{},run(){let n=r.shapes.length;return r.edit(()=>[]),i({deleted:n,
total:0})}}),t("undo",{description:"Undo the last change, whoever made it.",fields:{},run:()=>s("undo")}),t("redo",{description:"Redo the last undone change.",fields:{},
run:()=>s("redo")}),t("export",{description:`Return the drawing as SVG text, or as a PNG image at ${bt} times the canvas size.`,fields:{format:Xe("svg if not gi\
ven",["svg","png"]),background:Ke("Transparent if not given")},readOnly:!0,run({format:n,background:a}){let y=be(r.shapes,a);return n==="png"?Pt(y,bt):y}}),t("s\
creenshot",{description:"See the canvas as a PNG image, one pixel to a unit.",fields:{},readOnly:!0,run:()=>Pt(be(r.shapes,"white"),1)})}function br(e,r){let{fill:t=e.
fill,stroke:i=e.stroke,strokeWidth:p=e.strokeWidth}=r;return{fill:t,stroke:i,strokeWidth:p}}async function Pt(e,r){return{content:[{type:"image",mimeType:"image\
/png",data:await nt(e,r)}]}}function _(e){return document.querySelector(`#${e}`)}function rr(e,r){for(let[t,i]of Object.entries(r))e.style.setProperty(t,`${i}px`)}var At=2;function le(e){let[r]=e;if(!r)return[];let t=new Set(e.map(s=>s.id));if(e.length===1&&r.shape==="line")return r.segments.map(([,s=[0,0]])=>({at:s,cursor:"\
crosshair",drag(n,a){let y=c=>c===s?[g(s[0]+n),g(s[1]+a)]:c;return E(t,c=>J(c)?{...c,segments:ke(r.segments,y)}:c)}}));let i=K(e),p=e.some(s=>s.shape==="text"),
o=(s,n)=>({at:[i.x+s*i.width,i.y+n*i.height],cursor:s===n?"nwse-resize":"nesw-resize",drag(a,y,c){let u=Math.max(At,i.width+(s?a:-a)),l=Math.max(At,i.height+(n?
y:-y));if(c||p){let v=(u+l)/(i.width+i.height||1);[u,l]=[i.width*v,i.height*v]}let f=s?i.x:i.x+i.width-u,m=n?i.y:i.y+i.height-l;return E(t,v=>we(v,i,{x:f,y:m,width:u,
height:l}))}});return[o(0,0),o(1,0),o(0,1),o(1,1)]}var xt=12,tr=class{#e=_("canvas");#r=_("shapes");#t=new WeakMap;#s=new WeakMap;#o=[];render(r,t){let{x:i,y:p,width:o,height:s}=t.boxToStage(b);rr(this.#e,{left:i,
top:p,width:o,height:s}),this.#i(r.shown);let{draft:n,marquee:a}=r.preview;_("draft").replaceChildren(...n?[Ge(n)]:[]);let{selected:y}=r,c=le(y).map(u=>{let[l,f]=t.
toStage(u.at);return q("circle",{class:"handle",cx:l,cy:f,r:5})});c.length>2&&c.unshift(q("rect",{class:"selection",...t.boxToStage(K(y))})),a&&c.push(q("rect",
{class:"marquee",...t.boxToStage(a)})),_("overlay").replaceChildren(...c)}shapeNear([r,t],i){for(let p=0;p<=i;p+=2)for(let o=0;o<(p?xt:1);o++){let s=2*Math.PI*o/
xt,a=document.elementFromPoint(r+p*Math.cos(s),t+p*Math.sin(s))?.closest("#shapes > *");if(a)return this.#s.get(a)}}#i(r){let t=this.#o;this.#o=r;let i=Math.min(
r.length,t.length),p=0;for(;p<i&&r[p]===t[p];)p++;let o=0;for(;p+o<i&&r.at(-1-o)===t.at(-1-o);)o++;let s=new Set(r.slice(p,r.length-o));for(let a of t.slice(p,t.
length-o))s.has(a)||this.#t.get(a)?.remove();let n=p?this.#p(r[p-1]).nextSibling:this.#r.firstChild;for(let a of s){let y=this.#p(a);y===n?n=y.nextSibling:this.#r.
insertBefore(y,n)}}#p(r){let t=this.#t.get(r);return t||(t=Ge(r),t.setAttribute("data-id",r.id),this.#t.set(r,t),this.#s.set(t,r)),t}};function jt(e,r,t){let{mode:i}=r;if(i==="select")return hs(e,r,t);if(i==="path")return gs(e,r);let p=()=>Pr(e.at,r,t);return i==="text"?{drag:()=>({}),tap:p}:{drag:(o,s)=>({
draft:Et(i,e.at,o,s,r)}),tap:p}}function Pr(e,r,t){let{mode:i}=r;i==="text"?t.startAt(e):i!=="select"&&i!=="path"&&r.add([Y(Et(i,[0,0],[ue/2,0],!0,r),e)])}function _r({
at:e,reach:r},t){let{selected:i}=t,p=le(i).toSorted((n,a)=>N(n.at,e)-N(a.at,e))[0];if(!p)return;let o=K(i),s=Le(o,e)?Math.min(r,Math.hypot(o.width,o.height)/4):
r;return N(p.at,e)<=s?p:void 0}function hs(e,r,t){let{at:i,shape:p,shift:o}=e,s=_r(e,r);if(s)return{drag:(c,u)=>({edit:s.drag(c[0]-i[0],c[1]-i[1],u)})};let n=r.
selected,a=o?n:[],y=p!==void 0&&r.selection.has(p.id);return!p&&(o||!Le(K(n),i))?(r.select(a),{drag(c){let u=X([i,c]),l=f=>mr(I(f)).every(m=>Le(u,m));return r.select(
[...a,...r.drawing.shapes.filter(l)]),{marquee:u}}}):(p&&!y&&r.select([...a,p]),{drag:c=>({edit:E(r.selection,u=>G(u,c[0]-i[0],c[1]-i[1]))}),tap(){if(!p)r.select(
[]);else if(y)o?r.select(n.filter(c=>c.id!==p.id)):p.shape==="text"&&n.length===1?t.start(p):r.select([p]);else return}})}function gs({at:e,reach:r},t){let i=[e],
p=o=>({shape:"path",...t.style,segments:Ue(o===i.at(-1)&&i.length>1?i:[...i,o],{smooth:!0})});return{drag(o){return N(i.at(-1),o)>r/3&&i.push(o),{draft:p(o)}},tap:()=>t.
add([p(e)])}}function Et(e,r,t,i,{style:p}){let[o,s]=[t[0]-r[0],t[1]-r[1]];if(i&&e==="line"){let f=Math.round(Math.atan2(s,o)/(Math.PI/4))*Math.PI/4;[o,s]=[Math.
cos(f)*N(r,t),Math.sin(f)*N(r,t)]}else if(i&&e!=="line"){let f=Math.max(Math.abs(o),Math.abs(s));[o,s]=[f*(Math.sign(o)||1),f/ze({shape:e})*(Math.sign(s)||1)]}let n=[
g(r[0]),g(r[1])],a=[g(r[0]+o),g(r[1]+s)];if(e==="line")return Oe(n,a,p);let{x:y,y:c,width:u,height:l}=X([n,a]);return{shape:e,...p,x:y,y:c,width:Math.max(1,g(u)),
height:Math.max(1,g(l))}}var qt=1.25,St=16,ws={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]};function $t(e,r,t,i){let{drawing:p}=e,o=_("stage"),s={undo:()=>p.undo(),
redo:()=>p.redo(),delete:()=>e.apply(H(e.selection)),duplicate:()=>e.add(e.selected.map(l=>G(l,St,St))),zoomIn:()=>r.zoomBy(qt),zoomOut:()=>r.zoomBy(1/qt),fit:()=>r.
fit(),download(){let l={href:vr(be(p.shapes)),download:"sketch.svg"};Object.assign(document.createElement("a"),l).click()},...Object.fromEntries(Ie.map(l=>[l,()=>e.
apply(Me(e.selection,l))]))},n={escape:()=>e.setMode("select"),"control+a":()=>e.select(p.shapes),".":()=>a(1),",":()=>a(-1)};for(let l of document.querySelectorAll(
"[data-command], [data-mode]")){let{command:f,mode:m}=l.dataset,v=l.getAttribute("aria-keyshortcuts")?.split(" ")??[];l.title=l.getAttribute("aria-label")+(v[0]?
` (${v[0].replace("Control","Ctrl")})`:"");for(let h of v)n[h.toLowerCase()]=()=>l.click();l.addEventListener("click",()=>{t.finish(),f?s[f]?.():e.setMode(m),(m||
l.disabled)&&o.focus({preventScroll:!0})})}function a(l){let{shapes:f}=p,m=f.findIndex(h=>e.selection.has(h.id)),v=f.at(m<0?Math.min(l,0):(m+l)%f.length);e.select(
v?[v]:[])}function y(){let[l,f]=e.selected;l?.shape==="text"&&!f?t.start(l):Pr(r.centre,e,t)}function c([l,f],{shiftKey:m,altKey:v}){let[h,d]=m?[l*10,f*10]:[l,f],
w=le(e.selected).at(-1);w?v?e.apply(w.drag(h,d,!1)):e.apply(E(e.selection,D=>G(D,h,d))):r.panBy(l*40,f*40)}function u(l){let{key:f,target:m}=l,v=ws[f];if(v)return m instanceof
HTMLInputElement?void 0:()=>c(v,l);if(f==="Enter")return m===o||m===document.body?y:void 0;let h=/^[a-z]$/i.test(f);if(l.altKey&&h)return;let d=l.ctrlKey&&!l.altKey||
l.metaKey?"control+":"";return n[d+(l.shiftKey&&h?"shift+":"")+f.toLowerCase()]}document.addEventListener("keydown",l=>{if(!p.key||l.target instanceof HTMLTextAreaElement)
return;let f=u(l);f&&(l.preventDefault(),i(),f())})}var sr=class{drawing;mode="select";selection=new Set;preview={};#e={...U};#r=[];constructor(r){this.drawing=r,r.onChange(()=>this.changed())}get shown(){return this.
preview.edit?.(this.drawing.shapes)??this.drawing.shapes}get selected(){return this.selection.size>0?this.shown.filter(r=>this.selection.has(r.id)):[]}get isFull(){
return this.drawing.shapes.length>=T}get style(){let{fill:r,stroke:t,strokeWidth:i}=this.selected[0]??this.#e[this.#t];return{fill:r,stroke:t,strokeWidth:i}}get#t(){
return this.selected[0]?ne(this.selected[0].shape):ne(this.mode==="select"?"rect":this.mode)}onChange(r){this.#r.push(r)}changed(){for(let r of this.#r)r()}setMode(r){
this.mode=r,this.select([])}select(r){this.selection=new Set(r.map(t=>t.id)),r.length>0&&(this.mode="select"),this.changed()}show(r){this.preview=r,this.changed()}apply(r){
this.show({}),this.drawing.edit(r)}add(r){this.show({});let t=this.drawing.add(r.slice(0,Math.max(0,T-this.drawing.shapes.length)));this.mode!=="path"&&this.select(
t)}restyle(r,t){this.#e[this.#t]={...this.#e[this.#t],...r};let i=E(this.selection,p=>({...p,...r}));t?this.apply(i):this.show({edit:i})}};var ks={None:"none",White:"white",Black:ie,Red:"#ef4444",Gold:"gold",Green:"#22b573",Blue:U.figure.fill,Purple:"#a855f7"};function Ot(e){let r=[Tt(e,"fill"),Tt(
e,"stroke")],t=_("width");return Nt(t,i=>e.restyle({strokeWidth:t.valueAsNumber},i)),()=>{let{style:i}=e;for(let p of r)p();t.valueAsNumber=i.strokeWidth,_("wid\
th-value").textContent=String(i.strokeWidth)}}function Tt(e,r){let t=_(r).querySelector("input"),i=t.parentElement;Nt(t,o=>e.restyle({[r]:t.value},o));let p=Object.
entries(ks).map(([o,s])=>{let n=Object.assign(document.createElement("button"),{className:"swatch",title:o,value:s});return n.setAttribute("aria-label",`${o} ${r}`),
n.style.setProperty("--colour",s),n.addEventListener("click",()=>e.restyle({[r]:s},!0)),n});return i.before(...p),()=>{let o=e.style[r];for(let n of p)n.setAttribute(
"aria-pressed",String(n.value===o));let s=p.every(n=>n.value!==o);i.classList.toggle("chosen",s),i.style.setProperty("--colour",s?o:null),/^#[\da-f]{6}$/i.test(
o)&&(t.value=o)}}function Nt(e,r){let t=!1;e.addEventListener("input",()=>{t=!0,r(!1)});for(let i of["change","pointerup","blur"])e.addEventListener(i,()=>{t&&r(
!0),t=!1})}var Rt={reach:10,slop:3},bs={reach:22,slop:6},Ps=4;function Ct(e,r,t,i){let p=_("stage"),o=new Map,s;function n(){s&&e.show({}),s=void 0}function a(l){if(l.target instanceof
HTMLTextAreaElement||l.button>1)return;l.preventDefault();let f=i.isActive;p.classList.add("pointed"),p.focus({preventScroll:!0}),p.setPointerCapture(l.pointerId);
let m=Dr(l);if(o.set(l.pointerId,m),n(),o.size>1||l.button!==0||f)return;let{reach:v}=Ft(l),h=e.mode==="select"?t.shapeNear(m,v/2):void 0,d={at:r.fromClient(m),
shift:l.shiftKey,reach:v/r.scale,shape:h};s={gesture:jt(d,e,i),from:m,hasMoved:!1}}function y(l){let f=Dr(l),m=o.get(l.pointerId);if(!m){let h={at:r.fromClient(
f),reach:Rt.reach/r.scale};p.style.cursor=_r(h,e)?.cursor??"";return}o.set(l.pointerId,f);let v=[...o].find(([h])=>h!==l.pointerId)?.[1];if(v){let h=d=>[(d[0]+v[0])/
2,(d[1]+v[1])/2];r.zoomBy(Math.max(1,N(f,v))/Math.max(1,N(m,v)),r.fromClient(h(m))),r.panBy((m[0]-f[0])/2,(m[1]-f[1])/2)}else l.buttons&Ps?r.panBy(m[0]-f[0],m[1]-
f[1]):s&&(s.hasMoved||=N(s.from,f)>Ft(l).slop,s.hasMoved&&e.show(s.gesture.drag(r.fromClient(f),l.shiftKey)))}function c(l){if(o.delete(l.pointerId),!s)return;let{
gesture:f,hasMoved:m}=s,{edit:v,draft:h}=e.preview;n(),l.type==="pointerup"&&(h?e.add([h]):v?e.apply(v):(!m||e.mode==="text")&&f.tap?.())}function u(l){if(l.preventDefault(),
l.ctrlKey||l.metaKey){let f=Math.sign(l.deltaY)*Math.min(Math.abs(l.deltaY),25);r.zoomBy(Math.exp(-f/100),r.fromClient(Dr(l)))}else r.panBy(l.deltaX,l.deltaY)}return p.
addEventListener("pointerdown",a),p.addEventListener("pointermove",y),p.addEventListener("pointerup",c),p.addEventListener("pointercancel",c),p.addEventListener(
"lostpointercapture",c),p.addEventListener("wheel",u,{passive:!1}),p.addEventListener("touchstart",l=>{l.cancelable&&!(l.target instanceof HTMLTextAreaElement)&&
l.preventDefault()}),document.addEventListener("keydown",({key:l})=>l==="Tab"&&p.classList.remove("pointed")),n}function Dr(e){return[e.clientX,e.clientY]}function Ft(e){
return e.pointerType==="touch"?bs:Rt}var or=class{#e=_("typing");#r;#t;#s;constructor(r,t){this.#r=r,this.#t=t;let i=this.#e;i.maxLength=me,i.style.fontFamily=ge,i.style.lineHeight=String(1.25),i.addEventListener(
"input",()=>this.render()),i.addEventListener("blur",()=>this.finish()),i.addEventListener("keydown",p=>{p.isComposing||!(p.key==="Escape"||p.key==="Enter"&&!p.
shiftKey)||(p.preventDefault(),this.finish(),_("stage").focus())}),window.addEventListener("pagehide",()=>this.finish())}get isActive(){return this.#s!==void 0}startAt([
r,t]){let i=ve,p=g(t-i*1.25/2);this.start({shape:"text",...this.#r.style,x:g(r),y:p,text:"",fontSize:i})}start(r){this.#s=r,this.#e.value=r.text,this.#e.style.color=
r.fill==="none"?ie:r.fill,this.#r.show(r.id?{edit:H(new Set([r.id]))}:{}),this.#e.focus({preventScroll:!0}),this.#e.select()}finish(){let r=this.#s;if(!r)return;
this.#s=void 0;let t=this.#r,i=de(this.#e.value).trimEnd(),p=new Set(r.id?[r.id]:[]);i===r.text?t.show({}):i?t.drawing.shapes.some(o=>p.has(o.id))?t.apply(E(p,o=>({
...o,text:i}))):t.add([{...r,text:i}]):t.apply(H(p))}render(){if(this.#e.hidden=!this.#s,!this.#s)return;let{x:r,y:t,width:i,height:p}=this.#t.boxToStage(Ve({...this.#s,
text:this.#e.value})),o=this.#s.fontSize*this.#t.scale;rr(this.#e,{left:r,top:t,width:i+o,height:p,"font-size":o})}};var _s=.04,Ds=16,As=.25,ir=class{#e;#r;#t=[b.width,b.height];#s=O(b);#o=1;constructor(r,t){this.#e=r,this.#r=t,new ResizeObserver(()=>{r.clientWidth&&r.clientHeight&&
(this.#t=[r.clientWidth,r.clientHeight]),t()}).observe(r)}get scale(){return this.#o*(1-2*_s)*Math.min(this.#t[0]/b.width,this.#t[1]/b.height)}get centre(){return this.#s}toStage([
r,t]){let[i,p]=this.#s;return[(r-i)*this.scale+this.#t[0]/2,(t-p)*this.scale+this.#t[1]/2]}boxToStage(r){let[t,i]=this.toStage([r.x,r.y]);return{x:t,y:i,width:r.
width*this.scale,height:r.height*this.scale}}fromClient([r,t]){let{left:i,top:p}=this.#e.getBoundingClientRect(),[o,s]=this.toStage([0,0]);return[(r-i-o)/this.scale,
(t-p-s)/this.scale]}zoomBy(r,t=this.#s){let i=this.#o;this.#o=pe(i*r,As,Ds);let p=i/this.#o;this.#i(t[0]+(this.#s[0]-t[0])*p,t[1]+(this.#s[1]-t[1])*p)}panBy(r,t){
this.#i(this.#s[0]+r/this.scale,this.#s[1]+t/this.scale)}fit(){this.#o=1,this.#i(...O(b))}#i(r,t){this.#s=[pe(r,0,b.width),pe(t,0,b.height)],this.#r()}};function It(e){let r=new sr(e),t=new ir(_("stage"),()=>r.changed()),i=new tr,p=new or(r,t),o=Ot(r),s=Ct(r,t,i,p);$t(r,t,p,s);let n=[...document.querySelectorAll(
"[data-command], [data-mode]")];function a(){let{selected:y,mode:c}=r,u={undo:e.canUndo,redo:e.canRedo};for(let l of n){let{command:f="",mode:m}=l.dataset;m?l.setAttribute(
"aria-pressed",String(m===c)):l.disabled=l.closest("#arrange")?y.length===0:u[f]===!1}_("app").inert=!e.key,_("stage").dataset.tool=c,Ae("zoom",`${Math.round(t.
scale*100)}%`),Ae("status",xs(r)),Ae("notice",js(r)),Ae("hint",Es(r))}return r.onChange(()=>{i.render(r,t),p.render(),o(),a()}),r.changed(),{settle(){p.finish(),
s(),r.select([])},showWorkspace:y=>Ae("workspace",y)}}function Ae(e,r){_(e).textContent!==r&&(_(e).textContent=r)}function xs({selected:e,drawing:{shapes:r}}){let t=`${r.
length} ${r.length===1?"shape":"shapes"}`;return e.length>1?`${e.length} of ${t} selected`:e[0]?`Selected: ${e[0].shape} ${e[0].id}`:t}function js({drawing:e,isFull:r}){
return e.problem?`${e.problem} Download the drawing to keep it.`:r?`The drawing is full: it holds at most ${T} shapes.`:""}function Es({drawing:e,mode:r}){return e.
key?e.shapes.length===0&&r==="select"?"Pick a tool and drag, or ask an agent to draw.":"":"Waiting for the panel to name its workspace\u2026"}var Q=new Re,Mt=It(Q),Lt=Jr({app:"sketch",title:"Sketch",instructions:_t});Dt(Lt,Q);function Vt(e){let r=new Ce(e?.id);r.key!==Q.key&&(Mt.settle(),Q.open(r)),Mt.
showWorkspace(e?.name??"")}window.parent===window?Vt():Lt.onHello(e=>Vt(e.workspace));window.addEventListener("storage",({key:e})=>{Q.key&&(e===null||e===Q.key)&&
Q.refresh()});})();
