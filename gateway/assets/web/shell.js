"use strict";(()=>{function g(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let o=null,r=0;return e&&typeof e=="object"&&!Array.isArray(e)?(g.errors=o,r===
0):(g.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}function K(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){return K.errors=null,!0}function X(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let o=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){if(e.name!==
void 0&&typeof e.name!="string")return X.errors=[{instancePath:t+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1}else return X.
errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return X.errors=o,r===0}function S(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let o=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
type===void 0&&(a="type"))return S.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.type!==void 0){let l=r;
if(typeof e.type!="string")return S.errors=[{instancePath:t+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;var s=l===r}else
var s=!0;if(s){if(e.name!==void 0){let c=r;if(typeof e.name!="string")return S.errors=[{instancePath:t+"/name",schemaPath:"#/properties/name/type",keyword:"type",
params:{type:"string"}}],!1;var s=c===r}else var s=!0;if(s)if(e.uri!==void 0){let c=r;if(typeof e.uri!="string")return S.errors=[{instancePath:t+"/uri",schemaPath:"\
#/properties/uri/type",keyword:"type",params:{type:"string"}}],!1;var s=c===r}else var s=!0}}else return S.errors=[{instancePath:t,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return S.errors=o,r===0}var $e=J;function J(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let o=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let l;if(e.
origins===void 0&&(l="origins")||e.files===void 0&&(l="files"))return J.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:l}}],
!1;if(e.origins!==void 0){let c=e.origins,y=r;if(r===y)if(Array.isArray(c)){var s=!0;let v=c.length;for(let m=0;m<v;m++){let u=r;if(typeof c[m]!="string")return J.
errors=[{instancePath:t+"/origins/"+m,schemaPath:"#/properties/origins/items/type",keyword:"type",params:{type:"string"}}],!1;var s=u===r;if(!s)break}}else return J.
errors=[{instancePath:t+"/origins",schemaPath:"#/properties/origins/type",keyword:"type",params:{type:"array"}}],!1;var a=y===r}else var a=!0;if(a)if(e.files!==
void 0){let c=r;if(typeof e.files!="boolean")return J.errors=[{instancePath:t+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type:"boolean"}}],
!1;var a=c===r}else var a=!0}else return J.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return J.errors=o,r===0}var xe=I;function I(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let o=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
type===void 0&&(a="type")||e.id===void 0&&(a="id")||e.ok===void 0&&(a="ok"))return I.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{
missingProperty:a}}],!1;if(e.type!==void 0){let l=r;if(e.type!=="craft-embed:files-reply")return I.errors=[{instancePath:t+"/type",schemaPath:"#/properties/type\
/const",keyword:"const",params:{allowedValue:"craft-embed:files-reply"}}],!1;var s=l===r}else var s=!0;if(s){if(e.id!==void 0){let c=r;if(typeof e.id!="string")
return I.errors=[{instancePath:t+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var s=c===r}else var s=!0;if(s){if(e.ok!==void 0){
let y=r;if(typeof e.ok!="boolean")return I.errors=[{instancePath:t+"/ok",schemaPath:"#/properties/ok/type",keyword:"type",params:{type:"boolean"}}],!1;var s=y===
r}else var s=!0;if(s){if(e.value!==void 0){let f=r;K(e.value,{instancePath:t+"/value",parentData:e,parentDataProperty:"value",rootData:p})||(o=o===null?K.errors:
o.concat(K.errors),r=o.length);var s=f===r}else var s=!0;if(s)if(e.error!==void 0){let f=r;if(typeof e.error!="string")return I.errors=[{instancePath:t+"/error",
schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],!1;var s=f===r}else var s=!0}}}}else return I.errors=[{instancePath:t,schemaPath:"#\
/type",keyword:"type",params:{type:"object"}}],!1;return I.errors=o,r===0}var Re=W;function U(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let o=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
id===void 0&&(a="id")||e.name===void 0&&(a="name"))return U.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.
id!==void 0){let l=r;if(typeof e.id!="string")return U.errors=[{instancePath:t+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;
var s=l===r}else var s=!0;if(s)if(e.name!==void 0){let l=r;if(typeof e.name!="string")return U.errors=[{instancePath:t+"/name",schemaPath:"#/properties/name/typ\
e",keyword:"type",params:{type:"string"}}],!1;var s=l===r}else var s=!0}else return U.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"o\
bject"}}],!1;return U.errors=o,r===0}function N(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let o=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
tab===void 0&&(a="tab")||e.mcp===void 0&&(a="mcp")||e.expires===void 0&&(a="expires"))return N.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",
params:{missingProperty:a}}],!1;if(e.tab!==void 0){let l=r;if(typeof e.tab!="string")return N.errors=[{instancePath:t+"/tab",schemaPath:"#/properties/tab/type",
keyword:"type",params:{type:"string"}}],!1;var s=l===r}else var s=!0;if(s){if(e.mcp!==void 0){let c=r;if(typeof e.mcp!="string")return N.errors=[{instancePath:t+
"/mcp",schemaPath:"#/properties/mcp/type",keyword:"type",params:{type:"string"}}],!1;var s=c===r}else var s=!0;if(s)if(e.expires!==void 0){let c=e.expires,y=r;if(!(typeof c==
"number"&&isFinite(c)))return N.errors=[{instancePath:t+"/expires",schemaPath:"#/properties/expires/type",keyword:"type",params:{type:"number"}}],!1;var s=y===r}else
var s=!0}}else return N.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return N.errors=o,r===0}function T(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let o=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
label===void 0&&(a="label")||e.name===void 0&&(a="name")||e.readOnly===void 0&&(a="readOnly"))return T.errors=[{instancePath:t,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:a}}],!1;if(e.label!==void 0){let l=r;if(typeof e.label!="string")return T.errors=[{instancePath:t+"/label",schemaPath:"#/prope\
rties/label/type",keyword:"type",params:{type:"string"}}],!1;var s=l===r}else var s=!0;if(s){if(e.name!==void 0){let c=r;if(typeof e.name!="string")return T.errors=
[{instancePath:t+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var s=c===r}else var s=!0;if(s)if(e.readOnly!==void 0){let c=r;
if(typeof e.readOnly!="boolean")return T.errors=[{instancePath:t+"/readOnly",schemaPath:"#/properties/readOnly/type",keyword:"type",params:{type:"boolean"}}],!1;
var s=c===r}else var s=!0}}else return T.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return T.errors=o,r===0}function W(e,{
instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let o=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let c;if(e.type===void 0&&
(c="type"))return W.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:c}}],!1;if(e.type!==void 0){let y=r;if(e.type!=="\
craft-embed:hello")return W.errors=[{instancePath:t+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:hello"}}],!1;
var s=y===r}else var s=!0;if(s){if(e.direct!==void 0){let f=r;if(typeof e.direct!="boolean")return W.errors=[{instancePath:t+"/direct",schemaPath:"#/properties/\
direct/type",keyword:"type",params:{type:"boolean"}}],!1;var s=f===r}else var s=!0;if(s){if(e.workspace!==void 0){let v=r;U(e.workspace,{instancePath:t+"/worksp\
ace",parentData:e,parentDataProperty:"workspace",rootData:p})||(o=o===null?U.errors:o.concat(U.errors),r=o.length);var s=v===r}else var s=!0;if(s){if(e.session!==
void 0){let m=e.session,u=r,d=r,w=!1,P=null,h=r;N(m,{instancePath:t+"/session",parentData:e,parentDataProperty:"session",rootData:p})||(o=o===null?N.errors:o.concat(
N.errors),r=o.length);var a=h===r;a&&(w=!0,P=0);let b=r;if(m!==null){let k={instancePath:t+"/session",schemaPath:"#/properties/session/oneOf/1/type",keyword:"ty\
pe",params:{type:"null"}};o===null?o=[k]:o.push(k),r++}var a=b===r;if(a&&w?(w=!1,P=[P,1]):a&&(w=!0,P=1),w)r=d,o!==null&&(d?o.length=d:o=null);else{let k={instancePath:t+
"/session",schemaPath:"#/properties/session/oneOf",keyword:"oneOf",params:{passingSchemas:P}};return o===null?o=[k]:o.push(k),r++,W.errors=o,!1}var s=u===r}else
var s=!0;if(s)if(e.files!==void 0){let m=e.files,u=r,d=r,w=!1,P=null,h=r;T(m,{instancePath:t+"/files",parentData:e,parentDataProperty:"files",rootData:p})||(o=o===
null?T.errors:o.concat(T.errors),r=o.length);var l=h===r;l&&(w=!0,P=0);let b=r;if(m!==null){let k={instancePath:t+"/files",schemaPath:"#/properties/files/oneOf/\
1/type",keyword:"type",params:{type:"null"}};o===null?o=[k]:o.push(k),r++}var l=b===r;if(l&&w?(w=!1,P=[P,1]):l&&(w=!0,P=1),w)r=d,o!==null&&(d?o.length=d:o=null);else{
let k={instancePath:t+"/files",schemaPath:"#/properties/files/oneOf",keyword:"oneOf",params:{passingSchemas:P}};return o===null?o=[k]:o.push(k),r++,W.errors=o,!1}
var s=u===r}else var s=!0}}}}else return W.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return W.errors=o,r===0}var Se=ie;function j(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let o=null,r=0;return e&&typeof e=="object"&&!Array.isArray(e)?(j.errors=o,r===
0):(j.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}function ie(e,{instancePath:t="",parentData:i,parentDataProperty:n,
rootData:p=e}={}){let o=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.type===void 0&&(a="type")||e.message===void 0&&(a="message"))return ie.
errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.type!==void 0){let l=r;if(e.type!=="craft-embed:mcp")return ie.
errors=[{instancePath:t+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:mcp"}}],!1;var s=l===r}else var s=!0;if(s)
if(e.message!==void 0){let l=r;j(e.message,{instancePath:t+"/message",parentData:e,parentDataProperty:"message",rootData:p})||(o=o===null?j.errors:o.concat(j.errors),
r=o.length);var s=l===r}else var s=!0}else return ie.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return ie.errors=o,r===
0}var Ne=Y;function F(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let o=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
name===void 0&&(a="name")||e.bytes===void 0&&(a="bytes"))return F.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],
!1;if(e.name!==void 0){let l=r;if(typeof e.name!="string")return F.errors=[{instancePath:t+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"\
string"}}],!1;var s=l===r}else var s=!0;if(s){if(e.bytes!==void 0){let c=r;K(e.bytes,{instancePath:t+"/bytes",parentData:e,parentDataProperty:"bytes",rootData:p})||
(o=o===null?K.errors:o.concat(K.errors),r=o.length);var s=c===r}else var s=!0;if(s){if(e.path!==void 0){let y=r;if(typeof e.path!="string")return F.errors=[{instancePath:t+
"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type:"string"}}],!1;var s=y===r}else var s=!0;if(s)if(e.type!==void 0){let y=r;if(typeof e.type!=
"string")return F.errors=[{instancePath:t+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;var s=y===r}else var s=!0}}}else
return F.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return F.errors=o,r===0}function Y(e,{instancePath:t="",parentData:i,
parentDataProperty:n,rootData:p=e}={}){let o=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let l;if(e.type===void 0&&(l="type")||e.files===void 0&&
(l="files"))return Y.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:l}}],!1;if(e.type!==void 0){let c=r;if(e.type!==
"craft-embed:open-files")return Y.errors=[{instancePath:t+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:open-fi\
les"}}],!1;var a=c===r}else var a=!0;if(a)if(e.files!==void 0){let c=e.files,y=r;if(r===y)if(Array.isArray(c)){var s=!0;let v=c.length;for(let m=0;m<v;m++){let u=r;
F(c[m],{instancePath:t+"/files/"+m,parentData:c,parentDataProperty:m,rootData:p})||(o=o===null?F.errors:o.concat(F.errors),r=o.length);var s=u===r;if(!s)break}}else
return Y.errors=[{instancePath:t+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type:"array"}}],!1;var a=y===r}else var a=!0}else return Y.
errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return Y.errors=o,r===0}var Te=D,we={type:"object",required:["type","app","title","state","mcp","expires"],properties:{type:{type:"string",enum:["craft-embed:session","craft-hub:sessio\
n"]},app:{type:"string"},title:{type:"string"},state:{$ref:"#/$defs/PageState"},mcp:{type:["string","null"]},expires:{type:["number","null"]},direct:{type:"bool\
ean"},files:{type:"boolean"},error:{type:"string",minLength:1}}};var Ar={type:"string",enum:["off","connecting","on","replaced","expired","unsupported"]};function Z(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){
let o=null,r=0;return typeof e!="string"?(Z.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):e==="off"||e==="connecting"||
e==="on"||e==="replaced"||e==="expired"||e==="unsupported"?(Z.errors=o,r===0):(Z.errors=[{instancePath:t,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:Ar.
enum}}],!1)}function pe(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let o=null,r=0,s=r,a=!1,l=r;Z(e,{instancePath:t,parentData:i,parentDataProperty:n,
rootData:p})||(o=o===null?Z.errors:o.concat(Z.errors),r=o.length);var c=l===r;if(a=a||c,!a){let y=r;if(typeof e!="string"){let v={instancePath:t,schemaPath:"#/a\
nyOf/1/type",keyword:"type",params:{type:"string"}};o===null?o=[v]:o.push(v),r++}var c=y===r;a=a||c}if(a)r=s,o!==null&&(s?o.length=s:o=null);else{let y={instancePath:t,
schemaPath:"#/anyOf",keyword:"anyOf",params:{}};return o===null?o=[y]:o.push(y),r++,pe.errors=o,!1}return pe.errors=o,r===0}function D(e,{instancePath:t="",parentData:i,
parentDataProperty:n,rootData:p=e}={}){let o=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.type===void 0&&(a="type")||e.app===void 0&&
(a="app")||e.title===void 0&&(a="title")||e.state===void 0&&(a="state")||e.mcp===void 0&&(a="mcp")||e.expires===void 0&&(a="expires"))return D.errors=[{instancePath:t,
schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.type!==void 0){let l=e.type,c=r;if(typeof l!="string")return D.errors=[{instancePath:t+
"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;if(!(l==="craft-embed:session"||l==="craft-hub:session"))return D.errors=
[{instancePath:t+"/type",schemaPath:"#/properties/type/enum",keyword:"enum",params:{allowedValues:we.properties.type.enum}}],!1;var s=c===r}else var s=!0;if(s){
if(e.app!==void 0){let c=r;if(typeof e.app!="string")return D.errors=[{instancePath:t+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"str\
ing"}}],!1;var s=c===r}else var s=!0;if(s){if(e.title!==void 0){let y=r;if(typeof e.title!="string")return D.errors=[{instancePath:t+"/title",schemaPath:"#/prop\
erties/title/type",keyword:"type",params:{type:"string"}}],!1;var s=y===r}else var s=!0;if(s){if(e.state!==void 0){let f=r;pe(e.state,{instancePath:t+"/state",parentData:e,
parentDataProperty:"state",rootData:p})||(o=o===null?pe.errors:o.concat(pe.errors),r=o.length);var s=f===r}else var s=!0;if(s){if(e.mcp!==void 0){let v=e.mcp,m=r;
if(typeof v!="string"&&v!==null)return D.errors=[{instancePath:t+"/mcp",schemaPath:"#/properties/mcp/type",keyword:"type",params:{type:we.properties.mcp.type}}],
!1;var s=m===r}else var s=!0;if(s){if(e.expires!==void 0){let m=e.expires,u=r;if(!(typeof m=="number"&&isFinite(m))&&m!==null)return D.errors=[{instancePath:t+"\
/expires",schemaPath:"#/properties/expires/type",keyword:"type",params:{type:we.properties.expires.type}}],!1;var s=u===r}else var s=!0;if(s){if(e.direct!==void 0){
let u=r;if(typeof e.direct!="boolean")return D.errors=[{instancePath:t+"/direct",schemaPath:"#/properties/direct/type",keyword:"type",params:{type:"boolean"}}],
!1;var s=u===r}else var s=!0;if(s){if(e.files!==void 0){let d=r;if(typeof e.files!="boolean")return D.errors=[{instancePath:t+"/files",schemaPath:"#/properties/\
files/type",keyword:"type",params:{type:"boolean"}}],!1;var s=d===r}else var s=!0;if(s)if(e.error!==void 0){let d=e.error,w=r;if(r===w)if(typeof d=="string"){if(d.
length<1)return D.errors=[{instancePath:t+"/error",schemaPath:"#/properties/error/minLength",keyword:"minLength",params:{limit:1}}],!1}else return D.errors=[{instancePath:t+
"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],!1;var s=w===r}else var s=!0}}}}}}}}else return D.errors=[{instancePath:t,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return D.errors=o,r===0}var Fe=Q;var jr={type:"string",enum:["2.0"]};function ee(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let o=null,r=0;return typeof e!="string"?
(ee.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):e!=="2.0"?(ee.errors=[{instancePath:t,schemaPath:"#/enum",keyword:"e\
num",params:{allowedValues:jr.enum}}],!1):(ee.errors=o,r===0)}var Oe={type:["string","number"]};function x(e,{instancePath:t="",parentData:i,parentDataProperty:n,
rootData:p=e}={}){let o=null,r=0;return typeof e!="string"&&!(typeof e=="number"&&isFinite(e))?(x.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{
type:Oe.type}}],!1):(x.errors=o,r===0)}function Q(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let o=null,r=0;if(r===0)if(e&&typeof e==
"object"&&!Array.isArray(e)){let l;if(e.jsonrpc===void 0&&(l="jsonrpc"))return Q.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:l}}],
!1;if(e.jsonrpc!==void 0){let c=r;ee(e.jsonrpc,{instancePath:t+"/jsonrpc",parentData:e,parentDataProperty:"jsonrpc",rootData:p})||(o=o===null?ee.errors:o.concat(
ee.errors),r=o.length);var s=c===r}else var s=!0;if(s){if(e.id!==void 0){let y=e.id,f=r,v=r,m=!1,u=null,d=r;x(y,{instancePath:t+"/id",parentData:e,parentDataProperty:"\
id",rootData:p})||(o=o===null?x.errors:o.concat(x.errors),r=o.length);var a=d===r;a&&(m=!0,u=0);let w=r;if(y!==null){let h={instancePath:t+"/id",schemaPath:"#/p\
roperties/id/oneOf/1/type",keyword:"type",params:{type:"null"}};o===null?o=[h]:o.push(h),r++}var a=w===r;if(a&&m?(m=!1,u=[u,1]):a&&(m=!0,u=1),m)r=v,o!==null&&(v?
o.length=v:o=null);else{let h={instancePath:t+"/id",schemaPath:"#/properties/id/oneOf",keyword:"oneOf",params:{passingSchemas:u}};return o===null?o=[h]:o.push(h),
r++,Q.errors=o,!1}var s=f===r}else var s=!0;if(s){if(e.method!==void 0){let f=r;if(typeof e.method!="string")return Q.errors=[{instancePath:t+"/method",schemaPath:"\
#/properties/method/type",keyword:"type",params:{type:"string"}}],!1;var s=f===r}else var s=!0;if(s){if(e.params!==void 0){let v=r;g(e.params,{instancePath:t+"/\
params",parentData:e,parentDataProperty:"params",rootData:p})||(o=o===null?g.errors:o.concat(g.errors),r=o.length);var s=v===r}else var s=!0;if(s){if(e.result!==
void 0){let m=r;g(e.result,{instancePath:t+"/result",parentData:e,parentDataProperty:"result",rootData:p})||(o=o===null?g.errors:o.concat(g.errors),r=o.length);
var s=m===r}else var s=!0;if(s)if(e.error!==void 0){let m=r;g(e.error,{instancePath:t+"/error",parentData:e,parentDataProperty:"error",rootData:p})||(o=o===null?
g.errors:o.concat(g.errors),r=o.length);var s=m===r}else var s=!0}}}}}else return Q.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"obj\
ect"}}],!1;return Q.errors=o,r===0}function M(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let o=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){if(e.toolsListChanged!==
void 0){let a=r;if(typeof e.toolsListChanged!="boolean")return M.errors=[{instancePath:t+"/toolsListChanged",schemaPath:"#/properties/toolsListChanged/type",keyword:"\
type",params:{type:"boolean"}}],!1;var s=a===r}else var s=!0;if(s){if(e.promptsListChanged!==void 0){let l=r;if(typeof e.promptsListChanged!="boolean")return M.
errors=[{instancePath:t+"/promptsListChanged",schemaPath:"#/properties/promptsListChanged/type",keyword:"type",params:{type:"boolean"}}],!1;var s=l===r}else var s=!0;
if(s)if(e.resourcesListChanged!==void 0){let l=r;if(typeof e.resourcesListChanged!="boolean")return M.errors=[{instancePath:t+"/resourcesListChanged",schemaPath:"\
#/properties/resourcesListChanged/type",keyword:"type",params:{type:"boolean"}}],!1;var s=l===r}else var s=!0}}else return M.errors=[{instancePath:t,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return M.errors=o,r===0}var Ce=ke;function ke(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let o=null,r=0;return typeof e!="string"&&!(typeof e=="number"&&isFinite(
e))?(ke.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:Oe.type}}],!1):(ke.errors=o,r===0)}var Ve=ae;function ae(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let o=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){if(e.progressToken!==
void 0){let a=r;x(e.progressToken,{instancePath:t+"/progressToken",parentData:e,parentDataProperty:"progressToken",rootData:p})||(o=o===null?x.errors:o.concat(x.
errors),r=o.length);var s=a===r}else var s=!0;if(s){if(e["io.modelcontextprotocol/protocolVersion"]!==void 0){let l=r;if(typeof e["io.modelcontextprotocol/proto\
colVersion"]!="string")return ae.errors=[{instancePath:t+"/io.modelcontextprotocol~1protocolVersion",schemaPath:"#/properties/io.modelcontextprotocol~1protocolV\
ersion/type",keyword:"type",params:{type:"string"}}],!1;var s=l===r}else var s=!0;if(s)if(e["io.modelcontextprotocol/clientCapabilities"]!==void 0){let l=r;g(e["\
io.modelcontextprotocol/clientCapabilities"],{instancePath:t+"/io.modelcontextprotocol~1clientCapabilities",parentData:e,parentDataProperty:"io.modelcontextprot\
ocol/clientCapabilities",rootData:p})||(o=o===null?g.errors:o.concat(g.errors),r=o.length);var s=l===r}else var s=!0}}else return ae.errors=[{instancePath:t,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return ae.errors=o,r===0}var Pe=H;function H(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let o=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){if(e._meta!==
void 0){let a=r;g(e._meta,{instancePath:t+"/_meta",parentData:e,parentDataProperty:"_meta",rootData:p})||(o=o===null?g.errors:o.concat(g.errors),r=o.length);var s=a===
r}else var s=!0;if(s){if(e.name!==void 0){let l=r;if(typeof e.name!="string")return H.errors=[{instancePath:t+"/name",schemaPath:"#/properties/name/type",keyword:"\
type",params:{type:"string"}}],!1;var s=l===r}else var s=!0;if(s){if(e.arguments!==void 0){let c=r;g(e.arguments,{instancePath:t+"/arguments",parentData:e,parentDataProperty:"\
arguments",rootData:p})||(o=o===null?g.errors:o.concat(g.errors),r=o.length);var s=c===r}else var s=!0;if(s){if(e.uri!==void 0){let y=r;if(typeof e.uri!="string")
return H.errors=[{instancePath:t+"/uri",schemaPath:"#/properties/uri/type",keyword:"type",params:{type:"string"}}],!1;var s=y===r}else var s=!0;if(s){if(e.ref!==
void 0){let f=r;S(e.ref,{instancePath:t+"/ref",parentData:e,parentDataProperty:"ref",rootData:p})||(o=o===null?S.errors:o.concat(S.errors),r=o.length);var s=f===
r}else var s=!0;if(s){if(e.argument!==void 0){let v=r;g(e.argument,{instancePath:t+"/argument",parentData:e,parentDataProperty:"argument",rootData:p})||(o=o===null?
g.errors:o.concat(g.errors),r=o.length);var s=v===r}else var s=!0;if(s){if(e.context!==void 0){let m=r;g(e.context,{instancePath:t+"/context",parentData:e,parentDataProperty:"\
context",rootData:p})||(o=o===null?g.errors:o.concat(g.errors),r=o.length);var s=m===r}else var s=!0;if(s){if(e.protocolVersion!==void 0){let u=r;if(typeof e.protocolVersion!=
"string")return H.errors=[{instancePath:t+"/protocolVersion",schemaPath:"#/properties/protocolVersion/type",keyword:"type",params:{type:"string"}}],!1;var s=u===
r}else var s=!0;if(s){if(e.clientInfo!==void 0){let d=r;X(e.clientInfo,{instancePath:t+"/clientInfo",parentData:e,parentDataProperty:"clientInfo",rootData:p})||
(o=o===null?X.errors:o.concat(X.errors),r=o.length);var s=d===r}else var s=!0;if(s){if(e.notifications!==void 0){let w=r;M(e.notifications,{instancePath:t+"/not\
ifications",parentData:e,parentDataProperty:"notifications",rootData:p})||(o=o===null?M.errors:o.concat(M.errors),r=o.length);var s=w===r}else var s=!0;if(s){if(e.
requestId!==void 0){let P=r;x(e.requestId,{instancePath:t+"/requestId",parentData:e,parentDataProperty:"requestId",rootData:p})||(o=o===null?x.errors:o.concat(x.
errors),r=o.length);var s=P===r}else var s=!0;if(s)if(e.cursor!==void 0){let P=r;if(typeof e.cursor!="string")return H.errors=[{instancePath:t+"/cursor",schemaPath:"\
#/properties/cursor/type",keyword:"type",params:{type:"string"}}],!1;var s=P===r}else var s=!0}}}}}}}}}}}else return H.errors=[{instancePath:t,schemaPath:"#/typ\
e",keyword:"type",params:{type:"object"}}],!1;return H.errors=o,r===0}var qr={type:"string",enum:["put","list","read"]};function re(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let o=null,r=0;return typeof e!=
"string"?(re.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):e==="put"||e==="list"||e==="read"?(re.errors=o,r===0):(re.errors=
[{instancePath:t,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:qr.enum}}],!1)}var Ie=q;function q(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let o=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
op===void 0&&(a="op"))return q.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.op!==void 0){let l=r;re(e.
op,{instancePath:t+"/op",parentData:e,parentDataProperty:"op",rootData:p})||(o=o===null?re.errors:o.concat(re.errors),r=o.length);var s=l===r}else var s=!0;if(s){
if(e.upload!==void 0){let c=r;if(typeof e.upload!="string")return q.errors=[{instancePath:t+"/upload",schemaPath:"#/properties/upload/type",keyword:"type",params:{
type:"string"}}],!1;var s=c===r}else var s=!0;if(s){if(e.name!==void 0){let y=r;if(typeof e.name!="string")return q.errors=[{instancePath:t+"/name",schemaPath:"\
#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var s=y===r}else var s=!0;if(s){if(e.data!==void 0){let f=r;if(typeof e.data!="string")return q.
errors=[{instancePath:t+"/data",schemaPath:"#/properties/data/type",keyword:"type",params:{type:"string"}}],!1;var s=f===r}else var s=!0;if(s){if(e.done!==void 0){
let v=r;if(typeof e.done!="boolean")return q.errors=[{instancePath:t+"/done",schemaPath:"#/properties/done/type",keyword:"type",params:{type:"boolean"}}],!1;var s=v===
r}else var s=!0;if(s){if(e.path!==void 0){let m=r;if(typeof e.path!="string")return q.errors=[{instancePath:t+"/path",schemaPath:"#/properties/path/type",keyword:"\
type",params:{type:"string"}}],!1;var s=m===r}else var s=!0;if(s){if(e.offset!==void 0){let u=e.offset,d=r;if(!(typeof u=="number"&&!(u%1)&&!isNaN(u)&&isFinite(
u)))return q.errors=[{instancePath:t+"/offset",schemaPath:"#/properties/offset/type",keyword:"type",params:{type:"integer"}}],!1;if(r===d&&typeof u=="number"&&isFinite(
u)&&(u<0||isNaN(u)))return q.errors=[{instancePath:t+"/offset",schemaPath:"#/properties/offset/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;
var s=d===r}else var s=!0;if(s)if(e.length!==void 0){let u=e.length,d=r;if(!(typeof u=="number"&&!(u%1)&&!isNaN(u)&&isFinite(u)))return q.errors=[{instancePath:t+
"/length",schemaPath:"#/properties/length/type",keyword:"type",params:{type:"integer"}}],!1;if(r===d&&typeof u=="number"&&isFinite(u)&&(u<0||isNaN(u)))return q.
errors=[{instancePath:t+"/length",schemaPath:"#/properties/length/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var s=d===r}else var s=!0}}}}}}}else
return q.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return q.errors=o,r===0}var We=be;function O(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let o=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
name===void 0&&(a="name")||e.description===void 0&&(a="description")||e.inputSchema===void 0&&(a="inputSchema"))return O.errors=[{instancePath:t,schemaPath:"#/r\
equired",keyword:"required",params:{missingProperty:a}}],!1;if(e.name!==void 0){let l=r;if(typeof e.name!="string")return O.errors=[{instancePath:t+"/name",schemaPath:"\
#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var s=l===r}else var s=!0;if(s){if(e.title!==void 0){let c=r;if(typeof e.title!="string")return O.
errors=[{instancePath:t+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var s=c===r}else var s=!0;if(s){if(e.description!==
void 0){let y=r;if(typeof e.description!="string")return O.errors=[{instancePath:t+"/description",schemaPath:"#/properties/description/type",keyword:"type",params:{
type:"string"}}],!1;var s=y===r}else var s=!0;if(s){if(e.inputSchema!==void 0){let f=r;j(e.inputSchema,{instancePath:t+"/inputSchema",parentData:e,parentDataProperty:"\
inputSchema",rootData:p})||(o=o===null?j.errors:o.concat(j.errors),r=o.length);var s=f===r}else var s=!0;if(s)if(e.annotations!==void 0){let f=r;j(e.annotations,
{instancePath:t+"/annotations",parentData:e,parentDataProperty:"annotations",rootData:p})||(o=o===null?j.errors:o.concat(j.errors),r=o.length);var s=f===r}else var s=!0}}}}else
return O.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return O.errors=o,r===0}function A(e,{instancePath:t="",parentData:i,
parentDataProperty:n,rootData:p=e}={}){let o=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let l;if(e.type===void 0&&(l="type")||e.document===void 0&&
(l="document")||e.href===void 0&&(l="href")||e.replaced===void 0&&(l="replaced")||e.title===void 0&&(l="title")||e.ready===void 0&&(l="ready")||e.needsRoot===void 0&&
(l="needsRoot")||e.tools===void 0&&(l="tools"))return A.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:l}}],!1;if(e.
type!==void 0){let c=r;if(e.type!=="craft-web:status")return A.errors=[{instancePath:t+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
craft-web:status"}}],!1;var s=c===r}else var s=!0;if(s){if(e.replaced!==void 0){let y=r;if(typeof e.replaced!="boolean")return A.errors=[{instancePath:t+"/repla\
ced",schemaPath:"#/properties/replaced/type",keyword:"type",params:{type:"boolean"}}],!1;var s=y===r}else var s=!0;if(s){if(e.document!==void 0){let f=r;if(typeof e.
document!="string")return A.errors=[{instancePath:t+"/document",schemaPath:"#/properties/document/type",keyword:"type",params:{type:"string"}}],!1;var s=f===r}else
var s=!0;if(s){if(e.href!==void 0){let v=r;if(typeof e.href!="string")return A.errors=[{instancePath:t+"/href",schemaPath:"#/properties/href/type",keyword:"type",
params:{type:"string"}}],!1;var s=v===r}else var s=!0;if(s){if(e.title!==void 0){let m=r;if(typeof e.title!="string")return A.errors=[{instancePath:t+"/title",schemaPath:"\
#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var s=m===r}else var s=!0;if(s){if(e.ready!==void 0){let u=r;if(typeof e.ready!="boolean")return A.
errors=[{instancePath:t+"/ready",schemaPath:"#/properties/ready/type",keyword:"type",params:{type:"boolean"}}],!1;var s=u===r}else var s=!0;if(s){if(e.needsRoot!==
void 0){let d=r;if(typeof e.needsRoot!="boolean")return A.errors=[{instancePath:t+"/needsRoot",schemaPath:"#/properties/needsRoot/type",keyword:"type",params:{type:"\
boolean"}}],!1;var s=d===r}else var s=!0;if(s)if(e.tools!==void 0){let d=e.tools,w=r;if(r===w)if(Array.isArray(d)){var a=!0;let h=d.length;for(let b=0;b<h;b++){
let se=r;O(d[b],{instancePath:t+"/tools/"+b,parentData:d,parentDataProperty:b,rootData:p})||(o=o===null?O.errors:o.concat(O.errors),r=o.length);var a=se===r;if(!a)
break}}else return A.errors=[{instancePath:t+"/tools",schemaPath:"#/properties/tools/type",keyword:"type",params:{type:"array"}}],!1;var s=w===r}else var s=!0}}}}}}}else
return A.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return A.errors=o,r===0}function E(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let o=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
x===void 0&&(a="x")||e.y===void 0&&(a="y")||e.width===void 0&&(a="width")||e.height===void 0&&(a="height"))return E.errors=[{instancePath:t,schemaPath:"#/requir\
ed",keyword:"required",params:{missingProperty:a}}],!1;if(e.x!==void 0){let l=e.x,c=r;if(!(typeof l=="number"&&isFinite(l)))return E.errors=[{instancePath:t+"/x",
schemaPath:"#/properties/x/type",keyword:"type",params:{type:"number"}}],!1;var s=c===r}else var s=!0;if(s){if(e.y!==void 0){let c=e.y,y=r;if(!(typeof c=="numbe\
r"&&isFinite(c)))return E.errors=[{instancePath:t+"/y",schemaPath:"#/properties/y/type",keyword:"type",params:{type:"number"}}],!1;var s=y===r}else var s=!0;if(s){
if(e.width!==void 0){let y=e.width,f=r;if(!(typeof y=="number"&&isFinite(y)))return E.errors=[{instancePath:t+"/width",schemaPath:"#/properties/width/type",keyword:"\
type",params:{type:"number"}}],!1;var s=f===r}else var s=!0;if(s)if(e.height!==void 0){let y=e.height,f=r;if(!(typeof y=="number"&&isFinite(y)))return E.errors=
[{instancePath:t+"/height",schemaPath:"#/properties/height/type",keyword:"type",params:{type:"number"}}],!1;var s=f===r}else var s=!0}}}else return E.errors=[{instancePath:t,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return E.errors=o,r===0}function R(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){
let o=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.type===void 0&&(a="type")||e.id===void 0&&(a="id")||e.did===void 0&&(a="did"))return R.
errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.type!==void 0){let l=r;if(e.type!=="craft-web:acting")return R.
errors=[{instancePath:t+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-web:acting"}}],!1;var s=l===r}else var s=!0;if(s){
if(e.id!==void 0){let c=e.id,y=r;if(!(typeof c=="number"&&!(c%1)&&!isNaN(c)&&isFinite(c)))return R.errors=[{instancePath:t+"/id",schemaPath:"#/properties/id/typ\
e",keyword:"type",params:{type:"integer"}}],!1;if(r===y&&typeof c=="number"&&isFinite(c)&&(c<0||isNaN(c)))return R.errors=[{instancePath:t+"/id",schemaPath:"#/p\
roperties/id/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var s=y===r}else var s=!0;if(s){if(e.did!==void 0){let y=r;if(typeof e.did!="strin\
g")return R.errors=[{instancePath:t+"/did",schemaPath:"#/properties/did/type",keyword:"type",params:{type:"string"}}],!1;var s=y===r}else var s=!0;if(s)if(e.box!==
void 0){let y=r;E(e.box,{instancePath:t+"/box",parentData:e,parentDataProperty:"box",rootData:p})||(o=o===null?E.errors:o.concat(E.errors),r=o.length);var s=y===
r}else var s=!0}}}else return R.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return R.errors=o,r===0}function $(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let o=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
type===void 0&&(a="type")||e.id===void 0&&(a="id")||e.result===void 0&&(a="result")||e.nextRef===void 0&&(a="nextRef"))return $.errors=[{instancePath:t,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.type!==void 0){let l=r;if(e.type!=="craft-web:result")return $.errors=[{instancePath:t+"/typ\
e",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-web:result"}}],!1;var s=l===r}else var s=!0;if(s){if(e.id!==void 0){let c=e.
id,y=r;if(!(typeof c=="number"&&!(c%1)&&!isNaN(c)&&isFinite(c)))return $.errors=[{instancePath:t+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{
type:"integer"}}],!1;if(r===y&&typeof c=="number"&&isFinite(c)&&(c<0||isNaN(c)))return $.errors=[{instancePath:t+"/id",schemaPath:"#/properties/id/minimum",keyword:"\
minimum",params:{comparison:">=",limit:0}}],!1;var s=y===r}else var s=!0;if(s){if(e.result!==void 0){let y=r;j(e.result,{instancePath:t+"/result",parentData:e,parentDataProperty:"\
result",rootData:p})||(o=o===null?j.errors:o.concat(j.errors),r=o.length);var s=y===r}else var s=!0;if(s)if(e.nextRef!==void 0){let y=e.nextRef,f=r;if(!(typeof y==
"number"&&!(y%1)&&!isNaN(y)&&isFinite(y)))return $.errors=[{instancePath:t+"/nextRef",schemaPath:"#/properties/nextRef/type",keyword:"type",params:{type:"intege\
r"}}],!1;if(r===f&&typeof y=="number"&&isFinite(y)&&(y<0||isNaN(y)))return $.errors=[{instancePath:t+"/nextRef",schemaPath:"#/properties/nextRef/minimum",keyword:"\
minimum",params:{comparison:">=",limit:0}}],!1;var s=f===r}else var s=!0}}}else return $.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}}],!1;return $.errors=o,r===0}function C(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let o=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
type===void 0&&(a="type")||e.label===void 0&&(a="label")||e.chosen===void 0&&(a="chosen"))return C.errors=[{instancePath:t,schemaPath:"#/required",keyword:"requ\
ired",params:{missingProperty:a}}],!1;if(e.type!==void 0){let l=r;if(e.type!=="craft-web:pointed")return C.errors=[{instancePath:t+"/type",schemaPath:"#/propert\
ies/type/const",keyword:"const",params:{allowedValue:"craft-web:pointed"}}],!1;var s=l===r}else var s=!0;if(s){if(e.box!==void 0){let c=r;E(e.box,{instancePath:t+
"/box",parentData:e,parentDataProperty:"box",rootData:p})||(o=o===null?E.errors:o.concat(E.errors),r=o.length);var s=c===r}else var s=!0;if(s){if(e.label!==void 0){
let y=r;if(typeof e.label!="string")return C.errors=[{instancePath:t+"/label",schemaPath:"#/properties/label/type",keyword:"type",params:{type:"string"}}],!1;var s=y===
r}else var s=!0;if(s)if(e.chosen!==void 0){let y=r;if(typeof e.chosen!="boolean")return C.errors=[{instancePath:t+"/chosen",schemaPath:"#/properties/chosen/type",
keyword:"type",params:{type:"boolean"}}],!1;var s=y===r}else var s=!0}}}else return C.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"o\
bject"}}],!1;return C.errors=o,r===0}function z(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let o=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
type===void 0&&(a="type")||e.url===void 0&&(a="url"))return z.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;
if(e.type!==void 0){let l=r;if(e.type!=="craft-web:leave")return z.errors=[{instancePath:t+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{
allowedValue:"craft-web:leave"}}],!1;var s=l===r}else var s=!0;if(s)if(e.url!==void 0){let l=r;if(typeof e.url!="string")return z.errors=[{instancePath:t+"/url",
schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],!1;var s=l===r}else var s=!0}else return z.errors=[{instancePath:t,schemaPath:"#/type",
keyword:"type",params:{type:"object"}}],!1;return z.errors=o,r===0}function be(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let o=null,
r=0,s=r,a=!1,l=null,c=r;A(e,{instancePath:t,parentData:i,parentDataProperty:n,rootData:p})||(o=o===null?A.errors:o.concat(A.errors),r=o.length);var f=c===r;f&&(a=
!0,l=0);let y=r;R(e,{instancePath:t,parentData:i,parentDataProperty:n,rootData:p})||(o=o===null?R.errors:o.concat(R.errors),r=o.length);var f=y===r;if(f&&a)a=!1,
l=[l,1];else{f&&(a=!0,l=1);let v=r;$(e,{instancePath:t,parentData:i,parentDataProperty:n,rootData:p})||(o=o===null?$.errors:o.concat($.errors),r=o.length);var f=v===
r;if(f&&a)a=!1,l=[l,2];else{f&&(a=!0,l=2);let u=r;C(e,{instancePath:t,parentData:i,parentDataProperty:n,rootData:p})||(o=o===null?C.errors:o.concat(C.errors),r=
o.length);var f=u===r;if(f&&a)a=!1,l=[l,3];else{f&&(a=!0,l=3);let w=r;z(e,{instancePath:t,parentData:i,parentDataProperty:n,rootData:p})||(o=o===null?z.errors:o.
concat(z.errors),r=o.length);var f=w===r;f&&a?(a=!1,l=[l,4]):f&&(a=!0,l=4)}}}if(a)r=s,o!==null&&(s?o.length=s:o=null);else{let v={instancePath:t,schemaPath:"#/o\
neOf",keyword:"oneOf",params:{passingSchemas:l}};return o===null?o=[v]:o.push(v),r++,be.errors=o,!1}return be.errors=o,r===0}var Le=L;function L(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let o=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let l;if(e.
version===void 0&&(l="version")||e.recent===void 0&&(l="recent"))return L.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:l}}],
!1;if(e.version!==void 0){let c=e.version,y=r;if(!(typeof c=="number"&&!(c%1)&&!isNaN(c)&&isFinite(c)))return L.errors=[{instancePath:t+"/version",schemaPath:"#\
/properties/version/type",keyword:"type",params:{type:"integer"}}],!1;if(r===y&&typeof c=="number"&&isFinite(c)&&(c<0||isNaN(c)))return L.errors=[{instancePath:t+
"/version",schemaPath:"#/properties/version/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var a=y===r}else var a=!0;if(a)if(e.recent!==void 0){
let c=e.recent,y=r;if(r===y)if(Array.isArray(c)){var s=!0;let v=c.length;for(let m=0;m<v;m++){let u=r;if(typeof c[m]!="string")return L.errors=[{instancePath:t+
"/recent/"+m,schemaPath:"#/properties/recent/items/type",keyword:"type",params:{type:"string"}}],!1;var s=u===r;if(!s)break}}else return L.errors=[{instancePath:t+
"/recent",schemaPath:"#/properties/recent/type",keyword:"type",params:{type:"array"}}],!1;var a=y===r}else var a=!0}else return L.errors=[{instancePath:t,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return L.errors=o,r===0}var Ue=G;function G(e,{instancePath:t="",parentData:i,parentDataProperty:n,rootData:p=e}={}){let o=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
root===void 0&&(a="root")||e.site===void 0&&(a="site")||e.path===void 0&&(a="path"))return G.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",
params:{missingProperty:a}}],!1;if(e.root!==void 0){let l=r;if(typeof e.root!="string")return G.errors=[{instancePath:t+"/root",schemaPath:"#/properties/root/ty\
pe",keyword:"type",params:{type:"string"}}],!1;var s=l===r}else var s=!0;if(s){if(e.site!==void 0){let c=r;if(typeof e.site!="string")return G.errors=[{instancePath:t+
"/site",schemaPath:"#/properties/site/type",keyword:"type",params:{type:"string"}}],!1;var s=c===r}else var s=!0;if(s)if(e.path!==void 0){let c=r;if(typeof e.path!=
"string")return G.errors=[{instancePath:t+"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type:"string"}}],!1;var s=c===r}else var s=!0}}else
return G.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return G.errors=o,r===0}var Er=/^[a-z][a-z0-9+.-]*:\/\/(?:[a-z0-9*._-]+|\[[0-9a-f:.]+\])(?::\d{1,5})?$/i;function _e(e){let t=e.map(i=>{let n=i.trim().replace(/\/$/,"");if(!Er.test(n))
throw new TypeError(`craft-embed: ${JSON.stringify(i)} is not an origin pattern. Write scheme://host[:port], with * in the host only.`);return new RegExp(`^${n.
replace(/[.+[\]]/g,"\\$&").replaceAll("*","[a-z0-9.-]+")}$`,"i")});return i=>t.some(n=>n.test(i))}var $r="_embed/config.json",xr=1e4;function ze(e){let t=_e(e);return async i=>t(i)}function Be(e=$r){let t=Me(e);return async i=>(await t)(i)?!0:(t=Me(e),(await t)(
i))}async function Me(e){try{let t=await fetch(e,{cache:"no-store",signal:AbortSignal.timeout(xr)});if(!t.ok)throw new Error(`the server answered ${t.status}`);
let i=await t.json();if(!$e(i))throw new Error("it needs `origins`, a list of strings, and `files`, a boolean");return _e(i.origins)}catch(t){return console.error(
`craft-embed: no parent is allowed, because ${e} cannot be used. ${String(t)}`),()=>!1}}function Rr(e){return Array.from(e,t=>t.toString(16).padStart(2,"0")).join("")}function Je(){return Rr(crypto.getRandomValues(new Uint8Array(16)))}function He(e){return e instanceof Error?e.message:String(e)}function Ge(e){if(e.toBase64)return e.toBase64();let t="";for(let i=0;i<e.length;i+=8192)t+=Reflect.apply(String.fromCharCode,void 0,e.subarray(i,i+8192));return btoa(
t)}function Ke(e){if(Uint8Array.fromBase64)return Uint8Array.fromBase64(e);let t=atob(e),i=new Uint8Array(t.length);for(let n=0;n<i.length;n++)i[n]=t.charCodeAt(
n);return i}var Sr=32,Ye=1<<30,Nr=4<<20,Tr=16<<20,le=class{#e=new Map;#r;#t=0;constructor(t){this.#r=t}keep(t,i){let n=Qe(t);if(!n)throw new TypeError("craft-embed: a kept \
file needs a name.");if(i.size>Ye)throw new RangeError(`craft-embed: ${n} is over the limit of 1 GiB.`);this.#t=Math.max(Date.now(),this.#t+1),this.#e.delete(n),
this.#e.set(n,{blob:i,saved:new Date(this.#t).toISOString()});let[p,o]=[0,0];for(let[r,{blob:s}]of[...this.#e].toReversed())(++p>Sr||(o+=s.size)>Ye)&&this.#e.delete(
r)}async list(){let t=await this.#r?.list()??[];return[...Array.from(this.#e,([i,{blob:n,saved:p}])=>({name:i,size:n.size,saved:p,from:"tab"})),...t]}async read(t,i=0,n=Nr){
let p=Qe(t),o=this.#e.get(p)?.blob;if(!o){let s=(await this.#r?.list())?.findLast(a=>a.name===p);if(!s)throw new Error(`There is no saved file ${p}`);o=await this.#r.
read(s,i)}let r=await De(o.slice(i,i+Math.min(n,Tr)));return{name:p,size:o.size,offset:i,data:Ge(r)}}};function Qe(e){return e.split(/[/\\]/).pop()}async function De(e){
return new Uint8Array(await e.arrayBuffer())}var te=class{#e=new Set;add(t){return this.#e.add(t),()=>{this.#e.delete(t)}}tell(t){for(let i of this.#e)try{i(t)}catch(n){reportError(n)}}};var Xe=12e4,Ze="No workspace files are lent to this page.",ye=class{terms=null;listeners=new te;#e=new Map;#r;constructor(t){this.#r=t}setTerms(t){if(JSON.stringify(
t)!==JSON.stringify(this.terms)){if(this.terms=t,!t)for(let i of this.#e.values())i({ok:!1,error:Ze});this.listeners.tell(t)}}ask(t){return new Promise((i,n)=>{
if(!this.terms)throw new Error(Ze);let p=Je();this.#r({type:"craft-embed:files",id:p,...t});let o=`The panel did not answer ${t.op} within ${Xe/1e3} s.`,r=setTimeout(
()=>this.#e.get(p)?.({ok:!1,error:o}),Xe);this.#e.set(p,({ok:s,value:a,error:l})=>{clearTimeout(r),this.#e.delete(p),s?i(a):n(new Error(l||`The panel refused ${t.
op}.`))})})}receive(t){this.#e.get(t.id)?.(t)}};var Fr=16<<20,Or=512<<20,Cr=3e5,Vr=4,Ir=256,ce=class{#e=new Map;#r=[];add(t,i){if(this.#r.includes(t))throw new Error("The upload was dropped before its end. Se\
nd the file again");let n=this.#s(t)??{parts:[],size:0};try{let p=Ke(i);if(p.length>Fr)throw new Error("A part is over the limit of 16 MiB");if((n.size+=p.length)>
Or)throw new Error("The file is over the limit of 512 MiB");n.parts.push(p)}catch(p){throw this.#t(t),p}return n.timer=setTimeout(()=>this.#t(t),Cr),this.#e.set(
t,n),this.#e.size>Vr&&this.#t(this.#e.keys().next().value),n.size}finish(t){let{parts:i,size:n}=this.#s(t),p=new Uint8Array(n),o=0;for(let r of i)p.set(r,o),o+=
r.length;return p}#t(t){this.#s(t),this.#r=[...this.#r,t].slice(-Ir)}#s(t){let i=this.#e.get(t);return clearTimeout(i?.timer),this.#e.delete(t),i}};var fe=class{api;lending;#e;#r;#t=new ce;#s;constructor(t,i,n,p){let o=this.lending=new ye(i);this.#e=t,this.#r=new le(p);let r=s=>{this.#s=s,n()};this.api={get lending(){
return o.terms},onLending(s){return s(o.terms),o.listeners.add(s)},list:async(s="")=>await o.ask({op:"list",path:s}),read:async s=>rr(await o.ask({op:"read",path:s})),
write:async(s,a)=>{await o.ask({op:"write",path:s,bytes:await De(er(a))})},mkdir:async s=>{await o.ask({op:"mkdir",path:s})},saveAs:async(s,a="")=>await o.ask({
op:"saveAs",name:s,near:a})||null,onOpen:s=>(r(s),()=>{this.#s===s&&r()}),keep:(s,a)=>this.#r.keep(s,er(a))}}get takesFiles(){return this.#s!==void 0}async receive(t){
if(xe(t))return this.lending.receive(t);if(Ne(t))for(let i of t.files)try{await this.#s?.({...i,bytes:rr(i.bytes),by:"person"})}catch(n){reportError(n)}}async transfer(t){
try{return{ok:!0,result:await this.#o(t)}}catch(i){return{ok:!1,error:He(i)}}}async#o(t){if(!Ie(t))throw new Error("The request is not a valid put, list or read");
let{op:i,name:n,upload:p,data:o="",done:r,path:s,offset:a,length:l}=t;if(i==="list")return{app:this.#e,files:await this.#r.list()};if(!n)throw new Error(`${i} n\
eeds a name`);if(i==="read")return this.#r.read(n,a,l);if(!p)throw new Error("put needs an upload id");if(!this.#s)throw new Error("This page does not open file\
s");let c=this.#t.add(p,o);if(!r)return{received:c};let y=await this.#s({name:n,bytes:this.#t.finish(p),by:"agent",...s&&{path:s}}),f=typeof y=="object"?JSON.parse(
JSON.stringify(y)):y&&{result:String(y)};return{result:`Opened ${n}.`,...f,name:n,size:c}}};function er(e){if(typeof e=="string"||e instanceof Blob||e instanceof
ArrayBuffer||ArrayBuffer.isView(e))return new Blob([e]);throw new TypeError("craft-embed: a file's content is a Uint8Array, an ArrayBuffer, a Blob or a string.")}
function rr(e){if(e instanceof Uint8Array)return e;throw new TypeError("craft-embed: the panel sent a file that is not a Uint8Array.")}var Wr=/^[\w.-]{1,128}$/,ve=class{#e=new Map;#r;constructor(t){this.#r=t}add(t,i){let{name:n}=t,p=this.#e.has(n)?"the name is taken":Lr(t);if(p)throw new DOMException(
`craft-embed: cannot register ${JSON.stringify(n)}: ${p}.`,"InvalidStateError");i?.throwIfAborted();let{title:o,description:r,annotations:s}=t,a=ir({name:n,title:o,
description:r,inputSchema:{type:"object",...t.inputSchema},annotations:s});this.#e.set(n,{tool:t,listing:a}),i?.addEventListener("abort",()=>{this.#e.delete(n),
this.#r()}),this.#r()}find(t){return this.#e.get(t)?.tool}list(){return Array.from(this.#e.values(),t=>t.listing)}};function Lr({name:e,description:t,inputSchema:i={},
execute:n}){if(typeof e!="string"||!Wr.test(e))return"a name is 1 to 128 letters, digits, _, - or .";if(typeof t!="string"||!t.trim())return"the description is \
empty";if(typeof n!="function")return"execute is not a function";if(typeof i!="object"||i&&"type"in i&&i.type!=="object")return"inputSchema must describe an obj\
ect"}async function or(e,t,i){let n;try{n=await e.execute(t,i)}catch(p){return tr(sr(p))}try{return Ur(n)}catch(p){return tr(`${e.name} ran, but its result cann\
ot be sent as JSON: ${sr(p)}`)}}function Ur(e){if(e===void 0)return{content:[]};if(typeof e=="object"&&e&&"content"in e&&Array.isArray(e.content))return ir(e);let t=typeof e==
"string"?e:JSON.stringify(e);if(t===void 0)throw new TypeError(`it is a ${typeof e}`);return{content:[{type:"text",text:t}]}}function tr(e){return{content:[{type:"\
text",text:e}],isError:!0}}function sr(e){let t=typeof e=="object"&&e&&"message"in e?e.message:e;return typeof t=="string"&&t||"The tool failed without a messag\
e."}function ir(e){return JSON.parse(JSON.stringify(e))}var nr="2025-11-25",Mr=["2025-03-26","2025-06-18",nr],pr=-32600,zr=-32601,Ae=-32602,me=class{tools=new ve(()=>this.#m());#e=new Map;#r=new Map;#t;#s;#o;#p=0;#l=!1;#y=!1;constructor(t,i,n={}){
this.#o=new Map(Object.entries(n)),this.#t=t,this.#s=i}receive(t){if(!Fe(t)){"id"in t&&Ce(t.id)&&this.#a(t.id,pr,"Not a JSON-RPC 2.0 request.");return}let{id:i,
method:n,params:p={}}=t;if(n===void 0)return this.#r.get(i??"")?.(t);let o=this.#o.get(n);i==null?(n.startsWith("notifications/")&&o?.(p),n==="notifications/can\
celled"&&Pe(p)&&p.requestId!==void 0&&this.#c(p.requestId)):o?o(p).then(r=>this.#u(i,r),r=>this.#a(i,Ae,r.message)):Pe(p)?this.#n(i,n,p):this.#a(i,Ae,`A paramet\
er of ${n} has the wrong type.`)}request(t,i){let n=++this.#p;return new Promise((p,o)=>{this.#r.set(n,({result:r,error:s})=>{this.#r.delete(n),r?p(r):o(new Error(
s?.message??"The gateway was away. Try again."))}),this.#i({id:n,method:t,params:i})})}#n(t,i,n){switch(i){case"initialize":return this.#i({id:t,result:this.#f(
n)});case"ping":return this.#i({id:t,result:{}});case"tools/list":return this.#i({id:t,result:{tools:this.tools.list()}});case"tools/call":return void this.#v(t,
n);default:return this.#a(t,zr,`Method not found: ${i}`)}}#f({protocolVersion:t}){for(let o of this.#e.keys())this.#c(o);for(let o of this.#r.values())o({});this.#l=
!0;let{app:i,title:n,instructions:p}=this.#t;return{protocolVersion:Mr.find(o=>o===t)??nr,capabilities:{tools:{listChanged:!0},...this.#o.has("resources/list")&&
{resources:{}}},serverInfo:{name:i,title:n,version:"1"},...p&&{instructions:p}}}async#v(t,{name:i="",arguments:n={},_meta:p}){let o=this.tools.find(i);if(!o)return this.#a(
t,Ae,`Unknown tool: ${JSON.stringify(i)}`);if(this.#e.has(t))return this.#a(t,pr,`Request ${t} is already running.`);let r=new AbortController;this.#e.set(t,r);
let s=()=>this.#e.get(t)===r,a=Ve(p)?p.progressToken:void 0,l=await or(o,n,{signal:r.signal,progress:(c,y,f)=>{if(a===void 0||!s()||!Number.isFinite(c))return;let v={
progressToken:a,progress:c};Number.isFinite(y)&&(v.total=y),typeof f=="string"&&(v.message=f),this.#i({method:"notifications/progress",params:v})}});s()&&(this.#e.
delete(t),this.#i({id:t,result:l}))}#c(t){let i=this.#e.get(t);this.#e.delete(t),i?.abort()}#m(){!this.#l||this.#y||(this.#y=!0,setTimeout(()=>{this.#y=!1,this.#i(
{method:"notifications/tools/list_changed"})}))}#u(t,i){try{this.#i({id:t,result:i})}catch{this.#i({id:t,result:JSON.parse(JSON.stringify(i))})}}#a(t,i,n){this.#i(
{id:t,error:{code:i,message:n}})}#i(t){this.#s({jsonrpc:"2.0",...t})}};var Br={state:"unsupported",error:"This page serves its tools in direct mode, which the panel does not offer. Update the editor extension."},ar=Symbol.for("craf\
t-embed.newest");function lr(e,t={}){let{app:i,title:n,origins:p,relay:o=!1}=e;if(typeof i!="string"||!/^[a-z0-9-]+$/.test(i)||i==="craft")throw new TypeError(`\
craft-embed: app is ${JSON.stringify(i)}. Use a-z, 0-9 and -, and not "craft".`);if(typeof n!="string"||!n)throw new TypeError("craft-embed: title must be a non\
-empty string.");if(p!==void 0&&!Array.isArray(p))throw new TypeError("craft-embed: origins must be an array.");let r=p?ze(p):t.admits,s=new fe(i,v,d,t.appFiles),
a={"craft.files":h=>s.transfer(h),...t.methods},l=new me(e,h=>v({type:"craft-embed:mcp",message:h}),a),c=new te,y={state:"off"},f;function v(h){f&&window.parent.
postMessage(h,f.origin)}function m({state:h,mcp:b=null,expires:se=null,error:k}){let oe={...k&&{error:k},...s.takesFiles&&{files:!0}};return{type:"craft-embed:s\
ession",app:i,title:n,state:h,mcp:b,expires:se,direct:!o,...oe}}function u(h,b){f={origin:h,hello:b},s.lending.setTerms(b.files??null),c.tell(b),d()}function d(){
let h=f?.hello.direct?t.state?.()??{state:"on"}:Br;v(m(o?y:h))}function w(){let h=r??Be(),b;async function se(k){let oe=await h(k),B=b;if(b=void 0,oe&&B)return u(
k,B);let V={type:"craft-embed:refused",app:i,origin:k};window.parent.postMessage(V,k==="null"?"*":k)}window.addEventListener("message",k=>{let{source:oe,origin:B,
data:V}=k;if(!(oe!==window.parent||!t.isSole&&Reflect.get(window,ar)!==l))if(Re(V)){if(t.isSole&&k.stopImmediatePropagation(),B===f?.origin)return u(B,V);let Dr=b!==
void 0;b=V,Dr||se(B)}else B===f?.origin&&(Se(V)?!o&&f.hello.direct&&l.receive(V.message):s.receive(V))})}return Reflect.set(window,ar,l),window.parent!==window&&
w(),{embed:{async registerTool(h,{signal:b}={}){if(o)throw new DOMException("craft-embed: a relay page's tools come from its relay.","InvalidStateError");l.tools.
add(h,b)},report(h){if(!o)throw new TypeError("craft-embed: report is for pages that set `relay`.");if(!Te(m(h)))throw new TypeError("craft-embed: in a report, \
state, mcp and error are strings, and expires is a number.");y={...h},v(m(y))},onHello(h){return f&&h(f.hello),c.add(h)},files:s.api},announce:d,server:l}}var yr=(e,t)=>e.length>t?`${e.slice(0,t-1).replace(/[\ud800-\udbff]$/,"")}\u2026`:e;var cr=e=>({content:[{type:"text",text:e}]}),fr=e=>e instanceof Error?e.message:String(e);var vr=3e4,Jr=48e3,Hr=10,ue=class{constructor(t){this.stage=t}stage;#e=0;#r=1;#t=Promise.resolve();inTurn(t){let i=this.#t.then(t);return this.#t=i.catch(()=>{}),
i}async run(t,i,n){for(let p=0;p<Hr;p++){let o=await this.#o(n),r=this.stage.visits,{result:s,done:a}=await this.#p(o,t,i,n);a.length&&await this.stage.until(()=>!this.
stage.isLoading,je(vr,n));let l=a.length&&this.stage.visits!==r&&this.stage.refusal;if(l)throw new Error(`${a.join(" ")} ${l}`);if(s&&(!a.length||t.startsWith("\
page_")||this.stage.status?.document===o))return s;if(a.length)return this.#s(a,n)}throw new Error("The page keeps navigating. Nothing was done.")}async#s(t,i){
let n=`${t.join(" ")} The page then navigated.`;try{return cr(`${n}
${de(await this.run("arrival",{},i))}`)}catch(p){throw new Error(`${n} ${p.message}`,{cause:p})}}async#o(t){let{stage:i}=this;if(!await i.until(()=>!i.isLoading,
je(vr,t)))throw new Error(`${i.url??"The page"} is still loading. Try again.`);if(t.throwIfAborted(),i.fault||!i.status)throw new Error(i.fault??"No page is ope\
n. Call web_open with a url.");return i.status.document}async#p(t,i,n,p){let{stage:o}=this,[r,s,a]=[++this.#e,[],new AbortController],l;o.onMessage(v=>{v.type===
"craft-web:acting"&&v.id===r&&s.push(v.did),v.type==="craft-web:result"&&v.id===r&&(l=v)},a.signal);let c=o.place?.root??"";o.post({type:"craft-web:call",id:r,document:t,
root:c,tool:i,input:n,firstRef:this.#r});let y=i.startsWith("page_")?p:je(Jr,p),f=await o.until(()=>!!l||o.status?.document!==t,y);if(a.abort(),!f)throw o.post(
{type:"craft-web:cancel",id:r}),new Error("The page did not answer, so the outcome is unknown. It may be busy, or showing a dialog.");return this.#r=Math.max(this.#r,
l?.nextRef??0),{result:l?.result,done:s}}};function je(e,t){let i=new AbortController;return setTimeout(()=>i.abort(),t.aborted?0:e),t.addEventListener("abort",
()=>i.abort()),i.signal}function de(e){let{content:t,isError:i}=e,n=String(t?.[0]?.text);if(i)throw new Error(n);return n}function qe(e,t={},...i){let n=document.createElement(e);for(let[p,o]of Object.entries(t))n.setAttribute(p,o);return n.append(...i),n}function mr(e,t,...i){let n=qe(
"button",{type:"button",...e},...i);return n.addEventListener("click",t),n}var ur=1,Gr=100,Kr=6,he=class{recent=[];#e=[];#r=-1;#t;open(t=""){this.#t=`craft-web:${t}`;try{let i=JSON.parse(localStorage.getItem(this.#t)??"null");Le(i)&&i.
version===ur&&(this.recent=i.recent)}catch{}}at(t){return this.#e[this.#r+t]}move(t){this.#r+=t}note(t,i,n){if(t!==this.at(0)&&n&&this.#r>=0&&(this.#e[this.#r]=
t),t!==this.at(0)&&(this.#e=[...this.#e.slice(0,this.#r+1),t].slice(-Gr),this.#r=this.#e.length-1),t!==this.recent[0]){this.recent=[t,...this.recent.filter(p=>!p.
startsWith(i))].slice(0,Kr);try{this.#t&&localStorage.setItem(this.#t,JSON.stringify({version:ur,recent:this.recent}))}catch{}}}};var Yr="allow-scripts allow-same-origin allow-forms allow-modals allow-downloads allow-popups allow-pointer-lock",Qr=3e3,Xr="The viewer cannot reach into this p\
age: it is not HTML, or it has left for another origin. Go back, or open another.",Zr="This page loads its scripts or styles from root URLs, which break under /\
proxy/PORT/. Start code-server with --proxy-domain, or give the page relative URLs.",ge=class extends EventTarget{constructor(i,n){super();this.holder=i;this.locate=
n;addEventListener("message",({source:p,origin:o,data:r})=>{p===this.#e?.contentWindow&&o===this.#p&&We(r)&&this.#y(r)})}holder;locate;trail=new he;place;status;refusal;visits=0;#e;#r;#t=!1;#s=!1;#o;get#p(){
return this.place&&new URL(this.place.site).origin}get url(){return this.place&&this.place.root+this.place.path}get isLoading(){return this.#r!==void 0||!!this.
place&&!this.#t&&!this.status?.ready}get fault(){return this.#t?Xr:this.status?.needsRoot?Zr:void 0}resolve(i){if(!this.place||/^[a-z][\w+.-]*:|^[\d.]+:\d|^\[|^localhost(\/|$)/i.
test(i))return i;let{pathname:n,search:p,hash:o}=new URL(i,`http://place/${this.place.path}`);return this.place.root+n.slice(1)+p+o}async visit(i,n){let p=this.#r=
++this.visits;this.refusal=void 0,this.#n();let o=await this.locate(i).catch(r=>fr(r));p===this.#r&&(this.#r=void 0,typeof o=="string"?this.refusal=o:(this.trail.
move(n??0),this.#s=n!==void 0,this.#l(o)),this.#n())}async step(i){let n={back:this.#t?0:-1,forward:1,reload:0}[i],p=this.trail.at(n)??(i==="reload"?this.url:void 0);
if(!p)throw new Error(`There is no page to ${i==="reload"?"reload":`go ${i} to`}.`);await this.visit(p,n)}async resume(){let{url:i,place:n}=this;if(!i)return this.#r||
!this.trail.recent[0]?void 0:this.visit(this.trail.recent[0]);let p=await this.locate(i).catch(()=>{});p&&p.site!==n?.site&&i===this.url&&await this.visit(i,0)}close(){
this.#r=this.refusal=void 0,this.#l(void 0),this.#n()}post(i){this.#p&&this.#e?.contentWindow?.postMessage(i,this.#p)}until(i,n){return new Promise(p=>{let o=()=>{
!i()&&!n.aborted||(this.removeEventListener("change",o),n.removeEventListener("abort",o),p(i()))};this.addEventListener("change",o),n.addEventListener("abort",o),
o()})}#l(i){clearTimeout(this.#o),[this.place,this.status,this.#t]=[i,void 0,!1];let n={title:"Viewed page",sandbox:Yr,allow:"clipboard-write; fullscreen; autop\
lay"};this.#e=i&&qe("iframe",{...n,src:i.site+i.path}),this.#e?.addEventListener("load",()=>{clearTimeout(this.#o),this.#o=setTimeout(()=>{[this.status,this.#t]=
[void 0,!0],this.#n()},Qr),this.post({type:"craft-web:probe"})}),this.holder.replaceChildren(this.#e??"")}#y(i){if(i.type==="craft-web:status"&&this.place){clearTimeout(
this.#o),[this.status,this.#t]=[i,!1];let{root:n,site:p,path:o}=this.place;this.place={root:n,site:p,path:i.href.startsWith(p)?i.href.slice(p.length):o},this.trail.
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
"There is nothing to draw: it has no size, or the panel is hidden.");let o=Object.assign(document.createElement("canvas"),{width:n,height:p});o.getContext("2d")?.
drawImage(t,0,0,n,p);let[,r]=o.toDataURL("image/jpeg",.85).split(",");return{content:[{type:"image",mimeType:"image/jpeg",data:r}]}}var gr="web_open shows a page. Results give elements refs such as [e12], which any selector takes. Actions report what changed, so a new snapshot is seldom need\
ed. A page's own tools are web_page_<name>.",rt=200,hr=[{uri:"web://state",name:"state",mimeType:"application/json",description:"URL, title, forms and links."},
{uri:"web://dom",name:"dom",mimeType:"text/html",description:"The DOM, without scripts and styles."}];function tt(e){let t=(p,o)=>o.$ref?{...Reflect.get(Ee,o.$ref.
replace("#/$defs/","")),description:o.description}:o,{description:i,...n}=JSON.parse(JSON.stringify(Ee[e],t));return{description:i,inputSchema:n}}function wr(e,t,i){
async function n({url:o,route:r,go:s},a){let l=o??r;if(s?await t.step(s):l?await t.visit(t.resolve(l)):await t.until(()=>!t.isLoading,a),t.refusal&&(s||l))throw new Error(
t.refusal);return t.place?i.run("arrival",{},a):`The start page is showing. ${t.refusal??"Give a url to view a page."}`}function p(o,r,s,a){let l=a??((c,y)=>i.run(
o,c,y));e.registerTool({name:o,...tt(r),...s==="reads"&&{annotations:{readOnlyHint:!0}},execute:(c,{signal:y})=>s==="reads"?l(c,y):i.inTurn(()=>(y.throwIfAborted(),
l(c,y)))})}p("navigate","WebNavigateInput","acts",n),p("snapshot","WebSnapshotInput","reads"),p("click","WebClickInput","acts"),p("input","WebInputInput","acts"),
p("fill","WebFillInput","acts"),p("press","WebPressInput","acts"),p("scroll","WebScrollInput","acts"),p("wait","WebWaitInput","reads"),p("logs","WebLogsInput","\
reads"),p("screenshot","WebScreenshotInput","reads",async(o,r)=>dr(de(await i.run("screenshot",o,r)))),p("get_state","WebGetStateInput","reads"),p("close","WebC\
loseInput","acts",async()=>(t.close(),"Closed.")),st(e,t,i)}function st(e,t,i){let[n,p]=["[]",new AbortController];t.addEventListener("change",()=>{let o=t.status?.
tools.slice(0,rt)??[];if(!(t.isLoading||JSON.stringify(o)===n)){p.abort(),[n,p]=[JSON.stringify(o),new AbortController];for(let r of o){let s=`page_${r.name}`;e.
registerTool({...r,name:s,execute:(a,{signal:l})=>i.run(s,a,l)},p).catch(console.warn)}}})}function kr(e){return{"resources/list":async()=>({resources:hr}),"res\
ources/templates/list":async()=>({resourceTemplates:[]}),async"resources/read"({uri:t}){let i=hr.find(p=>p.uri===t);if(!i)throw new Error("The viewer has only w\
eb://state and web://dom.");let n=await e.run(i.name==="dom"?"dom":"get_state",{},new AbortController().signal);return{contents:[{uri:t,mimeType:i.mimeType,text:de(
n)}]}}}}var ot=900,it=4e3,_=e=>document.getElementById(e);function br(e){let[t,i,n]=[_("address"),_("notice"),_("mark")],p,o="",r=!1,s;function a(){let{trail:y,status:f,
place:v}=e;p&&p!==f?.document&&([p,n.hidden]=[void 0,!0]),r||(t.value=e.url??""),_("bar").setAttribute("aria-busy",String(e.isLoading)),_("back").disabled=!y.at(
-1)&&!(v&&!f&&!e.isLoading&&y.at(0)),_("forward").disabled=!y.at(1),_("reload").disabled=!v,_("pick").disabled=!f,_("pick").setAttribute("aria-pressed",String(!!p));
let m=e.refusal??e.fault;i.textContent=m??o,i.hidden=!i.textContent,i.classList.toggle("calm",!m),_("start").hidden=!!v,v||_("recent").replaceChildren(...y.recent.
map(u=>mr({},()=>{e.visit(u)},u)))}function l(y,f){clearTimeout(s),n.hidden=!y;let{x:v,y:m,width:u,height:d}=y??{};Object.assign(n.style,{left:`${v}px`,top:`${m}\
px`,width:`${u}px`,height:`${d}px`}),f&&(s=setTimeout(()=>([n.hidden,o]=[!0,""],a()),f))}function c(y){p=y?e.status?.document:void 0,e.post({type:"craft-web:pic\
k",on:y}),l(void 0),o="",a()}e.addEventListener("change",a),e.onMessage(y=>{y.type==="craft-web:acting"&&l(y.box,ot),!(y.type!=="craft-web:pointed"||!p)&&(y.chosen&&
c(!1),y.chosen&&y.box&&(o=`Picked ${yr(y.label.replace(/ \[e\d+\]$/,""),80)}. Your agent can read it.`),l(y.box,y.chosen?it:void 0))});for(let y of["back","forw\
ard","reload"])_(y).addEventListener("click",()=>{e.step(y)});_("pick").addEventListener("click",()=>c(!p)),addEventListener("keydown",({key:y})=>y==="Escape"&&
c(!1)),t.addEventListener("input",()=>r=!0),t.addEventListener("blur",()=>r=!1),_("bar").addEventListener("submit",async y=>{y.preventDefault();let f=t.value.trim();
f&&await e.visit(/^[/?#]/.test(f)?e.resolve(f):f),e.refusal||t.blur(),a()}),a()}var ne=new ge(_("stage"),async e=>{let t=await nt.request("craft/locate",{url:e});if(!Ue(t))throw new Error("The gateway's answer cannot be read. Reload the pan\
el.");return t}),Pr=new ue(ne),pt={...kr(Pr),"notifications/initialized":async()=>(await ne.resume(),{})},{embed:_r,server:nt}=lr({app:"web",title:"Web",instructions:gr},
{methods:pt});_r.onHello(({workspace:e})=>ne.trail.open(e?.id));wr(_r,ne,Pr);br(ne);})();
