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
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate57.errors=vErrors,errors===0}const isClosedReport=validate58,
schema31={type:"object",required:["type","app"],properties:{type:{const:"closed"},app:{type:"string"}}};function validate58(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.app===void 0&&(missing0="app"))return validate58.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="closed")return validate58.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type\
/const",keyword:"const",params:{allowedValue:"closed"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.app!==void 0){const _errs2=errors;if(typeof data.
app!="string")return validate58.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0}else return validate58.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate58.errors=vErrors,
errors===0}const isCompletionTarget=validate59,schema32={type:"object",required:["type"],properties:{type:{type:"string"},name:{type:"string"},uri:{type:"string"}}};
function validate59(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&
!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate59.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{
missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(typeof data.type!="string")return validate59.errors=[{instancePath:instancePath+"/t\
ype",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.name!==void 0){
const _errs3=errors;if(typeof data.name!="string")return validate59.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",
params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.uri!==void 0){const _errs5=errors;if(typeof data.uri!="string")return validate59.
errors=[{instancePath:instancePath+"/uri",schemaPath:"#/properties/uri/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else
return validate59.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate59.errors=vErrors,errors===0}const isConfigApp=validate60,
schema33={type:"object",properties:{title:{type:"string"},folder:{type:"string"},url:{type:"string"},page:{type:"string"},inject:{type:"boolean"},command:{type:"\
array",items:{type:"string"}},env:{type:"object",additionalProperties:{type:"string"}},cwd:{type:"string"}},additionalProperties:!1};function validate60(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){const _errs1=errors;
for(const key0 in data)if(!(key0==="title"||key0==="folder"||key0==="url"||key0==="page"||key0==="inject"||key0==="command"||key0==="env"||key0==="cwd")){return validate60.
errors=[{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:key0}}],!1;break}if(_errs1===errors){if(data.
title!==void 0){const _errs2=errors;if(typeof data.title!="string")return validate60.errors=[{instancePath:instancePath+"/title",schemaPath:"#/properties/title/\
type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.folder!==void 0){const _errs4=errors;if(typeof data.
folder!="string")return validate60.errors=[{instancePath:instancePath+"/folder",schemaPath:"#/properties/folder/type",keyword:"type",params:{type:"string"}}],!1;
var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.url!==void 0){const _errs6=errors;if(typeof data.url!="string")return validate60.errors=[{instancePath:instancePath+
"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.page!==void 0){
const _errs8=errors;if(typeof data.page!="string")return validate60.errors=[{instancePath:instancePath+"/page",schemaPath:"#/properties/page/type",keyword:"type",
params:{type:"string"}}],!1;var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.inject!==void 0){const _errs10=errors;if(typeof data.inject!="boole\
an")return validate60.errors=[{instancePath:instancePath+"/inject",schemaPath:"#/properties/inject/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs10===
errors}else var valid0=!0;if(valid0){if(data.command!==void 0){let data5=data.command;const _errs12=errors;if(errors===_errs12)if(Array.isArray(data5)){var valid1=!0;
const len0=data5.length;for(let i0=0;i0<len0;i0++){const _errs14=errors;if(typeof data5[i0]!="string")return validate60.errors=[{instancePath:instancePath+"/com\
mand/"+i0,schemaPath:"#/properties/command/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs14===errors;if(!valid1)break}}else return validate60.
errors=[{instancePath:instancePath+"/command",schemaPath:"#/properties/command/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs12===errors}else var valid0=!0;
if(valid0){if(data.env!==void 0){let data7=data.env;const _errs16=errors;if(errors===_errs16)if(data7&&typeof data7=="object"&&!Array.isArray(data7))for(const key1 in data7){
const _errs19=errors;if(typeof data7[key1]!="string")return validate60.errors=[{instancePath:instancePath+"/env/"+key1.replace(/~/g,"~0").replace(/\//g,"~1"),schemaPath:"\
#/properties/env/additionalProperties/type",keyword:"type",params:{type:"string"}}],!1;var valid2=_errs19===errors;if(!valid2)break}else return validate60.errors=
[{instancePath:instancePath+"/env",schemaPath:"#/properties/env/type",keyword:"type",params:{type:"object"}}],!1;var valid0=_errs16===errors}else var valid0=!0;
if(valid0)if(data.cwd!==void 0){const _errs21=errors;if(typeof data.cwd!="string")return validate60.errors=[{instancePath:instancePath+"/cwd",schemaPath:"#/prop\
erties/cwd/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs21===errors}else var valid0=!0}}}}}}}}else return validate60.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate60.errors=vErrors,errors===0}const isConfigFile=validate61,schema34={type:"object",properties:{
version:{type:"integer",minimum:0},apps:{type:"object",additionalProperties:{$ref:"#/$defs/ConfigApp"}}},additionalProperties:!1};function validate61(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){const _errs1=errors;
for(const key0 in data)if(!(key0==="version"||key0==="apps")){return validate61.errors=[{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalPro\
perties",params:{additionalProperty:key0}}],!1;break}if(_errs1===errors){if(data.version!==void 0){let data0=data.version;const _errs2=errors;if(!(typeof data0==
"number"&&!(data0%1)&&!isNaN(data0)&&isFinite(data0)))return validate61.errors=[{instancePath:instancePath+"/version",schemaPath:"#/properties/version/type",keyword:"\
type",params:{type:"integer"}}],!1;if(errors===_errs2&&typeof data0=="number"&&isFinite(data0)&&(data0<0||isNaN(data0)))return validate61.errors=[{instancePath:instancePath+
"/version",schemaPath:"#/properties/version/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)
if(data.apps!==void 0){let data1=data.apps;const _errs4=errors;if(errors===_errs4)if(data1&&typeof data1=="object"&&!Array.isArray(data1))for(const key1 in data1){
const _errs7=errors;validate60(data1[key1],{instancePath:instancePath+"/apps/"+key1.replace(/~/g,"~0").replace(/\//g,"~1"),parentData:data1,parentDataProperty:key1,
rootData})||(vErrors=vErrors===null?validate60.errors:vErrors.concat(validate60.errors),errors=vErrors.length);var valid1=_errs7===errors;if(!valid1)break}else return validate61.
errors=[{instancePath:instancePath+"/apps",schemaPath:"#/properties/apps/type",keyword:"type",params:{type:"object"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else
return validate61.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate61.errors=vErrors,errors===0}const isControlRequest=validate63,
schema35={oneOf:[{$ref:"#/$defs/StatusRequest"},{$ref:"#/$defs/StopRequest"},{$ref:"#/$defs/RetireRequest"},{$ref:"#/$defs/TicketRequest"},{$ref:"#/$defs/TokenR\
equest"},{$ref:"#/$defs/JoinRequest"},{$ref:"#/$defs/ForgetRequest"}]},schema36={type:"object",required:["type"],properties:{type:{const:"status"}}};function validate64(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type"))return validate64.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0&&data.type!=="status")return validate64.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",
params:{allowedValue:"status"}}],!1}else return validate64.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate64.
errors=vErrors,errors===0}const schema37={type:"object",required:["type"],properties:{type:{const:"stop"}}};function validate66(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===
void 0&&(missing0="type"))return validate66.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==
void 0&&data.type!=="stop")return validate66.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
stop"}}],!1}else return validate66.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate66.errors=vErrors,errors===
0}const schema38={type:"object",required:["type"],properties:{type:{const:"retire"}}};function validate68(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate68.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!=="retire")return validate68.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"retire"}}],!1}else return validate68.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate68.errors=vErrors,errors===0}const schema39={type:"object",required:[
"type","once"],properties:{type:{const:"ticket"},once:{type:"boolean"},workspace:{type:"string"},settings:{$ref:"#/$defs/WindowSettings"}}},schema40={type:"obje\
ct",properties:{hubUrl:{type:"string"},appUrl:{type:"string"},relayUrl:{type:"string"},relayToken:{type:"string"},mcpToken:{type:"string"},apps:{type:"array",items:{
type:"string"}},mcpUrls:{type:"object",additionalProperties:{type:"string"}},appProxy:{$ref:"#/$defs/AppProxy"},proxyPort:{type:"integer",minimum:0},workspaceFiles:{
$ref:"#/$defs/FileAccess"}}},schema41={type:"string",enum:["off","readOnly","readWrite"]};function validate73(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate73.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"str\
ing"}}],!1):data==="off"||data==="readOnly"||data==="readWrite"?(validate73.errors=vErrors,errors===0):(validate73.errors=[{instancePath,schemaPath:"#/enum",keyword:"\
enum",params:{allowedValues:schema41.enum}}],!1)}function validate71(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.hubUrl!==void 0){const _errs1=errors;if(typeof data.hubUrl!="string")return validate71.
errors=[{instancePath:instancePath+"/hubUrl",schemaPath:"#/properties/hubUrl/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.appUrl!==void 0){const _errs3=errors;if(typeof data.appUrl!="string")return validate71.errors=[{instancePath:instancePath+"/appUrl",schemaPath:"\
#/properties/appUrl/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.relayUrl!==void 0){const _errs5=errors;
if(typeof data.relayUrl!="string")return validate71.errors=[{instancePath:instancePath+"/relayUrl",schemaPath:"#/properties/relayUrl/type",keyword:"type",params:{
type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.relayToken!==void 0){const _errs7=errors;if(typeof data.relayToken!="string")
return validate71.errors=[{instancePath:instancePath+"/relayToken",schemaPath:"#/properties/relayToken/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===
errors}else var valid0=!0;if(valid0){if(data.mcpToken!==void 0){const _errs9=errors;if(typeof data.mcpToken!="string")return validate71.errors=[{instancePath:instancePath+
"/mcpToken",schemaPath:"#/properties/mcpToken/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs9===errors}else var valid0=!0;if(valid0){if(data.
apps!==void 0){let data5=data.apps;const _errs11=errors;if(errors===_errs11)if(Array.isArray(data5)){var valid1=!0;const len0=data5.length;for(let i0=0;i0<len0;i0++){
const _errs13=errors;if(typeof data5[i0]!="string")return validate71.errors=[{instancePath:instancePath+"/apps/"+i0,schemaPath:"#/properties/apps/items/type",keyword:"\
type",params:{type:"string"}}],!1;var valid1=_errs13===errors;if(!valid1)break}}else return validate71.errors=[{instancePath:instancePath+"/apps",schemaPath:"#/\
properties/apps/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs11===errors}else var valid0=!0;if(valid0){if(data.mcpUrls!==void 0){let data7=data.
mcpUrls;const _errs15=errors;if(errors===_errs15)if(data7&&typeof data7=="object"&&!Array.isArray(data7))for(const key0 in data7){const _errs18=errors;if(typeof data7[key0]!=
"string")return validate71.errors=[{instancePath:instancePath+"/mcpUrls/"+key0.replace(/~/g,"~0").replace(/\//g,"~1"),schemaPath:"#/properties/mcpUrls/additiona\
lProperties/type",keyword:"type",params:{type:"string"}}],!1;var valid2=_errs18===errors;if(!valid2)break}else return validate71.errors=[{instancePath:instancePath+
"/mcpUrls",schemaPath:"#/properties/mcpUrls/type",keyword:"type",params:{type:"object"}}],!1;var valid0=_errs15===errors}else var valid0=!0;if(valid0){if(data.appProxy!==
void 0){const _errs20=errors;validate33(data.appProxy,{instancePath:instancePath+"/appProxy",parentData:data,parentDataProperty:"appProxy",rootData})||(vErrors=
vErrors===null?validate33.errors:vErrors.concat(validate33.errors),errors=vErrors.length);var valid0=_errs20===errors}else var valid0=!0;if(valid0){if(data.proxyPort!==
void 0){let data10=data.proxyPort;const _errs21=errors;if(!(typeof data10=="number"&&!(data10%1)&&!isNaN(data10)&&isFinite(data10)))return validate71.errors=[{instancePath:instancePath+
"/proxyPort",schemaPath:"#/properties/proxyPort/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs21&&typeof data10=="number"&&isFinite(data10)&&
(data10<0||isNaN(data10)))return validate71.errors=[{instancePath:instancePath+"/proxyPort",schemaPath:"#/properties/proxyPort/minimum",keyword:"minimum",params:{
comparison:">=",limit:0}}],!1;var valid0=_errs21===errors}else var valid0=!0;if(valid0)if(data.workspaceFiles!==void 0){const _errs23=errors;validate73(data.workspaceFiles,
{instancePath:instancePath+"/workspaceFiles",parentData:data,parentDataProperty:"workspaceFiles",rootData})||(vErrors=vErrors===null?validate73.errors:vErrors.concat(
validate73.errors),errors=vErrors.length);var valid0=_errs23===errors}else var valid0=!0}}}}}}}}}else return validate71.errors=[{instancePath,schemaPath:"#/type",
keyword:"type",params:{type:"object"}}],!1;return validate71.errors=vErrors,errors===0}function validate70(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.once===
void 0&&(missing0="once"))return validate70.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==
void 0){const _errs1=errors;if(data.type!=="ticket")return validate70.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"c\
onst",params:{allowedValue:"ticket"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.once!==void 0){const _errs2=errors;if(typeof data.once!=
"boolean")return validate70.errors=[{instancePath:instancePath+"/once",schemaPath:"#/properties/once/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs2===
errors}else var valid0=!0;if(valid0){if(data.workspace!==void 0){const _errs4=errors;if(typeof data.workspace!="string")return validate70.errors=[{instancePath:instancePath+
"/workspace",schemaPath:"#/properties/workspace/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.
settings!==void 0){const _errs6=errors;validate71(data.settings,{instancePath:instancePath+"/settings",parentData:data,parentDataProperty:"settings",rootData})||
(vErrors=vErrors===null?validate71.errors:vErrors.concat(validate71.errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0}}}else return validate70.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate70.errors=vErrors,errors===0}const schema42={type:"object",required:[
"type"],properties:{type:{const:"token"},renew:{type:"boolean"},workspace:{type:"string"}}};function validate77(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type"))return validate77.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;
if(data.type!=="token")return validate77.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"t\
oken"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.renew!==void 0){const _errs2=errors;if(typeof data.renew!="boolean")return validate77.
errors=[{instancePath:instancePath+"/renew",schemaPath:"#/properties/renew/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs2===errors}else var valid0=!0;
if(valid0)if(data.workspace!==void 0){const _errs4=errors;if(typeof data.workspace!="string")return validate77.errors=[{instancePath:instancePath+"/workspace",schemaPath:"\
#/properties/workspace/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate77.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate77.errors=vErrors,errors===0}const schema43={type:"object",required:["type","attac\
h","settings"],properties:{type:{const:"join"},attach:{type:"array",items:{$ref:"#/$defs/Attachment"}},settings:{$ref:"#/$defs/WindowSettings"},workspace:{type:"\
string"}}};function validate79(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.attach===void 0&&(missing0="attach")||data.settings===void 0&&(missing0=
"settings"))return validate79.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;
if(data.type!=="join")return validate79.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"jo\
in"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.attach!==void 0){let data1=data.attach;const _errs2=errors;if(errors===_errs2)if(Array.
isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs4=errors;validate39(data1[i0],{instancePath:instancePath+"/attach/"+
i0,parentData:data1,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate39.errors:vErrors.concat(validate39.errors),errors=vErrors.length);var valid1=_errs4===
errors;if(!valid1)break}}else return validate79.errors=[{instancePath:instancePath+"/attach",schemaPath:"#/properties/attach/type",keyword:"type",params:{type:"\
array"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.settings!==void 0){const _errs5=errors;validate71(data.settings,{instancePath:instancePath+
"/settings",parentData:data,parentDataProperty:"settings",rootData})||(vErrors=vErrors===null?validate71.errors:vErrors.concat(validate71.errors),errors=vErrors.
length);var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.workspace!==void 0){const _errs6=errors;if(typeof data.workspace!="string")return validate79.
errors=[{instancePath:instancePath+"/workspace",schemaPath:"#/properties/workspace/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else
var valid0=!0}}}else return validate79.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate79.errors=vErrors,errors===
0}const schema44={type:"object",required:["type"],properties:{type:{const:"forget"}}};function validate83(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate83.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!=="forget")return validate83.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"forget"}}],!1}else return validate83.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate83.errors=vErrors,errors===0}function validate63(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1,passing0=null;const _errs1=errors;validate64(data,{
instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate64.errors:vErrors.concat(validate64.errors),errors=vErrors.length);var _valid0=_errs1===
errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate66(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate66.
errors:vErrors.concat(validate66.errors),errors=vErrors.length);var _valid0=_errs2===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,1];else{_valid0&&(valid0=
!0,passing0=1);const _errs3=errors;validate68(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate68.errors:vErrors.concat(
validate68.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,2];else{_valid0&&(valid0=!0,passing0=2);const _errs4=errors;
validate70(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate70.errors:vErrors.concat(validate70.errors),errors=vErrors.
length);var _valid0=_errs4===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,3];else{_valid0&&(valid0=!0,passing0=3);const _errs5=errors;validate77(data,
{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate77.errors:vErrors.concat(validate77.errors),errors=vErrors.length);var _valid0=_errs5===
errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,4];else{_valid0&&(valid0=!0,passing0=4);const _errs6=errors;validate79(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate79.errors:vErrors.concat(validate79.errors),errors=vErrors.length);var _valid0=_errs6===errors;if(_valid0&&valid0)valid0=
!1,passing0=[passing0,5];else{_valid0&&(valid0=!0,passing0=5);const _errs7=errors;validate83(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=
vErrors===null?validate83.errors:vErrors.concat(validate83.errors),errors=vErrors.length);var _valid0=_errs7===errors;_valid0&&valid0?(valid0=!1,passing0=[passing0,
6]):_valid0&&(valid0=!0,passing0=6)}}}}}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else{const err0={instancePath,schemaPath:"\
#/oneOf",keyword:"oneOf",params:{passingSchemas:passing0}};return vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++,validate63.errors=vErrors,!1}return validate63.
errors=vErrors,errors===0}const isCraftAppFilesInput=validate85,schema45={type:"object",required:["app"],properties:{app:{type:"string"}}};function validate85(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.app===void 0&&(missing0="app"))return validate85.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;
if(data.app!==void 0&&typeof data.app!="string")return validate85.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{
type:"string"}}],!1}else return validate85.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate85.errors=vErrors,
errors===0}const isCraftAppFilesResult=validate86,schema46={type:"object",required:["app","files"],properties:{app:{type:"string"},files:{type:"array",items:{$ref:"\
#/$defs/JsonValue"}},transfers:{type:"array",items:{$ref:"#/$defs/TransferStatus"}}}},schema47={};function validate87(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){return validate87.errors=null,!0}const schema48={type:"object",required:["path","direction","state","bytes"],properties:{path:{type:"string"},
direction:{type:"string"},state:{type:"string"},bytes:{type:"integer",minimum:0},message:{type:"string"}}};function validate89(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.path===
void 0&&(missing0="path")||data.direction===void 0&&(missing0="direction")||data.state===void 0&&(missing0="state")||data.bytes===void 0&&(missing0="bytes"))return validate89.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.path!==void 0){const _errs1=errors;if(typeof data.
path!="string")return validate89.errors=[{instancePath:instancePath+"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.direction!==void 0){const _errs3=errors;if(typeof data.direction!="string")return validate89.errors=[{instancePath:instancePath+
"/direction",schemaPath:"#/properties/direction/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.
state!==void 0){const _errs5=errors;if(typeof data.state!="string")return validate89.errors=[{instancePath:instancePath+"/state",schemaPath:"#/properties/state/\
type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.bytes!==void 0){let data3=data.bytes;const _errs7=errors;
if(!(typeof data3=="number"&&!(data3%1)&&!isNaN(data3)&&isFinite(data3)))return validate89.errors=[{instancePath:instancePath+"/bytes",schemaPath:"#/properties/\
bytes/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs7&&typeof data3=="number"&&isFinite(data3)&&(data3<0||isNaN(data3)))return validate89.errors=
[{instancePath:instancePath+"/bytes",schemaPath:"#/properties/bytes/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs7===errors}else
var valid0=!0;if(valid0)if(data.message!==void 0){const _errs9=errors;if(typeof data.message!="string")return validate89.errors=[{instancePath:instancePath+"/me\
ssage",schemaPath:"#/properties/message/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs9===errors}else var valid0=!0}}}}else return validate89.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate89.errors=vErrors,errors===0}function validate86(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
app===void 0&&(missing0="app")||data.files===void 0&&(missing0="files"))return validate86.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{
missingProperty:missing0}}],!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate86.errors=[{instancePath:instancePath+"/app",
schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.files!==void 0){let data1=data.
files;const _errs3=errors;if(errors===_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;validate87(
data1[i0],{instancePath:instancePath+"/files/"+i0,parentData:data1,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate87.errors:vErrors.concat(validate87.
errors),errors=vErrors.length);var valid1=_errs5===errors;if(!valid1)break}}else return validate86.errors=[{instancePath:instancePath+"/files",schemaPath:"#/pro\
perties/files/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.transfers!==void 0){let data3=data.
transfers;const _errs6=errors;if(errors===_errs6)if(Array.isArray(data3)){var valid2=!0;const len1=data3.length;for(let i1=0;i1<len1;i1++){const _errs8=errors;validate89(
data3[i1],{instancePath:instancePath+"/transfers/"+i1,parentData:data3,parentDataProperty:i1,rootData})||(vErrors=vErrors===null?validate89.errors:vErrors.concat(
validate89.errors),errors=vErrors.length);var valid2=_errs8===errors;if(!valid2)break}}else return validate86.errors=[{instancePath:instancePath+"/transfers",schemaPath:"\
#/properties/transfers/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs6===errors}else var valid0=!0}}else return validate86.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate86.errors=vErrors,errors===0}const isCraftAppsInput=validate91,schema49={type:"obj\
ect",properties:{}};function validate91(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return errors===0&&!(data&&
typeof data=="object"&&!Array.isArray(data))?(validate91.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1):(validate91.errors=
vErrors,errors===0)}const isCraftAppsResult=validate92,schema50={type:"array",items:{$ref:"#/$defs/AppStatus"}};function validate92(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(Array.isArray(data)){var valid0=!0;const len0=data.length;for(let i0=0;i0<len0;i0++){
const _errs1=errors;validate35(data[i0],{instancePath:instancePath+"/"+i0,parentData:data,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate35.errors:
vErrors.concat(validate35.errors),errors=vErrors.length);var valid0=_errs1===errors;if(!valid0)break}}else return validate92.errors=[{instancePath,schemaPath:"#\
/type",keyword:"type",params:{type:"array"}}],!1;return validate92.errors=vErrors,errors===0}const isCraftCallInput=validate94,schema51={type:"object",required:[
"app","tool"],properties:{app:{type:"string"},tool:{type:"string"},arguments:{$ref:"#/$defs/RawObject"}}},schema52={type:"object"};function validate95(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return data&&typeof data=="object"&&!Array.isArray(data)?(validate95.errors=vErrors,errors===
0):(validate95.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}function validate94(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="a\
pp")||data.tool===void 0&&(missing0="tool"))return validate94.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate94.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/a\
pp/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.tool!==void 0){const _errs3=errors;if(typeof data.
tool!="string")return validate94.errors=[{instancePath:instancePath+"/tool",schemaPath:"#/properties/tool/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===
errors}else var valid0=!0;if(valid0)if(data.arguments!==void 0){const _errs5=errors;validate95(data.arguments,{instancePath:instancePath+"/arguments",parentData:data,
parentDataProperty:"arguments",rootData})||(vErrors=vErrors===null?validate95.errors:vErrors.concat(validate95.errors),errors=vErrors.length);var valid0=_errs5===
errors}else var valid0=!0}}else return validate94.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate94.errors=
vErrors,errors===0}const isCraftCallResult=validate97;function validate97(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;return data&&typeof data=="object"&&!Array.isArray(data)?(validate97.errors=vErrors,errors===0):(validate97.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1)}const isCraftFindInput=validate98,schema54={type:"object",required:["query"],properties:{query:{type:"string"},app:{type:"str\
ing"}}};function validate98(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.query===void 0&&(missing0="query"))return validate98.errors=[{instancePath,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:missing0}}],!1;if(data.query!==void 0){const _errs1=errors;if(typeof data.query!="string")return validate98.errors=[{instancePath:instancePath+
"/query",schemaPath:"#/properties/query/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.app!==void 0){
const _errs3=errors;if(typeof data.app!="string")return validate98.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{
type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate98.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}}],!1;return validate98.errors=vErrors,errors===0}const isCraftFindResult=validate99,schema55={type:"object",required:["tools"],properties:{tools:{type:"\
array",items:{$ref:"#/$defs/FoundTool"}},note:{type:"string"}}},schema56={type:"object",required:["app","tool","open","description","inputSchema"],properties:{app:{
type:"string"},tool:{type:"string"},open:{type:"boolean"},description:{type:"string"},inputSchema:{$ref:"#/$defs/JsonValue"}}};function validate100(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
app===void 0&&(missing0="app")||data.tool===void 0&&(missing0="tool")||data.open===void 0&&(missing0="open")||data.description===void 0&&(missing0="description")||
data.inputSchema===void 0&&(missing0="inputSchema"))return validate100.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate100.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/\
app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.tool!==void 0){const _errs3=errors;if(typeof data.
tool!="string")return validate100.errors=[{instancePath:instancePath+"/tool",schemaPath:"#/properties/tool/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===
errors}else var valid0=!0;if(valid0){if(data.open!==void 0){const _errs5=errors;if(typeof data.open!="boolean")return validate100.errors=[{instancePath:instancePath+
"/open",schemaPath:"#/properties/open/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.description!==
void 0){const _errs7=errors;if(typeof data.description!="string")return validate100.errors=[{instancePath:instancePath+"/description",schemaPath:"#/properties/d\
escription/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0)if(data.inputSchema!==void 0){const _errs9=errors;
validate87(data.inputSchema,{instancePath:instancePath+"/inputSchema",parentData:data,parentDataProperty:"inputSchema",rootData})||(vErrors=vErrors===null?validate87.
errors:vErrors.concat(validate87.errors),errors=vErrors.length);var valid0=_errs9===errors}else var valid0=!0}}}}else return validate100.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate100.errors=vErrors,errors===0}function validate99(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.tools===void 0&&(missing0=
"tools"))return validate99.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.tools!==void 0){let data0=data.
tools;const _errs1=errors;if(errors===_errs1)if(Array.isArray(data0)){var valid1=!0;const len0=data0.length;for(let i0=0;i0<len0;i0++){const _errs3=errors;validate100(
data0[i0],{instancePath:instancePath+"/tools/"+i0,parentData:data0,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate100.errors:vErrors.concat(validate100.
errors),errors=vErrors.length);var valid1=_errs3===errors;if(!valid1)break}}else return validate99.errors=[{instancePath:instancePath+"/tools",schemaPath:"#/pro\
perties/tools/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.note!==void 0){const _errs4=errors;
if(typeof data.note!="string")return validate99.errors=[{instancePath:instancePath+"/note",schemaPath:"#/properties/note/type",keyword:"type",params:{type:"stri\
ng"}}],!1;var valid0=_errs4===errors}else var valid0=!0}else return validate99.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],
!1;return validate99.errors=vErrors,errors===0}const isCraftGetFileInput=validate103,schema57={type:"object",required:["app","name","path"],properties:{app:{type:"\
string"},name:{type:"string"},path:{type:"string"},overwrite:{type:"boolean"},wait:{type:"number"}}};function validate103(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="a\
pp")||data.name===void 0&&(missing0="name")||data.path===void 0&&(missing0="path"))return validate103.errors=[{instancePath,schemaPath:"#/required",keyword:"req\
uired",params:{missingProperty:missing0}}],!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate103.errors=[{instancePath:instancePath+
"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.name!==void 0){
const _errs3=errors;if(typeof data.name!="string")return validate103.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"typ\
e",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.path!==void 0){const _errs5=errors;if(typeof data.path!="string")
return validate103.errors=[{instancePath:instancePath+"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===
errors}else var valid0=!0;if(valid0){if(data.overwrite!==void 0){const _errs7=errors;if(typeof data.overwrite!="boolean")return validate103.errors=[{instancePath:instancePath+
"/overwrite",schemaPath:"#/properties/overwrite/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0)if(data.
wait!==void 0){let data4=data.wait;const _errs9=errors;if(!(typeof data4=="number"&&isFinite(data4)))return validate103.errors=[{instancePath:instancePath+"/wai\
t",schemaPath:"#/properties/wait/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs9===errors}else var valid0=!0}}}}else return validate103.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate103.errors=vErrors,errors===0}const isCraftGetFileResult=validate104,
schema58={type:"string"};function validate104(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!=
"string"?(validate104.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):(validate104.errors=vErrors,errors===0)}const isCraftOpenInput=validate105,
schema59={type:"object",required:["app"],properties:{app:{type:"string"}}};function validate105(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="app"))return validate105.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.app!==void 0&&typeof data.app!="string")return validate105.
errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1}else return validate105.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate105.errors=vErrors,errors===0}const isCraftOpenResult=validate106,schema60={type:"\
string"};function validate106(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate106.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):(validate106.errors=vErrors,errors===0)}const isCraftSendFileInput=validate107,
schema61={type:"object",required:["app","path"],properties:{app:{type:"string"},path:{type:"string"}}};function validate107(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="a\
pp")||data.path===void 0&&(missing0="path"))return validate107.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate107.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/\
app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.path!==void 0){const _errs3=errors;if(typeof data.
path!="string")return validate107.errors=[{instancePath:instancePath+"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===
errors}else var valid0=!0}else return validate107.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate107.errors=
vErrors,errors===0}const isCraftSendFileResult=validate108;function validate108(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;return data&&typeof data=="object"&&!Array.isArray(data)?(validate108.errors=vErrors,errors===0):(validate108.errors=[{instancePath,schemaPath:"#/type",
keyword:"type",params:{type:"object"}}],!1)}const isDoctorCheck=validate109,schema63={type:"object",required:["name","verdict","detail"],properties:{name:{type:"\
string"},verdict:{$ref:"#/$defs/Verdict"},detail:{type:"string"},fix:{type:"string"}}},schema64={type:"string",enum:["ok","note","failed"]};function validate110(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate110.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"string"}}],!1):data==="ok"||data==="note"||data==="failed"?(validate110.errors=vErrors,errors===0):(validate110.errors=[{instancePath,
schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema64.enum}}],!1)}function validate109(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="name")||data.verdict===
void 0&&(missing0="verdict")||data.detail===void 0&&(missing0="detail"))return validate109.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{
missingProperty:missing0}}],!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate109.errors=[{instancePath:instancePath+"/\
name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.verdict!==
void 0){const _errs3=errors;validate110(data.verdict,{instancePath:instancePath+"/verdict",parentData:data,parentDataProperty:"verdict",rootData})||(vErrors=vErrors===
null?validate110.errors:vErrors.concat(validate110.errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.detail!==void 0){
const _errs4=errors;if(typeof data.detail!="string")return validate109.errors=[{instancePath:instancePath+"/detail",schemaPath:"#/properties/detail/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.fix!==void 0){const _errs6=errors;if(typeof data.fix!="string")
return validate109.errors=[{instancePath:instancePath+"/fix",schemaPath:"#/properties/fix/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else
var valid0=!0}}}else return validate109.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate109.errors=vErrors,errors===
0}const isDoctorReport=validate112,schema65={type:"object",required:["ok","checks","log"],properties:{ok:{type:"boolean"},checks:{type:"array",items:{$ref:"#/$d\
efs/DoctorCheck"}},log:{type:"string"}}};function validate112(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.ok===void 0&&(missing0="ok")||data.checks===void 0&&(missing0="checks")||data.log===
void 0&&(missing0="log"))return validate112.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.ok!==
void 0){const _errs1=errors;if(typeof data.ok!="boolean")return validate112.errors=[{instancePath:instancePath+"/ok",schemaPath:"#/properties/ok/type",keyword:"\
type",params:{type:"boolean"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.checks!==void 0){let data1=data.checks;const _errs3=errors;if(errors===
_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;validate109(data1[i0],{instancePath:instancePath+
"/checks/"+i0,parentData:data1,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate109.errors:vErrors.concat(validate109.errors),errors=vErrors.length);
var valid1=_errs5===errors;if(!valid1)break}}else return validate112.errors=[{instancePath:instancePath+"/checks",schemaPath:"#/properties/checks/type",keyword:"\
type",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.log!==void 0){const _errs6=errors;if(typeof data.log!="string")
return validate112.errors=[{instancePath:instancePath+"/log",schemaPath:"#/properties/log/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else
var valid0=!0}}else return validate112.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate112.errors=vErrors,errors===
0}const isEmbedConfig=validate114,schema66={type:"object",required:["origins","files"],properties:{origins:{type:"array",items:{type:"string"}},files:{type:"boo\
lean"}}};function validate114(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.origins===void 0&&(missing0="origins")||data.files===void 0&&(missing0="files"))return validate114.errors=[
{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.origins!==void 0){let data0=data.origins;const _errs1=errors;
if(errors===_errs1)if(Array.isArray(data0)){var valid1=!0;const len0=data0.length;for(let i0=0;i0<len0;i0++){const _errs3=errors;if(typeof data0[i0]!="string")return validate114.
errors=[{instancePath:instancePath+"/origins/"+i0,schemaPath:"#/properties/origins/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs3===errors;
if(!valid1)break}}else return validate114.errors=[{instancePath:instancePath+"/origins",schemaPath:"#/properties/origins/type",keyword:"type",params:{type:"arra\
y"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.files!==void 0){const _errs5=errors;if(typeof data.files!="boolean")return validate114.
errors=[{instancePath:instancePath+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs5===errors}else var valid0=!0}else
return validate114.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate114.errors=vErrors,errors===0}const isEmbedFilesReply=validate115,
schema67={type:"object",required:["type","id","ok"],properties:{type:{const:"craft-embed:files-reply"},id:{type:"string"},ok:{type:"boolean"},value:{$ref:"#/$de\
fs/JsonValue"},error:{type:"string"}}};function validate115(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.id===void 0&&(missing0="id")||data.ok===void 0&&
(missing0="ok"))return validate115.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){
const _errs1=errors;if(data.type!=="craft-embed:files-reply")return validate115.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",
keyword:"const",params:{allowedValue:"craft-embed:files-reply"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.id!==void 0){const _errs2=errors;
if(typeof data.id!="string")return validate115.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.ok!==void 0){const _errs4=errors;if(typeof data.ok!="boolean")return validate115.errors=[{instancePath:instancePath+
"/ok",schemaPath:"#/properties/ok/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.value!==void 0){
const _errs6=errors;validate87(data.value,{instancePath:instancePath+"/value",parentData:data,parentDataProperty:"value",rootData})||(vErrors=vErrors===null?validate87.
errors:vErrors.concat(validate87.errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0;if(valid0)if(data.error!==void 0){const _errs7=errors;
if(typeof data.error!="string")return validate115.errors=[{instancePath:instancePath+"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs7===errors}else var valid0=!0}}}}else return validate115.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"ob\
ject"}}],!1;return validate115.errors=vErrors,errors===0}const isEmbedFilesRequest=validate117,schema68={type:"object",required:["type","id","op"],properties:{type:{
const:"craft-embed:files"},id:{type:"string"},op:{type:"string"},path:{type:"string"},bytes:{$ref:"#/$defs/JsonValue"},uris:{type:"array",items:{type:"string"}},
name:{type:"string"},near:{type:"string"}}};function validate117(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.id===void 0&&(missing0="id")||data.
op===void 0&&(missing0="op"))return validate117.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.
type!==void 0){const _errs1=errors;if(data.type!=="craft-embed:files")return validate117.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/typ\
e/const",keyword:"const",params:{allowedValue:"craft-embed:files"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.id!==void 0){const _errs2=errors;
if(typeof data.id!="string")return validate117.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.op!==void 0){const _errs4=errors;if(typeof data.op!="string")return validate117.errors=[{instancePath:instancePath+
"/op",schemaPath:"#/properties/op/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.path!==void 0){
const _errs6=errors;if(typeof data.path!="string")return validate117.errors=[{instancePath:instancePath+"/path",schemaPath:"#/properties/path/type",keyword:"typ\
e",params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.bytes!==void 0){const _errs8=errors;validate87(data.bytes,{instancePath:instancePath+
"/bytes",parentData:data,parentDataProperty:"bytes",rootData})||(vErrors=vErrors===null?validate87.errors:vErrors.concat(validate87.errors),errors=vErrors.length);
var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.uris!==void 0){let data5=data.uris;const _errs9=errors;if(errors===_errs9)if(Array.isArray(data5)){
var valid1=!0;const len0=data5.length;for(let i0=0;i0<len0;i0++){const _errs11=errors;if(typeof data5[i0]!="string")return validate117.errors=[{instancePath:instancePath+
"/uris/"+i0,schemaPath:"#/properties/uris/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs11===errors;if(!valid1)break}}else return validate117.
errors=[{instancePath:instancePath+"/uris",schemaPath:"#/properties/uris/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs9===errors}else var valid0=!0;
if(valid0){if(data.name!==void 0){const _errs13=errors;if(typeof data.name!="string")return validate117.errors=[{instancePath:instancePath+"/name",schemaPath:"#\
/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs13===errors}else var valid0=!0;if(valid0)if(data.near!==void 0){const _errs15=errors;
if(typeof data.near!="string")return validate117.errors=[{instancePath:instancePath+"/near",schemaPath:"#/properties/near/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs15===errors}else var valid0=!0}}}}}}}else return validate117.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"o\
bject"}}],!1;return validate117.errors=vErrors,errors===0}const isEmbedHello=validate119,schema69={type:"object",required:["type"],properties:{type:{const:"craf\
t-embed:hello"},direct:{type:"boolean"},workspace:{$ref:"#/$defs/EmbedWorkspace"},session:{oneOf:[{$ref:"#/$defs/RelaySession"},{type:"null"}]},files:{oneOf:[{$ref:"\
#/$defs/FileLending"},{type:"null"}]}}},schema70={type:"object",required:["id","name"],properties:{id:{type:"string"},name:{type:"string"}}};function validate120(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.id===void 0&&(missing0="id")||data.name===void 0&&(missing0="name"))return validate120.errors=[{instancePath,schemaPath:"#/required",keyword:"required",
params:{missingProperty:missing0}}],!1;if(data.id!==void 0){const _errs1=errors;if(typeof data.id!="string")return validate120.errors=[{instancePath:instancePath+
"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.name!==void 0){
const _errs3=errors;if(typeof data.name!="string")return validate120.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"typ\
e",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate120.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return validate120.errors=vErrors,errors===0}const schema71={type:"object",required:["tab","mcp","expires"],properties:{tab:{type:"string"},
mcp:{type:"string"},expires:{type:"number"}}};function validate122(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.tab===void 0&&(missing0="tab")||data.mcp===void 0&&(missing0="mcp")||data.
expires===void 0&&(missing0="expires"))return validate122.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;
if(data.tab!==void 0){const _errs1=errors;if(typeof data.tab!="string")return validate122.errors=[{instancePath:instancePath+"/tab",schemaPath:"#/properties/tab\
/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.mcp!==void 0){const _errs3=errors;if(typeof data.
mcp!="string")return validate122.errors=[{instancePath:instancePath+"/mcp",schemaPath:"#/properties/mcp/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===
errors}else var valid0=!0;if(valid0)if(data.expires!==void 0){let data2=data.expires;const _errs5=errors;if(!(typeof data2=="number"&&isFinite(data2)))return validate122.
errors=[{instancePath:instancePath+"/expires",schemaPath:"#/properties/expires/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else
return validate122.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate122.errors=vErrors,errors===0}const schema72={
type:"object",required:["label","name","readOnly"],properties:{label:{type:"string"},name:{type:"string"},readOnly:{type:"boolean"}}};function validate124(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.label===void 0&&(missing0="label")||data.name===void 0&&(missing0="name")||data.readOnly===void 0&&(missing0="readOnly"))return validate124.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.label!==void 0){const _errs1=errors;if(typeof data.label!="string")return validate124.
errors=[{instancePath:instancePath+"/label",schemaPath:"#/properties/label/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.name!==void 0){const _errs3=errors;if(typeof data.name!="string")return validate124.errors=[{instancePath:instancePath+"/name",schemaPath:"#/\
properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.readOnly!==void 0){const _errs5=errors;
if(typeof data.readOnly!="boolean")return validate124.errors=[{instancePath:instancePath+"/readOnly",schemaPath:"#/properties/readOnly/type",keyword:"type",params:{
type:"boolean"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate124.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}}],!1;return validate124.errors=vErrors,errors===0}function validate119(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate119.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-embed:hello")
return validate119.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:hello"}}],!1;
var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.direct!==void 0){const _errs2=errors;if(typeof data.direct!="boolean")return validate119.errors=
[{instancePath:instancePath+"/direct",schemaPath:"#/properties/direct/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs2===errors}else var valid0=!0;
if(valid0){if(data.workspace!==void 0){const _errs4=errors;validate120(data.workspace,{instancePath:instancePath+"/workspace",parentData:data,parentDataProperty:"\
workspace",rootData})||(vErrors=vErrors===null?validate120.errors:vErrors.concat(validate120.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0;
if(valid0){if(data.session!==void 0){let data3=data.session;const _errs5=errors,_errs6=errors;let valid1=!1,passing0=null;const _errs7=errors;validate122(data3,
{instancePath:instancePath+"/session",parentData:data,parentDataProperty:"session",rootData})||(vErrors=vErrors===null?validate122.errors:vErrors.concat(validate122.
errors),errors=vErrors.length);var _valid0=_errs7===errors;_valid0&&(valid1=!0,passing0=0);const _errs8=errors;if(data3!==null){const err0={instancePath:instancePath+
"/session",schemaPath:"#/properties/session/oneOf/1/type",keyword:"type",params:{type:"null"}};vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++}var _valid0=_errs8===
errors;if(_valid0&&valid1?(valid1=!1,passing0=[passing0,1]):_valid0&&(valid1=!0,passing0=1),valid1)errors=_errs6,vErrors!==null&&(_errs6?vErrors.length=_errs6:vErrors=
null);else{const err1={instancePath:instancePath+"/session",schemaPath:"#/properties/session/oneOf",keyword:"oneOf",params:{passingSchemas:passing0}};return vErrors===
null?vErrors=[err1]:vErrors.push(err1),errors++,validate119.errors=vErrors,!1}var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.files!==void 0){let data4=data.
files;const _errs10=errors,_errs11=errors;let valid2=!1,passing1=null;const _errs12=errors;validate124(data4,{instancePath:instancePath+"/files",parentData:data,
parentDataProperty:"files",rootData})||(vErrors=vErrors===null?validate124.errors:vErrors.concat(validate124.errors),errors=vErrors.length);var _valid1=_errs12===
errors;_valid1&&(valid2=!0,passing1=0);const _errs13=errors;if(data4!==null){const err2={instancePath:instancePath+"/files",schemaPath:"#/properties/files/oneOf\
/1/type",keyword:"type",params:{type:"null"}};vErrors===null?vErrors=[err2]:vErrors.push(err2),errors++}var _valid1=_errs13===errors;if(_valid1&&valid2?(valid2=
!1,passing1=[passing1,1]):_valid1&&(valid2=!0,passing1=1),valid2)errors=_errs11,vErrors!==null&&(_errs11?vErrors.length=_errs11:vErrors=null);else{const err3={instancePath:instancePath+
"/files",schemaPath:"#/properties/files/oneOf",keyword:"oneOf",params:{passingSchemas:passing1}};return vErrors===null?vErrors=[err3]:vErrors.push(err3),errors++,
validate119.errors=vErrors,!1}var valid0=_errs10===errors}else var valid0=!0}}}}else return validate119.errors=[{instancePath,schemaPath:"#/type",keyword:"type",
params:{type:"object"}}],!1;return validate119.errors=vErrors,errors===0}const isEmbedMcp=validate126,schema73={type:"object",required:["type","message"],properties:{
type:{const:"craft-embed:mcp"},message:{$ref:"#/$defs/JsonObject"}}},schema74={type:"object"};function validate127(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;return data&&typeof data=="object"&&!Array.isArray(data)?(validate127.errors=vErrors,errors===0):(validate127.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}function validate126(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.message===
void 0&&(missing0="message"))return validate126.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.
type!==void 0){const _errs1=errors;if(data.type!=="craft-embed:mcp")return validate126.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/\
const",keyword:"const",params:{allowedValue:"craft-embed:mcp"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.message!==void 0){const _errs2=errors;
validate127(data.message,{instancePath:instancePath+"/message",parentData:data,parentDataProperty:"message",rootData})||(vErrors=vErrors===null?validate127.errors:
vErrors.concat(validate127.errors),errors=vErrors.length);var valid0=_errs2===errors}else var valid0=!0}else return validate126.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate126.errors=vErrors,errors===0}const isEmbedOpenFiles=validate129,schema75={type:"object",required:[
"type","files"],properties:{type:{const:"craft-embed:open-files"},files:{type:"array",items:{$ref:"#/$defs/HandedFile"}}}},schema76={type:"object",required:["na\
me","bytes"],properties:{name:{type:"string"},bytes:{$ref:"#/$defs/JsonValue"},path:{type:"string"},type:{type:"string"}}};function validate130(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
name===void 0&&(missing0="name")||data.bytes===void 0&&(missing0="bytes"))return validate130.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{
missingProperty:missing0}}],!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate130.errors=[{instancePath:instancePath+"/\
name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.bytes!==void 0){
const _errs3=errors;validate87(data.bytes,{instancePath:instancePath+"/bytes",parentData:data,parentDataProperty:"bytes",rootData})||(vErrors=vErrors===null?validate87.
errors:vErrors.concat(validate87.errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.path!==void 0){const _errs4=errors;
if(typeof data.path!="string")return validate130.errors=[{instancePath:instancePath+"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.type!==void 0){const _errs6=errors;if(typeof data.type!="string")return validate130.errors=
[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0}}}else
return validate130.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate130.errors=vErrors,errors===0}function validate129(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.files===void 0&&(missing0="files"))return validate129.errors=[{instancePath,schemaPath:"#/required",keyword:"requ\
ired",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-embed:open-files")return validate129.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:open-files"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)
if(data.files!==void 0){let data1=data.files;const _errs2=errors;if(errors===_errs2)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<
len0;i0++){const _errs4=errors;validate130(data1[i0],{instancePath:instancePath+"/files/"+i0,parentData:data1,parentDataProperty:i0,rootData})||(vErrors=vErrors===
null?validate130.errors:vErrors.concat(validate130.errors),errors=vErrors.length);var valid1=_errs4===errors;if(!valid1)break}}else return validate129.errors=[{
instancePath:instancePath+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs2===errors}else var valid0=!0}else
return validate129.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate129.errors=vErrors,errors===0}const isEmbedRefused=validate133,
schema77={type:"object",required:["type","app","origin"],properties:{type:{const:"craft-embed:refused"},app:{type:"string"},origin:{type:"string"}}};function validate133(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0="app")||data.origin===void 0&&(missing0="origin"))return validate133.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-embed:refused")
return validate133.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:refused"}}],
!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.app!="string")return validate133.errors=[{instancePath:instancePath+
"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.origin!==void 0){
const _errs4=errors;if(typeof data.origin!="string")return validate133.errors=[{instancePath:instancePath+"/origin",schemaPath:"#/properties/origin/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate133.errors=[{instancePath,schemaPath:"#/type",keyword:"type",
params:{type:"object"}}],!1;return validate133.errors=vErrors,errors===0}const isEmbedSession=validate134,schema78={type:"object",required:["type","app","title",
"state","mcp","expires"],properties:{type:{type:"string",enum:["craft-embed:session","craft-hub:session"]},app:{type:"string"},title:{type:"string"},state:{$ref:"\
#/$defs/PageState"},mcp:{type:["string","null"]},expires:{type:["number","null"]},direct:{type:"boolean"},files:{type:"boolean"},error:{type:"string",minLength:1}}},
schema79={anyOf:[{$ref:"#/$defs/KnownPageState"},{title:"Other",type:"string"}]},schema80={type:"string",enum:["off","connecting","on","replaced","expired","uns\
upported"]};function validate136(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate136.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data==="off"||data==="connecting"||data==="on"||data==="replaced"||data===
"expired"||data==="unsupported"?(validate136.errors=vErrors,errors===0):(validate136.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema80.
enum}}],!1)}function validate135(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1;
const _errs1=errors;validate136(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate136.errors:vErrors.concat(validate136.
errors),errors=vErrors.length);var _valid0=_errs1===errors;if(valid0=valid0||_valid0,!valid0){const _errs2=errors;if(typeof data!="string"){const err0={instancePath,
schemaPath:"#/anyOf/1/type",keyword:"type",params:{type:"string"}};vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++}var _valid0=_errs2===errors;valid0=
valid0||_valid0}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else{const err1={instancePath,schemaPath:"#/anyOf",keyword:"\
anyOf",params:{}};return vErrors===null?vErrors=[err1]:vErrors.push(err1),errors++,validate135.errors=vErrors,!1}return validate135.errors=vErrors,errors===0}function validate134(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0="app")||data.title===void 0&&(missing0="title")||data.state===void 0&&(missing0="state")||
data.mcp===void 0&&(missing0="mcp")||data.expires===void 0&&(missing0="expires"))return validate134.errors=[{instancePath,schemaPath:"#/required",keyword:"requi\
red",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){let data0=data.type;const _errs1=errors;if(typeof data0!="string")return validate134.errors=[
{instancePath:instancePath+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;if(!(data0==="craft-embed:session"||data0==="c\
raft-hub:session"))return validate134.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/enum",keyword:"enum",params:{allowedValues:schema78.
properties.type.enum}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs3=errors;if(typeof data.app!="string")return validate134.
errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;
if(valid0){if(data.title!==void 0){const _errs5=errors;if(typeof data.title!="string")return validate134.errors=[{instancePath:instancePath+"/title",schemaPath:"\
#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.state!==void 0){const _errs7=errors;
validate135(data.state,{instancePath:instancePath+"/state",parentData:data,parentDataProperty:"state",rootData})||(vErrors=vErrors===null?validate135.errors:vErrors.
concat(validate135.errors),errors=vErrors.length);var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.mcp!==void 0){let data4=data.mcp;const _errs8=errors;
if(typeof data4!="string"&&data4!==null)return validate134.errors=[{instancePath:instancePath+"/mcp",schemaPath:"#/properties/mcp/type",keyword:"type",params:{type:schema78.
properties.mcp.type}}],!1;var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.expires!==void 0){let data5=data.expires;const _errs10=errors;if(!(typeof data5==
"number"&&isFinite(data5))&&data5!==null)return validate134.errors=[{instancePath:instancePath+"/expires",schemaPath:"#/properties/expires/type",keyword:"type",
params:{type:schema78.properties.expires.type}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0){if(data.direct!==void 0){const _errs12=errors;if(typeof data.
direct!="boolean")return validate134.errors=[{instancePath:instancePath+"/direct",schemaPath:"#/properties/direct/type",keyword:"type",params:{type:"boolean"}}],
!1;var valid0=_errs12===errors}else var valid0=!0;if(valid0){if(data.files!==void 0){const _errs14=errors;if(typeof data.files!="boolean")return validate134.errors=
[{instancePath:instancePath+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs14===errors}else var valid0=!0;
if(valid0)if(data.error!==void 0){let data8=data.error;const _errs16=errors;if(errors===_errs16)if(typeof data8=="string"){if(data8.length<1)return validate134.
errors=[{instancePath:instancePath+"/error",schemaPath:"#/properties/error/minLength",keyword:"minLength",params:{limit:1}}],!1}else return validate134.errors=[
{instancePath:instancePath+"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs16===errors}else var valid0=!0}}}}}}}}else
return validate134.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate134.errors=vErrors,errors===0}const isEmbedWorkspace=validate139;
function validate139(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.id===void 0&&(missing0="id")||data.name===void 0&&(missing0="name"))return validate139.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.id!==void 0){const _errs1=errors;if(typeof data.id!="string")return validate139.errors=
[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)
if(data.name!==void 0){const _errs3=errors;if(typeof data.name!="string")return validate139.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/\
name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate139.errors=[{instancePath,schemaPath:"#/\
type",keyword:"type",params:{type:"object"}}],!1;return validate139.errors=vErrors,errors===0}const isEntryState=validate140;function validate140(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate140.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"string"}}],!1):data==="absent"||data==="missing"||data==="current"||data==="outdated"||data==="original"||data==="foreign"||data==="unreadab\
le"?(validate140.errors=vErrors,errors===0):(validate140.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema9.enum}}],!1)}const isEnvelope=validate141,
schema83={type:"object",required:["jsonrpc"],properties:{jsonrpc:{$ref:"#/$defs/JsonRpcVersion"},id:{oneOf:[{$ref:"#/$defs/RawId"},{type:"null"}]},method:{type:"\
string"},params:{$ref:"#/$defs/RawObject"},result:{$ref:"#/$defs/RawObject"},error:{$ref:"#/$defs/RawObject"}}},schema84={type:"string",enum:["2.0"]};function validate142(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate142.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"string"}}],!1):data!=="2.0"?(validate142.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema84.
enum}}],!1):(validate142.errors=vErrors,errors===0)}const schema85={type:["string","number"]};function validate144(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"&&!(typeof data=="number"&&isFinite(data))?(validate144.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:schema85.type}}],!1):(validate144.errors=vErrors,errors===0)}function validate141(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.jsonrpc===void 0&&(missing0=
"jsonrpc"))return validate141.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.jsonrpc!==void 0){
const _errs1=errors;validate142(data.jsonrpc,{instancePath:instancePath+"/jsonrpc",parentData:data,parentDataProperty:"jsonrpc",rootData})||(vErrors=vErrors===null?
validate142.errors:vErrors.concat(validate142.errors),errors=vErrors.length);var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.id!==void 0){let data1=data.
id;const _errs2=errors,_errs3=errors;let valid1=!1,passing0=null;const _errs4=errors;validate144(data1,{instancePath:instancePath+"/id",parentData:data,parentDataProperty:"\
id",rootData})||(vErrors=vErrors===null?validate144.errors:vErrors.concat(validate144.errors),errors=vErrors.length);var _valid0=_errs4===errors;_valid0&&(valid1=
!0,passing0=0);const _errs5=errors;if(data1!==null){const err0={instancePath:instancePath+"/id",schemaPath:"#/properties/id/oneOf/1/type",keyword:"type",params:{
type:"null"}};vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++}var _valid0=_errs5===errors;if(_valid0&&valid1?(valid1=!1,passing0=[passing0,1]):_valid0&&
(valid1=!0,passing0=1),valid1)errors=_errs3,vErrors!==null&&(_errs3?vErrors.length=_errs3:vErrors=null);else{const err1={instancePath:instancePath+"/id",schemaPath:"\
#/properties/id/oneOf",keyword:"oneOf",params:{passingSchemas:passing0}};return vErrors===null?vErrors=[err1]:vErrors.push(err1),errors++,validate141.errors=vErrors,
!1}var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.method!==void 0){const _errs7=errors;if(typeof data.method!="string")return validate141.errors=
[{instancePath:instancePath+"/method",schemaPath:"#/properties/method/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0;
if(valid0){if(data.params!==void 0){const _errs9=errors;validate95(data.params,{instancePath:instancePath+"/params",parentData:data,parentDataProperty:"params",
rootData})||(vErrors=vErrors===null?validate95.errors:vErrors.concat(validate95.errors),errors=vErrors.length);var valid0=_errs9===errors}else var valid0=!0;if(valid0){
if(data.result!==void 0){const _errs10=errors;validate95(data.result,{instancePath:instancePath+"/result",parentData:data,parentDataProperty:"result",rootData})||
(vErrors=vErrors===null?validate95.errors:vErrors.concat(validate95.errors),errors=vErrors.length);var valid0=_errs10===errors}else var valid0=!0;if(valid0)if(data.
error!==void 0){const _errs11=errors;validate95(data.error,{instancePath:instancePath+"/error",parentData:data,parentDataProperty:"error",rootData})||(vErrors=vErrors===
null?validate95.errors:vErrors.concat(validate95.errors),errors=vErrors.length);var valid0=_errs11===errors}else var valid0=!0}}}}}else return validate141.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate141.errors=vErrors,errors===0}const isFileAccess=validate149;function validate149(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate149.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"string"}}],!1):data==="off"||data==="readOnly"||data==="readWrite"?(validate149.errors=vErrors,errors===0):(validate149.errors=
[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema41.enum}}],!1)}const isFileLending=validate150;function validate150(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
label===void 0&&(missing0="label")||data.name===void 0&&(missing0="name")||data.readOnly===void 0&&(missing0="readOnly"))return validate150.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.label!==void 0){const _errs1=errors;if(typeof data.label!="string")return validate150.
errors=[{instancePath:instancePath+"/label",schemaPath:"#/properties/label/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.name!==void 0){const _errs3=errors;if(typeof data.name!="string")return validate150.errors=[{instancePath:instancePath+"/name",schemaPath:"#/\
properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.readOnly!==void 0){const _errs5=errors;
if(typeof data.readOnly!="boolean")return validate150.errors=[{instancePath:instancePath+"/readOnly",schemaPath:"#/properties/readOnly/type",keyword:"type",params:{
type:"boolean"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate150.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}}],!1;return validate150.errors=vErrors,errors===0}const isFilePart=validate151,schema88={type:"object",required:["data","size","stamp"],properties:{data:{
type:"string"},size:{type:"integer",minimum:0},stamp:{type:"string"}}};function validate151(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.data===void 0&&(missing0="data")||data.size===
void 0&&(missing0="size")||data.stamp===void 0&&(missing0="stamp"))return validate151.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.data!==void 0){const _errs1=errors;if(typeof data.data!="string")return validate151.errors=[{instancePath:instancePath+"/data",schemaPath:"#/properti\
es/data/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.size!==void 0){let data1=data.size;const _errs3=errors;
if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate151.errors=[{instancePath:instancePath+"/size",schemaPath:"#/properties/\
size/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs3&&typeof data1=="number"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate151.errors=
[{instancePath:instancePath+"/size",schemaPath:"#/properties/size/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs3===errors}else
var valid0=!0;if(valid0)if(data.stamp!==void 0){const _errs5=errors;if(typeof data.stamp!="string")return validate151.errors=[{instancePath:instancePath+"/stamp",
schemaPath:"#/properties/stamp/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate151.errors=[{
instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate151.errors=vErrors,errors===0}const isFilesCommand=validate152,schema89={
type:"object",required:["type","app","page","id","ok"],properties:{type:{const:"files-reply"},app:{type:"string"},page:{type:"string"},id:{type:"string"},ok:{type:"\
boolean"},value:{$ref:"#/$defs/JsonValue"},error:{type:"string"}}};function validate152(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0=
"app")||data.page===void 0&&(missing0="page")||data.id===void 0&&(missing0="id")||data.ok===void 0&&(missing0="ok"))return validate152.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="files-reply")return validate152.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"files-reply"}}],!1;var valid0=_errs1===errors}else
var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.app!="string")return validate152.errors=[{instancePath:instancePath+"/app",schemaPath:"\
#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.page!==void 0){const _errs4=errors;
if(typeof data.page!="string")return validate152.errors=[{instancePath:instancePath+"/page",schemaPath:"#/properties/page/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.id!==void 0){const _errs6=errors;if(typeof data.id!="string")return validate152.errors=
[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){
if(data.ok!==void 0){const _errs8=errors;if(typeof data.ok!="boolean")return validate152.errors=[{instancePath:instancePath+"/ok",schemaPath:"#/properties/ok/ty\
pe",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.value!==void 0){const _errs10=errors;validate87(
data.value,{instancePath:instancePath+"/value",parentData:data,parentDataProperty:"value",rootData})||(vErrors=vErrors===null?validate87.errors:vErrors.concat(validate87.
errors),errors=vErrors.length);var valid0=_errs10===errors}else var valid0=!0;if(valid0)if(data.error!==void 0){const _errs11=errors;if(typeof data.error!="stri\
ng")return validate152.errors=[{instancePath:instancePath+"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs11===
errors}else var valid0=!0}}}}}}else return validate152.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate152.errors=
vErrors,errors===0}const isFilesReport=validate154,schema90={type:"object",required:["type","app","page","id","op"],properties:{type:{const:"files"},app:{type:"\
string"},page:{type:"string"},id:{type:"string"},op:{type:"string"},path:{type:"string"},name:{type:"string"},near:{type:"string"},uris:{type:"array",items:{type:"\
string"}},offset:{type:"integer",minimum:0},upload:{type:"string"},data:{type:"string"},size:{type:"integer",minimum:0},done:{type:"boolean"}}};function validate154(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0="app")||data.page===void 0&&(missing0="page")||data.id===void 0&&(missing0="id")||data.op===
void 0&&(missing0="op"))return validate154.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==
void 0){const _errs1=errors;if(data.type!=="files")return validate154.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"c\
onst",params:{allowedValue:"files"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.app!=
"string")return validate154.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0;if(valid0){if(data.page!==void 0){const _errs4=errors;if(typeof data.page!="string")return validate154.errors=[{instancePath:instancePath+
"/page",schemaPath:"#/properties/page/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.id!==void 0){
const _errs6=errors;if(typeof data.id!="string")return validate154.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{
type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.op!==void 0){const _errs8=errors;if(typeof data.op!="string")return validate154.
errors=[{instancePath:instancePath+"/op",schemaPath:"#/properties/op/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs8===errors}else var valid0=!0;
if(valid0){if(data.path!==void 0){const _errs10=errors;if(typeof data.path!="string")return validate154.errors=[{instancePath:instancePath+"/path",schemaPath:"#\
/properties/path/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0){if(data.name!==void 0){const _errs12=errors;
if(typeof data.name!="string")return validate154.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs12===errors}else var valid0=!0;if(valid0){if(data.near!==void 0){const _errs14=errors;if(typeof data.near!="string")return validate154.
errors=[{instancePath:instancePath+"/near",schemaPath:"#/properties/near/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs14===errors}else var valid0=!0;
if(valid0){if(data.uris!==void 0){let data8=data.uris;const _errs16=errors;if(errors===_errs16)if(Array.isArray(data8)){var valid1=!0;const len0=data8.length;for(let i0=0;i0<
len0;i0++){const _errs18=errors;if(typeof data8[i0]!="string")return validate154.errors=[{instancePath:instancePath+"/uris/"+i0,schemaPath:"#/properties/uris/it\
ems/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs18===errors;if(!valid1)break}}else return validate154.errors=[{instancePath:instancePath+"/\
uris",schemaPath:"#/properties/uris/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs16===errors}else var valid0=!0;if(valid0){if(data.offset!==void 0){
let data10=data.offset;const _errs20=errors;if(!(typeof data10=="number"&&!(data10%1)&&!isNaN(data10)&&isFinite(data10)))return validate154.errors=[{instancePath:instancePath+
"/offset",schemaPath:"#/properties/offset/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs20&&typeof data10=="number"&&isFinite(data10)&&(data10<
0||isNaN(data10)))return validate154.errors=[{instancePath:instancePath+"/offset",schemaPath:"#/properties/offset/minimum",keyword:"minimum",params:{comparison:"\
>=",limit:0}}],!1;var valid0=_errs20===errors}else var valid0=!0;if(valid0){if(data.upload!==void 0){const _errs22=errors;if(typeof data.upload!="string")return validate154.
errors=[{instancePath:instancePath+"/upload",schemaPath:"#/properties/upload/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs22===errors}else var valid0=!0;
if(valid0){if(data.data!==void 0){const _errs24=errors;if(typeof data.data!="string")return validate154.errors=[{instancePath:instancePath+"/data",schemaPath:"#\
/properties/data/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs24===errors}else var valid0=!0;if(valid0){if(data.size!==void 0){let data13=data.
size;const _errs26=errors;if(!(typeof data13=="number"&&!(data13%1)&&!isNaN(data13)&&isFinite(data13)))return validate154.errors=[{instancePath:instancePath+"/s\
ize",schemaPath:"#/properties/size/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs26&&typeof data13=="number"&&isFinite(data13)&&(data13<0||
isNaN(data13)))return validate154.errors=[{instancePath:instancePath+"/size",schemaPath:"#/properties/size/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],
!1;var valid0=_errs26===errors}else var valid0=!0;if(valid0)if(data.done!==void 0){const _errs28=errors;if(typeof data.done!="boolean")return validate154.errors=
[{instancePath:instancePath+"/done",schemaPath:"#/properties/done/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs28===errors}else var valid0=!0}}}}}}}}}}}}}else
return validate154.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate154.errors=vErrors,errors===0}const isFocusReport=validate155,
schema91={type:"object",required:["type"],properties:{type:{const:"focus"}}};function validate155(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate155.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!=="focus")return validate155.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"focus"}}],!1}else return validate155.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate155.errors=vErrors,errors===0}const isFolderListing=validate156,schema92={
type:"object",required:["folders","files"],properties:{folders:{type:"array",items:{type:"string"}},files:{type:"array",items:{$ref:"#/$defs/ListedFile"}}}},schema93={
type:"object",required:["name","size","modified"],properties:{name:{type:"string"},size:{type:"integer",minimum:0},modified:{type:"string"}}};function validate157(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.name===void 0&&(missing0="name")||data.size===void 0&&(missing0="size")||data.modified===void 0&&(missing0="modified"))return validate157.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate157.
errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.size!==void 0){let data1=data.size;const _errs3=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate157.
errors=[{instancePath:instancePath+"/size",schemaPath:"#/properties/size/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs3&&typeof data1=="nu\
mber"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate157.errors=[{instancePath:instancePath+"/size",schemaPath:"#/properties/size/minimum",keyword:"mi\
nimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.modified!==void 0){const _errs5=errors;if(typeof data.
modified!="string")return validate157.errors=[{instancePath:instancePath+"/modified",schemaPath:"#/properties/modified/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate157.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate157.
errors=vErrors,errors===0}function validate156(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&
typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.folders===void 0&&(missing0="folders")||data.files===void 0&&(missing0="files"))return validate156.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.folders!==void 0){let data0=data.folders;const _errs1=errors;
if(errors===_errs1)if(Array.isArray(data0)){var valid1=!0;const len0=data0.length;for(let i0=0;i0<len0;i0++){const _errs3=errors;if(typeof data0[i0]!="string")return validate156.
errors=[{instancePath:instancePath+"/folders/"+i0,schemaPath:"#/properties/folders/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs3===errors;
if(!valid1)break}}else return validate156.errors=[{instancePath:instancePath+"/folders",schemaPath:"#/properties/folders/type",keyword:"type",params:{type:"arra\
y"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.files!==void 0){let data2=data.files;const _errs5=errors;if(errors===_errs5)if(Array.isArray(
data2)){var valid2=!0;const len1=data2.length;for(let i1=0;i1<len1;i1++){const _errs7=errors;validate157(data2[i1],{instancePath:instancePath+"/files/"+i1,parentData:data2,
parentDataProperty:i1,rootData})||(vErrors=vErrors===null?validate157.errors:vErrors.concat(validate157.errors),errors=vErrors.length);var valid2=_errs7===errors;
if(!valid2)break}}else return validate156.errors=[{instancePath:instancePath+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type:"array"}}],
!1;var valid0=_errs5===errors}else var valid0=!0}else return validate156.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate156.
errors=vErrors,errors===0}const isForgetRequest=validate159;function validate159(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate159.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!=="forget")return validate159.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"forget"}}],!1}else return validate159.errors=[{instancePath,schemaPath:"#/typ\
e",keyword:"type",params:{type:"object"}}],!1;return validate159.errors=vErrors,errors===0}const isFoundTool=validate160;function validate160(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
app===void 0&&(missing0="app")||data.tool===void 0&&(missing0="tool")||data.open===void 0&&(missing0="open")||data.description===void 0&&(missing0="description")||
data.inputSchema===void 0&&(missing0="inputSchema"))return validate160.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate160.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/\
app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.tool!==void 0){const _errs3=errors;if(typeof data.
tool!="string")return validate160.errors=[{instancePath:instancePath+"/tool",schemaPath:"#/properties/tool/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===
errors}else var valid0=!0;if(valid0){if(data.open!==void 0){const _errs5=errors;if(typeof data.open!="boolean")return validate160.errors=[{instancePath:instancePath+
"/open",schemaPath:"#/properties/open/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.description!==
void 0){const _errs7=errors;if(typeof data.description!="string")return validate160.errors=[{instancePath:instancePath+"/description",schemaPath:"#/properties/d\
escription/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0)if(data.inputSchema!==void 0){const _errs9=errors;
validate87(data.inputSchema,{instancePath:instancePath+"/inputSchema",parentData:data,parentDataProperty:"inputSchema",rootData})||(vErrors=vErrors===null?validate87.
errors:vErrors.concat(validate87.errors),errors=vErrors.length);var valid0=_errs9===errors}else var valid0=!0}}}}else return validate160.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate160.errors=vErrors,errors===0}const isGatewayStatus=validate162,schema96={type:"object",required:[
"version","pid","mcpUrl","detached","calls","windows","apps"],properties:{version:{type:"string"},pid:{type:"integer",minimum:0},mcpUrl:{type:"string"},detached:{
type:"boolean"},calls:{type:"integer",minimum:0},windows:{type:"array",items:{$ref:"#/$defs/WindowStatus"}},apps:{type:"array",items:{$ref:"#/$defs/AppStatus"}},
notice:{type:"string"}}},schema97={type:"object",required:["name","folders","awake","apps"],properties:{name:{type:"string"},folders:{type:"array",items:{type:"\
string"}},awake:{type:"boolean"},apps:{type:"array",items:{$ref:"#/$defs/AppStatus"}},origin:{type:"string"},hub:{type:"string"},notice:{type:"string"}}};function validate163(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.name===void 0&&(missing0="name")||data.folders===void 0&&(missing0="folders")||data.awake===void 0&&(missing0="awake")||data.apps===void 0&&(missing0="a\
pps"))return validate163.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.name!==void 0){const _errs1=errors;
if(typeof data.name!="string")return validate163.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.folders!==void 0){let data1=data.folders;const _errs3=errors;if(errors===_errs3)if(Array.
isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;if(typeof data1[i0]!="string")return validate163.errors=[{instancePath:instancePath+
"/folders/"+i0,schemaPath:"#/properties/folders/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs5===errors;if(!valid1)break}}else return validate163.
errors=[{instancePath:instancePath+"/folders",schemaPath:"#/properties/folders/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0;
if(valid0){if(data.awake!==void 0){const _errs7=errors;if(typeof data.awake!="boolean")return validate163.errors=[{instancePath:instancePath+"/awake",schemaPath:"\
#/properties/awake/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.apps!==void 0){let data4=data.
apps;const _errs9=errors;if(errors===_errs9)if(Array.isArray(data4)){var valid2=!0;const len1=data4.length;for(let i1=0;i1<len1;i1++){const _errs11=errors;validate35(
data4[i1],{instancePath:instancePath+"/apps/"+i1,parentData:data4,parentDataProperty:i1,rootData})||(vErrors=vErrors===null?validate35.errors:vErrors.concat(validate35.
errors),errors=vErrors.length);var valid2=_errs11===errors;if(!valid2)break}}else return validate163.errors=[{instancePath:instancePath+"/apps",schemaPath:"#/pr\
operties/apps/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs9===errors}else var valid0=!0;if(valid0){if(data.origin!==void 0){const _errs12=errors;
if(typeof data.origin!="string")return validate163.errors=[{instancePath:instancePath+"/origin",schemaPath:"#/properties/origin/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs12===errors}else var valid0=!0;if(valid0){if(data.hub!==void 0){const _errs14=errors;if(typeof data.hub!="string")return validate163.
errors=[{instancePath:instancePath+"/hub",schemaPath:"#/properties/hub/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs14===errors}else var valid0=!0;
if(valid0)if(data.notice!==void 0){const _errs16=errors;if(typeof data.notice!="string")return validate163.errors=[{instancePath:instancePath+"/notice",schemaPath:"\
#/properties/notice/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs16===errors}else var valid0=!0}}}}}}else return validate163.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate163.errors=vErrors,errors===0}function validate162(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.version===
void 0&&(missing0="version")||data.pid===void 0&&(missing0="pid")||data.mcpUrl===void 0&&(missing0="mcpUrl")||data.detached===void 0&&(missing0="detached")||data.
calls===void 0&&(missing0="calls")||data.windows===void 0&&(missing0="windows")||data.apps===void 0&&(missing0="apps"))return validate162.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.version!==void 0){const _errs1=errors;if(typeof data.version!="string")
return validate162.errors=[{instancePath:instancePath+"/version",schemaPath:"#/properties/version/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.pid!==void 0){let data1=data.pid;const _errs3=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(
data1)))return validate162.errors=[{instancePath:instancePath+"/pid",schemaPath:"#/properties/pid/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===
_errs3&&typeof data1=="number"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate162.errors=[{instancePath:instancePath+"/pid",schemaPath:"#/properties/p\
id/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.mcpUrl!==void 0){const _errs5=errors;
if(typeof data.mcpUrl!="string")return validate162.errors=[{instancePath:instancePath+"/mcpUrl",schemaPath:"#/properties/mcpUrl/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.detached!==void 0){const _errs7=errors;if(typeof data.detached!="boolean")return validate162.
errors=[{instancePath:instancePath+"/detached",schemaPath:"#/properties/detached/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs7===errors}else
var valid0=!0;if(valid0){if(data.calls!==void 0){let data4=data.calls;const _errs9=errors;if(!(typeof data4=="number"&&!(data4%1)&&!isNaN(data4)&&isFinite(data4)))
return validate162.errors=[{instancePath:instancePath+"/calls",schemaPath:"#/properties/calls/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs9&&
typeof data4=="number"&&isFinite(data4)&&(data4<0||isNaN(data4)))return validate162.errors=[{instancePath:instancePath+"/calls",schemaPath:"#/properties/calls/m\
inimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs9===errors}else var valid0=!0;if(valid0){if(data.windows!==void 0){let data5=data.
windows;const _errs11=errors;if(errors===_errs11)if(Array.isArray(data5)){var valid1=!0;const len0=data5.length;for(let i0=0;i0<len0;i0++){const _errs13=errors;
validate163(data5[i0],{instancePath:instancePath+"/windows/"+i0,parentData:data5,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate163.errors:vErrors.
concat(validate163.errors),errors=vErrors.length);var valid1=_errs13===errors;if(!valid1)break}}else return validate162.errors=[{instancePath:instancePath+"/win\
dows",schemaPath:"#/properties/windows/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs11===errors}else var valid0=!0;if(valid0){if(data.apps!==
void 0){let data7=data.apps;const _errs14=errors;if(errors===_errs14)if(Array.isArray(data7)){var valid2=!0;const len1=data7.length;for(let i1=0;i1<len1;i1++){const _errs16=errors;
validate35(data7[i1],{instancePath:instancePath+"/apps/"+i1,parentData:data7,parentDataProperty:i1,rootData})||(vErrors=vErrors===null?validate35.errors:vErrors.
concat(validate35.errors),errors=vErrors.length);var valid2=_errs16===errors;if(!valid2)break}}else return validate162.errors=[{instancePath:instancePath+"/apps",
schemaPath:"#/properties/apps/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs14===errors}else var valid0=!0;if(valid0)if(data.notice!==void 0){
const _errs17=errors;if(typeof data.notice!="string")return validate162.errors=[{instancePath:instancePath+"/notice",schemaPath:"#/properties/notice/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs17===errors}else var valid0=!0}}}}}}}else return validate162.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return validate162.errors=vErrors,errors===0}const isGreetingMeta=validate167,schema98={type:"object",properties:{"io.modelcon\
textprotocol/serverInfo":{$ref:"#/$defs/ServerName"}}},schema99={type:"object",properties:{title:{type:"string"}}};function validate168(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.title!==void 0&&typeof data.
title!="string")return validate168.errors=[{instancePath:instancePath+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1}else
return validate168.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate168.errors=vErrors,errors===0}function validate167(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data))data["\
io.modelcontextprotocol/serverInfo"]!==void 0&&(validate168(data["io.modelcontextprotocol/serverInfo"],{instancePath:instancePath+"/io.modelcontextprotocol~1ser\
verInfo",parentData:data,parentDataProperty:"io.modelcontextprotocol/serverInfo",rootData})||(vErrors=vErrors===null?validate168.errors:vErrors.concat(validate168.
errors),errors=vErrors.length));else return validate167.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate167.
errors=vErrors,errors===0}const isHandCommand=validate170,schema100={type:"object",required:["type","app","page","paths"],properties:{type:{const:"hand"},app:{type:"\
string"},page:{type:"string"},paths:{type:"array",items:{type:"string"}}}};function validate170(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.app===
void 0&&(missing0="app")||data.page===void 0&&(missing0="page")||data.paths===void 0&&(missing0="paths"))return validate170.errors=[{instancePath,schemaPath:"#/\
required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="hand")return validate170.errors=[
{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"hand"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.app!="string")return validate170.errors=[{instancePath:instancePath+"/app",schemaPath:"#/pro\
perties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.page!==void 0){const _errs4=errors;
if(typeof data.page!="string")return validate170.errors=[{instancePath:instancePath+"/page",schemaPath:"#/properties/page/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.paths!==void 0){let data3=data.paths;const _errs6=errors;if(errors===_errs6)if(Array.
isArray(data3)){var valid1=!0;const len0=data3.length;for(let i0=0;i0<len0;i0++){const _errs8=errors;if(typeof data3[i0]!="string")return validate170.errors=[{instancePath:instancePath+
"/paths/"+i0,schemaPath:"#/properties/paths/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs8===errors;if(!valid1)break}}else return validate170.
errors=[{instancePath:instancePath+"/paths",schemaPath:"#/properties/paths/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs6===errors}else var valid0=!0}}}else
return validate170.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate170.errors=vErrors,errors===0}const isHandedFile=validate171;
function validate171(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="name")||data.bytes===void 0&&(missing0="bytes"))return validate171.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate171.
errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.bytes!==void 0){const _errs3=errors;validate87(data.bytes,{instancePath:instancePath+"/bytes",parentData:data,parentDataProperty:"bytes",rootData})||
(vErrors=vErrors===null?validate87.errors:vErrors.concat(validate87.errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.
path!==void 0){const _errs4=errors;if(typeof data.path!="string")return validate171.errors=[{instancePath:instancePath+"/path",schemaPath:"#/properties/path/typ\
e",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.type!==void 0){const _errs6=errors;if(typeof data.
type!="string")return validate171.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===
errors}else var valid0=!0}}}else return validate171.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate171.errors=
vErrors,errors===0}const isHandedPaths=validate173,schema102={type:"object",required:["paths"],properties:{paths:{type:"array",items:{type:"string"}}}};function validate173(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.paths===void 0&&(missing0="paths"))return validate173.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.paths!==void 0){let data0=data.paths;if(errors===errors)if(Array.isArray(data0)){var valid1=!0;const len0=data0.length;for(let i0=0;i0<len0;i0++){const _errs3=errors;
if(typeof data0[i0]!="string")return validate173.errors=[{instancePath:instancePath+"/paths/"+i0,schemaPath:"#/properties/paths/items/type",keyword:"type",params:{
type:"string"}}],!1;var valid1=_errs3===errors;if(!valid1)break}}else return validate173.errors=[{instancePath:instancePath+"/paths",schemaPath:"#/properties/pa\
ths/type",keyword:"type",params:{type:"array"}}],!1}}else return validate173.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;
return validate173.errors=vErrors,errors===0}const isHealth=validate174,schema103={type:"object",required:["craft","contract","auth"],properties:{craft:{type:"s\
tring"},contract:{type:"integer",minimum:0},auth:{type:"boolean"},proof:{type:"string"}}};function validate174(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.craft===void 0&&(missing0=
"craft")||data.contract===void 0&&(missing0="contract")||data.auth===void 0&&(missing0="auth"))return validate174.errors=[{instancePath,schemaPath:"#/required",
keyword:"required",params:{missingProperty:missing0}}],!1;if(data.craft!==void 0){const _errs1=errors;if(typeof data.craft!="string")return validate174.errors=[
{instancePath:instancePath+"/craft",schemaPath:"#/properties/craft/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.contract!==void 0){let data1=data.contract;const _errs3=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate174.
errors=[{instancePath:instancePath+"/contract",schemaPath:"#/properties/contract/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs3&&typeof data1==
"number"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate174.errors=[{instancePath:instancePath+"/contract",schemaPath:"#/properties/contract/minimum",
keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.auth!==void 0){const _errs5=errors;if(typeof data.
auth!="boolean")return validate174.errors=[{instancePath:instancePath+"/auth",schemaPath:"#/properties/auth/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs5===
errors}else var valid0=!0;if(valid0)if(data.proof!==void 0){const _errs7=errors;if(typeof data.proof!="string")return validate174.errors=[{instancePath:instancePath+
"/proof",schemaPath:"#/properties/proof/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0}}}else return validate174.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate174.errors=vErrors,errors===0}const isJoinRequest=validate175;
function validate175(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.attach===void 0&&(missing0="attach")||data.settings===void 0&&(missing0="s\
ettings"))return validate175.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;
if(data.type!=="join")return validate175.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"j\
oin"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.attach!==void 0){let data1=data.attach;const _errs2=errors;if(errors===_errs2)if(Array.
isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs4=errors;validate39(data1[i0],{instancePath:instancePath+"/attach/"+
i0,parentData:data1,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate39.errors:vErrors.concat(validate39.errors),errors=vErrors.length);var valid1=_errs4===
errors;if(!valid1)break}}else return validate175.errors=[{instancePath:instancePath+"/attach",schemaPath:"#/properties/attach/type",keyword:"type",params:{type:"\
array"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.settings!==void 0){const _errs5=errors;validate71(data.settings,{instancePath:instancePath+
"/settings",parentData:data,parentDataProperty:"settings",rootData})||(vErrors=vErrors===null?validate71.errors:vErrors.concat(validate71.errors),errors=vErrors.
length);var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.workspace!==void 0){const _errs6=errors;if(typeof data.workspace!="string")return validate175.
errors=[{instancePath:instancePath+"/workspace",schemaPath:"#/properties/workspace/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else
var valid0=!0}}}else return validate175.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate175.errors=vErrors,errors===
0}const isJsonObject=validate178;function validate178(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return data&&
typeof data=="object"&&!Array.isArray(data)?(validate178.errors=vErrors,errors===0):(validate178.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1)}const isJsonRpcVersion=validate179;function validate179(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;return typeof data!="string"?(validate179.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data!=="2.0"?(validate179.
errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema84.enum}}],!1):(validate179.errors=vErrors,errors===0)}const isJsonValue=validate180;
function validate180(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){return validate180.errors=null,!0}const isKeptFile=validate181,schema108={
type:"object",required:["name","size","from"],properties:{name:{type:"string"},size:{type:"integer",minimum:0},from:{type:"string"},saved:{type:"string"},path:{
type:"string"}}};function validate181(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="name")||data.size===void 0&&(missing0="size")||data.from===void 0&&(missing0="fro\
m"))return validate181.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.name!==void 0){const _errs1=errors;
if(typeof data.name!="string")return validate181.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.size!==void 0){let data1=data.size;const _errs3=errors;if(!(typeof data1=="number"&&
!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate181.errors=[{instancePath:instancePath+"/size",schemaPath:"#/properties/size/type",keyword:"type",params:{
type:"integer"}}],!1;if(errors===_errs3&&typeof data1=="number"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate181.errors=[{instancePath:instancePath+
"/size",schemaPath:"#/properties/size/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){
if(data.from!==void 0){const _errs5=errors;if(typeof data.from!="string")return validate181.errors=[{instancePath:instancePath+"/from",schemaPath:"#/properties/\
from/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.saved!==void 0){const _errs7=errors;if(typeof data.
saved!="string")return validate181.errors=[{instancePath:instancePath+"/saved",schemaPath:"#/properties/saved/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===
errors}else var valid0=!0;if(valid0)if(data.path!==void 0){const _errs9=errors;if(typeof data.path!="string")return validate181.errors=[{instancePath:instancePath+
"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs9===errors}else var valid0=!0}}}}else return validate181.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate181.errors=vErrors,errors===0}const isKeptFiles=validate182,
schema109={type:"object",required:["app","files"],properties:{app:{type:"string"},files:{type:"array",items:{$ref:"#/$defs/KeptFile"}}}};function validate182(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.app===void 0&&(missing0="app")||data.files===void 0&&(missing0="files"))return validate182.errors=[{instancePath,schemaPath:"#/required",keyword:"requir\
ed",params:{missingProperty:missing0}}],!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate182.errors=[{instancePath:instancePath+
"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.files!==void 0){
let data1=data.files;const _errs3=errors;if(errors===_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;
validate181(data1[i0],{instancePath:instancePath+"/files/"+i0,parentData:data1,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate181.errors:vErrors.
concat(validate181.errors),errors=vErrors.length);var valid1=_errs5===errors;if(!valid1)break}}else return validate182.errors=[{instancePath:instancePath+"/file\
s",schemaPath:"#/properties/files/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate182.errors=[
{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate182.errors=vErrors,errors===0}const isKeptPart=validate184,schema110={
type:"object",required:["name","size","offset","data"],properties:{name:{type:"string"},size:{type:"integer",minimum:0},offset:{type:"integer",minimum:0},data:{
type:"string"}}};function validate184(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="name")||data.size===void 0&&(missing0="size")||data.offset===void 0&&(missing0="o\
ffset")||data.data===void 0&&(missing0="data"))return validate184.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate184.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properti\
es/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.size!==void 0){let data1=data.size;const _errs3=errors;
if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate184.errors=[{instancePath:instancePath+"/size",schemaPath:"#/properties/\
size/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs3&&typeof data1=="number"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate184.errors=
[{instancePath:instancePath+"/size",schemaPath:"#/properties/size/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs3===errors}else
var valid0=!0;if(valid0){if(data.offset!==void 0){let data2=data.offset;const _errs5=errors;if(!(typeof data2=="number"&&!(data2%1)&&!isNaN(data2)&&isFinite(data2)))
return validate184.errors=[{instancePath:instancePath+"/offset",schemaPath:"#/properties/offset/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs5&&
typeof data2=="number"&&isFinite(data2)&&(data2<0||isNaN(data2)))return validate184.errors=[{instancePath:instancePath+"/offset",schemaPath:"#/properties/offset\
/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.data!==void 0){const _errs7=errors;
if(typeof data.data!="string")return validate184.errors=[{instancePath:instancePath+"/data",schemaPath:"#/properties/data/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs7===errors}else var valid0=!0}}}else return validate184.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],
!1;return validate184.errors=vErrors,errors===0}const isKnownPageState=validate185;function validate185(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;return typeof data!="string"?(validate185.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data===
"off"||data==="connecting"||data==="on"||data==="replaced"||data==="expired"||data==="unsupported"?(validate185.errors=vErrors,errors===0):(validate185.errors=[
{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema80.enum}}],!1)}const isLinkCommand=validate186,schema112={oneOf:[{$ref:"#/$defs/App\
sCommand"},{$ref:"#/$defs/OpenCommand"},{$ref:"#/$defs/ViewCommand"},{$ref:"#/$defs/LocateCommand"},{$ref:"#/$defs/PingCommand"},{$ref:"#/$defs/ByeCommand"},{$ref:"\
#/$defs/FilesCommand"},{$ref:"#/$defs/HandCommand"},{$ref:"#/$defs/TellCommand"}]},schema113={type:"object",required:["type","app","title"],properties:{type:{const:"\
open"},app:{type:"string"},title:{type:"string"}}};function validate188(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0=
"app")||data.title===void 0&&(missing0="title"))return validate188.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="open")return validate188.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/\
const",keyword:"const",params:{allowedValue:"open"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.
app!="string")return validate188.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0;if(valid0)if(data.title!==void 0){const _errs4=errors;if(typeof data.title!="string")return validate188.errors=[{instancePath:instancePath+
"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate188.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate188.errors=vErrors,errors===0}const schema114={type:"object",
required:["type","app","title"],properties:{type:{const:"view"},app:{type:"string"},title:{type:"string"},url:{type:"string"},hello:{$ref:"#/$defs/JsonObject"},
note:{$ref:"#/$defs/PanelNote"},question:{$ref:"#/$defs/Question"}}},schema115={type:"object",required:["text","actions"],properties:{text:{type:"string"},actions:{
type:"array",items:{$ref:"#/$defs/NoteAction"}}}},schema116={type:"string",enum:["signIn","reload","workbench","setMcpUrl","settings","trust"]};function validate193(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate193.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"string"}}],!1):data==="signIn"||data==="reload"||data==="workbench"||data==="setMcpUrl"||data==="settings"||data==="trust"?
(validate193.errors=vErrors,errors===0):(validate193.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema116.enum}}],!1)}function validate192(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.text===void 0&&(missing0="text")||data.actions===void 0&&(missing0="actions"))return validate192.errors=[{instancePath,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:missing0}}],!1;if(data.text!==void 0){const _errs1=errors;if(typeof data.text!="string")return validate192.errors=[{instancePath:instancePath+
"/text",schemaPath:"#/properties/text/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.actions!==
void 0){let data1=data.actions;const _errs3=errors;if(errors===_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){
const _errs5=errors;validate193(data1[i0],{instancePath:instancePath+"/actions/"+i0,parentData:data1,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate193.
errors:vErrors.concat(validate193.errors),errors=vErrors.length);var valid1=_errs5===errors;if(!valid1)break}}else return validate192.errors=[{instancePath:instancePath+
"/actions",schemaPath:"#/properties/actions/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate192.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate192.errors=vErrors,errors===0}const schema117={type:"object",
required:["id","text","choices"],properties:{id:{type:"string"},text:{type:"string"},choices:{type:"array",items:{$ref:"#/$defs/Choice"}},detail:{type:"string"},
input:{type:"string"}}};function validate196(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&
typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.id===void 0&&(missing0="id")||data.text===void 0&&(missing0="text")||data.choices===void 0&&(missing0=
"choices"))return validate196.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.id!==void 0){const _errs1=errors;
if(typeof data.id!="string")return validate196.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.text!==void 0){const _errs3=errors;if(typeof data.text!="string")return validate196.errors=[
{instancePath:instancePath+"/text",schemaPath:"#/properties/text/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;
if(valid0){if(data.choices!==void 0){let data2=data.choices;const _errs5=errors;if(errors===_errs5)if(Array.isArray(data2)){var valid1=!0;const len0=data2.length;
for(let i0=0;i0<len0;i0++){const _errs7=errors;validate55(data2[i0],{instancePath:instancePath+"/choices/"+i0,parentData:data2,parentDataProperty:i0,rootData})||
(vErrors=vErrors===null?validate55.errors:vErrors.concat(validate55.errors),errors=vErrors.length);var valid1=_errs7===errors;if(!valid1)break}}else return validate196.
errors=[{instancePath:instancePath+"/choices",schemaPath:"#/properties/choices/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs5===errors}else var valid0=!0;
if(valid0){if(data.detail!==void 0){const _errs8=errors;if(typeof data.detail!="string")return validate196.errors=[{instancePath:instancePath+"/detail",schemaPath:"\
#/properties/detail/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs8===errors}else var valid0=!0;if(valid0)if(data.input!==void 0){const _errs10=errors;
if(typeof data.input!="string")return validate196.errors=[{instancePath:instancePath+"/input",schemaPath:"#/properties/input/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs10===errors}else var valid0=!0}}}}else return validate196.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"o\
bject"}}],!1;return validate196.errors=vErrors,errors===0}function validate190(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0=
"app")||data.title===void 0&&(missing0="title"))return validate190.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="view")return validate190.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/\
const",keyword:"const",params:{allowedValue:"view"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.
app!="string")return validate190.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0;if(valid0){if(data.title!==void 0){const _errs4=errors;if(typeof data.title!="string")return validate190.errors=[{instancePath:instancePath+
"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.url!==
void 0){const _errs6=errors;if(typeof data.url!="string")return validate190.errors=[{instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.hello!==void 0){const _errs8=errors;validate127(data.hello,{instancePath:instancePath+
"/hello",parentData:data,parentDataProperty:"hello",rootData})||(vErrors=vErrors===null?validate127.errors:vErrors.concat(validate127.errors),errors=vErrors.length);
var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.note!==void 0){const _errs9=errors;validate192(data.note,{instancePath:instancePath+"/note",parentData:data,
parentDataProperty:"note",rootData})||(vErrors=vErrors===null?validate192.errors:vErrors.concat(validate192.errors),errors=vErrors.length);var valid0=_errs9===errors}else
var valid0=!0;if(valid0)if(data.question!==void 0){const _errs10=errors;validate196(data.question,{instancePath:instancePath+"/question",parentData:data,parentDataProperty:"\
question",rootData})||(vErrors=vErrors===null?validate196.errors:vErrors.concat(validate196.errors),errors=vErrors.length);var valid0=_errs10===errors}else var valid0=!0}}}}}}else
return validate190.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate190.errors=vErrors,errors===0}const schema118={
type:"object",required:["type","url"],properties:{type:{const:"locate"},url:{type:"string"}}};function validate200(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.url===void 0&&(missing0="url"))return validate200.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="locate")return validate200.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/typ\
e/const",keyword:"const",params:{allowedValue:"locate"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.url!==void 0){const _errs2=errors;if(typeof data.
url!="string")return validate200.errors=[{instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0}else return validate200.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate200.errors=
vErrors,errors===0}const schema119={type:"object",required:["type"],properties:{type:{const:"ping"}}};function validate202(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type"))return validate202.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!==
"ping")return validate202.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"ping"}}],!1}else
return validate202.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate202.errors=vErrors,errors===0}const schema120={
type:"object",required:["type","text"],properties:{type:{const:"tell"},text:{type:"string"}}};function validate207(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.text===void 0&&(missing0="text"))return validate207.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="tell")return validate207.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/\
const",keyword:"const",params:{allowedValue:"tell"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.text!==void 0){const _errs2=errors;if(typeof data.
text!="string")return validate207.errors=[{instancePath:instancePath+"/text",schemaPath:"#/properties/text/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0}else return validate207.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate207.errors=
vErrors,errors===0}function validate186(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1,
passing0=null;const _errs1=errors;validate37(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate37.errors:vErrors.concat(
validate37.errors),errors=vErrors.length);var _valid0=_errs1===errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate188(data,{instancePath,parentData,
parentDataProperty,rootData})||(vErrors=vErrors===null?validate188.errors:vErrors.concat(validate188.errors),errors=vErrors.length);var _valid0=_errs2===errors;
if(_valid0&&valid0)valid0=!1,passing0=[passing0,1];else{_valid0&&(valid0=!0,passing0=1);const _errs3=errors;validate190(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate190.errors:vErrors.concat(validate190.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)
valid0=!1,passing0=[passing0,2];else{_valid0&&(valid0=!0,passing0=2);const _errs4=errors;validate200(data,{instancePath,parentData,parentDataProperty,rootData})||
(vErrors=vErrors===null?validate200.errors:vErrors.concat(validate200.errors),errors=vErrors.length);var _valid0=_errs4===errors;if(_valid0&&valid0)valid0=!1,passing0=
[passing0,3];else{_valid0&&(valid0=!0,passing0=3);const _errs5=errors;validate202(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===
null?validate202.errors:vErrors.concat(validate202.errors),errors=vErrors.length);var _valid0=_errs5===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,4];else{
_valid0&&(valid0=!0,passing0=4);const _errs6=errors;validate40(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate40.errors:
vErrors.concat(validate40.errors),errors=vErrors.length);var _valid0=_errs6===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,5];else{_valid0&&(valid0=!0,
passing0=5);const _errs7=errors;validate152(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate152.errors:vErrors.concat(
validate152.errors),errors=vErrors.length);var _valid0=_errs7===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,6];else{_valid0&&(valid0=!0,passing0=6);const _errs8=errors;
validate170(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate170.errors:vErrors.concat(validate170.errors),errors=vErrors.
length);var _valid0=_errs8===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,7];else{_valid0&&(valid0=!0,passing0=7);const _errs9=errors;validate207(data,
{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate207.errors:vErrors.concat(validate207.errors),errors=vErrors.length);var _valid0=_errs9===
errors;_valid0&&valid0?(valid0=!1,passing0=[passing0,8]):_valid0&&(valid0=!0,passing0=8)}}}}}}}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:
vErrors=null);else{const err0={instancePath,schemaPath:"#/oneOf",keyword:"oneOf",params:{passingSchemas:passing0}};return vErrors===null?vErrors=[err0]:vErrors.
push(err0),errors++,validate186.errors=vErrors,!1}return validate186.errors=vErrors,errors===0}const isLinkReport=validate209,schema121={oneOf:[{$ref:"#/$defs/W\
indowReport"},{$ref:"#/$defs/FocusReport"},{$ref:"#/$defs/PanelReport"},{$ref:"#/$defs/ClosedReport"},{$ref:"#/$defs/LocatedReport"},{$ref:"#/$defs/PongReport"},
{$ref:"#/$defs/TrustReport"},{$ref:"#/$defs/AnswerReport"},{$ref:"#/$defs/FilesReport"},{$ref:"#/$defs/OpenFilesReport"}]},schema122={type:"object",required:["t\
ype","contract","window","kind","name","folders","panels"],properties:{type:{const:"window"},contract:{type:"integer",minimum:0},window:{type:"string",minLength:1},
kind:{$ref:"#/$defs/WindowKind"},name:{type:"string"},folders:{type:"array",items:{type:"string"}},panels:{type:"array",items:{$ref:"#/$defs/PanelState"}},settings:{
$ref:"#/$defs/WindowSettings"},focusedAgo:{type:"integer",minimum:0},remote:{type:"boolean"},untrusted:{type:"boolean"}}},schema123={type:"string",enum:["editor",
"workbench"]};function validate211(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?
(validate211.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data==="editor"||data==="workbench"?(validate211.errors=vErrors,
errors===0):(validate211.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema123.enum}}],!1)}const schema124={type:"object",required:[
"app","phase"],properties:{app:{type:"string"},phase:{$ref:"#/$defs/PanelPhase"},origin:{type:"string"},secure:{type:"boolean"},page:{type:"string"},answer:{type:"\
string"},silent:{type:"boolean"}}},schema125={type:"string",enum:["dormant","starting","stuck","ready"]};function validate214(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate214.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"st\
ring"}}],!1):data==="dormant"||data==="starting"||data==="stuck"||data==="ready"?(validate214.errors=vErrors,errors===0):(validate214.errors=[{instancePath,schemaPath:"\
#/enum",keyword:"enum",params:{allowedValues:schema125.enum}}],!1)}function validate213(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="app")||data.phase===void 0&&(missing0=
"phase"))return validate213.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.app!==void 0){const _errs1=errors;
if(typeof data.app!="string")return validate213.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.phase!==void 0){const _errs3=errors;validate214(data.phase,{instancePath:instancePath+"/phas\
e",parentData:data,parentDataProperty:"phase",rootData})||(vErrors=vErrors===null?validate214.errors:vErrors.concat(validate214.errors),errors=vErrors.length);var valid0=_errs3===
errors}else var valid0=!0;if(valid0){if(data.origin!==void 0){const _errs4=errors;if(typeof data.origin!="string")return validate213.errors=[{instancePath:instancePath+
"/origin",schemaPath:"#/properties/origin/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.secure!==
void 0){const _errs6=errors;if(typeof data.secure!="boolean")return validate213.errors=[{instancePath:instancePath+"/secure",schemaPath:"#/properties/secure/typ\
e",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.page!==void 0){const _errs8=errors;if(typeof data.
page!="string")return validate213.errors=[{instancePath:instancePath+"/page",schemaPath:"#/properties/page/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs8===
errors}else var valid0=!0;if(valid0){if(data.answer!==void 0){const _errs10=errors;if(typeof data.answer!="string")return validate213.errors=[{instancePath:instancePath+
"/answer",schemaPath:"#/properties/answer/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0)if(data.silent!==
void 0){const _errs12=errors;if(typeof data.silent!="boolean")return validate213.errors=[{instancePath:instancePath+"/silent",schemaPath:"#/properties/silent/ty\
pe",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs12===errors}else var valid0=!0}}}}}}else return validate213.errors=[{instancePath,schemaPath:"#/\
type",keyword:"type",params:{type:"object"}}],!1;return validate213.errors=vErrors,errors===0}function validate210(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.contract===void 0&&(missing0="contract")||data.window===void 0&&(missing0="window")||data.kind===void 0&&(missing0="kind")||data.name===void 0&&(missing0=
"name")||data.folders===void 0&&(missing0="folders")||data.panels===void 0&&(missing0="panels"))return validate210.errors=[{instancePath,schemaPath:"#/required",
keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="window")return validate210.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"window"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.
contract!==void 0){let data1=data.contract;const _errs2=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate210.errors=
[{instancePath:instancePath+"/contract",schemaPath:"#/properties/contract/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs2&&typeof data1=="n\
umber"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate210.errors=[{instancePath:instancePath+"/contract",schemaPath:"#/properties/contract/minimum",keyword:"\
minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.window!==void 0){let data2=data.window;const _errs4=errors;
if(errors===_errs4)if(typeof data2=="string"){if(data2.length<1)return validate210.errors=[{instancePath:instancePath+"/window",schemaPath:"#/properties/window/\
minLength",keyword:"minLength",params:{limit:1}}],!1}else return validate210.errors=[{instancePath:instancePath+"/window",schemaPath:"#/properties/window/type",
keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.kind!==void 0){const _errs6=errors;validate211(data.
kind,{instancePath:instancePath+"/kind",parentData:data,parentDataProperty:"kind",rootData})||(vErrors=vErrors===null?validate211.errors:vErrors.concat(validate211.
errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.name!==void 0){const _errs7=errors;if(typeof data.name!="string")
return validate210.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===
errors}else var valid0=!0;if(valid0){if(data.folders!==void 0){let data5=data.folders;const _errs9=errors;if(errors===_errs9)if(Array.isArray(data5)){var valid1=!0;
const len0=data5.length;for(let i0=0;i0<len0;i0++){const _errs11=errors;if(typeof data5[i0]!="string")return validate210.errors=[{instancePath:instancePath+"/fo\
lders/"+i0,schemaPath:"#/properties/folders/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs11===errors;if(!valid1)break}}else return validate210.
errors=[{instancePath:instancePath+"/folders",schemaPath:"#/properties/folders/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs9===errors}else var valid0=!0;
if(valid0){if(data.panels!==void 0){let data7=data.panels;const _errs13=errors;if(errors===_errs13)if(Array.isArray(data7)){var valid2=!0;const len1=data7.length;
for(let i1=0;i1<len1;i1++){const _errs15=errors;validate213(data7[i1],{instancePath:instancePath+"/panels/"+i1,parentData:data7,parentDataProperty:i1,rootData})||
(vErrors=vErrors===null?validate213.errors:vErrors.concat(validate213.errors),errors=vErrors.length);var valid2=_errs15===errors;if(!valid2)break}}else return validate210.
errors=[{instancePath:instancePath+"/panels",schemaPath:"#/properties/panels/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs13===errors}else var valid0=!0;
if(valid0){if(data.settings!==void 0){const _errs16=errors;validate71(data.settings,{instancePath:instancePath+"/settings",parentData:data,parentDataProperty:"s\
ettings",rootData})||(vErrors=vErrors===null?validate71.errors:vErrors.concat(validate71.errors),errors=vErrors.length);var valid0=_errs16===errors}else var valid0=!0;
if(valid0){if(data.focusedAgo!==void 0){let data10=data.focusedAgo;const _errs17=errors;if(!(typeof data10=="number"&&!(data10%1)&&!isNaN(data10)&&isFinite(data10)))
return validate210.errors=[{instancePath:instancePath+"/focusedAgo",schemaPath:"#/properties/focusedAgo/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===
_errs17&&typeof data10=="number"&&isFinite(data10)&&(data10<0||isNaN(data10)))return validate210.errors=[{instancePath:instancePath+"/focusedAgo",schemaPath:"#/\
properties/focusedAgo/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs17===errors}else var valid0=!0;if(valid0){if(data.remote!==
void 0){const _errs19=errors;if(typeof data.remote!="boolean")return validate210.errors=[{instancePath:instancePath+"/remote",schemaPath:"#/properties/remote/ty\
pe",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs19===errors}else var valid0=!0;if(valid0)if(data.untrusted!==void 0){const _errs21=errors;if(typeof data.
untrusted!="boolean")return validate210.errors=[{instancePath:instancePath+"/untrusted",schemaPath:"#/properties/untrusted/type",keyword:"type",params:{type:"bo\
olean"}}],!1;var valid0=_errs21===errors}else var valid0=!0}}}}}}}}}}else return validate210.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}}],!1;return validate210.errors=vErrors,errors===0}const schema126={type:"object",required:["type","panel"],properties:{type:{const:"panel"},panel:{$ref:"\
#/$defs/PanelState"}}};function validate220(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&
typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.panel===void 0&&(missing0="panel"))return validate220.errors=
[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="pane\
l")return validate220.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"panel"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0)if(data.panel!==void 0){const _errs2=errors;validate213(data.panel,{instancePath:instancePath+"/panel",parentData:data,parentDataProperty:"\
panel",rootData})||(vErrors=vErrors===null?validate213.errors:vErrors.concat(validate213.errors),errors=vErrors.length);var valid0=_errs2===errors}else var valid0=!0}else
return validate220.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate220.errors=vErrors,errors===0}const schema127={
type:"object",required:["type","url","outside"],properties:{type:{const:"located"},url:{type:"string"},outside:{type:"string"}}};function validate224(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
type===void 0&&(missing0="type")||data.url===void 0&&(missing0="url")||data.outside===void 0&&(missing0="outside"))return validate224.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="located")return validate224.errors=
[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"located"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.url!==void 0){const _errs2=errors;if(typeof data.url!="string")return validate224.errors=[{instancePath:instancePath+"/url",schemaPath:"#/pro\
perties/url/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.outside!==void 0){const _errs4=errors;
if(typeof data.outside!="string")return validate224.errors=[{instancePath:instancePath+"/outside",schemaPath:"#/properties/outside/type",keyword:"type",params:{
type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate224.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}}],!1;return validate224.errors=vErrors,errors===0}const schema128={type:"object",required:["type"],properties:{type:{const:"pong"}}};function validate226(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type"))return validate226.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0&&data.type!=="pong")return validate226.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",
params:{allowedValue:"pong"}}],!1}else return validate226.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate226.
errors=vErrors,errors===0}const schema129={type:"object",required:["type","app"],properties:{type:{const:"trust"},app:{type:"string"}}};function validate228(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0="app"))return validate228.errors=[{instancePath,schemaPath:"#/required",keyword:"required",
params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="trust")return validate228.errors=[{instancePath:instancePath+"\
/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"trust"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.app!==
void 0){const _errs2=errors;if(typeof data.app!="string")return validate228.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate228.errors=[{instancePath,schemaPath:"#/type",keyword:"type",
params:{type:"object"}}],!1;return validate228.errors=vErrors,errors===0}const schema130={type:"object",required:["type","app","paths"],properties:{type:{const:"\
open-files"},app:{type:"string"},paths:{type:"array",items:{type:"string"}}}};function validate232(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.app===
void 0&&(missing0="app")||data.paths===void 0&&(missing0="paths"))return validate232.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="open-files")return validate232.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties\
/type/const",keyword:"const",params:{allowedValue:"open-files"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;
if(typeof data.app!="string")return validate232.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.paths!==void 0){let data2=data.paths;const _errs4=errors;if(errors===_errs4)if(Array.isArray(
data2)){var valid1=!0;const len0=data2.length;for(let i0=0;i0<len0;i0++){const _errs6=errors;if(typeof data2[i0]!="string")return validate232.errors=[{instancePath:instancePath+
"/paths/"+i0,schemaPath:"#/properties/paths/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs6===errors;if(!valid1)break}}else return validate232.
errors=[{instancePath:instancePath+"/paths",schemaPath:"#/properties/paths/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else
return validate232.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate232.errors=vErrors,errors===0}function validate209(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1,passing0=null;const _errs1=errors;validate210(
data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate210.errors:vErrors.concat(validate210.errors),errors=vErrors.length);
var _valid0=_errs1===errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate155(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=
vErrors===null?validate155.errors:vErrors.concat(validate155.errors),errors=vErrors.length);var _valid0=_errs2===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,
1];else{_valid0&&(valid0=!0,passing0=1);const _errs3=errors;validate220(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate220.
errors:vErrors.concat(validate220.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,2];else{_valid0&&(valid0=
!0,passing0=2);const _errs4=errors;validate58(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate58.errors:vErrors.concat(
validate58.errors),errors=vErrors.length);var _valid0=_errs4===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,3];else{_valid0&&(valid0=!0,passing0=3);const _errs5=errors;
validate224(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate224.errors:vErrors.concat(validate224.errors),errors=vErrors.
length);var _valid0=_errs5===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,4];else{_valid0&&(valid0=!0,passing0=4);const _errs6=errors;validate226(data,
{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate226.errors:vErrors.concat(validate226.errors),errors=vErrors.length);var _valid0=_errs6===
errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,5];else{_valid0&&(valid0=!0,passing0=5);const _errs7=errors;validate228(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate228.errors:vErrors.concat(validate228.errors),errors=vErrors.length);var _valid0=_errs7===errors;if(_valid0&&valid0)
valid0=!1,passing0=[passing0,6];else{_valid0&&(valid0=!0,passing0=6);const _errs8=errors;validate32(data,{instancePath,parentData,parentDataProperty,rootData})||
(vErrors=vErrors===null?validate32.errors:vErrors.concat(validate32.errors),errors=vErrors.length);var _valid0=_errs8===errors;if(_valid0&&valid0)valid0=!1,passing0=
[passing0,7];else{_valid0&&(valid0=!0,passing0=7);const _errs9=errors;validate154(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===
null?validate154.errors:vErrors.concat(validate154.errors),errors=vErrors.length);var _valid0=_errs9===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,8];else{
_valid0&&(valid0=!0,passing0=8);const _errs10=errors;validate232(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate232.
errors:vErrors.concat(validate232.errors),errors=vErrors.length);var _valid0=_errs10===errors;_valid0&&valid0?(valid0=!1,passing0=[passing0,9]):_valid0&&(valid0=
!0,passing0=9)}}}}}}}}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else{const err0={instancePath,schemaPath:"#/oneOf",keyword:"\
oneOf",params:{passingSchemas:passing0}};return vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++,validate209.errors=vErrors,!1}return validate209.errors=
vErrors,errors===0}const isListOffer=validate234,schema131={type:"object",properties:{listChanged:{type:"boolean"}}};function validate234(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.listChanged!==
void 0&&typeof data.listChanged!="boolean")return validate234.errors=[{instancePath:instancePath+"/listChanged",schemaPath:"#/properties/listChanged/type",keyword:"\
type",params:{type:"boolean"}}],!1}else return validate234.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate234.
errors=vErrors,errors===0}const isListPage=validate235,schema132={type:"object",properties:{tools:{type:"array",items:{$ref:"#/$defs/RawValue"}},prompts:{type:"\
array",items:{$ref:"#/$defs/RawValue"}},resources:{type:"array",items:{$ref:"#/$defs/RawValue"}},resourceTemplates:{type:"array",items:{$ref:"#/$defs/RawValue"}},
nextCursor:{type:["string","null"]}}},schema133={};function validate236(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){return validate236.
errors=null,!0}function validate235(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){if(data.tools!==void 0){let data0=data.tools;const _errs1=errors;if(errors===_errs1)if(Array.isArray(data0)){var valid1=!0;const len0=data0.
length;for(let i0=0;i0<len0;i0++){const _errs3=errors;validate236(data0[i0],{instancePath:instancePath+"/tools/"+i0,parentData:data0,parentDataProperty:i0,rootData})||
(vErrors=vErrors===null?validate236.errors:vErrors.concat(validate236.errors),errors=vErrors.length);var valid1=_errs3===errors;if(!valid1)break}}else return validate235.
errors=[{instancePath:instancePath+"/tools",schemaPath:"#/properties/tools/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.prompts!==void 0){let data2=data.prompts;const _errs4=errors;if(errors===_errs4)if(Array.isArray(data2)){var valid2=!0;const len1=data2.length;
for(let i1=0;i1<len1;i1++){const _errs6=errors;validate236(data2[i1],{instancePath:instancePath+"/prompts/"+i1,parentData:data2,parentDataProperty:i1,rootData})||
(vErrors=vErrors===null?validate236.errors:vErrors.concat(validate236.errors),errors=vErrors.length);var valid2=_errs6===errors;if(!valid2)break}}else return validate235.
errors=[{instancePath:instancePath+"/prompts",schemaPath:"#/properties/prompts/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs4===errors}else var valid0=!0;
if(valid0){if(data.resources!==void 0){let data4=data.resources;const _errs7=errors;if(errors===_errs7)if(Array.isArray(data4)){var valid3=!0;const len2=data4.length;
for(let i2=0;i2<len2;i2++){const _errs9=errors;validate236(data4[i2],{instancePath:instancePath+"/resources/"+i2,parentData:data4,parentDataProperty:i2,rootData})||
(vErrors=vErrors===null?validate236.errors:vErrors.concat(validate236.errors),errors=vErrors.length);var valid3=_errs9===errors;if(!valid3)break}}else return validate235.
errors=[{instancePath:instancePath+"/resources",schemaPath:"#/properties/resources/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs7===errors}else
var valid0=!0;if(valid0){if(data.resourceTemplates!==void 0){let data6=data.resourceTemplates;const _errs10=errors;if(errors===_errs10)if(Array.isArray(data6)){
var valid4=!0;const len3=data6.length;for(let i3=0;i3<len3;i3++){const _errs12=errors;validate236(data6[i3],{instancePath:instancePath+"/resourceTemplates/"+i3,
parentData:data6,parentDataProperty:i3,rootData})||(vErrors=vErrors===null?validate236.errors:vErrors.concat(validate236.errors),errors=vErrors.length);var valid4=_errs12===
errors;if(!valid4)break}}else return validate235.errors=[{instancePath:instancePath+"/resourceTemplates",schemaPath:"#/properties/resourceTemplates/type",keyword:"\
type",params:{type:"array"}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0)if(data.nextCursor!==void 0){let data8=data.nextCursor;const _errs13=errors;
if(typeof data8!="string"&&data8!==null)return validate235.errors=[{instancePath:instancePath+"/nextCursor",schemaPath:"#/properties/nextCursor/type",keyword:"t\
ype",params:{type:schema132.properties.nextCursor.type}}],!1;var valid0=_errs13===errors}else var valid0=!0}}}}else return validate235.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate235.errors=vErrors,errors===0}const isListedFile=validate241;function validate241(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
name===void 0&&(missing0="name")||data.size===void 0&&(missing0="size")||data.modified===void 0&&(missing0="modified"))return validate241.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate241.
errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.size!==void 0){let data1=data.size;const _errs3=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate241.
errors=[{instancePath:instancePath+"/size",schemaPath:"#/properties/size/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs3&&typeof data1=="nu\
mber"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate241.errors=[{instancePath:instancePath+"/size",schemaPath:"#/properties/size/minimum",keyword:"mi\
nimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.modified!==void 0){const _errs5=errors;if(typeof data.
modified!="string")return validate241.errors=[{instancePath:instancePath+"/modified",schemaPath:"#/properties/modified/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate241.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate241.
errors=vErrors,errors===0}const isListenFilter=validate242,schema135={type:"object",properties:{toolsListChanged:{type:"boolean"},promptsListChanged:{type:"bool\
ean"},resourcesListChanged:{type:"boolean"}}};function validate242(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.toolsListChanged!==void 0){const _errs1=errors;if(typeof data.toolsListChanged!="boo\
lean")return validate242.errors=[{instancePath:instancePath+"/toolsListChanged",schemaPath:"#/properties/toolsListChanged/type",keyword:"type",params:{type:"boo\
lean"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.promptsListChanged!==void 0){const _errs3=errors;if(typeof data.promptsListChanged!=
"boolean")return validate242.errors=[{instancePath:instancePath+"/promptsListChanged",schemaPath:"#/properties/promptsListChanged/type",keyword:"type",params:{type:"\
boolean"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.resourcesListChanged!==void 0){const _errs5=errors;if(typeof data.resourcesListChanged!=
"boolean")return validate242.errors=[{instancePath:instancePath+"/resourcesListChanged",schemaPath:"#/properties/resourcesListChanged/type",keyword:"type",params:{
type:"boolean"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate242.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}}],!1;return validate242.errors=vErrors,errors===0}const isLocateCommand=validate243;function validate243(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.url===void 0&&(missing0="url"))return validate243.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="locate")return validate243.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/typ\
e/const",keyword:"const",params:{allowedValue:"locate"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.url!==void 0){const _errs2=errors;if(typeof data.
url!="string")return validate243.errors=[{instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0}else return validate243.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate243.errors=
vErrors,errors===0}const isLocatedReport=validate244;function validate244(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.url===void 0&&(missing0=
"url")||data.outside===void 0&&(missing0="outside"))return validate244.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="located")return validate244.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/ty\
pe/const",keyword:"const",params:{allowedValue:"located"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.url!==void 0){const _errs2=errors;
if(typeof data.url!="string")return validate244.errors=[{instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.outside!==void 0){const _errs4=errors;if(typeof data.outside!="string")return validate244.errors=
[{instancePath:instancePath+"/outside",schemaPath:"#/properties/outside/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else
return validate244.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate244.errors=vErrors,errors===0}const isNoteAction=validate245;
function validate245(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate245.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data==="signIn"||data==="reload"||data==="workbench"||data==="setMcpUrl"||
data==="settings"||data==="trust"?(validate245.errors=vErrors,errors===0):(validate245.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema116.
enum}}],!1)}const isOpenCommand=validate246;function validate246(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0="app")||
data.title===void 0&&(missing0="title"))return validate246.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="open")return validate246.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/\
const",keyword:"const",params:{allowedValue:"open"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.
app!="string")return validate246.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0;if(valid0)if(data.title!==void 0){const _errs4=errors;if(typeof data.title!="string")return validate246.errors=[{instancePath:instancePath+
"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate246.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate246.errors=vErrors,errors===0}const isOpenFilesReport=validate247;
function validate247(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0="app")||data.paths===void 0&&(missing0="paths"))return validate247.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!==
"open-files")return validate247.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"open-files"}}],
!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.app!="string")return validate247.errors=[{instancePath:instancePath+
"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.paths!==void 0){
let data2=data.paths;const _errs4=errors;if(errors===_errs4)if(Array.isArray(data2)){var valid1=!0;const len0=data2.length;for(let i0=0;i0<len0;i0++){const _errs6=errors;
if(typeof data2[i0]!="string")return validate247.errors=[{instancePath:instancePath+"/paths/"+i0,schemaPath:"#/properties/paths/items/type",keyword:"type",params:{
type:"string"}}],!1;var valid1=_errs6===errors;if(!valid1)break}}else return validate247.errors=[{instancePath:instancePath+"/paths",schemaPath:"#/properties/pa\
ths/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate247.errors=[{instancePath,schemaPath:"#/t\
ype",keyword:"type",params:{type:"object"}}],!1;return validate247.errors=vErrors,errors===0}const isPageState=validate248;function validate248(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1;const _errs1=errors;validate136(data,{instancePath,
parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate136.errors:vErrors.concat(validate136.errors),errors=vErrors.length);var _valid0=_errs1===
errors;if(valid0=valid0||_valid0,!valid0){const _errs2=errors;if(typeof data!="string"){const err0={instancePath,schemaPath:"#/anyOf/1/type",keyword:"type",params:{
type:"string"}};vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++}var _valid0=_errs2===errors;valid0=valid0||_valid0}if(valid0)errors=_errs0,vErrors!==null&&
(_errs0?vErrors.length=_errs0:vErrors=null);else{const err1={instancePath,schemaPath:"#/anyOf",keyword:"anyOf",params:{}};return vErrors===null?vErrors=[err1]:vErrors.
push(err1),errors++,validate248.errors=vErrors,!1}return validate248.errors=vErrors,errors===0}const isPageToPanel=validate250,schema142={oneOf:[{$ref:"#/$defs/\
EmbedSession"},{$ref:"#/$defs/EmbedRefused"},{$ref:"#/$defs/EmbedMcp"},{$ref:"#/$defs/EmbedFilesRequest"}]};function validate250(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1,passing0=null;const _errs1=errors;validate134(data,{instancePath,
parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate134.errors:vErrors.concat(validate134.errors),errors=vErrors.length);var _valid0=_errs1===
errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate133(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate133.
errors:vErrors.concat(validate133.errors),errors=vErrors.length);var _valid0=_errs2===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,1];else{_valid0&&(valid0=
!0,passing0=1);const _errs3=errors;validate126(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate126.errors:vErrors.concat(
validate126.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,2];else{_valid0&&(valid0=!0,passing0=2);const _errs4=errors;
validate117(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate117.errors:vErrors.concat(validate117.errors),errors=vErrors.
length);var _valid0=_errs4===errors;_valid0&&valid0?(valid0=!1,passing0=[passing0,3]):_valid0&&(valid0=!0,passing0=3)}}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?
vErrors.length=_errs0:vErrors=null);else{const err0={instancePath,schemaPath:"#/oneOf",keyword:"oneOf",params:{passingSchemas:passing0}};return vErrors===null?vErrors=
[err0]:vErrors.push(err0),errors++,validate250.errors=vErrors,!1}return validate250.errors=vErrors,errors===0}const isPanelAction=validate255,schema143={type:"o\
bject",required:["type","action"],properties:{type:{const:"action"},action:{$ref:"#/$defs/NoteAction"}}};function validate255(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.action===void 0&&(missing0="action"))return validate255.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="action")return validate255.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/typ\
e/const",keyword:"const",params:{allowedValue:"action"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.action!==void 0){const _errs2=errors;
validate193(data.action,{instancePath:instancePath+"/action",parentData:data,parentDataProperty:"action",rootData})||(vErrors=vErrors===null?validate193.errors:
vErrors.concat(validate193.errors),errors=vErrors.length);var valid0=_errs2===errors}else var valid0=!0}else return validate255.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate255.errors=vErrors,errors===0}const isPanelMcp=validate257,schema144={type:"object",required:[
"type","page","text"],properties:{type:{const:"mcp"},page:{type:"string"},text:{type:"string"}}};function validate257(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.page===void 0&&(missing0="page")||data.text===void 0&&(missing0="text"))return validate257.errors=[{instancePath,schemaPath:"#/required",keyword:"r\
equired",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="mcp")return validate257.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"mcp"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.page!==
void 0){const _errs2=errors;if(typeof data.page!="string")return validate257.errors=[{instancePath:instancePath+"/page",schemaPath:"#/properties/page/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.text!==void 0){const _errs4=errors;if(typeof data.text!="strin\
g")return validate257.errors=[{instancePath:instancePath+"/text",schemaPath:"#/properties/text/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===
errors}else var valid0=!0}}else return validate257.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate257.errors=
vErrors,errors===0}const isPanelNote=validate258;function validate258(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.text===void 0&&(missing0="text")||data.actions===void 0&&(missing0="act\
ions"))return validate258.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.text!==void 0){const _errs1=errors;
if(typeof data.text!="string")return validate258.errors=[{instancePath:instancePath+"/text",schemaPath:"#/properties/text/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.actions!==void 0){let data1=data.actions;const _errs3=errors;if(errors===_errs3)if(Array.
isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;validate193(data1[i0],{instancePath:instancePath+"/actions/"+
i0,parentData:data1,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate193.errors:vErrors.concat(validate193.errors),errors=vErrors.length);var valid1=_errs5===
errors;if(!valid1)break}}else return validate258.errors=[{instancePath:instancePath+"/actions",schemaPath:"#/properties/actions/type",keyword:"type",params:{type:"\
array"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate258.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],
!1;return validate258.errors=vErrors,errors===0}const isPanelPhase=validate260;function validate260(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;return typeof data!="string"?(validate260.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data===
"dormant"||data==="starting"||data==="stuck"||data==="ready"?(validate260.errors=vErrors,errors===0):(validate260.errors=[{instancePath,schemaPath:"#/enum",keyword:"\
enum",params:{allowedValues:schema125.enum}}],!1)}const isPanelReport=validate261;function validate261(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.panel===
void 0&&(missing0="panel"))return validate261.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==
void 0){const _errs1=errors;if(data.type!=="panel")return validate261.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"c\
onst",params:{allowedValue:"panel"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.panel!==void 0){const _errs2=errors;validate213(data.panel,
{instancePath:instancePath+"/panel",parentData:data,parentDataProperty:"panel",rootData})||(vErrors=vErrors===null?validate213.errors:vErrors.concat(validate213.
errors),errors=vErrors.length);var valid0=_errs2===errors}else var valid0=!0}else return validate261.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return validate261.errors=vErrors,errors===0}const isPanelState=validate263;function validate263(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="a\
pp")||data.phase===void 0&&(missing0="phase"))return validate263.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate263.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/\
app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.phase!==void 0){const _errs3=errors;validate214(
data.phase,{instancePath:instancePath+"/phase",parentData:data,parentDataProperty:"phase",rootData})||(vErrors=vErrors===null?validate214.errors:vErrors.concat(
validate214.errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.origin!==void 0){const _errs4=errors;if(typeof data.
origin!="string")return validate263.errors=[{instancePath:instancePath+"/origin",schemaPath:"#/properties/origin/type",keyword:"type",params:{type:"string"}}],!1;
var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.secure!==void 0){const _errs6=errors;if(typeof data.secure!="boolean")return validate263.errors=
[{instancePath:instancePath+"/secure",schemaPath:"#/properties/secure/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs6===errors}else var valid0=!0;
if(valid0){if(data.page!==void 0){const _errs8=errors;if(typeof data.page!="string")return validate263.errors=[{instancePath:instancePath+"/page",schemaPath:"#/\
properties/page/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.answer!==void 0){const _errs10=errors;
if(typeof data.answer!="string")return validate263.errors=[{instancePath:instancePath+"/answer",schemaPath:"#/properties/answer/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0)if(data.silent!==void 0){const _errs12=errors;if(typeof data.silent!="boolean")return validate263.
errors=[{instancePath:instancePath+"/silent",schemaPath:"#/properties/silent/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs12===errors}else var valid0=!0}}}}}}else
return validate263.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate263.errors=vErrors,errors===0}const isPanelToPage=validate265,
schema149={oneOf:[{$ref:"#/$defs/EmbedHello"},{$ref:"#/$defs/EmbedMcp"},{$ref:"#/$defs/EmbedFilesReply"},{$ref:"#/$defs/EmbedOpenFiles"}]};function validate265(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1,passing0=null;const _errs1=errors;validate119(
data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate119.errors:vErrors.concat(validate119.errors),errors=vErrors.length);
var _valid0=_errs1===errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate126(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=
vErrors===null?validate126.errors:vErrors.concat(validate126.errors),errors=vErrors.length);var _valid0=_errs2===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,
1];else{_valid0&&(valid0=!0,passing0=1);const _errs3=errors;validate115(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate115.
errors:vErrors.concat(validate115.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,2];else{_valid0&&(valid0=
!0,passing0=2);const _errs4=errors;validate129(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate129.errors:vErrors.concat(
validate129.errors),errors=vErrors.length);var _valid0=_errs4===errors;_valid0&&valid0?(valid0=!1,passing0=[passing0,3]):_valid0&&(valid0=!0,passing0=3)}}if(valid0)
errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else{const err0={instancePath,schemaPath:"#/oneOf",keyword:"oneOf",params:{passingSchemas:passing0}};
return vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++,validate265.errors=vErrors,!1}return validate265.errors=vErrors,errors===0}const isPanelToWindow=validate270,
schema150={oneOf:[{$ref:"#/$defs/PanelReport"},{$ref:"#/$defs/PanelAction"},{$ref:"#/$defs/PanelMcp"},{$ref:"#/$defs/AnswerReport"},{$ref:"#/$defs/FilesReport"}]};
function validate270(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1,passing0=null;
const _errs1=errors;validate220(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate220.errors:vErrors.concat(validate220.
errors),errors=vErrors.length);var _valid0=_errs1===errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate255(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate255.errors:vErrors.concat(validate255.errors),errors=vErrors.length);var _valid0=_errs2===errors;if(_valid0&&valid0)
valid0=!1,passing0=[passing0,1];else{_valid0&&(valid0=!0,passing0=1);const _errs3=errors;validate257(data,{instancePath,parentData,parentDataProperty,rootData})||
(vErrors=vErrors===null?validate257.errors:vErrors.concat(validate257.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)valid0=!1,passing0=
[passing0,2];else{_valid0&&(valid0=!0,passing0=2);const _errs4=errors;validate32(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===
null?validate32.errors:vErrors.concat(validate32.errors),errors=vErrors.length);var _valid0=_errs4===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,3];else{
_valid0&&(valid0=!0,passing0=3);const _errs5=errors;validate154(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate154.
errors:vErrors.concat(validate154.errors),errors=vErrors.length);var _valid0=_errs5===errors;_valid0&&valid0?(valid0=!1,passing0=[passing0,4]):_valid0&&(valid0=
!0,passing0=4)}}}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else{const err0={instancePath,schemaPath:"#/oneOf",keyword:"\
oneOf",params:{passingSchemas:passing0}};return vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++,validate270.errors=vErrors,!1}return validate270.errors=
vErrors,errors===0}const isPingCommand=validate276;function validate276(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate276.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!=="ping")return validate276.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"ping"}}],!1}else return validate276.errors=[{instancePath,schemaPath:"#/type",
keyword:"type",params:{type:"object"}}],!1;return validate276.errors=vErrors,errors===0}const isPongReport=validate277;function validate277(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
type===void 0&&(missing0="type"))return validate277.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.
type!==void 0&&data.type!=="pong")return validate277.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
pong"}}],!1}else return validate277.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate277.errors=vErrors,errors===
0}const isProgressParams=validate278,schema153={type:"object",required:["progressToken","progress"],properties:{progressToken:{$ref:"#/$defs/RawId"},progress:{type:"\
number"},total:{type:"number"},message:{$ref:"#/$defs/RawValue"}}};function validate278(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.progressToken===void 0&&(missing0="progressToken")||data.progress===
void 0&&(missing0="progress"))return validate278.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.
progressToken!==void 0){const _errs1=errors;validate144(data.progressToken,{instancePath:instancePath+"/progressToken",parentData:data,parentDataProperty:"progr\
essToken",rootData})||(vErrors=vErrors===null?validate144.errors:vErrors.concat(validate144.errors),errors=vErrors.length);var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.progress!==void 0){let data1=data.progress;const _errs2=errors;if(!(typeof data1=="number"&&isFinite(data1)))return validate278.errors=[{instancePath:instancePath+
"/progress",schemaPath:"#/properties/progress/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.
total!==void 0){let data2=data.total;const _errs4=errors;if(!(typeof data2=="number"&&isFinite(data2)))return validate278.errors=[{instancePath:instancePath+"/t\
otal",schemaPath:"#/properties/total/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.message!==
void 0){const _errs6=errors;validate236(data.message,{instancePath:instancePath+"/message",parentData:data,parentDataProperty:"message",rootData})||(vErrors=vErrors===
null?validate236.errors:vErrors.concat(validate236.errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0}}}else return validate278.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate278.errors=vErrors,errors===0}const isQuestion=validate281;function validate281(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.id===void 0&&(missing0="id")||data.text===void 0&&(missing0="text")||data.choices===void 0&&(missing0="choices"))return validate281.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.id!==void 0){const _errs1=errors;if(typeof data.id!="string")return validate281.
errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.text!==void 0){const _errs3=errors;if(typeof data.text!="string")return validate281.errors=[{instancePath:instancePath+"/text",schemaPath:"#/\
properties/text/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.choices!==void 0){let data2=data.
choices;const _errs5=errors;if(errors===_errs5)if(Array.isArray(data2)){var valid1=!0;const len0=data2.length;for(let i0=0;i0<len0;i0++){const _errs7=errors;validate55(
data2[i0],{instancePath:instancePath+"/choices/"+i0,parentData:data2,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate55.errors:vErrors.concat(
validate55.errors),errors=vErrors.length);var valid1=_errs7===errors;if(!valid1)break}}else return validate281.errors=[{instancePath:instancePath+"/choices",schemaPath:"\
#/properties/choices/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.detail!==void 0){const _errs8=errors;
if(typeof data.detail!="string")return validate281.errors=[{instancePath:instancePath+"/detail",schemaPath:"#/properties/detail/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs8===errors}else var valid0=!0;if(valid0)if(data.input!==void 0){const _errs10=errors;if(typeof data.input!="string")return validate281.
errors=[{instancePath:instancePath+"/input",schemaPath:"#/properties/input/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs10===errors}else var valid0=!0}}}}else
return validate281.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate281.errors=vErrors,errors===0}const isRawId=validate283;
function validate283(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"&&!(typeof data==
"number"&&isFinite(data))?(validate283.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:schema85.type}}],!1):(validate283.errors=vErrors,errors===
0)}const isRawObject=validate284;function validate284(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return data&&
typeof data=="object"&&!Array.isArray(data)?(validate284.errors=vErrors,errors===0):(validate284.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1)}const isRawValue=validate285;function validate285(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){return validate285.
errors=null,!0}const isRelaySession=validate286;function validate286(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.tab===void 0&&(missing0="tab")||data.mcp===void 0&&(missing0="mcp")||data.
expires===void 0&&(missing0="expires"))return validate286.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;
if(data.tab!==void 0){const _errs1=errors;if(typeof data.tab!="string")return validate286.errors=[{instancePath:instancePath+"/tab",schemaPath:"#/properties/tab\
/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.mcp!==void 0){const _errs3=errors;if(typeof data.
mcp!="string")return validate286.errors=[{instancePath:instancePath+"/mcp",schemaPath:"#/properties/mcp/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===
errors}else var valid0=!0;if(valid0)if(data.expires!==void 0){let data2=data.expires;const _errs5=errors;if(!(typeof data2=="number"&&isFinite(data2)))return validate286.
errors=[{instancePath:instancePath+"/expires",schemaPath:"#/properties/expires/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else
return validate286.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate286.errors=vErrors,errors===0}const isReloadCommand=validate287,
schema159={type:"object",required:["type"],properties:{type:{const:"reload"}}};function validate287(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate287.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!=="reload")return validate287.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"reload"}}],!1}else return validate287.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate287.errors=vErrors,errors===0}const isRequestMeta=validate288,schema160={
type:"object",properties:{progressToken:{$ref:"#/$defs/RawId"},"io.modelcontextprotocol/protocolVersion":{type:"string"},"io.modelcontextprotocol/clientCapabili\
ties":{$ref:"#/$defs/RawObject"}}};function validate288(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.progressToken!==void 0){const _errs1=errors;validate144(data.progressToken,{instancePath:instancePath+
"/progressToken",parentData:data,parentDataProperty:"progressToken",rootData})||(vErrors=vErrors===null?validate144.errors:vErrors.concat(validate144.errors),errors=
vErrors.length);var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data["io.modelcontextprotocol/protocolVersion"]!==void 0){const _errs2=errors;if(typeof data["\
io.modelcontextprotocol/protocolVersion"]!="string")return validate288.errors=[{instancePath:instancePath+"/io.modelcontextprotocol~1protocolVersion",schemaPath:"\
#/properties/io.modelcontextprotocol~1protocolVersion/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data["\
io.modelcontextprotocol/clientCapabilities"]!==void 0){const _errs4=errors;validate95(data["io.modelcontextprotocol/clientCapabilities"],{instancePath:instancePath+
"/io.modelcontextprotocol~1clientCapabilities",parentData:data,parentDataProperty:"io.modelcontextprotocol/clientCapabilities",rootData})||(vErrors=vErrors===null?
validate95.errors:vErrors.concat(validate95.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0}}else return validate288.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate288.errors=vErrors,errors===0}const isRequestParams=validate291,schema161={type:"o\
bject",properties:{_meta:{$ref:"#/$defs/RawObject"},name:{type:"string"},arguments:{$ref:"#/$defs/RawObject"},uri:{type:"string"},ref:{$ref:"#/$defs/CompletionT\
arget"},argument:{$ref:"#/$defs/RawObject"},context:{$ref:"#/$defs/RawObject"},protocolVersion:{type:"string"},clientInfo:{$ref:"#/$defs/ClientInfo"},notifications:{
$ref:"#/$defs/ListenFilter"},requestId:{$ref:"#/$defs/RawId"},cursor:{type:"string"}}};function validate291(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data._meta!==void 0){const _errs1=errors;validate95(
data._meta,{instancePath:instancePath+"/_meta",parentData:data,parentDataProperty:"_meta",rootData})||(vErrors=vErrors===null?validate95.errors:vErrors.concat(validate95.
errors),errors=vErrors.length);var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.name!==void 0){const _errs2=errors;if(typeof data.name!="string")
return validate291.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0;if(valid0){if(data.arguments!==void 0){const _errs4=errors;validate95(data.arguments,{instancePath:instancePath+"/arguments",parentData:data,
parentDataProperty:"arguments",rootData})||(vErrors=vErrors===null?validate95.errors:vErrors.concat(validate95.errors),errors=vErrors.length);var valid0=_errs4===
errors}else var valid0=!0;if(valid0){if(data.uri!==void 0){const _errs5=errors;if(typeof data.uri!="string")return validate291.errors=[{instancePath:instancePath+
"/uri",schemaPath:"#/properties/uri/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.ref!==void 0){
const _errs7=errors;validate59(data.ref,{instancePath:instancePath+"/ref",parentData:data,parentDataProperty:"ref",rootData})||(vErrors=vErrors===null?validate59.
errors:vErrors.concat(validate59.errors),errors=vErrors.length);var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.argument!==void 0){const _errs8=errors;
validate95(data.argument,{instancePath:instancePath+"/argument",parentData:data,parentDataProperty:"argument",rootData})||(vErrors=vErrors===null?validate95.errors:
vErrors.concat(validate95.errors),errors=vErrors.length);var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.context!==void 0){const _errs9=errors;
validate95(data.context,{instancePath:instancePath+"/context",parentData:data,parentDataProperty:"context",rootData})||(vErrors=vErrors===null?validate95.errors:
vErrors.concat(validate95.errors),errors=vErrors.length);var valid0=_errs9===errors}else var valid0=!0;if(valid0){if(data.protocolVersion!==void 0){const _errs10=errors;
if(typeof data.protocolVersion!="string")return validate291.errors=[{instancePath:instancePath+"/protocolVersion",schemaPath:"#/properties/protocolVersion/type",
keyword:"type",params:{type:"string"}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0){if(data.clientInfo!==void 0){const _errs12=errors;validate57(
data.clientInfo,{instancePath:instancePath+"/clientInfo",parentData:data,parentDataProperty:"clientInfo",rootData})||(vErrors=vErrors===null?validate57.errors:vErrors.
concat(validate57.errors),errors=vErrors.length);var valid0=_errs12===errors}else var valid0=!0;if(valid0){if(data.notifications!==void 0){const _errs13=errors;
validate242(data.notifications,{instancePath:instancePath+"/notifications",parentData:data,parentDataProperty:"notifications",rootData})||(vErrors=vErrors===null?
validate242.errors:vErrors.concat(validate242.errors),errors=vErrors.length);var valid0=_errs13===errors}else var valid0=!0;if(valid0){if(data.requestId!==void 0){
const _errs14=errors;validate144(data.requestId,{instancePath:instancePath+"/requestId",parentData:data,parentDataProperty:"requestId",rootData})||(vErrors=vErrors===
null?validate144.errors:vErrors.concat(validate144.errors),errors=vErrors.length);var valid0=_errs14===errors}else var valid0=!0;if(valid0)if(data.cursor!==void 0){
const _errs15=errors;if(typeof data.cursor!="string")return validate291.errors=[{instancePath:instancePath+"/cursor",schemaPath:"#/properties/cursor/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs15===errors}else var valid0=!0}}}}}}}}}}}else return validate291.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return validate291.errors=vErrors,errors===0}const isRetireRequest=validate300;function validate300(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===
void 0&&(missing0="type"))return validate300.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==
void 0&&data.type!=="retire")return validate300.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
retire"}}],!1}else return validate300.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate300.errors=vErrors,errors===
0}const isRpcError=validate301,schema163={type:"object",required:["code","message"],properties:{code:{type:"integer"},message:{type:"string"},data:{$ref:"#/$def\
s/RawValue"}}};function validate301(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.code===void 0&&(missing0="code")||data.message===void 0&&(missing0="message"))return validate301.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.code!==void 0){let data0=data.code;const _errs1=errors;if(!(typeof data0==
"number"&&!(data0%1)&&!isNaN(data0)&&isFinite(data0)))return validate301.errors=[{instancePath:instancePath+"/code",schemaPath:"#/properties/code/type",keyword:"\
type",params:{type:"integer"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.message!==void 0){const _errs3=errors;if(typeof data.message!=
"string")return validate301.errors=[{instancePath:instancePath+"/message",schemaPath:"#/properties/message/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===
errors}else var valid0=!0;if(valid0)if(data.data!==void 0){const _errs5=errors;validate236(data.data,{instancePath:instancePath+"/data",parentData:data,parentDataProperty:"\
data",rootData})||(vErrors=vErrors===null?validate236.errors:vErrors.concat(validate236.errors),errors=vErrors.length);var valid0=_errs5===errors}else var valid0=!0}}else
return validate301.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate301.errors=vErrors,errors===0}const isServerGreeting=validate303,
schema164={type:"object",properties:{protocolVersion:{type:"string"},supportedVersions:{type:"array",items:{type:"string"}},capabilities:{$ref:"#/$defs/ServerOf\
fers"},serverInfo:{$ref:"#/$defs/ServerName"},_meta:{$ref:"#/$defs/GreetingMeta"},instructions:{$ref:"#/$defs/RawValue"}}},schema165={type:"object",properties:{
tools:{$ref:"#/$defs/ListOffer"},prompts:{$ref:"#/$defs/ListOffer"},resources:{$ref:"#/$defs/ListOffer"},completions:{$ref:"#/$defs/RawObject"}}};function validate304(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.
tools!==void 0){const _errs1=errors;validate234(data.tools,{instancePath:instancePath+"/tools",parentData:data,parentDataProperty:"tools",rootData})||(vErrors=vErrors===
null?validate234.errors:vErrors.concat(validate234.errors),errors=vErrors.length);var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.prompts!==void 0){
const _errs2=errors;validate234(data.prompts,{instancePath:instancePath+"/prompts",parentData:data,parentDataProperty:"prompts",rootData})||(vErrors=vErrors===null?
validate234.errors:vErrors.concat(validate234.errors),errors=vErrors.length);var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.resources!==void 0){
const _errs3=errors;validate234(data.resources,{instancePath:instancePath+"/resources",parentData:data,parentDataProperty:"resources",rootData})||(vErrors=vErrors===
null?validate234.errors:vErrors.concat(validate234.errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.completions!==
void 0){const _errs4=errors;validate95(data.completions,{instancePath:instancePath+"/completions",parentData:data,parentDataProperty:"completions",rootData})||(vErrors=
vErrors===null?validate95.errors:vErrors.concat(validate95.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0}}}else return validate304.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate304.errors=vErrors,errors===0}function validate303(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.protocolVersion!==
void 0){const _errs1=errors;if(typeof data.protocolVersion!="string")return validate303.errors=[{instancePath:instancePath+"/protocolVersion",schemaPath:"#/prop\
erties/protocolVersion/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.supportedVersions!==void 0){
let data1=data.supportedVersions;const _errs3=errors;if(errors===_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){
const _errs5=errors;if(typeof data1[i0]!="string")return validate303.errors=[{instancePath:instancePath+"/supportedVersions/"+i0,schemaPath:"#/properties/suppor\
tedVersions/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs5===errors;if(!valid1)break}}else return validate303.errors=[{instancePath:instancePath+
"/supportedVersions",schemaPath:"#/properties/supportedVersions/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){
if(data.capabilities!==void 0){const _errs7=errors;validate304(data.capabilities,{instancePath:instancePath+"/capabilities",parentData:data,parentDataProperty:"\
capabilities",rootData})||(vErrors=vErrors===null?validate304.errors:vErrors.concat(validate304.errors),errors=vErrors.length);var valid0=_errs7===errors}else var valid0=!0;
if(valid0){if(data.serverInfo!==void 0){const _errs8=errors;validate168(data.serverInfo,{instancePath:instancePath+"/serverInfo",parentData:data,parentDataProperty:"\
serverInfo",rootData})||(vErrors=vErrors===null?validate168.errors:vErrors.concat(validate168.errors),errors=vErrors.length);var valid0=_errs8===errors}else var valid0=!0;
if(valid0){if(data._meta!==void 0){const _errs9=errors;validate167(data._meta,{instancePath:instancePath+"/_meta",parentData:data,parentDataProperty:"_meta",rootData})||
(vErrors=vErrors===null?validate167.errors:vErrors.concat(validate167.errors),errors=vErrors.length);var valid0=_errs9===errors}else var valid0=!0;if(valid0)if(data.
instructions!==void 0){const _errs10=errors;validate236(data.instructions,{instancePath:instancePath+"/instructions",parentData:data,parentDataProperty:"instruc\
tions",rootData})||(vErrors=vErrors===null?validate236.errors:vErrors.concat(validate236.errors),errors=vErrors.length);var valid0=_errs10===errors}else var valid0=!0}}}}}else
return validate303.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate303.errors=vErrors,errors===0}const isServerName=validate313;
function validate313(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){if(data.title!==void 0&&typeof data.title!="string")return validate313.errors=[{instancePath:instancePath+"/title",schemaPath:"#/prope\
rties/title/type",keyword:"type",params:{type:"string"}}],!1}else return validate313.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"obje\
ct"}}],!1;return validate313.errors=vErrors,errors===0}const isServerOffers=validate314;function validate314(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.tools!==void 0){const _errs1=errors;validate234(
data.tools,{instancePath:instancePath+"/tools",parentData:data,parentDataProperty:"tools",rootData})||(vErrors=vErrors===null?validate234.errors:vErrors.concat(
validate234.errors),errors=vErrors.length);var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.prompts!==void 0){const _errs2=errors;validate234(data.
prompts,{instancePath:instancePath+"/prompts",parentData:data,parentDataProperty:"prompts",rootData})||(vErrors=vErrors===null?validate234.errors:vErrors.concat(
validate234.errors),errors=vErrors.length);var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.resources!==void 0){const _errs3=errors;validate234(
data.resources,{instancePath:instancePath+"/resources",parentData:data,parentDataProperty:"resources",rootData})||(vErrors=vErrors===null?validate234.errors:vErrors.
concat(validate234.errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.completions!==void 0){const _errs4=errors;validate95(
data.completions,{instancePath:instancePath+"/completions",parentData:data,parentDataProperty:"completions",rootData})||(vErrors=vErrors===null?validate95.errors:
vErrors.concat(validate95.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0}}}else return validate314.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate314.errors=vErrors,errors===0}const isSetupOutcome=validate319;function validate319(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate319.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"string"}}],!1):data==="unchanged"||data==="added"||data==="updated"||data==="removed"||data==="failed"?(validate319.errors=vErrors,errors===
0):(validate319.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema10.enum}}],!1)}const isSignIn=validate320,schema169={type:"\
object",required:["key"],properties:{key:{type:"string"},workspace:{type:"string"}}};function validate320(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.key===void 0&&(missing0="key"))return validate320.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.key!==void 0){const _errs1=errors;if(typeof data.
key!="string")return validate320.errors=[{instancePath:instancePath+"/key",schemaPath:"#/properties/key/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0)if(data.workspace!==void 0){const _errs3=errors;if(typeof data.workspace!="string")return validate320.errors=[{instancePath:instancePath+
"/workspace",schemaPath:"#/properties/workspace/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate320.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate320.errors=vErrors,errors===0}const isSignInRequest=validate321,
schema170={type:"object",required:["ticket"],properties:{ticket:{type:"string"}}};function validate321(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.ticket===void 0&&(missing0="ticket"))return validate321.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.ticket!==void 0&&typeof data.ticket!="string")return validate321.
errors=[{instancePath:instancePath+"/ticket",schemaPath:"#/properties/ticket/type",keyword:"type",params:{type:"string"}}],!1}else return validate321.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate321.errors=vErrors,errors===0}const isSocketChallenge=validate322,schema171={type:"\
object",required:["serverNonce","serverProof"],properties:{serverNonce:{type:"string"},serverProof:{type:"string"}}};function validate322(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
serverNonce===void 0&&(missing0="serverNonce")||data.serverProof===void 0&&(missing0="serverProof"))return validate322.errors=[{instancePath,schemaPath:"#/requi\
red",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.serverNonce!==void 0){const _errs1=errors;if(typeof data.serverNonce!="string")return validate322.
errors=[{instancePath:instancePath+"/serverNonce",schemaPath:"#/properties/serverNonce/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else
var valid0=!0;if(valid0)if(data.serverProof!==void 0){const _errs3=errors;if(typeof data.serverProof!="string")return validate322.errors=[{instancePath:instancePath+
"/serverProof",schemaPath:"#/properties/serverProof/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate322.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate322.errors=vErrors,errors===0}const isSocketCredentials=validate323,
schema172={type:"object",properties:{token:{type:"string"},clientNonce:{type:"string"},proof:{type:"string"}}};function validate323(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.token!==void 0){const _errs1=errors;
if(typeof data.token!="string")return validate323.errors=[{instancePath:instancePath+"/token",schemaPath:"#/properties/token/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.clientNonce!==void 0){const _errs3=errors;if(typeof data.clientNonce!="string")return validate323.
errors=[{instancePath:instancePath+"/clientNonce",schemaPath:"#/properties/clientNonce/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else
var valid0=!0;if(valid0)if(data.proof!==void 0){const _errs5=errors;if(typeof data.proof!="string")return validate323.errors=[{instancePath:instancePath+"/proof",
schemaPath:"#/properties/proof/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate323.errors=[{
instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate323.errors=vErrors,errors===0}const isSocketReply=validate324,schema173={
type:"object",required:["ok"],properties:{id:{$ref:"#/$defs/RawValue"},ok:{type:"boolean"},result:{$ref:"#/$defs/RawValue"},error:{type:"string"}}};function validate324(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.ok===void 0&&(missing0="ok"))return validate324.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;
if(data.id!==void 0){const _errs1=errors;validate236(data.id,{instancePath:instancePath+"/id",parentData:data,parentDataProperty:"id",rootData})||(vErrors=vErrors===
null?validate236.errors:vErrors.concat(validate236.errors),errors=vErrors.length);var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.ok!==void 0){
const _errs2=errors;if(typeof data.ok!="boolean")return validate324.errors=[{instancePath:instancePath+"/ok",schemaPath:"#/properties/ok/type",keyword:"type",params:{
type:"boolean"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.result!==void 0){const _errs4=errors;validate236(data.result,{instancePath:instancePath+
"/result",parentData:data,parentDataProperty:"result",rootData})||(vErrors=vErrors===null?validate236.errors:vErrors.concat(validate236.errors),errors=vErrors.length);
var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.error!==void 0){const _errs5=errors;if(typeof data.error!="string")return validate324.errors=[{instancePath:instancePath+
"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}}else return validate324.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate324.errors=vErrors,errors===0}const isSocketRequest=validate327,
schema174={type:"object",required:["method"],properties:{id:{$ref:"#/$defs/RawValue"},method:{type:"string"},params:{$ref:"#/$defs/RawValue"},key:{type:"string"}}};
function validate327(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.method===void 0&&(missing0="method"))return validate327.errors=[{instancePath,schemaPath:"#/required",keyword:"re\
quired",params:{missingProperty:missing0}}],!1;if(data.id!==void 0){const _errs1=errors;validate236(data.id,{instancePath:instancePath+"/id",parentData:data,parentDataProperty:"\
id",rootData})||(vErrors=vErrors===null?validate236.errors:vErrors.concat(validate236.errors),errors=vErrors.length);var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.method!==void 0){const _errs2=errors;if(typeof data.method!="string")return validate327.errors=[{instancePath:instancePath+"/method",schemaPath:"\
#/properties/method/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.params!==void 0){const _errs4=errors;
validate236(data.params,{instancePath:instancePath+"/params",parentData:data,parentDataProperty:"params",rootData})||(vErrors=vErrors===null?validate236.errors:
vErrors.concat(validate236.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.key!==void 0){const _errs5=errors;if(typeof data.
key!="string")return validate327.errors=[{instancePath:instancePath+"/key",schemaPath:"#/properties/key/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===
errors}else var valid0=!0}}}else return validate327.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate327.errors=
vErrors,errors===0}const isStatusRequest=validate330;function validate330(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate330.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!=="status")return validate330.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"status"}}],!1}else return validate330.errors=[{instancePath,schemaPath:"#/typ\
e",keyword:"type",params:{type:"object"}}],!1;return validate330.errors=vErrors,errors===0}const isStopRequest=validate331;function validate331(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
type===void 0&&(missing0="type"))return validate331.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.
type!==void 0&&data.type!=="stop")return validate331.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
stop"}}],!1}else return validate331.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate331.errors=vErrors,errors===
0}const isStoredCatalog=validate332,schema177={type:"object",required:["version","title","tools"],properties:{version:{type:"integer",minimum:0},title:{type:"st\
ring"},tools:{type:"array",items:{$ref:"#/$defs/RawValue"}}}};function validate332(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.version===void 0&&(missing0="version")||data.title===void 0&&(missing0=
"title")||data.tools===void 0&&(missing0="tools"))return validate332.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.version!==void 0){let data0=data.version;const _errs1=errors;if(!(typeof data0=="number"&&!(data0%1)&&!isNaN(data0)&&isFinite(data0)))return validate332.
errors=[{instancePath:instancePath+"/version",schemaPath:"#/properties/version/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs1&&typeof data0==
"number"&&isFinite(data0)&&(data0<0||isNaN(data0)))return validate332.errors=[{instancePath:instancePath+"/version",schemaPath:"#/properties/version/minimum",keyword:"\
minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.title!==void 0){const _errs3=errors;if(typeof data.
title!="string")return validate332.errors=[{instancePath:instancePath+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===
errors}else var valid0=!0;if(valid0)if(data.tools!==void 0){let data2=data.tools;const _errs5=errors;if(errors===_errs5)if(Array.isArray(data2)){var valid1=!0;const len0=data2.
length;for(let i0=0;i0<len0;i0++){const _errs7=errors;validate236(data2[i0],{instancePath:instancePath+"/tools/"+i0,parentData:data2,parentDataProperty:i0,rootData})||
(vErrors=vErrors===null?validate236.errors:vErrors.concat(validate236.errors),errors=vErrors.length);var valid1=_errs7===errors;if(!valid1)break}}else return validate332.
errors=[{instancePath:instancePath+"/tools",schemaPath:"#/properties/tools/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else
return validate332.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate332.errors=vErrors,errors===0}const isStoredState=validate334,
schema178={type:"object",required:["version"],properties:{version:{type:"integer",minimum:0},port:{type:"integer",minimum:0},sitePorts:{type:"object",additionalProperties:{
type:"integer",minimum:0}},workspaces:{type:"array",items:{type:"string"}},windows:{type:"array",items:{$ref:"#/$defs/StoredWindow"}},trusted:{type:"array",items:{
type:"string"}},lent:{type:"array",items:{type:"string"}},fileGrants:{type:"object",additionalProperties:{$ref:"#/$defs/FileAccess"}}}},schema179={type:"object",
required:["window","folders","apps"],properties:{window:{type:"string"},folders:{type:"array",items:{type:"string"}},apps:{type:"array",items:{type:"string"}}}};
function validate335(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.window===void 0&&(missing0="window")||data.folders===void 0&&(missing0="folders")||data.apps===void 0&&(missing0=
"apps"))return validate335.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.window!==void 0){const _errs1=errors;
if(typeof data.window!="string")return validate335.errors=[{instancePath:instancePath+"/window",schemaPath:"#/properties/window/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.folders!==void 0){let data1=data.folders;const _errs3=errors;if(errors===_errs3)if(Array.
isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;if(typeof data1[i0]!="string")return validate335.errors=[{instancePath:instancePath+
"/folders/"+i0,schemaPath:"#/properties/folders/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs5===errors;if(!valid1)break}}else return validate335.
errors=[{instancePath:instancePath+"/folders",schemaPath:"#/properties/folders/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0;
if(valid0)if(data.apps!==void 0){let data3=data.apps;const _errs7=errors;if(errors===_errs7)if(Array.isArray(data3)){var valid2=!0;const len1=data3.length;for(let i1=0;i1<
len1;i1++){const _errs9=errors;if(typeof data3[i1]!="string")return validate335.errors=[{instancePath:instancePath+"/apps/"+i1,schemaPath:"#/properties/apps/ite\
ms/type",keyword:"type",params:{type:"string"}}],!1;var valid2=_errs9===errors;if(!valid2)break}}else return validate335.errors=[{instancePath:instancePath+"/ap\
ps",schemaPath:"#/properties/apps/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs7===errors}else var valid0=!0}}else return validate335.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate335.errors=vErrors,errors===0}function validate334(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
version===void 0&&(missing0="version"))return validate334.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;
if(data.version!==void 0){let data0=data.version;const _errs1=errors;if(!(typeof data0=="number"&&!(data0%1)&&!isNaN(data0)&&isFinite(data0)))return validate334.
errors=[{instancePath:instancePath+"/version",schemaPath:"#/properties/version/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs1&&typeof data0==
"number"&&isFinite(data0)&&(data0<0||isNaN(data0)))return validate334.errors=[{instancePath:instancePath+"/version",schemaPath:"#/properties/version/minimum",keyword:"\
minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.port!==void 0){let data1=data.port;const _errs3=errors;
if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate334.errors=[{instancePath:instancePath+"/port",schemaPath:"#/properties/\
port/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs3&&typeof data1=="number"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate334.errors=
[{instancePath:instancePath+"/port",schemaPath:"#/properties/port/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs3===errors}else
var valid0=!0;if(valid0){if(data.sitePorts!==void 0){let data2=data.sitePorts;const _errs5=errors;if(errors===_errs5)if(data2&&typeof data2=="object"&&!Array.isArray(
data2))for(const key0 in data2){let data3=data2[key0];const _errs8=errors;if(!(typeof data3=="number"&&!(data3%1)&&!isNaN(data3)&&isFinite(data3)))return validate334.
errors=[{instancePath:instancePath+"/sitePorts/"+key0.replace(/~/g,"~0").replace(/\//g,"~1"),schemaPath:"#/properties/sitePorts/additionalProperties/type",keyword:"\
type",params:{type:"integer"}}],!1;if(errors===_errs8&&typeof data3=="number"&&isFinite(data3)&&(data3<0||isNaN(data3)))return validate334.errors=[{instancePath:instancePath+
"/sitePorts/"+key0.replace(/~/g,"~0").replace(/\//g,"~1"),schemaPath:"#/properties/sitePorts/additionalProperties/minimum",keyword:"minimum",params:{comparison:"\
>=",limit:0}}],!1;var valid1=_errs8===errors;if(!valid1)break}else return validate334.errors=[{instancePath:instancePath+"/sitePorts",schemaPath:"#/properties/s\
itePorts/type",keyword:"type",params:{type:"object"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.workspaces!==void 0){let data4=data.workspaces;
const _errs10=errors;if(errors===_errs10)if(Array.isArray(data4)){var valid2=!0;const len0=data4.length;for(let i0=0;i0<len0;i0++){const _errs12=errors;if(typeof data4[i0]!=
"string")return validate334.errors=[{instancePath:instancePath+"/workspaces/"+i0,schemaPath:"#/properties/workspaces/items/type",keyword:"type",params:{type:"st\
ring"}}],!1;var valid2=_errs12===errors;if(!valid2)break}}else return validate334.errors=[{instancePath:instancePath+"/workspaces",schemaPath:"#/properties/work\
spaces/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0){if(data.windows!==void 0){let data6=data.windows;
const _errs14=errors;if(errors===_errs14)if(Array.isArray(data6)){var valid3=!0;const len1=data6.length;for(let i1=0;i1<len1;i1++){const _errs16=errors;validate335(
data6[i1],{instancePath:instancePath+"/windows/"+i1,parentData:data6,parentDataProperty:i1,rootData})||(vErrors=vErrors===null?validate335.errors:vErrors.concat(
validate335.errors),errors=vErrors.length);var valid3=_errs16===errors;if(!valid3)break}}else return validate334.errors=[{instancePath:instancePath+"/windows",schemaPath:"\
#/properties/windows/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs14===errors}else var valid0=!0;if(valid0){if(data.trusted!==void 0){let data8=data.
trusted;const _errs17=errors;if(errors===_errs17)if(Array.isArray(data8)){var valid4=!0;const len2=data8.length;for(let i2=0;i2<len2;i2++){const _errs19=errors;
if(typeof data8[i2]!="string")return validate334.errors=[{instancePath:instancePath+"/trusted/"+i2,schemaPath:"#/properties/trusted/items/type",keyword:"type",params:{
type:"string"}}],!1;var valid4=_errs19===errors;if(!valid4)break}}else return validate334.errors=[{instancePath:instancePath+"/trusted",schemaPath:"#/properties\
/trusted/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs17===errors}else var valid0=!0;if(valid0){if(data.lent!==void 0){let data10=data.lent;const _errs21=errors;
if(errors===_errs21)if(Array.isArray(data10)){var valid5=!0;const len3=data10.length;for(let i3=0;i3<len3;i3++){const _errs23=errors;if(typeof data10[i3]!="stri\
ng")return validate334.errors=[{instancePath:instancePath+"/lent/"+i3,schemaPath:"#/properties/lent/items/type",keyword:"type",params:{type:"string"}}],!1;var valid5=_errs23===
errors;if(!valid5)break}}else return validate334.errors=[{instancePath:instancePath+"/lent",schemaPath:"#/properties/lent/type",keyword:"type",params:{type:"arr\
ay"}}],!1;var valid0=_errs21===errors}else var valid0=!0;if(valid0)if(data.fileGrants!==void 0){let data12=data.fileGrants;const _errs25=errors;if(errors===_errs25)
if(data12&&typeof data12=="object"&&!Array.isArray(data12))for(const key1 in data12){const _errs28=errors;validate73(data12[key1],{instancePath:instancePath+"/f\
ileGrants/"+key1.replace(/~/g,"~0").replace(/\//g,"~1"),parentData:data12,parentDataProperty:key1,rootData})||(vErrors=vErrors===null?validate73.errors:vErrors.
concat(validate73.errors),errors=vErrors.length);var valid6=_errs28===errors;if(!valid6)break}else return validate334.errors=[{instancePath:instancePath+"/fileG\
rants",schemaPath:"#/properties/fileGrants/type",keyword:"type",params:{type:"object"}}],!1;var valid0=_errs25===errors}else var valid0=!0}}}}}}}else return validate334.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate334.errors=vErrors,errors===0}const isStoredWindow=validate338;
function validate338(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.window===void 0&&(missing0="window")||data.folders===void 0&&(missing0="folders")||data.apps===void 0&&(missing0=
"apps"))return validate338.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.window!==void 0){const _errs1=errors;
if(typeof data.window!="string")return validate338.errors=[{instancePath:instancePath+"/window",schemaPath:"#/properties/window/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.folders!==void 0){let data1=data.folders;const _errs3=errors;if(errors===_errs3)if(Array.
isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;if(typeof data1[i0]!="string")return validate338.errors=[{instancePath:instancePath+
"/folders/"+i0,schemaPath:"#/properties/folders/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs5===errors;if(!valid1)break}}else return validate338.
errors=[{instancePath:instancePath+"/folders",schemaPath:"#/properties/folders/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0;
if(valid0)if(data.apps!==void 0){let data3=data.apps;const _errs7=errors;if(errors===_errs7)if(Array.isArray(data3)){var valid2=!0;const len1=data3.length;for(let i1=0;i1<
len1;i1++){const _errs9=errors;if(typeof data3[i1]!="string")return validate338.errors=[{instancePath:instancePath+"/apps/"+i1,schemaPath:"#/properties/apps/ite\
ms/type",keyword:"type",params:{type:"string"}}],!1;var valid2=_errs9===errors;if(!valid2)break}}else return validate338.errors=[{instancePath:instancePath+"/ap\
ps",schemaPath:"#/properties/apps/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs7===errors}else var valid0=!0}}else return validate338.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate338.errors=vErrors,errors===0}const isTellCommand=validate339;function validate339(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.text===void 0&&(missing0="text"))return validate339.errors=[{instancePath,schemaPath:"#/required",keyword:"requir\
ed",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="tell")return validate339.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"tell"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.text!==
void 0){const _errs2=errors;if(typeof data.text!="string")return validate339.errors=[{instancePath:instancePath+"/text",schemaPath:"#/properties/text/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate339.errors=[{instancePath,schemaPath:"#/type",keyword:"type",
params:{type:"object"}}],!1;return validate339.errors=vErrors,errors===0}const isTicket=validate340,schema182={type:"object",required:["url"],properties:{url:{type:"\
string"}}};function validate340(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.url===void 0&&(missing0="url"))return validate340.errors=[{instancePath,schemaPath:"#/required",keyword:"re\
quired",params:{missingProperty:missing0}}],!1;if(data.url!==void 0&&typeof data.url!="string")return validate340.errors=[{instancePath:instancePath+"/url",schemaPath:"\
#/properties/url/type",keyword:"type",params:{type:"string"}}],!1}else return validate340.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}}],!1;return validate340.errors=vErrors,errors===0}const isTicketRequest=validate341;function validate341(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.once===void 0&&(missing0="once"))return validate341.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="ticket")return validate341.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/typ\
e/const",keyword:"const",params:{allowedValue:"ticket"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.once!==void 0){const _errs2=errors;
if(typeof data.once!="boolean")return validate341.errors=[{instancePath:instancePath+"/once",schemaPath:"#/properties/once/type",keyword:"type",params:{type:"bo\
olean"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.workspace!==void 0){const _errs4=errors;if(typeof data.workspace!="string")return validate341.
errors=[{instancePath:instancePath+"/workspace",schemaPath:"#/properties/workspace/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else
var valid0=!0;if(valid0)if(data.settings!==void 0){const _errs6=errors;validate71(data.settings,{instancePath:instancePath+"/settings",parentData:data,parentDataProperty:"\
settings",rootData})||(vErrors=vErrors===null?validate71.errors:vErrors.concat(validate71.errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0}}}else
return validate341.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate341.errors=vErrors,errors===0}const isToken=validate343,
schema184={type:"object",required:["token"],properties:{token:{type:"string"}}};function validate343(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.token===void 0&&(missing0="token"))return validate343.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.token!==void 0&&typeof data.token!="string")return validate343.
errors=[{instancePath:instancePath+"/token",schemaPath:"#/properties/token/type",keyword:"type",params:{type:"string"}}],!1}else return validate343.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate343.errors=vErrors,errors===0}const isTokenRequest=validate344;function validate344(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type"))return validate344.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="token")return validate344.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type\
/const",keyword:"const",params:{allowedValue:"token"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.renew!==void 0){const _errs2=errors;
if(typeof data.renew!="boolean")return validate344.errors=[{instancePath:instancePath+"/renew",schemaPath:"#/properties/renew/type",keyword:"type",params:{type:"\
boolean"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.workspace!==void 0){const _errs4=errors;if(typeof data.workspace!="string")return validate344.
errors=[{instancePath:instancePath+"/workspace",schemaPath:"#/properties/workspace/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else
var valid0=!0}}else return validate344.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate344.errors=vErrors,errors===
0}const isTransferOp=validate345,schema186={type:"string",enum:["put","list","read"]};function validate345(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;return typeof data!="string"?(validate345.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data===
"put"||data==="list"||data==="read"?(validate345.errors=vErrors,errors===0):(validate345.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema186.
enum}}],!1)}const isTransferReply=validate346,schema187={type:"object",required:["ok"],properties:{ok:{type:"boolean"},result:{$ref:"#/$defs/RawObject"},error:{
type:"string"}}};function validate346(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.ok===void 0&&(missing0="ok"))return validate346.errors=[{instancePath,schemaPath:"#/required",keyword:"requ\
ired",params:{missingProperty:missing0}}],!1;if(data.ok!==void 0){const _errs1=errors;if(typeof data.ok!="boolean")return validate346.errors=[{instancePath:instancePath+
"/ok",schemaPath:"#/properties/ok/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.result!==void 0){
const _errs3=errors;validate95(data.result,{instancePath:instancePath+"/result",parentData:data,parentDataProperty:"result",rootData})||(vErrors=vErrors===null?
validate95.errors:vErrors.concat(validate95.errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.error!==void 0){const _errs4=errors;
if(typeof data.error!="string")return validate346.errors=[{instancePath:instancePath+"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate346.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"obje\
ct"}}],!1;return validate346.errors=vErrors,errors===0}const isTransferRequest=validate348,schema188={type:"object",required:["op"],properties:{op:{$ref:"#/$def\
s/TransferOp"},upload:{type:"string"},name:{type:"string"},data:{type:"string"},done:{type:"boolean"},path:{type:"string"},offset:{type:"integer",minimum:0},length:{
type:"integer",minimum:0}}};function validate348(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)
if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.op===void 0&&(missing0="op"))return validate348.errors=[{instancePath,schemaPath:"#/r\
equired",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.op!==void 0){const _errs1=errors;validate345(data.op,{instancePath:instancePath+"/op",
parentData:data,parentDataProperty:"op",rootData})||(vErrors=vErrors===null?validate345.errors:vErrors.concat(validate345.errors),errors=vErrors.length);var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.upload!==void 0){const _errs2=errors;if(typeof data.upload!="string")return validate348.errors=[{instancePath:instancePath+
"/upload",schemaPath:"#/properties/upload/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.name!==
void 0){const _errs4=errors;if(typeof data.name!="string")return validate348.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.data!==void 0){const _errs6=errors;if(typeof data.data!="stri\
ng")return validate348.errors=[{instancePath:instancePath+"/data",schemaPath:"#/properties/data/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===
errors}else var valid0=!0;if(valid0){if(data.done!==void 0){const _errs8=errors;if(typeof data.done!="boolean")return validate348.errors=[{instancePath:instancePath+
"/done",schemaPath:"#/properties/done/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.path!==
void 0){const _errs10=errors;if(typeof data.path!="string")return validate348.errors=[{instancePath:instancePath+"/path",schemaPath:"#/properties/path/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0){if(data.offset!==void 0){let data6=data.offset;const _errs12=errors;
if(!(typeof data6=="number"&&!(data6%1)&&!isNaN(data6)&&isFinite(data6)))return validate348.errors=[{instancePath:instancePath+"/offset",schemaPath:"#/propertie\
s/offset/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs12&&typeof data6=="number"&&isFinite(data6)&&(data6<0||isNaN(data6)))return validate348.
errors=[{instancePath:instancePath+"/offset",schemaPath:"#/properties/offset/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs12===
errors}else var valid0=!0;if(valid0)if(data.length!==void 0){let data7=data.length;const _errs14=errors;if(!(typeof data7=="number"&&!(data7%1)&&!isNaN(data7)&&
isFinite(data7)))return validate348.errors=[{instancePath:instancePath+"/length",schemaPath:"#/properties/length/type",keyword:"type",params:{type:"integer"}}],
!1;if(errors===_errs14&&typeof data7=="number"&&isFinite(data7)&&(data7<0||isNaN(data7)))return validate348.errors=[{instancePath:instancePath+"/length",schemaPath:"\
#/properties/length/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs14===errors}else var valid0=!0}}}}}}}else return validate348.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate348.errors=vErrors,errors===0}const isTransferStatus=validate350;
function validate350(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.path===void 0&&(missing0="path")||data.direction===void 0&&(missing0="direction")||data.state===void 0&&(missing0=
"state")||data.bytes===void 0&&(missing0="bytes"))return validate350.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.path!==void 0){const _errs1=errors;if(typeof data.path!="string")return validate350.errors=[{instancePath:instancePath+"/path",schemaPath:"#/properti\
es/path/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.direction!==void 0){const _errs3=errors;
if(typeof data.direction!="string")return validate350.errors=[{instancePath:instancePath+"/direction",schemaPath:"#/properties/direction/type",keyword:"type",params:{
type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.state!==void 0){const _errs5=errors;if(typeof data.state!="string")return validate350.
errors=[{instancePath:instancePath+"/state",schemaPath:"#/properties/state/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;
if(valid0){if(data.bytes!==void 0){let data3=data.bytes;const _errs7=errors;if(!(typeof data3=="number"&&!(data3%1)&&!isNaN(data3)&&isFinite(data3)))return validate350.
errors=[{instancePath:instancePath+"/bytes",schemaPath:"#/properties/bytes/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs7&&typeof data3=="\
number"&&isFinite(data3)&&(data3<0||isNaN(data3)))return validate350.errors=[{instancePath:instancePath+"/bytes",schemaPath:"#/properties/bytes/minimum",keyword:"\
minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0)if(data.message!==void 0){const _errs9=errors;if(typeof data.
message!="string")return validate350.errors=[{instancePath:instancePath+"/message",schemaPath:"#/properties/message/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs9===errors}else var valid0=!0}}}}else return validate350.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;
return validate350.errors=vErrors,errors===0}const isTrustReport=validate351;function validate351(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.app===
void 0&&(missing0="app"))return validate351.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==
void 0){const _errs1=errors;if(data.type!=="trust")return validate351.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"c\
onst",params:{allowedValue:"trust"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.app!==void 0){const _errs2=errors;if(typeof data.app!="\
string")return validate351.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0}else return validate351.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate351.errors=
vErrors,errors===0}const isVerdict=validate352;function validate352(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
return typeof data!="string"?(validate352.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data==="ok"||data==="note"||data===
"failed"?(validate352.errors=vErrors,errors===0):(validate352.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema64.enum}}],!1)}
const isViewCommand=validate353;function validate353(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0="app")||data.title===
void 0&&(missing0="title"))return validate353.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==
void 0){const _errs1=errors;if(data.type!=="view")return validate353.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"co\
nst",params:{allowedValue:"view"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.app!="s\
tring")return validate353.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0;if(valid0){if(data.title!==void 0){const _errs4=errors;if(typeof data.title!="string")return validate353.errors=[{instancePath:instancePath+
"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.url!==
void 0){const _errs6=errors;if(typeof data.url!="string")return validate353.errors=[{instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.hello!==void 0){const _errs8=errors;validate127(data.hello,{instancePath:instancePath+
"/hello",parentData:data,parentDataProperty:"hello",rootData})||(vErrors=vErrors===null?validate127.errors:vErrors.concat(validate127.errors),errors=vErrors.length);
var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.note!==void 0){const _errs9=errors;validate192(data.note,{instancePath:instancePath+"/note",parentData:data,
parentDataProperty:"note",rootData})||(vErrors=vErrors===null?validate192.errors:vErrors.concat(validate192.errors),errors=vErrors.length);var valid0=_errs9===errors}else
var valid0=!0;if(valid0)if(data.question!==void 0){const _errs10=errors;validate196(data.question,{instancePath:instancePath+"/question",parentData:data,parentDataProperty:"\
question",rootData})||(vErrors=vErrors===null?validate196.errors:vErrors.concat(validate196.errors),errors=vErrors.length);var valid0=_errs10===errors}else var valid0=!0}}}}}}else
return validate353.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate353.errors=vErrors,errors===0}const isWindowAccess=validate357,
schema193={type:"object",required:["port","key","token","program","home"],properties:{port:{type:"integer",minimum:0},key:{type:"string"},token:{type:"string"},
program:{type:"string"},home:{type:"string"}}};function validate357(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.port===void 0&&(missing0="port")||data.key===void 0&&(missing0="key")||
data.token===void 0&&(missing0="token")||data.program===void 0&&(missing0="program")||data.home===void 0&&(missing0="home"))return validate357.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.port!==void 0){let data0=data.port;const _errs1=errors;if(!(typeof data0==
"number"&&!(data0%1)&&!isNaN(data0)&&isFinite(data0)))return validate357.errors=[{instancePath:instancePath+"/port",schemaPath:"#/properties/port/type",keyword:"\
type",params:{type:"integer"}}],!1;if(errors===_errs1&&typeof data0=="number"&&isFinite(data0)&&(data0<0||isNaN(data0)))return validate357.errors=[{instancePath:instancePath+
"/port",schemaPath:"#/properties/port/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){
if(data.key!==void 0){const _errs3=errors;if(typeof data.key!="string")return validate357.errors=[{instancePath:instancePath+"/key",schemaPath:"#/properties/key\
/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.token!==void 0){const _errs5=errors;if(typeof data.
token!="string")return validate357.errors=[{instancePath:instancePath+"/token",schemaPath:"#/properties/token/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===
errors}else var valid0=!0;if(valid0){if(data.program!==void 0){const _errs7=errors;if(typeof data.program!="string")return validate357.errors=[{instancePath:instancePath+
"/program",schemaPath:"#/properties/program/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0)if(data.home!==
void 0){const _errs9=errors;if(typeof data.home!="string")return validate357.errors=[{instancePath:instancePath+"/home",schemaPath:"#/properties/home/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs9===errors}else var valid0=!0}}}}else return validate357.errors=[{instancePath,schemaPath:"#/type",keyword:"ty\
pe",params:{type:"object"}}],!1;return validate357.errors=vErrors,errors===0}const isWindowKind=validate358;function validate358(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate358.errors=[{instancePath,schemaPath:"#/type",keyword:"typ\
e",params:{type:"string"}}],!1):data==="editor"||data==="workbench"?(validate358.errors=vErrors,errors===0):(validate358.errors=[{instancePath,schemaPath:"#/enu\
m",keyword:"enum",params:{allowedValues:schema123.enum}}],!1)}const isWindowReport=validate359;function validate359(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.contract===void 0&&(missing0="contract")||data.window===void 0&&(missing0="window")||data.kind===void 0&&(missing0="kind")||data.name===void 0&&(missing0=
"name")||data.folders===void 0&&(missing0="folders")||data.panels===void 0&&(missing0="panels"))return validate359.errors=[{instancePath,schemaPath:"#/required",
keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="window")return validate359.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"window"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.
contract!==void 0){let data1=data.contract;const _errs2=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate359.errors=
[{instancePath:instancePath+"/contract",schemaPath:"#/properties/contract/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs2&&typeof data1=="n\
umber"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate359.errors=[{instancePath:instancePath+"/contract",schemaPath:"#/properties/contract/minimum",keyword:"\
minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.window!==void 0){let data2=data.window;const _errs4=errors;
if(errors===_errs4)if(typeof data2=="string"){if(data2.length<1)return validate359.errors=[{instancePath:instancePath+"/window",schemaPath:"#/properties/window/\
minLength",keyword:"minLength",params:{limit:1}}],!1}else return validate359.errors=[{instancePath:instancePath+"/window",schemaPath:"#/properties/window/type",
keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.kind!==void 0){const _errs6=errors;validate211(data.
kind,{instancePath:instancePath+"/kind",parentData:data,parentDataProperty:"kind",rootData})||(vErrors=vErrors===null?validate211.errors:vErrors.concat(validate211.
errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.name!==void 0){const _errs7=errors;if(typeof data.name!="string")
return validate359.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===
errors}else var valid0=!0;if(valid0){if(data.folders!==void 0){let data5=data.folders;const _errs9=errors;if(errors===_errs9)if(Array.isArray(data5)){var valid1=!0;
const len0=data5.length;for(let i0=0;i0<len0;i0++){const _errs11=errors;if(typeof data5[i0]!="string")return validate359.errors=[{instancePath:instancePath+"/fo\
lders/"+i0,schemaPath:"#/properties/folders/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs11===errors;if(!valid1)break}}else return validate359.
errors=[{instancePath:instancePath+"/folders",schemaPath:"#/properties/folders/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs9===errors}else var valid0=!0;
if(valid0){if(data.panels!==void 0){let data7=data.panels;const _errs13=errors;if(errors===_errs13)if(Array.isArray(data7)){var valid2=!0;const len1=data7.length;
for(let i1=0;i1<len1;i1++){const _errs15=errors;validate213(data7[i1],{instancePath:instancePath+"/panels/"+i1,parentData:data7,parentDataProperty:i1,rootData})||
(vErrors=vErrors===null?validate213.errors:vErrors.concat(validate213.errors),errors=vErrors.length);var valid2=_errs15===errors;if(!valid2)break}}else return validate359.
errors=[{instancePath:instancePath+"/panels",schemaPath:"#/properties/panels/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs13===errors}else var valid0=!0;
if(valid0){if(data.settings!==void 0){const _errs16=errors;validate71(data.settings,{instancePath:instancePath+"/settings",parentData:data,parentDataProperty:"s\
ettings",rootData})||(vErrors=vErrors===null?validate71.errors:vErrors.concat(validate71.errors),errors=vErrors.length);var valid0=_errs16===errors}else var valid0=!0;
if(valid0){if(data.focusedAgo!==void 0){let data10=data.focusedAgo;const _errs17=errors;if(!(typeof data10=="number"&&!(data10%1)&&!isNaN(data10)&&isFinite(data10)))
return validate359.errors=[{instancePath:instancePath+"/focusedAgo",schemaPath:"#/properties/focusedAgo/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===
_errs17&&typeof data10=="number"&&isFinite(data10)&&(data10<0||isNaN(data10)))return validate359.errors=[{instancePath:instancePath+"/focusedAgo",schemaPath:"#/\
properties/focusedAgo/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs17===errors}else var valid0=!0;if(valid0){if(data.remote!==
void 0){const _errs19=errors;if(typeof data.remote!="boolean")return validate359.errors=[{instancePath:instancePath+"/remote",schemaPath:"#/properties/remote/ty\
pe",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs19===errors}else var valid0=!0;if(valid0)if(data.untrusted!==void 0){const _errs21=errors;if(typeof data.
untrusted!="boolean")return validate359.errors=[{instancePath:instancePath+"/untrusted",schemaPath:"#/properties/untrusted/type",keyword:"type",params:{type:"bo\
olean"}}],!1;var valid0=_errs21===errors}else var valid0=!0}}}}}}}}}}else return validate359.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}}],!1;return validate359.errors=vErrors,errors===0}const isWindowSettings=validate363;function validate363(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.hubUrl!==void 0){const _errs1=errors;if(typeof data.
hubUrl!="string")return validate363.errors=[{instancePath:instancePath+"/hubUrl",schemaPath:"#/properties/hubUrl/type",keyword:"type",params:{type:"string"}}],!1;
var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.appUrl!==void 0){const _errs3=errors;if(typeof data.appUrl!="string")return validate363.errors=
[{instancePath:instancePath+"/appUrl",schemaPath:"#/properties/appUrl/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;
if(valid0){if(data.relayUrl!==void 0){const _errs5=errors;if(typeof data.relayUrl!="string")return validate363.errors=[{instancePath:instancePath+"/relayUrl",schemaPath:"\
#/properties/relayUrl/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.relayToken!==void 0){const _errs7=errors;
if(typeof data.relayToken!="string")return validate363.errors=[{instancePath:instancePath+"/relayToken",schemaPath:"#/properties/relayToken/type",keyword:"type",
params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.mcpToken!==void 0){const _errs9=errors;if(typeof data.mcpToken!="st\
ring")return validate363.errors=[{instancePath:instancePath+"/mcpToken",schemaPath:"#/properties/mcpToken/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs9===
errors}else var valid0=!0;if(valid0){if(data.apps!==void 0){let data5=data.apps;const _errs11=errors;if(errors===_errs11)if(Array.isArray(data5)){var valid1=!0;
const len0=data5.length;for(let i0=0;i0<len0;i0++){const _errs13=errors;if(typeof data5[i0]!="string")return validate363.errors=[{instancePath:instancePath+"/ap\
ps/"+i0,schemaPath:"#/properties/apps/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs13===errors;if(!valid1)break}}else return validate363.
errors=[{instancePath:instancePath+"/apps",schemaPath:"#/properties/apps/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs11===errors}else var valid0=!0;
if(valid0){if(data.mcpUrls!==void 0){let data7=data.mcpUrls;const _errs15=errors;if(errors===_errs15)if(data7&&typeof data7=="object"&&!Array.isArray(data7))for(const key0 in data7){
const _errs18=errors;if(typeof data7[key0]!="string")return validate363.errors=[{instancePath:instancePath+"/mcpUrls/"+key0.replace(/~/g,"~0").replace(/\//g,"~1"),
schemaPath:"#/properties/mcpUrls/additionalProperties/type",keyword:"type",params:{type:"string"}}],!1;var valid2=_errs18===errors;if(!valid2)break}else return validate363.
errors=[{instancePath:instancePath+"/mcpUrls",schemaPath:"#/properties/mcpUrls/type",keyword:"type",params:{type:"object"}}],!1;var valid0=_errs15===errors}else
var valid0=!0;if(valid0){if(data.appProxy!==void 0){const _errs20=errors;validate33(data.appProxy,{instancePath:instancePath+"/appProxy",parentData:data,parentDataProperty:"\
appProxy",rootData})||(vErrors=vErrors===null?validate33.errors:vErrors.concat(validate33.errors),errors=vErrors.length);var valid0=_errs20===errors}else var valid0=!0;
if(valid0){if(data.proxyPort!==void 0){let data10=data.proxyPort;const _errs21=errors;if(!(typeof data10=="number"&&!(data10%1)&&!isNaN(data10)&&isFinite(data10)))
return validate363.errors=[{instancePath:instancePath+"/proxyPort",schemaPath:"#/properties/proxyPort/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===
_errs21&&typeof data10=="number"&&isFinite(data10)&&(data10<0||isNaN(data10)))return validate363.errors=[{instancePath:instancePath+"/proxyPort",schemaPath:"#/p\
roperties/proxyPort/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs21===errors}else var valid0=!0;if(valid0)if(data.workspaceFiles!==
void 0){const _errs23=errors;validate73(data.workspaceFiles,{instancePath:instancePath+"/workspaceFiles",parentData:data,parentDataProperty:"workspaceFiles",rootData})||
(vErrors=vErrors===null?validate73.errors:vErrors.concat(validate73.errors),errors=vErrors.length);var valid0=_errs23===errors}else var valid0=!0}}}}}}}}}else return validate363.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate363.errors=vErrors,errors===0}const isWindowStatus=validate366;
function validate366(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="name")||data.folders===void 0&&(missing0="folders")||data.awake===void 0&&(missing0="aw\
ake")||data.apps===void 0&&(missing0="apps"))return validate366.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate366.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properti\
es/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.folders!==void 0){let data1=data.folders;
const _errs3=errors;if(errors===_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;if(typeof data1[i0]!=
"string")return validate366.errors=[{instancePath:instancePath+"/folders/"+i0,schemaPath:"#/properties/folders/items/type",keyword:"type",params:{type:"string"}}],
!1;var valid1=_errs5===errors;if(!valid1)break}}else return validate366.errors=[{instancePath:instancePath+"/folders",schemaPath:"#/properties/folders/type",keyword:"\
type",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.awake!==void 0){const _errs7=errors;if(typeof data.awake!="boo\
lean")return validate366.errors=[{instancePath:instancePath+"/awake",schemaPath:"#/properties/awake/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs7===
errors}else var valid0=!0;if(valid0){if(data.apps!==void 0){let data4=data.apps;const _errs9=errors;if(errors===_errs9)if(Array.isArray(data4)){var valid2=!0;const len1=data4.
length;for(let i1=0;i1<len1;i1++){const _errs11=errors;validate35(data4[i1],{instancePath:instancePath+"/apps/"+i1,parentData:data4,parentDataProperty:i1,rootData})||
(vErrors=vErrors===null?validate35.errors:vErrors.concat(validate35.errors),errors=vErrors.length);var valid2=_errs11===errors;if(!valid2)break}}else return validate366.
errors=[{instancePath:instancePath+"/apps",schemaPath:"#/properties/apps/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs9===errors}else var valid0=!0;
if(valid0){if(data.origin!==void 0){const _errs12=errors;if(typeof data.origin!="string")return validate366.errors=[{instancePath:instancePath+"/origin",schemaPath:"\
#/properties/origin/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs12===errors}else var valid0=!0;if(valid0){if(data.hub!==void 0){const _errs14=errors;
if(typeof data.hub!="string")return validate366.errors=[{instancePath:instancePath+"/hub",schemaPath:"#/properties/hub/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs14===errors}else var valid0=!0;if(valid0)if(data.notice!==void 0){const _errs16=errors;if(typeof data.notice!="string")return validate366.errors=
[{instancePath:instancePath+"/notice",schemaPath:"#/properties/notice/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs16===errors}else var valid0=!0}}}}}}else
return validate366.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate366.errors=vErrors,errors===0}const isWindowToPanel=validate368,
schema198={oneOf:[{$ref:"#/$defs/ViewCommand"},{$ref:"#/$defs/OpenCommand"},{$ref:"#/$defs/ReloadCommand"},{$ref:"#/$defs/PanelMcp"},{$ref:"#/$defs/FilesCommand"},
{$ref:"#/$defs/HandCommand"}]};function validate368(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;
let valid0=!1,passing0=null;const _errs1=errors;validate190(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate190.errors:
vErrors.concat(validate190.errors),errors=vErrors.length);var _valid0=_errs1===errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate188(data,{instancePath,
parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate188.errors:vErrors.concat(validate188.errors),errors=vErrors.length);var _valid0=_errs2===
errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,1];else{_valid0&&(valid0=!0,passing0=1);const _errs3=errors;validate287(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate287.errors:vErrors.concat(validate287.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)
valid0=!1,passing0=[passing0,2];else{_valid0&&(valid0=!0,passing0=2);const _errs4=errors;validate257(data,{instancePath,parentData,parentDataProperty,rootData})||
(vErrors=vErrors===null?validate257.errors:vErrors.concat(validate257.errors),errors=vErrors.length);var _valid0=_errs4===errors;if(_valid0&&valid0)valid0=!1,passing0=
[passing0,3];else{_valid0&&(valid0=!0,passing0=3);const _errs5=errors;validate152(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===
null?validate152.errors:vErrors.concat(validate152.errors),errors=vErrors.length);var _valid0=_errs5===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,4];else{
_valid0&&(valid0=!0,passing0=4);const _errs6=errors;validate170(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate170.
errors:vErrors.concat(validate170.errors),errors=vErrors.length);var _valid0=_errs6===errors;_valid0&&valid0?(valid0=!1,passing0=[passing0,5]):_valid0&&(valid0=
!0,passing0=5)}}}}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else{const err0={instancePath,schemaPath:"#/oneOf",keyword:"\
oneOf",params:{passingSchemas:passing0}};return vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++,validate368.errors=vErrors,!1}return validate368.errors=
vErrors,errors===0}const isWorkspacePath=validate375,schema199={type:"object",required:["path"],properties:{path:{type:"string"}}};function validate375(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
path===void 0&&(missing0="path"))return validate375.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.
path!==void 0&&typeof data.path!="string")return validate375.errors=[{instancePath:instancePath+"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{
type:"string"}}],!1}else return validate375.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate375.errors=vErrors,
errors===0}export{isAgentReport,isAgentSetup,isAnswerReport,isAppProxy,isAppState,isAppStatus,isAppsCommand,isAttachment,isByeCommand,isByeReason,isCheckFinding,isCheckLevel,
isCheckMode,isCheckReport,isCheckedTool,isChoice,isChunkHeader,isClientInfo,isClosedReport,isCompletionTarget,isConfigApp,isConfigFile,isControlRequest,isCraftAppFilesInput,
isCraftAppFilesResult,isCraftAppsInput,isCraftAppsResult,isCraftCallInput,isCraftCallResult,isCraftFindInput,isCraftFindResult,isCraftGetFileInput,isCraftGetFileResult,
isCraftOpenInput,isCraftOpenResult,isCraftSendFileInput,isCraftSendFileResult,isDoctorCheck,isDoctorReport,isEmbedConfig,isEmbedFilesReply,isEmbedFilesRequest,isEmbedHello,
isEmbedMcp,isEmbedOpenFiles,isEmbedRefused,isEmbedSession,isEmbedWorkspace,isEntryState,isEnvelope,isFileAccess,isFileLending,isFilePart,isFilesCommand,isFilesReport,
isFocusReport,isFolderListing,isForgetRequest,isFoundTool,isGatewayStatus,isGreetingMeta,isHandCommand,isHandedFile,isHandedPaths,isHealth,isJoinRequest,isJsonObject,
isJsonRpcVersion,isJsonValue,isKeptFile,isKeptFiles,isKeptPart,isKnownPageState,isLinkCommand,isLinkReport,isListOffer,isListPage,isListedFile,isListenFilter,isLocateCommand,
isLocatedReport,isNoteAction,isOpenCommand,isOpenFilesReport,isPageState,isPageToPanel,isPanelAction,isPanelMcp,isPanelNote,isPanelPhase,isPanelReport,isPanelState,
isPanelToPage,isPanelToWindow,isPingCommand,isPongReport,isProgressParams,isQuestion,isRawId,isRawObject,isRawValue,isRelaySession,isReloadCommand,isRequestMeta,
isRequestParams,isRetireRequest,isRpcError,isServerGreeting,isServerName,isServerOffers,isSetupOutcome,isSignIn,isSignInRequest,isSocketChallenge,isSocketCredentials,
isSocketReply,isSocketRequest,isStatusRequest,isStopRequest,isStoredCatalog,isStoredState,isStoredWindow,isTellCommand,isTicket,isTicketRequest,isToken,isTokenRequest,
isTransferOp,isTransferReply,isTransferRequest,isTransferStatus,isTrustReport,isVerdict,isViewCommand,isWindowAccess,isWindowKind,isWindowReport,isWindowSettings,
isWindowStatus,isWindowToPanel,isWorkspacePath};
