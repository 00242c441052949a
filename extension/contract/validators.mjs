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
0):(validate43.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema19.enum}}],!1)}const isChatDelivery=validate44,schema21={type:"\
object",required:["connected","frames"],properties:{connected:{type:"boolean"},frames:{type:"array",items:{type:"string"}}}};function validate44(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
connected===void 0&&(missing0="connected")||data.frames===void 0&&(missing0="frames"))return validate44.errors=[{instancePath,schemaPath:"#/required",keyword:"r\
equired",params:{missingProperty:missing0}}],!1;if(data.connected!==void 0){const _errs1=errors;if(typeof data.connected!="boolean")return validate44.errors=[{instancePath:instancePath+
"/connected",schemaPath:"#/properties/connected/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.
frames!==void 0){let data1=data.frames;const _errs3=errors;if(errors===_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){
const _errs5=errors;if(typeof data1[i0]!="string")return validate44.errors=[{instancePath:instancePath+"/frames/"+i0,schemaPath:"#/properties/frames/items/type",
keyword:"type",params:{type:"string"}}],!1;var valid1=_errs5===errors;if(!valid1)break}}else return validate44.errors=[{instancePath:instancePath+"/frames",schemaPath:"\
#/properties/frames/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate44.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate44.errors=vErrors,errors===0}const isChatError=validate45,schema22={type:"object",required:["k\
ind","message"],properties:{kind:{const:"error"},message:{type:"string"},requestId:{type:"string"}}};function validate45(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.kind===void 0&&(missing0="\
kind")||data.message===void 0&&(missing0="message"))return validate45.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.kind!==void 0){const _errs1=errors;if(data.kind!=="error")return validate45.errors=[{instancePath:instancePath+"/kind",schemaPath:"#/properties/kind/\
const",keyword:"const",params:{allowedValue:"error"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.message!==void 0){const _errs2=errors;
if(typeof data.message!="string")return validate45.errors=[{instancePath:instancePath+"/message",schemaPath:"#/properties/message/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.requestId!==void 0){const _errs4=errors;if(typeof data.requestId!="string")return validate45.
errors=[{instancePath:instancePath+"/requestId",schemaPath:"#/properties/requestId/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else
var valid0=!0}}else return validate45.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate45.errors=vErrors,errors===
0}const isChatEvent=validate46,schema23={type:"object",required:["kind","event"],properties:{kind:{const:"claude.event"},event:{$ref:"#/$defs/RawObject"}}},schema24={
type:"object"};function validate47(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return data&&typeof data=="o\
bject"&&!Array.isArray(data)?(validate47.errors=vErrors,errors===0):(validate47.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],
!1)}function validate46(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="ob\
ject"&&!Array.isArray(data)){let missing0;if(data.kind===void 0&&(missing0="kind")||data.event===void 0&&(missing0="event"))return validate46.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.kind!==void 0){const _errs1=errors;if(data.kind!=="claude.event")return validate46.
errors=[{instancePath:instancePath+"/kind",schemaPath:"#/properties/kind/const",keyword:"const",params:{allowedValue:"claude.event"}}],!1;var valid0=_errs1===errors}else
var valid0=!0;if(valid0)if(data.event!==void 0){const _errs2=errors;validate47(data.event,{instancePath:instancePath+"/event",parentData:data,parentDataProperty:"\
event",rootData})||(vErrors=vErrors===null?validate47.errors:vErrors.concat(validate47.errors),errors=vErrors.length);var valid0=_errs2===errors}else var valid0=!0}else
return validate46.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate46.errors=vErrors,errors===0}const isChatHello=validate49,
schema25={type:"object",required:["kind","server","version","capabilities","folder"],properties:{kind:{const:"hello"},server:{type:"string"},version:{type:"stri\
ng"},capabilities:{type:"array",items:{type:"string"}},folder:{type:"string"}}};function validate49(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.kind===void 0&&(missing0="kind")||data.server===
void 0&&(missing0="server")||data.version===void 0&&(missing0="version")||data.capabilities===void 0&&(missing0="capabilities")||data.folder===void 0&&(missing0=
"folder"))return validate49.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.kind!==void 0){const _errs1=errors;
if(data.kind!=="hello")return validate49.errors=[{instancePath:instancePath+"/kind",schemaPath:"#/properties/kind/const",keyword:"const",params:{allowedValue:"h\
ello"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.server!==void 0){const _errs2=errors;if(typeof data.server!="string")return validate49.
errors=[{instancePath:instancePath+"/server",schemaPath:"#/properties/server/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;
if(valid0){if(data.version!==void 0){const _errs4=errors;if(typeof data.version!="string")return validate49.errors=[{instancePath:instancePath+"/version",schemaPath:"\
#/properties/version/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.capabilities!==void 0){let data3=data.
capabilities;const _errs6=errors;if(errors===_errs6)if(Array.isArray(data3)){var valid1=!0;const len0=data3.length;for(let i0=0;i0<len0;i0++){const _errs8=errors;
if(typeof data3[i0]!="string")return validate49.errors=[{instancePath:instancePath+"/capabilities/"+i0,schemaPath:"#/properties/capabilities/items/type",keyword:"\
type",params:{type:"string"}}],!1;var valid1=_errs8===errors;if(!valid1)break}}else return validate49.errors=[{instancePath:instancePath+"/capabilities",schemaPath:"\
#/properties/capabilities/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0)if(data.folder!==void 0){const _errs10=errors;
if(typeof data.folder!="string")return validate49.errors=[{instancePath:instancePath+"/folder",schemaPath:"#/properties/folder/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs10===errors}else var valid0=!0}}}}else return validate49.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"ob\
ject"}}],!1;return validate49.errors=vErrors,errors===0}const isChatPrompt=validate50,schema26={type:"object",required:["kind","prompt"],properties:{kind:{const:"\
session.prompt"},prompt:{type:"string"},requestId:{type:"string"},external:{type:"boolean"}}};function validate50(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.kind===void 0&&(missing0="\
kind")||data.prompt===void 0&&(missing0="prompt"))return validate50.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.kind!==void 0){const _errs1=errors;if(data.kind!=="session.prompt")return validate50.errors=[{instancePath:instancePath+"/kind",schemaPath:"#/propert\
ies/kind/const",keyword:"const",params:{allowedValue:"session.prompt"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.prompt!==void 0){const _errs2=errors;
if(typeof data.prompt!="string")return validate50.errors=[{instancePath:instancePath+"/prompt",schemaPath:"#/properties/prompt/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.requestId!==void 0){const _errs4=errors;if(typeof data.requestId!="string")return validate50.
errors=[{instancePath:instancePath+"/requestId",schemaPath:"#/properties/requestId/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else
var valid0=!0;if(valid0)if(data.external!==void 0){const _errs6=errors;if(typeof data.external!="boolean")return validate50.errors=[{instancePath:instancePath+"\
/external",schemaPath:"#/properties/external/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs6===errors}else var valid0=!0}}}else return validate50.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate50.errors=vErrors,errors===0}const isChatQueue=validate51,schema27={
type:"object",required:["kind","prompts"],properties:{kind:{const:"session.queue"},prompts:{type:"array",items:{type:"string"}}}};function validate51(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
kind===void 0&&(missing0="kind")||data.prompts===void 0&&(missing0="prompts"))return validate51.errors=[{instancePath,schemaPath:"#/required",keyword:"required",
params:{missingProperty:missing0}}],!1;if(data.kind!==void 0){const _errs1=errors;if(data.kind!=="session.queue")return validate51.errors=[{instancePath:instancePath+
"/kind",schemaPath:"#/properties/kind/const",keyword:"const",params:{allowedValue:"session.queue"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)
if(data.prompts!==void 0){let data1=data.prompts;const _errs2=errors;if(errors===_errs2)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<
len0;i0++){const _errs4=errors;if(typeof data1[i0]!="string")return validate51.errors=[{instancePath:instancePath+"/prompts/"+i0,schemaPath:"#/properties/prompt\
s/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs4===errors;if(!valid1)break}}else return validate51.errors=[{instancePath:instancePath+
"/prompts",schemaPath:"#/properties/prompts/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate51.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate51.errors=vErrors,errors===0}const isChatRequest=validate52,
schema28={oneOf:[{$ref:"#/$defs/PromptRequest"},{$ref:"#/$defs/InterruptRequest"},{$ref:"#/$defs/ClearRequest"},{$ref:"#/$defs/PermissionAnswer"}]},schema29={type:"\
object",required:["kind","prompt"],properties:{kind:{const:"user.prompt"},prompt:{type:"string",minLength:1},requestId:{type:"string"}}};function validate53(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.kind===void 0&&(missing0="kind")||data.prompt===void 0&&(missing0="prompt"))return validate53.errors=[{instancePath,schemaPath:"#/required",keyword:"req\
uired",params:{missingProperty:missing0}}],!1;if(data.kind!==void 0){const _errs1=errors;if(data.kind!=="user.prompt")return validate53.errors=[{instancePath:instancePath+
"/kind",schemaPath:"#/properties/kind/const",keyword:"const",params:{allowedValue:"user.prompt"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.
prompt!==void 0){let data1=data.prompt;const _errs2=errors;if(errors===_errs2)if(typeof data1=="string"){if(data1.length<1)return validate53.errors=[{instancePath:instancePath+
"/prompt",schemaPath:"#/properties/prompt/minLength",keyword:"minLength",params:{limit:1}}],!1}else return validate53.errors=[{instancePath:instancePath+"/promp\
t",schemaPath:"#/properties/prompt/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.requestId!==
void 0){const _errs4=errors;if(typeof data.requestId!="string")return validate53.errors=[{instancePath:instancePath+"/requestId",schemaPath:"#/properties/reques\
tId/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate53.errors=[{instancePath,schemaPath:"#/t\
ype",keyword:"type",params:{type:"object"}}],!1;return validate53.errors=vErrors,errors===0}const schema30={type:"object",required:["kind"],properties:{kind:{const:"\
session.stop"}}};function validate55(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.kind===void 0&&(missing0="kind"))return validate55.errors=[{instancePath,schemaPath:"#/required",keyword:"r\
equired",params:{missingProperty:missing0}}],!1;if(data.kind!==void 0&&data.kind!=="session.stop")return validate55.errors=[{instancePath:instancePath+"/kind",schemaPath:"\
#/properties/kind/const",keyword:"const",params:{allowedValue:"session.stop"}}],!1}else return validate55.errors=[{instancePath,schemaPath:"#/type",keyword:"typ\
e",params:{type:"object"}}],!1;return validate55.errors=vErrors,errors===0}const schema31={type:"object",required:["kind"],properties:{kind:{const:"session.clea\
r"}}};function validate57(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="\
object"&&!Array.isArray(data)){let missing0;if(data.kind===void 0&&(missing0="kind"))return validate57.errors=[{instancePath,schemaPath:"#/required",keyword:"re\
quired",params:{missingProperty:missing0}}],!1;if(data.kind!==void 0&&data.kind!=="session.clear")return validate57.errors=[{instancePath:instancePath+"/kind",schemaPath:"\
#/properties/kind/const",keyword:"const",params:{allowedValue:"session.clear"}}],!1}else return validate57.errors=[{instancePath,schemaPath:"#/type",keyword:"ty\
pe",params:{type:"object"}}],!1;return validate57.errors=vErrors,errors===0}const schema32={type:"object",required:["kind","id","choice"],properties:{kind:{const:"\
permission.answer"},id:{type:"string"},choice:{$ref:"#/$defs/PermissionChoice"}}},schema33={type:"string",enum:["once","conversation","always","deny"]};function validate60(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate60.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"string"}}],!1):data==="once"||data==="conversation"||data==="always"||data==="deny"?(validate60.errors=vErrors,errors===0):
(validate60.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema33.enum}}],!1)}function validate59(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.kind===
void 0&&(missing0="kind")||data.id===void 0&&(missing0="id")||data.choice===void 0&&(missing0="choice"))return validate59.errors=[{instancePath,schemaPath:"#/re\
quired",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.kind!==void 0){const _errs1=errors;if(data.kind!=="permission.answer")return validate59.
errors=[{instancePath:instancePath+"/kind",schemaPath:"#/properties/kind/const",keyword:"const",params:{allowedValue:"permission.answer"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.id!==void 0){const _errs2=errors;if(typeof data.id!="string")return validate59.errors=[{instancePath:instancePath+"\
/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.choice!==void 0){
const _errs4=errors;validate60(data.choice,{instancePath:instancePath+"/choice",parentData:data,parentDataProperty:"choice",rootData})||(vErrors=vErrors===null?
validate60.errors:vErrors.concat(validate60.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0}}else return validate59.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate59.errors=vErrors,errors===0}function validate52(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1,passing0=null;const _errs1=errors;validate53(data,{instancePath,
parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate53.errors:vErrors.concat(validate53.errors),errors=vErrors.length);var _valid0=_errs1===
errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate55(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate55.
errors:vErrors.concat(validate55.errors),errors=vErrors.length);var _valid0=_errs2===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,1];else{_valid0&&(valid0=
!0,passing0=1);const _errs3=errors;validate57(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate57.errors:vErrors.concat(
validate57.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,2];else{_valid0&&(valid0=!0,passing0=2);const _errs4=errors;
validate59(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate59.errors:vErrors.concat(validate59.errors),errors=vErrors.
length);var _valid0=_errs4===errors;_valid0&&valid0?(valid0=!1,passing0=[passing0,3]):_valid0&&(valid0=!0,passing0=3)}}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?
vErrors.length=_errs0:vErrors=null);else{const err0={instancePath,schemaPath:"#/oneOf",keyword:"oneOf",params:{passingSchemas:passing0}};return vErrors===null?vErrors=
[err0]:vErrors.push(err0),errors++,validate52.errors=vErrors,!1}return validate52.errors=vErrors,errors===0}const isChatReset=validate63,schema34={type:"object",
required:["kind"],properties:{kind:{const:"session.reset"}}};function validate63(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.kind===void 0&&(missing0="kind"))return validate63.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.kind!==void 0&&data.kind!=="session.reset")return validate63.errors=[{
instancePath:instancePath+"/kind",schemaPath:"#/properties/kind/const",keyword:"const",params:{allowedValue:"session.reset"}}],!1}else return validate63.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate63.errors=vErrors,errors===0}const isChatSettings=validate64,schema35={
type:"object",properties:{binary:{type:"string"},args:{type:"array",items:{type:"string"}},cwd:{type:"string"},env:{type:"object",additionalProperties:{type:"st\
ring"}},mirror:{type:"boolean"},port:{type:"integer",minimum:0},origins:{type:"array",items:{type:"string"}}},additionalProperties:!1};function validate64(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){const _errs1=errors;
for(const key0 in data)if(!(key0==="binary"||key0==="args"||key0==="cwd"||key0==="env"||key0==="mirror"||key0==="port"||key0==="origins")){return validate64.errors=
[{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:key0}}],!1;break}if(_errs1===errors){if(data.binary!==
void 0){const _errs2=errors;if(typeof data.binary!="string")return validate64.errors=[{instancePath:instancePath+"/binary",schemaPath:"#/properties/binary/type",
keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.args!==void 0){let data1=data.args;const _errs4=errors;
if(errors===_errs4)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs6=errors;if(typeof data1[i0]!="string")return validate64.
errors=[{instancePath:instancePath+"/args/"+i0,schemaPath:"#/properties/args/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs6===errors;if(!valid1)
break}}else return validate64.errors=[{instancePath:instancePath+"/args",schemaPath:"#/properties/args/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs4===
errors}else var valid0=!0;if(valid0){if(data.cwd!==void 0){const _errs8=errors;if(typeof data.cwd!="string")return validate64.errors=[{instancePath:instancePath+
"/cwd",schemaPath:"#/properties/cwd/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.env!==void 0){
let data4=data.env;const _errs10=errors;if(errors===_errs10)if(data4&&typeof data4=="object"&&!Array.isArray(data4))for(const key1 in data4){const _errs13=errors;
if(typeof data4[key1]!="string")return validate64.errors=[{instancePath:instancePath+"/env/"+key1.replace(/~/g,"~0").replace(/\//g,"~1"),schemaPath:"#/propertie\
s/env/additionalProperties/type",keyword:"type",params:{type:"string"}}],!1;var valid2=_errs13===errors;if(!valid2)break}else return validate64.errors=[{instancePath:instancePath+
"/env",schemaPath:"#/properties/env/type",keyword:"type",params:{type:"object"}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0){if(data.mirror!==
void 0){const _errs15=errors;if(typeof data.mirror!="boolean")return validate64.errors=[{instancePath:instancePath+"/mirror",schemaPath:"#/properties/mirror/typ\
e",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs15===errors}else var valid0=!0;if(valid0){if(data.port!==void 0){let data7=data.port;const _errs17=errors;
if(!(typeof data7=="number"&&!(data7%1)&&!isNaN(data7)&&isFinite(data7)))return validate64.errors=[{instancePath:instancePath+"/port",schemaPath:"#/properties/p\
ort/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs17&&typeof data7=="number"&&isFinite(data7)&&(data7<0||isNaN(data7)))return validate64.errors=
[{instancePath:instancePath+"/port",schemaPath:"#/properties/port/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs17===errors}else
var valid0=!0;if(valid0)if(data.origins!==void 0){let data8=data.origins;const _errs19=errors;if(errors===_errs19)if(Array.isArray(data8)){var valid3=!0;const len1=data8.
length;for(let i1=0;i1<len1;i1++){const _errs21=errors;if(typeof data8[i1]!="string")return validate64.errors=[{instancePath:instancePath+"/origins/"+i1,schemaPath:"\
#/properties/origins/items/type",keyword:"type",params:{type:"string"}}],!1;var valid3=_errs21===errors;if(!valid3)break}}else return validate64.errors=[{instancePath:instancePath+
"/origins",schemaPath:"#/properties/origins/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs19===errors}else var valid0=!0}}}}}}}else return validate64.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate64.errors=vErrors,errors===0}const isChatStatus=validate65,schema36={
type:"object",required:["kind","status"],properties:{kind:{const:"session.status"},status:{$ref:"#/$defs/TurnStatus"},requestId:{type:"string"}}},schema37={type:"\
string",enum:["idle","running","exited"]};function validate66(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!=
"string"?(validate66.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data==="idle"||data==="running"||data==="exited"?(validate66.
errors=vErrors,errors===0):(validate66.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema37.enum}}],!1)}function validate65(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.kind===void 0&&(missing0="kind")||data.status===void 0&&(missing0="status"))return validate65.errors=[{instancePath,schemaPath:"#/required",keyword:"req\
uired",params:{missingProperty:missing0}}],!1;if(data.kind!==void 0){const _errs1=errors;if(data.kind!=="session.status")return validate65.errors=[{instancePath:instancePath+
"/kind",schemaPath:"#/properties/kind/const",keyword:"const",params:{allowedValue:"session.status"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){
if(data.status!==void 0){const _errs2=errors;validate66(data.status,{instancePath:instancePath+"/status",parentData:data,parentDataProperty:"status",rootData})||
(vErrors=vErrors===null?validate66.errors:vErrors.concat(validate66.errors),errors=vErrors.length);var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.
requestId!==void 0){const _errs3=errors;if(typeof data.requestId!="string")return validate65.errors=[{instancePath:instancePath+"/requestId",schemaPath:"#/prope\
rties/requestId/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0}}else return validate65.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate65.errors=vErrors,errors===0}const isChatUpdate=validate68,schema38={oneOf:[{$ref:"#/$defs/Cha\
tHello"},{$ref:"#/$defs/ChatReset"},{$ref:"#/$defs/ChatStatus"},{$ref:"#/$defs/ChatQueue"},{$ref:"#/$defs/ChatPrompt"},{$ref:"#/$defs/ChatEvent"},{$ref:"#/$defs\
/ChatError"},{$ref:"#/$defs/PermissionRequest"},{$ref:"#/$defs/PermissionResolved"}]},schema39={type:"object",required:["kind","id","tool","input","choices"],properties:{
kind:{const:"permission.request"},id:{type:"string"},tool:{type:"string"},input:{$ref:"#/$defs/RawObject"},app:{type:"string"},choices:{type:"array",items:{$ref:"\
#/$defs/PermissionChoice"}}}};function validate76(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)
if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.kind===void 0&&(missing0="kind")||data.id===void 0&&(missing0="id")||data.tool===void 0&&
(missing0="tool")||data.input===void 0&&(missing0="input")||data.choices===void 0&&(missing0="choices"))return validate76.errors=[{instancePath,schemaPath:"#/re\
quired",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.kind!==void 0){const _errs1=errors;if(data.kind!=="permission.request")return validate76.
errors=[{instancePath:instancePath+"/kind",schemaPath:"#/properties/kind/const",keyword:"const",params:{allowedValue:"permission.request"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.id!==void 0){const _errs2=errors;if(typeof data.id!="string")return validate76.errors=[{instancePath:instancePath+"\
/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.tool!==void 0){
const _errs4=errors;if(typeof data.tool!="string")return validate76.errors=[{instancePath:instancePath+"/tool",schemaPath:"#/properties/tool/type",keyword:"type",
params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.input!==void 0){const _errs6=errors;validate47(data.input,{instancePath:instancePath+
"/input",parentData:data,parentDataProperty:"input",rootData})||(vErrors=vErrors===null?validate47.errors:vErrors.concat(validate47.errors),errors=vErrors.length);
var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs7=errors;if(typeof data.app!="string")return validate76.errors=[{instancePath:instancePath+
"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0)if(data.choices!==void 0){
let data5=data.choices;const _errs9=errors;if(errors===_errs9)if(Array.isArray(data5)){var valid1=!0;const len0=data5.length;for(let i0=0;i0<len0;i0++){const _errs11=errors;
validate60(data5[i0],{instancePath:instancePath+"/choices/"+i0,parentData:data5,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate60.errors:vErrors.
concat(validate60.errors),errors=vErrors.length);var valid1=_errs11===errors;if(!valid1)break}}else return validate76.errors=[{instancePath:instancePath+"/choic\
es",schemaPath:"#/properties/choices/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs9===errors}else var valid0=!0}}}}}else return validate76.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate76.errors=vErrors,errors===0}const schema40={type:"object",required:[
"kind","id"],properties:{kind:{const:"permission.resolved"},id:{type:"string"},choice:{$ref:"#/$defs/PermissionChoice"}}};function validate80(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
kind===void 0&&(missing0="kind")||data.id===void 0&&(missing0="id"))return validate80.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.kind!==void 0){const _errs1=errors;if(data.kind!=="permission.resolved")return validate80.errors=[{instancePath:instancePath+"/kind",schemaPath:"#/pr\
operties/kind/const",keyword:"const",params:{allowedValue:"permission.resolved"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.id!==void 0){
const _errs2=errors;if(typeof data.id!="string")return validate80.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{
type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.choice!==void 0){const _errs4=errors;validate60(data.choice,{instancePath:instancePath+
"/choice",parentData:data,parentDataProperty:"choice",rootData})||(vErrors=vErrors===null?validate60.errors:vErrors.concat(validate60.errors),errors=vErrors.length);
var valid0=_errs4===errors}else var valid0=!0}}else return validate80.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate80.
errors=vErrors,errors===0}function validate68(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;
let valid0=!1,passing0=null;const _errs1=errors;validate49(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate49.errors:
vErrors.concat(validate49.errors),errors=vErrors.length);var _valid0=_errs1===errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate63(data,{instancePath,
parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate63.errors:vErrors.concat(validate63.errors),errors=vErrors.length);var _valid0=_errs2===
errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,1];else{_valid0&&(valid0=!0,passing0=1);const _errs3=errors;validate65(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate65.errors:vErrors.concat(validate65.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)valid0=
!1,passing0=[passing0,2];else{_valid0&&(valid0=!0,passing0=2);const _errs4=errors;validate51(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=
vErrors===null?validate51.errors:vErrors.concat(validate51.errors),errors=vErrors.length);var _valid0=_errs4===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,
3];else{_valid0&&(valid0=!0,passing0=3);const _errs5=errors;validate50(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate50.
errors:vErrors.concat(validate50.errors),errors=vErrors.length);var _valid0=_errs5===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,4];else{_valid0&&(valid0=
!0,passing0=4);const _errs6=errors;validate46(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate46.errors:vErrors.concat(
validate46.errors),errors=vErrors.length);var _valid0=_errs6===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,5];else{_valid0&&(valid0=!0,passing0=5);const _errs7=errors;
validate45(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate45.errors:vErrors.concat(validate45.errors),errors=vErrors.
length);var _valid0=_errs7===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,6];else{_valid0&&(valid0=!0,passing0=6);const _errs8=errors;validate76(data,
{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate76.errors:vErrors.concat(validate76.errors),errors=vErrors.length);var _valid0=_errs8===
errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,7];else{_valid0&&(valid0=!0,passing0=7);const _errs9=errors;validate80(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate80.errors:vErrors.concat(validate80.errors),errors=vErrors.length);var _valid0=_errs9===errors;_valid0&&valid0?(valid0=
!1,passing0=[passing0,8]):_valid0&&(valid0=!0,passing0=8)}}}}}}}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else{const err0={
instancePath,schemaPath:"#/oneOf",keyword:"oneOf",params:{passingSchemas:passing0}};return vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++,validate68.
errors=vErrors,!1}return validate68.errors=vErrors,errors===0}const isChatViewReady=validate83,schema41={type:"object",required:["type"],properties:{type:{const:"\
chat-ready"}}};function validate83(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate83.errors=[{instancePath,schemaPath:"#/required",keyword:"r\
equired",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!=="chat-ready")return validate83.errors=[{instancePath:instancePath+"/type",schemaPath:"\
#/properties/type/const",keyword:"const",params:{allowedValue:"chat-ready"}}],!1}else return validate83.errors=[{instancePath,schemaPath:"#/type",keyword:"type",
params:{type:"object"}}],!1;return validate83.errors=vErrors,errors===0}const isCheckFinding=validate84,schema42={type:"object",required:["level","rule","requir\
ement","problem","fix"],properties:{level:{$ref:"#/$defs/CheckLevel"},rule:{type:"string"},requirement:{type:"string"},field:{type:"string"},problem:{type:"stri\
ng"},fix:{type:"string"}}},schema43={type:"string",enum:["error","note"]};function validate85(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;return typeof data!="string"?(validate85.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data===
"error"||data==="note"?(validate85.errors=vErrors,errors===0):(validate85.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema43.
enum}}],!1)}function validate84(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.level===void 0&&(missing0="level")||data.rule===void 0&&(missing0="rule")||data.requirement===void 0&&(missing0=
"requirement")||data.problem===void 0&&(missing0="problem")||data.fix===void 0&&(missing0="fix"))return validate84.errors=[{instancePath,schemaPath:"#/required",
keyword:"required",params:{missingProperty:missing0}}],!1;if(data.level!==void 0){const _errs1=errors;validate85(data.level,{instancePath:instancePath+"/level",
parentData:data,parentDataProperty:"level",rootData})||(vErrors=vErrors===null?validate85.errors:vErrors.concat(validate85.errors),errors=vErrors.length);var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.rule!==void 0){const _errs2=errors;if(typeof data.rule!="string")return validate84.errors=[{instancePath:instancePath+
"/rule",schemaPath:"#/properties/rule/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.requirement!==
void 0){const _errs4=errors;if(typeof data.requirement!="string")return validate84.errors=[{instancePath:instancePath+"/requirement",schemaPath:"#/properties/re\
quirement/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.field!==void 0){const _errs6=errors;
if(typeof data.field!="string")return validate84.errors=[{instancePath:instancePath+"/field",schemaPath:"#/properties/field/type",keyword:"type",params:{type:"s\
tring"}}],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.problem!==void 0){const _errs8=errors;if(typeof data.problem!="string")return validate84.
errors=[{instancePath:instancePath+"/problem",schemaPath:"#/properties/problem/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs8===errors}else var valid0=!0;
if(valid0)if(data.fix!==void 0){const _errs10=errors;if(typeof data.fix!="string")return validate84.errors=[{instancePath:instancePath+"/fix",schemaPath:"#/prop\
erties/fix/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs10===errors}else var valid0=!0}}}}}else return validate84.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate84.errors=vErrors,errors===0}const isCheckLevel=validate87;function validate87(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate87.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"string"}}],!1):data==="error"||data==="note"?(validate87.errors=vErrors,errors===0):(validate87.errors=[{instancePath,schemaPath:"#/enum",keyword:"\
enum",params:{allowedValues:schema43.enum}}],!1)}const isCheckMode=validate88,schema45={type:"string",enum:["direct","relay"]};function validate88(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate88.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"string"}}],!1):data==="direct"||data==="relay"?(validate88.errors=vErrors,errors===0):(validate88.errors=[{instancePath,schemaPath:"#/enum",
keyword:"enum",params:{allowedValues:schema45.enum}}],!1)}const isCheckReport=validate89,schema46={type:"object",required:["ok","url","origin","browser","tools",
"passed","findings"],properties:{ok:{type:"boolean"},url:{type:"string"},origin:{type:"string"},browser:{type:"string"},app:{type:"string"},title:{type:"string"},
mode:{$ref:"#/$defs/CheckMode"},tools:{type:"array",items:{$ref:"#/$defs/CheckedTool"}},passed:{type:"array",items:{type:"string"}},findings:{type:"array",items:{
$ref:"#/$defs/CheckFinding"}}}},schema47={type:"object",required:["name","offeredAs","description","listed"],properties:{name:{type:"string"},offeredAs:{type:"s\
tring"},description:{type:"string"},listed:{type:"boolean"}}};function validate91(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="name")||data.offeredAs===void 0&&(missing0=
"offeredAs")||data.description===void 0&&(missing0="description")||data.listed===void 0&&(missing0="listed"))return validate91.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate91.
errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.offeredAs!==void 0){const _errs3=errors;if(typeof data.offeredAs!="string")return validate91.errors=[{instancePath:instancePath+"/offeredAs",
schemaPath:"#/properties/offeredAs/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.description!==
void 0){const _errs5=errors;if(typeof data.description!="string")return validate91.errors=[{instancePath:instancePath+"/description",schemaPath:"#/properties/de\
scription/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.listed!==void 0){const _errs7=errors;
if(typeof data.listed!="boolean")return validate91.errors=[{instancePath:instancePath+"/listed",schemaPath:"#/properties/listed/type",keyword:"type",params:{type:"\
boolean"}}],!1;var valid0=_errs7===errors}else var valid0=!0}}}else return validate91.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"obj\
ect"}}],!1;return validate91.errors=vErrors,errors===0}function validate89(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.ok===void 0&&(missing0="ok")||data.url===void 0&&(missing0="ur\
l")||data.origin===void 0&&(missing0="origin")||data.browser===void 0&&(missing0="browser")||data.tools===void 0&&(missing0="tools")||data.passed===void 0&&(missing0=
"passed")||data.findings===void 0&&(missing0="findings"))return validate89.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.ok!==void 0){const _errs1=errors;if(typeof data.ok!="boolean")return validate89.errors=[{instancePath:instancePath+"/ok",schemaPath:"#/properties/ok/\
type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.url!==void 0){const _errs3=errors;if(typeof data.
url!="string")return validate89.errors=[{instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===
errors}else var valid0=!0;if(valid0){if(data.origin!==void 0){const _errs5=errors;if(typeof data.origin!="string")return validate89.errors=[{instancePath:instancePath+
"/origin",schemaPath:"#/properties/origin/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.browser!==
void 0){const _errs7=errors;if(typeof data.browser!="string")return validate89.errors=[{instancePath:instancePath+"/browser",schemaPath:"#/properties/browser/ty\
pe",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs9=errors;if(typeof data.
app!="string")return validate89.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs9===
errors}else var valid0=!0;if(valid0){if(data.title!==void 0){const _errs11=errors;if(typeof data.title!="string")return validate89.errors=[{instancePath:instancePath+
"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs11===errors}else var valid0=!0;if(valid0){if(data.mode!==
void 0){const _errs13=errors;validate88(data.mode,{instancePath:instancePath+"/mode",parentData:data,parentDataProperty:"mode",rootData})||(vErrors=vErrors===null?
validate88.errors:vErrors.concat(validate88.errors),errors=vErrors.length);var valid0=_errs13===errors}else var valid0=!0;if(valid0){if(data.tools!==void 0){let data7=data.
tools;const _errs14=errors;if(errors===_errs14)if(Array.isArray(data7)){var valid1=!0;const len0=data7.length;for(let i0=0;i0<len0;i0++){const _errs16=errors;validate91(
data7[i0],{instancePath:instancePath+"/tools/"+i0,parentData:data7,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate91.errors:vErrors.concat(validate91.
errors),errors=vErrors.length);var valid1=_errs16===errors;if(!valid1)break}}else return validate89.errors=[{instancePath:instancePath+"/tools",schemaPath:"#/pr\
operties/tools/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs14===errors}else var valid0=!0;if(valid0){if(data.passed!==void 0){let data9=data.
passed;const _errs17=errors;if(errors===_errs17)if(Array.isArray(data9)){var valid2=!0;const len1=data9.length;for(let i1=0;i1<len1;i1++){const _errs19=errors;if(typeof data9[i1]!=
"string")return validate89.errors=[{instancePath:instancePath+"/passed/"+i1,schemaPath:"#/properties/passed/items/type",keyword:"type",params:{type:"string"}}],
!1;var valid2=_errs19===errors;if(!valid2)break}}else return validate89.errors=[{instancePath:instancePath+"/passed",schemaPath:"#/properties/passed/type",keyword:"\
type",params:{type:"array"}}],!1;var valid0=_errs17===errors}else var valid0=!0;if(valid0)if(data.findings!==void 0){let data11=data.findings;const _errs21=errors;
if(errors===_errs21)if(Array.isArray(data11)){var valid3=!0;const len2=data11.length;for(let i2=0;i2<len2;i2++){const _errs23=errors;validate84(data11[i2],{instancePath:instancePath+
"/findings/"+i2,parentData:data11,parentDataProperty:i2,rootData})||(vErrors=vErrors===null?validate84.errors:vErrors.concat(validate84.errors),errors=vErrors.length);
var valid3=_errs23===errors;if(!valid3)break}}else return validate89.errors=[{instancePath:instancePath+"/findings",schemaPath:"#/properties/findings/type",keyword:"\
type",params:{type:"array"}}],!1;var valid0=_errs21===errors}else var valid0=!0}}}}}}}}}else return validate89.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return validate89.errors=vErrors,errors===0}const isCheckedTool=validate94;function validate94(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.name===
void 0&&(missing0="name")||data.offeredAs===void 0&&(missing0="offeredAs")||data.description===void 0&&(missing0="description")||data.listed===void 0&&(missing0=
"listed"))return validate94.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.name!==void 0){const _errs1=errors;
if(typeof data.name!="string")return validate94.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"stri\
ng"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.offeredAs!==void 0){const _errs3=errors;if(typeof data.offeredAs!="string")return validate94.
errors=[{instancePath:instancePath+"/offeredAs",schemaPath:"#/properties/offeredAs/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else
var valid0=!0;if(valid0){if(data.description!==void 0){const _errs5=errors;if(typeof data.description!="string")return validate94.errors=[{instancePath:instancePath+
"/description",schemaPath:"#/properties/description/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.
listed!==void 0){const _errs7=errors;if(typeof data.listed!="boolean")return validate94.errors=[{instancePath:instancePath+"/listed",schemaPath:"#/properties/li\
sted/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs7===errors}else var valid0=!0}}}else return validate94.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate94.errors=vErrors,errors===0}const isChoice=validate95,schema49={type:"object",required:["id",
"label"],properties:{id:{type:"string"},label:{type:"string"}}};function validate95(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.id===void 0&&(missing0="id")||data.label===void 0&&(missing0="\
label"))return validate95.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.id!==void 0){const _errs1=errors;
if(typeof data.id!="string")return validate95.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.label!==void 0){const _errs3=errors;if(typeof data.label!="string")return validate95.errors=[
{instancePath:instancePath+"/label",schemaPath:"#/properties/label/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else
return validate95.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate95.errors=vErrors,errors===0}const isChunkHeader=validate96,
schema50={type:"object",required:["app","page","more"],properties:{app:{type:"string"},page:{type:"string"},more:{type:"boolean"}}};function validate96(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
app===void 0&&(missing0="app")||data.page===void 0&&(missing0="page")||data.more===void 0&&(missing0="more"))return validate96.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate96.errors=
[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){
if(data.page!==void 0){const _errs3=errors;if(typeof data.page!="string")return validate96.errors=[{instancePath:instancePath+"/page",schemaPath:"#/properties/p\
age/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.more!==void 0){const _errs5=errors;if(typeof data.
more!="boolean")return validate96.errors=[{instancePath:instancePath+"/more",schemaPath:"#/properties/more/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs5===
errors}else var valid0=!0}}else return validate96.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate96.errors=
vErrors,errors===0}const isClaudeBlock=validate97,schema51={type:"object",required:["type"],properties:{type:{type:"string"},text:{type:"string"},thinking:{type:"\
string"},id:{type:"string"},name:{type:"string"},input:{$ref:"#/$defs/JsonValue"},tool_use_id:{type:"string"},content:{$ref:"#/$defs/JsonValue"},is_error:{type:"\
boolean"},source:{$ref:"#/$defs/ClaudeImage"}}},schema52={};function validate98(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){return validate98.
errors=null,!0}const schema53={type:"object",properties:{media_type:{type:"string"},data:{type:"string"}}};function validate101(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.media_type!==void 0){
const _errs1=errors;if(typeof data.media_type!="string")return validate101.errors=[{instancePath:instancePath+"/media_type",schemaPath:"#/properties/media_type/\
type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.data!==void 0){const _errs3=errors;if(typeof data.
data!="string")return validate101.errors=[{instancePath:instancePath+"/data",schemaPath:"#/properties/data/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===
errors}else var valid0=!0}else return validate101.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate101.errors=
vErrors,errors===0}function validate97(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate97.errors=[{instancePath,schemaPath:"#/required",keyword:"r\
equired",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(typeof data.type!="string")return validate97.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.text!==void 0){
const _errs3=errors;if(typeof data.text!="string")return validate97.errors=[{instancePath:instancePath+"/text",schemaPath:"#/properties/text/type",keyword:"type",
params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.thinking!==void 0){const _errs5=errors;if(typeof data.thinking!="st\
ring")return validate97.errors=[{instancePath:instancePath+"/thinking",schemaPath:"#/properties/thinking/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===
errors}else var valid0=!0;if(valid0){if(data.id!==void 0){const _errs7=errors;if(typeof data.id!="string")return validate97.errors=[{instancePath:instancePath+"\
/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.name!==void 0){
const _errs9=errors;if(typeof data.name!="string")return validate97.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",
params:{type:"string"}}],!1;var valid0=_errs9===errors}else var valid0=!0;if(valid0){if(data.input!==void 0){const _errs11=errors;validate98(data.input,{instancePath:instancePath+
"/input",parentData:data,parentDataProperty:"input",rootData})||(vErrors=vErrors===null?validate98.errors:vErrors.concat(validate98.errors),errors=vErrors.length);
var valid0=_errs11===errors}else var valid0=!0;if(valid0){if(data.tool_use_id!==void 0){const _errs12=errors;if(typeof data.tool_use_id!="string")return validate97.
errors=[{instancePath:instancePath+"/tool_use_id",schemaPath:"#/properties/tool_use_id/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs12===errors}else
var valid0=!0;if(valid0){if(data.content!==void 0){const _errs14=errors;validate98(data.content,{instancePath:instancePath+"/content",parentData:data,parentDataProperty:"\
content",rootData})||(vErrors=vErrors===null?validate98.errors:vErrors.concat(validate98.errors),errors=vErrors.length);var valid0=_errs14===errors}else var valid0=!0;
if(valid0){if(data.is_error!==void 0){const _errs15=errors;if(typeof data.is_error!="boolean")return validate97.errors=[{instancePath:instancePath+"/is_error",schemaPath:"\
#/properties/is_error/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs15===errors}else var valid0=!0;if(valid0)if(data.source!==void 0){const _errs17=errors;
validate101(data.source,{instancePath:instancePath+"/source",parentData:data,parentDataProperty:"source",rootData})||(vErrors=vErrors===null?validate101.errors:
vErrors.concat(validate101.errors),errors=vErrors.length);var valid0=_errs17===errors}else var valid0=!0}}}}}}}}}else return validate97.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate97.errors=vErrors,errors===0}const isClaudeControl=validate103,schema54={type:"object",required:[
"subtype"],properties:{subtype:{type:"string"},tool_name:{type:"string"},input:{$ref:"#/$defs/RawObject"}}};function validate103(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.subtype===
void 0&&(missing0="subtype"))return validate103.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.
subtype!==void 0){const _errs1=errors;if(typeof data.subtype!="string")return validate103.errors=[{instancePath:instancePath+"/subtype",schemaPath:"#/properties\
/subtype/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.tool_name!==void 0){const _errs3=errors;
if(typeof data.tool_name!="string")return validate103.errors=[{instancePath:instancePath+"/tool_name",schemaPath:"#/properties/tool_name/type",keyword:"type",params:{
type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.input!==void 0){const _errs5=errors;validate47(data.input,{instancePath:instancePath+
"/input",parentData:data,parentDataProperty:"input",rootData})||(vErrors=vErrors===null?validate47.errors:vErrors.concat(validate47.errors),errors=vErrors.length);
var valid0=_errs5===errors}else var valid0=!0}}else return validate103.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate103.
errors=vErrors,errors===0}const isClaudeDelta=validate105,schema55={type:"object",properties:{text:{type:"string"},thinking:{type:"string"},partial_json:{type:"\
string"}}};function validate105(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){if(data.text!==void 0){const _errs1=errors;if(typeof data.text!="string")return validate105.errors=[{instancePath:instancePath+"\
/text",schemaPath:"#/properties/text/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.thinking!==
void 0){const _errs3=errors;if(typeof data.thinking!="string")return validate105.errors=[{instancePath:instancePath+"/thinking",schemaPath:"#/properties/thinkin\
g/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.partial_json!==void 0){const _errs5=errors;if(typeof data.
partial_json!="string")return validate105.errors=[{instancePath:instancePath+"/partial_json",schemaPath:"#/properties/partial_json/type",keyword:"type",params:{
type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate105.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}}],!1;return validate105.errors=vErrors,errors===0}const isClaudeHead=validate106,schema56={type:"object",required:["type"],properties:{type:{type:"stri\
ng"},subtype:{type:"string"},session_id:{type:"string"},request_id:{type:"string"},request:{$ref:"#/$defs/ClaudeControl"},error:{$ref:"#/$defs/RawValue"}}},schema57={};
function validate108(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){return validate108.errors=null,!0}function validate106(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
type===void 0&&(missing0="type"))return validate106.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.
type!==void 0){const _errs1=errors;if(typeof data.type!="string")return validate106.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/typ\
e",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.subtype!==void 0){const _errs3=errors;if(typeof data.
subtype!="string")return validate106.errors=[{instancePath:instancePath+"/subtype",schemaPath:"#/properties/subtype/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.session_id!==void 0){const _errs5=errors;if(typeof data.session_id!="string")return validate106.
errors=[{instancePath:instancePath+"/session_id",schemaPath:"#/properties/session_id/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else
var valid0=!0;if(valid0){if(data.request_id!==void 0){const _errs7=errors;if(typeof data.request_id!="string")return validate106.errors=[{instancePath:instancePath+
"/request_id",schemaPath:"#/properties/request_id/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.
request!==void 0){const _errs9=errors;validate103(data.request,{instancePath:instancePath+"/request",parentData:data,parentDataProperty:"request",rootData})||(vErrors=
vErrors===null?validate103.errors:vErrors.concat(validate103.errors),errors=vErrors.length);var valid0=_errs9===errors}else var valid0=!0;if(valid0)if(data.error!==
void 0){const _errs10=errors;validate108(data.error,{instancePath:instancePath+"/error",parentData:data,parentDataProperty:"error",rootData})||(vErrors=vErrors===
null?validate108.errors:vErrors.concat(validate108.errors),errors=vErrors.length);var valid0=_errs10===errors}else var valid0=!0}}}}}else return validate106.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate106.errors=vErrors,errors===0}const isClaudeImage=validate110;function validate110(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.
media_type!==void 0){const _errs1=errors;if(typeof data.media_type!="string")return validate110.errors=[{instancePath:instancePath+"/media_type",schemaPath:"#/p\
roperties/media_type/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.data!==void 0){const _errs3=errors;
if(typeof data.data!="string")return validate110.errors=[{instancePath:instancePath+"/data",schemaPath:"#/properties/data/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate110.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],
!1;return validate110.errors=vErrors,errors===0}const isClaudeLine=validate111,schema59={type:"object",required:["type"],properties:{type:{type:"string"},subtype:{
type:"string"},model:{type:"string"},cwd:{type:"string"},mcp_servers:{type:"array",items:{$ref:"#/$defs/ClaudeServer"}},parent_tool_use_id:{type:["string","null"]},
event:{$ref:"#/$defs/JsonValue"},message:{$ref:"#/$defs/JsonValue"},is_error:{type:"boolean"},errors:{type:"array",items:{type:"string"}},terminal_reason:{type:"\
string"},duration_ms:{type:"number"},total_cost_usd:{type:"number"},usage:{$ref:"#/$defs/ClaudeUsage"}}},schema60={type:"object",required:["name","status"],properties:{
name:{type:"string"},status:{type:"string"}}};function validate112(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="name")||data.status===void 0&&(missing0="stat\
us"))return validate112.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.name!==void 0){const _errs1=errors;
if(typeof data.name!="string")return validate112.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.status!==void 0){const _errs3=errors;if(typeof data.status!="string")return validate112.
errors=[{instancePath:instancePath+"/status",schemaPath:"#/properties/status/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else
return validate112.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate112.errors=vErrors,errors===0}const schema61={
type:"object",properties:{input_tokens:{type:"number"},cache_creation_input_tokens:{type:"number"},cache_read_input_tokens:{type:"number"},output_tokens:{type:"\
number"}}};function validate116(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){if(data.input_tokens!==void 0){let data0=data.input_tokens;const _errs1=errors;if(!(typeof data0=="number"&&isFinite(data0)))return validate116.
errors=[{instancePath:instancePath+"/input_tokens",schemaPath:"#/properties/input_tokens/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs1===errors}else
var valid0=!0;if(valid0){if(data.cache_creation_input_tokens!==void 0){let data1=data.cache_creation_input_tokens;const _errs3=errors;if(!(typeof data1=="number"&&
isFinite(data1)))return validate116.errors=[{instancePath:instancePath+"/cache_creation_input_tokens",schemaPath:"#/properties/cache_creation_input_tokens/type",
keyword:"type",params:{type:"number"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.cache_read_input_tokens!==void 0){let data2=data.cache_read_input_tokens;
const _errs5=errors;if(!(typeof data2=="number"&&isFinite(data2)))return validate116.errors=[{instancePath:instancePath+"/cache_read_input_tokens",schemaPath:"#\
/properties/cache_read_input_tokens/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.output_tokens!==
void 0){let data3=data.output_tokens;const _errs7=errors;if(!(typeof data3=="number"&&isFinite(data3)))return validate116.errors=[{instancePath:instancePath+"/o\
utput_tokens",schemaPath:"#/properties/output_tokens/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs7===errors}else var valid0=!0}}}else return validate116.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate116.errors=vErrors,errors===0}function validate111(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
type===void 0&&(missing0="type"))return validate111.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.
type!==void 0){const _errs1=errors;if(typeof data.type!="string")return validate111.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/typ\
e",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.subtype!==void 0){const _errs3=errors;if(typeof data.
subtype!="string")return validate111.errors=[{instancePath:instancePath+"/subtype",schemaPath:"#/properties/subtype/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.model!==void 0){const _errs5=errors;if(typeof data.model!="string")return validate111.errors=
[{instancePath:instancePath+"/model",schemaPath:"#/properties/model/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;
if(valid0){if(data.cwd!==void 0){const _errs7=errors;if(typeof data.cwd!="string")return validate111.errors=[{instancePath:instancePath+"/cwd",schemaPath:"#/pro\
perties/cwd/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.mcp_servers!==void 0){let data4=data.
mcp_servers;const _errs9=errors;if(errors===_errs9)if(Array.isArray(data4)){var valid1=!0;const len0=data4.length;for(let i0=0;i0<len0;i0++){const _errs11=errors;
validate112(data4[i0],{instancePath:instancePath+"/mcp_servers/"+i0,parentData:data4,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate112.errors:
vErrors.concat(validate112.errors),errors=vErrors.length);var valid1=_errs11===errors;if(!valid1)break}}else return validate111.errors=[{instancePath:instancePath+
"/mcp_servers",schemaPath:"#/properties/mcp_servers/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs9===errors}else var valid0=!0;if(valid0){if(data.
parent_tool_use_id!==void 0){let data6=data.parent_tool_use_id;const _errs12=errors;if(typeof data6!="string"&&data6!==null)return validate111.errors=[{instancePath:instancePath+
"/parent_tool_use_id",schemaPath:"#/properties/parent_tool_use_id/type",keyword:"type",params:{type:schema59.properties.parent_tool_use_id.type}}],!1;var valid0=_errs12===
errors}else var valid0=!0;if(valid0){if(data.event!==void 0){const _errs14=errors;validate98(data.event,{instancePath:instancePath+"/event",parentData:data,parentDataProperty:"\
event",rootData})||(vErrors=vErrors===null?validate98.errors:vErrors.concat(validate98.errors),errors=vErrors.length);var valid0=_errs14===errors}else var valid0=!0;
if(valid0){if(data.message!==void 0){const _errs15=errors;validate98(data.message,{instancePath:instancePath+"/message",parentData:data,parentDataProperty:"mess\
age",rootData})||(vErrors=vErrors===null?validate98.errors:vErrors.concat(validate98.errors),errors=vErrors.length);var valid0=_errs15===errors}else var valid0=!0;
if(valid0){if(data.is_error!==void 0){const _errs16=errors;if(typeof data.is_error!="boolean")return validate111.errors=[{instancePath:instancePath+"/is_error",
schemaPath:"#/properties/is_error/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs16===errors}else var valid0=!0;if(valid0){if(data.errors!==void 0){
let data10=data.errors;const _errs18=errors;if(errors===_errs18)if(Array.isArray(data10)){var valid2=!0;const len1=data10.length;for(let i1=0;i1<len1;i1++){const _errs20=errors;
if(typeof data10[i1]!="string")return validate111.errors=[{instancePath:instancePath+"/errors/"+i1,schemaPath:"#/properties/errors/items/type",keyword:"type",params:{
type:"string"}}],!1;var valid2=_errs20===errors;if(!valid2)break}}else return validate111.errors=[{instancePath:instancePath+"/errors",schemaPath:"#/properties/\
errors/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs18===errors}else var valid0=!0;if(valid0){if(data.terminal_reason!==void 0){const _errs22=errors;
if(typeof data.terminal_reason!="string")return validate111.errors=[{instancePath:instancePath+"/terminal_reason",schemaPath:"#/properties/terminal_reason/type",
keyword:"type",params:{type:"string"}}],!1;var valid0=_errs22===errors}else var valid0=!0;if(valid0){if(data.duration_ms!==void 0){let data13=data.duration_ms;const _errs24=errors;
if(!(typeof data13=="number"&&isFinite(data13)))return validate111.errors=[{instancePath:instancePath+"/duration_ms",schemaPath:"#/properties/duration_ms/type",
keyword:"type",params:{type:"number"}}],!1;var valid0=_errs24===errors}else var valid0=!0;if(valid0){if(data.total_cost_usd!==void 0){let data14=data.total_cost_usd;
const _errs26=errors;if(!(typeof data14=="number"&&isFinite(data14)))return validate111.errors=[{instancePath:instancePath+"/total_cost_usd",schemaPath:"#/prope\
rties/total_cost_usd/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs26===errors}else var valid0=!0;if(valid0)if(data.usage!==void 0){const _errs28=errors;
validate116(data.usage,{instancePath:instancePath+"/usage",parentData:data,parentDataProperty:"usage",rootData})||(vErrors=vErrors===null?validate116.errors:vErrors.
concat(validate116.errors),errors=vErrors.length);var valid0=_errs28===errors}else var valid0=!0}}}}}}}}}}}}}else return validate111.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate111.errors=vErrors,errors===0}const isClaudeMessage=validate118,schema62={type:"object",required:[
"content"],properties:{content:{type:"array",items:{$ref:"#/$defs/JsonValue"}}}};function validate118(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.content===void 0&&(missing0="content"))return validate118.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.content!==void 0){let data0=data.content;if(errors===
errors)if(Array.isArray(data0)){var valid1=!0;const len0=data0.length;for(let i0=0;i0<len0;i0++){const _errs3=errors;validate98(data0[i0],{instancePath:instancePath+
"/content/"+i0,parentData:data0,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate98.errors:vErrors.concat(validate98.errors),errors=vErrors.length);
var valid1=_errs3===errors;if(!valid1)break}}else return validate118.errors=[{instancePath:instancePath+"/content",schemaPath:"#/properties/content/type",keyword:"\
type",params:{type:"array"}}],!1}}else return validate118.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate118.
errors=vErrors,errors===0}const isClaudeServer=validate120;function validate120(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="name")||data.status===void 0&&(missing0=
"status"))return validate120.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.name!==void 0){const _errs1=errors;
if(typeof data.name!="string")return validate120.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.status!==void 0){const _errs3=errors;if(typeof data.status!="string")return validate120.
errors=[{instancePath:instancePath+"/status",schemaPath:"#/properties/status/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else
return validate120.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate120.errors=vErrors,errors===0}const isClaudeStreamEvent=validate121,
schema64={type:"object",required:["type"],properties:{type:{type:"string"},content_block:{$ref:"#/$defs/ClaudeBlock"},delta:{$ref:"#/$defs/ClaudeDelta"}}};function validate121(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type"))return validate121.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(typeof data.type!="string")return validate121.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properti\
es/type/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.content_block!==void 0){const _errs3=errors;
validate97(data.content_block,{instancePath:instancePath+"/content_block",parentData:data,parentDataProperty:"content_block",rootData})||(vErrors=vErrors===null?
validate97.errors:vErrors.concat(validate97.errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.delta!==void 0){const _errs4=errors;
validate105(data.delta,{instancePath:instancePath+"/delta",parentData:data,parentDataProperty:"delta",rootData})||(vErrors=vErrors===null?validate105.errors:vErrors.
concat(validate105.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0}}else return validate121.errors=[{instancePath,schemaPath:"#/typ\
e",keyword:"type",params:{type:"object"}}],!1;return validate121.errors=vErrors,errors===0}const isClaudeUsage=validate124;function validate124(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.input_tokens!==
void 0){let data0=data.input_tokens;const _errs1=errors;if(!(typeof data0=="number"&&isFinite(data0)))return validate124.errors=[{instancePath:instancePath+"/in\
put_tokens",schemaPath:"#/properties/input_tokens/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.
cache_creation_input_tokens!==void 0){let data1=data.cache_creation_input_tokens;const _errs3=errors;if(!(typeof data1=="number"&&isFinite(data1)))return validate124.
errors=[{instancePath:instancePath+"/cache_creation_input_tokens",schemaPath:"#/properties/cache_creation_input_tokens/type",keyword:"type",params:{type:"number"}}],
!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.cache_read_input_tokens!==void 0){let data2=data.cache_read_input_tokens;const _errs5=errors;
if(!(typeof data2=="number"&&isFinite(data2)))return validate124.errors=[{instancePath:instancePath+"/cache_read_input_tokens",schemaPath:"#/properties/cache_re\
ad_input_tokens/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.output_tokens!==void 0){let data3=data.
output_tokens;const _errs7=errors;if(!(typeof data3=="number"&&isFinite(data3)))return validate124.errors=[{instancePath:instancePath+"/output_tokens",schemaPath:"\
#/properties/output_tokens/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs7===errors}else var valid0=!0}}}else return validate124.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate124.errors=vErrors,errors===0}const isClearRequest=validate125;function validate125(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.kind===void 0&&(missing0="kind"))return validate125.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.kind!==void 0&&data.kind!=="session.clear")return validate125.errors=[{instancePath:instancePath+"/kind",schemaPath:"#/properties/kind/const",keyword:"\
const",params:{allowedValue:"session.clear"}}],!1}else return validate125.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate125.
errors=vErrors,errors===0}const isClientInfo=validate126,schema67={type:"object",properties:{name:{type:"string"}}};function validate126(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.name!==void 0&&typeof data.
name!="string")return validate126.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1}else
return validate126.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate126.errors=vErrors,errors===0}const isCloseCommand=validate127,
schema68={type:"object",required:["type","app"],properties:{type:{const:"close"},app:{type:"string"}}};function validate127(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.app===void 0&&(missing0="app"))return validate127.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="close")return validate127.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type\
/const",keyword:"const",params:{allowedValue:"close"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.app!==void 0){const _errs2=errors;if(typeof data.
app!="string")return validate127.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0}else return validate127.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate127.errors=
vErrors,errors===0}const isClosedReport=validate128,schema69={type:"object",required:["type","app"],properties:{type:{const:"closed"},app:{type:"string"}}};function validate128(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0="app"))return validate128.errors=[{instancePath,schemaPath:"#/required",keyword:"required",
params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="closed")return validate128.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"closed"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.
app!==void 0){const _errs2=errors;if(typeof data.app!="string")return validate128.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate128.errors=[{instancePath,schemaPath:"#/type",keyword:"type",
params:{type:"object"}}],!1;return validate128.errors=vErrors,errors===0}const isCompletionTarget=validate129,schema70={type:"object",required:["type"],properties:{
type:{type:"string"},name:{type:"string"},uri:{type:"string"}}};function validate129(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate129.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(typeof data.type!="string")return validate129.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.name!==void 0){const _errs3=errors;if(typeof data.name!="string")return validate129.errors=[{instancePath:instancePath+"/name",schemaPath:"#/\
properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.uri!==void 0){const _errs5=errors;
if(typeof data.uri!="string")return validate129.errors=[{instancePath:instancePath+"/uri",schemaPath:"#/properties/uri/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate129.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate129.
errors=vErrors,errors===0}const isConfigApp=validate130,schema71={type:"object",properties:{title:{type:"string"},folder:{type:"string"},url:{type:"string"},page:{
type:"string"},inject:{type:"boolean"},command:{type:"array",items:{type:"string"}},env:{type:"object",additionalProperties:{type:"string"}},cwd:{type:"string"}},
additionalProperties:!1};function validate130(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&
typeof data=="object"&&!Array.isArray(data)){const _errs1=errors;for(const key0 in data)if(!(key0==="title"||key0==="folder"||key0==="url"||key0==="page"||key0===
"inject"||key0==="command"||key0==="env"||key0==="cwd")){return validate130.errors=[{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalPropert\
ies",params:{additionalProperty:key0}}],!1;break}if(_errs1===errors){if(data.title!==void 0){const _errs2=errors;if(typeof data.title!="string")return validate130.
errors=[{instancePath:instancePath+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;
if(valid0){if(data.folder!==void 0){const _errs4=errors;if(typeof data.folder!="string")return validate130.errors=[{instancePath:instancePath+"/folder",schemaPath:"\
#/properties/folder/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.url!==void 0){const _errs6=errors;
if(typeof data.url!="string")return validate130.errors=[{instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.page!==void 0){const _errs8=errors;if(typeof data.page!="string")return validate130.errors=[
{instancePath:instancePath+"/page",schemaPath:"#/properties/page/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs8===errors}else var valid0=!0;
if(valid0){if(data.inject!==void 0){const _errs10=errors;if(typeof data.inject!="boolean")return validate130.errors=[{instancePath:instancePath+"/inject",schemaPath:"\
#/properties/inject/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0){if(data.command!==void 0){let data5=data.
command;const _errs12=errors;if(errors===_errs12)if(Array.isArray(data5)){var valid1=!0;const len0=data5.length;for(let i0=0;i0<len0;i0++){const _errs14=errors;
if(typeof data5[i0]!="string")return validate130.errors=[{instancePath:instancePath+"/command/"+i0,schemaPath:"#/properties/command/items/type",keyword:"type",params:{
type:"string"}}],!1;var valid1=_errs14===errors;if(!valid1)break}}else return validate130.errors=[{instancePath:instancePath+"/command",schemaPath:"#/properties\
/command/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs12===errors}else var valid0=!0;if(valid0){if(data.env!==void 0){let data7=data.env;const _errs16=errors;
if(errors===_errs16)if(data7&&typeof data7=="object"&&!Array.isArray(data7))for(const key1 in data7){const _errs19=errors;if(typeof data7[key1]!="string")return validate130.
errors=[{instancePath:instancePath+"/env/"+key1.replace(/~/g,"~0").replace(/\//g,"~1"),schemaPath:"#/properties/env/additionalProperties/type",keyword:"type",params:{
type:"string"}}],!1;var valid2=_errs19===errors;if(!valid2)break}else return validate130.errors=[{instancePath:instancePath+"/env",schemaPath:"#/properties/env/\
type",keyword:"type",params:{type:"object"}}],!1;var valid0=_errs16===errors}else var valid0=!0;if(valid0)if(data.cwd!==void 0){const _errs21=errors;if(typeof data.
cwd!="string")return validate130.errors=[{instancePath:instancePath+"/cwd",schemaPath:"#/properties/cwd/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs21===
errors}else var valid0=!0}}}}}}}}else return validate130.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate130.
errors=vErrors,errors===0}const isConfigFile=validate131,schema72={type:"object",properties:{version:{type:"integer",minimum:0},chat:{$ref:"#/$defs/ChatSettings"},
apps:{type:"object",additionalProperties:{$ref:"#/$defs/ConfigApp"}},web:{$ref:"#/$defs/ConfigWeb"}},additionalProperties:!1},schema73={type:"object",properties:{
hosts:{type:"array",items:{type:"string"}}},additionalProperties:!1};function validate134(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){const _errs1=errors;for(const key0 in data)if(key0!=="hosts"){return validate134.
errors=[{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:key0}}],!1;break}if(_errs1===errors&&data.hosts!==
void 0){let data0=data.hosts;if(errors===errors)if(Array.isArray(data0)){var valid1=!0;const len0=data0.length;for(let i0=0;i0<len0;i0++){const _errs4=errors;if(typeof data0[i0]!=
"string")return validate134.errors=[{instancePath:instancePath+"/hosts/"+i0,schemaPath:"#/properties/hosts/items/type",keyword:"type",params:{type:"string"}}],!1;
var valid1=_errs4===errors;if(!valid1)break}}else return validate134.errors=[{instancePath:instancePath+"/hosts",schemaPath:"#/properties/hosts/type",keyword:"t\
ype",params:{type:"array"}}],!1}}else return validate134.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate134.
errors=vErrors,errors===0}function validate131(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&
typeof data=="object"&&!Array.isArray(data)){const _errs1=errors;for(const key0 in data)if(!(key0==="version"||key0==="chat"||key0==="apps"||key0==="web")){return validate131.
errors=[{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:key0}}],!1;break}if(_errs1===errors){if(data.
version!==void 0){let data0=data.version;const _errs2=errors;if(!(typeof data0=="number"&&!(data0%1)&&!isNaN(data0)&&isFinite(data0)))return validate131.errors=
[{instancePath:instancePath+"/version",schemaPath:"#/properties/version/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs2&&typeof data0=="num\
ber"&&isFinite(data0)&&(data0<0||isNaN(data0)))return validate131.errors=[{instancePath:instancePath+"/version",schemaPath:"#/properties/version/minimum",keyword:"\
minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.chat!==void 0){const _errs4=errors;validate64(data.
chat,{instancePath:instancePath+"/chat",parentData:data,parentDataProperty:"chat",rootData})||(vErrors=vErrors===null?validate64.errors:vErrors.concat(validate64.
errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.apps!==void 0){let data2=data.apps;const _errs5=errors;if(errors===
_errs5)if(data2&&typeof data2=="object"&&!Array.isArray(data2))for(const key1 in data2){const _errs8=errors;validate130(data2[key1],{instancePath:instancePath+"\
/apps/"+key1.replace(/~/g,"~0").replace(/\//g,"~1"),parentData:data2,parentDataProperty:key1,rootData})||(vErrors=vErrors===null?validate130.errors:vErrors.concat(
validate130.errors),errors=vErrors.length);var valid1=_errs8===errors;if(!valid1)break}else return validate131.errors=[{instancePath:instancePath+"/apps",schemaPath:"\
#/properties/apps/type",keyword:"type",params:{type:"object"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.web!==void 0){const _errs9=errors;
validate134(data.web,{instancePath:instancePath+"/web",parentData:data,parentDataProperty:"web",rootData})||(vErrors=vErrors===null?validate134.errors:vErrors.concat(
validate134.errors),errors=vErrors.length);var valid0=_errs9===errors}else var valid0=!0}}}}else return validate131.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return validate131.errors=vErrors,errors===0}const isConfigWeb=validate136;function validate136(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){const _errs1=errors;for(const key0 in data)
if(key0!=="hosts"){return validate136.errors=[{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:key0}}],
!1;break}if(_errs1===errors&&data.hosts!==void 0){let data0=data.hosts;if(errors===errors)if(Array.isArray(data0)){var valid1=!0;const len0=data0.length;for(let i0=0;i0<
len0;i0++){const _errs4=errors;if(typeof data0[i0]!="string")return validate136.errors=[{instancePath:instancePath+"/hosts/"+i0,schemaPath:"#/properties/hosts/i\
tems/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs4===errors;if(!valid1)break}}else return validate136.errors=[{instancePath:instancePath+"/\
hosts",schemaPath:"#/properties/hosts/type",keyword:"type",params:{type:"array"}}],!1}}else return validate136.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return validate136.errors=vErrors,errors===0}const isControlRequest=validate137,schema75={oneOf:[{$ref:"#/$defs/StatusRequest"},
{$ref:"#/$defs/StopRequest"},{$ref:"#/$defs/RetireRequest"},{$ref:"#/$defs/TicketRequest"},{$ref:"#/$defs/TokenRequest"},{$ref:"#/$defs/JoinRequest"},{$ref:"#/$\
defs/ForgetRequest"}]},schema76={type:"object",required:["type"],properties:{type:{const:"status"}}};function validate138(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type"))return validate138.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!==
"status")return validate138.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"status"}}],!1}else
return validate138.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate138.errors=vErrors,errors===0}const schema77={
type:"object",required:["type"],properties:{type:{const:"stop"}}};function validate140(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate140.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!=="stop")return validate140.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"stop"}}],!1}else return validate140.errors=[{instancePath,schemaPath:"#/type",
keyword:"type",params:{type:"object"}}],!1;return validate140.errors=vErrors,errors===0}const schema78={type:"object",required:["type"],properties:{type:{const:"\
retire"}}};function validate142(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate142.errors=[{instancePath,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!=="retire")return validate142.errors=[{instancePath:instancePath+"/type",schemaPath:"\
#/properties/type/const",keyword:"const",params:{allowedValue:"retire"}}],!1}else return validate142.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return validate142.errors=vErrors,errors===0}const schema79={type:"object",required:["type","once"],properties:{type:{const:"ticket"},once:{
type:"boolean"},workspace:{type:"string"},settings:{$ref:"#/$defs/WindowSettings"}}},schema80={type:"object",properties:{hubUrl:{type:"string"},appUrl:{type:"st\
ring"},relayUrl:{type:"string"},relayToken:{type:"string"},mcpToken:{type:"string"},apps:{type:"array",items:{type:"string"}},mcpUrls:{type:"object",additionalProperties:{
type:"string"}},appProxy:{$ref:"#/$defs/AppProxy"},proxyPort:{type:"integer",minimum:0},chat:{$ref:"#/$defs/ChatSettings"},workspaceFiles:{$ref:"#/$defs/FileAcc\
ess"}}},schema81={type:"string",enum:["off","readOnly","readWrite"]};function validate148(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;return typeof data!="string"?(validate148.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data===
"off"||data==="readOnly"||data==="readWrite"?(validate148.errors=vErrors,errors===0):(validate148.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{
allowedValues:schema81.enum}}],!1)}function validate145(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.hubUrl!==void 0){const _errs1=errors;if(typeof data.hubUrl!="string")return validate145.errors=[
{instancePath:instancePath+"/hubUrl",schemaPath:"#/properties/hubUrl/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.appUrl!==void 0){const _errs3=errors;if(typeof data.appUrl!="string")return validate145.errors=[{instancePath:instancePath+"/appUrl",schemaPath:"\
#/properties/appUrl/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.relayUrl!==void 0){const _errs5=errors;
if(typeof data.relayUrl!="string")return validate145.errors=[{instancePath:instancePath+"/relayUrl",schemaPath:"#/properties/relayUrl/type",keyword:"type",params:{
type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.relayToken!==void 0){const _errs7=errors;if(typeof data.relayToken!="string")
return validate145.errors=[{instancePath:instancePath+"/relayToken",schemaPath:"#/properties/relayToken/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===
errors}else var valid0=!0;if(valid0){if(data.mcpToken!==void 0){const _errs9=errors;if(typeof data.mcpToken!="string")return validate145.errors=[{instancePath:instancePath+
"/mcpToken",schemaPath:"#/properties/mcpToken/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs9===errors}else var valid0=!0;if(valid0){if(data.
apps!==void 0){let data5=data.apps;const _errs11=errors;if(errors===_errs11)if(Array.isArray(data5)){var valid1=!0;const len0=data5.length;for(let i0=0;i0<len0;i0++){
const _errs13=errors;if(typeof data5[i0]!="string")return validate145.errors=[{instancePath:instancePath+"/apps/"+i0,schemaPath:"#/properties/apps/items/type",keyword:"\
type",params:{type:"string"}}],!1;var valid1=_errs13===errors;if(!valid1)break}}else return validate145.errors=[{instancePath:instancePath+"/apps",schemaPath:"#\
/properties/apps/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs11===errors}else var valid0=!0;if(valid0){if(data.mcpUrls!==void 0){let data7=data.
mcpUrls;const _errs15=errors;if(errors===_errs15)if(data7&&typeof data7=="object"&&!Array.isArray(data7))for(const key0 in data7){const _errs18=errors;if(typeof data7[key0]!=
"string")return validate145.errors=[{instancePath:instancePath+"/mcpUrls/"+key0.replace(/~/g,"~0").replace(/\//g,"~1"),schemaPath:"#/properties/mcpUrls/addition\
alProperties/type",keyword:"type",params:{type:"string"}}],!1;var valid2=_errs18===errors;if(!valid2)break}else return validate145.errors=[{instancePath:instancePath+
"/mcpUrls",schemaPath:"#/properties/mcpUrls/type",keyword:"type",params:{type:"object"}}],!1;var valid0=_errs15===errors}else var valid0=!0;if(valid0){if(data.appProxy!==
void 0){const _errs20=errors;validate33(data.appProxy,{instancePath:instancePath+"/appProxy",parentData:data,parentDataProperty:"appProxy",rootData})||(vErrors=
vErrors===null?validate33.errors:vErrors.concat(validate33.errors),errors=vErrors.length);var valid0=_errs20===errors}else var valid0=!0;if(valid0){if(data.proxyPort!==
void 0){let data10=data.proxyPort;const _errs21=errors;if(!(typeof data10=="number"&&!(data10%1)&&!isNaN(data10)&&isFinite(data10)))return validate145.errors=[{
instancePath:instancePath+"/proxyPort",schemaPath:"#/properties/proxyPort/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs21&&typeof data10==
"number"&&isFinite(data10)&&(data10<0||isNaN(data10)))return validate145.errors=[{instancePath:instancePath+"/proxyPort",schemaPath:"#/properties/proxyPort/mini\
mum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs21===errors}else var valid0=!0;if(valid0){if(data.chat!==void 0){const _errs23=errors;
validate64(data.chat,{instancePath:instancePath+"/chat",parentData:data,parentDataProperty:"chat",rootData})||(vErrors=vErrors===null?validate64.errors:vErrors.
concat(validate64.errors),errors=vErrors.length);var valid0=_errs23===errors}else var valid0=!0;if(valid0)if(data.workspaceFiles!==void 0){const _errs24=errors;
validate148(data.workspaceFiles,{instancePath:instancePath+"/workspaceFiles",parentData:data,parentDataProperty:"workspaceFiles",rootData})||(vErrors=vErrors===
null?validate148.errors:vErrors.concat(validate148.errors),errors=vErrors.length);var valid0=_errs24===errors}else var valid0=!0}}}}}}}}}}else return validate145.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate145.errors=vErrors,errors===0}function validate144(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
type===void 0&&(missing0="type")||data.once===void 0&&(missing0="once"))return validate144.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{
missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="ticket")return validate144.errors=[{instancePath:instancePath+"/type",
schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"ticket"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.once!==
void 0){const _errs2=errors;if(typeof data.once!="boolean")return validate144.errors=[{instancePath:instancePath+"/once",schemaPath:"#/properties/once/type",keyword:"\
type",params:{type:"boolean"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.workspace!==void 0){const _errs4=errors;if(typeof data.workspace!=
"string")return validate144.errors=[{instancePath:instancePath+"/workspace",schemaPath:"#/properties/workspace/type",keyword:"type",params:{type:"string"}}],!1;
var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.settings!==void 0){const _errs6=errors;validate145(data.settings,{instancePath:instancePath+"/se\
ttings",parentData:data,parentDataProperty:"settings",rootData})||(vErrors=vErrors===null?validate145.errors:vErrors.concat(validate145.errors),errors=vErrors.length);
var valid0=_errs6===errors}else var valid0=!0}}}else return validate144.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate144.
errors=vErrors,errors===0}const schema82={type:"object",required:["type"],properties:{type:{const:"token"},renew:{type:"boolean"},workspace:{type:"string"}}};function validate152(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type"))return validate152.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="token")return validate152.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type\
/const",keyword:"const",params:{allowedValue:"token"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.renew!==void 0){const _errs2=errors;
if(typeof data.renew!="boolean")return validate152.errors=[{instancePath:instancePath+"/renew",schemaPath:"#/properties/renew/type",keyword:"type",params:{type:"\
boolean"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.workspace!==void 0){const _errs4=errors;if(typeof data.workspace!="string")return validate152.
errors=[{instancePath:instancePath+"/workspace",schemaPath:"#/properties/workspace/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else
var valid0=!0}}else return validate152.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate152.errors=vErrors,errors===
0}const schema83={type:"object",required:["type","attach","settings"],properties:{type:{const:"join"},attach:{type:"array",items:{$ref:"#/$defs/Attachment"}},settings:{
$ref:"#/$defs/WindowSettings"},workspace:{type:"string"}}};function validate154(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.attach===void 0&&(missing0=
"attach")||data.settings===void 0&&(missing0="settings"))return validate154.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="join")return validate154.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/\
const",keyword:"const",params:{allowedValue:"join"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.attach!==void 0){let data1=data.attach;
const _errs2=errors;if(errors===_errs2)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs4=errors;validate39(
data1[i0],{instancePath:instancePath+"/attach/"+i0,parentData:data1,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate39.errors:vErrors.concat(validate39.
errors),errors=vErrors.length);var valid1=_errs4===errors;if(!valid1)break}}else return validate154.errors=[{instancePath:instancePath+"/attach",schemaPath:"#/p\
roperties/attach/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.settings!==void 0){const _errs5=errors;
validate145(data.settings,{instancePath:instancePath+"/settings",parentData:data,parentDataProperty:"settings",rootData})||(vErrors=vErrors===null?validate145.errors:
vErrors.concat(validate145.errors),errors=vErrors.length);var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.workspace!==void 0){const _errs6=errors;
if(typeof data.workspace!="string")return validate154.errors=[{instancePath:instancePath+"/workspace",schemaPath:"#/properties/workspace/type",keyword:"type",params:{
type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0}}}else return validate154.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}}],!1;return validate154.errors=vErrors,errors===0}const schema84={type:"object",required:["type"],properties:{type:{const:"forget"}}};function validate158(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type"))return validate158.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0&&data.type!=="forget")return validate158.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",
params:{allowedValue:"forget"}}],!1}else return validate158.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate158.
errors=vErrors,errors===0}function validate137(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;
let valid0=!1,passing0=null;const _errs1=errors;validate138(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate138.errors:
vErrors.concat(validate138.errors),errors=vErrors.length);var _valid0=_errs1===errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate140(data,{instancePath,
parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate140.errors:vErrors.concat(validate140.errors),errors=vErrors.length);var _valid0=_errs2===
errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,1];else{_valid0&&(valid0=!0,passing0=1);const _errs3=errors;validate142(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate142.errors:vErrors.concat(validate142.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)
valid0=!1,passing0=[passing0,2];else{_valid0&&(valid0=!0,passing0=2);const _errs4=errors;validate144(data,{instancePath,parentData,parentDataProperty,rootData})||
(vErrors=vErrors===null?validate144.errors:vErrors.concat(validate144.errors),errors=vErrors.length);var _valid0=_errs4===errors;if(_valid0&&valid0)valid0=!1,passing0=
[passing0,3];else{_valid0&&(valid0=!0,passing0=3);const _errs5=errors;validate152(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===
null?validate152.errors:vErrors.concat(validate152.errors),errors=vErrors.length);var _valid0=_errs5===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,4];else{
_valid0&&(valid0=!0,passing0=4);const _errs6=errors;validate154(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate154.
errors:vErrors.concat(validate154.errors),errors=vErrors.length);var _valid0=_errs6===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,5];else{_valid0&&(valid0=
!0,passing0=5);const _errs7=errors;validate158(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate158.errors:vErrors.concat(
validate158.errors),errors=vErrors.length);var _valid0=_errs7===errors;_valid0&&valid0?(valid0=!1,passing0=[passing0,6]):_valid0&&(valid0=!0,passing0=6)}}}}}if(valid0)
errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else{const err0={instancePath,schemaPath:"#/oneOf",keyword:"oneOf",params:{passingSchemas:passing0}};
return vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++,validate137.errors=vErrors,!1}return validate137.errors=vErrors,errors===0}const isCraftAppFilesInput=validate160,
schema85={type:"object",required:["app"],properties:{app:{type:"string"}}};function validate160(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="app"))return validate160.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.app!==void 0&&typeof data.app!="string")return validate160.
errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1}else return validate160.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate160.errors=vErrors,errors===0}const isCraftAppFilesResult=validate161,schema86={type:"\
object",required:["app","files"],properties:{app:{type:"string"},files:{type:"array",items:{$ref:"#/$defs/JsonValue"}},transfers:{type:"array",items:{$ref:"#/$d\
efs/TransferStatus"}}}},schema87={type:"object",required:["path","direction","state","bytes"],properties:{path:{type:"string"},direction:{type:"string"},state:{
type:"string"},bytes:{type:"integer",minimum:0},message:{type:"string"}}};function validate163(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.path===void 0&&(missing0="path")||data.direction===
void 0&&(missing0="direction")||data.state===void 0&&(missing0="state")||data.bytes===void 0&&(missing0="bytes"))return validate163.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.path!==void 0){const _errs1=errors;if(typeof data.path!="string")return validate163.
errors=[{instancePath:instancePath+"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.direction!==void 0){const _errs3=errors;if(typeof data.direction!="string")return validate163.errors=[{instancePath:instancePath+"/direction",
schemaPath:"#/properties/direction/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.state!==void 0){
const _errs5=errors;if(typeof data.state!="string")return validate163.errors=[{instancePath:instancePath+"/state",schemaPath:"#/properties/state/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.bytes!==void 0){let data3=data.bytes;const _errs7=errors;if(!(typeof data3==
"number"&&!(data3%1)&&!isNaN(data3)&&isFinite(data3)))return validate163.errors=[{instancePath:instancePath+"/bytes",schemaPath:"#/properties/bytes/type",keyword:"\
type",params:{type:"integer"}}],!1;if(errors===_errs7&&typeof data3=="number"&&isFinite(data3)&&(data3<0||isNaN(data3)))return validate163.errors=[{instancePath:instancePath+
"/bytes",schemaPath:"#/properties/bytes/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0)
if(data.message!==void 0){const _errs9=errors;if(typeof data.message!="string")return validate163.errors=[{instancePath:instancePath+"/message",schemaPath:"#/pr\
operties/message/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs9===errors}else var valid0=!0}}}}else return validate163.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate163.errors=vErrors,errors===0}function validate161(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&
(missing0="app")||data.files===void 0&&(missing0="files"))return validate161.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate161.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/\
app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.files!==void 0){let data1=data.files;const _errs3=errors;
if(errors===_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;validate98(data1[i0],{instancePath:instancePath+
"/files/"+i0,parentData:data1,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate98.errors:vErrors.concat(validate98.errors),errors=vErrors.length);
var valid1=_errs5===errors;if(!valid1)break}}else return validate161.errors=[{instancePath:instancePath+"/files",schemaPath:"#/properties/files/type",keyword:"t\
ype",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.transfers!==void 0){let data3=data.transfers;const _errs6=errors;
if(errors===_errs6)if(Array.isArray(data3)){var valid2=!0;const len1=data3.length;for(let i1=0;i1<len1;i1++){const _errs8=errors;validate163(data3[i1],{instancePath:instancePath+
"/transfers/"+i1,parentData:data3,parentDataProperty:i1,rootData})||(vErrors=vErrors===null?validate163.errors:vErrors.concat(validate163.errors),errors=vErrors.
length);var valid2=_errs8===errors;if(!valid2)break}}else return validate161.errors=[{instancePath:instancePath+"/transfers",schemaPath:"#/properties/transfers/\
type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs6===errors}else var valid0=!0}}else return validate161.errors=[{instancePath,schemaPath:"#/type",
keyword:"type",params:{type:"object"}}],!1;return validate161.errors=vErrors,errors===0}const isCraftAppsInput=validate165,schema88={type:"object",properties:{}};
function validate165(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return errors===0&&!(data&&typeof data=="o\
bject"&&!Array.isArray(data))?(validate165.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1):(validate165.errors=vErrors,errors===
0)}const isCraftAppsResult=validate166,schema89={type:"array",items:{$ref:"#/$defs/AppStatus"}};function validate166(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(Array.isArray(data)){var valid0=!0;const len0=data.length;for(let i0=0;i0<len0;i0++){const _errs1=errors;
validate35(data[i0],{instancePath:instancePath+"/"+i0,parentData:data,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate35.errors:vErrors.concat(
validate35.errors),errors=vErrors.length);var valid0=_errs1===errors;if(!valid0)break}}else return validate166.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"array"}}],!1;return validate166.errors=vErrors,errors===0}const isCraftCallInput=validate168,schema90={type:"object",required:["app","tool"],
properties:{app:{type:"string"},tool:{type:"string"},arguments:{$ref:"#/$defs/RawObject"}}};function validate168(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="a\
pp")||data.tool===void 0&&(missing0="tool"))return validate168.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate168.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/\
app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.tool!==void 0){const _errs3=errors;if(typeof data.
tool!="string")return validate168.errors=[{instancePath:instancePath+"/tool",schemaPath:"#/properties/tool/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===
errors}else var valid0=!0;if(valid0)if(data.arguments!==void 0){const _errs5=errors;validate47(data.arguments,{instancePath:instancePath+"/arguments",parentData:data,
parentDataProperty:"arguments",rootData})||(vErrors=vErrors===null?validate47.errors:vErrors.concat(validate47.errors),errors=vErrors.length);var valid0=_errs5===
errors}else var valid0=!0}}else return validate168.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate168.errors=
vErrors,errors===0}const isCraftCallResult=validate170;function validate170(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;return data&&typeof data=="object"&&!Array.isArray(data)?(validate170.errors=vErrors,errors===0):(validate170.errors=[{instancePath,schemaPath:"#/type",
keyword:"type",params:{type:"object"}}],!1)}const isCraftFindInput=validate171,schema92={type:"object",required:["query"],properties:{query:{type:"string"},app:{
type:"string"}}};function validate171(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.query===void 0&&(missing0="query"))return validate171.errors=[{instancePath,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:missing0}}],!1;if(data.query!==void 0){const _errs1=errors;if(typeof data.query!="string")return validate171.errors=[{instancePath:instancePath+
"/query",schemaPath:"#/properties/query/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.app!==void 0){
const _errs3=errors;if(typeof data.app!="string")return validate171.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",
params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate171.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return validate171.errors=vErrors,errors===0}const isCraftFindResult=validate172,schema93={type:"object",required:["tools"],properties:{tools:{
type:"array",items:{$ref:"#/$defs/FoundTool"}},note:{type:"string"}}},schema94={type:"object",required:["app","tool","open","description","inputSchema"],properties:{
app:{type:"string"},tool:{type:"string"},open:{type:"boolean"},description:{type:"string"},inputSchema:{$ref:"#/$defs/JsonValue"}}};function validate173(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
app===void 0&&(missing0="app")||data.tool===void 0&&(missing0="tool")||data.open===void 0&&(missing0="open")||data.description===void 0&&(missing0="description")||
data.inputSchema===void 0&&(missing0="inputSchema"))return validate173.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate173.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/\
app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.tool!==void 0){const _errs3=errors;if(typeof data.
tool!="string")return validate173.errors=[{instancePath:instancePath+"/tool",schemaPath:"#/properties/tool/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===
errors}else var valid0=!0;if(valid0){if(data.open!==void 0){const _errs5=errors;if(typeof data.open!="boolean")return validate173.errors=[{instancePath:instancePath+
"/open",schemaPath:"#/properties/open/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.description!==
void 0){const _errs7=errors;if(typeof data.description!="string")return validate173.errors=[{instancePath:instancePath+"/description",schemaPath:"#/properties/d\
escription/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0)if(data.inputSchema!==void 0){const _errs9=errors;
validate98(data.inputSchema,{instancePath:instancePath+"/inputSchema",parentData:data,parentDataProperty:"inputSchema",rootData})||(vErrors=vErrors===null?validate98.
errors:vErrors.concat(validate98.errors),errors=vErrors.length);var valid0=_errs9===errors}else var valid0=!0}}}}else return validate173.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate173.errors=vErrors,errors===0}function validate172(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.tools===void 0&&(missing0=
"tools"))return validate172.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.tools!==void 0){let data0=data.
tools;const _errs1=errors;if(errors===_errs1)if(Array.isArray(data0)){var valid1=!0;const len0=data0.length;for(let i0=0;i0<len0;i0++){const _errs3=errors;validate173(
data0[i0],{instancePath:instancePath+"/tools/"+i0,parentData:data0,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate173.errors:vErrors.concat(validate173.
errors),errors=vErrors.length);var valid1=_errs3===errors;if(!valid1)break}}else return validate172.errors=[{instancePath:instancePath+"/tools",schemaPath:"#/pr\
operties/tools/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.note!==void 0){const _errs4=errors;
if(typeof data.note!="string")return validate172.errors=[{instancePath:instancePath+"/note",schemaPath:"#/properties/note/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs4===errors}else var valid0=!0}else return validate172.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],
!1;return validate172.errors=vErrors,errors===0}const isCraftGetFileInput=validate176,schema95={type:"object",required:["app","name","path"],properties:{app:{type:"\
string"},name:{type:"string"},path:{type:"string"},overwrite:{type:"boolean"},wait:{type:"number"}}};function validate176(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="a\
pp")||data.name===void 0&&(missing0="name")||data.path===void 0&&(missing0="path"))return validate176.errors=[{instancePath,schemaPath:"#/required",keyword:"req\
uired",params:{missingProperty:missing0}}],!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate176.errors=[{instancePath:instancePath+
"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.name!==void 0){
const _errs3=errors;if(typeof data.name!="string")return validate176.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"typ\
e",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.path!==void 0){const _errs5=errors;if(typeof data.path!="string")
return validate176.errors=[{instancePath:instancePath+"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===
errors}else var valid0=!0;if(valid0){if(data.overwrite!==void 0){const _errs7=errors;if(typeof data.overwrite!="boolean")return validate176.errors=[{instancePath:instancePath+
"/overwrite",schemaPath:"#/properties/overwrite/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0)if(data.
wait!==void 0){let data4=data.wait;const _errs9=errors;if(!(typeof data4=="number"&&isFinite(data4)))return validate176.errors=[{instancePath:instancePath+"/wai\
t",schemaPath:"#/properties/wait/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs9===errors}else var valid0=!0}}}}else return validate176.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate176.errors=vErrors,errors===0}const isCraftGetFileResult=validate177,
schema96={type:"string"};function validate177(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!=
"string"?(validate177.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):(validate177.errors=vErrors,errors===0)}const isCraftOpenInput=validate178,
schema97={type:"object",required:["app"],properties:{app:{type:"string"}}};function validate178(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="app"))return validate178.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.app!==void 0&&typeof data.app!="string")return validate178.
errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1}else return validate178.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate178.errors=vErrors,errors===0}const isCraftOpenResult=validate179,schema98={type:"\
string"};function validate179(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate179.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):(validate179.errors=vErrors,errors===0)}const isCraftSendFileInput=validate180,
schema99={type:"object",required:["app","path"],properties:{app:{type:"string"},path:{type:"string"}}};function validate180(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="a\
pp")||data.path===void 0&&(missing0="path"))return validate180.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate180.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/\
app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.path!==void 0){const _errs3=errors;if(typeof data.
path!="string")return validate180.errors=[{instancePath:instancePath+"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===
errors}else var valid0=!0}else return validate180.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate180.errors=
vErrors,errors===0}const isCraftSendFileResult=validate181;function validate181(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;return data&&typeof data=="object"&&!Array.isArray(data)?(validate181.errors=vErrors,errors===0):(validate181.errors=[{instancePath,schemaPath:"#/type",
keyword:"type",params:{type:"object"}}],!1)}const isDoctorCheck=validate182,schema101={type:"object",required:["name","verdict","detail"],properties:{name:{type:"\
string"},verdict:{$ref:"#/$defs/Verdict"},detail:{type:"string"},fix:{type:"string"}}},schema102={type:"string",enum:["ok","note","failed"]};function validate183(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate183.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"string"}}],!1):data==="ok"||data==="note"||data==="failed"?(validate183.errors=vErrors,errors===0):(validate183.errors=[{instancePath,
schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema102.enum}}],!1)}function validate182(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="name")||data.verdict===
void 0&&(missing0="verdict")||data.detail===void 0&&(missing0="detail"))return validate182.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{
missingProperty:missing0}}],!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate182.errors=[{instancePath:instancePath+"/\
name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.verdict!==
void 0){const _errs3=errors;validate183(data.verdict,{instancePath:instancePath+"/verdict",parentData:data,parentDataProperty:"verdict",rootData})||(vErrors=vErrors===
null?validate183.errors:vErrors.concat(validate183.errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.detail!==void 0){
const _errs4=errors;if(typeof data.detail!="string")return validate182.errors=[{instancePath:instancePath+"/detail",schemaPath:"#/properties/detail/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.fix!==void 0){const _errs6=errors;if(typeof data.fix!="string")
return validate182.errors=[{instancePath:instancePath+"/fix",schemaPath:"#/properties/fix/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else
var valid0=!0}}}else return validate182.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate182.errors=vErrors,errors===
0}const isDoctorReport=validate185,schema103={type:"object",required:["ok","checks","log"],properties:{ok:{type:"boolean"},checks:{type:"array",items:{$ref:"#/$\
defs/DoctorCheck"}},log:{type:"string"}}};function validate185(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.ok===void 0&&(missing0="ok")||data.checks===void 0&&(missing0="checks")||
data.log===void 0&&(missing0="log"))return validate185.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.
ok!==void 0){const _errs1=errors;if(typeof data.ok!="boolean")return validate185.errors=[{instancePath:instancePath+"/ok",schemaPath:"#/properties/ok/type",keyword:"\
type",params:{type:"boolean"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.checks!==void 0){let data1=data.checks;const _errs3=errors;if(errors===
_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;validate182(data1[i0],{instancePath:instancePath+
"/checks/"+i0,parentData:data1,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate182.errors:vErrors.concat(validate182.errors),errors=vErrors.length);
var valid1=_errs5===errors;if(!valid1)break}}else return validate185.errors=[{instancePath:instancePath+"/checks",schemaPath:"#/properties/checks/type",keyword:"\
type",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.log!==void 0){const _errs6=errors;if(typeof data.log!="string")
return validate185.errors=[{instancePath:instancePath+"/log",schemaPath:"#/properties/log/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else
var valid0=!0}}else return validate185.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate185.errors=vErrors,errors===
0}const isEmbedConfig=validate187,schema104={type:"object",required:["origins","files"],properties:{origins:{type:"array",items:{type:"string"}},files:{type:"bo\
olean"}}};function validate187(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.origins===void 0&&(missing0="origins")||data.files===void 0&&(missing0="files"))return validate187.errors=[
{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.origins!==void 0){let data0=data.origins;const _errs1=errors;
if(errors===_errs1)if(Array.isArray(data0)){var valid1=!0;const len0=data0.length;for(let i0=0;i0<len0;i0++){const _errs3=errors;if(typeof data0[i0]!="string")return validate187.
errors=[{instancePath:instancePath+"/origins/"+i0,schemaPath:"#/properties/origins/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs3===errors;
if(!valid1)break}}else return validate187.errors=[{instancePath:instancePath+"/origins",schemaPath:"#/properties/origins/type",keyword:"type",params:{type:"arra\
y"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.files!==void 0){const _errs5=errors;if(typeof data.files!="boolean")return validate187.
errors=[{instancePath:instancePath+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs5===errors}else var valid0=!0}else
return validate187.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate187.errors=vErrors,errors===0}const isEmbedFilesReply=validate188,
schema105={type:"object",required:["type","id","ok"],properties:{type:{const:"craft-embed:files-reply"},id:{type:"string"},ok:{type:"boolean"},value:{$ref:"#/$d\
efs/JsonValue"},error:{type:"string"}}};function validate188(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.id===void 0&&(missing0="id")||data.ok===void 0&&
(missing0="ok"))return validate188.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){
const _errs1=errors;if(data.type!=="craft-embed:files-reply")return validate188.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",
keyword:"const",params:{allowedValue:"craft-embed:files-reply"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.id!==void 0){const _errs2=errors;
if(typeof data.id!="string")return validate188.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.ok!==void 0){const _errs4=errors;if(typeof data.ok!="boolean")return validate188.errors=[{instancePath:instancePath+
"/ok",schemaPath:"#/properties/ok/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.value!==void 0){
const _errs6=errors;validate98(data.value,{instancePath:instancePath+"/value",parentData:data,parentDataProperty:"value",rootData})||(vErrors=vErrors===null?validate98.
errors:vErrors.concat(validate98.errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0;if(valid0)if(data.error!==void 0){const _errs7=errors;
if(typeof data.error!="string")return validate188.errors=[{instancePath:instancePath+"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs7===errors}else var valid0=!0}}}}else return validate188.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"ob\
ject"}}],!1;return validate188.errors=vErrors,errors===0}const isEmbedFilesRequest=validate190,schema106={type:"object",required:["type","id","op"],properties:{
type:{const:"craft-embed:files"},id:{type:"string"},op:{type:"string"},path:{type:"string"},bytes:{$ref:"#/$defs/JsonValue"},uris:{type:"array",items:{type:"str\
ing"}},name:{type:"string"},near:{type:"string"}}};function validate190(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.id===void 0&&(missing0=
"id")||data.op===void 0&&(missing0="op"))return validate190.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-embed:files")return validate190.errors=[{instancePath:instancePath+"/type",schemaPath:"#/pro\
perties/type/const",keyword:"const",params:{allowedValue:"craft-embed:files"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.id!==void 0){
const _errs2=errors;if(typeof data.id!="string")return validate190.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{
type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.op!==void 0){const _errs4=errors;if(typeof data.op!="string")return validate190.
errors=[{instancePath:instancePath+"/op",schemaPath:"#/properties/op/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;
if(valid0){if(data.path!==void 0){const _errs6=errors;if(typeof data.path!="string")return validate190.errors=[{instancePath:instancePath+"/path",schemaPath:"#/\
properties/path/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.bytes!==void 0){const _errs8=errors;
validate98(data.bytes,{instancePath:instancePath+"/bytes",parentData:data,parentDataProperty:"bytes",rootData})||(vErrors=vErrors===null?validate98.errors:vErrors.
concat(validate98.errors),errors=vErrors.length);var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.uris!==void 0){let data5=data.uris;const _errs9=errors;
if(errors===_errs9)if(Array.isArray(data5)){var valid1=!0;const len0=data5.length;for(let i0=0;i0<len0;i0++){const _errs11=errors;if(typeof data5[i0]!="string")
return validate190.errors=[{instancePath:instancePath+"/uris/"+i0,schemaPath:"#/properties/uris/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs11===
errors;if(!valid1)break}}else return validate190.errors=[{instancePath:instancePath+"/uris",schemaPath:"#/properties/uris/type",keyword:"type",params:{type:"arr\
ay"}}],!1;var valid0=_errs9===errors}else var valid0=!0;if(valid0){if(data.name!==void 0){const _errs13=errors;if(typeof data.name!="string")return validate190.
errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs13===errors}else var valid0=!0;
if(valid0)if(data.near!==void 0){const _errs15=errors;if(typeof data.near!="string")return validate190.errors=[{instancePath:instancePath+"/near",schemaPath:"#/\
properties/near/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs15===errors}else var valid0=!0}}}}}}}else return validate190.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate190.errors=vErrors,errors===0}const isEmbedHello=validate192,schema107={type:"obje\
ct",required:["type"],properties:{type:{const:"craft-embed:hello"},direct:{type:"boolean"},workspace:{$ref:"#/$defs/EmbedWorkspace"},session:{oneOf:[{$ref:"#/$d\
efs/RelaySession"},{type:"null"}]},files:{oneOf:[{$ref:"#/$defs/FileLending"},{type:"null"}]}}},schema108={type:"object",required:["id","name"],properties:{id:{
type:"string"},name:{type:"string"}}};function validate193(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.id===void 0&&(missing0="id")||data.name===void 0&&(missing0="name"))return validate193.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.id!==void 0){const _errs1=errors;if(typeof data.
id!="string")return validate193.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0)if(data.name!==void 0){const _errs3=errors;if(typeof data.name!="string")return validate193.errors=[{instancePath:instancePath+
"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate193.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate193.errors=vErrors,errors===0}const schema109={type:"object",required:[
"tab","mcp","expires"],properties:{tab:{type:"string"},mcp:{type:"string"},expires:{type:"number"}}};function validate195(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.tab===void 0&&(missing0="t\
ab")||data.mcp===void 0&&(missing0="mcp")||data.expires===void 0&&(missing0="expires"))return validate195.errors=[{instancePath,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:missing0}}],!1;if(data.tab!==void 0){const _errs1=errors;if(typeof data.tab!="string")return validate195.errors=[{instancePath:instancePath+
"/tab",schemaPath:"#/properties/tab/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.mcp!==void 0){
const _errs3=errors;if(typeof data.mcp!="string")return validate195.errors=[{instancePath:instancePath+"/mcp",schemaPath:"#/properties/mcp/type",keyword:"type",
params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.expires!==void 0){let data2=data.expires;const _errs5=errors;if(!(typeof data2==
"number"&&isFinite(data2)))return validate195.errors=[{instancePath:instancePath+"/expires",schemaPath:"#/properties/expires/type",keyword:"type",params:{type:"\
number"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate195.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"obje\
ct"}}],!1;return validate195.errors=vErrors,errors===0}const schema110={type:"object",required:["label","name","readOnly"],properties:{label:{type:"string"},name:{
type:"string"},readOnly:{type:"boolean"}}};function validate197(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.label===void 0&&(missing0="label")||data.name===void 0&&(missing0="name")||
data.readOnly===void 0&&(missing0="readOnly"))return validate197.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.label!==void 0){const _errs1=errors;if(typeof data.label!="string")return validate197.errors=[{instancePath:instancePath+"/label",schemaPath:"#/prope\
rties/label/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.name!==void 0){const _errs3=errors;
if(typeof data.name!="string")return validate197.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.readOnly!==void 0){const _errs5=errors;if(typeof data.readOnly!="boolean")return validate197.
errors=[{instancePath:instancePath+"/readOnly",schemaPath:"#/properties/readOnly/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs5===errors}else
var valid0=!0}}else return validate197.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate197.errors=vErrors,errors===
0}function validate192(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="obj\
ect"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate192.errors=[{instancePath,schemaPath:"#/required",keyword:"requ\
ired",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-embed:hello")return validate192.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:hello"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){
if(data.direct!==void 0){const _errs2=errors;if(typeof data.direct!="boolean")return validate192.errors=[{instancePath:instancePath+"/direct",schemaPath:"#/prop\
erties/direct/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.workspace!==void 0){const _errs4=errors;
validate193(data.workspace,{instancePath:instancePath+"/workspace",parentData:data,parentDataProperty:"workspace",rootData})||(vErrors=vErrors===null?validate193.
errors:vErrors.concat(validate193.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.session!==void 0){let data3=data.
session;const _errs5=errors,_errs6=errors;let valid1=!1,passing0=null;const _errs7=errors;validate195(data3,{instancePath:instancePath+"/session",parentData:data,
parentDataProperty:"session",rootData})||(vErrors=vErrors===null?validate195.errors:vErrors.concat(validate195.errors),errors=vErrors.length);var _valid0=_errs7===
errors;_valid0&&(valid1=!0,passing0=0);const _errs8=errors;if(data3!==null){const err0={instancePath:instancePath+"/session",schemaPath:"#/properties/session/on\
eOf/1/type",keyword:"type",params:{type:"null"}};vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++}var _valid0=_errs8===errors;if(_valid0&&valid1?(valid1=
!1,passing0=[passing0,1]):_valid0&&(valid1=!0,passing0=1),valid1)errors=_errs6,vErrors!==null&&(_errs6?vErrors.length=_errs6:vErrors=null);else{const err1={instancePath:instancePath+
"/session",schemaPath:"#/properties/session/oneOf",keyword:"oneOf",params:{passingSchemas:passing0}};return vErrors===null?vErrors=[err1]:vErrors.push(err1),errors++,
validate192.errors=vErrors,!1}var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.files!==void 0){let data4=data.files;const _errs10=errors,_errs11=errors;
let valid2=!1,passing1=null;const _errs12=errors;validate197(data4,{instancePath:instancePath+"/files",parentData:data,parentDataProperty:"files",rootData})||(vErrors=
vErrors===null?validate197.errors:vErrors.concat(validate197.errors),errors=vErrors.length);var _valid1=_errs12===errors;_valid1&&(valid2=!0,passing1=0);const _errs13=errors;
if(data4!==null){const err2={instancePath:instancePath+"/files",schemaPath:"#/properties/files/oneOf/1/type",keyword:"type",params:{type:"null"}};vErrors===null?
vErrors=[err2]:vErrors.push(err2),errors++}var _valid1=_errs13===errors;if(_valid1&&valid2?(valid2=!1,passing1=[passing1,1]):_valid1&&(valid2=!0,passing1=1),valid2)
errors=_errs11,vErrors!==null&&(_errs11?vErrors.length=_errs11:vErrors=null);else{const err3={instancePath:instancePath+"/files",schemaPath:"#/properties/files/\
oneOf",keyword:"oneOf",params:{passingSchemas:passing1}};return vErrors===null?vErrors=[err3]:vErrors.push(err3),errors++,validate192.errors=vErrors,!1}var valid0=_errs10===
errors}else var valid0=!0}}}}else return validate192.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate192.errors=
vErrors,errors===0}const isEmbedMcp=validate199,schema111={type:"object",required:["type","message"],properties:{type:{const:"craft-embed:mcp"},message:{$ref:"#\
/$defs/JsonObject"}}},schema112={type:"object"};function validate200(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
return data&&typeof data=="object"&&!Array.isArray(data)?(validate200.errors=vErrors,errors===0):(validate200.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1)}function validate199(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.message===void 0&&(missing0="message"))return validate199.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!==
"craft-embed:mcp")return validate199.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft\
-embed:mcp"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.message!==void 0){const _errs2=errors;validate200(data.message,{instancePath:instancePath+
"/message",parentData:data,parentDataProperty:"message",rootData})||(vErrors=vErrors===null?validate200.errors:vErrors.concat(validate200.errors),errors=vErrors.
length);var valid0=_errs2===errors}else var valid0=!0}else return validate199.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],
!1;return validate199.errors=vErrors,errors===0}const isEmbedOpenFiles=validate202,schema113={type:"object",required:["type","files"],properties:{type:{const:"c\
raft-embed:open-files"},files:{type:"array",items:{$ref:"#/$defs/HandedFile"}}}},schema114={type:"object",required:["name","bytes"],properties:{name:{type:"stri\
ng"},bytes:{$ref:"#/$defs/JsonValue"},path:{type:"string"},type:{type:"string"}}};function validate203(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="name")||data.bytes===
void 0&&(missing0="bytes"))return validate203.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.name!==
void 0){const _errs1=errors;if(typeof data.name!="string")return validate203.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.bytes!==void 0){const _errs3=errors;validate98(data.bytes,{instancePath:instancePath+
"/bytes",parentData:data,parentDataProperty:"bytes",rootData})||(vErrors=vErrors===null?validate98.errors:vErrors.concat(validate98.errors),errors=vErrors.length);
var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.path!==void 0){const _errs4=errors;if(typeof data.path!="string")return validate203.errors=[{instancePath:instancePath+
"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.type!==void 0){
const _errs6=errors;if(typeof data.type!="string")return validate203.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/type",keyword:"typ\
e",params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0}}}else return validate203.errors=[{instancePath,schemaPath:"#/type",keyword:"type",
params:{type:"object"}}],!1;return validate203.errors=vErrors,errors===0}function validate202(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.files===
void 0&&(missing0="files"))return validate202.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==
void 0){const _errs1=errors;if(data.type!=="craft-embed:open-files")return validate202.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/\
const",keyword:"const",params:{allowedValue:"craft-embed:open-files"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.files!==void 0){let data1=data.
files;const _errs2=errors;if(errors===_errs2)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs4=errors;validate203(
data1[i0],{instancePath:instancePath+"/files/"+i0,parentData:data1,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate203.errors:vErrors.concat(validate203.
errors),errors=vErrors.length);var valid1=_errs4===errors;if(!valid1)break}}else return validate202.errors=[{instancePath:instancePath+"/files",schemaPath:"#/pr\
operties/files/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate202.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate202.errors=vErrors,errors===0}const isEmbedRefused=validate206,schema115={type:"object",required:[
"type","app","origin"],properties:{type:{const:"craft-embed:refused"},app:{type:"string"},origin:{type:"string"}}};function validate206(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===
void 0&&(missing0="type")||data.app===void 0&&(missing0="app")||data.origin===void 0&&(missing0="origin"))return validate206.errors=[{instancePath,schemaPath:"#\
/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-embed:refused")return validate206.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:refused"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.app!="string")return validate206.errors=[{instancePath:instancePath+
"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.origin!==void 0){
const _errs4=errors;if(typeof data.origin!="string")return validate206.errors=[{instancePath:instancePath+"/origin",schemaPath:"#/properties/origin/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate206.errors=[{instancePath,schemaPath:"#/type",keyword:"type",
params:{type:"object"}}],!1;return validate206.errors=vErrors,errors===0}const isEmbedSession=validate207,schema116={type:"object",required:["type","app","title",
"state","mcp","expires"],properties:{type:{type:"string",enum:["craft-embed:session","craft-hub:session"]},app:{type:"string"},title:{type:"string"},state:{$ref:"\
#/$defs/PageState"},mcp:{type:["string","null"]},expires:{type:["number","null"]},direct:{type:"boolean"},files:{type:"boolean"},error:{type:"string",minLength:1}}},
schema117={anyOf:[{$ref:"#/$defs/KnownPageState"},{title:"Other",type:"string"}]},schema118={type:"string",enum:["off","connecting","on","replaced","expired","u\
nsupported"]};function validate209(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?
(validate209.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data==="off"||data==="connecting"||data==="on"||data==="repla\
ced"||data==="expired"||data==="unsupported"?(validate209.errors=vErrors,errors===0):(validate209.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{
allowedValues:schema118.enum}}],!1)}function validate208(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;
let valid0=!1;const _errs1=errors;validate209(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate209.errors:vErrors.concat(
validate209.errors),errors=vErrors.length);var _valid0=_errs1===errors;if(valid0=valid0||_valid0,!valid0){const _errs2=errors;if(typeof data!="string"){const err0={
instancePath,schemaPath:"#/anyOf/1/type",keyword:"type",params:{type:"string"}};vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++}var _valid0=_errs2===errors;
valid0=valid0||_valid0}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else{const err1={instancePath,schemaPath:"#/anyOf",keyword:"\
anyOf",params:{}};return vErrors===null?vErrors=[err1]:vErrors.push(err1),errors++,validate208.errors=vErrors,!1}return validate208.errors=vErrors,errors===0}function validate207(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0="app")||data.title===void 0&&(missing0="title")||data.state===void 0&&(missing0="state")||
data.mcp===void 0&&(missing0="mcp")||data.expires===void 0&&(missing0="expires"))return validate207.errors=[{instancePath,schemaPath:"#/required",keyword:"requi\
red",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){let data0=data.type;const _errs1=errors;if(typeof data0!="string")return validate207.errors=[
{instancePath:instancePath+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;if(!(data0==="craft-embed:session"||data0==="c\
raft-hub:session"))return validate207.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/enum",keyword:"enum",params:{allowedValues:schema116.
properties.type.enum}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs3=errors;if(typeof data.app!="string")return validate207.
errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;
if(valid0){if(data.title!==void 0){const _errs5=errors;if(typeof data.title!="string")return validate207.errors=[{instancePath:instancePath+"/title",schemaPath:"\
#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.state!==void 0){const _errs7=errors;
validate208(data.state,{instancePath:instancePath+"/state",parentData:data,parentDataProperty:"state",rootData})||(vErrors=vErrors===null?validate208.errors:vErrors.
concat(validate208.errors),errors=vErrors.length);var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.mcp!==void 0){let data4=data.mcp;const _errs8=errors;
if(typeof data4!="string"&&data4!==null)return validate207.errors=[{instancePath:instancePath+"/mcp",schemaPath:"#/properties/mcp/type",keyword:"type",params:{type:schema116.
properties.mcp.type}}],!1;var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.expires!==void 0){let data5=data.expires;const _errs10=errors;if(!(typeof data5==
"number"&&isFinite(data5))&&data5!==null)return validate207.errors=[{instancePath:instancePath+"/expires",schemaPath:"#/properties/expires/type",keyword:"type",
params:{type:schema116.properties.expires.type}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0){if(data.direct!==void 0){const _errs12=errors;if(typeof data.
direct!="boolean")return validate207.errors=[{instancePath:instancePath+"/direct",schemaPath:"#/properties/direct/type",keyword:"type",params:{type:"boolean"}}],
!1;var valid0=_errs12===errors}else var valid0=!0;if(valid0){if(data.files!==void 0){const _errs14=errors;if(typeof data.files!="boolean")return validate207.errors=
[{instancePath:instancePath+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs14===errors}else var valid0=!0;
if(valid0)if(data.error!==void 0){let data8=data.error;const _errs16=errors;if(errors===_errs16)if(typeof data8=="string"){if(data8.length<1)return validate207.
errors=[{instancePath:instancePath+"/error",schemaPath:"#/properties/error/minLength",keyword:"minLength",params:{limit:1}}],!1}else return validate207.errors=[
{instancePath:instancePath+"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs16===errors}else var valid0=!0}}}}}}}}else
return validate207.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate207.errors=vErrors,errors===0}const isEmbedWorkspace=validate212;
function validate212(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.id===void 0&&(missing0="id")||data.name===void 0&&(missing0="name"))return validate212.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.id!==void 0){const _errs1=errors;if(typeof data.id!="string")return validate212.errors=
[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)
if(data.name!==void 0){const _errs3=errors;if(typeof data.name!="string")return validate212.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/\
name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate212.errors=[{instancePath,schemaPath:"#/\
type",keyword:"type",params:{type:"object"}}],!1;return validate212.errors=vErrors,errors===0}const isEntryState=validate213;function validate213(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate213.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"string"}}],!1):data==="absent"||data==="missing"||data==="current"||data==="outdated"||data==="original"||data==="foreign"||data==="unreadab\
le"?(validate213.errors=vErrors,errors===0):(validate213.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema9.enum}}],!1)}const isEnvelope=validate214,
schema121={type:"object",required:["jsonrpc"],properties:{jsonrpc:{$ref:"#/$defs/JsonRpcVersion"},id:{oneOf:[{$ref:"#/$defs/RawId"},{type:"null"}]},method:{type:"\
string"},params:{$ref:"#/$defs/RawObject"},result:{$ref:"#/$defs/RawObject"},error:{$ref:"#/$defs/RawObject"}}},schema122={type:"string",enum:["2.0"]};function validate215(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate215.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"string"}}],!1):data!=="2.0"?(validate215.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema122.
enum}}],!1):(validate215.errors=vErrors,errors===0)}const schema123={type:["string","number"]};function validate217(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"&&!(typeof data=="number"&&isFinite(data))?(validate217.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:schema123.type}}],!1):(validate217.errors=vErrors,errors===0)}function validate214(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.jsonrpc===void 0&&(missing0=
"jsonrpc"))return validate214.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.jsonrpc!==void 0){
const _errs1=errors;validate215(data.jsonrpc,{instancePath:instancePath+"/jsonrpc",parentData:data,parentDataProperty:"jsonrpc",rootData})||(vErrors=vErrors===null?
validate215.errors:vErrors.concat(validate215.errors),errors=vErrors.length);var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.id!==void 0){let data1=data.
id;const _errs2=errors,_errs3=errors;let valid1=!1,passing0=null;const _errs4=errors;validate217(data1,{instancePath:instancePath+"/id",parentData:data,parentDataProperty:"\
id",rootData})||(vErrors=vErrors===null?validate217.errors:vErrors.concat(validate217.errors),errors=vErrors.length);var _valid0=_errs4===errors;_valid0&&(valid1=
!0,passing0=0);const _errs5=errors;if(data1!==null){const err0={instancePath:instancePath+"/id",schemaPath:"#/properties/id/oneOf/1/type",keyword:"type",params:{
type:"null"}};vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++}var _valid0=_errs5===errors;if(_valid0&&valid1?(valid1=!1,passing0=[passing0,1]):_valid0&&
(valid1=!0,passing0=1),valid1)errors=_errs3,vErrors!==null&&(_errs3?vErrors.length=_errs3:vErrors=null);else{const err1={instancePath:instancePath+"/id",schemaPath:"\
#/properties/id/oneOf",keyword:"oneOf",params:{passingSchemas:passing0}};return vErrors===null?vErrors=[err1]:vErrors.push(err1),errors++,validate214.errors=vErrors,
!1}var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.method!==void 0){const _errs7=errors;if(typeof data.method!="string")return validate214.errors=
[{instancePath:instancePath+"/method",schemaPath:"#/properties/method/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0;
if(valid0){if(data.params!==void 0){const _errs9=errors;validate47(data.params,{instancePath:instancePath+"/params",parentData:data,parentDataProperty:"params",
rootData})||(vErrors=vErrors===null?validate47.errors:vErrors.concat(validate47.errors),errors=vErrors.length);var valid0=_errs9===errors}else var valid0=!0;if(valid0){
if(data.result!==void 0){const _errs10=errors;validate47(data.result,{instancePath:instancePath+"/result",parentData:data,parentDataProperty:"result",rootData})||
(vErrors=vErrors===null?validate47.errors:vErrors.concat(validate47.errors),errors=vErrors.length);var valid0=_errs10===errors}else var valid0=!0;if(valid0)if(data.
error!==void 0){const _errs11=errors;validate47(data.error,{instancePath:instancePath+"/error",parentData:data,parentDataProperty:"error",rootData})||(vErrors=vErrors===
null?validate47.errors:vErrors.concat(validate47.errors),errors=vErrors.length);var valid0=_errs11===errors}else var valid0=!0}}}}}else return validate214.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate214.errors=vErrors,errors===0}const isFileAccess=validate222;function validate222(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate222.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"string"}}],!1):data==="off"||data==="readOnly"||data==="readWrite"?(validate222.errors=vErrors,errors===0):(validate222.errors=
[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema81.enum}}],!1)}const isFileLending=validate223;function validate223(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
label===void 0&&(missing0="label")||data.name===void 0&&(missing0="name")||data.readOnly===void 0&&(missing0="readOnly"))return validate223.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.label!==void 0){const _errs1=errors;if(typeof data.label!="string")return validate223.
errors=[{instancePath:instancePath+"/label",schemaPath:"#/properties/label/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.name!==void 0){const _errs3=errors;if(typeof data.name!="string")return validate223.errors=[{instancePath:instancePath+"/name",schemaPath:"#/\
properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.readOnly!==void 0){const _errs5=errors;
if(typeof data.readOnly!="boolean")return validate223.errors=[{instancePath:instancePath+"/readOnly",schemaPath:"#/properties/readOnly/type",keyword:"type",params:{
type:"boolean"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate223.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}}],!1;return validate223.errors=vErrors,errors===0}const isFilePart=validate224,schema126={type:"object",required:["data","size","stamp"],properties:{data:{
type:"string"},size:{type:"integer",minimum:0},stamp:{type:"string"}}};function validate224(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.data===void 0&&(missing0="data")||data.size===
void 0&&(missing0="size")||data.stamp===void 0&&(missing0="stamp"))return validate224.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.data!==void 0){const _errs1=errors;if(typeof data.data!="string")return validate224.errors=[{instancePath:instancePath+"/data",schemaPath:"#/properti\
es/data/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.size!==void 0){let data1=data.size;const _errs3=errors;
if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate224.errors=[{instancePath:instancePath+"/size",schemaPath:"#/properties/\
size/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs3&&typeof data1=="number"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate224.errors=
[{instancePath:instancePath+"/size",schemaPath:"#/properties/size/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs3===errors}else
var valid0=!0;if(valid0)if(data.stamp!==void 0){const _errs5=errors;if(typeof data.stamp!="string")return validate224.errors=[{instancePath:instancePath+"/stamp",
schemaPath:"#/properties/stamp/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate224.errors=[{
instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate224.errors=vErrors,errors===0}const isFilesCommand=validate225,schema127={
type:"object",required:["type","app","page","id","ok"],properties:{type:{const:"files-reply"},app:{type:"string"},page:{type:"string"},id:{type:"string"},ok:{type:"\
boolean"},value:{$ref:"#/$defs/JsonValue"},error:{type:"string"}}};function validate225(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0=
"app")||data.page===void 0&&(missing0="page")||data.id===void 0&&(missing0="id")||data.ok===void 0&&(missing0="ok"))return validate225.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="files-reply")return validate225.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"files-reply"}}],!1;var valid0=_errs1===errors}else
var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.app!="string")return validate225.errors=[{instancePath:instancePath+"/app",schemaPath:"\
#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.page!==void 0){const _errs4=errors;
if(typeof data.page!="string")return validate225.errors=[{instancePath:instancePath+"/page",schemaPath:"#/properties/page/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.id!==void 0){const _errs6=errors;if(typeof data.id!="string")return validate225.errors=
[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){
if(data.ok!==void 0){const _errs8=errors;if(typeof data.ok!="boolean")return validate225.errors=[{instancePath:instancePath+"/ok",schemaPath:"#/properties/ok/ty\
pe",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.value!==void 0){const _errs10=errors;validate98(
data.value,{instancePath:instancePath+"/value",parentData:data,parentDataProperty:"value",rootData})||(vErrors=vErrors===null?validate98.errors:vErrors.concat(validate98.
errors),errors=vErrors.length);var valid0=_errs10===errors}else var valid0=!0;if(valid0)if(data.error!==void 0){const _errs11=errors;if(typeof data.error!="stri\
ng")return validate225.errors=[{instancePath:instancePath+"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs11===
errors}else var valid0=!0}}}}}}else return validate225.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate225.errors=
vErrors,errors===0}const isFilesReport=validate227,schema128={type:"object",required:["type","app","page","id","op"],properties:{type:{const:"files"},app:{type:"\
string"},page:{type:"string"},id:{type:"string"},op:{type:"string"},path:{type:"string"},name:{type:"string"},near:{type:"string"},uris:{type:"array",items:{type:"\
string"}},offset:{type:"integer",minimum:0},upload:{type:"string"},data:{type:"string"},size:{type:"integer",minimum:0},done:{type:"boolean"}}};function validate227(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0="app")||data.page===void 0&&(missing0="page")||data.id===void 0&&(missing0="id")||data.op===
void 0&&(missing0="op"))return validate227.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==
void 0){const _errs1=errors;if(data.type!=="files")return validate227.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"c\
onst",params:{allowedValue:"files"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.app!=
"string")return validate227.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0;if(valid0){if(data.page!==void 0){const _errs4=errors;if(typeof data.page!="string")return validate227.errors=[{instancePath:instancePath+
"/page",schemaPath:"#/properties/page/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.id!==void 0){
const _errs6=errors;if(typeof data.id!="string")return validate227.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{
type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.op!==void 0){const _errs8=errors;if(typeof data.op!="string")return validate227.
errors=[{instancePath:instancePath+"/op",schemaPath:"#/properties/op/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs8===errors}else var valid0=!0;
if(valid0){if(data.path!==void 0){const _errs10=errors;if(typeof data.path!="string")return validate227.errors=[{instancePath:instancePath+"/path",schemaPath:"#\
/properties/path/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0){if(data.name!==void 0){const _errs12=errors;
if(typeof data.name!="string")return validate227.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs12===errors}else var valid0=!0;if(valid0){if(data.near!==void 0){const _errs14=errors;if(typeof data.near!="string")return validate227.
errors=[{instancePath:instancePath+"/near",schemaPath:"#/properties/near/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs14===errors}else var valid0=!0;
if(valid0){if(data.uris!==void 0){let data8=data.uris;const _errs16=errors;if(errors===_errs16)if(Array.isArray(data8)){var valid1=!0;const len0=data8.length;for(let i0=0;i0<
len0;i0++){const _errs18=errors;if(typeof data8[i0]!="string")return validate227.errors=[{instancePath:instancePath+"/uris/"+i0,schemaPath:"#/properties/uris/it\
ems/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs18===errors;if(!valid1)break}}else return validate227.errors=[{instancePath:instancePath+"/\
uris",schemaPath:"#/properties/uris/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs16===errors}else var valid0=!0;if(valid0){if(data.offset!==void 0){
let data10=data.offset;const _errs20=errors;if(!(typeof data10=="number"&&!(data10%1)&&!isNaN(data10)&&isFinite(data10)))return validate227.errors=[{instancePath:instancePath+
"/offset",schemaPath:"#/properties/offset/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs20&&typeof data10=="number"&&isFinite(data10)&&(data10<
0||isNaN(data10)))return validate227.errors=[{instancePath:instancePath+"/offset",schemaPath:"#/properties/offset/minimum",keyword:"minimum",params:{comparison:"\
>=",limit:0}}],!1;var valid0=_errs20===errors}else var valid0=!0;if(valid0){if(data.upload!==void 0){const _errs22=errors;if(typeof data.upload!="string")return validate227.
errors=[{instancePath:instancePath+"/upload",schemaPath:"#/properties/upload/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs22===errors}else var valid0=!0;
if(valid0){if(data.data!==void 0){const _errs24=errors;if(typeof data.data!="string")return validate227.errors=[{instancePath:instancePath+"/data",schemaPath:"#\
/properties/data/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs24===errors}else var valid0=!0;if(valid0){if(data.size!==void 0){let data13=data.
size;const _errs26=errors;if(!(typeof data13=="number"&&!(data13%1)&&!isNaN(data13)&&isFinite(data13)))return validate227.errors=[{instancePath:instancePath+"/s\
ize",schemaPath:"#/properties/size/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs26&&typeof data13=="number"&&isFinite(data13)&&(data13<0||
isNaN(data13)))return validate227.errors=[{instancePath:instancePath+"/size",schemaPath:"#/properties/size/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],
!1;var valid0=_errs26===errors}else var valid0=!0;if(valid0)if(data.done!==void 0){const _errs28=errors;if(typeof data.done!="boolean")return validate227.errors=
[{instancePath:instancePath+"/done",schemaPath:"#/properties/done/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs28===errors}else var valid0=!0}}}}}}}}}}}}}else
return validate227.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate227.errors=vErrors,errors===0}const isFocusReport=validate228,
schema129={type:"object",required:["type"],properties:{type:{const:"focus"}}};function validate228(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate228.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!=="focus")return validate228.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"focus"}}],!1}else return validate228.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate228.errors=vErrors,errors===0}const isFolderListing=validate229,schema130={
type:"object",required:["folders","files"],properties:{folders:{type:"array",items:{type:"string"}},files:{type:"array",items:{$ref:"#/$defs/ListedFile"}}}},schema131={
type:"object",required:["name","size","modified"],properties:{name:{type:"string"},size:{type:"integer",minimum:0},modified:{type:"string"}}};function validate230(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.name===void 0&&(missing0="name")||data.size===void 0&&(missing0="size")||data.modified===void 0&&(missing0="modified"))return validate230.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate230.
errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.size!==void 0){let data1=data.size;const _errs3=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate230.
errors=[{instancePath:instancePath+"/size",schemaPath:"#/properties/size/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs3&&typeof data1=="nu\
mber"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate230.errors=[{instancePath:instancePath+"/size",schemaPath:"#/properties/size/minimum",keyword:"mi\
nimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.modified!==void 0){const _errs5=errors;if(typeof data.
modified!="string")return validate230.errors=[{instancePath:instancePath+"/modified",schemaPath:"#/properties/modified/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate230.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate230.
errors=vErrors,errors===0}function validate229(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&
typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.folders===void 0&&(missing0="folders")||data.files===void 0&&(missing0="files"))return validate229.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.folders!==void 0){let data0=data.folders;const _errs1=errors;
if(errors===_errs1)if(Array.isArray(data0)){var valid1=!0;const len0=data0.length;for(let i0=0;i0<len0;i0++){const _errs3=errors;if(typeof data0[i0]!="string")return validate229.
errors=[{instancePath:instancePath+"/folders/"+i0,schemaPath:"#/properties/folders/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs3===errors;
if(!valid1)break}}else return validate229.errors=[{instancePath:instancePath+"/folders",schemaPath:"#/properties/folders/type",keyword:"type",params:{type:"arra\
y"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.files!==void 0){let data2=data.files;const _errs5=errors;if(errors===_errs5)if(Array.isArray(
data2)){var valid2=!0;const len1=data2.length;for(let i1=0;i1<len1;i1++){const _errs7=errors;validate230(data2[i1],{instancePath:instancePath+"/files/"+i1,parentData:data2,
parentDataProperty:i1,rootData})||(vErrors=vErrors===null?validate230.errors:vErrors.concat(validate230.errors),errors=vErrors.length);var valid2=_errs7===errors;
if(!valid2)break}}else return validate229.errors=[{instancePath:instancePath+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type:"array"}}],
!1;var valid0=_errs5===errors}else var valid0=!0}else return validate229.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate229.
errors=vErrors,errors===0}const isForgetRequest=validate232;function validate232(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate232.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!=="forget")return validate232.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"forget"}}],!1}else return validate232.errors=[{instancePath,schemaPath:"#/typ\
e",keyword:"type",params:{type:"object"}}],!1;return validate232.errors=vErrors,errors===0}const isFoundTool=validate233;function validate233(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
app===void 0&&(missing0="app")||data.tool===void 0&&(missing0="tool")||data.open===void 0&&(missing0="open")||data.description===void 0&&(missing0="description")||
data.inputSchema===void 0&&(missing0="inputSchema"))return validate233.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate233.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/\
app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.tool!==void 0){const _errs3=errors;if(typeof data.
tool!="string")return validate233.errors=[{instancePath:instancePath+"/tool",schemaPath:"#/properties/tool/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===
errors}else var valid0=!0;if(valid0){if(data.open!==void 0){const _errs5=errors;if(typeof data.open!="boolean")return validate233.errors=[{instancePath:instancePath+
"/open",schemaPath:"#/properties/open/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.description!==
void 0){const _errs7=errors;if(typeof data.description!="string")return validate233.errors=[{instancePath:instancePath+"/description",schemaPath:"#/properties/d\
escription/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0)if(data.inputSchema!==void 0){const _errs9=errors;
validate98(data.inputSchema,{instancePath:instancePath+"/inputSchema",parentData:data,parentDataProperty:"inputSchema",rootData})||(vErrors=vErrors===null?validate98.
errors:vErrors.concat(validate98.errors),errors=vErrors.length);var valid0=_errs9===errors}else var valid0=!0}}}}else return validate233.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate233.errors=vErrors,errors===0}const isGatewayStatus=validate235,schema134={type:"object",required:[
"version","pid","mcpUrl","detached","calls","windows","apps"],properties:{version:{type:"string"},pid:{type:"integer",minimum:0},mcpUrl:{type:"string"},detached:{
type:"boolean"},calls:{type:"integer",minimum:0},windows:{type:"array",items:{$ref:"#/$defs/WindowStatus"}},apps:{type:"array",items:{$ref:"#/$defs/AppStatus"}},
notice:{type:"string"}}},schema135={type:"object",required:["name","folders","awake","apps"],properties:{name:{type:"string"},folders:{type:"array",items:{type:"\
string"}},awake:{type:"boolean"},apps:{type:"array",items:{$ref:"#/$defs/AppStatus"}},origin:{type:"string"},hub:{type:"string"},notice:{type:"string"}}};function validate236(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.name===void 0&&(missing0="name")||data.folders===void 0&&(missing0="folders")||data.awake===void 0&&(missing0="awake")||data.apps===void 0&&(missing0="a\
pps"))return validate236.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.name!==void 0){const _errs1=errors;
if(typeof data.name!="string")return validate236.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.folders!==void 0){let data1=data.folders;const _errs3=errors;if(errors===_errs3)if(Array.
isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;if(typeof data1[i0]!="string")return validate236.errors=[{instancePath:instancePath+
"/folders/"+i0,schemaPath:"#/properties/folders/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs5===errors;if(!valid1)break}}else return validate236.
errors=[{instancePath:instancePath+"/folders",schemaPath:"#/properties/folders/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0;
if(valid0){if(data.awake!==void 0){const _errs7=errors;if(typeof data.awake!="boolean")return validate236.errors=[{instancePath:instancePath+"/awake",schemaPath:"\
#/properties/awake/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.apps!==void 0){let data4=data.
apps;const _errs9=errors;if(errors===_errs9)if(Array.isArray(data4)){var valid2=!0;const len1=data4.length;for(let i1=0;i1<len1;i1++){const _errs11=errors;validate35(
data4[i1],{instancePath:instancePath+"/apps/"+i1,parentData:data4,parentDataProperty:i1,rootData})||(vErrors=vErrors===null?validate35.errors:vErrors.concat(validate35.
errors),errors=vErrors.length);var valid2=_errs11===errors;if(!valid2)break}}else return validate236.errors=[{instancePath:instancePath+"/apps",schemaPath:"#/pr\
operties/apps/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs9===errors}else var valid0=!0;if(valid0){if(data.origin!==void 0){const _errs12=errors;
if(typeof data.origin!="string")return validate236.errors=[{instancePath:instancePath+"/origin",schemaPath:"#/properties/origin/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs12===errors}else var valid0=!0;if(valid0){if(data.hub!==void 0){const _errs14=errors;if(typeof data.hub!="string")return validate236.
errors=[{instancePath:instancePath+"/hub",schemaPath:"#/properties/hub/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs14===errors}else var valid0=!0;
if(valid0)if(data.notice!==void 0){const _errs16=errors;if(typeof data.notice!="string")return validate236.errors=[{instancePath:instancePath+"/notice",schemaPath:"\
#/properties/notice/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs16===errors}else var valid0=!0}}}}}}else return validate236.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate236.errors=vErrors,errors===0}function validate235(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.version===
void 0&&(missing0="version")||data.pid===void 0&&(missing0="pid")||data.mcpUrl===void 0&&(missing0="mcpUrl")||data.detached===void 0&&(missing0="detached")||data.
calls===void 0&&(missing0="calls")||data.windows===void 0&&(missing0="windows")||data.apps===void 0&&(missing0="apps"))return validate235.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.version!==void 0){const _errs1=errors;if(typeof data.version!="string")
return validate235.errors=[{instancePath:instancePath+"/version",schemaPath:"#/properties/version/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.pid!==void 0){let data1=data.pid;const _errs3=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(
data1)))return validate235.errors=[{instancePath:instancePath+"/pid",schemaPath:"#/properties/pid/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===
_errs3&&typeof data1=="number"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate235.errors=[{instancePath:instancePath+"/pid",schemaPath:"#/properties/p\
id/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.mcpUrl!==void 0){const _errs5=errors;
if(typeof data.mcpUrl!="string")return validate235.errors=[{instancePath:instancePath+"/mcpUrl",schemaPath:"#/properties/mcpUrl/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.detached!==void 0){const _errs7=errors;if(typeof data.detached!="boolean")return validate235.
errors=[{instancePath:instancePath+"/detached",schemaPath:"#/properties/detached/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs7===errors}else
var valid0=!0;if(valid0){if(data.calls!==void 0){let data4=data.calls;const _errs9=errors;if(!(typeof data4=="number"&&!(data4%1)&&!isNaN(data4)&&isFinite(data4)))
return validate235.errors=[{instancePath:instancePath+"/calls",schemaPath:"#/properties/calls/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs9&&
typeof data4=="number"&&isFinite(data4)&&(data4<0||isNaN(data4)))return validate235.errors=[{instancePath:instancePath+"/calls",schemaPath:"#/properties/calls/m\
inimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs9===errors}else var valid0=!0;if(valid0){if(data.windows!==void 0){let data5=data.
windows;const _errs11=errors;if(errors===_errs11)if(Array.isArray(data5)){var valid1=!0;const len0=data5.length;for(let i0=0;i0<len0;i0++){const _errs13=errors;
validate236(data5[i0],{instancePath:instancePath+"/windows/"+i0,parentData:data5,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate236.errors:vErrors.
concat(validate236.errors),errors=vErrors.length);var valid1=_errs13===errors;if(!valid1)break}}else return validate235.errors=[{instancePath:instancePath+"/win\
dows",schemaPath:"#/properties/windows/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs11===errors}else var valid0=!0;if(valid0){if(data.apps!==
void 0){let data7=data.apps;const _errs14=errors;if(errors===_errs14)if(Array.isArray(data7)){var valid2=!0;const len1=data7.length;for(let i1=0;i1<len1;i1++){const _errs16=errors;
validate35(data7[i1],{instancePath:instancePath+"/apps/"+i1,parentData:data7,parentDataProperty:i1,rootData})||(vErrors=vErrors===null?validate35.errors:vErrors.
concat(validate35.errors),errors=vErrors.length);var valid2=_errs16===errors;if(!valid2)break}}else return validate235.errors=[{instancePath:instancePath+"/apps",
schemaPath:"#/properties/apps/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs14===errors}else var valid0=!0;if(valid0)if(data.notice!==void 0){
const _errs17=errors;if(typeof data.notice!="string")return validate235.errors=[{instancePath:instancePath+"/notice",schemaPath:"#/properties/notice/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs17===errors}else var valid0=!0}}}}}}}else return validate235.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return validate235.errors=vErrors,errors===0}const isGreetingMeta=validate240,schema136={type:"object",properties:{"io.modelco\
ntextprotocol/serverInfo":{$ref:"#/$defs/ServerName"}}},schema137={type:"object",properties:{title:{type:"string"}}};function validate241(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.title!==void 0&&
typeof data.title!="string")return validate241.errors=[{instancePath:instancePath+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"str\
ing"}}],!1}else return validate241.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate241.errors=vErrors,errors===
0}function validate240(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="obj\
ect"&&!Array.isArray(data))data["io.modelcontextprotocol/serverInfo"]!==void 0&&(validate241(data["io.modelcontextprotocol/serverInfo"],{instancePath:instancePath+
"/io.modelcontextprotocol~1serverInfo",parentData:data,parentDataProperty:"io.modelcontextprotocol/serverInfo",rootData})||(vErrors=vErrors===null?validate241.errors:
vErrors.concat(validate241.errors),errors=vErrors.length));else return validate240.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],
!1;return validate240.errors=vErrors,errors===0}const isHandCommand=validate243,schema138={type:"object",required:["type","app","page","paths"],properties:{type:{
const:"hand"},app:{type:"string"},page:{type:"string"},paths:{type:"array",items:{type:"string"}}}};function validate243(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.app===void 0&&(missing0="app")||data.page===void 0&&(missing0="page")||data.paths===void 0&&(missing0="paths"))return validate243.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="hand")return validate243.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"hand"}}],!1;var valid0=_errs1===errors}else
var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.app!="string")return validate243.errors=[{instancePath:instancePath+"/app",schemaPath:"\
#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.page!==void 0){const _errs4=errors;
if(typeof data.page!="string")return validate243.errors=[{instancePath:instancePath+"/page",schemaPath:"#/properties/page/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.paths!==void 0){let data3=data.paths;const _errs6=errors;if(errors===_errs6)if(Array.
isArray(data3)){var valid1=!0;const len0=data3.length;for(let i0=0;i0<len0;i0++){const _errs8=errors;if(typeof data3[i0]!="string")return validate243.errors=[{instancePath:instancePath+
"/paths/"+i0,schemaPath:"#/properties/paths/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs8===errors;if(!valid1)break}}else return validate243.
errors=[{instancePath:instancePath+"/paths",schemaPath:"#/properties/paths/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs6===errors}else var valid0=!0}}}else
return validate243.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate243.errors=vErrors,errors===0}const isHandedFile=validate244;
function validate244(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="name")||data.bytes===void 0&&(missing0="bytes"))return validate244.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate244.
errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.bytes!==void 0){const _errs3=errors;validate98(data.bytes,{instancePath:instancePath+"/bytes",parentData:data,parentDataProperty:"bytes",rootData})||
(vErrors=vErrors===null?validate98.errors:vErrors.concat(validate98.errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.
path!==void 0){const _errs4=errors;if(typeof data.path!="string")return validate244.errors=[{instancePath:instancePath+"/path",schemaPath:"#/properties/path/typ\
e",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.type!==void 0){const _errs6=errors;if(typeof data.
type!="string")return validate244.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===
errors}else var valid0=!0}}}else return validate244.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate244.errors=
vErrors,errors===0}const isHandedPaths=validate246,schema140={type:"object",required:["paths"],properties:{paths:{type:"array",items:{type:"string"}}}};function validate246(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.paths===void 0&&(missing0="paths"))return validate246.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.paths!==void 0){let data0=data.paths;if(errors===errors)if(Array.isArray(data0)){var valid1=!0;const len0=data0.length;for(let i0=0;i0<len0;i0++){const _errs3=errors;
if(typeof data0[i0]!="string")return validate246.errors=[{instancePath:instancePath+"/paths/"+i0,schemaPath:"#/properties/paths/items/type",keyword:"type",params:{
type:"string"}}],!1;var valid1=_errs3===errors;if(!valid1)break}}else return validate246.errors=[{instancePath:instancePath+"/paths",schemaPath:"#/properties/pa\
ths/type",keyword:"type",params:{type:"array"}}],!1}}else return validate246.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;
return validate246.errors=vErrors,errors===0}const isHealth=validate247,schema141={type:"object",required:["craft","contract","auth"],properties:{craft:{type:"s\
tring"},contract:{type:"integer",minimum:0},auth:{type:"boolean"},proof:{type:"string"}}};function validate247(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.craft===void 0&&(missing0=
"craft")||data.contract===void 0&&(missing0="contract")||data.auth===void 0&&(missing0="auth"))return validate247.errors=[{instancePath,schemaPath:"#/required",
keyword:"required",params:{missingProperty:missing0}}],!1;if(data.craft!==void 0){const _errs1=errors;if(typeof data.craft!="string")return validate247.errors=[
{instancePath:instancePath+"/craft",schemaPath:"#/properties/craft/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.contract!==void 0){let data1=data.contract;const _errs3=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate247.
errors=[{instancePath:instancePath+"/contract",schemaPath:"#/properties/contract/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs3&&typeof data1==
"number"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate247.errors=[{instancePath:instancePath+"/contract",schemaPath:"#/properties/contract/minimum",
keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.auth!==void 0){const _errs5=errors;if(typeof data.
auth!="boolean")return validate247.errors=[{instancePath:instancePath+"/auth",schemaPath:"#/properties/auth/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs5===
errors}else var valid0=!0;if(valid0)if(data.proof!==void 0){const _errs7=errors;if(typeof data.proof!="string")return validate247.errors=[{instancePath:instancePath+
"/proof",schemaPath:"#/properties/proof/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0}}}else return validate247.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate247.errors=vErrors,errors===0}const isInterruptRequest=validate248;
function validate248(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.kind===void 0&&(missing0="kind"))return validate248.errors=[{instancePath,schemaPath:"#/required",keyword:"requir\
ed",params:{missingProperty:missing0}}],!1;if(data.kind!==void 0&&data.kind!=="session.stop")return validate248.errors=[{instancePath:instancePath+"/kind",schemaPath:"\
#/properties/kind/const",keyword:"const",params:{allowedValue:"session.stop"}}],!1}else return validate248.errors=[{instancePath,schemaPath:"#/type",keyword:"ty\
pe",params:{type:"object"}}],!1;return validate248.errors=vErrors,errors===0}const isJoinRequest=validate249;function validate249(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===
void 0&&(missing0="type")||data.attach===void 0&&(missing0="attach")||data.settings===void 0&&(missing0="settings"))return validate249.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="join")return validate249.errors=
[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"join"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.attach!==void 0){let data1=data.attach;const _errs2=errors;if(errors===_errs2)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;
for(let i0=0;i0<len0;i0++){const _errs4=errors;validate39(data1[i0],{instancePath:instancePath+"/attach/"+i0,parentData:data1,parentDataProperty:i0,rootData})||
(vErrors=vErrors===null?validate39.errors:vErrors.concat(validate39.errors),errors=vErrors.length);var valid1=_errs4===errors;if(!valid1)break}}else return validate249.
errors=[{instancePath:instancePath+"/attach",schemaPath:"#/properties/attach/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs2===errors}else var valid0=!0;
if(valid0){if(data.settings!==void 0){const _errs5=errors;validate145(data.settings,{instancePath:instancePath+"/settings",parentData:data,parentDataProperty:"s\
ettings",rootData})||(vErrors=vErrors===null?validate145.errors:vErrors.concat(validate145.errors),errors=vErrors.length);var valid0=_errs5===errors}else var valid0=!0;
if(valid0)if(data.workspace!==void 0){const _errs6=errors;if(typeof data.workspace!="string")return validate249.errors=[{instancePath:instancePath+"/workspace",
schemaPath:"#/properties/workspace/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0}}}else return validate249.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate249.errors=vErrors,errors===0}const isJsonObject=validate252;function validate252(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return data&&typeof data=="object"&&!Array.isArray(data)?(validate252.
errors=vErrors,errors===0):(validate252.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}const isJsonRpcVersion=validate253;
function validate253(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate253.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data!=="2.0"?(validate253.errors=[{instancePath,schemaPath:"#/enum",keyword:"\
enum",params:{allowedValues:schema122.enum}}],!1):(validate253.errors=vErrors,errors===0)}const isJsonValue=validate254;function validate254(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){return validate254.errors=null,!0}const isKeptFile=validate255,schema147={type:"object",required:["name","size",
"from"],properties:{name:{type:"string"},size:{type:"integer",minimum:0},from:{type:"string"},saved:{type:"string"},path:{type:"string"}}};function validate255(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.name===void 0&&(missing0="name")||data.size===void 0&&(missing0="size")||data.from===void 0&&(missing0="from"))return validate255.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate255.
errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.size!==void 0){let data1=data.size;const _errs3=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate255.
errors=[{instancePath:instancePath+"/size",schemaPath:"#/properties/size/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs3&&typeof data1=="nu\
mber"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate255.errors=[{instancePath:instancePath+"/size",schemaPath:"#/properties/size/minimum",keyword:"mi\
nimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.from!==void 0){const _errs5=errors;if(typeof data.
from!="string")return validate255.errors=[{instancePath:instancePath+"/from",schemaPath:"#/properties/from/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===
errors}else var valid0=!0;if(valid0){if(data.saved!==void 0){const _errs7=errors;if(typeof data.saved!="string")return validate255.errors=[{instancePath:instancePath+
"/saved",schemaPath:"#/properties/saved/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0)if(data.path!==
void 0){const _errs9=errors;if(typeof data.path!="string")return validate255.errors=[{instancePath:instancePath+"/path",schemaPath:"#/properties/path/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs9===errors}else var valid0=!0}}}}else return validate255.errors=[{instancePath,schemaPath:"#/type",keyword:"ty\
pe",params:{type:"object"}}],!1;return validate255.errors=vErrors,errors===0}const isKeptFiles=validate256,schema148={type:"object",required:["app","files"],properties:{
app:{type:"string"},files:{type:"array",items:{$ref:"#/$defs/KeptFile"}}}};function validate256(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="app")||data.files===
void 0&&(missing0="files"))return validate256.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.app!==
void 0){const _errs1=errors;if(typeof data.app!="string")return validate256.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.files!==void 0){let data1=data.files;const _errs3=errors;if(errors===
_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;validate255(data1[i0],{instancePath:instancePath+
"/files/"+i0,parentData:data1,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate255.errors:vErrors.concat(validate255.errors),errors=vErrors.length);
var valid1=_errs5===errors;if(!valid1)break}}else return validate256.errors=[{instancePath:instancePath+"/files",schemaPath:"#/properties/files/type",keyword:"t\
ype",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate256.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return validate256.errors=vErrors,errors===0}const isKeptPart=validate258,schema149={type:"object",required:["name","size","offset","data"],
properties:{name:{type:"string"},size:{type:"integer",minimum:0},offset:{type:"integer",minimum:0},data:{type:"string"}}};function validate258(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
name===void 0&&(missing0="name")||data.size===void 0&&(missing0="size")||data.offset===void 0&&(missing0="offset")||data.data===void 0&&(missing0="data"))return validate258.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.
name!="string")return validate258.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.size!==void 0){let data1=data.size;const _errs3=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(
data1)))return validate258.errors=[{instancePath:instancePath+"/size",schemaPath:"#/properties/size/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===
_errs3&&typeof data1=="number"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate258.errors=[{instancePath:instancePath+"/size",schemaPath:"#/properties/\
size/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.offset!==void 0){let data2=data.
offset;const _errs5=errors;if(!(typeof data2=="number"&&!(data2%1)&&!isNaN(data2)&&isFinite(data2)))return validate258.errors=[{instancePath:instancePath+"/offs\
et",schemaPath:"#/properties/offset/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs5&&typeof data2=="number"&&isFinite(data2)&&(data2<0||isNaN(
data2)))return validate258.errors=[{instancePath:instancePath+"/offset",schemaPath:"#/properties/offset/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],
!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.data!==void 0){const _errs7=errors;if(typeof data.data!="string")return validate258.errors=[{
instancePath:instancePath+"/data",schemaPath:"#/properties/data/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0}}}else
return validate258.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate258.errors=vErrors,errors===0}const isKnownPageState=validate259;
function validate259(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate259.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data==="off"||data==="connecting"||data==="on"||data==="replaced"||data===
"expired"||data==="unsupported"?(validate259.errors=vErrors,errors===0):(validate259.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema118.
enum}}],!1)}const isLinkCommand=validate260,schema151={oneOf:[{$ref:"#/$defs/AppsCommand"},{$ref:"#/$defs/OpenCommand"},{$ref:"#/$defs/CloseCommand"},{$ref:"#/$\
defs/ViewCommand"},{$ref:"#/$defs/LocateCommand"},{$ref:"#/$defs/PingCommand"},{$ref:"#/$defs/ShowChatCommand"},{$ref:"#/$defs/ByeCommand"},{$ref:"#/$defs/Files\
Command"},{$ref:"#/$defs/HandCommand"},{$ref:"#/$defs/TellCommand"}]},schema152={type:"object",required:["type","app","title"],properties:{type:{const:"open"},app:{
type:"string"},title:{type:"string"}}};function validate262(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0="app")||data.title===
void 0&&(missing0="title"))return validate262.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==
void 0){const _errs1=errors;if(data.type!=="open")return validate262.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"co\
nst",params:{allowedValue:"open"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.app!="s\
tring")return validate262.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0;if(valid0)if(data.title!==void 0){const _errs4=errors;if(typeof data.title!="string")return validate262.errors=[{instancePath:instancePath+
"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate262.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate262.errors=vErrors,errors===0}const schema153={type:"object",
required:["type","app","title"],properties:{type:{const:"view"},app:{type:"string"},title:{type:"string"},url:{type:"string"},hello:{$ref:"#/$defs/JsonObject"},
note:{$ref:"#/$defs/PanelNote"},question:{$ref:"#/$defs/Question"}}},schema154={type:"object",required:["text","actions"],properties:{text:{type:"string"},actions:{
type:"array",items:{$ref:"#/$defs/NoteAction"}}}},schema155={type:"string",enum:["signIn","reload","workbench","setMcpUrl","settings","trust"]};function validate268(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate268.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"string"}}],!1):data==="signIn"||data==="reload"||data==="workbench"||data==="setMcpUrl"||data==="settings"||data==="trust"?
(validate268.errors=vErrors,errors===0):(validate268.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema155.enum}}],!1)}function validate267(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.text===void 0&&(missing0="text")||data.actions===void 0&&(missing0="actions"))return validate267.errors=[{instancePath,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:missing0}}],!1;if(data.text!==void 0){const _errs1=errors;if(typeof data.text!="string")return validate267.errors=[{instancePath:instancePath+
"/text",schemaPath:"#/properties/text/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.actions!==
void 0){let data1=data.actions;const _errs3=errors;if(errors===_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){
const _errs5=errors;validate268(data1[i0],{instancePath:instancePath+"/actions/"+i0,parentData:data1,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate268.
errors:vErrors.concat(validate268.errors),errors=vErrors.length);var valid1=_errs5===errors;if(!valid1)break}}else return validate267.errors=[{instancePath:instancePath+
"/actions",schemaPath:"#/properties/actions/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate267.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate267.errors=vErrors,errors===0}const schema156={type:"object",
required:["id","text","choices"],properties:{id:{type:"string"},text:{type:"string"},choices:{type:"array",items:{$ref:"#/$defs/Choice"}},detail:{type:"string"},
input:{type:"string"}}};function validate271(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&
typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.id===void 0&&(missing0="id")||data.text===void 0&&(missing0="text")||data.choices===void 0&&(missing0=
"choices"))return validate271.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.id!==void 0){const _errs1=errors;
if(typeof data.id!="string")return validate271.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.text!==void 0){const _errs3=errors;if(typeof data.text!="string")return validate271.errors=[
{instancePath:instancePath+"/text",schemaPath:"#/properties/text/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;
if(valid0){if(data.choices!==void 0){let data2=data.choices;const _errs5=errors;if(errors===_errs5)if(Array.isArray(data2)){var valid1=!0;const len0=data2.length;
for(let i0=0;i0<len0;i0++){const _errs7=errors;validate95(data2[i0],{instancePath:instancePath+"/choices/"+i0,parentData:data2,parentDataProperty:i0,rootData})||
(vErrors=vErrors===null?validate95.errors:vErrors.concat(validate95.errors),errors=vErrors.length);var valid1=_errs7===errors;if(!valid1)break}}else return validate271.
errors=[{instancePath:instancePath+"/choices",schemaPath:"#/properties/choices/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs5===errors}else var valid0=!0;
if(valid0){if(data.detail!==void 0){const _errs8=errors;if(typeof data.detail!="string")return validate271.errors=[{instancePath:instancePath+"/detail",schemaPath:"\
#/properties/detail/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs8===errors}else var valid0=!0;if(valid0)if(data.input!==void 0){const _errs10=errors;
if(typeof data.input!="string")return validate271.errors=[{instancePath:instancePath+"/input",schemaPath:"#/properties/input/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs10===errors}else var valid0=!0}}}}else return validate271.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"o\
bject"}}],!1;return validate271.errors=vErrors,errors===0}function validate265(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0=
"app")||data.title===void 0&&(missing0="title"))return validate265.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="view")return validate265.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/\
const",keyword:"const",params:{allowedValue:"view"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.
app!="string")return validate265.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0;if(valid0){if(data.title!==void 0){const _errs4=errors;if(typeof data.title!="string")return validate265.errors=[{instancePath:instancePath+
"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.url!==
void 0){const _errs6=errors;if(typeof data.url!="string")return validate265.errors=[{instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.hello!==void 0){const _errs8=errors;validate200(data.hello,{instancePath:instancePath+
"/hello",parentData:data,parentDataProperty:"hello",rootData})||(vErrors=vErrors===null?validate200.errors:vErrors.concat(validate200.errors),errors=vErrors.length);
var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.note!==void 0){const _errs9=errors;validate267(data.note,{instancePath:instancePath+"/note",parentData:data,
parentDataProperty:"note",rootData})||(vErrors=vErrors===null?validate267.errors:vErrors.concat(validate267.errors),errors=vErrors.length);var valid0=_errs9===errors}else
var valid0=!0;if(valid0)if(data.question!==void 0){const _errs10=errors;validate271(data.question,{instancePath:instancePath+"/question",parentData:data,parentDataProperty:"\
question",rootData})||(vErrors=vErrors===null?validate271.errors:vErrors.concat(validate271.errors),errors=vErrors.length);var valid0=_errs10===errors}else var valid0=!0}}}}}}else
return validate265.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate265.errors=vErrors,errors===0}const schema157={
type:"object",required:["type","url"],properties:{type:{const:"locate"},url:{type:"string"}}};function validate275(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.url===void 0&&(missing0="url"))return validate275.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="locate")return validate275.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/typ\
e/const",keyword:"const",params:{allowedValue:"locate"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.url!==void 0){const _errs2=errors;if(typeof data.
url!="string")return validate275.errors=[{instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0}else return validate275.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate275.errors=
vErrors,errors===0}const schema158={type:"object",required:["type"],properties:{type:{const:"ping"}}};function validate277(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type"))return validate277.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!==
"ping")return validate277.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"ping"}}],!1}else
return validate277.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate277.errors=vErrors,errors===0}const schema159={
type:"object",required:["type"],properties:{type:{const:"show-chat"}}};function validate279(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate279.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!=="show-chat")return validate279.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"show-chat"}}],!1}else return validate279.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate279.errors=vErrors,errors===0}const schema160={type:"object",required:[
"type","text"],properties:{type:{const:"tell"},text:{type:"string"}}};function validate284(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.text===
void 0&&(missing0="text"))return validate284.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==
void 0){const _errs1=errors;if(data.type!=="tell")return validate284.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"co\
nst",params:{allowedValue:"tell"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.text!==void 0){const _errs2=errors;if(typeof data.text!="\
string")return validate284.errors=[{instancePath:instancePath+"/text",schemaPath:"#/properties/text/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0}else return validate284.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate284.errors=
vErrors,errors===0}function validate260(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1,
passing0=null;const _errs1=errors;validate37(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate37.errors:vErrors.concat(
validate37.errors),errors=vErrors.length);var _valid0=_errs1===errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate262(data,{instancePath,parentData,
parentDataProperty,rootData})||(vErrors=vErrors===null?validate262.errors:vErrors.concat(validate262.errors),errors=vErrors.length);var _valid0=_errs2===errors;
if(_valid0&&valid0)valid0=!1,passing0=[passing0,1];else{_valid0&&(valid0=!0,passing0=1);const _errs3=errors;validate127(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate127.errors:vErrors.concat(validate127.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)
valid0=!1,passing0=[passing0,2];else{_valid0&&(valid0=!0,passing0=2);const _errs4=errors;validate265(data,{instancePath,parentData,parentDataProperty,rootData})||
(vErrors=vErrors===null?validate265.errors:vErrors.concat(validate265.errors),errors=vErrors.length);var _valid0=_errs4===errors;if(_valid0&&valid0)valid0=!1,passing0=
[passing0,3];else{_valid0&&(valid0=!0,passing0=3);const _errs5=errors;validate275(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===
null?validate275.errors:vErrors.concat(validate275.errors),errors=vErrors.length);var _valid0=_errs5===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,4];else{
_valid0&&(valid0=!0,passing0=4);const _errs6=errors;validate277(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate277.
errors:vErrors.concat(validate277.errors),errors=vErrors.length);var _valid0=_errs6===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,5];else{_valid0&&(valid0=
!0,passing0=5);const _errs7=errors;validate279(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate279.errors:vErrors.concat(
validate279.errors),errors=vErrors.length);var _valid0=_errs7===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,6];else{_valid0&&(valid0=!0,passing0=6);const _errs8=errors;
validate40(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate40.errors:vErrors.concat(validate40.errors),errors=vErrors.
length);var _valid0=_errs8===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,7];else{_valid0&&(valid0=!0,passing0=7);const _errs9=errors;validate225(data,
{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate225.errors:vErrors.concat(validate225.errors),errors=vErrors.length);var _valid0=_errs9===
errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,8];else{_valid0&&(valid0=!0,passing0=8);const _errs10=errors;validate243(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate243.errors:vErrors.concat(validate243.errors),errors=vErrors.length);var _valid0=_errs10===errors;if(_valid0&&valid0)
valid0=!1,passing0=[passing0,9];else{_valid0&&(valid0=!0,passing0=9);const _errs11=errors;validate284(data,{instancePath,parentData,parentDataProperty,rootData})||
(vErrors=vErrors===null?validate284.errors:vErrors.concat(validate284.errors),errors=vErrors.length);var _valid0=_errs11===errors;_valid0&&valid0?(valid0=!1,passing0=
[passing0,10]):_valid0&&(valid0=!0,passing0=10)}}}}}}}}}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else{const err0={instancePath,
schemaPath:"#/oneOf",keyword:"oneOf",params:{passingSchemas:passing0}};return vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++,validate260.errors=vErrors,
!1}return validate260.errors=vErrors,errors===0}const isLinkReport=validate286,schema161={oneOf:[{$ref:"#/$defs/WindowReport"},{$ref:"#/$defs/FocusReport"},{$ref:"\
#/$defs/PanelReport"},{$ref:"#/$defs/ClosedReport"},{$ref:"#/$defs/LocatedReport"},{$ref:"#/$defs/PongReport"},{$ref:"#/$defs/TrustReport"},{$ref:"#/$defs/Answe\
rReport"},{$ref:"#/$defs/FilesReport"},{$ref:"#/$defs/OpenFilesReport"}]},schema162={type:"object",required:["type","contract","window","kind","name","folders",
"panels"],properties:{type:{const:"window"},contract:{type:"integer",minimum:0},window:{type:"string",minLength:1},kind:{$ref:"#/$defs/WindowKind"},name:{type:"\
string"},folders:{type:"array",items:{type:"string"}},panels:{type:"array",items:{$ref:"#/$defs/PanelState"}},settings:{$ref:"#/$defs/WindowSettings"},focusedAgo:{
type:"integer",minimum:0},remote:{type:"boolean"},untrusted:{type:"boolean"}}},schema163={type:"string",enum:["editor","workbench"]};function validate288(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate288.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"string"}}],!1):data==="editor"||data==="workbench"?(validate288.errors=vErrors,errors===0):(validate288.errors=[{instancePath,
schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema163.enum}}],!1)}const schema164={type:"object",required:["app","phase"],properties:{app:{type:"st\
ring"},phase:{$ref:"#/$defs/PanelPhase"},origin:{type:"string"},secure:{type:"boolean"},page:{type:"string"},answer:{type:"string"},silent:{type:"boolean"}}},schema165={
type:"string",enum:["dormant","starting","stuck","ready"]};function validate291(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;return typeof data!="string"?(validate291.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data==="dormant"||data===
"starting"||data==="stuck"||data==="ready"?(validate291.errors=vErrors,errors===0):(validate291.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{
allowedValues:schema165.enum}}],!1)}function validate290(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="app")||data.phase===void 0&&(missing0="phase"))return validate290.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.
app!="string")return validate290.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.phase!==void 0){const _errs3=errors;validate291(data.phase,{instancePath:instancePath+"/phase",parentData:data,parentDataProperty:"\
phase",rootData})||(vErrors=vErrors===null?validate291.errors:vErrors.concat(validate291.errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0;
if(valid0){if(data.origin!==void 0){const _errs4=errors;if(typeof data.origin!="string")return validate290.errors=[{instancePath:instancePath+"/origin",schemaPath:"\
#/properties/origin/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.secure!==void 0){const _errs6=errors;
if(typeof data.secure!="boolean")return validate290.errors=[{instancePath:instancePath+"/secure",schemaPath:"#/properties/secure/type",keyword:"type",params:{type:"\
boolean"}}],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.page!==void 0){const _errs8=errors;if(typeof data.page!="string")return validate290.
errors=[{instancePath:instancePath+"/page",schemaPath:"#/properties/page/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs8===errors}else var valid0=!0;
if(valid0){if(data.answer!==void 0){const _errs10=errors;if(typeof data.answer!="string")return validate290.errors=[{instancePath:instancePath+"/answer",schemaPath:"\
#/properties/answer/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0)if(data.silent!==void 0){const _errs12=errors;
if(typeof data.silent!="boolean")return validate290.errors=[{instancePath:instancePath+"/silent",schemaPath:"#/properties/silent/type",keyword:"type",params:{type:"\
boolean"}}],!1;var valid0=_errs12===errors}else var valid0=!0}}}}}}else return validate290.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}}],!1;return validate290.errors=vErrors,errors===0}function validate287(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.contract===void 0&&(missing0=
"contract")||data.window===void 0&&(missing0="window")||data.kind===void 0&&(missing0="kind")||data.name===void 0&&(missing0="name")||data.folders===void 0&&(missing0=
"folders")||data.panels===void 0&&(missing0="panels"))return validate287.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="window")return validate287.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/typ\
e/const",keyword:"const",params:{allowedValue:"window"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.contract!==void 0){let data1=data.
contract;const _errs2=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate287.errors=[{instancePath:instancePath+"/co\
ntract",schemaPath:"#/properties/contract/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs2&&typeof data1=="number"&&isFinite(data1)&&(data1<
0||isNaN(data1)))return validate287.errors=[{instancePath:instancePath+"/contract",schemaPath:"#/properties/contract/minimum",keyword:"minimum",params:{comparison:"\
>=",limit:0}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.window!==void 0){let data2=data.window;const _errs4=errors;if(errors===_errs4)
if(typeof data2=="string"){if(data2.length<1)return validate287.errors=[{instancePath:instancePath+"/window",schemaPath:"#/properties/window/minLength",keyword:"\
minLength",params:{limit:1}}],!1}else return validate287.errors=[{instancePath:instancePath+"/window",schemaPath:"#/properties/window/type",keyword:"type",params:{
type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.kind!==void 0){const _errs6=errors;validate288(data.kind,{instancePath:instancePath+
"/kind",parentData:data,parentDataProperty:"kind",rootData})||(vErrors=vErrors===null?validate288.errors:vErrors.concat(validate288.errors),errors=vErrors.length);
var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.name!==void 0){const _errs7=errors;if(typeof data.name!="string")return validate287.errors=[{instancePath:instancePath+
"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.folders!==
void 0){let data5=data.folders;const _errs9=errors;if(errors===_errs9)if(Array.isArray(data5)){var valid1=!0;const len0=data5.length;for(let i0=0;i0<len0;i0++){
const _errs11=errors;if(typeof data5[i0]!="string")return validate287.errors=[{instancePath:instancePath+"/folders/"+i0,schemaPath:"#/properties/folders/items/t\
ype",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs11===errors;if(!valid1)break}}else return validate287.errors=[{instancePath:instancePath+"/folde\
rs",schemaPath:"#/properties/folders/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs9===errors}else var valid0=!0;if(valid0){if(data.panels!==void 0){
let data7=data.panels;const _errs13=errors;if(errors===_errs13)if(Array.isArray(data7)){var valid2=!0;const len1=data7.length;for(let i1=0;i1<len1;i1++){const _errs15=errors;
validate290(data7[i1],{instancePath:instancePath+"/panels/"+i1,parentData:data7,parentDataProperty:i1,rootData})||(vErrors=vErrors===null?validate290.errors:vErrors.
concat(validate290.errors),errors=vErrors.length);var valid2=_errs15===errors;if(!valid2)break}}else return validate287.errors=[{instancePath:instancePath+"/pan\
els",schemaPath:"#/properties/panels/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs13===errors}else var valid0=!0;if(valid0){if(data.settings!==
void 0){const _errs16=errors;validate145(data.settings,{instancePath:instancePath+"/settings",parentData:data,parentDataProperty:"settings",rootData})||(vErrors=
vErrors===null?validate145.errors:vErrors.concat(validate145.errors),errors=vErrors.length);var valid0=_errs16===errors}else var valid0=!0;if(valid0){if(data.focusedAgo!==
void 0){let data10=data.focusedAgo;const _errs17=errors;if(!(typeof data10=="number"&&!(data10%1)&&!isNaN(data10)&&isFinite(data10)))return validate287.errors=[
{instancePath:instancePath+"/focusedAgo",schemaPath:"#/properties/focusedAgo/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs17&&typeof data10==
"number"&&isFinite(data10)&&(data10<0||isNaN(data10)))return validate287.errors=[{instancePath:instancePath+"/focusedAgo",schemaPath:"#/properties/focusedAgo/mi\
nimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs17===errors}else var valid0=!0;if(valid0){if(data.remote!==void 0){const _errs19=errors;
if(typeof data.remote!="boolean")return validate287.errors=[{instancePath:instancePath+"/remote",schemaPath:"#/properties/remote/type",keyword:"type",params:{type:"\
boolean"}}],!1;var valid0=_errs19===errors}else var valid0=!0;if(valid0)if(data.untrusted!==void 0){const _errs21=errors;if(typeof data.untrusted!="boolean")return validate287.
errors=[{instancePath:instancePath+"/untrusted",schemaPath:"#/properties/untrusted/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs21===errors}else
var valid0=!0}}}}}}}}}}else return validate287.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate287.errors=vErrors,
errors===0}const schema166={type:"object",required:["type","panel"],properties:{type:{const:"panel"},panel:{$ref:"#/$defs/PanelState"}}};function validate297(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.panel===void 0&&(missing0="panel"))return validate297.errors=[{instancePath,schemaPath:"#/required",keyword:"requ\
ired",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="panel")return validate297.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"panel"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.
panel!==void 0){const _errs2=errors;validate290(data.panel,{instancePath:instancePath+"/panel",parentData:data,parentDataProperty:"panel",rootData})||(vErrors=vErrors===
null?validate290.errors:vErrors.concat(validate290.errors),errors=vErrors.length);var valid0=_errs2===errors}else var valid0=!0}else return validate297.errors=[
{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate297.errors=vErrors,errors===0}const schema167={type:"object",required:[
"type","url","outside"],properties:{type:{const:"located"},url:{type:"string"},outside:{type:"string"}}};function validate301(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.url===void 0&&(missing0="url")||data.outside===void 0&&(missing0="outside"))return validate301.errors=[{instancePath,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="located")return validate301.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"located"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.
url!==void 0){const _errs2=errors;if(typeof data.url!="string")return validate301.errors=[{instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.outside!==void 0){const _errs4=errors;if(typeof data.outside!=
"string")return validate301.errors=[{instancePath:instancePath+"/outside",schemaPath:"#/properties/outside/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===
errors}else var valid0=!0}}else return validate301.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate301.errors=
vErrors,errors===0}const schema168={type:"object",required:["type"],properties:{type:{const:"pong"}}};function validate303(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type"))return validate303.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!==
"pong")return validate303.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"pong"}}],!1}else
return validate303.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate303.errors=vErrors,errors===0}const schema169={
type:"object",required:["type","app"],properties:{type:{const:"trust"},app:{type:"string"}}};function validate305(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.app===void 0&&(missing0="app"))return validate305.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="trust")return validate305.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type\
/const",keyword:"const",params:{allowedValue:"trust"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.app!==void 0){const _errs2=errors;if(typeof data.
app!="string")return validate305.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0}else return validate305.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate305.errors=
vErrors,errors===0}const schema170={type:"object",required:["type","app","paths"],properties:{type:{const:"open-files"},app:{type:"string"},paths:{type:"array",
items:{type:"string"}}}};function validate309(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&
typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0="app")||data.paths===void 0&&(missing0=
"paths"))return validate309.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;
if(data.type!=="open-files")return validate309.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
open-files"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.app!="string")return validate309.
errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;
if(valid0)if(data.paths!==void 0){let data2=data.paths;const _errs4=errors;if(errors===_errs4)if(Array.isArray(data2)){var valid1=!0;const len0=data2.length;for(let i0=0;i0<
len0;i0++){const _errs6=errors;if(typeof data2[i0]!="string")return validate309.errors=[{instancePath:instancePath+"/paths/"+i0,schemaPath:"#/properties/paths/i\
tems/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs6===errors;if(!valid1)break}}else return validate309.errors=[{instancePath:instancePath+"/\
paths",schemaPath:"#/properties/paths/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate309.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate309.errors=vErrors,errors===0}function validate286(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1,passing0=null;const _errs1=errors;validate287(data,
{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate287.errors:vErrors.concat(validate287.errors),errors=vErrors.length);var _valid0=_errs1===
errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate228(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate228.
errors:vErrors.concat(validate228.errors),errors=vErrors.length);var _valid0=_errs2===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,1];else{_valid0&&(valid0=
!0,passing0=1);const _errs3=errors;validate297(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate297.errors:vErrors.concat(
validate297.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,2];else{_valid0&&(valid0=!0,passing0=2);const _errs4=errors;
validate128(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate128.errors:vErrors.concat(validate128.errors),errors=vErrors.
length);var _valid0=_errs4===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,3];else{_valid0&&(valid0=!0,passing0=3);const _errs5=errors;validate301(data,
{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate301.errors:vErrors.concat(validate301.errors),errors=vErrors.length);var _valid0=_errs5===
errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,4];else{_valid0&&(valid0=!0,passing0=4);const _errs6=errors;validate303(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate303.errors:vErrors.concat(validate303.errors),errors=vErrors.length);var _valid0=_errs6===errors;if(_valid0&&valid0)
valid0=!1,passing0=[passing0,5];else{_valid0&&(valid0=!0,passing0=5);const _errs7=errors;validate305(data,{instancePath,parentData,parentDataProperty,rootData})||
(vErrors=vErrors===null?validate305.errors:vErrors.concat(validate305.errors),errors=vErrors.length);var _valid0=_errs7===errors;if(_valid0&&valid0)valid0=!1,passing0=
[passing0,6];else{_valid0&&(valid0=!0,passing0=6);const _errs8=errors;validate32(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===
null?validate32.errors:vErrors.concat(validate32.errors),errors=vErrors.length);var _valid0=_errs8===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,7];else{
_valid0&&(valid0=!0,passing0=7);const _errs9=errors;validate227(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate227.
errors:vErrors.concat(validate227.errors),errors=vErrors.length);var _valid0=_errs9===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,8];else{_valid0&&(valid0=
!0,passing0=8);const _errs10=errors;validate309(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate309.errors:vErrors.
concat(validate309.errors),errors=vErrors.length);var _valid0=_errs10===errors;_valid0&&valid0?(valid0=!1,passing0=[passing0,9]):_valid0&&(valid0=!0,passing0=9)}}}}}}}}
if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else{const err0={instancePath,schemaPath:"#/oneOf",keyword:"oneOf",params:{passingSchemas:passing0}};
return vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++,validate286.errors=vErrors,!1}return validate286.errors=vErrors,errors===0}const isListOffer=validate311,
schema171={type:"object",properties:{listChanged:{type:"boolean"}}};function validate311(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.listChanged!==void 0&&typeof data.listChanged!="boolean")return validate311.
errors=[{instancePath:instancePath+"/listChanged",schemaPath:"#/properties/listChanged/type",keyword:"type",params:{type:"boolean"}}],!1}else return validate311.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate311.errors=vErrors,errors===0}const isListPage=validate312,schema172={
type:"object",properties:{tools:{type:"array",items:{$ref:"#/$defs/RawValue"}},prompts:{type:"array",items:{$ref:"#/$defs/RawValue"}},resources:{type:"array",items:{
$ref:"#/$defs/RawValue"}},resourceTemplates:{type:"array",items:{$ref:"#/$defs/RawValue"}},nextCursor:{type:["string","null"]}}};function validate312(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.tools!==void 0){
let data0=data.tools;const _errs1=errors;if(errors===_errs1)if(Array.isArray(data0)){var valid1=!0;const len0=data0.length;for(let i0=0;i0<len0;i0++){const _errs3=errors;
validate108(data0[i0],{instancePath:instancePath+"/tools/"+i0,parentData:data0,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate108.errors:vErrors.
concat(validate108.errors),errors=vErrors.length);var valid1=_errs3===errors;if(!valid1)break}}else return validate312.errors=[{instancePath:instancePath+"/tool\
s",schemaPath:"#/properties/tools/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.prompts!==void 0){
let data2=data.prompts;const _errs4=errors;if(errors===_errs4)if(Array.isArray(data2)){var valid2=!0;const len1=data2.length;for(let i1=0;i1<len1;i1++){const _errs6=errors;
validate108(data2[i1],{instancePath:instancePath+"/prompts/"+i1,parentData:data2,parentDataProperty:i1,rootData})||(vErrors=vErrors===null?validate108.errors:vErrors.
concat(validate108.errors),errors=vErrors.length);var valid2=_errs6===errors;if(!valid2)break}}else return validate312.errors=[{instancePath:instancePath+"/prom\
pts",schemaPath:"#/properties/prompts/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.resources!==
void 0){let data4=data.resources;const _errs7=errors;if(errors===_errs7)if(Array.isArray(data4)){var valid3=!0;const len2=data4.length;for(let i2=0;i2<len2;i2++){
const _errs9=errors;validate108(data4[i2],{instancePath:instancePath+"/resources/"+i2,parentData:data4,parentDataProperty:i2,rootData})||(vErrors=vErrors===null?
validate108.errors:vErrors.concat(validate108.errors),errors=vErrors.length);var valid3=_errs9===errors;if(!valid3)break}}else return validate312.errors=[{instancePath:instancePath+
"/resources",schemaPath:"#/properties/resources/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.
resourceTemplates!==void 0){let data6=data.resourceTemplates;const _errs10=errors;if(errors===_errs10)if(Array.isArray(data6)){var valid4=!0;const len3=data6.length;
for(let i3=0;i3<len3;i3++){const _errs12=errors;validate108(data6[i3],{instancePath:instancePath+"/resourceTemplates/"+i3,parentData:data6,parentDataProperty:i3,
rootData})||(vErrors=vErrors===null?validate108.errors:vErrors.concat(validate108.errors),errors=vErrors.length);var valid4=_errs12===errors;if(!valid4)break}}else
return validate312.errors=[{instancePath:instancePath+"/resourceTemplates",schemaPath:"#/properties/resourceTemplates/type",keyword:"type",params:{type:"array"}}],
!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0)if(data.nextCursor!==void 0){let data8=data.nextCursor;const _errs13=errors;if(typeof data8!="string"&&
data8!==null)return validate312.errors=[{instancePath:instancePath+"/nextCursor",schemaPath:"#/properties/nextCursor/type",keyword:"type",params:{type:schema172.
properties.nextCursor.type}}],!1;var valid0=_errs13===errors}else var valid0=!0}}}}else return validate312.errors=[{instancePath,schemaPath:"#/type",keyword:"ty\
pe",params:{type:"object"}}],!1;return validate312.errors=vErrors,errors===0}const isListedFile=validate317;function validate317(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.name===
void 0&&(missing0="name")||data.size===void 0&&(missing0="size")||data.modified===void 0&&(missing0="modified"))return validate317.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate317.
errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.size!==void 0){let data1=data.size;const _errs3=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate317.
errors=[{instancePath:instancePath+"/size",schemaPath:"#/properties/size/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs3&&typeof data1=="nu\
mber"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate317.errors=[{instancePath:instancePath+"/size",schemaPath:"#/properties/size/minimum",keyword:"mi\
nimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.modified!==void 0){const _errs5=errors;if(typeof data.
modified!="string")return validate317.errors=[{instancePath:instancePath+"/modified",schemaPath:"#/properties/modified/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate317.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate317.
errors=vErrors,errors===0}const isListenFilter=validate318,schema174={type:"object",properties:{toolsListChanged:{type:"boolean"},promptsListChanged:{type:"bool\
ean"},resourcesListChanged:{type:"boolean"}}};function validate318(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.toolsListChanged!==void 0){const _errs1=errors;if(typeof data.toolsListChanged!="boo\
lean")return validate318.errors=[{instancePath:instancePath+"/toolsListChanged",schemaPath:"#/properties/toolsListChanged/type",keyword:"type",params:{type:"boo\
lean"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.promptsListChanged!==void 0){const _errs3=errors;if(typeof data.promptsListChanged!=
"boolean")return validate318.errors=[{instancePath:instancePath+"/promptsListChanged",schemaPath:"#/properties/promptsListChanged/type",keyword:"type",params:{type:"\
boolean"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.resourcesListChanged!==void 0){const _errs5=errors;if(typeof data.resourcesListChanged!=
"boolean")return validate318.errors=[{instancePath:instancePath+"/resourcesListChanged",schemaPath:"#/properties/resourcesListChanged/type",keyword:"type",params:{
type:"boolean"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate318.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}}],!1;return validate318.errors=vErrors,errors===0}const isLocateCommand=validate319;function validate319(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.url===void 0&&(missing0="url"))return validate319.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="locate")return validate319.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/typ\
e/const",keyword:"const",params:{allowedValue:"locate"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.url!==void 0){const _errs2=errors;if(typeof data.
url!="string")return validate319.errors=[{instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0}else return validate319.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate319.errors=
vErrors,errors===0}const isLocatedReport=validate320;function validate320(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.url===void 0&&(missing0=
"url")||data.outside===void 0&&(missing0="outside"))return validate320.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="located")return validate320.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/ty\
pe/const",keyword:"const",params:{allowedValue:"located"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.url!==void 0){const _errs2=errors;
if(typeof data.url!="string")return validate320.errors=[{instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.outside!==void 0){const _errs4=errors;if(typeof data.outside!="string")return validate320.errors=
[{instancePath:instancePath+"/outside",schemaPath:"#/properties/outside/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else
return validate320.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate320.errors=vErrors,errors===0}const isNoteAction=validate321;
function validate321(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate321.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data==="signIn"||data==="reload"||data==="workbench"||data==="setMcpUrl"||
data==="settings"||data==="trust"?(validate321.errors=vErrors,errors===0):(validate321.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema155.
enum}}],!1)}const isOpenCommand=validate322;function validate322(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0="app")||
data.title===void 0&&(missing0="title"))return validate322.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="open")return validate322.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/\
const",keyword:"const",params:{allowedValue:"open"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.
app!="string")return validate322.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0;if(valid0)if(data.title!==void 0){const _errs4=errors;if(typeof data.title!="string")return validate322.errors=[{instancePath:instancePath+
"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate322.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate322.errors=vErrors,errors===0}const isOpenFilesReport=validate323;
function validate323(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0="app")||data.paths===void 0&&(missing0="paths"))return validate323.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!==
"open-files")return validate323.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"open-files"}}],
!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.app!="string")return validate323.errors=[{instancePath:instancePath+
"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.paths!==void 0){
let data2=data.paths;const _errs4=errors;if(errors===_errs4)if(Array.isArray(data2)){var valid1=!0;const len0=data2.length;for(let i0=0;i0<len0;i0++){const _errs6=errors;
if(typeof data2[i0]!="string")return validate323.errors=[{instancePath:instancePath+"/paths/"+i0,schemaPath:"#/properties/paths/items/type",keyword:"type",params:{
type:"string"}}],!1;var valid1=_errs6===errors;if(!valid1)break}}else return validate323.errors=[{instancePath:instancePath+"/paths",schemaPath:"#/properties/pa\
ths/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate323.errors=[{instancePath,schemaPath:"#/t\
ype",keyword:"type",params:{type:"object"}}],!1;return validate323.errors=vErrors,errors===0}const isPageState=validate324;function validate324(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1;const _errs1=errors;validate209(data,{instancePath,
parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate209.errors:vErrors.concat(validate209.errors),errors=vErrors.length);var _valid0=_errs1===
errors;if(valid0=valid0||_valid0,!valid0){const _errs2=errors;if(typeof data!="string"){const err0={instancePath,schemaPath:"#/anyOf/1/type",keyword:"type",params:{
type:"string"}};vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++}var _valid0=_errs2===errors;valid0=valid0||_valid0}if(valid0)errors=_errs0,vErrors!==null&&
(_errs0?vErrors.length=_errs0:vErrors=null);else{const err1={instancePath,schemaPath:"#/anyOf",keyword:"anyOf",params:{}};return vErrors===null?vErrors=[err1]:vErrors.
push(err1),errors++,validate324.errors=vErrors,!1}return validate324.errors=vErrors,errors===0}const isPageToPanel=validate326,schema181={oneOf:[{$ref:"#/$defs/\
EmbedSession"},{$ref:"#/$defs/EmbedRefused"},{$ref:"#/$defs/EmbedMcp"},{$ref:"#/$defs/EmbedFilesRequest"}]};function validate326(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1,passing0=null;const _errs1=errors;validate207(data,{instancePath,
parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate207.errors:vErrors.concat(validate207.errors),errors=vErrors.length);var _valid0=_errs1===
errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate206(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate206.
errors:vErrors.concat(validate206.errors),errors=vErrors.length);var _valid0=_errs2===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,1];else{_valid0&&(valid0=
!0,passing0=1);const _errs3=errors;validate199(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate199.errors:vErrors.concat(
validate199.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,2];else{_valid0&&(valid0=!0,passing0=2);const _errs4=errors;
validate190(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate190.errors:vErrors.concat(validate190.errors),errors=vErrors.
length);var _valid0=_errs4===errors;_valid0&&valid0?(valid0=!1,passing0=[passing0,3]):_valid0&&(valid0=!0,passing0=3)}}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?
vErrors.length=_errs0:vErrors=null);else{const err0={instancePath,schemaPath:"#/oneOf",keyword:"oneOf",params:{passingSchemas:passing0}};return vErrors===null?vErrors=
[err0]:vErrors.push(err0),errors++,validate326.errors=vErrors,!1}return validate326.errors=vErrors,errors===0}const isPanelAction=validate331,schema182={type:"o\
bject",required:["type","action"],properties:{type:{const:"action"},action:{$ref:"#/$defs/NoteAction"}}};function validate331(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.action===void 0&&(missing0="action"))return validate331.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="action")return validate331.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/typ\
e/const",keyword:"const",params:{allowedValue:"action"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.action!==void 0){const _errs2=errors;
validate268(data.action,{instancePath:instancePath+"/action",parentData:data,parentDataProperty:"action",rootData})||(vErrors=vErrors===null?validate268.errors:
vErrors.concat(validate268.errors),errors=vErrors.length);var valid0=_errs2===errors}else var valid0=!0}else return validate331.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate331.errors=vErrors,errors===0}const isPanelMcp=validate333,schema183={type:"object",required:[
"type","page","text"],properties:{type:{const:"mcp"},page:{type:"string"},text:{type:"string"}}};function validate333(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.page===void 0&&(missing0="page")||data.text===void 0&&(missing0="text"))return validate333.errors=[{instancePath,schemaPath:"#/required",keyword:"r\
equired",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="mcp")return validate333.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"mcp"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.page!==
void 0){const _errs2=errors;if(typeof data.page!="string")return validate333.errors=[{instancePath:instancePath+"/page",schemaPath:"#/properties/page/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.text!==void 0){const _errs4=errors;if(typeof data.text!="strin\
g")return validate333.errors=[{instancePath:instancePath+"/text",schemaPath:"#/properties/text/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===
errors}else var valid0=!0}}else return validate333.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate333.errors=
vErrors,errors===0}const isPanelNote=validate334;function validate334(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.text===void 0&&(missing0="text")||data.actions===void 0&&(missing0="act\
ions"))return validate334.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.text!==void 0){const _errs1=errors;
if(typeof data.text!="string")return validate334.errors=[{instancePath:instancePath+"/text",schemaPath:"#/properties/text/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.actions!==void 0){let data1=data.actions;const _errs3=errors;if(errors===_errs3)if(Array.
isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;validate268(data1[i0],{instancePath:instancePath+"/actions/"+
i0,parentData:data1,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate268.errors:vErrors.concat(validate268.errors),errors=vErrors.length);var valid1=_errs5===
errors;if(!valid1)break}}else return validate334.errors=[{instancePath:instancePath+"/actions",schemaPath:"#/properties/actions/type",keyword:"type",params:{type:"\
array"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate334.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],
!1;return validate334.errors=vErrors,errors===0}const isPanelPhase=validate336;function validate336(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;return typeof data!="string"?(validate336.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data===
"dormant"||data==="starting"||data==="stuck"||data==="ready"?(validate336.errors=vErrors,errors===0):(validate336.errors=[{instancePath,schemaPath:"#/enum",keyword:"\
enum",params:{allowedValues:schema165.enum}}],!1)}const isPanelReport=validate337;function validate337(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.panel===
void 0&&(missing0="panel"))return validate337.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==
void 0){const _errs1=errors;if(data.type!=="panel")return validate337.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"c\
onst",params:{allowedValue:"panel"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.panel!==void 0){const _errs2=errors;validate290(data.panel,
{instancePath:instancePath+"/panel",parentData:data,parentDataProperty:"panel",rootData})||(vErrors=vErrors===null?validate290.errors:vErrors.concat(validate290.
errors),errors=vErrors.length);var valid0=_errs2===errors}else var valid0=!0}else return validate337.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return validate337.errors=vErrors,errors===0}const isPanelState=validate339;function validate339(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="a\
pp")||data.phase===void 0&&(missing0="phase"))return validate339.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate339.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/\
app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.phase!==void 0){const _errs3=errors;validate291(
data.phase,{instancePath:instancePath+"/phase",parentData:data,parentDataProperty:"phase",rootData})||(vErrors=vErrors===null?validate291.errors:vErrors.concat(
validate291.errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.origin!==void 0){const _errs4=errors;if(typeof data.
origin!="string")return validate339.errors=[{instancePath:instancePath+"/origin",schemaPath:"#/properties/origin/type",keyword:"type",params:{type:"string"}}],!1;
var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.secure!==void 0){const _errs6=errors;if(typeof data.secure!="boolean")return validate339.errors=
[{instancePath:instancePath+"/secure",schemaPath:"#/properties/secure/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs6===errors}else var valid0=!0;
if(valid0){if(data.page!==void 0){const _errs8=errors;if(typeof data.page!="string")return validate339.errors=[{instancePath:instancePath+"/page",schemaPath:"#/\
properties/page/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.answer!==void 0){const _errs10=errors;
if(typeof data.answer!="string")return validate339.errors=[{instancePath:instancePath+"/answer",schemaPath:"#/properties/answer/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0)if(data.silent!==void 0){const _errs12=errors;if(typeof data.silent!="boolean")return validate339.
errors=[{instancePath:instancePath+"/silent",schemaPath:"#/properties/silent/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs12===errors}else var valid0=!0}}}}}}else
return validate339.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate339.errors=vErrors,errors===0}const isPanelToPage=validate341,
schema188={oneOf:[{$ref:"#/$defs/EmbedHello"},{$ref:"#/$defs/EmbedMcp"},{$ref:"#/$defs/EmbedFilesReply"},{$ref:"#/$defs/EmbedOpenFiles"}]};function validate341(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1,passing0=null;const _errs1=errors;validate192(
data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate192.errors:vErrors.concat(validate192.errors),errors=vErrors.length);
var _valid0=_errs1===errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate199(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=
vErrors===null?validate199.errors:vErrors.concat(validate199.errors),errors=vErrors.length);var _valid0=_errs2===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,
1];else{_valid0&&(valid0=!0,passing0=1);const _errs3=errors;validate188(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate188.
errors:vErrors.concat(validate188.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,2];else{_valid0&&(valid0=
!0,passing0=2);const _errs4=errors;validate202(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate202.errors:vErrors.concat(
validate202.errors),errors=vErrors.length);var _valid0=_errs4===errors;_valid0&&valid0?(valid0=!1,passing0=[passing0,3]):_valid0&&(valid0=!0,passing0=3)}}if(valid0)
errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else{const err0={instancePath,schemaPath:"#/oneOf",keyword:"oneOf",params:{passingSchemas:passing0}};
return vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++,validate341.errors=vErrors,!1}return validate341.errors=vErrors,errors===0}const isPanelToWindow=validate346,
schema189={oneOf:[{$ref:"#/$defs/PanelReport"},{$ref:"#/$defs/PanelAction"},{$ref:"#/$defs/PanelMcp"},{$ref:"#/$defs/AnswerReport"},{$ref:"#/$defs/FilesReport"}]};
function validate346(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1,passing0=null;
const _errs1=errors;validate297(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate297.errors:vErrors.concat(validate297.
errors),errors=vErrors.length);var _valid0=_errs1===errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate331(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate331.errors:vErrors.concat(validate331.errors),errors=vErrors.length);var _valid0=_errs2===errors;if(_valid0&&valid0)
valid0=!1,passing0=[passing0,1];else{_valid0&&(valid0=!0,passing0=1);const _errs3=errors;validate333(data,{instancePath,parentData,parentDataProperty,rootData})||
(vErrors=vErrors===null?validate333.errors:vErrors.concat(validate333.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)valid0=!1,passing0=
[passing0,2];else{_valid0&&(valid0=!0,passing0=2);const _errs4=errors;validate32(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===
null?validate32.errors:vErrors.concat(validate32.errors),errors=vErrors.length);var _valid0=_errs4===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,3];else{
_valid0&&(valid0=!0,passing0=3);const _errs5=errors;validate227(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate227.
errors:vErrors.concat(validate227.errors),errors=vErrors.length);var _valid0=_errs5===errors;_valid0&&valid0?(valid0=!1,passing0=[passing0,4]):_valid0&&(valid0=
!0,passing0=4)}}}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else{const err0={instancePath,schemaPath:"#/oneOf",keyword:"\
oneOf",params:{passingSchemas:passing0}};return vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++,validate346.errors=vErrors,!1}return validate346.errors=
vErrors,errors===0}const isPermissionAnswer=validate352;function validate352(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.kind===void 0&&(missing0="kind")||data.id===void 0&&(missing0=
"id")||data.choice===void 0&&(missing0="choice"))return validate352.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.kind!==void 0){const _errs1=errors;if(data.kind!=="permission.answer")return validate352.errors=[{instancePath:instancePath+"/kind",schemaPath:"#/pro\
perties/kind/const",keyword:"const",params:{allowedValue:"permission.answer"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.id!==void 0){
const _errs2=errors;if(typeof data.id!="string")return validate352.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{
type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.choice!==void 0){const _errs4=errors;validate60(data.choice,{instancePath:instancePath+
"/choice",parentData:data,parentDataProperty:"choice",rootData})||(vErrors=vErrors===null?validate60.errors:vErrors.concat(validate60.errors),errors=vErrors.length);
var valid0=_errs4===errors}else var valid0=!0}}else return validate352.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate352.
errors=vErrors,errors===0}const isPermissionChoice=validate354;function validate354(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;return typeof data!="string"?(validate354.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data==="once"||data==="\
conversation"||data==="always"||data==="deny"?(validate354.errors=vErrors,errors===0):(validate354.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{
allowedValues:schema33.enum}}],!1)}const isPermissionRequest=validate355;function validate355(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.kind===void 0&&(missing0="kind")||data.id===void 0&&
(missing0="id")||data.tool===void 0&&(missing0="tool")||data.input===void 0&&(missing0="input")||data.choices===void 0&&(missing0="choices"))return validate355.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.kind!==void 0){const _errs1=errors;if(data.kind!==
"permission.request")return validate355.errors=[{instancePath:instancePath+"/kind",schemaPath:"#/properties/kind/const",keyword:"const",params:{allowedValue:"pe\
rmission.request"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.id!==void 0){const _errs2=errors;if(typeof data.id!="string")return validate355.
errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;
if(valid0){if(data.tool!==void 0){const _errs4=errors;if(typeof data.tool!="string")return validate355.errors=[{instancePath:instancePath+"/tool",schemaPath:"#/\
properties/tool/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.input!==void 0){const _errs6=errors;
validate47(data.input,{instancePath:instancePath+"/input",parentData:data,parentDataProperty:"input",rootData})||(vErrors=vErrors===null?validate47.errors:vErrors.
concat(validate47.errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs7=errors;if(typeof data.
app!="string")return validate355.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===
errors}else var valid0=!0;if(valid0)if(data.choices!==void 0){let data5=data.choices;const _errs9=errors;if(errors===_errs9)if(Array.isArray(data5)){var valid1=!0;
const len0=data5.length;for(let i0=0;i0<len0;i0++){const _errs11=errors;validate60(data5[i0],{instancePath:instancePath+"/choices/"+i0,parentData:data5,parentDataProperty:i0,
rootData})||(vErrors=vErrors===null?validate60.errors:vErrors.concat(validate60.errors),errors=vErrors.length);var valid1=_errs11===errors;if(!valid1)break}}else
return validate355.errors=[{instancePath:instancePath+"/choices",schemaPath:"#/properties/choices/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs9===
errors}else var valid0=!0}}}}}else return validate355.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate355.errors=
vErrors,errors===0}const isPermissionResolved=validate358;function validate358(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.kind===void 0&&(missing0="kind")||data.id===void 0&&(missing0=
"id"))return validate358.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.kind!==void 0){const _errs1=errors;
if(data.kind!=="permission.resolved")return validate358.errors=[{instancePath:instancePath+"/kind",schemaPath:"#/properties/kind/const",keyword:"const",params:{
allowedValue:"permission.resolved"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.id!==void 0){const _errs2=errors;if(typeof data.id!="s\
tring")return validate358.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0;if(valid0)if(data.choice!==void 0){const _errs4=errors;validate60(data.choice,{instancePath:instancePath+"/choice",parentData:data,parentDataProperty:"\
choice",rootData})||(vErrors=vErrors===null?validate60.errors:vErrors.concat(validate60.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0}}else
return validate358.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate358.errors=vErrors,errors===0}const isPingCommand=validate360;
function validate360(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate360.errors=[{instancePath,schemaPath:"#/required",keyword:"requir\
ed",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!=="ping")return validate360.errors=[{instancePath:instancePath+"/type",schemaPath:"#\
/properties/type/const",keyword:"const",params:{allowedValue:"ping"}}],!1}else return validate360.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return validate360.errors=vErrors,errors===0}const isPongReport=validate361;function validate361(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type"))return validate361.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!==
"pong")return validate361.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"pong"}}],!1}else
return validate361.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate361.errors=vErrors,errors===0}const isProgressParams=validate362,
schema196={type:"object",required:["progressToken","progress"],properties:{progressToken:{$ref:"#/$defs/RawId"},progress:{type:"number"},total:{type:"number"},message:{
$ref:"#/$defs/RawValue"}}};function validate362(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&
typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.progressToken===void 0&&(missing0="progressToken")||data.progress===void 0&&(missing0="progres\
s"))return validate362.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.progressToken!==void 0){const _errs1=errors;
validate217(data.progressToken,{instancePath:instancePath+"/progressToken",parentData:data,parentDataProperty:"progressToken",rootData})||(vErrors=vErrors===null?
validate217.errors:vErrors.concat(validate217.errors),errors=vErrors.length);var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.progress!==void 0){
let data1=data.progress;const _errs2=errors;if(!(typeof data1=="number"&&isFinite(data1)))return validate362.errors=[{instancePath:instancePath+"/progress",schemaPath:"\
#/properties/progress/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.total!==void 0){let data2=data.
total;const _errs4=errors;if(!(typeof data2=="number"&&isFinite(data2)))return validate362.errors=[{instancePath:instancePath+"/total",schemaPath:"#/properties/\
total/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.message!==void 0){const _errs6=errors;validate108(
data.message,{instancePath:instancePath+"/message",parentData:data,parentDataProperty:"message",rootData})||(vErrors=vErrors===null?validate108.errors:vErrors.concat(
validate108.errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0}}}else return validate362.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return validate362.errors=vErrors,errors===0}const isPromptRequest=validate365;function validate365(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.kind===
void 0&&(missing0="kind")||data.prompt===void 0&&(missing0="prompt"))return validate365.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{
missingProperty:missing0}}],!1;if(data.kind!==void 0){const _errs1=errors;if(data.kind!=="user.prompt")return validate365.errors=[{instancePath:instancePath+"/k\
ind",schemaPath:"#/properties/kind/const",keyword:"const",params:{allowedValue:"user.prompt"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.
prompt!==void 0){let data1=data.prompt;const _errs2=errors;if(errors===_errs2)if(typeof data1=="string"){if(data1.length<1)return validate365.errors=[{instancePath:instancePath+
"/prompt",schemaPath:"#/properties/prompt/minLength",keyword:"minLength",params:{limit:1}}],!1}else return validate365.errors=[{instancePath:instancePath+"/prom\
pt",schemaPath:"#/properties/prompt/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.requestId!==
void 0){const _errs4=errors;if(typeof data.requestId!="string")return validate365.errors=[{instancePath:instancePath+"/requestId",schemaPath:"#/properties/reque\
stId/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate365.errors=[{instancePath,schemaPath:"#\
/type",keyword:"type",params:{type:"object"}}],!1;return validate365.errors=vErrors,errors===0}const isQuestion=validate366;function validate366(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
id===void 0&&(missing0="id")||data.text===void 0&&(missing0="text")||data.choices===void 0&&(missing0="choices"))return validate366.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.id!==void 0){const _errs1=errors;if(typeof data.id!="string")return validate366.errors=
[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){
if(data.text!==void 0){const _errs3=errors;if(typeof data.text!="string")return validate366.errors=[{instancePath:instancePath+"/text",schemaPath:"#/properties/\
text/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.choices!==void 0){let data2=data.choices;
const _errs5=errors;if(errors===_errs5)if(Array.isArray(data2)){var valid1=!0;const len0=data2.length;for(let i0=0;i0<len0;i0++){const _errs7=errors;validate95(
data2[i0],{instancePath:instancePath+"/choices/"+i0,parentData:data2,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate95.errors:vErrors.concat(
validate95.errors),errors=vErrors.length);var valid1=_errs7===errors;if(!valid1)break}}else return validate366.errors=[{instancePath:instancePath+"/choices",schemaPath:"\
#/properties/choices/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.detail!==void 0){const _errs8=errors;
if(typeof data.detail!="string")return validate366.errors=[{instancePath:instancePath+"/detail",schemaPath:"#/properties/detail/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs8===errors}else var valid0=!0;if(valid0)if(data.input!==void 0){const _errs10=errors;if(typeof data.input!="string")return validate366.
errors=[{instancePath:instancePath+"/input",schemaPath:"#/properties/input/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs10===errors}else var valid0=!0}}}}else
return validate366.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate366.errors=vErrors,errors===0}const isRawId=validate368;
function validate368(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"&&!(typeof data==
"number"&&isFinite(data))?(validate368.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:schema123.type}}],!1):(validate368.errors=vErrors,errors===
0)}const isRawObject=validate369;function validate369(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return data&&
typeof data=="object"&&!Array.isArray(data)?(validate369.errors=vErrors,errors===0):(validate369.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1)}const isRawValue=validate370;function validate370(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){return validate370.
errors=null,!0}const isRelaySession=validate371;function validate371(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.tab===void 0&&(missing0="tab")||data.mcp===void 0&&(missing0="mcp")||data.
expires===void 0&&(missing0="expires"))return validate371.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;
if(data.tab!==void 0){const _errs1=errors;if(typeof data.tab!="string")return validate371.errors=[{instancePath:instancePath+"/tab",schemaPath:"#/properties/tab\
/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.mcp!==void 0){const _errs3=errors;if(typeof data.
mcp!="string")return validate371.errors=[{instancePath:instancePath+"/mcp",schemaPath:"#/properties/mcp/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===
errors}else var valid0=!0;if(valid0)if(data.expires!==void 0){let data2=data.expires;const _errs5=errors;if(!(typeof data2=="number"&&isFinite(data2)))return validate371.
errors=[{instancePath:instancePath+"/expires",schemaPath:"#/properties/expires/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else
return validate371.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate371.errors=vErrors,errors===0}const isReloadCommand=validate372,
schema203={type:"object",required:["type"],properties:{type:{const:"reload"}}};function validate372(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate372.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!=="reload")return validate372.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"reload"}}],!1}else return validate372.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate372.errors=vErrors,errors===0}const isRequestMeta=validate373,schema204={
type:"object",properties:{progressToken:{$ref:"#/$defs/RawId"},"io.modelcontextprotocol/protocolVersion":{type:"string"},"io.modelcontextprotocol/clientCapabili\
ties":{$ref:"#/$defs/RawObject"}}};function validate373(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.progressToken!==void 0){const _errs1=errors;validate217(data.progressToken,{instancePath:instancePath+
"/progressToken",parentData:data,parentDataProperty:"progressToken",rootData})||(vErrors=vErrors===null?validate217.errors:vErrors.concat(validate217.errors),errors=
vErrors.length);var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data["io.modelcontextprotocol/protocolVersion"]!==void 0){const _errs2=errors;if(typeof data["\
io.modelcontextprotocol/protocolVersion"]!="string")return validate373.errors=[{instancePath:instancePath+"/io.modelcontextprotocol~1protocolVersion",schemaPath:"\
#/properties/io.modelcontextprotocol~1protocolVersion/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data["\
io.modelcontextprotocol/clientCapabilities"]!==void 0){const _errs4=errors;validate47(data["io.modelcontextprotocol/clientCapabilities"],{instancePath:instancePath+
"/io.modelcontextprotocol~1clientCapabilities",parentData:data,parentDataProperty:"io.modelcontextprotocol/clientCapabilities",rootData})||(vErrors=vErrors===null?
validate47.errors:vErrors.concat(validate47.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0}}else return validate373.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate373.errors=vErrors,errors===0}const isRequestParams=validate376,schema205={type:"o\
bject",properties:{_meta:{$ref:"#/$defs/RawObject"},name:{type:"string"},arguments:{$ref:"#/$defs/RawObject"},uri:{type:"string"},ref:{$ref:"#/$defs/CompletionT\
arget"},argument:{$ref:"#/$defs/RawObject"},context:{$ref:"#/$defs/RawObject"},protocolVersion:{type:"string"},clientInfo:{$ref:"#/$defs/ClientInfo"},notifications:{
$ref:"#/$defs/ListenFilter"},requestId:{$ref:"#/$defs/RawId"},cursor:{type:"string"}}};function validate376(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data._meta!==void 0){const _errs1=errors;validate47(
data._meta,{instancePath:instancePath+"/_meta",parentData:data,parentDataProperty:"_meta",rootData})||(vErrors=vErrors===null?validate47.errors:vErrors.concat(validate47.
errors),errors=vErrors.length);var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.name!==void 0){const _errs2=errors;if(typeof data.name!="string")
return validate376.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0;if(valid0){if(data.arguments!==void 0){const _errs4=errors;validate47(data.arguments,{instancePath:instancePath+"/arguments",parentData:data,
parentDataProperty:"arguments",rootData})||(vErrors=vErrors===null?validate47.errors:vErrors.concat(validate47.errors),errors=vErrors.length);var valid0=_errs4===
errors}else var valid0=!0;if(valid0){if(data.uri!==void 0){const _errs5=errors;if(typeof data.uri!="string")return validate376.errors=[{instancePath:instancePath+
"/uri",schemaPath:"#/properties/uri/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.ref!==void 0){
const _errs7=errors;validate129(data.ref,{instancePath:instancePath+"/ref",parentData:data,parentDataProperty:"ref",rootData})||(vErrors=vErrors===null?validate129.
errors:vErrors.concat(validate129.errors),errors=vErrors.length);var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.argument!==void 0){const _errs8=errors;
validate47(data.argument,{instancePath:instancePath+"/argument",parentData:data,parentDataProperty:"argument",rootData})||(vErrors=vErrors===null?validate47.errors:
vErrors.concat(validate47.errors),errors=vErrors.length);var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.context!==void 0){const _errs9=errors;
validate47(data.context,{instancePath:instancePath+"/context",parentData:data,parentDataProperty:"context",rootData})||(vErrors=vErrors===null?validate47.errors:
vErrors.concat(validate47.errors),errors=vErrors.length);var valid0=_errs9===errors}else var valid0=!0;if(valid0){if(data.protocolVersion!==void 0){const _errs10=errors;
if(typeof data.protocolVersion!="string")return validate376.errors=[{instancePath:instancePath+"/protocolVersion",schemaPath:"#/properties/protocolVersion/type",
keyword:"type",params:{type:"string"}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0){if(data.clientInfo!==void 0){const _errs12=errors;validate126(
data.clientInfo,{instancePath:instancePath+"/clientInfo",parentData:data,parentDataProperty:"clientInfo",rootData})||(vErrors=vErrors===null?validate126.errors:
vErrors.concat(validate126.errors),errors=vErrors.length);var valid0=_errs12===errors}else var valid0=!0;if(valid0){if(data.notifications!==void 0){const _errs13=errors;
validate318(data.notifications,{instancePath:instancePath+"/notifications",parentData:data,parentDataProperty:"notifications",rootData})||(vErrors=vErrors===null?
validate318.errors:vErrors.concat(validate318.errors),errors=vErrors.length);var valid0=_errs13===errors}else var valid0=!0;if(valid0){if(data.requestId!==void 0){
const _errs14=errors;validate217(data.requestId,{instancePath:instancePath+"/requestId",parentData:data,parentDataProperty:"requestId",rootData})||(vErrors=vErrors===
null?validate217.errors:vErrors.concat(validate217.errors),errors=vErrors.length);var valid0=_errs14===errors}else var valid0=!0;if(valid0)if(data.cursor!==void 0){
const _errs15=errors;if(typeof data.cursor!="string")return validate376.errors=[{instancePath:instancePath+"/cursor",schemaPath:"#/properties/cursor/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs15===errors}else var valid0=!0}}}}}}}}}}}else return validate376.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return validate376.errors=vErrors,errors===0}const isRetireRequest=validate385;function validate385(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===
void 0&&(missing0="type"))return validate385.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==
void 0&&data.type!=="retire")return validate385.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
retire"}}],!1}else return validate385.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate385.errors=vErrors,errors===
0}const isRpcError=validate386,schema207={type:"object",required:["code","message"],properties:{code:{type:"integer"},message:{type:"string"},data:{$ref:"#/$def\
s/RawValue"}}};function validate386(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.code===void 0&&(missing0="code")||data.message===void 0&&(missing0="message"))return validate386.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.code!==void 0){let data0=data.code;const _errs1=errors;if(!(typeof data0==
"number"&&!(data0%1)&&!isNaN(data0)&&isFinite(data0)))return validate386.errors=[{instancePath:instancePath+"/code",schemaPath:"#/properties/code/type",keyword:"\
type",params:{type:"integer"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.message!==void 0){const _errs3=errors;if(typeof data.message!=
"string")return validate386.errors=[{instancePath:instancePath+"/message",schemaPath:"#/properties/message/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===
errors}else var valid0=!0;if(valid0)if(data.data!==void 0){const _errs5=errors;validate108(data.data,{instancePath:instancePath+"/data",parentData:data,parentDataProperty:"\
data",rootData})||(vErrors=vErrors===null?validate108.errors:vErrors.concat(validate108.errors),errors=vErrors.length);var valid0=_errs5===errors}else var valid0=!0}}else
return validate386.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate386.errors=vErrors,errors===0}const isServerGreeting=validate388,
schema208={type:"object",properties:{protocolVersion:{type:"string"},supportedVersions:{type:"array",items:{type:"string"}},capabilities:{$ref:"#/$defs/ServerOf\
fers"},serverInfo:{$ref:"#/$defs/ServerName"},_meta:{$ref:"#/$defs/GreetingMeta"},instructions:{$ref:"#/$defs/RawValue"}}},schema209={type:"object",properties:{
tools:{$ref:"#/$defs/ListOffer"},prompts:{$ref:"#/$defs/ListOffer"},resources:{$ref:"#/$defs/ListOffer"},completions:{$ref:"#/$defs/RawObject"}}};function validate389(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.
tools!==void 0){const _errs1=errors;validate311(data.tools,{instancePath:instancePath+"/tools",parentData:data,parentDataProperty:"tools",rootData})||(vErrors=vErrors===
null?validate311.errors:vErrors.concat(validate311.errors),errors=vErrors.length);var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.prompts!==void 0){
const _errs2=errors;validate311(data.prompts,{instancePath:instancePath+"/prompts",parentData:data,parentDataProperty:"prompts",rootData})||(vErrors=vErrors===null?
validate311.errors:vErrors.concat(validate311.errors),errors=vErrors.length);var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.resources!==void 0){
const _errs3=errors;validate311(data.resources,{instancePath:instancePath+"/resources",parentData:data,parentDataProperty:"resources",rootData})||(vErrors=vErrors===
null?validate311.errors:vErrors.concat(validate311.errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.completions!==
void 0){const _errs4=errors;validate47(data.completions,{instancePath:instancePath+"/completions",parentData:data,parentDataProperty:"completions",rootData})||(vErrors=
vErrors===null?validate47.errors:vErrors.concat(validate47.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0}}}else return validate389.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate389.errors=vErrors,errors===0}function validate388(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.protocolVersion!==
void 0){const _errs1=errors;if(typeof data.protocolVersion!="string")return validate388.errors=[{instancePath:instancePath+"/protocolVersion",schemaPath:"#/prop\
erties/protocolVersion/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.supportedVersions!==void 0){
let data1=data.supportedVersions;const _errs3=errors;if(errors===_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){
const _errs5=errors;if(typeof data1[i0]!="string")return validate388.errors=[{instancePath:instancePath+"/supportedVersions/"+i0,schemaPath:"#/properties/suppor\
tedVersions/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs5===errors;if(!valid1)break}}else return validate388.errors=[{instancePath:instancePath+
"/supportedVersions",schemaPath:"#/properties/supportedVersions/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){
if(data.capabilities!==void 0){const _errs7=errors;validate389(data.capabilities,{instancePath:instancePath+"/capabilities",parentData:data,parentDataProperty:"\
capabilities",rootData})||(vErrors=vErrors===null?validate389.errors:vErrors.concat(validate389.errors),errors=vErrors.length);var valid0=_errs7===errors}else var valid0=!0;
if(valid0){if(data.serverInfo!==void 0){const _errs8=errors;validate241(data.serverInfo,{instancePath:instancePath+"/serverInfo",parentData:data,parentDataProperty:"\
serverInfo",rootData})||(vErrors=vErrors===null?validate241.errors:vErrors.concat(validate241.errors),errors=vErrors.length);var valid0=_errs8===errors}else var valid0=!0;
if(valid0){if(data._meta!==void 0){const _errs9=errors;validate240(data._meta,{instancePath:instancePath+"/_meta",parentData:data,parentDataProperty:"_meta",rootData})||
(vErrors=vErrors===null?validate240.errors:vErrors.concat(validate240.errors),errors=vErrors.length);var valid0=_errs9===errors}else var valid0=!0;if(valid0)if(data.
instructions!==void 0){const _errs10=errors;validate108(data.instructions,{instancePath:instancePath+"/instructions",parentData:data,parentDataProperty:"instruc\
tions",rootData})||(vErrors=vErrors===null?validate108.errors:vErrors.concat(validate108.errors),errors=vErrors.length);var valid0=_errs10===errors}else var valid0=!0}}}}}else
return validate388.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate388.errors=vErrors,errors===0}const isServerName=validate398;
function validate398(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){if(data.title!==void 0&&typeof data.title!="string")return validate398.errors=[{instancePath:instancePath+"/title",schemaPath:"#/prope\
rties/title/type",keyword:"type",params:{type:"string"}}],!1}else return validate398.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"obje\
ct"}}],!1;return validate398.errors=vErrors,errors===0}const isServerOffers=validate399;function validate399(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.tools!==void 0){const _errs1=errors;validate311(
data.tools,{instancePath:instancePath+"/tools",parentData:data,parentDataProperty:"tools",rootData})||(vErrors=vErrors===null?validate311.errors:vErrors.concat(
validate311.errors),errors=vErrors.length);var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.prompts!==void 0){const _errs2=errors;validate311(data.
prompts,{instancePath:instancePath+"/prompts",parentData:data,parentDataProperty:"prompts",rootData})||(vErrors=vErrors===null?validate311.errors:vErrors.concat(
validate311.errors),errors=vErrors.length);var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.resources!==void 0){const _errs3=errors;validate311(
data.resources,{instancePath:instancePath+"/resources",parentData:data,parentDataProperty:"resources",rootData})||(vErrors=vErrors===null?validate311.errors:vErrors.
concat(validate311.errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.completions!==void 0){const _errs4=errors;validate47(
data.completions,{instancePath:instancePath+"/completions",parentData:data,parentDataProperty:"completions",rootData})||(vErrors=vErrors===null?validate47.errors:
vErrors.concat(validate47.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0}}}else return validate399.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate399.errors=vErrors,errors===0}const isSetupOutcome=validate404;function validate404(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate404.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"string"}}],!1):data==="unchanged"||data==="added"||data==="updated"||data==="removed"||data==="failed"?(validate404.errors=vErrors,errors===
0):(validate404.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema10.enum}}],!1)}const isShellToViewed=validate405,schema213={
oneOf:[{$ref:"#/$defs/WebCall"},{$ref:"#/$defs/WebCancel"},{$ref:"#/$defs/WebProbe"},{$ref:"#/$defs/WebPickMode"}]},schema214={type:"object",required:["type","i\
d","document","root","tool","input","firstRef"],properties:{type:{const:"craft-web:call"},root:{type:"string"},id:{type:"integer",minimum:0},document:{type:"str\
ing"},tool:{type:"string"},input:{$ref:"#/$defs/JsonObject"},firstRef:{type:"integer",minimum:0}}};function validate406(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.id===void 0&&(missing0="id")||data.document===void 0&&(missing0="document")||data.root===void 0&&(missing0="root")||data.tool===void 0&&(missing0="\
tool")||data.input===void 0&&(missing0="input")||data.firstRef===void 0&&(missing0="firstRef"))return validate406.errors=[{instancePath,schemaPath:"#/required",
keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-web:call")return validate406.errors=[
{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-web:call"}}],!1;var valid0=_errs1===errors}else
var valid0=!0;if(valid0){if(data.root!==void 0){const _errs2=errors;if(typeof data.root!="string")return validate406.errors=[{instancePath:instancePath+"/root",
schemaPath:"#/properties/root/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.id!==void 0){let data2=data.
id;const _errs4=errors;if(!(typeof data2=="number"&&!(data2%1)&&!isNaN(data2)&&isFinite(data2)))return validate406.errors=[{instancePath:instancePath+"/id",schemaPath:"\
#/properties/id/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs4&&typeof data2=="number"&&isFinite(data2)&&(data2<0||isNaN(data2)))return validate406.
errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs4===errors}else
var valid0=!0;if(valid0){if(data.document!==void 0){const _errs6=errors;if(typeof data.document!="string")return validate406.errors=[{instancePath:instancePath+
"/document",schemaPath:"#/properties/document/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.
tool!==void 0){const _errs8=errors;if(typeof data.tool!="string")return validate406.errors=[{instancePath:instancePath+"/tool",schemaPath:"#/properties/tool/typ\
e",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.input!==void 0){const _errs10=errors;validate200(
data.input,{instancePath:instancePath+"/input",parentData:data,parentDataProperty:"input",rootData})||(vErrors=vErrors===null?validate200.errors:vErrors.concat(
validate200.errors),errors=vErrors.length);var valid0=_errs10===errors}else var valid0=!0;if(valid0)if(data.firstRef!==void 0){let data6=data.firstRef;const _errs11=errors;
if(!(typeof data6=="number"&&!(data6%1)&&!isNaN(data6)&&isFinite(data6)))return validate406.errors=[{instancePath:instancePath+"/firstRef",schemaPath:"#/propert\
ies/firstRef/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs11&&typeof data6=="number"&&isFinite(data6)&&(data6<0||isNaN(data6)))return validate406.
errors=[{instancePath:instancePath+"/firstRef",schemaPath:"#/properties/firstRef/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs11===
errors}else var valid0=!0}}}}}}else return validate406.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate406.errors=
vErrors,errors===0}const schema215={type:"object",required:["type","id"],properties:{type:{const:"craft-web:cancel"},id:{type:"integer",minimum:0}}};function validate409(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.id===void 0&&(missing0="id"))return validate409.errors=[{instancePath,schemaPath:"#/required",keyword:"required",
params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-web:cancel")return validate409.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-web:cancel"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)
if(data.id!==void 0){let data1=data.id;const _errs2=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate409.errors=[{
instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs2&&typeof data1=="number"&&isFinite(
data1)&&(data1<0||isNaN(data1)))return validate409.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/minimum",keyword:"minimum",params:{comparison:"\
>=",limit:0}}],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate409.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"o\
bject"}}],!1;return validate409.errors=vErrors,errors===0}const schema216={type:"object",required:["type"],properties:{type:{const:"craft-web:probe"}}};function validate411(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type"))return validate411.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0&&data.type!=="craft-web:probe")return validate411.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"\
const",params:{allowedValue:"craft-web:probe"}}],!1}else return validate411.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;
return validate411.errors=vErrors,errors===0}const schema217={type:"object",required:["type","on"],properties:{type:{const:"craft-web:pick"},on:{type:"boolean"}}};
function validate413(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.on===void 0&&(missing0="on"))return validate413.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-web:pick")return validate413.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-web:pick"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0)if(data.on!==void 0){const _errs2=errors;if(typeof data.on!="boolean")return validate413.errors=[{instancePath:instancePath+
"/on",schemaPath:"#/properties/on/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate413.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate413.errors=vErrors,errors===0}function validate405(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1,passing0=null;const _errs1=errors;validate406(data,
{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate406.errors:vErrors.concat(validate406.errors),errors=vErrors.length);var _valid0=_errs1===
errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate409(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate409.
errors:vErrors.concat(validate409.errors),errors=vErrors.length);var _valid0=_errs2===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,1];else{_valid0&&(valid0=
!0,passing0=1);const _errs3=errors;validate411(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate411.errors:vErrors.concat(
validate411.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,2];else{_valid0&&(valid0=!0,passing0=2);const _errs4=errors;
validate413(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate413.errors:vErrors.concat(validate413.errors),errors=vErrors.
length);var _valid0=_errs4===errors;_valid0&&valid0?(valid0=!1,passing0=[passing0,3]):_valid0&&(valid0=!0,passing0=3)}}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?
vErrors.length=_errs0:vErrors=null);else{const err0={instancePath,schemaPath:"#/oneOf",keyword:"oneOf",params:{passingSchemas:passing0}};return vErrors===null?vErrors=
[err0]:vErrors.push(err0),errors++,validate405.errors=vErrors,!1}return validate405.errors=vErrors,errors===0}const isShowChatCommand=validate415;function validate415(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type"))return validate415.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0&&data.type!=="show-chat")return validate415.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"co\
nst",params:{allowedValue:"show-chat"}}],!1}else return validate415.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate415.
errors=vErrors,errors===0}const isSignIn=validate416,schema219={type:"object",required:["key"],properties:{key:{type:"string"},workspace:{type:"string"}}};function validate416(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.key===void 0&&(missing0="key"))return validate416.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;
if(data.key!==void 0){const _errs1=errors;if(typeof data.key!="string")return validate416.errors=[{instancePath:instancePath+"/key",schemaPath:"#/properties/key\
/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.workspace!==void 0){const _errs3=errors;if(typeof data.
workspace!="string")return validate416.errors=[{instancePath:instancePath+"/workspace",schemaPath:"#/properties/workspace/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate416.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],
!1;return validate416.errors=vErrors,errors===0}const isSignInRequest=validate417,schema220={type:"object",required:["ticket"],properties:{ticket:{type:"string"}}};
function validate417(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.ticket===void 0&&(missing0="ticket"))return validate417.errors=[{instancePath,schemaPath:"#/required",keyword:"re\
quired",params:{missingProperty:missing0}}],!1;if(data.ticket!==void 0&&typeof data.ticket!="string")return validate417.errors=[{instancePath:instancePath+"/tic\
ket",schemaPath:"#/properties/ticket/type",keyword:"type",params:{type:"string"}}],!1}else return validate417.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return validate417.errors=vErrors,errors===0}const isSocketChallenge=validate418,schema221={type:"object",required:["serverNon\
ce","serverProof"],properties:{serverNonce:{type:"string"},serverProof:{type:"string"}}};function validate418(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.serverNonce===void 0&&(missing0=
"serverNonce")||data.serverProof===void 0&&(missing0="serverProof"))return validate418.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{
missingProperty:missing0}}],!1;if(data.serverNonce!==void 0){const _errs1=errors;if(typeof data.serverNonce!="string")return validate418.errors=[{instancePath:instancePath+
"/serverNonce",schemaPath:"#/properties/serverNonce/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.
serverProof!==void 0){const _errs3=errors;if(typeof data.serverProof!="string")return validate418.errors=[{instancePath:instancePath+"/serverProof",schemaPath:"\
#/properties/serverProof/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate418.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate418.errors=vErrors,errors===0}const isSocketCredentials=validate419,schema222={type:"\
object",properties:{token:{type:"string"},clientNonce:{type:"string"},proof:{type:"string"}}};function validate419(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.token!==void 0){const _errs1=errors;if(typeof data.
token!="string")return validate419.errors=[{instancePath:instancePath+"/token",schemaPath:"#/properties/token/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.clientNonce!==void 0){const _errs3=errors;if(typeof data.clientNonce!="string")return validate419.errors=[{instancePath:instancePath+
"/clientNonce",schemaPath:"#/properties/clientNonce/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.
proof!==void 0){const _errs5=errors;if(typeof data.proof!="string")return validate419.errors=[{instancePath:instancePath+"/proof",schemaPath:"#/properties/proof\
/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate419.errors=[{instancePath,schemaPath:"#/typ\
e",keyword:"type",params:{type:"object"}}],!1;return validate419.errors=vErrors,errors===0}const isSocketReply=validate420,schema223={type:"object",required:["o\
k"],properties:{id:{$ref:"#/$defs/RawValue"},ok:{type:"boolean"},result:{$ref:"#/$defs/RawValue"},error:{type:"string"}}};function validate420(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
ok===void 0&&(missing0="ok"))return validate420.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.
id!==void 0){const _errs1=errors;validate108(data.id,{instancePath:instancePath+"/id",parentData:data,parentDataProperty:"id",rootData})||(vErrors=vErrors===null?
validate108.errors:vErrors.concat(validate108.errors),errors=vErrors.length);var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.ok!==void 0){const _errs2=errors;
if(typeof data.ok!="boolean")return validate420.errors=[{instancePath:instancePath+"/ok",schemaPath:"#/properties/ok/type",keyword:"type",params:{type:"boolean"}}],
!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.result!==void 0){const _errs4=errors;validate108(data.result,{instancePath:instancePath+"/re\
sult",parentData:data,parentDataProperty:"result",rootData})||(vErrors=vErrors===null?validate108.errors:vErrors.concat(validate108.errors),errors=vErrors.length);
var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.error!==void 0){const _errs5=errors;if(typeof data.error!="string")return validate420.errors=[{instancePath:instancePath+
"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}}else return validate420.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate420.errors=vErrors,errors===0}const isSocketRequest=validate423,
schema224={type:"object",required:["method"],properties:{id:{$ref:"#/$defs/RawValue"},method:{type:"string"},params:{$ref:"#/$defs/RawValue"},key:{type:"string"}}};
function validate423(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.method===void 0&&(missing0="method"))return validate423.errors=[{instancePath,schemaPath:"#/required",keyword:"re\
quired",params:{missingProperty:missing0}}],!1;if(data.id!==void 0){const _errs1=errors;validate108(data.id,{instancePath:instancePath+"/id",parentData:data,parentDataProperty:"\
id",rootData})||(vErrors=vErrors===null?validate108.errors:vErrors.concat(validate108.errors),errors=vErrors.length);var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.method!==void 0){const _errs2=errors;if(typeof data.method!="string")return validate423.errors=[{instancePath:instancePath+"/method",schemaPath:"\
#/properties/method/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.params!==void 0){const _errs4=errors;
validate108(data.params,{instancePath:instancePath+"/params",parentData:data,parentDataProperty:"params",rootData})||(vErrors=vErrors===null?validate108.errors:
vErrors.concat(validate108.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.key!==void 0){const _errs5=errors;if(typeof data.
key!="string")return validate423.errors=[{instancePath:instancePath+"/key",schemaPath:"#/properties/key/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===
errors}else var valid0=!0}}}else return validate423.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate423.errors=
vErrors,errors===0}const isStatusRequest=validate426;function validate426(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate426.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!=="status")return validate426.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"status"}}],!1}else return validate426.errors=[{instancePath,schemaPath:"#/typ\
e",keyword:"type",params:{type:"object"}}],!1;return validate426.errors=vErrors,errors===0}const isStopRequest=validate427;function validate427(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
type===void 0&&(missing0="type"))return validate427.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.
type!==void 0&&data.type!=="stop")return validate427.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
stop"}}],!1}else return validate427.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate427.errors=vErrors,errors===
0}const isStoredCatalog=validate428,schema227={type:"object",required:["version","title","tools"],properties:{version:{type:"integer",minimum:0},title:{type:"st\
ring"},tools:{type:"array",items:{$ref:"#/$defs/RawValue"}}}};function validate428(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.version===void 0&&(missing0="version")||data.title===void 0&&(missing0=
"title")||data.tools===void 0&&(missing0="tools"))return validate428.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.version!==void 0){let data0=data.version;const _errs1=errors;if(!(typeof data0=="number"&&!(data0%1)&&!isNaN(data0)&&isFinite(data0)))return validate428.
errors=[{instancePath:instancePath+"/version",schemaPath:"#/properties/version/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs1&&typeof data0==
"number"&&isFinite(data0)&&(data0<0||isNaN(data0)))return validate428.errors=[{instancePath:instancePath+"/version",schemaPath:"#/properties/version/minimum",keyword:"\
minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.title!==void 0){const _errs3=errors;if(typeof data.
title!="string")return validate428.errors=[{instancePath:instancePath+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===
errors}else var valid0=!0;if(valid0)if(data.tools!==void 0){let data2=data.tools;const _errs5=errors;if(errors===_errs5)if(Array.isArray(data2)){var valid1=!0;const len0=data2.
length;for(let i0=0;i0<len0;i0++){const _errs7=errors;validate108(data2[i0],{instancePath:instancePath+"/tools/"+i0,parentData:data2,parentDataProperty:i0,rootData})||
(vErrors=vErrors===null?validate108.errors:vErrors.concat(validate108.errors),errors=vErrors.length);var valid1=_errs7===errors;if(!valid1)break}}else return validate428.
errors=[{instancePath:instancePath+"/tools",schemaPath:"#/properties/tools/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else
return validate428.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate428.errors=vErrors,errors===0}const isStoredChat=validate430,
schema228={type:"object",required:["version"],properties:{version:{type:"integer",minimum:0},session:{type:"string"},allowed:{type:"array",items:{type:"string"}},
running:{type:"boolean"}}};function validate430(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&
typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.version===void 0&&(missing0="version"))return validate430.errors=[{instancePath,schemaPath:"#/\
required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.version!==void 0){let data0=data.version;const _errs1=errors;if(!(typeof data0=="num\
ber"&&!(data0%1)&&!isNaN(data0)&&isFinite(data0)))return validate430.errors=[{instancePath:instancePath+"/version",schemaPath:"#/properties/version/type",keyword:"\
type",params:{type:"integer"}}],!1;if(errors===_errs1&&typeof data0=="number"&&isFinite(data0)&&(data0<0||isNaN(data0)))return validate430.errors=[{instancePath:instancePath+
"/version",schemaPath:"#/properties/version/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){
if(data.session!==void 0){const _errs3=errors;if(typeof data.session!="string")return validate430.errors=[{instancePath:instancePath+"/session",schemaPath:"#/pr\
operties/session/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.allowed!==void 0){let data2=data.
allowed;const _errs5=errors;if(errors===_errs5)if(Array.isArray(data2)){var valid1=!0;const len0=data2.length;for(let i0=0;i0<len0;i0++){const _errs7=errors;if(typeof data2[i0]!=
"string")return validate430.errors=[{instancePath:instancePath+"/allowed/"+i0,schemaPath:"#/properties/allowed/items/type",keyword:"type",params:{type:"string"}}],
!1;var valid1=_errs7===errors;if(!valid1)break}}else return validate430.errors=[{instancePath:instancePath+"/allowed",schemaPath:"#/properties/allowed/type",keyword:"\
type",params:{type:"array"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.running!==void 0){const _errs9=errors;if(typeof data.running!="\
boolean")return validate430.errors=[{instancePath:instancePath+"/running",schemaPath:"#/properties/running/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs9===
errors}else var valid0=!0}}}else return validate430.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate430.errors=
vErrors,errors===0}const isStoredState=validate431,schema229={type:"object",required:["version"],properties:{version:{type:"integer",minimum:0},port:{type:"inte\
ger",minimum:0},sitePorts:{type:"object",additionalProperties:{type:"integer",minimum:0}},workspaces:{type:"array",items:{type:"string"}},windows:{type:"array",
items:{$ref:"#/$defs/StoredWindow"}},trusted:{type:"array",items:{type:"string"}},lent:{type:"array",items:{type:"string"}},chatGrants:{type:"array",items:{type:"\
string"}},fileGrants:{type:"object",additionalProperties:{$ref:"#/$defs/FileAccess"}}}},schema230={type:"object",required:["window","folders","apps"],properties:{
window:{type:"string"},folders:{type:"array",items:{type:"string"}},apps:{type:"array",items:{type:"string"}}}};function validate432(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.window===
void 0&&(missing0="window")||data.folders===void 0&&(missing0="folders")||data.apps===void 0&&(missing0="apps"))return validate432.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.window!==void 0){const _errs1=errors;if(typeof data.window!="string")return validate432.
errors=[{instancePath:instancePath+"/window",schemaPath:"#/properties/window/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.folders!==void 0){let data1=data.folders;const _errs3=errors;if(errors===_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;
for(let i0=0;i0<len0;i0++){const _errs5=errors;if(typeof data1[i0]!="string")return validate432.errors=[{instancePath:instancePath+"/folders/"+i0,schemaPath:"#/\
properties/folders/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs5===errors;if(!valid1)break}}else return validate432.errors=[{instancePath:instancePath+
"/folders",schemaPath:"#/properties/folders/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.apps!==
void 0){let data3=data.apps;const _errs7=errors;if(errors===_errs7)if(Array.isArray(data3)){var valid2=!0;const len1=data3.length;for(let i1=0;i1<len1;i1++){const _errs9=errors;
if(typeof data3[i1]!="string")return validate432.errors=[{instancePath:instancePath+"/apps/"+i1,schemaPath:"#/properties/apps/items/type",keyword:"type",params:{
type:"string"}}],!1;var valid2=_errs9===errors;if(!valid2)break}}else return validate432.errors=[{instancePath:instancePath+"/apps",schemaPath:"#/properties/app\
s/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs7===errors}else var valid0=!0}}else return validate432.errors=[{instancePath,schemaPath:"#/typ\
e",keyword:"type",params:{type:"object"}}],!1;return validate432.errors=vErrors,errors===0}function validate431(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.version===void 0&&(missing0=
"version"))return validate431.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.version!==void 0){
let data0=data.version;const _errs1=errors;if(!(typeof data0=="number"&&!(data0%1)&&!isNaN(data0)&&isFinite(data0)))return validate431.errors=[{instancePath:instancePath+
"/version",schemaPath:"#/properties/version/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs1&&typeof data0=="number"&&isFinite(data0)&&(data0<
0||isNaN(data0)))return validate431.errors=[{instancePath:instancePath+"/version",schemaPath:"#/properties/version/minimum",keyword:"minimum",params:{comparison:"\
>=",limit:0}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.port!==void 0){let data1=data.port;const _errs3=errors;if(!(typeof data1=="nu\
mber"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate431.errors=[{instancePath:instancePath+"/port",schemaPath:"#/properties/port/type",keyword:"ty\
pe",params:{type:"integer"}}],!1;if(errors===_errs3&&typeof data1=="number"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate431.errors=[{instancePath:instancePath+
"/port",schemaPath:"#/properties/port/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){
if(data.sitePorts!==void 0){let data2=data.sitePorts;const _errs5=errors;if(errors===_errs5)if(data2&&typeof data2=="object"&&!Array.isArray(data2))for(const key0 in data2){
let data3=data2[key0];const _errs8=errors;if(!(typeof data3=="number"&&!(data3%1)&&!isNaN(data3)&&isFinite(data3)))return validate431.errors=[{instancePath:instancePath+
"/sitePorts/"+key0.replace(/~/g,"~0").replace(/\//g,"~1"),schemaPath:"#/properties/sitePorts/additionalProperties/type",keyword:"type",params:{type:"integer"}}],
!1;if(errors===_errs8&&typeof data3=="number"&&isFinite(data3)&&(data3<0||isNaN(data3)))return validate431.errors=[{instancePath:instancePath+"/sitePorts/"+key0.
replace(/~/g,"~0").replace(/\//g,"~1"),schemaPath:"#/properties/sitePorts/additionalProperties/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;
var valid1=_errs8===errors;if(!valid1)break}else return validate431.errors=[{instancePath:instancePath+"/sitePorts",schemaPath:"#/properties/sitePorts/type",keyword:"\
type",params:{type:"object"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.workspaces!==void 0){let data4=data.workspaces;const _errs10=errors;
if(errors===_errs10)if(Array.isArray(data4)){var valid2=!0;const len0=data4.length;for(let i0=0;i0<len0;i0++){const _errs12=errors;if(typeof data4[i0]!="string")
return validate431.errors=[{instancePath:instancePath+"/workspaces/"+i0,schemaPath:"#/properties/workspaces/items/type",keyword:"type",params:{type:"string"}}],
!1;var valid2=_errs12===errors;if(!valid2)break}}else return validate431.errors=[{instancePath:instancePath+"/workspaces",schemaPath:"#/properties/workspaces/ty\
pe",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0){if(data.windows!==void 0){let data6=data.windows;const _errs14=errors;
if(errors===_errs14)if(Array.isArray(data6)){var valid3=!0;const len1=data6.length;for(let i1=0;i1<len1;i1++){const _errs16=errors;validate432(data6[i1],{instancePath:instancePath+
"/windows/"+i1,parentData:data6,parentDataProperty:i1,rootData})||(vErrors=vErrors===null?validate432.errors:vErrors.concat(validate432.errors),errors=vErrors.length);
var valid3=_errs16===errors;if(!valid3)break}}else return validate431.errors=[{instancePath:instancePath+"/windows",schemaPath:"#/properties/windows/type",keyword:"\
type",params:{type:"array"}}],!1;var valid0=_errs14===errors}else var valid0=!0;if(valid0){if(data.trusted!==void 0){let data8=data.trusted;const _errs17=errors;
if(errors===_errs17)if(Array.isArray(data8)){var valid4=!0;const len2=data8.length;for(let i2=0;i2<len2;i2++){const _errs19=errors;if(typeof data8[i2]!="string")
return validate431.errors=[{instancePath:instancePath+"/trusted/"+i2,schemaPath:"#/properties/trusted/items/type",keyword:"type",params:{type:"string"}}],!1;var valid4=_errs19===
errors;if(!valid4)break}}else return validate431.errors=[{instancePath:instancePath+"/trusted",schemaPath:"#/properties/trusted/type",keyword:"type",params:{type:"\
array"}}],!1;var valid0=_errs17===errors}else var valid0=!0;if(valid0){if(data.lent!==void 0){let data10=data.lent;const _errs21=errors;if(errors===_errs21)if(Array.
isArray(data10)){var valid5=!0;const len3=data10.length;for(let i3=0;i3<len3;i3++){const _errs23=errors;if(typeof data10[i3]!="string")return validate431.errors=
[{instancePath:instancePath+"/lent/"+i3,schemaPath:"#/properties/lent/items/type",keyword:"type",params:{type:"string"}}],!1;var valid5=_errs23===errors;if(!valid5)
break}}else return validate431.errors=[{instancePath:instancePath+"/lent",schemaPath:"#/properties/lent/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs21===
errors}else var valid0=!0;if(valid0){if(data.chatGrants!==void 0){let data12=data.chatGrants;const _errs25=errors;if(errors===_errs25)if(Array.isArray(data12)){
var valid6=!0;const len4=data12.length;for(let i4=0;i4<len4;i4++){const _errs27=errors;if(typeof data12[i4]!="string")return validate431.errors=[{instancePath:instancePath+
"/chatGrants/"+i4,schemaPath:"#/properties/chatGrants/items/type",keyword:"type",params:{type:"string"}}],!1;var valid6=_errs27===errors;if(!valid6)break}}else return validate431.
errors=[{instancePath:instancePath+"/chatGrants",schemaPath:"#/properties/chatGrants/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs25===errors}else
var valid0=!0;if(valid0)if(data.fileGrants!==void 0){let data14=data.fileGrants;const _errs29=errors;if(errors===_errs29)if(data14&&typeof data14=="object"&&!Array.
isArray(data14))for(const key1 in data14){const _errs32=errors;validate148(data14[key1],{instancePath:instancePath+"/fileGrants/"+key1.replace(/~/g,"~0").replace(
/\//g,"~1"),parentData:data14,parentDataProperty:key1,rootData})||(vErrors=vErrors===null?validate148.errors:vErrors.concat(validate148.errors),errors=vErrors.length);
var valid7=_errs32===errors;if(!valid7)break}else return validate431.errors=[{instancePath:instancePath+"/fileGrants",schemaPath:"#/properties/fileGrants/type",
keyword:"type",params:{type:"object"}}],!1;var valid0=_errs29===errors}else var valid0=!0}}}}}}}}else return validate431.errors=[{instancePath,schemaPath:"#/typ\
e",keyword:"type",params:{type:"object"}}],!1;return validate431.errors=vErrors,errors===0}const isStoredWindow=validate435;function validate435(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
window===void 0&&(missing0="window")||data.folders===void 0&&(missing0="folders")||data.apps===void 0&&(missing0="apps"))return validate435.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.window!==void 0){const _errs1=errors;if(typeof data.window!="string")return validate435.
errors=[{instancePath:instancePath+"/window",schemaPath:"#/properties/window/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.folders!==void 0){let data1=data.folders;const _errs3=errors;if(errors===_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;
for(let i0=0;i0<len0;i0++){const _errs5=errors;if(typeof data1[i0]!="string")return validate435.errors=[{instancePath:instancePath+"/folders/"+i0,schemaPath:"#/\
properties/folders/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs5===errors;if(!valid1)break}}else return validate435.errors=[{instancePath:instancePath+
"/folders",schemaPath:"#/properties/folders/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.apps!==
void 0){let data3=data.apps;const _errs7=errors;if(errors===_errs7)if(Array.isArray(data3)){var valid2=!0;const len1=data3.length;for(let i1=0;i1<len1;i1++){const _errs9=errors;
if(typeof data3[i1]!="string")return validate435.errors=[{instancePath:instancePath+"/apps/"+i1,schemaPath:"#/properties/apps/items/type",keyword:"type",params:{
type:"string"}}],!1;var valid2=_errs9===errors;if(!valid2)break}}else return validate435.errors=[{instancePath:instancePath+"/apps",schemaPath:"#/properties/app\
s/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs7===errors}else var valid0=!0}}else return validate435.errors=[{instancePath,schemaPath:"#/typ\
e",keyword:"type",params:{type:"object"}}],!1;return validate435.errors=vErrors,errors===0}const isTellCommand=validate436;function validate436(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
type===void 0&&(missing0="type")||data.text===void 0&&(missing0="text"))return validate436.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{
missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="tell")return validate436.errors=[{instancePath:instancePath+"/type",schemaPath:"\
#/properties/type/const",keyword:"const",params:{allowedValue:"tell"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.text!==void 0){const _errs2=errors;
if(typeof data.text!="string")return validate436.errors=[{instancePath:instancePath+"/text",schemaPath:"#/properties/text/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate436.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],
!1;return validate436.errors=vErrors,errors===0}const isTicket=validate437,schema233={type:"object",required:["url"],properties:{url:{type:"string"}}};function validate437(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.url===void 0&&(missing0="url"))return validate437.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;
if(data.url!==void 0&&typeof data.url!="string")return validate437.errors=[{instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{
type:"string"}}],!1}else return validate437.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate437.errors=vErrors,
errors===0}const isTicketRequest=validate438;function validate438(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.once===void 0&&(missing0="once"))
return validate438.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;
if(data.type!=="ticket")return validate438.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
ticket"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.once!==void 0){const _errs2=errors;if(typeof data.once!="boolean")return validate438.
errors=[{instancePath:instancePath+"/once",schemaPath:"#/properties/once/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs2===errors}else var valid0=!0;
if(valid0){if(data.workspace!==void 0){const _errs4=errors;if(typeof data.workspace!="string")return validate438.errors=[{instancePath:instancePath+"/workspace",
schemaPath:"#/properties/workspace/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.settings!==void 0){
const _errs6=errors;validate145(data.settings,{instancePath:instancePath+"/settings",parentData:data,parentDataProperty:"settings",rootData})||(vErrors=vErrors===
null?validate145.errors:vErrors.concat(validate145.errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0}}}else return validate438.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate438.errors=vErrors,errors===0}const isToken=validate440,schema235={
type:"object",required:["token"],properties:{token:{type:"string"}}};function validate440(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.token===void 0&&(missing0="token"))return validate440.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.token!==void 0&&typeof data.token!="string")return validate440.
errors=[{instancePath:instancePath+"/token",schemaPath:"#/properties/token/type",keyword:"type",params:{type:"string"}}],!1}else return validate440.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate440.errors=vErrors,errors===0}const isTokenRequest=validate441;function validate441(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type"))return validate441.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="token")return validate441.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type\
/const",keyword:"const",params:{allowedValue:"token"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.renew!==void 0){const _errs2=errors;
if(typeof data.renew!="boolean")return validate441.errors=[{instancePath:instancePath+"/renew",schemaPath:"#/properties/renew/type",keyword:"type",params:{type:"\
boolean"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.workspace!==void 0){const _errs4=errors;if(typeof data.workspace!="string")return validate441.
errors=[{instancePath:instancePath+"/workspace",schemaPath:"#/properties/workspace/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else
var valid0=!0}}else return validate441.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate441.errors=vErrors,errors===
0}const isTransferOp=validate442,schema237={type:"string",enum:["put","list","read"]};function validate442(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;return typeof data!="string"?(validate442.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data===
"put"||data==="list"||data==="read"?(validate442.errors=vErrors,errors===0):(validate442.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema237.
enum}}],!1)}const isTransferReply=validate443,schema238={type:"object",required:["ok"],properties:{ok:{type:"boolean"},result:{$ref:"#/$defs/RawObject"},error:{
type:"string"}}};function validate443(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.ok===void 0&&(missing0="ok"))return validate443.errors=[{instancePath,schemaPath:"#/required",keyword:"requ\
ired",params:{missingProperty:missing0}}],!1;if(data.ok!==void 0){const _errs1=errors;if(typeof data.ok!="boolean")return validate443.errors=[{instancePath:instancePath+
"/ok",schemaPath:"#/properties/ok/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.result!==void 0){
const _errs3=errors;validate47(data.result,{instancePath:instancePath+"/result",parentData:data,parentDataProperty:"result",rootData})||(vErrors=vErrors===null?
validate47.errors:vErrors.concat(validate47.errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.error!==void 0){const _errs4=errors;
if(typeof data.error!="string")return validate443.errors=[{instancePath:instancePath+"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate443.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"obje\
ct"}}],!1;return validate443.errors=vErrors,errors===0}const isTransferRequest=validate445,schema239={type:"object",required:["op"],properties:{op:{$ref:"#/$def\
s/TransferOp"},upload:{type:"string"},name:{type:"string"},data:{type:"string"},done:{type:"boolean"},path:{type:"string"},offset:{type:"integer",minimum:0},length:{
type:"integer",minimum:0}}};function validate445(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)
if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.op===void 0&&(missing0="op"))return validate445.errors=[{instancePath,schemaPath:"#/r\
equired",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.op!==void 0){const _errs1=errors;validate442(data.op,{instancePath:instancePath+"/op",
parentData:data,parentDataProperty:"op",rootData})||(vErrors=vErrors===null?validate442.errors:vErrors.concat(validate442.errors),errors=vErrors.length);var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.upload!==void 0){const _errs2=errors;if(typeof data.upload!="string")return validate445.errors=[{instancePath:instancePath+
"/upload",schemaPath:"#/properties/upload/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.name!==
void 0){const _errs4=errors;if(typeof data.name!="string")return validate445.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.data!==void 0){const _errs6=errors;if(typeof data.data!="stri\
ng")return validate445.errors=[{instancePath:instancePath+"/data",schemaPath:"#/properties/data/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===
errors}else var valid0=!0;if(valid0){if(data.done!==void 0){const _errs8=errors;if(typeof data.done!="boolean")return validate445.errors=[{instancePath:instancePath+
"/done",schemaPath:"#/properties/done/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.path!==
void 0){const _errs10=errors;if(typeof data.path!="string")return validate445.errors=[{instancePath:instancePath+"/path",schemaPath:"#/properties/path/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0){if(data.offset!==void 0){let data6=data.offset;const _errs12=errors;
if(!(typeof data6=="number"&&!(data6%1)&&!isNaN(data6)&&isFinite(data6)))return validate445.errors=[{instancePath:instancePath+"/offset",schemaPath:"#/propertie\
s/offset/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs12&&typeof data6=="number"&&isFinite(data6)&&(data6<0||isNaN(data6)))return validate445.
errors=[{instancePath:instancePath+"/offset",schemaPath:"#/properties/offset/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs12===
errors}else var valid0=!0;if(valid0)if(data.length!==void 0){let data7=data.length;const _errs14=errors;if(!(typeof data7=="number"&&!(data7%1)&&!isNaN(data7)&&
isFinite(data7)))return validate445.errors=[{instancePath:instancePath+"/length",schemaPath:"#/properties/length/type",keyword:"type",params:{type:"integer"}}],
!1;if(errors===_errs14&&typeof data7=="number"&&isFinite(data7)&&(data7<0||isNaN(data7)))return validate445.errors=[{instancePath:instancePath+"/length",schemaPath:"\
#/properties/length/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs14===errors}else var valid0=!0}}}}}}}else return validate445.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate445.errors=vErrors,errors===0}const isTransferStatus=validate447;
function validate447(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.path===void 0&&(missing0="path")||data.direction===void 0&&(missing0="direction")||data.state===void 0&&(missing0=
"state")||data.bytes===void 0&&(missing0="bytes"))return validate447.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.path!==void 0){const _errs1=errors;if(typeof data.path!="string")return validate447.errors=[{instancePath:instancePath+"/path",schemaPath:"#/properti\
es/path/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.direction!==void 0){const _errs3=errors;
if(typeof data.direction!="string")return validate447.errors=[{instancePath:instancePath+"/direction",schemaPath:"#/properties/direction/type",keyword:"type",params:{
type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.state!==void 0){const _errs5=errors;if(typeof data.state!="string")return validate447.
errors=[{instancePath:instancePath+"/state",schemaPath:"#/properties/state/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;
if(valid0){if(data.bytes!==void 0){let data3=data.bytes;const _errs7=errors;if(!(typeof data3=="number"&&!(data3%1)&&!isNaN(data3)&&isFinite(data3)))return validate447.
errors=[{instancePath:instancePath+"/bytes",schemaPath:"#/properties/bytes/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs7&&typeof data3=="\
number"&&isFinite(data3)&&(data3<0||isNaN(data3)))return validate447.errors=[{instancePath:instancePath+"/bytes",schemaPath:"#/properties/bytes/minimum",keyword:"\
minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0)if(data.message!==void 0){const _errs9=errors;if(typeof data.
message!="string")return validate447.errors=[{instancePath:instancePath+"/message",schemaPath:"#/properties/message/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs9===errors}else var valid0=!0}}}}else return validate447.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;
return validate447.errors=vErrors,errors===0}const isTrustReport=validate448;function validate448(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.app===
void 0&&(missing0="app"))return validate448.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==
void 0){const _errs1=errors;if(data.type!=="trust")return validate448.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"c\
onst",params:{allowedValue:"trust"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.app!==void 0){const _errs2=errors;if(typeof data.app!="\
string")return validate448.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0}else return validate448.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate448.errors=
vErrors,errors===0}const isTurnStatus=validate449;function validate449(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
return typeof data!="string"?(validate449.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data==="idle"||data==="running"||
data==="exited"?(validate449.errors=vErrors,errors===0):(validate449.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema37.enum}}],
!1)}const isVerdict=validate450;function validate450(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!=
"string"?(validate450.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data==="ok"||data==="note"||data==="failed"?(validate450.
errors=vErrors,errors===0):(validate450.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema102.enum}}],!1)}const isViewCommand=validate451;
function validate451(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0="app")||data.title===void 0&&(missing0="title"))return validate451.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!==
"view")return validate451.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"view"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.app!="string")return validate451.errors=[{instancePath:instancePath+
"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.title!==void 0){
const _errs4=errors;if(typeof data.title!="string")return validate451.errors=[{instancePath:instancePath+"/title",schemaPath:"#/properties/title/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.url!==void 0){const _errs6=errors;if(typeof data.url!="string")
return validate451.errors=[{instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else
var valid0=!0;if(valid0){if(data.hello!==void 0){const _errs8=errors;validate200(data.hello,{instancePath:instancePath+"/hello",parentData:data,parentDataProperty:"\
hello",rootData})||(vErrors=vErrors===null?validate200.errors:vErrors.concat(validate200.errors),errors=vErrors.length);var valid0=_errs8===errors}else var valid0=!0;
if(valid0){if(data.note!==void 0){const _errs9=errors;validate267(data.note,{instancePath:instancePath+"/note",parentData:data,parentDataProperty:"note",rootData})||
(vErrors=vErrors===null?validate267.errors:vErrors.concat(validate267.errors),errors=vErrors.length);var valid0=_errs9===errors}else var valid0=!0;if(valid0)if(data.
question!==void 0){const _errs10=errors;validate271(data.question,{instancePath:instancePath+"/question",parentData:data,parentDataProperty:"question",rootData})||
(vErrors=vErrors===null?validate271.errors:vErrors.concat(validate271.errors),errors=vErrors.length);var valid0=_errs10===errors}else var valid0=!0}}}}}}else return validate451.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate451.errors=vErrors,errors===0}const isViewedToShell=validate455,
schema245={oneOf:[{$ref:"#/$defs/WebStatus"},{$ref:"#/$defs/WebActing"},{$ref:"#/$defs/WebResult"},{$ref:"#/$defs/WebPointed"},{$ref:"#/$defs/WebLeave"}]},schema246={
type:"object",required:["type","document","href","replaced","title","ready","needsRoot","tools"],properties:{type:{const:"craft-web:status"},replaced:{type:"boo\
lean"},document:{type:"string"},href:{type:"string"},title:{type:"string"},ready:{type:"boolean"},needsRoot:{type:"boolean"},tools:{type:"array",items:{$ref:"#/\
$defs/WebPageTool"}}}},schema247={type:"object",required:["name","description","inputSchema"],properties:{name:{type:"string"},title:{type:"string"},description:{
type:"string"},inputSchema:{$ref:"#/$defs/JsonObject"},annotations:{$ref:"#/$defs/JsonObject"}}};function validate457(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="\
name")||data.description===void 0&&(missing0="description")||data.inputSchema===void 0&&(missing0="inputSchema"))return validate457.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate457.
errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.title!==void 0){const _errs3=errors;if(typeof data.title!="string")return validate457.errors=[{instancePath:instancePath+"/title",schemaPath:"\
#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.description!==void 0){const _errs5=errors;
if(typeof data.description!="string")return validate457.errors=[{instancePath:instancePath+"/description",schemaPath:"#/properties/description/type",keyword:"ty\
pe",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.inputSchema!==void 0){const _errs7=errors;validate200(data.inputSchema,
{instancePath:instancePath+"/inputSchema",parentData:data,parentDataProperty:"inputSchema",rootData})||(vErrors=vErrors===null?validate200.errors:vErrors.concat(
validate200.errors),errors=vErrors.length);var valid0=_errs7===errors}else var valid0=!0;if(valid0)if(data.annotations!==void 0){const _errs8=errors;validate200(
data.annotations,{instancePath:instancePath+"/annotations",parentData:data,parentDataProperty:"annotations",rootData})||(vErrors=vErrors===null?validate200.errors:
vErrors.concat(validate200.errors),errors=vErrors.length);var valid0=_errs8===errors}else var valid0=!0}}}}else return validate457.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate457.errors=vErrors,errors===0}function validate456(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.document===void 0&&(missing0="document")||data.href===void 0&&(missing0="href")||data.replaced===void 0&&(missing0="replaced")||data.title===void 0&&
(missing0="title")||data.ready===void 0&&(missing0="ready")||data.needsRoot===void 0&&(missing0="needsRoot")||data.tools===void 0&&(missing0="tools"))return validate456.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!==
"craft-web:status")return validate456.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craf\
t-web:status"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.replaced!==void 0){const _errs2=errors;if(typeof data.replaced!="boolean")return validate456.
errors=[{instancePath:instancePath+"/replaced",schemaPath:"#/properties/replaced/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs2===errors}else
var valid0=!0;if(valid0){if(data.document!==void 0){const _errs4=errors;if(typeof data.document!="string")return validate456.errors=[{instancePath:instancePath+
"/document",schemaPath:"#/properties/document/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.
href!==void 0){const _errs6=errors;if(typeof data.href!="string")return validate456.errors=[{instancePath:instancePath+"/href",schemaPath:"#/properties/href/typ\
e",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.title!==void 0){const _errs8=errors;if(typeof data.
title!="string")return validate456.errors=[{instancePath:instancePath+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs8===
errors}else var valid0=!0;if(valid0){if(data.ready!==void 0){const _errs10=errors;if(typeof data.ready!="boolean")return validate456.errors=[{instancePath:instancePath+
"/ready",schemaPath:"#/properties/ready/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0){if(data.needsRoot!==
void 0){const _errs12=errors;if(typeof data.needsRoot!="boolean")return validate456.errors=[{instancePath:instancePath+"/needsRoot",schemaPath:"#/properties/nee\
dsRoot/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs12===errors}else var valid0=!0;if(valid0)if(data.tools!==void 0){let data7=data.tools;const _errs14=errors;
if(errors===_errs14)if(Array.isArray(data7)){var valid1=!0;const len0=data7.length;for(let i0=0;i0<len0;i0++){const _errs16=errors;validate457(data7[i0],{instancePath:instancePath+
"/tools/"+i0,parentData:data7,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate457.errors:vErrors.concat(validate457.errors),errors=vErrors.length);
var valid1=_errs16===errors;if(!valid1)break}}else return validate456.errors=[{instancePath:instancePath+"/tools",schemaPath:"#/properties/tools/type",keyword:"\
type",params:{type:"array"}}],!1;var valid0=_errs14===errors}else var valid0=!0}}}}}}}else return validate456.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return validate456.errors=vErrors,errors===0}const schema248={type:"object",required:["type","id","did"],properties:{type:{const:"\
craft-web:acting"},id:{type:"integer",minimum:0},did:{type:"string"},box:{$ref:"#/$defs/WebBox"}}},schema249={type:"object",required:["x","y","width","height"],
properties:{x:{type:"number"},y:{type:"number"},width:{type:"number"},height:{type:"number"}}};function validate463(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.x===void 0&&(missing0="x")||
data.y===void 0&&(missing0="y")||data.width===void 0&&(missing0="width")||data.height===void 0&&(missing0="height"))return validate463.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.x!==void 0){let data0=data.x;const _errs1=errors;if(!(typeof data0=="number"&&isFinite(
data0)))return validate463.errors=[{instancePath:instancePath+"/x",schemaPath:"#/properties/x/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.y!==void 0){let data1=data.y;const _errs3=errors;if(!(typeof data1=="number"&&isFinite(data1)))return validate463.errors=
[{instancePath:instancePath+"/y",schemaPath:"#/properties/y/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){
if(data.width!==void 0){let data2=data.width;const _errs5=errors;if(!(typeof data2=="number"&&isFinite(data2)))return validate463.errors=[{instancePath:instancePath+
"/width",schemaPath:"#/properties/width/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.height!==
void 0){let data3=data.height;const _errs7=errors;if(!(typeof data3=="number"&&isFinite(data3)))return validate463.errors=[{instancePath:instancePath+"/height",
schemaPath:"#/properties/height/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs7===errors}else var valid0=!0}}}else return validate463.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate463.errors=vErrors,errors===0}function validate462(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
type===void 0&&(missing0="type")||data.id===void 0&&(missing0="id")||data.did===void 0&&(missing0="did"))return validate462.errors=[{instancePath,schemaPath:"#/\
required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-web:acting")return validate462.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-web:acting"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.id!==void 0){let data1=data.id;const _errs2=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(
data1)))return validate462.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs2&&
typeof data1=="number"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate462.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/minimum",
keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.did!==void 0){const _errs4=errors;if(typeof data.
did!="string")return validate462.errors=[{instancePath:instancePath+"/did",schemaPath:"#/properties/did/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===
errors}else var valid0=!0;if(valid0)if(data.box!==void 0){const _errs6=errors;validate463(data.box,{instancePath:instancePath+"/box",parentData:data,parentDataProperty:"\
box",rootData})||(vErrors=vErrors===null?validate463.errors:vErrors.concat(validate463.errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0}}}else
return validate462.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate462.errors=vErrors,errors===0}const schema250={
type:"object",required:["type","id","result","nextRef"],properties:{type:{const:"craft-web:result"},id:{type:"integer",minimum:0},result:{$ref:"#/$defs/JsonObje\
ct"},nextRef:{type:"integer",minimum:0}}};function validate466(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.id===void 0&&(missing0="id")||data.
result===void 0&&(missing0="result")||data.nextRef===void 0&&(missing0="nextRef"))return validate466.errors=[{instancePath,schemaPath:"#/required",keyword:"requ\
ired",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-web:result")return validate466.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-web:result"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){
if(data.id!==void 0){let data1=data.id;const _errs2=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate466.errors=[{
instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs2&&typeof data1=="number"&&isFinite(
data1)&&(data1<0||isNaN(data1)))return validate466.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/minimum",keyword:"minimum",params:{comparison:"\
>=",limit:0}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.result!==void 0){const _errs4=errors;validate200(data.result,{instancePath:instancePath+
"/result",parentData:data,parentDataProperty:"result",rootData})||(vErrors=vErrors===null?validate200.errors:vErrors.concat(validate200.errors),errors=vErrors.length);
var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.nextRef!==void 0){let data3=data.nextRef;const _errs5=errors;if(!(typeof data3=="number"&&!(data3%
1)&&!isNaN(data3)&&isFinite(data3)))return validate466.errors=[{instancePath:instancePath+"/nextRef",schemaPath:"#/properties/nextRef/type",keyword:"type",params:{
type:"integer"}}],!1;if(errors===_errs5&&typeof data3=="number"&&isFinite(data3)&&(data3<0||isNaN(data3)))return validate466.errors=[{instancePath:instancePath+
"/nextRef",schemaPath:"#/properties/nextRef/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs5===errors}else var valid0=!0}}}else
return validate466.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate466.errors=vErrors,errors===0}const schema251={
type:"object",required:["type","label","chosen"],properties:{type:{const:"craft-web:pointed"},box:{$ref:"#/$defs/WebBox"},label:{type:"string"},chosen:{type:"bo\
olean"}}};function validate469(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.label===void 0&&(missing0="label")||data.chosen===void 0&&(missing0=
"chosen"))return validate469.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;
if(data.type!=="craft-web:pointed")return validate469.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
craft-web:pointed"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.box!==void 0){const _errs2=errors;validate463(data.box,{instancePath:instancePath+
"/box",parentData:data,parentDataProperty:"box",rootData})||(vErrors=vErrors===null?validate463.errors:vErrors.concat(validate463.errors),errors=vErrors.length);
var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.label!==void 0){const _errs3=errors;if(typeof data.label!="string")return validate469.errors=[{
instancePath:instancePath+"/label",schemaPath:"#/properties/label/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;
if(valid0)if(data.chosen!==void 0){const _errs5=errors;if(typeof data.chosen!="boolean")return validate469.errors=[{instancePath:instancePath+"/chosen",schemaPath:"\
#/properties/chosen/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}}else return validate469.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate469.errors=vErrors,errors===0}const schema252={type:"object",required:["type","url"],
properties:{type:{const:"craft-web:leave"},url:{type:"string"}}};function validate472(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.url===void 0&&(missing0=
"url"))return validate472.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;
if(data.type!=="craft-web:leave")return validate472.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
craft-web:leave"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.url!==void 0){const _errs2=errors;if(typeof data.url!="string")return validate472.
errors=[{instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0}else
return validate472.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate472.errors=vErrors,errors===0}function validate455(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1,passing0=null;const _errs1=errors;validate456(
data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate456.errors:vErrors.concat(validate456.errors),errors=vErrors.length);
var _valid0=_errs1===errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate462(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=
vErrors===null?validate462.errors:vErrors.concat(validate462.errors),errors=vErrors.length);var _valid0=_errs2===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,
1];else{_valid0&&(valid0=!0,passing0=1);const _errs3=errors;validate466(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate466.
errors:vErrors.concat(validate466.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,2];else{_valid0&&(valid0=
!0,passing0=2);const _errs4=errors;validate469(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate469.errors:vErrors.concat(
validate469.errors),errors=vErrors.length);var _valid0=_errs4===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,3];else{_valid0&&(valid0=!0,passing0=3);const _errs5=errors;
validate472(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate472.errors:vErrors.concat(validate472.errors),errors=vErrors.
length);var _valid0=_errs5===errors;_valid0&&valid0?(valid0=!1,passing0=[passing0,4]):_valid0&&(valid0=!0,passing0=4)}}}if(valid0)errors=_errs0,vErrors!==null&&
(_errs0?vErrors.length=_errs0:vErrors=null);else{const err0={instancePath,schemaPath:"#/oneOf",keyword:"oneOf",params:{passingSchemas:passing0}};return vErrors===
null?vErrors=[err0]:vErrors.push(err0),errors++,validate455.errors=vErrors,!1}return validate455.errors=vErrors,errors===0}const isWebActing=validate474;function validate474(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.id===void 0&&(missing0="id")||data.did===void 0&&(missing0="did"))return validate474.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-web:acting")return validate474.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-web:acting"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.id!==void 0){let data1=data.id;const _errs2=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(
data1)))return validate474.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs2&&
typeof data1=="number"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate474.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/minimum",
keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.did!==void 0){const _errs4=errors;if(typeof data.
did!="string")return validate474.errors=[{instancePath:instancePath+"/did",schemaPath:"#/properties/did/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===
errors}else var valid0=!0;if(valid0)if(data.box!==void 0){const _errs6=errors;validate463(data.box,{instancePath:instancePath+"/box",parentData:data,parentDataProperty:"\
box",rootData})||(vErrors=vErrors===null?validate463.errors:vErrors.concat(validate463.errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0}}}else
return validate474.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate474.errors=vErrors,errors===0}const isWebBox=validate476;
function validate476(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.x===void 0&&(missing0="x")||data.y===void 0&&(missing0="y")||data.width===void 0&&(missing0="width")||data.height===
void 0&&(missing0="height"))return validate476.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.x!==
void 0){let data0=data.x;const _errs1=errors;if(!(typeof data0=="number"&&isFinite(data0)))return validate476.errors=[{instancePath:instancePath+"/x",schemaPath:"\
#/properties/x/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.y!==void 0){let data1=data.y;const _errs3=errors;
if(!(typeof data1=="number"&&isFinite(data1)))return validate476.errors=[{instancePath:instancePath+"/y",schemaPath:"#/properties/y/type",keyword:"type",params:{
type:"number"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.width!==void 0){let data2=data.width;const _errs5=errors;if(!(typeof data2==
"number"&&isFinite(data2)))return validate476.errors=[{instancePath:instancePath+"/width",schemaPath:"#/properties/width/type",keyword:"type",params:{type:"numb\
er"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.height!==void 0){let data3=data.height;const _errs7=errors;if(!(typeof data3=="number"&&
isFinite(data3)))return validate476.errors=[{instancePath:instancePath+"/height",schemaPath:"#/properties/height/type",keyword:"type",params:{type:"number"}}],!1;
var valid0=_errs7===errors}else var valid0=!0}}}else return validate476.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate476.
errors=vErrors,errors===0}const isWebCall=validate477;function validate477(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.id===void 0&&(missing0=
"id")||data.document===void 0&&(missing0="document")||data.root===void 0&&(missing0="root")||data.tool===void 0&&(missing0="tool")||data.input===void 0&&(missing0=
"input")||data.firstRef===void 0&&(missing0="firstRef"))return validate477.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-web:call")return validate477.errors=[{instancePath:instancePath+"/type",schemaPath:"#/proper\
ties/type/const",keyword:"const",params:{allowedValue:"craft-web:call"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.root!==void 0){const _errs2=errors;
if(typeof data.root!="string")return validate477.errors=[{instancePath:instancePath+"/root",schemaPath:"#/properties/root/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.id!==void 0){let data2=data.id;const _errs4=errors;if(!(typeof data2=="number"&&!(data2%
1)&&!isNaN(data2)&&isFinite(data2)))return validate477.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"i\
nteger"}}],!1;if(errors===_errs4&&typeof data2=="number"&&isFinite(data2)&&(data2<0||isNaN(data2)))return validate477.errors=[{instancePath:instancePath+"/id",schemaPath:"\
#/properties/id/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.document!==void 0){
const _errs6=errors;if(typeof data.document!="string")return validate477.errors=[{instancePath:instancePath+"/document",schemaPath:"#/properties/document/type",
keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.tool!==void 0){const _errs8=errors;if(typeof data.tool!=
"string")return validate477.errors=[{instancePath:instancePath+"/tool",schemaPath:"#/properties/tool/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs8===
errors}else var valid0=!0;if(valid0){if(data.input!==void 0){const _errs10=errors;validate200(data.input,{instancePath:instancePath+"/input",parentData:data,parentDataProperty:"\
input",rootData})||(vErrors=vErrors===null?validate200.errors:vErrors.concat(validate200.errors),errors=vErrors.length);var valid0=_errs10===errors}else var valid0=!0;
if(valid0)if(data.firstRef!==void 0){let data6=data.firstRef;const _errs11=errors;if(!(typeof data6=="number"&&!(data6%1)&&!isNaN(data6)&&isFinite(data6)))return validate477.
errors=[{instancePath:instancePath+"/firstRef",schemaPath:"#/properties/firstRef/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs11&&typeof data6==
"number"&&isFinite(data6)&&(data6<0||isNaN(data6)))return validate477.errors=[{instancePath:instancePath+"/firstRef",schemaPath:"#/properties/firstRef/minimum",
keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs11===errors}else var valid0=!0}}}}}}else return validate477.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate477.errors=vErrors,errors===0}const isWebCancel=validate479;function validate479(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
type===void 0&&(missing0="type")||data.id===void 0&&(missing0="id"))return validate479.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{
missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-web:cancel")return validate479.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-web:cancel"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)
if(data.id!==void 0){let data1=data.id;const _errs2=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate479.errors=[{
instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs2&&typeof data1=="number"&&isFinite(
data1)&&(data1<0||isNaN(data1)))return validate479.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/minimum",keyword:"minimum",params:{comparison:"\
>=",limit:0}}],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate479.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"o\
bject"}}],!1;return validate479.errors=vErrors,errors===0}const isWebClickInput=validate480,schema257={type:"object",required:["selector"],properties:{selector:{
type:"string"},how:{$ref:"#/$defs/WebGesture"},accept:{type:"boolean"}}},schema258={type:"string",enum:["double","right","hover"]};function validate481(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate481.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"string"}}],!1):data==="double"||data==="right"||data==="hover"?(validate481.errors=vErrors,errors===0):(validate481.errors=[{instancePath,schemaPath:"\
#/enum",keyword:"enum",params:{allowedValues:schema258.enum}}],!1)}function validate480(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.selector===void 0&&(missing0="selector"))return validate480.errors=
[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.selector!==void 0){const _errs1=errors;if(typeof data.selector!=
"string")return validate480.errors=[{instancePath:instancePath+"/selector",schemaPath:"#/properties/selector/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.how!==void 0){const _errs3=errors;validate481(data.how,{instancePath:instancePath+"/how",parentData:data,parentDataProperty:"\
how",rootData})||(vErrors=vErrors===null?validate481.errors:vErrors.concat(validate481.errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0;
if(valid0)if(data.accept!==void 0){const _errs4=errors;if(typeof data.accept!="boolean")return validate480.errors=[{instancePath:instancePath+"/accept",schemaPath:"\
#/properties/accept/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate480.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate480.errors=vErrors,errors===0}const isWebCloseInput=validate483,schema259={type:"o\
bject",properties:{}};function validate483(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return errors===0&&!(data&&
typeof data=="object"&&!Array.isArray(data))?(validate483.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1):(validate483.errors=
vErrors,errors===0)}const isWebFillInput=validate484,schema260={type:"object",required:["fields"],properties:{fields:{type:"object",additionalProperties:{type:"\
string"}},click:{type:"string"}}};function validate484(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.fields===void 0&&(missing0="fields"))return validate484.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.fields!==void 0){let data0=data.fields;const _errs1=errors;if(errors===_errs1)if(data0&&
typeof data0=="object"&&!Array.isArray(data0))for(const key0 in data0){const _errs4=errors;if(typeof data0[key0]!="string")return validate484.errors=[{instancePath:instancePath+
"/fields/"+key0.replace(/~/g,"~0").replace(/\//g,"~1"),schemaPath:"#/properties/fields/additionalProperties/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs4===
errors;if(!valid1)break}else return validate484.errors=[{instancePath:instancePath+"/fields",schemaPath:"#/properties/fields/type",keyword:"type",params:{type:"\
object"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.click!==void 0){const _errs6=errors;if(typeof data.click!="string")return validate484.
errors=[{instancePath:instancePath+"/click",schemaPath:"#/properties/click/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0}else
return validate484.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate484.errors=vErrors,errors===0}const isWebGesture=validate485;
function validate485(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate485.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data==="double"||data==="right"||data==="hover"?(validate485.errors=vErrors,
errors===0):(validate485.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema258.enum}}],!1)}const isWebGetStateInput=validate486,
schema262={type:"object",properties:{}};function validate486(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return errors===
0&&!(data&&typeof data=="object"&&!Array.isArray(data))?(validate486.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1):(validate486.
errors=vErrors,errors===0)}const isWebInputInput=validate487,schema263={type:"object",required:["selector","text"],properties:{selector:{type:"string"},text:{type:"\
string"},submit:{type:"boolean"}}};function validate487(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.selector===void 0&&(missing0="selector")||data.text===void 0&&(missing0="text"))return validate487.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.selector!==void 0){const _errs1=errors;if(typeof data.
selector!="string")return validate487.errors=[{instancePath:instancePath+"/selector",schemaPath:"#/properties/selector/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.text!==void 0){const _errs3=errors;if(typeof data.text!="string")return validate487.errors=[
{instancePath:instancePath+"/text",schemaPath:"#/properties/text/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;
if(valid0)if(data.submit!==void 0){const _errs5=errors;if(typeof data.submit!="boolean")return validate487.errors=[{instancePath:instancePath+"/submit",schemaPath:"\
#/properties/submit/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate487.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate487.errors=vErrors,errors===0}const isWebLeave=validate488;function validate488(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.url===void 0&&(missing0="url"))return validate488.errors=[{instancePath,schemaPath:"#/required",keyword:"required",
params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-web:leave")return validate488.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-web:leave"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)
if(data.url!==void 0){const _errs2=errors;if(typeof data.url!="string")return validate488.errors=[{instancePath:instancePath+"/url",schemaPath:"#/properties/url\
/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate488.errors=[{instancePath,schemaPath:"#/type",
keyword:"type",params:{type:"object"}}],!1;return validate488.errors=vErrors,errors===0}const isWebLocateParams=validate489,schema265={type:"object",required:["\
url"],properties:{url:{type:"string"}}};function validate489(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.url===void 0&&(missing0="url"))return validate489.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.url!==void 0&&typeof data.url!="string")return validate489.errors=[{instancePath:instancePath+
"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],!1}else return validate489.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return validate489.errors=vErrors,errors===0}const isWebLogsInput=validate490,schema266={type:"object",properties:{}};function validate490(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return errors===0&&!(data&&typeof data=="object"&&!Array.isArray(data))?
(validate490.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1):(validate490.errors=vErrors,errors===0)}const isWebMemory=validate491,
schema267={type:"object",required:["version","recent"],properties:{version:{type:"integer",minimum:0},recent:{type:"array",items:{type:"string"}}}};function validate491(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.version===void 0&&(missing0="version")||data.recent===void 0&&(missing0="recent"))return validate491.errors=[{instancePath,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:missing0}}],!1;if(data.version!==void 0){let data0=data.version;const _errs1=errors;if(!(typeof data0=="number"&&!(data0%1)&&!isNaN(
data0)&&isFinite(data0)))return validate491.errors=[{instancePath:instancePath+"/version",schemaPath:"#/properties/version/type",keyword:"type",params:{type:"in\
teger"}}],!1;if(errors===_errs1&&typeof data0=="number"&&isFinite(data0)&&(data0<0||isNaN(data0)))return validate491.errors=[{instancePath:instancePath+"/versio\
n",schemaPath:"#/properties/version/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.
recent!==void 0){let data1=data.recent;const _errs3=errors;if(errors===_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){
const _errs5=errors;if(typeof data1[i0]!="string")return validate491.errors=[{instancePath:instancePath+"/recent/"+i0,schemaPath:"#/properties/recent/items/type",
keyword:"type",params:{type:"string"}}],!1;var valid1=_errs5===errors;if(!valid1)break}}else return validate491.errors=[{instancePath:instancePath+"/recent",schemaPath:"\
#/properties/recent/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate491.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate491.errors=vErrors,errors===0}const isWebNavigateInput=validate492,schema268={type:"\
object",properties:{url:{type:"string"},route:{type:"string"},go:{$ref:"#/$defs/WebStep"}}},schema269={type:"string",enum:["back","forward","reload"]};function validate493(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate493.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"string"}}],!1):data==="back"||data==="forward"||data==="reload"?(validate493.errors=vErrors,errors===0):(validate493.errors=
[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema269.enum}}],!1)}function validate492(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.url!==void 0){const _errs1=errors;if(typeof data.
url!="string")return validate492.errors=[{instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.route!==void 0){const _errs3=errors;if(typeof data.route!="string")return validate492.errors=[{instancePath:instancePath+
"/route",schemaPath:"#/properties/route/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.go!==void 0){
const _errs5=errors;validate493(data.go,{instancePath:instancePath+"/go",parentData:data,parentDataProperty:"go",rootData})||(vErrors=vErrors===null?validate493.
errors:vErrors.concat(validate493.errors),errors=vErrors.length);var valid0=_errs5===errors}else var valid0=!0}}else return validate492.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate492.errors=vErrors,errors===0}const isWebOpenInput=validate495,schema270={type:"object",properties:{
url:{type:"string"}}};function validate495(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&
typeof data=="object"&&!Array.isArray(data)){if(data.url!==void 0&&typeof data.url!="string")return validate495.errors=[{instancePath:instancePath+"/url",schemaPath:"\
#/properties/url/type",keyword:"type",params:{type:"string"}}],!1}else return validate495.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}}],!1;return validate495.errors=vErrors,errors===0}const isWebPageTool=validate496;function validate496(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="\
name")||data.description===void 0&&(missing0="description")||data.inputSchema===void 0&&(missing0="inputSchema"))return validate496.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate496.
errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.title!==void 0){const _errs3=errors;if(typeof data.title!="string")return validate496.errors=[{instancePath:instancePath+"/title",schemaPath:"\
#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.description!==void 0){const _errs5=errors;
if(typeof data.description!="string")return validate496.errors=[{instancePath:instancePath+"/description",schemaPath:"#/properties/description/type",keyword:"ty\
pe",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.inputSchema!==void 0){const _errs7=errors;validate200(data.inputSchema,
{instancePath:instancePath+"/inputSchema",parentData:data,parentDataProperty:"inputSchema",rootData})||(vErrors=vErrors===null?validate200.errors:vErrors.concat(
validate200.errors),errors=vErrors.length);var valid0=_errs7===errors}else var valid0=!0;if(valid0)if(data.annotations!==void 0){const _errs8=errors;validate200(
data.annotations,{instancePath:instancePath+"/annotations",parentData:data,parentDataProperty:"annotations",rootData})||(vErrors=vErrors===null?validate200.errors:
vErrors.concat(validate200.errors),errors=vErrors.length);var valid0=_errs8===errors}else var valid0=!0}}}}else return validate496.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate496.errors=vErrors,errors===0}const isWebPickMode=validate499;function validate499(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
type===void 0&&(missing0="type")||data.on===void 0&&(missing0="on"))return validate499.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{
missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-web:pick")return validate499.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-web:pick"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)
if(data.on!==void 0){const _errs2=errors;if(typeof data.on!="boolean")return validate499.errors=[{instancePath:instancePath+"/on",schemaPath:"#/properties/on/ty\
pe",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate499.errors=[{instancePath,schemaPath:"#/type",
keyword:"type",params:{type:"object"}}],!1;return validate499.errors=vErrors,errors===0}const isWebPicked=validate500,schema273={type:"object",required:["ref","\
selector","outline","html"],properties:{ref:{type:"string"},selector:{type:"string"},outline:{type:"string"},html:{type:"string"}}};function validate500(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
ref===void 0&&(missing0="ref")||data.selector===void 0&&(missing0="selector")||data.outline===void 0&&(missing0="outline")||data.html===void 0&&(missing0="html"))
return validate500.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.ref!==void 0){const _errs1=errors;
if(typeof data.ref!="string")return validate500.errors=[{instancePath:instancePath+"/ref",schemaPath:"#/properties/ref/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.selector!==void 0){const _errs3=errors;if(typeof data.selector!="string")return validate500.
errors=[{instancePath:instancePath+"/selector",schemaPath:"#/properties/selector/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else
var valid0=!0;if(valid0){if(data.outline!==void 0){const _errs5=errors;if(typeof data.outline!="string")return validate500.errors=[{instancePath:instancePath+"/\
outline",schemaPath:"#/properties/outline/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.html!==
void 0){const _errs7=errors;if(typeof data.html!="string")return validate500.errors=[{instancePath:instancePath+"/html",schemaPath:"#/properties/html/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0}}}else return validate500.errors=[{instancePath,schemaPath:"#/type",keyword:"typ\
e",params:{type:"object"}}],!1;return validate500.errors=vErrors,errors===0}const isWebPlace=validate501,schema274={type:"object",required:["root","site","path"],
properties:{root:{type:"string"},site:{type:"string"},path:{type:"string"}}};function validate501(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.root===void 0&&(missing0="root")||data.site===
void 0&&(missing0="site")||data.path===void 0&&(missing0="path"))return validate501.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.root!==void 0){const _errs1=errors;if(typeof data.root!="string")return validate501.errors=[{instancePath:instancePath+"/root",schemaPath:"#/properti\
es/root/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.site!==void 0){const _errs3=errors;if(typeof data.
site!="string")return validate501.errors=[{instancePath:instancePath+"/site",schemaPath:"#/properties/site/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===
errors}else var valid0=!0;if(valid0)if(data.path!==void 0){const _errs5=errors;if(typeof data.path!="string")return validate501.errors=[{instancePath:instancePath+
"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate501.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate501.errors=vErrors,errors===0}const isWebPointed=validate502;function validate502(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.label===void 0&&(missing0="label")||data.chosen===void 0&&(missing0="chosen"))return validate502.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-web:pointed")
return validate502.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-web:pointed"}}],!1;
var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.box!==void 0){const _errs2=errors;validate463(data.box,{instancePath:instancePath+"/box",parentData:data,
parentDataProperty:"box",rootData})||(vErrors=vErrors===null?validate463.errors:vErrors.concat(validate463.errors),errors=vErrors.length);var valid0=_errs2===errors}else
var valid0=!0;if(valid0){if(data.label!==void 0){const _errs3=errors;if(typeof data.label!="string")return validate502.errors=[{instancePath:instancePath+"/labe\
l",schemaPath:"#/properties/label/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.chosen!==void 0){
const _errs5=errors;if(typeof data.chosen!="boolean")return validate502.errors=[{instancePath:instancePath+"/chosen",schemaPath:"#/properties/chosen/type",keyword:"\
type",params:{type:"boolean"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}}else return validate502.errors=[{instancePath,schemaPath:"#/type",keyword:"ty\
pe",params:{type:"object"}}],!1;return validate502.errors=vErrors,errors===0}const isWebPressInput=validate504,schema276={type:"object",required:["key"],properties:{
key:{type:"string",minLength:1},selector:{type:"string"}}};function validate504(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.key===void 0&&(missing0="key"))return validate504.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.key!==void 0){let data0=data.key;const _errs1=errors;if(errors===_errs1)
if(typeof data0=="string"){if(data0.length<1)return validate504.errors=[{instancePath:instancePath+"/key",schemaPath:"#/properties/key/minLength",keyword:"minLe\
ngth",params:{limit:1}}],!1}else return validate504.errors=[{instancePath:instancePath+"/key",schemaPath:"#/properties/key/type",keyword:"type",params:{type:"st\
ring"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.selector!==void 0){const _errs3=errors;if(typeof data.selector!="string")return validate504.
errors=[{instancePath:instancePath+"/selector",schemaPath:"#/properties/selector/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else
var valid0=!0}else return validate504.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate504.errors=vErrors,errors===
0}const isWebProbe=validate505;function validate505(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate505.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!=="craft-web:probe")return validate505.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-web:probe"}}],!1}else return validate505.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate505.errors=vErrors,errors===0}const isWebResult=validate506;function validate506(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
type===void 0&&(missing0="type")||data.id===void 0&&(missing0="id")||data.result===void 0&&(missing0="result")||data.nextRef===void 0&&(missing0="nextRef"))return validate506.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!==
"craft-web:result")return validate506.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craf\
t-web:result"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.id!==void 0){let data1=data.id;const _errs2=errors;if(!(typeof data1=="numb\
er"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate506.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{
type:"integer"}}],!1;if(errors===_errs2&&typeof data1=="number"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate506.errors=[{instancePath:instancePath+
"/id",schemaPath:"#/properties/id/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.
result!==void 0){const _errs4=errors;validate200(data.result,{instancePath:instancePath+"/result",parentData:data,parentDataProperty:"result",rootData})||(vErrors=
vErrors===null?validate200.errors:vErrors.concat(validate200.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.nextRef!==
void 0){let data3=data.nextRef;const _errs5=errors;if(!(typeof data3=="number"&&!(data3%1)&&!isNaN(data3)&&isFinite(data3)))return validate506.errors=[{instancePath:instancePath+
"/nextRef",schemaPath:"#/properties/nextRef/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs5&&typeof data3=="number"&&isFinite(data3)&&(data3<
0||isNaN(data3)))return validate506.errors=[{instancePath:instancePath+"/nextRef",schemaPath:"#/properties/nextRef/minimum",keyword:"minimum",params:{comparison:"\
>=",limit:0}}],!1;var valid0=_errs5===errors}else var valid0=!0}}}else return validate506.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}}],!1;return validate506.errors=vErrors,errors===0}const isWebScreenshotInput=validate508,schema279={type:"object",properties:{selector:{type:"string"}}};
function validate508(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){if(data.selector!==void 0&&typeof data.selector!="string")return validate508.errors=[{instancePath:instancePath+"/selector",schemaPath:"\
#/properties/selector/type",keyword:"type",params:{type:"string"}}],!1}else return validate508.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return validate508.errors=vErrors,errors===0}const isWebScrollInput=validate509,schema280={type:"object",required:["y"],properties:{y:{type:"\
number"},selector:{type:"string"}}};function validate509(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.y===void 0&&(missing0="y"))return validate509.errors=[{instancePath,schemaPath:"#/r\
equired",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.y!==void 0){let data0=data.y;const _errs1=errors;if(!(typeof data0=="number"&&isFinite(
data0)))return validate509.errors=[{instancePath:instancePath+"/y",schemaPath:"#/properties/y/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0)if(data.selector!==void 0){const _errs3=errors;if(typeof data.selector!="string")return validate509.errors=[{instancePath:instancePath+
"/selector",schemaPath:"#/properties/selector/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate509.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate509.errors=vErrors,errors===0}const isWebSnapshotInput=validate510,
schema281={type:"object",properties:{find:{type:"string"},selector:{type:"string"},skip:{type:"integer",minimum:0},changes:{type:"boolean"}}};function validate510(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.
find!==void 0){const _errs1=errors;if(typeof data.find!="string")return validate510.errors=[{instancePath:instancePath+"/find",schemaPath:"#/properties/find/typ\
e",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.selector!==void 0){const _errs3=errors;if(typeof data.
selector!="string")return validate510.errors=[{instancePath:instancePath+"/selector",schemaPath:"#/properties/selector/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.skip!==void 0){let data2=data.skip;const _errs5=errors;if(!(typeof data2=="number"&&!(data2%
1)&&!isNaN(data2)&&isFinite(data2)))return validate510.errors=[{instancePath:instancePath+"/skip",schemaPath:"#/properties/skip/type",keyword:"type",params:{type:"\
integer"}}],!1;if(errors===_errs5&&typeof data2=="number"&&isFinite(data2)&&(data2<0||isNaN(data2)))return validate510.errors=[{instancePath:instancePath+"/skip",
schemaPath:"#/properties/skip/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.changes!==
void 0){const _errs7=errors;if(typeof data.changes!="boolean")return validate510.errors=[{instancePath:instancePath+"/changes",schemaPath:"#/properties/changes/\
type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs7===errors}else var valid0=!0}}}else return validate510.errors=[{instancePath,schemaPath:"#/ty\
pe",keyword:"type",params:{type:"object"}}],!1;return validate510.errors=vErrors,errors===0}const isWebState=validate511,schema282={type:"object",required:["url",
"title","scrollY","forms","links"],properties:{url:{type:"string"},title:{type:"string"},scrollY:{type:"number"},forms:{type:"array",items:{type:"string"}},links:{
type:"array",items:{type:"string"}},picked:{$ref:"#/$defs/WebPicked"}}};function validate511(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.url===void 0&&(missing0="url")||data.title===
void 0&&(missing0="title")||data.scrollY===void 0&&(missing0="scrollY")||data.forms===void 0&&(missing0="forms")||data.links===void 0&&(missing0="links"))return validate511.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.url!==void 0){const _errs1=errors;if(typeof data.
url!="string")return validate511.errors=[{instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.title!==void 0){const _errs3=errors;if(typeof data.title!="string")return validate511.errors=[{instancePath:instancePath+
"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.scrollY!==
void 0){let data2=data.scrollY;const _errs5=errors;if(!(typeof data2=="number"&&isFinite(data2)))return validate511.errors=[{instancePath:instancePath+"/scrollY",
schemaPath:"#/properties/scrollY/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.forms!==void 0){
let data3=data.forms;const _errs7=errors;if(errors===_errs7)if(Array.isArray(data3)){var valid1=!0;const len0=data3.length;for(let i0=0;i0<len0;i0++){const _errs9=errors;
if(typeof data3[i0]!="string")return validate511.errors=[{instancePath:instancePath+"/forms/"+i0,schemaPath:"#/properties/forms/items/type",keyword:"type",params:{
type:"string"}}],!1;var valid1=_errs9===errors;if(!valid1)break}}else return validate511.errors=[{instancePath:instancePath+"/forms",schemaPath:"#/properties/fo\
rms/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.links!==void 0){let data5=data.links;const _errs11=errors;
if(errors===_errs11)if(Array.isArray(data5)){var valid2=!0;const len1=data5.length;for(let i1=0;i1<len1;i1++){const _errs13=errors;if(typeof data5[i1]!="string")
return validate511.errors=[{instancePath:instancePath+"/links/"+i1,schemaPath:"#/properties/links/items/type",keyword:"type",params:{type:"string"}}],!1;var valid2=_errs13===
errors;if(!valid2)break}}else return validate511.errors=[{instancePath:instancePath+"/links",schemaPath:"#/properties/links/type",keyword:"type",params:{type:"a\
rray"}}],!1;var valid0=_errs11===errors}else var valid0=!0;if(valid0)if(data.picked!==void 0){const _errs15=errors;validate500(data.picked,{instancePath:instancePath+
"/picked",parentData:data,parentDataProperty:"picked",rootData})||(vErrors=vErrors===null?validate500.errors:vErrors.concat(validate500.errors),errors=vErrors.length);
var valid0=_errs15===errors}else var valid0=!0}}}}}else return validate511.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;
return validate511.errors=vErrors,errors===0}const isWebStatus=validate513;function validate513(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.document===
void 0&&(missing0="document")||data.href===void 0&&(missing0="href")||data.replaced===void 0&&(missing0="replaced")||data.title===void 0&&(missing0="title")||data.
ready===void 0&&(missing0="ready")||data.needsRoot===void 0&&(missing0="needsRoot")||data.tools===void 0&&(missing0="tools"))return validate513.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-web:status")return validate513.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-web:status"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.replaced!==void 0){const _errs2=errors;if(typeof data.replaced!="boolean")return validate513.errors=[{instancePath:instancePath+
"/replaced",schemaPath:"#/properties/replaced/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.
document!==void 0){const _errs4=errors;if(typeof data.document!="string")return validate513.errors=[{instancePath:instancePath+"/document",schemaPath:"#/propert\
ies/document/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.href!==void 0){const _errs6=errors;
if(typeof data.href!="string")return validate513.errors=[{instancePath:instancePath+"/href",schemaPath:"#/properties/href/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.title!==void 0){const _errs8=errors;if(typeof data.title!="string")return validate513.
errors=[{instancePath:instancePath+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs8===errors}else var valid0=!0;
if(valid0){if(data.ready!==void 0){const _errs10=errors;if(typeof data.ready!="boolean")return validate513.errors=[{instancePath:instancePath+"/ready",schemaPath:"\
#/properties/ready/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0){if(data.needsRoot!==void 0){const _errs12=errors;
if(typeof data.needsRoot!="boolean")return validate513.errors=[{instancePath:instancePath+"/needsRoot",schemaPath:"#/properties/needsRoot/type",keyword:"type",params:{
type:"boolean"}}],!1;var valid0=_errs12===errors}else var valid0=!0;if(valid0)if(data.tools!==void 0){let data7=data.tools;const _errs14=errors;if(errors===_errs14)
if(Array.isArray(data7)){var valid1=!0;const len0=data7.length;for(let i0=0;i0<len0;i0++){const _errs16=errors;validate457(data7[i0],{instancePath:instancePath+
"/tools/"+i0,parentData:data7,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate457.errors:vErrors.concat(validate457.errors),errors=vErrors.length);
var valid1=_errs16===errors;if(!valid1)break}}else return validate513.errors=[{instancePath:instancePath+"/tools",schemaPath:"#/properties/tools/type",keyword:"\
type",params:{type:"array"}}],!1;var valid0=_errs14===errors}else var valid0=!0}}}}}}}else return validate513.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return validate513.errors=vErrors,errors===0}const isWebStep=validate515;function validate515(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate515.errors=[{instancePath,schemaPath:"#/type",keyword:"typ\
e",params:{type:"string"}}],!1):data==="back"||data==="forward"||data==="reload"?(validate515.errors=vErrors,errors===0):(validate515.errors=[{instancePath,schemaPath:"\
#/enum",keyword:"enum",params:{allowedValues:schema269.enum}}],!1)}const isWebWaitInput=validate516,schema285={type:"object",properties:{text:{type:"string"},selector:{
type:"string"},gone:{type:"boolean"},seconds:{type:"number",minimum:0,maximum:45}}};function validate516(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.text!==void 0){const _errs1=errors;if(typeof data.text!="s\
tring")return validate516.errors=[{instancePath:instancePath+"/text",schemaPath:"#/properties/text/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.selector!==void 0){const _errs3=errors;if(typeof data.selector!="string")return validate516.errors=[{instancePath:instancePath+
"/selector",schemaPath:"#/properties/selector/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.
gone!==void 0){const _errs5=errors;if(typeof data.gone!="boolean")return validate516.errors=[{instancePath:instancePath+"/gone",schemaPath:"#/properties/gone/ty\
pe",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.seconds!==void 0){let data3=data.seconds;const _errs7=errors;
if(errors===_errs7)if(typeof data3=="number"&&isFinite(data3)){if(data3>45||isNaN(data3))return validate516.errors=[{instancePath:instancePath+"/seconds",schemaPath:"\
#/properties/seconds/maximum",keyword:"maximum",params:{comparison:"<=",limit:45}}],!1;if(data3<0||isNaN(data3))return validate516.errors=[{instancePath:instancePath+
"/seconds",schemaPath:"#/properties/seconds/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1}else return validate516.errors=[{instancePath:instancePath+
"/seconds",schemaPath:"#/properties/seconds/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs7===errors}else var valid0=!0}}}else return validate516.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate516.errors=vErrors,errors===0}const isWindowAccess=validate517,
schema286={type:"object",required:["port","key","token","program","home"],properties:{port:{type:"integer",minimum:0},key:{type:"string"},token:{type:"string"},
program:{type:"string"},home:{type:"string"}}};function validate517(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.port===void 0&&(missing0="port")||data.key===void 0&&(missing0="key")||
data.token===void 0&&(missing0="token")||data.program===void 0&&(missing0="program")||data.home===void 0&&(missing0="home"))return validate517.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.port!==void 0){let data0=data.port;const _errs1=errors;if(!(typeof data0==
"number"&&!(data0%1)&&!isNaN(data0)&&isFinite(data0)))return validate517.errors=[{instancePath:instancePath+"/port",schemaPath:"#/properties/port/type",keyword:"\
type",params:{type:"integer"}}],!1;if(errors===_errs1&&typeof data0=="number"&&isFinite(data0)&&(data0<0||isNaN(data0)))return validate517.errors=[{instancePath:instancePath+
"/port",schemaPath:"#/properties/port/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){
if(data.key!==void 0){const _errs3=errors;if(typeof data.key!="string")return validate517.errors=[{instancePath:instancePath+"/key",schemaPath:"#/properties/key\
/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.token!==void 0){const _errs5=errors;if(typeof data.
token!="string")return validate517.errors=[{instancePath:instancePath+"/token",schemaPath:"#/properties/token/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===
errors}else var valid0=!0;if(valid0){if(data.program!==void 0){const _errs7=errors;if(typeof data.program!="string")return validate517.errors=[{instancePath:instancePath+
"/program",schemaPath:"#/properties/program/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0)if(data.home!==
void 0){const _errs9=errors;if(typeof data.home!="string")return validate517.errors=[{instancePath:instancePath+"/home",schemaPath:"#/properties/home/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs9===errors}else var valid0=!0}}}}else return validate517.errors=[{instancePath,schemaPath:"#/type",keyword:"ty\
pe",params:{type:"object"}}],!1;return validate517.errors=vErrors,errors===0}const isWindowKind=validate518;function validate518(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate518.errors=[{instancePath,schemaPath:"#/type",keyword:"typ\
e",params:{type:"string"}}],!1):data==="editor"||data==="workbench"?(validate518.errors=vErrors,errors===0):(validate518.errors=[{instancePath,schemaPath:"#/enu\
m",keyword:"enum",params:{allowedValues:schema163.enum}}],!1)}const isWindowReport=validate519;function validate519(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.contract===void 0&&(missing0="contract")||data.window===void 0&&(missing0="window")||data.kind===void 0&&(missing0="kind")||data.name===void 0&&(missing0=
"name")||data.folders===void 0&&(missing0="folders")||data.panels===void 0&&(missing0="panels"))return validate519.errors=[{instancePath,schemaPath:"#/required",
keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="window")return validate519.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"window"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.
contract!==void 0){let data1=data.contract;const _errs2=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate519.errors=
[{instancePath:instancePath+"/contract",schemaPath:"#/properties/contract/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs2&&typeof data1=="n\
umber"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate519.errors=[{instancePath:instancePath+"/contract",schemaPath:"#/properties/contract/minimum",keyword:"\
minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.window!==void 0){let data2=data.window;const _errs4=errors;
if(errors===_errs4)if(typeof data2=="string"){if(data2.length<1)return validate519.errors=[{instancePath:instancePath+"/window",schemaPath:"#/properties/window/\
minLength",keyword:"minLength",params:{limit:1}}],!1}else return validate519.errors=[{instancePath:instancePath+"/window",schemaPath:"#/properties/window/type",
keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.kind!==void 0){const _errs6=errors;validate288(data.
kind,{instancePath:instancePath+"/kind",parentData:data,parentDataProperty:"kind",rootData})||(vErrors=vErrors===null?validate288.errors:vErrors.concat(validate288.
errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.name!==void 0){const _errs7=errors;if(typeof data.name!="string")
return validate519.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===
errors}else var valid0=!0;if(valid0){if(data.folders!==void 0){let data5=data.folders;const _errs9=errors;if(errors===_errs9)if(Array.isArray(data5)){var valid1=!0;
const len0=data5.length;for(let i0=0;i0<len0;i0++){const _errs11=errors;if(typeof data5[i0]!="string")return validate519.errors=[{instancePath:instancePath+"/fo\
lders/"+i0,schemaPath:"#/properties/folders/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs11===errors;if(!valid1)break}}else return validate519.
errors=[{instancePath:instancePath+"/folders",schemaPath:"#/properties/folders/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs9===errors}else var valid0=!0;
if(valid0){if(data.panels!==void 0){let data7=data.panels;const _errs13=errors;if(errors===_errs13)if(Array.isArray(data7)){var valid2=!0;const len1=data7.length;
for(let i1=0;i1<len1;i1++){const _errs15=errors;validate290(data7[i1],{instancePath:instancePath+"/panels/"+i1,parentData:data7,parentDataProperty:i1,rootData})||
(vErrors=vErrors===null?validate290.errors:vErrors.concat(validate290.errors),errors=vErrors.length);var valid2=_errs15===errors;if(!valid2)break}}else return validate519.
errors=[{instancePath:instancePath+"/panels",schemaPath:"#/properties/panels/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs13===errors}else var valid0=!0;
if(valid0){if(data.settings!==void 0){const _errs16=errors;validate145(data.settings,{instancePath:instancePath+"/settings",parentData:data,parentDataProperty:"\
settings",rootData})||(vErrors=vErrors===null?validate145.errors:vErrors.concat(validate145.errors),errors=vErrors.length);var valid0=_errs16===errors}else var valid0=!0;
if(valid0){if(data.focusedAgo!==void 0){let data10=data.focusedAgo;const _errs17=errors;if(!(typeof data10=="number"&&!(data10%1)&&!isNaN(data10)&&isFinite(data10)))
return validate519.errors=[{instancePath:instancePath+"/focusedAgo",schemaPath:"#/properties/focusedAgo/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===
_errs17&&typeof data10=="number"&&isFinite(data10)&&(data10<0||isNaN(data10)))return validate519.errors=[{instancePath:instancePath+"/focusedAgo",schemaPath:"#/\
properties/focusedAgo/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs17===errors}else var valid0=!0;if(valid0){if(data.remote!==
void 0){const _errs19=errors;if(typeof data.remote!="boolean")return validate519.errors=[{instancePath:instancePath+"/remote",schemaPath:"#/properties/remote/ty\
pe",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs19===errors}else var valid0=!0;if(valid0)if(data.untrusted!==void 0){const _errs21=errors;if(typeof data.
untrusted!="boolean")return validate519.errors=[{instancePath:instancePath+"/untrusted",schemaPath:"#/properties/untrusted/type",keyword:"type",params:{type:"bo\
olean"}}],!1;var valid0=_errs21===errors}else var valid0=!0}}}}}}}}}}else return validate519.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}}],!1;return validate519.errors=vErrors,errors===0}const isWindowSettings=validate523;function validate523(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.hubUrl!==void 0){const _errs1=errors;if(typeof data.
hubUrl!="string")return validate523.errors=[{instancePath:instancePath+"/hubUrl",schemaPath:"#/properties/hubUrl/type",keyword:"type",params:{type:"string"}}],!1;
var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.appUrl!==void 0){const _errs3=errors;if(typeof data.appUrl!="string")return validate523.errors=
[{instancePath:instancePath+"/appUrl",schemaPath:"#/properties/appUrl/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;
if(valid0){if(data.relayUrl!==void 0){const _errs5=errors;if(typeof data.relayUrl!="string")return validate523.errors=[{instancePath:instancePath+"/relayUrl",schemaPath:"\
#/properties/relayUrl/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.relayToken!==void 0){const _errs7=errors;
if(typeof data.relayToken!="string")return validate523.errors=[{instancePath:instancePath+"/relayToken",schemaPath:"#/properties/relayToken/type",keyword:"type",
params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.mcpToken!==void 0){const _errs9=errors;if(typeof data.mcpToken!="st\
ring")return validate523.errors=[{instancePath:instancePath+"/mcpToken",schemaPath:"#/properties/mcpToken/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs9===
errors}else var valid0=!0;if(valid0){if(data.apps!==void 0){let data5=data.apps;const _errs11=errors;if(errors===_errs11)if(Array.isArray(data5)){var valid1=!0;
const len0=data5.length;for(let i0=0;i0<len0;i0++){const _errs13=errors;if(typeof data5[i0]!="string")return validate523.errors=[{instancePath:instancePath+"/ap\
ps/"+i0,schemaPath:"#/properties/apps/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs13===errors;if(!valid1)break}}else return validate523.
errors=[{instancePath:instancePath+"/apps",schemaPath:"#/properties/apps/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs11===errors}else var valid0=!0;
if(valid0){if(data.mcpUrls!==void 0){let data7=data.mcpUrls;const _errs15=errors;if(errors===_errs15)if(data7&&typeof data7=="object"&&!Array.isArray(data7))for(const key0 in data7){
const _errs18=errors;if(typeof data7[key0]!="string")return validate523.errors=[{instancePath:instancePath+"/mcpUrls/"+key0.replace(/~/g,"~0").replace(/\//g,"~1"),
schemaPath:"#/properties/mcpUrls/additionalProperties/type",keyword:"type",params:{type:"string"}}],!1;var valid2=_errs18===errors;if(!valid2)break}else return validate523.
errors=[{instancePath:instancePath+"/mcpUrls",schemaPath:"#/properties/mcpUrls/type",keyword:"type",params:{type:"object"}}],!1;var valid0=_errs15===errors}else
var valid0=!0;if(valid0){if(data.appProxy!==void 0){const _errs20=errors;validate33(data.appProxy,{instancePath:instancePath+"/appProxy",parentData:data,parentDataProperty:"\
appProxy",rootData})||(vErrors=vErrors===null?validate33.errors:vErrors.concat(validate33.errors),errors=vErrors.length);var valid0=_errs20===errors}else var valid0=!0;
if(valid0){if(data.proxyPort!==void 0){let data10=data.proxyPort;const _errs21=errors;if(!(typeof data10=="number"&&!(data10%1)&&!isNaN(data10)&&isFinite(data10)))
return validate523.errors=[{instancePath:instancePath+"/proxyPort",schemaPath:"#/properties/proxyPort/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===
_errs21&&typeof data10=="number"&&isFinite(data10)&&(data10<0||isNaN(data10)))return validate523.errors=[{instancePath:instancePath+"/proxyPort",schemaPath:"#/p\
roperties/proxyPort/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs21===errors}else var valid0=!0;if(valid0){if(data.chat!==void 0){
const _errs23=errors;validate64(data.chat,{instancePath:instancePath+"/chat",parentData:data,parentDataProperty:"chat",rootData})||(vErrors=vErrors===null?validate64.
errors:vErrors.concat(validate64.errors),errors=vErrors.length);var valid0=_errs23===errors}else var valid0=!0;if(valid0)if(data.workspaceFiles!==void 0){const _errs24=errors;
validate148(data.workspaceFiles,{instancePath:instancePath+"/workspaceFiles",parentData:data,parentDataProperty:"workspaceFiles",rootData})||(vErrors=vErrors===
null?validate148.errors:vErrors.concat(validate148.errors),errors=vErrors.length);var valid0=_errs24===errors}else var valid0=!0}}}}}}}}}}else return validate523.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate523.errors=vErrors,errors===0}const isWindowStatus=validate527;
function validate527(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="name")||data.folders===void 0&&(missing0="folders")||data.awake===void 0&&(missing0="aw\
ake")||data.apps===void 0&&(missing0="apps"))return validate527.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate527.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properti\
es/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.folders!==void 0){let data1=data.folders;
const _errs3=errors;if(errors===_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;if(typeof data1[i0]!=
"string")return validate527.errors=[{instancePath:instancePath+"/folders/"+i0,schemaPath:"#/properties/folders/items/type",keyword:"type",params:{type:"string"}}],
!1;var valid1=_errs5===errors;if(!valid1)break}}else return validate527.errors=[{instancePath:instancePath+"/folders",schemaPath:"#/properties/folders/type",keyword:"\
type",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.awake!==void 0){const _errs7=errors;if(typeof data.awake!="boo\
lean")return validate527.errors=[{instancePath:instancePath+"/awake",schemaPath:"#/properties/awake/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs7===
errors}else var valid0=!0;if(valid0){if(data.apps!==void 0){let data4=data.apps;const _errs9=errors;if(errors===_errs9)if(Array.isArray(data4)){var valid2=!0;const len1=data4.
length;for(let i1=0;i1<len1;i1++){const _errs11=errors;validate35(data4[i1],{instancePath:instancePath+"/apps/"+i1,parentData:data4,parentDataProperty:i1,rootData})||
(vErrors=vErrors===null?validate35.errors:vErrors.concat(validate35.errors),errors=vErrors.length);var valid2=_errs11===errors;if(!valid2)break}}else return validate527.
errors=[{instancePath:instancePath+"/apps",schemaPath:"#/properties/apps/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs9===errors}else var valid0=!0;
if(valid0){if(data.origin!==void 0){const _errs12=errors;if(typeof data.origin!="string")return validate527.errors=[{instancePath:instancePath+"/origin",schemaPath:"\
#/properties/origin/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs12===errors}else var valid0=!0;if(valid0){if(data.hub!==void 0){const _errs14=errors;
if(typeof data.hub!="string")return validate527.errors=[{instancePath:instancePath+"/hub",schemaPath:"#/properties/hub/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs14===errors}else var valid0=!0;if(valid0)if(data.notice!==void 0){const _errs16=errors;if(typeof data.notice!="string")return validate527.errors=
[{instancePath:instancePath+"/notice",schemaPath:"#/properties/notice/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs16===errors}else var valid0=!0}}}}}}else
return validate527.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate527.errors=vErrors,errors===0}const isWindowToPanel=validate529,
schema291={oneOf:[{$ref:"#/$defs/ViewCommand"},{$ref:"#/$defs/OpenCommand"},{$ref:"#/$defs/ReloadCommand"},{$ref:"#/$defs/PanelMcp"},{$ref:"#/$defs/FilesCommand"},
{$ref:"#/$defs/HandCommand"}]};function validate529(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;
let valid0=!1,passing0=null;const _errs1=errors;validate265(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate265.errors:
vErrors.concat(validate265.errors),errors=vErrors.length);var _valid0=_errs1===errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate262(data,{instancePath,
parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate262.errors:vErrors.concat(validate262.errors),errors=vErrors.length);var _valid0=_errs2===
errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,1];else{_valid0&&(valid0=!0,passing0=1);const _errs3=errors;validate372(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate372.errors:vErrors.concat(validate372.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)
valid0=!1,passing0=[passing0,2];else{_valid0&&(valid0=!0,passing0=2);const _errs4=errors;validate333(data,{instancePath,parentData,parentDataProperty,rootData})||
(vErrors=vErrors===null?validate333.errors:vErrors.concat(validate333.errors),errors=vErrors.length);var _valid0=_errs4===errors;if(_valid0&&valid0)valid0=!1,passing0=
[passing0,3];else{_valid0&&(valid0=!0,passing0=3);const _errs5=errors;validate225(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===
null?validate225.errors:vErrors.concat(validate225.errors),errors=vErrors.length);var _valid0=_errs5===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,4];else{
_valid0&&(valid0=!0,passing0=4);const _errs6=errors;validate243(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate243.
errors:vErrors.concat(validate243.errors),errors=vErrors.length);var _valid0=_errs6===errors;_valid0&&valid0?(valid0=!1,passing0=[passing0,5]):_valid0&&(valid0=
!0,passing0=5)}}}}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else{const err0={instancePath,schemaPath:"#/oneOf",keyword:"\
oneOf",params:{passingSchemas:passing0}};return vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++,validate529.errors=vErrors,!1}return validate529.errors=
vErrors,errors===0}const isWorkspacePath=validate536,schema292={type:"object",required:["path"],properties:{path:{type:"string"}}};function validate536(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
path===void 0&&(missing0="path"))return validate536.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.
path!==void 0&&typeof data.path!="string")return validate536.errors=[{instancePath:instancePath+"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{
type:"string"}}],!1}else return validate536.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate536.errors=vErrors,
errors===0}export{isAgentReport,isAgentSetup,isAnswerReport,isAppProxy,isAppState,isAppStatus,isAppsCommand,isAttachment,isByeCommand,isByeReason,isChatDelivery,isChatError,
isChatEvent,isChatHello,isChatPrompt,isChatQueue,isChatRequest,isChatReset,isChatSettings,isChatStatus,isChatUpdate,isChatViewReady,isCheckFinding,isCheckLevel,
isCheckMode,isCheckReport,isCheckedTool,isChoice,isChunkHeader,isClaudeBlock,isClaudeControl,isClaudeDelta,isClaudeHead,isClaudeImage,isClaudeLine,isClaudeMessage,
isClaudeServer,isClaudeStreamEvent,isClaudeUsage,isClearRequest,isClientInfo,isCloseCommand,isClosedReport,isCompletionTarget,isConfigApp,isConfigFile,isConfigWeb,
isControlRequest,isCraftAppFilesInput,isCraftAppFilesResult,isCraftAppsInput,isCraftAppsResult,isCraftCallInput,isCraftCallResult,isCraftFindInput,isCraftFindResult,
isCraftGetFileInput,isCraftGetFileResult,isCraftOpenInput,isCraftOpenResult,isCraftSendFileInput,isCraftSendFileResult,isDoctorCheck,isDoctorReport,isEmbedConfig,
isEmbedFilesReply,isEmbedFilesRequest,isEmbedHello,isEmbedMcp,isEmbedOpenFiles,isEmbedRefused,isEmbedSession,isEmbedWorkspace,isEntryState,isEnvelope,isFileAccess,
isFileLending,isFilePart,isFilesCommand,isFilesReport,isFocusReport,isFolderListing,isForgetRequest,isFoundTool,isGatewayStatus,isGreetingMeta,isHandCommand,isHandedFile,
isHandedPaths,isHealth,isInterruptRequest,isJoinRequest,isJsonObject,isJsonRpcVersion,isJsonValue,isKeptFile,isKeptFiles,isKeptPart,isKnownPageState,isLinkCommand,
isLinkReport,isListOffer,isListPage,isListedFile,isListenFilter,isLocateCommand,isLocatedReport,isNoteAction,isOpenCommand,isOpenFilesReport,isPageState,isPageToPanel,
isPanelAction,isPanelMcp,isPanelNote,isPanelPhase,isPanelReport,isPanelState,isPanelToPage,isPanelToWindow,isPermissionAnswer,isPermissionChoice,isPermissionRequest,
isPermissionResolved,isPingCommand,isPongReport,isProgressParams,isPromptRequest,isQuestion,isRawId,isRawObject,isRawValue,isRelaySession,isReloadCommand,isRequestMeta,
isRequestParams,isRetireRequest,isRpcError,isServerGreeting,isServerName,isServerOffers,isSetupOutcome,isShellToViewed,isShowChatCommand,isSignIn,isSignInRequest,
isSocketChallenge,isSocketCredentials,isSocketReply,isSocketRequest,isStatusRequest,isStopRequest,isStoredCatalog,isStoredChat,isStoredState,isStoredWindow,isTellCommand,
isTicket,isTicketRequest,isToken,isTokenRequest,isTransferOp,isTransferReply,isTransferRequest,isTransferStatus,isTrustReport,isTurnStatus,isVerdict,isViewCommand,
isViewedToShell,isWebActing,isWebBox,isWebCall,isWebCancel,isWebClickInput,isWebCloseInput,isWebFillInput,isWebGesture,isWebGetStateInput,isWebInputInput,isWebLeave,
isWebLocateParams,isWebLogsInput,isWebMemory,isWebNavigateInput,isWebOpenInput,isWebPageTool,isWebPickMode,isWebPicked,isWebPlace,isWebPointed,isWebPressInput,isWebProbe,
isWebResult,isWebScreenshotInput,isWebScrollInput,isWebSnapshotInput,isWebState,isWebStatus,isWebStep,isWebWaitInput,isWindowAccess,isWindowKind,isWindowReport,
isWindowSettings,isWindowStatus,isWindowToPanel,isWorkspacePath};
