"use strict";(()=>{function be(e,{instancePath:r="",parentData:t,parentDataProperty:s,rootData:n=e}={}){let i=null,o=0;return e&&typeof e=="object"&&!Array.isArray(e)?(be.errors=i,
o===0):(be.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}var $r=Je;function C(e,{instancePath:r="",parentData:t,parentDataProperty:s,rootData:n=e}={}){let i=null,o=0;if(o===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
type===void 0&&(a="type")||e.id===void 0&&(a="id")||e.document===void 0&&(a="document")||e.root===void 0&&(a="root")||e.tool===void 0&&(a="tool")||e.input===void 0&&
(a="input")||e.firstRef===void 0&&(a="firstRef"))return C.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.
type!==void 0){let l=o;if(e.type!=="craft-web:call")return C.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
craft-web:call"}}],!1;var p=l===o}else var p=!0;if(p){if(e.root!==void 0){let c=o;if(typeof e.root!="string")return C.errors=[{instancePath:r+"/root",schemaPath:"\
#/properties/root/type",keyword:"type",params:{type:"string"}}],!1;var p=c===o}else var p=!0;if(p){if(e.id!==void 0){let v=e.id,P=o;if(!(typeof v=="number"&&!(v%
1)&&!isNaN(v)&&isFinite(v)))return C.errors=[{instancePath:r+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"integer"}}],!1;if(o===P&&typeof v==
"number"&&isFinite(v)&&(v<0||isNaN(v)))return C.errors=[{instancePath:r+"/id",schemaPath:"#/properties/id/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],
!1;var p=P===o}else var p=!0;if(p){if(e.document!==void 0){let P=o;if(typeof e.document!="string")return C.errors=[{instancePath:r+"/document",schemaPath:"#/pro\
perties/document/type",keyword:"type",params:{type:"string"}}],!1;var p=P===o}else var p=!0;if(p){if(e.tool!==void 0){let _=o;if(typeof e.tool!="string")return C.
errors=[{instancePath:r+"/tool",schemaPath:"#/properties/tool/type",keyword:"type",params:{type:"string"}}],!1;var p=_===o}else var p=!0;if(p){if(e.input!==void 0){
let m=o;be(e.input,{instancePath:r+"/input",parentData:e,parentDataProperty:"input",rootData:n})||(i=i===null?be.errors:i.concat(be.errors),o=i.length);var p=m===
o}else var p=!0;if(p)if(e.firstRef!==void 0){let m=e.firstRef,u=o;if(!(typeof m=="number"&&!(m%1)&&!isNaN(m)&&isFinite(m)))return C.errors=[{instancePath:r+"/fi\
rstRef",schemaPath:"#/properties/firstRef/type",keyword:"type",params:{type:"integer"}}],!1;if(o===u&&typeof m=="number"&&isFinite(m)&&(m<0||isNaN(m)))return C.
errors=[{instancePath:r+"/firstRef",schemaPath:"#/properties/firstRef/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var p=u===o}else var p=!0}}}}}}else
return C.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return C.errors=i,o===0}function U(e,{instancePath:r="",parentData:t,parentDataProperty:s,rootData:n=e}={}){let i=null,o=0;if(o===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
type===void 0&&(a="type")||e.id===void 0&&(a="id"))return U.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.
type!==void 0){let l=o;if(e.type!=="craft-web:cancel")return U.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
craft-web:cancel"}}],!1;var p=l===o}else var p=!0;if(p)if(e.id!==void 0){let l=e.id,c=o;if(!(typeof l=="number"&&!(l%1)&&!isNaN(l)&&isFinite(l)))return U.errors=
[{instancePath:r+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"integer"}}],!1;if(o===c&&typeof l=="number"&&isFinite(l)&&(l<0||isNaN(l)))
return U.errors=[{instancePath:r+"/id",schemaPath:"#/properties/id/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var p=c===o}else var p=!0}else
return U.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return U.errors=i,o===0}function ne(e,{instancePath:r="",parentData:t,parentDataProperty:s,rootData:n=e}={}){let i=null,o=0;if(o===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let p;
if(e.type===void 0&&(p="type"))return ne.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:p}}],!1;if(e.type!==void 0&&
e.type!=="craft-web:probe")return ne.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-web:probe"}}],
!1}else return ne.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return ne.errors=i,o===0}function K(e,{instancePath:r="",parentData:t,parentDataProperty:s,rootData:n=e}={}){let i=null,o=0;if(o===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.
type===void 0&&(a="type")||e.on===void 0&&(a="on"))return K.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.
type!==void 0){let l=o;if(e.type!=="craft-web:pick")return K.errors=[{instancePath:r+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
craft-web:pick"}}],!1;var p=l===o}else var p=!0;if(p)if(e.on!==void 0){let l=o;if(typeof e.on!="boolean")return K.errors=[{instancePath:r+"/on",schemaPath:"#/pr\
operties/on/type",keyword:"type",params:{type:"boolean"}}],!1;var p=l===o}else var p=!0}else return K.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",
params:{type:"object"}}],!1;return K.errors=i,o===0}function Je(e,{instancePath:r="",parentData:t,parentDataProperty:s,rootData:n=e}={}){let i=null,o=0,p=o,a=!1,
l=null,c=o;C(e,{instancePath:r,parentData:t,parentDataProperty:s,rootData:n})||(i=i===null?C.errors:i.concat(C.errors),o=i.length);var P=c===o;P&&(a=!0,l=0);let v=o;
U(e,{instancePath:r,parentData:t,parentDataProperty:s,rootData:n})||(i=i===null?U.errors:i.concat(U.errors),o=i.length);var P=v===o;if(P&&a)a=!1,l=[l,1];else{P&&
(a=!0,l=1);let _=o;ne(e,{instancePath:r,parentData:t,parentDataProperty:s,rootData:n})||(i=i===null?ne.errors:i.concat(ne.errors),o=i.length);var P=_===o;if(P&&
a)a=!1,l=[l,2];else{P&&(a=!0,l=2);let u=o;K(e,{instancePath:r,parentData:t,parentDataProperty:s,rootData:n})||(i=i===null?K.errors:i.concat(K.errors),o=i.length);
var P=u===o;P&&a?(a=!1,l=[l,3]):P&&(a=!0,l=3)}}if(a)o=p,i!==null&&(p?i.length=p:i=null);else{let _={instancePath:r,schemaPath:"#/oneOf",keyword:"oneOf",params:{
passingSchemas:l}};return i===null?i=[_]:i.push(_),o++,Je.errors=i,!1}return Je.errors=i,o===0}var xr=ye;var es={type:"string",enum:["double","right","hover"]};function ue(e,{instancePath:r="",parentData:t,parentDataProperty:s,rootData:n=e}={}){let i=null,o=0;return typeof e!=
"string"?(ue.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):e==="double"||e==="right"||e==="hover"?(ue.errors=i,o===0):
(ue.errors=[{instancePath:r,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:es.enum}}],!1)}function ye(e,{instancePath:r="",parentData:t,parentDataProperty:s,
rootData:n=e}={}){let i=null,o=0;if(o===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;if(e.selector===void 0&&(a="selector"))return ye.errors=[{instancePath:r,
schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.selector!==void 0){let l=o;if(typeof e.selector!="string")return ye.errors=[{instancePath:r+
"/selector",schemaPath:"#/properties/selector/type",keyword:"type",params:{type:"string"}}],!1;var p=l===o}else var p=!0;if(p){if(e.how!==void 0){let c=o;ue(e.how,
{instancePath:r+"/how",parentData:e,parentDataProperty:"how",rootData:n})||(i=i===null?ue.errors:i.concat(ue.errors),o=i.length);var p=c===o}else var p=!0;if(p)
if(e.accept!==void 0){let c=o;if(typeof e.accept!="boolean")return ye.errors=[{instancePath:r+"/accept",schemaPath:"#/properties/accept/type",keyword:"type",params:{
type:"boolean"}}],!1;var p=c===o}else var p=!0}}else return ye.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return ye.
errors=i,o===0}var Sr=se;function se(e,{instancePath:r="",parentData:t,parentDataProperty:s,rootData:n=e}={}){let i=null,o=0;if(o===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let l;
if(e.fields===void 0&&(l="fields"))return se.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:l}}],!1;if(e.fields!==void 0){
let c=e.fields,v=o;if(o===v)if(c&&typeof c=="object"&&!Array.isArray(c))for(let _ in c){let m=o;if(typeof c[_]!="string")return se.errors=[{instancePath:r+"/fie\
lds/"+_.replace(/~/g,"~0").replace(/\//g,"~1"),schemaPath:"#/properties/fields/additionalProperties/type",keyword:"type",params:{type:"string"}}],!1;var p=m===o;
if(!p)break}else return se.errors=[{instancePath:r+"/fields",schemaPath:"#/properties/fields/type",keyword:"type",params:{type:"object"}}],!1;var a=v===o}else var a=!0;
if(a)if(e.click!==void 0){let c=o;if(typeof e.click!="string")return se.errors=[{instancePath:r+"/click",schemaPath:"#/properties/click/type",keyword:"type",params:{
type:"string"}}],!1;var a=c===o}else var a=!0}else return se.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return se.errors=
i,o===0}var Nr=oe;function oe(e,{instancePath:r="",parentData:t,parentDataProperty:s,rootData:n=e}={}){let i=null,o=0;if(o===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;
if(e.selector===void 0&&(a="selector")||e.text===void 0&&(a="text"))return oe.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],
!1;if(e.selector!==void 0){let l=o;if(typeof e.selector!="string")return oe.errors=[{instancePath:r+"/selector",schemaPath:"#/properties/selector/type",keyword:"\
type",params:{type:"string"}}],!1;var p=l===o}else var p=!0;if(p){if(e.text!==void 0){let c=o;if(typeof e.text!="string")return oe.errors=[{instancePath:r+"/tex\
t",schemaPath:"#/properties/text/type",keyword:"type",params:{type:"string"}}],!1;var p=c===o}else var p=!0;if(p)if(e.submit!==void 0){let c=o;if(typeof e.submit!=
"boolean")return oe.errors=[{instancePath:r+"/submit",schemaPath:"#/properties/submit/type",keyword:"type",params:{type:"boolean"}}],!1;var p=c===o}else var p=!0}}else
return oe.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return oe.errors=i,o===0}var Rr=ie;function ie(e,{instancePath:r="",parentData:t,parentDataProperty:s,rootData:n=e}={}){let i=null,o=0;if(o===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;
if(e.key===void 0&&(a="key"))return ie.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.key!==void 0){let l=e.
key,c=o;if(o===c)if(typeof l=="string"){if(l.length<1)return ie.errors=[{instancePath:r+"/key",schemaPath:"#/properties/key/minLength",keyword:"minLength",params:{
limit:1}}],!1}else return ie.errors=[{instancePath:r+"/key",schemaPath:"#/properties/key/type",keyword:"type",params:{type:"string"}}],!1;var p=c===o}else var p=!0;
if(p)if(e.selector!==void 0){let l=o;if(typeof e.selector!="string")return ie.errors=[{instancePath:r+"/selector",schemaPath:"#/properties/selector/type",keyword:"\
type",params:{type:"string"}}],!1;var p=l===o}else var p=!0}else return ie.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;
return ie.errors=i,o===0}var Cr=Oe;function Oe(e,{instancePath:r="",parentData:t,parentDataProperty:s,rootData:n=e}={}){let i=null,o=0;if(o===0)if(e&&typeof e=="object"&&!Array.isArray(e)){if(e.selector!==
void 0&&typeof e.selector!="string")return Oe.errors=[{instancePath:r+"/selector",schemaPath:"#/properties/selector/type",keyword:"type",params:{type:"string"}}],
!1}else return Oe.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return Oe.errors=i,o===0}var Tr=ce;function ce(e,{instancePath:r="",parentData:t,parentDataProperty:s,rootData:n=e}={}){let i=null,o=0;if(o===0)if(e&&typeof e=="object"&&!Array.isArray(e)){let a;
if(e.y===void 0&&(a="y"))return ce.errors=[{instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:a}}],!1;if(e.y!==void 0){let l=e.y,
c=o;if(!(typeof l=="number"&&isFinite(l)))return ce.errors=[{instancePath:r+"/y",schemaPath:"#/properties/y/type",keyword:"type",params:{type:"number"}}],!1;var p=c===
o}else var p=!0;if(p)if(e.selector!==void 0){let l=o;if(typeof e.selector!="string")return ce.errors=[{instancePath:r+"/selector",schemaPath:"#/properties/selec\
tor/type",keyword:"type",params:{type:"string"}}],!1;var p=l===o}else var p=!0}else return ce.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return ce.errors=i,o===0}var Or=fe;function fe(e,{instancePath:r="",parentData:t,parentDataProperty:s,rootData:n=e}={}){let i=null,o=0;if(o===0)if(e&&typeof e=="object"&&!Array.isArray(e)){if(e.find!==
void 0){let a=o;if(typeof e.find!="string")return fe.errors=[{instancePath:r+"/find",schemaPath:"#/properties/find/type",keyword:"type",params:{type:"string"}}],
!1;var p=a===o}else var p=!0;if(p){if(e.selector!==void 0){let l=o;if(typeof e.selector!="string")return fe.errors=[{instancePath:r+"/selector",schemaPath:"#/pr\
operties/selector/type",keyword:"type",params:{type:"string"}}],!1;var p=l===o}else var p=!0;if(p)if(e.changes!==void 0){let l=o;if(typeof e.changes!="boolean")
return fe.errors=[{instancePath:r+"/changes",schemaPath:"#/properties/changes/type",keyword:"type",params:{type:"boolean"}}],!1;var p=l===o}else var p=!0}}else return fe.
errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return fe.errors=i,o===0}var Lr=H;function H(e,{instancePath:r="",parentData:t,parentDataProperty:s,rootData:n=e}={}){let i=null,o=0;if(o===0)if(e&&typeof e=="object"&&!Array.isArray(e)){if(e.text!==
void 0){let a=o;if(typeof e.text!="string")return H.errors=[{instancePath:r+"/text",schemaPath:"#/properties/text/type",keyword:"type",params:{type:"string"}}],
!1;var p=a===o}else var p=!0;if(p){if(e.selector!==void 0){let l=o;if(typeof e.selector!="string")return H.errors=[{instancePath:r+"/selector",schemaPath:"#/pro\
perties/selector/type",keyword:"type",params:{type:"string"}}],!1;var p=l===o}else var p=!0;if(p){if(e.gone!==void 0){let c=o;if(typeof e.gone!="boolean")return H.
errors=[{instancePath:r+"/gone",schemaPath:"#/properties/gone/type",keyword:"type",params:{type:"boolean"}}],!1;var p=c===o}else var p=!0;if(p)if(e.seconds!==void 0){
let c=e.seconds,v=o;if(o===v)if(typeof c=="number"&&isFinite(c)){if(c>45||isNaN(c))return H.errors=[{instancePath:r+"/seconds",schemaPath:"#/properties/seconds/\
maximum",keyword:"maximum",params:{comparison:"<=",limit:45}}],!1;if(c<0||isNaN(c))return H.errors=[{instancePath:r+"/seconds",schemaPath:"#/properties/seconds/\
minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1}else return H.errors=[{instancePath:r+"/seconds",schemaPath:"#/properties/seconds/type",keyword:"\
type",params:{type:"number"}}],!1;var p=v===o}else var p=!0}}}else return H.errors=[{instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],
!1;return H.errors=i,o===0}var ts=/^[\w.-]{1,128}$/,Le=class{#e=new Map;#r;constructor(r){this.#r=r}add(r,t){let{name:s}=r,n=this.#e.has(s)?"the name is taken":ss(r);if(n)throw new DOMException(
`craft-embed: cannot register ${JSON.stringify(s)}: ${n}.`,"InvalidStateError");t?.throwIfAborted();let{title:i,description:o,annotations:p}=r,a=Mr({name:s,title:i,
description:o,inputSchema:{type:"object",...r.inputSchema},annotations:p});this.#e.set(s,{tool:r,listing:a}),t?.addEventListener("abort",()=>{this.#e.delete(s),
this.#r()}),this.#r()}find(r){return this.#e.get(r)?.tool}list(){return Array.from(this.#e.values(),r=>r.listing)}};function ss({name:e,description:r,inputSchema:t={},
execute:s}){if(typeof e!="string"||!ts.test(e))return"a name is 1 to 128 letters, digits, _, - or .";if(typeof r!="string"||!r.trim())return"the description is \
empty";if(typeof s!="function")return"execute is not a function";if(typeof t!="object"||t&&"type"in t&&t.type!=="object")return"inputSchema must describe an obj\
ect"}async function Ir(e,r,t){let s;try{s=await e.execute(r,t)}catch(n){return Vr(Fr(n))}try{return os(s)}catch(n){return Vr(`${e.name} ran, but its result cann\
ot be sent as JSON: ${Fr(n)}`)}}function os(e){if(e===void 0)return{content:[]};if(typeof e=="object"&&e&&"content"in e&&Array.isArray(e.content))return Mr(e);let r=typeof e==
"string"?e:JSON.stringify(e);if(r===void 0)throw new TypeError(`it is a ${typeof e}`);return{content:[{type:"text",text:r}]}}function Vr(e){return{content:[{type:"\
text",text:e}],isError:!0}}function Fr(e){let r=typeof e=="object"&&e&&"message"in e?e.message:e;return typeof r=="string"&&r||"The tool failed without a messag\
e."}function Mr(e){return JSON.parse(JSON.stringify(e))}var b=(e,r)=>e.length>r?`${e.slice(0,r-1).replace(/[\ud800-\udbff]$/,"")}\u2026`:e,T=e=>e.replace(/\s+/g," ").trim(),Be=e=>({content:[{type:"text",text:e}]}),Ve=e=>e instanceof
Error?e.message:String(e);var is=Object.prototype.toString;function Wr(e){return typeof e=="function"||is.call(e)==="[object Function]"}function ns(e){var r=Number(e);return isNaN(r)?0:r===
0||!isFinite(r)?r:(r>0?1:-1)*Math.floor(Math.abs(r))}var ps=Math.pow(2,53)-1;function as(e){var r=ns(e);return Math.min(Math.max(r,0),ps)}function O(e,r){var t=Array,
s=Object(e);if(e==null)throw new TypeError("Array.from requires an array-like object - not null or undefined");if(typeof r<"u"&&!Wr(r))throw new TypeError("Arra\
y.from: when provided, the second argument must be a function");for(var n=as(s.length),i=Wr(t)?Object(new t(n)):new Array(n),o=0,p;o<n;)p=s[o],r?i[o]=r(p,o):i[o]=
p,o+=1;return i.length=n,i}function ke(e){"@babel/helpers - typeof";return ke=typeof Symbol=="function"&&typeof Symbol.iterator=="symbol"?function(r){return typeof r}:function(r){return r&&
typeof Symbol=="function"&&r.constructor===Symbol&&r!==Symbol.prototype?"symbol":typeof r},ke(e)}function ls(e,r){if(!(e instanceof r))throw new TypeError("Cann\
ot call a class as a function")}function Hr(e,r){for(var t=0;t<r.length;t++){var s=r[t];s.enumerable=s.enumerable||!1,s.configurable=!0,"value"in s&&(s.writable=
!0),Object.defineProperty(e,Ur(s.key),s)}}function ys(e,r,t){return r&&Hr(e.prototype,r),t&&Hr(e,t),Object.defineProperty(e,"prototype",{writable:!1}),e}function cs(e,r,t){
return r=Ur(r),r in e?Object.defineProperty(e,r,{value:t,enumerable:!0,configurable:!0,writable:!0}):e[r]=t,e}function Ur(e){var r=fs(e,"string");return ke(r)==
"symbol"?r:r+""}function fs(e,r){if(ke(e)!="object"||!e)return e;var t=e[Symbol.toPrimitive];if(t!==void 0){var s=t.call(e,r||"default");if(ke(s)!="object")return s;
throw new TypeError("@@toPrimitive must return a primitive value.")}return(r==="string"?String:Number)(e)}var us=(function(){function e(){var r=arguments.length>
0&&arguments[0]!==void 0?arguments[0]:[];ls(this,e),cs(this,"items",void 0),this.items=r}return ys(e,[{key:"add",value:function(t){return this.has(t)===!1&&this.
items.push(t),this}},{key:"clear",value:function(){this.items=[]}},{key:"delete",value:function(t){var s=this.items.length;return this.items=this.items.filter(function(n){
return n!==t}),s!==this.items.length}},{key:"forEach",value:function(t){var s=this;this.items.forEach(function(n){t(n,n,s)})}},{key:"has",value:function(t){return this.
items.indexOf(t)!==-1}},{key:"size",get:function(){return this.items.length}}])})(),zr=typeof Set>"u"?Set:us;function A(e){var r;return(r=e.localName)!==null&&r!==void 0?r:e.tagName.toLowerCase()}var vs={article:"article",aside:"complementary",button:"button",datalist:"\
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
t))})}function Gr(e,r){return ds(e,r)}function pe(e){var r=gs(e);if(r===null||Pe.indexOf(r)!==-1){var t=hs(e);if(Pe.indexOf(r||"")===-1||Gr(e,t||""))return t}return r}
function hs(e){var r=vs[A(e)];if(r!==void 0)return r;switch(A(e)){case"a":case"area":case"link":if(e.hasAttribute("href"))return"link";break;case"img":return e.
getAttribute("alt")===""&&!Gr(e,"img")?"presentation":"img";case"input":{var t=e,s=t.type;switch(s){case"button":case"image":case"reset":case"submit":return"but\
ton";case"checkbox":case"radio":return s;case"range":return"slider";case"email":case"tel":case"text":case"url":return e.hasAttribute("list")?"combobox":"textbox";case"\
search":return e.hasAttribute("list")?"combobox":"searchbox";case"number":return"spinbutton";default:return null}}case"select":return e.hasAttribute("multiple")||
e.size>1?"listbox":"combobox"}return null}function gs(e){var r=e.getAttribute("role");if(r!==null){var t=r.trim().split(" ")[0];if(t.length>0)return t}return null}var Pe=["presentation","none"];function w(e){return e!==null&&e.nodeType===e.ELEMENT_NODE}function Ke(e){return w(e)&&A(e)==="caption"}function _e(e){return w(e)&&
A(e)==="input"}function Jr(e){return w(e)&&A(e)==="optgroup"}function Br(e){return w(e)&&A(e)==="select"}function Kr(e){return w(e)&&A(e)==="table"}function Yr(e){
return w(e)&&A(e)==="textarea"}function Xr(e){var r=e.ownerDocument===null?e:e.ownerDocument,t=r.defaultView;if(t===null)throw new TypeError("no window availabl\
e");return t}function Qr(e){return w(e)&&A(e)==="fieldset"}function Zr(e){return w(e)&&A(e)==="legend"}function et(e){return w(e)&&A(e)==="slot"}function ws(e){
return w(e)&&e.ownerSVGElement!==void 0}function rt(e){return w(e)&&A(e)==="svg"}function tt(e){return ws(e)&&A(e)==="title"}function De(e,r){if(w(e)&&e.hasAttribute(
r)){var t=e.getAttribute(r).split(" "),s=e.getRootNode?e.getRootNode():e.ownerDocument;return t.map(function(n){return s.getElementById(n)}).filter(function(n){
return n!==null})}return[]}function F(e,r){return w(e)?r.indexOf(pe(e))!==-1:!1}function bs(e){return e.trim().replace(/\s\s+/g," ")}function ks(e,r){if(!w(e))return!1;if(e.hasAttribute("hidden")||e.getAttribute("aria-hidden")==="true")return!0;
var t=r(e);return t.getPropertyValue("display")==="none"||t.getPropertyValue("visibility")==="hidden"}function Ps(e){return F(e,["button","combobox","listbox","\
textbox"])||it(e,"range")}function it(e,r){if(!w(e))return!1;if(r==="range")return F(e,["meter","progressbar","scrollbar","slider","spinbutton"]);throw new TypeError(
"No knowledge about abstract role '".concat(r,"'. This is likely a bug :("))}function st(e,r){var t=O(e.querySelectorAll(r));return De(e,"aria-owns").forEach(function(s){
t.push.apply(t,O(s.querySelectorAll(r)))}),t}function _s(e){return Br(e)?e.selectedOptions||st(e,"[selected]"):st(e,'[aria-selected="true"]')}function Ds(e){return F(
e,Pe)}function As(e){return Ke(e)}function js(e){return F(e,["button","cell","checkbox","columnheader","gridcell","heading","label","legend","link","menuitem","\
menuitemcheckbox","menuitemradio","option","radio","row","rowheader","switch","tab","tooltip","treeitem"])}function Es(e){return!1}function qs(e){return _e(e)||
Yr(e)?e.value:e.textContent||""}function ot(e){var r=e.getPropertyValue("content");return/^["'].*["']$/.test(r)?r.slice(1,-1):""}function nt(e){var r=A(e);return r===
"button"||r==="input"&&e.getAttribute("type")!=="hidden"||r==="meter"||r==="output"||r==="progress"||r==="select"||r==="textarea"}function pt(e){if(nt(e))return e;
var r=null;return e.childNodes.forEach(function(t){if(r===null&&w(t)){var s=pt(t);s!==null&&(r=s)}}),r}function $s(e){if(e.control!==void 0)return e.control;var r=e.
getAttribute("for");return r!==null?e.ownerDocument.getElementById(r):pt(e)}function xs(e){var r=e.labels;if(r===null)return r;if(r!==void 0)return O(r);if(!nt(
e))return null;var t=e.ownerDocument;return O(t.querySelectorAll("label")).filter(function(s){return $s(s)===e})}function Ss(e){var r=e.assignedNodes();return r.
length===0?O(e.childNodes):r}function Ye(e){var r=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{},t=new zr,s=typeof Map>"u"?void 0:new Map,n=Xr(e),i=r.
compute,o=i===void 0?"name":i,p=r.computedStyleSupportsPseudoElements,a=p===void 0?r.getComputedStyle!==void 0:p,l=r.getComputedStyle,c=l===void 0?n.getComputedStyle.
bind(n):l,v=r.hidden,P=v===void 0?!1:v,_=function(h,g){if(g!==void 0)throw new Error("use uncachedGetComputedStyle directly for pseudo elements");if(s===void 0)
return c(h);var R=s.get(h);if(R)return R;var j=c(h,g);return s.set(h,j),j};function m(y,h){var g="";if(w(y)&&a){var R=c(y,"::before"),j=ot(R);g="".concat(j," ").
concat(g)}var $=et(y)?Ss(y):O(y.childNodes).concat(De(y,"aria-owns"));if($.forEach(function(I){var te=D(I,{isEmbeddedInLabel:h.isEmbeddedInLabel,isReferenced:!1,
recursion:!0}),B=w(I)?_(I).getPropertyValue("display"):"inline",we=B!=="inline"?" ":"";g+="".concat(we).concat(te).concat(we)}),w(y)&&a){var ee=c(y,"::after"),re=ot(
ee);g="".concat(g," ").concat(re)}return g.trim()}function u(y,h){var g=y.getAttributeNode(h);return g!==null&&!t.has(g)&&g.value.trim()!==""?(t.add(g),g.value):
null}function d(y){return w(y)?u(y,"title"):null}function S(y){if(!w(y))return null;if(Qr(y)){t.add(y);for(var h=O(y.childNodes),g=0;g<h.length;g+=1){var R=h[g];
if(Zr(R))return D(R,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(Kr(y)){t.add(y);for(var j=O(y.childNodes),$=0;$<j.length;$+=1){var ee=j[$];if(Ke(
ee))return D(ee,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(rt(y)){t.add(y);for(var re=O(y.childNodes),I=0;I<re.length;I+=1){var te=re[I];if(tt(
te))return te.textContent}return null}else if(A(y)==="img"||A(y)==="area"){var B=u(y,"alt");if(B!==null)return B}else if(Jr(y)){var we=u(y,"label");if(we!==null)
return we}if(_e(y)&&(y.type==="button"||y.type==="submit"||y.type==="reset")){var Ar=u(y,"value");if(Ar!==null)return Ar;if(y.type==="submit")return"Submit";if(y.
type==="reset")return"Reset"}var ze=xs(y);if(ze!==null&&ze.length!==0)return t.add(y),O(ze).map(function(Ge){return D(Ge,{isEmbeddedInLabel:!0,isReferenced:!1,recursion:!0})}).
filter(function(Ge){return Ge.length>0}).join(" ");if(_e(y)&&y.type==="image"){var jr=u(y,"alt");if(jr!==null)return jr;var Er=u(y,"title");return Er!==null?Er:
"Submit Query"}if(F(y,["button"])){var qr=m(y,{isEmbeddedInLabel:!1,isReferenced:!1});if(qr!=="")return qr}return null}function D(y,h){if(t.has(y))return"";if(!P&&
ks(y,_)&&!h.isReferenced)return t.add(y),"";var g=w(y)?y.getAttributeNode("aria-labelledby"):null,R=g!==null&&!t.has(g)?De(y,"aria-labelledby"):[];if(o==="name"&&
!h.isReferenced&&R.length>0)return t.add(g),R.map(function(B){return D(B,{isEmbeddedInLabel:h.isEmbeddedInLabel,isReferenced:!0,recursion:!1})}).join(" ");var j=h.
recursion&&Ps(y)&&o==="name";if(!j){var $=(w(y)&&y.getAttribute("aria-label")||"").trim();if($!==""&&o==="name")return t.add(y),$;if(!Ds(y)){var ee=S(y);if(ee!==
null)return t.add(y),ee}}if(F(y,["menu"]))return t.add(y),"";if(j||h.isEmbeddedInLabel||h.isReferenced){if(F(y,["combobox","listbox"])){t.add(y);var re=_s(y);return re.
length===0?_e(y)?y.value:"":O(re).map(function(B){return D(B,{isEmbeddedInLabel:h.isEmbeddedInLabel,isReferenced:!1,recursion:!0})}).join(" ")}if(it(y,"range"))
return t.add(y),y.hasAttribute("aria-valuetext")?y.getAttribute("aria-valuetext"):y.hasAttribute("aria-valuenow")?y.getAttribute("aria-valuenow"):y.getAttribute(
"value")||"";if(F(y,["textbox"]))return t.add(y),qs(y)}if(js(y)||w(y)&&h.isReferenced||As(y)||Es(y)){var I=m(y,{isEmbeddedInLabel:h.isEmbeddedInLabel,isReferenced:!1});
if(I!=="")return t.add(y),I}if(y.nodeType===y.TEXT_NODE)return t.add(y),y.textContent||"";if(h.recursion)return t.add(y),m(y,{isEmbeddedInLabel:h.isEmbeddedInLabel,
isReferenced:!1});var te=d(y);return te!==null?(t.add(y),te):(t.add(y),"")}return bs(D(e,{isEmbeddedInLabel:!1,isReferenced:o==="description",recursion:!1}))}function Ns(e){return F(e,["caption","code","deletion","emphasis","generic","insertion","none","paragraph","presentation","strong","subscript","superscript"])}function Xe(e){
var r=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{};return Ns(e)?"":Ye(e,r)}var Rs=100,Cs="textbox searchbox combobox listbox spinbutton slider checkbox radio switch",Ts=new Set(`${Cs} button link tab option menuitem menuitemcheckbox me\
nuitemradio treeitem`.split(" ")),f=(e,r)=>M(e)&&e.localName===r,M=e=>e?.nodeType===Node.ELEMENT_NODE,Y=e=>f(e,"input")||f(e,"textarea"),Ae=e=>Ts.has(e),ve=e=>e.
matches(":disabled")||e.closest('[aria-disabled="true"], [inert]')!==null;function L(e){return e.isContentEditable&&!e.parentElement?.isContentEditable?"textbox":
f(e,"input")&&!e.hasAttribute("role")?pe(e)??"textbox":e.localName==="summary"?"button":pe(e)??""}function X(e){let r=Xe(e,{computedStyleSupportsPseudoElements:!0});
return b(T(r||(e.getAttribute("placeholder")??"")),Rs)}function Fe(e){if(f(e,"iframe"))return e.contentDocument?.body?[e.contentDocument.body]:[];if(f(e,"slot")&&
e.assignedNodes().length)return e.assignedNodes();let r=[...(e.shadowRoot??e).childNodes];return f(e,"details")&&!e.open?r.filter(t=>f(t,"summary")):r}function me(e){
return e.assignedSlot??e.parentElement??e.getRootNode().host??void 0}function at(e=document){let r=[...e.querySelectorAll("*")].flatMap(t=>t.shadowRoot??(f(t,"i\
frame")?t.contentDocument??[]:[]));return[e,...r.flatMap(at)]}var x=e=>at().flatMap(r=>[...r.querySelectorAll(e)]);function Q(e){let{display:r,visibility:t}=getComputedStyle(
e);if(r==="contents"||f(e,"option"))return Q(me(e)??document.documentElement);let s=e.parentElement?.closest("details:not([open])");return!(s&&e.closest("summar\
y")?.parentElement!==s)&&t==="visible"&&e.getClientRects().length>0}function je(e){let{x:r,y:t,width:s,height:n}=e.getBoundingClientRect(),i=e.ownerDocument===document?
null:e.ownerDocument.defaultView?.frameElement,o=i?je(i):{x:0,y:0};return{x:r+o.x,y:t+o.y,width:s,height:n}}var Qe=class{next=1;#e=new WeakMap;#r=new Map;#t=new FinalizationRegistry(
r=>this.#r.delete(r));of(r){let t=this.#e.get(r);if(t)return t;let s=`e${this.next++}`;return this.#e.set(r,s),this.#r.set(s,new WeakRef(r)),this.#t.register(r,
s),s}find(r){let t=this.#r.get(r)?.deref();return t?.isConnected?t:void 0}},N=new Qe;function k(e){let r=X(e)||(Y(e)?"":b(T(e.innerText??""),40));return`${L(e)||
e.localName}${r&&` ${JSON.stringify(r)}`} [${N.of(e)}]`}var lt="(hidden)",Os=32,Ls=6,Ze=new WeakSet,Ee=new Map;function Z(e){return f(e,"input")&&(e.type==="password"||/password|one-time-code/.test(e.autocomplete))&&
Ze.add(e),Ze.has(e)}var yt=e=>Z(e)&&e.value?lt:e.value;function ct(e){if(!(!f(e,"input")||!Z(e)||e.value.length<Ls)){Ee.delete(e),Ee.set(e,e.value);for(let r of[
...Ee.keys()].slice(0,-Os))Ee.delete(r)}}var ft=()=>x("input").forEach(ct);function E(e){return[...Ee.values()].flatMap(t=>[t,JSON.stringify(t).slice(1,-1),new URLSearchParams(
{v:t}).toString().slice(2)]).reduce((t,s)=>t.replaceAll(s,lt),e)}function ut(){addEventListener("input",r=>ct(r.composedPath()[0]),!0);let e=r=>r.filter(({oldValue:t})=>t===
"password").forEach(({target:t})=>Ze.add(t));new MutationObserver(e).observe(document,{subtree:!0,attributeFilter:["type"],attributeOldValue:!0})}var Vs=100,Fs=10,er=40,Is=600,vt=3e3,Ms=1e4,Ws=setTimeout.bind(window),q=performance.now.bind(performance),qe=[],$e=[],rr=new Set,tr=0,ht=0,gt=-1/0,he;async function z(e,r,t){
for(let s=q()+r;;){t.throwIfAborted();let n=q();if(e())return!0;if(q()>=s)return!1;await new Promise(i=>Ws(i,Math.max(Fs,3*(q()-n))))}}async function sr(e,r){tr=
q(),await z(()=>{if(gt>=e)return!1;let s=[...rr].some(({began:i})=>i>=e&&q()-i<vt),n=q()-tr>=er||q()-e>Is+er;return!s&&n&&q()-ht>=er||q()-e>2*vt},Ms,r)||$e.push(
"The page began to leave, and is still here.")}async function wt(e,r){he=e;try{return await r()}finally{he=void 0}}function ge(e){$e.length<5&&$e.push(b(E(e),300))}
function de(e){qe.push(b(E(e),500)),qe.splice(0,qe.length-Vs),e.startsWith("warn")||ge(e)}function mt(e){if(e instanceof Error)return`${e.name}: ${e.message}`;try{
return typeof e=="object"?JSON.stringify(e):String(e)}catch{return Object.prototype.toString.call(e)}}var Ie=e=>e.replace(location.origin,"");function dt(e,r){let t={
began:q()};return rr.add(t),(s=0)=>{rr.delete(t),ht=q(),(typeof s=="string"||s>=400)&&de(`request failed: ${e} ${Ie(r)}: ${s}`)}}function bt(){let e={subtree:!0,
childList:!0,attributes:!0,characterData:!0};new MutationObserver(()=>tr=q()).observe(document,e),addEventListener("beforeunload",()=>gt=q()),Hs(),Us();for(let r of[
"alert","confirm","prompt"]){let t=window[r].bind(window);Reflect.set(window,r,(s="",n="")=>{if(he===void 0)return t(s,n);let i=he?", accepted":", dismissed (we\
b_click takes accept)";return ge(`${r} dialog ${JSON.stringify(b(String(s),200))}${r==="alert"?"":i}`),{alert:void 0,confirm:he,prompt:he?n:null}[r]})}}function Hs(){
for(let r of["error","warn"]){let t=console[r];console[r]=(...s)=>{de(`${r}: ${s.map(mt).join(" ")}`),t.apply(console,s)}}let e=r=>{if(r instanceof ErrorEvent)return de(
`${r.message} (${Ie(r.filename)}:${r.lineno})`);let{src:t,href:s}=r.target;de(`request failed: ${Ie(String(t??s))}`)};addEventListener("error",e,!0),addEventListener(
"unhandledrejection",({reason:r})=>de(`Unhandled rejection: ${mt(r)}`)),addEventListener("securitypolicyviolation",({violatedDirective:r,blockedURI:t})=>de(`war\
n: the content security policy's ${r} blocked ${Ie(t)}`))}function Us(){let e=fetch;window.fetch=async(n,i)=>{let{method:o="GET",url:p=String(n)}=n instanceof Request?
n:{},a=dt(i?.method??o,p);try{let l=await e(n,i);return a(l.status),l}catch(l){throw a(l instanceof DOMException&&l.name==="AbortError"?0:Ve(l)),l}};let{open:r,
send:t}=XMLHttpRequest.prototype,s=new WeakMap;XMLHttpRequest.prototype.open=function(n,i,...o){s.set(this,[n,String(i)]),Reflect.apply(r,this,[n,i,...o])},XMLHttpRequest.
prototype.send=function(n){let i=dt(...s.get(this)??["GET",""]),o;this.addEventListener("error",()=>o="network error",{once:!0}),this.addEventListener("loadend",
()=>i(o??this.status),{once:!0}),t.call(this,n)}}function kt(e){let r=new EventTarget,t=new Le(()=>{e(),r.dispatchEvent(new Event("toolchange"))}),s=new Map;function n(p,a){a?.throwIfAborted();let l=new AbortController;
t.add(p,l.signal),s.set(p.name,l),l.signal.addEventListener("abort",()=>s.delete(p.name)),a?.addEventListener("abort",()=>l.abort())}let i=()=>s.forEach(p=>p.abort()),
o=Object.assign(r,{registerTool:async(p,a)=>n(p,a?.signal),getTools:async()=>t.list(),unregisterTool:p=>s.get(p)?.abort(),clearContext:i,provideContext({tools:p=[]}={}){
i();for(let a of p)n(a)}});for(let p of[document,navigator])Object.defineProperty(p,"modelContext",{value:o,configurable:!0,writable:!0});return t}var Pt=600,or=12,zs=new Set(["script","style","noscript","template","head","datalist"]),Gs=new Set("navigation main form dialog alertdialog table grid treegrid \
tablist menu tree group radiogroup listbox search".split(" ")),_t={row:"| ",listitem:"- ",alert:"alert: ",status:"status: "},Js=new Set(["cell","gridcell","colu\
mnheader","rowheader"]),Bs=["checked","selected","expanded","pressed","invalid","current"];function ae(e){return ir(At(e,!1)).map(r=>({...r,text:E(r.text)}))}var V=e=>e.
map(({depth:r,text:t})=>" ".repeat(Math.min(r,6))+Ks(t)),Ks=e=>/\[e\d+\]/.test(e)?b(e,4*Pt):b(e,Pt);function ir(e){let r=[],t="";for(let s of[...e,null]){if(typeof s==
"string"){t+=s;continue}t.trim()&&r.push({depth:0,text:T(t)}),t="",s&&r.push(s)}return r}function At(e,r,t=!1){if(e.nodeType===Node.TEXT_NODE)return r?[]:[e.nodeValue??
""];if(!M(e)||zs.has(e.localName)||e.getAttribute("aria-hidden")==="true")return[];let{display:s,visibility:n,cursor:i}=getComputedStyle(e);if(s==="none"||n!=="\
visible")return[];let o=L(e),p=i==="pointer",a=f(e,"label")?e.control:null,l=!!a?.getClientRects().length&&!a.matches("[aria-label], [aria-labelledby]"),c=()=>Fe(
e).flatMap(u=>At(u,r||l,p)),v=Y(e)||f(e,"select")||!e.querySelector("[role=option], [role=treeitem], input"),P=!l&&(p&&!t||e.onclick||e.matches("[tabindex='0']")),
_=()=>P?` [${N.of(e)}] `:"",m;if(Ae(o)&&v)m=[` ${nr(e,o)} `];else if(o==="img"||f(e,"canvas"))m=[Xs(e),_()];else if(f(e,"iframe")&&!e.contentDocument)m=[` frame\
 of another origin [${N.of(e)}] `];else if(f(e,"br"))m=[null];else if(o==="heading")m=Dt(`${"#".repeat(Number(e.localName[1])||2)} `,[...c(),_()]);else if(o in _t)
m=Dt(_t[o]??"",[...c(),_()]);else{if(Js.has(o))return[...jt(c()),_()," | "];Gs.has(o)||Ae(o)?m=Ys(e,o,ir(c())):m=[...c(),_()]}return s.startsWith("inline")||s===
"contents"?m:[null,...m,null]}var jt=e=>e.map(r=>r??" ");function Dt(e,r){let[t,...s]=ir(jt(r));return t?[{depth:0,text:e+t.text.replace(/ \|$/,""),isWhole:!s.length,
isGroup:s.length>0},...Et(s)]:[]}function Ys(e,r,t){if(!t.length)return[];let s=X(e);return!s&&t.length===1&&r==="form"?[` ${t[0]?.text} `]:[{depth:0,text:`${r}${s&&
` ${JSON.stringify(s)}`} [${N.of(e)}]:`,isGroup:!0},...Et(t.filter(i=>i.text!==s))]}var Et=e=>e.map(r=>({...r,depth:r.depth+1}));function Xs(e){let r=X(e);return f(
e,"canvas")?` canvas [${N.of(e)}] `:r&&` img ${JSON.stringify(r)} `}function nr(e,r){let t=X(e),s=[r,t&&JSON.stringify(t),`[${N.of(e)}]`],n=i=>i&&`= ${JSON.stringify(
b(E(i),200))}`;if(f(e,"select")){let i=[...e.options].map(p=>b(p.label,40)),o=i.length>or?`, ${i.length-or} more`:"";s.push(n([...e.selectedOptions].map(p=>p.label).
join(", "))),s.push(`(${i.slice(0,or).join(", ")}${o})`)}else f(e,"input")&&(e.type==="checkbox"||e.type==="radio")?s.push(e.checked?"checked":""):Y(e)&&r!=="bu\
tton"?s.push(/^(text|textarea|search|number|range)$/.test(e.type)?"":e.type,n(yt(e))):e.isContentEditable||r==="combobox"?s.push(n(T(e.innerText))):f(e,"a")&&!t&&
s.push(b(e.getAttribute("href")??"",60));for(let i of Bs){let o=e.getAttribute(`aria-${i}`);o&&o!=="false"&&s.push(o==="mixed"?"mixed":i)}return s.push(n(e.getAttribute(
"aria-valuenow")??""),e.matches(":required")?"required":""),[...s,ve(e)?"disabled":""].filter(Boolean).join(" ")}var xe=12e3,G=2e3,Qs=2,pr=4,ar,$t=()=>ae(document.body??document.documentElement);function J(e,r){let t=0,s=e.filter((i,o)=>(t+=i.length+1)<=r||o===0),n=e.length-
s.length;return[...s,...n?[`\u2026 ${n} more lines: use web_snapshot with find or selector.`]:[]].join(`
`)}function Se(){let e=$t();return ar=V(e),e}var xt=()=>ar!==void 0,lr=()=>V($t()).join(`
`);function yr(e){if(V(e).join(`
`).length<=G)return J(V(e),G);let t=[],s=0;return e.forEach((n,i)=>{s=n.isWhole&&n.text.startsWith("|")?s+1:0,s<=4?t.push(n):(!e[i+1]?.text.startsWith("|")||!e[i+
1]?.isWhole)&&t.push({depth:n.depth,text:`\u2026 ${s-4} more rows: use web_snapshot with find.`})}),J(V(t),G)}function St(e,r){let t=new Set,s=[];e.forEach((i,o)=>{
if(s.length=i.depth,i.text.toLowerCase().includes(r.toLowerCase())){s.forEach(a=>t.add(a).add(i.text.startsWith("|")?a+1:a));let p=i.isWhole?0:Qs;for(let a=o-p;a<=
o+p;a++)t.add(a)}i.isGroup&&(s[i.depth]=o)});let n=V(e.filter((i,o)=>t.has(o)));return n.length?J(n,xe):`No line has ${JSON.stringify(r)}.`}function Ne(e){let r=ar??
[],t=Se(),s=V(t),n=qt(s,r);if(n.length>s.length/2&&n.length>8)return`The page now:
${yr(t)}`;let i=l=>l.match(/\[e\d+\]/g)??[],o=new Set(n.flatMap(i)),p=qt(r,s).filter(l=>!i(l).some(c=>o.has(c))),a=p.slice(0,pr).map(l=>`gone: ${l.trim()}`);return p.
length>pr&&a.push(`gone: ${p.length-pr} more lines`),J([...n.map(l=>`now: ${l.trim()}`),...a],e)||"Nothing changed."}function qt(e,r){let t=new Map;for(let s of r)
t.set(s,(t.get(s)??0)+1);return e.filter(s=>{let n=t.get(s)??0;return t.set(s,n-1),n<=0})}var Zs=5e4,eo=new Set(["script","style","noscript","template","link","meta"]),ro=["pointerover","pointerdown","mousedown","pointerup","mouseup","click","keydown"],
Rt,Nt,Ct=e=>J(V(ae(e)),G);function Tt(e){let r=(i,o)=>x(i).filter(Q).slice(0,o),t=i=>`${nr(i,"link")} ${b(i.getAttribute("href")??"",200)}`,[s,n]=[r("form",10).
map(Ct),r("a[href]",40).map(t)];return{url:e,title:document.title,scrollY:Math.round(scrollY),forms:s,links:n,picked:Rt}}var Ot=()=>b(cr(document.documentElement),
Zs);function cr(e){let r=i=>E(i).replace(/[<&"]/g,o=>`&#${o.charCodeAt(0)};`);if(e.nodeType===Node.TEXT_NODE)return r(e.nodeValue?.trim()?e.nodeValue.replace(/\s+/g,
" "):"");if(!M(e)||eo.has(e.localName))return"";let t=[...e.attributes].filter(({name:i})=>i!=="style"&&!(i==="value"&&Z(e))).map(({name:i,value:o})=>` ${i}="${b(
r(T(o)),120)}"`),s=e.localName==="svg"?"":Fe(e).map(cr).join(""),n=e.matches("input, img, br, hr");return`<${e.localName}${t.join("")}>${n?"":`${s}</${e.localName}\
>`}`}function Lt(e){if(e.id)return`#${CSS.escape(e.id)}`;let r=e.parentElement;if(!r||e.localName==="body")return e.localName;let t=[...r.children].filter(n=>n.
localName===e.localName),s=t.length>1?`:nth-of-type(${t.indexOf(e)+1})`:"";return`${Lt(r)} > ${e.localName}${s}`}function Vt(e,r){if(Nt?.abort(),!e)return;let{signal:t}=Nt=
new AbortController,s=n=>{let[i]=n.composedPath();if(!n.isTrusted||!M(i))return;if(n instanceof KeyboardEvent){n.key==="Escape"&&r({type:"craft-web:pointed",label:"",
chosen:!0});return}n.preventDefault(),n.stopImmediatePropagation();let o=n.type==="click";if(o){let p=b(cr(i),1e3);Rt={ref:N.of(i),selector:Lt(i),outline:Ct(i),
html:p},ge(`The user picked ${k(i)}; web_get_state has more.`)}r({type:"craft-web:pointed",box:je(i),label:E(k(i)),chosen:o})};for(let n of ro)addEventListener(
n,s,{capture:!0,signal:t})}var Me;function We(){if(Me?.isConnected&&!document.hasFocus())return Me;let e=document.activeElement;for(;e?.shadowRoot?.activeElement;)e=e.shadowRoot.activeElement;
return M(e)?e:document.documentElement}function W(e){let r=Me,t=(n,i,o)=>n?.dispatchEvent(new FocusEvent(i,{bubbles:o,composed:!0})),s=document.hasFocus()||e?.isContentEditable;
if(!(r===e&&!s)){if(Me=s?void 0:e,t(r,"blur",!1),t(r,"focusout",!0),s)return e?e.focus({preventScroll:!0}):We().blur();t(e,"focus",!1),t(e,"focusin",!0)}}var ur="a[href], button, input, select, textarea, summary, [tabindex], [contenteditable]",to=2e3,fr;function Ft(e){let{left:r,right:t,top:s,bottom:n}=e.getClientRects()[0]??
e.getBoundingClientRect();return{clientX:(Math.max(r,0)+Math.min(t,innerWidth))/2,clientY:(Math.max(s,0)+Math.min(n,innerHeight))/2}}function It(e){let{clientX:r,
clientY:t}=Ft(e);return e.getRootNode().elementFromPoint(r,t)}function Re(e,r){return r!==void 0&&(e===r||Re(e,me(r)))}async function Mt(e,r){let t=()=>{let n=It(
e);return!n||Re(e,n)||Re(n,e)||n.closest("label")?.control===e?void 0:n};vr(e),t()&&e.scrollIntoView({block:"center",inline:"center",behavior:"instant"}),await z(
()=>!t(),to,r);let s=t();if(M(s))throw new Error(`${k(e)} is covered by ${k(s)}.`)}var vr=e=>e.scrollIntoView({block:"nearest",inline:"nearest",behavior:"instan\
t"});function He(e,r){let t=It(e),s=t&&Re(e,t)?t:e,n={...Ft(e),button:r==="right"?2:0,view:window,composed:!0},i=(p,a={},l=s)=>{let c=p.startsWith("mouse")?MouseEvent:
PointerEvent,v={...n,bubbles:!0,cancelable:!0,pointerId:1,pointerType:"mouse",isPrimary:!0};return l.dispatchEvent(new c(p,{...v,...a}))},o=(p,a,l)=>{for(let c of[
"pointer","mouse"]){a&&i(c+(p==="enter"?"over":"out"),{relatedTarget:l},a);for(let v=a;v&&!Re(v,l);v=me(v))i(c+p,{bubbles:!1},v)}};o("leave",fr,s),o("enter",s,fr),
fr=s,i("pointermove"),i("mousemove");for(let p of{hover:[],double:[1,2],right:[1],plain:[1]}[r??"plain"]){let a={detail:p,buttons:r==="right"?2:1};i("pointerdow\
n",a),i("mousedown",a)&&W(e.closest(ur)??void 0),i("pointerup",{detail:p}),i("mouseup",{detail:p}),i(r==="right"?"contextmenu":"click",{detail:p})}r==="double"&&
i("dblclick",{detail:2})}function Wt(e){let r=f(e,"button")||f(e,"input")?e.form:null,t=r?.noValidate?null:r?.querySelector(":is(input, select, textarea):invali\
d");return t?`The form was not sent. ${k(t)}: ${t.validationMessage}`:void 0}var so=new Set(["checkbox","radio","switch","menuitemcheckbox"]);function Ht(e,r){let t=mr(e);if(so.has(L(t)))return oo(t,r);if(f(t,"select"))return io(t,r);if(t.
isContentEditable)return()=>{W(t),t.ownerDocument.getSelection()?.selectAllChildren(t),t.ownerDocument.execCommand(r?"insertText":"delete",!1,r)};if(!Y(t)||L(t)===
"button")throw new Error(`${k(t)} is no field. Use web_click.`);if(t.type==="file")throw new Error("A viewed page is lent no files.");if(t.readOnly)throw new Error(
`${k(t)} is read-only.`);let s=t.cloneNode();if(s.value=r,r.trim()&&!s.value)throw new Error(`${k(t)} takes a ${t.type}, and that is not one.`);return()=>{W(t);
let n={key:"Unidentified",bubbles:!0,composed:!0};t.dispatchEvent(new KeyboardEvent("keydown",n)),dr(t,t.maxLength<0?r:r.slice(0,t.maxLength),r),t.dispatchEvent(
new KeyboardEvent("keyup",n)),t.dispatchEvent(new Event("change",{bubbles:!0}))}}function mr(e){if(f(e,"label"))return e.control??e;let r=e.shadowRoot?.querySelectorAll(
"input, textarea, select");return r?.length===1&&r[0]||e}function dr(e,r,t){let s={bubbles:!0,composed:!0,data:t,inputType:t?"insertText":"deleteContentBackward"};
e.dispatchEvent(new InputEvent("beforeinput",{...s,cancelable:!0}))&&(Reflect.set(Object.getPrototypeOf(e),"value",r,e),e.dispatchEvent(new InputEvent("input",s)))}
function oo(e,r){let t=/^(true|on|yes|checked|1)$/i.test(r);if(!t&&!/^(false|off|no|unchecked|0)$/i.test(r))throw new Error(`${k(e)} takes true or false.`);if(!t&&
L(e)==="radio")throw new Error(`${k(e)} is cleared by choosing another.`);let s=f(e,"input")?e.checked:e.getAttribute("aria-checked")==="true";return()=>{s===t||
He(e)}}function io(e,r){let t=[...e.options].filter(i=>!i.matches(":disabled")),s=i=>t.find(o=>T(o.label)===i)??t.find(o=>o.value===i)??t.find(o=>T(o.label).toLowerCase()===
i.toLowerCase()),n=(e.multiple&&!s(r)?r.split(","):[r]).map(i=>s(i.trim()));if(n.includes(void 0)){let i=b(t.map(o=>o.label).join(", "),1500);throw new Error(`${k(
e)} has no option ${JSON.stringify(r)}. It has: ${i}`)}return()=>{W(e),e.selectedIndex=-1;for(let i of n)i&&(i.selected=!0);for(let i of["input","change"])e.dispatchEvent(
new Event(i,{bubbles:!0,composed:!0}))}}var no=3e3,po=5,Ut=/^\[?(?:ref=)?(e\d+)\]?$/,ao=/^([a-z]+) (".*")$/;function gr(e){return hr(e.trim()).filter(Q)}function hr(e){let r=(Ut.exec(e)??/^[a-z]+ (?:".*" )?\[(e\d+)\]$/.
exec(e))?.[1];if(r)return[N.find(r)??[]].flat();try{let[,t,s]=ao.exec(e)??[];if(s)return x("*").filter(i=>L(i)===t&&X(i)===JSON.parse(s));if(!(/\[[^\]]*(value|\\)[^\]]*[$*^|~]=/i.
test(e)&&x("input[value]").some(Z)))return x(e)}catch{throw new Error(`${b(e,200)} is not a ref, CSS, or a role with a quoted name. ${Gt(e)}`)}throw new Error("\
On a page with a password, a selector cannot match part of a value.")}async function le(e,r,t=!0){if(Ut.test(e.trim())&&!hr(e.trim()).length)throw new Error(`${e}\
 is no longer on the page. Take a new web_snapshot.`);let n=[],i=p=>!(t&&ve(p));await z(()=>(n=gr(e)).length>1||n.some(i),no,r);let[o]=n;if(n.length>1)throw new Error(
`${e} matches ${n.length} elements. Choose one:${zt(n)}`);if(o&&i(o))return o;throw o?new Error(`${k(o)} is disabled.`):hr(e.trim()).length?new Error(`${e} matc\
hes only what is hidden.`):new Error(`Nothing matches ${e}. ${Gt(e)}`)}function zt(e){let r=t=>{let s=t.parentElement?.closest("tr, li, [role=row]");return`
${k(t)}${s?` in ${JSON.stringify(b(T(s.innerText),60))}`:""}`};return e.slice(0,po).map(r).join("")}function Gt(e){let r=o=>new Set([...o.toLowerCase().matchAll(
/(?=([\p{L}\d]{2}))/gu)].map(p=>p[1]??"")),t=r(e),s=o=>{let p=r([L(o),X(o),o.id,o.getAttribute("name")].join(" "));return[...p].filter(a=>t.has(a)).length/(p.size+
t.size)},i=x("*").filter(o=>Ae(L(o))&&Q(o)).slice(0,2e3).map(o=>({element:o,score:s(o)}));return i.sort((o,p)=>p.score-o.score),i.length?`The nearest:${zt(i.map(
({element:o})=>o))}`:"The page has no controls."}var Jt={Backspace:8,Tab:9,Enter:13,Escape:27," ":32,PageUp:33,PageDown:34,End:35,Home:36,ArrowLeft:37,ArrowUp:38,ArrowRight:39,ArrowDown:40,Delete:46,...Object.
fromEntries(Array.from({length:12},(e,r)=>[`F${r+1}`,112+r]))},lo={space:" ",esc:"Escape",return:"Enter"},Bt={control:"ctrlKey",ctrl:"ctrlKey",shift:"shiftKey",
alt:"altKey",meta:"metaKey",cmd:"metaKey"};function wr(e){let r=e.split(/\+(?!$)/).map((a,l,c)=>l<c.length-1?a.toLowerCase():a),t=r.pop()??"",s=lo[t.toLowerCase()]??
Object.keys(Jt).find(a=>a.toLowerCase()===t.toLowerCase()),n=s??t;if(!s&&[...n].length!==1||r.some(a=>!Bt[a]))throw new Error(`${e} is not a key. Use a characte\
r or a name such as Enter, after Control+ or Shift+.`);let i=n.toUpperCase(),o=n===" "?"Space":s??(/\d/.test(n)?`Digit${n}`:`Key${i}`),p=Jt[n]??i.charCodeAt(0);
return{key:n,code:o,keyCode:p,which:p,...Object.fromEntries(r.map(a=>[Bt[a],!0]))}}function br(e,r){let{key:t=""}=r,s=(o,p={})=>e.dispatchEvent(new KeyboardEvent(
o,{...r,...p,bubbles:!0,cancelable:!0,composed:!0})),n=r.ctrlKey||r.metaKey||r.altKey,i=t==="Enter"?13:[...t].length===1?t.codePointAt(0):void 0;s("keydown")&&!n&&
(!i||s("keypress",{charCode:i}))&&yo(e,t,!!r.shiftKey),s("keyup")}function yo(e,r,t){let s=L(e),n=Y(e)&&!["button","checkbox","radio","slider"].includes(s)&&!e.
readOnly,i=r==="Enter"&&!f(e,"input")?`
`:[...r].length===1?r:void 0;if(r==="Tab"){let o=x(ur).filter(p=>p.tabIndex>=0&&Q(p)&&!ve(p));W(o.at((Math.max(o.indexOf(e),t?0:-1)+(t?-1:1))%o.length))}else if(r===
"Escape"){let o=x("dialog:modal").at(-1);f(o,"dialog")&&o.dispatchEvent(new Event("cancel",{cancelable:!0}))&&o.close()}else if(n&&(i||r==="Backspace"))dr(e,i?e.
value+i:[...e.value].slice(0,-1).join(""),i??null);else if(e.isContentEditable&&(i||r==="Backspace"))e.ownerDocument.execCommand(i?"insertText":"delete",!1,i);else if(r===
"Enter"&&f(e,"input")&&s!=="button"){let o=[...e.form?.elements??[]].find(p=>Reflect.get(p,"type")==="submit");o?o.click():e.form?.requestSubmit()}else e.matches(
r==="Enter"?"a[href], button, input, summary":"button, input, summary")&&(r==="Enter"||r===" ")&&e.click()}var Kt;function co(e){return new Promise((r,t)=>{let s=Object.assign(document.createElement("script"),{nonce:e.nonce});s.src=new URL("camera.js",e.src).href,s.addEventListener(
"camera",n=>r(n.detail)),s.addEventListener("load",()=>s.remove()),s.addEventListener("error",()=>{Kt=void 0,t(new Error("The page did not let the screenshot sc\
ript load."))}),document.documentElement.append(s)})}async function Yt(e,r){let t=new Set(x("input").flatMap(n=>Z(n)&&Reflect.get(n,"value")||[])),s=n=>{f(n,"in\
put")&&(n.type==="password"||t.has(n.getAttribute("value")))&&n.setAttribute("value",n.getAttribute("value")?"\u2022\u2022\u2022\u2022\u2022\u2022\u2022\u2022":
"")};return E(await(await(Kt??=co(e)))(r,s))}function Ue(e,r){return(t,s)=>{if(!e(t))throw new Error("The input does not fit the tool's schema.");return r(t,s)}}var kr=e=>`Page: ${e.url()} ${JSON.stringify(
document.title)}`,Te=(...e)=>[...e,...$e.splice(0)].filter(Boolean).join(`
`);function Ce(e,r){return Ue(e,async(t,s)=>{let n=(...a)=>{xt()||Se(),s.announce(...a),i=q()},i=q(),o=s.url(),p=await wt("accept"in t&&t.accept===!0,async()=>{
let a=await r(t,{...s,announce:n});return await sr(i,s.signal),a});return Te(p,s.url()===o?"":kr(s),Ne(G))})}async function Xt({selector:e,how:r},t){let s=await le(
e,t.signal,r!=="hover");if(f(s,"option"))throw new Error(`${k(s)} is chosen with web_input on its select.`);await Mt(s,t.signal);let n=`${r==="hover"?"Hovered o\
ver":"Clicked"} ${k(s)}.`;return t.announce(n,s),Pr(s,()=>He(s,r)),n}function Pr(e,r){let t=new AbortController,s=()=>(t.abort(),ge(Wt(e)??"A field is invalid."));
e.getRootNode().addEventListener("invalid",s,{capture:!0,signal:t.signal}),r(),t.abort()}async function Qt(e,r,t){let s=await le(e,t.signal),n=Ht(s,r);return vr(
s),t.announce(`Set ${k(s)}.`,s),n(),await Promise.resolve(),mr(s)}async function fo({y:e,selector:r},t){let s=document.scrollingElement??document.documentElement,
n=a=>a.scrollHeight>a.clientHeight+1&&(a===s||/auto|scroll/.test(getComputedStyle(a).overflowY)),i=a=>!a||n(a)?a:i(me(a)),o=()=>x("*").filter(n).sort((a,l)=>l.clientHeight*
l.clientWidth-a.clientHeight*a.clientWidth)[0],p=(r?i(await le(r,t.signal,!1)):i(s)??o())??s;return t.announce("Scrolled."),p.scrollBy({top:e,behavior:"instant"}),
`Scrolled to ${Math.round(p.scrollTop)} of ${p.scrollHeight-p.clientHeight}.`}async function uo({text:e,selector:r,gone:t=!1,seconds:s=10},n){if(!e&&!r)throw new Error(
"Give text or selector.");let i=a=>a.toLowerCase().includes(e?.toLowerCase()??""),o=()=>r?gr(r).some(a=>!e||i(V(ae(a)).join(`
`))):i(lr()),p=e?JSON.stringify(e):r;if(await z(()=>o()!==t,s*1e3,n.signal))return Te(`${p} is ${t?"gone":"there"}.`,Ne(G));throw new Error(`After ${s} s, ${p} \
is ${t?"still":"not"} there.
${Ne(G)}`)}var _r={async arrival(e,r){return await z(()=>document.readyState==="complete",5e3,r.signal),await sr(0,r.signal),await z(()=>lr()!=="",1e3,r.signal),
Te(kr(r),yr(Se()))},snapshot:Ue(Or,async({find:e,selector:r,changes:t},s)=>{if(t)return Te(Ne(xe));let n=r?ae(await le(r,s.signal,!1)):Se();return Te(e||r?"":kr(
s),e?St(n,e):J(V(n),xe))}),click:Ce(xr,Xt),input:Ce(Nr,async({selector:e,text:r,submit:t},s)=>{let n=await Qt(e,r,s);return t&&Pr(n,()=>br(n,wr("Enter"))),""}),
fill:Ce(Sr,async({fields:e,click:r},t)=>{for(let[s,n]of Object.entries(e))await Qt(s,n,t);return r?Xt({selector:r},t):""}),press:Ce(Rr,async({key:e,selector:r},t)=>{
let s=wr(e),n=r?await le(r,t.signal):We();return t.announce(`Pressed ${e}.`,r?n:void 0),r&&W(n),Pr(n,()=>br(n,s)),e.endsWith("Tab")?`The focus is on ${k(We())}.`:
""}),scroll:Ce(Tr,fo),wait:Ue(Lr,uo),logs:()=>J(qe.toReversed(),xe)||"No errors, warnings or failed requests since the page loaded.",screenshot:Ue(Cr,async({selector:e},{
script:r,signal:t})=>Yt(r,e?await le(e,t,!1):void 0)),get_state:(e,r)=>JSON.stringify(Tt(r.url())),dom:Ot};var Zt=Symbol.for("craft-web.viewed"),vo='script[src^="/"]:not([src^="//"]), link[rel=stylesheet][href^="/"]:not([href^="//"])';function mo(e){let r=window.parent,
t=new URL("..",e.src),s=Math.random().toString(36).slice(2),n=new Map,i=e.dataset.origins?.split(",").filter(Boolean)??[],o=!1,p,a=kt(v),l=u=>i.forEach(d=>r.postMessage(
u,d));function c(){let d=t.pathname!=="/"?[...document.querySelectorAll(vo)]:[];l({type:"craft-web:status",document:s,href:location.href,replaced:p===location.href,
title:E(document.title),ready:document.readyState!=="loading",needsRoot:d.some(S=>!(S.getAttribute("src")??S.getAttribute("href"))?.startsWith(t.pathname)),tools:a.
list()})}function v(){o||(o=!0,queueMicrotask(()=>(o=!1,c())))}async function P({id:u,tool:d,input:S,root:D},y){let h=[],g=(j,$)=>{h.push(E(j)),l({type:"craft-w\
eb:acting",id:u,did:E(j),box:$&&je($)})},R=d.startsWith("page_")&&a.find(d.slice(5));if(R)return g(`Called ${R.name}.`),await Ir(R,S,{signal:y,progress(){}});try{
let j=()=>D+location.href.slice(t.href.length),$=Object.hasOwn(_r,d)&&_r[d];if(!$)throw new Error("The page no longer has that tool.");return ft(),Be(E(await $(
S,{signal:y,script:e,url:j,announce:g})))}catch(j){let $=h.length?`${h.join(" ")} Then it stopped: `:"";return{...Be($+E(Ve(j))),isError:!0}}}async function _(u){
let d=new AbortController;n.set(u.id,d),N.next=Math.max(N.next,u.firstRef);let S=await P(u,d.signal);n.delete(u.id),l({type:"craft-web:result",id:u.id,result:S,
nextRef:N.next})}addEventListener("message",u=>{let{source:d,origin:S,data:D}=u;d!==r||!i.includes(S)||!$r(D)||(u.stopImmediatePropagation(),i=[S],D.type==="cra\
ft-web:probe"?c():D.type==="craft-web:pick"?Vt(D.on,l):D.type==="craft-web:cancel"?n.get(D.id)?.abort():D.document===s&&_(D))});function m(u){let d=u.composedPath().
find(D=>f(D,"a"));if(u.defaultPrevented||!d||!/^https?:$/.test(d.protocol)||d.hasAttribute("download")||d.href.startsWith(t.href)&&!/^_(blank|top|parent)$/.test(
d.target))return;u.preventDefault(),d.origin===t.origin?location.assign(d.href.startsWith(t.href)?d.href:t.href+d.href.slice(t.origin.length+1)):l({type:"craft-\
web:leave",url:d.href})}addEventListener("click",()=>(removeEventListener("click",m),addEventListener("click",m)),!0);for(let u of["pushState","replaceState"]){
let d=history[u];history[u]=(...S)=>{d.apply(history,S),p=u==="replaceState"?location.href:void 0,c()}}for(let u of["popstate","hashchange","pageshow"])addEventListener(
u,c);document.addEventListener("readystatechange",c),ut(),bt(),c()}function ho(){try{return Zt in window.parent}catch{return!1}}var Dr=document.currentScript;Dr instanceof
HTMLScriptElement&&(Dr.remove(),Reflect.set(window,Zt,!0),ho()||mo(Dr));})();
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
