"use strict";(()=>{var Kt=Object.defineProperty;var wr=(e,r)=>{for(var t in r)Kt(e,t,{get:r[t],enumerable:!0})};function K(e,{instancePath:r="",parentData:t,parentDataProperty:o,rootData:i=e}={}){let s=null,n=0;if(n===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
kind===void 0&&(a="kind")||e.message===void 0&&(a="message"))return K.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],
!1;if(e.kind!==void 0){let l=n;if(e.kind!=="error")return K.errors=[{instancePath:r+"/kind",schemaPath:"#/properties/kind/const",keyword:"const",params:{allowedValue:"\
error"}}],!1;var p=l===n}else var p=!0;if(p){if(e.message!==void 0){let c=n;if(typeof e.message!="string")return K.errors=[{instancePath:r+"/message",schemaPath:"\
#/properties/message/type",keyword:"type",params:{type:"string"}}],!1;var p=c===n}else var p=!0;if(p)if(e.requestId!==void 0){let c=n;if(typeof e.requestId!="st\
ring")return K.errors=[{instancePath:r+"/requestId",schemaPath:"#/properties/requestId/type",keyword:"type",params:{type:"string"}}],!1;var p=c===n}else var p=!0}}else
return K.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return K.errors=s,n===0}function te(e,{instancePath:r="",parentData:t,parentDataProperty:o,rootData:i=e}={}){let s=null,n=0;return e&&typeof e=="object"&&!Array.isArray(e)?(te.errors=s,
n===0):(te.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}function pe(e,{instancePath:r="",parentData:t,parentDataProperty:o,
rootData:i=e}={}){let s=null,n=0;if(n===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.kind===void 0&&(a="kind")||e.event===void 0&&(a="event"))return pe.
errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.kind!==void 0){let l=n;if(e.kind!=="claude.event")return pe.
errors=[{instancePath:r+"/kind",schemaPath:"#/properties/kind/const",keyword:"const",params:{allowedValue:"claude.event"}}],!1;var p=l===n}else var p=!0;if(p)if(e.
event!==void 0){let l=n;te(e.event,{instancePath:r+"/event",parentData:e,parentDataProperty:"event",rootData:i})||(s=s===null?te.errors:s.concat(te.errors),n=s.
length);var p=l===n}else var p=!0}else return pe.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return pe.errors=s,n===0}function z(e,{instancePath:r="",parentData:t,parentDataProperty:o,rootData:i=e}={}){let s=null,n=0;if(n===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let l;if(e.
kind===void 0&&(l="kind")||e.server===void 0&&(l="server")||e.version===void 0&&(l="version")||e.capabilities===void 0&&(l="capabilities")||e.folder===void 0&&(l=
"folder"))return z.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:l}}],!1;if(e.kind!==void 0){let c=n;if(e.kind!=="h\
ello")return z.errors=[{instancePath:r+"/kind",schemaPath:"#/properties/kind/const",keyword:"const",params:{allowedValue:"hello"}}],!1;var p=c===n}else var p=!0;
if(p){if(e.server!==void 0){let y=n;if(typeof e.server!="string")return z.errors=[{instancePath:r+"/server",schemaPath:"#/properties/server/type",keyword:"type",
params:{type:"string"}}],!1;var p=y===n}else var p=!0;if(p){if(e.version!==void 0){let u=n;if(typeof e.version!="string")return z.errors=[{instancePath:r+"/vers\
ion",schemaPath:"#/properties/version/type",keyword:"type",params:{type:"string"}}],!1;var p=u===n}else var p=!0;if(p){if(e.capabilities!==void 0){let v=e.capabilities,
f=n;if(n===f)if(Array.isArray(v)){var a=!0;let h=v.length;for(let d=0;d<h;d++){let _=n;if(typeof v[d]!="string")return z.errors=[{instancePath:r+"/capabilities/"+
d,schemaPath:"#/properties/capabilities/items/type",keyword:"type",params:{type:"string"}}],!1;var a=_===n;if(!a)break}}else return z.errors=[{instancePath:r+"/\
capabilities",schemaPath:"#/properties/capabilities/type",keyword:"type",params:{type:"array"}}],!1;var p=f===n}else var p=!0;if(p)if(e.folder!==void 0){let v=n;
if(typeof e.folder!="string")return z.errors=[{instancePath:r+"/folder",schemaPath:"#/properties/folder/type",keyword:"type",params:{type:"string"}}],!1;var p=v===
n}else var p=!0}}}}else return z.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return z.errors=s,n===0}function M(e,{instancePath:r="",parentData:t,parentDataProperty:o,rootData:i=e}={}){let s=null,n=0;if(n===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
kind===void 0&&(a="kind")||e.prompt===void 0&&(a="prompt"))return M.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],
!1;if(e.kind!==void 0){let l=n;if(e.kind!=="session.prompt")return M.errors=[{instancePath:r+"/kind",schemaPath:"#/properties/kind/const",keyword:"const",params:{
allowedValue:"session.prompt"}}],!1;var p=l===n}else var p=!0;if(p){if(e.prompt!==void 0){let c=n;if(typeof e.prompt!="string")return M.errors=[{instancePath:r+
"/prompt",schemaPath:"#/properties/prompt/type",keyword:"type",params:{type:"string"}}],!1;var p=c===n}else var p=!0;if(p){if(e.requestId!==void 0){let y=n;if(typeof e.
requestId!="string")return M.errors=[{instancePath:r+"/requestId",schemaPath:"#/properties/requestId/type",keyword:"type",params:{type:"string"}}],!1;var p=y===
n}else var p=!0;if(p)if(e.external!==void 0){let y=n;if(typeof e.external!="boolean")return M.errors=[{instancePath:r+"/external",schemaPath:"#/properties/exter\
nal/type",keyword:"type",params:{type:"boolean"}}],!1;var p=y===n}else var p=!0}}}else return M.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return M.errors=s,n===0}function Z(e,{instancePath:r="",parentData:t,parentDataProperty:o,rootData:i=e}={}){let s=null,n=0;if(n===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let l;if(e.
kind===void 0&&(l="kind")||e.prompts===void 0&&(l="prompts"))return Z.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:l}}],
!1;if(e.kind!==void 0){let c=n;if(e.kind!=="session.queue")return Z.errors=[{instancePath:r+"/kind",schemaPath:"#/properties/kind/const",keyword:"const",params:{
allowedValue:"session.queue"}}],!1;var a=c===n}else var a=!0;if(a)if(e.prompts!==void 0){let c=e.prompts,y=n;if(n===y)if(Array.isArray(c)){var p=!0;let v=c.length;
for(let f=0;f<v;f++){let k=n;if(typeof c[f]!="string")return Z.errors=[{instancePath:r+"/prompts/"+f,schemaPath:"#/properties/prompts/items/type",keyword:"type",
params:{type:"string"}}],!1;var p=k===n;if(!p)break}}else return Z.errors=[{instancePath:r+"/prompts",schemaPath:"#/properties/prompts/type",keyword:"type",params:{
type:"array"}}],!1;var a=y===n}else var a=!0}else return Z.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return Z.errors=
s,n===0}var Zt={type:"string",enum:["once","conversation","always","deny"]};function G(e,{instancePath:r="",parentData:t,parentDataProperty:o,rootData:i=e}={}){let s=null,
n=0;return typeof e!="string"?(G.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):e==="once"||e==="conversation"||e==="al\
ways"||e==="deny"?(G.errors=s,n===0):(G.errors=[{instancePath:r,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:Zt.enum}}],!1)}function ae(e,{instancePath:r="",parentData:t,parentDataProperty:o,rootData:i=e}={}){let s=null,n=0;if(n===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let p;
if(e.kind===void 0&&(p="kind"))return ae.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:p}}],!1;if(e.kind!==void 0&&
e.kind!=="session.reset")return ae.errors=[{instancePath:r+"/kind",schemaPath:"#/properties/kind/const",keyword:"const",params:{allowedValue:"session.reset"}}],
!1}else return ae.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return ae.errors=s,n===0}var Xt={type:"string",enum:["idle","running","exited"]};function ue(e,{instancePath:r="",parentData:t,parentDataProperty:o,rootData:i=e}={}){let s=null,n=0;return typeof e!=
"string"?(ue.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):e==="idle"||e==="running"||e==="exited"?(ue.errors=s,n===0):
(ue.errors=[{instancePath:r,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:Xt.enum}}],!1)}function Y(e,{instancePath:r="",parentData:t,parentDataProperty:o,
rootData:i=e}={}){let s=null,n=0;if(n===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.kind===void 0&&(a="kind")||e.status===void 0&&(a="status"))return Y.
errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.kind!==void 0){let l=n;if(e.kind!=="session.status")return Y.
errors=[{instancePath:r+"/kind",schemaPath:"#/properties/kind/const",keyword:"const",params:{allowedValue:"session.status"}}],!1;var p=l===n}else var p=!0;if(p){
if(e.status!==void 0){let c=n;ue(e.status,{instancePath:r+"/status",parentData:e,parentDataProperty:"status",rootData:i})||(s=s===null?ue.errors:s.concat(ue.errors),
n=s.length);var p=c===n}else var p=!0;if(p)if(e.requestId!==void 0){let c=n;if(typeof e.requestId!="string")return Y.errors=[{instancePath:r+"/requestId",schemaPath:"\
#/properties/requestId/type",keyword:"type",params:{type:"string"}}],!1;var p=c===n}else var p=!0}}else return Y.errors=[{instancePath:r,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return Y.errors=s,n===0}var br=Xe;function O(e,{instancePath:r="",parentData:t,parentDataProperty:o,rootData:i=e}={}){let s=null,n=0;if(n===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let l;if(e.
kind===void 0&&(l="kind")||e.id===void 0&&(l="id")||e.tool===void 0&&(l="tool")||e.input===void 0&&(l="input")||e.choices===void 0&&(l="choices"))return O.errors=
[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:l}}],!1;if(e.kind!==void 0){let c=n;if(e.kind!=="permission.request")return O.
errors=[{instancePath:r+"/kind",schemaPath:"#/properties/kind/const",keyword:"const",params:{allowedValue:"permission.request"}}],!1;var p=c===n}else var p=!0;if(p){
if(e.id!==void 0){let y=n;if(typeof e.id!="string")return O.errors=[{instancePath:r+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],
!1;var p=y===n}else var p=!0;if(p){if(e.tool!==void 0){let u=n;if(typeof e.tool!="string")return O.errors=[{instancePath:r+"/tool",schemaPath:"#/properties/tool\
/type",keyword:"type",params:{type:"string"}}],!1;var p=u===n}else var p=!0;if(p){if(e.input!==void 0){let v=n;te(e.input,{instancePath:r+"/input",parentData:e,
parentDataProperty:"input",rootData:i})||(s=s===null?te.errors:s.concat(te.errors),n=s.length);var p=v===n}else var p=!0;if(p){if(e.app!==void 0){let f=n;if(typeof e.
app!="string")return O.errors=[{instancePath:r+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var p=f===n}else var p=!0;if(p)
if(e.choices!==void 0){let f=e.choices,k=n;if(n===k)if(Array.isArray(f)){var a=!0;let d=f.length;for(let _=0;_<d;_++){let m=n;G(f[_],{instancePath:r+"/choices/"+
_,parentData:f,parentDataProperty:_,rootData:i})||(s=s===null?G.errors:s.concat(G.errors),n=s.length);var a=m===n;if(!a)break}}else return O.errors=[{instancePath:r+
"/choices",schemaPath:"#/properties/choices/type",keyword:"type",params:{type:"array"}}],!1;var p=k===n}else var p=!0}}}}}else return O.errors=[{instancePath:r,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return O.errors=s,n===0}function Q(e,{instancePath:r="",parentData:t,parentDataProperty:o,rootData:i=e}={}){let s=null,n=0;if(n===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
kind===void 0&&(a="kind")||e.id===void 0&&(a="id"))return Q.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.
kind!==void 0){let l=n;if(e.kind!=="permission.resolved")return Q.errors=[{instancePath:r+"/kind",schemaPath:"#/properties/kind/const",keyword:"const",params:{allowedValue:"\
permission.resolved"}}],!1;var p=l===n}else var p=!0;if(p){if(e.id!==void 0){let c=n;if(typeof e.id!="string")return Q.errors=[{instancePath:r+"/id",schemaPath:"\
#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var p=c===n}else var p=!0;if(p)if(e.choice!==void 0){let c=n;G(e.choice,{instancePath:r+"/choic\
e",parentData:e,parentDataProperty:"choice",rootData:i})||(s=s===null?G.errors:s.concat(G.errors),n=s.length);var p=c===n}else var p=!0}}else return Q.errors=[{
instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return Q.errors=s,n===0}function Xe(e,{instancePath:r="",parentData:t,parentDataProperty:o,
rootData:i=e}={}){let s=null,n=0,p=n,a=!1,l=null,c=n;z(e,{instancePath:r,parentData:t,parentDataProperty:o,rootData:i})||(s=s===null?z.errors:s.concat(z.errors),
n=s.length);var u=c===n;u&&(a=!0,l=0);let y=n;ae(e,{instancePath:r,parentData:t,parentDataProperty:o,rootData:i})||(s=s===null?ae.errors:s.concat(ae.errors),n=s.
length);var u=y===n;if(u&&a)a=!1,l=[l,1];else{u&&(a=!0,l=1);let v=n;Y(e,{instancePath:r,parentData:t,parentDataProperty:o,rootData:i})||(s=s===null?Y.errors:s.concat(
Y.errors),n=s.length);var u=v===n;if(u&&a)a=!1,l=[l,2];else{u&&(a=!0,l=2);let k=n;Z(e,{instancePath:r,parentData:t,parentDataProperty:o,rootData:i})||(s=s===null?
Z.errors:s.concat(Z.errors),n=s.length);var u=k===n;if(u&&a)a=!1,l=[l,3];else{u&&(a=!0,l=3);let d=n;M(e,{instancePath:r,parentData:t,parentDataProperty:o,rootData:i})||
(s=s===null?M.errors:s.concat(M.errors),n=s.length);var u=d===n;if(u&&a)a=!1,l=[l,4];else{u&&(a=!0,l=4);let m=n;pe(e,{instancePath:r,parentData:t,parentDataProperty:o,
rootData:i})||(s=s===null?pe.errors:s.concat(pe.errors),n=s.length);var u=m===n;if(u&&a)a=!1,l=[l,5];else{u&&(a=!0,l=5);let g=n;K(e,{instancePath:r,parentData:t,
parentDataProperty:o,rootData:i})||(s=s===null?K.errors:s.concat(K.errors),n=s.length);var u=g===n;if(u&&a)a=!1,l=[l,6];else{u&&(a=!0,l=6);let b=n;O(e,{instancePath:r,
parentData:t,parentDataProperty:o,rootData:i})||(s=s===null?O.errors:s.concat(O.errors),n=s.length);var u=b===n;if(u&&a)a=!1,l=[l,7];else{u&&(a=!0,l=7);let A=n;
Q(e,{instancePath:r,parentData:t,parentDataProperty:o,rootData:i})||(s=s===null?Q.errors:s.concat(Q.errors),n=s.length);var u=A===n;u&&a?(a=!1,l=[l,8]):u&&(a=!0,
l=8)}}}}}}}if(a)n=p,s!==null&&(p?s.length=p:s=null);else{let v={instancePath:r,schemaPath:"#/oneOf",keyword:"oneOf",params:{passingSchemas:l}};return s===null?s=
[v]:s.push(v),n++,Xe.errors=s,!1}return Xe.errors=s,n===0}var $e=I;function N(e,{instancePath:r="",parentData:t,parentDataProperty:o,rootData:i=e}={}){return N.errors=null,!0}function le(e,{instancePath:r="",parentData:t,parentDataProperty:o,rootData:i=e}={}){let s=null,n=0;if(n===0)if(e&&typeof e=="object"&&!Array.isArray(e)){if(e.media_type!==
void 0){let a=n;if(typeof e.media_type!="string")return le.errors=[{instancePath:r+"/media_type",schemaPath:"#/properties/media_type/type",keyword:"type",params:{
type:"string"}}],!1;var p=a===n}else var p=!0;if(p)if(e.data!==void 0){let a=n;if(typeof e.data!="string")return le.errors=[{instancePath:r+"/data",schemaPath:"\
#/properties/data/type",keyword:"type",params:{type:"string"}}],!1;var p=a===n}else var p=!0}else return le.errors=[{instancePath:r,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return le.errors=s,n===0}function I(e,{instancePath:r="",parentData:t,parentDataProperty:o,rootData:i=e}={}){let s=null,n=0;if(n===
0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.type===void 0&&(a="type"))return I.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",
params:{missingProperty:a}}],!1;if(e.type!==void 0){let l=n;if(typeof e.type!="string")return I.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/ty\
pe",keyword:"type",params:{type:"string"}}],!1;var p=l===n}else var p=!0;if(p){if(e.text!==void 0){let c=n;if(typeof e.text!="string")return I.errors=[{instancePath:r+
"/text",schemaPath:"#/properties/text/type",keyword:"type",params:{type:"string"}}],!1;var p=c===n}else var p=!0;if(p){if(e.thinking!==void 0){let y=n;if(typeof e.
thinking!="string")return I.errors=[{instancePath:r+"/thinking",schemaPath:"#/properties/thinking/type",keyword:"type",params:{type:"string"}}],!1;var p=y===n}else
var p=!0;if(p){if(e.id!==void 0){let u=n;if(typeof e.id!="string")return I.errors=[{instancePath:r+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{
type:"string"}}],!1;var p=u===n}else var p=!0;if(p){if(e.name!==void 0){let v=n;if(typeof e.name!="string")return I.errors=[{instancePath:r+"/name",schemaPath:"\
#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var p=v===n}else var p=!0;if(p){if(e.input!==void 0){let f=n;N(e.input,{instancePath:r+"/inpu\
t",parentData:e,parentDataProperty:"input",rootData:i})||(s=s===null?N.errors:s.concat(N.errors),n=s.length);var p=f===n}else var p=!0;if(p){if(e.tool_use_id!==
void 0){let k=n;if(typeof e.tool_use_id!="string")return I.errors=[{instancePath:r+"/tool_use_id",schemaPath:"#/properties/tool_use_id/type",keyword:"type",params:{
type:"string"}}],!1;var p=k===n}else var p=!0;if(p){if(e.content!==void 0){let h=n;N(e.content,{instancePath:r+"/content",parentData:e,parentDataProperty:"conte\
nt",rootData:i})||(s=s===null?N.errors:s.concat(N.errors),n=s.length);var p=h===n}else var p=!0;if(p){if(e.is_error!==void 0){let d=n;if(typeof e.is_error!="boo\
lean")return I.errors=[{instancePath:r+"/is_error",schemaPath:"#/properties/is_error/type",keyword:"type",params:{type:"boolean"}}],!1;var p=d===n}else var p=!0;
if(p)if(e.source!==void 0){let d=n;le(e.source,{instancePath:r+"/source",parentData:e,parentDataProperty:"source",rootData:i})||(s=s===null?le.errors:s.concat(le.
errors),n=s.length);var p=d===n}else var p=!0}}}}}}}}}else return I.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return I.
errors=s,n===0}function ee(e,{instancePath:r="",parentData:t,parentDataProperty:o,rootData:i=e}={}){let s=null,n=0;if(n===0)if(e&&typeof e=="object"&&!Array.isArray(e)){if(e.text!==
void 0){let a=n;if(typeof e.text!="string")return ee.errors=[{instancePath:r+"/text",schemaPath:"#/properties/text/type",keyword:"type",params:{type:"string"}}],
!1;var p=a===n}else var p=!0;if(p){if(e.thinking!==void 0){let l=n;if(typeof e.thinking!="string")return ee.errors=[{instancePath:r+"/thinking",schemaPath:"#/pr\
operties/thinking/type",keyword:"type",params:{type:"string"}}],!1;var p=l===n}else var p=!0;if(p)if(e.partial_json!==void 0){let l=n;if(typeof e.partial_json!=
"string")return ee.errors=[{instancePath:r+"/partial_json",schemaPath:"#/properties/partial_json/type",keyword:"type",params:{type:"string"}}],!1;var p=l===n}else
var p=!0}}else return ee.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return ee.errors=s,n===0}var _r=S,Gt={type:"object",required:["type"],properties:{type:{type:"string"},subtype:{type:"string"},model:{type:"string"},cwd:{type:"string"},mcp_servers:{type:"\
array",items:{$ref:"#/$defs/ClaudeServer"}},parent_tool_use_id:{type:["string","null"]},event:{$ref:"#/$defs/JsonValue"},message:{$ref:"#/$defs/JsonValue"},is_error:{
type:"boolean"},errors:{type:"array",items:{type:"string"}},terminal_reason:{type:"string"},duration_ms:{type:"number"},total_cost_usd:{type:"number"},usage:{$ref:"\
#/$defs/ClaudeUsage"}}};function re(e,{instancePath:r="",parentData:t,parentDataProperty:o,rootData:i=e}={}){let s=null,n=0;if(n===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;
if(e.name===void 0&&(a="name")||e.status===void 0&&(a="status"))return re.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],
!1;if(e.name!==void 0){let l=n;if(typeof e.name!="string")return re.errors=[{instancePath:r+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"\
string"}}],!1;var p=l===n}else var p=!0;if(p)if(e.status!==void 0){let l=n;if(typeof e.status!="string")return re.errors=[{instancePath:r+"/status",schemaPath:"\
#/properties/status/type",keyword:"type",params:{type:"string"}}],!1;var p=l===n}else var p=!0}else return re.errors=[{instancePath:r,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return re.errors=s,n===0}function X(e,{instancePath:r="",parentData:t,parentDataProperty:o,rootData:i=e}={}){let s=null,n=0;if(n===0)if(e&&typeof e=="object"&&!Array.isArray(e)){if(e.input_tokens!==
void 0){let a=e.input_tokens,l=n;if(!(typeof a=="number"&&isFinite(a)))return X.errors=[{instancePath:r+"/input_tokens",schemaPath:"#/properties/input_tokens/ty\
pe",keyword:"type",params:{type:"number"}}],!1;var p=l===n}else var p=!0;if(p){if(e.cache_creation_input_tokens!==void 0){let l=e.cache_creation_input_tokens,c=n;
if(!(typeof l=="number"&&isFinite(l)))return X.errors=[{instancePath:r+"/cache_creation_input_tokens",schemaPath:"#/properties/cache_creation_input_tokens/type",
keyword:"type",params:{type:"number"}}],!1;var p=c===n}else var p=!0;if(p){if(e.cache_read_input_tokens!==void 0){let c=e.cache_read_input_tokens,y=n;if(!(typeof c==
"number"&&isFinite(c)))return X.errors=[{instancePath:r+"/cache_read_input_tokens",schemaPath:"#/properties/cache_read_input_tokens/type",keyword:"type",params:{
type:"number"}}],!1;var p=y===n}else var p=!0;if(p)if(e.output_tokens!==void 0){let c=e.output_tokens,y=n;if(!(typeof c=="number"&&isFinite(c)))return X.errors=
[{instancePath:r+"/output_tokens",schemaPath:"#/properties/output_tokens/type",keyword:"type",params:{type:"number"}}],!1;var p=y===n}else var p=!0}}}else return X.
errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return X.errors=s,n===0}function S(e,{instancePath:r="",parentData:t,parentDataProperty:o,
rootData:i=e}={}){let s=null,n=0;if(n===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let c;if(e.type===void 0&&(c="type"))return S.errors=[{instancePath:r,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:c}}],!1;if(e.type!==void 0){let y=n;if(typeof e.type!="string")return S.errors=[{instancePath:r+"/type",schemaPath:"\
#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;var p=y===n}else var p=!0;if(p){if(e.subtype!==void 0){let u=n;if(typeof e.subtype!="string")
return S.errors=[{instancePath:r+"/subtype",schemaPath:"#/properties/subtype/type",keyword:"type",params:{type:"string"}}],!1;var p=u===n}else var p=!0;if(p){if(e.
model!==void 0){let v=n;if(typeof e.model!="string")return S.errors=[{instancePath:r+"/model",schemaPath:"#/properties/model/type",keyword:"type",params:{type:"\
string"}}],!1;var p=v===n}else var p=!0;if(p){if(e.cwd!==void 0){let f=n;if(typeof e.cwd!="string")return S.errors=[{instancePath:r+"/cwd",schemaPath:"#/propert\
ies/cwd/type",keyword:"type",params:{type:"string"}}],!1;var p=f===n}else var p=!0;if(p){if(e.mcp_servers!==void 0){let k=e.mcp_servers,h=n;if(n===h)if(Array.isArray(
k)){var a=!0;let _=k.length;for(let m=0;m<_;m++){let P=n;re(k[m],{instancePath:r+"/mcp_servers/"+m,parentData:k,parentDataProperty:m,rootData:i})||(s=s===null?re.
errors:s.concat(re.errors),n=s.length);var a=P===n;if(!a)break}}else return S.errors=[{instancePath:r+"/mcp_servers",schemaPath:"#/properties/mcp_servers/type",
keyword:"type",params:{type:"array"}}],!1;var p=h===n}else var p=!0;if(p){if(e.parent_tool_use_id!==void 0){let h=e.parent_tool_use_id,d=n;if(typeof h!="string"&&
h!==null)return S.errors=[{instancePath:r+"/parent_tool_use_id",schemaPath:"#/properties/parent_tool_use_id/type",keyword:"type",params:{type:Gt.properties.parent_tool_use_id.
type}}],!1;var p=d===n}else var p=!0;if(p){if(e.event!==void 0){let d=n;N(e.event,{instancePath:r+"/event",parentData:e,parentDataProperty:"event",rootData:i})||
(s=s===null?N.errors:s.concat(N.errors),n=s.length);var p=d===n}else var p=!0;if(p){if(e.message!==void 0){let _=n;N(e.message,{instancePath:r+"/message",parentData:e,
parentDataProperty:"message",rootData:i})||(s=s===null?N.errors:s.concat(N.errors),n=s.length);var p=_===n}else var p=!0;if(p){if(e.is_error!==void 0){let m=n;if(typeof e.
is_error!="boolean")return S.errors=[{instancePath:r+"/is_error",schemaPath:"#/properties/is_error/type",keyword:"type",params:{type:"boolean"}}],!1;var p=m===n}else
var p=!0;if(p){if(e.errors!==void 0){let P=e.errors,g=n;if(n===g)if(Array.isArray(P)){var l=!0;let b=P.length;for(let j=0;j<b;j++){let A=n;if(typeof P[j]!="stri\
ng")return S.errors=[{instancePath:r+"/errors/"+j,schemaPath:"#/properties/errors/items/type",keyword:"type",params:{type:"string"}}],!1;var l=A===n;if(!l)break}}else
return S.errors=[{instancePath:r+"/errors",schemaPath:"#/properties/errors/type",keyword:"type",params:{type:"array"}}],!1;var p=g===n}else var p=!0;if(p){if(e.
terminal_reason!==void 0){let g=n;if(typeof e.terminal_reason!="string")return S.errors=[{instancePath:r+"/terminal_reason",schemaPath:"#/properties/terminal_re\
ason/type",keyword:"type",params:{type:"string"}}],!1;var p=g===n}else var p=!0;if(p){if(e.duration_ms!==void 0){let w=e.duration_ms,b=n;if(!(typeof w=="number"&&
isFinite(w)))return S.errors=[{instancePath:r+"/duration_ms",schemaPath:"#/properties/duration_ms/type",keyword:"type",params:{type:"number"}}],!1;var p=b===n}else
var p=!0;if(p){if(e.total_cost_usd!==void 0){let b=e.total_cost_usd,j=n;if(!(typeof b=="number"&&isFinite(b)))return S.errors=[{instancePath:r+"/total_cost_usd",
schemaPath:"#/properties/total_cost_usd/type",keyword:"type",params:{type:"number"}}],!1;var p=j===n}else var p=!0;if(p)if(e.usage!==void 0){let b=n;X(e.usage,{
instancePath:r+"/usage",parentData:e,parentDataProperty:"usage",rootData:i})||(s=s===null?X.errors:s.concat(X.errors),n=s.length);var p=b===n}else var p=!0}}}}}}}}}}}}}else
return S.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return S.errors=s,n===0}var Pr=de;function de(e,{instancePath:r="",parentData:t,parentDataProperty:o,rootData:i=e}={}){let s=null,n=0;if(n===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;
if(e.content===void 0&&(a="content"))return de.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.content!==
void 0){let l=e.content;if(n===n)if(Array.isArray(l)){var p=!0;let c=l.length;for(let y=0;y<c;y++){let u=n;N(l[y],{instancePath:r+"/content/"+y,parentData:l,parentDataProperty:y,
rootData:i})||(s=s===null?N.errors:s.concat(N.errors),n=s.length);var p=u===n;if(!p)break}}else return de.errors=[{instancePath:r+"/content",schemaPath:"#/prope\
rties/content/type",keyword:"type",params:{type:"array"}}],!1}}else return de.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],
!1;return de.errors=s,n===0}var Dr=ge;function ge(e,{instancePath:r="",parentData:t,parentDataProperty:o,rootData:i=e}={}){let s=null,n=0;if(n===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;
if(e.type===void 0&&(a="type"))return ge.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.type!==void 0){
let l=n;if(typeof e.type!="string")return ge.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;var p=l===
n}else var p=!0;if(p){if(e.content_block!==void 0){let c=n;I(e.content_block,{instancePath:r+"/content_block",parentData:e,parentDataProperty:"content_block",rootData:i})||
(s=s===null?I.errors:s.concat(I.errors),n=s.length);var p=c===n}else var p=!0;if(p)if(e.delta!==void 0){let c=n;ee(e.delta,{instancePath:r+"/delta",parentData:e,
parentDataProperty:"delta",rootData:i})||(s=s===null?ee.errors:s.concat(ee.errors),n=s.length);var p=c===n}else var p=!0}}else return ge.errors=[{instancePath:r,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return ge.errors=s,n===0}var Ar=H;function H(e,{instancePath:r="",parentData:t,parentDataProperty:o,rootData:i=e}={}){let s=null,n=0;if(n===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
craft===void 0&&(a="craft")||e.contract===void 0&&(a="contract")||e.auth===void 0&&(a="auth"))return H.errors=[{instancePath:r,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:a}}],!1;if(e.craft!==void 0){let l=n;if(typeof e.craft!="string")return H.errors=[{instancePath:r+"/craft",schemaPath:"#/prope\
rties/craft/type",keyword:"type",params:{type:"string"}}],!1;var p=l===n}else var p=!0;if(p){if(e.contract!==void 0){let c=e.contract,y=n;if(!(typeof c=="number"&&
!(c%1)&&!isNaN(c)&&isFinite(c)))return H.errors=[{instancePath:r+"/contract",schemaPath:"#/properties/contract/type",keyword:"type",params:{type:"integer"}}],!1;
if(n===y&&typeof c=="number"&&isFinite(c)&&(c<0||isNaN(c)))return H.errors=[{instancePath:r+"/contract",schemaPath:"#/properties/contract/minimum",keyword:"mini\
mum",params:{comparison:">=",limit:0}}],!1;var p=y===n}else var p=!0;if(p){if(e.auth!==void 0){let y=n;if(typeof e.auth!="boolean")return H.errors=[{instancePath:r+
"/auth",schemaPath:"#/properties/auth/type",keyword:"type",params:{type:"boolean"}}],!1;var p=y===n}else var p=!0;if(p)if(e.proof!==void 0){let y=n;if(typeof e.
proof!="string")return H.errors=[{instancePath:r+"/proof",schemaPath:"#/properties/proof/type",keyword:"type",params:{type:"string"}}],!1;var p=y===n}else var p=!0}}}else
return H.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return H.errors=s,n===0}function Ge(e){return Array.from(e,r=>r.toString(16).padStart(2,"0")).join("")}function Se(){return Ge(crypto.getRandomValues(new Uint8Array(16)))}function ke(e){
try{return JSON.parse(e)}catch{return}}function xr(e){return e.replace(new RegExp("\\p{Surrogate}","gu"),"\uFFFD")}var Yt=5e3;async function jr(e,r){let t=Se(),o=await fetch(new URL(`/healthz?nonce=${t}`,e),{redirect:"manual",signal:AbortSignal.timeout(Yt)}),i=ke(await o.text()),
s=e.port||(e.protocol==="https:"?"443":"80");return Ar(i)&&i.proof===await Qt(r,`craft-gateway ${s} ${t}`)}async function Qt(e,r){let t=new TextEncoder,o={name:"\
HMAC",hash:"SHA-256"},i=await crypto.subtle.importKey("raw",t.encode(e),o,!1,["sign"]);return Ge(new Uint8Array(await crypto.subtle.sign("HMAC",i,t.encode(r))))}function Ye(e){return e.readyState===1}var es=1e3,rs=1e5,Ne=class{constructor(r){this.owner=r;this.stayConnected()}owner;socket;frames=[];hasNews=!1;isDelivering=!1;isClosed=!1;send(r){this.socket&&Ye(
this.socket)&&this.socket.send(JSON.stringify(r))}close(){this.isClosed=!0,this.socket?.close()}async stayConnected(){for(;!this.isClosed;)await this.converse().
catch(()=>{}),this.deliver(),await Er(es)}async converse(){let r=this.owner.access();if(!r)return;let t=new URL("origin"in r?r.origin:`http://127.0.0.1:${r.port}`);
if(!await jr(t,r.key)||this.isClosed)return;let o=`${t.origin.replace(/^http/,"ws")}/chat?folder=${encodeURIComponent(this.owner.folder)}`,i=this.socket=new this.
owner.WebSocket(o,["craft-chat",`craft-key.${r.key}`]);i.addEventListener("message",({data:s})=>{if(this.frames.length===rs)return i.close();this.frames.push(String(
s)),this.deliver()}),i.addEventListener("error",()=>{}),await new Promise(s=>i.addEventListener("close",s))}async deliver(){if(this.hasNews=!0,!this.isDelivering){
for(this.isDelivering=!0;this.hasNews;){if(await Er(0),this.isClosed)return;this.hasNews=!1,await this.owner.deliver({connected:!!this.socket&&Ye(this.socket),frames:this.
frames.splice(0)})}this.isDelivering=!1}}};function Er(e){return new Promise(r=>setTimeout(r,e))}function x(e,r={},...t){let o=document.createElement(e);for(let[i,s]of Object.entries(r))o.setAttribute(i,s);return o.append(...t),o}function se(e,r,...t){let o=x(
"button",{type:"button",...e},...t);return o.addEventListener("click",r),o}var Qe={};wr(Qe,{decode:()=>we,encode:()=>oe,format:()=>ve,parse:()=>be});var Rr={};function ts(e){let r=Rr[e];if(r)return r;r=Rr[e]=[];for(let t=0;t<128;t++){let o=String.fromCharCode(t);r.push(o)}for(let t=0;t<e.length;t++){let o=e.
charCodeAt(t);r[o]="%"+("0"+o.toString(16).toUpperCase()).slice(-2)}return r}function Te(e,r){typeof r!="string"&&(r=Te.defaultChars);let t=ts(r);return e.replace(
/(%[a-f0-9]{2})+/gi,function(o){let i="";for(let s=0,n=o.length;s<n;s+=3){let p=parseInt(o.slice(s+1,s+3),16);if(p<128){i+=t[p];continue}if((p&224)===192&&s+3<n){
let a=parseInt(o.slice(s+4,s+6),16);if((a&192)===128){let l=p<<6&1984|a&63;l<128?i+="\uFFFD\uFFFD":i+=String.fromCharCode(l),s+=3;continue}}if((p&240)===224&&s+
6<n){let a=parseInt(o.slice(s+4,s+6),16),l=parseInt(o.slice(s+7,s+9),16);if((a&192)===128&&(l&192)===128){let c=p<<12&61440|a<<6&4032|l&63;c<2048||c>=55296&&c<=
57343?i+="\uFFFD\uFFFD\uFFFD":i+=String.fromCharCode(c),s+=6;continue}}if((p&248)===240&&s+9<n){let a=parseInt(o.slice(s+4,s+6),16),l=parseInt(o.slice(s+7,s+9),
16),c=parseInt(o.slice(s+10,s+12),16);if((a&192)===128&&(l&192)===128&&(c&192)===128){let y=p<<18&1835008|a<<12&258048|l<<6&4032|c&63;y<65536||y>1114111?i+="\uFFFD\uFFFD\uFFFD\
\uFFFD":(y-=65536,i+=String.fromCharCode(55296+(y>>10),56320+(y&1023))),s+=9;continue}}i+="\uFFFD"}return i})}Te.defaultChars=";/?:@&=+$,#";Te.componentChars="";
var we=Te;var Cr={};function ss(e){let r=Cr[e];if(r)return r;r=Cr[e]=[];for(let t=0;t<128;t++){let o=String.fromCharCode(t);/^[0-9a-z]$/i.test(o)?r.push(o):r.push("%"+("0"+
t.toString(16).toUpperCase()).slice(-2))}for(let t=0;t<e.length;t++)r[e.charCodeAt(t)]=e[t];return r}function Ie(e,r,t){typeof r!="string"&&(t=r,r=Ie.defaultChars),
typeof t>"u"&&(t=!0);let o=ss(r),i="";for(let s=0,n=e.length;s<n;s++){let p=e.charCodeAt(s);if(t&&p===37&&s+2<n&&/^[0-9a-f]{2}$/i.test(e.slice(s+1,s+3))){i+=e.slice(
s,s+3),s+=2;continue}if(p<128){i+=o[p];continue}if(p>=55296&&p<=57343){if(p>=55296&&p<=56319&&s+1<n){let a=e.charCodeAt(s+1);if(a>=56320&&a<=57343){i+=encodeURIComponent(
e[s]+e[s+1]),s++;continue}}i+="%EF%BF%BD";continue}i+=encodeURIComponent(e[s])}return i}Ie.defaultChars=";/?:@&=+$,-_.!~*'()#";Ie.componentChars="-_.!~*'()";var oe=Ie;function ve(e){let r="";return r+=e.protocol||"",r+=e.slashes?"//":"",r+=e.auth?e.auth+"@":"",e.hostname&&e.hostname.indexOf(":")!==-1?r+="["+e.hostname+"]":r+=
e.hostname||"",r+=e.port?":"+e.port:"",r+=e.pathname||"",r+=e.search||"",r+=e.hash||"",r}function Be(){this.protocol=null,this.slashes=null,this.auth=null,this.port=null,this.hostname=null,this.hash=null,this.search=null,this.pathname=null}var os=/^([a-z0-9.+-]+:)/i,
is=/:[0-9]*$/,ns=/^(\/\/?(?!\/)[^\?\s]*)(\?[^\s]*)?$/,ps=["<",">",'"',"`"," ","\r",`
`,"	"],as=["{","}","|","\\","^","`"].concat(ps),ls=["'"].concat(as),qr=["%","/","?",";","#"].concat(ls),Fr=["/","?","#"],ys=255,$r=/^[+a-z0-9A-Z_-]{0,63}$/,cs=/^([+a-z0-9A-Z_-]{0,63})(.*)$/,
Sr={javascript:!0,"javascript:":!0},Nr={http:!0,https:!0,ftp:!0,gopher:!0,file:!0,"http:":!0,"https:":!0,"ftp:":!0,"gopher:":!0,"file:":!0};function fs(e,r){if(e&&
e instanceof Be)return e;let t=new Be;return t.parse(e,r),t}Be.prototype.parse=function(e,r){let t,o,i,s=e;if(s=s.trim(),!r&&e.split("#").length===1){let l=ns.exec(
s);if(l)return this.pathname=l[1],l[2]&&(this.search=l[2]),this}let n=os.exec(s);if(n&&(n=n[0],t=n.toLowerCase(),this.protocol=n,s=s.substr(n.length)),(r||n||s.
match(/^\/\/[^@\/]+@[^@\/]+/))&&(i=s.substr(0,2)==="//",i&&!(n&&Sr[n])&&(s=s.substr(2),this.slashes=!0)),!Sr[n]&&(i||n&&!Nr[n])){let l=-1;for(let f=0;f<Fr.length;f++)
o=s.indexOf(Fr[f]),o!==-1&&(l===-1||o<l)&&(l=o);let c,y;l===-1?y=s.lastIndexOf("@"):y=s.lastIndexOf("@",l),y!==-1&&(c=s.slice(0,y),s=s.slice(y+1),this.auth=c),l=
-1;for(let f=0;f<qr.length;f++)o=s.indexOf(qr[f]),o!==-1&&(l===-1||o<l)&&(l=o);l===-1&&(l=s.length),s[l-1]===":"&&l--;let u=s.slice(0,l);s=s.slice(l),this.parseHost(
u),this.hostname=this.hostname||"";let v=this.hostname[0]==="["&&this.hostname[this.hostname.length-1]==="]";if(!v){let f=this.hostname.split(/\./);for(let k=0,
h=f.length;k<h;k++){let d=f[k];if(d&&!d.match($r)){let _="";for(let m=0,P=d.length;m<P;m++)d.charCodeAt(m)>127?_+="x":_+=d[m];if(!_.match($r)){let m=f.slice(0,k),
P=f.slice(k+1),g=d.match(cs);g&&(m.push(g[1]),P.unshift(g[2])),P.length&&(s=P.join(".")+s),this.hostname=m.join(".");break}}}}this.hostname.length>ys&&(this.hostname=
""),v&&(this.hostname=this.hostname.substr(1,this.hostname.length-2))}let p=s.indexOf("#");p!==-1&&(this.hash=s.substr(p),s=s.slice(0,p));let a=s.indexOf("?");return a!==
-1&&(this.search=s.substr(a),s=s.slice(0,a)),s&&(this.pathname=s),Nr[t]&&this.hostname&&!this.pathname&&(this.pathname=""),this};Be.prototype.parseHost=function(e){
let r=is.exec(e);r&&(r=r[0],r!==":"&&(this.port=r.substr(1)),e=e.substr(0,e.length-r.length)),e&&(this.hostname=e)};var be=fs;var or={};wr(or,{Any:()=>er,Cc:()=>rr,Cf:()=>us,P:()=>_e,S:()=>tr,Z:()=>sr});var er=/[\0-\uD7FF\uE000-\uFFFF]|[\uD800-\uDBFF][\uDC00-\uDFFF]|[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:[^\uD800-\uDBFF]|^)[\uDC00-\uDFFF]/,
rr=/[\0-\x1F\x7F-\x9F]/,us=/[\xAD\u0600-\u0605\u061C\u06DD\u070F\u0890\u0891\u08E2\u180E\u200B-\u200F\u202A-\u202E\u2060-\u2064\u2066-\u206F\uFEFF\uFFF9-\uFFFB]|\uD804[\uDCBD\uDCCD]|\uD80D[\uDC30-\uDC3F]|\uD82F[\uDCA0-\uDCA3]|\uD834[\uDD73-\uDD7A]|\uDB40[\uDC01\uDC20-\uDC7F]/,
_e=/[!-#%-\*,-\/:;\?@\[-\]_\{\}\xA1\xA7\xAB\xB6\xB7\xBB\xBF\u037E\u0387\u055A-\u055F\u0589\u058A\u05BE\u05C0\u05C3\u05C6\u05F3\u05F4\u0609\u060A\u060C\u060D\u061B\u061D-\u061F\u066A-\u066D\u06D4\u0700-\u070D\u07F7-\u07F9\u0830-\u083E\u085E\u0964\u0965\u0970\u09FD\u0A76\u0AF0\u0C77\u0C84\u0DF4\u0E4F\u0E5A\u0E5B\u0F04-\u0F12\u0F14\u0F3A-\u0F3D\u0F85\u0FD0-\u0FD4\u0FD9\u0FDA\u104A-\u104F\u10FB\u1360-\u1368\u1400\u166E\u169B\u169C\u16EB-\u16ED\u1735\u1736\u17D4-\u17D6\u17D8-\u17DA\u1800-\u180A\u1944\u1945\u1A1E\u1A1F\u1AA0-\u1AA6\u1AA8-\u1AAD\u1B4E\u1B4F\u1B5A-\u1B60\u1B7D-\u1B7F\u1BFC-\u1BFF\u1C3B-\u1C3F\u1C7E\u1C7F\u1CC0-\u1CC7\u1CD3\u2010-\u2027\u2030-\u2043\u2045-\u2051\u2053-\u205E\u207D\u207E\u208D\u208E\u2308-\u230B\u2329\u232A\u2768-\u2775\u27C5\u27C6\u27E6-\u27EF\u2983-\u2998\u29D8-\u29DB\u29FC\u29FD\u2CF9-\u2CFC\u2CFE\u2CFF\u2D70\u2E00-\u2E2E\u2E30-\u2E4F\u2E52-\u2E5D\u3001-\u3003\u3008-\u3011\u3014-\u301F\u3030\u303D\u30A0\u30FB\uA4FE\uA4FF\uA60D-\uA60F\uA673\uA67E\uA6F2-\uA6F7\uA874-\uA877\uA8CE\uA8CF\uA8F8-\uA8FA\uA8FC\uA92E\uA92F\uA95F\uA9C1-\uA9CD\uA9DE\uA9DF\uAA5C-\uAA5F\uAADE\uAADF\uAAF0\uAAF1\uABEB\uFD3E\uFD3F\uFE10-\uFE19\uFE30-\uFE52\uFE54-\uFE61\uFE63\uFE68\uFE6A\uFE6B\uFF01-\uFF03\uFF05-\uFF0A\uFF0C-\uFF0F\uFF1A\uFF1B\uFF1F\uFF20\uFF3B-\uFF3D\uFF3F\uFF5B\uFF5D\uFF5F-\uFF65]|\uD800[\uDD00-\uDD02\uDF9F\uDFD0]|\uD801\uDD6F|\uD802[\uDC57\uDD1F\uDD3F\uDE50-\uDE58\uDE7F\uDEF0-\uDEF6\uDF39-\uDF3F\uDF99-\uDF9C]|\uD803[\uDD6E\uDEAD\uDED0\uDF55-\uDF59\uDF86-\uDF89]|\uD804[\uDC47-\uDC4D\uDCBB\uDCBC\uDCBE-\uDCC1\uDD40-\uDD43\uDD74\uDD75\uDDC5-\uDDC8\uDDCD\uDDDB\uDDDD-\uDDDF\uDE38-\uDE3D\uDEA9\uDFD4\uDFD5\uDFD7\uDFD8]|\uD805[\uDC4B-\uDC4F\uDC5A\uDC5B\uDC5D\uDCC6\uDDC1-\uDDD7\uDE41-\uDE43\uDE60-\uDE6C\uDEB9\uDF3C-\uDF3E]|\uD806[\uDC3B\uDD44-\uDD46\uDDE2\uDE3F-\uDE46\uDE9A-\uDE9C\uDE9E-\uDEA2\uDF00-\uDF09\uDFE1]|\uD807[\uDC41-\uDC45\uDC70\uDC71\uDEF7\uDEF8\uDF43-\uDF4F\uDFFF]|\uD809[\uDC70-\uDC74]|\uD80B[\uDFF1\uDFF2]|\uD81A[\uDE6E\uDE6F\uDEF5\uDF37-\uDF3B\uDF44]|\uD81B[\uDD6D-\uDD6F\uDE97-\uDE9A\uDFE2]|\uD82F\uDC9F|\uD836[\uDE87-\uDE8B]|\uD839\uDDFF|\uD83A[\uDD5E\uDD5F]/,
tr=/[\$\+<->\^`\|~\xA2-\xA6\xA8\xA9\xAC\xAE-\xB1\xB4\xB8\xD7\xF7\u02C2-\u02C5\u02D2-\u02DF\u02E5-\u02EB\u02ED\u02EF-\u02FF\u0375\u0384\u0385\u03F6\u0482\u058D-\u058F\u0606-\u0608\u060B\u060E\u060F\u06DE\u06E9\u06FD\u06FE\u07F6\u07FE\u07FF\u0888\u09F2\u09F3\u09FA\u09FB\u0AF1\u0B70\u0BF3-\u0BFA\u0C7F\u0D4F\u0D79\u0E3F\u0F01-\u0F03\u0F13\u0F15-\u0F17\u0F1A-\u0F1F\u0F34\u0F36\u0F38\u0FBE-\u0FC5\u0FC7-\u0FCC\u0FCE\u0FCF\u0FD5-\u0FD8\u109E\u109F\u1390-\u1399\u166D\u17DB\u1940\u19DE-\u19FF\u1B61-\u1B6A\u1B74-\u1B7C\u1FBD\u1FBF-\u1FC1\u1FCD-\u1FCF\u1FDD-\u1FDF\u1FED-\u1FEF\u1FFD\u1FFE\u2044\u2052\u207A-\u207C\u208A-\u208C\u20A0-\u20C1\u2100\u2101\u2103-\u2106\u2108\u2109\u2114\u2116-\u2118\u211E-\u2123\u2125\u2127\u2129\u212E\u213A\u213B\u2140-\u2144\u214A-\u214D\u214F\u218A\u218B\u2190-\u2307\u230C-\u2328\u232B-\u2429\u2440-\u244A\u249C-\u24E9\u2500-\u2767\u2794-\u27C4\u27C7-\u27E5\u27F0-\u2982\u2999-\u29D7\u29DC-\u29FB\u29FE-\u2B73\u2B76-\u2BFF\u2CE5-\u2CEA\u2E50\u2E51\u2E80-\u2E99\u2E9B-\u2EF3\u2F00-\u2FD5\u2FF0-\u2FFF\u3004\u3012\u3013\u3020\u3036\u3037\u303E\u303F\u309B\u309C\u3190\u3191\u3196-\u319F\u31C0-\u31E5\u31EF\u3200-\u321E\u322A-\u3247\u3250\u3260-\u327F\u328A-\u32B0\u32C0-\u33FF\u4DC0-\u4DFF\uA490-\uA4C6\uA700-\uA716\uA720\uA721\uA789\uA78A\uA828-\uA82B\uA836-\uA839\uAA77-\uAA79\uAB5B\uAB6A\uAB6B\uFB29\uFBB2-\uFBD2\uFD40-\uFD4F\uFD90\uFD91\uFDC8-\uFDCF\uFDFC-\uFDFF\uFE62\uFE64-\uFE66\uFE69\uFF04\uFF0B\uFF1C-\uFF1E\uFF3E\uFF40\uFF5C\uFF5E\uFFE0-\uFFE6\uFFE8-\uFFEE\uFFFC\uFFFD]|\uD800[\uDD37-\uDD3F\uDD79-\uDD89\uDD8C-\uDD8E\uDD90-\uDD9C\uDDA0\uDDD0-\uDDFC]|\uD802[\uDC77\uDC78\uDEC8]|\uD803[\uDD8E\uDD8F\uDED1-\uDED8]|\uD805\uDF3F|\uD807[\uDFD5-\uDFF1]|\uD81A[\uDF3C-\uDF3F\uDF45]|\uD82F\uDC9C|\uD833[\uDC00-\uDCEF\uDCFA-\uDCFC\uDD00-\uDEB3\uDEBA-\uDED0\uDEE0-\uDEF0\uDF50-\uDFC3]|\uD834[\uDC00-\uDCF5\uDD00-\uDD26\uDD29-\uDD64\uDD6A-\uDD6C\uDD83\uDD84\uDD8C-\uDDA9\uDDAE-\uDDEA\uDE00-\uDE41\uDE45\uDF00-\uDF56]|\uD835[\uDEC1\uDEDB\uDEFB\uDF15\uDF35\uDF4F\uDF6F\uDF89\uDFA9\uDFC3]|\uD836[\uDC00-\uDDFF\uDE37-\uDE3A\uDE6D-\uDE74\uDE76-\uDE83\uDE85\uDE86]|\uD838[\uDD4F\uDEFF]|\uD83B[\uDCAC\uDCB0\uDD2E\uDEF0\uDEF1]|\uD83C[\uDC00-\uDC2B\uDC30-\uDC93\uDCA0-\uDCAE\uDCB1-\uDCBF\uDCC1-\uDCCF\uDCD1-\uDCF5\uDD0D-\uDDAD\uDDE6-\uDE02\uDE10-\uDE3B\uDE40-\uDE48\uDE50\uDE51\uDE60-\uDE65\uDF00-\uDFFF]|\uD83D[\uDC00-\uDED8\uDEDC-\uDEEC\uDEF0-\uDEFC\uDF00-\uDFD9\uDFE0-\uDFEB\uDFF0]|\uD83E[\uDC00-\uDC0B\uDC10-\uDC47\uDC50-\uDC59\uDC60-\uDC87\uDC90-\uDCAD\uDCB0-\uDCBB\uDCC0\uDCC1\uDCD0-\uDCD8\uDD00-\uDE57\uDE60-\uDE6D\uDE70-\uDE7C\uDE80-\uDE8A\uDE8E-\uDEC6\uDEC8\uDECD-\uDEDC\uDEDF-\uDEEA\uDEEF-\uDEF8\uDF00-\uDF92\uDF94-\uDFEF\uDFFA]/,
sr=/[ \xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000]/;var vs=[8364,0,8218,402,8222,8230,8224,8225,710,8240,352,8249,338,0,381,0,0,8216,8217,8220,8221,8226,8211,8212,732,8482,353,8250,339,0,382,376];function ms(e){return e===
0||e>=55296&&e<=57343||e>1114111}function Tr(e){return ms(e)?65533:e>=128&&e<=159&&vs[e-128]||e}function Ir(e){return e-1>>>0<127||e-160>>>0<55136?String.fromCharCode(e):String.fromCodePoint(Tr(e))}var V=(()=>{let e=new Uint8Array(127),r=0;for(let t=33;t<=126;t++)t!==34&&t!==36&&t!==92&&(e[t]=r++);return e})();function Br(e,r,t,o,i,s){let p=e.length,a=s*90,
l=0,c=()=>{let A=V[e.charCodeAt(l++)];return A<s?A:A*91-a+V[e.charCodeAt(l++)]},y=t-o,u=t+i,v=new Int32Array(u);v.fill(-1,o,s),v.fill(-1,s+y,u);let f=new Int32Array(
u),k=new Int32Array(u);function h(A,C){let E=0,F=C,L=C+A;for(;F<L;){let B=V[e.charCodeAt(l++)];if(B<89)E+=B,v[F++]=E;else if(B===89){let T=V[e.charCodeAt(l++)]+
2;for(;T--;)v[F++]=++E}else{let T=V[e.charCodeAt(l++)];E+=89+(T<90?T*91+V[e.charCodeAt(l++)]:V[e.charCodeAt(l++)]*8281+V[e.charCodeAt(l++)]*91+V[e.charCodeAt(l++)]),
v[F++]=E}}}h(o,0),h(y,s);let d=new Int32Array(i*2),_=0,m=0;function P(A,C){for(let E=0;E<A;E++){let F=C+E,L=c(),B=c();d[m*2]=L,d[m*2+1]=B,m+=1,f[F]=_;let T=(v[L]<
0?k[L]:1)+(v[B]<0?k[B]:1);k[F]=T,_+=T}}P(i-s+o,s+y),P(s-o,o);let g=new Uint16Array(_),w=0;for(let A=0;A<m;A++)for(let C=0;C<2;C++){let E=d[A*2+C],F=v[E];if(F<0){
let L=f[E],B=L+k[E];for(;L<B;)g[w++]=g[L++]}else g[w++]=F}let b=new Uint16Array(r),j=0;for(;l<p;){let A=V[e.charCodeAt(l++)];A>=s&&(A=A*91-a+V[e.charCodeAt(l++)]);
let C=v[A];if(C<0){let E=f[A],F=E+k[A];for(;E<F;)b[j++]=g[E++]}else b[j++]=C}return b}var zr=Br("!}.&u%}'&}*'~!6*)%&,~!J~!J~%L~y<~!R,~~%Lu~~#GD~~#|)1#%}^%}2%+#.##%##%}&%##%'#%##&%#%#'%#&#%#&#'#%%#&#%##%#)%''%&%#%#'%#%%#%%}%%%#%#&(23#%%#&-%0%('1#(\
##%#'##+%'*.:1}#%#6-+(%'%%#%%%}#L'2351&('%}&/N'(0(/*-%(%%}#'+&T%7.2}#&%&#%#36/5##%&%%#&#%%#))2%%##%&&'0~!#*+&'%1~!%).'3q?&%'1~!.##%6(~!+%%%(Gw'rT~!E#<nA%#jZ~!H%\
(~!42##~!*31&~!G%U~#)5~#`3~!J~!Z~%]~%Y~%C~!q~!u~#kz~%#~!6'~!D~!U~!?~#T~!c%~!G#'~%7|~!G~!J~!G&~#pb~(Df}#%}*&}#%##%##%##&#-}&'#'&%#.++}%mI,#,@&(}*%}*'%&##&#%##%}&\
0}#.},U},%}+%}&%}#%##&}B%(}(%}+%)})%##%#&}&%##%&}<%}>%#%&}*%}(%}9%}/%})%}*%}*%}?&}&%}3%}&*#%})%#%#)}#&#-#+*%E%%'%'#%}#*V##&##I}#&&##%&%#&&Qf%%))w/0+&%#(#.%-''''\
++++7}>%4'',##1,#%#&%##&#'##&#*#9)%&%}#*}%,#+P(%A&%#'&##wSD',9E00#y#@}(+}&%&>~!#~!X}#*}(&&}(&}(,%}%&#+&}#&}I%#%}%)#(},'%#*}4%%#%}(''}#/##(##),%-##%%)#&}(.}&%#&}\
%%}*&#%},&&}&%}#%*'#%})%}D&}&%}-&}6&#&}-,%}#%})-(~+`~,=?~I9'9%~!,#%})%})%}@%}?%}(~!?~#<~#pP~#BG~#=1#%K+~#?#~%;)~#A~#mF1~#A'~'X%'~#lR~#N~'N~#r~#m#-~#i'?%#'%~#B%#\
#%,%#~#_%#0%~#]732~,w~2+#:&#%&'0%&>%}#>##F+)#%&&#(+_}4&}-%}(&}@&}O7Fdf0@+/v4}&WU##&/0#&'('B#%}.%}'+#%}#%%&#&%#%##+#&#)#6#'#.},%}c%},%#%##%&#&%#&~#>'*-.%##%##%}#\
%%}%'~#)D1}#%*&~#_%%'(~#S2%'.}#~#=##*'*-%}&'%'##&&~'E%.#&~#M4}%%##&'%#~#O1##%&#'+~#<B%##%%'%+~#;#@%}#&%#&&%#(~#H1}'%'##&&~#?A}&'~#D#%32}'&&&&~#[}'(#%}'~#;C})&}%\
%#%~#=&%,3}%'(#%%~#^'#&&)#%'~#Y%-~#d-%'~#^%%&#&&&}#~#b~2t*&'~&(~&@~0%~e~3}%*''0})&}+~!9##-}#%-hD*)1fC#%/&/fB#40~!+#)*4~!+~!K'&:~!/*7~!.#~!H~!L':~%x&~!H#~!*~%1~!\
I#~!+A~#p'~!F~~#-#~,,(~.Z~!V~%;'B'mq-W~!N~%I%#&&#&}#%},%%}'%}+X#%}#&}(%}'%}<%}#%}%%'}'%}:~![)9@~%>~#UA%-%##&~!C%~!-.9:~!1~!-^2/:a~!y,D*J#-5)/4~%23,~#G~!L1~!0X3`\
~!2+~!!0-~&E~!W~!o,>Y&]~%cZx_&~#O*9#A#'#+I'%#)~!0B*-5A+-((F&*M#)(-7-5+'-3a5Vi~!Y~!?+[)%3),ERHm~!+:D,VG.+)?fB%%*(%)'(#&80%1'8`K8?`+'Z#&O&'H5#*9)A%%5&3))0%39+.*7#\
()&&*=4@**L)<'_&*+..;(#*+)./&0#3)%')-8(4ixD(&.}%,('aI:,)%,k2231T)I'#/-W7,/'Q#.'Y24+h')37</31&83##&0#),H(?'&?/1##%#&&#%''-%&&&#(&''&#.-'%#%%(,')*'&#&#'##%(%(#%('\
#&##%%%%('%#%#%%#%#&%##h>w+v<ayvyvcg.uuhKr}g/v|g>u9i[~>g5uI~=RvdwEg;v/g;uk!!TTSx]@RT!U!#!@VBRUU!'UTe-d0c`e&gSdicedFcrdTaqb.kYcAohdYd@a3e+d}dMdtd.aJ#bqcK`dle/e.e\
'dwdPdodddjbEb}ogd^ofdpduc6j?l%d{drdqc)d7bacOdQ%T#Y)X.sR[yH>6Vyv3[xwLu>vo'!*.[yBacahoj>6Rew3[xqdZa#!a&#^(X-[yG>6Vyu3[xvg3sEr|g.u/Ri9db0T#^(Xa)!-[y;>6Vylg4wKs{Jw\
NZt3@3r=c4Z([xlg;wKt!cpq's@v7A'*a(a+!-a#[y<3Dt?3Dt'>6Vym3[xmg9rxsNJwLZt4~?r?db1T#`-!(Xa,!0[yS>6Vz%NuQs.g4wKtnJwNZtS@3r>c4Z([y%g;wKtrdga8!a(!#&T*Y-Xa#!a0<or[yc3D\
tq>6Vz43[y3JwNZtf@3s!Ju}!%Dti:pm3c_%X#tjB5pkd6q!r]u?voC'*-a.a2!0a&a+[yI3DtI3Ds~3DtH>6Vyw3[xx;:s#~<5pKJwNZtE@3r~d`a)!a2T#a.(!+U.X1[yT3Dt`3Dtv>6Vz&3[y&g9rxwzcxstP\
u.<rAJwLZtT~?r@dZa%!a.&^*Za(/Reu[ya>6Vz23[y1g3sEr}wkg{NuQRg{ci(U#5@b`~,cg#U(2WnH5wugcRh7dX#T(Y,a'Ta!!a,[yZ<]mj>6Vz,3[y+Pv#5ReZKu+=,%!H}7ABwkaS?Rh:BcW(X#<]mrj:ub\
v/ARekdg%!(!a.*Ta(Y.X1!#sP>Rl*Dt6[y>>6Vyo3Wf*jOvuumvuRgRJuq*!:9<B@bX~3jVv&v@s@5Re[d/rQt{uAvo&a&a*)a2!,0Wf!3Dt0=Bs'>6Re}3[xy~<5s%JwJZt1~Gs)c;&!#2sJkNuXvzq7rxu,Re\
8dka4!a8(aEZ+a@Y.X1Xa)[yd=Bs(3DtP>6Vz53[y4cX#X&Re:avRe9~<5s&JwJZtQ~Gs*i^rzvdRg+Jv{%!2sbB@bX}kdga,!Za?&^*T1/!a'Dt+[y6>6Vyf3Wf%g/u;s4hGu6?Rh-JvZ,!c%#&RoX54Rivj7uy\
vf8RgTKvZB%*!2sGh<vu5Rgq<=C::9bb~#dZ#T&Ta6Y.X*Dt>[y93Wf)coZ(T,6VyifluvRgC@95@B@bX~/hFu34cC#T,k/unq8w8Q5RkUklwQuzunq8w8Q5Rk8d/rJu?v8w9)-&!a0a;a&aIWejg3sEr/h1s<Dt\
DJvyZqY5aws3Jvy!&Wei~Hr1:au5@Bag>23E~5c:Z&bX};kKv?w&unuVu5Rjc;>bs)#~@:Rh.=ay<a]C;b`}Vd6s/t{uAvoaxa()!a,a7%-a#a2Dt,[yF2Wo[>6Vyt3[xuNuPRi&NuPwpi#RoWh?vf8Ri%Jv]!%R\
i:KvxD!.'2WeAjZu`q9rxu,Re7woeAg-unLq(qA_/*2Wg_g3u5q^9:4E}/jTrxrzv=Wkkd~0UX#^^Xa-a1a5T&a=U1a'*aEa]!a*aPaA-adok[y54Rn>;:p3~Dp5g9rpsFNvZqjg3uJp4~<5p0Pw;5qlJwNZt*@3\
p1Pw:5p/Ou!5p2JvG'!6Vye=<qnJvh_[xhg3v,Rh3kOwOw-sDuev/Re^dha[a%!%!a+#Ta7)-5TaCaO!aka!a)sf[yb2>Rl!9ARiq5E}Qg=ucRkBE|oJrJ_@Wk~@Wk{JrJ_@Wk|@WkyJrJ_@Wk}@WkzJvO_[y2g-\
vMRmiKuYC!)&>Ri;>Ri<@3RkNc](X#@9Rk=g5vuRmhKvDB!+'=]meg3u4Rmgd)#Y'Vz3CARmfd`a+!%T'!+#Ta1Ta6TaM-sTDt9[yA9sYd'%Y#s[[xpj:ueunaXRgEjRq,v-vuqdd2'`#6Rev<32@5>:2<E}5xIo\
9a*X#Y(;5RePJvD_g>vyRgNj8w)v8<wggs:RgXiZt|vjx,hSq3ah!-(~@:Ro/Ou!5RhWj^v(pyw8unRhUdx-UY#^Ua.a3a70!)%UX1TaDa)'omRiRRhE[y:3Dsz=Br,>6Vyj3[xkg6ruwjcqsrPw;5r*Ku]D'Zt-\
@3r(~?r.i[vwv]dU1a--U#`a4(g/vsRhPOu!5RhLj:rmu9Wo!~@:wdh@g/vsRiTjXuvvNr}:RhBj^v(pyw8unRn]dz1UYa'a+^Y(!aETZalaRY.Ta?a4[yDJw1!#qLsW>6Vyrfzq-pLflpwRe|Js>%!Dt@3Dt&Jv\
y_[xs~HrnjMuwpsw'RecKu+D#'!t<~Grl~?rjg5u-x,gwp{ah!-(~@:Rg~Ou!5Rh'jXuvvNr}:Rh#cW#X/c;&!#2sLi[v7u7RgpJv)(!iLrxu,Re6j7v@s@5Se[e7d`aW!Za(a`T.a#!a3!&aDa-!9)Dt_=6s+3[\
x~~DR|h~DS6avhGun5RkZj3w)v-]mkKunB!&*]kb97R|i<ARk<c:Z(6Vy}Juh'!wziMRoS:F|vkLuauJv5vtvQRh1d='T+Y#VyO~DR|jcF#T'7R|g97R|kJv3'!ay<Rj,Jvh&!:ReXcsa6*a+#a#_aIRf9aLRf?c\
,Z&Rf5Rf7c.Z&Rf;Rf>cQ#%T'p-Rf8Rf=ct#%'(*!,p,Rf4p+Rf6Rf:Rf<d~'Ua%U*^UYa(!a,-!#a4YaTalaEX0a8a<Weo3Dt/3Dsx=Br93Wen~Dr;~<5p<JwNZt2@3p=Pw:5p;Ou!5r3c7&!#:p>3Ds}KvGB)_\
6Vyk2sM=<r7x'eovA(!hFu1ARf}cV#X&@r5j6rvwQa^Rf3c=Za'wkghJv__g;unRggA53B9=b^}%j6uduo5Jq;!(hIv%2Re`Ou4ARe_e%a#^^^Xa&!a*a2!&a6YaP!*ad!#a:aE/5Rn?[y@>6Vyp;:pE~DrY~<5p\
BJwNZt8@3pCh=rt3rWPw:5pAJup_[xoNuPpF9c!#'45pD5ARn)d8#X'X*3@rU72s]h>v<<sSjJpqvewOJq/(!hNw'5ReBk0s2u3w/w'5ReE5@Jq.!a+JQ!&WeU23d(#Y&RjG5]jBk!u7w&u0udARjEe#+^^^Ub#!\
a2/a`Z(agT1!a-a;|@TaG!aS[yV=Re~fow'RguNuPRe?bz#'>RoUWeL>:Cbb|?JwPZtVg6ruRmzJvD'!6Vz(g/vmRh~Jvy_[y(g9voRgyx*cy(#2>Ri2B9b]~9kIw9u7rluJu3Rg]dI#a%UY'@=p%CAx.gQZ&Rhw\
wygtRm{x5g_Z'+ABqR9Woa=Bp&dV#^*Xa'!&@o{g4v]Rk;Jv{!%Rk[wkkiA5RkiwwfUB=x,fUuqC&*!>RfTg8v0RfV~ARfSd;rJsAuAv9wR'ae+/aO!a@aza/a#[yQ@Wg!2Wemg3sEr0JvB_g>uvReWg2v+Re=Ku\
pB_+[y!2AbY~-~Hr2AJwD!(h<~El>h<~El?Kun@+_:9b`}Kg-v/Ri3g;vtwyk_9]k_d=&T#*U.6qh@Ab`|K9:H|CJv[!&3Dtex'fDwC%!Rf[9WlMd[(^X,!a%Z06Vz!@WgBg=v~Rgvg,QRe@awd,#Y+jTv|Q~EfW\
j]uNr|~FRfXdy#Y&^Ua%!aO.!(a)Ua;=!a@aKap!a-,a!Ta]a[rSa]p?[y82sK=Bq~;:p:~<5p8Pw:5p7d'#Y'Wf(;RnRi[u4w&RgJJvG'!6Vyh=<r#ijuuv/sIKuYD'ZtG@3p9~Gr&d2#`(g<vtRgFj`u5w&rqp\
xRf2CJuY!+:wfnTOu!5Rg}jNs1ucv&RfwJvA!&3@q|BDcC#T,k/unq8w8Q5RkTklwQuzunq8w8Q5Rk9dga#!a'!a=#a0!:+Tb*b@aO.a4!aba8aFJv^}?!VyR~Dr<g;u%Rn.~<5p[x'e`wNZtR@3p]Pw:5pZhNvj\
Bp.woe_g5u-r4JwF!%DtO3:ooc7&!#:p^3DtpLuGw(!+%)Dtk6Vz#2sd=<r8d'#Y([y#<x3gJt`w@!)%}MRiowzikRij=]ilxAf3,U(#B2Rf#g0v-Rm[ck{`U#]giKv3>)!&6Ri154s,KuGB_%@r68r:dJ|t`#X(\
9<E|u2@H|rx3gJu?w'!+'1Nu7Reg4=H~+9<wxgY95Rm]xLggZ-`(X}U2:Ri4h<uOawRmsJv__5@bb{jbV~3dka#a'a]!,#a+U=a>b6a3b%!/aKa/)!arwve^VyJ;:pR~DpTg3uJpS~<5pOPw;5qmPw:5pNOu!5pQ\
JvG'!6Vyx=<qoJvA!{~Jup!%@qk7Rn/KvyD!}''[xz;>wkh'?Rh,x8gyt`w5D!&),(SgyccRgztJ@3pPB5p#d'(Y#<]mmifubw&RgoJvE&!82s^JvF&!8Rf,ADb]~;x=h'rNu]vK!,%'*0RnORh)4Rh*AqQg-vaR\
nNg;wHwkh'ba~4cE#Ta*x3gctyw@'!+%RnFRnD<4Rn@hFvK5RnCxWg[#`&a0Ua()`1Rm75Rg[c]%X#qi8Rg^NvdRj>BwzgZauwji7Rm6A4wgg]d1#&(*,.0a#Rm;Rm<Rm=Rm>Rm?Rm@RmARmBe%#^^^Xaea?aC/b\
+(,!a+a#!a/!>a&Ta<aKbD!2wphBRnk[yPw}hE|.=Br-3Dtm>6Vy~g6urRf.x,hPrNav!%'RnqRo%Ro#Nu;q[Pw;5r+JwNZtM@3r)d'#Y'Weh;xChL#`&RnmRnoKu}>%(!Rne~Bs-;2wjcussJv+'!aYSO}6@B<5\
?ba~8LrNvj!.%*ROwungw~ng~:9;Ri^>wtnig;wHRnixDh@|(UZ.x1h@|)!#:2<H|*xHn]#-UX'3Ro)z=iT}6ARns=Bwsn_wpnaRncw]aR(#UXa&Ua*a/=]iPd'#Y&Ro'WnXf{QRm2hNvj]nZd`'T~&1`{|`#9b]\
{}c:'!#Wl{>@=be}]?cl{{U#:5Abb}Jds#^YaF!a*b4a#a3aPa>&Tb!bH!*a_!Eau?/a&RjY<]gj>6Vz*;:pe~DrZg,QRj1JwNZtX@wihspcJvZ&!VyX9WmOJu|!|N2WmHJvh&!]ht~Bpbcn&T(!#RmQ<s7Nu;pa\
dH#X'`+WmJ@>RmKCARhnKup=!)&Wf+:RhqNuPpf9c!#'45pd5AwghpARn(Ls@w!%,)!RmP@Wfe<E|IJva!&WmNg8vsRmLd`*.`#Y'Xa!axRn*]hrA8Rhug5s@rXg8u!RmMd8#X'X*3@rV72smdI*#UY&RmICARho\
~GsgxVgd)Ta'U-Y&Xa!T#RnEWnA@Wffg1uDRi0hFvK5RnBxGnG&#`%owp)@wsf+bX}Ze-*1!a*^^^Ua|!#a.aq&Ya2!a>.a6!a:aO`aJDtL[y`@Wg#>6Vz12@wzoYRoZNuPRi!NuPRhzg=ucRi,@=b`{Yg=ucRi-\
ACJvB!&Sh[ebSh]ebi`wUuFRm4Jw2_[y0JvB!.<Ju(!&SoG}6Shd}6<Ju(!&SoH}6She}6Kur@._g5vHRieJvx!{L2G{Kx6gd'T#?Rh82Wi5cZ#X(g1w)Rm5dW-Y(Ta#!a)!#aYa=wnfE=su2>>bU{0j9udv:<sv\
j8uQv-7RgHdE%#^'sq9sp=>Bb_{TJv`!&g/r|snj6v(us5d,#Y(56H}[978H}]Jw5!&g1rushJvB!+j;v{u5?zDhd}6}bj;v{u5?zDhe}6}ce*#`(^^^a[aea!=!a6a*aoXb1a.!aAbL!b>,b'aL!aV@Wf|2Wlg3\
[y/JwNZt^@3piPw:5pgJunZou3@rsJva&!Vy_g<v~Rm#JvG'!6Vz0=<r{Ju{%!:pj@WfsiXuJu3Rm:JvZ&!WfA~Bph@c4Z&Dtwax5rubx(#:awRk1@d,#Y&RfjRfid1#,Y(@Wfp2Wlrg5s@ryKu[@!,'=]ig9wlk\
?Rk>g5u-rqJvy'!@9RkQcH(T#=>Ri~@<wkj(Wj(KuZB*!&<7rw@9RkRcH(T#=>Ri}@<wkj)Wj)dg(Ta2Xa9X#`-!a*CARhg@@=I}d9x;c~#X%so=<sj>2@@=aybb}XjWv0Q~EfEj3vLv;<d,#Y(56H}`978H}_dg\
aPaFa'a/!#a3Y0a_a;a|!1(a7-[yE3[xt;:pJNvZrrg3uJrvJwNZt=@3pIh=rt3rxPw:5pGOu!5rpJvG'!6Vys=<rz@c4Z&Dt(ax5rtJvZ!&~BpH@wsfNg-vaRlNci*U#=<wei<F}a5@Jq.!a*JQ!%@qZ23d(#Y&\
RjH5]jCk!u7w&u0udARjFd/prq=tyvpaEa(a:.!a1aZ(@@=I}:9wpd%=<sX55w_h}@@=I{t=ay<aU@@=I}T=ay<2@@=I})?C9:9au@9Cb]}DP~=x-fAZ(2Wl1=ay<aU@@=I}>5@d##Y+jTv|vV~EfFj]uNpn~FRf\
GdgaK!Z2&!a8a-Tb({E!acTbM*!a(DtY[yYd'%Y#sl[y*hHvh>Re5x2c{Z}.j4uCvcawRiMd+#X+_x&d!},<5RkX;2Hzw@x,gavfB-!{CcF&T#Roe;RodwWbBg5urRgaKvHC*_6Vz+<4opieuew&Rmq@d]&Y)X,T\
#X0Rh}<BqP=4qS9:ReMg/ujReNJw0!/<Jui%!bd{kawwnemRelAxUa?a3#*.&UX(Ya+a/RhvRnQ<o}9Wmtd-#Y&RgSRmw9;Rmxay=Rmyg-vaRmuxEhSrNu,v-voC!%(aR.a(a7+1Ro1>Ro5CE{A9b]{@;5x#eO{:\
g;urRi+KrNA!%(Ro3>Ro79;Ri_Ku@>{;&!x%gX|{KunA_+g5QRj/g3u5Rj#g>uERj%wio/xRhS&!,!#^1U}wba{8>>@=be}qC@:D5ba{7Ku+A&!}x?ba}t>>@=be}se(aA^^^Uat!b0#{pa+awUazbGa#aLb9bga\
Wac'a5TbS=Br!d1#`%scp_Jvl!#rT>Re0JvX&!VyN=H{Fcm#U&:pY=ReaJv2&!]h0=]nUJvG'!6Vy|=<r%JrM_=]h2@Wlud'#)U'Wf'b]{i=]h/Jvh!&~BpWg=v]RnMx+ny#'Nu;pVwjnu=]nwxJnx,T#`&Reqwj\
nt=]nvieu9vrRjLLuYwP(#+!th@wih5pX~Gr'g5v/Rh4KunA'!-CARnP@wwiN:Rm_9x'cvw>!|l=<saKvAA!0&3@q}>w^e1bp#&Re2Re3BDx7gH#T|f5H|eKuZ>!%(:qNAH{]Jv6!+3B2B9=b^{X<5<B92:E{ZLv\
hwA(a;a%!igQuyRmad+#Y}m@3Rh5d8#X'X*:AqUAHzmaxwbh<aXRnVcF}RT#Nw&cj#U(BWnug/vsRntdka)(a3+.Zb7aYYan1!bVa@Xa}[y^@b[{G=H{+hFu73Rj&Pv#5ReQcK%T#sig1v{Rj'Ku+D#'!t]~Grm~\
?rkKuMB!01d5#`'Vy.ta3Dtu~Hroc8#'{^45s85AwZbP&!#Rn!wghxWn#KvEA!)&2RlA2RlBx:h|#(T,=]j09Wobz>x]z/@awRoTd+#Y(az]hFhCrm4d,#Y+jTv|Q~EfMj]uNr|~FRfOdCa!Xa9_X#@<plJvf!%b\
`{(9;Rgwc;.!#2x7cw#T|UDb]|T5Ju={(!=@E{&Jv)&!Ab`{'awJvf!~*>>@=be{#KuY>!+&4Ezyi[ugv&RjIdea+T)#UXa&T-T&a!Rh9auRmW=]kLg5vuRn+g3u4Rn-Ow6ARn,hHus5xNk?#UX(U~)/g8v0RkD~\
AwkkF?Ri.OuNBwkkA?Ri/d|a2`a*^UYa.!aBTZaTa'Xa;!(!2!-a#b2[yC>6Vyq3[xr2Wi?g1rusVh%s?DtF~<5rbJs;%!DtBfswKtCj[uvuSsEu3RgVx3o:u+wN'*Zt;@3rd~Grh~?rfg8w)Lq)qE&-a%!>bI|`\
jWv0vV~EfCjTv|vV~Ef@j]uNpn~FRfBcK#T']gWNu7x,k7q4ai(0!hHv8<RhmkMu9vrsBuev/RhlCJvB!,g<v{wchh~@:Rhji[vrv{wchi~@:RhkdS&a5UY#Ta!RgPwwiI5BwciI~@:Rh`x'iJvj'!5]iJPu8Bwc\
h]~@:Rhach)U#h3rp]gLh@t|Ax,hTq3ah!-(~@:Ro0Ou!5RhXj^v(pyw8unRhVd|)`,^UYas!a?/a2Z'a^Ta{Tb7Ta(a#!a,Wf&9sZ3DtAadamov=Bqt3[xig8vsRm~>waiL2b`{QJv*_Ouv2qgj<v]v2BqfdR'X\
*X#Y-@3qr~Gqv~?p6hHv-]glPup5Lq+q?_%*b_{qF{n9b^{rOu4ARhpKvCD!+&~Bqp:5Dbb}nwoiKl&unuTuBv]v+ueunaXRf0=Jvh!0nKufu8v1w&w7q%w&uHrz:Rgnj5w,uxDJq/(!hNw'5ReCk0s2u3w/w'5R\
eFd>Za&!*UaA=<wkgsRnSJv^!%Refifw3vyRgOKu_B'!,<]gkiiu:w&Rh<=C@a^<B57@2F{[<B5@aW:=3away9A5aW=<B=C@a^<B57@2F{Ie-#`(^^^bCara.b8aza6!/bZ,!adTbnTbOb+aFaS!aAT9@Wf~2Wli\
3Dtl2@d,#Y&RfnRfmJwJZtN~GqyJva&!VyMg<v~Rm%iXuJu3Rm9Jv[_=]ih9wlkDRkCd1#`(@Wg>2Wls3cH#T(@<Rj*=>Ri|b~'#23s9h<~El.d'#Y&Dtxi^rzvdRl#d*#U%(o|B2s`hJwSaxRmDKv4B&!1:Rmdd\
5#`'Vx}to~Hq{x'f1v3(!BA5ba|bJv_&!Wfug1v]ReIdO+U/Y#&G}-8wze=Rh{g1v]ReHg/uQRf/by#)ibQwERl/cH#T(@<Rj+=>Ri{cNu+vlax-!(#a0qa9<Rii2;;bU{H;x<i=&X#Rk`<4wwi=C9H~8xAI(Y#<\
azRi@45wXI<B9;5bb~7dL(X#Xa(+!aL6Vy{g5QqOau:5au2@ay547EzbxOcU(UX-T#Ta#:Cbb|A?wjh/b_|SOw6ARgtihr}u7Rhy<d1#T)X1@@=I|~=ay<2@@=aybb}Sj3vLv;<d,#Y(56H}A978H}@dGpvs@uAu\
`vcw9*!aFa+ai%(b!aXa8.a?a[ozWey=sU2@G}Nch&U#Rf_WexKu+D#'!t:~Gr`~?r^j]uNr|~FRg*j^psurwJt|RmcKv)@&!)7Rkv~Br[@wxfO:Rl3co#U'6Rezj_q#vIuavjRltwzeyh@vr5JqD0!>aY?C9:9a\
u@9Cb]}9cl#U*5;5<H||jbuus1ucv&Rfvg1v~d/pppzqFr^a--a~!aMat1(hFv;Wiz@@=Izoj5uuv-7Rix~Cw`fk2WlVcZ#X,k)u3vWs@u2]ktg;wEx'fBq(_2Wg/jTv|vV~EfoJv]!15x'hzqG!(P~EfU~CRl_j\
6v(us5x4i-#T(2WmZ?C2F|d>Kq<aj1!*jTqIsBv=Wl`~Cw`fi2WlWj`v0u*~>RlR=c>Z,k#u3vWs@u2]kr<c1Z+jTqIsBv=Wla~Cw`fm2WlXdmb3!a{(arZa`bkTa%TbQTa-a9+c'!aM!/[yL=Bqug.w'RifhFvy\
DRj.g>vgwyk^9]k^Jv3_@WfbAARkhJw2_[x|JvB_wkoIRoKwkoJRoLd'(Y#<]gm=<9<H|yd'%_X#skDtb3awwqkgNulRkgdB#^',9:p'hJwSaxRmEBwVb8@4=H|qLu+w50&!)@3qs~?pU>Awwn;;Rn=c:Z'ARn<=\
<qwKvC@!/&~BqqJv6!&]eVb^z^xRge'/a%+^`#Sge}6<4Rn3=]n0Pw2>Rn8Jw0!&>Rn:>Rn6cY#a7+!a&=<wkaNw~h3z_c5Z{=wjh#=]nLKv^D!&)Vyz=bW|swYb<WetcG#T(2wxa@qVx@gD#Y&b^|V5JwG&!5bb\
|pg/w&RgD@x=kHs=uAvn!a%%/'+RmSRh694Ro`g-vaRmRhHv-]mlxCcS#`&ba~.5cD#Ta)P~=d,#Y(56H{>978H{Dd_#{2^Y%_+qbbb{6g3sERhsbU{?dfa.,`a(Xa<!aiX#(55RiG54RiHcI#T'WiU3RiVNvdwt\
fcRlKNvdd,#Y&RlHRlExQgf.1*^T'X#Sgf}6Wn4=]hfPrk>Rn7Jw0!&>Rn5>Rn9Lunw?&a2!,5<oq@@wqfdRlJj5Q~=d,#Y(~ARfcOuN]fdDKw;ay(}i!547E}j?cI#T(@5bV}iCbV}hdv(^^Tb?a40,b##Tbo!a\
*bR!a<b|a/!aKai!aU[yK=]o^g:v>ReGJwPZtK<7Rh+h<~El,Pv#5ReR@awwxjCg,ulRjDJv6&!]j!z?aQeeg>w=Sh<eeJw;!&axEzOg,Qosc!#*:wkeJ]eJ>x'h-u(!%Ro.w~h.zPdNZ(X,Ya![x{;9ReY;wkgx\
RiF:x?ap#Y&RmUg<s2Rkod]+UY0TZ'!a&A9sw<=bczLNvuw{gqzNhJwSaxRmCKuLay!#&s_Rf-55b^{uJvZa!!c%#(55Ri654wmiu5RiuawLu,vp!+}^%b_}Y9;wkgxba}o>A9:=b^}zKuh=a''!3awRk3c*'!#a\
HRk6c+Z&Rk5Rk4Jv)&!awRjSawd9*`#0?C2@EzMj8u<uJ5RmbjQrquJu3x,k>uq@_+=ayb^|W~ARkEOuN]k@7dhzV^X/X&a-#zRzSb`zXcJzTT#2WkVKvDBzW!%FzY9;5bbzWjQrquJu3Jw3%!b`zU=ayb^zQd:#\
X(T-a!6Vyywxh}=b]{Jg=u1RiAdGp~qHtzv!w(wA+a+a;<!aJaYai'anasb(=azRmV:Cbb{MLq2vb!%')RjuRjrRjtRjqx3jnqCw3!%')Rk(Rk+Rk&Rk)Lq2vb!%')Rj{RjxRjzRjwLq2vb!%')RjsRjpRjfRjex\
3jcqCw3!%')Rk'Rk*RjkRjl9<CbbzfOu4ARhxLq2vb!%')RjyRjvRjhRjgx=joq*uKvb!%')+-Rk.Rk%Rj~Rk-Rk#Rj}x=jdq*uKvb!%')+-Rk,Rk!Rj|RjmRjjRjidAq&qKs@uAv8Aa.'*-a@a&0!aM@a5[y73D\
sy3Ds|3Dt):wxgI2sHJwJZt.~Gqxwsf0ikrzt}Rl0Jvy_[xj~HqzKv_A|D!&WfP8axRoVcf,U#k(v]v+ueunaXRf1Ju}'!g8u#Ri=jQw!sCunLprq>!,')~<5qeGzq9F{W=c##%s5au:5aU3CBE|;d4#X(D!a&6V\
ygx(b;#(=]ed?C2F{N<capoq2r[a&!aPa9,'Pw;5s:@@=I|,55w_h|@@=IzcP~=x'fCqB_2Wl2>aU@@=I|1OuNBc1Z+jTqIsBv=Wlc~Cw`fl2WlZ~AcTa%!Z+jTqIsBv=Wlb~Cw`fh2WlYk+uNqJsBv=WlSg,u3d\
ca3#UXaMYa)TaB-=cM|7T#<bI}l5@B932:aV2G{BOuNBJq:|M!5Ezt=<B=C@a^<B57@2F{v>cB{/T#=ay<bI{3Jv6!a.6BKq0ah&+!5E}HP~Ef{978BaU@@=Iza<7d#.Y#978BaU@@=IzH~AJq0!(@@=IzG978Ba\
U@@=IzFe,aU*Y&^^^bvJb,b:bFad!a,c2Ta>aL.bo6!a#CbTa'T#Re{2Wlh2@G{yg6t~Ro_NvdRfticuRQRllJv3&!x&c|zs@Jw3!%RflwpfkRlpKuL;%(!Re<@G|C2GzdhIvuBwgjAg-u0RjAKQB%!(GzZ@G|5N\
uuRl7d='T+Y#Vy[g<v~Rm!==G|>JvA!)@wma=]m1ifuaw&RmnLs@vT'!|/+[y,g:v>ReTJw1!#qX=x!eC{bLu+wT&)ZtZauq_~Graci&U#F|89:r_Lupvq!.)&2RlG8RfaC=x!eF{_h?rpWlmd&'!#X|&]k::xJe\
y#`'T|+<E|&2@H|%dE#(^,g;u.RiEg6vjRiC9xCkA{O|zY#g=ucRmXKs0@!&*@G|m@awRknJuh!,3d(}gY}eJvj!%Rm):Jw3!%Rm+Rm-Ls0w(&!a(a#@b[|6cZ#X'7RkxWgAOu4ARn'dH'U#Y*Vz-Wm'CARm}d]*\
#a%^a*T'aK!a<9bV{PC=p*Jw4!&SgxcbB5r]idw(wBRmF7xFkt#&`(Rm/Rm8E|!JuY_9:Rl5=wrgr2:bbxd@xXfB(a*#T+!.X0X1Ta/a'T&RlDRfL>RlyARl9b[z[>RfZ:RlL:RfRwlg/ARl;9;RlxKv,A/!%7s6\
9<74=BA5ba{-8Bde#`a<XaKYa1,a'P~=wxfB2bZ}}?C972@@=I}r8@55B9;5bb}G978B2@@=aybb}3j3vLv;<Jw3&!>Rfk=ayb^}4~Ad1#`*@@=aybb{w2@>==<bbz]dx+UY#^UaF!a9!bB'Ya1.!ajXa#%olRhD\
[y=3Dt#Ov5BrHKuMB%!(Rf^Wep~HrJwkiQjKr|~FRg)Ku+D#'!t5~GrF~?rDdV)UY,Z/_7RkuG{<~BrBg,rlsO:235B@bX}|d?a1!#`(6Vyn5@d##Y+jTv|vV~EfIj]uNpn~FRfH7Lq2vb1!a9-978BaU@@=Iz99\
78BbU}#~AJq0!(@@=Iz8978BaU@@=Iz7~AJQ|}!978BbU}!JvkaK!AdUa21-U#`a+(g/vsRn~Ou!5RPj:rmu9WhOjXuvvNr}:RhAj^v(pyw8unRn[kPr}p|u7vwv]RiSBd;pppzq@qHQa?(b.!a.a`@.|xa(hFv;\
Wiyj5uuv-7Riw~Cw`fg2WlU978BbU|wOuNBJqG!(P~EfD~CRlQcZ#X,k)u3vWs@u2]ksg;wEx'f@q1_2Wg.j]uNpn~FRfqJv]!15x'h{qG!(@@=IzK~CRl^j6v(us5x4i,#T(2WmY?C2F{1>Kq<aj1!*jTqIsBv=\
Wld~Cw`fj2Wl[j`v0u*~>RlT=c>Z,k#u3vWs@u2]kq<c1Z+jTqIsBv=Wle~Cw`fn2Wl]dn1#c(a(b^a2!b/bAT(bj!aDa7bu,a_a{c0!2T0g:v>ReD2@G{42@G{5~DpM~<5rc=Bx6i>{RT#RnI@zCx]y]z:2Jv[!\
zr5Awyk]9]k]dD(Y+X#6Vz.g=wKtgwhaCwgmTWj2Lu,w%_+/[y-B;b^xeg3u3Rj-2@bX{*KrJ<!+'@Wg(g?QRlC@Jv`!%b[zIwsfII}8JQ_@w|kW|=Jv(%!AqcOuNBJvEzh!bYzjLs@wP#(0!oy@>RkdJwMZtc3D\
td@BcG#T'9bWxg2@2Fznd*#Y+;2x'c}w<zizixNgwa#Z'U+!/!a'!a+w~g~z6wcn{Rn}wcnzRn|5Rh%=]nJg5vuRmvNvdRlvcprJu}w*az*a#!%.a.'Bot9qT]kj@Wg'ay2Gzv@Jv`!%b[zEwsfHI}1;ck#Ux`<C\
bbx_Lu+w!a&0*!wko*wwo,So,}6Juqxf!E}PigQuyRm`d3(`#8>Rn%:A5B;bZ~%KvhCa!a2!x>k7#Uxb@b{#xaRk7Jw0!)>wwhlShl}6>wwhmShm}6CJvB!.x'hhvj{!!5Bwkhhbaz}x'hivjz~!5Bwkhibaz|xE\
hTrNu,v-vpD!a%&/)a3a.,%Ro2t[CE{)@3re9b]{%wjo09:rgc:Z&Ro6=<riifuaw&RmoKrNA!%(Ro4>Ro89;Ri`dSaL'UYzxZb)7Rka3xRhT&!,!#^1U}vbaz{>>@=be}yC@:D5bazzKu+A&!}{?ba}y>>@=be}\
wxBh[t`u~vJvr!%a!a()a,a0a4RoC=]o;Ju(!%RoGRhdwjh`=]oAg>w#Ro?g5vuRo=NvdRl|Ku]C.!&;RoEJvB!%RoORoMBx'h[v+_?w~h`}~5?w~hd~!xKh]oiptu-utv.vp!#%&a30a@a'a+(a/aOp(o~p!RoD\
Ju(!%RoHRhewjha=]oBNvdRl}g>w#Ro@g5vuRo>c[#X']o<CauRoRAd-#Y':RkpauRoQKu]C.!&;RoFJvB!%RoNRoPBx'h]v+_?w~ha}t5?w~he}ue!/UbhYacXaW^Tc&a;b:a-c/#b&aja1(!cL+!bKbt!bmcRc\
9aIc?8[yW3Dtt94Rg`Jv}!&SiRMzBhEebShEMNuPRe>x7gL#TzuwjirRipc<Z&>on;>z=h-MSh.Mwqczx'a7vj&!>Re4@=ResJt__NuPRi*NuPRi)j]uNr|~FRfzKrJ>_+@Wfy@Wf]2WocKrJ<!+'@Wg%g/QRl@@\
Jv`!&awRl<wsfFIzgLu(w*!.*&ShBMwvhIRhI9;RhNx1hK'!#Sn]Mx1hK~0!#:2<H~7cNu+w7D*'1ZtW>Rn1~?rOc:Z&Rn2=<rQ<7wjh&=BSnLMc]#X(6Vz)w[b=a!U#9wzgMc3#&(RgMRitRis<x,gKt`ax!&+S\
ioM=BSilMc3#&(RgKRinRimKurB,!&SiQMzBhDebShDM6BJQ!(P~Efx978B2@@=I}WLrJw!!,a*&@G}O@9wkibRid@@x'fKwC!&SlDMSfLMjUv~Q~EfKKv3@a+!(hFv-]mpx/hYZ(C5RiWz<o/MwkhY?So/M@x,g\
bvfB*&!SgEM:SoeeehFu3:Rgbda(,^TZa)X/7Sg[eb:2RgI~BrMC@wgkc:wwkcRerx3h(uUvK!&*,SnOM4Sh*MArRg;wHRh(x=h;rJvPwI!a4',a'0@Wg&=BSh/Mg>w=Rh=g3w*wwgGRgGcW(X#;Sg}M2Gzk@Jv`\
!&awRl=wsfGIz`dKZ*T'Y-:RhR7RhQg5u-p`j6v(us5d,#Y+~Awkia?RicOuNBwkibba}Ld6p~tyu_vbAa'a+!a/'a3aEa8a!>Sh,ebJv{!&Sh@ebSaReb9;SgwebNuPRi(NvdRl)NuPRi'hHu^<Rm^Jvv_@Wl(g\
;u1Si/ebKu'B&!*Sh?eb@Wl'z@aPeb95Si.ebcpputyvjB)!,&a+0a%ShAMWeK@G}C@WfJ9;RhMwvhH9w{ia}ix,hJvRA1(!zAn[MRhHx1hJ~*!#hFv(BSn[MBJQ!(@@=I~'978B2@@=I}2db.Ua<'X}+T#a0XaG\
2G}E;wkg|wuh!Rh!x,hZu,@)!&So0MVy)C5RiXACJvB!&5RiY5RiZg8w)cG}*T#2@bU}=KsA>(!a.3wkhZba~(x,h^u(A!&(SoCMRhb5Bz=h[eb?w~hb~6x,h_u(A!&(SoDMRhc5Bz=h]eb?w~hc~6e)aA1T#T,^\
^^c-bMb&blcPaP(a/!0!bA=b5c@a(!bfbrc#2afwmhARnjwchORnp2Wlf3DtsNvdRl-2@wpa<]m0bx(#:awRk2@Jw3!%RfhwpfgRlnKQB%!(G{V@G|'NuuRl6d='T+Y#VyUg<v~Rl~==G|<Jv+'!aYShC}6@B<5?\
ba~8@Jw3'!g2QRljhLrpWlOd+#Y'g.w'rIg>w*wgj@g-u0Rj@Lu+wT&)ZtUauq]~GrGci&U#F|39:rELrNvj!.%*RhCwunfw~nf~:9;Ri]>wtnhg;wHRnhx3hDs@v~!/+'@Wfr@9RkSNu&Rlo=@<5GzoKs0@_+@W\
l+@awRkmJuh!-3d(}pY#qWJvj!%Rm(:Jw3!%Rm,Rm*de&!1U-U#`)Re;@G|.@9Ri82@wjfvRlq=@<5GzpLvOvr!).&2RlF8Rf`C=x!eE{.Jw3_g2QRlkhLrpWlPde(!#U{s,UXa*Ta'[y'g:v>ReS;x0PZ&RnlRn\
n~HrKJw1}f!=x!eB|2w]aP(#Xa&a*Ta.Ua2a7=]iOd'#Y&Ro&WnWg;u.RiDg6vjRiBNvdRlzhNvj]nYJuW_2Wm3x)kFze{9d])!a.!,Y01!#&aC!a3RndC=ox~BrC@2b^{pg,rlse7x'ksuq!%Rm.E{xidw(wBRm\
Gx9o+)X#wwo-So-}69:Rl4@xSf@a#XZ'X)X,Ta(/ARl8b[xc>RfY:RlI:RfQwlg.ARl:9;Rlwdn'#^XafaQa1X1TaHTa)@b[{zcZ#X'7RkwWg@Ou4ARn&x)kG#{,g7u/RkGdH'U#Y*Vz'Wm&CARm|bx#(A]gUbUz\
Jj9Q~=d,#Y(56H}l978H{U7d,0#U*2>ABb_xZ978BbU{e~AJQ{g!978BbU{hxMh?ad{oUYZ.x1h?{l!#:2<H{mx3n[t{vl!,&a%3Ro(z=iS}6ARnr=Bwsn^wvn`Rnbd`*T}B0!#^X'BG{c9b]{a>>@=be}F?JvS!\
&BG{d7BG}(Bde#`a1X,Ya@!a'P~=wxf@2bZ}I56B2@@=aybb}08@55B9;5bb}<j3vLv;<Jw3&!>Rfg=ayb^}&OuNBKuLA!)a!P~=x#fD{f2@>==<bbzl?C972@@=Ix^d6rSu,v7w*C(0a)a6#B+a%!sQ[y?3Dt%3\
[xn~<5rLOu!5p@Ku+D#'!t7~GrP~?rNKvlaya7'!h+v-5qMg=t|cd,U#5AAaa5Abb{S@52B5@a[@52B5Gx[iXueu;d<#`a(!/549C;ag>23ExY5@Dah89b^~689Jv)!~2b[~1Lv'w(%*!a#bX|aPrmawRe]keu7u\
hv-q6rxu,q`xTo]/a5aU!bNaDXbi!b-!ao!b<bwA!#5@B932:aV2G|:d-)Y#hJrL>RhG<7@C5<H|_=Cau:5aj5@B932:bJ|ng>vIbs)#?C2F|9jPv0w.vISh-MKvUaz(.!9ABbb|[5;5<H|Eg>unwfh;9:4E|YjQ\
sBt|vjx'hYq3!(?C2F|J:2<BaY?C2F|GOu!5x,g|p{ah!-(?C2F|c9:4E|OjXuvvNr}:Rh&i[w*t|cd+U#jJvsu)vsSn~Mkfrmu9p}u7vwv]So!McW#Xa!ax5@A5aY:5;5<H|>kJv~vYrquJu3x4ib#T)2@SmZM?\
C2F|Bj:rmu9@xPhI(a*a#U#`a3-5Abb|L~@:RhK9:4E|0@52B5G|#C::aY?C2F|-:2<BaY?C2F|.5Jvk!a)javYrquJu3x4ia#T)2@SmYM?C2F|HAxPhH(!a#U#`a*-5Abb|4~@:RhJ9:4E|R@52B5G|F:2<BaY?\
C2F|Sc^#Xa2j=Qq5CJvB!-g<v{z;hhM?C2F|Zi[vrv{z;hiM?C2F|XKsA>!a)-g<v{z;h[eb?C2F|]i[vrv{z;h]eb?C2F|^iZu.vix,hZq3ah!.(?C2F|QOu!5ShXM:2<BaY?C2F|P",13494,2713,49,25,61);var q;(function(e){e[e.VALUE_LENGTH=49152]="VALUE_LENGTH",e[e.FLAG13=8192]="FLAG13",e[e.BRANCH_LENGTH=8064]="BRANCH_LENGTH",e[e.JUMP_TABLE=127]="JUMP_TABLE",e[e.
VALUE_MASK=8191]="VALUE_MASK"})(q||(q={}));var $;(function(e){e[e.AMP=38]="AMP",e[e.NUM=35]="NUM",e[e.SEMI=59]="SEMI",e[e.EQUALS=61]="EQUALS",e[e.ZERO=48]="ZERO",e[e.NINE=57]="NINE",e[e.LOWER_A=97]="LOWE\
R_A",e[e.LOWER_X=120]="LOWER_X"})($||($={}));var ze=32,Vr=21,hs=2097151,ir=2047,Mr=0;function ds(e){let r=e>>>Vr;return r===ir?Mr:r}function Jr(e){return e-$.ZERO>>>
0<=9}function gs(e){return(e|ze)-$.LOWER_A>>>0<=5}function Ur(e){return(e|ze)-$.LOWER_A>>>0<=25}function ks(e){return e===$.EQUALS||Ur(e)||Jr(e)}var Lr;(function(e){
e[e.EntityStart=0]="EntityStart",e[e.NumericStart=1]="NumericStart",e[e.NumericDecimal=2]="NumericDecimal",e[e.NumericHex=3]="NumericHex",e[e.NamedEntity=4]="Na\
medEntity"})(Lr||(Lr={}));var nr;(function(e){e[e.Legacy=0]="Legacy",e[e.Strict=1]="Strict",e[e.Attribute=2]="Attribute"})(nr||(nr={}));function ws(e,r,t,o){let i=(r&q.BRANCH_LENGTH)>>7,s=r&q.JUMP_TABLE;if(s){if(i===0)return o===s?t:-1;let a=o-s;if(a>>>0>=i)return-1;let l=e[t+a];return l===0?-1:
t+i+l-1&65535}if(i===0)return-1;let n=i+1>>1,p=t+n+i;for(let a=0;a<i;a++){let c=e[t+(a>>1)]>>((a&1)<<3)&255;if(c===o){let y=t+n+a;return p+e[y]&65535}if(c>o)return-1}
return-1}function Or(e,r,t){return t===1?String.fromCharCode(e[r]&q.VALUE_MASK):t===2?String.fromCharCode(e[r+1]):String.fromCharCode(e[r+1],e[r+2])}function bs(e,r,t){
let o=r+1,i=0,s=o;if(o<t&&(e.charCodeAt(o)|ze)===$.LOWER_X)for(o+=1,s=o;o<t;){let p=e.charCodeAt(o);if(Jr(p))i=i*16+(p-$.ZERO);else if(gs(p))i=i*16+((p|ze)-$.LOWER_A+
10);else break;o+=1}else for(;o<t;){let p=e.charCodeAt(o)-$.ZERO;if(p>>>0>9)break;i=i*10+p,o+=1}if(o===s)return 0;o<t&&e.charCodeAt(o)===$.SEMI&&(o+=1),i>1114111&&
(i=1114112);let n=o-r;return n>=ir&&(Mr=n,n=ir),n<<Vr|i}function _s(e,r,t){let o=zr,i=e.indexOf("&");if(i<0)return e;let s=e.length,n=0,p="",a=o[0],l=a&q.JUMP_TABLE,
c=(a&q.BRANCH_LENGTH)>>7;do{let y=i+1,u=e.charCodeAt(y),v,f;if(u===$.NUM){let k=bs(e,y,s);v=ds(k),r&&v>0&&e.charCodeAt(y+v-1)!==$.SEMI&&(v=0),f=v===0?"":Ir(k&hs)}else if(Ur(
u)){v=0,f="";let k=u-l,h;if(k>>>0<c){let g=o[1+k];h=g===0?-1:c+g&65535}else h=-1;let d=0,_=0,m=h<0?0:o[h],P=y+1;e:for(;P<s;){for(;(m&(q.VALUE_LENGTH|q.FLAG13))===
0&&(m&q.JUMP_TABLE)!==0;){let j=m&q.JUMP_TABLE,A=(m&q.BRANCH_LENGTH)>>7;if(A===0){if(e.charCodeAt(P)!==j)break e;h+=1}else{let C=e.charCodeAt(P)-j;if(C>>>0>=A)break e;
let E=o[h+1+C];if(E===0)break e;h=h+A+E&65535}if(m=o[h],P+=1,P>=s)break e}if((m&(q.VALUE_LENGTH|q.FLAG13))===q.FLAG13){let j=(m&q.BRANCH_LENGTH)>>7;if(e.charCodeAt(
P)!==(m&q.JUMP_TABLE))break;P+=1;let A=j-1,C=h+1,E=0;for(;E+1<A;E+=2){let F=o[C];if(e.charCodeAt(P)!==(F&255)||(P+=1,e.charCodeAt(P)!==(F>>8&255)))break e;P+=1,
C+=1}if(E<A){if(e.charCodeAt(P)!==(o[C]&255))break;P+=1}h+=1+(j>>1),m=o[h];continue}let g=m>>>14,w=e.charCodeAt(P);if(g!==0){if(w===$.SEMI){v=P-y+1,f=g===1?String.
fromCharCode(m&q.VALUE_MASK):Or(o,h,g);break}if(!r&&(m&q.FLAG13)===0&&(v=P-y,d=h,_=g),g===1)break}let b=ws(o,m,h+(g||1),w);if(b<0)break;h=b,m=o[h],P+=1}if(f===""){
let g=m>>>14;g!==0&&!r&&(m&q.FLAG13)===0&&(v=P-y,d=h,_=g),v>0&&(f=Or(o,d,_))}}else v=0,f="";v===0||t&&u!==$.NUM&&e.charCodeAt(y+v-1)!==$.SEMI&&y+v<s&&ks(e.charCodeAt(
y+v))?i=y:(n<i&&(p+=e.slice(n,i)),p+=f,i=n=y+v),e.charCodeAt(i)!==$.AMP&&(i=e.indexOf("&",i))}while(i>=0);return p+e.slice(n)}function Le(e){return _s(e,!0,!1)}var Wr;(function(e){e[e.XML=0]="XML",e[e.HTML=1]="HTML"})(Wr||(Wr={}));var Hr;(function(e){e[e.UTF8=0]="UTF8",e[e.ASCII=1]="ASCII",e[e.Extensive=2]="Extensive",
e[e.Attribute=3]="Attribute",e[e.Text=4]="Text"})(Hr||(Hr={}));var Ds=class{src_Any=er.source;src_Cc=rr.source;src_Z=sr.source;src_P=_e.source;src_ZPCc=[this.src_Z,this.src_P,this.src_Cc].join("|");src_ZCc=[this.src_Z,this.
src_Cc].join("|");cache={};opts={maxLength:1e4,urlAuth:!1,schema_names:[]};constructor(e={}){this.opts={...this.opts,...e}}set(e={}){return this.opts={...this.opts,
...e},this.cache={},this}escapeRE(e){return e.replace(/[.?*+^$[\]\\(){}|-]/g,"\\$&")}nestedPairRE(e,r,t=4){let o=this.escapeRE(e),i=this.escapeRE(r),s=`(?:(?!${this.
src_ZCc}|${o}|${i}).)`,n=`${o}${s}{0,1000}${i}`;for(let p=2;p<=t;p++)n=`${o}(?:${s}|${n}){0,1000}${i}`;return n}get_text_separators(){return this.cache.text_separators??=
/[><\uff5c]/}get_pseudo_letter(){return this.cache.src_pseudo_letter??=new RegExp(`(?:(?!${this.get_text_separators().source}|${this.src_ZPCc})(?:${this.src_Any}\
))`)}get_ipv4_addr(){return this.cache.src_ip4??=new RegExp("(?:(?:25[0-5]|2[0-4][0-9]|1[0-9]{2}|[1-9][0-9]|[0-9])[.]){3}(?:25[0-5]|2[0-4][0-9]|1[0-9]{2}|[1-9][\
0-9]|[0-9])")}get_ipv6_addr(){let e="[0-9A-Fa-f]{1,4}",r=`(?:(?:${e}:${e})|${this.get_ipv4_addr().source})`;return this.cache.src_ip6_addr??=new RegExp(`(?:(?:${e}\
:){6}${r}|::(?:${e}:){5}${r}|(?:${e})?::(?:${e}:){4}${r}|(?:(?:${e}:){0,1}${e})?::(?:${e}:){3}${r}|(?:(?:${e}:){0,2}${e})?::(?:${e}:){2}${r}|(?:(?:${e}:){0,3}${e}\
)?::${e}:${r}|(?:(?:${e}:){0,4}${e})?::${r}|(?:(?:${e}:){0,5}${e})?::${e}|(?:(?:${e}:){0,6}${e})?::)`)}get_ipv6_url_host(){return this.cache.src_ip6_host??=new RegExp(
`\\[${this.get_ipv6_addr().source}\\]`)}get_ipv6_mail_host(){return this.cache.src_ipv6_mail_host??=new RegExp(`\\[IPv6:${this.get_ipv6_addr().source}\\]`)}get_auth(){
return this.cache.src_auth??=new RegExp(`(?:(?:(?!${this.src_ZCc}|[@/\\[\\]()]).){1,50}@)?`)}get_port(){return this.cache.src_port??=new RegExp("(?::(?:6(?:[0-4\
]\\d{3}|5(?:[0-4]\\d{2}|5(?:[0-2]\\d|3[0-5])))|[1-5]?\\d{1,4}))?")}get_host_terminator(){return this.cache.src_host_terminator??=new RegExp(`(?=$|${this.get_text_separators().
source}|${this.src_ZPCc})(?!${this.opts["---"]?"-(?!--)|":"-|"}_|:\\d|\\.-|\\.(?!$|${this.src_ZPCc}))`)}get_path_terminator(){return this.cache.src_path_terminator??=
new RegExp(`${this.src_ZPCc}|${this.get_text_separators().source}`)}get_path(){return this.cache.src_path??=new RegExp(`(?:[/?#](?:${this.nestedPairRE("[","]")}\
|${this.nestedPairRE("(",")")}|${this.nestedPairRE("{","}")}|\\"(?:(?!${this.src_ZCc}|["]).){1,100}\\"|\\'(?:(?!${this.src_ZCc}|[']).){1,100}\\'|\\'(?=${this.get_pseudo_letter().
source}|[-]|:[a-zA-Z0-9])|\\.{2,20}[:]?[a-zA-Z0-9%/&]|\\.(?!${this.src_ZCc}|[.)]|$)|`+(this.opts["---"]?"\\-(?!--(?:[^-]|$))(?:-{0,19})|":"\\-{1,20}|")+`,(?!${this.
src_ZCc}|$)|;(?!${this.src_ZCc}|$)|\\!{1,20}(?!${this.src_ZCc}|[!]|$)|\\?(?!${this.src_ZCc}|[?]|$)|`+this.get_path_extra().source+`[\\\\/:%@#&=_~*]|(?!${this.get_path_terminator().
source}).){1,${this.opts.maxLength}}|\\/)?`)}get_mail_name(){return this.cache.src_mail_name??=new RegExp("[-!#$%&'*+/=?^_`{|}~a-zA-Z0-9](?:[-!#$%&'*+/=?^_`{|}~\
a-zA-Z0-9]|[.](?=[-!#$%&'*+/=?^_`{|}~a-zA-Z0-9])){0,63}")}get_xn(){return this.cache.src_xn??=new RegExp("xn--[a-z0-9\\-]{1,59}")}get_tld(){if(this.cache.tld)return this.
cache.tld;let e=[...new Set(this.opts.tlds||[])].sort().reverse().join("|");return this.cache.tld=new RegExp(`${e||"$#none#$"}|${this.get_xn().source}`),this.cache.
tld}get_domain_root(){return this.cache.src_domain_root??=new RegExp("(?:"+this.get_xn().source+`|${this.get_pseudo_letter().source}{1,63})`)}get_domain(){return this.
cache.src_domain??=new RegExp(`(?:(?:${this.get_pseudo_letter().source})|(?:${this.get_pseudo_letter().source}(?:-|${this.get_pseudo_letter().source}){0,61}${this.
get_pseudo_letter().source}))`)}get_url_host_port(){return this.cache.url_host_port??=new RegExp("(?:"+this.get_ipv6_url_host().source+`|(?:(?:(?:${this.get_domain().
source})\\.){0,10}${this.get_domain().source}))`+this.get_port().source+this.get_host_terminator().source)}get_fuzzy_url_host(){return this.cache.fuzzy_url_host??=
new RegExp(`(?:(?:${this.get_domain().source})\\.){1,10}(?:${this.get_tld().source})`+this.get_host_terminator().source,"i")}get_mail_host(){return this.cache.src_mail_host??=
new RegExp("(?:"+this.get_ipv6_mail_host().source+`|(?:(?:(?:${this.get_domain().source})\\.){0,4}${this.get_domain().source}))`+this.get_host_terminator().source)}get_fuzzy_mail_host(){
return this.cache.src_fuzzy_mail_host??=new RegExp("(?:"+this.get_ipv6_mail_host().source+`|(?:(?:(?:${this.get_domain().source})[.]){1,4}${this.get_domain_root().
source}))`+this.get_host_terminator().source)}get_path_extra(){return this.cache.src_path_extra??=new RegExp("")}get_fuzzy_mail_host_search(){return this.cache.
mail_fuzzy_host_search??=new RegExp(`@${this.get_fuzzy_mail_host().source}`,"ig")}get_tld_search(){return this.cache.tld_search??=new RegExp(`\\.(?:${this.get_tld().
source})`+this.get_host_terminator().source,"ig")}get_fuzzy_ipv4_search(){return this.cache.fuzzy_ipv4_search??=new RegExp(`(?:^|(?![.:/\\-_@])(?:[$+<=>^\`|\uFF5C]|${this.
src_ZPCc}))(${this.get_ipv4_addr().source})`+this.get_host_terminator().source,"ig")}get_fuzzy_link_host_validator(){return this.cache.fuzzy_link_host_validator??=
new RegExp(`(?![.:/\\-_@])(?:[$+<=>^\`|\uFF5C]|${this.src_ZPCc})((?![$+<=>^\`|\uFF5C])${this.get_fuzzy_url_host().source})$`,"i")}get_fuzzy_link_host_at_start_validator(){
return this.cache.fuzzy_link_host_at_start_validator??=new RegExp(`(?:^|(?![.:/\\-_@])(?:[$+<=>^\`|\uFF5C]|${this.src_ZPCc}))((?![$+<=>^\`|\uFF5C])${this.get_fuzzy_url_host().
source})$`,"i")}get_path_validator(){return this.cache.path_validator??=new RegExp(this.get_path().source,"iy")}get_http_validator(){return this.cache.http_validator??=
new RegExp("\\/\\/"+(this.opts.urlAuth?this.get_auth().source:"")+this.get_url_host_port().source+this.get_path().source,"iy")}get_relative_proto_validator(){return this.
cache.relative_proto_validator??=new RegExp((this.opts.urlAuth?this.get_auth().source:"")+`(?:localhost|${this.get_ipv6_url_host().source}|(?:(?:${this.get_domain().
source})[.]){1,10}${this.get_domain_root().source})`+this.get_port().source+this.get_host_terminator().source+this.get_path().source,"iy")}get_mail_name_validator(){
return this.cache.mail_name_validator??=new RegExp(`(?:^|${this.get_text_separators().source}|"|\\(|${this.src_ZCc})(${this.get_mail_name().source})$`)}get_mailto_validator(){
return this.cache.mailto_validator??=new RegExp(`${this.get_mail_name().source}@${this.get_mail_host().source}`,"iy")}get_schema_names(){return this.cache.schema_names??=
new RegExp((this.opts.schema_names||[]).map(e=>this.escapeRE(e)).join("|"))}get_schema_search(){return this.cache.schema_search??=new RegExp(`(^|(?!_)(?:[><\uFF5C]|${this.
src_ZPCc}))(${this.get_schema_names().source})`,"ig")}get_schema_at_start(){return this.cache.schema_at_start??=new RegExp(`^${this.get_schema_search().source}`,
"i")}},pr={validate:(e,r,t)=>{let o=t.re.get_http_validator();o.lastIndex=r;let i=o.exec(e);return i?i[0].length:0},normalize:(e,r)=>r.normalize(e)},As={"http:":pr,
"https:":pr,"ftp:":pr,"//":{validate:function(e,r,t){if(r>=3&&(e[r-3]===":"||e[r-3]==="/"))return 0;let o=t.re.get_relative_proto_validator();o.lastIndex=r;let i=o.
exec(e);return i?i[0].length:0},normalize:(e,r)=>r.normalize(e)},"mailto:":{validate:function(e,r,t){let o=t.re.get_mailto_validator();o.lastIndex=r;let i=o.exec(
e);return i?i[0].length:0},normalize:(e,r)=>r.normalize(e)}},xs="a:cdefgilmnoqrstuwxz|b:abdefghijmnorstvwyz|c:acdfghiklmnoruvwxyz|d:ejkmoz|e:cegrstu|f:ijkmor|g:\
abdefghilmnpqrstuwy|h:kmnrtu|i:delmnoqrst|j:emop|k:eghimnprwyz|l:abcikrstuvy|m:acdeghklmnopqrstuvwxyz|n:acefgilopruz|o:m|p:aefghklmnrstwy|q:a|r:eosuw|s:abcdeghi\
jklmnortuvxyz|t:cdfghjklmnortvwz|u:agksyz|v:aceginu|w:fs|y:et|z:amw",js="biz|com|edu|gov|net|org|pro|web|xxx|aero|asia|coop|info|museum|name|shop|\u0440\u0444";
function Es(){let e=js.split("|");return xs.split("|").forEach(r=>{let t=r.indexOf(":"),o=r.slice(0,t);for(let i of r.slice(t+1))e.push(o+i)}),e}var Rs={fuzzyLink:!1,
fuzzyEmail:!0,fuzzyIP:!1,"---":!1,tlds:Es(),urlAuth:!1,maxLength:1e4},Kr=class{schema;index;lastIndex;raw;text;url;constructor(e,r,t,o){let i=e.slice(t,o);this.
schema=r.toLowerCase(),this.index=t,this.lastIndex=o,this.raw=i,this.text=i,this.url=i}},Zr=class{__opts__;__schemas__;re;constructor(e={}){let{rebuilder:r,...t}=e;
this.__opts__={...Rs,...t},this.__schemas__={...As},this.re=r||new Ds,this.re.set({...this.__opts__,schema_names:Object.keys(this.__schemas__)})}add(e,r=null){if(!r)
delete this.__schemas__[e];else{let t={normalize:(o,i)=>i.normalize(o),...r};this.__schemas__[e]=t}return this.re.set({...this.__opts__,schema_names:Object.keys(
this.__schemas__)}),this}set(e={}){return this.__opts__={...this.__opts__,...e},this.re.set({...this.__opts__,schema_names:Object.keys(this.__schemas__)}),this}test(e){
if(!e.length)return!1;let r,t;for(t=this.re.get_schema_search(),t.lastIndex=0;(r=t.exec(e))!==null;)if(this.testSchemaAt(e,r[2],t.lastIndex))return!0;if(this.__opts__.
fuzzyLink&&this.__schemas__["http:"]&&(this.__opts__.fuzzyIP&&(t=this.re.get_fuzzy_ipv4_search(),t.lastIndex=0,t.test(e))||this.findFuzzyLinkHost(e,0)))return!0;
if(this.__opts__.fuzzyEmail&&this.__schemas__["mailto:"]&&e.indexOf("@")>=0){let o=this.re.get_fuzzy_mail_host_search(),i=this.re.get_mail_name_validator();for(o.
lastIndex=0;(r=o.exec(e))!==null;){let s=e.slice(Math.max(0,r.index-65),r.index);if(i.test(s))return!0}}return!1}findFuzzyLinkHost(e,r){let t=this.re.get_tld_search();
t.lastIndex=r;let o;for(;(o=t.exec(e))!==null;){let i=Math.max(0,r-2,o.index-64);i>0&&e.charCodeAt(i)>=56320&&e.charCodeAt(i)<=57343&&e.charCodeAt(i-1)>=55296&&
e.charCodeAt(i-1)<=56319&&i--;let s=(i===0?this.re.get_fuzzy_link_host_at_start_validator():this.re.get_fuzzy_link_host_validator()).exec(e.slice(i,t.lastIndex));
if(!s)continue;let n=t.lastIndex-s[1].length;if(!(n<r)){if(this.__opts__["---"]&&e[t.lastIndex]==="-"){let p=this.re.get_fuzzy_url_host().exec(e.slice(n));if(p&&
p[0].length>s[1].length)continue}return{schema:"",index:n,lastIndex:t.lastIndex}}}}testSchemaAt(e,r,t){return this.__schemas__[r.toLowerCase()]?this.__schemas__[r.
toLowerCase()].validate(e.slice(0,t+this.__opts__.maxLength),t,this):0}match(e){let r=[],t=this.re.get_schema_search(),o,i,s,n,p,a,l,c,y=!1,u=!this.__opts__.fuzzyLink||
!this.__schemas__["http:"],v=u||!this.__opts__.fuzzyIP,f=!1,k=0;if(!e.length)return null;for(t.lastIndex=0,v||(o=this.re.get_fuzzy_ipv4_search(),o.lastIndex=0),
this.__opts__.fuzzyEmail&&this.__schemas__["mailto:"]&&(i=this.re.get_fuzzy_mail_host_search(),i.lastIndex=0,s=this.re.get_mail_name_validator());;){let h=Math.
max(k-1,0);if(i&&s&&!f&&(!l||l.index<k))for(i.lastIndex<h&&(i.lastIndex=h);;){let g=i.exec(e);if(!g){f=!0,l=void 0;break}let w=s.exec(e.slice(Math.max(0,g.index-
65),g.index));if(w){if(l={schema:"mailto:",index:g.index-w[1].length,lastIndex:g.index+g[0].length},l.index>=k)break;i.lastIndex<h&&(i.lastIndex=h)}}if((!u||!v)&&
(!a||a.index<k)){if(!u&&(!n||n.index<k)&&(n=this.findFuzzyLinkHost(e,k),n||(u=!0)),o&&!v&&(!p||p.index<k))for(o.lastIndex<k-2&&(o.lastIndex=k-2);;){let g=o.exec(
e);if(!g){v=!0,p=void 0;break}if(p={schema:"",index:o.lastIndex-g[1].length,lastIndex:o.lastIndex},p.index>=k)break}a=n,p&&(!a||p.index<=a.index)&&(a=p)}let d=l;
(!d||a&&a.index<d.index)&&(d=a);let _;if(!y)for(;;){if(!c){t.lastIndex<h&&(t.lastIndex=h);let b=t.exec(e);if(!b){y=!0;break}c={schema:b[2],index:b.index+b[1].length,
lastIndex:b.index+b[0].length}}if(c.index<k){c=void 0;continue}if(d&&c.index>d.index)break;let g=c;c=void 0;let w=this.testSchemaAt(e,g.schema,g.lastIndex);if(w){
_={schema:g.schema,index:g.index,lastIndex:g.lastIndex+w};break}}let m=_;if((!m||l&&(l.index<m.index||l.index===m.index&&l.lastIndex>m.lastIndex))&&(m=l),a&&(!m||
a.index<=m.index)){let g=this.re.get_path_validator();g.lastIndex=a.lastIndex;let w=g.exec(e);a={schema:"",index:a.index,lastIndex:w?g.lastIndex:a.lastIndex}}if((!m||
a&&(a.index<m.index||a.index===m.index&&a.lastIndex>m.lastIndex))&&(m=a),!m)break;m===l?l=void 0:m===a&&(a=void 0);let P=new Kr(e,m.schema,m.index,m.lastIndex);
P.schema?this.__schemas__[P.schema].normalize(P,this):this.normalize(P),r.push(P),k=m.lastIndex}return r.length?r:null}matchAtStart(e){if(!e.length)return null;
let r=this.re.get_schema_at_start().exec(e);if(!r)return null;let t=this.testSchemaAt(e,r[2],r[0].length);if(!t)return null;let o=new Kr(e,r[2],r.index+r[1].length,
r.index+r[0].length+t);return this.__schemas__[o.schema].normalize(o,this),o}tlds(e,r=!1){return e=Array.isArray(e)?e:[e],r?this.__opts__.tlds=this.__opts__.tlds.
concat(e):this.__opts__.tlds=e,this.re.set({...this.__opts__,schema_names:Object.keys(this.__schemas__)}),this}normalize(e){e.schema||(e.url=`http://${e.url}`),
e.schema==="mailto:"&&!/^mailto:/i.test(e.url)&&(e.url=`mailto:${e.url}`)}};var Cs=/^xn--/,qs=/[^\0-\x7F]/,Fs=/[\x2E\u3002\uFF0E\uFF61]/g,$s={overflow:"Overflow: input needs wider integers to process","not-basic":"Illegal input >= 0x80 \
(not a basic code point)","invalid-input":"Invalid input"},ar=35,J=Math.floor,lr=String.fromCharCode;function ie(e){throw new RangeError($s[e])}function Ss(e,r){
let t=[],o=e.length;for(;o--;)t[o]=r(e[o]);return t}function Gr(e,r){let t=e.split("@"),o="";t.length>1&&(o=t[0]+"@",e=t[1]),e=e.replace(Fs,".");let i=e.split("\
."),s=Ss(i,r).join(".");return o+s}function Yr(e){let r=[],t=0,o=e.length;for(;t<o;){let i=e.charCodeAt(t++);if(i>=55296&&i<=56319&&t<o){let s=e.charCodeAt(t++);
(s&64512)==56320?r.push(((i&1023)<<10)+(s&1023)+65536):(r.push(i),t--)}else r.push(i)}return r}var Ns=e=>String.fromCodePoint(...e),Ts=function(e){return e>=48&&
e<58?26+(e-48):e>=65&&e<91?e-65:e>=97&&e<123?e-97:36},Xr=function(e,r){return e+22+75*(e<26)-((r!=0)<<5)},Qr=function(e,r,t){let o=0;for(e=t?J(e/700):e>>1,e+=J(
e/r);e>ar*26>>1;o+=36)e=J(e/ar);return J(o+(ar+1)*e/(e+38))},et=function(e){let r=[],t=e.length,o=0,i=128,s=72,n=e.lastIndexOf("-");n<0&&(n=0);for(let p=0;p<n;++p)
e.charCodeAt(p)>=128&&ie("not-basic"),r.push(e.charCodeAt(p));for(let p=n>0?n+1:0;p<t;){let a=o;for(let c=1,y=36;;y+=36){p>=t&&ie("invalid-input");let u=Ts(e.charCodeAt(
p++));u>=36&&ie("invalid-input"),u>J((2147483647-o)/c)&&ie("overflow"),o+=u*c;let v=y<=s?1:y>=s+26?26:y-s;if(u<v)break;let f=36-v;c>J(2147483647/f)&&ie("overflo\
w"),c*=f}let l=r.length+1;s=Qr(o-a,l,a==0),J(o/l)>2147483647-i&&ie("overflow"),i+=J(o/l),o%=l,r.splice(o++,0,i)}return String.fromCodePoint(...r)},rt=function(e){
let r=[];e=Yr(e);let t=e.length,o=128,i=0,s=72;for(let a of e)a<128&&r.push(lr(a));let n=r.length,p=n;for(n&&r.push("-");p<t;){let a=2147483647;for(let c of e)c>=
o&&c<a&&(a=c);let l=p+1;a-o>J((2147483647-i)/l)&&ie("overflow"),i+=(a-o)*l,o=a;for(let c of e)if(c<o&&++i>2147483647&&ie("overflow"),c===o){let y=i;for(let u=36;;u+=
36){let v=u<=s?1:u>=s+26?26:u-s;if(y<v)break;let f=y-v,k=36-v;r.push(lr(Xr(v+f%k,0))),y=J(f/k)}r.push(lr(Xr(y,0))),s=Qr(i,l,p===n),i=0,++p}++i,++o}return r.join(
"")},Is=function(e){return Gr(e,function(r){return Cs.test(r)?et(r.slice(4).toLowerCase()):r})},Bs=function(e){return Gr(e,function(r){return qs.test(r)?"xn--"+
rt(r):r})},zs={version:"2.3.1",ucs2:{decode:Yr,encode:Ns},decode:et,encode:rt,toASCII:Bs,toUnicode:Is};var yr=zs;var tt=Object.defineProperty,mt=(e,r)=>{let t=Object.setPrototypeOf({},null);for(var o in e)tt(t,o,{get:e[o],enumerable:!0});return r&1||tt(t,Symbol.toStringTag,
{value:"Module"}),r&2?t:Object.preventExtensions(t)},Ls=mt({arrayReplaceAt:()=>Os,asciiTrim:()=>Ce,callable:()=>ht,escapeHtml:()=>ne,escapeRE:()=>Gs,fromCodePoint:()=>Ae,
isMdAsciiPunct:()=>Je,isPunctChar:()=>gt,isPunctCharCode:()=>je,isSpace:()=>R,isValidEntityCode:()=>hr,isWhiteSpace:()=>xe,lib:()=>Ys,normalizeReference:()=>Ue,
unescapeAll:()=>me,unescapeMd:()=>Us});function ht(e){let r=function(...t){return Reflect.construct(e,t,new.target&&new.target!==r?new.target:e)};return Object.
defineProperty(r,"name",{value:e.name}),Object.setPrototypeOf(r,e),r.prototype=e.prototype,r}function Os(e,r,t){return[].concat(e.slice(0,r),t,e.slice(r+1))}function hr(e){
return!(e>=55296&&e<=57343||e>=64976&&e<=65007||(e&65535)===65535||(e&65535)===65534||e>=0&&e<=8||e===11||e>=14&&e<=31||e>=127&&e<=159||e>1114111)}function Ae(e){
if(e>65535){e-=65536;let r=55296+(e>>10),t=56320+(e&1023);return String.fromCharCode(r,t)}return String.fromCharCode(e)}var dt=/\\([!"#$%&'()*+,\-./:;<=>?@[\\\]^_`{|}~])/g,
Vs=new RegExp(`${dt.source}|${/&([a-z#][a-z0-9]{1,31});/gi.source}`,"gi"),Ms=/^#((?:x[a-f0-9]{1,8}|[0-9]{1,8}))$/i;function Js(e,r){if(r.charCodeAt(0)===35&&Ms.
test(r)){let o=r[1].toLowerCase()==="x"?parseInt(r.slice(2),16):parseInt(r.slice(1),10);return hr(o)?Ae(o):e}let t=Le(e);return t!==e?t:e}function Us(e){return e.
indexOf("\\")<0?e:e.replace(dt,"$1")}function me(e){return e.indexOf("\\")<0&&e.indexOf("&")<0?e:e.replace(Vs,function(r,t,o){return t||Js(r,o)})}var Ws=/[&<>"]/,
Hs=/[&<>"]/g,Ks={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;"};function Zs(e){return Ks[e]}function ne(e){return Ws.test(e)?e.replace(Hs,Zs):e}var Xs=/[.?*+^$[\]\\(){}|-]/g;
function Gs(e){return e.replace(Xs,"\\$&")}function R(e){switch(e){case 9:case 32:return!0}return!1}function xe(e){if(e>=8192&&e<=8202)return!0;switch(e){case 9:case 10:case 11:case 12:case 13:case 32:case 160:case 5760:case 8239:case 8287:case 12288:
return!0}return!1}function gt(e){return _e.test(e)||tr.test(e)}function je(e){return e<128?Je(e):gt(Ae(e))}function Je(e){switch(e){case 33:case 34:case 35:case 36:case 37:case 38:case 39:case 40:case 41:case 42:case 43:case 44:case 45:case 46:case 47:case 58:case 59:case 60:case 61:case 62:case 63:case 64:case 91:case 92:case 93:case 94:case 95:case 96:case 123:case 124:case 125:case 126:
return!0;default:return!1}}function Ue(e){return e=Ce(e).replace(/[ \t\n\r]+/g," "),e.toLowerCase().toUpperCase()}function st(e){return e===32||e===9||e===10||e===
13}function Ce(e){let r=0;for(;r<e.length&&st(e.charCodeAt(r));r++);let t=e.length-1;for(;t>=r&&st(e.charCodeAt(t));t--);return e.slice(r,t+1)}var Ys={mdurl:Qe,
ucmicro:or};function Qs(e,r,t){var o,i;let s=t?(o=e.linkLabelEnds)!==null&&o!==void 0?o:e.linkLabelEnds=new Map:(i=e.imageLabelEnds)!==null&&i!==void 0?i:e.imageLabelEnds=
new Map,n=e.posMax,p=s.get(r);if(p!==void 0)return p<n?p:-1;let a=e.pos,l=-1,c=1;for(e.pos=r+1;e.pos<n;){var y;let u=e.src.charCodeAt(e.pos);if(u===93&&(c--,c===
0)){l=e.pos;break}let v=e.pos;if(e.md.inline.skipToken(e),u!==91)continue;if(e.pos!==v+1){if(t)break;continue}let f=s.get(v);if(f===-1)break;let k=f??((y=e.linkLabelEnds)===
null||y===void 0?void 0:y.get(v));k!==void 0&&k>=0&&(e.pos=k),c++}return e.pos=a,(l>=0||n===e.src.length)&&s.set(r,l),l}function eo(e,r,t){let o,i=r,s={ok:!1,pos:0,
str:""};if(e.charCodeAt(i)===60){for(i++;i<t;){if(o=e.charCodeAt(i),o===10||o===60)return s;if(o===62)return s.pos=i+1,s.str=me(e.slice(r+1,i)),s.ok=!0,s;if(o===
92&&i+1<t&&Je(e.charCodeAt(i+1))){i+=2;continue}i++}return s}let n=0;for(;i<t&&(o=e.charCodeAt(i),!(o===32||o<32||o===127));){if(o===92&&i+1<t&&Je(e.charCodeAt(
i+1))){i+=2;continue}if(o===40&&(n++,n>32))return s;if(o===41){if(n===0)break;n--}i++}return r===i||n!==0||(s.str=me(e.slice(r,i)),s.pos=i,s.ok=!0),s}function ro(e,r,t,o){
let i,s=r,n={ok:!1,can_continue:!1,pos:0,str:"",marker:0};if(o)n.str=o.str,n.marker=o.marker;else{if(s>=t)return n;let p=e.charCodeAt(s);if(p!==34&&p!==39&&p!==
40)return n;r++,s++,p===40&&(p=41),n.marker=p}for(;s<t;){if(i=e.charCodeAt(s),i===n.marker)return n.pos=s+1,n.str+=me(e.slice(r,s)),n.ok=!0,n;if(i===40&&n.marker===
41)return n;i===92&&s+1<t&&s++,s++}return n.can_continue=!0,n.str+=me(e.slice(r,s)),n}var to=mt({parseLinkDestination:()=>eo,parseLinkLabel:()=>Qs,parseLinkTitle:()=>ro}),
ce=class{constructor(e,r,t){this.map=null,this.level=0,this.children=null,this.content="",this.markup="",this.info="",this.block=!1,this.hidden=!1,this.type=e,this.
tag=r,this.attrs=null,this.nesting=t,this.meta=null}attrIndex(e){if(!this.attrs)return-1;let r=this.attrs;for(let t=0,o=r.length;t<o;t++)if(r[t][0]===e)return t;
return-1}attrPush(e){this.attrs?this.attrs.push(e):this.attrs=[e]}attrSet(e,r){let t=this.attrIndex(e),o=[e,r];t<0?this.attrPush(o):this.attrs[t]=o}attrGet(e){let r=this.
attrIndex(e),t=null;return r>=0&&(t=this.attrs[r][1]),t}attrJoin(e,r){let t=this.attrIndex(e);t<0?this.attrPush([e,r]):this.attrs[t][1]=`${this.attrs[t][1]} ${r}`}};
function Ee(e){"@babel/helpers - typeof";return Ee=typeof Symbol=="function"&&typeof Symbol.iterator=="symbol"?function(r){return typeof r}:function(r){return r&&
typeof Symbol=="function"&&r.constructor===Symbol&&r!==Symbol.prototype?"symbol":typeof r},Ee(e)}function so(e,r){if(Ee(e)!="object"||!e)return e;var t;if(typeof Symbol<
"u"&&(t=e[Symbol.toPrimitive])!==void 0){var o=t.call(e,r||"default");if(Ee(o)!="object")return o;throw new TypeError("@@toPrimitive must return a primitive val\
ue.")}return(r==="string"?String:Number)(e)}function oo(e){var r=so(e,"string");return Ee(r)=="symbol"?r:r+""}function D(e,r,t){return(r=oo(r))in e?Object.defineProperty(
e,r,{value:t,enumerable:!0,configurable:!0,writable:!0}):e[r]=t,e}var Re=class{constructor(){D(this,"__rules__",[]),D(this,"__cache__",null)}__find__(e){for(let r=0;r<
this.__rules__.length;r++)if(this.__rules__[r].name===e)return r;return-1}__compile__(){let e=new Set;this.__rules__.forEach(r=>{r.enabled&&r.alt.forEach(t=>{t&&
e.add(t)})}),this.__cache__=Object.create(null),this.__cache__[""]=[],this.__rules__.forEach(r=>{r.enabled&&this.__cache__[""].push(r.fn)}),e.forEach(r=>{this.__cache__[r]=
[],this.__rules__.forEach(t=>{t.enabled&&t.alt.indexOf(r)>=0&&this.__cache__[r].push(t.fn)})})}at(e,r,t={}){let o=this.__find__(e);if(o===-1)throw new Error(`Pa\
rser rule not found: ${e}`);this.__rules__[o].fn=r,this.__rules__[o].alt=t.alt||[],this.__cache__=null}before(e,r,t,o={}){let i=this.__find__(e);if(i===-1)throw new Error(
`Parser rule not found: ${e}`);this.__rules__.splice(i,0,{name:r,enabled:!0,fn:t,alt:o.alt||[]}),this.__cache__=null}after(e,r,t,o={}){let i=this.__find__(e);if(i===
-1)throw new Error(`Parser rule not found: ${e}`);this.__rules__.splice(i+1,0,{name:r,enabled:!0,fn:t,alt:o.alt||[]}),this.__cache__=null}push(e,r,t={}){this.__rules__.
push({name:e,enabled:!0,fn:r,alt:t.alt||[]}),this.__cache__=null}enable(e,r=!1){Array.isArray(e)||(e=[e]);let t=[];return e.forEach(o=>{let i=this.__find__(o);if(i<
0){if(r)return;throw new Error(`Rules manager: invalid rule name ${o}`)}this.__rules__[i].enabled=!0,t.push(o)}),this.__cache__=null,t}enableOnly(e,r=!1){Array.
isArray(e)||(e=[e]),this.__rules__.forEach(t=>{t.enabled=!1}),this.enable(e,r)}disable(e,r=!1){Array.isArray(e)||(e=[e]);let t=[];return e.forEach(o=>{let i=this.
__find__(o);if(i<0){if(r)return;throw new Error(`Rules manager: invalid rule name ${o}`)}this.__rules__[i].enabled=!1,t.push(o)}),this.__cache__=null,t}getRules(e){
return this.__cache__||this.__compile__(),this.__cache__[e]||[]}},U={};U.code_inline=function(e,r,t,o,i){let s=e[r];return`<code${i.renderAttrs(s)}>${ne(s.content)}\
</code>`};U.code_block=function(e,r,t,o,i){let s=e[r];return`<pre${i.renderAttrs(s)}><code>${ne(e[r].content)}</code></pre>
`};U.fence=function(e,r,t,o,i){let s=e[r],n=s.info?me(s.info).trim():"",p="",a="";if(n){let c=n.split(/(\s+)/g);p=c[0],a=c.slice(2).join("")}let l;if(t.highlight?
l=t.highlight(s.content,p,a)||ne(s.content):l=ne(s.content),l.indexOf("<pre")===0)return l+`
`;if(n){let c=s.attrIndex("class"),y=s.attrs?s.attrs.slice():[];c<0?y.push(["class",`${t.langPrefix}${p}`]):(y[c]=[y[c][0],y[c][1]],y[c][1]+=` ${t.langPrefix}${p}`);
let u={attrs:y};return`<pre><code${i.renderAttrs(u)}>${l}</code></pre>
`}return`<pre><code${i.renderAttrs(s)}>${l}</code></pre>
`};U.image=function(e,r,t,o,i){let s=e[r];return s.attrs[s.attrIndex("alt")][1]=i.renderInlineAsText(s.children,t,o),i.renderToken(e,r,t)};U.hardbreak=function(e,r,t){
return t.xhtmlOut?`<br />
`:`<br>
`};U.softbreak=function(e,r,t){return t.breaks?t.xhtmlOut?`<br />
`:`<br>
`:`
`};U.text=function(e,r){return ne(e[r].content)};U.html_block=function(e,r){return e[r].content};U.html_inline=function(e,r){return e[r].content};var kt=class{constructor(){
D(this,"rules",Object.assign({},U))}renderAttrs(e){let r,t,o;if(!e.attrs)return"";for(o="",r=0,t=e.attrs.length;r<t;r++)o+=` ${ne(e.attrs[r][0])}="${ne(String(e.
attrs[r][1]))}"`;return o}renderToken(e,r,t){let o=e[r],i="";if(o.hidden)return"";let s=r-1;for(;s>=0&&e[s].hidden&&e[s].nesting===0;)s--;o.block&&o.nesting!==-1&&
s>=0&&e[s].hidden&&e[s].nesting===-1&&(i+=`
`),i+=(o.nesting===-1?"</":"<")+o.tag,i+=this.renderAttrs(o),o.nesting===0&&t.xhtmlOut&&(i+=" /");let n=!1;if(o.block&&(n=!0,o.nesting===1)){let p=r+1;for(;p<e.
length&&e[p].hidden&&e[p].nesting===0;)p++;if(p<e.length){let a=e[p];(a.type==="inline"||a.hidden||a.nesting===-1&&a.tag===o.tag)&&(n=!1)}}return i+=n?`>
`:">",i}renderInline(e,r,t){let o="",i=this.rules;for(let s=0,n=e.length;s<n;s++){let p=e[s].type;typeof i[p]<"u"?o+=i[p](e,s,r,t,this):o+=this.renderToken(e,s,
r)}return o}renderInlineAsText(e,r,t){let o="";for(let i=0,s=e.length;i<s;i++)switch(e[i].type){case"text":case"code_inline":o+=e[i].content;break;case"image":o+=
this.renderInlineAsText(e[i].children,r,t);break;case"html_inline":case"html_block":o+=e[i].content;break;case"softbreak":case"hardbreak":o+=`
`}return o}render(e,r,t){let o="",i=this.rules;for(let s=0,n=e.length;s<n;s++){let p=e[s].type;p==="inline"?o+=this.renderInline(e[s].children,r,t):typeof i[p]<
"u"?o+=i[p](e,s,r,t,this):o+=this.renderToken(e,s,r)}return o}},wt=class{constructor(e,r,t){D(this,"tokens",[]),D(this,"inlineMode",!1),D(this,"Token",ce),this.
src=e,this.env=t,this.md=r}},io=/\r\n?/g,no=/\0/g;function po(e){let r=e.src;r.indexOf("\r")>=0&&(r=r.replace(io,`
`)),r.indexOf("\0")>=0&&(r=r.replace(no,"\uFFFD")),e.src=r}function ao(e){let r;e.inlineMode?(r=new e.Token("inline","",0),r.content=e.src,r.map=[0,1],r.children=
[],e.tokens.push(r)):e.md.block.parse(e.src,e.md,e.env,e.tokens)}function lo(e){let r=e.tokens,t=0;for(let o=0;o<r.length;o++)r[o].type!=="reference_definition"&&
(o!==t&&(r[t]=r[o]),t++);r.length!==t&&(r.length=t)}function yo(e){var r;let t=e.tokens;!((r=e.env)===null||r===void 0)&&r.references&&(e.env.referenceBudget=Math.
max(1e5,e.src.length));for(let o=0,i=t.length;o<i;o++){let s=t[o];s.type==="inline"&&e.md.inline.parse(s.content,e.md,e.env,s.children)}}function co(e){return/^<a[>\s]/i.
test(e)}function fo(e){return/^<\/a\s*>/i.test(e)}function uo(e){let r=e.tokens;if(e.md.options.linkify)for(let t=0,o=r.length;t<o;t++){if(r[t].type!=="inline"||
!e.md.linkify.test(r[t].content))continue;let i=r[t].children,s=[],n=0;for(let p=i.length-1;p>=0;p--){let a=i[p];if(a.type==="link_close"){for(p--;i[p].level!==
a.level&&i[p].type!=="link_open";)p--;continue}if(a.type==="html_inline"&&(co(a.content)&&n>0&&n--,fo(a.content)&&n++),!(n>0)&&a.type==="text"&&e.md.linkify.test(
a.content)){let l=a.content,c=e.md.linkify.match(l),y=[],u=a.level,v=0;c.length>0&&c[0].index===0&&p>0&&i[p-1].type==="text_special"&&(c=c.slice(1));for(let f=0;f<
c.length;f++){let k=c[f].url,h=e.md.normalizeLink(k);if(!e.md.validateLink(h))continue;let d=c[f].text;c[f].schema?c[f].schema==="mailto:"&&!/^mailto:/i.test(d)?
d=e.md.normalizeLinkText(`mailto:${d}`).replace(/^mailto:/,""):d=e.md.normalizeLinkText(d):d=e.md.normalizeLinkText(`http://${d}`).replace(/^http:\/\//,"");let _=c[f].
index;if(_>v){let w=new e.Token("text","",0);w.content=l.slice(v,_),w.level=u,y.push(w)}let m=new e.Token("link_open","a",1);m.attrs=[["href",h]],m.level=u++,m.
markup="linkify",m.info="auto",y.push(m);let P=new e.Token("text","",0);P.content=d,P.level=u,y.push(P);let g=new e.Token("link_close","a",-1);g.level=--u,g.markup=
"linkify",g.info="auto",y.push(g),v=c[f].lastIndex}if(v<l.length){let f=new e.Token("text","",0);f.content=l.slice(v),f.level=u,y.push(f)}s.push({index:p,nodes:y})}}
if(s.length>0){let p=i.length;for(let y of s)p+=y.nodes.length-1;let a=new Array(p),l=0,c=0;s.reverse();for(let y=0;y<i.length;y++){let u=s[l];if(u?.index===y){
for(let v of u.nodes)a[c++]=v;l++}else a[c++]=i[y]}r[t].children=a}}}var bt=/\+-|\.\.|\?\?\?\?|!!!!|,,|--/,vo=/\((c|tm|r)\)/i,mo=/\((c|tm|r)\)/gi,ho={c:"\xA9",r:"\
\xAE",tm:"\u2122"};function go(e,r){return ho[r.toLowerCase()]}function ko(e){let r=0;for(let t=e.length-1;t>=0;t--){let o=e[t];o.type==="text"&&!r&&(o.content=
o.content.replace(mo,go)),o.type==="link_open"&&o.info==="auto"&&r--,o.type==="link_close"&&o.info==="auto"&&r++}}function wo(e){let r=0;for(let t=e.length-1;t>=
0;t--){let o=e[t];o.type==="text"&&!r&&bt.test(o.content)&&(o.content=o.content.replace(/\+-/g,"\xB1").replace(/\.{2,}/g,"\u2026").replace(/([?!])…/g,"$1..").
replace(/([?!]){4,}/g,"$1$1$1").replace(/,{2,}/g,",").replace(/(^|[^-])---(?=[^-]|$)/gm,"$1\u2014").replace(/(^|\s)--(?=\s|$)/gm,"$1\u2013").replace(/(^|[^-\s])--(?=[^-\s]|$)/gm,
"$1\u2013")),o.type==="link_open"&&o.info==="auto"&&r--,o.type==="link_close"&&o.info==="auto"&&r++}}function bo(e){let r;if(e.md.options.typographer)for(r=e.tokens.
length-1;r>=0;r--)e.tokens[r].type==="inline"&&(vo.test(e.tokens[r].content)&&ko(e.tokens[r].children),bt.test(e.tokens[r].content)&&wo(e.tokens[r].children))}var _o=/['"]/,
ot=/['"]/g,it="\u2019",Po=1e3;function nt(e,r,t){for(;e.length>t;){let o=e.pop();o.isSingleQuote?r.single=o.prevSameQuoteIdx:r.double=o.prevSameQuoteIdx}}function Oe(e,r,t,o){
e[r]||(e[r]=[]),e[r].push({pos:t,ch:o})}function Do(e,r){let t="",o=0;r.sort((i,s)=>i.pos-s.pos);for(let i=0;i<r.length;i++){let s=r[i];t+=e.slice(o,s.pos)+s.ch,
o=s.pos+1}return t+e.slice(o)}function Ao(e,r){let t,o=[],i={single:-1,double:-1},s={};for(let n=0;n<e.length;n++){let p=e[n],a=e[n].level;for(t=o.length-1;t>=0&&
!(o[t].level<=a);t--);if(nt(o,i,t+1),p.type!=="text")continue;let l=p.content,c=0,y=l.length;e:for(;c<y;){ot.lastIndex=c;let u=ot.exec(l);if(!u)break;let v=!0,f=!0;
c=u.index+1;let k=u[0]==="'",h=32;if(u.index-1>=0)h=l.charCodeAt(u.index-1);else for(t=n-1;t>=0&&!(e[t].type==="softbreak"||e[t].type==="hardbreak");t--)if(e[t].
content){h=e[t].content.charCodeAt(e[t].content.length-1);break}let d=32;if(c<y)d=l.charCodeAt(c);else for(t=n+1;t<e.length&&!(e[t].type==="softbreak"||e[t].type===
"hardbreak");t++)if(e[t].content){d=e[t].content.charCodeAt(0);break}let _=je(h),m=je(d),P=xe(h),g=xe(d);if(g?v=!1:m&&(P||_||(v=!1)),P?f=!1:_&&(g||m||(f=!1)),d===
34&&u[0]==='"'&&h>=48&&h<=57&&(f=v=!1),v&&f&&(v=_,f=m),!v&&!f){k&&Oe(s,n,u.index,it);continue}if(f&&(t=k?i.single:i.double,t>=0&&o[t].level===a)){let w=o[t],b,j;
k?(b=r.md.options.quotes[2],j=r.md.options.quotes[3]):(b=r.md.options.quotes[0],j=r.md.options.quotes[1]),Oe(s,n,u.index,j),Oe(s,w.tokenIdx,w.contentPos,b),nt(o,
i,t);continue e}if(v){if(o.length>=Po)return;o.push({tokenIdx:n,contentPos:u.index,isSingleQuote:k,level:a,prevSameQuoteIdx:k?i.single:i.double}),k?i.single=o.length-
1:i.double=o.length-1}else f&&k&&Oe(s,n,u.index,it)}}Object.keys(s).forEach(function(n){let p=Number(n);e[p].content=Do(e[p].content,s[n])})}function xo(e){if(e.
md.options.typographer)for(let r=e.tokens.length-1;r>=0;r--)e.tokens[r].type!=="inline"||!_o.test(e.tokens[r].content)||Ao(e.tokens[r].children,e)}function jo(e){
let r,t,o=e.length;for(r=0;r<o;r++)e[r].type==="text_special"&&(e[r].type="text");for(r=t=0;r<o;r++)e[r].type==="text"&&r+1<o&&e[r+1].type==="text"?e[r+1].content=
e[r].content+e[r+1].content:(r!==t&&(e[t]=e[r]),t++);r!==t&&(e.length=t)}function Eo(e){let r,t,o=e.tokens,i=o.length;for(let s=0;s<i;s++){if(o[s].type!=="inlin\
e")continue;let n=o[s].children,p=n.length;for(r=0;r<p;r++)n[r].type==="text_special"&&(n[r].type="text"),n[r].children&&jo(n[r].children);for(r=t=0;r<p;r++)n[r].
type==="text"&&r+1<p&&n[r+1].type==="text"?n[r+1].content=n[r].content+n[r+1].content:(r!==t&&(n[t]=n[r]),t++);r!==t&&(n.length=t)}}var cr=[["normalize",po],["b\
lock",ao],["strip_references",lo],["inline",yo],["linkify",uo],["replacements",bo],["smartquotes",xo],["text_join",Eo]],_t=class{constructor(){D(this,"ruler",new Re),
D(this,"State",wt);for(let e=0;e<cr.length;e++)this.ruler.push(cr[e][0],cr[e][1])}process(e){let r=this.ruler.getRules("");for(let t=0,o=r.length;t<o;t++)r[t](e)}},
Pt=class{constructor(e,r,t,o){D(this,"bMarks",[]),D(this,"eMarks",[]),D(this,"tShift",[]),D(this,"sCount",[]),D(this,"bsCount",[]),D(this,"blkIndent",0),D(this,
"line",0),D(this,"lineMax",0),D(this,"tight",!1),D(this,"listIndent",-1),D(this,"afterReference",!1),D(this,"parentType","root"),D(this,"level",0),D(this,"Token",
ce),this.src=e,this.md=r,this.env=t,this.tokens=o;let i=this.src;for(let s=0,n=0,p=0,a=0,l=i.length,c=!1;n<l;n++){let y=i.charCodeAt(n);if(!c)if(R(y)){p++,y===9?
a+=4-a%4:a++;continue}else c=!0;(y===10||n===l-1)&&(y!==10&&n++,this.bMarks.push(s),this.eMarks.push(n),this.tShift.push(p),this.sCount.push(a),this.bsCount.push(
0),c=!1,p=0,a=0,s=n+1)}this.bMarks.push(i.length),this.eMarks.push(i.length),this.tShift.push(0),this.sCount.push(0),this.bsCount.push(0),this.lineMax=this.bMarks.
length-1}push(e,r,t){let o=new ce(e,r,t);return o.block=!0,t<0&&this.level--,o.level=this.level,t>0&&this.level++,this.tokens.push(o),o}isEmpty(e){return this.bMarks[e]+
this.tShift[e]>=this.eMarks[e]}skipEmptyLines(e){for(let r=this.lineMax;e<r&&!(this.bMarks[e]+this.tShift[e]<this.eMarks[e]);e++);return e}skipSpaces(e){for(let r=this.
src.length;e<r&&R(this.src.charCodeAt(e));e++);return e}skipSpacesBack(e,r){if(e<=r)return e;for(;e>r;)if(!R(this.src.charCodeAt(--e)))return e+1;return e}skipChars(e,r){
for(let t=this.src.length;e<t&&this.src.charCodeAt(e)===r;e++);return e}skipCharsBack(e,r,t){if(e<=t)return e;for(;e>t;)if(r!==this.src.charCodeAt(--e))return e+
1;return e}getLines(e,r,t,o){if(e>=r)return"";let i=new Array(r-e);for(let s=0,n=e;n<r;n++,s++){let p=0,a=this.bMarks[n],l=a,c;for(n+1<r||o?c=this.eMarks[n]+1:c=
this.eMarks[n];l<c&&p<t;){let y=this.src.charCodeAt(l);if(R(y))y===9?p+=4-(p+this.bsCount[n])%4:p++;else if(l-a<this.tShift[n])p++;else break;l++}p>t?i[s]=new Array(
p-t+1).join(" ")+this.src.slice(l,c):i[s]=this.src.slice(l,c)}return i.join("")}};function fr(e,r){let t=e.bMarks[r]+e.tShift[r],o=e.eMarks[r];return e.src.slice(
t,o)}function pt(e){let r=[],t=e.length,o=0,i=e.charCodeAt(o),s=!1,n=0,p="";for(;o<t;)i===124&&(s?(p+=e.substring(n,o-1),n=o):(r.push(p+e.substring(n,o)),p="",n=
o+1)),s=i===92,o++,i=e.charCodeAt(o);return r.push(p+e.substring(n)),r}function Ro(e,r,t,o){var i,s,n;if(e.afterReference&&!o||r+2>t)return!1;let p=r+1;if(e.sCount[p]<
e.blkIndent||e.sCount[p]-e.blkIndent>=4)return!1;let a=e.bMarks[p]+e.tShift[p];if(a>=e.eMarks[p])return!1;let l=e.src.charCodeAt(a++);if(l!==124&&l!==45&&l!==58||
a>=e.eMarks[p])return!1;let c=e.src.charCodeAt(a++);if(c!==124&&c!==45&&c!==58&&!R(c)||l===45&&R(c))return!1;for(;a<e.eMarks[p];){let w=e.src.charCodeAt(a);if(w!==
124&&w!==45&&w!==58&&!R(w))return!1;a++}let y=fr(e,r+1),u=y.split("|"),v=[];for(let w=0;w<u.length;w++){let b=u[w].trim();if(!b){if(w===0||w===u.length-1)continue;
return!1}if(!/^:?-+:?$/.test(b))return!1;b.charCodeAt(b.length-1)===58?v.push(b.charCodeAt(0)===58?"center":"right"):b.charCodeAt(0)===58?v.push("left"):v.push(
"")}if(y=fr(e,r).trim(),y.indexOf("|")===-1||e.sCount[r]-e.blkIndent>=4)return!1;u=pt(y),u.length&&u[0]===""&&u.shift(),u.length&&u[u.length-1]===""&&u.pop();let f=u.
length;if(f===0||f!==v.length)return!1;if(o)return!0;(i=e.env)!==null&&i!==void 0||(e.env={}),(n=(s=e.env).tableCellBudget)!==null&&n!==void 0||(s.tableCellBudget=
1e5);let k=e.parentType;e.parentType="table";let h=e.md.block.ruler.getRules("blockquote"),d=e.push("table_open","table",1),_=[r,0];d.map=_;let m=e.push("thead_\
open","thead",1);m.map=[r,r+1];let P=e.push("tr_open","tr",1);P.map=[r,r+1];for(let w=0;w<u.length;w++){let b=e.push("th_open","th",1);v[w]&&(b.attrs=[["style",
`text-align:${v[w]}`]]);let j=e.push("inline","",0);j.content=u[w].trim(),j.children=[],e.push("th_close","th",-1)}e.push("tr_close","tr",-1),e.push("thead_clos\
e","thead",-1);let g;for(p=r+2;p<t&&!(e.sCount[p]<e.blkIndent);p++){let w=!1;for(let A=0,C=h.length;A<C;A++)if(h[A](e,p,t,!0)){w=!0;break}if(w||(y=fr(e,p).trim(),
!y)||e.sCount[p]-e.blkIndent>=4)break;u=pt(y),u.length&&u[0]===""&&u.shift(),u.length&&u[u.length-1]===""&&u.pop();let b=Math.max(0,f-u.length);if(b>e.env.tableCellBudget)
break;if(e.env.tableCellBudget-=b,p===r+2){let A=e.push("tbody_open","tbody",1);A.map=g=[r+2,0]}let j=e.push("tr_open","tr",1);j.map=[p,p+1];for(let A=0;A<f;A++){
let C=e.push("td_open","td",1);v[A]&&(C.attrs=[["style",`text-align:${v[A]}`]]);let E=e.push("inline","",0);E.content=u[A]?u[A].trim():"",E.children=[],e.push("\
td_close","td",-1)}e.push("tr_close","tr",-1)}return g&&(e.push("tbody_close","tbody",-1),g[1]=p),e.push("table_close","table",-1),_[1]=p,e.parentType=k,e.line=
p,!0}function Co(e,r,t,o){if(e.afterReference&&!o||e.sCount[r]-e.blkIndent<4)return!1;let i=r+1,s=i;for(;i<t;){if(e.isEmpty(i)){i++;continue}if(e.sCount[i]-e.blkIndent>=
4){i++,s=i;continue}break}e.line=s;let n=e.push("code_block","code",0);return n.content=e.getLines(r,s,4+e.blkIndent,!1)+`
`,n.map=[r,e.line],!0}function qo(e,r,t,o){if(e.afterReference&&!o)return!1;let i=e.bMarks[r]+e.tShift[r],s=e.eMarks[r];if(e.sCount[r]-e.blkIndent>=4||i+3>s)return!1;
let n=e.src.charCodeAt(i);if(n!==126&&n!==96)return!1;let p=i;i=e.skipChars(i,n);let a=i-p;if(a<3)return!1;let l=e.src.slice(p,i),c=e.src.slice(i,s);if(n===96&&
c.indexOf(String.fromCharCode(n))>=0)return!1;if(o)return!0;let y=r,u=!1;for(;y++,!(y>=t||(i=p=e.bMarks[y]+e.tShift[y],s=e.eMarks[y],i<s&&e.sCount[y]<e.blkIndent));)
if(e.src.charCodeAt(i)===n&&!(e.sCount[y]-e.blkIndent>=4)&&(i=e.skipChars(i,n),!(i-p<a)&&(i=e.skipSpaces(i),!(i<s)))){u=!0;break}a=e.sCount[r],e.line=y+(u?1:0);
let v=e.push("fence","code",0);return v.info=c,v.content=e.getLines(r+1,y,a,!0),v.markup=l,v.map=[r,e.line],!0}function Fo(e,r,t,o){let i=e.bMarks[r]+e.tShift[r],
s=e.eMarks[r],n=e.lineMax;if(e.sCount[r]<0||e.sCount[r]-e.blkIndent>=4||e.src.charCodeAt(i)!==62)return!1;if(o)return!0;let p=[],a=[],l=[],c=[],y=e.md.block.ruler.
getRules("blockquote"),u=e.parentType;e.parentType="blockquote";let v=!1,f;for(f=r;f<t;f++){let m=e.sCount[f]-e.blkIndent;if(i=e.bMarks[f]+e.tShift[f],s=e.eMarks[f],
i>=s)break;if(e.src.charCodeAt(i++)===62&&m>=0&&m<4){let g=e.sCount[f]+1,w,b;e.src.charCodeAt(i)===32?(i++,g++,b=!1,w=!0):e.src.charCodeAt(i)===9?(w=!0,(e.bsCount[f]+
g)%4===3?(i++,g++,b=!1):b=!0):w=!1;let j=g;for(p.push(e.bMarks[f]),e.bMarks[f]=i;i<s;){let A=e.src.charCodeAt(i);if(R(A))A===9?j+=4-(j+e.bsCount[f]+(b?1:0))%4:j++;else
break;i++}v=i>=s,a.push(e.bsCount[f]),e.bsCount[f]=e.sCount[f]+1+(w?1:0),l.push(e.sCount[f]),e.sCount[f]=j-g,c.push(e.tShift[f]),e.tShift[f]=i-e.bMarks[f];continue}
if(v)break;let P=!1;for(let g=0,w=y.length;g<w;g++)if(y[g](e,f,t,!0)){P=!0;break}if(P){e.lineMax=f,e.blkIndent!==0&&(p.push(e.bMarks[f]),a.push(e.bsCount[f]),c.
push(e.tShift[f]),l.push(e.sCount[f]),e.sCount[f]-=e.blkIndent);break}p.push(e.bMarks[f]),a.push(e.bsCount[f]),c.push(e.tShift[f]),l.push(e.sCount[f]),e.sCount[f]=
-1}let k=e.blkIndent;e.blkIndent=0;let h=e.push("blockquote_open","blockquote",1);h.markup=">";let d=[r,0];h.map=d,e.md.block.tokenize(e,r,f);let _=e.push("bloc\
kquote_close","blockquote",-1);_.markup=">",e.lineMax=n,e.parentType=u,d[1]=e.line;for(let m=0;m<c.length;m++)e.bMarks[m+r]=p[m],e.tShift[m+r]=c[m],e.sCount[m+r]=
l[m],e.bsCount[m+r]=a[m];return e.blkIndent=k,!0}function $o(e,r,t,o){if(e.afterReference&&!o)return!1;let i=e.eMarks[r];if(e.sCount[r]-e.blkIndent>=4)return!1;
let s=e.bMarks[r]+e.tShift[r],n=e.src.charCodeAt(s++);if(n!==42&&n!==45&&n!==95)return!1;let p=1;for(;s<i;){let l=e.src.charCodeAt(s++);if(l!==n&&!R(l))return!1;
l===n&&p++}if(p<3)return!1;if(o)return!0;e.line=r+1;let a=e.push("hr","hr",0);return a.map=[r,e.line],a.markup=Array(p+1).join(String.fromCharCode(n)),!0}function at(e,r){
let t=e.eMarks[r],o=e.bMarks[r]+e.tShift[r],i=e.src.charCodeAt(o++);return i!==42&&i!==45&&i!==43||o<t&&!R(e.src.charCodeAt(o))?-1:o}function lt(e,r){let t=e.bMarks[r]+
e.tShift[r],o=e.eMarks[r],i=t;if(i+1>=o)return-1;let s=e.src.charCodeAt(i++);if(s<48||s>57)return-1;for(;;){if(i>=o)return-1;if(s=e.src.charCodeAt(i++),s>=48&&s<=
57){if(i-t>=10)return-1;continue}if(s===41||s===46)break;return-1}return i<o&&(s=e.src.charCodeAt(i),!R(s))?-1:i}function So(e,r){let t=e.level+2;for(let o=r+2,
i=e.tokens.length-2;o<i;o++)e.tokens[o].level===t&&e.tokens[o].type==="paragraph_open"&&(e.tokens[o+2].hidden=!0,e.tokens[o].hidden=!0,o+=2)}function No(e,r,t,o){
if(e.afterReference&&!o)return!1;let i,s,n,p,a=r,l=!0;if(e.sCount[a]-e.blkIndent>=4||e.listIndent>=0&&e.sCount[a]-e.listIndent>=4&&e.sCount[a]<e.blkIndent)return!1;
let c=!1;o&&(e.parentType==="paragraph"||e.parentType==="reference")&&e.sCount[a]>=e.blkIndent&&(c=!0);let y,u,v;if((v=lt(e,a))>=0){if(y=!0,n=e.bMarks[a]+e.tShift[a],
u=Number(e.src.slice(n,v-1)),c&&u!==1)return!1}else if((v=at(e,a))>=0)y=!1;else return!1;if(c&&e.skipSpaces(v)>=e.eMarks[a])return!1;if(o)return!0;let f=e.src.charCodeAt(
v-1),k=e.tokens.length;y?(p=e.push("ordered_list_open","ol",1),u!==1&&(p.attrs=[["start",u]])):p=e.push("bullet_list_open","ul",1);let h=[a,0];p.map=h,p.markup=
String.fromCharCode(f);let d=!1,_=e.md.block.ruler.getRules("list"),m=e.parentType;for(e.parentType="list";a<t;){s=v,i=e.eMarks[a];let P=e.sCount[a]+v-(e.bMarks[a]+
e.tShift[a]),g=P;for(;s<i;){let T=e.src.charCodeAt(s);if(T===9)g+=4-(g+e.bsCount[a])%4;else if(T===32)g++;else break;s++}let w=s,b;w>=i?b=1:b=g-P,b>4&&(b=1);let j=P+
b;p=e.push("list_item_open","li",1),p.markup=String.fromCharCode(f);let A=[a,0];p.map=A,y&&(p.info=e.src.slice(n,v-1));let C=e.tight,E=e.tShift[a],F=e.sCount[a],
L=e.listIndent;if(e.listIndent=e.blkIndent,e.blkIndent=j,e.tight=!0,e.tShift[a]=w-e.bMarks[a],e.sCount[a]=g,w>=i&&e.isEmpty(a+1)?e.line=Math.min(e.line+2,t):e.md.
block.tokenize(e,a,t),(!e.tight||d)&&(l=!1),d=e.line-a>1&&e.isEmpty(e.line-1),e.blkIndent=e.listIndent,e.listIndent=L,e.tShift[a]=E,e.sCount[a]=F,e.tight=C,p=e.
push("list_item_close","li",-1),p.markup=String.fromCharCode(f),a=e.line,A[1]=a,a>=t||e.sCount[a]<e.blkIndent||e.sCount[a]-e.blkIndent>=4)break;let B=!1;for(let T=0,
Ht=_.length;T<Ht;T++)if(_[T](e,a,t,!0)){B=!0;break}if(B)break;if(y){if(v=lt(e,a),v<0)break;n=e.bMarks[a]+e.tShift[a]}else if(v=at(e,a),v<0)break;if(f!==e.src.charCodeAt(
v-1))break}return y?p=e.push("ordered_list_close","ol",-1):p=e.push("bullet_list_close","ul",-1),p.markup=String.fromCharCode(f),h[1]=a,e.line=a,e.parentType=m,
l&&So(e,k),!0}var ur=999;function To(e){let r=e.length;for(let t=0;t<e.length-1;t++){let o=e.charCodeAt(t);if(o<55296||o>56319)continue;let i=e.charCodeAt(t+1);
i>=56320&&i<=57343&&(r--,t++)}return r}function Pe(e,r){return Math.min(e.eMarks[r]+1,e.src.length)}function Ve(e,r){let t=e.lineMax;if(r>=t||e.isEmpty(r))return-1;
let o=!1;if(e.sCount[r]-e.blkIndent>3&&(o=!0),e.sCount[r]<0&&(o=!0),!o){let i=e.md.block.ruler.getRules("reference"),s=e.parentType;e.parentType="reference";let n=!1;
for(let p=0,a=i.length;p<a;p++)if(i[p](e,r,t,!0)){n=!0;break}if(e.parentType=s,n)return-1}return e.bMarks[r]+e.tShift[r]}function Dt(e,r,t,o){let i=e.src,s=e.bMarks[r]+
e.tShift[r],n=r+1;if(e.sCount[r]-e.blkIndent>=4&&(o||!e.afterReference)||i.charCodeAt(s)!==91)return!1;let p=Pe(e,r),a="",l=-1,c=++s;for(;s<p;){if(a.length+s-c>
ur*2)return!1;let w=i.charCodeAt(s);if(w===91)return!1;if(w===93){l=s;break}if(w===92&&(w=i.charCodeAt(++s)),w===10&&s<p){let b=Ve(e,n);if(b<0)return!1;a+=i.slice(
c,p),s=c=b,p=Pe(e,n++);continue}s++}if(l<0||i.charCodeAt(l+1)!==58||(a+=i.slice(c,l),a.length>ur&&To(a)>ur))return!1;for(s=l+2;s<p;){let w=i.charCodeAt(s);if(w===
10){let b=Ve(e,n);if(b<0)break;s=b,p=Pe(e,n++)}else if(R(w))s++;else break}let y=e.md.helpers.parseLinkDestination(i,s,p);if(!y.ok)return!1;let u=e.md.normalizeLink(
y.str);if(!e.md.validateLink(u))return!1;s=y.pos;let v=s,f=p,k=n;for(;s<p;){let w=i.charCodeAt(s);if(w===10){let b=Ve(e,n);if(b<0)break;s=b,p=Pe(e,n++)}else if(R(
w))s++;else break}let h=s,d=e.md.helpers.parseLinkTitle(i,s,p);for(;d.can_continue;){let w=Ve(e,n);if(w<0)break;s=w,p=Pe(e,n++),d=e.md.helpers.parseLinkTitle(i,
s,p,d)}let _;for(h!==v&&d.ok?(_=d.str,s=d.pos):(_="",s=v,p=f,n=k);s<p&&R(i.charCodeAt(s));)s++;if(s<p&&i.charCodeAt(s)!==10&&_)for(_="",s=v,p=f,n=k;s<p&&R(i.charCodeAt(
s));)s++;if(s<p&&i.charCodeAt(s)!==10)return!1;let m=Ue(a);if(!m)return!1;if(o)return!0;typeof e.env.references>"u"&&(e.env.references={}),typeof e.env.references[m]>
"u"&&(e.env.references[m]={title:_,href:u});let P=e.push("reference_definition","",0);P.map=[r,n],P.hidden=!0;let g=Object.create(null);return g.label=m,P.meta=
g,e.line=n,!0}var Io=["address","article","aside","base","basefont","blockquote","body","caption","center","col","colgroup","dd","details","dialog","dir","div",
"dl","dt","fieldset","figcaption","figure","footer","form","frame","frameset","h1","h2","h3","h4","h5","h6","head","header","hr","html","iframe","legend","li","\
link","main","menu","menuitem","nav","noframes","ol","optgroup","option","p","param","search","section","summary","table","tbody","td","tfoot","th","thead","tit\
le","tr","track","ul"],Bo="[a-zA-Z_:][a-zA-Z0-9:._-]*",zo=`(?:[^"'=<>\`\\x00-\\x20]+|'[^']*'|"[^"]*")`,De="[ \\t\\n\\r]",At=`<[A-Za-z][A-Za-z0-9\\-]*${`(?:${De}\
+${Bo}(?:${De}*=${De}*${zo})?)`}*${De}*\\/?>`,xt=`<\\/[A-Za-z][A-Za-z0-9\\-]*${De}*>`;new RegExp(`^(?:${At}|${xt}|<!---?>|<!--(?:[^-]|-[^-]|--[^>])*-->|<[?][\\s\\\
S]*?[?]>|<![A-Za-z][^>]*>|<!\\[CDATA\\[[\\s\\S]*?\\]\\]>)`);var jt=new RegExp(`^(?:${At}|${xt})`),ye=[[/^<(script|pre|style|textarea)(?=([ \t]|>|$))/i,/<\/(script|pre|style|textarea)>/i,
!0],[/^<!--/,/-->/,!0],[/^<\?/,/\?>/,!0],[/^<![A-Za-z]/,/>/,!0],[/^<!\[CDATA\[/,/\]\]>/,!0],[new RegExp(`^</?(${Io.join("|")})(?=([ \\t]|/?>|$))`,"i"),/^$/,!0],
[new RegExp(`${jt.source}[ \\t]*$`),/^$/,!1]];function Lo(e,r,t,o){if(e.afterReference&&!o)return!1;let i=e.bMarks[r]+e.tShift[r],s=e.eMarks[r];if(e.sCount[r]-e.
blkIndent>=4||!e.md.options.html||e.src.charCodeAt(i)!==60)return!1;let n=e.src.slice(i,s),p=0;for(;p<ye.length&&!ye[p][0].test(n);p++);if(p===ye.length)return!1;
if(o)return ye[p][2];let a=r+1,l=ye[p][1].test("");if(!ye[p][1].test(n)){for(;a<t&&!(e.sCount[a]<e.blkIndent&&(l||!e.isEmpty(a)));a++)if(i=e.bMarks[a]+e.tShift[a],
s=e.eMarks[a],n=e.src.slice(i,s),ye[p][1].test(n)){n.length!==0&&a++;break}}e.line=a;let c=e.push("html_block","",0);return c.map=[r,a],c.content=e.getLines(r,a,
e.blkIndent,!0),!0}function Oo(e,r,t,o){if(e.afterReference&&!o)return!1;let i=e.bMarks[r]+e.tShift[r],s=e.eMarks[r];if(e.sCount[r]-e.blkIndent>=4)return!1;let n=e.
src.charCodeAt(i);if(n!==35||i>=s)return!1;let p=1;for(n=e.src.charCodeAt(++i);n===35&&i<s&&p<=6;)p++,n=e.src.charCodeAt(++i);if(p>6||i<s&&!R(n))return!1;if(o)return!0;
s=e.skipSpacesBack(s,i);let a=e.skipCharsBack(s,35,i);a>i&&R(e.src.charCodeAt(a-1))&&(s=a),e.line=r+1;let l=e.push("heading_open",`h${p}`,1);l.markup="########".
slice(0,p),l.map=[r,e.line];let c=e.push("inline","",0);c.content=Ce(e.src.slice(i,s)),c.map=[r,e.line],c.children=[];let y=e.push("heading_close",`h${p}`,-1);return y.
markup="########".slice(0,p),!0}function yt(e,r){if(e.sCount[r]<e.blkIndent)return 0;let t=e.bMarks[r]+e.tShift[r],o=e.src.charCodeAt(t);return o!==45&&o!==61?0:
e.skipSpaces(e.skipChars(t,o))>=e.eMarks[r]?o:0}function Vo(e,r,t,o){if(o)return yt(e,r)!==0;if(e.sCount[r]-e.blkIndent>=4&&!e.afterReference)return!1;let i=e.md.
block.ruler.getRules("paragraph"),s=e.parentType;e.parentType="paragraph";let n=0,p=r+1;for(;p<t&&!e.isEmpty(p);p++){if(e.sCount[p]-e.blkIndent>3)continue;if(n=
yt(e,p),n)break;if(e.sCount[p]<0)continue;let v=!1;for(let f=0,k=i.length;f<k;f++)if(i[f](e,p,t,!0)){v=!0;break}if(v)break}if(!n)return e.parentType=s,!1;let a=n===
61?1:2,l=Ce(e.getLines(r,p,e.blkIndent,!1));e.line=p+1;let c=e.push("heading_open",`h${a}`,1);c.markup=String.fromCharCode(n),c.map=[r,e.line];let y=e.push("inl\
ine","",0);y.content=l,y.map=[r,e.line-1],y.children=[];let u=e.push("heading_close",`h${a}`,-1);return u.markup=c.markup,e.parentType=s,!0}function Mo(e,r,t){let o=e.
md.block.ruler.getRules("paragraph"),i=e.parentType,s=r+1;for(e.parentType="paragraph";s<t&&!e.isEmpty(s);s++){if(e.sCount[s]-e.blkIndent>3||e.sCount[s]<0)continue;
let l=!1;for(let c=0,y=o.length;c<y;c++)if(o[c](e,s,t,!0)){l=!0;break}if(l)break}let n=Ce(e.getLines(r,s,e.blkIndent,!1));e.line=s;let p=e.push("paragraph_open",
"p",1);p.map=[r,e.line];let a=e.push("inline","",0);return a.content=n,a.map=[r,e.line],a.children=[],e.push("paragraph_close","p",-1),e.parentType=i,!0}var Me=[
["table",Ro,["paragraph","reference"]],["code",Co],["fence",qo,["paragraph","reference","blockquote","list"]],["blockquote",Fo,["paragraph","reference","blockqu\
ote","list"]],["hr",$o,["paragraph","reference","blockquote","list"]],["list",No,["paragraph","reference","blockquote"]],["reference",Dt],["html_block",Lo,["par\
agraph","reference","blockquote"]],["heading",Oo,["paragraph","reference","blockquote"]],["lheading",Vo,["reference"]],["paragraph",Mo]],Et=class{constructor(){
D(this,"ruler",new Re),D(this,"State",Pt);for(let e=0;e<Me.length;e++)this.ruler.push(Me[e][0],Me[e][1],{alt:(Me[e][2]||[]).slice()})}tokenize(e,r,t){let o=this.
ruler.getRules(""),i=o.length,s=e.md.options.maxNesting,n=e.afterReference;e.afterReference=!1;let p=r,a=!1;for(;p<t&&(e.line=p=e.skipEmptyLines(p),!(p>=t));){if(e.
afterReference&&e.sCount[p]>=0&&e.sCount[p]-e.blkIndent<4){let y=this.ruler.getRules("paragraph"),u=e.parentType;e.parentType="paragraph";for(let v=0;v<y.length;v++)
if(y[v](e,p,t,!0)){e.afterReference=!1;break}e.parentType=u}if(e.sCount[p]<e.blkIndent&&!e.afterReference)break;if(e.level>=s){e.line=t;break}let l=e.line,c=!1;
for(let y=0;y<i;y++)if(c=o[y](e,p,t,!1),c){if(l>=e.line)throw new Error("block rule didn't increment state.line");e.afterReference=o[y]===Dt&&e.line<t&&!e.isEmpty(
e.line);break}if(!c)throw new Error("none of the block rules matched");e.tight=!a,e.isEmpty(e.line-1)&&(a=!0),p=e.line,p<t&&e.isEmpty(p)&&(a=!0,p++,e.line=p)}e.
afterReference=n}parse(e,r,t,o){if(!e)return;let i=new this.State(e,r,t,o);this.tokenize(i,i.line,i.lineMax)}},Rt=class{constructor(e,r,t,o){D(this,"pos",0),D(this,
"level",0),D(this,"pending",""),D(this,"pendingLevel",0),D(this,"cache",{}),D(this,"linkLabelEnds",void 0),D(this,"imageLabelEnds",void 0),D(this,"backticks",{}),
D(this,"backticksScanned",!1),D(this,"linkLevel",0),D(this,"delimiters",[]),D(this,"_prev_delimiters",[]),D(this,"Token",ce),this.src=e,this.env=t,this.md=r,this.
tokens=o,this.tokens_meta=Array(o.length),this.posMax=e.length,this.htmlCommentEnd=e.length,this.htmlCdataEnd=e.length,this.htmlPiEnd=e.length,this.htmlDeclarationEnd=
e.length}pushPending(){let e=new ce("text","",0);return e.content=this.pending,e.level=this.pendingLevel,this.tokens.push(e),this.pending="",e}push(e,r,t){this.
pending&&this.pushPending();let o=new ce(e,r,t),i;return t<0&&(this.level--,this.delimiters=this._prev_delimiters.pop()),o.level=this.level,t>0&&(this.level++,this.
_prev_delimiters.push(this.delimiters),this.delimiters=[],i={delimiters:this.delimiters}),this.pendingLevel=this.level,this.tokens.push(o),this.tokens_meta.push(
i),o}scanDelims(e,r){let t=this.posMax,o=this.src.charCodeAt(e),i;if(e===0)i=32;else if(e===1)i=this.src.charCodeAt(0),(i&63488)===55296&&(i=65533);else if(i=this.
src.charCodeAt(e-1),(i&64512)===56320){let f=this.src.charCodeAt(e-2);i=(f&64512)===55296?65536+(f-55296<<10)+(i-56320):65533}else(i&64512)===55296&&(i=65533);let s=e;
for(;s<t&&this.src.charCodeAt(s)===o;)s++;let n=s-e,p=s<t?this.src.charCodeAt(s):32;if((p&64512)===55296){let f=this.src.charCodeAt(s+1);p=(f&64512)===56320?65536+
(p-55296<<10)+(f-56320):65533}else(p&64512)===56320&&(p=65533);let a=je(i),l=je(p),c=xe(i),y=xe(p),u=!y&&(!l||c||a),v=!c&&(!a||y||l);return{can_open:u&&(r||!v||
a),can_close:v&&(r||!u||l),length:n}}};function Jo(e){switch(e){case 10:case 33:case 35:case 36:case 37:case 38:case 42:case 43:case 45:case 58:case 60:case 61:case 62:case 64:case 91:case 92:case 93:case 94:case 95:case 96:case 123:case 125:case 126:
return!0;default:return!1}}function Uo(e,r){let t=e.pos;for(;t<e.posMax&&!Jo(e.src.charCodeAt(t));)t++;return t===e.pos?!1:(r||(e.pending+=e.src.slice(e.pos,t)),
e.pos=t,!0)}function Wo(e){return e>=65&&e<=90||e>=97&&e<=122}function Ho(e){return e>=65&&e<=90||e>=97&&e<=122||e>=48&&e<=57||e===43||e===45||e===46}function Ko(e,r){
if(r||!e.md.options.linkify||e.linkLevel>0)return!1;let t=e.pos,o=e.posMax;if(t+3>o||e.src.charCodeAt(t)!==58||e.src.charCodeAt(t+1)!==47||e.src.charCodeAt(t+2)!==
47)return!1;let i=t-Math.min(10,e.pending.length,t),s=t;for(;s>i&&Ho(e.src.charCodeAt(s-1));)s--;if(s===t||!Wo(e.src.charCodeAt(s)))return!1;let n=t-s,p=e.md.linkify.
matchAtStart(e.src.slice(s,o));if(!p)return!1;let a=p.url;if(a.length<=n)return!1;let l=a.length;for(;l>0&&a.charCodeAt(l-1)===42;)l--;l!==a.length&&(a=a.slice(
0,l));let c=e.md.normalizeLink(a);if(!e.md.validateLink(c))return!1;e.pending=e.pending.slice(0,-n);let y=e.push("link_open","a",1);y.attrs=[["href",c]],y.markup=
"linkify",y.info="auto";let u=e.push("text","",0);u.content=e.md.normalizeLinkText(a);let v=e.push("link_close","a",-1);return v.markup="linkify",v.info="auto",
e.pos+=a.length-n,!0}function Zo(e,r){let t=e.pos;if(e.src.charCodeAt(t)!==10)return!1;let o=e.pending.length-1,i=e.posMax;if(!r)if(o>=0&&e.pending.charCodeAt(o)===
32)if(o>=1&&e.pending.charCodeAt(o-1)===32){let s=o-1;for(;s>=1&&e.pending.charCodeAt(s-1)===32;)s--;e.pending=e.pending.slice(0,s),e.push("hardbreak","br",0)}else
e.pending=e.pending.slice(0,-1),e.push("softbreak","br",0);else e.push("softbreak","br",0);for(t++;t<i&&R(e.src.charCodeAt(t));)t++;return e.pos=t,!0}var dr=[];
for(let e=0;e<256;e++)dr.push(0);"\\!\"#$%&'()*+,./:;<=>?@[]^_`{|}~-".split("").forEach(function(e){dr[e.charCodeAt(0)]=1});function Xo(e,r){let t=e.pos,o=e.posMax;
if(e.src.charCodeAt(t)!==92||(t++,t>=o))return!1;let i=e.src.charCodeAt(t);if(i===10){for(r||e.push("hardbreak","br",0),t++;t<o&&(i=e.src.charCodeAt(t),!!R(i));)
t++;return e.pos=t,!0}if(i===32){if(!r){let p=e.push("text_special","",0);p.content="\\",p.markup="\\",p.info="escape"}return e.pos=t,!0}let s=e.src[t];if(i>=55296&&
i<=56319&&t+1<o){let p=e.src.charCodeAt(t+1);p>=56320&&p<=57343&&(s+=e.src[t+1],t++)}let n="\\"+s;if(!r){let p=e.push("text_special","",0);i<256&&dr[i]!==0?p.content=
s:p.content=n,p.markup=n,p.info="escape"}return e.pos=t+1,!0}function Go(e){let r={},t=0;for(;(t=e.indexOf("`",t))!==-1;){let o=t;for(;e.charCodeAt(++t)===96;);
r[t-o]=o}return r}function Yo(e,r){var t;let o=e.pos;if(e.src.charCodeAt(o)!==96)return!1;let i=e.posMax,s=o+1;for(;s<i&&e.src.charCodeAt(s)===96;)s++;let n=e.src.
slice(o,s),p=n.length;if(e.backticksScanned||(e.backticks=Go(e.src),e.backticksScanned=!0),((t=e.backticks[p])!==null&&t!==void 0?t:-1)>=s){let a=s,l;for(;(l=e.
src.indexOf("`",a))!==-1&&l<i;){for(a=l+1;e.src.charCodeAt(a)===96;)a++;if(a>i)break;if(a-l===p){if(!r){let c=e.push("code_inline","code",0);c.markup=n;let y=e.
src.slice(s,l).replace(/\n/g," ");y.startsWith(" ")&&y.endsWith(" ")&&/[^ ]/.test(y)&&(y=y.slice(1,-1)),c.content=y}return e.pos=a,!0}}}return r||(e.pending+=n),
e.pos=s,!0}function Qo(e,r){let t=e.pos,o=e.src.charCodeAt(t);if(r||o!==126)return!1;let i=e.scanDelims(e.pos,!0),s=i.length,n=String.fromCharCode(o);if(s<2)return!1;
let p;s%2&&(p=e.push("text","",0),p.content=n,s--);for(let a=0;a<s;a+=2)p=e.push("text","",0),p.content=n+n,e.delimiters.push({marker:o,length:0,token:e.tokens.
length-1,end:-1,open:i.can_open,close:i.can_close});return e.pos+=i.length,!0}function ct(e,r){let t,o=[],i=r.length;for(let s=0;s<i;s++){let n=r[s];if(n.marker!==
126||n.end===-1)continue;let p=r[n.end];t=e.tokens[n.token],t.type="s_open",t.tag="s",t.nesting=1,t.markup="~~",t.content="",t=e.tokens[p.token],t.type="s_close",
t.tag="s",t.nesting=-1,t.markup="~~",t.content="",e.tokens[p.token-1].type==="text"&&e.tokens[p.token-1].content==="~"&&o.push(p.token-1)}for(;o.length;){let s=o.
pop(),n=s+1;for(;n<e.tokens.length&&e.tokens[n].type==="s_close";)n++;n--,s!==n&&(t=e.tokens[n],e.tokens[n]=e.tokens[s],e.tokens[s]=t)}}function ei(e){let r=e.tokens_meta,
t=e.tokens_meta.length;ct(e,e.delimiters);for(let i=0;i<t;i++){var o;let s=(o=r[i])===null||o===void 0?void 0:o.delimiters;s&&ct(e,s)}}var Ct={tokenize:Qo,postProcess:ei};
function ri(e,r){let t=e.pos,o=e.src.charCodeAt(t);if(r||o!==95&&o!==42)return!1;let i=e.scanDelims(e.pos,o===42);for(let s=0;s<i.length;s++){let n=e.push("text",
"",0);n.content=String.fromCharCode(o),e.delimiters.push({marker:o,length:i.length,token:e.tokens.length-1,end:-1,open:i.can_open,close:i.can_close})}return e.pos+=
i.length,!0}function ft(e,r){let t=r.length;for(let o=t-1;o>=0;o--){let i=r[o];if(i.marker!==95&&i.marker!==42||i.end===-1)continue;let s=r[i.end],n=o>0&&r[o-1].
end===i.end+1&&r[o-1].marker===i.marker&&r[o-1].token===i.token-1&&r[i.end+1].token===s.token+1,p=String.fromCharCode(i.marker),a=e.tokens[i.token];a.type=n?"st\
rong_open":"em_open",a.tag=n?"strong":"em",a.nesting=1,a.markup=n?p+p:p,a.content="";let l=e.tokens[s.token];l.type=n?"strong_close":"em_close",l.tag=n?"strong":
"em",l.nesting=-1,l.markup=n?p+p:p,l.content="",n&&(e.tokens[r[o-1].token].content="",e.tokens[r[i.end+1].token].content="",o--)}}function ti(e){let r=e.tokens_meta,
t=e.tokens_meta.length;ft(e,e.delimiters);for(let i=0;i<t;i++){var o;let s=(o=r[i])===null||o===void 0?void 0:o.delimiters;s&&ft(e,s)}}var qt={tokenize:ri,postProcess:ti};
function si(e,r){let t,o,i,s,n="",p="",a=e.pos,l=!0;if(e.src.charCodeAt(e.pos)!==91)return!1;let c=e.pos,y=e.posMax,u=e.pos+1,v=e.md.helpers.parseLinkLabel(e,e.
pos,!0);if(v<0)return!1;let f=v+1;if(f<y&&e.src.charCodeAt(f)===40){for(f++;f<y&&(t=e.src.charCodeAt(f),!(!R(t)&&t!==10));f++);if(a=f,i=e.md.helpers.parseLinkDestination(
e.src,f,e.posMax),i.ok){for(n=e.md.normalizeLink(i.str),e.md.validateLink(n)?f=i.pos:n="",a=f;f<y&&(t=e.src.charCodeAt(f),!(!R(t)&&t!==10));f++);if(i=e.md.helpers.
parseLinkTitle(e.src,f,e.posMax),f<y&&a!==f&&i.ok)for(p=i.str,f=i.pos;f<y&&(t=e.src.charCodeAt(f),!(!R(t)&&t!==10));f++);}f<y&&e.src.charCodeAt(f)===41?(f++,l=!1):
f=v+1}if(l){if(typeof e.env.references>"u")return!1;if(f<y&&e.src.charCodeAt(f)===91){let h=f+1,d=!1;for(let _=0;h<y&&_<=999&&(t=e.src.charCodeAt(h),!(!d&&t===91));_++){
if(!d&&t===93){o=e.src.slice(f+1,h),f=h+1;break}if(d=!d&&t===92,h++,t>=55296&&t<=56319&&h<y){let m=e.src.charCodeAt(h);m>=56320&&m<=57343&&h++}}}if(!o){if(v-u>1998)
return!1;if(v-u>999){let h=0;for(let d=u;d<v;d++){if(++h>999)return!1;e.src.codePointAt(d)>65535&&d++}}o=e.src.slice(u,v)}if(o=Ue(o),s=e.env.references[o],!s)return e.
pos=c,!1;if(n=s.href,p=s.title,e.env.referenceBudget!==void 0){var k;let h=n.length+((k=p?.length)!==null&&k!==void 0?k:0);if(h>e.env.referenceBudget)return e.pos=
c,!1;r||(e.env.referenceBudget-=h)}}if(!r){e.pos=u,e.posMax=v;let h=e.push("link_open","a",1),d=[["href",n]];if(h.attrs=d,p&&d.push(["title",p]),o){let _=Object.
create(null);_.label=o,h.meta=_}e.linkLevel++,e.md.inline.tokenize(e),e.linkLevel--,e.push("link_close","a",-1)}return e.pos=f,e.posMax=y,!0}function oi(e,r){let t,
o,i,s,n="",p="",a=e.pos,l=!0;if(e.src.charCodeAt(e.pos)!==33||e.src.charCodeAt(e.pos+1)!==91)return!1;let c=e.pos,y=e.posMax,u=e.pos+2,v=e.md.helpers.parseLinkLabel(
e,e.pos+1,!1);if(v<0)return!1;let f=v+1;if(f<y&&e.src.charCodeAt(f)===40){for(f++;f<y&&(t=e.src.charCodeAt(f),!(!R(t)&&t!==10));f++);if(a=f,i=e.md.helpers.parseLinkDestination(
e.src,f,e.posMax),i.ok){for(n=e.md.normalizeLink(i.str),e.md.validateLink(n)?f=i.pos:n="",a=f;f<y&&(t=e.src.charCodeAt(f),!(!R(t)&&t!==10));f++);if(i=e.md.helpers.
parseLinkTitle(e.src,f,e.posMax),f<y&&a!==f&&i.ok)for(p=i.str,f=i.pos;f<y&&(t=e.src.charCodeAt(f),!(!R(t)&&t!==10));f++);}f<y&&e.src.charCodeAt(f)===41?(f++,l=!1):
f=v+1}if(l){if(typeof e.env.references>"u")return!1;if(f<y&&e.src.charCodeAt(f)===91){let h=f+1,d=!1;for(let _=0;h<y&&_<=999&&(t=e.src.charCodeAt(h),!(!d&&t===91));_++){
if(!d&&t===93){o=e.src.slice(f+1,h),f=h+1;break}if(d=!d&&t===92,h++,t>=55296&&t<=56319&&h<y){let m=e.src.charCodeAt(h);m>=56320&&m<=57343&&h++}}}if(!o){if(v-u>1998)
return!1;if(v-u>999){let h=0;for(let d=u;d<v;d++){if(++h>999)return!1;e.src.codePointAt(d)>65535&&d++}}o=e.src.slice(u,v)}if(o=Ue(o),s=e.env.references[o],!s)return e.
pos=c,!1;if(n=s.href,p=s.title,e.env.referenceBudget!==void 0){var k;let h=n.length+((k=p?.length)!==null&&k!==void 0?k:0);if(h>e.env.referenceBudget)return e.pos=
c,!1;r||(e.env.referenceBudget-=h)}}if(!r){let h=e.push("image","img",0),d=[["src",n],["alt",""]];if(h.attrs=d,h.children=[],h.content=e.src.slice(u,v),u<v){let{
tokens:_,tokens_meta:m,delimiters:P,_prev_delimiters:g,level:w,linkLevel:b}=e;e.pos=u,e.posMax=v,e.tokens=h.children,e.tokens_meta=[],e.delimiters=[],e._prev_delimiters=
[],e.level=e.pendingLevel=0,e.linkLevel=0,e.md.inline.tokenize(e);for(let j of e.md.inline.ruler2.getRules(""))j(e);e.tokens=_,e.tokens_meta=m,e.delimiters=P,e.
_prev_delimiters=g,e.level=e.pendingLevel=w,e.linkLevel=b}if(p&&d.push(["title",p]),o){let _=Object.create(null);_.label=o,h.meta=_}}return e.pos=f,e.posMax=y,!0}
var ii=/^([a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+@[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)*)$/,ni=/^([a-zA-Z][a-zA-Z0-9+.-]{1,31}):([^<>\x00-\x20]*)$/;
function pi(e,r){let t=e.pos;if(e.src.charCodeAt(t)!==60)return!1;let o=e.pos,i=e.posMax;for(;;){if(++t>=i)return!1;let n=e.src.charCodeAt(t);if(n===60)return!1;
if(n===62)break}let s=e.src.slice(o+1,t);if(ni.test(s)){let n=e.md.normalizeLink(s);if(!e.md.validateLink(n))return!1;if(!r){let p=e.push("link_open","a",1);p.attrs=
[["href",n]],p.markup="autolink",p.info="auto";let a=e.push("text","",0);a.content=e.md.normalizeLinkText(s);let l=e.push("link_close","a",-1);l.markup="autolin\
k",l.info="auto"}return e.pos+=s.length+2,!0}if(ii.test(s)){let n=e.md.normalizeLink(`mailto:${s}`);if(!e.md.validateLink(n))return!1;if(!r){let p=e.push("link_\
open","a",1);p.attrs=[["href",n]],p.markup="autolink",p.info="auto";let a=e.push("text","",0);a.content=e.md.normalizeLinkText(s);let l=e.push("link_close","a",
-1);l.markup="autolink",l.info="auto"}return e.pos+=s.length+2,!0}return!1}function ai(e){return/^<a[>\s]/i.test(e)}function li(e){return/^<\/a\s*>/i.test(e)}function Ft(e){
let r=e|32;return r>=97&&r<=122}function yi(e,r){let t=e.src;if(t.startsWith("<!--",r)){let o=r+4;if(t.startsWith(">",o))return o+1;if(t.startsWith("->",o))return o+
2;if(o>e.htmlCommentEnd)return-1;let i=t.indexOf("-->",o);if(i>=0)return i+3;e.htmlCommentEnd=t.lastIndexOf("-->",o-1)}else if(t.startsWith("<![CDATA[",r)){let o=r+
9;if(o>e.htmlCdataEnd)return-1;let i=t.indexOf("]]>",o);if(i>=0)return i+3;e.htmlCdataEnd=t.lastIndexOf("]]>",o-1)}else if(t.charCodeAt(r+1)===63){let o=r+2;if(o>
e.htmlPiEnd)return-1;let i=t.indexOf("?>",o);if(i>=0)return i+2;e.htmlPiEnd=t.lastIndexOf("?>",o-1)}else if(Ft(t.charCodeAt(r+2))){let o=r+3;if(o>e.htmlDeclarationEnd)
return-1;let i=t.indexOf(">",o);if(i>=0)return i+1;e.htmlDeclarationEnd=t.lastIndexOf(">",o-1)}return-1}function ci(e,r){if(!e.md.options.html)return!1;let t=e.
posMax,o=e.pos;if(e.src.charCodeAt(o)!==60||o+2>=t)return!1;let i,s=e.src.charCodeAt(o+1);if(s===33||s===63)i=yi(e,o);else if(s===47||Ft(s)){let n=e.src.slice(o).
match(jt);i=n?o+n[0].length:-1}else return!1;if(i<0)return!1;if(!r){let n=e.push("html_inline","",0);n.content=e.src.slice(o,i),ai(n.content)&&e.linkLevel++,li(
n.content)&&e.linkLevel--}return e.pos=i,!0}var fi=/^&#((?:x[a-f0-9]{1,6}|[0-9]{1,7}));/i,ui=/^&([a-z][a-z0-9]{1,31});/i;function vi(e,r){let t=e.pos,o=e.posMax;
if(e.src.charCodeAt(t)!==38||t+1>=o)return!1;if(e.src.charCodeAt(t+1)===35){let i=e.src.slice(t).match(fi);if(i){if(!r){let s=i[1][0].toLowerCase()==="x"?parseInt(
i[1].slice(1),16):parseInt(i[1],10),n=e.push("text_special","",0);n.content=hr(s)?Ae(s):Ae(65533),n.markup=i[0],n.info="entity"}return e.pos+=i[0].length,!0}}else{
let i=e.src.slice(t).match(ui);if(i){let s=Le(i[0]);if(s!==i[0]){if(!r){let n=e.push("text_special","",0);n.content=s,n.markup=i[0],n.info="entity"}return e.pos+=
i[0].length,!0}}}return!1}function ut(e){let r={},t=e.length;if(!t)return;let o=0,i=-2,s=[];for(let n=0;n<t;n++){let p=e[n];if(s.push(0),(e[o].marker!==p.marker||
i!==p.token-1)&&(o=n),i=p.token,p.length=p.length||0,!p.close)continue;r.hasOwnProperty(p.marker)||(r[p.marker]=[-1,-1,-1,-1,-1,-1]);let a=r[p.marker][(p.open?3:
0)+p.length%3],l=o-s[o]-1,c=l;for(;l>a;l-=s[l]+1){let y=e[l];if(y.marker===p.marker&&y.open&&y.end<0){let u=!1;if((y.close||p.open)&&(y.length+p.length)%3===0&&
(y.length%3!==0||p.length%3!==0)&&(u=!0),!u){let v=l>0&&!e[l-1].open?s[l-1]+1:0;s[n]=n-l+v,s[l]=v,p.open=!1,y.end=n,y.close=!1,c=-1,i=-2;break}}}c!==-1&&(r[p.marker][(p.
open?3:0)+(p.length||0)%3]=c)}}function mi(e){let r=e.tokens_meta,t=e.tokens_meta.length;ut(e.delimiters);for(let i=0;i<t;i++){var o;let s=(o=r[i])===null||o===
void 0?void 0:o.delimiters;s&&ut(s)}}function hi(e){let r,t,o=0,i=e.tokens,s=e.tokens.length;for(r=t=0;r<s;r++)i[r].nesting<0&&o--,i[r].level=o,i[r].nesting>0&&
o++,i[r].type==="text"&&r+1<s&&i[r+1].type==="text"?i[r+1].content=i[r].content+i[r+1].content:(r!==t&&(i[t]=i[r]),t++);r!==t&&(i.length=t)}var vr=[["text",Uo],
["linkify",Ko],["newline",Zo],["escape",Xo],["backticks",Yo],["strikethrough",Ct.tokenize],["emphasis",qt.tokenize],["link",si],["image",oi],["autolink",pi],["h\
tml_inline",ci],["entity",vi]],mr=[["balance_pairs",mi],["strikethrough",Ct.postProcess],["emphasis",qt.postProcess],["fragments_join",hi]],$t=class{constructor(){
D(this,"ruler",new Re),D(this,"ruler2",new Re),D(this,"State",Rt);for(let e=0;e<vr.length;e++)this.ruler.push(vr[e][0],vr[e][1]);for(let e=0;e<mr.length;e++)this.
ruler2.push(mr[e][0],mr[e][1])}skipToken(e){let r=e.pos,t=this.ruler.getRules(""),o=t.length,i=e.md.options.maxNesting,s=e.cache;if(typeof s[r]<"u"){e.pos=s[r];
return}let n=!1;if(e.level<i){for(let p=0;p<o;p++)if(e.level++,n=t[p](e,!0),e.level--,n){if(r>=e.pos)throw new Error("inline rule didn't increment state.pos");break}}else
e.pos=e.posMax;n||e.pos++,s[r]=e.pos}tokenize(e){let r=this.ruler.getRules(""),t=r.length,o=e.posMax,i=e.md.options.maxNesting;for(;e.pos<o;){let s=e.pos,n=!1;if(e.
level<i){for(let p=0;p<t;p++)if(n=r[p](e,!1),n){if(s>=e.pos)throw new Error("inline rule didn't increment state.pos");break}}if(n){if(e.pos>=o)break;continue}e.
pending+=e.src[e.pos++]}e.pending&&e.pushPending()}parse(e,r,t,o){if(!e)return;let i=new this.State(e,r,t,o);this.tokenize(i);let s=this.ruler2.getRules(""),n=s.
length;for(let p=0;p<n;p++)s[p](i)}},di={default:{options:{html:!1,xhtmlOut:!1,breaks:!1,langPrefix:"language-",linkify:!1,typographer:!1,quotes:"\u201C\u201D\u2018\u2019",
highlight:null,maxNesting:100},components:{core:{},block:{},inline:{}}},zero:{options:{html:!1,xhtmlOut:!1,breaks:!1,langPrefix:"language-",linkify:!1,typographer:!1,
quotes:"\u201C\u201D\u2018\u2019",highlight:null,maxNesting:20},components:{core:{rules:["normalize","block","strip_references","inline","text_join"]},block:{rules:[
"paragraph"]},inline:{rules:["text"],rules2:["balance_pairs","fragments_join"]}}},commonmark:{options:{html:!0,xhtmlOut:!0,breaks:!1,langPrefix:"language-",linkify:!1,
typographer:!1,quotes:"\u201C\u201D\u2018\u2019",highlight:null,maxNesting:20},components:{core:{rules:["normalize","block","strip_references","inline","text_jo\
in"]},block:{rules:["blockquote","code","fence","heading","hr","html_block","lheading","list","reference","paragraph"]},inline:{rules:["autolink","backticks","e\
mphasis","entity","escape","html_inline","image","link","newline","text"],rules2:["balance_pairs","emphasis","fragments_join"]}}}},gi=/^(vbscript|javascript|file|data):/,
ki=/^data:image\/(gif|png|jpeg|webp);/,vt=["http:","https:","mailto:"],W=class{validateLink(e){let r=e.trim().toLowerCase();return gi.test(r)?ki.test(r):!0}normalizeLink(e){
let r=be(e,!0);if(r.hostname&&(!r.protocol||vt.indexOf(r.protocol)>=0))try{r.hostname=yr.toASCII(r.hostname)}catch{}return r.auth&&(r.auth=oe(r.auth)),r.hostname&&
(r.hostname=oe(r.hostname)),r.pathname&&(r.pathname=oe(r.pathname)),r.search&&(r.search=oe(r.search)),r.hash&&(r.hash=oe(r.hash)),ve(r)}normalizeLinkText(e){let r=be(
e,!0);if(r.hostname&&(!r.protocol||vt.indexOf(r.protocol)>=0))try{r.hostname=yr.toUnicode(r.hostname)}catch{}return we(ve(r),we.defaultChars+"%")}constructor(...e){
D(this,"inline",new $t),D(this,"block",new Et),D(this,"core",new _t),D(this,"renderer",new kt),D(this,"linkify",new Zr),D(this,"utils",Ls),D(this,"helpers",Object.
assign({},to));let[r,t]=e;typeof r=="string"?(this.configure(r),t&&this.set(t)):(this.configure("default"),this.set(r||{}))}set(e){return Object.assign(this.options,
e),this}configure(e){let r;if(typeof e=="string"){let i=e;if(r=di[i],!r)throw new Error(`Wrong 'markdown-it' preset "${i}", check name`)}else r=e;if(!r)throw new Error(
"Wrong `markdown-it` preset, can't be empty");r.options&&(this.options={...r.options});let t=r.components;if(t){var o;["core","block","inline"].forEach(s=>{var n;
let p=(n=t[s])===null||n===void 0?void 0:n.rules;p&&this[s].ruler.enableOnly(p)});let i=(o=t.inline)===null||o===void 0?void 0:o.rules2;i&&this.inline.ruler2.enableOnly(
i)}return this}enable(e,r=!1){let t=[];Array.isArray(e)||(e=[e]),["core","block","inline"].forEach(i=>{t=t.concat(this[i].ruler.enable(e,!0))}),t=t.concat(this.
inline.ruler2.enable(e,!0));let o=e.filter(i=>t.indexOf(i)<0);if(o.length&&!r)throw new Error(`MarkdownIt. Failed to enable unknown rule(s): ${o}`);return this}disable(e,r=!1){
let t=[];Array.isArray(e)||(e=[e]),["core","block","inline"].forEach(i=>{t=t.concat(this[i].ruler.disable(e,!0))}),t=t.concat(this.inline.ruler2.disable(e,!0));
let o=e.filter(i=>t.indexOf(i)<0);if(o.length&&!r)throw new Error(`MarkdownIt. Failed to disable unknown rule(s): ${o}`);return this}use(e,...r){return e.apply(
e,[this,...r]),this}parse(e,r){if(typeof e!="string")throw new Error("Input data should be a String");let t=new this.core.State(e,this,r);return this.core.process(
t),t.tokens}render(e,r={}){return this.renderer.render(this.parse(e,r),this.options,r)}parseInline(e,r){let t=new this.core.State(e,this,r);return t.inlineMode=
!0,this.core.process(t),t.tokens}renderInline(e,r={}){return this.renderer.render(this.parseInline(e,r),this.options,r)}};D(W,"Token",ce);D(W,"Ruler",Re);D(W,"R\
enderer",kt);D(W,"ParserCore",_t);D(W,"StateCore",wt);D(W,"ParserBlock",Et);D(W,"StateBlock",Pt);D(W,"ParserInline",$t);D(W,"StateInline",Rt);var St=ht(W);var wi=1e5,bi=St({html:!1,linkify:!0,breaks:!0,maxNesting:20});function Nt(e){return e.length>wi?x("p",{class:"chat-plain"},e):Tt(bi.parse(e,{}))}function Tt(e){
let r=document.createDocumentFragment(),t=[];for(let o of e.filter(({hidden:i})=>!i)){let i=t.at(-1)??r;o.nesting===-1?t.pop():o.nesting===1?t.push(i.appendChild(
_i(o))):i.append(Pi(o))}return r}function _i(e){if(e.tag==="a")return It(e.attrGet("href"));let r=document.createElement(e.tag);return r instanceof HTMLOListElement&&
(r.start=Number(e.attrGet("start")??1)),r instanceof HTMLTableCellElement&&(r.style.textAlign=String(e.attrGet("style")).split(":")[1]??""),r}function Pi(e){switch(e.
type){case"inline":return Tt(e.children??[]);case"code_inline":return x("code",{},e.content);case"fence":case"code_block":return x("pre",{tabindex:"0"},e.content);case"\
softbreak":case"hardbreak":return x("br");case"hr":return x("hr");case"image":return It(e.attrGet("src"),`Image: ${e.content||"untitled"}`);default:return e.content}}
function It(e,...r){let t=String(e);return/^https?:\/\//i.test(t)?x("a",{href:t,title:t,target:"_blank",rel:"noopener noreferrer"},...r):x("span",{},...r)}var Lt=5e4,Di=200,Ai=["image/png","image/jpeg","image/gif","image/webp"];function fe(e,r,t){let o,i=()=>t?[x("small",{},t),r]:[r];return{draw:()=>o??=x("div",{class:`\
chat-${e}`},...i())}}var qe=class{constructor(r){this.block=r}block;draft="";result;isAbandoned=!1;drawn;draw(){let{type:r,text:t,thinking:o}=this.block,i=this.
drawn??=x("div",{class:`chat-${r.replace("_use","")}`}),s=i.querySelector("details")?.open??!1;return r==="text"?i.replaceChildren(Nt(t||this.draft)):r==="think\
ing"?i.replaceChildren(zt(s,"Thinking",o||this.draft)):this.drawTool(i,s),i}drawTool(r,t){let o=this.draft||JSON.stringify(this.block.input??{},null,2),i=this.result?.
content,s=Array.isArray(i)?i.filter(c=>$e(c)):[],n=typeof i=="string"?i:s.flatMap(c=>c.text??[]).join(`
`),p=this.isAbandoned?"stopped":"running",a=this.result?this.result.is_error?"failed":"done":p,l=zt(t,gr(this.block.name??""),o==="{}"?"":o);l.firstElementChild?.
prepend(x("span",{class:"chat-state",role:"img","aria-label":a})),r.dataset.state=a,r.replaceChildren(l),n&&r.append(x("div",{class:"chat-output"},We(n,Lt))),r.
append(...s.flatMap(xi))}};function gr(e){return e.replace(/^mcp__craft__/,"")}function We(e,r){return e.length<=r?e:`${e.slice(0,r)}
\u2026 ${(e.length-r).toLocaleString("en")} more characters are not shown.`}function Ot({model:e,cwd:r,mcp_servers:t=[]}){let o=t.map(({name:i,status:s})=>`${i}\
 ${s}`);return[e,r?.split(/[\\/]/).at(-1),...o].filter(Boolean).join(" \xB7 ")}function Vt({duration_ms:e,total_cost_usd:r,usage:t}){let o=[t?.input_tokens,t?.cache_creation_input_tokens,
t?.cache_read_input_tokens];return[e!==void 0&&`${(e/1e3).toFixed(1)} s`,t&&`${Bt(o)} tokens in, ${Bt([t.output_tokens])} out`,r!==void 0&&`$${r.toFixed(r<1?4:2)}\
 so far`].filter(i=>typeof i=="string")}function Bt(e){return e.reduce((r,t)=>r+(t??0),0).toLocaleString("en")}function zt(e,r,t){let o=x("span",{class:"chat-gi\
st"},t.slice(0,Di)),i=x("details",{},x("summary",{},x("b",{},r),o));return t&&i.append(x("pre",{},We(t,Lt))),i.open=e,i}function xi({source:e}){return!e?.data||
!Ai.includes(e.media_type??"")?[]:[x("img",{src:`data:${e.media_type};base64,${e.data}`,alt:"The tool\u2019s picture"})]}var he=150,ji=10*he,Ei=2e4,Ri=40,He=class{list=x("div",{class:"chat-entries"});earlier=se({class:"chat-button",hidden:""},()=>this.showEarlier(),"Show earlier");element=x(
"div",{class:"chat-log",role:"log","aria-label":"Conversation",tabindex:"0"},this.earlier,this.list);entries=[];shown=new Map;changed=new Set;first=0;isAtEnd=!0;lastTop=0;isDrawDue=!1;constructor(){
this.element.addEventListener("scroll",()=>{let{scrollHeight:t,scrollTop:o,clientHeight:i}=this.element;this.isAtEnd=t-o-i<Ri||this.isAtEnd&&o>=this.lastTop,this.
lastTop=o,this.isAtEnd&&this.drawSoon()}),this.list.addEventListener("click",({target:t})=>{t instanceof Element&&t.closest("summary")&&(this.isAtEnd=!1)});let r=new ResizeObserver(
()=>this.isAtEnd&&this.toEnd());for(let t of[this.element,this.list])r.observe(t)}add(r){return this.entries.push(r)>Ei+he&&(this.entries.splice(0,he),this.first=
Math.max(0,this.first-he)),this.drawSoon(),r}update(r){this.shown.has(r)&&this.changed.add(r),this.drawSoon()}clear(){[this.entries,this.first,this.isAtEnd]=[[],
0,!0],this.drawSoon()}toEnd(){this.isAtEnd=!0,this.element.scrollTop=this.element.scrollHeight,this.lastTop=this.element.scrollTop}showEarlier(){let r=this.element.
scrollHeight-this.element.scrollTop;[this.first,this.isAtEnd]=[Math.max(0,this.first-he),!1],this.draw(),this.element.scrollTop=this.element.scrollHeight-r}drawSoon(){
this.isDrawDue||(this.isDrawDue=!0,requestAnimationFrame(()=>this.draw()))}draw(){this.isDrawDue=!1,this.isAtEnd&&(this.first=Math.max(0,this.entries.length-he));
let r=s=>!this.changed.has(s)&&this.shown.get(s)||s.draw(),t=this.entries.slice(this.first,this.first+ji),o=new Map(t.map(s=>[s,r(s)]));for(let[s,n]of this.shown)
o.has(s)||n.remove();let i=this.list.firstChild;for(let s of o.values())s===i?i=s.nextSibling:this.list.insertBefore(s,i);this.shown=o,this.changed.clear(),this.
earlier.hidden=this.first===0,this.isAtEnd&&this.toEnd()}};var Ci=600,qi=2e5,Ke=class{constructor(r){this.onAnswer=r}onAnswer;element=x("div",{class:"chat-permission",role:"alertdialog",hidden:""});open=new Map;shown;get isAsking(){
return this.open.size>0}add(r){this.open.set(r.id,r),this.show()}remove(r){r===void 0?this.open.clear():this.open.delete(r),this.show()}show(){let[r]=this.open.
values();r!==this.shown&&(this.shown=r,this.element.hidden=!r,this.element.replaceChildren(...r?this.render(r):[]))}render({id:r,tool:t,input:o,app:i,choices:s}){
let n={once:"Allow once",conversation:"For this conversation",always:`Always for ${i??"this tool"}`,deny:"Deny"},p=y=>se({class:y==="once"?"chat-button chat-pri\
mary":"chat-button"},()=>this.onAnswer({kind:"permission.answer",id:r,choice:y}),n[y]),a=x("fieldset",{disabled:""},...s.map(p));setTimeout(()=>a.disabled=!1,Ci);
let l=x("p",{},"Allow ",x("b",{},gr(t)),i?` in ${i}?`:"?");this.element.setAttribute("aria-label",l.textContent);let c=We(Fi(JSON.stringify(o,null,2)),qi);return c===
"{}"?[l,a]:[l,x("pre",{tabindex:"0"},c),a]}};function Fi(e){return e.replace(new RegExp("\\p{Format}","gu"),r=>`\\u{${r.codePointAt(0)?.toString(16)}}`)}var Mt=["text","thinking","tool_use"],Fe=class{constructor(r){this.log=r}log;drafts=[];calls=new Map;lastStart="";add(r){if(r.type==="result")return this.finish(
r);if(r.type==="system"&&r.subtype==="init")return this.start(Ot(r));let t=!r.parent_tool_use_id;if(r.type==="stream_event"&&t&&Dr(r.event))return this.stream(r.
event);if(Pr(r.message))for(let o of r.message.content.filter(i=>$e(i)))o.type==="tool_result"?this.answer(o):r.type==="assistant"&&this.complete(o,t)}endTurn(){
for(let r of[...this.drafts,...this.calls.values()])r.isAbandoned=!0,this.log.update(r);this.drafts=[],this.calls.clear()}start(r){r!==this.lastStart&&this.log.
add(fe("meta",r)),this.lastStart=r}stream({type:r,content_block:t,delta:o}){r==="message_start"&&(this.drafts=[]),t&&Mt.includes(t.type)&&this.drafts.push(this.
log.add(new qe(t)));let i=this.drafts.at(-1);r!=="content_block_delta"||!i||(i.draft+=o?.text??o?.thinking??o?.partial_json??"",this.log.update(i))}complete(r,t){
if(!Mt.includes(r.type))return;let o=t?this.drafts.findIndex(s=>s.block.type===r.type):-1,i=o>=0&&this.drafts.splice(o,1)[0]||this.log.add(new qe(r));[i.block,i.
draft]=[r,""],r.type==="tool_use"&&this.calls.set(r.id,i),this.log.update(i)}answer(r){let t=this.calls.get(r.tool_use_id);t&&(this.calls.delete(r.tool_use_id),
t.result=r,this.log.update(t))}finish(r){this.endTurn();let t=r.terminal_reason?.startsWith("aborted");r.is_error&&!t&&r.errors?.length&&this.log.add(fe("error",
r.errors.join(`
`)));let o=t?"Stopped":r.is_error?"Failed":"Done";this.log.add(fe("meta",[o,...Vt(r)].join(" \xB7 ")))}};var $i=4e3,Si=3e5,Ze=class{constructor(r,t){this.send=t;let o=x("div",{class:"chat-bar"},this.status,this.clearButton,this.stopButton,this.sendButton),i=x("div",
{class:"chat-composer"},this.input,o),s=x("div",{class:"chat-below"},this.queue,this.permission.element,this.refusal,i);r.append(x("section",{class:"chat","aria\
-label":"Chat"},this.log.element,s)),this.input.addEventListener("keydown",n=>this.onKey(n)),this.input.addEventListener("input",()=>this.fitInput()),this.showState()}send;log=new He;transcript=new Fe(
this.log);permission=new Ke(r=>this.act(r));queue=x("ol",{class:"chat-queue","aria-label":"Queued prompts"});refusal=x("p",{class:"chat-error",role:"alert",hidden:""});status=x(
"span",{class:"chat-status",role:"status"});input=x("textarea",{rows:"2","aria-label":"Prompt",placeholder:"Ask Claude Code\u2026"});clearButton=se({class:"chat\
-button"},()=>this.clear(),"Clear");stopButton=se({class:"chat-button"},()=>this.act({kind:"session.stop"}),"Stop");sendButton=se({class:"chat-button chat-prima\
ry"},()=>this.submit(),"Send");isConnected=!1;isRunning=!1;sent;confirming;focus(){this.input.focus()}receive({connected:r,frames:t}){for(let o of t.map(ke))br(
o)&&this.apply(o);r||(this.isConnected=!1,this.permission.remove()),this.showState()}apply(r){switch(r.kind){case"hello":case"session.reset":return this.reset();case"\
session.status":return this.isRunning=r.status==="running",this.isRunning?void 0:this.transcript.endTurn();case"session.queue":return this.queue.replaceChildren(
...r.prompts.map(t=>x("li",{},t)));case"session.prompt":return r.requestId===this.sent?.requestId&&(this.sent=void 0),this.transcript.endTurn(),void this.log.add(
fe("prompt",r.prompt,r.external?"From a client":void 0));case"claude.event":return _r(r.event)?this.transcript.add(r.event):void 0;case"permission.request":return this.
permission.add(r);case"permission.resolved":return this.permission.remove(r.id);case"error":return this.showError(r)}}reset(){this.isConnected=!0,this.log.clear(),
this.transcript=new Fe(this.log),this.permission.remove(),this.queue.replaceChildren(),this.refusal.hidden=!0}showError({message:r,requestId:t}){let o=this.sent?.
requestId===t?this.sent:void 0;if(this.isConnected&&!o)return void this.log.add(fe("error",r));o&&(this.input.value=[o.prompt,this.input.value].filter(Boolean).
join(`
`)),this.refuse(r)}refuse(r){this.refusal.textContent!==r&&(this.refusal.textContent=r),this.refusal.hidden=!1,this.fitInput()}showState(){let r=this.isConnected&&
this.isRunning,t=this.permission.isAsking?"Waiting\u2026":"Working\u2026",o=this.refusal.hidden?"Connecting\u2026":"",i=this.isConnected?r?t:"":o;this.status.textContent!==
i&&(this.status.textContent=i),this.stopButton.hidden=!r,this.sendButton.textContent=r?"Queue":"Send",this.sendButton.disabled=this.clearButton.disabled=!this.isConnected,
this.log.element.setAttribute("aria-busy",String(r))}onKey(r){r.isComposing||(r.key==="Escape"&&this.isRunning&&this.send({kind:"session.stop"}),!(r.key!=="Ente\
r"||r.shiftKey)&&(r.preventDefault(),this.submit()))}submit(){let r=xr(this.input.value.trim());if(!(!r||!this.isConnected)){if(r.length>Si)return this.refuse("\
Not sent: the prompt is too long. Put it in a file.");this.sent={requestId:Se(),prompt:r},this.send({kind:"user.prompt",...this.sent}),[this.input.value,this.refusal.
hidden]=["",!0],this.fitInput(),this.log.toEnd()}}clear(){let r=()=>{clearTimeout(this.confirming),[this.confirming,this.clearButton.textContent]=[void 0,"Clear"]};
if(this.confirming)return r(),this.act({kind:"session.clear"});[this.confirming,this.clearButton.textContent]=[setTimeout(r,$i),"Clear all?"]}act(r){this.send(r),
matchMedia("(pointer: fine)").matches&&this.focus()}fitInput(){this.input.style.height="",this.input.value&&(this.input.style.height=`${this.input.scrollHeight}\
px`)}};function Jt(e){return document.getElementById(e)}var Ni="craft.v1.key",kr="craft.v1.workspace";function Ut(){return localStorage.getItem(Ni)||void 0}function Wt(){let e=sessionStorage.getItem(kr)??localStorage.
getItem(kr)??"";return sessionStorage.setItem(kr,e),e}var Ti=new Ze(Jt("chat"),e=>Ii.send(e)),Ii=new Ne({WebSocket,folder:Wt(),access:()=>{let e=Ut();return e?{origin:location.origin,key:e}:void 0},deliver:e=>Ti.receive(
e)});})();
/*! Bundled license information:

markdown-it/dist/markdown-it.mjs:
  (*! markdown-it 15.2.2 https://github.com/markdown-it/markdown-it @license MIT *)
*/
/*! Contains markdown-it:

Copyright (c) 2014 Vitaly Puzrin, Alex Kocharin.

Permission is hereby granted, free of charge, to any person
obtaining a copy of this software and associated documentation
files (the "Software"), to deal in the Software without
restriction, including without limitation the rights to use,
copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the
Software is furnished to do so, subject to the following
conditions:

The above copyright notice and this permission notice shall be
included in all copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND,
EXPRESS OR IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES
OF MERCHANTABILITY, FITNESS FOR A PARTICULAR PURPOSE AND
NONINFRINGEMENT. IN NO EVENT SHALL THE AUTHORS OR COPYRIGHT
HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER LIABILITY,
WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING
FROM, OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR
OTHER DEALINGS IN THE SOFTWARE.
*/
/*! Contains entities:

Copyright (c) Felix Böhm
All rights reserved.

Redistribution and use in source and binary forms, with or without modification, are permitted provided that the following conditions are met:

Redistributions of source code must retain the above copyright notice, this list of conditions and the following disclaimer.

Redistributions in binary form must reproduce the above copyright notice, this list of conditions and the following disclaimer in the documentation and/or other materials provided with the distribution.

THIS IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY, OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE OF THIS,
EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
*/
/*! Contains linkify-it:

Copyright (c) 2015 Vitaly Puzrin.

Permission is hereby granted, free of charge, to any person
obtaining a copy of this software and associated documentation
files (the "Software"), to deal in the Software without
restriction, including without limitation the rights to use,
copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the
Software is furnished to do so, subject to the following
conditions:

The above copyright notice and this permission notice shall be
included in all copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND,
EXPRESS OR IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES
OF MERCHANTABILITY, FITNESS FOR A PARTICULAR PURPOSE AND
NONINFRINGEMENT. IN NO EVENT SHALL THE AUTHORS OR COPYRIGHT
HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER LIABILITY,
WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING
FROM, OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR
OTHER DEALINGS IN THE SOFTWARE.
*/
/*! Contains mdurl:

Copyright (c) 2015 Vitaly Puzrin, Alex Kocharin.

Permission is hereby granted, free of charge, to any person
obtaining a copy of this software and associated documentation
files (the "Software"), to deal in the Software without
restriction, including without limitation the rights to use,
copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the
Software is furnished to do so, subject to the following
conditions:

The above copyright notice and this permission notice shall be
included in all copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND,
EXPRESS OR IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES
OF MERCHANTABILITY, FITNESS FOR A PARTICULAR PURPOSE AND
NONINFRINGEMENT. IN NO EVENT SHALL THE AUTHORS OR COPYRIGHT
HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER LIABILITY,
WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING
FROM, OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR
OTHER DEALINGS IN THE SOFTWARE.

--------------------------------------------------------------------------------

.parse() is based on Joyent's node.js `url` code:

Copyright Joyent, Inc. and other Node contributors. All rights reserved.
Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to
deal in the Software without restriction, including without limitation the
rights to use, copy, modify, merge, publish, distribute, sublicense, and/or
sell copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in
all copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING
FROM, OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS
IN THE SOFTWARE.
*/
/*! Contains punycode.js:

Copyright Mathias Bynens <https://mathiasbynens.be/>

Permission is hereby granted, free of charge, to any person obtaining
a copy of this software and associated documentation files (the
"Software"), to deal in the Software without restriction, including
without limitation the rights to use, copy, modify, merge, publish,
distribute, sublicense, and/or sell copies of the Software, and to
permit persons to whom the Software is furnished to do so, subject to
the following conditions:

The above copyright notice and this permission notice shall be
included in all copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND,
EXPRESS OR IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF
MERCHANTABILITY, FITNESS FOR A PARTICULAR PURPOSE AND
NONINFRINGEMENT. IN NO EVENT SHALL THE AUTHORS OR COPYRIGHT HOLDERS BE
LIABLE FOR ANY CLAIM, DAMAGES OR OTHER LIABILITY, WHETHER IN AN ACTION
OF CONTRACT, TORT OR OTHERWISE, ARISING FROM, OUT OF OR IN CONNECTION
WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE SOFTWARE.
*/
/*! Contains uc.micro:

Copyright Mathias Bynens <https://mathiasbynens.be/>

Permission is hereby granted, free of charge, to any person obtaining
a copy of this software and associated documentation files (the
"Software"), to deal in the Software without restriction, including
without limitation the rights to use, copy, modify, merge, publish,
distribute, sublicense, and/or sell copies of the Software, and to
permit persons to whom the Software is furnished to do so, subject to
the following conditions:

The above copyright notice and this permission notice shall be
included in all copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND,
EXPRESS OR IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF
MERCHANTABILITY, FITNESS FOR A PARTICULAR PURPOSE AND
NONINFRINGEMENT. IN NO EVENT SHALL THE AUTHORS OR COPYRIGHT HOLDERS BE
LIABLE FOR ANY CLAIM, DAMAGES OR OTHER LIABILITY, WHETHER IN AN ACTION
OF CONTRACT, TORT OR OTHERWISE, ARISING FROM, OUT OF OR IN CONNECTION
WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE SOFTWARE.
*/
