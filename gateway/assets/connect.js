"use strict";(()=>{function rr(r,{instancePath:e="",parentData:i,parentDataProperty:p,rootData:n=r}={}){let s=null,t=0;return r&&typeof r=="object"&&!Array.isArray(r)?(rr.errors=s,
t===0):(rr.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}function u(r,{instancePath:e="",parentData:i,parentDataProperty:p,rootData:n=r}={}){let s=null,t=0;return r&&typeof r=="object"&&!Array.isArray(r)?(u.errors=s,t===
0):(u.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}function W(r,{instancePath:e="",parentData:i,parentDataProperty:p,rootData:n=r}={}){return W.errors=null,!0}function I(r,{instancePath:e="",parentData:i,parentDataProperty:p,rootData:n=r}={}){return I.errors=null,!0}function F(r,{instancePath:e="",parentData:i,parentDataProperty:p,rootData:n=r}={}){let s=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.name!==
void 0&&typeof r.name!="string")return F.errors=[{instancePath:e+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1}else return F.
errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return F.errors=s,t===0}function E(r,{instancePath:e="",parentData:i,parentDataProperty:p,rootData:n=r}={}){let s=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
type===void 0&&(a="type"))return E.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(r.type!==void 0){let y=t;
if(typeof r.type!="string")return E.errors=[{instancePath:e+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;var o=y===t}else
var o=!0;if(o){if(r.name!==void 0){let l=t;if(typeof r.name!="string")return E.errors=[{instancePath:e+"/name",schemaPath:"#/properties/name/type",keyword:"type",
params:{type:"string"}}],!1;var o=l===t}else var o=!0;if(o)if(r.uri!==void 0){let l=t;if(typeof r.uri!="string")return E.errors=[{instancePath:e+"/uri",schemaPath:"\
#/properties/uri/type",keyword:"type",params:{type:"string"}}],!1;var o=l===t}else var o=!0}}else return E.errors=[{instancePath:e,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return E.errors=s,t===0}var _r=U;function U(r,{instancePath:e="",parentData:i,parentDataProperty:p,rootData:n=r}={}){let s=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let y;if(r.
origins===void 0&&(y="origins")||r.files===void 0&&(y="files"))return U.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",params:{missingProperty:y}}],
!1;if(r.origins!==void 0){let l=r.origins,c=t;if(t===c)if(Array.isArray(l)){var o=!0;let f=l.length;for(let v=0;v<f;v++){let m=t;if(typeof l[v]!="string")return U.
errors=[{instancePath:e+"/origins/"+v,schemaPath:"#/properties/origins/items/type",keyword:"type",params:{type:"string"}}],!1;var o=m===t;if(!o)break}}else return U.
errors=[{instancePath:e+"/origins",schemaPath:"#/properties/origins/type",keyword:"type",params:{type:"array"}}],!1;var a=c===t}else var a=!0;if(a)if(r.files!==
void 0){let l=t;if(typeof r.files!="boolean")return U.errors=[{instancePath:e+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type:"boolean"}}],
!1;var a=l===t}else var a=!0}else return U.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return U.errors=s,t===0}var Dr=V;function V(r,{instancePath:e="",parentData:i,parentDataProperty:p,rootData:n=r}={}){let s=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
type===void 0&&(a="type")||r.id===void 0&&(a="id")||r.ok===void 0&&(a="ok"))return V.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",params:{
missingProperty:a}}],!1;if(r.type!==void 0){let y=t;if(r.type!=="craft-embed:files-reply")return V.errors=[{instancePath:e+"/type",schemaPath:"#/properties/type\
/const",keyword:"const",params:{allowedValue:"craft-embed:files-reply"}}],!1;var o=y===t}else var o=!0;if(o){if(r.id!==void 0){let l=t;if(typeof r.id!="string")
return V.errors=[{instancePath:e+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var o=l===t}else var o=!0;if(o){if(r.ok!==void 0){
let c=t;if(typeof r.ok!="boolean")return V.errors=[{instancePath:e+"/ok",schemaPath:"#/properties/ok/type",keyword:"type",params:{type:"boolean"}}],!1;var o=c===
t}else var o=!0;if(o){if(r.value!==void 0){let g=t;W(r.value,{instancePath:e+"/value",parentData:r,parentDataProperty:"value",rootData:n})||(s=s===null?W.errors:
s.concat(W.errors),t=s.length);var o=g===t}else var o=!0;if(o)if(r.error!==void 0){let g=t;if(typeof r.error!="string")return V.errors=[{instancePath:e+"/error",
schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],!1;var o=g===t}else var o=!0}}}}else return V.errors=[{instancePath:e,schemaPath:"#\
/type",keyword:"type",params:{type:"object"}}],!1;return V.errors=s,t===0}var Ar=C;function S(r,{instancePath:e="",parentData:i,parentDataProperty:p,rootData:n=r}={}){let s=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
id===void 0&&(a="id")||r.name===void 0&&(a="name"))return S.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(r.
id!==void 0){let y=t;if(typeof r.id!="string")return S.errors=[{instancePath:e+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;
var o=y===t}else var o=!0;if(o)if(r.name!==void 0){let y=t;if(typeof r.name!="string")return S.errors=[{instancePath:e+"/name",schemaPath:"#/properties/name/typ\
e",keyword:"type",params:{type:"string"}}],!1;var o=y===t}else var o=!0}else return S.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"o\
bject"}}],!1;return S.errors=s,t===0}function $(r,{instancePath:e="",parentData:i,parentDataProperty:p,rootData:n=r}={}){let s=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
tab===void 0&&(a="tab")||r.mcp===void 0&&(a="mcp")||r.expires===void 0&&(a="expires"))return $.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",
params:{missingProperty:a}}],!1;if(r.tab!==void 0){let y=t;if(typeof r.tab!="string")return $.errors=[{instancePath:e+"/tab",schemaPath:"#/properties/tab/type",
keyword:"type",params:{type:"string"}}],!1;var o=y===t}else var o=!0;if(o){if(r.mcp!==void 0){let l=t;if(typeof r.mcp!="string")return $.errors=[{instancePath:e+
"/mcp",schemaPath:"#/properties/mcp/type",keyword:"type",params:{type:"string"}}],!1;var o=l===t}else var o=!0;if(o)if(r.expires!==void 0){let l=r.expires,c=t;if(!(typeof l==
"number"&&isFinite(l)))return $.errors=[{instancePath:e+"/expires",schemaPath:"#/properties/expires/type",keyword:"type",params:{type:"number"}}],!1;var o=c===t}else
var o=!0}}else return $.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return $.errors=s,t===0}function x(r,{instancePath:e="",parentData:i,parentDataProperty:p,rootData:n=r}={}){let s=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
label===void 0&&(a="label")||r.name===void 0&&(a="name")||r.readOnly===void 0&&(a="readOnly"))return x.errors=[{instancePath:e,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:a}}],!1;if(r.label!==void 0){let y=t;if(typeof r.label!="string")return x.errors=[{instancePath:e+"/label",schemaPath:"#/prope\
rties/label/type",keyword:"type",params:{type:"string"}}],!1;var o=y===t}else var o=!0;if(o){if(r.name!==void 0){let l=t;if(typeof r.name!="string")return x.errors=
[{instancePath:e+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var o=l===t}else var o=!0;if(o)if(r.readOnly!==void 0){let l=t;
if(typeof r.readOnly!="boolean")return x.errors=[{instancePath:e+"/readOnly",schemaPath:"#/properties/readOnly/type",keyword:"type",params:{type:"boolean"}}],!1;
var o=l===t}else var o=!0}}else return x.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return x.errors=s,t===0}function C(r,{
instancePath:e="",parentData:i,parentDataProperty:p,rootData:n=r}={}){let s=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let l;if(r.type===void 0&&
(l="type"))return C.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",params:{missingProperty:l}}],!1;if(r.type!==void 0){let c=t;if(r.type!=="\
craft-embed:hello")return C.errors=[{instancePath:e+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:hello"}}],!1;
var o=c===t}else var o=!0;if(o){if(r.direct!==void 0){let g=t;if(typeof r.direct!="boolean")return C.errors=[{instancePath:e+"/direct",schemaPath:"#/properties/\
direct/type",keyword:"type",params:{type:"boolean"}}],!1;var o=g===t}else var o=!0;if(o){if(r.workspace!==void 0){let f=t;S(r.workspace,{instancePath:e+"/worksp\
ace",parentData:r,parentDataProperty:"workspace",rootData:n})||(s=s===null?S.errors:s.concat(S.errors),t=s.length);var o=f===t}else var o=!0;if(o){if(r.session!==
void 0){let v=r.session,m=t,d=t,w=!1,k=null,q=t;$(v,{instancePath:e+"/session",parentData:r,parentDataProperty:"session",rootData:n})||(s=s===null?$.errors:s.concat(
$.errors),t=s.length);var a=q===t;a&&(w=!0,k=0);let h=t;if(v!==null){let P={instancePath:e+"/session",schemaPath:"#/properties/session/oneOf/1/type",keyword:"ty\
pe",params:{type:"null"}};s===null?s=[P]:s.push(P),t++}var a=h===t;if(a&&w?(w=!1,k=[k,1]):a&&(w=!0,k=1),w)t=d,s!==null&&(d?s.length=d:s=null);else{let P={instancePath:e+
"/session",schemaPath:"#/properties/session/oneOf",keyword:"oneOf",params:{passingSchemas:k}};return s===null?s=[P]:s.push(P),t++,C.errors=s,!1}var o=m===t}else
var o=!0;if(o)if(r.files!==void 0){let v=r.files,m=t,d=t,w=!1,k=null,q=t;x(v,{instancePath:e+"/files",parentData:r,parentDataProperty:"files",rootData:n})||(s=s===
null?x.errors:s.concat(x.errors),t=s.length);var y=q===t;y&&(w=!0,k=0);let h=t;if(v!==null){let P={instancePath:e+"/files",schemaPath:"#/properties/files/oneOf/\
1/type",keyword:"type",params:{type:"null"}};s===null?s=[P]:s.push(P),t++}var y=h===t;if(y&&w?(w=!1,k=[k,1]):y&&(w=!0,k=1),w)t=d,s!==null&&(d?s.length=d:s=null);else{
let P={instancePath:e+"/files",schemaPath:"#/properties/files/oneOf",keyword:"oneOf",params:{passingSchemas:k}};return s===null?s=[P]:s.push(P),t++,C.errors=s,!1}
var o=m===t}else var o=!0}}}}else return C.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return C.errors=s,t===0}var jr=Z;function Z(r,{instancePath:e="",parentData:i,parentDataProperty:p,rootData:n=r}={}){let s=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
type===void 0&&(a="type")||r.message===void 0&&(a="message"))return Z.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],
!1;if(r.type!==void 0){let y=t;if(r.type!=="craft-embed:mcp")return Z.errors=[{instancePath:e+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{
allowedValue:"craft-embed:mcp"}}],!1;var o=y===t}else var o=!0;if(o)if(r.message!==void 0){let y=t;rr(r.message,{instancePath:e+"/message",parentData:r,parentDataProperty:"\
message",rootData:n})||(s=s===null?rr.errors:s.concat(rr.errors),t=s.length);var o=y===t}else var o=!0}else return Z.errors=[{instancePath:e,schemaPath:"#/type",
keyword:"type",params:{type:"object"}}],!1;return Z.errors=s,t===0}var qr=B;function R(r,{instancePath:e="",parentData:i,parentDataProperty:p,rootData:n=r}={}){let s=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
name===void 0&&(a="name")||r.bytes===void 0&&(a="bytes"))return R.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],
!1;if(r.name!==void 0){let y=t;if(typeof r.name!="string")return R.errors=[{instancePath:e+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"\
string"}}],!1;var o=y===t}else var o=!0;if(o){if(r.bytes!==void 0){let l=t;W(r.bytes,{instancePath:e+"/bytes",parentData:r,parentDataProperty:"bytes",rootData:n})||
(s=s===null?W.errors:s.concat(W.errors),t=s.length);var o=l===t}else var o=!0;if(o){if(r.path!==void 0){let c=t;if(typeof r.path!="string")return R.errors=[{instancePath:e+
"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type:"string"}}],!1;var o=c===t}else var o=!0;if(o)if(r.type!==void 0){let c=t;if(typeof r.type!=
"string")return R.errors=[{instancePath:e+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;var o=c===t}else var o=!0}}}else
return R.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return R.errors=s,t===0}function B(r,{instancePath:e="",parentData:i,
parentDataProperty:p,rootData:n=r}={}){let s=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let y;if(r.type===void 0&&(y="type")||r.files===void 0&&
(y="files"))return B.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",params:{missingProperty:y}}],!1;if(r.type!==void 0){let l=t;if(r.type!==
"craft-embed:open-files")return B.errors=[{instancePath:e+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:open-fi\
les"}}],!1;var a=l===t}else var a=!0;if(a)if(r.files!==void 0){let l=r.files,c=t;if(t===c)if(Array.isArray(l)){var o=!0;let f=l.length;for(let v=0;v<f;v++){let m=t;
R(l[v],{instancePath:e+"/files/"+v,parentData:l,parentDataProperty:v,rootData:n})||(s=s===null?R.errors:s.concat(R.errors),t=s.length);var o=m===t;if(!o)break}}else
return B.errors=[{instancePath:e+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type:"array"}}],!1;var a=c===t}else var a=!0}else return B.
errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return B.errors=s,t===0}var Er=b,dr={type:"object",required:["type","app","title","state","mcp","expires"],properties:{type:{type:"string",enum:["craft-embed:session","craft-hub:sessio\
n"]},app:{type:"string"},title:{type:"string"},state:{$ref:"#/$defs/PageState"},mcp:{type:["string","null"]},expires:{type:["number","null"]},direct:{type:"bool\
ean"},files:{type:"boolean"},error:{type:"string",minLength:1}}};var ee={type:"string",enum:["off","connecting","on","replaced","expired","unsupported"]};function J(r,{instancePath:e="",parentData:i,parentDataProperty:p,rootData:n=r}={}){
let s=null,t=0;return typeof r!="string"?(J.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):r==="off"||r==="connecting"||
r==="on"||r==="replaced"||r==="expired"||r==="unsupported"?(J.errors=s,t===0):(J.errors=[{instancePath:e,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:ee.
enum}}],!1)}function er(r,{instancePath:e="",parentData:i,parentDataProperty:p,rootData:n=r}={}){let s=null,t=0,o=t,a=!1,y=t;J(r,{instancePath:e,parentData:i,parentDataProperty:p,
rootData:n})||(s=s===null?J.errors:s.concat(J.errors),t=s.length);var l=y===t;if(a=a||l,!a){let c=t;if(typeof r!="string"){let f={instancePath:e,schemaPath:"#/a\
nyOf/1/type",keyword:"type",params:{type:"string"}};s===null?s=[f]:s.push(f),t++}var l=c===t;a=a||l}if(a)t=o,s!==null&&(o?s.length=o:s=null);else{let c={instancePath:e,
schemaPath:"#/anyOf",keyword:"anyOf",params:{}};return s===null?s=[c]:s.push(c),t++,er.errors=s,!1}return er.errors=s,t===0}function b(r,{instancePath:e="",parentData:i,
parentDataProperty:p,rootData:n=r}={}){let s=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.type===void 0&&(a="type")||r.app===void 0&&
(a="app")||r.title===void 0&&(a="title")||r.state===void 0&&(a="state")||r.mcp===void 0&&(a="mcp")||r.expires===void 0&&(a="expires"))return b.errors=[{instancePath:e,
schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(r.type!==void 0){let y=r.type,l=t;if(typeof y!="string")return b.errors=[{instancePath:e+
"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;if(!(y==="craft-embed:session"||y==="craft-hub:session"))return b.errors=
[{instancePath:e+"/type",schemaPath:"#/properties/type/enum",keyword:"enum",params:{allowedValues:dr.properties.type.enum}}],!1;var o=l===t}else var o=!0;if(o){
if(r.app!==void 0){let l=t;if(typeof r.app!="string")return b.errors=[{instancePath:e+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"str\
ing"}}],!1;var o=l===t}else var o=!0;if(o){if(r.title!==void 0){let c=t;if(typeof r.title!="string")return b.errors=[{instancePath:e+"/title",schemaPath:"#/prop\
erties/title/type",keyword:"type",params:{type:"string"}}],!1;var o=c===t}else var o=!0;if(o){if(r.state!==void 0){let g=t;er(r.state,{instancePath:e+"/state",parentData:r,
parentDataProperty:"state",rootData:n})||(s=s===null?er.errors:s.concat(er.errors),t=s.length);var o=g===t}else var o=!0;if(o){if(r.mcp!==void 0){let f=r.mcp,v=t;
if(typeof f!="string"&&f!==null)return b.errors=[{instancePath:e+"/mcp",schemaPath:"#/properties/mcp/type",keyword:"type",params:{type:dr.properties.mcp.type}}],
!1;var o=v===t}else var o=!0;if(o){if(r.expires!==void 0){let v=r.expires,m=t;if(!(typeof v=="number"&&isFinite(v))&&v!==null)return b.errors=[{instancePath:e+"\
/expires",schemaPath:"#/properties/expires/type",keyword:"type",params:{type:dr.properties.expires.type}}],!1;var o=m===t}else var o=!0;if(o){if(r.direct!==void 0){
let m=t;if(typeof r.direct!="boolean")return b.errors=[{instancePath:e+"/direct",schemaPath:"#/properties/direct/type",keyword:"type",params:{type:"boolean"}}],
!1;var o=m===t}else var o=!0;if(o){if(r.files!==void 0){let d=t;if(typeof r.files!="boolean")return b.errors=[{instancePath:e+"/files",schemaPath:"#/properties/\
files/type",keyword:"type",params:{type:"boolean"}}],!1;var o=d===t}else var o=!0;if(o)if(r.error!==void 0){let d=r.error,w=t;if(t===w)if(typeof d=="string"){if(d.
length<1)return b.errors=[{instancePath:e+"/error",schemaPath:"#/properties/error/minLength",keyword:"minLength",params:{limit:1}}],!1}else return b.errors=[{instancePath:e+
"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],!1;var o=w===t}else var o=!0}}}}}}}}else return b.errors=[{instancePath:e,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return b.errors=s,t===0}var $r=M;var te={type:"string",enum:["2.0"]};function H(r,{instancePath:e="",parentData:i,parentDataProperty:p,rootData:n=r}={}){let s=null,t=0;return typeof r!="string"?
(H.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):r!=="2.0"?(H.errors=[{instancePath:e,schemaPath:"#/enum",keyword:"enu\
m",params:{allowedValues:te.enum}}],!1):(H.errors=s,t===0)}function j(r,{instancePath:e="",parentData:i,parentDataProperty:p,rootData:n=r}={}){let s=null,t=0,o=t,a=!1,y=t;if(typeof r!="string"){let c={instancePath:e,schemaPath:"\
#/anyOf/0/type",keyword:"type",params:{type:"string"}};s===null?s=[c]:s.push(c),t++}var l=y===t;if(a=a||l,!a){let c=t;if(!(typeof r=="number"&&isFinite(r))){let f={
instancePath:e,schemaPath:"#/anyOf/1/type",keyword:"type",params:{type:"number"}};s===null?s=[f]:s.push(f),t++}var l=c===t;a=a||l}if(a)t=o,s!==null&&(o?s.length=
o:s=null);else{let c={instancePath:e,schemaPath:"#/anyOf",keyword:"anyOf",params:{}};return s===null?s=[c]:s.push(c),t++,j.errors=s,!1}return j.errors=s,t===0}function M(r,{
instancePath:e="",parentData:i,parentDataProperty:p,rootData:n=r}={}){let s=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let y;if(r.jsonrpc===
void 0&&(y="jsonrpc"))return M.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",params:{missingProperty:y}}],!1;if(r.jsonrpc!==void 0){let l=t;
H(r.jsonrpc,{instancePath:e+"/jsonrpc",parentData:r,parentDataProperty:"jsonrpc",rootData:n})||(s=s===null?H.errors:s.concat(H.errors),t=s.length);var o=l===t}else
var o=!0;if(o){if(r.id!==void 0){let c=r.id,g=t,f=t,v=!1,m=null,d=t;j(c,{instancePath:e+"/id",parentData:r,parentDataProperty:"id",rootData:n})||(s=s===null?j.errors:
s.concat(j.errors),t=s.length);var a=d===t;a&&(v=!0,m=0);let w=t;if(c!==null){let q={instancePath:e+"/id",schemaPath:"#/properties/id/oneOf/1/type",keyword:"typ\
e",params:{type:"null"}};s===null?s=[q]:s.push(q),t++}var a=w===t;if(a&&v?(v=!1,m=[m,1]):a&&(v=!0,m=1),v)t=f,s!==null&&(f?s.length=f:s=null);else{let q={instancePath:e+
"/id",schemaPath:"#/properties/id/oneOf",keyword:"oneOf",params:{passingSchemas:m}};return s===null?s=[q]:s.push(q),t++,M.errors=s,!1}var o=g===t}else var o=!0;
if(o){if(r.method!==void 0){let g=t;if(typeof r.method!="string")return M.errors=[{instancePath:e+"/method",schemaPath:"#/properties/method/type",keyword:"type",
params:{type:"string"}}],!1;var o=g===t}else var o=!0;if(o){if(r.params!==void 0){let f=t;u(r.params,{instancePath:e+"/params",parentData:r,parentDataProperty:"\
params",rootData:n})||(s=s===null?u.errors:s.concat(u.errors),t=s.length);var o=f===t}else var o=!0;if(o){if(r.result!==void 0){let v=t;u(r.result,{instancePath:e+
"/result",parentData:r,parentDataProperty:"result",rootData:n})||(s=s===null?u.errors:s.concat(u.errors),t=s.length);var o=v===t}else var o=!0;if(o)if(r.error!==
void 0){let v=t;u(r.error,{instancePath:e+"/error",parentData:r,parentDataProperty:"error",rootData:n})||(s=s===null?u.errors:s.concat(u.errors),t=s.length);var o=v===
t}else var o=!0}}}}}else return M.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return M.errors=s,t===0}function O(r,{instancePath:e="",parentData:i,parentDataProperty:p,rootData:n=r}={}){let s=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.toolsListChanged!==
void 0){let a=t;if(typeof r.toolsListChanged!="boolean")return O.errors=[{instancePath:e+"/toolsListChanged",schemaPath:"#/properties/toolsListChanged/type",keyword:"\
type",params:{type:"boolean"}}],!1;var o=a===t}else var o=!0;if(o){if(r.promptsListChanged!==void 0){let y=t;if(typeof r.promptsListChanged!="boolean")return O.
errors=[{instancePath:e+"/promptsListChanged",schemaPath:"#/properties/promptsListChanged/type",keyword:"type",params:{type:"boolean"}}],!1;var o=y===t}else var o=!0;
if(o)if(r.resourcesListChanged!==void 0){let y=t;if(typeof r.resourcesListChanged!="boolean")return O.errors=[{instancePath:e+"/resourcesListChanged",schemaPath:"\
#/properties/resourcesListChanged/type",keyword:"type",params:{type:"boolean"}}],!1;var o=y===t}else var o=!0}}else return O.errors=[{instancePath:e,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return O.errors=s,t===0}var xr=hr;function hr(r,{instancePath:e="",parentData:i,parentDataProperty:p,rootData:n=r}={}){let s=null,t=0,o=t,a=!1,y=t;if(typeof r!="string"){let c={instancePath:e,
schemaPath:"#/anyOf/0/type",keyword:"type",params:{type:"string"}};s===null?s=[c]:s.push(c),t++}var l=y===t;if(a=a||l,!a){let c=t;if(!(typeof r=="number"&&isFinite(
r))){let f={instancePath:e,schemaPath:"#/anyOf/1/type",keyword:"type",params:{type:"number"}};s===null?s=[f]:s.push(f),t++}var l=c===t;a=a||l}if(a)t=o,s!==null&&
(o?s.length=o:s=null);else{let c={instancePath:e,schemaPath:"#/anyOf",keyword:"anyOf",params:{}};return s===null?s=[c]:s.push(c),t++,hr.errors=s,!1}return hr.errors=
s,t===0}var Rr=sr;function sr(r,{instancePath:e="",parentData:i,parentDataProperty:p,rootData:n=r}={}){let s=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.progressToken!==
void 0){let a=t;j(r.progressToken,{instancePath:e+"/progressToken",parentData:r,parentDataProperty:"progressToken",rootData:n})||(s=s===null?j.errors:s.concat(j.
errors),t=s.length);var o=a===t}else var o=!0;if(o){if(r["io.modelcontextprotocol/protocolVersion"]!==void 0){let y=t;if(typeof r["io.modelcontextprotocol/proto\
colVersion"]!="string")return sr.errors=[{instancePath:e+"/io.modelcontextprotocol~1protocolVersion",schemaPath:"#/properties/io.modelcontextprotocol~1protocolV\
ersion/type",keyword:"type",params:{type:"string"}}],!1;var o=y===t}else var o=!0;if(o){if(r["io.modelcontextprotocol/clientCapabilities"]!==void 0){let l=t;u(r["\
io.modelcontextprotocol/clientCapabilities"],{instancePath:e+"/io.modelcontextprotocol~1clientCapabilities",parentData:r,parentDataProperty:"io.modelcontextprot\
ocol/clientCapabilities",rootData:n})||(s=s===null?u.errors:s.concat(u.errors),t=s.length);var o=l===t}else var o=!0;if(o)if(r["io.modelcontextprotocol/clientIn\
fo"]!==void 0){let l=t;F(r["io.modelcontextprotocol/clientInfo"],{instancePath:e+"/io.modelcontextprotocol~1clientInfo",parentData:r,parentDataProperty:"io.mode\
lcontextprotocol/clientInfo",rootData:n})||(s=s===null?F.errors:s.concat(F.errors),t=s.length);var o=l===t}else var o=!0}}}else return sr.errors=[{instancePath:e,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return sr.errors=s,t===0}var gr=L;function L(r,{instancePath:e="",parentData:i,parentDataProperty:p,rootData:n=r}={}){let s=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r._meta!==
void 0){let a=t;u(r._meta,{instancePath:e+"/_meta",parentData:r,parentDataProperty:"_meta",rootData:n})||(s=s===null?u.errors:s.concat(u.errors),t=s.length);var o=a===
t}else var o=!0;if(o){if(r.name!==void 0){let y=t;if(typeof r.name!="string")return L.errors=[{instancePath:e+"/name",schemaPath:"#/properties/name/type",keyword:"\
type",params:{type:"string"}}],!1;var o=y===t}else var o=!0;if(o){if(r.arguments!==void 0){let l=t;u(r.arguments,{instancePath:e+"/arguments",parentData:r,parentDataProperty:"\
arguments",rootData:n})||(s=s===null?u.errors:s.concat(u.errors),t=s.length);var o=l===t}else var o=!0;if(o){if(r.uri!==void 0){let c=t;if(typeof r.uri!="string")
return L.errors=[{instancePath:e+"/uri",schemaPath:"#/properties/uri/type",keyword:"type",params:{type:"string"}}],!1;var o=c===t}else var o=!0;if(o){if(r.ref!==
void 0){let g=t;E(r.ref,{instancePath:e+"/ref",parentData:r,parentDataProperty:"ref",rootData:n})||(s=s===null?E.errors:s.concat(E.errors),t=s.length);var o=g===
t}else var o=!0;if(o){if(r.argument!==void 0){let f=t;u(r.argument,{instancePath:e+"/argument",parentData:r,parentDataProperty:"argument",rootData:n})||(s=s===null?
u.errors:s.concat(u.errors),t=s.length);var o=f===t}else var o=!0;if(o){if(r.context!==void 0){let v=t;u(r.context,{instancePath:e+"/context",parentData:r,parentDataProperty:"\
context",rootData:n})||(s=s===null?u.errors:s.concat(u.errors),t=s.length);var o=v===t}else var o=!0;if(o){if(r.protocolVersion!==void 0){let m=t;if(typeof r.protocolVersion!=
"string")return L.errors=[{instancePath:e+"/protocolVersion",schemaPath:"#/properties/protocolVersion/type",keyword:"type",params:{type:"string"}}],!1;var o=m===
t}else var o=!0;if(o){if(r.clientInfo!==void 0){let d=t;F(r.clientInfo,{instancePath:e+"/clientInfo",parentData:r,parentDataProperty:"clientInfo",rootData:n})||
(s=s===null?F.errors:s.concat(F.errors),t=s.length);var o=d===t}else var o=!0;if(o){if(r.notifications!==void 0){let w=t;O(r.notifications,{instancePath:e+"/not\
ifications",parentData:r,parentDataProperty:"notifications",rootData:n})||(s=s===null?O.errors:s.concat(O.errors),t=s.length);var o=w===t}else var o=!0;if(o){if(r.
requestId!==void 0){let k=t;j(r.requestId,{instancePath:e+"/requestId",parentData:r,parentDataProperty:"requestId",rootData:n})||(s=s===null?j.errors:s.concat(j.
errors),t=s.length);var o=k===t}else var o=!0;if(o)if(r.cursor!==void 0){let k=t;if(typeof r.cursor!="string")return L.errors=[{instancePath:e+"/cursor",schemaPath:"\
#/properties/cursor/type",keyword:"type",params:{type:"string"}}],!1;var o=k===t}else var o=!0}}}}}}}}}}}else return L.errors=[{instancePath:e,schemaPath:"#/typ\
e",keyword:"type",params:{type:"object"}}],!1;return L.errors=s,t===0}var Fr=K;function K(r,{instancePath:e="",parentData:i,parentDataProperty:p,rootData:n=r}={}){let s=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
method===void 0&&(a="method"))return K.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(r.id!==void 0){let y=t;
I(r.id,{instancePath:e+"/id",parentData:r,parentDataProperty:"id",rootData:n})||(s=s===null?I.errors:s.concat(I.errors),t=s.length);var o=y===t}else var o=!0;if(o){
if(r.method!==void 0){let l=t;if(typeof r.method!="string")return K.errors=[{instancePath:e+"/method",schemaPath:"#/properties/method/type",keyword:"type",params:{
type:"string"}}],!1;var o=l===t}else var o=!0;if(o){if(r.params!==void 0){let c=t;I(r.params,{instancePath:e+"/params",parentData:r,parentDataProperty:"params",
rootData:n})||(s=s===null?I.errors:s.concat(I.errors),t=s.length);var o=c===t}else var o=!0;if(o)if(r.key!==void 0){let c=t;if(typeof r.key!="string")return K.errors=
[{instancePath:e+"/key",schemaPath:"#/properties/key/type",keyword:"type",params:{type:"string"}}],!1;var o=c===t}else var o=!0}}}else return K.errors=[{instancePath:e,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return K.errors=s,t===0}var se={type:"string",enum:["put","list","read"]};function G(r,{instancePath:e="",parentData:i,parentDataProperty:p,rootData:n=r}={}){let s=null,t=0;return typeof r!=
"string"?(G.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):r==="put"||r==="list"||r==="read"?(G.errors=s,t===0):(G.errors=
[{instancePath:e,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:se.enum}}],!1)}var Nr=D;function D(r,{instancePath:e="",parentData:i,parentDataProperty:p,rootData:n=r}={}){let s=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
op===void 0&&(a="op"))return D.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(r.op!==void 0){let y=t;G(r.
op,{instancePath:e+"/op",parentData:r,parentDataProperty:"op",rootData:n})||(s=s===null?G.errors:s.concat(G.errors),t=s.length);var o=y===t}else var o=!0;if(o){
if(r.upload!==void 0){let l=t;if(typeof r.upload!="string")return D.errors=[{instancePath:e+"/upload",schemaPath:"#/properties/upload/type",keyword:"type",params:{
type:"string"}}],!1;var o=l===t}else var o=!0;if(o){if(r.name!==void 0){let c=t;if(typeof r.name!="string")return D.errors=[{instancePath:e+"/name",schemaPath:"\
#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var o=c===t}else var o=!0;if(o){if(r.data!==void 0){let g=t;if(typeof r.data!="string")return D.
errors=[{instancePath:e+"/data",schemaPath:"#/properties/data/type",keyword:"type",params:{type:"string"}}],!1;var o=g===t}else var o=!0;if(o){if(r.done!==void 0){
let f=t;if(typeof r.done!="boolean")return D.errors=[{instancePath:e+"/done",schemaPath:"#/properties/done/type",keyword:"type",params:{type:"boolean"}}],!1;var o=f===
t}else var o=!0;if(o){if(r.path!==void 0){let v=t;if(typeof r.path!="string")return D.errors=[{instancePath:e+"/path",schemaPath:"#/properties/path/type",keyword:"\
type",params:{type:"string"}}],!1;var o=v===t}else var o=!0;if(o){if(r.offset!==void 0){let m=r.offset,d=t;if(!(typeof m=="number"&&!(m%1)&&!isNaN(m)&&isFinite(
m)))return D.errors=[{instancePath:e+"/offset",schemaPath:"#/properties/offset/type",keyword:"type",params:{type:"integer"}}],!1;if(t===d&&typeof m=="number"&&isFinite(
m)&&(m<0||isNaN(m)))return D.errors=[{instancePath:e+"/offset",schemaPath:"#/properties/offset/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;
var o=d===t}else var o=!0;if(o)if(r.length!==void 0){let m=r.length,d=t;if(!(typeof m=="number"&&!(m%1)&&!isNaN(m)&&isFinite(m)))return D.errors=[{instancePath:e+
"/length",schemaPath:"#/properties/length/type",keyword:"type",params:{type:"integer"}}],!1;if(t===d&&typeof m=="number"&&isFinite(m)&&(m<0||isNaN(m)))return D.
errors=[{instancePath:e+"/length",schemaPath:"#/properties/length/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var o=d===t}else var o=!0}}}}}}}else
return D.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return D.errors=s,t===0}var oe=/^[a-z][a-z0-9+.-]*:\/\/(?:[a-z0-9*._-]+|\[[0-9a-f:.]+\])(?::\d{1,5})?$/i;function wr(r){let e=r.map(i=>{let p=i.trim().replace(/\/$/,"");if(!oe.test(p))
throw new TypeError(`craft-embed: ${JSON.stringify(i)} is not an origin pattern. Write scheme://host[:port], with * in the host only.`);return new RegExp(`^${p.
replace(/[.+[\]]/g,"\\$&").replaceAll("*","[a-z0-9.-]+")}$`,"i")});return i=>e.some(p=>p.test(i))}var ie="_embed/config.json",pe=1e4;function or(r){let e=wr(r);return async i=>e(i)}function ir(r=ie,e){let i=Vr(r,e);return async p=>(await i)(p)?!0:(i=Vr(r,e),
(await i)(p))}async function Vr(r,e){try{let i=await fetch(r,{cache:"no-store",signal:AbortSignal.timeout(pe)});if(!i.ok)throw new Error(`the server answered ${i.
status}`);let p=await i.json();if(!_r(p))throw new Error("it needs `origins`, a list of strings, and `files`, a boolean");return e?.(p.files),wr(p.origins)}catch(i){
return console.error(`craft-embed: no parent is allowed, because ${r} cannot be used. ${String(i)}`),()=>!1}}function ne(r){return Array.from(r,e=>e.toString(16).padStart(2,"0")).join("")}function Cr(){return ne(crypto.getRandomValues(new Uint8Array(16)))}function pr(r){return r instanceof Error?r.message:String(r)}function Sr(r){if(r.toBase64)return r.toBase64();let e="";for(let i=0;i<r.length;i+=8192)e+=Reflect.apply(String.fromCharCode,void 0,r.subarray(i,i+8192));return btoa(
e)}function Or(r){if(Uint8Array.fromBase64)return Uint8Array.fromBase64(r);let e=atob(r),i=new Uint8Array(e.length);for(let p=0;p<i.length;p++)i[p]=e.charCodeAt(
p);return i}var ae=32,Tr=1<<30,ye=4<<20,le=16<<20,nr=class{#r=new Map;#e;#t=0;constructor(e){this.#e=e}keep(e,i){let p=ar(e);if(!p)throw new TypeError("craft-embed: a kept \
file needs a name.");if(i.size>Tr)throw new RangeError(`craft-embed: ${p} is over the limit of 1 GiB.`);this.#t=Math.max(Date.now(),this.#t+1),this.#r.delete(p),
this.#r.set(p,{blob:i,saved:new Date(this.#t).toISOString()});let[n,s]=[0,0];for(let[t,{blob:o}]of[...this.#r].toReversed())(++n>ae||(s+=o.size)>Tr)&&this.#r.delete(
t)}async list(){let e=await this.#e?.list()??[];return[...Array.from(this.#r,([i,{blob:p,saved:n}])=>({name:i,size:p.size,saved:n,from:"tab"})),...e]}async read(e,i=0,p=ye){
let n=ar(e),s=this.#r.get(n)?.blob;if(!s){let o=(await this.#e?.list())?.findLast(a=>a.name===n);if(!o)throw new Error(`There is no saved file ${n}`);s=await this.#e.
read(o,i)}let t=await kr(s.slice(i,i+Math.min(p,le)));return{name:n,size:s.size,offset:i,data:Sr(t)}}};function ar(r){return r.split(/[/\\]/).pop()}async function kr(r){
return new Uint8Array(await r.arrayBuffer())}var Y=class{#r=new Set;add(e){return this.#r.add(e),()=>{this.#r.delete(e)}}tell(e){for(let i of this.#r)try{i(e)}catch(p){reportError(p)}}};var Ir=12e4,Ur="No workspace files are lent to this page.",yr=class{terms=null;listeners=new Y;#r=new Map;#e;constructor(e){this.#e=e}setTerms(e){if(JSON.stringify(
e)!==JSON.stringify(this.terms)){if(this.terms=e,!e)for(let i of this.#r.values())i({ok:!1,error:Ur});this.listeners.tell(e)}}ask(e){return new Promise((i,p)=>{
if(!this.terms)throw new Error(Ur);let n=Cr();this.#e({type:"craft-embed:files",id:n,...e});let s=`The panel did not answer ${e.op} within ${Ir/1e3} s.`,t=setTimeout(
()=>this.#r.get(n)?.({ok:!1,error:s}),Ir);this.#r.set(n,({ok:o,value:a,error:y})=>{clearTimeout(t),this.#r.delete(n),o?i(a):p(new Error(y||`The panel refused ${e.
op}.`))})})}receive(e){this.#r.get(e.id)?.(e)}};var ce=16<<20,fe=512<<20,ve=3e5,me=4,ue=256,lr=class{#r=new Map;#e=[];add(e,i){if(this.#e.includes(e))throw new Error("The upload was dropped before its end. Se\
nd the file again");let p=this.#s(e)??{parts:[],size:0};try{let n=Or(i);if(n.length>ce)throw new Error("A part is over the limit of 16 MiB");if((p.size+=n.length)>
fe)throw new Error("The file is over the limit of 512 MiB");p.parts.push(n)}catch(n){throw this.#t(e),n}return p.timer=setTimeout(()=>this.#t(e),ve),this.#r.set(
e,p),this.#r.size>me&&this.#t(this.#r.keys().next().value),p.size}finish(e){let{parts:i,size:p}=this.#s(e),n=new Uint8Array(p),s=0;for(let t of i)n.set(t,s),s+=
t.length;return n}#t(e){this.#s(e),this.#e=[...this.#e,e].slice(-ue)}#s(e){let i=this.#r.get(e);return clearTimeout(i?.timer),this.#r.delete(e),i}};var cr=class{api;lending;#r;#e;#t=new lr;#s;constructor(e,i,p,n){let s=this.lending=new yr(i);this.#r=e,this.#e=new nr(n);let t=o=>{this.#s=o,p()};this.api={get lending(){
return s.terms},onLending(o){return o(s.terms),s.listeners.add(o)},list:async(o="")=>await s.ask({op:"list",path:o}),read:async o=>Wr(await s.ask({op:"read",path:o})),
write:async(o,a)=>{await s.ask({op:"write",path:o,bytes:await kr(Lr(a))})},mkdir:async o=>{await s.ask({op:"mkdir",path:o})},saveAs:async(o,a="")=>await s.ask({
op:"saveAs",name:o,near:a})||null,onOpen:o=>(t(o),()=>{this.#s===o&&t()}),keep:(o,a)=>this.#e.keep(o,Lr(a))}}get takesFiles(){return this.#s!==void 0}async receive(e){
if(Dr(e))return this.lending.receive(e);if(qr(e))for(let i of e.files)try{await this.#s?.({...i,bytes:Wr(i.bytes),by:"person"})}catch(p){reportError(p)}}async transfer(e){
try{return{ok:!0,result:await this.#i(e)}}catch(i){return{ok:!1,error:pr(i)}}}async#i(e){if(!Nr(e))throw new Error("The request is not a valid put, list or read");
let{op:i,name:p,upload:n,data:s="",done:t,path:o,offset:a,length:y}=e;if(i==="list")return{app:this.#r,files:await this.#e.list()};if(!p)throw new Error(`${i} n\
eeds a name`);if(i==="read")return this.#e.read(p,a,y);if(!n)throw new Error("put needs an upload id");if(!this.#s)throw new Error("This page does not open file\
s");let l=this.#t.add(n,s);if(!t)return{received:l};let c=await this.#s({name:p,bytes:this.#t.finish(n),by:"agent",...o&&{path:o}}),g=typeof c=="object"?JSON.parse(
JSON.stringify(c)):c&&{result:String(c)};return{result:`Opened ${p}.`,...g,name:p,size:l}}};function Lr(r){if(typeof r=="string"||r instanceof Blob||r instanceof
ArrayBuffer||ArrayBuffer.isView(r))return new Blob([r]);throw new TypeError("craft-embed: a file's content is a Uint8Array, an ArrayBuffer, a Blob or a string.")}
function Wr(r){if(r instanceof Uint8Array)return r;throw new TypeError("craft-embed: the panel sent a file that is not a Uint8Array.")}var de=/^[\w.-]{1,128}$/,fr=class{#r=new Map;#e;constructor(e){this.#e=e}add(e,i){let{name:p}=e,n=this.#r.has(p)?"the name is taken":he(e);if(n)throw new DOMException(
`craft-embed: cannot register ${JSON.stringify(p)}: ${n}.`,"InvalidStateError");i?.throwIfAborted();let{title:s,description:t,annotations:o}=e,a=Kr({name:p,title:s,
description:t,inputSchema:{type:"object",...e.inputSchema},annotations:o});this.#r.set(p,{tool:e,listing:a}),i?.addEventListener("abort",()=>{this.#r.delete(p),
this.#e()}),this.#e()}find(e){return this.#r.get(e)?.tool}list(){return Array.from(this.#r.values(),e=>e.listing)}};function he({name:r,description:e,inputSchema:i={},
execute:p}){if(typeof r!="string"||!de.test(r))return"a name is 1 to 128 letters, digits, _, - or .";if(typeof e!="string"||!e.trim())return"the description is \
empty";if(typeof p!="function")return"execute is not a function";if(typeof i!="object"||i&&"type"in i&&i.type!=="object")return"inputSchema must describe an obj\
ect"}async function Mr(r,e,i){let p;try{p=await r.execute(e,i)}catch(n){return zr(Br(n))}try{return ge(p)}catch(n){return zr(`${r.name} ran, but its result cann\
ot be sent as JSON: ${Br(n)}`)}}function ge(r){if(r===void 0)return{content:[]};if(typeof r=="object"&&r&&"content"in r&&Array.isArray(r.content))return Kr(r);let e=typeof r==
"string"?r:JSON.stringify(r);if(e===void 0)throw new TypeError(`it is a ${typeof r}`);return{content:[{type:"text",text:e}]}}function zr(r){return{content:[{type:"\
text",text:r}],isError:!0}}function Br(r){let e=typeof r=="object"&&r&&"message"in r?r.message:r;return typeof e=="string"&&e||"The tool failed without a messag\
e."}function Kr(r){return JSON.parse(JSON.stringify(r))}var Hr="2025-11-25",we=["2025-03-26","2025-06-18",Hr],Jr=-32600,ke=-32601,Pr=-32602,vr=class{tools=new fr(()=>this.#m());#r=new Map;#e=new Map;#t;#s;#i;#l=0;#a=!1;#n=!1;constructor(e,i,p={}){
this.#i=new Map(Object.entries(p)),this.#t=e,this.#s=i}receive(e){if(!$r(e)){"id"in e&&xr(e.id)&&this.#p(e.id,Jr,"Not a JSON-RPC 2.0 request.");return}let{id:i,
method:p,params:n={}}=e;if(p===void 0)return this.#e.get(i??"")?.(e);let s=this.#i.get(p);i==null?(p.startsWith("notifications/")&&s?.(n),p==="notifications/can\
celled"&&gr(n)&&n.requestId!==void 0&&this.#y(n.requestId)):s?s(n).then(t=>this.#u(i,t),t=>this.#p(i,Pr,t.message)):gr(n)?this.#c(i,p,n):this.#p(i,Pr,`A paramet\
er of ${p} has the wrong type.`)}request(e,i){let p=++this.#l;return new Promise((n,s)=>{this.#e.set(p,({result:t,error:o})=>{this.#e.delete(p),t?n(t):s(new Error(
o?.message??"The gateway was away. Try again."))}),this.#o({id:p,method:e,params:i})})}#c(e,i,p){switch(i){case"initialize":return this.#o({id:e,result:this.#f(
p)});case"ping":return this.#o({id:e,result:{}});case"tools/list":return this.#o({id:e,result:{tools:this.tools.list()}});case"tools/call":return void this.#v(e,
p);default:return this.#p(e,ke,`Method not found: ${i}`)}}#f({protocolVersion:e}){for(let s of this.#r.keys())this.#y(s);for(let s of this.#e.values())s({});this.#a=
!0;let{app:i,title:p,instructions:n}=this.#t;return{protocolVersion:we.find(s=>s===e)??Hr,capabilities:{tools:{listChanged:!0},...this.#i.has("resources/list")&&
{resources:{}}},serverInfo:{name:i,title:p,version:"1"},...n&&{instructions:n}}}async#v(e,{name:i="",arguments:p={},_meta:n}){let s=this.tools.find(i);if(!s)return this.#p(
e,Pr,`Unknown tool: ${JSON.stringify(i)}`);if(this.#r.has(e))return this.#p(e,Jr,`Request ${e} is already running.`);let t=new AbortController;this.#r.set(e,t);
let o=()=>this.#r.get(e)===t,a=Rr(n)?n.progressToken:void 0,y=await Mr(s,p,{signal:t.signal,progress:(l,c,g)=>{if(a===void 0||!o()||!Number.isFinite(l))return;let f={
progressToken:a,progress:l};Number.isFinite(c)&&(f.total=c),typeof g=="string"&&(f.message=g),this.#o({method:"notifications/progress",params:f})}});o()&&(this.#r.
delete(e),this.#o({id:e,result:y}))}#y(e){let i=this.#r.get(e);this.#r.delete(e),i?.abort()}#m(){!this.#a||this.#n||(this.#n=!0,setTimeout(()=>{this.#n=!1,this.#o(
{method:"notifications/tools/list_changed"})}))}#u(e,i){try{this.#o({id:e,result:i})}catch{this.#o({id:e,result:JSON.parse(JSON.stringify(i))})}}#p(e,i,p){this.#o(
{id:e,error:{code:i,message:p}})}#o(e){this.#s({jsonrpc:"2.0",...e})}};var Pe={state:"unsupported",error:"This page serves its tools in direct mode, which the panel does not offer. Update the editor extension."},Gr=Symbol.for("craf\
t-embed.newest");function br(r,e={}){let{app:i,title:p,origins:n,relay:s=!1}=r;if(typeof i!="string"||!/^[a-z0-9-]+$/.test(i)||i==="craft")throw new TypeError(`\
craft-embed: app is ${JSON.stringify(i)}. Use a-z, 0-9 and -, and not "craft".`);if(typeof p!="string"||!p)throw new TypeError("craft-embed: title must be a non\
-empty string.");if(n!==void 0&&!Array.isArray(n))throw new TypeError("craft-embed: origins must be an array.");let t=n?or(n):e.admits,o=new cr(i,v,w,e.appFiles),
a={"craft.files":h=>o.transfer(h),...e.methods},y=new vr(r,h=>v({type:"craft-embed:mcp",message:h}),a),l=new Y,c={state:"off"},g=!0,f;function v(h){f&&window.parent.
postMessage(h,f.origin)}function m({state:h,mcp:A=null,expires:P=null,error:_}){let X={..._&&{error:_},...g&&o.takesFiles&&!e.isTransferOnly&&{files:!0}};return{
type:"craft-embed:session",app:i,title:p,state:h,mcp:A,expires:P,direct:!s,...X}}function d(h,A){f={origin:h,hello:A},o.lending.setTerms(g&&A.files||null),l.tell(
A),w()}function w(){let h=f?.hello.direct?e.state?.()??{state:"on"}:Pe;v(m(s?c:h))}function k(){let h=t??ir(void 0,_=>g=_),A;async function P(_){let X=await h(_),
T=A;if(A=void 0,X&&T)return d(_,T);let N={type:"craft-embed:refused",app:i,origin:_};window.parent.postMessage(N,_==="null"?"*":_)}window.addEventListener("mess\
age",_=>{let{source:X,origin:T,data:N}=_;if(!(X!==window.parent||!e.isSole&&Reflect.get(window,Gr)!==y))if(Ar(N)){if(e.isSole&&_.stopImmediatePropagation(),T===
f?.origin)return d(T,N);let re=A!==void 0;A=N,re||P(T)}else T===f?.origin&&(jr(N)?!s&&f.hello.direct&&y.receive(N.message):o.receive(N))})}return Reflect.set(window,
Gr,y),window.parent!==window&&k(),{embed:{async registerTool(h,{signal:A}={}){if(s)throw new DOMException("craft-embed: a relay page's tools come from its relay\
.","InvalidStateError");y.tools.add(h,A)},report(h){if(!s)throw new TypeError("craft-embed: report is for pages that set `relay`.");if(!Er(m(h)))throw new TypeError(
"craft-embed: in a report, state, mcp and error are strings, and expires is a number.");c={...h},v(m(c))},onHello(h){return f&&h(f.hello),l.add(h)},files:o.api},
announce:w,server:y}}function z(r,e){let i=Reflect.get(window,r),p=i?.[e];return typeof p=="function"?p.bind(i):void 0}var be=/\.fcproj$/i;async function Yr(r,{name:e,bytes:i}){let p=()=>new File([i],e),[n,s,t,o]=["openFile","openProject","importFiles","addFile"].map(a=>z(r,a));
return n?(await n(e,i),{}):s&&be.test(e)?{opened:await s(p())}:t?{result:`Imported ${e}.`,imported:await t([p()])}:o?{result:`Added ${e} to the app's files.`,path:await o(
p(),e)}:(_e(p()),{result:`Dropped ${e} on the app's canvas. Inspect the app to see whether it opened.`})}function _e(r){let e=y=>y.clientWidth*y.clientHeight,[i]=Array.
from(document.querySelectorAll("canvas")).toSorted((y,l)=>e(l)-e(y));if(!i)throw new Error("The app has no function that opens a file, and no canvas to drop it \
on");let p=new DataTransfer;p.items.add(r);let{x:n,y:s,width:t,height:o}=i.getBoundingClientRect(),a={dataTransfer:p,bubbles:!0,cancelable:!0,clientX:n+t/2,clientY:s+
o/2};for(let y of["dragenter","dragover","drop"])i.dispatchEvent(new DragEvent(y,a))}function Qr(r){let e;return{async list(){let i=await z(r,"files")?.();return(Array.
isArray(i)?i:[]).flatMap(({path:p,size:n})=>typeof p=="string"&&Number.isSafeInteger(n)?[{name:ar(p),path:p,size:n,from:"app"}]:[])},read({path:i},p){return(p===
0||!e||e.path!==i)&&(e={path:i,blob:De(r,i)}),e.blob}}}async function De(r,e){let i=await z(r,"readFile")?.(e);if(!i)throw new Error(`The app cannot read out ${e}`);
return new Blob([Array.isArray(i)?new Uint8Array(i):i])}var Ae=100,je="ui.inspect",qe=/loading|starting|not (yet )?(ready|started)|timed? ?out/i,mr=class{constructor(e){this.app=e}app;state={state:"connecting"};async awaitStart(e){
for(;;){let{ok:i,error:p}=await this.ask(je,{}),n=i||!qe.test(p??""),s=n?{state:"on"}:{state:"connecting",error:p};if(JSON.stringify(s)!==JSON.stringify(this.state)&&
(this.state=s,e()),n)return;await new Promise(t=>setTimeout(t,Ae))}}async answer(e){return Fr(e)?this.ask(...this.rewrite(e.method,e.params??{})):{ok:!1,error:"\
The request has no method."}}async ask(e,i){try{let p=z("craftRemote","request");if(p){let{ok:s,result:t,error:o}=await p(e,i);return s?{ok:s,result:t}:{ok:!1,error:String(
o)}}let n=z(this.app,"request");return n?{ok:!0,result:await n(e,i)}:{ok:!1,error:`The page is still loading, or has no window.${this.app}.request`}}catch(p){return{
ok:!1,error:pr(p)}}}rewrite(e,i){let{command:p,params:n}=i;return this.app==="vectorcraft"&&e==="engine.execute"&&p==="document.export"&&n?.path?["app.export",n]:
[e,i]}};var ur=class{#r;#e=0;#t=-1/0;#s=Promise.resolve();constructor(e){this.#r=e}watch(){let{prototype:e}=HTMLAnchorElement,{click:i,dispatchEvent:p}=e,n,s=(o,a)=>{if(this.#i(
o))return!1;n=o;try{return a()??!0}finally{n=void 0}};e.click=function(){s(this,()=>i.call(this))},e.dispatchEvent=function(o){let a=()=>p.call(this,o);return o.
type==="click"?s(this,a):a()};let t=o=>{let a=o.composedPath().find(y=>y instanceof HTMLAnchorElement);a&&a!==n&&this.#i(a)&&o.preventDefault()};window.addEventListener(
"click",t,{capture:!0})}async during(e){this.#e++;try{return await e()}finally{this.#e--,this.#t=performance.now()}}#i(e){if(!e.hasAttribute("download")||!/^(blob|data):/.
test(e.href))return!1;let i=e.download||"download",p=fetch(e.href).then(n=>n.blob());return this.#s=Promise.allSettled([this.#s,p]).then(async()=>this.#r(i,await p)).
catch(reportError),this.#e>0||performance.now()-this.#t<3e3}};var tr=document.currentScript;if(!(tr instanceof HTMLScriptElement))throw new TypeError("craft-embed: this script needs a plain <script> tag.");tr.remove();var{
app:Q="",title:Xr=Q,origins:Ee=""}=tr.dataset,$e=or(Ee.split(",").filter(Boolean)),Zr=async r=>await $e(r)||ir(new URL("config.json",tr.src).href)(r);if(tr.dataset.
control===void 0)window.craftEmbed=br({app:Q,title:Xr},{admits:Zr}).embed;else{let r=new mr(Q),e=new ur((n,s)=>i.files.keep(n,s)),{embed:i,announce:p}=br({app:Q,
title:Xr},{admits:Zr,isSole:!0,state:()=>r.state,methods:{"craft/control":n=>e.during(()=>r.answer(n))},appFiles:Qr(Q),isTransferOnly:!0});window.parent!==window&&
(e.watch(),i.files.onOpen(n=>e.during(()=>Yr(Q,n))),r.awaitStart(p))}})();
