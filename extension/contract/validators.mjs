// Generated from schema/ by `cargo run -p codegen`. Do not edit.
const isAgentReport=validate22,schema7={type:"object",required:["agents"],properties:{agents:{type:"array",items:{$ref:"#/$defs/AgentSetup"}}}},schema8={type:"o\
bject",required:["agent","title","found","outcome"],properties:{agent:{type:"string"},title:{type:"string"},found:{$ref:"#/$defs/EntryState"},outcome:{$ref:"#/$\
defs/SetupOutcome"},path:{type:"string"},message:{type:"string"}}},schema9={type:"string",enum:["absent","missing","current","outdated","original","foreign","un\
readable"]};function validate24(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate24.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data==="absent"||data==="missing"||data==="current"||data==="outdated"||data===
"original"||data==="foreign"||data==="unreadable"?(validate24.errors=vErrors,errors===0):(validate24.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{
allowedValues:schema9.enum}}],!1)}const schema10={type:"string",enum:["unchanged","added","updated","removed","failed"]};function validate26(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate26.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"string"}}],!1):data==="unchanged"||data==="added"||data==="updated"||data==="removed"||data==="failed"?(validate26.errors=vErrors,errors===0):
(validate26.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema10.enum}}],!1)}function validate23(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.agent===
void 0&&(missing0="agent")||data.title===void 0&&(missing0="title")||data.found===void 0&&(missing0="found")||data.outcome===void 0&&(missing0="outcome"))return validate23.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.agent!==void 0){const _errs1=errors;if(typeof data.
agent!="string")return validate23.errors=[{instancePath:instancePath+"/agent",schemaPath:"#/properties/agent/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.title!==void 0){const _errs3=errors;if(typeof data.title!="string")return validate23.errors=[{instancePath:instancePath+
"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.found!==
void 0){const _errs5=errors;validate24(data.found,{instancePath:instancePath+"/found",parentData:data,parentDataProperty:"found",rootData})||(vErrors=vErrors===
null?validate24.errors:vErrors.concat(validate24.errors),errors=vErrors.length);var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.outcome!==void 0){
const _errs6=errors;validate26(data.outcome,{instancePath:instancePath+"/outcome",parentData:data,parentDataProperty:"outcome",rootData})||(vErrors=vErrors===null?
validate26.errors:vErrors.concat(validate26.errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.path!==void 0){const _errs7=errors;
if(typeof data.path!="string")return validate23.errors=[{instancePath:instancePath+"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type:"stri\
ng"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0)if(data.message!==void 0){const _errs9=errors;if(typeof data.message!="string")return validate23.
errors=[{instancePath:instancePath+"/message",schemaPath:"#/properties/message/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs9===errors}else var valid0=!0}}}}}else
return validate23.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate23.errors=vErrors,errors===0}function validate22(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.agents===void 0&&(missing0="agents"))return validate22.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.agents!==void 0){let data0=data.agents;if(errors===errors)if(Array.isArray(data0)){var valid1=!0;const len0=data0.length;for(let i0=0;i0<len0;i0++){const _errs3=errors;
validate23(data0[i0],{instancePath:instancePath+"/agents/"+i0,parentData:data0,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate23.errors:vErrors.
concat(validate23.errors),errors=vErrors.length);var valid1=_errs3===errors;if(!valid1)break}}else return validate22.errors=[{instancePath:instancePath+"/agents",
schemaPath:"#/properties/agents/type",keyword:"type",params:{type:"array"}}],!1}}else return validate22.errors=[{instancePath,schemaPath:"#/type",keyword:"type",
params:{type:"object"}}],!1;return validate22.errors=vErrors,errors===0}const isAgentSetup=validate29;function validate29(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.agent===void 0&&(missing0=
"agent")||data.title===void 0&&(missing0="title")||data.found===void 0&&(missing0="found")||data.outcome===void 0&&(missing0="outcome"))return validate29.errors=
[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.agent!==void 0){const _errs1=errors;if(typeof data.agent!=
"string")return validate29.errors=[{instancePath:instancePath+"/agent",schemaPath:"#/properties/agent/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.title!==void 0){const _errs3=errors;if(typeof data.title!="string")return validate29.errors=[{instancePath:instancePath+
"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.found!==
void 0){const _errs5=errors;validate24(data.found,{instancePath:instancePath+"/found",parentData:data,parentDataProperty:"found",rootData})||(vErrors=vErrors===
null?validate24.errors:vErrors.concat(validate24.errors),errors=vErrors.length);var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.outcome!==void 0){
const _errs6=errors;validate26(data.outcome,{instancePath:instancePath+"/outcome",parentData:data,parentDataProperty:"outcome",rootData})||(vErrors=vErrors===null?
validate26.errors:vErrors.concat(validate26.errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.path!==void 0){const _errs7=errors;
if(typeof data.path!="string")return validate29.errors=[{instancePath:instancePath+"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type:"stri\
ng"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0)if(data.message!==void 0){const _errs9=errors;if(typeof data.message!="string")return validate29.
errors=[{instancePath:instancePath+"/message",schemaPath:"#/properties/message/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs9===errors}else var valid0=!0}}}}}else
return validate29.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate29.errors=vErrors,errors===0}const isAnswerReport=validate32,
schema12={type:"object",required:["type","question","choice"],properties:{type:{const:"answer"},question:{type:"string"},choice:{type:"string"},text:{type:"stri\
ng"}}};function validate32(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.question===void 0&&(missing0="question")||data.choice===void 0&&(missing0=
"choice"))return validate32.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;
if(data.type!=="answer")return validate32.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
answer"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.question!==void 0){const _errs2=errors;if(typeof data.question!="string")return validate32.
errors=[{instancePath:instancePath+"/question",schemaPath:"#/properties/question/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else
var valid0=!0;if(valid0){if(data.choice!==void 0){const _errs4=errors;if(typeof data.choice!="string")return validate32.errors=[{instancePath:instancePath+"/cho\
ice",schemaPath:"#/properties/choice/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.text!==void 0){
const _errs6=errors;if(typeof data.text!="string")return validate32.errors=[{instancePath:instancePath+"/text",schemaPath:"#/properties/text/type",keyword:"type",
params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0}}}else return validate32.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return validate32.errors=vErrors,errors===0}const isAppProxy=validate33,schema13={type:"string",enum:["auto","always","never"]};function validate33(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate33.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"string"}}],!1):data==="auto"||data==="always"||data==="never"?(validate33.errors=vErrors,errors===0):(validate33.errors=[{instancePath,
schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema13.enum}}],!1)}const isAppState=validate34,schema14={type:"string",enum:["closed","dormant","load\
ing","silent","refused","untrusted","asleep","failed","off","connecting","on","replaced","expired","unsupported"]};function validate34(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate34.errors=[{instancePath,schemaPath:"#/type",keyword:"type",
params:{type:"string"}}],!1):data==="closed"||data==="dormant"||data==="loading"||data==="silent"||data==="refused"||data==="untrusted"||data==="asleep"||data===
"failed"||data==="off"||data==="connecting"||data==="on"||data==="replaced"||data==="expired"||data==="unsupported"?(validate34.errors=vErrors,errors===0):(validate34.
errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema14.enum}}],!1)}const isAppStatus=validate35,schema15={type:"object",required:[
"app","title","open","connected","state","tools"],properties:{app:{type:"string"},title:{type:"string"},open:{type:"boolean"},connected:{type:"boolean"},state:{
$ref:"#/$defs/AppState"},tools:{type:"integer",minimum:0},error:{type:"string"},window:{type:"string"}}};function validate35(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="a\
pp")||data.title===void 0&&(missing0="title")||data.open===void 0&&(missing0="open")||data.connected===void 0&&(missing0="connected")||data.state===void 0&&(missing0=
"state")||data.tools===void 0&&(missing0="tools"))return validate35.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate35.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/a\
pp/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.title!==void 0){const _errs3=errors;if(typeof data.
title!="string")return validate35.errors=[{instancePath:instancePath+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===
errors}else var valid0=!0;if(valid0){if(data.open!==void 0){const _errs5=errors;if(typeof data.open!="boolean")return validate35.errors=[{instancePath:instancePath+
"/open",schemaPath:"#/properties/open/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.connected!==
void 0){const _errs7=errors;if(typeof data.connected!="boolean")return validate35.errors=[{instancePath:instancePath+"/connected",schemaPath:"#/properties/conne\
cted/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.state!==void 0){const _errs9=errors;validate34(
data.state,{instancePath:instancePath+"/state",parentData:data,parentDataProperty:"state",rootData})||(vErrors=vErrors===null?validate34.errors:vErrors.concat(validate34.
errors),errors=vErrors.length);var valid0=_errs9===errors}else var valid0=!0;if(valid0){if(data.tools!==void 0){let data5=data.tools;const _errs10=errors;if(!(typeof data5==
"number"&&!(data5%1)&&!isNaN(data5)&&isFinite(data5)))return validate35.errors=[{instancePath:instancePath+"/tools",schemaPath:"#/properties/tools/type",keyword:"\
type",params:{type:"integer"}}],!1;if(errors===_errs10&&typeof data5=="number"&&isFinite(data5)&&(data5<0||isNaN(data5)))return validate35.errors=[{instancePath:instancePath+
"/tools",schemaPath:"#/properties/tools/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0){
if(data.error!==void 0){const _errs12=errors;if(typeof data.error!="string")return validate35.errors=[{instancePath:instancePath+"/error",schemaPath:"#/properti\
es/error/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs12===errors}else var valid0=!0;if(valid0)if(data.window!==void 0){const _errs14=errors;
if(typeof data.window!="string")return validate35.errors=[{instancePath:instancePath+"/window",schemaPath:"#/properties/window/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs14===errors}else var valid0=!0}}}}}}}else return validate35.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}}],!1;return validate35.errors=vErrors,errors===0}const isAppsCommand=validate37,schema16={type:"object",required:["type","apps","mcpUrl","program"],properties:{
type:{const:"apps"},apps:{type:"array",items:{$ref:"#/$defs/AppStatus"}},mcpUrl:{type:"string"},program:{type:"string"},notice:{type:"string"},hubApps:{type:"ar\
ray",items:{type:"string"}}}};function validate37(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)
if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.apps===void 0&&(missing0="apps")||data.mcpUrl===
void 0&&(missing0="mcpUrl")||data.program===void 0&&(missing0="program"))return validate37.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{
missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="apps")return validate37.errors=[{instancePath:instancePath+"/type",schemaPath:"\
#/properties/type/const",keyword:"const",params:{allowedValue:"apps"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.apps!==void 0){let data1=data.
apps;const _errs2=errors;if(errors===_errs2)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs4=errors;validate35(
data1[i0],{instancePath:instancePath+"/apps/"+i0,parentData:data1,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate35.errors:vErrors.concat(validate35.
errors),errors=vErrors.length);var valid1=_errs4===errors;if(!valid1)break}}else return validate37.errors=[{instancePath:instancePath+"/apps",schemaPath:"#/prop\
erties/apps/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.mcpUrl!==void 0){const _errs5=errors;
if(typeof data.mcpUrl!="string")return validate37.errors=[{instancePath:instancePath+"/mcpUrl",schemaPath:"#/properties/mcpUrl/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.program!==void 0){const _errs7=errors;if(typeof data.program!="string")return validate37.
errors=[{instancePath:instancePath+"/program",schemaPath:"#/properties/program/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0;
if(valid0){if(data.notice!==void 0){const _errs9=errors;if(typeof data.notice!="string")return validate37.errors=[{instancePath:instancePath+"/notice",schemaPath:"\
#/properties/notice/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs9===errors}else var valid0=!0;if(valid0)if(data.hubApps!==void 0){let data6=data.
hubApps;const _errs11=errors;if(errors===_errs11)if(Array.isArray(data6)){var valid2=!0;const len1=data6.length;for(let i1=0;i1<len1;i1++){const _errs13=errors;
if(typeof data6[i1]!="string")return validate37.errors=[{instancePath:instancePath+"/hubApps/"+i1,schemaPath:"#/properties/hubApps/items/type",keyword:"type",params:{
type:"string"}}],!1;var valid2=_errs13===errors;if(!valid2)break}}else return validate37.errors=[{instancePath:instancePath+"/hubApps",schemaPath:"#/properties/\
hubApps/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs11===errors}else var valid0=!0}}}}}else return validate37.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate37.errors=vErrors,errors===0}const isAttachment=validate39,schema17={type:"object",required:["\
app","url"],properties:{app:{type:"string"},url:{type:"string"}}};function validate39(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="app")||data.url===void 0&&(missing0="\
url"))return validate39.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.app!==void 0){const _errs1=errors;
if(typeof data.app!="string")return validate39.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.url!==void 0){const _errs3=errors;if(typeof data.url!="string")return validate39.errors=[{instancePath:instancePath+
"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate39.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate39.errors=vErrors,errors===0}const isByeCommand=validate40,schema18={
type:"object",required:["type","reason","message"],properties:{type:{const:"bye"},reason:{$ref:"#/$defs/ByeReason"},message:{type:"string"}}},schema19={type:"st\
ring",enum:["stopped","upgrade","refused"]};function validate41(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
return typeof data!="string"?(validate41.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data==="stopped"||data==="upgrade"||
data==="refused"?(validate41.errors=vErrors,errors===0):(validate41.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema19.enum}}],
!1)}function validate40(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="ob\
ject"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.reason===void 0&&(missing0="reason")||data.message===void 0&&(missing0=
"message"))return validate40.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;
if(data.type!=="bye")return validate40.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"bye"}}],
!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.reason!==void 0){const _errs2=errors;validate41(data.reason,{instancePath:instancePath+"/rea\
son",parentData:data,parentDataProperty:"reason",rootData})||(vErrors=vErrors===null?validate41.errors:vErrors.concat(validate41.errors),errors=vErrors.length);
var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.message!==void 0){const _errs3=errors;if(typeof data.message!="string")return validate40.errors=
[{instancePath:instancePath+"/message",schemaPath:"#/properties/message/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0}}else
return validate40.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate40.errors=vErrors,errors===0}const isByeReason=validate43;
function validate43(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate43.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data==="stopped"||data==="upgrade"||data==="refused"?(validate43.errors=vErrors,errors===
0):(validate43.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema19.enum}}],!1)}const isChoice=validate44,schema21={type:"obj\
ect",required:["id","label"],properties:{id:{type:"string"},label:{type:"string"}}};function validate44(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.id===void 0&&(missing0="id")||data.label===void 0&&
(missing0="label"))return validate44.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.id!==void 0){
const _errs1=errors;if(typeof data.id!="string")return validate44.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{
type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.label!==void 0){const _errs3=errors;if(typeof data.label!="string")return validate44.
errors=[{instancePath:instancePath+"/label",schemaPath:"#/properties/label/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else
return validate44.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate44.errors=vErrors,errors===0}const isChunkHeader=validate45,
schema22={type:"object",required:["app","page","more"],properties:{app:{type:"string"},page:{type:"string"},more:{type:"boolean"}}};function validate45(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
app===void 0&&(missing0="app")||data.page===void 0&&(missing0="page")||data.more===void 0&&(missing0="more"))return validate45.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate45.errors=
[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){
if(data.page!==void 0){const _errs3=errors;if(typeof data.page!="string")return validate45.errors=[{instancePath:instancePath+"/page",schemaPath:"#/properties/p\
age/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.more!==void 0){const _errs5=errors;if(typeof data.
more!="boolean")return validate45.errors=[{instancePath:instancePath+"/more",schemaPath:"#/properties/more/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs5===
errors}else var valid0=!0}}else return validate45.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate45.errors=
vErrors,errors===0}const isClientInfo=validate46,schema23={type:"object",properties:{name:{type:"string"}}};function validate46(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.name!==void 0&&typeof data.
name!="string")return validate46.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1}else return validate46.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate46.errors=vErrors,errors===0}const isClosedReport=validate47,
schema24={type:"object",required:["type","app"],properties:{type:{const:"closed"},app:{type:"string"}}};function validate47(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.app===void 0&&(missing0="app"))return validate47.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="closed")return validate47.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type\
/const",keyword:"const",params:{allowedValue:"closed"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.app!==void 0){const _errs2=errors;if(typeof data.
app!="string")return validate47.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0}else return validate47.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate47.errors=vErrors,
errors===0}const isCompletionTarget=validate48,schema25={type:"object",required:["type"],properties:{type:{type:"string"},name:{type:"string"},uri:{type:"string"}}};
function validate48(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&
!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate48.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{
missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(typeof data.type!="string")return validate48.errors=[{instancePath:instancePath+"/t\
ype",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.name!==void 0){
const _errs3=errors;if(typeof data.name!="string")return validate48.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",
params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.uri!==void 0){const _errs5=errors;if(typeof data.uri!="string")return validate48.
errors=[{instancePath:instancePath+"/uri",schemaPath:"#/properties/uri/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else
return validate48.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate48.errors=vErrors,errors===0}const isConfigApp=validate49,
schema26={type:"object",properties:{title:{type:"string"},folder:{type:"string"},url:{type:"string"},page:{type:"string"},inject:{type:"boolean"},command:{type:"\
array",items:{type:"string"}},env:{type:"object",additionalProperties:{type:"string"}},cwd:{type:"string"}},additionalProperties:!1};function validate49(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){const _errs1=errors;
for(const key0 in data)if(!(key0==="title"||key0==="folder"||key0==="url"||key0==="page"||key0==="inject"||key0==="command"||key0==="env"||key0==="cwd")){return validate49.
errors=[{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:key0}}],!1;break}if(_errs1===errors){if(data.
title!==void 0){const _errs2=errors;if(typeof data.title!="string")return validate49.errors=[{instancePath:instancePath+"/title",schemaPath:"#/properties/title/\
type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.folder!==void 0){const _errs4=errors;if(typeof data.
folder!="string")return validate49.errors=[{instancePath:instancePath+"/folder",schemaPath:"#/properties/folder/type",keyword:"type",params:{type:"string"}}],!1;
var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.url!==void 0){const _errs6=errors;if(typeof data.url!="string")return validate49.errors=[{instancePath:instancePath+
"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.page!==void 0){
const _errs8=errors;if(typeof data.page!="string")return validate49.errors=[{instancePath:instancePath+"/page",schemaPath:"#/properties/page/type",keyword:"type",
params:{type:"string"}}],!1;var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.inject!==void 0){const _errs10=errors;if(typeof data.inject!="boole\
an")return validate49.errors=[{instancePath:instancePath+"/inject",schemaPath:"#/properties/inject/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs10===
errors}else var valid0=!0;if(valid0){if(data.command!==void 0){let data5=data.command;const _errs12=errors;if(errors===_errs12)if(Array.isArray(data5)){var valid1=!0;
const len0=data5.length;for(let i0=0;i0<len0;i0++){const _errs14=errors;if(typeof data5[i0]!="string")return validate49.errors=[{instancePath:instancePath+"/com\
mand/"+i0,schemaPath:"#/properties/command/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs14===errors;if(!valid1)break}}else return validate49.
errors=[{instancePath:instancePath+"/command",schemaPath:"#/properties/command/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs12===errors}else var valid0=!0;
if(valid0){if(data.env!==void 0){let data7=data.env;const _errs16=errors;if(errors===_errs16)if(data7&&typeof data7=="object"&&!Array.isArray(data7))for(const key1 in data7){
const _errs19=errors;if(typeof data7[key1]!="string")return validate49.errors=[{instancePath:instancePath+"/env/"+key1.replace(/~/g,"~0").replace(/\//g,"~1"),schemaPath:"\
#/properties/env/additionalProperties/type",keyword:"type",params:{type:"string"}}],!1;var valid2=_errs19===errors;if(!valid2)break}else return validate49.errors=
[{instancePath:instancePath+"/env",schemaPath:"#/properties/env/type",keyword:"type",params:{type:"object"}}],!1;var valid0=_errs16===errors}else var valid0=!0;
if(valid0)if(data.cwd!==void 0){const _errs21=errors;if(typeof data.cwd!="string")return validate49.errors=[{instancePath:instancePath+"/cwd",schemaPath:"#/prop\
erties/cwd/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs21===errors}else var valid0=!0}}}}}}}}else return validate49.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate49.errors=vErrors,errors===0}const isConfigFile=validate50,schema27={type:"object",properties:{
version:{type:"integer",minimum:0},apps:{type:"object",additionalProperties:{$ref:"#/$defs/ConfigApp"}}},additionalProperties:!1};function validate50(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){const _errs1=errors;
for(const key0 in data)if(!(key0==="version"||key0==="apps")){return validate50.errors=[{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalPro\
perties",params:{additionalProperty:key0}}],!1;break}if(_errs1===errors){if(data.version!==void 0){let data0=data.version;const _errs2=errors;if(!(typeof data0==
"number"&&!(data0%1)&&!isNaN(data0)&&isFinite(data0)))return validate50.errors=[{instancePath:instancePath+"/version",schemaPath:"#/properties/version/type",keyword:"\
type",params:{type:"integer"}}],!1;if(errors===_errs2&&typeof data0=="number"&&isFinite(data0)&&(data0<0||isNaN(data0)))return validate50.errors=[{instancePath:instancePath+
"/version",schemaPath:"#/properties/version/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)
if(data.apps!==void 0){let data1=data.apps;const _errs4=errors;if(errors===_errs4)if(data1&&typeof data1=="object"&&!Array.isArray(data1))for(const key1 in data1){
const _errs7=errors;validate49(data1[key1],{instancePath:instancePath+"/apps/"+key1.replace(/~/g,"~0").replace(/\//g,"~1"),parentData:data1,parentDataProperty:key1,
rootData})||(vErrors=vErrors===null?validate49.errors:vErrors.concat(validate49.errors),errors=vErrors.length);var valid1=_errs7===errors;if(!valid1)break}else return validate50.
errors=[{instancePath:instancePath+"/apps",schemaPath:"#/properties/apps/type",keyword:"type",params:{type:"object"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else
return validate50.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate50.errors=vErrors,errors===0}const isControlRequest=validate52,
schema28={oneOf:[{$ref:"#/$defs/StatusRequest"},{$ref:"#/$defs/StopRequest"},{$ref:"#/$defs/RetireRequest"},{$ref:"#/$defs/TicketRequest"},{$ref:"#/$defs/TokenR\
equest"},{$ref:"#/$defs/JoinRequest"},{$ref:"#/$defs/ForgetRequest"}]},schema29={type:"object",required:["type"],properties:{type:{const:"status"}}};function validate53(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type"))return validate53.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0&&data.type!=="status")return validate53.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",
params:{allowedValue:"status"}}],!1}else return validate53.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate53.
errors=vErrors,errors===0}const schema30={type:"object",required:["type"],properties:{type:{const:"stop"}}};function validate55(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===
void 0&&(missing0="type"))return validate55.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==
void 0&&data.type!=="stop")return validate55.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
stop"}}],!1}else return validate55.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate55.errors=vErrors,errors===
0}const schema31={type:"object",required:["type"],properties:{type:{const:"retire"}}};function validate57(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate57.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!=="retire")return validate57.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"retire"}}],!1}else return validate57.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate57.errors=vErrors,errors===0}const schema32={type:"object",required:[
"type","once"],properties:{type:{const:"ticket"},once:{type:"boolean"},workspace:{type:"string"},settings:{$ref:"#/$defs/WindowSettings"}}},schema33={type:"obje\
ct",properties:{hubUrl:{type:"string"},appUrl:{type:"string"},relayUrl:{type:"string"},relayToken:{type:"string"},mcpToken:{type:"string"},apps:{type:"array",items:{
type:"string"}},mcpUrls:{type:"object",additionalProperties:{type:"string"}},appProxy:{$ref:"#/$defs/AppProxy"},proxyPort:{type:"integer",minimum:0},workspaceFiles:{
$ref:"#/$defs/FileAccess"}}},schema34={type:"string",enum:["off","readOnly","readWrite"]};function validate62(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate62.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"str\
ing"}}],!1):data==="off"||data==="readOnly"||data==="readWrite"?(validate62.errors=vErrors,errors===0):(validate62.errors=[{instancePath,schemaPath:"#/enum",keyword:"\
enum",params:{allowedValues:schema34.enum}}],!1)}function validate60(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.hubUrl!==void 0){const _errs1=errors;if(typeof data.hubUrl!="string")return validate60.
errors=[{instancePath:instancePath+"/hubUrl",schemaPath:"#/properties/hubUrl/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.appUrl!==void 0){const _errs3=errors;if(typeof data.appUrl!="string")return validate60.errors=[{instancePath:instancePath+"/appUrl",schemaPath:"\
#/properties/appUrl/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.relayUrl!==void 0){const _errs5=errors;
if(typeof data.relayUrl!="string")return validate60.errors=[{instancePath:instancePath+"/relayUrl",schemaPath:"#/properties/relayUrl/type",keyword:"type",params:{
type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.relayToken!==void 0){const _errs7=errors;if(typeof data.relayToken!="string")
return validate60.errors=[{instancePath:instancePath+"/relayToken",schemaPath:"#/properties/relayToken/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===
errors}else var valid0=!0;if(valid0){if(data.mcpToken!==void 0){const _errs9=errors;if(typeof data.mcpToken!="string")return validate60.errors=[{instancePath:instancePath+
"/mcpToken",schemaPath:"#/properties/mcpToken/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs9===errors}else var valid0=!0;if(valid0){if(data.
apps!==void 0){let data5=data.apps;const _errs11=errors;if(errors===_errs11)if(Array.isArray(data5)){var valid1=!0;const len0=data5.length;for(let i0=0;i0<len0;i0++){
const _errs13=errors;if(typeof data5[i0]!="string")return validate60.errors=[{instancePath:instancePath+"/apps/"+i0,schemaPath:"#/properties/apps/items/type",keyword:"\
type",params:{type:"string"}}],!1;var valid1=_errs13===errors;if(!valid1)break}}else return validate60.errors=[{instancePath:instancePath+"/apps",schemaPath:"#/\
properties/apps/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs11===errors}else var valid0=!0;if(valid0){if(data.mcpUrls!==void 0){let data7=data.
mcpUrls;const _errs15=errors;if(errors===_errs15)if(data7&&typeof data7=="object"&&!Array.isArray(data7))for(const key0 in data7){const _errs18=errors;if(typeof data7[key0]!=
"string")return validate60.errors=[{instancePath:instancePath+"/mcpUrls/"+key0.replace(/~/g,"~0").replace(/\//g,"~1"),schemaPath:"#/properties/mcpUrls/additiona\
lProperties/type",keyword:"type",params:{type:"string"}}],!1;var valid2=_errs18===errors;if(!valid2)break}else return validate60.errors=[{instancePath:instancePath+
"/mcpUrls",schemaPath:"#/properties/mcpUrls/type",keyword:"type",params:{type:"object"}}],!1;var valid0=_errs15===errors}else var valid0=!0;if(valid0){if(data.appProxy!==
void 0){const _errs20=errors;validate33(data.appProxy,{instancePath:instancePath+"/appProxy",parentData:data,parentDataProperty:"appProxy",rootData})||(vErrors=
vErrors===null?validate33.errors:vErrors.concat(validate33.errors),errors=vErrors.length);var valid0=_errs20===errors}else var valid0=!0;if(valid0){if(data.proxyPort!==
void 0){let data10=data.proxyPort;const _errs21=errors;if(!(typeof data10=="number"&&!(data10%1)&&!isNaN(data10)&&isFinite(data10)))return validate60.errors=[{instancePath:instancePath+
"/proxyPort",schemaPath:"#/properties/proxyPort/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs21&&typeof data10=="number"&&isFinite(data10)&&
(data10<0||isNaN(data10)))return validate60.errors=[{instancePath:instancePath+"/proxyPort",schemaPath:"#/properties/proxyPort/minimum",keyword:"minimum",params:{
comparison:">=",limit:0}}],!1;var valid0=_errs21===errors}else var valid0=!0;if(valid0)if(data.workspaceFiles!==void 0){const _errs23=errors;validate62(data.workspaceFiles,
{instancePath:instancePath+"/workspaceFiles",parentData:data,parentDataProperty:"workspaceFiles",rootData})||(vErrors=vErrors===null?validate62.errors:vErrors.concat(
validate62.errors),errors=vErrors.length);var valid0=_errs23===errors}else var valid0=!0}}}}}}}}}else return validate60.errors=[{instancePath,schemaPath:"#/type",
keyword:"type",params:{type:"object"}}],!1;return validate60.errors=vErrors,errors===0}function validate59(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.once===
void 0&&(missing0="once"))return validate59.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==
void 0){const _errs1=errors;if(data.type!=="ticket")return validate59.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"c\
onst",params:{allowedValue:"ticket"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.once!==void 0){const _errs2=errors;if(typeof data.once!=
"boolean")return validate59.errors=[{instancePath:instancePath+"/once",schemaPath:"#/properties/once/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs2===
errors}else var valid0=!0;if(valid0){if(data.workspace!==void 0){const _errs4=errors;if(typeof data.workspace!="string")return validate59.errors=[{instancePath:instancePath+
"/workspace",schemaPath:"#/properties/workspace/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.
settings!==void 0){const _errs6=errors;validate60(data.settings,{instancePath:instancePath+"/settings",parentData:data,parentDataProperty:"settings",rootData})||
(vErrors=vErrors===null?validate60.errors:vErrors.concat(validate60.errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0}}}else return validate59.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate59.errors=vErrors,errors===0}const schema35={type:"object",required:[
"type"],properties:{type:{const:"token"},renew:{type:"boolean"},workspace:{type:"string"}}};function validate66(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type"))return validate66.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;
if(data.type!=="token")return validate66.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"t\
oken"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.renew!==void 0){const _errs2=errors;if(typeof data.renew!="boolean")return validate66.
errors=[{instancePath:instancePath+"/renew",schemaPath:"#/properties/renew/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs2===errors}else var valid0=!0;
if(valid0)if(data.workspace!==void 0){const _errs4=errors;if(typeof data.workspace!="string")return validate66.errors=[{instancePath:instancePath+"/workspace",schemaPath:"\
#/properties/workspace/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate66.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate66.errors=vErrors,errors===0}const schema36={type:"object",required:["type","attac\
h","settings"],properties:{type:{const:"join"},attach:{type:"array",items:{$ref:"#/$defs/Attachment"}},settings:{$ref:"#/$defs/WindowSettings"},workspace:{type:"\
string"}}};function validate68(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.attach===void 0&&(missing0="attach")||data.settings===void 0&&(missing0=
"settings"))return validate68.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;
if(data.type!=="join")return validate68.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"jo\
in"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.attach!==void 0){let data1=data.attach;const _errs2=errors;if(errors===_errs2)if(Array.
isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs4=errors;validate39(data1[i0],{instancePath:instancePath+"/attach/"+
i0,parentData:data1,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate39.errors:vErrors.concat(validate39.errors),errors=vErrors.length);var valid1=_errs4===
errors;if(!valid1)break}}else return validate68.errors=[{instancePath:instancePath+"/attach",schemaPath:"#/properties/attach/type",keyword:"type",params:{type:"\
array"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.settings!==void 0){const _errs5=errors;validate60(data.settings,{instancePath:instancePath+
"/settings",parentData:data,parentDataProperty:"settings",rootData})||(vErrors=vErrors===null?validate60.errors:vErrors.concat(validate60.errors),errors=vErrors.
length);var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.workspace!==void 0){const _errs6=errors;if(typeof data.workspace!="string")return validate68.
errors=[{instancePath:instancePath+"/workspace",schemaPath:"#/properties/workspace/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else
var valid0=!0}}}else return validate68.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate68.errors=vErrors,errors===
0}const schema37={type:"object",required:["type"],properties:{type:{const:"forget"}}};function validate72(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate72.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!=="forget")return validate72.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"forget"}}],!1}else return validate72.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate72.errors=vErrors,errors===0}function validate52(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1,passing0=null;const _errs1=errors;validate53(data,{
instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate53.errors:vErrors.concat(validate53.errors),errors=vErrors.length);var _valid0=_errs1===
errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate55(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate55.
errors:vErrors.concat(validate55.errors),errors=vErrors.length);var _valid0=_errs2===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,1];else{_valid0&&(valid0=
!0,passing0=1);const _errs3=errors;validate57(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate57.errors:vErrors.concat(
validate57.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,2];else{_valid0&&(valid0=!0,passing0=2);const _errs4=errors;
validate59(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate59.errors:vErrors.concat(validate59.errors),errors=vErrors.
length);var _valid0=_errs4===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,3];else{_valid0&&(valid0=!0,passing0=3);const _errs5=errors;validate66(data,
{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate66.errors:vErrors.concat(validate66.errors),errors=vErrors.length);var _valid0=_errs5===
errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,4];else{_valid0&&(valid0=!0,passing0=4);const _errs6=errors;validate68(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate68.errors:vErrors.concat(validate68.errors),errors=vErrors.length);var _valid0=_errs6===errors;if(_valid0&&valid0)valid0=
!1,passing0=[passing0,5];else{_valid0&&(valid0=!0,passing0=5);const _errs7=errors;validate72(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=
vErrors===null?validate72.errors:vErrors.concat(validate72.errors),errors=vErrors.length);var _valid0=_errs7===errors;_valid0&&valid0?(valid0=!1,passing0=[passing0,
6]):_valid0&&(valid0=!0,passing0=6)}}}}}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else{const err0={instancePath,schemaPath:"\
#/oneOf",keyword:"oneOf",params:{passingSchemas:passing0}};return vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++,validate52.errors=vErrors,!1}return validate52.
errors=vErrors,errors===0}const isCraftAppFilesInput=validate74,schema38={type:"object",required:["app"],properties:{app:{type:"string"}}};function validate74(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.app===void 0&&(missing0="app"))return validate74.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;
if(data.app!==void 0&&typeof data.app!="string")return validate74.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{
type:"string"}}],!1}else return validate74.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate74.errors=vErrors,
errors===0}const isCraftAppFilesResult=validate75,schema39={type:"object",required:["app","files"],properties:{app:{type:"string"},files:{type:"array",items:{$ref:"\
#/$defs/JsonValue"}},transfers:{type:"array",items:{$ref:"#/$defs/TransferStatus"}}}},schema40={};function validate76(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){return validate76.errors=null,!0}const schema41={type:"object",required:["path","direction","state","bytes"],properties:{path:{type:"string"},
direction:{type:"string"},state:{type:"string"},bytes:{type:"integer",minimum:0},message:{type:"string"}}};function validate78(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.path===
void 0&&(missing0="path")||data.direction===void 0&&(missing0="direction")||data.state===void 0&&(missing0="state")||data.bytes===void 0&&(missing0="bytes"))return validate78.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.path!==void 0){const _errs1=errors;if(typeof data.
path!="string")return validate78.errors=[{instancePath:instancePath+"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.direction!==void 0){const _errs3=errors;if(typeof data.direction!="string")return validate78.errors=[{instancePath:instancePath+
"/direction",schemaPath:"#/properties/direction/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.
state!==void 0){const _errs5=errors;if(typeof data.state!="string")return validate78.errors=[{instancePath:instancePath+"/state",schemaPath:"#/properties/state/\
type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.bytes!==void 0){let data3=data.bytes;const _errs7=errors;
if(!(typeof data3=="number"&&!(data3%1)&&!isNaN(data3)&&isFinite(data3)))return validate78.errors=[{instancePath:instancePath+"/bytes",schemaPath:"#/properties/\
bytes/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs7&&typeof data3=="number"&&isFinite(data3)&&(data3<0||isNaN(data3)))return validate78.errors=
[{instancePath:instancePath+"/bytes",schemaPath:"#/properties/bytes/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs7===errors}else
var valid0=!0;if(valid0)if(data.message!==void 0){const _errs9=errors;if(typeof data.message!="string")return validate78.errors=[{instancePath:instancePath+"/me\
ssage",schemaPath:"#/properties/message/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs9===errors}else var valid0=!0}}}}else return validate78.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate78.errors=vErrors,errors===0}function validate75(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
app===void 0&&(missing0="app")||data.files===void 0&&(missing0="files"))return validate75.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{
missingProperty:missing0}}],!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate75.errors=[{instancePath:instancePath+"/app",
schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.files!==void 0){let data1=data.
files;const _errs3=errors;if(errors===_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;validate76(
data1[i0],{instancePath:instancePath+"/files/"+i0,parentData:data1,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate76.errors:vErrors.concat(validate76.
errors),errors=vErrors.length);var valid1=_errs5===errors;if(!valid1)break}}else return validate75.errors=[{instancePath:instancePath+"/files",schemaPath:"#/pro\
perties/files/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.transfers!==void 0){let data3=data.
transfers;const _errs6=errors;if(errors===_errs6)if(Array.isArray(data3)){var valid2=!0;const len1=data3.length;for(let i1=0;i1<len1;i1++){const _errs8=errors;validate78(
data3[i1],{instancePath:instancePath+"/transfers/"+i1,parentData:data3,parentDataProperty:i1,rootData})||(vErrors=vErrors===null?validate78.errors:vErrors.concat(
validate78.errors),errors=vErrors.length);var valid2=_errs8===errors;if(!valid2)break}}else return validate75.errors=[{instancePath:instancePath+"/transfers",schemaPath:"\
#/properties/transfers/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs6===errors}else var valid0=!0}}else return validate75.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate75.errors=vErrors,errors===0}const isCraftAppsInput=validate80,schema42={type:"obj\
ect",properties:{}};function validate80(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return errors===0&&!(data&&
typeof data=="object"&&!Array.isArray(data))?(validate80.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1):(validate80.errors=
vErrors,errors===0)}const isCraftAppsResult=validate81,schema43={type:"array",items:{$ref:"#/$defs/AppStatus"}};function validate81(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(Array.isArray(data)){var valid0=!0;const len0=data.length;for(let i0=0;i0<len0;i0++){
const _errs1=errors;validate35(data[i0],{instancePath:instancePath+"/"+i0,parentData:data,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate35.errors:
vErrors.concat(validate35.errors),errors=vErrors.length);var valid0=_errs1===errors;if(!valid0)break}}else return validate81.errors=[{instancePath,schemaPath:"#\
/type",keyword:"type",params:{type:"array"}}],!1;return validate81.errors=vErrors,errors===0}const isCraftCallInput=validate83,schema44={type:"object",required:[
"app","tool"],properties:{app:{type:"string"},tool:{type:"string"},arguments:{$ref:"#/$defs/RawObject"}}},schema45={type:"object"};function validate84(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return data&&typeof data=="object"&&!Array.isArray(data)?(validate84.errors=vErrors,errors===
0):(validate84.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}function validate83(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="a\
pp")||data.tool===void 0&&(missing0="tool"))return validate83.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate83.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/a\
pp/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.tool!==void 0){const _errs3=errors;if(typeof data.
tool!="string")return validate83.errors=[{instancePath:instancePath+"/tool",schemaPath:"#/properties/tool/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===
errors}else var valid0=!0;if(valid0)if(data.arguments!==void 0){const _errs5=errors;validate84(data.arguments,{instancePath:instancePath+"/arguments",parentData:data,
parentDataProperty:"arguments",rootData})||(vErrors=vErrors===null?validate84.errors:vErrors.concat(validate84.errors),errors=vErrors.length);var valid0=_errs5===
errors}else var valid0=!0}}else return validate83.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate83.errors=
vErrors,errors===0}const isCraftCallResult=validate86;function validate86(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;return data&&typeof data=="object"&&!Array.isArray(data)?(validate86.errors=vErrors,errors===0):(validate86.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1)}const isCraftFindInput=validate87,schema47={type:"object",required:["query"],properties:{query:{type:"string"},app:{type:"str\
ing"}}};function validate87(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.query===void 0&&(missing0="query"))return validate87.errors=[{instancePath,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:missing0}}],!1;if(data.query!==void 0){const _errs1=errors;if(typeof data.query!="string")return validate87.errors=[{instancePath:instancePath+
"/query",schemaPath:"#/properties/query/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.app!==void 0){
const _errs3=errors;if(typeof data.app!="string")return validate87.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{
type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate87.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}}],!1;return validate87.errors=vErrors,errors===0}const isCraftFindResult=validate88,schema48={type:"object",required:["tools"],properties:{tools:{type:"\
array",items:{$ref:"#/$defs/FoundTool"}},note:{type:"string"}}},schema49={type:"object",required:["app","tool","open","description","inputSchema"],properties:{app:{
type:"string"},tool:{type:"string"},open:{type:"boolean"},description:{type:"string"},inputSchema:{$ref:"#/$defs/JsonValue"}}};function validate89(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
app===void 0&&(missing0="app")||data.tool===void 0&&(missing0="tool")||data.open===void 0&&(missing0="open")||data.description===void 0&&(missing0="description")||
data.inputSchema===void 0&&(missing0="inputSchema"))return validate89.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate89.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/a\
pp/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.tool!==void 0){const _errs3=errors;if(typeof data.
tool!="string")return validate89.errors=[{instancePath:instancePath+"/tool",schemaPath:"#/properties/tool/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===
errors}else var valid0=!0;if(valid0){if(data.open!==void 0){const _errs5=errors;if(typeof data.open!="boolean")return validate89.errors=[{instancePath:instancePath+
"/open",schemaPath:"#/properties/open/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.description!==
void 0){const _errs7=errors;if(typeof data.description!="string")return validate89.errors=[{instancePath:instancePath+"/description",schemaPath:"#/properties/de\
scription/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0)if(data.inputSchema!==void 0){const _errs9=errors;
validate76(data.inputSchema,{instancePath:instancePath+"/inputSchema",parentData:data,parentDataProperty:"inputSchema",rootData})||(vErrors=vErrors===null?validate76.
errors:vErrors.concat(validate76.errors),errors=vErrors.length);var valid0=_errs9===errors}else var valid0=!0}}}}else return validate89.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate89.errors=vErrors,errors===0}function validate88(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.tools===void 0&&(missing0=
"tools"))return validate88.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.tools!==void 0){let data0=data.
tools;const _errs1=errors;if(errors===_errs1)if(Array.isArray(data0)){var valid1=!0;const len0=data0.length;for(let i0=0;i0<len0;i0++){const _errs3=errors;validate89(
data0[i0],{instancePath:instancePath+"/tools/"+i0,parentData:data0,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate89.errors:vErrors.concat(validate89.
errors),errors=vErrors.length);var valid1=_errs3===errors;if(!valid1)break}}else return validate88.errors=[{instancePath:instancePath+"/tools",schemaPath:"#/pro\
perties/tools/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.note!==void 0){const _errs4=errors;
if(typeof data.note!="string")return validate88.errors=[{instancePath:instancePath+"/note",schemaPath:"#/properties/note/type",keyword:"type",params:{type:"stri\
ng"}}],!1;var valid0=_errs4===errors}else var valid0=!0}else return validate88.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],
!1;return validate88.errors=vErrors,errors===0}const isCraftGetFileInput=validate92,schema50={type:"object",required:["app","name","path"],properties:{app:{type:"\
string"},name:{type:"string"},path:{type:"string"},overwrite:{type:"boolean"},wait:{type:"number"}}};function validate92(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="a\
pp")||data.name===void 0&&(missing0="name")||data.path===void 0&&(missing0="path"))return validate92.errors=[{instancePath,schemaPath:"#/required",keyword:"requ\
ired",params:{missingProperty:missing0}}],!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate92.errors=[{instancePath:instancePath+
"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.name!==void 0){
const _errs3=errors;if(typeof data.name!="string")return validate92.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",
params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.path!==void 0){const _errs5=errors;if(typeof data.path!="string")return validate92.
errors=[{instancePath:instancePath+"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;
if(valid0){if(data.overwrite!==void 0){const _errs7=errors;if(typeof data.overwrite!="boolean")return validate92.errors=[{instancePath:instancePath+"/overwrite",
schemaPath:"#/properties/overwrite/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0)if(data.wait!==void 0){
let data4=data.wait;const _errs9=errors;if(!(typeof data4=="number"&&isFinite(data4)))return validate92.errors=[{instancePath:instancePath+"/wait",schemaPath:"#\
/properties/wait/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs9===errors}else var valid0=!0}}}}else return validate92.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate92.errors=vErrors,errors===0}const isCraftGetFileResult=validate93,schema51={type:"\
string"};function validate93(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate93.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):(validate93.errors=vErrors,errors===0)}const isCraftOpenInput=validate94,schema52={
type:"object",required:["app"],properties:{app:{type:"string"}}};function validate94(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="app"))return validate94.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.app!==void 0&&typeof data.app!="string")return validate94.errors=[{instancePath:instancePath+
"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1}else return validate94.errors=[{instancePath,schemaPath:"#/type",keyword:"t\
ype",params:{type:"object"}}],!1;return validate94.errors=vErrors,errors===0}const isCraftOpenResult=validate95,schema53={type:"string"};function validate95(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate95.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"string"}}],!1):(validate95.errors=vErrors,errors===0)}const isCraftSendFileInput=validate96,schema54={type:"object",required:[
"app","path"],properties:{app:{type:"string"},path:{type:"string"}}};function validate96(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="app")||data.path===void 0&&
(missing0="path"))return validate96.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.app!==void 0){
const _errs1=errors;if(typeof data.app!="string")return validate96.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{
type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.path!==void 0){const _errs3=errors;if(typeof data.path!="string")return validate96.
errors=[{instancePath:instancePath+"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else
return validate96.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate96.errors=vErrors,errors===0}const isCraftSendFileResult=validate97;
function validate97(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return data&&typeof data=="object"&&!Array.
isArray(data)?(validate97.errors=vErrors,errors===0):(validate97.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}const isDoctorCheck=validate98,
schema56={type:"object",required:["name","verdict","detail"],properties:{name:{type:"string"},verdict:{$ref:"#/$defs/Verdict"},detail:{type:"string"},fix:{type:"\
string"}}},schema57={type:"string",enum:["ok","note","failed"]};function validate99(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;return typeof data!="string"?(validate99.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data==="ok"||data==="not\
e"||data==="failed"?(validate99.errors=vErrors,errors===0):(validate99.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema57.enum}}],
!1)}function validate98(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="ob\
ject"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="name")||data.verdict===void 0&&(missing0="verdict")||data.detail===void 0&&(missing0=
"detail"))return validate98.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.name!==void 0){const _errs1=errors;
if(typeof data.name!="string")return validate98.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"stri\
ng"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.verdict!==void 0){const _errs3=errors;validate99(data.verdict,{instancePath:instancePath+
"/verdict",parentData:data,parentDataProperty:"verdict",rootData})||(vErrors=vErrors===null?validate99.errors:vErrors.concat(validate99.errors),errors=vErrors.length);
var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.detail!==void 0){const _errs4=errors;if(typeof data.detail!="string")return validate98.errors=[
{instancePath:instancePath+"/detail",schemaPath:"#/properties/detail/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;
if(valid0)if(data.fix!==void 0){const _errs6=errors;if(typeof data.fix!="string")return validate98.errors=[{instancePath:instancePath+"/fix",schemaPath:"#/prope\
rties/fix/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0}}}else return validate98.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate98.errors=vErrors,errors===0}const isDoctorReport=validate101,schema58={type:"object",required:[
"ok","checks","log"],properties:{ok:{type:"boolean"},checks:{type:"array",items:{$ref:"#/$defs/DoctorCheck"}},log:{type:"string"}}};function validate101(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
ok===void 0&&(missing0="ok")||data.checks===void 0&&(missing0="checks")||data.log===void 0&&(missing0="log"))return validate101.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.ok!==void 0){const _errs1=errors;if(typeof data.ok!="boolean")return validate101.errors=
[{instancePath:instancePath+"/ok",schemaPath:"#/properties/ok/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){
if(data.checks!==void 0){let data1=data.checks;const _errs3=errors;if(errors===_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<
len0;i0++){const _errs5=errors;validate98(data1[i0],{instancePath:instancePath+"/checks/"+i0,parentData:data1,parentDataProperty:i0,rootData})||(vErrors=vErrors===
null?validate98.errors:vErrors.concat(validate98.errors),errors=vErrors.length);var valid1=_errs5===errors;if(!valid1)break}}else return validate101.errors=[{instancePath:instancePath+
"/checks",schemaPath:"#/properties/checks/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.log!==
void 0){const _errs6=errors;if(typeof data.log!="string")return validate101.errors=[{instancePath:instancePath+"/log",schemaPath:"#/properties/log/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0}}else return validate101.errors=[{instancePath,schemaPath:"#/type",keyword:"type",
params:{type:"object"}}],!1;return validate101.errors=vErrors,errors===0}const isEmbedConfig=validate103,schema59={type:"object",required:["origins","files"],properties:{
origins:{type:"array",items:{type:"string"}},files:{type:"boolean"}}};function validate103(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.origins===void 0&&(missing0="origins")||data.
files===void 0&&(missing0="files"))return validate103.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.
origins!==void 0){let data0=data.origins;const _errs1=errors;if(errors===_errs1)if(Array.isArray(data0)){var valid1=!0;const len0=data0.length;for(let i0=0;i0<len0;i0++){
const _errs3=errors;if(typeof data0[i0]!="string")return validate103.errors=[{instancePath:instancePath+"/origins/"+i0,schemaPath:"#/properties/origins/items/ty\
pe",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs3===errors;if(!valid1)break}}else return validate103.errors=[{instancePath:instancePath+"/origins",
schemaPath:"#/properties/origins/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.files!==void 0){
const _errs5=errors;if(typeof data.files!="boolean")return validate103.errors=[{instancePath:instancePath+"/files",schemaPath:"#/properties/files/type",keyword:"\
type",params:{type:"boolean"}}],!1;var valid0=_errs5===errors}else var valid0=!0}else return validate103.errors=[{instancePath,schemaPath:"#/type",keyword:"type",
params:{type:"object"}}],!1;return validate103.errors=vErrors,errors===0}const isEmbedFilesReply=validate104,schema60={type:"object",required:["type","id","ok"],
properties:{type:{const:"craft-embed:files-reply"},id:{type:"string"},ok:{type:"boolean"},value:{$ref:"#/$defs/JsonValue"},error:{type:"string"}}};function validate104(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.id===void 0&&(missing0="id")||data.ok===void 0&&(missing0="ok"))return validate104.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-embed:files-reply")return validate104.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:files-reply"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.id!==void 0){const _errs2=errors;if(typeof data.id!="string")return validate104.errors=[{instancePath:instancePath+
"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.ok!==void 0){
const _errs4=errors;if(typeof data.ok!="boolean")return validate104.errors=[{instancePath:instancePath+"/ok",schemaPath:"#/properties/ok/type",keyword:"type",params:{
type:"boolean"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.value!==void 0){const _errs6=errors;validate76(data.value,{instancePath:instancePath+
"/value",parentData:data,parentDataProperty:"value",rootData})||(vErrors=vErrors===null?validate76.errors:vErrors.concat(validate76.errors),errors=vErrors.length);
var valid0=_errs6===errors}else var valid0=!0;if(valid0)if(data.error!==void 0){const _errs7=errors;if(typeof data.error!="string")return validate104.errors=[{instancePath:instancePath+
"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0}}}}else return validate104.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate104.errors=vErrors,errors===0}const isEmbedFilesRequest=validate106,
schema61={type:"object",required:["type","id","op"],properties:{type:{const:"craft-embed:files"},id:{type:"string"},op:{type:"string"},path:{type:"string"},bytes:{
$ref:"#/$defs/JsonValue"},uris:{type:"array",items:{type:"string"}},name:{type:"string"},near:{type:"string"}}};function validate106(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===
void 0&&(missing0="type")||data.id===void 0&&(missing0="id")||data.op===void 0&&(missing0="op"))return validate106.errors=[{instancePath,schemaPath:"#/required",
keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-embed:files")return validate106.errors=
[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:files"}}],!1;var valid0=_errs1===errors}else
var valid0=!0;if(valid0){if(data.id!==void 0){const _errs2=errors;if(typeof data.id!="string")return validate106.errors=[{instancePath:instancePath+"/id",schemaPath:"\
#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.op!==void 0){const _errs4=errors;
if(typeof data.op!="string")return validate106.errors=[{instancePath:instancePath+"/op",schemaPath:"#/properties/op/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.path!==void 0){const _errs6=errors;if(typeof data.path!="string")return validate106.errors=[
{instancePath:instancePath+"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0;
if(valid0){if(data.bytes!==void 0){const _errs8=errors;validate76(data.bytes,{instancePath:instancePath+"/bytes",parentData:data,parentDataProperty:"bytes",rootData})||
(vErrors=vErrors===null?validate76.errors:vErrors.concat(validate76.errors),errors=vErrors.length);var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.
uris!==void 0){let data5=data.uris;const _errs9=errors;if(errors===_errs9)if(Array.isArray(data5)){var valid1=!0;const len0=data5.length;for(let i0=0;i0<len0;i0++){
const _errs11=errors;if(typeof data5[i0]!="string")return validate106.errors=[{instancePath:instancePath+"/uris/"+i0,schemaPath:"#/properties/uris/items/type",keyword:"\
type",params:{type:"string"}}],!1;var valid1=_errs11===errors;if(!valid1)break}}else return validate106.errors=[{instancePath:instancePath+"/uris",schemaPath:"#\
/properties/uris/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs9===errors}else var valid0=!0;if(valid0){if(data.name!==void 0){const _errs13=errors;
if(typeof data.name!="string")return validate106.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs13===errors}else var valid0=!0;if(valid0)if(data.near!==void 0){const _errs15=errors;if(typeof data.near!="string")return validate106.
errors=[{instancePath:instancePath+"/near",schemaPath:"#/properties/near/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs15===errors}else var valid0=!0}}}}}}}else
return validate106.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate106.errors=vErrors,errors===0}const isEmbedHello=validate108,
schema62={type:"object",required:["type"],properties:{type:{const:"craft-embed:hello"},direct:{type:"boolean"},workspace:{$ref:"#/$defs/EmbedWorkspace"},session:{
oneOf:[{$ref:"#/$defs/RelaySession"},{type:"null"}]},files:{oneOf:[{$ref:"#/$defs/FileLending"},{type:"null"}]}}},schema63={type:"object",required:["id","name"],
properties:{id:{type:"string"},name:{type:"string"}}};function validate109(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.id===void 0&&(missing0="id")||data.name===void 0&&(missing0="n\
ame"))return validate109.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.id!==void 0){const _errs1=errors;
if(typeof data.id!="string")return validate109.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.name!==void 0){const _errs3=errors;if(typeof data.name!="string")return validate109.errors=[{
instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else
return validate109.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate109.errors=vErrors,errors===0}const schema64={
type:"object",required:["tab","mcp","expires"],properties:{tab:{type:"string"},mcp:{type:"string"},expires:{type:"number"}}};function validate111(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
tab===void 0&&(missing0="tab")||data.mcp===void 0&&(missing0="mcp")||data.expires===void 0&&(missing0="expires"))return validate111.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.tab!==void 0){const _errs1=errors;if(typeof data.tab!="string")return validate111.
errors=[{instancePath:instancePath+"/tab",schemaPath:"#/properties/tab/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.mcp!==void 0){const _errs3=errors;if(typeof data.mcp!="string")return validate111.errors=[{instancePath:instancePath+"/mcp",schemaPath:"#/pro\
perties/mcp/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.expires!==void 0){let data2=data.expires;
const _errs5=errors;if(!(typeof data2=="number"&&isFinite(data2)))return validate111.errors=[{instancePath:instancePath+"/expires",schemaPath:"#/properties/expi\
res/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate111.errors=[{instancePath,schemaPath:"#/\
type",keyword:"type",params:{type:"object"}}],!1;return validate111.errors=vErrors,errors===0}const schema65={type:"object",required:["label","name","readOnly"],
properties:{label:{type:"string"},name:{type:"string"},readOnly:{type:"boolean"}}};function validate113(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.label===void 0&&(missing0="label")||data.name===
void 0&&(missing0="name")||data.readOnly===void 0&&(missing0="readOnly"))return validate113.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{
missingProperty:missing0}}],!1;if(data.label!==void 0){const _errs1=errors;if(typeof data.label!="string")return validate113.errors=[{instancePath:instancePath+
"/label",schemaPath:"#/properties/label/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.name!==
void 0){const _errs3=errors;if(typeof data.name!="string")return validate113.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.readOnly!==void 0){const _errs5=errors;if(typeof data.readOnly!=
"boolean")return validate113.errors=[{instancePath:instancePath+"/readOnly",schemaPath:"#/properties/readOnly/type",keyword:"type",params:{type:"boolean"}}],!1;
var valid0=_errs5===errors}else var valid0=!0}}else return validate113.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate113.
errors=vErrors,errors===0}function validate108(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&
typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate108.errors=[{instancePath,schemaPath:"#/requir\
ed",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-embed:hello")return validate108.errors=
[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:hello"}}],!1;var valid0=_errs1===errors}else
var valid0=!0;if(valid0){if(data.direct!==void 0){const _errs2=errors;if(typeof data.direct!="boolean")return validate108.errors=[{instancePath:instancePath+"/d\
irect",schemaPath:"#/properties/direct/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.workspace!==
void 0){const _errs4=errors;validate109(data.workspace,{instancePath:instancePath+"/workspace",parentData:data,parentDataProperty:"workspace",rootData})||(vErrors=
vErrors===null?validate109.errors:vErrors.concat(validate109.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.session!==
void 0){let data3=data.session;const _errs5=errors,_errs6=errors;let valid1=!1,passing0=null;const _errs7=errors;validate111(data3,{instancePath:instancePath+"/\
session",parentData:data,parentDataProperty:"session",rootData})||(vErrors=vErrors===null?validate111.errors:vErrors.concat(validate111.errors),errors=vErrors.length);
var _valid0=_errs7===errors;_valid0&&(valid1=!0,passing0=0);const _errs8=errors;if(data3!==null){const err0={instancePath:instancePath+"/session",schemaPath:"#/\
properties/session/oneOf/1/type",keyword:"type",params:{type:"null"}};vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++}var _valid0=_errs8===errors;if(_valid0&&
valid1?(valid1=!1,passing0=[passing0,1]):_valid0&&(valid1=!0,passing0=1),valid1)errors=_errs6,vErrors!==null&&(_errs6?vErrors.length=_errs6:vErrors=null);else{const err1={
instancePath:instancePath+"/session",schemaPath:"#/properties/session/oneOf",keyword:"oneOf",params:{passingSchemas:passing0}};return vErrors===null?vErrors=[err1]:
vErrors.push(err1),errors++,validate108.errors=vErrors,!1}var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.files!==void 0){let data4=data.files;const _errs10=errors,
_errs11=errors;let valid2=!1,passing1=null;const _errs12=errors;validate113(data4,{instancePath:instancePath+"/files",parentData:data,parentDataProperty:"files",
rootData})||(vErrors=vErrors===null?validate113.errors:vErrors.concat(validate113.errors),errors=vErrors.length);var _valid1=_errs12===errors;_valid1&&(valid2=!0,
passing1=0);const _errs13=errors;if(data4!==null){const err2={instancePath:instancePath+"/files",schemaPath:"#/properties/files/oneOf/1/type",keyword:"type",params:{
type:"null"}};vErrors===null?vErrors=[err2]:vErrors.push(err2),errors++}var _valid1=_errs13===errors;if(_valid1&&valid2?(valid2=!1,passing1=[passing1,1]):_valid1&&
(valid2=!0,passing1=1),valid2)errors=_errs11,vErrors!==null&&(_errs11?vErrors.length=_errs11:vErrors=null);else{const err3={instancePath:instancePath+"/files",schemaPath:"\
#/properties/files/oneOf",keyword:"oneOf",params:{passingSchemas:passing1}};return vErrors===null?vErrors=[err3]:vErrors.push(err3),errors++,validate108.errors=
vErrors,!1}var valid0=_errs10===errors}else var valid0=!0}}}}else return validate108.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"obje\
ct"}}],!1;return validate108.errors=vErrors,errors===0}const isEmbedMcp=validate115,schema66={type:"object",required:["type","message"],properties:{type:{const:"\
craft-embed:mcp"},message:{$ref:"#/$defs/JsonObject"}}},schema67={type:"object"};function validate116(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;return data&&typeof data=="object"&&!Array.isArray(data)?(validate116.errors=vErrors,errors===0):(validate116.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1)}function validate115(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.message===void 0&&(missing0=
"message"))return validate115.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;
if(data.type!=="craft-embed:mcp")return validate115.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
craft-embed:mcp"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.message!==void 0){const _errs2=errors;validate116(data.message,{instancePath:instancePath+
"/message",parentData:data,parentDataProperty:"message",rootData})||(vErrors=vErrors===null?validate116.errors:vErrors.concat(validate116.errors),errors=vErrors.
length);var valid0=_errs2===errors}else var valid0=!0}else return validate115.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],
!1;return validate115.errors=vErrors,errors===0}const isEmbedOpenFiles=validate118,schema68={type:"object",required:["type","files"],properties:{type:{const:"cr\
aft-embed:open-files"},files:{type:"array",items:{$ref:"#/$defs/HandedFile"}}}},schema69={type:"object",required:["name","bytes"],properties:{name:{type:"string"},
bytes:{$ref:"#/$defs/JsonValue"},path:{type:"string"},type:{type:"string"}}};function validate119(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="name")||data.bytes===
void 0&&(missing0="bytes"))return validate119.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.name!==
void 0){const _errs1=errors;if(typeof data.name!="string")return validate119.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.bytes!==void 0){const _errs3=errors;validate76(data.bytes,{instancePath:instancePath+
"/bytes",parentData:data,parentDataProperty:"bytes",rootData})||(vErrors=vErrors===null?validate76.errors:vErrors.concat(validate76.errors),errors=vErrors.length);
var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.path!==void 0){const _errs4=errors;if(typeof data.path!="string")return validate119.errors=[{instancePath:instancePath+
"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.type!==void 0){
const _errs6=errors;if(typeof data.type!="string")return validate119.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/type",keyword:"typ\
e",params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0}}}else return validate119.errors=[{instancePath,schemaPath:"#/type",keyword:"type",
params:{type:"object"}}],!1;return validate119.errors=vErrors,errors===0}function validate118(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.files===
void 0&&(missing0="files"))return validate118.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==
void 0){const _errs1=errors;if(data.type!=="craft-embed:open-files")return validate118.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/\
const",keyword:"const",params:{allowedValue:"craft-embed:open-files"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.files!==void 0){let data1=data.
files;const _errs2=errors;if(errors===_errs2)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs4=errors;validate119(
data1[i0],{instancePath:instancePath+"/files/"+i0,parentData:data1,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate119.errors:vErrors.concat(validate119.
errors),errors=vErrors.length);var valid1=_errs4===errors;if(!valid1)break}}else return validate118.errors=[{instancePath:instancePath+"/files",schemaPath:"#/pr\
operties/files/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate118.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate118.errors=vErrors,errors===0}const isEmbedRefused=validate122,schema70={type:"object",required:[
"type","app","origin"],properties:{type:{const:"craft-embed:refused"},app:{type:"string"},origin:{type:"string"}}};function validate122(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===
void 0&&(missing0="type")||data.app===void 0&&(missing0="app")||data.origin===void 0&&(missing0="origin"))return validate122.errors=[{instancePath,schemaPath:"#\
/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-embed:refused")return validate122.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:refused"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.app!="string")return validate122.errors=[{instancePath:instancePath+
"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.origin!==void 0){
const _errs4=errors;if(typeof data.origin!="string")return validate122.errors=[{instancePath:instancePath+"/origin",schemaPath:"#/properties/origin/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate122.errors=[{instancePath,schemaPath:"#/type",keyword:"type",
params:{type:"object"}}],!1;return validate122.errors=vErrors,errors===0}const isEmbedSession=validate123,schema71={type:"object",required:["type","app","title",
"state","mcp","expires"],properties:{type:{type:"string",enum:["craft-embed:session","craft-hub:session"]},app:{type:"string"},title:{type:"string"},state:{$ref:"\
#/$defs/PageState"},mcp:{type:["string","null"]},expires:{type:["number","null"]},direct:{type:"boolean"},files:{type:"boolean"},error:{type:"string",minLength:1}}},
schema72={anyOf:[{$ref:"#/$defs/KnownPageState"},{title:"Other",type:"string"}]},schema73={type:"string",enum:["off","connecting","on","replaced","expired","uns\
upported"]};function validate125(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate125.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data==="off"||data==="connecting"||data==="on"||data==="replaced"||data===
"expired"||data==="unsupported"?(validate125.errors=vErrors,errors===0):(validate125.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema73.
enum}}],!1)}function validate124(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1;
const _errs1=errors;validate125(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate125.errors:vErrors.concat(validate125.
errors),errors=vErrors.length);var _valid0=_errs1===errors;if(valid0=valid0||_valid0,!valid0){const _errs2=errors;if(typeof data!="string"){const err0={instancePath,
schemaPath:"#/anyOf/1/type",keyword:"type",params:{type:"string"}};vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++}var _valid0=_errs2===errors;valid0=
valid0||_valid0}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else{const err1={instancePath,schemaPath:"#/anyOf",keyword:"\
anyOf",params:{}};return vErrors===null?vErrors=[err1]:vErrors.push(err1),errors++,validate124.errors=vErrors,!1}return validate124.errors=vErrors,errors===0}function validate123(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0="app")||data.title===void 0&&(missing0="title")||data.state===void 0&&(missing0="state")||
data.mcp===void 0&&(missing0="mcp")||data.expires===void 0&&(missing0="expires"))return validate123.errors=[{instancePath,schemaPath:"#/required",keyword:"requi\
red",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){let data0=data.type;const _errs1=errors;if(typeof data0!="string")return validate123.errors=[
{instancePath:instancePath+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;if(!(data0==="craft-embed:session"||data0==="c\
raft-hub:session"))return validate123.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/enum",keyword:"enum",params:{allowedValues:schema71.
properties.type.enum}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs3=errors;if(typeof data.app!="string")return validate123.
errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;
if(valid0){if(data.title!==void 0){const _errs5=errors;if(typeof data.title!="string")return validate123.errors=[{instancePath:instancePath+"/title",schemaPath:"\
#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.state!==void 0){const _errs7=errors;
validate124(data.state,{instancePath:instancePath+"/state",parentData:data,parentDataProperty:"state",rootData})||(vErrors=vErrors===null?validate124.errors:vErrors.
concat(validate124.errors),errors=vErrors.length);var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.mcp!==void 0){let data4=data.mcp;const _errs8=errors;
if(typeof data4!="string"&&data4!==null)return validate123.errors=[{instancePath:instancePath+"/mcp",schemaPath:"#/properties/mcp/type",keyword:"type",params:{type:schema71.
properties.mcp.type}}],!1;var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.expires!==void 0){let data5=data.expires;const _errs10=errors;if(!(typeof data5==
"number"&&isFinite(data5))&&data5!==null)return validate123.errors=[{instancePath:instancePath+"/expires",schemaPath:"#/properties/expires/type",keyword:"type",
params:{type:schema71.properties.expires.type}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0){if(data.direct!==void 0){const _errs12=errors;if(typeof data.
direct!="boolean")return validate123.errors=[{instancePath:instancePath+"/direct",schemaPath:"#/properties/direct/type",keyword:"type",params:{type:"boolean"}}],
!1;var valid0=_errs12===errors}else var valid0=!0;if(valid0){if(data.files!==void 0){const _errs14=errors;if(typeof data.files!="boolean")return validate123.errors=
[{instancePath:instancePath+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs14===errors}else var valid0=!0;
if(valid0)if(data.error!==void 0){let data8=data.error;const _errs16=errors;if(errors===_errs16)if(typeof data8=="string"){if(data8.length<1)return validate123.
errors=[{instancePath:instancePath+"/error",schemaPath:"#/properties/error/minLength",keyword:"minLength",params:{limit:1}}],!1}else return validate123.errors=[
{instancePath:instancePath+"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs16===errors}else var valid0=!0}}}}}}}}else
return validate123.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate123.errors=vErrors,errors===0}const isEmbedWorkspace=validate128;
function validate128(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.id===void 0&&(missing0="id")||data.name===void 0&&(missing0="name"))return validate128.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.id!==void 0){const _errs1=errors;if(typeof data.id!="string")return validate128.errors=
[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)
if(data.name!==void 0){const _errs3=errors;if(typeof data.name!="string")return validate128.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/\
name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate128.errors=[{instancePath,schemaPath:"#/\
type",keyword:"type",params:{type:"object"}}],!1;return validate128.errors=vErrors,errors===0}const isEntryState=validate129;function validate129(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate129.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"string"}}],!1):data==="absent"||data==="missing"||data==="current"||data==="outdated"||data==="original"||data==="foreign"||data==="unreadab\
le"?(validate129.errors=vErrors,errors===0):(validate129.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema9.enum}}],!1)}const isEnvelope=validate130,
schema76={type:"object",required:["jsonrpc"],properties:{jsonrpc:{$ref:"#/$defs/JsonRpcVersion"},id:{oneOf:[{$ref:"#/$defs/RawId"},{type:"null"}]},method:{type:"\
string"},params:{$ref:"#/$defs/RawObject"},result:{$ref:"#/$defs/RawObject"},error:{$ref:"#/$defs/RawObject"}}},schema77={type:"string",enum:["2.0"]};function validate131(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate131.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"string"}}],!1):data!=="2.0"?(validate131.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema77.
enum}}],!1):(validate131.errors=vErrors,errors===0)}const schema78={type:["string","number"]};function validate133(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"&&!(typeof data=="number"&&isFinite(data))?(validate133.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:schema78.type}}],!1):(validate133.errors=vErrors,errors===0)}function validate130(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.jsonrpc===void 0&&(missing0=
"jsonrpc"))return validate130.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.jsonrpc!==void 0){
const _errs1=errors;validate131(data.jsonrpc,{instancePath:instancePath+"/jsonrpc",parentData:data,parentDataProperty:"jsonrpc",rootData})||(vErrors=vErrors===null?
validate131.errors:vErrors.concat(validate131.errors),errors=vErrors.length);var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.id!==void 0){let data1=data.
id;const _errs2=errors,_errs3=errors;let valid1=!1,passing0=null;const _errs4=errors;validate133(data1,{instancePath:instancePath+"/id",parentData:data,parentDataProperty:"\
id",rootData})||(vErrors=vErrors===null?validate133.errors:vErrors.concat(validate133.errors),errors=vErrors.length);var _valid0=_errs4===errors;_valid0&&(valid1=
!0,passing0=0);const _errs5=errors;if(data1!==null){const err0={instancePath:instancePath+"/id",schemaPath:"#/properties/id/oneOf/1/type",keyword:"type",params:{
type:"null"}};vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++}var _valid0=_errs5===errors;if(_valid0&&valid1?(valid1=!1,passing0=[passing0,1]):_valid0&&
(valid1=!0,passing0=1),valid1)errors=_errs3,vErrors!==null&&(_errs3?vErrors.length=_errs3:vErrors=null);else{const err1={instancePath:instancePath+"/id",schemaPath:"\
#/properties/id/oneOf",keyword:"oneOf",params:{passingSchemas:passing0}};return vErrors===null?vErrors=[err1]:vErrors.push(err1),errors++,validate130.errors=vErrors,
!1}var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.method!==void 0){const _errs7=errors;if(typeof data.method!="string")return validate130.errors=
[{instancePath:instancePath+"/method",schemaPath:"#/properties/method/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0;
if(valid0){if(data.params!==void 0){const _errs9=errors;validate84(data.params,{instancePath:instancePath+"/params",parentData:data,parentDataProperty:"params",
rootData})||(vErrors=vErrors===null?validate84.errors:vErrors.concat(validate84.errors),errors=vErrors.length);var valid0=_errs9===errors}else var valid0=!0;if(valid0){
if(data.result!==void 0){const _errs10=errors;validate84(data.result,{instancePath:instancePath+"/result",parentData:data,parentDataProperty:"result",rootData})||
(vErrors=vErrors===null?validate84.errors:vErrors.concat(validate84.errors),errors=vErrors.length);var valid0=_errs10===errors}else var valid0=!0;if(valid0)if(data.
error!==void 0){const _errs11=errors;validate84(data.error,{instancePath:instancePath+"/error",parentData:data,parentDataProperty:"error",rootData})||(vErrors=vErrors===
null?validate84.errors:vErrors.concat(validate84.errors),errors=vErrors.length);var valid0=_errs11===errors}else var valid0=!0}}}}}else return validate130.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate130.errors=vErrors,errors===0}const isFileAccess=validate138;function validate138(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate138.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"string"}}],!1):data==="off"||data==="readOnly"||data==="readWrite"?(validate138.errors=vErrors,errors===0):(validate138.errors=
[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema34.enum}}],!1)}const isFileLending=validate139;function validate139(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
label===void 0&&(missing0="label")||data.name===void 0&&(missing0="name")||data.readOnly===void 0&&(missing0="readOnly"))return validate139.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.label!==void 0){const _errs1=errors;if(typeof data.label!="string")return validate139.
errors=[{instancePath:instancePath+"/label",schemaPath:"#/properties/label/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.name!==void 0){const _errs3=errors;if(typeof data.name!="string")return validate139.errors=[{instancePath:instancePath+"/name",schemaPath:"#/\
properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.readOnly!==void 0){const _errs5=errors;
if(typeof data.readOnly!="boolean")return validate139.errors=[{instancePath:instancePath+"/readOnly",schemaPath:"#/properties/readOnly/type",keyword:"type",params:{
type:"boolean"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate139.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}}],!1;return validate139.errors=vErrors,errors===0}const isFilePart=validate140,schema81={type:"object",required:["data","size","stamp"],properties:{data:{
type:"string"},size:{type:"integer",minimum:0},stamp:{type:"string"}}};function validate140(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.data===void 0&&(missing0="data")||data.size===
void 0&&(missing0="size")||data.stamp===void 0&&(missing0="stamp"))return validate140.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.data!==void 0){const _errs1=errors;if(typeof data.data!="string")return validate140.errors=[{instancePath:instancePath+"/data",schemaPath:"#/properti\
es/data/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.size!==void 0){let data1=data.size;const _errs3=errors;
if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate140.errors=[{instancePath:instancePath+"/size",schemaPath:"#/properties/\
size/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs3&&typeof data1=="number"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate140.errors=
[{instancePath:instancePath+"/size",schemaPath:"#/properties/size/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs3===errors}else
var valid0=!0;if(valid0)if(data.stamp!==void 0){const _errs5=errors;if(typeof data.stamp!="string")return validate140.errors=[{instancePath:instancePath+"/stamp",
schemaPath:"#/properties/stamp/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate140.errors=[{
instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate140.errors=vErrors,errors===0}const isFilesCommand=validate141,schema82={
type:"object",required:["type","app","page","id","ok"],properties:{type:{const:"files-reply"},app:{type:"string"},page:{type:"string"},id:{type:"string"},ok:{type:"\
boolean"},value:{$ref:"#/$defs/JsonValue"},error:{type:"string"}}};function validate141(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0=
"app")||data.page===void 0&&(missing0="page")||data.id===void 0&&(missing0="id")||data.ok===void 0&&(missing0="ok"))return validate141.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="files-reply")return validate141.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"files-reply"}}],!1;var valid0=_errs1===errors}else
var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.app!="string")return validate141.errors=[{instancePath:instancePath+"/app",schemaPath:"\
#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.page!==void 0){const _errs4=errors;
if(typeof data.page!="string")return validate141.errors=[{instancePath:instancePath+"/page",schemaPath:"#/properties/page/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.id!==void 0){const _errs6=errors;if(typeof data.id!="string")return validate141.errors=
[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){
if(data.ok!==void 0){const _errs8=errors;if(typeof data.ok!="boolean")return validate141.errors=[{instancePath:instancePath+"/ok",schemaPath:"#/properties/ok/ty\
pe",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.value!==void 0){const _errs10=errors;validate76(
data.value,{instancePath:instancePath+"/value",parentData:data,parentDataProperty:"value",rootData})||(vErrors=vErrors===null?validate76.errors:vErrors.concat(validate76.
errors),errors=vErrors.length);var valid0=_errs10===errors}else var valid0=!0;if(valid0)if(data.error!==void 0){const _errs11=errors;if(typeof data.error!="stri\
ng")return validate141.errors=[{instancePath:instancePath+"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs11===
errors}else var valid0=!0}}}}}}else return validate141.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate141.errors=
vErrors,errors===0}const isFilesReport=validate143,schema83={type:"object",required:["type","app","page","id","op"],properties:{type:{const:"files"},app:{type:"\
string"},page:{type:"string"},id:{type:"string"},op:{type:"string"},path:{type:"string"},name:{type:"string"},near:{type:"string"},uris:{type:"array",items:{type:"\
string"}},offset:{type:"integer",minimum:0},upload:{type:"string"},data:{type:"string"},size:{type:"integer",minimum:0},done:{type:"boolean"}}};function validate143(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0="app")||data.page===void 0&&(missing0="page")||data.id===void 0&&(missing0="id")||data.op===
void 0&&(missing0="op"))return validate143.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==
void 0){const _errs1=errors;if(data.type!=="files")return validate143.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"c\
onst",params:{allowedValue:"files"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.app!=
"string")return validate143.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0;if(valid0){if(data.page!==void 0){const _errs4=errors;if(typeof data.page!="string")return validate143.errors=[{instancePath:instancePath+
"/page",schemaPath:"#/properties/page/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.id!==void 0){
const _errs6=errors;if(typeof data.id!="string")return validate143.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{
type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.op!==void 0){const _errs8=errors;if(typeof data.op!="string")return validate143.
errors=[{instancePath:instancePath+"/op",schemaPath:"#/properties/op/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs8===errors}else var valid0=!0;
if(valid0){if(data.path!==void 0){const _errs10=errors;if(typeof data.path!="string")return validate143.errors=[{instancePath:instancePath+"/path",schemaPath:"#\
/properties/path/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0){if(data.name!==void 0){const _errs12=errors;
if(typeof data.name!="string")return validate143.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs12===errors}else var valid0=!0;if(valid0){if(data.near!==void 0){const _errs14=errors;if(typeof data.near!="string")return validate143.
errors=[{instancePath:instancePath+"/near",schemaPath:"#/properties/near/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs14===errors}else var valid0=!0;
if(valid0){if(data.uris!==void 0){let data8=data.uris;const _errs16=errors;if(errors===_errs16)if(Array.isArray(data8)){var valid1=!0;const len0=data8.length;for(let i0=0;i0<
len0;i0++){const _errs18=errors;if(typeof data8[i0]!="string")return validate143.errors=[{instancePath:instancePath+"/uris/"+i0,schemaPath:"#/properties/uris/it\
ems/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs18===errors;if(!valid1)break}}else return validate143.errors=[{instancePath:instancePath+"/\
uris",schemaPath:"#/properties/uris/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs16===errors}else var valid0=!0;if(valid0){if(data.offset!==void 0){
let data10=data.offset;const _errs20=errors;if(!(typeof data10=="number"&&!(data10%1)&&!isNaN(data10)&&isFinite(data10)))return validate143.errors=[{instancePath:instancePath+
"/offset",schemaPath:"#/properties/offset/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs20&&typeof data10=="number"&&isFinite(data10)&&(data10<
0||isNaN(data10)))return validate143.errors=[{instancePath:instancePath+"/offset",schemaPath:"#/properties/offset/minimum",keyword:"minimum",params:{comparison:"\
>=",limit:0}}],!1;var valid0=_errs20===errors}else var valid0=!0;if(valid0){if(data.upload!==void 0){const _errs22=errors;if(typeof data.upload!="string")return validate143.
errors=[{instancePath:instancePath+"/upload",schemaPath:"#/properties/upload/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs22===errors}else var valid0=!0;
if(valid0){if(data.data!==void 0){const _errs24=errors;if(typeof data.data!="string")return validate143.errors=[{instancePath:instancePath+"/data",schemaPath:"#\
/properties/data/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs24===errors}else var valid0=!0;if(valid0){if(data.size!==void 0){let data13=data.
size;const _errs26=errors;if(!(typeof data13=="number"&&!(data13%1)&&!isNaN(data13)&&isFinite(data13)))return validate143.errors=[{instancePath:instancePath+"/s\
ize",schemaPath:"#/properties/size/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs26&&typeof data13=="number"&&isFinite(data13)&&(data13<0||
isNaN(data13)))return validate143.errors=[{instancePath:instancePath+"/size",schemaPath:"#/properties/size/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],
!1;var valid0=_errs26===errors}else var valid0=!0;if(valid0)if(data.done!==void 0){const _errs28=errors;if(typeof data.done!="boolean")return validate143.errors=
[{instancePath:instancePath+"/done",schemaPath:"#/properties/done/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs28===errors}else var valid0=!0}}}}}}}}}}}}}else
return validate143.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate143.errors=vErrors,errors===0}const isFocusReport=validate144,
schema84={type:"object",required:["type"],properties:{type:{const:"focus"}}};function validate144(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate144.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!=="focus")return validate144.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"focus"}}],!1}else return validate144.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate144.errors=vErrors,errors===0}const isFolderListing=validate145,schema85={
type:"object",required:["folders","files"],properties:{folders:{type:"array",items:{type:"string"}},files:{type:"array",items:{$ref:"#/$defs/ListedFile"}}}},schema86={
type:"object",required:["name","size","modified"],properties:{name:{type:"string"},size:{type:"integer",minimum:0},modified:{type:"string"}}};function validate146(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.name===void 0&&(missing0="name")||data.size===void 0&&(missing0="size")||data.modified===void 0&&(missing0="modified"))return validate146.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate146.
errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.size!==void 0){let data1=data.size;const _errs3=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate146.
errors=[{instancePath:instancePath+"/size",schemaPath:"#/properties/size/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs3&&typeof data1=="nu\
mber"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate146.errors=[{instancePath:instancePath+"/size",schemaPath:"#/properties/size/minimum",keyword:"mi\
nimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.modified!==void 0){const _errs5=errors;if(typeof data.
modified!="string")return validate146.errors=[{instancePath:instancePath+"/modified",schemaPath:"#/properties/modified/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate146.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate146.
errors=vErrors,errors===0}function validate145(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&
typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.folders===void 0&&(missing0="folders")||data.files===void 0&&(missing0="files"))return validate145.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.folders!==void 0){let data0=data.folders;const _errs1=errors;
if(errors===_errs1)if(Array.isArray(data0)){var valid1=!0;const len0=data0.length;for(let i0=0;i0<len0;i0++){const _errs3=errors;if(typeof data0[i0]!="string")return validate145.
errors=[{instancePath:instancePath+"/folders/"+i0,schemaPath:"#/properties/folders/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs3===errors;
if(!valid1)break}}else return validate145.errors=[{instancePath:instancePath+"/folders",schemaPath:"#/properties/folders/type",keyword:"type",params:{type:"arra\
y"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.files!==void 0){let data2=data.files;const _errs5=errors;if(errors===_errs5)if(Array.isArray(
data2)){var valid2=!0;const len1=data2.length;for(let i1=0;i1<len1;i1++){const _errs7=errors;validate146(data2[i1],{instancePath:instancePath+"/files/"+i1,parentData:data2,
parentDataProperty:i1,rootData})||(vErrors=vErrors===null?validate146.errors:vErrors.concat(validate146.errors),errors=vErrors.length);var valid2=_errs7===errors;
if(!valid2)break}}else return validate145.errors=[{instancePath:instancePath+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type:"array"}}],
!1;var valid0=_errs5===errors}else var valid0=!0}else return validate145.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate145.
errors=vErrors,errors===0}const isForgetRequest=validate148;function validate148(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate148.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!=="forget")return validate148.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"forget"}}],!1}else return validate148.errors=[{instancePath,schemaPath:"#/typ\
e",keyword:"type",params:{type:"object"}}],!1;return validate148.errors=vErrors,errors===0}const isFoundTool=validate149;function validate149(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
app===void 0&&(missing0="app")||data.tool===void 0&&(missing0="tool")||data.open===void 0&&(missing0="open")||data.description===void 0&&(missing0="description")||
data.inputSchema===void 0&&(missing0="inputSchema"))return validate149.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate149.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/\
app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.tool!==void 0){const _errs3=errors;if(typeof data.
tool!="string")return validate149.errors=[{instancePath:instancePath+"/tool",schemaPath:"#/properties/tool/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===
errors}else var valid0=!0;if(valid0){if(data.open!==void 0){const _errs5=errors;if(typeof data.open!="boolean")return validate149.errors=[{instancePath:instancePath+
"/open",schemaPath:"#/properties/open/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.description!==
void 0){const _errs7=errors;if(typeof data.description!="string")return validate149.errors=[{instancePath:instancePath+"/description",schemaPath:"#/properties/d\
escription/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0)if(data.inputSchema!==void 0){const _errs9=errors;
validate76(data.inputSchema,{instancePath:instancePath+"/inputSchema",parentData:data,parentDataProperty:"inputSchema",rootData})||(vErrors=vErrors===null?validate76.
errors:vErrors.concat(validate76.errors),errors=vErrors.length);var valid0=_errs9===errors}else var valid0=!0}}}}else return validate149.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate149.errors=vErrors,errors===0}const isGatewayStatus=validate151,schema89={type:"object",required:[
"version","pid","mcpUrl","detached","calls","windows","apps"],properties:{version:{type:"string"},pid:{type:"integer",minimum:0},mcpUrl:{type:"string"},detached:{
type:"boolean"},calls:{type:"integer",minimum:0},windows:{type:"array",items:{$ref:"#/$defs/WindowStatus"}},apps:{type:"array",items:{$ref:"#/$defs/AppStatus"}},
notice:{type:"string"}}},schema90={type:"object",required:["name","folders","awake","apps"],properties:{name:{type:"string"},folders:{type:"array",items:{type:"\
string"}},awake:{type:"boolean"},apps:{type:"array",items:{$ref:"#/$defs/AppStatus"}},origin:{type:"string"},hub:{type:"string"},notice:{type:"string"}}};function validate152(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.name===void 0&&(missing0="name")||data.folders===void 0&&(missing0="folders")||data.awake===void 0&&(missing0="awake")||data.apps===void 0&&(missing0="a\
pps"))return validate152.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.name!==void 0){const _errs1=errors;
if(typeof data.name!="string")return validate152.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.folders!==void 0){let data1=data.folders;const _errs3=errors;if(errors===_errs3)if(Array.
isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;if(typeof data1[i0]!="string")return validate152.errors=[{instancePath:instancePath+
"/folders/"+i0,schemaPath:"#/properties/folders/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs5===errors;if(!valid1)break}}else return validate152.
errors=[{instancePath:instancePath+"/folders",schemaPath:"#/properties/folders/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0;
if(valid0){if(data.awake!==void 0){const _errs7=errors;if(typeof data.awake!="boolean")return validate152.errors=[{instancePath:instancePath+"/awake",schemaPath:"\
#/properties/awake/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.apps!==void 0){let data4=data.
apps;const _errs9=errors;if(errors===_errs9)if(Array.isArray(data4)){var valid2=!0;const len1=data4.length;for(let i1=0;i1<len1;i1++){const _errs11=errors;validate35(
data4[i1],{instancePath:instancePath+"/apps/"+i1,parentData:data4,parentDataProperty:i1,rootData})||(vErrors=vErrors===null?validate35.errors:vErrors.concat(validate35.
errors),errors=vErrors.length);var valid2=_errs11===errors;if(!valid2)break}}else return validate152.errors=[{instancePath:instancePath+"/apps",schemaPath:"#/pr\
operties/apps/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs9===errors}else var valid0=!0;if(valid0){if(data.origin!==void 0){const _errs12=errors;
if(typeof data.origin!="string")return validate152.errors=[{instancePath:instancePath+"/origin",schemaPath:"#/properties/origin/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs12===errors}else var valid0=!0;if(valid0){if(data.hub!==void 0){const _errs14=errors;if(typeof data.hub!="string")return validate152.
errors=[{instancePath:instancePath+"/hub",schemaPath:"#/properties/hub/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs14===errors}else var valid0=!0;
if(valid0)if(data.notice!==void 0){const _errs16=errors;if(typeof data.notice!="string")return validate152.errors=[{instancePath:instancePath+"/notice",schemaPath:"\
#/properties/notice/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs16===errors}else var valid0=!0}}}}}}else return validate152.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate152.errors=vErrors,errors===0}function validate151(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.version===
void 0&&(missing0="version")||data.pid===void 0&&(missing0="pid")||data.mcpUrl===void 0&&(missing0="mcpUrl")||data.detached===void 0&&(missing0="detached")||data.
calls===void 0&&(missing0="calls")||data.windows===void 0&&(missing0="windows")||data.apps===void 0&&(missing0="apps"))return validate151.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.version!==void 0){const _errs1=errors;if(typeof data.version!="string")
return validate151.errors=[{instancePath:instancePath+"/version",schemaPath:"#/properties/version/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.pid!==void 0){let data1=data.pid;const _errs3=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(
data1)))return validate151.errors=[{instancePath:instancePath+"/pid",schemaPath:"#/properties/pid/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===
_errs3&&typeof data1=="number"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate151.errors=[{instancePath:instancePath+"/pid",schemaPath:"#/properties/p\
id/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.mcpUrl!==void 0){const _errs5=errors;
if(typeof data.mcpUrl!="string")return validate151.errors=[{instancePath:instancePath+"/mcpUrl",schemaPath:"#/properties/mcpUrl/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.detached!==void 0){const _errs7=errors;if(typeof data.detached!="boolean")return validate151.
errors=[{instancePath:instancePath+"/detached",schemaPath:"#/properties/detached/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs7===errors}else
var valid0=!0;if(valid0){if(data.calls!==void 0){let data4=data.calls;const _errs9=errors;if(!(typeof data4=="number"&&!(data4%1)&&!isNaN(data4)&&isFinite(data4)))
return validate151.errors=[{instancePath:instancePath+"/calls",schemaPath:"#/properties/calls/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs9&&
typeof data4=="number"&&isFinite(data4)&&(data4<0||isNaN(data4)))return validate151.errors=[{instancePath:instancePath+"/calls",schemaPath:"#/properties/calls/m\
inimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs9===errors}else var valid0=!0;if(valid0){if(data.windows!==void 0){let data5=data.
windows;const _errs11=errors;if(errors===_errs11)if(Array.isArray(data5)){var valid1=!0;const len0=data5.length;for(let i0=0;i0<len0;i0++){const _errs13=errors;
validate152(data5[i0],{instancePath:instancePath+"/windows/"+i0,parentData:data5,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate152.errors:vErrors.
concat(validate152.errors),errors=vErrors.length);var valid1=_errs13===errors;if(!valid1)break}}else return validate151.errors=[{instancePath:instancePath+"/win\
dows",schemaPath:"#/properties/windows/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs11===errors}else var valid0=!0;if(valid0){if(data.apps!==
void 0){let data7=data.apps;const _errs14=errors;if(errors===_errs14)if(Array.isArray(data7)){var valid2=!0;const len1=data7.length;for(let i1=0;i1<len1;i1++){const _errs16=errors;
validate35(data7[i1],{instancePath:instancePath+"/apps/"+i1,parentData:data7,parentDataProperty:i1,rootData})||(vErrors=vErrors===null?validate35.errors:vErrors.
concat(validate35.errors),errors=vErrors.length);var valid2=_errs16===errors;if(!valid2)break}}else return validate151.errors=[{instancePath:instancePath+"/apps",
schemaPath:"#/properties/apps/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs14===errors}else var valid0=!0;if(valid0)if(data.notice!==void 0){
const _errs17=errors;if(typeof data.notice!="string")return validate151.errors=[{instancePath:instancePath+"/notice",schemaPath:"#/properties/notice/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs17===errors}else var valid0=!0}}}}}}}else return validate151.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return validate151.errors=vErrors,errors===0}const isGreetingMeta=validate156,schema91={type:"object",properties:{"io.modelcon\
textprotocol/serverInfo":{$ref:"#/$defs/ServerName"}}},schema92={type:"object",properties:{title:{type:"string"}}};function validate157(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.title!==void 0&&typeof data.
title!="string")return validate157.errors=[{instancePath:instancePath+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1}else
return validate157.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate157.errors=vErrors,errors===0}function validate156(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data))data["\
io.modelcontextprotocol/serverInfo"]!==void 0&&(validate157(data["io.modelcontextprotocol/serverInfo"],{instancePath:instancePath+"/io.modelcontextprotocol~1ser\
verInfo",parentData:data,parentDataProperty:"io.modelcontextprotocol/serverInfo",rootData})||(vErrors=vErrors===null?validate157.errors:vErrors.concat(validate157.
errors),errors=vErrors.length));else return validate156.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate156.
errors=vErrors,errors===0}const isHandCommand=validate159,schema93={type:"object",required:["type","app","page","paths"],properties:{type:{const:"hand"},app:{type:"\
string"},page:{type:"string"},paths:{type:"array",items:{type:"string"}}}};function validate159(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.app===
void 0&&(missing0="app")||data.page===void 0&&(missing0="page")||data.paths===void 0&&(missing0="paths"))return validate159.errors=[{instancePath,schemaPath:"#/\
required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="hand")return validate159.errors=[
{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"hand"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.app!="string")return validate159.errors=[{instancePath:instancePath+"/app",schemaPath:"#/pro\
perties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.page!==void 0){const _errs4=errors;
if(typeof data.page!="string")return validate159.errors=[{instancePath:instancePath+"/page",schemaPath:"#/properties/page/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.paths!==void 0){let data3=data.paths;const _errs6=errors;if(errors===_errs6)if(Array.
isArray(data3)){var valid1=!0;const len0=data3.length;for(let i0=0;i0<len0;i0++){const _errs8=errors;if(typeof data3[i0]!="string")return validate159.errors=[{instancePath:instancePath+
"/paths/"+i0,schemaPath:"#/properties/paths/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs8===errors;if(!valid1)break}}else return validate159.
errors=[{instancePath:instancePath+"/paths",schemaPath:"#/properties/paths/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs6===errors}else var valid0=!0}}}else
return validate159.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate159.errors=vErrors,errors===0}const isHandedFile=validate160;
function validate160(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="name")||data.bytes===void 0&&(missing0="bytes"))return validate160.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate160.
errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.bytes!==void 0){const _errs3=errors;validate76(data.bytes,{instancePath:instancePath+"/bytes",parentData:data,parentDataProperty:"bytes",rootData})||
(vErrors=vErrors===null?validate76.errors:vErrors.concat(validate76.errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.
path!==void 0){const _errs4=errors;if(typeof data.path!="string")return validate160.errors=[{instancePath:instancePath+"/path",schemaPath:"#/properties/path/typ\
e",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.type!==void 0){const _errs6=errors;if(typeof data.
type!="string")return validate160.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===
errors}else var valid0=!0}}}else return validate160.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate160.errors=
vErrors,errors===0}const isHandedPaths=validate162,schema95={type:"object",required:["paths"],properties:{paths:{type:"array",items:{type:"string"}}}};function validate162(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.paths===void 0&&(missing0="paths"))return validate162.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.paths!==void 0){let data0=data.paths;if(errors===errors)if(Array.isArray(data0)){var valid1=!0;const len0=data0.length;for(let i0=0;i0<len0;i0++){const _errs3=errors;
if(typeof data0[i0]!="string")return validate162.errors=[{instancePath:instancePath+"/paths/"+i0,schemaPath:"#/properties/paths/items/type",keyword:"type",params:{
type:"string"}}],!1;var valid1=_errs3===errors;if(!valid1)break}}else return validate162.errors=[{instancePath:instancePath+"/paths",schemaPath:"#/properties/pa\
ths/type",keyword:"type",params:{type:"array"}}],!1}}else return validate162.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;
return validate162.errors=vErrors,errors===0}const isHealth=validate163,schema96={type:"object",required:["craft","contract","auth"],properties:{craft:{type:"st\
ring"},contract:{type:"integer",minimum:0},auth:{type:"boolean"},proof:{type:"string"}}};function validate163(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.craft===void 0&&(missing0=
"craft")||data.contract===void 0&&(missing0="contract")||data.auth===void 0&&(missing0="auth"))return validate163.errors=[{instancePath,schemaPath:"#/required",
keyword:"required",params:{missingProperty:missing0}}],!1;if(data.craft!==void 0){const _errs1=errors;if(typeof data.craft!="string")return validate163.errors=[
{instancePath:instancePath+"/craft",schemaPath:"#/properties/craft/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.contract!==void 0){let data1=data.contract;const _errs3=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate163.
errors=[{instancePath:instancePath+"/contract",schemaPath:"#/properties/contract/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs3&&typeof data1==
"number"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate163.errors=[{instancePath:instancePath+"/contract",schemaPath:"#/properties/contract/minimum",
keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.auth!==void 0){const _errs5=errors;if(typeof data.
auth!="boolean")return validate163.errors=[{instancePath:instancePath+"/auth",schemaPath:"#/properties/auth/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs5===
errors}else var valid0=!0;if(valid0)if(data.proof!==void 0){const _errs7=errors;if(typeof data.proof!="string")return validate163.errors=[{instancePath:instancePath+
"/proof",schemaPath:"#/properties/proof/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0}}}else return validate163.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate163.errors=vErrors,errors===0}const isJoinRequest=validate164;
function validate164(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.attach===void 0&&(missing0="attach")||data.settings===void 0&&(missing0="s\
ettings"))return validate164.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;
if(data.type!=="join")return validate164.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"j\
oin"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.attach!==void 0){let data1=data.attach;const _errs2=errors;if(errors===_errs2)if(Array.
isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs4=errors;validate39(data1[i0],{instancePath:instancePath+"/attach/"+
i0,parentData:data1,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate39.errors:vErrors.concat(validate39.errors),errors=vErrors.length);var valid1=_errs4===
errors;if(!valid1)break}}else return validate164.errors=[{instancePath:instancePath+"/attach",schemaPath:"#/properties/attach/type",keyword:"type",params:{type:"\
array"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.settings!==void 0){const _errs5=errors;validate60(data.settings,{instancePath:instancePath+
"/settings",parentData:data,parentDataProperty:"settings",rootData})||(vErrors=vErrors===null?validate60.errors:vErrors.concat(validate60.errors),errors=vErrors.
length);var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.workspace!==void 0){const _errs6=errors;if(typeof data.workspace!="string")return validate164.
errors=[{instancePath:instancePath+"/workspace",schemaPath:"#/properties/workspace/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else
var valid0=!0}}}else return validate164.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate164.errors=vErrors,errors===
0}const isJsonObject=validate167;function validate167(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return data&&
typeof data=="object"&&!Array.isArray(data)?(validate167.errors=vErrors,errors===0):(validate167.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1)}const isJsonRpcVersion=validate168;function validate168(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;return typeof data!="string"?(validate168.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data!=="2.0"?(validate168.
errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema77.enum}}],!1):(validate168.errors=vErrors,errors===0)}const isJsonValue=validate169;
function validate169(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){return validate169.errors=null,!0}const isKeptFile=validate170,schema101={
type:"object",required:["name","size","from"],properties:{name:{type:"string"},size:{type:"integer",minimum:0},from:{type:"string"},saved:{type:"string"},path:{
type:"string"}}};function validate170(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="name")||data.size===void 0&&(missing0="size")||data.from===void 0&&(missing0="fro\
m"))return validate170.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.name!==void 0){const _errs1=errors;
if(typeof data.name!="string")return validate170.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.size!==void 0){let data1=data.size;const _errs3=errors;if(!(typeof data1=="number"&&
!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate170.errors=[{instancePath:instancePath+"/size",schemaPath:"#/properties/size/type",keyword:"type",params:{
type:"integer"}}],!1;if(errors===_errs3&&typeof data1=="number"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate170.errors=[{instancePath:instancePath+
"/size",schemaPath:"#/properties/size/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){
if(data.from!==void 0){const _errs5=errors;if(typeof data.from!="string")return validate170.errors=[{instancePath:instancePath+"/from",schemaPath:"#/properties/\
from/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.saved!==void 0){const _errs7=errors;if(typeof data.
saved!="string")return validate170.errors=[{instancePath:instancePath+"/saved",schemaPath:"#/properties/saved/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===
errors}else var valid0=!0;if(valid0)if(data.path!==void 0){const _errs9=errors;if(typeof data.path!="string")return validate170.errors=[{instancePath:instancePath+
"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs9===errors}else var valid0=!0}}}}else return validate170.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate170.errors=vErrors,errors===0}const isKeptFiles=validate171,
schema102={type:"object",required:["app","files"],properties:{app:{type:"string"},files:{type:"array",items:{$ref:"#/$defs/KeptFile"}}}};function validate171(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.app===void 0&&(missing0="app")||data.files===void 0&&(missing0="files"))return validate171.errors=[{instancePath,schemaPath:"#/required",keyword:"requir\
ed",params:{missingProperty:missing0}}],!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate171.errors=[{instancePath:instancePath+
"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.files!==void 0){
let data1=data.files;const _errs3=errors;if(errors===_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;
validate170(data1[i0],{instancePath:instancePath+"/files/"+i0,parentData:data1,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate170.errors:vErrors.
concat(validate170.errors),errors=vErrors.length);var valid1=_errs5===errors;if(!valid1)break}}else return validate171.errors=[{instancePath:instancePath+"/file\
s",schemaPath:"#/properties/files/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate171.errors=[
{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate171.errors=vErrors,errors===0}const isKeptPart=validate173,schema103={
type:"object",required:["name","size","offset","data"],properties:{name:{type:"string"},size:{type:"integer",minimum:0},offset:{type:"integer",minimum:0},data:{
type:"string"}}};function validate173(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="name")||data.size===void 0&&(missing0="size")||data.offset===void 0&&(missing0="o\
ffset")||data.data===void 0&&(missing0="data"))return validate173.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate173.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properti\
es/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.size!==void 0){let data1=data.size;const _errs3=errors;
if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate173.errors=[{instancePath:instancePath+"/size",schemaPath:"#/properties/\
size/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs3&&typeof data1=="number"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate173.errors=
[{instancePath:instancePath+"/size",schemaPath:"#/properties/size/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs3===errors}else
var valid0=!0;if(valid0){if(data.offset!==void 0){let data2=data.offset;const _errs5=errors;if(!(typeof data2=="number"&&!(data2%1)&&!isNaN(data2)&&isFinite(data2)))
return validate173.errors=[{instancePath:instancePath+"/offset",schemaPath:"#/properties/offset/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs5&&
typeof data2=="number"&&isFinite(data2)&&(data2<0||isNaN(data2)))return validate173.errors=[{instancePath:instancePath+"/offset",schemaPath:"#/properties/offset\
/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.data!==void 0){const _errs7=errors;
if(typeof data.data!="string")return validate173.errors=[{instancePath:instancePath+"/data",schemaPath:"#/properties/data/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs7===errors}else var valid0=!0}}}else return validate173.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],
!1;return validate173.errors=vErrors,errors===0}const isKnownPageState=validate174;function validate174(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;return typeof data!="string"?(validate174.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data===
"off"||data==="connecting"||data==="on"||data==="replaced"||data==="expired"||data==="unsupported"?(validate174.errors=vErrors,errors===0):(validate174.errors=[
{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema73.enum}}],!1)}const isLinkCommand=validate175,schema105={oneOf:[{$ref:"#/$defs/App\
sCommand"},{$ref:"#/$defs/OpenCommand"},{$ref:"#/$defs/ViewCommand"},{$ref:"#/$defs/LocateCommand"},{$ref:"#/$defs/PingCommand"},{$ref:"#/$defs/ByeCommand"},{$ref:"\
#/$defs/FilesCommand"},{$ref:"#/$defs/HandCommand"},{$ref:"#/$defs/TellCommand"}]},schema106={type:"object",required:["type","app","title"],properties:{type:{const:"\
open"},app:{type:"string"},title:{type:"string"}}};function validate177(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0=
"app")||data.title===void 0&&(missing0="title"))return validate177.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="open")return validate177.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/\
const",keyword:"const",params:{allowedValue:"open"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.
app!="string")return validate177.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0;if(valid0)if(data.title!==void 0){const _errs4=errors;if(typeof data.title!="string")return validate177.errors=[{instancePath:instancePath+
"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate177.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate177.errors=vErrors,errors===0}const schema107={type:"object",
required:["type","app","title"],properties:{type:{const:"view"},app:{type:"string"},title:{type:"string"},url:{type:"string"},hello:{$ref:"#/$defs/JsonObject"},
note:{$ref:"#/$defs/PanelNote"},question:{$ref:"#/$defs/Question"}}},schema108={type:"object",required:["text","actions"],properties:{text:{type:"string"},actions:{
type:"array",items:{$ref:"#/$defs/NoteAction"}}}},schema109={type:"string",enum:["signIn","reload","workbench","setMcpUrl","settings","trust"]};function validate182(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate182.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"string"}}],!1):data==="signIn"||data==="reload"||data==="workbench"||data==="setMcpUrl"||data==="settings"||data==="trust"?
(validate182.errors=vErrors,errors===0):(validate182.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema109.enum}}],!1)}function validate181(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.text===void 0&&(missing0="text")||data.actions===void 0&&(missing0="actions"))return validate181.errors=[{instancePath,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:missing0}}],!1;if(data.text!==void 0){const _errs1=errors;if(typeof data.text!="string")return validate181.errors=[{instancePath:instancePath+
"/text",schemaPath:"#/properties/text/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.actions!==
void 0){let data1=data.actions;const _errs3=errors;if(errors===_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){
const _errs5=errors;validate182(data1[i0],{instancePath:instancePath+"/actions/"+i0,parentData:data1,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate182.
errors:vErrors.concat(validate182.errors),errors=vErrors.length);var valid1=_errs5===errors;if(!valid1)break}}else return validate181.errors=[{instancePath:instancePath+
"/actions",schemaPath:"#/properties/actions/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate181.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate181.errors=vErrors,errors===0}const schema110={type:"object",
required:["id","text","choices"],properties:{id:{type:"string"},text:{type:"string"},choices:{type:"array",items:{$ref:"#/$defs/Choice"}},detail:{type:"string"},
input:{type:"string"}}};function validate185(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&
typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.id===void 0&&(missing0="id")||data.text===void 0&&(missing0="text")||data.choices===void 0&&(missing0=
"choices"))return validate185.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.id!==void 0){const _errs1=errors;
if(typeof data.id!="string")return validate185.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.text!==void 0){const _errs3=errors;if(typeof data.text!="string")return validate185.errors=[
{instancePath:instancePath+"/text",schemaPath:"#/properties/text/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;
if(valid0){if(data.choices!==void 0){let data2=data.choices;const _errs5=errors;if(errors===_errs5)if(Array.isArray(data2)){var valid1=!0;const len0=data2.length;
for(let i0=0;i0<len0;i0++){const _errs7=errors;validate44(data2[i0],{instancePath:instancePath+"/choices/"+i0,parentData:data2,parentDataProperty:i0,rootData})||
(vErrors=vErrors===null?validate44.errors:vErrors.concat(validate44.errors),errors=vErrors.length);var valid1=_errs7===errors;if(!valid1)break}}else return validate185.
errors=[{instancePath:instancePath+"/choices",schemaPath:"#/properties/choices/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs5===errors}else var valid0=!0;
if(valid0){if(data.detail!==void 0){const _errs8=errors;if(typeof data.detail!="string")return validate185.errors=[{instancePath:instancePath+"/detail",schemaPath:"\
#/properties/detail/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs8===errors}else var valid0=!0;if(valid0)if(data.input!==void 0){const _errs10=errors;
if(typeof data.input!="string")return validate185.errors=[{instancePath:instancePath+"/input",schemaPath:"#/properties/input/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs10===errors}else var valid0=!0}}}}else return validate185.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"o\
bject"}}],!1;return validate185.errors=vErrors,errors===0}function validate179(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0=
"app")||data.title===void 0&&(missing0="title"))return validate179.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="view")return validate179.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/\
const",keyword:"const",params:{allowedValue:"view"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.
app!="string")return validate179.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0;if(valid0){if(data.title!==void 0){const _errs4=errors;if(typeof data.title!="string")return validate179.errors=[{instancePath:instancePath+
"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.url!==
void 0){const _errs6=errors;if(typeof data.url!="string")return validate179.errors=[{instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.hello!==void 0){const _errs8=errors;validate116(data.hello,{instancePath:instancePath+
"/hello",parentData:data,parentDataProperty:"hello",rootData})||(vErrors=vErrors===null?validate116.errors:vErrors.concat(validate116.errors),errors=vErrors.length);
var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.note!==void 0){const _errs9=errors;validate181(data.note,{instancePath:instancePath+"/note",parentData:data,
parentDataProperty:"note",rootData})||(vErrors=vErrors===null?validate181.errors:vErrors.concat(validate181.errors),errors=vErrors.length);var valid0=_errs9===errors}else
var valid0=!0;if(valid0)if(data.question!==void 0){const _errs10=errors;validate185(data.question,{instancePath:instancePath+"/question",parentData:data,parentDataProperty:"\
question",rootData})||(vErrors=vErrors===null?validate185.errors:vErrors.concat(validate185.errors),errors=vErrors.length);var valid0=_errs10===errors}else var valid0=!0}}}}}}else
return validate179.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate179.errors=vErrors,errors===0}const schema111={
type:"object",required:["type","url"],properties:{type:{const:"locate"},url:{type:"string"}}};function validate189(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.url===void 0&&(missing0="url"))return validate189.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="locate")return validate189.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/typ\
e/const",keyword:"const",params:{allowedValue:"locate"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.url!==void 0){const _errs2=errors;if(typeof data.
url!="string")return validate189.errors=[{instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0}else return validate189.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate189.errors=
vErrors,errors===0}const schema112={type:"object",required:["type"],properties:{type:{const:"ping"}}};function validate191(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type"))return validate191.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!==
"ping")return validate191.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"ping"}}],!1}else
return validate191.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate191.errors=vErrors,errors===0}const schema113={
type:"object",required:["type","text"],properties:{type:{const:"tell"},text:{type:"string"}}};function validate196(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.text===void 0&&(missing0="text"))return validate196.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="tell")return validate196.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/\
const",keyword:"const",params:{allowedValue:"tell"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.text!==void 0){const _errs2=errors;if(typeof data.
text!="string")return validate196.errors=[{instancePath:instancePath+"/text",schemaPath:"#/properties/text/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0}else return validate196.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate196.errors=
vErrors,errors===0}function validate175(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1,
passing0=null;const _errs1=errors;validate37(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate37.errors:vErrors.concat(
validate37.errors),errors=vErrors.length);var _valid0=_errs1===errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate177(data,{instancePath,parentData,
parentDataProperty,rootData})||(vErrors=vErrors===null?validate177.errors:vErrors.concat(validate177.errors),errors=vErrors.length);var _valid0=_errs2===errors;
if(_valid0&&valid0)valid0=!1,passing0=[passing0,1];else{_valid0&&(valid0=!0,passing0=1);const _errs3=errors;validate179(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate179.errors:vErrors.concat(validate179.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)
valid0=!1,passing0=[passing0,2];else{_valid0&&(valid0=!0,passing0=2);const _errs4=errors;validate189(data,{instancePath,parentData,parentDataProperty,rootData})||
(vErrors=vErrors===null?validate189.errors:vErrors.concat(validate189.errors),errors=vErrors.length);var _valid0=_errs4===errors;if(_valid0&&valid0)valid0=!1,passing0=
[passing0,3];else{_valid0&&(valid0=!0,passing0=3);const _errs5=errors;validate191(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===
null?validate191.errors:vErrors.concat(validate191.errors),errors=vErrors.length);var _valid0=_errs5===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,4];else{
_valid0&&(valid0=!0,passing0=4);const _errs6=errors;validate40(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate40.errors:
vErrors.concat(validate40.errors),errors=vErrors.length);var _valid0=_errs6===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,5];else{_valid0&&(valid0=!0,
passing0=5);const _errs7=errors;validate141(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate141.errors:vErrors.concat(
validate141.errors),errors=vErrors.length);var _valid0=_errs7===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,6];else{_valid0&&(valid0=!0,passing0=6);const _errs8=errors;
validate159(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate159.errors:vErrors.concat(validate159.errors),errors=vErrors.
length);var _valid0=_errs8===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,7];else{_valid0&&(valid0=!0,passing0=7);const _errs9=errors;validate196(data,
{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate196.errors:vErrors.concat(validate196.errors),errors=vErrors.length);var _valid0=_errs9===
errors;_valid0&&valid0?(valid0=!1,passing0=[passing0,8]):_valid0&&(valid0=!0,passing0=8)}}}}}}}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:
vErrors=null);else{const err0={instancePath,schemaPath:"#/oneOf",keyword:"oneOf",params:{passingSchemas:passing0}};return vErrors===null?vErrors=[err0]:vErrors.
push(err0),errors++,validate175.errors=vErrors,!1}return validate175.errors=vErrors,errors===0}const isLinkReport=validate198,schema114={oneOf:[{$ref:"#/$defs/W\
indowReport"},{$ref:"#/$defs/FocusReport"},{$ref:"#/$defs/PanelReport"},{$ref:"#/$defs/ClosedReport"},{$ref:"#/$defs/LocatedReport"},{$ref:"#/$defs/PongReport"},
{$ref:"#/$defs/TrustReport"},{$ref:"#/$defs/AnswerReport"},{$ref:"#/$defs/FilesReport"},{$ref:"#/$defs/OpenFilesReport"}]},schema115={type:"object",required:["t\
ype","contract","window","kind","name","folders","panels"],properties:{type:{const:"window"},contract:{type:"integer",minimum:0},window:{type:"string",minLength:1},
kind:{$ref:"#/$defs/WindowKind"},name:{type:"string"},folders:{type:"array",items:{type:"string"}},panels:{type:"array",items:{$ref:"#/$defs/PanelState"}},settings:{
$ref:"#/$defs/WindowSettings"},focusedAgo:{type:"integer",minimum:0},remote:{type:"boolean"},untrusted:{type:"boolean"}}},schema116={type:"string",enum:["editor",
"workbench"]};function validate200(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?
(validate200.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data==="editor"||data==="workbench"?(validate200.errors=vErrors,
errors===0):(validate200.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema116.enum}}],!1)}const schema117={type:"object",required:[
"app","phase"],properties:{app:{type:"string"},phase:{$ref:"#/$defs/PanelPhase"},origin:{type:"string"},secure:{type:"boolean"},page:{type:"string"},answer:{type:"\
string"},silent:{type:"boolean"}}},schema118={type:"string",enum:["dormant","starting","stuck","ready"]};function validate203(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate203.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"st\
ring"}}],!1):data==="dormant"||data==="starting"||data==="stuck"||data==="ready"?(validate203.errors=vErrors,errors===0):(validate203.errors=[{instancePath,schemaPath:"\
#/enum",keyword:"enum",params:{allowedValues:schema118.enum}}],!1)}function validate202(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="app")||data.phase===void 0&&(missing0=
"phase"))return validate202.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.app!==void 0){const _errs1=errors;
if(typeof data.app!="string")return validate202.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.phase!==void 0){const _errs3=errors;validate203(data.phase,{instancePath:instancePath+"/phas\
e",parentData:data,parentDataProperty:"phase",rootData})||(vErrors=vErrors===null?validate203.errors:vErrors.concat(validate203.errors),errors=vErrors.length);var valid0=_errs3===
errors}else var valid0=!0;if(valid0){if(data.origin!==void 0){const _errs4=errors;if(typeof data.origin!="string")return validate202.errors=[{instancePath:instancePath+
"/origin",schemaPath:"#/properties/origin/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.secure!==
void 0){const _errs6=errors;if(typeof data.secure!="boolean")return validate202.errors=[{instancePath:instancePath+"/secure",schemaPath:"#/properties/secure/typ\
e",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.page!==void 0){const _errs8=errors;if(typeof data.
page!="string")return validate202.errors=[{instancePath:instancePath+"/page",schemaPath:"#/properties/page/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs8===
errors}else var valid0=!0;if(valid0){if(data.answer!==void 0){const _errs10=errors;if(typeof data.answer!="string")return validate202.errors=[{instancePath:instancePath+
"/answer",schemaPath:"#/properties/answer/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0)if(data.silent!==
void 0){const _errs12=errors;if(typeof data.silent!="boolean")return validate202.errors=[{instancePath:instancePath+"/silent",schemaPath:"#/properties/silent/ty\
pe",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs12===errors}else var valid0=!0}}}}}}else return validate202.errors=[{instancePath,schemaPath:"#/\
type",keyword:"type",params:{type:"object"}}],!1;return validate202.errors=vErrors,errors===0}function validate199(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.contract===void 0&&(missing0="contract")||data.window===void 0&&(missing0="window")||data.kind===void 0&&(missing0="kind")||data.name===void 0&&(missing0=
"name")||data.folders===void 0&&(missing0="folders")||data.panels===void 0&&(missing0="panels"))return validate199.errors=[{instancePath,schemaPath:"#/required",
keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="window")return validate199.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"window"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.
contract!==void 0){let data1=data.contract;const _errs2=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate199.errors=
[{instancePath:instancePath+"/contract",schemaPath:"#/properties/contract/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs2&&typeof data1=="n\
umber"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate199.errors=[{instancePath:instancePath+"/contract",schemaPath:"#/properties/contract/minimum",keyword:"\
minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.window!==void 0){let data2=data.window;const _errs4=errors;
if(errors===_errs4)if(typeof data2=="string"){if(data2.length<1)return validate199.errors=[{instancePath:instancePath+"/window",schemaPath:"#/properties/window/\
minLength",keyword:"minLength",params:{limit:1}}],!1}else return validate199.errors=[{instancePath:instancePath+"/window",schemaPath:"#/properties/window/type",
keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.kind!==void 0){const _errs6=errors;validate200(data.
kind,{instancePath:instancePath+"/kind",parentData:data,parentDataProperty:"kind",rootData})||(vErrors=vErrors===null?validate200.errors:vErrors.concat(validate200.
errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.name!==void 0){const _errs7=errors;if(typeof data.name!="string")
return validate199.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===
errors}else var valid0=!0;if(valid0){if(data.folders!==void 0){let data5=data.folders;const _errs9=errors;if(errors===_errs9)if(Array.isArray(data5)){var valid1=!0;
const len0=data5.length;for(let i0=0;i0<len0;i0++){const _errs11=errors;if(typeof data5[i0]!="string")return validate199.errors=[{instancePath:instancePath+"/fo\
lders/"+i0,schemaPath:"#/properties/folders/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs11===errors;if(!valid1)break}}else return validate199.
errors=[{instancePath:instancePath+"/folders",schemaPath:"#/properties/folders/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs9===errors}else var valid0=!0;
if(valid0){if(data.panels!==void 0){let data7=data.panels;const _errs13=errors;if(errors===_errs13)if(Array.isArray(data7)){var valid2=!0;const len1=data7.length;
for(let i1=0;i1<len1;i1++){const _errs15=errors;validate202(data7[i1],{instancePath:instancePath+"/panels/"+i1,parentData:data7,parentDataProperty:i1,rootData})||
(vErrors=vErrors===null?validate202.errors:vErrors.concat(validate202.errors),errors=vErrors.length);var valid2=_errs15===errors;if(!valid2)break}}else return validate199.
errors=[{instancePath:instancePath+"/panels",schemaPath:"#/properties/panels/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs13===errors}else var valid0=!0;
if(valid0){if(data.settings!==void 0){const _errs16=errors;validate60(data.settings,{instancePath:instancePath+"/settings",parentData:data,parentDataProperty:"s\
ettings",rootData})||(vErrors=vErrors===null?validate60.errors:vErrors.concat(validate60.errors),errors=vErrors.length);var valid0=_errs16===errors}else var valid0=!0;
if(valid0){if(data.focusedAgo!==void 0){let data10=data.focusedAgo;const _errs17=errors;if(!(typeof data10=="number"&&!(data10%1)&&!isNaN(data10)&&isFinite(data10)))
return validate199.errors=[{instancePath:instancePath+"/focusedAgo",schemaPath:"#/properties/focusedAgo/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===
_errs17&&typeof data10=="number"&&isFinite(data10)&&(data10<0||isNaN(data10)))return validate199.errors=[{instancePath:instancePath+"/focusedAgo",schemaPath:"#/\
properties/focusedAgo/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs17===errors}else var valid0=!0;if(valid0){if(data.remote!==
void 0){const _errs19=errors;if(typeof data.remote!="boolean")return validate199.errors=[{instancePath:instancePath+"/remote",schemaPath:"#/properties/remote/ty\
pe",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs19===errors}else var valid0=!0;if(valid0)if(data.untrusted!==void 0){const _errs21=errors;if(typeof data.
untrusted!="boolean")return validate199.errors=[{instancePath:instancePath+"/untrusted",schemaPath:"#/properties/untrusted/type",keyword:"type",params:{type:"bo\
olean"}}],!1;var valid0=_errs21===errors}else var valid0=!0}}}}}}}}}}else return validate199.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}}],!1;return validate199.errors=vErrors,errors===0}const schema119={type:"object",required:["type","panel"],properties:{type:{const:"panel"},panel:{$ref:"\
#/$defs/PanelState"}}};function validate209(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&
typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.panel===void 0&&(missing0="panel"))return validate209.errors=
[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="pane\
l")return validate209.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"panel"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0)if(data.panel!==void 0){const _errs2=errors;validate202(data.panel,{instancePath:instancePath+"/panel",parentData:data,parentDataProperty:"\
panel",rootData})||(vErrors=vErrors===null?validate202.errors:vErrors.concat(validate202.errors),errors=vErrors.length);var valid0=_errs2===errors}else var valid0=!0}else
return validate209.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate209.errors=vErrors,errors===0}const schema120={
type:"object",required:["type","url","outside"],properties:{type:{const:"located"},url:{type:"string"},outside:{type:"string"}}};function validate213(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
type===void 0&&(missing0="type")||data.url===void 0&&(missing0="url")||data.outside===void 0&&(missing0="outside"))return validate213.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="located")return validate213.errors=
[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"located"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.url!==void 0){const _errs2=errors;if(typeof data.url!="string")return validate213.errors=[{instancePath:instancePath+"/url",schemaPath:"#/pro\
perties/url/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.outside!==void 0){const _errs4=errors;
if(typeof data.outside!="string")return validate213.errors=[{instancePath:instancePath+"/outside",schemaPath:"#/properties/outside/type",keyword:"type",params:{
type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate213.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}}],!1;return validate213.errors=vErrors,errors===0}const schema121={type:"object",required:["type"],properties:{type:{const:"pong"}}};function validate215(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type"))return validate215.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0&&data.type!=="pong")return validate215.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",
params:{allowedValue:"pong"}}],!1}else return validate215.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate215.
errors=vErrors,errors===0}const schema122={type:"object",required:["type","app"],properties:{type:{const:"trust"},app:{type:"string"}}};function validate217(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0="app"))return validate217.errors=[{instancePath,schemaPath:"#/required",keyword:"required",
params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="trust")return validate217.errors=[{instancePath:instancePath+"\
/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"trust"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.app!==
void 0){const _errs2=errors;if(typeof data.app!="string")return validate217.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate217.errors=[{instancePath,schemaPath:"#/type",keyword:"type",
params:{type:"object"}}],!1;return validate217.errors=vErrors,errors===0}const schema123={type:"object",required:["type","app","paths"],properties:{type:{const:"\
open-files"},app:{type:"string"},paths:{type:"array",items:{type:"string"}}}};function validate221(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.app===
void 0&&(missing0="app")||data.paths===void 0&&(missing0="paths"))return validate221.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="open-files")return validate221.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties\
/type/const",keyword:"const",params:{allowedValue:"open-files"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;
if(typeof data.app!="string")return validate221.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.paths!==void 0){let data2=data.paths;const _errs4=errors;if(errors===_errs4)if(Array.isArray(
data2)){var valid1=!0;const len0=data2.length;for(let i0=0;i0<len0;i0++){const _errs6=errors;if(typeof data2[i0]!="string")return validate221.errors=[{instancePath:instancePath+
"/paths/"+i0,schemaPath:"#/properties/paths/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs6===errors;if(!valid1)break}}else return validate221.
errors=[{instancePath:instancePath+"/paths",schemaPath:"#/properties/paths/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else
return validate221.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate221.errors=vErrors,errors===0}function validate198(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1,passing0=null;const _errs1=errors;validate199(
data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate199.errors:vErrors.concat(validate199.errors),errors=vErrors.length);
var _valid0=_errs1===errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate144(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=
vErrors===null?validate144.errors:vErrors.concat(validate144.errors),errors=vErrors.length);var _valid0=_errs2===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,
1];else{_valid0&&(valid0=!0,passing0=1);const _errs3=errors;validate209(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate209.
errors:vErrors.concat(validate209.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,2];else{_valid0&&(valid0=
!0,passing0=2);const _errs4=errors;validate47(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate47.errors:vErrors.concat(
validate47.errors),errors=vErrors.length);var _valid0=_errs4===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,3];else{_valid0&&(valid0=!0,passing0=3);const _errs5=errors;
validate213(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate213.errors:vErrors.concat(validate213.errors),errors=vErrors.
length);var _valid0=_errs5===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,4];else{_valid0&&(valid0=!0,passing0=4);const _errs6=errors;validate215(data,
{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate215.errors:vErrors.concat(validate215.errors),errors=vErrors.length);var _valid0=_errs6===
errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,5];else{_valid0&&(valid0=!0,passing0=5);const _errs7=errors;validate217(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate217.errors:vErrors.concat(validate217.errors),errors=vErrors.length);var _valid0=_errs7===errors;if(_valid0&&valid0)
valid0=!1,passing0=[passing0,6];else{_valid0&&(valid0=!0,passing0=6);const _errs8=errors;validate32(data,{instancePath,parentData,parentDataProperty,rootData})||
(vErrors=vErrors===null?validate32.errors:vErrors.concat(validate32.errors),errors=vErrors.length);var _valid0=_errs8===errors;if(_valid0&&valid0)valid0=!1,passing0=
[passing0,7];else{_valid0&&(valid0=!0,passing0=7);const _errs9=errors;validate143(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===
null?validate143.errors:vErrors.concat(validate143.errors),errors=vErrors.length);var _valid0=_errs9===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,8];else{
_valid0&&(valid0=!0,passing0=8);const _errs10=errors;validate221(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate221.
errors:vErrors.concat(validate221.errors),errors=vErrors.length);var _valid0=_errs10===errors;_valid0&&valid0?(valid0=!1,passing0=[passing0,9]):_valid0&&(valid0=
!0,passing0=9)}}}}}}}}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else{const err0={instancePath,schemaPath:"#/oneOf",keyword:"\
oneOf",params:{passingSchemas:passing0}};return vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++,validate198.errors=vErrors,!1}return validate198.errors=
vErrors,errors===0}const isListOffer=validate223,schema124={type:"object",properties:{listChanged:{type:"boolean"}}};function validate223(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.listChanged!==
void 0&&typeof data.listChanged!="boolean")return validate223.errors=[{instancePath:instancePath+"/listChanged",schemaPath:"#/properties/listChanged/type",keyword:"\
type",params:{type:"boolean"}}],!1}else return validate223.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate223.
errors=vErrors,errors===0}const isListPage=validate224,schema125={type:"object",properties:{tools:{type:"array",items:{$ref:"#/$defs/RawValue"}},prompts:{type:"\
array",items:{$ref:"#/$defs/RawValue"}},resources:{type:"array",items:{$ref:"#/$defs/RawValue"}},resourceTemplates:{type:"array",items:{$ref:"#/$defs/RawValue"}},
nextCursor:{type:["string","null"]}}},schema126={};function validate225(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){return validate225.
errors=null,!0}function validate224(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){if(data.tools!==void 0){let data0=data.tools;const _errs1=errors;if(errors===_errs1)if(Array.isArray(data0)){var valid1=!0;const len0=data0.
length;for(let i0=0;i0<len0;i0++){const _errs3=errors;validate225(data0[i0],{instancePath:instancePath+"/tools/"+i0,parentData:data0,parentDataProperty:i0,rootData})||
(vErrors=vErrors===null?validate225.errors:vErrors.concat(validate225.errors),errors=vErrors.length);var valid1=_errs3===errors;if(!valid1)break}}else return validate224.
errors=[{instancePath:instancePath+"/tools",schemaPath:"#/properties/tools/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.prompts!==void 0){let data2=data.prompts;const _errs4=errors;if(errors===_errs4)if(Array.isArray(data2)){var valid2=!0;const len1=data2.length;
for(let i1=0;i1<len1;i1++){const _errs6=errors;validate225(data2[i1],{instancePath:instancePath+"/prompts/"+i1,parentData:data2,parentDataProperty:i1,rootData})||
(vErrors=vErrors===null?validate225.errors:vErrors.concat(validate225.errors),errors=vErrors.length);var valid2=_errs6===errors;if(!valid2)break}}else return validate224.
errors=[{instancePath:instancePath+"/prompts",schemaPath:"#/properties/prompts/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs4===errors}else var valid0=!0;
if(valid0){if(data.resources!==void 0){let data4=data.resources;const _errs7=errors;if(errors===_errs7)if(Array.isArray(data4)){var valid3=!0;const len2=data4.length;
for(let i2=0;i2<len2;i2++){const _errs9=errors;validate225(data4[i2],{instancePath:instancePath+"/resources/"+i2,parentData:data4,parentDataProperty:i2,rootData})||
(vErrors=vErrors===null?validate225.errors:vErrors.concat(validate225.errors),errors=vErrors.length);var valid3=_errs9===errors;if(!valid3)break}}else return validate224.
errors=[{instancePath:instancePath+"/resources",schemaPath:"#/properties/resources/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs7===errors}else
var valid0=!0;if(valid0){if(data.resourceTemplates!==void 0){let data6=data.resourceTemplates;const _errs10=errors;if(errors===_errs10)if(Array.isArray(data6)){
var valid4=!0;const len3=data6.length;for(let i3=0;i3<len3;i3++){const _errs12=errors;validate225(data6[i3],{instancePath:instancePath+"/resourceTemplates/"+i3,
parentData:data6,parentDataProperty:i3,rootData})||(vErrors=vErrors===null?validate225.errors:vErrors.concat(validate225.errors),errors=vErrors.length);var valid4=_errs12===
errors;if(!valid4)break}}else return validate224.errors=[{instancePath:instancePath+"/resourceTemplates",schemaPath:"#/properties/resourceTemplates/type",keyword:"\
type",params:{type:"array"}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0)if(data.nextCursor!==void 0){let data8=data.nextCursor;const _errs13=errors;
if(typeof data8!="string"&&data8!==null)return validate224.errors=[{instancePath:instancePath+"/nextCursor",schemaPath:"#/properties/nextCursor/type",keyword:"t\
ype",params:{type:schema125.properties.nextCursor.type}}],!1;var valid0=_errs13===errors}else var valid0=!0}}}}else return validate224.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate224.errors=vErrors,errors===0}const isListedFile=validate230;function validate230(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
name===void 0&&(missing0="name")||data.size===void 0&&(missing0="size")||data.modified===void 0&&(missing0="modified"))return validate230.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate230.
errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.size!==void 0){let data1=data.size;const _errs3=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate230.
errors=[{instancePath:instancePath+"/size",schemaPath:"#/properties/size/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs3&&typeof data1=="nu\
mber"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate230.errors=[{instancePath:instancePath+"/size",schemaPath:"#/properties/size/minimum",keyword:"mi\
nimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.modified!==void 0){const _errs5=errors;if(typeof data.
modified!="string")return validate230.errors=[{instancePath:instancePath+"/modified",schemaPath:"#/properties/modified/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate230.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate230.
errors=vErrors,errors===0}const isListenFilter=validate231,schema128={type:"object",properties:{toolsListChanged:{type:"boolean"},promptsListChanged:{type:"bool\
ean"},resourcesListChanged:{type:"boolean"}}};function validate231(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.toolsListChanged!==void 0){const _errs1=errors;if(typeof data.toolsListChanged!="boo\
lean")return validate231.errors=[{instancePath:instancePath+"/toolsListChanged",schemaPath:"#/properties/toolsListChanged/type",keyword:"type",params:{type:"boo\
lean"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.promptsListChanged!==void 0){const _errs3=errors;if(typeof data.promptsListChanged!=
"boolean")return validate231.errors=[{instancePath:instancePath+"/promptsListChanged",schemaPath:"#/properties/promptsListChanged/type",keyword:"type",params:{type:"\
boolean"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.resourcesListChanged!==void 0){const _errs5=errors;if(typeof data.resourcesListChanged!=
"boolean")return validate231.errors=[{instancePath:instancePath+"/resourcesListChanged",schemaPath:"#/properties/resourcesListChanged/type",keyword:"type",params:{
type:"boolean"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate231.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}}],!1;return validate231.errors=vErrors,errors===0}const isLocateCommand=validate232;function validate232(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.url===void 0&&(missing0="url"))return validate232.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="locate")return validate232.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/typ\
e/const",keyword:"const",params:{allowedValue:"locate"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.url!==void 0){const _errs2=errors;if(typeof data.
url!="string")return validate232.errors=[{instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0}else return validate232.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate232.errors=
vErrors,errors===0}const isLocatedReport=validate233;function validate233(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.url===void 0&&(missing0=
"url")||data.outside===void 0&&(missing0="outside"))return validate233.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="located")return validate233.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/ty\
pe/const",keyword:"const",params:{allowedValue:"located"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.url!==void 0){const _errs2=errors;
if(typeof data.url!="string")return validate233.errors=[{instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.outside!==void 0){const _errs4=errors;if(typeof data.outside!="string")return validate233.errors=
[{instancePath:instancePath+"/outside",schemaPath:"#/properties/outside/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else
return validate233.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate233.errors=vErrors,errors===0}const isNoteAction=validate234;
function validate234(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate234.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data==="signIn"||data==="reload"||data==="workbench"||data==="setMcpUrl"||
data==="settings"||data==="trust"?(validate234.errors=vErrors,errors===0):(validate234.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema109.
enum}}],!1)}const isOpenCommand=validate235;function validate235(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0="app")||
data.title===void 0&&(missing0="title"))return validate235.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="open")return validate235.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/\
const",keyword:"const",params:{allowedValue:"open"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.
app!="string")return validate235.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0;if(valid0)if(data.title!==void 0){const _errs4=errors;if(typeof data.title!="string")return validate235.errors=[{instancePath:instancePath+
"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate235.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate235.errors=vErrors,errors===0}const isOpenFilesReport=validate236;
function validate236(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0="app")||data.paths===void 0&&(missing0="paths"))return validate236.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!==
"open-files")return validate236.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"open-files"}}],
!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.app!="string")return validate236.errors=[{instancePath:instancePath+
"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.paths!==void 0){
let data2=data.paths;const _errs4=errors;if(errors===_errs4)if(Array.isArray(data2)){var valid1=!0;const len0=data2.length;for(let i0=0;i0<len0;i0++){const _errs6=errors;
if(typeof data2[i0]!="string")return validate236.errors=[{instancePath:instancePath+"/paths/"+i0,schemaPath:"#/properties/paths/items/type",keyword:"type",params:{
type:"string"}}],!1;var valid1=_errs6===errors;if(!valid1)break}}else return validate236.errors=[{instancePath:instancePath+"/paths",schemaPath:"#/properties/pa\
ths/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate236.errors=[{instancePath,schemaPath:"#/t\
ype",keyword:"type",params:{type:"object"}}],!1;return validate236.errors=vErrors,errors===0}const isPageState=validate237;function validate237(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1;const _errs1=errors;validate125(data,{instancePath,
parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate125.errors:vErrors.concat(validate125.errors),errors=vErrors.length);var _valid0=_errs1===
errors;if(valid0=valid0||_valid0,!valid0){const _errs2=errors;if(typeof data!="string"){const err0={instancePath,schemaPath:"#/anyOf/1/type",keyword:"type",params:{
type:"string"}};vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++}var _valid0=_errs2===errors;valid0=valid0||_valid0}if(valid0)errors=_errs0,vErrors!==null&&
(_errs0?vErrors.length=_errs0:vErrors=null);else{const err1={instancePath,schemaPath:"#/anyOf",keyword:"anyOf",params:{}};return vErrors===null?vErrors=[err1]:vErrors.
push(err1),errors++,validate237.errors=vErrors,!1}return validate237.errors=vErrors,errors===0}const isPageToPanel=validate239,schema135={oneOf:[{$ref:"#/$defs/\
EmbedSession"},{$ref:"#/$defs/EmbedRefused"},{$ref:"#/$defs/EmbedMcp"},{$ref:"#/$defs/EmbedFilesRequest"}]};function validate239(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1,passing0=null;const _errs1=errors;validate123(data,{instancePath,
parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate123.errors:vErrors.concat(validate123.errors),errors=vErrors.length);var _valid0=_errs1===
errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate122(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate122.
errors:vErrors.concat(validate122.errors),errors=vErrors.length);var _valid0=_errs2===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,1];else{_valid0&&(valid0=
!0,passing0=1);const _errs3=errors;validate115(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate115.errors:vErrors.concat(
validate115.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,2];else{_valid0&&(valid0=!0,passing0=2);const _errs4=errors;
validate106(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate106.errors:vErrors.concat(validate106.errors),errors=vErrors.
length);var _valid0=_errs4===errors;_valid0&&valid0?(valid0=!1,passing0=[passing0,3]):_valid0&&(valid0=!0,passing0=3)}}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?
vErrors.length=_errs0:vErrors=null);else{const err0={instancePath,schemaPath:"#/oneOf",keyword:"oneOf",params:{passingSchemas:passing0}};return vErrors===null?vErrors=
[err0]:vErrors.push(err0),errors++,validate239.errors=vErrors,!1}return validate239.errors=vErrors,errors===0}const isPanelAction=validate244,schema136={type:"o\
bject",required:["type","action"],properties:{type:{const:"action"},action:{$ref:"#/$defs/NoteAction"}}};function validate244(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.action===void 0&&(missing0="action"))return validate244.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="action")return validate244.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/typ\
e/const",keyword:"const",params:{allowedValue:"action"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.action!==void 0){const _errs2=errors;
validate182(data.action,{instancePath:instancePath+"/action",parentData:data,parentDataProperty:"action",rootData})||(vErrors=vErrors===null?validate182.errors:
vErrors.concat(validate182.errors),errors=vErrors.length);var valid0=_errs2===errors}else var valid0=!0}else return validate244.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate244.errors=vErrors,errors===0}const isPanelMcp=validate246,schema137={type:"object",required:[
"type","page","text"],properties:{type:{const:"mcp"},page:{type:"string"},text:{type:"string"}}};function validate246(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.page===void 0&&(missing0="page")||data.text===void 0&&(missing0="text"))return validate246.errors=[{instancePath,schemaPath:"#/required",keyword:"r\
equired",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="mcp")return validate246.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"mcp"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.page!==
void 0){const _errs2=errors;if(typeof data.page!="string")return validate246.errors=[{instancePath:instancePath+"/page",schemaPath:"#/properties/page/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.text!==void 0){const _errs4=errors;if(typeof data.text!="strin\
g")return validate246.errors=[{instancePath:instancePath+"/text",schemaPath:"#/properties/text/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===
errors}else var valid0=!0}}else return validate246.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate246.errors=
vErrors,errors===0}const isPanelNote=validate247;function validate247(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.text===void 0&&(missing0="text")||data.actions===void 0&&(missing0="act\
ions"))return validate247.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.text!==void 0){const _errs1=errors;
if(typeof data.text!="string")return validate247.errors=[{instancePath:instancePath+"/text",schemaPath:"#/properties/text/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.actions!==void 0){let data1=data.actions;const _errs3=errors;if(errors===_errs3)if(Array.
isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;validate182(data1[i0],{instancePath:instancePath+"/actions/"+
i0,parentData:data1,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate182.errors:vErrors.concat(validate182.errors),errors=vErrors.length);var valid1=_errs5===
errors;if(!valid1)break}}else return validate247.errors=[{instancePath:instancePath+"/actions",schemaPath:"#/properties/actions/type",keyword:"type",params:{type:"\
array"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate247.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],
!1;return validate247.errors=vErrors,errors===0}const isPanelPhase=validate249;function validate249(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;return typeof data!="string"?(validate249.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data===
"dormant"||data==="starting"||data==="stuck"||data==="ready"?(validate249.errors=vErrors,errors===0):(validate249.errors=[{instancePath,schemaPath:"#/enum",keyword:"\
enum",params:{allowedValues:schema118.enum}}],!1)}const isPanelReport=validate250;function validate250(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.panel===
void 0&&(missing0="panel"))return validate250.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==
void 0){const _errs1=errors;if(data.type!=="panel")return validate250.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"c\
onst",params:{allowedValue:"panel"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.panel!==void 0){const _errs2=errors;validate202(data.panel,
{instancePath:instancePath+"/panel",parentData:data,parentDataProperty:"panel",rootData})||(vErrors=vErrors===null?validate202.errors:vErrors.concat(validate202.
errors),errors=vErrors.length);var valid0=_errs2===errors}else var valid0=!0}else return validate250.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return validate250.errors=vErrors,errors===0}const isPanelState=validate252;function validate252(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="a\
pp")||data.phase===void 0&&(missing0="phase"))return validate252.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate252.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/\
app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.phase!==void 0){const _errs3=errors;validate203(
data.phase,{instancePath:instancePath+"/phase",parentData:data,parentDataProperty:"phase",rootData})||(vErrors=vErrors===null?validate203.errors:vErrors.concat(
validate203.errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.origin!==void 0){const _errs4=errors;if(typeof data.
origin!="string")return validate252.errors=[{instancePath:instancePath+"/origin",schemaPath:"#/properties/origin/type",keyword:"type",params:{type:"string"}}],!1;
var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.secure!==void 0){const _errs6=errors;if(typeof data.secure!="boolean")return validate252.errors=
[{instancePath:instancePath+"/secure",schemaPath:"#/properties/secure/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs6===errors}else var valid0=!0;
if(valid0){if(data.page!==void 0){const _errs8=errors;if(typeof data.page!="string")return validate252.errors=[{instancePath:instancePath+"/page",schemaPath:"#/\
properties/page/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.answer!==void 0){const _errs10=errors;
if(typeof data.answer!="string")return validate252.errors=[{instancePath:instancePath+"/answer",schemaPath:"#/properties/answer/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0)if(data.silent!==void 0){const _errs12=errors;if(typeof data.silent!="boolean")return validate252.
errors=[{instancePath:instancePath+"/silent",schemaPath:"#/properties/silent/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs12===errors}else var valid0=!0}}}}}}else
return validate252.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate252.errors=vErrors,errors===0}const isPanelToPage=validate254,
schema142={oneOf:[{$ref:"#/$defs/EmbedHello"},{$ref:"#/$defs/EmbedMcp"},{$ref:"#/$defs/EmbedFilesReply"},{$ref:"#/$defs/EmbedOpenFiles"}]};function validate254(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1,passing0=null;const _errs1=errors;validate108(
data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate108.errors:vErrors.concat(validate108.errors),errors=vErrors.length);
var _valid0=_errs1===errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate115(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=
vErrors===null?validate115.errors:vErrors.concat(validate115.errors),errors=vErrors.length);var _valid0=_errs2===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,
1];else{_valid0&&(valid0=!0,passing0=1);const _errs3=errors;validate104(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate104.
errors:vErrors.concat(validate104.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,2];else{_valid0&&(valid0=
!0,passing0=2);const _errs4=errors;validate118(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate118.errors:vErrors.concat(
validate118.errors),errors=vErrors.length);var _valid0=_errs4===errors;_valid0&&valid0?(valid0=!1,passing0=[passing0,3]):_valid0&&(valid0=!0,passing0=3)}}if(valid0)
errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else{const err0={instancePath,schemaPath:"#/oneOf",keyword:"oneOf",params:{passingSchemas:passing0}};
return vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++,validate254.errors=vErrors,!1}return validate254.errors=vErrors,errors===0}const isPanelToWindow=validate259,
schema143={oneOf:[{$ref:"#/$defs/PanelReport"},{$ref:"#/$defs/PanelAction"},{$ref:"#/$defs/PanelMcp"},{$ref:"#/$defs/AnswerReport"},{$ref:"#/$defs/FilesReport"}]};
function validate259(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1,passing0=null;
const _errs1=errors;validate209(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate209.errors:vErrors.concat(validate209.
errors),errors=vErrors.length);var _valid0=_errs1===errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate244(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate244.errors:vErrors.concat(validate244.errors),errors=vErrors.length);var _valid0=_errs2===errors;if(_valid0&&valid0)
valid0=!1,passing0=[passing0,1];else{_valid0&&(valid0=!0,passing0=1);const _errs3=errors;validate246(data,{instancePath,parentData,parentDataProperty,rootData})||
(vErrors=vErrors===null?validate246.errors:vErrors.concat(validate246.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)valid0=!1,passing0=
[passing0,2];else{_valid0&&(valid0=!0,passing0=2);const _errs4=errors;validate32(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===
null?validate32.errors:vErrors.concat(validate32.errors),errors=vErrors.length);var _valid0=_errs4===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,3];else{
_valid0&&(valid0=!0,passing0=3);const _errs5=errors;validate143(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate143.
errors:vErrors.concat(validate143.errors),errors=vErrors.length);var _valid0=_errs5===errors;_valid0&&valid0?(valid0=!1,passing0=[passing0,4]):_valid0&&(valid0=
!0,passing0=4)}}}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else{const err0={instancePath,schemaPath:"#/oneOf",keyword:"\
oneOf",params:{passingSchemas:passing0}};return vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++,validate259.errors=vErrors,!1}return validate259.errors=
vErrors,errors===0}const isPingCommand=validate265;function validate265(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate265.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!=="ping")return validate265.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"ping"}}],!1}else return validate265.errors=[{instancePath,schemaPath:"#/type",
keyword:"type",params:{type:"object"}}],!1;return validate265.errors=vErrors,errors===0}const isPongReport=validate266;function validate266(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
type===void 0&&(missing0="type"))return validate266.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.
type!==void 0&&data.type!=="pong")return validate266.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
pong"}}],!1}else return validate266.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate266.errors=vErrors,errors===
0}const isProgressParams=validate267,schema146={type:"object",required:["progressToken","progress"],properties:{progressToken:{$ref:"#/$defs/RawId"},progress:{type:"\
number"},total:{type:"number"},message:{$ref:"#/$defs/RawValue"}}};function validate267(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.progressToken===void 0&&(missing0="progressToken")||data.progress===
void 0&&(missing0="progress"))return validate267.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.
progressToken!==void 0){const _errs1=errors;validate133(data.progressToken,{instancePath:instancePath+"/progressToken",parentData:data,parentDataProperty:"progr\
essToken",rootData})||(vErrors=vErrors===null?validate133.errors:vErrors.concat(validate133.errors),errors=vErrors.length);var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.progress!==void 0){let data1=data.progress;const _errs2=errors;if(!(typeof data1=="number"&&isFinite(data1)))return validate267.errors=[{instancePath:instancePath+
"/progress",schemaPath:"#/properties/progress/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.
total!==void 0){let data2=data.total;const _errs4=errors;if(!(typeof data2=="number"&&isFinite(data2)))return validate267.errors=[{instancePath:instancePath+"/t\
otal",schemaPath:"#/properties/total/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.message!==
void 0){const _errs6=errors;validate225(data.message,{instancePath:instancePath+"/message",parentData:data,parentDataProperty:"message",rootData})||(vErrors=vErrors===
null?validate225.errors:vErrors.concat(validate225.errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0}}}else return validate267.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate267.errors=vErrors,errors===0}const isQuestion=validate270;function validate270(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.id===void 0&&(missing0="id")||data.text===void 0&&(missing0="text")||data.choices===void 0&&(missing0="choices"))return validate270.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.id!==void 0){const _errs1=errors;if(typeof data.id!="string")return validate270.
errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.text!==void 0){const _errs3=errors;if(typeof data.text!="string")return validate270.errors=[{instancePath:instancePath+"/text",schemaPath:"#/\
properties/text/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.choices!==void 0){let data2=data.
choices;const _errs5=errors;if(errors===_errs5)if(Array.isArray(data2)){var valid1=!0;const len0=data2.length;for(let i0=0;i0<len0;i0++){const _errs7=errors;validate44(
data2[i0],{instancePath:instancePath+"/choices/"+i0,parentData:data2,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate44.errors:vErrors.concat(
validate44.errors),errors=vErrors.length);var valid1=_errs7===errors;if(!valid1)break}}else return validate270.errors=[{instancePath:instancePath+"/choices",schemaPath:"\
#/properties/choices/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.detail!==void 0){const _errs8=errors;
if(typeof data.detail!="string")return validate270.errors=[{instancePath:instancePath+"/detail",schemaPath:"#/properties/detail/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs8===errors}else var valid0=!0;if(valid0)if(data.input!==void 0){const _errs10=errors;if(typeof data.input!="string")return validate270.
errors=[{instancePath:instancePath+"/input",schemaPath:"#/properties/input/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs10===errors}else var valid0=!0}}}}else
return validate270.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate270.errors=vErrors,errors===0}const isRawId=validate272;
function validate272(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"&&!(typeof data==
"number"&&isFinite(data))?(validate272.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:schema78.type}}],!1):(validate272.errors=vErrors,errors===
0)}const isRawObject=validate273;function validate273(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return data&&
typeof data=="object"&&!Array.isArray(data)?(validate273.errors=vErrors,errors===0):(validate273.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1)}const isRawValue=validate274;function validate274(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){return validate274.
errors=null,!0}const isRelaySession=validate275;function validate275(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.tab===void 0&&(missing0="tab")||data.mcp===void 0&&(missing0="mcp")||data.
expires===void 0&&(missing0="expires"))return validate275.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;
if(data.tab!==void 0){const _errs1=errors;if(typeof data.tab!="string")return validate275.errors=[{instancePath:instancePath+"/tab",schemaPath:"#/properties/tab\
/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.mcp!==void 0){const _errs3=errors;if(typeof data.
mcp!="string")return validate275.errors=[{instancePath:instancePath+"/mcp",schemaPath:"#/properties/mcp/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===
errors}else var valid0=!0;if(valid0)if(data.expires!==void 0){let data2=data.expires;const _errs5=errors;if(!(typeof data2=="number"&&isFinite(data2)))return validate275.
errors=[{instancePath:instancePath+"/expires",schemaPath:"#/properties/expires/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else
return validate275.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate275.errors=vErrors,errors===0}const isReloadCommand=validate276,
schema152={type:"object",required:["type"],properties:{type:{const:"reload"}}};function validate276(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate276.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!=="reload")return validate276.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"reload"}}],!1}else return validate276.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate276.errors=vErrors,errors===0}const isRequestMeta=validate277,schema153={
type:"object",properties:{progressToken:{$ref:"#/$defs/RawId"},"io.modelcontextprotocol/protocolVersion":{type:"string"},"io.modelcontextprotocol/clientCapabili\
ties":{$ref:"#/$defs/RawObject"}}};function validate277(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.progressToken!==void 0){const _errs1=errors;validate133(data.progressToken,{instancePath:instancePath+
"/progressToken",parentData:data,parentDataProperty:"progressToken",rootData})||(vErrors=vErrors===null?validate133.errors:vErrors.concat(validate133.errors),errors=
vErrors.length);var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data["io.modelcontextprotocol/protocolVersion"]!==void 0){const _errs2=errors;if(typeof data["\
io.modelcontextprotocol/protocolVersion"]!="string")return validate277.errors=[{instancePath:instancePath+"/io.modelcontextprotocol~1protocolVersion",schemaPath:"\
#/properties/io.modelcontextprotocol~1protocolVersion/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data["\
io.modelcontextprotocol/clientCapabilities"]!==void 0){const _errs4=errors;validate84(data["io.modelcontextprotocol/clientCapabilities"],{instancePath:instancePath+
"/io.modelcontextprotocol~1clientCapabilities",parentData:data,parentDataProperty:"io.modelcontextprotocol/clientCapabilities",rootData})||(vErrors=vErrors===null?
validate84.errors:vErrors.concat(validate84.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0}}else return validate277.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate277.errors=vErrors,errors===0}const isRequestParams=validate280,schema154={type:"o\
bject",properties:{_meta:{$ref:"#/$defs/RawObject"},name:{type:"string"},arguments:{$ref:"#/$defs/RawObject"},uri:{type:"string"},ref:{$ref:"#/$defs/CompletionT\
arget"},argument:{$ref:"#/$defs/RawObject"},context:{$ref:"#/$defs/RawObject"},protocolVersion:{type:"string"},clientInfo:{$ref:"#/$defs/ClientInfo"},notifications:{
$ref:"#/$defs/ListenFilter"},requestId:{$ref:"#/$defs/RawId"},cursor:{type:"string"}}};function validate280(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data._meta!==void 0){const _errs1=errors;validate84(
data._meta,{instancePath:instancePath+"/_meta",parentData:data,parentDataProperty:"_meta",rootData})||(vErrors=vErrors===null?validate84.errors:vErrors.concat(validate84.
errors),errors=vErrors.length);var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.name!==void 0){const _errs2=errors;if(typeof data.name!="string")
return validate280.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0;if(valid0){if(data.arguments!==void 0){const _errs4=errors;validate84(data.arguments,{instancePath:instancePath+"/arguments",parentData:data,
parentDataProperty:"arguments",rootData})||(vErrors=vErrors===null?validate84.errors:vErrors.concat(validate84.errors),errors=vErrors.length);var valid0=_errs4===
errors}else var valid0=!0;if(valid0){if(data.uri!==void 0){const _errs5=errors;if(typeof data.uri!="string")return validate280.errors=[{instancePath:instancePath+
"/uri",schemaPath:"#/properties/uri/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.ref!==void 0){
const _errs7=errors;validate48(data.ref,{instancePath:instancePath+"/ref",parentData:data,parentDataProperty:"ref",rootData})||(vErrors=vErrors===null?validate48.
errors:vErrors.concat(validate48.errors),errors=vErrors.length);var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.argument!==void 0){const _errs8=errors;
validate84(data.argument,{instancePath:instancePath+"/argument",parentData:data,parentDataProperty:"argument",rootData})||(vErrors=vErrors===null?validate84.errors:
vErrors.concat(validate84.errors),errors=vErrors.length);var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.context!==void 0){const _errs9=errors;
validate84(data.context,{instancePath:instancePath+"/context",parentData:data,parentDataProperty:"context",rootData})||(vErrors=vErrors===null?validate84.errors:
vErrors.concat(validate84.errors),errors=vErrors.length);var valid0=_errs9===errors}else var valid0=!0;if(valid0){if(data.protocolVersion!==void 0){const _errs10=errors;
if(typeof data.protocolVersion!="string")return validate280.errors=[{instancePath:instancePath+"/protocolVersion",schemaPath:"#/properties/protocolVersion/type",
keyword:"type",params:{type:"string"}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0){if(data.clientInfo!==void 0){const _errs12=errors;validate46(
data.clientInfo,{instancePath:instancePath+"/clientInfo",parentData:data,parentDataProperty:"clientInfo",rootData})||(vErrors=vErrors===null?validate46.errors:vErrors.
concat(validate46.errors),errors=vErrors.length);var valid0=_errs12===errors}else var valid0=!0;if(valid0){if(data.notifications!==void 0){const _errs13=errors;
validate231(data.notifications,{instancePath:instancePath+"/notifications",parentData:data,parentDataProperty:"notifications",rootData})||(vErrors=vErrors===null?
validate231.errors:vErrors.concat(validate231.errors),errors=vErrors.length);var valid0=_errs13===errors}else var valid0=!0;if(valid0){if(data.requestId!==void 0){
const _errs14=errors;validate133(data.requestId,{instancePath:instancePath+"/requestId",parentData:data,parentDataProperty:"requestId",rootData})||(vErrors=vErrors===
null?validate133.errors:vErrors.concat(validate133.errors),errors=vErrors.length);var valid0=_errs14===errors}else var valid0=!0;if(valid0)if(data.cursor!==void 0){
const _errs15=errors;if(typeof data.cursor!="string")return validate280.errors=[{instancePath:instancePath+"/cursor",schemaPath:"#/properties/cursor/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs15===errors}else var valid0=!0}}}}}}}}}}}else return validate280.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return validate280.errors=vErrors,errors===0}const isRetireRequest=validate289;function validate289(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===
void 0&&(missing0="type"))return validate289.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==
void 0&&data.type!=="retire")return validate289.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
retire"}}],!1}else return validate289.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate289.errors=vErrors,errors===
0}const isRpcError=validate290,schema156={type:"object",required:["code","message"],properties:{code:{type:"integer"},message:{type:"string"},data:{$ref:"#/$def\
s/RawValue"}}};function validate290(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.code===void 0&&(missing0="code")||data.message===void 0&&(missing0="message"))return validate290.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.code!==void 0){let data0=data.code;const _errs1=errors;if(!(typeof data0==
"number"&&!(data0%1)&&!isNaN(data0)&&isFinite(data0)))return validate290.errors=[{instancePath:instancePath+"/code",schemaPath:"#/properties/code/type",keyword:"\
type",params:{type:"integer"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.message!==void 0){const _errs3=errors;if(typeof data.message!=
"string")return validate290.errors=[{instancePath:instancePath+"/message",schemaPath:"#/properties/message/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===
errors}else var valid0=!0;if(valid0)if(data.data!==void 0){const _errs5=errors;validate225(data.data,{instancePath:instancePath+"/data",parentData:data,parentDataProperty:"\
data",rootData})||(vErrors=vErrors===null?validate225.errors:vErrors.concat(validate225.errors),errors=vErrors.length);var valid0=_errs5===errors}else var valid0=!0}}else
return validate290.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate290.errors=vErrors,errors===0}const isServerGreeting=validate292,
schema157={type:"object",properties:{protocolVersion:{type:"string"},supportedVersions:{type:"array",items:{type:"string"}},capabilities:{$ref:"#/$defs/ServerOf\
fers"},serverInfo:{$ref:"#/$defs/ServerName"},_meta:{$ref:"#/$defs/GreetingMeta"},instructions:{$ref:"#/$defs/RawValue"}}},schema158={type:"object",properties:{
tools:{$ref:"#/$defs/ListOffer"},prompts:{$ref:"#/$defs/ListOffer"},resources:{$ref:"#/$defs/ListOffer"},completions:{$ref:"#/$defs/RawObject"}}};function validate293(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.
tools!==void 0){const _errs1=errors;validate223(data.tools,{instancePath:instancePath+"/tools",parentData:data,parentDataProperty:"tools",rootData})||(vErrors=vErrors===
null?validate223.errors:vErrors.concat(validate223.errors),errors=vErrors.length);var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.prompts!==void 0){
const _errs2=errors;validate223(data.prompts,{instancePath:instancePath+"/prompts",parentData:data,parentDataProperty:"prompts",rootData})||(vErrors=vErrors===null?
validate223.errors:vErrors.concat(validate223.errors),errors=vErrors.length);var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.resources!==void 0){
const _errs3=errors;validate223(data.resources,{instancePath:instancePath+"/resources",parentData:data,parentDataProperty:"resources",rootData})||(vErrors=vErrors===
null?validate223.errors:vErrors.concat(validate223.errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.completions!==
void 0){const _errs4=errors;validate84(data.completions,{instancePath:instancePath+"/completions",parentData:data,parentDataProperty:"completions",rootData})||(vErrors=
vErrors===null?validate84.errors:vErrors.concat(validate84.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0}}}else return validate293.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate293.errors=vErrors,errors===0}function validate292(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.protocolVersion!==
void 0){const _errs1=errors;if(typeof data.protocolVersion!="string")return validate292.errors=[{instancePath:instancePath+"/protocolVersion",schemaPath:"#/prop\
erties/protocolVersion/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.supportedVersions!==void 0){
let data1=data.supportedVersions;const _errs3=errors;if(errors===_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){
const _errs5=errors;if(typeof data1[i0]!="string")return validate292.errors=[{instancePath:instancePath+"/supportedVersions/"+i0,schemaPath:"#/properties/suppor\
tedVersions/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs5===errors;if(!valid1)break}}else return validate292.errors=[{instancePath:instancePath+
"/supportedVersions",schemaPath:"#/properties/supportedVersions/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){
if(data.capabilities!==void 0){const _errs7=errors;validate293(data.capabilities,{instancePath:instancePath+"/capabilities",parentData:data,parentDataProperty:"\
capabilities",rootData})||(vErrors=vErrors===null?validate293.errors:vErrors.concat(validate293.errors),errors=vErrors.length);var valid0=_errs7===errors}else var valid0=!0;
if(valid0){if(data.serverInfo!==void 0){const _errs8=errors;validate157(data.serverInfo,{instancePath:instancePath+"/serverInfo",parentData:data,parentDataProperty:"\
serverInfo",rootData})||(vErrors=vErrors===null?validate157.errors:vErrors.concat(validate157.errors),errors=vErrors.length);var valid0=_errs8===errors}else var valid0=!0;
if(valid0){if(data._meta!==void 0){const _errs9=errors;validate156(data._meta,{instancePath:instancePath+"/_meta",parentData:data,parentDataProperty:"_meta",rootData})||
(vErrors=vErrors===null?validate156.errors:vErrors.concat(validate156.errors),errors=vErrors.length);var valid0=_errs9===errors}else var valid0=!0;if(valid0)if(data.
instructions!==void 0){const _errs10=errors;validate225(data.instructions,{instancePath:instancePath+"/instructions",parentData:data,parentDataProperty:"instruc\
tions",rootData})||(vErrors=vErrors===null?validate225.errors:vErrors.concat(validate225.errors),errors=vErrors.length);var valid0=_errs10===errors}else var valid0=!0}}}}}else
return validate292.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate292.errors=vErrors,errors===0}const isServerName=validate302;
function validate302(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){if(data.title!==void 0&&typeof data.title!="string")return validate302.errors=[{instancePath:instancePath+"/title",schemaPath:"#/prope\
rties/title/type",keyword:"type",params:{type:"string"}}],!1}else return validate302.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"obje\
ct"}}],!1;return validate302.errors=vErrors,errors===0}const isServerOffers=validate303;function validate303(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.tools!==void 0){const _errs1=errors;validate223(
data.tools,{instancePath:instancePath+"/tools",parentData:data,parentDataProperty:"tools",rootData})||(vErrors=vErrors===null?validate223.errors:vErrors.concat(
validate223.errors),errors=vErrors.length);var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.prompts!==void 0){const _errs2=errors;validate223(data.
prompts,{instancePath:instancePath+"/prompts",parentData:data,parentDataProperty:"prompts",rootData})||(vErrors=vErrors===null?validate223.errors:vErrors.concat(
validate223.errors),errors=vErrors.length);var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.resources!==void 0){const _errs3=errors;validate223(
data.resources,{instancePath:instancePath+"/resources",parentData:data,parentDataProperty:"resources",rootData})||(vErrors=vErrors===null?validate223.errors:vErrors.
concat(validate223.errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.completions!==void 0){const _errs4=errors;validate84(
data.completions,{instancePath:instancePath+"/completions",parentData:data,parentDataProperty:"completions",rootData})||(vErrors=vErrors===null?validate84.errors:
vErrors.concat(validate84.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0}}}else return validate303.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate303.errors=vErrors,errors===0}const isSetupOutcome=validate308;function validate308(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate308.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"string"}}],!1):data==="unchanged"||data==="added"||data==="updated"||data==="removed"||data==="failed"?(validate308.errors=vErrors,errors===
0):(validate308.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema10.enum}}],!1)}const isSignIn=validate309,schema162={type:"\
object",required:["key"],properties:{key:{type:"string"},workspace:{type:"string"}}};function validate309(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.key===void 0&&(missing0="key"))return validate309.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.key!==void 0){const _errs1=errors;if(typeof data.
key!="string")return validate309.errors=[{instancePath:instancePath+"/key",schemaPath:"#/properties/key/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0)if(data.workspace!==void 0){const _errs3=errors;if(typeof data.workspace!="string")return validate309.errors=[{instancePath:instancePath+
"/workspace",schemaPath:"#/properties/workspace/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate309.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate309.errors=vErrors,errors===0}const isSignInRequest=validate310,
schema163={type:"object",required:["ticket"],properties:{ticket:{type:"string"}}};function validate310(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.ticket===void 0&&(missing0="ticket"))return validate310.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.ticket!==void 0&&typeof data.ticket!="string")return validate310.
errors=[{instancePath:instancePath+"/ticket",schemaPath:"#/properties/ticket/type",keyword:"type",params:{type:"string"}}],!1}else return validate310.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate310.errors=vErrors,errors===0}const isSocketChallenge=validate311,schema164={type:"\
object",required:["serverNonce","serverProof"],properties:{serverNonce:{type:"string"},serverProof:{type:"string"}}};function validate311(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
serverNonce===void 0&&(missing0="serverNonce")||data.serverProof===void 0&&(missing0="serverProof"))return validate311.errors=[{instancePath,schemaPath:"#/requi\
red",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.serverNonce!==void 0){const _errs1=errors;if(typeof data.serverNonce!="string")return validate311.
errors=[{instancePath:instancePath+"/serverNonce",schemaPath:"#/properties/serverNonce/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else
var valid0=!0;if(valid0)if(data.serverProof!==void 0){const _errs3=errors;if(typeof data.serverProof!="string")return validate311.errors=[{instancePath:instancePath+
"/serverProof",schemaPath:"#/properties/serverProof/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate311.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate311.errors=vErrors,errors===0}const isSocketCredentials=validate312,
schema165={type:"object",properties:{token:{type:"string"},clientNonce:{type:"string"},proof:{type:"string"}}};function validate312(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.token!==void 0){const _errs1=errors;
if(typeof data.token!="string")return validate312.errors=[{instancePath:instancePath+"/token",schemaPath:"#/properties/token/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.clientNonce!==void 0){const _errs3=errors;if(typeof data.clientNonce!="string")return validate312.
errors=[{instancePath:instancePath+"/clientNonce",schemaPath:"#/properties/clientNonce/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else
var valid0=!0;if(valid0)if(data.proof!==void 0){const _errs5=errors;if(typeof data.proof!="string")return validate312.errors=[{instancePath:instancePath+"/proof",
schemaPath:"#/properties/proof/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate312.errors=[{
instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate312.errors=vErrors,errors===0}const isSocketReply=validate313,schema166={
type:"object",required:["ok"],properties:{id:{$ref:"#/$defs/RawValue"},ok:{type:"boolean"},result:{$ref:"#/$defs/RawValue"},error:{type:"string"}}};function validate313(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.ok===void 0&&(missing0="ok"))return validate313.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;
if(data.id!==void 0){const _errs1=errors;validate225(data.id,{instancePath:instancePath+"/id",parentData:data,parentDataProperty:"id",rootData})||(vErrors=vErrors===
null?validate225.errors:vErrors.concat(validate225.errors),errors=vErrors.length);var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.ok!==void 0){
const _errs2=errors;if(typeof data.ok!="boolean")return validate313.errors=[{instancePath:instancePath+"/ok",schemaPath:"#/properties/ok/type",keyword:"type",params:{
type:"boolean"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.result!==void 0){const _errs4=errors;validate225(data.result,{instancePath:instancePath+
"/result",parentData:data,parentDataProperty:"result",rootData})||(vErrors=vErrors===null?validate225.errors:vErrors.concat(validate225.errors),errors=vErrors.length);
var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.error!==void 0){const _errs5=errors;if(typeof data.error!="string")return validate313.errors=[{instancePath:instancePath+
"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}}else return validate313.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate313.errors=vErrors,errors===0}const isSocketRequest=validate316,
schema167={type:"object",required:["method"],properties:{id:{$ref:"#/$defs/RawValue"},method:{type:"string"},params:{$ref:"#/$defs/RawValue"},key:{type:"string"}}};
function validate316(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.method===void 0&&(missing0="method"))return validate316.errors=[{instancePath,schemaPath:"#/required",keyword:"re\
quired",params:{missingProperty:missing0}}],!1;if(data.id!==void 0){const _errs1=errors;validate225(data.id,{instancePath:instancePath+"/id",parentData:data,parentDataProperty:"\
id",rootData})||(vErrors=vErrors===null?validate225.errors:vErrors.concat(validate225.errors),errors=vErrors.length);var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.method!==void 0){const _errs2=errors;if(typeof data.method!="string")return validate316.errors=[{instancePath:instancePath+"/method",schemaPath:"\
#/properties/method/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.params!==void 0){const _errs4=errors;
validate225(data.params,{instancePath:instancePath+"/params",parentData:data,parentDataProperty:"params",rootData})||(vErrors=vErrors===null?validate225.errors:
vErrors.concat(validate225.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.key!==void 0){const _errs5=errors;if(typeof data.
key!="string")return validate316.errors=[{instancePath:instancePath+"/key",schemaPath:"#/properties/key/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===
errors}else var valid0=!0}}}else return validate316.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate316.errors=
vErrors,errors===0}const isStatusRequest=validate319;function validate319(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate319.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!=="status")return validate319.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"status"}}],!1}else return validate319.errors=[{instancePath,schemaPath:"#/typ\
e",keyword:"type",params:{type:"object"}}],!1;return validate319.errors=vErrors,errors===0}const isStopRequest=validate320;function validate320(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
type===void 0&&(missing0="type"))return validate320.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.
type!==void 0&&data.type!=="stop")return validate320.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
stop"}}],!1}else return validate320.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate320.errors=vErrors,errors===
0}const isStoredCatalog=validate321,schema170={type:"object",required:["version","title","tools"],properties:{version:{type:"integer",minimum:0},title:{type:"st\
ring"},tools:{type:"array",items:{$ref:"#/$defs/RawValue"}}}};function validate321(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.version===void 0&&(missing0="version")||data.title===void 0&&(missing0=
"title")||data.tools===void 0&&(missing0="tools"))return validate321.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.version!==void 0){let data0=data.version;const _errs1=errors;if(!(typeof data0=="number"&&!(data0%1)&&!isNaN(data0)&&isFinite(data0)))return validate321.
errors=[{instancePath:instancePath+"/version",schemaPath:"#/properties/version/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs1&&typeof data0==
"number"&&isFinite(data0)&&(data0<0||isNaN(data0)))return validate321.errors=[{instancePath:instancePath+"/version",schemaPath:"#/properties/version/minimum",keyword:"\
minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.title!==void 0){const _errs3=errors;if(typeof data.
title!="string")return validate321.errors=[{instancePath:instancePath+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===
errors}else var valid0=!0;if(valid0)if(data.tools!==void 0){let data2=data.tools;const _errs5=errors;if(errors===_errs5)if(Array.isArray(data2)){var valid1=!0;const len0=data2.
length;for(let i0=0;i0<len0;i0++){const _errs7=errors;validate225(data2[i0],{instancePath:instancePath+"/tools/"+i0,parentData:data2,parentDataProperty:i0,rootData})||
(vErrors=vErrors===null?validate225.errors:vErrors.concat(validate225.errors),errors=vErrors.length);var valid1=_errs7===errors;if(!valid1)break}}else return validate321.
errors=[{instancePath:instancePath+"/tools",schemaPath:"#/properties/tools/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else
return validate321.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate321.errors=vErrors,errors===0}const isStoredState=validate323,
schema171={type:"object",required:["version"],properties:{version:{type:"integer",minimum:0},port:{type:"integer",minimum:0},sitePorts:{type:"object",additionalProperties:{
type:"integer",minimum:0}},workspaces:{type:"array",items:{type:"string"}},windows:{type:"array",items:{$ref:"#/$defs/StoredWindow"}},trusted:{type:"array",items:{
type:"string"}},lent:{type:"array",items:{type:"string"}},fileGrants:{type:"object",additionalProperties:{$ref:"#/$defs/FileAccess"}}}},schema172={type:"object",
required:["window","folders","apps"],properties:{window:{type:"string"},folders:{type:"array",items:{type:"string"}},apps:{type:"array",items:{type:"string"}}}};
function validate324(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.window===void 0&&(missing0="window")||data.folders===void 0&&(missing0="folders")||data.apps===void 0&&(missing0=
"apps"))return validate324.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.window!==void 0){const _errs1=errors;
if(typeof data.window!="string")return validate324.errors=[{instancePath:instancePath+"/window",schemaPath:"#/properties/window/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.folders!==void 0){let data1=data.folders;const _errs3=errors;if(errors===_errs3)if(Array.
isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;if(typeof data1[i0]!="string")return validate324.errors=[{instancePath:instancePath+
"/folders/"+i0,schemaPath:"#/properties/folders/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs5===errors;if(!valid1)break}}else return validate324.
errors=[{instancePath:instancePath+"/folders",schemaPath:"#/properties/folders/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0;
if(valid0)if(data.apps!==void 0){let data3=data.apps;const _errs7=errors;if(errors===_errs7)if(Array.isArray(data3)){var valid2=!0;const len1=data3.length;for(let i1=0;i1<
len1;i1++){const _errs9=errors;if(typeof data3[i1]!="string")return validate324.errors=[{instancePath:instancePath+"/apps/"+i1,schemaPath:"#/properties/apps/ite\
ms/type",keyword:"type",params:{type:"string"}}],!1;var valid2=_errs9===errors;if(!valid2)break}}else return validate324.errors=[{instancePath:instancePath+"/ap\
ps",schemaPath:"#/properties/apps/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs7===errors}else var valid0=!0}}else return validate324.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate324.errors=vErrors,errors===0}function validate323(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
version===void 0&&(missing0="version"))return validate323.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;
if(data.version!==void 0){let data0=data.version;const _errs1=errors;if(!(typeof data0=="number"&&!(data0%1)&&!isNaN(data0)&&isFinite(data0)))return validate323.
errors=[{instancePath:instancePath+"/version",schemaPath:"#/properties/version/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs1&&typeof data0==
"number"&&isFinite(data0)&&(data0<0||isNaN(data0)))return validate323.errors=[{instancePath:instancePath+"/version",schemaPath:"#/properties/version/minimum",keyword:"\
minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.port!==void 0){let data1=data.port;const _errs3=errors;
if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate323.errors=[{instancePath:instancePath+"/port",schemaPath:"#/properties/\
port/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs3&&typeof data1=="number"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate323.errors=
[{instancePath:instancePath+"/port",schemaPath:"#/properties/port/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs3===errors}else
var valid0=!0;if(valid0){if(data.sitePorts!==void 0){let data2=data.sitePorts;const _errs5=errors;if(errors===_errs5)if(data2&&typeof data2=="object"&&!Array.isArray(
data2))for(const key0 in data2){let data3=data2[key0];const _errs8=errors;if(!(typeof data3=="number"&&!(data3%1)&&!isNaN(data3)&&isFinite(data3)))return validate323.
errors=[{instancePath:instancePath+"/sitePorts/"+key0.replace(/~/g,"~0").replace(/\//g,"~1"),schemaPath:"#/properties/sitePorts/additionalProperties/type",keyword:"\
type",params:{type:"integer"}}],!1;if(errors===_errs8&&typeof data3=="number"&&isFinite(data3)&&(data3<0||isNaN(data3)))return validate323.errors=[{instancePath:instancePath+
"/sitePorts/"+key0.replace(/~/g,"~0").replace(/\//g,"~1"),schemaPath:"#/properties/sitePorts/additionalProperties/minimum",keyword:"minimum",params:{comparison:"\
>=",limit:0}}],!1;var valid1=_errs8===errors;if(!valid1)break}else return validate323.errors=[{instancePath:instancePath+"/sitePorts",schemaPath:"#/properties/s\
itePorts/type",keyword:"type",params:{type:"object"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.workspaces!==void 0){let data4=data.workspaces;
const _errs10=errors;if(errors===_errs10)if(Array.isArray(data4)){var valid2=!0;const len0=data4.length;for(let i0=0;i0<len0;i0++){const _errs12=errors;if(typeof data4[i0]!=
"string")return validate323.errors=[{instancePath:instancePath+"/workspaces/"+i0,schemaPath:"#/properties/workspaces/items/type",keyword:"type",params:{type:"st\
ring"}}],!1;var valid2=_errs12===errors;if(!valid2)break}}else return validate323.errors=[{instancePath:instancePath+"/workspaces",schemaPath:"#/properties/work\
spaces/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0){if(data.windows!==void 0){let data6=data.windows;
const _errs14=errors;if(errors===_errs14)if(Array.isArray(data6)){var valid3=!0;const len1=data6.length;for(let i1=0;i1<len1;i1++){const _errs16=errors;validate324(
data6[i1],{instancePath:instancePath+"/windows/"+i1,parentData:data6,parentDataProperty:i1,rootData})||(vErrors=vErrors===null?validate324.errors:vErrors.concat(
validate324.errors),errors=vErrors.length);var valid3=_errs16===errors;if(!valid3)break}}else return validate323.errors=[{instancePath:instancePath+"/windows",schemaPath:"\
#/properties/windows/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs14===errors}else var valid0=!0;if(valid0){if(data.trusted!==void 0){let data8=data.
trusted;const _errs17=errors;if(errors===_errs17)if(Array.isArray(data8)){var valid4=!0;const len2=data8.length;for(let i2=0;i2<len2;i2++){const _errs19=errors;
if(typeof data8[i2]!="string")return validate323.errors=[{instancePath:instancePath+"/trusted/"+i2,schemaPath:"#/properties/trusted/items/type",keyword:"type",params:{
type:"string"}}],!1;var valid4=_errs19===errors;if(!valid4)break}}else return validate323.errors=[{instancePath:instancePath+"/trusted",schemaPath:"#/properties\
/trusted/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs17===errors}else var valid0=!0;if(valid0){if(data.lent!==void 0){let data10=data.lent;const _errs21=errors;
if(errors===_errs21)if(Array.isArray(data10)){var valid5=!0;const len3=data10.length;for(let i3=0;i3<len3;i3++){const _errs23=errors;if(typeof data10[i3]!="stri\
ng")return validate323.errors=[{instancePath:instancePath+"/lent/"+i3,schemaPath:"#/properties/lent/items/type",keyword:"type",params:{type:"string"}}],!1;var valid5=_errs23===
errors;if(!valid5)break}}else return validate323.errors=[{instancePath:instancePath+"/lent",schemaPath:"#/properties/lent/type",keyword:"type",params:{type:"arr\
ay"}}],!1;var valid0=_errs21===errors}else var valid0=!0;if(valid0)if(data.fileGrants!==void 0){let data12=data.fileGrants;const _errs25=errors;if(errors===_errs25)
if(data12&&typeof data12=="object"&&!Array.isArray(data12))for(const key1 in data12){const _errs28=errors;validate62(data12[key1],{instancePath:instancePath+"/f\
ileGrants/"+key1.replace(/~/g,"~0").replace(/\//g,"~1"),parentData:data12,parentDataProperty:key1,rootData})||(vErrors=vErrors===null?validate62.errors:vErrors.
concat(validate62.errors),errors=vErrors.length);var valid6=_errs28===errors;if(!valid6)break}else return validate323.errors=[{instancePath:instancePath+"/fileG\
rants",schemaPath:"#/properties/fileGrants/type",keyword:"type",params:{type:"object"}}],!1;var valid0=_errs25===errors}else var valid0=!0}}}}}}}else return validate323.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate323.errors=vErrors,errors===0}const isStoredWindow=validate327;
function validate327(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.window===void 0&&(missing0="window")||data.folders===void 0&&(missing0="folders")||data.apps===void 0&&(missing0=
"apps"))return validate327.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.window!==void 0){const _errs1=errors;
if(typeof data.window!="string")return validate327.errors=[{instancePath:instancePath+"/window",schemaPath:"#/properties/window/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.folders!==void 0){let data1=data.folders;const _errs3=errors;if(errors===_errs3)if(Array.
isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;if(typeof data1[i0]!="string")return validate327.errors=[{instancePath:instancePath+
"/folders/"+i0,schemaPath:"#/properties/folders/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs5===errors;if(!valid1)break}}else return validate327.
errors=[{instancePath:instancePath+"/folders",schemaPath:"#/properties/folders/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0;
if(valid0)if(data.apps!==void 0){let data3=data.apps;const _errs7=errors;if(errors===_errs7)if(Array.isArray(data3)){var valid2=!0;const len1=data3.length;for(let i1=0;i1<
len1;i1++){const _errs9=errors;if(typeof data3[i1]!="string")return validate327.errors=[{instancePath:instancePath+"/apps/"+i1,schemaPath:"#/properties/apps/ite\
ms/type",keyword:"type",params:{type:"string"}}],!1;var valid2=_errs9===errors;if(!valid2)break}}else return validate327.errors=[{instancePath:instancePath+"/ap\
ps",schemaPath:"#/properties/apps/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs7===errors}else var valid0=!0}}else return validate327.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate327.errors=vErrors,errors===0}const isTellCommand=validate328;function validate328(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.text===void 0&&(missing0="text"))return validate328.errors=[{instancePath,schemaPath:"#/required",keyword:"requir\
ed",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="tell")return validate328.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"tell"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.text!==
void 0){const _errs2=errors;if(typeof data.text!="string")return validate328.errors=[{instancePath:instancePath+"/text",schemaPath:"#/properties/text/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate328.errors=[{instancePath,schemaPath:"#/type",keyword:"type",
params:{type:"object"}}],!1;return validate328.errors=vErrors,errors===0}const isTicket=validate329,schema175={type:"object",required:["url"],properties:{url:{type:"\
string"}}};function validate329(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.url===void 0&&(missing0="url"))return validate329.errors=[{instancePath,schemaPath:"#/required",keyword:"re\
quired",params:{missingProperty:missing0}}],!1;if(data.url!==void 0&&typeof data.url!="string")return validate329.errors=[{instancePath:instancePath+"/url",schemaPath:"\
#/properties/url/type",keyword:"type",params:{type:"string"}}],!1}else return validate329.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}}],!1;return validate329.errors=vErrors,errors===0}const isTicketRequest=validate330;function validate330(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.once===void 0&&(missing0="once"))return validate330.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="ticket")return validate330.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/typ\
e/const",keyword:"const",params:{allowedValue:"ticket"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.once!==void 0){const _errs2=errors;
if(typeof data.once!="boolean")return validate330.errors=[{instancePath:instancePath+"/once",schemaPath:"#/properties/once/type",keyword:"type",params:{type:"bo\
olean"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.workspace!==void 0){const _errs4=errors;if(typeof data.workspace!="string")return validate330.
errors=[{instancePath:instancePath+"/workspace",schemaPath:"#/properties/workspace/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else
var valid0=!0;if(valid0)if(data.settings!==void 0){const _errs6=errors;validate60(data.settings,{instancePath:instancePath+"/settings",parentData:data,parentDataProperty:"\
settings",rootData})||(vErrors=vErrors===null?validate60.errors:vErrors.concat(validate60.errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0}}}else
return validate330.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate330.errors=vErrors,errors===0}const isToken=validate332,
schema177={type:"object",required:["token"],properties:{token:{type:"string"}}};function validate332(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.token===void 0&&(missing0="token"))return validate332.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.token!==void 0&&typeof data.token!="string")return validate332.
errors=[{instancePath:instancePath+"/token",schemaPath:"#/properties/token/type",keyword:"type",params:{type:"string"}}],!1}else return validate332.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate332.errors=vErrors,errors===0}const isTokenRequest=validate333;function validate333(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type"))return validate333.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="token")return validate333.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type\
/const",keyword:"const",params:{allowedValue:"token"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.renew!==void 0){const _errs2=errors;
if(typeof data.renew!="boolean")return validate333.errors=[{instancePath:instancePath+"/renew",schemaPath:"#/properties/renew/type",keyword:"type",params:{type:"\
boolean"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.workspace!==void 0){const _errs4=errors;if(typeof data.workspace!="string")return validate333.
errors=[{instancePath:instancePath+"/workspace",schemaPath:"#/properties/workspace/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else
var valid0=!0}}else return validate333.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate333.errors=vErrors,errors===
0}const isTransferOp=validate334,schema179={type:"string",enum:["put","list","read"]};function validate334(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;return typeof data!="string"?(validate334.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data===
"put"||data==="list"||data==="read"?(validate334.errors=vErrors,errors===0):(validate334.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema179.
enum}}],!1)}const isTransferReply=validate335,schema180={type:"object",required:["ok"],properties:{ok:{type:"boolean"},result:{$ref:"#/$defs/RawObject"},error:{
type:"string"}}};function validate335(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.ok===void 0&&(missing0="ok"))return validate335.errors=[{instancePath,schemaPath:"#/required",keyword:"requ\
ired",params:{missingProperty:missing0}}],!1;if(data.ok!==void 0){const _errs1=errors;if(typeof data.ok!="boolean")return validate335.errors=[{instancePath:instancePath+
"/ok",schemaPath:"#/properties/ok/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.result!==void 0){
const _errs3=errors;validate84(data.result,{instancePath:instancePath+"/result",parentData:data,parentDataProperty:"result",rootData})||(vErrors=vErrors===null?
validate84.errors:vErrors.concat(validate84.errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.error!==void 0){const _errs4=errors;
if(typeof data.error!="string")return validate335.errors=[{instancePath:instancePath+"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate335.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"obje\
ct"}}],!1;return validate335.errors=vErrors,errors===0}const isTransferRequest=validate337,schema181={type:"object",required:["op"],properties:{op:{$ref:"#/$def\
s/TransferOp"},upload:{type:"string"},name:{type:"string"},data:{type:"string"},done:{type:"boolean"},path:{type:"string"},offset:{type:"integer",minimum:0},length:{
type:"integer",minimum:0}}};function validate337(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)
if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.op===void 0&&(missing0="op"))return validate337.errors=[{instancePath,schemaPath:"#/r\
equired",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.op!==void 0){const _errs1=errors;validate334(data.op,{instancePath:instancePath+"/op",
parentData:data,parentDataProperty:"op",rootData})||(vErrors=vErrors===null?validate334.errors:vErrors.concat(validate334.errors),errors=vErrors.length);var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.upload!==void 0){const _errs2=errors;if(typeof data.upload!="string")return validate337.errors=[{instancePath:instancePath+
"/upload",schemaPath:"#/properties/upload/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.name!==
void 0){const _errs4=errors;if(typeof data.name!="string")return validate337.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.data!==void 0){const _errs6=errors;if(typeof data.data!="stri\
ng")return validate337.errors=[{instancePath:instancePath+"/data",schemaPath:"#/properties/data/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===
errors}else var valid0=!0;if(valid0){if(data.done!==void 0){const _errs8=errors;if(typeof data.done!="boolean")return validate337.errors=[{instancePath:instancePath+
"/done",schemaPath:"#/properties/done/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.path!==
void 0){const _errs10=errors;if(typeof data.path!="string")return validate337.errors=[{instancePath:instancePath+"/path",schemaPath:"#/properties/path/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0){if(data.offset!==void 0){let data6=data.offset;const _errs12=errors;
if(!(typeof data6=="number"&&!(data6%1)&&!isNaN(data6)&&isFinite(data6)))return validate337.errors=[{instancePath:instancePath+"/offset",schemaPath:"#/propertie\
s/offset/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs12&&typeof data6=="number"&&isFinite(data6)&&(data6<0||isNaN(data6)))return validate337.
errors=[{instancePath:instancePath+"/offset",schemaPath:"#/properties/offset/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs12===
errors}else var valid0=!0;if(valid0)if(data.length!==void 0){let data7=data.length;const _errs14=errors;if(!(typeof data7=="number"&&!(data7%1)&&!isNaN(data7)&&
isFinite(data7)))return validate337.errors=[{instancePath:instancePath+"/length",schemaPath:"#/properties/length/type",keyword:"type",params:{type:"integer"}}],
!1;if(errors===_errs14&&typeof data7=="number"&&isFinite(data7)&&(data7<0||isNaN(data7)))return validate337.errors=[{instancePath:instancePath+"/length",schemaPath:"\
#/properties/length/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs14===errors}else var valid0=!0}}}}}}}else return validate337.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate337.errors=vErrors,errors===0}const isTransferStatus=validate339;
function validate339(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.path===void 0&&(missing0="path")||data.direction===void 0&&(missing0="direction")||data.state===void 0&&(missing0=
"state")||data.bytes===void 0&&(missing0="bytes"))return validate339.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.path!==void 0){const _errs1=errors;if(typeof data.path!="string")return validate339.errors=[{instancePath:instancePath+"/path",schemaPath:"#/properti\
es/path/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.direction!==void 0){const _errs3=errors;
if(typeof data.direction!="string")return validate339.errors=[{instancePath:instancePath+"/direction",schemaPath:"#/properties/direction/type",keyword:"type",params:{
type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.state!==void 0){const _errs5=errors;if(typeof data.state!="string")return validate339.
errors=[{instancePath:instancePath+"/state",schemaPath:"#/properties/state/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;
if(valid0){if(data.bytes!==void 0){let data3=data.bytes;const _errs7=errors;if(!(typeof data3=="number"&&!(data3%1)&&!isNaN(data3)&&isFinite(data3)))return validate339.
errors=[{instancePath:instancePath+"/bytes",schemaPath:"#/properties/bytes/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs7&&typeof data3=="\
number"&&isFinite(data3)&&(data3<0||isNaN(data3)))return validate339.errors=[{instancePath:instancePath+"/bytes",schemaPath:"#/properties/bytes/minimum",keyword:"\
minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0)if(data.message!==void 0){const _errs9=errors;if(typeof data.
message!="string")return validate339.errors=[{instancePath:instancePath+"/message",schemaPath:"#/properties/message/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs9===errors}else var valid0=!0}}}}else return validate339.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;
return validate339.errors=vErrors,errors===0}const isTrustReport=validate340;function validate340(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.app===
void 0&&(missing0="app"))return validate340.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==
void 0){const _errs1=errors;if(data.type!=="trust")return validate340.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"c\
onst",params:{allowedValue:"trust"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.app!==void 0){const _errs2=errors;if(typeof data.app!="\
string")return validate340.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0}else return validate340.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate340.errors=
vErrors,errors===0}const isVerdict=validate341;function validate341(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
return typeof data!="string"?(validate341.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data==="ok"||data==="note"||data===
"failed"?(validate341.errors=vErrors,errors===0):(validate341.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema57.enum}}],!1)}
const isViewCommand=validate342;function validate342(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0="app")||data.title===
void 0&&(missing0="title"))return validate342.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==
void 0){const _errs1=errors;if(data.type!=="view")return validate342.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"co\
nst",params:{allowedValue:"view"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.app!="s\
tring")return validate342.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0;if(valid0){if(data.title!==void 0){const _errs4=errors;if(typeof data.title!="string")return validate342.errors=[{instancePath:instancePath+
"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.url!==
void 0){const _errs6=errors;if(typeof data.url!="string")return validate342.errors=[{instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.hello!==void 0){const _errs8=errors;validate116(data.hello,{instancePath:instancePath+
"/hello",parentData:data,parentDataProperty:"hello",rootData})||(vErrors=vErrors===null?validate116.errors:vErrors.concat(validate116.errors),errors=vErrors.length);
var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.note!==void 0){const _errs9=errors;validate181(data.note,{instancePath:instancePath+"/note",parentData:data,
parentDataProperty:"note",rootData})||(vErrors=vErrors===null?validate181.errors:vErrors.concat(validate181.errors),errors=vErrors.length);var valid0=_errs9===errors}else
var valid0=!0;if(valid0)if(data.question!==void 0){const _errs10=errors;validate185(data.question,{instancePath:instancePath+"/question",parentData:data,parentDataProperty:"\
question",rootData})||(vErrors=vErrors===null?validate185.errors:vErrors.concat(validate185.errors),errors=vErrors.length);var valid0=_errs10===errors}else var valid0=!0}}}}}}else
return validate342.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate342.errors=vErrors,errors===0}const isWindowAccess=validate346,
schema186={type:"object",required:["port","key","token","program","home"],properties:{port:{type:"integer",minimum:0},key:{type:"string"},token:{type:"string"},
program:{type:"string"},home:{type:"string"}}};function validate346(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.port===void 0&&(missing0="port")||data.key===void 0&&(missing0="key")||
data.token===void 0&&(missing0="token")||data.program===void 0&&(missing0="program")||data.home===void 0&&(missing0="home"))return validate346.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.port!==void 0){let data0=data.port;const _errs1=errors;if(!(typeof data0==
"number"&&!(data0%1)&&!isNaN(data0)&&isFinite(data0)))return validate346.errors=[{instancePath:instancePath+"/port",schemaPath:"#/properties/port/type",keyword:"\
type",params:{type:"integer"}}],!1;if(errors===_errs1&&typeof data0=="number"&&isFinite(data0)&&(data0<0||isNaN(data0)))return validate346.errors=[{instancePath:instancePath+
"/port",schemaPath:"#/properties/port/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){
if(data.key!==void 0){const _errs3=errors;if(typeof data.key!="string")return validate346.errors=[{instancePath:instancePath+"/key",schemaPath:"#/properties/key\
/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.token!==void 0){const _errs5=errors;if(typeof data.
token!="string")return validate346.errors=[{instancePath:instancePath+"/token",schemaPath:"#/properties/token/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===
errors}else var valid0=!0;if(valid0){if(data.program!==void 0){const _errs7=errors;if(typeof data.program!="string")return validate346.errors=[{instancePath:instancePath+
"/program",schemaPath:"#/properties/program/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0)if(data.home!==
void 0){const _errs9=errors;if(typeof data.home!="string")return validate346.errors=[{instancePath:instancePath+"/home",schemaPath:"#/properties/home/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs9===errors}else var valid0=!0}}}}else return validate346.errors=[{instancePath,schemaPath:"#/type",keyword:"ty\
pe",params:{type:"object"}}],!1;return validate346.errors=vErrors,errors===0}const isWindowKind=validate347;function validate347(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate347.errors=[{instancePath,schemaPath:"#/type",keyword:"typ\
e",params:{type:"string"}}],!1):data==="editor"||data==="workbench"?(validate347.errors=vErrors,errors===0):(validate347.errors=[{instancePath,schemaPath:"#/enu\
m",keyword:"enum",params:{allowedValues:schema116.enum}}],!1)}const isWindowReport=validate348;function validate348(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.contract===void 0&&(missing0="contract")||data.window===void 0&&(missing0="window")||data.kind===void 0&&(missing0="kind")||data.name===void 0&&(missing0=
"name")||data.folders===void 0&&(missing0="folders")||data.panels===void 0&&(missing0="panels"))return validate348.errors=[{instancePath,schemaPath:"#/required",
keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="window")return validate348.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"window"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.
contract!==void 0){let data1=data.contract;const _errs2=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate348.errors=
[{instancePath:instancePath+"/contract",schemaPath:"#/properties/contract/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs2&&typeof data1=="n\
umber"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate348.errors=[{instancePath:instancePath+"/contract",schemaPath:"#/properties/contract/minimum",keyword:"\
minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.window!==void 0){let data2=data.window;const _errs4=errors;
if(errors===_errs4)if(typeof data2=="string"){if(data2.length<1)return validate348.errors=[{instancePath:instancePath+"/window",schemaPath:"#/properties/window/\
minLength",keyword:"minLength",params:{limit:1}}],!1}else return validate348.errors=[{instancePath:instancePath+"/window",schemaPath:"#/properties/window/type",
keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.kind!==void 0){const _errs6=errors;validate200(data.
kind,{instancePath:instancePath+"/kind",parentData:data,parentDataProperty:"kind",rootData})||(vErrors=vErrors===null?validate200.errors:vErrors.concat(validate200.
errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.name!==void 0){const _errs7=errors;if(typeof data.name!="string")
return validate348.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===
errors}else var valid0=!0;if(valid0){if(data.folders!==void 0){let data5=data.folders;const _errs9=errors;if(errors===_errs9)if(Array.isArray(data5)){var valid1=!0;
const len0=data5.length;for(let i0=0;i0<len0;i0++){const _errs11=errors;if(typeof data5[i0]!="string")return validate348.errors=[{instancePath:instancePath+"/fo\
lders/"+i0,schemaPath:"#/properties/folders/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs11===errors;if(!valid1)break}}else return validate348.
errors=[{instancePath:instancePath+"/folders",schemaPath:"#/properties/folders/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs9===errors}else var valid0=!0;
if(valid0){if(data.panels!==void 0){let data7=data.panels;const _errs13=errors;if(errors===_errs13)if(Array.isArray(data7)){var valid2=!0;const len1=data7.length;
for(let i1=0;i1<len1;i1++){const _errs15=errors;validate202(data7[i1],{instancePath:instancePath+"/panels/"+i1,parentData:data7,parentDataProperty:i1,rootData})||
(vErrors=vErrors===null?validate202.errors:vErrors.concat(validate202.errors),errors=vErrors.length);var valid2=_errs15===errors;if(!valid2)break}}else return validate348.
errors=[{instancePath:instancePath+"/panels",schemaPath:"#/properties/panels/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs13===errors}else var valid0=!0;
if(valid0){if(data.settings!==void 0){const _errs16=errors;validate60(data.settings,{instancePath:instancePath+"/settings",parentData:data,parentDataProperty:"s\
ettings",rootData})||(vErrors=vErrors===null?validate60.errors:vErrors.concat(validate60.errors),errors=vErrors.length);var valid0=_errs16===errors}else var valid0=!0;
if(valid0){if(data.focusedAgo!==void 0){let data10=data.focusedAgo;const _errs17=errors;if(!(typeof data10=="number"&&!(data10%1)&&!isNaN(data10)&&isFinite(data10)))
return validate348.errors=[{instancePath:instancePath+"/focusedAgo",schemaPath:"#/properties/focusedAgo/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===
_errs17&&typeof data10=="number"&&isFinite(data10)&&(data10<0||isNaN(data10)))return validate348.errors=[{instancePath:instancePath+"/focusedAgo",schemaPath:"#/\
properties/focusedAgo/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs17===errors}else var valid0=!0;if(valid0){if(data.remote!==
void 0){const _errs19=errors;if(typeof data.remote!="boolean")return validate348.errors=[{instancePath:instancePath+"/remote",schemaPath:"#/properties/remote/ty\
pe",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs19===errors}else var valid0=!0;if(valid0)if(data.untrusted!==void 0){const _errs21=errors;if(typeof data.
untrusted!="boolean")return validate348.errors=[{instancePath:instancePath+"/untrusted",schemaPath:"#/properties/untrusted/type",keyword:"type",params:{type:"bo\
olean"}}],!1;var valid0=_errs21===errors}else var valid0=!0}}}}}}}}}}else return validate348.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}}],!1;return validate348.errors=vErrors,errors===0}const isWindowSettings=validate352;function validate352(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.hubUrl!==void 0){const _errs1=errors;if(typeof data.
hubUrl!="string")return validate352.errors=[{instancePath:instancePath+"/hubUrl",schemaPath:"#/properties/hubUrl/type",keyword:"type",params:{type:"string"}}],!1;
var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.appUrl!==void 0){const _errs3=errors;if(typeof data.appUrl!="string")return validate352.errors=
[{instancePath:instancePath+"/appUrl",schemaPath:"#/properties/appUrl/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;
if(valid0){if(data.relayUrl!==void 0){const _errs5=errors;if(typeof data.relayUrl!="string")return validate352.errors=[{instancePath:instancePath+"/relayUrl",schemaPath:"\
#/properties/relayUrl/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.relayToken!==void 0){const _errs7=errors;
if(typeof data.relayToken!="string")return validate352.errors=[{instancePath:instancePath+"/relayToken",schemaPath:"#/properties/relayToken/type",keyword:"type",
params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.mcpToken!==void 0){const _errs9=errors;if(typeof data.mcpToken!="st\
ring")return validate352.errors=[{instancePath:instancePath+"/mcpToken",schemaPath:"#/properties/mcpToken/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs9===
errors}else var valid0=!0;if(valid0){if(data.apps!==void 0){let data5=data.apps;const _errs11=errors;if(errors===_errs11)if(Array.isArray(data5)){var valid1=!0;
const len0=data5.length;for(let i0=0;i0<len0;i0++){const _errs13=errors;if(typeof data5[i0]!="string")return validate352.errors=[{instancePath:instancePath+"/ap\
ps/"+i0,schemaPath:"#/properties/apps/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs13===errors;if(!valid1)break}}else return validate352.
errors=[{instancePath:instancePath+"/apps",schemaPath:"#/properties/apps/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs11===errors}else var valid0=!0;
if(valid0){if(data.mcpUrls!==void 0){let data7=data.mcpUrls;const _errs15=errors;if(errors===_errs15)if(data7&&typeof data7=="object"&&!Array.isArray(data7))for(const key0 in data7){
const _errs18=errors;if(typeof data7[key0]!="string")return validate352.errors=[{instancePath:instancePath+"/mcpUrls/"+key0.replace(/~/g,"~0").replace(/\//g,"~1"),
schemaPath:"#/properties/mcpUrls/additionalProperties/type",keyword:"type",params:{type:"string"}}],!1;var valid2=_errs18===errors;if(!valid2)break}else return validate352.
errors=[{instancePath:instancePath+"/mcpUrls",schemaPath:"#/properties/mcpUrls/type",keyword:"type",params:{type:"object"}}],!1;var valid0=_errs15===errors}else
var valid0=!0;if(valid0){if(data.appProxy!==void 0){const _errs20=errors;validate33(data.appProxy,{instancePath:instancePath+"/appProxy",parentData:data,parentDataProperty:"\
appProxy",rootData})||(vErrors=vErrors===null?validate33.errors:vErrors.concat(validate33.errors),errors=vErrors.length);var valid0=_errs20===errors}else var valid0=!0;
if(valid0){if(data.proxyPort!==void 0){let data10=data.proxyPort;const _errs21=errors;if(!(typeof data10=="number"&&!(data10%1)&&!isNaN(data10)&&isFinite(data10)))
return validate352.errors=[{instancePath:instancePath+"/proxyPort",schemaPath:"#/properties/proxyPort/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===
_errs21&&typeof data10=="number"&&isFinite(data10)&&(data10<0||isNaN(data10)))return validate352.errors=[{instancePath:instancePath+"/proxyPort",schemaPath:"#/p\
roperties/proxyPort/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs21===errors}else var valid0=!0;if(valid0)if(data.workspaceFiles!==
void 0){const _errs23=errors;validate62(data.workspaceFiles,{instancePath:instancePath+"/workspaceFiles",parentData:data,parentDataProperty:"workspaceFiles",rootData})||
(vErrors=vErrors===null?validate62.errors:vErrors.concat(validate62.errors),errors=vErrors.length);var valid0=_errs23===errors}else var valid0=!0}}}}}}}}}else return validate352.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate352.errors=vErrors,errors===0}const isWindowStatus=validate355;
function validate355(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="name")||data.folders===void 0&&(missing0="folders")||data.awake===void 0&&(missing0="aw\
ake")||data.apps===void 0&&(missing0="apps"))return validate355.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate355.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properti\
es/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.folders!==void 0){let data1=data.folders;
const _errs3=errors;if(errors===_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;if(typeof data1[i0]!=
"string")return validate355.errors=[{instancePath:instancePath+"/folders/"+i0,schemaPath:"#/properties/folders/items/type",keyword:"type",params:{type:"string"}}],
!1;var valid1=_errs5===errors;if(!valid1)break}}else return validate355.errors=[{instancePath:instancePath+"/folders",schemaPath:"#/properties/folders/type",keyword:"\
type",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.awake!==void 0){const _errs7=errors;if(typeof data.awake!="boo\
lean")return validate355.errors=[{instancePath:instancePath+"/awake",schemaPath:"#/properties/awake/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs7===
errors}else var valid0=!0;if(valid0){if(data.apps!==void 0){let data4=data.apps;const _errs9=errors;if(errors===_errs9)if(Array.isArray(data4)){var valid2=!0;const len1=data4.
length;for(let i1=0;i1<len1;i1++){const _errs11=errors;validate35(data4[i1],{instancePath:instancePath+"/apps/"+i1,parentData:data4,parentDataProperty:i1,rootData})||
(vErrors=vErrors===null?validate35.errors:vErrors.concat(validate35.errors),errors=vErrors.length);var valid2=_errs11===errors;if(!valid2)break}}else return validate355.
errors=[{instancePath:instancePath+"/apps",schemaPath:"#/properties/apps/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs9===errors}else var valid0=!0;
if(valid0){if(data.origin!==void 0){const _errs12=errors;if(typeof data.origin!="string")return validate355.errors=[{instancePath:instancePath+"/origin",schemaPath:"\
#/properties/origin/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs12===errors}else var valid0=!0;if(valid0){if(data.hub!==void 0){const _errs14=errors;
if(typeof data.hub!="string")return validate355.errors=[{instancePath:instancePath+"/hub",schemaPath:"#/properties/hub/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs14===errors}else var valid0=!0;if(valid0)if(data.notice!==void 0){const _errs16=errors;if(typeof data.notice!="string")return validate355.errors=
[{instancePath:instancePath+"/notice",schemaPath:"#/properties/notice/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs16===errors}else var valid0=!0}}}}}}else
return validate355.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate355.errors=vErrors,errors===0}const isWindowToPanel=validate357,
schema191={oneOf:[{$ref:"#/$defs/ViewCommand"},{$ref:"#/$defs/OpenCommand"},{$ref:"#/$defs/ReloadCommand"},{$ref:"#/$defs/PanelMcp"},{$ref:"#/$defs/FilesCommand"},
{$ref:"#/$defs/HandCommand"}]};function validate357(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;
let valid0=!1,passing0=null;const _errs1=errors;validate179(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate179.errors:
vErrors.concat(validate179.errors),errors=vErrors.length);var _valid0=_errs1===errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate177(data,{instancePath,
parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate177.errors:vErrors.concat(validate177.errors),errors=vErrors.length);var _valid0=_errs2===
errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,1];else{_valid0&&(valid0=!0,passing0=1);const _errs3=errors;validate276(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate276.errors:vErrors.concat(validate276.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)
valid0=!1,passing0=[passing0,2];else{_valid0&&(valid0=!0,passing0=2);const _errs4=errors;validate246(data,{instancePath,parentData,parentDataProperty,rootData})||
(vErrors=vErrors===null?validate246.errors:vErrors.concat(validate246.errors),errors=vErrors.length);var _valid0=_errs4===errors;if(_valid0&&valid0)valid0=!1,passing0=
[passing0,3];else{_valid0&&(valid0=!0,passing0=3);const _errs5=errors;validate141(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===
null?validate141.errors:vErrors.concat(validate141.errors),errors=vErrors.length);var _valid0=_errs5===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,4];else{
_valid0&&(valid0=!0,passing0=4);const _errs6=errors;validate159(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate159.
errors:vErrors.concat(validate159.errors),errors=vErrors.length);var _valid0=_errs6===errors;_valid0&&valid0?(valid0=!1,passing0=[passing0,5]):_valid0&&(valid0=
!0,passing0=5)}}}}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else{const err0={instancePath,schemaPath:"#/oneOf",keyword:"\
oneOf",params:{passingSchemas:passing0}};return vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++,validate357.errors=vErrors,!1}return validate357.errors=
vErrors,errors===0}const isWorkspacePath=validate364,schema192={type:"object",required:["path"],properties:{path:{type:"string"}}};function validate364(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
path===void 0&&(missing0="path"))return validate364.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.
path!==void 0&&typeof data.path!="string")return validate364.errors=[{instancePath:instancePath+"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{
type:"string"}}],!1}else return validate364.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate364.errors=vErrors,
errors===0}export{isAgentReport,isAgentSetup,isAnswerReport,isAppProxy,isAppState,isAppStatus,isAppsCommand,isAttachment,isByeCommand,isByeReason,isChoice,isChunkHeader,isClientInfo,
isClosedReport,isCompletionTarget,isConfigApp,isConfigFile,isControlRequest,isCraftAppFilesInput,isCraftAppFilesResult,isCraftAppsInput,isCraftAppsResult,isCraftCallInput,
isCraftCallResult,isCraftFindInput,isCraftFindResult,isCraftGetFileInput,isCraftGetFileResult,isCraftOpenInput,isCraftOpenResult,isCraftSendFileInput,isCraftSendFileResult,
isDoctorCheck,isDoctorReport,isEmbedConfig,isEmbedFilesReply,isEmbedFilesRequest,isEmbedHello,isEmbedMcp,isEmbedOpenFiles,isEmbedRefused,isEmbedSession,isEmbedWorkspace,
isEntryState,isEnvelope,isFileAccess,isFileLending,isFilePart,isFilesCommand,isFilesReport,isFocusReport,isFolderListing,isForgetRequest,isFoundTool,isGatewayStatus,
isGreetingMeta,isHandCommand,isHandedFile,isHandedPaths,isHealth,isJoinRequest,isJsonObject,isJsonRpcVersion,isJsonValue,isKeptFile,isKeptFiles,isKeptPart,isKnownPageState,
isLinkCommand,isLinkReport,isListOffer,isListPage,isListedFile,isListenFilter,isLocateCommand,isLocatedReport,isNoteAction,isOpenCommand,isOpenFilesReport,isPageState,
isPageToPanel,isPanelAction,isPanelMcp,isPanelNote,isPanelPhase,isPanelReport,isPanelState,isPanelToPage,isPanelToWindow,isPingCommand,isPongReport,isProgressParams,
isQuestion,isRawId,isRawObject,isRawValue,isRelaySession,isReloadCommand,isRequestMeta,isRequestParams,isRetireRequest,isRpcError,isServerGreeting,isServerName,
isServerOffers,isSetupOutcome,isSignIn,isSignInRequest,isSocketChallenge,isSocketCredentials,isSocketReply,isSocketRequest,isStatusRequest,isStopRequest,isStoredCatalog,
isStoredState,isStoredWindow,isTellCommand,isTicket,isTicketRequest,isToken,isTokenRequest,isTransferOp,isTransferReply,isTransferRequest,isTransferStatus,isTrustReport,
isVerdict,isViewCommand,isWindowAccess,isWindowKind,isWindowReport,isWindowSettings,isWindowStatus,isWindowToPanel,isWorkspacePath};
