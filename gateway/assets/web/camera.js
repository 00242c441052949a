"use strict";(()=>{var Y="[modern-screenshot]",T=typeof window<"u",ce=T&&"Worker"in window,gt=T&&"atob"in window,ht=T&&"btoa"in window,$=T?window.navigator?.userAgent:"",J=$.includes(
"Chrome"),F=$.includes("AppleWebKit")&&!J,B=$.includes("Firefox"),le=e=>e&&"__CONTEXT__"in e,ue=e=>e.constructor.name==="CSSFontFaceRule",fe=e=>e.constructor.name===
"CSSImportRule",de=e=>e.constructor.name==="CSSLayerBlockRule",E=e=>e.nodeType===1,k=e=>typeof e.className=="object",K=e=>e.tagName==="image",me=e=>e.tagName===
"use",D=e=>E(e)&&typeof e.style<"u"&&!k(e),ge=e=>e.nodeType===8,he=e=>e.nodeType===3,N=e=>e.tagName==="IMG",P=e=>e.tagName==="VIDEO",we=e=>e.tagName==="CANVAS",
pe=e=>e.tagName==="TEXTAREA",ye=e=>e.tagName==="INPUT",be=e=>e.tagName==="STYLE",Se=e=>e.tagName==="SCRIPT",Ee=e=>e.tagName==="SELECT",Ce=e=>e.tagName==="SLOT",
ve=e=>e.tagName==="IFRAME",Te=(...e)=>console.warn(Y,...e);function Ne(e){let t=e?.createElement?.("canvas");return t&&(t.height=t.width=1),!!t&&"toDataURL"in t&&
!!t.toDataURL("image/webp").includes("image/webp")}var U=e=>e.startsWith("data:");function Q(e,t){if(e.match(/^[a-z]+:\/\//i))return e;if(T&&e.match(/^\/\//))return window.
location.protocol+e;if(e.match(/^[a-z]+:/i)||!T)return e;let r=_().implementation.createHTMLDocument(),n=r.createElement("base"),s=r.createElement("a");return r.
head.appendChild(n),r.body.appendChild(s),t&&(n.href=t),s.href=e,s.href}function _(e){return(e&&E(e)?e?.ownerDocument:e)??window.document}var M="http://www.w3.o\
rg/2000/svg";function Ae(e,t,r){let n=_(r).createElementNS(M,"svg");return n.setAttributeNS(null,"width",e.toString()),n.setAttributeNS(null,"height",t.toString()),
n.setAttributeNS(null,"viewBox",`0 0 ${e} ${t}`),n}function De(e,t){return new Promise((r,n)=>{let s=new FileReader;s.onload=()=>r(s.result),s.onerror=()=>n(s.error),s.onabort=()=>n(new Error(`Failed read blob t\
o ${t}`)),t==="dataUrl"?s.readAsDataURL(e):t==="arrayBuffer"&&s.readAsArrayBuffer(e)})}var Re=e=>De(e,"dataUrl");function A(e,t){let r=_(t).createElement("img");return r.decoding="sync",r.loading="eager",r.src=e,r}function x(e,t){return new Promise(r=>{let{timeout:n,ownerDocument:s,
onError:o,onWarn:c}=t??{},a=typeof e=="string"?A(e,_(s)):e,g=null,u=null;function i(){r(a),g&&clearTimeout(g),u?.()}if(n&&(g=setTimeout(i,n)),P(a)){let m=a.currentSrc||
a.src;if(!m)return a.poster?x(a.poster,t).then(r):i();if(a.readyState>=2)return i();let f=i,d=h=>{c?.("Failed video load",m,h),o?.(h),i()};u=()=>{a.removeEventListener(
"loadeddata",f),a.removeEventListener("error",d)},a.addEventListener("loadeddata",f,{once:!0}),a.addEventListener("error",d,{once:!0})}else{let m=K(a)?a.href.baseVal:
a.currentSrc||a.src;if(!m)return i();let f=async()=>{if(N(a)&&"decode"in a)try{await a.decode()}catch(h){c?.("Failed to decode image, trying to render anyway",a.
dataset.originalSrc||m,h)}i()},d=h=>{c?.("Failed image load",a.dataset.originalSrc||m,h),i()};if(N(a)&&a.complete)return f();u=()=>{a.removeEventListener("load",
f),a.removeEventListener("error",d)},a.addEventListener("load",f,{once:!0}),a.addEventListener("error",d,{once:!0})}})}async function ke(e,t){D(e)&&(N(e)||P(e)?
await x(e,t):await Promise.all(["img","video"].flatMap(r=>Array.from(e.querySelectorAll(r)).map(n=>x(n,t)))))}var Z=(function(){let t=0,r=()=>`0000${(Math.random()*
36**4<<0).toString(36)}`.slice(-4);return()=>(t+=1,`u${r()}${t}`)})();function ee(e){return e?.split(",").map(t=>t.trim().replace(/"|'/g,"").toLowerCase()).filter(
Boolean)}var q=0;function Ie(e){let t=`${Y}[#${q}]`;return q++,{time:r=>e&&console.time(`${t} ${r}`),timeEnd:r=>e&&console.timeEnd(`${t} ${r}`),warn:(...r)=>e&&
Te(...r)}}function Fe(e){return{cache:e?"no-cache":"force-cache"}}async function xe(e,t){return le(e)?e:Pe(e,{...t,autoDestruct:!0})}async function Pe(e,t){let{
scale:r=1,workerUrl:n,workerNumber:s=1}=t||{},o=!!t?.debug,c=t?.features??!0,a=e.ownerDocument??(T?window.document:void 0),g=e.ownerDocument?.defaultView??(T?window:
void 0),u=new Map,i={width:0,height:0,quality:1,type:"image/png",scale:r,backgroundColor:null,style:null,filter:null,maximumCanvasSize:0,timeout:3e4,progress:null,
debug:o,fetch:{requestInit:Fe(t?.fetch?.bypassingCache),placeholderImage:"data:image/png;base64,R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7",bypassingCache:!1,
...t?.fetch},fetchFn:null,font:{},drawImageInterval:100,workerUrl:null,workerNumber:s,onCloneEachNode:null,onCloneNode:null,onEmbedNode:null,onCreateForeignObjectSvg:null,
includeStyleProperties:null,autoDestruct:!1,...t,__CONTEXT__:!0,log:Ie(o),node:e,ownerDocument:a,ownerWindow:g,dpi:r===1?null:96*r,svgStyleElement:_e(a),svgDefsElement:a?.
createElementNS(M,"defs"),svgStyles:new Map,defaultComputedStyles:new Map,workers:[...Array.from({length:ce&&n&&s?s:0})].map(()=>{try{let d=new Worker(n);return d.
onmessage=async h=>{let{url:l,result:w}=h.data;w?u.get(l)?.resolve?.(w):u.get(l)?.reject?.(new Error(`Error receiving message from worker: ${l}`))},d.onmessageerror=
h=>{let{url:l}=h.data;u.get(l)?.reject?.(new Error(`Error receiving message from worker: ${l}`))},d}catch(d){return i.log.warn("Failed to new Worker",d),null}}).
filter(Boolean),fontFamilies:new Map,fontCssTexts:new Map,acceptOfImage:`${[Ne(a)&&"image/webp","image/svg+xml","image/*","*/*"].filter(Boolean).join(",")};q=0.\
8`,requests:u,drawImageCount:0,tasks:[],features:c,isEnable:d=>d==="restoreScrollPosition"?typeof c=="boolean"?!1:c[d]??!1:typeof c=="boolean"?c:c[d]??!0,shadowRoots:[]};
i.log.time("wait until load"),await ke(e,{timeout:i.timeout,onWarn:i.log.warn}),i.log.timeEnd("wait until load");let{width:m,height:f}=Ue(e,i);return i.width=m,
i.height=f,i}function _e(e){if(!e)return;let t=e.createElement("style"),r=t.ownerDocument.createTextNode(`
.______background-clip--text {
  background-clip: text;
  -webkit-background-clip: text;
}
`);return t.appendChild(r),t}function Ue(e,t){let{width:r,height:n}=t;if(E(e)&&(!r||!n)){let s=e.getBoundingClientRect();r=r||s.width||Number(e.getAttribute("wi\
dth"))||0,n=n||s.height||Number(e.getAttribute("height"))||0}return{width:r,height:n}}function te(e,t){if(e.ownerDocument)try{let o=e.toDataURL();if(o!=="data:,")return A(o,e.ownerDocument)}catch(o){t.log.warn("Failed to clone canvas",o)}let r=e.
cloneNode(!1),n=e.getContext("2d"),s=r.getContext("2d");try{return n&&s&&s.putImageData(n.getImageData(0,0,e.width,e.height),0,0),r}catch(o){t.log.warn("Failed \
to clone canvas",o)}return r}function Le(e,t){try{if(e?.contentDocument?.documentElement)return O(e.contentDocument.documentElement,t)}catch(r){t.log.warn("Fail\
ed to clone iframe",r)}return e.cloneNode(!1)}function $e(e){let t=e.cloneNode(!1);return e.currentSrc&&e.currentSrc!==e.src&&(t.src=e.currentSrc,t.srcset=""),t.
loading==="lazy"&&(t.loading="eager"),t}async function Be(e,t){if(e.ownerDocument&&!e.currentSrc&&e.poster)return A(e.poster,e.ownerDocument);let r=e.cloneNode(
!1);r.crossOrigin="anonymous",e.currentSrc&&e.currentSrc!==e.src&&(r.src=e.currentSrc);let n=r.ownerDocument;if(n){let s=!0;if(await x(r,{onError:()=>s=!1,onWarn:t.
log.warn}),!s)return e.poster?A(e.poster,e.ownerDocument):r;r.currentTime=e.currentTime,await new Promise(c=>{r.addEventListener("seeked",c,{once:!0})});let o=n.
createElement("canvas");o.width=e.offsetWidth,o.height=e.offsetHeight;try{let c=o.getContext("2d");c&&c.drawImage(r,0,0,o.width,o.height)}catch(c){return t.log.
warn("Failed to clone video",c),e.poster?A(e.poster,e.ownerDocument):r}return te(o,t)}return r}function Me(e,t){return we(e)?te(e,t):ve(e)?Le(e,t):N(e)?$e(e):P(
e)?Be(e,t):e.cloneNode(!1)}function Oe(e){let t=e.sandbox;if(!t){let{ownerDocument:r}=e;try{r&&(t=r.createElement("iframe"),t.id=`__SANDBOX__${Z()}`,t.width="0",
t.height="0",t.style.visibility="hidden",t.style.position="fixed",r.body.appendChild(t),t.srcdoc='<!DOCTYPE html><meta charset="UTF-8"><title></title><body>',e.
sandbox=t)}catch(n){e.log.warn("Failed to getSandBox",n)}}return t}var We=["width","height","-webkit-text-fill-color"],je=["stroke","fill"];function re(e,t,r){let{
defaultComputedStyles:n}=r,s=e.nodeName.toLowerCase(),o=k(e)&&s!=="svg",c=o?je.map(l=>[l,e.getAttribute(l)]).filter(([,l])=>l!==null):[],a=[o&&"svg",s,c.map((l,w)=>`${l}\
=${w}`).join(","),t].filter(Boolean).join(":");if(n.has(a))return n.get(a);let u=Oe(r)?.contentWindow;if(!u)return new Map;let i=u?.document,m,f;o?(m=i.createElementNS(
M,"svg"),f=m.ownerDocument.createElementNS(m.namespaceURI,s),c.forEach(([l,w])=>{f.setAttributeNS(null,l,w)}),m.appendChild(f)):m=f=i.createElement(s),f.textContent=
" ",i.body.appendChild(m);let d=u.getComputedStyle(f,t),h=new Map;for(let l=d.length,w=0;w<l;w++){let p=d.item(w);We.includes(p)||h.set(p,d.getPropertyValue(p))}
return i.body.removeChild(m),n.set(a,h),h}function ne(e,t,r){let n=new Map,s=[],o=new Map;if(r)for(let a of r)c(a);else for(let a=e.length,g=0;g<a;g++){let u=e.
item(g);c(u)}for(let a=s.length,g=0;g<a;g++)o.get(s[g])?.forEach((u,i)=>n.set(i,u));function c(a){let g=e.getPropertyValue(a),u=e.getPropertyPriority(a),i=a.lastIndexOf(
"-"),m=i>-1?a.substring(0,i):void 0;if(m){let f=o.get(m);f||(f=new Map,o.set(m,f)),f.set(a,[g,u])}t.get(a)===g&&!u||(m?s.push(m):n.set(a,[g,u]))}return n}function qe(e,t,r,n){
let{ownerWindow:s,includeStyleProperties:o,currentParentNodeStyle:c}=n,a=t.style,g=s.getComputedStyle(e),u=re(e,null,n);c?.forEach((m,f)=>{u.delete(f)});let i=ne(
g,u,o);i.delete("transition-property"),i.delete("all"),i.delete("d"),i.delete("content"),r&&(i.delete("position"),i.delete("margin-top"),i.delete("margin-right"),
i.delete("margin-bottom"),i.delete("margin-left"),i.delete("margin-block-start"),i.delete("margin-block-end"),i.delete("margin-inline-start"),i.delete("margin-i\
nline-end"),i.set("box-sizing",["border-box",""])),i.get("background-clip")?.[0]==="text"&&t.classList.add("______background-clip--text"),J&&(i.has("font-kernin\
g")||i.set("font-kerning",["normal",""]),(i.get("overflow-x")?.[0]==="hidden"||i.get("overflow-y")?.[0]==="hidden")&&i.get("text-overflow")?.[0]==="ellipsis"&&e.
scrollWidth===e.clientWidth&&i.set("text-overflow",["clip",""]));for(let m=a.length,f=0;f<m;f++)a.removeProperty(a.item(f));return i.forEach(([m,f],d)=>{a.setProperty(
d,m,f)}),i}function He(e,t){(pe(e)||ye(e)||Ee(e))&&t.setAttribute("value",e.value)}var Ve=["::before","::after"],ze=["::-webkit-scrollbar","::-webkit-scrollbar-\
button","::-webkit-scrollbar-thumb","::-webkit-scrollbar-track","::-webkit-scrollbar-track-piece","::-webkit-scrollbar-corner","::-webkit-resizer"];function Xe(e,t,r,n,s){
let{ownerWindow:o,svgStyleElement:c,svgStyles:a,currentNodeStyle:g}=n;if(!c||!o)return;function u(i){let m=o.getComputedStyle(e,i),f=m.getPropertyValue("content");
if(!f||f==="none")return;s?.(f),f=f.replace(/(')|(")|(counter\(.+\))/g,"");let d=[Z()],h=re(e,i,n);g?.forEach((b,S)=>{h.delete(S)});let l=ne(m,h,n.includeStyleProperties);
l.delete("content"),l.delete("-webkit-locale"),l.get("background-clip")?.[0]==="text"&&t.classList.add("______background-clip--text");let w=[`content: '${f}';`];
if(l.forEach(([b,S],v)=>{w.push(`${v}: ${b}${S?" !important":""};`)}),w.length===1)return;try{t.className=[t.className,...d].join(" ")}catch(b){n.log.warn("Fail\
ed to copyPseudoClass",b);return}let p=w.join(`
  `),y=a.get(p);y||(y=[],a.set(p,y)),y.push(`.${d[0]}${i}`)}Ve.forEach(u),r&&ze.forEach(u)}var H=new Set(["symbol"]);async function V(e,t,r,n,s){if(E(r)&&(be(r)||
Se(r))||n.filter&&!n.filter(r))return;H.has(t.nodeName)||H.has(r.nodeName)?n.currentParentNodeStyle=void 0:n.currentParentNodeStyle=n.currentNodeStyle;let o=await O(
r,n,!1,s);n.isEnable("restoreScrollPosition")&&Ge(e,o),t.appendChild(o)}async function z(e,t,r,n){let s=e.firstChild;E(e)&&e.shadowRoot&&(s=e.shadowRoot?.firstChild,
r.shadowRoots.push(e.shadowRoot));for(let o=s;o;o=o.nextSibling)if(!ge(o))if(E(o)&&Ce(o)&&typeof o.assignedNodes=="function"){let c=o.assignedNodes();for(let a=0;a<
c.length;a++)await V(e,t,c[a],r,n)}else await V(e,t,o,r,n)}function Ge(e,t){if(!D(e)||!D(t))return;let{scrollTop:r,scrollLeft:n}=e;if(!r&&!n)return;let{transform:s}=t.
style,o=new DOMMatrix(s),{a:c,b:a,c:g,d:u}=o;o.a=1,o.b=0,o.c=0,o.d=1,o.translateSelf(-n,-r),o.a=c,o.b=a,o.c=g,o.d=u,t.style.transform=o.toString()}function Ye(e,t){
let{backgroundColor:r,width:n,height:s,style:o}=t,c=e.style;if(r&&c.setProperty("background-color",r,"important"),n&&c.setProperty("width",`${n}px`,"important"),
s&&c.setProperty("height",`${s}px`,"important"),o)for(let a in o)c[a]=o[a]}var Je=/^[\w-:]+$/;async function O(e,t,r=!1,n){let{ownerDocument:s,ownerWindow:o,fontFamilies:c,
onCloneEachNode:a}=t;if(s&&he(e))return n&&/\S/.test(e.data)&&n(e.data),s.createTextNode(e.data);if(s&&o&&E(e)&&(D(e)||k(e))){let u=await Me(e,t);if(t.isEnable(
"removeAbnormalAttributes")){let l=u.getAttributeNames();for(let w=l.length,p=0;p<w;p++){let y=l[p];Je.test(y)||u.removeAttribute(y)}}let i=t.currentNodeStyle=qe(
e,u,r,t);r&&Ye(u,t);let m=!1;if(t.isEnable("copyScrollbar")){let l=[i.get("overflow-x")?.[0],i.get("overflow-y")?.[0]];m=l.includes("scroll")||(l.includes("auto")||
l.includes("overlay"))&&(e.scrollHeight>e.clientHeight||e.scrollWidth>e.clientWidth)}let f=i.get("text-transform")?.[0],d=ee(i.get("font-family")?.[0]),h=d?l=>{
f==="uppercase"?l=l.toUpperCase():f==="lowercase"?l=l.toLowerCase():f==="capitalize"&&(l=l[0].toUpperCase()+l.substring(1)),d.forEach(w=>{let p=c.get(w);p||c.set(
w,p=new Set),l.split("").forEach(y=>p.add(y))})}:void 0;return Xe(e,u,m,t,h),He(e,u),P(e)||await z(e,u,t,h),await a?.(u),u}let g=e.cloneNode(!1);return await z(
e,g,t),await a?.(g),g}function Ke(e){if(e.ownerDocument=void 0,e.ownerWindow=void 0,e.svgStyleElement=void 0,e.svgDefsElement=void 0,e.svgStyles.clear(),e.defaultComputedStyles.
clear(),e.sandbox){try{e.sandbox.remove()}catch(t){e.log.warn("Failed to destroyContext",t)}e.sandbox=void 0}e.workers=[],e.fontFamilies.clear(),e.fontCssTexts.
clear(),e.requests.clear(),e.tasks=[],e.shadowRoots=[]}function Qe(e){let{url:t,timeout:r,responseType:n,...s}=e,o=new AbortController,c=r?setTimeout(()=>o.abort(),
r):void 0;return fetch(t,{signal:o.signal,...s}).then(a=>{if(!a.ok)throw new Error("Failed fetch, not 2xx response",{cause:a});switch(n){case"arrayBuffer":return a.
arrayBuffer();case"dataUrl":return a.blob().then(Re);default:return a.text()}}).finally(()=>clearTimeout(c))}function R(e,t){let{url:r,requestType:n="text",responseType:s="\
text",imageDom:o}=t,c=r,{timeout:a,acceptOfImage:g,requests:u,fetchFn:i,fetch:{requestInit:m,bypassingCache:f,placeholderImage:d},font:h,workers:l,fontFamilies:w}=e;
n==="image"&&(F||B)&&e.drawImageCount++;let p=u.get(r);if(!p){f&&f instanceof RegExp&&f.test(c)&&(c+=(/\?/.test(c)?"&":"?")+new Date().getTime());let y=n.startsWith(
"font")&&h&&h.minify,b=new Set;y&&n.split(";")[1].split(",").forEach(I=>{w.has(I)&&w.get(I).forEach(j=>b.add(j))});let S=y&&b.size,v={url:c,timeout:a,responseType:S?
"arrayBuffer":s,headers:n==="image"?{accept:g}:void 0,...m};p={type:n,resolve:void 0,reject:void 0,response:null},p.response=(async()=>{if(i&&n==="image"){let C=await i(
r);if(C)return C}return!F&&r.startsWith("http")&&l.length?new Promise((C,I)=>{l[u.size&l.length-1].postMessage({rawUrl:r,...v}),p.resolve=C,p.reject=I}):Qe(v)})().
catch(C=>{if(u.delete(r),n==="image"&&d)return e.log.warn("Failed to fetch image base64, trying to use placeholder image",c),typeof d=="string"?d:d(o);throw C}),
u.set(r,p)}return p.response}async function oe(e,t,r,n){if(!se(e))return e;for(let[s,o]of Ze(e,t))try{let c=await R(r,{url:o,requestType:n?"image":"text",responseType:"\
dataUrl"});e=e.replace(et(s),`$1${c}$3`)}catch(c){r.log.warn("Failed to fetch css data url",s,c)}return e}function se(e){return/url\((['"]?)([^'"]+?)\1\)/.test(
e)}var ae=/url\((['"]?)([^'"]+?)\1\)/g;function Ze(e,t){let r=[];return e.replace(ae,(n,s,o)=>(r.push([o,Q(o,t)]),n)),r.filter(([n])=>!U(n))}function et(e){let t=e.
replace(/([.*+?^${}()|\[\]\/\\])/g,"\\$1");return new RegExp(`(url\\(['"]?)(${t})(['"]?\\))`,"g")}var tt=["background-image","border-image-source","-webkit-bord\
er-image","-webkit-mask-image","list-style-image"];function rt(e,t){return tt.map(r=>{let n=e.getPropertyValue(r);return!n||n==="none"?null:((F||B)&&t.drawImageCount++,
oe(n,null,t,!0).then(s=>{!s||n===s||e.setProperty(r,s,e.getPropertyPriority(r))}))}).filter(Boolean)}function nt(e,t){if(N(e)){let r=e.currentSrc||e.src;if(!U(r))
return[R(t,{url:r,imageDom:e,requestType:"image",responseType:"dataUrl"}).then(n=>{n&&(e.srcset="",e.dataset.originalSrc=r,e.src=n||"")})];(F||B)&&t.drawImageCount++}else if(k(
e)&&!U(e.href.baseVal)){let r=e.href.baseVal;return[R(t,{url:r,imageDom:e,requestType:"image",responseType:"dataUrl"}).then(n=>{n&&(e.dataset.originalSrc=r,e.href.
baseVal=n||"")})]}return[]}function ot(e,t){let{ownerDocument:r,svgDefsElement:n}=t,s=e.getAttribute("href")??e.getAttribute("xlink:href");if(!s)return[];let[o,
c]=s.split("#");if(c){let a=`#${c}`,g=t.shadowRoots.reduce((u,i)=>u??i.querySelector(`svg ${a}`),r?.querySelector(`svg ${a}`));if(o&&e.setAttribute("href",a),n?.
querySelector(a))return[];if(g)return n?.appendChild(g.cloneNode(!0)),[];if(o)return[R(t,{url:o,responseType:"text"}).then(u=>{n?.insertAdjacentHTML("beforeend",
u)})]}return[]}function ie(e,t){let{tasks:r}=t;E(e)&&((N(e)||K(e))&&r.push(...nt(e,t)),me(e)&&r.push(...ot(e,t))),D(e)&&r.push(...rt(e.style,t)),e.childNodes.forEach(
n=>{ie(n,t)})}async function st(e,t){let{ownerDocument:r,svgStyleElement:n,fontFamilies:s,fontCssTexts:o,tasks:c,font:a}=t;if(!(!r||!n||!s.size))if(a&&a.cssText){
let g=G(a.cssText,t);n.appendChild(r.createTextNode(`${g}
`))}else{let g=Array.from(r.styleSheets).filter(d=>{try{return"cssRules"in d&&!!d.cssRules.length}catch(h){return t.log.warn(`Error while reading CSS rules from\
 ${d.href}`,h),!1}}),u=r.implementation.createHTMLDocument(""),i=u.createElement("style");u.head.appendChild(i);let m=i.sheet;await Promise.all(g.flatMap(d=>Array.
from(d.cssRules).map(async h=>{if(fe(h)){let l=h.href,w="";try{w=await R(t,{url:l,requestType:"text",responseType:"text"})}catch(y){t.log.warn(`Error fetch remo\
te css import from ${l}`,y)}let p=w.replace(ae,(y,b,S)=>y.replace(S,Q(S,l)));for(let y of it(p))try{m.insertRule(y,m.cssRules.length)}catch(b){t.log.warn("Error\
 inserting rule from remote css import",{rule:y,error:b})}}}))),m.cssRules.length&&g.push(m);let f=[];g.forEach(d=>{L(d.cssRules,f)}),f.filter(d=>ue(d)&&se(d.style.
getPropertyValue("src"))&&ee(d.style.getPropertyValue("font-family"))?.some(h=>s.has(h))).forEach(d=>{let h=d,l=o.get(h.cssText);l?n.appendChild(r.createTextNode(
`${l}
`)):c.push(oe(h.cssText,h.parentStyleSheet?h.parentStyleSheet.href:null,t).then(w=>{w=G(w,t),o.set(h.cssText,w),n.appendChild(r.createTextNode(`${w}
`))}))})}}var at=/(\/\*[\s\S]*?\*\/)/g,X=/((@.*?keyframes [\s\S]*?){([\s\S]*?}\s*?)})/gi;function it(e){if(e==null)return[];let t=[],r=e.replace(at,"");for(;;){
let o=X.exec(r);if(!o)break;t.push(o[0])}r=r.replace(X,"");let n=/@import[\s\S]*?url\([^)]*\)[\s\S]*?;/gi,s=new RegExp("((\\s*?(?:\\/\\*[\\s\\S]*?\\*\\/)?\\s*?@media[\\s\
\\S]*?){([\\s\\S]*?)}\\s*?})|(([\\s\\S]*?){([\\s\\S]*?)})","gi");for(;;){let o=n.exec(r);if(o)s.lastIndex=n.lastIndex;else if(o=s.exec(r),o)n.lastIndex=s.lastIndex;else
break;t.push(o[0])}return t}var ct=/url\([^)]+\)\s*format\((["']?)([^"']+)\1\)/g,lt=/src:\s*(?:url\([^)]+\)\s*format\([^)]+\)[,;]\s*)+/g;function G(e,t){let{font:r}=t,
n=r?r?.preferredFormat:void 0;return n?e.replace(lt,s=>{for(;;){let[o,,c]=ct.exec(s)||[];if(!c)return"";if(c===n)return`src: ${o};`}}):e}function L(e,t=[]){for(let r of Array.
from(e))de(r)?t.push(...L(r.cssRules)):"cssRules"in r?L(r.cssRules,t):t.push(r);return t}var ut=/\bx?link:?href\s*=\s*["'](?!data:)[^"']+["']/i;function ft(e){return ut.
test(e.innerHTML)}async function W(e,t){let r=await xe(e,t);if(E(r.node)&&k(r.node)&&!ft(r.node))return r.node;let{ownerDocument:n,log:s,tasks:o,svgStyleElement:c,
svgDefsElement:a,svgStyles:g,font:u,progress:i,autoDestruct:m,onCloneNode:f,onEmbedNode:d,onCreateForeignObjectSvg:h}=r;s.time("clone node");let l=await O(r.node,
r,!0);if(c&&n){let S="";g.forEach((v,C)=>{S+=`${v.join(`,
`)} {
  ${C}
}
`}),c.appendChild(n.createTextNode(S))}s.timeEnd("clone node"),await f?.(l),u!==!1&&E(l)&&(s.time("embed web font"),await st(l,r),s.timeEnd("embed web font")),s.
time("embed node"),ie(l,r);let w=o.length,p=0,y=async()=>{for(;;){let S=o.pop();if(!S)break;try{await S}catch(v){r.log.warn("Failed to run task",v)}i?.(++p,w)}};
i?.(p,w),await Promise.all([...Array.from({length:4})].map(y)),s.timeEnd("embed node"),await d?.(l);let b=dt(l,r);return a&&b.insertBefore(a,b.children[0]),c&&b.
insertBefore(c,b.children[0]),m&&Ke(r),await h?.(b),b}function dt(e,t){let{width:r,height:n}=t,s=Ae(r,n,e.ownerDocument),o=s.ownerDocument.createElementNS(s.namespaceURI,
"foreignObject");return o.setAttributeNS(null,"x","0%"),o.setAttributeNS(null,"y","0%"),o.setAttributeNS(null,"width","100%"),o.setAttributeNS(null,"height","10\
0%"),o.append(e),s.appendChild(o),s}var mt=async(e,t)=>{let r=[document.body,document.documentElement].map(a=>getComputedStyle(a).backgroundColor),n=/dark/.test(getComputedStyle(document.documentElement).
colorScheme)&&matchMedia("(prefers-color-scheme: dark)").matches,s={...!e&&{width:innerWidth,height:innerHeight},backgroundColor:r.findLast(a=>a!=="rgba(0, 0, 0\
, 0)")??(n?"#121212":"#fff"),features:{restoreScrollPosition:!0},timeout:5e3,onCloneEachNode:t},o=e??document.documentElement,c=await W(o,s).catch(()=>W(o,{...s,
font:!1}));return c.style.backgroundColor=s.backgroundColor,new XMLSerializer().serializeToString(c)};document.currentScript?.dispatchEvent(new CustomEvent("cam\
era",{detail:mt}));})();
/*! Contains modern-screenshot:

The MIT License (MIT)

Copyright (c) 2021-present wxm

Permission is hereby granted, free of charge, to any person obtaining a copy of this software and associated documentation files (the "Software"), to deal in the Software without restriction, including without limitation the rights to use, copy, modify, merge, publish, distribute, sublicense, and/or sell copies of the Software, and to permit persons to whom the Software is furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY, FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM, OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE SOFTWARE.*/
