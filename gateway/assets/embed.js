"use strict";(()=>{function g(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let o=null,e=0;return r&&typeof r=="object"&&!Array.isArray(r)?(g.errors=o,e===
0):(g.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}function T(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){return T.errors=null,!0}function L(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let o=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.name!==
void 0&&typeof r.name!="string")return L.errors=[{instancePath:t+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1}else return L.
errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return L.errors=o,e===0}function j(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let o=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
type===void 0&&(a="type"))return j.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(r.type!==void 0){let y=e;
if(typeof r.type!="string")return j.errors=[{instancePath:t+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;var s=y===e}else
var s=!0;if(s){if(r.name!==void 0){let l=e;if(typeof r.name!="string")return j.errors=[{instancePath:t+"/name",schemaPath:"#/properties/name/type",keyword:"type",
params:{type:"string"}}],!1;var s=l===e}else var s=!0;if(s)if(r.uri!==void 0){let l=e;if(typeof r.uri!="string")return j.errors=[{instancePath:t+"/uri",schemaPath:"\
#/properties/uri/type",keyword:"type",params:{type:"string"}}],!1;var s=l===e}else var s=!0}}else return j.errors=[{instancePath:t,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return j.errors=o,e===0}var cr=S;function S(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let o=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let y;if(r.
origins===void 0&&(y="origins")||r.files===void 0&&(y="files"))return S.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:y}}],
!1;if(r.origins!==void 0){let l=r.origins,c=e;if(e===c)if(Array.isArray(l)){var s=!0;let d=l.length;for(let f=0;f<d;f++){let v=e;if(typeof l[f]!="string")return S.
errors=[{instancePath:t+"/origins/"+f,schemaPath:"#/properties/origins/items/type",keyword:"type",params:{type:"string"}}],!1;var s=v===e;if(!s)break}}else return S.
errors=[{instancePath:t+"/origins",schemaPath:"#/properties/origins/type",keyword:"type",params:{type:"array"}}],!1;var a=c===e}else var a=!0;if(a)if(r.files!==
void 0){let l=e;if(typeof r.files!="boolean")return S.errors=[{instancePath:t+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type:"boolean"}}],
!1;var a=l===e}else var a=!0}else return S.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return S.errors=o,e===0}var fr=R;function R(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let o=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
type===void 0&&(a="type")||r.id===void 0&&(a="id")||r.ok===void 0&&(a="ok"))return R.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{
missingProperty:a}}],!1;if(r.type!==void 0){let y=e;if(r.type!=="craft-embed:files-reply")return R.errors=[{instancePath:t+"/type",schemaPath:"#/properties/type\
/const",keyword:"const",params:{allowedValue:"craft-embed:files-reply"}}],!1;var s=y===e}else var s=!0;if(s){if(r.id!==void 0){let l=e;if(typeof r.id!="string")
return R.errors=[{instancePath:t+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var s=l===e}else var s=!0;if(s){if(r.ok!==void 0){
let c=e;if(typeof r.ok!="boolean")return R.errors=[{instancePath:t+"/ok",schemaPath:"#/properties/ok/type",keyword:"type",params:{type:"boolean"}}],!1;var s=c===
e}else var s=!0;if(s){if(r.value!==void 0){let u=e;T(r.value,{instancePath:t+"/value",parentData:r,parentDataProperty:"value",rootData:p})||(o=o===null?T.errors:
o.concat(T.errors),e=o.length);var s=u===e}else var s=!0;if(s)if(r.error!==void 0){let u=e;if(typeof r.error!="string")return R.errors=[{instancePath:t+"/error",
schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],!1;var s=u===e}else var s=!0}}}}else return R.errors=[{instancePath:t,schemaPath:"#\
/type",keyword:"type",params:{type:"object"}}],!1;return R.errors=o,e===0}var vr=N;function F(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let o=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
id===void 0&&(a="id")||r.name===void 0&&(a="name"))return F.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(r.
id!==void 0){let y=e;if(typeof r.id!="string")return F.errors=[{instancePath:t+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;
var s=y===e}else var s=!0;if(s)if(r.name!==void 0){let y=e;if(typeof r.name!="string")return F.errors=[{instancePath:t+"/name",schemaPath:"#/properties/name/typ\
e",keyword:"type",params:{type:"string"}}],!1;var s=y===e}else var s=!0}else return F.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"o\
bject"}}],!1;return F.errors=o,e===0}function q(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let o=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
tab===void 0&&(a="tab")||r.mcp===void 0&&(a="mcp")||r.expires===void 0&&(a="expires"))return q.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",
params:{missingProperty:a}}],!1;if(r.tab!==void 0){let y=e;if(typeof r.tab!="string")return q.errors=[{instancePath:t+"/tab",schemaPath:"#/properties/tab/type",
keyword:"type",params:{type:"string"}}],!1;var s=y===e}else var s=!0;if(s){if(r.mcp!==void 0){let l=e;if(typeof r.mcp!="string")return q.errors=[{instancePath:t+
"/mcp",schemaPath:"#/properties/mcp/type",keyword:"type",params:{type:"string"}}],!1;var s=l===e}else var s=!0;if(s)if(r.expires!==void 0){let l=r.expires,c=e;if(!(typeof l==
"number"&&isFinite(l)))return q.errors=[{instancePath:t+"/expires",schemaPath:"#/properties/expires/type",keyword:"type",params:{type:"number"}}],!1;var s=c===e}else
var s=!0}}else return q.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return q.errors=o,e===0}function E(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let o=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
label===void 0&&(a="label")||r.name===void 0&&(a="name")||r.readOnly===void 0&&(a="readOnly"))return E.errors=[{instancePath:t,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:a}}],!1;if(r.label!==void 0){let y=e;if(typeof r.label!="string")return E.errors=[{instancePath:t+"/label",schemaPath:"#/prope\
rties/label/type",keyword:"type",params:{type:"string"}}],!1;var s=y===e}else var s=!0;if(s){if(r.name!==void 0){let l=e;if(typeof r.name!="string")return E.errors=
[{instancePath:t+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var s=l===e}else var s=!0;if(s)if(r.readOnly!==void 0){let l=e;
if(typeof r.readOnly!="boolean")return E.errors=[{instancePath:t+"/readOnly",schemaPath:"#/properties/readOnly/type",keyword:"type",params:{type:"boolean"}}],!1;
var s=l===e}else var s=!0}}else return E.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return E.errors=o,e===0}function N(r,{
instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let o=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let l;if(r.type===void 0&&
(l="type"))return N.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:l}}],!1;if(r.type!==void 0){let c=e;if(r.type!=="\
craft-embed:hello")return N.errors=[{instancePath:t+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:hello"}}],!1;
var s=c===e}else var s=!0;if(s){if(r.direct!==void 0){let u=e;if(typeof r.direct!="boolean")return N.errors=[{instancePath:t+"/direct",schemaPath:"#/properties/\
direct/type",keyword:"type",params:{type:"boolean"}}],!1;var s=u===e}else var s=!0;if(s){if(r.workspace!==void 0){let d=e;F(r.workspace,{instancePath:t+"/worksp\
ace",parentData:r,parentDataProperty:"workspace",rootData:p})||(o=o===null?F.errors:o.concat(F.errors),e=o.length);var s=d===e}else var s=!0;if(s){if(r.session!==
void 0){let f=r.session,v=e,h=e,k=!1,P=null,m=e;q(f,{instancePath:t+"/session",parentData:r,parentDataProperty:"session",rootData:p})||(o=o===null?q.errors:o.concat(
q.errors),e=o.length);var a=m===e;a&&(k=!0,P=0);let b=e;if(f!==null){let w={instancePath:t+"/session",schemaPath:"#/properties/session/oneOf/1/type",keyword:"ty\
pe",params:{type:"null"}};o===null?o=[w]:o.push(w),e++}var a=b===e;if(a&&k?(k=!1,P=[P,1]):a&&(k=!0,P=1),k)e=h,o!==null&&(h?o.length=h:o=null);else{let w={instancePath:t+
"/session",schemaPath:"#/properties/session/oneOf",keyword:"oneOf",params:{passingSchemas:P}};return o===null?o=[w]:o.push(w),e++,N.errors=o,!1}var s=v===e}else
var s=!0;if(s)if(r.files!==void 0){let f=r.files,v=e,h=e,k=!1,P=null,m=e;E(f,{instancePath:t+"/files",parentData:r,parentDataProperty:"files",rootData:p})||(o=o===
null?E.errors:o.concat(E.errors),e=o.length);var y=m===e;y&&(k=!0,P=0);let b=e;if(f!==null){let w={instancePath:t+"/files",schemaPath:"#/properties/files/oneOf/\
1/type",keyword:"type",params:{type:"null"}};o===null?o=[w]:o.push(w),e++}var y=b===e;if(y&&k?(k=!1,P=[P,1]):y&&(k=!0,P=1),k)e=h,o!==null&&(h?o.length=h:o=null);else{
let w={instancePath:t+"/files",schemaPath:"#/properties/files/oneOf",keyword:"oneOf",params:{passingSchemas:P}};return o===null?o=[w]:o.push(w),e++,N.errors=o,!1}
var s=v===e}else var s=!0}}}}else return N.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return N.errors=o,e===0}var mr=H;function G(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let o=null,e=0;return r&&typeof r=="object"&&!Array.isArray(r)?(G.errors=o,e===
0):(G.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}function H(r,{instancePath:t="",parentData:i,parentDataProperty:n,
rootData:p=r}={}){let o=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.type===void 0&&(a="type")||r.message===void 0&&(a="message"))return H.
errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(r.type!==void 0){let y=e;if(r.type!=="craft-embed:mcp")return H.
errors=[{instancePath:t+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:mcp"}}],!1;var s=y===e}else var s=!0;if(s)
if(r.message!==void 0){let y=e;G(r.message,{instancePath:t+"/message",parentData:r,parentDataProperty:"message",rootData:p})||(o=o===null?G.errors:o.concat(G.errors),
e=o.length);var s=y===e}else var s=!0}else return H.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return H.errors=o,e===
0}var ur=I;function $(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let o=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
name===void 0&&(a="name")||r.bytes===void 0&&(a="bytes"))return $.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],
!1;if(r.name!==void 0){let y=e;if(typeof r.name!="string")return $.errors=[{instancePath:t+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"\
string"}}],!1;var s=y===e}else var s=!0;if(s){if(r.bytes!==void 0){let l=e;T(r.bytes,{instancePath:t+"/bytes",parentData:r,parentDataProperty:"bytes",rootData:p})||
(o=o===null?T.errors:o.concat(T.errors),e=o.length);var s=l===e}else var s=!0;if(s){if(r.path!==void 0){let c=e;if(typeof r.path!="string")return $.errors=[{instancePath:t+
"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type:"string"}}],!1;var s=c===e}else var s=!0;if(s)if(r.type!==void 0){let c=e;if(typeof r.type!=
"string")return $.errors=[{instancePath:t+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;var s=c===e}else var s=!0}}}else
return $.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return $.errors=o,e===0}function I(r,{instancePath:t="",parentData:i,
parentDataProperty:n,rootData:p=r}={}){let o=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let y;if(r.type===void 0&&(y="type")||r.files===void 0&&
(y="files"))return I.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:y}}],!1;if(r.type!==void 0){let l=e;if(r.type!==
"craft-embed:open-files")return I.errors=[{instancePath:t+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:open-fi\
les"}}],!1;var a=l===e}else var a=!0;if(a)if(r.files!==void 0){let l=r.files,c=e;if(e===c)if(Array.isArray(l)){var s=!0;let d=l.length;for(let f=0;f<d;f++){let v=e;
$(l[f],{instancePath:t+"/files/"+f,parentData:l,parentDataProperty:f,rootData:p})||(o=o===null?$.errors:o.concat($.errors),e=o.length);var s=v===e;if(!s)break}}else
return I.errors=[{instancePath:t+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type:"array"}}],!1;var a=c===e}else var a=!0}else return I.
errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return I.errors=o,e===0}var dr=_,or={type:"object",required:["type","app","title","state","mcp","expires"],properties:{type:{type:"string",enum:["craft-embed:session","craft-hub:sessio\
n"]},app:{type:"string"},title:{type:"string"},state:{$ref:"#/$defs/PageState"},mcp:{type:["string","null"]},expires:{type:["number","null"]},direct:{type:"bool\
ean"},files:{type:"boolean"},error:{type:"string",minLength:1}}};var Br={type:"string",enum:["off","connecting","on","replaced","expired","unsupported"]};function z(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){
let o=null,e=0;return typeof r!="string"?(z.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):r==="off"||r==="connecting"||
r==="on"||r==="replaced"||r==="expired"||r==="unsupported"?(z.errors=o,e===0):(z.errors=[{instancePath:t,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:Br.
enum}}],!1)}function K(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let o=null,e=0,s=e,a=!1,y=e;z(r,{instancePath:t,parentData:i,parentDataProperty:n,
rootData:p})||(o=o===null?z.errors:o.concat(z.errors),e=o.length);var l=y===e;if(a=a||l,!a){let c=e;if(typeof r!="string"){let d={instancePath:t,schemaPath:"#/a\
nyOf/1/type",keyword:"type",params:{type:"string"}};o===null?o=[d]:o.push(d),e++}var l=c===e;a=a||l}if(a)e=s,o!==null&&(s?o.length=s:o=null);else{let c={instancePath:t,
schemaPath:"#/anyOf",keyword:"anyOf",params:{}};return o===null?o=[c]:o.push(c),e++,K.errors=o,!1}return K.errors=o,e===0}function _(r,{instancePath:t="",parentData:i,
parentDataProperty:n,rootData:p=r}={}){let o=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.type===void 0&&(a="type")||r.app===void 0&&
(a="app")||r.title===void 0&&(a="title")||r.state===void 0&&(a="state")||r.mcp===void 0&&(a="mcp")||r.expires===void 0&&(a="expires"))return _.errors=[{instancePath:t,
schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(r.type!==void 0){let y=r.type,l=e;if(typeof y!="string")return _.errors=[{instancePath:t+
"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;if(!(y==="craft-embed:session"||y==="craft-hub:session"))return _.errors=
[{instancePath:t+"/type",schemaPath:"#/properties/type/enum",keyword:"enum",params:{allowedValues:or.properties.type.enum}}],!1;var s=l===e}else var s=!0;if(s){
if(r.app!==void 0){let l=e;if(typeof r.app!="string")return _.errors=[{instancePath:t+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"str\
ing"}}],!1;var s=l===e}else var s=!0;if(s){if(r.title!==void 0){let c=e;if(typeof r.title!="string")return _.errors=[{instancePath:t+"/title",schemaPath:"#/prop\
erties/title/type",keyword:"type",params:{type:"string"}}],!1;var s=c===e}else var s=!0;if(s){if(r.state!==void 0){let u=e;K(r.state,{instancePath:t+"/state",parentData:r,
parentDataProperty:"state",rootData:p})||(o=o===null?K.errors:o.concat(K.errors),e=o.length);var s=u===e}else var s=!0;if(s){if(r.mcp!==void 0){let d=r.mcp,f=e;
if(typeof d!="string"&&d!==null)return _.errors=[{instancePath:t+"/mcp",schemaPath:"#/properties/mcp/type",keyword:"type",params:{type:or.properties.mcp.type}}],
!1;var s=f===e}else var s=!0;if(s){if(r.expires!==void 0){let f=r.expires,v=e;if(!(typeof f=="number"&&isFinite(f))&&f!==null)return _.errors=[{instancePath:t+"\
/expires",schemaPath:"#/properties/expires/type",keyword:"type",params:{type:or.properties.expires.type}}],!1;var s=v===e}else var s=!0;if(s){if(r.direct!==void 0){
let v=e;if(typeof r.direct!="boolean")return _.errors=[{instancePath:t+"/direct",schemaPath:"#/properties/direct/type",keyword:"type",params:{type:"boolean"}}],
!1;var s=v===e}else var s=!0;if(s){if(r.files!==void 0){let h=e;if(typeof r.files!="boolean")return _.errors=[{instancePath:t+"/files",schemaPath:"#/properties/\
files/type",keyword:"type",params:{type:"boolean"}}],!1;var s=h===e}else var s=!0;if(s)if(r.error!==void 0){let h=r.error,k=e;if(e===k)if(typeof h=="string"){if(h.
length<1)return _.errors=[{instancePath:t+"/error",schemaPath:"#/properties/error/minLength",keyword:"minLength",params:{limit:1}}],!1}else return _.errors=[{instancePath:t+
"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],!1;var s=k===e}else var s=!0}}}}}}}}else return _.errors=[{instancePath:t,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return _.errors=o,e===0}var hr=U;var Jr={type:"string",enum:["2.0"]};function W(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let o=null,e=0;return typeof r!="string"?
(W.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):r!=="2.0"?(W.errors=[{instancePath:t,schemaPath:"#/enum",keyword:"enu\
m",params:{allowedValues:Jr.enum}}],!1):(W.errors=o,e===0)}var gr={type:["string","number"]};function A(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){
let o=null,e=0;return typeof r!="string"&&!(typeof r=="number"&&isFinite(r))?(A.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:gr.type}}],
!1):(A.errors=o,e===0)}function U(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let o=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.
isArray(r)){let y;if(r.jsonrpc===void 0&&(y="jsonrpc"))return U.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:y}}],
!1;if(r.jsonrpc!==void 0){let l=e;W(r.jsonrpc,{instancePath:t+"/jsonrpc",parentData:r,parentDataProperty:"jsonrpc",rootData:p})||(o=o===null?W.errors:o.concat(W.
errors),e=o.length);var s=l===e}else var s=!0;if(s){if(r.id!==void 0){let c=r.id,u=e,d=e,f=!1,v=null,h=e;A(c,{instancePath:t+"/id",parentData:r,parentDataProperty:"\
id",rootData:p})||(o=o===null?A.errors:o.concat(A.errors),e=o.length);var a=h===e;a&&(f=!0,v=0);let k=e;if(c!==null){let m={instancePath:t+"/id",schemaPath:"#/p\
roperties/id/oneOf/1/type",keyword:"type",params:{type:"null"}};o===null?o=[m]:o.push(m),e++}var a=k===e;if(a&&f?(f=!1,v=[v,1]):a&&(f=!0,v=1),f)e=d,o!==null&&(d?
o.length=d:o=null);else{let m={instancePath:t+"/id",schemaPath:"#/properties/id/oneOf",keyword:"oneOf",params:{passingSchemas:v}};return o===null?o=[m]:o.push(m),
e++,U.errors=o,!1}var s=u===e}else var s=!0;if(s){if(r.method!==void 0){let u=e;if(typeof r.method!="string")return U.errors=[{instancePath:t+"/method",schemaPath:"\
#/properties/method/type",keyword:"type",params:{type:"string"}}],!1;var s=u===e}else var s=!0;if(s){if(r.params!==void 0){let d=e;g(r.params,{instancePath:t+"/\
params",parentData:r,parentDataProperty:"params",rootData:p})||(o=o===null?g.errors:o.concat(g.errors),e=o.length);var s=d===e}else var s=!0;if(s){if(r.result!==
void 0){let f=e;g(r.result,{instancePath:t+"/result",parentData:r,parentDataProperty:"result",rootData:p})||(o=o===null?g.errors:o.concat(g.errors),e=o.length);
var s=f===e}else var s=!0;if(s)if(r.error!==void 0){let f=e;g(r.error,{instancePath:t+"/error",parentData:r,parentDataProperty:"error",rootData:p})||(o=o===null?
g.errors:o.concat(g.errors),e=o.length);var s=f===e}else var s=!0}}}}}else return U.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"obj\
ect"}}],!1;return U.errors=o,e===0}function V(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let o=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.toolsListChanged!==
void 0){let a=e;if(typeof r.toolsListChanged!="boolean")return V.errors=[{instancePath:t+"/toolsListChanged",schemaPath:"#/properties/toolsListChanged/type",keyword:"\
type",params:{type:"boolean"}}],!1;var s=a===e}else var s=!0;if(s){if(r.promptsListChanged!==void 0){let y=e;if(typeof r.promptsListChanged!="boolean")return V.
errors=[{instancePath:t+"/promptsListChanged",schemaPath:"#/properties/promptsListChanged/type",keyword:"type",params:{type:"boolean"}}],!1;var s=y===e}else var s=!0;
if(s)if(r.resourcesListChanged!==void 0){let y=e;if(typeof r.resourcesListChanged!="boolean")return V.errors=[{instancePath:t+"/resourcesListChanged",schemaPath:"\
#/properties/resourcesListChanged/type",keyword:"type",params:{type:"boolean"}}],!1;var s=y===e}else var s=!0}}else return V.errors=[{instancePath:t,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return V.errors=o,e===0}var wr=ir;function ir(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let o=null,e=0;return typeof r!="string"&&!(typeof r=="number"&&isFinite(
r))?(ir.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:gr.type}}],!1):(ir.errors=o,e===0)}var kr=Y;function Y(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let o=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.progressToken!==
void 0){let a=e;A(r.progressToken,{instancePath:t+"/progressToken",parentData:r,parentDataProperty:"progressToken",rootData:p})||(o=o===null?A.errors:o.concat(A.
errors),e=o.length);var s=a===e}else var s=!0;if(s){if(r["io.modelcontextprotocol/protocolVersion"]!==void 0){let y=e;if(typeof r["io.modelcontextprotocol/proto\
colVersion"]!="string")return Y.errors=[{instancePath:t+"/io.modelcontextprotocol~1protocolVersion",schemaPath:"#/properties/io.modelcontextprotocol~1protocolVe\
rsion/type",keyword:"type",params:{type:"string"}}],!1;var s=y===e}else var s=!0;if(s)if(r["io.modelcontextprotocol/clientCapabilities"]!==void 0){let y=e;g(r["\
io.modelcontextprotocol/clientCapabilities"],{instancePath:t+"/io.modelcontextprotocol~1clientCapabilities",parentData:r,parentDataProperty:"io.modelcontextprot\
ocol/clientCapabilities",rootData:p})||(o=o===null?g.errors:o.concat(g.errors),e=o.length);var s=y===e}else var s=!0}}else return Y.errors=[{instancePath:t,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return Y.errors=o,e===0}var pr=O;function O(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let o=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r._meta!==
void 0){let a=e;g(r._meta,{instancePath:t+"/_meta",parentData:r,parentDataProperty:"_meta",rootData:p})||(o=o===null?g.errors:o.concat(g.errors),e=o.length);var s=a===
e}else var s=!0;if(s){if(r.name!==void 0){let y=e;if(typeof r.name!="string")return O.errors=[{instancePath:t+"/name",schemaPath:"#/properties/name/type",keyword:"\
type",params:{type:"string"}}],!1;var s=y===e}else var s=!0;if(s){if(r.arguments!==void 0){let l=e;g(r.arguments,{instancePath:t+"/arguments",parentData:r,parentDataProperty:"\
arguments",rootData:p})||(o=o===null?g.errors:o.concat(g.errors),e=o.length);var s=l===e}else var s=!0;if(s){if(r.uri!==void 0){let c=e;if(typeof r.uri!="string")
return O.errors=[{instancePath:t+"/uri",schemaPath:"#/properties/uri/type",keyword:"type",params:{type:"string"}}],!1;var s=c===e}else var s=!0;if(s){if(r.ref!==
void 0){let u=e;j(r.ref,{instancePath:t+"/ref",parentData:r,parentDataProperty:"ref",rootData:p})||(o=o===null?j.errors:o.concat(j.errors),e=o.length);var s=u===
e}else var s=!0;if(s){if(r.argument!==void 0){let d=e;g(r.argument,{instancePath:t+"/argument",parentData:r,parentDataProperty:"argument",rootData:p})||(o=o===null?
g.errors:o.concat(g.errors),e=o.length);var s=d===e}else var s=!0;if(s){if(r.context!==void 0){let f=e;g(r.context,{instancePath:t+"/context",parentData:r,parentDataProperty:"\
context",rootData:p})||(o=o===null?g.errors:o.concat(g.errors),e=o.length);var s=f===e}else var s=!0;if(s){if(r.protocolVersion!==void 0){let v=e;if(typeof r.protocolVersion!=
"string")return O.errors=[{instancePath:t+"/protocolVersion",schemaPath:"#/properties/protocolVersion/type",keyword:"type",params:{type:"string"}}],!1;var s=v===
e}else var s=!0;if(s){if(r.clientInfo!==void 0){let h=e;L(r.clientInfo,{instancePath:t+"/clientInfo",parentData:r,parentDataProperty:"clientInfo",rootData:p})||
(o=o===null?L.errors:o.concat(L.errors),e=o.length);var s=h===e}else var s=!0;if(s){if(r.notifications!==void 0){let k=e;V(r.notifications,{instancePath:t+"/not\
ifications",parentData:r,parentDataProperty:"notifications",rootData:p})||(o=o===null?V.errors:o.concat(V.errors),e=o.length);var s=k===e}else var s=!0;if(s){if(r.
requestId!==void 0){let P=e;A(r.requestId,{instancePath:t+"/requestId",parentData:r,parentDataProperty:"requestId",rootData:p})||(o=o===null?A.errors:o.concat(A.
errors),e=o.length);var s=P===e}else var s=!0;if(s)if(r.cursor!==void 0){let P=e;if(typeof r.cursor!="string")return O.errors=[{instancePath:t+"/cursor",schemaPath:"\
#/properties/cursor/type",keyword:"type",params:{type:"string"}}],!1;var s=P===e}else var s=!0}}}}}}}}}}}else return O.errors=[{instancePath:t,schemaPath:"#/typ\
e",keyword:"type",params:{type:"object"}}],!1;return O.errors=o,e===0}var Hr={type:"string",enum:["put","list","read"]};function M(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let o=null,e=0;return typeof r!=
"string"?(M.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):r==="put"||r==="list"||r==="read"?(M.errors=o,e===0):(M.errors=
[{instancePath:t,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:Hr.enum}}],!1)}var Pr=D;function D(r,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=r}={}){let o=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
op===void 0&&(a="op"))return D.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(r.op!==void 0){let y=e;M(r.
op,{instancePath:t+"/op",parentData:r,parentDataProperty:"op",rootData:p})||(o=o===null?M.errors:o.concat(M.errors),e=o.length);var s=y===e}else var s=!0;if(s){
if(r.upload!==void 0){let l=e;if(typeof r.upload!="string")return D.errors=[{instancePath:t+"/upload",schemaPath:"#/properties/upload/type",keyword:"type",params:{
type:"string"}}],!1;var s=l===e}else var s=!0;if(s){if(r.name!==void 0){let c=e;if(typeof r.name!="string")return D.errors=[{instancePath:t+"/name",schemaPath:"\
#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var s=c===e}else var s=!0;if(s){if(r.data!==void 0){let u=e;if(typeof r.data!="string")return D.
errors=[{instancePath:t+"/data",schemaPath:"#/properties/data/type",keyword:"type",params:{type:"string"}}],!1;var s=u===e}else var s=!0;if(s){if(r.done!==void 0){
let d=e;if(typeof r.done!="boolean")return D.errors=[{instancePath:t+"/done",schemaPath:"#/properties/done/type",keyword:"type",params:{type:"boolean"}}],!1;var s=d===
e}else var s=!0;if(s){if(r.path!==void 0){let f=e;if(typeof r.path!="string")return D.errors=[{instancePath:t+"/path",schemaPath:"#/properties/path/type",keyword:"\
type",params:{type:"string"}}],!1;var s=f===e}else var s=!0;if(s){if(r.offset!==void 0){let v=r.offset,h=e;if(!(typeof v=="number"&&!(v%1)&&!isNaN(v)&&isFinite(
v)))return D.errors=[{instancePath:t+"/offset",schemaPath:"#/properties/offset/type",keyword:"type",params:{type:"integer"}}],!1;if(e===h&&typeof v=="number"&&isFinite(
v)&&(v<0||isNaN(v)))return D.errors=[{instancePath:t+"/offset",schemaPath:"#/properties/offset/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;
var s=h===e}else var s=!0;if(s)if(r.length!==void 0){let v=r.length,h=e;if(!(typeof v=="number"&&!(v%1)&&!isNaN(v)&&isFinite(v)))return D.errors=[{instancePath:t+
"/length",schemaPath:"#/properties/length/type",keyword:"type",params:{type:"integer"}}],!1;if(e===h&&typeof v=="number"&&isFinite(v)&&(v<0||isNaN(v)))return D.
errors=[{instancePath:t+"/length",schemaPath:"#/properties/length/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var s=h===e}else var s=!0}}}}}}}else
return D.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return D.errors=o,e===0}var Gr=/^[a-z][a-z0-9+.-]*:\/\/(?:[a-z0-9*._-]+|\[[0-9a-f:.]+\])(?::\d{1,5})?$/i;function nr(r){let t=r.map(i=>{let n=i.trim().replace(/\/$/,"");if(!Gr.test(n))
throw new TypeError(`craft-embed: ${JSON.stringify(i)} is not an origin pattern. Write scheme://host[:port], with * in the host only.`);return new RegExp(`^${n.
replace(/[.+[\]]/g,"\\$&").replaceAll("*","[a-z0-9.-]+")}$`,"i")});return i=>t.some(n=>n.test(i))}var Kr="_embed/config.json",Yr=1e4;function _r(r){let t=nr(r);return async i=>t(i)}function Dr(r=Kr){let t=br(r);return async i=>(await t)(i)?!0:(t=br(r),(await t)(
i))}async function br(r){try{let t=await fetch(r,{cache:"no-store",signal:AbortSignal.timeout(Yr)});if(!t.ok)throw new Error(`the server answered ${t.status}`);
let i=await t.json();if(!cr(i))throw new Error("it needs `origins`, a list of strings, and `files`, a boolean");return nr(i.origins)}catch(t){return console.error(
`craft-embed: no parent is allowed, because ${r} cannot be used. ${String(t)}`),()=>!1}}function Qr(r){return Array.from(r,t=>t.toString(16).padStart(2,"0")).join("")}function Ar(){return Qr(crypto.getRandomValues(new Uint8Array(16)))}function jr(r){return r instanceof Error?r.message:String(r)}function qr(r){if(r.toBase64)return r.toBase64();let t="";for(let i=0;i<r.length;i+=8192)t+=Reflect.apply(String.fromCharCode,void 0,r.subarray(i,i+8192));return btoa(
t)}function Er(r){if(Uint8Array.fromBase64)return Uint8Array.fromBase64(r);let t=atob(r),i=new Uint8Array(t.length);for(let n=0;n<i.length;n++)i[n]=t.charCodeAt(
n);return i}var Xr=32,$r=1<<30,Zr=4<<20,re=16<<20,Q=class{#r=new Map;#e;#t=0;constructor(t){this.#e=t}keep(t,i){let n=xr(t);if(!n)throw new TypeError("craft-embed: a kept f\
ile needs a name.");if(i.size>$r)throw new RangeError(`craft-embed: ${n} is over the limit of 1 GiB.`);this.#t=Math.max(Date.now(),this.#t+1),this.#r.delete(n),
this.#r.set(n,{blob:i,saved:new Date(this.#t).toISOString()});let[p,o]=[0,0];for(let[e,{blob:s}]of[...this.#r].toReversed())(++p>Xr||(o+=s.size)>$r)&&this.#r.delete(
e)}async list(){let t=await this.#e?.list()??[];return[...Array.from(this.#r,([i,{blob:n,saved:p}])=>({name:i,size:n.size,saved:p,from:"tab"})),...t]}async read(t,i=0,n=Zr){
let p=xr(t),o=this.#r.get(p)?.blob;if(!o){let s=(await this.#e?.list())?.findLast(a=>a.name===p);if(!s)throw new Error(`There is no saved file ${p}`);o=await this.#e.
read(s,i)}let e=await ar(o.slice(i,i+Math.min(n,re)));return{name:p,size:o.size,offset:i,data:qr(e)}}};function xr(r){return r.split(/[/\\]/).pop()}async function ar(r){
return new Uint8Array(await r.arrayBuffer())}var B=class{#r=new Set;add(t){return this.#r.add(t),()=>{this.#r.delete(t)}}tell(t){for(let i of this.#r)try{i(t)}catch(n){reportError(n)}}};var Rr=12e4,Nr="No workspace files are lent to this page.",X=class{terms=null;listeners=new B;#r=new Map;#e;constructor(t){this.#e=t}setTerms(t){if(JSON.stringify(
t)!==JSON.stringify(this.terms)){if(this.terms=t,!t)for(let i of this.#r.values())i({ok:!1,error:Nr});this.listeners.tell(t)}}ask(t){return new Promise((i,n)=>{
if(!this.terms)throw new Error(Nr);let p=Ar();this.#e({type:"craft-embed:files",id:p,...t});let o=`The panel did not answer ${t.op} within ${Rr/1e3} s.`,e=setTimeout(
()=>this.#r.get(p)?.({ok:!1,error:o}),Rr);this.#r.set(p,({ok:s,value:a,error:y})=>{clearTimeout(e),this.#r.delete(p),s?i(a):n(new Error(y||`The panel refused ${t.
op}.`))})})}receive(t){this.#r.get(t.id)?.(t)}};var ee=16<<20,te=512<<20,se=3e5,oe=4,ie=256,Z=class{#r=new Map;#e=[];add(t,i){if(this.#e.includes(t))throw new Error("The upload was dropped before its end. Sen\
d the file again");let n=this.#s(t)??{parts:[],size:0};try{let p=Er(i);if(p.length>ee)throw new Error("A part is over the limit of 16 MiB");if((n.size+=p.length)>
te)throw new Error("The file is over the limit of 512 MiB");n.parts.push(p)}catch(p){throw this.#t(t),p}return n.timer=setTimeout(()=>this.#t(t),se),this.#r.set(
t,n),this.#r.size>oe&&this.#t(this.#r.keys().next().value),n.size}finish(t){let{parts:i,size:n}=this.#s(t),p=new Uint8Array(n),o=0;for(let e of i)p.set(e,o),o+=
e.length;return p}#t(t){this.#s(t),this.#e=[...this.#e,t].slice(-ie)}#s(t){let i=this.#r.get(t);return clearTimeout(i?.timer),this.#r.delete(t),i}};var rr=class{api;lending;#r;#e;#t=new Z;#s;constructor(t,i,n,p){let o=this.lending=new X(i);this.#r=t,this.#e=new Q(p);let e=s=>{this.#s=s,n()};this.api={get lending(){
return o.terms},onLending(s){return s(o.terms),o.listeners.add(s)},list:async(s="")=>await o.ask({op:"list",path:s}),read:async s=>Vr(await o.ask({op:"read",path:s})),
write:async(s,a)=>{await o.ask({op:"write",path:s,bytes:await ar(Fr(a))})},mkdir:async s=>{await o.ask({op:"mkdir",path:s})},saveAs:async(s,a="")=>await o.ask({
op:"saveAs",name:s,near:a})||null,onOpen:s=>(e(s),()=>{this.#s===s&&e()}),keep:(s,a)=>this.#e.keep(s,Fr(a))}}get takesFiles(){return this.#s!==void 0}async receive(t){
if(fr(t))return this.lending.receive(t);if(ur(t))for(let i of t.files)try{await this.#s?.({...i,bytes:Vr(i.bytes),by:"person"})}catch(n){reportError(n)}}async transfer(t){
try{return{ok:!0,result:await this.#p(t)}}catch(i){return{ok:!1,error:jr(i)}}}async#p(t){if(!Pr(t))throw new Error("The request is not a valid put, list or read");
let{op:i,name:n,upload:p,data:o="",done:e,path:s,offset:a,length:y}=t;if(i==="list")return{app:this.#r,files:await this.#e.list()};if(!n)throw new Error(`${i} n\
eeds a name`);if(i==="read")return this.#e.read(n,a,y);if(!p)throw new Error("put needs an upload id");if(!this.#s)throw new Error("This page does not open file\
s");let l=this.#t.add(p,o);if(!e)return{received:l};let c=await this.#s({name:n,bytes:this.#t.finish(p),by:"agent",...s&&{path:s}}),u=typeof c=="object"?JSON.parse(
JSON.stringify(c)):c&&{result:String(c)};return{result:`Opened ${n}.`,...u,name:n,size:l}}};function Fr(r){if(typeof r=="string"||r instanceof Blob||r instanceof
ArrayBuffer||ArrayBuffer.isView(r))return new Blob([r]);throw new TypeError("craft-embed: a file's content is a Uint8Array, an ArrayBuffer, a Blob or a string.")}
function Vr(r){if(r instanceof Uint8Array)return r;throw new TypeError("craft-embed: the panel sent a file that is not a Uint8Array.")}var pe=/^[\w.-]{1,128}$/,er=class{#r=new Map;#e;constructor(t){this.#e=t}add(t,i){let{name:n}=t,p=this.#r.has(n)?"the name is taken":ne(t);if(p)throw new DOMException(
`craft-embed: cannot register ${JSON.stringify(n)}: ${p}.`,"InvalidStateError");i?.throwIfAborted();let{title:o,description:e,annotations:s}=t,a=Tr({name:n,title:o,
description:e,inputSchema:{type:"object",...t.inputSchema},annotations:s});this.#r.set(n,{tool:t,listing:a}),i?.addEventListener("abort",()=>{this.#r.delete(n),
this.#e()}),this.#e()}find(t){return this.#r.get(t)?.tool}list(){return Array.from(this.#r.values(),t=>t.listing)}};function ne({name:r,description:t,inputSchema:i={},
execute:n}){if(typeof r!="string"||!pe.test(r))return"a name is 1 to 128 letters, digits, _, - or .";if(typeof t!="string"||!t.trim())return"the description is \
empty";if(typeof n!="function")return"execute is not a function";if(typeof i!="object"||i&&"type"in i&&i.type!=="object")return"inputSchema must describe an obj\
ect"}async function Or(r,t,i){let n;try{n=await r.execute(t,i)}catch(p){return Cr(Sr(p))}try{return ae(n)}catch(p){return Cr(`${r.name} ran, but its result cann\
ot be sent as JSON: ${Sr(p)}`)}}function ae(r){if(r===void 0)return{content:[]};if(typeof r=="object"&&r&&"content"in r&&Array.isArray(r.content))return Tr(r);let t=typeof r==
"string"?r:JSON.stringify(r);if(t===void 0)throw new TypeError(`it is a ${typeof r}`);return{content:[{type:"text",text:t}]}}function Cr(r){return{content:[{type:"\
text",text:r}],isError:!0}}function Sr(r){let t=typeof r=="object"&&r&&"message"in r?r.message:r;return typeof t=="string"&&t||"The tool failed without a messag\
e."}function Tr(r){return JSON.parse(JSON.stringify(r))}var Ur="2025-11-25",ye=["2025-03-26","2025-06-18",Ur],Ir=-32600,le=-32601,yr=-32602,tr=class{tools=new er(()=>this.#m());#r=new Map;#e=new Map;#t;#s;#p;#l=0;#a=!1;#n=!1;constructor(t,i,n={}){
this.#p=new Map(Object.entries(n)),this.#t=t,this.#s=i}receive(t){if(!hr(t)){"id"in t&&wr(t.id)&&this.#i(t.id,Ir,"Not a JSON-RPC 2.0 request.");return}let{id:i,
method:n,params:p={}}=t;if(n===void 0)return this.#e.get(i??"")?.(t);let o=this.#p.get(n);i==null?(n.startsWith("notifications/")&&o?.(p),n==="notifications/can\
celled"&&pr(p)&&p.requestId!==void 0&&this.#y(p.requestId)):o?o(p).then(e=>this.#u(i,e),e=>this.#i(i,yr,e.message)):pr(p)?this.#c(i,n,p):this.#i(i,yr,`A paramet\
er of ${n} has the wrong type.`)}request(t,i){let n=++this.#l;return new Promise((p,o)=>{this.#e.set(n,({result:e,error:s})=>{this.#e.delete(n),e?p(e):o(new Error(
s?.message??"The gateway was away. Try again."))}),this.#o({id:n,method:t,params:i})})}#c(t,i,n){switch(i){case"initialize":return this.#o({id:t,result:this.#f(
n)});case"ping":return this.#o({id:t,result:{}});case"tools/list":return this.#o({id:t,result:{tools:this.tools.list()}});case"tools/call":return void this.#v(t,
n);default:return this.#i(t,le,`Method not found: ${i}`)}}#f({protocolVersion:t}){for(let o of this.#r.keys())this.#y(o);for(let o of this.#e.values())o({});this.#a=
!0;let{app:i,title:n,instructions:p}=this.#t;return{protocolVersion:ye.find(o=>o===t)??Ur,capabilities:{tools:{listChanged:!0},...this.#p.has("resources/list")&&
{resources:{}}},serverInfo:{name:i,title:n,version:"1"},...p&&{instructions:p}}}async#v(t,{name:i="",arguments:n={},_meta:p}){let o=this.tools.find(i);if(!o)return this.#i(
t,yr,`Unknown tool: ${JSON.stringify(i)}`);if(this.#r.has(t))return this.#i(t,Ir,`Request ${t} is already running.`);let e=new AbortController;this.#r.set(t,e);
let s=()=>this.#r.get(t)===e,a=kr(p)?p.progressToken:void 0,y=await Or(o,n,{signal:e.signal,progress:(l,c,u)=>{if(a===void 0||!s()||!Number.isFinite(l))return;let d={
progressToken:a,progress:l};Number.isFinite(c)&&(d.total=c),typeof u=="string"&&(d.message=u),this.#o({method:"notifications/progress",params:d})}});s()&&(this.#r.
delete(t),this.#o({id:t,result:y}))}#y(t){let i=this.#r.get(t);this.#r.delete(t),i?.abort()}#m(){!this.#a||this.#n||(this.#n=!0,setTimeout(()=>{this.#n=!1,this.#o(
{method:"notifications/tools/list_changed"})}))}#u(t,i){try{this.#o({id:t,result:i})}catch{this.#o({id:t,result:JSON.parse(JSON.stringify(i))})}}#i(t,i,n){this.#o(
{id:t,error:{code:i,message:n}})}#o(t){this.#s({jsonrpc:"2.0",...t})}};var ce={state:"unsupported",error:"This page serves its tools in direct mode, which the panel does not offer. Update the editor extension."},Lr=Symbol.for("craf\
t-embed.newest");function zr(r,t={}){let{app:i,title:n,origins:p,relay:o=!1}=r;if(typeof i!="string"||!/^[a-z0-9-]+$/.test(i)||i==="craft")throw new TypeError(`\
craft-embed: app is ${JSON.stringify(i)}. Use a-z, 0-9 and -, and not "craft".`);if(typeof n!="string"||!n)throw new TypeError("craft-embed: title must be a non\
-empty string.");if(p!==void 0&&!Array.isArray(p))throw new TypeError("craft-embed: origins must be an array.");let e=p?_r(p):t.admits,s=new rr(i,d,h,t.appFiles),
a={"craft.files":m=>s.transfer(m),...t.methods},y=new tr(r,m=>d({type:"craft-embed:mcp",message:m}),a),l=new B,c={state:"off"},u;function d(m){u&&window.parent.
postMessage(m,u.origin)}function f({state:m,mcp:b=null,expires:sr=null,error:w}){let J={...w&&{error:w},...s.takesFiles&&{files:!0}};return{type:"craft-embed:se\
ssion",app:i,title:n,state:m,mcp:b,expires:sr,direct:!o,...J}}function v(m,b){u={origin:m,hello:b},s.lending.setTerms(b.files??null),l.tell(b),h()}function h(){
let m=u?.hello.direct?t.state?.()??{state:"on"}:ce;d(f(o?c:m))}function k(){let m=e??Dr(),b;async function sr(w){let J=await m(w),C=b;if(b=void 0,J&&C)return v(
w,C);let x={type:"craft-embed:refused",app:i,origin:w};window.parent.postMessage(x,w==="null"?"*":w)}window.addEventListener("message",w=>{let{source:J,origin:C,
data:x}=w;if(!(J!==window.parent||!t.isSole&&Reflect.get(window,Lr)!==y))if(vr(x)){if(t.isSole&&w.stopImmediatePropagation(),C===u?.origin)return v(C,x);let Mr=b!==
void 0;b=x,Mr||sr(C)}else C===u?.origin&&(mr(x)?!o&&u.hello.direct&&y.receive(x.message):s.receive(x))})}return Reflect.set(window,Lr,y),window.parent!==window&&
k(),{embed:{async registerTool(m,{signal:b}={}){if(o)throw new DOMException("craft-embed: a relay page's tools come from its relay.","InvalidStateError");y.tools.
add(m,b)},report(m){if(!o)throw new TypeError("craft-embed: report is for pages that set `relay`.");if(!dr(f(m)))throw new TypeError("craft-embed: in a report, \
state, mcp and error are strings, and expires is a number.");c={...m},d(f(c))},onHello(m){return u&&m(u.hello),l.add(m)},files:s.api},announce:h,server:y}}function Wr(r){return zr(r).embed}var{app:lr,title:fe,origins:ve,instructions:me,relay:ue}=document.currentScript?.dataset??{};if(!lr)throw new TypeError('craft-embed: load this file with a plai\
n <script> tag that has data-app="<app id>".');window.craftEmbed=Wr({app:lr,title:fe??lr,origins:ve?.split(",").filter(r=>r.trim()),instructions:me,relay:ue!==void 0});})();
