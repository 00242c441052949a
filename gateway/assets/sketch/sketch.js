"use strict";(()=>{function Ue(e,{instancePath:r="",parentData:t,parentDataProperty:o,rootData:p=e}={}){let i=null,s=0;return e&&typeof e=="object"&&!Array.isArray(e)?(Ue.errors=i,
s===0):(Ue.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}function _(e,{instancePath:r="",parentData:t,parentDataProperty:o,rootData:p=e}={}){let i=null,s=0;return e&&typeof e=="object"&&!Array.isArray(e)?(_.errors=i,s===
0):(_.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}function he(e,{instancePath:r="",parentData:t,parentDataProperty:o,rootData:p=e}={}){return he.errors=null,!0}function X(e,{instancePath:r="",parentData:t,parentDataProperty:o,rootData:p=e}={}){let i=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){if(e.name!==
void 0&&typeof e.name!="string")return X.errors=[{instancePath:r+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1}else return X.
errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return X.errors=i,s===0}function G(e,{instancePath:r="",parentData:t,parentDataProperty:o,rootData:p=e}={}){let i=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
type===void 0&&(a="type"))return G.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.type!==void 0){let y=s;
if(typeof e.type!="string")return G.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;var n=y===s}else
var n=!0;if(n){if(e.name!==void 0){let l=s;if(typeof e.name!="string")return G.errors=[{instancePath:r+"/name",schemaPath:"#/properties/name/type",keyword:"type",
params:{type:"string"}}],!1;var n=l===s}else var n=!0;if(n)if(e.uri!==void 0){let l=s;if(typeof e.uri!="string")return G.errors=[{instancePath:r+"/uri",schemaPath:"\
#/properties/uri/type",keyword:"type",params:{type:"string"}}],!1;var n=l===s}else var n=!0}}else return G.errors=[{instancePath:r,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return G.errors=i,s===0}var Ct=ue;function ue(e,{instancePath:r="",parentData:t,parentDataProperty:o,rootData:p=e}={}){let i=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let y;
if(e.origins===void 0&&(y="origins")||e.files===void 0&&(y="files"))return ue.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:y}}],
!1;if(e.origins!==void 0){let l=e.origins,c=s;if(s===c)if(Array.isArray(l)){var n=!0;let f=l.length;for(let v=0;v<f;v++){let u=s;if(typeof l[v]!="string")return ue.
errors=[{instancePath:r+"/origins/"+v,schemaPath:"#/properties/origins/items/type",keyword:"type",params:{type:"string"}}],!1;var n=u===s;if(!n)break}}else return ue.
errors=[{instancePath:r+"/origins",schemaPath:"#/properties/origins/type",keyword:"type",params:{type:"array"}}],!1;var a=c===s}else var a=!0;if(a)if(e.files!==
void 0){let l=s;if(typeof e.files!="boolean")return ue.errors=[{instancePath:r+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type:"boolea\
n"}}],!1;var a=l===s}else var a=!0}else return ue.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return ue.errors=i,s===
0}var Vt=oe;function oe(e,{instancePath:r="",parentData:t,parentDataProperty:o,rootData:p=e}={}){let i=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;
if(e.type===void 0&&(a="type")||e.id===void 0&&(a="id")||e.ok===void 0&&(a="ok"))return oe.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{
missingProperty:a}}],!1;if(e.type!==void 0){let y=s;if(e.type!=="craft-embed:files-reply")return oe.errors=[{instancePath:r+"/type",schemaPath:"#/properties/typ\
e/const",keyword:"const",params:{allowedValue:"craft-embed:files-reply"}}],!1;var n=y===s}else var n=!0;if(n){if(e.id!==void 0){let l=s;if(typeof e.id!="string")
return oe.errors=[{instancePath:r+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var n=l===s}else var n=!0;if(n){if(e.ok!==void 0){
let c=s;if(typeof e.ok!="boolean")return oe.errors=[{instancePath:r+"/ok",schemaPath:"#/properties/ok/type",keyword:"type",params:{type:"boolean"}}],!1;var n=c===
s}else var n=!0;if(n){if(e.value!==void 0){let m=s;he(e.value,{instancePath:r+"/value",parentData:e,parentDataProperty:"value",rootData:p})||(i=i===null?he.errors:
i.concat(he.errors),s=i.length);var n=m===s}else var n=!0;if(n)if(e.error!==void 0){let m=s;if(typeof e.error!="string")return oe.errors=[{instancePath:r+"/erro\
r",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],!1;var n=m===s}else var n=!0}}}}else return oe.errors=[{instancePath:r,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return oe.errors=i,s===0}var It=ie;function ne(e,{instancePath:r="",parentData:t,parentDataProperty:o,rootData:p=e}={}){let i=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;
if(e.id===void 0&&(a="id")||e.name===void 0&&(a="name"))return ne.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],
!1;if(e.id!==void 0){let y=s;if(typeof e.id!="string")return ne.errors=[{instancePath:r+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"str\
ing"}}],!1;var n=y===s}else var n=!0;if(n)if(e.name!==void 0){let y=s;if(typeof e.name!="string")return ne.errors=[{instancePath:r+"/name",schemaPath:"#/propert\
ies/name/type",keyword:"type",params:{type:"string"}}],!1;var n=y===s}else var n=!0}else return ne.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return ne.errors=i,s===0}function H(e,{instancePath:r="",parentData:t,parentDataProperty:o,rootData:p=e}={}){let i=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
tab===void 0&&(a="tab")||e.mcp===void 0&&(a="mcp")||e.expires===void 0&&(a="expires"))return H.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",
params:{missingProperty:a}}],!1;if(e.tab!==void 0){let y=s;if(typeof e.tab!="string")return H.errors=[{instancePath:r+"/tab",schemaPath:"#/properties/tab/type",
keyword:"type",params:{type:"string"}}],!1;var n=y===s}else var n=!0;if(n){if(e.mcp!==void 0){let l=s;if(typeof e.mcp!="string")return H.errors=[{instancePath:r+
"/mcp",schemaPath:"#/properties/mcp/type",keyword:"type",params:{type:"string"}}],!1;var n=l===s}else var n=!0;if(n)if(e.expires!==void 0){let l=e.expires,c=s;if(!(typeof l==
"number"&&isFinite(l)))return H.errors=[{instancePath:r+"/expires",schemaPath:"#/properties/expires/type",keyword:"type",params:{type:"number"}}],!1;var n=c===s}else
var n=!0}}else return H.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return H.errors=i,s===0}function K(e,{instancePath:r="",parentData:t,parentDataProperty:o,rootData:p=e}={}){let i=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
label===void 0&&(a="label")||e.name===void 0&&(a="name")||e.readOnly===void 0&&(a="readOnly"))return K.errors=[{instancePath:r,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:a}}],!1;if(e.label!==void 0){let y=s;if(typeof e.label!="string")return K.errors=[{instancePath:r+"/label",schemaPath:"#/prope\
rties/label/type",keyword:"type",params:{type:"string"}}],!1;var n=y===s}else var n=!0;if(n){if(e.name!==void 0){let l=s;if(typeof e.name!="string")return K.errors=
[{instancePath:r+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var n=l===s}else var n=!0;if(n)if(e.readOnly!==void 0){let l=s;
if(typeof e.readOnly!="boolean")return K.errors=[{instancePath:r+"/readOnly",schemaPath:"#/properties/readOnly/type",keyword:"type",params:{type:"boolean"}}],!1;
var n=l===s}else var n=!0}}else return K.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return K.errors=i,s===0}function ie(e,{
instancePath:r="",parentData:t,parentDataProperty:o,rootData:p=e}={}){let i=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let l;if(e.type===void 0&&
(l="type"))return ie.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:l}}],!1;if(e.type!==void 0){let c=s;if(e.type!==
"craft-embed:hello")return ie.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:hello"}}],!1;
var n=c===s}else var n=!0;if(n){if(e.direct!==void 0){let m=s;if(typeof e.direct!="boolean")return ie.errors=[{instancePath:r+"/direct",schemaPath:"#/properties\
/direct/type",keyword:"type",params:{type:"boolean"}}],!1;var n=m===s}else var n=!0;if(n){if(e.workspace!==void 0){let f=s;ne(e.workspace,{instancePath:r+"/work\
space",parentData:e,parentDataProperty:"workspace",rootData:p})||(i=i===null?ne.errors:i.concat(ne.errors),s=i.length);var n=f===s}else var n=!0;if(n){if(e.session!==
void 0){let v=e.session,u=s,d=s,h=!1,k=null,j=s;H(v,{instancePath:r+"/session",parentData:e,parentDataProperty:"session",rootData:p})||(i=i===null?H.errors:i.concat(
H.errors),s=i.length);var a=j===s;a&&(h=!0,k=0);let b=s;if(v!==null){let A={instancePath:r+"/session",schemaPath:"#/properties/session/oneOf/1/type",keyword:"ty\
pe",params:{type:"null"}};i===null?i=[A]:i.push(A),s++}var a=b===s;if(a&&h?(h=!1,k=[k,1]):a&&(h=!0,k=1),h)s=d,i!==null&&(d?i.length=d:i=null);else{let A={instancePath:r+
"/session",schemaPath:"#/properties/session/oneOf",keyword:"oneOf",params:{passingSchemas:k}};return i===null?i=[A]:i.push(A),s++,ie.errors=i,!1}var n=u===s}else
var n=!0;if(n)if(e.files!==void 0){let v=e.files,u=s,d=s,h=!1,k=null,j=s;K(v,{instancePath:r+"/files",parentData:e,parentDataProperty:"files",rootData:p})||(i=i===
null?K.errors:i.concat(K.errors),s=i.length);var y=j===s;y&&(h=!0,k=0);let b=s;if(v!==null){let A={instancePath:r+"/files",schemaPath:"#/properties/files/oneOf/\
1/type",keyword:"type",params:{type:"null"}};i===null?i=[A]:i.push(A),s++}var y=b===s;if(y&&h?(h=!1,k=[k,1]):y&&(h=!0,k=1),h)s=d,i!==null&&(d?i.length=d:i=null);else{
let A={instancePath:r+"/files",schemaPath:"#/properties/files/oneOf",keyword:"oneOf",params:{passingSchemas:k}};return i===null?i=[A]:i.push(A),s++,ie.errors=i,
!1}var n=u===s}else var n=!0}}}}else return ie.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return ie.errors=i,s===0}var Lt=ze;function ze(e,{instancePath:r="",parentData:t,parentDataProperty:o,rootData:p=e}={}){let i=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;
if(e.type===void 0&&(a="type")||e.message===void 0&&(a="message"))return ze.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],
!1;if(e.type!==void 0){let y=s;if(e.type!=="craft-embed:mcp")return ze.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{
allowedValue:"craft-embed:mcp"}}],!1;var n=y===s}else var n=!0;if(n)if(e.message!==void 0){let y=s;Ue(e.message,{instancePath:r+"/message",parentData:e,parentDataProperty:"\
message",rootData:p})||(i=i===null?Ue.errors:i.concat(Ue.errors),s=i.length);var n=y===s}else var n=!0}else return ze.errors=[{instancePath:r,schemaPath:"#/type",
keyword:"type",params:{type:"object"}}],!1;return ze.errors=i,s===0}var Mt=qe;function J(e,{instancePath:r="",parentData:t,parentDataProperty:o,rootData:p=e}={}){let i=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
name===void 0&&(a="name")||e.bytes===void 0&&(a="bytes"))return J.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],
!1;if(e.name!==void 0){let y=s;if(typeof e.name!="string")return J.errors=[{instancePath:r+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"\
string"}}],!1;var n=y===s}else var n=!0;if(n){if(e.bytes!==void 0){let l=s;he(e.bytes,{instancePath:r+"/bytes",parentData:e,parentDataProperty:"bytes",rootData:p})||
(i=i===null?he.errors:i.concat(he.errors),s=i.length);var n=l===s}else var n=!0;if(n){if(e.path!==void 0){let c=s;if(typeof e.path!="string")return J.errors=[{instancePath:r+
"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type:"string"}}],!1;var n=c===s}else var n=!0;if(n)if(e.type!==void 0){let c=s;if(typeof e.type!=
"string")return J.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;var n=c===s}else var n=!0}}}else
return J.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return J.errors=i,s===0}function qe(e,{instancePath:r="",parentData:t,
parentDataProperty:o,rootData:p=e}={}){let i=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let y;if(e.type===void 0&&(y="type")||e.files===void 0&&
(y="files"))return qe.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:y}}],!1;if(e.type!==void 0){let l=s;if(e.type!==
"craft-embed:open-files")return qe.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:open-f\
iles"}}],!1;var a=l===s}else var a=!0;if(a)if(e.files!==void 0){let l=e.files,c=s;if(s===c)if(Array.isArray(l)){var n=!0;let f=l.length;for(let v=0;v<f;v++){let u=s;
J(l[v],{instancePath:r+"/files/"+v,parentData:l,parentDataProperty:v,rootData:p})||(i=i===null?J.errors:i.concat(J.errors),s=i.length);var n=u===s;if(!n)break}}else
return qe.errors=[{instancePath:r+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type:"array"}}],!1;var a=c===s}else var a=!0}else return qe.
errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return qe.errors=i,s===0}var zt=E,Zr={type:"object",required:["type","app","title","state","mcp","expires"],properties:{type:{type:"string",enum:["craft-embed:session","craft-hub:sessio\
n"]},app:{type:"string"},title:{type:"string"},state:{$ref:"#/$defs/PageState"},mcp:{type:["string","null"]},expires:{type:["number","null"]},direct:{type:"bool\
ean"},files:{type:"boolean"},error:{type:"string",minLength:1}}};var Do={type:"string",enum:["off","connecting","on","replaced","expired","unsupported"]};function $e(e,{instancePath:r="",parentData:t,parentDataProperty:o,rootData:p=e}={}){
let i=null,s=0;return typeof e!="string"?($e.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):e==="off"||e==="connecting"||
e==="on"||e==="replaced"||e==="expired"||e==="unsupported"?($e.errors=i,s===0):($e.errors=[{instancePath:r,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:Do.
enum}}],!1)}function Be(e,{instancePath:r="",parentData:t,parentDataProperty:o,rootData:p=e}={}){let i=null,s=0,n=s,a=!1,y=s;$e(e,{instancePath:r,parentData:t,parentDataProperty:o,
rootData:p})||(i=i===null?$e.errors:i.concat($e.errors),s=i.length);var l=y===s;if(a=a||l,!a){let c=s;if(typeof e!="string"){let f={instancePath:r,schemaPath:"#\
/anyOf/1/type",keyword:"type",params:{type:"string"}};i===null?i=[f]:i.push(f),s++}var l=c===s;a=a||l}if(a)s=n,i!==null&&(n?i.length=n:i=null);else{let c={instancePath:r,
schemaPath:"#/anyOf",keyword:"anyOf",params:{}};return i===null?i=[c]:i.push(c),s++,Be.errors=i,!1}return Be.errors=i,s===0}function E(e,{instancePath:r="",parentData:t,
parentDataProperty:o,rootData:p=e}={}){let i=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.type===void 0&&(a="type")||e.app===void 0&&
(a="app")||e.title===void 0&&(a="title")||e.state===void 0&&(a="state")||e.mcp===void 0&&(a="mcp")||e.expires===void 0&&(a="expires"))return E.errors=[{instancePath:r,
schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.type!==void 0){let y=e.type,l=s;if(typeof y!="string")return E.errors=[{instancePath:r+
"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;if(!(y==="craft-embed:session"||y==="craft-hub:session"))return E.errors=
[{instancePath:r+"/type",schemaPath:"#/properties/type/enum",keyword:"enum",params:{allowedValues:Zr.properties.type.enum}}],!1;var n=l===s}else var n=!0;if(n){
if(e.app!==void 0){let l=s;if(typeof e.app!="string")return E.errors=[{instancePath:r+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"str\
ing"}}],!1;var n=l===s}else var n=!0;if(n){if(e.title!==void 0){let c=s;if(typeof e.title!="string")return E.errors=[{instancePath:r+"/title",schemaPath:"#/prop\
erties/title/type",keyword:"type",params:{type:"string"}}],!1;var n=c===s}else var n=!0;if(n){if(e.state!==void 0){let m=s;Be(e.state,{instancePath:r+"/state",parentData:e,
parentDataProperty:"state",rootData:p})||(i=i===null?Be.errors:i.concat(Be.errors),s=i.length);var n=m===s}else var n=!0;if(n){if(e.mcp!==void 0){let f=e.mcp,v=s;
if(typeof f!="string"&&f!==null)return E.errors=[{instancePath:r+"/mcp",schemaPath:"#/properties/mcp/type",keyword:"type",params:{type:Zr.properties.mcp.type}}],
!1;var n=v===s}else var n=!0;if(n){if(e.expires!==void 0){let v=e.expires,u=s;if(!(typeof v=="number"&&isFinite(v))&&v!==null)return E.errors=[{instancePath:r+"\
/expires",schemaPath:"#/properties/expires/type",keyword:"type",params:{type:Zr.properties.expires.type}}],!1;var n=u===s}else var n=!0;if(n){if(e.direct!==void 0){
let u=s;if(typeof e.direct!="boolean")return E.errors=[{instancePath:r+"/direct",schemaPath:"#/properties/direct/type",keyword:"type",params:{type:"boolean"}}],
!1;var n=u===s}else var n=!0;if(n){if(e.files!==void 0){let d=s;if(typeof e.files!="boolean")return E.errors=[{instancePath:r+"/files",schemaPath:"#/properties/\
files/type",keyword:"type",params:{type:"boolean"}}],!1;var n=d===s}else var n=!0;if(n)if(e.error!==void 0){let d=e.error,h=s;if(s===h)if(typeof d=="string"){if(d.
length<1)return E.errors=[{instancePath:r+"/error",schemaPath:"#/properties/error/minLength",keyword:"minLength",params:{limit:1}}],!1}else return E.errors=[{instancePath:r+
"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],!1;var n=h===s}else var n=!0}}}}}}}}else return E.errors=[{instancePath:r,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return E.errors=i,s===0}var Ut=Ee;var jo={type:"string",enum:["2.0"]};function Se(e,{instancePath:r="",parentData:t,parentDataProperty:o,rootData:p=e}={}){let i=null,s=0;return typeof e!="string"?
(Se.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):e!=="2.0"?(Se.errors=[{instancePath:r,schemaPath:"#/enum",keyword:"e\
num",params:{allowedValues:jo.enum}}],!1):(Se.errors=i,s===0)}function M(e,{instancePath:r="",parentData:t,parentDataProperty:o,rootData:p=e}={}){let i=null,s=0,n=s,a=!1,y=s;if(typeof e!="string"){let c={instancePath:r,schemaPath:"\
#/anyOf/0/type",keyword:"type",params:{type:"string"}};i===null?i=[c]:i.push(c),s++}var l=y===s;if(a=a||l,!a){let c=s;if(!(typeof e=="number"&&isFinite(e))){let f={
instancePath:r,schemaPath:"#/anyOf/1/type",keyword:"type",params:{type:"number"}};i===null?i=[f]:i.push(f),s++}var l=c===s;a=a||l}if(a)s=n,i!==null&&(n?i.length=
n:i=null);else{let c={instancePath:r,schemaPath:"#/anyOf",keyword:"anyOf",params:{}};return i===null?i=[c]:i.push(c),s++,M.errors=i,!1}return M.errors=i,s===0}function Ee(e,{
instancePath:r="",parentData:t,parentDataProperty:o,rootData:p=e}={}){let i=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let y;if(e.jsonrpc===
void 0&&(y="jsonrpc"))return Ee.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:y}}],!1;if(e.jsonrpc!==void 0){let l=s;
Se(e.jsonrpc,{instancePath:r+"/jsonrpc",parentData:e,parentDataProperty:"jsonrpc",rootData:p})||(i=i===null?Se.errors:i.concat(Se.errors),s=i.length);var n=l===
s}else var n=!0;if(n){if(e.id!==void 0){let c=e.id,m=s,f=s,v=!1,u=null,d=s;M(c,{instancePath:r+"/id",parentData:e,parentDataProperty:"id",rootData:p})||(i=i===null?
M.errors:i.concat(M.errors),s=i.length);var a=d===s;a&&(v=!0,u=0);let h=s;if(c!==null){let j={instancePath:r+"/id",schemaPath:"#/properties/id/oneOf/1/type",keyword:"\
type",params:{type:"null"}};i===null?i=[j]:i.push(j),s++}var a=h===s;if(a&&v?(v=!1,u=[u,1]):a&&(v=!0,u=1),v)s=f,i!==null&&(f?i.length=f:i=null);else{let j={instancePath:r+
"/id",schemaPath:"#/properties/id/oneOf",keyword:"oneOf",params:{passingSchemas:u}};return i===null?i=[j]:i.push(j),s++,Ee.errors=i,!1}var n=m===s}else var n=!0;
if(n){if(e.method!==void 0){let m=s;if(typeof e.method!="string")return Ee.errors=[{instancePath:r+"/method",schemaPath:"#/properties/method/type",keyword:"type",
params:{type:"string"}}],!1;var n=m===s}else var n=!0;if(n){if(e.params!==void 0){let f=s;_(e.params,{instancePath:r+"/params",parentData:e,parentDataProperty:"\
params",rootData:p})||(i=i===null?_.errors:i.concat(_.errors),s=i.length);var n=f===s}else var n=!0;if(n){if(e.result!==void 0){let v=s;_(e.result,{instancePath:r+
"/result",parentData:e,parentDataProperty:"result",rootData:p})||(i=i===null?_.errors:i.concat(_.errors),s=i.length);var n=v===s}else var n=!0;if(n)if(e.error!==
void 0){let v=s;_(e.error,{instancePath:r+"/error",parentData:e,parentDataProperty:"error",rootData:p})||(i=i===null?_.errors:i.concat(_.errors),s=i.length);var n=v===
s}else var n=!0}}}}}else return Ee.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return Ee.errors=i,s===0}function pe(e,{instancePath:r="",parentData:t,parentDataProperty:o,rootData:p=e}={}){let i=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){if(e.toolsListChanged!==
void 0){let a=s;if(typeof e.toolsListChanged!="boolean")return pe.errors=[{instancePath:r+"/toolsListChanged",schemaPath:"#/properties/toolsListChanged/type",keyword:"\
type",params:{type:"boolean"}}],!1;var n=a===s}else var n=!0;if(n){if(e.promptsListChanged!==void 0){let y=s;if(typeof e.promptsListChanged!="boolean")return pe.
errors=[{instancePath:r+"/promptsListChanged",schemaPath:"#/properties/promptsListChanged/type",keyword:"type",params:{type:"boolean"}}],!1;var n=y===s}else var n=!0;
if(n)if(e.resourcesListChanged!==void 0){let y=s;if(typeof e.resourcesListChanged!="boolean")return pe.errors=[{instancePath:r+"/resourcesListChanged",schemaPath:"\
#/properties/resourcesListChanged/type",keyword:"type",params:{type:"boolean"}}],!1;var n=y===s}else var n=!0}}else return pe.errors=[{instancePath:r,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return pe.errors=i,s===0}var Bt=Qr;function Qr(e,{instancePath:r="",parentData:t,parentDataProperty:o,rootData:p=e}={}){let i=null,s=0,n=s,a=!1,y=s;if(typeof e!="string"){let c={instancePath:r,
schemaPath:"#/anyOf/0/type",keyword:"type",params:{type:"string"}};i===null?i=[c]:i.push(c),s++}var l=y===s;if(a=a||l,!a){let c=s;if(!(typeof e=="number"&&isFinite(
e))){let f={instancePath:r,schemaPath:"#/anyOf/1/type",keyword:"type",params:{type:"number"}};i===null?i=[f]:i.push(f),s++}var l=c===s;a=a||l}if(a)s=n,i!==null&&
(n?i.length=n:i=null);else{let c={instancePath:r,schemaPath:"#/anyOf",keyword:"anyOf",params:{}};return i===null?i=[c]:i.push(c),s++,Qr.errors=i,!1}return Qr.errors=
i,s===0}var Wt=sr;function sr(e,{instancePath:r="",parentData:t,parentDataProperty:o,rootData:p=e}={}){let i=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){if(e.progressToken!==
void 0){let a=s;M(e.progressToken,{instancePath:r+"/progressToken",parentData:e,parentDataProperty:"progressToken",rootData:p})||(i=i===null?M.errors:i.concat(M.
errors),s=i.length);var n=a===s}else var n=!0;if(n){if(e["io.modelcontextprotocol/protocolVersion"]!==void 0){let y=s;if(typeof e["io.modelcontextprotocol/proto\
colVersion"]!="string")return sr.errors=[{instancePath:r+"/io.modelcontextprotocol~1protocolVersion",schemaPath:"#/properties/io.modelcontextprotocol~1protocolV\
ersion/type",keyword:"type",params:{type:"string"}}],!1;var n=y===s}else var n=!0;if(n){if(e["io.modelcontextprotocol/clientCapabilities"]!==void 0){let l=s;_(e["\
io.modelcontextprotocol/clientCapabilities"],{instancePath:r+"/io.modelcontextprotocol~1clientCapabilities",parentData:e,parentDataProperty:"io.modelcontextprot\
ocol/clientCapabilities",rootData:p})||(i=i===null?_.errors:i.concat(_.errors),s=i.length);var n=l===s}else var n=!0;if(n)if(e["io.modelcontextprotocol/clientIn\
fo"]!==void 0){let l=s;X(e["io.modelcontextprotocol/clientInfo"],{instancePath:r+"/io.modelcontextprotocol~1clientInfo",parentData:e,parentDataProperty:"io.mode\
lcontextprotocol/clientInfo",rootData:p})||(i=i===null?X.errors:i.concat(X.errors),s=i.length);var n=l===s}else var n=!0}}}else return sr.errors=[{instancePath:r,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return sr.errors=i,s===0}var et=de;function de(e,{instancePath:r="",parentData:t,parentDataProperty:o,rootData:p=e}={}){let i=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){if(e._meta!==
void 0){let a=s;_(e._meta,{instancePath:r+"/_meta",parentData:e,parentDataProperty:"_meta",rootData:p})||(i=i===null?_.errors:i.concat(_.errors),s=i.length);var n=a===
s}else var n=!0;if(n){if(e.name!==void 0){let y=s;if(typeof e.name!="string")return de.errors=[{instancePath:r+"/name",schemaPath:"#/properties/name/type",keyword:"\
type",params:{type:"string"}}],!1;var n=y===s}else var n=!0;if(n){if(e.arguments!==void 0){let l=s;_(e.arguments,{instancePath:r+"/arguments",parentData:e,parentDataProperty:"\
arguments",rootData:p})||(i=i===null?_.errors:i.concat(_.errors),s=i.length);var n=l===s}else var n=!0;if(n){if(e.uri!==void 0){let c=s;if(typeof e.uri!="string")
return de.errors=[{instancePath:r+"/uri",schemaPath:"#/properties/uri/type",keyword:"type",params:{type:"string"}}],!1;var n=c===s}else var n=!0;if(n){if(e.ref!==
void 0){let m=s;G(e.ref,{instancePath:r+"/ref",parentData:e,parentDataProperty:"ref",rootData:p})||(i=i===null?G.errors:i.concat(G.errors),s=i.length);var n=m===
s}else var n=!0;if(n){if(e.argument!==void 0){let f=s;_(e.argument,{instancePath:r+"/argument",parentData:e,parentDataProperty:"argument",rootData:p})||(i=i===null?
_.errors:i.concat(_.errors),s=i.length);var n=f===s}else var n=!0;if(n){if(e.context!==void 0){let v=s;_(e.context,{instancePath:r+"/context",parentData:e,parentDataProperty:"\
context",rootData:p})||(i=i===null?_.errors:i.concat(_.errors),s=i.length);var n=v===s}else var n=!0;if(n){if(e.protocolVersion!==void 0){let u=s;if(typeof e.protocolVersion!=
"string")return de.errors=[{instancePath:r+"/protocolVersion",schemaPath:"#/properties/protocolVersion/type",keyword:"type",params:{type:"string"}}],!1;var n=u===
s}else var n=!0;if(n){if(e.clientInfo!==void 0){let d=s;X(e.clientInfo,{instancePath:r+"/clientInfo",parentData:e,parentDataProperty:"clientInfo",rootData:p})||
(i=i===null?X.errors:i.concat(X.errors),s=i.length);var n=d===s}else var n=!0;if(n){if(e.notifications!==void 0){let h=s;pe(e.notifications,{instancePath:r+"/no\
tifications",parentData:e,parentDataProperty:"notifications",rootData:p})||(i=i===null?pe.errors:i.concat(pe.errors),s=i.length);var n=h===s}else var n=!0;if(n){
if(e.requestId!==void 0){let k=s;M(e.requestId,{instancePath:r+"/requestId",parentData:e,parentDataProperty:"requestId",rootData:p})||(i=i===null?M.errors:i.concat(
M.errors),s=i.length);var n=k===s}else var n=!0;if(n)if(e.cursor!==void 0){let k=s;if(typeof e.cursor!="string")return de.errors=[{instancePath:r+"/cursor",schemaPath:"\
#/properties/cursor/type",keyword:"type",params:{type:"string"}}],!1;var n=k===s}else var n=!0}}}}}}}}}}}else return de.errors=[{instancePath:r,schemaPath:"#/ty\
pe",keyword:"type",params:{type:"object"}}],!1;return de.errors=i,s===0}var xo={type:"string",enum:["put","list","read"]};function Oe(e,{instancePath:r="",parentData:t,parentDataProperty:o,rootData:p=e}={}){let i=null,s=0;return typeof e!=
"string"?(Oe.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):e==="put"||e==="list"||e==="read"?(Oe.errors=i,s===0):(Oe.errors=
[{instancePath:r,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:xo.enum}}],!1)}var Gt=R;function R(e,{instancePath:r="",parentData:t,parentDataProperty:o,rootData:p=e}={}){let i=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
op===void 0&&(a="op"))return R.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.op!==void 0){let y=s;Oe(e.
op,{instancePath:r+"/op",parentData:e,parentDataProperty:"op",rootData:p})||(i=i===null?Oe.errors:i.concat(Oe.errors),s=i.length);var n=y===s}else var n=!0;if(n){
if(e.upload!==void 0){let l=s;if(typeof e.upload!="string")return R.errors=[{instancePath:r+"/upload",schemaPath:"#/properties/upload/type",keyword:"type",params:{
type:"string"}}],!1;var n=l===s}else var n=!0;if(n){if(e.name!==void 0){let c=s;if(typeof e.name!="string")return R.errors=[{instancePath:r+"/name",schemaPath:"\
#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var n=c===s}else var n=!0;if(n){if(e.data!==void 0){let m=s;if(typeof e.data!="string")return R.
errors=[{instancePath:r+"/data",schemaPath:"#/properties/data/type",keyword:"type",params:{type:"string"}}],!1;var n=m===s}else var n=!0;if(n){if(e.done!==void 0){
let f=s;if(typeof e.done!="boolean")return R.errors=[{instancePath:r+"/done",schemaPath:"#/properties/done/type",keyword:"type",params:{type:"boolean"}}],!1;var n=f===
s}else var n=!0;if(n){if(e.path!==void 0){let v=s;if(typeof e.path!="string")return R.errors=[{instancePath:r+"/path",schemaPath:"#/properties/path/type",keyword:"\
type",params:{type:"string"}}],!1;var n=v===s}else var n=!0;if(n){if(e.offset!==void 0){let u=e.offset,d=s;if(!(typeof u=="number"&&!(u%1)&&!isNaN(u)&&isFinite(
u)))return R.errors=[{instancePath:r+"/offset",schemaPath:"#/properties/offset/type",keyword:"type",params:{type:"integer"}}],!1;if(s===d&&typeof u=="number"&&isFinite(
u)&&(u<0||isNaN(u)))return R.errors=[{instancePath:r+"/offset",schemaPath:"#/properties/offset/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;
var n=d===s}else var n=!0;if(n)if(e.length!==void 0){let u=e.length,d=s;if(!(typeof u=="number"&&!(u%1)&&!isNaN(u)&&isFinite(u)))return R.errors=[{instancePath:r+
"/length",schemaPath:"#/properties/length/type",keyword:"type",params:{type:"integer"}}],!1;if(s===d&&typeof u=="number"&&isFinite(u)&&(u<0||isNaN(u)))return R.
errors=[{instancePath:r+"/length",schemaPath:"#/properties/length/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var n=d===s}else var n=!0}}}}}}}else
return R.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return R.errors=i,s===0}var qo=/^[a-z][a-z0-9+.-]*:\/\/(?:[a-z0-9*._-]+|\[[0-9a-f:.]+\])(?::\d{1,5})?$/i;function rt(e){let r=e.map(t=>{let o=t.trim().replace(/\/$/,"");if(!qo.test(o))
throw new TypeError(`craft-embed: ${JSON.stringify(t)} is not an origin pattern. Write scheme://host[:port], with * in the host only.`);return new RegExp(`^${o.
replace(/[.+[\]]/g,"\\$&").replaceAll("*","[a-z0-9.-]+")}$`,"i")});return t=>r.some(o=>o.test(t))}var Eo="_embed/config.json",$o=1e4;function Kt(e){let r=rt(e);return async t=>r(t)}function Jt(e=Eo,r){let t=Ht(e,r);return async o=>(await t)(o)?!0:(t=Ht(e,r),
(await t)(o))}async function Ht(e,r){try{let t=await fetch(e,{cache:"no-store",signal:AbortSignal.timeout($o)});if(!t.ok)throw new Error(`the server answered ${t.
status}`);let o=await t.json();if(!Ct(o))throw new Error("it needs `origins`, a list of strings, and `files`, a boolean");return r?.(o.files),rt(o.origins)}catch(t){
return console.error(`craft-embed: no parent is allowed, because ${e} cannot be used. ${String(t)}`),()=>!1}}function So(e){return Array.from(e,r=>r.toString(16).padStart(2,"0")).join("")}function or(){return So(crypto.getRandomValues(new Uint8Array(16)))}function ae(e){return e instanceof Error?e.message:String(e)}function Xt(e){if(e.toBase64)return e.toBase64();let r="";for(let t=0;t<e.length;t+=8192)r+=Reflect.apply(String.fromCharCode,void 0,e.subarray(t,t+8192));return btoa(
r)}function Yt(e){if(Uint8Array.fromBase64)return Uint8Array.fromBase64(e);let r=atob(e),t=new Uint8Array(r.length);for(let o=0;o<t.length;o++)t[o]=r.charCodeAt(
o);return t}var Oo=32,Zt=1<<30,Ro=4<<20,No=16<<20,ir=class{#e=new Map;#r;#t=0;constructor(r){this.#r=r}keep(r,t){let o=Qt(r);if(!o)throw new TypeError("craft-embed: a kept \
file needs a name.");if(t.size>Zt)throw new RangeError(`craft-embed: ${o} is over the limit of 1 GiB.`);this.#t=Math.max(Date.now(),this.#t+1),this.#e.delete(o),
this.#e.set(o,{blob:t,saved:new Date(this.#t).toISOString()});let[p,i]=[0,0];for(let[s,{blob:n}]of[...this.#e].toReversed())(++p>Oo||(i+=n.size)>Zt)&&this.#e.delete(
s)}async list(){let r=await this.#r?.list()??[];return[...Array.from(this.#e,([t,{blob:o,saved:p}])=>({name:t,size:o.size,saved:p,from:"tab"})),...r]}async read(r,t=0,o=Ro){
let p=Qt(r),i=this.#e.get(p)?.blob;if(!i){let n=(await this.#r?.list())?.findLast(a=>a.name===p);if(!n)throw new Error(`There is no saved file ${p}`);i=await this.#r.
read(n,t)}let s=await tt(i.slice(t,t+Math.min(o,No)));return{name:p,size:i.size,offset:t,data:Xt(s)}}};function Qt(e){return e.split(/[/\\]/).pop()}async function tt(e){
return new Uint8Array(await e.arrayBuffer())}var Re=class{#e=new Set;add(r){return this.#e.add(r),()=>{this.#e.delete(r)}}tell(r){for(let t of this.#e)try{t(r)}catch(o){reportError(o)}}};var es=12e4,rs="No workspace files are lent to this page.",nr=class{terms=null;listeners=new Re;#e=new Map;#r;constructor(r){this.#r=r}setTerms(r){if(JSON.stringify(
r)!==JSON.stringify(this.terms)){if(this.terms=r,!r)for(let t of this.#e.values())t({ok:!1,error:rs});this.listeners.tell(r)}}ask(r){return new Promise((t,o)=>{
if(!this.terms)throw new Error(rs);let p=or();this.#r({type:"craft-embed:files",id:p,...r});let i=`The panel did not answer ${r.op} within ${es/1e3} s.`,s=setTimeout(
()=>this.#e.get(p)?.({ok:!1,error:i}),es);this.#e.set(p,({ok:n,value:a,error:y})=>{clearTimeout(s),this.#e.delete(p),n?t(a):o(new Error(y||`The panel refused ${r.
op}.`))})})}receive(r){this.#e.get(r.id)?.(r)}};var Fo=16<<20,To=512<<20,Co=3e5,Vo=4,Io=256,pr=class{#e=new Map;#r=[];add(r,t){if(this.#r.includes(r))throw new Error("The upload was dropped before its end. Se\
nd the file again");let o=this.#s(r)??{parts:[],size:0};try{let p=Yt(t);if(p.length>Fo)throw new Error("A part is over the limit of 16 MiB");if((o.size+=p.length)>
To)throw new Error("The file is over the limit of 512 MiB");o.parts.push(p)}catch(p){throw this.#t(r),p}return o.timer=setTimeout(()=>this.#t(r),Co),this.#e.set(
r,o),this.#e.size>Vo&&this.#t(this.#e.keys().next().value),o.size}finish(r){let{parts:t,size:o}=this.#s(r),p=new Uint8Array(o),i=0;for(let s of t)p.set(s,i),i+=
s.length;return p}#t(r){this.#s(r),this.#r=[...this.#r,r].slice(-Io)}#s(r){let t=this.#e.get(r);return clearTimeout(t?.timer),this.#e.delete(r),t}};var ar=class{api;lending;#e;#r;#t=new pr;#s;constructor(r,t,o,p){let i=this.lending=new nr(t);this.#e=r,this.#r=new ir(p);let s=n=>{this.#s=n,o()};this.api={get lending(){
return i.terms},onLending(n){return n(i.terms),i.listeners.add(n)},list:async(n="")=>await i.ask({op:"list",path:n}),read:async n=>ss(await i.ask({op:"read",path:n})),
write:async(n,a)=>{await i.ask({op:"write",path:n,bytes:await tt(ts(a))})},mkdir:async n=>{await i.ask({op:"mkdir",path:n})},saveAs:async(n,a="")=>await i.ask({
op:"saveAs",name:n,near:a})||null,onOpen:n=>(s(n),()=>{this.#s===n&&s()}),keep:(n,a)=>this.#r.keep(n,ts(a))}}get takesFiles(){return this.#s!==void 0}async receive(r){
if(Vt(r))return this.lending.receive(r);if(Mt(r))for(let t of r.files)try{await this.#s?.({...t,bytes:ss(t.bytes),by:"person"})}catch(o){reportError(o)}}async transfer(r){
try{return{ok:!0,result:await this.#o(r)}}catch(t){return{ok:!1,error:ae(t)}}}async#o(r){if(!Gt(r))throw new Error("The request is not a valid put, list or read");
let{op:t,name:o,upload:p,data:i="",done:s,path:n,offset:a,length:y}=r;if(t==="list")return{app:this.#e,files:await this.#r.list()};if(!o)throw new Error(`${t} n\
eeds a name`);if(t==="read")return this.#r.read(o,a,y);if(!p)throw new Error("put needs an upload id");if(!this.#s)throw new Error("This page does not open file\
s");let l=this.#t.add(p,i);if(!s)return{received:l};let c=await this.#s({name:o,bytes:this.#t.finish(p),by:"agent",...n&&{path:n}}),m=typeof c=="object"?JSON.parse(
JSON.stringify(c)):c&&{result:String(c)};return{result:`Opened ${o}.`,...m,name:o,size:l}}};function ts(e){if(typeof e=="string"||e instanceof Blob||e instanceof
ArrayBuffer||ArrayBuffer.isView(e))return new Blob([e]);throw new TypeError("craft-embed: a file's content is a Uint8Array, an ArrayBuffer, a Blob or a string.")}
function ss(e){if(e instanceof Uint8Array)return e;throw new TypeError("craft-embed: the panel sent a file that is not a Uint8Array.")}var Lo=/^[\w.-]{1,128}$/,lr=class{#e=new Map;#r;constructor(r){this.#r=r}add(r,t){let{name:o}=r,p=this.#e.has(o)?"the name is taken":Mo(r);if(p)throw new DOMException(
`craft-embed: cannot register ${JSON.stringify(o)}: ${p}.`,"InvalidStateError");t?.throwIfAborted();let{title:i,description:s,annotations:n}=r,a=ps({name:o,title:i,
description:s,inputSchema:{type:"object",...r.inputSchema},annotations:n});this.#e.set(o,{tool:r,listing:a}),t?.addEventListener("abort",()=>{this.#e.delete(o),
this.#r()}),this.#r()}find(r){return this.#e.get(r)?.tool}list(){return Array.from(this.#e.values(),r=>r.listing)}};function Mo({name:e,description:r,inputSchema:t={},
execute:o}){if(typeof e!="string"||!Lo.test(e))return"a name is 1 to 128 letters, digits, _, - or .";if(typeof r!="string"||!r.trim())return"the description is \
empty";if(typeof o!="function")return"execute is not a function";if(typeof t!="object"||t&&"type"in t&&t.type!=="object")return"inputSchema must describe an obj\
ect"}async function ns(e,r,t){let o;try{o=await e.execute(r,t)}catch(p){return os(is(p))}try{return zo(o)}catch(p){return os(`${e.name} ran, but its result cann\
ot be sent as JSON: ${is(p)}`)}}function zo(e){if(e===void 0)return{content:[]};if(typeof e=="object"&&e&&"content"in e&&Array.isArray(e.content))return ps(e);let r=typeof e==
"string"?e:JSON.stringify(e);if(r===void 0)throw new TypeError(`it is a ${typeof e}`);return{content:[{type:"text",text:r}]}}function os(e){return{content:[{type:"\
text",text:e}],isError:!0}}function is(e){let r=typeof e=="object"&&e&&"message"in e?e.message:e;return typeof r=="string"&&r||"The tool failed without a messag\
e."}function ps(e){return JSON.parse(JSON.stringify(e))}var ls="2025-11-25",Uo=["2025-03-26","2025-06-18",ls],as=-32600,Bo=-32601,st=-32602,yr=class{tools=new lr(()=>this.#v());#e=new Map;#r=new Map;#t;#s;#o;#i=0;#n=!1;#p=!1;constructor(r,t,o={}){
this.#o=new Map(Object.entries(o)),this.#t=r,this.#s=t}receive(r){if(!Ut(r)){"id"in r&&Bt(r.id)&&this.#m(r.id,as,"Not a JSON-RPC 2.0 request.");return}let{id:t,
method:o,params:p={}}=r;if(o===void 0)return this.#r.get(t??"")?.(r);let i=this.#o.get(o);t==null?(o.startsWith("notifications/")&&i?.(p),o==="notifications/can\
celled"&&et(p)&&p.requestId!==void 0&&this.#f(p.requestId)):i?i(p).then(s=>this.#u(t,s),s=>this.#m(t,st,s.message)):et(p)?this.#a(t,o,p):this.#m(t,st,`A paramet\
er of ${o} has the wrong type.`)}request(r,t){let o=++this.#i;return new Promise((p,i)=>{this.#r.set(o,({result:s,error:n})=>{this.#r.delete(o),s?p(s):i(new Error(
n?.message??"The gateway was away. Try again."))}),this.#l({id:o,method:r,params:t})})}#a(r,t,o){switch(t){case"initialize":return this.#l({id:r,result:this.#y(
o)});case"ping":return this.#l({id:r,result:{}});case"tools/list":return this.#l({id:r,result:{tools:this.tools.list()}});case"tools/call":return void this.#c(r,
o);default:return this.#m(r,Bo,`Method not found: ${t}`)}}#y({protocolVersion:r}){for(let i of this.#e.keys())this.#f(i);for(let i of this.#r.values())i({});this.#n=
!0;let{app:t,title:o,instructions:p}=this.#t;return{protocolVersion:Uo.find(i=>i===r)??ls,capabilities:{tools:{listChanged:!0},...this.#o.has("resources/list")&&
{resources:{}}},serverInfo:{name:t,title:o,version:"1"},...p&&{instructions:p}}}async#c(r,{name:t="",arguments:o={},_meta:p}){let i=this.tools.find(t);if(!i)return this.#m(
r,st,`Unknown tool: ${JSON.stringify(t)}`);if(this.#e.has(r))return this.#m(r,as,`Request ${r} is already running.`);let s=new AbortController;this.#e.set(r,s);
let n=()=>this.#e.get(r)===s,a=Wt(p)?p.progressToken:void 0,y=await ns(i,o,{signal:s.signal,progress:(l,c,m)=>{if(a===void 0||!n()||!Number.isFinite(l))return;let f={
progressToken:a,progress:l};Number.isFinite(c)&&(f.total=c),typeof m=="string"&&(f.message=m),this.#l({method:"notifications/progress",params:f})}});n()&&(this.#e.
delete(r),this.#l({id:r,result:y}))}#f(r){let t=this.#e.get(r);this.#e.delete(r),t?.abort()}#v(){!this.#n||this.#p||(this.#p=!0,setTimeout(()=>{this.#p=!1,this.#l(
{method:"notifications/tools/list_changed"})}))}#u(r,t){try{this.#l({id:r,result:t})}catch{this.#l({id:r,result:JSON.parse(JSON.stringify(t))})}}#m(r,t,o){this.#l(
{id:r,error:{code:t,message:o}})}#l(r){this.#s({jsonrpc:"2.0",...r})}};var Wo={state:"unsupported",error:"This page serves its tools in direct mode, which the panel does not offer. Update the editor extension."},ys=Symbol.for("craf\
t-embed.newest");function cs(e,r={}){let{app:t,title:o,origins:p,relay:i=!1}=e;if(typeof t!="string"||!/^[a-z0-9-]+$/.test(t)||t==="craft")throw new TypeError(`\
craft-embed: app is ${JSON.stringify(t)}. Use a-z, 0-9 and -, and not "craft".`);if(typeof o!="string"||!o)throw new TypeError("craft-embed: title must be a non\
-empty string.");if(p!==void 0&&!Array.isArray(p))throw new TypeError("craft-embed: origins must be an array.");let s=p?Kt(p):r.admits,n=new ar(t,v,h,r.appFiles),
a={"craft.files":b=>n.transfer(b),...r.methods},y=new yr(e,b=>v({type:"craft-embed:mcp",message:b}),a),l=new Re,c={state:"off"},m=!0,f;function v(b){f&&window.parent.
postMessage(b,f.origin)}function u({state:b,mcp:x=null,expires:A=null,error:D}){let te={...D&&{error:D},...m&&n.takesFiles&&!r.isTransferOnly&&{files:!0}};return{
type:"craft-embed:session",app:t,title:o,state:b,mcp:x,expires:A,direct:!i,...te}}function d(b,x){f={origin:b,hello:x},n.lending.setTerms(m&&x.files||null),l.tell(
x),h()}function h(){let b=f?.hello.direct?r.state?.()??{state:"on"}:Wo;v(u(i?c:b))}function k(){let b=s??Jt(void 0,D=>m=D),x;async function A(D){let te=await b(
D),I=x;if(x=void 0,te&&I)return d(D,I);let L={type:"craft-embed:refused",app:t,origin:D};window.parent.postMessage(L,D==="null"?"*":D)}window.addEventListener("\
message",D=>{let{source:te,origin:I,data:L}=D;if(!(te!==window.parent||!r.isSole&&Reflect.get(window,ys)!==y))if(It(L)){if(r.isSole&&D.stopImmediatePropagation(),
I===f?.origin)return d(I,L);let se=x!==void 0;x=L,se||A(I)}else I===f?.origin&&(Lt(L)?!i&&f.hello.direct&&y.receive(L.message):n.receive(L))})}return Reflect.set(
window,ys,y),window.parent!==window&&k(),{embed:{async registerTool(b,{signal:x}={}){if(i)throw new DOMException("craft-embed: a relay page's tools come from it\
s relay.","InvalidStateError");y.tools.add(b,x)},report(b){if(!i)throw new TypeError("craft-embed: report is for pages that set `relay`.");if(!zt(u(b)))throw new TypeError(
"craft-embed: in a report, state, mcp and error are strings, and expires is a number.");c={...b},v(u(c))},onHello(b){return f&&b(f.hello),l.add(b)},files:n.api},
announce:h,server:y}}function fs(e){return cs(e).embed}var P={x:0,y:0,width:800,height:600},Ne="#1f2430",T="original",$=1e4,cr=64,ge=5e3,fr=["rect","ellipse","triangle","polygon","star"],le={figure:{fill:"#3b82f6",stroke:"\
none",strokeWidth:3},outline:{fill:"none",stroke:Ne,strokeWidth:3},text:{fill:Ne,stroke:"none",strokeWidth:1}},We=240,mr=32;function Fe(e){return e==="text"?"te\
xt":e==="line"||e==="path"?"outline":"figure"}function Y(e){return Fe(e.shape)==="outline"}function vr(e,r,t){return{shape:"line",...t,segments:[["M",e],["L",r]]}}
function g(e){return Math.round(e*100)/100}function we(e,r,t){return Math.min(Math.max(e,r),t)}function ke(e){return e.replace(/\r\n?/g,`
`).replace(/[^\P{Cc}\n\t]|[\p{Cs}\uFFFE\uFFFF]/gu,"")}var Go=/^(?:#[\da-f]+|[a-z]+|(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch))\([\w .,%/+-]*\))$/i,Ho=/^(?:currentcolor|inherit|initial|unset|revert)$/i;
function be(e){return typeof e!="string"||e.length>64?!1:e==="none"||Go.test(e)&&!Ho.test(e)&&CSS.supports("color",e)}function Z(e){let r=new WeakMap;return t=>{
let o=r.get(t)??e(t);return r.set(t,o),o}}var ot=2,Ko={M:1,L:1,C:3,Z:0},Ce=Z(e=>JSON.stringify(e)),ur=Z(e=>JSON.stringify(e));function it({lastId:e,shapes:r,sheet:t,file:o}){let p=(t?`"sheet":${ur(t)},`:
"")+(o?`"file":${JSON.stringify(o)},`:"");return`{"version":${ot},"lastId":${e},${p}"shapes":[${r.map(Ce).join(",")}]}`}function dr(e){let{id:r,origin:t,...o}=e;
return"segments"in o?{...o,segments:nt(JSON.stringify(o.segments))}:{...o}}function nt(e){let r=2166136261;for(let t=0;t<e.length;t++)r=Math.imul(r^e.charCodeAt(
t),16777619);return`${e.length}:${(r>>>0).toString(36)}`}function pt(e){try{let{version:r,lastId:t,shapes:o,sheet:p,file:i}=JSON.parse(e);if(r>ot)return"was mad\
e by a newer version of Sketch";if((r===1||r===ot)&&(p===void 0||Jo(p))&&(i===void 0||Yo(i))&&Number.isSafeInteger(t)&&Array.isArray(o)&&o.every(n=>Zo(n,t,p))&&
new Set(o.map(n=>n.id)).size===o.length)return{lastId:t,shapes:o,sheet:p,file:i}}catch{}return"is damaged"}function Jo(e){let{x:r,y:t,width:o,height:p}=e.page,i=[
o,p,e.size[0],e.size[1]];return Te(r,t,...i)&&i.every(s=>s>0)&&[e.tags,...e.groups].every(Xo)&&e.extras.every(s=>ms(s,e))}function Xo([e,r]){return typeof e=="s\
tring"&&typeof r=="string"}function ms({xml:e,rank:r,groups:t},o){return typeof e=="string"&&Te(r)&&t.every(p=>Array.isArray(o.groups[p]))}function Yo({name:e,path:r="",
print:t}){return[e,r,t].every(o=>typeof o=="string")}function Zo(e,r,t){let{id:o,origin:p}=e;return typeof o!="string"||!/^s\d+$/.test(o)||Number(o.slice(1))>r?
!1:at(e)&&(!p||!!t&&ms(p,t)&&p.traits.shape===e.shape)}function at(e){let{shape:r,fill:t,stroke:o,strokeWidth:p,x:i,y:s,width:n,height:a,sides:y=3,segments:l,text:c,
fontSize:m}=e;if(![t,o].every(u=>u===T||be(u))||!Te(p))return!1;if(r==="text")return typeof c=="string"&&Te(i,s,m);if(r==="line"||r==="path")return Array.isArray(
l)&&l[0]?.[0]==="M"&&l.every(Qo);let f=typeof y=="number"&&y>=3&&y<=cr;return(r==="kept"||fr.some(u=>u===r))&&Te(i,s,n,a)&&f}function Qo([e,...r]){return r.length===
Ko[e]&&r.every(t=>Array.isArray(t)&&t.length===2&&Te(...t))}function Te(...e){return e.every(Number.isFinite)}function hr({sheet:e}){return e?.page??P}function Q({width:e,height:r}){return Math.min(e/P.width,r/P.height)}var Ge="Inter, Helvetica, Arial, sans-serif";var vs=document.createElement("canvas").getContext("2d");function Ve({x:e,y:r,text:t,fontSize:o}){vs.font=`${o}px ${Ge}`;let p=t.split(`
`).map(i=>vs.measureText(i).width);return{x:e,y:r,width:Math.max(...p),height:p.length*o*1.25}}var Pe=[4,1e3],us=16,ei=.382,z=Z(e=>{if(e.shape==="text")return Ve(e);if(Y(e))return U(ri(e.segments));let{x:r,y:t,width:o,height:p}=e;return{x:r,y:t,width:o,height:p}});
function gr(e){return g(we(mr*Q(e),...Pe))}function U(e){let[r,t,o,p]=[1/0,1/0,-1/0,-1/0];for(let[i,s]of e)r=Math.min(r,i),t=Math.min(t,s),o=Math.max(o,i),p=Math.
max(p,s);return{x:r,y:t,width:o-r,height:p-t}}function _e(e){return U(e.flatMap(r=>lt(z(r))))}function lt({x:e,y:r,width:t,height:o}){return[[e,r],[e+t,r+o]]}function N({
x:e,y:r,width:t,height:o}){return[e+t/2,r+o/2]}function wr(e,[r,t]){return r>=e.x&&r<=e.x+e.width&&t>=e.y&&t<=e.y+e.height}function B(e,r){return Math.hypot(r[0]-
e[0],r[1]-e[1])}function He(e,r,t){let o=r.width?t.width/r.width:1,p=r.height?t.height/r.height:1,i=([y,l])=>[g(t.x+(y-r.x)*o),g(t.y+(l-r.y)*p)];if(Y(e))return{
...e,segments:Ke(e.segments,i)};let s=z(e),[n,a]=i([s.x,s.y]);if(e.shape==="text"){let y=Math.abs(o-1)>Math.abs(p-1)?o:p;return{...e,x:n,y:a,fontSize:g(we(e.fontSize*
y,...Pe))}}return{...e,x:n,y:a,width:g(s.width*o),height:g(s.height*p)}}function ye(e,r,t){return He(e,P,{...P,x:r,y:t})}function Ae(e,[r,t]){let[o,p]=N(z(e));return ye(
e,r-o,t-p)}function Ke(e,r){return e.map(([t,...o])=>[t,...o.map(r)])}function ds(e){let r=hs(e),t=U(r);return r.map(([o,p])=>[g(e.x+(o-t.x)/t.width*e.width),g(
e.y+(p-t.y)/t.height*e.height)])}function kr(e){if(e.shape==="rect"||e.shape==="ellipse")return 1;let{width:r,height:t}=U(hs(e));return r/t}function hs({shape:e,
sides:r}){let t=e==="star"?2*(r??5):e==="triangle"?3:r??6;return Array.from({length:t},(o,p)=>{let i=2*Math.PI*p/t,s=e==="star"&&p%2?ei:1;return[s*Math.sin(i),-s*
Math.cos(i)]})}function ri(e){let r=[],t=[0,0];for(let[o,p=t,i,s]of e){if(o==="M"&&(t=p),!i||!s){r.push(p);continue}let n=r.at(-1)??t;for(let a=1;a<=us;a++){let y=a/
us,l=1-y,c=m=>l**3*n[m]+3*l*y*(l*p[m]+y*i[m])+y**3*s[m];r.push([c(0),c(1)])}}return r}var ti={M:2,L:2,H:1,V:1,C:6,S:4,Q:4,T:2,A:7,Z:0},si=/[\s,]*([MLHVCSQTAZ])/iy,oi=/[\s,]*([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)/iy,ii=/[\s,]*([01])/y;function br(e){
return e.map(([r,...t])=>r+t.join(" ")).join("")}function De(e,{smooth:r=!1,closed:t=!1}){let o=e.length,p=n=>e[t?(n+o)%o:Math.min(Math.max(n,0),o-1)],i=(n,a)=>{
let[y,l,c]=[p(n),p(n-a),p(n+a)];return[y[0]+(c[0]-l[0])/6,y[1]+(c[1]-l[1])/6]},s=[["M",p(0)]];for(let n=1;n<o+Number(t&&r);n++)s.push(r?["C",i(n-1,1),i(n,-1),p(
n)]:["L",p(n)]);return t&&s.push(["Z"]),gs(s)}function Pr(e){let r=[],t=[0,0],o=t,p=t,i="";for(let[s,n]of ni(e.trim())){let a=s.toUpperCase(),[y,l]=s===a?[0,0]:
t,c=v=>[y+n[v],l+n[v+1]],m=v=>v.test(i)?yt(p,t,2):t,f=c(n.length-2);if(a==="H"&&(f=[y+n[0],t[1]]),a==="V"&&(f=[t[0],l+n[0]]),a==="M")r.push(["M",o=f]);else if(a===
"Z")r.push(["Z"]),f=o;else if(a==="C"||a==="S"){let v=a==="C"?c(0):m(/[CS]/);p=c(n.length-4),r.push(["C",v,p,f])}else a==="Q"||a==="T"?(p=a==="Q"?c(0):m(/[QT]/),
r.push(["C",yt(t,p,2/3),yt(f,p,2/3),f])):a==="A"?r.push(...pi(t,f,n)):r.push(["L",f]);t=f,i=a}if(r.length<2)throw new Error("it draws nothing");return gs(r)}function*ni(e){
let r=0,t=i=>{i.lastIndex=r;let s=i.exec(e);return s&&(r=i.lastIndex),s?.[1]},o=i=>{throw new Error(`expected ${i} at character ${r+1}`)};/^m/i.test(e)||o("M");
let p;for(;r<e.length;){let i=t(si)??p??o("a command"),s=i.toUpperCase(),n=Array.from({length:ti[s]},(a,y)=>{let l=s==="A"&&(y===3||y===4);return Number(t(l?ii:
oi)??o(l?"0 or 1":"a number"))});yield[i,n],p=s==="Z"?void 0:i.replace("M","L").replace("m","l")}}function pi(e,r,[t=0,o=0,p=0,i,s]){let[n,a]=[Math.abs(t),Math.
abs(o)],[y,l]=[Math.cos(p*Math.PI/180),Math.sin(p*Math.PI/180)],[c,m]=[(r[0]-e[0])/2,(r[1]-e[1])/2];if(!n||!a||!c&&!m)return[["L",r]];let[f,v]=[(y*c+l*m)/n,(y*m-
l*c)/a],u=Math.hypot(f,v),d=Math.max(1,u),h=(i===s?-1:1)*Math.sqrt(d**2-u**2)/u,[k,j]=[-v*h,f*h],b=Math.atan2(-v-j,-f-k),x=2*Math.asin(u/d),A=(i?2*Math.PI-x:x)*
(s?1:-1),D=Math.max(1,Math.ceil(Math.abs(A)/(Math.PI/2))||1),te=4/3*Math.tan(A/D/4),I=(L,se)=>{let tr=b+A*L/D,Ft=n*(k+d*(Math.cos(tr)-se*Math.sin(tr))),Tt=a*(j+
d*(Math.sin(tr)+se*Math.cos(tr)));return[e[0]+c+y*Ft-l*Tt,e[1]+m+l*Ft+y*Tt]};return Array.from({length:D},(L,se)=>["C",I(se,te),I(se+1,-te),I(se+1,0)])}function yt(e,r,t){
return[e[0]+(r[0]-e[0])*t,e[1]+(r[1]-e[1])*t]}function gs(e){return Ke(e,([r,t])=>[g(r),g(t)])}var C="http://www.w3.org/2000/svg",ws=/<\?xml\s[^>]*>/,ai=/<!ENTITY(?!\s+[^\s%]+\s+["'])/;function ks(e){let r=String.fromCharCode(...e.subarray(0,200)),t=/^\s*<\?xml[^>]*encoding\s*=\s*["'](?!utf-?16)([\w-]+)/i.
exec(r)?.[1],p=(r.startsWith("\xFF\xFE")?"utf-16le":r.startsWith("\xFE\xFF")?"utf-16be":void 0)??t??"utf-8",i;try{i=new TextDecoder(p,{fatal:!0}).decode(e)}catch{
throw new Error(`it is not ${p.toUpperCase()} text`)}let s=ws.exec(i);return(s&&!/<[^!?]/.test(i.slice(0,s.index))?i.replace(ws,""):i).trim()}function je(e){if(ai.
test(e))throw new Error("it declares an external or parameter entity");let r=new DOMParser().parseFromString(e,"image/svg+xml"),t=r.querySelector("parsererror");
if(t){let p=(t.querySelector("div")??t).textContent.trim().split(`
`)[0];throw new Error(e.startsWith("<")?`it is not well-formed XML (${p})`:"it is not an SVG image")}let o=r.documentElement;if(o.tagName==="svg"&&!o.namespaceURI&&
!o.hasAttribute("xmlns"))return je(new XMLSerializer().serializeToString(o).replace("<svg",`<svg xmlns="${C}"`));if(!W(o,"svg"))throw new Error("it is not an SV\
G image");return o}function W(e,...r){return e instanceof Element&&e.namespaceURI===C&&r.includes(e.localName)}var ce=class{#e;#r=or();constructor(r){this.#e=r}mark(){
return this.#e.ownerDocument.createComment(this.#r)}pieces(){return new XMLSerializer().serializeToString(this.#e.ownerDocument).split(`<!--${this.#r}-->`)}},li={
"":1,px:1,pt:96/72,pc:16,in:96,cm:96/2.54,mm:96/25.4};function q(e,r=0){if(e==null)return r;let[,t,o=""]=/^([+-]?[\d.]+(?:e[+-]?\d+)?)([a-z]*)$/i.exec(e.trim())??
[];return Number(t)*(li[o]??NaN)}function _r(e){return(e?.match(/[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?/gi)??[]).map(Number)}var yi=2e3,Ps=["fill","stroke","stroke-width","font-size","text-anchor"],bs=[...Ps,"transform","display"];function ct(e){return new RegExp(`(?:^|;)\\s*${e}\\s*:(\
[^;]*)`,"gi")}var Ar=class{hasRules;#e=new Map;constructor(r){let t=Array.from(r.getElementsByTagNameNS(C,"style"),p=>p.textContent).join(`
`);if(this.hasRules=t.trim()!=="",!this.hasRules)return;let o=new CSSStyleSheet;o.replaceSync(t);for(let p of Array.from(o.cssRules).slice(0,yi)){if(!(p instanceof
CSSStyleRule)||p.selectorText.includes("|"))continue;let i=Object.fromEntries(bs.map(s=>[s,p.style.getPropertyValue(s)]).filter(([,s])=>s));for(let s of r.ownerDocument.
querySelectorAll(p.selectorText))this.#e.set(s,{...this.#e.get(s),...i})}}lookOf(r,t={}){let o={},p=r.getAttribute("style");for(let i of bs){let n=((p?[...p.matchAll(
ct(i))].at(-1)?.[1]:void 0)??this.#e.get(r)?.[i]??r.getAttribute(i))?.trim();n&&n!=="inherit"?o[i]=n:Ps.some(a=>a===i)&&(o[i]=t[i])}return o}};function ft({fill:e="\
black",stroke:r="none","stroke-width":t}){let o=g(q(t,1));return{fill:be(e)?e:T,stroke:be(r)?r:T,strokeWidth:Number.isFinite(o)?o:1}}var _s=["g","a","switch"],As=["image","svg","foreignObject"],ci=["rect","circle","ellipse","line","polyline","polygon","path","text"],fi=16,mi=64;function jr(e){
return W(e,...ci,..._s,...As,"use")}function mt({transform:e="none",display:r}){return e==="none"&&r!=="none"}function Ds(e,r,t){return mt(r)&&js(e,r)||ui(e,r,t)}
function vt(e){let r=e.getAttribute("href")??e.getAttributeNS("http://www.w3.org/1999/xlink","href");return r?.startsWith("#")?e.ownerDocument.getElementById(r.
slice(1)):null}function js(e,r){try{let t=vi(e,r);return t&&at(t)?t:void 0}catch{return}}function vi(e,r){let t=ft(r),o=p=>q(e.getAttribute(p));switch(e.localName){case"\
rect":return{shape:"rect",...t,...Dr(e)};case"circle":case"ellipse":{let[p,i]=e.localName==="circle"?[o("r"),o("r")]:[o("rx"),o("ry")],s={x:o("cx")-p,y:o("cy")-
i,width:2*p,height:2*i};return p&&i?{shape:"ellipse",...t,...ut(s)}:void 0}case"line":{let p=[1,2].map(i=>[o(`x${i}`),o(`y${i}`)]);return{shape:"line",...t,segments:De(
p,{})}}case"polyline":case"polygon":{let p=_r(e.getAttribute("points")),i=Array.from({length:p.length>>1},(s,n)=>[p[2*n],p[2*n+1]]);return{shape:"path",...t,segments:De(
i,{closed:e.localName==="polygon"})}}case"path":return{shape:"path",...t,segments:Pr(e.getAttribute("d")??"")};case"text":{let p=qs(e,r);return p.fontSize>=Pe[0]&&
p.fontSize<=Pe[1]&&p.text&&p.text.length<=ge&&xs(e)?p:void 0}default:return}}function xs(e){let r=[...e.children],t=[...e.childNodes].some(p=>p instanceof Text&&
p.data.trim()),o=p=>W(p,"tspan")&&p.childElementCount===0&&["x","y"].every(i=>Number.isFinite(q(p.getAttribute(i),NaN)))&&(r.length===1||p.attributes.length===2);
return r.length===0||!t&&r.every(o)}function qs(e,r){let t=e.childElementCount>0&&xs(e)?[...e.children]:[e],o=e.getAttribute("xml:space")==="preserve",p=({textContent:c})=>o?
c.replaceAll(`
`," "):c.replace(/[ \t\n]+/g," ").trim(),i=g(q(r["font-size"],fi)),[s,n]=[q(t[0].getAttribute("x")),q(t[0].getAttribute("y"))],a=ke(t.map(p).join(`
`)),y={shape:"text",...ft(r),x:s,y:g(n-i*.98),text:a,fontSize:i},l=r["text-anchor"]==="middle"?.5:+(r["text-anchor"]==="end");return{...y,x:g(s-l*Ve(y).width)}}
function ui(e,r,t){let o=Es(e,r,t,0).filter(i=>i.every(Number.isFinite)),p=ut(U(o.length>0?o:[[0,0]]));return{shape:"kept",element:e.localName,fill:T,stroke:T,strokeWidth:1,
...p}}function Es(e,r,t,o){if(r.display==="none"||o>mi)return[];let p=c=>Es(c,t.lookOf(c,r),t,o+1),i=new DOMMatrix;for(let c of e.transform?.baseVal??[])i=i.multiply(
c.matrix);let s;if(W(e,..._s))s=U([...e.children].filter(jr).flatMap(p));else if(W(e,"use")){let{x:c,y:m}=Dr(e),f=vt(e);i=i.translate(c,m),s=f&&jr(f)?U(p(f)):{...Dr(
e),x:0,y:0}}else if(W(e,...As))s=Dr(e);else{let c=W(e,"text")?qs(e,r):js(e,r);s=c&&z(c)}if(!s||!Object.values(s).every(Number.isFinite))return[];let{x:n,y:a,width:y,
height:l}=s;return[0,1,2,3].map(c=>{let m=i.transformPoint({x:n+(c&1)*y,y:a+(c>>1)*l});return[m.x,m.y]})}function Dr(e){let r=t=>q(e.getAttribute(t));return ut(
{x:r("x"),y:r("y"),width:r("width"),height:r("height")})}function ut({x:e,y:r,width:t,height:o}){return{x:g(e),y:g(r),width:g(t),height:g(o)}}var di=16<<20,$s=5e5,hi=32;function Ss(e){if(e.length>di)throw new Error("it is over the limit of 16 MiB");let r=je(ks(e));if(dt(r,new Map)>$s)throw new Error(`\
it draws more than ${$s} elements`);let t=new Ar(r),o=new ce(r),p=[],i=[],s=[],n=[];function a(c,m,f){for(let v of Array.from(c.childNodes)){v.before(o.mark());
let u={rank:n.length,groups:f};if(!jr(v)){n.push(h=>h.trim()&&i.push({...u,xml:h.trim()}));continue}let d=t.lookOf(v,m);if(W(v,"g")&&mt(d)&&v.childElementCount>
0&&f.length<hi){let h=["",""];n.push(k=>h[0]=k),a(v,d,[...f,s.push(h)-1]),n.push(k=>h[1]=k)}else{let h=Ds(v,d,t);n.push(k=>p.push({...h,origin:{...u,xml:k,traits:dr(
h)}}))}}c.append(o.mark())}a(r,t.lookOf(r),[]);let y=o.pieces();if(n.forEach((c,m)=>c(y[m+1])),p.length>$)throw new Error(`it has more than ${$} shapes`);let l=[
y[0],y.at(-1)];return{drafts:p,sheet:{...gi(r),tags:l,groups:s,extras:i,hasRules:t.hasRules}}}function gi(e){let r=l=>l>0&&Number.isFinite(l),[t,o]=["width","he\
ight"].map(l=>q(e.getAttribute(l))).map(l=>r(l)?l:void 0),[p=0,i=0,s=0,n=0]=_r(e.getAttribute("viewBox")),a=r(s)&&r(n)&&Number.isFinite(p+i)?{x:p,y:i,width:s,height:n}:
{...P,width:t??P.width,height:o??P.height},y=Math.min((t??1/0)/a.width,(o??1/0)/a.height);return{page:a,size:r(y)?[a.width*y,a.height*y]:[a.width,a.height]}}function dt(e,r){
let t=r.get(e);if(t!==void 0)return t;r.set(e,0);let o=W(e,"use")&&vt(e);t=1+(o?dt(o,r):0);for(let p of e.children)t+=dt(p,r);return r.set(e,t),t}function V(e,r){return S(document.createElementNS("http://www.w3.org/2000/svg",e),r)}function S(e,r){for(let[t,o]of Object.entries(r))e.setAttribute(t,String(typeof o==
"number"?g(o):o));return e}function Xe(e){let{strokeWidth:r}=e,[t,o]=[e.fill,e.stroke].map(i=>i===T?"black":i),p={stroke:o,"stroke-width":r,"stroke-linecap":"ro\
und","stroke-linejoin":"round"};return S(wi(e),{fill:t,...o!=="none"&&p})}function wi(e){if(e.shape==="text")return ki(e);if(Y(e))return V("path",{d:br(e.segments)});
let{x:r,y:t,width:o,height:p}=e;if(e.shape==="rect"||e.shape==="kept")return V("rect",{x:r,y:t,width:o,height:p});if(e.shape!=="ellipse")return V("polygon",{points:ds(
e).join(" ")});let[i,s]=N(e);return V("ellipse",{cx:i,cy:s,rx:o/2,ry:p/2})}function ki({x:e,y:r,text:t,fontSize:o}){let p=V("text",{"font-family":Ge,"font-size":o});
return p.setAttributeNS("http://www.w3.org/XML/1998/namespace","xml:space","preserve"),t.split(`
`).forEach((i,s)=>{let n=V("tspan",{x:e,y:r+o*(.98+s*1.25)});n.textContent=i,p.append(n)}),p}var Os={fill:"fill",stroke:"stroke",strokeWidth:"stroke-width",fontSize:"font-size"};function Ns(e,r,t){let[o,p]=[r.traits,dr(e)],i=Object.keys(p).filter(l=>p[l]!==
o[l]);if(i.length===0)return r.xml;let s=[t.tags,...r.groups.map(l=>t.groups[l])],n=je(s.reduceRight((l,[c,m])=>c+l+m,r.xml)),a=s.reduce(l=>l.firstElementChild,
n),y=new ce(n);a.before(y.mark()),a.after(y.mark()),i.some(l=>!(l in Os)||l==="fontSize")&&(Y(e)?Pi(a,e):e.shape==="text"?_i(a,e,o):e.shape==="kept"?Ai(a,o,e):a=
bi(a,e));for(let[l,c]of Object.entries(Os)){if(!i.includes(l)||p[l]===T)continue;let m=l==="fontSize"?`${p[l]}px`:String(p[l]);Rs(a,c,m,t.hasRules);for(let f of e.
shape==="text"?a.children:[])(f.hasAttribute(c)||f.hasAttribute("style"))&&Rs(f,c,m,t.hasRules)}return y.pieces()[1]}function Rs(e,r,t,o){let p=e.getAttribute("\
style")??"",i=p.replace(ct(r),""),s=o||i!==p;s&&e.setAttribute("style",[i.replace(/^;|;\s*$/g,""),`${r}:${t}`].filter(Boolean).join(";")),(!s||e.hasAttribute(r))&&
e.setAttribute(r,t)}function bi(e,r){let{x:t,y:o,width:p,height:i}=r,[s,n]=N(r);if(e.localName==="rect")return S(e,{x:t,y:o,width:p,height:i});if(e.localName===
"circle"&&p===i)return S(e,{cx:s,cy:n,r:p/2});let a=e.ownerDocument.createElementNS(C,"ellipse");for(let y of e.attributes)y.name!=="r"&&a.setAttributeNode(y.cloneNode());
return a.append(...e.childNodes),e.replaceWith(a),S(a,{cx:s,cy:n,rx:p/2,ry:i/2})}function Pi(e,{segments:r}){let t=r.flatMap(([,...n])=>n),[o,p,i,s]=t.slice(0,2).
flat();e.localName==="line"?S(e,{x1:o,y1:p,x2:i,y2:s}):S(e,e.localName==="path"?{d:br(r)}:{points:t.join(" ")})}function _i(e,r,t){let o=e.firstElementChild,p=q(
(o??e).getAttribute("y")),i=p+r.y-t.y+(r.fontSize-t.fontSize)*.98;for(let y of[e,...e.children]){if(o&&!y.hasAttribute("x"))continue;let[l,c]=[q(y.getAttribute(
"x")),q(y.getAttribute("y"))];S(y,{x:l+r.x-t.x,y:i+(c-p)*r.fontSize/t.fontSize})}if(r.text===t.text)return;let s=r.text.split(`
`);if(!o&&s.length===1)return e.replaceChildren(r.text);let n=(o??e).getAttribute("x"),a=s.map((y,l)=>{let c=o?.cloneNode()??e.ownerDocument.createElementNS(C,"\
tspan");return l>0&&c.removeAttribute("id"),c.textContent=y,S(c,{x:n,y:g(i+l*r.fontSize*1.25)})});e.replaceChildren(...a)}function Ai(e,r,t){let[o,p]=[t.width/r.
width||1,t.height/r.height||1],s=`matrix(${[o,0,0,p,t.x-r.x*o,t.y-r.y*p].map(y=>Number(y.toFixed(6))).join(" ")})`,n=S(e.ownerDocument.createElementNS(C,"g"),{transform:s});
if(e.localName==="g"&&e.getAttributeNames().join()==="transform")return e.setAttribute("transform",`${s} ${e.getAttribute("transform")}`);e.replaceWith(n),n.append(
e)}var Le={page:P,size:[P.width,P.height],tags:[`<svg xmlns="${C}" viewBox="0 0 ${P.width} ${P.height}" width="${P.width}" height="${P.height}">`,"</svg>"],groups:[],
extras:[],hasRules:!1},gt=2,Fs=4096,ht=new WeakMap;function fe(e,r="none"){return Cs(e,(e.sheet??Le).tags,r)}function wt(e){let r=Cs(e,Di(e.sheet??Le),"none");return`\
data:image/svg+xml;charset=utf-8,${encodeURIComponent(r)}`}function kt({sheet:e=Le}){return _t(e.size,Math.min(Math.max(...e.size)*gt,Fs))}function Ts({sheet:e=Le}){
return _t(e.size,P.width)}async function bt(e,[r,t],o="none"){let p=new Image;await new Promise((n,a)=>{p.addEventListener("load",n),p.addEventListener("error",
()=>a(new Error("The browser could not render the drawing as an image."))),p.src=wt(e)});let i=Object.assign(document.createElement("canvas"),{width:r,height:t}),
s=i.getContext("2d");return s.fillStyle=o==="none"?"transparent":o,s.fillRect(0,0,r,t),s.drawImage(p,0,0,r,t),i.toDataURL("image/png").replace(/^.*?,/,"")}async function xr(e,r){
return Uint8Array.from(atob(await bt(e,kt(e),r)),t=>t.charCodeAt(0))}function Pt(e){return e.replace(/^(<[^>]*?) id="[^"]*"/,"$1")}function _t([e,r],t){let o=p=>Math.
max(1,Math.round(p*t/Math.max(e,r)));return[o(e),o(r)]}var Di=Z(({tags:e,page:r,size:t})=>{let o=je(e.join("")),[p,i]=_t(t,Fs),s=[r.x,r.y,r.width,r.height].join(
" "),n=new ce(o);return S(o,{viewBox:s,width:p,height:i,preserveAspectRatio:"none"}).append(n.mark()),n.pieces()});function Cs(e,[r,t],o){let p=e.sheet??Le,i=[r],
s=new Set,n=[],a=l=>i.push("  ".repeat(n.length+1)+l);function y(l){for(;n.some((c,m)=>c!==l[m]);)a(p.groups[n.pop()][1]);for(let c of l.slice(n.length)){let[m]=p.
groups[c];a(s.has(c)?Pt(m):m),s.add(c),n.push(c)}}o!=="none"&&a(Vs(V("rect",{...hr(e),fill:o,stroke:"none"}),p));for(let{xml:l,groups:c}of ji(e,p))y(c),a(l);return y(
[]),`${i.join(`
`)}
${t}
`}function*ji({shapes:e},r){let t=e.flatMap(({origin:p})=>p?[p.rank]:[]).toSorted((p,i)=>i-p),o=r.extras.toReversed();for(let p of e){let{origin:i}=p,s=(i?t.pop():
t.at(-1))??1/0;for(;(o.at(-1)?.rank??1/0)<s;)yield o.pop();ht.has(p)||ht.set(p,i?Ns(p,i,r):xi(p,r)),yield{xml:ht.get(p),groups:i?.groups??[]}}yield*o.toReversed()}
function xi(e,r){let{fill:t,stroke:o,strokeWidth:p}=e,i=`fill:${t};stroke:${o};stroke-width:${p}`,s=Vs(S(Xe(e),r===Le?{}:{stroke:o}),r);return r.hasRules?s.replace(
" ",` style="${i}" `):s}function Vs(e,{tags:r}){let t=new XMLSerializer().serializeToString(e);return r[0].includes(` xmlns="${C}"`)?t.replace(` xmlns="${C}"`,""):
t}var qr=Z(e=>nt(fe(e)));function At(e){return e.file?e.file.print!==qr(e):e.shapes.length>0}function Er(e,{name:r,path:t,bytes:o}){let p;try{p=Ss(o)}catch(s){let a=!/\.svg$/i.
test(r)?"Sketch opens only SVG files":ae(s);throw new Error(`${r} was not opened: ${a}`,{cause:s})}e.refresh();let i={sheet:p.sheet,shapes:e.identify(p.drafts)};
Is(e,{...i,file:{name:r,path:t,print:qr(i)}})}function $r(e){e.refresh(),Is(e,{shapes:[]})}function Is(e,r){e.replace(r,r.sheet!==void 0&&At(e.artwork))}var qi=100,Sr=class{#e;#r=Ye({shapes:[]});#t=0;#s=[];#o=[];#i=[];get artwork(){return this.#r}get shapes(){return this.#r.shapes}get page(){return hr(this.#r)}get key(){
return this.#e?.key}get problem(){return this.#e?.problem}get canUndo(){return this.#s.length>0}get canRedo(){return this.#o.length>0}onChange(r){this.#i.push(r)}open(r){
let t=r.read(),o=t?.sheet&&r.readDisplaced();this.#e=r,this.#r=Ye(t??{shapes:[]}),this.#t=t?.lastId??0,this.#s=o?[Ye(o)]:[],this.#o=[],this.#f()}refresh(){if(!this.#e)
throw new Error("The workspace's drawing is not loaded yet.");let r=this.problem,t=this.#e.read();if(t){let{sheet:o,file:p}=this.#r;if(this.#t=Math.max(this.#t,
t.lastId),(o&&ur(o))===(t.sheet&&ur(t.sheet))&&p?.path===t.file?.path){let i=new Map(this.shapes.map(s=>[Ce(s),s]));this.#a(t.shapes.map(s=>i.get(Ce(s))??s)),this.#n(
this.#r.lineage,t.file)}else this.#y(Ye(t))}(t||r!==this.problem)&&this.#f()}edit(r){this.refresh(),this.#a(r(this.shapes))&&this.#c()}add(r){let t=[];return this.
edit(o=>{if(o.length+r.length>$)throw new RangeError(`A drawing holds at most ${$} shapes. Delete some first.`);return t=this.identify(r),[...o,...t]}),t}identify(r){
return r.map(t=>({...t,id:`s${++this.#t}`}))}replace(r,t){let o=this.#r;[o,r].some(({shapes:p,file:i})=>p.length>0||i)&&(this.#y(Ye(r)),t&&this.#e?.writeDisplaced(
{...o,lastId:this.#t}),this.#c())}markSaved({lineage:r},t){this.refresh(),this.#n(r,t),this.#c()}undo(){return this.refresh(),this.#p(this.#s,this.#o)}redo(){return this.
refresh(),this.#p(this.#o,this.#s)}#n(r,t){let o=p=>p.lineage===r?{...p,file:t}:p;this.#r=o(this.#r),this.#s=this.#s.map(o),this.#o=this.#o.map(o)}#p(r,t){let o=r.
pop();return o?(t.push(this.#r),this.#r=o,this.#c(),!0):!1}#a(r){let t=this.shapes,o=(p,i)=>Ce(p)===Ce(t[i]);return r.length===t.length&&r.every(o)?!1:(this.#y(
{...this.#r,shapes:r}),!0)}#y(r){this.#s.push(this.#r)>qi&&this.#s.shift(),this.#o=[],this.#r=r}#c(){this.#e?.write({...this.#r,lastId:this.#t}),this.#f()}#f(){
for(let r of this.#i)r()}};function Ye({shapes:e,sheet:r,file:t}){return{shapes:e,sheet:r,file:t,lineage:Symbol()}}var Or=class{key;#e=null;#r;#t;constructor(r){this.key=r===void 0?"craft-sketch:default":`craft-sketch:workspace:${r}`}get problem(){return this.#r??this.#t}read(){
let r;try{r=localStorage.getItem(this.key)}catch{this.#r="Changes are not saved: the browser blocks storage for this page.";return}if(r===this.#e)return;this.#e=
r;let t=r===null?void 0:pt(r);if(typeof t=="string"){this.#r=`Changes are not saved: the stored drawing ${t}, and is left untouched.`;return}return this.#r=void 0,
t&&(this.#t=void 0),t}readDisplaced(){let r=pt(localStorage.getItem(this.#s)??"");return typeof r=="string"?void 0:r}writeDisplaced(r){try{localStorage.setItem(
this.#s,it(r))}catch{}}get#s(){return this.key.replace(":","-displaced:")}write(r){if(this.#r)return;let t=it(r);try{localStorage.setItem(this.key,t),this.#e=t,
this.#t=void 0}catch(o){let p=o instanceof DOMException&&o.name==="QuotaExceededError";this.#t=`Changes are not saved: the browser's storage ${p?"is full":"refu\
sed them"}.`}}};var Rr=["front","forward","backward","back"];function F(e,r){return t=>t.map(o=>e.has(o.id)?r(o):o)}function me(e){return r=>r.filter(t=>!e.has(t.id))}function Nr(e,r){
return t=>{if(r==="backward")return Ls(t,e);if(r==="forward")return Ls(t.toReversed(),e).toReversed();let o=t.filter(i=>e.has(i.id)),p=me(e)(t);return r==="fron\
t"?[...p,...o]:[...o,...p]}}function Ls(e,r){let t=[];for(let o of e){let p=t.at(-1);p&&r.has(o.id)&&!r.has(p.id)?t.splice(-1,0,o):t.push(o)}return t}var ee=1e5,Ms=5e3,zs=1e5;function Us(e){let r=Object.keys(e).filter(o=>e[o]?.isRequired);return{type:"object",properties:Object.fromEntries(Object.entries(e).map(
([o,{schema:p}])=>[o,p])),...r.length>0&&{required:r}}}function Bs(e,r){let t=Object.keys(r).find(p=>!Object.hasOwn(e,p));if(t!==void 0)throw new Error(`Unknown\
 argument ${Ze(t)}. This tool takes: ${Object.keys(e).join(", ")||"none"}.`);let o={};for(let[p,{isRequired:i,read:s}]of Object.entries(e)){let n=r[p]??void 0;if(!(n===
void 0&&!i))try{o[p]=s(n)}catch(a){let y=n===void 0?"it is missing":`got ${Ze(n)}`;throw new Error(`"${p}" must be ${a.message}; ${y}.`,{cause:a})}}return o}function Ze(e){
let r=JSON.stringify(e);return r.length>60?`${ke(r.slice(0,60))}\u2026`:r}function Fr(e){return{...e,isRequired:!0}}function ve(e,r,t){return{schema:e,read(o){if(!t(
o))throw new Error(r);return o}}}function Tr(e,r,t){return typeof e=="number"&&e>=r&&e<=t}function Ws(e){return Array.isArray(e)&&e.length===2&&e.every(r=>Tr(r,
-ee,ee))}function O(e,r=-ee,t=ee){let{schema:o,read:p}=ve({type:"number",description:e},`a number from ${r} to ${t}`,i=>Tr(i,r,t));return{schema:o,read:i=>g(p(i))}}
function Qe(e,r,t){return ve({type:"integer",description:e,minimum:r,maximum:t},`a whole number from ${r} to ${t}`,o=>Number.isInteger(o)&&Tr(o,r,t))}function Dt(e){
return ve({type:"boolean",description:e},"true or false",r=>typeof r=="boolean")}function Cr(e,r){return ve({type:"string",description:e,enum:r},`one of ${r.join(
", ")}`,t=>r.includes(t))}function Vr(e){return ve({type:"string",description:e},'a CSS colour such as gold, #ffd700 or rgb(255 215 0), or "none"',be)}function Ir(e){
return ve({type:"string",description:e},`a string of 1 to ${ge} characters, not blank, with no control characters but \\n and \\t`,r=>typeof r=="string"&&r.length<=
ge&&!!r.trim()&&ke(r)===r)}function Gs(e){return ve({type:"string",description:e},"a file name of up to 255 characters, with no folder",r=>typeof r=="string"&&/^[^/\\\p{Cc}\p{Cs}]{1,255}$/u.
test(r))}function Hs(e){return ve({type:"array",description:e,items:{type:"array",items:{type:"number"}}},`2 to ${Ms} [x, y] pairs of numbers within \xB1${ee}`,
r=>Array.isArray(r)&&Tr(r.length,2,Ms)&&r.every(Ws))}function Ks(e){return{schema:{type:"string",description:e},read(r){try{if(typeof r!="string")throw new Error(
"a string");if(r.length>zs)throw new Error(`at most ${zs} characters`);let t=Pr(r);if(!t.every(([,...o])=>o.every(Ws)))throw new Error(`coordinates within \xB1${ee}`);
return t}catch(t){throw new Error(`SVG path data (${t.message})`,{cause:t})}}}}var Lr={x:O("Left edge"),y:O("Top edge"),cx:O("Centre, instead of x"),cy:O("Centre, instead of y")},jt={width:O("Width",1,ee),height:O("Height",1,ee)},Mr={x1:O(
"Line start"),y1:O("Line start"),x2:O("Line end"),y2:O("Line end")},xt={sides:Qe("A polygon's sides (6) or a star's points (5)",3,cr)},Ei={sides:["polygon","sta\
r"],text:["text"],fontSize:["text"],...Object.fromEntries(Object.keys(Mr).map(e=>[e,["line"]]))};function qt(e,r){for(let t of Object.keys(r)){if(e==="kept"&&["\
fill","stroke","strokeWidth"].includes(t))throw new Error(`"${t}" cannot be changed: a kept element can only be moved, resized, reordered or deleted.`);let o=Ei[t];
if(o&&!o.includes(e))throw new Error(`"${t}" applies to ${o.join(" and ")}, not to ${e}.`)}}function Js(e,r,t,o,p){let i=kr({shape:e,sides:r}),s=t.width??(t.height?
t.height*i:We*Q(p)),n=t.height??s/i;return Ae({shape:e,...o,x:0,y:0,width:s,height:n,...r&&{sides:r}},N(p))}function Xs({width:e,height:r},t,o){return Ae(vr([0,
0],[e??(r?0:We*Q(o)),r??0],t),N(o))}function Et(e,r){let t=Zs(e);if(!t)return e;let{x1:o=t.x1,y1:p=t.y1,x2:i=t.x2,y2:s=t.y2}=r;return{...e,segments:[["M",[o,p]],
["L",[i,s]]]}}function Ys(e,{width:r,height:t}){let o=z(e);return He(e,o,{...o,width:r??o.width,height:t??o.height})}function er(e,{x:r,y:t,cx:o,cy:p}){if(r!==void 0&&
o!==void 0)throw new Error('Give "x" or "cx", not both.');if(t!==void 0&&p!==void 0)throw new Error('Give "y" or "cy", not both.');let i=z(e),s=o===void 0?r??i.
x:o-i.width/2,n=p===void 0?t??i.y:p-i.height/2;return ye(e,s-i.x,n-i.y)}function zr(e){let r=Object.fromEntries(Object.entries(z(e)).map(([i,s])=>[i,g(s)])),{id:t,
...o}=e,p=e.shape==="kept"&&{fill:void 0,stroke:void 0,strokeWidth:void 0};return{id:t,...o,...p,origin:void 0,segments:void 0,...r,...Zs(e)}}function Zs(e){if(e.
shape!=="line")return;let[r,t]=e.segments.map(o=>o[1]);return r&&t&&{x1:r[0],y1:r[1],x2:t[0],y2:t[1]}}var oo=`The canvas is a white page of ${P.width} x ${P.height}; (0, 0) is its top left and y grows downwards. x and y are the top left of a shape's box; give cx\
 and cy to place its centre instead. Colours are CSS colours or "none". Later shapes cover earlier ones. craft_send_file opens an SVG, which brings its own page\
; export with a name, then craft_get_file, saves a file. A person may be editing too, and shares the undo history. Check your work with screenshot.`,rr={fill:Vr(
'CSS colour or "none"'),stroke:Vr('Outline colour or "none"'),strokeWidth:O("Outline width",0,200)},Qs={id:Fr(Ir("From list_shapes, or the result that made the \
shape"))},eo={fontSize:O(`Text size (${mr})`,...Pe)},ro=200,to=["svg","png"];function io(e,r){function t(n,{description:a,fields:y,readOnly:l,run:c}){e.registerTool(
{name:n,description:a,inputSchema:Us(y),annotations:{readOnlyHint:l??!1,openWorldHint:!1},execute(m){return r.refresh(),c(Bs(y,m))}})}function o(n){return{...n,
warning:r.problem&&`${r.problem} Use export to keep the drawing.`}}function p(n){return o(zr(r.add([n])[0]))}function i(n){let a=r.shapes.find(y=>y.id===n);if(!a)
throw new Error(`"id" names no shape: got ${Ze(n)}. Call list_shapes for the current ids.`);return a}function s(n){if(!r[n]())throw new Error(`There is nothing \
to ${n}.`);return o({total:r.shapes.length})}t("draw_shape",{description:"Draw a shape and return its id and box. With no size or position it is large and centr\
ed.",fields:{shape:Fr(Cr("What to draw",[...fr,"line"])),...Lr,...jt,...rr,...xt,...Mr},run(n){let{shape:a,sides:y}=n;qt(a,n);let l=$t(le[Fe(a)],n);if(a!=="line")
return p(er(Js(a,y,n,l,r.page),n));let c={...l,fill:"none",stroke:n.stroke??n.fill??l.stroke};return p(er(Et(Xs(n,c,r.page),n),n))}}),t("draw_path",{description:"\
Draw any outline, from points or from SVG path data, and return its id and box.",fields:{points:Hs("[[x, y], ...]"),smooth:Dt("Curve through the points"),closed:Dt(
"Join the end to the start"),d:Ks("SVG path data, instead of points"),...rr},run(n){if(!n.points==!n.d)throw new Error('Give exactly one of "points" and "d".');
if(n.d&&n.smooth)throw new Error('"smooth" applies to "points", not to "d".');let a=n.d??De(n.points,n);return n.closed&&a.at(-1)?.[0]!=="Z"&&a.push(["Z"]),p({shape:"\
path",...$t(le.outline,n),segments:a})}}),t("add_text",{description:"Add text and return its id and box. With no position it is centred. fill is its colour.",fields:{
text:Fr(Ir("The text; \\n starts a line")),...Lr,...eo,...rr},run(n){let{fontSize:a=gr(r.page)}=n,y={shape:"text",...$t(le.text,n),x:0,y:0,text:n.text,fontSize:a};
return p(er(Ae(y,N(r.page)),n))}}),t("list_shapes",{description:"List the shapes from back to front, with their ids, boxes and styles.",fields:{offset:Qe("Shape\
s to skip",0,$),limit:Qe(`Most to list (${ro})`,1,$)},readOnly:!0,run({offset:n=0,limit:a=ro}){let y=r.shapes.length,l=n+a,c=r.shapes.slice(n,l).map(zr),{file:m,
sheet:f}=r.artwork;return o({file:m?.path??m?.name,page:f?.page,total:y,shapes:c,nextOffset:l<y?l:void 0})}}),t("update_shape",{description:"Move, resize, resty\
le or reorder a shape, or change its text. What is not given stays as it is.",fields:{...Qs,...Lr,...jt,...rr,...xt,...Mr,text:Ir("New text"),...eo,order:Cr("Wh\
ere to move it in the stack",Rr)},run(n){let a=i(n.id);qt(a.shape,n);let y=Object.entries(n).filter(([f])=>f in rr||["sides","text","fontSize"].includes(f)),l=er(
Ys(Et({...a,...Object.fromEntries(y)},n),n),n),c=new Set([a.id]),m=F(c,()=>l);return r.edit(f=>m(n.order?Nr(c,n.order)(f):f)),o(zr(l))}}),t("delete_shape",{description:"\
Delete one shape.",fields:Qs,run({id:n}){return r.edit(me(new Set([i(n).id]))),o({deleted:1,total:r.shapes.length})}}),t("clear",{description:"Start a new drawi\
ng on a blank page, leaving any opened file as it is. undo brings the old one back.",fields:{},run(){let n=r.shapes.length;return $r(r),o({deleted:n,total:0})}}),
t("undo",{description:"Undo the last change, whoever made it.",fields:{},run:()=>s("undo")}),t("redo",{description:"Redo the last undone change.",fields:{},run:()=>s(
"redo")}),t("export",{description:`Return the drawing as SVG text, or as a PNG image at ${gt} times its size. With a name, keep it as a file for craft_get_file \
instead.`,fields:{format:Cr("By the name's ending, else svg",to),name:Gs("Such as logo.svg or logo.png"),background:Vr("Transparent if not given")},readOnly:!0,
async run({name:n,background:a,...y}){let{artwork:l}=r,c=to.find(v=>n?.toLowerCase().endsWith(`.${v}`)),m=y.format??c??"svg";if(!n)return m==="png"?so(l,kt(l),a):
fe(l,a);if(n.includes(".")&&c!==m)throw new Error(`"name" must end in .${m}; got ${Ze(n)}.`);let f=new Blob([m==="png"?await xr(l,a):fe(l,a)]);return e.files.keep(
n,f),`Exported ${n} (${f.size} bytes). Save it to the workspace with craft_get_file.`}}),t("screenshot",{description:`See the page as a PNG image, ${P.width} pi\
xels on its longer side.`,fields:{},readOnly:!0,run:()=>so(r.artwork,Ts(r.artwork),"white")})}function no({artwork:e,shapes:r,page:t,problem:o}){return`Opened ${e.
file?.name}: ${r.length} ${r.length===1?"shape":"shapes"} on a page of ${t.width} x ${t.height} from (${t.x}, ${t.y}). See list_shapes; undo brings back the dra\
wing before.`+(o?` ${o}`:"")}function $t(e,r){let{fill:t=e.fill,stroke:o=e.stroke,strokeWidth:p=e.strokeWidth}=r;return{fill:t,stroke:o,strokeWidth:p}}async function so(e,r,t){
return{content:[{type:"image",mimeType:"image/png",data:await bt(e,r,t)}]}}function w(e){return document.querySelector(`#${e}`)}function Ur(e,r){for(let[t,o]of Object.entries(r))e.style.setProperty(t,`${o}px`)}var po=2;function Me(e){let[r]=e;if(!r)return[];let t=new Set(e.map(s=>s.id));if(e.length===1&&r.shape==="line")return r.segments.map(([,s=[0,0]])=>({at:s,cursor:"\
crosshair",drag(n,a){let y=l=>l===s?[g(s[0]+n),g(s[1]+a)]:l;return F(t,l=>Y(l)?{...l,segments:Ke(r.segments,y)}:l)}}));let o=_e(e),p=e.some(s=>s.shape==="text"),
i=(s,n)=>({at:[o.x+s*o.width,o.y+n*o.height],cursor:s===n?"nwse-resize":"nesw-resize",drag(a,y,l){let c=Math.max(po,o.width+(s?a:-a)),m=Math.max(po,o.height+(n?
y:-y));if(l||p){let u=(c+m)/(o.width+o.height||1);[c,m]=[o.width*u,o.height*u]}let f=s?o.x:o.x+o.width-c,v=n?o.y:o.y+o.height-m;return F(t,u=>He(u,o,{x:f,y:v,width:c,
height:m}))}});return[i(0,0),i(1,0),i(0,1),i(1,1)]}var Br=class{element=w("picture");#e;#r;constructor(){for(let r of["load","error"])this.element.addEventListener(r,()=>{let t=this.#r!==this.#e;this.#r=void 0,t&&
this.#t()})}show(r){this.element.hidden=!r.sheet,!(r.shapes===this.#e?.shapes&&r.sheet===this.#e.sheet)&&(this.#e=r,this.#r||this.#t())}#t(){this.#e?.sheet&&(this.
element.src=wt(this.#e),this.#r=this.#e)}};var ao=12,Wr=class{#e=w("canvas");#r=w("shapes");#t=new WeakMap;#s=new WeakMap;#o=new Br;#i=[];render(r,t){let{page:o,artwork:p}=r.drawing,{x:i,y:s,width:n,height:a}=t.
boxToStage(o);for(let v of[this.#o.element,this.#e])Ur(v,{left:i,top:s,width:n,height:a});this.#e.setAttribute("viewBox",[o.x,o.y,o.width,o.height].join(" "));let y=r.
shown;this.#o.show({...p,shapes:y}),this.#n(y);let{draft:l,marquee:c}=r.preview;w("draft").replaceChildren(...l?[Xe(l)]:[]);let{selected:m}=r,f=Me(m).map(v=>{let[
u,d]=t.toStage(v.at);return V("circle",{class:"handle",cx:u,cy:d,r:5})});f.length>2&&f.unshift(V("rect",{class:"selection",...t.boxToStage(_e(m))})),c&&f.push(V(
"rect",{class:"marquee",...t.boxToStage(c)})),w("overlay").replaceChildren(...f)}shapeNear([r,t],o){for(let p=0;p<=o;p+=2)for(let i=0;i<(p?ao:1);i++){let s=2*Math.
PI*i/ao,a=document.elementFromPoint(r+p*Math.cos(s),t+p*Math.sin(s))?.closest("#shapes > *");if(a)return this.#s.get(a)}}#n(r){let t=this.#i;this.#i=r;let o=Math.
min(r.length,t.length),p=0;for(;p<o&&r[p]===t[p];)p++;let i=0;for(;p+i<o&&r.at(-1-i)===t.at(-1-i);)i++;let s=new Set(r.slice(p,r.length-i));for(let a of t.slice(
p,t.length-i))s.has(a)||this.#t.get(a)?.remove();let n=p?this.#p(r[p-1]).nextSibling:this.#r.firstChild;for(let a of s){let y=this.#p(a);y===n?n=y.nextSibling:this.#r.
insertBefore(y,n)}}#p(r){let t=this.#t.get(r);return t||(t=Xe(r),t.setAttribute("data-id",r.id),this.#t.set(r,t),this.#s.set(t,r)),t}};function lo(e,r,t){let{mode:o}=r;if(o==="select")return $i(e,r,t);if(o==="path")return Si(e,r);let p=()=>St(e.at,r,t);return o==="text"?{drag:()=>({}),tap:p}:{drag:(i,s)=>({
draft:yo(o,e.at,i,s,r)}),tap:p}}function St(e,r,t){let{mode:o}=r;o==="text"?t.startAt(e):o!=="select"&&o!=="path"&&r.add([Ae(yo(o,[0,0],[We*Q(r.drawing.page)/2,
0],!0,r),e)])}function Ot({at:e,reach:r},t){let{selected:o}=t,p=Me(o).toSorted((n,a)=>B(n.at,e)-B(a.at,e))[0];if(!p)return;let i=_e(o),s=wr(i,e)?Math.min(r,Math.
hypot(i.width,i.height)/4):r;return B(p.at,e)<=s?p:void 0}function $i(e,r,t){let{at:o,shape:p,shift:i}=e,s=Ot(e,r);if(s)return{drag:(l,c)=>({edit:s.drag(l[0]-o[0],
l[1]-o[1],c)})};let n=r.selected,a=i?n:[],y=p!==void 0&&r.selection.has(p.id);return!p&&(i||!wr(_e(n),o))?(r.select(a),{drag(l){let c=U([o,l]),m=f=>lt(z(f)).every(
v=>wr(c,v));return r.select([...a,...r.drawing.shapes.filter(m)]),{marquee:c}}}):(p&&!y&&r.select([...a,p]),{drag:l=>({edit:F(r.selection,c=>ye(c,l[0]-o[0],l[1]-
o[1]))}),tap(){if(!p)r.select([]);else if(y)i?r.select(n.filter(l=>l.id!==p.id)):p.shape==="text"&&n.length===1?t.start(p):r.select([p]);else return}})}function Si({
at:e,reach:r},t){let o=[e],p=i=>({shape:"path",...t.style,segments:De(i===o.at(-1)&&o.length>1?o:[...o,i],{smooth:!0})});return{drag(i){return B(o.at(-1),i)>r/3&&
o.push(i),{draft:p(i)}},tap:()=>t.add([p(e)])}}function yo(e,r,t,o,{style:p}){let[i,s]=[t[0]-r[0],t[1]-r[1]];if(o&&e==="line"){let f=Math.round(Math.atan2(s,i)/
(Math.PI/4))*Math.PI/4;[i,s]=[Math.cos(f)*B(r,t),Math.sin(f)*B(r,t)]}else if(o&&e!=="line"){let f=Math.max(Math.abs(i),Math.abs(s));[i,s]=[f*(Math.sign(i)||1),f/
kr({shape:e})*(Math.sign(s)||1)]}let n=[g(r[0]),g(r[1])],a=[g(r[0]+i),g(r[1]+s)];if(e==="line")return vr(n,a,p);let{x:y,y:l,width:c,height:m}=U([n,a]);return{shape:e,
...p,x:y,y:l,width:Math.max(1,g(c)),height:Math.max(1,g(m))}}var co=1.25,Oi=16,Ri={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]};function fo(e,r,t,o,p){let{drawing:i}=e,s=w("stage"),n={undo:()=>i.undo(),
redo:()=>i.redo(),delete:()=>e.apply(me(e.selection)),duplicate:()=>e.add(e.selected.map(f=>Ni(f,Oi*Q(i.page)))),zoomIn:()=>r.zoomBy(co),zoomOut:()=>r.zoomBy(1/
co),fit:()=>r.fit(),...o.commands,...Object.fromEntries(Rr.map(f=>[f,()=>e.apply(Nr(e.selection,f))]))},a={escape:()=>e.setMode("select"),"control+a":()=>e.select(
i.shapes),".":()=>y(1),",":()=>y(-1)};for(let f of document.querySelectorAll("[data-command], [data-mode]")){let{command:v,mode:u}=f.dataset,d=f.getAttribute("a\
ria-keyshortcuts")?.split(" ")??[];f.title=(f.getAttribute("aria-label")??f.textContent)+(d[0]?` (${d[0].replace("Control","Ctrl")})`:"");for(let h of d)a[h.toLowerCase()]=
()=>f.click();f.addEventListener("click",()=>{t.finish(),v?n[v]?.():e.setMode(u),(u||f.disabled)&&s.focus({preventScroll:!0})})}function y(f){let{shapes:v}=i,u=v.
findIndex(h=>e.selection.has(h.id)),d=v.at(u<0?Math.min(f,0):(u+f)%v.length);e.select(d?[d]:[])}function l(){let[f,v]=e.selected;f?.shape==="text"&&!v?t.start(f):
St(r.centre,e,t)}function c([f,v],{shiftKey:u,altKey:d}){let[h,k]=u?[f*10,v*10]:[f,v],j=Me(e.selected).at(-1);j?d?e.apply(j.drag(h,k,!1)):e.apply(F(e.selection,
b=>ye(b,h,k))):r.panBy(f*40,v*40)}function m(f){let{key:v,target:u}=f,d=Ri[v];if(d)return u instanceof HTMLInputElement?void 0:()=>c(d,f);if(v==="Enter")return u===
s||u===document.body?l:void 0;let h=/^[a-z]$/i.test(v);if(f.altKey&&h)return;let k=f.ctrlKey&&!f.altKey||f.metaKey?"control+":"";return a[k+(f.shiftKey&&h?"shif\
t+":"")+v.toLowerCase()]}document.addEventListener("keydown",f=>{if(!i.key||w("picker").open||f.target instanceof HTMLTextAreaElement)return;let v=m(f);v&&(f.preventDefault(),
p(),v())})}function Ni({origin:e,...r},t){return{...ye(r,t,t),origin:e&&{...e,xml:Pt(e.xml)}}}var Gr=class{drawing;mode="select";selection=new Set;preview={};#e={...le};#r=[];constructor(r){this.drawing=r,r.onChange(()=>this.changed())}get shown(){return this.
preview.edit?.(this.drawing.shapes)??this.drawing.shapes}get selected(){return this.selection.size>0?this.shown.filter(r=>this.selection.has(r.id)):[]}get isFull(){
return this.drawing.shapes.length>=$}get style(){let{fill:r,stroke:t,strokeWidth:o}=this.selected[0]??this.#e[this.#t];return{fill:r,stroke:t,strokeWidth:o}}get#t(){
return this.selected[0]?Fe(this.selected[0].shape):Fe(this.mode==="select"?"rect":this.mode)}onChange(r){this.#r.push(r)}changed(){for(let r of this.#r)r()}setMode(r){
this.mode=r,this.select([])}select(r){this.selection=new Set(r.map(t=>t.id)),r.length>0&&(this.mode="select"),this.changed()}show(r){this.preview=r,this.changed()}apply(r){
this.show({}),this.drawing.edit(r)}add(r){this.show({});let t=this.drawing.add(r.slice(0,Math.max(0,$-this.drawing.shapes.length)));this.mode!=="path"&&this.select(
t)}restyle(r,t){this.#e[this.#t]={...this.#e[this.#t],...r};let o=F(this.selection,p=>p.shape==="kept"?p:{...p,...r});t?this.apply(o):this.show({edit:o})}};function mo(e,r){let t=w("picker"),[o,p,i]=[w("trail"),w("entries"),w("picker-note")],s=r;async function n(a){s=a;let y=[e.lending?.name||"Workspace",...a];o.replaceChildren(
...y.map((l,c)=>Rt(l,"",()=>n(a.slice(0,c))))),p.replaceChildren(),i.textContent="Loading\u2026";try{let l=await e.list(a.join("/"));if(s!==a||!t.open)return;let c=l.
files.filter(({name:m})=>/\.svg$/i.test(m));p.replaceChildren(...l.folders.map(m=>Rt(m,"folder",()=>n([...a,m]))),...c.map(({name:m})=>Rt(m,"drawing",()=>t.close(
[...a,m].join("/"))))),i.textContent=c.length>0?"":"No SVG files in this folder.",(p.querySelector("button")??w("picker-cancel")).focus()}catch(l){s===a&&(i.textContent=
ae(l))}}return new Promise(a=>{let y=new AbortController;w("picker-cancel").addEventListener("click",()=>t.close(),y),t.addEventListener("close",()=>{y.abort(),
a(t.returnValue||void 0)},y),t.returnValue="",t.showModal(),n(r)})}function Rt(e,r,t){let o=Object.assign(document.createElement("button"),{className:r,title:e});
return o.append(Object.assign(document.createElement("span"),{textContent:e})),o.addEventListener("click",t),o}var Fi=6e4,Hr=class{failure="";#e;#r;#t=!1;commands={new:()=>this.#a(()=>$r(this.#e.drawing)),open:()=>this.#a(()=>this.#o()),save:()=>this.#a(()=>this.#i(this.#e.
drawing.artwork.file?.path)),saveAs:()=>this.#a(()=>this.#i()),exportPng:()=>this.#a(()=>this.#n()),download:()=>uo(this.#p("svg"),fe(this.#e.drawing.artwork))};constructor(r,t){
this.#e=r,this.#r=t;let o=w("upload");o.addEventListener("change",async()=>{let[p]=o.files??[];p&&this.open({name:p.name,bytes:new Uint8Array(await p.arrayBuffer())}),
o.value=""})}get enabled(){let[r,t]=[!this.#t,!this.#t&&this.#s];return{new:r,open:r,exportPng:r,save:t,saveAs:t}}get state(){let{artwork:r}=this.#e.drawing;return[
(r.file||this.#s)&&At(r)&&"Unsaved",this.#r.lending?.readOnly&&"Read-only"].filter(Boolean).join(" \xB7 ")}get#s(){return this.#r.lending?.readOnly===!1}open(r){
try{this.failure="",Er(this.#e.drawing,r)}catch(t){this.#y(t)}}async#o(){if(!this.#r.lending)return w("upload").click();let r=await mo(this.#r,this.#e.drawing.artwork.
file?.path?.split("/").slice(0,-1)??[]);r&&this.open({name:vo(r),path:r,bytes:await this.#r.read(r)})}async#i(r){let{drawing:t}=this.#e,{artwork:o}=t,p=r??await this.#r.
saveAs(this.#p("svg"),o.file?.path);p&&(await this.#r.write(p,fe(o)),t.markSaved(o,{name:vo(p),path:p,print:qr(o)}))}async#n(){let{artwork:r}=this.#e.drawing,[t,
o]=[this.#p("png"),await xr(r)];if(!this.#s)return uo(t,o);let p=await this.#r.saveAs(t,r.file?.path);p&&await this.#r.write(p,o)}#p(r){return`${this.#e.drawing.
artwork.file?.name.replace(/\.[^.]*$/,"")||"sketch"}.${r}`}async#a(r){this.failure="",this.#t=!0,this.#e.changed();try{await r()}catch(t){this.#y(t)}this.#t=!1,
this.#e.changed()}#y(r){this.failure=ae(r).replace(/\.?$/,"."),this.#e.changed()}};function vo(e){return e.slice(e.lastIndexOf("/")+1)}function uo(e,r){let t=URL.
createObjectURL(new Blob([r],{type:"application/octet-stream"}));Object.assign(document.createElement("a"),{href:t,download:e}).click(),setTimeout(()=>URL.revokeObjectURL(
t),Fi)}var Ti={None:"none",White:"white",Black:Ne,Red:"#ef4444",Gold:"gold",Green:"#22b573",Blue:le.figure.fill,Purple:"#a855f7"};function go(e){let r=[ho(e,"fill"),ho(
e,"stroke")],t=w("width");return wo(t,o=>e.restyle({strokeWidth:t.valueAsNumber},o)),()=>{let{style:o}=e;for(let p of r)p();t.valueAsNumber=o.strokeWidth,w("wid\
th-value").textContent=String(o.strokeWidth)}}function ho(e,r){let t=w(r).querySelector("input"),o=t.parentElement;wo(t,i=>e.restyle({[r]:t.value},i));let p=Object.
entries(Ti).map(([i,s])=>{let n=Object.assign(document.createElement("button"),{className:"swatch",title:i,value:s});return n.setAttribute("aria-label",`${i} ${r}`),
n.style.setProperty("--colour",s),n.addEventListener("click",()=>e.restyle({[r]:s},!0)),n});return o.before(...p),()=>{let i=e.style[r];for(let n of p)n.setAttribute(
"aria-pressed",String(n.value===i));let s=p.every(n=>n.value!==i);o.classList.toggle("chosen",s),o.style.setProperty("--colour",s?i:null),/^#[\da-f]{6}$/i.test(
i)&&(t.value=i)}}function wo(e,r){let t=!1;e.addEventListener("input",()=>{t=!0,r(!1)});for(let o of["change","pointerup","blur"])e.addEventListener(o,()=>{t&&r(
!0),t=!1})}var bo={reach:10,slop:3},Ci={reach:22,slop:6},Vi=4;function Po(e,r,t,o){let p=w("stage"),i=new Map,s;function n(){s&&e.show({}),s=void 0}function a(m){if(m.target instanceof
HTMLTextAreaElement||m.button>1)return;m.preventDefault();let f=o.isActive;p.classList.add("pointed"),p.focus({preventScroll:!0}),p.setPointerCapture(m.pointerId);
let v=Nt(m);if(i.set(m.pointerId,v),n(),i.size>1||m.button!==0||f)return;let{reach:u}=ko(m),d=e.mode==="select"?t.shapeNear(v,u/2):void 0,h={at:r.fromClient(v),
shift:m.shiftKey,reach:u/r.scale,shape:d};s={gesture:lo(h,e,o),from:v,hasMoved:!1}}function y(m){let f=Nt(m),v=i.get(m.pointerId);if(!v){let d={at:r.fromClient(
f),reach:bo.reach/r.scale};p.style.cursor=Ot(d,e)?.cursor??"";return}i.set(m.pointerId,f);let u=[...i].find(([d])=>d!==m.pointerId)?.[1];if(u){let d=h=>[(h[0]+u[0])/
2,(h[1]+u[1])/2];r.zoomBy(Math.max(1,B(f,u))/Math.max(1,B(v,u)),r.fromClient(d(v))),r.panBy((v[0]-f[0])/2,(v[1]-f[1])/2)}else m.buttons&Vi?r.panBy(v[0]-f[0],v[1]-
f[1]):s&&(s.hasMoved||=B(s.from,f)>ko(m).slop,s.hasMoved&&e.show(s.gesture.drag(r.fromClient(f),m.shiftKey)))}function l(m){if(i.delete(m.pointerId),!s)return;let{
gesture:f,hasMoved:v}=s,{edit:u,draft:d}=e.preview;n(),m.type==="pointerup"&&(d?e.add([d]):u?e.apply(u):(!v||e.mode==="text")&&f.tap?.())}function c(m){if(m.preventDefault(),
m.ctrlKey||m.metaKey){let f=Math.sign(m.deltaY)*Math.min(Math.abs(m.deltaY),25);r.zoomBy(Math.exp(-f/100),r.fromClient(Nt(m)))}else r.panBy(m.deltaX,m.deltaY)}return p.
addEventListener("pointerdown",a),p.addEventListener("pointermove",y),p.addEventListener("pointerup",l),p.addEventListener("pointercancel",l),p.addEventListener(
"lostpointercapture",l),p.addEventListener("wheel",c,{passive:!1}),p.addEventListener("touchstart",m=>{m.cancelable&&!(m.target instanceof HTMLTextAreaElement)&&
m.preventDefault()}),document.addEventListener("keydown",({key:m})=>m==="Tab"&&p.classList.remove("pointed")),n}function Nt(e){return[e.clientX,e.clientY]}function ko(e){
return e.pointerType==="touch"?Ci:bo}var Kr=class{#e=w("typing");#r;#t;#s;constructor(r,t){this.#r=r,this.#t=t;let o=this.#e;o.maxLength=ge,o.style.fontFamily=Ge,o.style.lineHeight=String(1.25),o.addEventListener(
"input",()=>this.render()),o.addEventListener("blur",()=>this.finish()),o.addEventListener("keydown",p=>{p.isComposing||!(p.key==="Escape"||p.key==="Enter"&&!p.
shiftKey)||(p.preventDefault(),this.finish(),w("stage").focus())}),window.addEventListener("pagehide",()=>this.finish())}get isActive(){return this.#s!==void 0}startAt([
r,t]){let o=gr(this.#r.drawing.page),p=g(t-o*1.25/2);this.start({shape:"text",...this.#r.style,x:g(r),y:p,text:"",fontSize:o})}start(r){this.#s=r,this.#e.value=
r.text,this.#e.style.color=r.fill==="none"?Ne:r.fill,this.#r.show(r.id?{edit:me(new Set([r.id]))}:{}),this.#e.focus({preventScroll:!0}),this.#e.select()}finish(){
let r=this.#s;if(!r)return;this.#s=void 0;let t=this.#r,o=ke(this.#e.value).trimEnd(),p=new Set(r.id?[r.id]:[]);o===r.text?t.show({}):o?t.drawing.shapes.some(i=>p.
has(i.id))?t.apply(F(p,i=>({...i,text:o}))):t.add([{...r,origin:void 0,text:o}]):t.apply(me(p))}render(){if(this.#e.hidden=!this.#s,!this.#s)return;let{x:r,y:t,
width:o,height:p}=this.#t.boxToStage(Ve({...this.#s,text:this.#e.value})),i=this.#s.fontSize*this.#t.scale;Ur(this.#e,{left:r,top:t,width:o+i,height:p,"font-siz\
e":i})}};var Ii=.04,Li=16,Mi=.25,Jr=class{#e;#r;#t=[P.width,P.height];#s=P;#o=N(P);#i=1;constructor(r,t){this.#e=r,this.#r=t,new ResizeObserver(()=>{r.clientWidth&&r.clientHeight&&
(this.#t=[r.clientWidth,r.clientHeight]),t()}).observe(r)}get scale(){return this.#i*(1-2*Ii)*Math.min(this.#t[0]/this.#s.width,this.#t[1]/this.#s.height)}get centre(){
return this.#o}toStage([r,t]){let[o,p]=this.#o;return[(r-o)*this.scale+this.#t[0]/2,(t-p)*this.scale+this.#t[1]/2]}boxToStage(r){let[t,o]=this.toStage([r.x,r.y]);
return{x:t,y:o,width:r.width*this.scale,height:r.height*this.scale}}fromClient([r,t]){let{left:o,top:p}=this.#e.getBoundingClientRect(),[i,s]=this.toStage([0,0]);
return[(r-o-i)/this.scale,(t-p-s)/this.scale]}zoomBy(r,t=this.#o){let o=this.#i;this.#i=we(o*r,Mi,Li);let p=o/this.#i;this.#n(t[0]+(this.#o[0]-t[0])*p,t[1]+(this.#o[1]-
t[1])*p)}panBy(r,t){this.#n(this.#o[0]+r/this.scale,this.#o[1]+t/this.scale)}fit(r=this.#s){this.#s=r,this.#i=1,this.#n(...N(r))}#n(r,t){let o=this.#s;this.#o=[
we(r,o.x,o.x+o.width),we(t,o.y,o.y+o.height)],this.#r()}};function _o(e,r){let{lineage:t}=e.artwork;e.onChange(()=>{t!==e.artwork.lineage&&({lineage:t}=e.artwork,a(),p.fit(e.page))});let o=new Gr(e),p=new Jr(w("stage"),
()=>o.changed()),i=new Wr,s=new Kr(o,p),n=go(o),a=Po(o,p,i,s),y=new Hr(o,r);fo(o,p,s,y,a);let l=[...document.querySelectorAll("[data-command], [data-mode]")];function c(){
let{selected:m,mode:f}=o,v={undo:e.canUndo,redo:e.canRedo,...y.enabled};for(let u of l){let{command:d="",mode:h}=u.dataset;h?u.setAttribute("aria-pressed",String(
h===f)):u.disabled=u.closest("#arrange")?m.length===0:v[d]===!1}w("app").inert=!e.key,w("stage").dataset.tool=f,xe("zoom",`${Math.round(p.scale*100)}%`),xe("sta\
tus",zi(o)),xe("notice",y.failure||Ui(o)),xe("file-name",e.artwork.file?.name??""),xe("file-state",y.state),w("file-name").title=e.artwork.file?.path??"",xe("hi\
nt",Bi(o))}return o.onChange(()=>{i.render(o,p),s.render(),n(),c()}),r.onLending(()=>o.changed()),{settle(){s.finish(),a(),o.select([])},open:m=>y.open(m),showWorkspace:m=>xe(
"workspace",m)}}function xe(e,r){w(e).textContent!==r&&(w(e).textContent=r)}function zi({selected:e,drawing:{shapes:r}}){let t=`${r.length} ${r.length===1?"shap\
e":"shapes"}`;return e.length>1?`${e.length} of ${t} selected`:e[0]?`Selected: ${e[0].shape} ${e[0].id}`:t}function Ui({drawing:e,isFull:r}){return e.problem?`${e.
problem} Download the drawing to keep it.`:r?`The drawing is full: it holds at most ${$} shapes.`:""}function Bi({drawing:e,mode:r}){return e.key?e.shapes.length===
0&&!e.artwork.sheet&&r==="select"?"Pick a tool and drag, or ask an agent to draw.":"":"Waiting for the panel to name its workspace\u2026"}var re=new Sr,Yr=fs({app:"sketch",title:"Sketch",instructions:oo}),Xr=_o(re,Yr.files);io(Yr,re);Yr.files.onOpen(e=>(Xr.settle(),e.by==="person"?Xr.open(e):(Er(re,
e),no(re))));function Ao(e){let r=new Or(e?.id);r.key!==re.key&&(Xr.settle(),re.open(r)),Xr.showWorkspace(e?.name??"")}window.parent===window?Ao():Yr.onHello(e=>Ao(
e.workspace));window.addEventListener("storage",({key:e})=>{re.key&&(e===null||e===re.key)&&re.refresh()});})();
