"use strict";(()=>{function b(e,{instancePath:r="",parentData:t,parentDataProperty:n,rootData:p=e}={}){let i=null,s=0;return e&&typeof e=="object"&&!Array.isArray(e)?(b.errors=i,s===
0):(b.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}function Q(e,{instancePath:r="",parentData:t,parentDataProperty:n,rootData:p=e}={}){return Q.errors=null,!0}function ye(e,{instancePath:r="",parentData:t,parentDataProperty:n,rootData:p=e}={}){let i=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){if(e.name!==
void 0&&typeof e.name!="string")return ye.errors=[{instancePath:r+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1}else return ye.
errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return ye.errors=i,s===0}function I(e,{instancePath:r="",parentData:t,parentDataProperty:n,rootData:p=e}={}){let i=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
type===void 0&&(a="type"))return I.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.type!==void 0){let y=s;
if(typeof e.type!="string")return I.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;var o=y===s}else
var o=!0;if(o){if(e.name!==void 0){let c=s;if(typeof e.name!="string")return I.errors=[{instancePath:r+"/name",schemaPath:"#/properties/name/type",keyword:"type",
params:{type:"string"}}],!1;var o=c===s}else var o=!0;if(o)if(e.uri!==void 0){let c=s;if(typeof e.uri!="string")return I.errors=[{instancePath:r+"/uri",schemaPath:"\
#/properties/uri/type",keyword:"type",params:{type:"string"}}],!1;var o=c===s}else var o=!0}}else return I.errors=[{instancePath:r,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return I.errors=i,s===0}var Ur=X;function X(e,{instancePath:r="",parentData:t,parentDataProperty:n,rootData:p=e}={}){let i=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let y;if(e.
origins===void 0&&(y="origins")||e.files===void 0&&(y="files"))return X.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:y}}],
!1;if(e.origins!==void 0){let c=e.origins,m=s;if(s===m)if(Array.isArray(c)){var o=!0;let f=c.length;for(let v=0;v<f;v++){let u=s;if(typeof c[v]!="string")return X.
errors=[{instancePath:r+"/origins/"+v,schemaPath:"#/properties/origins/items/type",keyword:"type",params:{type:"string"}}],!1;var o=u===s;if(!o)break}}else return X.
errors=[{instancePath:r+"/origins",schemaPath:"#/properties/origins/type",keyword:"type",params:{type:"array"}}],!1;var a=m===s}else var a=!0;if(a)if(e.files!==
void 0){let c=s;if(typeof e.files!="boolean")return X.errors=[{instancePath:r+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type:"boolean"}}],
!1;var a=c===s}else var a=!0}else return X.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return X.errors=i,s===0}var zr=W;function W(e,{instancePath:r="",parentData:t,parentDataProperty:n,rootData:p=e}={}){let i=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
type===void 0&&(a="type")||e.id===void 0&&(a="id")||e.ok===void 0&&(a="ok"))return W.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{
missingProperty:a}}],!1;if(e.type!==void 0){let y=s;if(e.type!=="craft-embed:files-reply")return W.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type\
/const",keyword:"const",params:{allowedValue:"craft-embed:files-reply"}}],!1;var o=y===s}else var o=!0;if(o){if(e.id!==void 0){let c=s;if(typeof e.id!="string")
return W.errors=[{instancePath:r+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var o=c===s}else var o=!0;if(o){if(e.ok!==void 0){
let m=s;if(typeof e.ok!="boolean")return W.errors=[{instancePath:r+"/ok",schemaPath:"#/properties/ok/type",keyword:"type",params:{type:"boolean"}}],!1;var o=m===
s}else var o=!0;if(o){if(e.value!==void 0){let l=s;Q(e.value,{instancePath:r+"/value",parentData:e,parentDataProperty:"value",rootData:p})||(i=i===null?Q.errors:
i.concat(Q.errors),s=i.length);var o=l===s}else var o=!0;if(o)if(e.error!==void 0){let l=s;if(typeof e.error!="string")return W.errors=[{instancePath:r+"/error",
schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],!1;var o=l===s}else var o=!0}}}}else return W.errors=[{instancePath:r,schemaPath:"#\
/type",keyword:"type",params:{type:"object"}}],!1;return W.errors=i,s===0}var Wr=B;function H(e,{instancePath:r="",parentData:t,parentDataProperty:n,rootData:p=e}={}){let i=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
id===void 0&&(a="id")||e.name===void 0&&(a="name"))return H.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.
id!==void 0){let y=s;if(typeof e.id!="string")return H.errors=[{instancePath:r+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;
var o=y===s}else var o=!0;if(o)if(e.name!==void 0){let y=s;if(typeof e.name!="string")return H.errors=[{instancePath:r+"/name",schemaPath:"#/properties/name/typ\
e",keyword:"type",params:{type:"string"}}],!1;var o=y===s}else var o=!0}else return H.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"o\
bject"}}],!1;return H.errors=i,s===0}function V(e,{instancePath:r="",parentData:t,parentDataProperty:n,rootData:p=e}={}){let i=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
tab===void 0&&(a="tab")||e.mcp===void 0&&(a="mcp")||e.expires===void 0&&(a="expires"))return V.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",
params:{missingProperty:a}}],!1;if(e.tab!==void 0){let y=s;if(typeof e.tab!="string")return V.errors=[{instancePath:r+"/tab",schemaPath:"#/properties/tab/type",
keyword:"type",params:{type:"string"}}],!1;var o=y===s}else var o=!0;if(o){if(e.mcp!==void 0){let c=s;if(typeof e.mcp!="string")return V.errors=[{instancePath:r+
"/mcp",schemaPath:"#/properties/mcp/type",keyword:"type",params:{type:"string"}}],!1;var o=c===s}else var o=!0;if(o)if(e.expires!==void 0){let c=e.expires,m=s;if(!(typeof c==
"number"&&isFinite(c)))return V.errors=[{instancePath:r+"/expires",schemaPath:"#/properties/expires/type",keyword:"type",params:{type:"number"}}],!1;var o=m===s}else
var o=!0}}else return V.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return V.errors=i,s===0}function M(e,{instancePath:r="",parentData:t,parentDataProperty:n,rootData:p=e}={}){let i=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
label===void 0&&(a="label")||e.name===void 0&&(a="name")||e.readOnly===void 0&&(a="readOnly"))return M.errors=[{instancePath:r,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:a}}],!1;if(e.label!==void 0){let y=s;if(typeof e.label!="string")return M.errors=[{instancePath:r+"/label",schemaPath:"#/prope\
rties/label/type",keyword:"type",params:{type:"string"}}],!1;var o=y===s}else var o=!0;if(o){if(e.name!==void 0){let c=s;if(typeof e.name!="string")return M.errors=
[{instancePath:r+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var o=c===s}else var o=!0;if(o)if(e.readOnly!==void 0){let c=s;
if(typeof e.readOnly!="boolean")return M.errors=[{instancePath:r+"/readOnly",schemaPath:"#/properties/readOnly/type",keyword:"type",params:{type:"boolean"}}],!1;
var o=c===s}else var o=!0}}else return M.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return M.errors=i,s===0}function B(e,{
instancePath:r="",parentData:t,parentDataProperty:n,rootData:p=e}={}){let i=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let c;if(e.type===void 0&&
(c="type"))return B.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:c}}],!1;if(e.type!==void 0){let m=s;if(e.type!=="\
craft-embed:hello")return B.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:hello"}}],!1;
var o=m===s}else var o=!0;if(o){if(e.direct!==void 0){let l=s;if(typeof e.direct!="boolean")return B.errors=[{instancePath:r+"/direct",schemaPath:"#/properties/\
direct/type",keyword:"type",params:{type:"boolean"}}],!1;var o=l===s}else var o=!0;if(o){if(e.workspace!==void 0){let f=s;H(e.workspace,{instancePath:r+"/worksp\
ace",parentData:e,parentDataProperty:"workspace",rootData:p})||(i=i===null?H.errors:i.concat(H.errors),s=i.length);var o=f===s}else var o=!0;if(o){if(e.session!==
void 0){let v=e.session,u=s,d=s,g=!1,_=null,h=s;V(v,{instancePath:r+"/session",parentData:e,parentDataProperty:"session",rootData:p})||(i=i===null?V.errors:i.concat(
V.errors),s=i.length);var a=h===s;a&&(g=!0,_=0);let A=s;if(v!==null){let k={instancePath:r+"/session",schemaPath:"#/properties/session/oneOf/1/type",keyword:"ty\
pe",params:{type:"null"}};i===null?i=[k]:i.push(k),s++}var a=A===s;if(a&&g?(g=!1,_=[_,1]):a&&(g=!0,_=1),g)s=d,i!==null&&(d?i.length=d:i=null);else{let k={instancePath:r+
"/session",schemaPath:"#/properties/session/oneOf",keyword:"oneOf",params:{passingSchemas:_}};return i===null?i=[k]:i.push(k),s++,B.errors=i,!1}var o=u===s}else
var o=!0;if(o)if(e.files!==void 0){let v=e.files,u=s,d=s,g=!1,_=null,h=s;M(v,{instancePath:r+"/files",parentData:e,parentDataProperty:"files",rootData:p})||(i=i===
null?M.errors:i.concat(M.errors),s=i.length);var y=h===s;y&&(g=!0,_=0);let A=s;if(v!==null){let k={instancePath:r+"/files",schemaPath:"#/properties/files/oneOf/\
1/type",keyword:"type",params:{type:"null"}};i===null?i=[k]:i.push(k),s++}var y=A===s;if(y&&g?(g=!1,_=[_,1]):y&&(g=!0,_=1),g)s=d,i!==null&&(d?i.length=d:i=null);else{
let k={instancePath:r+"/files",schemaPath:"#/properties/files/oneOf",keyword:"oneOf",params:{passingSchemas:_}};return i===null?i=[k]:i.push(k),s++,B.errors=i,!1}
var o=u===s}else var o=!0}}}}else return B.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return B.errors=i,s===0}var Br=ke;function be(e,{instancePath:r="",parentData:t,parentDataProperty:n,rootData:p=e}={}){let i=null,s=0;return e&&typeof e=="object"&&!Array.isArray(e)?(be.errors=i,
s===0):(be.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}function ke(e,{instancePath:r="",parentData:t,parentDataProperty:n,
rootData:p=e}={}){let i=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.type===void 0&&(a="type")||e.message===void 0&&(a="message"))return ke.
errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.type!==void 0){let y=s;if(e.type!=="craft-embed:mcp")return ke.
errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:mcp"}}],!1;var o=y===s}else var o=!0;if(o)
if(e.message!==void 0){let y=s;be(e.message,{instancePath:r+"/message",parentData:e,parentDataProperty:"message",rootData:p})||(i=i===null?be.errors:i.concat(be.
errors),s=i.length);var o=y===s}else var o=!0}else return ke.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return ke.errors=
i,s===0}var Hr=ae;function L(e,{instancePath:r="",parentData:t,parentDataProperty:n,rootData:p=e}={}){let i=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
name===void 0&&(a="name")||e.bytes===void 0&&(a="bytes"))return L.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],
!1;if(e.name!==void 0){let y=s;if(typeof e.name!="string")return L.errors=[{instancePath:r+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"\
string"}}],!1;var o=y===s}else var o=!0;if(o){if(e.bytes!==void 0){let c=s;Q(e.bytes,{instancePath:r+"/bytes",parentData:e,parentDataProperty:"bytes",rootData:p})||
(i=i===null?Q.errors:i.concat(Q.errors),s=i.length);var o=c===s}else var o=!0;if(o){if(e.path!==void 0){let m=s;if(typeof e.path!="string")return L.errors=[{instancePath:r+
"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type:"string"}}],!1;var o=m===s}else var o=!0;if(o)if(e.type!==void 0){let m=s;if(typeof e.type!=
"string")return L.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;var o=m===s}else var o=!0}}}else
return L.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return L.errors=i,s===0}function ae(e,{instancePath:r="",parentData:t,
parentDataProperty:n,rootData:p=e}={}){let i=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let y;if(e.type===void 0&&(y="type")||e.files===void 0&&
(y="files"))return ae.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:y}}],!1;if(e.type!==void 0){let c=s;if(e.type!==
"craft-embed:open-files")return ae.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:open-f\
iles"}}],!1;var a=c===s}else var a=!0;if(a)if(e.files!==void 0){let c=e.files,m=s;if(s===m)if(Array.isArray(c)){var o=!0;let f=c.length;for(let v=0;v<f;v++){let u=s;
L(c[v],{instancePath:r+"/files/"+v,parentData:c,parentDataProperty:v,rootData:p})||(i=i===null?L.errors:i.concat(L.errors),s=i.length);var o=u===s;if(!o)break}}else
return ae.errors=[{instancePath:r+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type:"array"}}],!1;var a=m===s}else var a=!0}else return ae.
errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return ae.errors=i,s===0}var Gr=j,kr={type:"object",required:["type","app","title","state","mcp","expires"],properties:{type:{type:"string",enum:["craft-embed:session","craft-hub:sessio\
n"]},app:{type:"string"},title:{type:"string"},state:{$ref:"#/$defs/PageState"},mcp:{type:["string","null"]},expires:{type:["number","null"]},direct:{type:"bool\
ean"},files:{type:"boolean"},error:{type:"string",minLength:1}}};var vs={type:"string",enum:["off","connecting","on","replaced","expired","unsupported"]};function ce(e,{instancePath:r="",parentData:t,parentDataProperty:n,rootData:p=e}={}){
let i=null,s=0;return typeof e!="string"?(ce.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):e==="off"||e==="connecting"||
e==="on"||e==="replaced"||e==="expired"||e==="unsupported"?(ce.errors=i,s===0):(ce.errors=[{instancePath:r,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:vs.
enum}}],!1)}function Pe(e,{instancePath:r="",parentData:t,parentDataProperty:n,rootData:p=e}={}){let i=null,s=0,o=s,a=!1,y=s;ce(e,{instancePath:r,parentData:t,parentDataProperty:n,
rootData:p})||(i=i===null?ce.errors:i.concat(ce.errors),s=i.length);var c=y===s;if(a=a||c,!a){let m=s;if(typeof e!="string"){let f={instancePath:r,schemaPath:"#\
/anyOf/1/type",keyword:"type",params:{type:"string"}};i===null?i=[f]:i.push(f),s++}var c=m===s;a=a||c}if(a)s=o,i!==null&&(o?i.length=o:i=null);else{let m={instancePath:r,
schemaPath:"#/anyOf",keyword:"anyOf",params:{}};return i===null?i=[m]:i.push(m),s++,Pe.errors=i,!1}return Pe.errors=i,s===0}function j(e,{instancePath:r="",parentData:t,
parentDataProperty:n,rootData:p=e}={}){let i=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.type===void 0&&(a="type")||e.app===void 0&&
(a="app")||e.title===void 0&&(a="title")||e.state===void 0&&(a="state")||e.mcp===void 0&&(a="mcp")||e.expires===void 0&&(a="expires"))return j.errors=[{instancePath:r,
schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.type!==void 0){let y=e.type,c=s;if(typeof y!="string")return j.errors=[{instancePath:r+
"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;if(!(y==="craft-embed:session"||y==="craft-hub:session"))return j.errors=
[{instancePath:r+"/type",schemaPath:"#/properties/type/enum",keyword:"enum",params:{allowedValues:kr.properties.type.enum}}],!1;var o=c===s}else var o=!0;if(o){
if(e.app!==void 0){let c=s;if(typeof e.app!="string")return j.errors=[{instancePath:r+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"str\
ing"}}],!1;var o=c===s}else var o=!0;if(o){if(e.title!==void 0){let m=s;if(typeof e.title!="string")return j.errors=[{instancePath:r+"/title",schemaPath:"#/prop\
erties/title/type",keyword:"type",params:{type:"string"}}],!1;var o=m===s}else var o=!0;if(o){if(e.state!==void 0){let l=s;Pe(e.state,{instancePath:r+"/state",parentData:e,
parentDataProperty:"state",rootData:p})||(i=i===null?Pe.errors:i.concat(Pe.errors),s=i.length);var o=l===s}else var o=!0;if(o){if(e.mcp!==void 0){let f=e.mcp,v=s;
if(typeof f!="string"&&f!==null)return j.errors=[{instancePath:r+"/mcp",schemaPath:"#/properties/mcp/type",keyword:"type",params:{type:kr.properties.mcp.type}}],
!1;var o=v===s}else var o=!0;if(o){if(e.expires!==void 0){let v=e.expires,u=s;if(!(typeof v=="number"&&isFinite(v))&&v!==null)return j.errors=[{instancePath:r+"\
/expires",schemaPath:"#/properties/expires/type",keyword:"type",params:{type:kr.properties.expires.type}}],!1;var o=u===s}else var o=!0;if(o){if(e.direct!==void 0){
let u=s;if(typeof e.direct!="boolean")return j.errors=[{instancePath:r+"/direct",schemaPath:"#/properties/direct/type",keyword:"type",params:{type:"boolean"}}],
!1;var o=u===s}else var o=!0;if(o){if(e.files!==void 0){let d=s;if(typeof e.files!="boolean")return j.errors=[{instancePath:r+"/files",schemaPath:"#/properties/\
files/type",keyword:"type",params:{type:"boolean"}}],!1;var o=d===s}else var o=!0;if(o)if(e.error!==void 0){let d=e.error,g=s;if(s===g)if(typeof d=="string"){if(d.
length<1)return j.errors=[{instancePath:r+"/error",schemaPath:"#/properties/error/minLength",keyword:"minLength",params:{limit:1}}],!1}else return j.errors=[{instancePath:r+
"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],!1;var o=g===s}else var o=!0}}}}}}}}else return j.errors=[{instancePath:r,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return j.errors=i,s===0}var Jr=le;var us={type:"string",enum:["2.0"]};function fe(e,{instancePath:r="",parentData:t,parentDataProperty:n,rootData:p=e}={}){let i=null,s=0;return typeof e!="string"?
(fe.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):e!=="2.0"?(fe.errors=[{instancePath:r,schemaPath:"#/enum",keyword:"e\
num",params:{allowedValues:us.enum}}],!1):(fe.errors=i,s===0)}var Yr={type:["string","number"]};function F(e,{instancePath:r="",parentData:t,parentDataProperty:n,
rootData:p=e}={}){let i=null,s=0;return typeof e!="string"&&!(typeof e=="number"&&isFinite(e))?(F.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{
type:Yr.type}}],!1):(F.errors=i,s===0)}function le(e,{instancePath:r="",parentData:t,parentDataProperty:n,rootData:p=e}={}){let i=null,s=0;if(s===0)if(e&&typeof e==
"object"&&!Array.isArray(e)){let y;if(e.jsonrpc===void 0&&(y="jsonrpc"))return le.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:y}}],
!1;if(e.jsonrpc!==void 0){let c=s;fe(e.jsonrpc,{instancePath:r+"/jsonrpc",parentData:e,parentDataProperty:"jsonrpc",rootData:p})||(i=i===null?fe.errors:i.concat(
fe.errors),s=i.length);var o=c===s}else var o=!0;if(o){if(e.id!==void 0){let m=e.id,l=s,f=s,v=!1,u=null,d=s;F(m,{instancePath:r+"/id",parentData:e,parentDataProperty:"\
id",rootData:p})||(i=i===null?F.errors:i.concat(F.errors),s=i.length);var a=d===s;a&&(v=!0,u=0);let g=s;if(m!==null){let h={instancePath:r+"/id",schemaPath:"#/p\
roperties/id/oneOf/1/type",keyword:"type",params:{type:"null"}};i===null?i=[h]:i.push(h),s++}var a=g===s;if(a&&v?(v=!1,u=[u,1]):a&&(v=!0,u=1),v)s=f,i!==null&&(f?
i.length=f:i=null);else{let h={instancePath:r+"/id",schemaPath:"#/properties/id/oneOf",keyword:"oneOf",params:{passingSchemas:u}};return i===null?i=[h]:i.push(h),
s++,le.errors=i,!1}var o=l===s}else var o=!0;if(o){if(e.method!==void 0){let l=s;if(typeof e.method!="string")return le.errors=[{instancePath:r+"/method",schemaPath:"\
#/properties/method/type",keyword:"type",params:{type:"string"}}],!1;var o=l===s}else var o=!0;if(o){if(e.params!==void 0){let f=s;b(e.params,{instancePath:r+"/\
params",parentData:e,parentDataProperty:"params",rootData:p})||(i=i===null?b.errors:i.concat(b.errors),s=i.length);var o=f===s}else var o=!0;if(o){if(e.result!==
void 0){let v=s;b(e.result,{instancePath:r+"/result",parentData:e,parentDataProperty:"result",rootData:p})||(i=i===null?b.errors:i.concat(b.errors),s=i.length);
var o=v===s}else var o=!0;if(o)if(e.error!==void 0){let v=s;b(e.error,{instancePath:r+"/error",parentData:e,parentDataProperty:"error",rootData:p})||(i=i===null?
b.errors:i.concat(b.errors),s=i.length);var o=v===s}else var o=!0}}}}}else return le.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"ob\
ject"}}],!1;return le.errors=i,s===0}function G(e,{instancePath:r="",parentData:t,parentDataProperty:n,rootData:p=e}={}){let i=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){if(e.toolsListChanged!==
void 0){let a=s;if(typeof e.toolsListChanged!="boolean")return G.errors=[{instancePath:r+"/toolsListChanged",schemaPath:"#/properties/toolsListChanged/type",keyword:"\
type",params:{type:"boolean"}}],!1;var o=a===s}else var o=!0;if(o){if(e.promptsListChanged!==void 0){let y=s;if(typeof e.promptsListChanged!="boolean")return G.
errors=[{instancePath:r+"/promptsListChanged",schemaPath:"#/properties/promptsListChanged/type",keyword:"type",params:{type:"boolean"}}],!1;var o=y===s}else var o=!0;
if(o)if(e.resourcesListChanged!==void 0){let y=s;if(typeof e.resourcesListChanged!="boolean")return G.errors=[{instancePath:r+"/resourcesListChanged",schemaPath:"\
#/properties/resourcesListChanged/type",keyword:"type",params:{type:"boolean"}}],!1;var o=y===s}else var o=!0}}else return G.errors=[{instancePath:r,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return G.errors=i,s===0}var Kr=br;function br(e,{instancePath:r="",parentData:t,parentDataProperty:n,rootData:p=e}={}){let i=null,s=0;return typeof e!="string"&&!(typeof e=="number"&&isFinite(
e))?(br.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:Yr.type}}],!1):(br.errors=i,s===0)}var Xr=Ie;function Ie(e,{instancePath:r="",parentData:t,parentDataProperty:n,rootData:p=e}={}){let i=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){if(e.progressToken!==
void 0){let a=s;F(e.progressToken,{instancePath:r+"/progressToken",parentData:e,parentDataProperty:"progressToken",rootData:p})||(i=i===null?F.errors:i.concat(F.
errors),s=i.length);var o=a===s}else var o=!0;if(o){if(e["io.modelcontextprotocol/protocolVersion"]!==void 0){let y=s;if(typeof e["io.modelcontextprotocol/proto\
colVersion"]!="string")return Ie.errors=[{instancePath:r+"/io.modelcontextprotocol~1protocolVersion",schemaPath:"#/properties/io.modelcontextprotocol~1protocolV\
ersion/type",keyword:"type",params:{type:"string"}}],!1;var o=y===s}else var o=!0;if(o)if(e["io.modelcontextprotocol/clientCapabilities"]!==void 0){let y=s;b(e["\
io.modelcontextprotocol/clientCapabilities"],{instancePath:r+"/io.modelcontextprotocol~1clientCapabilities",parentData:e,parentDataProperty:"io.modelcontextprot\
ocol/clientCapabilities",rootData:p})||(i=i===null?b.errors:i.concat(b.errors),s=i.length);var o=y===s}else var o=!0}}else return Ie.errors=[{instancePath:r,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return Ie.errors=i,s===0}var Pr=Z;function Z(e,{instancePath:r="",parentData:t,parentDataProperty:n,rootData:p=e}={}){let i=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){if(e._meta!==
void 0){let a=s;b(e._meta,{instancePath:r+"/_meta",parentData:e,parentDataProperty:"_meta",rootData:p})||(i=i===null?b.errors:i.concat(b.errors),s=i.length);var o=a===
s}else var o=!0;if(o){if(e.name!==void 0){let y=s;if(typeof e.name!="string")return Z.errors=[{instancePath:r+"/name",schemaPath:"#/properties/name/type",keyword:"\
type",params:{type:"string"}}],!1;var o=y===s}else var o=!0;if(o){if(e.arguments!==void 0){let c=s;b(e.arguments,{instancePath:r+"/arguments",parentData:e,parentDataProperty:"\
arguments",rootData:p})||(i=i===null?b.errors:i.concat(b.errors),s=i.length);var o=c===s}else var o=!0;if(o){if(e.uri!==void 0){let m=s;if(typeof e.uri!="string")
return Z.errors=[{instancePath:r+"/uri",schemaPath:"#/properties/uri/type",keyword:"type",params:{type:"string"}}],!1;var o=m===s}else var o=!0;if(o){if(e.ref!==
void 0){let l=s;I(e.ref,{instancePath:r+"/ref",parentData:e,parentDataProperty:"ref",rootData:p})||(i=i===null?I.errors:i.concat(I.errors),s=i.length);var o=l===
s}else var o=!0;if(o){if(e.argument!==void 0){let f=s;b(e.argument,{instancePath:r+"/argument",parentData:e,parentDataProperty:"argument",rootData:p})||(i=i===null?
b.errors:i.concat(b.errors),s=i.length);var o=f===s}else var o=!0;if(o){if(e.context!==void 0){let v=s;b(e.context,{instancePath:r+"/context",parentData:e,parentDataProperty:"\
context",rootData:p})||(i=i===null?b.errors:i.concat(b.errors),s=i.length);var o=v===s}else var o=!0;if(o){if(e.protocolVersion!==void 0){let u=s;if(typeof e.protocolVersion!=
"string")return Z.errors=[{instancePath:r+"/protocolVersion",schemaPath:"#/properties/protocolVersion/type",keyword:"type",params:{type:"string"}}],!1;var o=u===
s}else var o=!0;if(o){if(e.clientInfo!==void 0){let d=s;ye(e.clientInfo,{instancePath:r+"/clientInfo",parentData:e,parentDataProperty:"clientInfo",rootData:p})||
(i=i===null?ye.errors:i.concat(ye.errors),s=i.length);var o=d===s}else var o=!0;if(o){if(e.notifications!==void 0){let g=s;G(e.notifications,{instancePath:r+"/n\
otifications",parentData:e,parentDataProperty:"notifications",rootData:p})||(i=i===null?G.errors:i.concat(G.errors),s=i.length);var o=g===s}else var o=!0;if(o){
if(e.requestId!==void 0){let _=s;F(e.requestId,{instancePath:r+"/requestId",parentData:e,parentDataProperty:"requestId",rootData:p})||(i=i===null?F.errors:i.concat(
F.errors),s=i.length);var o=_===s}else var o=!0;if(o)if(e.cursor!==void 0){let _=s;if(typeof e.cursor!="string")return Z.errors=[{instancePath:r+"/cursor",schemaPath:"\
#/properties/cursor/type",keyword:"type",params:{type:"string"}}],!1;var o=_===s}else var o=!0}}}}}}}}}}}else return Z.errors=[{instancePath:r,schemaPath:"#/typ\
e",keyword:"type",params:{type:"object"}}],!1;return Z.errors=i,s===0}var ds={type:"string",enum:["put","list","read"]};function me(e,{instancePath:r="",parentData:t,parentDataProperty:n,rootData:p=e}={}){let i=null,s=0;return typeof e!=
"string"?(me.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):e==="put"||e==="list"||e==="read"?(me.errors=i,s===0):(me.errors=
[{instancePath:r,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:ds.enum}}],!1)}var Zr=q;function q(e,{instancePath:r="",parentData:t,parentDataProperty:n,rootData:p=e}={}){let i=null,s=0;if(s===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
op===void 0&&(a="op"))return q.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.op!==void 0){let y=s;me(e.
op,{instancePath:r+"/op",parentData:e,parentDataProperty:"op",rootData:p})||(i=i===null?me.errors:i.concat(me.errors),s=i.length);var o=y===s}else var o=!0;if(o){
if(e.upload!==void 0){let c=s;if(typeof e.upload!="string")return q.errors=[{instancePath:r+"/upload",schemaPath:"#/properties/upload/type",keyword:"type",params:{
type:"string"}}],!1;var o=c===s}else var o=!0;if(o){if(e.name!==void 0){let m=s;if(typeof e.name!="string")return q.errors=[{instancePath:r+"/name",schemaPath:"\
#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var o=m===s}else var o=!0;if(o){if(e.data!==void 0){let l=s;if(typeof e.data!="string")return q.
errors=[{instancePath:r+"/data",schemaPath:"#/properties/data/type",keyword:"type",params:{type:"string"}}],!1;var o=l===s}else var o=!0;if(o){if(e.done!==void 0){
let f=s;if(typeof e.done!="boolean")return q.errors=[{instancePath:r+"/done",schemaPath:"#/properties/done/type",keyword:"type",params:{type:"boolean"}}],!1;var o=f===
s}else var o=!0;if(o){if(e.path!==void 0){let v=s;if(typeof e.path!="string")return q.errors=[{instancePath:r+"/path",schemaPath:"#/properties/path/type",keyword:"\
type",params:{type:"string"}}],!1;var o=v===s}else var o=!0;if(o){if(e.offset!==void 0){let u=e.offset,d=s;if(!(typeof u=="number"&&!(u%1)&&!isNaN(u)&&isFinite(
u)))return q.errors=[{instancePath:r+"/offset",schemaPath:"#/properties/offset/type",keyword:"type",params:{type:"integer"}}],!1;if(s===d&&typeof u=="number"&&isFinite(
u)&&(u<0||isNaN(u)))return q.errors=[{instancePath:r+"/offset",schemaPath:"#/properties/offset/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;
var o=d===s}else var o=!0;if(o)if(e.length!==void 0){let u=e.length,d=s;if(!(typeof u=="number"&&!(u%1)&&!isNaN(u)&&isFinite(u)))return q.errors=[{instancePath:r+
"/length",schemaPath:"#/properties/length/type",keyword:"type",params:{type:"integer"}}],!1;if(s===d&&typeof u=="number"&&isFinite(u)&&(u<0||isNaN(u)))return q.
errors=[{instancePath:r+"/length",schemaPath:"#/properties/length/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var o=d===s}else var o=!0}}}}}}}else
return q.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return q.errors=i,s===0}var hs=/^[a-z][a-z0-9+.-]*:\/\/(?:[a-z0-9*._-]+|\[[0-9a-f:.]+\])(?::\d{1,5})?$/i;function _r(e){let r=e.map(t=>{let n=t.trim().replace(/\/$/,"");if(!hs.test(n))
throw new TypeError(`craft-embed: ${JSON.stringify(t)} is not an origin pattern. Write scheme://host[:port], with * in the host only.`);return new RegExp(`^${n.
replace(/[.+[\]]/g,"\\$&").replaceAll("*","[a-z0-9.-]+")}$`,"i")});return t=>r.some(n=>n.test(t))}var gs="_embed/config.json",ws=1e4;function et(e){let r=_r(e);return async t=>r(t)}function rt(e=gs){let r=Qr(e);return async t=>(await r)(t)?!0:(r=Qr(e),(await r)(
t))}async function Qr(e){try{let r=await fetch(e,{cache:"no-store",signal:AbortSignal.timeout(ws)});if(!r.ok)throw new Error(`the server answered ${r.status}`);
let t=await r.json();if(!Ur(t))throw new Error("it needs `origins`, a list of strings, and `files`, a boolean");return _r(t.origins)}catch(r){return console.error(
`craft-embed: no parent is allowed, because ${e} cannot be used. ${String(r)}`),()=>!1}}function ks(e){return Array.from(e,r=>r.toString(16).padStart(2,"0")).join("")}function tt(){return ks(crypto.getRandomValues(new Uint8Array(16)))}function st(e){return e instanceof Error?e.message:String(e)}function ot(e){if(e.toBase64)return e.toBase64();let r="";for(let t=0;t<e.length;t+=8192)r+=Reflect.apply(String.fromCharCode,void 0,e.subarray(t,t+8192));return btoa(
r)}function it(e){if(Uint8Array.fromBase64)return Uint8Array.fromBase64(e);let r=atob(e),t=new Uint8Array(r.length);for(let n=0;n<t.length;n++)t[n]=r.charCodeAt(
n);return t}var bs=32,nt=1<<30,Ps=4<<20,_s=16<<20,Ve=class{#e=new Map;#r;#t=0;constructor(r){this.#r=r}keep(r,t){let n=pt(r);if(!n)throw new TypeError("craft-embed: a kept \
file needs a name.");if(t.size>nt)throw new RangeError(`craft-embed: ${n} is over the limit of 1 GiB.`);this.#t=Math.max(Date.now(),this.#t+1),this.#e.delete(n),
this.#e.set(n,{blob:t,saved:new Date(this.#t).toISOString()});let[p,i]=[0,0];for(let[s,{blob:o}]of[...this.#e].toReversed())(++p>bs||(i+=o.size)>nt)&&this.#e.delete(
s)}async list(){let r=await this.#r?.list()??[];return[...Array.from(this.#e,([t,{blob:n,saved:p}])=>({name:t,size:n.size,saved:p,from:"tab"})),...r]}async read(r,t=0,n=Ps){
let p=pt(r),i=this.#e.get(p)?.blob;if(!i){let o=(await this.#r?.list())?.findLast(a=>a.name===p);if(!o)throw new Error(`There is no saved file ${p}`);i=await this.#r.
read(o,t)}let s=await Dr(i.slice(t,t+Math.min(n,_s)));return{name:p,size:i.size,offset:t,data:ot(s)}}};function pt(e){return e.split(/[/\\]/).pop()}async function Dr(e){
return new Uint8Array(await e.arrayBuffer())}var ve=class{#e=new Set;add(r){return this.#e.add(r),()=>{this.#e.delete(r)}}tell(r){for(let t of this.#e)try{t(r)}catch(n){reportError(n)}}};var at=12e4,lt="No workspace files are lent to this page.",Me=class{terms=null;listeners=new ve;#e=new Map;#r;constructor(r){this.#r=r}setTerms(r){if(JSON.stringify(
r)!==JSON.stringify(this.terms)){if(this.terms=r,!r)for(let t of this.#e.values())t({ok:!1,error:lt});this.listeners.tell(r)}}ask(r){return new Promise((t,n)=>{
if(!this.terms)throw new Error(lt);let p=tt();this.#r({type:"craft-embed:files",id:p,...r});let i=`The panel did not answer ${r.op} within ${at/1e3} s.`,s=setTimeout(
()=>this.#e.get(p)?.({ok:!1,error:i}),at);this.#e.set(p,({ok:o,value:a,error:y})=>{clearTimeout(s),this.#e.delete(p),o?t(a):n(new Error(y||`The panel refused ${r.
op}.`))})})}receive(r){this.#e.get(r.id)?.(r)}};var Ds=16<<20,As=512<<20,js=3e5,xs=4,qs=256,Le=class{#e=new Map;#r=[];add(r,t){if(this.#r.includes(r))throw new Error("The upload was dropped before its end. Se\
nd the file again");let n=this.#s(r)??{parts:[],size:0};try{let p=it(t);if(p.length>Ds)throw new Error("A part is over the limit of 16 MiB");if((n.size+=p.length)>
As)throw new Error("The file is over the limit of 512 MiB");n.parts.push(p)}catch(p){throw this.#t(r),p}return n.timer=setTimeout(()=>this.#t(r),js),this.#e.set(
r,n),this.#e.size>xs&&this.#t(this.#e.keys().next().value),n.size}finish(r){let{parts:t,size:n}=this.#s(r),p=new Uint8Array(n),i=0;for(let s of t)p.set(s,i),i+=
s.length;return p}#t(r){this.#s(r),this.#r=[...this.#r,r].slice(-qs)}#s(r){let t=this.#e.get(r);return clearTimeout(t?.timer),this.#e.delete(r),t}};var Ue=class{api;lending;#e;#r;#t=new Le;#s;constructor(r,t,n,p){let i=this.lending=new Me(t);this.#e=r,this.#r=new Ve(p);let s=o=>{this.#s=o,n()};this.api={get lending(){
return i.terms},onLending(o){return o(i.terms),i.listeners.add(o)},list:async(o="")=>await i.ask({op:"list",path:o}),read:async o=>ct(await i.ask({op:"read",path:o})),
write:async(o,a)=>{await i.ask({op:"write",path:o,bytes:await Dr(yt(a))})},mkdir:async o=>{await i.ask({op:"mkdir",path:o})},saveAs:async(o,a="")=>await i.ask({
op:"saveAs",name:o,near:a})||null,onOpen:o=>(s(o),()=>{this.#s===o&&s()}),keep:(o,a)=>this.#r.keep(o,yt(a))}}get takesFiles(){return this.#s!==void 0}async receive(r){
if(zr(r))return this.lending.receive(r);if(Hr(r))for(let t of r.files)try{await this.#s?.({...t,bytes:ct(t.bytes),by:"person"})}catch(n){reportError(n)}}async transfer(r){
try{return{ok:!0,result:await this.#o(r)}}catch(t){return{ok:!1,error:st(t)}}}async#o(r){if(!Zr(r))throw new Error("The request is not a valid put, list or read");
let{op:t,name:n,upload:p,data:i="",done:s,path:o,offset:a,length:y}=r;if(t==="list")return{app:this.#e,files:await this.#r.list()};if(!n)throw new Error(`${t} n\
eeds a name`);if(t==="read")return this.#r.read(n,a,y);if(!p)throw new Error("put needs an upload id");if(!this.#s)throw new Error("This page does not open file\
s");let c=this.#t.add(p,i);if(!s)return{received:c};let m=await this.#s({name:n,bytes:this.#t.finish(p),by:"agent",...o&&{path:o}}),l=typeof m=="object"?JSON.parse(
JSON.stringify(m)):m&&{result:String(m)};return{result:`Opened ${n}.`,...l,name:n,size:c}}};function yt(e){if(typeof e=="string"||e instanceof Blob||e instanceof
ArrayBuffer||ArrayBuffer.isView(e))return new Blob([e]);throw new TypeError("craft-embed: a file's content is a Uint8Array, an ArrayBuffer, a Blob or a string.")}
function ct(e){if(e instanceof Uint8Array)return e;throw new TypeError("craft-embed: the panel sent a file that is not a Uint8Array.")}var Es=/^[\w.-]{1,128}$/,ze=class{#e=new Map;#r;constructor(r){this.#r=r}add(r,t){let{name:n}=r,p=this.#e.has(n)?"the name is taken":$s(r);if(p)throw new DOMException(
`craft-embed: cannot register ${JSON.stringify(n)}: ${p}.`,"InvalidStateError");t?.throwIfAborted();let{title:i,description:s,annotations:o}=r,a=ut({name:n,title:i,
description:s,inputSchema:{type:"object",...r.inputSchema},annotations:o});this.#e.set(n,{tool:r,listing:a}),t?.addEventListener("abort",()=>{this.#e.delete(n),
this.#r()}),this.#r()}find(r){return this.#e.get(r)?.tool}list(){return Array.from(this.#e.values(),r=>r.listing)}};function $s({name:e,description:r,inputSchema:t={},
execute:n}){if(typeof e!="string"||!Es.test(e))return"a name is 1 to 128 letters, digits, _, - or .";if(typeof r!="string"||!r.trim())return"the description is \
empty";if(typeof n!="function")return"execute is not a function";if(typeof t!="object"||t&&"type"in t&&t.type!=="object")return"inputSchema must describe an obj\
ect"}async function vt(e,r,t){let n;try{n=await e.execute(r,t)}catch(p){return ft(mt(p))}try{return Ss(n)}catch(p){return ft(`${e.name} ran, but its result cann\
ot be sent as JSON: ${mt(p)}`)}}function Ss(e){if(e===void 0)return{content:[]};if(typeof e=="object"&&e&&"content"in e&&Array.isArray(e.content))return ut(e);let r=typeof e==
"string"?e:JSON.stringify(e);if(r===void 0)throw new TypeError(`it is a ${typeof e}`);return{content:[{type:"text",text:r}]}}function ft(e){return{content:[{type:"\
text",text:e}],isError:!0}}function mt(e){let r=typeof e=="object"&&e&&"message"in e?e.message:e;return typeof r=="string"&&r||"The tool failed without a messag\
e."}function ut(e){return JSON.parse(JSON.stringify(e))}var ht="2025-11-25",Fs=["2025-03-26","2025-06-18",ht],dt=-32600,Ts=-32601,Ar=-32602,We=class{tools=new ze(()=>this.#v());#e=new Map;#r=new Map;#t;#s;#o;#i=0;#p=!1;#a=!1;constructor(r,t,n={}){
this.#o=new Map(Object.entries(n)),this.#t=r,this.#s=t}receive(r){if(!Jr(r)){"id"in r&&Kr(r.id)&&this.#l(r.id,dt,"Not a JSON-RPC 2.0 request.");return}let{id:t,
method:n,params:p={}}=r;if(n===void 0)return this.#r.get(t??"")?.(r);let i=this.#o.get(n);t==null?(n.startsWith("notifications/")&&i?.(p),n==="notifications/can\
celled"&&Pr(p)&&p.requestId!==void 0&&this.#f(p.requestId)):i?i(p).then(s=>this.#u(t,s),s=>this.#l(t,Ar,s.message)):Pr(p)?this.#c(t,n,p):this.#l(t,Ar,`A paramet\
er of ${n} has the wrong type.`)}request(r,t){let n=++this.#i;return new Promise((p,i)=>{this.#r.set(n,({result:s,error:o})=>{this.#r.delete(n),s?p(s):i(new Error(
o?.message??"The gateway was away. Try again."))}),this.#n({id:n,method:r,params:t})})}#c(r,t,n){switch(t){case"initialize":return this.#n({id:r,result:this.#y(
n)});case"ping":return this.#n({id:r,result:{}});case"tools/list":return this.#n({id:r,result:{tools:this.tools.list()}});case"tools/call":return void this.#m(r,
n);default:return this.#l(r,Ts,`Method not found: ${t}`)}}#y({protocolVersion:r}){for(let i of this.#e.keys())this.#f(i);for(let i of this.#r.values())i({});this.#p=
!0;let{app:t,title:n,instructions:p}=this.#t;return{protocolVersion:Fs.find(i=>i===r)??ht,capabilities:{tools:{listChanged:!0},...this.#o.has("resources/list")&&
{resources:{}}},serverInfo:{name:t,title:n,version:"1"},...p&&{instructions:p}}}async#m(r,{name:t="",arguments:n={},_meta:p}){let i=this.tools.find(t);if(!i)return this.#l(
r,Ar,`Unknown tool: ${JSON.stringify(t)}`);if(this.#e.has(r))return this.#l(r,dt,`Request ${r} is already running.`);let s=new AbortController;this.#e.set(r,s);
let o=()=>this.#e.get(r)===s,a=Xr(p)?p.progressToken:void 0,y=await vt(i,n,{signal:s.signal,progress:(c,m,l)=>{if(a===void 0||!o()||!Number.isFinite(c))return;let f={
progressToken:a,progress:c};Number.isFinite(m)&&(f.total=m),typeof l=="string"&&(f.message=l),this.#n({method:"notifications/progress",params:f})}});o()&&(this.#e.
delete(r),this.#n({id:r,result:y}))}#f(r){let t=this.#e.get(r);this.#e.delete(r),t?.abort()}#v(){!this.#p||this.#a||(this.#a=!0,setTimeout(()=>{this.#a=!1,this.#n(
{method:"notifications/tools/list_changed"})}))}#u(r,t){try{this.#n({id:r,result:t})}catch{this.#n({id:r,result:JSON.parse(JSON.stringify(t))})}}#l(r,t,n){this.#n(
{id:r,error:{code:t,message:n}})}#n(r){this.#s({jsonrpc:"2.0",...r})}};var Ns={state:"unsupported",error:"This page serves its tools in direct mode, which the panel does not offer. Update the editor extension."},gt=Symbol.for("craf\
t-embed.newest");function wt(e,r={}){let{app:t,title:n,origins:p,relay:i=!1}=e;if(typeof t!="string"||!/^[a-z0-9-]+$/.test(t)||t==="craft")throw new TypeError(`\
craft-embed: app is ${JSON.stringify(t)}. Use a-z, 0-9 and -, and not "craft".`);if(typeof n!="string"||!n)throw new TypeError("craft-embed: title must be a non\
-empty string.");if(p!==void 0&&!Array.isArray(p))throw new TypeError("craft-embed: origins must be an array.");let s=p?et(p):r.admits,o=new Ue(t,f,d,r.appFiles),
a={"craft.files":h=>o.transfer(h),...r.methods},y=new We(e,h=>f({type:"craft-embed:mcp",message:h}),a),c=new ve,m={state:"off"},l;function f(h){l&&window.parent.
postMessage(h,l.origin)}function v({state:h,mcp:A=null,expires:ne=null,error:k}){let C={...k&&{error:k},...o.takesFiles&&{files:!0}};return{type:"craft-embed:se\
ssion",app:t,title:n,state:h,mcp:A,expires:ne,direct:!i,...C}}function u(h,A){l={origin:h,hello:A},o.lending.setTerms(A.files??null),c.tell(A),d()}function d(){
let h=l?.hello.direct?r.state?.()??{state:"on"}:Ns;f(v(i?m:h))}function g(){let h=s??rt(),A;async function ne(k){let C=await h(k),O=A;if(A=void 0,C&&O)return u(
k,O);let $={type:"craft-embed:refused",app:t,origin:k};window.parent.postMessage($,k==="null"?"*":k)}window.addEventListener("message",k=>{let{source:C,origin:O,
data:$}=k;if(!(C!==window.parent||!r.isSole&&Reflect.get(window,gt)!==y))if(Wr($)){if(r.isSole&&k.stopImmediatePropagation(),O===l?.origin)return u(O,$);let Oe=A!==
void 0;A=$,Oe||ne(O)}else O===l?.origin&&(Br($)?!i&&l.hello.direct&&y.receive($.message):o.receive($))})}return Reflect.set(window,gt,y),window.parent!==window&&
g(),{embed:{async registerTool(h,{signal:A}={}){if(i)throw new DOMException("craft-embed: a relay page's tools come from its relay.","InvalidStateError");y.tools.
add(h,A)},report(h){if(!i)throw new TypeError("craft-embed: report is for pages that set `relay`.");if(!Gr(v(h)))throw new TypeError("craft-embed: in a report, \
state, mcp and error are strings, and expires is a number.");m={...h},f(v(m))},onHello(h){return l&&h(l.hello),c.add(h)},files:o.api},announce:d,server:y}}function kt(e){return wt(e).embed}var P={x:0,y:0,width:800,height:600},ue="#1f2430",T=1e4,Be=64,_e=5e3,He=["rect","ellipse","triangle","polygon","star"],J={figure:{fill:"#3b82f6",stroke:"none",strokeWidth:3},
outline:{fill:"none",stroke:ue,strokeWidth:3},text:{fill:ue,stroke:"none",strokeWidth:1}},De=240,Ae=32;function de(e){return e==="text"?"text":e==="line"||e==="\
path"?"outline":"figure"}function ee(e){return de(e.shape)==="outline"}function Ge(e,r,t){return{shape:"line",...t,segments:[["M",e],["L",r]]}}function w(e){return Math.
round(e*100)/100}function he(e,r,t){return Math.min(Math.max(e,r),t)}function je(e){return e.replace(/\r\n?/g,`
`).replace(/[^\P{Cc}\n\t]|[\p{Cs}\uFFFE\uFFFF]/gu,"")}var Rs=/^(?:#[\da-f]+|[a-z]+|(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch))\([\w .,%/+-]*\))$/i,Os=/^(?:currentcolor|inherit|initial|unset|revert)$/i;
function xe(e){return typeof e!="string"||e.length>64?!1:e==="none"||Rs.test(e)&&!Os.test(e)&&CSS.supports("color",e)}function Je(e){let r=new WeakMap;return t=>{
let n=r.get(t)??e(t);return r.set(t,n),n}}var jr=1,Cs={M:1,L:1,C:3,Z:0},ge=Je(e=>JSON.stringify(e));function bt({lastId:e,shapes:r}){return`{"version":${jr},"lastId":${e},"shapes":[${r.map(ge).join(",")}\
]}`}function Pt(e){try{let{version:r,lastId:t,shapes:n}=JSON.parse(e);if(r>jr)return"was made by a newer version of Sketch";if(r===jr&&Number.isSafeInteger(t)&&
Array.isArray(n)&&n.every(i=>Is(i,t))&&new Set(n.map(i=>i.id)).size===n.length)return{lastId:t,shapes:n}}catch{}return"is damaged"}function Is(e,r){let{id:t,shape:n,
fill:p,stroke:i,strokeWidth:s,x:o,y:a,width:y,height:c,sides:m=3,segments:l,text:f,fontSize:v}=e;if(typeof t!="string"||!/^s\d+$/.test(t)||Number(t.slice(1))>r||
!xe(p)||!xe(i)||!Ye(s))return!1;if(n==="text")return typeof f=="string"&&Ye(o,a,v);if(n==="line"||n==="path")return Array.isArray(l)&&l[0]?.[0]==="M"&&l.every(Vs);
let u=typeof m=="number"&&m>=3&&m<=Be;return He.some(d=>d===n)&&Ye(o,a,y,c)&&u}function Vs([e,...r]){return r.length===Cs[e]&&r.every(t=>Array.isArray(t)&&t.length===
2&&Ye(...t))}function Ye(...e){return e.every(Number.isFinite)}var Ms=100,Ke=class{#e;#r=[];#t=0;#s=[];#o=[];#i=[];get shapes(){return this.#r}get key(){return this.#e?.key}get problem(){return this.#e?.problem}get canUndo(){
return this.#s.length>0}get canRedo(){return this.#o.length>0}onChange(r){this.#i.push(r)}open(r){let t=r.read();this.#e=r,this.#r=t?.shapes??[],this.#t=t?.lastId??
0,this.#s=[],this.#o=[],this.#y()}refresh(){if(!this.#e)throw new Error("The workspace's drawing is not loaded yet.");let r=this.problem,t=this.#e.read();if(t){
let n=new Map(this.#r.map(p=>[ge(p),p]));this.#t=Math.max(this.#t,t.lastId),this.#a(t.shapes.map(p=>n.get(ge(p))??p))}(t||r!==this.problem)&&this.#y()}edit(r){this.
refresh(),this.#a(r(this.#r))&&this.#c()}add(r){let t=[];return this.edit(n=>{if(n.length+r.length>T)throw new RangeError(`A drawing holds at most ${T} shapes. \
Delete some first.`);return t=r.map(p=>({...p,id:`s${++this.#t}`})),[...n,...t]}),t}undo(){return this.refresh(),this.#p(this.#s,this.#o)}redo(){return this.refresh(),
this.#p(this.#o,this.#s)}#p(r,t){let n=r.pop();return n?(t.push(this.#r),this.#r=n,this.#c(),!0):!1}#a(r){let t=this.#r,n=(p,i)=>ge(p)===ge(t[i]);return r.length===
t.length&&r.every(n)?!1:(this.#s.push(t)>Ms&&this.#s.shift(),this.#o=[],this.#r=r,!0)}#c(){this.#e?.write({lastId:this.#t,shapes:this.#r}),this.#y()}#y(){for(let r of this.#i)
r()}};var Xe=class{key;#e=null;#r;#t;constructor(r){this.key=r===void 0?"craft-sketch:default":`craft-sketch:workspace:${r}`}get problem(){return this.#r??this.#t}read(){
let r;try{r=localStorage.getItem(this.key)}catch{this.#r="Changes are not saved: the browser blocks storage for this page.";return}if(r===this.#e)return;this.#e=
r;let t=r===null?void 0:Pt(r);if(typeof t=="string"){this.#r=`Changes are not saved: the stored drawing ${t}, and is left untouched.`;return}return this.#r=void 0,
t&&(this.#t=void 0),t}write(r){if(this.#r)return;let t=bt(r);try{localStorage.setItem(this.key,t),this.#e=t,this.#t=void 0}catch(n){let p=n instanceof DOMException&&
n.name==="QuotaExceededError";this.#t=`Changes are not saved: the browser's storage ${p?"is full":"refused them"}.`}}};var Ze=["front","forward","backward","back"];function E(e,r){return t=>t.map(n=>e.has(n.id)?r(n):n)}function Y(e){return r=>r.filter(t=>!e.has(t.id))}function Qe(e,r){
return t=>{if(r==="backward")return _t(t,e);if(r==="forward")return _t(t.toReversed(),e).toReversed();let n=t.filter(i=>e.has(i.id)),p=Y(e)(t);return r==="front"?
[...p,...n]:[...n,...p]}}function _t(e,r){let t=[];for(let n of e){let p=t.at(-1);p&&r.has(n.id)&&!r.has(p.id)?t.splice(-1,0,n):t.push(n)}return t}var qe="Inter, Helvetica, Arial, sans-serif";var Dt=document.createElement("canvas").getContext("2d");function er({x:e,y:r,text:t,fontSize:n}){Dt.font=`${n}px ${qe}`;let p=t.split(`
`).map(i=>Dt.measureText(i).width);return{x:e,y:r,width:Math.max(...p),height:p.length*n*1.25}}var xr=[4,1e3],At=16,Ls=.382,U=Je(e=>{if(e.shape==="text")return er(e);if(ee(e))return re(Us(e.segments));let{x:r,y:t,width:n,height:p}=e;return{x:r,y:t,width:n,
height:p}});function re(e){let[r,t,n,p]=[1/0,1/0,-1/0,-1/0];for(let[i,s]of e)r=Math.min(r,i),t=Math.min(t,s),n=Math.max(n,i),p=Math.max(p,s);return{x:r,y:t,width:n-
r,height:p-t}}function te(e){return re(e.flatMap(r=>qr(U(r))))}function qr({x:e,y:r,width:t,height:n}){return[[e,r],[e+t,r+n]]}function N({x:e,y:r,width:t,height:n}){
return[e+t/2,r+n/2]}function rr(e,[r,t]){return r>=e.x&&r<=e.x+e.width&&t>=e.y&&t<=e.y+e.height}function R(e,r){return Math.hypot(r[0]-e[0],r[1]-e[1])}function Ee(e,r,t){
let n=r.width?t.width/r.width:1,p=r.height?t.height/r.height:1,i=([y,c])=>[w(t.x+(y-r.x)*n),w(t.y+(c-r.y)*p)];if(ee(e))return{...e,segments:$e(e.segments,i)};let s=U(
e),[o,a]=i([s.x,s.y]);if(e.shape==="text"){let y=Math.abs(n-1)>Math.abs(p-1)?n:p;return{...e,x:o,y:a,fontSize:w(he(e.fontSize*y,...xr))}}return{...e,x:o,y:a,width:w(
s.width*n),height:w(s.height*p)}}function K(e,r,t){return Ee(e,P,{...P,x:r,y:t})}function se(e,[r,t]){let[n,p]=N(U(e));return K(e,r-n,t-p)}function $e(e,r){return e.
map(([t,...n])=>[t,...n.map(r)])}function jt(e){let r=xt(e),t=re(r);return r.map(([n,p])=>[w(e.x+(n-t.x)/t.width*e.width),w(e.y+(p-t.y)/t.height*e.height)])}function tr(e){
if(e.shape==="rect"||e.shape==="ellipse")return 1;let{width:r,height:t}=re(xt(e));return r/t}function xt({shape:e,sides:r}){let t=e==="star"?2*(r??5):e==="trian\
gle"?3:r??6;return Array.from({length:t},(n,p)=>{let i=2*Math.PI*p/t,s=e==="star"&&p%2?Ls:1;return[s*Math.sin(i),-s*Math.cos(i)]})}function Us(e){let r=[],t=[0,
0];for(let[n,p=t,i,s]of e){if(n==="M"&&(t=p),!i||!s){r.push(p);continue}let o=r.at(-1)??t;for(let a=1;a<=At;a++){let y=a/At,c=1-y,m=l=>c**3*o[l]+3*c*y*(c*p[l]+y*
i[l])+y**3*s[l];r.push([m(0),m(1)])}}return r}var zs={M:2,L:2,H:1,V:1,C:6,S:4,Q:4,T:2,A:7,Z:0},Ws=/[\s,]*([MLHVCSQTAZ])/iy,Bs=/[\s,]*([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)/iy,Hs=/[\s,]*([01])/y;function qt(e){
return e.map(([r,...t])=>r+t.join(" ")).join("")}function sr(e,{smooth:r=!1,closed:t=!1}){let n=e.length,p=o=>e[t?(o+n)%n:Math.min(Math.max(o,0),n-1)],i=(o,a)=>{
let[y,c,m]=[p(o),p(o-a),p(o+a)];return[y[0]+(m[0]-c[0])/6,y[1]+(m[1]-c[1])/6]},s=[["M",p(0)]];for(let o=1;o<n+Number(t&&r);o++)s.push(r?["C",i(o-1,1),i(o,-1),p(
o)]:["L",p(o)]);return t&&s.push(["Z"]),$t(s)}function Et(e){let r=[],t=[0,0],n=t,p=t,i="";for(let[s,o]of Gs(e.trim())){let a=s.toUpperCase(),[y,c]=s===a?[0,0]:
t,m=v=>[y+o[v],c+o[v+1]],l=v=>v.test(i)?Er(p,t,2):t,f=m(o.length-2);if(a==="H"&&(f=[y+o[0],t[1]]),a==="V"&&(f=[t[0],c+o[0]]),a==="M")r.push(["M",n=f]);else if(a===
"Z")r.push(["Z"]),f=n;else if(a==="C"||a==="S"){let v=a==="C"?m(0):l(/[CS]/);p=m(o.length-4),r.push(["C",v,p,f])}else a==="Q"||a==="T"?(p=a==="Q"?m(0):l(/[QT]/),
r.push(["C",Er(t,p,2/3),Er(f,p,2/3),f])):a==="A"?r.push(...Js(t,f,o)):r.push(["L",f]);t=f,i=a}if(r.length<2)throw new Error("it draws nothing");return $t(r)}function*Gs(e){
let r=0,t=i=>{i.lastIndex=r;let s=i.exec(e);return s&&(r=i.lastIndex),s?.[1]},n=i=>{throw new Error(`expected ${i} at character ${r+1}`)};/^m/i.test(e)||n("M");
let p;for(;r<e.length;){let i=t(Ws)??p??n("a command"),s=i.toUpperCase(),o=Array.from({length:zs[s]},(a,y)=>{let c=s==="A"&&(y===3||y===4);return Number(t(c?Hs:
Bs)??n(c?"0 or 1":"a number"))});yield[i,o],p=s==="Z"?void 0:i.replace("M","L").replace("m","l")}}function Js(e,r,[t=0,n=0,p=0,i,s]){let[o,a]=[Math.abs(t),Math.
abs(n)],[y,c]=[Math.cos(p*Math.PI/180),Math.sin(p*Math.PI/180)],[m,l]=[(r[0]-e[0])/2,(r[1]-e[1])/2];if(!o||!a||!m&&!l)return[["L",r]];let[f,v]=[(y*m+c*l)/o,(y*l-
c*m)/a],u=Math.hypot(f,v),d=Math.max(1,u),g=(i===s?-1:1)*Math.sqrt(d**2-u**2)/u,[_,h]=[-v*g,f*g],A=Math.atan2(-v-h,-f-_),ne=2*Math.asin(u/d),k=(i?2*Math.PI-ne:ne)*
(s?1:-1),C=Math.max(1,Math.ceil(Math.abs(k)/(Math.PI/2))||1),O=4/3*Math.tan(k/C/4),$=(Oe,pe)=>{let Ce=A+k*Oe/C,Mr=o*(_+d*(Math.cos(Ce)-pe*Math.sin(Ce))),Lr=a*(h+
d*(Math.sin(Ce)+pe*Math.cos(Ce)));return[e[0]+m+y*Mr-c*Lr,e[1]+l+c*Mr+y*Lr]};return Array.from({length:C},(Oe,pe)=>["C",$(pe,O),$(pe+1,-O),$(pe+1,0)])}function Er(e,r,t){
return[e[0]+(r[0]-e[0])*t,e[1]+(r[1]-e[1])*t]}function $t(e){return $e(e,([r,t])=>[w(r),w(t)])}var Ys=.98;function S(e,r){return St(document.createElementNS("http://www.w3.org/2000/svg",e),r)}function St(e,r){for(let[t,n]of Object.entries(r))e.setAttribute(
t,String(typeof n=="number"?w(n):n));return e}function ir(e){let{fill:r,stroke:t,strokeWidth:n}=e,p={stroke:t,"stroke-width":n,"stroke-linecap":"round","stroke-\
linejoin":"round"};return St(Ks(e),{fill:r,...t!=="none"&&p})}function Ks(e){if(e.shape==="text")return Xs(e);if(ee(e))return S("path",{d:qt(e.segments)});let{x:r,
y:t,width:n,height:p}=e;if(e.shape==="rect")return S("rect",{x:r,y:t,width:n,height:p});if(e.shape!=="ellipse")return S("polygon",{points:jt(e).join(" ")});let[
i,s]=N(e);return S("ellipse",{cx:i,cy:s,rx:n/2,ry:p/2})}function Xs({x:e,y:r,text:t,fontSize:n}){let p=S("text",{"font-family":qe,"font-size":n});return p.setAttributeNS(
"http://www.w3.org/XML/1998/namespace","xml:space","preserve"),t.split(`
`).forEach((i,s)=>{let o=S("tspan",{x:e,y:r+n*(Ys+s*1.25)});o.textContent=i,p.append(o)}),p}function Se(e,r="none"){let{width:t,height:n}=P,p=S("svg",{viewBox:`\
0 0 ${t} ${n}`,width:t,height:n});r!=="none"&&p.append(`
`,S("rect",{width:t,height:n,fill:r}));for(let i of e)p.append(`
`,ir(i));return p.append(`
`),new XMLSerializer().serializeToString(p)}function $r(e){return`data:image/svg+xml;charset=utf-8,${encodeURIComponent(e)}`}async function Ft(e,r){let t=new Image;
await new Promise((p,i)=>{t.addEventListener("load",p),t.addEventListener("error",()=>i(new Error("The browser could not render the drawing as an image."))),t.src=
$r(e)});let n=document.createElement("canvas");return n.width=P.width*r,n.height=P.height*r,n.getContext("2d").drawImage(t,0,0,n.width,n.height),n.toDataURL("im\
age/png").replace(/^.*?,/,"")}var z=1e5,Tt=5e3,Nt=1e5;function Rt(e){let r=Object.keys(e).filter(n=>e[n]?.isRequired);return{type:"object",properties:Object.fromEntries(Object.entries(e).map(
([n,{schema:p}])=>[n,p])),...r.length>0&&{required:r}}}function Ot(e,r){let t=Object.keys(r).find(p=>!Object.hasOwn(e,p));if(t!==void 0)throw new Error(`Unknown\
 argument ${nr(t)}. This tool takes: ${Object.keys(e).join(", ")||"none"}.`);let n={};for(let[p,{isRequired:i,read:s}]of Object.entries(e)){let o=r[p]??void 0;if(!(o===
void 0&&!i))try{n[p]=s(o)}catch(a){let y=o===void 0?"it is missing":`got ${nr(o)}`;throw new Error(`"${p}" must be ${a.message}; ${y}.`,{cause:a})}}return n}function nr(e){
let r=JSON.stringify(e);return r.length>60?`${je(r.slice(0,60))}\u2026`:r}function pr(e){return{...e,isRequired:!0}}function oe(e,r,t){return{schema:e,read(n){if(!t(
n))throw new Error(r);return n}}}function ar(e,r,t){return typeof e=="number"&&e>=r&&e<=t}function Ct(e){return Array.isArray(e)&&e.length===2&&e.every(r=>ar(r,
-z,z))}function x(e,r=-z,t=z){let{schema:n,read:p}=oe({type:"number",description:e},`a number from ${r} to ${t}`,i=>ar(i,r,t));return{schema:n,read:i=>w(p(i))}}
function Fe(e,r,t){return oe({type:"integer",description:e,minimum:r,maximum:t},`a whole number from ${r} to ${t}`,n=>Number.isInteger(n)&&ar(n,r,t))}function Sr(e){
return oe({type:"boolean",description:e},"true or false",r=>typeof r=="boolean")}function lr(e,r){return oe({type:"string",description:e,enum:r},`one of ${r.join(
", ")}`,t=>r.includes(t))}function yr(e){return oe({type:"string",description:e},'a CSS colour such as gold, #ffd700 or rgb(255 215 0), or "none"',xe)}function cr(e){
return oe({type:"string",description:e},`a string of 1 to ${_e} characters, not blank, with no control characters but \\n and \\t`,r=>typeof r=="string"&&r.length<=
_e&&!!r.trim()&&je(r)===r)}function It(e){return oe({type:"array",description:e,items:{type:"array",items:{type:"number"}}},`2 to ${Tt} [x, y] pairs of numbers \
within \xB1${z}`,r=>Array.isArray(r)&&ar(r.length,2,Tt)&&r.every(Ct))}function Vt(e){return{schema:{type:"string",description:e},read(r){try{if(typeof r!="strin\
g")throw new Error("a string");if(r.length>Nt)throw new Error(`at most ${Nt} characters`);let t=Et(r);if(!t.every(([,...n])=>n.every(Ct)))throw new Error(`coord\
inates within \xB1${z}`);return t}catch(t){throw new Error(`SVG path data (${t.message})`,{cause:t})}}}}var fr={x:x("Left edge"),y:x("Top edge"),cx:x("Centre, instead of x"),cy:x("Centre, instead of y")},Fr={width:x("Width",1,z),height:x("Height",1,z)},mr={x1:x("L\
ine start"),y1:x("Line start"),x2:x("Line end"),y2:x("Line end")},Tr={sides:Fe("A polygon's sides (6) or a star's points (5)",3,Be)},Zs={sides:["polygon","star"],
text:["text"],fontSize:["text"],...Object.fromEntries(Object.keys(mr).map(e=>[e,["line"]]))};function Nr(e,r){for(let t of Object.keys(r)){let n=Zs[t];if(n&&!n.
includes(e))throw new Error(`"${t}" applies to ${n.join(" and ")}, not to ${e}.`)}}function Mt(e,r,t,n){let p=tr({shape:e,sides:r}),i=t.width??(t.height?t.height*
p:De),s=t.height??i/p;return se({shape:e,...n,x:0,y:0,width:i,height:s,...r&&{sides:r}},N(P))}function Lt({width:e,height:r},t){return se(Ge([0,0],[e??(r?0:De),
r??0],t),N(P))}function Rr(e,r){let t=zt(e);if(!t)return e;let{x1:n=t.x1,y1:p=t.y1,x2:i=t.x2,y2:s=t.y2}=r;return{...e,segments:[["M",[n,p]],["L",[i,s]]]}}function Ut(e,{
width:r,height:t}){let n=U(e);return Ee(e,n,{...n,width:r??n.width,height:t??n.height})}function Te(e,{x:r,y:t,cx:n,cy:p}){if(r!==void 0&&n!==void 0)throw new Error(
'Give "x" or "cx", not both.');if(t!==void 0&&p!==void 0)throw new Error('Give "y" or "cy", not both.');let i=U(e),s=n===void 0?r??i.x:n-i.width/2,o=p===void 0?
t??i.y:p-i.height/2;return K(e,s-i.x,o-i.y)}function vr(e){let r=Object.fromEntries(Object.entries(U(e)).map(([p,i])=>[p,w(i)])),{id:t,...n}=e;return{id:t,...n,
segments:void 0,...r,...zt(e)}}function zt(e){if(e.shape!=="line")return;let[r,t]=e.segments.map(n=>n[1]);return r&&t&&{x1:r[0],y1:r[1],x2:t[0],y2:t[1]}}var Yt=`The canvas is a white page of ${P.width} x ${P.height}; (0, 0) is its top left and y grows downwards. x and y are the top left of a shape's box; give cx\
 and cy to place its centre instead. Colours are CSS colours or "none". Later shapes cover earlier ones. A person may be editing too, and shares the undo histor\
y. Check your work with screenshot.`,Ne={fill:yr('CSS colour or "none"'),stroke:yr('Outline colour or "none"'),strokeWidth:x("Outline width",0,200)},Wt={id:pr(cr(
"From list_shapes, or the result that made the shape"))},Bt={fontSize:x(`Text size (${Ae})`,...xr)},Ht=200,Gt=2;function Kt(e,r){function t(o,{description:a,fields:y,
readOnly:c,run:m}){e.registerTool({name:o,description:a,inputSchema:Rt(y),annotations:{readOnlyHint:c??!1,openWorldHint:!1},execute(l){return r.refresh(),m(Ot(y,
l))}})}function n(o){return{...o,warning:r.problem&&`${r.problem} Use export to keep the drawing.`}}function p(o){return n(vr(r.add([o])[0]))}function i(o){let a=r.
shapes.find(y=>y.id===o);if(!a)throw new Error(`"id" names no shape: got ${nr(o)}. Call list_shapes for the current ids.`);return a}function s(o){if(!r[o]())throw new Error(
`There is nothing to ${o}.`);return n({total:r.shapes.length})}t("draw_shape",{description:"Draw a shape and return its id and box. With no size or position it \
is large and centred.",fields:{shape:pr(lr("What to draw",[...He,"line"])),...fr,...Fr,...Ne,...Tr,...mr},run(o){let{shape:a,sides:y}=o;Nr(a,o);let c=Or(J[de(a)],
o);if(a!=="line")return p(Te(Mt(a,y,o,c),o));let m={...c,fill:"none",stroke:o.stroke??o.fill??c.stroke};return p(Te(Rr(Lt(o,m),o),o))}}),t("draw_path",{description:"\
Draw any outline, from points or from SVG path data, and return its id and box.",fields:{points:It("[[x, y], ...]"),smooth:Sr("Curve through the points"),closed:Sr(
"Join the end to the start"),d:Vt("SVG path data, instead of points"),...Ne},run(o){if(!o.points==!o.d)throw new Error('Give exactly one of "points" and "d".');
if(o.d&&o.smooth)throw new Error('"smooth" applies to "points", not to "d".');let a=o.d??sr(o.points,o);return o.closed&&a.at(-1)?.[0]!=="Z"&&a.push(["Z"]),p({shape:"\
path",...Or(J.outline,o),segments:a})}}),t("add_text",{description:"Add text and return its id and box. With no position it is centred. fill is its colour.",fields:{
text:pr(cr("The text; \\n starts a line")),...fr,...Bt,...Ne},run(o){let{fontSize:a=Ae}=o,y={shape:"text",...Or(J.text,o),x:0,y:0,text:o.text,fontSize:a};return p(
Te(se(y,N(P)),o))}}),t("list_shapes",{description:"List the shapes from back to front, with their ids, boxes and styles.",fields:{offset:Fe("Shapes to skip",0,T),
limit:Fe(`Most to list (${Ht})`,1,T)},readOnly:!0,run({offset:o=0,limit:a=Ht}){let y=r.shapes.length,c=o+a,m=r.shapes.slice(o,c).map(vr);return n({total:y,shapes:m,
nextOffset:c<y?c:void 0})}}),t("update_shape",{description:"Move, resize, restyle or reorder a shape, or change its text. What is not given stays as it is.",fields:{
...Wt,...fr,...Fr,...Ne,...Tr,...mr,text:cr("New text"),...Bt,order:lr("Where to move it in the stack",Ze)},run(o){let a=i(o.id);Nr(a.shape,o);let y=Object.entries(
o).filter(([f])=>f in Ne||["sides","text","fontSize"].includes(f)),c=Te(Ut(Rr({...a,...Object.fromEntries(y)},o),o),o),m=new Set([a.id]),l=E(m,()=>c);return r.edit(
f=>l(o.order?Qe(m,o.order)(f):f)),n(vr(c))}}),t("delete_shape",{description:"Delete one shape.",fields:Wt,run({id:o}){return r.edit(Y(new Set([i(o).id]))),n({deleted:1,
total:r.shapes.length})}}),t("clear",{description:"Delete every shape. undo brings them back.",fields:{},run(){let o=r.shapes.length;return r.edit(()=>[]),n({deleted:o,
total:0})}}),t("undo",{description:"Undo the last change, whoever made it.",fields:{},run:()=>s("undo")}),t("redo",{description:"Redo the last undone change.",fields:{},
run:()=>s("redo")}),t("export",{description:`Return the drawing as SVG text, or as a PNG image at ${Gt} times the canvas size.`,fields:{format:lr("svg if not gi\
ven",["svg","png"]),background:yr("Transparent if not given")},readOnly:!0,run({format:o,background:a}){let y=Se(r.shapes,a);return o==="png"?Jt(y,Gt):y}}),t("s\
creenshot",{description:"See the canvas as a PNG image, one pixel to a unit.",fields:{},readOnly:!0,run:()=>Jt(Se(r.shapes,"white"),1)})}function Or(e,r){let{fill:t=e.
fill,stroke:n=e.stroke,strokeWidth:p=e.strokeWidth}=r;return{fill:t,stroke:n,strokeWidth:p}}async function Jt(e,r){return{content:[{type:"image",mimeType:"image\
/png",data:await Ft(e,r)}]}}function D(e){return document.querySelector(`#${e}`)}function ur(e,r){for(let[t,n]of Object.entries(r))e.style.setProperty(t,`${n}px`)}var Xt=2;function we(e){let[r]=e;if(!r)return[];let t=new Set(e.map(s=>s.id));if(e.length===1&&r.shape==="line")return r.segments.map(([,s=[0,0]])=>({at:s,cursor:"\
crosshair",drag(o,a){let y=c=>c===s?[w(s[0]+o),w(s[1]+a)]:c;return E(t,c=>ee(c)?{...c,segments:$e(r.segments,y)}:c)}}));let n=te(e),p=e.some(s=>s.shape==="text"),
i=(s,o)=>({at:[n.x+s*n.width,n.y+o*n.height],cursor:s===o?"nwse-resize":"nesw-resize",drag(a,y,c){let m=Math.max(Xt,n.width+(s?a:-a)),l=Math.max(Xt,n.height+(o?
y:-y));if(c||p){let u=(m+l)/(n.width+n.height||1);[m,l]=[n.width*u,n.height*u]}let f=s?n.x:n.x+n.width-m,v=o?n.y:n.y+n.height-l;return E(t,u=>Ee(u,n,{x:f,y:v,width:m,
height:l}))}});return[i(0,0),i(1,0),i(0,1),i(1,1)]}var Zt=12,dr=class{#e=D("canvas");#r=D("shapes");#t=new WeakMap;#s=new WeakMap;#o=[];render(r,t){let{x:n,y:p,width:i,height:s}=t.boxToStage(P);ur(this.#e,{left:n,
top:p,width:i,height:s}),this.#i(r.shown);let{draft:o,marquee:a}=r.preview;D("draft").replaceChildren(...o?[ir(o)]:[]);let{selected:y}=r,c=we(y).map(m=>{let[l,f]=t.
toStage(m.at);return S("circle",{class:"handle",cx:l,cy:f,r:5})});c.length>2&&c.unshift(S("rect",{class:"selection",...t.boxToStage(te(y))})),a&&c.push(S("rect",
{class:"marquee",...t.boxToStage(a)})),D("overlay").replaceChildren(...c)}shapeNear([r,t],n){for(let p=0;p<=n;p+=2)for(let i=0;i<(p?Zt:1);i++){let s=2*Math.PI*i/
Zt,a=document.elementFromPoint(r+p*Math.cos(s),t+p*Math.sin(s))?.closest("#shapes > *");if(a)return this.#s.get(a)}}#i(r){let t=this.#o;this.#o=r;let n=Math.min(
r.length,t.length),p=0;for(;p<n&&r[p]===t[p];)p++;let i=0;for(;p+i<n&&r.at(-1-i)===t.at(-1-i);)i++;let s=new Set(r.slice(p,r.length-i));for(let a of t.slice(p,t.
length-i))s.has(a)||this.#t.get(a)?.remove();let o=p?this.#p(r[p-1]).nextSibling:this.#r.firstChild;for(let a of s){let y=this.#p(a);y===o?o=y.nextSibling:this.#r.
insertBefore(y,o)}}#p(r){let t=this.#t.get(r);return t||(t=ir(r),t.setAttribute("data-id",r.id),this.#t.set(r,t),this.#s.set(t,r)),t}};function Qt(e,r,t){let{mode:n}=r;if(n==="select")return Qs(e,r,t);if(n==="path")return eo(e,r);let p=()=>Cr(e.at,r,t);return n==="text"?{drag:()=>({}),tap:p}:{drag:(i,s)=>({
draft:es(n,e.at,i,s,r)}),tap:p}}function Cr(e,r,t){let{mode:n}=r;n==="text"?t.startAt(e):n!=="select"&&n!=="path"&&r.add([se(es(n,[0,0],[De/2,0],!0,r),e)])}function Ir({
at:e,reach:r},t){let{selected:n}=t,p=we(n).toSorted((o,a)=>R(o.at,e)-R(a.at,e))[0];if(!p)return;let i=te(n),s=rr(i,e)?Math.min(r,Math.hypot(i.width,i.height)/4):
r;return R(p.at,e)<=s?p:void 0}function Qs(e,r,t){let{at:n,shape:p,shift:i}=e,s=Ir(e,r);if(s)return{drag:(c,m)=>({edit:s.drag(c[0]-n[0],c[1]-n[1],m)})};let o=r.
selected,a=i?o:[],y=p!==void 0&&r.selection.has(p.id);return!p&&(i||!rr(te(o),n))?(r.select(a),{drag(c){let m=re([n,c]),l=f=>qr(U(f)).every(v=>rr(m,v));return r.
select([...a,...r.drawing.shapes.filter(l)]),{marquee:m}}}):(p&&!y&&r.select([...a,p]),{drag:c=>({edit:E(r.selection,m=>K(m,c[0]-n[0],c[1]-n[1]))}),tap(){if(!p)
r.select([]);else if(y)i?r.select(o.filter(c=>c.id!==p.id)):p.shape==="text"&&o.length===1?t.start(p):r.select([p]);else return}})}function eo({at:e,reach:r},t){
let n=[e],p=i=>({shape:"path",...t.style,segments:sr(i===n.at(-1)&&n.length>1?n:[...n,i],{smooth:!0})});return{drag(i){return R(n.at(-1),i)>r/3&&n.push(i),{draft:p(
i)}},tap:()=>t.add([p(e)])}}function es(e,r,t,n,{style:p}){let[i,s]=[t[0]-r[0],t[1]-r[1]];if(n&&e==="line"){let f=Math.round(Math.atan2(s,i)/(Math.PI/4))*Math.PI/
4;[i,s]=[Math.cos(f)*R(r,t),Math.sin(f)*R(r,t)]}else if(n&&e!=="line"){let f=Math.max(Math.abs(i),Math.abs(s));[i,s]=[f*(Math.sign(i)||1),f/tr({shape:e})*(Math.
sign(s)||1)]}let o=[w(r[0]),w(r[1])],a=[w(r[0]+i),w(r[1]+s)];if(e==="line")return Ge(o,a,p);let{x:y,y:c,width:m,height:l}=re([o,a]);return{shape:e,...p,x:y,y:c,
width:Math.max(1,w(m)),height:Math.max(1,w(l))}}var rs=1.25,ts=16,ro={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]};function ss(e,r,t,n){let{drawing:p}=e,i=D("stage"),s={undo:()=>p.undo(),
redo:()=>p.redo(),delete:()=>e.apply(Y(e.selection)),duplicate:()=>e.add(e.selected.map(l=>K(l,ts,ts))),zoomIn:()=>r.zoomBy(rs),zoomOut:()=>r.zoomBy(1/rs),fit:()=>r.
fit(),download(){let l={href:$r(Se(p.shapes)),download:"sketch.svg"};Object.assign(document.createElement("a"),l).click()},...Object.fromEntries(Ze.map(l=>[l,()=>e.
apply(Qe(e.selection,l))]))},o={escape:()=>e.setMode("select"),"control+a":()=>e.select(p.shapes),".":()=>a(1),",":()=>a(-1)};for(let l of document.querySelectorAll(
"[data-command], [data-mode]")){let{command:f,mode:v}=l.dataset,u=l.getAttribute("aria-keyshortcuts")?.split(" ")??[];l.title=l.getAttribute("aria-label")+(u[0]?
` (${u[0].replace("Control","Ctrl")})`:"");for(let d of u)o[d.toLowerCase()]=()=>l.click();l.addEventListener("click",()=>{t.finish(),f?s[f]?.():e.setMode(v),(v||
l.disabled)&&i.focus({preventScroll:!0})})}function a(l){let{shapes:f}=p,v=f.findIndex(d=>e.selection.has(d.id)),u=f.at(v<0?Math.min(l,0):(v+l)%f.length);e.select(
u?[u]:[])}function y(){let[l,f]=e.selected;l?.shape==="text"&&!f?t.start(l):Cr(r.centre,e,t)}function c([l,f],{shiftKey:v,altKey:u}){let[d,g]=v?[l*10,f*10]:[l,f],
_=we(e.selected).at(-1);_?u?e.apply(_.drag(d,g,!1)):e.apply(E(e.selection,h=>K(h,d,g))):r.panBy(l*40,f*40)}function m(l){let{key:f,target:v}=l,u=ro[f];if(u)return v instanceof
HTMLInputElement?void 0:()=>c(u,l);if(f==="Enter")return v===i||v===document.body?y:void 0;let d=/^[a-z]$/i.test(f);if(l.altKey&&d)return;let g=l.ctrlKey&&!l.altKey||
l.metaKey?"control+":"";return o[g+(l.shiftKey&&d?"shift+":"")+f.toLowerCase()]}document.addEventListener("keydown",l=>{if(!p.key||l.target instanceof HTMLTextAreaElement)
return;let f=m(l);f&&(l.preventDefault(),n(),f())})}var hr=class{drawing;mode="select";selection=new Set;preview={};#e={...J};#r=[];constructor(r){this.drawing=r,r.onChange(()=>this.changed())}get shown(){return this.
preview.edit?.(this.drawing.shapes)??this.drawing.shapes}get selected(){return this.selection.size>0?this.shown.filter(r=>this.selection.has(r.id)):[]}get isFull(){
return this.drawing.shapes.length>=T}get style(){let{fill:r,stroke:t,strokeWidth:n}=this.selected[0]??this.#e[this.#t];return{fill:r,stroke:t,strokeWidth:n}}get#t(){
return this.selected[0]?de(this.selected[0].shape):de(this.mode==="select"?"rect":this.mode)}onChange(r){this.#r.push(r)}changed(){for(let r of this.#r)r()}setMode(r){
this.mode=r,this.select([])}select(r){this.selection=new Set(r.map(t=>t.id)),r.length>0&&(this.mode="select"),this.changed()}show(r){this.preview=r,this.changed()}apply(r){
this.show({}),this.drawing.edit(r)}add(r){this.show({});let t=this.drawing.add(r.slice(0,Math.max(0,T-this.drawing.shapes.length)));this.mode!=="path"&&this.select(
t)}restyle(r,t){this.#e[this.#t]={...this.#e[this.#t],...r};let n=E(this.selection,p=>({...p,...r}));t?this.apply(n):this.show({edit:n})}};var to={None:"none",White:"white",Black:ue,Red:"#ef4444",Gold:"gold",Green:"#22b573",Blue:J.figure.fill,Purple:"#a855f7"};function is(e){let r=[os(e,"fill"),os(
e,"stroke")],t=D("width");return ns(t,n=>e.restyle({strokeWidth:t.valueAsNumber},n)),()=>{let{style:n}=e;for(let p of r)p();t.valueAsNumber=n.strokeWidth,D("wid\
th-value").textContent=String(n.strokeWidth)}}function os(e,r){let t=D(r).querySelector("input"),n=t.parentElement;ns(t,i=>e.restyle({[r]:t.value},i));let p=Object.
entries(to).map(([i,s])=>{let o=Object.assign(document.createElement("button"),{className:"swatch",title:i,value:s});return o.setAttribute("aria-label",`${i} ${r}`),
o.style.setProperty("--colour",s),o.addEventListener("click",()=>e.restyle({[r]:s},!0)),o});return n.before(...p),()=>{let i=e.style[r];for(let o of p)o.setAttribute(
"aria-pressed",String(o.value===i));let s=p.every(o=>o.value!==i);n.classList.toggle("chosen",s),n.style.setProperty("--colour",s?i:null),/^#[\da-f]{6}$/i.test(
i)&&(t.value=i)}}function ns(e,r){let t=!1;e.addEventListener("input",()=>{t=!0,r(!1)});for(let n of["change","pointerup","blur"])e.addEventListener(n,()=>{t&&r(
!0),t=!1})}var as={reach:10,slop:3},so={reach:22,slop:6},oo=4;function ls(e,r,t,n){let p=D("stage"),i=new Map,s;function o(){s&&e.show({}),s=void 0}function a(l){if(l.target instanceof
HTMLTextAreaElement||l.button>1)return;l.preventDefault();let f=n.isActive;p.classList.add("pointed"),p.focus({preventScroll:!0}),p.setPointerCapture(l.pointerId);
let v=Vr(l);if(i.set(l.pointerId,v),o(),i.size>1||l.button!==0||f)return;let{reach:u}=ps(l),d=e.mode==="select"?t.shapeNear(v,u/2):void 0,g={at:r.fromClient(v),
shift:l.shiftKey,reach:u/r.scale,shape:d};s={gesture:Qt(g,e,n),from:v,hasMoved:!1}}function y(l){let f=Vr(l),v=i.get(l.pointerId);if(!v){let d={at:r.fromClient(
f),reach:as.reach/r.scale};p.style.cursor=Ir(d,e)?.cursor??"";return}i.set(l.pointerId,f);let u=[...i].find(([d])=>d!==l.pointerId)?.[1];if(u){let d=g=>[(g[0]+u[0])/
2,(g[1]+u[1])/2];r.zoomBy(Math.max(1,R(f,u))/Math.max(1,R(v,u)),r.fromClient(d(v))),r.panBy((v[0]-f[0])/2,(v[1]-f[1])/2)}else l.buttons&oo?r.panBy(v[0]-f[0],v[1]-
f[1]):s&&(s.hasMoved||=R(s.from,f)>ps(l).slop,s.hasMoved&&e.show(s.gesture.drag(r.fromClient(f),l.shiftKey)))}function c(l){if(i.delete(l.pointerId),!s)return;let{
gesture:f,hasMoved:v}=s,{edit:u,draft:d}=e.preview;o(),l.type==="pointerup"&&(d?e.add([d]):u?e.apply(u):(!v||e.mode==="text")&&f.tap?.())}function m(l){if(l.preventDefault(),
l.ctrlKey||l.metaKey){let f=Math.sign(l.deltaY)*Math.min(Math.abs(l.deltaY),25);r.zoomBy(Math.exp(-f/100),r.fromClient(Vr(l)))}else r.panBy(l.deltaX,l.deltaY)}return p.
addEventListener("pointerdown",a),p.addEventListener("pointermove",y),p.addEventListener("pointerup",c),p.addEventListener("pointercancel",c),p.addEventListener(
"lostpointercapture",c),p.addEventListener("wheel",m,{passive:!1}),p.addEventListener("touchstart",l=>{l.cancelable&&!(l.target instanceof HTMLTextAreaElement)&&
l.preventDefault()}),document.addEventListener("keydown",({key:l})=>l==="Tab"&&p.classList.remove("pointed")),o}function Vr(e){return[e.clientX,e.clientY]}function ps(e){
return e.pointerType==="touch"?so:as}var gr=class{#e=D("typing");#r;#t;#s;constructor(r,t){this.#r=r,this.#t=t;let n=this.#e;n.maxLength=_e,n.style.fontFamily=qe,n.style.lineHeight=String(1.25),n.addEventListener(
"input",()=>this.render()),n.addEventListener("blur",()=>this.finish()),n.addEventListener("keydown",p=>{p.isComposing||!(p.key==="Escape"||p.key==="Enter"&&!p.
shiftKey)||(p.preventDefault(),this.finish(),D("stage").focus())}),window.addEventListener("pagehide",()=>this.finish())}get isActive(){return this.#s!==void 0}startAt([
r,t]){let n=Ae,p=w(t-n*1.25/2);this.start({shape:"text",...this.#r.style,x:w(r),y:p,text:"",fontSize:n})}start(r){this.#s=r,this.#e.value=r.text,this.#e.style.color=
r.fill==="none"?ue:r.fill,this.#r.show(r.id?{edit:Y(new Set([r.id]))}:{}),this.#e.focus({preventScroll:!0}),this.#e.select()}finish(){let r=this.#s;if(!r)return;
this.#s=void 0;let t=this.#r,n=je(this.#e.value).trimEnd(),p=new Set(r.id?[r.id]:[]);n===r.text?t.show({}):n?t.drawing.shapes.some(i=>p.has(i.id))?t.apply(E(p,i=>({
...i,text:n}))):t.add([{...r,text:n}]):t.apply(Y(p))}render(){if(this.#e.hidden=!this.#s,!this.#s)return;let{x:r,y:t,width:n,height:p}=this.#t.boxToStage(er({...this.#s,
text:this.#e.value})),i=this.#s.fontSize*this.#t.scale;ur(this.#e,{left:r,top:t,width:n+i,height:p,"font-size":i})}};var io=.04,no=16,po=.25,wr=class{#e;#r;#t=[P.width,P.height];#s=N(P);#o=1;constructor(r,t){this.#e=r,this.#r=t,new ResizeObserver(()=>{r.clientWidth&&r.clientHeight&&
(this.#t=[r.clientWidth,r.clientHeight]),t()}).observe(r)}get scale(){return this.#o*(1-2*io)*Math.min(this.#t[0]/P.width,this.#t[1]/P.height)}get centre(){return this.#s}toStage([
r,t]){let[n,p]=this.#s;return[(r-n)*this.scale+this.#t[0]/2,(t-p)*this.scale+this.#t[1]/2]}boxToStage(r){let[t,n]=this.toStage([r.x,r.y]);return{x:t,y:n,width:r.
width*this.scale,height:r.height*this.scale}}fromClient([r,t]){let{left:n,top:p}=this.#e.getBoundingClientRect(),[i,s]=this.toStage([0,0]);return[(r-n-i)/this.scale,
(t-p-s)/this.scale]}zoomBy(r,t=this.#s){let n=this.#o;this.#o=he(n*r,po,no);let p=n/this.#o;this.#i(t[0]+(this.#s[0]-t[0])*p,t[1]+(this.#s[1]-t[1])*p)}panBy(r,t){
this.#i(this.#s[0]+r/this.scale,this.#s[1]+t/this.scale)}fit(){this.#o=1,this.#i(...N(P))}#i(r,t){this.#s=[he(r,0,P.width),he(t,0,P.height)],this.#r()}};function ys(e){let r=new hr(e),t=new wr(D("stage"),()=>r.changed()),n=new dr,p=new gr(r,t),i=is(r),s=ls(r,t,n,p);ss(r,t,p,s);let o=[...document.querySelectorAll(
"[data-command], [data-mode]")];function a(){let{selected:y,mode:c}=r,m={undo:e.canUndo,redo:e.canRedo};for(let l of o){let{command:f="",mode:v}=l.dataset;v?l.setAttribute(
"aria-pressed",String(v===c)):l.disabled=l.closest("#arrange")?y.length===0:m[f]===!1}D("app").inert=!e.key,D("stage").dataset.tool=c,Re("zoom",`${Math.round(t.
scale*100)}%`),Re("status",ao(r)),Re("notice",lo(r)),Re("hint",yo(r))}return r.onChange(()=>{n.render(r,t),p.render(),i(),a()}),r.changed(),{settle(){p.finish(),
s(),r.select([])},showWorkspace:y=>Re("workspace",y)}}function Re(e,r){D(e).textContent!==r&&(D(e).textContent=r)}function ao({selected:e,drawing:{shapes:r}}){let t=`${r.
length} ${r.length===1?"shape":"shapes"}`;return e.length>1?`${e.length} of ${t} selected`:e[0]?`Selected: ${e[0].shape} ${e[0].id}`:t}function lo({drawing:e,isFull:r}){
return e.problem?`${e.problem} Download the drawing to keep it.`:r?`The drawing is full: it holds at most ${T} shapes.`:""}function yo({drawing:e,mode:r}){return e.
key?e.shapes.length===0&&r==="select"?"Pick a tool and drag, or ask an agent to draw.":"":"Waiting for the panel to name its workspace\u2026"}var ie=new Ke,cs=ys(ie),ms=kt({app:"sketch",title:"Sketch",instructions:Yt});Kt(ms,ie);function fs(e){let r=new Xe(e?.id);r.key!==ie.key&&(cs.settle(),ie.open(r)),
cs.showWorkspace(e?.name??"")}window.parent===window?fs():ms.onHello(e=>fs(e.workspace));window.addEventListener("storage",({key:e})=>{ie.key&&(e===null||e===ie.
key)&&ie.refresh()});})();
