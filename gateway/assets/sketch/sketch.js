"use strict";(()=>{function O(e,{instancePath:r="",parentData:t,parentDataProperty:o,rootData:p=e}={}){let i=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
type===void 0&&(a="type"))return O.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.type!==void 0){let y=s;
if(typeof e.type!="string")return O.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;var n=y===s}else
var n=!0;if(n){if(e.name!==void 0){let c=s;if(typeof e.name!="string")return O.errors=[{instancePath:r+"/name",schemaPath:"#/properties/name/type",keyword:"type",
params:{type:"string"}}],!1;var n=c===s}else var n=!0;if(n)if(e.uri!==void 0){let c=s;if(typeof e.uri!="string")return O.errors=[{instancePath:r+"/uri",schemaPath:"\
#/properties/uri/type",keyword:"type",params:{type:"string"}}],!1;var n=c===s}else var n=!0}}else return O.errors=[{instancePath:r,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return O.errors=i,s===0}function P(e,{instancePath:r="",parentData:t,parentDataProperty:o,rootData:p=e}={}){let i=null,s=0;return e&&typeof e=="object"&&!Array.isArray(e)?(P.errors=i,s===
0):(P.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}var Er=z;function z(e,{instancePath:r="",parentData:t,parentDataProperty:o,rootData:p=e}={}){let i=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let y;if(e.
origins===void 0&&(y="origins")||e.files===void 0&&(y="files"))return z.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:y}}],
!1;if(e.origins!==void 0){let c=e.origins,u=s;if(s===u)if(Array.isArray(c)){var n=!0;let f=c.length;for(let m=0;m<f;m++){let d=s;if(typeof c[m]!="string")return z.
errors=[{instancePath:r+"/origins/"+m,schemaPath:"#/properties/origins/items/type",keyword:"type",params:{type:"string"}}],!1;var n=d===s;if(!n)break}}else return z.
errors=[{instancePath:r+"/origins",schemaPath:"#/properties/origins/type",keyword:"type",params:{type:"array"}}],!1;var a=u===s}else var a=!0;if(a)if(e.files!==
void 0){let c=s;if(typeof e.files!="boolean")return z.errors=[{instancePath:r+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type:"boolean"}}],
!1;var a=c===s}else var a=!0}else return z.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return z.errors=i,s===0}var Sr=N;function F(e,{instancePath:r="",parentData:t,parentDataProperty:o,rootData:p=e}={}){let i=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
id===void 0&&(a="id")||e.name===void 0&&(a="name"))return F.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.
id!==void 0){let y=s;if(typeof e.id!="string")return F.errors=[{instancePath:r+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;
var n=y===s}else var n=!0;if(n)if(e.name!==void 0){let y=s;if(typeof e.name!="string")return F.errors=[{instancePath:r+"/name",schemaPath:"#/properties/name/typ\
e",keyword:"type",params:{type:"string"}}],!1;var n=y===s}else var n=!0}else return F.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"o\
bject"}}],!1;return F.errors=i,s===0}function R(e,{instancePath:r="",parentData:t,parentDataProperty:o,rootData:p=e}={}){let i=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
tab===void 0&&(a="tab")||e.mcp===void 0&&(a="mcp")||e.expires===void 0&&(a="expires"))return R.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",
params:{missingProperty:a}}],!1;if(e.tab!==void 0){let y=s;if(typeof e.tab!="string")return R.errors=[{instancePath:r+"/tab",schemaPath:"#/properties/tab/type",
keyword:"type",params:{type:"string"}}],!1;var n=y===s}else var n=!0;if(n){if(e.mcp!==void 0){let c=s;if(typeof e.mcp!="string")return R.errors=[{instancePath:r+
"/mcp",schemaPath:"#/properties/mcp/type",keyword:"type",params:{type:"string"}}],!1;var n=c===s}else var n=!0;if(n)if(e.expires!==void 0){let c=e.expires,u=s;if(!(typeof c==
"number"&&isFinite(c)))return R.errors=[{instancePath:r+"/expires",schemaPath:"#/properties/expires/type",keyword:"type",params:{type:"number"}}],!1;var n=u===s}else
var n=!0}}else return R.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return R.errors=i,s===0}function I(e,{instancePath:r="",parentData:t,parentDataProperty:o,rootData:p=e}={}){let i=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
label===void 0&&(a="label")||e.name===void 0&&(a="name")||e.readOnly===void 0&&(a="readOnly"))return I.errors=[{instancePath:r,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:a}}],!1;if(e.label!==void 0){let y=s;if(typeof e.label!="string")return I.errors=[{instancePath:r+"/label",schemaPath:"#/prope\
rties/label/type",keyword:"type",params:{type:"string"}}],!1;var n=y===s}else var n=!0;if(n){if(e.name!==void 0){let c=s;if(typeof e.name!="string")return I.errors=
[{instancePath:r+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var n=c===s}else var n=!0;if(n)if(e.readOnly!==void 0){let c=s;
if(typeof e.readOnly!="boolean")return I.errors=[{instancePath:r+"/readOnly",schemaPath:"#/properties/readOnly/type",keyword:"type",params:{type:"boolean"}}],!1;
var n=c===s}else var n=!0}}else return I.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return I.errors=i,s===0}function N(e,{
instancePath:r="",parentData:t,parentDataProperty:o,rootData:p=e}={}){let i=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let c;if(e.type===void 0&&
(c="type"))return N.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:c}}],!1;if(e.type!==void 0){let u=s;if(e.type!=="\
craft-embed:hello")return N.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:hello"}}],!1;
var n=u===s}else var n=!0;if(n){if(e.direct!==void 0){let l=s;if(typeof e.direct!="boolean")return N.errors=[{instancePath:r+"/direct",schemaPath:"#/properties/\
direct/type",keyword:"type",params:{type:"boolean"}}],!1;var n=l===s}else var n=!0;if(n){if(e.workspace!==void 0){let f=s;F(e.workspace,{instancePath:r+"/worksp\
ace",parentData:e,parentDataProperty:"workspace",rootData:p})||(i=i===null?F.errors:i.concat(F.errors),s=i.length);var n=f===s}else var n=!0;if(n){if(e.session!==
void 0){let m=e.session,d=s,h=s,v=!1,w=null,k=s;R(m,{instancePath:r+"/session",parentData:e,parentDataProperty:"session",rootData:p})||(i=i===null?R.errors:i.concat(
R.errors),s=i.length);var a=k===s;a&&(v=!0,w=0);let T=s;if(m!==null){let x={instancePath:r+"/session",schemaPath:"#/properties/session/oneOf/1/type",keyword:"ty\
pe",params:{type:"null"}};i===null?i=[x]:i.push(x),s++}var a=T===s;if(a&&v?(v=!1,w=[w,1]):a&&(v=!0,w=1),v)s=h,i!==null&&(h?i.length=h:i=null);else{let x={instancePath:r+
"/session",schemaPath:"#/properties/session/oneOf",keyword:"oneOf",params:{passingSchemas:w}};return i===null?i=[x]:i.push(x),s++,N.errors=i,!1}var n=d===s}else
var n=!0;if(n)if(e.files!==void 0){let m=e.files,d=s,h=s,v=!1,w=null,k=s;I(m,{instancePath:r+"/files",parentData:e,parentDataProperty:"files",rootData:p})||(i=i===
null?I.errors:i.concat(I.errors),s=i.length);var y=k===s;y&&(v=!0,w=0);let T=s;if(m!==null){let x={instancePath:r+"/files",schemaPath:"#/properties/files/oneOf/\
1/type",keyword:"type",params:{type:"null"}};i===null?i=[x]:i.push(x),s++}var y=T===s;if(y&&v?(v=!1,w=[w,1]):y&&(v=!0,w=1),v)s=h,i!==null&&(h?i.length=h:i=null);else{
let x={instancePath:r+"/files",schemaPath:"#/properties/files/oneOf",keyword:"oneOf",params:{passingSchemas:w}};return i===null?i=[x]:i.push(x),s++,N.errors=i,!1}
var n=d===s}else var n=!0}}}}else return N.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return N.errors=i,s===0}var jr=ae;function le(e,{instancePath:r="",parentData:t,parentDataProperty:o,rootData:p=e}={}){let i=null,s=0;return e&&typeof e=="object"&&!Array.isArray(e)?(le.errors=i,
s===0):(le.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}function ae(e,{instancePath:r="",parentData:t,parentDataProperty:o,
rootData:p=e}={}){let i=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.type===void 0&&(a="type")||e.message===void 0&&(a="message"))return ae.
errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.type!==void 0){let y=s;if(e.type!=="craft-embed:mcp")return ae.
errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:mcp"}}],!1;var n=y===s}else var n=!0;if(n)
if(e.message!==void 0){let y=s;le(e.message,{instancePath:r+"/message",parentData:e,parentDataProperty:"message",rootData:p})||(i=i===null?le.errors:i.concat(le.
errors),s=i.length);var n=y===s}else var n=!0}else return ae.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return ae.errors=
i,s===0}var qr=A,or={type:"object",required:["type","app","title","state","mcp","expires"],properties:{type:{type:"string",enum:["craft-embed:session","craft-hub:sessio\
n"]},app:{type:"string"},title:{type:"string"},state:{$ref:"#/$defs/PageState"},mcp:{type:["string","null"]},expires:{type:["number","null"]},direct:{type:"bool\
ean"},files:{type:"boolean"},error:{type:"string",minLength:1}}};var Ft={type:"string",enum:["off","connecting","on","replaced","expired","unsupported"]};function re(e,{instancePath:r="",parentData:t,parentDataProperty:o,rootData:p=e}={}){
let i=null,s=0;return typeof e!="string"?(re.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):e==="off"||e==="connecting"||
e==="on"||e==="replaced"||e==="expired"||e==="unsupported"?(re.errors=i,s===0):(re.errors=[{instancePath:r,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:Ft.
enum}}],!1)}function ye(e,{instancePath:r="",parentData:t,parentDataProperty:o,rootData:p=e}={}){let i=null,s=0,n=s,a=!1,y=s;re(e,{instancePath:r,parentData:t,parentDataProperty:o,
rootData:p})||(i=i===null?re.errors:i.concat(re.errors),s=i.length);var c=y===s;if(a=a||c,!a){let u=s;if(typeof e!="string"){let f={instancePath:r,schemaPath:"#\
/anyOf/1/type",keyword:"type",params:{type:"string"}};i===null?i=[f]:i.push(f),s++}var c=u===s;a=a||c}if(a)s=n,i!==null&&(n?i.length=n:i=null);else{let u={instancePath:r,
schemaPath:"#/anyOf",keyword:"anyOf",params:{}};return i===null?i=[u]:i.push(u),s++,ye.errors=i,!1}return ye.errors=i,s===0}function A(e,{instancePath:r="",parentData:t,
parentDataProperty:o,rootData:p=e}={}){let i=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.type===void 0&&(a="type")||e.app===void 0&&
(a="app")||e.title===void 0&&(a="title")||e.state===void 0&&(a="state")||e.mcp===void 0&&(a="mcp")||e.expires===void 0&&(a="expires"))return A.errors=[{instancePath:r,
schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.type!==void 0){let y=e.type,c=s;if(typeof y!="string")return A.errors=[{instancePath:r+
"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;if(!(y==="craft-embed:session"||y==="craft-hub:session"))return A.errors=
[{instancePath:r+"/type",schemaPath:"#/properties/type/enum",keyword:"enum",params:{allowedValues:or.properties.type.enum}}],!1;var n=c===s}else var n=!0;if(n){
if(e.app!==void 0){let c=s;if(typeof e.app!="string")return A.errors=[{instancePath:r+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"str\
ing"}}],!1;var n=c===s}else var n=!0;if(n){if(e.title!==void 0){let u=s;if(typeof e.title!="string")return A.errors=[{instancePath:r+"/title",schemaPath:"#/prop\
erties/title/type",keyword:"type",params:{type:"string"}}],!1;var n=u===s}else var n=!0;if(n){if(e.state!==void 0){let l=s;ye(e.state,{instancePath:r+"/state",parentData:e,
parentDataProperty:"state",rootData:p})||(i=i===null?ye.errors:i.concat(ye.errors),s=i.length);var n=l===s}else var n=!0;if(n){if(e.mcp!==void 0){let f=e.mcp,m=s;
if(typeof f!="string"&&f!==null)return A.errors=[{instancePath:r+"/mcp",schemaPath:"#/properties/mcp/type",keyword:"type",params:{type:or.properties.mcp.type}}],
!1;var n=m===s}else var n=!0;if(n){if(e.expires!==void 0){let m=e.expires,d=s;if(!(typeof m=="number"&&isFinite(m))&&m!==null)return A.errors=[{instancePath:r+"\
/expires",schemaPath:"#/properties/expires/type",keyword:"type",params:{type:or.properties.expires.type}}],!1;var n=d===s}else var n=!0;if(n){if(e.direct!==void 0){
let d=s;if(typeof e.direct!="boolean")return A.errors=[{instancePath:r+"/direct",schemaPath:"#/properties/direct/type",keyword:"type",params:{type:"boolean"}}],
!1;var n=d===s}else var n=!0;if(n){if(e.files!==void 0){let h=s;if(typeof e.files!="boolean")return A.errors=[{instancePath:r+"/files",schemaPath:"#/properties/\
files/type",keyword:"type",params:{type:"boolean"}}],!1;var n=h===s}else var n=!0;if(n)if(e.error!==void 0){let h=e.error,v=s;if(s===v)if(typeof h=="string"){if(h.
length<1)return A.errors=[{instancePath:r+"/error",schemaPath:"#/properties/error/minLength",keyword:"minLength",params:{limit:1}}],!1}else return A.errors=[{instancePath:r+
"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],!1;var n=v===s}else var n=!0}}}}}}}}else return A.errors=[{instancePath:r,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return A.errors=i,s===0}var $r=ee;var Lt={type:"string",enum:["2.0"]};function te(e,{instancePath:r="",parentData:t,parentDataProperty:o,rootData:p=e}={}){let i=null,s=0;return typeof e!="string"?
(te.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):e!=="2.0"?(te.errors=[{instancePath:r,schemaPath:"#/enum",keyword:"e\
num",params:{allowedValues:Lt.enum}}],!1):(te.errors=i,s===0)}var Tr={type:["string","number"]};function V(e,{instancePath:r="",parentData:t,parentDataProperty:o,
rootData:p=e}={}){let i=null,s=0;return typeof e!="string"&&!(typeof e=="number"&&isFinite(e))?(V.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{
type:Tr.type}}],!1):(V.errors=i,s===0)}function ee(e,{instancePath:r="",parentData:t,parentDataProperty:o,rootData:p=e}={}){let i=null,s=0;if(s===0)if(e&&typeof e==
"object"&&!Array.isArray(e)){let y;if(e.jsonrpc===void 0&&(y="jsonrpc"))return ee.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:y}}],
!1;if(e.jsonrpc!==void 0){let c=s;te(e.jsonrpc,{instancePath:r+"/jsonrpc",parentData:e,parentDataProperty:"jsonrpc",rootData:p})||(i=i===null?te.errors:i.concat(
te.errors),s=i.length);var n=c===s}else var n=!0;if(n){if(e.id!==void 0){let u=e.id,l=s,f=s,m=!1,d=null,h=s;V(u,{instancePath:r+"/id",parentData:e,parentDataProperty:"\
id",rootData:p})||(i=i===null?V.errors:i.concat(V.errors),s=i.length);var a=h===s;a&&(m=!0,d=0);let v=s;if(u!==null){let k={instancePath:r+"/id",schemaPath:"#/p\
roperties/id/oneOf/1/type",keyword:"type",params:{type:"null"}};i===null?i=[k]:i.push(k),s++}var a=v===s;if(a&&m?(m=!1,d=[d,1]):a&&(m=!0,d=1),m)s=f,i!==null&&(f?
i.length=f:i=null);else{let k={instancePath:r+"/id",schemaPath:"#/properties/id/oneOf",keyword:"oneOf",params:{passingSchemas:d}};return i===null?i=[k]:i.push(k),
s++,ee.errors=i,!1}var n=l===s}else var n=!0;if(n){if(e.method!==void 0){let l=s;if(typeof e.method!="string")return ee.errors=[{instancePath:r+"/method",schemaPath:"\
#/properties/method/type",keyword:"type",params:{type:"string"}}],!1;var n=l===s}else var n=!0;if(n){if(e.params!==void 0){let f=s;P(e.params,{instancePath:r+"/\
params",parentData:e,parentDataProperty:"params",rootData:p})||(i=i===null?P.errors:i.concat(P.errors),s=i.length);var n=f===s}else var n=!0;if(n){if(e.result!==
void 0){let m=s;P(e.result,{instancePath:r+"/result",parentData:e,parentDataProperty:"result",rootData:p})||(i=i===null?P.errors:i.concat(P.errors),s=i.length);
var n=m===s}else var n=!0;if(n)if(e.error!==void 0){let m=s;P(e.error,{instancePath:r+"/error",parentData:e,parentDataProperty:"error",rootData:p})||(i=i===null?
P.errors:i.concat(P.errors),s=i.length);var n=m===s}else var n=!0}}}}}else return ee.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"ob\
ject"}}],!1;return ee.errors=i,s===0}function L(e,{instancePath:r="",parentData:t,parentDataProperty:o,rootData:p=e}={}){let i=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){if(e.toolsListChanged!==
void 0){let a=s;if(typeof e.toolsListChanged!="boolean")return L.errors=[{instancePath:r+"/toolsListChanged",schemaPath:"#/properties/toolsListChanged/type",keyword:"\
type",params:{type:"boolean"}}],!1;var n=a===s}else var n=!0;if(n){if(e.promptsListChanged!==void 0){let y=s;if(typeof e.promptsListChanged!="boolean")return L.
errors=[{instancePath:r+"/promptsListChanged",schemaPath:"#/properties/promptsListChanged/type",keyword:"type",params:{type:"boolean"}}],!1;var n=y===s}else var n=!0;
if(n)if(e.resourcesListChanged!==void 0){let y=s;if(typeof e.resourcesListChanged!="boolean")return L.errors=[{instancePath:r+"/resourcesListChanged",schemaPath:"\
#/properties/resourcesListChanged/type",keyword:"type",params:{type:"boolean"}}],!1;var n=y===s}else var n=!0}}else return L.errors=[{instancePath:r,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return L.errors=i,s===0}var Or=ir;function ir(e,{instancePath:r="",parentData:t,parentDataProperty:o,rootData:p=e}={}){let i=null,s=0;return typeof e!="string"&&!(typeof e=="number"&&isFinite(
e))?(ir.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:Tr.type}}],!1):(ir.errors=i,s===0)}var nr=G;function G(e,{instancePath:r="",parentData:t,parentDataProperty:o,rootData:p=e}={}){let i=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){if(e._meta!==
void 0){let a=s;P(e._meta,{instancePath:r+"/_meta",parentData:e,parentDataProperty:"_meta",rootData:p})||(i=i===null?P.errors:i.concat(P.errors),s=i.length);var n=a===
s}else var n=!0;if(n){if(e.name!==void 0){let y=s;if(typeof e.name!="string")return G.errors=[{instancePath:r+"/name",schemaPath:"#/properties/name/type",keyword:"\
type",params:{type:"string"}}],!1;var n=y===s}else var n=!0;if(n){if(e.arguments!==void 0){let c=s;P(e.arguments,{instancePath:r+"/arguments",parentData:e,parentDataProperty:"\
arguments",rootData:p})||(i=i===null?P.errors:i.concat(P.errors),s=i.length);var n=c===s}else var n=!0;if(n){if(e.uri!==void 0){let u=s;if(typeof e.uri!="string")
return G.errors=[{instancePath:r+"/uri",schemaPath:"#/properties/uri/type",keyword:"type",params:{type:"string"}}],!1;var n=u===s}else var n=!0;if(n){if(e.ref!==
void 0){let l=s;O(e.ref,{instancePath:r+"/ref",parentData:e,parentDataProperty:"ref",rootData:p})||(i=i===null?O.errors:i.concat(O.errors),s=i.length);var n=l===
s}else var n=!0;if(n){if(e.argument!==void 0){let f=s;P(e.argument,{instancePath:r+"/argument",parentData:e,parentDataProperty:"argument",rootData:p})||(i=i===null?
P.errors:i.concat(P.errors),s=i.length);var n=f===s}else var n=!0;if(n){if(e.context!==void 0){let m=s;P(e.context,{instancePath:r+"/context",parentData:e,parentDataProperty:"\
context",rootData:p})||(i=i===null?P.errors:i.concat(P.errors),s=i.length);var n=m===s}else var n=!0;if(n){if(e.protocolVersion!==void 0){let d=s;if(typeof e.protocolVersion!=
"string")return G.errors=[{instancePath:r+"/protocolVersion",schemaPath:"#/properties/protocolVersion/type",keyword:"type",params:{type:"string"}}],!1;var n=d===
s}else var n=!0;if(n){if(e.notifications!==void 0){let h=s;L(e.notifications,{instancePath:r+"/notifications",parentData:e,parentDataProperty:"notifications",rootData:p})||
(i=i===null?L.errors:i.concat(L.errors),s=i.length);var n=h===s}else var n=!0;if(n){if(e.requestId!==void 0){let v=s;V(e.requestId,{instancePath:r+"/requestId",
parentData:e,parentDataProperty:"requestId",rootData:p})||(i=i===null?V.errors:i.concat(V.errors),s=i.length);var n=v===s}else var n=!0;if(n)if(e.cursor!==void 0){
let v=s;if(typeof e.cursor!="string")return G.errors=[{instancePath:r+"/cursor",schemaPath:"#/properties/cursor/type",keyword:"type",params:{type:"string"}}],!1;
var n=v===s}else var n=!0}}}}}}}}}}else return G.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return G.errors=i,s===0}var Vt=/^[a-z][a-z0-9+.-]*:\/\/(?:[a-z0-9*._-]+|\[[0-9a-f:.]+\])(?::\d{1,5})?$/i;function pr(e){let r=e.map(t=>{let o=t.trim().replace(/\/$/,"");if(!Vt.test(o))
throw new TypeError(`craft-embed: ${JSON.stringify(t)} is not an origin pattern. Write scheme://host[:port], with * in the host only.`);return new RegExp(`^${o.
replace(/[.+[\]]/g,"\\$&").replaceAll("*","[a-z0-9.-]+")}$`,"i")});return t=>r.some(o=>o.test(t))}var Rr="_embed/config.json",Ut=1e4;function Mr(e){let r=pr(e);return async t=>r(t)}function Cr(){let e=Ir();return async r=>(await e)(r)?!0:(e=Ir(),(await e)(r))}
async function Ir(){try{let e=await fetch(Rr,{cache:"no-store",signal:AbortSignal.timeout(Ut)});if(!e.ok)throw new Error(`the server answered ${e.status}`);let r=await e.
json();if(!Er(r))throw new Error("it needs `origins`, a list of strings, and `files`, a boolean");return pr(r.origins)}catch(e){return console.error(`craft-embe\
d: no parent is allowed, because ${Rr} cannot be used. ${String(e)}`),()=>!1}}var Ht=/^[\w.-]{1,128}$/,Ae=class{#e=new Map;#r;constructor(r){this.#r=r}add(r,t){let{name:o}=r,p=this.#e.has(o)?"the name is taken":Wt(r);if(p)throw new DOMException(
`craft-embed: cannot register ${JSON.stringify(o)}: ${p}.`,"InvalidStateError");t?.throwIfAborted();let{title:i,description:s,annotations:n}=r,a=Vr({name:o,title:i,
description:s,inputSchema:{type:"object",...r.inputSchema},annotations:n});this.#e.set(o,{tool:r,listing:a}),t?.addEventListener("abort",()=>{this.#e.delete(o),
this.#r()}),this.#r()}find(r){return this.#e.get(r)?.tool}list(){return Array.from(this.#e.values(),r=>r.listing)}};function Wt({name:e,description:r,inputSchema:t={},
execute:o}){if(typeof e!="string"||!Ht.test(e))return"a name is 1 to 128 letters, digits, _, - or .";if(typeof r!="string"||!r.trim())return"the description is \
empty";if(typeof o!="function")return"execute is not a function";if(typeof t!="object"||t&&"type"in t&&t.type!=="object")return"inputSchema must describe an obj\
ect"}async function Lr(e,r,t){let o;try{o=await e.execute(r,t)}catch(p){return Nr(Fr(p))}try{return zt(o)}catch(p){return Nr(`${e.name} ran, but its result cann\
ot be sent as JSON: ${Fr(p)}`)}}function zt(e){if(e===void 0)return{content:[]};if(typeof e=="object"&&e&&"content"in e&&Array.isArray(e.content))return Vr(e);let r=typeof e==
"string"?e:JSON.stringify(e);if(r===void 0)throw new TypeError(`it is a ${typeof e}`);return{content:[{type:"text",text:r}]}}function Nr(e){return{content:[{type:"\
text",text:e}],isError:!0}}function Fr(e){let r=typeof e=="object"&&e&&"message"in e?e.message:e;return typeof r=="string"&&r||"The tool failed without a messag\
e."}function Vr(e){return JSON.parse(JSON.stringify(e))}var Wr="2025-11-25",Gt=["2025-03-26","2025-06-18",Wr],Ur=-32600,Bt=-32601,Hr=-32602,De=class{tools=new Ae(()=>this.#l());#e=new Map;#r;#t;#s=!1;#o;constructor(r,t){
this.#r=r,this.#t=t}receive(r){if(!$r(r)){"id"in r&&Or(r.id)&&this.#y(r.id,Ur,"Not a JSON-RPC 2.0 request.");return}let{id:t,method:o,params:p={}}=r;o!==void 0&&
(t==null?o==="notifications/cancelled"&&nr(p)&&p.requestId!==void 0&&this.#a(p.requestId):nr(p)?this.#i(t,o,p):this.#y(t,Hr,`A parameter of ${o} has the wrong t\
ype.`))}#i(r,t,o){switch(t){case"initialize":return this.#p({id:r,result:this.#n(o)});case"ping":return this.#p({id:r,result:{}});case"tools/list":return this.#p(
{id:r,result:{tools:this.tools.list()}});case"tools/call":return void this.#c(r,o);default:return this.#y(r,Bt,`Method not found: ${t}`)}}#n({protocolVersion:r}){
for(let i of this.#e.keys())this.#a(i);this.#s=!0;let{app:t,title:o,instructions:p}=this.#r;return{protocolVersion:Gt.find(i=>i===r)??Wr,capabilities:{tools:{listChanged:!0}},
serverInfo:{name:t,title:o,version:"1"},...p&&{instructions:p}}}async#c(r,{name:t="",arguments:o={},_meta:p}){let i=this.tools.find(t);if(!i)return this.#y(r,Hr,
`Unknown tool: ${JSON.stringify(t)}`);if(this.#e.has(r))return this.#y(r,Ur,`Request ${r} is already running.`);let s=new AbortController;this.#e.set(r,s);let n=()=>this.#e.
get(r)===s,a=p?.progressToken,y=await Lr(i,o,{signal:s.signal,progress:(c,u,l)=>{if(a===void 0||!n()||!Number.isFinite(c))return;let f={progressToken:a,progress:c};
Number.isFinite(u)&&(f.total=u),typeof l=="string"&&(f.message=l),this.#p({method:"notifications/progress",params:f})}});n()&&(this.#e.delete(r),this.#p({id:r,result:y}))}#a(r){
let t=this.#e.get(r);this.#e.delete(r),t?.abort()}#l(){this.#s&&(this.#o??=window.setTimeout(()=>{this.#o=void 0,this.#p({method:"notifications/tools/list_chang\
ed"})}))}#y(r,t,o){this.#p({id:r,error:{code:t,message:o}})}#p(r){this.#t({jsonrpc:"2.0",...r})}};var Xt={state:"unsupported",error:"This page serves its tools in direct mode, which the panel does not offer. Update the editor extension."};function zr(e){let{
app:r,title:t,origins:o,relay:p=!1}=e;if(typeof r!="string"||!/^[a-z0-9-]+$/.test(r)||r==="craft")throw new TypeError(`craft-embed: app is ${JSON.stringify(r)}.\
 Use a-z, 0-9 and -, and not "craft".`);if(typeof t!="string"||!t)throw new TypeError("craft-embed: title must be a non-empty string.");if(o!==void 0&&!Array.isArray(
o))throw new TypeError("craft-embed: origins must be an array.");let i=o&&Mr(o),s=new De(e,m=>c({type:"craft-embed:mcp",message:m})),n=new Set,a={state:"off"},y;
function c(m){y&&window.parent.postMessage(m,y.origin)}function u({state:m,mcp:d=null,expires:h=null,error:v}){return{type:"craft-embed:session",app:r,title:t,state:m,
mcp:d,expires:h,direct:!p,...v&&{error:v}}}function l(m,d){y={origin:m,hello:d};for(let v of n)try{v(d)}catch(w){reportError(w)}let h=d.direct?{state:"on"}:Xt;c(
u(p?a:h))}function f(){let m=i??Cr(),d;async function h(v){let w=await m(v),k=d;if(d=void 0,w&&k)return l(v,k);let T={type:"craft-embed:refused",app:r,origin:v};
window.parent.postMessage(T,v==="null"?"*":v)}window.addEventListener("message",({source:v,origin:w,data:k})=>{if(v===window.parent)if(Sr(k)){if(w===y?.origin)return l(
w,k);let T=d!==void 0;d=k,T||h(w)}else!p&&w===y?.origin&&y.hello.direct&&jr(k)&&s.receive(k.message)})}return window.parent!==window&&f(),{async registerTool(m,{
signal:d}={}){if(p)throw new DOMException("craft-embed: a relay page's tools come from its relay.","InvalidStateError");s.tools.add(m,d)},report(m){if(!p)throw new TypeError(
"craft-embed: report is for pages that set `relay`.");if(!qr(u(m)))throw new TypeError("craft-embed: in a report, state, mcp and error are strings, and expires \
is a number.");a={...m},c(u(a))},onHello(m){return n.add(m),y&&m(y.hello),()=>{n.delete(m)}}}}var b={x:0,y:0,width:800,height:600},se="#1f2430",j=1e4,Ee=64,ce=5e3,Se=["rect","ellipse","triangle","polygon","star"],U={figure:{fill:"#3b82f6",stroke:"none",strokeWidth:3},
outline:{fill:"none",stroke:se,strokeWidth:3},text:{fill:se,stroke:"none",strokeWidth:1}},fe=240,me=32;function oe(e){return e==="text"?"text":e==="line"||e==="\
path"?"outline":"figure"}function B(e){return oe(e.shape)==="outline"}function je(e,r,t){return{shape:"line",...t,segments:[["M",e],["L",r]]}}function g(e){return Math.
round(e*100)/100}function ie(e,r,t){return Math.min(Math.max(e,r),t)}function ue(e){return e.replace(/\r\n?/g,`
`).replace(/[^\P{Cc}\n\t]|[\p{Cs}\uFFFE\uFFFF]/gu,"")}var Jt=/^(?:#[\da-f]+|[a-z]+|(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch))\([\w .,%/+-]*\))$/i,Yt=/^(?:currentcolor|inherit|initial|unset|revert)$/i;
function de(e){return typeof e!="string"||e.length>64?!1:e==="none"||Jt.test(e)&&!Yt.test(e)&&CSS.supports("color",e)}function qe(e){let r=new WeakMap;return t=>{
let o=r.get(t)??e(t);return r.set(t,o),o}}var ar=1,Zt={M:1,L:1,C:3,Z:0},ne=qe(e=>JSON.stringify(e));function Gr({lastId:e,shapes:r}){return`{"version":${ar},"lastId":${e},"shapes":[${r.map(ne).join(",")}\
]}`}function Br(e){try{let{version:r,lastId:t,shapes:o}=JSON.parse(e);if(r>ar)return"was made by a newer version of Sketch";if(r===ar&&Number.isSafeInteger(t)&&
Array.isArray(o)&&o.every(i=>Kt(i,t))&&new Set(o.map(i=>i.id)).size===o.length)return{lastId:t,shapes:o}}catch{}return"is damaged"}function Kt(e,r){let{id:t,shape:o,
fill:p,stroke:i,strokeWidth:s,x:n,y:a,width:y,height:c,sides:u=3,segments:l,text:f,fontSize:m}=e;if(typeof t!="string"||!/^s\d+$/.test(t)||Number(t.slice(1))>r||
!de(p)||!de(i)||!$e(s))return!1;if(o==="text")return typeof f=="string"&&$e(n,a,m);if(o==="line"||o==="path")return Array.isArray(l)&&l[0]?.[0]==="M"&&l.every(Qt);
let d=typeof u=="number"&&u>=3&&u<=Ee;return Se.some(h=>h===o)&&$e(n,a,y,c)&&d}function Qt([e,...r]){return r.length===Zt[e]&&r.every(t=>Array.isArray(t)&&t.length===
2&&$e(...t))}function $e(...e){return e.every(Number.isFinite)}var es=100,Te=class{#e;#r=[];#t=0;#s=[];#o=[];#i=[];get shapes(){return this.#r}get key(){return this.#e?.key}get problem(){return this.#e?.problem}get canUndo(){
return this.#s.length>0}get canRedo(){return this.#o.length>0}onChange(r){this.#i.push(r)}open(r){let t=r.read();this.#e=r,this.#r=t?.shapes??[],this.#t=t?.lastId??
0,this.#s=[],this.#o=[],this.#l()}refresh(){if(!this.#e)throw new Error("The workspace's drawing is not loaded yet.");let r=this.problem,t=this.#e.read();if(t){
let o=new Map(this.#r.map(p=>[ne(p),p]));this.#t=Math.max(this.#t,t.lastId),this.#c(t.shapes.map(p=>o.get(ne(p))??p))}(t||r!==this.problem)&&this.#l()}edit(r){this.
refresh(),this.#c(r(this.#r))&&this.#a()}add(r){let t=[];return this.edit(o=>{if(o.length+r.length>j)throw new RangeError(`A drawing holds at most ${j} shapes. \
Delete some first.`);return t=r.map(p=>({...p,id:`s${++this.#t}`})),[...o,...t]}),t}undo(){return this.refresh(),this.#n(this.#s,this.#o)}redo(){return this.refresh(),
this.#n(this.#o,this.#s)}#n(r,t){let o=r.pop();return o?(t.push(this.#r),this.#r=o,this.#a(),!0):!1}#c(r){let t=this.#r,o=(p,i)=>ne(p)===ne(t[i]);return r.length===
t.length&&r.every(o)?!1:(this.#s.push(t)>es&&this.#s.shift(),this.#o=[],this.#r=r,!0)}#a(){this.#e?.write({lastId:this.#t,shapes:this.#r}),this.#l()}#l(){for(let r of this.#i)
r()}};var Oe=class{key;#e=null;#r;#t;constructor(r){this.key=r===void 0?"craft-sketch:default":`craft-sketch:workspace:${r}`}get problem(){return this.#r??this.#t}read(){
let r;try{r=localStorage.getItem(this.key)}catch{this.#r="Changes are not saved: the browser blocks storage for this page.";return}if(r===this.#e)return;this.#e=
r;let t=r===null?void 0:Br(r);if(typeof t=="string"){this.#r=`Changes are not saved: the stored drawing ${t}, and is left untouched.`;return}return this.#r=void 0,
t&&(this.#t=void 0),t}write(r){if(this.#r)return;let t=Gr(r);try{localStorage.setItem(this.key,t),this.#e=t,this.#t=void 0}catch(o){let p=o instanceof DOMException&&
o.name==="QuotaExceededError";this.#t=`Changes are not saved: the browser's storage ${p?"is full":"refused them"}.`}}};var Re=["front","forward","backward","back"];function E(e,r){return t=>t.map(o=>e.has(o.id)?r(o):o)}function H(e){return r=>r.filter(t=>!e.has(t.id))}function Ie(e,r){
return t=>{if(r==="backward")return Xr(t,e);if(r==="forward")return Xr(t.toReversed(),e).toReversed();let o=t.filter(i=>e.has(i.id)),p=H(e)(t);return r==="front"?
[...p,...o]:[...o,...p]}}function Xr(e,r){let t=[];for(let o of e){let p=t.at(-1);p&&r.has(o.id)&&!r.has(p.id)?t.splice(-1,0,o):t.push(o)}return t}var he="Inter, Helvetica, Arial, sans-serif";var Jr=document.createElement("canvas").getContext("2d");function Me({x:e,y:r,text:t,fontSize:o}){Jr.font=`${o}px ${he}`;let p=t.split(`
`).map(i=>Jr.measureText(i).width);return{x:e,y:r,width:Math.max(...p),height:p.length*o*1.25}}var lr=[4,1e3],Yr=16,rs=.382,M=qe(e=>{if(e.shape==="text")return Me(e);if(B(e))return X(ts(e.segments));let{x:r,y:t,width:o,height:p}=e;return{x:r,y:t,width:o,height:p}});
function X(e){let[r,t,o,p]=[1/0,1/0,-1/0,-1/0];for(let[i,s]of e)r=Math.min(r,i),t=Math.min(t,s),o=Math.max(o,i),p=Math.max(p,s);return{x:r,y:t,width:o-r,height:p-
t}}function J(e){return X(e.flatMap(r=>yr(M(r))))}function yr({x:e,y:r,width:t,height:o}){return[[e,r],[e+t,r+o]]}function q({x:e,y:r,width:t,height:o}){return[
e+t/2,r+o/2]}function Ce(e,[r,t]){return r>=e.x&&r<=e.x+e.width&&t>=e.y&&t<=e.y+e.height}function $(e,r){return Math.hypot(r[0]-e[0],r[1]-e[1])}function ve(e,r,t){
let o=r.width?t.width/r.width:1,p=r.height?t.height/r.height:1,i=([y,c])=>[g(t.x+(y-r.x)*o),g(t.y+(c-r.y)*p)];if(B(e))return{...e,segments:ge(e.segments,i)};let s=M(
e),[n,a]=i([s.x,s.y]);if(e.shape==="text"){let y=Math.abs(o-1)>Math.abs(p-1)?o:p;return{...e,x:n,y:a,fontSize:g(ie(e.fontSize*y,...lr))}}return{...e,x:n,y:a,width:g(
s.width*o),height:g(s.height*p)}}function W(e,r,t){return ve(e,b,{...b,x:r,y:t})}function Y(e,[r,t]){let[o,p]=q(M(e));return W(e,r-o,t-p)}function ge(e,r){return e.
map(([t,...o])=>[t,...o.map(r)])}function Zr(e){let r=Kr(e),t=X(r);return r.map(([o,p])=>[g(e.x+(o-t.x)/t.width*e.width),g(e.y+(p-t.y)/t.height*e.height)])}function Ne(e){
if(e.shape==="rect"||e.shape==="ellipse")return 1;let{width:r,height:t}=X(Kr(e));return r/t}function Kr({shape:e,sides:r}){let t=e==="star"?2*(r??5):e==="triang\
le"?3:r??6;return Array.from({length:t},(o,p)=>{let i=2*Math.PI*p/t,s=e==="star"&&p%2?rs:1;return[s*Math.sin(i),-s*Math.cos(i)]})}function ts(e){let r=[],t=[0,0];
for(let[o,p=t,i,s]of e){if(o==="M"&&(t=p),!i||!s){r.push(p);continue}let n=r.at(-1)??t;for(let a=1;a<=Yr;a++){let y=a/Yr,c=1-y,u=l=>c**3*n[l]+3*c*y*(c*p[l]+y*i[l])+
y**3*s[l];r.push([u(0),u(1)])}}return r}var ss={M:2,L:2,H:1,V:1,C:6,S:4,Q:4,T:2,A:7,Z:0},os=/[\s,]*([MLHVCSQTAZ])/iy,is=/[\s,]*([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)/iy,ns=/[\s,]*([01])/y;function Qr(e){
return e.map(([r,...t])=>r+t.join(" ")).join("")}function Fe(e,{smooth:r=!1,closed:t=!1}){let o=e.length,p=n=>e[t?(n+o)%o:Math.min(Math.max(n,0),o-1)],i=(n,a)=>{
let[y,c,u]=[p(n),p(n-a),p(n+a)];return[y[0]+(u[0]-c[0])/6,y[1]+(u[1]-c[1])/6]},s=[["M",p(0)]];for(let n=1;n<o+Number(t&&r);n++)s.push(r?["C",i(n-1,1),i(n,-1),p(
n)]:["L",p(n)]);return t&&s.push(["Z"]),rt(s)}function et(e){let r=[],t=[0,0],o=t,p=t,i="";for(let[s,n]of ps(e.trim())){let a=s.toUpperCase(),[y,c]=s===a?[0,0]:
t,u=m=>[y+n[m],c+n[m+1]],l=m=>m.test(i)?cr(p,t,2):t,f=u(n.length-2);if(a==="H"&&(f=[y+n[0],t[1]]),a==="V"&&(f=[t[0],c+n[0]]),a==="M")r.push(["M",o=f]);else if(a===
"Z")r.push(["Z"]),f=o;else if(a==="C"||a==="S"){let m=a==="C"?u(0):l(/[CS]/);p=u(n.length-4),r.push(["C",m,p,f])}else a==="Q"||a==="T"?(p=a==="Q"?u(0):l(/[QT]/),
r.push(["C",cr(t,p,2/3),cr(f,p,2/3),f])):a==="A"?r.push(...as(t,f,n)):r.push(["L",f]);t=f,i=a}if(r.length<2)throw new Error("it draws nothing");return rt(r)}function*ps(e){
let r=0,t=i=>{i.lastIndex=r;let s=i.exec(e);return s&&(r=i.lastIndex),s?.[1]},o=i=>{throw new Error(`expected ${i} at character ${r+1}`)};/^m/i.test(e)||o("M");
let p;for(;r<e.length;){let i=t(os)??p??o("a command"),s=i.toUpperCase(),n=Array.from({length:ss[s]},(a,y)=>{let c=s==="A"&&(y===3||y===4);return Number(t(c?ns:
is)??o(c?"0 or 1":"a number"))});yield[i,n],p=s==="Z"?void 0:i.replace("M","L").replace("m","l")}}function as(e,r,[t=0,o=0,p=0,i,s]){let[n,a]=[Math.abs(t),Math.
abs(o)],[y,c]=[Math.cos(p*Math.PI/180),Math.sin(p*Math.PI/180)],[u,l]=[(r[0]-e[0])/2,(r[1]-e[1])/2];if(!n||!a||!u&&!l)return[["L",r]];let[f,m]=[(y*u+c*l)/n,(y*l-
c*u)/a],d=Math.hypot(f,m),h=Math.max(1,d),v=(i===s?-1:1)*Math.sqrt(h**2-d**2)/d,[w,k]=[-m*v,f*v],T=Math.atan2(-m-k,-f-w),Pr=2*Math.asin(d/h),x=(i?2*Math.PI-Pr:Pr)*
(s?1:-1),tr=Math.max(1,Math.ceil(Math.abs(x)/(Math.PI/2))||1),_r=4/3*Math.tan(x/tr/4),sr=(xr,Q)=>{let xe=T+x*xr/tr,Ar=n*(w+h*(Math.cos(xe)-Q*Math.sin(xe))),Dr=a*
(k+h*(Math.sin(xe)+Q*Math.cos(xe)));return[e[0]+u+y*Ar-c*Dr,e[1]+l+c*Ar+y*Dr]};return Array.from({length:tr},(xr,Q)=>["C",sr(Q,_r),sr(Q+1,-_r),sr(Q+1,0)])}function cr(e,r,t){
return[e[0]+(r[0]-e[0])*t,e[1]+(r[1]-e[1])*t]}function rt(e){return ge(e,([r,t])=>[g(r),g(t)])}var ls=.98;function S(e,r){return tt(document.createElementNS("http://www.w3.org/2000/svg",e),r)}function tt(e,r){for(let[t,o]of Object.entries(r))e.setAttribute(
t,String(typeof o=="number"?g(o):o));return e}function Ve(e){let{fill:r,stroke:t,strokeWidth:o}=e,p={stroke:t,"stroke-width":o,"stroke-linecap":"round","stroke-\
linejoin":"round"};return tt(ys(e),{fill:r,...t!=="none"&&p})}function ys(e){if(e.shape==="text")return cs(e);if(B(e))return S("path",{d:Qr(e.segments)});let{x:r,
y:t,width:o,height:p}=e;if(e.shape==="rect")return S("rect",{x:r,y:t,width:o,height:p});if(e.shape!=="ellipse")return S("polygon",{points:Zr(e).join(" ")});let[
i,s]=q(e);return S("ellipse",{cx:i,cy:s,rx:o/2,ry:p/2})}function cs({x:e,y:r,text:t,fontSize:o}){let p=S("text",{"font-family":he,"font-size":o});return p.setAttributeNS(
"http://www.w3.org/XML/1998/namespace","xml:space","preserve"),t.split(`
`).forEach((i,s)=>{let n=S("tspan",{x:e,y:r+o*(ls+s*1.25)});n.textContent=i,p.append(n)}),p}function we(e,r="none"){let{width:t,height:o}=b,p=S("svg",{viewBox:`\
0 0 ${t} ${o}`,width:t,height:o});r!=="none"&&p.append(`
`,S("rect",{width:t,height:o,fill:r}));for(let i of e)p.append(`
`,Ve(i));return p.append(`
`),new XMLSerializer().serializeToString(p)}function fr(e){return`data:image/svg+xml;charset=utf-8,${encodeURIComponent(e)}`}async function st(e,r){let t=new Image;
await new Promise((p,i)=>{t.addEventListener("load",p),t.addEventListener("error",()=>i(new Error("The browser could not render the drawing as an image."))),t.src=
fr(e)});let o=document.createElement("canvas");return o.width=b.width*r,o.height=b.height*r,o.getContext("2d").drawImage(t,0,0,o.width,o.height),o.toDataURL("im\
age/png").replace(/^.*?,/,"")}var C=1e5,ot=5e3,it=1e5;function nt(e){let r=Object.keys(e).filter(o=>e[o]?.isRequired);return{type:"object",properties:Object.fromEntries(Object.entries(e).map(
([o,{schema:p}])=>[o,p])),...r.length>0&&{required:r}}}function pt(e,r){let t=Object.keys(r).find(p=>!Object.hasOwn(e,p));if(t!==void 0)throw new Error(`Unknown\
 argument ${Ue(t)}. This tool takes: ${Object.keys(e).join(", ")||"none"}.`);let o={};for(let[p,{isRequired:i,read:s}]of Object.entries(e)){let n=r[p]??void 0;if(!(n===
void 0&&!i))try{o[p]=s(n)}catch(a){let y=n===void 0?"it is missing":`got ${Ue(n)}`;throw new Error(`"${p}" must be ${a.message}; ${y}.`,{cause:a})}}return o}function Ue(e){
let r=JSON.stringify(e);return r.length>60?`${ue(r.slice(0,60))}\u2026`:r}function He(e){return{...e,isRequired:!0}}function Z(e,r,t){return{schema:e,read(o){if(!t(
o))throw new Error(r);return o}}}function We(e,r,t){return typeof e=="number"&&e>=r&&e<=t}function at(e){return Array.isArray(e)&&e.length===2&&e.every(r=>We(r,
-C,C))}function D(e,r=-C,t=C){let{schema:o,read:p}=Z({type:"number",description:e},`a number from ${r} to ${t}`,i=>We(i,r,t));return{schema:o,read:i=>g(p(i))}}function be(e,r,t){
return Z({type:"integer",description:e,minimum:r,maximum:t},`a whole number from ${r} to ${t}`,o=>Number.isInteger(o)&&We(o,r,t))}function mr(e){return Z({type:"\
boolean",description:e},"true or false",r=>typeof r=="boolean")}function ze(e,r){return Z({type:"string",description:e,enum:r},`one of ${r.join(", ")}`,t=>r.includes(
t))}function Ge(e){return Z({type:"string",description:e},'a CSS colour such as gold, #ffd700 or rgb(255 215 0), or "none"',de)}function Be(e){return Z({type:"s\
tring",description:e},`a string of 1 to ${ce} characters, not blank, with no control characters but \\n and \\t`,r=>typeof r=="string"&&r.length<=ce&&!!r.trim()&&
ue(r)===r)}function lt(e){return Z({type:"array",description:e,items:{type:"array",items:{type:"number"}}},`2 to ${ot} [x, y] pairs of numbers within \xB1${C}`,
r=>Array.isArray(r)&&We(r.length,2,ot)&&r.every(at))}function yt(e){return{schema:{type:"string",description:e},read(r){try{if(typeof r!="string")throw new Error(
"a string");if(r.length>it)throw new Error(`at most ${it} characters`);let t=et(r);if(!t.every(([,...o])=>o.every(at)))throw new Error(`coordinates within \xB1${C}`);
return t}catch(t){throw new Error(`SVG path data (${t.message})`,{cause:t})}}}}var Xe={x:D("Left edge"),y:D("Top edge"),cx:D("Centre, instead of x"),cy:D("Centre, instead of y")},ur={width:D("Width",1,C),height:D("Height",1,C)},Je={x1:D("L\
ine start"),y1:D("Line start"),x2:D("Line end"),y2:D("Line end")},dr={sides:be("A polygon's sides (6) or a star's points (5)",3,Ee)},fs={sides:["polygon","star"],
text:["text"],fontSize:["text"],...Object.fromEntries(Object.keys(Je).map(e=>[e,["line"]]))};function hr(e,r){for(let t of Object.keys(r)){let o=fs[t];if(o&&!o.
includes(e))throw new Error(`"${t}" applies to ${o.join(" and ")}, not to ${e}.`)}}function ct(e,r,t,o){let p=Ne({shape:e,sides:r}),i=t.width??(t.height?t.height*
p:fe),s=t.height??i/p;return Y({shape:e,...o,x:0,y:0,width:i,height:s,...r&&{sides:r}},q(b))}function ft({width:e,height:r},t){return Y(je([0,0],[e??(r?0:fe),r??
0],t),q(b))}function vr(e,r){let t=ut(e);if(!t)return e;let{x1:o=t.x1,y1:p=t.y1,x2:i=t.x2,y2:s=t.y2}=r;return{...e,segments:[["M",[o,p]],["L",[i,s]]]}}function mt(e,{
width:r,height:t}){let o=M(e);return ve(e,o,{...o,width:r??o.width,height:t??o.height})}function ke(e,{x:r,y:t,cx:o,cy:p}){if(r!==void 0&&o!==void 0)throw new Error(
'Give "x" or "cx", not both.');if(t!==void 0&&p!==void 0)throw new Error('Give "y" or "cy", not both.');let i=M(e),s=o===void 0?r??i.x:o-i.width/2,n=p===void 0?
t??i.y:p-i.height/2;return W(e,s-i.x,n-i.y)}function Ye(e){let r=Object.fromEntries(Object.entries(M(e)).map(([p,i])=>[p,g(i)])),{id:t,...o}=e;return{id:t,...o,
segments:void 0,...r,...ut(e)}}function ut(e){if(e.shape!=="line")return;let[r,t]=e.segments.map(o=>o[1]);return r&&t&&{x1:r[0],y1:r[1],x2:t[0],y2:t[1]}}var bt=`The canvas is a white page of ${b.width} x ${b.height}; (0, 0) is its top left and y grows downwards. x and y are the top left of a shape's box; give cx\
 and cy to place its centre instead. Colours are CSS colours or "none". Later shapes cover earlier ones. A person may be editing too, and shares the undo histor\
y. Check your work with screenshot.`,Pe={fill:Ge('CSS colour or "none"'),stroke:Ge('Outline colour or "none"'),strokeWidth:D("Outline width",0,200)},dt={id:He(Be(
"From list_shapes, or the result that made the shape"))},ht={fontSize:D(`Text size (${me})`,...lr)},vt=200,gt=2;function kt(e,r){function t(n,{description:a,fields:y,
readOnly:c,run:u}){e.registerTool({name:n,description:a,inputSchema:nt(y),annotations:{readOnlyHint:c??!1,openWorldHint:!1},execute(l){return r.refresh(),u(pt(y,
l))}})}function o(n){return{...n,warning:r.problem&&`${r.problem} Use export to keep the drawing.`}}function p(n){return o(Ye(r.add([n])[0]))}function i(n){let a=r.
shapes.find(y=>y.id===n);if(!a)throw new Error(`"id" names no shape: got ${Ue(n)}. Call list_shapes for the current ids.`);return a}function s(n){if(!r[n]())throw new Error(
`There is nothing to ${n}.`);return o({total:r.shapes.length})}t("draw_shape",{description:"Draw a shape and return its id and box. With no size or position it \
is large and centred.",fields:{shape:He(ze("What to draw",[...Se,"line"])),...Xe,...ur,...Pe,...dr,...Je},run(n){let{shape:a,sides:y}=n;hr(a,n);let c=gr(U[oe(a)],
n);if(a!=="line")return p(ke(ct(a,y,n,c),n));let u={...c,fill:"none",stroke:n.stroke??n.fill??c.stroke};return p(ke(vr(ft(n,u),n),n))}}),t("draw_path",{description:"\
Draw any outline, from points or from SVG path data, and return its id and box.",fields:{points:lt("[[x, y], ...]"),smooth:mr("Curve through the points"),closed:mr(
"Join the end to the start"),d:yt("SVG path data, instead of points"),...Pe},run(n){if(!n.points==!n.d)throw new Error('Give exactly one of "points" and "d".');
if(n.d&&n.smooth)throw new Error('"smooth" applies to "points", not to "d".');let a=n.d??Fe(n.points,n);return n.closed&&a.at(-1)?.[0]!=="Z"&&a.push(["Z"]),p({shape:"\
path",...gr(U.outline,n),segments:a})}}),t("add_text",{description:"Add text and return its id and box. With no position it is centred. fill is its colour.",fields:{
text:He(Be("The text; \\n starts a line")),...Xe,...ht,...Pe},run(n){let{fontSize:a=me}=n,y={shape:"text",...gr(U.text,n),x:0,y:0,text:n.text,fontSize:a};return p(
ke(Y(y,q(b)),n))}}),t("list_shapes",{description:"List the shapes from back to front, with their ids, boxes and styles.",fields:{offset:be("Shapes to skip",0,j),
limit:be(`Most to list (${vt})`,1,j)},readOnly:!0,run({offset:n=0,limit:a=vt}){let y=r.shapes.length,c=n+a,u=r.shapes.slice(n,c).map(Ye);return o({total:y,shapes:u,
nextOffset:c<y?c:void 0})}}),t("update_shape",{description:"Move, resize, restyle or reorder a shape, or change its text. What is not given stays as it is.",fields:{
...dt,...Xe,...ur,...Pe,...dr,...Je,text:Be("New text"),...ht,order:ze("Where to move it in the stack",Re)},run(n){let a=i(n.id);hr(a.shape,n);let y=Object.entries(
n).filter(([f])=>f in Pe||["sides","text","fontSize"].includes(f)),c=ke(mt(vr({...a,...Object.fromEntries(y)},n),n),n),u=new Set([a.id]),l=E(u,()=>c);return r.edit(
f=>l(n.order?Ie(u,n.order)(f):f)),o(Ye(c))}}),t("delete_shape",{description:"Delete one shape.",fields:dt,run({id:n}){return r.edit(H(new Set([i(n).id]))),o({deleted:1,
total:r.shapes.length})}}),t("clear",{description:"Delete every shape. undo brings them back.",fields:{},run(){let n=r.shapes.length;return r.edit(()=>[]),o({deleted:n,
total:0})}}),t("undo",{description:"Undo the last change, whoever made it.",fields:{},run:()=>s("undo")}),t("redo",{description:"Redo the last undone change.",fields:{},
run:()=>s("redo")}),t("export",{description:`Return the drawing as SVG text, or as a PNG image at ${gt} times the canvas size.`,fields:{format:ze("svg if not gi\
ven",["svg","png"]),background:Ge("Transparent if not given")},readOnly:!0,run({format:n,background:a}){let y=we(r.shapes,a);return n==="png"?wt(y,gt):y}}),t("s\
creenshot",{description:"See the canvas as a PNG image, one pixel to a unit.",fields:{},readOnly:!0,run:()=>wt(we(r.shapes,"white"),1)})}function gr(e,r){let{fill:t=e.
fill,stroke:o=e.stroke,strokeWidth:p=e.strokeWidth}=r;return{fill:t,stroke:o,strokeWidth:p}}async function wt(e,r){return{content:[{type:"image",mimeType:"image\
/png",data:await st(e,r)}]}}function _(e){return document.querySelector(`#${e}`)}function Ze(e,r){for(let[t,o]of Object.entries(r))e.style.setProperty(t,`${o}px`)}var Pt=2;function pe(e){let[r]=e;if(!r)return[];let t=new Set(e.map(s=>s.id));if(e.length===1&&r.shape==="line")return r.segments.map(([,s=[0,0]])=>({at:s,cursor:"\
crosshair",drag(n,a){let y=c=>c===s?[g(s[0]+n),g(s[1]+a)]:c;return E(t,c=>B(c)?{...c,segments:ge(r.segments,y)}:c)}}));let o=J(e),p=e.some(s=>s.shape==="text"),
i=(s,n)=>({at:[o.x+s*o.width,o.y+n*o.height],cursor:s===n?"nwse-resize":"nesw-resize",drag(a,y,c){let u=Math.max(Pt,o.width+(s?a:-a)),l=Math.max(Pt,o.height+(n?
y:-y));if(c||p){let d=(u+l)/(o.width+o.height||1);[u,l]=[o.width*d,o.height*d]}let f=s?o.x:o.x+o.width-u,m=n?o.y:o.y+o.height-l;return E(t,d=>ve(d,o,{x:f,y:m,width:u,
height:l}))}});return[i(0,0),i(1,0),i(0,1),i(1,1)]}var _t=12,Ke=class{#e=_("canvas");#r=_("shapes");#t=new WeakMap;#s=new WeakMap;#o=[];render(r,t){let{x:o,y:p,width:i,height:s}=t.boxToStage(b);Ze(this.#e,{left:o,
top:p,width:i,height:s}),this.#i(r.shown);let{draft:n,marquee:a}=r.preview;_("draft").replaceChildren(...n?[Ve(n)]:[]);let{selected:y}=r,c=pe(y).map(u=>{let[l,f]=t.
toStage(u.at);return S("circle",{class:"handle",cx:l,cy:f,r:5})});c.length>2&&c.unshift(S("rect",{class:"selection",...t.boxToStage(J(y))})),a&&c.push(S("rect",
{class:"marquee",...t.boxToStage(a)})),_("overlay").replaceChildren(...c)}shapeNear([r,t],o){for(let p=0;p<=o;p+=2)for(let i=0;i<(p?_t:1);i++){let s=2*Math.PI*i/
_t,a=document.elementFromPoint(r+p*Math.cos(s),t+p*Math.sin(s))?.closest("#shapes > *");if(a)return this.#s.get(a)}}#i(r){let t=this.#o;this.#o=r;let o=Math.min(
r.length,t.length),p=0;for(;p<o&&r[p]===t[p];)p++;let i=0;for(;p+i<o&&r.at(-1-i)===t.at(-1-i);)i++;let s=new Set(r.slice(p,r.length-i));for(let a of t.slice(p,t.
length-i))s.has(a)||this.#t.get(a)?.remove();let n=p?this.#n(r[p-1]).nextSibling:this.#r.firstChild;for(let a of s){let y=this.#n(a);y===n?n=y.nextSibling:this.#r.
insertBefore(y,n)}}#n(r){let t=this.#t.get(r);return t||(t=Ve(r),t.setAttribute("data-id",r.id),this.#t.set(r,t),this.#s.set(t,r)),t}};function xt(e,r,t){let{mode:o}=r;if(o==="select")return ms(e,r,t);if(o==="path")return us(e,r);let p=()=>wr(e.at,r,t);return o==="text"?{drag:()=>({}),tap:p}:{drag:(i,s)=>({
draft:At(o,e.at,i,s,r)}),tap:p}}function wr(e,r,t){let{mode:o}=r;o==="text"?t.startAt(e):o!=="select"&&o!=="path"&&r.add([Y(At(o,[0,0],[fe/2,0],!0,r),e)])}function br({
at:e,reach:r},t){let{selected:o}=t,p=pe(o).toSorted((n,a)=>$(n.at,e)-$(a.at,e))[0];if(!p)return;let i=J(o),s=Ce(i,e)?Math.min(r,Math.hypot(i.width,i.height)/4):
r;return $(p.at,e)<=s?p:void 0}function ms(e,r,t){let{at:o,shape:p,shift:i}=e,s=br(e,r);if(s)return{drag:(c,u)=>({edit:s.drag(c[0]-o[0],c[1]-o[1],u)})};let n=r.
selected,a=i?n:[],y=p!==void 0&&r.selection.has(p.id);return!p&&(i||!Ce(J(n),o))?(r.select(a),{drag(c){let u=X([o,c]),l=f=>yr(M(f)).every(m=>Ce(u,m));return r.select(
[...a,...r.drawing.shapes.filter(l)]),{marquee:u}}}):(p&&!y&&r.select([...a,p]),{drag:c=>({edit:E(r.selection,u=>W(u,c[0]-o[0],c[1]-o[1]))}),tap(){if(!p)r.select(
[]);else if(y)i?r.select(n.filter(c=>c.id!==p.id)):p.shape==="text"&&n.length===1?t.start(p):r.select([p]);else return}})}function us({at:e,reach:r},t){let o=[e],
p=i=>({shape:"path",...t.style,segments:Fe(i===o.at(-1)&&o.length>1?o:[...o,i],{smooth:!0})});return{drag(i){return $(o.at(-1),i)>r/3&&o.push(i),{draft:p(i)}},tap:()=>t.
add([p(e)])}}function At(e,r,t,o,{style:p}){let[i,s]=[t[0]-r[0],t[1]-r[1]];if(o&&e==="line"){let f=Math.round(Math.atan2(s,i)/(Math.PI/4))*Math.PI/4;[i,s]=[Math.
cos(f)*$(r,t),Math.sin(f)*$(r,t)]}else if(o&&e!=="line"){let f=Math.max(Math.abs(i),Math.abs(s));[i,s]=[f*(Math.sign(i)||1),f/Ne({shape:e})*(Math.sign(s)||1)]}let n=[
g(r[0]),g(r[1])],a=[g(r[0]+i),g(r[1]+s)];if(e==="line")return je(n,a,p);let{x:y,y:c,width:u,height:l}=X([n,a]);return{shape:e,...p,x:y,y:c,width:Math.max(1,g(u)),
height:Math.max(1,g(l))}}var Dt=1.25,Et=16,ds={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]};function St(e,r,t,o){let{drawing:p}=e,i=_("stage"),s={undo:()=>p.undo(),
redo:()=>p.redo(),delete:()=>e.apply(H(e.selection)),duplicate:()=>e.add(e.selected.map(l=>W(l,Et,Et))),zoomIn:()=>r.zoomBy(Dt),zoomOut:()=>r.zoomBy(1/Dt),fit:()=>r.
fit(),download(){let l={href:fr(we(p.shapes)),download:"sketch.svg"};Object.assign(document.createElement("a"),l).click()},...Object.fromEntries(Re.map(l=>[l,()=>e.
apply(Ie(e.selection,l))]))},n={escape:()=>e.setMode("select"),"control+a":()=>e.select(p.shapes),".":()=>a(1),",":()=>a(-1)};for(let l of document.querySelectorAll(
"[data-command], [data-mode]")){let{command:f,mode:m}=l.dataset,d=l.getAttribute("aria-keyshortcuts")?.split(" ")??[];l.title=l.getAttribute("aria-label")+(d[0]?
` (${d[0].replace("Control","Ctrl")})`:"");for(let h of d)n[h.toLowerCase()]=()=>l.click();l.addEventListener("click",()=>{t.finish(),f?s[f]?.():e.setMode(m),(m||
l.disabled)&&i.focus({preventScroll:!0})})}function a(l){let{shapes:f}=p,m=f.findIndex(h=>e.selection.has(h.id)),d=f.at(m<0?Math.min(l,0):(m+l)%f.length);e.select(
d?[d]:[])}function y(){let[l,f]=e.selected;l?.shape==="text"&&!f?t.start(l):wr(r.centre,e,t)}function c([l,f],{shiftKey:m,altKey:d}){let[h,v]=m?[l*10,f*10]:[l,f],
w=pe(e.selected).at(-1);w?d?e.apply(w.drag(h,v,!1)):e.apply(E(e.selection,k=>W(k,h,v))):r.panBy(l*40,f*40)}function u(l){let{key:f,target:m}=l,d=ds[f];if(d)return m instanceof
HTMLInputElement?void 0:()=>c(d,l);if(f==="Enter")return m===i||m===document.body?y:void 0;let h=/^[a-z]$/i.test(f);if(l.altKey&&h)return;let v=l.ctrlKey&&!l.altKey||
l.metaKey?"control+":"";return n[v+(l.shiftKey&&h?"shift+":"")+f.toLowerCase()]}document.addEventListener("keydown",l=>{if(!p.key||l.target instanceof HTMLTextAreaElement)
return;let f=u(l);f&&(l.preventDefault(),o(),f())})}var Qe=class{drawing;mode="select";selection=new Set;preview={};#e={...U};#r=[];constructor(r){this.drawing=r,r.onChange(()=>this.changed())}get shown(){return this.
preview.edit?.(this.drawing.shapes)??this.drawing.shapes}get selected(){return this.selection.size>0?this.shown.filter(r=>this.selection.has(r.id)):[]}get isFull(){
return this.drawing.shapes.length>=j}get style(){let{fill:r,stroke:t,strokeWidth:o}=this.selected[0]??this.#e[this.#t];return{fill:r,stroke:t,strokeWidth:o}}get#t(){
return this.selected[0]?oe(this.selected[0].shape):oe(this.mode==="select"?"rect":this.mode)}onChange(r){this.#r.push(r)}changed(){for(let r of this.#r)r()}setMode(r){
this.mode=r,this.select([])}select(r){this.selection=new Set(r.map(t=>t.id)),r.length>0&&(this.mode="select"),this.changed()}show(r){this.preview=r,this.changed()}apply(r){
this.show({}),this.drawing.edit(r)}add(r){this.show({});let t=this.drawing.add(r.slice(0,Math.max(0,j-this.drawing.shapes.length)));this.mode!=="path"&&this.select(
t)}restyle(r,t){this.#e[this.#t]={...this.#e[this.#t],...r};let o=E(this.selection,p=>({...p,...r}));t?this.apply(o):this.show({edit:o})}};var hs={None:"none",White:"white",Black:se,Red:"#ef4444",Gold:"gold",Green:"#22b573",Blue:U.figure.fill,Purple:"#a855f7"};function qt(e){let r=[jt(e,"fill"),jt(
e,"stroke")],t=_("width");return $t(t,o=>e.restyle({strokeWidth:t.valueAsNumber},o)),()=>{let{style:o}=e;for(let p of r)p();t.valueAsNumber=o.strokeWidth,_("wid\
th-value").textContent=String(o.strokeWidth)}}function jt(e,r){let t=_(r).querySelector("input"),o=t.parentElement;$t(t,i=>e.restyle({[r]:t.value},i));let p=Object.
entries(hs).map(([i,s])=>{let n=Object.assign(document.createElement("button"),{className:"swatch",title:i,value:s});return n.setAttribute("aria-label",`${i} ${r}`),
n.style.setProperty("--colour",s),n.addEventListener("click",()=>e.restyle({[r]:s},!0)),n});return o.before(...p),()=>{let i=e.style[r];for(let n of p)n.setAttribute(
"aria-pressed",String(n.value===i));let s=p.every(n=>n.value!==i);o.classList.toggle("chosen",s),o.style.setProperty("--colour",s?i:null),/^#[\da-f]{6}$/i.test(
i)&&(t.value=i)}}function $t(e,r){e.addEventListener("input",()=>r(!1)),e.addEventListener("change",()=>r(!0))}var Ot={reach:10,slop:3},vs={reach:22,slop:6},gs=4;function Rt(e,r,t,o){let p=_("stage"),i=new Map,s;function n(){s&&e.show({}),s=void 0}function a(l){if(l.target instanceof
HTMLTextAreaElement||l.button>1)return;l.preventDefault();let f=o.isActive;p.focus({preventScroll:!0}),p.setPointerCapture(l.pointerId);let m=kr(l);if(i.set(l.pointerId,
m),n(),i.size>1||l.button!==0||f)return;let{reach:d}=Tt(l),h=e.mode==="select"?t.shapeNear(m,d/2):void 0,v={at:r.fromClient(m),shift:l.shiftKey,reach:d/r.scale,
shape:h};s={gesture:xt(v,e,o),from:m,hasMoved:!1}}function y(l){let f=kr(l),m=i.get(l.pointerId);if(!m){let h={at:r.fromClient(f),reach:Ot.reach/r.scale};p.style.
cursor=br(h,e)?.cursor??"";return}i.set(l.pointerId,f);let d=[...i].find(([h])=>h!==l.pointerId)?.[1];if(d){let h=v=>[(v[0]+d[0])/2,(v[1]+d[1])/2];r.zoomBy(Math.
max(1,$(f,d))/Math.max(1,$(m,d)),r.fromClient(h(m))),r.panBy((m[0]-f[0])/2,(m[1]-f[1])/2)}else l.buttons&gs?r.panBy(m[0]-f[0],m[1]-f[1]):s&&(s.hasMoved||=$(s.from,
f)>Tt(l).slop,s.hasMoved&&e.show(s.gesture.drag(r.fromClient(f),l.shiftKey)))}function c(l){if(i.delete(l.pointerId),!s)return;let{gesture:f,hasMoved:m}=s,{edit:d,
draft:h}=e.preview;n(),l.type==="pointerup"&&(h?e.add([h]):d?e.apply(d):(!m||e.mode==="text")&&f.tap?.())}function u(l){if(l.preventDefault(),l.ctrlKey||l.metaKey){
let f=Math.sign(l.deltaY)*Math.min(Math.abs(l.deltaY),25);r.zoomBy(Math.exp(-f/100),r.fromClient(kr(l)))}else r.panBy(l.deltaX,l.deltaY)}return p.addEventListener(
"pointerdown",a),p.addEventListener("pointermove",y),p.addEventListener("pointerup",c),p.addEventListener("pointercancel",c),p.addEventListener("lostpointercapt\
ure",c),p.addEventListener("wheel",u,{passive:!1}),n}function kr(e){return[e.clientX,e.clientY]}function Tt(e){return e.pointerType==="touch"?vs:Ot}var er=class{#e=_("typing");#r;#t;#s;constructor(r,t){this.#r=r,this.#t=t;let o=this.#e;o.maxLength=ce,o.style.fontFamily=he,o.style.lineHeight=String(1.25),o.addEventListener(
"input",()=>this.render()),o.addEventListener("blur",()=>this.finish()),o.addEventListener("keydown",p=>{p.isComposing||!(p.key==="Escape"||p.key==="Enter"&&!p.
shiftKey)||(p.preventDefault(),this.finish(),_("stage").focus())}),window.addEventListener("pagehide",()=>this.finish())}get isActive(){return this.#s!==void 0}startAt([
r,t]){let o=me,p=g(t-o*1.25/2);this.start({shape:"text",...this.#r.style,x:g(r),y:p,text:"",fontSize:o})}start(r){this.#s=r,this.#e.value=r.text,this.#e.style.color=
r.fill==="none"?se:r.fill,this.#r.show(r.id?{edit:H(new Set([r.id]))}:{}),this.#e.focus({preventScroll:!0}),this.#e.select()}finish(){let r=this.#s;if(!r)return;
this.#s=void 0;let t=this.#r,o=ue(this.#e.value).trimEnd(),p=new Set(r.id?[r.id]:[]);o===r.text?t.show({}):o?t.drawing.shapes.some(i=>p.has(i.id))?t.apply(E(p,i=>({
...i,text:o}))):t.add([{...r,text:o}]):t.apply(H(p))}render(){if(this.#e.hidden=!this.#s,!this.#s)return;let{x:r,y:t,width:o,height:p}=this.#t.boxToStage(Me({...this.#s,
text:this.#e.value})),i=this.#s.fontSize*this.#t.scale;Ze(this.#e,{left:r,top:t,width:o+i,height:p,"font-size":i})}};var ws=.04,bs=16,ks=.25,rr=class{#e;#r;#t=[b.width,b.height];#s=q(b);#o=1;constructor(r,t){this.#e=r,this.#r=t,new ResizeObserver(()=>{r.clientWidth&&r.clientHeight&&
(this.#t=[r.clientWidth,r.clientHeight]),t()}).observe(r)}get scale(){return this.#o*(1-2*ws)*Math.min(this.#t[0]/b.width,this.#t[1]/b.height)}get centre(){return this.#s}toStage([
r,t]){let[o,p]=this.#s;return[(r-o)*this.scale+this.#t[0]/2,(t-p)*this.scale+this.#t[1]/2]}boxToStage(r){let[t,o]=this.toStage([r.x,r.y]);return{x:t,y:o,width:r.
width*this.scale,height:r.height*this.scale}}fromClient([r,t]){let{left:o,top:p}=this.#e.getBoundingClientRect(),[i,s]=this.toStage([0,0]);return[(r-o-i)/this.scale,
(t-p-s)/this.scale]}zoomBy(r,t=this.#s){let o=this.#o;this.#o=ie(o*r,ks,bs);let p=o/this.#o;this.#i(t[0]+(this.#s[0]-t[0])*p,t[1]+(this.#s[1]-t[1])*p)}panBy(r,t){
this.#i(this.#s[0]+r/this.scale,this.#s[1]+t/this.scale)}fit(){this.#o=1,this.#i(...q(b))}#i(r,t){this.#s=[ie(r,0,b.width),ie(t,0,b.height)],this.#r()}};function It(e){let r=new Qe(e),t=new rr(_("stage"),()=>r.changed()),o=new Ke,p=new er(r,t),i=qt(r),s=Rt(r,t,o,p);St(r,t,p,s);let n=[...document.querySelectorAll(
"[data-command], [data-mode]")];function a(){let{selected:y,mode:c}=r,u={undo:e.canUndo,redo:e.canRedo};for(let l of n){let{command:f="",mode:m}=l.dataset;m?l.setAttribute(
"aria-pressed",String(m===c)):l.disabled=l.closest("#arrange")?y.length===0:u[f]===!1}_("app").inert=!e.key,_("stage").dataset.tool=c,_e("zoom",`${Math.round(t.
scale*100)}%`),_e("status",Ps(r)),_e("notice",_s(r)),_e("hint",xs(r))}return r.onChange(()=>{o.render(r,t),p.render(),i(),a()}),r.changed(),{settle(){p.finish(),
s(),r.select([])},showWorkspace:y=>_e("workspace",y)}}function _e(e,r){_(e).textContent!==r&&(_(e).textContent=r)}function Ps({selected:e,drawing:{shapes:r}}){let t=`${r.
length} ${r.length===1?"shape":"shapes"}`;return e.length>1?`${e.length} of ${t} selected`:e[0]?`Selected: ${e[0].shape} ${e[0].id}`:t}function _s({drawing:e,isFull:r}){
return e.problem?`${e.problem} Download the drawing to keep it.`:r?`The drawing is full: it holds at most ${j} shapes.`:""}function xs({drawing:e,mode:r}){return e.
key?e.shapes.length===0&&r==="select"?"Pick a tool and drag, or ask an agent to draw.":"":"Waiting for the panel to name its workspace\u2026"}var K=new Te,Mt=It(K),Nt=zr({app:"sketch",title:"Sketch",instructions:bt});kt(Nt,K);function Ct(e){let r=new Oe(e?.id);r.key!==K.key&&(Mt.settle(),K.open(r)),Mt.
showWorkspace(e?.name??"")}window.parent===window?Ct():Nt.onHello(e=>Ct(e.workspace));window.addEventListener("storage",({key:e})=>{K.key&&(e===null||e===K.key)&&
K.refresh()});})();
