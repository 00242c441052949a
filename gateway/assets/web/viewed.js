"use strict";(()=>{function kr(r,{instancePath:e="",parentData:t,parentDataProperty:s,rootData:p=r}={}){let i=null,o=0;return r&&typeof r=="object"&&!Array.isArray(r)?(kr.errors=i,
o===0):(kr.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}var xe=Jr;function C(r,{instancePath:e="",parentData:t,parentDataProperty:s,rootData:p=r}={}){let i=null,o=0;if(o===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
type===void 0&&(a="type")||r.id===void 0&&(a="id")||r.document===void 0&&(a="document")||r.root===void 0&&(a="root")||r.tool===void 0&&(a="tool")||r.input===void 0&&
(a="input")||r.firstRef===void 0&&(a="firstRef"))return C.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(r.
type!==void 0){let y=o;if(r.type!=="craft-web:call")return C.errors=[{instancePath:e+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
craft-web:call"}}],!1;var n=y===o}else var n=!0;if(n){if(r.root!==void 0){let c=o;if(typeof r.root!="string")return C.errors=[{instancePath:e+"/root",schemaPath:"\
#/properties/root/type",keyword:"type",params:{type:"string"}}],!1;var n=c===o}else var n=!0;if(n){if(r.id!==void 0){let u=r.id,b=o;if(!(typeof u=="number"&&!(u%
1)&&!isNaN(u)&&isFinite(u)))return C.errors=[{instancePath:e+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"integer"}}],!1;if(o===b&&typeof u==
"number"&&isFinite(u)&&(u<0||isNaN(u)))return C.errors=[{instancePath:e+"/id",schemaPath:"#/properties/id/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],
!1;var n=b===o}else var n=!0;if(n){if(r.document!==void 0){let b=o;if(typeof r.document!="string")return C.errors=[{instancePath:e+"/document",schemaPath:"#/pro\
perties/document/type",keyword:"type",params:{type:"string"}}],!1;var n=b===o}else var n=!0;if(n){if(r.tool!==void 0){let _=o;if(typeof r.tool!="string")return C.
errors=[{instancePath:e+"/tool",schemaPath:"#/properties/tool/type",keyword:"type",params:{type:"string"}}],!1;var n=_===o}else var n=!0;if(n){if(r.input!==void 0){
let m=o;kr(r.input,{instancePath:e+"/input",parentData:r,parentDataProperty:"input",rootData:p})||(i=i===null?kr.errors:i.concat(kr.errors),o=i.length);var n=m===
o}else var n=!0;if(n)if(r.firstRef!==void 0){let m=r.firstRef,v=o;if(!(typeof m=="number"&&!(m%1)&&!isNaN(m)&&isFinite(m)))return C.errors=[{instancePath:e+"/fi\
rstRef",schemaPath:"#/properties/firstRef/type",keyword:"type",params:{type:"integer"}}],!1;if(o===v&&typeof m=="number"&&isFinite(m)&&(m<0||isNaN(m)))return C.
errors=[{instancePath:e+"/firstRef",schemaPath:"#/properties/firstRef/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var n=v===o}else var n=!0}}}}}}else
return C.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return C.errors=i,o===0}function K(r,{instancePath:e="",parentData:t,parentDataProperty:s,rootData:p=r}={}){let i=null,o=0;if(o===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
type===void 0&&(a="type")||r.id===void 0&&(a="id"))return K.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(r.
type!==void 0){let y=o;if(r.type!=="craft-web:cancel")return K.errors=[{instancePath:e+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
craft-web:cancel"}}],!1;var n=y===o}else var n=!0;if(n)if(r.id!==void 0){let y=r.id,c=o;if(!(typeof y=="number"&&!(y%1)&&!isNaN(y)&&isFinite(y)))return K.errors=
[{instancePath:e+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"integer"}}],!1;if(o===c&&typeof y=="number"&&isFinite(y)&&(y<0||isNaN(y)))
return K.errors=[{instancePath:e+"/id",schemaPath:"#/properties/id/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var n=c===o}else var n=!0}else
return K.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return K.errors=i,o===0}function nr(r,{instancePath:e="",parentData:t,parentDataProperty:s,rootData:p=r}={}){let i=null,o=0;if(o===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let n;
if(r.type===void 0&&(n="type"))return nr.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",params:{missingProperty:n}}],!1;if(r.type!==void 0&&
r.type!=="craft-web:probe")return nr.errors=[{instancePath:e+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-web:probe"}}],
!1}else return nr.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return nr.errors=i,o===0}function Q(r,{instancePath:e="",parentData:t,parentDataProperty:s,rootData:p=r}={}){let i=null,o=0;if(o===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.
type===void 0&&(a="type")||r.on===void 0&&(a="on"))return Q.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(r.
type!==void 0){let y=o;if(r.type!=="craft-web:pick")return Q.errors=[{instancePath:e+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
craft-web:pick"}}],!1;var n=y===o}else var n=!0;if(n)if(r.on!==void 0){let y=o;if(typeof r.on!="boolean")return Q.errors=[{instancePath:e+"/on",schemaPath:"#/pr\
operties/on/type",keyword:"type",params:{type:"boolean"}}],!1;var n=y===o}else var n=!0}else return Q.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",
params:{type:"object"}}],!1;return Q.errors=i,o===0}function Jr(r,{instancePath:e="",parentData:t,parentDataProperty:s,rootData:p=r}={}){let i=null,o=0,n=o,a=!1,
y=null,c=o;C(r,{instancePath:e,parentData:t,parentDataProperty:s,rootData:p})||(i=i===null?C.errors:i.concat(C.errors),o=i.length);var b=c===o;b&&(a=!0,y=0);let u=o;
K(r,{instancePath:e,parentData:t,parentDataProperty:s,rootData:p})||(i=i===null?K.errors:i.concat(K.errors),o=i.length);var b=u===o;if(b&&a)a=!1,y=[y,1];else{b&&
(a=!0,y=1);let _=o;nr(r,{instancePath:e,parentData:t,parentDataProperty:s,rootData:p})||(i=i===null?nr.errors:i.concat(nr.errors),o=i.length);var b=_===o;if(b&&
a)a=!1,y=[y,2];else{b&&(a=!0,y=2);let v=o;Q(r,{instancePath:e,parentData:t,parentDataProperty:s,rootData:p})||(i=i===null?Q.errors:i.concat(Q.errors),o=i.length);
var b=v===o;b&&a?(a=!1,y=[y,3]):b&&(a=!0,y=3)}}if(a)o=n,i!==null&&(n?i.length=n:i=null);else{let _={instancePath:e,schemaPath:"#/oneOf",keyword:"oneOf",params:{
passingSchemas:y}};return i===null?i=[_]:i.push(_),o++,Jr.errors=i,!1}return Jr.errors=i,o===0}var Se=cr;var rs={type:"string",enum:["double","right","hover"]};function vr(r,{instancePath:e="",parentData:t,parentDataProperty:s,rootData:p=r}={}){let i=null,o=0;return typeof r!=
"string"?(vr.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):r==="double"||r==="right"||r==="hover"?(vr.errors=i,o===0):
(vr.errors=[{instancePath:e,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:rs.enum}}],!1)}function cr(r,{instancePath:e="",parentData:t,parentDataProperty:s,
rootData:p=r}={}){let i=null,o=0;if(o===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.selector===void 0&&(a="selector"))return cr.errors=[{instancePath:e,
schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(r.selector!==void 0){let y=o;if(typeof r.selector!="string")return cr.errors=[{instancePath:e+
"/selector",schemaPath:"#/properties/selector/type",keyword:"type",params:{type:"string"}}],!1;var n=y===o}else var n=!0;if(n){if(r.how!==void 0){let c=o;vr(r.how,
{instancePath:e+"/how",parentData:r,parentDataProperty:"how",rootData:p})||(i=i===null?vr.errors:i.concat(vr.errors),o=i.length);var n=c===o}else var n=!0;if(n)
if(r.accept!==void 0){let c=o;if(typeof r.accept!="boolean")return cr.errors=[{instancePath:e+"/accept",schemaPath:"#/properties/accept/type",keyword:"type",params:{
type:"boolean"}}],!1;var n=c===o}else var n=!0}}else return cr.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return cr.
errors=i,o===0}var Re=or;function or(r,{instancePath:e="",parentData:t,parentDataProperty:s,rootData:p=r}={}){let i=null,o=0;if(o===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let y;
if(r.fields===void 0&&(y="fields"))return or.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",params:{missingProperty:y}}],!1;if(r.fields!==void 0){
let c=r.fields,u=o;if(o===u)if(c&&typeof c=="object"&&!Array.isArray(c))for(let _ in c){let m=o;if(typeof c[_]!="string")return or.errors=[{instancePath:e+"/fie\
lds/"+_.replace(/~/g,"~0").replace(/\//g,"~1"),schemaPath:"#/properties/fields/additionalProperties/type",keyword:"type",params:{type:"string"}}],!1;var n=m===o;
if(!n)break}else return or.errors=[{instancePath:e+"/fields",schemaPath:"#/properties/fields/type",keyword:"type",params:{type:"object"}}],!1;var a=u===o}else var a=!0;
if(a)if(r.click!==void 0){let c=o;if(typeof r.click!="string")return or.errors=[{instancePath:e+"/click",schemaPath:"#/properties/click/type",keyword:"type",params:{
type:"string"}}],!1;var a=c===o}else var a=!0}else return or.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return or.errors=
i,o===0}var Ne=ir;function ir(r,{instancePath:e="",parentData:t,parentDataProperty:s,rootData:p=r}={}){let i=null,o=0;if(o===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;
if(r.selector===void 0&&(a="selector")||r.text===void 0&&(a="text"))return ir.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],
!1;if(r.selector!==void 0){let y=o;if(typeof r.selector!="string")return ir.errors=[{instancePath:e+"/selector",schemaPath:"#/properties/selector/type",keyword:"\
type",params:{type:"string"}}],!1;var n=y===o}else var n=!0;if(n){if(r.text!==void 0){let c=o;if(typeof r.text!="string")return ir.errors=[{instancePath:e+"/tex\
t",schemaPath:"#/properties/text/type",keyword:"type",params:{type:"string"}}],!1;var n=c===o}else var n=!0;if(n)if(r.submit!==void 0){let c=o;if(typeof r.submit!=
"boolean")return ir.errors=[{instancePath:e+"/submit",schemaPath:"#/properties/submit/type",keyword:"type",params:{type:"boolean"}}],!1;var n=c===o}else var n=!0}}else
return ir.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return ir.errors=i,o===0}var Ce=pr;function pr(r,{instancePath:e="",parentData:t,parentDataProperty:s,rootData:p=r}={}){let i=null,o=0;if(o===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;
if(r.key===void 0&&(a="key"))return pr.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(r.key!==void 0){let y=r.
key,c=o;if(o===c)if(typeof y=="string"){if(y.length<1)return pr.errors=[{instancePath:e+"/key",schemaPath:"#/properties/key/minLength",keyword:"minLength",params:{
limit:1}}],!1}else return pr.errors=[{instancePath:e+"/key",schemaPath:"#/properties/key/type",keyword:"type",params:{type:"string"}}],!1;var n=c===o}else var n=!0;
if(n)if(r.selector!==void 0){let y=o;if(typeof r.selector!="string")return pr.errors=[{instancePath:e+"/selector",schemaPath:"#/properties/selector/type",keyword:"\
type",params:{type:"string"}}],!1;var n=y===o}else var n=!0}else return pr.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;
return pr.errors=i,o===0}var Te=Or;function Or(r,{instancePath:e="",parentData:t,parentDataProperty:s,rootData:p=r}={}){let i=null,o=0;if(o===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.selector!==
void 0&&typeof r.selector!="string")return Or.errors=[{instancePath:e+"/selector",schemaPath:"#/properties/selector/type",keyword:"type",params:{type:"string"}}],
!1}else return Or.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return Or.errors=i,o===0}var Oe=fr;function fr(r,{instancePath:e="",parentData:t,parentDataProperty:s,rootData:p=r}={}){let i=null,o=0;if(o===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;
if(r.y===void 0&&(a="y"))return fr.errors=[{instancePath:e,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(r.y!==void 0){let y=r.y,
c=o;if(!(typeof y=="number"&&isFinite(y)))return fr.errors=[{instancePath:e+"/y",schemaPath:"#/properties/y/type",keyword:"type",params:{type:"number"}}],!1;var n=c===
o}else var n=!0;if(n)if(r.selector!==void 0){let y=o;if(typeof r.selector!="string")return fr.errors=[{instancePath:e+"/selector",schemaPath:"#/properties/selec\
tor/type",keyword:"type",params:{type:"string"}}],!1;var n=y===o}else var n=!0}else return fr.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return fr.errors=i,o===0}var Ve=Y;function Y(r,{instancePath:e="",parentData:t,parentDataProperty:s,rootData:p=r}={}){let i=null,o=0;if(o===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.find!==
void 0){let a=o;if(typeof r.find!="string")return Y.errors=[{instancePath:e+"/find",schemaPath:"#/properties/find/type",keyword:"type",params:{type:"string"}}],
!1;var n=a===o}else var n=!0;if(n){if(r.selector!==void 0){let y=o;if(typeof r.selector!="string")return Y.errors=[{instancePath:e+"/selector",schemaPath:"#/pro\
perties/selector/type",keyword:"type",params:{type:"string"}}],!1;var n=y===o}else var n=!0;if(n){if(r.skip!==void 0){let c=r.skip,u=o;if(!(typeof c=="number"&&
!(c%1)&&!isNaN(c)&&isFinite(c)))return Y.errors=[{instancePath:e+"/skip",schemaPath:"#/properties/skip/type",keyword:"type",params:{type:"integer"}}],!1;if(o===
u&&typeof c=="number"&&isFinite(c)&&(c<0||isNaN(c)))return Y.errors=[{instancePath:e+"/skip",schemaPath:"#/properties/skip/minimum",keyword:"minimum",params:{comparison:"\
>=",limit:0}}],!1;var n=u===o}else var n=!0;if(n)if(r.changes!==void 0){let c=o;if(typeof r.changes!="boolean")return Y.errors=[{instancePath:e+"/changes",schemaPath:"\
#/properties/changes/type",keyword:"type",params:{type:"boolean"}}],!1;var n=c===o}else var n=!0}}}else return Y.errors=[{instancePath:e,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return Y.errors=i,o===0}var Le=U;function U(r,{instancePath:e="",parentData:t,parentDataProperty:s,rootData:p=r}={}){let i=null,o=0;if(o===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.text!==
void 0){let a=o;if(typeof r.text!="string")return U.errors=[{instancePath:e+"/text",schemaPath:"#/properties/text/type",keyword:"type",params:{type:"string"}}],
!1;var n=a===o}else var n=!0;if(n){if(r.selector!==void 0){let y=o;if(typeof r.selector!="string")return U.errors=[{instancePath:e+"/selector",schemaPath:"#/pro\
perties/selector/type",keyword:"type",params:{type:"string"}}],!1;var n=y===o}else var n=!0;if(n){if(r.gone!==void 0){let c=o;if(typeof r.gone!="boolean")return U.
errors=[{instancePath:e+"/gone",schemaPath:"#/properties/gone/type",keyword:"type",params:{type:"boolean"}}],!1;var n=c===o}else var n=!0;if(n)if(r.seconds!==void 0){
let c=r.seconds,u=o;if(o===u)if(typeof c=="number"&&isFinite(c)){if(c>45||isNaN(c))return U.errors=[{instancePath:e+"/seconds",schemaPath:"#/properties/seconds/\
maximum",keyword:"maximum",params:{comparison:"<=",limit:45}}],!1;if(c<0||isNaN(c))return U.errors=[{instancePath:e+"/seconds",schemaPath:"#/properties/seconds/\
minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1}else return U.errors=[{instancePath:e+"/seconds",schemaPath:"#/properties/seconds/type",keyword:"\
type",params:{type:"number"}}],!1;var n=u===o}else var n=!0}}}else return U.errors=[{instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],
!1;return U.errors=i,o===0}var ts=/^[\w.-]{1,128}$/,Vr=class{#r=new Map;#e;constructor(e){this.#e=e}add(e,t){let{name:s}=e,p=this.#r.has(s)?"the name is taken":ss(e);if(p)throw new DOMException(
`craft-embed: cannot register ${JSON.stringify(s)}: ${p}.`,"InvalidStateError");t?.throwIfAborted();let{title:i,description:o,annotations:n}=e,a=We({name:s,title:i,
description:o,inputSchema:{type:"object",...e.inputSchema},annotations:n});this.#r.set(s,{tool:e,listing:a}),t?.addEventListener("abort",()=>{this.#r.delete(s),
this.#e()}),this.#e()}find(e){return this.#r.get(e)?.tool}list(){return Array.from(this.#r.values(),e=>e.listing)}};function ss({name:r,description:e,inputSchema:t={},
execute:s}){if(typeof r!="string"||!ts.test(r))return"a name is 1 to 128 letters, digits, _, - or .";if(typeof e!="string"||!e.trim())return"the description is \
empty";if(typeof s!="function")return"execute is not a function";if(typeof t!="object"||t&&"type"in t&&t.type!=="object")return"inputSchema must describe an obj\
ect"}async function Me(r,e,t){let s;try{s=await r.execute(e,t)}catch(p){return Fe(Ie(p))}try{return os(s)}catch(p){return Fe(`${r.name} ran, but its result cann\
ot be sent as JSON: ${Ie(p)}`)}}function os(r){if(r===void 0)return{content:[]};if(typeof r=="object"&&r&&"content"in r&&Array.isArray(r.content))return We(r);let e=typeof r==
"string"?r:JSON.stringify(r);if(e===void 0)throw new TypeError(`it is a ${typeof r}`);return{content:[{type:"text",text:e}]}}function Fe(r){return{content:[{type:"\
text",text:r}],isError:!0}}function Ie(r){let e=typeof r=="object"&&r&&"message"in r?r.message:r;return typeof e=="string"&&e||"The tool failed without a messag\
e."}function We(r){return JSON.parse(JSON.stringify(r))}var P=(r,e)=>r.length>e?`${r.slice(0,e-1).replace(/[\ud800-\udbff]$/,"")}\u2026`:r,T=r=>r.replace(/\s+/g," ").trim(),Gr=r=>({content:[{type:"text",text:r}]}),Lr=r=>r instanceof
Error?r.message:String(r);var is=Object.prototype.toString;function He(r){return typeof r=="function"||is.call(r)==="[object Function]"}function ps(r){var e=Number(r);return isNaN(e)?0:e===
0||!isFinite(e)?e:(e>0?1:-1)*Math.floor(Math.abs(e))}var ns=Math.pow(2,53)-1;function as(r){var e=ps(r);return Math.min(Math.max(e,0),ns)}function O(r,e){var t=Array,
s=Object(r);if(r==null)throw new TypeError("Array.from requires an array-like object - not null or undefined");if(typeof e<"u"&&!He(e))throw new TypeError("Arra\
y.from: when provided, the second argument must be a function");for(var p=as(s.length),i=He(t)?Object(new t(p)):new Array(p),o=0,n;o<p;)n=s[o],e?i[o]=e(n,o):i[o]=
n,o+=1;return i.length=p,i}function br(r){"@babel/helpers - typeof";return br=typeof Symbol=="function"&&typeof Symbol.iterator=="symbol"?function(e){return typeof e}:function(e){return e&&
typeof Symbol=="function"&&e.constructor===Symbol&&e!==Symbol.prototype?"symbol":typeof e},br(r)}function ls(r,e){if(!(r instanceof e))throw new TypeError("Cann\
ot call a class as a function")}function Ue(r,e){for(var t=0;t<e.length;t++){var s=e[t];s.enumerable=s.enumerable||!1,s.configurable=!0,"value"in s&&(s.writable=
!0),Object.defineProperty(r,Ke(s.key),s)}}function ys(r,e,t){return e&&Ue(r.prototype,e),t&&Ue(r,t),Object.defineProperty(r,"prototype",{writable:!1}),r}function cs(r,e,t){
return e=Ke(e),e in r?Object.defineProperty(r,e,{value:t,enumerable:!0,configurable:!0,writable:!0}):r[e]=t,r}function Ke(r){var e=fs(r,"string");return br(e)==
"symbol"?e:e+""}function fs(r,e){if(br(r)!="object"||!r)return r;var t=r[Symbol.toPrimitive];if(t!==void 0){var s=t.call(r,e||"default");if(br(s)!="object")return s;
throw new TypeError("@@toPrimitive must return a primitive value.")}return(e==="string"?String:Number)(r)}var vs=(function(){function r(){var e=arguments.length>
0&&arguments[0]!==void 0?arguments[0]:[];ls(this,r),cs(this,"items",void 0),this.items=e}return ys(r,[{key:"add",value:function(t){return this.has(t)===!1&&this.
items.push(t),this}},{key:"clear",value:function(){this.items=[]}},{key:"delete",value:function(t){var s=this.items.length;return this.items=this.items.filter(function(p){
return p!==t}),s!==this.items.length}},{key:"forEach",value:function(t){var s=this;this.items.forEach(function(p){t(p,p,s)})}},{key:"has",value:function(t){return this.
items.indexOf(t)!==-1}},{key:"size",get:function(){return this.items.length}}])})(),ze=typeof Set>"u"?Set:vs;function A(r){var e;return(e=r.localName)!==null&&e!==void 0?e:r.tagName.toLowerCase()}var us={article:"article",aside:"complementary",button:"button",datalist:"\
listbox",dd:"definition",details:"group",dialog:"dialog",dt:"term",fieldset:"group",figure:"figure",form:"form",footer:"contentinfo",h1:"heading",h2:"heading",h3:"\
heading",h4:"heading",h5:"heading",h6:"heading",header:"banner",hr:"separator",html:"document",legend:"legend",li:"listitem",math:"math",main:"main",menu:"list",
nav:"navigation",ol:"list",optgroup:"group",option:"option",output:"status",progress:"progressbar",section:"region",summary:"button",table:"table",tbody:"rowgro\
up",textarea:"textbox",tfoot:"rowgroup",td:"cell",th:"columnheader",thead:"rowgroup",tr:"row",ul:"list"},ms={caption:new Set(["aria-label","aria-labelledby"]),code:new Set(
["aria-label","aria-labelledby"]),deletion:new Set(["aria-label","aria-labelledby"]),emphasis:new Set(["aria-label","aria-labelledby"]),generic:new Set(["aria-l\
abel","aria-labelledby","aria-roledescription"]),insertion:new Set(["aria-label","aria-labelledby"]),none:new Set(["aria-label","aria-labelledby"]),paragraph:new Set(
["aria-label","aria-labelledby"]),presentation:new Set(["aria-label","aria-labelledby"]),strong:new Set(["aria-label","aria-labelledby"]),subscript:new Set(["ar\
ia-label","aria-labelledby"]),superscript:new Set(["aria-label","aria-labelledby"])};function ds(r,e){return["aria-atomic","aria-busy","aria-controls","aria-cur\
rent","aria-description","aria-describedby","aria-details","aria-dropeffect","aria-flowto","aria-grabbed","aria-hidden","aria-keyshortcuts","aria-label","aria-l\
abelledby","aria-live","aria-owns","aria-relevant","aria-roledescription"].some(function(t){var s;return r.hasAttribute(t)&&!((s=ms[e])!==null&&s!==void 0&&s.has(
t))})}function Je(r,e){return ds(r,e)}function ar(r){var e=gs(r);if(e===null||Pr.indexOf(e)!==-1){var t=hs(r);if(Pr.indexOf(e||"")===-1||Je(r,t||""))return t}return e}
function hs(r){var e=us[A(r)];if(e!==void 0)return e;switch(A(r)){case"a":case"area":case"link":if(r.hasAttribute("href"))return"link";break;case"img":return r.
getAttribute("alt")===""&&!Je(r,"img")?"presentation":"img";case"input":{var t=r,s=t.type;switch(s){case"button":case"image":case"reset":case"submit":return"but\
ton";case"checkbox":case"radio":return s;case"range":return"slider";case"email":case"tel":case"text":case"url":return r.hasAttribute("list")?"combobox":"textbox";case"\
search":return r.hasAttribute("list")?"combobox":"searchbox";case"number":return"spinbutton";default:return null}}case"select":return r.hasAttribute("multiple")||
r.size>1?"listbox":"combobox"}return null}function gs(r){var e=r.getAttribute("role");if(e!==null){var t=e.trim().split(" ")[0];if(t.length>0)return t}return null}var Pr=["presentation","none"];function w(r){return r!==null&&r.nodeType===r.ELEMENT_NODE}function Br(r){return w(r)&&A(r)==="caption"}function _r(r){return w(r)&&
A(r)==="input"}function Ge(r){return w(r)&&A(r)==="optgroup"}function Be(r){return w(r)&&A(r)==="select"}function Ye(r){return w(r)&&A(r)==="table"}function Qe(r){
return w(r)&&A(r)==="textarea"}function Xe(r){var e=r.ownerDocument===null?r:r.ownerDocument,t=e.defaultView;if(t===null)throw new TypeError("no window availabl\
e");return t}function Ze(r){return w(r)&&A(r)==="fieldset"}function rt(r){return w(r)&&A(r)==="legend"}function et(r){return w(r)&&A(r)==="slot"}function ws(r){
return w(r)&&r.ownerSVGElement!==void 0}function tt(r){return w(r)&&A(r)==="svg"}function st(r){return ws(r)&&A(r)==="title"}function Dr(r,e){if(w(r)&&r.hasAttribute(
e)){var t=r.getAttribute(e).split(" "),s=r.getRootNode?r.getRootNode():r.ownerDocument;return t.map(function(p){return s.getElementById(p)}).filter(function(p){
return p!==null})}return[]}function F(r,e){return w(r)?e.indexOf(ar(r))!==-1:!1}function ks(r){return r.trim().replace(/\s\s+/g," ")}function bs(r,e){if(!w(r))return!1;if(r.hasAttribute("hidden")||r.getAttribute("aria-hidden")==="true")return!0;
var t=e(r);return t.getPropertyValue("display")==="none"||t.getPropertyValue("visibility")==="hidden"}function Ps(r){return F(r,["button","combobox","listbox","\
textbox"])||pt(r,"range")}function pt(r,e){if(!w(r))return!1;if(e==="range")return F(r,["meter","progressbar","scrollbar","slider","spinbutton"]);throw new TypeError(
"No knowledge about abstract role '".concat(e,"'. This is likely a bug :("))}function ot(r,e){var t=O(r.querySelectorAll(e));return Dr(r,"aria-owns").forEach(function(s){
t.push.apply(t,O(s.querySelectorAll(e)))}),t}function _s(r){return Be(r)?r.selectedOptions||ot(r,"[selected]"):ot(r,'[aria-selected="true"]')}function Ds(r){return F(
r,Pr)}function As(r){return Br(r)}function js(r){return F(r,["button","cell","checkbox","columnheader","gridcell","heading","label","legend","link","menuitem","\
menuitemcheckbox","menuitemradio","option","radio","row","rowheader","switch","tab","tooltip","treeitem"])}function qs(r){return!1}function Es(r){return _r(r)||
Qe(r)?r.value:r.textContent||""}function it(r){var e=r.getPropertyValue("content");return/^["'].*["']$/.test(e)?e.slice(1,-1):""}function nt(r){var e=A(r);return e===
"button"||e==="input"&&r.getAttribute("type")!=="hidden"||e==="meter"||e==="output"||e==="progress"||e==="select"||e==="textarea"}function at(r){if(nt(r))return r;
var e=null;return r.childNodes.forEach(function(t){if(e===null&&w(t)){var s=at(t);s!==null&&(e=s)}}),e}function $s(r){if(r.control!==void 0)return r.control;var e=r.
getAttribute("for");return e!==null?r.ownerDocument.getElementById(e):at(r)}function xs(r){var e=r.labels;if(e===null)return e;if(e!==void 0)return O(e);if(!nt(
r))return null;var t=r.ownerDocument;return O(t.querySelectorAll("label")).filter(function(s){return $s(s)===r})}function Ss(r){var e=r.assignedNodes();return e.
length===0?O(r.childNodes):e}function Yr(r){var e=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{},t=new ze,s=typeof Map>"u"?void 0:new Map,p=Xe(r),i=e.
compute,o=i===void 0?"name":i,n=e.computedStyleSupportsPseudoElements,a=n===void 0?e.getComputedStyle!==void 0:n,y=e.getComputedStyle,c=y===void 0?p.getComputedStyle.
bind(p):y,u=e.hidden,b=u===void 0?!1:u,_=function(h,g){if(g!==void 0)throw new Error("use uncachedGetComputedStyle directly for pseudo elements");if(s===void 0)
return c(h);var N=s.get(h);if(N)return N;var j=c(h,g);return s.set(h,j),j};function m(l,h){var g="";if(w(l)&&a){var N=c(l,"::before"),j=it(N);g="".concat(j," ").
concat(g)}var $=et(l)?Ss(l):O(l.childNodes).concat(Dr(l,"aria-owns"));if($.forEach(function(M){var sr=D(M,{isEmbeddedInLabel:h.isEmbeddedInLabel,isReferenced:!1,
recursion:!0}),B=w(M)?_(M).getPropertyValue("display"):"inline",wr=B!=="inline"?" ":"";g+="".concat(wr).concat(sr).concat(wr)}),w(l)&&a){var I=c(l,"::after"),tr=it(
I);g="".concat(g," ").concat(tr)}return g.trim()}function v(l,h){var g=l.getAttributeNode(h);return g!==null&&!t.has(g)&&g.value.trim()!==""?(t.add(g),g.value):
null}function d(l){return w(l)?v(l,"title"):null}function S(l){if(!w(l))return null;if(Ze(l)){t.add(l);for(var h=O(l.childNodes),g=0;g<h.length;g+=1){var N=h[g];
if(rt(N))return D(N,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(Ye(l)){t.add(l);for(var j=O(l.childNodes),$=0;$<j.length;$+=1){var I=j[$];if(Br(
I))return D(I,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(tt(l)){t.add(l);for(var tr=O(l.childNodes),M=0;M<tr.length;M+=1){var sr=tr[M];if(st(
sr))return sr.textContent}return null}else if(A(l)==="img"||A(l)==="area"){var B=v(l,"alt");if(B!==null)return B}else if(Ge(l)){var wr=v(l,"label");if(wr!==null)
return wr}if(_r(l)&&(l.type==="button"||l.type==="submit"||l.type==="reset")){var je=v(l,"value");if(je!==null)return je;if(l.type==="submit")return"Submit";if(l.
type==="reset")return"Reset"}var Kr=xs(l);if(Kr!==null&&Kr.length!==0)return t.add(l),O(Kr).map(function(zr){return D(zr,{isEmbeddedInLabel:!0,isReferenced:!1,recursion:!0})}).
filter(function(zr){return zr.length>0}).join(" ");if(_r(l)&&l.type==="image"){var qe=v(l,"alt");if(qe!==null)return qe;var Ee=v(l,"title");return Ee!==null?Ee:
"Submit Query"}if(F(l,["button"])){var $e=m(l,{isEmbeddedInLabel:!1,isReferenced:!1});if($e!=="")return $e}return null}function D(l,h){if(t.has(l))return"";if(!b&&
bs(l,_)&&!h.isReferenced)return t.add(l),"";var g=w(l)?l.getAttributeNode("aria-labelledby"):null,N=g!==null&&!t.has(g)?Dr(l,"aria-labelledby"):[];if(o==="name"&&
!h.isReferenced&&N.length>0)return t.add(g),N.map(function(B){return D(B,{isEmbeddedInLabel:h.isEmbeddedInLabel,isReferenced:!0,recursion:!1})}).join(" ");var j=h.
recursion&&Ps(l)&&o==="name";if(!j){var $=(w(l)&&l.getAttribute("aria-label")||"").trim();if($!==""&&o==="name")return t.add(l),$;if(!Ds(l)){var I=S(l);if(I!==null)
return t.add(l),I}}if(F(l,["menu"]))return t.add(l),"";if(j||h.isEmbeddedInLabel||h.isReferenced){if(F(l,["combobox","listbox"])){t.add(l);var tr=_s(l);return tr.
length===0?_r(l)?l.value:"":O(tr).map(function(B){return D(B,{isEmbeddedInLabel:h.isEmbeddedInLabel,isReferenced:!1,recursion:!0})}).join(" ")}if(pt(l,"range"))
return t.add(l),l.hasAttribute("aria-valuetext")?l.getAttribute("aria-valuetext"):l.hasAttribute("aria-valuenow")?l.getAttribute("aria-valuenow"):l.getAttribute(
"value")||"";if(F(l,["textbox"]))return t.add(l),Es(l)}if(js(l)||w(l)&&h.isReferenced||As(l)||qs(l)){var M=m(l,{isEmbeddedInLabel:h.isEmbeddedInLabel,isReferenced:!1});
if(M!=="")return t.add(l),M}if(l.nodeType===l.TEXT_NODE)return t.add(l),l.textContent||"";if(h.recursion)return t.add(l),m(l,{isEmbeddedInLabel:h.isEmbeddedInLabel,
isReferenced:!1});var sr=d(l);return sr!==null?(t.add(l),sr):(t.add(l),"")}return ks(D(r,{isEmbeddedInLabel:!1,isReferenced:o==="description",recursion:!1}))}function Rs(r){return F(r,["caption","code","deletion","emphasis","generic","insertion","none","paragraph","presentation","strong","subscript","superscript"])}function Qr(r){
var e=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{};return Rs(r)?"":Yr(r,e)}var Ns=100,Cs="textbox searchbox combobox listbox spinbutton slider checkbox radio switch",Ts=new Set(`${Cs} button link tab option menuitem menuitemcheckbox me\
nuitemradio treeitem`.split(" ")),f=(r,e)=>W(r)&&r.localName===e,W=r=>r?.nodeType===Node.ELEMENT_NODE,X=r=>f(r,"input")||f(r,"textarea"),Ar=r=>Ts.has(r),ur=r=>r.
matches(":disabled")||r.closest('[aria-disabled="true"], [inert]')!==null;function V(r){return r.isContentEditable&&!r.parentElement?.isContentEditable?"textbox":
f(r,"input")&&!r.hasAttribute("role")?ar(r)??"textbox":r.localName==="summary"?"button":ar(r)??""}function Z(r){let e=Qr(r,{computedStyleSupportsPseudoElements:!0});
return P(T(e||(r.getAttribute("placeholder")??"")),Ns)}function Fr(r){if(f(r,"iframe"))return r.contentDocument?.body?[r.contentDocument.body]:[];if(f(r,"slot")&&
r.assignedNodes().length)return r.assignedNodes();let e=[...(r.shadowRoot??r).childNodes];return f(r,"details")&&!r.open?e.filter(t=>f(t,"summary")):e}function mr(r){
return r.assignedSlot??r.parentElement??r.getRootNode().host??void 0}function lt(r=document){let e=[...r.querySelectorAll("*")].flatMap(t=>t.shadowRoot??(f(t,"i\
frame")?t.contentDocument??[]:[]));return[r,...e.flatMap(lt)]}var x=r=>lt().flatMap(e=>[...e.querySelectorAll(r)]);function rr(r){let{display:e,visibility:t}=getComputedStyle(
r);if(e==="contents"||f(r,"option"))return rr(mr(r)??document.documentElement);let s=r.parentElement?.closest("details:not([open])");return!(s&&r.closest("summa\
ry")?.parentElement!==s)&&t==="visible"&&r.getClientRects().length>0}function jr(r){let{x:e,y:t,width:s,height:p}=r.getBoundingClientRect(),i=r.ownerDocument===
document?null:r.ownerDocument.defaultView?.frameElement,o=i?jr(i):{x:0,y:0};return{x:e+o.x,y:t+o.y,width:s,height:p}}var Xr=class{next=1;#r=new WeakMap;#e=new Map;#t=new FinalizationRegistry(
e=>this.#e.delete(e));of(e){let t=this.#r.get(e);if(t)return t;let s=`e${this.next++}`;return this.#r.set(e,s),this.#e.set(s,new WeakRef(e)),this.#t.register(e,
s),s}find(e){let t=this.#e.get(e)?.deref();return t?.isConnected?t:void 0}},R=new Xr;function k(r){let e=Z(r)||(X(r)?"":P(T(r.innerText??""),40));return`${V(r)||
r.localName}${e&&` ${JSON.stringify(e)}`} [${R.of(r)}]`}var Zr="(hidden)",Os=32,Vs=6,Ls=/([?&][\w-]{0,20}(?:pass(?:word|wd)?|pwd)=)[^&#\s"\\]+/gi,re=new WeakSet,qr=new Map;function er(r){return f(r,"input")&&(r.type===
"password"||/password|one-time-code/.test(r.autocomplete))&&re.add(r),re.has(r)}var yt=r=>er(r)&&r.value?Zr:r.value;function ct(r){if(!(!f(r,"input")||!er(r)||r.
value.length<Vs)){qr.delete(r),qr.set(r,r.value);for(let e of[...qr.keys()].slice(0,-Os))qr.delete(e)}}var ft=()=>x("input").forEach(ct);function q(r){return[...qr.
values()].flatMap(t=>[t,JSON.stringify(t).slice(1,-1),new URLSearchParams({v:t}).toString().slice(2)]).reduce((t,s)=>t.replaceAll(s,Zr),r.replace(Ls,`$1${Zr}`))}
function vt(){addEventListener("input",e=>ct(e.composedPath()[0]),!0);let r=e=>e.filter(({oldValue:t})=>t==="password").forEach(({target:t})=>re.add(t));new MutationObserver(
r).observe(document,{subtree:!0,attributeFilter:["type"],attributeOldValue:!0})}var Fs=100,Is=10,ee=40,Ms=600,ut=3e3,Ws=1e4,Hs=setTimeout.bind(window),E=performance.now.bind(performance),Er=[],$r=[],te=new Set,se=0,ht=0,gt=-1/0,hr;async function z(r,e,t){
for(let s=E()+e;;){t.throwIfAborted();let p=E();if(r())return!0;if(E()>=s)return!1;await new Promise(i=>Hs(i,Math.max(Is,3*(E()-p))))}}async function oe(r,e){se=
E(),await z(()=>{if(gt>=r)return!1;let s=[...te].some(({began:i})=>i>=r&&E()-i<ut),p=E()-se>=ee||E()-r>Ms+ee;return!s&&p&&E()-ht>=ee||E()-r>2*ut},Ws,e)||$r.push(
"The page began to leave, and is still here.")}async function wt(r,e){hr=r;try{return await e()}finally{hr=void 0}}function gr(r){$r.length<5&&$r.push(P(q(r),300))}
function dr(r){Er.push(P(q(r),500)),Er.splice(0,Er.length-Fs),r.startsWith("warn")||gr(r)}function mt(r){if(r instanceof Error)return`${r.name}: ${r.message}`;try{
return typeof r=="object"?JSON.stringify(r):String(r)}catch{return Object.prototype.toString.call(r)}}var Ir=r=>r.replace(location.origin,"");function dt(r,e){let t={
began:E()};return te.add(t),(s=0)=>{te.delete(t),ht=E(),(typeof s=="string"||s>=400)&&dr(`request failed: ${r} ${Ir(e)}: ${s}`)}}function kt(){let r={subtree:!0,
childList:!0,attributes:!0,characterData:!0};new MutationObserver(()=>se=E()).observe(document,r),addEventListener("beforeunload",()=>gt=E()),Us(),Ks();for(let e of[
"alert","confirm","prompt"]){let t=window[e].bind(window);Reflect.set(window,e,(s="",p="")=>{if(hr===void 0)return t(s,p);let i=hr?", accepted":", dismissed (we\
b_click takes accept)";return gr(`${e} dialog ${JSON.stringify(P(String(s),200))}${e==="alert"?"":i}`),{alert:void 0,confirm:hr,prompt:hr?p:null}[e]})}}function Us(){
for(let e of["error","warn"]){let t=console[e];console[e]=(...s)=>{dr(`${e}: ${s.map(mt).join(" ")}`),t.apply(console,s)}}let r=e=>{if(e instanceof ErrorEvent)return dr(
`${e.message} (${Ir(e.filename)}:${e.lineno})`);let{src:t,href:s}=e.target;dr(`request failed: ${Ir(String(t??s))}`)};addEventListener("error",r,!0),addEventListener(
"unhandledrejection",({reason:e})=>dr(`Unhandled rejection: ${mt(e)}`)),addEventListener("securitypolicyviolation",({violatedDirective:e,blockedURI:t})=>dr(`war\
n: the content security policy's ${e} blocked ${Ir(t)}`))}function Ks(){let r=fetch;window.fetch=async(p,i)=>{let{method:o="GET",url:n=String(p)}=p instanceof Request?
p:{},a=dt(i?.method??o,n);try{let y=await r(p,i);return a(y.status),y}catch(y){throw a(y instanceof DOMException&&y.name==="AbortError"?0:Lr(y)),y}};let{open:e,
send:t}=XMLHttpRequest.prototype,s=new WeakMap;XMLHttpRequest.prototype.open=function(p,i,...o){s.set(this,[p,String(i)]),Reflect.apply(e,this,[p,i,...o])},XMLHttpRequest.
prototype.send=function(p){let i=dt(...s.get(this)??["GET",""]),o;this.addEventListener("error",()=>o="network error",{once:!0}),this.addEventListener("loadend",
()=>i(o??this.status),{once:!0}),t.call(this,p)}}function bt(r){let e=new EventTarget,t=new Vr(()=>{r(),e.dispatchEvent(new Event("toolchange"))}),s=new Map;function p(n,a){a?.throwIfAborted();let y=new AbortController;
t.add(n,y.signal),s.set(n.name,y),y.signal.addEventListener("abort",()=>s.delete(n.name)),a?.addEventListener("abort",()=>y.abort())}let i=()=>s.forEach(n=>n.abort()),
o=Object.assign(e,{registerTool:async(n,a)=>p(n,a?.signal),getTools:async()=>t.list(),unregisterTool:n=>s.get(n)?.abort(),clearContext:i,provideContext({tools:n=[]}={}){
i();for(let a of n)p(a)}});for(let n of[document,navigator])Object.defineProperty(n,"modelContext",{value:o,configurable:!0,writable:!0});return t}var ie=12,zs=new Set(["script","style","noscript","template","head","datalist"]),Js=new Set("navigation main form dialog alertdialog table grid treegrid tablist\
 menu tree group radiogroup listbox search".split(" ")),Pt={row:"| ",listitem:"- ",alert:"alert: ",status:"status: "},Gs=new Set(["cell","gridcell","columnheade\
r","rowheader"]),Bs=["checked","selected","expanded","pressed","invalid","current"];function lr(r){return pe(Dt(r,!1)).flatMap(e=>Ys(q(e.text)).map(t=>({...e,text:t})))}
var L=r=>r.map(({depth:e,text:t})=>" ".repeat(Math.min(e,6))+t),Ys=r=>(r.match(/.{1,600}(?: |$)|.{1,600}/gsu)??[]).map(e=>e.trim());function pe(r){let e=[],t="";
for(let s of[...r,null]){if(typeof s=="string"){t+=s;continue}t.trim()&&e.push({depth:0,text:T(t)}),t="",s&&e.push(s)}return e}function Dt(r,e,t=!1){if(r.nodeType===
Node.TEXT_NODE)return e?[]:[r.nodeValue??""];if(!W(r)||zs.has(r.localName)||r.getAttribute("aria-hidden")==="true")return[];let{display:s,visibility:p,cursor:i}=getComputedStyle(
r);if(s==="none"||p!=="visible")return[];let o=V(r),n=i==="pointer",a=f(r,"label")?r.control:null,y=!!a?.getClientRects().length&&!a.matches("[aria-label], [ari\
a-labelledby]"),c=()=>Fr(r).flatMap(v=>Dt(v,e||y,n)),u=X(r)||f(r,"select")||!r.querySelector("[role=option], [role=treeitem], input"),b=!y&&(n&&!t||r.onclick||r.
matches("[tabindex='0']")),_=()=>b?` [${R.of(r)}] `:"",m;if(Ar(o)&&u)m=[` ${ne(r,o)} `];else if(o==="img"||f(r,"canvas"))m=[Xs(r),_()];else if(f(r,"iframe")&&!r.
contentDocument)m=[` frame of another origin [${R.of(r)}] `];else if(f(r,"br"))m=[null];else if(o==="heading")m=_t(`${"#".repeat(Number(r.localName[1])||2)} `,[
...c(),_()]);else if(Object.hasOwn(Pt,o))m=_t(Pt[o]??"",[...c(),_()]);else{if(Gs.has(o))return[...At(c()),_()," | "];Js.has(o)||Ar(o)?m=Qs(r,o,pe(c())):m=[...c(),
_()]}return s.startsWith("inline")||s==="contents"?m:[null,...m,null]}var At=r=>r.map(e=>e??" ");function _t(r,e){let[t,...s]=pe(At(e));return t?[{depth:0,text:r+
t.text.replace(/ \|$/,""),isWhole:!s.length,isGroup:s.length>0},...jt(s)]:[]}function Qs(r,e,t){if(!t.length)return[];let s=Z(r);return!s&&t.length===1&&e==="fo\
rm"?[` ${t[0]?.text} `]:[{depth:0,text:`${e}${s&&` ${JSON.stringify(s)}`} [${R.of(r)}]:`,isGroup:!0},...jt(t.filter(i=>i.text!==s))]}var jt=r=>r.map(e=>({...e,depth:e.
depth+1}));function Xs(r){let e=Z(r);return f(r,"canvas")?` canvas [${R.of(r)}] `:e&&` img ${JSON.stringify(e)} `}function ne(r,e){let t=Z(r),s=[e,t&&JSON.stringify(
t),`[${R.of(r)}]`],p=i=>i&&`= ${JSON.stringify(P(q(i),200))}`;if(f(r,"select")){let i=[...r.options].map(n=>P(n.label,40)),o=i.length>ie?`, ${i.length-ie} more`:
"";s.push(p([...r.selectedOptions].map(n=>n.label).join(", "))),s.push(`(${i.slice(0,ie).join(", ")}${o})`)}else f(r,"input")&&(r.type==="checkbox"||r.type==="r\
adio")?s.push(r.checked?"checked":""):X(r)&&e!=="button"?s.push(/^(text|textarea|search|number|range)$/.test(r.type)?"":r.type,p(yt(r))):r.isContentEditable||e===
"combobox"?s.push(p(T(r.innerText))):f(r,"a")&&!t&&s.push(P(r.getAttribute("href")??"",60));for(let i of Bs){let o=r.getAttribute(`aria-${i}`);o&&o!=="false"&&s.
push(o==="mixed"?"mixed":i)}return s.push(p(r.getAttribute("aria-valuenow")??""),r.matches(":required")?"required":""),[...s,ur(r)?"disabled":""].filter(Boolean).
join(" ")}var xr=12e3,J=2e3,qt=4,Zs=2,ae=4,le,$t=()=>lr(document.body??document.documentElement);function G(r,e){let t=0,s=r.filter((i,o)=>(t+=i.length+1)<=e||o===0),p=r.
length-s.length;return[...s,...p?[`\u2026 ${p} more lines: use web_snapshot with find, selector or skip.`]:[]].join(`
`)}function Sr(){let r=$t();return le=L(r),r}var xt=()=>le!==void 0,ye=()=>L($t()).join(`
`);function ce(r){if(L(r).join(`
`).length<=J)return G(L(r),J);let e=[],t=0;return r.forEach((s,p)=>{t=s.isWhole&&s.text.startsWith("|")?t+1:0,t<=qt?e.push(s):(!r[p+1]?.text.startsWith("|")||!r[p+
1]?.isWhole)&&e.push({depth:s.depth,text:`\u2026 ${t-qt} more rows: use web_snapshot with find.`})}),G(L(e),J)}function St(r,e){let t=new Set,s=[];r.forEach((i,o)=>{
if(s.length=i.depth,i.text.toLowerCase().includes(e.toLowerCase())){s.forEach(a=>t.add(a).add(i.text.startsWith("|")?a+1:a));let n=i.isWhole?0:Zs;for(let a=o-n;a<=
o+n;a++)t.add(a)}i.isGroup&&(s[i.depth]=o)});let p=L(r.filter((i,o)=>t.has(o)));return p.length?G(p,xr):`No line has ${JSON.stringify(e)}.`}function Rr(r){let e=le??
[],t=Sr(),s=L(t),p=Et(s,e);if(p.length>s.length/2&&p.length>8)return`The page now:
${ce(t)}`;let i=y=>y.match(/\[e\d+\]/g)??[],o=new Set(p.flatMap(i)),n=Et(e,s).filter(y=>!i(y).some(c=>o.has(c))),a=n.slice(0,ae).map(y=>`gone: ${y.trim()}`);return n.
length>ae&&a.push(`gone: ${n.length-ae} more lines`),G([...p.map(y=>`now: ${y.trim()}`),...a],r)||"Nothing changed."}function Et(r,e){let t=new Map;for(let s of e)
t.set(s,(t.get(s)??0)+1);return r.filter(s=>{let p=t.get(s)??0;return t.set(s,p-1),p<=0})}var ro=5e4,eo=new Set(["script","style","noscript","template","link","meta"]),to=["pointerover","pointerdown","mousedown","pointerup","mouseup","click","keydown"],
Nt,Rt,Ct=r=>G(L(lr(r)),J);function Tt(r){let e=(i,o)=>x(i).filter(rr).slice(0,o),t=i=>`${ne(i,"link")} ${P(i.getAttribute("href")??"",200)}`,[s,p]=[e("form",10).
map(Ct),e("a[href]",40).map(t)];return{url:r,title:document.title,scrollY:Math.round(scrollY),forms:s,links:p,picked:Nt}}var Ot=()=>P(fe(document.documentElement),
ro);function fe(r){let e=i=>q(i).replace(/[<&"]/g,o=>`&#${o.charCodeAt(0)};`);if(r.nodeType===Node.TEXT_NODE)return e(r.nodeValue?.trim()?r.nodeValue.replace(/\s+/g,
" "):"");if(!W(r)||eo.has(r.localName))return"";let t=[...r.attributes].filter(({name:i})=>i!=="style"&&!(i==="value"&&er(r))).map(({name:i,value:o})=>` ${i}="${P(
e(T(o)),120)}"`),s=r.localName==="svg"?"":Fr(r).map(fe).join(""),p=r.matches("input, img, br, hr");return`<${r.localName}${t.join("")}>${p?"":`${s}</${r.localName}\
>`}`}function Vt(r){if(r.id)return`#${CSS.escape(r.id)}`;let e=r.parentElement;if(!e||r.localName==="body")return r.localName;let t=[...e.children].filter(p=>p.
localName===r.localName),s=t.length>1?`:nth-of-type(${t.indexOf(r)+1})`:"";return`${Vt(e)} > ${r.localName}${s}`}function Lt(r,e){if(Rt?.abort(),!r)return;let{signal:t}=Rt=
new AbortController,s=p=>{let[i]=p.composedPath();if(!p.isTrusted||!W(i))return;if(p instanceof KeyboardEvent){p.key==="Escape"&&e({type:"craft-web:pointed",label:"",
chosen:!0});return}p.preventDefault(),p.stopImmediatePropagation();let o=p.type==="click";if(o){let n=P(fe(i),1e3);Nt={ref:R.of(i),selector:Vt(i),outline:Ct(i),
html:n},gr(`The user picked ${k(i)}; web_get_state has more.`)}e({type:"craft-web:pointed",box:jr(i),label:q(k(i)),chosen:o})};for(let p of to)addEventListener(
p,s,{capture:!0,signal:t})}var Mr;function Wr(){if(Mr?.isConnected&&!document.hasFocus())return Mr;let r=document.activeElement;for(;r?.shadowRoot?.activeElement;)r=r.shadowRoot.activeElement;
return W(r)?r:document.documentElement}function H(r){let e=Mr,t=(p,i,o)=>p?.dispatchEvent(new FocusEvent(i,{bubbles:o,composed:!0})),s=document.hasFocus()||r?.isContentEditable;
if(!(e===r&&!s)){if(Mr=s?void 0:r,t(e,"blur",!1),t(e,"focusout",!0),s)return r?r.focus({preventScroll:!0}):Wr().blur();t(r,"focus",!1),t(r,"focusin",!0)}}var ue="a[href], button, input, select, textarea, summary, [tabindex], [contenteditable]",so=2e3,ve;function Ft(r){let{left:e,right:t,top:s,bottom:p}=r.getClientRects()[0]??
r.getBoundingClientRect();return{clientX:(Math.max(e,0)+Math.min(t,innerWidth))/2,clientY:(Math.max(s,0)+Math.min(p,innerHeight))/2}}function It(r){let{clientX:e,
clientY:t}=Ft(r);return r.getRootNode().elementFromPoint(e,t)}function Nr(r,e){return e!==void 0&&(r===e||Nr(r,mr(e)))}async function Mt(r,e){let t=()=>{let p=It(
r);return!p||Nr(r,p)||Nr(p,r)||p.closest("label")?.control===r?void 0:p};me(r),t()&&r.scrollIntoView({block:"center",inline:"center",behavior:"instant"}),await z(
()=>!t(),so,e);let s=t();if(W(s))throw new Error(`${k(r)} is covered by ${k(s)}.`)}var me=r=>r.scrollIntoView({block:"nearest",inline:"nearest",behavior:"instan\
t"});function Hr(r,e){let t=It(r),s=t&&Nr(r,t)?t:r,p={...Ft(r),button:e==="right"?2:0,view:window,composed:!0},i=(n,a={},y=s)=>{let c=n.startsWith("mouse")?MouseEvent:
PointerEvent,u={...p,bubbles:!0,cancelable:!0,pointerId:1,pointerType:"mouse",isPrimary:!0};return y.dispatchEvent(new c(n,{...u,...a}))},o=(n,a,y)=>{for(let c of[
"pointer","mouse"]){a&&i(c+(n==="enter"?"over":"out"),{relatedTarget:y},a);for(let u=a;u&&!Nr(u,y);u=mr(u))i(c+n,{bubbles:!1},u)}};o("leave",ve,s),o("enter",s,ve),
ve=s,i("pointermove"),i("mousemove");for(let n of{hover:[],double:[1,2],right:[1],plain:[1]}[e??"plain"]){let a={detail:n,buttons:e==="right"?2:1};i("pointerdow\
n",a),i("mousedown",a)&&H(r.closest(ue)??void 0),i("pointerup",{detail:n}),i("mouseup",{detail:n}),i(e==="right"?"contextmenu":"click",{detail:n})}e==="double"&&
i("dblclick",{detail:2})}function Wt(r){let e=f(r,"button")||f(r,"input")?r.form:null,t=e?.noValidate?null:e?.querySelector(":is(input, select, textarea):invali\
d");return t?`The form was not sent. ${k(t)}: ${t.validationMessage}`:void 0}var oo=new Set(["checkbox","radio","switch","menuitemcheckbox"]);function Ht(r,e){let t=de(r);if(oo.has(V(t)))return io(t,e);if(f(t,"select"))return po(t,e);if(t.
isContentEditable)return()=>{H(t),t.ownerDocument.getSelection()?.selectAllChildren(t),t.ownerDocument.execCommand(e?"insertText":"delete",!1,e)};if(!X(t)||V(t)===
"button")throw new Error(`${k(t)} is no field. Use web_click.`);if(t.type==="file")throw new Error("A viewed page is lent no files.");if(t.readOnly)throw new Error(
`${k(t)} is read-only.`);let s=t.cloneNode();if(s.value=e,e.trim()&&!s.value)throw new Error(`${k(t)} takes a ${t.type}, and that is not one.`);return()=>{H(t);
let p={key:"Unidentified",bubbles:!0,composed:!0};t.dispatchEvent(new KeyboardEvent("keydown",p)),he(t,t.maxLength<0?e:e.slice(0,t.maxLength),e),t.dispatchEvent(
new KeyboardEvent("keyup",p)),t.dispatchEvent(new Event("change",{bubbles:!0}))}}function de(r){if(f(r,"label"))return r.control??r;let e=r.shadowRoot?.querySelectorAll(
"input, textarea, select");return e?.length===1&&e[0]||r}function he(r,e,t){let s={bubbles:!0,composed:!0,data:t,inputType:t?"insertText":"deleteContentBackward"};
r.dispatchEvent(new InputEvent("beforeinput",{...s,cancelable:!0}))&&(Reflect.set(Object.getPrototypeOf(r),"value",e,r),r.dispatchEvent(new InputEvent("input",s)))}
function io(r,e){let t=/^(true|on|yes|checked|1)$/i.test(e);if(!t&&!/^(false|off|no|unchecked|0)$/i.test(e))throw new Error(`${k(r)} takes true or false.`);if(!t&&
V(r)==="radio")throw new Error(`${k(r)} is cleared by choosing another.`);let s=f(r,"input")?r.checked:r.getAttribute("aria-checked")==="true";return()=>{s===t||
Hr(r)}}function po(r,e){let t=[...r.options].filter(i=>!i.matches(":disabled")),s=i=>t.find(o=>T(o.label)===i)??t.find(o=>o.value===i)??t.find(o=>T(o.label).toLowerCase()===
i.toLowerCase()),p=(r.multiple&&!s(e)?e.split(","):[e]).map(i=>s(i.trim()));if(p.includes(void 0)){let i=P(t.map(o=>o.label).join(", "),1500);throw new Error(`${k(
r)} has no option ${JSON.stringify(e)}. It has: ${i}`)}return()=>{H(r),r.selectedIndex=-1;for(let i of p)i&&(i.selected=!0);for(let i of["input","change"])r.dispatchEvent(
new Event(i,{bubbles:!0,composed:!0}))}}var no=3e3,ao=5,Ut=/^\[?(?:ref=)?(e\d+)\]?$/,lo=/^([a-z]+) (".*")$/;function we(r){return ge(r.trim()).filter(rr)}function ge(r){let e=(Ut.exec(r)??/^[a-z]+ (?:".*" )?\[(e\d+)\]$/.
exec(r))?.[1];if(e)return[R.find(e)??[]].flat();try{let[,t,s]=lo.exec(r)??[];if(s)return x("*").filter(i=>V(i)===t&&Z(i)===JSON.parse(s));if(!(/\[[^\]]*(value|\\)[^\]]*[$*^|~]=/i.
test(r)&&x("input[value]").some(er)))return x(r)}catch{throw new Error(`${P(r,200)} is not a ref, CSS, or a role with a quoted name. ${zt(r)}`)}throw new Error(
"On a page with a password, a selector cannot match part of a value.")}async function yr(r,e,t=!0){if(Ut.test(r.trim())&&!ge(r.trim()).length)throw new Error(`${r}\
 is no longer on the page. Take a new web_snapshot.`);let p=[],i=n=>!(t&&ur(n));await z(()=>(p=we(r)).length>1||p.some(i),no,e);let[o]=p;if(p.length>1)throw new Error(
`${r} matches ${p.length} elements. Choose one:${Kt(p)}`);if(o&&i(o))return o;throw o?new Error(`${k(o)} is disabled.`):ge(r.trim()).length?new Error(`${r} matc\
hes only what is hidden.`):new Error(`Nothing matches ${r}. ${zt(r)}`)}function Kt(r){let e=t=>{let s=t.parentElement?.closest("tr, li, [role=row]");return`
${k(t)}${s?` in ${JSON.stringify(P(T(s.innerText),60))}`:""}`};return r.slice(0,ao).map(e).join("")}function zt(r){let e=o=>new Set([...o.toLowerCase().matchAll(
/(?=([\p{L}\d]{2}))/gu)].map(n=>n[1]??"")),t=e(r),s=o=>{let n=e([V(o),Z(o),o.id,o.getAttribute("name")].join(" "));return[...n].filter(a=>t.has(a)).length/(n.size+
t.size)},i=x("*").filter(o=>Ar(V(o))&&rr(o)).slice(0,2e3).map(o=>({element:o,score:s(o)}));return i.sort((o,n)=>n.score-o.score),i.length?`The nearest:${Kt(i.map(
({element:o})=>o))}`:"The page has no controls."}var Jt={Backspace:8,Tab:9,Enter:13,Escape:27," ":32,PageUp:33,PageDown:34,End:35,Home:36,ArrowLeft:37,ArrowUp:38,ArrowRight:39,ArrowDown:40,Delete:46,...Object.
fromEntries(Array.from({length:12},(r,e)=>[`F${e+1}`,112+e]))},yo={space:" ",esc:"Escape",return:"Enter"},Gt={control:"ctrlKey",ctrl:"ctrlKey",shift:"shiftKey",
alt:"altKey",meta:"metaKey",cmd:"metaKey"};function ke(r){let e=r.split(/\+(?!$)/).map((a,y,c)=>y<c.length-1?a.toLowerCase():a),t=e.pop()??"",s=yo[t.toLowerCase()]??
Object.keys(Jt).find(a=>a.toLowerCase()===t.toLowerCase()),p=s??t;if(!s&&[...p].length!==1||e.some(a=>!Gt[a]))throw new Error(`${r} is not a key. Use a characte\
r or a name such as Enter, after Control+ or Shift+.`);let i=p.toUpperCase(),o=p===" "?"Space":s??(/\d/.test(p)?`Digit${p}`:`Key${i}`),n=Jt[p]??i.charCodeAt(0);
return{key:p,code:o,keyCode:n,which:n,...Object.fromEntries(e.map(a=>[Gt[a],!0]))}}function be(r,e){let{key:t=""}=e,s=(o,n={})=>r.dispatchEvent(new KeyboardEvent(
o,{...e,...n,bubbles:!0,cancelable:!0,composed:!0})),p=e.ctrlKey||e.metaKey||e.altKey,i=t==="Enter"?13:[...t].length===1?t.codePointAt(0):void 0;s("keydown")&&!p&&
(!i||s("keypress",{charCode:i}))&&co(r,t,!!e.shiftKey),s("keyup")}function co(r,e,t){let s=V(r),p=X(r)&&!["button","checkbox","radio","slider"].includes(s)&&!r.
readOnly,i=e==="Enter"&&!f(r,"input")?`
`:[...e].length===1?e:void 0;if(e==="Tab"){let o=x(ue).filter(n=>n.tabIndex>=0&&rr(n)&&!ur(n));H(o.at((Math.max(o.indexOf(r),t?0:-1)+(t?-1:1))%o.length))}else if(e===
"Escape"){let o=x("dialog:modal").at(-1);f(o,"dialog")&&o.dispatchEvent(new Event("cancel",{cancelable:!0}))&&o.close()}else if(p&&(i||e==="Backspace"))he(r,i?r.
value+i:[...r.value].slice(0,-1).join(""),i??null);else if(r.isContentEditable&&(i||e==="Backspace"))r.ownerDocument.execCommand(i?"insertText":"delete",!1,i);else if(e===
"Enter"&&f(r,"input")&&s!=="button"){let o=[...r.form?.elements??[]].find(n=>Reflect.get(n,"type")==="submit");o?o.click():r.form?.requestSubmit()}else r.matches(
e==="Enter"?"a[href], button, input, summary":"button, input, summary")&&(e==="Enter"||e===" ")&&r.click()}var Bt;function fo(r){return new Promise((e,t)=>{let s=Object.assign(document.createElement("script"),{nonce:r.nonce});s.src=new URL("camera.js",r.src).href,s.addEventListener(
"camera",p=>e(p.detail)),s.addEventListener("load",()=>s.remove()),s.addEventListener("error",()=>{Bt=void 0,t(new Error("The page did not let the screenshot sc\
ript load."))}),document.documentElement.append(s)})}function vo(r){if(f(r,"input")&&r.toggleAttribute("checked",r.checked),f(r,"textarea")&&(r.textContent=r.value),
f(r,"select")&&!r.multiple)for(let e of r.options)e.toggleAttribute("selected",e.value===r.getAttribute("value"))}async function Yt(r,e){let t=new Set(x("input").
flatMap(p=>er(p)&&Reflect.get(p,"value")||[])),s=p=>{vo(p);for(let i of p.childNodes)i.nodeValue&&(i.nodeValue=q(i.nodeValue));f(p,"input")&&(p.type==="password"||
t.has(p.getAttribute("value")))&&p.setAttribute("value",p.getAttribute("value")?"\u2022\u2022\u2022\u2022\u2022\u2022\u2022\u2022":"")};return(await(Bt??=fo(r)))(
e,s)}function Ur(r,e){return(t,s)=>{if(!r(t))throw new Error("The input does not fit the tool's schema.");return e(t,s)}}var Pe=r=>`Page: ${r.url()} ${JSON.stringify(
document.title)}`,Tr=(...r)=>[...r,...$r.splice(0)].filter(Boolean).join(`
`);function Cr(r,e){return Ur(r,async(t,s)=>{let p=(...a)=>{xt()||Sr(),s.announce(...a),i=E()},i=E(),o=s.url(),n=await wt("accept"in t&&t.accept===!0,async()=>{
let a=await e(t,{...s,announce:p});return await oe(i,s.signal),a});return Tr(n,s.url()===o?"":Pe(s),Rr(J))})}async function Qt({selector:r,how:e},t){let s=await yr(
r,t.signal,e!=="hover");if(f(s,"option"))throw new Error(`${k(s)} is chosen with web_input on its select.`);await Mt(s,t.signal);let p=`${e==="hover"?"Hovered o\
ver":"Clicked"} ${k(s)}.`;return t.announce(p,s),_e(s,()=>Hr(s,e)),p}function _e(r,e){let t=new AbortController,s=()=>(t.abort(),gr(Wt(r)??"A field is invalid."));
r.getRootNode().addEventListener("invalid",s,{capture:!0,signal:t.signal}),e(),t.abort()}async function Xt(r,e,t){let s=await yr(r,t.signal),p=Ht(s,e);return me(
s),t.announce(`Set ${k(s)}.`,s),p(),await Promise.resolve(),de(s)}async function uo({y:r,selector:e},t){let s=document.scrollingElement??document.documentElement,
p=a=>a.scrollHeight>a.clientHeight+1&&(a===s||/auto|scroll/.test(getComputedStyle(a).overflowY)),i=a=>!a||p(a)?a:i(mr(a)),o=()=>x("*").filter(p).sort((a,y)=>y.clientHeight*
y.clientWidth-a.clientHeight*a.clientWidth)[0],n=(e?i(await yr(e,t.signal,!1)):i(s)??o())??s;return t.announce("Scrolled."),n.scrollBy({top:r,behavior:"instant"}),
`Scrolled to ${Math.round(n.scrollTop)} of ${n.scrollHeight-n.clientHeight}.`}async function mo({text:r,selector:e,gone:t=!1,seconds:s=10},p){if(!r&&!e)throw new Error(
"Give text or selector.");let i=a=>a.toLowerCase().includes(r?.toLowerCase()??""),o=()=>e?we(e).some(a=>!r||i(L(lr(a)).join(`
`))):i(ye()),n=r?JSON.stringify(r):e;if(await z(()=>o()!==t,s*1e3,p.signal))return Tr(`${n} is ${t?"gone":"there"}.`,Rr(J));throw new Error(`After ${s} s, ${n} \
is ${t?"still":"not"} there.
${Rr(J)}`)}var De={async arrival(r,e){return await z(()=>document.readyState==="complete",5e3,e.signal),await oe(0,e.signal),await z(()=>ye()!=="",1e3,e.signal),
Tr(Pe(e),ce(Sr()))},snapshot:Ur(Ve,async({find:r,selector:e,skip:t,changes:s},p)=>{if(s)return Tr(Rr(xr));let i=e?lr(await yr(e,p.signal,!1)):Sr();return Tr(r||
e?"":Pe(p),r?St(i,r):G(L(i.slice(t)),xr))}),click:Cr(Se,Qt),input:Cr(Ne,async({selector:r,text:e,submit:t},s)=>{let p=await Xt(r,e,s);return t&&_e(p,()=>be(p,ke(
"Enter"))),""}),fill:Cr(Re,async({fields:r,click:e},t)=>{for(let[s,p]of Object.entries(r))await Xt(s,p,t);return e?Qt({selector:e},t):""}),press:Cr(Ce,async({key:r,
selector:e},t)=>{let s=ke(r),p=e?await yr(e,t.signal):Wr();return t.announce(`Pressed ${r}.`,e?p:void 0),e&&H(p),_e(p,()=>be(p,s)),r.endsWith("Tab")?`The focus \
is on ${k(Wr())}.`:""}),scroll:Cr(Oe,uo),wait:Ur(Le,mo),logs:()=>G(Er.toReversed(),xr)||"No errors, warnings or failed requests since the page loaded.",screenshot:Ur(
Te,async({selector:r},{script:e,signal:t})=>Yt(e,r?await yr(r,t,!1):void 0)),get_state:(r,e)=>JSON.stringify(Tt(e.url())),dom:Ot};var Zt=Symbol.for("craft-web.viewed"),ho='script[src^="/"]:not([src^="//"]), link[rel=stylesheet][href^="/"]:not([href^="//"])';function go(r){let e=window.parent,
t=new URL("..",r.src),s=Math.random().toString(36).slice(2),p=new Map,i=r.dataset.origins?.split(",").filter(Boolean)??[],o=!1,n,a=bt(u),y=v=>i.forEach(d=>e.postMessage(
v,d));function c(){let d=t.pathname!=="/"?[...document.querySelectorAll(ho)]:[];y({type:"craft-web:status",document:s,href:location.href,replaced:n===location.href,
title:q(document.title),ready:document.readyState!=="loading",needsRoot:d.some(S=>!(S.getAttribute("src")??S.getAttribute("href"))?.startsWith(t.pathname)),tools:a.
list()})}function u(){o||(o=!0,queueMicrotask(()=>(o=!1,c())))}async function b({id:v,tool:d,input:S,root:D},l){let h=[],g=(j,$)=>{h.push(q(j)),y({type:"craft-w\
eb:acting",id:v,did:q(j),box:$&&jr($)})},N=d.startsWith("page_")&&a.find(d.slice(5));if(N)return g(`Called ${N.name}.`),await Me(N,S,{signal:l,progress(){}});try{
let j=()=>D+location.href.slice(t.href.length),$=Object.hasOwn(De,d)&&De[d];if(!$)throw new Error("The page no longer has that tool.");ft();let I=await $(S,{signal:l,
script:r,url:j,announce:g});return Gr(d==="screenshot"?I:q(I))}catch(j){let $=h.length?`${h.join(" ")} Then it stopped: `:"";return{...Gr($+q(Lr(j))),isError:!0}}}
async function _(v){let d=new AbortController;p.set(v.id,d),R.next=Math.max(R.next,v.firstRef);let S=await b(v,d.signal);p.delete(v.id),y({type:"craft-web:resul\
t",id:v.id,result:S,nextRef:R.next})}addEventListener("message",v=>{let{source:d,origin:S,data:D}=v;d!==e||!i.includes(S)||!xe(D)||(v.stopImmediatePropagation(),
i=[S],D.type==="craft-web:probe"?c():D.type==="craft-web:pick"?Lt(D.on,y):D.type==="craft-web:cancel"?p.get(D.id)?.abort():D.document===s&&_(D))});function m(v){
let d=v.composedPath().find(D=>f(D,"a"));if(v.defaultPrevented||!d||!/^https?:$/.test(d.protocol)||d.hasAttribute("download")||d.href.startsWith(t.href)&&!/^_(blank|top|parent)$/.
test(d.target))return;v.preventDefault(),d.origin===t.origin?location.assign(d.href.startsWith(t.href)?d.href:t.href+d.href.slice(t.origin.length+1)):y({type:"c\
raft-web:leave",url:d.href})}addEventListener("click",()=>(removeEventListener("click",m),addEventListener("click",m)),!0);for(let v of["pushState","replaceStat\
e"]){let d=history[v];history[v]=(...S)=>{d.apply(history,S),n=v==="replaceState"?location.href:void 0,c()}}for(let v of["popstate","hashchange","pageshow"])addEventListener(
v,c);document.addEventListener("readystatechange",c),vt(),kt(),c()}function wo(){try{return Zt in window.parent}catch{return!1}}var Ae=document.currentScript;Ae instanceof
HTMLScriptElement&&(Ae.remove(),Reflect.set(window,Zt,!0),wo()||go(Ae));})();
/*! Contains dom-accessibility-api:

MIT License

Copyright (c) 2020 Sebastian Silbermann

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.
*/
