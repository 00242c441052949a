"use strict";(()=>{var ee="[modern-screenshot]",x=typeof window<"u",be=x&&"Worker"in window,Dt=x&&"atob"in window,kt=x&&"btoa"in window,$=x?window.navigator?.userAgent:"",te=$.includes(
"Chrome"),I=$.includes("AppleWebKit")&&!te,H=$.includes("Firefox"),ye=e=>e&&"__CONTEXT__"in e,we=e=>e.constructor.name==="CSSFontFaceRule",Se=e=>e.constructor.name===
"CSSImportRule",ve=e=>e.constructor.name==="CSSLayerBlockRule",v=e=>e.nodeType===1,L=e=>typeof e.className=="object",re=e=>e.tagName==="image",Ee=e=>e.tagName===
"use",N=e=>v(e)&&typeof e.style<"u"&&!L(e),Te=e=>e.nodeType===8,xe=e=>e.nodeType===3,C=e=>e.tagName==="IMG",P=e=>e.tagName==="VIDEO",Ce=e=>e.tagName==="CANVAS",
Ae=e=>e.tagName==="TEXTAREA",Ne=e=>e.tagName==="INPUT",Re=e=>e.tagName==="STYLE",Le=e=>e.tagName==="SCRIPT",De=e=>e.tagName==="SELECT",ke=e=>e.tagName==="SLOT",
Ie=e=>e.tagName==="IFRAME",Me=(...e)=>console.warn(ee,...e);function Pe(e){let t=e?.createElement?.("canvas");return t&&(t.height=t.width=1),!!t&&"toDataURL"in t&&
!!t.toDataURL("image/webp").includes("image/webp")}var _=e=>e.startsWith("data:");function ne(e,t){if(e.match(/^[a-z]+:\/\//i))return e;if(x&&e.match(/^\/\//))return window.
location.protocol+e;if(e.match(/^[a-z]+:/i)||!x)return e;let r=O().implementation.createHTMLDocument(),n=r.createElement("base"),a=r.createElement("a");return r.
head.appendChild(n),r.body.appendChild(a),t&&(n.href=t),a.href=e,a.href}function O(e){return(e&&v(e)?e?.ownerDocument:e)??window.document}var U="http://www.w3.o\
rg/2000/svg";function Oe(e,t,r){let n=O(r).createElementNS(U,"svg");return n.setAttributeNS(null,"width",e.toString()),n.setAttributeNS(null,"height",t.toString()),
n.setAttributeNS(null,"viewBox",`0 0 ${e} ${t}`),n}function _e(e,t){return new Promise((r,n)=>{let a=new FileReader;a.onload=()=>r(a.result),a.onerror=()=>n(a.error),a.onabort=()=>n(new Error(`Failed read blob t\
o ${t}`)),t==="dataUrl"?a.readAsDataURL(e):t==="arrayBuffer"&&a.readAsArrayBuffer(e)})}var Fe=e=>_e(e,"dataUrl");function A(e,t){let r=O(t).createElement("img");return r.decoding="sync",r.loading="eager",r.src=e,r}function M(e,t){return new Promise(r=>{let{timeout:n,ownerDocument:a,
onError:o,onWarn:s}=t??{},i=typeof e=="string"?A(e,O(a)):e,m=null,c=null;function l(){r(i),m&&clearTimeout(m),c?.()}if(n&&(m=setTimeout(l,n)),P(i)){let g=i.currentSrc||
i.src;if(!g)return i.poster?M(i.poster,t).then(r):l();if(i.readyState>=2)return l();let f=l,d=p=>{s?.("Failed video load",g,p),o?.(p),l()};c=()=>{i.removeEventListener(
"loadeddata",f),i.removeEventListener("error",d)},i.addEventListener("loadeddata",f,{once:!0}),i.addEventListener("error",d,{once:!0})}else{let g=re(i)?i.href.baseVal:
i.currentSrc||i.src;if(!g)return l();let f=async()=>{if(C(i)&&"decode"in i)try{await i.decode()}catch(p){s?.("Failed to decode image, trying to render anyway",i.
dataset.originalSrc||g,p)}l()},d=p=>{s?.("Failed image load",i.dataset.originalSrc||g,p),l()};if(C(i)&&i.complete)return f();c=()=>{i.removeEventListener("load",
f),i.removeEventListener("error",d)},i.addEventListener("load",f,{once:!0}),i.addEventListener("error",d,{once:!0})}})}async function $e(e,t){N(e)&&(C(e)||P(e)?
await M(e,t):await Promise.all(["img","video"].flatMap(r=>Array.from(e.querySelectorAll(r)).map(n=>M(n,t)))))}var oe=(function(){let t=0,r=()=>`0000${(Math.random()*
36**4<<0).toString(36)}`.slice(-4);return()=>(t+=1,`u${r()}${t}`)})();function ie(e){return e?.split(",").map(t=>t.trim().replace(/"|'/g,"").toLowerCase()).filter(
Boolean)}var X=0;function He(e){let t=`${ee}[#${X}]`;return X++,{time:r=>e&&console.time(`${t} ${r}`),timeEnd:r=>e&&console.timeEnd(`${t} ${r}`),warn:(...r)=>e&&
Me(...r)}}function Ue(e){return{cache:e?"no-cache":"force-cache"}}async function Be(e,t){return ye(e)?e:je(e,{...t,autoDestruct:!0})}async function je(e,t){let{
scale:r=1,workerUrl:n,workerNumber:a=1}=t||{},o=!!t?.debug,s=t?.features??!0,i=e.ownerDocument??(x?window.document:void 0),m=e.ownerDocument?.defaultView??(x?window:
void 0),c=new Map,l={width:0,height:0,quality:1,type:"image/png",scale:r,backgroundColor:null,style:null,filter:null,maximumCanvasSize:0,timeout:3e4,progress:null,
debug:o,fetch:{requestInit:Ue(t?.fetch?.bypassingCache),placeholderImage:"data:image/png;base64,R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7",bypassingCache:!1,
...t?.fetch},fetchFn:null,font:{},drawImageInterval:100,workerUrl:null,workerNumber:a,onCloneEachNode:null,onCloneNode:null,onEmbedNode:null,onCreateForeignObjectSvg:null,
includeStyleProperties:null,autoDestruct:!1,...t,__CONTEXT__:!0,log:He(o),node:e,ownerDocument:i,ownerWindow:m,dpi:r===1?null:96*r,svgStyleElement:We(i),svgDefsElement:i?.
createElementNS(U,"defs"),svgStyles:new Map,defaultComputedStyles:new Map,workers:[...Array.from({length:be&&n&&a?a:0})].map(()=>{try{let d=new Worker(n);return d.
onmessage=async p=>{let{url:u,result:h}=p.data;h?c.get(u)?.resolve?.(h):c.get(u)?.reject?.(new Error(`Error receiving message from worker: ${u}`))},d.onmessageerror=
p=>{let{url:u}=p.data;c.get(u)?.reject?.(new Error(`Error receiving message from worker: ${u}`))},d}catch(d){return l.log.warn("Failed to new Worker",d),null}}).
filter(Boolean),fontFamilies:new Map,fontCssTexts:new Map,acceptOfImage:`${[Pe(i)&&"image/webp","image/svg+xml","image/*","*/*"].filter(Boolean).join(",")};q=0.\
8`,requests:c,drawImageCount:0,tasks:[],features:s,isEnable:d=>d==="restoreScrollPosition"?typeof s=="boolean"?!1:s[d]??!1:typeof s=="boolean"?s:s[d]??!0,shadowRoots:[]};
l.log.time("wait until load"),await $e(e,{timeout:l.timeout,onWarn:l.log.warn}),l.log.timeEnd("wait until load");let{width:g,height:f}=qe(e,l);return l.width=g,
l.height=f,l}function We(e){if(!e)return;let t=e.createElement("style"),r=t.ownerDocument.createTextNode(`
.______background-clip--text {
  background-clip: text;
  -webkit-background-clip: text;
}
`);return t.appendChild(r),t}function qe(e,t){let{width:r,height:n}=t;if(v(e)&&(!r||!n)){let a=e.getBoundingClientRect();r=r||a.width||Number(e.getAttribute("wi\
dth"))||0,n=n||a.height||Number(e.getAttribute("height"))||0}return{width:r,height:n}}function ae(e,t){if(e.ownerDocument)try{let o=e.toDataURL();if(o!=="data:,")return A(o,e.ownerDocument)}catch(o){t.log.warn("Failed to clone canvas",o)}let r=e.
cloneNode(!1),n=e.getContext("2d"),a=r.getContext("2d");try{return n&&a&&a.putImageData(n.getImageData(0,0,e.width,e.height),0,0),r}catch(o){t.log.warn("Failed \
to clone canvas",o)}return r}function Ve(e,t){try{if(e?.contentDocument?.documentElement)return B(e.contentDocument.documentElement,t)}catch(r){t.log.warn("Fail\
ed to clone iframe",r)}return e.cloneNode(!1)}function ze(e){let t=e.cloneNode(!1);return e.currentSrc&&e.currentSrc!==e.src&&(t.src=e.currentSrc,t.srcset=""),t.
loading==="lazy"&&(t.loading="eager"),t}async function Ge(e,t){if(e.ownerDocument&&!e.currentSrc&&e.poster)return A(e.poster,e.ownerDocument);let r=e.cloneNode(
!1);r.crossOrigin="anonymous",e.currentSrc&&e.currentSrc!==e.src&&(r.src=e.currentSrc);let n=r.ownerDocument;if(n){let a=!0;if(await M(r,{onError:()=>a=!1,onWarn:t.
log.warn}),!a)return e.poster?A(e.poster,e.ownerDocument):r;r.currentTime=e.currentTime,await new Promise(s=>{r.addEventListener("seeked",s,{once:!0})});let o=n.
createElement("canvas");o.width=e.offsetWidth,o.height=e.offsetHeight;try{let s=o.getContext("2d");s&&s.drawImage(r,0,0,o.width,o.height)}catch(s){return t.log.
warn("Failed to clone video",s),e.poster?A(e.poster,e.ownerDocument):r}return ae(o,t)}return r}function Xe(e,t){return Ce(e)?ae(e,t):Ie(e)?Ve(e,t):C(e)?ze(e):P(
e)?Ge(e,t):e.cloneNode(!1)}function Ye(e){let t=e.sandbox;if(!t){let{ownerDocument:r}=e;try{r&&(t=r.createElement("iframe"),t.id=`__SANDBOX__${oe()}`,t.width="0",
t.height="0",t.style.visibility="hidden",t.style.position="fixed",r.body.appendChild(t),t.srcdoc='<!DOCTYPE html><meta charset="UTF-8"><title></title><body>',e.
sandbox=t)}catch(n){e.log.warn("Failed to getSandBox",n)}}return t}var Je=["width","height","-webkit-text-fill-color"],Ke=["stroke","fill"];function se(e,t,r){let{
defaultComputedStyles:n}=r,a=e.nodeName.toLowerCase(),o=L(e)&&a!=="svg",s=o?Ke.map(u=>[u,e.getAttribute(u)]).filter(([,u])=>u!==null):[],i=[o&&"svg",a,s.map((u,h)=>`${u}\
=${h}`).join(","),t].filter(Boolean).join(":");if(n.has(i))return n.get(i);let c=Ye(r)?.contentWindow;if(!c)return new Map;let l=c?.document,g,f;o?(g=l.createElementNS(
U,"svg"),f=g.ownerDocument.createElementNS(g.namespaceURI,a),s.forEach(([u,h])=>{f.setAttributeNS(null,u,h)}),g.appendChild(f)):g=f=l.createElement(a),f.textContent=
" ",l.body.appendChild(g);let d=c.getComputedStyle(f,t),p=new Map;for(let u=d.length,h=0;h<u;h++){let b=d.item(h);Je.includes(b)||p.set(b,d.getPropertyValue(b))}
return l.body.removeChild(g),n.set(i,p),p}function le(e,t,r){let n=new Map,a=[],o=new Map;if(r)for(let i of r)s(i);else for(let i=e.length,m=0;m<i;m++){let c=e.
item(m);s(c)}for(let i=a.length,m=0;m<i;m++)o.get(a[m])?.forEach((c,l)=>n.set(l,c));function s(i){let m=e.getPropertyValue(i),c=e.getPropertyPriority(i),l=i.lastIndexOf(
"-"),g=l>-1?i.substring(0,l):void 0;if(g){let f=o.get(g);f||(f=new Map,o.set(g,f)),f.set(i,[m,c])}t.get(i)===m&&!c||(g?a.push(g):n.set(i,[m,c]))}return n}function Qe(e,t,r,n){
let{ownerWindow:a,includeStyleProperties:o,currentParentNodeStyle:s}=n,i=t.style,m=a.getComputedStyle(e),c=se(e,null,n);s?.forEach((g,f)=>{c.delete(f)});let l=le(
m,c,o);l.delete("transition-property"),l.delete("all"),l.delete("d"),l.delete("content"),r&&(l.delete("position"),l.delete("margin-top"),l.delete("margin-right"),
l.delete("margin-bottom"),l.delete("margin-left"),l.delete("margin-block-start"),l.delete("margin-block-end"),l.delete("margin-inline-start"),l.delete("margin-i\
nline-end"),l.set("box-sizing",["border-box",""])),l.get("background-clip")?.[0]==="text"&&t.classList.add("______background-clip--text"),te&&(l.has("font-kerni\
ng")||l.set("font-kerning",["normal",""]),(l.get("overflow-x")?.[0]==="hidden"||l.get("overflow-y")?.[0]==="hidden")&&l.get("text-overflow")?.[0]==="ellipsis"&&
e.scrollWidth===e.clientWidth&&l.set("text-overflow",["clip",""]));for(let g=i.length,f=0;f<g;f++)i.removeProperty(i.item(f));return l.forEach(([g,f],d)=>{i.setProperty(
d,g,f)}),l}function Ze(e,t){(Ae(e)||Ne(e)||De(e))&&t.setAttribute("value",e.value)}var et=["::before","::after"],tt=["::-webkit-scrollbar","::-webkit-scrollbar-\
button","::-webkit-scrollbar-thumb","::-webkit-scrollbar-track","::-webkit-scrollbar-track-piece","::-webkit-scrollbar-corner","::-webkit-resizer"];function rt(e,t,r,n,a){
let{ownerWindow:o,svgStyleElement:s,svgStyles:i,currentNodeStyle:m}=n;if(!s||!o)return;function c(l){let g=o.getComputedStyle(e,l),f=g.getPropertyValue("content");
if(!f||f==="none")return;a?.(f),f=f.replace(/(')|(")|(counter\(.+\))/g,"");let d=[oe()],p=se(e,l,n);m?.forEach((w,S)=>{p.delete(S)});let u=le(g,p,n.includeStyleProperties);
u.delete("content"),u.delete("-webkit-locale"),u.get("background-clip")?.[0]==="text"&&t.classList.add("______background-clip--text");let h=[`content: '${f}';`];
if(u.forEach(([w,S],T)=>{h.push(`${T}: ${w}${S?" !important":""};`)}),h.length===1)return;try{t.className=[t.className,...d].join(" ")}catch(w){n.log.warn("Fail\
ed to copyPseudoClass",w);return}let b=h.join(`
  `),y=i.get(b);y||(y=[],i.set(b,y)),y.push(`.${d[0]}${l}`)}et.forEach(c),r&&tt.forEach(c)}var Y=new Set(["symbol"]);async function J(e,t,r,n,a){if(v(r)&&(Re(r)||
Le(r))||n.filter&&!n.filter(r))return;Y.has(t.nodeName)||Y.has(r.nodeName)?n.currentParentNodeStyle=void 0:n.currentParentNodeStyle=n.currentNodeStyle;let o=await B(
r,n,!1,a);n.isEnable("restoreScrollPosition")&&nt(e,o),t.appendChild(o)}async function K(e,t,r,n){let a=e.firstChild;v(e)&&e.shadowRoot&&(a=e.shadowRoot?.firstChild,
r.shadowRoots.push(e.shadowRoot));for(let o=a;o;o=o.nextSibling)if(!Te(o))if(v(o)&&ke(o)&&typeof o.assignedNodes=="function"){let s=o.assignedNodes();for(let i=0;i<
s.length;i++)await J(e,t,s[i],r,n)}else await J(e,t,o,r,n)}function nt(e,t){if(!N(e)||!N(t))return;let{scrollTop:r,scrollLeft:n}=e;if(!r&&!n)return;let{transform:a}=t.
style,o=new DOMMatrix(a),{a:s,b:i,c:m,d:c}=o;o.a=1,o.b=0,o.c=0,o.d=1,o.translateSelf(-n,-r),o.a=s,o.b=i,o.c=m,o.d=c,t.style.transform=o.toString()}function ot(e,t){
let{backgroundColor:r,width:n,height:a,style:o}=t,s=e.style;if(r&&s.setProperty("background-color",r,"important"),n&&s.setProperty("width",`${n}px`,"important"),
a&&s.setProperty("height",`${a}px`,"important"),o)for(let i in o)s[i]=o[i]}var it=/^[\w-:]+$/;async function B(e,t,r=!1,n){let{ownerDocument:a,ownerWindow:o,fontFamilies:s,
onCloneEachNode:i}=t;if(a&&xe(e))return n&&/\S/.test(e.data)&&n(e.data),a.createTextNode(e.data);if(a&&o&&v(e)&&(N(e)||L(e))){let c=await Xe(e,t);if(t.isEnable(
"removeAbnormalAttributes")){let u=c.getAttributeNames();for(let h=u.length,b=0;b<h;b++){let y=u[b];it.test(y)||c.removeAttribute(y)}}let l=t.currentNodeStyle=Qe(
e,c,r,t);r&&ot(c,t);let g=!1;if(t.isEnable("copyScrollbar")){let u=[l.get("overflow-x")?.[0],l.get("overflow-y")?.[0]];g=u.includes("scroll")||(u.includes("auto")||
u.includes("overlay"))&&(e.scrollHeight>e.clientHeight||e.scrollWidth>e.clientWidth)}let f=l.get("text-transform")?.[0],d=ie(l.get("font-family")?.[0]),p=d?u=>{
f==="uppercase"?u=u.toUpperCase():f==="lowercase"?u=u.toLowerCase():f==="capitalize"&&(u=u[0].toUpperCase()+u.substring(1)),d.forEach(h=>{let b=s.get(h);b||s.set(
h,b=new Set),u.split("").forEach(y=>b.add(y))})}:void 0;return rt(e,c,g,t,p),Ze(e,c),P(e)||await K(e,c,t,p),await i?.(c),c}let m=e.cloneNode(!1);return await K(
e,m,t),await i?.(m),m}function at(e){if(e.ownerDocument=void 0,e.ownerWindow=void 0,e.svgStyleElement=void 0,e.svgDefsElement=void 0,e.svgStyles.clear(),e.defaultComputedStyles.
clear(),e.sandbox){try{e.sandbox.remove()}catch(t){e.log.warn("Failed to destroyContext",t)}e.sandbox=void 0}e.workers=[],e.fontFamilies.clear(),e.fontCssTexts.
clear(),e.requests.clear(),e.tasks=[],e.shadowRoots=[]}function st(e){let{url:t,timeout:r,responseType:n,...a}=e,o=new AbortController,s=r?setTimeout(()=>o.abort(),
r):void 0;return fetch(t,{signal:o.signal,...a}).then(i=>{if(!i.ok)throw new Error("Failed fetch, not 2xx response",{cause:i});switch(n){case"arrayBuffer":return i.
arrayBuffer();case"dataUrl":return i.blob().then(Fe);default:return i.text()}}).finally(()=>clearTimeout(s))}function R(e,t){let{url:r,requestType:n="text",responseType:a="\
text",imageDom:o}=t,s=r,{timeout:i,acceptOfImage:m,requests:c,fetchFn:l,fetch:{requestInit:g,bypassingCache:f,placeholderImage:d},font:p,workers:u,fontFamilies:h}=e;
n==="image"&&(I||H)&&e.drawImageCount++;let b=c.get(r);if(!b){f&&f instanceof RegExp&&f.test(s)&&(s+=(/\?/.test(s)?"&":"?")+new Date().getTime());let y=n.startsWith(
"font")&&p&&p.minify,w=new Set;y&&n.split(";")[1].split(",").forEach(k=>{h.has(k)&&h.get(k).forEach(G=>w.add(G))});let S=y&&w.size,T={url:s,timeout:i,responseType:S?
"arrayBuffer":a,headers:n==="image"?{accept:m}:void 0,...g};b={type:n,resolve:void 0,reject:void 0,response:null},b.response=(async()=>{if(l&&n==="image"){let E=await l(
r);if(E)return E}return!I&&r.startsWith("http")&&u.length?new Promise((E,k)=>{u[c.size&u.length-1].postMessage({rawUrl:r,...T}),b.resolve=E,b.reject=k}):st(T)})().
catch(E=>{if(c.delete(r),n==="image"&&d)return e.log.warn("Failed to fetch image base64, trying to use placeholder image",s),typeof d=="string"?d:d(o);throw E}),
c.set(r,b)}return b.response}async function ue(e,t,r,n){if(!ce(e))return e;for(let[a,o]of lt(e,t))try{let s=await R(r,{url:o,requestType:n?"image":"text",responseType:"\
dataUrl"});e=e.replace(ut(a),`$1${s}$3`)}catch(s){r.log.warn("Failed to fetch css data url",a,s)}return e}function ce(e){return/url\((['"]?)([^'"]+?)\1\)/.test(
e)}var fe=/url\((['"]?)([^'"]+?)\1\)/g;function lt(e,t){let r=[];return e.replace(fe,(n,a,o)=>(r.push([o,ne(o,t)]),n)),r.filter(([n])=>!_(n))}function ut(e){let t=e.
replace(/([.*+?^${}()|\[\]\/\\])/g,"\\$1");return new RegExp(`(url\\(['"]?)(${t})(['"]?\\))`,"g")}var ct=["background-image","border-image-source","-webkit-bord\
er-image","-webkit-mask-image","list-style-image"];function ft(e,t){return ct.map(r=>{let n=e.getPropertyValue(r);return!n||n==="none"?null:((I||H)&&t.drawImageCount++,
ue(n,null,t,!0).then(a=>{!a||n===a||e.setProperty(r,a,e.getPropertyPriority(r))}))}).filter(Boolean)}function dt(e,t){if(C(e)){let r=e.currentSrc||e.src;if(!_(r))
return[R(t,{url:r,imageDom:e,requestType:"image",responseType:"dataUrl"}).then(n=>{n&&(e.srcset="",e.dataset.originalSrc=r,e.src=n||"")})];(I||H)&&t.drawImageCount++}else if(L(
e)&&!_(e.href.baseVal)){let r=e.href.baseVal;return[R(t,{url:r,imageDom:e,requestType:"image",responseType:"dataUrl"}).then(n=>{n&&(e.dataset.originalSrc=r,e.href.
baseVal=n||"")})]}return[]}function mt(e,t){let{ownerDocument:r,svgDefsElement:n}=t,a=e.getAttribute("href")??e.getAttribute("xlink:href");if(!a)return[];let[o,
s]=a.split("#");if(s){let i=`#${s}`,m=t.shadowRoots.reduce((c,l)=>c??l.querySelector(`svg ${i}`),r?.querySelector(`svg ${i}`));if(o&&e.setAttribute("href",i),n?.
querySelector(i))return[];if(m)return n?.appendChild(m.cloneNode(!0)),[];if(o)return[R(t,{url:o,responseType:"text"}).then(c=>{n?.insertAdjacentHTML("beforeend",
c)})]}return[]}function de(e,t){let{tasks:r}=t;v(e)&&((C(e)||re(e))&&r.push(...dt(e,t)),Ee(e)&&r.push(...mt(e,t))),N(e)&&r.push(...ft(e.style,t)),e.childNodes.forEach(
n=>{de(n,t)})}async function gt(e,t){let{ownerDocument:r,svgStyleElement:n,fontFamilies:a,fontCssTexts:o,tasks:s,font:i}=t;if(!(!r||!n||!a.size))if(i&&i.cssText){
let m=Z(i.cssText,t);n.appendChild(r.createTextNode(`${m}
`))}else{let m=Array.from(r.styleSheets).filter(d=>{try{return"cssRules"in d&&!!d.cssRules.length}catch(p){return t.log.warn(`Error while reading CSS rules from\
 ${d.href}`,p),!1}}),c=r.implementation.createHTMLDocument(""),l=c.createElement("style");c.head.appendChild(l);let g=l.sheet;await Promise.all(m.flatMap(d=>Array.
from(d.cssRules).map(async p=>{if(Se(p)){let u=p.href,h="";try{h=await R(t,{url:u,requestType:"text",responseType:"text"})}catch(y){t.log.warn(`Error fetch remo\
te css import from ${u}`,y)}let b=h.replace(fe,(y,w,S)=>y.replace(S,ne(S,u)));for(let y of ht(b))try{g.insertRule(y,g.cssRules.length)}catch(w){t.log.warn("Erro\
r inserting rule from remote css import",{rule:y,error:w})}}}))),g.cssRules.length&&m.push(g);let f=[];m.forEach(d=>{F(d.cssRules,f)}),f.filter(d=>we(d)&&ce(d.style.
getPropertyValue("src"))&&ie(d.style.getPropertyValue("font-family"))?.some(p=>a.has(p))).forEach(d=>{let p=d,u=o.get(p.cssText);u?n.appendChild(r.createTextNode(
`${u}
`)):s.push(ue(p.cssText,p.parentStyleSheet?p.parentStyleSheet.href:null,t).then(h=>{h=Z(h,t),o.set(p.cssText,h),n.appendChild(r.createTextNode(`${h}
`))}))})}}var pt=/(\/\*[\s\S]*?\*\/)/g,Q=/((@.*?keyframes [\s\S]*?){([\s\S]*?}\s*?)})/gi;function ht(e){if(e==null)return[];let t=[],r=e.replace(pt,"");for(;;){
let o=Q.exec(r);if(!o)break;t.push(o[0])}r=r.replace(Q,"");let n=/@import[\s\S]*?url\([^)]*\)[\s\S]*?;/gi,a=new RegExp("((\\s*?(?:\\/\\*[\\s\\S]*?\\*\\/)?\\s*?@media[\\s\
\\S]*?){([\\s\\S]*?)}\\s*?})|(([\\s\\S]*?){([\\s\\S]*?)})","gi");for(;;){let o=n.exec(r);if(o)a.lastIndex=n.lastIndex;else if(o=a.exec(r),o)n.lastIndex=a.lastIndex;else
break;t.push(o[0])}return t}var bt=/url\([^)]+\)\s*format\((["']?)([^"']+)\1\)/g,yt=/src:\s*(?:url\([^)]+\)\s*format\([^)]+\)[,;]\s*)+/g;function Z(e,t){let{font:r}=t,
n=r?r?.preferredFormat:void 0;return n?e.replace(yt,a=>{for(;;){let[o,,s]=bt.exec(a)||[];if(!s)return"";if(s===n)return`src: ${o};`}}):e}function F(e,t=[]){for(let r of Array.
from(e))ve(r)?t.push(...F(r.cssRules)):"cssRules"in r?F(r.cssRules,t):t.push(r);return t}var wt=/\bx?link:?href\s*=\s*["'](?!data:)[^"']+["']/i;function St(e){return wt.
test(e.innerHTML)}async function j(e,t){let r=await Be(e,t);if(v(r.node)&&L(r.node)&&!St(r.node))return r.node;let{ownerDocument:n,log:a,tasks:o,svgStyleElement:s,
svgDefsElement:i,svgStyles:m,font:c,progress:l,autoDestruct:g,onCloneNode:f,onEmbedNode:d,onCreateForeignObjectSvg:p}=r;a.time("clone node");let u=await B(r.node,
r,!0);if(s&&n){let S="";m.forEach((T,E)=>{S+=`${T.join(`,
`)} {
  ${E}
}
`}),s.appendChild(n.createTextNode(S))}a.timeEnd("clone node"),await f?.(u),c!==!1&&v(u)&&(a.time("embed web font"),await gt(u,r),a.timeEnd("embed web font")),a.
time("embed node"),de(u,r);let h=o.length,b=0,y=async()=>{for(;;){let S=o.pop();if(!S)break;try{await S}catch(T){r.log.warn("Failed to run task",T)}l?.(++b,h)}};
l?.(b,h),await Promise.all([...Array.from({length:4})].map(y)),a.timeEnd("embed node"),await d?.(u);let w=vt(u,r);return i&&w.insertBefore(i,w.children[0]),s&&w.
insertBefore(s,w.children[0]),g&&at(r),await p?.(w),w}function vt(e,t){let{width:r,height:n}=t,a=Oe(r,n,e.ownerDocument),o=a.ownerDocument.createElementNS(a.namespaceURI,
"foreignObject");return o.setAttributeNS(null,"x","0%"),o.setAttributeNS(null,"y","0%"),o.setAttributeNS(null,"width","100%"),o.setAttributeNS(null,"height","10\
0%"),o.append(e),a.appendChild(o),a}var Mt=Math.pow(2,53)-1;var Nt="textbox searchbox combobox listbox spinbutton slider checkbox radio switch",Rr=new Set(`${Nt} button link tab option menuitem menuitemcheckbox menuitemr\
adio treeitem`.split(" ")),D=(e,t)=>V(e)&&e.localName===t,V=e=>e?.nodeType===Node.ELEMENT_NODE;function ge(e){if(D(e,"iframe"))return e.contentDocument?.body?[e.contentDocument.body]:[];if(D(e,"slot")&&e.assignedNodes().length)return e.assignedNodes();let t=[
...(e.shadowRoot??e).childNodes];return D(e,"details")&&!e.open?t.filter(r=>D(r,"summary")):t}function z(e=document){let t=[...e.querySelectorAll("*")].flatMap(r=>r.shadowRoot??(D(r,"iframe")?r.contentDocument??[]:[]));return[e,...t.flatMap(z)]}var q=class{next=1;#t=new WeakMap;#e=new Map;#r=new FinalizationRegistry(t=>this.#e.delete(t));of(t){let r=this.#t.get(t);if(r)return r;let n=`e${this.next++}`;
return this.#t.set(t,n),this.#e.set(n,new WeakRef(t)),this.#r.register(t,n),n}find(t){let r=this.#e.get(t)?.deref();return r?.isConnected?r:void 0}},Lr=new q;var Rt=`display position top right bottom left width height box-sizing margin-top margin-right margin-bottom
  margin-left overflow-x overflow-y visibility opacity transform color background-color fill stroke font-family
  font-size font-weight direction`.split(/\s+/);function pe(){let e=new Set(Rt),t=r=>{let{style:n,cssRules:a,styleSheet:o}=r;for(let s of n??[])s.startsWith("--")||
e.add(s);for(let s of a??[])t(s);o&&t(o)};try{for(let r of z())[...r.styleSheets,...r.adoptedStyleSheets,...r.querySelectorAll("[style]")].forEach(t)}catch{return null}
return e.has("all")?null:[...e]}function he(){let e=new Set;function t(r){let n=ge(r),a=n.filter(V).map(t).every(Boolean),o=[...r.getClientRects()];if(!a||r.matches(
"defs, symbol")||o.some(({top:i})=>i<=innerHeight))return!1;if(o.length>0&&/^(block|flex|grid|list-item|table-row)$/.test(getComputedStyle(r).display))for(let i of n)
e.add(i);return!0}return t(document.documentElement),e}var Lt=async(e,t)=>{let r=[document.body,document.documentElement].map(m=>getComputedStyle(m).backgroundColor),n=/dark/.test(getComputedStyle(document.documentElement).
colorScheme)&&matchMedia("(prefers-color-scheme: dark)").matches,a=e?void 0:he(),o={...!e&&{width:innerWidth,height:innerHeight},backgroundColor:r.findLast(m=>m!==
"rgba(0, 0, 0, 0)")??(n?"#121212":"#fff"),features:{restoreScrollPosition:!0},includeStyleProperties:pe(),filter:m=>!a?.has(m),timeout:5e3,onCloneEachNode:t},s=e??
document.documentElement,i=await j(s,o).catch(()=>j(s,{...o,font:!1}));return i.style.backgroundColor=o.backgroundColor,new XMLSerializer().serializeToString(i)};
document.currentScript?.dispatchEvent(new CustomEvent("camera",{detail:Lt}));})();
/*! Contains modern-screenshot:

The MIT License (MIT)

Copyright (c) 2021-present wxm

Permission is hereby granted, free of charge, to any person obtaining a copy of this software and associated documentation files (the "Software"), to deal in the Software without restriction, including without limitation the rights to use, copy, modify, merge, publish, distribute, sublicense, and/or sell copies of the Software, and to permit persons to whom the Software is furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY, FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM, OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE SOFTWARE.*/
