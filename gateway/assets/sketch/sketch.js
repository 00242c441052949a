"use strict";(()=>{function R(e,{instancePath:r="",parentData:t,parentDataProperty:i,rootData:p=e}={}){let o=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
type===void 0&&(a="type"))return R.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.type!==void 0){let y=s;
if(typeof e.type!="string")return R.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;var n=y===s}else
var n=!0;if(n){if(e.name!==void 0){let c=s;if(typeof e.name!="string")return R.errors=[{instancePath:r+"/name",schemaPath:"#/properties/name/type",keyword:"type",
params:{type:"string"}}],!1;var n=c===s}else var n=!0;if(n)if(e.uri!==void 0){let c=s;if(typeof e.uri!="string")return R.errors=[{instancePath:r+"/uri",schemaPath:"\
#/properties/uri/type",keyword:"type",params:{type:"string"}}],!1;var n=c===s}else var n=!0}}else return R.errors=[{instancePath:r,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return R.errors=o,s===0}function b(e,{instancePath:r="",parentData:t,parentDataProperty:i,rootData:p=e}={}){let o=null,s=0;return e&&typeof e=="object"&&!Array.isArray(e)?(b.errors=o,s===
0):(b.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}var jr=G;function G(e,{instancePath:r="",parentData:t,parentDataProperty:i,rootData:p=e}={}){let o=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let y;if(e.
origins===void 0&&(y="origins")||e.files===void 0&&(y="files"))return G.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:y}}],
!1;if(e.origins!==void 0){let c=e.origins,u=s;if(s===u)if(Array.isArray(c)){var n=!0;let f=c.length;for(let m=0;m<f;m++){let d=s;if(typeof c[m]!="string")return G.
errors=[{instancePath:r+"/origins/"+m,schemaPath:"#/properties/origins/items/type",keyword:"type",params:{type:"string"}}],!1;var n=d===s;if(!n)break}}else return G.
errors=[{instancePath:r+"/origins",schemaPath:"#/properties/origins/type",keyword:"type",params:{type:"array"}}],!1;var a=u===s}else var a=!0;if(a)if(e.files!==
void 0){let c=s;if(typeof e.files!="boolean")return G.errors=[{instancePath:r+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type:"boolean"}}],
!1;var a=c===s}else var a=!0}else return G.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return G.errors=o,s===0}var Sr=L;function F(e,{instancePath:r="",parentData:t,parentDataProperty:i,rootData:p=e}={}){let o=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
id===void 0&&(a="id")||e.name===void 0&&(a="name"))return F.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.
id!==void 0){let y=s;if(typeof e.id!="string")return F.errors=[{instancePath:r+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;
var n=y===s}else var n=!0;if(n)if(e.name!==void 0){let y=s;if(typeof e.name!="string")return F.errors=[{instancePath:r+"/name",schemaPath:"#/properties/name/typ\
e",keyword:"type",params:{type:"string"}}],!1;var n=y===s}else var n=!0}else return F.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"o\
bject"}}],!1;return F.errors=o,s===0}function I(e,{instancePath:r="",parentData:t,parentDataProperty:i,rootData:p=e}={}){let o=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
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
direct/type",keyword:"type",params:{type:"boolean"}}],!1;var n=l===s}else var n=!0;if(n){if(e.workspace!==void 0){let f=s;F(e.workspace,{instancePath:r+"/worksp\
ace",parentData:e,parentDataProperty:"workspace",rootData:p})||(o=o===null?F.errors:o.concat(F.errors),s=o.length);var n=f===s}else var n=!0;if(n){if(e.session!==
void 0){let m=e.session,d=s,v=s,h=!1,w=null,P=s;I(m,{instancePath:r+"/session",parentData:e,parentDataProperty:"session",rootData:p})||(o=o===null?I.errors:o.concat(
I.errors),s=o.length);var a=P===s;a&&(h=!0,w=0);let O=s;if(m!==null){let x={instancePath:r+"/session",schemaPath:"#/properties/session/oneOf/1/type",keyword:"ty\
pe",params:{type:"null"}};o===null?o=[x]:o.push(x),s++}var a=O===s;if(a&&h?(h=!1,w=[w,1]):a&&(h=!0,w=1),h)s=v,o!==null&&(v?o.length=v:o=null);else{let x={instancePath:r+
"/session",schemaPath:"#/properties/session/oneOf",keyword:"oneOf",params:{passingSchemas:w}};return o===null?o=[x]:o.push(x),s++,L.errors=o,!1}var n=d===s}else
var n=!0;if(n)if(e.files!==void 0){let m=e.files,d=s,v=s,h=!1,w=null,P=s;M(m,{instancePath:r+"/files",parentData:e,parentDataProperty:"files",rootData:p})||(o=o===
null?M.errors:o.concat(M.errors),s=o.length);var y=P===s;y&&(h=!0,w=0);let O=s;if(m!==null){let x={instancePath:r+"/files",schemaPath:"#/properties/files/oneOf/\
1/type",keyword:"type",params:{type:"null"}};o===null?o=[x]:o.push(x),s++}var y=O===s;if(y&&h?(h=!1,w=[w,1]):y&&(h=!0,w=1),h)s=v,o!==null&&(v?o.length=v:o=null);else{
let x={instancePath:r+"/files",schemaPath:"#/properties/files/oneOf",keyword:"oneOf",params:{passingSchemas:w}};return o===null?o=[x]:o.push(x),s++,L.errors=o,!1}
var n=d===s}else var n=!0}}}}else return L.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return L.errors=o,s===0}var qr=ae;function le(e,{instancePath:r="",parentData:t,parentDataProperty:i,rootData:p=e}={}){let o=null,s=0;return e&&typeof e=="object"&&!Array.isArray(e)?(le.errors=o,
s===0):(le.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}function ae(e,{instancePath:r="",parentData:t,parentDataProperty:i,
rootData:p=e}={}){let o=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.type===void 0&&(a="type")||e.message===void 0&&(a="message"))return ae.
errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.type!==void 0){let y=s;if(e.type!=="craft-embed:mcp")return ae.
errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:mcp"}}],!1;var n=y===s}else var n=!0;if(n)
if(e.message!==void 0){let y=s;le(e.message,{instancePath:r+"/message",parentData:e,parentDataProperty:"message",rootData:p})||(o=o===null?le.errors:o.concat(le.
errors),s=o.length);var n=y===s}else var n=!0}else return ae.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return ae.errors=
o,s===0}var $r=D,ir={type:"object",required:["type","app","title","state","mcp","expires"],properties:{type:{type:"string",enum:["craft-embed:session","craft-hub:sessio\
n"]},app:{type:"string"},title:{type:"string"},state:{$ref:"#/$defs/PageState"},mcp:{type:["string","null"]},expires:{type:["number","null"]},direct:{type:"bool\
ean"},files:{type:"boolean"},error:{type:"string",minLength:1}}};var Vt={type:"string",enum:["off","connecting","on","replaced","expired","unsupported"]};function re(e,{instancePath:r="",parentData:t,parentDataProperty:i,rootData:p=e}={}){
let o=null,s=0;return typeof e!="string"?(re.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):e==="off"||e==="connecting"||
e==="on"||e==="replaced"||e==="expired"||e==="unsupported"?(re.errors=o,s===0):(re.errors=[{instancePath:r,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:Vt.
enum}}],!1)}function ye(e,{instancePath:r="",parentData:t,parentDataProperty:i,rootData:p=e}={}){let o=null,s=0,n=s,a=!1,y=s;re(e,{instancePath:r,parentData:t,parentDataProperty:i,
rootData:p})||(o=o===null?re.errors:o.concat(re.errors),s=o.length);var c=y===s;if(a=a||c,!a){let u=s;if(typeof e!="string"){let f={instancePath:r,schemaPath:"#\
/anyOf/1/type",keyword:"type",params:{type:"string"}};o===null?o=[f]:o.push(f),s++}var c=u===s;a=a||c}if(a)s=n,o!==null&&(n?o.length=n:o=null);else{let u={instancePath:r,
schemaPath:"#/anyOf",keyword:"anyOf",params:{}};return o===null?o=[u]:o.push(u),s++,ye.errors=o,!1}return ye.errors=o,s===0}function D(e,{instancePath:r="",parentData:t,
parentDataProperty:i,rootData:p=e}={}){let o=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.type===void 0&&(a="type")||e.app===void 0&&
(a="app")||e.title===void 0&&(a="title")||e.state===void 0&&(a="state")||e.mcp===void 0&&(a="mcp")||e.expires===void 0&&(a="expires"))return D.errors=[{instancePath:r,
schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.type!==void 0){let y=e.type,c=s;if(typeof y!="string")return D.errors=[{instancePath:r+
"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;if(!(y==="craft-embed:session"||y==="craft-hub:session"))return D.errors=
[{instancePath:r+"/type",schemaPath:"#/properties/type/enum",keyword:"enum",params:{allowedValues:ir.properties.type.enum}}],!1;var n=c===s}else var n=!0;if(n){
if(e.app!==void 0){let c=s;if(typeof e.app!="string")return D.errors=[{instancePath:r+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"str\
ing"}}],!1;var n=c===s}else var n=!0;if(n){if(e.title!==void 0){let u=s;if(typeof e.title!="string")return D.errors=[{instancePath:r+"/title",schemaPath:"#/prop\
erties/title/type",keyword:"type",params:{type:"string"}}],!1;var n=u===s}else var n=!0;if(n){if(e.state!==void 0){let l=s;ye(e.state,{instancePath:r+"/state",parentData:e,
parentDataProperty:"state",rootData:p})||(o=o===null?ye.errors:o.concat(ye.errors),s=o.length);var n=l===s}else var n=!0;if(n){if(e.mcp!==void 0){let f=e.mcp,m=s;
if(typeof f!="string"&&f!==null)return D.errors=[{instancePath:r+"/mcp",schemaPath:"#/properties/mcp/type",keyword:"type",params:{type:ir.properties.mcp.type}}],
!1;var n=m===s}else var n=!0;if(n){if(e.expires!==void 0){let m=e.expires,d=s;if(!(typeof m=="number"&&isFinite(m))&&m!==null)return D.errors=[{instancePath:r+"\
/expires",schemaPath:"#/properties/expires/type",keyword:"type",params:{type:ir.properties.expires.type}}],!1;var n=d===s}else var n=!0;if(n){if(e.direct!==void 0){
let d=s;if(typeof e.direct!="boolean")return D.errors=[{instancePath:r+"/direct",schemaPath:"#/properties/direct/type",keyword:"type",params:{type:"boolean"}}],
!1;var n=d===s}else var n=!0;if(n){if(e.files!==void 0){let v=s;if(typeof e.files!="boolean")return D.errors=[{instancePath:r+"/files",schemaPath:"#/properties/\
files/type",keyword:"type",params:{type:"boolean"}}],!1;var n=v===s}else var n=!0;if(n)if(e.error!==void 0){let v=e.error,h=s;if(s===h)if(typeof v=="string"){if(v.
length<1)return D.errors=[{instancePath:r+"/error",schemaPath:"#/properties/error/minLength",keyword:"minLength",params:{limit:1}}],!1}else return D.errors=[{instancePath:r+
"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],!1;var n=h===s}else var n=!0}}}}}}}}else return D.errors=[{instancePath:r,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return D.errors=o,s===0}var Tr=ee;var Ut={type:"string",enum:["2.0"]};function te(e,{instancePath:r="",parentData:t,parentDataProperty:i,rootData:p=e}={}){let o=null,s=0;return typeof e!="string"?
(te.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):e!=="2.0"?(te.errors=[{instancePath:r,schemaPath:"#/enum",keyword:"e\
num",params:{allowedValues:Ut.enum}}],!1):(te.errors=o,s===0)}var Or={type:["string","number"]};function S(e,{instancePath:r="",parentData:t,parentDataProperty:i,
rootData:p=e}={}){let o=null,s=0;return typeof e!="string"&&!(typeof e=="number"&&isFinite(e))?(S.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{
type:Or.type}}],!1):(S.errors=o,s===0)}function ee(e,{instancePath:r="",parentData:t,parentDataProperty:i,rootData:p=e}={}){let o=null,s=0;if(s===0)if(e&&typeof e==
"object"&&!Array.isArray(e)){let y;if(e.jsonrpc===void 0&&(y="jsonrpc"))return ee.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:y}}],
!1;if(e.jsonrpc!==void 0){let c=s;te(e.jsonrpc,{instancePath:r+"/jsonrpc",parentData:e,parentDataProperty:"jsonrpc",rootData:p})||(o=o===null?te.errors:o.concat(
te.errors),s=o.length);var n=c===s}else var n=!0;if(n){if(e.id!==void 0){let u=e.id,l=s,f=s,m=!1,d=null,v=s;S(u,{instancePath:r+"/id",parentData:e,parentDataProperty:"\
id",rootData:p})||(o=o===null?S.errors:o.concat(S.errors),s=o.length);var a=v===s;a&&(m=!0,d=0);let h=s;if(u!==null){let P={instancePath:r+"/id",schemaPath:"#/p\
roperties/id/oneOf/1/type",keyword:"type",params:{type:"null"}};o===null?o=[P]:o.push(P),s++}var a=h===s;if(a&&m?(m=!1,d=[d,1]):a&&(m=!0,d=1),m)s=f,o!==null&&(f?
o.length=f:o=null);else{let P={instancePath:r+"/id",schemaPath:"#/properties/id/oneOf",keyword:"oneOf",params:{passingSchemas:d}};return o===null?o=[P]:o.push(P),
s++,ee.errors=o,!1}var n=l===s}else var n=!0;if(n){if(e.method!==void 0){let l=s;if(typeof e.method!="string")return ee.errors=[{instancePath:r+"/method",schemaPath:"\
#/properties/method/type",keyword:"type",params:{type:"string"}}],!1;var n=l===s}else var n=!0;if(n){if(e.params!==void 0){let f=s;b(e.params,{instancePath:r+"/\
params",parentData:e,parentDataProperty:"params",rootData:p})||(o=o===null?b.errors:o.concat(b.errors),s=o.length);var n=f===s}else var n=!0;if(n){if(e.result!==
void 0){let m=s;b(e.result,{instancePath:r+"/result",parentData:e,parentDataProperty:"result",rootData:p})||(o=o===null?b.errors:o.concat(b.errors),s=o.length);
var n=m===s}else var n=!0;if(n)if(e.error!==void 0){let m=s;b(e.error,{instancePath:r+"/error",parentData:e,parentDataProperty:"error",rootData:p})||(o=o===null?
b.errors:o.concat(b.errors),s=o.length);var n=m===s}else var n=!0}}}}}else return ee.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"ob\
ject"}}],!1;return ee.errors=o,s===0}function V(e,{instancePath:r="",parentData:t,parentDataProperty:i,rootData:p=e}={}){let o=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){if(e.toolsListChanged!==
void 0){let a=s;if(typeof e.toolsListChanged!="boolean")return V.errors=[{instancePath:r+"/toolsListChanged",schemaPath:"#/properties/toolsListChanged/type",keyword:"\
type",params:{type:"boolean"}}],!1;var n=a===s}else var n=!0;if(n){if(e.promptsListChanged!==void 0){let y=s;if(typeof e.promptsListChanged!="boolean")return V.
errors=[{instancePath:r+"/promptsListChanged",schemaPath:"#/properties/promptsListChanged/type",keyword:"type",params:{type:"boolean"}}],!1;var n=y===s}else var n=!0;
if(n)if(e.resourcesListChanged!==void 0){let y=s;if(typeof e.resourcesListChanged!="boolean")return V.errors=[{instancePath:r+"/resourcesListChanged",schemaPath:"\
#/properties/resourcesListChanged/type",keyword:"type",params:{type:"boolean"}}],!1;var n=y===s}else var n=!0}}else return V.errors=[{instancePath:r,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return V.errors=o,s===0}var Rr=nr;function nr(e,{instancePath:r="",parentData:t,parentDataProperty:i,rootData:p=e}={}){let o=null,s=0;return typeof e!="string"&&!(typeof e=="number"&&isFinite(
e))?(nr.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:Or.type}}],!1):(nr.errors=o,s===0)}var Ir=De;function De(e,{instancePath:r="",parentData:t,parentDataProperty:i,rootData:p=e}={}){let o=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){if(e.progressToken!==
void 0){let a=s;S(e.progressToken,{instancePath:r+"/progressToken",parentData:e,parentDataProperty:"progressToken",rootData:p})||(o=o===null?S.errors:o.concat(S.
errors),s=o.length);var n=a===s}else var n=!0;if(n){if(e["io.modelcontextprotocol/protocolVersion"]!==void 0){let y=s;if(typeof e["io.modelcontextprotocol/proto\
colVersion"]!="string")return De.errors=[{instancePath:r+"/io.modelcontextprotocol~1protocolVersion",schemaPath:"#/properties/io.modelcontextprotocol~1protocolV\
ersion/type",keyword:"type",params:{type:"string"}}],!1;var n=y===s}else var n=!0;if(n)if(e["io.modelcontextprotocol/clientCapabilities"]!==void 0){let y=s;b(e["\
io.modelcontextprotocol/clientCapabilities"],{instancePath:r+"/io.modelcontextprotocol~1clientCapabilities",parentData:e,parentDataProperty:"io.modelcontextprot\
ocol/clientCapabilities",rootData:p})||(o=o===null?b.errors:o.concat(b.errors),s=o.length);var n=y===s}else var n=!0}}else return De.errors=[{instancePath:r,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return De.errors=o,s===0}var pr=z;function z(e,{instancePath:r="",parentData:t,parentDataProperty:i,rootData:p=e}={}){let o=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){if(e._meta!==
void 0){let a=s;b(e._meta,{instancePath:r+"/_meta",parentData:e,parentDataProperty:"_meta",rootData:p})||(o=o===null?b.errors:o.concat(b.errors),s=o.length);var n=a===
s}else var n=!0;if(n){if(e.name!==void 0){let y=s;if(typeof e.name!="string")return z.errors=[{instancePath:r+"/name",schemaPath:"#/properties/name/type",keyword:"\
type",params:{type:"string"}}],!1;var n=y===s}else var n=!0;if(n){if(e.arguments!==void 0){let c=s;b(e.arguments,{instancePath:r+"/arguments",parentData:e,parentDataProperty:"\
arguments",rootData:p})||(o=o===null?b.errors:o.concat(b.errors),s=o.length);var n=c===s}else var n=!0;if(n){if(e.uri!==void 0){let u=s;if(typeof e.uri!="string")
return z.errors=[{instancePath:r+"/uri",schemaPath:"#/properties/uri/type",keyword:"type",params:{type:"string"}}],!1;var n=u===s}else var n=!0;if(n){if(e.ref!==
void 0){let l=s;R(e.ref,{instancePath:r+"/ref",parentData:e,parentDataProperty:"ref",rootData:p})||(o=o===null?R.errors:o.concat(R.errors),s=o.length);var n=l===
s}else var n=!0;if(n){if(e.argument!==void 0){let f=s;b(e.argument,{instancePath:r+"/argument",parentData:e,parentDataProperty:"argument",rootData:p})||(o=o===null?
b.errors:o.concat(b.errors),s=o.length);var n=f===s}else var n=!0;if(n){if(e.context!==void 0){let m=s;b(e.context,{instancePath:r+"/context",parentData:e,parentDataProperty:"\
context",rootData:p})||(o=o===null?b.errors:o.concat(b.errors),s=o.length);var n=m===s}else var n=!0;if(n){if(e.protocolVersion!==void 0){let d=s;if(typeof e.protocolVersion!=
"string")return z.errors=[{instancePath:r+"/protocolVersion",schemaPath:"#/properties/protocolVersion/type",keyword:"type",params:{type:"string"}}],!1;var n=d===
s}else var n=!0;if(n){if(e.notifications!==void 0){let v=s;V(e.notifications,{instancePath:r+"/notifications",parentData:e,parentDataProperty:"notifications",rootData:p})||
(o=o===null?V.errors:o.concat(V.errors),s=o.length);var n=v===s}else var n=!0;if(n){if(e.requestId!==void 0){let h=s;S(e.requestId,{instancePath:r+"/requestId",
parentData:e,parentDataProperty:"requestId",rootData:p})||(o=o===null?S.errors:o.concat(S.errors),s=o.length);var n=h===s}else var n=!0;if(n)if(e.cursor!==void 0){
let h=s;if(typeof e.cursor!="string")return z.errors=[{instancePath:r+"/cursor",schemaPath:"#/properties/cursor/type",keyword:"type",params:{type:"string"}}],!1;
var n=h===s}else var n=!0}}}}}}}}}}else return z.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return z.errors=o,s===0}var Ht=/^[a-z][a-z0-9+.-]*:\/\/(?:[a-z0-9*._-]+|\[[0-9a-f:.]+\])(?::\d{1,5})?$/i;function ar(e){let r=e.map(t=>{let i=t.trim().replace(/\/$/,"");if(!Ht.test(i))
throw new TypeError(`craft-embed: ${JSON.stringify(t)} is not an origin pattern. Write scheme://host[:port], with * in the host only.`);return new RegExp(`^${i.
replace(/[.+[\]]/g,"\\$&").replaceAll("*","[a-z0-9.-]+")}$`,"i")});return t=>r.some(i=>i.test(t))}var Mr="_embed/config.json",Wt=1e4;function Nr(e){let r=ar(e);return async t=>r(t)}function Lr(){let e=Cr();return async r=>(await e)(r)?!0:(e=Cr(),(await e)(r))}
async function Cr(){try{let e=await fetch(Mr,{cache:"no-store",signal:AbortSignal.timeout(Wt)});if(!e.ok)throw new Error(`the server answered ${e.status}`);let r=await e.
json();if(!jr(r))throw new Error("it needs `origins`, a list of strings, and `files`, a boolean");return ar(r.origins)}catch(e){return console.error(`craft-embe\
d: no parent is allowed, because ${Mr} cannot be used. ${String(e)}`),()=>!1}}var Gt=/^[\w.-]{1,128}$/,Ae=class{#e=new Map;#r;constructor(r){this.#r=r}add(r,t){let{name:i}=r,p=this.#e.has(i)?"the name is taken":zt(r);if(p)throw new DOMException(
`craft-embed: cannot register ${JSON.stringify(i)}: ${p}.`,"InvalidStateError");t?.throwIfAborted();let{title:o,description:s,annotations:n}=r,a=Hr({name:i,title:o,
description:s,inputSchema:{type:"object",...r.inputSchema},annotations:n});this.#e.set(i,{tool:r,listing:a}),t?.addEventListener("abort",()=>{this.#e.delete(i),
this.#r()}),this.#r()}find(r){return this.#e.get(r)?.tool}list(){return Array.from(this.#e.values(),r=>r.listing)}};function zt({name:e,description:r,inputSchema:t={},
execute:i}){if(typeof e!="string"||!Gt.test(e))return"a name is 1 to 128 letters, digits, _, - or .";if(typeof r!="string"||!r.trim())return"the description is \
empty";if(typeof i!="function")return"execute is not a function";if(typeof t!="object"||t&&"type"in t&&t.type!=="object")return"inputSchema must describe an obj\
ect"}async function Ur(e,r,t){let i;try{i=await e.execute(r,t)}catch(p){return Fr(Vr(p))}try{return Bt(i)}catch(p){return Fr(`${e.name} ran, but its result cann\
ot be sent as JSON: ${Vr(p)}`)}}function Bt(e){if(e===void 0)return{content:[]};if(typeof e=="object"&&e&&"content"in e&&Array.isArray(e.content))return Hr(e);let r=typeof e==
"string"?e:JSON.stringify(e);if(r===void 0)throw new TypeError(`it is a ${typeof e}`);return{content:[{type:"text",text:r}]}}function Fr(e){return{content:[{type:"\
text",text:e}],isError:!0}}function Vr(e){let r=typeof e=="object"&&e&&"message"in e?e.message:e;return typeof r=="string"&&r||"The tool failed without a messag\
e."}function Hr(e){return JSON.parse(JSON.stringify(e))}var zr="2025-11-25",Xt=["2025-03-26","2025-06-18",zr],Wr=-32600,Jt=-32601,Gr=-32602,Ee=class{tools=new Ae(()=>this.#l());#e=new Map;#r;#t;#s=!1;#o=!1;constructor(r,t){
this.#r=r,this.#t=t}receive(r){if(!Tr(r)){"id"in r&&Rr(r.id)&&this.#y(r.id,Wr,"Not a JSON-RPC 2.0 request.");return}let{id:t,method:i,params:p={}}=r;i!==void 0&&
(t==null?i==="notifications/cancelled"&&pr(p)&&p.requestId!==void 0&&this.#a(p.requestId):pr(p)?this.#i(t,i,p):this.#y(t,Gr,`A parameter of ${i} has the wrong t\
ype.`))}#i(r,t,i){switch(t){case"initialize":return this.#p({id:r,result:this.#n(i)});case"ping":return this.#p({id:r,result:{}});case"tools/list":return this.#p(
{id:r,result:{tools:this.tools.list()}});case"tools/call":return void this.#c(r,i);default:return this.#y(r,Jt,`Method not found: ${t}`)}}#n({protocolVersion:r}){
for(let o of this.#e.keys())this.#a(o);this.#s=!0;let{app:t,title:i,instructions:p}=this.#r;return{protocolVersion:Xt.find(o=>o===r)??zr,capabilities:{tools:{listChanged:!0}},
serverInfo:{name:t,title:i,version:"1"},...p&&{instructions:p}}}async#c(r,{name:t="",arguments:i={},_meta:p}){let o=this.tools.find(t);if(!o)return this.#y(r,Gr,
`Unknown tool: ${JSON.stringify(t)}`);if(this.#e.has(r))return this.#y(r,Wr,`Request ${r} is already running.`);let s=new AbortController;this.#e.set(r,s);let n=()=>this.#e.
get(r)===s,a=Ir(p)?p.progressToken:void 0,y=await Ur(o,i,{signal:s.signal,progress:(c,u,l)=>{if(a===void 0||!n()||!Number.isFinite(c))return;let f={progressToken:a,
progress:c};Number.isFinite(u)&&(f.total=u),typeof l=="string"&&(f.message=l),this.#p({method:"notifications/progress",params:f})}});n()&&(this.#e.delete(r),this.#p(
{id:r,result:y}))}#a(r){let t=this.#e.get(r);this.#e.delete(r),t?.abort()}#l(){!this.#s||this.#o||(this.#o=!0,setTimeout(()=>{this.#o=!1,this.#p({method:"notifi\
cations/tools/list_changed"})}))}#y(r,t,i){this.#p({id:r,error:{code:t,message:i}})}#p(r){this.#t({jsonrpc:"2.0",...r})}};var Yt={state:"unsupported",error:"This page serves its tools in direct mode, which the panel does not offer. Update the editor extension."};function Br(e){let{
app:r,title:t,origins:i,relay:p=!1}=e;if(typeof r!="string"||!/^[a-z0-9-]+$/.test(r)||r==="craft")throw new TypeError(`craft-embed: app is ${JSON.stringify(r)}.\
 Use a-z, 0-9 and -, and not "craft".`);if(typeof t!="string"||!t)throw new TypeError("craft-embed: title must be a non-empty string.");if(i!==void 0&&!Array.isArray(
i))throw new TypeError("craft-embed: origins must be an array.");let o=i&&Nr(i),s=new Ee(e,m=>c({type:"craft-embed:mcp",message:m})),n=new Set,a={state:"off"},y;
function c(m){y&&window.parent.postMessage(m,y.origin)}function u({state:m,mcp:d=null,expires:v=null,error:h}){return{type:"craft-embed:session",app:r,title:t,state:m,
mcp:d,expires:v,direct:!p,...h&&{error:h}}}function l(m,d){y={origin:m,hello:d};for(let h of n)try{h(d)}catch(w){reportError(w)}let v=d.direct?{state:"on"}:Yt;c(
u(p?a:v))}function f(){let m=o??Lr(),d;async function v(h){let w=await m(h),P=d;if(d=void 0,w&&P)return l(h,P);let O={type:"craft-embed:refused",app:r,origin:h};
window.parent.postMessage(O,h==="null"?"*":h)}window.addEventListener("message",({source:h,origin:w,data:P})=>{if(h===window.parent)if(Sr(P)){if(w===y?.origin)return l(
w,P);let O=d!==void 0;d=P,O||v(w)}else!p&&w===y?.origin&&y.hello.direct&&qr(P)&&s.receive(P.message)})}return window.parent!==window&&f(),{async registerTool(m,{
signal:d}={}){if(p)throw new DOMException("craft-embed: a relay page's tools come from its relay.","InvalidStateError");s.tools.add(m,d)},report(m){if(!p)throw new TypeError(
"craft-embed: report is for pages that set `relay`.");if(!$r(u(m)))throw new TypeError("craft-embed: in a report, state, mcp and error are strings, and expires \
is a number.");a={...m},c(u(a))},onHello(m){return n.add(m),y&&m(y.hello),()=>{n.delete(m)}}}}var k={x:0,y:0,width:800,height:600},se="#1f2430",q=1e4,je=64,ce=5e3,Se=["rect","ellipse","triangle","polygon","star"],U={figure:{fill:"#3b82f6",stroke:"none",strokeWidth:3},
outline:{fill:"none",stroke:se,strokeWidth:3},text:{fill:se,stroke:"none",strokeWidth:1}},fe=240,me=32;function oe(e){return e==="text"?"text":e==="line"||e==="\
path"?"outline":"figure"}function B(e){return oe(e.shape)==="outline"}function qe(e,r,t){return{shape:"line",...t,segments:[["M",e],["L",r]]}}function g(e){return Math.
round(e*100)/100}function ie(e,r,t){return Math.min(Math.max(e,r),t)}function ue(e){return e.replace(/\r\n?/g,`
`).replace(/[^\P{Cc}\n\t]|[\p{Cs}\uFFFE\uFFFF]/gu,"")}var Zt=/^(?:#[\da-f]+|[a-z]+|(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch))\([\w .,%/+-]*\))$/i,Kt=/^(?:currentcolor|inherit|initial|unset|revert)$/i;
function de(e){return typeof e!="string"||e.length>64?!1:e==="none"||Zt.test(e)&&!Kt.test(e)&&CSS.supports("color",e)}function $e(e){let r=new WeakMap;return t=>{
let i=r.get(t)??e(t);return r.set(t,i),i}}var lr=1,Qt={M:1,L:1,C:3,Z:0},ne=$e(e=>JSON.stringify(e));function Xr({lastId:e,shapes:r}){return`{"version":${lr},"lastId":${e},"shapes":[${r.map(ne).join(",")}\
]}`}function Jr(e){try{let{version:r,lastId:t,shapes:i}=JSON.parse(e);if(r>lr)return"was made by a newer version of Sketch";if(r===lr&&Number.isSafeInteger(t)&&
Array.isArray(i)&&i.every(o=>es(o,t))&&new Set(i.map(o=>o.id)).size===i.length)return{lastId:t,shapes:i}}catch{}return"is damaged"}function es(e,r){let{id:t,shape:i,
fill:p,stroke:o,strokeWidth:s,x:n,y:a,width:y,height:c,sides:u=3,segments:l,text:f,fontSize:m}=e;if(typeof t!="string"||!/^s\d+$/.test(t)||Number(t.slice(1))>r||
!de(p)||!de(o)||!Te(s))return!1;if(i==="text")return typeof f=="string"&&Te(n,a,m);if(i==="line"||i==="path")return Array.isArray(l)&&l[0]?.[0]==="M"&&l.every(rs);
let d=typeof u=="number"&&u>=3&&u<=je;return Se.some(v=>v===i)&&Te(n,a,y,c)&&d}function rs([e,...r]){return r.length===Qt[e]&&r.every(t=>Array.isArray(t)&&t.length===
2&&Te(...t))}function Te(...e){return e.every(Number.isFinite)}var ts=100,Oe=class{#e;#r=[];#t=0;#s=[];#o=[];#i=[];get shapes(){return this.#r}get key(){return this.#e?.key}get problem(){return this.#e?.problem}get canUndo(){
return this.#s.length>0}get canRedo(){return this.#o.length>0}onChange(r){this.#i.push(r)}open(r){let t=r.read();this.#e=r,this.#r=t?.shapes??[],this.#t=t?.lastId??
0,this.#s=[],this.#o=[],this.#l()}refresh(){if(!this.#e)throw new Error("The workspace's drawing is not loaded yet.");let r=this.problem,t=this.#e.read();if(t){
let i=new Map(this.#r.map(p=>[ne(p),p]));this.#t=Math.max(this.#t,t.lastId),this.#c(t.shapes.map(p=>i.get(ne(p))??p))}(t||r!==this.problem)&&this.#l()}edit(r){this.
refresh(),this.#c(r(this.#r))&&this.#a()}add(r){let t=[];return this.edit(i=>{if(i.length+r.length>q)throw new RangeError(`A drawing holds at most ${q} shapes. \
Delete some first.`);return t=r.map(p=>({...p,id:`s${++this.#t}`})),[...i,...t]}),t}undo(){return this.refresh(),this.#n(this.#s,this.#o)}redo(){return this.refresh(),
this.#n(this.#o,this.#s)}#n(r,t){let i=r.pop();return i?(t.push(this.#r),this.#r=i,this.#a(),!0):!1}#c(r){let t=this.#r,i=(p,o)=>ne(p)===ne(t[o]);return r.length===
t.length&&r.every(i)?!1:(this.#s.push(t)>ts&&this.#s.shift(),this.#o=[],this.#r=r,!0)}#a(){this.#e?.write({lastId:this.#t,shapes:this.#r}),this.#l()}#l(){for(let r of this.#i)
r()}};var Re=class{key;#e=null;#r;#t;constructor(r){this.key=r===void 0?"craft-sketch:default":`craft-sketch:workspace:${r}`}get problem(){return this.#r??this.#t}read(){
let r;try{r=localStorage.getItem(this.key)}catch{this.#r="Changes are not saved: the browser blocks storage for this page.";return}if(r===this.#e)return;this.#e=
r;let t=r===null?void 0:Jr(r);if(typeof t=="string"){this.#r=`Changes are not saved: the stored drawing ${t}, and is left untouched.`;return}return this.#r=void 0,
t&&(this.#t=void 0),t}write(r){if(this.#r)return;let t=Xr(r);try{localStorage.setItem(this.key,t),this.#e=t,this.#t=void 0}catch(i){let p=i instanceof DOMException&&
i.name==="QuotaExceededError";this.#t=`Changes are not saved: the browser's storage ${p?"is full":"refused them"}.`}}};var Ie=["front","forward","backward","back"];function E(e,r){return t=>t.map(i=>e.has(i.id)?r(i):i)}function H(e){return r=>r.filter(t=>!e.has(t.id))}function Me(e,r){
return t=>{if(r==="backward")return Yr(t,e);if(r==="forward")return Yr(t.toReversed(),e).toReversed();let i=t.filter(o=>e.has(o.id)),p=H(e)(t);return r==="front"?
[...p,...i]:[...i,...p]}}function Yr(e,r){let t=[];for(let i of e){let p=t.at(-1);p&&r.has(i.id)&&!r.has(p.id)?t.splice(-1,0,i):t.push(i)}return t}var ve="Inter, Helvetica, Arial, sans-serif";var Zr=document.createElement("canvas").getContext("2d");function Ce({x:e,y:r,text:t,fontSize:i}){Zr.font=`${i}px ${ve}`;let p=t.split(`
`).map(o=>Zr.measureText(o).width);return{x:e,y:r,width:Math.max(...p),height:p.length*i*1.25}}var yr=[4,1e3],Kr=16,ss=.382,C=$e(e=>{if(e.shape==="text")return Ce(e);if(B(e))return X(os(e.segments));let{x:r,y:t,width:i,height:p}=e;return{x:r,y:t,width:i,height:p}});
function X(e){let[r,t,i,p]=[1/0,1/0,-1/0,-1/0];for(let[o,s]of e)r=Math.min(r,o),t=Math.min(t,s),i=Math.max(i,o),p=Math.max(p,s);return{x:r,y:t,width:i-r,height:p-
t}}function J(e){return X(e.flatMap(r=>cr(C(r))))}function cr({x:e,y:r,width:t,height:i}){return[[e,r],[e+t,r+i]]}function $({x:e,y:r,width:t,height:i}){return[
e+t/2,r+i/2]}function Ne(e,[r,t]){return r>=e.x&&r<=e.x+e.width&&t>=e.y&&t<=e.y+e.height}function T(e,r){return Math.hypot(r[0]-e[0],r[1]-e[1])}function he(e,r,t){
let i=r.width?t.width/r.width:1,p=r.height?t.height/r.height:1,o=([y,c])=>[g(t.x+(y-r.x)*i),g(t.y+(c-r.y)*p)];if(B(e))return{...e,segments:ge(e.segments,o)};let s=C(
e),[n,a]=o([s.x,s.y]);if(e.shape==="text"){let y=Math.abs(i-1)>Math.abs(p-1)?i:p;return{...e,x:n,y:a,fontSize:g(ie(e.fontSize*y,...yr))}}return{...e,x:n,y:a,width:g(
s.width*i),height:g(s.height*p)}}function W(e,r,t){return he(e,k,{...k,x:r,y:t})}function Y(e,[r,t]){let[i,p]=$(C(e));return W(e,r-i,t-p)}function ge(e,r){return e.
map(([t,...i])=>[t,...i.map(r)])}function Qr(e){let r=et(e),t=X(r);return r.map(([i,p])=>[g(e.x+(i-t.x)/t.width*e.width),g(e.y+(p-t.y)/t.height*e.height)])}function Le(e){
if(e.shape==="rect"||e.shape==="ellipse")return 1;let{width:r,height:t}=X(et(e));return r/t}function et({shape:e,sides:r}){let t=e==="star"?2*(r??5):e==="triang\
le"?3:r??6;return Array.from({length:t},(i,p)=>{let o=2*Math.PI*p/t,s=e==="star"&&p%2?ss:1;return[s*Math.sin(o),-s*Math.cos(o)]})}function os(e){let r=[],t=[0,0];
for(let[i,p=t,o,s]of e){if(i==="M"&&(t=p),!o||!s){r.push(p);continue}let n=r.at(-1)??t;for(let a=1;a<=Kr;a++){let y=a/Kr,c=1-y,u=l=>c**3*n[l]+3*c*y*(c*p[l]+y*o[l])+
y**3*s[l];r.push([u(0),u(1)])}}return r}var is={M:2,L:2,H:1,V:1,C:6,S:4,Q:4,T:2,A:7,Z:0},ns=/[\s,]*([MLHVCSQTAZ])/iy,ps=/[\s,]*([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)/iy,as=/[\s,]*([01])/y;function rt(e){
return e.map(([r,...t])=>r+t.join(" ")).join("")}function Fe(e,{smooth:r=!1,closed:t=!1}){let i=e.length,p=n=>e[t?(n+i)%i:Math.min(Math.max(n,0),i-1)],o=(n,a)=>{
let[y,c,u]=[p(n),p(n-a),p(n+a)];return[y[0]+(u[0]-c[0])/6,y[1]+(u[1]-c[1])/6]},s=[["M",p(0)]];for(let n=1;n<i+Number(t&&r);n++)s.push(r?["C",o(n-1,1),o(n,-1),p(
n)]:["L",p(n)]);return t&&s.push(["Z"]),st(s)}function tt(e){let r=[],t=[0,0],i=t,p=t,o="";for(let[s,n]of ls(e.trim())){let a=s.toUpperCase(),[y,c]=s===a?[0,0]:
t,u=m=>[y+n[m],c+n[m+1]],l=m=>m.test(o)?fr(p,t,2):t,f=u(n.length-2);if(a==="H"&&(f=[y+n[0],t[1]]),a==="V"&&(f=[t[0],c+n[0]]),a==="M")r.push(["M",i=f]);else if(a===
"Z")r.push(["Z"]),f=i;else if(a==="C"||a==="S"){let m=a==="C"?u(0):l(/[CS]/);p=u(n.length-4),r.push(["C",m,p,f])}else a==="Q"||a==="T"?(p=a==="Q"?u(0):l(/[QT]/),
r.push(["C",fr(t,p,2/3),fr(f,p,2/3),f])):a==="A"?r.push(...ys(t,f,n)):r.push(["L",f]);t=f,o=a}if(r.length<2)throw new Error("it draws nothing");return st(r)}function*ls(e){
let r=0,t=o=>{o.lastIndex=r;let s=o.exec(e);return s&&(r=o.lastIndex),s?.[1]},i=o=>{throw new Error(`expected ${o} at character ${r+1}`)};/^m/i.test(e)||i("M");
let p;for(;r<e.length;){let o=t(ns)??p??i("a command"),s=o.toUpperCase(),n=Array.from({length:is[s]},(a,y)=>{let c=s==="A"&&(y===3||y===4);return Number(t(c?as:
ps)??i(c?"0 or 1":"a number"))});yield[o,n],p=s==="Z"?void 0:o.replace("M","L").replace("m","l")}}function ys(e,r,[t=0,i=0,p=0,o,s]){let[n,a]=[Math.abs(t),Math.
abs(i)],[y,c]=[Math.cos(p*Math.PI/180),Math.sin(p*Math.PI/180)],[u,l]=[(r[0]-e[0])/2,(r[1]-e[1])/2];if(!n||!a||!u&&!l)return[["L",r]];let[f,m]=[(y*u+c*l)/n,(y*l-
c*u)/a],d=Math.hypot(f,m),v=Math.max(1,d),h=(o===s?-1:1)*Math.sqrt(v**2-d**2)/d,[w,P]=[-m*h,f*h],O=Math.atan2(-m-P,-f-w),_r=2*Math.asin(d/v),x=(o?2*Math.PI-_r:_r)*
(s?1:-1),sr=Math.max(1,Math.ceil(Math.abs(x)/(Math.PI/2))||1),xr=4/3*Math.tan(x/sr/4),or=(Dr,Q)=>{let xe=O+x*Dr/sr,Ar=n*(w+v*(Math.cos(xe)-Q*Math.sin(xe))),Er=a*
(P+v*(Math.sin(xe)+Q*Math.cos(xe)));return[e[0]+u+y*Ar-c*Er,e[1]+l+c*Ar+y*Er]};return Array.from({length:sr},(Dr,Q)=>["C",or(Q,xr),or(Q+1,-xr),or(Q+1,0)])}function fr(e,r,t){
return[e[0]+(r[0]-e[0])*t,e[1]+(r[1]-e[1])*t]}function st(e){return ge(e,([r,t])=>[g(r),g(t)])}var cs=.98;function j(e,r){return ot(document.createElementNS("http://www.w3.org/2000/svg",e),r)}function ot(e,r){for(let[t,i]of Object.entries(r))e.setAttribute(
t,String(typeof i=="number"?g(i):i));return e}function Ue(e){let{fill:r,stroke:t,strokeWidth:i}=e,p={stroke:t,"stroke-width":i,"stroke-linecap":"round","stroke-\
linejoin":"round"};return ot(fs(e),{fill:r,...t!=="none"&&p})}function fs(e){if(e.shape==="text")return ms(e);if(B(e))return j("path",{d:rt(e.segments)});let{x:r,
y:t,width:i,height:p}=e;if(e.shape==="rect")return j("rect",{x:r,y:t,width:i,height:p});if(e.shape!=="ellipse")return j("polygon",{points:Qr(e).join(" ")});let[
o,s]=$(e);return j("ellipse",{cx:o,cy:s,rx:i/2,ry:p/2})}function ms({x:e,y:r,text:t,fontSize:i}){let p=j("text",{"font-family":ve,"font-size":i});return p.setAttributeNS(
"http://www.w3.org/XML/1998/namespace","xml:space","preserve"),t.split(`
`).forEach((o,s)=>{let n=j("tspan",{x:e,y:r+i*(cs+s*1.25)});n.textContent=o,p.append(n)}),p}function we(e,r="none"){let{width:t,height:i}=k,p=j("svg",{viewBox:`\
0 0 ${t} ${i}`,width:t,height:i});r!=="none"&&p.append(`
`,j("rect",{width:t,height:i,fill:r}));for(let o of e)p.append(`
`,Ue(o));return p.append(`
`),new XMLSerializer().serializeToString(p)}function mr(e){return`data:image/svg+xml;charset=utf-8,${encodeURIComponent(e)}`}async function it(e,r){let t=new Image;
await new Promise((p,o)=>{t.addEventListener("load",p),t.addEventListener("error",()=>o(new Error("The browser could not render the drawing as an image."))),t.src=
mr(e)});let i=document.createElement("canvas");return i.width=k.width*r,i.height=k.height*r,i.getContext("2d").drawImage(t,0,0,i.width,i.height),i.toDataURL("im\
age/png").replace(/^.*?,/,"")}var N=1e5,nt=5e3,pt=1e5;function at(e){let r=Object.keys(e).filter(i=>e[i]?.isRequired);return{type:"object",properties:Object.fromEntries(Object.entries(e).map(
([i,{schema:p}])=>[i,p])),...r.length>0&&{required:r}}}function lt(e,r){let t=Object.keys(r).find(p=>!Object.hasOwn(e,p));if(t!==void 0)throw new Error(`Unknown\
 argument ${He(t)}. This tool takes: ${Object.keys(e).join(", ")||"none"}.`);let i={};for(let[p,{isRequired:o,read:s}]of Object.entries(e)){let n=r[p]??void 0;if(!(n===
void 0&&!o))try{i[p]=s(n)}catch(a){let y=n===void 0?"it is missing":`got ${He(n)}`;throw new Error(`"${p}" must be ${a.message}; ${y}.`,{cause:a})}}return i}function He(e){
let r=JSON.stringify(e);return r.length>60?`${ue(r.slice(0,60))}\u2026`:r}function We(e){return{...e,isRequired:!0}}function Z(e,r,t){return{schema:e,read(i){if(!t(
i))throw new Error(r);return i}}}function Ge(e,r,t){return typeof e=="number"&&e>=r&&e<=t}function yt(e){return Array.isArray(e)&&e.length===2&&e.every(r=>Ge(r,
-N,N))}function A(e,r=-N,t=N){let{schema:i,read:p}=Z({type:"number",description:e},`a number from ${r} to ${t}`,o=>Ge(o,r,t));return{schema:i,read:o=>g(p(o))}}function be(e,r,t){
return Z({type:"integer",description:e,minimum:r,maximum:t},`a whole number from ${r} to ${t}`,i=>Number.isInteger(i)&&Ge(i,r,t))}function ur(e){return Z({type:"\
boolean",description:e},"true or false",r=>typeof r=="boolean")}function ze(e,r){return Z({type:"string",description:e,enum:r},`one of ${r.join(", ")}`,t=>r.includes(
t))}function Be(e){return Z({type:"string",description:e},'a CSS colour such as gold, #ffd700 or rgb(255 215 0), or "none"',de)}function Xe(e){return Z({type:"s\
tring",description:e},`a string of 1 to ${ce} characters, not blank, with no control characters but \\n and \\t`,r=>typeof r=="string"&&r.length<=ce&&!!r.trim()&&
ue(r)===r)}function ct(e){return Z({type:"array",description:e,items:{type:"array",items:{type:"number"}}},`2 to ${nt} [x, y] pairs of numbers within \xB1${N}`,
r=>Array.isArray(r)&&Ge(r.length,2,nt)&&r.every(yt))}function ft(e){return{schema:{type:"string",description:e},read(r){try{if(typeof r!="string")throw new Error(
"a string");if(r.length>pt)throw new Error(`at most ${pt} characters`);let t=tt(r);if(!t.every(([,...i])=>i.every(yt)))throw new Error(`coordinates within \xB1${N}`);
return t}catch(t){throw new Error(`SVG path data (${t.message})`,{cause:t})}}}}var Je={x:A("Left edge"),y:A("Top edge"),cx:A("Centre, instead of x"),cy:A("Centre, instead of y")},dr={width:A("Width",1,N),height:A("Height",1,N)},Ye={x1:A("L\
ine start"),y1:A("Line start"),x2:A("Line end"),y2:A("Line end")},vr={sides:be("A polygon's sides (6) or a star's points (5)",3,je)},us={sides:["polygon","star"],
text:["text"],fontSize:["text"],...Object.fromEntries(Object.keys(Ye).map(e=>[e,["line"]]))};function hr(e,r){for(let t of Object.keys(r)){let i=us[t];if(i&&!i.
includes(e))throw new Error(`"${t}" applies to ${i.join(" and ")}, not to ${e}.`)}}function mt(e,r,t,i){let p=Le({shape:e,sides:r}),o=t.width??(t.height?t.height*
p:fe),s=t.height??o/p;return Y({shape:e,...i,x:0,y:0,width:o,height:s,...r&&{sides:r}},$(k))}function ut({width:e,height:r},t){return Y(qe([0,0],[e??(r?0:fe),r??
0],t),$(k))}function gr(e,r){let t=vt(e);if(!t)return e;let{x1:i=t.x1,y1:p=t.y1,x2:o=t.x2,y2:s=t.y2}=r;return{...e,segments:[["M",[i,p]],["L",[o,s]]]}}function dt(e,{
width:r,height:t}){let i=C(e);return he(e,i,{...i,width:r??i.width,height:t??i.height})}function ke(e,{x:r,y:t,cx:i,cy:p}){if(r!==void 0&&i!==void 0)throw new Error(
'Give "x" or "cx", not both.');if(t!==void 0&&p!==void 0)throw new Error('Give "y" or "cy", not both.');let o=C(e),s=i===void 0?r??o.x:i-o.width/2,n=p===void 0?
t??o.y:p-o.height/2;return W(e,s-o.x,n-o.y)}function Ze(e){let r=Object.fromEntries(Object.entries(C(e)).map(([p,o])=>[p,g(o)])),{id:t,...i}=e;return{id:t,...i,
segments:void 0,...r,...vt(e)}}function vt(e){if(e.shape!=="line")return;let[r,t]=e.segments.map(i=>i[1]);return r&&t&&{x1:r[0],y1:r[1],x2:t[0],y2:t[1]}}var Pt=`The canvas is a white page of ${k.width} x ${k.height}; (0, 0) is its top left and y grows downwards. x and y are the top left of a shape's box; give cx\
 and cy to place its centre instead. Colours are CSS colours or "none". Later shapes cover earlier ones. A person may be editing too, and shares the undo histor\
y. Check your work with screenshot.`,Pe={fill:Be('CSS colour or "none"'),stroke:Be('Outline colour or "none"'),strokeWidth:A("Outline width",0,200)},ht={id:We(Xe(
"From list_shapes, or the result that made the shape"))},gt={fontSize:A(`Text size (${me})`,...yr)},wt=200,bt=2;function _t(e,r){function t(n,{description:a,fields:y,
readOnly:c,run:u}){e.registerTool({name:n,description:a,inputSchema:at(y),annotations:{readOnlyHint:c??!1,openWorldHint:!1},execute(l){return r.refresh(),u(lt(y,
l))}})}function i(n){return{...n,warning:r.problem&&`${r.problem} Use export to keep the drawing.`}}function p(n){return i(Ze(r.add([n])[0]))}function o(n){let a=r.
shapes.find(y=>y.id===n);if(!a)throw new Error(`"id" names no shape: got ${He(n)}. Call list_shapes for the current ids.`);return a}function s(n){if(!r[n]())throw new Error(
`There is nothing to ${n}.`);return i({total:r.shapes.length})}t("draw_shape",{description:"Draw a shape and return its id and box. With no size or position it \
is large and centred.",fields:{shape:We(ze("What to draw",[...Se,"line"])),...Je,...dr,...Pe,...vr,...Ye},run(n){let{shape:a,sides:y}=n;hr(a,n);let c=wr(U[oe(a)],
n);if(a!=="line")return p(ke(mt(a,y,n,c),n));let u={...c,fill:"none",stroke:n.stroke??n.fill??c.stroke};return p(ke(gr(ut(n,u),n),n))}}),t("draw_path",{description:"\
Draw any outline, from points or from SVG path data, and return its id and box.",fields:{points:ct("[[x, y], ...]"),smooth:ur("Curve through the points"),closed:ur(
"Join the end to the start"),d:ft("SVG path data, instead of points"),...Pe},run(n){if(!n.points==!n.d)throw new Error('Give exactly one of "points" and "d".');
if(n.d&&n.smooth)throw new Error('"smooth" applies to "points", not to "d".');let a=n.d??Fe(n.points,n);return n.closed&&a.at(-1)?.[0]!=="Z"&&a.push(["Z"]),p({shape:"\
path",...wr(U.outline,n),segments:a})}}),t("add_text",{description:"Add text and return its id and box. With no position it is centred. fill is its colour.",fields:{
text:We(Xe("The text; \\n starts a line")),...Je,...gt,...Pe},run(n){let{fontSize:a=me}=n,y={shape:"text",...wr(U.text,n),x:0,y:0,text:n.text,fontSize:a};return p(
ke(Y(y,$(k)),n))}}),t("list_shapes",{description:"List the shapes from back to front, with their ids, boxes and styles.",fields:{offset:be("Shapes to skip",0,q),
limit:be(`Most to list (${wt})`,1,q)},readOnly:!0,run({offset:n=0,limit:a=wt}){let y=r.shapes.length,c=n+a,u=r.shapes.slice(n,c).map(Ze);return i({total:y,shapes:u,
nextOffset:c<y?c:void 0})}}),t("update_shape",{description:"Move, resize, restyle or reorder a shape, or change its text. What is not given stays as it is.",fields:{
...ht,...Je,...dr,...Pe,...vr,...Ye,text:Xe("New text"),...gt,order:ze("Where to move it in the stack",Ie)},run(n){let a=o(n.id);hr(a.shape,n);let y=Object.entries(
n).filter(([f])=>f in Pe||["sides","text","fontSize"].includes(f)),c=ke(dt(gr({...a,...Object.fromEntries(y)},n),n),n),u=new Set([a.id]),l=E(u,()=>c);return r.edit(
f=>l(n.order?Me(u,n.order)(f):f)),i(Ze(c))}}),t("delete_shape",{description:"Delete one shape.",fields:ht,run({id:n}){return r.edit(H(new Set([o(n).id]))),i({deleted:1,
total:r.shapes.length})}}),t("clear",{description:"Delete every shape. undo brings them back.",fields:{},run(){let n=r.shapes.length;return r.edit(()=>[]),i({deleted:n,
total:0})}}),t("undo",{description:"Undo the last change, whoever made it.",fields:{},run:()=>s("undo")}),t("redo",{description:"Redo the last undone change.",fields:{},
run:()=>s("redo")}),t("export",{description:`Return the drawing as SVG text, or as a PNG image at ${bt} times the canvas size.`,fields:{format:ze("svg if not gi\
ven",["svg","png"]),background:Be("Transparent if not given")},readOnly:!0,run({format:n,background:a}){let y=we(r.shapes,a);return n==="png"?kt(y,bt):y}}),t("s\
creenshot",{description:"See the canvas as a PNG image, one pixel to a unit.",fields:{},readOnly:!0,run:()=>kt(we(r.shapes,"white"),1)})}function wr(e,r){let{fill:t=e.
fill,stroke:i=e.stroke,strokeWidth:p=e.strokeWidth}=r;return{fill:t,stroke:i,strokeWidth:p}}async function kt(e,r){return{content:[{type:"image",mimeType:"image\
/png",data:await it(e,r)}]}}function _(e){return document.querySelector(`#${e}`)}function Ke(e,r){for(let[t,i]of Object.entries(r))e.style.setProperty(t,`${i}px`)}var xt=2;function pe(e){let[r]=e;if(!r)return[];let t=new Set(e.map(s=>s.id));if(e.length===1&&r.shape==="line")return r.segments.map(([,s=[0,0]])=>({at:s,cursor:"\
crosshair",drag(n,a){let y=c=>c===s?[g(s[0]+n),g(s[1]+a)]:c;return E(t,c=>B(c)?{...c,segments:ge(r.segments,y)}:c)}}));let i=J(e),p=e.some(s=>s.shape==="text"),
o=(s,n)=>({at:[i.x+s*i.width,i.y+n*i.height],cursor:s===n?"nwse-resize":"nesw-resize",drag(a,y,c){let u=Math.max(xt,i.width+(s?a:-a)),l=Math.max(xt,i.height+(n?
y:-y));if(c||p){let d=(u+l)/(i.width+i.height||1);[u,l]=[i.width*d,i.height*d]}let f=s?i.x:i.x+i.width-u,m=n?i.y:i.y+i.height-l;return E(t,d=>he(d,i,{x:f,y:m,width:u,
height:l}))}});return[o(0,0),o(1,0),o(0,1),o(1,1)]}var Dt=12,Qe=class{#e=_("canvas");#r=_("shapes");#t=new WeakMap;#s=new WeakMap;#o=[];render(r,t){let{x:i,y:p,width:o,height:s}=t.boxToStage(k);Ke(this.#e,{left:i,
top:p,width:o,height:s}),this.#i(r.shown);let{draft:n,marquee:a}=r.preview;_("draft").replaceChildren(...n?[Ue(n)]:[]);let{selected:y}=r,c=pe(y).map(u=>{let[l,f]=t.
toStage(u.at);return j("circle",{class:"handle",cx:l,cy:f,r:5})});c.length>2&&c.unshift(j("rect",{class:"selection",...t.boxToStage(J(y))})),a&&c.push(j("rect",
{class:"marquee",...t.boxToStage(a)})),_("overlay").replaceChildren(...c)}shapeNear([r,t],i){for(let p=0;p<=i;p+=2)for(let o=0;o<(p?Dt:1);o++){let s=2*Math.PI*o/
Dt,a=document.elementFromPoint(r+p*Math.cos(s),t+p*Math.sin(s))?.closest("#shapes > *");if(a)return this.#s.get(a)}}#i(r){let t=this.#o;this.#o=r;let i=Math.min(
r.length,t.length),p=0;for(;p<i&&r[p]===t[p];)p++;let o=0;for(;p+o<i&&r.at(-1-o)===t.at(-1-o);)o++;let s=new Set(r.slice(p,r.length-o));for(let a of t.slice(p,t.
length-o))s.has(a)||this.#t.get(a)?.remove();let n=p?this.#n(r[p-1]).nextSibling:this.#r.firstChild;for(let a of s){let y=this.#n(a);y===n?n=y.nextSibling:this.#r.
insertBefore(y,n)}}#n(r){let t=this.#t.get(r);return t||(t=Ue(r),t.setAttribute("data-id",r.id),this.#t.set(r,t),this.#s.set(t,r)),t}};function At(e,r,t){let{mode:i}=r;if(i==="select")return ds(e,r,t);if(i==="path")return vs(e,r);let p=()=>br(e.at,r,t);return i==="text"?{drag:()=>({}),tap:p}:{drag:(o,s)=>({
draft:Et(i,e.at,o,s,r)}),tap:p}}function br(e,r,t){let{mode:i}=r;i==="text"?t.startAt(e):i!=="select"&&i!=="path"&&r.add([Y(Et(i,[0,0],[fe/2,0],!0,r),e)])}function kr({
at:e,reach:r},t){let{selected:i}=t,p=pe(i).toSorted((n,a)=>T(n.at,e)-T(a.at,e))[0];if(!p)return;let o=J(i),s=Ne(o,e)?Math.min(r,Math.hypot(o.width,o.height)/4):
r;return T(p.at,e)<=s?p:void 0}function ds(e,r,t){let{at:i,shape:p,shift:o}=e,s=kr(e,r);if(s)return{drag:(c,u)=>({edit:s.drag(c[0]-i[0],c[1]-i[1],u)})};let n=r.
selected,a=o?n:[],y=p!==void 0&&r.selection.has(p.id);return!p&&(o||!Ne(J(n),i))?(r.select(a),{drag(c){let u=X([i,c]),l=f=>cr(C(f)).every(m=>Ne(u,m));return r.select(
[...a,...r.drawing.shapes.filter(l)]),{marquee:u}}}):(p&&!y&&r.select([...a,p]),{drag:c=>({edit:E(r.selection,u=>W(u,c[0]-i[0],c[1]-i[1]))}),tap(){if(!p)r.select(
[]);else if(y)o?r.select(n.filter(c=>c.id!==p.id)):p.shape==="text"&&n.length===1?t.start(p):r.select([p]);else return}})}function vs({at:e,reach:r},t){let i=[e],
p=o=>({shape:"path",...t.style,segments:Fe(o===i.at(-1)&&i.length>1?i:[...i,o],{smooth:!0})});return{drag(o){return T(i.at(-1),o)>r/3&&i.push(o),{draft:p(o)}},tap:()=>t.
add([p(e)])}}function Et(e,r,t,i,{style:p}){let[o,s]=[t[0]-r[0],t[1]-r[1]];if(i&&e==="line"){let f=Math.round(Math.atan2(s,o)/(Math.PI/4))*Math.PI/4;[o,s]=[Math.
cos(f)*T(r,t),Math.sin(f)*T(r,t)]}else if(i&&e!=="line"){let f=Math.max(Math.abs(o),Math.abs(s));[o,s]=[f*(Math.sign(o)||1),f/Le({shape:e})*(Math.sign(s)||1)]}let n=[
g(r[0]),g(r[1])],a=[g(r[0]+o),g(r[1]+s)];if(e==="line")return qe(n,a,p);let{x:y,y:c,width:u,height:l}=X([n,a]);return{shape:e,...p,x:y,y:c,width:Math.max(1,g(u)),
height:Math.max(1,g(l))}}var jt=1.25,St=16,hs={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]};function qt(e,r,t,i){let{drawing:p}=e,o=_("stage"),s={undo:()=>p.undo(),
redo:()=>p.redo(),delete:()=>e.apply(H(e.selection)),duplicate:()=>e.add(e.selected.map(l=>W(l,St,St))),zoomIn:()=>r.zoomBy(jt),zoomOut:()=>r.zoomBy(1/jt),fit:()=>r.
fit(),download(){let l={href:mr(we(p.shapes)),download:"sketch.svg"};Object.assign(document.createElement("a"),l).click()},...Object.fromEntries(Ie.map(l=>[l,()=>e.
apply(Me(e.selection,l))]))},n={escape:()=>e.setMode("select"),"control+a":()=>e.select(p.shapes),".":()=>a(1),",":()=>a(-1)};for(let l of document.querySelectorAll(
"[data-command], [data-mode]")){let{command:f,mode:m}=l.dataset,d=l.getAttribute("aria-keyshortcuts")?.split(" ")??[];l.title=l.getAttribute("aria-label")+(d[0]?
` (${d[0].replace("Control","Ctrl")})`:"");for(let v of d)n[v.toLowerCase()]=()=>l.click();l.addEventListener("click",()=>{t.finish(),f?s[f]?.():e.setMode(m),(m||
l.disabled)&&o.focus({preventScroll:!0})})}function a(l){let{shapes:f}=p,m=f.findIndex(v=>e.selection.has(v.id)),d=f.at(m<0?Math.min(l,0):(m+l)%f.length);e.select(
d?[d]:[])}function y(){let[l,f]=e.selected;l?.shape==="text"&&!f?t.start(l):br(r.centre,e,t)}function c([l,f],{shiftKey:m,altKey:d}){let[v,h]=m?[l*10,f*10]:[l,f],
w=pe(e.selected).at(-1);w?d?e.apply(w.drag(v,h,!1)):e.apply(E(e.selection,P=>W(P,v,h))):r.panBy(l*40,f*40)}function u(l){let{key:f,target:m}=l,d=hs[f];if(d)return m instanceof
HTMLInputElement?void 0:()=>c(d,l);if(f==="Enter")return m===o||m===document.body?y:void 0;let v=/^[a-z]$/i.test(f);if(l.altKey&&v)return;let h=l.ctrlKey&&!l.altKey||
l.metaKey?"control+":"";return n[h+(l.shiftKey&&v?"shift+":"")+f.toLowerCase()]}document.addEventListener("keydown",l=>{if(!p.key||l.target instanceof HTMLTextAreaElement)
return;let f=u(l);f&&(l.preventDefault(),i(),f())})}var er=class{drawing;mode="select";selection=new Set;preview={};#e={...U};#r=[];constructor(r){this.drawing=r,r.onChange(()=>this.changed())}get shown(){return this.
preview.edit?.(this.drawing.shapes)??this.drawing.shapes}get selected(){return this.selection.size>0?this.shown.filter(r=>this.selection.has(r.id)):[]}get isFull(){
return this.drawing.shapes.length>=q}get style(){let{fill:r,stroke:t,strokeWidth:i}=this.selected[0]??this.#e[this.#t];return{fill:r,stroke:t,strokeWidth:i}}get#t(){
return this.selected[0]?oe(this.selected[0].shape):oe(this.mode==="select"?"rect":this.mode)}onChange(r){this.#r.push(r)}changed(){for(let r of this.#r)r()}setMode(r){
this.mode=r,this.select([])}select(r){this.selection=new Set(r.map(t=>t.id)),r.length>0&&(this.mode="select"),this.changed()}show(r){this.preview=r,this.changed()}apply(r){
this.show({}),this.drawing.edit(r)}add(r){this.show({});let t=this.drawing.add(r.slice(0,Math.max(0,q-this.drawing.shapes.length)));this.mode!=="path"&&this.select(
t)}restyle(r,t){this.#e[this.#t]={...this.#e[this.#t],...r};let i=E(this.selection,p=>({...p,...r}));t?this.apply(i):this.show({edit:i})}};var gs={None:"none",White:"white",Black:se,Red:"#ef4444",Gold:"gold",Green:"#22b573",Blue:U.figure.fill,Purple:"#a855f7"};function Tt(e){let r=[$t(e,"fill"),$t(
e,"stroke")],t=_("width");return Ot(t,i=>e.restyle({strokeWidth:t.valueAsNumber},i)),()=>{let{style:i}=e;for(let p of r)p();t.valueAsNumber=i.strokeWidth,_("wid\
th-value").textContent=String(i.strokeWidth)}}function $t(e,r){let t=_(r).querySelector("input"),i=t.parentElement;Ot(t,o=>e.restyle({[r]:t.value},o));let p=Object.
entries(gs).map(([o,s])=>{let n=Object.assign(document.createElement("button"),{className:"swatch",title:o,value:s});return n.setAttribute("aria-label",`${o} ${r}`),
n.style.setProperty("--colour",s),n.addEventListener("click",()=>e.restyle({[r]:s},!0)),n});return i.before(...p),()=>{let o=e.style[r];for(let n of p)n.setAttribute(
"aria-pressed",String(n.value===o));let s=p.every(n=>n.value!==o);i.classList.toggle("chosen",s),i.style.setProperty("--colour",s?o:null),/^#[\da-f]{6}$/i.test(
o)&&(t.value=o)}}function Ot(e,r){let t=!1;e.addEventListener("input",()=>{t=!0,r(!1)});for(let i of["change","pointerup","blur"])e.addEventListener(i,()=>{t&&r(
!0),t=!1})}var It={reach:10,slop:3},ws={reach:22,slop:6},bs=4;function Mt(e,r,t,i){let p=_("stage"),o=new Map,s;function n(){s&&e.show({}),s=void 0}function a(l){if(l.target instanceof
HTMLTextAreaElement||l.button>1)return;l.preventDefault();let f=i.isActive;p.classList.add("pointed"),p.focus({preventScroll:!0}),p.setPointerCapture(l.pointerId);
let m=Pr(l);if(o.set(l.pointerId,m),n(),o.size>1||l.button!==0||f)return;let{reach:d}=Rt(l),v=e.mode==="select"?t.shapeNear(m,d/2):void 0,h={at:r.fromClient(m),
shift:l.shiftKey,reach:d/r.scale,shape:v};s={gesture:At(h,e,i),from:m,hasMoved:!1}}function y(l){let f=Pr(l),m=o.get(l.pointerId);if(!m){let v={at:r.fromClient(
f),reach:It.reach/r.scale};p.style.cursor=kr(v,e)?.cursor??"";return}o.set(l.pointerId,f);let d=[...o].find(([v])=>v!==l.pointerId)?.[1];if(d){let v=h=>[(h[0]+d[0])/
2,(h[1]+d[1])/2];r.zoomBy(Math.max(1,T(f,d))/Math.max(1,T(m,d)),r.fromClient(v(m))),r.panBy((m[0]-f[0])/2,(m[1]-f[1])/2)}else l.buttons&bs?r.panBy(m[0]-f[0],m[1]-
f[1]):s&&(s.hasMoved||=T(s.from,f)>Rt(l).slop,s.hasMoved&&e.show(s.gesture.drag(r.fromClient(f),l.shiftKey)))}function c(l){if(o.delete(l.pointerId),!s)return;let{
gesture:f,hasMoved:m}=s,{edit:d,draft:v}=e.preview;n(),l.type==="pointerup"&&(v?e.add([v]):d?e.apply(d):(!m||e.mode==="text")&&f.tap?.())}function u(l){if(l.preventDefault(),
l.ctrlKey||l.metaKey){let f=Math.sign(l.deltaY)*Math.min(Math.abs(l.deltaY),25);r.zoomBy(Math.exp(-f/100),r.fromClient(Pr(l)))}else r.panBy(l.deltaX,l.deltaY)}return p.
addEventListener("pointerdown",a),p.addEventListener("pointermove",y),p.addEventListener("pointerup",c),p.addEventListener("pointercancel",c),p.addEventListener(
"lostpointercapture",c),p.addEventListener("wheel",u,{passive:!1}),p.addEventListener("touchstart",l=>{l.cancelable&&!(l.target instanceof HTMLTextAreaElement)&&
l.preventDefault()}),document.addEventListener("keydown",({key:l})=>l==="Tab"&&p.classList.remove("pointed")),n}function Pr(e){return[e.clientX,e.clientY]}function Rt(e){
return e.pointerType==="touch"?ws:It}var rr=class{#e=_("typing");#r;#t;#s;constructor(r,t){this.#r=r,this.#t=t;let i=this.#e;i.maxLength=ce,i.style.fontFamily=ve,i.style.lineHeight=String(1.25),i.addEventListener(
"input",()=>this.render()),i.addEventListener("blur",()=>this.finish()),i.addEventListener("keydown",p=>{p.isComposing||!(p.key==="Escape"||p.key==="Enter"&&!p.
shiftKey)||(p.preventDefault(),this.finish(),_("stage").focus())}),window.addEventListener("pagehide",()=>this.finish())}get isActive(){return this.#s!==void 0}startAt([
r,t]){let i=me,p=g(t-i*1.25/2);this.start({shape:"text",...this.#r.style,x:g(r),y:p,text:"",fontSize:i})}start(r){this.#s=r,this.#e.value=r.text,this.#e.style.color=
r.fill==="none"?se:r.fill,this.#r.show(r.id?{edit:H(new Set([r.id]))}:{}),this.#e.focus({preventScroll:!0}),this.#e.select()}finish(){let r=this.#s;if(!r)return;
this.#s=void 0;let t=this.#r,i=ue(this.#e.value).trimEnd(),p=new Set(r.id?[r.id]:[]);i===r.text?t.show({}):i?t.drawing.shapes.some(o=>p.has(o.id))?t.apply(E(p,o=>({
...o,text:i}))):t.add([{...r,text:i}]):t.apply(H(p))}render(){if(this.#e.hidden=!this.#s,!this.#s)return;let{x:r,y:t,width:i,height:p}=this.#t.boxToStage(Ce({...this.#s,
text:this.#e.value})),o=this.#s.fontSize*this.#t.scale;Ke(this.#e,{left:r,top:t,width:i+o,height:p,"font-size":o})}};var ks=.04,Ps=16,_s=.25,tr=class{#e;#r;#t=[k.width,k.height];#s=$(k);#o=1;constructor(r,t){this.#e=r,this.#r=t,new ResizeObserver(()=>{r.clientWidth&&r.clientHeight&&
(this.#t=[r.clientWidth,r.clientHeight]),t()}).observe(r)}get scale(){return this.#o*(1-2*ks)*Math.min(this.#t[0]/k.width,this.#t[1]/k.height)}get centre(){return this.#s}toStage([
r,t]){let[i,p]=this.#s;return[(r-i)*this.scale+this.#t[0]/2,(t-p)*this.scale+this.#t[1]/2]}boxToStage(r){let[t,i]=this.toStage([r.x,r.y]);return{x:t,y:i,width:r.
width*this.scale,height:r.height*this.scale}}fromClient([r,t]){let{left:i,top:p}=this.#e.getBoundingClientRect(),[o,s]=this.toStage([0,0]);return[(r-i-o)/this.scale,
(t-p-s)/this.scale]}zoomBy(r,t=this.#s){let i=this.#o;this.#o=ie(i*r,_s,Ps);let p=i/this.#o;this.#i(t[0]+(this.#s[0]-t[0])*p,t[1]+(this.#s[1]-t[1])*p)}panBy(r,t){
this.#i(this.#s[0]+r/this.scale,this.#s[1]+t/this.scale)}fit(){this.#o=1,this.#i(...$(k))}#i(r,t){this.#s=[ie(r,0,k.width),ie(t,0,k.height)],this.#r()}};function Ct(e){let r=new er(e),t=new tr(_("stage"),()=>r.changed()),i=new Qe,p=new rr(r,t),o=Tt(r),s=Mt(r,t,i,p);qt(r,t,p,s);let n=[...document.querySelectorAll(
"[data-command], [data-mode]")];function a(){let{selected:y,mode:c}=r,u={undo:e.canUndo,redo:e.canRedo};for(let l of n){let{command:f="",mode:m}=l.dataset;m?l.setAttribute(
"aria-pressed",String(m===c)):l.disabled=l.closest("#arrange")?y.length===0:u[f]===!1}_("app").inert=!e.key,_("stage").dataset.tool=c,_e("zoom",`${Math.round(t.
scale*100)}%`),_e("status",xs(r)),_e("notice",Ds(r)),_e("hint",As(r))}return r.onChange(()=>{i.render(r,t),p.render(),o(),a()}),r.changed(),{settle(){p.finish(),
s(),r.select([])},showWorkspace:y=>_e("workspace",y)}}function _e(e,r){_(e).textContent!==r&&(_(e).textContent=r)}function xs({selected:e,drawing:{shapes:r}}){let t=`${r.
length} ${r.length===1?"shape":"shapes"}`;return e.length>1?`${e.length} of ${t} selected`:e[0]?`Selected: ${e[0].shape} ${e[0].id}`:t}function Ds({drawing:e,isFull:r}){
return e.problem?`${e.problem} Download the drawing to keep it.`:r?`The drawing is full: it holds at most ${q} shapes.`:""}function As({drawing:e,mode:r}){return e.
key?e.shapes.length===0&&r==="select"?"Pick a tool and drag, or ask an agent to draw.":"":"Waiting for the panel to name its workspace\u2026"}var K=new Oe,Nt=Ct(K),Ft=Br({app:"sketch",title:"Sketch",instructions:Pt});_t(Ft,K);function Lt(e){let r=new Re(e?.id);r.key!==K.key&&(Nt.settle(),K.open(r)),Nt.
showWorkspace(e?.name??"")}window.parent===window?Lt():Ft.onHello(e=>Lt(e.workspace));window.addEventListener("storage",({key:e})=>{K.key&&(e===null||e===K.key)&&
K.refresh()});})();
