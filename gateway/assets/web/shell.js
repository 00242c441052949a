"use strict";(()=>{function j(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let s=null,r=0;return e&&typeof e=="object"&&!Array.isArray(e)?(j.errors=s,r===
0):(j.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}function w(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let s=null,r=0;return e&&typeof e=="object"&&!Array.isArray(e)?(w.errors=s,r===
0):(w.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}function X(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){return X.errors=null,!0}function W(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let s=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){if(e.name!==
void 0&&typeof e.name!="string")return W.errors=[{instancePath:t+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1}else return W.
errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return W.errors=s,r===0}function V(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let s=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
type===void 0&&(a="type"))return V.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.type!==void 0){let y=r;
if(typeof e.type!="string")return V.errors=[{instancePath:t+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;var o=y===r}else
var o=!0;if(o){if(e.name!==void 0){let c=r;if(typeof e.name!="string")return V.errors=[{instancePath:t+"/name",schemaPath:"#/properties/name/type",keyword:"type",
params:{type:"string"}}],!1;var o=c===r}else var o=!0;if(o)if(e.uri!==void 0){let c=r;if(typeof e.uri!="string")return V.errors=[{instancePath:t+"/uri",schemaPath:"\
#/properties/uri/type",keyword:"type",params:{type:"string"}}],!1;var o=c===r}else var o=!0}}else return V.errors=[{instancePath:t,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return V.errors=s,r===0}var xe=G;function G(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let s=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let y;if(e.
origins===void 0&&(y="origins")||e.files===void 0&&(y="files"))return G.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:y}}],
!1;if(e.origins!==void 0){let c=e.origins,l=r;if(r===l)if(Array.isArray(c)){var o=!0;let v=c.length;for(let m=0;m<v;m++){let u=r;if(typeof c[m]!="string")return G.
errors=[{instancePath:t+"/origins/"+m,schemaPath:"#/properties/origins/items/type",keyword:"type",params:{type:"string"}}],!1;var o=u===r;if(!o)break}}else return G.
errors=[{instancePath:t+"/origins",schemaPath:"#/properties/origins/type",keyword:"type",params:{type:"array"}}],!1;var a=l===r}else var a=!0;if(a)if(e.files!==
void 0){let c=r;if(typeof e.files!="boolean")return G.errors=[{instancePath:t+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type:"boolean"}}],
!1;var a=c===r}else var a=!0}else return G.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return G.errors=s,r===0}var Re=U;function U(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let s=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
type===void 0&&(a="type")||e.id===void 0&&(a="id")||e.ok===void 0&&(a="ok"))return U.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{
missingProperty:a}}],!1;if(e.type!==void 0){let y=r;if(e.type!=="craft-embed:files-reply")return U.errors=[{instancePath:t+"/type",schemaPath:"#/properties/type\
/const",keyword:"const",params:{allowedValue:"craft-embed:files-reply"}}],!1;var o=y===r}else var o=!0;if(o){if(e.id!==void 0){let c=r;if(typeof e.id!="string")
return U.errors=[{instancePath:t+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var o=c===r}else var o=!0;if(o){if(e.ok!==void 0){
let l=r;if(typeof e.ok!="boolean")return U.errors=[{instancePath:t+"/ok",schemaPath:"#/properties/ok/type",keyword:"type",params:{type:"boolean"}}],!1;var o=l===
r}else var o=!0;if(o){if(e.value!==void 0){let f=r;X(e.value,{instancePath:t+"/value",parentData:e,parentDataProperty:"value",rootData:p})||(s=s===null?X.errors:
s.concat(X.errors),r=s.length);var o=f===r}else var o=!0;if(o)if(e.error!==void 0){let f=r;if(typeof e.error!="string")return U.errors=[{instancePath:t+"/error",
schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],!1;var o=f===r}else var o=!0}}}}else return U.errors=[{instancePath:t,schemaPath:"#\
/type",keyword:"type",params:{type:"object"}}],!1;return U.errors=s,r===0}var Ne=M;function B(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let s=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
id===void 0&&(a="id")||e.name===void 0&&(a="name"))return B.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.
id!==void 0){let y=r;if(typeof e.id!="string")return B.errors=[{instancePath:t+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;
var o=y===r}else var o=!0;if(o)if(e.name!==void 0){let y=r;if(typeof e.name!="string")return B.errors=[{instancePath:t+"/name",schemaPath:"#/properties/name/typ\
e",keyword:"type",params:{type:"string"}}],!1;var o=y===r}else var o=!0}else return B.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"o\
bject"}}],!1;return B.errors=s,r===0}function T(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let s=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
tab===void 0&&(a="tab")||e.mcp===void 0&&(a="mcp")||e.expires===void 0&&(a="expires"))return T.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",
params:{missingProperty:a}}],!1;if(e.tab!==void 0){let y=r;if(typeof e.tab!="string")return T.errors=[{instancePath:t+"/tab",schemaPath:"#/properties/tab/type",
keyword:"type",params:{type:"string"}}],!1;var o=y===r}else var o=!0;if(o){if(e.mcp!==void 0){let c=r;if(typeof e.mcp!="string")return T.errors=[{instancePath:t+
"/mcp",schemaPath:"#/properties/mcp/type",keyword:"type",params:{type:"string"}}],!1;var o=c===r}else var o=!0;if(o)if(e.expires!==void 0){let c=e.expires,l=r;if(!(typeof c==
"number"&&isFinite(c)))return T.errors=[{instancePath:t+"/expires",schemaPath:"#/properties/expires/type",keyword:"type",params:{type:"number"}}],!1;var o=l===r}else
var o=!0}}else return T.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return T.errors=s,r===0}function C(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let s=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
label===void 0&&(a="label")||e.name===void 0&&(a="name")||e.readOnly===void 0&&(a="readOnly"))return C.errors=[{instancePath:t,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:a}}],!1;if(e.label!==void 0){let y=r;if(typeof e.label!="string")return C.errors=[{instancePath:t+"/label",schemaPath:"#/prope\
rties/label/type",keyword:"type",params:{type:"string"}}],!1;var o=y===r}else var o=!0;if(o){if(e.name!==void 0){let c=r;if(typeof e.name!="string")return C.errors=
[{instancePath:t+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var o=c===r}else var o=!0;if(o)if(e.readOnly!==void 0){let c=r;
if(typeof e.readOnly!="boolean")return C.errors=[{instancePath:t+"/readOnly",schemaPath:"#/properties/readOnly/type",keyword:"type",params:{type:"boolean"}}],!1;
var o=c===r}else var o=!0}}else return C.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return C.errors=s,r===0}function M(e,{
instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let s=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let c;if(e.type===void 0&&
(c="type"))return M.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:c}}],!1;if(e.type!==void 0){let l=r;if(e.type!=="\
craft-embed:hello")return M.errors=[{instancePath:t+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:hello"}}],!1;
var o=l===r}else var o=!0;if(o){if(e.direct!==void 0){let f=r;if(typeof e.direct!="boolean")return M.errors=[{instancePath:t+"/direct",schemaPath:"#/properties/\
direct/type",keyword:"type",params:{type:"boolean"}}],!1;var o=f===r}else var o=!0;if(o){if(e.workspace!==void 0){let v=r;B(e.workspace,{instancePath:t+"/worksp\
ace",parentData:e,parentDataProperty:"workspace",rootData:p})||(s=s===null?B.errors:s.concat(B.errors),r=s.length);var o=v===r}else var o=!0;if(o){if(e.session!==
void 0){let m=e.session,u=r,d=r,g=!1,k=null,x=r;T(m,{instancePath:t+"/session",parentData:e,parentDataProperty:"session",rootData:p})||(s=s===null?T.errors:s.concat(
T.errors),r=s.length);var a=x===r;a&&(g=!0,k=0);let h=r;if(m!==null){let P={instancePath:t+"/session",schemaPath:"#/properties/session/oneOf/1/type",keyword:"ty\
pe",params:{type:"null"}};s===null?s=[P]:s.push(P),r++}var a=h===r;if(a&&g?(g=!1,k=[k,1]):a&&(g=!0,k=1),g)r=d,s!==null&&(d?s.length=d:s=null);else{let P={instancePath:t+
"/session",schemaPath:"#/properties/session/oneOf",keyword:"oneOf",params:{passingSchemas:k}};return s===null?s=[P]:s.push(P),r++,M.errors=s,!1}var o=u===r}else
var o=!0;if(o)if(e.files!==void 0){let m=e.files,u=r,d=r,g=!1,k=null,x=r;C(m,{instancePath:t+"/files",parentData:e,parentDataProperty:"files",rootData:p})||(s=s===
null?C.errors:s.concat(C.errors),r=s.length);var y=x===r;y&&(g=!0,k=0);let h=r;if(m!==null){let P={instancePath:t+"/files",schemaPath:"#/properties/files/oneOf/\
1/type",keyword:"type",params:{type:"null"}};s===null?s=[P]:s.push(P),r++}var y=h===r;if(y&&g?(g=!1,k=[k,1]):y&&(g=!0,k=1),g)r=d,s!==null&&(d?s.length=d:s=null);else{
let P={instancePath:t+"/files",schemaPath:"#/properties/files/oneOf",keyword:"oneOf",params:{passingSchemas:k}};return s===null?s=[P]:s.push(P),r++,M.errors=s,!1}
var o=u===r}else var o=!0}}}}else return M.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return M.errors=s,r===0}var Se=pe;function pe(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let s=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;
if(e.type===void 0&&(a="type")||e.message===void 0&&(a="message"))return pe.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],
!1;if(e.type!==void 0){let y=r;if(e.type!=="craft-embed:mcp")return pe.errors=[{instancePath:t+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{
allowedValue:"craft-embed:mcp"}}],!1;var o=y===r}else var o=!0;if(o)if(e.message!==void 0){let y=r;j(e.message,{instancePath:t+"/message",parentData:e,parentDataProperty:"\
message",rootData:p})||(s=s===null?j.errors:s.concat(j.errors),r=s.length);var o=y===r}else var o=!0}else return pe.errors=[{instancePath:t,schemaPath:"#/type",
keyword:"type",params:{type:"object"}}],!1;return pe.errors=s,r===0}var Ve=Z;function F(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let s=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
name===void 0&&(a="name")||e.bytes===void 0&&(a="bytes"))return F.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],
!1;if(e.name!==void 0){let y=r;if(typeof e.name!="string")return F.errors=[{instancePath:t+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"\
string"}}],!1;var o=y===r}else var o=!0;if(o){if(e.bytes!==void 0){let c=r;X(e.bytes,{instancePath:t+"/bytes",parentData:e,parentDataProperty:"bytes",rootData:p})||
(s=s===null?X.errors:s.concat(X.errors),r=s.length);var o=c===r}else var o=!0;if(o){if(e.path!==void 0){let l=r;if(typeof e.path!="string")return F.errors=[{instancePath:t+
"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type:"string"}}],!1;var o=l===r}else var o=!0;if(o)if(e.type!==void 0){let l=r;if(typeof e.type!=
"string")return F.errors=[{instancePath:t+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;var o=l===r}else var o=!0}}}else
return F.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return F.errors=s,r===0}function Z(e,{instancePath:t="",parentData:i,
parentDataProperty:n,rootData:p=e}={}){let s=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let y;if(e.type===void 0&&(y="type")||e.files===void 0&&
(y="files"))return Z.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:y}}],!1;if(e.type!==void 0){let c=r;if(e.type!==
"craft-embed:open-files")return Z.errors=[{instancePath:t+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:open-fi\
les"}}],!1;var a=c===r}else var a=!0;if(a)if(e.files!==void 0){let c=e.files,l=r;if(r===l)if(Array.isArray(c)){var o=!0;let v=c.length;for(let m=0;m<v;m++){let u=r;
F(c[m],{instancePath:t+"/files/"+m,parentData:c,parentDataProperty:m,rootData:p})||(s=s===null?F.errors:s.concat(F.errors),r=s.length);var o=u===r;if(!o)break}}else
return Z.errors=[{instancePath:t+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type:"array"}}],!1;var a=l===r}else var a=!0}else return Z.
errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return Z.errors=s,r===0}var Te=D,ke={type:"object",required:["type","app","title","state","mcp","expires"],properties:{type:{type:"string",enum:["craft-embed:session","craft-hub:sessio\
n"]},app:{type:"string"},title:{type:"string"},state:{$ref:"#/$defs/PageState"},mcp:{type:["string","null"]},expires:{type:["number","null"]},direct:{type:"bool\
ean"},files:{type:"boolean"},error:{type:"string",minLength:1}}};var Ar={type:"string",enum:["off","connecting","on","replaced","expired","unsupported"]};function re(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){
let s=null,r=0;return typeof e!="string"?(re.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):e==="off"||e==="connecting"||
e==="on"||e==="replaced"||e==="expired"||e==="unsupported"?(re.errors=s,r===0):(re.errors=[{instancePath:t,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:Ar.
enum}}],!1)}function ne(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let s=null,r=0,o=r,a=!1,y=r;re(e,{instancePath:t,parentData:i,parentDataProperty:n,
rootData:p})||(s=s===null?re.errors:s.concat(re.errors),r=s.length);var c=y===r;if(a=a||c,!a){let l=r;if(typeof e!="string"){let v={instancePath:t,schemaPath:"#\
/anyOf/1/type",keyword:"type",params:{type:"string"}};s===null?s=[v]:s.push(v),r++}var c=l===r;a=a||c}if(a)r=o,s!==null&&(o?s.length=o:s=null);else{let l={instancePath:t,
schemaPath:"#/anyOf",keyword:"anyOf",params:{}};return s===null?s=[l]:s.push(l),r++,ne.errors=s,!1}return ne.errors=s,r===0}function D(e,{instancePath:t="",parentData:i,
parentDataProperty:n,rootData:p=e}={}){let s=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.type===void 0&&(a="type")||e.app===void 0&&
(a="app")||e.title===void 0&&(a="title")||e.state===void 0&&(a="state")||e.mcp===void 0&&(a="mcp")||e.expires===void 0&&(a="expires"))return D.errors=[{instancePath:t,
schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.type!==void 0){let y=e.type,c=r;if(typeof y!="string")return D.errors=[{instancePath:t+
"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;if(!(y==="craft-embed:session"||y==="craft-hub:session"))return D.errors=
[{instancePath:t+"/type",schemaPath:"#/properties/type/enum",keyword:"enum",params:{allowedValues:ke.properties.type.enum}}],!1;var o=c===r}else var o=!0;if(o){
if(e.app!==void 0){let c=r;if(typeof e.app!="string")return D.errors=[{instancePath:t+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"str\
ing"}}],!1;var o=c===r}else var o=!0;if(o){if(e.title!==void 0){let l=r;if(typeof e.title!="string")return D.errors=[{instancePath:t+"/title",schemaPath:"#/prop\
erties/title/type",keyword:"type",params:{type:"string"}}],!1;var o=l===r}else var o=!0;if(o){if(e.state!==void 0){let f=r;ne(e.state,{instancePath:t+"/state",parentData:e,
parentDataProperty:"state",rootData:p})||(s=s===null?ne.errors:s.concat(ne.errors),r=s.length);var o=f===r}else var o=!0;if(o){if(e.mcp!==void 0){let v=e.mcp,m=r;
if(typeof v!="string"&&v!==null)return D.errors=[{instancePath:t+"/mcp",schemaPath:"#/properties/mcp/type",keyword:"type",params:{type:ke.properties.mcp.type}}],
!1;var o=m===r}else var o=!0;if(o){if(e.expires!==void 0){let m=e.expires,u=r;if(!(typeof m=="number"&&isFinite(m))&&m!==null)return D.errors=[{instancePath:t+"\
/expires",schemaPath:"#/properties/expires/type",keyword:"type",params:{type:ke.properties.expires.type}}],!1;var o=u===r}else var o=!0;if(o){if(e.direct!==void 0){
let u=r;if(typeof e.direct!="boolean")return D.errors=[{instancePath:t+"/direct",schemaPath:"#/properties/direct/type",keyword:"type",params:{type:"boolean"}}],
!1;var o=u===r}else var o=!0;if(o){if(e.files!==void 0){let d=r;if(typeof e.files!="boolean")return D.errors=[{instancePath:t+"/files",schemaPath:"#/properties/\
files/type",keyword:"type",params:{type:"boolean"}}],!1;var o=d===r}else var o=!0;if(o)if(e.error!==void 0){let d=e.error,g=r;if(r===g)if(typeof d=="string"){if(d.
length<1)return D.errors=[{instancePath:t+"/error",schemaPath:"#/properties/error/minLength",keyword:"minLength",params:{limit:1}}],!1}else return D.errors=[{instancePath:t+
"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],!1;var o=g===r}else var o=!0}}}}}}}}else return D.errors=[{instancePath:t,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return D.errors=s,r===0}var Ce=ee;var jr={type:"string",enum:["2.0"]};function te(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let s=null,r=0;return typeof e!="string"?
(te.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):e!=="2.0"?(te.errors=[{instancePath:t,schemaPath:"#/enum",keyword:"e\
num",params:{allowedValues:jr.enum}}],!1):(te.errors=s,r===0)}function N(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let s=null,r=0,o=r,a=!1,y=r;if(typeof e!="string"){let l={instancePath:t,schemaPath:"\
#/anyOf/0/type",keyword:"type",params:{type:"string"}};s===null?s=[l]:s.push(l),r++}var c=y===r;if(a=a||c,!a){let l=r;if(!(typeof e=="number"&&isFinite(e))){let v={
instancePath:t,schemaPath:"#/anyOf/1/type",keyword:"type",params:{type:"number"}};s===null?s=[v]:s.push(v),r++}var c=l===r;a=a||c}if(a)r=o,s!==null&&(o?s.length=
o:s=null);else{let l={instancePath:t,schemaPath:"#/anyOf",keyword:"anyOf",params:{}};return s===null?s=[l]:s.push(l),r++,N.errors=s,!1}return N.errors=s,r===0}function ee(e,{
instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let s=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let y;if(e.jsonrpc===
void 0&&(y="jsonrpc"))return ee.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:y}}],!1;if(e.jsonrpc!==void 0){let c=r;
te(e.jsonrpc,{instancePath:t+"/jsonrpc",parentData:e,parentDataProperty:"jsonrpc",rootData:p})||(s=s===null?te.errors:s.concat(te.errors),r=s.length);var o=c===
r}else var o=!0;if(o){if(e.id!==void 0){let l=e.id,f=r,v=r,m=!1,u=null,d=r;N(l,{instancePath:t+"/id",parentData:e,parentDataProperty:"id",rootData:p})||(s=s===null?
N.errors:s.concat(N.errors),r=s.length);var a=d===r;a&&(m=!0,u=0);let g=r;if(l!==null){let x={instancePath:t+"/id",schemaPath:"#/properties/id/oneOf/1/type",keyword:"\
type",params:{type:"null"}};s===null?s=[x]:s.push(x),r++}var a=g===r;if(a&&m?(m=!1,u=[u,1]):a&&(m=!0,u=1),m)r=v,s!==null&&(v?s.length=v:s=null);else{let x={instancePath:t+
"/id",schemaPath:"#/properties/id/oneOf",keyword:"oneOf",params:{passingSchemas:u}};return s===null?s=[x]:s.push(x),r++,ee.errors=s,!1}var o=f===r}else var o=!0;
if(o){if(e.method!==void 0){let f=r;if(typeof e.method!="string")return ee.errors=[{instancePath:t+"/method",schemaPath:"#/properties/method/type",keyword:"type",
params:{type:"string"}}],!1;var o=f===r}else var o=!0;if(o){if(e.params!==void 0){let v=r;w(e.params,{instancePath:t+"/params",parentData:e,parentDataProperty:"\
params",rootData:p})||(s=s===null?w.errors:s.concat(w.errors),r=s.length);var o=v===r}else var o=!0;if(o){if(e.result!==void 0){let m=r;w(e.result,{instancePath:t+
"/result",parentData:e,parentDataProperty:"result",rootData:p})||(s=s===null?w.errors:s.concat(w.errors),r=s.length);var o=m===r}else var o=!0;if(o)if(e.error!==
void 0){let m=r;w(e.error,{instancePath:t+"/error",parentData:e,parentDataProperty:"error",rootData:p})||(s=s===null?w.errors:s.concat(w.errors),r=s.length);var o=m===
r}else var o=!0}}}}}else return ee.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return ee.errors=s,r===0}function J(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let s=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){if(e.toolsListChanged!==
void 0){let a=r;if(typeof e.toolsListChanged!="boolean")return J.errors=[{instancePath:t+"/toolsListChanged",schemaPath:"#/properties/toolsListChanged/type",keyword:"\
type",params:{type:"boolean"}}],!1;var o=a===r}else var o=!0;if(o){if(e.promptsListChanged!==void 0){let y=r;if(typeof e.promptsListChanged!="boolean")return J.
errors=[{instancePath:t+"/promptsListChanged",schemaPath:"#/properties/promptsListChanged/type",keyword:"type",params:{type:"boolean"}}],!1;var o=y===r}else var o=!0;
if(o)if(e.resourcesListChanged!==void 0){let y=r;if(typeof e.resourcesListChanged!="boolean")return J.errors=[{instancePath:t+"/resourcesListChanged",schemaPath:"\
#/properties/resourcesListChanged/type",keyword:"type",params:{type:"boolean"}}],!1;var o=y===r}else var o=!0}}else return J.errors=[{instancePath:t,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return J.errors=s,r===0}var Fe=be;function be(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let s=null,r=0,o=r,a=!1,y=r;if(typeof e!="string"){let l={instancePath:t,
schemaPath:"#/anyOf/0/type",keyword:"type",params:{type:"string"}};s===null?s=[l]:s.push(l),r++}var c=y===r;if(a=a||c,!a){let l=r;if(!(typeof e=="number"&&isFinite(
e))){let v={instancePath:t,schemaPath:"#/anyOf/1/type",keyword:"type",params:{type:"number"}};s===null?s=[v]:s.push(v),r++}var c=l===r;a=a||c}if(a)r=o,s!==null&&
(o?s.length=o:s=null);else{let l={instancePath:t,schemaPath:"#/anyOf",keyword:"anyOf",params:{}};return s===null?s=[l]:s.push(l),r++,be.errors=s,!1}return be.errors=
s,r===0}var Oe=le;function le(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let s=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){if(e.progressToken!==
void 0){let a=r;N(e.progressToken,{instancePath:t+"/progressToken",parentData:e,parentDataProperty:"progressToken",rootData:p})||(s=s===null?N.errors:s.concat(N.
errors),r=s.length);var o=a===r}else var o=!0;if(o){if(e["io.modelcontextprotocol/protocolVersion"]!==void 0){let y=r;if(typeof e["io.modelcontextprotocol/proto\
colVersion"]!="string")return le.errors=[{instancePath:t+"/io.modelcontextprotocol~1protocolVersion",schemaPath:"#/properties/io.modelcontextprotocol~1protocolV\
ersion/type",keyword:"type",params:{type:"string"}}],!1;var o=y===r}else var o=!0;if(o){if(e["io.modelcontextprotocol/clientCapabilities"]!==void 0){let c=r;w(e["\
io.modelcontextprotocol/clientCapabilities"],{instancePath:t+"/io.modelcontextprotocol~1clientCapabilities",parentData:e,parentDataProperty:"io.modelcontextprot\
ocol/clientCapabilities",rootData:p})||(s=s===null?w.errors:s.concat(w.errors),r=s.length);var o=c===r}else var o=!0;if(o)if(e["io.modelcontextprotocol/clientIn\
fo"]!==void 0){let c=r;W(e["io.modelcontextprotocol/clientInfo"],{instancePath:t+"/io.modelcontextprotocol~1clientInfo",parentData:e,parentDataProperty:"io.mode\
lcontextprotocol/clientInfo",rootData:p})||(s=s===null?W.errors:s.concat(W.errors),r=s.length);var o=c===r}else var o=!0}}}else return le.errors=[{instancePath:t,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return le.errors=s,r===0}var _e=Y;function Y(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let s=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){if(e._meta!==
void 0){let a=r;w(e._meta,{instancePath:t+"/_meta",parentData:e,parentDataProperty:"_meta",rootData:p})||(s=s===null?w.errors:s.concat(w.errors),r=s.length);var o=a===
r}else var o=!0;if(o){if(e.name!==void 0){let y=r;if(typeof e.name!="string")return Y.errors=[{instancePath:t+"/name",schemaPath:"#/properties/name/type",keyword:"\
type",params:{type:"string"}}],!1;var o=y===r}else var o=!0;if(o){if(e.arguments!==void 0){let c=r;w(e.arguments,{instancePath:t+"/arguments",parentData:e,parentDataProperty:"\
arguments",rootData:p})||(s=s===null?w.errors:s.concat(w.errors),r=s.length);var o=c===r}else var o=!0;if(o){if(e.uri!==void 0){let l=r;if(typeof e.uri!="string")
return Y.errors=[{instancePath:t+"/uri",schemaPath:"#/properties/uri/type",keyword:"type",params:{type:"string"}}],!1;var o=l===r}else var o=!0;if(o){if(e.ref!==
void 0){let f=r;V(e.ref,{instancePath:t+"/ref",parentData:e,parentDataProperty:"ref",rootData:p})||(s=s===null?V.errors:s.concat(V.errors),r=s.length);var o=f===
r}else var o=!0;if(o){if(e.argument!==void 0){let v=r;w(e.argument,{instancePath:t+"/argument",parentData:e,parentDataProperty:"argument",rootData:p})||(s=s===null?
w.errors:s.concat(w.errors),r=s.length);var o=v===r}else var o=!0;if(o){if(e.context!==void 0){let m=r;w(e.context,{instancePath:t+"/context",parentData:e,parentDataProperty:"\
context",rootData:p})||(s=s===null?w.errors:s.concat(w.errors),r=s.length);var o=m===r}else var o=!0;if(o){if(e.protocolVersion!==void 0){let u=r;if(typeof e.protocolVersion!=
"string")return Y.errors=[{instancePath:t+"/protocolVersion",schemaPath:"#/properties/protocolVersion/type",keyword:"type",params:{type:"string"}}],!1;var o=u===
r}else var o=!0;if(o){if(e.clientInfo!==void 0){let d=r;W(e.clientInfo,{instancePath:t+"/clientInfo",parentData:e,parentDataProperty:"clientInfo",rootData:p})||
(s=s===null?W.errors:s.concat(W.errors),r=s.length);var o=d===r}else var o=!0;if(o){if(e.notifications!==void 0){let g=r;J(e.notifications,{instancePath:t+"/not\
ifications",parentData:e,parentDataProperty:"notifications",rootData:p})||(s=s===null?J.errors:s.concat(J.errors),r=s.length);var o=g===r}else var o=!0;if(o){if(e.
requestId!==void 0){let k=r;N(e.requestId,{instancePath:t+"/requestId",parentData:e,parentDataProperty:"requestId",rootData:p})||(s=s===null?N.errors:s.concat(N.
errors),r=s.length);var o=k===r}else var o=!0;if(o)if(e.cursor!==void 0){let k=r;if(typeof e.cursor!="string")return Y.errors=[{instancePath:t+"/cursor",schemaPath:"\
#/properties/cursor/type",keyword:"type",params:{type:"string"}}],!1;var o=k===r}else var o=!0}}}}}}}}}}}else return Y.errors=[{instancePath:t,schemaPath:"#/typ\
e",keyword:"type",params:{type:"object"}}],!1;return Y.errors=s,r===0}var qr={type:"string",enum:["put","list","read"]};function se(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let s=null,r=0;return typeof e!=
"string"?(se.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):e==="put"||e==="list"||e==="read"?(se.errors=s,r===0):(se.errors=
[{instancePath:t,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:qr.enum}}],!1)}var Ie=$;function $(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let s=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
op===void 0&&(a="op"))return $.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.op!==void 0){let y=r;se(e.
op,{instancePath:t+"/op",parentData:e,parentDataProperty:"op",rootData:p})||(s=s===null?se.errors:s.concat(se.errors),r=s.length);var o=y===r}else var o=!0;if(o){
if(e.upload!==void 0){let c=r;if(typeof e.upload!="string")return $.errors=[{instancePath:t+"/upload",schemaPath:"#/properties/upload/type",keyword:"type",params:{
type:"string"}}],!1;var o=c===r}else var o=!0;if(o){if(e.name!==void 0){let l=r;if(typeof e.name!="string")return $.errors=[{instancePath:t+"/name",schemaPath:"\
#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var o=l===r}else var o=!0;if(o){if(e.data!==void 0){let f=r;if(typeof e.data!="string")return $.
errors=[{instancePath:t+"/data",schemaPath:"#/properties/data/type",keyword:"type",params:{type:"string"}}],!1;var o=f===r}else var o=!0;if(o){if(e.done!==void 0){
let v=r;if(typeof e.done!="boolean")return $.errors=[{instancePath:t+"/done",schemaPath:"#/properties/done/type",keyword:"type",params:{type:"boolean"}}],!1;var o=v===
r}else var o=!0;if(o){if(e.path!==void 0){let m=r;if(typeof e.path!="string")return $.errors=[{instancePath:t+"/path",schemaPath:"#/properties/path/type",keyword:"\
type",params:{type:"string"}}],!1;var o=m===r}else var o=!0;if(o){if(e.offset!==void 0){let u=e.offset,d=r;if(!(typeof u=="number"&&!(u%1)&&!isNaN(u)&&isFinite(
u)))return $.errors=[{instancePath:t+"/offset",schemaPath:"#/properties/offset/type",keyword:"type",params:{type:"integer"}}],!1;if(r===d&&typeof u=="number"&&isFinite(
u)&&(u<0||isNaN(u)))return $.errors=[{instancePath:t+"/offset",schemaPath:"#/properties/offset/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;
var o=d===r}else var o=!0;if(o)if(e.length!==void 0){let u=e.length,d=r;if(!(typeof u=="number"&&!(u%1)&&!isNaN(u)&&isFinite(u)))return $.errors=[{instancePath:t+
"/length",schemaPath:"#/properties/length/type",keyword:"type",params:{type:"integer"}}],!1;if(r===d&&typeof u=="number"&&isFinite(u)&&(u<0||isNaN(u)))return $.
errors=[{instancePath:t+"/length",schemaPath:"#/properties/length/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var o=d===r}else var o=!0}}}}}}}else
return $.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return $.errors=s,r===0}var We=Pe;function O(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let s=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
name===void 0&&(a="name")||e.description===void 0&&(a="description")||e.inputSchema===void 0&&(a="inputSchema"))return O.errors=[{instancePath:t,schemaPath:"#/r\
equired",keyword:"required",params:{missingProperty:a}}],!1;if(e.name!==void 0){let y=r;if(typeof e.name!="string")return O.errors=[{instancePath:t+"/name",schemaPath:"\
#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var o=y===r}else var o=!0;if(o){if(e.title!==void 0){let c=r;if(typeof e.title!="string")return O.
errors=[{instancePath:t+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var o=c===r}else var o=!0;if(o){if(e.description!==
void 0){let l=r;if(typeof e.description!="string")return O.errors=[{instancePath:t+"/description",schemaPath:"#/properties/description/type",keyword:"type",params:{
type:"string"}}],!1;var o=l===r}else var o=!0;if(o){if(e.inputSchema!==void 0){let f=r;j(e.inputSchema,{instancePath:t+"/inputSchema",parentData:e,parentDataProperty:"\
inputSchema",rootData:p})||(s=s===null?j.errors:s.concat(j.errors),r=s.length);var o=f===r}else var o=!0;if(o)if(e.annotations!==void 0){let f=r;j(e.annotations,
{instancePath:t+"/annotations",parentData:e,parentDataProperty:"annotations",rootData:p})||(s=s===null?j.errors:s.concat(j.errors),r=s.length);var o=f===r}else var o=!0}}}}else
return O.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return O.errors=s,r===0}function A(e,{instancePath:t="",parentData:i,
parentDataProperty:n,rootData:p=e}={}){let s=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let y;if(e.type===void 0&&(y="type")||e.document===void 0&&
(y="document")||e.href===void 0&&(y="href")||e.replaced===void 0&&(y="replaced")||e.title===void 0&&(y="title")||e.ready===void 0&&(y="ready")||e.needsRoot===void 0&&
(y="needsRoot")||e.tools===void 0&&(y="tools"))return A.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:y}}],!1;if(e.
type!==void 0){let c=r;if(e.type!=="craft-web:status")return A.errors=[{instancePath:t+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
craft-web:status"}}],!1;var o=c===r}else var o=!0;if(o){if(e.replaced!==void 0){let l=r;if(typeof e.replaced!="boolean")return A.errors=[{instancePath:t+"/repla\
ced",schemaPath:"#/properties/replaced/type",keyword:"type",params:{type:"boolean"}}],!1;var o=l===r}else var o=!0;if(o){if(e.document!==void 0){let f=r;if(typeof e.
document!="string")return A.errors=[{instancePath:t+"/document",schemaPath:"#/properties/document/type",keyword:"type",params:{type:"string"}}],!1;var o=f===r}else
var o=!0;if(o){if(e.href!==void 0){let v=r;if(typeof e.href!="string")return A.errors=[{instancePath:t+"/href",schemaPath:"#/properties/href/type",keyword:"type",
params:{type:"string"}}],!1;var o=v===r}else var o=!0;if(o){if(e.title!==void 0){let m=r;if(typeof e.title!="string")return A.errors=[{instancePath:t+"/title",schemaPath:"\
#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var o=m===r}else var o=!0;if(o){if(e.ready!==void 0){let u=r;if(typeof e.ready!="boolean")return A.
errors=[{instancePath:t+"/ready",schemaPath:"#/properties/ready/type",keyword:"type",params:{type:"boolean"}}],!1;var o=u===r}else var o=!0;if(o){if(e.needsRoot!==
void 0){let d=r;if(typeof e.needsRoot!="boolean")return A.errors=[{instancePath:t+"/needsRoot",schemaPath:"#/properties/needsRoot/type",keyword:"type",params:{type:"\
boolean"}}],!1;var o=d===r}else var o=!0;if(o)if(e.tools!==void 0){let d=e.tools,g=r;if(r===g)if(Array.isArray(d)){var a=!0;let x=d.length;for(let h=0;h<x;h++){
let _=r;O(d[h],{instancePath:t+"/tools/"+h,parentData:d,parentDataProperty:h,rootData:p})||(s=s===null?O.errors:s.concat(O.errors),r=s.length);var a=_===r;if(!a)
break}}else return A.errors=[{instancePath:t+"/tools",schemaPath:"#/properties/tools/type",keyword:"type",params:{type:"array"}}],!1;var o=g===r}else var o=!0}}}}}}}else
return A.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return A.errors=s,r===0}function E(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let s=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
x===void 0&&(a="x")||e.y===void 0&&(a="y")||e.width===void 0&&(a="width")||e.height===void 0&&(a="height"))return E.errors=[{instancePath:t,schemaPath:"#/requir\
ed",keyword:"required",params:{missingProperty:a}}],!1;if(e.x!==void 0){let y=e.x,c=r;if(!(typeof y=="number"&&isFinite(y)))return E.errors=[{instancePath:t+"/x",
schemaPath:"#/properties/x/type",keyword:"type",params:{type:"number"}}],!1;var o=c===r}else var o=!0;if(o){if(e.y!==void 0){let c=e.y,l=r;if(!(typeof c=="numbe\
r"&&isFinite(c)))return E.errors=[{instancePath:t+"/y",schemaPath:"#/properties/y/type",keyword:"type",params:{type:"number"}}],!1;var o=l===r}else var o=!0;if(o){
if(e.width!==void 0){let l=e.width,f=r;if(!(typeof l=="number"&&isFinite(l)))return E.errors=[{instancePath:t+"/width",schemaPath:"#/properties/width/type",keyword:"\
type",params:{type:"number"}}],!1;var o=f===r}else var o=!0;if(o)if(e.height!==void 0){let l=e.height,f=r;if(!(typeof l=="number"&&isFinite(l)))return E.errors=
[{instancePath:t+"/height",schemaPath:"#/properties/height/type",keyword:"type",params:{type:"number"}}],!1;var o=f===r}else var o=!0}}}else return E.errors=[{instancePath:t,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return E.errors=s,r===0}function S(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){
let s=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.type===void 0&&(a="type")||e.id===void 0&&(a="id")||e.did===void 0&&(a="did"))return S.
errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.type!==void 0){let y=r;if(e.type!=="craft-web:acting")return S.
errors=[{instancePath:t+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-web:acting"}}],!1;var o=y===r}else var o=!0;if(o){
if(e.id!==void 0){let c=e.id,l=r;if(!(typeof c=="number"&&!(c%1)&&!isNaN(c)&&isFinite(c)))return S.errors=[{instancePath:t+"/id",schemaPath:"#/properties/id/typ\
e",keyword:"type",params:{type:"integer"}}],!1;if(r===l&&typeof c=="number"&&isFinite(c)&&(c<0||isNaN(c)))return S.errors=[{instancePath:t+"/id",schemaPath:"#/p\
roperties/id/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var o=l===r}else var o=!0;if(o){if(e.did!==void 0){let l=r;if(typeof e.did!="strin\
g")return S.errors=[{instancePath:t+"/did",schemaPath:"#/properties/did/type",keyword:"type",params:{type:"string"}}],!1;var o=l===r}else var o=!0;if(o)if(e.box!==
void 0){let l=r;E(e.box,{instancePath:t+"/box",parentData:e,parentDataProperty:"box",rootData:p})||(s=s===null?E.errors:s.concat(E.errors),r=s.length);var o=l===
r}else var o=!0}}}else return S.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return S.errors=s,r===0}function R(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let s=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
type===void 0&&(a="type")||e.id===void 0&&(a="id")||e.result===void 0&&(a="result")||e.nextRef===void 0&&(a="nextRef"))return R.errors=[{instancePath:t,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.type!==void 0){let y=r;if(e.type!=="craft-web:result")return R.errors=[{instancePath:t+"/typ\
e",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-web:result"}}],!1;var o=y===r}else var o=!0;if(o){if(e.id!==void 0){let c=e.
id,l=r;if(!(typeof c=="number"&&!(c%1)&&!isNaN(c)&&isFinite(c)))return R.errors=[{instancePath:t+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{
type:"integer"}}],!1;if(r===l&&typeof c=="number"&&isFinite(c)&&(c<0||isNaN(c)))return R.errors=[{instancePath:t+"/id",schemaPath:"#/properties/id/minimum",keyword:"\
minimum",params:{comparison:">=",limit:0}}],!1;var o=l===r}else var o=!0;if(o){if(e.result!==void 0){let l=r;j(e.result,{instancePath:t+"/result",parentData:e,parentDataProperty:"\
result",rootData:p})||(s=s===null?j.errors:s.concat(j.errors),r=s.length);var o=l===r}else var o=!0;if(o)if(e.nextRef!==void 0){let l=e.nextRef,f=r;if(!(typeof l==
"number"&&!(l%1)&&!isNaN(l)&&isFinite(l)))return R.errors=[{instancePath:t+"/nextRef",schemaPath:"#/properties/nextRef/type",keyword:"type",params:{type:"intege\
r"}}],!1;if(r===f&&typeof l=="number"&&isFinite(l)&&(l<0||isNaN(l)))return R.errors=[{instancePath:t+"/nextRef",schemaPath:"#/properties/nextRef/minimum",keyword:"\
minimum",params:{comparison:">=",limit:0}}],!1;var o=f===r}else var o=!0}}}else return R.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}}],!1;return R.errors=s,r===0}function I(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let s=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
type===void 0&&(a="type")||e.label===void 0&&(a="label")||e.chosen===void 0&&(a="chosen"))return I.errors=[{instancePath:t,schemaPath:"#/required",keyword:"requ\
ired",params:{missingProperty:a}}],!1;if(e.type!==void 0){let y=r;if(e.type!=="craft-web:pointed")return I.errors=[{instancePath:t+"/type",schemaPath:"#/propert\
ies/type/const",keyword:"const",params:{allowedValue:"craft-web:pointed"}}],!1;var o=y===r}else var o=!0;if(o){if(e.box!==void 0){let c=r;E(e.box,{instancePath:t+
"/box",parentData:e,parentDataProperty:"box",rootData:p})||(s=s===null?E.errors:s.concat(E.errors),r=s.length);var o=c===r}else var o=!0;if(o){if(e.label!==void 0){
let l=r;if(typeof e.label!="string")return I.errors=[{instancePath:t+"/label",schemaPath:"#/properties/label/type",keyword:"type",params:{type:"string"}}],!1;var o=l===
r}else var o=!0;if(o)if(e.chosen!==void 0){let l=r;if(typeof e.chosen!="boolean")return I.errors=[{instancePath:t+"/chosen",schemaPath:"#/properties/chosen/type",
keyword:"type",params:{type:"boolean"}}],!1;var o=l===r}else var o=!0}}}else return I.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"o\
bject"}}],!1;return I.errors=s,r===0}function K(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let s=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
type===void 0&&(a="type")||e.url===void 0&&(a="url"))return K.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;
if(e.type!==void 0){let y=r;if(e.type!=="craft-web:leave")return K.errors=[{instancePath:t+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{
allowedValue:"craft-web:leave"}}],!1;var o=y===r}else var o=!0;if(o)if(e.url!==void 0){let y=r;if(typeof e.url!="string")return K.errors=[{instancePath:t+"/url",
schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],!1;var o=y===r}else var o=!0}else return K.errors=[{instancePath:t,schemaPath:"#/type",
keyword:"type",params:{type:"object"}}],!1;return K.errors=s,r===0}function Pe(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let s=null,
r=0,o=r,a=!1,y=null,c=r;A(e,{instancePath:t,parentData:i,parentDataProperty:n,rootData:p})||(s=s===null?A.errors:s.concat(A.errors),r=s.length);var f=c===r;f&&(a=
!0,y=0);let l=r;S(e,{instancePath:t,parentData:i,parentDataProperty:n,rootData:p})||(s=s===null?S.errors:s.concat(S.errors),r=s.length);var f=l===r;if(f&&a)a=!1,
y=[y,1];else{f&&(a=!0,y=1);let v=r;R(e,{instancePath:t,parentData:i,parentDataProperty:n,rootData:p})||(s=s===null?R.errors:s.concat(R.errors),r=s.length);var f=v===
r;if(f&&a)a=!1,y=[y,2];else{f&&(a=!0,y=2);let u=r;I(e,{instancePath:t,parentData:i,parentDataProperty:n,rootData:p})||(s=s===null?I.errors:s.concat(I.errors),r=
s.length);var f=u===r;if(f&&a)a=!1,y=[y,3];else{f&&(a=!0,y=3);let g=r;K(e,{instancePath:t,parentData:i,parentDataProperty:n,rootData:p})||(s=s===null?K.errors:s.
concat(K.errors),r=s.length);var f=g===r;f&&a?(a=!1,y=[y,4]):f&&(a=!0,y=4)}}}if(a)r=o,s!==null&&(o?s.length=o:s=null);else{let v={instancePath:t,schemaPath:"#/o\
neOf",keyword:"oneOf",params:{passingSchemas:y}};return s===null?s=[v]:s.push(v),r++,Pe.errors=s,!1}return Pe.errors=s,r===0}var Le=z;function z(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let s=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let y;if(e.
version===void 0&&(y="version")||e.recent===void 0&&(y="recent"))return z.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:y}}],
!1;if(e.version!==void 0){let c=e.version,l=r;if(!(typeof c=="number"&&!(c%1)&&!isNaN(c)&&isFinite(c)))return z.errors=[{instancePath:t+"/version",schemaPath:"#\
/properties/version/type",keyword:"type",params:{type:"integer"}}],!1;if(r===l&&typeof c=="number"&&isFinite(c)&&(c<0||isNaN(c)))return z.errors=[{instancePath:t+
"/version",schemaPath:"#/properties/version/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var a=l===r}else var a=!0;if(a)if(e.recent!==void 0){
let c=e.recent,l=r;if(r===l)if(Array.isArray(c)){var o=!0;let v=c.length;for(let m=0;m<v;m++){let u=r;if(typeof c[m]!="string")return z.errors=[{instancePath:t+
"/recent/"+m,schemaPath:"#/properties/recent/items/type",keyword:"type",params:{type:"string"}}],!1;var o=u===r;if(!o)break}}else return z.errors=[{instancePath:t+
"/recent",schemaPath:"#/properties/recent/type",keyword:"type",params:{type:"array"}}],!1;var a=l===r}else var a=!0}else return z.errors=[{instancePath:t,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return z.errors=s,r===0}var Ue=Q;function Q(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let s=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
root===void 0&&(a="root")||e.site===void 0&&(a="site")||e.path===void 0&&(a="path"))return Q.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",
params:{missingProperty:a}}],!1;if(e.root!==void 0){let y=r;if(typeof e.root!="string")return Q.errors=[{instancePath:t+"/root",schemaPath:"#/properties/root/ty\
pe",keyword:"type",params:{type:"string"}}],!1;var o=y===r}else var o=!0;if(o){if(e.site!==void 0){let c=r;if(typeof e.site!="string")return Q.errors=[{instancePath:t+
"/site",schemaPath:"#/properties/site/type",keyword:"type",params:{type:"string"}}],!1;var o=c===r}else var o=!0;if(o)if(e.path!==void 0){let c=r;if(typeof e.path!=
"string")return Q.errors=[{instancePath:t+"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type:"string"}}],!1;var o=c===r}else var o=!0}}else
return Q.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return Q.errors=s,r===0}var $r=/^[a-z][a-z0-9+.-]*:\/\/(?:[a-z0-9*._-]+|\[[0-9a-f:.]+\])(?::\d{1,5})?$/i;function De(e){let t=e.map(i=>{let n=i.trim().replace(/\/$/,"");if(!$r.test(n))
throw new TypeError(`craft-embed: ${JSON.stringify(i)} is not an origin pattern. Write scheme://host[:port], with * in the host only.`);return new RegExp(`^${n.
replace(/[.+[\]]/g,"\\$&").replaceAll("*","[a-z0-9.-]+")}$`,"i")});return i=>t.some(n=>n.test(i))}var Er="_embed/config.json",xr=1e4;function ze(e){let t=De(e);return async i=>t(i)}function Be(e=Er,t){let i=Me(e,t);return async n=>(await i)(n)?!0:(i=Me(e,t),
(await i)(n))}async function Me(e,t){try{let i=await fetch(e,{cache:"no-store",signal:AbortSignal.timeout(xr)});if(!i.ok)throw new Error(`the server answered ${i.
status}`);let n=await i.json();if(!xe(n))throw new Error("it needs `origins`, a list of strings, and `files`, a boolean");return t?.(n.files),De(n.origins)}catch(i){
return console.error(`craft-embed: no parent is allowed, because ${e} cannot be used. ${String(i)}`),()=>!1}}function Rr(e){return Array.from(e,t=>t.toString(16).padStart(2,"0")).join("")}function Je(){return Rr(crypto.getRandomValues(new Uint8Array(16)))}function Ke(e){return e instanceof Error?e.message:String(e)}function He(e){if(e.toBase64)return e.toBase64();let t="";for(let i=0;i<e.length;i+=8192)t+=Reflect.apply(String.fromCharCode,void 0,e.subarray(i,i+8192));return btoa(
t)}function Ge(e){if(Uint8Array.fromBase64)return Uint8Array.fromBase64(e);let t=atob(e),i=new Uint8Array(t.length);for(let n=0;n<i.length;n++)i[n]=t.charCodeAt(
n);return i}var Nr=32,Ye=1<<30,Sr=4<<20,Vr=16<<20,ye=class{#e=new Map;#r;#t=0;constructor(t){this.#r=t}keep(t,i){let n=Qe(t);if(!n)throw new TypeError("craft-embed: a kept \
file needs a name.");if(i.size>Ye)throw new RangeError(`craft-embed: ${n} is over the limit of 1 GiB.`);this.#t=Math.max(Date.now(),this.#t+1),this.#e.delete(n),
this.#e.set(n,{blob:i,saved:new Date(this.#t).toISOString()});let[p,s]=[0,0];for(let[r,{blob:o}]of[...this.#e].toReversed())(++p>Nr||(s+=o.size)>Ye)&&this.#e.delete(
r)}async list(){let t=await this.#r?.list()??[];return[...Array.from(this.#e,([i,{blob:n,saved:p}])=>({name:i,size:n.size,saved:p,from:"tab"})),...t]}async read(t,i=0,n=Sr){
let p=Qe(t),s=this.#e.get(p)?.blob;if(!s){let o=(await this.#r?.list())?.findLast(a=>a.name===p);if(!o)throw new Error(`There is no saved file ${p}`);s=await this.#r.
read(o,i)}let r=await Ae(s.slice(i,i+Math.min(n,Vr)));return{name:p,size:s.size,offset:i,data:He(r)}}};function Qe(e){return e.split(/[/\\]/).pop()}async function Ae(e){
return new Uint8Array(await e.arrayBuffer())}var oe=class{#e=new Set;add(t){return this.#e.add(t),()=>{this.#e.delete(t)}}tell(t){for(let i of this.#e)try{i(t)}catch(n){reportError(n)}}};var Xe=12e4,Ze="No workspace files are lent to this page.",ce=class{terms=null;listeners=new oe;#e=new Map;#r;constructor(t){this.#r=t}setTerms(t){if(JSON.stringify(
t)!==JSON.stringify(this.terms)){if(this.terms=t,!t)for(let i of this.#e.values())i({ok:!1,error:Ze});this.listeners.tell(t)}}ask(t){return new Promise((i,n)=>{
if(!this.terms)throw new Error(Ze);let p=Je();this.#r({type:"craft-embed:files",id:p,...t});let s=`The panel did not answer ${t.op} within ${Xe/1e3} s.`,r=setTimeout(
()=>this.#e.get(p)?.({ok:!1,error:s}),Xe);this.#e.set(p,({ok:o,value:a,error:y})=>{clearTimeout(r),this.#e.delete(p),o?i(a):n(new Error(y||`The panel refused ${t.
op}.`))})})}receive(t){this.#e.get(t.id)?.(t)}};var Tr=16<<20,Cr=512<<20,Fr=3e5,Or=4,Ir=256,fe=class{#e=new Map;#r=[];add(t,i){if(this.#r.includes(t))throw new Error("The upload was dropped before its end. Se\
nd the file again");let n=this.#s(t)??{parts:[],size:0};try{let p=Ge(i);if(p.length>Tr)throw new Error("A part is over the limit of 16 MiB");if((n.size+=p.length)>
Cr)throw new Error("The file is over the limit of 512 MiB");n.parts.push(p)}catch(p){throw this.#t(t),p}return n.timer=setTimeout(()=>this.#t(t),Fr),this.#e.set(
t,n),this.#e.size>Or&&this.#t(this.#e.keys().next().value),n.size}finish(t){let{parts:i,size:n}=this.#s(t),p=new Uint8Array(n),s=0;for(let r of i)p.set(r,s),s+=
r.length;return p}#t(t){this.#s(t),this.#r=[...this.#r,t].slice(-Ir)}#s(t){let i=this.#e.get(t);return clearTimeout(i?.timer),this.#e.delete(t),i}};var ve=class{api;lending;#e;#r;#t=new fe;#s;constructor(t,i,n,p){let s=this.lending=new ce(i);this.#e=t,this.#r=new ye(p);let r=o=>{this.#s=o,n()};this.api={get lending(){
return s.terms},onLending(o){return o(s.terms),s.listeners.add(o)},list:async(o="")=>await s.ask({op:"list",path:o}),read:async o=>rr(await s.ask({op:"read",path:o})),
write:async(o,a)=>{await s.ask({op:"write",path:o,bytes:await Ae(er(a))})},mkdir:async o=>{await s.ask({op:"mkdir",path:o})},saveAs:async(o,a="")=>await s.ask({
op:"saveAs",name:o,near:a})||null,onOpen:o=>(r(o),()=>{this.#s===o&&r()}),keep:(o,a)=>this.#r.keep(o,er(a))}}get takesFiles(){return this.#s!==void 0}async receive(t){
if(Re(t))return this.lending.receive(t);if(Ve(t))for(let i of t.files)try{await this.#s?.({...i,bytes:rr(i.bytes),by:"person"})}catch(n){reportError(n)}}async transfer(t){
try{return{ok:!0,result:await this.#o(t)}}catch(i){return{ok:!1,error:Ke(i)}}}async#o(t){if(!Ie(t))throw new Error("The request is not a valid put, list or read");
let{op:i,name:n,upload:p,data:s="",done:r,path:o,offset:a,length:y}=t;if(i==="list")return{app:this.#e,files:await this.#r.list()};if(!n)throw new Error(`${i} n\
eeds a name`);if(i==="read")return this.#r.read(n,a,y);if(!p)throw new Error("put needs an upload id");if(!this.#s)throw new Error("This page does not open file\
s");let c=this.#t.add(p,s);if(!r)return{received:c};let l=await this.#s({name:n,bytes:this.#t.finish(p),by:"agent",...o&&{path:o}}),f=typeof l=="object"?JSON.parse(
JSON.stringify(l)):l&&{result:String(l)};return{result:`Opened ${n}.`,...f,name:n,size:c}}};function er(e){if(typeof e=="string"||e instanceof Blob||e instanceof
ArrayBuffer||ArrayBuffer.isView(e))return new Blob([e]);throw new TypeError("craft-embed: a file's content is a Uint8Array, an ArrayBuffer, a Blob or a string.")}
function rr(e){if(e instanceof Uint8Array)return e;throw new TypeError("craft-embed: the panel sent a file that is not a Uint8Array.")}var Wr=/^[\w.-]{1,128}$/,me=class{#e=new Map;#r;constructor(t){this.#r=t}add(t,i){let{name:n}=t,p=this.#e.has(n)?"the name is taken":Lr(t);if(p)throw new DOMException(
`craft-embed: cannot register ${JSON.stringify(n)}: ${p}.`,"InvalidStateError");i?.throwIfAborted();let{title:s,description:r,annotations:o}=t,a=ir({name:n,title:s,
description:r,inputSchema:{type:"object",...t.inputSchema},annotations:o});this.#e.set(n,{tool:t,listing:a}),i?.addEventListener("abort",()=>{this.#e.delete(n),
this.#r()}),this.#r()}find(t){return this.#e.get(t)?.tool}list(){return Array.from(this.#e.values(),t=>t.listing)}};function Lr({name:e,description:t,inputSchema:i={},
execute:n}){if(typeof e!="string"||!Wr.test(e))return"a name is 1 to 128 letters, digits, _, - or .";if(typeof t!="string"||!t.trim())return"the description is \
empty";if(typeof n!="function")return"execute is not a function";if(typeof i!="object"||i&&"type"in i&&i.type!=="object")return"inputSchema must describe an obj\
ect"}async function or(e,t,i){let n;try{n=await e.execute(t,i)}catch(p){return tr(sr(p))}try{return Ur(n)}catch(p){return tr(`${e.name} ran, but its result cann\
ot be sent as JSON: ${sr(p)}`)}}function Ur(e){if(e===void 0)return{content:[]};if(typeof e=="object"&&e&&"content"in e&&Array.isArray(e.content))return ir(e);let t=typeof e==
"string"?e:JSON.stringify(e);if(t===void 0)throw new TypeError(`it is a ${typeof e}`);return{content:[{type:"text",text:t}]}}function tr(e){return{content:[{type:"\
text",text:e}],isError:!0}}function sr(e){let t=typeof e=="object"&&e&&"message"in e?e.message:e;return typeof t=="string"&&t||"The tool failed without a messag\
e."}function ir(e){return JSON.parse(JSON.stringify(e))}var nr="2025-11-25",Mr=["2025-03-26","2025-06-18",nr],pr=-32600,zr=-32601,je=-32602,ue=class{tools=new me(()=>this.#m());#e=new Map;#r=new Map;#t;#s;#o;#p=0;#l=!1;#y=!1;constructor(t,i,n={}){
this.#o=new Map(Object.entries(n)),this.#t=t,this.#s=i}receive(t){if(!Ce(t)){"id"in t&&Fe(t.id)&&this.#a(t.id,pr,"Not a JSON-RPC 2.0 request.");return}let{id:i,
method:n,params:p={}}=t;if(n===void 0)return this.#r.get(i??"")?.(t);let s=this.#o.get(n);i==null?(n.startsWith("notifications/")&&s?.(p),n==="notifications/can\
celled"&&_e(p)&&p.requestId!==void 0&&this.#c(p.requestId)):s?s(p).then(r=>this.#u(i,r),r=>this.#a(i,je,r.message)):_e(p)?this.#n(i,n,p):this.#a(i,je,`A paramet\
er of ${n} has the wrong type.`)}request(t,i){let n=++this.#p;return new Promise((p,s)=>{this.#r.set(n,({result:r,error:o})=>{this.#r.delete(n),r?p(r):s(new Error(
o?.message??"The gateway was away. Try again."))}),this.#i({id:n,method:t,params:i})})}#n(t,i,n){switch(i){case"initialize":return this.#i({id:t,result:this.#f(
n)});case"ping":return this.#i({id:t,result:{}});case"tools/list":return this.#i({id:t,result:{tools:this.tools.list()}});case"tools/call":return void this.#v(t,
n);default:return this.#a(t,zr,`Method not found: ${i}`)}}#f({protocolVersion:t}){for(let s of this.#e.keys())this.#c(s);for(let s of this.#r.values())s({});this.#l=
!0;let{app:i,title:n,instructions:p}=this.#t;return{protocolVersion:Mr.find(s=>s===t)??nr,capabilities:{tools:{listChanged:!0},...this.#o.has("resources/list")&&
{resources:{}}},serverInfo:{name:i,title:n,version:"1"},...p&&{instructions:p}}}async#v(t,{name:i="",arguments:n={},_meta:p}){let s=this.tools.find(i);if(!s)return this.#a(
t,je,`Unknown tool: ${JSON.stringify(i)}`);if(this.#e.has(t))return this.#a(t,pr,`Request ${t} is already running.`);let r=new AbortController;this.#e.set(t,r);
let o=()=>this.#e.get(t)===r,a=Oe(p)?p.progressToken:void 0,y=await or(s,n,{signal:r.signal,progress:(c,l,f)=>{if(a===void 0||!o()||!Number.isFinite(c))return;let v={
progressToken:a,progress:c};Number.isFinite(l)&&(v.total=l),typeof f=="string"&&(v.message=f),this.#i({method:"notifications/progress",params:v})}});o()&&(this.#e.
delete(t),this.#i({id:t,result:y}))}#c(t){let i=this.#e.get(t);this.#e.delete(t),i?.abort()}#m(){!this.#l||this.#y||(this.#y=!0,setTimeout(()=>{this.#y=!1,this.#i(
{method:"notifications/tools/list_changed"})}))}#u(t,i){try{this.#i({id:t,result:i})}catch{this.#i({id:t,result:JSON.parse(JSON.stringify(i))})}}#a(t,i,n){this.#i(
{id:t,error:{code:i,message:n}})}#i(t){this.#s({jsonrpc:"2.0",...t})}};var Br={state:"unsupported",error:"This page serves its tools in direct mode, which the panel does not offer. Update the editor extension."},ar=Symbol.for("craf\
t-embed.newest");function lr(e,t={}){let{app:i,title:n,origins:p,relay:s=!1}=e;if(typeof i!="string"||!/^[a-z0-9-]+$/.test(i)||i==="craft")throw new TypeError(`\
craft-embed: app is ${JSON.stringify(i)}. Use a-z, 0-9 and -, and not "craft".`);if(typeof n!="string"||!n)throw new TypeError("craft-embed: title must be a non\
-empty string.");if(p!==void 0&&!Array.isArray(p))throw new TypeError("craft-embed: origins must be an array.");let r=p?ze(p):t.admits,o=new ve(i,m,g,t.appFiles),
a={"craft.files":h=>o.transfer(h),...t.methods},y=new ue(e,h=>m({type:"craft-embed:mcp",message:h}),a),c=new oe,l={state:"off"},f=!0,v;function m(h){v&&window.parent.
postMessage(h,v.origin)}function u({state:h,mcp:_=null,expires:P=null,error:q}){let ie={...q&&{error:q},...f&&o.takesFiles&&!t.isTransferOnly&&{files:!0}};return{
type:"craft-embed:session",app:i,title:n,state:h,mcp:_,expires:P,direct:!s,...ie}}function d(h,_){v={origin:h,hello:_},o.lending.setTerms(f&&_.files||null),c.tell(
_),g()}function g(){let h=v?.hello.direct?t.state?.()??{state:"on"}:Br;m(u(s?l:h))}function k(){let h=r??Be(void 0,q=>f=q),_;async function P(q){let ie=await h(
q),H=_;if(_=void 0,ie&&H)return d(q,H);let L={type:"craft-embed:refused",app:i,origin:q};window.parent.postMessage(L,q==="null"?"*":q)}window.addEventListener("\
message",q=>{let{source:ie,origin:H,data:L}=q;if(!(ie!==window.parent||!t.isSole&&Reflect.get(window,ar)!==y))if(Ne(L)){if(t.isSole&&q.stopImmediatePropagation(),
H===v?.origin)return d(H,L);let Dr=_!==void 0;_=L,Dr||P(H)}else H===v?.origin&&(Se(L)?!s&&v.hello.direct&&y.receive(L.message):o.receive(L))})}return Reflect.set(
window,ar,y),window.parent!==window&&k(),{embed:{async registerTool(h,{signal:_}={}){if(s)throw new DOMException("craft-embed: a relay page's tools come from it\
s relay.","InvalidStateError");y.tools.add(h,_)},report(h){if(!s)throw new TypeError("craft-embed: report is for pages that set `relay`.");if(!Te(u(h)))throw new TypeError(
"craft-embed: in a report, state, mcp and error are strings, and expires is a number.");l={...h},m(u(l))},onHello(h){return v&&h(v.hello),c.add(h)},files:o.api},
announce:g,server:y}}var yr=(e,t)=>e.length>t?`${e.slice(0,t-1).replace(/[\ud800-\udbff]$/,"")}\u2026`:e;var cr=e=>({content:[{type:"text",text:e}]}),fr=e=>e instanceof Error?e.message:String(e);var vr=3e4,Jr=48e3,Kr=10,de=class{constructor(t){this.stage=t}stage;#e=0;#r=1;#t=Promise.resolve();inTurn(t){let i=this.#t.then(t);return this.#t=i.catch(()=>{}),
i}async run(t,i,n){for(let p=0;p<Kr;p++){let s=await this.#o(n),r=this.stage.visits,{result:o,done:a}=await this.#p(s,t,i,n);a.length&&await this.stage.until(()=>!this.
stage.isLoading,qe(vr,n));let y=a.length&&this.stage.visits!==r&&this.stage.refusal;if(y)throw new Error(`${a.join(" ")} ${y}`);if(o&&(!a.length||t.startsWith("\
page_")||this.stage.status?.document===s))return o;if(a.length)return this.#s(a,n)}throw new Error("The page keeps navigating. Nothing was done.")}async#s(t,i){
let n=`${t.join(" ")} The page then navigated.`;try{return cr(`${n}
${he(await this.run("arrival",{},i))}`)}catch(p){throw new Error(`${n} ${p.message}`,{cause:p})}}async#o(t){let{stage:i}=this;if(!await i.until(()=>!i.isLoading,
qe(vr,t)))throw new Error(`${i.url??"The page"} is still loading. Try again.`);if(t.throwIfAborted(),i.fault||!i.status)throw new Error(i.fault??"No page is ope\
n. Call web_open with a url.");return i.status.document}async#p(t,i,n,p){let{stage:s}=this,[r,o,a]=[++this.#e,[],new AbortController],y;s.onMessage(v=>{v.type===
"craft-web:acting"&&v.id===r&&o.push(v.did),v.type==="craft-web:result"&&v.id===r&&(y=v)},a.signal);let c=s.place?.root??"";s.post({type:"craft-web:call",id:r,document:t,
root:c,tool:i,input:n,firstRef:this.#r});let l=i.startsWith("page_")?p:qe(Jr,p),f=await s.until(()=>!!y||s.status?.document!==t,l);if(a.abort(),!f)throw s.post(
{type:"craft-web:cancel",id:r}),new Error("The page did not answer, so the outcome is unknown. It may be busy, or showing a dialog.");return this.#r=Math.max(this.#r,
y?.nextRef??0),{result:y?.result,done:o}}};function qe(e,t){let i=new AbortController;return setTimeout(()=>i.abort(),t.aborted?0:e),t.addEventListener("abort",
()=>i.abort()),i.signal}function he(e){let{content:t,isError:i}=e,n=String(t?.[0]?.text);if(i)throw new Error(n);return n}function $e(e,t={},...i){let n=document.createElement(e);for(let[p,s]of Object.entries(t))n.setAttribute(p,s);return n.append(...i),n}function mr(e,t,...i){let n=$e(
"button",{type:"button",...e},...i);return n.addEventListener("click",t),n}var ur=1,Hr=100,Gr=6,ge=class{recent=[];#e=[];#r=-1;#t;open(t=""){this.#t=`craft-web:${t}`;try{let i=JSON.parse(localStorage.getItem(this.#t)??"null");Le(i)&&i.
version===ur&&(this.recent=i.recent)}catch{}}at(t){return this.#e[this.#r+t]}move(t){this.#r+=t}note(t,i,n){if(t!==this.at(0)&&n&&this.#r>=0&&(this.#e[this.#r]=
t),t!==this.at(0)&&(this.#e=[...this.#e.slice(0,this.#r+1),t].slice(-Hr),this.#r=this.#e.length-1),t!==this.recent[0]){this.recent=[t,...this.recent.filter(p=>!p.
startsWith(i))].slice(0,Gr);try{this.#t&&localStorage.setItem(this.#t,JSON.stringify({version:ur,recent:this.recent}))}catch{}}}};var Yr="allow-scripts allow-same-origin allow-forms allow-modals allow-downloads allow-popups allow-pointer-lock",Qr=3e3,Xr="The viewer cannot reach into this p\
age: it is not HTML, or it has left for another origin. Go back, or open another.",Zr="This page loads its scripts or styles from root URLs, which break under /\
proxy/PORT/. Start code-server with --proxy-domain, or give the page relative URLs.",we=class extends EventTarget{constructor(i,n){super();this.holder=i;this.locate=
n;addEventListener("message",({source:p,origin:s,data:r})=>{p===this.#e?.contentWindow&&s===this.#p&&We(r)&&this.#y(r)})}holder;locate;trail=new ge;place;status;refusal;visits=0;#e;#r;#t=!1;#s=!1;#o;get#p(){
return this.place&&new URL(this.place.site).origin}get url(){return this.place&&this.place.root+this.place.path}get isLoading(){return this.#r!==void 0||!!this.
place&&!this.#t&&!this.status?.ready}get fault(){return this.#t?Xr:this.status?.needsRoot?Zr:void 0}resolve(i){if(!this.place||/^[a-z][\w+.-]*:|^[\d.]+:\d|^\[|^localhost(\/|$)/i.
test(i))return i;let{pathname:n,search:p,hash:s}=new URL(i,`http://place/${this.place.path}`);return this.place.root+n.slice(1)+p+s}async visit(i,n){let p=this.#r=
++this.visits;this.refusal=void 0,this.#n();let s=await this.locate(i).catch(r=>fr(r));p===this.#r&&(this.#r=void 0,typeof s=="string"?this.refusal=s:(this.trail.
move(n??0),this.#s=n!==void 0,this.#l(s)),this.#n())}async step(i){let n={back:this.#t?0:-1,forward:1,reload:0}[i],p=this.trail.at(n)??(i==="reload"?this.url:void 0);
if(!p)throw new Error(`There is no page to ${i==="reload"?"reload":`go ${i} to`}.`);await this.visit(p,n)}async resume(){let{url:i,place:n}=this;if(!i)return this.#r||
!this.trail.recent[0]?void 0:this.visit(this.trail.recent[0]);let p=await this.locate(i).catch(()=>{});p&&p.site!==n?.site&&i===this.url&&await this.visit(i,0)}close(){
this.#r=this.refusal=void 0,this.#l(void 0),this.#n()}post(i){this.#p&&this.#e?.contentWindow?.postMessage(i,this.#p)}until(i,n){return new Promise(p=>{let s=()=>{
!i()&&!n.aborted||(this.removeEventListener("change",s),n.removeEventListener("abort",s),p(i()))};this.addEventListener("change",s),n.addEventListener("abort",s),
s()})}#l(i){clearTimeout(this.#o),[this.place,this.status,this.#t]=[i,void 0,!1];let n={title:"Viewed page",sandbox:Yr,allow:"clipboard-write; fullscreen; autop\
lay"};this.#e=i&&$e("iframe",{...n,src:i.site+i.path}),this.#e?.addEventListener("load",()=>{clearTimeout(this.#o),this.#o=setTimeout(()=>{[this.status,this.#t]=
[void 0,!0],this.#n()},Qr),this.post({type:"craft-web:probe"})}),this.holder.replaceChildren(this.#e??"")}#y(i){if(i.type==="craft-web:status"&&this.place){clearTimeout(
this.#o),[this.status,this.#t]=[i,!1];let{root:n,site:p,path:s}=this.place;this.place={root:n,site:p,path:i.href.startsWith(p)?i.href.slice(p.length):s},this.trail.
note(n+this.place.path,n,i.replaced||this.#s),this.#s=!1}else i.type==="craft-web:leave"&&/^https?:\/\//.test(i.url)&&this.visit(i.url);this.dispatchEvent(new CustomEvent(
"heard",{detail:i})),this.#n()}onMessage(i,n){this.addEventListener("heard",p=>i(p.detail),{signal:n})}#n(){this.dispatchEvent(new Event("change"))}};var Ee={WebOpenInput:{description:"Show a local dev server or a workspace HTML file to the user, and drive it with the web_ tools.",type:"object",properties:{url:{
description:"Such as localhost:5173 or docs/index.html. Default: the last page.",type:"string"}}},WebNavigateInput:{description:"Go to a URL or route, or throug\
h the history.",type:"object",properties:{url:{description:"A URL.",type:"string"},route:{description:"Such as /about.",type:"string"},go:{description:"Instead \
of either.",$ref:"#/$defs/WebStep"}}},WebStep:{description:"A step through the history.",type:"string",enum:["back","forward","reload"]},WebSnapshotInput:{description:"\
Read the page as an outline with refs.",type:"object",properties:{find:{description:"Only lines with this text.",type:"string"},selector:{description:"Only this\
 element.",type:"string"},skip:{description:"Lines to leave out at the start.",type:"integer",minimum:0},changes:{description:"Only what changed since the last \
result.",type:"boolean"}}},WebClickInput:{description:"Click, and report what changed.",type:"object",required:["selector"],properties:{selector:{description:'A\
 ref such as e12, CSS, or role and name such as button "Save".',type:"string"},how:{description:"Instead of a plain click.",$ref:"#/$defs/WebGesture"},accept:{description:"\
Say yes to a confirm dialog.",type:"boolean"}}},WebGesture:{description:"What a pointer does.",type:"string",enum:["double","right","hover"]},WebInputInput:{description:"\
Set a field's text, a select's option, or a checkbox (true or false).",type:"object",required:["selector","text"],properties:{selector:{description:"The element\
.",type:"string"},text:{description:"The new value.",type:"string"},submit:{description:"Then press Enter.",type:"boolean"}}},WebFillInput:{description:"Set sev\
eral fields, as web_input does.",type:"object",required:["fields"],properties:{fields:{description:"Values by selector.",type:"object",additionalProperties:{type:"\
string"}},click:{description:"Then click this.",type:"string"}}},WebPressInput:{description:"Press a key.",type:"object",required:["key"],properties:{key:{description:"\
Such as Enter or Control+k.",type:"string",minLength:1},selector:{description:"Default: the focused element.",type:"string"}}},WebScrollInput:{description:"Scro\
ll.",type:"object",required:["y"],properties:{y:{description:"Pixels down; negative is up.",type:"number"},selector:{description:"Default: the page.",type:"stri\
ng"}}},WebWaitInput:{description:"Wait for text or an element to show.",type:"object",properties:{text:{description:"The text.",type:"string"},selector:{description:"\
The element.",type:"string"},gone:{description:"Wait for it to go instead.",type:"boolean"},seconds:{description:"Default 10.",type:"number",minimum:0,maximum:45}}},
WebLogsInput:{description:"Console errors, warnings and failed requests.",type:"object",properties:{}},WebScreenshotInput:{description:"A picture of the page.",
type:"object",properties:{selector:{description:"Only this element.",type:"string"}}},WebGetStateInput:{description:"URL, title, forms, links, and the element t\
hat the user picked.",type:"object",properties:{}},WebCloseInput:{description:"Close the viewer.",type:"object",properties:{}},WebState:{description:"The result\
 of `web_get_state` and the resource `web://state`, as JSON text.",type:"object",required:["url","title","scrollY","forms","links"],properties:{url:{description:"\
The page's address.",type:"string"},title:{description:"Its title.",type:"string"},scrollY:{description:"How far it is scrolled, in pixels.",type:"number"},forms:{
description:"The first 10 forms, each as its outline.",type:"array",items:{type:"string"}},links:{description:"The first 40 links, each as its line of the outli\
ne.",type:"array",items:{type:"string"}},picked:{description:"What the person last picked on this page.",$ref:"#/$defs/WebPicked"}}},WebPicked:{description:"An \
element that the person pointed at.",type:"object",required:["ref","selector","outline","html"],properties:{ref:{description:"Its ref.",type:"string"},selector:{
description:"CSS that matches it.",type:"string"},outline:{description:"Its outline.",type:"string"},html:{description:"The start of its markup.",type:"string"}}},
WebLocateParams:{description:"The shell's request `craft/locate` to the gateway, which alone decides what may be viewed.",type:"object",required:["url"],properties:{
url:{description:"A URL, or a path in the workspace.",type:"string"}}},WebPlace:{description:"The result of `craft/locate`: a site that stands for a server or a\
 folder.",type:"object",required:["root","site","path"],properties:{root:{description:"The server's or the folder's own URL, ending in a slash.",type:"string"},
site:{description:"Where the browser reaches the site, ending in a slash.",type:"string"},path:{description:"The page's path, query and fragment, from either.",
type:"string"}}},WebMemory:{description:"What the shell keeps in the browser's storage for each workspace.",type:"object",required:["version","recent"],properties:{
version:{description:"The format's version: 1.",type:"integer",minimum:0},recent:{description:"The latest page of each place, newest first.",type:"array",items:{
type:"string"}}}},ShellToViewed:{description:"What the viewer's shell posts to the viewed page's script.",oneOf:[{$ref:"#/$defs/WebCall"},{$ref:"#/$defs/WebCanc\
el"},{$ref:"#/$defs/WebProbe"},{$ref:"#/$defs/WebPickMode"}]},WebCall:{description:"Runs a tool in one document.",type:"object",required:["type","id","document",
"root","tool","input","firstRef"],properties:{type:{description:"Names the message.",const:"craft-web:call"},root:{description:"The URL that the site stands for\
.",type:"string"},id:{description:"Pairs it with its result.",type:"integer",minimum:0},document:{description:"The document that it is meant for. Any other igno\
res it.",type:"string"},tool:{description:"A viewer's tool without `web_`, `dom`, `arrival`, or `page_` and the name of one of the page's own.",type:"string"},input:{
description:"The tool's input.",$ref:"#/$defs/JsonObject"},firstRef:{description:"No new ref is lower, so a ref never means an element of another document.",type:"\
integer",minimum:0}}},WebCancel:{description:"Ends a call.",type:"object",required:["type","id"],properties:{type:{description:"Names the message.",const:"craft\
-web:cancel"},id:{description:"The call.",type:"integer",minimum:0}}},WebProbe:{description:"Asks for a status.",type:"object",required:["type"],properties:{type:{
description:"Names the message.",const:"craft-web:probe"}}},WebPickMode:{description:"Starts or ends the picking of an element.",type:"object",required:["type",
"on"],properties:{type:{description:"Names the message.",const:"craft-web:pick"},on:{description:"Whether the person is picking.",type:"boolean"}}},ViewedToShell:{
description:"What the viewed page's script posts to the shell. The page can forge any of it, so none of it carries authority.",oneOf:[{$ref:"#/$defs/WebStatus"},
{$ref:"#/$defs/WebActing"},{$ref:"#/$defs/WebResult"},{$ref:"#/$defs/WebPointed"},{$ref:"#/$defs/WebLeave"}]},WebStatus:{description:"The document's whole state\
, sent whenever it changes.",type:"object",required:["type","document","href","replaced","title","ready","needsRoot","tools"],properties:{type:{description:"Nam\
es the message.",const:"craft-web:status"},replaced:{description:"The address took the place of the one before it in the history.",type:"boolean"},document:{description:"\
A random id for this document.",type:"string"},href:{description:"Its address on the site.",type:"string"},title:{description:"Its title.",type:"string"},ready:{
description:"Whether it has been parsed.",type:"boolean"},needsRoot:{description:"It loads scripts or styles from root URLs, and the site is under a prefix.",type:"\
boolean"},tools:{description:"Its WebMCP tools.",type:"array",items:{$ref:"#/$defs/WebPageTool"}}}},WebPageTool:{description:"A tool that the page registered th\
rough WebMCP.",type:"object",required:["name","description","inputSchema"],properties:{name:{description:"Its name.",type:"string"},title:{description:"Its name\
, for display.",type:"string"},description:{description:"What it does.",type:"string"},inputSchema:{description:"Its input's schema.",$ref:"#/$defs/JsonObject"},
annotations:{description:"Its hints.",$ref:"#/$defs/JsonObject"}}},WebActing:{description:"Sent before a call changes anything. From then on, it is never sent a\
gain.",type:"object",required:["type","id","did"],properties:{type:{description:"Names the message.",const:"craft-web:acting"},id:{description:"The call.",type:"\
integer",minimum:0},did:{description:"What it does, as a sentence in the past tense.",type:"string"},box:{description:"The element to highlight.",$ref:"#/$defs/\
WebBox"}}},WebBox:{description:"A rectangle in the page's viewport, in CSS pixels.",type:"object",required:["x","y","width","height"],properties:{x:{description:"\
Its left edge.",type:"number"},y:{description:"Its top edge.",type:"number"},width:{description:"Its width.",type:"number"},height:{description:"Its height.",type:"\
number"}}},WebResult:{description:"A call's outcome.",type:"object",required:["type","id","result","nextRef"],properties:{type:{description:"Names the message.",
const:"craft-web:result"},id:{description:"The call.",type:"integer",minimum:0},result:{description:"An MCP tool result. A screenshot's text is an SVG document,\
 which the shell draws.",$ref:"#/$defs/JsonObject"},nextRef:{description:"The lowest ref that is still unused.",type:"integer",minimum:0}}},WebPointed:{description:"\
Where the person points while picking.",type:"object",required:["type","label","chosen"],properties:{type:{description:"Names the message.",const:"craft-web:poi\
nted"},box:{description:"The element. Absent when the person gave up.",$ref:"#/$defs/WebBox"},label:{description:"Its role and name.",type:"string"},chosen:{description:"\
Whether the picking is over.",type:"boolean"}}},WebLeave:{description:"A link leads off the site.",type:"object",required:["type","url"],properties:{type:{description:"\
Names the message.",const:"craft-web:leave"},url:{description:"Where to.",type:"string"}}},JsonObject:{description:"A JSON object that this schema does not look\
 into.",type:"object"}};async function dr(e){let t=new Image;t.src=`data:image/svg+xml;charset=utf-8,${encodeURIComponent(e)}`,await t.decode().catch(()=>Promise.reject(new Error("The \
page cannot be drawn. Use web_snapshot.")));let i=Math.min(1,1024/Math.max(t.width,t.height)),[n,p]=[Math.ceil(t.width*i),Math.ceil(t.height*i)];if(!n||!p)throw new Error(
"There is nothing to draw: it has no size, or the panel is hidden.");let s=Object.assign(document.createElement("canvas"),{width:n,height:p});s.getContext("2d")?.
drawImage(t,0,0,n,p);let[,r]=s.toDataURL("image/jpeg",.85).split(",");return{content:[{type:"image",mimeType:"image/jpeg",data:r}]}}var gr="web_open shows a page. Results give elements refs such as [e12], which any selector takes. Actions report what changed, so a new snapshot is seldom need\
ed. A page's own tools are web_page_<name>.",rt=200,hr=[{uri:"web://state",name:"state",mimeType:"application/json",description:"URL, title, forms and links."},
{uri:"web://dom",name:"dom",mimeType:"text/html",description:"The DOM, without scripts and styles."}];function tt(e){let t=(p,s)=>s.$ref?{...Reflect.get(Ee,s.$ref.
replace("#/$defs/","")),description:s.description}:s,{description:i,...n}=JSON.parse(JSON.stringify(Ee[e],t));return{description:i,inputSchema:n}}function wr(e,t,i){
async function n({url:s,route:r,go:o},a){let y=s??r;if(o?await t.step(o):y?await t.visit(t.resolve(y)):await t.until(()=>!t.isLoading,a),t.refusal&&(o||y))throw new Error(
t.refusal);return t.place?i.run("arrival",{},a):`The start page is showing. ${t.refusal??"Give a url to view a page."}`}function p(s,r,o,a){let y=a??((c,l)=>i.run(
s,c,l));e.registerTool({name:s,...tt(r),...o==="reads"&&{annotations:{readOnlyHint:!0}},execute:(c,{signal:l})=>o==="reads"?y(c,l):i.inTurn(()=>(l.throwIfAborted(),
y(c,l)))})}p("navigate","WebNavigateInput","acts",n),p("snapshot","WebSnapshotInput","reads"),p("click","WebClickInput","acts"),p("input","WebInputInput","acts"),
p("fill","WebFillInput","acts"),p("press","WebPressInput","acts"),p("scroll","WebScrollInput","acts"),p("wait","WebWaitInput","reads"),p("logs","WebLogsInput","\
reads"),p("screenshot","WebScreenshotInput","reads",async(s,r)=>dr(he(await i.run("screenshot",s,r)))),p("get_state","WebGetStateInput","reads"),p("close","WebC\
loseInput","acts",async()=>(t.close(),"Closed.")),st(e,t,i)}function st(e,t,i){let[n,p]=["[]",new AbortController];t.addEventListener("change",()=>{let s=t.status?.
tools.slice(0,rt)??[];if(!(t.isLoading||JSON.stringify(s)===n)){p.abort(),[n,p]=[JSON.stringify(s),new AbortController];for(let r of s){let o=`page_${r.name}`;e.
registerTool({...r,name:o,execute:(a,{signal:y})=>i.run(o,a,y)},p).catch(console.warn)}}})}function kr(e){return{"resources/list":async()=>({resources:hr}),"res\
ources/templates/list":async()=>({resourceTemplates:[]}),async"resources/read"({uri:t}){let i=hr.find(p=>p.uri===t);if(!i)throw new Error("The viewer has only w\
eb://state and web://dom.");let n=await e.run(i.name==="dom"?"dom":"get_state",{},new AbortController().signal);return{contents:[{uri:t,mimeType:i.mimeType,text:he(
n)}]}}}}var ot=900,it=4e3,b=e=>document.getElementById(e);function br(e){let[t,i,n]=[b("address"),b("notice"),b("mark")],p,s="",r=!1,o;function a(){let{trail:l,status:f,
place:v}=e;p&&p!==f?.document&&([p,n.hidden]=[void 0,!0]),r||(t.value=e.url??""),b("bar").setAttribute("aria-busy",String(e.isLoading)),b("back").disabled=!l.at(
-1)&&!(v&&!f&&!e.isLoading&&l.at(0)),b("forward").disabled=!l.at(1),b("reload").disabled=!v,b("pick").disabled=!f,b("pick").setAttribute("aria-pressed",String(!!p));
let m=e.refusal??e.fault;i.textContent=m??s,i.hidden=!i.textContent,i.classList.toggle("calm",!m),b("start").hidden=!!v,v||b("recent").replaceChildren(...l.recent.
map(u=>mr({},()=>{e.visit(u)},u)))}function y(l,f){clearTimeout(o),n.hidden=!l;let{x:v,y:m,width:u,height:d}=l??{};Object.assign(n.style,{left:`${v}px`,top:`${m}\
px`,width:`${u}px`,height:`${d}px`}),f&&(o=setTimeout(()=>([n.hidden,s]=[!0,""],a()),f))}function c(l){p=l?e.status?.document:void 0,e.post({type:"craft-web:pic\
k",on:l}),y(void 0),s="",a()}e.addEventListener("change",a),e.onMessage(l=>{l.type==="craft-web:acting"&&y(l.box,ot),!(l.type!=="craft-web:pointed"||!p)&&(l.chosen&&
c(!1),l.chosen&&l.box&&(s=`Picked ${yr(l.label.replace(/ \[e\d+\]$/,""),80)}. Your agent can read it.`),y(l.box,l.chosen?it:void 0))});for(let l of["back","forw\
ard","reload"])b(l).addEventListener("click",()=>{e.step(l)});b("pick").addEventListener("click",()=>c(!p)),addEventListener("keydown",({key:l})=>l==="Escape"&&
c(!1)),t.addEventListener("input",()=>r=!0),t.addEventListener("blur",()=>r=!1),b("bar").addEventListener("submit",async l=>{l.preventDefault();let f=t.value.trim();
f&&await e.visit(/^[/?#]/.test(f)?e.resolve(f):f),e.refusal||t.blur(),a()}),a()}var ae=new we(b("stage"),async e=>{let t=await nt.request("craft/locate",{url:e});if(!Ue(t))throw new Error("The gateway's answer cannot be read. Reload the pan\
el.");return t}),Pr=new de(ae),pt={...kr(Pr),"notifications/initialized":async()=>(await ae.resume(),{})},{embed:_r,server:nt}=lr({app:"web",title:"Web",instructions:gr},
{methods:pt});_r.onHello(({workspace:e})=>ae.trail.open(e?.id));wr(_r,ae,Pr);br(ae);})();
