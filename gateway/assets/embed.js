"use strict";(()=>{function g(r,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:p=r}={}){let s=null,e=0;return r&&typeof r=="object"&&!Array.isArray(r)?(g.errors=s,e===
0):(g.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}function I(r,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:p=r}={}){return I.errors=null,!0}function x(r,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.name!==
void 0&&typeof r.name!="string")return x.errors=[{instancePath:t+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1}else return x.
errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return x.errors=s,e===0}function j(r,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let n;if(r.
type===void 0&&(n="type"))return j.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:n}}],!1;if(r.type!==void 0){let y=e;
if(typeof r.type!="string")return j.errors=[{instancePath:t+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;var o=y===e}else
var o=!0;if(o){if(r.name!==void 0){let l=e;if(typeof r.name!="string")return j.errors=[{instancePath:t+"/name",schemaPath:"#/properties/name/type",keyword:"type",
params:{type:"string"}}],!1;var o=l===e}else var o=!0;if(o)if(r.uri!==void 0){let l=e;if(typeof r.uri!="string")return j.errors=[{instancePath:t+"/uri",schemaPath:"\
#/properties/uri/type",keyword:"type",params:{type:"string"}}],!1;var o=l===e}else var o=!0}}else return j.errors=[{instancePath:t,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return j.errors=s,e===0}var cr=S;function S(r,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let y;if(r.
origins===void 0&&(y="origins")||r.files===void 0&&(y="files"))return S.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:y}}],
!1;if(r.origins!==void 0){let l=r.origins,c=e;if(e===c)if(Array.isArray(l)){var o=!0;let m=l.length;for(let f=0;f<m;f++){let v=e;if(typeof l[f]!="string")return S.
errors=[{instancePath:t+"/origins/"+f,schemaPath:"#/properties/origins/items/type",keyword:"type",params:{type:"string"}}],!1;var o=v===e;if(!o)break}}else return S.
errors=[{instancePath:t+"/origins",schemaPath:"#/properties/origins/type",keyword:"type",params:{type:"array"}}],!1;var n=c===e}else var n=!0;if(n)if(r.files!==
void 0){let l=e;if(typeof r.files!="boolean")return S.errors=[{instancePath:t+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type:"boolean"}}],
!1;var n=l===e}else var n=!0}else return S.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return S.errors=s,e===0}var fr=N;function N(r,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let n;if(r.
type===void 0&&(n="type")||r.id===void 0&&(n="id")||r.ok===void 0&&(n="ok"))return N.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{
missingProperty:n}}],!1;if(r.type!==void 0){let y=e;if(r.type!=="craft-embed:files-reply")return N.errors=[{instancePath:t+"/type",schemaPath:"#/properties/type\
/const",keyword:"const",params:{allowedValue:"craft-embed:files-reply"}}],!1;var o=y===e}else var o=!0;if(o){if(r.id!==void 0){let l=e;if(typeof r.id!="string")
return N.errors=[{instancePath:t+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var o=l===e}else var o=!0;if(o){if(r.ok!==void 0){
let c=e;if(typeof r.ok!="boolean")return N.errors=[{instancePath:t+"/ok",schemaPath:"#/properties/ok/type",keyword:"type",params:{type:"boolean"}}],!1;var o=c===
e}else var o=!0;if(o){if(r.value!==void 0){let d=e;I(r.value,{instancePath:t+"/value",parentData:r,parentDataProperty:"value",rootData:p})||(s=s===null?I.errors:
s.concat(I.errors),e=s.length);var o=d===e}else var o=!0;if(o)if(r.error!==void 0){let d=e;if(typeof r.error!="string")return N.errors=[{instancePath:t+"/error",
schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],!1;var o=d===e}else var o=!0}}}}else return N.errors=[{instancePath:t,schemaPath:"#\
/type",keyword:"type",params:{type:"object"}}],!1;return N.errors=s,e===0}var vr=F;function V(r,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let n;if(r.
id===void 0&&(n="id")||r.name===void 0&&(n="name"))return V.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:n}}],!1;if(r.
id!==void 0){let y=e;if(typeof r.id!="string")return V.errors=[{instancePath:t+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;
var o=y===e}else var o=!0;if(o)if(r.name!==void 0){let y=e;if(typeof r.name!="string")return V.errors=[{instancePath:t+"/name",schemaPath:"#/properties/name/typ\
e",keyword:"type",params:{type:"string"}}],!1;var o=y===e}else var o=!0}else return V.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"o\
bject"}}],!1;return V.errors=s,e===0}function q(r,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let n;if(r.
tab===void 0&&(n="tab")||r.mcp===void 0&&(n="mcp")||r.expires===void 0&&(n="expires"))return q.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",
params:{missingProperty:n}}],!1;if(r.tab!==void 0){let y=e;if(typeof r.tab!="string")return q.errors=[{instancePath:t+"/tab",schemaPath:"#/properties/tab/type",
keyword:"type",params:{type:"string"}}],!1;var o=y===e}else var o=!0;if(o){if(r.mcp!==void 0){let l=e;if(typeof r.mcp!="string")return q.errors=[{instancePath:t+
"/mcp",schemaPath:"#/properties/mcp/type",keyword:"type",params:{type:"string"}}],!1;var o=l===e}else var o=!0;if(o)if(r.expires!==void 0){let l=r.expires,c=e;if(!(typeof l==
"number"&&isFinite(l)))return q.errors=[{instancePath:t+"/expires",schemaPath:"#/properties/expires/type",keyword:"type",params:{type:"number"}}],!1;var o=c===e}else
var o=!0}}else return q.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return q.errors=s,e===0}function E(r,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let n;if(r.
label===void 0&&(n="label")||r.name===void 0&&(n="name")||r.readOnly===void 0&&(n="readOnly"))return E.errors=[{instancePath:t,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:n}}],!1;if(r.label!==void 0){let y=e;if(typeof r.label!="string")return E.errors=[{instancePath:t+"/label",schemaPath:"#/prope\
rties/label/type",keyword:"type",params:{type:"string"}}],!1;var o=y===e}else var o=!0;if(o){if(r.name!==void 0){let l=e;if(typeof r.name!="string")return E.errors=
[{instancePath:t+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var o=l===e}else var o=!0;if(o)if(r.readOnly!==void 0){let l=e;
if(typeof r.readOnly!="boolean")return E.errors=[{instancePath:t+"/readOnly",schemaPath:"#/properties/readOnly/type",keyword:"type",params:{type:"boolean"}}],!1;
var o=l===e}else var o=!0}}else return E.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return E.errors=s,e===0}function F(r,{
instancePath:t="",parentData:i,parentDataProperty:a,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let l;if(r.type===void 0&&
(l="type"))return F.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:l}}],!1;if(r.type!==void 0){let c=e;if(r.type!=="\
craft-embed:hello")return F.errors=[{instancePath:t+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:hello"}}],!1;
var o=c===e}else var o=!0;if(o){if(r.direct!==void 0){let d=e;if(typeof r.direct!="boolean")return F.errors=[{instancePath:t+"/direct",schemaPath:"#/properties/\
direct/type",keyword:"type",params:{type:"boolean"}}],!1;var o=d===e}else var o=!0;if(o){if(r.workspace!==void 0){let m=e;V(r.workspace,{instancePath:t+"/worksp\
ace",parentData:r,parentDataProperty:"workspace",rootData:p})||(s=s===null?V.errors:s.concat(V.errors),e=s.length);var o=m===e}else var o=!0;if(o){if(r.session!==
void 0){let f=r.session,v=e,h=e,k=!1,P=null,u=e;q(f,{instancePath:t+"/session",parentData:r,parentDataProperty:"session",rootData:p})||(s=s===null?q.errors:s.concat(
q.errors),e=s.length);var n=u===e;n&&(k=!0,P=0);let b=e;if(f!==null){let w={instancePath:t+"/session",schemaPath:"#/properties/session/oneOf/1/type",keyword:"ty\
pe",params:{type:"null"}};s===null?s=[w]:s.push(w),e++}var n=b===e;if(n&&k?(k=!1,P=[P,1]):n&&(k=!0,P=1),k)e=h,s!==null&&(h?s.length=h:s=null);else{let w={instancePath:t+
"/session",schemaPath:"#/properties/session/oneOf",keyword:"oneOf",params:{passingSchemas:P}};return s===null?s=[w]:s.push(w),e++,F.errors=s,!1}var o=v===e}else
var o=!0;if(o)if(r.files!==void 0){let f=r.files,v=e,h=e,k=!1,P=null,u=e;E(f,{instancePath:t+"/files",parentData:r,parentDataProperty:"files",rootData:p})||(s=s===
null?E.errors:s.concat(E.errors),e=s.length);var y=u===e;y&&(k=!0,P=0);let b=e;if(f!==null){let w={instancePath:t+"/files",schemaPath:"#/properties/files/oneOf/\
1/type",keyword:"type",params:{type:"null"}};s===null?s=[w]:s.push(w),e++}var y=b===e;if(y&&k?(k=!1,P=[P,1]):y&&(k=!0,P=1),k)e=h,s!==null&&(h?s.length=h:s=null);else{
let w={instancePath:t+"/files",schemaPath:"#/properties/files/oneOf",keyword:"oneOf",params:{passingSchemas:P}};return s===null?s=[w]:s.push(w),e++,F.errors=s,!1}
var o=v===e}else var o=!0}}}}else return F.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return F.errors=s,e===0}var mr=H;function G(r,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:p=r}={}){let s=null,e=0;return r&&typeof r=="object"&&!Array.isArray(r)?(G.errors=s,e===
0):(G.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}function H(r,{instancePath:t="",parentData:i,parentDataProperty:a,
rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let n;if(r.type===void 0&&(n="type")||r.message===void 0&&(n="message"))return H.
errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:n}}],!1;if(r.type!==void 0){let y=e;if(r.type!=="craft-embed:mcp")return H.
errors=[{instancePath:t+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:mcp"}}],!1;var o=y===e}else var o=!0;if(o)
if(r.message!==void 0){let y=e;G(r.message,{instancePath:t+"/message",parentData:r,parentDataProperty:"message",rootData:p})||(s=s===null?G.errors:s.concat(G.errors),
e=s.length);var o=y===e}else var o=!0}else return H.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return H.errors=s,e===
0}var ur=U;function $(r,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let n;if(r.
name===void 0&&(n="name")||r.bytes===void 0&&(n="bytes"))return $.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:n}}],
!1;if(r.name!==void 0){let y=e;if(typeof r.name!="string")return $.errors=[{instancePath:t+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"\
string"}}],!1;var o=y===e}else var o=!0;if(o){if(r.bytes!==void 0){let l=e;I(r.bytes,{instancePath:t+"/bytes",parentData:r,parentDataProperty:"bytes",rootData:p})||
(s=s===null?I.errors:s.concat(I.errors),e=s.length);var o=l===e}else var o=!0;if(o){if(r.path!==void 0){let c=e;if(typeof r.path!="string")return $.errors=[{instancePath:t+
"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type:"string"}}],!1;var o=c===e}else var o=!0;if(o)if(r.type!==void 0){let c=e;if(typeof r.type!=
"string")return $.errors=[{instancePath:t+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;var o=c===e}else var o=!0}}}else
return $.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return $.errors=s,e===0}function U(r,{instancePath:t="",parentData:i,
parentDataProperty:a,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let y;if(r.type===void 0&&(y="type")||r.files===void 0&&
(y="files"))return U.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:y}}],!1;if(r.type!==void 0){let l=e;if(r.type!==
"craft-embed:open-files")return U.errors=[{instancePath:t+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:open-fi\
les"}}],!1;var n=l===e}else var n=!0;if(n)if(r.files!==void 0){let l=r.files,c=e;if(e===c)if(Array.isArray(l)){var o=!0;let m=l.length;for(let f=0;f<m;f++){let v=e;
$(l[f],{instancePath:t+"/files/"+f,parentData:l,parentDataProperty:f,rootData:p})||(s=s===null?$.errors:s.concat($.errors),e=s.length);var o=v===e;if(!o)break}}else
return U.errors=[{instancePath:t+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type:"array"}}],!1;var n=c===e}else var n=!0}else return U.
errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return U.errors=s,e===0}var dr=_,or={type:"object",required:["type","app","title","state","mcp","expires"],properties:{type:{type:"string",enum:["craft-embed:session","craft-hub:sessio\
n"]},app:{type:"string"},title:{type:"string"},state:{$ref:"#/$defs/PageState"},mcp:{type:["string","null"]},expires:{type:["number","null"]},direct:{type:"bool\
ean"},files:{type:"boolean"},error:{type:"string",minLength:1}}};var Mr={type:"string",enum:["off","connecting","on","replaced","expired","unsupported"]};function z(r,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:p=r}={}){
let s=null,e=0;return typeof r!="string"?(z.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):r==="off"||r==="connecting"||
r==="on"||r==="replaced"||r==="expired"||r==="unsupported"?(z.errors=s,e===0):(z.errors=[{instancePath:t,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:Mr.
enum}}],!1)}function K(r,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:p=r}={}){let s=null,e=0,o=e,n=!1,y=e;z(r,{instancePath:t,parentData:i,parentDataProperty:a,
rootData:p})||(s=s===null?z.errors:s.concat(z.errors),e=s.length);var l=y===e;if(n=n||l,!n){let c=e;if(typeof r!="string"){let m={instancePath:t,schemaPath:"#/a\
nyOf/1/type",keyword:"type",params:{type:"string"}};s===null?s=[m]:s.push(m),e++}var l=c===e;n=n||l}if(n)e=o,s!==null&&(o?s.length=o:s=null);else{let c={instancePath:t,
schemaPath:"#/anyOf",keyword:"anyOf",params:{}};return s===null?s=[c]:s.push(c),e++,K.errors=s,!1}return K.errors=s,e===0}function _(r,{instancePath:t="",parentData:i,
parentDataProperty:a,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let n;if(r.type===void 0&&(n="type")||r.app===void 0&&
(n="app")||r.title===void 0&&(n="title")||r.state===void 0&&(n="state")||r.mcp===void 0&&(n="mcp")||r.expires===void 0&&(n="expires"))return _.errors=[{instancePath:t,
schemaPath:"#/required",keyword:"required",params:{missingProperty:n}}],!1;if(r.type!==void 0){let y=r.type,l=e;if(typeof y!="string")return _.errors=[{instancePath:t+
"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;if(!(y==="craft-embed:session"||y==="craft-hub:session"))return _.errors=
[{instancePath:t+"/type",schemaPath:"#/properties/type/enum",keyword:"enum",params:{allowedValues:or.properties.type.enum}}],!1;var o=l===e}else var o=!0;if(o){
if(r.app!==void 0){let l=e;if(typeof r.app!="string")return _.errors=[{instancePath:t+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"str\
ing"}}],!1;var o=l===e}else var o=!0;if(o){if(r.title!==void 0){let c=e;if(typeof r.title!="string")return _.errors=[{instancePath:t+"/title",schemaPath:"#/prop\
erties/title/type",keyword:"type",params:{type:"string"}}],!1;var o=c===e}else var o=!0;if(o){if(r.state!==void 0){let d=e;K(r.state,{instancePath:t+"/state",parentData:r,
parentDataProperty:"state",rootData:p})||(s=s===null?K.errors:s.concat(K.errors),e=s.length);var o=d===e}else var o=!0;if(o){if(r.mcp!==void 0){let m=r.mcp,f=e;
if(typeof m!="string"&&m!==null)return _.errors=[{instancePath:t+"/mcp",schemaPath:"#/properties/mcp/type",keyword:"type",params:{type:or.properties.mcp.type}}],
!1;var o=f===e}else var o=!0;if(o){if(r.expires!==void 0){let f=r.expires,v=e;if(!(typeof f=="number"&&isFinite(f))&&f!==null)return _.errors=[{instancePath:t+"\
/expires",schemaPath:"#/properties/expires/type",keyword:"type",params:{type:or.properties.expires.type}}],!1;var o=v===e}else var o=!0;if(o){if(r.direct!==void 0){
let v=e;if(typeof r.direct!="boolean")return _.errors=[{instancePath:t+"/direct",schemaPath:"#/properties/direct/type",keyword:"type",params:{type:"boolean"}}],
!1;var o=v===e}else var o=!0;if(o){if(r.files!==void 0){let h=e;if(typeof r.files!="boolean")return _.errors=[{instancePath:t+"/files",schemaPath:"#/properties/\
files/type",keyword:"type",params:{type:"boolean"}}],!1;var o=h===e}else var o=!0;if(o)if(r.error!==void 0){let h=r.error,k=e;if(e===k)if(typeof h=="string"){if(h.
length<1)return _.errors=[{instancePath:t+"/error",schemaPath:"#/properties/error/minLength",keyword:"minLength",params:{limit:1}}],!1}else return _.errors=[{instancePath:t+
"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],!1;var o=k===e}else var o=!0}}}}}}}}else return _.errors=[{instancePath:t,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return _.errors=s,e===0}var hr=L;var Br={type:"string",enum:["2.0"]};function W(r,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:p=r}={}){let s=null,e=0;return typeof r!="string"?
(W.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):r!=="2.0"?(W.errors=[{instancePath:t,schemaPath:"#/enum",keyword:"enu\
m",params:{allowedValues:Br.enum}}],!1):(W.errors=s,e===0)}function A(r,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:p=r}={}){let s=null,e=0,o=e,n=!1,y=e;if(typeof r!="string"){let c={instancePath:t,schemaPath:"\
#/anyOf/0/type",keyword:"type",params:{type:"string"}};s===null?s=[c]:s.push(c),e++}var l=y===e;if(n=n||l,!n){let c=e;if(!(typeof r=="number"&&isFinite(r))){let m={
instancePath:t,schemaPath:"#/anyOf/1/type",keyword:"type",params:{type:"number"}};s===null?s=[m]:s.push(m),e++}var l=c===e;n=n||l}if(n)e=o,s!==null&&(o?s.length=
o:s=null);else{let c={instancePath:t,schemaPath:"#/anyOf",keyword:"anyOf",params:{}};return s===null?s=[c]:s.push(c),e++,A.errors=s,!1}return A.errors=s,e===0}function L(r,{
instancePath:t="",parentData:i,parentDataProperty:a,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let y;if(r.jsonrpc===
void 0&&(y="jsonrpc"))return L.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:y}}],!1;if(r.jsonrpc!==void 0){let l=e;
W(r.jsonrpc,{instancePath:t+"/jsonrpc",parentData:r,parentDataProperty:"jsonrpc",rootData:p})||(s=s===null?W.errors:s.concat(W.errors),e=s.length);var o=l===e}else
var o=!0;if(o){if(r.id!==void 0){let c=r.id,d=e,m=e,f=!1,v=null,h=e;A(c,{instancePath:t+"/id",parentData:r,parentDataProperty:"id",rootData:p})||(s=s===null?A.errors:
s.concat(A.errors),e=s.length);var n=h===e;n&&(f=!0,v=0);let k=e;if(c!==null){let u={instancePath:t+"/id",schemaPath:"#/properties/id/oneOf/1/type",keyword:"typ\
e",params:{type:"null"}};s===null?s=[u]:s.push(u),e++}var n=k===e;if(n&&f?(f=!1,v=[v,1]):n&&(f=!0,v=1),f)e=m,s!==null&&(m?s.length=m:s=null);else{let u={instancePath:t+
"/id",schemaPath:"#/properties/id/oneOf",keyword:"oneOf",params:{passingSchemas:v}};return s===null?s=[u]:s.push(u),e++,L.errors=s,!1}var o=d===e}else var o=!0;
if(o){if(r.method!==void 0){let d=e;if(typeof r.method!="string")return L.errors=[{instancePath:t+"/method",schemaPath:"#/properties/method/type",keyword:"type",
params:{type:"string"}}],!1;var o=d===e}else var o=!0;if(o){if(r.params!==void 0){let m=e;g(r.params,{instancePath:t+"/params",parentData:r,parentDataProperty:"\
params",rootData:p})||(s=s===null?g.errors:s.concat(g.errors),e=s.length);var o=m===e}else var o=!0;if(o){if(r.result!==void 0){let f=e;g(r.result,{instancePath:t+
"/result",parentData:r,parentDataProperty:"result",rootData:p})||(s=s===null?g.errors:s.concat(g.errors),e=s.length);var o=f===e}else var o=!0;if(o)if(r.error!==
void 0){let f=e;g(r.error,{instancePath:t+"/error",parentData:r,parentDataProperty:"error",rootData:p})||(s=s===null?g.errors:s.concat(g.errors),e=s.length);var o=f===
e}else var o=!0}}}}}else return L.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return L.errors=s,e===0}function C(r,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.toolsListChanged!==
void 0){let n=e;if(typeof r.toolsListChanged!="boolean")return C.errors=[{instancePath:t+"/toolsListChanged",schemaPath:"#/properties/toolsListChanged/type",keyword:"\
type",params:{type:"boolean"}}],!1;var o=n===e}else var o=!0;if(o){if(r.promptsListChanged!==void 0){let y=e;if(typeof r.promptsListChanged!="boolean")return C.
errors=[{instancePath:t+"/promptsListChanged",schemaPath:"#/properties/promptsListChanged/type",keyword:"type",params:{type:"boolean"}}],!1;var o=y===e}else var o=!0;
if(o)if(r.resourcesListChanged!==void 0){let y=e;if(typeof r.resourcesListChanged!="boolean")return C.errors=[{instancePath:t+"/resourcesListChanged",schemaPath:"\
#/properties/resourcesListChanged/type",keyword:"type",params:{type:"boolean"}}],!1;var o=y===e}else var o=!0}}else return C.errors=[{instancePath:t,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return C.errors=s,e===0}var gr=ir;function ir(r,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:p=r}={}){let s=null,e=0,o=e,n=!1,y=e;if(typeof r!="string"){let c={instancePath:t,
schemaPath:"#/anyOf/0/type",keyword:"type",params:{type:"string"}};s===null?s=[c]:s.push(c),e++}var l=y===e;if(n=n||l,!n){let c=e;if(!(typeof r=="number"&&isFinite(
r))){let m={instancePath:t,schemaPath:"#/anyOf/1/type",keyword:"type",params:{type:"number"}};s===null?s=[m]:s.push(m),e++}var l=c===e;n=n||l}if(n)e=o,s!==null&&
(o?s.length=o:s=null);else{let c={instancePath:t,schemaPath:"#/anyOf",keyword:"anyOf",params:{}};return s===null?s=[c]:s.push(c),e++,ir.errors=s,!1}return ir.errors=
s,e===0}var wr=Y;function Y(r,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.progressToken!==
void 0){let n=e;A(r.progressToken,{instancePath:t+"/progressToken",parentData:r,parentDataProperty:"progressToken",rootData:p})||(s=s===null?A.errors:s.concat(A.
errors),e=s.length);var o=n===e}else var o=!0;if(o){if(r["io.modelcontextprotocol/protocolVersion"]!==void 0){let y=e;if(typeof r["io.modelcontextprotocol/proto\
colVersion"]!="string")return Y.errors=[{instancePath:t+"/io.modelcontextprotocol~1protocolVersion",schemaPath:"#/properties/io.modelcontextprotocol~1protocolVe\
rsion/type",keyword:"type",params:{type:"string"}}],!1;var o=y===e}else var o=!0;if(o){if(r["io.modelcontextprotocol/clientCapabilities"]!==void 0){let l=e;g(r["\
io.modelcontextprotocol/clientCapabilities"],{instancePath:t+"/io.modelcontextprotocol~1clientCapabilities",parentData:r,parentDataProperty:"io.modelcontextprot\
ocol/clientCapabilities",rootData:p})||(s=s===null?g.errors:s.concat(g.errors),e=s.length);var o=l===e}else var o=!0;if(o)if(r["io.modelcontextprotocol/clientIn\
fo"]!==void 0){let l=e;x(r["io.modelcontextprotocol/clientInfo"],{instancePath:t+"/io.modelcontextprotocol~1clientInfo",parentData:r,parentDataProperty:"io.mode\
lcontextprotocol/clientInfo",rootData:p})||(s=s===null?x.errors:s.concat(x.errors),e=s.length);var o=l===e}else var o=!0}}}else return Y.errors=[{instancePath:t,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return Y.errors=s,e===0}var pr=T;function T(r,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r._meta!==
void 0){let n=e;g(r._meta,{instancePath:t+"/_meta",parentData:r,parentDataProperty:"_meta",rootData:p})||(s=s===null?g.errors:s.concat(g.errors),e=s.length);var o=n===
e}else var o=!0;if(o){if(r.name!==void 0){let y=e;if(typeof r.name!="string")return T.errors=[{instancePath:t+"/name",schemaPath:"#/properties/name/type",keyword:"\
type",params:{type:"string"}}],!1;var o=y===e}else var o=!0;if(o){if(r.arguments!==void 0){let l=e;g(r.arguments,{instancePath:t+"/arguments",parentData:r,parentDataProperty:"\
arguments",rootData:p})||(s=s===null?g.errors:s.concat(g.errors),e=s.length);var o=l===e}else var o=!0;if(o){if(r.uri!==void 0){let c=e;if(typeof r.uri!="string")
return T.errors=[{instancePath:t+"/uri",schemaPath:"#/properties/uri/type",keyword:"type",params:{type:"string"}}],!1;var o=c===e}else var o=!0;if(o){if(r.ref!==
void 0){let d=e;j(r.ref,{instancePath:t+"/ref",parentData:r,parentDataProperty:"ref",rootData:p})||(s=s===null?j.errors:s.concat(j.errors),e=s.length);var o=d===
e}else var o=!0;if(o){if(r.argument!==void 0){let m=e;g(r.argument,{instancePath:t+"/argument",parentData:r,parentDataProperty:"argument",rootData:p})||(s=s===null?
g.errors:s.concat(g.errors),e=s.length);var o=m===e}else var o=!0;if(o){if(r.context!==void 0){let f=e;g(r.context,{instancePath:t+"/context",parentData:r,parentDataProperty:"\
context",rootData:p})||(s=s===null?g.errors:s.concat(g.errors),e=s.length);var o=f===e}else var o=!0;if(o){if(r.protocolVersion!==void 0){let v=e;if(typeof r.protocolVersion!=
"string")return T.errors=[{instancePath:t+"/protocolVersion",schemaPath:"#/properties/protocolVersion/type",keyword:"type",params:{type:"string"}}],!1;var o=v===
e}else var o=!0;if(o){if(r.clientInfo!==void 0){let h=e;x(r.clientInfo,{instancePath:t+"/clientInfo",parentData:r,parentDataProperty:"clientInfo",rootData:p})||
(s=s===null?x.errors:s.concat(x.errors),e=s.length);var o=h===e}else var o=!0;if(o){if(r.notifications!==void 0){let k=e;C(r.notifications,{instancePath:t+"/not\
ifications",parentData:r,parentDataProperty:"notifications",rootData:p})||(s=s===null?C.errors:s.concat(C.errors),e=s.length);var o=k===e}else var o=!0;if(o){if(r.
requestId!==void 0){let P=e;A(r.requestId,{instancePath:t+"/requestId",parentData:r,parentDataProperty:"requestId",rootData:p})||(s=s===null?A.errors:s.concat(A.
errors),e=s.length);var o=P===e}else var o=!0;if(o)if(r.cursor!==void 0){let P=e;if(typeof r.cursor!="string")return T.errors=[{instancePath:t+"/cursor",schemaPath:"\
#/properties/cursor/type",keyword:"type",params:{type:"string"}}],!1;var o=P===e}else var o=!0}}}}}}}}}}}else return T.errors=[{instancePath:t,schemaPath:"#/typ\
e",keyword:"type",params:{type:"object"}}],!1;return T.errors=s,e===0}var Jr={type:"string",enum:["put","list","read"]};function M(r,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:p=r}={}){let s=null,e=0;return typeof r!=
"string"?(M.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):r==="put"||r==="list"||r==="read"?(M.errors=s,e===0):(M.errors=
[{instancePath:t,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:Jr.enum}}],!1)}var kr=D;function D(r,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:p=r}={}){let s=null,e=0;if(e===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let n;if(r.
op===void 0&&(n="op"))return D.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:n}}],!1;if(r.op!==void 0){let y=e;M(r.
op,{instancePath:t+"/op",parentData:r,parentDataProperty:"op",rootData:p})||(s=s===null?M.errors:s.concat(M.errors),e=s.length);var o=y===e}else var o=!0;if(o){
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
return D.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return D.errors=s,e===0}var Hr=/^[a-z][a-z0-9+.-]*:\/\/(?:[a-z0-9*._-]+|\[[0-9a-f:.]+\])(?::\d{1,5})?$/i;function nr(r){let t=r.map(i=>{let a=i.trim().replace(/\/$/,"");if(!Hr.test(a))
throw new TypeError(`craft-embed: ${JSON.stringify(i)} is not an origin pattern. Write scheme://host[:port], with * in the host only.`);return new RegExp(`^${a.
replace(/[.+[\]]/g,"\\$&").replaceAll("*","[a-z0-9.-]+")}$`,"i")});return i=>t.some(a=>a.test(i))}var Gr="_embed/config.json",Kr=1e4;function br(r){let t=nr(r);return async i=>t(i)}function _r(r=Gr){let t=Pr(r);return async i=>(await t)(i)?!0:(t=Pr(r),(await t)(
i))}async function Pr(r){try{let t=await fetch(r,{cache:"no-store",signal:AbortSignal.timeout(Kr)});if(!t.ok)throw new Error(`the server answered ${t.status}`);
let i=await t.json();if(!cr(i))throw new Error("it needs `origins`, a list of strings, and `files`, a boolean");return nr(i.origins)}catch(t){return console.error(
`craft-embed: no parent is allowed, because ${r} cannot be used. ${String(t)}`),()=>!1}}function Yr(r){return Array.from(r,t=>t.toString(16).padStart(2,"0")).join("")}function Dr(){return Yr(crypto.getRandomValues(new Uint8Array(16)))}function Ar(r){return r instanceof Error?r.message:String(r)}function jr(r){if(r.toBase64)return r.toBase64();let t="";for(let i=0;i<r.length;i+=8192)t+=Reflect.apply(String.fromCharCode,void 0,r.subarray(i,i+8192));return btoa(
t)}function qr(r){if(Uint8Array.fromBase64)return Uint8Array.fromBase64(r);let t=atob(r),i=new Uint8Array(t.length);for(let a=0;a<i.length;a++)i[a]=t.charCodeAt(
a);return i}var Qr=32,Er=1<<30,Xr=4<<20,Zr=16<<20,Q=class{#r=new Map;#e;#t=0;constructor(t){this.#e=t}keep(t,i){let a=$r(t);if(!a)throw new TypeError("craft-embed: a kept f\
ile needs a name.");if(i.size>Er)throw new RangeError(`craft-embed: ${a} is over the limit of 1 GiB.`);this.#t=Math.max(Date.now(),this.#t+1),this.#r.delete(a),
this.#r.set(a,{blob:i,saved:new Date(this.#t).toISOString()});let[p,s]=[0,0];for(let[e,{blob:o}]of[...this.#r].toReversed())(++p>Qr||(s+=o.size)>Er)&&this.#r.delete(
e)}async list(){let t=await this.#e?.list()??[];return[...Array.from(this.#r,([i,{blob:a,saved:p}])=>({name:i,size:a.size,saved:p,from:"tab"})),...t]}async read(t,i=0,a=Xr){
let p=$r(t),s=this.#r.get(p)?.blob;if(!s){let o=(await this.#e?.list())?.findLast(n=>n.name===p);if(!o)throw new Error(`There is no saved file ${p}`);s=await this.#e.
read(o,i)}let e=await ar(s.slice(i,i+Math.min(a,Zr)));return{name:p,size:s.size,offset:i,data:jr(e)}}};function $r(r){return r.split(/[/\\]/).pop()}async function ar(r){
return new Uint8Array(await r.arrayBuffer())}var B=class{#r=new Set;add(t){return this.#r.add(t),()=>{this.#r.delete(t)}}tell(t){for(let i of this.#r)try{i(t)}catch(a){reportError(a)}}};var xr=12e4,Rr="No workspace files are lent to this page.",X=class{terms=null;listeners=new B;#r=new Map;#e;constructor(t){this.#e=t}setTerms(t){if(JSON.stringify(
t)!==JSON.stringify(this.terms)){if(this.terms=t,!t)for(let i of this.#r.values())i({ok:!1,error:Rr});this.listeners.tell(t)}}ask(t){return new Promise((i,a)=>{
if(!this.terms)throw new Error(Rr);let p=Dr();this.#e({type:"craft-embed:files",id:p,...t});let s=`The panel did not answer ${t.op} within ${xr/1e3} s.`,e=setTimeout(
()=>this.#r.get(p)?.({ok:!1,error:s}),xr);this.#r.set(p,({ok:o,value:n,error:y})=>{clearTimeout(e),this.#r.delete(p),o?i(n):a(new Error(y||`The panel refused ${t.
op}.`))})})}receive(t){this.#r.get(t.id)?.(t)}};var re=16<<20,ee=512<<20,te=3e5,se=4,oe=256,Z=class{#r=new Map;#e=[];add(t,i){if(this.#e.includes(t))throw new Error("The upload was dropped before its end. Sen\
d the file again");let a=this.#s(t)??{parts:[],size:0};try{let p=qr(i);if(p.length>re)throw new Error("A part is over the limit of 16 MiB");if((a.size+=p.length)>
ee)throw new Error("The file is over the limit of 512 MiB");a.parts.push(p)}catch(p){throw this.#t(t),p}return a.timer=setTimeout(()=>this.#t(t),te),this.#r.set(
t,a),this.#r.size>se&&this.#t(this.#r.keys().next().value),a.size}finish(t){let{parts:i,size:a}=this.#s(t),p=new Uint8Array(a),s=0;for(let e of i)p.set(e,s),s+=
e.length;return p}#t(t){this.#s(t),this.#e=[...this.#e,t].slice(-oe)}#s(t){let i=this.#r.get(t);return clearTimeout(i?.timer),this.#r.delete(t),i}};var rr=class{api;lending;#r;#e;#t=new Z;#s;constructor(t,i,a,p){let s=this.lending=new X(i);this.#r=t,this.#e=new Q(p);let e=o=>{this.#s=o,a()};this.api={get lending(){
return s.terms},onLending(o){return o(s.terms),s.listeners.add(o)},list:async(o="")=>await s.ask({op:"list",path:o}),read:async o=>Fr(await s.ask({op:"read",path:o})),
write:async(o,n)=>{await s.ask({op:"write",path:o,bytes:await ar(Nr(n))})},mkdir:async o=>{await s.ask({op:"mkdir",path:o})},saveAs:async(o,n="")=>await s.ask({
op:"saveAs",name:o,near:n})||null,onOpen:o=>(e(o),()=>{this.#s===o&&e()}),keep:(o,n)=>this.#e.keep(o,Nr(n))}}get takesFiles(){return this.#s!==void 0}async receive(t){
if(fr(t))return this.lending.receive(t);if(ur(t))for(let i of t.files)try{await this.#s?.({...i,bytes:Fr(i.bytes),by:"person"})}catch(a){reportError(a)}}async transfer(t){
try{return{ok:!0,result:await this.#p(t)}}catch(i){return{ok:!1,error:Ar(i)}}}async#p(t){if(!kr(t))throw new Error("The request is not a valid put, list or read");
let{op:i,name:a,upload:p,data:s="",done:e,path:o,offset:n,length:y}=t;if(i==="list")return{app:this.#r,files:await this.#e.list()};if(!a)throw new Error(`${i} n\
eeds a name`);if(i==="read")return this.#e.read(a,n,y);if(!p)throw new Error("put needs an upload id");if(!this.#s)throw new Error("This page does not open file\
s");let l=this.#t.add(p,s);if(!e)return{received:l};let c=await this.#s({name:a,bytes:this.#t.finish(p),by:"agent",...o&&{path:o}}),d=typeof c=="object"?JSON.parse(
JSON.stringify(c)):c&&{result:String(c)};return{result:`Opened ${a}.`,...d,name:a,size:l}}};function Nr(r){if(typeof r=="string"||r instanceof Blob||r instanceof
ArrayBuffer||ArrayBuffer.isView(r))return new Blob([r]);throw new TypeError("craft-embed: a file's content is a Uint8Array, an ArrayBuffer, a Blob or a string.")}
function Fr(r){if(r instanceof Uint8Array)return r;throw new TypeError("craft-embed: the panel sent a file that is not a Uint8Array.")}var ie=/^[\w.-]{1,128}$/,er=class{#r=new Map;#e;constructor(t){this.#e=t}add(t,i){let{name:a}=t,p=this.#r.has(a)?"the name is taken":pe(t);if(p)throw new DOMException(
`craft-embed: cannot register ${JSON.stringify(a)}: ${p}.`,"InvalidStateError");i?.throwIfAborted();let{title:s,description:e,annotations:o}=t,n=Sr({name:a,title:s,
description:e,inputSchema:{type:"object",...t.inputSchema},annotations:o});this.#r.set(a,{tool:t,listing:n}),i?.addEventListener("abort",()=>{this.#r.delete(a),
this.#e()}),this.#e()}find(t){return this.#r.get(t)?.tool}list(){return Array.from(this.#r.values(),t=>t.listing)}};function pe({name:r,description:t,inputSchema:i={},
execute:a}){if(typeof r!="string"||!ie.test(r))return"a name is 1 to 128 letters, digits, _, - or .";if(typeof t!="string"||!t.trim())return"the description is \
empty";if(typeof a!="function")return"execute is not a function";if(typeof i!="object"||i&&"type"in i&&i.type!=="object")return"inputSchema must describe an obj\
ect"}async function Or(r,t,i){let a;try{a=await r.execute(t,i)}catch(p){return Vr(Cr(p))}try{return ne(a)}catch(p){return Vr(`${r.name} ran, but its result cann\
ot be sent as JSON: ${Cr(p)}`)}}function ne(r){if(r===void 0)return{content:[]};if(typeof r=="object"&&r&&"content"in r&&Array.isArray(r.content))return Sr(r);let t=typeof r==
"string"?r:JSON.stringify(r);if(t===void 0)throw new TypeError(`it is a ${typeof r}`);return{content:[{type:"text",text:t}]}}function Vr(r){return{content:[{type:"\
text",text:r}],isError:!0}}function Cr(r){let t=typeof r=="object"&&r&&"message"in r?r.message:r;return typeof t=="string"&&t||"The tool failed without a messag\
e."}function Sr(r){return JSON.parse(JSON.stringify(r))}var Ir="2025-11-25",ae=["2025-03-26","2025-06-18",Ir],Tr=-32600,le=-32601,lr=-32602,tr=class{tools=new er(()=>this.#m());#r=new Map;#e=new Map;#t;#s;#p;#y=0;#a=!1;#n=!1;constructor(t,i,a={}){
this.#p=new Map(Object.entries(a)),this.#t=t,this.#s=i}receive(t){if(!hr(t)){"id"in t&&gr(t.id)&&this.#i(t.id,Tr,"Not a JSON-RPC 2.0 request.");return}let{id:i,
method:a,params:p={}}=t;if(a===void 0)return this.#e.get(i??"")?.(t);let s=this.#p.get(a);i==null?(a.startsWith("notifications/")&&s?.(p),a==="notifications/can\
celled"&&pr(p)&&p.requestId!==void 0&&this.#l(p.requestId)):s?s(p).then(e=>this.#u(i,e),e=>this.#i(i,lr,e.message)):pr(p)?this.#c(i,a,p):this.#i(i,lr,`A paramet\
er of ${a} has the wrong type.`)}request(t,i){let a=++this.#y;return new Promise((p,s)=>{this.#e.set(a,({result:e,error:o})=>{this.#e.delete(a),e?p(e):s(new Error(
o?.message??"The gateway was away. Try again."))}),this.#o({id:a,method:t,params:i})})}#c(t,i,a){switch(i){case"initialize":return this.#o({id:t,result:this.#f(
a)});case"ping":return this.#o({id:t,result:{}});case"tools/list":return this.#o({id:t,result:{tools:this.tools.list()}});case"tools/call":return void this.#v(t,
a);default:return this.#i(t,le,`Method not found: ${i}`)}}#f({protocolVersion:t}){for(let s of this.#r.keys())this.#l(s);for(let s of this.#e.values())s({});this.#a=
!0;let{app:i,title:a,instructions:p}=this.#t;return{protocolVersion:ae.find(s=>s===t)??Ir,capabilities:{tools:{listChanged:!0},...this.#p.has("resources/list")&&
{resources:{}}},serverInfo:{name:i,title:a,version:"1"},...p&&{instructions:p}}}async#v(t,{name:i="",arguments:a={},_meta:p}){let s=this.tools.find(i);if(!s)return this.#i(
t,lr,`Unknown tool: ${JSON.stringify(i)}`);if(this.#r.has(t))return this.#i(t,Tr,`Request ${t} is already running.`);let e=new AbortController;this.#r.set(t,e);
let o=()=>this.#r.get(t)===e,n=wr(p)?p.progressToken:void 0,y=await Or(s,a,{signal:e.signal,progress:(l,c,d)=>{if(n===void 0||!o()||!Number.isFinite(l))return;let m={
progressToken:n,progress:l};Number.isFinite(c)&&(m.total=c),typeof d=="string"&&(m.message=d),this.#o({method:"notifications/progress",params:m})}});o()&&(this.#r.
delete(t),this.#o({id:t,result:y}))}#l(t){let i=this.#r.get(t);this.#r.delete(t),i?.abort()}#m(){!this.#a||this.#n||(this.#n=!0,setTimeout(()=>{this.#n=!1,this.#o(
{method:"notifications/tools/list_changed"})}))}#u(t,i){try{this.#o({id:t,result:i})}catch{this.#o({id:t,result:JSON.parse(JSON.stringify(i))})}}#i(t,i,a){this.#o(
{id:t,error:{code:i,message:a}})}#o(t){this.#s({jsonrpc:"2.0",...t})}};var ye={state:"unsupported",error:"This page serves its tools in direct mode, which the panel does not offer. Update the editor extension."},Ur=Symbol.for("craf\
t-embed.newest");function Lr(r,t={}){let{app:i,title:a,origins:p,relay:s=!1}=r;if(typeof i!="string"||!/^[a-z0-9-]+$/.test(i)||i==="craft")throw new TypeError(`\
craft-embed: app is ${JSON.stringify(i)}. Use a-z, 0-9 and -, and not "craft".`);if(typeof a!="string"||!a)throw new TypeError("craft-embed: title must be a non\
-empty string.");if(p!==void 0&&!Array.isArray(p))throw new TypeError("craft-embed: origins must be an array.");let e=p?br(p):t.admits,o=new rr(i,m,h,t.appFiles),
n={"craft.files":u=>o.transfer(u),...t.methods},y=new tr(r,u=>m({type:"craft-embed:mcp",message:u}),n),l=new B,c={state:"off"},d;function m(u){d&&window.parent.
postMessage(u,d.origin)}function f({state:u,mcp:b=null,expires:sr=null,error:w}){let J={...w&&{error:w},...o.takesFiles&&!t.isTransferOnly&&{files:!0}};return{type:"\
craft-embed:session",app:i,title:a,state:u,mcp:b,expires:sr,direct:!s,...J}}function v(u,b){d={origin:u,hello:b},o.lending.setTerms(b.files??null),l.tell(b),h()}
function h(){let u=d?.hello.direct?t.state?.()??{state:"on"}:ye;m(f(s?c:u))}function k(){let u=e??_r(),b;async function sr(w){let J=await u(w),O=b;if(b=void 0,J&&
O)return v(w,O);let R={type:"craft-embed:refused",app:i,origin:w};window.parent.postMessage(R,w==="null"?"*":w)}window.addEventListener("message",w=>{let{source:J,
origin:O,data:R}=w;if(!(J!==window.parent||!t.isSole&&Reflect.get(window,Ur)!==y))if(vr(R)){if(t.isSole&&w.stopImmediatePropagation(),O===d?.origin)return v(O,R);
let Wr=b!==void 0;b=R,Wr||sr(O)}else O===d?.origin&&(mr(R)?!s&&d.hello.direct&&y.receive(R.message):o.receive(R))})}return Reflect.set(window,Ur,y),window.parent!==
window&&k(),{embed:{async registerTool(u,{signal:b}={}){if(s)throw new DOMException("craft-embed: a relay page's tools come from its relay.","InvalidStateError");
y.tools.add(u,b)},report(u){if(!s)throw new TypeError("craft-embed: report is for pages that set `relay`.");if(!dr(f(u)))throw new TypeError("craft-embed: in a \
report, state, mcp and error are strings, and expires is a number.");c={...u},m(f(c))},onHello(u){return d&&u(d.hello),l.add(u)},files:o.api},announce:h,server:y}}function zr(r){return Lr(r).embed}var{app:yr,title:ce,origins:fe,instructions:ve,relay:me}=document.currentScript?.dataset??{};if(!yr)throw new TypeError('craft-embed: load this file with a plai\
n <script> tag that has data-app="<app id>".');window.craftEmbed=zr({app:yr,title:ce??yr,origins:fe?.split(",").filter(r=>r.trim()),instructions:ve,relay:me!==void 0});})();
