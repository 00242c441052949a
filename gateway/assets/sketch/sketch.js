"use strict";(()=>{function A(e,{instancePath:r="",parentData:t,parentDataProperty:s,rootData:n=e}={}){let i=null,o=0;return e&&typeof e=="object"&&!Array.isArray(e)?(A.errors=i,o===
0):(A.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}function me(e,{instancePath:r="",parentData:t,parentDataProperty:s,rootData:n=e}={}){return me.errors=null,!0}function Ee(e,{instancePath:r="",parentData:t,parentDataProperty:s,rootData:n=e}={}){let i=null,o=0;if(o===0)if(e&&typeof e=="object"&&!Array.isArray(e)){if(e.name!==
void 0&&typeof e.name!="string")return Ee.errors=[{instancePath:r+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1}else return Ee.
errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return Ee.errors=i,o===0}function W(e,{instancePath:r="",parentData:t,parentDataProperty:s,rootData:n=e}={}){let i=null,o=0;if(o===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
type===void 0&&(a="type"))return W.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.type!==void 0){let y=o;
if(typeof e.type!="string")return W.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;var p=y===o}else
var p=!0;if(p){if(e.name!==void 0){let l=o;if(typeof e.name!="string")return W.errors=[{instancePath:r+"/name",schemaPath:"#/properties/name/type",keyword:"type",
params:{type:"string"}}],!1;var p=l===o}else var p=!0;if(p)if(e.uri!==void 0){let l=o;if(typeof e.uri!="string")return W.errors=[{instancePath:r+"/uri",schemaPath:"\
#/properties/uri/type",keyword:"type",params:{type:"string"}}],!1;var p=l===o}else var p=!0}}else return W.errors=[{instancePath:r,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return W.errors=i,o===0}var Ct=ce;function ce(e,{instancePath:r="",parentData:t,parentDataProperty:s,rootData:n=e}={}){let i=null,o=0;if(o===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let y;
if(e.origins===void 0&&(y="origins")||e.files===void 0&&(y="files"))return ce.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:y}}],
!1;if(e.origins!==void 0){let l=e.origins,c=o;if(o===c)if(Array.isArray(l)){var p=!0;let m=l.length;for(let u=0;u<m;u++){let d=o;if(typeof l[u]!="string")return ce.
errors=[{instancePath:r+"/origins/"+u,schemaPath:"#/properties/origins/items/type",keyword:"type",params:{type:"string"}}],!1;var p=d===o;if(!p)break}}else return ce.
errors=[{instancePath:r+"/origins",schemaPath:"#/properties/origins/type",keyword:"type",params:{type:"array"}}],!1;var a=c===o}else var a=!0;if(a)if(e.files!==
void 0){let l=o;if(typeof e.files!="boolean")return ce.errors=[{instancePath:r+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type:"boolea\
n"}}],!1;var a=l===o}else var a=!0}else return ce.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return ce.errors=i,o===
0}var It=ee;function ee(e,{instancePath:r="",parentData:t,parentDataProperty:s,rootData:n=e}={}){let i=null,o=0;if(o===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;
if(e.type===void 0&&(a="type")||e.id===void 0&&(a="id")||e.ok===void 0&&(a="ok"))return ee.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{
missingProperty:a}}],!1;if(e.type!==void 0){let y=o;if(e.type!=="craft-embed:files-reply")return ee.errors=[{instancePath:r+"/type",schemaPath:"#/properties/typ\
e/const",keyword:"const",params:{allowedValue:"craft-embed:files-reply"}}],!1;var p=y===o}else var p=!0;if(p){if(e.id!==void 0){let l=o;if(typeof e.id!="string")
return ee.errors=[{instancePath:r+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var p=l===o}else var p=!0;if(p){if(e.ok!==void 0){
let c=o;if(typeof e.ok!="boolean")return ee.errors=[{instancePath:r+"/ok",schemaPath:"#/properties/ok/type",keyword:"type",params:{type:"boolean"}}],!1;var p=c===
o}else var p=!0;if(p){if(e.value!==void 0){let f=o;me(e.value,{instancePath:r+"/value",parentData:e,parentDataProperty:"value",rootData:n})||(i=i===null?me.errors:
i.concat(me.errors),o=i.length);var p=f===o}else var p=!0;if(p)if(e.error!==void 0){let f=o;if(typeof e.error!="string")return ee.errors=[{instancePath:r+"/erro\
r",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],!1;var p=f===o}else var p=!0}}}}else return ee.errors=[{instancePath:r,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return ee.errors=i,o===0}var Lt=re;function te(e,{instancePath:r="",parentData:t,parentDataProperty:s,rootData:n=e}={}){let i=null,o=0;if(o===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;
if(e.id===void 0&&(a="id")||e.name===void 0&&(a="name"))return te.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],
!1;if(e.id!==void 0){let y=o;if(typeof e.id!="string")return te.errors=[{instancePath:r+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"str\
ing"}}],!1;var p=y===o}else var p=!0;if(p)if(e.name!==void 0){let y=o;if(typeof e.name!="string")return te.errors=[{instancePath:r+"/name",schemaPath:"#/propert\
ies/name/type",keyword:"type",params:{type:"string"}}],!1;var p=y===o}else var p=!0}else return te.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return te.errors=i,o===0}function G(e,{instancePath:r="",parentData:t,parentDataProperty:s,rootData:n=e}={}){let i=null,o=0;if(o===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
tab===void 0&&(a="tab")||e.mcp===void 0&&(a="mcp")||e.expires===void 0&&(a="expires"))return G.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",
params:{missingProperty:a}}],!1;if(e.tab!==void 0){let y=o;if(typeof e.tab!="string")return G.errors=[{instancePath:r+"/tab",schemaPath:"#/properties/tab/type",
keyword:"type",params:{type:"string"}}],!1;var p=y===o}else var p=!0;if(p){if(e.mcp!==void 0){let l=o;if(typeof e.mcp!="string")return G.errors=[{instancePath:r+
"/mcp",schemaPath:"#/properties/mcp/type",keyword:"type",params:{type:"string"}}],!1;var p=l===o}else var p=!0;if(p)if(e.expires!==void 0){let l=e.expires,c=o;if(!(typeof l==
"number"&&isFinite(l)))return G.errors=[{instancePath:r+"/expires",schemaPath:"#/properties/expires/type",keyword:"type",params:{type:"number"}}],!1;var p=c===o}else
var p=!0}}else return G.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return G.errors=i,o===0}function H(e,{instancePath:r="",parentData:t,parentDataProperty:s,rootData:n=e}={}){let i=null,o=0;if(o===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
label===void 0&&(a="label")||e.name===void 0&&(a="name")||e.readOnly===void 0&&(a="readOnly"))return H.errors=[{instancePath:r,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:a}}],!1;if(e.label!==void 0){let y=o;if(typeof e.label!="string")return H.errors=[{instancePath:r+"/label",schemaPath:"#/prope\
rties/label/type",keyword:"type",params:{type:"string"}}],!1;var p=y===o}else var p=!0;if(p){if(e.name!==void 0){let l=o;if(typeof e.name!="string")return H.errors=
[{instancePath:r+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var p=l===o}else var p=!0;if(p)if(e.readOnly!==void 0){let l=o;
if(typeof e.readOnly!="boolean")return H.errors=[{instancePath:r+"/readOnly",schemaPath:"#/properties/readOnly/type",keyword:"type",params:{type:"boolean"}}],!1;
var p=l===o}else var p=!0}}else return H.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return H.errors=i,o===0}function re(e,{
instancePath:r="",parentData:t,parentDataProperty:s,rootData:n=e}={}){let i=null,o=0;if(o===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let l;if(e.type===void 0&&
(l="type"))return re.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:l}}],!1;if(e.type!==void 0){let c=o;if(e.type!==
"craft-embed:hello")return re.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:hello"}}],!1;
var p=c===o}else var p=!0;if(p){if(e.direct!==void 0){let f=o;if(typeof e.direct!="boolean")return re.errors=[{instancePath:r+"/direct",schemaPath:"#/properties\
/direct/type",keyword:"type",params:{type:"boolean"}}],!1;var p=f===o}else var p=!0;if(p){if(e.workspace!==void 0){let m=o;te(e.workspace,{instancePath:r+"/work\
space",parentData:e,parentDataProperty:"workspace",rootData:n})||(i=i===null?te.errors:i.concat(te.errors),o=i.length);var p=m===o}else var p=!0;if(p){if(e.session!==
void 0){let u=e.session,d=o,v=o,h=!1,b=null,w=o;G(u,{instancePath:r+"/session",parentData:e,parentDataProperty:"session",rootData:n})||(i=i===null?G.errors:i.concat(
G.errors),o=i.length);var a=w===o;a&&(h=!0,b=0);let D=o;if(u!==null){let _={instancePath:r+"/session",schemaPath:"#/properties/session/oneOf/1/type",keyword:"ty\
pe",params:{type:"null"}};i===null?i=[_]:i.push(_),o++}var a=D===o;if(a&&h?(h=!1,b=[b,1]):a&&(h=!0,b=1),h)o=v,i!==null&&(v?i.length=v:i=null);else{let _={instancePath:r+
"/session",schemaPath:"#/properties/session/oneOf",keyword:"oneOf",params:{passingSchemas:b}};return i===null?i=[_]:i.push(_),o++,re.errors=i,!1}var p=d===o}else
var p=!0;if(p)if(e.files!==void 0){let u=e.files,d=o,v=o,h=!1,b=null,w=o;H(u,{instancePath:r+"/files",parentData:e,parentDataProperty:"files",rootData:n})||(i=i===
null?H.errors:i.concat(H.errors),o=i.length);var y=w===o;y&&(h=!0,b=0);let D=o;if(u!==null){let _={instancePath:r+"/files",schemaPath:"#/properties/files/oneOf/\
1/type",keyword:"type",params:{type:"null"}};i===null?i=[_]:i.push(_),o++}var y=D===o;if(y&&h?(h=!1,b=[b,1]):y&&(h=!0,b=1),h)o=v,i!==null&&(v?i.length=v:i=null);else{
let _={instancePath:r+"/files",schemaPath:"#/properties/files/oneOf",keyword:"oneOf",params:{passingSchemas:b}};return i===null?i=[_]:i.push(_),o++,re.errors=i,
!1}var p=d===o}else var p=!0}}}}else return re.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return re.errors=i,o===0}var Mt=Ve;function ze(e,{instancePath:r="",parentData:t,parentDataProperty:s,rootData:n=e}={}){let i=null,o=0;return e&&typeof e=="object"&&!Array.isArray(e)?(ze.errors=i,
o===0):(ze.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}function Ve(e,{instancePath:r="",parentData:t,parentDataProperty:s,
rootData:n=e}={}){let i=null,o=0;if(o===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.type===void 0&&(a="type")||e.message===void 0&&(a="message"))return Ve.
errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.type!==void 0){let y=o;if(e.type!=="craft-embed:mcp")return Ve.
errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:mcp"}}],!1;var p=y===o}else var p=!0;if(p)
if(e.message!==void 0){let y=o;ze(e.message,{instancePath:r+"/message",parentData:e,parentDataProperty:"message",rootData:n})||(i=i===null?ze.errors:i.concat(ze.
errors),o=i.length);var p=y===o}else var p=!0}else return Ve.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return Ve.errors=
i,o===0}var Vt=xe;function J(e,{instancePath:r="",parentData:t,parentDataProperty:s,rootData:n=e}={}){let i=null,o=0;if(o===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
name===void 0&&(a="name")||e.bytes===void 0&&(a="bytes"))return J.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],
!1;if(e.name!==void 0){let y=o;if(typeof e.name!="string")return J.errors=[{instancePath:r+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"\
string"}}],!1;var p=y===o}else var p=!0;if(p){if(e.bytes!==void 0){let l=o;me(e.bytes,{instancePath:r+"/bytes",parentData:e,parentDataProperty:"bytes",rootData:n})||
(i=i===null?me.errors:i.concat(me.errors),o=i.length);var p=l===o}else var p=!0;if(p){if(e.path!==void 0){let c=o;if(typeof e.path!="string")return J.errors=[{instancePath:r+
"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type:"string"}}],!1;var p=c===o}else var p=!0;if(p)if(e.type!==void 0){let c=o;if(typeof e.type!=
"string")return J.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;var p=c===o}else var p=!0}}}else
return J.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return J.errors=i,o===0}function xe(e,{instancePath:r="",parentData:t,
parentDataProperty:s,rootData:n=e}={}){let i=null,o=0;if(o===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let y;if(e.type===void 0&&(y="type")||e.files===void 0&&
(y="files"))return xe.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:y}}],!1;if(e.type!==void 0){let l=o;if(e.type!==
"craft-embed:open-files")return xe.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:open-f\
iles"}}],!1;var a=l===o}else var a=!0;if(a)if(e.files!==void 0){let l=e.files,c=o;if(o===c)if(Array.isArray(l)){var p=!0;let m=l.length;for(let u=0;u<m;u++){let d=o;
J(l[u],{instancePath:r+"/files/"+u,parentData:l,parentDataProperty:u,rootData:n})||(i=i===null?J.errors:i.concat(J.errors),o=i.length);var p=d===o;if(!p)break}}else
return xe.errors=[{instancePath:r+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type:"array"}}],!1;var a=c===o}else var a=!0}else return xe.
errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return xe.errors=i,o===0}var zt=j,Zr={type:"object",required:["type","app","title","state","mcp","expires"],properties:{type:{type:"string",enum:["craft-embed:session","craft-hub:sessio\
n"]},app:{type:"string"},title:{type:"string"},state:{$ref:"#/$defs/PageState"},mcp:{type:["string","null"]},expires:{type:["number","null"]},direct:{type:"bool\
ean"},files:{type:"boolean"},error:{type:"string",minLength:1}}};var xo={type:"string",enum:["off","connecting","on","replaced","expired","unsupported"]};function qe(e,{instancePath:r="",parentData:t,parentDataProperty:s,rootData:n=e}={}){
let i=null,o=0;return typeof e!="string"?(qe.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):e==="off"||e==="connecting"||
e==="on"||e==="replaced"||e==="expired"||e==="unsupported"?(qe.errors=i,o===0):(qe.errors=[{instancePath:r,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:xo.
enum}}],!1)}function Ue(e,{instancePath:r="",parentData:t,parentDataProperty:s,rootData:n=e}={}){let i=null,o=0,p=o,a=!1,y=o;qe(e,{instancePath:r,parentData:t,parentDataProperty:s,
rootData:n})||(i=i===null?qe.errors:i.concat(qe.errors),o=i.length);var l=y===o;if(a=a||l,!a){let c=o;if(typeof e!="string"){let m={instancePath:r,schemaPath:"#\
/anyOf/1/type",keyword:"type",params:{type:"string"}};i===null?i=[m]:i.push(m),o++}var l=c===o;a=a||l}if(a)o=p,i!==null&&(p?i.length=p:i=null);else{let c={instancePath:r,
schemaPath:"#/anyOf",keyword:"anyOf",params:{}};return i===null?i=[c]:i.push(c),o++,Ue.errors=i,!1}return Ue.errors=i,o===0}function j(e,{instancePath:r="",parentData:t,
parentDataProperty:s,rootData:n=e}={}){let i=null,o=0;if(o===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.type===void 0&&(a="type")||e.app===void 0&&
(a="app")||e.title===void 0&&(a="title")||e.state===void 0&&(a="state")||e.mcp===void 0&&(a="mcp")||e.expires===void 0&&(a="expires"))return j.errors=[{instancePath:r,
schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.type!==void 0){let y=e.type,l=o;if(typeof y!="string")return j.errors=[{instancePath:r+
"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;if(!(y==="craft-embed:session"||y==="craft-hub:session"))return j.errors=
[{instancePath:r+"/type",schemaPath:"#/properties/type/enum",keyword:"enum",params:{allowedValues:Zr.properties.type.enum}}],!1;var p=l===o}else var p=!0;if(p){
if(e.app!==void 0){let l=o;if(typeof e.app!="string")return j.errors=[{instancePath:r+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"str\
ing"}}],!1;var p=l===o}else var p=!0;if(p){if(e.title!==void 0){let c=o;if(typeof e.title!="string")return j.errors=[{instancePath:r+"/title",schemaPath:"#/prop\
erties/title/type",keyword:"type",params:{type:"string"}}],!1;var p=c===o}else var p=!0;if(p){if(e.state!==void 0){let f=o;Ue(e.state,{instancePath:r+"/state",parentData:e,
parentDataProperty:"state",rootData:n})||(i=i===null?Ue.errors:i.concat(Ue.errors),o=i.length);var p=f===o}else var p=!0;if(p){if(e.mcp!==void 0){let m=e.mcp,u=o;
if(typeof m!="string"&&m!==null)return j.errors=[{instancePath:r+"/mcp",schemaPath:"#/properties/mcp/type",keyword:"type",params:{type:Zr.properties.mcp.type}}],
!1;var p=u===o}else var p=!0;if(p){if(e.expires!==void 0){let u=e.expires,d=o;if(!(typeof u=="number"&&isFinite(u))&&u!==null)return j.errors=[{instancePath:r+"\
/expires",schemaPath:"#/properties/expires/type",keyword:"type",params:{type:Zr.properties.expires.type}}],!1;var p=d===o}else var p=!0;if(p){if(e.direct!==void 0){
let d=o;if(typeof e.direct!="boolean")return j.errors=[{instancePath:r+"/direct",schemaPath:"#/properties/direct/type",keyword:"type",params:{type:"boolean"}}],
!1;var p=d===o}else var p=!0;if(p){if(e.files!==void 0){let v=o;if(typeof e.files!="boolean")return j.errors=[{instancePath:r+"/files",schemaPath:"#/properties/\
files/type",keyword:"type",params:{type:"boolean"}}],!1;var p=v===o}else var p=!0;if(p)if(e.error!==void 0){let v=e.error,h=o;if(o===h)if(typeof v=="string"){if(v.
length<1)return j.errors=[{instancePath:r+"/error",schemaPath:"#/properties/error/minLength",keyword:"minLength",params:{limit:1}}],!1}else return j.errors=[{instancePath:r+
"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],!1;var p=h===o}else var p=!0}}}}}}}}else return j.errors=[{instancePath:r,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return j.errors=i,o===0}var Ut=je;var jo={type:"string",enum:["2.0"]};function Se(e,{instancePath:r="",parentData:t,parentDataProperty:s,rootData:n=e}={}){let i=null,o=0;return typeof e!="string"?
(Se.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):e!=="2.0"?(Se.errors=[{instancePath:r,schemaPath:"#/enum",keyword:"e\
num",params:{allowedValues:jo.enum}}],!1):(Se.errors=i,o===0)}var Bt={type:["string","number"]};function I(e,{instancePath:r="",parentData:t,parentDataProperty:s,
rootData:n=e}={}){let i=null,o=0;return typeof e!="string"&&!(typeof e=="number"&&isFinite(e))?(I.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{
type:Bt.type}}],!1):(I.errors=i,o===0)}function je(e,{instancePath:r="",parentData:t,parentDataProperty:s,rootData:n=e}={}){let i=null,o=0;if(o===0)if(e&&typeof e==
"object"&&!Array.isArray(e)){let y;if(e.jsonrpc===void 0&&(y="jsonrpc"))return je.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:y}}],
!1;if(e.jsonrpc!==void 0){let l=o;Se(e.jsonrpc,{instancePath:r+"/jsonrpc",parentData:e,parentDataProperty:"jsonrpc",rootData:n})||(i=i===null?Se.errors:i.concat(
Se.errors),o=i.length);var p=l===o}else var p=!0;if(p){if(e.id!==void 0){let c=e.id,f=o,m=o,u=!1,d=null,v=o;I(c,{instancePath:r+"/id",parentData:e,parentDataProperty:"\
id",rootData:n})||(i=i===null?I.errors:i.concat(I.errors),o=i.length);var a=v===o;a&&(u=!0,d=0);let h=o;if(c!==null){let w={instancePath:r+"/id",schemaPath:"#/p\
roperties/id/oneOf/1/type",keyword:"type",params:{type:"null"}};i===null?i=[w]:i.push(w),o++}var a=h===o;if(a&&u?(u=!1,d=[d,1]):a&&(u=!0,d=1),u)o=m,i!==null&&(m?
i.length=m:i=null);else{let w={instancePath:r+"/id",schemaPath:"#/properties/id/oneOf",keyword:"oneOf",params:{passingSchemas:d}};return i===null?i=[w]:i.push(w),
o++,je.errors=i,!1}var p=f===o}else var p=!0;if(p){if(e.method!==void 0){let f=o;if(typeof e.method!="string")return je.errors=[{instancePath:r+"/method",schemaPath:"\
#/properties/method/type",keyword:"type",params:{type:"string"}}],!1;var p=f===o}else var p=!0;if(p){if(e.params!==void 0){let m=o;A(e.params,{instancePath:r+"/\
params",parentData:e,parentDataProperty:"params",rootData:n})||(i=i===null?A.errors:i.concat(A.errors),o=i.length);var p=m===o}else var p=!0;if(p){if(e.result!==
void 0){let u=o;A(e.result,{instancePath:r+"/result",parentData:e,parentDataProperty:"result",rootData:n})||(i=i===null?A.errors:i.concat(A.errors),o=i.length);
var p=u===o}else var p=!0;if(p)if(e.error!==void 0){let u=o;A(e.error,{instancePath:r+"/error",parentData:e,parentDataProperty:"error",rootData:n})||(i=i===null?
A.errors:i.concat(A.errors),o=i.length);var p=u===o}else var p=!0}}}}}else return je.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"ob\
ject"}}],!1;return je.errors=i,o===0}function se(e,{instancePath:r="",parentData:t,parentDataProperty:s,rootData:n=e}={}){let i=null,o=0;if(o===0)if(e&&typeof e=="object"&&!Array.isArray(e)){if(e.toolsListChanged!==
void 0){let a=o;if(typeof e.toolsListChanged!="boolean")return se.errors=[{instancePath:r+"/toolsListChanged",schemaPath:"#/properties/toolsListChanged/type",keyword:"\
type",params:{type:"boolean"}}],!1;var p=a===o}else var p=!0;if(p){if(e.promptsListChanged!==void 0){let y=o;if(typeof e.promptsListChanged!="boolean")return se.
errors=[{instancePath:r+"/promptsListChanged",schemaPath:"#/properties/promptsListChanged/type",keyword:"type",params:{type:"boolean"}}],!1;var p=y===o}else var p=!0;
if(p)if(e.resourcesListChanged!==void 0){let y=o;if(typeof e.resourcesListChanged!="boolean")return se.errors=[{instancePath:r+"/resourcesListChanged",schemaPath:"\
#/properties/resourcesListChanged/type",keyword:"type",params:{type:"boolean"}}],!1;var p=y===o}else var p=!0}}else return se.errors=[{instancePath:r,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return se.errors=i,o===0}var Wt=Qr;function Qr(e,{instancePath:r="",parentData:t,parentDataProperty:s,rootData:n=e}={}){let i=null,o=0;return typeof e!="string"&&!(typeof e=="number"&&isFinite(
e))?(Qr.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:Bt.type}}],!1):(Qr.errors=i,o===0)}var Gt=sr;function sr(e,{instancePath:r="",parentData:t,parentDataProperty:s,rootData:n=e}={}){let i=null,o=0;if(o===0)if(e&&typeof e=="object"&&!Array.isArray(e)){if(e.progressToken!==
void 0){let a=o;I(e.progressToken,{instancePath:r+"/progressToken",parentData:e,parentDataProperty:"progressToken",rootData:n})||(i=i===null?I.errors:i.concat(I.
errors),o=i.length);var p=a===o}else var p=!0;if(p){if(e["io.modelcontextprotocol/protocolVersion"]!==void 0){let y=o;if(typeof e["io.modelcontextprotocol/proto\
colVersion"]!="string")return sr.errors=[{instancePath:r+"/io.modelcontextprotocol~1protocolVersion",schemaPath:"#/properties/io.modelcontextprotocol~1protocolV\
ersion/type",keyword:"type",params:{type:"string"}}],!1;var p=y===o}else var p=!0;if(p)if(e["io.modelcontextprotocol/clientCapabilities"]!==void 0){let y=o;A(e["\
io.modelcontextprotocol/clientCapabilities"],{instancePath:r+"/io.modelcontextprotocol~1clientCapabilities",parentData:e,parentDataProperty:"io.modelcontextprot\
ocol/clientCapabilities",rootData:n})||(i=i===null?A.errors:i.concat(A.errors),o=i.length);var p=y===o}else var p=!0}}else return sr.errors=[{instancePath:r,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return sr.errors=i,o===0}var et=fe;function fe(e,{instancePath:r="",parentData:t,parentDataProperty:s,rootData:n=e}={}){let i=null,o=0;if(o===0)if(e&&typeof e=="object"&&!Array.isArray(e)){if(e._meta!==
void 0){let a=o;A(e._meta,{instancePath:r+"/_meta",parentData:e,parentDataProperty:"_meta",rootData:n})||(i=i===null?A.errors:i.concat(A.errors),o=i.length);var p=a===
o}else var p=!0;if(p){if(e.name!==void 0){let y=o;if(typeof e.name!="string")return fe.errors=[{instancePath:r+"/name",schemaPath:"#/properties/name/type",keyword:"\
type",params:{type:"string"}}],!1;var p=y===o}else var p=!0;if(p){if(e.arguments!==void 0){let l=o;A(e.arguments,{instancePath:r+"/arguments",parentData:e,parentDataProperty:"\
arguments",rootData:n})||(i=i===null?A.errors:i.concat(A.errors),o=i.length);var p=l===o}else var p=!0;if(p){if(e.uri!==void 0){let c=o;if(typeof e.uri!="string")
return fe.errors=[{instancePath:r+"/uri",schemaPath:"#/properties/uri/type",keyword:"type",params:{type:"string"}}],!1;var p=c===o}else var p=!0;if(p){if(e.ref!==
void 0){let f=o;W(e.ref,{instancePath:r+"/ref",parentData:e,parentDataProperty:"ref",rootData:n})||(i=i===null?W.errors:i.concat(W.errors),o=i.length);var p=f===
o}else var p=!0;if(p){if(e.argument!==void 0){let m=o;A(e.argument,{instancePath:r+"/argument",parentData:e,parentDataProperty:"argument",rootData:n})||(i=i===null?
A.errors:i.concat(A.errors),o=i.length);var p=m===o}else var p=!0;if(p){if(e.context!==void 0){let u=o;A(e.context,{instancePath:r+"/context",parentData:e,parentDataProperty:"\
context",rootData:n})||(i=i===null?A.errors:i.concat(A.errors),o=i.length);var p=u===o}else var p=!0;if(p){if(e.protocolVersion!==void 0){let d=o;if(typeof e.protocolVersion!=
"string")return fe.errors=[{instancePath:r+"/protocolVersion",schemaPath:"#/properties/protocolVersion/type",keyword:"type",params:{type:"string"}}],!1;var p=d===
o}else var p=!0;if(p){if(e.clientInfo!==void 0){let v=o;Ee(e.clientInfo,{instancePath:r+"/clientInfo",parentData:e,parentDataProperty:"clientInfo",rootData:n})||
(i=i===null?Ee.errors:i.concat(Ee.errors),o=i.length);var p=v===o}else var p=!0;if(p){if(e.notifications!==void 0){let h=o;se(e.notifications,{instancePath:r+"/\
notifications",parentData:e,parentDataProperty:"notifications",rootData:n})||(i=i===null?se.errors:i.concat(se.errors),o=i.length);var p=h===o}else var p=!0;if(p){
if(e.requestId!==void 0){let b=o;I(e.requestId,{instancePath:r+"/requestId",parentData:e,parentDataProperty:"requestId",rootData:n})||(i=i===null?I.errors:i.concat(
I.errors),o=i.length);var p=b===o}else var p=!0;if(p)if(e.cursor!==void 0){let b=o;if(typeof e.cursor!="string")return fe.errors=[{instancePath:r+"/cursor",schemaPath:"\
#/properties/cursor/type",keyword:"type",params:{type:"string"}}],!1;var p=b===o}else var p=!0}}}}}}}}}}}else return fe.errors=[{instancePath:r,schemaPath:"#/ty\
pe",keyword:"type",params:{type:"object"}}],!1;return fe.errors=i,o===0}var Eo={type:"string",enum:["put","list","read"]};function $e(e,{instancePath:r="",parentData:t,parentDataProperty:s,rootData:n=e}={}){let i=null,o=0;return typeof e!=
"string"?($e.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):e==="put"||e==="list"||e==="read"?($e.errors=i,o===0):($e.errors=
[{instancePath:r,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:Eo.enum}}],!1)}var Ht=$;function $(e,{instancePath:r="",parentData:t,parentDataProperty:s,rootData:n=e}={}){let i=null,o=0;if(o===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
op===void 0&&(a="op"))return $.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.op!==void 0){let y=o;$e(e.
op,{instancePath:r+"/op",parentData:e,parentDataProperty:"op",rootData:n})||(i=i===null?$e.errors:i.concat($e.errors),o=i.length);var p=y===o}else var p=!0;if(p){
if(e.upload!==void 0){let l=o;if(typeof e.upload!="string")return $.errors=[{instancePath:r+"/upload",schemaPath:"#/properties/upload/type",keyword:"type",params:{
type:"string"}}],!1;var p=l===o}else var p=!0;if(p){if(e.name!==void 0){let c=o;if(typeof e.name!="string")return $.errors=[{instancePath:r+"/name",schemaPath:"\
#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var p=c===o}else var p=!0;if(p){if(e.data!==void 0){let f=o;if(typeof e.data!="string")return $.
errors=[{instancePath:r+"/data",schemaPath:"#/properties/data/type",keyword:"type",params:{type:"string"}}],!1;var p=f===o}else var p=!0;if(p){if(e.done!==void 0){
let m=o;if(typeof e.done!="boolean")return $.errors=[{instancePath:r+"/done",schemaPath:"#/properties/done/type",keyword:"type",params:{type:"boolean"}}],!1;var p=m===
o}else var p=!0;if(p){if(e.path!==void 0){let u=o;if(typeof e.path!="string")return $.errors=[{instancePath:r+"/path",schemaPath:"#/properties/path/type",keyword:"\
type",params:{type:"string"}}],!1;var p=u===o}else var p=!0;if(p){if(e.offset!==void 0){let d=e.offset,v=o;if(!(typeof d=="number"&&!(d%1)&&!isNaN(d)&&isFinite(
d)))return $.errors=[{instancePath:r+"/offset",schemaPath:"#/properties/offset/type",keyword:"type",params:{type:"integer"}}],!1;if(o===v&&typeof d=="number"&&isFinite(
d)&&(d<0||isNaN(d)))return $.errors=[{instancePath:r+"/offset",schemaPath:"#/properties/offset/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;
var p=v===o}else var p=!0;if(p)if(e.length!==void 0){let d=e.length,v=o;if(!(typeof d=="number"&&!(d%1)&&!isNaN(d)&&isFinite(d)))return $.errors=[{instancePath:r+
"/length",schemaPath:"#/properties/length/type",keyword:"type",params:{type:"integer"}}],!1;if(o===v&&typeof d=="number"&&isFinite(d)&&(d<0||isNaN(d)))return $.
errors=[{instancePath:r+"/length",schemaPath:"#/properties/length/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var p=v===o}else var p=!0}}}}}}}else
return $.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return $.errors=i,o===0}var qo=/^[a-z][a-z0-9+.-]*:\/\/(?:[a-z0-9*._-]+|\[[0-9a-f:.]+\])(?::\d{1,5})?$/i;function rt(e){let r=e.map(t=>{let s=t.trim().replace(/\/$/,"");if(!qo.test(s))
throw new TypeError(`craft-embed: ${JSON.stringify(t)} is not an origin pattern. Write scheme://host[:port], with * in the host only.`);return new RegExp(`^${s.
replace(/[.+[\]]/g,"\\$&").replaceAll("*","[a-z0-9.-]+")}$`,"i")});return t=>r.some(s=>s.test(t))}var So="_embed/config.json",$o=1e4;function Xt(e){let r=rt(e);return async t=>r(t)}function Kt(e=So){let r=Jt(e);return async t=>(await r)(t)?!0:(r=Jt(e),(await r)(
t))}async function Jt(e){try{let r=await fetch(e,{cache:"no-store",signal:AbortSignal.timeout($o)});if(!r.ok)throw new Error(`the server answered ${r.status}`);
let t=await r.json();if(!Ct(t))throw new Error("it needs `origins`, a list of strings, and `files`, a boolean");return rt(t.origins)}catch(r){return console.error(
`craft-embed: no parent is allowed, because ${e} cannot be used. ${String(r)}`),()=>!1}}function Oo(e){return Array.from(e,r=>r.toString(16).padStart(2,"0")).join("")}function or(){return Oo(crypto.getRandomValues(new Uint8Array(16)))}function oe(e){return e instanceof Error?e.message:String(e)}function Yt(e){if(e.toBase64)return e.toBase64();let r="";for(let t=0;t<e.length;t+=8192)r+=Reflect.apply(String.fromCharCode,void 0,e.subarray(t,t+8192));return btoa(
r)}function Zt(e){if(Uint8Array.fromBase64)return Uint8Array.fromBase64(e);let r=atob(e),t=new Uint8Array(r.length);for(let s=0;s<t.length;s++)t[s]=r.charCodeAt(
s);return t}var No=32,Qt=1<<30,To=4<<20,Fo=16<<20,ir=class{#e=new Map;#r;#t=0;constructor(r){this.#r=r}keep(r,t){let s=es(r);if(!s)throw new TypeError("craft-embed: a kept \
file needs a name.");if(t.size>Qt)throw new RangeError(`craft-embed: ${s} is over the limit of 1 GiB.`);this.#t=Math.max(Date.now(),this.#t+1),this.#e.delete(s),
this.#e.set(s,{blob:t,saved:new Date(this.#t).toISOString()});let[n,i]=[0,0];for(let[o,{blob:p}]of[...this.#e].toReversed())(++n>No||(i+=p.size)>Qt)&&this.#e.delete(
o)}async list(){let r=await this.#r?.list()??[];return[...Array.from(this.#e,([t,{blob:s,saved:n}])=>({name:t,size:s.size,saved:n,from:"tab"})),...r]}async read(r,t=0,s=To){
let n=es(r),i=this.#e.get(n)?.blob;if(!i){let p=(await this.#r?.list())?.findLast(a=>a.name===n);if(!p)throw new Error(`There is no saved file ${n}`);i=await this.#r.
read(p,t)}let o=await tt(i.slice(t,t+Math.min(s,Fo)));return{name:n,size:i.size,offset:t,data:Yt(o)}}};function es(e){return e.split(/[/\\]/).pop()}async function tt(e){
return new Uint8Array(await e.arrayBuffer())}var Oe=class{#e=new Set;add(r){return this.#e.add(r),()=>{this.#e.delete(r)}}tell(r){for(let t of this.#e)try{t(r)}catch(s){reportError(s)}}};var rs=12e4,ts="No workspace files are lent to this page.",nr=class{terms=null;listeners=new Oe;#e=new Map;#r;constructor(r){this.#r=r}setTerms(r){if(JSON.stringify(
r)!==JSON.stringify(this.terms)){if(this.terms=r,!r)for(let t of this.#e.values())t({ok:!1,error:ts});this.listeners.tell(r)}}ask(r){return new Promise((t,s)=>{
if(!this.terms)throw new Error(ts);let n=or();this.#r({type:"craft-embed:files",id:n,...r});let i=`The panel did not answer ${r.op} within ${rs/1e3} s.`,o=setTimeout(
()=>this.#e.get(n)?.({ok:!1,error:i}),rs);this.#e.set(n,({ok:p,value:a,error:y})=>{clearTimeout(o),this.#e.delete(n),p?t(a):s(new Error(y||`The panel refused ${r.
op}.`))})})}receive(r){this.#e.get(r.id)?.(r)}};var Ro=16<<20,Co=512<<20,Io=3e5,Lo=4,Mo=256,pr=class{#e=new Map;#r=[];add(r,t){if(this.#r.includes(r))throw new Error("The upload was dropped before its end. Se\
nd the file again");let s=this.#s(r)??{parts:[],size:0};try{let n=Zt(t);if(n.length>Ro)throw new Error("A part is over the limit of 16 MiB");if((s.size+=n.length)>
Co)throw new Error("The file is over the limit of 512 MiB");s.parts.push(n)}catch(n){throw this.#t(r),n}return s.timer=setTimeout(()=>this.#t(r),Io),this.#e.set(
r,s),this.#e.size>Lo&&this.#t(this.#e.keys().next().value),s.size}finish(r){let{parts:t,size:s}=this.#s(r),n=new Uint8Array(s),i=0;for(let o of t)n.set(o,i),i+=
o.length;return n}#t(r){this.#s(r),this.#r=[...this.#r,r].slice(-Mo)}#s(r){let t=this.#e.get(r);return clearTimeout(t?.timer),this.#e.delete(r),t}};var ar=class{api;lending;#e;#r;#t=new pr;#s;constructor(r,t,s,n){let i=this.lending=new nr(t);this.#e=r,this.#r=new ir(n);let o=p=>{this.#s=p,s()};this.api={get lending(){
return i.terms},onLending(p){return p(i.terms),i.listeners.add(p)},list:async(p="")=>await i.ask({op:"list",path:p}),read:async p=>os(await i.ask({op:"read",path:p})),
write:async(p,a)=>{await i.ask({op:"write",path:p,bytes:await tt(ss(a))})},mkdir:async p=>{await i.ask({op:"mkdir",path:p})},saveAs:async(p,a="")=>await i.ask({
op:"saveAs",name:p,near:a})||null,onOpen:p=>(o(p),()=>{this.#s===p&&o()}),keep:(p,a)=>this.#r.keep(p,ss(a))}}get takesFiles(){return this.#s!==void 0}async receive(r){
if(It(r))return this.lending.receive(r);if(Vt(r))for(let t of r.files)try{await this.#s?.({...t,bytes:os(t.bytes),by:"person"})}catch(s){reportError(s)}}async transfer(r){
try{return{ok:!0,result:await this.#o(r)}}catch(t){return{ok:!1,error:oe(t)}}}async#o(r){if(!Ht(r))throw new Error("The request is not a valid put, list or read");
let{op:t,name:s,upload:n,data:i="",done:o,path:p,offset:a,length:y}=r;if(t==="list")return{app:this.#e,files:await this.#r.list()};if(!s)throw new Error(`${t} n\
eeds a name`);if(t==="read")return this.#r.read(s,a,y);if(!n)throw new Error("put needs an upload id");if(!this.#s)throw new Error("This page does not open file\
s");let l=this.#t.add(n,i);if(!o)return{received:l};let c=await this.#s({name:s,bytes:this.#t.finish(n),by:"agent",...p&&{path:p}}),f=typeof c=="object"?JSON.parse(
JSON.stringify(c)):c&&{result:String(c)};return{result:`Opened ${s}.`,...f,name:s,size:l}}};function ss(e){if(typeof e=="string"||e instanceof Blob||e instanceof
ArrayBuffer||ArrayBuffer.isView(e))return new Blob([e]);throw new TypeError("craft-embed: a file's content is a Uint8Array, an ArrayBuffer, a Blob or a string.")}
function os(e){if(e instanceof Uint8Array)return e;throw new TypeError("craft-embed: the panel sent a file that is not a Uint8Array.")}var Vo=/^[\w.-]{1,128}$/,lr=class{#e=new Map;#r;constructor(r){this.#r=r}add(r,t){let{name:s}=r,n=this.#e.has(s)?"the name is taken":zo(r);if(n)throw new DOMException(
`craft-embed: cannot register ${JSON.stringify(s)}: ${n}.`,"InvalidStateError");t?.throwIfAborted();let{title:i,description:o,annotations:p}=r,a=as({name:s,title:i,
description:o,inputSchema:{type:"object",...r.inputSchema},annotations:p});this.#e.set(s,{tool:r,listing:a}),t?.addEventListener("abort",()=>{this.#e.delete(s),
this.#r()}),this.#r()}find(r){return this.#e.get(r)?.tool}list(){return Array.from(this.#e.values(),r=>r.listing)}};function zo({name:e,description:r,inputSchema:t={},
execute:s}){if(typeof e!="string"||!Vo.test(e))return"a name is 1 to 128 letters, digits, _, - or .";if(typeof r!="string"||!r.trim())return"the description is \
empty";if(typeof s!="function")return"execute is not a function";if(typeof t!="object"||t&&"type"in t&&t.type!=="object")return"inputSchema must describe an obj\
ect"}async function ps(e,r,t){let s;try{s=await e.execute(r,t)}catch(n){return is(ns(n))}try{return Uo(s)}catch(n){return is(`${e.name} ran, but its result cann\
ot be sent as JSON: ${ns(n)}`)}}function Uo(e){if(e===void 0)return{content:[]};if(typeof e=="object"&&e&&"content"in e&&Array.isArray(e.content))return as(e);let r=typeof e==
"string"?e:JSON.stringify(e);if(r===void 0)throw new TypeError(`it is a ${typeof e}`);return{content:[{type:"text",text:r}]}}function is(e){return{content:[{type:"\
text",text:e}],isError:!0}}function ns(e){let r=typeof e=="object"&&e&&"message"in e?e.message:e;return typeof r=="string"&&r||"The tool failed without a messag\
e."}function as(e){return JSON.parse(JSON.stringify(e))}var ys="2025-11-25",Bo=["2025-03-26","2025-06-18",ys],ls=-32600,Wo=-32601,st=-32602,yr=class{tools=new lr(()=>this.#u());#e=new Map;#r=new Map;#t;#s;#o;#i=0;#n=!1;#p=!1;constructor(r,t,s={}){
this.#o=new Map(Object.entries(s)),this.#t=r,this.#s=t}receive(r){if(!Ut(r)){"id"in r&&Wt(r.id)&&this.#m(r.id,ls,"Not a JSON-RPC 2.0 request.");return}let{id:t,
method:s,params:n={}}=r;if(s===void 0)return this.#r.get(t??"")?.(r);let i=this.#o.get(s);t==null?(s.startsWith("notifications/")&&i?.(n),s==="notifications/can\
celled"&&et(n)&&n.requestId!==void 0&&this.#f(n.requestId)):i?i(n).then(o=>this.#d(t,o),o=>this.#m(t,st,o.message)):et(n)?this.#a(t,s,n):this.#m(t,st,`A paramet\
er of ${s} has the wrong type.`)}request(r,t){let s=++this.#i;return new Promise((n,i)=>{this.#r.set(s,({result:o,error:p})=>{this.#r.delete(s),o?n(o):i(new Error(
p?.message??"The gateway was away. Try again."))}),this.#l({id:s,method:r,params:t})})}#a(r,t,s){switch(t){case"initialize":return this.#l({id:r,result:this.#y(
s)});case"ping":return this.#l({id:r,result:{}});case"tools/list":return this.#l({id:r,result:{tools:this.tools.list()}});case"tools/call":return void this.#c(r,
s);default:return this.#m(r,Wo,`Method not found: ${t}`)}}#y({protocolVersion:r}){for(let i of this.#e.keys())this.#f(i);for(let i of this.#r.values())i({});this.#n=
!0;let{app:t,title:s,instructions:n}=this.#t;return{protocolVersion:Bo.find(i=>i===r)??ys,capabilities:{tools:{listChanged:!0},...this.#o.has("resources/list")&&
{resources:{}}},serverInfo:{name:t,title:s,version:"1"},...n&&{instructions:n}}}async#c(r,{name:t="",arguments:s={},_meta:n}){let i=this.tools.find(t);if(!i)return this.#m(
r,st,`Unknown tool: ${JSON.stringify(t)}`);if(this.#e.has(r))return this.#m(r,ls,`Request ${r} is already running.`);let o=new AbortController;this.#e.set(r,o);
let p=()=>this.#e.get(r)===o,a=Gt(n)?n.progressToken:void 0,y=await ps(i,s,{signal:o.signal,progress:(l,c,f)=>{if(a===void 0||!p()||!Number.isFinite(l))return;let m={
progressToken:a,progress:l};Number.isFinite(c)&&(m.total=c),typeof f=="string"&&(m.message=f),this.#l({method:"notifications/progress",params:m})}});p()&&(this.#e.
delete(r),this.#l({id:r,result:y}))}#f(r){let t=this.#e.get(r);this.#e.delete(r),t?.abort()}#u(){!this.#n||this.#p||(this.#p=!0,setTimeout(()=>{this.#p=!1,this.#l(
{method:"notifications/tools/list_changed"})}))}#d(r,t){try{this.#l({id:r,result:t})}catch{this.#l({id:r,result:JSON.parse(JSON.stringify(t))})}}#m(r,t,s){this.#l(
{id:r,error:{code:t,message:s}})}#l(r){this.#s({jsonrpc:"2.0",...r})}};var Go={state:"unsupported",error:"This page serves its tools in direct mode, which the panel does not offer. Update the editor extension."},cs=Symbol.for("craf\
t-embed.newest");function fs(e,r={}){let{app:t,title:s,origins:n,relay:i=!1}=e;if(typeof t!="string"||!/^[a-z0-9-]+$/.test(t)||t==="craft")throw new TypeError(`\
craft-embed: app is ${JSON.stringify(t)}. Use a-z, 0-9 and -, and not "craft".`);if(typeof s!="string"||!s)throw new TypeError("craft-embed: title must be a non\
-empty string.");if(n!==void 0&&!Array.isArray(n))throw new TypeError("craft-embed: origins must be an array.");let o=n?Xt(n):r.admits,p=new ar(t,m,v,r.appFiles),
a={"craft.files":w=>p.transfer(w),...r.methods},y=new yr(e,w=>m({type:"craft-embed:mcp",message:w}),a),l=new Oe,c={state:"off"},f;function m(w){f&&window.parent.
postMessage(w,f.origin)}function u({state:w,mcp:D=null,expires:Ae=null,error:_}){let B={..._&&{error:_},...p.takesFiles&&{files:!0}};return{type:"craft-embed:se\
ssion",app:t,title:s,state:w,mcp:D,expires:Ae,direct:!i,...B}}function d(w,D){f={origin:w,hello:D},p.lending.setTerms(D.files??null),l.tell(D),v()}function v(){
let w=f?.hello.direct?r.state?.()??{state:"on"}:Go;m(u(i?c:w))}function h(){let w=o??Kt(),D;async function Ae(_){let B=await w(_),U=D;if(D=void 0,B&&U)return d(
_,U);let T={type:"craft-embed:refused",app:t,origin:_};window.parent.postMessage(T,_==="null"?"*":_)}window.addEventListener("message",_=>{let{source:B,origin:U,
data:T}=_;if(!(B!==window.parent||!r.isSole&&Reflect.get(window,cs)!==y))if(Lt(T)){if(r.isSole&&_.stopImmediatePropagation(),U===f?.origin)return d(U,T);let rr=D!==
void 0;D=T,rr||Ae(U)}else U===f?.origin&&(Mt(T)?!i&&f.hello.direct&&y.receive(T.message):p.receive(T))})}return Reflect.set(window,cs,y),window.parent!==window&&
h(),{embed:{async registerTool(w,{signal:D}={}){if(i)throw new DOMException("craft-embed: a relay page's tools come from its relay.","InvalidStateError");y.tools.
add(w,D)},report(w){if(!i)throw new TypeError("craft-embed: report is for pages that set `relay`.");if(!zt(u(w)))throw new TypeError("craft-embed: in a report, \
state, mcp and error are strings, and expires is a number.");c={...w},m(u(c))},onHello(w){return f&&w(f.hello),l.add(w)},files:p.api},announce:v,server:y}}function ms(e){return fs(e).embed}var P={x:0,y:0,width:800,height:600},Ne="#1f2430",F="original",E=1e4,cr=64,ue=5e3,fr=["rect","ellipse","triangle","polygon","star"],ie={figure:{fill:"#3b82f6",stroke:"\
none",strokeWidth:3},outline:{fill:"none",stroke:Ne,strokeWidth:3},text:{fill:Ne,stroke:"none",strokeWidth:1}},Be=240,mr=32;function Te(e){return e==="text"?"te\
xt":e==="line"||e==="path"?"outline":"figure"}function X(e){return Te(e.shape)==="outline"}function ur(e,r,t){return{shape:"line",...t,segments:[["M",e],["L",r]]}}
function g(e){return Math.round(e*100)/100}function de(e,r,t){return Math.min(Math.max(e,r),t)}function ve(e){return e.replace(/\r\n?/g,`
`).replace(/[^\P{Cc}\n\t]|[\p{Cs}\uFFFE\uFFFF]/gu,"")}var Ho=/^(?:#[\da-f]+|[a-z]+|(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch))\([\w .,%/+-]*\))$/i,Jo=/^(?:currentcolor|inherit|initial|unset|revert)$/i;
function he(e){return typeof e!="string"||e.length>64?!1:e==="none"||Ho.test(e)&&!Jo.test(e)&&CSS.supports("color",e)}function K(e){let r=new WeakMap;return t=>{
let s=r.get(t)??e(t);return r.set(t,s),s}}var ot=2,Xo={M:1,L:1,C:3,Z:0},Re=K(e=>JSON.stringify(e)),dr=K(e=>JSON.stringify(e));function it({lastId:e,shapes:r,sheet:t,file:s}){let n=(t?`"sheet":${dr(t)},`:
"")+(s?`"file":${JSON.stringify(s)},`:"");return`{"version":${ot},"lastId":${e},${n}"shapes":[${r.map(Re).join(",")}]}`}function vr(e){let{id:r,origin:t,...s}=e;
return"segments"in s?{...s,segments:nt(JSON.stringify(s.segments))}:{...s}}function nt(e){let r=2166136261;for(let t=0;t<e.length;t++)r=Math.imul(r^e.charCodeAt(
t),16777619);return`${e.length}:${(r>>>0).toString(36)}`}function pt(e){try{let{version:r,lastId:t,shapes:s,sheet:n,file:i}=JSON.parse(e);if(r>ot)return"was mad\
e by a newer version of Sketch";if((r===1||r===ot)&&(n===void 0||Ko(n))&&(i===void 0||Zo(i))&&Number.isSafeInteger(t)&&Array.isArray(s)&&s.every(p=>Qo(p,t,n))&&
new Set(s.map(p=>p.id)).size===s.length)return{lastId:t,shapes:s,sheet:n,file:i}}catch{}return"is damaged"}function Ko(e){let{x:r,y:t,width:s,height:n}=e.page,i=[
s,n,e.size[0],e.size[1]];return Fe(r,t,...i)&&i.every(o=>o>0)&&[e.tags,...e.groups].every(Yo)&&e.extras.every(o=>us(o,e))}function Yo([e,r]){return typeof e=="s\
tring"&&typeof r=="string"}function us({xml:e,rank:r,groups:t},s){return typeof e=="string"&&Fe(r)&&t.every(n=>Array.isArray(s.groups[n]))}function Zo({name:e,path:r="",
print:t}){return[e,r,t].every(s=>typeof s=="string")}function Qo(e,r,t){let{id:s,origin:n}=e;return typeof s!="string"||!/^s\d+$/.test(s)||Number(s.slice(1))>r?
!1:at(e)&&(!n||!!t&&us(n,t)&&n.traits.shape===e.shape)}function at(e){let{shape:r,fill:t,stroke:s,strokeWidth:n,x:i,y:o,width:p,height:a,sides:y=3,segments:l,text:c,
fontSize:f}=e;if(![t,s].every(d=>d===F||he(d))||!Fe(n))return!1;if(r==="text")return typeof c=="string"&&Fe(i,o,f);if(r==="line"||r==="path")return Array.isArray(
l)&&l[0]?.[0]==="M"&&l.every(ei);let m=typeof y=="number"&&y>=3&&y<=cr;return(r==="kept"||fr.some(d=>d===r))&&Fe(i,o,p,a)&&m}function ei([e,...r]){return r.length===
Xo[e]&&r.every(t=>Array.isArray(t)&&t.length===2&&Fe(...t))}function Fe(...e){return e.every(Number.isFinite)}function hr({sheet:e}){return e?.page??P}function Y({width:e,height:r}){return Math.min(e/P.width,r/P.height)}var We="Inter, Helvetica, Arial, sans-serif";var ds=document.createElement("canvas").getContext("2d");function Ce({x:e,y:r,text:t,fontSize:s}){ds.font=`${s}px ${We}`;let n=t.split(`
`).map(i=>ds.measureText(i).width);return{x:e,y:r,width:Math.max(...n),height:n.length*s*1.25}}var ge=[4,1e3],vs=16,ri=.382,L=K(e=>{if(e.shape==="text")return Ce(e);if(X(e))return M(ti(e.segments));let{x:r,y:t,width:s,height:n}=e;return{x:r,y:t,width:s,height:n}});
function gr(e){return g(de(mr*Y(e),...ge))}function M(e){let[r,t,s,n]=[1/0,1/0,-1/0,-1/0];for(let[i,o]of e)r=Math.min(r,i),t=Math.min(t,o),s=Math.max(s,i),n=Math.
max(n,o);return{x:r,y:t,width:s-r,height:n-t}}function we(e){return M(e.flatMap(r=>lt(L(r))))}function lt({x:e,y:r,width:t,height:s}){return[[e,r],[e+t,r+s]]}function O({
x:e,y:r,width:t,height:s}){return[e+t/2,r+s/2]}function wr(e,[r,t]){return r>=e.x&&r<=e.x+e.width&&t>=e.y&&t<=e.y+e.height}function V(e,r){return Math.hypot(r[0]-
e[0],r[1]-e[1])}function Ge(e,r,t){let s=r.width?t.width/r.width:1,n=r.height?t.height/r.height:1,i=([y,l])=>[g(t.x+(y-r.x)*s),g(t.y+(l-r.y)*n)];if(X(e))return{
...e,segments:He(e.segments,i)};let o=L(e),[p,a]=i([o.x,o.y]);if(e.shape==="text"){let y=Math.abs(s-1)>Math.abs(n-1)?s:n;return{...e,x:p,y:a,fontSize:g(de(e.fontSize*
y,...ge))}}return{...e,x:p,y:a,width:g(o.width*s),height:g(o.height*n)}}function ne(e,r,t){return Ge(e,P,{...P,x:r,y:t})}function ke(e,[r,t]){let[s,n]=O(L(e));return ne(
e,r-s,t-n)}function He(e,r){return e.map(([t,...s])=>[t,...s.map(r)])}function hs(e){let r=gs(e),t=M(r);return r.map(([s,n])=>[g(e.x+(s-t.x)/t.width*e.width),g(
e.y+(n-t.y)/t.height*e.height)])}function kr(e){if(e.shape==="rect"||e.shape==="ellipse")return 1;let{width:r,height:t}=M(gs(e));return r/t}function gs({shape:e,
sides:r}){let t=e==="star"?2*(r??5):e==="triangle"?3:r??6;return Array.from({length:t},(s,n)=>{let i=2*Math.PI*n/t,o=e==="star"&&n%2?ri:1;return[o*Math.sin(i),-o*
Math.cos(i)]})}function ti(e){let r=[],t=[0,0];for(let[s,n=t,i,o]of e){if(s==="M"&&(t=n),!i||!o){r.push(n);continue}let p=r.at(-1)??t;for(let a=1;a<=vs;a++){let y=a/
vs,l=1-y,c=f=>l**3*p[f]+3*l*y*(l*n[f]+y*i[f])+y**3*o[f];r.push([c(0),c(1)])}}return r}var si={M:2,L:2,H:1,V:1,C:6,S:4,Q:4,T:2,A:7,Z:0},oi=/[\s,]*([MLHVCSQTAZ])/iy,ii=/[\s,]*([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)/iy,ni=/[\s,]*([01])/y;function br(e){
return e.map(([r,...t])=>r+t.join(" ")).join("")}function be(e,{smooth:r=!1,closed:t=!1}){let s=e.length,n=p=>e[t?(p+s)%s:Math.min(Math.max(p,0),s-1)],i=(p,a)=>{
let[y,l,c]=[n(p),n(p-a),n(p+a)];return[y[0]+(c[0]-l[0])/6,y[1]+(c[1]-l[1])/6]},o=[["M",n(0)]];for(let p=1;p<s+Number(t&&r);p++)o.push(r?["C",i(p-1,1),i(p,-1),n(
p)]:["L",n(p)]);return t&&o.push(["Z"]),ws(o)}function Pr(e){let r=[],t=[0,0],s=t,n=t,i="";for(let[o,p]of pi(e.trim())){let a=o.toUpperCase(),[y,l]=o===a?[0,0]:
t,c=u=>[y+p[u],l+p[u+1]],f=u=>u.test(i)?yt(n,t,2):t,m=c(p.length-2);if(a==="H"&&(m=[y+p[0],t[1]]),a==="V"&&(m=[t[0],l+p[0]]),a==="M")r.push(["M",s=m]);else if(a===
"Z")r.push(["Z"]),m=s;else if(a==="C"||a==="S"){let u=a==="C"?c(0):f(/[CS]/);n=c(p.length-4),r.push(["C",u,n,m])}else a==="Q"||a==="T"?(n=a==="Q"?c(0):f(/[QT]/),
r.push(["C",yt(t,n,2/3),yt(m,n,2/3),m])):a==="A"?r.push(...ai(t,m,p)):r.push(["L",m]);t=m,i=a}if(r.length<2)throw new Error("it draws nothing");return ws(r)}function*pi(e){
let r=0,t=i=>{i.lastIndex=r;let o=i.exec(e);return o&&(r=i.lastIndex),o?.[1]},s=i=>{throw new Error(`expected ${i} at character ${r+1}`)};/^m/i.test(e)||s("M");
let n;for(;r<e.length;){let i=t(oi)??n??s("a command"),o=i.toUpperCase(),p=Array.from({length:si[o]},(a,y)=>{let l=o==="A"&&(y===3||y===4);return Number(t(l?ni:
ii)??s(l?"0 or 1":"a number"))});yield[i,p],n=o==="Z"?void 0:i.replace("M","L").replace("m","l")}}function ai(e,r,[t=0,s=0,n=0,i,o]){let[p,a]=[Math.abs(t),Math.
abs(s)],[y,l]=[Math.cos(n*Math.PI/180),Math.sin(n*Math.PI/180)],[c,f]=[(r[0]-e[0])/2,(r[1]-e[1])/2];if(!p||!a||!c&&!f)return[["L",r]];let[m,u]=[(y*c+l*f)/p,(y*f-
l*c)/a],d=Math.hypot(m,u),v=Math.max(1,d),h=(i===o?-1:1)*Math.sqrt(v**2-d**2)/d,[b,w]=[-u*h,m*h],D=Math.atan2(-u-w,-m-b),Ae=2*Math.asin(d/v),_=(i?2*Math.PI-Ae:Ae)*
(o?1:-1),B=Math.max(1,Math.ceil(Math.abs(_)/(Math.PI/2))||1),U=4/3*Math.tan(_/B/4),T=(rr,De)=>{let tr=D+_*rr/B,Ft=p*(b+v*(Math.cos(tr)-De*Math.sin(tr))),Rt=a*(w+
v*(Math.sin(tr)+De*Math.cos(tr)));return[e[0]+c+y*Ft-l*Rt,e[1]+f+l*Ft+y*Rt]};return Array.from({length:B},(rr,De)=>["C",T(De,U),T(De+1,-U),T(De+1,0)])}function yt(e,r,t){
return[e[0]+(r[0]-e[0])*t,e[1]+(r[1]-e[1])*t]}function ws(e){return He(e,([r,t])=>[g(r),g(t)])}var R="http://www.w3.org/2000/svg",ks=/<\?xml\s[^>]*>/,li=/<!ENTITY(?!\s+[^\s%]+\s+["'])/;function bs(e){let r=String.fromCharCode(...e.subarray(0,200)),t=/^\s*<\?xml[^>]*encoding\s*=\s*["'](?!utf-?16)([\w-]+)/i.
exec(r)?.[1],n=(r.startsWith("\xFF\xFE")?"utf-16le":r.startsWith("\xFE\xFF")?"utf-16be":void 0)??t??"utf-8",i;try{i=new TextDecoder(n,{fatal:!0}).decode(e)}catch{
throw new Error(`it is not ${n.toUpperCase()} text`)}let o=ks.exec(i);return(o&&!/<[^!?]/.test(i.slice(0,o.index))?i.replace(ks,""):i).trim()}function Pe(e){if(li.
test(e))throw new Error("it declares an external or parameter entity");let r=new DOMParser().parseFromString(e,"image/svg+xml"),t=r.querySelector("parsererror");
if(t){let n=(t.querySelector("div")??t).textContent.trim().split(`
`)[0];throw new Error(e.startsWith("<")?`it is not well-formed XML (${n})`:"it is not an SVG image")}let s=r.documentElement;if(s.tagName==="svg"&&!s.namespaceURI&&
!s.hasAttribute("xmlns"))return Pe(new XMLSerializer().serializeToString(s).replace("<svg",`<svg xmlns="${R}"`));if(!z(s,"svg"))throw new Error("it is not an SV\
G image");return s}function z(e,...r){return e instanceof Element&&e.namespaceURI===R&&r.includes(e.localName)}var pe=class{#e;#r=or();constructor(r){this.#e=r}mark(){
return this.#e.ownerDocument.createComment(this.#r)}pieces(){return new XMLSerializer().serializeToString(this.#e.ownerDocument).split(`<!--${this.#r}-->`)}},yi={
"":1,px:1,pt:96/72,pc:16,in:96,cm:96/2.54,mm:96/25.4};function x(e,r=0){if(e==null)return r;let[,t,s=""]=/^([+-]?[\d.]+(?:e[+-]?\d+)?)([a-z]*)$/i.exec(e.trim())??
[];return Number(t)*(yi[s]??NaN)}function _r(e){return(e?.match(/[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?/gi)??[]).map(Number)}var ci=2e3,_s=["fill","stroke","stroke-width","font-size","text-anchor"],Ps=[..._s,"transform","display"];function ct(e){return new RegExp(`(?:^|;)\\s*${e}\\s*:(\
[^;]*)`,"gi")}var Ar=class{hasRules;#e=new Map;constructor(r){let t=Array.from(r.getElementsByTagNameNS(R,"style"),n=>n.textContent).join(`
`);if(this.hasRules=t.trim()!=="",!this.hasRules)return;let s=new CSSStyleSheet;s.replaceSync(t);for(let n of Array.from(s.cssRules).slice(0,ci)){if(!(n instanceof
CSSStyleRule)||n.selectorText.includes("|"))continue;let i=Object.fromEntries(Ps.map(o=>[o,n.style.getPropertyValue(o)]).filter(([,o])=>o));for(let o of r.ownerDocument.
querySelectorAll(n.selectorText))this.#e.set(o,{...this.#e.get(o),...i})}}lookOf(r,t={}){let s={},n=r.getAttribute("style");for(let i of Ps){let p=((n?[...n.matchAll(
ct(i))].at(-1)?.[1]:void 0)??this.#e.get(r)?.[i]??r.getAttribute(i))?.trim();p&&p!=="inherit"?s[i]=p:_s.some(a=>a===i)&&(s[i]=t[i])}return s}};function ft({fill:e="\
black",stroke:r="none","stroke-width":t}){let s=g(x(t,1));return{fill:he(e)?e:F,stroke:he(r)?r:F,strokeWidth:Number.isFinite(s)?s:1}}var As=["g","a","switch"],Ds=["image","svg","foreignObject"],fi=["rect","circle","ellipse","line","polyline","polygon","path","text"],mi=16,ui=64;function xr(e){
return z(e,...fi,...As,...Ds,"use")}function mt({transform:e="none",display:r}){return e==="none"&&r!=="none"}function xs(e,r,t){return mt(r)&&js(e,r)||vi(e,r,t)}
function ut(e){let r=e.getAttribute("href")??e.getAttributeNS("http://www.w3.org/1999/xlink","href");return r?.startsWith("#")?e.ownerDocument.getElementById(r.
slice(1)):null}function js(e,r){try{let t=di(e,r);return t&&at(t)?t:void 0}catch{return}}function di(e,r){let t=ft(r),s=n=>x(e.getAttribute(n));switch(e.localName){case"\
rect":return{shape:"rect",...t,...Dr(e)};case"circle":case"ellipse":{let[n,i]=e.localName==="circle"?[s("r"),s("r")]:[s("rx"),s("ry")],o={x:s("cx")-n,y:s("cy")-
i,width:2*n,height:2*i};return n&&i?{shape:"ellipse",...t,...dt(o)}:void 0}case"line":{let n=[1,2].map(i=>[s(`x${i}`),s(`y${i}`)]);return{shape:"line",...t,segments:be(
n,{})}}case"polyline":case"polygon":{let n=_r(e.getAttribute("points")),i=Array.from({length:n.length>>1},(o,p)=>[n[2*p],n[2*p+1]]);return{shape:"path",...t,segments:be(
i,{closed:e.localName==="polygon"})}}case"path":return{shape:"path",...t,segments:Pr(e.getAttribute("d")??"")};case"text":{let n=qs(e,r);return n.fontSize>=ge[0]&&
n.fontSize<=ge[1]&&n.text&&n.text.length<=ue&&Es(e)?n:void 0}default:return}}function Es(e){let r=[...e.children],t=[...e.childNodes].some(n=>n instanceof Text&&
n.data.trim()),s=n=>z(n,"tspan")&&n.childElementCount===0&&["x","y"].every(i=>Number.isFinite(x(n.getAttribute(i),NaN)))&&(r.length===1||n.attributes.length===2);
return r.length===0||!t&&r.every(s)}function qs(e,r){let t=e.childElementCount>0&&Es(e)?[...e.children]:[e],s=e.getAttribute("xml:space")==="preserve",n=({textContent:c})=>s?
c.replaceAll(`
`," "):c.replace(/[ \t\n]+/g," ").trim(),i=g(x(r["font-size"],mi)),[o,p]=[x(t[0].getAttribute("x")),x(t[0].getAttribute("y"))],a=ve(t.map(n).join(`
`)),y={shape:"text",...ft(r),x:o,y:g(p-i*.98),text:a,fontSize:i},l=r["text-anchor"]==="middle"?.5:+(r["text-anchor"]==="end");return{...y,x:g(o-l*Ce(y).width)}}
function vi(e,r,t){let s=Ss(e,r,t,0).filter(i=>i.every(Number.isFinite)),n=dt(M(s.length>0?s:[[0,0]]));return{shape:"kept",element:e.localName,fill:F,stroke:F,strokeWidth:1,
...n}}function Ss(e,r,t,s){if(r.display==="none"||s>ui)return[];let n=c=>Ss(c,t.lookOf(c,r),t,s+1),i=new DOMMatrix;for(let c of e.transform?.baseVal??[])i=i.multiply(
c.matrix);let o;if(z(e,...As))o=M([...e.children].filter(xr).flatMap(n));else if(z(e,"use")){let{x:c,y:f}=Dr(e),m=ut(e);i=i.translate(c,f),o=m&&xr(m)?M(n(m)):{...Dr(
e),x:0,y:0}}else if(z(e,...Ds))o=Dr(e);else{let c=z(e,"text")?qs(e,r):js(e,r);o=c&&L(c)}if(!o||!Object.values(o).every(Number.isFinite))return[];let{x:p,y:a,width:y,
height:l}=o;return[0,1,2,3].map(c=>{let f=i.transformPoint({x:p+(c&1)*y,y:a+(c>>1)*l});return[f.x,f.y]})}function Dr(e){let r=t=>x(e.getAttribute(t));return dt(
{x:r("x"),y:r("y"),width:r("width"),height:r("height")})}function dt({x:e,y:r,width:t,height:s}){return{x:g(e),y:g(r),width:g(t),height:g(s)}}var hi=16<<20,$s=5e5,gi=32;function Os(e){if(e.length>hi)throw new Error("it is over the limit of 16 MiB");let r=Pe(bs(e));if(vt(r,new Map)>$s)throw new Error(`\
it draws more than ${$s} elements`);let t=new Ar(r),s=new pe(r),n=[],i=[],o=[],p=[];function a(c,f,m){for(let u of Array.from(c.childNodes)){u.before(s.mark());
let d={rank:p.length,groups:m};if(!xr(u)){p.push(h=>h.trim()&&i.push({...d,xml:h.trim()}));continue}let v=t.lookOf(u,f);if(z(u,"g")&&mt(v)&&u.childElementCount>
0&&m.length<gi){let h=["",""];p.push(b=>h[0]=b),a(u,v,[...m,o.push(h)-1]),p.push(b=>h[1]=b)}else{let h=xs(u,v,t);p.push(b=>n.push({...h,origin:{...d,xml:b,traits:vr(
h)}}))}}c.append(s.mark())}a(r,t.lookOf(r),[]);let y=s.pieces();if(p.forEach((c,f)=>c(y[f+1])),n.length>E)throw new Error(`it has more than ${E} shapes`);let l=[
y[0],y.at(-1)];return{drafts:n,sheet:{...wi(r),tags:l,groups:o,extras:i,hasRules:t.hasRules}}}function wi(e){let r=l=>l>0&&Number.isFinite(l),[t,s]=["width","he\
ight"].map(l=>x(e.getAttribute(l))).map(l=>r(l)?l:void 0),[n=0,i=0,o=0,p=0]=_r(e.getAttribute("viewBox")),a=r(o)&&r(p)&&Number.isFinite(n+i)?{x:n,y:i,width:o,height:p}:
{...P,width:t??P.width,height:s??P.height},y=Math.min((t??1/0)/a.width,(s??1/0)/a.height);return{page:a,size:r(y)?[a.width*y,a.height*y]:[a.width,a.height]}}function vt(e,r){
let t=r.get(e);if(t!==void 0)return t;r.set(e,0);let s=z(e,"use")&&ut(e);t=1+(s?vt(s,r):0);for(let n of e.children)t+=vt(n,r);return r.set(e,t),t}function C(e,r){return q(document.createElementNS("http://www.w3.org/2000/svg",e),r)}function q(e,r){for(let[t,s]of Object.entries(r))e.setAttribute(t,String(typeof s==
"number"?g(s):s));return e}function Xe(e){let{strokeWidth:r}=e,[t,s]=[e.fill,e.stroke].map(i=>i===F?"black":i),n={stroke:s,"stroke-width":r,"stroke-linecap":"ro\
und","stroke-linejoin":"round"};return q(ki(e),{fill:t,...s!=="none"&&n})}function ki(e){if(e.shape==="text")return bi(e);if(X(e))return C("path",{d:br(e.segments)});
let{x:r,y:t,width:s,height:n}=e;if(e.shape==="rect"||e.shape==="kept")return C("rect",{x:r,y:t,width:s,height:n});if(e.shape!=="ellipse")return C("polygon",{points:hs(
e).join(" ")});let[i,o]=O(e);return C("ellipse",{cx:i,cy:o,rx:s/2,ry:n/2})}function bi({x:e,y:r,text:t,fontSize:s}){let n=C("text",{"font-family":We,"font-size":s});
return n.setAttributeNS("http://www.w3.org/XML/1998/namespace","xml:space","preserve"),t.split(`
`).forEach((i,o)=>{let p=C("tspan",{x:e,y:r+s*(.98+o*1.25)});p.textContent=i,n.append(p)}),n}var Ns={fill:"fill",stroke:"stroke",strokeWidth:"stroke-width",fontSize:"font-size"};function Fs(e,r,t){let[s,n]=[r.traits,vr(e)],i=Object.keys(n).filter(l=>n[l]!==
s[l]);if(i.length===0)return r.xml;let o=[t.tags,...r.groups.map(l=>t.groups[l])],p=Pe(o.reduceRight((l,[c,f])=>c+l+f,r.xml)),a=o.reduce(l=>l.firstElementChild,
p),y=new pe(p);a.before(y.mark()),a.after(y.mark()),i.some(l=>!(l in Ns)||l==="fontSize")&&(X(e)?_i(a,e):e.shape==="text"?Ai(a,e,s):e.shape==="kept"?Di(a,s,e):a=
Pi(a,e));for(let[l,c]of Object.entries(Ns)){if(!i.includes(l)||n[l]===F)continue;let f=l==="fontSize"?`${n[l]}px`:String(n[l]);Ts(a,c,f,t.hasRules);for(let m of e.
shape==="text"?a.children:[])(m.hasAttribute(c)||m.hasAttribute("style"))&&Ts(m,c,f,t.hasRules)}return y.pieces()[1]}function Ts(e,r,t,s){let n=e.getAttribute("\
style")??"",i=n.replace(ct(r),""),o=s||i!==n;o&&e.setAttribute("style",[i.replace(/^;|;\s*$/g,""),`${r}:${t}`].filter(Boolean).join(";")),(!o||e.hasAttribute(r))&&
e.setAttribute(r,t)}function Pi(e,r){let{x:t,y:s,width:n,height:i}=r,[o,p]=O(r);if(e.localName==="rect")return q(e,{x:t,y:s,width:n,height:i});if(e.localName===
"circle"&&n===i)return q(e,{cx:o,cy:p,r:n/2});let a=e.ownerDocument.createElementNS(R,"ellipse");for(let y of e.attributes)y.name!=="r"&&a.setAttributeNode(y.cloneNode());
return a.append(...e.childNodes),e.replaceWith(a),q(a,{cx:o,cy:p,rx:n/2,ry:i/2})}function _i(e,{segments:r}){let t=r.flatMap(([,...p])=>p),[s,n,i,o]=t.slice(0,2).
flat();e.localName==="line"?q(e,{x1:s,y1:n,x2:i,y2:o}):q(e,e.localName==="path"?{d:br(r)}:{points:t.join(" ")})}function Ai(e,r,t){let s=e.firstElementChild,n=x(
(s??e).getAttribute("y")),i=n+r.y-t.y+(r.fontSize-t.fontSize)*.98;for(let y of[e,...e.children]){if(s&&!y.hasAttribute("x"))continue;let[l,c]=[x(y.getAttribute(
"x")),x(y.getAttribute("y"))];q(y,{x:l+r.x-t.x,y:i+(c-n)*r.fontSize/t.fontSize})}if(r.text===t.text)return;let o=r.text.split(`
`);if(!s&&o.length===1)return e.replaceChildren(r.text);let p=(s??e).getAttribute("x"),a=o.map((y,l)=>{let c=s?.cloneNode()??e.ownerDocument.createElementNS(R,"\
tspan");return l>0&&c.removeAttribute("id"),c.textContent=y,q(c,{x:p,y:g(i+l*r.fontSize*1.25)})});e.replaceChildren(...a)}function Di(e,r,t){let[s,n]=[t.width/r.
width||1,t.height/r.height||1],o=`matrix(${[s,0,0,n,t.x-r.x*s,t.y-r.y*n].map(y=>Number(y.toFixed(6))).join(" ")})`,p=q(e.ownerDocument.createElementNS(R,"g"),{transform:o});
if(e.localName==="g"&&e.getAttributeNames().join()==="transform")return e.setAttribute("transform",`${o} ${e.getAttribute("transform")}`);e.replaceWith(p),p.append(
e)}var Le={page:P,size:[P.width,P.height],tags:[`<svg xmlns="${R}" viewBox="0 0 ${P.width} ${P.height}" width="${P.width}" height="${P.height}">`,"</svg>"],groups:[],
extras:[],hasRules:!1},gt=2,Rs=4096,ht=new WeakMap;function ae(e,r="none"){return Is(e,(e.sheet??Le).tags,r)}function wt(e){let r=Is(e,xi(e.sheet??Le),"none");return`\
data:image/svg+xml;charset=utf-8,${encodeURIComponent(r)}`}function kt({sheet:e=Le}){return _t(e.size,Math.min(Math.max(...e.size)*gt,Rs))}function Cs({sheet:e=Le}){
return _t(e.size,P.width)}async function bt(e,[r,t],s="none"){let n=new Image;await new Promise((p,a)=>{n.addEventListener("load",p),n.addEventListener("error",
()=>a(new Error("The browser could not render the drawing as an image."))),n.src=wt(e)});let i=Object.assign(document.createElement("canvas"),{width:r,height:t}),
o=i.getContext("2d");return o.fillStyle=s==="none"?"transparent":s,o.fillRect(0,0,r,t),o.drawImage(n,0,0,r,t),i.toDataURL("image/png").replace(/^.*?,/,"")}async function jr(e,r){
return Uint8Array.from(atob(await bt(e,kt(e),r)),t=>t.charCodeAt(0))}function Pt(e){return e.replace(/^(<[^>]*?) id="[^"]*"/,"$1")}function _t([e,r],t){let s=n=>Math.
max(1,Math.round(n*t/Math.max(e,r)));return[s(e),s(r)]}var xi=K(({tags:e,page:r,size:t})=>{let s=Pe(e.join("")),[n,i]=_t(t,Rs),o=[r.x,r.y,r.width,r.height].join(
" "),p=new pe(s);return q(s,{viewBox:o,width:n,height:i,preserveAspectRatio:"none"}).append(p.mark()),p.pieces()});function Is(e,[r,t],s){let n=e.sheet??Le,i=[r],
o=new Set,p=[],a=l=>i.push("  ".repeat(p.length+1)+l);function y(l){for(;p.some((c,f)=>c!==l[f]);)a(n.groups[p.pop()][1]);for(let c of l.slice(p.length)){let[f]=n.
groups[c];a(o.has(c)?Pt(f):f),o.add(c),p.push(c)}}s!=="none"&&a(Ls(C("rect",{...hr(e),fill:s,stroke:"none"}),n));for(let{xml:l,groups:c}of ji(e,n))y(c),a(l);return y(
[]),`${i.join(`
`)}
${t}
`}function*ji({shapes:e},r){let t=e.flatMap(({origin:n})=>n?[n.rank]:[]).toSorted((n,i)=>i-n),s=r.extras.toReversed();for(let n of e){let{origin:i}=n,o=(i?t.pop():
t.at(-1))??1/0;for(;(s.at(-1)?.rank??1/0)<o;)yield s.pop();ht.has(n)||ht.set(n,i?Fs(n,i,r):Ei(n,r)),yield{xml:ht.get(n),groups:i?.groups??[]}}yield*s.toReversed()}
function Ei(e,r){let{fill:t,stroke:s,strokeWidth:n}=e,i=`fill:${t};stroke:${s};stroke-width:${n}`,o=Ls(q(Xe(e),r===Le?{}:{stroke:s}),r);return r.hasRules?o.replace(
" ",` style="${i}" `):o}function Ls(e,{tags:r}){let t=new XMLSerializer().serializeToString(e);return r[0].includes(` xmlns="${R}"`)?t.replace(` xmlns="${R}"`,""):
t}var Er=K(e=>nt(ae(e)));function At(e){return e.file?e.file.print!==Er(e):e.shapes.length>0}function qr(e,{name:r,path:t,bytes:s}){let n;try{n=Os(s)}catch(o){let a=!/\.svg$/i.
test(r)?"Sketch opens only SVG files":oe(o);throw new Error(`${r} was not opened: ${a}`,{cause:o})}e.refresh();let i={sheet:n.sheet,shapes:e.identify(n.drafts)};
Ms(e,{...i,file:{name:r,path:t,print:Er(i)}})}function Sr(e){e.refresh(),Ms(e,{shapes:[]})}function Ms(e,r){e.replace(r,r.sheet!==void 0&&At(e.artwork))}var qi=100,$r=class{#e;#r=Ke({shapes:[]});#t=0;#s=[];#o=[];#i=[];get artwork(){return this.#r}get shapes(){return this.#r.shapes}get page(){return hr(this.#r)}get key(){
return this.#e?.key}get problem(){return this.#e?.problem}get canUndo(){return this.#s.length>0}get canRedo(){return this.#o.length>0}onChange(r){this.#i.push(r)}open(r){
let t=r.read(),s=t?.sheet&&r.readDisplaced();this.#e=r,this.#r=Ke(t??{shapes:[]}),this.#t=t?.lastId??0,this.#s=s?[Ke(s)]:[],this.#o=[],this.#f()}refresh(){if(!this.#e)
throw new Error("The workspace's drawing is not loaded yet.");let r=this.problem,t=this.#e.read();if(t){let{sheet:s,file:n}=this.#r;if(this.#t=Math.max(this.#t,
t.lastId),(s&&dr(s))===(t.sheet&&dr(t.sheet))&&n?.path===t.file?.path){let i=new Map(this.shapes.map(o=>[Re(o),o]));this.#a(t.shapes.map(o=>i.get(Re(o))??o)),this.#n(
this.#r.lineage,t.file)}else this.#y(Ke(t))}(t||r!==this.problem)&&this.#f()}edit(r){this.refresh(),this.#a(r(this.shapes))&&this.#c()}add(r){let t=[];return this.
edit(s=>{if(s.length+r.length>E)throw new RangeError(`A drawing holds at most ${E} shapes. Delete some first.`);return t=this.identify(r),[...s,...t]}),t}identify(r){
return r.map(t=>({...t,id:`s${++this.#t}`}))}replace(r,t){let s=this.#r;[s,r].some(({shapes:n,file:i})=>n.length>0||i)&&(this.#y(Ke(r)),t&&this.#e?.writeDisplaced(
{...s,lastId:this.#t}),this.#c())}markSaved({lineage:r},t){this.refresh(),this.#n(r,t),this.#c()}undo(){return this.refresh(),this.#p(this.#s,this.#o)}redo(){return this.
refresh(),this.#p(this.#o,this.#s)}#n(r,t){let s=n=>n.lineage===r?{...n,file:t}:n;this.#r=s(this.#r),this.#s=this.#s.map(s),this.#o=this.#o.map(s)}#p(r,t){let s=r.
pop();return s?(t.push(this.#r),this.#r=s,this.#c(),!0):!1}#a(r){let t=this.shapes,s=(n,i)=>Re(n)===Re(t[i]);return r.length===t.length&&r.every(s)?!1:(this.#y(
{...this.#r,shapes:r}),!0)}#y(r){this.#s.push(this.#r)>qi&&this.#s.shift(),this.#o=[],this.#r=r}#c(){this.#e?.write({...this.#r,lastId:this.#t}),this.#f()}#f(){
for(let r of this.#i)r()}};function Ke({shapes:e,sheet:r,file:t}){return{shapes:e,sheet:r,file:t,lineage:Symbol()}}var Or=class{key;#e=null;#r;#t;constructor(r){this.key=r===void 0?"craft-sketch:default":`craft-sketch:workspace:${r}`}get problem(){return this.#r??this.#t}read(){
let r;try{r=localStorage.getItem(this.key)}catch{this.#r="Changes are not saved: the browser blocks storage for this page.";return}if(r===this.#e)return;this.#e=
r;let t=r===null?void 0:pt(r);if(typeof t=="string"){this.#r=`Changes are not saved: the stored drawing ${t}, and is left untouched.`;return}return this.#r=void 0,
t&&(this.#t=void 0),t}readDisplaced(){let r=pt(localStorage.getItem(this.#s)??"");return typeof r=="string"?void 0:r}writeDisplaced(r){try{localStorage.setItem(
this.#s,it(r))}catch{}}get#s(){return this.key.replace(":","-displaced:")}write(r){if(this.#r)return;let t=it(r);try{localStorage.setItem(this.key,t),this.#e=t,
this.#t=void 0}catch(s){let n=s instanceof DOMException&&s.name==="QuotaExceededError";this.#t=`Changes are not saved: the browser's storage ${n?"is full":"refu\
sed them"}.`}}};var Nr=["front","forward","backward","back"];function N(e,r){return t=>t.map(s=>e.has(s.id)?r(s):s)}function le(e){return r=>r.filter(t=>!e.has(t.id))}function Tr(e,r){
return t=>{if(r==="backward")return Vs(t,e);if(r==="forward")return Vs(t.toReversed(),e).toReversed();let s=t.filter(i=>e.has(i.id)),n=le(e)(t);return r==="fron\
t"?[...n,...s]:[...s,...n]}}function Vs(e,r){let t=[];for(let s of e){let n=t.at(-1);n&&r.has(s.id)&&!r.has(n.id)?t.splice(-1,0,s):t.push(s)}return t}var Z=1e5,zs=5e3,Us=1e5;function Bs(e){let r=Object.keys(e).filter(s=>e[s]?.isRequired);return{type:"object",properties:Object.fromEntries(Object.entries(e).map(
([s,{schema:n}])=>[s,n])),...r.length>0&&{required:r}}}function Ws(e,r){let t=Object.keys(r).find(n=>!Object.hasOwn(e,n));if(t!==void 0)throw new Error(`Unknown\
 argument ${Ye(t)}. This tool takes: ${Object.keys(e).join(", ")||"none"}.`);let s={};for(let[n,{isRequired:i,read:o}]of Object.entries(e)){let p=r[n]??void 0;if(!(p===
void 0&&!i))try{s[n]=o(p)}catch(a){let y=p===void 0?"it is missing":`got ${Ye(p)}`;throw new Error(`"${n}" must be ${a.message}; ${y}.`,{cause:a})}}return s}function Ye(e){
let r=JSON.stringify(e);return r.length>60?`${ve(r.slice(0,60))}\u2026`:r}function Fr(e){return{...e,isRequired:!0}}function ye(e,r,t){return{schema:e,read(s){if(!t(
s))throw new Error(r);return s}}}function Rr(e,r,t){return typeof e=="number"&&e>=r&&e<=t}function Gs(e){return Array.isArray(e)&&e.length===2&&e.every(r=>Rr(r,
-Z,Z))}function S(e,r=-Z,t=Z){let{schema:s,read:n}=ye({type:"number",description:e},`a number from ${r} to ${t}`,i=>Rr(i,r,t));return{schema:s,read:i=>g(n(i))}}
function Ze(e,r,t){return ye({type:"integer",description:e,minimum:r,maximum:t},`a whole number from ${r} to ${t}`,s=>Number.isInteger(s)&&Rr(s,r,t))}function Dt(e){
return ye({type:"boolean",description:e},"true or false",r=>typeof r=="boolean")}function Cr(e,r){return ye({type:"string",description:e,enum:r},`one of ${r.join(
", ")}`,t=>r.includes(t))}function Ir(e){return ye({type:"string",description:e},'a CSS colour such as gold, #ffd700 or rgb(255 215 0), or "none"',he)}function Lr(e){
return ye({type:"string",description:e},`a string of 1 to ${ue} characters, not blank, with no control characters but \\n and \\t`,r=>typeof r=="string"&&r.length<=
ue&&!!r.trim()&&ve(r)===r)}function Hs(e){return ye({type:"string",description:e},"a file name of up to 255 characters, with no folder",r=>typeof r=="string"&&/^[^/\\\p{Cc}\p{Cs}]{1,255}$/u.
test(r))}function Js(e){return ye({type:"array",description:e,items:{type:"array",items:{type:"number"}}},`2 to ${zs} [x, y] pairs of numbers within \xB1${Z}`,r=>Array.
isArray(r)&&Rr(r.length,2,zs)&&r.every(Gs))}function Xs(e){return{schema:{type:"string",description:e},read(r){try{if(typeof r!="string")throw new Error("a stri\
ng");if(r.length>Us)throw new Error(`at most ${Us} characters`);let t=Pr(r);if(!t.every(([,...s])=>s.every(Gs)))throw new Error(`coordinates within \xB1${Z}`);return t}catch(t){
throw new Error(`SVG path data (${t.message})`,{cause:t})}}}}var Mr={x:S("Left edge"),y:S("Top edge"),cx:S("Centre, instead of x"),cy:S("Centre, instead of y")},xt={width:S("Width",1,Z),height:S("Height",1,Z)},Vr={x1:S("L\
ine start"),y1:S("Line start"),x2:S("Line end"),y2:S("Line end")},jt={sides:Ze("A polygon's sides (6) or a star's points (5)",3,cr)},Si={sides:["polygon","star"],
text:["text"],fontSize:["text"],...Object.fromEntries(Object.keys(Vr).map(e=>[e,["line"]]))};function Et(e,r){for(let t of Object.keys(r)){if(e==="kept"&&["fill",
"stroke","strokeWidth"].includes(t))throw new Error(`"${t}" cannot be changed: a kept element can only be moved, resized, reordered or deleted.`);let s=Si[t];if(s&&
!s.includes(e))throw new Error(`"${t}" applies to ${s.join(" and ")}, not to ${e}.`)}}function Ks(e,r,t,s,n){let i=kr({shape:e,sides:r}),o=t.width??(t.height?t.
height*i:Be*Y(n)),p=t.height??o/i;return ke({shape:e,...s,x:0,y:0,width:o,height:p,...r&&{sides:r}},O(n))}function Ys({width:e,height:r},t,s){return ke(ur([0,0],
[e??(r?0:Be*Y(s)),r??0],t),O(s))}function qt(e,r){let t=Qs(e);if(!t)return e;let{x1:s=t.x1,y1:n=t.y1,x2:i=t.x2,y2:o=t.y2}=r;return{...e,segments:[["M",[s,n]],["\
L",[i,o]]]}}function Zs(e,{width:r,height:t}){let s=L(e);return Ge(e,s,{...s,width:r??s.width,height:t??s.height})}function Qe(e,{x:r,y:t,cx:s,cy:n}){if(r!==void 0&&
s!==void 0)throw new Error('Give "x" or "cx", not both.');if(t!==void 0&&n!==void 0)throw new Error('Give "y" or "cy", not both.');let i=L(e),o=s===void 0?r??i.
x:s-i.width/2,p=n===void 0?t??i.y:n-i.height/2;return ne(e,o-i.x,p-i.y)}function zr(e){let r=Object.fromEntries(Object.entries(L(e)).map(([i,o])=>[i,g(o)])),{id:t,
...s}=e,n=e.shape==="kept"&&{fill:void 0,stroke:void 0,strokeWidth:void 0};return{id:t,...s,...n,origin:void 0,segments:void 0,...r,...Qs(e)}}function Qs(e){if(e.
shape!=="line")return;let[r,t]=e.segments.map(s=>s[1]);return r&&t&&{x1:r[0],y1:r[1],x2:t[0],y2:t[1]}}var io=`The canvas is a white page of ${P.width} x ${P.height}; (0, 0) is its top left and y grows downwards. x and y are the top left of a shape's box; give cx\
 and cy to place its centre instead. Colours are CSS colours or "none". Later shapes cover earlier ones. craft_send_file opens an SVG, which brings its own page\
; export with a name, then craft_get_file, saves a file. A person may be editing too, and shares the undo history. Check your work with screenshot.`,er={fill:Ir(
'CSS colour or "none"'),stroke:Ir('Outline colour or "none"'),strokeWidth:S("Outline width",0,200)},eo={id:Fr(Lr("From list_shapes, or the result that made the \
shape"))},ro={fontSize:S(`Text size (${mr})`,...ge)},to=200,so=["svg","png"];function no(e,r){function t(p,{description:a,fields:y,readOnly:l,run:c}){e.registerTool(
{name:p,description:a,inputSchema:Bs(y),annotations:{readOnlyHint:l??!1,openWorldHint:!1},execute(f){return r.refresh(),c(Ws(y,f))}})}function s(p){return{...p,
warning:r.problem&&`${r.problem} Use export to keep the drawing.`}}function n(p){return s(zr(r.add([p])[0]))}function i(p){let a=r.shapes.find(y=>y.id===p);if(!a)
throw new Error(`"id" names no shape: got ${Ye(p)}. Call list_shapes for the current ids.`);return a}function o(p){if(!r[p]())throw new Error(`There is nothing \
to ${p}.`);return s({total:r.shapes.length})}t("draw_shape",{description:"Draw a shape and return its id and box. With no size or position it is large and centr\
ed.",fields:{shape:Fr(Cr("What to draw",[...fr,"line"])),...Mr,...xt,...er,...jt,...Vr},run(p){let{shape:a,sides:y}=p;Et(a,p);let l=St(ie[Te(a)],p);if(a!=="line")
return n(Qe(Ks(a,y,p,l,r.page),p));let c={...l,fill:"none",stroke:p.stroke??p.fill??l.stroke};return n(Qe(qt(Ys(p,c,r.page),p),p))}}),t("draw_path",{description:"\
Draw any outline, from points or from SVG path data, and return its id and box.",fields:{points:Js("[[x, y], ...]"),smooth:Dt("Curve through the points"),closed:Dt(
"Join the end to the start"),d:Xs("SVG path data, instead of points"),...er},run(p){if(!p.points==!p.d)throw new Error('Give exactly one of "points" and "d".');
if(p.d&&p.smooth)throw new Error('"smooth" applies to "points", not to "d".');let a=p.d??be(p.points,p);return p.closed&&a.at(-1)?.[0]!=="Z"&&a.push(["Z"]),n({shape:"\
path",...St(ie.outline,p),segments:a})}}),t("add_text",{description:"Add text and return its id and box. With no position it is centred. fill is its colour.",fields:{
text:Fr(Lr("The text; \\n starts a line")),...Mr,...ro,...er},run(p){let{fontSize:a=gr(r.page)}=p,y={shape:"text",...St(ie.text,p),x:0,y:0,text:p.text,fontSize:a};
return n(Qe(ke(y,O(r.page)),p))}}),t("list_shapes",{description:"List the shapes from back to front, with their ids, boxes and styles.",fields:{offset:Ze("Shape\
s to skip",0,E),limit:Ze(`Most to list (${to})`,1,E)},readOnly:!0,run({offset:p=0,limit:a=to}){let y=r.shapes.length,l=p+a,c=r.shapes.slice(p,l).map(zr),{file:f,
sheet:m}=r.artwork;return s({file:f?.path??f?.name,page:m?.page,total:y,shapes:c,nextOffset:l<y?l:void 0})}}),t("update_shape",{description:"Move, resize, resty\
le or reorder a shape, or change its text. What is not given stays as it is.",fields:{...eo,...Mr,...xt,...er,...jt,...Vr,text:Lr("New text"),...ro,order:Cr("Wh\
ere to move it in the stack",Nr)},run(p){let a=i(p.id);Et(a.shape,p);let y=Object.entries(p).filter(([m])=>m in er||["sides","text","fontSize"].includes(m)),l=Qe(
Zs(qt({...a,...Object.fromEntries(y)},p),p),p),c=new Set([a.id]),f=N(c,()=>l);return r.edit(m=>f(p.order?Tr(c,p.order)(m):m)),s(zr(l))}}),t("delete_shape",{description:"\
Delete one shape.",fields:eo,run({id:p}){return r.edit(le(new Set([i(p).id]))),s({deleted:1,total:r.shapes.length})}}),t("clear",{description:"Start a new drawi\
ng on a blank page, leaving any opened file as it is. undo brings the old one back.",fields:{},run(){let p=r.shapes.length;return Sr(r),s({deleted:p,total:0})}}),
t("undo",{description:"Undo the last change, whoever made it.",fields:{},run:()=>o("undo")}),t("redo",{description:"Redo the last undone change.",fields:{},run:()=>o(
"redo")}),t("export",{description:`Return the drawing as SVG text, or as a PNG image at ${gt} times its size. With a name, keep it as a file for craft_get_file \
instead.`,fields:{format:Cr("By the name's ending, else svg",so),name:Hs("Such as logo.svg or logo.png"),background:Ir("Transparent if not given")},readOnly:!0,
async run({name:p,background:a,...y}){let{artwork:l}=r,c=so.find(u=>p?.toLowerCase().endsWith(`.${u}`)),f=y.format??c??"svg";if(!p)return f==="png"?oo(l,kt(l),a):
ae(l,a);if(p.includes(".")&&c!==f)throw new Error(`"name" must end in .${f}; got ${Ye(p)}.`);let m=new Blob([f==="png"?await jr(l,a):ae(l,a)]);return e.files.keep(
p,m),`Exported ${p} (${m.size} bytes). Save it to the workspace with craft_get_file.`}}),t("screenshot",{description:`See the page as a PNG image, ${P.width} pi\
xels on its longer side.`,fields:{},readOnly:!0,run:()=>oo(r.artwork,Cs(r.artwork),"white")})}function po({artwork:e,shapes:r,page:t,problem:s}){return`Opened ${e.
file?.name}: ${r.length} ${r.length===1?"shape":"shapes"} on a page of ${t.width} x ${t.height} from (${t.x}, ${t.y}). See list_shapes; undo brings back the dra\
wing before.`+(s?` ${s}`:"")}function St(e,r){let{fill:t=e.fill,stroke:s=e.stroke,strokeWidth:n=e.strokeWidth}=r;return{fill:t,stroke:s,strokeWidth:n}}async function oo(e,r,t){
return{content:[{type:"image",mimeType:"image/png",data:await bt(e,r,t)}]}}function k(e){return document.querySelector(`#${e}`)}function Ur(e,r){for(let[t,s]of Object.entries(r))e.style.setProperty(t,`${s}px`)}var ao=2;function Me(e){let[r]=e;if(!r)return[];let t=new Set(e.map(o=>o.id));if(e.length===1&&r.shape==="line")return r.segments.map(([,o=[0,0]])=>({at:o,cursor:"\
crosshair",drag(p,a){let y=l=>l===o?[g(o[0]+p),g(o[1]+a)]:l;return N(t,l=>X(l)?{...l,segments:He(r.segments,y)}:l)}}));let s=we(e),n=e.some(o=>o.shape==="text"),
i=(o,p)=>({at:[s.x+o*s.width,s.y+p*s.height],cursor:o===p?"nwse-resize":"nesw-resize",drag(a,y,l){let c=Math.max(ao,s.width+(o?a:-a)),f=Math.max(ao,s.height+(p?
y:-y));if(l||n){let d=(c+f)/(s.width+s.height||1);[c,f]=[s.width*d,s.height*d]}let m=o?s.x:s.x+s.width-c,u=p?s.y:s.y+s.height-f;return N(t,d=>Ge(d,s,{x:m,y:u,width:c,
height:f}))}});return[i(0,0),i(1,0),i(0,1),i(1,1)]}var Br=class{element=k("picture");#e;#r;constructor(){for(let r of["load","error"])this.element.addEventListener(r,()=>{let t=this.#r!==this.#e;this.#r=void 0,t&&
this.#t()})}show(r){this.element.hidden=!r.sheet,!(r.shapes===this.#e?.shapes&&r.sheet===this.#e.sheet)&&(this.#e=r,this.#r||this.#t())}#t(){this.#e?.sheet&&(this.
element.src=wt(this.#e),this.#r=this.#e)}};var lo=12,Wr=class{#e=k("canvas");#r=k("shapes");#t=new WeakMap;#s=new WeakMap;#o=new Br;#i=[];render(r,t){let{page:s,artwork:n}=r.drawing,{x:i,y:o,width:p,height:a}=t.
boxToStage(s);for(let u of[this.#o.element,this.#e])Ur(u,{left:i,top:o,width:p,height:a});this.#e.setAttribute("viewBox",[s.x,s.y,s.width,s.height].join(" "));let y=r.
shown;this.#o.show({...n,shapes:y}),this.#n(y);let{draft:l,marquee:c}=r.preview;k("draft").replaceChildren(...l?[Xe(l)]:[]);let{selected:f}=r,m=Me(f).map(u=>{let[
d,v]=t.toStage(u.at);return C("circle",{class:"handle",cx:d,cy:v,r:5})});m.length>2&&m.unshift(C("rect",{class:"selection",...t.boxToStage(we(f))})),c&&m.push(C(
"rect",{class:"marquee",...t.boxToStage(c)})),k("overlay").replaceChildren(...m)}shapeNear([r,t],s){for(let n=0;n<=s;n+=2)for(let i=0;i<(n?lo:1);i++){let o=2*Math.
PI*i/lo,a=document.elementFromPoint(r+n*Math.cos(o),t+n*Math.sin(o))?.closest("#shapes > *");if(a)return this.#s.get(a)}}#n(r){let t=this.#i;this.#i=r;let s=Math.
min(r.length,t.length),n=0;for(;n<s&&r[n]===t[n];)n++;let i=0;for(;n+i<s&&r.at(-1-i)===t.at(-1-i);)i++;let o=new Set(r.slice(n,r.length-i));for(let a of t.slice(
n,t.length-i))o.has(a)||this.#t.get(a)?.remove();let p=n?this.#p(r[n-1]).nextSibling:this.#r.firstChild;for(let a of o){let y=this.#p(a);y===p?p=y.nextSibling:this.#r.
insertBefore(y,p)}}#p(r){let t=this.#t.get(r);return t||(t=Xe(r),t.setAttribute("data-id",r.id),this.#t.set(r,t),this.#s.set(t,r)),t}};function yo(e,r,t){let{mode:s}=r;if(s==="select")return $i(e,r,t);if(s==="path")return Oi(e,r);let n=()=>$t(e.at,r,t);return s==="text"?{drag:()=>({}),tap:n}:{drag:(i,o)=>({
draft:co(s,e.at,i,o,r)}),tap:n}}function $t(e,r,t){let{mode:s}=r;s==="text"?t.startAt(e):s!=="select"&&s!=="path"&&r.add([ke(co(s,[0,0],[Be*Y(r.drawing.page)/2,
0],!0,r),e)])}function Ot({at:e,reach:r},t){let{selected:s}=t,n=Me(s).toSorted((p,a)=>V(p.at,e)-V(a.at,e))[0];if(!n)return;let i=we(s),o=wr(i,e)?Math.min(r,Math.
hypot(i.width,i.height)/4):r;return V(n.at,e)<=o?n:void 0}function $i(e,r,t){let{at:s,shape:n,shift:i}=e,o=Ot(e,r);if(o)return{drag:(l,c)=>({edit:o.drag(l[0]-s[0],
l[1]-s[1],c)})};let p=r.selected,a=i?p:[],y=n!==void 0&&r.selection.has(n.id);return!n&&(i||!wr(we(p),s))?(r.select(a),{drag(l){let c=M([s,l]),f=m=>lt(L(m)).every(
u=>wr(c,u));return r.select([...a,...r.drawing.shapes.filter(f)]),{marquee:c}}}):(n&&!y&&r.select([...a,n]),{drag:l=>({edit:N(r.selection,c=>ne(c,l[0]-s[0],l[1]-
s[1]))}),tap(){if(!n)r.select([]);else if(y)i?r.select(p.filter(l=>l.id!==n.id)):n.shape==="text"&&p.length===1?t.start(n):r.select([n]);else return}})}function Oi({
at:e,reach:r},t){let s=[e],n=i=>({shape:"path",...t.style,segments:be(i===s.at(-1)&&s.length>1?s:[...s,i],{smooth:!0})});return{drag(i){return V(s.at(-1),i)>r/3&&
s.push(i),{draft:n(i)}},tap:()=>t.add([n(e)])}}function co(e,r,t,s,{style:n}){let[i,o]=[t[0]-r[0],t[1]-r[1]];if(s&&e==="line"){let m=Math.round(Math.atan2(o,i)/
(Math.PI/4))*Math.PI/4;[i,o]=[Math.cos(m)*V(r,t),Math.sin(m)*V(r,t)]}else if(s&&e!=="line"){let m=Math.max(Math.abs(i),Math.abs(o));[i,o]=[m*(Math.sign(i)||1),m/
kr({shape:e})*(Math.sign(o)||1)]}let p=[g(r[0]),g(r[1])],a=[g(r[0]+i),g(r[1]+o)];if(e==="line")return ur(p,a,n);let{x:y,y:l,width:c,height:f}=M([p,a]);return{shape:e,
...n,x:y,y:l,width:Math.max(1,g(c)),height:Math.max(1,g(f))}}var fo=1.25,Ni=16,Ti={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]};function mo(e,r,t,s,n){let{drawing:i}=e,o=k("stage"),p={undo:()=>i.undo(),
redo:()=>i.redo(),delete:()=>e.apply(le(e.selection)),duplicate:()=>e.add(e.selected.map(m=>Fi(m,Ni*Y(i.page)))),zoomIn:()=>r.zoomBy(fo),zoomOut:()=>r.zoomBy(1/
fo),fit:()=>r.fit(),...s.commands,...Object.fromEntries(Nr.map(m=>[m,()=>e.apply(Tr(e.selection,m))]))},a={escape:()=>e.setMode("select"),"control+a":()=>e.select(
i.shapes),".":()=>y(1),",":()=>y(-1)};for(let m of document.querySelectorAll("[data-command], [data-mode]")){let{command:u,mode:d}=m.dataset,v=m.getAttribute("a\
ria-keyshortcuts")?.split(" ")??[];m.title=(m.getAttribute("aria-label")??m.textContent)+(v[0]?` (${v[0].replace("Control","Ctrl")})`:"");for(let h of v)a[h.toLowerCase()]=
()=>m.click();m.addEventListener("click",()=>{t.finish(),u?p[u]?.():e.setMode(d),(d||m.disabled)&&o.focus({preventScroll:!0})})}function y(m){let{shapes:u}=i,d=u.
findIndex(h=>e.selection.has(h.id)),v=u.at(d<0?Math.min(m,0):(d+m)%u.length);e.select(v?[v]:[])}function l(){let[m,u]=e.selected;m?.shape==="text"&&!u?t.start(m):
$t(r.centre,e,t)}function c([m,u],{shiftKey:d,altKey:v}){let[h,b]=d?[m*10,u*10]:[m,u],w=Me(e.selected).at(-1);w?v?e.apply(w.drag(h,b,!1)):e.apply(N(e.selection,
D=>ne(D,h,b))):r.panBy(m*40,u*40)}function f(m){let{key:u,target:d}=m,v=Ti[u];if(v)return d instanceof HTMLInputElement?void 0:()=>c(v,m);if(u==="Enter")return d===
o||d===document.body?l:void 0;let h=/^[a-z]$/i.test(u);if(m.altKey&&h)return;let b=m.ctrlKey&&!m.altKey||m.metaKey?"control+":"";return a[b+(m.shiftKey&&h?"shif\
t+":"")+u.toLowerCase()]}document.addEventListener("keydown",m=>{if(!i.key||k("picker").open||m.target instanceof HTMLTextAreaElement)return;let u=f(m);u&&(m.preventDefault(),
n(),u())})}function Fi({origin:e,...r},t){return{...ne(r,t,t),origin:e&&{...e,xml:Pt(e.xml)}}}var Gr=class{drawing;mode="select";selection=new Set;preview={};#e={...ie};#r=[];constructor(r){this.drawing=r,r.onChange(()=>this.changed())}get shown(){return this.
preview.edit?.(this.drawing.shapes)??this.drawing.shapes}get selected(){return this.selection.size>0?this.shown.filter(r=>this.selection.has(r.id)):[]}get isFull(){
return this.drawing.shapes.length>=E}get style(){let{fill:r,stroke:t,strokeWidth:s}=this.selected[0]??this.#e[this.#t];return{fill:r,stroke:t,strokeWidth:s}}get#t(){
return this.selected[0]?Te(this.selected[0].shape):Te(this.mode==="select"?"rect":this.mode)}onChange(r){this.#r.push(r)}changed(){for(let r of this.#r)r()}setMode(r){
this.mode=r,this.select([])}select(r){this.selection=new Set(r.map(t=>t.id)),r.length>0&&(this.mode="select"),this.changed()}show(r){this.preview=r,this.changed()}apply(r){
this.show({}),this.drawing.edit(r)}add(r){this.show({});let t=this.drawing.add(r.slice(0,Math.max(0,E-this.drawing.shapes.length)));this.mode!=="path"&&this.select(
t)}restyle(r,t){this.#e[this.#t]={...this.#e[this.#t],...r};let s=N(this.selection,n=>n.shape==="kept"?n:{...n,...r});t?this.apply(s):this.show({edit:s})}};function uo(e,r){let t=k("picker"),[s,n,i]=[k("trail"),k("entries"),k("picker-note")],o=r;async function p(a){o=a;let y=[e.lending?.name||"Workspace",...a];s.replaceChildren(
...y.map((l,c)=>Nt(l,"",()=>p(a.slice(0,c))))),n.replaceChildren(),i.textContent="Loading\u2026";try{let l=await e.list(a.join("/"));if(o!==a||!t.open)return;let c=l.
files.filter(({name:f})=>/\.svg$/i.test(f));n.replaceChildren(...l.folders.map(f=>Nt(f,"folder",()=>p([...a,f]))),...c.map(({name:f})=>Nt(f,"drawing",()=>t.close(
[...a,f].join("/"))))),i.textContent=c.length>0?"":"No SVG files in this folder.",(n.querySelector("button")??k("picker-cancel")).focus()}catch(l){o===a&&(i.textContent=
oe(l))}}return new Promise(a=>{let y=new AbortController;k("picker-cancel").addEventListener("click",()=>t.close(),y),t.addEventListener("close",()=>{y.abort(),
a(t.returnValue||void 0)},y),t.returnValue="",t.showModal(),p(r)})}function Nt(e,r,t){let s=Object.assign(document.createElement("button"),{className:r,title:e});
return s.append(Object.assign(document.createElement("span"),{textContent:e})),s.addEventListener("click",t),s}var Ri=6e4,Hr=class{failure="";#e;#r;#t=!1;commands={new:()=>this.#a(()=>Sr(this.#e.drawing)),open:()=>this.#a(()=>this.#o()),save:()=>this.#a(()=>this.#i(this.#e.
drawing.artwork.file?.path)),saveAs:()=>this.#a(()=>this.#i()),exportPng:()=>this.#a(()=>this.#n()),download:()=>ho(this.#p("svg"),ae(this.#e.drawing.artwork))};constructor(r,t){
this.#e=r,this.#r=t;let s=k("upload");s.addEventListener("change",async()=>{let[n]=s.files??[];n&&this.open({name:n.name,bytes:new Uint8Array(await n.arrayBuffer())}),
s.value=""})}get enabled(){let[r,t]=[!this.#t,!this.#t&&this.#s];return{new:r,open:r,exportPng:r,save:t,saveAs:t}}get state(){let{artwork:r}=this.#e.drawing;return[
(r.file||this.#s)&&At(r)&&"Unsaved",this.#r.lending?.readOnly&&"Read-only"].filter(Boolean).join(" \xB7 ")}get#s(){return this.#r.lending?.readOnly===!1}open(r){
try{this.failure="",qr(this.#e.drawing,r)}catch(t){this.#y(t)}}async#o(){if(!this.#r.lending)return k("upload").click();let r=await uo(this.#r,this.#e.drawing.artwork.
file?.path?.split("/").slice(0,-1)??[]);r&&this.open({name:vo(r),path:r,bytes:await this.#r.read(r)})}async#i(r){let{drawing:t}=this.#e,{artwork:s}=t,n=r??await this.#r.
saveAs(this.#p("svg"),s.file?.path);n&&(await this.#r.write(n,ae(s)),t.markSaved(s,{name:vo(n),path:n,print:Er(s)}))}async#n(){let{artwork:r}=this.#e.drawing,[t,
s]=[this.#p("png"),await jr(r)];if(!this.#s)return ho(t,s);let n=await this.#r.saveAs(t,r.file?.path);n&&await this.#r.write(n,s)}#p(r){return`${this.#e.drawing.
artwork.file?.name.replace(/\.[^.]*$/,"")||"sketch"}.${r}`}async#a(r){this.failure="",this.#t=!0,this.#e.changed();try{await r()}catch(t){this.#y(t)}this.#t=!1,
this.#e.changed()}#y(r){this.failure=oe(r).replace(/\.?$/,"."),this.#e.changed()}};function vo(e){return e.slice(e.lastIndexOf("/")+1)}function ho(e,r){let t=URL.
createObjectURL(new Blob([r],{type:"application/octet-stream"}));Object.assign(document.createElement("a"),{href:t,download:e}).click(),setTimeout(()=>URL.revokeObjectURL(
t),Ri)}var Ci={None:"none",White:"white",Black:Ne,Red:"#ef4444",Gold:"gold",Green:"#22b573",Blue:ie.figure.fill,Purple:"#a855f7"};function wo(e){let r=[go(e,"fill"),go(
e,"stroke")],t=k("width");return ko(t,s=>e.restyle({strokeWidth:t.valueAsNumber},s)),()=>{let{style:s}=e;for(let n of r)n();t.valueAsNumber=s.strokeWidth,k("wid\
th-value").textContent=String(s.strokeWidth)}}function go(e,r){let t=k(r).querySelector("input"),s=t.parentElement;ko(t,i=>e.restyle({[r]:t.value},i));let n=Object.
entries(Ci).map(([i,o])=>{let p=Object.assign(document.createElement("button"),{className:"swatch",title:i,value:o});return p.setAttribute("aria-label",`${i} ${r}`),
p.style.setProperty("--colour",o),p.addEventListener("click",()=>e.restyle({[r]:o},!0)),p});return s.before(...n),()=>{let i=e.style[r];for(let p of n)p.setAttribute(
"aria-pressed",String(p.value===i));let o=n.every(p=>p.value!==i);s.classList.toggle("chosen",o),s.style.setProperty("--colour",o?i:null),/^#[\da-f]{6}$/i.test(
i)&&(t.value=i)}}function ko(e,r){let t=!1;e.addEventListener("input",()=>{t=!0,r(!1)});for(let s of["change","pointerup","blur"])e.addEventListener(s,()=>{t&&r(
!0),t=!1})}var Po={reach:10,slop:3},Ii={reach:22,slop:6},Li=4;function _o(e,r,t,s){let n=k("stage"),i=new Map,o;function p(){o&&e.show({}),o=void 0}function a(f){if(f.target instanceof
HTMLTextAreaElement||f.button>1)return;f.preventDefault();let m=s.isActive;n.classList.add("pointed"),n.focus({preventScroll:!0}),n.setPointerCapture(f.pointerId);
let u=Tt(f);if(i.set(f.pointerId,u),p(),i.size>1||f.button!==0||m)return;let{reach:d}=bo(f),v=e.mode==="select"?t.shapeNear(u,d/2):void 0,h={at:r.fromClient(u),
shift:f.shiftKey,reach:d/r.scale,shape:v};o={gesture:yo(h,e,s),from:u,hasMoved:!1}}function y(f){let m=Tt(f),u=i.get(f.pointerId);if(!u){let v={at:r.fromClient(
m),reach:Po.reach/r.scale};n.style.cursor=Ot(v,e)?.cursor??"";return}i.set(f.pointerId,m);let d=[...i].find(([v])=>v!==f.pointerId)?.[1];if(d){let v=h=>[(h[0]+d[0])/
2,(h[1]+d[1])/2];r.zoomBy(Math.max(1,V(m,d))/Math.max(1,V(u,d)),r.fromClient(v(u))),r.panBy((u[0]-m[0])/2,(u[1]-m[1])/2)}else f.buttons&Li?r.panBy(u[0]-m[0],u[1]-
m[1]):o&&(o.hasMoved||=V(o.from,m)>bo(f).slop,o.hasMoved&&e.show(o.gesture.drag(r.fromClient(m),f.shiftKey)))}function l(f){if(i.delete(f.pointerId),!o)return;let{
gesture:m,hasMoved:u}=o,{edit:d,draft:v}=e.preview;p(),f.type==="pointerup"&&(v?e.add([v]):d?e.apply(d):(!u||e.mode==="text")&&m.tap?.())}function c(f){if(f.preventDefault(),
f.ctrlKey||f.metaKey){let m=Math.sign(f.deltaY)*Math.min(Math.abs(f.deltaY),25);r.zoomBy(Math.exp(-m/100),r.fromClient(Tt(f)))}else r.panBy(f.deltaX,f.deltaY)}return n.
addEventListener("pointerdown",a),n.addEventListener("pointermove",y),n.addEventListener("pointerup",l),n.addEventListener("pointercancel",l),n.addEventListener(
"lostpointercapture",l),n.addEventListener("wheel",c,{passive:!1}),n.addEventListener("touchstart",f=>{f.cancelable&&!(f.target instanceof HTMLTextAreaElement)&&
f.preventDefault()}),document.addEventListener("keydown",({key:f})=>f==="Tab"&&n.classList.remove("pointed")),p}function Tt(e){return[e.clientX,e.clientY]}function bo(e){
return e.pointerType==="touch"?Ii:Po}var Jr=class{#e=k("typing");#r;#t;#s;constructor(r,t){this.#r=r,this.#t=t;let s=this.#e;s.maxLength=ue,s.style.fontFamily=We,s.style.lineHeight=String(1.25),s.addEventListener(
"input",()=>this.render()),s.addEventListener("blur",()=>this.finish()),s.addEventListener("keydown",n=>{n.isComposing||!(n.key==="Escape"||n.key==="Enter"&&!n.
shiftKey)||(n.preventDefault(),this.finish(),k("stage").focus())}),window.addEventListener("pagehide",()=>this.finish())}get isActive(){return this.#s!==void 0}startAt([
r,t]){let s=gr(this.#r.drawing.page),n=g(t-s*1.25/2);this.start({shape:"text",...this.#r.style,x:g(r),y:n,text:"",fontSize:s})}start(r){this.#s=r,this.#e.value=
r.text,this.#e.style.color=r.fill==="none"?Ne:r.fill,this.#r.show(r.id?{edit:le(new Set([r.id]))}:{}),this.#e.focus({preventScroll:!0}),this.#e.select()}finish(){
let r=this.#s;if(!r)return;this.#s=void 0;let t=this.#r,s=ve(this.#e.value).trimEnd(),n=new Set(r.id?[r.id]:[]);s===r.text?t.show({}):s?t.drawing.shapes.some(i=>n.
has(i.id))?t.apply(N(n,i=>({...i,text:s}))):t.add([{...r,origin:void 0,text:s}]):t.apply(le(n))}render(){if(this.#e.hidden=!this.#s,!this.#s)return;let{x:r,y:t,
width:s,height:n}=this.#t.boxToStage(Ce({...this.#s,text:this.#e.value})),i=this.#s.fontSize*this.#t.scale;Ur(this.#e,{left:r,top:t,width:s+i,height:n,"font-siz\
e":i})}};var Mi=.04,Vi=16,zi=.25,Xr=class{#e;#r;#t=[P.width,P.height];#s=P;#o=O(P);#i=1;constructor(r,t){this.#e=r,this.#r=t,new ResizeObserver(()=>{r.clientWidth&&r.clientHeight&&
(this.#t=[r.clientWidth,r.clientHeight]),t()}).observe(r)}get scale(){return this.#i*(1-2*Mi)*Math.min(this.#t[0]/this.#s.width,this.#t[1]/this.#s.height)}get centre(){
return this.#o}toStage([r,t]){let[s,n]=this.#o;return[(r-s)*this.scale+this.#t[0]/2,(t-n)*this.scale+this.#t[1]/2]}boxToStage(r){let[t,s]=this.toStage([r.x,r.y]);
return{x:t,y:s,width:r.width*this.scale,height:r.height*this.scale}}fromClient([r,t]){let{left:s,top:n}=this.#e.getBoundingClientRect(),[i,o]=this.toStage([0,0]);
return[(r-s-i)/this.scale,(t-n-o)/this.scale]}zoomBy(r,t=this.#o){let s=this.#i;this.#i=de(s*r,zi,Vi);let n=s/this.#i;this.#n(t[0]+(this.#o[0]-t[0])*n,t[1]+(this.#o[1]-
t[1])*n)}panBy(r,t){this.#n(this.#o[0]+r/this.scale,this.#o[1]+t/this.scale)}fit(r=this.#s){this.#s=r,this.#i=1,this.#n(...O(r))}#n(r,t){let s=this.#s;this.#o=[
de(r,s.x,s.x+s.width),de(t,s.y,s.y+s.height)],this.#r()}};function Ao(e,r){let{lineage:t}=e.artwork;e.onChange(()=>{t!==e.artwork.lineage&&({lineage:t}=e.artwork,a(),n.fit(e.page))});let s=new Gr(e),n=new Xr(k("stage"),
()=>s.changed()),i=new Wr,o=new Jr(s,n),p=wo(s),a=_o(s,n,i,o),y=new Hr(s,r);mo(s,n,o,y,a);let l=[...document.querySelectorAll("[data-command], [data-mode]")];function c(){
let{selected:f,mode:m}=s,u={undo:e.canUndo,redo:e.canRedo,...y.enabled};for(let d of l){let{command:v="",mode:h}=d.dataset;h?d.setAttribute("aria-pressed",String(
h===m)):d.disabled=d.closest("#arrange")?f.length===0:u[v]===!1}k("app").inert=!e.key,k("stage").dataset.tool=m,_e("zoom",`${Math.round(n.scale*100)}%`),_e("sta\
tus",Ui(s)),_e("notice",y.failure||Bi(s)),_e("file-name",e.artwork.file?.name??""),_e("file-state",y.state),k("file-name").title=e.artwork.file?.path??"",_e("hi\
nt",Wi(s))}return s.onChange(()=>{i.render(s,n),o.render(),p(),c()}),r.onLending(()=>s.changed()),{settle(){o.finish(),a(),s.select([])},open:f=>y.open(f),showWorkspace:f=>_e(
"workspace",f)}}function _e(e,r){k(e).textContent!==r&&(k(e).textContent=r)}function Ui({selected:e,drawing:{shapes:r}}){let t=`${r.length} ${r.length===1?"shap\
e":"shapes"}`;return e.length>1?`${e.length} of ${t} selected`:e[0]?`Selected: ${e[0].shape} ${e[0].id}`:t}function Bi({drawing:e,isFull:r}){return e.problem?`${e.
problem} Download the drawing to keep it.`:r?`The drawing is full: it holds at most ${E} shapes.`:""}function Wi({drawing:e,mode:r}){return e.key?e.shapes.length===
0&&!e.artwork.sheet&&r==="select"?"Pick a tool and drag, or ask an agent to draw.":"":"Waiting for the panel to name its workspace\u2026"}var Q=new $r,Yr=ms({app:"sketch",title:"Sketch",instructions:io}),Kr=Ao(Q,Yr.files);no(Yr,Q);Yr.files.onOpen(e=>(Kr.settle(),e.by==="person"?Kr.open(e):(qr(Q,e),
po(Q))));function Do(e){let r=new Or(e?.id);r.key!==Q.key&&(Kr.settle(),Q.open(r)),Kr.showWorkspace(e?.name??"")}window.parent===window?Do():Yr.onHello(e=>Do(e.
workspace));window.addEventListener("storage",({key:e})=>{Q.key&&(e===null||e===Q.key)&&Q.refresh()});})();
