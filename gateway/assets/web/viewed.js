"use strict";(()=>{function _r(r,{instancePath:e="",parentData:t,parentDataProperty:i,rootData:n=r}={}){let s=null,o=0;return r&&typeof r=="object"&&!Array.isArray(r)?(_r.errors=s,
o===0):(_r.errors=[0],!1)}var Se=zr;function C(r,{instancePath:e="",parentData:t,parentDataProperty:i,rootData:n=r}={}){let s=null,o=0;if(o===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let f;if(r.
type===void 0&&(f="type")||r.id===void 0&&(f="id")||r.document===void 0&&(f="document")||r.root===void 0&&(f="root")||r.tool===void 0&&(f="tool")||r.input===void 0&&
(f="input")||r.firstRef===void 0&&(f="firstRef"))return C.errors=[0],!1;if(r.type!==void 0){let v=o;if(r.type!=="craft-web:call")return C.errors=[0],!1;var l=v===
o}else var l=!0;if(l){if(r.root!==void 0){let a=o;if(typeof r.root!="string")return C.errors=[0],!1;var l=a===o}else var l=!0;if(l){if(r.id!==void 0){let c=r.id,
D=o;if(!(typeof c=="number"&&!(c%1)&&!isNaN(c)&&isFinite(c)))return C.errors=[0],!1;if(o===D&&typeof c=="number"&&isFinite(c)&&(c<0||isNaN(c)))return C.errors=[
0],!1;var l=D===o}else var l=!0;if(l){if(r.document!==void 0){let D=o;if(typeof r.document!="string")return C.errors=[0],!1;var l=D===o}else var l=!0;if(l){if(r.
tool!==void 0){let $=o;if(typeof r.tool!="string")return C.errors=[0],!1;var l=$===o}else var l=!0;if(l){if(r.input!==void 0){let g=o;_r(r.input,{instancePath:e+
"/input",parentData:r,parentDataProperty:"input",rootData:n})||(s=s===null?_r.errors:s.concat(_r.errors),o=s.length);var l=g===o}else var l=!0;if(l)if(r.firstRef!==
void 0){let g=r.firstRef,y=o;if(!(typeof g=="number"&&!(g%1)&&!isNaN(g)&&isFinite(g)))return C.errors=[0],!1;if(o===y&&typeof g=="number"&&isFinite(g)&&(g<0||isNaN(
g)))return C.errors=[0],!1;var l=y===o}else var l=!0}}}}}}else return C.errors=[0],!1;return C.errors=s,o===0}function J(r,{instancePath:e="",parentData:t,parentDataProperty:i,rootData:n=r}={}){let s=null,o=0;if(o===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let f;if(r.
type===void 0&&(f="type")||r.id===void 0&&(f="id"))return J.errors=[0],!1;if(r.type!==void 0){let v=o;if(r.type!=="craft-web:cancel")return J.errors=[0],!1;var l=v===
o}else var l=!0;if(l)if(r.id!==void 0){let v=r.id,a=o;if(!(typeof v=="number"&&!(v%1)&&!isNaN(v)&&isFinite(v)))return J.errors=[0],!1;if(o===a&&typeof v=="numbe\
r"&&isFinite(v)&&(v<0||isNaN(v)))return J.errors=[0],!1;var l=a===o}else var l=!0}else return J.errors=[0],!1;return J.errors=s,o===0}function lr(r,{instancePath:e="",parentData:t,parentDataProperty:i,rootData:n=r}={}){let s=null,o=0;if(o===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let l;
if(r.type===void 0&&(l="type"))return lr.errors=[0],!1;if(r.type!==void 0&&r.type!=="craft-web:probe")return lr.errors=[0],!1}else return lr.errors=[0],!1;return lr.
errors=s,o===0}function Q(r,{instancePath:e="",parentData:t,parentDataProperty:i,rootData:n=r}={}){let s=null,o=0;if(o===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let f;if(r.
type===void 0&&(f="type")||r.on===void 0&&(f="on"))return Q.errors=[0],!1;if(r.type!==void 0){let v=o;if(r.type!=="craft-web:pick")return Q.errors=[0],!1;var l=v===
o}else var l=!0;if(l)if(r.on!==void 0){let v=o;if(typeof r.on!="boolean")return Q.errors=[0],!1;var l=v===o}else var l=!0}else return Q.errors=[0],!1;return Q.errors=
s,o===0}function zr(r,{instancePath:e="",parentData:t,parentDataProperty:i,rootData:n=r}={}){let s=null,o=0,l=o,f=!1,v=null,a=o;C(r,{instancePath:e,parentData:t,
parentDataProperty:i,rootData:n})||(s=s===null?C.errors:s.concat(C.errors),o=s.length);var D=a===o;D&&(f=!0,v=0);let c=o;J(r,{instancePath:e,parentData:t,parentDataProperty:i,
rootData:n})||(s=s===null?J.errors:s.concat(J.errors),o=s.length);var D=c===o;if(D&&f)f=!1,v=[v,1];else{D&&(f=!0,v=1);let $=o;lr(r,{instancePath:e,parentData:t,
parentDataProperty:i,rootData:n})||(s=s===null?lr.errors:s.concat(lr.errors),o=s.length);var D=$===o;if(D&&f)f=!1,v=[v,2];else{D&&(f=!0,v=2);let y=o;Q(r,{instancePath:e,
parentData:t,parentDataProperty:i,rootData:n})||(s=s===null?Q.errors:s.concat(Q.errors),o=s.length);var D=y===o;D&&f?(f=!1,v=[v,3]):D&&(f=!0,v=3)}}if(f)o=l,s!==
null&&(l?s.length=l:s=null);else return s===null?s=[0]:s.push(0),o++,zr.errors=s,!1;return zr.errors=s,o===0}var Ne=ar;function ur(r,{instancePath:e="",parentData:t,parentDataProperty:i,rootData:n=r}={}){let s=null,o=0;return typeof r!="string"?(ur.errors=[0],!1):r==="double"||r===
"right"||r==="hover"?(ur.errors=s,o===0):(ur.errors=[0],!1)}function ar(r,{instancePath:e="",parentData:t,parentDataProperty:i,rootData:n=r}={}){let s=null,o=0;
if(o===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let f;if(r.selector===void 0&&(f="selector"))return ar.errors=[0],!1;if(r.selector!==void 0){let v=o;if(typeof r.
selector!="string")return ar.errors=[0],!1;var l=v===o}else var l=!0;if(l){if(r.how!==void 0){let a=o;ur(r.how,{instancePath:e+"/how",parentData:r,parentDataProperty:"\
how",rootData:n})||(s=s===null?ur.errors:s.concat(ur.errors),o=s.length);var l=a===o}else var l=!0;if(l)if(r.accept!==void 0){let a=o;if(typeof r.accept!="boole\
an")return ar.errors=[0],!1;var l=a===o}else var l=!0}}else return ar.errors=[0],!1;return ar.errors=s,o===0}var qe=or;function or(r,{instancePath:e="",parentData:t,parentDataProperty:i,rootData:n=r}={}){let s=null,o=0;if(o===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let v;
if(r.fields===void 0&&(v="fields"))return or.errors=[0],!1;if(r.fields!==void 0){let a=r.fields,c=o;if(o===c)if(a&&typeof a=="object"&&!Array.isArray(a))for(let $ in a){
let g=o;if(typeof a[$]!="string")return or.errors=[0],!1;var l=g===o;if(!l)break}else return or.errors=[0],!1;var f=c===o}else var f=!0;if(f)if(r.click!==void 0){
let a=o;if(typeof r.click!="string")return or.errors=[0],!1;var f=a===o}else var f=!0}else return or.errors=[0],!1;return or.errors=s,o===0}var Re=sr;function sr(r,{instancePath:e="",parentData:t,parentDataProperty:i,rootData:n=r}={}){let s=null,o=0;if(o===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let f;
if(r.selector===void 0&&(f="selector")||r.text===void 0&&(f="text"))return sr.errors=[0],!1;if(r.selector!==void 0){let v=o;if(typeof r.selector!="string")return sr.
errors=[0],!1;var l=v===o}else var l=!0;if(l){if(r.text!==void 0){let a=o;if(typeof r.text!="string")return sr.errors=[0],!1;var l=a===o}else var l=!0;if(l)if(r.
submit!==void 0){let a=o;if(typeof r.submit!="boolean")return sr.errors=[0],!1;var l=a===o}else var l=!0}}else return sr.errors=[0],!1;return sr.errors=s,o===0}var Ce=nr;function nr(r,{instancePath:e="",parentData:t,parentDataProperty:i,rootData:n=r}={}){let s=null,o=0;if(o===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let f;
if(r.key===void 0&&(f="key"))return nr.errors=[0],!1;if(r.key!==void 0){let v=r.key,a=o;if(o===a)if(typeof v=="string"){if(v.length<1)return nr.errors=[0],!1}else
return nr.errors=[0],!1;var l=a===o}else var l=!0;if(l)if(r.selector!==void 0){let v=o;if(typeof r.selector!="string")return nr.errors=[0],!1;var l=v===o}else var l=!0}else
return nr.errors=[0],!1;return nr.errors=s,o===0}var Te=Or;function Or(r,{instancePath:e="",parentData:t,parentDataProperty:i,rootData:n=r}={}){let s=null,o=0;if(o===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.selector!==
void 0&&typeof r.selector!="string")return Or.errors=[0],!1}else return Or.errors=[0],!1;return Or.errors=s,o===0}var Oe=cr;function cr(r,{instancePath:e="",parentData:t,parentDataProperty:i,rootData:n=r}={}){let s=null,o=0;if(o===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let f;
if(r.y===void 0&&(f="y"))return cr.errors=[0],!1;if(r.y!==void 0){let v=r.y,a=o;if(!(typeof v=="number"&&isFinite(v)))return cr.errors=[0],!1;var l=a===o}else var l=!0;
if(l)if(r.selector!==void 0){let v=o;if(typeof r.selector!="string")return cr.errors=[0],!1;var l=v===o}else var l=!0}else return cr.errors=[0],!1;return cr.errors=
s,o===0}var Le=Y;function Y(r,{instancePath:e="",parentData:t,parentDataProperty:i,rootData:n=r}={}){let s=null,o=0;if(o===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.find!==
void 0){let f=o;if(typeof r.find!="string")return Y.errors=[0],!1;var l=f===o}else var l=!0;if(l){if(r.selector!==void 0){let v=o;if(typeof r.selector!="string")
return Y.errors=[0],!1;var l=v===o}else var l=!0;if(l){if(r.skip!==void 0){let a=r.skip,c=o;if(!(typeof a=="number"&&!(a%1)&&!isNaN(a)&&isFinite(a)))return Y.errors=
[0],!1;if(o===c&&typeof a=="number"&&isFinite(a)&&(a<0||isNaN(a)))return Y.errors=[0],!1;var l=c===o}else var l=!0;if(l)if(r.changes!==void 0){let a=o;if(typeof r.
changes!="boolean")return Y.errors=[0],!1;var l=a===o}else var l=!0}}}else return Y.errors=[0],!1;return Y.errors=s,o===0}var Fe=U;function U(r,{instancePath:e="",parentData:t,parentDataProperty:i,rootData:n=r}={}){let s=null,o=0;if(o===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.text!==
void 0){let f=o;if(typeof r.text!="string")return U.errors=[0],!1;var l=f===o}else var l=!0;if(l){if(r.selector!==void 0){let v=o;if(typeof r.selector!="string")
return U.errors=[0],!1;var l=v===o}else var l=!0;if(l){if(r.gone!==void 0){let a=o;if(typeof r.gone!="boolean")return U.errors=[0],!1;var l=a===o}else var l=!0;
if(l)if(r.seconds!==void 0){let a=r.seconds,c=o;if(o===c)if(typeof a=="number"&&isFinite(a)){if(a>45||isNaN(a))return U.errors=[0],!1;if(a<0||isNaN(a))return U.
errors=[0],!1}else return U.errors=[0],!1;var l=c===o}else var l=!0}}}else return U.errors=[0],!1;return U.errors=s,o===0}var ei=/^[\w.-]{1,128}$/,Lr=class{#r=new Map;#e;constructor(e){this.#e=e}add(e,t){let{name:i}=e,n=this.#r.has(i)?"the name is taken":ti(e);if(n)throw new DOMException(
`craft-embed: cannot register ${JSON.stringify(i)}: ${n}.`,"InvalidStateError");t?.throwIfAborted();let{title:s,description:o,annotations:l}=e,f=He({name:i,title:s,
description:o,inputSchema:{type:"object",...e.inputSchema},annotations:l});this.#r.set(i,{tool:e,listing:f}),t?.addEventListener("abort",()=>{this.#r.delete(i),
this.#e()}),this.#e()}find(e){return this.#r.get(e)?.tool}list(){return Array.from(this.#r.values(),e=>e.listing)}};function ti({name:r,description:e,inputSchema:t={},
execute:i}){if(typeof r!="string"||!ei.test(r))return"a name is 1 to 128 letters, digits, _, - or .";if(typeof e!="string"||!e.trim())return"the description is \
empty";if(typeof i!="function")return"execute is not a function";if(typeof t!="object"||t&&"type"in t&&t.type!=="object")return"inputSchema must describe an obj\
ect"}async function We(r,e,t){let i;try{i=await r.execute(e,t)}catch(n){return Ie(Me(n))}try{return ii(i)}catch(n){return Ie(`${r.name} ran, but its result cann\
ot be sent as JSON: ${Me(n)}`)}}function ii(r){if(r===void 0)return{content:[]};if(typeof r=="object"&&r&&"content"in r&&Array.isArray(r.content))return He(r);let e=typeof r==
"string"?r:JSON.stringify(r);if(e===void 0)throw new TypeError(`it is a ${typeof r}`);return{content:[{type:"text",text:e}]}}function Ie(r){return{content:[{type:"\
text",text:r}],isError:!0}}function Me(r){let e=typeof r=="object"&&r&&"message"in r?r.message:r;return typeof e=="string"&&e||"The tool failed without a messag\
e."}function He(r){return JSON.parse(JSON.stringify(r))}var A=(r,e)=>r.length>e?`${r.slice(0,e-1).replace(/[\ud800-\udbff]$/,"")}\u2026`:r,T=r=>r.replace(/\s+/g," ").trim(),Gr=r=>({content:[{type:"text",text:r}]}),Fr=r=>r instanceof
Error?r.message:String(r);var oi=Object.prototype.toString;function Ve(r){return typeof r=="function"||oi.call(r)==="[object Function]"}function si(r){var e=Number(r);return isNaN(e)?0:e===
0||!isFinite(e)?e:(e>0?1:-1)*Math.floor(Math.abs(e))}var ni=Math.pow(2,53)-1;function li(r){var e=si(r);return Math.min(Math.max(e,0),ni)}function O(r,e){var t=Array,
i=Object(r);if(r==null)throw new TypeError("Array.from requires an array-like object - not null or undefined");if(typeof e<"u"&&!Ve(e))throw new TypeError("Arra\
y.from: when provided, the second argument must be a function");for(var n=li(i.length),s=Ve(t)?Object(new t(n)):new Array(n),o=0,l;o<n;)l=i[o],e?s[o]=e(l,o):s[o]=
l,o+=1;return s.length=n,s}function Dr(r){"@babel/helpers - typeof";return Dr=typeof Symbol=="function"&&typeof Symbol.iterator=="symbol"?function(e){return typeof e}:function(e){return e&&
typeof Symbol=="function"&&e.constructor===Symbol&&e!==Symbol.prototype?"symbol":typeof e},Dr(r)}function fi(r,e){if(!(r instanceof e))throw new TypeError("Cann\
ot call a class as a function")}function Ue(r,e){for(var t=0;t<e.length;t++){var i=e[t];i.enumerable=i.enumerable||!1,i.configurable=!0,"value"in i&&(i.writable=
!0),Object.defineProperty(r,Je(i.key),i)}}function vi(r,e,t){return e&&Ue(r.prototype,e),t&&Ue(r,t),Object.defineProperty(r,"prototype",{writable:!1}),r}function pi(r,e,t){
return e=Je(e),e in r?Object.defineProperty(r,e,{value:t,enumerable:!0,configurable:!0,writable:!0}):r[e]=t,r}function Je(r){var e=ai(r,"string");return Dr(e)==
"symbol"?e:e+""}function ai(r,e){if(Dr(r)!="object"||!r)return r;var t=r[Symbol.toPrimitive];if(t!==void 0){var i=t.call(r,e||"default");if(Dr(i)!="object")return i;
throw new TypeError("@@toPrimitive must return a primitive value.")}return(e==="string"?String:Number)(r)}var ci=(function(){function r(){var e=arguments.length>
0&&arguments[0]!==void 0?arguments[0]:[];fi(this,r),pi(this,"items",void 0),this.items=e}return vi(r,[{key:"add",value:function(t){return this.has(t)===!1&&this.
items.push(t),this}},{key:"clear",value:function(){this.items=[]}},{key:"delete",value:function(t){var i=this.items.length;return this.items=this.items.filter(function(n){
return n!==t}),i!==this.items.length}},{key:"forEach",value:function(t){var i=this;this.items.forEach(function(n){t(n,n,i)})}},{key:"has",value:function(t){return this.
items.indexOf(t)!==-1}},{key:"size",get:function(){return this.items.length}}])})(),Ke=typeof Set>"u"?Set:ci;function k(r){var e;return(e=r.localName)!==null&&e!==void 0?e:r.tagName.toLowerCase()}var ui={article:"article",aside:"complementary",button:"button",datalist:"\
listbox",dd:"definition",details:"group",dialog:"dialog",dt:"term",fieldset:"group",figure:"figure",form:"form",footer:"contentinfo",h1:"heading",h2:"heading",h3:"\
heading",h4:"heading",h5:"heading",h6:"heading",header:"banner",hr:"separator",html:"document",legend:"legend",li:"listitem",math:"math",main:"main",menu:"list",
nav:"navigation",ol:"list",optgroup:"group",option:"option",output:"status",progress:"progressbar",section:"region",summary:"button",table:"table",tbody:"rowgro\
up",textarea:"textbox",tfoot:"rowgroup",td:"cell",th:"columnheader",thead:"rowgroup",tr:"row",ul:"list"},yi={caption:new Set(["aria-label","aria-labelledby"]),code:new Set(
["aria-label","aria-labelledby"]),deletion:new Set(["aria-label","aria-labelledby"]),emphasis:new Set(["aria-label","aria-labelledby"]),generic:new Set(["aria-l\
abel","aria-labelledby","aria-roledescription"]),insertion:new Set(["aria-label","aria-labelledby"]),none:new Set(["aria-label","aria-labelledby"]),paragraph:new Set(
["aria-label","aria-labelledby"]),presentation:new Set(["aria-label","aria-labelledby"]),strong:new Set(["aria-label","aria-labelledby"]),subscript:new Set(["ar\
ia-label","aria-labelledby"]),superscript:new Set(["aria-label","aria-labelledby"])};function gi(r,e){return["aria-atomic","aria-busy","aria-controls","aria-cur\
rent","aria-description","aria-describedby","aria-details","aria-dropeffect","aria-flowto","aria-grabbed","aria-hidden","aria-keyshortcuts","aria-label","aria-l\
abelledby","aria-live","aria-owns","aria-relevant","aria-roledescription"].some(function(t){var i;return r.hasAttribute(t)&&!((i=yi[e])!==null&&i!==void 0&&i.has(
t))})}function ze(r,e){return gi(r,e)}function fr(r){var e=mi(r);if(e===null||Ar.indexOf(e)!==-1){var t=di(r);if(Ar.indexOf(e||"")===-1||ze(r,t||""))return t}return e}
function di(r){var e=ui[k(r)];if(e!==void 0)return e;switch(k(r)){case"a":case"area":case"link":if(r.hasAttribute("href"))return"link";break;case"img":return r.
getAttribute("alt")===""&&!ze(r,"img")?"presentation":"img";case"input":{var t=r,i=t.type;switch(i){case"button":case"image":case"reset":case"submit":return"but\
ton";case"checkbox":case"radio":return i;case"range":return"slider";case"email":case"tel":case"text":case"url":return r.hasAttribute("list")?"combobox":"textbox";case"\
search":return r.hasAttribute("list")?"combobox":"searchbox";case"number":return"spinbutton";default:return null}}case"select":return r.hasAttribute("multiple")||
r.size>1?"listbox":"combobox"}return null}function mi(r){var e=r.getAttribute("role");if(e!==null){var t=e.trim().split(" ")[0];if(t.length>0)return t}return null}var Ar=["presentation","none"];function b(r){return r!==null&&r.nodeType===r.ELEMENT_NODE}function Br(r){return b(r)&&k(r)==="caption"}function Pr(r){return b(r)&&
k(r)==="input"}function Ge(r){return b(r)&&k(r)==="optgroup"}function Be(r){return b(r)&&k(r)==="select"}function Ye(r){return b(r)&&k(r)==="table"}function Qe(r){
return b(r)&&k(r)==="textarea"}function Xe(r){var e=r.ownerDocument===null?r:r.ownerDocument,t=e.defaultView;if(t===null)throw new TypeError("no window availabl\
e");return t}function Ze(r){return b(r)&&k(r)==="fieldset"}function rt(r){return b(r)&&k(r)==="legend"}function et(r){return b(r)&&k(r)==="slot"}function hi(r){
return b(r)&&r.ownerSVGElement!==void 0}function tt(r){return b(r)&&k(r)==="svg"}function it(r){return hi(r)&&k(r)==="title"}function kr(r,e){if(b(r)&&r.hasAttribute(
e)){var t=r.getAttribute(e).split(" "),i=r.getRootNode?r.getRootNode():r.ownerDocument;return t.map(function(n){return i.getElementById(n)}).filter(function(n){
return n!==null})}return[]}function I(r,e){return b(r)?e.indexOf(fr(r))!==-1:!1}function bi(r){return r.trim().replace(/\s\s+/g," ")}function _i(r,e){if(!b(r))return!1;if(r.hasAttribute("hidden")||r.getAttribute("aria-hidden")==="true")return!0;
var t=e(r);return t.getPropertyValue("display")==="none"||t.getPropertyValue("visibility")==="hidden"}function Di(r){return I(r,["button","combobox","listbox","\
textbox"])||nt(r,"range")}function nt(r,e){if(!b(r))return!1;if(e==="range")return I(r,["meter","progressbar","scrollbar","slider","spinbutton"]);throw new TypeError(
"No knowledge about abstract role '".concat(e,"'. This is likely a bug :("))}function ot(r,e){var t=O(r.querySelectorAll(e));return kr(r,"aria-owns").forEach(function(i){
t.push.apply(t,O(i.querySelectorAll(e)))}),t}function Ai(r){return Be(r)?r.selectedOptions||ot(r,"[selected]"):ot(r,'[aria-selected="true"]')}function Pi(r){return I(
r,Ar)}function ki(r){return Br(r)}function wi(r){return I(r,["button","cell","checkbox","columnheader","gridcell","heading","label","legend","link","menuitem","\
menuitemcheckbox","menuitemradio","option","radio","row","rowheader","switch","tab","tooltip","treeitem"])}function Ei(r){return!1}function ji(r){return Pr(r)||
Qe(r)?r.value:r.textContent||""}function st(r){var e=r.getPropertyValue("content");return/^["'].*["']$/.test(e)?e.slice(1,-1):""}function lt(r){var e=k(r);return e===
"button"||e==="input"&&r.getAttribute("type")!=="hidden"||e==="meter"||e==="output"||e==="progress"||e==="select"||e==="textarea"}function ft(r){if(lt(r))return r;
var e=null;return r.childNodes.forEach(function(t){if(e===null&&b(t)){var i=ft(t);i!==null&&(e=i)}}),e}function $i(r){if(r.control!==void 0)return r.control;var e=r.
getAttribute("for");return e!==null?r.ownerDocument.getElementById(e):ft(r)}function xi(r){var e=r.labels;if(e===null)return e;if(e!==void 0)return O(e);if(!lt(
r))return null;var t=r.ownerDocument;return O(t.querySelectorAll("label")).filter(function(i){return $i(i)===r})}function Si(r){var e=r.assignedNodes();return e.
length===0?O(r.childNodes):e}function Yr(r){var e=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{},t=new Ke,i=typeof Map>"u"?void 0:new Map,n=Xe(r),s=e.
compute,o=s===void 0?"name":s,l=e.computedStyleSupportsPseudoElements,f=l===void 0?e.getComputedStyle!==void 0:l,v=e.getComputedStyle,a=v===void 0?n.getComputedStyle.
bind(n):v,c=e.hidden,D=c===void 0?!1:c,$=function(m,h){if(h!==void 0)throw new Error("use uncachedGetComputedStyle directly for pseudo elements");if(i===void 0)
return a(m);var R=i.get(m);if(R)return R;var w=a(m,h);return i.set(m,w),w};function g(p,m){var h="";if(b(p)&&f){var R=a(p,"::before"),w=st(R);h="".concat(w," ").
concat(h)}var x=et(p)?Si(p):O(p.childNodes).concat(kr(p,"aria-owns"));if(x.forEach(function(W){var ir=P(W,{isEmbeddedInLabel:m.isEmbeddedInLabel,isReferenced:!1,
recursion:!0}),B=b(W)?$(W).getPropertyValue("display"):"inline",br=B!=="inline"?" ":"";h+="".concat(br).concat(ir).concat(br)}),b(p)&&f){var M=a(p,"::after"),tr=st(
M);h="".concat(h," ").concat(tr)}return h.trim()}function y(p,m){var h=p.getAttributeNode(m);return h!==null&&!t.has(h)&&h.value.trim()!==""?(t.add(h),h.value):
null}function d(p){return b(p)?y(p,"title"):null}function N(p){if(!b(p))return null;if(Ze(p)){t.add(p);for(var m=O(p.childNodes),h=0;h<m.length;h+=1){var R=m[h];
if(rt(R))return P(R,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(Ye(p)){t.add(p);for(var w=O(p.childNodes),x=0;x<w.length;x+=1){var M=w[x];if(Br(
M))return P(M,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(tt(p)){t.add(p);for(var tr=O(p.childNodes),W=0;W<tr.length;W+=1){var ir=tr[W];if(it(
ir))return ir.textContent}return null}else if(k(p)==="img"||k(p)==="area"){var B=y(p,"alt");if(B!==null)return B}else if(Ge(p)){var br=y(p,"label");if(br!==null)
return br}if(Pr(p)&&(p.type==="button"||p.type==="submit"||p.type==="reset")){var Ee=y(p,"value");if(Ee!==null)return Ee;if(p.type==="submit")return"Submit";if(p.
type==="reset")return"Reset"}var Jr=xi(p);if(Jr!==null&&Jr.length!==0)return t.add(p),O(Jr).map(function(Kr){return P(Kr,{isEmbeddedInLabel:!0,isReferenced:!1,recursion:!0})}).
filter(function(Kr){return Kr.length>0}).join(" ");if(Pr(p)&&p.type==="image"){var je=y(p,"alt");if(je!==null)return je;var $e=y(p,"title");return $e!==null?$e:
"Submit Query"}if(I(p,["button"])){var xe=g(p,{isEmbeddedInLabel:!1,isReferenced:!1});if(xe!=="")return xe}return null}function P(p,m){if(t.has(p))return"";if(!D&&
_i(p,$)&&!m.isReferenced)return t.add(p),"";var h=b(p)?p.getAttributeNode("aria-labelledby"):null,R=h!==null&&!t.has(h)?kr(p,"aria-labelledby"):[];if(o==="name"&&
!m.isReferenced&&R.length>0)return t.add(h),R.map(function(B){return P(B,{isEmbeddedInLabel:m.isEmbeddedInLabel,isReferenced:!0,recursion:!1})}).join(" ");var w=m.
recursion&&Di(p)&&o==="name";if(!w){var x=(b(p)&&p.getAttribute("aria-label")||"").trim();if(x!==""&&o==="name")return t.add(p),x;if(!Pi(p)){var M=N(p);if(M!==null)
return t.add(p),M}}if(I(p,["menu"]))return t.add(p),"";if(w||m.isEmbeddedInLabel||m.isReferenced){if(I(p,["combobox","listbox"])){t.add(p);var tr=Ai(p);return tr.
length===0?Pr(p)?p.value:"":O(tr).map(function(B){return P(B,{isEmbeddedInLabel:m.isEmbeddedInLabel,isReferenced:!1,recursion:!0})}).join(" ")}if(nt(p,"range"))
return t.add(p),p.hasAttribute("aria-valuetext")?p.getAttribute("aria-valuetext"):p.hasAttribute("aria-valuenow")?p.getAttribute("aria-valuenow"):p.getAttribute(
"value")||"";if(I(p,["textbox"]))return t.add(p),ji(p)}if(wi(p)||b(p)&&m.isReferenced||ki(p)||Ei(p)){var W=g(p,{isEmbeddedInLabel:m.isEmbeddedInLabel,isReferenced:!1});
if(W!=="")return t.add(p),W}if(p.nodeType===p.TEXT_NODE)return t.add(p),p.textContent||"";if(m.recursion)return t.add(p),g(p,{isEmbeddedInLabel:m.isEmbeddedInLabel,
isReferenced:!1});var ir=d(p);return ir!==null?(t.add(p),ir):(t.add(p),"")}return bi(P(r,{isEmbeddedInLabel:!1,isReferenced:o==="description",recursion:!1}))}function Ni(r){return I(r,["caption","code","deletion","emphasis","generic","insertion","none","paragraph","presentation","strong","subscript","superscript"])}function Qr(r){
var e=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{};return Ni(r)?"":Yr(r,e)}var qi=100,Ri="textbox searchbox combobox listbox spinbutton slider checkbox radio switch",Ci=new Set(`${Ri} button link tab option menuitem menuitemcheckbox me\
nuitemradio treeitem`.split(" ")),u=(r,e)=>H(r)&&r.localName===e,H=r=>r?.nodeType===Node.ELEMENT_NODE,X=r=>u(r,"input")||u(r,"textarea"),wr=r=>Ci.has(r),yr=r=>r.
matches(":disabled")||r.closest('[aria-disabled="true"], [inert]')!==null;function L(r){return r.isContentEditable&&!r.parentElement?.isContentEditable?"textbox":
u(r,"input")&&!r.hasAttribute("role")?fr(r)??"textbox":r.localName==="summary"?"button":fr(r)??""}function Z(r){let e=Qr(r,{computedStyleSupportsPseudoElements:!0});
return A(T(e||(r.getAttribute("placeholder")??"")),qi)}function Ir(r){if(u(r,"iframe"))return r.contentDocument?.body?[r.contentDocument.body]:[];if(u(r,"slot")&&
r.assignedNodes().length)return r.assignedNodes();let e=[...(r.shadowRoot??r).childNodes];return u(r,"details")&&!r.open?e.filter(t=>u(t,"summary")):e}function gr(r){
return r.assignedSlot??r.parentElement??r.getRootNode().host??void 0}function vt(r=document){let e=[...r.querySelectorAll("*")].flatMap(t=>t.shadowRoot??(u(t,"i\
frame")?t.contentDocument??[]:[]));return[r,...e.flatMap(vt)]}var S=r=>vt().flatMap(e=>[...e.querySelectorAll(r)]);function rr(r){let{display:e,visibility:t}=getComputedStyle(
r);if(e==="contents"||u(r,"option"))return rr(gr(r)??document.documentElement);let i=r.parentElement?.closest("details:not([open])");return!(i&&r.closest("summa\
ry")?.parentElement!==i)&&t==="visible"&&r.getClientRects().length>0}function Er(r){let{x:e,y:t,width:i,height:n}=r.getBoundingClientRect(),s=r.ownerDocument===
document?null:r.ownerDocument.defaultView?.frameElement,o=s?Er(s):{x:0,y:0};return{x:e+o.x,y:t+o.y,width:i,height:n}}var Xr=class{next=1;#r=new WeakMap;#e=new Map;#t=new FinalizationRegistry(
e=>this.#e.delete(e));of(e){let t=this.#r.get(e);if(t)return t;let i=`e${this.next++}`;return this.#r.set(e,i),this.#e.set(i,new WeakRef(e)),this.#t.register(e,
i),i}find(e){let t=this.#e.get(e)?.deref();return t?.isConnected?t:void 0}},q=new Xr;function _(r){let e=Z(r)||(X(r)?"":A(T(r.innerText??""),40));return`${L(r)||
r.localName}${e&&` ${JSON.stringify(e)}`} [${q.of(r)}]`}var Zr="(hidden)",Ti=32,Oi=6,Li=/([?&][\w-]{0,20}(?:pass(?:word|wd)?|pwd)=)[^&#\s"\\]+/gi,re=new WeakSet,jr=new Map;function er(r){return u(r,"input")&&(r.type===
"password"||/password|one-time-code/.test(r.autocomplete))&&re.add(r),re.has(r)}var pt=r=>er(r)&&r.value?Zr:r.value;function at(r){if(!(!u(r,"input")||!er(r)||r.
value.length<Oi)){jr.delete(r),jr.set(r,r.value);for(let e of[...jr.keys()].slice(0,-Ti))jr.delete(e)}}var ct=()=>S("input").forEach(at);function E(r){return[...jr.
values()].flatMap(t=>[t,JSON.stringify(t).slice(1,-1),new URLSearchParams({v:t}).toString().slice(2)]).reduce((t,i)=>t.replaceAll(i,Zr),r.replace(Li,`$1${Zr}`))}
function ut(){addEventListener("input",e=>at(e.composedPath()[0]),!0);let r=e=>e.filter(({oldValue:t})=>t==="password").forEach(({target:t})=>re.add(t));new MutationObserver(
r).observe(document,{subtree:!0,attributeFilter:["type"],attributeOldValue:!0})}var Fi=100,Ii=10,ee=40,Mi=600,yt=3e3,Wi=1e4,Hi=setTimeout.bind(window),j=performance.now.bind(performance),$r=[],xr=[],te=new Set,ie=0,mt=0,ht=-1/0,mr;async function K(r,e,t){
for(let i=j()+e;;){t.throwIfAborted();let n=j();if(r())return!0;if(j()>=i)return!1;await new Promise(s=>Hi(s,Math.max(Ii,3*(j()-n))))}}async function oe(r,e){ie=
j(),await K(()=>{if(ht>=r)return!1;let i=[...te].some(({began:s})=>s>=r&&j()-s<yt),n=j()-ie>=ee||j()-r>Mi+ee;return!i&&n&&j()-mt>=ee||j()-r>2*yt},Wi,e)||xr.push(
"The page began to leave, and is still here.")}async function bt(r,e){mr=r;try{return await e()}finally{mr=void 0}}function hr(r){xr.length<5&&xr.push(A(E(r),300))}
function dr(r){$r.push(A(E(r),500)),$r.splice(0,$r.length-Fi),r.startsWith("warn")||hr(r)}function gt(r){if(r instanceof Error)return`${r.name}: ${r.message}`;try{
return typeof r=="object"?JSON.stringify(r):String(r)}catch{return Object.prototype.toString.call(r)}}var Mr=r=>r.replace(location.origin,"");function dt(r,e){let t={
began:j()};return te.add(t),(i=0)=>{te.delete(t),mt=j(),(typeof i=="string"||i>=400)&&dr(`request failed: ${r} ${Mr(e)}: ${i}`)}}function _t(){let r={subtree:!0,
childList:!0,attributes:!0,characterData:!0};new MutationObserver(()=>ie=j()).observe(document,r),addEventListener("beforeunload",()=>ht=j()),Vi(),Ui();for(let e of[
"alert","confirm","prompt"]){let t=window[e].bind(window);Reflect.set(window,e,(i="",n="")=>{if(mr===void 0)return t(i,n);let s=mr?", accepted":", dismissed (we\
b_click takes accept)";return hr(`${e} dialog ${JSON.stringify(A(String(i),200))}${e==="alert"?"":s}`),{alert:void 0,confirm:mr,prompt:mr?n:null}[e]})}}function Vi(){
for(let e of["error","warn"]){let t=console[e];console[e]=(...i)=>{dr(`${e}: ${i.map(gt).join(" ")}`),t.apply(console,i)}}let r=e=>{if(e instanceof ErrorEvent)return dr(
`${e.message} (${Mr(e.filename)}:${e.lineno})`);let{src:t,href:i}=e.target;dr(`request failed: ${Mr(String(t??i))}`)};addEventListener("error",r,!0),addEventListener(
"unhandledrejection",({reason:e})=>dr(`Unhandled rejection: ${gt(e)}`)),addEventListener("securitypolicyviolation",({violatedDirective:e,blockedURI:t})=>dr(`war\
n: the content security policy's ${e} blocked ${Mr(t)}`))}function Ui(){let r=fetch;window.fetch=async(n,s)=>{let{method:o="GET",url:l=String(n)}=n instanceof Request?
n:{},f=dt(s?.method??o,l);try{let v=await r(n,s);return f(v.status),v}catch(v){throw f(v instanceof DOMException&&v.name==="AbortError"?0:Fr(v)),v}};let{open:e,
send:t}=XMLHttpRequest.prototype,i=new WeakMap;XMLHttpRequest.prototype.open=function(n,s,...o){i.set(this,[n,String(s)]),Reflect.apply(e,this,[n,s,...o])},XMLHttpRequest.
prototype.send=function(n){let s=dt(...i.get(this)??["GET",""]),o;this.addEventListener("error",()=>o="network error",{once:!0}),this.addEventListener("loadend",
()=>s(o??this.status),{once:!0}),t.call(this,n)}}function Dt(r){let e=new EventTarget,t=new Lr(()=>{r(),e.dispatchEvent(new Event("toolchange"))}),i=new Map;function n(l,f){f?.throwIfAborted();let v=new AbortController;
t.add(l,v.signal),i.set(l.name,v),v.signal.addEventListener("abort",()=>i.delete(l.name)),f?.addEventListener("abort",()=>v.abort())}let s=()=>i.forEach(l=>l.abort()),
o=Object.assign(e,{registerTool:async(l,f)=>n(l,f?.signal),getTools:async()=>t.list(),unregisterTool:l=>i.get(l)?.abort(),clearContext:s,provideContext({tools:l=[]}={}){
s();for(let f of l)n(f)}});for(let l of[document,navigator])Object.defineProperty(l,"modelContext",{value:o,configurable:!0,writable:!0});return t}var se=12,Ji=new Set(["script","style","noscript","template","head","datalist"]),Ki=new Set("navigation main form dialog alertdialog table grid treegrid tablist\
 menu tree group radiogroup listbox search".split(" ")),At={row:"| ",listitem:"- ",alert:"alert: ",status:"status: "},zi=new Set(["cell","gridcell","columnheade\
r","rowheader"]),Gi=["checked","selected","expanded","pressed","invalid","current"];function vr(r){return ne(kt(r,!1)).flatMap(e=>Bi(E(e.text)).map(t=>({...e,text:t})))}
var F=r=>r.map(({depth:e,text:t})=>" ".repeat(Math.min(e,6))+t),Bi=r=>(r.match(/.{1,600}(?: |$)|.{1,600}/gsu)??[]).map(e=>e.trim());function ne(r){let e=[],t="";
for(let i of[...r,null]){if(typeof i=="string"){t+=i;continue}t.trim()&&e.push({depth:0,text:T(t)}),t="",i&&e.push(i)}return e}function kt(r,e,t=!1){if(r.nodeType===
Node.TEXT_NODE)return e?[]:[r.nodeValue??""];if(!H(r)||Ji.has(r.localName)||r.getAttribute("aria-hidden")==="true")return[];let{display:i,visibility:n,cursor:s}=getComputedStyle(
r);if(i==="none"||n!=="visible")return[];let o=L(r),l=s==="pointer",f=u(r,"label")?r.control:null,v=!!f?.getClientRects().length&&!f.matches("[aria-label], [ari\
a-labelledby]"),a=()=>Ir(r).flatMap(y=>kt(y,e||v,l)),c=X(r)||u(r,"select")||!r.querySelector("[role=option], [role=treeitem], input"),D=!v&&(l&&!t||r.onclick||r.
matches("[tabindex='0']")),$=()=>D?` [${q.of(r)}] `:"",g;if(wr(o)&&c)g=[` ${le(r,o)} `];else if(o==="img"||u(r,"canvas"))g=[Qi(r),$()];else if(u(r,"iframe")&&!r.
contentDocument)g=[` frame of another origin [${q.of(r)}] `];else if(u(r,"br"))g=[null];else if(o==="heading")g=Pt(`${"#".repeat(Number(r.localName[1])||2)} `,[
...a(),$()]);else if(Object.hasOwn(At,o))g=Pt(At[o]??"",[...a(),$()]);else{if(zi.has(o))return[...wt(a()),$()," | "];Ki.has(o)||wr(o)?g=Yi(r,o,ne(a())):g=[...a(),
$()]}return i.startsWith("inline")||i==="contents"?g:[null,...g,null]}var wt=r=>r.map(e=>e??" ");function Pt(r,e){let[t,...i]=ne(wt(e));return t?[{depth:0,text:r+
t.text.replace(/ \|$/,""),isWhole:!i.length,isGroup:i.length>0},...Et(i)]:[]}function Yi(r,e,t){if(!t.length)return[];let i=Z(r);return!i&&t.length===1&&e==="fo\
rm"?[` ${t[0]?.text} `]:[{depth:0,text:`${e}${i&&` ${JSON.stringify(i)}`} [${q.of(r)}]:`,isGroup:!0},...Et(t.filter(s=>s.text!==i))]}var Et=r=>r.map(e=>({...e,depth:e.
depth+1}));function Qi(r){let e=Z(r);return u(r,"canvas")?` canvas [${q.of(r)}] `:e&&` img ${JSON.stringify(e)} `}function le(r,e){let t=Z(r),i=[e,t&&JSON.stringify(
t),`[${q.of(r)}]`],n=s=>s&&`= ${JSON.stringify(A(E(s),200))}`;if(u(r,"select")){let s=[...r.options].map(l=>A(l.label,40)),o=s.length>se?`, ${s.length-se} more`:
"";i.push(n([...r.selectedOptions].map(l=>l.label).join(", "))),i.push(`(${s.slice(0,se).join(", ")}${o})`)}else u(r,"input")&&(r.type==="checkbox"||r.type==="r\
adio")?i.push(r.checked?"checked":""):X(r)&&e!=="button"?i.push(/^(text|textarea|search|number|range)$/.test(r.type)?"":r.type,n(pt(r))):r.isContentEditable||e===
"combobox"?i.push(n(T(r.innerText))):u(r,"a")&&!t&&i.push(A(r.getAttribute("href")??"",60));for(let s of Gi){let o=r.getAttribute(`aria-${s}`);o&&o!=="false"&&i.
push(o==="mixed"?"mixed":s)}return i.push(n(r.getAttribute("aria-valuenow")??""),r.matches(":required")?"required":""),[...i,yr(r)?"disabled":""].filter(Boolean).
join(" ")}var Sr=12e3,z=2e3,jt=4,Xi=2,fe=4,Zi=new RegExp('(?<=[^|]) button "[^"]*" \\[e\\d+\\](?= \\||$)',"g"),ve,xt=()=>vr(document.body??document.documentElement);function G(r,e){
let t=0,i=r.filter((s,o)=>(t+=s.length+1)<=e||o===0),n=r.length-i.length;return[...i,...n?[`\u2026 ${n} more lines: use web_snapshot with find, selector or skip\
.`]:[]].join(`
`)}function Nr(){let r=xt();return ve=F(r),r}var St=()=>ve!==void 0,pe=()=>F(xt()).join(`
`);function ae(r){if(F(r).join(`
`).length<=z)return G(F(r),z);let e=[],t=0;return r.forEach((i,n)=>{t=i.isWhole&&i.text.startsWith("|")?t+1:0,t<=jt?e.push(i):(!r[n+1]?.text.startsWith("|")||!r[n+
1]?.isWhole)&&e.push({depth:i.depth,text:`\u2026 ${t-jt} more rows: use web_snapshot with find.`})}),G(F(e),z)}function Nt(r,e){let t=new Set,i=new Set,n=[],s=f=>f.
text.toLowerCase().includes(e.toLowerCase());r.forEach((f,v)=>{if(n.length=f.depth,s(f)){n.forEach(c=>t.add(c)),f.text.startsWith("|")&&n.forEach(c=>i.add(c+1));
let a=f.isWhole?0:Xi;for(let c=v-a;c<=v+a;c++)t.add(c)}f.isGroup&&(n[f.depth]=v)});let o=r.map((f,v)=>i.has(v)&&!s(f)?{...f,text:f.text.replace(Zi,"")}:f),l=F(o.
filter((f,v)=>t.has(v)||i.has(v)));return l.length?G(l,Sr):`No line has ${JSON.stringify(e)}.`}function qr(r){let e=ve??[],t=Nr(),i=F(t),n=$t(i,e);if(n.length>i.
length/2&&n.length>8)return`The page now:
${ae(t)}`;let s=v=>v.match(/\[e\d+\]/g)??[],o=new Set(n.flatMap(s)),l=$t(e,i).filter(v=>!s(v).some(a=>o.has(a))),f=l.slice(0,fe).map(v=>`gone: ${v.trim()}`);return l.
length>fe&&f.push(`gone: ${l.length-fe} more lines`),G([...n.map(v=>`now: ${v.trim()}`),...f],r)||"Nothing changed."}function $t(r,e){let t=new Map;for(let i of e)
t.set(i,(t.get(i)??0)+1);return r.filter(i=>{let n=t.get(i)??0;return t.set(i,n-1),n<=0})}var ro=5e4,eo=new Set(["script","style","noscript","template","link","meta"]),to=["pointerover","pointerdown","mousedown","pointerup","mouseup","click","keydown"],
Rt,qt,Ct=r=>G(F(vr(r)),z);function Tt(r){let e=(s,o)=>S(s).filter(rr).slice(0,o),t=s=>`${le(s,"link")} ${A(s.getAttribute("href")??"",200)}`,[i,n]=[e("form",10).
map(Ct),e("a[href]",40).map(t)];return{url:r,title:document.title,scrollY:Math.round(scrollY),forms:i,links:n,picked:Rt}}var Ot=()=>A(ce(document.documentElement),
ro);function ce(r){let e=s=>E(s).replace(/[<&"]/g,o=>`&#${o.charCodeAt(0)};`);if(r.nodeType===Node.TEXT_NODE)return e(r.nodeValue?.trim()?r.nodeValue.replace(/\s+/g,
" "):"");if(!H(r)||eo.has(r.localName))return"";let t=[...r.attributes].filter(({name:s})=>s!=="style"&&!(s==="value"&&er(r))).map(({name:s,value:o})=>` ${s}="${A(
e(T(o)),120)}"`),i=r.localName==="svg"?"":Ir(r).map(ce).join(""),n=r.matches("input, img, br, hr");return`<${r.localName}${t.join("")}>${n?"":`${i}</${r.localName}\
>`}`}function Lt(r){if(r.id)return`#${CSS.escape(r.id)}`;let e=r.parentElement;if(!e||r.localName==="body")return r.localName;let t=[...e.children].filter(n=>n.
localName===r.localName),i=t.length>1?`:nth-of-type(${t.indexOf(r)+1})`:"";return`${Lt(e)} > ${r.localName}${i}`}function Ft(r,e){if(qt?.abort(),!r)return;let{signal:t}=qt=
new AbortController,i=n=>{let[s]=n.composedPath();if(!n.isTrusted||!H(s))return;if(n instanceof KeyboardEvent){n.key==="Escape"&&e({type:"craft-web:pointed",label:"",
chosen:!0});return}n.preventDefault(),n.stopImmediatePropagation();let o=n.type==="click";if(o){let l=A(ce(s),1e3);Rt={ref:q.of(s),selector:Lt(s),outline:Ct(s),
html:l},hr(`The user picked ${_(s)}; web_get_state has more.`)}e({type:"craft-web:pointed",box:Er(s),label:E(_(s)),chosen:o})};for(let n of to)addEventListener(
n,i,{capture:!0,signal:t})}var Wr;function Hr(){if(Wr?.isConnected&&!document.hasFocus())return Wr;let r=document.activeElement;for(;r?.shadowRoot?.activeElement;)r=r.shadowRoot.activeElement;
return H(r)?r:document.documentElement}function V(r){let e=Wr,t=(n,s,o)=>n?.dispatchEvent(new FocusEvent(s,{bubbles:o,composed:!0})),i=document.hasFocus()||r?.isContentEditable;
if(!(e===r&&!i)){if(Wr=i?void 0:r,t(e,"blur",!1),t(e,"focusout",!0),i)return r?r.focus({preventScroll:!0}):Hr().blur();t(r,"focus",!1),t(r,"focusin",!0)}}var ye="a[href], button, input, select, textarea, summary, [tabindex], [contenteditable]",io=2e3,ue;function It(r){let{left:e,right:t,top:i,bottom:n}=r.getClientRects()[0]??
r.getBoundingClientRect();return{clientX:(Math.max(e,0)+Math.min(t,innerWidth))/2,clientY:(Math.max(i,0)+Math.min(n,innerHeight))/2}}function Mt(r){let{clientX:e,
clientY:t}=It(r);return r.getRootNode().elementFromPoint(e,t)}function Rr(r,e){return e!==void 0&&(r===e||Rr(r,gr(e)))}async function Wt(r,e){let t=()=>{let n=Mt(
r);return!n||Rr(r,n)||Rr(n,r)||n.closest("label")?.control===r?void 0:n};ge(r),t()&&r.scrollIntoView({block:"center",inline:"center",behavior:"instant"}),await K(
()=>!t(),io,e);let i=t();if(H(i))throw new Error(`${_(r)} is covered by ${_(i)}.`)}var ge=r=>r.scrollIntoView({block:"nearest",inline:"nearest",behavior:"instan\
t"});function Vr(r,e){let t=Mt(r),i=t&&Rr(r,t)?t:r,n={...It(r),button:e==="right"?2:0,view:window,composed:!0},s=(l,f={},v=i)=>{let a=l.startsWith("mouse")?MouseEvent:
PointerEvent,c={...n,bubbles:!0,cancelable:!0,pointerId:1,pointerType:"mouse",isPrimary:!0};return v.dispatchEvent(new a(l,{...c,...f}))},o=(l,f,v)=>{for(let a of[
"pointer","mouse"]){f&&s(a+(l==="enter"?"over":"out"),{relatedTarget:v},f);for(let c=f;c&&!Rr(c,v);c=gr(c))s(a+l,{bubbles:!1},c)}};o("leave",ue,i),o("enter",i,ue),
ue=i,s("pointermove"),s("mousemove");for(let l of{hover:[],double:[1,2],right:[1],plain:[1]}[e??"plain"]){let f={detail:l,buttons:e==="right"?2:1};s("pointerdow\
n",f),s("mousedown",f)&&V(r.closest(ye)??void 0),s("pointerup",{detail:l}),s("mouseup",{detail:l}),s(e==="right"?"contextmenu":"click",{detail:l})}e==="double"&&
s("dblclick",{detail:2})}function Ht(r){let e=u(r,"button")||u(r,"input")?r.form:null,t=e?.noValidate?null:e?.querySelector(":is(input, select, textarea):invali\
d");return t?`The form was not sent. ${_(t)}: ${t.validationMessage}`:void 0}var oo=new Set(["checkbox","radio","switch","menuitemcheckbox"]);function Vt(r,e){let t=de(r);if(oo.has(L(t)))return so(t,e);if(u(t,"select"))return no(t,e);if(t.
isContentEditable)return()=>{V(t),t.ownerDocument.getSelection()?.selectAllChildren(t),t.ownerDocument.execCommand(e?"insertText":"delete",!1,e)};if(!X(t)||L(t)===
"button")throw new Error(`${_(t)} is no field. Use web_click.`);if(t.type==="file")throw new Error("A viewed page is lent no files.");if(t.readOnly)throw new Error(
`${_(t)} is read-only.`);let i=t.cloneNode();if(i.value=e,e.trim()&&!i.value)throw new Error(`${_(t)} takes a ${t.type}, and that is not one.`);return()=>{V(t);
let n={key:"Unidentified",bubbles:!0,composed:!0};t.dispatchEvent(new KeyboardEvent("keydown",n)),me(t,t.maxLength<0?e:e.slice(0,t.maxLength),e),t.dispatchEvent(
new KeyboardEvent("keyup",n)),t.dispatchEvent(new Event("change",{bubbles:!0}))}}function de(r){if(u(r,"label"))return r.control??r;let e=r.shadowRoot?.querySelectorAll(
"input, textarea, select");return e?.length===1&&e[0]||r}function me(r,e,t){let i={bubbles:!0,composed:!0,data:t,inputType:t?"insertText":"deleteContentBackward"};
r.dispatchEvent(new InputEvent("beforeinput",{...i,cancelable:!0}))&&(Reflect.set(Object.getPrototypeOf(r),"value",e,r),r.dispatchEvent(new InputEvent("input",i)))}
function so(r,e){let t=/^(true|on|yes|checked|1)$/i.test(e);if(!t&&!/^(false|off|no|unchecked|0)$/i.test(e))throw new Error(`${_(r)} takes true or false.`);if(!t&&
L(r)==="radio")throw new Error(`${_(r)} is cleared by choosing another.`);let i=u(r,"input")?r.checked:r.getAttribute("aria-checked")==="true";return()=>{i===t||
Vr(r)}}function no(r,e){let t=[...r.options].filter(s=>!s.matches(":disabled")),i=s=>t.find(o=>T(o.label)===s)??t.find(o=>o.value===s)??t.find(o=>T(o.label).toLowerCase()===
s.toLowerCase()),n=(r.multiple&&!i(e)?e.split(","):[e]).map(s=>i(s.trim()));if(n.includes(void 0)){let s=A(t.map(o=>o.label).join(", "),1500);throw new Error(`${_(
r)} has no option ${JSON.stringify(e)}. It has: ${s}`)}return()=>{V(r),r.selectedIndex=-1;for(let s of n)s&&(s.selected=!0);for(let s of["input","change"])r.dispatchEvent(
new Event(s,{bubbles:!0,composed:!0}))}}var lo=3e3,fo=5,Ut=/^\[?(?:ref=)?(e\d+)\]?$/,vo=/^([a-z]+) (".*")$/;function be(r){return he(r.trim()).filter(rr)}function he(r){let e=(Ut.exec(r)??/^[a-z]+ (?:".*" )?\[(e\d+)\]$/.
exec(r))?.[1];if(e)return[q.find(e)??[]].flat();try{let[,t,i]=vo.exec(r)??[];if(i)return S("*").filter(s=>L(s)===t&&Z(s)===JSON.parse(i));if(!(/\[[^\]]*(value|\\)[^\]]*[$*^|~]=/i.
test(r)&&S("input[value]").some(er)))return S(r)}catch{throw new Error(`${A(r,200)} is not a ref, CSS, or a role with a quoted name. ${Kt(r)}`)}throw new Error(
"On a page with a password, a selector cannot match part of a value.")}async function pr(r,e,t=!0){if(Ut.test(r.trim())&&!he(r.trim()).length)throw new Error(`${r}\
 is no longer on the page. Take a new web_snapshot.`);let n=[],s=l=>!(t&&yr(l));await K(()=>(n=be(r)).length>1||n.some(s),lo,e);let[o]=n;if(n.length>1)throw new Error(
`${r} matches ${n.length} elements. Choose one:${Jt(n)}`);if(o&&s(o))return o;throw o?new Error(`${_(o)} is disabled.`):he(r.trim()).length?new Error(`${r} matc\
hes only what is hidden.`):new Error(`Nothing matches ${r}. ${Kt(r)}`)}function Jt(r){let e=t=>{let i=t.parentElement?.closest("tr, li, [role=row]");return`
${_(t)}${i?` in ${JSON.stringify(A(T(i.innerText),60))}`:""}`};return r.slice(0,fo).map(e).join("")}function Kt(r){let e=o=>new Set([...o.toLowerCase().matchAll(
/(?=([\p{L}\d]{2}))/gu)].map(l=>l[1]??"")),t=e(r),i=o=>{let l=e([L(o),Z(o),o.id,o.getAttribute("name")].join(" "));return[...l].filter(f=>t.has(f)).length/(l.size+
t.size)},s=S("*").filter(o=>wr(L(o))&&rr(o)).slice(0,2e3).map(o=>({element:o,score:i(o)}));return s.sort((o,l)=>l.score-o.score),s.length?`The nearest:${Jt(s.map(
({element:o})=>o))}`:"The page has no controls."}var zt={Backspace:8,Tab:9,Enter:13,Escape:27," ":32,PageUp:33,PageDown:34,End:35,Home:36,ArrowLeft:37,ArrowUp:38,ArrowRight:39,ArrowDown:40,Delete:46,...Object.
fromEntries(Array.from({length:12},(r,e)=>[`F${e+1}`,112+e]))},po={space:" ",esc:"Escape",return:"Enter"},Gt={control:"ctrlKey",ctrl:"ctrlKey",shift:"shiftKey",
alt:"altKey",meta:"metaKey",cmd:"metaKey"};function _e(r){let e=r.split(/\+(?!$)/).map((f,v,a)=>v<a.length-1?f.toLowerCase():f),t=e.pop()??"",i=po[t.toLowerCase()]??
Object.keys(zt).find(f=>f.toLowerCase()===t.toLowerCase()),n=i??t;if(!i&&[...n].length!==1||e.some(f=>!Gt[f]))throw new Error(`${r} is not a key. Use a characte\
r or a name such as Enter, after Control+ or Shift+.`);let s=n.toUpperCase(),o=n===" "?"Space":i??(/\d/.test(n)?`Digit${n}`:`Key${s}`),l=zt[n]??s.charCodeAt(0);
return{key:n,code:o,keyCode:l,which:l,...Object.fromEntries(e.map(f=>[Gt[f],!0]))}}function De(r,e){let{key:t=""}=e,i=(o,l={})=>r.dispatchEvent(new KeyboardEvent(
o,{...e,...l,bubbles:!0,cancelable:!0,composed:!0})),n=e.ctrlKey||e.metaKey||e.altKey,s=t==="Enter"?13:[...t].length===1?t.codePointAt(0):void 0;i("keydown")&&!n&&
(!s||i("keypress",{charCode:s}))&&ao(r,t,!!e.shiftKey),i("keyup")}function ao(r,e,t){let i=L(r),n=X(r)&&!["button","checkbox","radio","slider"].includes(i)&&!r.
readOnly,s=e==="Enter"&&!u(r,"input")?`
`:[...e].length===1?e:void 0;if(e==="Tab"){let o=S(ye).filter(l=>l.tabIndex>=0&&rr(l)&&!yr(l));V(o.at((Math.max(o.indexOf(r),t?0:-1)+(t?-1:1))%o.length))}else if(e===
"Escape"){let o=S("dialog:modal").at(-1);u(o,"dialog")&&o.dispatchEvent(new Event("cancel",{cancelable:!0}))&&o.close()}else if(n&&(s||e==="Backspace"))me(r,s?r.
value+s:[...r.value].slice(0,-1).join(""),s??null);else if(r.isContentEditable&&(s||e==="Backspace"))r.ownerDocument.execCommand(s?"insertText":"delete",!1,s);else if(e===
"Enter"&&u(r,"input")&&i!=="button"){let o=[...r.form?.elements??[]].find(l=>Reflect.get(l,"type")==="submit");o?o.click():r.form?.requestSubmit()}else r.matches(
e==="Enter"?"a[href], button, input, summary":"button, input, summary")&&(e==="Enter"||e===" ")&&r.click()}var Bt;function co(r){return new Promise((e,t)=>{let i=Object.assign(document.createElement("script"),{nonce:r.nonce});i.src=new URL("camera.js",r.src).href,i.addEventListener(
"camera",n=>e(n.detail)),i.addEventListener("load",()=>i.remove()),i.addEventListener("error",()=>{Bt=void 0,t(new Error("The page did not let the screenshot sc\
ript load."))}),document.documentElement.append(i)})}function uo(r){if(u(r,"input")&&r.toggleAttribute("checked",r.checked),u(r,"textarea")&&(r.textContent=r.value),
u(r,"select")&&!r.multiple)for(let e of r.options)e.toggleAttribute("selected",e.value===r.getAttribute("value"))}async function Yt(r,e){let t=new Set(S("input").
flatMap(n=>er(n)&&Reflect.get(n,"value")||[])),i=n=>{uo(n);for(let s of n.childNodes)s.nodeValue&&(s.nodeValue=E(s.nodeValue));u(n,"input")&&(n.type==="password"||
t.has(n.getAttribute("value")))&&n.setAttribute("value",n.getAttribute("value")?"\u2022\u2022\u2022\u2022\u2022\u2022\u2022\u2022":"")};return(await(Bt??=co(r)))(
e,i)}function Ur(r,e){return(t,i)=>{if(!r(t))throw new Error("The input does not fit the tool's schema.");return e(t,i)}}var Ae=r=>`Page: ${r.url()} ${JSON.stringify(
document.title)}`,Tr=(...r)=>[...r,...xr.splice(0)].filter(Boolean).join(`
`);function Cr(r,e){return Ur(r,async(t,i)=>{let n=(...f)=>{St()||Nr(),i.announce(...f),s=j()},s=j(),o=i.url(),l=await bt("accept"in t&&t.accept===!0,async()=>{
let f=await e(t,{...i,announce:n});return await oe(s,i.signal),f});return Tr(l,i.url()===o?"":Ae(i),qr(z))})}async function Qt({selector:r,how:e},t){let i=await pr(
r,t.signal,e!=="hover");if(u(i,"option"))throw new Error(`${_(i)} is chosen with web_input on its select.`);await Wt(i,t.signal);let n=`${e==="hover"?"Hovered o\
ver":"Clicked"} ${_(i)}.`;return t.announce(n,i),Pe(i,()=>Vr(i,e)),n}function Pe(r,e){let t=new AbortController,i=()=>(t.abort(),hr(Ht(r)??"A field is invalid."));
r.getRootNode().addEventListener("invalid",i,{capture:!0,signal:t.signal}),e(),t.abort()}async function Xt(r,e,t){let i=await pr(r,t.signal),n=Vt(i,e);return ge(
i),t.announce(`Set ${_(i)}.`,i),n(),await Promise.resolve(),de(i)}async function yo({y:r,selector:e},t){let i=document.scrollingElement??document.documentElement,
n=f=>f.scrollHeight>f.clientHeight+1&&(f===i||/auto|scroll/.test(getComputedStyle(f).overflowY)),s=f=>!f||n(f)?f:s(gr(f)),o=()=>S("*").filter(n).sort((f,v)=>v.clientHeight*
v.clientWidth-f.clientHeight*f.clientWidth)[0],l=(e?s(await pr(e,t.signal,!1)):s(i)??o())??i;return t.announce("Scrolled."),l.scrollBy({top:r,behavior:"instant"}),
`Scrolled to ${Math.round(l.scrollTop)} of ${l.scrollHeight-l.clientHeight}.`}async function go({text:r,selector:e,gone:t=!1,seconds:i=10},n){if(!r&&!e)throw new Error(
"Give text or selector.");let s=f=>f.toLowerCase().includes(r?.toLowerCase()??""),o=()=>e?be(e).some(f=>!r||s(F(vr(f)).join(`
`))):s(pe()),l=r?JSON.stringify(r):e;if(await K(()=>o()!==t,i*1e3,n.signal))return Tr(`${l} is ${t?"gone":"there"}.`,qr(z));throw new Error(`After ${i} s, ${l} \
is ${t?"still":"not"} there.
${qr(z)}`)}var ke={async arrival(r,e){return await K(()=>document.readyState==="complete",5e3,e.signal),await oe(0,e.signal),await K(()=>pe()!=="",1e3,e.signal),
Tr(Ae(e),ae(Nr()))},snapshot:Ur(Le,async({find:r,selector:e,skip:t,changes:i},n)=>{if(i)return Tr(qr(Sr));let s=e?vr(await pr(e,n.signal,!1)):Nr();return Tr(r||
e?"":Ae(n),r?Nt(s,r):G(F(s.slice(t)),Sr))}),click:Cr(Ne,Qt),input:Cr(Re,async({selector:r,text:e,submit:t},i)=>{let n=await Xt(r,e,i);return t&&Pe(n,()=>De(n,_e(
"Enter"))),""}),fill:Cr(qe,async({fields:r,click:e},t)=>{for(let[i,n]of Object.entries(r))await Xt(i,n,t);return e?Qt({selector:e},t):""}),press:Cr(Ce,async({key:r,
selector:e},t)=>{let i=_e(r),n=e?await pr(e,t.signal):Hr();return t.announce(`Pressed ${r}.`,e?n:void 0),e&&V(n),Pe(n,()=>De(n,i)),r.endsWith("Tab")?`The focus \
is on ${_(Hr())}.`:""}),scroll:Cr(Oe,yo),wait:Ur(Fe,go),logs:()=>G($r.toReversed(),Sr)||"No errors, warnings or failed requests since the page loaded.",screenshot:Ur(
Te,async({selector:r},{script:e,signal:t})=>Yt(e,r?await pr(r,t,!1):void 0)),get_state:(r,e)=>JSON.stringify(Tt(e.url())),dom:Ot};var Zt=Symbol.for("craft-web.viewed"),mo='script[src^="/"]:not([src^="//"]), link[rel=stylesheet][href^="/"]:not([href^="//"])';function ho(r){let e=window.parent,
t=new URL("..",r.src),i=Math.random().toString(36).slice(2),n=new Map,s=r.dataset.origins?.split(",").filter(Boolean)??[],o=!1,l,f=Dt(c),v=y=>s.forEach(d=>e.postMessage(
y,d));function a(){let d=t.pathname!=="/"?[...document.querySelectorAll(mo)]:[];v({type:"craft-web:status",document:i,href:location.href,replaced:l===location.href,
title:E(document.title),ready:document.readyState!=="loading",needsRoot:d.some(N=>!(N.getAttribute("src")??N.getAttribute("href"))?.startsWith(t.pathname)),tools:f.
list()})}function c(){o||(o=!0,queueMicrotask(()=>(o=!1,a())))}async function D({id:y,tool:d,input:N,root:P},p){let m=[],h=(w,x)=>{m.push(E(w)),v({type:"craft-w\
eb:acting",id:y,did:E(w),box:x&&Er(x)})},R=d.startsWith("page_")&&f.find(d.slice(5));if(R)return h(`Called ${R.name}.`),await We(R,N,{signal:p,progress(){}});try{
let w=()=>P+location.href.slice(t.href.length),x=Object.hasOwn(ke,d)&&ke[d];if(!x)throw new Error("The page no longer has that tool.");ct();let M=await x(N,{signal:p,
script:r,url:w,announce:h});return Gr(d==="screenshot"?M:E(M))}catch(w){let x=m.length?`${m.join(" ")} Then it stopped: `:"";return{...Gr(x+E(Fr(w))),isError:!0}}}
async function $(y){let d=new AbortController;n.set(y.id,d),q.next=Math.max(q.next,y.firstRef);let N=await D(y,d.signal);n.delete(y.id),v({type:"craft-web:resul\
t",id:y.id,result:N,nextRef:q.next})}addEventListener("message",y=>{let{source:d,origin:N,data:P}=y;d!==e||!s.includes(N)||!Se(P)||(y.stopImmediatePropagation(),
s=[N],P.type==="craft-web:probe"?a():P.type==="craft-web:pick"?Ft(P.on,v):P.type==="craft-web:cancel"?n.get(P.id)?.abort():P.document===i&&$(P))});function g(y){
let d=y.composedPath().find(P=>u(P,"a"));if(y.defaultPrevented||!d||!/^https?:$/.test(d.protocol)||d.hasAttribute("download")||d.href.startsWith(t.href)&&!/^_(blank|top|parent)$/.
test(d.target))return;y.preventDefault(),d.origin===t.origin?location.assign(d.href.startsWith(t.href)?d.href:t.href+d.href.slice(t.origin.length+1)):v({type:"c\
raft-web:leave",url:d.href})}addEventListener("click",()=>(removeEventListener("click",g),addEventListener("click",g)),!0);for(let y of["pushState","replaceStat\
e"]){let d=history[y];history[y]=(...N)=>{d.apply(history,N),l=y==="replaceState"?location.href:void 0,a()}}for(let y of["popstate","hashchange","pageshow"])addEventListener(
y,a);document.addEventListener("readystatechange",a),ut(),_t(),a()}function bo(){try{return Zt in window.parent}catch{return!1}}var we=document.currentScript;we instanceof
HTMLScriptElement&&(we.remove(),Reflect.set(window,Zt,!0),bo()||ho(we));})();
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
