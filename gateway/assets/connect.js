"use strict";(()=>{function g(r,{instancePath:e="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,t=0;return r&&typeof r=="object"&&!Array.isArray(r)?(g.errors=s,t===
0):(g.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}function U(r,{instancePath:e="",parentData:i,parentDataProperty:n,rootData:p=r}={}){return U.errors=null,!0}function C(r,{instancePath:e="",parentData:i,parentDataProperty:n,rootData:p=r}={}){return C.errors=null,!0}function x(r,{instancePath:e="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.name!==
void 0&&typeof r.name!="string")return x.errors=[{instancePath:e+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1}else return x.
errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return x.errors=s,t===0}function j(r,{instancePath:e="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
type===void 0&&(a="type"))return j.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(r.type!==void 0){let l=t;
if(typeof r.type!="string")return j.errors=[{instancePath:e+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;var o=l===t}else
var o=!0;if(o){if(r.name!==void 0){let y=t;if(typeof r.name!="string")return j.errors=[{instancePath:e+"/name",schemaPath:"#/properties/name/type",keyword:"type",
params:{type:"string"}}],!1;var o=y===t}else var o=!0;if(o)if(r.uri!==void 0){let y=t;if(typeof r.uri!="string")return j.errors=[{instancePath:e+"/uri",schemaPath:"\
#/properties/uri/type",keyword:"type",params:{type:"string"}}],!1;var o=y===t}else var o=!0}}else return j.errors=[{instancePath:e,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return j.errors=s,t===0}var br=T;function T(r,{instancePath:e="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let l;if(r.
origins===void 0&&(l="origins")||r.files===void 0&&(l="files"))return T.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",params:{missingProperty:l}}],
!1;if(r.origins!==void 0){let y=r.origins,c=t;if(t===c)if(Array.isArray(y)){var o=!0;let m=y.length;for(let f=0;f<m;f++){let v=t;if(typeof y[f]!="string")return T.
errors=[{instancePath:e+"/origins/"+f,schemaPath:"#/properties/origins/items/type",keyword:"type",params:{type:"string"}}],!1;var o=v===t;if(!o)break}}else return T.
errors=[{instancePath:e+"/origins",schemaPath:"#/properties/origins/type",keyword:"type",params:{type:"array"}}],!1;var a=c===t}else var a=!0;if(a)if(r.files!==
void 0){let y=t;if(typeof r.files!="boolean")return T.errors=[{instancePath:e+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type:"boolean"}}],
!1;var a=y===t}else var a=!0}else return T.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return T.errors=s,t===0}var _r=F;function F(r,{instancePath:e="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
type===void 0&&(a="type")||r.id===void 0&&(a="id")||r.ok===void 0&&(a="ok"))return F.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",params:{
missingProperty:a}}],!1;if(r.type!==void 0){let l=t;if(r.type!=="craft-embed:files-reply")return F.errors=[{instancePath:e+"/type",schemaPath:"#/properties/type\
/const",keyword:"const",params:{allowedValue:"craft-embed:files-reply"}}],!1;var o=l===t}else var o=!0;if(o){if(r.id!==void 0){let y=t;if(typeof r.id!="string")
return F.errors=[{instancePath:e+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var o=y===t}else var o=!0;if(o){if(r.ok!==void 0){
let c=t;if(typeof r.ok!="boolean")return F.errors=[{instancePath:e+"/ok",schemaPath:"#/properties/ok/type",keyword:"type",params:{type:"boolean"}}],!1;var o=c===
t}else var o=!0;if(o){if(r.value!==void 0){let d=t;U(r.value,{instancePath:e+"/value",parentData:r,parentDataProperty:"value",rootData:p})||(s=s===null?U.errors:
s.concat(U.errors),t=s.length);var o=d===t}else var o=!0;if(o)if(r.error!==void 0){let d=t;if(typeof r.error!="string")return F.errors=[{instancePath:e+"/error",
schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],!1;var o=d===t}else var o=!0}}}}else return F.errors=[{instancePath:e,schemaPath:"#\
/type",keyword:"type",params:{type:"object"}}],!1;return F.errors=s,t===0}var Dr=N;function O(r,{instancePath:e="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
id===void 0&&(a="id")||r.name===void 0&&(a="name"))return O.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(r.
id!==void 0){let l=t;if(typeof r.id!="string")return O.errors=[{instancePath:e+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;
var o=l===t}else var o=!0;if(o)if(r.name!==void 0){let l=t;if(typeof r.name!="string")return O.errors=[{instancePath:e+"/name",schemaPath:"#/properties/name/typ\
e",keyword:"type",params:{type:"string"}}],!1;var o=l===t}else var o=!0}else return O.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"o\
bject"}}],!1;return O.errors=s,t===0}function q(r,{instancePath:e="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
tab===void 0&&(a="tab")||r.mcp===void 0&&(a="mcp")||r.expires===void 0&&(a="expires"))return q.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",
params:{missingProperty:a}}],!1;if(r.tab!==void 0){let l=t;if(typeof r.tab!="string")return q.errors=[{instancePath:e+"/tab",schemaPath:"#/properties/tab/type",
keyword:"type",params:{type:"string"}}],!1;var o=l===t}else var o=!0;if(o){if(r.mcp!==void 0){let y=t;if(typeof r.mcp!="string")return q.errors=[{instancePath:e+
"/mcp",schemaPath:"#/properties/mcp/type",keyword:"type",params:{type:"string"}}],!1;var o=y===t}else var o=!0;if(o)if(r.expires!==void 0){let y=r.expires,c=t;if(!(typeof y==
"number"&&isFinite(y)))return q.errors=[{instancePath:e+"/expires",schemaPath:"#/properties/expires/type",keyword:"type",params:{type:"number"}}],!1;var o=c===t}else
var o=!0}}else return q.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return q.errors=s,t===0}function E(r,{instancePath:e="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
label===void 0&&(a="label")||r.name===void 0&&(a="name")||r.readOnly===void 0&&(a="readOnly"))return E.errors=[{instancePath:e,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:a}}],!1;if(r.label!==void 0){let l=t;if(typeof r.label!="string")return E.errors=[{instancePath:e+"/label",schemaPath:"#/prope\
rties/label/type",keyword:"type",params:{type:"string"}}],!1;var o=l===t}else var o=!0;if(o){if(r.name!==void 0){let y=t;if(typeof r.name!="string")return E.errors=
[{instancePath:e+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var o=y===t}else var o=!0;if(o)if(r.readOnly!==void 0){let y=t;
if(typeof r.readOnly!="boolean")return E.errors=[{instancePath:e+"/readOnly",schemaPath:"#/properties/readOnly/type",keyword:"type",params:{type:"boolean"}}],!1;
var o=y===t}else var o=!0}}else return E.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return E.errors=s,t===0}function N(r,{
instancePath:e="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let y;if(r.type===void 0&&
(y="type"))return N.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",params:{missingProperty:y}}],!1;if(r.type!==void 0){let c=t;if(r.type!=="\
craft-embed:hello")return N.errors=[{instancePath:e+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:hello"}}],!1;
var o=c===t}else var o=!0;if(o){if(r.direct!==void 0){let d=t;if(typeof r.direct!="boolean")return N.errors=[{instancePath:e+"/direct",schemaPath:"#/properties/\
direct/type",keyword:"type",params:{type:"boolean"}}],!1;var o=d===t}else var o=!0;if(o){if(r.workspace!==void 0){let m=t;O(r.workspace,{instancePath:e+"/worksp\
ace",parentData:r,parentDataProperty:"workspace",rootData:p})||(s=s===null?O.errors:s.concat(O.errors),t=s.length);var o=m===t}else var o=!0;if(o){if(r.session!==
void 0){let f=r.session,v=t,h=t,k=!1,P=null,u=t;q(f,{instancePath:e+"/session",parentData:r,parentDataProperty:"session",rootData:p})||(s=s===null?q.errors:s.concat(
q.errors),t=s.length);var a=u===t;a&&(k=!0,P=0);let b=t;if(f!==null){let w={instancePath:e+"/session",schemaPath:"#/properties/session/oneOf/1/type",keyword:"ty\
pe",params:{type:"null"}};s===null?s=[w]:s.push(w),t++}var a=b===t;if(a&&k?(k=!1,P=[P,1]):a&&(k=!0,P=1),k)t=h,s!==null&&(h?s.length=h:s=null);else{let w={instancePath:e+
"/session",schemaPath:"#/properties/session/oneOf",keyword:"oneOf",params:{passingSchemas:P}};return s===null?s=[w]:s.push(w),t++,N.errors=s,!1}var o=v===t}else
var o=!0;if(o)if(r.files!==void 0){let f=r.files,v=t,h=t,k=!1,P=null,u=t;E(f,{instancePath:e+"/files",parentData:r,parentDataProperty:"files",rootData:p})||(s=s===
null?E.errors:s.concat(E.errors),t=s.length);var l=u===t;l&&(k=!0,P=0);let b=t;if(f!==null){let w={instancePath:e+"/files",schemaPath:"#/properties/files/oneOf/\
1/type",keyword:"type",params:{type:"null"}};s===null?s=[w]:s.push(w),t++}var l=b===t;if(l&&k?(k=!1,P=[P,1]):l&&(k=!0,P=1),k)t=h,s!==null&&(h?s.length=h:s=null);else{
let w={instancePath:e+"/files",schemaPath:"#/properties/files/oneOf",keyword:"oneOf",params:{passingSchemas:P}};return s===null?s=[w]:s.push(w),t++,N.errors=s,!1}
var o=v===t}else var o=!0}}}}else return N.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return N.errors=s,t===0}var Ar=Q;function X(r,{instancePath:e="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,t=0;return r&&typeof r=="object"&&!Array.isArray(r)?(X.errors=s,t===
0):(X.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}function Q(r,{instancePath:e="",parentData:i,parentDataProperty:n,
rootData:p=r}={}){let s=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.type===void 0&&(a="type")||r.message===void 0&&(a="message"))return Q.
errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(r.type!==void 0){let l=t;if(r.type!=="craft-embed:mcp")return Q.
errors=[{instancePath:e+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:mcp"}}],!1;var o=l===t}else var o=!0;if(o)
if(r.message!==void 0){let l=t;X(r.message,{instancePath:e+"/message",parentData:r,parentDataProperty:"message",rootData:p})||(s=s===null?X.errors:s.concat(X.errors),
t=s.length);var o=l===t}else var o=!0}else return Q.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return Q.errors=s,t===
0}var jr=z;function $(r,{instancePath:e="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
name===void 0&&(a="name")||r.bytes===void 0&&(a="bytes"))return $.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],
!1;if(r.name!==void 0){let l=t;if(typeof r.name!="string")return $.errors=[{instancePath:e+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"\
string"}}],!1;var o=l===t}else var o=!0;if(o){if(r.bytes!==void 0){let y=t;U(r.bytes,{instancePath:e+"/bytes",parentData:r,parentDataProperty:"bytes",rootData:p})||
(s=s===null?U.errors:s.concat(U.errors),t=s.length);var o=y===t}else var o=!0;if(o){if(r.path!==void 0){let c=t;if(typeof r.path!="string")return $.errors=[{instancePath:e+
"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type:"string"}}],!1;var o=c===t}else var o=!0;if(o)if(r.type!==void 0){let c=t;if(typeof r.type!=
"string")return $.errors=[{instancePath:e+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;var o=c===t}else var o=!0}}}else
return $.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return $.errors=s,t===0}function z(r,{instancePath:e="",parentData:i,
parentDataProperty:n,rootData:p=r}={}){let s=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let l;if(r.type===void 0&&(l="type")||r.files===void 0&&
(l="files"))return z.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",params:{missingProperty:l}}],!1;if(r.type!==void 0){let y=t;if(r.type!==
"craft-embed:open-files")return z.errors=[{instancePath:e+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:open-fi\
les"}}],!1;var a=y===t}else var a=!0;if(a)if(r.files!==void 0){let y=r.files,c=t;if(t===c)if(Array.isArray(y)){var o=!0;let m=y.length;for(let f=0;f<m;f++){let v=t;
$(y[f],{instancePath:e+"/files/"+f,parentData:y,parentDataProperty:f,rootData:p})||(s=s===null?$.errors:s.concat($.errors),t=s.length);var o=v===t;if(!o)break}}else
return z.errors=[{instancePath:e+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type:"array"}}],!1;var a=c===t}else var a=!0}else return z.
errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return z.errors=s,t===0}var qr=_,ur={type:"object",required:["type","app","title","state","mcp","expires"],properties:{type:{type:"string",enum:["craft-embed:session","craft-hub:sessio\
n"]},app:{type:"string"},title:{type:"string"},state:{$ref:"#/$defs/PageState"},mcp:{type:["string","null"]},expires:{type:["number","null"]},direct:{type:"bool\
ean"},files:{type:"boolean"},error:{type:"string",minLength:1}}};var re={type:"string",enum:["off","connecting","on","replaced","expired","unsupported"]};function B(r,{instancePath:e="",parentData:i,parentDataProperty:n,rootData:p=r}={}){
let s=null,t=0;return typeof r!="string"?(B.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):r==="off"||r==="connecting"||
r==="on"||r==="replaced"||r==="expired"||r==="unsupported"?(B.errors=s,t===0):(B.errors=[{instancePath:e,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:re.
enum}}],!1)}function Z(r,{instancePath:e="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,t=0,o=t,a=!1,l=t;B(r,{instancePath:e,parentData:i,parentDataProperty:n,
rootData:p})||(s=s===null?B.errors:s.concat(B.errors),t=s.length);var y=l===t;if(a=a||y,!a){let c=t;if(typeof r!="string"){let m={instancePath:e,schemaPath:"#/a\
nyOf/1/type",keyword:"type",params:{type:"string"}};s===null?s=[m]:s.push(m),t++}var y=c===t;a=a||y}if(a)t=o,s!==null&&(o?s.length=o:s=null);else{let c={instancePath:e,
schemaPath:"#/anyOf",keyword:"anyOf",params:{}};return s===null?s=[c]:s.push(c),t++,Z.errors=s,!1}return Z.errors=s,t===0}function _(r,{instancePath:e="",parentData:i,
parentDataProperty:n,rootData:p=r}={}){let s=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.type===void 0&&(a="type")||r.app===void 0&&
(a="app")||r.title===void 0&&(a="title")||r.state===void 0&&(a="state")||r.mcp===void 0&&(a="mcp")||r.expires===void 0&&(a="expires"))return _.errors=[{instancePath:e,
schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(r.type!==void 0){let l=r.type,y=t;if(typeof l!="string")return _.errors=[{instancePath:e+
"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;if(!(l==="craft-embed:session"||l==="craft-hub:session"))return _.errors=
[{instancePath:e+"/type",schemaPath:"#/properties/type/enum",keyword:"enum",params:{allowedValues:ur.properties.type.enum}}],!1;var o=y===t}else var o=!0;if(o){
if(r.app!==void 0){let y=t;if(typeof r.app!="string")return _.errors=[{instancePath:e+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"str\
ing"}}],!1;var o=y===t}else var o=!0;if(o){if(r.title!==void 0){let c=t;if(typeof r.title!="string")return _.errors=[{instancePath:e+"/title",schemaPath:"#/prop\
erties/title/type",keyword:"type",params:{type:"string"}}],!1;var o=c===t}else var o=!0;if(o){if(r.state!==void 0){let d=t;Z(r.state,{instancePath:e+"/state",parentData:r,
parentDataProperty:"state",rootData:p})||(s=s===null?Z.errors:s.concat(Z.errors),t=s.length);var o=d===t}else var o=!0;if(o){if(r.mcp!==void 0){let m=r.mcp,f=t;
if(typeof m!="string"&&m!==null)return _.errors=[{instancePath:e+"/mcp",schemaPath:"#/properties/mcp/type",keyword:"type",params:{type:ur.properties.mcp.type}}],
!1;var o=f===t}else var o=!0;if(o){if(r.expires!==void 0){let f=r.expires,v=t;if(!(typeof f=="number"&&isFinite(f))&&f!==null)return _.errors=[{instancePath:e+"\
/expires",schemaPath:"#/properties/expires/type",keyword:"type",params:{type:ur.properties.expires.type}}],!1;var o=v===t}else var o=!0;if(o){if(r.direct!==void 0){
let v=t;if(typeof r.direct!="boolean")return _.errors=[{instancePath:e+"/direct",schemaPath:"#/properties/direct/type",keyword:"type",params:{type:"boolean"}}],
!1;var o=v===t}else var o=!0;if(o){if(r.files!==void 0){let h=t;if(typeof r.files!="boolean")return _.errors=[{instancePath:e+"/files",schemaPath:"#/properties/\
files/type",keyword:"type",params:{type:"boolean"}}],!1;var o=h===t}else var o=!0;if(o)if(r.error!==void 0){let h=r.error,k=t;if(t===k)if(typeof h=="string"){if(h.
length<1)return _.errors=[{instancePath:e+"/error",schemaPath:"#/properties/error/minLength",keyword:"minLength",params:{limit:1}}],!1}else return _.errors=[{instancePath:e+
"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],!1;var o=k===t}else var o=!0}}}}}}}}else return _.errors=[{instancePath:e,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return _.errors=s,t===0}var Er=W;var ee={type:"string",enum:["2.0"]};function J(r,{instancePath:e="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,t=0;return typeof r!="string"?
(J.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):r!=="2.0"?(J.errors=[{instancePath:e,schemaPath:"#/enum",keyword:"enu\
m",params:{allowedValues:ee.enum}}],!1):(J.errors=s,t===0)}function A(r,{instancePath:e="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,t=0,o=t,a=!1,l=t;if(typeof r!="string"){let c={instancePath:e,schemaPath:"\
#/anyOf/0/type",keyword:"type",params:{type:"string"}};s===null?s=[c]:s.push(c),t++}var y=l===t;if(a=a||y,!a){let c=t;if(!(typeof r=="number"&&isFinite(r))){let m={
instancePath:e,schemaPath:"#/anyOf/1/type",keyword:"type",params:{type:"number"}};s===null?s=[m]:s.push(m),t++}var y=c===t;a=a||y}if(a)t=o,s!==null&&(o?s.length=
o:s=null);else{let c={instancePath:e,schemaPath:"#/anyOf",keyword:"anyOf",params:{}};return s===null?s=[c]:s.push(c),t++,A.errors=s,!1}return A.errors=s,t===0}function W(r,{
instancePath:e="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let l;if(r.jsonrpc===
void 0&&(l="jsonrpc"))return W.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",params:{missingProperty:l}}],!1;if(r.jsonrpc!==void 0){let y=t;
J(r.jsonrpc,{instancePath:e+"/jsonrpc",parentData:r,parentDataProperty:"jsonrpc",rootData:p})||(s=s===null?J.errors:s.concat(J.errors),t=s.length);var o=y===t}else
var o=!0;if(o){if(r.id!==void 0){let c=r.id,d=t,m=t,f=!1,v=null,h=t;A(c,{instancePath:e+"/id",parentData:r,parentDataProperty:"id",rootData:p})||(s=s===null?A.errors:
s.concat(A.errors),t=s.length);var a=h===t;a&&(f=!0,v=0);let k=t;if(c!==null){let u={instancePath:e+"/id",schemaPath:"#/properties/id/oneOf/1/type",keyword:"typ\
e",params:{type:"null"}};s===null?s=[u]:s.push(u),t++}var a=k===t;if(a&&f?(f=!1,v=[v,1]):a&&(f=!0,v=1),f)t=m,s!==null&&(m?s.length=m:s=null);else{let u={instancePath:e+
"/id",schemaPath:"#/properties/id/oneOf",keyword:"oneOf",params:{passingSchemas:v}};return s===null?s=[u]:s.push(u),t++,W.errors=s,!1}var o=d===t}else var o=!0;
if(o){if(r.method!==void 0){let d=t;if(typeof r.method!="string")return W.errors=[{instancePath:e+"/method",schemaPath:"#/properties/method/type",keyword:"type",
params:{type:"string"}}],!1;var o=d===t}else var o=!0;if(o){if(r.params!==void 0){let m=t;g(r.params,{instancePath:e+"/params",parentData:r,parentDataProperty:"\
params",rootData:p})||(s=s===null?g.errors:s.concat(g.errors),t=s.length);var o=m===t}else var o=!0;if(o){if(r.result!==void 0){let f=t;g(r.result,{instancePath:e+
"/result",parentData:r,parentDataProperty:"result",rootData:p})||(s=s===null?g.errors:s.concat(g.errors),t=s.length);var o=f===t}else var o=!0;if(o)if(r.error!==
void 0){let f=t;g(r.error,{instancePath:e+"/error",parentData:r,parentDataProperty:"error",rootData:p})||(s=s===null?g.errors:s.concat(g.errors),t=s.length);var o=f===
t}else var o=!0}}}}}else return W.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return W.errors=s,t===0}function S(r,{instancePath:e="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.toolsListChanged!==
void 0){let a=t;if(typeof r.toolsListChanged!="boolean")return S.errors=[{instancePath:e+"/toolsListChanged",schemaPath:"#/properties/toolsListChanged/type",keyword:"\
type",params:{type:"boolean"}}],!1;var o=a===t}else var o=!0;if(o){if(r.promptsListChanged!==void 0){let l=t;if(typeof r.promptsListChanged!="boolean")return S.
errors=[{instancePath:e+"/promptsListChanged",schemaPath:"#/properties/promptsListChanged/type",keyword:"type",params:{type:"boolean"}}],!1;var o=l===t}else var o=!0;
if(o)if(r.resourcesListChanged!==void 0){let l=t;if(typeof r.resourcesListChanged!="boolean")return S.errors=[{instancePath:e+"/resourcesListChanged",schemaPath:"\
#/properties/resourcesListChanged/type",keyword:"type",params:{type:"boolean"}}],!1;var o=l===t}else var o=!0}}else return S.errors=[{instancePath:e,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return S.errors=s,t===0}var $r=dr;function dr(r,{instancePath:e="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,t=0,o=t,a=!1,l=t;if(typeof r!="string"){let c={instancePath:e,
schemaPath:"#/anyOf/0/type",keyword:"type",params:{type:"string"}};s===null?s=[c]:s.push(c),t++}var y=l===t;if(a=a||y,!a){let c=t;if(!(typeof r=="number"&&isFinite(
r))){let m={instancePath:e,schemaPath:"#/anyOf/1/type",keyword:"type",params:{type:"number"}};s===null?s=[m]:s.push(m),t++}var y=c===t;a=a||y}if(a)t=o,s!==null&&
(o?s.length=o:s=null);else{let c={instancePath:e,schemaPath:"#/anyOf",keyword:"anyOf",params:{}};return s===null?s=[c]:s.push(c),t++,dr.errors=s,!1}return dr.errors=
s,t===0}var xr=er;function er(r,{instancePath:e="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.progressToken!==
void 0){let a=t;A(r.progressToken,{instancePath:e+"/progressToken",parentData:r,parentDataProperty:"progressToken",rootData:p})||(s=s===null?A.errors:s.concat(A.
errors),t=s.length);var o=a===t}else var o=!0;if(o){if(r["io.modelcontextprotocol/protocolVersion"]!==void 0){let l=t;if(typeof r["io.modelcontextprotocol/proto\
colVersion"]!="string")return er.errors=[{instancePath:e+"/io.modelcontextprotocol~1protocolVersion",schemaPath:"#/properties/io.modelcontextprotocol~1protocolV\
ersion/type",keyword:"type",params:{type:"string"}}],!1;var o=l===t}else var o=!0;if(o){if(r["io.modelcontextprotocol/clientCapabilities"]!==void 0){let y=t;g(r["\
io.modelcontextprotocol/clientCapabilities"],{instancePath:e+"/io.modelcontextprotocol~1clientCapabilities",parentData:r,parentDataProperty:"io.modelcontextprot\
ocol/clientCapabilities",rootData:p})||(s=s===null?g.errors:s.concat(g.errors),t=s.length);var o=y===t}else var o=!0;if(o)if(r["io.modelcontextprotocol/clientIn\
fo"]!==void 0){let y=t;x(r["io.modelcontextprotocol/clientInfo"],{instancePath:e+"/io.modelcontextprotocol~1clientInfo",parentData:r,parentDataProperty:"io.mode\
lcontextprotocol/clientInfo",rootData:p})||(s=s===null?x.errors:s.concat(x.errors),t=s.length);var o=y===t}else var o=!0}}}else return er.errors=[{instancePath:e,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return er.errors=s,t===0}var hr=I;function I(r,{instancePath:e="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r._meta!==
void 0){let a=t;g(r._meta,{instancePath:e+"/_meta",parentData:r,parentDataProperty:"_meta",rootData:p})||(s=s===null?g.errors:s.concat(g.errors),t=s.length);var o=a===
t}else var o=!0;if(o){if(r.name!==void 0){let l=t;if(typeof r.name!="string")return I.errors=[{instancePath:e+"/name",schemaPath:"#/properties/name/type",keyword:"\
type",params:{type:"string"}}],!1;var o=l===t}else var o=!0;if(o){if(r.arguments!==void 0){let y=t;g(r.arguments,{instancePath:e+"/arguments",parentData:r,parentDataProperty:"\
arguments",rootData:p})||(s=s===null?g.errors:s.concat(g.errors),t=s.length);var o=y===t}else var o=!0;if(o){if(r.uri!==void 0){let c=t;if(typeof r.uri!="string")
return I.errors=[{instancePath:e+"/uri",schemaPath:"#/properties/uri/type",keyword:"type",params:{type:"string"}}],!1;var o=c===t}else var o=!0;if(o){if(r.ref!==
void 0){let d=t;j(r.ref,{instancePath:e+"/ref",parentData:r,parentDataProperty:"ref",rootData:p})||(s=s===null?j.errors:s.concat(j.errors),t=s.length);var o=d===
t}else var o=!0;if(o){if(r.argument!==void 0){let m=t;g(r.argument,{instancePath:e+"/argument",parentData:r,parentDataProperty:"argument",rootData:p})||(s=s===null?
g.errors:s.concat(g.errors),t=s.length);var o=m===t}else var o=!0;if(o){if(r.context!==void 0){let f=t;g(r.context,{instancePath:e+"/context",parentData:r,parentDataProperty:"\
context",rootData:p})||(s=s===null?g.errors:s.concat(g.errors),t=s.length);var o=f===t}else var o=!0;if(o){if(r.protocolVersion!==void 0){let v=t;if(typeof r.protocolVersion!=
"string")return I.errors=[{instancePath:e+"/protocolVersion",schemaPath:"#/properties/protocolVersion/type",keyword:"type",params:{type:"string"}}],!1;var o=v===
t}else var o=!0;if(o){if(r.clientInfo!==void 0){let h=t;x(r.clientInfo,{instancePath:e+"/clientInfo",parentData:r,parentDataProperty:"clientInfo",rootData:p})||
(s=s===null?x.errors:s.concat(x.errors),t=s.length);var o=h===t}else var o=!0;if(o){if(r.notifications!==void 0){let k=t;S(r.notifications,{instancePath:e+"/not\
ifications",parentData:r,parentDataProperty:"notifications",rootData:p})||(s=s===null?S.errors:s.concat(S.errors),t=s.length);var o=k===t}else var o=!0;if(o){if(r.
requestId!==void 0){let P=t;A(r.requestId,{instancePath:e+"/requestId",parentData:r,parentDataProperty:"requestId",rootData:p})||(s=s===null?A.errors:s.concat(A.
errors),t=s.length);var o=P===t}else var o=!0;if(o)if(r.cursor!==void 0){let P=t;if(typeof r.cursor!="string")return I.errors=[{instancePath:e+"/cursor",schemaPath:"\
#/properties/cursor/type",keyword:"type",params:{type:"string"}}],!1;var o=P===t}else var o=!0}}}}}}}}}}}else return I.errors=[{instancePath:e,schemaPath:"#/typ\
e",keyword:"type",params:{type:"object"}}],!1;return I.errors=s,t===0}var Rr=M;function M(r,{instancePath:e="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
method===void 0&&(a="method"))return M.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(r.id!==void 0){let l=t;
C(r.id,{instancePath:e+"/id",parentData:r,parentDataProperty:"id",rootData:p})||(s=s===null?C.errors:s.concat(C.errors),t=s.length);var o=l===t}else var o=!0;if(o){
if(r.method!==void 0){let y=t;if(typeof r.method!="string")return M.errors=[{instancePath:e+"/method",schemaPath:"#/properties/method/type",keyword:"type",params:{
type:"string"}}],!1;var o=y===t}else var o=!0;if(o){if(r.params!==void 0){let c=t;C(r.params,{instancePath:e+"/params",parentData:r,parentDataProperty:"params",
rootData:p})||(s=s===null?C.errors:s.concat(C.errors),t=s.length);var o=c===t}else var o=!0;if(o)if(r.key!==void 0){let c=t;if(typeof r.key!="string")return M.errors=
[{instancePath:e+"/key",schemaPath:"#/properties/key/type",keyword:"type",params:{type:"string"}}],!1;var o=c===t}else var o=!0}}}else return M.errors=[{instancePath:e,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return M.errors=s,t===0}var te={type:"string",enum:["put","list","read"]};function H(r,{instancePath:e="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,t=0;return typeof r!=
"string"?(H.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):r==="put"||r==="list"||r==="read"?(H.errors=s,t===0):(H.errors=
[{instancePath:e,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:te.enum}}],!1)}var Fr=D;function D(r,{instancePath:e="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
op===void 0&&(a="op"))return D.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(r.op!==void 0){let l=t;H(r.
op,{instancePath:e+"/op",parentData:r,parentDataProperty:"op",rootData:p})||(s=s===null?H.errors:s.concat(H.errors),t=s.length);var o=l===t}else var o=!0;if(o){
if(r.upload!==void 0){let y=t;if(typeof r.upload!="string")return D.errors=[{instancePath:e+"/upload",schemaPath:"#/properties/upload/type",keyword:"type",params:{
type:"string"}}],!1;var o=y===t}else var o=!0;if(o){if(r.name!==void 0){let c=t;if(typeof r.name!="string")return D.errors=[{instancePath:e+"/name",schemaPath:"\
#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var o=c===t}else var o=!0;if(o){if(r.data!==void 0){let d=t;if(typeof r.data!="string")return D.
errors=[{instancePath:e+"/data",schemaPath:"#/properties/data/type",keyword:"type",params:{type:"string"}}],!1;var o=d===t}else var o=!0;if(o){if(r.done!==void 0){
let m=t;if(typeof r.done!="boolean")return D.errors=[{instancePath:e+"/done",schemaPath:"#/properties/done/type",keyword:"type",params:{type:"boolean"}}],!1;var o=m===
t}else var o=!0;if(o){if(r.path!==void 0){let f=t;if(typeof r.path!="string")return D.errors=[{instancePath:e+"/path",schemaPath:"#/properties/path/type",keyword:"\
type",params:{type:"string"}}],!1;var o=f===t}else var o=!0;if(o){if(r.offset!==void 0){let v=r.offset,h=t;if(!(typeof v=="number"&&!(v%1)&&!isNaN(v)&&isFinite(
v)))return D.errors=[{instancePath:e+"/offset",schemaPath:"#/properties/offset/type",keyword:"type",params:{type:"integer"}}],!1;if(t===h&&typeof v=="number"&&isFinite(
v)&&(v<0||isNaN(v)))return D.errors=[{instancePath:e+"/offset",schemaPath:"#/properties/offset/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;
var o=h===t}else var o=!0;if(o)if(r.length!==void 0){let v=r.length,h=t;if(!(typeof v=="number"&&!(v%1)&&!isNaN(v)&&isFinite(v)))return D.errors=[{instancePath:e+
"/length",schemaPath:"#/properties/length/type",keyword:"type",params:{type:"integer"}}],!1;if(t===h&&typeof v=="number"&&isFinite(v)&&(v<0||isNaN(v)))return D.
errors=[{instancePath:e+"/length",schemaPath:"#/properties/length/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var o=h===t}else var o=!0}}}}}}}else
return D.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return D.errors=s,t===0}var se=/^[a-z][a-z0-9+.-]*:\/\/(?:[a-z0-9*._-]+|\[[0-9a-f:.]+\])(?::\d{1,5})?$/i;function gr(r){let e=r.map(i=>{let n=i.trim().replace(/\/$/,"");if(!se.test(n))
throw new TypeError(`craft-embed: ${JSON.stringify(i)} is not an origin pattern. Write scheme://host[:port], with * in the host only.`);return new RegExp(`^${n.
replace(/[.+[\]]/g,"\\$&").replaceAll("*","[a-z0-9.-]+")}$`,"i")});return i=>e.some(n=>n.test(i))}var oe="_embed/config.json",ie=1e4;function tr(r){let e=gr(r);return async i=>e(i)}function sr(r=oe){let e=Nr(r);return async i=>(await e)(i)?!0:(e=Nr(r),(await e)(
i))}async function Nr(r){try{let e=await fetch(r,{cache:"no-store",signal:AbortSignal.timeout(ie)});if(!e.ok)throw new Error(`the server answered ${e.status}`);
let i=await e.json();if(!br(i))throw new Error("it needs `origins`, a list of strings, and `files`, a boolean");return gr(i.origins)}catch(e){return console.error(
`craft-embed: no parent is allowed, because ${r} cannot be used. ${String(e)}`),()=>!1}}function pe(r){return Array.from(r,e=>e.toString(16).padStart(2,"0")).join("")}function Or(){return pe(crypto.getRandomValues(new Uint8Array(16)))}function or(r){return r instanceof Error?r.message:String(r)}function Sr(r){if(r.toBase64)return r.toBase64();let e="";for(let i=0;i<r.length;i+=8192)e+=Reflect.apply(String.fromCharCode,void 0,r.subarray(i,i+8192));return btoa(
e)}function Vr(r){if(Uint8Array.fromBase64)return Uint8Array.fromBase64(r);let e=atob(r),i=new Uint8Array(e.length);for(let n=0;n<i.length;n++)i[n]=e.charCodeAt(
n);return i}var ne=32,Cr=1<<30,ae=4<<20,le=16<<20,ir=class{#r=new Map;#e;#t=0;constructor(e){this.#e=e}keep(e,i){let n=pr(e);if(!n)throw new TypeError("craft-embed: a kept \
file needs a name.");if(i.size>Cr)throw new RangeError(`craft-embed: ${n} is over the limit of 1 GiB.`);this.#t=Math.max(Date.now(),this.#t+1),this.#r.delete(n),
this.#r.set(n,{blob:i,saved:new Date(this.#t).toISOString()});let[p,s]=[0,0];for(let[t,{blob:o}]of[...this.#r].toReversed())(++p>ne||(s+=o.size)>Cr)&&this.#r.delete(
t)}async list(){let e=await this.#e?.list()??[];return[...Array.from(this.#r,([i,{blob:n,saved:p}])=>({name:i,size:n.size,saved:p,from:"tab"})),...e]}async read(e,i=0,n=ae){
let p=pr(e),s=this.#r.get(p)?.blob;if(!s){let o=(await this.#e?.list())?.findLast(a=>a.name===p);if(!o)throw new Error(`There is no saved file ${p}`);s=await this.#e.
read(o,i)}let t=await wr(s.slice(i,i+Math.min(n,le)));return{name:p,size:s.size,offset:i,data:Sr(t)}}};function pr(r){return r.split(/[/\\]/).pop()}async function wr(r){
return new Uint8Array(await r.arrayBuffer())}var G=class{#r=new Set;add(e){return this.#r.add(e),()=>{this.#r.delete(e)}}tell(e){for(let i of this.#r)try{i(e)}catch(n){reportError(n)}}};var Tr=12e4,Ir="No workspace files are lent to this page.",nr=class{terms=null;listeners=new G;#r=new Map;#e;constructor(e){this.#e=e}setTerms(e){if(JSON.stringify(
e)!==JSON.stringify(this.terms)){if(this.terms=e,!e)for(let i of this.#r.values())i({ok:!1,error:Ir});this.listeners.tell(e)}}ask(e){return new Promise((i,n)=>{
if(!this.terms)throw new Error(Ir);let p=Or();this.#e({type:"craft-embed:files",id:p,...e});let s=`The panel did not answer ${e.op} within ${Tr/1e3} s.`,t=setTimeout(
()=>this.#r.get(p)?.({ok:!1,error:s}),Tr);this.#r.set(p,({ok:o,value:a,error:l})=>{clearTimeout(t),this.#r.delete(p),o?i(a):n(new Error(l||`The panel refused ${e.
op}.`))})})}receive(e){this.#r.get(e.id)?.(e)}};var ye=16<<20,ce=512<<20,fe=3e5,ve=4,me=256,ar=class{#r=new Map;#e=[];add(e,i){if(this.#e.includes(e))throw new Error("The upload was dropped before its end. Se\
nd the file again");let n=this.#s(e)??{parts:[],size:0};try{let p=Vr(i);if(p.length>ye)throw new Error("A part is over the limit of 16 MiB");if((n.size+=p.length)>
ce)throw new Error("The file is over the limit of 512 MiB");n.parts.push(p)}catch(p){throw this.#t(e),p}return n.timer=setTimeout(()=>this.#t(e),fe),this.#r.set(
e,n),this.#r.size>ve&&this.#t(this.#r.keys().next().value),n.size}finish(e){let{parts:i,size:n}=this.#s(e),p=new Uint8Array(n),s=0;for(let t of i)p.set(t,s),s+=
t.length;return p}#t(e){this.#s(e),this.#e=[...this.#e,e].slice(-me)}#s(e){let i=this.#r.get(e);return clearTimeout(i?.timer),this.#r.delete(e),i}};var lr=class{api;lending;#r;#e;#t=new ar;#s;constructor(e,i,n,p){let s=this.lending=new nr(i);this.#r=e,this.#e=new ir(p);let t=o=>{this.#s=o,n()};this.api={get lending(){
return s.terms},onLending(o){return o(s.terms),s.listeners.add(o)},list:async(o="")=>await s.ask({op:"list",path:o}),read:async o=>Lr(await s.ask({op:"read",path:o})),
write:async(o,a)=>{await s.ask({op:"write",path:o,bytes:await wr(Ur(a))})},mkdir:async o=>{await s.ask({op:"mkdir",path:o})},saveAs:async(o,a="")=>await s.ask({
op:"saveAs",name:o,near:a})||null,onOpen:o=>(t(o),()=>{this.#s===o&&t()}),keep:(o,a)=>this.#e.keep(o,Ur(a))}}get takesFiles(){return this.#s!==void 0}async receive(e){
if(_r(e))return this.lending.receive(e);if(jr(e))for(let i of e.files)try{await this.#s?.({...i,bytes:Lr(i.bytes),by:"person"})}catch(n){reportError(n)}}async transfer(e){
try{return{ok:!0,result:await this.#i(e)}}catch(i){return{ok:!1,error:or(i)}}}async#i(e){if(!Fr(e))throw new Error("The request is not a valid put, list or read");
let{op:i,name:n,upload:p,data:s="",done:t,path:o,offset:a,length:l}=e;if(i==="list")return{app:this.#r,files:await this.#e.list()};if(!n)throw new Error(`${i} n\
eeds a name`);if(i==="read")return this.#e.read(n,a,l);if(!p)throw new Error("put needs an upload id");if(!this.#s)throw new Error("This page does not open file\
s");let y=this.#t.add(p,s);if(!t)return{received:y};let c=await this.#s({name:n,bytes:this.#t.finish(p),by:"agent",...o&&{path:o}}),d=typeof c=="object"?JSON.parse(
JSON.stringify(c)):c&&{result:String(c)};return{result:`Opened ${n}.`,...d,name:n,size:y}}};function Ur(r){if(typeof r=="string"||r instanceof Blob||r instanceof
ArrayBuffer||ArrayBuffer.isView(r))return new Blob([r]);throw new TypeError("craft-embed: a file's content is a Uint8Array, an ArrayBuffer, a Blob or a string.")}
function Lr(r){if(r instanceof Uint8Array)return r;throw new TypeError("craft-embed: the panel sent a file that is not a Uint8Array.")}var ue=/^[\w.-]{1,128}$/,yr=class{#r=new Map;#e;constructor(e){this.#e=e}add(e,i){let{name:n}=e,p=this.#r.has(n)?"the name is taken":de(e);if(p)throw new DOMException(
`craft-embed: cannot register ${JSON.stringify(n)}: ${p}.`,"InvalidStateError");i?.throwIfAborted();let{title:s,description:t,annotations:o}=e,a=Br({name:n,title:s,
description:t,inputSchema:{type:"object",...e.inputSchema},annotations:o});this.#r.set(n,{tool:e,listing:a}),i?.addEventListener("abort",()=>{this.#r.delete(n),
this.#e()}),this.#e()}find(e){return this.#r.get(e)?.tool}list(){return Array.from(this.#r.values(),e=>e.listing)}};function de({name:r,description:e,inputSchema:i={},
execute:n}){if(typeof r!="string"||!ue.test(r))return"a name is 1 to 128 letters, digits, _, - or .";if(typeof e!="string"||!e.trim())return"the description is \
empty";if(typeof n!="function")return"execute is not a function";if(typeof i!="object"||i&&"type"in i&&i.type!=="object")return"inputSchema must describe an obj\
ect"}async function Mr(r,e,i){let n;try{n=await r.execute(e,i)}catch(p){return zr(Wr(p))}try{return he(n)}catch(p){return zr(`${r.name} ran, but its result cann\
ot be sent as JSON: ${Wr(p)}`)}}function he(r){if(r===void 0)return{content:[]};if(typeof r=="object"&&r&&"content"in r&&Array.isArray(r.content))return Br(r);let e=typeof r==
"string"?r:JSON.stringify(r);if(e===void 0)throw new TypeError(`it is a ${typeof r}`);return{content:[{type:"text",text:e}]}}function zr(r){return{content:[{type:"\
text",text:r}],isError:!0}}function Wr(r){let e=typeof r=="object"&&r&&"message"in r?r.message:r;return typeof e=="string"&&e||"The tool failed without a messag\
e."}function Br(r){return JSON.parse(JSON.stringify(r))}var Hr="2025-11-25",ge=["2025-03-26","2025-06-18",Hr],Jr=-32600,we=-32601,kr=-32602,cr=class{tools=new yr(()=>this.#m());#r=new Map;#e=new Map;#t;#s;#i;#y=0;#a=!1;#n=!1;constructor(e,i,n={}){
this.#i=new Map(Object.entries(n)),this.#t=e,this.#s=i}receive(e){if(!Er(e)){"id"in e&&$r(e.id)&&this.#p(e.id,Jr,"Not a JSON-RPC 2.0 request.");return}let{id:i,
method:n,params:p={}}=e;if(n===void 0)return this.#e.get(i??"")?.(e);let s=this.#i.get(n);i==null?(n.startsWith("notifications/")&&s?.(p),n==="notifications/can\
celled"&&hr(p)&&p.requestId!==void 0&&this.#l(p.requestId)):s?s(p).then(t=>this.#u(i,t),t=>this.#p(i,kr,t.message)):hr(p)?this.#c(i,n,p):this.#p(i,kr,`A paramet\
er of ${n} has the wrong type.`)}request(e,i){let n=++this.#y;return new Promise((p,s)=>{this.#e.set(n,({result:t,error:o})=>{this.#e.delete(n),t?p(t):s(new Error(
o?.message??"The gateway was away. Try again."))}),this.#o({id:n,method:e,params:i})})}#c(e,i,n){switch(i){case"initialize":return this.#o({id:e,result:this.#f(
n)});case"ping":return this.#o({id:e,result:{}});case"tools/list":return this.#o({id:e,result:{tools:this.tools.list()}});case"tools/call":return void this.#v(e,
n);default:return this.#p(e,we,`Method not found: ${i}`)}}#f({protocolVersion:e}){for(let s of this.#r.keys())this.#l(s);for(let s of this.#e.values())s({});this.#a=
!0;let{app:i,title:n,instructions:p}=this.#t;return{protocolVersion:ge.find(s=>s===e)??Hr,capabilities:{tools:{listChanged:!0},...this.#i.has("resources/list")&&
{resources:{}}},serverInfo:{name:i,title:n,version:"1"},...p&&{instructions:p}}}async#v(e,{name:i="",arguments:n={},_meta:p}){let s=this.tools.find(i);if(!s)return this.#p(
e,kr,`Unknown tool: ${JSON.stringify(i)}`);if(this.#r.has(e))return this.#p(e,Jr,`Request ${e} is already running.`);let t=new AbortController;this.#r.set(e,t);
let o=()=>this.#r.get(e)===t,a=xr(p)?p.progressToken:void 0,l=await Mr(s,n,{signal:t.signal,progress:(y,c,d)=>{if(a===void 0||!o()||!Number.isFinite(y))return;let m={
progressToken:a,progress:y};Number.isFinite(c)&&(m.total=c),typeof d=="string"&&(m.message=d),this.#o({method:"notifications/progress",params:m})}});o()&&(this.#r.
delete(e),this.#o({id:e,result:l}))}#l(e){let i=this.#r.get(e);this.#r.delete(e),i?.abort()}#m(){!this.#a||this.#n||(this.#n=!0,setTimeout(()=>{this.#n=!1,this.#o(
{method:"notifications/tools/list_changed"})}))}#u(e,i){try{this.#o({id:e,result:i})}catch{this.#o({id:e,result:JSON.parse(JSON.stringify(i))})}}#p(e,i,n){this.#o(
{id:e,error:{code:i,message:n}})}#o(e){this.#s({jsonrpc:"2.0",...e})}};var ke={state:"unsupported",error:"This page serves its tools in direct mode, which the panel does not offer. Update the editor extension."},Gr=Symbol.for("craf\
t-embed.newest");function Pr(r,e={}){let{app:i,title:n,origins:p,relay:s=!1}=r;if(typeof i!="string"||!/^[a-z0-9-]+$/.test(i)||i==="craft")throw new TypeError(`\
craft-embed: app is ${JSON.stringify(i)}. Use a-z, 0-9 and -, and not "craft".`);if(typeof n!="string"||!n)throw new TypeError("craft-embed: title must be a non\
-empty string.");if(p!==void 0&&!Array.isArray(p))throw new TypeError("craft-embed: origins must be an array.");let t=p?tr(p):e.admits,o=new lr(i,m,h,e.appFiles),
a={"craft.files":u=>o.transfer(u),...e.methods},l=new cr(r,u=>m({type:"craft-embed:mcp",message:u}),a),y=new G,c={state:"off"},d;function m(u){d&&window.parent.
postMessage(u,d.origin)}function f({state:u,mcp:b=null,expires:mr=null,error:w}){let Y={...w&&{error:w},...o.takesFiles&&!e.isTransferOnly&&{files:!0}};return{type:"\
craft-embed:session",app:i,title:n,state:u,mcp:b,expires:mr,direct:!s,...Y}}function v(u,b){d={origin:u,hello:b},o.lending.setTerms(b.files??null),y.tell(b),h()}
function h(){let u=d?.hello.direct?e.state?.()??{state:"on"}:ke;m(f(s?c:u))}function k(){let u=t??sr(),b;async function mr(w){let Y=await u(w),V=b;if(b=void 0,Y&&
V)return v(w,V);let R={type:"craft-embed:refused",app:i,origin:w};window.parent.postMessage(R,w==="null"?"*":w)}window.addEventListener("message",w=>{let{source:Y,
origin:V,data:R}=w;if(!(Y!==window.parent||!e.isSole&&Reflect.get(window,Gr)!==l))if(Dr(R)){if(e.isSole&&w.stopImmediatePropagation(),V===d?.origin)return v(V,R);
let Zr=b!==void 0;b=R,Zr||mr(V)}else V===d?.origin&&(Ar(R)?!s&&d.hello.direct&&l.receive(R.message):o.receive(R))})}return Reflect.set(window,Gr,l),window.parent!==
window&&k(),{embed:{async registerTool(u,{signal:b}={}){if(s)throw new DOMException("craft-embed: a relay page's tools come from its relay.","InvalidStateError");
l.tools.add(u,b)},report(u){if(!s)throw new TypeError("craft-embed: report is for pages that set `relay`.");if(!qr(f(u)))throw new TypeError("craft-embed: in a \
report, state, mcp and error are strings, and expires is a number.");c={...u},m(f(c))},onHello(u){return d&&u(d.hello),y.add(u)},files:o.api},announce:h,server:l}}function L(r,e){let i=Reflect.get(window,r),n=i?.[e];return typeof n=="function"?n.bind(i):void 0}var Pe=/\.fcproj$/i;async function Kr(r,{name:e,bytes:i}){let n=()=>new File([i],e),[p,s,t,o]=["openFile","openProject","importFiles","addFile"].map(a=>L(r,a));
return p?(await p(e,i),{}):s&&Pe.test(e)?{opened:await s(n())}:t?{result:`Imported ${e}.`,imported:await t([n()])}:o?{result:`Added ${e} to the app's files.`,path:await o(
n(),e)}:(be(n()),{result:`Dropped ${e} on the app's canvas. Inspect the app to see whether it opened.`})}function be(r){let e=l=>l.clientWidth*l.clientHeight,[i]=Array.
from(document.querySelectorAll("canvas")).toSorted((l,y)=>e(y)-e(l));if(!i)throw new Error("The app has no function that opens a file, and no canvas to drop it \
on");let n=new DataTransfer;n.items.add(r);let{x:p,y:s,width:t,height:o}=i.getBoundingClientRect(),a={dataTransfer:n,bubbles:!0,cancelable:!0,clientX:p+t/2,clientY:s+
o/2};for(let l of["dragenter","dragover","drop"])i.dispatchEvent(new DragEvent(l,a))}function Yr(r){let e;return{async list(){let i=await L(r,"files")?.();return(Array.
isArray(i)?i:[]).flatMap(({path:n,size:p})=>typeof n=="string"&&Number.isSafeInteger(p)?[{name:pr(n),path:n,size:p,from:"app"}]:[])},read({path:i},n){return(n===
0||!e||e.path!==i)&&(e={path:i,blob:_e(r,i)}),e.blob}}}async function _e(r,e){let i=await L(r,"readFile")?.(e);if(!i)throw new Error(`The app cannot read out ${e}`);
return new Blob([Array.isArray(i)?new Uint8Array(i):i])}var De=100,Ae="ui.inspect",je=/loading|starting|not (yet )?(ready|started)|timed? ?out/i,fr=class{constructor(e){this.app=e}app;state={state:"connecting"};async awaitStart(e){
for(;;){let{ok:i,error:n}=await this.ask(Ae,{}),p=i||!je.test(n??""),s=p?{state:"on"}:{state:"connecting",error:n};if(JSON.stringify(s)!==JSON.stringify(this.state)&&
(this.state=s,e()),p)return;await new Promise(t=>setTimeout(t,De))}}async answer(e){return Rr(e)?this.ask(...this.rewrite(e.method,e.params??{})):{ok:!1,error:"\
The request has no method."}}async ask(e,i){try{let n=L("craftRemote","request");if(n){let{ok:s,result:t,error:o}=await n(e,i);return s?{ok:s,result:t}:{ok:!1,error:String(
o)}}let p=L(this.app,"request");return p?{ok:!0,result:await p(e,i)}:{ok:!1,error:`The page is still loading, or has no window.${this.app}.request`}}catch(n){return{
ok:!1,error:or(n)}}}rewrite(e,i){let{command:n,params:p}=i;return this.app==="vectorcraft"&&e==="engine.execute"&&n==="document.export"&&p?.path?["app.export",p]:
[e,i]}};var vr=class{#r;#e=0;#t=-1/0;#s=Promise.resolve();constructor(e){this.#r=e}watch(){let{prototype:e}=HTMLAnchorElement,{click:i,dispatchEvent:n}=e,p,s=(o,a)=>{if(this.#i(
o))return!1;p=o;try{return a()??!0}finally{p=void 0}};e.click=function(){s(this,()=>i.call(this))},e.dispatchEvent=function(o){let a=()=>n.call(this,o);return o.
type==="click"?s(this,a):a()};let t=o=>{let a=o.composedPath().find(l=>l instanceof HTMLAnchorElement);a&&a!==p&&this.#i(a)&&o.preventDefault()};window.addEventListener(
"click",t,{capture:!0})}async during(e){this.#e++;try{return await e()}finally{this.#e--,this.#t=performance.now()}}#i(e){if(!e.hasAttribute("download")||!/^(blob|data):/.
test(e.href))return!1;let i=e.download||"download",n=fetch(e.href).then(p=>p.blob());return this.#s=Promise.allSettled([this.#s,n]).then(async()=>this.#r(i,await n)).
catch(reportError),this.#e>0||performance.now()-this.#t<3e3}};var rr=document.currentScript;if(!(rr instanceof HTMLScriptElement))throw new TypeError("craft-embed: this script needs a plain <script> tag.");rr.remove();var{
app:K="",title:Qr=K,origins:qe=""}=rr.dataset,Ee=tr(qe.split(",").filter(Boolean)),Xr=async r=>await Ee(r)||sr(new URL("config.json",rr.src).href)(r);if(rr.dataset.
control===void 0)window.craftEmbed=Pr({app:K,title:Qr},{admits:Xr}).embed;else{let r=new fr(K),e=new vr((p,s)=>i.files.keep(p,s)),{embed:i,announce:n}=Pr({app:K,
title:Qr},{admits:Xr,isSole:!0,state:()=>r.state,methods:{"craft/control":p=>e.during(()=>r.answer(p))},appFiles:Yr(K),isTransferOnly:!0});window.parent!==window&&
(e.watch(),i.files.onOpen(p=>e.during(()=>Kr(K,p))),r.awaitStart(n))}})();
