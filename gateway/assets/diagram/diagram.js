"use strict";(()=>{var xe={Diagram:{description:"Show entities and their relations to the user, who can arrange them.",type:"object",required:["id","title","entities","relations"],
properties:{id:{description:"The arrangement is remembered under this id.",type:"string",minLength:1,maxLength:500},title:{description:"The heading.",type:"stri\
ng"},subtitle:{description:"Where the entities come from.",type:"string"},focus:{description:"The entity that the diagram is about.",type:"string"},entities:{description:"\
The boxes.",type:"array",maxItems:2e3,items:{$ref:"#/$defs/DiagramEntity"}},relations:{description:"The lines.",type:"array",maxItems:1e4,items:{$ref:"#/$defs/D\
iagramRelation"}}}},DiagramEntity:{description:"One box.",type:"object",required:["name"],properties:{name:{description:"Unique in the diagram.",type:"string"},
description:{description:"Shown on hover.",type:"string"},group:{description:"Entities of one group are placed together.",type:"string"},outside:{description:"I\
t is only there because something relates to it.",type:"boolean"},fields:{description:"Its rows.",type:"array",items:{$ref:"#/$defs/DiagramField"}}}},DiagramField:{
description:"One row of a box.",type:"object",required:["name","type"],properties:{name:{description:"On the left.",type:"string"},type:{description:"On the rig\
ht.",type:"string"},description:{description:"Shown on hover.",type:"string"},link:{description:"It refers to another entity.",type:"boolean"}}},DiagramRelation:{
description:"One line. An end is one unless it is said to be many.",type:"object",required:["from","to"],properties:{from:{description:"An entity's name.",type:"\
string"},to:{description:"Another entity's name.",type:"string"},label:{description:"Shown on the line, which starts at the field of this name.",type:"string"},
fromMany:{description:"Many of `from` may take part.",type:"boolean"},toMany:{description:"Many of `to` may take part.",type:"boolean"}}},DiagramStore:{description:"\
The value of `craft-diagram:layouts` in localStorage.",type:"object",required:["version","layouts"],properties:{version:{description:"The format's version.",type:"\
integer",minimum:1,maximum:1},layouts:{description:"The one changed last comes last.",type:"array",items:{$ref:"#/$defs/DiagramLayout"}}}},DiagramLayout:{description:"\
How a person has arranged one diagram.",type:"object",required:["id","places","routes"],properties:{id:{description:"The diagram's id.",type:"string"},places:{description:"\
The boxes.",type:"array",items:{$ref:"#/$defs/DiagramPlace"}},routes:{description:"The lines that bend around boxes.",type:"array",items:{$ref:"#/$defs/DiagramR\
oute"}}}},DiagramPlace:{description:"Where a box is.",type:"object",required:["name","x","y","open"],properties:{name:{description:"The entity's name.",type:"st\
ring"},x:{description:"Its left edge.",type:"number"},y:{description:"Its top edge.",type:"number"},open:{description:"Whether its fields show.",type:"boolean"}}},
DiagramRoute:{description:"The points that a line passes.",type:"object",required:["key","points"],properties:{key:{description:"Names the relation.",type:"stri\
ng"},points:{description:"In order.",type:"array",items:{$ref:"#/$defs/DiagramPoint"}}}},DiagramPoint:{description:"A point of the diagram.",type:"object",required:[
"x","y"],properties:{x:{description:"To the right.",type:"number"},y:{description:"Downwards.",type:"number"}}}};function xr(r,{instancePath:e="",parentData:t,parentDataProperty:s,rootData:n=r}={}){let o=null,i=0;return r&&typeof r=="object"&&!Array.isArray(r)?(xr.errors=o,
i===0):(xr.errors=[0],!1)}function N(r,{instancePath:e="",parentData:t,parentDataProperty:s,rootData:n=r}={}){let o=null,i=0;return r&&typeof r=="object"&&!Array.isArray(r)?(N.errors=o,i===
0):(N.errors=[0],!1)}function cr(r,{instancePath:e="",parentData:t,parentDataProperty:s,rootData:n=r}={}){return cr.errors=null,!0}function er(r,{instancePath:e="",parentData:t,parentDataProperty:s,rootData:n=r}={}){let o=null,i=0;if(i===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.name!==
void 0&&typeof r.name!="string")return er.errors=[0],!1}else return er.errors=[0],!1;return er.errors=o,i===0}function Y(r,{instancePath:e="",parentData:t,parentDataProperty:s,rootData:n=r}={}){let o=null,i=0;if(i===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let f;if(r.
type===void 0&&(f="type"))return Y.errors=[0],!1;if(r.type!==void 0){let a=i;if(typeof r.type!="string")return Y.errors=[0],!1;var l=a===i}else var l=!0;if(l){if(r.
name!==void 0){let v=i;if(typeof r.name!="string")return Y.errors=[0],!1;var l=v===i}else var l=!0;if(l)if(r.uri!==void 0){let v=i;if(typeof r.uri!="string")return Y.
errors=[0],!1;var l=v===i}else var l=!0}}else return Y.errors=[0],!1;return Y.errors=o,i===0}var Ir=S;function U(r,{instancePath:e="",parentData:t,parentDataProperty:s,rootData:n=r}={}){let o=null,i=0;if(i===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let f;if(r.
name===void 0&&(f="name")||r.type===void 0&&(f="type"))return U.errors=[0],!1;if(r.name!==void 0){let a=i;if(typeof r.name!="string")return U.errors=[0],!1;var l=a===
i}else var l=!0;if(l){if(r.type!==void 0){let v=i;if(typeof r.type!="string")return U.errors=[0],!1;var l=v===i}else var l=!0;if(l){if(r.description!==void 0){let p=i;
if(typeof r.description!="string")return U.errors=[0],!1;var l=p===i}else var l=!0;if(l)if(r.link!==void 0){let p=i;if(typeof r.link!="boolean")return U.errors=
[0],!1;var l=p===i}else var l=!0}}}else return U.errors=[0],!1;return U.errors=o,i===0}function z(r,{instancePath:e="",parentData:t,parentDataProperty:s,rootData:n=r}={}){
let o=null,i=0;if(i===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.name===void 0&&(a="name"))return z.errors=[0],!1;if(r.name!==void 0){let v=i;if(typeof r.
name!="string")return z.errors=[0],!1;var l=v===i}else var l=!0;if(l){if(r.description!==void 0){let p=i;if(typeof r.description!="string")return z.errors=[0],!1;
var l=p===i}else var l=!0;if(l){if(r.group!==void 0){let c=i;if(typeof r.group!="string")return z.errors=[0],!1;var l=c===i}else var l=!0;if(l){if(r.outside!==void 0){
let u=i;if(typeof r.outside!="boolean")return z.errors=[0],!1;var l=u===i}else var l=!0;if(l)if(r.fields!==void 0){let u=r.fields,y=i;if(i===y)if(Array.isArray(
u)){var f=!0;let m=u.length;for(let b=0;b<m;b++){let g=i;U(u[b],{instancePath:e+"/fields/"+b,parentData:u,parentDataProperty:b,rootData:n})||(o=o===null?U.errors:
o.concat(U.errors),i=o.length);var f=g===i;if(!f)break}}else return z.errors=[0],!1;var l=y===i}else var l=!0}}}}else return z.errors=[0],!1;return z.errors=o,i===
0}function W(r,{instancePath:e="",parentData:t,parentDataProperty:s,rootData:n=r}={}){let o=null,i=0;if(i===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let f;if(r.
from===void 0&&(f="from")||r.to===void 0&&(f="to"))return W.errors=[0],!1;if(r.from!==void 0){let a=i;if(typeof r.from!="string")return W.errors=[0],!1;var l=a===
i}else var l=!0;if(l){if(r.to!==void 0){let v=i;if(typeof r.to!="string")return W.errors=[0],!1;var l=v===i}else var l=!0;if(l){if(r.label!==void 0){let p=i;if(typeof r.
label!="string")return W.errors=[0],!1;var l=p===i}else var l=!0;if(l){if(r.fromMany!==void 0){let c=i;if(typeof r.fromMany!="boolean")return W.errors=[0],!1;var l=c===
i}else var l=!0;if(l)if(r.toMany!==void 0){let c=i;if(typeof r.toMany!="boolean")return W.errors=[0],!1;var l=c===i}else var l=!0}}}}else return W.errors=[0],!1;
return W.errors=o,i===0}function S(r,{instancePath:e="",parentData:t,parentDataProperty:s,rootData:n=r}={}){let o=null,i=0;if(i===0)if(r&&typeof r=="object"&&!Array.
isArray(r)){let v;if(r.id===void 0&&(v="id")||r.title===void 0&&(v="title")||r.entities===void 0&&(v="entities")||r.relations===void 0&&(v="relations"))return S.
errors=[0],!1;if(r.id!==void 0){let p=r.id,c=i;if(i===c)if(typeof p=="string"){if(p.length>500)return S.errors=[0],!1;if(p.length<1)return S.errors=[0],!1}else return S.
errors=[0],!1;var l=c===i}else var l=!0;if(l){if(r.title!==void 0){let c=i;if(typeof r.title!="string")return S.errors=[0],!1;var l=c===i}else var l=!0;if(l){if(r.
subtitle!==void 0){let u=i;if(typeof r.subtitle!="string")return S.errors=[0],!1;var l=u===i}else var l=!0;if(l){if(r.focus!==void 0){let y=i;if(typeof r.focus!=
"string")return S.errors=[0],!1;var l=y===i}else var l=!0;if(l){if(r.entities!==void 0){let d=r.entities,m=i;if(i===m)if(Array.isArray(d)){if(d.length>2e3)return S.
errors=[0],!1;{var f=!0;let g=d.length;for(let _=0;_<g;_++){let h=i;z(d[_],{instancePath:e+"/entities/"+_,parentData:d,parentDataProperty:_,rootData:n})||(o=o===
null?z.errors:o.concat(z.errors),i=o.length);var f=h===i;if(!f)break}}}else return S.errors=[0],!1;var l=m===i}else var l=!0;if(l)if(r.relations!==void 0){let d=r.
relations,m=i;if(i===m)if(Array.isArray(d)){if(d.length>1e4)return S.errors=[0],!1;{var a=!0;let g=d.length;for(let _=0;_<g;_++){let h=i;W(d[_],{instancePath:e+
"/relations/"+_,parentData:d,parentDataProperty:_,rootData:n})||(o=o===null?W.errors:o.concat(W.errors),i=o.length);var a=h===i;if(!a)break}}}else return S.errors=
[0],!1;var l=m===i}else var l=!0}}}}}else return S.errors=[0],!1;return S.errors=o,i===0}function H(r,{instancePath:e="",parentData:t,parentDataProperty:s,rootData:n=r}={}){let o=null,i=0;if(i===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let f;if(r.
name===void 0&&(f="name")||r.x===void 0&&(f="x")||r.y===void 0&&(f="y")||r.open===void 0&&(f="open"))return H.errors=[0],!1;if(r.name!==void 0){let a=i;if(typeof r.
name!="string")return H.errors=[0],!1;var l=a===i}else var l=!0;if(l){if(r.x!==void 0){let v=r.x,p=i;if(!(typeof v=="number"&&isFinite(v)))return H.errors=[0],!1;
var l=p===i}else var l=!0;if(l){if(r.y!==void 0){let p=r.y,c=i;if(!(typeof p=="number"&&isFinite(p)))return H.errors=[0],!1;var l=c===i}else var l=!0;if(l)if(r.
open!==void 0){let p=i;if(typeof r.open!="boolean")return H.errors=[0],!1;var l=p===i}else var l=!0}}}else return H.errors=[0],!1;return H.errors=o,i===0}function nr(r,{instancePath:e="",parentData:t,parentDataProperty:s,rootData:n=r}={}){let o=null,i=0;if(i===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let f;
if(r.x===void 0&&(f="x")||r.y===void 0&&(f="y"))return nr.errors=[0],!1;if(r.x!==void 0){let a=r.x,v=i;if(!(typeof a=="number"&&isFinite(a)))return nr.errors=[0],
!1;var l=v===i}else var l=!0;if(l)if(r.y!==void 0){let a=r.y,v=i;if(!(typeof a=="number"&&isFinite(a)))return nr.errors=[0],!1;var l=v===i}else var l=!0}else return nr.
errors=[0],!1;return nr.errors=o,i===0}function lr(r,{instancePath:e="",parentData:t,parentDataProperty:s,rootData:n=r}={}){let o=null,i=0;if(i===0)if(r&&typeof r==
"object"&&!Array.isArray(r)){let a;if(r.key===void 0&&(a="key")||r.points===void 0&&(a="points"))return lr.errors=[0],!1;if(r.key!==void 0){let v=i;if(typeof r.
key!="string")return lr.errors=[0],!1;var f=v===i}else var f=!0;if(f)if(r.points!==void 0){let v=r.points,p=i;if(i===p)if(Array.isArray(v)){var l=!0;let u=v.length;
for(let y=0;y<u;y++){let d=i;nr(v[y],{instancePath:e+"/points/"+y,parentData:v,parentDataProperty:y,rootData:n})||(o=o===null?nr.errors:o.concat(nr.errors),i=o.
length);var l=d===i;if(!l)break}}else return lr.errors=[0],!1;var f=p===i}else var f=!0}else return lr.errors=[0],!1;return lr.errors=o,i===0}function Q(r,{instancePath:e="",
parentData:t,parentDataProperty:s,rootData:n=r}={}){let o=null,i=0;if(i===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let v;if(r.id===void 0&&(v="id")||r.places===
void 0&&(v="places")||r.routes===void 0&&(v="routes"))return Q.errors=[0],!1;if(r.id!==void 0){let p=i;if(typeof r.id!="string")return Q.errors=[0],!1;var l=p===
i}else var l=!0;if(l){if(r.places!==void 0){let c=r.places,u=i;if(i===u)if(Array.isArray(c)){var f=!0;let d=c.length;for(let m=0;m<d;m++){let b=i;H(c[m],{instancePath:e+
"/places/"+m,parentData:c,parentDataProperty:m,rootData:n})||(o=o===null?H.errors:o.concat(H.errors),i=o.length);var f=b===i;if(!f)break}}else return Q.errors=[
0],!1;var l=u===i}else var l=!0;if(l)if(r.routes!==void 0){let c=r.routes,u=i;if(i===u)if(Array.isArray(c)){var a=!0;let d=c.length;for(let m=0;m<d;m++){let b=i;
lr(c[m],{instancePath:e+"/routes/"+m,parentData:c,parentDataProperty:m,rootData:n})||(o=o===null?lr.errors:o.concat(lr.errors),i=o.length);var a=b===i;if(!a)break}}else
return Q.errors=[0],!1;var l=u===i}else var l=!0}}else return Q.errors=[0],!1;return Q.errors=o,i===0}var $e=ir;function ir(r,{instancePath:e="",parentData:t,parentDataProperty:s,rootData:n=r}={}){let o=null,i=0;if(i===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;
if(r.version===void 0&&(a="version")||r.layouts===void 0&&(a="layouts"))return ir.errors=[0],!1;if(r.version!==void 0){let v=r.version,p=i;if(!(typeof v=="numbe\
r"&&!(v%1)&&!isNaN(v)&&isFinite(v)))return ir.errors=[0],!1;if(i===p&&typeof v=="number"&&isFinite(v)){if(v>1||isNaN(v))return ir.errors=[0],!1;if(v<1||isNaN(v))
return ir.errors=[0],!1}var f=p===i}else var f=!0;if(f)if(r.layouts!==void 0){let v=r.layouts,p=i;if(i===p)if(Array.isArray(v)){var l=!0;let u=v.length;for(let y=0;y<
u;y++){let d=i;Q(v[y],{instancePath:e+"/layouts/"+y,parentData:v,parentDataProperty:y,rootData:n})||(o=o===null?Q.errors:o.concat(Q.errors),i=o.length);var l=d===
i;if(!l)break}}else return ir.errors=[0],!1;var f=p===i}else var f=!0}else return ir.errors=[0],!1;return ir.errors=o,i===0}var Ne=vr;function vr(r,{instancePath:e="",parentData:t,parentDataProperty:s,rootData:n=r}={}){let o=null,i=0;if(i===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;
if(r.origins===void 0&&(a="origins")||r.files===void 0&&(a="files"))return vr.errors=[0],!1;if(r.origins!==void 0){let v=r.origins,p=i;if(i===p)if(Array.isArray(
v)){var l=!0;let u=v.length;for(let y=0;y<u;y++){let d=i;if(typeof v[y]!="string")return vr.errors=[0],!1;var l=d===i;if(!l)break}}else return vr.errors=[0],!1;
var f=p===i}else var f=!0;if(f)if(r.files!==void 0){let v=i;if(typeof r.files!="boolean")return vr.errors=[0],!1;var f=v===i}else var f=!0}else return vr.errors=
[0],!1;return vr.errors=o,i===0}var Oe=or;function or(r,{instancePath:e="",parentData:t,parentDataProperty:s,rootData:n=r}={}){let o=null,i=0;if(i===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let f;
if(r.type===void 0&&(f="type")||r.id===void 0&&(f="id")||r.ok===void 0&&(f="ok"))return or.errors=[0],!1;if(r.type!==void 0){let a=i;if(r.type!=="craft-embed:fi\
les-reply")return or.errors=[0],!1;var l=a===i}else var l=!0;if(l){if(r.id!==void 0){let v=i;if(typeof r.id!="string")return or.errors=[0],!1;var l=v===i}else var l=!0;
if(l){if(r.ok!==void 0){let p=i;if(typeof r.ok!="boolean")return or.errors=[0],!1;var l=p===i}else var l=!0;if(l){if(r.value!==void 0){let c=i;cr(r.value,{instancePath:e+
"/value",parentData:r,parentDataProperty:"value",rootData:n})||(o=o===null?cr.errors:o.concat(cr.errors),i=o.length);var l=c===i}else var l=!0;if(l)if(r.error!==
void 0){let c=i;if(typeof r.error!="string")return or.errors=[0],!1;var l=c===i}else var l=!0}}}}else return or.errors=[0],!1;return or.errors=o,i===0}var qe=sr;function fr(r,{instancePath:e="",parentData:t,parentDataProperty:s,rootData:n=r}={}){let o=null,i=0;if(i===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let f;
if(r.id===void 0&&(f="id")||r.name===void 0&&(f="name"))return fr.errors=[0],!1;if(r.id!==void 0){let a=i;if(typeof r.id!="string")return fr.errors=[0],!1;var l=a===
i}else var l=!0;if(l)if(r.name!==void 0){let a=i;if(typeof r.name!="string")return fr.errors=[0],!1;var l=a===i}else var l=!0}else return fr.errors=[0],!1;return fr.
errors=o,i===0}function X(r,{instancePath:e="",parentData:t,parentDataProperty:s,rootData:n=r}={}){let o=null,i=0;if(i===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let f;if(r.
tab===void 0&&(f="tab")||r.mcp===void 0&&(f="mcp")||r.expires===void 0&&(f="expires"))return X.errors=[0],!1;if(r.tab!==void 0){let a=i;if(typeof r.tab!="string")
return X.errors=[0],!1;var l=a===i}else var l=!0;if(l){if(r.mcp!==void 0){let v=i;if(typeof r.mcp!="string")return X.errors=[0],!1;var l=v===i}else var l=!0;if(l)
if(r.expires!==void 0){let v=r.expires,p=i;if(!(typeof v=="number"&&isFinite(v)))return X.errors=[0],!1;var l=p===i}else var l=!0}}else return X.errors=[0],!1;return X.
errors=o,i===0}function Z(r,{instancePath:e="",parentData:t,parentDataProperty:s,rootData:n=r}={}){let o=null,i=0;if(i===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let f;if(r.
label===void 0&&(f="label")||r.name===void 0&&(f="name")||r.readOnly===void 0&&(f="readOnly"))return Z.errors=[0],!1;if(r.label!==void 0){let a=i;if(typeof r.label!=
"string")return Z.errors=[0],!1;var l=a===i}else var l=!0;if(l){if(r.name!==void 0){let v=i;if(typeof r.name!="string")return Z.errors=[0],!1;var l=v===i}else var l=!0;
if(l)if(r.readOnly!==void 0){let v=i;if(typeof r.readOnly!="boolean")return Z.errors=[0],!1;var l=v===i}else var l=!0}}else return Z.errors=[0],!1;return Z.errors=
o,i===0}function sr(r,{instancePath:e="",parentData:t,parentDataProperty:s,rootData:n=r}={}){let o=null,i=0;if(i===0)if(r&&typeof r=="object"&&!Array.isArray(r)){
let v;if(r.type===void 0&&(v="type"))return sr.errors=[0],!1;if(r.type!==void 0){let p=i;if(r.type!=="craft-embed:hello")return sr.errors=[0],!1;var l=p===i}else
var l=!0;if(l){if(r.direct!==void 0){let c=i;if(typeof r.direct!="boolean")return sr.errors=[0],!1;var l=c===i}else var l=!0;if(l){if(r.workspace!==void 0){let u=i;
fr(r.workspace,{instancePath:e+"/workspace",parentData:r,parentDataProperty:"workspace",rootData:n})||(o=o===null?fr.errors:o.concat(fr.errors),i=o.length);var l=u===
i}else var l=!0;if(l){if(r.session!==void 0){let y=r.session,d=i,m=i,b=!1,g=null,_=i;X(y,{instancePath:e+"/session",parentData:r,parentDataProperty:"session",rootData:n})||
(o=o===null?X.errors:o.concat(X.errors),i=o.length);var f=_===i;f&&(b=!0,g=0);let h=i;y!==null&&(o===null?o=[0]:o.push(0),i++);var f=h===i;if(f&&b?(b=!1,g=[g,1]):
f&&(b=!0,g=1),b)i=m,o!==null&&(m?o.length=m:o=null);else return o===null?o=[0]:o.push(0),i++,sr.errors=o,!1;var l=d===i}else var l=!0;if(l)if(r.files!==void 0){
let y=r.files,d=i,m=i,b=!1,g=null,_=i;Z(y,{instancePath:e+"/files",parentData:r,parentDataProperty:"files",rootData:n})||(o=o===null?Z.errors:o.concat(Z.errors),
i=o.length);var a=_===i;a&&(b=!0,g=0);let h=i;y!==null&&(o===null?o=[0]:o.push(0),i++);var a=h===i;if(a&&b?(b=!1,g=[g,1]):a&&(b=!0,g=1),b)i=m,o!==null&&(m?o.length=
m:o=null);else return o===null?o=[0]:o.push(0),i++,sr.errors=o,!1;var l=d===i}else var l=!0}}}}else return sr.errors=[0],!1;return sr.errors=o,i===0}var Re=jr;function jr(r,{instancePath:e="",parentData:t,parentDataProperty:s,rootData:n=r}={}){let o=null,i=0;if(i===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let f;
if(r.type===void 0&&(f="type")||r.message===void 0&&(f="message"))return jr.errors=[0],!1;if(r.type!==void 0){let a=i;if(r.type!=="craft-embed:mcp")return jr.errors=
[0],!1;var l=a===i}else var l=!0;if(l)if(r.message!==void 0){let a=i;xr(r.message,{instancePath:e+"/message",parentData:r,parentDataProperty:"message",rootData:n})||
(o=o===null?xr.errors:o.concat(xr.errors),i=o.length);var l=a===i}else var l=!0}else return jr.errors=[0],!1;return jr.errors=o,i===0}var Ce=mr;function rr(r,{instancePath:e="",parentData:t,parentDataProperty:s,rootData:n=r}={}){let o=null,i=0;if(i===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let f;
if(r.name===void 0&&(f="name")||r.bytes===void 0&&(f="bytes"))return rr.errors=[0],!1;if(r.name!==void 0){let a=i;if(typeof r.name!="string")return rr.errors=[0],
!1;var l=a===i}else var l=!0;if(l){if(r.bytes!==void 0){let v=i;cr(r.bytes,{instancePath:e+"/bytes",parentData:r,parentDataProperty:"bytes",rootData:n})||(o=o===
null?cr.errors:o.concat(cr.errors),i=o.length);var l=v===i}else var l=!0;if(l){if(r.path!==void 0){let p=i;if(typeof r.path!="string")return rr.errors=[0],!1;var l=p===
i}else var l=!0;if(l)if(r.type!==void 0){let p=i;if(typeof r.type!="string")return rr.errors=[0],!1;var l=p===i}else var l=!0}}}else return rr.errors=[0],!1;return rr.
errors=o,i===0}function mr(r,{instancePath:e="",parentData:t,parentDataProperty:s,rootData:n=r}={}){let o=null,i=0;if(i===0)if(r&&typeof r=="object"&&!Array.isArray(
r)){let a;if(r.type===void 0&&(a="type")||r.files===void 0&&(a="files"))return mr.errors=[0],!1;if(r.type!==void 0){let v=i;if(r.type!=="craft-embed:open-files")
return mr.errors=[0],!1;var f=v===i}else var f=!0;if(f)if(r.files!==void 0){let v=r.files,p=i;if(i===p)if(Array.isArray(v)){var l=!0;let u=v.length;for(let y=0;y<
u;y++){let d=i;rr(v[y],{instancePath:e+"/files/"+y,parentData:v,parentDataProperty:y,rootData:n})||(o=o===null?rr.errors:o.concat(rr.errors),i=o.length);var l=d===
i;if(!l)break}}else return mr.errors=[0],!1;var f=p===i}else var f=!0}else return mr.errors=[0],!1;return mr.errors=o,i===0}var Fe=I;function _r(r,{instancePath:e="",parentData:t,parentDataProperty:s,rootData:n=r}={}){let o=null,i=0;return typeof r!="string"?(_r.errors=[0],!1):r==="off"||r===
"connecting"||r==="on"||r==="replaced"||r==="expired"||r==="unsupported"?(_r.errors=o,i===0):(_r.errors=[0],!1)}function $r(r,{instancePath:e="",parentData:t,parentDataProperty:s,
rootData:n=r}={}){let o=null,i=0,l=i,f=!1,a=i;_r(r,{instancePath:e,parentData:t,parentDataProperty:s,rootData:n})||(o=o===null?_r.errors:o.concat(_r.errors),i=o.
length);var v=a===i;if(f=f||v,!f){let p=i;typeof r!="string"&&(o===null?o=[0]:o.push(0),i++);var v=p===i;f=f||v}if(f)i=l,o!==null&&(l?o.length=l:o=null);else return o===
null?o=[0]:o.push(0),i++,$r.errors=o,!1;return $r.errors=o,i===0}function I(r,{instancePath:e="",parentData:t,parentDataProperty:s,rootData:n=r}={}){let o=null,
i=0;if(i===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let f;if(r.type===void 0&&(f="type")||r.app===void 0&&(f="app")||r.title===void 0&&(f="title")||r.state===
void 0&&(f="state")||r.mcp===void 0&&(f="mcp")||r.expires===void 0&&(f="expires"))return I.errors=[0],!1;if(r.type!==void 0){let a=r.type,v=i;if(typeof a!="stri\
ng")return I.errors=[0],!1;if(!(a==="craft-embed:session"||a==="craft-hub:session"))return I.errors=[0],!1;var l=v===i}else var l=!0;if(l){if(r.app!==void 0){let v=i;
if(typeof r.app!="string")return I.errors=[0],!1;var l=v===i}else var l=!0;if(l){if(r.title!==void 0){let p=i;if(typeof r.title!="string")return I.errors=[0],!1;
var l=p===i}else var l=!0;if(l){if(r.state!==void 0){let c=i;$r(r.state,{instancePath:e+"/state",parentData:r,parentDataProperty:"state",rootData:n})||(o=o===null?
$r.errors:o.concat($r.errors),i=o.length);var l=c===i}else var l=!0;if(l){if(r.mcp!==void 0){let u=r.mcp,y=i;if(typeof u!="string"&&u!==null)return I.errors=[0],
!1;var l=y===i}else var l=!0;if(l){if(r.expires!==void 0){let y=r.expires,d=i;if(!(typeof y=="number"&&isFinite(y))&&y!==null)return I.errors=[0],!1;var l=d===i}else
var l=!0;if(l){if(r.direct!==void 0){let d=i;if(typeof r.direct!="boolean")return I.errors=[0],!1;var l=d===i}else var l=!0;if(l){if(r.files!==void 0){let m=i;if(typeof r.
files!="boolean")return I.errors=[0],!1;var l=m===i}else var l=!0;if(l)if(r.error!==void 0){let m=r.error,b=i;if(i===b)if(typeof m=="string"){if(m.length<1)return I.
errors=[0],!1}else return I.errors=[0],!1;var l=b===i}else var l=!0}}}}}}}}else return I.errors=[0],!1;return I.errors=o,i===0}var Se=br;function Dr(r,{instancePath:e="",parentData:t,parentDataProperty:s,rootData:n=r}={}){let o=null,i=0;return typeof r!="string"?(Dr.errors=[0],!1):r!=="2.0"?(Dr.errors=
[0],!1):(Dr.errors=o,i===0)}function V(r,{instancePath:e="",parentData:t,parentDataProperty:s,rootData:n=r}={}){let o=null,i=0,l=i,f=!1,a=i;typeof r!="string"&&(o===null?o=[0]:o.push(0),i++);
var v=a===i;if(f=f||v,!f){let p=i;typeof r=="number"&&isFinite(r)||(o===null?o=[0]:o.push(0),i++);var v=p===i;f=f||v}if(f)i=l,o!==null&&(l?o.length=l:o=null);else
return o===null?o=[0]:o.push(0),i++,V.errors=o,!1;return V.errors=o,i===0}function br(r,{instancePath:e="",parentData:t,parentDataProperty:s,rootData:n=r}={}){let o=null,
i=0;if(i===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let a;if(r.jsonrpc===void 0&&(a="jsonrpc"))return br.errors=[0],!1;if(r.jsonrpc!==void 0){let v=i;Dr(r.
jsonrpc,{instancePath:e+"/jsonrpc",parentData:r,parentDataProperty:"jsonrpc",rootData:n})||(o=o===null?Dr.errors:o.concat(Dr.errors),i=o.length);var l=v===i}else
var l=!0;if(l){if(r.id!==void 0){let p=r.id,c=i,u=i,y=!1,d=null,m=i;V(p,{instancePath:e+"/id",parentData:r,parentDataProperty:"id",rootData:n})||(o=o===null?V.errors:
o.concat(V.errors),i=o.length);var f=m===i;f&&(y=!0,d=0);let b=i;p!==null&&(o===null?o=[0]:o.push(0),i++);var f=b===i;if(f&&y?(y=!1,d=[d,1]):f&&(y=!0,d=1),y)i=u,
o!==null&&(u?o.length=u:o=null);else return o===null?o=[0]:o.push(0),i++,br.errors=o,!1;var l=c===i}else var l=!0;if(l){if(r.method!==void 0){let c=i;if(typeof r.
method!="string")return br.errors=[0],!1;var l=c===i}else var l=!0;if(l){if(r.params!==void 0){let u=i;N(r.params,{instancePath:e+"/params",parentData:r,parentDataProperty:"\
params",rootData:n})||(o=o===null?N.errors:o.concat(N.errors),i=o.length);var l=u===i}else var l=!0;if(l){if(r.result!==void 0){let y=i;N(r.result,{instancePath:e+
"/result",parentData:r,parentDataProperty:"result",rootData:n})||(o=o===null?N.errors:o.concat(N.errors),i=o.length);var l=y===i}else var l=!0;if(l)if(r.error!==
void 0){let y=i;N(r.error,{instancePath:e+"/error",parentData:r,parentDataProperty:"error",rootData:n})||(o=o===null?N.errors:o.concat(N.errors),i=o.length);var l=y===
i}else var l=!0}}}}}else return br.errors=[0],!1;return br.errors=o,i===0}function ar(r,{instancePath:e="",parentData:t,parentDataProperty:s,rootData:n=r}={}){let o=null,i=0;if(i===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.toolsListChanged!==
void 0){let f=i;if(typeof r.toolsListChanged!="boolean")return ar.errors=[0],!1;var l=f===i}else var l=!0;if(l){if(r.promptsListChanged!==void 0){let a=i;if(typeof r.
promptsListChanged!="boolean")return ar.errors=[0],!1;var l=a===i}else var l=!0;if(l)if(r.resourcesListChanged!==void 0){let a=i;if(typeof r.resourcesListChanged!=
"boolean")return ar.errors=[0],!1;var l=a===i}else var l=!0}}else return ar.errors=[0],!1;return ar.errors=o,i===0}var Ie=ee;function ee(r,{instancePath:e="",parentData:t,parentDataProperty:s,rootData:n=r}={}){let o=null,i=0,l=i,f=!1,a=i;typeof r!="string"&&(o===null?o=[0]:o.
push(0),i++);var v=a===i;if(f=f||v,!f){let p=i;typeof r=="number"&&isFinite(r)||(o===null?o=[0]:o.push(0),i++);var v=p===i;f=f||v}if(f)i=l,o!==null&&(l?o.length=
l:o=null);else return o===null?o=[0]:o.push(0),i++,ee.errors=o,!1;return ee.errors=o,i===0}var Te=Sr;function Sr(r,{instancePath:e="",parentData:t,parentDataProperty:s,rootData:n=r}={}){let o=null,i=0;if(i===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.progressToken!==
void 0){let f=i;V(r.progressToken,{instancePath:e+"/progressToken",parentData:r,parentDataProperty:"progressToken",rootData:n})||(o=o===null?V.errors:o.concat(V.
errors),i=o.length);var l=f===i}else var l=!0;if(l){if(r["io.modelcontextprotocol/protocolVersion"]!==void 0){let a=i;if(typeof r["io.modelcontextprotocol/proto\
colVersion"]!="string")return Sr.errors=[0],!1;var l=a===i}else var l=!0;if(l){if(r["io.modelcontextprotocol/clientCapabilities"]!==void 0){let v=i;N(r["io.mode\
lcontextprotocol/clientCapabilities"],{instancePath:e+"/io.modelcontextprotocol~1clientCapabilities",parentData:r,parentDataProperty:"io.modelcontextprotocol/cl\
ientCapabilities",rootData:n})||(o=o===null?N.errors:o.concat(N.errors),i=o.length);var l=v===i}else var l=!0;if(l)if(r["io.modelcontextprotocol/clientInfo"]!==
void 0){let v=i;er(r["io.modelcontextprotocol/clientInfo"],{instancePath:e+"/io.modelcontextprotocol~1clientInfo",parentData:r,parentDataProperty:"io.modelconte\
xtprotocol/clientInfo",rootData:n})||(o=o===null?er.errors:o.concat(er.errors),i=o.length);var l=v===i}else var l=!0}}}else return Sr.errors=[0],!1;return Sr.errors=
o,i===0}var te=pr;function pr(r,{instancePath:e="",parentData:t,parentDataProperty:s,rootData:n=r}={}){let o=null,i=0;if(i===0)if(r&&typeof r=="object"&&!Array.isArray(r)){if(r._meta!==
void 0){let f=i;N(r._meta,{instancePath:e+"/_meta",parentData:r,parentDataProperty:"_meta",rootData:n})||(o=o===null?N.errors:o.concat(N.errors),i=o.length);var l=f===
i}else var l=!0;if(l){if(r.name!==void 0){let a=i;if(typeof r.name!="string")return pr.errors=[0],!1;var l=a===i}else var l=!0;if(l){if(r.arguments!==void 0){let v=i;
N(r.arguments,{instancePath:e+"/arguments",parentData:r,parentDataProperty:"arguments",rootData:n})||(o=o===null?N.errors:o.concat(N.errors),i=o.length);var l=v===
i}else var l=!0;if(l){if(r.uri!==void 0){let p=i;if(typeof r.uri!="string")return pr.errors=[0],!1;var l=p===i}else var l=!0;if(l){if(r.ref!==void 0){let c=i;Y(
r.ref,{instancePath:e+"/ref",parentData:r,parentDataProperty:"ref",rootData:n})||(o=o===null?Y.errors:o.concat(Y.errors),i=o.length);var l=c===i}else var l=!0;if(l){
if(r.argument!==void 0){let u=i;N(r.argument,{instancePath:e+"/argument",parentData:r,parentDataProperty:"argument",rootData:n})||(o=o===null?N.errors:o.concat(
N.errors),i=o.length);var l=u===i}else var l=!0;if(l){if(r.context!==void 0){let y=i;N(r.context,{instancePath:e+"/context",parentData:r,parentDataProperty:"con\
text",rootData:n})||(o=o===null?N.errors:o.concat(N.errors),i=o.length);var l=y===i}else var l=!0;if(l){if(r.protocolVersion!==void 0){let d=i;if(typeof r.protocolVersion!=
"string")return pr.errors=[0],!1;var l=d===i}else var l=!0;if(l){if(r.clientInfo!==void 0){let m=i;er(r.clientInfo,{instancePath:e+"/clientInfo",parentData:r,parentDataProperty:"\
clientInfo",rootData:n})||(o=o===null?er.errors:o.concat(er.errors),i=o.length);var l=m===i}else var l=!0;if(l){if(r.notifications!==void 0){let b=i;ar(r.notifications,
{instancePath:e+"/notifications",parentData:r,parentDataProperty:"notifications",rootData:n})||(o=o===null?ar.errors:o.concat(ar.errors),i=o.length);var l=b===i}else
var l=!0;if(l){if(r.requestId!==void 0){let g=i;V(r.requestId,{instancePath:e+"/requestId",parentData:r,parentDataProperty:"requestId",rootData:n})||(o=o===null?
V.errors:o.concat(V.errors),i=o.length);var l=g===i}else var l=!0;if(l)if(r.cursor!==void 0){let g=i;if(typeof r.cursor!="string")return pr.errors=[0],!1;var l=g===
i}else var l=!0}}}}}}}}}}}else return pr.errors=[0],!1;return pr.errors=o,i===0}function Pr(r,{instancePath:e="",parentData:t,parentDataProperty:s,rootData:n=r}={}){let o=null,i=0;return typeof r!="string"?(Pr.errors=[0],!1):r==="put"||r===
"list"||r==="read"?(Pr.errors=o,i===0):(Pr.errors=[0],!1)}var Me=L;function L(r,{instancePath:e="",parentData:t,parentDataProperty:s,rootData:n=r}={}){let o=null,i=0;if(i===0)if(r&&typeof r=="object"&&!Array.isArray(r)){let f;if(r.
op===void 0&&(f="op"))return L.errors=[0],!1;if(r.op!==void 0){let a=i;Pr(r.op,{instancePath:e+"/op",parentData:r,parentDataProperty:"op",rootData:n})||(o=o===null?
Pr.errors:o.concat(Pr.errors),i=o.length);var l=a===i}else var l=!0;if(l){if(r.upload!==void 0){let v=i;if(typeof r.upload!="string")return L.errors=[0],!1;var l=v===
i}else var l=!0;if(l){if(r.name!==void 0){let p=i;if(typeof r.name!="string")return L.errors=[0],!1;var l=p===i}else var l=!0;if(l){if(r.data!==void 0){let c=i;
if(typeof r.data!="string")return L.errors=[0],!1;var l=c===i}else var l=!0;if(l){if(r.done!==void 0){let u=i;if(typeof r.done!="boolean")return L.errors=[0],!1;
var l=u===i}else var l=!0;if(l){if(r.path!==void 0){let y=i;if(typeof r.path!="string")return L.errors=[0],!1;var l=y===i}else var l=!0;if(l){if(r.offset!==void 0){
let d=r.offset,m=i;if(!(typeof d=="number"&&!(d%1)&&!isNaN(d)&&isFinite(d)))return L.errors=[0],!1;if(i===m&&typeof d=="number"&&isFinite(d)&&(d<0||isNaN(d)))return L.
errors=[0],!1;var l=m===i}else var l=!0;if(l)if(r.length!==void 0){let d=r.length,m=i;if(!(typeof d=="number"&&!(d%1)&&!isNaN(d)&&isFinite(d)))return L.errors=[
0],!1;if(i===m&&typeof d=="number"&&isFinite(d)&&(d<0||isNaN(d)))return L.errors=[0],!1;var l=m===i}else var l=!0}}}}}}}else return L.errors=[0],!1;return L.errors=
o,i===0}var Ni=/^[a-z][a-z0-9+.-]*:\/\/(?:[a-z0-9*._-]+|\[[0-9a-f:.]+\])(?::\d{1,5})?$/i;function ie(r){let e=r.map(t=>{let s=t.trim().replace(/\/$/,"");if(!Ni.test(s))
throw new TypeError(`craft-embed: ${JSON.stringify(t)} is not an origin pattern. Write scheme://host[:port], with * in the host only.`);return new RegExp(`^${s.
replace(/[.+[\]]/g,"\\$&").replaceAll("*","[a-z0-9.-]+")}$`,"i")});return t=>e.some(s=>s.test(t))}var Oi="_embed/config.json",qi=1e4;function Be(r){let e=ie(r);return async t=>e(t)}function ze(r=Oi,e){let t=Le(r,e);return async s=>(await t)(s)?!0:(t=Le(r,e),
(await t)(s))}async function Le(r,e){try{let t=await fetch(r,{cache:"no-store",signal:AbortSignal.timeout(qi)});if(!t.ok)throw new Error(`the server answered ${t.
status}`);let s=await t.json();if(!Ne(s))throw new Error("it needs `origins`, a list of strings, and `files`, a boolean");return e?.(s.files),ie(s.origins)}catch(t){
return console.error(`craft-embed: no parent is allowed, because ${r} cannot be used. ${String(t)}`),()=>!1}}function Ri(r){return Array.from(r,e=>e.toString(16).padStart(2,"0")).join("")}function We(){return Ri(crypto.getRandomValues(new Uint8Array(16)))}function Ve(r){return r instanceof Error?r.message:String(r)}function Ue(r){if(r.toBase64)return r.toBase64();let e="";for(let t=0;t<r.length;t+=8192)e+=Reflect.apply(String.fromCharCode,void 0,r.subarray(t,t+8192));return btoa(
e)}function He(r){if(Uint8Array.fromBase64)return Uint8Array.fromBase64(r);let e=atob(r),t=new Uint8Array(e.length);for(let s=0;s<t.length;s++)t[s]=e.charCodeAt(
s);return t}var Ci=32,Ke=1<<30,Fi=4<<20,Si=16<<20,Tr=class{#r=new Map;#e;#t=0;constructor(e){this.#e=e}keep(e,t){let s=Je(e);if(!s)throw new TypeError("craft-embed: a kept \
file needs a name.");if(t.size>Ke)throw new RangeError(`craft-embed: ${s} is over the limit of 1 GiB.`);this.#t=Math.max(Date.now(),this.#t+1),this.#r.delete(s),
this.#r.set(s,{blob:t,saved:new Date(this.#t).toISOString()});let[n,o]=[0,0];for(let[i,{blob:l}]of[...this.#r].toReversed())(++n>Ci||(o+=l.size)>Ke)&&this.#r.delete(
i)}async list(){let e=await this.#e?.list()??[];return[...Array.from(this.#r,([t,{blob:s,saved:n}])=>({name:t,size:s.size,saved:n,from:"tab"})),...e]}async read(e,t=0,s=Fi){
let n=Je(e),o=this.#r.get(n)?.blob;if(!o){let l=(await this.#e?.list())?.findLast(f=>f.name===n);if(!l)throw new Error(`There is no saved file ${n}`);o=await this.#e.
read(l,t)}let i=await oe(o.slice(t,t+Math.min(s,Si)));return{name:n,size:o.size,offset:t,data:Ue(i)}}};function Je(r){return r.split(/[/\\]/).pop()}async function oe(r){
return new Uint8Array(await r.arrayBuffer())}var Ar=class{#r=new Set;add(e){return this.#r.add(e),()=>{this.#r.delete(e)}}tell(e){for(let t of this.#r)try{t(e)}catch(s){reportError(s)}}};var Ge=12e4,Ye="No workspace files are lent to this page.",Mr=class{terms=null;listeners=new Ar;#r=new Map;#e;constructor(e){this.#e=e}setTerms(e){if(JSON.stringify(
e)!==JSON.stringify(this.terms)){if(this.terms=e,!e)for(let t of this.#r.values())t({ok:!1,error:Ye});this.listeners.tell(e)}}ask(e,t){return new Promise((s,n)=>{
if(!this.terms)throw new Error(Ye);let o=We();this.#e({type:"craft-embed:files",id:o,...e},t);let i=`The panel did not answer ${e.op} within ${Ge/1e3} s.`,l=setTimeout(
()=>this.#r.get(o)?.({ok:!1,error:i}),Ge);this.#r.set(o,({ok:f,value:a,error:v})=>{clearTimeout(l),this.#r.delete(o),f?s(a):n(new Error(v||`The panel refused ${e.
op}.`))})})}receive(e){this.#r.get(e.id)?.(e)}};var Ii=16<<20,Ti=512<<20,Mi=3e5,Li=4,Bi=256,Lr=class{#r=new Map;#e=[];add(e,t){if(this.#e.includes(e))throw new Error("The upload was dropped before its end. Se\
nd the file again");let s=this.#i(e)??{parts:[],size:0};try{let n=He(t);if(n.length>Ii)throw new Error("A part is over the limit of 16 MiB");if((s.size+=n.length)>
Ti)throw new Error("The file is over the limit of 512 MiB");s.parts.push(n)}catch(n){throw this.#t(e),n}return s.timer=setTimeout(()=>this.#t(e),Mi),this.#r.set(
e,s),this.#r.size>Li&&this.#t(this.#r.keys().next().value),s.size}finish(e){let{parts:t,size:s}=this.#i(e),n=new Uint8Array(s),o=0;for(let i of t)n.set(i,o),o+=
i.length;return n}#t(e){this.#i(e),this.#e=[...this.#e,e].slice(-Bi)}#i(e){let t=this.#r.get(e);return clearTimeout(t?.timer),this.#r.delete(e),t}};var Br=class{api;lending;#r;#e;#t=new Lr;#i;constructor(e,t,s,n){let o=this.lending=new Mr(t);this.#r=e,this.#e=new Tr(n);let i=l=>{this.#i=l,s()};this.api={get lending(){
return o.terms},onLending(l){return l(o.terms),o.listeners.add(l)},list:async(l="")=>await o.ask({op:"list",path:l}),read:async l=>Xe(await o.ask({op:"read",path:l})),
async write(l,f){let a=f instanceof Uint8Array?new Uint8Array(f):await oe(Qe(f));await o.ask({op:"write",path:l,bytes:a},[a.buffer])},mkdir:async l=>{await o.ask(
{op:"mkdir",path:l})},saveAs:async(l,f="")=>await o.ask({op:"saveAs",name:l,near:f})||null,onOpen:l=>(i(l),()=>{this.#i===l&&i()}),keep:(l,f)=>this.#e.keep(l,Qe(
f))}}get takesFiles(){return this.#i!==void 0}async receive(e){if(Oe(e))return this.lending.receive(e);if(Ce(e))for(let t of e.files)try{await this.#i?.({...t,bytes:Xe(
t.bytes),by:"person"})}catch(s){reportError(s)}}async transfer(e){try{return{ok:!0,result:await this.#s(e)}}catch(t){return{ok:!1,error:Ve(t)}}}async#s(e){if(!Me(
e))throw new Error("The request is not a valid put, list or read");let{op:t,name:s,upload:n,data:o="",done:i,path:l,offset:f,length:a}=e;if(t==="list")return{app:this.#r,
files:await this.#e.list()};if(!s)throw new Error(`${t} needs a name`);if(t==="read")return this.#e.read(s,f,a);if(!n)throw new Error("put needs an upload id");
if(!this.#i)throw new Error("This page does not open files");let v=this.#t.add(n,o);if(!i)return{received:v};let p=await this.#i({name:s,bytes:this.#t.finish(n),
by:"agent",...l&&{path:l}}),c=typeof p=="object"?JSON.parse(JSON.stringify(p)):p&&{result:String(p)};return{result:`Opened ${s}.`,...c,name:s,size:v}}};function Qe(r){
if(typeof r=="string"||r instanceof Blob||r instanceof ArrayBuffer||ArrayBuffer.isView(r))return new Blob([r]);throw new TypeError("craft-embed: a file's conten\
t is a Uint8Array, an ArrayBuffer, a Blob or a string.")}function Xe(r){if(r instanceof Uint8Array)return r;throw new TypeError("craft-embed: the panel sent a f\
ile that is not a Uint8Array.")}var zi=/^[\w.-]{1,128}$/,zr=class{#r=new Map;#e;constructor(e){this.#e=e}add(e,t){let{name:s}=e,n=this.#r.has(s)?"the name is taken":Wi(e);if(n)throw new DOMException(
`craft-embed: cannot register ${JSON.stringify(s)}: ${n}.`,"InvalidStateError");t?.throwIfAborted();let{title:o,description:i,annotations:l}=e,f=tt({name:s,title:o,
description:i,inputSchema:{type:"object",...e.inputSchema},annotations:l});this.#r.set(s,{tool:e,listing:f}),t?.addEventListener("abort",()=>{this.#r.delete(s),
this.#e()}),this.#e()}find(e){return this.#r.get(e)?.tool}list(){return Array.from(this.#r.values(),e=>e.listing)}};function Wi({name:r,description:e,inputSchema:t={},
execute:s}){if(typeof r!="string"||!zi.test(r))return"a name is 1 to 128 letters, digits, _, - or .";if(typeof e!="string"||!e.trim())return"the description is \
empty";if(typeof s!="function")return"execute is not a function";if(typeof t!="object"||t&&"type"in t&&t.type!=="object")return"inputSchema must describe an obj\
ect"}async function et(r,e,t){let s;try{s=await r.execute(e,t)}catch(n){return Ze(rt(n))}try{return Vi(s)}catch(n){return Ze(`${r.name} ran, but its result cann\
ot be sent as JSON: ${rt(n)}`)}}function Vi(r){if(r===void 0)return{content:[]};if(typeof r=="object"&&r&&"content"in r&&Array.isArray(r.content))return tt(r);let e=typeof r==
"string"?r:JSON.stringify(r);if(e===void 0)throw new TypeError(`it is a ${typeof r}`);return{content:[{type:"text",text:e}]}}function Ze(r){return{content:[{type:"\
text",text:r}],isError:!0}}function rt(r){let e=typeof r=="object"&&r&&"message"in r?r.message:r;return typeof e=="string"&&e||"The tool failed without a messag\
e."}function tt(r){return JSON.parse(JSON.stringify(r))}var ot="2025-11-25",Ui=["2025-03-26","2025-06-18",ot],it=-32600,Hi=-32601,se=-32602,Wr=class{tools=new zr(()=>this.#y());#r=new Map;#e=new Map;#t;#i;#s;#f=0;#n=!1;#a=!1;constructor(e,t,s={}){
this.#s=new Map(Object.entries(s)),this.#t=e,this.#i=t}receive(e){if(!Se(e)){"id"in e&&Ie(e.id)&&this.#l(e.id,it,"Not a JSON-RPC 2.0 request.");return}let{id:t,
method:s,params:n={}}=e;if(s===void 0)return this.#e.get(t??"")?.(e);let o=this.#s.get(s);t==null?(s.startsWith("notifications/")&&o?.(n),s==="notifications/can\
celled"&&te(n)&&n.requestId!==void 0&&this.#v(n.requestId)):o?o(n).then(i=>this.#d(t,i),i=>this.#l(t,se,i.message)):te(n)?this.#p(t,s,n):this.#l(t,se,`A paramet\
er of ${s} has the wrong type.`)}request(e,t){let s=++this.#f;return new Promise((n,o)=>{this.#e.set(s,({result:i,error:l})=>{this.#e.delete(s),i?n(i):o(new Error(
l?.message??"The gateway was away. Try again."))}),this.#o({id:s,method:e,params:t})})}#p(e,t,s){switch(t){case"initialize":return this.#o({id:e,result:this.#c(
s)});case"ping":return this.#o({id:e,result:{}});case"tools/list":return this.#o({id:e,result:{tools:this.tools.list()}});case"tools/call":return void this.#u(e,
s);default:return this.#l(e,Hi,`Method not found: ${t}`)}}#c({protocolVersion:e}){for(let o of this.#r.keys())this.#v(o);for(let o of this.#e.values())o({});this.#n=
!0;let{app:t,title:s,instructions:n}=this.#t;return{protocolVersion:Ui.find(o=>o===e)??ot,capabilities:{tools:{listChanged:!0},...this.#s.has("resources/list")&&
{resources:{}}},serverInfo:{name:t,title:s,version:"1"},...n&&{instructions:n}}}async#u(e,{name:t="",arguments:s={},_meta:n}){let o=this.tools.find(t);if(!o)return this.#l(
e,se,`Unknown tool: ${JSON.stringify(t)}`);if(this.#r.has(e))return this.#l(e,it,`Request ${e} is already running.`);let i=new AbortController;this.#r.set(e,i);
let l=()=>this.#r.get(e)===i,f=Te(n)?n.progressToken:void 0,a=await et(o,s,{signal:i.signal,progress:(v,p,c)=>{if(f===void 0||!l()||!Number.isFinite(v))return;let u={
progressToken:f,progress:v};Number.isFinite(p)&&(u.total=p),typeof c=="string"&&(u.message=c),this.#o({method:"notifications/progress",params:u})}});l()&&(this.#r.
delete(e),this.#o({id:e,result:a}))}#v(e){let t=this.#r.get(e);this.#r.delete(e),t?.abort()}#y(){!this.#n||this.#a||(this.#a=!0,setTimeout(()=>{this.#a=!1,this.#o(
{method:"notifications/tools/list_changed"})}))}#d(e,t){try{this.#o({id:e,result:t})}catch{this.#o({id:e,result:JSON.parse(JSON.stringify(t))})}}#l(e,t,s){this.#o(
{id:e,error:{code:t,message:s}})}#o(e){this.#i({jsonrpc:"2.0",...e})}};var Ki={state:"unsupported",error:"This page serves its tools in direct mode, which the panel does not offer. Update the editor extension."},st=Symbol.for("craf\
t-embed.newest");function nt(r,e={}){let{app:t,title:s,origins:n,relay:o=!1}=r;if(typeof t!="string"||!/^[a-z0-9-]+$/.test(t)||t==="craft")throw new TypeError(`\
craft-embed: app is ${JSON.stringify(t)}. Use a-z, 0-9 and -, and not "craft".`);if(typeof s!="string"||!s)throw new TypeError("craft-embed: title must be a non\
-empty string.");if(n!==void 0&&!Array.isArray(n))throw new TypeError("craft-embed: origins must be an array.");let i=n?Be(n):e.admits,l=new Br(t,y,b,e.appFiles),
f={"craft.files":h=>l.transfer(h),...e.methods},a=new Wr(r,h=>y({type:"craft-embed:mcp",message:h}),f),v=new Ar,p={state:"off"},c=!0,u;function y(h,D){u&&window.
parent.postMessage(h,u.origin,D)}function d({state:h,mcp:D=null,expires:$=null,error:x}){let P={...x&&{error:x},...c&&l.takesFiles&&!e.isTransferOnly&&{files:!0}};
return{type:"craft-embed:session",app:t,title:s,state:h,mcp:D,expires:$,direct:!o,...P}}function m(h,D){u={origin:h,hello:D},l.lending.setTerms(c&&D.files||null),
v.tell(D),b()}function b(){let h=u?.hello.direct?e.state?.()??{state:"on"}:Ki;y(d(o?p:h))}function g(){let h=i??ze(void 0,x=>c=x),D;async function $(x){let P=await h(
x),j=D;if(D=void 0,P&&j)return m(x,j);let k={type:"craft-embed:refused",app:t,origin:x};window.parent.postMessage(k,x==="null"?"*":x)}window.addEventListener("m\
essage",x=>{let{source:P,origin:j,data:k}=x;if(!(P!==window.parent||!e.isSole&&Reflect.get(window,st)!==a))if(qe(k)){if(e.isSole&&x.stopImmediatePropagation(),j===
u?.origin)return m(j,k);let w=D!==void 0;D=k,w||$(j)}else j===u?.origin&&(Re(k)?!o&&u.hello.direct&&a.receive(k.message):l.receive(k))})}return Reflect.set(window,
st,a),window.parent!==window&&g(),{embed:{async registerTool(h,{signal:D}={}){if(o)throw new DOMException("craft-embed: a relay page's tools come from its relay\
.","InvalidStateError");a.tools.add(h,D)},report(h){if(!o)throw new TypeError("craft-embed: report is for pages that set `relay`.");if(!Fe(d(h)))throw new TypeError(
"craft-embed: in a report, state, mcp and error are strings, and expires is a number.");p={...h},y(d(p))},onHello(h){return u&&h(u.hello),v.add(h)},files:l.api},
announce:b,server:a}}function lt(r){return nt(r).embed}function ft(r,e){let t=(o,i)=>i?.$ref?{...Reflect.get(r,i.$ref.replace("#/$defs/","")),description:i.description}:i,{description:s,...n}=JSON.parse(JSON.stringify(
r[e],t));return{description:s,inputSchema:n}}var at="craft-diagram:layouts",Ji=40,ne=r=>`craft-diagram:last:1:${r}`;function vt(r){try{return JSON.parse(localStorage.getItem(r)??"null")}catch{return}}function le(r,e){
try{return localStorage.setItem(r,JSON.stringify(e)),!0}catch{return!1}}function pt(){let r=vt(at);return r===null?[]:$e(r)?r.layouts:void 0}var ct=r=>pt()?.find(
e=>e.id===r);function ut(r){let e=pt()?.filter(({id:t})=>t!==r.id);if(!e)return"The arrangement is not saved: the browser's storage is blocked, or holds another\
 version's data.";if(!le(at,{version:1,layouts:[...e,r].slice(-Ji)}))return"The arrangement is not saved: the browser's storage is full."}function yt(r){let e=vt(
ne(r));return Ir(e)?e:void 0}function dt(r,e){JSON.stringify(e).length<15e5&&le(ne(r),e)||le(ne(r),null)}function T(r,e={},...t){let s=document.createElement(r);for(let[n,o]of Object.entries(e))s.setAttribute(n,o);return s.append(...t),s}function R(r){return document.querySelector(`#${r}`)}function Vr(r,e){for(let[t,s]of Object.entries(e))r.style.setProperty(t,`${s}px`)}var St=Object.defineProperty,Gi=(r,e,t)=>e in r?St(r,e,{enumerable:!0,configurable:!0,writable:!0,value:t}):r[e]=t,Yi=(r,e)=>{for(var t in e)St(r,t,{get:e[t],enumerable:!0})},
Qi=(r,e,t)=>Gi(r,typeof e!="symbol"?e+"":e,t),Xi={};Yi(Xi,{Graph:()=>B,alg:()=>ge});var Zi=Object.defineProperty,It=(r,e)=>{for(var t in e)Zi(r,t,{get:e[t],enumerable:!0})},
de=class{constructor(r){this._isDirected=!0,this._isMultigraph=!1,this._isCompound=!1,this._nodes=Object.create(null),this._in=Object.create(null),this._preds=Object.
create(null),this._out=Object.create(null),this._sucs=Object.create(null),this._edgeObjs=Object.create(null),this._edgeLabels=Object.create(null),this._nodeCount=
0,this._edgeCount=0,this._defaultNodeLabelFn=()=>{},this._defaultEdgeLabelFn=()=>{},r&&(this._isDirected="directed"in r?r.directed:!0,this._isMultigraph="multig\
raph"in r?r.multigraph:!1,this._isCompound="compound"in r?r.compound:!1),this._isCompound&&(this._parent=Object.create(null),this._children=Object.create(null),
this._children["\0"]=Object.create(null))}isDirected(){return this._isDirected}isMultigraph(){return this._isMultigraph}isCompound(){return this._isCompound}setGraph(r){
return this._label=r,this}graph(){return this._label}setDefaultNodeLabel(r){return typeof r!="function"?this._defaultNodeLabelFn=()=>r:this._defaultNodeLabelFn=
r,this}nodeCount(){return this._nodeCount}nodes(){return Object.keys(this._nodes)}sources(){return this.nodes().filter(r=>this.inEdges(r).length===0)}sinks(){return this.
nodes().filter(r=>this.outEdges(r).length===0)}setNodes(r,e){let t=arguments.length>1;return r.forEach(s=>{t?this.setNode(s,e):this.setNode(s)}),this}setNode(r,e){
return r in this._nodes?(arguments.length>1&&(this._nodes[r]=e),this):(this._nodes[r]=arguments.length>1?e:this._defaultNodeLabelFn(r),this._isCompound&&(this._parent[r]=
"\0",this._children[r]=Object.create(null),this._children["\0"][r]=!0),this._in[r]=Object.create(null),this._preds[r]=Object.create(null),this._out[r]=Object.create(
null),this._sucs[r]=Object.create(null),++this._nodeCount,this)}node(r){return this._nodes[r]}hasNode(r){return r in this._nodes}removeNode(r){if(r in this._nodes){
let e=t=>this.removeEdge(this._edgeObjs[t]);delete this._nodes[r],this._isCompound&&(this._removeFromParentsChildList(r),delete this._parent[r],this.children(r).
forEach(t=>{this.setParent(t)}),delete this._children[r]),Object.keys(this._in[r]).forEach(e),delete this._in[r],delete this._preds[r],Object.keys(this._out[r]).
forEach(e),delete this._out[r],delete this._sucs[r],--this._nodeCount}return this}setParent(r,e){if(!this._isCompound)throw new Error("Cannot set parent in a no\
n-compound graph");if(r+="",e===void 0)e="\0";else{e+="";for(let t=e;t!==void 0;t=this.parent(t))if(t===r)throw new Error("Setting "+e+" as parent of "+r+" woul\
d create a cycle");this.setNode(e)}return this.setNode(r),this._removeFromParentsChildList(r),this._parent[r]=e,this._children[e][r]=!0,this}parent(r){if(this._isCompound){
let e=this._parent[r];if(e!=="\0")return e}}children(r="\0"){if(this._isCompound){let e=this._children[r];if(e)return Object.keys(e)}else{if(r==="\0")return this.
nodes();if(this.hasNode(r))return[]}return[]}predecessors(r){let e=this._preds[r];if(e)return Object.keys(e)}successors(r){let e=this._sucs[r];if(e)return Object.
keys(e)}neighbors(r){let e=this.predecessors(r);if(e){let t=new Set(e),s=this.successors(r);if(s)for(let n of s)t.add(n);return Array.from(t.values())}}isLeaf(r){
var e;let t;return this.isDirected()?t=this.successors(r):t=this.neighbors(r),((e=t?.length)!=null?e:0)===0}filterNodes(r){let e=new this.constructor({directed:this.
_isDirected,multigraph:this._isMultigraph,compound:this._isCompound});e.setGraph(this.graph()),Object.entries(this._nodes).forEach(([n,o])=>{r(n)&&e.setNode(n,o)}),
Object.values(this._edgeObjs).forEach(n=>{e.hasNode(n.v)&&e.hasNode(n.w)&&e.setEdge(n,this.edge(n))});let t=Object.create(null),s=n=>{let o=this.parent(n);return o==
null||e.hasNode(o)?(t[n]=o,o):o in t?t[o]:s(o)};return this._isCompound&&e.nodes().forEach(n=>e.setParent(n,s(n))),e}setDefaultEdgeLabel(r){return typeof r!="fu\
nction"?this._defaultEdgeLabelFn=()=>r:this._defaultEdgeLabelFn=r,this}edgeCount(){return this._edgeCount}edges(){return Object.values(this._edgeObjs)}setPath(r,e){
if(r.length===0)return this;let t=arguments.length>1;return r.reduce((s,n)=>(t?this.setEdge(s,n,e):this.setEdge(s,n),n)),this}setEdge(r,e,t,s){let n,o,i,l,f=!1;
typeof r=="object"&&r!==null&&"v"in r?(n=r.v,o=r.w,i=r.name,arguments.length===2&&(l=e,f=!0)):(n=r,o=e,i=s,arguments.length>2&&(l=t,f=!0)),n=""+n,o=""+o,i!==void 0&&
(i=""+i);let a=Nr(this._isDirected,n,o,i);if(a in this._edgeLabels)return f&&(this._edgeLabels[a]=l),this;if(i!==void 0&&!this._isMultigraph)throw new Error("Ca\
nnot set a named edge when isMultigraph = false");this.setNode(n),this.setNode(o),this._edgeLabels[a]=f?l:this._defaultEdgeLabelFn(n,o,i);let v=ro(this._isDirected,
n,o,i);return n=v.v,o=v.w,Object.freeze(v),this._edgeObjs[a]=v,gt(this._preds[o],n),gt(this._sucs[n],o),this._in[o][a]=v,this._out[n][a]=v,this._edgeCount++,this}edge(r,e,t){
let s=arguments.length===1?fe(this._isDirected,r):Nr(this._isDirected,r,e,t);return this._edgeLabels[s]}edgeAsObj(r,e,t){let s=arguments.length===1?this.edge(r):
this.edge(r,e,t);return typeof s!="object"||s===null?{label:s}:s}hasEdge(r,e,t){return(arguments.length===1?fe(this._isDirected,r):Nr(this._isDirected,r,e,t))in
this._edgeLabels}removeEdge(r,e,t){let s=arguments.length===1?fe(this._isDirected,r):Nr(this._isDirected,r,e,t),n=this._edgeObjs[s];if(n){let o=n.v,i=n.w;delete this.
_edgeLabels[s],delete this._edgeObjs[s],ht(this._preds[i],o),ht(this._sucs[o],i),delete this._in[i][s],delete this._out[o][s],this._edgeCount--}return this}inEdges(r,e){
return this.isDirected()?this.filterEdges(this._in[r],r,e):this.nodeEdges(r,e)}outEdges(r,e){return this.isDirected()?this.filterEdges(this._out[r],r,e):this.nodeEdges(
r,e)}nodeEdges(r,e){if(r in this._nodes)return this.filterEdges(Object.assign(Object.create(null),this._in[r],this._out[r]),r,e)}_removeFromParentsChildList(r){
delete this._children[this._parent[r]][r]}filterEdges(r,e,t){if(!r)return;let s=Object.values(r);return t==null?s:s.filter(n=>n.v===e&&n.w===t||n.v===t&&n.w===e)}};
function gt(r,e){r[e]?r[e]++:r[e]=1}function ht(r,e){r[e]!==void 0&&!--r[e]&&delete r[e]}function Nr(r,e,t,s){let n=""+e,o=""+t;if(!r&&n>o){let i=n;n=o,o=i}return n+
""+o+""+(s===void 0?"\0":s)}function ro(r,e,t,s){let n=""+e,o=""+t;if(!r&&n>o){let l=n;n=o,o=l}let i={v:n,w:o};return s!=null&&(i.name=s),i}function fe(r,e){return Nr(
r,e.v,e.w,e.name)}var eo={};It(eo,{read:()=>so,write:()=>to});function to(r){let e={options:{directed:r.isDirected(),multigraph:r.isMultigraph(),compound:r.isCompound()},
nodes:io(r),edges:oo(r)},t=r.graph();return t!==void 0&&(e.value=structuredClone(t)),e}function io(r){return r.nodes().map(e=>{let t=r.node(e),s=r.parent(e),n={
v:e};return t!==void 0&&(n.value=t),s!==void 0&&(n.parent=s),n})}function oo(r){return r.edges().map(e=>{let t=r.edge(e),s={v:e.v,w:e.w};return e.name!==void 0&&
(s.name=e.name),t!==void 0&&(s.value=t),s})}function so(r){let e=new de(r.options);return r.value!==void 0&&e.setGraph(r.value),r.nodes.forEach(t=>{e.setNode(t.
v,t.value),t.parent!=null&&e.setParent(t.v,t.parent)}),r.edges.forEach(t=>{e.setEdge({v:t.v,w:t.w,name:t.name},t.value)}),e}var ge={};It(ge,{CycleException:()=>Hr,
bellmanFord:()=>Tt,components:()=>fo,dijkstra:()=>Ur,dijkstraAll:()=>po,findCycles:()=>uo,floydWarshall:()=>go,isAcyclic:()=>mo,postorder:()=>Po,preorder:()=>Ao,
prim:()=>wo,shortestPaths:()=>ko,tarjan:()=>Lt,topsort:()=>zt});var no=()=>1;function Tt(r,e,t,s){return lo(r,String(e),t||no,s||function(n){var o;return(o=r.outEdges(
n))!=null?o:[]})}function lo(r,e,t,s){let n=Object.create(null),o,i=0,l=r.nodes(),f=function(p,c){let u=p.v===c?p.w:p.v,y=n[c],d=n[u];if(!y||!d)return;let m=t(p);
y.distance+m<d.distance&&(n[u]={distance:y.distance+m,predecessor:c},o=!0)},a=function(){l.forEach(function(p){s(p).forEach(function(c){f(c,p)})})};l.forEach(function(p){
let c=p===e?0:Number.POSITIVE_INFINITY;n[p]={distance:c,predecessor:""}});let v=l.length;for(let p=1;p<v&&(o=!1,i++,a(),!!o);p++);if(i===v-1&&(o=!1,a(),o))throw new Error(
"The graph contains a negative weight cycle");return n}function fo(r){let e=new Set,t=[],s;function n(o){var i,l;e.has(o)||(e.add(o),s.push(o),(i=r.successors(o))==
null||i.forEach(n),(l=r.predecessors(o))==null||l.forEach(n))}return r.nodes().forEach(function(o){s=[],n(o),s.length&&t.push(s)}),t}var Mt=class{constructor(){
this._arr=[],this._keyIndices=new Map}size(){return this._arr.length}keys(){return this._arr.map(r=>r.key)}has(r){return this._keyIndices.has(String(r))}priority(r){
let e=this._keyIndices.get(String(r));if(e!==void 0)return this._arr[e].priority}min(){if(this.size()===0)throw new Error("Queue underflow");return this._arr[0].
key}add(r,e){let t=this._keyIndices,s=String(r);if(!t.has(s)){let n=this._arr,o=n.length;return t.set(s,o),n.push({key:s,priority:e}),this._decrease(o),!0}return!1}removeMin(){
if(this.size()===0)throw new Error("Queue underflow");this._swap(0,this._arr.length-1);let r=this._arr.pop();return this._keyIndices.delete(r.key),this._heapify(
0),r.key}decrease(r,e){let t=this._keyIndices.get(String(r));if(t===void 0)throw new Error(`Key not found: ${r}`);let s=this._arr[t].priority;if(e>s)throw new Error(
`New priority is greater than current priority. Key: ${r} Old: ${s} New: ${e}`);this._arr[t].priority=e,this._decrease(t)}_heapify(r){let e=this._arr,t=2*r,s=t+
1,n=r;t<e.length&&(n=e[t].priority<e[n].priority?t:n,s<e.length&&(n=e[s].priority<e[n].priority?s:n),n!==r&&(this._swap(r,n),this._heapify(n)))}_decrease(r){let e=this.
_arr,t=e[r].priority,s;for(;r!==0&&(s=r>>1,!(e[s].priority<t));)this._swap(r,s),r=s}_swap(r,e){let t=this._arr,s=this._keyIndices,n=t[r],o=t[e];t[r]=o,t[e]=n,s.
set(o.key,r),s.set(n.key,e)}},ao=()=>1;function Ur(r,e,t,s){let n=function(o){var i;return(i=r.outEdges(o))!=null?i:[]};return vo(r,String(e),t||ao,s||n)}function vo(r,e,t,s){
let n=Object.create(null),o=new Mt,i,l,f=function(a){let v=a.v!==i?a.v:a.w,p=n[v];if(!p)return;let c=t(a),u=l.distance+c;if(c<0)throw new Error("dijkstra does n\
ot allow negative edge weights. Bad edge: "+a+" Weight: "+c);u<p.distance&&(p.distance=u,p.predecessor=i,o.decrease(v,u))};for(r.nodes().forEach(function(a){let v=a===
e?0:Number.POSITIVE_INFINITY;n[a]={distance:v,predecessor:""},o.add(a,v)});o.size()>0;){i=o.removeMin();let a=n[i];if(!a||a.distance===Number.POSITIVE_INFINITY)
break;l=a,s(i).forEach(f)}return n}function po(r,e,t){return r.nodes().reduce(function(s,n){return s[n]=Ur(r,n,e,t),s},Object.create(null))}function Lt(r){return Bt(
r,(e,t)=>{var s;(s=r.successors(t))==null||s.forEach(n=>e(n))})}function co(r){return Bt(r,(e,t,s)=>{var n;(n=r.nodeEdges(t))==null||n.forEach(o=>{o!==s&&e(o.v===
t?o.w:o.v,o)})})}function Bt(r,e){let t=0,s=[],n=new Map,o=[];function i(l,f){let a={onStack:!0,lowlink:t,index:t++};if(n.set(l,a),s.push(l),e((v,p)=>{if(n.has(
v)){let c=n.get(v);c!=null&&c.onStack&&(a.lowlink=Math.min(a.lowlink,c.index))}else{i(v,p);let c=n.get(v);c&&(a.lowlink=Math.min(a.lowlink,c.lowlink))}},l,f),a.
lowlink===a.index){let v=[],p;do{p=s.pop();let c=n.get(p);c&&(c.onStack=!1),v.push(p)}while(l!==p);o.push(v)}}return r.nodes().forEach(function(l){n.has(l)||i(l)}),
o}function uo(r){let e;return r.isDirected()?e=Lt(r):e=co(r),e.filter(function(t){var s;let n=t[0];return n?t.length>1||t.length===1&&((s=r.outEdges(n,n))!=null?
s:[]).length>0:!1})}var yo=()=>1;function go(r,e,t){return ho(r,e||yo,t||function(s){var n;return(n=r.outEdges(s))!=null?n:[]})}function ho(r,e,t){let s=Object.
create(null),n=r.nodes();return n.forEach(function(o){let i=Object.create(null);s[o]=i,i[o]={distance:0,predecessor:""},n.forEach(function(l){o!==l&&(i[l]={distance:Number.
POSITIVE_INFINITY,predecessor:""})}),t(o).forEach(function(l){let f=l.v===o?l.w:l.v,a=e(l),v=i[f];(!v||a<v.distance)&&(i[f]={distance:a,predecessor:o})})}),n.forEach(
function(o){let i=s[o];i&&n.forEach(function(l){let f=s[l];f&&n.forEach(function(a){let v=f[o],p=i[a],c=f[a];if(v&&p&&c){let u=v.distance+p.distance;u<c.distance&&
(c.distance=u,c.predecessor=p.predecessor)}})})}),s}var Hr=class extends Error{constructor(r){super(r),this.name="CycleException"}};function zt(r){let e=new Set,
t=new Set,s=[];function n(o){var i;if(t.has(o))throw new Hr;e.has(o)||(t.add(o),e.add(o),(i=r.predecessors(o))==null||i.forEach(n),t.delete(o),s.push(o))}if(r.sinks().
forEach(n),e.size!==r.nodeCount())throw new Hr;return s}function mo(r){if(r.isDirected()){try{zt(r)}catch(e){if(e instanceof Hr)return!1;throw e}return!0}return bo(
r)}function bo(r){let e=new Set;function t(s,n){var o;e.add(s);for(let i of(o=r.nodeEdges(s))!=null?o:[]){if(i===n)continue;let l=i.v===s?i.w:i.v;if(e.has(l)||t(
l,i))return!0}return!1}for(let s of r.nodes())if(!e.has(s)&&t(s))return!1;return!0}function _o(r,e,t,s,n){Array.isArray(e)||(e=[e]);let o=(l=>{var f;return(f=r.
isDirected()?r.successors(l):r.neighbors(l))!=null?f:[]}),i=new Set;return e.forEach(function(l){if(!r.hasNode(l))throw new Error("Graph does not have node: "+l);
n=Do(l,t==="post",i,o,s,n)}),n}function Do(r,e,t,s,n,o){if(t.has(r))return o;let i=[],l=f=>{t.add(f),e||(o=n(o,f)),i.push({node:f,neighbors:s(f),next:0})};for(l(
r);i.length>0;){let f=i[i.length-1];if(f.next<f.neighbors.length){let a=f.neighbors[f.next++];t.has(a)||l(a)}else i.pop(),e&&(o=n(o,f.node))}return o}function Wt(r,e,t){
return _o(r,e,t,function(s,n){return s.push(n),s},[])}function Po(r,e){return Wt(r,e,"post")}function Ao(r,e){return Wt(r,e,"pre")}function wo(r,e){var t;let s=new de(
{directed:!1}),n=new Map,o=new Mt,i;function l(v){let p=v.v===i?v.w:v.v,c=o.priority(p);if(c!==void 0){let u=e(v);u<c&&(n.set(p,i),o.decrease(p,u))}}if(r.nodeCount()===
0)return s;r.nodes().forEach(function(v){o.add(v,Number.POSITIVE_INFINITY),s.setNode(v)});let f=r.nodes()[0];f!==void 0&&o.decrease(f,0);let a=!1;for(;o.size()>
0;){if(i=o.removeMin(),n.has(i))s.setEdge(i,n.get(i));else{if(a)throw new Error("Input graph is not connected: "+r);a=!0}(t=r.nodeEdges(i))==null||t.forEach(l)}
return s}function ko(r,e,t,s){return Eo(r,e,t,s??(n=>{var o;return(o=r.outEdges(n))!=null?o:[]}))}function Eo(r,e,t,s){if(t===void 0)return Ur(r,e,t,s);let n=!1,
o=r.nodes();for(let i=0;i<o.length;i++){let l=o[i];if(l===void 0)continue;let f=s(l);for(let a=0;a<f.length;a++){let v=f[a];v&&t(v)<0&&(n=!0)}if(n)return Tt(r,e,
t,s)}return Ur(r,e,t,s)}var B=de;function kr(r,e,t,s){let n=s;for(;r.hasNode(n);)n=he(s);return t.dummy=e,r.setNode(n,t),n}function jo(r){let e=new B().setGraph(
r.graph());return r.nodes().forEach(t=>e.setNode(t,r.node(t))),r.edges().forEach(t=>{let s=e.edge(t.v,t.w)||{weight:0,minlen:1},n=r.edge(t);e.setEdge(t.v,t.w,{weight:s.
weight+n.weight,minlen:Math.max(s.minlen,n.minlen)})}),e}function Vt(r){let e=new B({multigraph:r.isMultigraph()}).setGraph(r.graph());return r.nodes().forEach(
t=>{r.children(t).length||e.setNode(t,r.node(t))}),r.edges().forEach(t=>{e.setEdge(t,r.edge(t))}),e}function mt(r,e){let t=r.x,s=r.y,n=e.x-t,o=e.y-s,i=r.width/2,
l=r.height/2;if(!n&&!o)throw new Error("Not possible to find intersection inside of the rectangle");let f,a;return n===0||Math.abs(o)*i>Math.abs(n)*l?(o<0&&(l=-l),
f=l*n/o,a=l):(n<0&&(i=-i),f=i,a=i*o/n),{x:t+f,y:s+a}}function Jr(r){let e=Or(Ht(r)+1).map(()=>[]);return r.nodes().forEach(t=>{let s=r.node(t),n=s.rank;n!==void 0&&
(e[n]||(e[n]=[]),e[n][s.order]=t)}),e}function xo(r){let e=r.nodes().map(s=>{let n=r.node(s).rank;return n===void 0?Number.MAX_VALUE:n}),t=K(Math.min,e);r.nodes().
forEach(s=>{let n=r.node(s);Object.hasOwn(n,"rank")&&(n.rank-=t)})}function $o(r){let e=r.nodes().map(i=>r.node(i).rank).filter(i=>i!==void 0),t=K(Math.min,e),s=[];
r.nodes().forEach(i=>{let l=r.node(i).rank-t;s[l]||(s[l]=[]),s[l].push(i)});let n=0,o=r.graph().nodeRankFactor;Array.from(s).forEach((i,l)=>{i===void 0&&l%o!==0?
--n:i!==void 0&&n&&i.forEach(f=>r.node(f).rank+=n)})}function bt(r,e,t,s){let n={width:0,height:0};return arguments.length>=4&&(n.rank=t,n.order=s),kr(r,"border",
n,e)}function No(r,e=Ut){let t=[];for(let s=0;s<r.length;s+=e){let n=r.slice(s,s+e);t.push(n)}return t}var Ut=65535;function K(r,e){if(e.length>Ut){let t=No(e);
return r(...t.map(s=>r(...s)))}else return r(...e)}function Ht(r){let e=r.nodes().map(t=>{let s=r.node(t).rank;return s===void 0?Number.MIN_VALUE:s});return K(Math.
max,e)}function Oo(r,e){let t={lhs:[],rhs:[]};return r.forEach(s=>{e(s)?t.lhs.push(s):t.rhs.push(s)}),t}function qo(r,e){return e()}var Ro=0;function he(r){let e=++Ro;return r+(""+e)}function Or(r,e,t=1){e==null&&(e=r,r=0);let s=o=>o<e;t<0&&(s=o=>e<o);let n=[];for(let o=r;s(
o);o+=t)n.push(o);return n}function Kr(r,e){let t={};for(let s of e)r[s]!==void 0&&(t[s]=r[s]);return t}function Gr(r,e){let t;return typeof e=="string"?t=s=>s[e]:
t=e,Object.entries(r).reduce((s,[n,o])=>(s[n]=t(o,n),s),Object.create(null))}var Yr="\0";function Kt(r,e,t){var s,n,o,i,l,f;if(!(r&&e&&t&&e.dummy==="edge"&&t.dummy===
"edge"&&e.edgeObj&&t.edgeObj&&Object.hasOwn(r,e.edgeObj.v)&&r[e.edgeObj.v]&&Object.hasOwn(r,t.edgeObj.v)&&r[t.edgeObj.v]&&Object.hasOwn(r,e.edgeObj.w)&&r[e.edgeObj.
w]&&Object.hasOwn(r,t.edgeObj.w)&&r[t.edgeObj.w]))return 0;let a=!0;e.edgeObj.w===t.edgeObj.w&&(a=!1);let v=a?((n=(s=r[e.edgeObj.v])==null?void 0:s.rank)!=null?
n:NaN)+1:((i=(o=r[e.edgeObj.w])==null?void 0:o.rank)!=null?i:NaN)-1,p=Object.entries(r).find(d=>{var m,b;return((m=d[1].edgeObj)==null?void 0:m.v)===e.edgeObj.v&&
((b=d[1].edgeObj)==null?void 0:b.w)===e.edgeObj.w&&d[1].rank===v}),c=Object.entries(r).find(d=>{var m,b;return((m=d[1].edgeObj)==null?void 0:m.v)===t.edgeObj.v&&
((b=d[1].edgeObj)==null?void 0:b.w)===t.edgeObj.w&&d[1].rank===v});if(!p||!c)return 0;let u=(l=p[1].order)!=null?l:NaN,y=(f=c[1].order)!=null?f:NaN;return isNaN(
u-y)?0:u-y}var Co=class{constructor(){Qi(this,"_sentinel");let r={};r._next=r._prev=r,this._sentinel=r}dequeue(){let r=this._sentinel,e=r._prev;if(e!==r)return _t(e),e}enqueue(r){
let e=this._sentinel;r._prev&&r._next&&_t(r),r._next=e._next,e._next._prev=r,e._next=r,r._prev=e}toString(){let r=[],e=this._sentinel,t=e._prev;for(;t!==e;)r.push(
JSON.stringify(t,Fo)),t=t._prev;return"["+r.join(", ")+"]"}};function _t(r){r._prev._next=r._next,r._next._prev=r._prev,delete r._next,delete r._prev}function Fo(r,e){
if(r!=="_next"&&r!=="_prev")return e}var So=Co,Io=()=>1;function To(r,e){if(r.nodeCount()<=1)return[];let t=Lo(r,e||Io);return Mo(t.graph,t.buckets,t.zeroIdx).flatMap(
s=>r.outEdges(s.v,s.w)||[])}function Mo(r,e,t){var s;let n=[],o=e[e.length-1],i=e[0],l;for(;r.nodeCount();){for(;l=i.dequeue();)ae(r,e,t,l);for(;l=o.dequeue();)
ae(r,e,t,l);if(r.nodeCount()){for(let f=e.length-2;f>0;--f)if(l=(s=e[f])==null?void 0:s.dequeue(),l){n=n.concat(ae(r,e,t,l,!0)||[]);break}}}return n}function ae(r,e,t,s,n){
let o=[],i=n?o:void 0;return(r.inEdges(s.v)||[]).forEach(l=>{let f=r.edge(l),a=r.node(l.v);n&&o.push({v:l.v,w:l.w}),a.out-=f,ye(e,t,a)}),(r.outEdges(s.v)||[]).forEach(
l=>{let f=r.edge(l),a=l.w,v=r.node(a);v.in-=f,ye(e,t,v)}),r.removeNode(s.v),i}function Lo(r,e){let t=new B,s=0,n=0;r.nodes().forEach(l=>{t.setNode(l,{v:l,in:0,out:0})}),
r.edges().forEach(l=>{let f=t.edge(l.v,l.w)||0,a=e(l),v=f+a;t.setEdge(l.v,l.w,v);let p=t.node(l.v),c=t.node(l.w);n=Math.max(n,p.out+=a),s=Math.max(s,c.in+=a)});
let o=Bo(n+s+3).map(()=>new So),i=s+1;return t.nodes().forEach(l=>{ye(o,i,t.node(l))}),{graph:t,buckets:o,zeroIdx:i}}function ye(r,e,t){var s,n,o;t.out?t.in?(o=
r[t.out-t.in+e])==null||o.enqueue(t):(n=r[r.length-1])==null||n.enqueue(t):(s=r[0])==null||s.enqueue(t)}function Bo(r){let e=[];for(let t=0;t<r;t++)e.push(t);return e}
function zo(r,e){(r.graph().acyclicer==="greedy"?To(r,t(r)):Wo(r,e??null)).forEach(s=>{let n=r.edge(s);r.removeEdge(s),n.forwardName=s.name,n.reversed=!0,r.setEdge(
s.w,s.v,n,he("rev"))});function t(s){return n=>s.edge(n).weight}}function Wo(r,e){let t=[],s=new Set,n=new Set;function o(f){n.has(f)||(n.add(f),s.add(f),r.outEdges(
f).forEach(a=>{s.has(a.w)?t.push(a):o(a.w)}),s.delete(f))}function i(f){var a;n.has(f)||(n.add(f),s.add(f),(a=r.outEdges(f))==null||a.forEach(v=>{var p,c;s.has(
v.w)||((p=e.node(f))==null?void 0:p.rank)>((c=e.node(v.w))==null?void 0:c.rank)&&Uo(r,v.w,v)?t.push(v):i(v.w)}),s.delete(f))}let l=o;return e&&typeof e.node=="f\
unction"&&(l=i),r.sources().forEach(l),r.nodes().forEach(l),t}function Vo(r){r.edges().forEach(e=>{let t=r.edge(e);if(t.reversed){r.removeEdge(e);let s=t.forwardName;
delete t.reversed,delete t.forwardName,r.setEdge(e.w,e.v,t,s)}})}function Uo(r,e,t){let s=new Set;function n(o){var i;if(r.sources().includes(o))return!0;s.add(
o);for(let l of(i=r.inEdges(o))!=null?i:[])if(!(l.v===t.v&&l.w===t.w)&&!s.has(l.v)&&n(l.v))return!0;return!1}return n(e)}function Ho(r){r.graph().dummyChains=[],
r.edges().forEach(e=>Ko(r,e))}function Ko(r,e){let t=e.v,s=r.node(t).rank,n=e.w,o=r.node(n).rank,i=e.name,l=r.edge(e),f=l.labelRank;if(o===s+1)return;r.removeEdge(
e);let a,v,p;for(p=0,++s;s<o;++p,++s)l.points=[],v={width:0,height:0,edgeLabel:l,edgeObj:e,rank:s},a=kr(r,"edge",v,"_d"),s===f&&(v.width=l.width,v.height=l.height,
v.dummy="edge-label",v.labelpos=l.labelpos),r.setEdge(t,a,{weight:l.weight},i),p===0&&r.graph().dummyChains.push(a),t=a;r.setEdge(t,n,{weight:l.weight},i)}function Jo(r){
r.graph().dummyChains.forEach(e=>{let t=r.node(e),s=t.edgeLabel,n;for(r.setEdge(t.edgeObj,s);t.dummy;)n=r.successors(e)[0],r.removeNode(e),s.points.push({x:t.x,
y:t.y}),t.dummy==="edge-label"&&(s.x=t.x,s.y=t.y,s.width=t.width,s.height=t.height),e=n,t=r.node(e)})}function me(r){let e=new Set;function t(s){let n=r.node(s);
if(e.has(s))return n.rank;e.add(s);let o=r.outEdges(s),i=o?o.map(f=>f==null?Number.POSITIVE_INFINITY:t(f.w)-r.edge(f).minlen):[],l=K(Math.min,i);return l===Number.
POSITIVE_INFINITY&&(l=0),n.rank=l}r.sources().forEach(t)}function wr(r,e){return r.node(e.w).rank-r.node(e.v).rank-r.edge(e).minlen}var Jt=Go;function Go(r){let e=new B(
{directed:!1}),t=r.nodes();if(t.length===0)throw new Error("Graph must have at least one node");let s=t[0],n=r.nodeCount();e.setNode(s,{});let o,i;for(;Yo(e,r)<
n&&(o=Qo(e,r),!!o);)i=e.hasNode(o.v)?wr(r,o):-wr(r,o),Xo(e,r,i);return e}function Yo(r,e){function t(s){let n=e.nodeEdges(s);n&&n.forEach(o=>{let i=o.v,l=s===i?
o.w:i;!r.hasNode(l)&&!wr(e,o)&&(r.setNode(l,{}),r.setEdge(s,l,{}),t(l))})}return r.nodes().forEach(t),r.nodeCount()}function Qo(r,e){return e.edges().reduce((t,s)=>{
let n=Number.POSITIVE_INFINITY;return r.hasNode(s.v)!==r.hasNode(s.w)&&(n=wr(e,s)),n<t[0]?[n,s]:t},[Number.POSITIVE_INFINITY,null])[1]}function Xo(r,e,t){r.nodes().
forEach(s=>e.node(s).rank+=t)}var{preorder:Zo,postorder:rs}=ge,es=ur;ur.initLowLimValues=_e;ur.initCutValues=be;ur.calcCutValue=Gt;ur.leaveEdge=Qt;ur.enterEdge=
Xt;ur.exchangeEdges=Zt;function ur(r){r=jo(r),me(r);let e=Jt(r);_e(e),be(e,r);let t,s;for(;t=Qt(e);)s=Xt(e,r,t),Zt(e,r,t,s)}function be(r,e){let t=rs(r,r.nodes());
t=t.slice(0,t.length-1),t.forEach(s=>ts(r,e,s))}function ts(r,e,t){let s=r.node(t).parent,n=r.edge(t,s);n.cutvalue=Gt(r,e,t)}function Gt(r,e,t){let s=r.node(t).
parent,n=!0,o=e.edge(t,s),i;o||(n=!1,o=e.edge(s,t)),i=o.weight;let l=e.inEdges(t)||[],f=e.outEdges(t)||[],a=l.length,v=a+f.length;for(let p=0;p<v;p++){let c=p<a?
l[p]:f[p-a],u=c.v===t;if(p>=a&&c.w===t)continue;let y=u?c.w:c.v;if(y!==s){let d=u===n,m=e.edge(c).weight;i+=d?m:-m;let b=r.edge(t,y);if(b){let g=b.cutvalue;i+=d?
-g:g}}}return i}function _e(r,e){arguments.length<2&&(e=r.nodes()[0]),Yt(r,new Set,1,e)}function Yt(r,e,t,s,n){let o=t,i=r.node(s);e.add(s);let l=r.neighbors(s);
return l&&l.forEach(f=>{e.has(f)||(t=Yt(r,e,t,f,s))}),i.low=o,i.lim=t++,n?i.parent=n:delete i.parent,t}function Qt(r){return r.edges().find(e=>r.edge(e).cutvalue<
0)}function Xt(r,e,t){let s=t.v,n=t.w;e.hasEdge(s,n)||(s=t.w,n=t.v);let o=r.node(s),i=r.node(n),l=o,f=!1;return o.lim>i.lim&&(l=i,f=!0),e.edges().filter(a=>f===
Dt(r,r.node(a.v),l)&&f!==Dt(r,r.node(a.w),l)).reduce((a,v)=>wr(e,v)<wr(e,a)?v:a)}function Zt(r,e,t,s){let n=t.v,o=t.w;r.removeEdge(n,o),r.setEdge(s.v,s.w,{}),_e(
r),be(r,e),is(r,e)}function is(r,e){let t=r.nodes().find(n=>!r.node(n).parent);if(!t)return;let s=Zo(r,[t]);s=s.slice(1),s.forEach(n=>{let o=r.node(n).parent,i=e.
edge(n,o),l=!1;i||(i=e.edge(o,n),l=!0),e.node(n).rank=e.node(o).rank+(l?i.minlen:-i.minlen)})}function Dt(r,e,t){return t.low<=e.lim&&e.lim<=t.lim}var os=ss;function ss(r){
let e=r.graph().ranker;if(typeof e=="function")return e(r);switch(e){case"network-simplex":Pt(r);break;case"tight-tree":ls(r);break;case"longest-path":ns(r);break;case"\
none":break;default:Pt(r)}}var ns=me;function ls(r){me(r),Jt(r)}function Pt(r){es(r)}var fs=as;function as(r){let e=ps(r),t=r.graph();Array.isArray(t.dummyChains)&&
t.dummyChains.forEach(s=>{let n=r.node(s),o=n.edgeObj,i=vs(r,e,o.v,o.w),l=i.path,f=i.lca,a=0,v=l[a],p=!0;for(;s!==o.w;){if(n=r.node(s),p){for(;(v=l[a])!==f&&r.node(
v).maxRank<n.rank;)a++;v===f&&(p=!1)}if(!p){for(;a<l.length-1&&r.node(l[a+1]).minRank<=n.rank;)a++;v=l[a]}v!==void 0&&r.setParent(s,v),s=r.successors(s)[0]}})}function vs(r,e,t,s){
let n=[],o=[],i=Math.min(e.get(t).low,e.get(s).low),l=Math.max(e.get(t).lim,e.get(s).lim),f;f=t;do f=r.parent(f),n.push(f);while(f&&(e.get(f).low>i||l>e.get(f).
lim));let a=f,v=s;for(;(v=r.parent(v))!==a;)o.push(v);return{path:n.concat(o.reverse()),lca:a}}function ps(r){let e=new Map,t=0;function s(n){let o=t;r.children(
n).forEach(s),e.set(n,{low:o,lim:t++})}return r.children(Yr).forEach(s),e}function cs(r){let e=kr(r,"root",{},"_root"),t=us(r),s=Array.from(t.values()),n=K(Math.
max,s)-1,o=2*n+1;r.graph().nestingRoot=e,r.edges().forEach(l=>r.edge(l).minlen*=o);let i=ys(r)+1;r.children(Yr).forEach(l=>{ri(r,e,o,i,n,t,l)}),r.graph().nodeRankFactor=
o}function ri(r,e,t,s,n,o,i){var l;let f=r.children(i);if(!f.length){i!==e&&r.setEdge(e,i,{weight:0,minlen:t});return}let a=bt(r,"_bt"),v=bt(r,"_bb"),p=r.node(i);
r.setParent(a,i),p.borderTop=a,r.setParent(v,i),p.borderBottom=v,f.forEach(c=>{var u;ri(r,e,t,s,n,o,c);let y=r.node(c),d=y.borderTop?y.borderTop:c,m=y.borderBottom?
y.borderBottom:c,b=y.borderTop?s:2*s,g=d!==m?1:n-((u=o.get(i))!=null?u:0)+1;r.setEdge(a,d,{weight:b,minlen:g,nestingEdge:!0}),r.setEdge(m,v,{weight:b,minlen:g,nestingEdge:!0})}),
r.parent(i)||r.setEdge(e,a,{weight:0,minlen:n+((l=o.get(i))!=null?l:0)})}function us(r){let e=new Map;function t(s,n){let o=r.children(s);o&&o.length&&o.forEach(
i=>t(i,n+1)),e.set(s,n)}return r.children(Yr).forEach(s=>t(s,1)),e}function ys(r){return r.edges().reduce((e,t)=>e+r.edge(t).weight,0)}function ds(r){let e=r.graph();
r.removeNode(e.nestingRoot),delete e.nestingRoot,r.edges().forEach(t=>{r.edge(t).nestingEdge&&r.removeEdge(t)})}var gs=hs;function hs(r){function e(t){let s=r.children(
t),n=r.node(t);if(s.length&&s.forEach(e),n&&Object.hasOwn(n,"minRank")){n.borderLeft=[],n.borderRight=[];for(let o=n.minRank,i=n.maxRank+1;o<i;++o)At(r,"borderL\
eft","_bl",t,n,o),At(r,"borderRight","_br",t,n,o)}}r.children(Yr).forEach(e)}function At(r,e,t,s,n,o){let i={width:0,height:0,rank:o,borderType:e},l=n[e][o-1],f=kr(
r,"border",i,t);n[e][o]=f,r.setParent(f,s),l&&r.setEdge(l,f,{weight:1})}function ms(r){var e;let t=(e=r.graph().rankdir)==null?void 0:e.toLowerCase();(t==="lr"||
t==="rl")&&ei(r)}function bs(r){var e;let t=(e=r.graph().rankdir)==null?void 0:e.toLowerCase();(t==="bt"||t==="rl")&&_s(r),(t==="lr"||t==="rl")&&(Ds(r),ei(r))}function ei(r){
r.nodes().forEach(e=>wt(r.node(e))),r.edges().forEach(e=>wt(r.edge(e)))}function wt(r){let e=r.width;r.width=r.height,r.height=e}function _s(r){r.nodes().forEach(
e=>ve(r.node(e))),r.edges().forEach(e=>{var t;let s=r.edge(e);(t=s.points)==null||t.forEach(ve),Object.hasOwn(s,"y")&&ve(s)})}function ve(r){r.y=-r.y}function Ds(r){
r.nodes().forEach(e=>pe(r.node(e))),r.edges().forEach(e=>{var t;let s=r.edge(e);(t=s.points)==null||t.forEach(pe),Object.hasOwn(s,"x")&&pe(s)})}function pe(r){let e=r.
x;r.x=r.y,r.y=e}function Ps(r,e=null){let t=new Set,s=r.nodes().filter(a=>!r.children(a).length),n=s.map(a=>r.node(a).rank),o=K(Math.max,n),i=Or(o+1).map(()=>[]);
function l(a){if(t.has(a))return;t.add(a);let v=r.node(a);i[v.rank].push(a);let p=r.successors(a);p&&[...p].sort((c,u)=>f(c,u)).forEach(l)}s.sort((a,v)=>r.node(
a).rank-r.node(v).rank).forEach(l);function f(a,v){let p=r.node(a),c=r.node(v);return Kt(e,p,c)}return i}function As(r,e){let t=0;for(let s=1;s<e.length;++s)t+=
ws(r,e[s-1],e[s]);return t}function ws(r,e,t){let s=new Map;t.forEach((a,v)=>s.set(a,v));let n=e.flatMap(a=>{let v=r.outEdges(a);return v?v.map(p=>({pos:s.get(p.
w),weight:r.edge(p).weight})).sort((p,c)=>p.pos-c.pos):[]}),o=1;for(;o<t.length;)o<<=1;let i=2*o-1;o-=1;let l=new Array(i).fill(0),f=0;return n.forEach(a=>{let v=a.
pos+o;l[v]+=a.weight;let p=0;for(;v>0;)v%2&&(p+=l[v+1]),v=v-1>>1,l[v]+=a.weight;f+=a.weight*p}),f}function ks(r,e=[]){return e.map(t=>{let s=r.inEdges(t);if(!s||
!s.length)return{v:t};{let n=s.reduce((o,i)=>{let l=r.edge(i),f=r.node(i.v);return{sum:o.sum+l.weight*f.order,weight:o.weight+l.weight}},{sum:0,weight:0});return{
v:t,barycenter:n.sum/n.weight,weight:n.weight}}})}function Es(r,e){let t=new Map;r.forEach((n,o)=>{let i={indegree:0,in:[],out:[],vs:[n.v],i:o};n.barycenter!==void 0&&
(i.barycenter=n.barycenter,i.weight=n.weight),t.set(n.v,i)}),e.edges().forEach(n=>{let o=t.get(n.v),i=t.get(n.w);o!==void 0&&i!==void 0&&(i.indegree++,o.out.push(
i))});let s=Array.from(t.values()).filter(n=>!n.indegree);return js(s)}function js(r){let e=[];function t(n){return o=>{o.merged||(o.barycenter===void 0||n.barycenter===
void 0||o.barycenter>=n.barycenter)&&xs(n,o)}}function s(n){return o=>{o.in.push(n),--o.indegree===0&&r.push(o)}}for(;r.length;){let n=r.pop();e.push(n),n.in.reverse().
forEach(t(n)),n.out.forEach(s(n))}return e.filter(n=>!n.merged).map(n=>Kr(n,["vs","i","barycenter","weight"]))}function xs(r,e){let t=0,s=0;r.weight&&(t+=r.barycenter*
r.weight,s+=r.weight),e.weight&&(t+=e.barycenter*e.weight,s+=e.weight),r.vs=e.vs.concat(r.vs),r.barycenter=t/s,r.weight=s,r.i=Math.min(e.i,r.i),e.merged=!0}function $s(r,e,t,s,n){
let o=Object.create(null),i=null,l=null,f=n;typeof e=="boolean"?(f=e,o=Object.create(null)):e&&(o=e,i=t??null,l=s??null);let a=Oo(r,b=>Object.hasOwn(b,"barycent\
er")),v=a.lhs,p=a.rhs.sort((b,g)=>g.i-b.i),c=[],u=0,y=0,d=0;v.sort(Ns(l,i,!!f));for(let[b,g]of Object.entries(o)){let _=v.findIndex(h=>h.vs[0]===b);v.splice(_+1,
0,g)}d=kt(c,p,d),v.forEach(b=>{d+=b.vs.length,c.push(b.vs),u+=b.barycenter*b.weight,y+=b.weight,d=kt(c,p,d)});let m={vs:c.flat(1)};return y&&(m.barycenter=u/y,m.
weight=y),m}function kt(r,e,t){let s;for(;e.length&&(s=e[e.length-1]).i<=t;)e.pop(),r.push(s.vs),t++;return t}function Ns(r,e,t){return(s,n)=>{if(s.barycenter<n.
barycenter)return-1;if(s.barycenter>n.barycenter)return 1;if(r&&(typeof s.vs[0]=="string"||typeof n.vs[0]=="string")){let o=r.node(s.vs[0]),i=r.node(n.vs[0]),l=Kt(
e,o,i);if(l!==0)return l}return t?n.i-s.i:s.i-n.i}}function ti(r,e,t,s,n){var o,i,l,f,a,v,p,c,u,y,d;let m=null,b=n;typeof s=="boolean"?(b=s,m=null):s!==void 0&&
(m=s);let g=r.children(e),_=r.node(e),h=_?_.borderLeft:void 0,D=_?_.borderRight:void 0,$=new Map;h&&(g=g.filter(w=>w!==h&&w!==D));let x=ks(r,g);x.forEach(w=>{if(r.
children(w.v).length){let O=ti(r,w.v,t,m,b);$.set(w.v,O),Object.hasOwn(O,"barycenter")&&qs(w,O)}});let P=Es(x,t);Os(P,$);let j=Object.create(null);for(let w=0;w<
P.length;w++)for(let O=w+1;O<P.length;O++)if(!(!P[w]||!P[O]||!((o=P[w])!=null&&o.barycenter)||!((i=P[O])!=null&&i.barycenter))&&((l=P[w])==null?void 0:l.barycenter)===
P[O].barycenter){let F=(a=(f=P[w])==null?void 0:f.vs[0])!=null?a:"",E=(p=(v=P[O])==null?void 0:v.vs[0])!=null?p:"",A=r.node(F),q=r.node(E);if(A.dummy==="edge"&&
q.dummy==="edge"&&((c=A.edgeObj)==null?void 0:c.v)===((u=q.edgeObj)==null?void 0:u.v)&&((y=A.edgeObj)==null?void 0:y.w)===((d=q.edgeObj)==null?void 0:d.w))if(A.
edgeLabel.reversed){j[E]=P[w],P.splice(w,1),w--;break}else j[F]||(j[F]=P[O],P.splice(O,1),O--)}let k=$s(P,j,m,r,b);if(h&&D){k.vs=[h,k.vs,D].flat(1);let w=r.predecessors(
h);if(w&&w.length){let O=r.node(w[0]),F=r.predecessors(D),E=r.node(F[0]);Object.hasOwn(k,"barycenter")||(k.barycenter=0,k.weight=0),k.barycenter=(k.barycenter*k.
weight+O.order+E.order)/(k.weight+2),k.weight+=2}}return k}function Os(r,e){r.forEach(t=>{t.vs=t.vs.flatMap(s=>{let n=e.get(s);return n?n.vs:s})})}function qs(r,e){
r.barycenter!==void 0?(r.barycenter=(r.barycenter*r.weight+e.barycenter*e.weight)/(r.weight+e.weight),r.weight+=e.weight):(r.barycenter=e.barycenter,r.weight=e.
weight)}function Rs(r,e,t,s){s||(s=r.nodes());let n=Cs(r),o=new B({compound:!0}).setGraph({root:n}).setDefaultNodeLabel(i=>r.node(i));return s.forEach(i=>{let l=r.
node(i),f=r.parent(i);if(l.rank===e||l.minRank<=e&&e<=l.maxRank){o.setNode(i),o.setParent(i,f||n);let a=r[t](i);a&&a.forEach(v=>{let p=v.v===i?v.w:v.v,c=o.edge(
p,i),u=c!==void 0?c.weight:0;o.setEdge(p,i,{weight:r.edge(v).weight+u})}),Object.hasOwn(l,"minRank")&&o.setNode(i,{borderLeft:l.borderLeft[e],borderRight:l.borderRight[e]})}}),
o}function Cs(r){let e;for(;r.hasNode(e=he("_root")););return e}function Fs(r,e,t){let s=new Map,n;t.forEach(o=>{let i=r.parent(o),l,f;for(;i;){if(l=r.parent(i),
l?(f=s.get(l),s.set(l,i)):(f=n,n=i),f&&f!==i){e.setEdge(f,i);return}i=l}})}function ii(r,e={},t=null){if(typeof e.customOrder=="function"){e.customOrder(r,ii);return}
let s=Ht(r),n=Et(r,Or(1,s+1),"inEdges"),o=Et(r,Or(s,-1,-1),"outEdges"),i=Ps(r,t);if(jt(r,i),e.disableOptimalOrderHeuristic)return;let l=Number.POSITIVE_INFINITY,
f,a=e.constraints||[];for(let v=0,p=0;p<4;++v,++p){Ss(v%2?n:o,v%4>=2,a,t),i=Jr(r);let c=As(r,i);c<l?(p=0,f=Object.assign({},i),l=c):c===l&&(f=structuredClone(i))}
jt(r,f)}function Et(r,e,t){let s=new Map,n=(o,i)=>{s.has(o)||s.set(o,[]),s.get(o).push(i)};for(let o of r.nodes()){let i=r.node(o);if(typeof i.rank=="number"&&n(
i.rank,o),typeof i.minRank=="number"&&typeof i.maxRank=="number")for(let l=i.minRank;l<=i.maxRank;l++)l!==i.rank&&n(l,o)}return e.map(function(o){return Rs(r,o,
t,s.get(o)||[])})}function Ss(r,e,t,s){let n=new B;r.forEach(function(o){t.forEach(f=>n.setEdge(f.left,f.right));let i=o.graph().root,l=ti(o,i,n,s,e);l.vs.forEach(
(f,a)=>o.node(f).order=a),Fs(o,n,l.vs)})}function jt(r,e){Object.values(e).forEach(t=>t.forEach((s,n)=>r.node(s).order=n))}function Is(r,e){let t=Object.create(
null);function s(n,o){let i=0,l=0,f=n.length,a=o[o.length-1];return o.forEach((v,p)=>{let c=Ms(r,v),u=c?r.node(c).order:f;(c||v===a)&&(o.slice(l,p+1).forEach(y=>{
let d=r.predecessors(y);d&&d.forEach(m=>{let b=r.node(m),g=b.order;(g<i||u<g)&&!(b.dummy&&r.node(y).dummy)&&oi(t,m,y)})}),l=p+1,i=u)}),o}return e.length&&e.reduce(
s),t}function Ts(r,e){let t=Object.create(null);function s(i){var l;return((l=r.node(i))==null?void 0:l.dummy)==="border"}if(!r.nodes().some(s))return t;function n(i,l,f,a,v){
Or(l,f).forEach(p=>{let c=i[p];if(c!==void 0&&r.node(c).dummy){let u=r.predecessors(c);u&&u.forEach(y=>{if(y===void 0)return;let d=r.node(y);d.dummy&&(d.order<a||
d.order>v)&&oi(t,y,c)})}})}function o(i,l){let f=-1,a=-1,v=0;return l.forEach((p,c)=>{if(s(p)){let u=r.predecessors(p);if(u&&u.length){let y=u[0];if(y===void 0)
return;a=r.node(y).order,n(l,v,c,f,a),v=c,f=a}}n(l,v,l.length,a,i.length)}),l}return e.length&&e.reduce(o),t}function Ms(r,e){if(r.node(e).dummy){let t=r.predecessors(
e);if(t)return t.find(s=>r.node(s).dummy)}}function oi(r,e,t){if(e>t){let n=e;e=t,t=n}let s=Object.hasOwn(r,e)?r[e]:void 0;s||(s=Object.create(null),Object.defineProperty(
r,e,{value:s,writable:!0,enumerable:!0,configurable:!0})),s[t]=!0}function Ls(r,e,t){if(e>t){let n=e;e=t,t=n}let s=Object.hasOwn(r,e)?r[e]:void 0;return s!==void 0&&
Object.hasOwn(s,t)}function Bs(r,e,t,s,n){let o=Object.create(null),i=Object.create(null),l=new Map;return e.forEach(f=>{f.forEach((a,v)=>{o[a]=a,i[a]=a,l.set(a,
v)})}),e.forEach(f=>{let a=-1,v=-1,p=!1,c=f,u=f.findIndex(y=>n?.includes(y)||xt(y,r,n));u>0&&(c=[f[u],...f.slice(0,u),...f.slice(u+1)],p=!0),c.forEach(y=>{let d=s(
y);if(d&&d.length){n!=null&&n.includes(y)&&(d=d.filter(g=>xt(g,r,n)));let m=d.sort((g,_)=>{let h=l.get(g),D=l.get(_);return(h!==void 0?h:0)-(D!==void 0?D:0)}),b=(m.
length-1)/2;for(let g=Math.floor(b),_=Math.ceil(b);g<=_;++g){let h=m[g];if(h===void 0)continue;let D=l.get(h);if(D!==void 0&&i[y]===y&&a<D&&D!==v&&!Ls(t,y,h)){let $=o[h];
$!==void 0&&(i[h]=y,i[y]=o[y]=$,a=D,p&&(a=-1,v=D,p=!1))}}}})}),{root:o,align:i}}function zs(r,e,t,s,n=!1){let o=Object.create(null),i=Ws(r,e,t,n),l=n?"borderLef\
t":"borderRight";function f(u,y){let d=i.nodes().slice(),m=new Set,b=d.pop();for(;b;){if(m.has(b))u(b);else{m.add(b),d.push(b);for(let g of y(b))d.push(g)}b=d.pop()}}
function a(u){let y=i.inEdges(u);y?o[u]=y.reduce((d,m)=>{var b;let g=(b=o[m.v])!=null?b:0,_=i.edge(m);return Math.max(d,g+(_!==void 0?_:0))},0):o[u]=0}function v(u){
let y=i.outEdges(u),d=Number.POSITIVE_INFINITY;y&&(d=y.reduce((b,g)=>{let _=o[g.w],h=i.edge(g);return Math.min(b,(_!==void 0?_:0)-(h!==void 0?h:0))},Number.POSITIVE_INFINITY));
let m=r.node(u);d!==Number.POSITIVE_INFINITY&&m.borderType!==l&&(o[u]=Math.max(o[u]!==void 0?o[u]:0,d))}function p(u){return i.predecessors(u)||[]}function c(u){
return i.successors(u)||[]}return f(a,p),f(v,c),Object.keys(s).forEach(u=>{var y;let d=Object.hasOwn(t,u)?t[u]:void 0;d!==void 0&&(o[u]=(y=o[d])!=null?y:0)}),o}
function Ws(r,e,t,s){let n=new B,o=r.graph(),i=Js(o.nodesep,o.edgesep,s);return e.forEach(l=>{let f;l.forEach(a=>{let v=Object.hasOwn(t,a)?t[a]:void 0;if(v!==void 0){
if(n.setNode(v),f!==void 0){let p=Object.hasOwn(t,f)?t[f]:void 0;if(p!==void 0){let c=n.edge(p,v);n.setEdge(p,v,Math.max(i(r,a,f),c||0))}}f=a}})}),n}function Vs(r,e){
return Object.values(e).reduce((t,s)=>{let n=Number.NEGATIVE_INFINITY,o=Number.POSITIVE_INFINITY;Object.entries(s).forEach(([l,f])=>{let a=Gs(r,l)/2;n=Math.max(
f+a,n),o=Math.min(f-a,o)});let i=n-o;return i<t[0]&&(t=[i,s]),t},[Number.POSITIVE_INFINITY,null])[1]}function Us(r,e){let t=Object.values(e),s=K(Math.min,t),n=K(
Math.max,t);["u","d"].forEach(o=>{["l","r"].forEach(i=>{let l=o+i,f=r[l];if(!f||f===e)return;let a=Object.values(f),v=s-K(Math.min,a);i!=="l"&&(v=n-K(Math.max,a)),
v&&(r[l]=Gr(f,p=>p+v))})})}function Hs(r,e=void 0){let t=r.ul;return t?Gr(t,(s,n)=>{var o,i;if(e){let f=e.toLowerCase(),a=r[f];if(a&&Object.hasOwn(a,n)&&a[n]!==
void 0)return a[n]}let l=Object.values(r).map(f=>{let a=Object.hasOwn(f,n)?f[n]:void 0;return a!==void 0?a:0}).sort((f,a)=>f-a);return(((o=l[1])!=null?o:0)+((i=
l[2])!=null?i:0))/2}):Object.create(null)}function Ks(r,e){let t=Jr(r),s=Object.assign(Is(r,t),Ts(r,t)),n={},o;["u","d"].forEach(l=>{o=l==="u"?t:Object.values(t).
reverse(),["l","r"].forEach(f=>{f==="r"&&(o=o.map(p=>Object.values(p).reverse()));let a=Bs(r,o,s,p=>(l==="u"?r.predecessors(p):r.successors(p))||[],e),v=zs(r,o,
a.root,a.align,f==="r");f==="r"&&(v=Gr(v,p=>-p)),n[l+f]=v})});let i=Vs(r,n);return Us(n,i),Hs(n,r.graph().align)}function Js(r,e,t){return(s,n,o)=>{let i=s.node(
n),l=s.node(o),f=0,a;if(f+=i.width/2,Object.hasOwn(i,"labelpos"))switch(i.labelpos.toLowerCase()){case"l":a=-i.width/2;break;case"r":a=i.width/2;break}if(a&&(f+=
t?a:-a),a=void 0,f+=(i.dummy?e:r)/2,f+=(l.dummy?e:r)/2,f+=l.width/2,Object.hasOwn(l,"labelpos"))switch(l.labelpos.toLowerCase()){case"l":a=l.width/2;break;case"\
r":a=-l.width/2;break}return a&&(f+=t?a:-a),f}}function Gs(r,e){return r.node(e).width}function xt(r,e,t){var s;if(!t)return!1;let n=(s=e.node(r))==null?void 0:
s.edgeObj;if(!n||e.node(r).edgeLabel.reversed)return!1;let o=t.indexOf(n?.v),i=t.indexOf(n?.w);return o!==-1&&i!==-1&&o===(i+1)%t.length||o===(i-1)%t.length}function Ys(r,e){
r=Vt(r),Qs(r),Object.entries(Ks(r,e)).forEach(([t,s])=>r.node(t).x=s)}function Qs(r){let e=Jr(r),t=r.graph(),s=t.ranksep,n=t.rankalign,o=0;e.forEach(i=>{let l=i.
reduce((f,a)=>{var v;let p=(v=r.node(a).height)!=null?v:0;return f>p?f:p},0);i.forEach(f=>{let a=r.node(f);n==="top"?a.y=o+a.height/2:n==="bottom"?a.y=o+l-a.height/
2:a.y=o+l/2}),o+=l+s})}var $t=new WeakMap;function si(r,e={}){return ni(r,qo,e),r}function Nt(r,e,t){let s=e;for(;s!==void 0;){let n=r.parent(s);if(n===t)return s;
s=n}}function ni(r,e,t){var s;let n=r.nodes().filter(g=>r.children(g).length),o=new Map;n.forEach(g=>{let _=r.node(g);if(_&&_.rankdir){let h=new B({multigraph:!0,
compound:!0});h.setGraph({rankdir:_.rankdir});let D=r.children(g);D.forEach(E=>{let A={...r.node(E)};h.setNode(E,A);let q=r.parent(E);q&&q!==g&&D.includes(q)&&h.
setParent(E,q)});let $=new Set;r.edges().forEach(E=>{let A=Nt(r,E.v,g),q=Nt(r,E.w,g);if(A===E.v&&q===E.w)h.setEdge(E,{...r.edge(E)});else if(A&&q&&A!==q){let je=`${A}\
\0${q}`;$.has(je)||($.add(je),h.setEdge(A,q,{...r.edge(E)}))}}),ni(h,e,t);let x=Ft(h);qt(x,e,t,null),Rt(h,x);let P=1/0,j=1/0,k=-1/0,w=-1/0;h.nodes().forEach(E=>{
if(E===g)return;let A=h.node(E);A&&typeof A.x=="number"&&typeof A.y=="number"&&typeof A.width=="number"&&typeof A.height=="number"&&(P=Math.min(P,A.x-A.width/2),
k=Math.max(k,A.x+A.width/2),j=Math.min(j,A.y-A.height/2),w=Math.max(w,A.y+A.height/2))}),(!isFinite(P)||!isFinite(j)||!isFinite(k)||!isFinite(w))&&(P=j=0,k=w=0);
let O=k-P,F=w-j;o.set(g,{minX:P,minY:j,maxX:k,maxY:w,width:O,height:F,offsetX:P,offsetY:j}),_._dagreClusterSubgraph=h}});let i=[],l=g=>{let _=[],h=(r.children(g)||
[]).filter(D=>D!==g);for(;h.length>0;){let D=h.shift();_.push(D),(r.children(D)||[]).filter($=>$!==D).forEach($=>h.push($))}return _},f=new Map;n.forEach(g=>{let _=r.
node(g);_&&_.rankdir&&o.has(g)&&f.set(g,(r.children(g)||[]).filter(h=>h!==g))});let a=new Set([...f.values()].flat()),v=new Map;f.forEach((g,_)=>{a.has(_)||v.set(
_,l(_))});let p=new Set([...v.values()].flat()),c=g=>{for(let[_,h]of v)if(h.includes(g))return _;return g},u=[];r.edges().forEach(g=>{(p.has(g.v)||p.has(g.w))&&
u.push({edge:g,label:r.edge(g)})});let y=new Map;p.forEach(g=>{let _=r.parent(g);y.set(g,typeof _=="string"?_:void 0)}),v.forEach((g,_)=>{let h=r.node(_),D=[];g.
forEach(P=>{let j=r.node(P);j&&(D.push({id:P,node:j,parent:y.get(P)}),r.removeNode(P))});let $=u.filter(({edge:P})=>g.includes(P.v)||g.includes(P.w)),x=o.get(_);
h&&(i.push({clusterId:_,subgraph:h._dagreClusterSubgraph,bounds:x,children:g,removedNodes:D,removedEdges:$}),h.width=x.width,h.height=x.height)});let d=new Set;
u.forEach(({edge:g,label:_})=>{let h=c(g.v),D=c(g.w);if(h!==D&&r.hasNode(h)&&r.hasNode(D)){let $=`${h}\0${D}`;!d.has($)&&!r.hasEdge(h,D)&&(d.add($),r.setEdge(h,
D,{..._,width:0,height:0}))}});let m=Ft(r),b=qt(m,e,t,(s=$t.get(r))!=null?s:null);$t.set(r,b),Rt(r,m),d.forEach(g=>{let _=g.indexOf("\0"),h=g.slice(0,_),D=g.slice(
_+1);r.hasEdge(h,D)&&r.removeEdge(h,D)}),i.forEach(({clusterId:g,subgraph:_,bounds:h,removedNodes:D,removedEdges:$})=>{var x,P;let j=r.node(g),k=(x=j?.x)!=null?
x:0,w=(P=j?.y)!=null?P:0,O=(h.minX+h.maxX)/2,F=(h.minY+h.maxY)/2;D.forEach(({id:E,node:A,parent:q})=>{r.setNode(E,A),q!==void 0&&r.setParent(E,q)}),$.forEach(({
edge:E,label:A})=>{r.setEdge(E,A)}),_.nodes().forEach(E=>{if(E===g)return;let A=_.node(E),q=r.node(E);q&&A&&typeof A.x=="number"&&typeof A.y=="number"&&(q.x=k+(A.
x-O),q.y=w+(A.y-F))}),Ot(r,_,k-O,w-F),delete j._dagreClusterSubgraph}),n.forEach(g=>{var _,h;let D=r.node(g),$=o.get(g);if(D&&D.rankdir&&D._dagreClusterSubgraph&&
$){let x=D._dagreClusterSubgraph,P=(_=D.x)!=null?_:0,j=(h=D.y)!=null?h:0,k=($.minX+$.maxX)/2,w=($.minY+$.maxY)/2;x.nodes().forEach(O=>{if(O===g)return;let F=x.node(
O),E=r.node(O);if(E&&F&&typeof F.x=="number"&&typeof F.y=="number"){let A=F.x-k,q=F.y-w;E.x=P+A,E.y=j+q}}),Ot(r,x,P-k,j-w),delete D._dagreClusterSubgraph}})}function Ot(r,e,t,s){
e.edges().forEach(n=>{if(!r.hasEdge(n))return;let o=e.edge(n),i=r.edge(n);i.points=o.points.map(l=>({x:l.x+t,y:l.y+s})),Object.hasOwn(o,"x")&&(i.x=o.x+t,i.y=o.y+
s)})}function qt(r,e,t,s=null){var n,o;let i=t?.useDynamic!==!1,l=i&&(n=s?.graph)!=null?n:null,f=i&&(o=s?.rawNodes)!=null?o:null;e("    makeSpaceForEdgeLabels",
()=>nn(r)),e("    removeSelfEdges",()=>dn(r)),e("    acyclic",()=>zo(r,l)),e("    nestingGraph.run",()=>cs(r)),e("    rank",()=>os(Vt(r))),e("    injectEdgeLabe\
lProxies",()=>ln(r)),e("    removeEmptyRanks",()=>$o(r)),e("    nestingGraph.cleanup",()=>ds(r)),e("    normalizeRanks",()=>xo(r)),e("    assignRankMinMax",()=>fn(
r)),e("    removeEdgeLabelProxies",()=>an(r)),e("    normalize.run",()=>Ho(r)),e("    parentDummyChains",()=>fs(r)),e("    addBorderSegments",()=>gs(r)),e("    \
order",()=>ii(r,t,f)),e("    insertSelfEdges",()=>gn(r)),e("    adjustCoordinateSystem",()=>ms(r)),e("    position",()=>Ys(r,t.corePath)),e("    positionSelfEdg\
es",()=>hn(r));let a=Object.assign(Object.create(null),JSON.parse(JSON.stringify(r._nodes)));return e("    removeBorderNodes",()=>yn(r)),e("    normalize.undo",
()=>Jo(r)),e("    fixupEdgeLabelCoords",()=>cn(r)),e("    undoCoordinateSystem",()=>bs(r)),e("    translateGraph",()=>vn(r)),e("    assignNodeIntersects",()=>pn(
r)),e("    reversePoints",()=>un(r)),e("    acyclic.undo",()=>Vo(r)),{graph:r,rawNodes:a}}function Rt(r,e){r.nodes().forEach(t=>{let s=r.node(t),n=e.node(t);s&&
(s.x=n.x,s.y=n.y,s.order=n.order,s.rank=n.rank,e.children(t).length&&(s.width=n.width,s.height=n.height))}),r.edges().forEach(t=>{let s=r.edge(t),n=e.edge(t);s.
points=n.points,Object.hasOwn(n,"x")&&(s.x=n.x,s.y=n.y)}),r.graph().width=e.graph().width,r.graph().height=e.graph().height}var Xs=["nodesep","edgesep","ranksep",
"marginx","marginy"],Zs={ranksep:50,edgesep:20,nodesep:50,rankdir:"TB",rankalign:"center"},rn=["acyclicer","ranker","rankdir","align","rankalign"],en=["width","\
height","rank"],Ct={width:0,height:0},tn=["minlen","weight","width","height","labeloffset"],on={minlen:1,weight:1,width:0,height:0,labeloffset:10,labelpos:"r"},
sn=["labelpos"];function Ft(r){let e=new B({multigraph:!0,compound:!0}),t=ue(r.graph());return e.setGraph(Object.assign({},Zs,ce(t,Xs),Kr(t,rn))),r.nodes().forEach(
s=>{let n=ue(r.node(s)),o=ce(n,en);Object.keys(Ct).forEach(l=>{o[l]===void 0&&(o[l]=Ct[l])}),e.setNode(s,o);let i=r.parent(s);i!==void 0&&e.setParent(s,i)}),r.edges().
forEach(s=>{let n=ue(r.edge(s));e.setEdge(s,Object.assign({},on,ce(n,tn),Kr(n,sn)))}),e}function nn(r){let e=r.graph();e.ranksep/=2,r.edges().forEach(t=>{var s;
let n=r.edge(t);n.minlen*=2,((s=n.labelpos)!=null?s:"r").toLowerCase()!=="c"&&(e.rankdir==="TB"||e.rankdir==="BT"?n.width+=n.labeloffset:n.height+=n.labeloffset)})}
function ln(r){r.edges().forEach(e=>{let t=r.edge(e);if(t.width&&t.height){let s=r.node(e.v),n={rank:(r.node(e.w).rank-s.rank)/2+s.rank,e};kr(r,"edge-proxy",n,"\
_ep")}})}function fn(r){let e=0;r.nodes().forEach(t=>{let s=r.node(t);s.borderTop&&(s.minRank=r.node(s.borderTop).rank,s.maxRank=r.node(s.borderBottom).rank,e=Math.
max(e,s.maxRank))}),r.graph().maxRank=e}function an(r){r.nodes().forEach(e=>{let t=r.node(e);if(t.dummy==="edge-proxy"){let s=t;r.edge(s.e).labelRank=t.rank,r.removeNode(
e)}})}function vn(r){let e=Number.POSITIVE_INFINITY,t=0,s=Number.POSITIVE_INFINITY,n=0,o=r.graph(),i=o.marginx||0,l=o.marginy||0;function f(a){let v=a.x,p=a.y,c=a.
width,u=a.height;e=Math.min(e,v-c/2),t=Math.max(t,v+c/2),s=Math.min(s,p-u/2),n=Math.max(n,p+u/2)}r.nodes().forEach(a=>f(r.node(a))),r.edges().forEach(a=>{let v=r.
edge(a);Object.hasOwn(v,"x")&&f(v)}),e-=i,s-=l,r.nodes().forEach(a=>{let v=r.node(a);v.x-=e,v.y-=s}),r.edges().forEach(a=>{let v=r.edge(a);v.points.forEach(p=>{
p.x-=e,p.y-=s}),Object.hasOwn(v,"x")&&(v.x-=e),Object.hasOwn(v,"y")&&(v.y-=s)}),o.width=t-e+i,o.height=n-s+l}function pn(r){r.edges().forEach(e=>{if(e.v===e.w)return;
let t=r.edge(e),s=r.node(e.v),n=r.node(e.w),o,i;t.points?(o=t.points[0],i=t.points[t.points.length-1]):(t.points=[],o=n,i=s),t.points.unshift(mt(s,o)),t.points.
push(mt(n,i))})}function cn(r){r.edges().forEach(e=>{let t=r.edge(e);if(Object.hasOwn(t,"x"))switch((t.labelpos==="l"||t.labelpos==="r")&&(t.width-=t.labeloffset),
t.labelpos){case"l":t.x-=t.width/2+t.labeloffset;break;case"r":t.x+=t.width/2+t.labeloffset;break}})}function un(r){r.edges().forEach(e=>{let t=r.edge(e);t.reversed&&
t.points.reverse()})}function yn(r){r.nodes().forEach(e=>{if(r.children(e).length){let t=r.node(e),s=r.node(t.borderTop),n=r.node(t.borderBottom),o=r.node(t.borderLeft[t.
borderLeft.length-1]),i=r.node(t.borderRight[t.borderRight.length-1]);t.width=Math.abs(i.x-o.x),t.height=Math.abs(n.y-s.y),t.x=o.x+t.width/2,t.y=s.y+t.height/2}}),
r.nodes().forEach(e=>{r.node(e).dummy==="border"&&r.removeNode(e)})}function dn(r){r.edges().forEach(e=>{if(e.v===e.w){let t=r.node(e.v);t.selfEdges||(t.selfEdges=
[]),t.selfEdges.push({e,label:r.edge(e)}),r.removeEdge(e)}})}function gn(r){Jr(r).forEach(e=>{let t=0;e.forEach((s,n)=>{let o=r.node(s);typeof o.rank!="number"&&
(o.rank=0),o.order=n+t,(o.selfEdges||[]).forEach(i=>{kr(r,"selfedge",{width:i.label.width,height:i.label.height,rank:o.rank,order:n+ ++t,e:i.e,edgeLabel:i.label},
"_se"),(!Array.isArray(i.label.points)||i.label.points.length!==7)&&(i.label.points=[{x:0,y:-10},{x:0,y:-10},{x:0,y:0},{x:0,y:10},{x:0,y:10},{x:0,y:0},{x:0,y:0}])}),
delete o.selfEdges})})}function hn(r){r.nodes().forEach(e=>{let t=r.node(e),s=n=>typeof n=="number"&&isFinite(n);if(t.dummy==="selfedge"){let n=t,o=r.node(n.e.v),
i=s(o?.x)?o.x:0,l=s(o?.y)?o.y:0,f=s(o?.width)?o.width:0,a=s(o?.height)?o.height:0,v=s(t.x)?t.x:i,p=s(t.y)?t.y:l,c=f/2,u=a/2;n.edgeLabel.points=[{x:v+c,y:p-u},{x:v+
c,y:p-u},{x:v,y:p},{x:v-c,y:p+u},{x:v-c,y:p+u},{x:v,y:p},{x:v,y:p}],n.edgeLabel.x=v,n.edgeLabel.y=p,r.setEdge(n.e,n.edgeLabel),r.removeNode(e)}else t&&Array.isArray(
t.selfEdges)&&t.selfEdges.forEach(n=>{if(!Array.isArray(n.label.points)||n.label.points.length!==7){let o=s(t.x)?t.x:0,i=s(t.y)?t.y:0,l=s(t.width)?t.width:0,f=s(
t.height)?t.height:0,a=l/2,v=f/2;n.label.points=[{x:o+a,y:i-v},{x:o+a,y:i-v},{x:o,y:i},{x:o-a,y:i+v},{x:o-a,y:i+v},{x:o,y:i},{x:o,y:i}]}})})}function ce(r,e){return Gr(
Kr(r,e),Number)}function ue(r){let e=Object.create(null);return r&&Object.entries(r).forEach(([t,s])=>{typeof t=="string"&&(t=t.toLowerCase()),e[t]=s}),e}var Rr=class{diagram;cards=new Map;lines=[];#r=new Map;constructor(e){this.diagram=e;let t=e.entities.filter(s=>!s.outside).length<=6;for(let s of e.entities){if(this.
cards.has(s.name))throw new Error(`Two entities are named ${s.name}.`);let n={entity:s,x:0,y:0,width:232,height:40,isOpen:!1,lines:[]};qr(n,e.focus===void 0?t&&
!s.outside:s.name===e.focus),this.cards.set(s.name,n)}for(let s of e.relations){let[n,o]=[this.#e(s.from),this.#e(s.to)];if(n===o)throw new Error(`${s.from} rel\
ates to itself, which cannot be drawn.`);let i={key:JSON.stringify([s.from,s.to,s.label]),relation:s,from:n,to:o,route:[]};for(let l of[this.lines,n.lines,o.lines])
l.push(i)}}#e(e){let t=this.cards.get(e);if(!t)throw new Error(`A relation names ${e}, which is not among the entities.`);return t}toggle(e){qr(e,!e.isOpen);for(let o of e.
lines)o.route=[];for(let[o,{from:i,to:l}]of this.#r.get(e)??[])o.y===l&&J(o,o.x,i);let t=new Map;this.#r.set(e,t);let s=e.isOpen?[e]:[],n=[...this.cards.values()].
filter(o=>o!==e&&o.y>=e.y);for(let o of n.toSorted((i,l)=>i.y-l.y)){let i=s.filter(f=>f.x<o.x+o.width&&o.x<f.x+f.width),l=Math.max(...i.map(f=>f.y+f.height+20));
l<=o.y||(t.set(o,{from:o.y,to:l}),J(o,o.x,l),s.push(o))}}get layout(){return{id:this.diagram.id,places:Array.from(this.cards,([e,{x:t,y:s,isOpen:n}])=>({name:e,
x:t,y:s,open:n})),routes:this.lines.filter(({route:e})=>e.length).map(({key:e,route:t})=>({key:e,points:t}))}}restore({places:e,routes:t}){let s=new Set(this.cards.
values());for(let{name:o,x:i,y:l,open:f}of e){let a=this.cards.get(o);a&&(J(a,i,l),qr(a,f),s.delete(a))}let n=new Map(t.map(({key:o,points:i})=>[o,i]));for(let o of this.
lines)o.route=n.get(o.key)??[];return[...s]}};function qr(r,e){let t=r.entity.fields?.length??0;r.isOpen=e&&t>0,r.height=40+(r.isOpen?t*22+10:0)}function li(r,e){
let t=r.isOpen?r.entity.fields.findIndex(({name:s})=>s===e):-1;return t<0?void 0:r.y+40+10/2+(t+.5)*22}function J(r,e,t){[r.x,r.y]=[Math.round(e),Math.round(t)];
for(let s of r.lines)s.route=[]}var G=r=>({x:r.x+r.width/2,y:r.y+r.height/2});function yr(r){if(!r.length)return{x:0,y:0,width:0,height:0};let[e,t]=[Math.min(...r.
map(n=>n.x)),Math.min(...r.map(n=>n.y))],s=Math.max(...r.map(n=>n.x+n.width));return{x:e,y:t,width:s-e,height:Math.max(...r.map(n=>n.y+n.height))-t}}function dr(r,e){
let t=new Map;for(let s of r){let n=e(s);t.get(n)?.push(s)||t.set(n,[s])}return t}var mn=150,bn=44,fi=110,Pe=14,_n=6.2;function Ae(r,e,t={x:0,y:0}){let n=[...dr(r,i=>i.entity.group).values()].map(i=>{let l=Pn(i).map(f=>Dn(f)?vi(f):wn(f,e));return ai(
l,bn,e)}),o=ai(n,mn,e);ui(o,t);for(let[i,l]of o.routes)i.route=l}var Dn=r=>r.length<=30&&pi(r).length<=80;function Pn(r){let e=new Set(r.toSorted((t,s)=>s.lines.
length-t.lines.length));return[...e].flatMap(t=>{let s=e.delete(t)?[t]:[];for(let n of s)s.push(...n.lines.flatMap(({from:o,to:i})=>[o,i]).filter(o=>e.delete(o)));
return s.length?[s]:[]})}function vi(r,e=pi(r)){let t=new Map(r.map((i,l)=>[i,`n${l}`])),s=new B({multigraph:!0}).setGraph({rankdir:"LR",nodesep:20,edgesep:10,ranksep:64});
for(let[{width:i,height:l},f]of t)s.setNode(f,{width:i,height:l});let n=e.map((i,l)=>({v:t.get(i.to),w:t.get(i.from),name:`e${l}`}));for(let[i,l]of[...n.entries()].
toReversed())s.setEdge(l,{width:(e[i].relation.label?.length??0)*_n,height:Pe,labelpos:"c"});si(s);for(let[i,l]of t)J(i,s.node(l).x-i.width/2,s.node(l).y-i.height/
2);let o=i=>An(e[i],s.edge(n[i]).points.slice(1,-1).toReversed());return{cards:r,routes:new Map(e.map((i,l)=>[i,o(l)]))}}function An({from:r,to:e},t){return t.map(
({x:s,y:n},o)=>{let i=[t[o-1]??G(r),t[o+1]??G(e)].map(a=>a.y),[l,f]=[Math.min(...i)-Pe,Math.max(...i)+Pe];return{x:s,y:o%2?n:Math.min(f,Math.max(l,n))}})}function wn(r,e){
let t=new Map(r.map((l,f)=>[l,f])),s=l=>{let f=a=>(t.get(a)??1/0)<t.get(l);return l.lines.filter(({from:a,to:v})=>f(a)||f(v)).slice(0,1)};vi(r,r.flatMap(s));let n=r.
reduce((l,f)=>l+(f.width+fi)*(f.height+20),0),[o,i]=[0,0];for(let l of r.toSorted((f,a)=>f.x-a.x||f.y-a.y))i>Math.sqrt(n/e)&&([o,i]=[o+l.width+fi,0]),J(l,o,i),i+=
l.height+20;return{cards:r,routes:new Map}}function pi(r){let e=new Set(r);return r.flatMap(t=>t.lines.filter(s=>s.from===t&&e.has(s.to)))}var ci=({cards:r,routes:e})=>yr(
[...r,...[...e.values()].flat().map(t=>({...t,width:0,height:0}))]);function ai(r,e,t){let s=r.map(a=>({block:a,...ci(a)})).toSorted((a,v)=>v.height-a.height),n=s.
reduce((a,{width:v,height:p})=>a+(v+e)*(p+e),0),o=Math.max(Math.sqrt(n*t)*1.1,...s.map(({width:a})=>a)),[i,l,f]=[0,0,0];for(let{block:a,width:v,height:p}of s)i+
v>o&&([i,l]=[0,f+e]),ui(a,{x:i,y:l}),[i,f]=[i+v+e,Math.max(f,l+p)];return{cards:r.flatMap(({cards:a})=>a),routes:new Map(r.flatMap(({routes:a})=>[...a]))}}function ui(r,e){
let t=ci(r),[s,n]=[e.x-t.x,e.y-t.y];for(let o of r.cards)J(o,o.x+s,o.y+n);for(let o of[...r.routes.values()].flat())[o.x,o.y]=[Math.round(o.x+s),Math.round(o.y+
n)]}var[yi,kn]=[.03,2.5],Qr=48,Xr=class{scale=1;#r={x:0,y:0};#e={width:900,height:600};#t;#i;#s;#f;constructor(e,t,s){[this.#i,this.#s,this.#f]=[e,t,s],new ResizeObserver(
()=>{e.clientWidth&&e.clientHeight&&(this.#e={width:e.clientWidth,height:e.clientHeight}),this.#t?this.fit(this.#t):this.#n(this.#r,this.scale)}).observe(e)}get aspect(){
return this.#e.width/this.#e.height}fromClient({x:e,y:t}){let s=G(this.#i.getBoundingClientRect());return{x:this.#r.x+(e-s.x)/this.scale,y:this.#r.y+(t-s.y)/this.
scale}}fit(e){let{width:t,height:s}=this.#e,n=Math.min(1,(t-Qr)/(e.width+Qr),(s-Qr)/(e.height+2*Qr));this.#n(G(e),Math.max(yi,n)),this.#t=e}visit(e){let t=Math.
max(this.scale,.8);this.#n(G({...e,height:Math.min(e.height,.8*this.#e.height/t)}),t)}panBy(e,t){this.#n({x:this.#r.x+e/this.scale,y:this.#r.y+t/this.scale},this.
scale)}zoomBy(e,t=this.#r){let s=Math.min(kn,Math.max(yi,this.scale*e)),n=o=>t[o]+(this.#r[o]-t[o])*this.scale/s;this.#n({x:n("x"),y:n("y")},s)}#n(e,t){[this.#r,
this.scale,this.#t]=[e,t,void 0];let[s,n]=[this.#e.width/2-e.x*t,this.#e.height/2-e.y*t];this.#s.style.transform=`translate(${Math.round(s)}px, ${Math.round(n)}\
px) scale(${t})`,this.#f()}};function di(r,e,t){let s=new Map,n,o=f=>({x:f.clientX,y:f.clientY});function i(){n?.card&&n.hasMoved&&t.drop(),n=void 0}r.addEventListener("pointerdown",f=>{if(f.
button>1)return;let a=o(f);if(s.set(f.pointerId,a),s.size>1)return i();let v=f.button===0?t.cardAt(f.target):void 0,{x:p,y:c}=e.fromClient(a);n={at:a,card:v,grip:{
x:p-(v?.x??0),y:c-(v?.y??0)},hasMoved:!1}}),addEventListener("pointermove",f=>{let[a,v]=[s.get(f.pointerId),o(f)];if(!a||n&&!n.hasMoved&&we(n.at,v)<4)return;if(s.
set(f.pointerId,v),r.setPointerCapture(f.pointerId),n&&(n.hasMoved=!0),n?.card){let{x:y,y:d}=e.fromClient(v);return t.drag(n.card,{x:y-n.grip.x,y:d-n.grip.y})}let p=[
...s.values()].find(y=>y!==v),c=p?2:1;if(e.panBy((a.x-v.x)/c,(a.y-v.y)/c),!p)return;let u=e.fromClient({x:(v.x+p.x)/2,y:(v.y+p.y)/2});e.zoomBy(we(v,p)/Math.max(
1,we(a,p)),u)});for(let f of["pointerup","pointercancel"])addEventListener(f,a=>{if(!s.delete(a.pointerId))return;let v=a.target.matches("button");f==="pointeru\
p"&&n&&!n.hasMoved&&!v&&t.tap(n.card),i()});function l(f){f.preventDefault();let a=f.deltaMode===WheelEvent.DOM_DELTA_PIXEL?1:20;if(!f.ctrlKey&&!f.metaKey)return e.
panBy(f.deltaX*a,f.deltaY*a);let v=Math.max(-30,Math.min(30,f.deltaY*a));e.zoomBy(Math.exp(-v/100),e.fromClient(o(f)))}r.addEventListener("wheel",l,{passive:!1})}
var we=(r,e)=>Math.hypot(r.x-e.x,r.y-e.y);var bi=16,En=22;function _i(r){let e=r.map(t=>[hi(t,t.from),hi(t,t.to)]);for(let t of dr(e.flat().filter(s=>!s.isAtRow),s=>s.card).values())for(let s of dr(t,n=>n.
side).values())jn(s);return new Map(e.map(([t,s])=>[t.line,xn(t,s)]))}function hi(r,e){let t=e===r.from?r.to:r.from,s=r.route.at(e===r.from?0:-1),n=s??G(t),i=!s&&
Math.abs(e.x-t.x)<e.width+2*bi||n.x>G(e).x?1:-1,l=e===r.from?li(e,r.relation.label):void 0;return{line:r,card:e,side:i,heading:n,isAtRow:l!==void 0,x:i>0?e.x+e.
width:e.x,y:l??0}}function jn(r){let{card:e}=r[0],t=Math.min(En,24/Math.max(1,r.length-1));for(let[s,n]of r.toSorted((o,i)=>o.heading.y-i.heading.y).entries())n.
y=Math.round(e.y+40/2+(s-(r.length-1)/2)*t)}function xn(r,e){let{relation:t}=r.line,s=(r.card.isOpen||e.card.isOpen)&&r.line.route.length===1?[]:r.line.route,[n,
o]=[r,e].map(({x:f,y:a,side:v})=>({x:f+v*bi,y:a})),i=`${mi(r,t.fromMany)}${mi(e,t.toMany)}M${r.x} ${r.y}H${n.x}`,l=s[Math.floor(s.length/2)]??{x:(n.x+o.x)/2,y:(n.
y+o.y)/2};if(!s.length&&r.side===e.side){let f=Math.max(n.x,o.x)+Math.min(70,20+Math.abs(n.y-o.y)/6);i+=`C${f} ${n.y} ${f} ${o.y} ${o.x} ${o.y}`,l={x:l.x/4+3*f/
4,y:l.y}}else{let f=n;for(let a of[...s,o]){let v=(f.x+a.x)/2;i+=`C${v} ${f.y} ${v} ${a.y} ${a.x} ${a.y}`,f=a}}return{path:`${i}H${e.x}`,middle:l,label:r.isAtRow?
"":t.label??""}}function mi({x:r,y:e,side:t},s=!1){return s?`M${r} ${e-6}L${r+t*12} ${e}L${r} ${e+6}`:`M${r+t*9} ${e-5}v10`}var $n={side:36,top:36},Nn=40,Di=[217,152,28,282,188,344,84,250,48,312],Cr=class{board;#r=new Map;#e=new Map;#t=new Map;constructor(e){this.board=e;let t=[...dr(
e.cards.values(),n=>n.entity.group)];for(let[n,[o,i]]of t.entries()){for(let f of i)this.#r.set(f,qn(f,f.entity.name===e.diagram.focus));if(o===void 0)continue;
let l=T("div",{class:"frame"},T("span",{},o));this.#t.set(i,l);for(let{style:f}of[l,...i.map(a=>this.#r.get(a))])f.setProperty("--hue",String(Di[n%Di.length]))}
for(let n of e.lines){let o=document.createElementNS("http://www.w3.org/2000/svg","path");this.#e.set(n,{path:o,label:T("span"),shape:""})}let s=[...this.#e.values()];
R("frames").replaceChildren(...this.#t.values()),R("lines").replaceChildren(...s.map(({path:n})=>n)),R("labels").replaceChildren(...s.map(({label:n})=>n)),R("ca\
rds").replaceChildren(...this.#r.values()),R("world").classList.toggle("busy",s.length>Nn),this.choose(void 0)}cardAt(e){let t=e.closest(".card")?.dataset.name;
return t===void 0?void 0:this.board.cards.get(t)}draw(){for(let[e,t]of this.#r)Vr(t,{left:e.x,top:e.y,width:e.width,height:e.height}),e.isOpen!==(t.childElementCount===
2)&&(e.isOpen?t.append(T("ul",{},...e.entity.fields.map(Rn))):t.lastElementChild.remove(),t.querySelector("button").setAttribute("aria-expanded",String(e.isOpen)));
for(let[e,{path:t,middle:s,label:n}]of _i(this.board.lines)){let o=this.#e.get(e);if(o.shape!==t){o.path.setAttribute("d",o.shape=t),o.label.textContent=n;for(let{
classList:i}of[o.path,o.label])i.toggle("stray",On(e));Vr(o.label,{left:s.x,top:s.y})}}for(let[e,t]of this.#t){let{x:s,y:n,width:o,height:i}=yr(e),{side:l,top:f}=$n;
Vr(t,{left:s-l,top:n-f,width:o+2*l,height:i+f+l})}}choose(e){let t=new Set(e?.lines),s=new Set([e,...[...t].flatMap(({from:n,to:o})=>[n,o])]);R("world").classList.
toggle("choosing",e!==void 0);for(let[n,{classList:o}]of this.#r)o.toggle("chosen",n===e),o.toggle("near",s.has(n));for(let[n,{path:o,label:i}]of this.#e)for(let{
classList:l}of[o,i])l.toggle("near",t.has(n))}};function On({from:r,to:e,route:t}){let s=Math.hypot(r.x-e.x,r.y-e.y)>2.5*r.width;return r.entity.group!==e.entity.
group||s&&!t.length}function qn({entity:r},e){let{name:t,description:s,fields:n=[],outside:o}=r,i=s?`${t}: ${s}`:t,l=T("div",{class:"head",title:i},T("h2",{},t)),
f={"aria-label":`Fields of ${t}`,"aria-expanded":"false",title:"Show or hide the fields"};return n.length&&l.append(T("button",f,String(n.length))),T("div",{class:`\
card ${e?"focus":o?"outside":""}`,"data-name":t,role:"group","aria-label":t,tabindex:"0"},l)}function Rn({name:r,type:e,description:t,link:s}){let n=`${r}: ${e}${t?
`
${t}`:""}`;return T("li",{title:n,class:s?"link":""},T("span",{},r),T("code",{},e))}var ki=.45,Zr=16,Cn=50,Fn={ArrowLeft:[-Zr,0],ArrowRight:[Zr,0],ArrowUp:[0,-Zr],ArrowDown:[0,Zr]},[re,Pi,Er]=[R("stage"),R("world"),R("search")],M=new Xr(re,Pi,()=>{
R("zoom").textContent=`${Math.round(M.scale*100)}%`,R("frames").style.setProperty("--scale",M.scale.toFixed(2)),Pi.classList.toggle("far",M.scale<ki)}),C=new Cr(
new Rr({id:"",title:"",entities:[],relations:[]})),gr=[],hr=()=>[...C.board.cards.values()],Ai=(r,e,t)=>`${r} ${r===1?e:t}`;function ke(r){C=new Cr(new Rr(r));let e=ct(
r.id),t=e?C.board.restore(e):hr(),s=yr(hr().filter(o=>!t.includes(o)));Ae(t,M.aspect,{x:s.x,y:s.y+s.height+80}),gr=[C.board.layout];let n=`${Ai(r.entities.length,
"entity","entities")}, ${Ai(r.relations.length,"relation","relations")}`;return document.title=R("title").textContent=r.title,R("about").textContent=[r.subtitle,
n].filter(Boolean).join(" \xB7 "),R("empty").textContent=r.entities.length?"":"This diagram has no entities.",R("controls").inert=!r.entities.length,R("names").
replaceChildren(...r.entities.map(({name:o})=>T("option",{value:o}))),Er.value="",Ei(),tr.fit(),`${r.title}: ${n}.`}function Ei(){C.draw(),R("undo").disabled=gr.
length<2;let r=hr().every(e=>e.isOpen||!e.entity.fields?.length);R("fields").setAttribute("aria-pressed",String(r))}function Fr(){gr=[...gr,C.board.layout].slice(
-Cn),R("notice").textContent=ut(gr.at(-1))??"",Ei()}var tr={zoomIn:()=>M.zoomBy(1.3),zoomOut:()=>M.zoomBy(1/1.3),fit:()=>M.fit(yr(hr())),arrange(){Ae(hr(),M.aspect),
Fr(),tr.fit()},fields(){let r=R("fields").getAttribute("aria-pressed")!=="true";for(let e of hr())qr(e,r);tr.arrange()},undo(){gr.length<2||(C.board.restore(gr.
splice(-2)[0]),Fr())}},wi={"+":tr.zoomIn,"=":tr.zoomIn,"-":tr.zoomOut,0:tr.fit,"/":()=>Er.select(),Escape:()=>C.choose(void 0)};function ji(r){r&&(C.board.toggle(
r),Fr())}function Sn(){let r=Er.value.trim().toLowerCase(),e=hr().filter(({entity:s})=>r&&s.name.toLowerCase().includes(r)),[t]=e.toSorted((s,n)=>s.entity.name.
length-n.entity.name.length);Er.setAttribute("aria-invalid",String(r!==""&&!t)),C.choose(t),t&&M.visit(t)}for(let[r,e]of Object.entries(tr))R(r==="fit"?"zoom":r).
addEventListener("click",e);Er.addEventListener("input",Sn);di(re,M,{cardAt:r=>C.cardAt(r),tap(r){C.choose(r),r&&M.scale<ki&&M.visit(r)},drag(r,{x:e,y:t}){J(r,e,
t),C.draw()},drop:Fr});re.addEventListener("click",({target:r})=>r.matches("button")&&ji(C.cardAt(r)));re.addEventListener("focusin",({target:r})=>{let e=r.matches(
".card:focus-visible")&&C.cardAt(r);e&&(C.choose(e),M.visit(e))});addEventListener("keydown",r=>{let{key:e,target:t}=r;if(t===Er)return;let[s,n]=[C.cardAt(t),Fn[e]];
if(r.ctrlKey||r.metaKey){if(e!=="z")return;tr.undo()}else if(n&&s)J(s,s.x+n[0],s.y+n[1]),Fr();else if(n)M.panBy(4*n[0],4*n[1]);else if(e==="Enter"&&t.matches(".\
card"))ji(s);else if(wi[e])wi[e]();else return;r.preventDefault()});var xi=lt({app:"diagram",title:"Diagram"}),Ee;xi.onHello(r=>{let e=r.workspace?.id??"",t=e===Ee?void 0:yt(e);Ee=e,t&&ke(t)});xi.registerTool({name:"show",...ft(
xe,"Diagram"),annotations:{destructiveHint:!1,idempotentHint:!0,openWorldHint:!1},execute(r){if(!Ir(r))throw new Error("The diagram does not fit the tool's inpu\
t schema.");let e=ke(r);return dt(Ee??"",r),`Showing ${e}`}});})();
/*! Bundled license information:

@dagrejs/dagre/dist/dagre.esm.js:
  (*! For license information please see dagre.esm.js.LEGAL.txt *)
*/
/*! Contains @dagrejs/dagre:

Copyright (c) 2012-2014 Chris Pettitt

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in
all copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN
THE SOFTWARE.
*/
/*! Contains @dagrejs/graphlib:

Copyright (c) 2012-2014 Chris Pettitt

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in
all copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN
THE SOFTWARE.
*/
