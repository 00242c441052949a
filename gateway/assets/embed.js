"use strict";(()=>{function Y(r,{instancePath:t="",parentData:i,parentDataProperty:p,rootData:n=r}={}){let s=null,e=0;return r&&typeof r=="object"&&!Array.isArray(r)?(Y.errors=s,e===
0):(Y.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}function u(r,{instancePath:t="",parentData:i,parentDataProperty:p,rootData:n=r}={}){let s=null,e=0;return r&&typeof r=="object"&&!Array.isArray(r)?(u.errors=s,e===
0):(u.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}function L(r,{instancePath:t="",parentData:i,parentDataProperty:p,rootData:n=r}={}){return L.errors=null,!0}function N(r,{instancePath:t="",parentData:i,parentDataProperty:p,rootData:n=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.name!==
void 0&&typeof r.name!="string")return N.errors=[{instancePath:t+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1}else return N.
errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return N.errors=s,e===0}function $(r,{instancePath:t="",parentData:i,parentDataProperty:p,rootData:n=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
type===void 0&&(a="type"))return $.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(r.type!==void 0){let l=e;
if(typeof r.type!="string")return $.errors=[{instancePath:t+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;var o=l===e}else
var o=!0;if(o){if(r.name!==void 0){let y=e;if(typeof r.name!="string")return $.errors=[{instancePath:t+"/name",schemaPath:"#/properties/name/type",keyword:"type",
params:{type:"string"}}],!1;var o=y===e}else var o=!0;if(o)if(r.uri!==void 0){let y=e;if(typeof r.uri!="string")return $.errors=[{instancePath:t+"/uri",schemaPath:"\
#/properties/uri/type",keyword:"type",params:{type:"string"}}],!1;var o=y===e}else var o=!0}}else return $.errors=[{instancePath:t,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return $.errors=s,e===0}var vr=I;function I(r,{instancePath:t="",parentData:i,parentDataProperty:p,rootData:n=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let l;if(r.
origins===void 0&&(l="origins")||r.files===void 0&&(l="files"))return I.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:l}}],
!1;if(r.origins!==void 0){let y=r.origins,c=e;if(e===c)if(Array.isArray(y)){var o=!0;let v=y.length;for(let f=0;f<v;f++){let m=e;if(typeof y[f]!="string")return I.
errors=[{instancePath:t+"/origins/"+f,schemaPath:"#/properties/origins/items/type",keyword:"type",params:{type:"string"}}],!1;var o=m===e;if(!o)break}}else return I.
errors=[{instancePath:t+"/origins",schemaPath:"#/properties/origins/type",keyword:"type",params:{type:"array"}}],!1;var a=c===e}else var a=!0;if(a)if(r.files!==
void 0){let y=e;if(typeof r.files!="boolean")return I.errors=[{instancePath:t+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type:"boolean"}}],
!1;var a=y===e}else var a=!0}else return I.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return I.errors=s,e===0}var fr=V;function V(r,{instancePath:t="",parentData:i,parentDataProperty:p,rootData:n=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
type===void 0&&(a="type")||r.id===void 0&&(a="id")||r.ok===void 0&&(a="ok"))return V.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{
missingProperty:a}}],!1;if(r.type!==void 0){let l=e;if(r.type!=="craft-embed:files-reply")return V.errors=[{instancePath:t+"/type",schemaPath:"#/properties/type\
/const",keyword:"const",params:{allowedValue:"craft-embed:files-reply"}}],!1;var o=l===e}else var o=!0;if(o){if(r.id!==void 0){let y=e;if(typeof r.id!="string")
return V.errors=[{instancePath:t+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var o=y===e}else var o=!0;if(o){if(r.ok!==void 0){
let c=e;if(typeof r.ok!="boolean")return V.errors=[{instancePath:t+"/ok",schemaPath:"#/properties/ok/type",keyword:"type",params:{type:"boolean"}}],!1;var o=c===
e}else var o=!0;if(o){if(r.value!==void 0){let g=e;L(r.value,{instancePath:t+"/value",parentData:r,parentDataProperty:"value",rootData:n})||(s=s===null?L.errors:
s.concat(L.errors),e=s.length);var o=g===e}else var o=!0;if(o)if(r.error!==void 0){let g=e;if(typeof r.error!="string")return V.errors=[{instancePath:t+"/error",
schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],!1;var o=g===e}else var o=!0}}}}else return V.errors=[{instancePath:t,schemaPath:"#\
/type",keyword:"type",params:{type:"object"}}],!1;return V.errors=s,e===0}var mr=C;function O(r,{instancePath:t="",parentData:i,parentDataProperty:p,rootData:n=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
id===void 0&&(a="id")||r.name===void 0&&(a="name"))return O.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(r.
id!==void 0){let l=e;if(typeof r.id!="string")return O.errors=[{instancePath:t+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;
var o=l===e}else var o=!0;if(o)if(r.name!==void 0){let l=e;if(typeof r.name!="string")return O.errors=[{instancePath:t+"/name",schemaPath:"#/properties/name/typ\
e",keyword:"type",params:{type:"string"}}],!1;var o=l===e}else var o=!0}else return O.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"o\
bject"}}],!1;return O.errors=s,e===0}function E(r,{instancePath:t="",parentData:i,parentDataProperty:p,rootData:n=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
tab===void 0&&(a="tab")||r.mcp===void 0&&(a="mcp")||r.expires===void 0&&(a="expires"))return E.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",
params:{missingProperty:a}}],!1;if(r.tab!==void 0){let l=e;if(typeof r.tab!="string")return E.errors=[{instancePath:t+"/tab",schemaPath:"#/properties/tab/type",
keyword:"type",params:{type:"string"}}],!1;var o=l===e}else var o=!0;if(o){if(r.mcp!==void 0){let y=e;if(typeof r.mcp!="string")return E.errors=[{instancePath:t+
"/mcp",schemaPath:"#/properties/mcp/type",keyword:"type",params:{type:"string"}}],!1;var o=y===e}else var o=!0;if(o)if(r.expires!==void 0){let y=r.expires,c=e;if(!(typeof y==
"number"&&isFinite(y)))return E.errors=[{instancePath:t+"/expires",schemaPath:"#/properties/expires/type",keyword:"type",params:{type:"number"}}],!1;var o=c===e}else
var o=!0}}else return E.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return E.errors=s,e===0}function x(r,{instancePath:t="",parentData:i,parentDataProperty:p,rootData:n=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
label===void 0&&(a="label")||r.name===void 0&&(a="name")||r.readOnly===void 0&&(a="readOnly"))return x.errors=[{instancePath:t,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:a}}],!1;if(r.label!==void 0){let l=e;if(typeof r.label!="string")return x.errors=[{instancePath:t+"/label",schemaPath:"#/prope\
rties/label/type",keyword:"type",params:{type:"string"}}],!1;var o=l===e}else var o=!0;if(o){if(r.name!==void 0){let y=e;if(typeof r.name!="string")return x.errors=
[{instancePath:t+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var o=y===e}else var o=!0;if(o)if(r.readOnly!==void 0){let y=e;
if(typeof r.readOnly!="boolean")return x.errors=[{instancePath:t+"/readOnly",schemaPath:"#/properties/readOnly/type",keyword:"type",params:{type:"boolean"}}],!1;
var o=y===e}else var o=!0}}else return x.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return x.errors=s,e===0}function C(r,{
instancePath:t="",parentData:i,parentDataProperty:p,rootData:n=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let y;if(r.type===void 0&&
(y="type"))return C.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:y}}],!1;if(r.type!==void 0){let c=e;if(r.type!=="\
craft-embed:hello")return C.errors=[{instancePath:t+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:hello"}}],!1;
var o=c===e}else var o=!0;if(o){if(r.direct!==void 0){let g=e;if(typeof r.direct!="boolean")return C.errors=[{instancePath:t+"/direct",schemaPath:"#/properties/\
direct/type",keyword:"type",params:{type:"boolean"}}],!1;var o=g===e}else var o=!0;if(o){if(r.workspace!==void 0){let v=e;O(r.workspace,{instancePath:t+"/worksp\
ace",parentData:r,parentDataProperty:"workspace",rootData:n})||(s=s===null?O.errors:s.concat(O.errors),e=s.length);var o=v===e}else var o=!0;if(o){if(r.session!==
void 0){let f=r.session,m=e,d=e,k=!1,w=null,q=e;E(f,{instancePath:t+"/session",parentData:r,parentDataProperty:"session",rootData:n})||(s=s===null?E.errors:s.concat(
E.errors),e=s.length);var a=q===e;a&&(k=!0,w=0);let h=e;if(f!==null){let P={instancePath:t+"/session",schemaPath:"#/properties/session/oneOf/1/type",keyword:"ty\
pe",params:{type:"null"}};s===null?s=[P]:s.push(P),e++}var a=h===e;if(a&&k?(k=!1,w=[w,1]):a&&(k=!0,w=1),k)e=d,s!==null&&(d?s.length=d:s=null);else{let P={instancePath:t+
"/session",schemaPath:"#/properties/session/oneOf",keyword:"oneOf",params:{passingSchemas:w}};return s===null?s=[P]:s.push(P),e++,C.errors=s,!1}var o=m===e}else
var o=!0;if(o)if(r.files!==void 0){let f=r.files,m=e,d=e,k=!1,w=null,q=e;x(f,{instancePath:t+"/files",parentData:r,parentDataProperty:"files",rootData:n})||(s=s===
null?x.errors:s.concat(x.errors),e=s.length);var l=q===e;l&&(k=!0,w=0);let h=e;if(f!==null){let P={instancePath:t+"/files",schemaPath:"#/properties/files/oneOf/\
1/type",keyword:"type",params:{type:"null"}};s===null?s=[P]:s.push(P),e++}var l=h===e;if(l&&k?(k=!1,w=[w,1]):l&&(k=!0,w=1),k)e=d,s!==null&&(d?s.length=d:s=null);else{
let P={instancePath:t+"/files",schemaPath:"#/properties/files/oneOf",keyword:"oneOf",params:{passingSchemas:w}};return s===null?s=[P]:s.push(P),e++,C.errors=s,!1}
var o=m===e}else var o=!0}}}}else return C.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return C.errors=s,e===0}var ur=G;function G(r,{instancePath:t="",parentData:i,parentDataProperty:p,rootData:n=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
type===void 0&&(a="type")||r.message===void 0&&(a="message"))return G.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],
!1;if(r.type!==void 0){let l=e;if(r.type!=="craft-embed:mcp")return G.errors=[{instancePath:t+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{
allowedValue:"craft-embed:mcp"}}],!1;var o=l===e}else var o=!0;if(o)if(r.message!==void 0){let l=e;Y(r.message,{instancePath:t+"/message",parentData:r,parentDataProperty:"\
message",rootData:n})||(s=s===null?Y.errors:s.concat(Y.errors),e=s.length);var o=l===e}else var o=!0}else return G.errors=[{instancePath:t,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return G.errors=s,e===0}var dr=W;function R(r,{instancePath:t="",parentData:i,parentDataProperty:p,rootData:n=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
name===void 0&&(a="name")||r.bytes===void 0&&(a="bytes"))return R.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],
!1;if(r.name!==void 0){let l=e;if(typeof r.name!="string")return R.errors=[{instancePath:t+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"\
string"}}],!1;var o=l===e}else var o=!0;if(o){if(r.bytes!==void 0){let y=e;L(r.bytes,{instancePath:t+"/bytes",parentData:r,parentDataProperty:"bytes",rootData:n})||
(s=s===null?L.errors:s.concat(L.errors),e=s.length);var o=y===e}else var o=!0;if(o){if(r.path!==void 0){let c=e;if(typeof r.path!="string")return R.errors=[{instancePath:t+
"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type:"string"}}],!1;var o=c===e}else var o=!0;if(o)if(r.type!==void 0){let c=e;if(typeof r.type!=
"string")return R.errors=[{instancePath:t+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;var o=c===e}else var o=!0}}}else
return R.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return R.errors=s,e===0}function W(r,{instancePath:t="",parentData:i,
parentDataProperty:p,rootData:n=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let l;if(r.type===void 0&&(l="type")||r.files===void 0&&
(l="files"))return W.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:l}}],!1;if(r.type!==void 0){let y=e;if(r.type!==
"craft-embed:open-files")return W.errors=[{instancePath:t+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:open-fi\
les"}}],!1;var a=y===e}else var a=!0;if(a)if(r.files!==void 0){let y=r.files,c=e;if(e===c)if(Array.isArray(y)){var o=!0;let v=y.length;for(let f=0;f<v;f++){let m=e;
R(y[f],{instancePath:t+"/files/"+f,parentData:y,parentDataProperty:f,rootData:n})||(s=s===null?R.errors:s.concat(R.errors),e=s.length);var o=m===e;if(!o)break}}else
return W.errors=[{instancePath:t+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type:"array"}}],!1;var a=c===e}else var a=!0}else return W.
errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return W.errors=s,e===0}var hr=b,ir={type:"object",required:["type","app","title","state","mcp","expires"],properties:{type:{type:"string",enum:["craft-embed:session","craft-hub:sessio\
n"]},app:{type:"string"},title:{type:"string"},state:{$ref:"#/$defs/PageState"},mcp:{type:["string","null"]},expires:{type:["number","null"]},direct:{type:"bool\
ean"},files:{type:"boolean"},error:{type:"string",minLength:1}}};var Kr={type:"string",enum:["off","connecting","on","replaced","expired","unsupported"]};function B(r,{instancePath:t="",parentData:i,parentDataProperty:p,rootData:n=r}={}){
let s=null,e=0;return typeof r!="string"?(B.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):r==="off"||r==="connecting"||
r==="on"||r==="replaced"||r==="expired"||r==="unsupported"?(B.errors=s,e===0):(B.errors=[{instancePath:t,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:Kr.
enum}}],!1)}function Q(r,{instancePath:t="",parentData:i,parentDataProperty:p,rootData:n=r}={}){let s=null,e=0,o=e,a=!1,l=e;B(r,{instancePath:t,parentData:i,parentDataProperty:p,
rootData:n})||(s=s===null?B.errors:s.concat(B.errors),e=s.length);var y=l===e;if(a=a||y,!a){let c=e;if(typeof r!="string"){let v={instancePath:t,schemaPath:"#/a\
nyOf/1/type",keyword:"type",params:{type:"string"}};s===null?s=[v]:s.push(v),e++}var y=c===e;a=a||y}if(a)e=o,s!==null&&(o?s.length=o:s=null);else{let c={instancePath:t,
schemaPath:"#/anyOf",keyword:"anyOf",params:{}};return s===null?s=[c]:s.push(c),e++,Q.errors=s,!1}return Q.errors=s,e===0}function b(r,{instancePath:t="",parentData:i,
parentDataProperty:p,rootData:n=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.type===void 0&&(a="type")||r.app===void 0&&
(a="app")||r.title===void 0&&(a="title")||r.state===void 0&&(a="state")||r.mcp===void 0&&(a="mcp")||r.expires===void 0&&(a="expires"))return b.errors=[{instancePath:t,
schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(r.type!==void 0){let l=r.type,y=e;if(typeof l!="string")return b.errors=[{instancePath:t+
"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;if(!(l==="craft-embed:session"||l==="craft-hub:session"))return b.errors=
[{instancePath:t+"/type",schemaPath:"#/properties/type/enum",keyword:"enum",params:{allowedValues:ir.properties.type.enum}}],!1;var o=y===e}else var o=!0;if(o){
if(r.app!==void 0){let y=e;if(typeof r.app!="string")return b.errors=[{instancePath:t+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"str\
ing"}}],!1;var o=y===e}else var o=!0;if(o){if(r.title!==void 0){let c=e;if(typeof r.title!="string")return b.errors=[{instancePath:t+"/title",schemaPath:"#/prop\
erties/title/type",keyword:"type",params:{type:"string"}}],!1;var o=c===e}else var o=!0;if(o){if(r.state!==void 0){let g=e;Q(r.state,{instancePath:t+"/state",parentData:r,
parentDataProperty:"state",rootData:n})||(s=s===null?Q.errors:s.concat(Q.errors),e=s.length);var o=g===e}else var o=!0;if(o){if(r.mcp!==void 0){let v=r.mcp,f=e;
if(typeof v!="string"&&v!==null)return b.errors=[{instancePath:t+"/mcp",schemaPath:"#/properties/mcp/type",keyword:"type",params:{type:ir.properties.mcp.type}}],
!1;var o=f===e}else var o=!0;if(o){if(r.expires!==void 0){let f=r.expires,m=e;if(!(typeof f=="number"&&isFinite(f))&&f!==null)return b.errors=[{instancePath:t+"\
/expires",schemaPath:"#/properties/expires/type",keyword:"type",params:{type:ir.properties.expires.type}}],!1;var o=m===e}else var o=!0;if(o){if(r.direct!==void 0){
let m=e;if(typeof r.direct!="boolean")return b.errors=[{instancePath:t+"/direct",schemaPath:"#/properties/direct/type",keyword:"type",params:{type:"boolean"}}],
!1;var o=m===e}else var o=!0;if(o){if(r.files!==void 0){let d=e;if(typeof r.files!="boolean")return b.errors=[{instancePath:t+"/files",schemaPath:"#/properties/\
files/type",keyword:"type",params:{type:"boolean"}}],!1;var o=d===e}else var o=!0;if(o)if(r.error!==void 0){let d=r.error,k=e;if(e===k)if(typeof d=="string"){if(d.
length<1)return b.errors=[{instancePath:t+"/error",schemaPath:"#/properties/error/minLength",keyword:"minLength",params:{limit:1}}],!1}else return b.errors=[{instancePath:t+
"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],!1;var o=k===e}else var o=!0}}}}}}}}else return b.errors=[{instancePath:t,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return b.errors=s,e===0}var gr=z;var Mr={type:"string",enum:["2.0"]};function K(r,{instancePath:t="",parentData:i,parentDataProperty:p,rootData:n=r}={}){let s=null,e=0;return typeof r!="string"?
(K.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):r!=="2.0"?(K.errors=[{instancePath:t,schemaPath:"#/enum",keyword:"enu\
m",params:{allowedValues:Mr.enum}}],!1):(K.errors=s,e===0)}function j(r,{instancePath:t="",parentData:i,parentDataProperty:p,rootData:n=r}={}){let s=null,e=0,o=e,a=!1,l=e;if(typeof r!="string"){let c={instancePath:t,schemaPath:"\
#/anyOf/0/type",keyword:"type",params:{type:"string"}};s===null?s=[c]:s.push(c),e++}var y=l===e;if(a=a||y,!a){let c=e;if(!(typeof r=="number"&&isFinite(r))){let v={
instancePath:t,schemaPath:"#/anyOf/1/type",keyword:"type",params:{type:"number"}};s===null?s=[v]:s.push(v),e++}var y=c===e;a=a||y}if(a)e=o,s!==null&&(o?s.length=
o:s=null);else{let c={instancePath:t,schemaPath:"#/anyOf",keyword:"anyOf",params:{}};return s===null?s=[c]:s.push(c),e++,j.errors=s,!1}return j.errors=s,e===0}function z(r,{
instancePath:t="",parentData:i,parentDataProperty:p,rootData:n=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let l;if(r.jsonrpc===
void 0&&(l="jsonrpc"))return z.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:l}}],!1;if(r.jsonrpc!==void 0){let y=e;
K(r.jsonrpc,{instancePath:t+"/jsonrpc",parentData:r,parentDataProperty:"jsonrpc",rootData:n})||(s=s===null?K.errors:s.concat(K.errors),e=s.length);var o=y===e}else
var o=!0;if(o){if(r.id!==void 0){let c=r.id,g=e,v=e,f=!1,m=null,d=e;j(c,{instancePath:t+"/id",parentData:r,parentDataProperty:"id",rootData:n})||(s=s===null?j.errors:
s.concat(j.errors),e=s.length);var a=d===e;a&&(f=!0,m=0);let k=e;if(c!==null){let q={instancePath:t+"/id",schemaPath:"#/properties/id/oneOf/1/type",keyword:"typ\
e",params:{type:"null"}};s===null?s=[q]:s.push(q),e++}var a=k===e;if(a&&f?(f=!1,m=[m,1]):a&&(f=!0,m=1),f)e=v,s!==null&&(v?s.length=v:s=null);else{let q={instancePath:t+
"/id",schemaPath:"#/properties/id/oneOf",keyword:"oneOf",params:{passingSchemas:m}};return s===null?s=[q]:s.push(q),e++,z.errors=s,!1}var o=g===e}else var o=!0;
if(o){if(r.method!==void 0){let g=e;if(typeof r.method!="string")return z.errors=[{instancePath:t+"/method",schemaPath:"#/properties/method/type",keyword:"type",
params:{type:"string"}}],!1;var o=g===e}else var o=!0;if(o){if(r.params!==void 0){let v=e;u(r.params,{instancePath:t+"/params",parentData:r,parentDataProperty:"\
params",rootData:n})||(s=s===null?u.errors:s.concat(u.errors),e=s.length);var o=v===e}else var o=!0;if(o){if(r.result!==void 0){let f=e;u(r.result,{instancePath:t+
"/result",parentData:r,parentDataProperty:"result",rootData:n})||(s=s===null?u.errors:s.concat(u.errors),e=s.length);var o=f===e}else var o=!0;if(o)if(r.error!==
void 0){let f=e;u(r.error,{instancePath:t+"/error",parentData:r,parentDataProperty:"error",rootData:n})||(s=s===null?u.errors:s.concat(u.errors),e=s.length);var o=f===
e}else var o=!0}}}}}else return z.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return z.errors=s,e===0}function S(r,{instancePath:t="",parentData:i,parentDataProperty:p,rootData:n=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.toolsListChanged!==
void 0){let a=e;if(typeof r.toolsListChanged!="boolean")return S.errors=[{instancePath:t+"/toolsListChanged",schemaPath:"#/properties/toolsListChanged/type",keyword:"\
type",params:{type:"boolean"}}],!1;var o=a===e}else var o=!0;if(o){if(r.promptsListChanged!==void 0){let l=e;if(typeof r.promptsListChanged!="boolean")return S.
errors=[{instancePath:t+"/promptsListChanged",schemaPath:"#/properties/promptsListChanged/type",keyword:"type",params:{type:"boolean"}}],!1;var o=l===e}else var o=!0;
if(o)if(r.resourcesListChanged!==void 0){let l=e;if(typeof r.resourcesListChanged!="boolean")return S.errors=[{instancePath:t+"/resourcesListChanged",schemaPath:"\
#/properties/resourcesListChanged/type",keyword:"type",params:{type:"boolean"}}],!1;var o=l===e}else var o=!0}}else return S.errors=[{instancePath:t,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return S.errors=s,e===0}var kr=pr;function pr(r,{instancePath:t="",parentData:i,parentDataProperty:p,rootData:n=r}={}){let s=null,e=0,o=e,a=!1,l=e;if(typeof r!="string"){let c={instancePath:t,
schemaPath:"#/anyOf/0/type",keyword:"type",params:{type:"string"}};s===null?s=[c]:s.push(c),e++}var y=l===e;if(a=a||y,!a){let c=e;if(!(typeof r=="number"&&isFinite(
r))){let v={instancePath:t,schemaPath:"#/anyOf/1/type",keyword:"type",params:{type:"number"}};s===null?s=[v]:s.push(v),e++}var y=c===e;a=a||y}if(a)e=o,s!==null&&
(o?s.length=o:s=null);else{let c={instancePath:t,schemaPath:"#/anyOf",keyword:"anyOf",params:{}};return s===null?s=[c]:s.push(c),e++,pr.errors=s,!1}return pr.errors=
s,e===0}var wr=X;function X(r,{instancePath:t="",parentData:i,parentDataProperty:p,rootData:n=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.progressToken!==
void 0){let a=e;j(r.progressToken,{instancePath:t+"/progressToken",parentData:r,parentDataProperty:"progressToken",rootData:n})||(s=s===null?j.errors:s.concat(j.
errors),e=s.length);var o=a===e}else var o=!0;if(o){if(r["io.modelcontextprotocol/protocolVersion"]!==void 0){let l=e;if(typeof r["io.modelcontextprotocol/proto\
colVersion"]!="string")return X.errors=[{instancePath:t+"/io.modelcontextprotocol~1protocolVersion",schemaPath:"#/properties/io.modelcontextprotocol~1protocolVe\
rsion/type",keyword:"type",params:{type:"string"}}],!1;var o=l===e}else var o=!0;if(o){if(r["io.modelcontextprotocol/clientCapabilities"]!==void 0){let y=e;u(r["\
io.modelcontextprotocol/clientCapabilities"],{instancePath:t+"/io.modelcontextprotocol~1clientCapabilities",parentData:r,parentDataProperty:"io.modelcontextprot\
ocol/clientCapabilities",rootData:n})||(s=s===null?u.errors:s.concat(u.errors),e=s.length);var o=y===e}else var o=!0;if(o)if(r["io.modelcontextprotocol/clientIn\
fo"]!==void 0){let y=e;N(r["io.modelcontextprotocol/clientInfo"],{instancePath:t+"/io.modelcontextprotocol~1clientInfo",parentData:r,parentDataProperty:"io.mode\
lcontextprotocol/clientInfo",rootData:n})||(s=s===null?N.errors:s.concat(N.errors),e=s.length);var o=y===e}else var o=!0}}}else return X.errors=[{instancePath:t,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return X.errors=s,e===0}var nr=U;function U(r,{instancePath:t="",parentData:i,parentDataProperty:p,rootData:n=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r._meta!==
void 0){let a=e;u(r._meta,{instancePath:t+"/_meta",parentData:r,parentDataProperty:"_meta",rootData:n})||(s=s===null?u.errors:s.concat(u.errors),e=s.length);var o=a===
e}else var o=!0;if(o){if(r.name!==void 0){let l=e;if(typeof r.name!="string")return U.errors=[{instancePath:t+"/name",schemaPath:"#/properties/name/type",keyword:"\
type",params:{type:"string"}}],!1;var o=l===e}else var o=!0;if(o){if(r.arguments!==void 0){let y=e;u(r.arguments,{instancePath:t+"/arguments",parentData:r,parentDataProperty:"\
arguments",rootData:n})||(s=s===null?u.errors:s.concat(u.errors),e=s.length);var o=y===e}else var o=!0;if(o){if(r.uri!==void 0){let c=e;if(typeof r.uri!="string")
return U.errors=[{instancePath:t+"/uri",schemaPath:"#/properties/uri/type",keyword:"type",params:{type:"string"}}],!1;var o=c===e}else var o=!0;if(o){if(r.ref!==
void 0){let g=e;$(r.ref,{instancePath:t+"/ref",parentData:r,parentDataProperty:"ref",rootData:n})||(s=s===null?$.errors:s.concat($.errors),e=s.length);var o=g===
e}else var o=!0;if(o){if(r.argument!==void 0){let v=e;u(r.argument,{instancePath:t+"/argument",parentData:r,parentDataProperty:"argument",rootData:n})||(s=s===null?
u.errors:s.concat(u.errors),e=s.length);var o=v===e}else var o=!0;if(o){if(r.context!==void 0){let f=e;u(r.context,{instancePath:t+"/context",parentData:r,parentDataProperty:"\
context",rootData:n})||(s=s===null?u.errors:s.concat(u.errors),e=s.length);var o=f===e}else var o=!0;if(o){if(r.protocolVersion!==void 0){let m=e;if(typeof r.protocolVersion!=
"string")return U.errors=[{instancePath:t+"/protocolVersion",schemaPath:"#/properties/protocolVersion/type",keyword:"type",params:{type:"string"}}],!1;var o=m===
e}else var o=!0;if(o){if(r.clientInfo!==void 0){let d=e;N(r.clientInfo,{instancePath:t+"/clientInfo",parentData:r,parentDataProperty:"clientInfo",rootData:n})||
(s=s===null?N.errors:s.concat(N.errors),e=s.length);var o=d===e}else var o=!0;if(o){if(r.notifications!==void 0){let k=e;S(r.notifications,{instancePath:t+"/not\
ifications",parentData:r,parentDataProperty:"notifications",rootData:n})||(s=s===null?S.errors:s.concat(S.errors),e=s.length);var o=k===e}else var o=!0;if(o){if(r.
requestId!==void 0){let w=e;j(r.requestId,{instancePath:t+"/requestId",parentData:r,parentDataProperty:"requestId",rootData:n})||(s=s===null?j.errors:s.concat(j.
errors),e=s.length);var o=w===e}else var o=!0;if(o)if(r.cursor!==void 0){let w=e;if(typeof r.cursor!="string")return U.errors=[{instancePath:t+"/cursor",schemaPath:"\
#/properties/cursor/type",keyword:"type",params:{type:"string"}}],!1;var o=w===e}else var o=!0}}}}}}}}}}}else return U.errors=[{instancePath:t,schemaPath:"#/typ\
e",keyword:"type",params:{type:"object"}}],!1;return U.errors=s,e===0}var Jr={type:"string",enum:["put","list","read"]};function M(r,{instancePath:t="",parentData:i,parentDataProperty:p,rootData:n=r}={}){let s=null,e=0;return typeof r!=
"string"?(M.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):r==="put"||r==="list"||r==="read"?(M.errors=s,e===0):(M.errors=
[{instancePath:t,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:Jr.enum}}],!1)}var Pr=D;function D(r,{instancePath:t="",parentData:i,parentDataProperty:p,rootData:n=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
op===void 0&&(a="op"))return D.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(r.op!==void 0){let l=e;M(r.
op,{instancePath:t+"/op",parentData:r,parentDataProperty:"op",rootData:n})||(s=s===null?M.errors:s.concat(M.errors),e=s.length);var o=l===e}else var o=!0;if(o){
if(r.upload!==void 0){let y=e;if(typeof r.upload!="string")return D.errors=[{instancePath:t+"/upload",schemaPath:"#/properties/upload/type",keyword:"type",params:{
type:"string"}}],!1;var o=y===e}else var o=!0;if(o){if(r.name!==void 0){let c=e;if(typeof r.name!="string")return D.errors=[{instancePath:t+"/name",schemaPath:"\
#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var o=c===e}else var o=!0;if(o){if(r.data!==void 0){let g=e;if(typeof r.data!="string")return D.
errors=[{instancePath:t+"/data",schemaPath:"#/properties/data/type",keyword:"type",params:{type:"string"}}],!1;var o=g===e}else var o=!0;if(o){if(r.done!==void 0){
let v=e;if(typeof r.done!="boolean")return D.errors=[{instancePath:t+"/done",schemaPath:"#/properties/done/type",keyword:"type",params:{type:"boolean"}}],!1;var o=v===
e}else var o=!0;if(o){if(r.path!==void 0){let f=e;if(typeof r.path!="string")return D.errors=[{instancePath:t+"/path",schemaPath:"#/properties/path/type",keyword:"\
type",params:{type:"string"}}],!1;var o=f===e}else var o=!0;if(o){if(r.offset!==void 0){let m=r.offset,d=e;if(!(typeof m=="number"&&!(m%1)&&!isNaN(m)&&isFinite(
m)))return D.errors=[{instancePath:t+"/offset",schemaPath:"#/properties/offset/type",keyword:"type",params:{type:"integer"}}],!1;if(e===d&&typeof m=="number"&&isFinite(
m)&&(m<0||isNaN(m)))return D.errors=[{instancePath:t+"/offset",schemaPath:"#/properties/offset/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;
var o=d===e}else var o=!0;if(o)if(r.length!==void 0){let m=r.length,d=e;if(!(typeof m=="number"&&!(m%1)&&!isNaN(m)&&isFinite(m)))return D.errors=[{instancePath:t+
"/length",schemaPath:"#/properties/length/type",keyword:"type",params:{type:"integer"}}],!1;if(e===d&&typeof m=="number"&&isFinite(m)&&(m<0||isNaN(m)))return D.
errors=[{instancePath:t+"/length",schemaPath:"#/properties/length/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var o=d===e}else var o=!0}}}}}}}else
return D.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return D.errors=s,e===0}var Hr=/^[a-z][a-z0-9+.-]*:\/\/(?:[a-z0-9*._-]+|\[[0-9a-f:.]+\])(?::\d{1,5})?$/i;function ar(r){let t=r.map(i=>{let p=i.trim().replace(/\/$/,"");if(!Hr.test(p))
throw new TypeError(`craft-embed: ${JSON.stringify(i)} is not an origin pattern. Write scheme://host[:port], with * in the host only.`);return new RegExp(`^${p.
replace(/[.+[\]]/g,"\\$&").replaceAll("*","[a-z0-9.-]+")}$`,"i")});return i=>t.some(p=>p.test(i))}var Gr="_embed/config.json",Yr=1e4;function _r(r){let t=ar(r);return async i=>t(i)}function Dr(r=Gr,t){let i=br(r,t);return async p=>(await i)(p)?!0:(i=br(r,t),
(await i)(p))}async function br(r,t){try{let i=await fetch(r,{cache:"no-store",signal:AbortSignal.timeout(Yr)});if(!i.ok)throw new Error(`the server answered ${i.
status}`);let p=await i.json();if(!vr(p))throw new Error("it needs `origins`, a list of strings, and `files`, a boolean");return t?.(p.files),ar(p.origins)}catch(i){
return console.error(`craft-embed: no parent is allowed, because ${r} cannot be used. ${String(i)}`),()=>!1}}function Qr(r){return Array.from(r,t=>t.toString(16).padStart(2,"0")).join("")}function Ar(){return Qr(crypto.getRandomValues(new Uint8Array(16)))}function jr(r){return r instanceof Error?r.message:String(r)}function qr(r){if(r.toBase64)return r.toBase64();let t="";for(let i=0;i<r.length;i+=8192)t+=Reflect.apply(String.fromCharCode,void 0,r.subarray(i,i+8192));return btoa(
t)}function $r(r){if(Uint8Array.fromBase64)return Uint8Array.fromBase64(r);let t=atob(r),i=new Uint8Array(t.length);for(let p=0;p<i.length;p++)i[p]=t.charCodeAt(
p);return i}var Xr=32,Er=1<<30,Zr=4<<20,re=16<<20,Z=class{#r=new Map;#e;#t=0;constructor(t){this.#e=t}keep(t,i){let p=xr(t);if(!p)throw new TypeError("craft-embed: a kept f\
ile needs a name.");if(i.size>Er)throw new RangeError(`craft-embed: ${p} is over the limit of 1 GiB.`);this.#t=Math.max(Date.now(),this.#t+1),this.#r.delete(p),
this.#r.set(p,{blob:i,saved:new Date(this.#t).toISOString()});let[n,s]=[0,0];for(let[e,{blob:o}]of[...this.#r].toReversed())(++n>Xr||(s+=o.size)>Er)&&this.#r.delete(
e)}async list(){let t=await this.#e?.list()??[];return[...Array.from(this.#r,([i,{blob:p,saved:n}])=>({name:i,size:p.size,saved:n,from:"tab"})),...t]}async read(t,i=0,p=Zr){
let n=xr(t),s=this.#r.get(n)?.blob;if(!s){let o=(await this.#e?.list())?.findLast(a=>a.name===n);if(!o)throw new Error(`There is no saved file ${n}`);s=await this.#e.
read(o,i)}let e=await yr(s.slice(i,i+Math.min(p,re)));return{name:n,size:s.size,offset:i,data:qr(e)}}};function xr(r){return r.split(/[/\\]/).pop()}async function yr(r){
return new Uint8Array(await r.arrayBuffer())}var J=class{#r=new Set;add(t){return this.#r.add(t),()=>{this.#r.delete(t)}}tell(t){for(let i of this.#r)try{i(t)}catch(p){reportError(p)}}};var Rr=12e4,Nr="No workspace files are lent to this page.",rr=class{terms=null;listeners=new J;#r=new Map;#e;constructor(t){this.#e=t}setTerms(t){if(JSON.stringify(
t)!==JSON.stringify(this.terms)){if(this.terms=t,!t)for(let i of this.#r.values())i({ok:!1,error:Nr});this.listeners.tell(t)}}ask(t){return new Promise((i,p)=>{
if(!this.terms)throw new Error(Nr);let n=Ar();this.#e({type:"craft-embed:files",id:n,...t});let s=`The panel did not answer ${t.op} within ${Rr/1e3} s.`,e=setTimeout(
()=>this.#r.get(n)?.({ok:!1,error:s}),Rr);this.#r.set(n,({ok:o,value:a,error:l})=>{clearTimeout(e),this.#r.delete(n),o?i(a):p(new Error(l||`The panel refused ${t.
op}.`))})})}receive(t){this.#r.get(t.id)?.(t)}};var ee=16<<20,te=512<<20,se=3e5,oe=4,ie=256,er=class{#r=new Map;#e=[];add(t,i){if(this.#e.includes(t))throw new Error("The upload was dropped before its end. Se\
nd the file again");let p=this.#s(t)??{parts:[],size:0};try{let n=$r(i);if(n.length>ee)throw new Error("A part is over the limit of 16 MiB");if((p.size+=n.length)>
te)throw new Error("The file is over the limit of 512 MiB");p.parts.push(n)}catch(n){throw this.#t(t),n}return p.timer=setTimeout(()=>this.#t(t),se),this.#r.set(
t,p),this.#r.size>oe&&this.#t(this.#r.keys().next().value),p.size}finish(t){let{parts:i,size:p}=this.#s(t),n=new Uint8Array(p),s=0;for(let e of i)n.set(e,s),s+=
e.length;return n}#t(t){this.#s(t),this.#e=[...this.#e,t].slice(-ie)}#s(t){let i=this.#r.get(t);return clearTimeout(i?.timer),this.#r.delete(t),i}};var tr=class{api;lending;#r;#e;#t=new er;#s;constructor(t,i,p,n){let s=this.lending=new rr(i);this.#r=t,this.#e=new Z(n);let e=o=>{this.#s=o,p()};this.api={get lending(){
return s.terms},onLending(o){return o(s.terms),s.listeners.add(o)},list:async(o="")=>await s.ask({op:"list",path:o}),read:async o=>Vr(await s.ask({op:"read",path:o})),
write:async(o,a)=>{await s.ask({op:"write",path:o,bytes:await yr(Fr(a))})},mkdir:async o=>{await s.ask({op:"mkdir",path:o})},saveAs:async(o,a="")=>await s.ask({
op:"saveAs",name:o,near:a})||null,onOpen:o=>(e(o),()=>{this.#s===o&&e()}),keep:(o,a)=>this.#e.keep(o,Fr(a))}}get takesFiles(){return this.#s!==void 0}async receive(t){
if(fr(t))return this.lending.receive(t);if(dr(t))for(let i of t.files)try{await this.#s?.({...i,bytes:Vr(i.bytes),by:"person"})}catch(p){reportError(p)}}async transfer(t){
try{return{ok:!0,result:await this.#p(t)}}catch(i){return{ok:!1,error:jr(i)}}}async#p(t){if(!Pr(t))throw new Error("The request is not a valid put, list or read");
let{op:i,name:p,upload:n,data:s="",done:e,path:o,offset:a,length:l}=t;if(i==="list")return{app:this.#r,files:await this.#e.list()};if(!p)throw new Error(`${i} n\
eeds a name`);if(i==="read")return this.#e.read(p,a,l);if(!n)throw new Error("put needs an upload id");if(!this.#s)throw new Error("This page does not open file\
s");let y=this.#t.add(n,s);if(!e)return{received:y};let c=await this.#s({name:p,bytes:this.#t.finish(n),by:"agent",...o&&{path:o}}),g=typeof c=="object"?JSON.parse(
JSON.stringify(c)):c&&{result:String(c)};return{result:`Opened ${p}.`,...g,name:p,size:y}}};function Fr(r){if(typeof r=="string"||r instanceof Blob||r instanceof
ArrayBuffer||ArrayBuffer.isView(r))return new Blob([r]);throw new TypeError("craft-embed: a file's content is a Uint8Array, an ArrayBuffer, a Blob or a string.")}
function Vr(r){if(r instanceof Uint8Array)return r;throw new TypeError("craft-embed: the panel sent a file that is not a Uint8Array.")}var pe=/^[\w.-]{1,128}$/,sr=class{#r=new Map;#e;constructor(t){this.#e=t}add(t,i){let{name:p}=t,n=this.#r.has(p)?"the name is taken":ne(t);if(n)throw new DOMException(
`craft-embed: cannot register ${JSON.stringify(p)}: ${n}.`,"InvalidStateError");i?.throwIfAborted();let{title:s,description:e,annotations:o}=t,a=Tr({name:p,title:s,
description:e,inputSchema:{type:"object",...t.inputSchema},annotations:o});this.#r.set(p,{tool:t,listing:a}),i?.addEventListener("abort",()=>{this.#r.delete(p),
this.#e()}),this.#e()}find(t){return this.#r.get(t)?.tool}list(){return Array.from(this.#r.values(),t=>t.listing)}};function ne({name:r,description:t,inputSchema:i={},
execute:p}){if(typeof r!="string"||!pe.test(r))return"a name is 1 to 128 letters, digits, _, - or .";if(typeof t!="string"||!t.trim())return"the description is \
empty";if(typeof p!="function")return"execute is not a function";if(typeof i!="object"||i&&"type"in i&&i.type!=="object")return"inputSchema must describe an obj\
ect"}async function Sr(r,t,i){let p;try{p=await r.execute(t,i)}catch(n){return Cr(Or(n))}try{return ae(p)}catch(n){return Cr(`${r.name} ran, but its result cann\
ot be sent as JSON: ${Or(n)}`)}}function ae(r){if(r===void 0)return{content:[]};if(typeof r=="object"&&r&&"content"in r&&Array.isArray(r.content))return Tr(r);let t=typeof r==
"string"?r:JSON.stringify(r);if(t===void 0)throw new TypeError(`it is a ${typeof r}`);return{content:[{type:"text",text:t}]}}function Cr(r){return{content:[{type:"\
text",text:r}],isError:!0}}function Or(r){let t=typeof r=="object"&&r&&"message"in r?r.message:r;return typeof t=="string"&&t||"The tool failed without a messag\
e."}function Tr(r){return JSON.parse(JSON.stringify(r))}var Ur="2025-11-25",ye=["2025-03-26","2025-06-18",Ur],Ir=-32600,le=-32601,lr=-32602,or=class{tools=new sr(()=>this.#m());#r=new Map;#e=new Map;#t;#s;#p;#l=0;#a=!1;#n=!1;constructor(t,i,p={}){
this.#p=new Map(Object.entries(p)),this.#t=t,this.#s=i}receive(t){if(!gr(t)){"id"in t&&kr(t.id)&&this.#i(t.id,Ir,"Not a JSON-RPC 2.0 request.");return}let{id:i,
method:p,params:n={}}=t;if(p===void 0)return this.#e.get(i??"")?.(t);let s=this.#p.get(p);i==null?(p.startsWith("notifications/")&&s?.(n),p==="notifications/can\
celled"&&nr(n)&&n.requestId!==void 0&&this.#y(n.requestId)):s?s(n).then(e=>this.#u(i,e),e=>this.#i(i,lr,e.message)):nr(n)?this.#c(i,p,n):this.#i(i,lr,`A paramet\
er of ${p} has the wrong type.`)}request(t,i){let p=++this.#l;return new Promise((n,s)=>{this.#e.set(p,({result:e,error:o})=>{this.#e.delete(p),e?n(e):s(new Error(
o?.message??"The gateway was away. Try again."))}),this.#o({id:p,method:t,params:i})})}#c(t,i,p){switch(i){case"initialize":return this.#o({id:t,result:this.#v(
p)});case"ping":return this.#o({id:t,result:{}});case"tools/list":return this.#o({id:t,result:{tools:this.tools.list()}});case"tools/call":return void this.#f(t,
p);default:return this.#i(t,le,`Method not found: ${i}`)}}#v({protocolVersion:t}){for(let s of this.#r.keys())this.#y(s);for(let s of this.#e.values())s({});this.#a=
!0;let{app:i,title:p,instructions:n}=this.#t;return{protocolVersion:ye.find(s=>s===t)??Ur,capabilities:{tools:{listChanged:!0},...this.#p.has("resources/list")&&
{resources:{}}},serverInfo:{name:i,title:p,version:"1"},...n&&{instructions:n}}}async#f(t,{name:i="",arguments:p={},_meta:n}){let s=this.tools.find(i);if(!s)return this.#i(
t,lr,`Unknown tool: ${JSON.stringify(i)}`);if(this.#r.has(t))return this.#i(t,Ir,`Request ${t} is already running.`);let e=new AbortController;this.#r.set(t,e);
let o=()=>this.#r.get(t)===e,a=wr(n)?n.progressToken:void 0,l=await Sr(s,p,{signal:e.signal,progress:(y,c,g)=>{if(a===void 0||!o()||!Number.isFinite(y))return;let v={
progressToken:a,progress:y};Number.isFinite(c)&&(v.total=c),typeof g=="string"&&(v.message=g),this.#o({method:"notifications/progress",params:v})}});o()&&(this.#r.
delete(t),this.#o({id:t,result:l}))}#y(t){let i=this.#r.get(t);this.#r.delete(t),i?.abort()}#m(){!this.#a||this.#n||(this.#n=!0,setTimeout(()=>{this.#n=!1,this.#o(
{method:"notifications/tools/list_changed"})}))}#u(t,i){try{this.#o({id:t,result:i})}catch{this.#o({id:t,result:JSON.parse(JSON.stringify(i))})}}#i(t,i,p){this.#o(
{id:t,error:{code:i,message:p}})}#o(t){this.#s({jsonrpc:"2.0",...t})}};var ce={state:"unsupported",error:"This page serves its tools in direct mode, which the panel does not offer. Update the editor extension."},Lr=Symbol.for("craf\
t-embed.newest");function Wr(r,t={}){let{app:i,title:p,origins:n,relay:s=!1}=r;if(typeof i!="string"||!/^[a-z0-9-]+$/.test(i)||i==="craft")throw new TypeError(`\
craft-embed: app is ${JSON.stringify(i)}. Use a-z, 0-9 and -, and not "craft".`);if(typeof p!="string"||!p)throw new TypeError("craft-embed: title must be a non\
-empty string.");if(n!==void 0&&!Array.isArray(n))throw new TypeError("craft-embed: origins must be an array.");let e=n?_r(n):t.admits,o=new tr(i,f,k,t.appFiles),
a={"craft.files":h=>o.transfer(h),...t.methods},l=new or(r,h=>f({type:"craft-embed:mcp",message:h}),a),y=new J,c={state:"off"},g=!0,v;function f(h){v&&window.parent.
postMessage(h,v.origin)}function m({state:h,mcp:A=null,expires:P=null,error:_}){let H={..._&&{error:_},...g&&o.takesFiles&&!t.isTransferOnly&&{files:!0}};return{
type:"craft-embed:session",app:i,title:p,state:h,mcp:A,expires:P,direct:!s,...H}}function d(h,A){v={origin:h,hello:A},o.lending.setTerms(g&&A.files||null),y.tell(
A),k()}function k(){let h=v?.hello.direct?t.state?.()??{state:"on"}:ce;f(m(s?c:h))}function w(){let h=e??Dr(void 0,_=>g=_),A;async function P(_){let H=await h(_),
T=A;if(A=void 0,H&&T)return d(_,T);let F={type:"craft-embed:refused",app:i,origin:_};window.parent.postMessage(F,_==="null"?"*":_)}window.addEventListener("mess\
age",_=>{let{source:H,origin:T,data:F}=_;if(!(H!==window.parent||!t.isSole&&Reflect.get(window,Lr)!==l))if(mr(F)){if(t.isSole&&_.stopImmediatePropagation(),T===
v?.origin)return d(T,F);let Br=A!==void 0;A=F,Br||P(T)}else T===v?.origin&&(ur(F)?!s&&v.hello.direct&&l.receive(F.message):o.receive(F))})}return Reflect.set(window,
Lr,l),window.parent!==window&&w(),{embed:{async registerTool(h,{signal:A}={}){if(s)throw new DOMException("craft-embed: a relay page's tools come from its relay\
.","InvalidStateError");l.tools.add(h,A)},report(h){if(!s)throw new TypeError("craft-embed: report is for pages that set `relay`.");if(!hr(m(h)))throw new TypeError(
"craft-embed: in a report, state, mcp and error are strings, and expires is a number.");c={...h},f(m(c))},onHello(h){return v&&h(v.hello),y.add(h)},files:o.api},
announce:k,server:l}}function zr(r){return Wr(r).embed}var{app:cr,title:ve,origins:fe,instructions:me,relay:ue}=document.currentScript?.dataset??{};if(!cr)throw new TypeError('craft-embed: load this file with a plai\
n <script> tag that has data-app="<app id>".');window.craftEmbed=zr({app:cr,title:ve??cr,origins:fe?.split(",").filter(r=>r.trim()),instructions:me,relay:ue!==void 0});})();
