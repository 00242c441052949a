"use strict";(()=>{var Vi=Object.defineProperty;var be=(r,e)=>{for(var i in e)Vi(r,i,{get:e[i],enumerable:!0})};function V(r,{instancePath:e="",parentData:i,parentDataProperty:s,rootData:o=r}={}){let t=null,n=0;if(n===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let f;if(r.
kind===void 0&&(f="kind")||r.message===void 0&&(f="message"))return V.errors=[0],!1;if(r.kind!==void 0){let a=n;if(r.kind!=="error")return V.errors=[0],!1;var l=a===
n}else var l=!0;if(l){if(r.message!==void 0){let p=n;if(typeof r.message!="string")return V.errors=[0],!1;var l=p===n}else var l=!0;if(l)if(r.requestId!==void 0){
let p=n;if(typeof r.requestId!="string")return V.errors=[0],!1;var l=p===n}else var l=!0}}else return V.errors=[0],!1;return V.errors=t,n===0}function ir(r,{instancePath:e="",parentData:i,parentDataProperty:s,rootData:o=r}={}){let t=null,n=0;return r&&typeof r=="object"&&!Array.isArray(r)?(ir.errors=t,
n===0):(ir.errors=[0],!1)}function lr(r,{instancePath:e="",parentData:i,parentDataProperty:s,rootData:o=r}={}){let t=null,n=0;if(n===0)if(r&&typeof r=="object"&&
!Array.isArray(r)){let f;if(r.kind===void 0&&(f="kind")||r.event===void 0&&(f="event"))return lr.errors=[0],!1;if(r.kind!==void 0){let a=n;if(r.kind!=="claude.e\
vent")return lr.errors=[0],!1;var l=a===n}else var l=!0;if(l)if(r.event!==void 0){let a=n;ir(r.event,{instancePath:e+"/event",parentData:r,parentDataProperty:"e\
vent",rootData:o})||(t=t===null?ir.errors:t.concat(ir.errors),n=t.length);var l=a===n}else var l=!0}else return lr.errors=[0],!1;return lr.errors=t,n===0}function M(r,{instancePath:e="",parentData:i,parentDataProperty:s,rootData:o=r}={}){let t=null,n=0;if(n===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
kind===void 0&&(a="kind")||r.server===void 0&&(a="server")||r.version===void 0&&(a="version")||r.capabilities===void 0&&(a="capabilities")||r.folder===void 0&&(a=
"folder"))return M.errors=[0],!1;if(r.kind!==void 0){let p=n;if(r.kind!=="hello")return M.errors=[0],!1;var l=p===n}else var l=!0;if(l){if(r.server!==void 0){let c=n;
if(typeof r.server!="string")return M.errors=[0],!1;var l=c===n}else var l=!0;if(l){if(r.version!==void 0){let u=n;if(typeof r.version!="string")return M.errors=
[0],!1;var l=u===n}else var l=!0;if(l){if(r.capabilities!==void 0){let y=r.capabilities,v=n;if(n===v)if(Array.isArray(y)){var f=!0;let d=y.length;for(let g=0;g<
d;g++){let A=n;if(typeof y[g]!="string")return M.errors=[0],!1;var f=A===n;if(!f)break}}else return M.errors=[0],!1;var l=v===n}else var l=!0;if(l)if(r.folder!==
void 0){let y=n;if(typeof r.folder!="string")return M.errors=[0],!1;var l=y===n}else var l=!0}}}}else return M.errors=[0],!1;return M.errors=t,n===0}function J(r,{instancePath:e="",parentData:i,parentDataProperty:s,rootData:o=r}={}){let t=null,n=0;if(n===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let f;if(r.
kind===void 0&&(f="kind")||r.prompt===void 0&&(f="prompt"))return J.errors=[0],!1;if(r.kind!==void 0){let a=n;if(r.kind!=="session.prompt")return J.errors=[0],!1;
var l=a===n}else var l=!0;if(l){if(r.prompt!==void 0){let p=n;if(typeof r.prompt!="string")return J.errors=[0],!1;var l=p===n}else var l=!0;if(l){if(r.requestId!==
void 0){let c=n;if(typeof r.requestId!="string")return J.errors=[0],!1;var l=c===n}else var l=!0;if(l)if(r.external!==void 0){let c=n;if(typeof r.external!="boo\
lean")return J.errors=[0],!1;var l=c===n}else var l=!0}}}else return J.errors=[0],!1;return J.errors=t,n===0}function K(r,{instancePath:e="",parentData:i,parentDataProperty:s,rootData:o=r}={}){let t=null,n=0;if(n===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
kind===void 0&&(a="kind")||r.prompts===void 0&&(a="prompts"))return K.errors=[0],!1;if(r.kind!==void 0){let p=n;if(r.kind!=="session.queue")return K.errors=[0],
!1;var f=p===n}else var f=!0;if(f)if(r.prompts!==void 0){let p=r.prompts,c=n;if(n===c)if(Array.isArray(p)){var l=!0;let y=p.length;for(let v=0;v<y;v++){let _=n;
if(typeof p[v]!="string")return K.errors=[0],!1;var l=_===n;if(!l)break}}else return K.errors=[0],!1;var f=c===n}else var f=!0}else return K.errors=[0],!1;return K.
errors=t,n===0}function G(r,{instancePath:e="",parentData:i,parentDataProperty:s,rootData:o=r}={}){let t=null,n=0;return typeof r!="string"?(G.errors=[0],!1):r==="once"||r==="\
conversation"||r==="always"||r==="deny"?(G.errors=t,n===0):(G.errors=[0],!1)}function fr(r,{instancePath:e="",parentData:i,parentDataProperty:s,rootData:o=r}={}){let t=null,n=0;if(n===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let l;
if(r.kind===void 0&&(l="kind"))return fr.errors=[0],!1;if(r.kind!==void 0&&r.kind!=="session.reset")return fr.errors=[0],!1}else return fr.errors=[0],!1;return fr.
errors=t,n===0}function ur(r,{instancePath:e="",parentData:i,parentDataProperty:s,rootData:o=r}={}){let t=null,n=0;return typeof r!="string"?(ur.errors=[0],!1):r==="idle"||r===
"running"||r==="exited"?(ur.errors=t,n===0):(ur.errors=[0],!1)}function Y(r,{instancePath:e="",parentData:i,parentDataProperty:s,rootData:o=r}={}){let t=null,n=0;
if(n===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let f;if(r.kind===void 0&&(f="kind")||r.status===void 0&&(f="status"))return Y.errors=[0],!1;if(r.kind!==void 0){
let a=n;if(r.kind!=="session.status")return Y.errors=[0],!1;var l=a===n}else var l=!0;if(l){if(r.status!==void 0){let p=n;ur(r.status,{instancePath:e+"/status",
parentData:r,parentDataProperty:"status",rootData:o})||(t=t===null?ur.errors:t.concat(ur.errors),n=t.length);var l=p===n}else var l=!0;if(l)if(r.requestId!==void 0){
let p=n;if(typeof r.requestId!="string")return Y.errors=[0],!1;var l=p===n}else var l=!0}}else return Y.errors=[0],!1;return Y.errors=t,n===0}var De=Xr;function L(r,{instancePath:e="",parentData:i,parentDataProperty:s,rootData:o=r}={}){let t=null,n=0;if(n===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
kind===void 0&&(a="kind")||r.id===void 0&&(a="id")||r.tool===void 0&&(a="tool")||r.input===void 0&&(a="input")||r.choices===void 0&&(a="choices"))return L.errors=
[0],!1;if(r.kind!==void 0){let p=n;if(r.kind!=="permission.request")return L.errors=[0],!1;var l=p===n}else var l=!0;if(l){if(r.id!==void 0){let c=n;if(typeof r.
id!="string")return L.errors=[0],!1;var l=c===n}else var l=!0;if(l){if(r.tool!==void 0){let u=n;if(typeof r.tool!="string")return L.errors=[0],!1;var l=u===n}else
var l=!0;if(l){if(r.input!==void 0){let y=n;ir(r.input,{instancePath:e+"/input",parentData:r,parentDataProperty:"input",rootData:o})||(t=t===null?ir.errors:t.concat(
ir.errors),n=t.length);var l=y===n}else var l=!0;if(l){if(r.app!==void 0){let v=n;if(typeof r.app!="string")return L.errors=[0],!1;var l=v===n}else var l=!0;if(l)
if(r.choices!==void 0){let v=r.choices,_=n;if(n===_)if(Array.isArray(v)){var f=!0;let g=v.length;for(let A=0;A<g;A++){let h=n;G(v[A],{instancePath:e+"/choices/"+
A,parentData:v,parentDataProperty:A,rootData:o})||(t=t===null?G.errors:t.concat(G.errors),n=t.length);var f=h===n;if(!f)break}}else return L.errors=[0],!1;var l=_===
n}else var l=!0}}}}}else return L.errors=[0],!1;return L.errors=t,n===0}function Q(r,{instancePath:e="",parentData:i,parentDataProperty:s,rootData:o=r}={}){let t=null,n=0;if(n===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let f;if(r.
kind===void 0&&(f="kind")||r.id===void 0&&(f="id"))return Q.errors=[0],!1;if(r.kind!==void 0){let a=n;if(r.kind!=="permission.resolved")return Q.errors=[0],!1;var l=a===
n}else var l=!0;if(l){if(r.id!==void 0){let p=n;if(typeof r.id!="string")return Q.errors=[0],!1;var l=p===n}else var l=!0;if(l)if(r.choice!==void 0){let p=n;G(r.
choice,{instancePath:e+"/choice",parentData:r,parentDataProperty:"choice",rootData:o})||(t=t===null?G.errors:t.concat(G.errors),n=t.length);var l=p===n}else var l=!0}}else
return Q.errors=[0],!1;return Q.errors=t,n===0}function Xr(r,{instancePath:e="",parentData:i,parentDataProperty:s,rootData:o=r}={}){let t=null,n=0,l=n,f=!1,a=null,
p=n;M(r,{instancePath:e,parentData:i,parentDataProperty:s,rootData:o})||(t=t===null?M.errors:t.concat(M.errors),n=t.length);var u=p===n;u&&(f=!0,a=0);let c=n;fr(
r,{instancePath:e,parentData:i,parentDataProperty:s,rootData:o})||(t=t===null?fr.errors:t.concat(fr.errors),n=t.length);var u=c===n;if(u&&f)f=!1,a=[a,1];else{u&&
(f=!0,a=1);let y=n;Y(r,{instancePath:e,parentData:i,parentDataProperty:s,rootData:o})||(t=t===null?Y.errors:t.concat(Y.errors),n=t.length);var u=y===n;if(u&&f)f=
!1,a=[a,2];else{u&&(f=!0,a=2);let _=n;K(r,{instancePath:e,parentData:i,parentDataProperty:s,rootData:o})||(t=t===null?K.errors:t.concat(K.errors),n=t.length);var u=_===
n;if(u&&f)f=!1,a=[a,3];else{u&&(f=!0,a=3);let g=n;J(r,{instancePath:e,parentData:i,parentDataProperty:s,rootData:o})||(t=t===null?J.errors:t.concat(J.errors),n=
t.length);var u=g===n;if(u&&f)f=!1,a=[a,4];else{u&&(f=!0,a=4);let h=n;lr(r,{instancePath:e,parentData:i,parentDataProperty:s,rootData:o})||(t=t===null?lr.errors:
t.concat(lr.errors),n=t.length);var u=h===n;if(u&&f)f=!1,a=[a,5];else{u&&(f=!0,a=5);let m=n;V(r,{instancePath:e,parentData:i,parentDataProperty:s,rootData:o})||
(t=t===null?V.errors:t.concat(V.errors),n=t.length);var u=m===n;if(u&&f)f=!1,a=[a,6];else{u&&(f=!0,a=6);let D=n;L(r,{instancePath:e,parentData:i,parentDataProperty:s,
rootData:o})||(t=t===null?L.errors:t.concat(L.errors),n=t.length);var u=D===n;if(u&&f)f=!1,a=[a,7];else{u&&(f=!0,a=7);let w=n;Q(r,{instancePath:e,parentData:i,parentDataProperty:s,
rootData:o})||(t=t===null?Q.errors:t.concat(Q.errors),n=t.length);var u=w===n;u&&f?(f=!1,a=[a,8]):u&&(f=!0,a=8)}}}}}}}if(f)n=l,t!==null&&(l?t.length=l:t=null);else
return t===null?t=[0]:t.push(0),n++,Xr.errors=t,!1;return Xr.errors=t,n===0}var qr=I;function T(r,{instancePath:e="",parentData:i,parentDataProperty:s,rootData:o=r}={}){return T.errors=null,!0}function ar(r,{instancePath:e="",parentData:i,parentDataProperty:s,rootData:o=r}={}){let t=null,n=0;if(n===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.media_type!==
void 0){let f=n;if(typeof r.media_type!="string")return ar.errors=[0],!1;var l=f===n}else var l=!0;if(l)if(r.data!==void 0){let f=n;if(typeof r.data!="string")return ar.
errors=[0],!1;var l=f===n}else var l=!0}else return ar.errors=[0],!1;return ar.errors=t,n===0}function I(r,{instancePath:e="",parentData:i,parentDataProperty:s,
rootData:o=r}={}){let t=null,n=0;if(n===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let f;if(r.type===void 0&&(f="type"))return I.errors=[0],!1;if(r.type!==void 0){
let a=n;if(typeof r.type!="string")return I.errors=[0],!1;var l=a===n}else var l=!0;if(l){if(r.text!==void 0){let p=n;if(typeof r.text!="string")return I.errors=
[0],!1;var l=p===n}else var l=!0;if(l){if(r.thinking!==void 0){let c=n;if(typeof r.thinking!="string")return I.errors=[0],!1;var l=c===n}else var l=!0;if(l){if(r.
id!==void 0){let u=n;if(typeof r.id!="string")return I.errors=[0],!1;var l=u===n}else var l=!0;if(l){if(r.name!==void 0){let y=n;if(typeof r.name!="string")return I.
errors=[0],!1;var l=y===n}else var l=!0;if(l){if(r.input!==void 0){let v=n;T(r.input,{instancePath:e+"/input",parentData:r,parentDataProperty:"input",rootData:o})||
(t=t===null?T.errors:t.concat(T.errors),n=t.length);var l=v===n}else var l=!0;if(l){if(r.tool_use_id!==void 0){let _=n;if(typeof r.tool_use_id!="string")return I.
errors=[0],!1;var l=_===n}else var l=!0;if(l){if(r.content!==void 0){let d=n;T(r.content,{instancePath:e+"/content",parentData:r,parentDataProperty:"content",rootData:o})||
(t=t===null?T.errors:t.concat(T.errors),n=t.length);var l=d===n}else var l=!0;if(l){if(r.is_error!==void 0){let g=n;if(typeof r.is_error!="boolean")return I.errors=
[0],!1;var l=g===n}else var l=!0;if(l)if(r.source!==void 0){let g=n;ar(r.source,{instancePath:e+"/source",parentData:r,parentDataProperty:"source",rootData:o})||
(t=t===null?ar.errors:t.concat(ar.errors),n=t.length);var l=g===n}else var l=!0}}}}}}}}}else return I.errors=[0],!1;return I.errors=t,n===0}function rr(r,{instancePath:e="",parentData:i,parentDataProperty:s,rootData:o=r}={}){let t=null,n=0;if(n===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.text!==
void 0){let f=n;if(typeof r.text!="string")return rr.errors=[0],!1;var l=f===n}else var l=!0;if(l){if(r.thinking!==void 0){let a=n;if(typeof r.thinking!="string")
return rr.errors=[0],!1;var l=a===n}else var l=!0;if(l)if(r.partial_json!==void 0){let a=n;if(typeof r.partial_json!="string")return rr.errors=[0],!1;var l=a===
n}else var l=!0}}else return rr.errors=[0],!1;return rr.errors=t,n===0}var Ae=N;function er(r,{instancePath:e="",parentData:i,parentDataProperty:s,rootData:o=r}={}){let t=null,n=0;if(n===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let f;
if(r.name===void 0&&(f="name")||r.status===void 0&&(f="status"))return er.errors=[0],!1;if(r.name!==void 0){let a=n;if(typeof r.name!="string")return er.errors=
[0],!1;var l=a===n}else var l=!0;if(l)if(r.status!==void 0){let a=n;if(typeof r.status!="string")return er.errors=[0],!1;var l=a===n}else var l=!0}else return er.
errors=[0],!1;return er.errors=t,n===0}function X(r,{instancePath:e="",parentData:i,parentDataProperty:s,rootData:o=r}={}){let t=null,n=0;if(n===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.input_tokens!==
void 0){let f=r.input_tokens,a=n;if(!(typeof f=="number"&&isFinite(f)))return X.errors=[0],!1;var l=a===n}else var l=!0;if(l){if(r.cache_creation_input_tokens!==
void 0){let a=r.cache_creation_input_tokens,p=n;if(!(typeof a=="number"&&isFinite(a)))return X.errors=[0],!1;var l=p===n}else var l=!0;if(l){if(r.cache_read_input_tokens!==
void 0){let p=r.cache_read_input_tokens,c=n;if(!(typeof p=="number"&&isFinite(p)))return X.errors=[0],!1;var l=c===n}else var l=!0;if(l)if(r.output_tokens!==void 0){
let p=r.output_tokens,c=n;if(!(typeof p=="number"&&isFinite(p)))return X.errors=[0],!1;var l=c===n}else var l=!0}}}else return X.errors=[0],!1;return X.errors=t,
n===0}function N(r,{instancePath:e="",parentData:i,parentDataProperty:s,rootData:o=r}={}){let t=null,n=0;if(n===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let p;
if(r.type===void 0&&(p="type"))return N.errors=[0],!1;if(r.type!==void 0){let c=n;if(typeof r.type!="string")return N.errors=[0],!1;var l=c===n}else var l=!0;if(l){
if(r.subtype!==void 0){let u=n;if(typeof r.subtype!="string")return N.errors=[0],!1;var l=u===n}else var l=!0;if(l){if(r.model!==void 0){let y=n;if(typeof r.model!=
"string")return N.errors=[0],!1;var l=y===n}else var l=!0;if(l){if(r.cwd!==void 0){let v=n;if(typeof r.cwd!="string")return N.errors=[0],!1;var l=v===n}else var l=!0;
if(l){if(r.mcp_servers!==void 0){let _=r.mcp_servers,d=n;if(n===d)if(Array.isArray(_)){var f=!0;let A=_.length;for(let h=0;h<A;h++){let k=n;er(_[h],{instancePath:e+
"/mcp_servers/"+h,parentData:_,parentDataProperty:h,rootData:o})||(t=t===null?er.errors:t.concat(er.errors),n=t.length);var f=k===n;if(!f)break}}else return N.errors=
[0],!1;var l=d===n}else var l=!0;if(l){if(r.parent_tool_use_id!==void 0){let d=r.parent_tool_use_id,g=n;if(typeof d!="string"&&d!==null)return N.errors=[0],!1;var l=g===
n}else var l=!0;if(l){if(r.event!==void 0){let g=n;T(r.event,{instancePath:e+"/event",parentData:r,parentDataProperty:"event",rootData:o})||(t=t===null?T.errors:
t.concat(T.errors),n=t.length);var l=g===n}else var l=!0;if(l){if(r.message!==void 0){let A=n;T(r.message,{instancePath:e+"/message",parentData:r,parentDataProperty:"\
message",rootData:o})||(t=t===null?T.errors:t.concat(T.errors),n=t.length);var l=A===n}else var l=!0;if(l){if(r.is_error!==void 0){let h=n;if(typeof r.is_error!=
"boolean")return N.errors=[0],!1;var l=h===n}else var l=!0;if(l){if(r.errors!==void 0){let k=r.errors,m=n;if(n===m)if(Array.isArray(k)){var a=!0;let D=k.length;
for(let E=0;E<D;E++){let w=n;if(typeof k[E]!="string")return N.errors=[0],!1;var a=w===n;if(!a)break}}else return N.errors=[0],!1;var l=m===n}else var l=!0;if(l){
if(r.terminal_reason!==void 0){let m=n;if(typeof r.terminal_reason!="string")return N.errors=[0],!1;var l=m===n}else var l=!0;if(l){if(r.duration_ms!==void 0){let b=r.
duration_ms,D=n;if(!(typeof b=="number"&&isFinite(b)))return N.errors=[0],!1;var l=D===n}else var l=!0;if(l){if(r.total_cost_usd!==void 0){let D=r.total_cost_usd,
E=n;if(!(typeof D=="number"&&isFinite(D)))return N.errors=[0],!1;var l=E===n}else var l=!0;if(l)if(r.usage!==void 0){let D=n;X(r.usage,{instancePath:e+"/usage",
parentData:r,parentDataProperty:"usage",rootData:o})||(t=t===null?X.errors:t.concat(X.errors),n=t.length);var l=D===n}else var l=!0}}}}}}}}}}}}}else return N.errors=
[0],!1;return N.errors=t,n===0}var ke=gr;function gr(r,{instancePath:e="",parentData:i,parentDataProperty:s,rootData:o=r}={}){let t=null,n=0;if(n===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let f;
if(r.content===void 0&&(f="content"))return gr.errors=[0],!1;if(r.content!==void 0){let a=r.content;if(n===n)if(Array.isArray(a)){var l=!0;let p=a.length;for(let c=0;c<
p;c++){let u=n;T(a[c],{instancePath:e+"/content/"+c,parentData:a,parentDataProperty:c,rootData:o})||(t=t===null?T.errors:t.concat(T.errors),n=t.length);var l=u===
n;if(!l)break}}else return gr.errors=[0],!1}}else return gr.errors=[0],!1;return gr.errors=t,n===0}var Pe=mr;function mr(r,{instancePath:e="",parentData:i,parentDataProperty:s,rootData:o=r}={}){let t=null,n=0;if(n===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let f;
if(r.type===void 0&&(f="type"))return mr.errors=[0],!1;if(r.type!==void 0){let a=n;if(typeof r.type!="string")return mr.errors=[0],!1;var l=a===n}else var l=!0;
if(l){if(r.content_block!==void 0){let p=n;I(r.content_block,{instancePath:e+"/content_block",parentData:r,parentDataProperty:"content_block",rootData:o})||(t=t===
null?I.errors:t.concat(I.errors),n=t.length);var l=p===n}else var l=!0;if(l)if(r.delta!==void 0){let p=n;rr(r.delta,{instancePath:e+"/delta",parentData:r,parentDataProperty:"\
delta",rootData:o})||(t=t===null?rr.errors:t.concat(rr.errors),n=t.length);var l=p===n}else var l=!0}}else return mr.errors=[0],!1;return mr.errors=t,n===0}var we=Z;function Z(r,{instancePath:e="",parentData:i,parentDataProperty:s,rootData:o=r}={}){let t=null,n=0;if(n===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let f;if(r.
craft===void 0&&(f="craft")||r.contract===void 0&&(f="contract")||r.auth===void 0&&(f="auth"))return Z.errors=[0],!1;if(r.craft!==void 0){let a=n;if(typeof r.craft!=
"string")return Z.errors=[0],!1;var l=a===n}else var l=!0;if(l){if(r.contract!==void 0){let p=r.contract,c=n;if(!(typeof p=="number"&&!(p%1)&&!isNaN(p)&&isFinite(
p)))return Z.errors=[0],!1;if(n===c&&typeof p=="number"&&isFinite(p)&&(p<0||isNaN(p)))return Z.errors=[0],!1;var l=c===n}else var l=!0;if(l){if(r.auth!==void 0){
let c=n;if(typeof r.auth!="boolean")return Z.errors=[0],!1;var l=c===n}else var l=!0;if(l)if(r.proof!==void 0){let c=n;if(typeof r.proof!="string")return Z.errors=
[0],!1;var l=c===n}else var l=!0}}}else return Z.errors=[0],!1;return Z.errors=t,n===0}function Gr(r){return Array.from(r,e=>e.toString(16).padStart(2,"0")).join("")}function Nr(){return Gr(crypto.getRandomValues(new Uint8Array(16)))}function _r(r){
try{return JSON.parse(r)}catch{return}}function xe(r){return r.replace(new RegExp("\\p{Surrogate}","gu"),"\uFFFD")}var Ki=5e3;async function Ee(r,e){let i=Nr(),s=await fetch(new URL(`/healthz?nonce=${i}`,r),{redirect:"manual",signal:AbortSignal.timeout(Ki)}),o=_r(await s.text()),
t=r.port||(r.protocol==="https:"?"443":"80");return we(o)&&o.proof===await Xi(e,`craft-gateway ${t} ${i}`)}async function Xi(r,e){let i=new TextEncoder,s={name:"\
HMAC",hash:"SHA-256"},o=await crypto.subtle.importKey("raw",i.encode(r),s,!1,["sign"]);return Gr(new Uint8Array(await crypto.subtle.sign("HMAC",o,i.encode(e))))}function Yr(r){return r.readyState===1}var Gi=1e3,Yi=1e5,Tr=class{constructor(e){this.owner=e;this.stayConnected()}owner;socket;frames=[];hasNews=!1;isDelivering=!1;isClosed=!1;send(e){this.socket&&Yr(
this.socket)&&this.socket.send(JSON.stringify(e))}close(){this.isClosed=!0,this.socket?.close()}async stayConnected(){for(;!this.isClosed;)await this.converse().
catch(()=>{}),this.deliver(),await Re(Gi)}async converse(){let e=this.owner.access();if(!e)return;let i=new URL("origin"in e?e.origin:`http://127.0.0.1:${e.port}`);
if(!await Ee(i,e.key)||this.isClosed)return;let s=`${i.origin.replace(/^http/,"ws")}/chat?folder=${encodeURIComponent(this.owner.folder)}`,o=this.socket=new this.
owner.WebSocket(s,["craft-chat",`craft-key.${e.key}`]);o.addEventListener("message",({data:t})=>{if(this.frames.length===Yi)return o.close();this.frames.push(String(
t)),this.deliver()}),o.addEventListener("error",()=>{}),await new Promise(t=>o.addEventListener("close",t))}async deliver(){if(this.hasNews=!0,!this.isDelivering){
for(this.isDelivering=!0;this.hasNews;){if(await Re(0),this.isClosed)return;this.hasNews=!1,await this.owner.deliver({connected:!!this.socket&&Yr(this.socket),frames:this.
frames.splice(0)})}this.isDelivering=!1}}};function Re(r){return new Promise(e=>setTimeout(e,r))}function x(r,e={},...i){let s=document.createElement(r);for(let[o,t]of Object.entries(e))s.setAttribute(o,t);return s.append(...i),s}function tr(r,e,...i){let s=x(
"button",{type:"button",...r},...i);return s.addEventListener("click",e),s}var Qr={};be(Qr,{decode:()=>br,encode:()=>sr,format:()=>yr,parse:()=>Dr});var Ce={};function Qi(r){let e=Ce[r];if(e)return e;e=Ce[r]=[];for(let i=0;i<128;i++){let s=String.fromCharCode(i);e.push(s)}for(let i=0;i<r.length;i++){let s=r.
charCodeAt(i);e[s]="%"+("0"+s.toString(16).toUpperCase()).slice(-2)}return e}function Sr(r,e){typeof e!="string"&&(e=Sr.defaultChars);let i=Qi(e);return r.replace(
/(%[a-f0-9]{2})+/gi,function(s){let o="";for(let t=0,n=s.length;t<n;t+=3){let l=parseInt(s.slice(t+1,t+3),16);if(l<128){o+=i[l];continue}if((l&224)===192&&t+3<n){
let f=parseInt(s.slice(t+4,t+6),16);if((f&192)===128){let a=l<<6&1984|f&63;a<128?o+="\uFFFD\uFFFD":o+=String.fromCharCode(a),t+=3;continue}}if((l&240)===224&&t+
6<n){let f=parseInt(s.slice(t+4,t+6),16),a=parseInt(s.slice(t+7,t+9),16);if((f&192)===128&&(a&192)===128){let p=l<<12&61440|f<<6&4032|a&63;p<2048||p>=55296&&p<=
57343?o+="\uFFFD\uFFFD\uFFFD":o+=String.fromCharCode(p),t+=6;continue}}if((l&248)===240&&t+9<n){let f=parseInt(s.slice(t+4,t+6),16),a=parseInt(s.slice(t+7,t+9),
16),p=parseInt(s.slice(t+10,t+12),16);if((f&192)===128&&(a&192)===128&&(p&192)===128){let c=l<<18&1835008|f<<12&258048|a<<6&4032|p&63;c<65536||c>1114111?o+="\uFFFD\uFFFD\uFFFD\
\uFFFD":(c-=65536,o+=String.fromCharCode(55296+(c>>10),56320+(c&1023))),t+=9;continue}}o+="\uFFFD"}return o})}Sr.defaultChars=";/?:@&=+$,#";Sr.componentChars="";
var br=Sr;var je={};function rt(r){let e=je[r];if(e)return e;e=je[r]=[];for(let i=0;i<128;i++){let s=String.fromCharCode(i);/^[0-9a-z]$/i.test(s)?e.push(s):e.push("%"+("0"+
i.toString(16).toUpperCase()).slice(-2))}for(let i=0;i<r.length;i++)e[r.charCodeAt(i)]=r[i];return e}function Ir(r,e,i){typeof e!="string"&&(i=e,e=Ir.defaultChars),
typeof i>"u"&&(i=!0);let s=rt(e),o="";for(let t=0,n=r.length;t<n;t++){let l=r.charCodeAt(t);if(i&&l===37&&t+2<n&&/^[0-9a-f]{2}$/i.test(r.slice(t+1,t+3))){o+=r.slice(
t,t+3),t+=2;continue}if(l<128){o+=s[l];continue}if(l>=55296&&l<=57343){if(l>=55296&&l<=56319&&t+1<n){let f=r.charCodeAt(t+1);if(f>=56320&&f<=57343){o+=encodeURIComponent(
r[t]+r[t+1]),t++;continue}}o+="%EF%BF%BD";continue}o+=encodeURIComponent(r[t])}return o}Ir.defaultChars=";/?:@&=+$,-_.!~*'()#";Ir.componentChars="-_.!~*'()";var sr=Ir;function yr(r){let e="";return e+=r.protocol||"",e+=r.slashes?"//":"",e+=r.auth?r.auth+"@":"",r.hostname&&r.hostname.indexOf(":")!==-1?e+="["+r.hostname+"]":e+=
r.hostname||"",e+=r.port?":"+r.port:"",e+=r.pathname||"",e+=r.search||"",e+=r.hash||"",e}function Br(){this.protocol=null,this.slashes=null,this.auth=null,this.port=null,this.hostname=null,this.hash=null,this.search=null,this.pathname=null}var et=/^([a-z0-9.+-]+:)/i,
it=/:[0-9]*$/,tt=/^(\/\/?(?!\/)[^\?\s]*)(\?[^\s]*)?$/,st=["<",">",'"',"`"," ","\r",`
`,"	"],ot=["{","}","|","\\","^","`"].concat(st),nt=["'"].concat(ot),Fe=["%","/","?",";","#"].concat(nt),$e=["/","?","#"],lt=255,qe=/^[+a-z0-9A-Z_-]{0,63}$/,ft=/^([+a-z0-9A-Z_-]{0,63})(.*)$/,
Ne={javascript:!0,"javascript:":!0},Te={http:!0,https:!0,ftp:!0,gopher:!0,file:!0,"http:":!0,"https:":!0,"ftp:":!0,"gopher:":!0,"file:":!0};function at(r,e){if(r&&
r instanceof Br)return r;let i=new Br;return i.parse(r,e),i}Br.prototype.parse=function(r,e){let i,s,o,t=r;if(t=t.trim(),!e&&r.split("#").length===1){let a=tt.exec(
t);if(a)return this.pathname=a[1],a[2]&&(this.search=a[2]),this}let n=et.exec(t);if(n&&(n=n[0],i=n.toLowerCase(),this.protocol=n,t=t.substr(n.length)),(e||n||t.
match(/^\/\/[^@\/]+@[^@\/]+/))&&(o=t.substr(0,2)==="//",o&&!(n&&Ne[n])&&(t=t.substr(2),this.slashes=!0)),!Ne[n]&&(o||n&&!Te[n])){let a=-1;for(let v=0;v<$e.length;v++)
s=t.indexOf($e[v]),s!==-1&&(a===-1||s<a)&&(a=s);let p,c;a===-1?c=t.lastIndexOf("@"):c=t.lastIndexOf("@",a),c!==-1&&(p=t.slice(0,c),t=t.slice(c+1),this.auth=p),a=
-1;for(let v=0;v<Fe.length;v++)s=t.indexOf(Fe[v]),s!==-1&&(a===-1||s<a)&&(a=s);a===-1&&(a=t.length),t[a-1]===":"&&a--;let u=t.slice(0,a);t=t.slice(a),this.parseHost(
u),this.hostname=this.hostname||"";let y=this.hostname[0]==="["&&this.hostname[this.hostname.length-1]==="]";if(!y){let v=this.hostname.split(/\./);for(let _=0,
d=v.length;_<d;_++){let g=v[_];if(g&&!g.match(qe)){let A="";for(let h=0,k=g.length;h<k;h++)g.charCodeAt(h)>127?A+="x":A+=g[h];if(!A.match(qe)){let h=v.slice(0,_),
k=v.slice(_+1),m=g.match(ft);m&&(h.push(m[1]),k.unshift(m[2])),k.length&&(t=k.join(".")+t),this.hostname=h.join(".");break}}}}this.hostname.length>lt&&(this.hostname=
""),y&&(this.hostname=this.hostname.substr(1,this.hostname.length-2))}let l=t.indexOf("#");l!==-1&&(this.hash=t.substr(l),t=t.slice(0,l));let f=t.indexOf("?");return f!==
-1&&(this.search=t.substr(f),t=t.slice(0,f)),t&&(this.pathname=t),Te[i]&&this.hostname&&!this.pathname&&(this.pathname=""),this};Br.prototype.parseHost=function(r){
let e=it.exec(r);e&&(e=e[0],e!==":"&&(this.port=e.substr(1)),r=r.substr(0,r.length-e.length)),r&&(this.hostname=r)};var Dr=at;var se={};be(se,{Any:()=>re,Cc:()=>ee,Cf:()=>ct,P:()=>Ar,S:()=>ie,Z:()=>te});var re=/[\0-\uD7FF\uE000-\uFFFF]|[\uD800-\uDBFF][\uDC00-\uDFFF]|[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:[^\uD800-\uDBFF]|^)[\uDC00-\uDFFF]/,
ee=/[\0-\x1F\x7F-\x9F]/,ct=/[\xAD\u0600-\u0605\u061C\u06DD\u070F\u0890\u0891\u08E2\u180E\u200B-\u200F\u202A-\u202E\u2060-\u2064\u2066-\u206F\uFEFF\uFFF9-\uFFFB]|\uD804[\uDCBD\uDCCD]|\uD80D[\uDC30-\uDC3F]|\uD82F[\uDCA0-\uDCA3]|\uD834[\uDD73-\uDD7A]|\uDB40[\uDC01\uDC20-\uDC7F]/,
Ar=/[!-#%-\*,-\/:;\?@\[-\]_\{\}\xA1\xA7\xAB\xB6\xB7\xBB\xBF\u037E\u0387\u055A-\u055F\u0589\u058A\u05BE\u05C0\u05C3\u05C6\u05F3\u05F4\u0609\u060A\u060C\u060D\u061B\u061D-\u061F\u066A-\u066D\u06D4\u0700-\u070D\u07F7-\u07F9\u0830-\u083E\u085E\u0964\u0965\u0970\u09FD\u0A76\u0AF0\u0C77\u0C84\u0DF4\u0E4F\u0E5A\u0E5B\u0F04-\u0F12\u0F14\u0F3A-\u0F3D\u0F85\u0FD0-\u0FD4\u0FD9\u0FDA\u104A-\u104F\u10FB\u1360-\u1368\u1400\u166E\u169B\u169C\u16EB-\u16ED\u1735\u1736\u17D4-\u17D6\u17D8-\u17DA\u1800-\u180A\u1944\u1945\u1A1E\u1A1F\u1AA0-\u1AA6\u1AA8-\u1AAD\u1B4E\u1B4F\u1B5A-\u1B60\u1B7D-\u1B7F\u1BFC-\u1BFF\u1C3B-\u1C3F\u1C7E\u1C7F\u1CC0-\u1CC7\u1CD3\u2010-\u2027\u2030-\u2043\u2045-\u2051\u2053-\u205E\u207D\u207E\u208D\u208E\u2308-\u230B\u2329\u232A\u2768-\u2775\u27C5\u27C6\u27E6-\u27EF\u2983-\u2998\u29D8-\u29DB\u29FC\u29FD\u2CF9-\u2CFC\u2CFE\u2CFF\u2D70\u2E00-\u2E2E\u2E30-\u2E4F\u2E52-\u2E5D\u3001-\u3003\u3008-\u3011\u3014-\u301F\u3030\u303D\u30A0\u30FB\uA4FE\uA4FF\uA60D-\uA60F\uA673\uA67E\uA6F2-\uA6F7\uA874-\uA877\uA8CE\uA8CF\uA8F8-\uA8FA\uA8FC\uA92E\uA92F\uA95F\uA9C1-\uA9CD\uA9DE\uA9DF\uAA5C-\uAA5F\uAADE\uAADF\uAAF0\uAAF1\uABEB\uFD3E\uFD3F\uFE10-\uFE19\uFE30-\uFE52\uFE54-\uFE61\uFE63\uFE68\uFE6A\uFE6B\uFF01-\uFF03\uFF05-\uFF0A\uFF0C-\uFF0F\uFF1A\uFF1B\uFF1F\uFF20\uFF3B-\uFF3D\uFF3F\uFF5B\uFF5D\uFF5F-\uFF65]|\uD800[\uDD00-\uDD02\uDF9F\uDFD0]|\uD801\uDD6F|\uD802[\uDC57\uDD1F\uDD3F\uDE50-\uDE58\uDE7F\uDEF0-\uDEF6\uDF39-\uDF3F\uDF99-\uDF9C]|\uD803[\uDD6E\uDEAD\uDED0\uDF55-\uDF59\uDF86-\uDF89]|\uD804[\uDC47-\uDC4D\uDCBB\uDCBC\uDCBE-\uDCC1\uDD40-\uDD43\uDD74\uDD75\uDDC5-\uDDC8\uDDCD\uDDDB\uDDDD-\uDDDF\uDE38-\uDE3D\uDEA9\uDFD4\uDFD5\uDFD7\uDFD8]|\uD805[\uDC4B-\uDC4F\uDC5A\uDC5B\uDC5D\uDCC6\uDDC1-\uDDD7\uDE41-\uDE43\uDE60-\uDE6C\uDEB9\uDF3C-\uDF3E]|\uD806[\uDC3B\uDD44-\uDD46\uDDE2\uDE3F-\uDE46\uDE9A-\uDE9C\uDE9E-\uDEA2\uDF00-\uDF09\uDFE1]|\uD807[\uDC41-\uDC45\uDC70\uDC71\uDEF7\uDEF8\uDF43-\uDF4F\uDFFF]|\uD809[\uDC70-\uDC74]|\uD80B[\uDFF1\uDFF2]|\uD81A[\uDE6E\uDE6F\uDEF5\uDF37-\uDF3B\uDF44]|\uD81B[\uDD6D-\uDD6F\uDE97-\uDE9A\uDFE2]|\uD82F\uDC9F|\uD836[\uDE87-\uDE8B]|\uD839\uDDFF|\uD83A[\uDD5E\uDD5F]/,
ie=/[\$\+<->\^`\|~\xA2-\xA6\xA8\xA9\xAC\xAE-\xB1\xB4\xB8\xD7\xF7\u02C2-\u02C5\u02D2-\u02DF\u02E5-\u02EB\u02ED\u02EF-\u02FF\u0375\u0384\u0385\u03F6\u0482\u058D-\u058F\u0606-\u0608\u060B\u060E\u060F\u06DE\u06E9\u06FD\u06FE\u07F6\u07FE\u07FF\u0888\u09F2\u09F3\u09FA\u09FB\u0AF1\u0B70\u0BF3-\u0BFA\u0C7F\u0D4F\u0D79\u0E3F\u0F01-\u0F03\u0F13\u0F15-\u0F17\u0F1A-\u0F1F\u0F34\u0F36\u0F38\u0FBE-\u0FC5\u0FC7-\u0FCC\u0FCE\u0FCF\u0FD5-\u0FD8\u109E\u109F\u1390-\u1399\u166D\u17DB\u1940\u19DE-\u19FF\u1B61-\u1B6A\u1B74-\u1B7C\u1FBD\u1FBF-\u1FC1\u1FCD-\u1FCF\u1FDD-\u1FDF\u1FED-\u1FEF\u1FFD\u1FFE\u2044\u2052\u207A-\u207C\u208A-\u208C\u20A0-\u20C1\u2100\u2101\u2103-\u2106\u2108\u2109\u2114\u2116-\u2118\u211E-\u2123\u2125\u2127\u2129\u212E\u213A\u213B\u2140-\u2144\u214A-\u214D\u214F\u218A\u218B\u2190-\u2307\u230C-\u2328\u232B-\u2429\u2440-\u244A\u249C-\u24E9\u2500-\u2767\u2794-\u27C4\u27C7-\u27E5\u27F0-\u2982\u2999-\u29D7\u29DC-\u29FB\u29FE-\u2B73\u2B76-\u2BFF\u2CE5-\u2CEA\u2E50\u2E51\u2E80-\u2E99\u2E9B-\u2EF3\u2F00-\u2FD5\u2FF0-\u2FFF\u3004\u3012\u3013\u3020\u3036\u3037\u303E\u303F\u309B\u309C\u3190\u3191\u3196-\u319F\u31C0-\u31E5\u31EF\u3200-\u321E\u322A-\u3247\u3250\u3260-\u327F\u328A-\u32B0\u32C0-\u33FF\u4DC0-\u4DFF\uA490-\uA4C6\uA700-\uA716\uA720\uA721\uA789\uA78A\uA828-\uA82B\uA836-\uA839\uAA77-\uAA79\uAB5B\uAB6A\uAB6B\uFB29\uFBB2-\uFBD2\uFD40-\uFD4F\uFD90\uFD91\uFDC8-\uFDCF\uFDFC-\uFDFF\uFE62\uFE64-\uFE66\uFE69\uFF04\uFF0B\uFF1C-\uFF1E\uFF3E\uFF40\uFF5C\uFF5E\uFFE0-\uFFE6\uFFE8-\uFFEE\uFFFC\uFFFD]|\uD800[\uDD37-\uDD3F\uDD79-\uDD89\uDD8C-\uDD8E\uDD90-\uDD9C\uDDA0\uDDD0-\uDDFC]|\uD802[\uDC77\uDC78\uDEC8]|\uD803[\uDD8E\uDD8F\uDED1-\uDED8]|\uD805\uDF3F|\uD807[\uDFD5-\uDFF1]|\uD81A[\uDF3C-\uDF3F\uDF45]|\uD82F\uDC9C|\uD833[\uDC00-\uDCEF\uDCFA-\uDCFC\uDD00-\uDEB3\uDEBA-\uDED0\uDEE0-\uDEF0\uDF50-\uDFC3]|\uD834[\uDC00-\uDCF5\uDD00-\uDD26\uDD29-\uDD64\uDD6A-\uDD6C\uDD83\uDD84\uDD8C-\uDDA9\uDDAE-\uDDEA\uDE00-\uDE41\uDE45\uDF00-\uDF56]|\uD835[\uDEC1\uDEDB\uDEFB\uDF15\uDF35\uDF4F\uDF6F\uDF89\uDFA9\uDFC3]|\uD836[\uDC00-\uDDFF\uDE37-\uDE3A\uDE6D-\uDE74\uDE76-\uDE83\uDE85\uDE86]|\uD838[\uDD4F\uDEFF]|\uD83B[\uDCAC\uDCB0\uDD2E\uDEF0\uDEF1]|\uD83C[\uDC00-\uDC2B\uDC30-\uDC93\uDCA0-\uDCAE\uDCB1-\uDCBF\uDCC1-\uDCCF\uDCD1-\uDCF5\uDD0D-\uDDAD\uDDE6-\uDE02\uDE10-\uDE3B\uDE40-\uDE48\uDE50\uDE51\uDE60-\uDE65\uDF00-\uDFFF]|\uD83D[\uDC00-\uDED8\uDEDC-\uDEEC\uDEF0-\uDEFC\uDF00-\uDFD9\uDFE0-\uDFEB\uDFF0]|\uD83E[\uDC00-\uDC0B\uDC10-\uDC47\uDC50-\uDC59\uDC60-\uDC87\uDC90-\uDCAD\uDCB0-\uDCBB\uDCC0\uDCC1\uDCD0-\uDCD8\uDD00-\uDE57\uDE60-\uDE6D\uDE70-\uDE7C\uDE80-\uDE8A\uDE8E-\uDEC6\uDEC8\uDECD-\uDEDC\uDEDF-\uDEEA\uDEEF-\uDEF8\uDF00-\uDF92\uDF94-\uDFEF\uDFFA]/,
te=/[ \xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000]/;var pt=[8364,0,8218,402,8222,8230,8224,8225,710,8240,352,8249,338,0,381,0,0,8216,8217,8220,8221,8226,8211,8212,732,8482,353,8250,339,0,382,376];function vt(r){return r===
0||r>=55296&&r<=57343||r>1114111}function Se(r){return vt(r)?65533:r>=128&&r<=159&&pt[r-128]||r}function Ie(r){return r-1>>>0<127||r-160>>>0<55136?String.fromCharCode(r):String.fromCodePoint(Se(r))}var O=(()=>{let r=new Uint8Array(127),e=0;for(let i=33;i<=126;i++)i!==34&&i!==36&&i!==92&&(r[i]=e++);return r})();function Be(r,e,i,s,o,t){let l=r.length,f=t*90,
a=0,p=()=>{let w=O[r.charCodeAt(a++)];return w<t?w:w*91-f+O[r.charCodeAt(a++)]},c=i-s,u=i+o,y=new Int32Array(u);y.fill(-1,s,t),y.fill(-1,t+c,u);let v=new Int32Array(
u),_=new Int32Array(u);function d(w,j){let R=0,$=j,z=j+w;for(;$<z;){let B=O[r.charCodeAt(a++)];if(B<89)R+=B,y[$++]=R;else if(B===89){let S=O[r.charCodeAt(a++)]+
2;for(;S--;)y[$++]=++R}else{let S=O[r.charCodeAt(a++)];R+=89+(S<90?S*91+O[r.charCodeAt(a++)]:O[r.charCodeAt(a++)]*8281+O[r.charCodeAt(a++)]*91+O[r.charCodeAt(a++)]),
y[$++]=R}}}d(s,0),d(c,t);let g=new Int32Array(o*2),A=0,h=0;function k(w,j){for(let R=0;R<w;R++){let $=j+R,z=p(),B=p();g[h*2]=z,g[h*2+1]=B,h+=1,v[$]=A;let S=(y[z]<
0?_[z]:1)+(y[B]<0?_[B]:1);_[$]=S,A+=S}}k(o-t+s,t+c),k(t-s,s);let m=new Uint16Array(A),b=0;for(let w=0;w<h;w++)for(let j=0;j<2;j++){let R=g[w*2+j],$=y[R];if($<0){
let z=v[R],B=z+_[R];for(;z<B;)m[b++]=m[z++]}else m[b++]=$}let D=new Uint16Array(e),E=0;for(;a<l;){let w=O[r.charCodeAt(a++)];w>=t&&(w=w*91-f+O[r.charCodeAt(a++)]);
let j=y[w];if(j<0){let R=v[w],$=R+_[w];for(;R<$;)D[E++]=m[R++]}else D[E++]=j}return D}var Me=Be("!}.&u%}'&}*'~!6*)%&,~!J~!J~%L~y<~!R,~~%Lu~~#GD~~#|)1#%}^%}2%+#.##%##%}&%##%'#%##&%#%#'%#&#%#&#'#%%#&#%##%#)%''%&%#%#'%#%%#%%}%%%#%#&(23#%%#&-%0%('1#(\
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
C2F|Sc^#Xa2j=Qq5CJvB!-g<v{z;hhM?C2F|Zi[vrv{z;hiM?C2F|XKsA>!a)-g<v{z;h[eb?C2F|]i[vrv{z;h]eb?C2F|^iZu.vix,hZq3ah!.(?C2F|QOu!5ShXM:2<BaY?C2F|P",13494,2713,49,25,61);var F;(function(r){r[r.VALUE_LENGTH=49152]="VALUE_LENGTH",r[r.FLAG13=8192]="FLAG13",r[r.BRANCH_LENGTH=8064]="BRANCH_LENGTH",r[r.JUMP_TABLE=127]="JUMP_TABLE",r[r.
VALUE_MASK=8191]="VALUE_MASK"})(F||(F={}));var q;(function(r){r[r.AMP=38]="AMP",r[r.NUM=35]="NUM",r[r.SEMI=59]="SEMI",r[r.EQUALS=61]="EQUALS",r[r.ZERO=48]="ZERO",r[r.NINE=57]="NINE",r[r.LOWER_A=97]="LOWE\
R_A",r[r.LOWER_X=120]="LOWER_X"})(q||(q={}));var Mr=32,Oe=21,ut=2097151,oe=2047,Je=0;function yt(r){let e=r>>>Oe;return e===oe?Je:e}function We(r){return r-q.ZERO>>>
0<=9}function ht(r){return(r|Mr)-q.LOWER_A>>>0<=5}function Ue(r){return(r|Mr)-q.LOWER_A>>>0<=25}function dt(r){return r===q.EQUALS||Ue(r)||We(r)}var ze;(function(r){
r[r.EntityStart=0]="EntityStart",r[r.NumericStart=1]="NumericStart",r[r.NumericDecimal=2]="NumericDecimal",r[r.NumericHex=3]="NumericHex",r[r.NamedEntity=4]="Na\
medEntity"})(ze||(ze={}));var ne;(function(r){r[r.Legacy=0]="Legacy",r[r.Strict=1]="Strict",r[r.Attribute=2]="Attribute"})(ne||(ne={}));function gt(r,e,i,s){let o=(e&F.BRANCH_LENGTH)>>7,t=e&F.JUMP_TABLE;if(t){if(o===0)return s===t?i:-1;let f=s-t;if(f>>>0>=o)return-1;let a=r[i+f];return a===0?-1:
i+o+a-1&65535}if(o===0)return-1;let n=o+1>>1,l=i+n+o;for(let f=0;f<o;f++){let p=r[i+(f>>1)]>>((f&1)<<3)&255;if(p===s){let c=i+n+f;return l+r[c]&65535}if(p>s)return-1}
return-1}function Le(r,e,i){return i===1?String.fromCharCode(r[e]&F.VALUE_MASK):i===2?String.fromCharCode(r[e+1]):String.fromCharCode(r[e+1],r[e+2])}function mt(r,e,i){
let s=e+1,o=0,t=s;if(s<i&&(r.charCodeAt(s)|Mr)===q.LOWER_X)for(s+=1,t=s;s<i;){let l=r.charCodeAt(s);if(We(l))o=o*16+(l-q.ZERO);else if(ht(l))o=o*16+((l|Mr)-q.LOWER_A+
10);else break;s+=1}else for(;s<i;){let l=r.charCodeAt(s)-q.ZERO;if(l>>>0>9)break;o=o*10+l,s+=1}if(s===t)return 0;s<i&&r.charCodeAt(s)===q.SEMI&&(s+=1),o>1114111&&
(o=1114112);let n=s-e;return n>=oe&&(Je=n,n=oe),n<<Oe|o}function _t(r,e,i){let s=Me,o=r.indexOf("&");if(o<0)return r;let t=r.length,n=0,l="",f=s[0],a=f&F.JUMP_TABLE,
p=(f&F.BRANCH_LENGTH)>>7;do{let c=o+1,u=r.charCodeAt(c),y,v;if(u===q.NUM){let _=mt(r,c,t);y=yt(_),e&&y>0&&r.charCodeAt(c+y-1)!==q.SEMI&&(y=0),v=y===0?"":Ie(_&ut)}else if(Ue(
u)){y=0,v="";let _=u-a,d;if(_>>>0<p){let m=s[1+_];d=m===0?-1:p+m&65535}else d=-1;let g=0,A=0,h=d<0?0:s[d],k=c+1;r:for(;k<t;){for(;(h&(F.VALUE_LENGTH|F.FLAG13))===
0&&(h&F.JUMP_TABLE)!==0;){let E=h&F.JUMP_TABLE,w=(h&F.BRANCH_LENGTH)>>7;if(w===0){if(r.charCodeAt(k)!==E)break r;d+=1}else{let j=r.charCodeAt(k)-E;if(j>>>0>=w)break r;
let R=s[d+1+j];if(R===0)break r;d=d+w+R&65535}if(h=s[d],k+=1,k>=t)break r}if((h&(F.VALUE_LENGTH|F.FLAG13))===F.FLAG13){let E=(h&F.BRANCH_LENGTH)>>7;if(r.charCodeAt(
k)!==(h&F.JUMP_TABLE))break;k+=1;let w=E-1,j=d+1,R=0;for(;R+1<w;R+=2){let $=s[j];if(r.charCodeAt(k)!==($&255)||(k+=1,r.charCodeAt(k)!==($>>8&255)))break r;k+=1,
j+=1}if(R<w){if(r.charCodeAt(k)!==(s[j]&255))break;k+=1}d+=1+(E>>1),h=s[d];continue}let m=h>>>14,b=r.charCodeAt(k);if(m!==0){if(b===q.SEMI){y=k-c+1,v=m===1?String.
fromCharCode(h&F.VALUE_MASK):Le(s,d,m);break}if(!e&&(h&F.FLAG13)===0&&(y=k-c,g=d,A=m),m===1)break}let D=gt(s,h,d+(m||1),b);if(D<0)break;d=D,h=s[d],k+=1}if(v===""){
let m=h>>>14;m!==0&&!e&&(h&F.FLAG13)===0&&(y=k-c,g=d,A=m),y>0&&(v=Le(s,g,A))}}else y=0,v="";y===0||i&&u!==q.NUM&&r.charCodeAt(c+y-1)!==q.SEMI&&c+y<t&&dt(r.charCodeAt(
c+y))?o=c:(n<o&&(l+=r.slice(n,o)),l+=v,o=n=c+y),r.charCodeAt(o)!==q.AMP&&(o=r.indexOf("&",o))}while(o>=0);return l+r.slice(n)}function zr(r){return _t(r,!0,!1)}var He;(function(r){r[r.XML=0]="XML",r[r.HTML=1]="HTML"})(He||(He={}));var Ze;(function(r){r[r.UTF8=0]="UTF8",r[r.ASCII=1]="ASCII",r[r.Extensive=2]="Extensive",
r[r.Attribute=3]="Attribute",r[r.Text=4]="Text"})(Ze||(Ze={}));var Dt=class{src_Any=re.source;src_Cc=ee.source;src_Z=te.source;src_P=Ar.source;src_ZPCc=[this.src_Z,this.src_P,this.src_Cc].join("|");src_ZCc=[this.src_Z,this.
src_Cc].join("|");cache={};opts={maxLength:1e4,urlAuth:!1,schema_names:[]};constructor(r={}){this.opts={...this.opts,...r}}set(r={}){return this.opts={...this.opts,
...r},this.cache={},this}escapeRE(r){return r.replace(/[.?*+^$[\]\\(){}|-]/g,"\\$&")}nestedPairRE(r,e,i=4){let s=this.escapeRE(r),o=this.escapeRE(e),t=`(?:(?!${this.
src_ZCc}|${s}|${o}).)`,n=`${s}${t}{0,1000}${o}`;for(let l=2;l<=i;l++)n=`${s}(?:${t}|${n}){0,1000}${o}`;return n}get_text_separators(){return this.cache.text_separators??=
/[><\uff5c]/}get_pseudo_letter(){return this.cache.src_pseudo_letter??=new RegExp(`(?:(?!${this.get_text_separators().source}|${this.src_ZPCc})(?:${this.src_Any}\
))`)}get_ipv4_addr(){return this.cache.src_ip4??=new RegExp("(?:(?:25[0-5]|2[0-4][0-9]|1[0-9]{2}|[1-9][0-9]|[0-9])[.]){3}(?:25[0-5]|2[0-4][0-9]|1[0-9]{2}|[1-9][\
0-9]|[0-9])")}get_ipv6_addr(){let r="[0-9A-Fa-f]{1,4}",e=`(?:(?:${r}:${r})|${this.get_ipv4_addr().source})`;return this.cache.src_ip6_addr??=new RegExp(`(?:(?:${r}\
:){6}${e}|::(?:${r}:){5}${e}|(?:${r})?::(?:${r}:){4}${e}|(?:(?:${r}:){0,1}${r})?::(?:${r}:){3}${e}|(?:(?:${r}:){0,2}${r})?::(?:${r}:){2}${e}|(?:(?:${r}:){0,3}${r}\
)?::${r}:${e}|(?:(?:${r}:){0,4}${r})?::${e}|(?:(?:${r}:){0,5}${r})?::${r}|(?:(?:${r}:){0,6}${r})?::)`)}get_ipv6_url_host(){return this.cache.src_ip6_host??=new RegExp(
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
cache.tld;let r=[...new Set(this.opts.tlds||[])].sort().reverse().join("|");return this.cache.tld=new RegExp(`${r||"$#none#$"}|${this.get_xn().source}`),this.cache.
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
new RegExp((this.opts.schema_names||[]).map(r=>this.escapeRE(r)).join("|"))}get_schema_search(){return this.cache.schema_search??=new RegExp(`(^|(?!_)(?:[><\uFF5C]|${this.
src_ZPCc}))(${this.get_schema_names().source})`,"ig")}get_schema_at_start(){return this.cache.schema_at_start??=new RegExp(`^${this.get_schema_search().source}`,
"i")}},le={validate:(r,e,i)=>{let s=i.re.get_http_validator();s.lastIndex=e;let o=s.exec(r);return o?o[0].length:0},normalize:(r,e)=>e.normalize(r)},At={"http:":le,
"https:":le,"ftp:":le,"//":{validate:function(r,e,i){if(e>=3&&(r[e-3]===":"||r[e-3]==="/"))return 0;let s=i.re.get_relative_proto_validator();s.lastIndex=e;let o=s.
exec(r);return o?o[0].length:0},normalize:(r,e)=>e.normalize(r)},"mailto:":{validate:function(r,e,i){let s=i.re.get_mailto_validator();s.lastIndex=e;let o=s.exec(
r);return o?o[0].length:0},normalize:(r,e)=>e.normalize(r)}},kt="a:cdefgilmnoqrstuwxz|b:abdefghijmnorstvwyz|c:acdfghiklmnoruvwxyz|d:ejkmoz|e:cegrstu|f:ijkmor|g:\
abdefghilmnpqrstuwy|h:kmnrtu|i:delmnoqrst|j:emop|k:eghimnprwyz|l:abcikrstuvy|m:acdeghklmnopqrstuvwxyz|n:acefgilopruz|o:m|p:aefghklmnrstwy|q:a|r:eosuw|s:abcdeghi\
jklmnortuvxyz|t:cdfghjklmnortvwz|u:agksyz|v:aceginu|w:fs|y:et|z:amw",Pt="biz|com|edu|gov|net|org|pro|web|xxx|aero|asia|coop|info|museum|name|shop|\u0440\u0444";
function wt(){let r=Pt.split("|");return kt.split("|").forEach(e=>{let i=e.indexOf(":"),s=e.slice(0,i);for(let o of e.slice(i+1))r.push(s+o)}),r}var xt={fuzzyLink:!1,
fuzzyEmail:!0,fuzzyIP:!1,"---":!1,tlds:wt(),urlAuth:!1,maxLength:1e4},Ve=class{schema;index;lastIndex;raw;text;url;constructor(r,e,i,s){let o=r.slice(i,s);this.
schema=e.toLowerCase(),this.index=i,this.lastIndex=s,this.raw=o,this.text=o,this.url=o}},Ke=class{__opts__;__schemas__;re;constructor(r={}){let{rebuilder:e,...i}=r;
this.__opts__={...xt,...i},this.__schemas__={...At},this.re=e||new Dt,this.re.set({...this.__opts__,schema_names:Object.keys(this.__schemas__)})}add(r,e=null){if(!e)
delete this.__schemas__[r];else{let i={normalize:(s,o)=>o.normalize(s),...e};this.__schemas__[r]=i}return this.re.set({...this.__opts__,schema_names:Object.keys(
this.__schemas__)}),this}set(r={}){return this.__opts__={...this.__opts__,...r},this.re.set({...this.__opts__,schema_names:Object.keys(this.__schemas__)}),this}test(r){
if(!r.length)return!1;let e,i;for(i=this.re.get_schema_search(),i.lastIndex=0;(e=i.exec(r))!==null;)if(this.testSchemaAt(r,e[2],i.lastIndex))return!0;if(this.__opts__.
fuzzyLink&&this.__schemas__["http:"]&&(this.__opts__.fuzzyIP&&(i=this.re.get_fuzzy_ipv4_search(),i.lastIndex=0,i.test(r))||this.findFuzzyLinkHost(r,0)))return!0;
if(this.__opts__.fuzzyEmail&&this.__schemas__["mailto:"]&&r.indexOf("@")>=0){let s=this.re.get_fuzzy_mail_host_search(),o=this.re.get_mail_name_validator();for(s.
lastIndex=0;(e=s.exec(r))!==null;){let t=r.slice(Math.max(0,e.index-65),e.index);if(o.test(t))return!0}}return!1}findFuzzyLinkHost(r,e){let i=this.re.get_tld_search();
i.lastIndex=e;let s;for(;(s=i.exec(r))!==null;){let o=Math.max(0,e-2,s.index-64);o>0&&r.charCodeAt(o)>=56320&&r.charCodeAt(o)<=57343&&r.charCodeAt(o-1)>=55296&&
r.charCodeAt(o-1)<=56319&&o--;let t=(o===0?this.re.get_fuzzy_link_host_at_start_validator():this.re.get_fuzzy_link_host_validator()).exec(r.slice(o,i.lastIndex));
if(!t)continue;let n=i.lastIndex-t[1].length;if(!(n<e)){if(this.__opts__["---"]&&r[i.lastIndex]==="-"){let l=this.re.get_fuzzy_url_host().exec(r.slice(n));if(l&&
l[0].length>t[1].length)continue}return{schema:"",index:n,lastIndex:i.lastIndex}}}}testSchemaAt(r,e,i){return this.__schemas__[e.toLowerCase()]?this.__schemas__[e.
toLowerCase()].validate(r.slice(0,i+this.__opts__.maxLength),i,this):0}match(r){let e=[],i=this.re.get_schema_search(),s,o,t,n,l,f,a,p,c=!1,u=!this.__opts__.fuzzyLink||
!this.__schemas__["http:"],y=u||!this.__opts__.fuzzyIP,v=!1,_=0;if(!r.length)return null;for(i.lastIndex=0,y||(s=this.re.get_fuzzy_ipv4_search(),s.lastIndex=0),
this.__opts__.fuzzyEmail&&this.__schemas__["mailto:"]&&(o=this.re.get_fuzzy_mail_host_search(),o.lastIndex=0,t=this.re.get_mail_name_validator());;){let d=Math.
max(_-1,0);if(o&&t&&!v&&(!a||a.index<_))for(o.lastIndex<d&&(o.lastIndex=d);;){let m=o.exec(r);if(!m){v=!0,a=void 0;break}let b=t.exec(r.slice(Math.max(0,m.index-
65),m.index));if(b){if(a={schema:"mailto:",index:m.index-b[1].length,lastIndex:m.index+m[0].length},a.index>=_)break;o.lastIndex<d&&(o.lastIndex=d)}}if((!u||!y)&&
(!f||f.index<_)){if(!u&&(!n||n.index<_)&&(n=this.findFuzzyLinkHost(r,_),n||(u=!0)),s&&!y&&(!l||l.index<_))for(s.lastIndex<_-2&&(s.lastIndex=_-2);;){let m=s.exec(
r);if(!m){y=!0,l=void 0;break}if(l={schema:"",index:s.lastIndex-m[1].length,lastIndex:s.lastIndex},l.index>=_)break}f=n,l&&(!f||l.index<=f.index)&&(f=l)}let g=a;
(!g||f&&f.index<g.index)&&(g=f);let A;if(!c)for(;;){if(!p){i.lastIndex<d&&(i.lastIndex=d);let D=i.exec(r);if(!D){c=!0;break}p={schema:D[2],index:D.index+D[1].length,
lastIndex:D.index+D[0].length}}if(p.index<_){p=void 0;continue}if(g&&p.index>g.index)break;let m=p;p=void 0;let b=this.testSchemaAt(r,m.schema,m.lastIndex);if(b){
A={schema:m.schema,index:m.index,lastIndex:m.lastIndex+b};break}}let h=A;if((!h||a&&(a.index<h.index||a.index===h.index&&a.lastIndex>h.lastIndex))&&(h=a),f&&(!h||
f.index<=h.index)){let m=this.re.get_path_validator();m.lastIndex=f.lastIndex;let b=m.exec(r);f={schema:"",index:f.index,lastIndex:b?m.lastIndex:f.lastIndex}}if((!h||
f&&(f.index<h.index||f.index===h.index&&f.lastIndex>h.lastIndex))&&(h=f),!h)break;h===a?a=void 0:h===f&&(f=void 0);let k=new Ve(r,h.schema,h.index,h.lastIndex);
k.schema?this.__schemas__[k.schema].normalize(k,this):this.normalize(k),e.push(k),_=h.lastIndex}return e.length?e:null}matchAtStart(r){if(!r.length)return null;
let e=this.re.get_schema_at_start().exec(r);if(!e)return null;let i=this.testSchemaAt(r,e[2],e[0].length);if(!i)return null;let s=new Ve(r,e[2],e.index+e[1].length,
e.index+e[0].length+i);return this.__schemas__[s.schema].normalize(s,this),s}tlds(r,e=!1){return r=Array.isArray(r)?r:[r],e?this.__opts__.tlds=this.__opts__.tlds.
concat(r):this.__opts__.tlds=r,this.re.set({...this.__opts__,schema_names:Object.keys(this.__schemas__)}),this}normalize(r){r.schema||(r.url=`http://${r.url}`),
r.schema==="mailto:"&&!/^mailto:/i.test(r.url)&&(r.url=`mailto:${r.url}`)}};var Et=/^xn--/,Rt=/[^\0-\x7F]/,Ct=/[\x2E\u3002\uFF0E\uFF61]/g,jt={overflow:"Overflow: input needs wider integers to process","not-basic":"Illegal input >= 0x80 \
(not a basic code point)","invalid-input":"Invalid input"},fe=35,W=Math.floor,ae=String.fromCharCode;function or(r){throw new RangeError(jt[r])}function Ft(r,e){
let i=[],s=r.length;for(;s--;)i[s]=e(r[s]);return i}function Ge(r,e){let i=r.split("@"),s="";i.length>1&&(s=i[0]+"@",r=i[1]),r=r.replace(Ct,".");let o=r.split("\
."),t=Ft(o,e).join(".");return s+t}function Ye(r){let e=[],i=0,s=r.length;for(;i<s;){let o=r.charCodeAt(i++);if(o>=55296&&o<=56319&&i<s){let t=r.charCodeAt(i++);
(t&64512)==56320?e.push(((o&1023)<<10)+(t&1023)+65536):(e.push(o),i--)}else e.push(o)}return e}var $t=r=>String.fromCodePoint(...r),qt=function(r){return r>=48&&
r<58?26+(r-48):r>=65&&r<91?r-65:r>=97&&r<123?r-97:36},Xe=function(r,e){return r+22+75*(r<26)-((e!=0)<<5)},Qe=function(r,e,i){let s=0;for(r=i?W(r/700):r>>1,r+=W(
r/e);r>fe*26>>1;s+=36)r=W(r/fe);return W(s+(fe+1)*r/(r+38))},ri=function(r){let e=[],i=r.length,s=0,o=128,t=72,n=r.lastIndexOf("-");n<0&&(n=0);for(let l=0;l<n;++l)
r.charCodeAt(l)>=128&&or("not-basic"),e.push(r.charCodeAt(l));for(let l=n>0?n+1:0;l<i;){let f=s;for(let p=1,c=36;;c+=36){l>=i&&or("invalid-input");let u=qt(r.charCodeAt(
l++));u>=36&&or("invalid-input"),u>W((2147483647-s)/p)&&or("overflow"),s+=u*p;let y=c<=t?1:c>=t+26?26:c-t;if(u<y)break;let v=36-y;p>W(2147483647/v)&&or("overflo\
w"),p*=v}let a=e.length+1;t=Qe(s-f,a,f==0),W(s/a)>2147483647-o&&or("overflow"),o+=W(s/a),s%=a,e.splice(s++,0,o)}return String.fromCodePoint(...e)},ei=function(r){
let e=[];r=Ye(r);let i=r.length,s=128,o=0,t=72;for(let f of r)f<128&&e.push(ae(f));let n=e.length,l=n;for(n&&e.push("-");l<i;){let f=2147483647;for(let p of r)p>=
s&&p<f&&(f=p);let a=l+1;f-s>W((2147483647-o)/a)&&or("overflow"),o+=(f-s)*a,s=f;for(let p of r)if(p<s&&++o>2147483647&&or("overflow"),p===s){let c=o;for(let u=36;;u+=
36){let y=u<=t?1:u>=t+26?26:u-t;if(c<y)break;let v=c-y,_=36-y;e.push(ae(Xe(y+v%_,0))),c=W(v/_)}e.push(ae(Xe(c,0))),t=Qe(o,a,l===n),o=0,++l}++o,++s}return e.join(
"")},Nt=function(r){return Ge(r,function(e){return Et.test(e)?ri(e.slice(4).toLowerCase()):e})},Tt=function(r){return Ge(r,function(e){return Rt.test(e)?"xn--"+
ei(e):e})},St={version:"2.3.1",ucs2:{decode:Ye,encode:$t},decode:ri,encode:ei,toASCII:Tt,toUnicode:Nt};var ce=St;var ii=Object.defineProperty,hi=(r,e)=>{let i=Object.setPrototypeOf({},null);for(var s in r)ii(i,s,{get:r[s],enumerable:!0});return e&1||ii(i,Symbol.toStringTag,
{value:"Module"}),e&2?i:Object.preventExtensions(i)},It=hi({arrayReplaceAt:()=>Bt,asciiTrim:()=>jr,callable:()=>di,escapeHtml:()=>nr,escapeRE:()=>Vt,fromCodePoint:()=>wr,
isMdAsciiPunct:()=>Wr,isPunctChar:()=>mi,isPunctCharCode:()=>Er,isSpace:()=>C,isValidEntityCode:()=>de,isWhiteSpace:()=>xr,lib:()=>Kt,normalizeReference:()=>Ur,
unescapeAll:()=>hr,unescapeMd:()=>Ot});function di(r){let e=function(...i){return Reflect.construct(r,i,new.target&&new.target!==e?new.target:r)};return Object.
defineProperty(e,"name",{value:r.name}),Object.setPrototypeOf(e,r),e.prototype=r.prototype,e}function Bt(r,e,i){return[].concat(r.slice(0,e),i,r.slice(e+1))}function de(r){
return!(r>=55296&&r<=57343||r>=64976&&r<=65007||(r&65535)===65535||(r&65535)===65534||r>=0&&r<=8||r===11||r>=14&&r<=31||r>=127&&r<=159||r>1114111)}function wr(r){
if(r>65535){r-=65536;let e=55296+(r>>10),i=56320+(r&1023);return String.fromCharCode(e,i)}return String.fromCharCode(r)}var gi=/\\([!"#$%&'()*+,\-./:;<=>?@[\\\]^_`{|}~])/g,
Mt=new RegExp(`${gi.source}|${/&([a-z#][a-z0-9]{1,31});/gi.source}`,"gi"),zt=/^#((?:x[a-f0-9]{1,8}|[0-9]{1,8}))$/i;function Lt(r,e){if(e.charCodeAt(0)===35&&zt.
test(e)){let s=e[1].toLowerCase()==="x"?parseInt(e.slice(2),16):parseInt(e.slice(1),10);return de(s)?wr(s):r}let i=zr(r);return i!==r?i:r}function Ot(r){return r.
indexOf("\\")<0?r:r.replace(gi,"$1")}function hr(r){return r.indexOf("\\")<0&&r.indexOf("&")<0?r:r.replace(Mt,function(e,i,s){return i||Lt(e,s)})}var Jt=/[&<>"]/,
Wt=/[&<>"]/g,Ut={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;"};function Ht(r){return Ut[r]}function nr(r){return Jt.test(r)?r.replace(Wt,Ht):r}var Zt=/[.?*+^$[\]\\(){}|-]/g;
function Vt(r){return r.replace(Zt,"\\$&")}function C(r){switch(r){case 9:case 32:return!0}return!1}function xr(r){if(r>=8192&&r<=8202)return!0;switch(r){case 9:case 10:case 11:case 12:case 13:case 32:case 160:case 5760:case 8239:case 8287:case 12288:
return!0}return!1}function mi(r){return Ar.test(r)||ie.test(r)}function Er(r){return r<128?Wr(r):mi(wr(r))}function Wr(r){switch(r){case 33:case 34:case 35:case 36:case 37:case 38:case 39:case 40:case 41:case 42:case 43:case 44:case 45:case 46:case 47:case 58:case 59:case 60:case 61:case 62:case 63:case 64:case 91:case 92:case 93:case 94:case 95:case 96:case 123:case 124:case 125:case 126:
return!0;default:return!1}}function Ur(r){return r=jr(r).replace(/[ \t\n\r]+/g," "),r.toLowerCase().toUpperCase()}function ti(r){return r===32||r===9||r===10||r===
13}function jr(r){let e=0;for(;e<r.length&&ti(r.charCodeAt(e));e++);let i=r.length-1;for(;i>=e&&ti(r.charCodeAt(i));i--);return r.slice(e,i+1)}var Kt={mdurl:Qr,
ucmicro:se};function Xt(r,e,i){var s,o;let t=i?(s=r.linkLabelEnds)!==null&&s!==void 0?s:r.linkLabelEnds=new Map:(o=r.imageLabelEnds)!==null&&o!==void 0?o:r.imageLabelEnds=
new Map,n=r.posMax,l=t.get(e);if(l!==void 0)return l<n?l:-1;let f=r.pos,a=-1,p=1;for(r.pos=e+1;r.pos<n;){var c;let u=r.src.charCodeAt(r.pos);if(u===93&&(p--,p===
0)){a=r.pos;break}let y=r.pos;if(r.md.inline.skipToken(r),u!==91)continue;if(r.pos!==y+1){if(i)break;continue}let v=t.get(y);if(v===-1)break;let _=v??((c=r.linkLabelEnds)===
null||c===void 0?void 0:c.get(y));_!==void 0&&_>=0&&(r.pos=_),p++}return r.pos=f,(a>=0||n===r.src.length)&&t.set(e,a),a}function Gt(r,e,i){let s,o=e,t={ok:!1,pos:0,
str:""};if(r.charCodeAt(o)===60){for(o++;o<i;){if(s=r.charCodeAt(o),s===10||s===60)return t;if(s===62)return t.pos=o+1,t.str=hr(r.slice(e+1,o)),t.ok=!0,t;if(s===
92&&o+1<i&&Wr(r.charCodeAt(o+1))){o+=2;continue}o++}return t}let n=0;for(;o<i&&(s=r.charCodeAt(o),!(s===32||s<32||s===127));){if(s===92&&o+1<i&&Wr(r.charCodeAt(
o+1))){o+=2;continue}if(s===40&&(n++,n>32))return t;if(s===41){if(n===0)break;n--}o++}return e===o||n!==0||(t.str=hr(r.slice(e,o)),t.pos=o,t.ok=!0),t}function Yt(r,e,i,s){
let o,t=e,n={ok:!1,can_continue:!1,pos:0,str:"",marker:0};if(s)n.str=s.str,n.marker=s.marker;else{if(t>=i)return n;let l=r.charCodeAt(t);if(l!==34&&l!==39&&l!==
40)return n;e++,t++,l===40&&(l=41),n.marker=l}for(;t<i;){if(o=r.charCodeAt(t),o===n.marker)return n.pos=t+1,n.str+=hr(r.slice(e,t)),n.ok=!0,n;if(o===40&&n.marker===
41)return n;o===92&&t+1<i&&t++,t++}return n.can_continue=!0,n.str+=hr(r.slice(e,t)),n}var Qt=hi({parseLinkDestination:()=>Gt,parseLinkLabel:()=>Xt,parseLinkTitle:()=>Yt}),
pr=class{constructor(r,e,i){this.map=null,this.level=0,this.children=null,this.content="",this.markup="",this.info="",this.block=!1,this.hidden=!1,this.type=r,this.
tag=e,this.attrs=null,this.nesting=i,this.meta=null}attrIndex(r){if(!this.attrs)return-1;let e=this.attrs;for(let i=0,s=e.length;i<s;i++)if(e[i][0]===r)return i;
return-1}attrPush(r){this.attrs?this.attrs.push(r):this.attrs=[r]}attrSet(r,e){let i=this.attrIndex(r),s=[r,e];i<0?this.attrPush(s):this.attrs[i]=s}attrGet(r){let e=this.
attrIndex(r),i=null;return e>=0&&(i=this.attrs[e][1]),i}attrJoin(r,e){let i=this.attrIndex(r);i<0?this.attrPush([r,e]):this.attrs[i][1]=`${this.attrs[i][1]} ${e}`}};
function Rr(r){"@babel/helpers - typeof";return Rr=typeof Symbol=="function"&&typeof Symbol.iterator=="symbol"?function(e){return typeof e}:function(e){return e&&
typeof Symbol=="function"&&e.constructor===Symbol&&e!==Symbol.prototype?"symbol":typeof e},Rr(r)}function rs(r,e){if(Rr(r)!="object"||!r)return r;var i;if(typeof Symbol<
"u"&&(i=r[Symbol.toPrimitive])!==void 0){var s=i.call(r,e||"default");if(Rr(s)!="object")return s;throw new TypeError("@@toPrimitive must return a primitive val\
ue.")}return(e==="string"?String:Number)(r)}function es(r){var e=rs(r,"string");return Rr(e)=="symbol"?e:e+""}function P(r,e,i){return(e=es(e))in r?Object.defineProperty(
r,e,{value:i,enumerable:!0,configurable:!0,writable:!0}):r[e]=i,r}var Cr=class{constructor(){P(this,"__rules__",[]),P(this,"__cache__",null)}__find__(r){for(let e=0;e<
this.__rules__.length;e++)if(this.__rules__[e].name===r)return e;return-1}__compile__(){let r=new Set;this.__rules__.forEach(e=>{e.enabled&&e.alt.forEach(i=>{i&&
r.add(i)})}),this.__cache__=Object.create(null),this.__cache__[""]=[],this.__rules__.forEach(e=>{e.enabled&&this.__cache__[""].push(e.fn)}),r.forEach(e=>{this.__cache__[e]=
[],this.__rules__.forEach(i=>{i.enabled&&i.alt.indexOf(e)>=0&&this.__cache__[e].push(i.fn)})})}at(r,e,i={}){let s=this.__find__(r);if(s===-1)throw new Error(`Pa\
rser rule not found: ${r}`);this.__rules__[s].fn=e,this.__rules__[s].alt=i.alt||[],this.__cache__=null}before(r,e,i,s={}){let o=this.__find__(r);if(o===-1)throw new Error(
`Parser rule not found: ${r}`);this.__rules__.splice(o,0,{name:e,enabled:!0,fn:i,alt:s.alt||[]}),this.__cache__=null}after(r,e,i,s={}){let o=this.__find__(r);if(o===
-1)throw new Error(`Parser rule not found: ${r}`);this.__rules__.splice(o+1,0,{name:e,enabled:!0,fn:i,alt:s.alt||[]}),this.__cache__=null}push(r,e,i={}){this.__rules__.
push({name:r,enabled:!0,fn:e,alt:i.alt||[]}),this.__cache__=null}enable(r,e=!1){Array.isArray(r)||(r=[r]);let i=[];return r.forEach(s=>{let o=this.__find__(s);if(o<
0){if(e)return;throw new Error(`Rules manager: invalid rule name ${s}`)}this.__rules__[o].enabled=!0,i.push(s)}),this.__cache__=null,i}enableOnly(r,e=!1){Array.
isArray(r)||(r=[r]),this.__rules__.forEach(i=>{i.enabled=!1}),this.enable(r,e)}disable(r,e=!1){Array.isArray(r)||(r=[r]);let i=[];return r.forEach(s=>{let o=this.
__find__(s);if(o<0){if(e)return;throw new Error(`Rules manager: invalid rule name ${s}`)}this.__rules__[o].enabled=!1,i.push(s)}),this.__cache__=null,i}getRules(r){
return this.__cache__||this.__compile__(),this.__cache__[r]||[]}},U={};U.code_inline=function(r,e,i,s,o){let t=r[e];return`<code${o.renderAttrs(t)}>${nr(t.content)}\
</code>`};U.code_block=function(r,e,i,s,o){let t=r[e];return`<pre${o.renderAttrs(t)}><code>${nr(r[e].content)}</code></pre>
`};U.fence=function(r,e,i,s,o){let t=r[e],n=t.info?hr(t.info).trim():"",l="",f="";if(n){let p=n.split(/(\s+)/g);l=p[0],f=p.slice(2).join("")}let a;if(i.highlight?
a=i.highlight(t.content,l,f)||nr(t.content):a=nr(t.content),a.indexOf("<pre")===0)return a+`
`;if(n){let p=t.attrIndex("class"),c=t.attrs?t.attrs.slice():[];p<0?c.push(["class",`${i.langPrefix}${l}`]):(c[p]=[c[p][0],c[p][1]],c[p][1]+=` ${i.langPrefix}${l}`);
let u={attrs:c};return`<pre><code${o.renderAttrs(u)}>${a}</code></pre>
`}return`<pre><code${o.renderAttrs(t)}>${a}</code></pre>
`};U.image=function(r,e,i,s,o){let t=r[e];return t.attrs[t.attrIndex("alt")][1]=o.renderInlineAsText(t.children,i,s),o.renderToken(r,e,i)};U.hardbreak=function(r,e,i){
return i.xhtmlOut?`<br />
`:`<br>
`};U.softbreak=function(r,e,i){return i.breaks?i.xhtmlOut?`<br />
`:`<br>
`:`
`};U.text=function(r,e){return nr(r[e].content)};U.html_block=function(r,e){return r[e].content};U.html_inline=function(r,e){return r[e].content};var _i=class{constructor(){
P(this,"rules",Object.assign({},U))}renderAttrs(r){let e,i,s;if(!r.attrs)return"";for(s="",e=0,i=r.attrs.length;e<i;e++)s+=` ${nr(r.attrs[e][0])}="${nr(String(r.
attrs[e][1]))}"`;return s}renderToken(r,e,i){let s=r[e],o="";if(s.hidden)return"";let t=e-1;for(;t>=0&&r[t].hidden&&r[t].nesting===0;)t--;s.block&&s.nesting!==-1&&
t>=0&&r[t].hidden&&r[t].nesting===-1&&(o+=`
`),o+=(s.nesting===-1?"</":"<")+s.tag,o+=this.renderAttrs(s),s.nesting===0&&i.xhtmlOut&&(o+=" /");let n=!1;if(s.block&&(n=!0,s.nesting===1)){let l=e+1;for(;l<r.
length&&r[l].hidden&&r[l].nesting===0;)l++;if(l<r.length){let f=r[l];(f.type==="inline"||f.hidden||f.nesting===-1&&f.tag===s.tag)&&(n=!1)}}return o+=n?`>
`:">",o}renderInline(r,e,i){let s="",o=this.rules;for(let t=0,n=r.length;t<n;t++){let l=r[t].type;typeof o[l]<"u"?s+=o[l](r,t,e,i,this):s+=this.renderToken(r,t,
e)}return s}renderInlineAsText(r,e,i){let s="";for(let o=0,t=r.length;o<t;o++)switch(r[o].type){case"text":case"code_inline":s+=r[o].content;break;case"image":s+=
this.renderInlineAsText(r[o].children,e,i);break;case"html_inline":case"html_block":s+=r[o].content;break;case"softbreak":case"hardbreak":s+=`
`}return s}render(r,e,i){let s="",o=this.rules;for(let t=0,n=r.length;t<n;t++){let l=r[t].type;l==="inline"?s+=this.renderInline(r[t].children,e,i):typeof o[l]<
"u"?s+=o[l](r,t,e,i,this):s+=this.renderToken(r,t,e)}return s}},bi=class{constructor(r,e,i){P(this,"tokens",[]),P(this,"inlineMode",!1),P(this,"Token",pr),this.
src=r,this.env=i,this.md=e}},is=/\r\n?/g,ts=/\0/g;function ss(r){let e=r.src;e.indexOf("\r")>=0&&(e=e.replace(is,`
`)),e.indexOf("\0")>=0&&(e=e.replace(ts,"\uFFFD")),r.src=e}function os(r){let e;r.inlineMode?(e=new r.Token("inline","",0),e.content=r.src,e.map=[0,1],e.children=
[],r.tokens.push(e)):r.md.block.parse(r.src,r.md,r.env,r.tokens)}function ns(r){let e=r.tokens,i=0;for(let s=0;s<e.length;s++)e[s].type!=="reference_definition"&&
(s!==i&&(e[i]=e[s]),i++);e.length!==i&&(e.length=i)}function ls(r){var e;let i=r.tokens;!((e=r.env)===null||e===void 0)&&e.references&&(r.env.referenceBudget=Math.
max(1e5,r.src.length));for(let s=0,o=i.length;s<o;s++){let t=i[s];t.type==="inline"&&r.md.inline.parse(t.content,r.md,r.env,t.children)}}function fs(r){return/^<a[>\s]/i.
test(r)}function as(r){return/^<\/a\s*>/i.test(r)}function cs(r){let e=r.tokens;if(r.md.options.linkify)for(let i=0,s=e.length;i<s;i++){if(e[i].type!=="inline"||
!r.md.linkify.test(e[i].content))continue;let o=e[i].children,t=[],n=0;for(let l=o.length-1;l>=0;l--){let f=o[l];if(f.type==="link_close"){for(l--;o[l].level!==
f.level&&o[l].type!=="link_open";)l--;continue}if(f.type==="html_inline"&&(fs(f.content)&&n>0&&n--,as(f.content)&&n++),!(n>0)&&f.type==="text"&&r.md.linkify.test(
f.content)){let a=f.content,p=r.md.linkify.match(a),c=[],u=f.level,y=0;p.length>0&&p[0].index===0&&l>0&&o[l-1].type==="text_special"&&(p=p.slice(1));for(let v=0;v<
p.length;v++){let _=p[v].url,d=r.md.normalizeLink(_);if(!r.md.validateLink(d))continue;let g=p[v].text;p[v].schema?p[v].schema==="mailto:"&&!/^mailto:/i.test(g)?
g=r.md.normalizeLinkText(`mailto:${g}`).replace(/^mailto:/,""):g=r.md.normalizeLinkText(g):g=r.md.normalizeLinkText(`http://${g}`).replace(/^http:\/\//,"");let A=p[v].
index;if(A>y){let b=new r.Token("text","",0);b.content=a.slice(y,A),b.level=u,c.push(b)}let h=new r.Token("link_open","a",1);h.attrs=[["href",d]],h.level=u++,h.
markup="linkify",h.info="auto",c.push(h);let k=new r.Token("text","",0);k.content=g,k.level=u,c.push(k);let m=new r.Token("link_close","a",-1);m.level=--u,m.markup=
"linkify",m.info="auto",c.push(m),y=p[v].lastIndex}if(y<a.length){let v=new r.Token("text","",0);v.content=a.slice(y),v.level=u,c.push(v)}t.push({index:l,nodes:c})}}
if(t.length>0){let l=o.length;for(let c of t)l+=c.nodes.length-1;let f=new Array(l),a=0,p=0;t.reverse();for(let c=0;c<o.length;c++){let u=t[a];if(u?.index===c){
for(let y of u.nodes)f[p++]=y;a++}else f[p++]=o[c]}e[i].children=f}}}var Di=/\+-|\.\.|\?\?\?\?|!!!!|,,|--/,ps=/\((c|tm|r)\)/i,vs=/\((c|tm|r)\)/gi,us={c:"\xA9",r:"\
\xAE",tm:"\u2122"};function ys(r,e){return us[e.toLowerCase()]}function hs(r){let e=0;for(let i=r.length-1;i>=0;i--){let s=r[i];s.type==="text"&&!e&&(s.content=
s.content.replace(vs,ys)),s.type==="link_open"&&s.info==="auto"&&e--,s.type==="link_close"&&s.info==="auto"&&e++}}function ds(r){let e=0;for(let i=r.length-1;i>=
0;i--){let s=r[i];s.type==="text"&&!e&&Di.test(s.content)&&(s.content=s.content.replace(/\+-/g,"\xB1").replace(/\.{2,}/g,"\u2026").replace(/([?!])…/g,"$1..").
replace(/([?!]){4,}/g,"$1$1$1").replace(/,{2,}/g,",").replace(/(^|[^-])---(?=[^-]|$)/gm,"$1\u2014").replace(/(^|\s)--(?=\s|$)/gm,"$1\u2013").replace(/(^|[^-\s])--(?=[^-\s]|$)/gm,
"$1\u2013")),s.type==="link_open"&&s.info==="auto"&&e--,s.type==="link_close"&&s.info==="auto"&&e++}}function gs(r){let e;if(r.md.options.typographer)for(e=r.tokens.
length-1;e>=0;e--)r.tokens[e].type==="inline"&&(ps.test(r.tokens[e].content)&&hs(r.tokens[e].children),Di.test(r.tokens[e].content)&&ds(r.tokens[e].children))}var ms=/['"]/,
si=/['"]/g,oi="\u2019",_s=1e3;function ni(r,e,i){for(;r.length>i;){let s=r.pop();s.isSingleQuote?e.single=s.prevSameQuoteIdx:e.double=s.prevSameQuoteIdx}}function Lr(r,e,i,s){
r[e]||(r[e]=[]),r[e].push({pos:i,ch:s})}function bs(r,e){let i="",s=0;e.sort((o,t)=>o.pos-t.pos);for(let o=0;o<e.length;o++){let t=e[o];i+=r.slice(s,t.pos)+t.ch,
s=t.pos+1}return i+r.slice(s)}function Ds(r,e){let i,s=[],o={single:-1,double:-1},t={};for(let n=0;n<r.length;n++){let l=r[n],f=r[n].level;for(i=s.length-1;i>=0&&
!(s[i].level<=f);i--);if(ni(s,o,i+1),l.type!=="text")continue;let a=l.content,p=0,c=a.length;r:for(;p<c;){si.lastIndex=p;let u=si.exec(a);if(!u)break;let y=!0,v=!0;
p=u.index+1;let _=u[0]==="'",d=32;if(u.index-1>=0)d=a.charCodeAt(u.index-1);else for(i=n-1;i>=0&&!(r[i].type==="softbreak"||r[i].type==="hardbreak");i--)if(r[i].
content){d=r[i].content.charCodeAt(r[i].content.length-1);break}let g=32;if(p<c)g=a.charCodeAt(p);else for(i=n+1;i<r.length&&!(r[i].type==="softbreak"||r[i].type===
"hardbreak");i++)if(r[i].content){g=r[i].content.charCodeAt(0);break}let A=Er(d),h=Er(g),k=xr(d),m=xr(g);if(m?y=!1:h&&(k||A||(y=!1)),k?v=!1:A&&(m||h||(v=!1)),g===
34&&u[0]==='"'&&d>=48&&d<=57&&(v=y=!1),y&&v&&(y=A,v=h),!y&&!v){_&&Lr(t,n,u.index,oi);continue}if(v&&(i=_?o.single:o.double,i>=0&&s[i].level===f)){let b=s[i],D,E;
_?(D=e.md.options.quotes[2],E=e.md.options.quotes[3]):(D=e.md.options.quotes[0],E=e.md.options.quotes[1]),Lr(t,n,u.index,E),Lr(t,b.tokenIdx,b.contentPos,D),ni(s,
o,i);continue r}if(y){if(s.length>=_s)return;s.push({tokenIdx:n,contentPos:u.index,isSingleQuote:_,level:f,prevSameQuoteIdx:_?o.single:o.double}),_?o.single=s.length-
1:o.double=s.length-1}else v&&_&&Lr(t,n,u.index,oi)}}Object.keys(t).forEach(function(n){let l=Number(n);r[l].content=bs(r[l].content,t[n])})}function As(r){if(r.
md.options.typographer)for(let e=r.tokens.length-1;e>=0;e--)r.tokens[e].type!=="inline"||!ms.test(r.tokens[e].content)||Ds(r.tokens[e].children,r)}function ks(r){
let e,i,s=r.length;for(e=0;e<s;e++)r[e].type==="text_special"&&(r[e].type="text");for(e=i=0;e<s;e++)r[e].type==="text"&&e+1<s&&r[e+1].type==="text"?r[e+1].content=
r[e].content+r[e+1].content:(e!==i&&(r[i]=r[e]),i++);e!==i&&(r.length=i)}function Ps(r){let e,i,s=r.tokens,o=s.length;for(let t=0;t<o;t++){if(s[t].type!=="inlin\
e")continue;let n=s[t].children,l=n.length;for(e=0;e<l;e++)n[e].type==="text_special"&&(n[e].type="text"),n[e].children&&ks(n[e].children);for(e=i=0;e<l;e++)n[e].
type==="text"&&e+1<l&&n[e+1].type==="text"?n[e+1].content=n[e].content+n[e+1].content:(e!==i&&(n[i]=n[e]),i++);e!==i&&(n.length=i)}}var pe=[["normalize",ss],["b\
lock",os],["strip_references",ns],["inline",ls],["linkify",cs],["replacements",gs],["smartquotes",As],["text_join",Ps]],Ai=class{constructor(){P(this,"ruler",new Cr),
P(this,"State",bi);for(let r=0;r<pe.length;r++)this.ruler.push(pe[r][0],pe[r][1])}process(r){let e=this.ruler.getRules("");for(let i=0,s=e.length;i<s;i++)e[i](r)}},
ki=class{constructor(r,e,i,s){P(this,"bMarks",[]),P(this,"eMarks",[]),P(this,"tShift",[]),P(this,"sCount",[]),P(this,"bsCount",[]),P(this,"blkIndent",0),P(this,
"line",0),P(this,"lineMax",0),P(this,"tight",!1),P(this,"listIndent",-1),P(this,"afterReference",!1),P(this,"parentType","root"),P(this,"level",0),P(this,"Token",
pr),this.src=r,this.md=e,this.env=i,this.tokens=s;let o=this.src;for(let t=0,n=0,l=0,f=0,a=o.length,p=!1;n<a;n++){let c=o.charCodeAt(n);if(!p)if(C(c)){l++,c===9?
f+=4-f%4:f++;continue}else p=!0;(c===10||n===a-1)&&(c!==10&&n++,this.bMarks.push(t),this.eMarks.push(n),this.tShift.push(l),this.sCount.push(f),this.bsCount.push(
0),p=!1,l=0,f=0,t=n+1)}this.bMarks.push(o.length),this.eMarks.push(o.length),this.tShift.push(0),this.sCount.push(0),this.bsCount.push(0),this.lineMax=this.bMarks.
length-1}push(r,e,i){let s=new pr(r,e,i);return s.block=!0,i<0&&this.level--,s.level=this.level,i>0&&this.level++,this.tokens.push(s),s}isEmpty(r){return this.bMarks[r]+
this.tShift[r]>=this.eMarks[r]}skipEmptyLines(r){for(let e=this.lineMax;r<e&&!(this.bMarks[r]+this.tShift[r]<this.eMarks[r]);r++);return r}skipSpaces(r){for(let e=this.
src.length;r<e&&C(this.src.charCodeAt(r));r++);return r}skipSpacesBack(r,e){if(r<=e)return r;for(;r>e;)if(!C(this.src.charCodeAt(--r)))return r+1;return r}skipChars(r,e){
for(let i=this.src.length;r<i&&this.src.charCodeAt(r)===e;r++);return r}skipCharsBack(r,e,i){if(r<=i)return r;for(;r>i;)if(e!==this.src.charCodeAt(--r))return r+
1;return r}getLines(r,e,i,s){if(r>=e)return"";let o=new Array(e-r);for(let t=0,n=r;n<e;n++,t++){let l=0,f=this.bMarks[n],a=f,p;for(n+1<e||s?p=this.eMarks[n]+1:p=
this.eMarks[n];a<p&&l<i;){let c=this.src.charCodeAt(a);if(C(c))c===9?l+=4-(l+this.bsCount[n])%4:l++;else if(a-f<this.tShift[n])l++;else break;a++}l>i?o[t]=new Array(
l-i+1).join(" ")+this.src.slice(a,p):o[t]=this.src.slice(a,p)}return o.join("")}};function ve(r,e){let i=r.bMarks[e]+r.tShift[e],s=r.eMarks[e];return r.src.slice(
i,s)}function li(r){let e=[],i=r.length,s=0,o=r.charCodeAt(s),t=!1,n=0,l="";for(;s<i;)o===124&&(t?(l+=r.substring(n,s-1),n=s):(e.push(l+r.substring(n,s)),l="",n=
s+1)),t=o===92,s++,o=r.charCodeAt(s);return e.push(l+r.substring(n)),e}function ws(r,e,i,s){var o,t,n;if(r.afterReference&&!s||e+2>i)return!1;let l=e+1;if(r.sCount[l]<
r.blkIndent||r.sCount[l]-r.blkIndent>=4)return!1;let f=r.bMarks[l]+r.tShift[l];if(f>=r.eMarks[l])return!1;let a=r.src.charCodeAt(f++);if(a!==124&&a!==45&&a!==58||
f>=r.eMarks[l])return!1;let p=r.src.charCodeAt(f++);if(p!==124&&p!==45&&p!==58&&!C(p)||a===45&&C(p))return!1;for(;f<r.eMarks[l];){let b=r.src.charCodeAt(f);if(b!==
124&&b!==45&&b!==58&&!C(b))return!1;f++}let c=ve(r,e+1),u=c.split("|"),y=[];for(let b=0;b<u.length;b++){let D=u[b].trim();if(!D){if(b===0||b===u.length-1)continue;
return!1}if(!/^:?-+:?$/.test(D))return!1;D.charCodeAt(D.length-1)===58?y.push(D.charCodeAt(0)===58?"center":"right"):D.charCodeAt(0)===58?y.push("left"):y.push(
"")}if(c=ve(r,e).trim(),c.indexOf("|")===-1||r.sCount[e]-r.blkIndent>=4)return!1;u=li(c),u.length&&u[0]===""&&u.shift(),u.length&&u[u.length-1]===""&&u.pop();let v=u.
length;if(v===0||v!==y.length)return!1;if(s)return!0;(o=r.env)!==null&&o!==void 0||(r.env={}),(n=(t=r.env).tableCellBudget)!==null&&n!==void 0||(t.tableCellBudget=
1e5);let _=r.parentType;r.parentType="table";let d=r.md.block.ruler.getRules("blockquote"),g=r.push("table_open","table",1),A=[e,0];g.map=A;let h=r.push("thead_\
open","thead",1);h.map=[e,e+1];let k=r.push("tr_open","tr",1);k.map=[e,e+1];for(let b=0;b<u.length;b++){let D=r.push("th_open","th",1);y[b]&&(D.attrs=[["style",
`text-align:${y[b]}`]]);let E=r.push("inline","",0);E.content=u[b].trim(),E.children=[],r.push("th_close","th",-1)}r.push("tr_close","tr",-1),r.push("thead_clos\
e","thead",-1);let m;for(l=e+2;l<i&&!(r.sCount[l]<r.blkIndent);l++){let b=!1;for(let w=0,j=d.length;w<j;w++)if(d[w](r,l,i,!0)){b=!0;break}if(b||(c=ve(r,l).trim(),
!c)||r.sCount[l]-r.blkIndent>=4)break;u=li(c),u.length&&u[0]===""&&u.shift(),u.length&&u[u.length-1]===""&&u.pop();let D=Math.max(0,v-u.length);if(D>r.env.tableCellBudget)
break;if(r.env.tableCellBudget-=D,l===e+2){let w=r.push("tbody_open","tbody",1);w.map=m=[e+2,0]}let E=r.push("tr_open","tr",1);E.map=[l,l+1];for(let w=0;w<v;w++){
let j=r.push("td_open","td",1);y[w]&&(j.attrs=[["style",`text-align:${y[w]}`]]);let R=r.push("inline","",0);R.content=u[w]?u[w].trim():"",R.children=[],r.push("\
td_close","td",-1)}r.push("tr_close","tr",-1)}return m&&(r.push("tbody_close","tbody",-1),m[1]=l),r.push("table_close","table",-1),A[1]=l,r.parentType=_,r.line=
l,!0}function xs(r,e,i,s){if(r.afterReference&&!s||r.sCount[e]-r.blkIndent<4)return!1;let o=e+1,t=o;for(;o<i;){if(r.isEmpty(o)){o++;continue}if(r.sCount[o]-r.blkIndent>=
4){o++,t=o;continue}break}r.line=t;let n=r.push("code_block","code",0);return n.content=r.getLines(e,t,4+r.blkIndent,!1)+`
`,n.map=[e,r.line],!0}function Es(r,e,i,s){if(r.afterReference&&!s)return!1;let o=r.bMarks[e]+r.tShift[e],t=r.eMarks[e];if(r.sCount[e]-r.blkIndent>=4||o+3>t)return!1;
let n=r.src.charCodeAt(o);if(n!==126&&n!==96)return!1;let l=o;o=r.skipChars(o,n);let f=o-l;if(f<3)return!1;let a=r.src.slice(l,o),p=r.src.slice(o,t);if(n===96&&
p.indexOf(String.fromCharCode(n))>=0)return!1;if(s)return!0;let c=e,u=!1;for(;c++,!(c>=i||(o=l=r.bMarks[c]+r.tShift[c],t=r.eMarks[c],o<t&&r.sCount[c]<r.blkIndent));)
if(r.src.charCodeAt(o)===n&&!(r.sCount[c]-r.blkIndent>=4)&&(o=r.skipChars(o,n),!(o-l<f)&&(o=r.skipSpaces(o),!(o<t)))){u=!0;break}f=r.sCount[e],r.line=c+(u?1:0);
let y=r.push("fence","code",0);return y.info=p,y.content=r.getLines(e+1,c,f,!0),y.markup=a,y.map=[e,r.line],!0}function Rs(r,e,i,s){let o=r.bMarks[e]+r.tShift[e],
t=r.eMarks[e],n=r.lineMax;if(r.sCount[e]<0||r.sCount[e]-r.blkIndent>=4||r.src.charCodeAt(o)!==62)return!1;if(s)return!0;let l=[],f=[],a=[],p=[],c=r.md.block.ruler.
getRules("blockquote"),u=r.parentType;r.parentType="blockquote";let y=!1,v;for(v=e;v<i;v++){let h=r.sCount[v]-r.blkIndent;if(o=r.bMarks[v]+r.tShift[v],t=r.eMarks[v],
o>=t)break;if(r.src.charCodeAt(o++)===62&&h>=0&&h<4){let m=r.sCount[v]+1,b,D;r.src.charCodeAt(o)===32?(o++,m++,D=!1,b=!0):r.src.charCodeAt(o)===9?(b=!0,(r.bsCount[v]+
m)%4===3?(o++,m++,D=!1):D=!0):b=!1;let E=m;for(l.push(r.bMarks[v]),r.bMarks[v]=o;o<t;){let w=r.src.charCodeAt(o);if(C(w))w===9?E+=4-(E+r.bsCount[v]+(D?1:0))%4:E++;else
break;o++}y=o>=t,f.push(r.bsCount[v]),r.bsCount[v]=r.sCount[v]+1+(b?1:0),a.push(r.sCount[v]),r.sCount[v]=E-m,p.push(r.tShift[v]),r.tShift[v]=o-r.bMarks[v];continue}
if(y)break;let k=!1;for(let m=0,b=c.length;m<b;m++)if(c[m](r,v,i,!0)){k=!0;break}if(k){r.lineMax=v,r.blkIndent!==0&&(l.push(r.bMarks[v]),f.push(r.bsCount[v]),p.
push(r.tShift[v]),a.push(r.sCount[v]),r.sCount[v]-=r.blkIndent);break}l.push(r.bMarks[v]),f.push(r.bsCount[v]),p.push(r.tShift[v]),a.push(r.sCount[v]),r.sCount[v]=
-1}let _=r.blkIndent;r.blkIndent=0;let d=r.push("blockquote_open","blockquote",1);d.markup=">";let g=[e,0];d.map=g,r.md.block.tokenize(r,e,v);let A=r.push("bloc\
kquote_close","blockquote",-1);A.markup=">",r.lineMax=n,r.parentType=u,g[1]=r.line;for(let h=0;h<p.length;h++)r.bMarks[h+e]=l[h],r.tShift[h+e]=p[h],r.sCount[h+e]=
a[h],r.bsCount[h+e]=f[h];return r.blkIndent=_,!0}function Cs(r,e,i,s){if(r.afterReference&&!s)return!1;let o=r.eMarks[e];if(r.sCount[e]-r.blkIndent>=4)return!1;
let t=r.bMarks[e]+r.tShift[e],n=r.src.charCodeAt(t++);if(n!==42&&n!==45&&n!==95)return!1;let l=1;for(;t<o;){let a=r.src.charCodeAt(t++);if(a!==n&&!C(a))return!1;
a===n&&l++}if(l<3)return!1;if(s)return!0;r.line=e+1;let f=r.push("hr","hr",0);return f.map=[e,r.line],f.markup=Array(l+1).join(String.fromCharCode(n)),!0}function fi(r,e){
let i=r.eMarks[e],s=r.bMarks[e]+r.tShift[e],o=r.src.charCodeAt(s++);return o!==42&&o!==45&&o!==43||s<i&&!C(r.src.charCodeAt(s))?-1:s}function ai(r,e){let i=r.bMarks[e]+
r.tShift[e],s=r.eMarks[e],o=i;if(o+1>=s)return-1;let t=r.src.charCodeAt(o++);if(t<48||t>57)return-1;for(;;){if(o>=s)return-1;if(t=r.src.charCodeAt(o++),t>=48&&t<=
57){if(o-i>=10)return-1;continue}if(t===41||t===46)break;return-1}return o<s&&(t=r.src.charCodeAt(o),!C(t))?-1:o}function js(r,e){let i=r.level+2;for(let s=e+2,
o=r.tokens.length-2;s<o;s++)r.tokens[s].level===i&&r.tokens[s].type==="paragraph_open"&&(r.tokens[s+2].hidden=!0,r.tokens[s].hidden=!0,s+=2)}function Fs(r,e,i,s){
if(r.afterReference&&!s)return!1;let o,t,n,l,f=e,a=!0;if(r.sCount[f]-r.blkIndent>=4||r.listIndent>=0&&r.sCount[f]-r.listIndent>=4&&r.sCount[f]<r.blkIndent)return!1;
let p=!1;s&&(r.parentType==="paragraph"||r.parentType==="reference")&&r.sCount[f]>=r.blkIndent&&(p=!0);let c,u,y;if((y=ai(r,f))>=0){if(c=!0,n=r.bMarks[f]+r.tShift[f],
u=Number(r.src.slice(n,y-1)),p&&u!==1)return!1}else if((y=fi(r,f))>=0)c=!1;else return!1;if(p&&r.skipSpaces(y)>=r.eMarks[f])return!1;if(s)return!0;let v=r.src.charCodeAt(
y-1),_=r.tokens.length;c?(l=r.push("ordered_list_open","ol",1),u!==1&&(l.attrs=[["start",u]])):l=r.push("bullet_list_open","ul",1);let d=[f,0];l.map=d,l.markup=
String.fromCharCode(v);let g=!1,A=r.md.block.ruler.getRules("list"),h=r.parentType;for(r.parentType="list";f<i;){t=y,o=r.eMarks[f];let k=r.sCount[f]+y-(r.bMarks[f]+
r.tShift[f]),m=k;for(;t<o;){let S=r.src.charCodeAt(t);if(S===9)m+=4-(m+r.bsCount[f])%4;else if(S===32)m++;else break;t++}let b=t,D;b>=o?D=1:D=m-k,D>4&&(D=1);let E=k+
D;l=r.push("list_item_open","li",1),l.markup=String.fromCharCode(v);let w=[f,0];l.map=w,c&&(l.info=r.src.slice(n,y-1));let j=r.tight,R=r.tShift[f],$=r.sCount[f],
z=r.listIndent;if(r.listIndent=r.blkIndent,r.blkIndent=E,r.tight=!0,r.tShift[f]=b-r.bMarks[f],r.sCount[f]=m,b>=o&&r.isEmpty(f+1)?r.line=Math.min(r.line+2,i):r.md.
block.tokenize(r,f,i),(!r.tight||g)&&(a=!1),g=r.line-f>1&&r.isEmpty(r.line-1),r.blkIndent=r.listIndent,r.listIndent=z,r.tShift[f]=R,r.sCount[f]=$,r.tight=j,l=r.
push("list_item_close","li",-1),l.markup=String.fromCharCode(v),f=r.line,w[1]=f,f>=i||r.sCount[f]<r.blkIndent||r.sCount[f]-r.blkIndent>=4)break;let B=!1;for(let S=0,
Zi=A.length;S<Zi;S++)if(A[S](r,f,i,!0)){B=!0;break}if(B)break;if(c){if(y=ai(r,f),y<0)break;n=r.bMarks[f]+r.tShift[f]}else if(y=fi(r,f),y<0)break;if(v!==r.src.charCodeAt(
y-1))break}return c?l=r.push("ordered_list_close","ol",-1):l=r.push("bullet_list_close","ul",-1),l.markup=String.fromCharCode(v),d[1]=f,r.line=f,r.parentType=h,
a&&js(r,_),!0}var ue=999;function $s(r){let e=r.length;for(let i=0;i<r.length-1;i++){let s=r.charCodeAt(i);if(s<55296||s>56319)continue;let o=r.charCodeAt(i+1);
o>=56320&&o<=57343&&(e--,i++)}return e}function kr(r,e){return Math.min(r.eMarks[e]+1,r.src.length)}function Or(r,e){let i=r.lineMax;if(e>=i||r.isEmpty(e))return-1;
let s=!1;if(r.sCount[e]-r.blkIndent>3&&(s=!0),r.sCount[e]<0&&(s=!0),!s){let o=r.md.block.ruler.getRules("reference"),t=r.parentType;r.parentType="reference";let n=!1;
for(let l=0,f=o.length;l<f;l++)if(o[l](r,e,i,!0)){n=!0;break}if(r.parentType=t,n)return-1}return r.bMarks[e]+r.tShift[e]}function Pi(r,e,i,s){let o=r.src,t=r.bMarks[e]+
r.tShift[e],n=e+1;if(r.sCount[e]-r.blkIndent>=4&&(s||!r.afterReference)||o.charCodeAt(t)!==91)return!1;let l=kr(r,e),f="",a=-1,p=++t;for(;t<l;){if(f.length+t-p>
ue*2)return!1;let b=o.charCodeAt(t);if(b===91)return!1;if(b===93){a=t;break}if(b===92&&(b=o.charCodeAt(++t)),b===10&&t<l){let D=Or(r,n);if(D<0)return!1;f+=o.slice(
p,l),t=p=D,l=kr(r,n++);continue}t++}if(a<0||o.charCodeAt(a+1)!==58||(f+=o.slice(p,a),f.length>ue&&$s(f)>ue))return!1;for(t=a+2;t<l;){let b=o.charCodeAt(t);if(b===
10){let D=Or(r,n);if(D<0)break;t=D,l=kr(r,n++)}else if(C(b))t++;else break}let c=r.md.helpers.parseLinkDestination(o,t,l);if(!c.ok)return!1;let u=r.md.normalizeLink(
c.str);if(!r.md.validateLink(u))return!1;t=c.pos;let y=t,v=l,_=n;for(;t<l;){let b=o.charCodeAt(t);if(b===10){let D=Or(r,n);if(D<0)break;t=D,l=kr(r,n++)}else if(C(
b))t++;else break}let d=t,g=r.md.helpers.parseLinkTitle(o,t,l);for(;g.can_continue;){let b=Or(r,n);if(b<0)break;t=b,l=kr(r,n++),g=r.md.helpers.parseLinkTitle(o,
t,l,g)}let A;for(d!==y&&g.ok?(A=g.str,t=g.pos):(A="",t=y,l=v,n=_);t<l&&C(o.charCodeAt(t));)t++;if(t<l&&o.charCodeAt(t)!==10&&A)for(A="",t=y,l=v,n=_;t<l&&C(o.charCodeAt(
t));)t++;if(t<l&&o.charCodeAt(t)!==10)return!1;let h=Ur(f);if(!h)return!1;if(s)return!0;typeof r.env.references>"u"&&(r.env.references={}),typeof r.env.references[h]>
"u"&&(r.env.references[h]={title:A,href:u});let k=r.push("reference_definition","",0);k.map=[e,n],k.hidden=!0;let m=Object.create(null);return m.label=h,k.meta=
m,r.line=n,!0}var qs=["address","article","aside","base","basefont","blockquote","body","caption","center","col","colgroup","dd","details","dialog","dir","div",
"dl","dt","fieldset","figcaption","figure","footer","form","frame","frameset","h1","h2","h3","h4","h5","h6","head","header","hr","html","iframe","legend","li","\
link","main","menu","menuitem","nav","noframes","ol","optgroup","option","p","param","search","section","summary","table","tbody","td","tfoot","th","thead","tit\
le","tr","track","ul"],Ns="[a-zA-Z_:][a-zA-Z0-9:._-]*",Ts=`(?:[^"'=<>\`\\x00-\\x20]+|'[^']*'|"[^"]*")`,Pr="[ \\t\\n\\r]",wi=`<[A-Za-z][A-Za-z0-9\\-]*${`(?:${Pr}\
+${Ns}(?:${Pr}*=${Pr}*${Ts})?)`}*${Pr}*\\/?>`,xi=`<\\/[A-Za-z][A-Za-z0-9\\-]*${Pr}*>`;new RegExp(`^(?:${wi}|${xi}|<!---?>|<!--(?:[^-]|-[^-]|--[^>])*-->|<[?][\\s\\\
S]*?[?]>|<![A-Za-z][^>]*>|<!\\[CDATA\\[[\\s\\S]*?\\]\\]>)`);var Ei=new RegExp(`^(?:${wi}|${xi})`),cr=[[/^<(script|pre|style|textarea)(?=([ \t]|>|$))/i,/<\/(script|pre|style|textarea)>/i,
!0],[/^<!--/,/-->/,!0],[/^<\?/,/\?>/,!0],[/^<![A-Za-z]/,/>/,!0],[/^<!\[CDATA\[/,/\]\]>/,!0],[new RegExp(`^</?(${qs.join("|")})(?=([ \\t]|/?>|$))`,"i"),/^$/,!0],
[new RegExp(`${Ei.source}[ \\t]*$`),/^$/,!1]];function Ss(r,e,i,s){if(r.afterReference&&!s)return!1;let o=r.bMarks[e]+r.tShift[e],t=r.eMarks[e];if(r.sCount[e]-r.
blkIndent>=4||!r.md.options.html||r.src.charCodeAt(o)!==60)return!1;let n=r.src.slice(o,t),l=0;for(;l<cr.length&&!cr[l][0].test(n);l++);if(l===cr.length)return!1;
if(s)return cr[l][2];let f=e+1,a=cr[l][1].test("");if(!cr[l][1].test(n)){for(;f<i&&!(r.sCount[f]<r.blkIndent&&(a||!r.isEmpty(f)));f++)if(o=r.bMarks[f]+r.tShift[f],
t=r.eMarks[f],n=r.src.slice(o,t),cr[l][1].test(n)){n.length!==0&&f++;break}}r.line=f;let p=r.push("html_block","",0);return p.map=[e,f],p.content=r.getLines(e,f,
r.blkIndent,!0),!0}function Is(r,e,i,s){if(r.afterReference&&!s)return!1;let o=r.bMarks[e]+r.tShift[e],t=r.eMarks[e];if(r.sCount[e]-r.blkIndent>=4)return!1;let n=r.
src.charCodeAt(o);if(n!==35||o>=t)return!1;let l=1;for(n=r.src.charCodeAt(++o);n===35&&o<t&&l<=6;)l++,n=r.src.charCodeAt(++o);if(l>6||o<t&&!C(n))return!1;if(s)return!0;
t=r.skipSpacesBack(t,o);let f=r.skipCharsBack(t,35,o);f>o&&C(r.src.charCodeAt(f-1))&&(t=f),r.line=e+1;let a=r.push("heading_open",`h${l}`,1);a.markup="########".
slice(0,l),a.map=[e,r.line];let p=r.push("inline","",0);p.content=jr(r.src.slice(o,t)),p.map=[e,r.line],p.children=[];let c=r.push("heading_close",`h${l}`,-1);return c.
markup="########".slice(0,l),!0}function ci(r,e){if(r.sCount[e]<r.blkIndent)return 0;let i=r.bMarks[e]+r.tShift[e],s=r.src.charCodeAt(i);return s!==45&&s!==61?0:
r.skipSpaces(r.skipChars(i,s))>=r.eMarks[e]?s:0}function Bs(r,e,i,s){if(s)return ci(r,e)!==0;if(r.sCount[e]-r.blkIndent>=4&&!r.afterReference)return!1;let o=r.md.
block.ruler.getRules("paragraph"),t=r.parentType;r.parentType="paragraph";let n=0,l=e+1;for(;l<i&&!r.isEmpty(l);l++){if(r.sCount[l]-r.blkIndent>3)continue;if(n=
ci(r,l),n)break;if(r.sCount[l]<0)continue;let y=!1;for(let v=0,_=o.length;v<_;v++)if(o[v](r,l,i,!0)){y=!0;break}if(y)break}if(!n)return r.parentType=t,!1;let f=n===
61?1:2,a=jr(r.getLines(e,l,r.blkIndent,!1));r.line=l+1;let p=r.push("heading_open",`h${f}`,1);p.markup=String.fromCharCode(n),p.map=[e,r.line];let c=r.push("inl\
ine","",0);c.content=a,c.map=[e,r.line-1],c.children=[];let u=r.push("heading_close",`h${f}`,-1);return u.markup=p.markup,r.parentType=t,!0}function Ms(r,e,i){let s=r.
md.block.ruler.getRules("paragraph"),o=r.parentType,t=e+1;for(r.parentType="paragraph";t<i&&!r.isEmpty(t);t++){if(r.sCount[t]-r.blkIndent>3||r.sCount[t]<0)continue;
let a=!1;for(let p=0,c=s.length;p<c;p++)if(s[p](r,t,i,!0)){a=!0;break}if(a)break}let n=jr(r.getLines(e,t,r.blkIndent,!1));r.line=t;let l=r.push("paragraph_open",
"p",1);l.map=[e,r.line];let f=r.push("inline","",0);return f.content=n,f.map=[e,r.line],f.children=[],r.push("paragraph_close","p",-1),r.parentType=o,!0}var Jr=[
["table",ws,["paragraph","reference"]],["code",xs],["fence",Es,["paragraph","reference","blockquote","list"]],["blockquote",Rs,["paragraph","reference","blockqu\
ote","list"]],["hr",Cs,["paragraph","reference","blockquote","list"]],["list",Fs,["paragraph","reference","blockquote"]],["reference",Pi],["html_block",Ss,["par\
agraph","reference","blockquote"]],["heading",Is,["paragraph","reference","blockquote"]],["lheading",Bs,["reference"]],["paragraph",Ms]],Ri=class{constructor(){
P(this,"ruler",new Cr),P(this,"State",ki);for(let r=0;r<Jr.length;r++)this.ruler.push(Jr[r][0],Jr[r][1],{alt:(Jr[r][2]||[]).slice()})}tokenize(r,e,i){let s=this.
ruler.getRules(""),o=s.length,t=r.md.options.maxNesting,n=r.afterReference;r.afterReference=!1;let l=e,f=!1;for(;l<i&&(r.line=l=r.skipEmptyLines(l),!(l>=i));){if(r.
afterReference&&r.sCount[l]>=0&&r.sCount[l]-r.blkIndent<4){let c=this.ruler.getRules("paragraph"),u=r.parentType;r.parentType="paragraph";for(let y=0;y<c.length;y++)
if(c[y](r,l,i,!0)){r.afterReference=!1;break}r.parentType=u}if(r.sCount[l]<r.blkIndent&&!r.afterReference)break;if(r.level>=t){r.line=i;break}let a=r.line,p=!1;
for(let c=0;c<o;c++)if(p=s[c](r,l,i,!1),p){if(a>=r.line)throw new Error("block rule didn't increment state.line");r.afterReference=s[c]===Pi&&r.line<i&&!r.isEmpty(
r.line);break}if(!p)throw new Error("none of the block rules matched");r.tight=!f,r.isEmpty(r.line-1)&&(f=!0),l=r.line,l<i&&r.isEmpty(l)&&(f=!0,l++,r.line=l)}r.
afterReference=n}parse(r,e,i,s){if(!r)return;let o=new this.State(r,e,i,s);this.tokenize(o,o.line,o.lineMax)}},Ci=class{constructor(r,e,i,s){P(this,"pos",0),P(this,
"level",0),P(this,"pending",""),P(this,"pendingLevel",0),P(this,"cache",{}),P(this,"linkLabelEnds",void 0),P(this,"imageLabelEnds",void 0),P(this,"backticks",{}),
P(this,"backticksScanned",!1),P(this,"linkLevel",0),P(this,"delimiters",[]),P(this,"_prev_delimiters",[]),P(this,"Token",pr),this.src=r,this.env=i,this.md=e,this.
tokens=s,this.tokens_meta=Array(s.length),this.posMax=r.length,this.htmlCommentEnd=r.length,this.htmlCdataEnd=r.length,this.htmlPiEnd=r.length,this.htmlDeclarationEnd=
r.length}pushPending(){let r=new pr("text","",0);return r.content=this.pending,r.level=this.pendingLevel,this.tokens.push(r),this.pending="",r}push(r,e,i){this.
pending&&this.pushPending();let s=new pr(r,e,i),o;return i<0&&(this.level--,this.delimiters=this._prev_delimiters.pop()),s.level=this.level,i>0&&(this.level++,this.
_prev_delimiters.push(this.delimiters),this.delimiters=[],o={delimiters:this.delimiters}),this.pendingLevel=this.level,this.tokens.push(s),this.tokens_meta.push(
o),s}scanDelims(r,e){let i=this.posMax,s=this.src.charCodeAt(r),o;if(r===0)o=32;else if(r===1)o=this.src.charCodeAt(0),(o&63488)===55296&&(o=65533);else if(o=this.
src.charCodeAt(r-1),(o&64512)===56320){let v=this.src.charCodeAt(r-2);o=(v&64512)===55296?65536+(v-55296<<10)+(o-56320):65533}else(o&64512)===55296&&(o=65533);let t=r;
for(;t<i&&this.src.charCodeAt(t)===s;)t++;let n=t-r,l=t<i?this.src.charCodeAt(t):32;if((l&64512)===55296){let v=this.src.charCodeAt(t+1);l=(v&64512)===56320?65536+
(l-55296<<10)+(v-56320):65533}else(l&64512)===56320&&(l=65533);let f=Er(o),a=Er(l),p=xr(o),c=xr(l),u=!c&&(!a||p||f),y=!p&&(!f||c||a);return{can_open:u&&(e||!y||
f),can_close:y&&(e||!u||a),length:n}}};function zs(r){switch(r){case 10:case 33:case 35:case 36:case 37:case 38:case 42:case 43:case 45:case 58:case 60:case 61:case 62:case 64:case 91:case 92:case 93:case 94:case 95:case 96:case 123:case 125:case 126:
return!0;default:return!1}}function Ls(r,e){let i=r.pos;for(;i<r.posMax&&!zs(r.src.charCodeAt(i));)i++;return i===r.pos?!1:(e||(r.pending+=r.src.slice(r.pos,i)),
r.pos=i,!0)}function Os(r){return r>=65&&r<=90||r>=97&&r<=122}function Js(r){return r>=65&&r<=90||r>=97&&r<=122||r>=48&&r<=57||r===43||r===45||r===46}function Ws(r,e){
if(e||!r.md.options.linkify||r.linkLevel>0)return!1;let i=r.pos,s=r.posMax;if(i+3>s||r.src.charCodeAt(i)!==58||r.src.charCodeAt(i+1)!==47||r.src.charCodeAt(i+2)!==
47)return!1;let o=i-Math.min(10,r.pending.length,i),t=i;for(;t>o&&Js(r.src.charCodeAt(t-1));)t--;if(t===i||!Os(r.src.charCodeAt(t)))return!1;let n=i-t,l=r.md.linkify.
matchAtStart(r.src.slice(t,s));if(!l)return!1;let f=l.url;if(f.length<=n)return!1;let a=f.length;for(;a>0&&f.charCodeAt(a-1)===42;)a--;a!==f.length&&(f=f.slice(
0,a));let p=r.md.normalizeLink(f);if(!r.md.validateLink(p))return!1;r.pending=r.pending.slice(0,-n);let c=r.push("link_open","a",1);c.attrs=[["href",p]],c.markup=
"linkify",c.info="auto";let u=r.push("text","",0);u.content=r.md.normalizeLinkText(f);let y=r.push("link_close","a",-1);return y.markup="linkify",y.info="auto",
r.pos+=f.length-n,!0}function Us(r,e){let i=r.pos;if(r.src.charCodeAt(i)!==10)return!1;let s=r.pending.length-1,o=r.posMax;if(!e)if(s>=0&&r.pending.charCodeAt(s)===
32)if(s>=1&&r.pending.charCodeAt(s-1)===32){let t=s-1;for(;t>=1&&r.pending.charCodeAt(t-1)===32;)t--;r.pending=r.pending.slice(0,t),r.push("hardbreak","br",0)}else
r.pending=r.pending.slice(0,-1),r.push("softbreak","br",0);else r.push("softbreak","br",0);for(i++;i<o&&C(r.src.charCodeAt(i));)i++;return r.pos=i,!0}var ge=[];
for(let r=0;r<256;r++)ge.push(0);"\\!\"#$%&'()*+,./:;<=>?@[]^_`{|}~-".split("").forEach(function(r){ge[r.charCodeAt(0)]=1});function Hs(r,e){let i=r.pos,s=r.posMax;
if(r.src.charCodeAt(i)!==92||(i++,i>=s))return!1;let o=r.src.charCodeAt(i);if(o===10){for(e||r.push("hardbreak","br",0),i++;i<s&&(o=r.src.charCodeAt(i),!!C(o));)
i++;return r.pos=i,!0}if(o===32){if(!e){let l=r.push("text_special","",0);l.content="\\",l.markup="\\",l.info="escape"}return r.pos=i,!0}let t=r.src[i];if(o>=55296&&
o<=56319&&i+1<s){let l=r.src.charCodeAt(i+1);l>=56320&&l<=57343&&(t+=r.src[i+1],i++)}let n="\\"+t;if(!e){let l=r.push("text_special","",0);o<256&&ge[o]!==0?l.content=
t:l.content=n,l.markup=n,l.info="escape"}return r.pos=i+1,!0}function Zs(r){let e={},i=0;for(;(i=r.indexOf("`",i))!==-1;){let s=i;for(;r.charCodeAt(++i)===96;);
e[i-s]=s}return e}function Vs(r,e){var i;let s=r.pos;if(r.src.charCodeAt(s)!==96)return!1;let o=r.posMax,t=s+1;for(;t<o&&r.src.charCodeAt(t)===96;)t++;let n=r.src.
slice(s,t),l=n.length;if(r.backticksScanned||(r.backticks=Zs(r.src),r.backticksScanned=!0),((i=r.backticks[l])!==null&&i!==void 0?i:-1)>=t){let f=t,a;for(;(a=r.
src.indexOf("`",f))!==-1&&a<o;){for(f=a+1;r.src.charCodeAt(f)===96;)f++;if(f>o)break;if(f-a===l){if(!e){let p=r.push("code_inline","code",0);p.markup=n;let c=r.
src.slice(t,a).replace(/\n/g," ");c.startsWith(" ")&&c.endsWith(" ")&&/[^ ]/.test(c)&&(c=c.slice(1,-1)),p.content=c}return r.pos=f,!0}}}return e||(r.pending+=n),
r.pos=t,!0}function Ks(r,e){let i=r.pos,s=r.src.charCodeAt(i);if(e||s!==126)return!1;let o=r.scanDelims(r.pos,!0),t=o.length,n=String.fromCharCode(s);if(t<2)return!1;
let l;t%2&&(l=r.push("text","",0),l.content=n,t--);for(let f=0;f<t;f+=2)l=r.push("text","",0),l.content=n+n,r.delimiters.push({marker:s,length:0,token:r.tokens.
length-1,end:-1,open:o.can_open,close:o.can_close});return r.pos+=o.length,!0}function pi(r,e){let i,s=[],o=e.length;for(let t=0;t<o;t++){let n=e[t];if(n.marker!==
126||n.end===-1)continue;let l=e[n.end];i=r.tokens[n.token],i.type="s_open",i.tag="s",i.nesting=1,i.markup="~~",i.content="",i=r.tokens[l.token],i.type="s_close",
i.tag="s",i.nesting=-1,i.markup="~~",i.content="",r.tokens[l.token-1].type==="text"&&r.tokens[l.token-1].content==="~"&&s.push(l.token-1)}for(;s.length;){let t=s.
pop(),n=t+1;for(;n<r.tokens.length&&r.tokens[n].type==="s_close";)n++;n--,t!==n&&(i=r.tokens[n],r.tokens[n]=r.tokens[t],r.tokens[t]=i)}}function Xs(r){let e=r.tokens_meta,
i=r.tokens_meta.length;pi(r,r.delimiters);for(let o=0;o<i;o++){var s;let t=(s=e[o])===null||s===void 0?void 0:s.delimiters;t&&pi(r,t)}}var ji={tokenize:Ks,postProcess:Xs};
function Gs(r,e){let i=r.pos,s=r.src.charCodeAt(i);if(e||s!==95&&s!==42)return!1;let o=r.scanDelims(r.pos,s===42);for(let t=0;t<o.length;t++){let n=r.push("text",
"",0);n.content=String.fromCharCode(s),r.delimiters.push({marker:s,length:o.length,token:r.tokens.length-1,end:-1,open:o.can_open,close:o.can_close})}return r.pos+=
o.length,!0}function vi(r,e){let i=e.length;for(let s=i-1;s>=0;s--){let o=e[s];if(o.marker!==95&&o.marker!==42||o.end===-1)continue;let t=e[o.end],n=s>0&&e[s-1].
end===o.end+1&&e[s-1].marker===o.marker&&e[s-1].token===o.token-1&&e[o.end+1].token===t.token+1,l=String.fromCharCode(o.marker),f=r.tokens[o.token];f.type=n?"st\
rong_open":"em_open",f.tag=n?"strong":"em",f.nesting=1,f.markup=n?l+l:l,f.content="";let a=r.tokens[t.token];a.type=n?"strong_close":"em_close",a.tag=n?"strong":
"em",a.nesting=-1,a.markup=n?l+l:l,a.content="",n&&(r.tokens[e[s-1].token].content="",r.tokens[e[o.end+1].token].content="",s--)}}function Ys(r){let e=r.tokens_meta,
i=r.tokens_meta.length;vi(r,r.delimiters);for(let o=0;o<i;o++){var s;let t=(s=e[o])===null||s===void 0?void 0:s.delimiters;t&&vi(r,t)}}var Fi={tokenize:Gs,postProcess:Ys};
function Qs(r,e){let i,s,o,t,n="",l="",f=r.pos,a=!0;if(r.src.charCodeAt(r.pos)!==91)return!1;let p=r.pos,c=r.posMax,u=r.pos+1,y=r.md.helpers.parseLinkLabel(r,r.
pos,!0);if(y<0)return!1;let v=y+1;if(v<c&&r.src.charCodeAt(v)===40){for(v++;v<c&&(i=r.src.charCodeAt(v),!(!C(i)&&i!==10));v++);if(f=v,o=r.md.helpers.parseLinkDestination(
r.src,v,r.posMax),o.ok){for(n=r.md.normalizeLink(o.str),r.md.validateLink(n)?v=o.pos:n="",f=v;v<c&&(i=r.src.charCodeAt(v),!(!C(i)&&i!==10));v++);if(o=r.md.helpers.
parseLinkTitle(r.src,v,r.posMax),v<c&&f!==v&&o.ok)for(l=o.str,v=o.pos;v<c&&(i=r.src.charCodeAt(v),!(!C(i)&&i!==10));v++);}v<c&&r.src.charCodeAt(v)===41?(v++,a=!1):
v=y+1}if(a){if(typeof r.env.references>"u")return!1;if(v<c&&r.src.charCodeAt(v)===91){let d=v+1,g=!1;for(let A=0;d<c&&A<=999&&(i=r.src.charCodeAt(d),!(!g&&i===91));A++){
if(!g&&i===93){s=r.src.slice(v+1,d),v=d+1;break}if(g=!g&&i===92,d++,i>=55296&&i<=56319&&d<c){let h=r.src.charCodeAt(d);h>=56320&&h<=57343&&d++}}}if(!s){if(y-u>1998)
return!1;if(y-u>999){let d=0;for(let g=u;g<y;g++){if(++d>999)return!1;r.src.codePointAt(g)>65535&&g++}}s=r.src.slice(u,y)}if(s=Ur(s),t=r.env.references[s],!t)return r.
pos=p,!1;if(n=t.href,l=t.title,r.env.referenceBudget!==void 0){var _;let d=n.length+((_=l?.length)!==null&&_!==void 0?_:0);if(d>r.env.referenceBudget)return r.pos=
p,!1;e||(r.env.referenceBudget-=d)}}if(!e){r.pos=u,r.posMax=y;let d=r.push("link_open","a",1),g=[["href",n]];if(d.attrs=g,l&&g.push(["title",l]),s){let A=Object.
create(null);A.label=s,d.meta=A}r.linkLevel++,r.md.inline.tokenize(r),r.linkLevel--,r.push("link_close","a",-1)}return r.pos=v,r.posMax=c,!0}function ro(r,e){let i,
s,o,t,n="",l="",f=r.pos,a=!0;if(r.src.charCodeAt(r.pos)!==33||r.src.charCodeAt(r.pos+1)!==91)return!1;let p=r.pos,c=r.posMax,u=r.pos+2,y=r.md.helpers.parseLinkLabel(
r,r.pos+1,!1);if(y<0)return!1;let v=y+1;if(v<c&&r.src.charCodeAt(v)===40){for(v++;v<c&&(i=r.src.charCodeAt(v),!(!C(i)&&i!==10));v++);if(f=v,o=r.md.helpers.parseLinkDestination(
r.src,v,r.posMax),o.ok){for(n=r.md.normalizeLink(o.str),r.md.validateLink(n)?v=o.pos:n="",f=v;v<c&&(i=r.src.charCodeAt(v),!(!C(i)&&i!==10));v++);if(o=r.md.helpers.
parseLinkTitle(r.src,v,r.posMax),v<c&&f!==v&&o.ok)for(l=o.str,v=o.pos;v<c&&(i=r.src.charCodeAt(v),!(!C(i)&&i!==10));v++);}v<c&&r.src.charCodeAt(v)===41?(v++,a=!1):
v=y+1}if(a){if(typeof r.env.references>"u")return!1;if(v<c&&r.src.charCodeAt(v)===91){let d=v+1,g=!1;for(let A=0;d<c&&A<=999&&(i=r.src.charCodeAt(d),!(!g&&i===91));A++){
if(!g&&i===93){s=r.src.slice(v+1,d),v=d+1;break}if(g=!g&&i===92,d++,i>=55296&&i<=56319&&d<c){let h=r.src.charCodeAt(d);h>=56320&&h<=57343&&d++}}}if(!s){if(y-u>1998)
return!1;if(y-u>999){let d=0;for(let g=u;g<y;g++){if(++d>999)return!1;r.src.codePointAt(g)>65535&&g++}}s=r.src.slice(u,y)}if(s=Ur(s),t=r.env.references[s],!t)return r.
pos=p,!1;if(n=t.href,l=t.title,r.env.referenceBudget!==void 0){var _;let d=n.length+((_=l?.length)!==null&&_!==void 0?_:0);if(d>r.env.referenceBudget)return r.pos=
p,!1;e||(r.env.referenceBudget-=d)}}if(!e){let d=r.push("image","img",0),g=[["src",n],["alt",""]];if(d.attrs=g,d.children=[],d.content=r.src.slice(u,y),u<y){let{
tokens:A,tokens_meta:h,delimiters:k,_prev_delimiters:m,level:b,linkLevel:D}=r;r.pos=u,r.posMax=y,r.tokens=d.children,r.tokens_meta=[],r.delimiters=[],r._prev_delimiters=
[],r.level=r.pendingLevel=0,r.linkLevel=0,r.md.inline.tokenize(r);for(let E of r.md.inline.ruler2.getRules(""))E(r);r.tokens=A,r.tokens_meta=h,r.delimiters=k,r.
_prev_delimiters=m,r.level=r.pendingLevel=b,r.linkLevel=D}if(l&&g.push(["title",l]),s){let A=Object.create(null);A.label=s,d.meta=A}}return r.pos=v,r.posMax=c,!0}
var eo=/^([a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+@[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)*)$/,io=/^([a-zA-Z][a-zA-Z0-9+.-]{1,31}):([^<>\x00-\x20]*)$/;
function to(r,e){let i=r.pos;if(r.src.charCodeAt(i)!==60)return!1;let s=r.pos,o=r.posMax;for(;;){if(++i>=o)return!1;let n=r.src.charCodeAt(i);if(n===60)return!1;
if(n===62)break}let t=r.src.slice(s+1,i);if(io.test(t)){let n=r.md.normalizeLink(t);if(!r.md.validateLink(n))return!1;if(!e){let l=r.push("link_open","a",1);l.attrs=
[["href",n]],l.markup="autolink",l.info="auto";let f=r.push("text","",0);f.content=r.md.normalizeLinkText(t);let a=r.push("link_close","a",-1);a.markup="autolin\
k",a.info="auto"}return r.pos+=t.length+2,!0}if(eo.test(t)){let n=r.md.normalizeLink(`mailto:${t}`);if(!r.md.validateLink(n))return!1;if(!e){let l=r.push("link_\
open","a",1);l.attrs=[["href",n]],l.markup="autolink",l.info="auto";let f=r.push("text","",0);f.content=r.md.normalizeLinkText(t);let a=r.push("link_close","a",
-1);a.markup="autolink",a.info="auto"}return r.pos+=t.length+2,!0}return!1}function so(r){return/^<a[>\s]/i.test(r)}function oo(r){return/^<\/a\s*>/i.test(r)}function $i(r){
let e=r|32;return e>=97&&e<=122}function no(r,e){let i=r.src;if(i.startsWith("<!--",e)){let s=e+4;if(i.startsWith(">",s))return s+1;if(i.startsWith("->",s))return s+
2;if(s>r.htmlCommentEnd)return-1;let o=i.indexOf("-->",s);if(o>=0)return o+3;r.htmlCommentEnd=i.lastIndexOf("-->",s-1)}else if(i.startsWith("<![CDATA[",e)){let s=e+
9;if(s>r.htmlCdataEnd)return-1;let o=i.indexOf("]]>",s);if(o>=0)return o+3;r.htmlCdataEnd=i.lastIndexOf("]]>",s-1)}else if(i.charCodeAt(e+1)===63){let s=e+2;if(s>
r.htmlPiEnd)return-1;let o=i.indexOf("?>",s);if(o>=0)return o+2;r.htmlPiEnd=i.lastIndexOf("?>",s-1)}else if($i(i.charCodeAt(e+2))){let s=e+3;if(s>r.htmlDeclarationEnd)
return-1;let o=i.indexOf(">",s);if(o>=0)return o+1;r.htmlDeclarationEnd=i.lastIndexOf(">",s-1)}return-1}function lo(r,e){if(!r.md.options.html)return!1;let i=r.
posMax,s=r.pos;if(r.src.charCodeAt(s)!==60||s+2>=i)return!1;let o,t=r.src.charCodeAt(s+1);if(t===33||t===63)o=no(r,s);else if(t===47||$i(t)){let n=r.src.slice(s).
match(Ei);o=n?s+n[0].length:-1}else return!1;if(o<0)return!1;if(!e){let n=r.push("html_inline","",0);n.content=r.src.slice(s,o),so(n.content)&&r.linkLevel++,oo(
n.content)&&r.linkLevel--}return r.pos=o,!0}var fo=/^&#((?:x[a-f0-9]{1,6}|[0-9]{1,7}));/i,ao=/^&([a-z][a-z0-9]{1,31});/i;function co(r,e){let i=r.pos,s=r.posMax;
if(r.src.charCodeAt(i)!==38||i+1>=s)return!1;if(r.src.charCodeAt(i+1)===35){let o=r.src.slice(i).match(fo);if(o){if(!e){let t=o[1][0].toLowerCase()==="x"?parseInt(
o[1].slice(1),16):parseInt(o[1],10),n=r.push("text_special","",0);n.content=de(t)?wr(t):wr(65533),n.markup=o[0],n.info="entity"}return r.pos+=o[0].length,!0}}else{
let o=r.src.slice(i).match(ao);if(o){let t=zr(o[0]);if(t!==o[0]){if(!e){let n=r.push("text_special","",0);n.content=t,n.markup=o[0],n.info="entity"}return r.pos+=
o[0].length,!0}}}return!1}function ui(r){let e={},i=r.length;if(!i)return;let s=0,o=-2,t=[];for(let n=0;n<i;n++){let l=r[n];if(t.push(0),(r[s].marker!==l.marker||
o!==l.token-1)&&(s=n),o=l.token,l.length=l.length||0,!l.close)continue;e.hasOwnProperty(l.marker)||(e[l.marker]=[-1,-1,-1,-1,-1,-1]);let f=e[l.marker][(l.open?3:
0)+l.length%3],a=s-t[s]-1,p=a;for(;a>f;a-=t[a]+1){let c=r[a];if(c.marker===l.marker&&c.open&&c.end<0){let u=!1;if((c.close||l.open)&&(c.length+l.length)%3===0&&
(c.length%3!==0||l.length%3!==0)&&(u=!0),!u){let y=a>0&&!r[a-1].open?t[a-1]+1:0;t[n]=n-a+y,t[a]=y,l.open=!1,c.end=n,c.close=!1,p=-1,o=-2;break}}}p!==-1&&(e[l.marker][(l.
open?3:0)+(l.length||0)%3]=p)}}function po(r){let e=r.tokens_meta,i=r.tokens_meta.length;ui(r.delimiters);for(let o=0;o<i;o++){var s;let t=(s=e[o])===null||s===
void 0?void 0:s.delimiters;t&&ui(t)}}function vo(r){let e,i,s=0,o=r.tokens,t=r.tokens.length;for(e=i=0;e<t;e++)o[e].nesting<0&&s--,o[e].level=s,o[e].nesting>0&&
s++,o[e].type==="text"&&e+1<t&&o[e+1].type==="text"?o[e+1].content=o[e].content+o[e+1].content:(e!==i&&(o[i]=o[e]),i++);e!==i&&(o.length=i)}var ye=[["text",Ls],
["linkify",Ws],["newline",Us],["escape",Hs],["backticks",Vs],["strikethrough",ji.tokenize],["emphasis",Fi.tokenize],["link",Qs],["image",ro],["autolink",to],["h\
tml_inline",lo],["entity",co]],he=[["balance_pairs",po],["strikethrough",ji.postProcess],["emphasis",Fi.postProcess],["fragments_join",vo]],qi=class{constructor(){
P(this,"ruler",new Cr),P(this,"ruler2",new Cr),P(this,"State",Ci);for(let r=0;r<ye.length;r++)this.ruler.push(ye[r][0],ye[r][1]);for(let r=0;r<he.length;r++)this.
ruler2.push(he[r][0],he[r][1])}skipToken(r){let e=r.pos,i=this.ruler.getRules(""),s=i.length,o=r.md.options.maxNesting,t=r.cache;if(typeof t[e]<"u"){r.pos=t[e];
return}let n=!1;if(r.level<o){for(let l=0;l<s;l++)if(r.level++,n=i[l](r,!0),r.level--,n){if(e>=r.pos)throw new Error("inline rule didn't increment state.pos");break}}else
r.pos=r.posMax;n||r.pos++,t[e]=r.pos}tokenize(r){let e=this.ruler.getRules(""),i=e.length,s=r.posMax,o=r.md.options.maxNesting;for(;r.pos<s;){let t=r.pos,n=!1;if(r.
level<o){for(let l=0;l<i;l++)if(n=e[l](r,!1),n){if(t>=r.pos)throw new Error("inline rule didn't increment state.pos");break}}if(n){if(r.pos>=s)break;continue}r.
pending+=r.src[r.pos++]}r.pending&&r.pushPending()}parse(r,e,i,s){if(!r)return;let o=new this.State(r,e,i,s);this.tokenize(o);let t=this.ruler2.getRules(""),n=t.
length;for(let l=0;l<n;l++)t[l](o)}},uo={default:{options:{html:!1,xhtmlOut:!1,breaks:!1,langPrefix:"language-",linkify:!1,typographer:!1,quotes:"\u201C\u201D\u2018\u2019",
highlight:null,maxNesting:100},components:{core:{},block:{},inline:{}}},zero:{options:{html:!1,xhtmlOut:!1,breaks:!1,langPrefix:"language-",linkify:!1,typographer:!1,
quotes:"\u201C\u201D\u2018\u2019",highlight:null,maxNesting:20},components:{core:{rules:["normalize","block","strip_references","inline","text_join"]},block:{rules:[
"paragraph"]},inline:{rules:["text"],rules2:["balance_pairs","fragments_join"]}}},commonmark:{options:{html:!0,xhtmlOut:!0,breaks:!1,langPrefix:"language-",linkify:!1,
typographer:!1,quotes:"\u201C\u201D\u2018\u2019",highlight:null,maxNesting:20},components:{core:{rules:["normalize","block","strip_references","inline","text_jo\
in"]},block:{rules:["blockquote","code","fence","heading","hr","html_block","lheading","list","reference","paragraph"]},inline:{rules:["autolink","backticks","e\
mphasis","entity","escape","html_inline","image","link","newline","text"],rules2:["balance_pairs","emphasis","fragments_join"]}}}},yo=/^(vbscript|javascript|file|data):/,
ho=/^data:image\/(gif|png|jpeg|webp);/,yi=["http:","https:","mailto:"],H=class{validateLink(r){let e=r.trim().toLowerCase();return yo.test(e)?ho.test(e):!0}normalizeLink(r){
let e=Dr(r,!0);if(e.hostname&&(!e.protocol||yi.indexOf(e.protocol)>=0))try{e.hostname=ce.toASCII(e.hostname)}catch{}return e.auth&&(e.auth=sr(e.auth)),e.hostname&&
(e.hostname=sr(e.hostname)),e.pathname&&(e.pathname=sr(e.pathname)),e.search&&(e.search=sr(e.search)),e.hash&&(e.hash=sr(e.hash)),yr(e)}normalizeLinkText(r){let e=Dr(
r,!0);if(e.hostname&&(!e.protocol||yi.indexOf(e.protocol)>=0))try{e.hostname=ce.toUnicode(e.hostname)}catch{}return br(yr(e),br.defaultChars+"%")}constructor(...r){
P(this,"inline",new qi),P(this,"block",new Ri),P(this,"core",new Ai),P(this,"renderer",new _i),P(this,"linkify",new Ke),P(this,"utils",It),P(this,"helpers",Object.
assign({},Qt));let[e,i]=r;typeof e=="string"?(this.configure(e),i&&this.set(i)):(this.configure("default"),this.set(e||{}))}set(r){return Object.assign(this.options,
r),this}configure(r){let e;if(typeof r=="string"){let o=r;if(e=uo[o],!e)throw new Error(`Wrong 'markdown-it' preset "${o}", check name`)}else e=r;if(!e)throw new Error(
"Wrong `markdown-it` preset, can't be empty");e.options&&(this.options={...e.options});let i=e.components;if(i){var s;["core","block","inline"].forEach(t=>{var n;
let l=(n=i[t])===null||n===void 0?void 0:n.rules;l&&this[t].ruler.enableOnly(l)});let o=(s=i.inline)===null||s===void 0?void 0:s.rules2;o&&this.inline.ruler2.enableOnly(
o)}return this}enable(r,e=!1){let i=[];Array.isArray(r)||(r=[r]),["core","block","inline"].forEach(o=>{i=i.concat(this[o].ruler.enable(r,!0))}),i=i.concat(this.
inline.ruler2.enable(r,!0));let s=r.filter(o=>i.indexOf(o)<0);if(s.length&&!e)throw new Error(`MarkdownIt. Failed to enable unknown rule(s): ${s}`);return this}disable(r,e=!1){
let i=[];Array.isArray(r)||(r=[r]),["core","block","inline"].forEach(o=>{i=i.concat(this[o].ruler.disable(r,!0))}),i=i.concat(this.inline.ruler2.disable(r,!0));
let s=r.filter(o=>i.indexOf(o)<0);if(s.length&&!e)throw new Error(`MarkdownIt. Failed to disable unknown rule(s): ${s}`);return this}use(r,...e){return r.apply(
r,[this,...e]),this}parse(r,e){if(typeof r!="string")throw new Error("Input data should be a String");let i=new this.core.State(r,this,e);return this.core.process(
i),i.tokens}render(r,e={}){return this.renderer.render(this.parse(r,e),this.options,e)}parseInline(r,e){let i=new this.core.State(r,this,e);return i.inlineMode=
!0,this.core.process(i),i.tokens}renderInline(r,e={}){return this.renderer.render(this.parseInline(r,e),this.options,e)}};P(H,"Token",pr);P(H,"Ruler",Cr);P(H,"R\
enderer",_i);P(H,"ParserCore",Ai);P(H,"StateCore",bi);P(H,"ParserBlock",Ri);P(H,"StateBlock",ki);P(H,"ParserInline",qi);P(H,"StateInline",Ci);var Ni=di(H);var go=1e5,mo=Ni({html:!1,linkify:!0,breaks:!0,maxNesting:20});function Ti(r){return r.length>go?x("p",{class:"chat-plain"},r):Si(mo.parse(r,{}))}function Si(r){
let e=document.createDocumentFragment(),i=[];for(let s of r.filter(({hidden:o})=>!o)){let o=i.at(-1)??e;s.nesting===-1?i.pop():s.nesting===1?i.push(o.appendChild(
_o(s))):o.append(bo(s))}return e}function _o(r){if(r.tag==="a")return Ii(r.attrGet("href"));let e=document.createElement(r.tag);return e instanceof HTMLOListElement&&
(e.start=Number(r.attrGet("start")??1)),e instanceof HTMLTableCellElement&&(e.style.textAlign=String(r.attrGet("style")).split(":")[1]??""),e}function bo(r){switch(r.
type){case"inline":return Si(r.children??[]);case"code_inline":return x("code",{},r.content);case"fence":case"code_block":return x("pre",{tabindex:"0"},r.content);case"\
softbreak":case"hardbreak":return x("br");case"hr":return x("hr");case"image":return Ii(r.attrGet("src"),`Image: ${r.content||"untitled"}`);default:return r.content}}
function Ii(r,...e){let i=String(r);return/^https?:\/\//i.test(i)?x("a",{href:i,title:i,target:"_blank",rel:"noopener noreferrer"},...e):x("span",{},...e)}var zi=5e4,Do=200,Ao=["image/png","image/jpeg","image/gif","image/webp"];function vr(r,e,i){let s,o=()=>i?[x("small",{},i),e]:[e];return{draw:()=>s??=x("div",{class:`\
chat-${r}`},...o())}}var Fr=class{constructor(e){this.block=e}block;draft="";result;isAbandoned=!1;drawn;draw(){let{type:e,text:i,thinking:s}=this.block,o=this.
drawn??=x("div",{class:`chat-${e.replace("_use","")}`}),t=o.querySelector("details")?.open??!1;return e==="text"?o.replaceChildren(Ti(i||this.draft)):e==="think\
ing"?o.replaceChildren(Mi(t,"Thinking",s||this.draft)):this.drawTool(o,t),o}drawTool(e,i){let s=this.draft||JSON.stringify(this.block.input??{},null,2),o=this.result?.
content,t=Array.isArray(o)?o.filter(p=>qr(p)):[],n=typeof o=="string"?o:t.flatMap(p=>p.text??[]).join(`
`),l=this.isAbandoned?"stopped":"running",f=this.result?this.result.is_error?"failed":"done":l,a=Mi(i,me(this.block.name??""),s==="{}"?"":s);a.firstElementChild?.
prepend(x("span",{class:"chat-state",role:"img","aria-label":f})),e.dataset.state=f,e.replaceChildren(a),n&&e.append(x("div",{class:"chat-output"},Hr(n,zi))),e.
append(...t.flatMap(ko))}};function me(r){return r.replace(/^mcp__craft__/,"")}function Hr(r,e){return r.length<=e?r:`${r.slice(0,e)}
\u2026 ${(r.length-e).toLocaleString("en")} more characters are not shown.`}function Li({model:r,cwd:e,mcp_servers:i=[]}){let s=i.map(({name:o,status:t})=>`${o}\
 ${t}`);return[r,e?.split(/[\\/]/).at(-1),...s].filter(Boolean).join(" \xB7 ")}function Oi({duration_ms:r,total_cost_usd:e,usage:i}){let s=[i?.input_tokens,i?.cache_creation_input_tokens,
i?.cache_read_input_tokens];return[r!==void 0&&`${(r/1e3).toFixed(1)} s`,i&&`${Bi(s)} tokens in, ${Bi([i.output_tokens])} out`,e!==void 0&&`$${e.toFixed(e<1?4:2)}\
 so far`].filter(o=>typeof o=="string")}function Bi(r){return r.reduce((e,i)=>e+(i??0),0).toLocaleString("en")}function Mi(r,e,i){let s=x("span",{class:"chat-gi\
st"},i.slice(0,Do)),o=x("details",{},x("summary",{},x("b",{},e),s));return i&&o.append(x("pre",{},Hr(i,zi))),o.open=r,o}function ko({source:r}){return!r?.data||
!Ao.includes(r.media_type??"")?[]:[x("img",{src:`data:${r.media_type};base64,${r.data}`,alt:"The tool\u2019s picture"})]}var dr=150,Po=10*dr,wo=2e4,xo=40,Zr=class{list=x("div",{class:"chat-entries"});earlier=tr({class:"chat-button",hidden:""},()=>this.showEarlier(),"Show earlier");element=x(
"div",{class:"chat-log",role:"log","aria-label":"Conversation",tabindex:"0"},this.earlier,this.list);entries=[];shown=new Map;changed=new Set;first=0;isAtEnd=!0;lastTop=0;isDrawDue=!1;constructor(){
this.element.addEventListener("scroll",()=>{let{scrollHeight:i,scrollTop:s,clientHeight:o}=this.element;this.isAtEnd=i-s-o<xo||this.isAtEnd&&s>=this.lastTop,this.
lastTop=s,this.isAtEnd&&this.drawSoon()}),this.list.addEventListener("click",({target:i})=>{i instanceof Element&&i.closest("summary")&&(this.isAtEnd=!1)});let e=new ResizeObserver(
()=>this.isAtEnd&&this.toEnd());for(let i of[this.element,this.list])e.observe(i)}add(e){return this.entries.push(e)>wo+dr&&(this.entries.splice(0,dr),this.first=
Math.max(0,this.first-dr)),this.drawSoon(),e}update(e){this.shown.has(e)&&this.changed.add(e),this.drawSoon()}clear(){[this.entries,this.first,this.isAtEnd]=[[],
0,!0],this.drawSoon()}toEnd(){this.isAtEnd=!0,this.element.scrollTop=this.element.scrollHeight,this.lastTop=this.element.scrollTop}showEarlier(){let e=this.element.
scrollHeight-this.element.scrollTop;[this.first,this.isAtEnd]=[Math.max(0,this.first-dr),!1],this.draw(),this.element.scrollTop=this.element.scrollHeight-e}drawSoon(){
this.isDrawDue||(this.isDrawDue=!0,requestAnimationFrame(()=>this.draw()))}draw(){this.isDrawDue=!1,this.isAtEnd&&(this.first=Math.max(0,this.entries.length-dr));
let e=t=>!this.changed.has(t)&&this.shown.get(t)||t.draw(),i=this.entries.slice(this.first,this.first+Po),s=new Map(i.map(t=>[t,e(t)]));for(let[t,n]of this.shown)
s.has(t)||n.remove();let o=this.list.firstChild;for(let t of s.values())t===o?o=t.nextSibling:this.list.insertBefore(t,o);this.shown=s,this.changed.clear(),this.
earlier.hidden=this.first===0,this.isAtEnd&&this.toEnd()}};var Eo=600,Ro=2e5,Vr=class{constructor(e){this.onAnswer=e}onAnswer;element=x("div",{class:"chat-permission",role:"alertdialog",hidden:""});open=new Map;shown;get isAsking(){
return this.open.size>0}add(e){this.open.set(e.id,e),this.show()}remove(e){e===void 0?this.open.clear():this.open.delete(e),this.show()}show(){let[e]=this.open.
values();e!==this.shown&&(this.shown=e,this.element.hidden=!e,this.element.replaceChildren(...e?this.render(e):[]))}render({id:e,tool:i,input:s,app:o,choices:t}){
let n={once:"Allow once",conversation:"For this conversation",always:`Always for ${o??"this tool"}`,deny:"Deny"},l=c=>tr({class:c==="once"?"chat-button chat-pri\
mary":"chat-button"},()=>this.onAnswer({kind:"permission.answer",id:e,choice:c}),n[c]),f=x("fieldset",{disabled:""},...t.map(l));setTimeout(()=>f.disabled=!1,Eo);
let a=x("p",{},"Allow ",x("b",{},me(i)),o?` in ${o}?`:"?");this.element.setAttribute("aria-label",a.textContent);let p=Hr(Co(JSON.stringify(s,null,2)),Ro);return p===
"{}"?[a,f]:[a,x("pre",{tabindex:"0"},p),f]}};function Co(r){return r.replace(new RegExp("\\p{Format}","gu"),e=>`\\u{${e.codePointAt(0)?.toString(16)}}`)}var Ji=["text","thinking","tool_use"],$r=class{constructor(e){this.log=e}log;drafts=[];calls=new Map;lastStart="";add(e){if(e.type==="result")return this.finish(
e);if(e.type==="system"&&e.subtype==="init")return this.start(Li(e));let i=!e.parent_tool_use_id;if(e.type==="stream_event"&&i&&Pe(e.event))return this.stream(e.
event);if(ke(e.message))for(let s of e.message.content.filter(o=>qr(o)))s.type==="tool_result"?this.answer(s):e.type==="assistant"&&this.complete(s,i)}endTurn(){
for(let e of[...this.drafts,...this.calls.values()])e.isAbandoned=!0,this.log.update(e);this.drafts=[],this.calls.clear()}start(e){e!==this.lastStart&&this.log.
add(vr("meta",e)),this.lastStart=e}stream({type:e,content_block:i,delta:s}){e==="message_start"&&(this.drafts=[]),i&&Ji.includes(i.type)&&this.drafts.push(this.
log.add(new Fr(i)));let o=this.drafts.at(-1);e!=="content_block_delta"||!o||(o.draft+=s?.text??s?.thinking??s?.partial_json??"",this.log.update(o))}complete(e,i){
if(!Ji.includes(e.type))return;let s=i?this.drafts.findIndex(t=>t.block.type===e.type):-1,o=s>=0&&this.drafts.splice(s,1)[0]||this.log.add(new Fr(e));[o.block,o.
draft]=[e,""],e.type==="tool_use"&&this.calls.set(e.id,o),this.log.update(o)}answer(e){let i=this.calls.get(e.tool_use_id);i&&(this.calls.delete(e.tool_use_id),
i.result=e,this.log.update(i))}finish(e){this.endTurn();let i=e.terminal_reason?.startsWith("aborted");e.is_error&&!i&&e.errors?.length&&this.log.add(vr("error",
e.errors.join(`
`)));let s=i?"Stopped":e.is_error?"Failed":"Done";this.log.add(vr("meta",[s,...Oi(e)].join(" \xB7 ")))}};var jo=4e3,Fo=3e5,Kr=class{constructor(e,i){this.send=i;let s=x("div",{class:"chat-bar"},this.status,this.clearButton,this.stopButton,this.sendButton),o=x("div",
{class:"chat-composer"},this.input,s),t=x("div",{class:"chat-below"},this.queue,this.permission.element,this.refusal,o);e.append(x("section",{class:"chat","aria\
-label":"Chat"},this.log.element,t)),this.input.addEventListener("keydown",n=>this.onKey(n)),this.input.addEventListener("input",()=>this.fitInput()),this.showState()}send;log=new Zr;transcript=new $r(
this.log);permission=new Vr(e=>this.act(e));queue=x("ol",{class:"chat-queue","aria-label":"Queued prompts"});refusal=x("p",{class:"chat-error",role:"alert",hidden:""});status=x(
"span",{class:"chat-status",role:"status"});input=x("textarea",{rows:"2","aria-label":"Prompt",placeholder:"Ask Claude Code\u2026"});clearButton=tr({class:"chat\
-button"},()=>this.clear(),"Clear");stopButton=tr({class:"chat-button"},()=>this.act({kind:"session.stop"}),"Stop");sendButton=tr({class:"chat-button chat-prima\
ry"},()=>this.submit(),"Send");isConnected=!1;isRunning=!1;sent;confirming;focus(){this.input.focus()}receive({connected:e,frames:i}){for(let s of i.map(_r))De(
s)&&this.apply(s);e||(this.isConnected=!1,this.permission.remove()),this.showState()}apply(e){switch(e.kind){case"hello":case"session.reset":return this.reset();case"\
session.status":return this.isRunning=e.status==="running",this.isRunning?void 0:this.transcript.endTurn();case"session.queue":return this.queue.replaceChildren(
...e.prompts.map(i=>x("li",{},i)));case"session.prompt":return e.requestId===this.sent?.requestId&&(this.sent=void 0),this.transcript.endTurn(),void this.log.add(
vr("prompt",e.prompt,e.external?"From a client":void 0));case"claude.event":return Ae(e.event)?this.transcript.add(e.event):void 0;case"permission.request":return this.
permission.add(e);case"permission.resolved":return this.permission.remove(e.id);case"error":return this.showError(e)}}reset(){this.isConnected=!0,this.log.clear(),
this.transcript=new $r(this.log),this.permission.remove(),this.queue.replaceChildren(),this.refusal.hidden=!0}showError({message:e,requestId:i}){let s=this.sent?.
requestId===i?this.sent:void 0;if(this.isConnected&&!s)return void this.log.add(vr("error",e));s&&(this.input.value=[s.prompt,this.input.value].filter(Boolean).
join(`
`)),this.refuse(e)}refuse(e){this.refusal.textContent!==e&&(this.refusal.textContent=e),this.refusal.hidden=!1,this.fitInput()}showState(){let e=this.isConnected&&
this.isRunning,i=this.permission.isAsking?"Waiting\u2026":"Working\u2026",s=this.refusal.hidden?"Connecting\u2026":"",o=this.isConnected?e?i:"":s;this.status.textContent!==
o&&(this.status.textContent=o),this.stopButton.hidden=!e,this.sendButton.textContent=e?"Queue":"Send",this.sendButton.disabled=this.clearButton.disabled=!this.isConnected,
this.log.element.setAttribute("aria-busy",String(e))}onKey(e){e.isComposing||(e.key==="Escape"&&this.isRunning&&this.send({kind:"session.stop"}),!(e.key!=="Ente\
r"||e.shiftKey)&&(e.preventDefault(),this.submit()))}submit(){let e=xe(this.input.value.trim());if(!(!e||!this.isConnected)){if(e.length>Fo)return this.refuse("\
Not sent: the prompt is too long. Put it in a file.");this.sent={requestId:Nr(),prompt:e},this.send({kind:"user.prompt",...this.sent}),[this.input.value,this.refusal.
hidden]=["",!0],this.fitInput(),this.log.toEnd()}}clear(){let e=()=>{clearTimeout(this.confirming),[this.confirming,this.clearButton.textContent]=[void 0,"Clear"]};
if(this.confirming)return e(),this.act({kind:"session.clear"});[this.confirming,this.clearButton.textContent]=[setTimeout(e,jo),"Clear all?"]}act(e){this.send(e),
matchMedia("(pointer: fine)").matches&&this.focus()}fitInput(){this.input.style.height="",this.input.value&&(this.input.style.height=`${this.input.scrollHeight}\
px`)}};function Wi(r){return document.getElementById(r)}var $o="craft.v1.key",_e="craft.v1.workspace";function Ui(){return localStorage.getItem($o)||void 0}function Hi(){let r=sessionStorage.getItem(_e)??localStorage.
getItem(_e)??"";return sessionStorage.setItem(_e,r),r}var qo=new Kr(Wi("chat"),r=>No.send(r)),No=new Tr({WebSocket,folder:Hi(),access:()=>{let r=Ui();return r?{origin:location.origin,key:r}:void 0},deliver:r=>qo.receive(
r)});})();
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
