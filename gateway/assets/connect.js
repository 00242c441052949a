"use strict";(()=>{function g(r,{instancePath:e="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let o=null,t=0;return r&&typeof r=="object"&&!Array.isArray(r)?(g.errors=o,t===
0):(g.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}function I(r,{instancePath:e="",parentData:i,parentDataProperty:n,rootData:p=r}={}){return I.errors=null,!0}function C(r,{instancePath:e="",parentData:i,parentDataProperty:n,rootData:p=r}={}){return C.errors=null,!0}function W(r,{instancePath:e="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let o=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.name!==
void 0&&typeof r.name!="string")return W.errors=[{instancePath:e+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1}else return W.
errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return W.errors=o,t===0}function j(r,{instancePath:e="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let o=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
type===void 0&&(a="type"))return j.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(r.type!==void 0){let y=t;
if(typeof r.type!="string")return j.errors=[{instancePath:e+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;var s=y===t}else
var s=!0;if(s){if(r.name!==void 0){let l=t;if(typeof r.name!="string")return j.errors=[{instancePath:e+"/name",schemaPath:"#/properties/name/type",keyword:"type",
params:{type:"string"}}],!1;var s=l===t}else var s=!0;if(s)if(r.uri!==void 0){let l=t;if(typeof r.uri!="string")return j.errors=[{instancePath:e+"/uri",schemaPath:"\
#/properties/uri/type",keyword:"type",params:{type:"string"}}],!1;var s=l===t}else var s=!0}}else return j.errors=[{instancePath:e,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return j.errors=o,t===0}var wr=O;function O(r,{instancePath:e="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let o=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let y;if(r.
origins===void 0&&(y="origins")||r.files===void 0&&(y="files"))return O.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",params:{missingProperty:y}}],
!1;if(r.origins!==void 0){let l=r.origins,c=t;if(t===c)if(Array.isArray(l)){var s=!0;let d=l.length;for(let f=0;f<d;f++){let v=t;if(typeof l[f]!="string")return O.
errors=[{instancePath:e+"/origins/"+f,schemaPath:"#/properties/origins/items/type",keyword:"type",params:{type:"string"}}],!1;var s=v===t;if(!s)break}}else return O.
errors=[{instancePath:e+"/origins",schemaPath:"#/properties/origins/type",keyword:"type",params:{type:"array"}}],!1;var a=c===t}else var a=!0;if(a)if(r.files!==
void 0){let l=t;if(typeof r.files!="boolean")return O.errors=[{instancePath:e+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type:"boolean"}}],
!1;var a=l===t}else var a=!0}else return O.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return O.errors=o,t===0}var kr=R;function R(r,{instancePath:e="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let o=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
type===void 0&&(a="type")||r.id===void 0&&(a="id")||r.ok===void 0&&(a="ok"))return R.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",params:{
missingProperty:a}}],!1;if(r.type!==void 0){let y=t;if(r.type!=="craft-embed:files-reply")return R.errors=[{instancePath:e+"/type",schemaPath:"#/properties/type\
/const",keyword:"const",params:{allowedValue:"craft-embed:files-reply"}}],!1;var s=y===t}else var s=!0;if(s){if(r.id!==void 0){let l=t;if(typeof r.id!="string")
return R.errors=[{instancePath:e+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var s=l===t}else var s=!0;if(s){if(r.ok!==void 0){
let c=t;if(typeof r.ok!="boolean")return R.errors=[{instancePath:e+"/ok",schemaPath:"#/properties/ok/type",keyword:"type",params:{type:"boolean"}}],!1;var s=c===
t}else var s=!0;if(s){if(r.value!==void 0){let u=t;I(r.value,{instancePath:e+"/value",parentData:r,parentDataProperty:"value",rootData:p})||(o=o===null?I.errors:
o.concat(I.errors),t=o.length);var s=u===t}else var s=!0;if(s)if(r.error!==void 0){let u=t;if(typeof r.error!="string")return R.errors=[{instancePath:e+"/error",
schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],!1;var s=u===t}else var s=!0}}}}else return R.errors=[{instancePath:e,schemaPath:"#\
/type",keyword:"type",params:{type:"object"}}],!1;return R.errors=o,t===0}var Pr=N;function F(r,{instancePath:e="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let o=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
id===void 0&&(a="id")||r.name===void 0&&(a="name"))return F.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(r.
id!==void 0){let y=t;if(typeof r.id!="string")return F.errors=[{instancePath:e+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;
var s=y===t}else var s=!0;if(s)if(r.name!==void 0){let y=t;if(typeof r.name!="string")return F.errors=[{instancePath:e+"/name",schemaPath:"#/properties/name/typ\
e",keyword:"type",params:{type:"string"}}],!1;var s=y===t}else var s=!0}else return F.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"o\
bject"}}],!1;return F.errors=o,t===0}function q(r,{instancePath:e="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let o=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
tab===void 0&&(a="tab")||r.mcp===void 0&&(a="mcp")||r.expires===void 0&&(a="expires"))return q.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",
params:{missingProperty:a}}],!1;if(r.tab!==void 0){let y=t;if(typeof r.tab!="string")return q.errors=[{instancePath:e+"/tab",schemaPath:"#/properties/tab/type",
keyword:"type",params:{type:"string"}}],!1;var s=y===t}else var s=!0;if(s){if(r.mcp!==void 0){let l=t;if(typeof r.mcp!="string")return q.errors=[{instancePath:e+
"/mcp",schemaPath:"#/properties/mcp/type",keyword:"type",params:{type:"string"}}],!1;var s=l===t}else var s=!0;if(s)if(r.expires!==void 0){let l=r.expires,c=t;if(!(typeof l==
"number"&&isFinite(l)))return q.errors=[{instancePath:e+"/expires",schemaPath:"#/properties/expires/type",keyword:"type",params:{type:"number"}}],!1;var s=c===t}else
var s=!0}}else return q.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return q.errors=o,t===0}function E(r,{instancePath:e="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let o=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
label===void 0&&(a="label")||r.name===void 0&&(a="name")||r.readOnly===void 0&&(a="readOnly"))return E.errors=[{instancePath:e,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:a}}],!1;if(r.label!==void 0){let y=t;if(typeof r.label!="string")return E.errors=[{instancePath:e+"/label",schemaPath:"#/prope\
rties/label/type",keyword:"type",params:{type:"string"}}],!1;var s=y===t}else var s=!0;if(s){if(r.name!==void 0){let l=t;if(typeof r.name!="string")return E.errors=
[{instancePath:e+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var s=l===t}else var s=!0;if(s)if(r.readOnly!==void 0){let l=t;
if(typeof r.readOnly!="boolean")return E.errors=[{instancePath:e+"/readOnly",schemaPath:"#/properties/readOnly/type",keyword:"type",params:{type:"boolean"}}],!1;
var s=l===t}else var s=!0}}else return E.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return E.errors=o,t===0}function N(r,{
instancePath:e="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let o=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let l;if(r.type===void 0&&
(l="type"))return N.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",params:{missingProperty:l}}],!1;if(r.type!==void 0){let c=t;if(r.type!=="\
craft-embed:hello")return N.errors=[{instancePath:e+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:hello"}}],!1;
var s=c===t}else var s=!0;if(s){if(r.direct!==void 0){let u=t;if(typeof r.direct!="boolean")return N.errors=[{instancePath:e+"/direct",schemaPath:"#/properties/\
direct/type",keyword:"type",params:{type:"boolean"}}],!1;var s=u===t}else var s=!0;if(s){if(r.workspace!==void 0){let d=t;F(r.workspace,{instancePath:e+"/worksp\
ace",parentData:r,parentDataProperty:"workspace",rootData:p})||(o=o===null?F.errors:o.concat(F.errors),t=o.length);var s=d===t}else var s=!0;if(s){if(r.session!==
void 0){let f=r.session,v=t,h=t,k=!1,P=null,m=t;q(f,{instancePath:e+"/session",parentData:r,parentDataProperty:"session",rootData:p})||(o=o===null?q.errors:o.concat(
q.errors),t=o.length);var a=m===t;a&&(k=!0,P=0);let b=t;if(f!==null){let w={instancePath:e+"/session",schemaPath:"#/properties/session/oneOf/1/type",keyword:"ty\
pe",params:{type:"null"}};o===null?o=[w]:o.push(w),t++}var a=b===t;if(a&&k?(k=!1,P=[P,1]):a&&(k=!0,P=1),k)t=h,o!==null&&(h?o.length=h:o=null);else{let w={instancePath:e+
"/session",schemaPath:"#/properties/session/oneOf",keyword:"oneOf",params:{passingSchemas:P}};return o===null?o=[w]:o.push(w),t++,N.errors=o,!1}var s=v===t}else
var s=!0;if(s)if(r.files!==void 0){let f=r.files,v=t,h=t,k=!1,P=null,m=t;E(f,{instancePath:e+"/files",parentData:r,parentDataProperty:"files",rootData:p})||(o=o===
null?E.errors:o.concat(E.errors),t=o.length);var y=m===t;y&&(k=!0,P=0);let b=t;if(f!==null){let w={instancePath:e+"/files",schemaPath:"#/properties/files/oneOf/\
1/type",keyword:"type",params:{type:"null"}};o===null?o=[w]:o.push(w),t++}var y=b===t;if(y&&k?(k=!1,P=[P,1]):y&&(k=!0,P=1),k)t=h,o!==null&&(h?o.length=h:o=null);else{
let w={instancePath:e+"/files",schemaPath:"#/properties/files/oneOf",keyword:"oneOf",params:{passingSchemas:P}};return o===null?o=[w]:o.push(w),t++,N.errors=o,!1}
var s=v===t}else var s=!0}}}}else return N.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return N.errors=o,t===0}var br=K;function Y(r,{instancePath:e="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let o=null,t=0;return r&&typeof r=="object"&&!Array.isArray(r)?(Y.errors=o,t===
0):(Y.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}function K(r,{instancePath:e="",parentData:i,parentDataProperty:n,
rootData:p=r}={}){let o=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.type===void 0&&(a="type")||r.message===void 0&&(a="message"))return K.
errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(r.type!==void 0){let y=t;if(r.type!=="craft-embed:mcp")return K.
errors=[{instancePath:e+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:mcp"}}],!1;var s=y===t}else var s=!0;if(s)
if(r.message!==void 0){let y=t;Y(r.message,{instancePath:e+"/message",parentData:r,parentDataProperty:"message",rootData:p})||(o=o===null?Y.errors:o.concat(Y.errors),
t=o.length);var s=y===t}else var s=!0}else return K.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return K.errors=o,t===
0}var _r=U;function $(r,{instancePath:e="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let o=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
name===void 0&&(a="name")||r.bytes===void 0&&(a="bytes"))return $.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],
!1;if(r.name!==void 0){let y=t;if(typeof r.name!="string")return $.errors=[{instancePath:e+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"\
string"}}],!1;var s=y===t}else var s=!0;if(s){if(r.bytes!==void 0){let l=t;I(r.bytes,{instancePath:e+"/bytes",parentData:r,parentDataProperty:"bytes",rootData:p})||
(o=o===null?I.errors:o.concat(I.errors),t=o.length);var s=l===t}else var s=!0;if(s){if(r.path!==void 0){let c=t;if(typeof r.path!="string")return $.errors=[{instancePath:e+
"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type:"string"}}],!1;var s=c===t}else var s=!0;if(s)if(r.type!==void 0){let c=t;if(typeof r.type!=
"string")return $.errors=[{instancePath:e+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;var s=c===t}else var s=!0}}}else
return $.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return $.errors=o,t===0}function U(r,{instancePath:e="",parentData:i,
parentDataProperty:n,rootData:p=r}={}){let o=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let y;if(r.type===void 0&&(y="type")||r.files===void 0&&
(y="files"))return U.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",params:{missingProperty:y}}],!1;if(r.type!==void 0){let l=t;if(r.type!==
"craft-embed:open-files")return U.errors=[{instancePath:e+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:open-fi\
les"}}],!1;var a=l===t}else var a=!0;if(a)if(r.files!==void 0){let l=r.files,c=t;if(t===c)if(Array.isArray(l)){var s=!0;let d=l.length;for(let f=0;f<d;f++){let v=t;
$(l[f],{instancePath:e+"/files/"+f,parentData:l,parentDataProperty:f,rootData:p})||(o=o===null?$.errors:o.concat($.errors),t=o.length);var s=v===t;if(!s)break}}else
return U.errors=[{instancePath:e+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type:"array"}}],!1;var a=c===t}else var a=!0}else return U.
errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return U.errors=o,t===0}var Dr=_,fr={type:"object",required:["type","app","title","state","mcp","expires"],properties:{type:{type:"string",enum:["craft-embed:session","craft-hub:sessio\
n"]},app:{type:"string"},title:{type:"string"},state:{$ref:"#/$defs/PageState"},mcp:{type:["string","null"]},expires:{type:["number","null"]},direct:{type:"bool\
ean"},files:{type:"boolean"},error:{type:"string",minLength:1}}};var Xr={type:"string",enum:["off","connecting","on","replaced","expired","unsupported"]};function M(r,{instancePath:e="",parentData:i,parentDataProperty:n,rootData:p=r}={}){
let o=null,t=0;return typeof r!="string"?(M.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):r==="off"||r==="connecting"||
r==="on"||r==="replaced"||r==="expired"||r==="unsupported"?(M.errors=o,t===0):(M.errors=[{instancePath:e,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:Xr.
enum}}],!1)}function Q(r,{instancePath:e="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let o=null,t=0,s=t,a=!1,y=t;M(r,{instancePath:e,parentData:i,parentDataProperty:n,
rootData:p})||(o=o===null?M.errors:o.concat(M.errors),t=o.length);var l=y===t;if(a=a||l,!a){let c=t;if(typeof r!="string"){let d={instancePath:e,schemaPath:"#/a\
nyOf/1/type",keyword:"type",params:{type:"string"}};o===null?o=[d]:o.push(d),t++}var l=c===t;a=a||l}if(a)t=s,o!==null&&(s?o.length=s:o=null);else{let c={instancePath:e,
schemaPath:"#/anyOf",keyword:"anyOf",params:{}};return o===null?o=[c]:o.push(c),t++,Q.errors=o,!1}return Q.errors=o,t===0}function _(r,{instancePath:e="",parentData:i,
parentDataProperty:n,rootData:p=r}={}){let o=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.type===void 0&&(a="type")||r.app===void 0&&
(a="app")||r.title===void 0&&(a="title")||r.state===void 0&&(a="state")||r.mcp===void 0&&(a="mcp")||r.expires===void 0&&(a="expires"))return _.errors=[{instancePath:e,
schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(r.type!==void 0){let y=r.type,l=t;if(typeof y!="string")return _.errors=[{instancePath:e+
"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;if(!(y==="craft-embed:session"||y==="craft-hub:session"))return _.errors=
[{instancePath:e+"/type",schemaPath:"#/properties/type/enum",keyword:"enum",params:{allowedValues:fr.properties.type.enum}}],!1;var s=l===t}else var s=!0;if(s){
if(r.app!==void 0){let l=t;if(typeof r.app!="string")return _.errors=[{instancePath:e+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"str\
ing"}}],!1;var s=l===t}else var s=!0;if(s){if(r.title!==void 0){let c=t;if(typeof r.title!="string")return _.errors=[{instancePath:e+"/title",schemaPath:"#/prop\
erties/title/type",keyword:"type",params:{type:"string"}}],!1;var s=c===t}else var s=!0;if(s){if(r.state!==void 0){let u=t;Q(r.state,{instancePath:e+"/state",parentData:r,
parentDataProperty:"state",rootData:p})||(o=o===null?Q.errors:o.concat(Q.errors),t=o.length);var s=u===t}else var s=!0;if(s){if(r.mcp!==void 0){let d=r.mcp,f=t;
if(typeof d!="string"&&d!==null)return _.errors=[{instancePath:e+"/mcp",schemaPath:"#/properties/mcp/type",keyword:"type",params:{type:fr.properties.mcp.type}}],
!1;var s=f===t}else var s=!0;if(s){if(r.expires!==void 0){let f=r.expires,v=t;if(!(typeof f=="number"&&isFinite(f))&&f!==null)return _.errors=[{instancePath:e+"\
/expires",schemaPath:"#/properties/expires/type",keyword:"type",params:{type:fr.properties.expires.type}}],!1;var s=v===t}else var s=!0;if(s){if(r.direct!==void 0){
let v=t;if(typeof r.direct!="boolean")return _.errors=[{instancePath:e+"/direct",schemaPath:"#/properties/direct/type",keyword:"type",params:{type:"boolean"}}],
!1;var s=v===t}else var s=!0;if(s){if(r.files!==void 0){let h=t;if(typeof r.files!="boolean")return _.errors=[{instancePath:e+"/files",schemaPath:"#/properties/\
files/type",keyword:"type",params:{type:"boolean"}}],!1;var s=h===t}else var s=!0;if(s)if(r.error!==void 0){let h=r.error,k=t;if(t===k)if(typeof h=="string"){if(h.
length<1)return _.errors=[{instancePath:e+"/error",schemaPath:"#/properties/error/minLength",keyword:"minLength",params:{limit:1}}],!1}else return _.errors=[{instancePath:e+
"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],!1;var s=k===t}else var s=!0}}}}}}}}else return _.errors=[{instancePath:e,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return _.errors=o,t===0}var Ar=L;var Zr={type:"string",enum:["2.0"]};function B(r,{instancePath:e="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let o=null,t=0;return typeof r!="string"?
(B.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):r!=="2.0"?(B.errors=[{instancePath:e,schemaPath:"#/enum",keyword:"enu\
m",params:{allowedValues:Zr.enum}}],!1):(B.errors=o,t===0)}var jr={type:["string","number"]};function A(r,{instancePath:e="",parentData:i,parentDataProperty:n,rootData:p=r}={}){
let o=null,t=0;return typeof r!="string"&&!(typeof r=="number"&&isFinite(r))?(A.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:jr.type}}],
!1):(A.errors=o,t===0)}function L(r,{instancePath:e="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let o=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.
isArray(r)){let y;if(r.jsonrpc===void 0&&(y="jsonrpc"))return L.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",params:{missingProperty:y}}],
!1;if(r.jsonrpc!==void 0){let l=t;B(r.jsonrpc,{instancePath:e+"/jsonrpc",parentData:r,parentDataProperty:"jsonrpc",rootData:p})||(o=o===null?B.errors:o.concat(B.
errors),t=o.length);var s=l===t}else var s=!0;if(s){if(r.id!==void 0){let c=r.id,u=t,d=t,f=!1,v=null,h=t;A(c,{instancePath:e+"/id",parentData:r,parentDataProperty:"\
id",rootData:p})||(o=o===null?A.errors:o.concat(A.errors),t=o.length);var a=h===t;a&&(f=!0,v=0);let k=t;if(c!==null){let m={instancePath:e+"/id",schemaPath:"#/p\
roperties/id/oneOf/1/type",keyword:"type",params:{type:"null"}};o===null?o=[m]:o.push(m),t++}var a=k===t;if(a&&f?(f=!1,v=[v,1]):a&&(f=!0,v=1),f)t=d,o!==null&&(d?
o.length=d:o=null);else{let m={instancePath:e+"/id",schemaPath:"#/properties/id/oneOf",keyword:"oneOf",params:{passingSchemas:v}};return o===null?o=[m]:o.push(m),
t++,L.errors=o,!1}var s=u===t}else var s=!0;if(s){if(r.method!==void 0){let u=t;if(typeof r.method!="string")return L.errors=[{instancePath:e+"/method",schemaPath:"\
#/properties/method/type",keyword:"type",params:{type:"string"}}],!1;var s=u===t}else var s=!0;if(s){if(r.params!==void 0){let d=t;g(r.params,{instancePath:e+"/\
params",parentData:r,parentDataProperty:"params",rootData:p})||(o=o===null?g.errors:o.concat(g.errors),t=o.length);var s=d===t}else var s=!0;if(s){if(r.result!==
void 0){let f=t;g(r.result,{instancePath:e+"/result",parentData:r,parentDataProperty:"result",rootData:p})||(o=o===null?g.errors:o.concat(g.errors),t=o.length);
var s=f===t}else var s=!0;if(s)if(r.error!==void 0){let f=t;g(r.error,{instancePath:e+"/error",parentData:r,parentDataProperty:"error",rootData:p})||(o=o===null?
g.errors:o.concat(g.errors),t=o.length);var s=f===t}else var s=!0}}}}}else return L.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"obj\
ect"}}],!1;return L.errors=o,t===0}function S(r,{instancePath:e="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let o=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.toolsListChanged!==
void 0){let a=t;if(typeof r.toolsListChanged!="boolean")return S.errors=[{instancePath:e+"/toolsListChanged",schemaPath:"#/properties/toolsListChanged/type",keyword:"\
type",params:{type:"boolean"}}],!1;var s=a===t}else var s=!0;if(s){if(r.promptsListChanged!==void 0){let y=t;if(typeof r.promptsListChanged!="boolean")return S.
errors=[{instancePath:e+"/promptsListChanged",schemaPath:"#/properties/promptsListChanged/type",keyword:"type",params:{type:"boolean"}}],!1;var s=y===t}else var s=!0;
if(s)if(r.resourcesListChanged!==void 0){let y=t;if(typeof r.resourcesListChanged!="boolean")return S.errors=[{instancePath:e+"/resourcesListChanged",schemaPath:"\
#/properties/resourcesListChanged/type",keyword:"type",params:{type:"boolean"}}],!1;var s=y===t}else var s=!0}}else return S.errors=[{instancePath:e,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return S.errors=o,t===0}var qr=vr;function vr(r,{instancePath:e="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let o=null,t=0;return typeof r!="string"&&!(typeof r=="number"&&isFinite(
r))?(vr.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:jr.type}}],!1):(vr.errors=o,t===0)}var Er=Z;function Z(r,{instancePath:e="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let o=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.progressToken!==
void 0){let a=t;A(r.progressToken,{instancePath:e+"/progressToken",parentData:r,parentDataProperty:"progressToken",rootData:p})||(o=o===null?A.errors:o.concat(A.
errors),t=o.length);var s=a===t}else var s=!0;if(s){if(r["io.modelcontextprotocol/protocolVersion"]!==void 0){let y=t;if(typeof r["io.modelcontextprotocol/proto\
colVersion"]!="string")return Z.errors=[{instancePath:e+"/io.modelcontextprotocol~1protocolVersion",schemaPath:"#/properties/io.modelcontextprotocol~1protocolVe\
rsion/type",keyword:"type",params:{type:"string"}}],!1;var s=y===t}else var s=!0;if(s)if(r["io.modelcontextprotocol/clientCapabilities"]!==void 0){let y=t;g(r["\
io.modelcontextprotocol/clientCapabilities"],{instancePath:e+"/io.modelcontextprotocol~1clientCapabilities",parentData:r,parentDataProperty:"io.modelcontextprot\
ocol/clientCapabilities",rootData:p})||(o=o===null?g.errors:o.concat(g.errors),t=o.length);var s=y===t}else var s=!0}}else return Z.errors=[{instancePath:e,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return Z.errors=o,t===0}var mr=T;function T(r,{instancePath:e="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let o=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r._meta!==
void 0){let a=t;g(r._meta,{instancePath:e+"/_meta",parentData:r,parentDataProperty:"_meta",rootData:p})||(o=o===null?g.errors:o.concat(g.errors),t=o.length);var s=a===
t}else var s=!0;if(s){if(r.name!==void 0){let y=t;if(typeof r.name!="string")return T.errors=[{instancePath:e+"/name",schemaPath:"#/properties/name/type",keyword:"\
type",params:{type:"string"}}],!1;var s=y===t}else var s=!0;if(s){if(r.arguments!==void 0){let l=t;g(r.arguments,{instancePath:e+"/arguments",parentData:r,parentDataProperty:"\
arguments",rootData:p})||(o=o===null?g.errors:o.concat(g.errors),t=o.length);var s=l===t}else var s=!0;if(s){if(r.uri!==void 0){let c=t;if(typeof r.uri!="string")
return T.errors=[{instancePath:e+"/uri",schemaPath:"#/properties/uri/type",keyword:"type",params:{type:"string"}}],!1;var s=c===t}else var s=!0;if(s){if(r.ref!==
void 0){let u=t;j(r.ref,{instancePath:e+"/ref",parentData:r,parentDataProperty:"ref",rootData:p})||(o=o===null?j.errors:o.concat(j.errors),t=o.length);var s=u===
t}else var s=!0;if(s){if(r.argument!==void 0){let d=t;g(r.argument,{instancePath:e+"/argument",parentData:r,parentDataProperty:"argument",rootData:p})||(o=o===null?
g.errors:o.concat(g.errors),t=o.length);var s=d===t}else var s=!0;if(s){if(r.context!==void 0){let f=t;g(r.context,{instancePath:e+"/context",parentData:r,parentDataProperty:"\
context",rootData:p})||(o=o===null?g.errors:o.concat(g.errors),t=o.length);var s=f===t}else var s=!0;if(s){if(r.protocolVersion!==void 0){let v=t;if(typeof r.protocolVersion!=
"string")return T.errors=[{instancePath:e+"/protocolVersion",schemaPath:"#/properties/protocolVersion/type",keyword:"type",params:{type:"string"}}],!1;var s=v===
t}else var s=!0;if(s){if(r.clientInfo!==void 0){let h=t;W(r.clientInfo,{instancePath:e+"/clientInfo",parentData:r,parentDataProperty:"clientInfo",rootData:p})||
(o=o===null?W.errors:o.concat(W.errors),t=o.length);var s=h===t}else var s=!0;if(s){if(r.notifications!==void 0){let k=t;S(r.notifications,{instancePath:e+"/not\
ifications",parentData:r,parentDataProperty:"notifications",rootData:p})||(o=o===null?S.errors:o.concat(S.errors),t=o.length);var s=k===t}else var s=!0;if(s){if(r.
requestId!==void 0){let P=t;A(r.requestId,{instancePath:e+"/requestId",parentData:r,parentDataProperty:"requestId",rootData:p})||(o=o===null?A.errors:o.concat(A.
errors),t=o.length);var s=P===t}else var s=!0;if(s)if(r.cursor!==void 0){let P=t;if(typeof r.cursor!="string")return T.errors=[{instancePath:e+"/cursor",schemaPath:"\
#/properties/cursor/type",keyword:"type",params:{type:"string"}}],!1;var s=P===t}else var s=!0}}}}}}}}}}}else return T.errors=[{instancePath:e,schemaPath:"#/typ\
e",keyword:"type",params:{type:"object"}}],!1;return T.errors=o,t===0}var $r=z;function z(r,{instancePath:e="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let o=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
method===void 0&&(a="method"))return z.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(r.id!==void 0){let y=t;
C(r.id,{instancePath:e+"/id",parentData:r,parentDataProperty:"id",rootData:p})||(o=o===null?C.errors:o.concat(C.errors),t=o.length);var s=y===t}else var s=!0;if(s){
if(r.method!==void 0){let l=t;if(typeof r.method!="string")return z.errors=[{instancePath:e+"/method",schemaPath:"#/properties/method/type",keyword:"type",params:{
type:"string"}}],!1;var s=l===t}else var s=!0;if(s){if(r.params!==void 0){let c=t;C(r.params,{instancePath:e+"/params",parentData:r,parentDataProperty:"params",
rootData:p})||(o=o===null?C.errors:o.concat(C.errors),t=o.length);var s=c===t}else var s=!0;if(s)if(r.key!==void 0){let c=t;if(typeof r.key!="string")return z.errors=
[{instancePath:e+"/key",schemaPath:"#/properties/key/type",keyword:"type",params:{type:"string"}}],!1;var s=c===t}else var s=!0}}}else return z.errors=[{instancePath:e,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return z.errors=o,t===0}var re={type:"string",enum:["put","list","read"]};function J(r,{instancePath:e="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let o=null,t=0;return typeof r!=
"string"?(J.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):r==="put"||r==="list"||r==="read"?(J.errors=o,t===0):(J.errors=
[{instancePath:e,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:re.enum}}],!1)}var xr=D;function D(r,{instancePath:e="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let o=null,t=0;if(t===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
op===void 0&&(a="op"))return D.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(r.op!==void 0){let y=t;J(r.
op,{instancePath:e+"/op",parentData:r,parentDataProperty:"op",rootData:p})||(o=o===null?J.errors:o.concat(J.errors),t=o.length);var s=y===t}else var s=!0;if(s){
if(r.upload!==void 0){let l=t;if(typeof r.upload!="string")return D.errors=[{instancePath:e+"/upload",schemaPath:"#/properties/upload/type",keyword:"type",params:{
type:"string"}}],!1;var s=l===t}else var s=!0;if(s){if(r.name!==void 0){let c=t;if(typeof r.name!="string")return D.errors=[{instancePath:e+"/name",schemaPath:"\
#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var s=c===t}else var s=!0;if(s){if(r.data!==void 0){let u=t;if(typeof r.data!="string")return D.
errors=[{instancePath:e+"/data",schemaPath:"#/properties/data/type",keyword:"type",params:{type:"string"}}],!1;var s=u===t}else var s=!0;if(s){if(r.done!==void 0){
let d=t;if(typeof r.done!="boolean")return D.errors=[{instancePath:e+"/done",schemaPath:"#/properties/done/type",keyword:"type",params:{type:"boolean"}}],!1;var s=d===
t}else var s=!0;if(s){if(r.path!==void 0){let f=t;if(typeof r.path!="string")return D.errors=[{instancePath:e+"/path",schemaPath:"#/properties/path/type",keyword:"\
type",params:{type:"string"}}],!1;var s=f===t}else var s=!0;if(s){if(r.offset!==void 0){let v=r.offset,h=t;if(!(typeof v=="number"&&!(v%1)&&!isNaN(v)&&isFinite(
v)))return D.errors=[{instancePath:e+"/offset",schemaPath:"#/properties/offset/type",keyword:"type",params:{type:"integer"}}],!1;if(t===h&&typeof v=="number"&&isFinite(
v)&&(v<0||isNaN(v)))return D.errors=[{instancePath:e+"/offset",schemaPath:"#/properties/offset/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;
var s=h===t}else var s=!0;if(s)if(r.length!==void 0){let v=r.length,h=t;if(!(typeof v=="number"&&!(v%1)&&!isNaN(v)&&isFinite(v)))return D.errors=[{instancePath:e+
"/length",schemaPath:"#/properties/length/type",keyword:"type",params:{type:"integer"}}],!1;if(t===h&&typeof v=="number"&&isFinite(v)&&(v<0||isNaN(v)))return D.
errors=[{instancePath:e+"/length",schemaPath:"#/properties/length/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var s=h===t}else var s=!0}}}}}}}else
return D.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return D.errors=o,t===0}var ee=/^[a-z][a-z0-9+.-]*:\/\/(?:[a-z0-9*._-]+|\[[0-9a-f:.]+\])(?::\d{1,5})?$/i;function ur(r){let e=r.map(i=>{let n=i.trim().replace(/\/$/,"");if(!ee.test(n))
throw new TypeError(`craft-embed: ${JSON.stringify(i)} is not an origin pattern. Write scheme://host[:port], with * in the host only.`);return new RegExp(`^${n.
replace(/[.+[\]]/g,"\\$&").replaceAll("*","[a-z0-9.-]+")}$`,"i")});return i=>e.some(n=>n.test(i))}var te="_embed/config.json",se=1e4;function rr(r){let e=ur(r);return async i=>e(i)}function er(r=te){let e=Rr(r);return async i=>(await e)(i)?!0:(e=Rr(r),(await e)(
i))}async function Rr(r){try{let e=await fetch(r,{cache:"no-store",signal:AbortSignal.timeout(se)});if(!e.ok)throw new Error(`the server answered ${e.status}`);
let i=await e.json();if(!wr(i))throw new Error("it needs `origins`, a list of strings, and `files`, a boolean");return ur(i.origins)}catch(e){return console.error(
`craft-embed: no parent is allowed, because ${r} cannot be used. ${String(e)}`),()=>!1}}function oe(r){return Array.from(r,e=>e.toString(16).padStart(2,"0")).join("")}function Nr(){return oe(crypto.getRandomValues(new Uint8Array(16)))}function tr(r){return r instanceof Error?r.message:String(r)}function Fr(r){if(r.toBase64)return r.toBase64();let e="";for(let i=0;i<r.length;i+=8192)e+=Reflect.apply(String.fromCharCode,void 0,r.subarray(i,i+8192));return btoa(
e)}function Sr(r){if(Uint8Array.fromBase64)return Uint8Array.fromBase64(r);let e=atob(r),i=new Uint8Array(e.length);for(let n=0;n<i.length;n++)i[n]=e.charCodeAt(
n);return i}var ie=32,Vr=1<<30,pe=4<<20,ne=16<<20,sr=class{#r=new Map;#e;#t=0;constructor(e){this.#e=e}keep(e,i){let n=Cr(e);if(!n)throw new TypeError("craft-embed: a kept \
file needs a name.");if(i.size>Vr)throw new RangeError(`craft-embed: ${n} is over the limit of 1 GiB.`);this.#t=Math.max(Date.now(),this.#t+1),this.#r.delete(n),
this.#r.set(n,{blob:i,saved:new Date(this.#t).toISOString()});let[p,o]=[0,0];for(let[t,{blob:s}]of[...this.#r].toReversed())(++p>ie||(o+=s.size)>Vr)&&this.#r.delete(
t)}async list(){let e=await this.#e?.list()??[];return[...Array.from(this.#r,([i,{blob:n,saved:p}])=>({name:i,size:n.size,saved:p,from:"tab"})),...e]}async read(e,i=0,n=pe){
let p=Cr(e),o=this.#r.get(p)?.blob;if(!o){let s=(await this.#e?.list())?.findLast(a=>a.name===p);if(!s)throw new Error(`There is no saved file ${p}`);o=await this.#e.
read(s,i)}let t=await dr(o.slice(i,i+Math.min(n,ne)));return{name:p,size:o.size,offset:i,data:Fr(t)}}};function Cr(r){return r.split(/[/\\]/).pop()}async function dr(r){
return new Uint8Array(await r.arrayBuffer())}var H=class{#r=new Set;add(e){return this.#r.add(e),()=>{this.#r.delete(e)}}tell(e){for(let i of this.#r)try{i(e)}catch(n){reportError(n)}}};var Or=12e4,Tr="No workspace files are lent to this page.",or=class{terms=null;listeners=new H;#r=new Map;#e;constructor(e){this.#e=e}setTerms(e){if(JSON.stringify(
e)!==JSON.stringify(this.terms)){if(this.terms=e,!e)for(let i of this.#r.values())i({ok:!1,error:Tr});this.listeners.tell(e)}}ask(e){return new Promise((i,n)=>{
if(!this.terms)throw new Error(Tr);let p=Nr();this.#e({type:"craft-embed:files",id:p,...e});let o=`The panel did not answer ${e.op} within ${Or/1e3} s.`,t=setTimeout(
()=>this.#r.get(p)?.({ok:!1,error:o}),Or);this.#r.set(p,({ok:s,value:a,error:y})=>{clearTimeout(t),this.#r.delete(p),s?i(a):n(new Error(y||`The panel refused ${e.
op}.`))})})}receive(e){this.#r.get(e.id)?.(e)}};var ae=16<<20,ye=512<<20,le=3e5,ce=4,fe=256,ir=class{#r=new Map;#e=[];add(e,i){if(this.#e.includes(e))throw new Error("The upload was dropped before its end. Se\
nd the file again");let n=this.#s(e)??{parts:[],size:0};try{let p=Sr(i);if(p.length>ae)throw new Error("A part is over the limit of 16 MiB");if((n.size+=p.length)>
ye)throw new Error("The file is over the limit of 512 MiB");n.parts.push(p)}catch(p){throw this.#t(e),p}return n.timer=setTimeout(()=>this.#t(e),le),this.#r.set(
e,n),this.#r.size>ce&&this.#t(this.#r.keys().next().value),n.size}finish(e){let{parts:i,size:n}=this.#s(e),p=new Uint8Array(n),o=0;for(let t of i)p.set(t,o),o+=
t.length;return p}#t(e){this.#s(e),this.#e=[...this.#e,e].slice(-fe)}#s(e){let i=this.#r.get(e);return clearTimeout(i?.timer),this.#r.delete(e),i}};var pr=class{api;lending;#r;#e;#t=new ir;#s;constructor(e,i,n,p){let o=this.lending=new or(i);this.#r=e,this.#e=new sr(p);let t=s=>{this.#s=s,n()};this.api={get lending(){
return o.terms},onLending(s){return s(o.terms),o.listeners.add(s)},list:async(s="")=>await o.ask({op:"list",path:s}),read:async s=>Ur(await o.ask({op:"read",path:s})),
write:async(s,a)=>{await o.ask({op:"write",path:s,bytes:await dr(Ir(a))})},mkdir:async s=>{await o.ask({op:"mkdir",path:s})},saveAs:async(s,a="")=>await o.ask({
op:"saveAs",name:s,near:a})||null,onOpen:s=>(t(s),()=>{this.#s===s&&t()}),keep:(s,a)=>this.#e.keep(s,Ir(a))}}get takesFiles(){return this.#s!==void 0}async receive(e){
if(kr(e))return this.lending.receive(e);if(_r(e))for(let i of e.files)try{await this.#s?.({...i,bytes:Ur(i.bytes),by:"person"})}catch(n){reportError(n)}}async transfer(e){
try{return{ok:!0,result:await this.#p(e)}}catch(i){return{ok:!1,error:tr(i)}}}async#p(e){if(!xr(e))throw new Error("The request is not a valid put, list or read");
let{op:i,name:n,upload:p,data:o="",done:t,path:s,offset:a,length:y}=e;if(i==="list")return{app:this.#r,files:await this.#e.list()};if(!n)throw new Error(`${i} n\
eeds a name`);if(i==="read")return this.#e.read(n,a,y);if(!p)throw new Error("put needs an upload id");if(!this.#s)throw new Error("This page does not open file\
s");let l=this.#t.add(p,o);if(!t)return{received:l};let c=await this.#s({name:n,bytes:this.#t.finish(p),by:"agent",...s&&{path:s}}),u=typeof c=="object"?JSON.parse(
JSON.stringify(c)):c&&{result:String(c)};return{result:`Opened ${n}.`,...u,name:n,size:l}}};function Ir(r){if(typeof r=="string"||r instanceof Blob||r instanceof
ArrayBuffer||ArrayBuffer.isView(r))return new Blob([r]);throw new TypeError("craft-embed: a file's content is a Uint8Array, an ArrayBuffer, a Blob or a string.")}
function Ur(r){if(r instanceof Uint8Array)return r;throw new TypeError("craft-embed: the panel sent a file that is not a Uint8Array.")}var ve=/^[\w.-]{1,128}$/,nr=class{#r=new Map;#e;constructor(e){this.#e=e}add(e,i){let{name:n}=e,p=this.#r.has(n)?"the name is taken":me(e);if(p)throw new DOMException(
`craft-embed: cannot register ${JSON.stringify(n)}: ${p}.`,"InvalidStateError");i?.throwIfAborted();let{title:o,description:t,annotations:s}=e,a=Mr({name:n,title:o,
description:t,inputSchema:{type:"object",...e.inputSchema},annotations:s});this.#r.set(n,{tool:e,listing:a}),i?.addEventListener("abort",()=>{this.#r.delete(n),
this.#e()}),this.#e()}find(e){return this.#r.get(e)?.tool}list(){return Array.from(this.#r.values(),e=>e.listing)}};function me({name:r,description:e,inputSchema:i={},
execute:n}){if(typeof r!="string"||!ve.test(r))return"a name is 1 to 128 letters, digits, _, - or .";if(typeof e!="string"||!e.trim())return"the description is \
empty";if(typeof n!="function")return"execute is not a function";if(typeof i!="object"||i&&"type"in i&&i.type!=="object")return"inputSchema must describe an obj\
ect"}async function Wr(r,e,i){let n;try{n=await r.execute(e,i)}catch(p){return Lr(zr(p))}try{return ue(n)}catch(p){return Lr(`${r.name} ran, but its result cann\
ot be sent as JSON: ${zr(p)}`)}}function ue(r){if(r===void 0)return{content:[]};if(typeof r=="object"&&r&&"content"in r&&Array.isArray(r.content))return Mr(r);let e=typeof r==
"string"?r:JSON.stringify(r);if(e===void 0)throw new TypeError(`it is a ${typeof r}`);return{content:[{type:"text",text:e}]}}function Lr(r){return{content:[{type:"\
text",text:r}],isError:!0}}function zr(r){let e=typeof r=="object"&&r&&"message"in r?r.message:r;return typeof e=="string"&&e||"The tool failed without a messag\
e."}function Mr(r){return JSON.parse(JSON.stringify(r))}var Jr="2025-11-25",de=["2025-03-26","2025-06-18",Jr],Br=-32600,he=-32601,hr=-32602,ar=class{tools=new nr(()=>this.#m());#r=new Map;#e=new Map;#t;#s;#p;#l=0;#a=!1;#n=!1;constructor(e,i,n={}){
this.#p=new Map(Object.entries(n)),this.#t=e,this.#s=i}receive(e){if(!Ar(e)){"id"in e&&qr(e.id)&&this.#i(e.id,Br,"Not a JSON-RPC 2.0 request.");return}let{id:i,
method:n,params:p={}}=e;if(n===void 0)return this.#e.get(i??"")?.(e);let o=this.#p.get(n);i==null?(n.startsWith("notifications/")&&o?.(p),n==="notifications/can\
celled"&&mr(p)&&p.requestId!==void 0&&this.#y(p.requestId)):o?o(p).then(t=>this.#u(i,t),t=>this.#i(i,hr,t.message)):mr(p)?this.#c(i,n,p):this.#i(i,hr,`A paramet\
er of ${n} has the wrong type.`)}request(e,i){let n=++this.#l;return new Promise((p,o)=>{this.#e.set(n,({result:t,error:s})=>{this.#e.delete(n),t?p(t):o(new Error(
s?.message??"The gateway was away. Try again."))}),this.#o({id:n,method:e,params:i})})}#c(e,i,n){switch(i){case"initialize":return this.#o({id:e,result:this.#f(
n)});case"ping":return this.#o({id:e,result:{}});case"tools/list":return this.#o({id:e,result:{tools:this.tools.list()}});case"tools/call":return void this.#v(e,
n);default:return this.#i(e,he,`Method not found: ${i}`)}}#f({protocolVersion:e}){for(let o of this.#r.keys())this.#y(o);for(let o of this.#e.values())o({});this.#a=
!0;let{app:i,title:n,instructions:p}=this.#t;return{protocolVersion:de.find(o=>o===e)??Jr,capabilities:{tools:{listChanged:!0},...this.#p.has("resources/list")&&
{resources:{}}},serverInfo:{name:i,title:n,version:"1"},...p&&{instructions:p}}}async#v(e,{name:i="",arguments:n={},_meta:p}){let o=this.tools.find(i);if(!o)return this.#i(
e,hr,`Unknown tool: ${JSON.stringify(i)}`);if(this.#r.has(e))return this.#i(e,Br,`Request ${e} is already running.`);let t=new AbortController;this.#r.set(e,t);
let s=()=>this.#r.get(e)===t,a=Er(p)?p.progressToken:void 0,y=await Wr(o,n,{signal:t.signal,progress:(l,c,u)=>{if(a===void 0||!s()||!Number.isFinite(l))return;let d={
progressToken:a,progress:l};Number.isFinite(c)&&(d.total=c),typeof u=="string"&&(d.message=u),this.#o({method:"notifications/progress",params:d})}});s()&&(this.#r.
delete(e),this.#o({id:e,result:y}))}#y(e){let i=this.#r.get(e);this.#r.delete(e),i?.abort()}#m(){!this.#a||this.#n||(this.#n=!0,setTimeout(()=>{this.#n=!1,this.#o(
{method:"notifications/tools/list_changed"})}))}#u(e,i){try{this.#o({id:e,result:i})}catch{this.#o({id:e,result:JSON.parse(JSON.stringify(i))})}}#i(e,i,n){this.#o(
{id:e,error:{code:i,message:n}})}#o(e){this.#s({jsonrpc:"2.0",...e})}};var ge={state:"unsupported",error:"This page serves its tools in direct mode, which the panel does not offer. Update the editor extension."},Hr=Symbol.for("craf\
t-embed.newest");function gr(r,e={}){let{app:i,title:n,origins:p,relay:o=!1}=r;if(typeof i!="string"||!/^[a-z0-9-]+$/.test(i)||i==="craft")throw new TypeError(`\
craft-embed: app is ${JSON.stringify(i)}. Use a-z, 0-9 and -, and not "craft".`);if(typeof n!="string"||!n)throw new TypeError("craft-embed: title must be a non\
-empty string.");if(p!==void 0&&!Array.isArray(p))throw new TypeError("craft-embed: origins must be an array.");let t=p?rr(p):e.admits,s=new pr(i,d,h,e.appFiles),
a={"craft.files":m=>s.transfer(m),...e.methods},y=new ar(r,m=>d({type:"craft-embed:mcp",message:m}),a),l=new H,c={state:"off"},u;function d(m){u&&window.parent.
postMessage(m,u.origin)}function f({state:m,mcp:b=null,expires:cr=null,error:w}){let G={...w&&{error:w},...s.takesFiles&&{files:!0}};return{type:"craft-embed:se\
ssion",app:i,title:n,state:m,mcp:b,expires:cr,direct:!o,...G}}function v(m,b){u={origin:m,hello:b},s.lending.setTerms(b.files??null),l.tell(b),h()}function h(){
let m=u?.hello.direct?e.state?.()??{state:"on"}:ge;d(f(o?c:m))}function k(){let m=t??er(),b;async function cr(w){let G=await m(w),V=b;if(b=void 0,G&&V)return v(
w,V);let x={type:"craft-embed:refused",app:i,origin:w};window.parent.postMessage(x,w==="null"?"*":w)}window.addEventListener("message",w=>{let{source:G,origin:V,
data:x}=w;if(!(G!==window.parent||!e.isSole&&Reflect.get(window,Hr)!==y))if(Pr(x)){if(e.isSole&&w.stopImmediatePropagation(),V===u?.origin)return v(V,x);let Qr=b!==
void 0;b=x,Qr||cr(V)}else V===u?.origin&&(br(x)?!o&&u.hello.direct&&y.receive(x.message):s.receive(x))})}return Reflect.set(window,Hr,y),window.parent!==window&&
k(),{embed:{async registerTool(m,{signal:b}={}){if(o)throw new DOMException("craft-embed: a relay page's tools come from its relay.","InvalidStateError");y.tools.
add(m,b)},report(m){if(!o)throw new TypeError("craft-embed: report is for pages that set `relay`.");if(!Dr(f(m)))throw new TypeError("craft-embed: in a report, \
state, mcp and error are strings, and expires is a number.");c={...m},d(f(c))},onHello(m){return u&&m(u.hello),l.add(m)},files:s.api},announce:h,server:y}}var we=100,ke="ui.inspect",Pe=/loading|starting|not (yet )?(ready|started)|timed? ?out/i,yr=class{constructor(e){this.app=e}app;state={state:"connecting"};async awaitStart(e){
for(;;){let{ok:i,error:n}=await this.ask(ke,{}),p=i||!Pe.test(n??""),o=p?{state:"on"}:{state:"connecting",error:n};if(JSON.stringify(o)!==JSON.stringify(this.state)&&
(this.state=o,e()),p)return;await new Promise(t=>setTimeout(t,we))}}async answer(e){return $r(e)?this.ask(...this.rewrite(e.method,e.params??{})):{ok:!1,error:"\
The request has no method."}}async ask(e,i){try{let n=Gr("craftRemote");if(n){let{ok:o,result:t,error:s}=await n(e,i);return o?{ok:o,result:t}:{ok:!1,error:String(
s)}}let p=Gr(this.app);return p?{ok:!0,result:await p(e,i)}:{ok:!1,error:`The page is still loading, or has no window.${this.app}.request`}}catch(n){return{ok:!1,
error:tr(n)}}}rewrite(e,i){let{command:n,params:p}=i;return this.app==="vectorcraft"&&e==="engine.execute"&&n==="document.export"&&p?.path?["app.export",p]:[e,i]}};
function Gr(r){let e=Reflect.get(window,r);return typeof e?.request=="function"?e.request.bind(e):void 0}var X=document.currentScript;if(!(X instanceof HTMLScriptElement))throw new TypeError("craft-embed: this script needs a plain <script> tag.");X.remove();var{app:lr="",
title:Kr=lr,origins:be=""}=X.dataset,_e=rr(be.split(",").filter(Boolean)),Yr=async r=>await _e(r)||er(new URL("config.json",X.src).href)(r);if(X.dataset.control===
void 0)window.craftEmbed=gr({app:lr,title:Kr},{admits:Yr}).embed;else{let r=new yr(lr),{announce:e}=gr({app:lr,title:Kr},{admits:Yr,isSole:!0,state:()=>r.state,
methods:{"craft/control":i=>r.answer(i)}});window.parent!==window&&r.awaitStart(e)}})();
