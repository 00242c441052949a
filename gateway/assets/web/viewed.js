"use strict";(()=>{function be(e,{instancePath:r="",parentData:t,parentDataProperty:s,rootData:n=e}={}){let i=null,o=0;return e&&typeof e=="object"&&!Array.isArray(e)?(be.errors=i,
o===0):(be.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}var xr=Je;function C(e,{instancePath:r="",parentData:t,parentDataProperty:s,rootData:n=e}={}){let i=null,o=0;if(o===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
type===void 0&&(a="type")||e.id===void 0&&(a="id")||e.document===void 0&&(a="document")||e.root===void 0&&(a="root")||e.tool===void 0&&(a="tool")||e.input===void 0&&
(a="input")||e.firstRef===void 0&&(a="firstRef"))return C.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.
type!==void 0){let y=o;if(e.type!=="craft-web:call")return C.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
craft-web:call"}}],!1;var p=y===o}else var p=!0;if(p){if(e.root!==void 0){let c=o;if(typeof e.root!="string")return C.errors=[{instancePath:r+"/root",schemaPath:"\
#/properties/root/type",keyword:"type",params:{type:"string"}}],!1;var p=c===o}else var p=!0;if(p){if(e.id!==void 0){let v=e.id,k=o;if(!(typeof v=="number"&&!(v%
1)&&!isNaN(v)&&isFinite(v)))return C.errors=[{instancePath:r+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"integer"}}],!1;if(o===k&&typeof v==
"number"&&isFinite(v)&&(v<0||isNaN(v)))return C.errors=[{instancePath:r+"/id",schemaPath:"#/properties/id/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],
!1;var p=k===o}else var p=!0;if(p){if(e.document!==void 0){let k=o;if(typeof e.document!="string")return C.errors=[{instancePath:r+"/document",schemaPath:"#/pro\
perties/document/type",keyword:"type",params:{type:"string"}}],!1;var p=k===o}else var p=!0;if(p){if(e.tool!==void 0){let _=o;if(typeof e.tool!="string")return C.
errors=[{instancePath:r+"/tool",schemaPath:"#/properties/tool/type",keyword:"type",params:{type:"string"}}],!1;var p=_===o}else var p=!0;if(p){if(e.input!==void 0){
let m=o;be(e.input,{instancePath:r+"/input",parentData:e,parentDataProperty:"input",rootData:n})||(i=i===null?be.errors:i.concat(be.errors),o=i.length);var p=m===
o}else var p=!0;if(p)if(e.firstRef!==void 0){let m=e.firstRef,u=o;if(!(typeof m=="number"&&!(m%1)&&!isNaN(m)&&isFinite(m)))return C.errors=[{instancePath:r+"/fi\
rstRef",schemaPath:"#/properties/firstRef/type",keyword:"type",params:{type:"integer"}}],!1;if(o===u&&typeof m=="number"&&isFinite(m)&&(m<0||isNaN(m)))return C.
errors=[{instancePath:r+"/firstRef",schemaPath:"#/properties/firstRef/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var p=u===o}else var p=!0}}}}}}else
return C.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return C.errors=i,o===0}function z(e,{instancePath:r="",parentData:t,parentDataProperty:s,rootData:n=e}={}){let i=null,o=0;if(o===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
type===void 0&&(a="type")||e.id===void 0&&(a="id"))return z.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.
type!==void 0){let y=o;if(e.type!=="craft-web:cancel")return z.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
craft-web:cancel"}}],!1;var p=y===o}else var p=!0;if(p)if(e.id!==void 0){let y=e.id,c=o;if(!(typeof y=="number"&&!(y%1)&&!isNaN(y)&&isFinite(y)))return z.errors=
[{instancePath:r+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"integer"}}],!1;if(o===c&&typeof y=="number"&&isFinite(y)&&(y<0||isNaN(y)))
return z.errors=[{instancePath:r+"/id",schemaPath:"#/properties/id/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var p=c===o}else var p=!0}else
return z.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return z.errors=i,o===0}function pe(e,{instancePath:r="",parentData:t,parentDataProperty:s,rootData:n=e}={}){let i=null,o=0;if(o===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let p;
if(e.type===void 0&&(p="type"))return pe.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:p}}],!1;if(e.type!==void 0&&
e.type!=="craft-web:probe")return pe.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-web:probe"}}],
!1}else return pe.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return pe.errors=i,o===0}function Q(e,{instancePath:r="",parentData:t,parentDataProperty:s,rootData:n=e}={}){let i=null,o=0;if(o===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
type===void 0&&(a="type")||e.on===void 0&&(a="on"))return Q.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.
type!==void 0){let y=o;if(e.type!=="craft-web:pick")return Q.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
craft-web:pick"}}],!1;var p=y===o}else var p=!0;if(p)if(e.on!==void 0){let y=o;if(typeof e.on!="boolean")return Q.errors=[{instancePath:r+"/on",schemaPath:"#/pr\
operties/on/type",keyword:"type",params:{type:"boolean"}}],!1;var p=y===o}else var p=!0}else return Q.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",
params:{type:"object"}}],!1;return Q.errors=i,o===0}function Je(e,{instancePath:r="",parentData:t,parentDataProperty:s,rootData:n=e}={}){let i=null,o=0,p=o,a=!1,
y=null,c=o;C(e,{instancePath:r,parentData:t,parentDataProperty:s,rootData:n})||(i=i===null?C.errors:i.concat(C.errors),o=i.length);var k=c===o;k&&(a=!0,y=0);let v=o;
z(e,{instancePath:r,parentData:t,parentDataProperty:s,rootData:n})||(i=i===null?z.errors:i.concat(z.errors),o=i.length);var k=v===o;if(k&&a)a=!1,y=[y,1];else{k&&
(a=!0,y=1);let _=o;pe(e,{instancePath:r,parentData:t,parentDataProperty:s,rootData:n})||(i=i===null?pe.errors:i.concat(pe.errors),o=i.length);var k=_===o;if(k&&
a)a=!1,y=[y,2];else{k&&(a=!0,y=2);let u=o;Q(e,{instancePath:r,parentData:t,parentDataProperty:s,rootData:n})||(i=i===null?Q.errors:i.concat(Q.errors),o=i.length);
var k=u===o;k&&a?(a=!1,y=[y,3]):k&&(a=!0,y=3)}}if(a)o=p,i!==null&&(p?i.length=p:i=null);else{let _={instancePath:r,schemaPath:"#/oneOf",keyword:"oneOf",params:{
passingSchemas:y}};return i===null?i=[_]:i.push(_),o++,Je.errors=i,!1}return Je.errors=i,o===0}var Sr=ce;var es={type:"string",enum:["double","right","hover"]};function ue(e,{instancePath:r="",parentData:t,parentDataProperty:s,rootData:n=e}={}){let i=null,o=0;return typeof e!=
"string"?(ue.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):e==="double"||e==="right"||e==="hover"?(ue.errors=i,o===0):
(ue.errors=[{instancePath:r,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:es.enum}}],!1)}function ce(e,{instancePath:r="",parentData:t,parentDataProperty:s,
rootData:n=e}={}){let i=null,o=0;if(o===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.selector===void 0&&(a="selector"))return ce.errors=[{instancePath:r,
schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.selector!==void 0){let y=o;if(typeof e.selector!="string")return ce.errors=[{instancePath:r+
"/selector",schemaPath:"#/properties/selector/type",keyword:"type",params:{type:"string"}}],!1;var p=y===o}else var p=!0;if(p){if(e.how!==void 0){let c=o;ue(e.how,
{instancePath:r+"/how",parentData:e,parentDataProperty:"how",rootData:n})||(i=i===null?ue.errors:i.concat(ue.errors),o=i.length);var p=c===o}else var p=!0;if(p)
if(e.accept!==void 0){let c=o;if(typeof e.accept!="boolean")return ce.errors=[{instancePath:r+"/accept",schemaPath:"#/properties/accept/type",keyword:"type",params:{
type:"boolean"}}],!1;var p=c===o}else var p=!0}}else return ce.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return ce.
errors=i,o===0}var Nr=oe;function oe(e,{instancePath:r="",parentData:t,parentDataProperty:s,rootData:n=e}={}){let i=null,o=0;if(o===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let y;
if(e.fields===void 0&&(y="fields"))return oe.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:y}}],!1;if(e.fields!==void 0){
let c=e.fields,v=o;if(o===v)if(c&&typeof c=="object"&&!Array.isArray(c))for(let _ in c){let m=o;if(typeof c[_]!="string")return oe.errors=[{instancePath:r+"/fie\
lds/"+_.replace(/~/g,"~0").replace(/\//g,"~1"),schemaPath:"#/properties/fields/additionalProperties/type",keyword:"type",params:{type:"string"}}],!1;var p=m===o;
if(!p)break}else return oe.errors=[{instancePath:r+"/fields",schemaPath:"#/properties/fields/type",keyword:"type",params:{type:"object"}}],!1;var a=v===o}else var a=!0;
if(a)if(e.click!==void 0){let c=o;if(typeof e.click!="string")return oe.errors=[{instancePath:r+"/click",schemaPath:"#/properties/click/type",keyword:"type",params:{
type:"string"}}],!1;var a=c===o}else var a=!0}else return oe.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return oe.errors=
i,o===0}var Rr=ie;function ie(e,{instancePath:r="",parentData:t,parentDataProperty:s,rootData:n=e}={}){let i=null,o=0;if(o===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;
if(e.selector===void 0&&(a="selector")||e.text===void 0&&(a="text"))return ie.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],
!1;if(e.selector!==void 0){let y=o;if(typeof e.selector!="string")return ie.errors=[{instancePath:r+"/selector",schemaPath:"#/properties/selector/type",keyword:"\
type",params:{type:"string"}}],!1;var p=y===o}else var p=!0;if(p){if(e.text!==void 0){let c=o;if(typeof e.text!="string")return ie.errors=[{instancePath:r+"/tex\
t",schemaPath:"#/properties/text/type",keyword:"type",params:{type:"string"}}],!1;var p=c===o}else var p=!0;if(p)if(e.submit!==void 0){let c=o;if(typeof e.submit!=
"boolean")return ie.errors=[{instancePath:r+"/submit",schemaPath:"#/properties/submit/type",keyword:"type",params:{type:"boolean"}}],!1;var p=c===o}else var p=!0}}else
return ie.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return ie.errors=i,o===0}var Cr=ne;function ne(e,{instancePath:r="",parentData:t,parentDataProperty:s,rootData:n=e}={}){let i=null,o=0;if(o===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;
if(e.key===void 0&&(a="key"))return ne.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.key!==void 0){let y=e.
key,c=o;if(o===c)if(typeof y=="string"){if(y.length<1)return ne.errors=[{instancePath:r+"/key",schemaPath:"#/properties/key/minLength",keyword:"minLength",params:{
limit:1}}],!1}else return ne.errors=[{instancePath:r+"/key",schemaPath:"#/properties/key/type",keyword:"type",params:{type:"string"}}],!1;var p=c===o}else var p=!0;
if(p)if(e.selector!==void 0){let y=o;if(typeof e.selector!="string")return ne.errors=[{instancePath:r+"/selector",schemaPath:"#/properties/selector/type",keyword:"\
type",params:{type:"string"}}],!1;var p=y===o}else var p=!0}else return ne.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;
return ne.errors=i,o===0}var Tr=Oe;function Oe(e,{instancePath:r="",parentData:t,parentDataProperty:s,rootData:n=e}={}){let i=null,o=0;if(o===0)if(e&&typeof e=="object"&&!Array.isArray(e)){if(e.selector!==
void 0&&typeof e.selector!="string")return Oe.errors=[{instancePath:r+"/selector",schemaPath:"#/properties/selector/type",keyword:"type",params:{type:"string"}}],
!1}else return Oe.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return Oe.errors=i,o===0}var Or=fe;function fe(e,{instancePath:r="",parentData:t,parentDataProperty:s,rootData:n=e}={}){let i=null,o=0;if(o===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;
if(e.y===void 0&&(a="y"))return fe.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.y!==void 0){let y=e.y,
c=o;if(!(typeof y=="number"&&isFinite(y)))return fe.errors=[{instancePath:r+"/y",schemaPath:"#/properties/y/type",keyword:"type",params:{type:"number"}}],!1;var p=c===
o}else var p=!0;if(p)if(e.selector!==void 0){let y=o;if(typeof e.selector!="string")return fe.errors=[{instancePath:r+"/selector",schemaPath:"#/properties/selec\
tor/type",keyword:"type",params:{type:"string"}}],!1;var p=y===o}else var p=!0}else return fe.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return fe.errors=i,o===0}var Lr=Y;function Y(e,{instancePath:r="",parentData:t,parentDataProperty:s,rootData:n=e}={}){let i=null,o=0;if(o===0)if(e&&typeof e=="object"&&!Array.isArray(e)){if(e.find!==
void 0){let a=o;if(typeof e.find!="string")return Y.errors=[{instancePath:r+"/find",schemaPath:"#/properties/find/type",keyword:"type",params:{type:"string"}}],
!1;var p=a===o}else var p=!0;if(p){if(e.selector!==void 0){let y=o;if(typeof e.selector!="string")return Y.errors=[{instancePath:r+"/selector",schemaPath:"#/pro\
perties/selector/type",keyword:"type",params:{type:"string"}}],!1;var p=y===o}else var p=!0;if(p){if(e.skip!==void 0){let c=e.skip,v=o;if(!(typeof c=="number"&&
!(c%1)&&!isNaN(c)&&isFinite(c)))return Y.errors=[{instancePath:r+"/skip",schemaPath:"#/properties/skip/type",keyword:"type",params:{type:"integer"}}],!1;if(o===
v&&typeof c=="number"&&isFinite(c)&&(c<0||isNaN(c)))return Y.errors=[{instancePath:r+"/skip",schemaPath:"#/properties/skip/minimum",keyword:"minimum",params:{comparison:"\
>=",limit:0}}],!1;var p=v===o}else var p=!0;if(p)if(e.changes!==void 0){let c=o;if(typeof e.changes!="boolean")return Y.errors=[{instancePath:r+"/changes",schemaPath:"\
#/properties/changes/type",keyword:"type",params:{type:"boolean"}}],!1;var p=c===o}else var p=!0}}}else return Y.errors=[{instancePath:r,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return Y.errors=i,o===0}var Vr=U;function U(e,{instancePath:r="",parentData:t,parentDataProperty:s,rootData:n=e}={}){let i=null,o=0;if(o===0)if(e&&typeof e=="object"&&!Array.isArray(e)){if(e.text!==
void 0){let a=o;if(typeof e.text!="string")return U.errors=[{instancePath:r+"/text",schemaPath:"#/properties/text/type",keyword:"type",params:{type:"string"}}],
!1;var p=a===o}else var p=!0;if(p){if(e.selector!==void 0){let y=o;if(typeof e.selector!="string")return U.errors=[{instancePath:r+"/selector",schemaPath:"#/pro\
perties/selector/type",keyword:"type",params:{type:"string"}}],!1;var p=y===o}else var p=!0;if(p){if(e.gone!==void 0){let c=o;if(typeof e.gone!="boolean")return U.
errors=[{instancePath:r+"/gone",schemaPath:"#/properties/gone/type",keyword:"type",params:{type:"boolean"}}],!1;var p=c===o}else var p=!0;if(p)if(e.seconds!==void 0){
let c=e.seconds,v=o;if(o===v)if(typeof c=="number"&&isFinite(c)){if(c>45||isNaN(c))return U.errors=[{instancePath:r+"/seconds",schemaPath:"#/properties/seconds/\
maximum",keyword:"maximum",params:{comparison:"<=",limit:45}}],!1;if(c<0||isNaN(c))return U.errors=[{instancePath:r+"/seconds",schemaPath:"#/properties/seconds/\
minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1}else return U.errors=[{instancePath:r+"/seconds",schemaPath:"#/properties/seconds/type",keyword:"\
type",params:{type:"number"}}],!1;var p=v===o}else var p=!0}}}else return U.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],
!1;return U.errors=i,o===0}var ts=/^[\w.-]{1,128}$/,Le=class{#e=new Map;#r;constructor(r){this.#r=r}add(r,t){let{name:s}=r,n=this.#e.has(s)?"the name is taken":ss(r);if(n)throw new DOMException(
`craft-embed: cannot register ${JSON.stringify(s)}: ${n}.`,"InvalidStateError");t?.throwIfAborted();let{title:i,description:o,annotations:p}=r,a=Wr({name:s,title:i,
description:o,inputSchema:{type:"object",...r.inputSchema},annotations:p});this.#e.set(s,{tool:r,listing:a}),t?.addEventListener("abort",()=>{this.#e.delete(s),
this.#r()}),this.#r()}find(r){return this.#e.get(r)?.tool}list(){return Array.from(this.#e.values(),r=>r.listing)}};function ss({name:e,description:r,inputSchema:t={},
execute:s}){if(typeof e!="string"||!ts.test(e))return"a name is 1 to 128 letters, digits, _, - or .";if(typeof r!="string"||!r.trim())return"the description is \
empty";if(typeof s!="function")return"execute is not a function";if(typeof t!="object"||t&&"type"in t&&t.type!=="object")return"inputSchema must describe an obj\
ect"}async function Mr(e,r,t){let s;try{s=await e.execute(r,t)}catch(n){return Fr(Ir(n))}try{return os(s)}catch(n){return Fr(`${e.name} ran, but its result cann\
ot be sent as JSON: ${Ir(n)}`)}}function os(e){if(e===void 0)return{content:[]};if(typeof e=="object"&&e&&"content"in e&&Array.isArray(e.content))return Wr(e);let r=typeof e==
"string"?e:JSON.stringify(e);if(r===void 0)throw new TypeError(`it is a ${typeof e}`);return{content:[{type:"text",text:r}]}}function Fr(e){return{content:[{type:"\
text",text:e}],isError:!0}}function Ir(e){let r=typeof e=="object"&&e&&"message"in e?e.message:e;return typeof r=="string"&&r||"The tool failed without a messag\
e."}function Wr(e){return JSON.parse(JSON.stringify(e))}var P=(e,r)=>e.length>r?`${e.slice(0,r-1).replace(/[\ud800-\udbff]$/,"")}\u2026`:e,T=e=>e.replace(/\s+/g," ").trim(),Be=e=>({content:[{type:"text",text:e}]}),Ve=e=>e instanceof
Error?e.message:String(e);var is=Object.prototype.toString;function Hr(e){return typeof e=="function"||is.call(e)==="[object Function]"}function ns(e){var r=Number(e);return isNaN(r)?0:r===
0||!isFinite(r)?r:(r>0?1:-1)*Math.floor(Math.abs(r))}var ps=Math.pow(2,53)-1;function as(e){var r=ns(e);return Math.min(Math.max(r,0),ps)}function O(e,r){var t=Array,
s=Object(e);if(e==null)throw new TypeError("Array.from requires an array-like object - not null or undefined");if(typeof r<"u"&&!Hr(r))throw new TypeError("Arra\
y.from: when provided, the second argument must be a function");for(var n=as(s.length),i=Hr(t)?Object(new t(n)):new Array(n),o=0,p;o<n;)p=s[o],r?i[o]=r(p,o):i[o]=
p,o+=1;return i.length=n,i}function ke(e){"@babel/helpers - typeof";return ke=typeof Symbol=="function"&&typeof Symbol.iterator=="symbol"?function(r){return typeof r}:function(r){return r&&
typeof Symbol=="function"&&r.constructor===Symbol&&r!==Symbol.prototype?"symbol":typeof r},ke(e)}function ls(e,r){if(!(e instanceof r))throw new TypeError("Cann\
ot call a class as a function")}function Ur(e,r){for(var t=0;t<r.length;t++){var s=r[t];s.enumerable=s.enumerable||!1,s.configurable=!0,"value"in s&&(s.writable=
!0),Object.defineProperty(e,zr(s.key),s)}}function ys(e,r,t){return r&&Ur(e.prototype,r),t&&Ur(e,t),Object.defineProperty(e,"prototype",{writable:!1}),e}function cs(e,r,t){
return r=zr(r),r in e?Object.defineProperty(e,r,{value:t,enumerable:!0,configurable:!0,writable:!0}):e[r]=t,e}function zr(e){var r=fs(e,"string");return ke(r)==
"symbol"?r:r+""}function fs(e,r){if(ke(e)!="object"||!e)return e;var t=e[Symbol.toPrimitive];if(t!==void 0){var s=t.call(e,r||"default");if(ke(s)!="object")return s;
throw new TypeError("@@toPrimitive must return a primitive value.")}return(r==="string"?String:Number)(e)}var us=(function(){function e(){var r=arguments.length>
0&&arguments[0]!==void 0?arguments[0]:[];ls(this,e),cs(this,"items",void 0),this.items=r}return ys(e,[{key:"add",value:function(t){return this.has(t)===!1&&this.
items.push(t),this}},{key:"clear",value:function(){this.items=[]}},{key:"delete",value:function(t){var s=this.items.length;return this.items=this.items.filter(function(n){
return n!==t}),s!==this.items.length}},{key:"forEach",value:function(t){var s=this;this.items.forEach(function(n){t(n,n,s)})}},{key:"has",value:function(t){return this.
items.indexOf(t)!==-1}},{key:"size",get:function(){return this.items.length}}])})(),Gr=typeof Set>"u"?Set:us;function A(e){var r;return(r=e.localName)!==null&&r!==void 0?r:e.tagName.toLowerCase()}var vs={article:"article",aside:"complementary",button:"button",datalist:"\
listbox",dd:"definition",details:"group",dialog:"dialog",dt:"term",fieldset:"group",figure:"figure",form:"form",footer:"contentinfo",h1:"heading",h2:"heading",h3:"\
heading",h4:"heading",h5:"heading",h6:"heading",header:"banner",hr:"separator",html:"document",legend:"legend",li:"listitem",math:"math",main:"main",menu:"list",
nav:"navigation",ol:"list",optgroup:"group",option:"option",output:"status",progress:"progressbar",section:"region",summary:"button",table:"table",tbody:"rowgro\
up",textarea:"textbox",tfoot:"rowgroup",td:"cell",th:"columnheader",thead:"rowgroup",tr:"row",ul:"list"},ms={caption:new Set(["aria-label","aria-labelledby"]),code:new Set(
["aria-label","aria-labelledby"]),deletion:new Set(["aria-label","aria-labelledby"]),emphasis:new Set(["aria-label","aria-labelledby"]),generic:new Set(["aria-l\
abel","aria-labelledby","aria-roledescription"]),insertion:new Set(["aria-label","aria-labelledby"]),none:new Set(["aria-label","aria-labelledby"]),paragraph:new Set(
["aria-label","aria-labelledby"]),presentation:new Set(["aria-label","aria-labelledby"]),strong:new Set(["aria-label","aria-labelledby"]),subscript:new Set(["ar\
ia-label","aria-labelledby"]),superscript:new Set(["aria-label","aria-labelledby"])};function ds(e,r){return["aria-atomic","aria-busy","aria-controls","aria-cur\
rent","aria-description","aria-describedby","aria-details","aria-dropeffect","aria-flowto","aria-grabbed","aria-hidden","aria-keyshortcuts","aria-label","aria-l\
abelledby","aria-live","aria-owns","aria-relevant","aria-roledescription"].some(function(t){var s;return e.hasAttribute(t)&&!((s=ms[r])!==null&&s!==void 0&&s.has(
t))})}function Jr(e,r){return ds(e,r)}function ae(e){var r=gs(e);if(r===null||Pe.indexOf(r)!==-1){var t=hs(e);if(Pe.indexOf(r||"")===-1||Jr(e,t||""))return t}return r}
function hs(e){var r=vs[A(e)];if(r!==void 0)return r;switch(A(e)){case"a":case"area":case"link":if(e.hasAttribute("href"))return"link";break;case"img":return e.
getAttribute("alt")===""&&!Jr(e,"img")?"presentation":"img";case"input":{var t=e,s=t.type;switch(s){case"button":case"image":case"reset":case"submit":return"but\
ton";case"checkbox":case"radio":return s;case"range":return"slider";case"email":case"tel":case"text":case"url":return e.hasAttribute("list")?"combobox":"textbox";case"\
search":return e.hasAttribute("list")?"combobox":"searchbox";case"number":return"spinbutton";default:return null}}case"select":return e.hasAttribute("multiple")||
e.size>1?"listbox":"combobox"}return null}function gs(e){var r=e.getAttribute("role");if(r!==null){var t=r.trim().split(" ")[0];if(t.length>0)return t}return null}var Pe=["presentation","none"];function w(e){return e!==null&&e.nodeType===e.ELEMENT_NODE}function Ke(e){return w(e)&&A(e)==="caption"}function _e(e){return w(e)&&
A(e)==="input"}function Br(e){return w(e)&&A(e)==="optgroup"}function Kr(e){return w(e)&&A(e)==="select"}function Yr(e){return w(e)&&A(e)==="table"}function Qr(e){
return w(e)&&A(e)==="textarea"}function Xr(e){var r=e.ownerDocument===null?e:e.ownerDocument,t=r.defaultView;if(t===null)throw new TypeError("no window availabl\
e");return t}function Zr(e){return w(e)&&A(e)==="fieldset"}function et(e){return w(e)&&A(e)==="legend"}function rt(e){return w(e)&&A(e)==="slot"}function ws(e){
return w(e)&&e.ownerSVGElement!==void 0}function tt(e){return w(e)&&A(e)==="svg"}function st(e){return ws(e)&&A(e)==="title"}function De(e,r){if(w(e)&&e.hasAttribute(
r)){var t=e.getAttribute(r).split(" "),s=e.getRootNode?e.getRootNode():e.ownerDocument;return t.map(function(n){return s.getElementById(n)}).filter(function(n){
return n!==null})}return[]}function F(e,r){return w(e)?r.indexOf(ae(e))!==-1:!1}function bs(e){return e.trim().replace(/\s\s+/g," ")}function ks(e,r){if(!w(e))return!1;if(e.hasAttribute("hidden")||e.getAttribute("aria-hidden")==="true")return!0;
var t=r(e);return t.getPropertyValue("display")==="none"||t.getPropertyValue("visibility")==="hidden"}function Ps(e){return F(e,["button","combobox","listbox","\
textbox"])||nt(e,"range")}function nt(e,r){if(!w(e))return!1;if(r==="range")return F(e,["meter","progressbar","scrollbar","slider","spinbutton"]);throw new TypeError(
"No knowledge about abstract role '".concat(r,"'. This is likely a bug :("))}function ot(e,r){var t=O(e.querySelectorAll(r));return De(e,"aria-owns").forEach(function(s){
t.push.apply(t,O(s.querySelectorAll(r)))}),t}function _s(e){return Kr(e)?e.selectedOptions||ot(e,"[selected]"):ot(e,'[aria-selected="true"]')}function Ds(e){return F(
e,Pe)}function As(e){return Ke(e)}function js(e){return F(e,["button","cell","checkbox","columnheader","gridcell","heading","label","legend","link","menuitem","\
menuitemcheckbox","menuitemradio","option","radio","row","rowheader","switch","tab","tooltip","treeitem"])}function qs(e){return!1}function Es(e){return _e(e)||
Qr(e)?e.value:e.textContent||""}function it(e){var r=e.getPropertyValue("content");return/^["'].*["']$/.test(r)?r.slice(1,-1):""}function pt(e){var r=A(e);return r===
"button"||r==="input"&&e.getAttribute("type")!=="hidden"||r==="meter"||r==="output"||r==="progress"||r==="select"||r==="textarea"}function at(e){if(pt(e))return e;
var r=null;return e.childNodes.forEach(function(t){if(r===null&&w(t)){var s=at(t);s!==null&&(r=s)}}),r}function $s(e){if(e.control!==void 0)return e.control;var r=e.
getAttribute("for");return r!==null?e.ownerDocument.getElementById(r):at(e)}function xs(e){var r=e.labels;if(r===null)return r;if(r!==void 0)return O(r);if(!pt(
e))return null;var t=e.ownerDocument;return O(t.querySelectorAll("label")).filter(function(s){return $s(s)===e})}function Ss(e){var r=e.assignedNodes();return r.
length===0?O(e.childNodes):r}function Ye(e){var r=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{},t=new Gr,s=typeof Map>"u"?void 0:new Map,n=Xr(e),i=r.
compute,o=i===void 0?"name":i,p=r.computedStyleSupportsPseudoElements,a=p===void 0?r.getComputedStyle!==void 0:p,y=r.getComputedStyle,c=y===void 0?n.getComputedStyle.
bind(n):y,v=r.hidden,k=v===void 0?!1:v,_=function(h,g){if(g!==void 0)throw new Error("use uncachedGetComputedStyle directly for pseudo elements");if(s===void 0)
return c(h);var R=s.get(h);if(R)return R;var j=c(h,g);return s.set(h,j),j};function m(l,h){var g="";if(w(l)&&a){var R=c(l,"::before"),j=it(R);g="".concat(j," ").
concat(g)}var $=rt(l)?Ss(l):O(l.childNodes).concat(De(l,"aria-owns"));if($.forEach(function(M){var se=D(M,{isEmbeddedInLabel:h.isEmbeddedInLabel,isReferenced:!1,
recursion:!0}),K=w(M)?_(M).getPropertyValue("display"):"inline",we=K!=="inline"?" ":"";g+="".concat(we).concat(se).concat(we)}),w(l)&&a){var I=c(l,"::after"),te=it(
I);g="".concat(g," ").concat(te)}return g.trim()}function u(l,h){var g=l.getAttributeNode(h);return g!==null&&!t.has(g)&&g.value.trim()!==""?(t.add(g),g.value):
null}function d(l){return w(l)?u(l,"title"):null}function S(l){if(!w(l))return null;if(Zr(l)){t.add(l);for(var h=O(l.childNodes),g=0;g<h.length;g+=1){var R=h[g];
if(et(R))return D(R,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(Yr(l)){t.add(l);for(var j=O(l.childNodes),$=0;$<j.length;$+=1){var I=j[$];if(Ke(
I))return D(I,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(tt(l)){t.add(l);for(var te=O(l.childNodes),M=0;M<te.length;M+=1){var se=te[M];if(st(
se))return se.textContent}return null}else if(A(l)==="img"||A(l)==="area"){var K=u(l,"alt");if(K!==null)return K}else if(Br(l)){var we=u(l,"label");if(we!==null)
return we}if(_e(l)&&(l.type==="button"||l.type==="submit"||l.type==="reset")){var jr=u(l,"value");if(jr!==null)return jr;if(l.type==="submit")return"Submit";if(l.
type==="reset")return"Reset"}var ze=xs(l);if(ze!==null&&ze.length!==0)return t.add(l),O(ze).map(function(Ge){return D(Ge,{isEmbeddedInLabel:!0,isReferenced:!1,recursion:!0})}).
filter(function(Ge){return Ge.length>0}).join(" ");if(_e(l)&&l.type==="image"){var qr=u(l,"alt");if(qr!==null)return qr;var Er=u(l,"title");return Er!==null?Er:
"Submit Query"}if(F(l,["button"])){var $r=m(l,{isEmbeddedInLabel:!1,isReferenced:!1});if($r!=="")return $r}return null}function D(l,h){if(t.has(l))return"";if(!k&&
ks(l,_)&&!h.isReferenced)return t.add(l),"";var g=w(l)?l.getAttributeNode("aria-labelledby"):null,R=g!==null&&!t.has(g)?De(l,"aria-labelledby"):[];if(o==="name"&&
!h.isReferenced&&R.length>0)return t.add(g),R.map(function(K){return D(K,{isEmbeddedInLabel:h.isEmbeddedInLabel,isReferenced:!0,recursion:!1})}).join(" ");var j=h.
recursion&&Ps(l)&&o==="name";if(!j){var $=(w(l)&&l.getAttribute("aria-label")||"").trim();if($!==""&&o==="name")return t.add(l),$;if(!Ds(l)){var I=S(l);if(I!==null)
return t.add(l),I}}if(F(l,["menu"]))return t.add(l),"";if(j||h.isEmbeddedInLabel||h.isReferenced){if(F(l,["combobox","listbox"])){t.add(l);var te=_s(l);return te.
length===0?_e(l)?l.value:"":O(te).map(function(K){return D(K,{isEmbeddedInLabel:h.isEmbeddedInLabel,isReferenced:!1,recursion:!0})}).join(" ")}if(nt(l,"range"))
return t.add(l),l.hasAttribute("aria-valuetext")?l.getAttribute("aria-valuetext"):l.hasAttribute("aria-valuenow")?l.getAttribute("aria-valuenow"):l.getAttribute(
"value")||"";if(F(l,["textbox"]))return t.add(l),Es(l)}if(js(l)||w(l)&&h.isReferenced||As(l)||qs(l)){var M=m(l,{isEmbeddedInLabel:h.isEmbeddedInLabel,isReferenced:!1});
if(M!=="")return t.add(l),M}if(l.nodeType===l.TEXT_NODE)return t.add(l),l.textContent||"";if(h.recursion)return t.add(l),m(l,{isEmbeddedInLabel:h.isEmbeddedInLabel,
isReferenced:!1});var se=d(l);return se!==null?(t.add(l),se):(t.add(l),"")}return bs(D(e,{isEmbeddedInLabel:!1,isReferenced:o==="description",recursion:!1}))}function Ns(e){return F(e,["caption","code","deletion","emphasis","generic","insertion","none","paragraph","presentation","strong","subscript","superscript"])}function Qe(e){
var r=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{};return Ns(e)?"":Ye(e,r)}var Rs=100,Cs="textbox searchbox combobox listbox spinbutton slider checkbox radio switch",Ts=new Set(`${Cs} button link tab option menuitem menuitemcheckbox me\
nuitemradio treeitem`.split(" ")),f=(e,r)=>W(e)&&e.localName===r,W=e=>e?.nodeType===Node.ELEMENT_NODE,X=e=>f(e,"input")||f(e,"textarea"),Ae=e=>Ts.has(e),ve=e=>e.
matches(":disabled")||e.closest('[aria-disabled="true"], [inert]')!==null;function L(e){return e.isContentEditable&&!e.parentElement?.isContentEditable?"textbox":
f(e,"input")&&!e.hasAttribute("role")?ae(e)??"textbox":e.localName==="summary"?"button":ae(e)??""}function Z(e){let r=Qe(e,{computedStyleSupportsPseudoElements:!0});
return P(T(r||(e.getAttribute("placeholder")??"")),Rs)}function Fe(e){if(f(e,"iframe"))return e.contentDocument?.body?[e.contentDocument.body]:[];if(f(e,"slot")&&
e.assignedNodes().length)return e.assignedNodes();let r=[...(e.shadowRoot??e).childNodes];return f(e,"details")&&!e.open?r.filter(t=>f(t,"summary")):r}function me(e){
return e.assignedSlot??e.parentElement??e.getRootNode().host??void 0}function lt(e=document){let r=[...e.querySelectorAll("*")].flatMap(t=>t.shadowRoot??(f(t,"i\
frame")?t.contentDocument??[]:[]));return[e,...r.flatMap(lt)]}var x=e=>lt().flatMap(r=>[...r.querySelectorAll(e)]);function ee(e){let{display:r,visibility:t}=getComputedStyle(
e);if(r==="contents"||f(e,"option"))return ee(me(e)??document.documentElement);let s=e.parentElement?.closest("details:not([open])");return!(s&&e.closest("summa\
ry")?.parentElement!==s)&&t==="visible"&&e.getClientRects().length>0}function je(e){let{x:r,y:t,width:s,height:n}=e.getBoundingClientRect(),i=e.ownerDocument===
document?null:e.ownerDocument.defaultView?.frameElement,o=i?je(i):{x:0,y:0};return{x:r+o.x,y:t+o.y,width:s,height:n}}var Xe=class{next=1;#e=new WeakMap;#r=new Map;#t=new FinalizationRegistry(
r=>this.#r.delete(r));of(r){let t=this.#e.get(r);if(t)return t;let s=`e${this.next++}`;return this.#e.set(r,s),this.#r.set(s,new WeakRef(r)),this.#t.register(r,
s),s}find(r){let t=this.#r.get(r)?.deref();return t?.isConnected?t:void 0}},N=new Xe;function b(e){let r=Z(e)||(X(e)?"":P(T(e.innerText??""),40));return`${L(e)||
e.localName}${r&&` ${JSON.stringify(r)}`} [${N.of(e)}]`}var Ze="(hidden)",Os=32,Ls=6,Vs=/([?&][\w-]{0,20}(?:pass(?:word|wd)?|pwd)=)[^&#\s"\\]+/gi,er=new WeakSet,qe=new Map;function re(e){return f(e,"input")&&(e.type===
"password"||/password|one-time-code/.test(e.autocomplete))&&er.add(e),er.has(e)}var yt=e=>re(e)&&e.value?Ze:e.value;function ct(e){if(!(!f(e,"input")||!re(e)||e.
value.length<Ls)){qe.delete(e),qe.set(e,e.value);for(let r of[...qe.keys()].slice(0,-Os))qe.delete(r)}}var ft=()=>x("input").forEach(ct);function q(e){return[...qe.
values()].flatMap(t=>[t,JSON.stringify(t).slice(1,-1),new URLSearchParams({v:t}).toString().slice(2)]).reduce((t,s)=>t.replaceAll(s,Ze),e.replace(Vs,`$1${Ze}`))}
function ut(){addEventListener("input",r=>ct(r.composedPath()[0]),!0);let e=r=>r.filter(({oldValue:t})=>t==="password").forEach(({target:t})=>er.add(t));new MutationObserver(
e).observe(document,{subtree:!0,attributeFilter:["type"],attributeOldValue:!0})}var Fs=100,Is=10,rr=40,Ms=600,vt=3e3,Ws=1e4,Hs=setTimeout.bind(window),E=performance.now.bind(performance),Ee=[],$e=[],tr=new Set,sr=0,ht=0,gt=-1/0,he;async function G(e,r,t){
for(let s=E()+r;;){t.throwIfAborted();let n=E();if(e())return!0;if(E()>=s)return!1;await new Promise(i=>Hs(i,Math.max(Is,3*(E()-n))))}}async function or(e,r){sr=
E(),await G(()=>{if(gt>=e)return!1;let s=[...tr].some(({began:i})=>i>=e&&E()-i<vt),n=E()-sr>=rr||E()-e>Ms+rr;return!s&&n&&E()-ht>=rr||E()-e>2*vt},Ws,r)||$e.push(
"The page began to leave, and is still here.")}async function wt(e,r){he=e;try{return await r()}finally{he=void 0}}function ge(e){$e.length<5&&$e.push(P(q(e),300))}
function de(e){Ee.push(P(q(e),500)),Ee.splice(0,Ee.length-Fs),e.startsWith("warn")||ge(e)}function mt(e){if(e instanceof Error)return`${e.name}: ${e.message}`;try{
return typeof e=="object"?JSON.stringify(e):String(e)}catch{return Object.prototype.toString.call(e)}}var Ie=e=>e.replace(location.origin,"");function dt(e,r){let t={
began:E()};return tr.add(t),(s=0)=>{tr.delete(t),ht=E(),(typeof s=="string"||s>=400)&&de(`request failed: ${e} ${Ie(r)}: ${s}`)}}function bt(){let e={subtree:!0,
childList:!0,attributes:!0,characterData:!0};new MutationObserver(()=>sr=E()).observe(document,e),addEventListener("beforeunload",()=>gt=E()),Us(),zs();for(let r of[
"alert","confirm","prompt"]){let t=window[r].bind(window);Reflect.set(window,r,(s="",n="")=>{if(he===void 0)return t(s,n);let i=he?", accepted":", dismissed (we\
b_click takes accept)";return ge(`${r} dialog ${JSON.stringify(P(String(s),200))}${r==="alert"?"":i}`),{alert:void 0,confirm:he,prompt:he?n:null}[r]})}}function Us(){
for(let r of["error","warn"]){let t=console[r];console[r]=(...s)=>{de(`${r}: ${s.map(mt).join(" ")}`),t.apply(console,s)}}let e=r=>{if(r instanceof ErrorEvent)return de(
`${r.message} (${Ie(r.filename)}:${r.lineno})`);let{src:t,href:s}=r.target;de(`request failed: ${Ie(String(t??s))}`)};addEventListener("error",e,!0),addEventListener(
"unhandledrejection",({reason:r})=>de(`Unhandled rejection: ${mt(r)}`)),addEventListener("securitypolicyviolation",({violatedDirective:r,blockedURI:t})=>de(`war\
n: the content security policy's ${r} blocked ${Ie(t)}`))}function zs(){let e=fetch;window.fetch=async(n,i)=>{let{method:o="GET",url:p=String(n)}=n instanceof Request?
n:{},a=dt(i?.method??o,p);try{let y=await e(n,i);return a(y.status),y}catch(y){throw a(y instanceof DOMException&&y.name==="AbortError"?0:Ve(y)),y}};let{open:r,
send:t}=XMLHttpRequest.prototype,s=new WeakMap;XMLHttpRequest.prototype.open=function(n,i,...o){s.set(this,[n,String(i)]),Reflect.apply(r,this,[n,i,...o])},XMLHttpRequest.
prototype.send=function(n){let i=dt(...s.get(this)??["GET",""]),o;this.addEventListener("error",()=>o="network error",{once:!0}),this.addEventListener("loadend",
()=>i(o??this.status),{once:!0}),t.call(this,n)}}function kt(e){let r=new EventTarget,t=new Le(()=>{e(),r.dispatchEvent(new Event("toolchange"))}),s=new Map;function n(p,a){a?.throwIfAborted();let y=new AbortController;
t.add(p,y.signal),s.set(p.name,y),y.signal.addEventListener("abort",()=>s.delete(p.name)),a?.addEventListener("abort",()=>y.abort())}let i=()=>s.forEach(p=>p.abort()),
o=Object.assign(r,{registerTool:async(p,a)=>n(p,a?.signal),getTools:async()=>t.list(),unregisterTool:p=>s.get(p)?.abort(),clearContext:i,provideContext({tools:p=[]}={}){
i();for(let a of p)n(a)}});for(let p of[document,navigator])Object.defineProperty(p,"modelContext",{value:o,configurable:!0,writable:!0});return t}var ir=12,Gs=new Set(["script","style","noscript","template","head","datalist"]),Js=new Set("navigation main form dialog alertdialog table grid treegrid tablist\
 menu tree group radiogroup listbox search".split(" ")),Pt={row:"| ",listitem:"- ",alert:"alert: ",status:"status: "},Bs=new Set(["cell","gridcell","columnheade\
r","rowheader"]),Ks=["checked","selected","expanded","pressed","invalid","current"];function le(e){return nr(Dt(e,!1)).flatMap(r=>Ys(q(r.text)).map(t=>({...r,text:t})))}
var V=e=>e.map(({depth:r,text:t})=>" ".repeat(Math.min(r,6))+t),Ys=e=>(e.match(/.{1,600}(?: |$)|.{1,600}/gsu)??[]).map(r=>r.trim());function nr(e){let r=[],t="";
for(let s of[...e,null]){if(typeof s=="string"){t+=s;continue}t.trim()&&r.push({depth:0,text:T(t)}),t="",s&&r.push(s)}return r}function Dt(e,r,t=!1){if(e.nodeType===
Node.TEXT_NODE)return r?[]:[e.nodeValue??""];if(!W(e)||Gs.has(e.localName)||e.getAttribute("aria-hidden")==="true")return[];let{display:s,visibility:n,cursor:i}=getComputedStyle(
e);if(s==="none"||n!=="visible")return[];let o=L(e),p=i==="pointer",a=f(e,"label")?e.control:null,y=!!a?.getClientRects().length&&!a.matches("[aria-label], [ari\
a-labelledby]"),c=()=>Fe(e).flatMap(u=>Dt(u,r||y,p)),v=X(e)||f(e,"select")||!e.querySelector("[role=option], [role=treeitem], input"),k=!y&&(p&&!t||e.onclick||e.
matches("[tabindex='0']")),_=()=>k?` [${N.of(e)}] `:"",m;if(Ae(o)&&v)m=[` ${pr(e,o)} `];else if(o==="img"||f(e,"canvas"))m=[Xs(e),_()];else if(f(e,"iframe")&&!e.
contentDocument)m=[` frame of another origin [${N.of(e)}] `];else if(f(e,"br"))m=[null];else if(o==="heading")m=_t(`${"#".repeat(Number(e.localName[1])||2)} `,[
...c(),_()]);else if(Object.hasOwn(Pt,o))m=_t(Pt[o]??"",[...c(),_()]);else{if(Bs.has(o))return[...At(c()),_()," | "];Js.has(o)||Ae(o)?m=Qs(e,o,nr(c())):m=[...c(),
_()]}return s.startsWith("inline")||s==="contents"?m:[null,...m,null]}var At=e=>e.map(r=>r??" ");function _t(e,r){let[t,...s]=nr(At(r));return t?[{depth:0,text:e+
t.text.replace(/ \|$/,""),isWhole:!s.length,isGroup:s.length>0},...jt(s)]:[]}function Qs(e,r,t){if(!t.length)return[];let s=Z(e);return!s&&t.length===1&&r==="fo\
rm"?[` ${t[0]?.text} `]:[{depth:0,text:`${r}${s&&` ${JSON.stringify(s)}`} [${N.of(e)}]:`,isGroup:!0},...jt(t.filter(i=>i.text!==s))]}var jt=e=>e.map(r=>({...r,depth:r.
depth+1}));function Xs(e){let r=Z(e);return f(e,"canvas")?` canvas [${N.of(e)}] `:r&&` img ${JSON.stringify(r)} `}function pr(e,r){let t=Z(e),s=[r,t&&JSON.stringify(
t),`[${N.of(e)}]`],n=i=>i&&`= ${JSON.stringify(P(q(i),200))}`;if(f(e,"select")){let i=[...e.options].map(p=>P(p.label,40)),o=i.length>ir?`, ${i.length-ir} more`:
"";s.push(n([...e.selectedOptions].map(p=>p.label).join(", "))),s.push(`(${i.slice(0,ir).join(", ")}${o})`)}else f(e,"input")&&(e.type==="checkbox"||e.type==="r\
adio")?s.push(e.checked?"checked":""):X(e)&&r!=="button"?s.push(/^(text|textarea|search|number|range)$/.test(e.type)?"":e.type,n(yt(e))):e.isContentEditable||r===
"combobox"?s.push(n(T(e.innerText))):f(e,"a")&&!t&&s.push(P(e.getAttribute("href")??"",60));for(let i of Ks){let o=e.getAttribute(`aria-${i}`);o&&o!=="false"&&s.
push(o==="mixed"?"mixed":i)}return s.push(n(e.getAttribute("aria-valuenow")??""),e.matches(":required")?"required":""),[...s,ve(e)?"disabled":""].filter(Boolean).
join(" ")}var xe=12e3,J=2e3,qt=4,Zs=2,ar=4,lr,$t=()=>le(document.body??document.documentElement);function B(e,r){let t=0,s=e.filter((i,o)=>(t+=i.length+1)<=r||o===0),n=e.
length-s.length;return[...s,...n?[`\u2026 ${n} more lines: use web_snapshot with find, selector or skip.`]:[]].join(`
`)}function Se(){let e=$t();return lr=V(e),e}var xt=()=>lr!==void 0,yr=()=>V($t()).join(`
`);function cr(e){if(V(e).join(`
`).length<=J)return B(V(e),J);let r=[],t=0;return e.forEach((s,n)=>{t=s.isWhole&&s.text.startsWith("|")?t+1:0,t<=qt?r.push(s):(!e[n+1]?.text.startsWith("|")||!e[n+
1]?.isWhole)&&r.push({depth:s.depth,text:`\u2026 ${t-qt} more rows: use web_snapshot with find.`})}),B(V(r),J)}function St(e,r){let t=new Set,s=[];e.forEach((i,o)=>{
if(s.length=i.depth,i.text.toLowerCase().includes(r.toLowerCase())){s.forEach(a=>t.add(a).add(i.text.startsWith("|")?a+1:a));let p=i.isWhole?0:Zs;for(let a=o-p;a<=
o+p;a++)t.add(a)}i.isGroup&&(s[i.depth]=o)});let n=V(e.filter((i,o)=>t.has(o)));return n.length?B(n,xe):`No line has ${JSON.stringify(r)}.`}function Ne(e){let r=lr??
[],t=Se(),s=V(t),n=Et(s,r);if(n.length>s.length/2&&n.length>8)return`The page now:
${cr(t)}`;let i=y=>y.match(/\[e\d+\]/g)??[],o=new Set(n.flatMap(i)),p=Et(r,s).filter(y=>!i(y).some(c=>o.has(c))),a=p.slice(0,ar).map(y=>`gone: ${y.trim()}`);return p.
length>ar&&a.push(`gone: ${p.length-ar} more lines`),B([...n.map(y=>`now: ${y.trim()}`),...a],e)||"Nothing changed."}function Et(e,r){let t=new Map;for(let s of r)
t.set(s,(t.get(s)??0)+1);return e.filter(s=>{let n=t.get(s)??0;return t.set(s,n-1),n<=0})}var eo=5e4,ro=new Set(["script","style","noscript","template","link","meta"]),to=["pointerover","pointerdown","mousedown","pointerup","mouseup","click","keydown"],
Rt,Nt,Ct=e=>B(V(le(e)),J);function Tt(e){let r=(i,o)=>x(i).filter(ee).slice(0,o),t=i=>`${pr(i,"link")} ${P(i.getAttribute("href")??"",200)}`,[s,n]=[r("form",10).
map(Ct),r("a[href]",40).map(t)];return{url:e,title:document.title,scrollY:Math.round(scrollY),forms:s,links:n,picked:Rt}}var Ot=()=>P(fr(document.documentElement),
eo);function fr(e){let r=i=>q(i).replace(/[<&"]/g,o=>`&#${o.charCodeAt(0)};`);if(e.nodeType===Node.TEXT_NODE)return r(e.nodeValue?.trim()?e.nodeValue.replace(/\s+/g,
" "):"");if(!W(e)||ro.has(e.localName))return"";let t=[...e.attributes].filter(({name:i})=>i!=="style"&&!(i==="value"&&re(e))).map(({name:i,value:o})=>` ${i}="${P(
r(T(o)),120)}"`),s=e.localName==="svg"?"":Fe(e).map(fr).join(""),n=e.matches("input, img, br, hr");return`<${e.localName}${t.join("")}>${n?"":`${s}</${e.localName}\
>`}`}function Lt(e){if(e.id)return`#${CSS.escape(e.id)}`;let r=e.parentElement;if(!r||e.localName==="body")return e.localName;let t=[...r.children].filter(n=>n.
localName===e.localName),s=t.length>1?`:nth-of-type(${t.indexOf(e)+1})`:"";return`${Lt(r)} > ${e.localName}${s}`}function Vt(e,r){if(Nt?.abort(),!e)return;let{signal:t}=Nt=
new AbortController,s=n=>{let[i]=n.composedPath();if(!n.isTrusted||!W(i))return;if(n instanceof KeyboardEvent){n.key==="Escape"&&r({type:"craft-web:pointed",label:"",
chosen:!0});return}n.preventDefault(),n.stopImmediatePropagation();let o=n.type==="click";if(o){let p=P(fr(i),1e3);Rt={ref:N.of(i),selector:Lt(i),outline:Ct(i),
html:p},ge(`The user picked ${b(i)}; web_get_state has more.`)}r({type:"craft-web:pointed",box:je(i),label:q(b(i)),chosen:o})};for(let n of to)addEventListener(
n,s,{capture:!0,signal:t})}var Me;function We(){if(Me?.isConnected&&!document.hasFocus())return Me;let e=document.activeElement;for(;e?.shadowRoot?.activeElement;)e=e.shadowRoot.activeElement;
return W(e)?e:document.documentElement}function H(e){let r=Me,t=(n,i,o)=>n?.dispatchEvent(new FocusEvent(i,{bubbles:o,composed:!0})),s=document.hasFocus()||e?.isContentEditable;
if(!(r===e&&!s)){if(Me=s?void 0:e,t(r,"blur",!1),t(r,"focusout",!0),s)return e?e.focus({preventScroll:!0}):We().blur();t(e,"focus",!1),t(e,"focusin",!0)}}var vr="a[href], button, input, select, textarea, summary, [tabindex], [contenteditable]",so=2e3,ur;function Ft(e){let{left:r,right:t,top:s,bottom:n}=e.getClientRects()[0]??
e.getBoundingClientRect();return{clientX:(Math.max(r,0)+Math.min(t,innerWidth))/2,clientY:(Math.max(s,0)+Math.min(n,innerHeight))/2}}function It(e){let{clientX:r,
clientY:t}=Ft(e);return e.getRootNode().elementFromPoint(r,t)}function Re(e,r){return r!==void 0&&(e===r||Re(e,me(r)))}async function Mt(e,r){let t=()=>{let n=It(
e);return!n||Re(e,n)||Re(n,e)||n.closest("label")?.control===e?void 0:n};mr(e),t()&&e.scrollIntoView({block:"center",inline:"center",behavior:"instant"}),await G(
()=>!t(),so,r);let s=t();if(W(s))throw new Error(`${b(e)} is covered by ${b(s)}.`)}var mr=e=>e.scrollIntoView({block:"nearest",inline:"nearest",behavior:"instan\
t"});function He(e,r){let t=It(e),s=t&&Re(e,t)?t:e,n={...Ft(e),button:r==="right"?2:0,view:window,composed:!0},i=(p,a={},y=s)=>{let c=p.startsWith("mouse")?MouseEvent:
PointerEvent,v={...n,bubbles:!0,cancelable:!0,pointerId:1,pointerType:"mouse",isPrimary:!0};return y.dispatchEvent(new c(p,{...v,...a}))},o=(p,a,y)=>{for(let c of[
"pointer","mouse"]){a&&i(c+(p==="enter"?"over":"out"),{relatedTarget:y},a);for(let v=a;v&&!Re(v,y);v=me(v))i(c+p,{bubbles:!1},v)}};o("leave",ur,s),o("enter",s,ur),
ur=s,i("pointermove"),i("mousemove");for(let p of{hover:[],double:[1,2],right:[1],plain:[1]}[r??"plain"]){let a={detail:p,buttons:r==="right"?2:1};i("pointerdow\
n",a),i("mousedown",a)&&H(e.closest(vr)??void 0),i("pointerup",{detail:p}),i("mouseup",{detail:p}),i(r==="right"?"contextmenu":"click",{detail:p})}r==="double"&&
i("dblclick",{detail:2})}function Wt(e){let r=f(e,"button")||f(e,"input")?e.form:null,t=r?.noValidate?null:r?.querySelector(":is(input, select, textarea):invali\
d");return t?`The form was not sent. ${b(t)}: ${t.validationMessage}`:void 0}var oo=new Set(["checkbox","radio","switch","menuitemcheckbox"]);function Ht(e,r){let t=dr(e);if(oo.has(L(t)))return io(t,r);if(f(t,"select"))return no(t,r);if(t.
isContentEditable)return()=>{H(t),t.ownerDocument.getSelection()?.selectAllChildren(t),t.ownerDocument.execCommand(r?"insertText":"delete",!1,r)};if(!X(t)||L(t)===
"button")throw new Error(`${b(t)} is no field. Use web_click.`);if(t.type==="file")throw new Error("A viewed page is lent no files.");if(t.readOnly)throw new Error(
`${b(t)} is read-only.`);let s=t.cloneNode();if(s.value=r,r.trim()&&!s.value)throw new Error(`${b(t)} takes a ${t.type}, and that is not one.`);return()=>{H(t);
let n={key:"Unidentified",bubbles:!0,composed:!0};t.dispatchEvent(new KeyboardEvent("keydown",n)),hr(t,t.maxLength<0?r:r.slice(0,t.maxLength),r),t.dispatchEvent(
new KeyboardEvent("keyup",n)),t.dispatchEvent(new Event("change",{bubbles:!0}))}}function dr(e){if(f(e,"label"))return e.control??e;let r=e.shadowRoot?.querySelectorAll(
"input, textarea, select");return r?.length===1&&r[0]||e}function hr(e,r,t){let s={bubbles:!0,composed:!0,data:t,inputType:t?"insertText":"deleteContentBackward"};
e.dispatchEvent(new InputEvent("beforeinput",{...s,cancelable:!0}))&&(Reflect.set(Object.getPrototypeOf(e),"value",r,e),e.dispatchEvent(new InputEvent("input",s)))}
function io(e,r){let t=/^(true|on|yes|checked|1)$/i.test(r);if(!t&&!/^(false|off|no|unchecked|0)$/i.test(r))throw new Error(`${b(e)} takes true or false.`);if(!t&&
L(e)==="radio")throw new Error(`${b(e)} is cleared by choosing another.`);let s=f(e,"input")?e.checked:e.getAttribute("aria-checked")==="true";return()=>{s===t||
He(e)}}function no(e,r){let t=[...e.options].filter(i=>!i.matches(":disabled")),s=i=>t.find(o=>T(o.label)===i)??t.find(o=>o.value===i)??t.find(o=>T(o.label).toLowerCase()===
i.toLowerCase()),n=(e.multiple&&!s(r)?r.split(","):[r]).map(i=>s(i.trim()));if(n.includes(void 0)){let i=P(t.map(o=>o.label).join(", "),1500);throw new Error(`${b(
e)} has no option ${JSON.stringify(r)}. It has: ${i}`)}return()=>{H(e),e.selectedIndex=-1;for(let i of n)i&&(i.selected=!0);for(let i of["input","change"])e.dispatchEvent(
new Event(i,{bubbles:!0,composed:!0}))}}var po=3e3,ao=5,Ut=/^\[?(?:ref=)?(e\d+)\]?$/,lo=/^([a-z]+) (".*")$/;function wr(e){return gr(e.trim()).filter(ee)}function gr(e){let r=(Ut.exec(e)??/^[a-z]+ (?:".*" )?\[(e\d+)\]$/.
exec(e))?.[1];if(r)return[N.find(r)??[]].flat();try{let[,t,s]=lo.exec(e)??[];if(s)return x("*").filter(i=>L(i)===t&&Z(i)===JSON.parse(s));if(!(/\[[^\]]*(value|\\)[^\]]*[$*^|~]=/i.
test(e)&&x("input[value]").some(re)))return x(e)}catch{throw new Error(`${P(e,200)} is not a ref, CSS, or a role with a quoted name. ${Gt(e)}`)}throw new Error(
"On a page with a password, a selector cannot match part of a value.")}async function ye(e,r,t=!0){if(Ut.test(e.trim())&&!gr(e.trim()).length)throw new Error(`${e}\
 is no longer on the page. Take a new web_snapshot.`);let n=[],i=p=>!(t&&ve(p));await G(()=>(n=wr(e)).length>1||n.some(i),po,r);let[o]=n;if(n.length>1)throw new Error(
`${e} matches ${n.length} elements. Choose one:${zt(n)}`);if(o&&i(o))return o;throw o?new Error(`${b(o)} is disabled.`):gr(e.trim()).length?new Error(`${e} matc\
hes only what is hidden.`):new Error(`Nothing matches ${e}. ${Gt(e)}`)}function zt(e){let r=t=>{let s=t.parentElement?.closest("tr, li, [role=row]");return`
${b(t)}${s?` in ${JSON.stringify(P(T(s.innerText),60))}`:""}`};return e.slice(0,ao).map(r).join("")}function Gt(e){let r=o=>new Set([...o.toLowerCase().matchAll(
/(?=([\p{L}\d]{2}))/gu)].map(p=>p[1]??"")),t=r(e),s=o=>{let p=r([L(o),Z(o),o.id,o.getAttribute("name")].join(" "));return[...p].filter(a=>t.has(a)).length/(p.size+
t.size)},i=x("*").filter(o=>Ae(L(o))&&ee(o)).slice(0,2e3).map(o=>({element:o,score:s(o)}));return i.sort((o,p)=>p.score-o.score),i.length?`The nearest:${zt(i.map(
({element:o})=>o))}`:"The page has no controls."}var Jt={Backspace:8,Tab:9,Enter:13,Escape:27," ":32,PageUp:33,PageDown:34,End:35,Home:36,ArrowLeft:37,ArrowUp:38,ArrowRight:39,ArrowDown:40,Delete:46,...Object.
fromEntries(Array.from({length:12},(e,r)=>[`F${r+1}`,112+r]))},yo={space:" ",esc:"Escape",return:"Enter"},Bt={control:"ctrlKey",ctrl:"ctrlKey",shift:"shiftKey",
alt:"altKey",meta:"metaKey",cmd:"metaKey"};function br(e){let r=e.split(/\+(?!$)/).map((a,y,c)=>y<c.length-1?a.toLowerCase():a),t=r.pop()??"",s=yo[t.toLowerCase()]??
Object.keys(Jt).find(a=>a.toLowerCase()===t.toLowerCase()),n=s??t;if(!s&&[...n].length!==1||r.some(a=>!Bt[a]))throw new Error(`${e} is not a key. Use a characte\
r or a name such as Enter, after Control+ or Shift+.`);let i=n.toUpperCase(),o=n===" "?"Space":s??(/\d/.test(n)?`Digit${n}`:`Key${i}`),p=Jt[n]??i.charCodeAt(0);
return{key:n,code:o,keyCode:p,which:p,...Object.fromEntries(r.map(a=>[Bt[a],!0]))}}function kr(e,r){let{key:t=""}=r,s=(o,p={})=>e.dispatchEvent(new KeyboardEvent(
o,{...r,...p,bubbles:!0,cancelable:!0,composed:!0})),n=r.ctrlKey||r.metaKey||r.altKey,i=t==="Enter"?13:[...t].length===1?t.codePointAt(0):void 0;s("keydown")&&!n&&
(!i||s("keypress",{charCode:i}))&&co(e,t,!!r.shiftKey),s("keyup")}function co(e,r,t){let s=L(e),n=X(e)&&!["button","checkbox","radio","slider"].includes(s)&&!e.
readOnly,i=r==="Enter"&&!f(e,"input")?`
`:[...r].length===1?r:void 0;if(r==="Tab"){let o=x(vr).filter(p=>p.tabIndex>=0&&ee(p)&&!ve(p));H(o.at((Math.max(o.indexOf(e),t?0:-1)+(t?-1:1))%o.length))}else if(r===
"Escape"){let o=x("dialog:modal").at(-1);f(o,"dialog")&&o.dispatchEvent(new Event("cancel",{cancelable:!0}))&&o.close()}else if(n&&(i||r==="Backspace"))hr(e,i?e.
value+i:[...e.value].slice(0,-1).join(""),i??null);else if(e.isContentEditable&&(i||r==="Backspace"))e.ownerDocument.execCommand(i?"insertText":"delete",!1,i);else if(r===
"Enter"&&f(e,"input")&&s!=="button"){let o=[...e.form?.elements??[]].find(p=>Reflect.get(p,"type")==="submit");o?o.click():e.form?.requestSubmit()}else e.matches(
r==="Enter"?"a[href], button, input, summary":"button, input, summary")&&(r==="Enter"||r===" ")&&e.click()}var Kt;function fo(e){return new Promise((r,t)=>{let s=Object.assign(document.createElement("script"),{nonce:e.nonce});s.src=new URL("camera.js",e.src).href,s.addEventListener(
"camera",n=>r(n.detail)),s.addEventListener("load",()=>s.remove()),s.addEventListener("error",()=>{Kt=void 0,t(new Error("The page did not let the screenshot sc\
ript load."))}),document.documentElement.append(s)})}function uo(e){if(f(e,"input")&&e.toggleAttribute("checked",e.checked),f(e,"textarea")&&(e.textContent=e.value),
f(e,"select")&&!e.multiple)for(let r of e.options)r.toggleAttribute("selected",r.value===e.getAttribute("value"))}async function Yt(e,r){let t=new Set(x("input").
flatMap(n=>re(n)&&Reflect.get(n,"value")||[])),s=n=>{uo(n);for(let i of n.childNodes)i.nodeValue&&(i.nodeValue=q(i.nodeValue));f(n,"input")&&(n.type==="password"||
t.has(n.getAttribute("value")))&&n.setAttribute("value",n.getAttribute("value")?"\u2022\u2022\u2022\u2022\u2022\u2022\u2022\u2022":"")};return(await(Kt??=fo(e)))(
r,s)}function Ue(e,r){return(t,s)=>{if(!e(t))throw new Error("The input does not fit the tool's schema.");return r(t,s)}}var Pr=e=>`Page: ${e.url()} ${JSON.stringify(
document.title)}`,Te=(...e)=>[...e,...$e.splice(0)].filter(Boolean).join(`
`);function Ce(e,r){return Ue(e,async(t,s)=>{let n=(...a)=>{xt()||Se(),s.announce(...a),i=E()},i=E(),o=s.url(),p=await wt("accept"in t&&t.accept===!0,async()=>{
let a=await r(t,{...s,announce:n});return await or(i,s.signal),a});return Te(p,s.url()===o?"":Pr(s),Ne(J))})}async function Qt({selector:e,how:r},t){let s=await ye(
e,t.signal,r!=="hover");if(f(s,"option"))throw new Error(`${b(s)} is chosen with web_input on its select.`);await Mt(s,t.signal);let n=`${r==="hover"?"Hovered o\
ver":"Clicked"} ${b(s)}.`;return t.announce(n,s),_r(s,()=>He(s,r)),n}function _r(e,r){let t=new AbortController,s=()=>(t.abort(),ge(Wt(e)??"A field is invalid."));
e.getRootNode().addEventListener("invalid",s,{capture:!0,signal:t.signal}),r(),t.abort()}async function Xt(e,r,t){let s=await ye(e,t.signal),n=Ht(s,r);return mr(
s),t.announce(`Set ${b(s)}.`,s),n(),await Promise.resolve(),dr(s)}async function vo({y:e,selector:r},t){let s=document.scrollingElement??document.documentElement,
n=a=>a.scrollHeight>a.clientHeight+1&&(a===s||/auto|scroll/.test(getComputedStyle(a).overflowY)),i=a=>!a||n(a)?a:i(me(a)),o=()=>x("*").filter(n).sort((a,y)=>y.clientHeight*
y.clientWidth-a.clientHeight*a.clientWidth)[0],p=(r?i(await ye(r,t.signal,!1)):i(s)??o())??s;return t.announce("Scrolled."),p.scrollBy({top:e,behavior:"instant"}),
`Scrolled to ${Math.round(p.scrollTop)} of ${p.scrollHeight-p.clientHeight}.`}async function mo({text:e,selector:r,gone:t=!1,seconds:s=10},n){if(!e&&!r)throw new Error(
"Give text or selector.");let i=a=>a.toLowerCase().includes(e?.toLowerCase()??""),o=()=>r?wr(r).some(a=>!e||i(V(le(a)).join(`
`))):i(yr()),p=e?JSON.stringify(e):r;if(await G(()=>o()!==t,s*1e3,n.signal))return Te(`${p} is ${t?"gone":"there"}.`,Ne(J));throw new Error(`After ${s} s, ${p} \
is ${t?"still":"not"} there.
${Ne(J)}`)}var Dr={async arrival(e,r){return await G(()=>document.readyState==="complete",5e3,r.signal),await or(0,r.signal),await G(()=>yr()!=="",1e3,r.signal),
Te(Pr(r),cr(Se()))},snapshot:Ue(Lr,async({find:e,selector:r,skip:t,changes:s},n)=>{if(s)return Te(Ne(xe));let i=r?le(await ye(r,n.signal,!1)):Se();return Te(e||
r?"":Pr(n),e?St(i,e):B(V(i.slice(t)),xe))}),click:Ce(Sr,Qt),input:Ce(Rr,async({selector:e,text:r,submit:t},s)=>{let n=await Xt(e,r,s);return t&&_r(n,()=>kr(n,br(
"Enter"))),""}),fill:Ce(Nr,async({fields:e,click:r},t)=>{for(let[s,n]of Object.entries(e))await Xt(s,n,t);return r?Qt({selector:r},t):""}),press:Ce(Cr,async({key:e,
selector:r},t)=>{let s=br(e),n=r?await ye(r,t.signal):We();return t.announce(`Pressed ${e}.`,r?n:void 0),r&&H(n),_r(n,()=>kr(n,s)),e.endsWith("Tab")?`The focus \
is on ${b(We())}.`:""}),scroll:Ce(Or,vo),wait:Ue(Vr,mo),logs:()=>B(Ee.toReversed(),xe)||"No errors, warnings or failed requests since the page loaded.",screenshot:Ue(
Tr,async({selector:e},{script:r,signal:t})=>Yt(r,e?await ye(e,t,!1):void 0)),get_state:(e,r)=>JSON.stringify(Tt(r.url())),dom:Ot};var Zt=Symbol.for("craft-web.viewed"),ho='script[src^="/"]:not([src^="//"]), link[rel=stylesheet][href^="/"]:not([href^="//"])';function go(e){let r=window.parent,
t=new URL("..",e.src),s=Math.random().toString(36).slice(2),n=new Map,i=e.dataset.origins?.split(",").filter(Boolean)??[],o=!1,p,a=kt(v),y=u=>i.forEach(d=>r.postMessage(
u,d));function c(){let d=t.pathname!=="/"?[...document.querySelectorAll(ho)]:[];y({type:"craft-web:status",document:s,href:location.href,replaced:p===location.href,
title:q(document.title),ready:document.readyState!=="loading",needsRoot:d.some(S=>!(S.getAttribute("src")??S.getAttribute("href"))?.startsWith(t.pathname)),tools:a.
list()})}function v(){o||(o=!0,queueMicrotask(()=>(o=!1,c())))}async function k({id:u,tool:d,input:S,root:D},l){let h=[],g=(j,$)=>{h.push(q(j)),y({type:"craft-w\
eb:acting",id:u,did:q(j),box:$&&je($)})},R=d.startsWith("page_")&&a.find(d.slice(5));if(R)return g(`Called ${R.name}.`),await Mr(R,S,{signal:l,progress(){}});try{
let j=()=>D+location.href.slice(t.href.length),$=Object.hasOwn(Dr,d)&&Dr[d];if(!$)throw new Error("The page no longer has that tool.");ft();let I=await $(S,{signal:l,
script:e,url:j,announce:g});return Be(d==="screenshot"?I:q(I))}catch(j){let $=h.length?`${h.join(" ")} Then it stopped: `:"";return{...Be($+q(Ve(j))),isError:!0}}}
async function _(u){let d=new AbortController;n.set(u.id,d),N.next=Math.max(N.next,u.firstRef);let S=await k(u,d.signal);n.delete(u.id),y({type:"craft-web:resul\
t",id:u.id,result:S,nextRef:N.next})}addEventListener("message",u=>{let{source:d,origin:S,data:D}=u;d!==r||!i.includes(S)||!xr(D)||(u.stopImmediatePropagation(),
i=[S],D.type==="craft-web:probe"?c():D.type==="craft-web:pick"?Vt(D.on,y):D.type==="craft-web:cancel"?n.get(D.id)?.abort():D.document===s&&_(D))});function m(u){
let d=u.composedPath().find(D=>f(D,"a"));if(u.defaultPrevented||!d||!/^https?:$/.test(d.protocol)||d.hasAttribute("download")||d.href.startsWith(t.href)&&!/^_(blank|top|parent)$/.
test(d.target))return;u.preventDefault(),d.origin===t.origin?location.assign(d.href.startsWith(t.href)?d.href:t.href+d.href.slice(t.origin.length+1)):y({type:"c\
raft-web:leave",url:d.href})}addEventListener("click",()=>(removeEventListener("click",m),addEventListener("click",m)),!0);for(let u of["pushState","replaceStat\
e"]){let d=history[u];history[u]=(...S)=>{d.apply(history,S),p=u==="replaceState"?location.href:void 0,c()}}for(let u of["popstate","hashchange","pageshow"])addEventListener(
u,c);document.addEventListener("readystatechange",c),ut(),bt(),c()}function wo(){try{return Zt in window.parent}catch{return!1}}var Ar=document.currentScript;Ar instanceof
HTMLScriptElement&&(Ar.remove(),Reflect.set(window,Zt,!0),wo()||go(Ar));})();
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
