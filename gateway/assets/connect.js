"use strict";(()=>{function g(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,e=0;return r&&typeof r=="object"&&!Array.isArray(r)?(g.errors=s,e===
0):(g.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}function U(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){return U.errors=null,!0}function C(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){return C.errors=null,!0}function x(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.name!==
void 0&&typeof r.name!="string")return x.errors=[{instancePath:t+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1}else return x.
errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return x.errors=s,e===0}function j(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
type===void 0&&(a="type"))return j.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(r.type!==void 0){let y=e;
if(typeof r.type!="string")return j.errors=[{instancePath:t+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;var o=y===e}else
var o=!0;if(o){if(r.name!==void 0){let l=e;if(typeof r.name!="string")return j.errors=[{instancePath:t+"/name",schemaPath:"#/properties/name/type",keyword:"type",
params:{type:"string"}}],!1;var o=l===e}else var o=!0;if(o)if(r.uri!==void 0){let l=e;if(typeof r.uri!="string")return j.errors=[{instancePath:t+"/uri",schemaPath:"\
#/properties/uri/type",keyword:"type",params:{type:"string"}}],!1;var o=l===e}else var o=!0}}else return j.errors=[{instancePath:t,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return j.errors=s,e===0}var wr=T;function T(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let y;if(r.
origins===void 0&&(y="origins")||r.files===void 0&&(y="files"))return T.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:y}}],
!1;if(r.origins!==void 0){let l=r.origins,c=e;if(e===c)if(Array.isArray(l)){var o=!0;let m=l.length;for(let f=0;f<m;f++){let v=e;if(typeof l[f]!="string")return T.
errors=[{instancePath:t+"/origins/"+f,schemaPath:"#/properties/origins/items/type",keyword:"type",params:{type:"string"}}],!1;var o=v===e;if(!o)break}}else return T.
errors=[{instancePath:t+"/origins",schemaPath:"#/properties/origins/type",keyword:"type",params:{type:"array"}}],!1;var a=c===e}else var a=!0;if(a)if(r.files!==
void 0){let l=e;if(typeof r.files!="boolean")return T.errors=[{instancePath:t+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type:"boolean"}}],
!1;var a=l===e}else var a=!0}else return T.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return T.errors=s,e===0}var kr=N;function N(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
type===void 0&&(a="type")||r.id===void 0&&(a="id")||r.ok===void 0&&(a="ok"))return N.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{
missingProperty:a}}],!1;if(r.type!==void 0){let y=e;if(r.type!=="craft-embed:files-reply")return N.errors=[{instancePath:t+"/type",schemaPath:"#/properties/type\
/const",keyword:"const",params:{allowedValue:"craft-embed:files-reply"}}],!1;var o=y===e}else var o=!0;if(o){if(r.id!==void 0){let l=e;if(typeof r.id!="string")
return N.errors=[{instancePath:t+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var o=l===e}else var o=!0;if(o){if(r.ok!==void 0){
let c=e;if(typeof r.ok!="boolean")return N.errors=[{instancePath:t+"/ok",schemaPath:"#/properties/ok/type",keyword:"type",params:{type:"boolean"}}],!1;var o=c===
e}else var o=!0;if(o){if(r.value!==void 0){let d=e;U(r.value,{instancePath:t+"/value",parentData:r,parentDataProperty:"value",rootData:p})||(s=s===null?U.errors:
s.concat(U.errors),e=s.length);var o=d===e}else var o=!0;if(o)if(r.error!==void 0){let d=e;if(typeof r.error!="string")return N.errors=[{instancePath:t+"/error",
schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],!1;var o=d===e}else var o=!0}}}}else return N.errors=[{instancePath:t,schemaPath:"#\
/type",keyword:"type",params:{type:"object"}}],!1;return N.errors=s,e===0}var Pr=F;function V(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
id===void 0&&(a="id")||r.name===void 0&&(a="name"))return V.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(r.
id!==void 0){let y=e;if(typeof r.id!="string")return V.errors=[{instancePath:t+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;
var o=y===e}else var o=!0;if(o)if(r.name!==void 0){let y=e;if(typeof r.name!="string")return V.errors=[{instancePath:t+"/name",schemaPath:"#/properties/name/typ\
e",keyword:"type",params:{type:"string"}}],!1;var o=y===e}else var o=!0}else return V.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"o\
bject"}}],!1;return V.errors=s,e===0}function q(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
tab===void 0&&(a="tab")||r.mcp===void 0&&(a="mcp")||r.expires===void 0&&(a="expires"))return q.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",
params:{missingProperty:a}}],!1;if(r.tab!==void 0){let y=e;if(typeof r.tab!="string")return q.errors=[{instancePath:t+"/tab",schemaPath:"#/properties/tab/type",
keyword:"type",params:{type:"string"}}],!1;var o=y===e}else var o=!0;if(o){if(r.mcp!==void 0){let l=e;if(typeof r.mcp!="string")return q.errors=[{instancePath:t+
"/mcp",schemaPath:"#/properties/mcp/type",keyword:"type",params:{type:"string"}}],!1;var o=l===e}else var o=!0;if(o)if(r.expires!==void 0){let l=r.expires,c=e;if(!(typeof l==
"number"&&isFinite(l)))return q.errors=[{instancePath:t+"/expires",schemaPath:"#/properties/expires/type",keyword:"type",params:{type:"number"}}],!1;var o=c===e}else
var o=!0}}else return q.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return q.errors=s,e===0}function E(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
label===void 0&&(a="label")||r.name===void 0&&(a="name")||r.readOnly===void 0&&(a="readOnly"))return E.errors=[{instancePath:t,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:a}}],!1;if(r.label!==void 0){let y=e;if(typeof r.label!="string")return E.errors=[{instancePath:t+"/label",schemaPath:"#/prope\
rties/label/type",keyword:"type",params:{type:"string"}}],!1;var o=y===e}else var o=!0;if(o){if(r.name!==void 0){let l=e;if(typeof r.name!="string")return E.errors=
[{instancePath:t+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var o=l===e}else var o=!0;if(o)if(r.readOnly!==void 0){let l=e;
if(typeof r.readOnly!="boolean")return E.errors=[{instancePath:t+"/readOnly",schemaPath:"#/properties/readOnly/type",keyword:"type",params:{type:"boolean"}}],!1;
var o=l===e}else var o=!0}}else return E.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return E.errors=s,e===0}function F(r,{
instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let l;if(r.type===void 0&&
(l="type"))return F.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:l}}],!1;if(r.type!==void 0){let c=e;if(r.type!=="\
craft-embed:hello")return F.errors=[{instancePath:t+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:hello"}}],!1;
var o=c===e}else var o=!0;if(o){if(r.direct!==void 0){let d=e;if(typeof r.direct!="boolean")return F.errors=[{instancePath:t+"/direct",schemaPath:"#/properties/\
direct/type",keyword:"type",params:{type:"boolean"}}],!1;var o=d===e}else var o=!0;if(o){if(r.workspace!==void 0){let m=e;V(r.workspace,{instancePath:t+"/worksp\
ace",parentData:r,parentDataProperty:"workspace",rootData:p})||(s=s===null?V.errors:s.concat(V.errors),e=s.length);var o=m===e}else var o=!0;if(o){if(r.session!==
void 0){let f=r.session,v=e,h=e,k=!1,P=null,u=e;q(f,{instancePath:t+"/session",parentData:r,parentDataProperty:"session",rootData:p})||(s=s===null?q.errors:s.concat(
q.errors),e=s.length);var a=u===e;a&&(k=!0,P=0);let b=e;if(f!==null){let w={instancePath:t+"/session",schemaPath:"#/properties/session/oneOf/1/type",keyword:"ty\
pe",params:{type:"null"}};s===null?s=[w]:s.push(w),e++}var a=b===e;if(a&&k?(k=!1,P=[P,1]):a&&(k=!0,P=1),k)e=h,s!==null&&(h?s.length=h:s=null);else{let w={instancePath:t+
"/session",schemaPath:"#/properties/session/oneOf",keyword:"oneOf",params:{passingSchemas:P}};return s===null?s=[w]:s.push(w),e++,F.errors=s,!1}var o=v===e}else
var o=!0;if(o)if(r.files!==void 0){let f=r.files,v=e,h=e,k=!1,P=null,u=e;E(f,{instancePath:t+"/files",parentData:r,parentDataProperty:"files",rootData:p})||(s=s===
null?E.errors:s.concat(E.errors),e=s.length);var y=u===e;y&&(k=!0,P=0);let b=e;if(f!==null){let w={instancePath:t+"/files",schemaPath:"#/properties/files/oneOf/\
1/type",keyword:"type",params:{type:"null"}};s===null?s=[w]:s.push(w),e++}var y=b===e;if(y&&k?(k=!1,P=[P,1]):y&&(k=!0,P=1),k)e=h,s!==null&&(h?s.length=h:s=null);else{
let w={instancePath:t+"/files",schemaPath:"#/properties/files/oneOf",keyword:"oneOf",params:{passingSchemas:P}};return s===null?s=[w]:s.push(w),e++,F.errors=s,!1}
var o=v===e}else var o=!0}}}}else return F.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return F.errors=s,e===0}var br=K;function Y(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,e=0;return r&&typeof r=="object"&&!Array.isArray(r)?(Y.errors=s,e===
0):(Y.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}function K(r,{instancePath:t="",parentData:i,parentDataProperty:n,
rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.type===void 0&&(a="type")||r.message===void 0&&(a="message"))return K.
errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(r.type!==void 0){let y=e;if(r.type!=="craft-embed:mcp")return K.
errors=[{instancePath:t+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:mcp"}}],!1;var o=y===e}else var o=!0;if(o)
if(r.message!==void 0){let y=e;Y(r.message,{instancePath:t+"/message",parentData:r,parentDataProperty:"message",rootData:p})||(s=s===null?Y.errors:s.concat(Y.errors),
e=s.length);var o=y===e}else var o=!0}else return K.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return K.errors=s,e===
0}var _r=L;function $(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
name===void 0&&(a="name")||r.bytes===void 0&&(a="bytes"))return $.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],
!1;if(r.name!==void 0){let y=e;if(typeof r.name!="string")return $.errors=[{instancePath:t+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"\
string"}}],!1;var o=y===e}else var o=!0;if(o){if(r.bytes!==void 0){let l=e;U(r.bytes,{instancePath:t+"/bytes",parentData:r,parentDataProperty:"bytes",rootData:p})||
(s=s===null?U.errors:s.concat(U.errors),e=s.length);var o=l===e}else var o=!0;if(o){if(r.path!==void 0){let c=e;if(typeof r.path!="string")return $.errors=[{instancePath:t+
"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type:"string"}}],!1;var o=c===e}else var o=!0;if(o)if(r.type!==void 0){let c=e;if(typeof r.type!=
"string")return $.errors=[{instancePath:t+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;var o=c===e}else var o=!0}}}else
return $.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return $.errors=s,e===0}function L(r,{instancePath:t="",parentData:i,
parentDataProperty:n,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let y;if(r.type===void 0&&(y="type")||r.files===void 0&&
(y="files"))return L.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:y}}],!1;if(r.type!==void 0){let l=e;if(r.type!==
"craft-embed:open-files")return L.errors=[{instancePath:t+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:open-fi\
les"}}],!1;var a=l===e}else var a=!0;if(a)if(r.files!==void 0){let l=r.files,c=e;if(e===c)if(Array.isArray(l)){var o=!0;let m=l.length;for(let f=0;f<m;f++){let v=e;
$(l[f],{instancePath:t+"/files/"+f,parentData:l,parentDataProperty:f,rootData:p})||(s=s===null?$.errors:s.concat($.errors),e=s.length);var o=v===e;if(!o)break}}else
return L.errors=[{instancePath:t+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type:"array"}}],!1;var a=c===e}else var a=!0}else return L.
errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return L.errors=s,e===0}var Dr=_,fr={type:"object",required:["type","app","title","state","mcp","expires"],properties:{type:{type:"string",enum:["craft-embed:session","craft-hub:sessio\
n"]},app:{type:"string"},title:{type:"string"},state:{$ref:"#/$defs/PageState"},mcp:{type:["string","null"]},expires:{type:["number","null"]},direct:{type:"bool\
ean"},files:{type:"boolean"},error:{type:"string",minLength:1}}};var Qr={type:"string",enum:["off","connecting","on","replaced","expired","unsupported"]};function M(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){
let s=null,e=0;return typeof r!="string"?(M.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):r==="off"||r==="connecting"||
r==="on"||r==="replaced"||r==="expired"||r==="unsupported"?(M.errors=s,e===0):(M.errors=[{instancePath:t,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:Qr.
enum}}],!1)}function Q(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,e=0,o=e,a=!1,y=e;M(r,{instancePath:t,parentData:i,parentDataProperty:n,
rootData:p})||(s=s===null?M.errors:s.concat(M.errors),e=s.length);var l=y===e;if(a=a||l,!a){let c=e;if(typeof r!="string"){let m={instancePath:t,schemaPath:"#/a\
nyOf/1/type",keyword:"type",params:{type:"string"}};s===null?s=[m]:s.push(m),e++}var l=c===e;a=a||l}if(a)e=o,s!==null&&(o?s.length=o:s=null);else{let c={instancePath:t,
schemaPath:"#/anyOf",keyword:"anyOf",params:{}};return s===null?s=[c]:s.push(c),e++,Q.errors=s,!1}return Q.errors=s,e===0}function _(r,{instancePath:t="",parentData:i,
parentDataProperty:n,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.type===void 0&&(a="type")||r.app===void 0&&
(a="app")||r.title===void 0&&(a="title")||r.state===void 0&&(a="state")||r.mcp===void 0&&(a="mcp")||r.expires===void 0&&(a="expires"))return _.errors=[{instancePath:t,
schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(r.type!==void 0){let y=r.type,l=e;if(typeof y!="string")return _.errors=[{instancePath:t+
"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;if(!(y==="craft-embed:session"||y==="craft-hub:session"))return _.errors=
[{instancePath:t+"/type",schemaPath:"#/properties/type/enum",keyword:"enum",params:{allowedValues:fr.properties.type.enum}}],!1;var o=l===e}else var o=!0;if(o){
if(r.app!==void 0){let l=e;if(typeof r.app!="string")return _.errors=[{instancePath:t+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"str\
ing"}}],!1;var o=l===e}else var o=!0;if(o){if(r.title!==void 0){let c=e;if(typeof r.title!="string")return _.errors=[{instancePath:t+"/title",schemaPath:"#/prop\
erties/title/type",keyword:"type",params:{type:"string"}}],!1;var o=c===e}else var o=!0;if(o){if(r.state!==void 0){let d=e;Q(r.state,{instancePath:t+"/state",parentData:r,
parentDataProperty:"state",rootData:p})||(s=s===null?Q.errors:s.concat(Q.errors),e=s.length);var o=d===e}else var o=!0;if(o){if(r.mcp!==void 0){let m=r.mcp,f=e;
if(typeof m!="string"&&m!==null)return _.errors=[{instancePath:t+"/mcp",schemaPath:"#/properties/mcp/type",keyword:"type",params:{type:fr.properties.mcp.type}}],
!1;var o=f===e}else var o=!0;if(o){if(r.expires!==void 0){let f=r.expires,v=e;if(!(typeof f=="number"&&isFinite(f))&&f!==null)return _.errors=[{instancePath:t+"\
/expires",schemaPath:"#/properties/expires/type",keyword:"type",params:{type:fr.properties.expires.type}}],!1;var o=v===e}else var o=!0;if(o){if(r.direct!==void 0){
let v=e;if(typeof r.direct!="boolean")return _.errors=[{instancePath:t+"/direct",schemaPath:"#/properties/direct/type",keyword:"type",params:{type:"boolean"}}],
!1;var o=v===e}else var o=!0;if(o){if(r.files!==void 0){let h=e;if(typeof r.files!="boolean")return _.errors=[{instancePath:t+"/files",schemaPath:"#/properties/\
files/type",keyword:"type",params:{type:"boolean"}}],!1;var o=h===e}else var o=!0;if(o)if(r.error!==void 0){let h=r.error,k=e;if(e===k)if(typeof h=="string"){if(h.
length<1)return _.errors=[{instancePath:t+"/error",schemaPath:"#/properties/error/minLength",keyword:"minLength",params:{limit:1}}],!1}else return _.errors=[{instancePath:t+
"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],!1;var o=k===e}else var o=!0}}}}}}}}else return _.errors=[{instancePath:t,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return _.errors=s,e===0}var Ar=z;var Xr={type:"string",enum:["2.0"]};function B(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,e=0;return typeof r!="string"?
(B.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):r!=="2.0"?(B.errors=[{instancePath:t,schemaPath:"#/enum",keyword:"enu\
m",params:{allowedValues:Xr.enum}}],!1):(B.errors=s,e===0)}function A(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,e=0,o=e,a=!1,y=e;if(typeof r!="string"){let c={instancePath:t,schemaPath:"\
#/anyOf/0/type",keyword:"type",params:{type:"string"}};s===null?s=[c]:s.push(c),e++}var l=y===e;if(a=a||l,!a){let c=e;if(!(typeof r=="number"&&isFinite(r))){let m={
instancePath:t,schemaPath:"#/anyOf/1/type",keyword:"type",params:{type:"number"}};s===null?s=[m]:s.push(m),e++}var l=c===e;a=a||l}if(a)e=o,s!==null&&(o?s.length=
o:s=null);else{let c={instancePath:t,schemaPath:"#/anyOf",keyword:"anyOf",params:{}};return s===null?s=[c]:s.push(c),e++,A.errors=s,!1}return A.errors=s,e===0}function z(r,{
instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let y;if(r.jsonrpc===
void 0&&(y="jsonrpc"))return z.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:y}}],!1;if(r.jsonrpc!==void 0){let l=e;
B(r.jsonrpc,{instancePath:t+"/jsonrpc",parentData:r,parentDataProperty:"jsonrpc",rootData:p})||(s=s===null?B.errors:s.concat(B.errors),e=s.length);var o=l===e}else
var o=!0;if(o){if(r.id!==void 0){let c=r.id,d=e,m=e,f=!1,v=null,h=e;A(c,{instancePath:t+"/id",parentData:r,parentDataProperty:"id",rootData:p})||(s=s===null?A.errors:
s.concat(A.errors),e=s.length);var a=h===e;a&&(f=!0,v=0);let k=e;if(c!==null){let u={instancePath:t+"/id",schemaPath:"#/properties/id/oneOf/1/type",keyword:"typ\
e",params:{type:"null"}};s===null?s=[u]:s.push(u),e++}var a=k===e;if(a&&f?(f=!1,v=[v,1]):a&&(f=!0,v=1),f)e=m,s!==null&&(m?s.length=m:s=null);else{let u={instancePath:t+
"/id",schemaPath:"#/properties/id/oneOf",keyword:"oneOf",params:{passingSchemas:v}};return s===null?s=[u]:s.push(u),e++,z.errors=s,!1}var o=d===e}else var o=!0;
if(o){if(r.method!==void 0){let d=e;if(typeof r.method!="string")return z.errors=[{instancePath:t+"/method",schemaPath:"#/properties/method/type",keyword:"type",
params:{type:"string"}}],!1;var o=d===e}else var o=!0;if(o){if(r.params!==void 0){let m=e;g(r.params,{instancePath:t+"/params",parentData:r,parentDataProperty:"\
params",rootData:p})||(s=s===null?g.errors:s.concat(g.errors),e=s.length);var o=m===e}else var o=!0;if(o){if(r.result!==void 0){let f=e;g(r.result,{instancePath:t+
"/result",parentData:r,parentDataProperty:"result",rootData:p})||(s=s===null?g.errors:s.concat(g.errors),e=s.length);var o=f===e}else var o=!0;if(o)if(r.error!==
void 0){let f=e;g(r.error,{instancePath:t+"/error",parentData:r,parentDataProperty:"error",rootData:p})||(s=s===null?g.errors:s.concat(g.errors),e=s.length);var o=f===
e}else var o=!0}}}}}else return z.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return z.errors=s,e===0}function S(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.toolsListChanged!==
void 0){let a=e;if(typeof r.toolsListChanged!="boolean")return S.errors=[{instancePath:t+"/toolsListChanged",schemaPath:"#/properties/toolsListChanged/type",keyword:"\
type",params:{type:"boolean"}}],!1;var o=a===e}else var o=!0;if(o){if(r.promptsListChanged!==void 0){let y=e;if(typeof r.promptsListChanged!="boolean")return S.
errors=[{instancePath:t+"/promptsListChanged",schemaPath:"#/properties/promptsListChanged/type",keyword:"type",params:{type:"boolean"}}],!1;var o=y===e}else var o=!0;
if(o)if(r.resourcesListChanged!==void 0){let y=e;if(typeof r.resourcesListChanged!="boolean")return S.errors=[{instancePath:t+"/resourcesListChanged",schemaPath:"\
#/properties/resourcesListChanged/type",keyword:"type",params:{type:"boolean"}}],!1;var o=y===e}else var o=!0}}else return S.errors=[{instancePath:t,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return S.errors=s,e===0}var jr=vr;function vr(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,e=0,o=e,a=!1,y=e;if(typeof r!="string"){let c={instancePath:t,
schemaPath:"#/anyOf/0/type",keyword:"type",params:{type:"string"}};s===null?s=[c]:s.push(c),e++}var l=y===e;if(a=a||l,!a){let c=e;if(!(typeof r=="number"&&isFinite(
r))){let m={instancePath:t,schemaPath:"#/anyOf/1/type",keyword:"type",params:{type:"number"}};s===null?s=[m]:s.push(m),e++}var l=c===e;a=a||l}if(a)e=o,s!==null&&
(o?s.length=o:s=null);else{let c={instancePath:t,schemaPath:"#/anyOf",keyword:"anyOf",params:{}};return s===null?s=[c]:s.push(c),e++,vr.errors=s,!1}return vr.errors=
s,e===0}var qr=Z;function Z(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.progressToken!==
void 0){let a=e;A(r.progressToken,{instancePath:t+"/progressToken",parentData:r,parentDataProperty:"progressToken",rootData:p})||(s=s===null?A.errors:s.concat(A.
errors),e=s.length);var o=a===e}else var o=!0;if(o){if(r["io.modelcontextprotocol/protocolVersion"]!==void 0){let y=e;if(typeof r["io.modelcontextprotocol/proto\
colVersion"]!="string")return Z.errors=[{instancePath:t+"/io.modelcontextprotocol~1protocolVersion",schemaPath:"#/properties/io.modelcontextprotocol~1protocolVe\
rsion/type",keyword:"type",params:{type:"string"}}],!1;var o=y===e}else var o=!0;if(o){if(r["io.modelcontextprotocol/clientCapabilities"]!==void 0){let l=e;g(r["\
io.modelcontextprotocol/clientCapabilities"],{instancePath:t+"/io.modelcontextprotocol~1clientCapabilities",parentData:r,parentDataProperty:"io.modelcontextprot\
ocol/clientCapabilities",rootData:p})||(s=s===null?g.errors:s.concat(g.errors),e=s.length);var o=l===e}else var o=!0;if(o)if(r["io.modelcontextprotocol/clientIn\
fo"]!==void 0){let l=e;x(r["io.modelcontextprotocol/clientInfo"],{instancePath:t+"/io.modelcontextprotocol~1clientInfo",parentData:r,parentDataProperty:"io.mode\
lcontextprotocol/clientInfo",rootData:p})||(s=s===null?x.errors:s.concat(x.errors),e=s.length);var o=l===e}else var o=!0}}}else return Z.errors=[{instancePath:t,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return Z.errors=s,e===0}var mr=I;function I(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r._meta!==
void 0){let a=e;g(r._meta,{instancePath:t+"/_meta",parentData:r,parentDataProperty:"_meta",rootData:p})||(s=s===null?g.errors:s.concat(g.errors),e=s.length);var o=a===
e}else var o=!0;if(o){if(r.name!==void 0){let y=e;if(typeof r.name!="string")return I.errors=[{instancePath:t+"/name",schemaPath:"#/properties/name/type",keyword:"\
type",params:{type:"string"}}],!1;var o=y===e}else var o=!0;if(o){if(r.arguments!==void 0){let l=e;g(r.arguments,{instancePath:t+"/arguments",parentData:r,parentDataProperty:"\
arguments",rootData:p})||(s=s===null?g.errors:s.concat(g.errors),e=s.length);var o=l===e}else var o=!0;if(o){if(r.uri!==void 0){let c=e;if(typeof r.uri!="string")
return I.errors=[{instancePath:t+"/uri",schemaPath:"#/properties/uri/type",keyword:"type",params:{type:"string"}}],!1;var o=c===e}else var o=!0;if(o){if(r.ref!==
void 0){let d=e;j(r.ref,{instancePath:t+"/ref",parentData:r,parentDataProperty:"ref",rootData:p})||(s=s===null?j.errors:s.concat(j.errors),e=s.length);var o=d===
e}else var o=!0;if(o){if(r.argument!==void 0){let m=e;g(r.argument,{instancePath:t+"/argument",parentData:r,parentDataProperty:"argument",rootData:p})||(s=s===null?
g.errors:s.concat(g.errors),e=s.length);var o=m===e}else var o=!0;if(o){if(r.context!==void 0){let f=e;g(r.context,{instancePath:t+"/context",parentData:r,parentDataProperty:"\
context",rootData:p})||(s=s===null?g.errors:s.concat(g.errors),e=s.length);var o=f===e}else var o=!0;if(o){if(r.protocolVersion!==void 0){let v=e;if(typeof r.protocolVersion!=
"string")return I.errors=[{instancePath:t+"/protocolVersion",schemaPath:"#/properties/protocolVersion/type",keyword:"type",params:{type:"string"}}],!1;var o=v===
e}else var o=!0;if(o){if(r.clientInfo!==void 0){let h=e;x(r.clientInfo,{instancePath:t+"/clientInfo",parentData:r,parentDataProperty:"clientInfo",rootData:p})||
(s=s===null?x.errors:s.concat(x.errors),e=s.length);var o=h===e}else var o=!0;if(o){if(r.notifications!==void 0){let k=e;S(r.notifications,{instancePath:t+"/not\
ifications",parentData:r,parentDataProperty:"notifications",rootData:p})||(s=s===null?S.errors:s.concat(S.errors),e=s.length);var o=k===e}else var o=!0;if(o){if(r.
requestId!==void 0){let P=e;A(r.requestId,{instancePath:t+"/requestId",parentData:r,parentDataProperty:"requestId",rootData:p})||(s=s===null?A.errors:s.concat(A.
errors),e=s.length);var o=P===e}else var o=!0;if(o)if(r.cursor!==void 0){let P=e;if(typeof r.cursor!="string")return I.errors=[{instancePath:t+"/cursor",schemaPath:"\
#/properties/cursor/type",keyword:"type",params:{type:"string"}}],!1;var o=P===e}else var o=!0}}}}}}}}}}}else return I.errors=[{instancePath:t,schemaPath:"#/typ\
e",keyword:"type",params:{type:"object"}}],!1;return I.errors=s,e===0}var Er=W;function W(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
method===void 0&&(a="method"))return W.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(r.id!==void 0){let y=e;
C(r.id,{instancePath:t+"/id",parentData:r,parentDataProperty:"id",rootData:p})||(s=s===null?C.errors:s.concat(C.errors),e=s.length);var o=y===e}else var o=!0;if(o){
if(r.method!==void 0){let l=e;if(typeof r.method!="string")return W.errors=[{instancePath:t+"/method",schemaPath:"#/properties/method/type",keyword:"type",params:{
type:"string"}}],!1;var o=l===e}else var o=!0;if(o){if(r.params!==void 0){let c=e;C(r.params,{instancePath:t+"/params",parentData:r,parentDataProperty:"params",
rootData:p})||(s=s===null?C.errors:s.concat(C.errors),e=s.length);var o=c===e}else var o=!0;if(o)if(r.key!==void 0){let c=e;if(typeof r.key!="string")return W.errors=
[{instancePath:t+"/key",schemaPath:"#/properties/key/type",keyword:"type",params:{type:"string"}}],!1;var o=c===e}else var o=!0}}}else return W.errors=[{instancePath:t,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return W.errors=s,e===0}var Zr={type:"string",enum:["put","list","read"]};function J(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,e=0;return typeof r!=
"string"?(J.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):r==="put"||r==="list"||r==="read"?(J.errors=s,e===0):(J.errors=
[{instancePath:t,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:Zr.enum}}],!1)}var $r=D;function D(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
op===void 0&&(a="op"))return D.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(r.op!==void 0){let y=e;J(r.
op,{instancePath:t+"/op",parentData:r,parentDataProperty:"op",rootData:p})||(s=s===null?J.errors:s.concat(J.errors),e=s.length);var o=y===e}else var o=!0;if(o){
if(r.upload!==void 0){let l=e;if(typeof r.upload!="string")return D.errors=[{instancePath:t+"/upload",schemaPath:"#/properties/upload/type",keyword:"type",params:{
type:"string"}}],!1;var o=l===e}else var o=!0;if(o){if(r.name!==void 0){let c=e;if(typeof r.name!="string")return D.errors=[{instancePath:t+"/name",schemaPath:"\
#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var o=c===e}else var o=!0;if(o){if(r.data!==void 0){let d=e;if(typeof r.data!="string")return D.
errors=[{instancePath:t+"/data",schemaPath:"#/properties/data/type",keyword:"type",params:{type:"string"}}],!1;var o=d===e}else var o=!0;if(o){if(r.done!==void 0){
let m=e;if(typeof r.done!="boolean")return D.errors=[{instancePath:t+"/done",schemaPath:"#/properties/done/type",keyword:"type",params:{type:"boolean"}}],!1;var o=m===
e}else var o=!0;if(o){if(r.path!==void 0){let f=e;if(typeof r.path!="string")return D.errors=[{instancePath:t+"/path",schemaPath:"#/properties/path/type",keyword:"\
type",params:{type:"string"}}],!1;var o=f===e}else var o=!0;if(o){if(r.offset!==void 0){let v=r.offset,h=e;if(!(typeof v=="number"&&!(v%1)&&!isNaN(v)&&isFinite(
v)))return D.errors=[{instancePath:t+"/offset",schemaPath:"#/properties/offset/type",keyword:"type",params:{type:"integer"}}],!1;if(e===h&&typeof v=="number"&&isFinite(
v)&&(v<0||isNaN(v)))return D.errors=[{instancePath:t+"/offset",schemaPath:"#/properties/offset/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;
var o=h===e}else var o=!0;if(o)if(r.length!==void 0){let v=r.length,h=e;if(!(typeof v=="number"&&!(v%1)&&!isNaN(v)&&isFinite(v)))return D.errors=[{instancePath:t+
"/length",schemaPath:"#/properties/length/type",keyword:"type",params:{type:"integer"}}],!1;if(e===h&&typeof v=="number"&&isFinite(v)&&(v<0||isNaN(v)))return D.
errors=[{instancePath:t+"/length",schemaPath:"#/properties/length/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var o=h===e}else var o=!0}}}}}}}else
return D.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return D.errors=s,e===0}var re=/^[a-z][a-z0-9+.-]*:\/\/(?:[a-z0-9*._-]+|\[[0-9a-f:.]+\])(?::\d{1,5})?$/i;function ur(r){let t=r.map(i=>{let n=i.trim().replace(/\/$/,"");if(!re.test(n))
throw new TypeError(`craft-embed: ${JSON.stringify(i)} is not an origin pattern. Write scheme://host[:port], with * in the host only.`);return new RegExp(`^${n.
replace(/[.+[\]]/g,"\\$&").replaceAll("*","[a-z0-9.-]+")}$`,"i")});return i=>t.some(n=>n.test(i))}var ee="_embed/config.json",te=1e4;function rr(r){let t=ur(r);return async i=>t(i)}function er(r=ee){let t=xr(r);return async i=>(await t)(i)?!0:(t=xr(r),(await t)(
i))}async function xr(r){try{let t=await fetch(r,{cache:"no-store",signal:AbortSignal.timeout(te)});if(!t.ok)throw new Error(`the server answered ${t.status}`);
let i=await t.json();if(!wr(i))throw new Error("it needs `origins`, a list of strings, and `files`, a boolean");return ur(i.origins)}catch(t){return console.error(
`craft-embed: no parent is allowed, because ${r} cannot be used. ${String(t)}`),()=>!1}}function se(r){return Array.from(r,t=>t.toString(16).padStart(2,"0")).join("")}function Rr(){return se(crypto.getRandomValues(new Uint8Array(16)))}function tr(r){return r instanceof Error?r.message:String(r)}function Nr(r){if(r.toBase64)return r.toBase64();let t="";for(let i=0;i<r.length;i+=8192)t+=Reflect.apply(String.fromCharCode,void 0,r.subarray(i,i+8192));return btoa(
t)}function Fr(r){if(Uint8Array.fromBase64)return Uint8Array.fromBase64(r);let t=atob(r),i=new Uint8Array(t.length);for(let n=0;n<i.length;n++)i[n]=t.charCodeAt(
n);return i}var oe=32,Vr=1<<30,ie=4<<20,pe=16<<20,sr=class{#r=new Map;#e;#t=0;constructor(t){this.#e=t}keep(t,i){let n=Sr(t);if(!n)throw new TypeError("craft-embed: a kept \
file needs a name.");if(i.size>Vr)throw new RangeError(`craft-embed: ${n} is over the limit of 1 GiB.`);this.#t=Math.max(Date.now(),this.#t+1),this.#r.delete(n),
this.#r.set(n,{blob:i,saved:new Date(this.#t).toISOString()});let[p,s]=[0,0];for(let[e,{blob:o}]of[...this.#r].toReversed())(++p>oe||(s+=o.size)>Vr)&&this.#r.delete(
e)}async list(){let t=await this.#e?.list()??[];return[...Array.from(this.#r,([i,{blob:n,saved:p}])=>({name:i,size:n.size,saved:p,from:"tab"})),...t]}async read(t,i=0,n=ie){
let p=Sr(t),s=this.#r.get(p)?.blob;if(!s){let o=(await this.#e?.list())?.findLast(a=>a.name===p);if(!o)throw new Error(`There is no saved file ${p}`);s=await this.#e.
read(o,i)}let e=await dr(s.slice(i,i+Math.min(n,pe)));return{name:p,size:s.size,offset:i,data:Nr(e)}}};function Sr(r){return r.split(/[/\\]/).pop()}async function dr(r){
return new Uint8Array(await r.arrayBuffer())}var H=class{#r=new Set;add(t){return this.#r.add(t),()=>{this.#r.delete(t)}}tell(t){for(let i of this.#r)try{i(t)}catch(n){reportError(n)}}};var Or=12e4,Cr="No workspace files are lent to this page.",or=class{terms=null;listeners=new H;#r=new Map;#e;constructor(t){this.#e=t}setTerms(t){if(JSON.stringify(
t)!==JSON.stringify(this.terms)){if(this.terms=t,!t)for(let i of this.#r.values())i({ok:!1,error:Cr});this.listeners.tell(t)}}ask(t){return new Promise((i,n)=>{
if(!this.terms)throw new Error(Cr);let p=Rr();this.#e({type:"craft-embed:files",id:p,...t});let s=`The panel did not answer ${t.op} within ${Or/1e3} s.`,e=setTimeout(
()=>this.#r.get(p)?.({ok:!1,error:s}),Or);this.#r.set(p,({ok:o,value:a,error:y})=>{clearTimeout(e),this.#r.delete(p),o?i(a):n(new Error(y||`The panel refused ${t.
op}.`))})})}receive(t){this.#r.get(t.id)?.(t)}};var ne=16<<20,ae=512<<20,le=3e5,ye=4,ce=256,ir=class{#r=new Map;#e=[];add(t,i){if(this.#e.includes(t))throw new Error("The upload was dropped before its end. Se\
nd the file again");let n=this.#s(t)??{parts:[],size:0};try{let p=Fr(i);if(p.length>ne)throw new Error("A part is over the limit of 16 MiB");if((n.size+=p.length)>
ae)throw new Error("The file is over the limit of 512 MiB");n.parts.push(p)}catch(p){throw this.#t(t),p}return n.timer=setTimeout(()=>this.#t(t),le),this.#r.set(
t,n),this.#r.size>ye&&this.#t(this.#r.keys().next().value),n.size}finish(t){let{parts:i,size:n}=this.#s(t),p=new Uint8Array(n),s=0;for(let e of i)p.set(e,s),s+=
e.length;return p}#t(t){this.#s(t),this.#e=[...this.#e,t].slice(-ce)}#s(t){let i=this.#r.get(t);return clearTimeout(i?.timer),this.#r.delete(t),i}};var pr=class{api;lending;#r;#e;#t=new ir;#s;constructor(t,i,n,p){let s=this.lending=new or(i);this.#r=t,this.#e=new sr(p);let e=o=>{this.#s=o,n()};this.api={get lending(){
return s.terms},onLending(o){return o(s.terms),s.listeners.add(o)},list:async(o="")=>await s.ask({op:"list",path:o}),read:async o=>Ir(await s.ask({op:"read",path:o})),
write:async(o,a)=>{await s.ask({op:"write",path:o,bytes:await dr(Tr(a))})},mkdir:async o=>{await s.ask({op:"mkdir",path:o})},saveAs:async(o,a="")=>await s.ask({
op:"saveAs",name:o,near:a})||null,onOpen:o=>(e(o),()=>{this.#s===o&&e()}),keep:(o,a)=>this.#e.keep(o,Tr(a))}}get takesFiles(){return this.#s!==void 0}async receive(t){
if(kr(t))return this.lending.receive(t);if(_r(t))for(let i of t.files)try{await this.#s?.({...i,bytes:Ir(i.bytes),by:"person"})}catch(n){reportError(n)}}async transfer(t){
try{return{ok:!0,result:await this.#p(t)}}catch(i){return{ok:!1,error:tr(i)}}}async#p(t){if(!$r(t))throw new Error("The request is not a valid put, list or read");
let{op:i,name:n,upload:p,data:s="",done:e,path:o,offset:a,length:y}=t;if(i==="list")return{app:this.#r,files:await this.#e.list()};if(!n)throw new Error(`${i} n\
eeds a name`);if(i==="read")return this.#e.read(n,a,y);if(!p)throw new Error("put needs an upload id");if(!this.#s)throw new Error("This page does not open file\
s");let l=this.#t.add(p,s);if(!e)return{received:l};let c=await this.#s({name:n,bytes:this.#t.finish(p),by:"agent",...o&&{path:o}}),d=typeof c=="object"?JSON.parse(
JSON.stringify(c)):c&&{result:String(c)};return{result:`Opened ${n}.`,...d,name:n,size:l}}};function Tr(r){if(typeof r=="string"||r instanceof Blob||r instanceof
ArrayBuffer||ArrayBuffer.isView(r))return new Blob([r]);throw new TypeError("craft-embed: a file's content is a Uint8Array, an ArrayBuffer, a Blob or a string.")}
function Ir(r){if(r instanceof Uint8Array)return r;throw new TypeError("craft-embed: the panel sent a file that is not a Uint8Array.")}var fe=/^[\w.-]{1,128}$/,nr=class{#r=new Map;#e;constructor(t){this.#e=t}add(t,i){let{name:n}=t,p=this.#r.has(n)?"the name is taken":ve(t);if(p)throw new DOMException(
`craft-embed: cannot register ${JSON.stringify(n)}: ${p}.`,"InvalidStateError");i?.throwIfAborted();let{title:s,description:e,annotations:o}=t,a=Wr({name:n,title:s,
description:e,inputSchema:{type:"object",...t.inputSchema},annotations:o});this.#r.set(n,{tool:t,listing:a}),i?.addEventListener("abort",()=>{this.#r.delete(n),
this.#e()}),this.#e()}find(t){return this.#r.get(t)?.tool}list(){return Array.from(this.#r.values(),t=>t.listing)}};function ve({name:r,description:t,inputSchema:i={},
execute:n}){if(typeof r!="string"||!fe.test(r))return"a name is 1 to 128 letters, digits, _, - or .";if(typeof t!="string"||!t.trim())return"the description is \
empty";if(typeof n!="function")return"execute is not a function";if(typeof i!="object"||i&&"type"in i&&i.type!=="object")return"inputSchema must describe an obj\
ect"}async function zr(r,t,i){let n;try{n=await r.execute(t,i)}catch(p){return Ur(Lr(p))}try{return me(n)}catch(p){return Ur(`${r.name} ran, but its result cann\
ot be sent as JSON: ${Lr(p)}`)}}function me(r){if(r===void 0)return{content:[]};if(typeof r=="object"&&r&&"content"in r&&Array.isArray(r.content))return Wr(r);let t=typeof r==
"string"?r:JSON.stringify(r);if(t===void 0)throw new TypeError(`it is a ${typeof r}`);return{content:[{type:"text",text:t}]}}function Ur(r){return{content:[{type:"\
text",text:r}],isError:!0}}function Lr(r){let t=typeof r=="object"&&r&&"message"in r?r.message:r;return typeof t=="string"&&t||"The tool failed without a messag\
e."}function Wr(r){return JSON.parse(JSON.stringify(r))}var Br="2025-11-25",ue=["2025-03-26","2025-06-18",Br],Mr=-32600,de=-32601,hr=-32602,ar=class{tools=new nr(()=>this.#m());#r=new Map;#e=new Map;#t;#s;#p;#y=0;#a=!1;#n=!1;constructor(t,i,n={}){
this.#p=new Map(Object.entries(n)),this.#t=t,this.#s=i}receive(t){if(!Ar(t)){"id"in t&&jr(t.id)&&this.#i(t.id,Mr,"Not a JSON-RPC 2.0 request.");return}let{id:i,
method:n,params:p={}}=t;if(n===void 0)return this.#e.get(i??"")?.(t);let s=this.#p.get(n);i==null?(n.startsWith("notifications/")&&s?.(p),n==="notifications/can\
celled"&&mr(p)&&p.requestId!==void 0&&this.#l(p.requestId)):s?s(p).then(e=>this.#u(i,e),e=>this.#i(i,hr,e.message)):mr(p)?this.#c(i,n,p):this.#i(i,hr,`A paramet\
er of ${n} has the wrong type.`)}request(t,i){let n=++this.#y;return new Promise((p,s)=>{this.#e.set(n,({result:e,error:o})=>{this.#e.delete(n),e?p(e):s(new Error(
o?.message??"The gateway was away. Try again."))}),this.#o({id:n,method:t,params:i})})}#c(t,i,n){switch(i){case"initialize":return this.#o({id:t,result:this.#f(
n)});case"ping":return this.#o({id:t,result:{}});case"tools/list":return this.#o({id:t,result:{tools:this.tools.list()}});case"tools/call":return void this.#v(t,
n);default:return this.#i(t,de,`Method not found: ${i}`)}}#f({protocolVersion:t}){for(let s of this.#r.keys())this.#l(s);for(let s of this.#e.values())s({});this.#a=
!0;let{app:i,title:n,instructions:p}=this.#t;return{protocolVersion:ue.find(s=>s===t)??Br,capabilities:{tools:{listChanged:!0},...this.#p.has("resources/list")&&
{resources:{}}},serverInfo:{name:i,title:n,version:"1"},...p&&{instructions:p}}}async#v(t,{name:i="",arguments:n={},_meta:p}){let s=this.tools.find(i);if(!s)return this.#i(
t,hr,`Unknown tool: ${JSON.stringify(i)}`);if(this.#r.has(t))return this.#i(t,Mr,`Request ${t} is already running.`);let e=new AbortController;this.#r.set(t,e);
let o=()=>this.#r.get(t)===e,a=qr(p)?p.progressToken:void 0,y=await zr(s,n,{signal:e.signal,progress:(l,c,d)=>{if(a===void 0||!o()||!Number.isFinite(l))return;let m={
progressToken:a,progress:l};Number.isFinite(c)&&(m.total=c),typeof d=="string"&&(m.message=d),this.#o({method:"notifications/progress",params:m})}});o()&&(this.#r.
delete(t),this.#o({id:t,result:y}))}#l(t){let i=this.#r.get(t);this.#r.delete(t),i?.abort()}#m(){!this.#a||this.#n||(this.#n=!0,setTimeout(()=>{this.#n=!1,this.#o(
{method:"notifications/tools/list_changed"})}))}#u(t,i){try{this.#o({id:t,result:i})}catch{this.#o({id:t,result:JSON.parse(JSON.stringify(i))})}}#i(t,i,n){this.#o(
{id:t,error:{code:i,message:n}})}#o(t){this.#s({jsonrpc:"2.0",...t})}};var he={state:"unsupported",error:"This page serves its tools in direct mode, which the panel does not offer. Update the editor extension."},Jr=Symbol.for("craf\
t-embed.newest");function gr(r,t={}){let{app:i,title:n,origins:p,relay:s=!1}=r;if(typeof i!="string"||!/^[a-z0-9-]+$/.test(i)||i==="craft")throw new TypeError(`\
craft-embed: app is ${JSON.stringify(i)}. Use a-z, 0-9 and -, and not "craft".`);if(typeof n!="string"||!n)throw new TypeError("craft-embed: title must be a non\
-empty string.");if(p!==void 0&&!Array.isArray(p))throw new TypeError("craft-embed: origins must be an array.");let e=p?rr(p):t.admits,o=new pr(i,m,h,t.appFiles),
a={"craft.files":u=>o.transfer(u),...t.methods},y=new ar(r,u=>m({type:"craft-embed:mcp",message:u}),a),l=new H,c={state:"off"},d;function m(u){d&&window.parent.
postMessage(u,d.origin)}function f({state:u,mcp:b=null,expires:cr=null,error:w}){let G={...w&&{error:w},...o.takesFiles&&{files:!0}};return{type:"craft-embed:se\
ssion",app:i,title:n,state:u,mcp:b,expires:cr,direct:!s,...G}}function v(u,b){d={origin:u,hello:b},o.lending.setTerms(b.files??null),l.tell(b),h()}function h(){
let u=d?.hello.direct?t.state?.()??{state:"on"}:he;m(f(s?c:u))}function k(){let u=e??er(),b;async function cr(w){let G=await u(w),O=b;if(b=void 0,G&&O)return v(
w,O);let R={type:"craft-embed:refused",app:i,origin:w};window.parent.postMessage(R,w==="null"?"*":w)}window.addEventListener("message",w=>{let{source:G,origin:O,
data:R}=w;if(!(G!==window.parent||!t.isSole&&Reflect.get(window,Jr)!==y))if(Pr(R)){if(t.isSole&&w.stopImmediatePropagation(),O===d?.origin)return v(O,R);let Yr=b!==
void 0;b=R,Yr||cr(O)}else O===d?.origin&&(br(R)?!s&&d.hello.direct&&y.receive(R.message):o.receive(R))})}return Reflect.set(window,Jr,y),window.parent!==window&&
k(),{embed:{async registerTool(u,{signal:b}={}){if(s)throw new DOMException("craft-embed: a relay page's tools come from its relay.","InvalidStateError");y.tools.
add(u,b)},report(u){if(!s)throw new TypeError("craft-embed: report is for pages that set `relay`.");if(!Dr(f(u)))throw new TypeError("craft-embed: in a report, \
state, mcp and error are strings, and expires is a number.");c={...u},m(f(c))},onHello(u){return d&&u(d.hello),l.add(u)},files:o.api},announce:h,server:y}}var ge=100,we="ui.inspect",ke=/loading|starting|not (yet )?(ready|started)|timed? ?out/i,lr=class{constructor(t){this.app=t}app;state={state:"connecting"};async awaitStart(t){
for(;;){let{ok:i,error:n}=await this.ask(we,{}),p=i||!ke.test(n??""),s=p?{state:"on"}:{state:"connecting",error:n};if(JSON.stringify(s)!==JSON.stringify(this.state)&&
(this.state=s,t()),p)return;await new Promise(e=>setTimeout(e,ge))}}async answer(t){return Er(t)?this.ask(...this.rewrite(t.method,t.params??{})):{ok:!1,error:"\
The request has no method."}}async ask(t,i){try{let n=Hr("craftRemote");if(n){let{ok:s,result:e,error:o}=await n(t,i);return s?{ok:s,result:e}:{ok:!1,error:String(
o)}}let p=Hr(this.app);return p?{ok:!0,result:await p(t,i)}:{ok:!1,error:`The page is still loading, or has no window.${this.app}.request`}}catch(n){return{ok:!1,
error:tr(n)}}}rewrite(t,i){let{command:n,params:p}=i;return this.app==="vectorcraft"&&t==="engine.execute"&&n==="document.export"&&p?.path?["app.export",p]:[t,i]}};
function Hr(r){let t=Reflect.get(window,r);return typeof t?.request=="function"?t.request.bind(t):void 0}var X=document.currentScript;if(!(X instanceof HTMLScriptElement))throw new TypeError("craft-embed: this script needs a plain <script> tag.");X.remove();var{app:yr="",
title:Gr=yr,origins:Pe=""}=X.dataset,be=rr(Pe.split(",").filter(Boolean)),Kr=async r=>await be(r)||er(new URL("config.json",X.src).href)(r);if(X.dataset.control===
void 0)window.craftEmbed=gr({app:yr,title:Gr},{admits:Kr}).embed;else{let r=new lr(yr),{announce:t}=gr({app:yr,title:Gr},{admits:Kr,isSole:!0,state:()=>r.state,
methods:{"craft/control":i=>r.answer(i)}});window.parent!==window&&r.awaitStart(t)}})();
