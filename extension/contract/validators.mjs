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
0):(validate43.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema19.enum}}],!1)}const isCheckFinding=validate44,schema21={type:"\
object",required:["level","rule","requirement","problem","fix"],properties:{level:{$ref:"#/$defs/CheckLevel"},rule:{type:"string"},requirement:{type:"string"},field:{
type:"string"},problem:{type:"string"},fix:{type:"string"}}},schema22={type:"string",enum:["error","note"]};function validate45(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate45.errors=[{instancePath,schemaPath:"#/type",keyword:"type",
params:{type:"string"}}],!1):data==="error"||data==="note"?(validate45.errors=vErrors,errors===0):(validate45.errors=[{instancePath,schemaPath:"#/enum",keyword:"\
enum",params:{allowedValues:schema22.enum}}],!1)}function validate44(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.level===void 0&&(missing0="level")||data.rule===void 0&&(missing0="rule")||
data.requirement===void 0&&(missing0="requirement")||data.problem===void 0&&(missing0="problem")||data.fix===void 0&&(missing0="fix"))return validate44.errors=[
{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.level!==void 0){const _errs1=errors;validate45(data.level,
{instancePath:instancePath+"/level",parentData:data,parentDataProperty:"level",rootData})||(vErrors=vErrors===null?validate45.errors:vErrors.concat(validate45.errors),
errors=vErrors.length);var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.rule!==void 0){const _errs2=errors;if(typeof data.rule!="string")return validate44.
errors=[{instancePath:instancePath+"/rule",schemaPath:"#/properties/rule/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;
if(valid0){if(data.requirement!==void 0){const _errs4=errors;if(typeof data.requirement!="string")return validate44.errors=[{instancePath:instancePath+"/require\
ment",schemaPath:"#/properties/requirement/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.field!==
void 0){const _errs6=errors;if(typeof data.field!="string")return validate44.errors=[{instancePath:instancePath+"/field",schemaPath:"#/properties/field/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.problem!==void 0){const _errs8=errors;if(typeof data.problem!=
"string")return validate44.errors=[{instancePath:instancePath+"/problem",schemaPath:"#/properties/problem/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs8===
errors}else var valid0=!0;if(valid0)if(data.fix!==void 0){const _errs10=errors;if(typeof data.fix!="string")return validate44.errors=[{instancePath:instancePath+
"/fix",schemaPath:"#/properties/fix/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs10===errors}else var valid0=!0}}}}}else return validate44.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate44.errors=vErrors,errors===0}const isCheckLevel=validate47;function validate47(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate47.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"string"}}],!1):data==="error"||data==="note"?(validate47.errors=vErrors,errors===0):(validate47.errors=[{instancePath,schemaPath:"\
#/enum",keyword:"enum",params:{allowedValues:schema22.enum}}],!1)}const isCheckMode=validate48,schema24={type:"string",enum:["direct","relay"]};function validate48(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate48.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"string"}}],!1):data==="direct"||data==="relay"?(validate48.errors=vErrors,errors===0):(validate48.errors=[{instancePath,schemaPath:"\
#/enum",keyword:"enum",params:{allowedValues:schema24.enum}}],!1)}const isCheckReport=validate49,schema25={type:"object",required:["ok","url","origin","browser",
"tools","passed","findings"],properties:{ok:{type:"boolean"},url:{type:"string"},origin:{type:"string"},browser:{type:"string"},app:{type:"string"},title:{type:"\
string"},mode:{$ref:"#/$defs/CheckMode"},tools:{type:"array",items:{$ref:"#/$defs/CheckedTool"}},passed:{type:"array",items:{type:"string"}},findings:{type:"arr\
ay",items:{$ref:"#/$defs/CheckFinding"}}}},schema26={type:"object",required:["name","offeredAs","description","listed"],properties:{name:{type:"string"},offeredAs:{
type:"string"},description:{type:"string"},listed:{type:"boolean"}}};function validate51(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="name")||data.offeredAs===
void 0&&(missing0="offeredAs")||data.description===void 0&&(missing0="description")||data.listed===void 0&&(missing0="listed"))return validate51.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate51.
errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.offeredAs!==void 0){const _errs3=errors;if(typeof data.offeredAs!="string")return validate51.errors=[{instancePath:instancePath+"/offeredAs",
schemaPath:"#/properties/offeredAs/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.description!==
void 0){const _errs5=errors;if(typeof data.description!="string")return validate51.errors=[{instancePath:instancePath+"/description",schemaPath:"#/properties/de\
scription/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.listed!==void 0){const _errs7=errors;
if(typeof data.listed!="boolean")return validate51.errors=[{instancePath:instancePath+"/listed",schemaPath:"#/properties/listed/type",keyword:"type",params:{type:"\
boolean"}}],!1;var valid0=_errs7===errors}else var valid0=!0}}}else return validate51.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"obj\
ect"}}],!1;return validate51.errors=vErrors,errors===0}function validate49(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.ok===void 0&&(missing0="ok")||data.url===void 0&&(missing0="ur\
l")||data.origin===void 0&&(missing0="origin")||data.browser===void 0&&(missing0="browser")||data.tools===void 0&&(missing0="tools")||data.passed===void 0&&(missing0=
"passed")||data.findings===void 0&&(missing0="findings"))return validate49.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.ok!==void 0){const _errs1=errors;if(typeof data.ok!="boolean")return validate49.errors=[{instancePath:instancePath+"/ok",schemaPath:"#/properties/ok/\
type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.url!==void 0){const _errs3=errors;if(typeof data.
url!="string")return validate49.errors=[{instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===
errors}else var valid0=!0;if(valid0){if(data.origin!==void 0){const _errs5=errors;if(typeof data.origin!="string")return validate49.errors=[{instancePath:instancePath+
"/origin",schemaPath:"#/properties/origin/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.browser!==
void 0){const _errs7=errors;if(typeof data.browser!="string")return validate49.errors=[{instancePath:instancePath+"/browser",schemaPath:"#/properties/browser/ty\
pe",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs9=errors;if(typeof data.
app!="string")return validate49.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs9===
errors}else var valid0=!0;if(valid0){if(data.title!==void 0){const _errs11=errors;if(typeof data.title!="string")return validate49.errors=[{instancePath:instancePath+
"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs11===errors}else var valid0=!0;if(valid0){if(data.mode!==
void 0){const _errs13=errors;validate48(data.mode,{instancePath:instancePath+"/mode",parentData:data,parentDataProperty:"mode",rootData})||(vErrors=vErrors===null?
validate48.errors:vErrors.concat(validate48.errors),errors=vErrors.length);var valid0=_errs13===errors}else var valid0=!0;if(valid0){if(data.tools!==void 0){let data7=data.
tools;const _errs14=errors;if(errors===_errs14)if(Array.isArray(data7)){var valid1=!0;const len0=data7.length;for(let i0=0;i0<len0;i0++){const _errs16=errors;validate51(
data7[i0],{instancePath:instancePath+"/tools/"+i0,parentData:data7,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate51.errors:vErrors.concat(validate51.
errors),errors=vErrors.length);var valid1=_errs16===errors;if(!valid1)break}}else return validate49.errors=[{instancePath:instancePath+"/tools",schemaPath:"#/pr\
operties/tools/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs14===errors}else var valid0=!0;if(valid0){if(data.passed!==void 0){let data9=data.
passed;const _errs17=errors;if(errors===_errs17)if(Array.isArray(data9)){var valid2=!0;const len1=data9.length;for(let i1=0;i1<len1;i1++){const _errs19=errors;if(typeof data9[i1]!=
"string")return validate49.errors=[{instancePath:instancePath+"/passed/"+i1,schemaPath:"#/properties/passed/items/type",keyword:"type",params:{type:"string"}}],
!1;var valid2=_errs19===errors;if(!valid2)break}}else return validate49.errors=[{instancePath:instancePath+"/passed",schemaPath:"#/properties/passed/type",keyword:"\
type",params:{type:"array"}}],!1;var valid0=_errs17===errors}else var valid0=!0;if(valid0)if(data.findings!==void 0){let data11=data.findings;const _errs21=errors;
if(errors===_errs21)if(Array.isArray(data11)){var valid3=!0;const len2=data11.length;for(let i2=0;i2<len2;i2++){const _errs23=errors;validate44(data11[i2],{instancePath:instancePath+
"/findings/"+i2,parentData:data11,parentDataProperty:i2,rootData})||(vErrors=vErrors===null?validate44.errors:vErrors.concat(validate44.errors),errors=vErrors.length);
var valid3=_errs23===errors;if(!valid3)break}}else return validate49.errors=[{instancePath:instancePath+"/findings",schemaPath:"#/properties/findings/type",keyword:"\
type",params:{type:"array"}}],!1;var valid0=_errs21===errors}else var valid0=!0}}}}}}}}}else return validate49.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return validate49.errors=vErrors,errors===0}const isCheckedTool=validate54;function validate54(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.name===
void 0&&(missing0="name")||data.offeredAs===void 0&&(missing0="offeredAs")||data.description===void 0&&(missing0="description")||data.listed===void 0&&(missing0=
"listed"))return validate54.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.name!==void 0){const _errs1=errors;
if(typeof data.name!="string")return validate54.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"stri\
ng"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.offeredAs!==void 0){const _errs3=errors;if(typeof data.offeredAs!="string")return validate54.
errors=[{instancePath:instancePath+"/offeredAs",schemaPath:"#/properties/offeredAs/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else
var valid0=!0;if(valid0){if(data.description!==void 0){const _errs5=errors;if(typeof data.description!="string")return validate54.errors=[{instancePath:instancePath+
"/description",schemaPath:"#/properties/description/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.
listed!==void 0){const _errs7=errors;if(typeof data.listed!="boolean")return validate54.errors=[{instancePath:instancePath+"/listed",schemaPath:"#/properties/li\
sted/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs7===errors}else var valid0=!0}}}else return validate54.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate54.errors=vErrors,errors===0}const isChoice=validate55,schema28={type:"object",required:["id",
"label"],properties:{id:{type:"string"},label:{type:"string"}}};function validate55(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.id===void 0&&(missing0="id")||data.label===void 0&&(missing0="\
label"))return validate55.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.id!==void 0){const _errs1=errors;
if(typeof data.id!="string")return validate55.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.label!==void 0){const _errs3=errors;if(typeof data.label!="string")return validate55.errors=[
{instancePath:instancePath+"/label",schemaPath:"#/properties/label/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else
return validate55.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate55.errors=vErrors,errors===0}const isChunkHeader=validate56,
schema29={type:"object",required:["app","page","more"],properties:{app:{type:"string"},page:{type:"string"},more:{type:"boolean"}}};function validate56(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
app===void 0&&(missing0="app")||data.page===void 0&&(missing0="page")||data.more===void 0&&(missing0="more"))return validate56.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate56.errors=
[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){
if(data.page!==void 0){const _errs3=errors;if(typeof data.page!="string")return validate56.errors=[{instancePath:instancePath+"/page",schemaPath:"#/properties/p\
age/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.more!==void 0){const _errs5=errors;if(typeof data.
more!="boolean")return validate56.errors=[{instancePath:instancePath+"/more",schemaPath:"#/properties/more/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs5===
errors}else var valid0=!0}}else return validate56.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate56.errors=
vErrors,errors===0}const isClientInfo=validate57,schema30={type:"object",properties:{name:{type:"string"}}};function validate57(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.name!==void 0&&typeof data.
name!="string")return validate57.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1}else return validate57.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate57.errors=vErrors,errors===0}const isCloseCommand=validate58,
schema31={type:"object",required:["type","app"],properties:{type:{const:"close"},app:{type:"string"}}};function validate58(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.app===void 0&&(missing0="app"))return validate58.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="close")return validate58.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/\
const",keyword:"const",params:{allowedValue:"close"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.app!==void 0){const _errs2=errors;if(typeof data.
app!="string")return validate58.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0}else return validate58.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate58.errors=vErrors,
errors===0}const isClosedReport=validate59,schema32={type:"object",required:["type","app"],properties:{type:{const:"closed"},app:{type:"string"}}};function validate59(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0="app"))return validate59.errors=[{instancePath,schemaPath:"#/required",keyword:"required",
params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="closed")return validate59.errors=[{instancePath:instancePath+"\
/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"closed"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.
app!==void 0){const _errs2=errors;if(typeof data.app!="string")return validate59.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate59.errors=[{instancePath,schemaPath:"#/type",keyword:"type",
params:{type:"object"}}],!1;return validate59.errors=vErrors,errors===0}const isCompletionTarget=validate60,schema33={type:"object",required:["type"],properties:{
type:{type:"string"},name:{type:"string"},uri:{type:"string"}}};function validate60(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate60.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(typeof data.type!="string")return validate60.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.name!==void 0){const _errs3=errors;if(typeof data.name!="string")return validate60.errors=[{instancePath:instancePath+"/name",schemaPath:"#/p\
roperties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.uri!==void 0){const _errs5=errors;
if(typeof data.uri!="string")return validate60.errors=[{instancePath:instancePath+"/uri",schemaPath:"#/properties/uri/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate60.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate60.
errors=vErrors,errors===0}const isConfigApp=validate61,schema34={type:"object",properties:{title:{type:"string"},folder:{type:"string"},url:{type:"string"},page:{
type:"string"},inject:{type:"boolean"},command:{type:"array",items:{type:"string"}},env:{type:"object",additionalProperties:{type:"string"}},cwd:{type:"string"}},
additionalProperties:!1};function validate61(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&
typeof data=="object"&&!Array.isArray(data)){const _errs1=errors;for(const key0 in data)if(!(key0==="title"||key0==="folder"||key0==="url"||key0==="page"||key0===
"inject"||key0==="command"||key0==="env"||key0==="cwd")){return validate61.errors=[{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperti\
es",params:{additionalProperty:key0}}],!1;break}if(_errs1===errors){if(data.title!==void 0){const _errs2=errors;if(typeof data.title!="string")return validate61.
errors=[{instancePath:instancePath+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;
if(valid0){if(data.folder!==void 0){const _errs4=errors;if(typeof data.folder!="string")return validate61.errors=[{instancePath:instancePath+"/folder",schemaPath:"\
#/properties/folder/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.url!==void 0){const _errs6=errors;
if(typeof data.url!="string")return validate61.errors=[{instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.page!==void 0){const _errs8=errors;if(typeof data.page!="string")return validate61.errors=[{
instancePath:instancePath+"/page",schemaPath:"#/properties/page/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs8===errors}else var valid0=!0;if(valid0){
if(data.inject!==void 0){const _errs10=errors;if(typeof data.inject!="boolean")return validate61.errors=[{instancePath:instancePath+"/inject",schemaPath:"#/prop\
erties/inject/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0){if(data.command!==void 0){let data5=data.
command;const _errs12=errors;if(errors===_errs12)if(Array.isArray(data5)){var valid1=!0;const len0=data5.length;for(let i0=0;i0<len0;i0++){const _errs14=errors;
if(typeof data5[i0]!="string")return validate61.errors=[{instancePath:instancePath+"/command/"+i0,schemaPath:"#/properties/command/items/type",keyword:"type",params:{
type:"string"}}],!1;var valid1=_errs14===errors;if(!valid1)break}}else return validate61.errors=[{instancePath:instancePath+"/command",schemaPath:"#/properties/\
command/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs12===errors}else var valid0=!0;if(valid0){if(data.env!==void 0){let data7=data.env;const _errs16=errors;
if(errors===_errs16)if(data7&&typeof data7=="object"&&!Array.isArray(data7))for(const key1 in data7){const _errs19=errors;if(typeof data7[key1]!="string")return validate61.
errors=[{instancePath:instancePath+"/env/"+key1.replace(/~/g,"~0").replace(/\//g,"~1"),schemaPath:"#/properties/env/additionalProperties/type",keyword:"type",params:{
type:"string"}}],!1;var valid2=_errs19===errors;if(!valid2)break}else return validate61.errors=[{instancePath:instancePath+"/env",schemaPath:"#/properties/env/t\
ype",keyword:"type",params:{type:"object"}}],!1;var valid0=_errs16===errors}else var valid0=!0;if(valid0)if(data.cwd!==void 0){const _errs21=errors;if(typeof data.
cwd!="string")return validate61.errors=[{instancePath:instancePath+"/cwd",schemaPath:"#/properties/cwd/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs21===
errors}else var valid0=!0}}}}}}}}else return validate61.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate61.errors=
vErrors,errors===0}const isConfigFile=validate62,schema35={type:"object",properties:{version:{type:"integer",minimum:0},apps:{type:"object",additionalProperties:{
$ref:"#/$defs/ConfigApp"}},web:{$ref:"#/$defs/ConfigWeb"}},additionalProperties:!1},schema36={type:"object",properties:{hosts:{type:"array",items:{type:"string"}}},
additionalProperties:!1};function validate64(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&
typeof data=="object"&&!Array.isArray(data)){const _errs1=errors;for(const key0 in data)if(key0!=="hosts"){return validate64.errors=[{instancePath,schemaPath:"#\
/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:key0}}],!1;break}if(_errs1===errors&&data.hosts!==void 0){let data0=data.hosts;
if(errors===errors)if(Array.isArray(data0)){var valid1=!0;const len0=data0.length;for(let i0=0;i0<len0;i0++){const _errs4=errors;if(typeof data0[i0]!="string")return validate64.
errors=[{instancePath:instancePath+"/hosts/"+i0,schemaPath:"#/properties/hosts/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs4===errors;
if(!valid1)break}}else return validate64.errors=[{instancePath:instancePath+"/hosts",schemaPath:"#/properties/hosts/type",keyword:"type",params:{type:"array"}}],
!1}}else return validate64.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate64.errors=vErrors,errors===0}function validate62(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){const _errs1=errors;
for(const key0 in data)if(!(key0==="version"||key0==="apps"||key0==="web")){return validate62.errors=[{instancePath,schemaPath:"#/additionalProperties",keyword:"\
additionalProperties",params:{additionalProperty:key0}}],!1;break}if(_errs1===errors){if(data.version!==void 0){let data0=data.version;const _errs2=errors;if(!(typeof data0==
"number"&&!(data0%1)&&!isNaN(data0)&&isFinite(data0)))return validate62.errors=[{instancePath:instancePath+"/version",schemaPath:"#/properties/version/type",keyword:"\
type",params:{type:"integer"}}],!1;if(errors===_errs2&&typeof data0=="number"&&isFinite(data0)&&(data0<0||isNaN(data0)))return validate62.errors=[{instancePath:instancePath+
"/version",schemaPath:"#/properties/version/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){
if(data.apps!==void 0){let data1=data.apps;const _errs4=errors;if(errors===_errs4)if(data1&&typeof data1=="object"&&!Array.isArray(data1))for(const key1 in data1){
const _errs7=errors;validate61(data1[key1],{instancePath:instancePath+"/apps/"+key1.replace(/~/g,"~0").replace(/\//g,"~1"),parentData:data1,parentDataProperty:key1,
rootData})||(vErrors=vErrors===null?validate61.errors:vErrors.concat(validate61.errors),errors=vErrors.length);var valid1=_errs7===errors;if(!valid1)break}else return validate62.
errors=[{instancePath:instancePath+"/apps",schemaPath:"#/properties/apps/type",keyword:"type",params:{type:"object"}}],!1;var valid0=_errs4===errors}else var valid0=!0;
if(valid0)if(data.web!==void 0){const _errs8=errors;validate64(data.web,{instancePath:instancePath+"/web",parentData:data,parentDataProperty:"web",rootData})||(vErrors=
vErrors===null?validate64.errors:vErrors.concat(validate64.errors),errors=vErrors.length);var valid0=_errs8===errors}else var valid0=!0}}}else return validate62.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate62.errors=vErrors,errors===0}const isConfigWeb=validate66;function validate66(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){const _errs1=errors;
for(const key0 in data)if(key0!=="hosts"){return validate66.errors=[{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:key0}}],
!1;break}if(_errs1===errors&&data.hosts!==void 0){let data0=data.hosts;if(errors===errors)if(Array.isArray(data0)){var valid1=!0;const len0=data0.length;for(let i0=0;i0<
len0;i0++){const _errs4=errors;if(typeof data0[i0]!="string")return validate66.errors=[{instancePath:instancePath+"/hosts/"+i0,schemaPath:"#/properties/hosts/it\
ems/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs4===errors;if(!valid1)break}}else return validate66.errors=[{instancePath:instancePath+"/ho\
sts",schemaPath:"#/properties/hosts/type",keyword:"type",params:{type:"array"}}],!1}}else return validate66.errors=[{instancePath,schemaPath:"#/type",keyword:"t\
ype",params:{type:"object"}}],!1;return validate66.errors=vErrors,errors===0}const isControlRequest=validate67,schema38={oneOf:[{$ref:"#/$defs/StatusRequest"},{
$ref:"#/$defs/StopRequest"},{$ref:"#/$defs/RetireRequest"},{$ref:"#/$defs/TicketRequest"},{$ref:"#/$defs/TokenRequest"},{$ref:"#/$defs/JoinRequest"},{$ref:"#/$d\
efs/ForgetRequest"}]},schema39={type:"object",required:["type"],properties:{type:{const:"status"}}};function validate68(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type"))return validate68.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!==
"status")return validate68.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"status"}}],!1}else
return validate68.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate68.errors=vErrors,errors===0}const schema40={
type:"object",required:["type"],properties:{type:{const:"stop"}}};function validate70(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate70.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!=="stop")return validate70.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"stop"}}],!1}else return validate70.errors=[{instancePath,schemaPath:"#/type",
keyword:"type",params:{type:"object"}}],!1;return validate70.errors=vErrors,errors===0}const schema41={type:"object",required:["type"],properties:{type:{const:"\
retire"}}};function validate72(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate72.errors=[{instancePath,schemaPath:"#/required",keyword:"r\
equired",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!=="retire")return validate72.errors=[{instancePath:instancePath+"/type",schemaPath:"\
#/properties/type/const",keyword:"const",params:{allowedValue:"retire"}}],!1}else return validate72.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return validate72.errors=vErrors,errors===0}const schema42={type:"object",required:["type","once"],properties:{type:{const:"ticket"},once:{type:"\
boolean"},workspace:{type:"string"},settings:{$ref:"#/$defs/WindowSettings"}}},schema43={type:"object",properties:{hubUrl:{type:"string"},appUrl:{type:"string"},
relayUrl:{type:"string"},relayToken:{type:"string"},mcpToken:{type:"string"},apps:{type:"array",items:{type:"string"}},mcpUrls:{type:"object",additionalProperties:{
type:"string"}},appProxy:{$ref:"#/$defs/AppProxy"},proxyPort:{type:"integer",minimum:0},workspaceFiles:{$ref:"#/$defs/FileAccess"}}},schema44={type:"string",enum:[
"off","readOnly","readWrite"]};function validate77(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!=
"string"?(validate77.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data==="off"||data==="readOnly"||data==="readWrite"?(validate77.
errors=vErrors,errors===0):(validate77.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema44.enum}}],!1)}function validate75(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.
hubUrl!==void 0){const _errs1=errors;if(typeof data.hubUrl!="string")return validate75.errors=[{instancePath:instancePath+"/hubUrl",schemaPath:"#/properties/hub\
Url/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.appUrl!==void 0){const _errs3=errors;if(typeof data.
appUrl!="string")return validate75.errors=[{instancePath:instancePath+"/appUrl",schemaPath:"#/properties/appUrl/type",keyword:"type",params:{type:"string"}}],!1;
var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.relayUrl!==void 0){const _errs5=errors;if(typeof data.relayUrl!="string")return validate75.errors=
[{instancePath:instancePath+"/relayUrl",schemaPath:"#/properties/relayUrl/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;
if(valid0){if(data.relayToken!==void 0){const _errs7=errors;if(typeof data.relayToken!="string")return validate75.errors=[{instancePath:instancePath+"/relayToke\
n",schemaPath:"#/properties/relayToken/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.mcpToken!==
void 0){const _errs9=errors;if(typeof data.mcpToken!="string")return validate75.errors=[{instancePath:instancePath+"/mcpToken",schemaPath:"#/properties/mcpToken\
/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs9===errors}else var valid0=!0;if(valid0){if(data.apps!==void 0){let data5=data.apps;const _errs11=errors;
if(errors===_errs11)if(Array.isArray(data5)){var valid1=!0;const len0=data5.length;for(let i0=0;i0<len0;i0++){const _errs13=errors;if(typeof data5[i0]!="string")
return validate75.errors=[{instancePath:instancePath+"/apps/"+i0,schemaPath:"#/properties/apps/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs13===
errors;if(!valid1)break}}else return validate75.errors=[{instancePath:instancePath+"/apps",schemaPath:"#/properties/apps/type",keyword:"type",params:{type:"arra\
y"}}],!1;var valid0=_errs11===errors}else var valid0=!0;if(valid0){if(data.mcpUrls!==void 0){let data7=data.mcpUrls;const _errs15=errors;if(errors===_errs15)if(data7&&
typeof data7=="object"&&!Array.isArray(data7))for(const key0 in data7){const _errs18=errors;if(typeof data7[key0]!="string")return validate75.errors=[{instancePath:instancePath+
"/mcpUrls/"+key0.replace(/~/g,"~0").replace(/\//g,"~1"),schemaPath:"#/properties/mcpUrls/additionalProperties/type",keyword:"type",params:{type:"string"}}],!1;var valid2=_errs18===
errors;if(!valid2)break}else return validate75.errors=[{instancePath:instancePath+"/mcpUrls",schemaPath:"#/properties/mcpUrls/type",keyword:"type",params:{type:"\
object"}}],!1;var valid0=_errs15===errors}else var valid0=!0;if(valid0){if(data.appProxy!==void 0){const _errs20=errors;validate33(data.appProxy,{instancePath:instancePath+
"/appProxy",parentData:data,parentDataProperty:"appProxy",rootData})||(vErrors=vErrors===null?validate33.errors:vErrors.concat(validate33.errors),errors=vErrors.
length);var valid0=_errs20===errors}else var valid0=!0;if(valid0){if(data.proxyPort!==void 0){let data10=data.proxyPort;const _errs21=errors;if(!(typeof data10==
"number"&&!(data10%1)&&!isNaN(data10)&&isFinite(data10)))return validate75.errors=[{instancePath:instancePath+"/proxyPort",schemaPath:"#/properties/proxyPort/ty\
pe",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs21&&typeof data10=="number"&&isFinite(data10)&&(data10<0||isNaN(data10)))return validate75.errors=
[{instancePath:instancePath+"/proxyPort",schemaPath:"#/properties/proxyPort/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs21===
errors}else var valid0=!0;if(valid0)if(data.workspaceFiles!==void 0){const _errs23=errors;validate77(data.workspaceFiles,{instancePath:instancePath+"/workspaceF\
iles",parentData:data,parentDataProperty:"workspaceFiles",rootData})||(vErrors=vErrors===null?validate77.errors:vErrors.concat(validate77.errors),errors=vErrors.
length);var valid0=_errs23===errors}else var valid0=!0}}}}}}}}}else return validate75.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"obj\
ect"}}],!1;return validate75.errors=vErrors,errors===0}function validate74(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.once===void 0&&(missing0=
"once"))return validate74.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;
if(data.type!=="ticket")return validate74.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
ticket"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.once!==void 0){const _errs2=errors;if(typeof data.once!="boolean")return validate74.
errors=[{instancePath:instancePath+"/once",schemaPath:"#/properties/once/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs2===errors}else var valid0=!0;
if(valid0){if(data.workspace!==void 0){const _errs4=errors;if(typeof data.workspace!="string")return validate74.errors=[{instancePath:instancePath+"/workspace",
schemaPath:"#/properties/workspace/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.settings!==void 0){
const _errs6=errors;validate75(data.settings,{instancePath:instancePath+"/settings",parentData:data,parentDataProperty:"settings",rootData})||(vErrors=vErrors===
null?validate75.errors:vErrors.concat(validate75.errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0}}}else return validate74.errors=[{
instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate74.errors=vErrors,errors===0}const schema45={type:"object",required:[
"type"],properties:{type:{const:"token"},renew:{type:"boolean"},workspace:{type:"string"}}};function validate81(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type"))return validate81.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;
if(data.type!=="token")return validate81.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"t\
oken"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.renew!==void 0){const _errs2=errors;if(typeof data.renew!="boolean")return validate81.
errors=[{instancePath:instancePath+"/renew",schemaPath:"#/properties/renew/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs2===errors}else var valid0=!0;
if(valid0)if(data.workspace!==void 0){const _errs4=errors;if(typeof data.workspace!="string")return validate81.errors=[{instancePath:instancePath+"/workspace",schemaPath:"\
#/properties/workspace/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate81.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate81.errors=vErrors,errors===0}const schema46={type:"object",required:["type","attac\
h","settings"],properties:{type:{const:"join"},attach:{type:"array",items:{$ref:"#/$defs/Attachment"}},settings:{$ref:"#/$defs/WindowSettings"},workspace:{type:"\
string"}}};function validate83(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.attach===void 0&&(missing0="attach")||data.settings===void 0&&(missing0=
"settings"))return validate83.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;
if(data.type!=="join")return validate83.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"jo\
in"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.attach!==void 0){let data1=data.attach;const _errs2=errors;if(errors===_errs2)if(Array.
isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs4=errors;validate39(data1[i0],{instancePath:instancePath+"/attach/"+
i0,parentData:data1,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate39.errors:vErrors.concat(validate39.errors),errors=vErrors.length);var valid1=_errs4===
errors;if(!valid1)break}}else return validate83.errors=[{instancePath:instancePath+"/attach",schemaPath:"#/properties/attach/type",keyword:"type",params:{type:"\
array"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.settings!==void 0){const _errs5=errors;validate75(data.settings,{instancePath:instancePath+
"/settings",parentData:data,parentDataProperty:"settings",rootData})||(vErrors=vErrors===null?validate75.errors:vErrors.concat(validate75.errors),errors=vErrors.
length);var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.workspace!==void 0){const _errs6=errors;if(typeof data.workspace!="string")return validate83.
errors=[{instancePath:instancePath+"/workspace",schemaPath:"#/properties/workspace/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else
var valid0=!0}}}else return validate83.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate83.errors=vErrors,errors===
0}const schema47={type:"object",required:["type"],properties:{type:{const:"forget"}}};function validate87(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate87.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!=="forget")return validate87.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"forget"}}],!1}else return validate87.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate87.errors=vErrors,errors===0}function validate67(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1,passing0=null;const _errs1=errors;validate68(data,{
instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate68.errors:vErrors.concat(validate68.errors),errors=vErrors.length);var _valid0=_errs1===
errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate70(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate70.
errors:vErrors.concat(validate70.errors),errors=vErrors.length);var _valid0=_errs2===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,1];else{_valid0&&(valid0=
!0,passing0=1);const _errs3=errors;validate72(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate72.errors:vErrors.concat(
validate72.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,2];else{_valid0&&(valid0=!0,passing0=2);const _errs4=errors;
validate74(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate74.errors:vErrors.concat(validate74.errors),errors=vErrors.
length);var _valid0=_errs4===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,3];else{_valid0&&(valid0=!0,passing0=3);const _errs5=errors;validate81(data,
{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate81.errors:vErrors.concat(validate81.errors),errors=vErrors.length);var _valid0=_errs5===
errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,4];else{_valid0&&(valid0=!0,passing0=4);const _errs6=errors;validate83(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate83.errors:vErrors.concat(validate83.errors),errors=vErrors.length);var _valid0=_errs6===errors;if(_valid0&&valid0)valid0=
!1,passing0=[passing0,5];else{_valid0&&(valid0=!0,passing0=5);const _errs7=errors;validate87(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=
vErrors===null?validate87.errors:vErrors.concat(validate87.errors),errors=vErrors.length);var _valid0=_errs7===errors;_valid0&&valid0?(valid0=!1,passing0=[passing0,
6]):_valid0&&(valid0=!0,passing0=6)}}}}}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else{const err0={instancePath,schemaPath:"\
#/oneOf",keyword:"oneOf",params:{passingSchemas:passing0}};return vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++,validate67.errors=vErrors,!1}return validate67.
errors=vErrors,errors===0}const isCraftAppFilesInput=validate89,schema48={type:"object",required:["app"],properties:{app:{type:"string"}}};function validate89(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.app===void 0&&(missing0="app"))return validate89.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;
if(data.app!==void 0&&typeof data.app!="string")return validate89.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{
type:"string"}}],!1}else return validate89.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate89.errors=vErrors,
errors===0}const isCraftAppFilesResult=validate90,schema49={type:"object",required:["app","files"],properties:{app:{type:"string"},files:{type:"array",items:{$ref:"\
#/$defs/JsonValue"}},transfers:{type:"array",items:{$ref:"#/$defs/TransferStatus"}}}},schema50={};function validate91(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){return validate91.errors=null,!0}const schema51={type:"object",required:["path","direction","state","bytes"],properties:{path:{type:"string"},
direction:{type:"string"},state:{type:"string"},bytes:{type:"integer",minimum:0},message:{type:"string"}}};function validate93(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.path===
void 0&&(missing0="path")||data.direction===void 0&&(missing0="direction")||data.state===void 0&&(missing0="state")||data.bytes===void 0&&(missing0="bytes"))return validate93.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.path!==void 0){const _errs1=errors;if(typeof data.
path!="string")return validate93.errors=[{instancePath:instancePath+"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.direction!==void 0){const _errs3=errors;if(typeof data.direction!="string")return validate93.errors=[{instancePath:instancePath+
"/direction",schemaPath:"#/properties/direction/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.
state!==void 0){const _errs5=errors;if(typeof data.state!="string")return validate93.errors=[{instancePath:instancePath+"/state",schemaPath:"#/properties/state/\
type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.bytes!==void 0){let data3=data.bytes;const _errs7=errors;
if(!(typeof data3=="number"&&!(data3%1)&&!isNaN(data3)&&isFinite(data3)))return validate93.errors=[{instancePath:instancePath+"/bytes",schemaPath:"#/properties/\
bytes/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs7&&typeof data3=="number"&&isFinite(data3)&&(data3<0||isNaN(data3)))return validate93.errors=
[{instancePath:instancePath+"/bytes",schemaPath:"#/properties/bytes/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs7===errors}else
var valid0=!0;if(valid0)if(data.message!==void 0){const _errs9=errors;if(typeof data.message!="string")return validate93.errors=[{instancePath:instancePath+"/me\
ssage",schemaPath:"#/properties/message/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs9===errors}else var valid0=!0}}}}else return validate93.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate93.errors=vErrors,errors===0}function validate90(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
app===void 0&&(missing0="app")||data.files===void 0&&(missing0="files"))return validate90.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{
missingProperty:missing0}}],!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate90.errors=[{instancePath:instancePath+"/app",
schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.files!==void 0){let data1=data.
files;const _errs3=errors;if(errors===_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;validate91(
data1[i0],{instancePath:instancePath+"/files/"+i0,parentData:data1,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate91.errors:vErrors.concat(validate91.
errors),errors=vErrors.length);var valid1=_errs5===errors;if(!valid1)break}}else return validate90.errors=[{instancePath:instancePath+"/files",schemaPath:"#/pro\
perties/files/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.transfers!==void 0){let data3=data.
transfers;const _errs6=errors;if(errors===_errs6)if(Array.isArray(data3)){var valid2=!0;const len1=data3.length;for(let i1=0;i1<len1;i1++){const _errs8=errors;validate93(
data3[i1],{instancePath:instancePath+"/transfers/"+i1,parentData:data3,parentDataProperty:i1,rootData})||(vErrors=vErrors===null?validate93.errors:vErrors.concat(
validate93.errors),errors=vErrors.length);var valid2=_errs8===errors;if(!valid2)break}}else return validate90.errors=[{instancePath:instancePath+"/transfers",schemaPath:"\
#/properties/transfers/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs6===errors}else var valid0=!0}}else return validate90.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate90.errors=vErrors,errors===0}const isCraftAppsInput=validate95,schema52={type:"obj\
ect",properties:{}};function validate95(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return errors===0&&!(data&&
typeof data=="object"&&!Array.isArray(data))?(validate95.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1):(validate95.errors=
vErrors,errors===0)}const isCraftAppsResult=validate96,schema53={type:"array",items:{$ref:"#/$defs/AppStatus"}};function validate96(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(Array.isArray(data)){var valid0=!0;const len0=data.length;for(let i0=0;i0<len0;i0++){
const _errs1=errors;validate35(data[i0],{instancePath:instancePath+"/"+i0,parentData:data,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate35.errors:
vErrors.concat(validate35.errors),errors=vErrors.length);var valid0=_errs1===errors;if(!valid0)break}}else return validate96.errors=[{instancePath,schemaPath:"#\
/type",keyword:"type",params:{type:"array"}}],!1;return validate96.errors=vErrors,errors===0}const isCraftCallInput=validate98,schema54={type:"object",required:[
"app","tool"],properties:{app:{type:"string"},tool:{type:"string"},arguments:{$ref:"#/$defs/RawObject"}}},schema55={type:"object"};function validate99(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return data&&typeof data=="object"&&!Array.isArray(data)?(validate99.errors=vErrors,errors===
0):(validate99.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}function validate98(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="a\
pp")||data.tool===void 0&&(missing0="tool"))return validate98.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate98.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/a\
pp/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.tool!==void 0){const _errs3=errors;if(typeof data.
tool!="string")return validate98.errors=[{instancePath:instancePath+"/tool",schemaPath:"#/properties/tool/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===
errors}else var valid0=!0;if(valid0)if(data.arguments!==void 0){const _errs5=errors;validate99(data.arguments,{instancePath:instancePath+"/arguments",parentData:data,
parentDataProperty:"arguments",rootData})||(vErrors=vErrors===null?validate99.errors:vErrors.concat(validate99.errors),errors=vErrors.length);var valid0=_errs5===
errors}else var valid0=!0}}else return validate98.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate98.errors=
vErrors,errors===0}const isCraftCallResult=validate101;function validate101(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;return data&&typeof data=="object"&&!Array.isArray(data)?(validate101.errors=vErrors,errors===0):(validate101.errors=[{instancePath,schemaPath:"#/type",
keyword:"type",params:{type:"object"}}],!1)}const isCraftFindInput=validate102,schema57={type:"object",required:["query"],properties:{query:{type:"string"},app:{
type:"string"}}};function validate102(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.query===void 0&&(missing0="query"))return validate102.errors=[{instancePath,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:missing0}}],!1;if(data.query!==void 0){const _errs1=errors;if(typeof data.query!="string")return validate102.errors=[{instancePath:instancePath+
"/query",schemaPath:"#/properties/query/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.app!==void 0){
const _errs3=errors;if(typeof data.app!="string")return validate102.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",
params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate102.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return validate102.errors=vErrors,errors===0}const isCraftFindResult=validate103,schema58={type:"object",required:["tools"],properties:{tools:{
type:"array",items:{$ref:"#/$defs/FoundTool"}},note:{type:"string"}}},schema59={type:"object",required:["app","tool","open","description","inputSchema"],properties:{
app:{type:"string"},tool:{type:"string"},open:{type:"boolean"},description:{type:"string"},inputSchema:{$ref:"#/$defs/JsonValue"}}};function validate104(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
app===void 0&&(missing0="app")||data.tool===void 0&&(missing0="tool")||data.open===void 0&&(missing0="open")||data.description===void 0&&(missing0="description")||
data.inputSchema===void 0&&(missing0="inputSchema"))return validate104.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate104.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/\
app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.tool!==void 0){const _errs3=errors;if(typeof data.
tool!="string")return validate104.errors=[{instancePath:instancePath+"/tool",schemaPath:"#/properties/tool/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===
errors}else var valid0=!0;if(valid0){if(data.open!==void 0){const _errs5=errors;if(typeof data.open!="boolean")return validate104.errors=[{instancePath:instancePath+
"/open",schemaPath:"#/properties/open/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.description!==
void 0){const _errs7=errors;if(typeof data.description!="string")return validate104.errors=[{instancePath:instancePath+"/description",schemaPath:"#/properties/d\
escription/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0)if(data.inputSchema!==void 0){const _errs9=errors;
validate91(data.inputSchema,{instancePath:instancePath+"/inputSchema",parentData:data,parentDataProperty:"inputSchema",rootData})||(vErrors=vErrors===null?validate91.
errors:vErrors.concat(validate91.errors),errors=vErrors.length);var valid0=_errs9===errors}else var valid0=!0}}}}else return validate104.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate104.errors=vErrors,errors===0}function validate103(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.tools===void 0&&(missing0=
"tools"))return validate103.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.tools!==void 0){let data0=data.
tools;const _errs1=errors;if(errors===_errs1)if(Array.isArray(data0)){var valid1=!0;const len0=data0.length;for(let i0=0;i0<len0;i0++){const _errs3=errors;validate104(
data0[i0],{instancePath:instancePath+"/tools/"+i0,parentData:data0,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate104.errors:vErrors.concat(validate104.
errors),errors=vErrors.length);var valid1=_errs3===errors;if(!valid1)break}}else return validate103.errors=[{instancePath:instancePath+"/tools",schemaPath:"#/pr\
operties/tools/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.note!==void 0){const _errs4=errors;
if(typeof data.note!="string")return validate103.errors=[{instancePath:instancePath+"/note",schemaPath:"#/properties/note/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs4===errors}else var valid0=!0}else return validate103.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],
!1;return validate103.errors=vErrors,errors===0}const isCraftGetFileInput=validate107,schema60={type:"object",required:["app","name","path"],properties:{app:{type:"\
string"},name:{type:"string"},path:{type:"string"},overwrite:{type:"boolean"},wait:{type:"number"}}};function validate107(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="a\
pp")||data.name===void 0&&(missing0="name")||data.path===void 0&&(missing0="path"))return validate107.errors=[{instancePath,schemaPath:"#/required",keyword:"req\
uired",params:{missingProperty:missing0}}],!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate107.errors=[{instancePath:instancePath+
"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.name!==void 0){
const _errs3=errors;if(typeof data.name!="string")return validate107.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"typ\
e",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.path!==void 0){const _errs5=errors;if(typeof data.path!="string")
return validate107.errors=[{instancePath:instancePath+"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===
errors}else var valid0=!0;if(valid0){if(data.overwrite!==void 0){const _errs7=errors;if(typeof data.overwrite!="boolean")return validate107.errors=[{instancePath:instancePath+
"/overwrite",schemaPath:"#/properties/overwrite/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0)if(data.
wait!==void 0){let data4=data.wait;const _errs9=errors;if(!(typeof data4=="number"&&isFinite(data4)))return validate107.errors=[{instancePath:instancePath+"/wai\
t",schemaPath:"#/properties/wait/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs9===errors}else var valid0=!0}}}}else return validate107.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate107.errors=vErrors,errors===0}const isCraftGetFileResult=validate108,
schema61={type:"string"};function validate108(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!=
"string"?(validate108.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):(validate108.errors=vErrors,errors===0)}const isCraftOpenInput=validate109,
schema62={type:"object",required:["app"],properties:{app:{type:"string"}}};function validate109(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="app"))return validate109.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.app!==void 0&&typeof data.app!="string")return validate109.
errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1}else return validate109.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate109.errors=vErrors,errors===0}const isCraftOpenResult=validate110,schema63={type:"\
string"};function validate110(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate110.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):(validate110.errors=vErrors,errors===0)}const isCraftSendFileInput=validate111,
schema64={type:"object",required:["app","path"],properties:{app:{type:"string"},path:{type:"string"}}};function validate111(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="a\
pp")||data.path===void 0&&(missing0="path"))return validate111.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate111.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/\
app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.path!==void 0){const _errs3=errors;if(typeof data.
path!="string")return validate111.errors=[{instancePath:instancePath+"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===
errors}else var valid0=!0}else return validate111.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate111.errors=
vErrors,errors===0}const isCraftSendFileResult=validate112;function validate112(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;return data&&typeof data=="object"&&!Array.isArray(data)?(validate112.errors=vErrors,errors===0):(validate112.errors=[{instancePath,schemaPath:"#/type",
keyword:"type",params:{type:"object"}}],!1)}const isDoctorCheck=validate113,schema66={type:"object",required:["name","verdict","detail"],properties:{name:{type:"\
string"},verdict:{$ref:"#/$defs/Verdict"},detail:{type:"string"},fix:{type:"string"}}},schema67={type:"string",enum:["ok","note","failed"]};function validate114(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate114.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"string"}}],!1):data==="ok"||data==="note"||data==="failed"?(validate114.errors=vErrors,errors===0):(validate114.errors=[{instancePath,
schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema67.enum}}],!1)}function validate113(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="name")||data.verdict===
void 0&&(missing0="verdict")||data.detail===void 0&&(missing0="detail"))return validate113.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{
missingProperty:missing0}}],!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate113.errors=[{instancePath:instancePath+"/\
name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.verdict!==
void 0){const _errs3=errors;validate114(data.verdict,{instancePath:instancePath+"/verdict",parentData:data,parentDataProperty:"verdict",rootData})||(vErrors=vErrors===
null?validate114.errors:vErrors.concat(validate114.errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.detail!==void 0){
const _errs4=errors;if(typeof data.detail!="string")return validate113.errors=[{instancePath:instancePath+"/detail",schemaPath:"#/properties/detail/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.fix!==void 0){const _errs6=errors;if(typeof data.fix!="string")
return validate113.errors=[{instancePath:instancePath+"/fix",schemaPath:"#/properties/fix/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else
var valid0=!0}}}else return validate113.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate113.errors=vErrors,errors===
0}const isDoctorReport=validate116,schema68={type:"object",required:["ok","checks","log"],properties:{ok:{type:"boolean"},checks:{type:"array",items:{$ref:"#/$d\
efs/DoctorCheck"}},log:{type:"string"}}};function validate116(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.ok===void 0&&(missing0="ok")||data.checks===void 0&&(missing0="checks")||data.log===
void 0&&(missing0="log"))return validate116.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.ok!==
void 0){const _errs1=errors;if(typeof data.ok!="boolean")return validate116.errors=[{instancePath:instancePath+"/ok",schemaPath:"#/properties/ok/type",keyword:"\
type",params:{type:"boolean"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.checks!==void 0){let data1=data.checks;const _errs3=errors;if(errors===
_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;validate113(data1[i0],{instancePath:instancePath+
"/checks/"+i0,parentData:data1,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate113.errors:vErrors.concat(validate113.errors),errors=vErrors.length);
var valid1=_errs5===errors;if(!valid1)break}}else return validate116.errors=[{instancePath:instancePath+"/checks",schemaPath:"#/properties/checks/type",keyword:"\
type",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.log!==void 0){const _errs6=errors;if(typeof data.log!="string")
return validate116.errors=[{instancePath:instancePath+"/log",schemaPath:"#/properties/log/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else
var valid0=!0}}else return validate116.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate116.errors=vErrors,errors===
0}const isEmbedConfig=validate118,schema69={type:"object",required:["origins","files"],properties:{origins:{type:"array",items:{type:"string"}},files:{type:"boo\
lean"}}};function validate118(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.origins===void 0&&(missing0="origins")||data.files===void 0&&(missing0="files"))return validate118.errors=[
{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.origins!==void 0){let data0=data.origins;const _errs1=errors;
if(errors===_errs1)if(Array.isArray(data0)){var valid1=!0;const len0=data0.length;for(let i0=0;i0<len0;i0++){const _errs3=errors;if(typeof data0[i0]!="string")return validate118.
errors=[{instancePath:instancePath+"/origins/"+i0,schemaPath:"#/properties/origins/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs3===errors;
if(!valid1)break}}else return validate118.errors=[{instancePath:instancePath+"/origins",schemaPath:"#/properties/origins/type",keyword:"type",params:{type:"arra\
y"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.files!==void 0){const _errs5=errors;if(typeof data.files!="boolean")return validate118.
errors=[{instancePath:instancePath+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs5===errors}else var valid0=!0}else
return validate118.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate118.errors=vErrors,errors===0}const isEmbedFilesReply=validate119,
schema70={type:"object",required:["type","id","ok"],properties:{type:{const:"craft-embed:files-reply"},id:{type:"string"},ok:{type:"boolean"},value:{$ref:"#/$de\
fs/JsonValue"},error:{type:"string"}}};function validate119(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.id===void 0&&(missing0="id")||data.ok===void 0&&
(missing0="ok"))return validate119.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){
const _errs1=errors;if(data.type!=="craft-embed:files-reply")return validate119.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",
keyword:"const",params:{allowedValue:"craft-embed:files-reply"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.id!==void 0){const _errs2=errors;
if(typeof data.id!="string")return validate119.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.ok!==void 0){const _errs4=errors;if(typeof data.ok!="boolean")return validate119.errors=[{instancePath:instancePath+
"/ok",schemaPath:"#/properties/ok/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.value!==void 0){
const _errs6=errors;validate91(data.value,{instancePath:instancePath+"/value",parentData:data,parentDataProperty:"value",rootData})||(vErrors=vErrors===null?validate91.
errors:vErrors.concat(validate91.errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0;if(valid0)if(data.error!==void 0){const _errs7=errors;
if(typeof data.error!="string")return validate119.errors=[{instancePath:instancePath+"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs7===errors}else var valid0=!0}}}}else return validate119.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"ob\
ject"}}],!1;return validate119.errors=vErrors,errors===0}const isEmbedFilesRequest=validate121,schema71={type:"object",required:["type","id","op"],properties:{type:{
const:"craft-embed:files"},id:{type:"string"},op:{type:"string"},path:{type:"string"},bytes:{$ref:"#/$defs/JsonValue"},uris:{type:"array",items:{type:"string"}},
name:{type:"string"},near:{type:"string"}}};function validate121(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.id===void 0&&(missing0="id")||data.
op===void 0&&(missing0="op"))return validate121.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.
type!==void 0){const _errs1=errors;if(data.type!=="craft-embed:files")return validate121.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/typ\
e/const",keyword:"const",params:{allowedValue:"craft-embed:files"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.id!==void 0){const _errs2=errors;
if(typeof data.id!="string")return validate121.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.op!==void 0){const _errs4=errors;if(typeof data.op!="string")return validate121.errors=[{instancePath:instancePath+
"/op",schemaPath:"#/properties/op/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.path!==void 0){
const _errs6=errors;if(typeof data.path!="string")return validate121.errors=[{instancePath:instancePath+"/path",schemaPath:"#/properties/path/type",keyword:"typ\
e",params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.bytes!==void 0){const _errs8=errors;validate91(data.bytes,{instancePath:instancePath+
"/bytes",parentData:data,parentDataProperty:"bytes",rootData})||(vErrors=vErrors===null?validate91.errors:vErrors.concat(validate91.errors),errors=vErrors.length);
var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.uris!==void 0){let data5=data.uris;const _errs9=errors;if(errors===_errs9)if(Array.isArray(data5)){
var valid1=!0;const len0=data5.length;for(let i0=0;i0<len0;i0++){const _errs11=errors;if(typeof data5[i0]!="string")return validate121.errors=[{instancePath:instancePath+
"/uris/"+i0,schemaPath:"#/properties/uris/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs11===errors;if(!valid1)break}}else return validate121.
errors=[{instancePath:instancePath+"/uris",schemaPath:"#/properties/uris/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs9===errors}else var valid0=!0;
if(valid0){if(data.name!==void 0){const _errs13=errors;if(typeof data.name!="string")return validate121.errors=[{instancePath:instancePath+"/name",schemaPath:"#\
/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs13===errors}else var valid0=!0;if(valid0)if(data.near!==void 0){const _errs15=errors;
if(typeof data.near!="string")return validate121.errors=[{instancePath:instancePath+"/near",schemaPath:"#/properties/near/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs15===errors}else var valid0=!0}}}}}}}else return validate121.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"o\
bject"}}],!1;return validate121.errors=vErrors,errors===0}const isEmbedHello=validate123,schema72={type:"object",required:["type"],properties:{type:{const:"craf\
t-embed:hello"},direct:{type:"boolean"},workspace:{$ref:"#/$defs/EmbedWorkspace"},session:{oneOf:[{$ref:"#/$defs/RelaySession"},{type:"null"}]},files:{oneOf:[{$ref:"\
#/$defs/FileLending"},{type:"null"}]}}},schema73={type:"object",required:["id","name"],properties:{id:{type:"string"},name:{type:"string"}}};function validate124(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.id===void 0&&(missing0="id")||data.name===void 0&&(missing0="name"))return validate124.errors=[{instancePath,schemaPath:"#/required",keyword:"required",
params:{missingProperty:missing0}}],!1;if(data.id!==void 0){const _errs1=errors;if(typeof data.id!="string")return validate124.errors=[{instancePath:instancePath+
"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.name!==void 0){
const _errs3=errors;if(typeof data.name!="string")return validate124.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"typ\
e",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate124.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return validate124.errors=vErrors,errors===0}const schema74={type:"object",required:["tab","mcp","expires"],properties:{tab:{type:"string"},
mcp:{type:"string"},expires:{type:"number"}}};function validate126(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.tab===void 0&&(missing0="tab")||data.mcp===void 0&&(missing0="mcp")||data.
expires===void 0&&(missing0="expires"))return validate126.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;
if(data.tab!==void 0){const _errs1=errors;if(typeof data.tab!="string")return validate126.errors=[{instancePath:instancePath+"/tab",schemaPath:"#/properties/tab\
/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.mcp!==void 0){const _errs3=errors;if(typeof data.
mcp!="string")return validate126.errors=[{instancePath:instancePath+"/mcp",schemaPath:"#/properties/mcp/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===
errors}else var valid0=!0;if(valid0)if(data.expires!==void 0){let data2=data.expires;const _errs5=errors;if(!(typeof data2=="number"&&isFinite(data2)))return validate126.
errors=[{instancePath:instancePath+"/expires",schemaPath:"#/properties/expires/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else
return validate126.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate126.errors=vErrors,errors===0}const schema75={
type:"object",required:["label","name","readOnly"],properties:{label:{type:"string"},name:{type:"string"},readOnly:{type:"boolean"}}};function validate128(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.label===void 0&&(missing0="label")||data.name===void 0&&(missing0="name")||data.readOnly===void 0&&(missing0="readOnly"))return validate128.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.label!==void 0){const _errs1=errors;if(typeof data.label!="string")return validate128.
errors=[{instancePath:instancePath+"/label",schemaPath:"#/properties/label/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.name!==void 0){const _errs3=errors;if(typeof data.name!="string")return validate128.errors=[{instancePath:instancePath+"/name",schemaPath:"#/\
properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.readOnly!==void 0){const _errs5=errors;
if(typeof data.readOnly!="boolean")return validate128.errors=[{instancePath:instancePath+"/readOnly",schemaPath:"#/properties/readOnly/type",keyword:"type",params:{
type:"boolean"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate128.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}}],!1;return validate128.errors=vErrors,errors===0}function validate123(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate123.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-embed:hello")
return validate123.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:hello"}}],!1;
var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.direct!==void 0){const _errs2=errors;if(typeof data.direct!="boolean")return validate123.errors=
[{instancePath:instancePath+"/direct",schemaPath:"#/properties/direct/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs2===errors}else var valid0=!0;
if(valid0){if(data.workspace!==void 0){const _errs4=errors;validate124(data.workspace,{instancePath:instancePath+"/workspace",parentData:data,parentDataProperty:"\
workspace",rootData})||(vErrors=vErrors===null?validate124.errors:vErrors.concat(validate124.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0;
if(valid0){if(data.session!==void 0){let data3=data.session;const _errs5=errors,_errs6=errors;let valid1=!1,passing0=null;const _errs7=errors;validate126(data3,
{instancePath:instancePath+"/session",parentData:data,parentDataProperty:"session",rootData})||(vErrors=vErrors===null?validate126.errors:vErrors.concat(validate126.
errors),errors=vErrors.length);var _valid0=_errs7===errors;_valid0&&(valid1=!0,passing0=0);const _errs8=errors;if(data3!==null){const err0={instancePath:instancePath+
"/session",schemaPath:"#/properties/session/oneOf/1/type",keyword:"type",params:{type:"null"}};vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++}var _valid0=_errs8===
errors;if(_valid0&&valid1?(valid1=!1,passing0=[passing0,1]):_valid0&&(valid1=!0,passing0=1),valid1)errors=_errs6,vErrors!==null&&(_errs6?vErrors.length=_errs6:vErrors=
null);else{const err1={instancePath:instancePath+"/session",schemaPath:"#/properties/session/oneOf",keyword:"oneOf",params:{passingSchemas:passing0}};return vErrors===
null?vErrors=[err1]:vErrors.push(err1),errors++,validate123.errors=vErrors,!1}var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.files!==void 0){let data4=data.
files;const _errs10=errors,_errs11=errors;let valid2=!1,passing1=null;const _errs12=errors;validate128(data4,{instancePath:instancePath+"/files",parentData:data,
parentDataProperty:"files",rootData})||(vErrors=vErrors===null?validate128.errors:vErrors.concat(validate128.errors),errors=vErrors.length);var _valid1=_errs12===
errors;_valid1&&(valid2=!0,passing1=0);const _errs13=errors;if(data4!==null){const err2={instancePath:instancePath+"/files",schemaPath:"#/properties/files/oneOf\
/1/type",keyword:"type",params:{type:"null"}};vErrors===null?vErrors=[err2]:vErrors.push(err2),errors++}var _valid1=_errs13===errors;if(_valid1&&valid2?(valid2=
!1,passing1=[passing1,1]):_valid1&&(valid2=!0,passing1=1),valid2)errors=_errs11,vErrors!==null&&(_errs11?vErrors.length=_errs11:vErrors=null);else{const err3={instancePath:instancePath+
"/files",schemaPath:"#/properties/files/oneOf",keyword:"oneOf",params:{passingSchemas:passing1}};return vErrors===null?vErrors=[err3]:vErrors.push(err3),errors++,
validate123.errors=vErrors,!1}var valid0=_errs10===errors}else var valid0=!0}}}}else return validate123.errors=[{instancePath,schemaPath:"#/type",keyword:"type",
params:{type:"object"}}],!1;return validate123.errors=vErrors,errors===0}const isEmbedMcp=validate130,schema76={type:"object",required:["type","message"],properties:{
type:{const:"craft-embed:mcp"},message:{$ref:"#/$defs/JsonObject"}}},schema77={type:"object"};function validate131(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;return data&&typeof data=="object"&&!Array.isArray(data)?(validate131.errors=vErrors,errors===0):(validate131.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}function validate130(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.message===
void 0&&(missing0="message"))return validate130.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.
type!==void 0){const _errs1=errors;if(data.type!=="craft-embed:mcp")return validate130.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/\
const",keyword:"const",params:{allowedValue:"craft-embed:mcp"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.message!==void 0){const _errs2=errors;
validate131(data.message,{instancePath:instancePath+"/message",parentData:data,parentDataProperty:"message",rootData})||(vErrors=vErrors===null?validate131.errors:
vErrors.concat(validate131.errors),errors=vErrors.length);var valid0=_errs2===errors}else var valid0=!0}else return validate130.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate130.errors=vErrors,errors===0}const isEmbedOpenFiles=validate133,schema78={type:"object",required:[
"type","files"],properties:{type:{const:"craft-embed:open-files"},files:{type:"array",items:{$ref:"#/$defs/HandedFile"}}}},schema79={type:"object",required:["na\
me","bytes"],properties:{name:{type:"string"},bytes:{$ref:"#/$defs/JsonValue"},path:{type:"string"},type:{type:"string"}}};function validate134(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
name===void 0&&(missing0="name")||data.bytes===void 0&&(missing0="bytes"))return validate134.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{
missingProperty:missing0}}],!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate134.errors=[{instancePath:instancePath+"/\
name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.bytes!==void 0){
const _errs3=errors;validate91(data.bytes,{instancePath:instancePath+"/bytes",parentData:data,parentDataProperty:"bytes",rootData})||(vErrors=vErrors===null?validate91.
errors:vErrors.concat(validate91.errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.path!==void 0){const _errs4=errors;
if(typeof data.path!="string")return validate134.errors=[{instancePath:instancePath+"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.type!==void 0){const _errs6=errors;if(typeof data.type!="string")return validate134.errors=
[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0}}}else
return validate134.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate134.errors=vErrors,errors===0}function validate133(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.files===void 0&&(missing0="files"))return validate133.errors=[{instancePath,schemaPath:"#/required",keyword:"requ\
ired",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-embed:open-files")return validate133.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:open-files"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)
if(data.files!==void 0){let data1=data.files;const _errs2=errors;if(errors===_errs2)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<
len0;i0++){const _errs4=errors;validate134(data1[i0],{instancePath:instancePath+"/files/"+i0,parentData:data1,parentDataProperty:i0,rootData})||(vErrors=vErrors===
null?validate134.errors:vErrors.concat(validate134.errors),errors=vErrors.length);var valid1=_errs4===errors;if(!valid1)break}}else return validate133.errors=[{
instancePath:instancePath+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs2===errors}else var valid0=!0}else
return validate133.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate133.errors=vErrors,errors===0}const isEmbedRefused=validate137,
schema80={type:"object",required:["type","app","origin"],properties:{type:{const:"craft-embed:refused"},app:{type:"string"},origin:{type:"string"}}};function validate137(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0="app")||data.origin===void 0&&(missing0="origin"))return validate137.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-embed:refused")
return validate137.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:refused"}}],
!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.app!="string")return validate137.errors=[{instancePath:instancePath+
"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.origin!==void 0){
const _errs4=errors;if(typeof data.origin!="string")return validate137.errors=[{instancePath:instancePath+"/origin",schemaPath:"#/properties/origin/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate137.errors=[{instancePath,schemaPath:"#/type",keyword:"type",
params:{type:"object"}}],!1;return validate137.errors=vErrors,errors===0}const isEmbedSession=validate138,schema81={type:"object",required:["type","app","title",
"state","mcp","expires"],properties:{type:{type:"string",enum:["craft-embed:session","craft-hub:session"]},app:{type:"string"},title:{type:"string"},state:{$ref:"\
#/$defs/PageState"},mcp:{type:["string","null"]},expires:{type:["number","null"]},direct:{type:"boolean"},files:{type:"boolean"},error:{type:"string",minLength:1}}},
schema82={anyOf:[{$ref:"#/$defs/KnownPageState"},{title:"Other",type:"string"}]},schema83={type:"string",enum:["off","connecting","on","replaced","expired","uns\
upported"]};function validate140(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate140.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data==="off"||data==="connecting"||data==="on"||data==="replaced"||data===
"expired"||data==="unsupported"?(validate140.errors=vErrors,errors===0):(validate140.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema83.
enum}}],!1)}function validate139(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1;
const _errs1=errors;validate140(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate140.errors:vErrors.concat(validate140.
errors),errors=vErrors.length);var _valid0=_errs1===errors;if(valid0=valid0||_valid0,!valid0){const _errs2=errors;if(typeof data!="string"){const err0={instancePath,
schemaPath:"#/anyOf/1/type",keyword:"type",params:{type:"string"}};vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++}var _valid0=_errs2===errors;valid0=
valid0||_valid0}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else{const err1={instancePath,schemaPath:"#/anyOf",keyword:"\
anyOf",params:{}};return vErrors===null?vErrors=[err1]:vErrors.push(err1),errors++,validate139.errors=vErrors,!1}return validate139.errors=vErrors,errors===0}function validate138(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0="app")||data.title===void 0&&(missing0="title")||data.state===void 0&&(missing0="state")||
data.mcp===void 0&&(missing0="mcp")||data.expires===void 0&&(missing0="expires"))return validate138.errors=[{instancePath,schemaPath:"#/required",keyword:"requi\
red",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){let data0=data.type;const _errs1=errors;if(typeof data0!="string")return validate138.errors=[
{instancePath:instancePath+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;if(!(data0==="craft-embed:session"||data0==="c\
raft-hub:session"))return validate138.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/enum",keyword:"enum",params:{allowedValues:schema81.
properties.type.enum}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs3=errors;if(typeof data.app!="string")return validate138.
errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;
if(valid0){if(data.title!==void 0){const _errs5=errors;if(typeof data.title!="string")return validate138.errors=[{instancePath:instancePath+"/title",schemaPath:"\
#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.state!==void 0){const _errs7=errors;
validate139(data.state,{instancePath:instancePath+"/state",parentData:data,parentDataProperty:"state",rootData})||(vErrors=vErrors===null?validate139.errors:vErrors.
concat(validate139.errors),errors=vErrors.length);var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.mcp!==void 0){let data4=data.mcp;const _errs8=errors;
if(typeof data4!="string"&&data4!==null)return validate138.errors=[{instancePath:instancePath+"/mcp",schemaPath:"#/properties/mcp/type",keyword:"type",params:{type:schema81.
properties.mcp.type}}],!1;var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.expires!==void 0){let data5=data.expires;const _errs10=errors;if(!(typeof data5==
"number"&&isFinite(data5))&&data5!==null)return validate138.errors=[{instancePath:instancePath+"/expires",schemaPath:"#/properties/expires/type",keyword:"type",
params:{type:schema81.properties.expires.type}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0){if(data.direct!==void 0){const _errs12=errors;if(typeof data.
direct!="boolean")return validate138.errors=[{instancePath:instancePath+"/direct",schemaPath:"#/properties/direct/type",keyword:"type",params:{type:"boolean"}}],
!1;var valid0=_errs12===errors}else var valid0=!0;if(valid0){if(data.files!==void 0){const _errs14=errors;if(typeof data.files!="boolean")return validate138.errors=
[{instancePath:instancePath+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs14===errors}else var valid0=!0;
if(valid0)if(data.error!==void 0){let data8=data.error;const _errs16=errors;if(errors===_errs16)if(typeof data8=="string"){if(data8.length<1)return validate138.
errors=[{instancePath:instancePath+"/error",schemaPath:"#/properties/error/minLength",keyword:"minLength",params:{limit:1}}],!1}else return validate138.errors=[
{instancePath:instancePath+"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs16===errors}else var valid0=!0}}}}}}}}else
return validate138.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate138.errors=vErrors,errors===0}const isEmbedWorkspace=validate143;
function validate143(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.id===void 0&&(missing0="id")||data.name===void 0&&(missing0="name"))return validate143.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.id!==void 0){const _errs1=errors;if(typeof data.id!="string")return validate143.errors=
[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)
if(data.name!==void 0){const _errs3=errors;if(typeof data.name!="string")return validate143.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/\
name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate143.errors=[{instancePath,schemaPath:"#/\
type",keyword:"type",params:{type:"object"}}],!1;return validate143.errors=vErrors,errors===0}const isEntryState=validate144;function validate144(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate144.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"string"}}],!1):data==="absent"||data==="missing"||data==="current"||data==="outdated"||data==="original"||data==="foreign"||data==="unreadab\
le"?(validate144.errors=vErrors,errors===0):(validate144.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema9.enum}}],!1)}const isEnvelope=validate145,
schema86={type:"object",required:["jsonrpc"],properties:{jsonrpc:{$ref:"#/$defs/JsonRpcVersion"},id:{oneOf:[{$ref:"#/$defs/RawId"},{type:"null"}]},method:{type:"\
string"},params:{$ref:"#/$defs/RawObject"},result:{$ref:"#/$defs/RawObject"},error:{$ref:"#/$defs/RawObject"}}},schema87={type:"string",enum:["2.0"]};function validate146(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate146.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"string"}}],!1):data!=="2.0"?(validate146.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema87.
enum}}],!1):(validate146.errors=vErrors,errors===0)}const schema88={type:["string","number"]};function validate148(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"&&!(typeof data=="number"&&isFinite(data))?(validate148.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:schema88.type}}],!1):(validate148.errors=vErrors,errors===0)}function validate145(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.jsonrpc===void 0&&(missing0=
"jsonrpc"))return validate145.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.jsonrpc!==void 0){
const _errs1=errors;validate146(data.jsonrpc,{instancePath:instancePath+"/jsonrpc",parentData:data,parentDataProperty:"jsonrpc",rootData})||(vErrors=vErrors===null?
validate146.errors:vErrors.concat(validate146.errors),errors=vErrors.length);var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.id!==void 0){let data1=data.
id;const _errs2=errors,_errs3=errors;let valid1=!1,passing0=null;const _errs4=errors;validate148(data1,{instancePath:instancePath+"/id",parentData:data,parentDataProperty:"\
id",rootData})||(vErrors=vErrors===null?validate148.errors:vErrors.concat(validate148.errors),errors=vErrors.length);var _valid0=_errs4===errors;_valid0&&(valid1=
!0,passing0=0);const _errs5=errors;if(data1!==null){const err0={instancePath:instancePath+"/id",schemaPath:"#/properties/id/oneOf/1/type",keyword:"type",params:{
type:"null"}};vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++}var _valid0=_errs5===errors;if(_valid0&&valid1?(valid1=!1,passing0=[passing0,1]):_valid0&&
(valid1=!0,passing0=1),valid1)errors=_errs3,vErrors!==null&&(_errs3?vErrors.length=_errs3:vErrors=null);else{const err1={instancePath:instancePath+"/id",schemaPath:"\
#/properties/id/oneOf",keyword:"oneOf",params:{passingSchemas:passing0}};return vErrors===null?vErrors=[err1]:vErrors.push(err1),errors++,validate145.errors=vErrors,
!1}var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.method!==void 0){const _errs7=errors;if(typeof data.method!="string")return validate145.errors=
[{instancePath:instancePath+"/method",schemaPath:"#/properties/method/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0;
if(valid0){if(data.params!==void 0){const _errs9=errors;validate99(data.params,{instancePath:instancePath+"/params",parentData:data,parentDataProperty:"params",
rootData})||(vErrors=vErrors===null?validate99.errors:vErrors.concat(validate99.errors),errors=vErrors.length);var valid0=_errs9===errors}else var valid0=!0;if(valid0){
if(data.result!==void 0){const _errs10=errors;validate99(data.result,{instancePath:instancePath+"/result",parentData:data,parentDataProperty:"result",rootData})||
(vErrors=vErrors===null?validate99.errors:vErrors.concat(validate99.errors),errors=vErrors.length);var valid0=_errs10===errors}else var valid0=!0;if(valid0)if(data.
error!==void 0){const _errs11=errors;validate99(data.error,{instancePath:instancePath+"/error",parentData:data,parentDataProperty:"error",rootData})||(vErrors=vErrors===
null?validate99.errors:vErrors.concat(validate99.errors),errors=vErrors.length);var valid0=_errs11===errors}else var valid0=!0}}}}}else return validate145.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate145.errors=vErrors,errors===0}const isFileAccess=validate153;function validate153(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate153.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"string"}}],!1):data==="off"||data==="readOnly"||data==="readWrite"?(validate153.errors=vErrors,errors===0):(validate153.errors=
[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema44.enum}}],!1)}const isFileLending=validate154;function validate154(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
label===void 0&&(missing0="label")||data.name===void 0&&(missing0="name")||data.readOnly===void 0&&(missing0="readOnly"))return validate154.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.label!==void 0){const _errs1=errors;if(typeof data.label!="string")return validate154.
errors=[{instancePath:instancePath+"/label",schemaPath:"#/properties/label/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.name!==void 0){const _errs3=errors;if(typeof data.name!="string")return validate154.errors=[{instancePath:instancePath+"/name",schemaPath:"#/\
properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.readOnly!==void 0){const _errs5=errors;
if(typeof data.readOnly!="boolean")return validate154.errors=[{instancePath:instancePath+"/readOnly",schemaPath:"#/properties/readOnly/type",keyword:"type",params:{
type:"boolean"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate154.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}}],!1;return validate154.errors=vErrors,errors===0}const isFilePart=validate155,schema91={type:"object",required:["data","size","stamp"],properties:{data:{
type:"string"},size:{type:"integer",minimum:0},stamp:{type:"string"}}};function validate155(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.data===void 0&&(missing0="data")||data.size===
void 0&&(missing0="size")||data.stamp===void 0&&(missing0="stamp"))return validate155.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.data!==void 0){const _errs1=errors;if(typeof data.data!="string")return validate155.errors=[{instancePath:instancePath+"/data",schemaPath:"#/properti\
es/data/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.size!==void 0){let data1=data.size;const _errs3=errors;
if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate155.errors=[{instancePath:instancePath+"/size",schemaPath:"#/properties/\
size/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs3&&typeof data1=="number"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate155.errors=
[{instancePath:instancePath+"/size",schemaPath:"#/properties/size/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs3===errors}else
var valid0=!0;if(valid0)if(data.stamp!==void 0){const _errs5=errors;if(typeof data.stamp!="string")return validate155.errors=[{instancePath:instancePath+"/stamp",
schemaPath:"#/properties/stamp/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate155.errors=[{
instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate155.errors=vErrors,errors===0}const isFilesCommand=validate156,schema92={
type:"object",required:["type","app","page","id","ok"],properties:{type:{const:"files-reply"},app:{type:"string"},page:{type:"string"},id:{type:"string"},ok:{type:"\
boolean"},value:{$ref:"#/$defs/JsonValue"},error:{type:"string"}}};function validate156(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0=
"app")||data.page===void 0&&(missing0="page")||data.id===void 0&&(missing0="id")||data.ok===void 0&&(missing0="ok"))return validate156.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="files-reply")return validate156.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"files-reply"}}],!1;var valid0=_errs1===errors}else
var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.app!="string")return validate156.errors=[{instancePath:instancePath+"/app",schemaPath:"\
#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.page!==void 0){const _errs4=errors;
if(typeof data.page!="string")return validate156.errors=[{instancePath:instancePath+"/page",schemaPath:"#/properties/page/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.id!==void 0){const _errs6=errors;if(typeof data.id!="string")return validate156.errors=
[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){
if(data.ok!==void 0){const _errs8=errors;if(typeof data.ok!="boolean")return validate156.errors=[{instancePath:instancePath+"/ok",schemaPath:"#/properties/ok/ty\
pe",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.value!==void 0){const _errs10=errors;validate91(
data.value,{instancePath:instancePath+"/value",parentData:data,parentDataProperty:"value",rootData})||(vErrors=vErrors===null?validate91.errors:vErrors.concat(validate91.
errors),errors=vErrors.length);var valid0=_errs10===errors}else var valid0=!0;if(valid0)if(data.error!==void 0){const _errs11=errors;if(typeof data.error!="stri\
ng")return validate156.errors=[{instancePath:instancePath+"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs11===
errors}else var valid0=!0}}}}}}else return validate156.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate156.errors=
vErrors,errors===0}const isFilesReport=validate158,schema93={type:"object",required:["type","app","page","id","op"],properties:{type:{const:"files"},app:{type:"\
string"},page:{type:"string"},id:{type:"string"},op:{type:"string"},path:{type:"string"},name:{type:"string"},near:{type:"string"},uris:{type:"array",items:{type:"\
string"}},offset:{type:"integer",minimum:0},upload:{type:"string"},data:{type:"string"},size:{type:"integer",minimum:0},done:{type:"boolean"}}};function validate158(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0="app")||data.page===void 0&&(missing0="page")||data.id===void 0&&(missing0="id")||data.op===
void 0&&(missing0="op"))return validate158.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==
void 0){const _errs1=errors;if(data.type!=="files")return validate158.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"c\
onst",params:{allowedValue:"files"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.app!=
"string")return validate158.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0;if(valid0){if(data.page!==void 0){const _errs4=errors;if(typeof data.page!="string")return validate158.errors=[{instancePath:instancePath+
"/page",schemaPath:"#/properties/page/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.id!==void 0){
const _errs6=errors;if(typeof data.id!="string")return validate158.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{
type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.op!==void 0){const _errs8=errors;if(typeof data.op!="string")return validate158.
errors=[{instancePath:instancePath+"/op",schemaPath:"#/properties/op/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs8===errors}else var valid0=!0;
if(valid0){if(data.path!==void 0){const _errs10=errors;if(typeof data.path!="string")return validate158.errors=[{instancePath:instancePath+"/path",schemaPath:"#\
/properties/path/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0){if(data.name!==void 0){const _errs12=errors;
if(typeof data.name!="string")return validate158.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs12===errors}else var valid0=!0;if(valid0){if(data.near!==void 0){const _errs14=errors;if(typeof data.near!="string")return validate158.
errors=[{instancePath:instancePath+"/near",schemaPath:"#/properties/near/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs14===errors}else var valid0=!0;
if(valid0){if(data.uris!==void 0){let data8=data.uris;const _errs16=errors;if(errors===_errs16)if(Array.isArray(data8)){var valid1=!0;const len0=data8.length;for(let i0=0;i0<
len0;i0++){const _errs18=errors;if(typeof data8[i0]!="string")return validate158.errors=[{instancePath:instancePath+"/uris/"+i0,schemaPath:"#/properties/uris/it\
ems/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs18===errors;if(!valid1)break}}else return validate158.errors=[{instancePath:instancePath+"/\
uris",schemaPath:"#/properties/uris/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs16===errors}else var valid0=!0;if(valid0){if(data.offset!==void 0){
let data10=data.offset;const _errs20=errors;if(!(typeof data10=="number"&&!(data10%1)&&!isNaN(data10)&&isFinite(data10)))return validate158.errors=[{instancePath:instancePath+
"/offset",schemaPath:"#/properties/offset/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs20&&typeof data10=="number"&&isFinite(data10)&&(data10<
0||isNaN(data10)))return validate158.errors=[{instancePath:instancePath+"/offset",schemaPath:"#/properties/offset/minimum",keyword:"minimum",params:{comparison:"\
>=",limit:0}}],!1;var valid0=_errs20===errors}else var valid0=!0;if(valid0){if(data.upload!==void 0){const _errs22=errors;if(typeof data.upload!="string")return validate158.
errors=[{instancePath:instancePath+"/upload",schemaPath:"#/properties/upload/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs22===errors}else var valid0=!0;
if(valid0){if(data.data!==void 0){const _errs24=errors;if(typeof data.data!="string")return validate158.errors=[{instancePath:instancePath+"/data",schemaPath:"#\
/properties/data/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs24===errors}else var valid0=!0;if(valid0){if(data.size!==void 0){let data13=data.
size;const _errs26=errors;if(!(typeof data13=="number"&&!(data13%1)&&!isNaN(data13)&&isFinite(data13)))return validate158.errors=[{instancePath:instancePath+"/s\
ize",schemaPath:"#/properties/size/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs26&&typeof data13=="number"&&isFinite(data13)&&(data13<0||
isNaN(data13)))return validate158.errors=[{instancePath:instancePath+"/size",schemaPath:"#/properties/size/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],
!1;var valid0=_errs26===errors}else var valid0=!0;if(valid0)if(data.done!==void 0){const _errs28=errors;if(typeof data.done!="boolean")return validate158.errors=
[{instancePath:instancePath+"/done",schemaPath:"#/properties/done/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs28===errors}else var valid0=!0}}}}}}}}}}}}}else
return validate158.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate158.errors=vErrors,errors===0}const isFocusReport=validate159,
schema94={type:"object",required:["type"],properties:{type:{const:"focus"}}};function validate159(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate159.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!=="focus")return validate159.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"focus"}}],!1}else return validate159.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate159.errors=vErrors,errors===0}const isFolderListing=validate160,schema95={
type:"object",required:["folders","files"],properties:{folders:{type:"array",items:{type:"string"}},files:{type:"array",items:{$ref:"#/$defs/ListedFile"}}}},schema96={
type:"object",required:["name","size","modified"],properties:{name:{type:"string"},size:{type:"integer",minimum:0},modified:{type:"string"}}};function validate161(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.name===void 0&&(missing0="name")||data.size===void 0&&(missing0="size")||data.modified===void 0&&(missing0="modified"))return validate161.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate161.
errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.size!==void 0){let data1=data.size;const _errs3=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate161.
errors=[{instancePath:instancePath+"/size",schemaPath:"#/properties/size/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs3&&typeof data1=="nu\
mber"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate161.errors=[{instancePath:instancePath+"/size",schemaPath:"#/properties/size/minimum",keyword:"mi\
nimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.modified!==void 0){const _errs5=errors;if(typeof data.
modified!="string")return validate161.errors=[{instancePath:instancePath+"/modified",schemaPath:"#/properties/modified/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate161.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate161.
errors=vErrors,errors===0}function validate160(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&
typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.folders===void 0&&(missing0="folders")||data.files===void 0&&(missing0="files"))return validate160.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.folders!==void 0){let data0=data.folders;const _errs1=errors;
if(errors===_errs1)if(Array.isArray(data0)){var valid1=!0;const len0=data0.length;for(let i0=0;i0<len0;i0++){const _errs3=errors;if(typeof data0[i0]!="string")return validate160.
errors=[{instancePath:instancePath+"/folders/"+i0,schemaPath:"#/properties/folders/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs3===errors;
if(!valid1)break}}else return validate160.errors=[{instancePath:instancePath+"/folders",schemaPath:"#/properties/folders/type",keyword:"type",params:{type:"arra\
y"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.files!==void 0){let data2=data.files;const _errs5=errors;if(errors===_errs5)if(Array.isArray(
data2)){var valid2=!0;const len1=data2.length;for(let i1=0;i1<len1;i1++){const _errs7=errors;validate161(data2[i1],{instancePath:instancePath+"/files/"+i1,parentData:data2,
parentDataProperty:i1,rootData})||(vErrors=vErrors===null?validate161.errors:vErrors.concat(validate161.errors),errors=vErrors.length);var valid2=_errs7===errors;
if(!valid2)break}}else return validate160.errors=[{instancePath:instancePath+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type:"array"}}],
!1;var valid0=_errs5===errors}else var valid0=!0}else return validate160.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate160.
errors=vErrors,errors===0}const isForgetRequest=validate163;function validate163(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate163.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!=="forget")return validate163.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"forget"}}],!1}else return validate163.errors=[{instancePath,schemaPath:"#/typ\
e",keyword:"type",params:{type:"object"}}],!1;return validate163.errors=vErrors,errors===0}const isFoundTool=validate164;function validate164(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
app===void 0&&(missing0="app")||data.tool===void 0&&(missing0="tool")||data.open===void 0&&(missing0="open")||data.description===void 0&&(missing0="description")||
data.inputSchema===void 0&&(missing0="inputSchema"))return validate164.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate164.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/\
app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.tool!==void 0){const _errs3=errors;if(typeof data.
tool!="string")return validate164.errors=[{instancePath:instancePath+"/tool",schemaPath:"#/properties/tool/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===
errors}else var valid0=!0;if(valid0){if(data.open!==void 0){const _errs5=errors;if(typeof data.open!="boolean")return validate164.errors=[{instancePath:instancePath+
"/open",schemaPath:"#/properties/open/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.description!==
void 0){const _errs7=errors;if(typeof data.description!="string")return validate164.errors=[{instancePath:instancePath+"/description",schemaPath:"#/properties/d\
escription/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0)if(data.inputSchema!==void 0){const _errs9=errors;
validate91(data.inputSchema,{instancePath:instancePath+"/inputSchema",parentData:data,parentDataProperty:"inputSchema",rootData})||(vErrors=vErrors===null?validate91.
errors:vErrors.concat(validate91.errors),errors=vErrors.length);var valid0=_errs9===errors}else var valid0=!0}}}}else return validate164.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate164.errors=vErrors,errors===0}const isGatewayStatus=validate166,schema99={type:"object",required:[
"version","pid","mcpUrl","detached","calls","windows","apps"],properties:{version:{type:"string"},pid:{type:"integer",minimum:0},mcpUrl:{type:"string"},detached:{
type:"boolean"},calls:{type:"integer",minimum:0},windows:{type:"array",items:{$ref:"#/$defs/WindowStatus"}},apps:{type:"array",items:{$ref:"#/$defs/AppStatus"}},
notice:{type:"string"}}},schema100={type:"object",required:["name","folders","awake","apps"],properties:{name:{type:"string"},folders:{type:"array",items:{type:"\
string"}},awake:{type:"boolean"},apps:{type:"array",items:{$ref:"#/$defs/AppStatus"}},origin:{type:"string"},hub:{type:"string"},notice:{type:"string"}}};function validate167(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.name===void 0&&(missing0="name")||data.folders===void 0&&(missing0="folders")||data.awake===void 0&&(missing0="awake")||data.apps===void 0&&(missing0="a\
pps"))return validate167.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.name!==void 0){const _errs1=errors;
if(typeof data.name!="string")return validate167.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.folders!==void 0){let data1=data.folders;const _errs3=errors;if(errors===_errs3)if(Array.
isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;if(typeof data1[i0]!="string")return validate167.errors=[{instancePath:instancePath+
"/folders/"+i0,schemaPath:"#/properties/folders/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs5===errors;if(!valid1)break}}else return validate167.
errors=[{instancePath:instancePath+"/folders",schemaPath:"#/properties/folders/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0;
if(valid0){if(data.awake!==void 0){const _errs7=errors;if(typeof data.awake!="boolean")return validate167.errors=[{instancePath:instancePath+"/awake",schemaPath:"\
#/properties/awake/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.apps!==void 0){let data4=data.
apps;const _errs9=errors;if(errors===_errs9)if(Array.isArray(data4)){var valid2=!0;const len1=data4.length;for(let i1=0;i1<len1;i1++){const _errs11=errors;validate35(
data4[i1],{instancePath:instancePath+"/apps/"+i1,parentData:data4,parentDataProperty:i1,rootData})||(vErrors=vErrors===null?validate35.errors:vErrors.concat(validate35.
errors),errors=vErrors.length);var valid2=_errs11===errors;if(!valid2)break}}else return validate167.errors=[{instancePath:instancePath+"/apps",schemaPath:"#/pr\
operties/apps/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs9===errors}else var valid0=!0;if(valid0){if(data.origin!==void 0){const _errs12=errors;
if(typeof data.origin!="string")return validate167.errors=[{instancePath:instancePath+"/origin",schemaPath:"#/properties/origin/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs12===errors}else var valid0=!0;if(valid0){if(data.hub!==void 0){const _errs14=errors;if(typeof data.hub!="string")return validate167.
errors=[{instancePath:instancePath+"/hub",schemaPath:"#/properties/hub/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs14===errors}else var valid0=!0;
if(valid0)if(data.notice!==void 0){const _errs16=errors;if(typeof data.notice!="string")return validate167.errors=[{instancePath:instancePath+"/notice",schemaPath:"\
#/properties/notice/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs16===errors}else var valid0=!0}}}}}}else return validate167.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate167.errors=vErrors,errors===0}function validate166(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.version===
void 0&&(missing0="version")||data.pid===void 0&&(missing0="pid")||data.mcpUrl===void 0&&(missing0="mcpUrl")||data.detached===void 0&&(missing0="detached")||data.
calls===void 0&&(missing0="calls")||data.windows===void 0&&(missing0="windows")||data.apps===void 0&&(missing0="apps"))return validate166.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.version!==void 0){const _errs1=errors;if(typeof data.version!="string")
return validate166.errors=[{instancePath:instancePath+"/version",schemaPath:"#/properties/version/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.pid!==void 0){let data1=data.pid;const _errs3=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(
data1)))return validate166.errors=[{instancePath:instancePath+"/pid",schemaPath:"#/properties/pid/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===
_errs3&&typeof data1=="number"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate166.errors=[{instancePath:instancePath+"/pid",schemaPath:"#/properties/p\
id/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.mcpUrl!==void 0){const _errs5=errors;
if(typeof data.mcpUrl!="string")return validate166.errors=[{instancePath:instancePath+"/mcpUrl",schemaPath:"#/properties/mcpUrl/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.detached!==void 0){const _errs7=errors;if(typeof data.detached!="boolean")return validate166.
errors=[{instancePath:instancePath+"/detached",schemaPath:"#/properties/detached/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs7===errors}else
var valid0=!0;if(valid0){if(data.calls!==void 0){let data4=data.calls;const _errs9=errors;if(!(typeof data4=="number"&&!(data4%1)&&!isNaN(data4)&&isFinite(data4)))
return validate166.errors=[{instancePath:instancePath+"/calls",schemaPath:"#/properties/calls/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs9&&
typeof data4=="number"&&isFinite(data4)&&(data4<0||isNaN(data4)))return validate166.errors=[{instancePath:instancePath+"/calls",schemaPath:"#/properties/calls/m\
inimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs9===errors}else var valid0=!0;if(valid0){if(data.windows!==void 0){let data5=data.
windows;const _errs11=errors;if(errors===_errs11)if(Array.isArray(data5)){var valid1=!0;const len0=data5.length;for(let i0=0;i0<len0;i0++){const _errs13=errors;
validate167(data5[i0],{instancePath:instancePath+"/windows/"+i0,parentData:data5,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate167.errors:vErrors.
concat(validate167.errors),errors=vErrors.length);var valid1=_errs13===errors;if(!valid1)break}}else return validate166.errors=[{instancePath:instancePath+"/win\
dows",schemaPath:"#/properties/windows/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs11===errors}else var valid0=!0;if(valid0){if(data.apps!==
void 0){let data7=data.apps;const _errs14=errors;if(errors===_errs14)if(Array.isArray(data7)){var valid2=!0;const len1=data7.length;for(let i1=0;i1<len1;i1++){const _errs16=errors;
validate35(data7[i1],{instancePath:instancePath+"/apps/"+i1,parentData:data7,parentDataProperty:i1,rootData})||(vErrors=vErrors===null?validate35.errors:vErrors.
concat(validate35.errors),errors=vErrors.length);var valid2=_errs16===errors;if(!valid2)break}}else return validate166.errors=[{instancePath:instancePath+"/apps",
schemaPath:"#/properties/apps/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs14===errors}else var valid0=!0;if(valid0)if(data.notice!==void 0){
const _errs17=errors;if(typeof data.notice!="string")return validate166.errors=[{instancePath:instancePath+"/notice",schemaPath:"#/properties/notice/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs17===errors}else var valid0=!0}}}}}}}else return validate166.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return validate166.errors=vErrors,errors===0}const isGreetingMeta=validate171,schema101={type:"object",properties:{"io.modelco\
ntextprotocol/serverInfo":{$ref:"#/$defs/ServerName"}}},schema102={type:"object",properties:{title:{type:"string"}}};function validate172(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.title!==void 0&&
typeof data.title!="string")return validate172.errors=[{instancePath:instancePath+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"str\
ing"}}],!1}else return validate172.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate172.errors=vErrors,errors===
0}function validate171(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="obj\
ect"&&!Array.isArray(data))data["io.modelcontextprotocol/serverInfo"]!==void 0&&(validate172(data["io.modelcontextprotocol/serverInfo"],{instancePath:instancePath+
"/io.modelcontextprotocol~1serverInfo",parentData:data,parentDataProperty:"io.modelcontextprotocol/serverInfo",rootData})||(vErrors=vErrors===null?validate172.errors:
vErrors.concat(validate172.errors),errors=vErrors.length));else return validate171.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],
!1;return validate171.errors=vErrors,errors===0}const isHandCommand=validate174,schema103={type:"object",required:["type","app","page","paths"],properties:{type:{
const:"hand"},app:{type:"string"},page:{type:"string"},paths:{type:"array",items:{type:"string"}}}};function validate174(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.app===void 0&&(missing0="app")||data.page===void 0&&(missing0="page")||data.paths===void 0&&(missing0="paths"))return validate174.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="hand")return validate174.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"hand"}}],!1;var valid0=_errs1===errors}else
var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.app!="string")return validate174.errors=[{instancePath:instancePath+"/app",schemaPath:"\
#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.page!==void 0){const _errs4=errors;
if(typeof data.page!="string")return validate174.errors=[{instancePath:instancePath+"/page",schemaPath:"#/properties/page/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.paths!==void 0){let data3=data.paths;const _errs6=errors;if(errors===_errs6)if(Array.
isArray(data3)){var valid1=!0;const len0=data3.length;for(let i0=0;i0<len0;i0++){const _errs8=errors;if(typeof data3[i0]!="string")return validate174.errors=[{instancePath:instancePath+
"/paths/"+i0,schemaPath:"#/properties/paths/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs8===errors;if(!valid1)break}}else return validate174.
errors=[{instancePath:instancePath+"/paths",schemaPath:"#/properties/paths/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs6===errors}else var valid0=!0}}}else
return validate174.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate174.errors=vErrors,errors===0}const isHandedFile=validate175;
function validate175(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="name")||data.bytes===void 0&&(missing0="bytes"))return validate175.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate175.
errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.bytes!==void 0){const _errs3=errors;validate91(data.bytes,{instancePath:instancePath+"/bytes",parentData:data,parentDataProperty:"bytes",rootData})||
(vErrors=vErrors===null?validate91.errors:vErrors.concat(validate91.errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.
path!==void 0){const _errs4=errors;if(typeof data.path!="string")return validate175.errors=[{instancePath:instancePath+"/path",schemaPath:"#/properties/path/typ\
e",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.type!==void 0){const _errs6=errors;if(typeof data.
type!="string")return validate175.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===
errors}else var valid0=!0}}}else return validate175.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate175.errors=
vErrors,errors===0}const isHandedPaths=validate177,schema105={type:"object",required:["paths"],properties:{paths:{type:"array",items:{type:"string"}}}};function validate177(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.paths===void 0&&(missing0="paths"))return validate177.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.paths!==void 0){let data0=data.paths;if(errors===errors)if(Array.isArray(data0)){var valid1=!0;const len0=data0.length;for(let i0=0;i0<len0;i0++){const _errs3=errors;
if(typeof data0[i0]!="string")return validate177.errors=[{instancePath:instancePath+"/paths/"+i0,schemaPath:"#/properties/paths/items/type",keyword:"type",params:{
type:"string"}}],!1;var valid1=_errs3===errors;if(!valid1)break}}else return validate177.errors=[{instancePath:instancePath+"/paths",schemaPath:"#/properties/pa\
ths/type",keyword:"type",params:{type:"array"}}],!1}}else return validate177.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;
return validate177.errors=vErrors,errors===0}const isHealth=validate178,schema106={type:"object",required:["craft","contract","auth"],properties:{craft:{type:"s\
tring"},contract:{type:"integer",minimum:0},auth:{type:"boolean"},proof:{type:"string"}}};function validate178(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.craft===void 0&&(missing0=
"craft")||data.contract===void 0&&(missing0="contract")||data.auth===void 0&&(missing0="auth"))return validate178.errors=[{instancePath,schemaPath:"#/required",
keyword:"required",params:{missingProperty:missing0}}],!1;if(data.craft!==void 0){const _errs1=errors;if(typeof data.craft!="string")return validate178.errors=[
{instancePath:instancePath+"/craft",schemaPath:"#/properties/craft/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.contract!==void 0){let data1=data.contract;const _errs3=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate178.
errors=[{instancePath:instancePath+"/contract",schemaPath:"#/properties/contract/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs3&&typeof data1==
"number"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate178.errors=[{instancePath:instancePath+"/contract",schemaPath:"#/properties/contract/minimum",
keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.auth!==void 0){const _errs5=errors;if(typeof data.
auth!="boolean")return validate178.errors=[{instancePath:instancePath+"/auth",schemaPath:"#/properties/auth/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs5===
errors}else var valid0=!0;if(valid0)if(data.proof!==void 0){const _errs7=errors;if(typeof data.proof!="string")return validate178.errors=[{instancePath:instancePath+
"/proof",schemaPath:"#/properties/proof/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0}}}else return validate178.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate178.errors=vErrors,errors===0}const isJoinRequest=validate179;
function validate179(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.attach===void 0&&(missing0="attach")||data.settings===void 0&&(missing0="s\
ettings"))return validate179.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;
if(data.type!=="join")return validate179.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"j\
oin"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.attach!==void 0){let data1=data.attach;const _errs2=errors;if(errors===_errs2)if(Array.
isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs4=errors;validate39(data1[i0],{instancePath:instancePath+"/attach/"+
i0,parentData:data1,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate39.errors:vErrors.concat(validate39.errors),errors=vErrors.length);var valid1=_errs4===
errors;if(!valid1)break}}else return validate179.errors=[{instancePath:instancePath+"/attach",schemaPath:"#/properties/attach/type",keyword:"type",params:{type:"\
array"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.settings!==void 0){const _errs5=errors;validate75(data.settings,{instancePath:instancePath+
"/settings",parentData:data,parentDataProperty:"settings",rootData})||(vErrors=vErrors===null?validate75.errors:vErrors.concat(validate75.errors),errors=vErrors.
length);var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.workspace!==void 0){const _errs6=errors;if(typeof data.workspace!="string")return validate179.
errors=[{instancePath:instancePath+"/workspace",schemaPath:"#/properties/workspace/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else
var valid0=!0}}}else return validate179.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate179.errors=vErrors,errors===
0}const isJsonObject=validate182;function validate182(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return data&&
typeof data=="object"&&!Array.isArray(data)?(validate182.errors=vErrors,errors===0):(validate182.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1)}const isJsonRpcVersion=validate183;function validate183(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;return typeof data!="string"?(validate183.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data!=="2.0"?(validate183.
errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema87.enum}}],!1):(validate183.errors=vErrors,errors===0)}const isJsonValue=validate184;
function validate184(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){return validate184.errors=null,!0}const isKeptFile=validate185,schema111={
type:"object",required:["name","size","from"],properties:{name:{type:"string"},size:{type:"integer",minimum:0},from:{type:"string"},saved:{type:"string"},path:{
type:"string"}}};function validate185(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="name")||data.size===void 0&&(missing0="size")||data.from===void 0&&(missing0="fro\
m"))return validate185.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.name!==void 0){const _errs1=errors;
if(typeof data.name!="string")return validate185.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.size!==void 0){let data1=data.size;const _errs3=errors;if(!(typeof data1=="number"&&
!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate185.errors=[{instancePath:instancePath+"/size",schemaPath:"#/properties/size/type",keyword:"type",params:{
type:"integer"}}],!1;if(errors===_errs3&&typeof data1=="number"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate185.errors=[{instancePath:instancePath+
"/size",schemaPath:"#/properties/size/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){
if(data.from!==void 0){const _errs5=errors;if(typeof data.from!="string")return validate185.errors=[{instancePath:instancePath+"/from",schemaPath:"#/properties/\
from/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.saved!==void 0){const _errs7=errors;if(typeof data.
saved!="string")return validate185.errors=[{instancePath:instancePath+"/saved",schemaPath:"#/properties/saved/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===
errors}else var valid0=!0;if(valid0)if(data.path!==void 0){const _errs9=errors;if(typeof data.path!="string")return validate185.errors=[{instancePath:instancePath+
"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs9===errors}else var valid0=!0}}}}else return validate185.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate185.errors=vErrors,errors===0}const isKeptFiles=validate186,
schema112={type:"object",required:["app","files"],properties:{app:{type:"string"},files:{type:"array",items:{$ref:"#/$defs/KeptFile"}}}};function validate186(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.app===void 0&&(missing0="app")||data.files===void 0&&(missing0="files"))return validate186.errors=[{instancePath,schemaPath:"#/required",keyword:"requir\
ed",params:{missingProperty:missing0}}],!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate186.errors=[{instancePath:instancePath+
"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.files!==void 0){
let data1=data.files;const _errs3=errors;if(errors===_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;
validate185(data1[i0],{instancePath:instancePath+"/files/"+i0,parentData:data1,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate185.errors:vErrors.
concat(validate185.errors),errors=vErrors.length);var valid1=_errs5===errors;if(!valid1)break}}else return validate186.errors=[{instancePath:instancePath+"/file\
s",schemaPath:"#/properties/files/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate186.errors=[
{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate186.errors=vErrors,errors===0}const isKeptPart=validate188,schema113={
type:"object",required:["name","size","offset","data"],properties:{name:{type:"string"},size:{type:"integer",minimum:0},offset:{type:"integer",minimum:0},data:{
type:"string"}}};function validate188(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="name")||data.size===void 0&&(missing0="size")||data.offset===void 0&&(missing0="o\
ffset")||data.data===void 0&&(missing0="data"))return validate188.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate188.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properti\
es/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.size!==void 0){let data1=data.size;const _errs3=errors;
if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate188.errors=[{instancePath:instancePath+"/size",schemaPath:"#/properties/\
size/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs3&&typeof data1=="number"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate188.errors=
[{instancePath:instancePath+"/size",schemaPath:"#/properties/size/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs3===errors}else
var valid0=!0;if(valid0){if(data.offset!==void 0){let data2=data.offset;const _errs5=errors;if(!(typeof data2=="number"&&!(data2%1)&&!isNaN(data2)&&isFinite(data2)))
return validate188.errors=[{instancePath:instancePath+"/offset",schemaPath:"#/properties/offset/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs5&&
typeof data2=="number"&&isFinite(data2)&&(data2<0||isNaN(data2)))return validate188.errors=[{instancePath:instancePath+"/offset",schemaPath:"#/properties/offset\
/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.data!==void 0){const _errs7=errors;
if(typeof data.data!="string")return validate188.errors=[{instancePath:instancePath+"/data",schemaPath:"#/properties/data/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs7===errors}else var valid0=!0}}}else return validate188.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],
!1;return validate188.errors=vErrors,errors===0}const isKnownPageState=validate189;function validate189(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;return typeof data!="string"?(validate189.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data===
"off"||data==="connecting"||data==="on"||data==="replaced"||data==="expired"||data==="unsupported"?(validate189.errors=vErrors,errors===0):(validate189.errors=[
{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema83.enum}}],!1)}const isLinkCommand=validate190,schema115={oneOf:[{$ref:"#/$defs/App\
sCommand"},{$ref:"#/$defs/OpenCommand"},{$ref:"#/$defs/CloseCommand"},{$ref:"#/$defs/ViewCommand"},{$ref:"#/$defs/LocateCommand"},{$ref:"#/$defs/PingCommand"},{
$ref:"#/$defs/ByeCommand"},{$ref:"#/$defs/FilesCommand"},{$ref:"#/$defs/HandCommand"},{$ref:"#/$defs/TellCommand"}]},schema116={type:"object",required:["type","\
app","title"],properties:{type:{const:"open"},app:{type:"string"},title:{type:"string"}}};function validate192(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.app===void 0&&(missing0="app")||data.title===void 0&&(missing0="title"))return validate192.errors=[{instancePath,schemaPath:"#/required",keyword:"r\
equired",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="open")return validate192.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"open"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.
app!==void 0){const _errs2=errors;if(typeof data.app!="string")return validate192.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.title!==void 0){const _errs4=errors;if(typeof data.title!="str\
ing")return validate192.errors=[{instancePath:instancePath+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===
errors}else var valid0=!0}}else return validate192.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate192.errors=
vErrors,errors===0}const schema117={type:"object",required:["type","app","title"],properties:{type:{const:"view"},app:{type:"string"},title:{type:"string"},url:{
type:"string"},hello:{$ref:"#/$defs/JsonObject"},note:{$ref:"#/$defs/PanelNote"},question:{$ref:"#/$defs/Question"}}},schema118={type:"object",required:["text",
"actions"],properties:{text:{type:"string"},actions:{type:"array",items:{$ref:"#/$defs/NoteAction"}}}},schema119={type:"string",enum:["signIn","reload","workben\
ch","setMcpUrl","settings","trust"]};function validate198(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!=
"string"?(validate198.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data==="signIn"||data==="reload"||data==="workbench"||
data==="setMcpUrl"||data==="settings"||data==="trust"?(validate198.errors=vErrors,errors===0):(validate198.errors=[{instancePath,schemaPath:"#/enum",keyword:"en\
um",params:{allowedValues:schema119.enum}}],!1)}function validate197(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.text===void 0&&(missing0="text")||data.actions===void 0&&(missing0="act\
ions"))return validate197.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.text!==void 0){const _errs1=errors;
if(typeof data.text!="string")return validate197.errors=[{instancePath:instancePath+"/text",schemaPath:"#/properties/text/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.actions!==void 0){let data1=data.actions;const _errs3=errors;if(errors===_errs3)if(Array.
isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;validate198(data1[i0],{instancePath:instancePath+"/actions/"+
i0,parentData:data1,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate198.errors:vErrors.concat(validate198.errors),errors=vErrors.length);var valid1=_errs5===
errors;if(!valid1)break}}else return validate197.errors=[{instancePath:instancePath+"/actions",schemaPath:"#/properties/actions/type",keyword:"type",params:{type:"\
array"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate197.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],
!1;return validate197.errors=vErrors,errors===0}const schema120={type:"object",required:["id","text","choices"],properties:{id:{type:"string"},text:{type:"strin\
g"},choices:{type:"array",items:{$ref:"#/$defs/Choice"}},detail:{type:"string"},input:{type:"string"}}};function validate201(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.id===void 0&&(missing0="id")||
data.text===void 0&&(missing0="text")||data.choices===void 0&&(missing0="choices"))return validate201.errors=[{instancePath,schemaPath:"#/required",keyword:"req\
uired",params:{missingProperty:missing0}}],!1;if(data.id!==void 0){const _errs1=errors;if(typeof data.id!="string")return validate201.errors=[{instancePath:instancePath+
"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.text!==void 0){
const _errs3=errors;if(typeof data.text!="string")return validate201.errors=[{instancePath:instancePath+"/text",schemaPath:"#/properties/text/type",keyword:"typ\
e",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.choices!==void 0){let data2=data.choices;const _errs5=errors;if(errors===
_errs5)if(Array.isArray(data2)){var valid1=!0;const len0=data2.length;for(let i0=0;i0<len0;i0++){const _errs7=errors;validate55(data2[i0],{instancePath:instancePath+
"/choices/"+i0,parentData:data2,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate55.errors:vErrors.concat(validate55.errors),errors=vErrors.length);
var valid1=_errs7===errors;if(!valid1)break}}else return validate201.errors=[{instancePath:instancePath+"/choices",schemaPath:"#/properties/choices/type",keyword:"\
type",params:{type:"array"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.detail!==void 0){const _errs8=errors;if(typeof data.detail!="s\
tring")return validate201.errors=[{instancePath:instancePath+"/detail",schemaPath:"#/properties/detail/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs8===
errors}else var valid0=!0;if(valid0)if(data.input!==void 0){const _errs10=errors;if(typeof data.input!="string")return validate201.errors=[{instancePath:instancePath+
"/input",schemaPath:"#/properties/input/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs10===errors}else var valid0=!0}}}}else return validate201.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate201.errors=vErrors,errors===0}function validate195(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
type===void 0&&(missing0="type")||data.app===void 0&&(missing0="app")||data.title===void 0&&(missing0="title"))return validate195.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="view")return validate195.errors=
[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"view"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.app!="string")return validate195.errors=[{instancePath:instancePath+"/app",schemaPath:"#/pro\
perties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.title!==void 0){const _errs4=errors;
if(typeof data.title!="string")return validate195.errors=[{instancePath:instancePath+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.url!==void 0){const _errs6=errors;if(typeof data.url!="string")return validate195.
errors=[{instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0;
if(valid0){if(data.hello!==void 0){const _errs8=errors;validate131(data.hello,{instancePath:instancePath+"/hello",parentData:data,parentDataProperty:"hello",rootData})||
(vErrors=vErrors===null?validate131.errors:vErrors.concat(validate131.errors),errors=vErrors.length);var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.
note!==void 0){const _errs9=errors;validate197(data.note,{instancePath:instancePath+"/note",parentData:data,parentDataProperty:"note",rootData})||(vErrors=vErrors===
null?validate197.errors:vErrors.concat(validate197.errors),errors=vErrors.length);var valid0=_errs9===errors}else var valid0=!0;if(valid0)if(data.question!==void 0){
const _errs10=errors;validate201(data.question,{instancePath:instancePath+"/question",parentData:data,parentDataProperty:"question",rootData})||(vErrors=vErrors===
null?validate201.errors:vErrors.concat(validate201.errors),errors=vErrors.length);var valid0=_errs10===errors}else var valid0=!0}}}}}}else return validate195.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate195.errors=vErrors,errors===0}const schema121={type:"object",required:[
"type","url"],properties:{type:{const:"locate"},url:{type:"string"}}};function validate205(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.url===
void 0&&(missing0="url"))return validate205.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==
void 0){const _errs1=errors;if(data.type!=="locate")return validate205.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"\
const",params:{allowedValue:"locate"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.url!==void 0){const _errs2=errors;if(typeof data.url!=
"string")return validate205.errors=[{instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0}else return validate205.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate205.errors=
vErrors,errors===0}const schema122={type:"object",required:["type"],properties:{type:{const:"ping"}}};function validate207(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type"))return validate207.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!==
"ping")return validate207.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"ping"}}],!1}else
return validate207.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate207.errors=vErrors,errors===0}const schema123={
type:"object",required:["type","text"],properties:{type:{const:"tell"},text:{type:"string"}}};function validate212(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.text===void 0&&(missing0="text"))return validate212.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="tell")return validate212.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/\
const",keyword:"const",params:{allowedValue:"tell"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.text!==void 0){const _errs2=errors;if(typeof data.
text!="string")return validate212.errors=[{instancePath:instancePath+"/text",schemaPath:"#/properties/text/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0}else return validate212.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate212.errors=
vErrors,errors===0}function validate190(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1,
passing0=null;const _errs1=errors;validate37(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate37.errors:vErrors.concat(
validate37.errors),errors=vErrors.length);var _valid0=_errs1===errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate192(data,{instancePath,parentData,
parentDataProperty,rootData})||(vErrors=vErrors===null?validate192.errors:vErrors.concat(validate192.errors),errors=vErrors.length);var _valid0=_errs2===errors;
if(_valid0&&valid0)valid0=!1,passing0=[passing0,1];else{_valid0&&(valid0=!0,passing0=1);const _errs3=errors;validate58(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate58.errors:vErrors.concat(validate58.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)valid0=
!1,passing0=[passing0,2];else{_valid0&&(valid0=!0,passing0=2);const _errs4=errors;validate195(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=
vErrors===null?validate195.errors:vErrors.concat(validate195.errors),errors=vErrors.length);var _valid0=_errs4===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,
3];else{_valid0&&(valid0=!0,passing0=3);const _errs5=errors;validate205(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate205.
errors:vErrors.concat(validate205.errors),errors=vErrors.length);var _valid0=_errs5===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,4];else{_valid0&&(valid0=
!0,passing0=4);const _errs6=errors;validate207(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate207.errors:vErrors.concat(
validate207.errors),errors=vErrors.length);var _valid0=_errs6===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,5];else{_valid0&&(valid0=!0,passing0=5);const _errs7=errors;
validate40(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate40.errors:vErrors.concat(validate40.errors),errors=vErrors.
length);var _valid0=_errs7===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,6];else{_valid0&&(valid0=!0,passing0=6);const _errs8=errors;validate156(data,
{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate156.errors:vErrors.concat(validate156.errors),errors=vErrors.length);var _valid0=_errs8===
errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,7];else{_valid0&&(valid0=!0,passing0=7);const _errs9=errors;validate174(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate174.errors:vErrors.concat(validate174.errors),errors=vErrors.length);var _valid0=_errs9===errors;if(_valid0&&valid0)
valid0=!1,passing0=[passing0,8];else{_valid0&&(valid0=!0,passing0=8);const _errs10=errors;validate212(data,{instancePath,parentData,parentDataProperty,rootData})||
(vErrors=vErrors===null?validate212.errors:vErrors.concat(validate212.errors),errors=vErrors.length);var _valid0=_errs10===errors;_valid0&&valid0?(valid0=!1,passing0=
[passing0,9]):_valid0&&(valid0=!0,passing0=9)}}}}}}}}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else{const err0={instancePath,
schemaPath:"#/oneOf",keyword:"oneOf",params:{passingSchemas:passing0}};return vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++,validate190.errors=vErrors,
!1}return validate190.errors=vErrors,errors===0}const isLinkReport=validate214,schema124={oneOf:[{$ref:"#/$defs/WindowReport"},{$ref:"#/$defs/FocusReport"},{$ref:"\
#/$defs/PanelReport"},{$ref:"#/$defs/ClosedReport"},{$ref:"#/$defs/LocatedReport"},{$ref:"#/$defs/PongReport"},{$ref:"#/$defs/TrustReport"},{$ref:"#/$defs/Answe\
rReport"},{$ref:"#/$defs/FilesReport"},{$ref:"#/$defs/OpenFilesReport"}]},schema125={type:"object",required:["type","contract","window","kind","name","folders",
"panels"],properties:{type:{const:"window"},contract:{type:"integer",minimum:0},window:{type:"string",minLength:1},kind:{$ref:"#/$defs/WindowKind"},name:{type:"\
string"},folders:{type:"array",items:{type:"string"}},panels:{type:"array",items:{$ref:"#/$defs/PanelState"}},settings:{$ref:"#/$defs/WindowSettings"},focusedAgo:{
type:"integer",minimum:0},remote:{type:"boolean"},untrusted:{type:"boolean"}}},schema126={type:"string",enum:["editor","workbench"]};function validate216(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate216.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"string"}}],!1):data==="editor"||data==="workbench"?(validate216.errors=vErrors,errors===0):(validate216.errors=[{instancePath,
schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema126.enum}}],!1)}const schema127={type:"object",required:["app","phase"],properties:{app:{type:"st\
ring"},phase:{$ref:"#/$defs/PanelPhase"},origin:{type:"string"},secure:{type:"boolean"},page:{type:"string"},answer:{type:"string"},silent:{type:"boolean"}}},schema128={
type:"string",enum:["dormant","starting","stuck","ready"]};function validate219(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;return typeof data!="string"?(validate219.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data==="dormant"||data===
"starting"||data==="stuck"||data==="ready"?(validate219.errors=vErrors,errors===0):(validate219.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{
allowedValues:schema128.enum}}],!1)}function validate218(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="app")||data.phase===void 0&&(missing0="phase"))return validate218.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.
app!="string")return validate218.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.phase!==void 0){const _errs3=errors;validate219(data.phase,{instancePath:instancePath+"/phase",parentData:data,parentDataProperty:"\
phase",rootData})||(vErrors=vErrors===null?validate219.errors:vErrors.concat(validate219.errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0;
if(valid0){if(data.origin!==void 0){const _errs4=errors;if(typeof data.origin!="string")return validate218.errors=[{instancePath:instancePath+"/origin",schemaPath:"\
#/properties/origin/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.secure!==void 0){const _errs6=errors;
if(typeof data.secure!="boolean")return validate218.errors=[{instancePath:instancePath+"/secure",schemaPath:"#/properties/secure/type",keyword:"type",params:{type:"\
boolean"}}],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.page!==void 0){const _errs8=errors;if(typeof data.page!="string")return validate218.
errors=[{instancePath:instancePath+"/page",schemaPath:"#/properties/page/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs8===errors}else var valid0=!0;
if(valid0){if(data.answer!==void 0){const _errs10=errors;if(typeof data.answer!="string")return validate218.errors=[{instancePath:instancePath+"/answer",schemaPath:"\
#/properties/answer/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0)if(data.silent!==void 0){const _errs12=errors;
if(typeof data.silent!="boolean")return validate218.errors=[{instancePath:instancePath+"/silent",schemaPath:"#/properties/silent/type",keyword:"type",params:{type:"\
boolean"}}],!1;var valid0=_errs12===errors}else var valid0=!0}}}}}}else return validate218.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}}],!1;return validate218.errors=vErrors,errors===0}function validate215(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.contract===void 0&&(missing0=
"contract")||data.window===void 0&&(missing0="window")||data.kind===void 0&&(missing0="kind")||data.name===void 0&&(missing0="name")||data.folders===void 0&&(missing0=
"folders")||data.panels===void 0&&(missing0="panels"))return validate215.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="window")return validate215.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/typ\
e/const",keyword:"const",params:{allowedValue:"window"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.contract!==void 0){let data1=data.
contract;const _errs2=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate215.errors=[{instancePath:instancePath+"/co\
ntract",schemaPath:"#/properties/contract/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs2&&typeof data1=="number"&&isFinite(data1)&&(data1<
0||isNaN(data1)))return validate215.errors=[{instancePath:instancePath+"/contract",schemaPath:"#/properties/contract/minimum",keyword:"minimum",params:{comparison:"\
>=",limit:0}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.window!==void 0){let data2=data.window;const _errs4=errors;if(errors===_errs4)
if(typeof data2=="string"){if(data2.length<1)return validate215.errors=[{instancePath:instancePath+"/window",schemaPath:"#/properties/window/minLength",keyword:"\
minLength",params:{limit:1}}],!1}else return validate215.errors=[{instancePath:instancePath+"/window",schemaPath:"#/properties/window/type",keyword:"type",params:{
type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.kind!==void 0){const _errs6=errors;validate216(data.kind,{instancePath:instancePath+
"/kind",parentData:data,parentDataProperty:"kind",rootData})||(vErrors=vErrors===null?validate216.errors:vErrors.concat(validate216.errors),errors=vErrors.length);
var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.name!==void 0){const _errs7=errors;if(typeof data.name!="string")return validate215.errors=[{instancePath:instancePath+
"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.folders!==
void 0){let data5=data.folders;const _errs9=errors;if(errors===_errs9)if(Array.isArray(data5)){var valid1=!0;const len0=data5.length;for(let i0=0;i0<len0;i0++){
const _errs11=errors;if(typeof data5[i0]!="string")return validate215.errors=[{instancePath:instancePath+"/folders/"+i0,schemaPath:"#/properties/folders/items/t\
ype",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs11===errors;if(!valid1)break}}else return validate215.errors=[{instancePath:instancePath+"/folde\
rs",schemaPath:"#/properties/folders/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs9===errors}else var valid0=!0;if(valid0){if(data.panels!==void 0){
let data7=data.panels;const _errs13=errors;if(errors===_errs13)if(Array.isArray(data7)){var valid2=!0;const len1=data7.length;for(let i1=0;i1<len1;i1++){const _errs15=errors;
validate218(data7[i1],{instancePath:instancePath+"/panels/"+i1,parentData:data7,parentDataProperty:i1,rootData})||(vErrors=vErrors===null?validate218.errors:vErrors.
concat(validate218.errors),errors=vErrors.length);var valid2=_errs15===errors;if(!valid2)break}}else return validate215.errors=[{instancePath:instancePath+"/pan\
els",schemaPath:"#/properties/panels/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs13===errors}else var valid0=!0;if(valid0){if(data.settings!==
void 0){const _errs16=errors;validate75(data.settings,{instancePath:instancePath+"/settings",parentData:data,parentDataProperty:"settings",rootData})||(vErrors=
vErrors===null?validate75.errors:vErrors.concat(validate75.errors),errors=vErrors.length);var valid0=_errs16===errors}else var valid0=!0;if(valid0){if(data.focusedAgo!==
void 0){let data10=data.focusedAgo;const _errs17=errors;if(!(typeof data10=="number"&&!(data10%1)&&!isNaN(data10)&&isFinite(data10)))return validate215.errors=[
{instancePath:instancePath+"/focusedAgo",schemaPath:"#/properties/focusedAgo/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs17&&typeof data10==
"number"&&isFinite(data10)&&(data10<0||isNaN(data10)))return validate215.errors=[{instancePath:instancePath+"/focusedAgo",schemaPath:"#/properties/focusedAgo/mi\
nimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs17===errors}else var valid0=!0;if(valid0){if(data.remote!==void 0){const _errs19=errors;
if(typeof data.remote!="boolean")return validate215.errors=[{instancePath:instancePath+"/remote",schemaPath:"#/properties/remote/type",keyword:"type",params:{type:"\
boolean"}}],!1;var valid0=_errs19===errors}else var valid0=!0;if(valid0)if(data.untrusted!==void 0){const _errs21=errors;if(typeof data.untrusted!="boolean")return validate215.
errors=[{instancePath:instancePath+"/untrusted",schemaPath:"#/properties/untrusted/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs21===errors}else
var valid0=!0}}}}}}}}}}else return validate215.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate215.errors=vErrors,
errors===0}const schema129={type:"object",required:["type","panel"],properties:{type:{const:"panel"},panel:{$ref:"#/$defs/PanelState"}}};function validate225(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.panel===void 0&&(missing0="panel"))return validate225.errors=[{instancePath,schemaPath:"#/required",keyword:"requ\
ired",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="panel")return validate225.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"panel"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.
panel!==void 0){const _errs2=errors;validate218(data.panel,{instancePath:instancePath+"/panel",parentData:data,parentDataProperty:"panel",rootData})||(vErrors=vErrors===
null?validate218.errors:vErrors.concat(validate218.errors),errors=vErrors.length);var valid0=_errs2===errors}else var valid0=!0}else return validate225.errors=[
{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate225.errors=vErrors,errors===0}const schema130={type:"object",required:[
"type","url","outside"],properties:{type:{const:"located"},url:{type:"string"},outside:{type:"string"}}};function validate229(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.url===void 0&&(missing0="url")||data.outside===void 0&&(missing0="outside"))return validate229.errors=[{instancePath,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="located")return validate229.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"located"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.
url!==void 0){const _errs2=errors;if(typeof data.url!="string")return validate229.errors=[{instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.outside!==void 0){const _errs4=errors;if(typeof data.outside!=
"string")return validate229.errors=[{instancePath:instancePath+"/outside",schemaPath:"#/properties/outside/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===
errors}else var valid0=!0}}else return validate229.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate229.errors=
vErrors,errors===0}const schema131={type:"object",required:["type"],properties:{type:{const:"pong"}}};function validate231(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type"))return validate231.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!==
"pong")return validate231.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"pong"}}],!1}else
return validate231.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate231.errors=vErrors,errors===0}const schema132={
type:"object",required:["type","app"],properties:{type:{const:"trust"},app:{type:"string"}}};function validate233(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.app===void 0&&(missing0="app"))return validate233.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="trust")return validate233.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type\
/const",keyword:"const",params:{allowedValue:"trust"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.app!==void 0){const _errs2=errors;if(typeof data.
app!="string")return validate233.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0}else return validate233.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate233.errors=
vErrors,errors===0}const schema133={type:"object",required:["type","app","paths"],properties:{type:{const:"open-files"},app:{type:"string"},paths:{type:"array",
items:{type:"string"}}}};function validate237(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&
typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0="app")||data.paths===void 0&&(missing0=
"paths"))return validate237.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;
if(data.type!=="open-files")return validate237.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
open-files"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.app!="string")return validate237.
errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;
if(valid0)if(data.paths!==void 0){let data2=data.paths;const _errs4=errors;if(errors===_errs4)if(Array.isArray(data2)){var valid1=!0;const len0=data2.length;for(let i0=0;i0<
len0;i0++){const _errs6=errors;if(typeof data2[i0]!="string")return validate237.errors=[{instancePath:instancePath+"/paths/"+i0,schemaPath:"#/properties/paths/i\
tems/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs6===errors;if(!valid1)break}}else return validate237.errors=[{instancePath:instancePath+"/\
paths",schemaPath:"#/properties/paths/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate237.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate237.errors=vErrors,errors===0}function validate214(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1,passing0=null;const _errs1=errors;validate215(data,
{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate215.errors:vErrors.concat(validate215.errors),errors=vErrors.length);var _valid0=_errs1===
errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate159(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate159.
errors:vErrors.concat(validate159.errors),errors=vErrors.length);var _valid0=_errs2===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,1];else{_valid0&&(valid0=
!0,passing0=1);const _errs3=errors;validate225(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate225.errors:vErrors.concat(
validate225.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,2];else{_valid0&&(valid0=!0,passing0=2);const _errs4=errors;
validate59(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate59.errors:vErrors.concat(validate59.errors),errors=vErrors.
length);var _valid0=_errs4===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,3];else{_valid0&&(valid0=!0,passing0=3);const _errs5=errors;validate229(data,
{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate229.errors:vErrors.concat(validate229.errors),errors=vErrors.length);var _valid0=_errs5===
errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,4];else{_valid0&&(valid0=!0,passing0=4);const _errs6=errors;validate231(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate231.errors:vErrors.concat(validate231.errors),errors=vErrors.length);var _valid0=_errs6===errors;if(_valid0&&valid0)
valid0=!1,passing0=[passing0,5];else{_valid0&&(valid0=!0,passing0=5);const _errs7=errors;validate233(data,{instancePath,parentData,parentDataProperty,rootData})||
(vErrors=vErrors===null?validate233.errors:vErrors.concat(validate233.errors),errors=vErrors.length);var _valid0=_errs7===errors;if(_valid0&&valid0)valid0=!1,passing0=
[passing0,6];else{_valid0&&(valid0=!0,passing0=6);const _errs8=errors;validate32(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===
null?validate32.errors:vErrors.concat(validate32.errors),errors=vErrors.length);var _valid0=_errs8===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,7];else{
_valid0&&(valid0=!0,passing0=7);const _errs9=errors;validate158(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate158.
errors:vErrors.concat(validate158.errors),errors=vErrors.length);var _valid0=_errs9===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,8];else{_valid0&&(valid0=
!0,passing0=8);const _errs10=errors;validate237(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate237.errors:vErrors.
concat(validate237.errors),errors=vErrors.length);var _valid0=_errs10===errors;_valid0&&valid0?(valid0=!1,passing0=[passing0,9]):_valid0&&(valid0=!0,passing0=9)}}}}}}}}
if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else{const err0={instancePath,schemaPath:"#/oneOf",keyword:"oneOf",params:{passingSchemas:passing0}};
return vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++,validate214.errors=vErrors,!1}return validate214.errors=vErrors,errors===0}const isListOffer=validate239,
schema134={type:"object",properties:{listChanged:{type:"boolean"}}};function validate239(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.listChanged!==void 0&&typeof data.listChanged!="boolean")return validate239.
errors=[{instancePath:instancePath+"/listChanged",schemaPath:"#/properties/listChanged/type",keyword:"type",params:{type:"boolean"}}],!1}else return validate239.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate239.errors=vErrors,errors===0}const isListPage=validate240,schema135={
type:"object",properties:{tools:{type:"array",items:{$ref:"#/$defs/RawValue"}},prompts:{type:"array",items:{$ref:"#/$defs/RawValue"}},resources:{type:"array",items:{
$ref:"#/$defs/RawValue"}},resourceTemplates:{type:"array",items:{$ref:"#/$defs/RawValue"}},nextCursor:{type:["string","null"]}}},schema136={};function validate241(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){return validate241.errors=null,!0}function validate240(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.tools!==void 0){let data0=data.tools;const _errs1=errors;
if(errors===_errs1)if(Array.isArray(data0)){var valid1=!0;const len0=data0.length;for(let i0=0;i0<len0;i0++){const _errs3=errors;validate241(data0[i0],{instancePath:instancePath+
"/tools/"+i0,parentData:data0,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate241.errors:vErrors.concat(validate241.errors),errors=vErrors.length);
var valid1=_errs3===errors;if(!valid1)break}}else return validate240.errors=[{instancePath:instancePath+"/tools",schemaPath:"#/properties/tools/type",keyword:"t\
ype",params:{type:"array"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.prompts!==void 0){let data2=data.prompts;const _errs4=errors;if(errors===
_errs4)if(Array.isArray(data2)){var valid2=!0;const len1=data2.length;for(let i1=0;i1<len1;i1++){const _errs6=errors;validate241(data2[i1],{instancePath:instancePath+
"/prompts/"+i1,parentData:data2,parentDataProperty:i1,rootData})||(vErrors=vErrors===null?validate241.errors:vErrors.concat(validate241.errors),errors=vErrors.length);
var valid2=_errs6===errors;if(!valid2)break}}else return validate240.errors=[{instancePath:instancePath+"/prompts",schemaPath:"#/properties/prompts/type",keyword:"\
type",params:{type:"array"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.resources!==void 0){let data4=data.resources;const _errs7=errors;
if(errors===_errs7)if(Array.isArray(data4)){var valid3=!0;const len2=data4.length;for(let i2=0;i2<len2;i2++){const _errs9=errors;validate241(data4[i2],{instancePath:instancePath+
"/resources/"+i2,parentData:data4,parentDataProperty:i2,rootData})||(vErrors=vErrors===null?validate241.errors:vErrors.concat(validate241.errors),errors=vErrors.
length);var valid3=_errs9===errors;if(!valid3)break}}else return validate240.errors=[{instancePath:instancePath+"/resources",schemaPath:"#/properties/resources/\
type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.resourceTemplates!==void 0){let data6=data.resourceTemplates;
const _errs10=errors;if(errors===_errs10)if(Array.isArray(data6)){var valid4=!0;const len3=data6.length;for(let i3=0;i3<len3;i3++){const _errs12=errors;validate241(
data6[i3],{instancePath:instancePath+"/resourceTemplates/"+i3,parentData:data6,parentDataProperty:i3,rootData})||(vErrors=vErrors===null?validate241.errors:vErrors.
concat(validate241.errors),errors=vErrors.length);var valid4=_errs12===errors;if(!valid4)break}}else return validate240.errors=[{instancePath:instancePath+"/res\
ourceTemplates",schemaPath:"#/properties/resourceTemplates/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0)
if(data.nextCursor!==void 0){let data8=data.nextCursor;const _errs13=errors;if(typeof data8!="string"&&data8!==null)return validate240.errors=[{instancePath:instancePath+
"/nextCursor",schemaPath:"#/properties/nextCursor/type",keyword:"type",params:{type:schema135.properties.nextCursor.type}}],!1;var valid0=_errs13===errors}else var valid0=!0}}}}else
return validate240.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate240.errors=vErrors,errors===0}const isListedFile=validate246;
function validate246(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="name")||data.size===void 0&&(missing0="size")||data.modified===void 0&&(missing0="modif\
ied"))return validate246.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.name!==void 0){const _errs1=errors;
if(typeof data.name!="string")return validate246.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.size!==void 0){let data1=data.size;const _errs3=errors;if(!(typeof data1=="number"&&
!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate246.errors=[{instancePath:instancePath+"/size",schemaPath:"#/properties/size/type",keyword:"type",params:{
type:"integer"}}],!1;if(errors===_errs3&&typeof data1=="number"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate246.errors=[{instancePath:instancePath+
"/size",schemaPath:"#/properties/size/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.
modified!==void 0){const _errs5=errors;if(typeof data.modified!="string")return validate246.errors=[{instancePath:instancePath+"/modified",schemaPath:"#/propert\
ies/modified/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate246.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate246.errors=vErrors,errors===0}const isListenFilter=validate247,schema138={type:"object",properties:{
toolsListChanged:{type:"boolean"},promptsListChanged:{type:"boolean"},resourcesListChanged:{type:"boolean"}}};function validate247(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.toolsListChanged!==void 0){
const _errs1=errors;if(typeof data.toolsListChanged!="boolean")return validate247.errors=[{instancePath:instancePath+"/toolsListChanged",schemaPath:"#/propertie\
s/toolsListChanged/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.promptsListChanged!==void 0){
const _errs3=errors;if(typeof data.promptsListChanged!="boolean")return validate247.errors=[{instancePath:instancePath+"/promptsListChanged",schemaPath:"#/prope\
rties/promptsListChanged/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.resourcesListChanged!==
void 0){const _errs5=errors;if(typeof data.resourcesListChanged!="boolean")return validate247.errors=[{instancePath:instancePath+"/resourcesListChanged",schemaPath:"\
#/properties/resourcesListChanged/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate247.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate247.errors=vErrors,errors===0}const isLocateCommand=validate248;function validate248(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.url===void 0&&(missing0="url"))return validate248.errors=[{instancePath,schemaPath:"#/required",keyword:"required",
params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="locate")return validate248.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"locate"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.
url!==void 0){const _errs2=errors;if(typeof data.url!="string")return validate248.errors=[{instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate248.errors=[{instancePath,schemaPath:"#/type",keyword:"type",
params:{type:"object"}}],!1;return validate248.errors=vErrors,errors===0}const isLocatedReport=validate249;function validate249(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===
void 0&&(missing0="type")||data.url===void 0&&(missing0="url")||data.outside===void 0&&(missing0="outside"))return validate249.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="located")return validate249.errors=
[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"located"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.url!==void 0){const _errs2=errors;if(typeof data.url!="string")return validate249.errors=[{instancePath:instancePath+"/url",schemaPath:"#/pro\
perties/url/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.outside!==void 0){const _errs4=errors;
if(typeof data.outside!="string")return validate249.errors=[{instancePath:instancePath+"/outside",schemaPath:"#/properties/outside/type",keyword:"type",params:{
type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate249.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}}],!1;return validate249.errors=vErrors,errors===0}const isNoteAction=validate250;function validate250(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate250.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"st\
ring"}}],!1):data==="signIn"||data==="reload"||data==="workbench"||data==="setMcpUrl"||data==="settings"||data==="trust"?(validate250.errors=vErrors,errors===0):
(validate250.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema119.enum}}],!1)}const isOpenCommand=validate251;function validate251(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0="app")||data.title===void 0&&(missing0="title"))return validate251.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="open")return validate251.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"open"}}],!1;var valid0=_errs1===errors}else
var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.app!="string")return validate251.errors=[{instancePath:instancePath+"/app",schemaPath:"\
#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.title!==void 0){const _errs4=errors;
if(typeof data.title!="string")return validate251.errors=[{instancePath:instancePath+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate251.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"obje\
ct"}}],!1;return validate251.errors=vErrors,errors===0}const isOpenFilesReport=validate252;function validate252(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.app===void 0&&(missing0="app")||data.paths===void 0&&(missing0="paths"))return validate252.errors=[{instancePath,schemaPath:"#/required",keyword:"r\
equired",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="open-files")return validate252.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"open-files"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.
app!==void 0){const _errs2=errors;if(typeof data.app!="string")return validate252.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.paths!==void 0){let data2=data.paths;const _errs4=errors;if(errors===
_errs4)if(Array.isArray(data2)){var valid1=!0;const len0=data2.length;for(let i0=0;i0<len0;i0++){const _errs6=errors;if(typeof data2[i0]!="string")return validate252.
errors=[{instancePath:instancePath+"/paths/"+i0,schemaPath:"#/properties/paths/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs6===errors;
if(!valid1)break}}else return validate252.errors=[{instancePath:instancePath+"/paths",schemaPath:"#/properties/paths/type",keyword:"type",params:{type:"array"}}],
!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate252.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate252.
errors=vErrors,errors===0}const isPageState=validate253;function validate253(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;const _errs0=errors;let valid0=!1;const _errs1=errors;validate140(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?
validate140.errors:vErrors.concat(validate140.errors),errors=vErrors.length);var _valid0=_errs1===errors;if(valid0=valid0||_valid0,!valid0){const _errs2=errors;
if(typeof data!="string"){const err0={instancePath,schemaPath:"#/anyOf/1/type",keyword:"type",params:{type:"string"}};vErrors===null?vErrors=[err0]:vErrors.push(
err0),errors++}var _valid0=_errs2===errors;valid0=valid0||_valid0}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else{const err1={
instancePath,schemaPath:"#/anyOf",keyword:"anyOf",params:{}};return vErrors===null?vErrors=[err1]:vErrors.push(err1),errors++,validate253.errors=vErrors,!1}return validate253.
errors=vErrors,errors===0}const isPageToPanel=validate255,schema145={oneOf:[{$ref:"#/$defs/EmbedSession"},{$ref:"#/$defs/EmbedRefused"},{$ref:"#/$defs/EmbedMcp"},
{$ref:"#/$defs/EmbedFilesRequest"}]};function validate255(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;
let valid0=!1,passing0=null;const _errs1=errors;validate138(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate138.errors:
vErrors.concat(validate138.errors),errors=vErrors.length);var _valid0=_errs1===errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate137(data,{instancePath,
parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate137.errors:vErrors.concat(validate137.errors),errors=vErrors.length);var _valid0=_errs2===
errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,1];else{_valid0&&(valid0=!0,passing0=1);const _errs3=errors;validate130(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate130.errors:vErrors.concat(validate130.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)
valid0=!1,passing0=[passing0,2];else{_valid0&&(valid0=!0,passing0=2);const _errs4=errors;validate121(data,{instancePath,parentData,parentDataProperty,rootData})||
(vErrors=vErrors===null?validate121.errors:vErrors.concat(validate121.errors),errors=vErrors.length);var _valid0=_errs4===errors;_valid0&&valid0?(valid0=!1,passing0=
[passing0,3]):_valid0&&(valid0=!0,passing0=3)}}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else{const err0={instancePath,
schemaPath:"#/oneOf",keyword:"oneOf",params:{passingSchemas:passing0}};return vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++,validate255.errors=vErrors,
!1}return validate255.errors=vErrors,errors===0}const isPanelAction=validate260,schema146={type:"object",required:["type","action"],properties:{type:{const:"act\
ion"},action:{$ref:"#/$defs/NoteAction"}}};function validate260(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.action===void 0&&(missing0="acti\
on"))return validate260.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;
if(data.type!=="action")return validate260.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
action"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.action!==void 0){const _errs2=errors;validate198(data.action,{instancePath:instancePath+
"/action",parentData:data,parentDataProperty:"action",rootData})||(vErrors=vErrors===null?validate198.errors:vErrors.concat(validate198.errors),errors=vErrors.length);
var valid0=_errs2===errors}else var valid0=!0}else return validate260.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate260.
errors=vErrors,errors===0}const isPanelMcp=validate262,schema147={type:"object",required:["type","page","text"],properties:{type:{const:"mcp"},page:{type:"strin\
g"},text:{type:"string"}}};function validate262(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&
typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.page===void 0&&(missing0="page")||data.text===void 0&&(missing0=
"text"))return validate262.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;
if(data.type!=="mcp")return validate262.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"mc\
p"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.page!==void 0){const _errs2=errors;if(typeof data.page!="string")return validate262.errors=
[{instancePath:instancePath+"/page",schemaPath:"#/properties/page/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;
if(valid0)if(data.text!==void 0){const _errs4=errors;if(typeof data.text!="string")return validate262.errors=[{instancePath:instancePath+"/text",schemaPath:"#/p\
roperties/text/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate262.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate262.errors=vErrors,errors===0}const isPanelNote=validate263;function validate263(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
text===void 0&&(missing0="text")||data.actions===void 0&&(missing0="actions"))return validate263.errors=[{instancePath,schemaPath:"#/required",keyword:"required",
params:{missingProperty:missing0}}],!1;if(data.text!==void 0){const _errs1=errors;if(typeof data.text!="string")return validate263.errors=[{instancePath:instancePath+
"/text",schemaPath:"#/properties/text/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.actions!==
void 0){let data1=data.actions;const _errs3=errors;if(errors===_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){
const _errs5=errors;validate198(data1[i0],{instancePath:instancePath+"/actions/"+i0,parentData:data1,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate198.
errors:vErrors.concat(validate198.errors),errors=vErrors.length);var valid1=_errs5===errors;if(!valid1)break}}else return validate263.errors=[{instancePath:instancePath+
"/actions",schemaPath:"#/properties/actions/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate263.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate263.errors=vErrors,errors===0}const isPanelPhase=validate265;
function validate265(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate265.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data==="dormant"||data==="starting"||data==="stuck"||data==="ready"?(validate265.
errors=vErrors,errors===0):(validate265.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema128.enum}}],!1)}const isPanelReport=validate266;
function validate266(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.panel===void 0&&(missing0="panel"))return validate266.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="panel")return validate266.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"panel"}}],!1;var valid0=_errs1===errors}else
var valid0=!0;if(valid0)if(data.panel!==void 0){const _errs2=errors;validate218(data.panel,{instancePath:instancePath+"/panel",parentData:data,parentDataProperty:"\
panel",rootData})||(vErrors=vErrors===null?validate218.errors:vErrors.concat(validate218.errors),errors=vErrors.length);var valid0=_errs2===errors}else var valid0=!0}else
return validate266.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate266.errors=vErrors,errors===0}const isPanelState=validate268;
function validate268(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="app")||data.phase===void 0&&(missing0="phase"))return validate268.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate268.
errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.phase!==void 0){const _errs3=errors;validate219(data.phase,{instancePath:instancePath+"/phase",parentData:data,parentDataProperty:"phase",rootData})||
(vErrors=vErrors===null?validate219.errors:vErrors.concat(validate219.errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.
origin!==void 0){const _errs4=errors;if(typeof data.origin!="string")return validate268.errors=[{instancePath:instancePath+"/origin",schemaPath:"#/properties/or\
igin/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.secure!==void 0){const _errs6=errors;if(typeof data.
secure!="boolean")return validate268.errors=[{instancePath:instancePath+"/secure",schemaPath:"#/properties/secure/type",keyword:"type",params:{type:"boolean"}}],
!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.page!==void 0){const _errs8=errors;if(typeof data.page!="string")return validate268.errors=[
{instancePath:instancePath+"/page",schemaPath:"#/properties/page/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs8===errors}else var valid0=!0;
if(valid0){if(data.answer!==void 0){const _errs10=errors;if(typeof data.answer!="string")return validate268.errors=[{instancePath:instancePath+"/answer",schemaPath:"\
#/properties/answer/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0)if(data.silent!==void 0){const _errs12=errors;
if(typeof data.silent!="boolean")return validate268.errors=[{instancePath:instancePath+"/silent",schemaPath:"#/properties/silent/type",keyword:"type",params:{type:"\
boolean"}}],!1;var valid0=_errs12===errors}else var valid0=!0}}}}}}else return validate268.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}}],!1;return validate268.errors=vErrors,errors===0}const isPanelToPage=validate270,schema152={oneOf:[{$ref:"#/$defs/EmbedHello"},{$ref:"#/$defs/EmbedMcp"},
{$ref:"#/$defs/EmbedFilesReply"},{$ref:"#/$defs/EmbedOpenFiles"}]};function validate270(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;const _errs0=errors;let valid0=!1,passing0=null;const _errs1=errors;validate123(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===
null?validate123.errors:vErrors.concat(validate123.errors),errors=vErrors.length);var _valid0=_errs1===errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;
validate130(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate130.errors:vErrors.concat(validate130.errors),errors=vErrors.
length);var _valid0=_errs2===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,1];else{_valid0&&(valid0=!0,passing0=1);const _errs3=errors;validate119(data,
{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate119.errors:vErrors.concat(validate119.errors),errors=vErrors.length);var _valid0=_errs3===
errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,2];else{_valid0&&(valid0=!0,passing0=2);const _errs4=errors;validate133(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate133.errors:vErrors.concat(validate133.errors),errors=vErrors.length);var _valid0=_errs4===errors;_valid0&&valid0?(valid0=
!1,passing0=[passing0,3]):_valid0&&(valid0=!0,passing0=3)}}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else{const err0={
instancePath,schemaPath:"#/oneOf",keyword:"oneOf",params:{passingSchemas:passing0}};return vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++,validate270.
errors=vErrors,!1}return validate270.errors=vErrors,errors===0}const isPanelToWindow=validate275,schema153={oneOf:[{$ref:"#/$defs/PanelReport"},{$ref:"#/$defs/P\
anelAction"},{$ref:"#/$defs/PanelMcp"},{$ref:"#/$defs/AnswerReport"},{$ref:"#/$defs/FilesReport"}]};function validate275(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1,passing0=null;const _errs1=errors;validate225(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate225.errors:vErrors.concat(validate225.errors),errors=vErrors.length);var _valid0=_errs1===errors;_valid0&&(valid0=!0,
passing0=0);const _errs2=errors;validate260(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate260.errors:vErrors.concat(
validate260.errors),errors=vErrors.length);var _valid0=_errs2===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,1];else{_valid0&&(valid0=!0,passing0=1);const _errs3=errors;
validate262(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate262.errors:vErrors.concat(validate262.errors),errors=vErrors.
length);var _valid0=_errs3===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,2];else{_valid0&&(valid0=!0,passing0=2);const _errs4=errors;validate32(data,
{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate32.errors:vErrors.concat(validate32.errors),errors=vErrors.length);var _valid0=_errs4===
errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,3];else{_valid0&&(valid0=!0,passing0=3);const _errs5=errors;validate158(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate158.errors:vErrors.concat(validate158.errors),errors=vErrors.length);var _valid0=_errs5===errors;_valid0&&valid0?(valid0=
!1,passing0=[passing0,4]):_valid0&&(valid0=!0,passing0=4)}}}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else{const err0={
instancePath,schemaPath:"#/oneOf",keyword:"oneOf",params:{passingSchemas:passing0}};return vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++,validate275.
errors=vErrors,!1}return validate275.errors=vErrors,errors===0}const isPingCommand=validate281;function validate281(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type"))return validate281.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!==
"ping")return validate281.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"ping"}}],!1}else
return validate281.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate281.errors=vErrors,errors===0}const isPongReport=validate282;
function validate282(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate282.errors=[{instancePath,schemaPath:"#/required",keyword:"requir\
ed",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!=="pong")return validate282.errors=[{instancePath:instancePath+"/type",schemaPath:"#\
/properties/type/const",keyword:"const",params:{allowedValue:"pong"}}],!1}else return validate282.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return validate282.errors=vErrors,errors===0}const isProgressParams=validate283,schema156={type:"object",required:["progressToken","progress"],
properties:{progressToken:{$ref:"#/$defs/RawId"},progress:{type:"number"},total:{type:"number"},message:{$ref:"#/$defs/RawValue"}}};function validate283(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
progressToken===void 0&&(missing0="progressToken")||data.progress===void 0&&(missing0="progress"))return validate283.errors=[{instancePath,schemaPath:"#/require\
d",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.progressToken!==void 0){const _errs1=errors;validate148(data.progressToken,{instancePath:instancePath+
"/progressToken",parentData:data,parentDataProperty:"progressToken",rootData})||(vErrors=vErrors===null?validate148.errors:vErrors.concat(validate148.errors),errors=
vErrors.length);var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.progress!==void 0){let data1=data.progress;const _errs2=errors;if(!(typeof data1==
"number"&&isFinite(data1)))return validate283.errors=[{instancePath:instancePath+"/progress",schemaPath:"#/properties/progress/type",keyword:"type",params:{type:"\
number"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.total!==void 0){let data2=data.total;const _errs4=errors;if(!(typeof data2=="numb\
er"&&isFinite(data2)))return validate283.errors=[{instancePath:instancePath+"/total",schemaPath:"#/properties/total/type",keyword:"type",params:{type:"number"}}],
!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.message!==void 0){const _errs6=errors;validate241(data.message,{instancePath:instancePath+"/m\
essage",parentData:data,parentDataProperty:"message",rootData})||(vErrors=vErrors===null?validate241.errors:vErrors.concat(validate241.errors),errors=vErrors.length);
var valid0=_errs6===errors}else var valid0=!0}}}else return validate283.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate283.
errors=vErrors,errors===0}const isQuestion=validate286;function validate286(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.id===void 0&&(missing0="id")||data.text===void 0&&(missing0="t\
ext")||data.choices===void 0&&(missing0="choices"))return validate286.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.id!==void 0){const _errs1=errors;if(typeof data.id!="string")return validate286.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/\
type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.text!==void 0){const _errs3=errors;if(typeof data.
text!="string")return validate286.errors=[{instancePath:instancePath+"/text",schemaPath:"#/properties/text/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===
errors}else var valid0=!0;if(valid0){if(data.choices!==void 0){let data2=data.choices;const _errs5=errors;if(errors===_errs5)if(Array.isArray(data2)){var valid1=!0;
const len0=data2.length;for(let i0=0;i0<len0;i0++){const _errs7=errors;validate55(data2[i0],{instancePath:instancePath+"/choices/"+i0,parentData:data2,parentDataProperty:i0,
rootData})||(vErrors=vErrors===null?validate55.errors:vErrors.concat(validate55.errors),errors=vErrors.length);var valid1=_errs7===errors;if(!valid1)break}}else
return validate286.errors=[{instancePath:instancePath+"/choices",schemaPath:"#/properties/choices/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs5===
errors}else var valid0=!0;if(valid0){if(data.detail!==void 0){const _errs8=errors;if(typeof data.detail!="string")return validate286.errors=[{instancePath:instancePath+
"/detail",schemaPath:"#/properties/detail/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs8===errors}else var valid0=!0;if(valid0)if(data.input!==
void 0){const _errs10=errors;if(typeof data.input!="string")return validate286.errors=[{instancePath:instancePath+"/input",schemaPath:"#/properties/input/type",
keyword:"type",params:{type:"string"}}],!1;var valid0=_errs10===errors}else var valid0=!0}}}}else return validate286.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return validate286.errors=vErrors,errors===0}const isRawId=validate288;function validate288(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"&&!(typeof data=="number"&&isFinite(data))?(validate288.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:schema88.type}}],!1):(validate288.errors=vErrors,errors===0)}const isRawObject=validate289;function validate289(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return data&&typeof data=="object"&&!Array.isArray(data)?(validate289.errors=vErrors,
errors===0):(validate289.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}const isRawValue=validate290;function validate290(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){return validate290.errors=null,!0}const isRelaySession=validate291;function validate291(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
tab===void 0&&(missing0="tab")||data.mcp===void 0&&(missing0="mcp")||data.expires===void 0&&(missing0="expires"))return validate291.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.tab!==void 0){const _errs1=errors;if(typeof data.tab!="string")return validate291.
errors=[{instancePath:instancePath+"/tab",schemaPath:"#/properties/tab/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.mcp!==void 0){const _errs3=errors;if(typeof data.mcp!="string")return validate291.errors=[{instancePath:instancePath+"/mcp",schemaPath:"#/pro\
perties/mcp/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.expires!==void 0){let data2=data.expires;
const _errs5=errors;if(!(typeof data2=="number"&&isFinite(data2)))return validate291.errors=[{instancePath:instancePath+"/expires",schemaPath:"#/properties/expi\
res/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate291.errors=[{instancePath,schemaPath:"#/\
type",keyword:"type",params:{type:"object"}}],!1;return validate291.errors=vErrors,errors===0}const isReloadCommand=validate292,schema162={type:"object",required:[
"type"],properties:{type:{const:"reload"}}};function validate292(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate292.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!=="reload")return validate292.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"reload"}}],!1}else return validate292.errors=[{instancePath,schemaPath:"#/typ\
e",keyword:"type",params:{type:"object"}}],!1;return validate292.errors=vErrors,errors===0}const isRequestMeta=validate293,schema163={type:"object",properties:{
progressToken:{$ref:"#/$defs/RawId"},"io.modelcontextprotocol/protocolVersion":{type:"string"},"io.modelcontextprotocol/clientCapabilities":{$ref:"#/$defs/RawOb\
ject"}}};function validate293(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){if(data.progressToken!==void 0){const _errs1=errors;validate148(data.progressToken,{instancePath:instancePath+"/progressToken",parentData:data,
parentDataProperty:"progressToken",rootData})||(vErrors=vErrors===null?validate148.errors:vErrors.concat(validate148.errors),errors=vErrors.length);var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data["io.modelcontextprotocol/protocolVersion"]!==void 0){const _errs2=errors;if(typeof data["io.modelcontextprotocol/pr\
otocolVersion"]!="string")return validate293.errors=[{instancePath:instancePath+"/io.modelcontextprotocol~1protocolVersion",schemaPath:"#/properties/io.modelcon\
textprotocol~1protocolVersion/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data["io.modelcontextp\
rotocol/clientCapabilities"]!==void 0){const _errs4=errors;validate99(data["io.modelcontextprotocol/clientCapabilities"],{instancePath:instancePath+"/io.modelco\
ntextprotocol~1clientCapabilities",parentData:data,parentDataProperty:"io.modelcontextprotocol/clientCapabilities",rootData})||(vErrors=vErrors===null?validate99.
errors:vErrors.concat(validate99.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0}}else return validate293.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate293.errors=vErrors,errors===0}const isRequestParams=validate296,schema164={type:"object",properties:{
_meta:{$ref:"#/$defs/RawObject"},name:{type:"string"},arguments:{$ref:"#/$defs/RawObject"},uri:{type:"string"},ref:{$ref:"#/$defs/CompletionTarget"},argument:{$ref:"\
#/$defs/RawObject"},context:{$ref:"#/$defs/RawObject"},protocolVersion:{type:"string"},clientInfo:{$ref:"#/$defs/ClientInfo"},notifications:{$ref:"#/$defs/Liste\
nFilter"},requestId:{$ref:"#/$defs/RawId"},cursor:{type:"string"}}};function validate296(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data._meta!==void 0){const _errs1=errors;validate99(data._meta,
{instancePath:instancePath+"/_meta",parentData:data,parentDataProperty:"_meta",rootData})||(vErrors=vErrors===null?validate99.errors:vErrors.concat(validate99.errors),
errors=vErrors.length);var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.name!==void 0){const _errs2=errors;if(typeof data.name!="string")return validate296.
errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;
if(valid0){if(data.arguments!==void 0){const _errs4=errors;validate99(data.arguments,{instancePath:instancePath+"/arguments",parentData:data,parentDataProperty:"\
arguments",rootData})||(vErrors=vErrors===null?validate99.errors:vErrors.concat(validate99.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0;
if(valid0){if(data.uri!==void 0){const _errs5=errors;if(typeof data.uri!="string")return validate296.errors=[{instancePath:instancePath+"/uri",schemaPath:"#/pro\
perties/uri/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.ref!==void 0){const _errs7=errors;
validate60(data.ref,{instancePath:instancePath+"/ref",parentData:data,parentDataProperty:"ref",rootData})||(vErrors=vErrors===null?validate60.errors:vErrors.concat(
validate60.errors),errors=vErrors.length);var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.argument!==void 0){const _errs8=errors;validate99(data.
argument,{instancePath:instancePath+"/argument",parentData:data,parentDataProperty:"argument",rootData})||(vErrors=vErrors===null?validate99.errors:vErrors.concat(
validate99.errors),errors=vErrors.length);var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.context!==void 0){const _errs9=errors;validate99(data.
context,{instancePath:instancePath+"/context",parentData:data,parentDataProperty:"context",rootData})||(vErrors=vErrors===null?validate99.errors:vErrors.concat(
validate99.errors),errors=vErrors.length);var valid0=_errs9===errors}else var valid0=!0;if(valid0){if(data.protocolVersion!==void 0){const _errs10=errors;if(typeof data.
protocolVersion!="string")return validate296.errors=[{instancePath:instancePath+"/protocolVersion",schemaPath:"#/properties/protocolVersion/type",keyword:"type",
params:{type:"string"}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0){if(data.clientInfo!==void 0){const _errs12=errors;validate57(data.clientInfo,
{instancePath:instancePath+"/clientInfo",parentData:data,parentDataProperty:"clientInfo",rootData})||(vErrors=vErrors===null?validate57.errors:vErrors.concat(validate57.
errors),errors=vErrors.length);var valid0=_errs12===errors}else var valid0=!0;if(valid0){if(data.notifications!==void 0){const _errs13=errors;validate247(data.notifications,
{instancePath:instancePath+"/notifications",parentData:data,parentDataProperty:"notifications",rootData})||(vErrors=vErrors===null?validate247.errors:vErrors.concat(
validate247.errors),errors=vErrors.length);var valid0=_errs13===errors}else var valid0=!0;if(valid0){if(data.requestId!==void 0){const _errs14=errors;validate148(
data.requestId,{instancePath:instancePath+"/requestId",parentData:data,parentDataProperty:"requestId",rootData})||(vErrors=vErrors===null?validate148.errors:vErrors.
concat(validate148.errors),errors=vErrors.length);var valid0=_errs14===errors}else var valid0=!0;if(valid0)if(data.cursor!==void 0){const _errs15=errors;if(typeof data.
cursor!="string")return validate296.errors=[{instancePath:instancePath+"/cursor",schemaPath:"#/properties/cursor/type",keyword:"type",params:{type:"string"}}],!1;
var valid0=_errs15===errors}else var valid0=!0}}}}}}}}}}}else return validate296.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],
!1;return validate296.errors=vErrors,errors===0}const isRetireRequest=validate305;function validate305(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate305.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!=="retire")return validate305.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"retire"}}],!1}else return validate305.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate305.errors=vErrors,errors===0}const isRpcError=validate306,schema166={
type:"object",required:["code","message"],properties:{code:{type:"integer"},message:{type:"string"},data:{$ref:"#/$defs/RawValue"}}};function validate306(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.code===void 0&&(missing0="code")||data.message===void 0&&(missing0="message"))return validate306.errors=[{instancePath,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:missing0}}],!1;if(data.code!==void 0){let data0=data.code;const _errs1=errors;if(!(typeof data0=="number"&&!(data0%1)&&!isNaN(
data0)&&isFinite(data0)))return validate306.errors=[{instancePath:instancePath+"/code",schemaPath:"#/properties/code/type",keyword:"type",params:{type:"integer"}}],
!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.message!==void 0){const _errs3=errors;if(typeof data.message!="string")return validate306.errors=
[{instancePath:instancePath+"/message",schemaPath:"#/properties/message/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;
if(valid0)if(data.data!==void 0){const _errs5=errors;validate241(data.data,{instancePath:instancePath+"/data",parentData:data,parentDataProperty:"data",rootData})||
(vErrors=vErrors===null?validate241.errors:vErrors.concat(validate241.errors),errors=vErrors.length);var valid0=_errs5===errors}else var valid0=!0}}else return validate306.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate306.errors=vErrors,errors===0}const isServerGreeting=validate308,
schema167={type:"object",properties:{protocolVersion:{type:"string"},supportedVersions:{type:"array",items:{type:"string"}},capabilities:{$ref:"#/$defs/ServerOf\
fers"},serverInfo:{$ref:"#/$defs/ServerName"},_meta:{$ref:"#/$defs/GreetingMeta"},instructions:{$ref:"#/$defs/RawValue"}}},schema168={type:"object",properties:{
tools:{$ref:"#/$defs/ListOffer"},prompts:{$ref:"#/$defs/ListOffer"},resources:{$ref:"#/$defs/ListOffer"},completions:{$ref:"#/$defs/RawObject"}}};function validate309(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.
tools!==void 0){const _errs1=errors;validate239(data.tools,{instancePath:instancePath+"/tools",parentData:data,parentDataProperty:"tools",rootData})||(vErrors=vErrors===
null?validate239.errors:vErrors.concat(validate239.errors),errors=vErrors.length);var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.prompts!==void 0){
const _errs2=errors;validate239(data.prompts,{instancePath:instancePath+"/prompts",parentData:data,parentDataProperty:"prompts",rootData})||(vErrors=vErrors===null?
validate239.errors:vErrors.concat(validate239.errors),errors=vErrors.length);var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.resources!==void 0){
const _errs3=errors;validate239(data.resources,{instancePath:instancePath+"/resources",parentData:data,parentDataProperty:"resources",rootData})||(vErrors=vErrors===
null?validate239.errors:vErrors.concat(validate239.errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.completions!==
void 0){const _errs4=errors;validate99(data.completions,{instancePath:instancePath+"/completions",parentData:data,parentDataProperty:"completions",rootData})||(vErrors=
vErrors===null?validate99.errors:vErrors.concat(validate99.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0}}}else return validate309.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate309.errors=vErrors,errors===0}function validate308(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.protocolVersion!==
void 0){const _errs1=errors;if(typeof data.protocolVersion!="string")return validate308.errors=[{instancePath:instancePath+"/protocolVersion",schemaPath:"#/prop\
erties/protocolVersion/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.supportedVersions!==void 0){
let data1=data.supportedVersions;const _errs3=errors;if(errors===_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){
const _errs5=errors;if(typeof data1[i0]!="string")return validate308.errors=[{instancePath:instancePath+"/supportedVersions/"+i0,schemaPath:"#/properties/suppor\
tedVersions/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs5===errors;if(!valid1)break}}else return validate308.errors=[{instancePath:instancePath+
"/supportedVersions",schemaPath:"#/properties/supportedVersions/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){
if(data.capabilities!==void 0){const _errs7=errors;validate309(data.capabilities,{instancePath:instancePath+"/capabilities",parentData:data,parentDataProperty:"\
capabilities",rootData})||(vErrors=vErrors===null?validate309.errors:vErrors.concat(validate309.errors),errors=vErrors.length);var valid0=_errs7===errors}else var valid0=!0;
if(valid0){if(data.serverInfo!==void 0){const _errs8=errors;validate172(data.serverInfo,{instancePath:instancePath+"/serverInfo",parentData:data,parentDataProperty:"\
serverInfo",rootData})||(vErrors=vErrors===null?validate172.errors:vErrors.concat(validate172.errors),errors=vErrors.length);var valid0=_errs8===errors}else var valid0=!0;
if(valid0){if(data._meta!==void 0){const _errs9=errors;validate171(data._meta,{instancePath:instancePath+"/_meta",parentData:data,parentDataProperty:"_meta",rootData})||
(vErrors=vErrors===null?validate171.errors:vErrors.concat(validate171.errors),errors=vErrors.length);var valid0=_errs9===errors}else var valid0=!0;if(valid0)if(data.
instructions!==void 0){const _errs10=errors;validate241(data.instructions,{instancePath:instancePath+"/instructions",parentData:data,parentDataProperty:"instruc\
tions",rootData})||(vErrors=vErrors===null?validate241.errors:vErrors.concat(validate241.errors),errors=vErrors.length);var valid0=_errs10===errors}else var valid0=!0}}}}}else
return validate308.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate308.errors=vErrors,errors===0}const isServerName=validate318;
function validate318(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){if(data.title!==void 0&&typeof data.title!="string")return validate318.errors=[{instancePath:instancePath+"/title",schemaPath:"#/prope\
rties/title/type",keyword:"type",params:{type:"string"}}],!1}else return validate318.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"obje\
ct"}}],!1;return validate318.errors=vErrors,errors===0}const isServerOffers=validate319;function validate319(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.tools!==void 0){const _errs1=errors;validate239(
data.tools,{instancePath:instancePath+"/tools",parentData:data,parentDataProperty:"tools",rootData})||(vErrors=vErrors===null?validate239.errors:vErrors.concat(
validate239.errors),errors=vErrors.length);var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.prompts!==void 0){const _errs2=errors;validate239(data.
prompts,{instancePath:instancePath+"/prompts",parentData:data,parentDataProperty:"prompts",rootData})||(vErrors=vErrors===null?validate239.errors:vErrors.concat(
validate239.errors),errors=vErrors.length);var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.resources!==void 0){const _errs3=errors;validate239(
data.resources,{instancePath:instancePath+"/resources",parentData:data,parentDataProperty:"resources",rootData})||(vErrors=vErrors===null?validate239.errors:vErrors.
concat(validate239.errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.completions!==void 0){const _errs4=errors;validate99(
data.completions,{instancePath:instancePath+"/completions",parentData:data,parentDataProperty:"completions",rootData})||(vErrors=vErrors===null?validate99.errors:
vErrors.concat(validate99.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0}}}else return validate319.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate319.errors=vErrors,errors===0}const isSetupOutcome=validate324;function validate324(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate324.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"string"}}],!1):data==="unchanged"||data==="added"||data==="updated"||data==="removed"||data==="failed"?(validate324.errors=vErrors,errors===
0):(validate324.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema10.enum}}],!1)}const isShellToViewed=validate325,schema172={
oneOf:[{$ref:"#/$defs/WebCall"},{$ref:"#/$defs/WebCancel"},{$ref:"#/$defs/WebProbe"},{$ref:"#/$defs/WebPickMode"}]},schema173={type:"object",required:["type","i\
d","document","root","tool","input","firstRef"],properties:{type:{const:"craft-web:call"},root:{type:"string"},id:{type:"integer",minimum:0},document:{type:"str\
ing"},tool:{type:"string"},input:{$ref:"#/$defs/JsonObject"},firstRef:{type:"integer",minimum:0}}};function validate326(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.id===void 0&&(missing0="id")||data.document===void 0&&(missing0="document")||data.root===void 0&&(missing0="root")||data.tool===void 0&&(missing0="\
tool")||data.input===void 0&&(missing0="input")||data.firstRef===void 0&&(missing0="firstRef"))return validate326.errors=[{instancePath,schemaPath:"#/required",
keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-web:call")return validate326.errors=[
{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-web:call"}}],!1;var valid0=_errs1===errors}else
var valid0=!0;if(valid0){if(data.root!==void 0){const _errs2=errors;if(typeof data.root!="string")return validate326.errors=[{instancePath:instancePath+"/root",
schemaPath:"#/properties/root/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.id!==void 0){let data2=data.
id;const _errs4=errors;if(!(typeof data2=="number"&&!(data2%1)&&!isNaN(data2)&&isFinite(data2)))return validate326.errors=[{instancePath:instancePath+"/id",schemaPath:"\
#/properties/id/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs4&&typeof data2=="number"&&isFinite(data2)&&(data2<0||isNaN(data2)))return validate326.
errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs4===errors}else
var valid0=!0;if(valid0){if(data.document!==void 0){const _errs6=errors;if(typeof data.document!="string")return validate326.errors=[{instancePath:instancePath+
"/document",schemaPath:"#/properties/document/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.
tool!==void 0){const _errs8=errors;if(typeof data.tool!="string")return validate326.errors=[{instancePath:instancePath+"/tool",schemaPath:"#/properties/tool/typ\
e",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.input!==void 0){const _errs10=errors;validate131(
data.input,{instancePath:instancePath+"/input",parentData:data,parentDataProperty:"input",rootData})||(vErrors=vErrors===null?validate131.errors:vErrors.concat(
validate131.errors),errors=vErrors.length);var valid0=_errs10===errors}else var valid0=!0;if(valid0)if(data.firstRef!==void 0){let data6=data.firstRef;const _errs11=errors;
if(!(typeof data6=="number"&&!(data6%1)&&!isNaN(data6)&&isFinite(data6)))return validate326.errors=[{instancePath:instancePath+"/firstRef",schemaPath:"#/propert\
ies/firstRef/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs11&&typeof data6=="number"&&isFinite(data6)&&(data6<0||isNaN(data6)))return validate326.
errors=[{instancePath:instancePath+"/firstRef",schemaPath:"#/properties/firstRef/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs11===
errors}else var valid0=!0}}}}}}else return validate326.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate326.errors=
vErrors,errors===0}const schema174={type:"object",required:["type","id"],properties:{type:{const:"craft-web:cancel"},id:{type:"integer",minimum:0}}};function validate329(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.id===void 0&&(missing0="id"))return validate329.errors=[{instancePath,schemaPath:"#/required",keyword:"required",
params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-web:cancel")return validate329.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-web:cancel"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)
if(data.id!==void 0){let data1=data.id;const _errs2=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate329.errors=[{
instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs2&&typeof data1=="number"&&isFinite(
data1)&&(data1<0||isNaN(data1)))return validate329.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/minimum",keyword:"minimum",params:{comparison:"\
>=",limit:0}}],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate329.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"o\
bject"}}],!1;return validate329.errors=vErrors,errors===0}const schema175={type:"object",required:["type"],properties:{type:{const:"craft-web:probe"}}};function validate331(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type"))return validate331.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0&&data.type!=="craft-web:probe")return validate331.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"\
const",params:{allowedValue:"craft-web:probe"}}],!1}else return validate331.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;
return validate331.errors=vErrors,errors===0}const schema176={type:"object",required:["type","on"],properties:{type:{const:"craft-web:pick"},on:{type:"boolean"}}};
function validate333(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.on===void 0&&(missing0="on"))return validate333.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-web:pick")return validate333.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-web:pick"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0)if(data.on!==void 0){const _errs2=errors;if(typeof data.on!="boolean")return validate333.errors=[{instancePath:instancePath+
"/on",schemaPath:"#/properties/on/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate333.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate333.errors=vErrors,errors===0}function validate325(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1,passing0=null;const _errs1=errors;validate326(data,
{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate326.errors:vErrors.concat(validate326.errors),errors=vErrors.length);var _valid0=_errs1===
errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate329(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate329.
errors:vErrors.concat(validate329.errors),errors=vErrors.length);var _valid0=_errs2===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,1];else{_valid0&&(valid0=
!0,passing0=1);const _errs3=errors;validate331(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate331.errors:vErrors.concat(
validate331.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,2];else{_valid0&&(valid0=!0,passing0=2);const _errs4=errors;
validate333(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate333.errors:vErrors.concat(validate333.errors),errors=vErrors.
length);var _valid0=_errs4===errors;_valid0&&valid0?(valid0=!1,passing0=[passing0,3]):_valid0&&(valid0=!0,passing0=3)}}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?
vErrors.length=_errs0:vErrors=null);else{const err0={instancePath,schemaPath:"#/oneOf",keyword:"oneOf",params:{passingSchemas:passing0}};return vErrors===null?vErrors=
[err0]:vErrors.push(err0),errors++,validate325.errors=vErrors,!1}return validate325.errors=vErrors,errors===0}const isSignIn=validate335,schema177={type:"object",
required:["key"],properties:{key:{type:"string"},workspace:{type:"string"}}};function validate335(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.key===void 0&&(missing0="key"))return validate335.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.key!==void 0){const _errs1=errors;if(typeof data.
key!="string")return validate335.errors=[{instancePath:instancePath+"/key",schemaPath:"#/properties/key/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0)if(data.workspace!==void 0){const _errs3=errors;if(typeof data.workspace!="string")return validate335.errors=[{instancePath:instancePath+
"/workspace",schemaPath:"#/properties/workspace/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate335.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate335.errors=vErrors,errors===0}const isSignInRequest=validate336,
schema178={type:"object",required:["ticket"],properties:{ticket:{type:"string"}}};function validate336(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.ticket===void 0&&(missing0="ticket"))return validate336.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.ticket!==void 0&&typeof data.ticket!="string")return validate336.
errors=[{instancePath:instancePath+"/ticket",schemaPath:"#/properties/ticket/type",keyword:"type",params:{type:"string"}}],!1}else return validate336.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate336.errors=vErrors,errors===0}const isSocketChallenge=validate337,schema179={type:"\
object",required:["serverNonce","serverProof"],properties:{serverNonce:{type:"string"},serverProof:{type:"string"}}};function validate337(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
serverNonce===void 0&&(missing0="serverNonce")||data.serverProof===void 0&&(missing0="serverProof"))return validate337.errors=[{instancePath,schemaPath:"#/requi\
red",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.serverNonce!==void 0){const _errs1=errors;if(typeof data.serverNonce!="string")return validate337.
errors=[{instancePath:instancePath+"/serverNonce",schemaPath:"#/properties/serverNonce/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else
var valid0=!0;if(valid0)if(data.serverProof!==void 0){const _errs3=errors;if(typeof data.serverProof!="string")return validate337.errors=[{instancePath:instancePath+
"/serverProof",schemaPath:"#/properties/serverProof/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate337.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate337.errors=vErrors,errors===0}const isSocketCredentials=validate338,
schema180={type:"object",properties:{token:{type:"string"},clientNonce:{type:"string"},proof:{type:"string"}}};function validate338(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.token!==void 0){const _errs1=errors;
if(typeof data.token!="string")return validate338.errors=[{instancePath:instancePath+"/token",schemaPath:"#/properties/token/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.clientNonce!==void 0){const _errs3=errors;if(typeof data.clientNonce!="string")return validate338.
errors=[{instancePath:instancePath+"/clientNonce",schemaPath:"#/properties/clientNonce/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else
var valid0=!0;if(valid0)if(data.proof!==void 0){const _errs5=errors;if(typeof data.proof!="string")return validate338.errors=[{instancePath:instancePath+"/proof",
schemaPath:"#/properties/proof/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate338.errors=[{
instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate338.errors=vErrors,errors===0}const isSocketReply=validate339,schema181={
type:"object",required:["ok"],properties:{id:{$ref:"#/$defs/RawValue"},ok:{type:"boolean"},result:{$ref:"#/$defs/RawValue"},error:{type:"string"}}};function validate339(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.ok===void 0&&(missing0="ok"))return validate339.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;
if(data.id!==void 0){const _errs1=errors;validate241(data.id,{instancePath:instancePath+"/id",parentData:data,parentDataProperty:"id",rootData})||(vErrors=vErrors===
null?validate241.errors:vErrors.concat(validate241.errors),errors=vErrors.length);var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.ok!==void 0){
const _errs2=errors;if(typeof data.ok!="boolean")return validate339.errors=[{instancePath:instancePath+"/ok",schemaPath:"#/properties/ok/type",keyword:"type",params:{
type:"boolean"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.result!==void 0){const _errs4=errors;validate241(data.result,{instancePath:instancePath+
"/result",parentData:data,parentDataProperty:"result",rootData})||(vErrors=vErrors===null?validate241.errors:vErrors.concat(validate241.errors),errors=vErrors.length);
var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.error!==void 0){const _errs5=errors;if(typeof data.error!="string")return validate339.errors=[{instancePath:instancePath+
"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}}else return validate339.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate339.errors=vErrors,errors===0}const isSocketRequest=validate342,
schema182={type:"object",required:["method"],properties:{id:{$ref:"#/$defs/RawValue"},method:{type:"string"},params:{$ref:"#/$defs/RawValue"},key:{type:"string"}}};
function validate342(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.method===void 0&&(missing0="method"))return validate342.errors=[{instancePath,schemaPath:"#/required",keyword:"re\
quired",params:{missingProperty:missing0}}],!1;if(data.id!==void 0){const _errs1=errors;validate241(data.id,{instancePath:instancePath+"/id",parentData:data,parentDataProperty:"\
id",rootData})||(vErrors=vErrors===null?validate241.errors:vErrors.concat(validate241.errors),errors=vErrors.length);var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.method!==void 0){const _errs2=errors;if(typeof data.method!="string")return validate342.errors=[{instancePath:instancePath+"/method",schemaPath:"\
#/properties/method/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.params!==void 0){const _errs4=errors;
validate241(data.params,{instancePath:instancePath+"/params",parentData:data,parentDataProperty:"params",rootData})||(vErrors=vErrors===null?validate241.errors:
vErrors.concat(validate241.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.key!==void 0){const _errs5=errors;if(typeof data.
key!="string")return validate342.errors=[{instancePath:instancePath+"/key",schemaPath:"#/properties/key/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===
errors}else var valid0=!0}}}else return validate342.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate342.errors=
vErrors,errors===0}const isStatusRequest=validate345;function validate345(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate345.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!=="status")return validate345.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"status"}}],!1}else return validate345.errors=[{instancePath,schemaPath:"#/typ\
e",keyword:"type",params:{type:"object"}}],!1;return validate345.errors=vErrors,errors===0}const isStopRequest=validate346;function validate346(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
type===void 0&&(missing0="type"))return validate346.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.
type!==void 0&&data.type!=="stop")return validate346.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
stop"}}],!1}else return validate346.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate346.errors=vErrors,errors===
0}const isStoredCatalog=validate347,schema185={type:"object",required:["version","title","tools"],properties:{version:{type:"integer",minimum:0},title:{type:"st\
ring"},tools:{type:"array",items:{$ref:"#/$defs/RawValue"}}}};function validate347(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.version===void 0&&(missing0="version")||data.title===void 0&&(missing0=
"title")||data.tools===void 0&&(missing0="tools"))return validate347.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.version!==void 0){let data0=data.version;const _errs1=errors;if(!(typeof data0=="number"&&!(data0%1)&&!isNaN(data0)&&isFinite(data0)))return validate347.
errors=[{instancePath:instancePath+"/version",schemaPath:"#/properties/version/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs1&&typeof data0==
"number"&&isFinite(data0)&&(data0<0||isNaN(data0)))return validate347.errors=[{instancePath:instancePath+"/version",schemaPath:"#/properties/version/minimum",keyword:"\
minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.title!==void 0){const _errs3=errors;if(typeof data.
title!="string")return validate347.errors=[{instancePath:instancePath+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===
errors}else var valid0=!0;if(valid0)if(data.tools!==void 0){let data2=data.tools;const _errs5=errors;if(errors===_errs5)if(Array.isArray(data2)){var valid1=!0;const len0=data2.
length;for(let i0=0;i0<len0;i0++){const _errs7=errors;validate241(data2[i0],{instancePath:instancePath+"/tools/"+i0,parentData:data2,parentDataProperty:i0,rootData})||
(vErrors=vErrors===null?validate241.errors:vErrors.concat(validate241.errors),errors=vErrors.length);var valid1=_errs7===errors;if(!valid1)break}}else return validate347.
errors=[{instancePath:instancePath+"/tools",schemaPath:"#/properties/tools/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else
return validate347.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate347.errors=vErrors,errors===0}const isStoredState=validate349,
schema186={type:"object",required:["version"],properties:{version:{type:"integer",minimum:0},port:{type:"integer",minimum:0},sitePorts:{type:"object",additionalProperties:{
type:"integer",minimum:0}},workspaces:{type:"array",items:{type:"string"}},windows:{type:"array",items:{$ref:"#/$defs/StoredWindow"}},trusted:{type:"array",items:{
type:"string"}},lent:{type:"array",items:{type:"string"}},fileGrants:{type:"object",additionalProperties:{$ref:"#/$defs/FileAccess"}}}},schema187={type:"object",
required:["window","folders","apps"],properties:{window:{type:"string"},folders:{type:"array",items:{type:"string"}},apps:{type:"array",items:{type:"string"}}}};
function validate350(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.window===void 0&&(missing0="window")||data.folders===void 0&&(missing0="folders")||data.apps===void 0&&(missing0=
"apps"))return validate350.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.window!==void 0){const _errs1=errors;
if(typeof data.window!="string")return validate350.errors=[{instancePath:instancePath+"/window",schemaPath:"#/properties/window/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.folders!==void 0){let data1=data.folders;const _errs3=errors;if(errors===_errs3)if(Array.
isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;if(typeof data1[i0]!="string")return validate350.errors=[{instancePath:instancePath+
"/folders/"+i0,schemaPath:"#/properties/folders/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs5===errors;if(!valid1)break}}else return validate350.
errors=[{instancePath:instancePath+"/folders",schemaPath:"#/properties/folders/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0;
if(valid0)if(data.apps!==void 0){let data3=data.apps;const _errs7=errors;if(errors===_errs7)if(Array.isArray(data3)){var valid2=!0;const len1=data3.length;for(let i1=0;i1<
len1;i1++){const _errs9=errors;if(typeof data3[i1]!="string")return validate350.errors=[{instancePath:instancePath+"/apps/"+i1,schemaPath:"#/properties/apps/ite\
ms/type",keyword:"type",params:{type:"string"}}],!1;var valid2=_errs9===errors;if(!valid2)break}}else return validate350.errors=[{instancePath:instancePath+"/ap\
ps",schemaPath:"#/properties/apps/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs7===errors}else var valid0=!0}}else return validate350.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate350.errors=vErrors,errors===0}function validate349(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
version===void 0&&(missing0="version"))return validate349.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;
if(data.version!==void 0){let data0=data.version;const _errs1=errors;if(!(typeof data0=="number"&&!(data0%1)&&!isNaN(data0)&&isFinite(data0)))return validate349.
errors=[{instancePath:instancePath+"/version",schemaPath:"#/properties/version/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs1&&typeof data0==
"number"&&isFinite(data0)&&(data0<0||isNaN(data0)))return validate349.errors=[{instancePath:instancePath+"/version",schemaPath:"#/properties/version/minimum",keyword:"\
minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.port!==void 0){let data1=data.port;const _errs3=errors;
if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate349.errors=[{instancePath:instancePath+"/port",schemaPath:"#/properties/\
port/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs3&&typeof data1=="number"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate349.errors=
[{instancePath:instancePath+"/port",schemaPath:"#/properties/port/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs3===errors}else
var valid0=!0;if(valid0){if(data.sitePorts!==void 0){let data2=data.sitePorts;const _errs5=errors;if(errors===_errs5)if(data2&&typeof data2=="object"&&!Array.isArray(
data2))for(const key0 in data2){let data3=data2[key0];const _errs8=errors;if(!(typeof data3=="number"&&!(data3%1)&&!isNaN(data3)&&isFinite(data3)))return validate349.
errors=[{instancePath:instancePath+"/sitePorts/"+key0.replace(/~/g,"~0").replace(/\//g,"~1"),schemaPath:"#/properties/sitePorts/additionalProperties/type",keyword:"\
type",params:{type:"integer"}}],!1;if(errors===_errs8&&typeof data3=="number"&&isFinite(data3)&&(data3<0||isNaN(data3)))return validate349.errors=[{instancePath:instancePath+
"/sitePorts/"+key0.replace(/~/g,"~0").replace(/\//g,"~1"),schemaPath:"#/properties/sitePorts/additionalProperties/minimum",keyword:"minimum",params:{comparison:"\
>=",limit:0}}],!1;var valid1=_errs8===errors;if(!valid1)break}else return validate349.errors=[{instancePath:instancePath+"/sitePorts",schemaPath:"#/properties/s\
itePorts/type",keyword:"type",params:{type:"object"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.workspaces!==void 0){let data4=data.workspaces;
const _errs10=errors;if(errors===_errs10)if(Array.isArray(data4)){var valid2=!0;const len0=data4.length;for(let i0=0;i0<len0;i0++){const _errs12=errors;if(typeof data4[i0]!=
"string")return validate349.errors=[{instancePath:instancePath+"/workspaces/"+i0,schemaPath:"#/properties/workspaces/items/type",keyword:"type",params:{type:"st\
ring"}}],!1;var valid2=_errs12===errors;if(!valid2)break}}else return validate349.errors=[{instancePath:instancePath+"/workspaces",schemaPath:"#/properties/work\
spaces/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0){if(data.windows!==void 0){let data6=data.windows;
const _errs14=errors;if(errors===_errs14)if(Array.isArray(data6)){var valid3=!0;const len1=data6.length;for(let i1=0;i1<len1;i1++){const _errs16=errors;validate350(
data6[i1],{instancePath:instancePath+"/windows/"+i1,parentData:data6,parentDataProperty:i1,rootData})||(vErrors=vErrors===null?validate350.errors:vErrors.concat(
validate350.errors),errors=vErrors.length);var valid3=_errs16===errors;if(!valid3)break}}else return validate349.errors=[{instancePath:instancePath+"/windows",schemaPath:"\
#/properties/windows/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs14===errors}else var valid0=!0;if(valid0){if(data.trusted!==void 0){let data8=data.
trusted;const _errs17=errors;if(errors===_errs17)if(Array.isArray(data8)){var valid4=!0;const len2=data8.length;for(let i2=0;i2<len2;i2++){const _errs19=errors;
if(typeof data8[i2]!="string")return validate349.errors=[{instancePath:instancePath+"/trusted/"+i2,schemaPath:"#/properties/trusted/items/type",keyword:"type",params:{
type:"string"}}],!1;var valid4=_errs19===errors;if(!valid4)break}}else return validate349.errors=[{instancePath:instancePath+"/trusted",schemaPath:"#/properties\
/trusted/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs17===errors}else var valid0=!0;if(valid0){if(data.lent!==void 0){let data10=data.lent;const _errs21=errors;
if(errors===_errs21)if(Array.isArray(data10)){var valid5=!0;const len3=data10.length;for(let i3=0;i3<len3;i3++){const _errs23=errors;if(typeof data10[i3]!="stri\
ng")return validate349.errors=[{instancePath:instancePath+"/lent/"+i3,schemaPath:"#/properties/lent/items/type",keyword:"type",params:{type:"string"}}],!1;var valid5=_errs23===
errors;if(!valid5)break}}else return validate349.errors=[{instancePath:instancePath+"/lent",schemaPath:"#/properties/lent/type",keyword:"type",params:{type:"arr\
ay"}}],!1;var valid0=_errs21===errors}else var valid0=!0;if(valid0)if(data.fileGrants!==void 0){let data12=data.fileGrants;const _errs25=errors;if(errors===_errs25)
if(data12&&typeof data12=="object"&&!Array.isArray(data12))for(const key1 in data12){const _errs28=errors;validate77(data12[key1],{instancePath:instancePath+"/f\
ileGrants/"+key1.replace(/~/g,"~0").replace(/\//g,"~1"),parentData:data12,parentDataProperty:key1,rootData})||(vErrors=vErrors===null?validate77.errors:vErrors.
concat(validate77.errors),errors=vErrors.length);var valid6=_errs28===errors;if(!valid6)break}else return validate349.errors=[{instancePath:instancePath+"/fileG\
rants",schemaPath:"#/properties/fileGrants/type",keyword:"type",params:{type:"object"}}],!1;var valid0=_errs25===errors}else var valid0=!0}}}}}}}else return validate349.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate349.errors=vErrors,errors===0}const isStoredWindow=validate353;
function validate353(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.window===void 0&&(missing0="window")||data.folders===void 0&&(missing0="folders")||data.apps===void 0&&(missing0=
"apps"))return validate353.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.window!==void 0){const _errs1=errors;
if(typeof data.window!="string")return validate353.errors=[{instancePath:instancePath+"/window",schemaPath:"#/properties/window/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.folders!==void 0){let data1=data.folders;const _errs3=errors;if(errors===_errs3)if(Array.
isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;if(typeof data1[i0]!="string")return validate353.errors=[{instancePath:instancePath+
"/folders/"+i0,schemaPath:"#/properties/folders/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs5===errors;if(!valid1)break}}else return validate353.
errors=[{instancePath:instancePath+"/folders",schemaPath:"#/properties/folders/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0;
if(valid0)if(data.apps!==void 0){let data3=data.apps;const _errs7=errors;if(errors===_errs7)if(Array.isArray(data3)){var valid2=!0;const len1=data3.length;for(let i1=0;i1<
len1;i1++){const _errs9=errors;if(typeof data3[i1]!="string")return validate353.errors=[{instancePath:instancePath+"/apps/"+i1,schemaPath:"#/properties/apps/ite\
ms/type",keyword:"type",params:{type:"string"}}],!1;var valid2=_errs9===errors;if(!valid2)break}}else return validate353.errors=[{instancePath:instancePath+"/ap\
ps",schemaPath:"#/properties/apps/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs7===errors}else var valid0=!0}}else return validate353.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate353.errors=vErrors,errors===0}const isTellCommand=validate354;function validate354(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.text===void 0&&(missing0="text"))return validate354.errors=[{instancePath,schemaPath:"#/required",keyword:"requir\
ed",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="tell")return validate354.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"tell"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.text!==
void 0){const _errs2=errors;if(typeof data.text!="string")return validate354.errors=[{instancePath:instancePath+"/text",schemaPath:"#/properties/text/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate354.errors=[{instancePath,schemaPath:"#/type",keyword:"type",
params:{type:"object"}}],!1;return validate354.errors=vErrors,errors===0}const isTicket=validate355,schema190={type:"object",required:["url"],properties:{url:{type:"\
string"}}};function validate355(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.url===void 0&&(missing0="url"))return validate355.errors=[{instancePath,schemaPath:"#/required",keyword:"re\
quired",params:{missingProperty:missing0}}],!1;if(data.url!==void 0&&typeof data.url!="string")return validate355.errors=[{instancePath:instancePath+"/url",schemaPath:"\
#/properties/url/type",keyword:"type",params:{type:"string"}}],!1}else return validate355.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}}],!1;return validate355.errors=vErrors,errors===0}const isTicketRequest=validate356;function validate356(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.once===void 0&&(missing0="once"))return validate356.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="ticket")return validate356.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/typ\
e/const",keyword:"const",params:{allowedValue:"ticket"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.once!==void 0){const _errs2=errors;
if(typeof data.once!="boolean")return validate356.errors=[{instancePath:instancePath+"/once",schemaPath:"#/properties/once/type",keyword:"type",params:{type:"bo\
olean"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.workspace!==void 0){const _errs4=errors;if(typeof data.workspace!="string")return validate356.
errors=[{instancePath:instancePath+"/workspace",schemaPath:"#/properties/workspace/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else
var valid0=!0;if(valid0)if(data.settings!==void 0){const _errs6=errors;validate75(data.settings,{instancePath:instancePath+"/settings",parentData:data,parentDataProperty:"\
settings",rootData})||(vErrors=vErrors===null?validate75.errors:vErrors.concat(validate75.errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0}}}else
return validate356.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate356.errors=vErrors,errors===0}const isToken=validate358,
schema192={type:"object",required:["token"],properties:{token:{type:"string"}}};function validate358(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.token===void 0&&(missing0="token"))return validate358.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.token!==void 0&&typeof data.token!="string")return validate358.
errors=[{instancePath:instancePath+"/token",schemaPath:"#/properties/token/type",keyword:"type",params:{type:"string"}}],!1}else return validate358.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate358.errors=vErrors,errors===0}const isTokenRequest=validate359;function validate359(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type"))return validate359.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="token")return validate359.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type\
/const",keyword:"const",params:{allowedValue:"token"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.renew!==void 0){const _errs2=errors;
if(typeof data.renew!="boolean")return validate359.errors=[{instancePath:instancePath+"/renew",schemaPath:"#/properties/renew/type",keyword:"type",params:{type:"\
boolean"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.workspace!==void 0){const _errs4=errors;if(typeof data.workspace!="string")return validate359.
errors=[{instancePath:instancePath+"/workspace",schemaPath:"#/properties/workspace/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else
var valid0=!0}}else return validate359.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate359.errors=vErrors,errors===
0}const isTransferOp=validate360,schema194={type:"string",enum:["put","list","read"]};function validate360(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;return typeof data!="string"?(validate360.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data===
"put"||data==="list"||data==="read"?(validate360.errors=vErrors,errors===0):(validate360.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema194.
enum}}],!1)}const isTransferReply=validate361,schema195={type:"object",required:["ok"],properties:{ok:{type:"boolean"},result:{$ref:"#/$defs/RawObject"},error:{
type:"string"}}};function validate361(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.ok===void 0&&(missing0="ok"))return validate361.errors=[{instancePath,schemaPath:"#/required",keyword:"requ\
ired",params:{missingProperty:missing0}}],!1;if(data.ok!==void 0){const _errs1=errors;if(typeof data.ok!="boolean")return validate361.errors=[{instancePath:instancePath+
"/ok",schemaPath:"#/properties/ok/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.result!==void 0){
const _errs3=errors;validate99(data.result,{instancePath:instancePath+"/result",parentData:data,parentDataProperty:"result",rootData})||(vErrors=vErrors===null?
validate99.errors:vErrors.concat(validate99.errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.error!==void 0){const _errs4=errors;
if(typeof data.error!="string")return validate361.errors=[{instancePath:instancePath+"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate361.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"obje\
ct"}}],!1;return validate361.errors=vErrors,errors===0}const isTransferRequest=validate363,schema196={type:"object",required:["op"],properties:{op:{$ref:"#/$def\
s/TransferOp"},upload:{type:"string"},name:{type:"string"},data:{type:"string"},done:{type:"boolean"},path:{type:"string"},offset:{type:"integer",minimum:0},length:{
type:"integer",minimum:0}}};function validate363(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)
if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.op===void 0&&(missing0="op"))return validate363.errors=[{instancePath,schemaPath:"#/r\
equired",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.op!==void 0){const _errs1=errors;validate360(data.op,{instancePath:instancePath+"/op",
parentData:data,parentDataProperty:"op",rootData})||(vErrors=vErrors===null?validate360.errors:vErrors.concat(validate360.errors),errors=vErrors.length);var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.upload!==void 0){const _errs2=errors;if(typeof data.upload!="string")return validate363.errors=[{instancePath:instancePath+
"/upload",schemaPath:"#/properties/upload/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.name!==
void 0){const _errs4=errors;if(typeof data.name!="string")return validate363.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.data!==void 0){const _errs6=errors;if(typeof data.data!="stri\
ng")return validate363.errors=[{instancePath:instancePath+"/data",schemaPath:"#/properties/data/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===
errors}else var valid0=!0;if(valid0){if(data.done!==void 0){const _errs8=errors;if(typeof data.done!="boolean")return validate363.errors=[{instancePath:instancePath+
"/done",schemaPath:"#/properties/done/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.path!==
void 0){const _errs10=errors;if(typeof data.path!="string")return validate363.errors=[{instancePath:instancePath+"/path",schemaPath:"#/properties/path/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0){if(data.offset!==void 0){let data6=data.offset;const _errs12=errors;
if(!(typeof data6=="number"&&!(data6%1)&&!isNaN(data6)&&isFinite(data6)))return validate363.errors=[{instancePath:instancePath+"/offset",schemaPath:"#/propertie\
s/offset/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs12&&typeof data6=="number"&&isFinite(data6)&&(data6<0||isNaN(data6)))return validate363.
errors=[{instancePath:instancePath+"/offset",schemaPath:"#/properties/offset/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs12===
errors}else var valid0=!0;if(valid0)if(data.length!==void 0){let data7=data.length;const _errs14=errors;if(!(typeof data7=="number"&&!(data7%1)&&!isNaN(data7)&&
isFinite(data7)))return validate363.errors=[{instancePath:instancePath+"/length",schemaPath:"#/properties/length/type",keyword:"type",params:{type:"integer"}}],
!1;if(errors===_errs14&&typeof data7=="number"&&isFinite(data7)&&(data7<0||isNaN(data7)))return validate363.errors=[{instancePath:instancePath+"/length",schemaPath:"\
#/properties/length/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs14===errors}else var valid0=!0}}}}}}}else return validate363.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate363.errors=vErrors,errors===0}const isTransferStatus=validate365;
function validate365(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.path===void 0&&(missing0="path")||data.direction===void 0&&(missing0="direction")||data.state===void 0&&(missing0=
"state")||data.bytes===void 0&&(missing0="bytes"))return validate365.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.path!==void 0){const _errs1=errors;if(typeof data.path!="string")return validate365.errors=[{instancePath:instancePath+"/path",schemaPath:"#/properti\
es/path/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.direction!==void 0){const _errs3=errors;
if(typeof data.direction!="string")return validate365.errors=[{instancePath:instancePath+"/direction",schemaPath:"#/properties/direction/type",keyword:"type",params:{
type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.state!==void 0){const _errs5=errors;if(typeof data.state!="string")return validate365.
errors=[{instancePath:instancePath+"/state",schemaPath:"#/properties/state/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;
if(valid0){if(data.bytes!==void 0){let data3=data.bytes;const _errs7=errors;if(!(typeof data3=="number"&&!(data3%1)&&!isNaN(data3)&&isFinite(data3)))return validate365.
errors=[{instancePath:instancePath+"/bytes",schemaPath:"#/properties/bytes/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs7&&typeof data3=="\
number"&&isFinite(data3)&&(data3<0||isNaN(data3)))return validate365.errors=[{instancePath:instancePath+"/bytes",schemaPath:"#/properties/bytes/minimum",keyword:"\
minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0)if(data.message!==void 0){const _errs9=errors;if(typeof data.
message!="string")return validate365.errors=[{instancePath:instancePath+"/message",schemaPath:"#/properties/message/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs9===errors}else var valid0=!0}}}}else return validate365.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;
return validate365.errors=vErrors,errors===0}const isTrustReport=validate366;function validate366(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.app===
void 0&&(missing0="app"))return validate366.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==
void 0){const _errs1=errors;if(data.type!=="trust")return validate366.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"c\
onst",params:{allowedValue:"trust"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.app!==void 0){const _errs2=errors;if(typeof data.app!="\
string")return validate366.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0}else return validate366.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate366.errors=
vErrors,errors===0}const isVerdict=validate367;function validate367(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
return typeof data!="string"?(validate367.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data==="ok"||data==="note"||data===
"failed"?(validate367.errors=vErrors,errors===0):(validate367.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema67.enum}}],!1)}
const isViewCommand=validate368;function validate368(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0="app")||data.title===
void 0&&(missing0="title"))return validate368.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==
void 0){const _errs1=errors;if(data.type!=="view")return validate368.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"co\
nst",params:{allowedValue:"view"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.app!="s\
tring")return validate368.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0;if(valid0){if(data.title!==void 0){const _errs4=errors;if(typeof data.title!="string")return validate368.errors=[{instancePath:instancePath+
"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.url!==
void 0){const _errs6=errors;if(typeof data.url!="string")return validate368.errors=[{instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.hello!==void 0){const _errs8=errors;validate131(data.hello,{instancePath:instancePath+
"/hello",parentData:data,parentDataProperty:"hello",rootData})||(vErrors=vErrors===null?validate131.errors:vErrors.concat(validate131.errors),errors=vErrors.length);
var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.note!==void 0){const _errs9=errors;validate197(data.note,{instancePath:instancePath+"/note",parentData:data,
parentDataProperty:"note",rootData})||(vErrors=vErrors===null?validate197.errors:vErrors.concat(validate197.errors),errors=vErrors.length);var valid0=_errs9===errors}else
var valid0=!0;if(valid0)if(data.question!==void 0){const _errs10=errors;validate201(data.question,{instancePath:instancePath+"/question",parentData:data,parentDataProperty:"\
question",rootData})||(vErrors=vErrors===null?validate201.errors:vErrors.concat(validate201.errors),errors=vErrors.length);var valid0=_errs10===errors}else var valid0=!0}}}}}}else
return validate368.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate368.errors=vErrors,errors===0}const isViewedToShell=validate372,
schema201={oneOf:[{$ref:"#/$defs/WebStatus"},{$ref:"#/$defs/WebActing"},{$ref:"#/$defs/WebResult"},{$ref:"#/$defs/WebPointed"},{$ref:"#/$defs/WebLeave"}]},schema202={
type:"object",required:["type","document","href","replaced","title","ready","needsRoot","tools"],properties:{type:{const:"craft-web:status"},replaced:{type:"boo\
lean"},document:{type:"string"},href:{type:"string"},title:{type:"string"},ready:{type:"boolean"},needsRoot:{type:"boolean"},tools:{type:"array",items:{$ref:"#/\
$defs/WebPageTool"}}}},schema203={type:"object",required:["name","description","inputSchema"],properties:{name:{type:"string"},title:{type:"string"},description:{
type:"string"},inputSchema:{$ref:"#/$defs/JsonObject"},annotations:{$ref:"#/$defs/JsonObject"}}};function validate374(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="\
name")||data.description===void 0&&(missing0="description")||data.inputSchema===void 0&&(missing0="inputSchema"))return validate374.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate374.
errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.title!==void 0){const _errs3=errors;if(typeof data.title!="string")return validate374.errors=[{instancePath:instancePath+"/title",schemaPath:"\
#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.description!==void 0){const _errs5=errors;
if(typeof data.description!="string")return validate374.errors=[{instancePath:instancePath+"/description",schemaPath:"#/properties/description/type",keyword:"ty\
pe",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.inputSchema!==void 0){const _errs7=errors;validate131(data.inputSchema,
{instancePath:instancePath+"/inputSchema",parentData:data,parentDataProperty:"inputSchema",rootData})||(vErrors=vErrors===null?validate131.errors:vErrors.concat(
validate131.errors),errors=vErrors.length);var valid0=_errs7===errors}else var valid0=!0;if(valid0)if(data.annotations!==void 0){const _errs8=errors;validate131(
data.annotations,{instancePath:instancePath+"/annotations",parentData:data,parentDataProperty:"annotations",rootData})||(vErrors=vErrors===null?validate131.errors:
vErrors.concat(validate131.errors),errors=vErrors.length);var valid0=_errs8===errors}else var valid0=!0}}}}else return validate374.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate374.errors=vErrors,errors===0}function validate373(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.document===void 0&&(missing0="document")||data.href===void 0&&(missing0="href")||data.replaced===void 0&&(missing0="replaced")||data.title===void 0&&
(missing0="title")||data.ready===void 0&&(missing0="ready")||data.needsRoot===void 0&&(missing0="needsRoot")||data.tools===void 0&&(missing0="tools"))return validate373.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!==
"craft-web:status")return validate373.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craf\
t-web:status"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.replaced!==void 0){const _errs2=errors;if(typeof data.replaced!="boolean")return validate373.
errors=[{instancePath:instancePath+"/replaced",schemaPath:"#/properties/replaced/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs2===errors}else
var valid0=!0;if(valid0){if(data.document!==void 0){const _errs4=errors;if(typeof data.document!="string")return validate373.errors=[{instancePath:instancePath+
"/document",schemaPath:"#/properties/document/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.
href!==void 0){const _errs6=errors;if(typeof data.href!="string")return validate373.errors=[{instancePath:instancePath+"/href",schemaPath:"#/properties/href/typ\
e",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.title!==void 0){const _errs8=errors;if(typeof data.
title!="string")return validate373.errors=[{instancePath:instancePath+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs8===
errors}else var valid0=!0;if(valid0){if(data.ready!==void 0){const _errs10=errors;if(typeof data.ready!="boolean")return validate373.errors=[{instancePath:instancePath+
"/ready",schemaPath:"#/properties/ready/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0){if(data.needsRoot!==
void 0){const _errs12=errors;if(typeof data.needsRoot!="boolean")return validate373.errors=[{instancePath:instancePath+"/needsRoot",schemaPath:"#/properties/nee\
dsRoot/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs12===errors}else var valid0=!0;if(valid0)if(data.tools!==void 0){let data7=data.tools;const _errs14=errors;
if(errors===_errs14)if(Array.isArray(data7)){var valid1=!0;const len0=data7.length;for(let i0=0;i0<len0;i0++){const _errs16=errors;validate374(data7[i0],{instancePath:instancePath+
"/tools/"+i0,parentData:data7,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate374.errors:vErrors.concat(validate374.errors),errors=vErrors.length);
var valid1=_errs16===errors;if(!valid1)break}}else return validate373.errors=[{instancePath:instancePath+"/tools",schemaPath:"#/properties/tools/type",keyword:"\
type",params:{type:"array"}}],!1;var valid0=_errs14===errors}else var valid0=!0}}}}}}}else return validate373.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return validate373.errors=vErrors,errors===0}const schema204={type:"object",required:["type","id","did"],properties:{type:{const:"\
craft-web:acting"},id:{type:"integer",minimum:0},did:{type:"string"},box:{$ref:"#/$defs/WebBox"}}},schema205={type:"object",required:["x","y","width","height"],
properties:{x:{type:"number"},y:{type:"number"},width:{type:"number"},height:{type:"number"}}};function validate380(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.x===void 0&&(missing0="x")||
data.y===void 0&&(missing0="y")||data.width===void 0&&(missing0="width")||data.height===void 0&&(missing0="height"))return validate380.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.x!==void 0){let data0=data.x;const _errs1=errors;if(!(typeof data0=="number"&&isFinite(
data0)))return validate380.errors=[{instancePath:instancePath+"/x",schemaPath:"#/properties/x/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.y!==void 0){let data1=data.y;const _errs3=errors;if(!(typeof data1=="number"&&isFinite(data1)))return validate380.errors=
[{instancePath:instancePath+"/y",schemaPath:"#/properties/y/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){
if(data.width!==void 0){let data2=data.width;const _errs5=errors;if(!(typeof data2=="number"&&isFinite(data2)))return validate380.errors=[{instancePath:instancePath+
"/width",schemaPath:"#/properties/width/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.height!==
void 0){let data3=data.height;const _errs7=errors;if(!(typeof data3=="number"&&isFinite(data3)))return validate380.errors=[{instancePath:instancePath+"/height",
schemaPath:"#/properties/height/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs7===errors}else var valid0=!0}}}else return validate380.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate380.errors=vErrors,errors===0}function validate379(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
type===void 0&&(missing0="type")||data.id===void 0&&(missing0="id")||data.did===void 0&&(missing0="did"))return validate379.errors=[{instancePath,schemaPath:"#/\
required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-web:acting")return validate379.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-web:acting"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.id!==void 0){let data1=data.id;const _errs2=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(
data1)))return validate379.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs2&&
typeof data1=="number"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate379.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/minimum",
keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.did!==void 0){const _errs4=errors;if(typeof data.
did!="string")return validate379.errors=[{instancePath:instancePath+"/did",schemaPath:"#/properties/did/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===
errors}else var valid0=!0;if(valid0)if(data.box!==void 0){const _errs6=errors;validate380(data.box,{instancePath:instancePath+"/box",parentData:data,parentDataProperty:"\
box",rootData})||(vErrors=vErrors===null?validate380.errors:vErrors.concat(validate380.errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0}}}else
return validate379.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate379.errors=vErrors,errors===0}const schema206={
type:"object",required:["type","id","result","nextRef"],properties:{type:{const:"craft-web:result"},id:{type:"integer",minimum:0},result:{$ref:"#/$defs/JsonObje\
ct"},nextRef:{type:"integer",minimum:0}}};function validate383(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.id===void 0&&(missing0="id")||data.
result===void 0&&(missing0="result")||data.nextRef===void 0&&(missing0="nextRef"))return validate383.errors=[{instancePath,schemaPath:"#/required",keyword:"requ\
ired",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-web:result")return validate383.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-web:result"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){
if(data.id!==void 0){let data1=data.id;const _errs2=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate383.errors=[{
instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs2&&typeof data1=="number"&&isFinite(
data1)&&(data1<0||isNaN(data1)))return validate383.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/minimum",keyword:"minimum",params:{comparison:"\
>=",limit:0}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.result!==void 0){const _errs4=errors;validate131(data.result,{instancePath:instancePath+
"/result",parentData:data,parentDataProperty:"result",rootData})||(vErrors=vErrors===null?validate131.errors:vErrors.concat(validate131.errors),errors=vErrors.length);
var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.nextRef!==void 0){let data3=data.nextRef;const _errs5=errors;if(!(typeof data3=="number"&&!(data3%
1)&&!isNaN(data3)&&isFinite(data3)))return validate383.errors=[{instancePath:instancePath+"/nextRef",schemaPath:"#/properties/nextRef/type",keyword:"type",params:{
type:"integer"}}],!1;if(errors===_errs5&&typeof data3=="number"&&isFinite(data3)&&(data3<0||isNaN(data3)))return validate383.errors=[{instancePath:instancePath+
"/nextRef",schemaPath:"#/properties/nextRef/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs5===errors}else var valid0=!0}}}else
return validate383.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate383.errors=vErrors,errors===0}const schema207={
type:"object",required:["type","label","chosen"],properties:{type:{const:"craft-web:pointed"},box:{$ref:"#/$defs/WebBox"},label:{type:"string"},chosen:{type:"bo\
olean"}}};function validate386(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.label===void 0&&(missing0="label")||data.chosen===void 0&&(missing0=
"chosen"))return validate386.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;
if(data.type!=="craft-web:pointed")return validate386.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
craft-web:pointed"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.box!==void 0){const _errs2=errors;validate380(data.box,{instancePath:instancePath+
"/box",parentData:data,parentDataProperty:"box",rootData})||(vErrors=vErrors===null?validate380.errors:vErrors.concat(validate380.errors),errors=vErrors.length);
var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.label!==void 0){const _errs3=errors;if(typeof data.label!="string")return validate386.errors=[{
instancePath:instancePath+"/label",schemaPath:"#/properties/label/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;
if(valid0)if(data.chosen!==void 0){const _errs5=errors;if(typeof data.chosen!="boolean")return validate386.errors=[{instancePath:instancePath+"/chosen",schemaPath:"\
#/properties/chosen/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}}else return validate386.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate386.errors=vErrors,errors===0}const schema208={type:"object",required:["type","url"],
properties:{type:{const:"craft-web:leave"},url:{type:"string"}}};function validate389(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.url===void 0&&(missing0=
"url"))return validate389.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;
if(data.type!=="craft-web:leave")return validate389.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
craft-web:leave"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.url!==void 0){const _errs2=errors;if(typeof data.url!="string")return validate389.
errors=[{instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0}else
return validate389.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate389.errors=vErrors,errors===0}function validate372(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1,passing0=null;const _errs1=errors;validate373(
data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate373.errors:vErrors.concat(validate373.errors),errors=vErrors.length);
var _valid0=_errs1===errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate379(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=
vErrors===null?validate379.errors:vErrors.concat(validate379.errors),errors=vErrors.length);var _valid0=_errs2===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,
1];else{_valid0&&(valid0=!0,passing0=1);const _errs3=errors;validate383(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate383.
errors:vErrors.concat(validate383.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,2];else{_valid0&&(valid0=
!0,passing0=2);const _errs4=errors;validate386(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate386.errors:vErrors.concat(
validate386.errors),errors=vErrors.length);var _valid0=_errs4===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,3];else{_valid0&&(valid0=!0,passing0=3);const _errs5=errors;
validate389(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate389.errors:vErrors.concat(validate389.errors),errors=vErrors.
length);var _valid0=_errs5===errors;_valid0&&valid0?(valid0=!1,passing0=[passing0,4]):_valid0&&(valid0=!0,passing0=4)}}}if(valid0)errors=_errs0,vErrors!==null&&
(_errs0?vErrors.length=_errs0:vErrors=null);else{const err0={instancePath,schemaPath:"#/oneOf",keyword:"oneOf",params:{passingSchemas:passing0}};return vErrors===
null?vErrors=[err0]:vErrors.push(err0),errors++,validate372.errors=vErrors,!1}return validate372.errors=vErrors,errors===0}const isWebActing=validate391;function validate391(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.id===void 0&&(missing0="id")||data.did===void 0&&(missing0="did"))return validate391.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-web:acting")return validate391.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-web:acting"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.id!==void 0){let data1=data.id;const _errs2=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(
data1)))return validate391.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs2&&
typeof data1=="number"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate391.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/minimum",
keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.did!==void 0){const _errs4=errors;if(typeof data.
did!="string")return validate391.errors=[{instancePath:instancePath+"/did",schemaPath:"#/properties/did/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===
errors}else var valid0=!0;if(valid0)if(data.box!==void 0){const _errs6=errors;validate380(data.box,{instancePath:instancePath+"/box",parentData:data,parentDataProperty:"\
box",rootData})||(vErrors=vErrors===null?validate380.errors:vErrors.concat(validate380.errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0}}}else
return validate391.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate391.errors=vErrors,errors===0}const isWebBox=validate393;
function validate393(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.x===void 0&&(missing0="x")||data.y===void 0&&(missing0="y")||data.width===void 0&&(missing0="width")||data.height===
void 0&&(missing0="height"))return validate393.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.x!==
void 0){let data0=data.x;const _errs1=errors;if(!(typeof data0=="number"&&isFinite(data0)))return validate393.errors=[{instancePath:instancePath+"/x",schemaPath:"\
#/properties/x/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.y!==void 0){let data1=data.y;const _errs3=errors;
if(!(typeof data1=="number"&&isFinite(data1)))return validate393.errors=[{instancePath:instancePath+"/y",schemaPath:"#/properties/y/type",keyword:"type",params:{
type:"number"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.width!==void 0){let data2=data.width;const _errs5=errors;if(!(typeof data2==
"number"&&isFinite(data2)))return validate393.errors=[{instancePath:instancePath+"/width",schemaPath:"#/properties/width/type",keyword:"type",params:{type:"numb\
er"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.height!==void 0){let data3=data.height;const _errs7=errors;if(!(typeof data3=="number"&&
isFinite(data3)))return validate393.errors=[{instancePath:instancePath+"/height",schemaPath:"#/properties/height/type",keyword:"type",params:{type:"number"}}],!1;
var valid0=_errs7===errors}else var valid0=!0}}}else return validate393.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate393.
errors=vErrors,errors===0}const isWebCall=validate394;function validate394(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.id===void 0&&(missing0=
"id")||data.document===void 0&&(missing0="document")||data.root===void 0&&(missing0="root")||data.tool===void 0&&(missing0="tool")||data.input===void 0&&(missing0=
"input")||data.firstRef===void 0&&(missing0="firstRef"))return validate394.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-web:call")return validate394.errors=[{instancePath:instancePath+"/type",schemaPath:"#/proper\
ties/type/const",keyword:"const",params:{allowedValue:"craft-web:call"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.root!==void 0){const _errs2=errors;
if(typeof data.root!="string")return validate394.errors=[{instancePath:instancePath+"/root",schemaPath:"#/properties/root/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.id!==void 0){let data2=data.id;const _errs4=errors;if(!(typeof data2=="number"&&!(data2%
1)&&!isNaN(data2)&&isFinite(data2)))return validate394.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"i\
nteger"}}],!1;if(errors===_errs4&&typeof data2=="number"&&isFinite(data2)&&(data2<0||isNaN(data2)))return validate394.errors=[{instancePath:instancePath+"/id",schemaPath:"\
#/properties/id/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.document!==void 0){
const _errs6=errors;if(typeof data.document!="string")return validate394.errors=[{instancePath:instancePath+"/document",schemaPath:"#/properties/document/type",
keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.tool!==void 0){const _errs8=errors;if(typeof data.tool!=
"string")return validate394.errors=[{instancePath:instancePath+"/tool",schemaPath:"#/properties/tool/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs8===
errors}else var valid0=!0;if(valid0){if(data.input!==void 0){const _errs10=errors;validate131(data.input,{instancePath:instancePath+"/input",parentData:data,parentDataProperty:"\
input",rootData})||(vErrors=vErrors===null?validate131.errors:vErrors.concat(validate131.errors),errors=vErrors.length);var valid0=_errs10===errors}else var valid0=!0;
if(valid0)if(data.firstRef!==void 0){let data6=data.firstRef;const _errs11=errors;if(!(typeof data6=="number"&&!(data6%1)&&!isNaN(data6)&&isFinite(data6)))return validate394.
errors=[{instancePath:instancePath+"/firstRef",schemaPath:"#/properties/firstRef/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs11&&typeof data6==
"number"&&isFinite(data6)&&(data6<0||isNaN(data6)))return validate394.errors=[{instancePath:instancePath+"/firstRef",schemaPath:"#/properties/firstRef/minimum",
keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs11===errors}else var valid0=!0}}}}}}else return validate394.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate394.errors=vErrors,errors===0}const isWebCancel=validate396;function validate396(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
type===void 0&&(missing0="type")||data.id===void 0&&(missing0="id"))return validate396.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{
missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-web:cancel")return validate396.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-web:cancel"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)
if(data.id!==void 0){let data1=data.id;const _errs2=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate396.errors=[{
instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs2&&typeof data1=="number"&&isFinite(
data1)&&(data1<0||isNaN(data1)))return validate396.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/minimum",keyword:"minimum",params:{comparison:"\
>=",limit:0}}],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate396.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"o\
bject"}}],!1;return validate396.errors=vErrors,errors===0}const isWebClickInput=validate397,schema213={type:"object",required:["selector"],properties:{selector:{
type:"string"},how:{$ref:"#/$defs/WebGesture"},accept:{type:"boolean"}}},schema214={type:"string",enum:["double","right","hover"]};function validate398(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate398.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"string"}}],!1):data==="double"||data==="right"||data==="hover"?(validate398.errors=vErrors,errors===0):(validate398.errors=[{instancePath,schemaPath:"\
#/enum",keyword:"enum",params:{allowedValues:schema214.enum}}],!1)}function validate397(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.selector===void 0&&(missing0="selector"))return validate397.errors=
[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.selector!==void 0){const _errs1=errors;if(typeof data.selector!=
"string")return validate397.errors=[{instancePath:instancePath+"/selector",schemaPath:"#/properties/selector/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.how!==void 0){const _errs3=errors;validate398(data.how,{instancePath:instancePath+"/how",parentData:data,parentDataProperty:"\
how",rootData})||(vErrors=vErrors===null?validate398.errors:vErrors.concat(validate398.errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0;
if(valid0)if(data.accept!==void 0){const _errs4=errors;if(typeof data.accept!="boolean")return validate397.errors=[{instancePath:instancePath+"/accept",schemaPath:"\
#/properties/accept/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate397.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate397.errors=vErrors,errors===0}const isWebCloseInput=validate400,schema215={type:"o\
bject",properties:{}};function validate400(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return errors===0&&!(data&&
typeof data=="object"&&!Array.isArray(data))?(validate400.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1):(validate400.errors=
vErrors,errors===0)}const isWebFillInput=validate401,schema216={type:"object",required:["fields"],properties:{fields:{type:"object",additionalProperties:{type:"\
string"}},click:{type:"string"}}};function validate401(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.fields===void 0&&(missing0="fields"))return validate401.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.fields!==void 0){let data0=data.fields;const _errs1=errors;if(errors===_errs1)if(data0&&
typeof data0=="object"&&!Array.isArray(data0))for(const key0 in data0){const _errs4=errors;if(typeof data0[key0]!="string")return validate401.errors=[{instancePath:instancePath+
"/fields/"+key0.replace(/~/g,"~0").replace(/\//g,"~1"),schemaPath:"#/properties/fields/additionalProperties/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs4===
errors;if(!valid1)break}else return validate401.errors=[{instancePath:instancePath+"/fields",schemaPath:"#/properties/fields/type",keyword:"type",params:{type:"\
object"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.click!==void 0){const _errs6=errors;if(typeof data.click!="string")return validate401.
errors=[{instancePath:instancePath+"/click",schemaPath:"#/properties/click/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0}else
return validate401.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate401.errors=vErrors,errors===0}const isWebGesture=validate402;
function validate402(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate402.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data==="double"||data==="right"||data==="hover"?(validate402.errors=vErrors,
errors===0):(validate402.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema214.enum}}],!1)}const isWebGetStateInput=validate403,
schema218={type:"object",properties:{}};function validate403(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return errors===
0&&!(data&&typeof data=="object"&&!Array.isArray(data))?(validate403.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1):(validate403.
errors=vErrors,errors===0)}const isWebInputInput=validate404,schema219={type:"object",required:["selector","text"],properties:{selector:{type:"string"},text:{type:"\
string"},submit:{type:"boolean"}}};function validate404(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.selector===void 0&&(missing0="selector")||data.text===void 0&&(missing0="text"))return validate404.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.selector!==void 0){const _errs1=errors;if(typeof data.
selector!="string")return validate404.errors=[{instancePath:instancePath+"/selector",schemaPath:"#/properties/selector/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.text!==void 0){const _errs3=errors;if(typeof data.text!="string")return validate404.errors=[
{instancePath:instancePath+"/text",schemaPath:"#/properties/text/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;
if(valid0)if(data.submit!==void 0){const _errs5=errors;if(typeof data.submit!="boolean")return validate404.errors=[{instancePath:instancePath+"/submit",schemaPath:"\
#/properties/submit/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate404.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate404.errors=vErrors,errors===0}const isWebLeave=validate405;function validate405(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.url===void 0&&(missing0="url"))return validate405.errors=[{instancePath,schemaPath:"#/required",keyword:"required",
params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-web:leave")return validate405.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-web:leave"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)
if(data.url!==void 0){const _errs2=errors;if(typeof data.url!="string")return validate405.errors=[{instancePath:instancePath+"/url",schemaPath:"#/properties/url\
/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate405.errors=[{instancePath,schemaPath:"#/type",
keyword:"type",params:{type:"object"}}],!1;return validate405.errors=vErrors,errors===0}const isWebLocateParams=validate406,schema221={type:"object",required:["\
url"],properties:{url:{type:"string"}}};function validate406(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.url===void 0&&(missing0="url"))return validate406.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.url!==void 0&&typeof data.url!="string")return validate406.errors=[{instancePath:instancePath+
"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],!1}else return validate406.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return validate406.errors=vErrors,errors===0}const isWebLogsInput=validate407,schema222={type:"object",properties:{}};function validate407(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return errors===0&&!(data&&typeof data=="object"&&!Array.isArray(data))?
(validate407.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1):(validate407.errors=vErrors,errors===0)}const isWebMemory=validate408,
schema223={type:"object",required:["version","recent"],properties:{version:{type:"integer",minimum:0},recent:{type:"array",items:{type:"string"}}}};function validate408(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.version===void 0&&(missing0="version")||data.recent===void 0&&(missing0="recent"))return validate408.errors=[{instancePath,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:missing0}}],!1;if(data.version!==void 0){let data0=data.version;const _errs1=errors;if(!(typeof data0=="number"&&!(data0%1)&&!isNaN(
data0)&&isFinite(data0)))return validate408.errors=[{instancePath:instancePath+"/version",schemaPath:"#/properties/version/type",keyword:"type",params:{type:"in\
teger"}}],!1;if(errors===_errs1&&typeof data0=="number"&&isFinite(data0)&&(data0<0||isNaN(data0)))return validate408.errors=[{instancePath:instancePath+"/versio\
n",schemaPath:"#/properties/version/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.
recent!==void 0){let data1=data.recent;const _errs3=errors;if(errors===_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){
const _errs5=errors;if(typeof data1[i0]!="string")return validate408.errors=[{instancePath:instancePath+"/recent/"+i0,schemaPath:"#/properties/recent/items/type",
keyword:"type",params:{type:"string"}}],!1;var valid1=_errs5===errors;if(!valid1)break}}else return validate408.errors=[{instancePath:instancePath+"/recent",schemaPath:"\
#/properties/recent/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate408.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate408.errors=vErrors,errors===0}const isWebNavigateInput=validate409,schema224={type:"\
object",properties:{url:{type:"string"},route:{type:"string"},go:{$ref:"#/$defs/WebStep"}}},schema225={type:"string",enum:["back","forward","reload"]};function validate410(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate410.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"string"}}],!1):data==="back"||data==="forward"||data==="reload"?(validate410.errors=vErrors,errors===0):(validate410.errors=
[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema225.enum}}],!1)}function validate409(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.url!==void 0){const _errs1=errors;if(typeof data.
url!="string")return validate409.errors=[{instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.route!==void 0){const _errs3=errors;if(typeof data.route!="string")return validate409.errors=[{instancePath:instancePath+
"/route",schemaPath:"#/properties/route/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.go!==void 0){
const _errs5=errors;validate410(data.go,{instancePath:instancePath+"/go",parentData:data,parentDataProperty:"go",rootData})||(vErrors=vErrors===null?validate410.
errors:vErrors.concat(validate410.errors),errors=vErrors.length);var valid0=_errs5===errors}else var valid0=!0}}else return validate409.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate409.errors=vErrors,errors===0}const isWebOpenInput=validate412,schema226={type:"object",properties:{
url:{type:"string"}}};function validate412(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&
typeof data=="object"&&!Array.isArray(data)){if(data.url!==void 0&&typeof data.url!="string")return validate412.errors=[{instancePath:instancePath+"/url",schemaPath:"\
#/properties/url/type",keyword:"type",params:{type:"string"}}],!1}else return validate412.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}}],!1;return validate412.errors=vErrors,errors===0}const isWebPageTool=validate413;function validate413(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="\
name")||data.description===void 0&&(missing0="description")||data.inputSchema===void 0&&(missing0="inputSchema"))return validate413.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate413.
errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.title!==void 0){const _errs3=errors;if(typeof data.title!="string")return validate413.errors=[{instancePath:instancePath+"/title",schemaPath:"\
#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.description!==void 0){const _errs5=errors;
if(typeof data.description!="string")return validate413.errors=[{instancePath:instancePath+"/description",schemaPath:"#/properties/description/type",keyword:"ty\
pe",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.inputSchema!==void 0){const _errs7=errors;validate131(data.inputSchema,
{instancePath:instancePath+"/inputSchema",parentData:data,parentDataProperty:"inputSchema",rootData})||(vErrors=vErrors===null?validate131.errors:vErrors.concat(
validate131.errors),errors=vErrors.length);var valid0=_errs7===errors}else var valid0=!0;if(valid0)if(data.annotations!==void 0){const _errs8=errors;validate131(
data.annotations,{instancePath:instancePath+"/annotations",parentData:data,parentDataProperty:"annotations",rootData})||(vErrors=vErrors===null?validate131.errors:
vErrors.concat(validate131.errors),errors=vErrors.length);var valid0=_errs8===errors}else var valid0=!0}}}}else return validate413.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate413.errors=vErrors,errors===0}const isWebPickMode=validate416;function validate416(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
type===void 0&&(missing0="type")||data.on===void 0&&(missing0="on"))return validate416.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{
missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-web:pick")return validate416.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-web:pick"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)
if(data.on!==void 0){const _errs2=errors;if(typeof data.on!="boolean")return validate416.errors=[{instancePath:instancePath+"/on",schemaPath:"#/properties/on/ty\
pe",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate416.errors=[{instancePath,schemaPath:"#/type",
keyword:"type",params:{type:"object"}}],!1;return validate416.errors=vErrors,errors===0}const isWebPicked=validate417,schema229={type:"object",required:["ref","\
selector","outline","html"],properties:{ref:{type:"string"},selector:{type:"string"},outline:{type:"string"},html:{type:"string"}}};function validate417(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
ref===void 0&&(missing0="ref")||data.selector===void 0&&(missing0="selector")||data.outline===void 0&&(missing0="outline")||data.html===void 0&&(missing0="html"))
return validate417.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.ref!==void 0){const _errs1=errors;
if(typeof data.ref!="string")return validate417.errors=[{instancePath:instancePath+"/ref",schemaPath:"#/properties/ref/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.selector!==void 0){const _errs3=errors;if(typeof data.selector!="string")return validate417.
errors=[{instancePath:instancePath+"/selector",schemaPath:"#/properties/selector/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else
var valid0=!0;if(valid0){if(data.outline!==void 0){const _errs5=errors;if(typeof data.outline!="string")return validate417.errors=[{instancePath:instancePath+"/\
outline",schemaPath:"#/properties/outline/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.html!==
void 0){const _errs7=errors;if(typeof data.html!="string")return validate417.errors=[{instancePath:instancePath+"/html",schemaPath:"#/properties/html/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0}}}else return validate417.errors=[{instancePath,schemaPath:"#/type",keyword:"typ\
e",params:{type:"object"}}],!1;return validate417.errors=vErrors,errors===0}const isWebPlace=validate418,schema230={type:"object",required:["root","site","path"],
properties:{root:{type:"string"},site:{type:"string"},path:{type:"string"}}};function validate418(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.root===void 0&&(missing0="root")||data.site===
void 0&&(missing0="site")||data.path===void 0&&(missing0="path"))return validate418.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.root!==void 0){const _errs1=errors;if(typeof data.root!="string")return validate418.errors=[{instancePath:instancePath+"/root",schemaPath:"#/properti\
es/root/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.site!==void 0){const _errs3=errors;if(typeof data.
site!="string")return validate418.errors=[{instancePath:instancePath+"/site",schemaPath:"#/properties/site/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===
errors}else var valid0=!0;if(valid0)if(data.path!==void 0){const _errs5=errors;if(typeof data.path!="string")return validate418.errors=[{instancePath:instancePath+
"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate418.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate418.errors=vErrors,errors===0}const isWebPointed=validate419;function validate419(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.label===void 0&&(missing0="label")||data.chosen===void 0&&(missing0="chosen"))return validate419.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-web:pointed")
return validate419.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-web:pointed"}}],!1;
var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.box!==void 0){const _errs2=errors;validate380(data.box,{instancePath:instancePath+"/box",parentData:data,
parentDataProperty:"box",rootData})||(vErrors=vErrors===null?validate380.errors:vErrors.concat(validate380.errors),errors=vErrors.length);var valid0=_errs2===errors}else
var valid0=!0;if(valid0){if(data.label!==void 0){const _errs3=errors;if(typeof data.label!="string")return validate419.errors=[{instancePath:instancePath+"/labe\
l",schemaPath:"#/properties/label/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.chosen!==void 0){
const _errs5=errors;if(typeof data.chosen!="boolean")return validate419.errors=[{instancePath:instancePath+"/chosen",schemaPath:"#/properties/chosen/type",keyword:"\
type",params:{type:"boolean"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}}else return validate419.errors=[{instancePath,schemaPath:"#/type",keyword:"ty\
pe",params:{type:"object"}}],!1;return validate419.errors=vErrors,errors===0}const isWebPressInput=validate421,schema232={type:"object",required:["key"],properties:{
key:{type:"string",minLength:1},selector:{type:"string"}}};function validate421(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.key===void 0&&(missing0="key"))return validate421.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.key!==void 0){let data0=data.key;const _errs1=errors;if(errors===_errs1)
if(typeof data0=="string"){if(data0.length<1)return validate421.errors=[{instancePath:instancePath+"/key",schemaPath:"#/properties/key/minLength",keyword:"minLe\
ngth",params:{limit:1}}],!1}else return validate421.errors=[{instancePath:instancePath+"/key",schemaPath:"#/properties/key/type",keyword:"type",params:{type:"st\
ring"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.selector!==void 0){const _errs3=errors;if(typeof data.selector!="string")return validate421.
errors=[{instancePath:instancePath+"/selector",schemaPath:"#/properties/selector/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else
var valid0=!0}else return validate421.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate421.errors=vErrors,errors===
0}const isWebProbe=validate422;function validate422(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate422.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!=="craft-web:probe")return validate422.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-web:probe"}}],!1}else return validate422.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate422.errors=vErrors,errors===0}const isWebResult=validate423;function validate423(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
type===void 0&&(missing0="type")||data.id===void 0&&(missing0="id")||data.result===void 0&&(missing0="result")||data.nextRef===void 0&&(missing0="nextRef"))return validate423.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!==
"craft-web:result")return validate423.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craf\
t-web:result"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.id!==void 0){let data1=data.id;const _errs2=errors;if(!(typeof data1=="numb\
er"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate423.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{
type:"integer"}}],!1;if(errors===_errs2&&typeof data1=="number"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate423.errors=[{instancePath:instancePath+
"/id",schemaPath:"#/properties/id/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.
result!==void 0){const _errs4=errors;validate131(data.result,{instancePath:instancePath+"/result",parentData:data,parentDataProperty:"result",rootData})||(vErrors=
vErrors===null?validate131.errors:vErrors.concat(validate131.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.nextRef!==
void 0){let data3=data.nextRef;const _errs5=errors;if(!(typeof data3=="number"&&!(data3%1)&&!isNaN(data3)&&isFinite(data3)))return validate423.errors=[{instancePath:instancePath+
"/nextRef",schemaPath:"#/properties/nextRef/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs5&&typeof data3=="number"&&isFinite(data3)&&(data3<
0||isNaN(data3)))return validate423.errors=[{instancePath:instancePath+"/nextRef",schemaPath:"#/properties/nextRef/minimum",keyword:"minimum",params:{comparison:"\
>=",limit:0}}],!1;var valid0=_errs5===errors}else var valid0=!0}}}else return validate423.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}}],!1;return validate423.errors=vErrors,errors===0}const isWebScreenshotInput=validate425,schema235={type:"object",properties:{selector:{type:"string"}}};
function validate425(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){if(data.selector!==void 0&&typeof data.selector!="string")return validate425.errors=[{instancePath:instancePath+"/selector",schemaPath:"\
#/properties/selector/type",keyword:"type",params:{type:"string"}}],!1}else return validate425.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return validate425.errors=vErrors,errors===0}const isWebScrollInput=validate426,schema236={type:"object",required:["y"],properties:{y:{type:"\
number"},selector:{type:"string"}}};function validate426(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.y===void 0&&(missing0="y"))return validate426.errors=[{instancePath,schemaPath:"#/r\
equired",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.y!==void 0){let data0=data.y;const _errs1=errors;if(!(typeof data0=="number"&&isFinite(
data0)))return validate426.errors=[{instancePath:instancePath+"/y",schemaPath:"#/properties/y/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0)if(data.selector!==void 0){const _errs3=errors;if(typeof data.selector!="string")return validate426.errors=[{instancePath:instancePath+
"/selector",schemaPath:"#/properties/selector/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate426.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate426.errors=vErrors,errors===0}const isWebSnapshotInput=validate427,
schema237={type:"object",properties:{find:{type:"string"},selector:{type:"string"},changes:{type:"boolean"}}};function validate427(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.find!==void 0){const _errs1=errors;
if(typeof data.find!="string")return validate427.errors=[{instancePath:instancePath+"/find",schemaPath:"#/properties/find/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.selector!==void 0){const _errs3=errors;if(typeof data.selector!="string")return validate427.
errors=[{instancePath:instancePath+"/selector",schemaPath:"#/properties/selector/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else
var valid0=!0;if(valid0)if(data.changes!==void 0){const _errs5=errors;if(typeof data.changes!="boolean")return validate427.errors=[{instancePath:instancePath+"/\
changes",schemaPath:"#/properties/changes/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate427.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate427.errors=vErrors,errors===0}const isWebState=validate428,schema238={
type:"object",required:["url","title","scrollY","forms","links"],properties:{url:{type:"string"},title:{type:"string"},scrollY:{type:"number"},forms:{type:"arra\
y",items:{type:"string"}},links:{type:"array",items:{type:"string"}},picked:{$ref:"#/$defs/WebPicked"}}};function validate428(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.url===void 0&&(missing0="u\
rl")||data.title===void 0&&(missing0="title")||data.scrollY===void 0&&(missing0="scrollY")||data.forms===void 0&&(missing0="forms")||data.links===void 0&&(missing0=
"links"))return validate428.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.url!==void 0){const _errs1=errors;
if(typeof data.url!="string")return validate428.errors=[{instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.title!==void 0){const _errs3=errors;if(typeof data.title!="string")return validate428.errors=
[{instancePath:instancePath+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;
if(valid0){if(data.scrollY!==void 0){let data2=data.scrollY;const _errs5=errors;if(!(typeof data2=="number"&&isFinite(data2)))return validate428.errors=[{instancePath:instancePath+
"/scrollY",schemaPath:"#/properties/scrollY/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.forms!==
void 0){let data3=data.forms;const _errs7=errors;if(errors===_errs7)if(Array.isArray(data3)){var valid1=!0;const len0=data3.length;for(let i0=0;i0<len0;i0++){const _errs9=errors;
if(typeof data3[i0]!="string")return validate428.errors=[{instancePath:instancePath+"/forms/"+i0,schemaPath:"#/properties/forms/items/type",keyword:"type",params:{
type:"string"}}],!1;var valid1=_errs9===errors;if(!valid1)break}}else return validate428.errors=[{instancePath:instancePath+"/forms",schemaPath:"#/properties/fo\
rms/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.links!==void 0){let data5=data.links;const _errs11=errors;
if(errors===_errs11)if(Array.isArray(data5)){var valid2=!0;const len1=data5.length;for(let i1=0;i1<len1;i1++){const _errs13=errors;if(typeof data5[i1]!="string")
return validate428.errors=[{instancePath:instancePath+"/links/"+i1,schemaPath:"#/properties/links/items/type",keyword:"type",params:{type:"string"}}],!1;var valid2=_errs13===
errors;if(!valid2)break}}else return validate428.errors=[{instancePath:instancePath+"/links",schemaPath:"#/properties/links/type",keyword:"type",params:{type:"a\
rray"}}],!1;var valid0=_errs11===errors}else var valid0=!0;if(valid0)if(data.picked!==void 0){const _errs15=errors;validate417(data.picked,{instancePath:instancePath+
"/picked",parentData:data,parentDataProperty:"picked",rootData})||(vErrors=vErrors===null?validate417.errors:vErrors.concat(validate417.errors),errors=vErrors.length);
var valid0=_errs15===errors}else var valid0=!0}}}}}else return validate428.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;
return validate428.errors=vErrors,errors===0}const isWebStatus=validate430;function validate430(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.document===
void 0&&(missing0="document")||data.href===void 0&&(missing0="href")||data.replaced===void 0&&(missing0="replaced")||data.title===void 0&&(missing0="title")||data.
ready===void 0&&(missing0="ready")||data.needsRoot===void 0&&(missing0="needsRoot")||data.tools===void 0&&(missing0="tools"))return validate430.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-web:status")return validate430.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-web:status"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.replaced!==void 0){const _errs2=errors;if(typeof data.replaced!="boolean")return validate430.errors=[{instancePath:instancePath+
"/replaced",schemaPath:"#/properties/replaced/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.
document!==void 0){const _errs4=errors;if(typeof data.document!="string")return validate430.errors=[{instancePath:instancePath+"/document",schemaPath:"#/propert\
ies/document/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.href!==void 0){const _errs6=errors;
if(typeof data.href!="string")return validate430.errors=[{instancePath:instancePath+"/href",schemaPath:"#/properties/href/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.title!==void 0){const _errs8=errors;if(typeof data.title!="string")return validate430.
errors=[{instancePath:instancePath+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs8===errors}else var valid0=!0;
if(valid0){if(data.ready!==void 0){const _errs10=errors;if(typeof data.ready!="boolean")return validate430.errors=[{instancePath:instancePath+"/ready",schemaPath:"\
#/properties/ready/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0){if(data.needsRoot!==void 0){const _errs12=errors;
if(typeof data.needsRoot!="boolean")return validate430.errors=[{instancePath:instancePath+"/needsRoot",schemaPath:"#/properties/needsRoot/type",keyword:"type",params:{
type:"boolean"}}],!1;var valid0=_errs12===errors}else var valid0=!0;if(valid0)if(data.tools!==void 0){let data7=data.tools;const _errs14=errors;if(errors===_errs14)
if(Array.isArray(data7)){var valid1=!0;const len0=data7.length;for(let i0=0;i0<len0;i0++){const _errs16=errors;validate374(data7[i0],{instancePath:instancePath+
"/tools/"+i0,parentData:data7,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate374.errors:vErrors.concat(validate374.errors),errors=vErrors.length);
var valid1=_errs16===errors;if(!valid1)break}}else return validate430.errors=[{instancePath:instancePath+"/tools",schemaPath:"#/properties/tools/type",keyword:"\
type",params:{type:"array"}}],!1;var valid0=_errs14===errors}else var valid0=!0}}}}}}}else return validate430.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return validate430.errors=vErrors,errors===0}const isWebStep=validate432;function validate432(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate432.errors=[{instancePath,schemaPath:"#/type",keyword:"typ\
e",params:{type:"string"}}],!1):data==="back"||data==="forward"||data==="reload"?(validate432.errors=vErrors,errors===0):(validate432.errors=[{instancePath,schemaPath:"\
#/enum",keyword:"enum",params:{allowedValues:schema225.enum}}],!1)}const isWebWaitInput=validate433,schema241={type:"object",properties:{text:{type:"string"},selector:{
type:"string"},gone:{type:"boolean"},seconds:{type:"number",minimum:0,maximum:45}}};function validate433(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.text!==void 0){const _errs1=errors;if(typeof data.text!="s\
tring")return validate433.errors=[{instancePath:instancePath+"/text",schemaPath:"#/properties/text/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.selector!==void 0){const _errs3=errors;if(typeof data.selector!="string")return validate433.errors=[{instancePath:instancePath+
"/selector",schemaPath:"#/properties/selector/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.
gone!==void 0){const _errs5=errors;if(typeof data.gone!="boolean")return validate433.errors=[{instancePath:instancePath+"/gone",schemaPath:"#/properties/gone/ty\
pe",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.seconds!==void 0){let data3=data.seconds;const _errs7=errors;
if(errors===_errs7)if(typeof data3=="number"&&isFinite(data3)){if(data3>45||isNaN(data3))return validate433.errors=[{instancePath:instancePath+"/seconds",schemaPath:"\
#/properties/seconds/maximum",keyword:"maximum",params:{comparison:"<=",limit:45}}],!1;if(data3<0||isNaN(data3))return validate433.errors=[{instancePath:instancePath+
"/seconds",schemaPath:"#/properties/seconds/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1}else return validate433.errors=[{instancePath:instancePath+
"/seconds",schemaPath:"#/properties/seconds/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs7===errors}else var valid0=!0}}}else return validate433.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate433.errors=vErrors,errors===0}const isWindowAccess=validate434,
schema242={type:"object",required:["port","key","token","program","home"],properties:{port:{type:"integer",minimum:0},key:{type:"string"},token:{type:"string"},
program:{type:"string"},home:{type:"string"}}};function validate434(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.port===void 0&&(missing0="port")||data.key===void 0&&(missing0="key")||
data.token===void 0&&(missing0="token")||data.program===void 0&&(missing0="program")||data.home===void 0&&(missing0="home"))return validate434.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.port!==void 0){let data0=data.port;const _errs1=errors;if(!(typeof data0==
"number"&&!(data0%1)&&!isNaN(data0)&&isFinite(data0)))return validate434.errors=[{instancePath:instancePath+"/port",schemaPath:"#/properties/port/type",keyword:"\
type",params:{type:"integer"}}],!1;if(errors===_errs1&&typeof data0=="number"&&isFinite(data0)&&(data0<0||isNaN(data0)))return validate434.errors=[{instancePath:instancePath+
"/port",schemaPath:"#/properties/port/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){
if(data.key!==void 0){const _errs3=errors;if(typeof data.key!="string")return validate434.errors=[{instancePath:instancePath+"/key",schemaPath:"#/properties/key\
/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.token!==void 0){const _errs5=errors;if(typeof data.
token!="string")return validate434.errors=[{instancePath:instancePath+"/token",schemaPath:"#/properties/token/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===
errors}else var valid0=!0;if(valid0){if(data.program!==void 0){const _errs7=errors;if(typeof data.program!="string")return validate434.errors=[{instancePath:instancePath+
"/program",schemaPath:"#/properties/program/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0)if(data.home!==
void 0){const _errs9=errors;if(typeof data.home!="string")return validate434.errors=[{instancePath:instancePath+"/home",schemaPath:"#/properties/home/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs9===errors}else var valid0=!0}}}}else return validate434.errors=[{instancePath,schemaPath:"#/type",keyword:"ty\
pe",params:{type:"object"}}],!1;return validate434.errors=vErrors,errors===0}const isWindowKind=validate435;function validate435(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate435.errors=[{instancePath,schemaPath:"#/type",keyword:"typ\
e",params:{type:"string"}}],!1):data==="editor"||data==="workbench"?(validate435.errors=vErrors,errors===0):(validate435.errors=[{instancePath,schemaPath:"#/enu\
m",keyword:"enum",params:{allowedValues:schema126.enum}}],!1)}const isWindowReport=validate436;function validate436(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.contract===void 0&&(missing0="contract")||data.window===void 0&&(missing0="window")||data.kind===void 0&&(missing0="kind")||data.name===void 0&&(missing0=
"name")||data.folders===void 0&&(missing0="folders")||data.panels===void 0&&(missing0="panels"))return validate436.errors=[{instancePath,schemaPath:"#/required",
keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="window")return validate436.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"window"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.
contract!==void 0){let data1=data.contract;const _errs2=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate436.errors=
[{instancePath:instancePath+"/contract",schemaPath:"#/properties/contract/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs2&&typeof data1=="n\
umber"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate436.errors=[{instancePath:instancePath+"/contract",schemaPath:"#/properties/contract/minimum",keyword:"\
minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.window!==void 0){let data2=data.window;const _errs4=errors;
if(errors===_errs4)if(typeof data2=="string"){if(data2.length<1)return validate436.errors=[{instancePath:instancePath+"/window",schemaPath:"#/properties/window/\
minLength",keyword:"minLength",params:{limit:1}}],!1}else return validate436.errors=[{instancePath:instancePath+"/window",schemaPath:"#/properties/window/type",
keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.kind!==void 0){const _errs6=errors;validate216(data.
kind,{instancePath:instancePath+"/kind",parentData:data,parentDataProperty:"kind",rootData})||(vErrors=vErrors===null?validate216.errors:vErrors.concat(validate216.
errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.name!==void 0){const _errs7=errors;if(typeof data.name!="string")
return validate436.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===
errors}else var valid0=!0;if(valid0){if(data.folders!==void 0){let data5=data.folders;const _errs9=errors;if(errors===_errs9)if(Array.isArray(data5)){var valid1=!0;
const len0=data5.length;for(let i0=0;i0<len0;i0++){const _errs11=errors;if(typeof data5[i0]!="string")return validate436.errors=[{instancePath:instancePath+"/fo\
lders/"+i0,schemaPath:"#/properties/folders/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs11===errors;if(!valid1)break}}else return validate436.
errors=[{instancePath:instancePath+"/folders",schemaPath:"#/properties/folders/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs9===errors}else var valid0=!0;
if(valid0){if(data.panels!==void 0){let data7=data.panels;const _errs13=errors;if(errors===_errs13)if(Array.isArray(data7)){var valid2=!0;const len1=data7.length;
for(let i1=0;i1<len1;i1++){const _errs15=errors;validate218(data7[i1],{instancePath:instancePath+"/panels/"+i1,parentData:data7,parentDataProperty:i1,rootData})||
(vErrors=vErrors===null?validate218.errors:vErrors.concat(validate218.errors),errors=vErrors.length);var valid2=_errs15===errors;if(!valid2)break}}else return validate436.
errors=[{instancePath:instancePath+"/panels",schemaPath:"#/properties/panels/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs13===errors}else var valid0=!0;
if(valid0){if(data.settings!==void 0){const _errs16=errors;validate75(data.settings,{instancePath:instancePath+"/settings",parentData:data,parentDataProperty:"s\
ettings",rootData})||(vErrors=vErrors===null?validate75.errors:vErrors.concat(validate75.errors),errors=vErrors.length);var valid0=_errs16===errors}else var valid0=!0;
if(valid0){if(data.focusedAgo!==void 0){let data10=data.focusedAgo;const _errs17=errors;if(!(typeof data10=="number"&&!(data10%1)&&!isNaN(data10)&&isFinite(data10)))
return validate436.errors=[{instancePath:instancePath+"/focusedAgo",schemaPath:"#/properties/focusedAgo/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===
_errs17&&typeof data10=="number"&&isFinite(data10)&&(data10<0||isNaN(data10)))return validate436.errors=[{instancePath:instancePath+"/focusedAgo",schemaPath:"#/\
properties/focusedAgo/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs17===errors}else var valid0=!0;if(valid0){if(data.remote!==
void 0){const _errs19=errors;if(typeof data.remote!="boolean")return validate436.errors=[{instancePath:instancePath+"/remote",schemaPath:"#/properties/remote/ty\
pe",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs19===errors}else var valid0=!0;if(valid0)if(data.untrusted!==void 0){const _errs21=errors;if(typeof data.
untrusted!="boolean")return validate436.errors=[{instancePath:instancePath+"/untrusted",schemaPath:"#/properties/untrusted/type",keyword:"type",params:{type:"bo\
olean"}}],!1;var valid0=_errs21===errors}else var valid0=!0}}}}}}}}}}else return validate436.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}}],!1;return validate436.errors=vErrors,errors===0}const isWindowSettings=validate440;function validate440(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.hubUrl!==void 0){const _errs1=errors;if(typeof data.
hubUrl!="string")return validate440.errors=[{instancePath:instancePath+"/hubUrl",schemaPath:"#/properties/hubUrl/type",keyword:"type",params:{type:"string"}}],!1;
var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.appUrl!==void 0){const _errs3=errors;if(typeof data.appUrl!="string")return validate440.errors=
[{instancePath:instancePath+"/appUrl",schemaPath:"#/properties/appUrl/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;
if(valid0){if(data.relayUrl!==void 0){const _errs5=errors;if(typeof data.relayUrl!="string")return validate440.errors=[{instancePath:instancePath+"/relayUrl",schemaPath:"\
#/properties/relayUrl/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.relayToken!==void 0){const _errs7=errors;
if(typeof data.relayToken!="string")return validate440.errors=[{instancePath:instancePath+"/relayToken",schemaPath:"#/properties/relayToken/type",keyword:"type",
params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.mcpToken!==void 0){const _errs9=errors;if(typeof data.mcpToken!="st\
ring")return validate440.errors=[{instancePath:instancePath+"/mcpToken",schemaPath:"#/properties/mcpToken/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs9===
errors}else var valid0=!0;if(valid0){if(data.apps!==void 0){let data5=data.apps;const _errs11=errors;if(errors===_errs11)if(Array.isArray(data5)){var valid1=!0;
const len0=data5.length;for(let i0=0;i0<len0;i0++){const _errs13=errors;if(typeof data5[i0]!="string")return validate440.errors=[{instancePath:instancePath+"/ap\
ps/"+i0,schemaPath:"#/properties/apps/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs13===errors;if(!valid1)break}}else return validate440.
errors=[{instancePath:instancePath+"/apps",schemaPath:"#/properties/apps/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs11===errors}else var valid0=!0;
if(valid0){if(data.mcpUrls!==void 0){let data7=data.mcpUrls;const _errs15=errors;if(errors===_errs15)if(data7&&typeof data7=="object"&&!Array.isArray(data7))for(const key0 in data7){
const _errs18=errors;if(typeof data7[key0]!="string")return validate440.errors=[{instancePath:instancePath+"/mcpUrls/"+key0.replace(/~/g,"~0").replace(/\//g,"~1"),
schemaPath:"#/properties/mcpUrls/additionalProperties/type",keyword:"type",params:{type:"string"}}],!1;var valid2=_errs18===errors;if(!valid2)break}else return validate440.
errors=[{instancePath:instancePath+"/mcpUrls",schemaPath:"#/properties/mcpUrls/type",keyword:"type",params:{type:"object"}}],!1;var valid0=_errs15===errors}else
var valid0=!0;if(valid0){if(data.appProxy!==void 0){const _errs20=errors;validate33(data.appProxy,{instancePath:instancePath+"/appProxy",parentData:data,parentDataProperty:"\
appProxy",rootData})||(vErrors=vErrors===null?validate33.errors:vErrors.concat(validate33.errors),errors=vErrors.length);var valid0=_errs20===errors}else var valid0=!0;
if(valid0){if(data.proxyPort!==void 0){let data10=data.proxyPort;const _errs21=errors;if(!(typeof data10=="number"&&!(data10%1)&&!isNaN(data10)&&isFinite(data10)))
return validate440.errors=[{instancePath:instancePath+"/proxyPort",schemaPath:"#/properties/proxyPort/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===
_errs21&&typeof data10=="number"&&isFinite(data10)&&(data10<0||isNaN(data10)))return validate440.errors=[{instancePath:instancePath+"/proxyPort",schemaPath:"#/p\
roperties/proxyPort/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs21===errors}else var valid0=!0;if(valid0)if(data.workspaceFiles!==
void 0){const _errs23=errors;validate77(data.workspaceFiles,{instancePath:instancePath+"/workspaceFiles",parentData:data,parentDataProperty:"workspaceFiles",rootData})||
(vErrors=vErrors===null?validate77.errors:vErrors.concat(validate77.errors),errors=vErrors.length);var valid0=_errs23===errors}else var valid0=!0}}}}}}}}}else return validate440.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate440.errors=vErrors,errors===0}const isWindowStatus=validate443;
function validate443(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="name")||data.folders===void 0&&(missing0="folders")||data.awake===void 0&&(missing0="aw\
ake")||data.apps===void 0&&(missing0="apps"))return validate443.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate443.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properti\
es/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.folders!==void 0){let data1=data.folders;
const _errs3=errors;if(errors===_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;if(typeof data1[i0]!=
"string")return validate443.errors=[{instancePath:instancePath+"/folders/"+i0,schemaPath:"#/properties/folders/items/type",keyword:"type",params:{type:"string"}}],
!1;var valid1=_errs5===errors;if(!valid1)break}}else return validate443.errors=[{instancePath:instancePath+"/folders",schemaPath:"#/properties/folders/type",keyword:"\
type",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.awake!==void 0){const _errs7=errors;if(typeof data.awake!="boo\
lean")return validate443.errors=[{instancePath:instancePath+"/awake",schemaPath:"#/properties/awake/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs7===
errors}else var valid0=!0;if(valid0){if(data.apps!==void 0){let data4=data.apps;const _errs9=errors;if(errors===_errs9)if(Array.isArray(data4)){var valid2=!0;const len1=data4.
length;for(let i1=0;i1<len1;i1++){const _errs11=errors;validate35(data4[i1],{instancePath:instancePath+"/apps/"+i1,parentData:data4,parentDataProperty:i1,rootData})||
(vErrors=vErrors===null?validate35.errors:vErrors.concat(validate35.errors),errors=vErrors.length);var valid2=_errs11===errors;if(!valid2)break}}else return validate443.
errors=[{instancePath:instancePath+"/apps",schemaPath:"#/properties/apps/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs9===errors}else var valid0=!0;
if(valid0){if(data.origin!==void 0){const _errs12=errors;if(typeof data.origin!="string")return validate443.errors=[{instancePath:instancePath+"/origin",schemaPath:"\
#/properties/origin/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs12===errors}else var valid0=!0;if(valid0){if(data.hub!==void 0){const _errs14=errors;
if(typeof data.hub!="string")return validate443.errors=[{instancePath:instancePath+"/hub",schemaPath:"#/properties/hub/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs14===errors}else var valid0=!0;if(valid0)if(data.notice!==void 0){const _errs16=errors;if(typeof data.notice!="string")return validate443.errors=
[{instancePath:instancePath+"/notice",schemaPath:"#/properties/notice/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs16===errors}else var valid0=!0}}}}}}else
return validate443.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate443.errors=vErrors,errors===0}const isWindowToPanel=validate445,
schema247={oneOf:[{$ref:"#/$defs/ViewCommand"},{$ref:"#/$defs/OpenCommand"},{$ref:"#/$defs/ReloadCommand"},{$ref:"#/$defs/PanelMcp"},{$ref:"#/$defs/FilesCommand"},
{$ref:"#/$defs/HandCommand"}]};function validate445(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;
let valid0=!1,passing0=null;const _errs1=errors;validate195(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate195.errors:
vErrors.concat(validate195.errors),errors=vErrors.length);var _valid0=_errs1===errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate192(data,{instancePath,
parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate192.errors:vErrors.concat(validate192.errors),errors=vErrors.length);var _valid0=_errs2===
errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,1];else{_valid0&&(valid0=!0,passing0=1);const _errs3=errors;validate292(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate292.errors:vErrors.concat(validate292.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)
valid0=!1,passing0=[passing0,2];else{_valid0&&(valid0=!0,passing0=2);const _errs4=errors;validate262(data,{instancePath,parentData,parentDataProperty,rootData})||
(vErrors=vErrors===null?validate262.errors:vErrors.concat(validate262.errors),errors=vErrors.length);var _valid0=_errs4===errors;if(_valid0&&valid0)valid0=!1,passing0=
[passing0,3];else{_valid0&&(valid0=!0,passing0=3);const _errs5=errors;validate156(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===
null?validate156.errors:vErrors.concat(validate156.errors),errors=vErrors.length);var _valid0=_errs5===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,4];else{
_valid0&&(valid0=!0,passing0=4);const _errs6=errors;validate174(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate174.
errors:vErrors.concat(validate174.errors),errors=vErrors.length);var _valid0=_errs6===errors;_valid0&&valid0?(valid0=!1,passing0=[passing0,5]):_valid0&&(valid0=
!0,passing0=5)}}}}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else{const err0={instancePath,schemaPath:"#/oneOf",keyword:"\
oneOf",params:{passingSchemas:passing0}};return vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++,validate445.errors=vErrors,!1}return validate445.errors=
vErrors,errors===0}const isWorkspacePath=validate452,schema248={type:"object",required:["path"],properties:{path:{type:"string"}}};function validate452(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
path===void 0&&(missing0="path"))return validate452.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.
path!==void 0&&typeof data.path!="string")return validate452.errors=[{instancePath:instancePath+"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{
type:"string"}}],!1}else return validate452.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate452.errors=vErrors,
errors===0}export{isAgentReport,isAgentSetup,isAnswerReport,isAppProxy,isAppState,isAppStatus,isAppsCommand,isAttachment,isByeCommand,isByeReason,isCheckFinding,isCheckLevel,
isCheckMode,isCheckReport,isCheckedTool,isChoice,isChunkHeader,isClientInfo,isCloseCommand,isClosedReport,isCompletionTarget,isConfigApp,isConfigFile,isConfigWeb,
isControlRequest,isCraftAppFilesInput,isCraftAppFilesResult,isCraftAppsInput,isCraftAppsResult,isCraftCallInput,isCraftCallResult,isCraftFindInput,isCraftFindResult,
isCraftGetFileInput,isCraftGetFileResult,isCraftOpenInput,isCraftOpenResult,isCraftSendFileInput,isCraftSendFileResult,isDoctorCheck,isDoctorReport,isEmbedConfig,
isEmbedFilesReply,isEmbedFilesRequest,isEmbedHello,isEmbedMcp,isEmbedOpenFiles,isEmbedRefused,isEmbedSession,isEmbedWorkspace,isEntryState,isEnvelope,isFileAccess,
isFileLending,isFilePart,isFilesCommand,isFilesReport,isFocusReport,isFolderListing,isForgetRequest,isFoundTool,isGatewayStatus,isGreetingMeta,isHandCommand,isHandedFile,
isHandedPaths,isHealth,isJoinRequest,isJsonObject,isJsonRpcVersion,isJsonValue,isKeptFile,isKeptFiles,isKeptPart,isKnownPageState,isLinkCommand,isLinkReport,isListOffer,
isListPage,isListedFile,isListenFilter,isLocateCommand,isLocatedReport,isNoteAction,isOpenCommand,isOpenFilesReport,isPageState,isPageToPanel,isPanelAction,isPanelMcp,
isPanelNote,isPanelPhase,isPanelReport,isPanelState,isPanelToPage,isPanelToWindow,isPingCommand,isPongReport,isProgressParams,isQuestion,isRawId,isRawObject,isRawValue,
isRelaySession,isReloadCommand,isRequestMeta,isRequestParams,isRetireRequest,isRpcError,isServerGreeting,isServerName,isServerOffers,isSetupOutcome,isShellToViewed,
isSignIn,isSignInRequest,isSocketChallenge,isSocketCredentials,isSocketReply,isSocketRequest,isStatusRequest,isStopRequest,isStoredCatalog,isStoredState,isStoredWindow,
isTellCommand,isTicket,isTicketRequest,isToken,isTokenRequest,isTransferOp,isTransferReply,isTransferRequest,isTransferStatus,isTrustReport,isVerdict,isViewCommand,
isViewedToShell,isWebActing,isWebBox,isWebCall,isWebCancel,isWebClickInput,isWebCloseInput,isWebFillInput,isWebGesture,isWebGetStateInput,isWebInputInput,isWebLeave,
isWebLocateParams,isWebLogsInput,isWebMemory,isWebNavigateInput,isWebOpenInput,isWebPageTool,isWebPickMode,isWebPicked,isWebPlace,isWebPointed,isWebPressInput,isWebProbe,
isWebResult,isWebScreenshotInput,isWebScrollInput,isWebSnapshotInput,isWebState,isWebStatus,isWebStep,isWebWaitInput,isWindowAccess,isWindowKind,isWindowReport,
isWindowSettings,isWindowStatus,isWindowToPanel,isWorkspacePath};
