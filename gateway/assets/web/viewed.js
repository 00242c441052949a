"use strict";(()=>{function _r(r,{instancePath:e="",parentData:i,parentDataProperty:t,rootData:n=r}={}){let s=null,o=0;return r&&typeof r=="object"&&!Array.isArray(r)?(_r.errors=s,
o===0):(_r.errors=[0],!1)}var Se=Kr;function C(r,{instancePath:e="",parentData:i,parentDataProperty:t,rootData:n=r}={}){let s=null,o=0;if(o===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let f;if(r.
type===void 0&&(f="type")||r.id===void 0&&(f="id")||r.document===void 0&&(f="document")||r.root===void 0&&(f="root")||r.tool===void 0&&(f="tool")||r.input===void 0&&
(f="input")||r.firstRef===void 0&&(f="firstRef"))return C.errors=[0],!1;if(r.type!==void 0){let v=o;if(r.type!=="craft-web:call")return C.errors=[0],!1;var l=v===
o}else var l=!0;if(l){if(r.root!==void 0){let a=o;if(typeof r.root!="string")return C.errors=[0],!1;var l=a===o}else var l=!0;if(l){if(r.id!==void 0){let c=r.id,
D=o;if(!(typeof c=="number"&&!(c%1)&&!isNaN(c)&&isFinite(c)))return C.errors=[0],!1;if(o===D&&typeof c=="number"&&isFinite(c)&&(c<0||isNaN(c)))return C.errors=[
0],!1;var l=D===o}else var l=!0;if(l){if(r.document!==void 0){let D=o;if(typeof r.document!="string")return C.errors=[0],!1;var l=D===o}else var l=!0;if(l){if(r.
tool!==void 0){let $=o;if(typeof r.tool!="string")return C.errors=[0],!1;var l=$===o}else var l=!0;if(l){if(r.input!==void 0){let d=o;_r(r.input,{instancePath:e+
"/input",parentData:r,parentDataProperty:"input",rootData:n})||(s=s===null?_r.errors:s.concat(_r.errors),o=s.length);var l=d===o}else var l=!0;if(l)if(r.firstRef!==
void 0){let d=r.firstRef,y=o;if(!(typeof d=="number"&&!(d%1)&&!isNaN(d)&&isFinite(d)))return C.errors=[0],!1;if(o===y&&typeof d=="number"&&isFinite(d)&&(d<0||isNaN(
d)))return C.errors=[0],!1;var l=y===o}else var l=!0}}}}}}else return C.errors=[0],!1;return C.errors=s,o===0}function U(r,{instancePath:e="",parentData:i,parentDataProperty:t,rootData:n=r}={}){let s=null,o=0;if(o===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let f;if(r.
type===void 0&&(f="type")||r.id===void 0&&(f="id"))return U.errors=[0],!1;if(r.type!==void 0){let v=o;if(r.type!=="craft-web:cancel")return U.errors=[0],!1;var l=v===
o}else var l=!0;if(l)if(r.id!==void 0){let v=r.id,a=o;if(!(typeof v=="number"&&!(v%1)&&!isNaN(v)&&isFinite(v)))return U.errors=[0],!1;if(o===a&&typeof v=="numbe\
r"&&isFinite(v)&&(v<0||isNaN(v)))return U.errors=[0],!1;var l=a===o}else var l=!0}else return U.errors=[0],!1;return U.errors=s,o===0}function lr(r,{instancePath:e="",parentData:i,parentDataProperty:t,rootData:n=r}={}){let s=null,o=0;if(o===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let l;
if(r.type===void 0&&(l="type"))return lr.errors=[0],!1;if(r.type!==void 0&&r.type!=="craft-web:probe")return lr.errors=[0],!1}else return lr.errors=[0],!1;return lr.
errors=s,o===0}function Y(r,{instancePath:e="",parentData:i,parentDataProperty:t,rootData:n=r}={}){let s=null,o=0;if(o===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let f;if(r.
type===void 0&&(f="type")||r.on===void 0&&(f="on"))return Y.errors=[0],!1;if(r.type!==void 0){let v=o;if(r.type!=="craft-web:pick")return Y.errors=[0],!1;var l=v===
o}else var l=!0;if(l)if(r.on!==void 0){let v=o;if(typeof r.on!="boolean")return Y.errors=[0],!1;var l=v===o}else var l=!0}else return Y.errors=[0],!1;return Y.errors=
s,o===0}function Kr(r,{instancePath:e="",parentData:i,parentDataProperty:t,rootData:n=r}={}){let s=null,o=0,l=o,f=!1,v=null,a=o;C(r,{instancePath:e,parentData:i,
parentDataProperty:t,rootData:n})||(s=s===null?C.errors:s.concat(C.errors),o=s.length);var D=a===o;D&&(f=!0,v=0);let c=o;U(r,{instancePath:e,parentData:i,parentDataProperty:t,
rootData:n})||(s=s===null?U.errors:s.concat(U.errors),o=s.length);var D=c===o;if(D&&f)f=!1,v=[v,1];else{D&&(f=!0,v=1);let $=o;lr(r,{instancePath:e,parentData:i,
parentDataProperty:t,rootData:n})||(s=s===null?lr.errors:s.concat(lr.errors),o=s.length);var D=$===o;if(D&&f)f=!1,v=[v,2];else{D&&(f=!0,v=2);let y=o;Y(r,{instancePath:e,
parentData:i,parentDataProperty:t,rootData:n})||(s=s===null?Y.errors:s.concat(Y.errors),o=s.length);var D=y===o;D&&f?(f=!1,v=[v,3]):D&&(f=!0,v=3)}}if(f)o=l,s!==
null&&(l?s.length=l:s=null);else return s===null?s=[0]:s.push(0),o++,Kr.errors=s,!1;return Kr.errors=s,o===0}var Ne=ar;function ur(r,{instancePath:e="",parentData:i,parentDataProperty:t,rootData:n=r}={}){let s=null,o=0;return typeof r!="string"?(ur.errors=[0],!1):r==="double"||r===
"right"||r==="hover"?(ur.errors=s,o===0):(ur.errors=[0],!1)}function ar(r,{instancePath:e="",parentData:i,parentDataProperty:t,rootData:n=r}={}){let s=null,o=0;
if(o===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let f;if(r.selector===void 0&&(f="selector"))return ar.errors=[0],!1;if(r.selector!==void 0){let v=o;if(typeof r.
selector!="string")return ar.errors=[0],!1;var l=v===o}else var l=!0;if(l){if(r.how!==void 0){let a=o;ur(r.how,{instancePath:e+"/how",parentData:r,parentDataProperty:"\
how",rootData:n})||(s=s===null?ur.errors:s.concat(ur.errors),o=s.length);var l=a===o}else var l=!0;if(l)if(r.accept!==void 0){let a=o;if(typeof r.accept!="boole\
an")return ar.errors=[0],!1;var l=a===o}else var l=!0}}else return ar.errors=[0],!1;return ar.errors=s,o===0}var qe=or;function or(r,{instancePath:e="",parentData:i,parentDataProperty:t,rootData:n=r}={}){let s=null,o=0;if(o===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let v;
if(r.fields===void 0&&(v="fields"))return or.errors=[0],!1;if(r.fields!==void 0){let a=r.fields,c=o;if(o===c)if(a&&typeof a=="object"&&!Array.isArray(a))for(let $ in a){
let d=o;if(typeof a[$]!="string")return or.errors=[0],!1;var l=d===o;if(!l)break}else return or.errors=[0],!1;var f=c===o}else var f=!0;if(f)if(r.click!==void 0){
let a=o;if(typeof r.click!="string")return or.errors=[0],!1;var f=a===o}else var f=!0}else return or.errors=[0],!1;return or.errors=s,o===0}var Re=sr;function sr(r,{instancePath:e="",parentData:i,parentDataProperty:t,rootData:n=r}={}){let s=null,o=0;if(o===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let f;
if(r.selector===void 0&&(f="selector")||r.text===void 0&&(f="text"))return sr.errors=[0],!1;if(r.selector!==void 0){let v=o;if(typeof r.selector!="string")return sr.
errors=[0],!1;var l=v===o}else var l=!0;if(l){if(r.text!==void 0){let a=o;if(typeof r.text!="string")return sr.errors=[0],!1;var l=a===o}else var l=!0;if(l)if(r.
submit!==void 0){let a=o;if(typeof r.submit!="boolean")return sr.errors=[0],!1;var l=a===o}else var l=!0}}else return sr.errors=[0],!1;return sr.errors=s,o===0}var Ce=nr;function nr(r,{instancePath:e="",parentData:i,parentDataProperty:t,rootData:n=r}={}){let s=null,o=0;if(o===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let f;
if(r.key===void 0&&(f="key"))return nr.errors=[0],!1;if(r.key!==void 0){let v=r.key,a=o;if(o===a)if(typeof v=="string"){if(v.length<1)return nr.errors=[0],!1}else
return nr.errors=[0],!1;var l=a===o}else var l=!0;if(l)if(r.selector!==void 0){let v=o;if(typeof r.selector!="string")return nr.errors=[0],!1;var l=v===o}else var l=!0}else
return nr.errors=[0],!1;return nr.errors=s,o===0}var Te=Fr;function Fr(r,{instancePath:e="",parentData:i,parentDataProperty:t,rootData:n=r}={}){let s=null,o=0;if(o===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.selector!==
void 0&&typeof r.selector!="string")return Fr.errors=[0],!1}else return Fr.errors=[0],!1;return Fr.errors=s,o===0}var Fe=cr;function cr(r,{instancePath:e="",parentData:i,parentDataProperty:t,rootData:n=r}={}){let s=null,o=0;if(o===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let f;
if(r.y===void 0&&(f="y"))return cr.errors=[0],!1;if(r.y!==void 0){let v=r.y,a=o;if(!(typeof v=="number"&&isFinite(v)))return cr.errors=[0],!1;var l=a===o}else var l=!0;
if(l)if(r.selector!==void 0){let v=o;if(typeof r.selector!="string")return cr.errors=[0],!1;var l=v===o}else var l=!0}else return cr.errors=[0],!1;return cr.errors=
s,o===0}var Oe=Q;function Q(r,{instancePath:e="",parentData:i,parentDataProperty:t,rootData:n=r}={}){let s=null,o=0;if(o===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.find!==
void 0){let f=o;if(typeof r.find!="string")return Q.errors=[0],!1;var l=f===o}else var l=!0;if(l){if(r.selector!==void 0){let v=o;if(typeof r.selector!="string")
return Q.errors=[0],!1;var l=v===o}else var l=!0;if(l){if(r.skip!==void 0){let a=r.skip,c=o;if(!(typeof a=="number"&&!(a%1)&&!isNaN(a)&&isFinite(a)))return Q.errors=
[0],!1;if(o===c&&typeof a=="number"&&isFinite(a)&&(a<0||isNaN(a)))return Q.errors=[0],!1;var l=c===o}else var l=!0;if(l)if(r.changes!==void 0){let a=o;if(typeof r.
changes!="boolean")return Q.errors=[0],!1;var l=a===o}else var l=!0}}}else return Q.errors=[0],!1;return Q.errors=s,o===0}var Le=z;function z(r,{instancePath:e="",parentData:i,parentDataProperty:t,rootData:n=r}={}){let s=null,o=0;if(o===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.text!==
void 0){let f=o;if(typeof r.text!="string")return z.errors=[0],!1;var l=f===o}else var l=!0;if(l){if(r.selector!==void 0){let v=o;if(typeof r.selector!="string")
return z.errors=[0],!1;var l=v===o}else var l=!0;if(l){if(r.gone!==void 0){let a=o;if(typeof r.gone!="boolean")return z.errors=[0],!1;var l=a===o}else var l=!0;
if(l)if(r.seconds!==void 0){let a=r.seconds,c=o;if(o===c)if(typeof a=="number"&&isFinite(a)){if(a>45||isNaN(a))return z.errors=[0],!1;if(a<0||isNaN(a))return z.
errors=[0],!1}else return z.errors=[0],!1;var l=c===o}else var l=!0}}}else return z.errors=[0],!1;return z.errors=s,o===0}var et=/^[\w.-]{1,128}$/,Or=class{#r=new Map;#e;constructor(e){this.#e=e}add(e,i){let{name:t}=e,n=this.#r.has(t)?"the name is taken":it(e);if(n)throw new DOMException(
`craft-embed: cannot register ${JSON.stringify(t)}: ${n}.`,"InvalidStateError");i?.throwIfAborted();let{title:s,description:o,annotations:l}=e,f=He({name:t,title:s,
description:o,inputSchema:{type:"object",...e.inputSchema},annotations:l});this.#r.set(t,{tool:e,listing:f}),i?.addEventListener("abort",()=>{this.#r.delete(t),
this.#e()}),this.#e()}find(e){return this.#r.get(e)?.tool}list(){return Array.from(this.#r.values(),e=>e.listing)}};function it({name:r,description:e,inputSchema:i={},
execute:t}){if(typeof r!="string"||!et.test(r))return"a name is 1 to 128 letters, digits, _, - or .";if(typeof e!="string"||!e.trim())return"the description is \
empty";if(typeof t!="function")return"execute is not a function";if(typeof i!="object"||i&&"type"in i&&i.type!=="object")return"inputSchema must describe an obj\
ect"}async function We(r,e,i){let t;try{t=await r.execute(e,i)}catch(n){return Ie(Me(n))}try{return tt(t)}catch(n){return Ie(`${r.name} ran, but its result cann\
ot be sent as JSON: ${Me(n)}`)}}function tt(r){if(r===void 0)return{content:[]};if(typeof r=="object"&&r&&"content"in r&&Array.isArray(r.content))return He(r);let e=typeof r==
"string"?r:JSON.stringify(r);if(e===void 0)throw new TypeError(`it is a ${typeof r}`);return{content:[{type:"text",text:e}]}}function Ie(r){return{content:[{type:"\
text",text:r}],isError:!0}}function Me(r){let e=typeof r=="object"&&r&&"message"in r?r.message:r;return typeof e=="string"&&e||"The tool failed without a messag\
e."}function He(r){return JSON.parse(JSON.stringify(r))}var A=(r,e)=>r.length>e?`${r.slice(0,e-1).replace(/[\ud800-\udbff]$/,"")}\u2026`:r,T=r=>r.replace(/\s+/g," ").trim(),Br=r=>({content:[{type:"text",text:r}]}),Lr=r=>r instanceof
Error?r.message:String(r);var ot=Object.prototype.toString;function Ve(r){return typeof r=="function"||ot.call(r)==="[object Function]"}function st(r){var e=Number(r);return isNaN(e)?0:e===
0||!isFinite(e)?e:(e>0?1:-1)*Math.floor(Math.abs(e))}var nt=Math.pow(2,53)-1;function lt(r){var e=st(r);return Math.min(Math.max(e,0),nt)}function F(r,e){var i=Array,
t=Object(r);if(r==null)throw new TypeError("Array.from requires an array-like object - not null or undefined");if(typeof e<"u"&&!Ve(e))throw new TypeError("Arra\
y.from: when provided, the second argument must be a function");for(var n=lt(t.length),s=Ve(i)?Object(new i(n)):new Array(n),o=0,l;o<n;)l=t[o],e?s[o]=e(l,o):s[o]=
l,o+=1;return s.length=n,s}function Dr(r){"@babel/helpers - typeof";return Dr=typeof Symbol=="function"&&typeof Symbol.iterator=="symbol"?function(e){return typeof e}:function(e){return e&&
typeof Symbol=="function"&&e.constructor===Symbol&&e!==Symbol.prototype?"symbol":typeof e},Dr(r)}function ft(r,e){if(!(r instanceof e))throw new TypeError("Cann\
ot call a class as a function")}function ze(r,e){for(var i=0;i<e.length;i++){var t=e[i];t.enumerable=t.enumerable||!1,t.configurable=!0,"value"in t&&(t.writable=
!0),Object.defineProperty(r,Ue(t.key),t)}}function vt(r,e,i){return e&&ze(r.prototype,e),i&&ze(r,i),Object.defineProperty(r,"prototype",{writable:!1}),r}function pt(r,e,i){
return e=Ue(e),e in r?Object.defineProperty(r,e,{value:i,enumerable:!0,configurable:!0,writable:!0}):r[e]=i,r}function Ue(r){var e=at(r,"string");return Dr(e)==
"symbol"?e:e+""}function at(r,e){if(Dr(r)!="object"||!r)return r;var i=r[Symbol.toPrimitive];if(i!==void 0){var t=i.call(r,e||"default");if(Dr(t)!="object")return t;
throw new TypeError("@@toPrimitive must return a primitive value.")}return(e==="string"?String:Number)(r)}var ct=(function(){function r(){var e=arguments.length>
0&&arguments[0]!==void 0?arguments[0]:[];ft(this,r),pt(this,"items",void 0),this.items=e}return vt(r,[{key:"add",value:function(i){return this.has(i)===!1&&this.
items.push(i),this}},{key:"clear",value:function(){this.items=[]}},{key:"delete",value:function(i){var t=this.items.length;return this.items=this.items.filter(function(n){
return n!==i}),t!==this.items.length}},{key:"forEach",value:function(i){var t=this;this.items.forEach(function(n){i(n,n,t)})}},{key:"has",value:function(i){return this.
items.indexOf(i)!==-1}},{key:"size",get:function(){return this.items.length}}])})(),Je=typeof Set>"u"?Set:ct;function k(r){var e;return(e=r.localName)!==null&&e!==void 0?e:r.tagName.toLowerCase()}var ut={article:"article",aside:"complementary",button:"button",datalist:"\
listbox",dd:"definition",details:"group",dialog:"dialog",dt:"term",fieldset:"group",figure:"figure",form:"form",footer:"contentinfo",h1:"heading",h2:"heading",h3:"\
heading",h4:"heading",h5:"heading",h6:"heading",header:"banner",hr:"separator",html:"document",legend:"legend",li:"listitem",math:"math",main:"main",menu:"list",
nav:"navigation",ol:"list",optgroup:"group",option:"option",output:"status",progress:"progressbar",section:"region",summary:"button",table:"table",tbody:"rowgro\
up",textarea:"textbox",tfoot:"rowgroup",td:"cell",th:"columnheader",thead:"rowgroup",tr:"row",ul:"list"},yt={caption:new Set(["aria-label","aria-labelledby"]),code:new Set(
["aria-label","aria-labelledby"]),deletion:new Set(["aria-label","aria-labelledby"]),emphasis:new Set(["aria-label","aria-labelledby"]),generic:new Set(["aria-l\
abel","aria-labelledby","aria-roledescription"]),insertion:new Set(["aria-label","aria-labelledby"]),none:new Set(["aria-label","aria-labelledby"]),paragraph:new Set(
["aria-label","aria-labelledby"]),presentation:new Set(["aria-label","aria-labelledby"]),strong:new Set(["aria-label","aria-labelledby"]),subscript:new Set(["ar\
ia-label","aria-labelledby"]),superscript:new Set(["aria-label","aria-labelledby"])};function dt(r,e){return["aria-atomic","aria-busy","aria-controls","aria-cur\
rent","aria-description","aria-describedby","aria-details","aria-dropeffect","aria-flowto","aria-grabbed","aria-hidden","aria-keyshortcuts","aria-label","aria-l\
abelledby","aria-live","aria-owns","aria-relevant","aria-roledescription"].some(function(i){var t;return r.hasAttribute(i)&&!((t=yt[e])!==null&&t!==void 0&&t.has(
i))})}function Ke(r,e){return dt(r,e)}function fr(r){var e=mt(r);if(e===null||Ar.indexOf(e)!==-1){var i=gt(r);if(Ar.indexOf(e||"")===-1||Ke(r,i||""))return i}return e}
function gt(r){var e=ut[k(r)];if(e!==void 0)return e;switch(k(r)){case"a":case"area":case"link":if(r.hasAttribute("href"))return"link";break;case"img":return r.
getAttribute("alt")===""&&!Ke(r,"img")?"presentation":"img";case"input":{var i=r,t=i.type;switch(t){case"button":case"image":case"reset":case"submit":return"but\
ton";case"checkbox":case"radio":return t;case"range":return"slider";case"email":case"tel":case"text":case"url":return r.hasAttribute("list")?"combobox":"textbox";case"\
search":return r.hasAttribute("list")?"combobox":"searchbox";case"number":return"spinbutton";default:return null}}case"select":return r.hasAttribute("multiple")||
r.size>1?"listbox":"combobox"}return null}function mt(r){var e=r.getAttribute("role");if(e!==null){var i=e.trim().split(" ")[0];if(i.length>0)return i}return null}var Ar=["presentation","none"];function b(r){return r!==null&&r.nodeType===r.ELEMENT_NODE}function Gr(r){return b(r)&&k(r)==="caption"}function Pr(r){return b(r)&&
k(r)==="input"}function Be(r){return b(r)&&k(r)==="optgroup"}function Ge(r){return b(r)&&k(r)==="select"}function Qe(r){return b(r)&&k(r)==="table"}function Ye(r){
return b(r)&&k(r)==="textarea"}function Xe(r){var e=r.ownerDocument===null?r:r.ownerDocument,i=e.defaultView;if(i===null)throw new TypeError("no window availabl\
e");return i}function Ze(r){return b(r)&&k(r)==="fieldset"}function ri(r){return b(r)&&k(r)==="legend"}function ei(r){return b(r)&&k(r)==="slot"}function ht(r){
return b(r)&&r.ownerSVGElement!==void 0}function ii(r){return b(r)&&k(r)==="svg"}function ti(r){return ht(r)&&k(r)==="title"}function kr(r,e){if(b(r)&&r.hasAttribute(
e)){var i=r.getAttribute(e).split(" "),t=r.getRootNode?r.getRootNode():r.ownerDocument;return i.map(function(n){return t.getElementById(n)}).filter(function(n){
return n!==null})}return[]}function I(r,e){return b(r)?e.indexOf(fr(r))!==-1:!1}function bt(r){return r.trim().replace(/\s\s+/g," ")}function _t(r,e){if(!b(r))return!1;if(r.hasAttribute("hidden")||r.getAttribute("aria-hidden")==="true")return!0;
var i=e(r);return i.getPropertyValue("display")==="none"||i.getPropertyValue("visibility")==="hidden"}function Dt(r){return I(r,["button","combobox","listbox","\
textbox"])||ni(r,"range")}function ni(r,e){if(!b(r))return!1;if(e==="range")return I(r,["meter","progressbar","scrollbar","slider","spinbutton"]);throw new TypeError(
"No knowledge about abstract role '".concat(e,"'. This is likely a bug :("))}function oi(r,e){var i=F(r.querySelectorAll(e));return kr(r,"aria-owns").forEach(function(t){
i.push.apply(i,F(t.querySelectorAll(e)))}),i}function At(r){return Ge(r)?r.selectedOptions||oi(r,"[selected]"):oi(r,'[aria-selected="true"]')}function Pt(r){return I(
r,Ar)}function kt(r){return Gr(r)}function Et(r){return I(r,["button","cell","checkbox","columnheader","gridcell","heading","label","legend","link","menuitem","\
menuitemcheckbox","menuitemradio","option","radio","row","rowheader","switch","tab","tooltip","treeitem"])}function wt(r){return!1}function jt(r){return Pr(r)||
Ye(r)?r.value:r.textContent||""}function si(r){var e=r.getPropertyValue("content");return/^["'].*["']$/.test(e)?e.slice(1,-1):""}function li(r){var e=k(r);return e===
"button"||e==="input"&&r.getAttribute("type")!=="hidden"||e==="meter"||e==="output"||e==="progress"||e==="select"||e==="textarea"}function fi(r){if(li(r))return r;
var e=null;return r.childNodes.forEach(function(i){if(e===null&&b(i)){var t=fi(i);t!==null&&(e=t)}}),e}function $t(r){if(r.control!==void 0)return r.control;var e=r.
getAttribute("for");return e!==null?r.ownerDocument.getElementById(e):fi(r)}function xt(r){var e=r.labels;if(e===null)return e;if(e!==void 0)return F(e);if(!li(
r))return null;var i=r.ownerDocument;return F(i.querySelectorAll("label")).filter(function(t){return $t(t)===r})}function St(r){var e=r.assignedNodes();return e.
length===0?F(r.childNodes):e}function Qr(r){var e=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{},i=new Je,t=typeof Map>"u"?void 0:new Map,n=Xe(r),s=e.
compute,o=s===void 0?"name":s,l=e.computedStyleSupportsPseudoElements,f=l===void 0?e.getComputedStyle!==void 0:l,v=e.getComputedStyle,a=v===void 0?n.getComputedStyle.
bind(n):v,c=e.hidden,D=c===void 0?!1:c,$=function(m,h){if(h!==void 0)throw new Error("use uncachedGetComputedStyle directly for pseudo elements");if(t===void 0)
return a(m);var R=t.get(m);if(R)return R;var E=a(m,h);return t.set(m,E),E};function d(p,m){var h="";if(b(p)&&f){var R=a(p,"::before"),E=si(R);h="".concat(E," ").
concat(h)}var x=ei(p)?St(p):F(p.childNodes).concat(kr(p,"aria-owns"));if(x.forEach(function(W){var tr=P(W,{isEmbeddedInLabel:m.isEmbeddedInLabel,isReferenced:!1,
recursion:!0}),G=b(W)?$(W).getPropertyValue("display"):"inline",br=G!=="inline"?" ":"";h+="".concat(br).concat(tr).concat(br)}),b(p)&&f){var M=a(p,"::after"),ir=si(
M);h="".concat(h," ").concat(ir)}return h.trim()}function y(p,m){var h=p.getAttributeNode(m);return h!==null&&!i.has(h)&&h.value.trim()!==""?(i.add(h),h.value):
null}function g(p){return b(p)?y(p,"title"):null}function N(p){if(!b(p))return null;if(Ze(p)){i.add(p);for(var m=F(p.childNodes),h=0;h<m.length;h+=1){var R=m[h];
if(ri(R))return P(R,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(Qe(p)){i.add(p);for(var E=F(p.childNodes),x=0;x<E.length;x+=1){var M=E[x];if(Gr(
M))return P(M,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(ii(p)){i.add(p);for(var ir=F(p.childNodes),W=0;W<ir.length;W+=1){var tr=ir[W];if(ti(
tr))return tr.textContent}return null}else if(k(p)==="img"||k(p)==="area"){var G=y(p,"alt");if(G!==null)return G}else if(Be(p)){var br=y(p,"label");if(br!==null)
return br}if(Pr(p)&&(p.type==="button"||p.type==="submit"||p.type==="reset")){var we=y(p,"value");if(we!==null)return we;if(p.type==="submit")return"Submit";if(p.
type==="reset")return"Reset"}var Ur=xt(p);if(Ur!==null&&Ur.length!==0)return i.add(p),F(Ur).map(function(Jr){return P(Jr,{isEmbeddedInLabel:!0,isReferenced:!1,recursion:!0})}).
filter(function(Jr){return Jr.length>0}).join(" ");if(Pr(p)&&p.type==="image"){var je=y(p,"alt");if(je!==null)return je;var $e=y(p,"title");return $e!==null?$e:
"Submit Query"}if(I(p,["button"])){var xe=d(p,{isEmbeddedInLabel:!1,isReferenced:!1});if(xe!=="")return xe}return null}function P(p,m){if(i.has(p))return"";if(!D&&
_t(p,$)&&!m.isReferenced)return i.add(p),"";var h=b(p)?p.getAttributeNode("aria-labelledby"):null,R=h!==null&&!i.has(h)?kr(p,"aria-labelledby"):[];if(o==="name"&&
!m.isReferenced&&R.length>0)return i.add(h),R.map(function(G){return P(G,{isEmbeddedInLabel:m.isEmbeddedInLabel,isReferenced:!0,recursion:!1})}).join(" ");var E=m.
recursion&&Dt(p)&&o==="name";if(!E){var x=(b(p)&&p.getAttribute("aria-label")||"").trim();if(x!==""&&o==="name")return i.add(p),x;if(!Pt(p)){var M=N(p);if(M!==null)
return i.add(p),M}}if(I(p,["menu"]))return i.add(p),"";if(E||m.isEmbeddedInLabel||m.isReferenced){if(I(p,["combobox","listbox"])){i.add(p);var ir=At(p);return ir.
length===0?Pr(p)?p.value:"":F(ir).map(function(G){return P(G,{isEmbeddedInLabel:m.isEmbeddedInLabel,isReferenced:!1,recursion:!0})}).join(" ")}if(ni(p,"range"))
return i.add(p),p.hasAttribute("aria-valuetext")?p.getAttribute("aria-valuetext"):p.hasAttribute("aria-valuenow")?p.getAttribute("aria-valuenow"):p.getAttribute(
"value")||"";if(I(p,["textbox"]))return i.add(p),jt(p)}if(Et(p)||b(p)&&m.isReferenced||kt(p)||wt(p)){var W=d(p,{isEmbeddedInLabel:m.isEmbeddedInLabel,isReferenced:!1});
if(W!=="")return i.add(p),W}if(p.nodeType===p.TEXT_NODE)return i.add(p),p.textContent||"";if(m.recursion)return i.add(p),d(p,{isEmbeddedInLabel:m.isEmbeddedInLabel,
isReferenced:!1});var tr=g(p);return tr!==null?(i.add(p),tr):(i.add(p),"")}return bt(P(r,{isEmbeddedInLabel:!1,isReferenced:o==="description",recursion:!1}))}function Nt(r){return I(r,["caption","code","deletion","emphasis","generic","insertion","none","paragraph","presentation","strong","subscript","superscript"])}function Yr(r){
var e=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{};return Nt(r)?"":Qr(r,e)}var qt=100,Rt="textbox searchbox combobox listbox spinbutton slider checkbox radio switch",Ct=new Set(`${Rt} button link tab option menuitem menuitemcheckbox me\
nuitemradio treeitem`.split(" ")),u=(r,e)=>H(r)&&r.localName===e,H=r=>r?.nodeType===Node.ELEMENT_NODE,X=r=>u(r,"input")||u(r,"textarea"),Er=r=>Ct.has(r),yr=r=>r.
matches(":disabled")||r.closest('[aria-disabled="true"], [inert]')!==null;function O(r){return r.isContentEditable&&!r.parentElement?.isContentEditable?"textbox":
u(r,"input")&&!r.hasAttribute("role")?fr(r)??"textbox":r.localName==="summary"?"button":fr(r)??""}function Z(r){let e=Yr(r,{computedStyleSupportsPseudoElements:!0});
return A(T(e||(r.getAttribute("placeholder")??"")),qt)}function Ir(r){if(u(r,"iframe"))return r.contentDocument?.body?[r.contentDocument.body]:[];if(u(r,"slot")&&
r.assignedNodes().length)return r.assignedNodes();let e=[...(r.shadowRoot??r).childNodes];return u(r,"details")&&!r.open?e.filter(i=>u(i,"summary")):e}function dr(r){
return r.assignedSlot??r.parentElement??r.getRootNode().host??void 0}function vi(r=document){let e=[...r.querySelectorAll("*")].flatMap(i=>i.shadowRoot??(u(i,"i\
frame")?i.contentDocument??[]:[]));return[r,...e.flatMap(vi)]}var S=r=>vi().flatMap(e=>[...e.querySelectorAll(r)]);function rr(r){let{display:e,visibility:i}=getComputedStyle(
r);if(e==="contents"||u(r,"option"))return rr(dr(r)??document.documentElement);let t=r.parentElement?.closest("details:not([open])");return!(t&&r.closest("summa\
ry")?.parentElement!==t)&&i==="visible"&&r.getClientRects().length>0}function wr(r){let{x:e,y:i,width:t,height:n}=r.getBoundingClientRect(),s=r.ownerDocument===
document?null:r.ownerDocument.defaultView?.frameElement,o=s?wr(s):{x:0,y:0};return{x:e+o.x,y:i+o.y,width:t,height:n}}var Xr=class{next=1;#r=new WeakMap;#e=new Map;#i=new FinalizationRegistry(
e=>this.#e.delete(e));of(e){let i=this.#r.get(e);if(i)return i;let t=`e${this.next++}`;return this.#r.set(e,t),this.#e.set(t,new WeakRef(e)),this.#i.register(e,
t),t}find(e){let i=this.#e.get(e)?.deref();return i?.isConnected?i:void 0}},q=new Xr;function _(r){let e=Z(r)||(X(r)?"":A(T(r.innerText??""),40));return`${O(r)||
r.localName}${e&&` ${JSON.stringify(e)}`} [${q.of(r)}]`}var Zr="(hidden)",Tt=32,Ft=6,Ot=/([?&][\w-]{0,20}(?:pass(?:word|wd)?|pwd)=)[^&#\s"\\]+/gi,re=new WeakSet,jr=new Map;function er(r){return u(r,"input")&&(r.type===
"password"||/password|one-time-code/.test(r.autocomplete))&&re.add(r),re.has(r)}var pi=r=>er(r)&&r.value?Zr:r.value;function ai(r){if(!(!u(r,"input")||!er(r)||r.
value.length<Ft)){jr.delete(r),jr.set(r,r.value);for(let e of[...jr.keys()].slice(0,-Tt))jr.delete(e)}}var ci=()=>S("input").forEach(ai);function w(r){return[...jr.
values()].flatMap(i=>[i,JSON.stringify(i).slice(1,-1),new URLSearchParams({v:i}).toString().slice(2)]).reduce((i,t)=>i.replaceAll(t,Zr),r.replace(Ot,`$1${Zr}`))}
function ui(){addEventListener("input",e=>ai(e.composedPath()[0]),!0);let r=e=>e.filter(({oldValue:i})=>i==="password").forEach(({target:i})=>re.add(i));new MutationObserver(
r).observe(document,{subtree:!0,attributeFilter:["type"],attributeOldValue:!0})}var Lt=100,It=10,ee=40,Mt=600,yi=3e3,Wt=1e4,Ht=setTimeout.bind(window),j=performance.now.bind(performance),$r=[],xr=[],ie=new Set,te=0,mi=0,hi=-1/0,mr;async function J(r,e,i){
for(let t=j()+e;;){i.throwIfAborted();let n=j();if(r())return!0;if(j()>=t)return!1;await new Promise(s=>Ht(s,Math.max(It,3*(j()-n))))}}async function oe(r,e){te=
j(),await J(()=>{if(hi>=r)return!1;let t=[...ie].some(({began:s})=>s>=r&&j()-s<yi),n=j()-te>=ee||j()-r>Mt+ee;return!t&&n&&j()-mi>=ee||j()-r>2*yi},Wt,e)||xr.push(
"The page began to leave, and is still here.")}async function bi(r,e){mr=r;try{return await e()}finally{mr=void 0}}function hr(r){xr.length<5&&xr.push(A(w(r),300))}
function gr(r){$r.push(A(w(r),500)),$r.splice(0,$r.length-Lt),r.startsWith("warn")||hr(r)}function di(r){if(r instanceof Error)return`${r.name}: ${r.message}`;try{
return typeof r=="object"?JSON.stringify(r):String(r)}catch{return Object.prototype.toString.call(r)}}var Mr=r=>r.replace(location.origin,"");function gi(r,e){let i={
began:j()};return ie.add(i),(t=0)=>{ie.delete(i),mi=j(),(typeof t=="string"||t>=400)&&gr(`request failed: ${r} ${Mr(e)}: ${t}`)}}function _i(){let r={subtree:!0,
childList:!0,attributes:!0,characterData:!0};new MutationObserver(()=>te=j()).observe(document,r),addEventListener("beforeunload",()=>hi=j()),Vt(),zt();for(let e of[
"alert","confirm","prompt"]){let i=window[e].bind(window);Reflect.set(window,e,(t="",n="")=>{if(mr===void 0)return i(t,n);let s=mr?", accepted":", dismissed (we\
b_click takes accept)";return hr(`${e} dialog ${JSON.stringify(A(String(t),200))}${e==="alert"?"":s}`),{alert:void 0,confirm:mr,prompt:mr?n:null}[e]})}}function Vt(){
for(let e of["error","warn"]){let i=console[e];console[e]=(...t)=>{gr(`${e}: ${t.map(di).join(" ")}`),i.apply(console,t)}}let r=e=>{if(e instanceof ErrorEvent)return gr(
`${e.message} (${Mr(e.filename)}:${e.lineno})`);let{src:i,href:t}=e.target;gr(`request failed: ${Mr(String(i??t))}`)};addEventListener("error",r,!0),addEventListener(
"unhandledrejection",({reason:e})=>gr(`Unhandled rejection: ${di(e)}`)),addEventListener("securitypolicyviolation",({violatedDirective:e,blockedURI:i})=>gr(`war\
n: the content security policy's ${e} blocked ${Mr(i)}`))}function zt(){let r=fetch;window.fetch=async(n,s)=>{let{method:o="GET",url:l=String(n)}=n instanceof Request?
n:{},f=gi(s?.method??o,l);try{let v=await r(n,s);return f(v.status),v}catch(v){throw f(v instanceof DOMException&&v.name==="AbortError"?0:Lr(v)),v}};let{open:e,
send:i}=XMLHttpRequest.prototype,t=new WeakMap;XMLHttpRequest.prototype.open=function(n,s,...o){t.set(this,[n,String(s)]),Reflect.apply(e,this,[n,s,...o])},XMLHttpRequest.
prototype.send=function(n){let s=gi(...t.get(this)??["GET",""]),o;this.addEventListener("error",()=>o="network error",{once:!0}),this.addEventListener("loadend",
()=>s(o??this.status),{once:!0}),i.call(this,n)}}function Di(r){let e=new EventTarget,i=new Or(()=>{r(),e.dispatchEvent(new Event("toolchange"))}),t=new Map;function n(l,f){f?.throwIfAborted();let v=new AbortController;
i.add(l,v.signal),t.set(l.name,v),v.signal.addEventListener("abort",()=>t.delete(l.name)),f?.addEventListener("abort",()=>v.abort())}let s=()=>t.forEach(l=>l.abort()),
o=Object.assign(e,{registerTool:async(l,f)=>n(l,f?.signal),getTools:async()=>i.list(),unregisterTool:l=>t.get(l)?.abort(),clearContext:s,provideContext({tools:l=[]}={}){
s();for(let f of l)n(f)}});for(let l of[document,navigator])Object.defineProperty(l,"modelContext",{value:o,configurable:!0,writable:!0});return i}var se=12,Ut=new Set(["script","style","noscript","template","head","datalist"]),Jt=new Set("navigation main form dialog alertdialog table grid treegrid tablist\
 menu tree group radiogroup listbox search".split(" ")),Ai={row:"| ",listitem:"- ",alert:"alert: ",status:"status: "},Kt=new Set(["cell","gridcell","columnheade\
r","rowheader"]),Bt=["checked","selected","expanded","pressed","invalid","current"];function vr(r){return ne(ki(r,!1)).flatMap(e=>Gt(w(e.text)).map(i=>({...e,text:i})))}
var L=r=>r.map(({depth:e,text:i})=>" ".repeat(Math.min(e,6))+i),Gt=r=>(r.match(/.{1,600}(?: |$)|.{1,600}/gsu)??[]).map(e=>e.trim());function ne(r){let e=[],i="";
for(let t of[...r,null]){if(typeof t=="string"){i+=t;continue}i.trim()&&e.push({depth:0,text:T(i)}),i="",t&&e.push(t)}return e}function ki(r,e,i=!1){if(r.nodeType===
Node.TEXT_NODE)return e?[]:[r.nodeValue??""];if(!H(r)||Ut.has(r.localName)||r.getAttribute("aria-hidden")==="true")return[];let{display:t,visibility:n,cursor:s}=getComputedStyle(
r);if(t==="none"||n!=="visible")return[];let o=O(r),l=s==="pointer",f=u(r,"label")?r.control:null,v=!!f?.getClientRects().length&&!f.matches("[aria-label], [ari\
a-labelledby]"),a=()=>Ir(r).flatMap(y=>ki(y,e||v,l)),c=X(r)||u(r,"select")||!r.querySelector("[role=option], [role=treeitem], input"),D=!v&&(l&&!i||r.onclick||r.
matches("[tabindex='0']")),$=()=>D?` [${q.of(r)}] `:"",d;if(Er(o)&&c)d=[` ${le(r,o)} `];else if(o==="img"||u(r,"canvas"))d=[Yt(r),$()];else if(u(r,"iframe")&&!r.
contentDocument)d=[` frame of another origin [${q.of(r)}] `];else if(u(r,"br"))d=[null];else if(o==="heading")d=Pi(`${"#".repeat(Number(r.localName[1])||2)} `,[
...a(),$()]);else if(Object.hasOwn(Ai,o))d=Pi(Ai[o]??"",[...a(),$()]);else{if(Kt.has(o))return[...Ei(a()),$()," | "];Jt.has(o)||Er(o)?d=Qt(r,o,ne(a())):d=[...a(),
$()]}return t.startsWith("inline")||t==="contents"?d:[null,...d,null]}var Ei=r=>r.map(e=>e??" ");function Pi(r,e){let[i,...t]=ne(Ei(e));return i?[{depth:0,text:r+
i.text.replace(/ \|$/,""),isWhole:!t.length,isGroup:t.length>0},...wi(t)]:[]}function Qt(r,e,i){if(!i.length)return[];let t=Z(r);return!t&&i.length===1&&e==="fo\
rm"?[` ${i[0]?.text} `]:[{depth:0,text:`${e}${t&&` ${JSON.stringify(t)}`} [${q.of(r)}]:`,isGroup:!0},...wi(i.filter(s=>s.text!==t))]}var wi=r=>r.map(e=>({...e,depth:e.
depth+1}));function Yt(r){let e=Z(r);return u(r,"canvas")?` canvas [${q.of(r)}] `:e&&` img ${JSON.stringify(e)} `}function le(r,e){let i=Z(r),t=[e,i&&JSON.stringify(
i),`[${q.of(r)}]`],n=s=>s&&`= ${JSON.stringify(A(w(s),200))}`;if(u(r,"select")){let s=[...r.options].map(l=>A(l.label,40)),o=s.length>se?`, ${s.length-se} more`:
"";t.push(n([...r.selectedOptions].map(l=>l.label).join(", "))),t.push(`(${s.slice(0,se).join(", ")}${o})`)}else u(r,"input")&&(r.type==="checkbox"||r.type==="r\
adio")?t.push(r.checked?"checked":""):X(r)&&e!=="button"?t.push(/^(text|textarea|search|number|range)$/.test(r.type)?"":r.type,n(pi(r))):r.isContentEditable||e===
"combobox"?t.push(n(T(r.innerText))):u(r,"a")&&!i&&t.push(A(r.getAttribute("href")??"",60));for(let s of Bt){let o=r.getAttribute(`aria-${s}`);o&&o!=="false"&&t.
push(o==="mixed"?"mixed":s)}return t.push(n(r.getAttribute("aria-valuenow")??""),r.matches(":required")?"required":""),[...t,yr(r)?"disabled":""].filter(Boolean).
join(" ")}var Sr=12e3,K=2e3,ji=4,Xt=2,fe=4,Zt=new RegExp('(?<=[^|]) button "[^"]*" \\[e\\d+\\](?= \\||$)',"g"),ve,xi=()=>vr(document.body??document.documentElement);function B(r,e){
let i=0,t=r.filter((s,o)=>(i+=s.length+1)<=e||o===0),n=r.length-t.length;return[...t,...n?[`\u2026 ${n} more lines: use web_snapshot with find, selector or skip\
.`]:[]].join(`
`)}function Nr(){let r=xi();return ve=L(r),r}var Si=()=>ve!==void 0,pe=()=>L(xi()).join(`
`);function ae(r){if(L(r).join(`
`).length<=K)return B(L(r),K);let e=[],i=0;return r.forEach((t,n)=>{i=t.isWhole&&t.text.startsWith("|")?i+1:0,i<=ji?e.push(t):(!r[n+1]?.text.startsWith("|")||!r[n+
1]?.isWhole)&&e.push({depth:t.depth,text:`\u2026 ${i-ji} more rows: use web_snapshot with find.`})}),B(L(e),K)}function Ni(r,e){let i=new Set,t=new Set,n=[],s=f=>f.
text.toLowerCase().includes(e.toLowerCase());r.forEach((f,v)=>{if(n.length=f.depth,s(f)){n.forEach(c=>i.add(c)),f.text.startsWith("|")&&n.forEach(c=>t.add(c+1));
let a=f.isWhole?0:Xt;for(let c=v-a;c<=v+a;c++)i.add(c)}f.isGroup&&(n[f.depth]=v)});let o=r.map((f,v)=>t.has(v)&&!s(f)?{...f,text:f.text.replace(Zt,"")}:f),l=L(o.
filter((f,v)=>i.has(v)||t.has(v)));return l.length?B(l,Sr):`No line has ${JSON.stringify(e)}.`}function qr(r){let e=ve??[],i=Nr(),t=L(i),n=$i(t,e);if(n.length>t.
length/2&&n.length>8)return`The page now:
${ae(i)}`;let s=v=>v.match(/\[e\d+\]/g)??[],o=new Set(n.flatMap(s)),l=$i(e,t).filter(v=>!s(v).some(a=>o.has(a))),f=l.slice(0,fe).map(v=>`gone: ${v.trim()}`);return l.
length>fe&&f.push(`gone: ${l.length-fe} more lines`),B([...n.map(v=>`now: ${v.trim()}`),...f],r)||"Nothing changed."}function $i(r,e){let i=new Map;for(let t of e)
i.set(t,(i.get(t)??0)+1);return r.filter(t=>{let n=i.get(t)??0;return i.set(t,n-1),n<=0})}var ro=5e4,eo=new Set(["script","style","noscript","template","link","meta"]),io=["pointerover","pointerdown","mousedown","pointerup","mouseup","click","keydown"],
Ri,qi,Ci=r=>B(L(vr(r)),K);function Ti(r){let e=(s,o)=>S(s).filter(rr).slice(0,o),i=s=>`${le(s,"link")} ${A(s.getAttribute("href")??"",200)}`,[t,n]=[e("form",10).
map(Ci),e("a[href]",40).map(i)];return{url:r,title:document.title,scrollY:Math.round(scrollY),forms:t,links:n,picked:Ri}}var Fi=()=>A(ce(document.documentElement),
ro);function ce(r){let e=s=>w(s).replace(/[<&"]/g,o=>`&#${o.charCodeAt(0)};`);if(r.nodeType===Node.TEXT_NODE)return e(r.nodeValue?.trim()?r.nodeValue.replace(/\s+/g,
" "):"");if(!H(r)||eo.has(r.localName))return"";let i=[...r.attributes].filter(({name:s})=>s!=="style"&&!(s==="value"&&er(r))).map(({name:s,value:o})=>` ${s}="${A(
e(T(o)),120)}"`),t=r.localName==="svg"?"":Ir(r).map(ce).join(""),n=r.matches("input, img, br, hr");return`<${r.localName}${i.join("")}>${n?"":`${t}</${r.localName}\
>`}`}function Oi(r){if(r.id)return`#${CSS.escape(r.id)}`;let e=r.parentElement;if(!e||r.localName==="body")return r.localName;let i=[...e.children].filter(n=>n.
localName===r.localName),t=i.length>1?`:nth-of-type(${i.indexOf(r)+1})`:"";return`${Oi(e)} > ${r.localName}${t}`}function Li(r,e){if(qi?.abort(),!r)return;let{signal:i}=qi=
new AbortController,t=n=>{let[s]=n.composedPath();if(!n.isTrusted||!H(s))return;if(n instanceof KeyboardEvent){n.key==="Escape"&&e({type:"craft-web:pointed",label:"",
chosen:!0});return}n.preventDefault(),n.stopImmediatePropagation();let o=n.type==="click";if(o){let l=A(ce(s),1e3);Ri={ref:q.of(s),selector:Oi(s),outline:Ci(s),
html:l},hr(`The user picked ${_(s)}; web_get_state has more.`)}e({type:"craft-web:pointed",box:wr(s),label:w(_(s)),chosen:o})};for(let n of io)addEventListener(
n,t,{capture:!0,signal:i})}var Wr;function Hr(){if(Wr?.isConnected&&!document.hasFocus())return Wr;let r=document.activeElement;for(;r?.shadowRoot?.activeElement;)r=r.shadowRoot.activeElement;
return H(r)?r:document.documentElement}function V(r){let e=Wr,i=(n,s,o)=>n?.dispatchEvent(new FocusEvent(s,{bubbles:o,composed:!0})),t=document.hasFocus()||r?.isContentEditable;
if(!(e===r&&!t)){if(Wr=t?void 0:r,i(e,"blur",!1),i(e,"focusout",!0),t)return r?r.focus({preventScroll:!0}):Hr().blur();i(r,"focus",!1),i(r,"focusin",!0)}}var ye="a[href], button, input, select, textarea, summary, [tabindex], [contenteditable]",to=2e3,ue;function Ii(r){let{left:e,right:i,top:t,bottom:n}=r.getClientRects()[0]??
r.getBoundingClientRect();return{clientX:(Math.max(e,0)+Math.min(i,innerWidth))/2,clientY:(Math.max(t,0)+Math.min(n,innerHeight))/2}}function Mi(r){let{clientX:e,
clientY:i}=Ii(r);return r.getRootNode().elementFromPoint(e,i)}function Rr(r,e){return e!==void 0&&(r===e||Rr(r,dr(e)))}async function Wi(r,e){let i=()=>{let n=Mi(
r);return!n||Rr(r,n)||Rr(n,r)||n.closest("label")?.control===r?void 0:n};de(r),i()&&r.scrollIntoView({block:"center",inline:"center",behavior:"instant"}),await J(
()=>!i(),to,e);let t=i();if(H(t))throw new Error(`${_(r)} is covered by ${_(t)}.`)}var de=r=>r.scrollIntoView({block:"nearest",inline:"nearest",behavior:"instan\
t"});function Vr(r,e){let i=Mi(r),t=i&&Rr(r,i)?i:r,n={...Ii(r),button:e==="right"?2:0,view:window,composed:!0},s=(l,f={},v=t)=>{let a=l.startsWith("mouse")?MouseEvent:
PointerEvent,c={...n,bubbles:!0,cancelable:!0,pointerId:1,pointerType:"mouse",isPrimary:!0};return v.dispatchEvent(new a(l,{...c,...f}))},o=(l,f,v)=>{for(let a of[
"pointer","mouse"]){f&&s(a+(l==="enter"?"over":"out"),{relatedTarget:v},f);for(let c=f;c&&!Rr(c,v);c=dr(c))s(a+l,{bubbles:!1},c)}};o("leave",ue,t),o("enter",t,ue),
ue=t,s("pointermove"),s("mousemove");for(let l of{hover:[],double:[1,2],right:[1],plain:[1]}[e??"plain"]){let f={detail:l,buttons:e==="right"?2:1};s("pointerdow\
n",f),s("mousedown",f)&&V(r.closest(ye)??void 0),s("pointerup",{detail:l}),s("mouseup",{detail:l}),s(e==="right"?"contextmenu":"click",{detail:l})}e==="double"&&
s("dblclick",{detail:2})}function Hi(r){let e=u(r,"button")||u(r,"input")?r.form:null,i=e?.noValidate?null:e?.querySelector(":is(input, select, textarea):invali\
d");return i?`The form was not sent. ${_(i)}: ${i.validationMessage}`:void 0}var oo=new Set(["checkbox","radio","switch","menuitemcheckbox"]);function Vi(r,e){let i=ge(r);if(oo.has(O(i)))return so(i,e);if(u(i,"select"))return no(i,e);if(i.
isContentEditable)return()=>{V(i),i.ownerDocument.getSelection()?.selectAllChildren(i),i.ownerDocument.execCommand(e?"insertText":"delete",!1,e)};if(!X(i)||O(i)===
"button")throw new Error(`${_(i)} is no field. Use web_click.`);if(i.type==="file")throw new Error("A viewed page is lent no files.");if(i.readOnly)throw new Error(
`${_(i)} is read-only.`);let t=i.cloneNode();if(t.value=e,e.trim()&&!t.value)throw new Error(`${_(i)} takes a ${i.type}, and that is not one.`);return()=>{V(i);
let n={key:"Unidentified",bubbles:!0,composed:!0};i.dispatchEvent(new KeyboardEvent("keydown",n)),me(i,i.maxLength<0?e:e.slice(0,i.maxLength),e),i.dispatchEvent(
new KeyboardEvent("keyup",n)),i.dispatchEvent(new Event("change",{bubbles:!0}))}}function ge(r){if(u(r,"label"))return r.control??r;let e=r.shadowRoot?.querySelectorAll(
"input, textarea, select");return e?.length===1&&e[0]||r}function me(r,e,i){let t={bubbles:!0,composed:!0,data:i,inputType:i?"insertText":"deleteContentBackward"};
r.dispatchEvent(new InputEvent("beforeinput",{...t,cancelable:!0}))&&(Reflect.set(Object.getPrototypeOf(r),"value",e,r),r.dispatchEvent(new InputEvent("input",t)))}
function so(r,e){let i=/^(true|on|yes|checked|1)$/i.test(e);if(!i&&!/^(false|off|no|unchecked|0)$/i.test(e))throw new Error(`${_(r)} takes true or false.`);if(!i&&
O(r)==="radio")throw new Error(`${_(r)} is cleared by choosing another.`);let t=u(r,"input")?r.checked:r.getAttribute("aria-checked")==="true";return()=>{t===i||
Vr(r)}}function no(r,e){let i=[...r.options].filter(s=>!s.matches(":disabled")),t=s=>i.find(o=>T(o.label)===s)??i.find(o=>o.value===s)??i.find(o=>T(o.label).toLowerCase()===
s.toLowerCase()),n=(r.multiple&&!t(e)?e.split(","):[e]).map(s=>t(s.trim()));if(n.includes(void 0)){let s=A(i.map(o=>o.label).join(", "),1500);throw new Error(`${_(
r)} has no option ${JSON.stringify(e)}. It has: ${s}`)}return()=>{V(r),r.selectedIndex=-1;for(let s of n)s&&(s.selected=!0);for(let s of["input","change"])r.dispatchEvent(
new Event(s,{bubbles:!0,composed:!0}))}}var lo=3e3,fo=5,zi=/^\[?(?:ref=)?(e\d+)\]?$/,vo=/^([a-z]+) (".*")$/;function be(r){return he(r.trim()).filter(rr)}function he(r){let e=(zi.exec(r)??/^[a-z]+ (?:".*" )?\[(e\d+)\]$/.
exec(r))?.[1];if(e)return[q.find(e)??[]].flat();try{let[,i,t]=vo.exec(r)??[];if(t)return S("*").filter(s=>O(s)===i&&Z(s)===JSON.parse(t));if(!(/\[[^\]]*(value|\\)[^\]]*[$*^|~]=/i.
test(r)&&S("input[value]").some(er)))return S(r)}catch{throw new Error(`${A(r,200)} is not a ref, CSS, or a role with a quoted name. ${Ji(r)}`)}throw new Error(
"On a page with a password, a selector cannot match part of a value.")}async function pr(r,e,i=!0){if(zi.test(r.trim())&&!he(r.trim()).length)throw new Error(`${r}\
 is no longer on the page. Take a new web_snapshot.`);let n=[],s=l=>!(i&&yr(l));await J(()=>(n=be(r)).length>1||n.some(s),lo,e);let[o]=n;if(n.length>1)throw new Error(
`${r} matches ${n.length} elements. Choose one:${Ui(n)}`);if(o&&s(o))return o;throw o?new Error(`${_(o)} is disabled.`):he(r.trim()).length?new Error(`${r} matc\
hes only what is hidden.`):new Error(`Nothing matches ${r}. ${Ji(r)}`)}function Ui(r){let e=i=>{let t=i.parentElement?.closest("tr, li, [role=row]");return`
${_(i)}${t?` in ${JSON.stringify(A(T(t.innerText),60))}`:""}`};return r.slice(0,fo).map(e).join("")}function Ji(r){let e=o=>new Set([...o.toLowerCase().matchAll(
/(?=([\p{L}\d]{2}))/gu)].map(l=>l[1]??"")),i=e(r),t=o=>{let l=e([O(o),Z(o),o.id,o.getAttribute("name")].join(" "));return[...l].filter(f=>i.has(f)).length/(l.size+
i.size)},s=S("*").filter(o=>Er(O(o))&&rr(o)).slice(0,2e3).map(o=>({element:o,score:t(o)}));return s.sort((o,l)=>l.score-o.score),s.length?`The nearest:${Ui(s.map(
({element:o})=>o))}`:"The page has no controls."}var Ki={Backspace:8,Tab:9,Enter:13,Escape:27," ":32,PageUp:33,PageDown:34,End:35,Home:36,ArrowLeft:37,ArrowUp:38,ArrowRight:39,ArrowDown:40,Delete:46,...Object.
fromEntries(Array.from({length:12},(r,e)=>[`F${e+1}`,112+e]))},po={space:" ",esc:"Escape",return:"Enter"},Bi={control:"ctrlKey",ctrl:"ctrlKey",shift:"shiftKey",
alt:"altKey",meta:"metaKey",cmd:"metaKey"};function _e(r){let e=r.split(/\+(?!$)/).map((f,v,a)=>v<a.length-1?f.toLowerCase():f),i=e.pop()??"",t=po[i.toLowerCase()]??
Object.keys(Ki).find(f=>f.toLowerCase()===i.toLowerCase()),n=t??i;if(!t&&[...n].length!==1||e.some(f=>!Bi[f]))throw new Error(`${r} is not a key. Use a characte\
r or a name such as Enter, after Control+ or Shift+.`);let s=n.toUpperCase(),o=n===" "?"Space":t??(/\d/.test(n)?`Digit${n}`:`Key${s}`),l=Ki[n]??s.charCodeAt(0);
return{key:n,code:o,keyCode:l,which:l,...Object.fromEntries(e.map(f=>[Bi[f],!0]))}}function De(r,e){let{key:i=""}=e,t=(o,l={})=>r.dispatchEvent(new KeyboardEvent(
o,{...e,...l,bubbles:!0,cancelable:!0,composed:!0})),n=e.ctrlKey||e.metaKey||e.altKey,s=i==="Enter"?13:[...i].length===1?i.codePointAt(0):void 0;t("keydown")&&!n&&
(!s||t("keypress",{charCode:s}))&&ao(r,i,!!e.shiftKey),t("keyup")}function ao(r,e,i){let t=O(r),n=X(r)&&!["button","checkbox","radio","slider"].includes(t)&&!r.
readOnly,s=e==="Enter"&&!u(r,"input")?`
`:[...e].length===1?e:void 0;if(e==="Tab"){let o=S(ye).filter(l=>l.tabIndex>=0&&rr(l)&&!yr(l));V(o.at((Math.max(o.indexOf(r),i?0:-1)+(i?-1:1))%o.length))}else if(e===
"Escape"){let o=S("dialog:modal").at(-1);u(o,"dialog")&&o.dispatchEvent(new Event("cancel",{cancelable:!0}))&&o.close()}else if(n&&(s||e==="Backspace"))me(r,s?r.
value+s:[...r.value].slice(0,-1).join(""),s??null);else if(r.isContentEditable&&(s||e==="Backspace"))r.ownerDocument.execCommand(s?"insertText":"delete",!1,s);else if(e===
"Enter"&&u(r,"input")&&t!=="button"){let o=[...r.form?.elements??[]].find(l=>Reflect.get(l,"type")==="submit");o?o.click():r.form?.requestSubmit()}else r.matches(
e==="Enter"?"a[href], button, input, summary":"button, input, summary")&&(e==="Enter"||e===" ")&&r.click()}var Gi;function co(r){return new Promise((e,i)=>{let t=Object.assign(document.createElement("script"),{nonce:r.nonce});t.src=new URL("camera.js",r.src).href,t.addEventListener(
"camera",n=>e(n.detail)),t.addEventListener("load",()=>t.remove()),t.addEventListener("error",()=>{Gi=void 0,i(new Error("The page did not let the screenshot sc\
ript load."))}),document.documentElement.append(t)})}function uo(r){if(u(r,"input")&&r.toggleAttribute("checked",r.checked),u(r,"textarea")&&(r.textContent=r.value),
u(r,"select")&&!r.multiple)for(let e of r.options)e.toggleAttribute("selected",e.value===r.getAttribute("value"))}async function Qi(r,e){let i=new Set(S("input").
flatMap(n=>er(n)&&Reflect.get(n,"value")||[])),t=n=>{uo(n);for(let s of n.childNodes)s.nodeValue&&(s.nodeValue=w(s.nodeValue));u(n,"input")&&(n.type==="password"||
i.has(n.getAttribute("value")))&&n.setAttribute("value",n.getAttribute("value")?"\u2022\u2022\u2022\u2022\u2022\u2022\u2022\u2022":"")};return(await(Gi??=co(r)))(
e,t)}function zr(r,e){return(i,t)=>{if(!r(i))throw new Error("The input does not fit the tool's schema.");return e(i,t)}}var Ae=r=>`Page: ${r.url()} ${JSON.stringify(
document.title)}`,Tr=(...r)=>[...r,...xr.splice(0)].filter(Boolean).join(`
`);function Cr(r,e){return zr(r,async(i,t)=>{let n=(...f)=>{Si()||Nr(),t.announce(...f),s=j()},s=j(),o=t.url(),l=await bi("accept"in i&&i.accept===!0,async()=>{
let f=await e(i,{...t,announce:n});return await oe(s,t.signal),f});return Tr(l,t.url()===o?"":Ae(t),qr(K))})}async function Yi({selector:r,how:e},i){let t=await pr(
r,i.signal,e!=="hover");if(u(t,"option"))throw new Error(`${_(t)} is chosen with web_input on its select.`);await Wi(t,i.signal);let n=`${e==="hover"?"Hovered o\
ver":"Clicked"} ${_(t)}.`;return i.announce(n,t),Pe(t,()=>Vr(t,e)),n}function Pe(r,e){let i=new AbortController,t=()=>(i.abort(),hr(Hi(r)??"A field is invalid."));
r.getRootNode().addEventListener("invalid",t,{capture:!0,signal:i.signal}),e(),i.abort()}async function Xi(r,e,i){let t=await pr(r,i.signal),n=Vi(t,e);return de(
t),i.announce(`Set ${_(t)}.`,t),n(),await Promise.resolve(),ge(t)}async function yo({y:r,selector:e},i){let t=document.scrollingElement??document.documentElement,
n=f=>f.scrollHeight>f.clientHeight+1&&(f===t||/auto|scroll/.test(getComputedStyle(f).overflowY)),s=f=>!f||n(f)?f:s(dr(f)),o=()=>S("*").filter(n).sort((f,v)=>v.clientHeight*
v.clientWidth-f.clientHeight*f.clientWidth)[0],l=(e?s(await pr(e,i.signal,!1)):s(t)??o())??t;return i.announce("Scrolled."),l.scrollBy({top:r,behavior:"instant"}),
`Scrolled to ${Math.round(l.scrollTop)} of ${l.scrollHeight-l.clientHeight}.`}async function go({text:r,selector:e,gone:i=!1,seconds:t=10},n){if(!r&&!e)throw new Error(
"Give text or selector.");let s=f=>f.toLowerCase().includes(r?.toLowerCase()??""),o=()=>e?be(e).some(f=>!r||s(L(vr(f)).join(`
`))):s(pe()),l=r?JSON.stringify(r):e;if(await J(()=>o()!==i,t*1e3,n.signal))return Tr(`${l} is ${i?"gone":"there"}.`,qr(K));throw new Error(`After ${t} s, ${l} \
is ${i?"still":"not"} there.
${qr(K)}`)}var ke={async arrival(r,e){return await J(()=>document.readyState==="complete",5e3,e.signal),await oe(0,e.signal),await J(()=>pe()!=="",1e3,e.signal),
Tr(Ae(e),ae(Nr()))},snapshot:zr(Oe,async({find:r,selector:e,skip:i,changes:t},n)=>{if(t)return Tr(qr(Sr));let s=e?vr(await pr(e,n.signal,!1)):Nr();return Tr(r||
e?"":Ae(n),r?Ni(s,r):B(L(s.slice(i)),Sr))}),click:Cr(Ne,Yi),input:Cr(Re,async({selector:r,text:e,submit:i},t)=>{let n=await Xi(r,e,t);return i&&Pe(n,()=>De(n,_e(
"Enter"))),""}),fill:Cr(qe,async({fields:r,click:e},i)=>{for(let[t,n]of Object.entries(r))await Xi(t,n,i);return e?Yi({selector:e},i):""}),press:Cr(Ce,async({key:r,
selector:e},i)=>{let t=_e(r),n=e?await pr(e,i.signal):Hr();return i.announce(`Pressed ${r}.`,e?n:void 0),e&&V(n),Pe(n,()=>De(n,t)),r.endsWith("Tab")?`The focus \
is on ${_(Hr())}.`:""}),scroll:Cr(Fe,yo),wait:zr(Le,go),logs:()=>B($r.toReversed(),Sr)||"No errors, warnings or failed requests since the page loaded.",screenshot:zr(
Te,async({selector:r},{script:e,signal:i})=>Qi(e,r?await pr(r,i,!1):void 0)),get_state:(r,e)=>JSON.stringify(Ti(e.url())),dom:Fi};var Zi=Symbol.for("craft-web.viewed"),mo='script[src^="/"]:not([src^="//"]), link[rel=stylesheet][href^="/"]:not([href^="//"])';function ho(r){let e=window.parent,
i=new URL("..",r.src),t=Math.random().toString(36).slice(2),n=new Map,s=r.dataset.origins?.split(",").filter(Boolean)??[],o=!1,l,f=Di(c),v=y=>s.forEach(g=>e.postMessage(
y,g));function a(){let g=i.pathname!=="/"?[...document.querySelectorAll(mo)]:[];v({type:"craft-web:status",document:t,href:location.href,replaced:l===location.href,
title:w(document.title),ready:document.readyState!=="loading",needsRoot:g.some(N=>!(N.getAttribute("src")??N.getAttribute("href"))?.startsWith(i.pathname)),tools:f.
list()})}function c(){o||(o=!0,queueMicrotask(()=>(o=!1,a())))}async function D({id:y,tool:g,input:N,root:P},p){let m=[],h=(E,x)=>{m.push(w(E)),v({type:"craft-w\
eb:acting",id:y,did:w(E),box:x&&wr(x)})},R=g.startsWith("page_")&&f.find(g.slice(5));if(R)return h(`Called ${R.name}.`),await We(R,N,{signal:p,progress(){}});try{
let E=()=>P+location.href.slice(i.href.length),x=Object.hasOwn(ke,g)&&ke[g];if(!x)throw new Error("The page no longer has that tool.");ci();let M=await x(N,{signal:p,
script:r,url:E,announce:h});return Br(g==="screenshot"?M:w(M))}catch(E){let x=m.length?`${m.join(" ")} Then it stopped: `:"";return{...Br(x+w(Lr(E))),isError:!0}}}
async function $(y){let g=new AbortController;n.set(y.id,g),q.next=Math.max(q.next,y.firstRef);let N=await D(y,g.signal);n.delete(y.id),v({type:"craft-web:resul\
t",id:y.id,result:N,nextRef:q.next})}addEventListener("message",y=>{let{source:g,origin:N,data:P}=y;g!==e||!s.includes(N)||!Se(P)||(y.stopImmediatePropagation(),
s=[N],P.type==="craft-web:probe"?a():P.type==="craft-web:pick"?Li(P.on,v):P.type==="craft-web:cancel"?n.get(P.id)?.abort():P.document===t&&$(P))});function d(y){
let g=y.composedPath().find(P=>u(P,"a"));if(y.defaultPrevented||!g||!/^https?:$/.test(g.protocol)||g.hasAttribute("download")||g.href.startsWith(i.href)&&!/^_(blank|top|parent)$/.
test(g.target))return;y.preventDefault(),g.origin===i.origin?location.assign(g.href.startsWith(i.href)?g.href:i.href+g.href.slice(i.origin.length+1)):v({type:"c\
raft-web:leave",url:g.href})}addEventListener("click",()=>(removeEventListener("click",d),addEventListener("click",d)),!0);for(let y of["pushState","replaceStat\
e"]){let g=history[y];history[y]=(...N)=>{g.apply(history,N),l=y==="replaceState"?location.href:void 0,a()}}for(let y of["popstate","hashchange","pageshow"])addEventListener(
y,a);document.addEventListener("readystatechange",a),ui(),_i(),a()}function bo(){try{return Zi in window.parent}catch{return!1}}var Ee=document.currentScript;Ee instanceof
HTMLScriptElement&&(Ee.remove(),Reflect.set(window,Zi,!0),bo()||ho(Ee));})();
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
