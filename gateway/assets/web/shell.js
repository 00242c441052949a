"use strict";(()=>{function g(e,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:p=e}={}){let s=null,r=0;return e&&typeof e=="object"&&!Array.isArray(e)?(g.errors=s,r===
0):(g.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}function Y(e,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:p=e}={}){return Y.errors=null,!0}function V(e,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:p=e}={}){let s=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){if(e.name!==
void 0&&typeof e.name!="string")return V.errors=[{instancePath:t+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1}else return V.
errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return V.errors=s,r===0}function N(e,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:p=e}={}){let s=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let n;if(e.
type===void 0&&(n="type"))return N.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:n}}],!1;if(e.type!==void 0){let y=r;
if(typeof e.type!="string")return N.errors=[{instancePath:t+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;var o=y===r}else
var o=!0;if(o){if(e.name!==void 0){let c=r;if(typeof e.name!="string")return N.errors=[{instancePath:t+"/name",schemaPath:"#/properties/name/type",keyword:"type",
params:{type:"string"}}],!1;var o=c===r}else var o=!0;if(o)if(e.uri!==void 0){let c=r;if(typeof e.uri!="string")return N.errors=[{instancePath:t+"/uri",schemaPath:"\
#/properties/uri/type",keyword:"type",params:{type:"string"}}],!1;var o=c===r}else var o=!0}}else return N.errors=[{instancePath:t,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return N.errors=s,r===0}var $e=H;function H(e,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:p=e}={}){let s=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let y;if(e.
origins===void 0&&(y="origins")||e.files===void 0&&(y="files"))return H.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:y}}],
!1;if(e.origins!==void 0){let c=e.origins,l=r;if(r===l)if(Array.isArray(c)){var o=!0;let v=c.length;for(let m=0;m<v;m++){let u=r;if(typeof c[m]!="string")return H.
errors=[{instancePath:t+"/origins/"+m,schemaPath:"#/properties/origins/items/type",keyword:"type",params:{type:"string"}}],!1;var o=u===r;if(!o)break}}else return H.
errors=[{instancePath:t+"/origins",schemaPath:"#/properties/origins/type",keyword:"type",params:{type:"array"}}],!1;var n=l===r}else var n=!0;if(n)if(e.files!==
void 0){let c=r;if(typeof e.files!="boolean")return H.errors=[{instancePath:t+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type:"boolean"}}],
!1;var n=c===r}else var n=!0}else return H.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return H.errors=s,r===0}var xe=W;function W(e,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:p=e}={}){let s=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let n;if(e.
type===void 0&&(n="type")||e.id===void 0&&(n="id")||e.ok===void 0&&(n="ok"))return W.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{
missingProperty:n}}],!1;if(e.type!==void 0){let y=r;if(e.type!=="craft-embed:files-reply")return W.errors=[{instancePath:t+"/type",schemaPath:"#/properties/type\
/const",keyword:"const",params:{allowedValue:"craft-embed:files-reply"}}],!1;var o=y===r}else var o=!0;if(o){if(e.id!==void 0){let c=r;if(typeof e.id!="string")
return W.errors=[{instancePath:t+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var o=c===r}else var o=!0;if(o){if(e.ok!==void 0){
let l=r;if(typeof e.ok!="boolean")return W.errors=[{instancePath:t+"/ok",schemaPath:"#/properties/ok/type",keyword:"type",params:{type:"boolean"}}],!1;var o=l===
r}else var o=!0;if(o){if(e.value!==void 0){let f=r;Y(e.value,{instancePath:t+"/value",parentData:e,parentDataProperty:"value",rootData:p})||(s=s===null?Y.errors:
s.concat(Y.errors),r=s.length);var o=f===r}else var o=!0;if(o)if(e.error!==void 0){let f=r;if(typeof e.error!="string")return W.errors=[{instancePath:t+"/error",
schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],!1;var o=f===r}else var o=!0}}}}else return W.errors=[{instancePath:t,schemaPath:"#\
/type",keyword:"type",params:{type:"object"}}],!1;return W.errors=s,r===0}var Re=L;function M(e,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:p=e}={}){let s=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let n;if(e.
id===void 0&&(n="id")||e.name===void 0&&(n="name"))return M.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:n}}],!1;if(e.
id!==void 0){let y=r;if(typeof e.id!="string")return M.errors=[{instancePath:t+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;
var o=y===r}else var o=!0;if(o)if(e.name!==void 0){let y=r;if(typeof e.name!="string")return M.errors=[{instancePath:t+"/name",schemaPath:"#/properties/name/typ\
e",keyword:"type",params:{type:"string"}}],!1;var o=y===r}else var o=!0}else return M.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"o\
bject"}}],!1;return M.errors=s,r===0}function S(e,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:p=e}={}){let s=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let n;if(e.
tab===void 0&&(n="tab")||e.mcp===void 0&&(n="mcp")||e.expires===void 0&&(n="expires"))return S.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",
params:{missingProperty:n}}],!1;if(e.tab!==void 0){let y=r;if(typeof e.tab!="string")return S.errors=[{instancePath:t+"/tab",schemaPath:"#/properties/tab/type",
keyword:"type",params:{type:"string"}}],!1;var o=y===r}else var o=!0;if(o){if(e.mcp!==void 0){let c=r;if(typeof e.mcp!="string")return S.errors=[{instancePath:t+
"/mcp",schemaPath:"#/properties/mcp/type",keyword:"type",params:{type:"string"}}],!1;var o=c===r}else var o=!0;if(o)if(e.expires!==void 0){let c=e.expires,l=r;if(!(typeof c==
"number"&&isFinite(c)))return S.errors=[{instancePath:t+"/expires",schemaPath:"#/properties/expires/type",keyword:"type",params:{type:"number"}}],!1;var o=l===r}else
var o=!0}}else return S.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return S.errors=s,r===0}function T(e,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:p=e}={}){let s=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let n;if(e.
label===void 0&&(n="label")||e.name===void 0&&(n="name")||e.readOnly===void 0&&(n="readOnly"))return T.errors=[{instancePath:t,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:n}}],!1;if(e.label!==void 0){let y=r;if(typeof e.label!="string")return T.errors=[{instancePath:t+"/label",schemaPath:"#/prope\
rties/label/type",keyword:"type",params:{type:"string"}}],!1;var o=y===r}else var o=!0;if(o){if(e.name!==void 0){let c=r;if(typeof e.name!="string")return T.errors=
[{instancePath:t+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var o=c===r}else var o=!0;if(o)if(e.readOnly!==void 0){let c=r;
if(typeof e.readOnly!="boolean")return T.errors=[{instancePath:t+"/readOnly",schemaPath:"#/properties/readOnly/type",keyword:"type",params:{type:"boolean"}}],!1;
var o=c===r}else var o=!0}}else return T.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return T.errors=s,r===0}function L(e,{
instancePath:t="",parentData:i,parentDataProperty:a,rootData:p=e}={}){let s=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let c;if(e.type===void 0&&
(c="type"))return L.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:c}}],!1;if(e.type!==void 0){let l=r;if(e.type!=="\
craft-embed:hello")return L.errors=[{instancePath:t+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:hello"}}],!1;
var o=l===r}else var o=!0;if(o){if(e.direct!==void 0){let f=r;if(typeof e.direct!="boolean")return L.errors=[{instancePath:t+"/direct",schemaPath:"#/properties/\
direct/type",keyword:"type",params:{type:"boolean"}}],!1;var o=f===r}else var o=!0;if(o){if(e.workspace!==void 0){let v=r;M(e.workspace,{instancePath:t+"/worksp\
ace",parentData:e,parentDataProperty:"workspace",rootData:p})||(s=s===null?M.errors:s.concat(M.errors),r=s.length);var o=v===r}else var o=!0;if(o){if(e.session!==
void 0){let m=e.session,u=r,d=r,w=!1,P=null,h=r;S(m,{instancePath:t+"/session",parentData:e,parentDataProperty:"session",rootData:p})||(s=s===null?S.errors:s.concat(
S.errors),r=s.length);var n=h===r;n&&(w=!0,P=0);let b=r;if(m!==null){let k={instancePath:t+"/session",schemaPath:"#/properties/session/oneOf/1/type",keyword:"ty\
pe",params:{type:"null"}};s===null?s=[k]:s.push(k),r++}var n=b===r;if(n&&w?(w=!1,P=[P,1]):n&&(w=!0,P=1),w)r=d,s!==null&&(d?s.length=d:s=null);else{let k={instancePath:t+
"/session",schemaPath:"#/properties/session/oneOf",keyword:"oneOf",params:{passingSchemas:P}};return s===null?s=[k]:s.push(k),r++,L.errors=s,!1}var o=u===r}else
var o=!0;if(o)if(e.files!==void 0){let m=e.files,u=r,d=r,w=!1,P=null,h=r;T(m,{instancePath:t+"/files",parentData:e,parentDataProperty:"files",rootData:p})||(s=s===
null?T.errors:s.concat(T.errors),r=s.length);var y=h===r;y&&(w=!0,P=0);let b=r;if(m!==null){let k={instancePath:t+"/files",schemaPath:"#/properties/files/oneOf/\
1/type",keyword:"type",params:{type:"null"}};s===null?s=[k]:s.push(k),r++}var y=b===r;if(y&&w?(w=!1,P=[P,1]):y&&(w=!0,P=1),w)r=d,s!==null&&(d?s.length=d:s=null);else{
let k={instancePath:t+"/files",schemaPath:"#/properties/files/oneOf",keyword:"oneOf",params:{passingSchemas:P}};return s===null?s=[k]:s.push(k),r++,L.errors=s,!1}
var o=u===r}else var o=!0}}}}else return L.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return L.errors=s,r===0}var Ne=ie;function j(e,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:p=e}={}){let s=null,r=0;return e&&typeof e=="object"&&!Array.isArray(e)?(j.errors=s,r===
0):(j.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}function ie(e,{instancePath:t="",parentData:i,parentDataProperty:a,
rootData:p=e}={}){let s=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let n;if(e.type===void 0&&(n="type")||e.message===void 0&&(n="message"))return ie.
errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:n}}],!1;if(e.type!==void 0){let y=r;if(e.type!=="craft-embed:mcp")return ie.
errors=[{instancePath:t+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:mcp"}}],!1;var o=y===r}else var o=!0;if(o)
if(e.message!==void 0){let y=r;j(e.message,{instancePath:t+"/message",parentData:e,parentDataProperty:"message",rootData:p})||(s=s===null?j.errors:s.concat(j.errors),
r=s.length);var o=y===r}else var o=!0}else return ie.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return ie.errors=s,r===
0}var Se=Q;function F(e,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:p=e}={}){let s=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let n;if(e.
name===void 0&&(n="name")||e.bytes===void 0&&(n="bytes"))return F.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:n}}],
!1;if(e.name!==void 0){let y=r;if(typeof e.name!="string")return F.errors=[{instancePath:t+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"\
string"}}],!1;var o=y===r}else var o=!0;if(o){if(e.bytes!==void 0){let c=r;Y(e.bytes,{instancePath:t+"/bytes",parentData:e,parentDataProperty:"bytes",rootData:p})||
(s=s===null?Y.errors:s.concat(Y.errors),r=s.length);var o=c===r}else var o=!0;if(o){if(e.path!==void 0){let l=r;if(typeof e.path!="string")return F.errors=[{instancePath:t+
"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type:"string"}}],!1;var o=l===r}else var o=!0;if(o)if(e.type!==void 0){let l=r;if(typeof e.type!=
"string")return F.errors=[{instancePath:t+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;var o=l===r}else var o=!0}}}else
return F.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return F.errors=s,r===0}function Q(e,{instancePath:t="",parentData:i,
parentDataProperty:a,rootData:p=e}={}){let s=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let y;if(e.type===void 0&&(y="type")||e.files===void 0&&
(y="files"))return Q.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:y}}],!1;if(e.type!==void 0){let c=r;if(e.type!==
"craft-embed:open-files")return Q.errors=[{instancePath:t+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:open-fi\
les"}}],!1;var n=c===r}else var n=!0;if(n)if(e.files!==void 0){let c=e.files,l=r;if(r===l)if(Array.isArray(c)){var o=!0;let v=c.length;for(let m=0;m<v;m++){let u=r;
F(c[m],{instancePath:t+"/files/"+m,parentData:c,parentDataProperty:m,rootData:p})||(s=s===null?F.errors:s.concat(F.errors),r=s.length);var o=u===r;if(!o)break}}else
return Q.errors=[{instancePath:t+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type:"array"}}],!1;var n=l===r}else var n=!0}else return Q.
errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return Q.errors=s,r===0}var Te=D,we={type:"object",required:["type","app","title","state","mcp","expires"],properties:{type:{type:"string",enum:["craft-embed:session","craft-hub:sessio\
n"]},app:{type:"string"},title:{type:"string"},state:{$ref:"#/$defs/PageState"},mcp:{type:["string","null"]},expires:{type:["number","null"]},direct:{type:"bool\
ean"},files:{type:"boolean"},error:{type:"string",minLength:1}}};var Dr={type:"string",enum:["off","connecting","on","replaced","expired","unsupported"]};function Z(e,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:p=e}={}){
let s=null,r=0;return typeof e!="string"?(Z.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):e==="off"||e==="connecting"||
e==="on"||e==="replaced"||e==="expired"||e==="unsupported"?(Z.errors=s,r===0):(Z.errors=[{instancePath:t,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:Dr.
enum}}],!1)}function pe(e,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:p=e}={}){let s=null,r=0,o=r,n=!1,y=r;Z(e,{instancePath:t,parentData:i,parentDataProperty:a,
rootData:p})||(s=s===null?Z.errors:s.concat(Z.errors),r=s.length);var c=y===r;if(n=n||c,!n){let l=r;if(typeof e!="string"){let v={instancePath:t,schemaPath:"#/a\
nyOf/1/type",keyword:"type",params:{type:"string"}};s===null?s=[v]:s.push(v),r++}var c=l===r;n=n||c}if(n)r=o,s!==null&&(o?s.length=o:s=null);else{let l={instancePath:t,
schemaPath:"#/anyOf",keyword:"anyOf",params:{}};return s===null?s=[l]:s.push(l),r++,pe.errors=s,!1}return pe.errors=s,r===0}function D(e,{instancePath:t="",parentData:i,
parentDataProperty:a,rootData:p=e}={}){let s=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let n;if(e.type===void 0&&(n="type")||e.app===void 0&&
(n="app")||e.title===void 0&&(n="title")||e.state===void 0&&(n="state")||e.mcp===void 0&&(n="mcp")||e.expires===void 0&&(n="expires"))return D.errors=[{instancePath:t,
schemaPath:"#/required",keyword:"required",params:{missingProperty:n}}],!1;if(e.type!==void 0){let y=e.type,c=r;if(typeof y!="string")return D.errors=[{instancePath:t+
"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;if(!(y==="craft-embed:session"||y==="craft-hub:session"))return D.errors=
[{instancePath:t+"/type",schemaPath:"#/properties/type/enum",keyword:"enum",params:{allowedValues:we.properties.type.enum}}],!1;var o=c===r}else var o=!0;if(o){
if(e.app!==void 0){let c=r;if(typeof e.app!="string")return D.errors=[{instancePath:t+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"str\
ing"}}],!1;var o=c===r}else var o=!0;if(o){if(e.title!==void 0){let l=r;if(typeof e.title!="string")return D.errors=[{instancePath:t+"/title",schemaPath:"#/prop\
erties/title/type",keyword:"type",params:{type:"string"}}],!1;var o=l===r}else var o=!0;if(o){if(e.state!==void 0){let f=r;pe(e.state,{instancePath:t+"/state",parentData:e,
parentDataProperty:"state",rootData:p})||(s=s===null?pe.errors:s.concat(pe.errors),r=s.length);var o=f===r}else var o=!0;if(o){if(e.mcp!==void 0){let v=e.mcp,m=r;
if(typeof v!="string"&&v!==null)return D.errors=[{instancePath:t+"/mcp",schemaPath:"#/properties/mcp/type",keyword:"type",params:{type:we.properties.mcp.type}}],
!1;var o=m===r}else var o=!0;if(o){if(e.expires!==void 0){let m=e.expires,u=r;if(!(typeof m=="number"&&isFinite(m))&&m!==null)return D.errors=[{instancePath:t+"\
/expires",schemaPath:"#/properties/expires/type",keyword:"type",params:{type:we.properties.expires.type}}],!1;var o=u===r}else var o=!0;if(o){if(e.direct!==void 0){
let u=r;if(typeof e.direct!="boolean")return D.errors=[{instancePath:t+"/direct",schemaPath:"#/properties/direct/type",keyword:"type",params:{type:"boolean"}}],
!1;var o=u===r}else var o=!0;if(o){if(e.files!==void 0){let d=r;if(typeof e.files!="boolean")return D.errors=[{instancePath:t+"/files",schemaPath:"#/properties/\
files/type",keyword:"type",params:{type:"boolean"}}],!1;var o=d===r}else var o=!0;if(o)if(e.error!==void 0){let d=e.error,w=r;if(r===w)if(typeof d=="string"){if(d.
length<1)return D.errors=[{instancePath:t+"/error",schemaPath:"#/properties/error/minLength",keyword:"minLength",params:{limit:1}}],!1}else return D.errors=[{instancePath:t+
"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],!1;var o=w===r}else var o=!0}}}}}}}}else return D.errors=[{instancePath:t,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return D.errors=s,r===0}var Fe=X;var Ar={type:"string",enum:["2.0"]};function ee(e,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:p=e}={}){let s=null,r=0;return typeof e!="string"?
(ee.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):e!=="2.0"?(ee.errors=[{instancePath:t,schemaPath:"#/enum",keyword:"e\
num",params:{allowedValues:Ar.enum}}],!1):(ee.errors=s,r===0)}function x(e,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:p=e}={}){let s=null,r=0,o=r,n=!1,y=r;if(typeof e!="string"){let l={instancePath:t,schemaPath:"\
#/anyOf/0/type",keyword:"type",params:{type:"string"}};s===null?s=[l]:s.push(l),r++}var c=y===r;if(n=n||c,!n){let l=r;if(!(typeof e=="number"&&isFinite(e))){let v={
instancePath:t,schemaPath:"#/anyOf/1/type",keyword:"type",params:{type:"number"}};s===null?s=[v]:s.push(v),r++}var c=l===r;n=n||c}if(n)r=o,s!==null&&(o?s.length=
o:s=null);else{let l={instancePath:t,schemaPath:"#/anyOf",keyword:"anyOf",params:{}};return s===null?s=[l]:s.push(l),r++,x.errors=s,!1}return x.errors=s,r===0}function X(e,{
instancePath:t="",parentData:i,parentDataProperty:a,rootData:p=e}={}){let s=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let y;if(e.jsonrpc===
void 0&&(y="jsonrpc"))return X.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:y}}],!1;if(e.jsonrpc!==void 0){let c=r;
ee(e.jsonrpc,{instancePath:t+"/jsonrpc",parentData:e,parentDataProperty:"jsonrpc",rootData:p})||(s=s===null?ee.errors:s.concat(ee.errors),r=s.length);var o=c===
r}else var o=!0;if(o){if(e.id!==void 0){let l=e.id,f=r,v=r,m=!1,u=null,d=r;x(l,{instancePath:t+"/id",parentData:e,parentDataProperty:"id",rootData:p})||(s=s===null?
x.errors:s.concat(x.errors),r=s.length);var n=d===r;n&&(m=!0,u=0);let w=r;if(l!==null){let h={instancePath:t+"/id",schemaPath:"#/properties/id/oneOf/1/type",keyword:"\
type",params:{type:"null"}};s===null?s=[h]:s.push(h),r++}var n=w===r;if(n&&m?(m=!1,u=[u,1]):n&&(m=!0,u=1),m)r=v,s!==null&&(v?s.length=v:s=null);else{let h={instancePath:t+
"/id",schemaPath:"#/properties/id/oneOf",keyword:"oneOf",params:{passingSchemas:u}};return s===null?s=[h]:s.push(h),r++,X.errors=s,!1}var o=f===r}else var o=!0;
if(o){if(e.method!==void 0){let f=r;if(typeof e.method!="string")return X.errors=[{instancePath:t+"/method",schemaPath:"#/properties/method/type",keyword:"type",
params:{type:"string"}}],!1;var o=f===r}else var o=!0;if(o){if(e.params!==void 0){let v=r;g(e.params,{instancePath:t+"/params",parentData:e,parentDataProperty:"\
params",rootData:p})||(s=s===null?g.errors:s.concat(g.errors),r=s.length);var o=v===r}else var o=!0;if(o){if(e.result!==void 0){let m=r;g(e.result,{instancePath:t+
"/result",parentData:e,parentDataProperty:"result",rootData:p})||(s=s===null?g.errors:s.concat(g.errors),r=s.length);var o=m===r}else var o=!0;if(o)if(e.error!==
void 0){let m=r;g(e.error,{instancePath:t+"/error",parentData:e,parentDataProperty:"error",rootData:p})||(s=s===null?g.errors:s.concat(g.errors),r=s.length);var o=m===
r}else var o=!0}}}}}else return X.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return X.errors=s,r===0}function z(e,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:p=e}={}){let s=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){if(e.toolsListChanged!==
void 0){let n=r;if(typeof e.toolsListChanged!="boolean")return z.errors=[{instancePath:t+"/toolsListChanged",schemaPath:"#/properties/toolsListChanged/type",keyword:"\
type",params:{type:"boolean"}}],!1;var o=n===r}else var o=!0;if(o){if(e.promptsListChanged!==void 0){let y=r;if(typeof e.promptsListChanged!="boolean")return z.
errors=[{instancePath:t+"/promptsListChanged",schemaPath:"#/properties/promptsListChanged/type",keyword:"type",params:{type:"boolean"}}],!1;var o=y===r}else var o=!0;
if(o)if(e.resourcesListChanged!==void 0){let y=r;if(typeof e.resourcesListChanged!="boolean")return z.errors=[{instancePath:t+"/resourcesListChanged",schemaPath:"\
#/properties/resourcesListChanged/type",keyword:"type",params:{type:"boolean"}}],!1;var o=y===r}else var o=!0}}else return z.errors=[{instancePath:t,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return z.errors=s,r===0}var Oe=ke;function ke(e,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:p=e}={}){let s=null,r=0,o=r,n=!1,y=r;if(typeof e!="string"){let l={instancePath:t,
schemaPath:"#/anyOf/0/type",keyword:"type",params:{type:"string"}};s===null?s=[l]:s.push(l),r++}var c=y===r;if(n=n||c,!n){let l=r;if(!(typeof e=="number"&&isFinite(
e))){let v={instancePath:t,schemaPath:"#/anyOf/1/type",keyword:"type",params:{type:"number"}};s===null?s=[v]:s.push(v),r++}var c=l===r;n=n||c}if(n)r=o,s!==null&&
(o?s.length=o:s=null);else{let l={instancePath:t,schemaPath:"#/anyOf",keyword:"anyOf",params:{}};return s===null?s=[l]:s.push(l),r++,ke.errors=s,!1}return ke.errors=
s,r===0}var Ce=ae;function ae(e,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:p=e}={}){let s=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){if(e.progressToken!==
void 0){let n=r;x(e.progressToken,{instancePath:t+"/progressToken",parentData:e,parentDataProperty:"progressToken",rootData:p})||(s=s===null?x.errors:s.concat(x.
errors),r=s.length);var o=n===r}else var o=!0;if(o){if(e["io.modelcontextprotocol/protocolVersion"]!==void 0){let y=r;if(typeof e["io.modelcontextprotocol/proto\
colVersion"]!="string")return ae.errors=[{instancePath:t+"/io.modelcontextprotocol~1protocolVersion",schemaPath:"#/properties/io.modelcontextprotocol~1protocolV\
ersion/type",keyword:"type",params:{type:"string"}}],!1;var o=y===r}else var o=!0;if(o){if(e["io.modelcontextprotocol/clientCapabilities"]!==void 0){let c=r;g(e["\
io.modelcontextprotocol/clientCapabilities"],{instancePath:t+"/io.modelcontextprotocol~1clientCapabilities",parentData:e,parentDataProperty:"io.modelcontextprot\
ocol/clientCapabilities",rootData:p})||(s=s===null?g.errors:s.concat(g.errors),r=s.length);var o=c===r}else var o=!0;if(o)if(e["io.modelcontextprotocol/clientIn\
fo"]!==void 0){let c=r;V(e["io.modelcontextprotocol/clientInfo"],{instancePath:t+"/io.modelcontextprotocol~1clientInfo",parentData:e,parentDataProperty:"io.mode\
lcontextprotocol/clientInfo",rootData:p})||(s=s===null?V.errors:s.concat(V.errors),r=s.length);var o=c===r}else var o=!0}}}else return ae.errors=[{instancePath:t,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return ae.errors=s,r===0}var Pe=G;function G(e,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:p=e}={}){let s=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){if(e._meta!==
void 0){let n=r;g(e._meta,{instancePath:t+"/_meta",parentData:e,parentDataProperty:"_meta",rootData:p})||(s=s===null?g.errors:s.concat(g.errors),r=s.length);var o=n===
r}else var o=!0;if(o){if(e.name!==void 0){let y=r;if(typeof e.name!="string")return G.errors=[{instancePath:t+"/name",schemaPath:"#/properties/name/type",keyword:"\
type",params:{type:"string"}}],!1;var o=y===r}else var o=!0;if(o){if(e.arguments!==void 0){let c=r;g(e.arguments,{instancePath:t+"/arguments",parentData:e,parentDataProperty:"\
arguments",rootData:p})||(s=s===null?g.errors:s.concat(g.errors),r=s.length);var o=c===r}else var o=!0;if(o){if(e.uri!==void 0){let l=r;if(typeof e.uri!="string")
return G.errors=[{instancePath:t+"/uri",schemaPath:"#/properties/uri/type",keyword:"type",params:{type:"string"}}],!1;var o=l===r}else var o=!0;if(o){if(e.ref!==
void 0){let f=r;N(e.ref,{instancePath:t+"/ref",parentData:e,parentDataProperty:"ref",rootData:p})||(s=s===null?N.errors:s.concat(N.errors),r=s.length);var o=f===
r}else var o=!0;if(o){if(e.argument!==void 0){let v=r;g(e.argument,{instancePath:t+"/argument",parentData:e,parentDataProperty:"argument",rootData:p})||(s=s===null?
g.errors:s.concat(g.errors),r=s.length);var o=v===r}else var o=!0;if(o){if(e.context!==void 0){let m=r;g(e.context,{instancePath:t+"/context",parentData:e,parentDataProperty:"\
context",rootData:p})||(s=s===null?g.errors:s.concat(g.errors),r=s.length);var o=m===r}else var o=!0;if(o){if(e.protocolVersion!==void 0){let u=r;if(typeof e.protocolVersion!=
"string")return G.errors=[{instancePath:t+"/protocolVersion",schemaPath:"#/properties/protocolVersion/type",keyword:"type",params:{type:"string"}}],!1;var o=u===
r}else var o=!0;if(o){if(e.clientInfo!==void 0){let d=r;V(e.clientInfo,{instancePath:t+"/clientInfo",parentData:e,parentDataProperty:"clientInfo",rootData:p})||
(s=s===null?V.errors:s.concat(V.errors),r=s.length);var o=d===r}else var o=!0;if(o){if(e.notifications!==void 0){let w=r;z(e.notifications,{instancePath:t+"/not\
ifications",parentData:e,parentDataProperty:"notifications",rootData:p})||(s=s===null?z.errors:s.concat(z.errors),r=s.length);var o=w===r}else var o=!0;if(o){if(e.
requestId!==void 0){let P=r;x(e.requestId,{instancePath:t+"/requestId",parentData:e,parentDataProperty:"requestId",rootData:p})||(s=s===null?x.errors:s.concat(x.
errors),r=s.length);var o=P===r}else var o=!0;if(o)if(e.cursor!==void 0){let P=r;if(typeof e.cursor!="string")return G.errors=[{instancePath:t+"/cursor",schemaPath:"\
#/properties/cursor/type",keyword:"type",params:{type:"string"}}],!1;var o=P===r}else var o=!0}}}}}}}}}}}else return G.errors=[{instancePath:t,schemaPath:"#/typ\
e",keyword:"type",params:{type:"object"}}],!1;return G.errors=s,r===0}var jr={type:"string",enum:["put","list","read"]};function re(e,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:p=e}={}){let s=null,r=0;return typeof e!=
"string"?(re.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):e==="put"||e==="list"||e==="read"?(re.errors=s,r===0):(re.errors=
[{instancePath:t,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:jr.enum}}],!1)}var Ve=q;function q(e,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:p=e}={}){let s=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let n;if(e.
op===void 0&&(n="op"))return q.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:n}}],!1;if(e.op!==void 0){let y=r;re(e.
op,{instancePath:t+"/op",parentData:e,parentDataProperty:"op",rootData:p})||(s=s===null?re.errors:s.concat(re.errors),r=s.length);var o=y===r}else var o=!0;if(o){
if(e.upload!==void 0){let c=r;if(typeof e.upload!="string")return q.errors=[{instancePath:t+"/upload",schemaPath:"#/properties/upload/type",keyword:"type",params:{
type:"string"}}],!1;var o=c===r}else var o=!0;if(o){if(e.name!==void 0){let l=r;if(typeof e.name!="string")return q.errors=[{instancePath:t+"/name",schemaPath:"\
#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var o=l===r}else var o=!0;if(o){if(e.data!==void 0){let f=r;if(typeof e.data!="string")return q.
errors=[{instancePath:t+"/data",schemaPath:"#/properties/data/type",keyword:"type",params:{type:"string"}}],!1;var o=f===r}else var o=!0;if(o){if(e.done!==void 0){
let v=r;if(typeof e.done!="boolean")return q.errors=[{instancePath:t+"/done",schemaPath:"#/properties/done/type",keyword:"type",params:{type:"boolean"}}],!1;var o=v===
r}else var o=!0;if(o){if(e.path!==void 0){let m=r;if(typeof e.path!="string")return q.errors=[{instancePath:t+"/path",schemaPath:"#/properties/path/type",keyword:"\
type",params:{type:"string"}}],!1;var o=m===r}else var o=!0;if(o){if(e.offset!==void 0){let u=e.offset,d=r;if(!(typeof u=="number"&&!(u%1)&&!isNaN(u)&&isFinite(
u)))return q.errors=[{instancePath:t+"/offset",schemaPath:"#/properties/offset/type",keyword:"type",params:{type:"integer"}}],!1;if(r===d&&typeof u=="number"&&isFinite(
u)&&(u<0||isNaN(u)))return q.errors=[{instancePath:t+"/offset",schemaPath:"#/properties/offset/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;
var o=d===r}else var o=!0;if(o)if(e.length!==void 0){let u=e.length,d=r;if(!(typeof u=="number"&&!(u%1)&&!isNaN(u)&&isFinite(u)))return q.errors=[{instancePath:t+
"/length",schemaPath:"#/properties/length/type",keyword:"type",params:{type:"integer"}}],!1;if(r===d&&typeof u=="number"&&isFinite(u)&&(u<0||isNaN(u)))return q.
errors=[{instancePath:t+"/length",schemaPath:"#/properties/length/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var o=d===r}else var o=!0}}}}}}}else
return q.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return q.errors=s,r===0}var Ie=be;function O(e,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:p=e}={}){let s=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let n;if(e.
name===void 0&&(n="name")||e.description===void 0&&(n="description")||e.inputSchema===void 0&&(n="inputSchema"))return O.errors=[{instancePath:t,schemaPath:"#/r\
equired",keyword:"required",params:{missingProperty:n}}],!1;if(e.name!==void 0){let y=r;if(typeof e.name!="string")return O.errors=[{instancePath:t+"/name",schemaPath:"\
#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var o=y===r}else var o=!0;if(o){if(e.title!==void 0){let c=r;if(typeof e.title!="string")return O.
errors=[{instancePath:t+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var o=c===r}else var o=!0;if(o){if(e.description!==
void 0){let l=r;if(typeof e.description!="string")return O.errors=[{instancePath:t+"/description",schemaPath:"#/properties/description/type",keyword:"type",params:{
type:"string"}}],!1;var o=l===r}else var o=!0;if(o){if(e.inputSchema!==void 0){let f=r;j(e.inputSchema,{instancePath:t+"/inputSchema",parentData:e,parentDataProperty:"\
inputSchema",rootData:p})||(s=s===null?j.errors:s.concat(j.errors),r=s.length);var o=f===r}else var o=!0;if(o)if(e.annotations!==void 0){let f=r;j(e.annotations,
{instancePath:t+"/annotations",parentData:e,parentDataProperty:"annotations",rootData:p})||(s=s===null?j.errors:s.concat(j.errors),r=s.length);var o=f===r}else var o=!0}}}}else
return O.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return O.errors=s,r===0}function A(e,{instancePath:t="",parentData:i,
parentDataProperty:a,rootData:p=e}={}){let s=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let y;if(e.type===void 0&&(y="type")||e.document===void 0&&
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
boolean"}}],!1;var o=d===r}else var o=!0;if(o)if(e.tools!==void 0){let d=e.tools,w=r;if(r===w)if(Array.isArray(d)){var n=!0;let h=d.length;for(let b=0;b<h;b++){
let se=r;O(d[b],{instancePath:t+"/tools/"+b,parentData:d,parentDataProperty:b,rootData:p})||(s=s===null?O.errors:s.concat(O.errors),r=s.length);var n=se===r;if(!n)
break}}else return A.errors=[{instancePath:t+"/tools",schemaPath:"#/properties/tools/type",keyword:"type",params:{type:"array"}}],!1;var o=w===r}else var o=!0}}}}}}}else
return A.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return A.errors=s,r===0}function E(e,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:p=e}={}){let s=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let n;if(e.
x===void 0&&(n="x")||e.y===void 0&&(n="y")||e.width===void 0&&(n="width")||e.height===void 0&&(n="height"))return E.errors=[{instancePath:t,schemaPath:"#/requir\
ed",keyword:"required",params:{missingProperty:n}}],!1;if(e.x!==void 0){let y=e.x,c=r;if(!(typeof y=="number"&&isFinite(y)))return E.errors=[{instancePath:t+"/x",
schemaPath:"#/properties/x/type",keyword:"type",params:{type:"number"}}],!1;var o=c===r}else var o=!0;if(o){if(e.y!==void 0){let c=e.y,l=r;if(!(typeof c=="numbe\
r"&&isFinite(c)))return E.errors=[{instancePath:t+"/y",schemaPath:"#/properties/y/type",keyword:"type",params:{type:"number"}}],!1;var o=l===r}else var o=!0;if(o){
if(e.width!==void 0){let l=e.width,f=r;if(!(typeof l=="number"&&isFinite(l)))return E.errors=[{instancePath:t+"/width",schemaPath:"#/properties/width/type",keyword:"\
type",params:{type:"number"}}],!1;var o=f===r}else var o=!0;if(o)if(e.height!==void 0){let l=e.height,f=r;if(!(typeof l=="number"&&isFinite(l)))return E.errors=
[{instancePath:t+"/height",schemaPath:"#/properties/height/type",keyword:"type",params:{type:"number"}}],!1;var o=f===r}else var o=!0}}}else return E.errors=[{instancePath:t,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return E.errors=s,r===0}function R(e,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:p=e}={}){
let s=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let n;if(e.type===void 0&&(n="type")||e.id===void 0&&(n="id")||e.did===void 0&&(n="did"))return R.
errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:n}}],!1;if(e.type!==void 0){let y=r;if(e.type!=="craft-web:acting")return R.
errors=[{instancePath:t+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-web:acting"}}],!1;var o=y===r}else var o=!0;if(o){
if(e.id!==void 0){let c=e.id,l=r;if(!(typeof c=="number"&&!(c%1)&&!isNaN(c)&&isFinite(c)))return R.errors=[{instancePath:t+"/id",schemaPath:"#/properties/id/typ\
e",keyword:"type",params:{type:"integer"}}],!1;if(r===l&&typeof c=="number"&&isFinite(c)&&(c<0||isNaN(c)))return R.errors=[{instancePath:t+"/id",schemaPath:"#/p\
roperties/id/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var o=l===r}else var o=!0;if(o){if(e.did!==void 0){let l=r;if(typeof e.did!="strin\
g")return R.errors=[{instancePath:t+"/did",schemaPath:"#/properties/did/type",keyword:"type",params:{type:"string"}}],!1;var o=l===r}else var o=!0;if(o)if(e.box!==
void 0){let l=r;E(e.box,{instancePath:t+"/box",parentData:e,parentDataProperty:"box",rootData:p})||(s=s===null?E.errors:s.concat(E.errors),r=s.length);var o=l===
r}else var o=!0}}}else return R.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return R.errors=s,r===0}function $(e,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:p=e}={}){let s=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let n;if(e.
type===void 0&&(n="type")||e.id===void 0&&(n="id")||e.result===void 0&&(n="result")||e.nextRef===void 0&&(n="nextRef"))return $.errors=[{instancePath:t,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:n}}],!1;if(e.type!==void 0){let y=r;if(e.type!=="craft-web:result")return $.errors=[{instancePath:t+"/typ\
e",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-web:result"}}],!1;var o=y===r}else var o=!0;if(o){if(e.id!==void 0){let c=e.
id,l=r;if(!(typeof c=="number"&&!(c%1)&&!isNaN(c)&&isFinite(c)))return $.errors=[{instancePath:t+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{
type:"integer"}}],!1;if(r===l&&typeof c=="number"&&isFinite(c)&&(c<0||isNaN(c)))return $.errors=[{instancePath:t+"/id",schemaPath:"#/properties/id/minimum",keyword:"\
minimum",params:{comparison:">=",limit:0}}],!1;var o=l===r}else var o=!0;if(o){if(e.result!==void 0){let l=r;j(e.result,{instancePath:t+"/result",parentData:e,parentDataProperty:"\
result",rootData:p})||(s=s===null?j.errors:s.concat(j.errors),r=s.length);var o=l===r}else var o=!0;if(o)if(e.nextRef!==void 0){let l=e.nextRef,f=r;if(!(typeof l==
"number"&&!(l%1)&&!isNaN(l)&&isFinite(l)))return $.errors=[{instancePath:t+"/nextRef",schemaPath:"#/properties/nextRef/type",keyword:"type",params:{type:"intege\
r"}}],!1;if(r===f&&typeof l=="number"&&isFinite(l)&&(l<0||isNaN(l)))return $.errors=[{instancePath:t+"/nextRef",schemaPath:"#/properties/nextRef/minimum",keyword:"\
minimum",params:{comparison:">=",limit:0}}],!1;var o=f===r}else var o=!0}}}else return $.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}}],!1;return $.errors=s,r===0}function C(e,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:p=e}={}){let s=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let n;if(e.
type===void 0&&(n="type")||e.label===void 0&&(n="label")||e.chosen===void 0&&(n="chosen"))return C.errors=[{instancePath:t,schemaPath:"#/required",keyword:"requ\
ired",params:{missingProperty:n}}],!1;if(e.type!==void 0){let y=r;if(e.type!=="craft-web:pointed")return C.errors=[{instancePath:t+"/type",schemaPath:"#/propert\
ies/type/const",keyword:"const",params:{allowedValue:"craft-web:pointed"}}],!1;var o=y===r}else var o=!0;if(o){if(e.box!==void 0){let c=r;E(e.box,{instancePath:t+
"/box",parentData:e,parentDataProperty:"box",rootData:p})||(s=s===null?E.errors:s.concat(E.errors),r=s.length);var o=c===r}else var o=!0;if(o){if(e.label!==void 0){
let l=r;if(typeof e.label!="string")return C.errors=[{instancePath:t+"/label",schemaPath:"#/properties/label/type",keyword:"type",params:{type:"string"}}],!1;var o=l===
r}else var o=!0;if(o)if(e.chosen!==void 0){let l=r;if(typeof e.chosen!="boolean")return C.errors=[{instancePath:t+"/chosen",schemaPath:"#/properties/chosen/type",
keyword:"type",params:{type:"boolean"}}],!1;var o=l===r}else var o=!0}}}else return C.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"o\
bject"}}],!1;return C.errors=s,r===0}function B(e,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:p=e}={}){let s=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let n;if(e.
type===void 0&&(n="type")||e.url===void 0&&(n="url"))return B.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:n}}],!1;
if(e.type!==void 0){let y=r;if(e.type!=="craft-web:leave")return B.errors=[{instancePath:t+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{
allowedValue:"craft-web:leave"}}],!1;var o=y===r}else var o=!0;if(o)if(e.url!==void 0){let y=r;if(typeof e.url!="string")return B.errors=[{instancePath:t+"/url",
schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],!1;var o=y===r}else var o=!0}else return B.errors=[{instancePath:t,schemaPath:"#/type",
keyword:"type",params:{type:"object"}}],!1;return B.errors=s,r===0}function be(e,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:p=e}={}){let s=null,
r=0,o=r,n=!1,y=null,c=r;A(e,{instancePath:t,parentData:i,parentDataProperty:a,rootData:p})||(s=s===null?A.errors:s.concat(A.errors),r=s.length);var f=c===r;f&&(n=
!0,y=0);let l=r;R(e,{instancePath:t,parentData:i,parentDataProperty:a,rootData:p})||(s=s===null?R.errors:s.concat(R.errors),r=s.length);var f=l===r;if(f&&n)n=!1,
y=[y,1];else{f&&(n=!0,y=1);let v=r;$(e,{instancePath:t,parentData:i,parentDataProperty:a,rootData:p})||(s=s===null?$.errors:s.concat($.errors),r=s.length);var f=v===
r;if(f&&n)n=!1,y=[y,2];else{f&&(n=!0,y=2);let u=r;C(e,{instancePath:t,parentData:i,parentDataProperty:a,rootData:p})||(s=s===null?C.errors:s.concat(C.errors),r=
s.length);var f=u===r;if(f&&n)n=!1,y=[y,3];else{f&&(n=!0,y=3);let w=r;B(e,{instancePath:t,parentData:i,parentDataProperty:a,rootData:p})||(s=s===null?B.errors:s.
concat(B.errors),r=s.length);var f=w===r;f&&n?(n=!1,y=[y,4]):f&&(n=!0,y=4)}}}if(n)r=o,s!==null&&(o?s.length=o:s=null);else{let v={instancePath:t,schemaPath:"#/o\
neOf",keyword:"oneOf",params:{passingSchemas:y}};return s===null?s=[v]:s.push(v),r++,be.errors=s,!1}return be.errors=s,r===0}var We=U;function U(e,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:p=e}={}){let s=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let y;if(e.
version===void 0&&(y="version")||e.recent===void 0&&(y="recent"))return U.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:y}}],
!1;if(e.version!==void 0){let c=e.version,l=r;if(!(typeof c=="number"&&!(c%1)&&!isNaN(c)&&isFinite(c)))return U.errors=[{instancePath:t+"/version",schemaPath:"#\
/properties/version/type",keyword:"type",params:{type:"integer"}}],!1;if(r===l&&typeof c=="number"&&isFinite(c)&&(c<0||isNaN(c)))return U.errors=[{instancePath:t+
"/version",schemaPath:"#/properties/version/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var n=l===r}else var n=!0;if(n)if(e.recent!==void 0){
let c=e.recent,l=r;if(r===l)if(Array.isArray(c)){var o=!0;let v=c.length;for(let m=0;m<v;m++){let u=r;if(typeof c[m]!="string")return U.errors=[{instancePath:t+
"/recent/"+m,schemaPath:"#/properties/recent/items/type",keyword:"type",params:{type:"string"}}],!1;var o=u===r;if(!o)break}}else return U.errors=[{instancePath:t+
"/recent",schemaPath:"#/properties/recent/type",keyword:"type",params:{type:"array"}}],!1;var n=l===r}else var n=!0}else return U.errors=[{instancePath:t,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return U.errors=s,r===0}var Le=K;function K(e,{instancePath:t="",parentData:i,parentDataProperty:a,rootData:p=e}={}){let s=null,r=0;if(r===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let n;if(e.
root===void 0&&(n="root")||e.site===void 0&&(n="site")||e.path===void 0&&(n="path"))return K.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",
params:{missingProperty:n}}],!1;if(e.root!==void 0){let y=r;if(typeof e.root!="string")return K.errors=[{instancePath:t+"/root",schemaPath:"#/properties/root/ty\
pe",keyword:"type",params:{type:"string"}}],!1;var o=y===r}else var o=!0;if(o){if(e.site!==void 0){let c=r;if(typeof e.site!="string")return K.errors=[{instancePath:t+
"/site",schemaPath:"#/properties/site/type",keyword:"type",params:{type:"string"}}],!1;var o=c===r}else var o=!0;if(o)if(e.path!==void 0){let c=r;if(typeof e.path!=
"string")return K.errors=[{instancePath:t+"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type:"string"}}],!1;var o=c===r}else var o=!0}}else
return K.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return K.errors=s,r===0}var qr=/^[a-z][a-z0-9+.-]*:\/\/(?:[a-z0-9*._-]+|\[[0-9a-f:.]+\])(?::\d{1,5})?$/i;function _e(e){let t=e.map(i=>{let a=i.trim().replace(/\/$/,"");if(!qr.test(a))
throw new TypeError(`craft-embed: ${JSON.stringify(i)} is not an origin pattern. Write scheme://host[:port], with * in the host only.`);return new RegExp(`^${a.
replace(/[.+[\]]/g,"\\$&").replaceAll("*","[a-z0-9.-]+")}$`,"i")});return i=>t.some(a=>a.test(i))}var Er="_embed/config.json",$r=1e4;function Me(e){let t=_e(e);return async i=>t(i)}function ze(e=Er){let t=Ue(e);return async i=>(await t)(i)?!0:(t=Ue(e),(await t)(
i))}async function Ue(e){try{let t=await fetch(e,{cache:"no-store",signal:AbortSignal.timeout($r)});if(!t.ok)throw new Error(`the server answered ${t.status}`);
let i=await t.json();if(!$e(i))throw new Error("it needs `origins`, a list of strings, and `files`, a boolean");return _e(i.origins)}catch(t){return console.error(
`craft-embed: no parent is allowed, because ${e} cannot be used. ${String(t)}`),()=>!1}}function xr(e){return Array.from(e,t=>t.toString(16).padStart(2,"0")).join("")}function Be(){return xr(crypto.getRandomValues(new Uint8Array(16)))}function Je(e){return e instanceof Error?e.message:String(e)}function He(e){if(e.toBase64)return e.toBase64();let t="";for(let i=0;i<e.length;i+=8192)t+=Reflect.apply(String.fromCharCode,void 0,e.subarray(i,i+8192));return btoa(
t)}function Ge(e){if(Uint8Array.fromBase64)return Uint8Array.fromBase64(e);let t=atob(e),i=new Uint8Array(t.length);for(let a=0;a<i.length;a++)i[a]=t.charCodeAt(
a);return i}var Rr=32,Ke=1<<30,Nr=4<<20,Sr=16<<20,le=class{#e=new Map;#r;#t=0;constructor(t){this.#r=t}keep(t,i){let a=Ye(t);if(!a)throw new TypeError("craft-embed: a kept \
file needs a name.");if(i.size>Ke)throw new RangeError(`craft-embed: ${a} is over the limit of 1 GiB.`);this.#t=Math.max(Date.now(),this.#t+1),this.#e.delete(a),
this.#e.set(a,{blob:i,saved:new Date(this.#t).toISOString()});let[p,s]=[0,0];for(let[r,{blob:o}]of[...this.#e].toReversed())(++p>Rr||(s+=o.size)>Ke)&&this.#e.delete(
r)}async list(){let t=await this.#r?.list()??[];return[...Array.from(this.#e,([i,{blob:a,saved:p}])=>({name:i,size:a.size,saved:p,from:"tab"})),...t]}async read(t,i=0,a=Nr){
let p=Ye(t),s=this.#e.get(p)?.blob;if(!s){let o=(await this.#r?.list())?.findLast(n=>n.name===p);if(!o)throw new Error(`There is no saved file ${p}`);s=await this.#r.
read(o,i)}let r=await De(s.slice(i,i+Math.min(a,Sr)));return{name:p,size:s.size,offset:i,data:He(r)}}};function Ye(e){return e.split(/[/\\]/).pop()}async function De(e){
return new Uint8Array(await e.arrayBuffer())}var te=class{#e=new Set;add(t){return this.#e.add(t),()=>{this.#e.delete(t)}}tell(t){for(let i of this.#e)try{i(t)}catch(a){reportError(a)}}};var Qe=12e4,Xe="No workspace files are lent to this page.",ye=class{terms=null;listeners=new te;#e=new Map;#r;constructor(t){this.#r=t}setTerms(t){if(JSON.stringify(
t)!==JSON.stringify(this.terms)){if(this.terms=t,!t)for(let i of this.#e.values())i({ok:!1,error:Xe});this.listeners.tell(t)}}ask(t){return new Promise((i,a)=>{
if(!this.terms)throw new Error(Xe);let p=Be();this.#r({type:"craft-embed:files",id:p,...t});let s=`The panel did not answer ${t.op} within ${Qe/1e3} s.`,r=setTimeout(
()=>this.#e.get(p)?.({ok:!1,error:s}),Qe);this.#e.set(p,({ok:o,value:n,error:y})=>{clearTimeout(r),this.#e.delete(p),o?i(n):a(new Error(y||`The panel refused ${t.
op}.`))})})}receive(t){this.#e.get(t.id)?.(t)}};var Tr=16<<20,Fr=512<<20,Or=3e5,Cr=4,Vr=256,ce=class{#e=new Map;#r=[];add(t,i){if(this.#r.includes(t))throw new Error("The upload was dropped before its end. Se\
nd the file again");let a=this.#s(t)??{parts:[],size:0};try{let p=Ge(i);if(p.length>Tr)throw new Error("A part is over the limit of 16 MiB");if((a.size+=p.length)>
Fr)throw new Error("The file is over the limit of 512 MiB");a.parts.push(p)}catch(p){throw this.#t(t),p}return a.timer=setTimeout(()=>this.#t(t),Or),this.#e.set(
t,a),this.#e.size>Cr&&this.#t(this.#e.keys().next().value),a.size}finish(t){let{parts:i,size:a}=this.#s(t),p=new Uint8Array(a),s=0;for(let r of i)p.set(r,s),s+=
r.length;return p}#t(t){this.#s(t),this.#r=[...this.#r,t].slice(-Vr)}#s(t){let i=this.#e.get(t);return clearTimeout(i?.timer),this.#e.delete(t),i}};var fe=class{api;lending;#e;#r;#t=new ce;#s;constructor(t,i,a,p){let s=this.lending=new ye(i);this.#e=t,this.#r=new le(p);let r=o=>{this.#s=o,a()};this.api={get lending(){
return s.terms},onLending(o){return o(s.terms),s.listeners.add(o)},list:async(o="")=>await s.ask({op:"list",path:o}),read:async o=>er(await s.ask({op:"read",path:o})),
write:async(o,n)=>{await s.ask({op:"write",path:o,bytes:await De(Ze(n))})},mkdir:async o=>{await s.ask({op:"mkdir",path:o})},saveAs:async(o,n="")=>await s.ask({
op:"saveAs",name:o,near:n})||null,onOpen:o=>(r(o),()=>{this.#s===o&&r()}),keep:(o,n)=>this.#r.keep(o,Ze(n))}}get takesFiles(){return this.#s!==void 0}async receive(t){
if(xe(t))return this.lending.receive(t);if(Se(t))for(let i of t.files)try{await this.#s?.({...i,bytes:er(i.bytes),by:"person"})}catch(a){reportError(a)}}async transfer(t){
try{return{ok:!0,result:await this.#o(t)}}catch(i){return{ok:!1,error:Je(i)}}}async#o(t){if(!Ve(t))throw new Error("The request is not a valid put, list or read");
let{op:i,name:a,upload:p,data:s="",done:r,path:o,offset:n,length:y}=t;if(i==="list")return{app:this.#e,files:await this.#r.list()};if(!a)throw new Error(`${i} n\
eeds a name`);if(i==="read")return this.#r.read(a,n,y);if(!p)throw new Error("put needs an upload id");if(!this.#s)throw new Error("This page does not open file\
s");let c=this.#t.add(p,s);if(!r)return{received:c};let l=await this.#s({name:a,bytes:this.#t.finish(p),by:"agent",...o&&{path:o}}),f=typeof l=="object"?JSON.parse(
JSON.stringify(l)):l&&{result:String(l)};return{result:`Opened ${a}.`,...f,name:a,size:c}}};function Ze(e){if(typeof e=="string"||e instanceof Blob||e instanceof
ArrayBuffer||ArrayBuffer.isView(e))return new Blob([e]);throw new TypeError("craft-embed: a file's content is a Uint8Array, an ArrayBuffer, a Blob or a string.")}
function er(e){if(e instanceof Uint8Array)return e;throw new TypeError("craft-embed: the panel sent a file that is not a Uint8Array.")}var Ir=/^[\w.-]{1,128}$/,ve=class{#e=new Map;#r;constructor(t){this.#r=t}add(t,i){let{name:a}=t,p=this.#e.has(a)?"the name is taken":Wr(t);if(p)throw new DOMException(
`craft-embed: cannot register ${JSON.stringify(a)}: ${p}.`,"InvalidStateError");i?.throwIfAborted();let{title:s,description:r,annotations:o}=t,n=or({name:a,title:s,
description:r,inputSchema:{type:"object",...t.inputSchema},annotations:o});this.#e.set(a,{tool:t,listing:n}),i?.addEventListener("abort",()=>{this.#e.delete(a),
this.#r()}),this.#r()}find(t){return this.#e.get(t)?.tool}list(){return Array.from(this.#e.values(),t=>t.listing)}};function Wr({name:e,description:t,inputSchema:i={},
execute:a}){if(typeof e!="string"||!Ir.test(e))return"a name is 1 to 128 letters, digits, _, - or .";if(typeof t!="string"||!t.trim())return"the description is \
empty";if(typeof a!="function")return"execute is not a function";if(typeof i!="object"||i&&"type"in i&&i.type!=="object")return"inputSchema must describe an obj\
ect"}async function sr(e,t,i){let a;try{a=await e.execute(t,i)}catch(p){return rr(tr(p))}try{return Lr(a)}catch(p){return rr(`${e.name} ran, but its result cann\
ot be sent as JSON: ${tr(p)}`)}}function Lr(e){if(e===void 0)return{content:[]};if(typeof e=="object"&&e&&"content"in e&&Array.isArray(e.content))return or(e);let t=typeof e==
"string"?e:JSON.stringify(e);if(t===void 0)throw new TypeError(`it is a ${typeof e}`);return{content:[{type:"text",text:t}]}}function rr(e){return{content:[{type:"\
text",text:e}],isError:!0}}function tr(e){let t=typeof e=="object"&&e&&"message"in e?e.message:e;return typeof t=="string"&&t||"The tool failed without a messag\
e."}function or(e){return JSON.parse(JSON.stringify(e))}var pr="2025-11-25",Ur=["2025-03-26","2025-06-18",pr],ir=-32600,Mr=-32601,Ae=-32602,me=class{tools=new ve(()=>this.#m());#e=new Map;#r=new Map;#t;#s;#o;#p=0;#l=!1;#y=!1;constructor(t,i,a={}){
this.#o=new Map(Object.entries(a)),this.#t=t,this.#s=i}receive(t){if(!Fe(t)){"id"in t&&Oe(t.id)&&this.#a(t.id,ir,"Not a JSON-RPC 2.0 request.");return}let{id:i,
method:a,params:p={}}=t;if(a===void 0)return this.#r.get(i??"")?.(t);let s=this.#o.get(a);i==null?(a.startsWith("notifications/")&&s?.(p),a==="notifications/can\
celled"&&Pe(p)&&p.requestId!==void 0&&this.#c(p.requestId)):s?s(p).then(r=>this.#u(i,r),r=>this.#a(i,Ae,r.message)):Pe(p)?this.#n(i,a,p):this.#a(i,Ae,`A paramet\
er of ${a} has the wrong type.`)}request(t,i){let a=++this.#p;return new Promise((p,s)=>{this.#r.set(a,({result:r,error:o})=>{this.#r.delete(a),r?p(r):s(new Error(
o?.message??"The gateway was away. Try again."))}),this.#i({id:a,method:t,params:i})})}#n(t,i,a){switch(i){case"initialize":return this.#i({id:t,result:this.#f(
a)});case"ping":return this.#i({id:t,result:{}});case"tools/list":return this.#i({id:t,result:{tools:this.tools.list()}});case"tools/call":return void this.#v(t,
a);default:return this.#a(t,Mr,`Method not found: ${i}`)}}#f({protocolVersion:t}){for(let s of this.#e.keys())this.#c(s);for(let s of this.#r.values())s({});this.#l=
!0;let{app:i,title:a,instructions:p}=this.#t;return{protocolVersion:Ur.find(s=>s===t)??pr,capabilities:{tools:{listChanged:!0},...this.#o.has("resources/list")&&
{resources:{}}},serverInfo:{name:i,title:a,version:"1"},...p&&{instructions:p}}}async#v(t,{name:i="",arguments:a={},_meta:p}){let s=this.tools.find(i);if(!s)return this.#a(
t,Ae,`Unknown tool: ${JSON.stringify(i)}`);if(this.#e.has(t))return this.#a(t,ir,`Request ${t} is already running.`);let r=new AbortController;this.#e.set(t,r);
let o=()=>this.#e.get(t)===r,n=Ce(p)?p.progressToken:void 0,y=await sr(s,a,{signal:r.signal,progress:(c,l,f)=>{if(n===void 0||!o()||!Number.isFinite(c))return;let v={
progressToken:n,progress:c};Number.isFinite(l)&&(v.total=l),typeof f=="string"&&(v.message=f),this.#i({method:"notifications/progress",params:v})}});o()&&(this.#e.
delete(t),this.#i({id:t,result:y}))}#c(t){let i=this.#e.get(t);this.#e.delete(t),i?.abort()}#m(){!this.#l||this.#y||(this.#y=!0,setTimeout(()=>{this.#y=!1,this.#i(
{method:"notifications/tools/list_changed"})}))}#u(t,i){try{this.#i({id:t,result:i})}catch{this.#i({id:t,result:JSON.parse(JSON.stringify(i))})}}#a(t,i,a){this.#i(
{id:t,error:{code:i,message:a}})}#i(t){this.#s({jsonrpc:"2.0",...t})}};var zr={state:"unsupported",error:"This page serves its tools in direct mode, which the panel does not offer. Update the editor extension."},nr=Symbol.for("craf\
t-embed.newest");function ar(e,t={}){let{app:i,title:a,origins:p,relay:s=!1}=e;if(typeof i!="string"||!/^[a-z0-9-]+$/.test(i)||i==="craft")throw new TypeError(`\
craft-embed: app is ${JSON.stringify(i)}. Use a-z, 0-9 and -, and not "craft".`);if(typeof a!="string"||!a)throw new TypeError("craft-embed: title must be a non\
-empty string.");if(p!==void 0&&!Array.isArray(p))throw new TypeError("craft-embed: origins must be an array.");let r=p?Me(p):t.admits,o=new fe(i,v,d,t.appFiles),
n={"craft.files":h=>o.transfer(h),...t.methods},y=new me(e,h=>v({type:"craft-embed:mcp",message:h}),n),c=new te,l={state:"off"},f;function v(h){f&&window.parent.
postMessage(h,f.origin)}function m({state:h,mcp:b=null,expires:se=null,error:k}){let oe={...k&&{error:k},...o.takesFiles&&!t.isTransferOnly&&{files:!0}};return{
type:"craft-embed:session",app:i,title:a,state:h,mcp:b,expires:se,direct:!s,...oe}}function u(h,b){f={origin:h,hello:b},o.lending.setTerms(b.files??null),c.tell(
b),d()}function d(){let h=f?.hello.direct?t.state?.()??{state:"on"}:zr;v(m(s?l:h))}function w(){let h=r??ze(),b;async function se(k){let oe=await h(k),J=b;if(b=
void 0,oe&&J)return u(k,J);let I={type:"craft-embed:refused",app:i,origin:k};window.parent.postMessage(I,k==="null"?"*":k)}window.addEventListener("message",k=>{
let{source:oe,origin:J,data:I}=k;if(!(oe!==window.parent||!t.isSole&&Reflect.get(window,nr)!==y))if(Re(I)){if(t.isSole&&k.stopImmediatePropagation(),J===f?.origin)
return u(J,I);let _r=b!==void 0;b=I,_r||se(J)}else J===f?.origin&&(Ne(I)?!s&&f.hello.direct&&y.receive(I.message):o.receive(I))})}return Reflect.set(window,nr,y),
window.parent!==window&&w(),{embed:{async registerTool(h,{signal:b}={}){if(s)throw new DOMException("craft-embed: a relay page's tools come from its relay.","In\
validStateError");y.tools.add(h,b)},report(h){if(!s)throw new TypeError("craft-embed: report is for pages that set `relay`.");if(!Te(m(h)))throw new TypeError("\
craft-embed: in a report, state, mcp and error are strings, and expires is a number.");l={...h},v(m(l))},onHello(h){return f&&h(f.hello),c.add(h)},files:o.api},
announce:d,server:y}}var lr=(e,t)=>e.length>t?`${e.slice(0,t-1).replace(/[\ud800-\udbff]$/,"")}\u2026`:e;var yr=e=>({content:[{type:"text",text:e}]}),cr=e=>e instanceof Error?e.message:String(e);var fr=3e4,Br=48e3,Jr=10,ue=class{constructor(t){this.stage=t}stage;#e=0;#r=1;#t=Promise.resolve();inTurn(t){let i=this.#t.then(t);return this.#t=i.catch(()=>{}),
i}async run(t,i,a){for(let p=0;p<Jr;p++){let s=await this.#o(a),r=this.stage.visits,{result:o,done:n}=await this.#p(s,t,i,a);n.length&&await this.stage.until(()=>!this.
stage.isLoading,je(fr,a));let y=n.length&&this.stage.visits!==r&&this.stage.refusal;if(y)throw new Error(`${n.join(" ")} ${y}`);if(o&&(!n.length||t.startsWith("\
page_")||this.stage.status?.document===s))return o;if(n.length)return this.#s(n,a)}throw new Error("The page keeps navigating. Nothing was done.")}async#s(t,i){
let a=`${t.join(" ")} The page then navigated.`;try{return yr(`${a}
${de(await this.run("arrival",{},i))}`)}catch(p){throw new Error(`${a} ${p.message}`,{cause:p})}}async#o(t){let{stage:i}=this;if(!await i.until(()=>!i.isLoading,
je(fr,t)))throw new Error(`${i.url??"The page"} is still loading. Try again.`);if(t.throwIfAborted(),i.fault||!i.status)throw new Error(i.fault??"No page is ope\
n. Call web_open with a url.");return i.status.document}async#p(t,i,a,p){let{stage:s}=this,[r,o,n]=[++this.#e,[],new AbortController],y;s.onMessage(v=>{v.type===
"craft-web:acting"&&v.id===r&&o.push(v.did),v.type==="craft-web:result"&&v.id===r&&(y=v)},n.signal);let c=s.place?.root??"";s.post({type:"craft-web:call",id:r,document:t,
root:c,tool:i,input:a,firstRef:this.#r});let l=i.startsWith("page_")?p:je(Br,p),f=await s.until(()=>!!y||s.status?.document!==t,l);if(n.abort(),!f)throw s.post(
{type:"craft-web:cancel",id:r}),new Error("The page did not answer, so the outcome is unknown. It may be busy, or showing a dialog.");return this.#r=Math.max(this.#r,
y?.nextRef??0),{result:y?.result,done:o}}};function je(e,t){let i=new AbortController;return setTimeout(()=>i.abort(),t.aborted?0:e),t.addEventListener("abort",
()=>i.abort()),i.signal}function de(e){let{content:t,isError:i}=e,a=String(t?.[0]?.text);if(i)throw new Error(a);return a}function qe(e,t={},...i){let a=document.createElement(e);for(let[p,s]of Object.entries(t))a.setAttribute(p,s);return a.append(...i),a}function vr(e,t,...i){let a=qe(
"button",{type:"button",...e},...i);return a.addEventListener("click",t),a}var mr=1,Hr=100,Gr=6,he=class{recent=[];#e=[];#r=-1;#t;open(t=""){this.#t=`craft-web:${t}`;try{let i=JSON.parse(localStorage.getItem(this.#t)??"null");We(i)&&i.
version===mr&&(this.recent=i.recent)}catch{}}at(t){return this.#e[this.#r+t]}move(t){this.#r+=t}note(t,i,a){if(t!==this.at(0)&&a&&this.#r>=0&&(this.#e[this.#r]=
t),t!==this.at(0)&&(this.#e=[...this.#e.slice(0,this.#r+1),t].slice(-Hr),this.#r=this.#e.length-1),t!==this.recent[0]){this.recent=[t,...this.recent.filter(p=>!p.
startsWith(i))].slice(0,Gr);try{this.#t&&localStorage.setItem(this.#t,JSON.stringify({version:mr,recent:this.recent}))}catch{}}}};var Kr="allow-scripts allow-same-origin allow-forms allow-modals allow-downloads allow-popups allow-pointer-lock",Yr=3e3,Qr="The viewer cannot reach into this p\
age: it is not HTML, or it has left for another origin. Go back, or open another.",Xr="This page loads its scripts or styles from root URLs, which break under /\
proxy/PORT/. Start code-server with --proxy-domain, or give the page relative URLs.",ge=class extends EventTarget{constructor(i,a){super();this.holder=i;this.locate=
a;addEventListener("message",({source:p,origin:s,data:r})=>{p===this.#e?.contentWindow&&s===this.#p&&Ie(r)&&this.#y(r)})}holder;locate;trail=new he;place;status;refusal;visits=0;#e;#r;#t=!1;#s=!1;#o;get#p(){
return this.place&&new URL(this.place.site).origin}get url(){return this.place&&this.place.root+this.place.path}get isLoading(){return this.#r!==void 0||!!this.
place&&!this.#t&&!this.status?.ready}get fault(){return this.#t?Qr:this.status?.needsRoot?Xr:void 0}resolve(i){if(!this.place||/^[a-z][\w+.-]*:|^[\d.]+:\d|^\[|^localhost(\/|$)/i.
test(i))return i;let{pathname:a,search:p,hash:s}=new URL(i,`http://place/${this.place.path}`);return this.place.root+a.slice(1)+p+s}async visit(i,a){let p=this.#r=
++this.visits;this.refusal=void 0,this.#n();let s=await this.locate(i).catch(r=>cr(r));p===this.#r&&(this.#r=void 0,typeof s=="string"?this.refusal=s:(this.trail.
move(a??0),this.#s=a!==void 0,this.#l(s)),this.#n())}async step(i){let a={back:this.#t?0:-1,forward:1,reload:0}[i],p=this.trail.at(a)??(i==="reload"?this.url:void 0);
if(!p)throw new Error(`There is no page to ${i==="reload"?"reload":`go ${i} to`}.`);await this.visit(p,a)}async resume(){let{url:i,place:a}=this;if(!i)return this.#r||
!this.trail.recent[0]?void 0:this.visit(this.trail.recent[0]);let p=await this.locate(i).catch(()=>{});p&&p.site!==a?.site&&i===this.url&&await this.visit(i,0)}close(){
this.#r=this.refusal=void 0,this.#l(void 0),this.#n()}post(i){this.#p&&this.#e?.contentWindow?.postMessage(i,this.#p)}until(i,a){return new Promise(p=>{let s=()=>{
!i()&&!a.aborted||(this.removeEventListener("change",s),a.removeEventListener("abort",s),p(i()))};this.addEventListener("change",s),a.addEventListener("abort",s),
s()})}#l(i){clearTimeout(this.#o),[this.place,this.status,this.#t]=[i,void 0,!1];let a={title:"Viewed page",sandbox:Kr,allow:"clipboard-write; fullscreen; autop\
lay"};this.#e=i&&qe("iframe",{...a,src:i.site+i.path}),this.#e?.addEventListener("load",()=>{clearTimeout(this.#o),this.#o=setTimeout(()=>{[this.status,this.#t]=
[void 0,!0],this.#n()},Yr),this.post({type:"craft-web:probe"})}),this.holder.replaceChildren(this.#e??"")}#y(i){if(i.type==="craft-web:status"&&this.place){clearTimeout(
this.#o),[this.status,this.#t]=[i,!1];let{root:a,site:p,path:s}=this.place;this.place={root:a,site:p,path:i.href.startsWith(p)?i.href.slice(p.length):s},this.trail.
note(a+this.place.path,a,i.replaced||this.#s),this.#s=!1}else i.type==="craft-web:leave"&&/^https?:\/\//.test(i.url)&&this.visit(i.url);this.dispatchEvent(new CustomEvent(
"heard",{detail:i})),this.#n()}onMessage(i,a){this.addEventListener("heard",p=>i(p.detail),{signal:a})}#n(){this.dispatchEvent(new Event("change"))}};var Ee={WebOpenInput:{description:"Show a local dev server or a workspace HTML file to the user, and drive it with the web_ tools.",type:"object",properties:{url:{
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
 into.",type:"object"}};async function ur(e){let t=new Image;t.src=`data:image/svg+xml;charset=utf-8,${encodeURIComponent(e)}`,await t.decode().catch(()=>Promise.reject(new Error("The \
page cannot be drawn. Use web_snapshot.")));let i=Math.min(1,1024/Math.max(t.width,t.height)),[a,p]=[Math.ceil(t.width*i),Math.ceil(t.height*i)];if(!a||!p)throw new Error(
"There is nothing to draw: it has no size, or the panel is hidden.");let s=Object.assign(document.createElement("canvas"),{width:a,height:p});s.getContext("2d")?.
drawImage(t,0,0,a,p);let[,r]=s.toDataURL("image/jpeg",.85).split(",");return{content:[{type:"image",mimeType:"image/jpeg",data:r}]}}var hr="web_open shows a page. Results give elements refs such as [e12], which any selector takes. Actions report what changed, so a new snapshot is seldom need\
ed. A page's own tools are web_page_<name>.",et=200,dr=[{uri:"web://state",name:"state",mimeType:"application/json",description:"URL, title, forms and links."},
{uri:"web://dom",name:"dom",mimeType:"text/html",description:"The DOM, without scripts and styles."}];function rt(e){let t=(p,s)=>s.$ref?{...Reflect.get(Ee,s.$ref.
replace("#/$defs/","")),description:s.description}:s,{description:i,...a}=JSON.parse(JSON.stringify(Ee[e],t));return{description:i,inputSchema:a}}function gr(e,t,i){
async function a({url:s,route:r,go:o},n){let y=s??r;if(o?await t.step(o):y?await t.visit(t.resolve(y)):await t.until(()=>!t.isLoading,n),t.refusal&&(o||y))throw new Error(
t.refusal);return t.place?i.run("arrival",{},n):`The start page is showing. ${t.refusal??"Give a url to view a page."}`}function p(s,r,o,n){let y=n??((c,l)=>i.run(
s,c,l));e.registerTool({name:s,...rt(r),...o==="reads"&&{annotations:{readOnlyHint:!0}},execute:(c,{signal:l})=>o==="reads"?y(c,l):i.inTurn(()=>(l.throwIfAborted(),
y(c,l)))})}p("navigate","WebNavigateInput","acts",a),p("snapshot","WebSnapshotInput","reads"),p("click","WebClickInput","acts"),p("input","WebInputInput","acts"),
p("fill","WebFillInput","acts"),p("press","WebPressInput","acts"),p("scroll","WebScrollInput","acts"),p("wait","WebWaitInput","reads"),p("logs","WebLogsInput","\
reads"),p("screenshot","WebScreenshotInput","reads",async(s,r)=>ur(de(await i.run("screenshot",s,r)))),p("get_state","WebGetStateInput","reads"),p("close","WebC\
loseInput","acts",async()=>(t.close(),"Closed.")),tt(e,t,i)}function tt(e,t,i){let[a,p]=["[]",new AbortController];t.addEventListener("change",()=>{let s=t.status?.
tools.slice(0,et)??[];if(!(t.isLoading||JSON.stringify(s)===a)){p.abort(),[a,p]=[JSON.stringify(s),new AbortController];for(let r of s){let o=`page_${r.name}`;e.
registerTool({...r,name:o,execute:(n,{signal:y})=>i.run(o,n,y)},p).catch(console.warn)}}})}function wr(e){return{"resources/list":async()=>({resources:dr}),"res\
ources/templates/list":async()=>({resourceTemplates:[]}),async"resources/read"({uri:t}){let i=dr.find(p=>p.uri===t);if(!i)throw new Error("The viewer has only w\
eb://state and web://dom.");let a=await e.run(i.name==="dom"?"dom":"get_state",{},new AbortController().signal);return{contents:[{uri:t,mimeType:i.mimeType,text:de(
a)}]}}}}var st=900,ot=4e3,_=e=>document.getElementById(e);function kr(e){let[t,i,a]=[_("address"),_("notice"),_("mark")],p,s="",r=!1,o;function n(){let{trail:l,status:f,
place:v}=e;p&&p!==f?.document&&([p,a.hidden]=[void 0,!0]),r||(t.value=e.url??""),_("bar").setAttribute("aria-busy",String(e.isLoading)),_("back").disabled=!l.at(
-1)&&!(v&&!f&&!e.isLoading&&l.at(0)),_("forward").disabled=!l.at(1),_("reload").disabled=!v,_("pick").disabled=!f,_("pick").setAttribute("aria-pressed",String(!!p));
let m=e.refusal??e.fault;i.textContent=m??s,i.hidden=!i.textContent,i.classList.toggle("calm",!m),_("start").hidden=!!v,v||_("recent").replaceChildren(...l.recent.
map(u=>vr({},()=>{e.visit(u)},u)))}function y(l,f){clearTimeout(o),a.hidden=!l;let{x:v,y:m,width:u,height:d}=l??{};Object.assign(a.style,{left:`${v}px`,top:`${m}\
px`,width:`${u}px`,height:`${d}px`}),f&&(o=setTimeout(()=>([a.hidden,s]=[!0,""],n()),f))}function c(l){p=l?e.status?.document:void 0,e.post({type:"craft-web:pic\
k",on:l}),y(void 0),s="",n()}e.addEventListener("change",n),e.onMessage(l=>{l.type==="craft-web:acting"&&y(l.box,st),!(l.type!=="craft-web:pointed"||!p)&&(l.chosen&&
c(!1),l.chosen&&l.box&&(s=`Picked ${lr(l.label.replace(/ \[e\d+\]$/,""),80)}. Your agent can read it.`),y(l.box,l.chosen?ot:void 0))});for(let l of["back","forw\
ard","reload"])_(l).addEventListener("click",()=>{e.step(l)});_("pick").addEventListener("click",()=>c(!p)),addEventListener("keydown",({key:l})=>l==="Escape"&&
c(!1)),t.addEventListener("input",()=>r=!0),t.addEventListener("blur",()=>r=!1),_("bar").addEventListener("submit",async l=>{l.preventDefault();let f=t.value.trim();
f&&await e.visit(/^[/?#]/.test(f)?e.resolve(f):f),e.refusal||t.blur(),n()}),n()}var ne=new ge(_("stage"),async e=>{let t=await pt.request("craft/locate",{url:e});if(!Le(t))throw new Error("The gateway's answer cannot be read. Reload the pan\
el.");return t}),br=new ue(ne),it={...wr(br),"notifications/initialized":async()=>(await ne.resume(),{})},{embed:Pr,server:pt}=ar({app:"web",title:"Web",instructions:hr},
{methods:it});Pr.onHello(({workspace:e})=>ne.trail.open(e?.id));gr(Pr,ne,br);kr(ne);})();
