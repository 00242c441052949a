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
return validate29.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate29.errors=vErrors,errors===0}const isAppProxy=validate32,
schema12={type:"string",enum:["auto","always","never"]};function validate32(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;return typeof data!="string"?(validate32.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data==="auto"||data==="a\
lways"||data==="never"?(validate32.errors=vErrors,errors===0):(validate32.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema12.
enum}}],!1)}const isAppState=validate33,schema13={type:"string",enum:["closed","dormant","loading","silent","refused","untrusted","asleep","failed","off","conne\
cting","on","replaced","expired","unsupported"]};function validate33(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
return typeof data!="string"?(validate33.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data==="closed"||data==="dormant"||
data==="loading"||data==="silent"||data==="refused"||data==="untrusted"||data==="asleep"||data==="failed"||data==="off"||data==="connecting"||data==="on"||data===
"replaced"||data==="expired"||data==="unsupported"?(validate33.errors=vErrors,errors===0):(validate33.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{
allowedValues:schema13.enum}}],!1)}const isAppStatus=validate34,schema14={type:"object",required:["app","title","open","connected","state","tools"],properties:{
app:{type:"string"},title:{type:"string"},open:{type:"boolean"},connected:{type:"boolean"},state:{$ref:"#/$defs/AppState"},tools:{type:"integer",minimum:0},error:{
type:"string"},window:{type:"string"}}};function validate34(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="app")||data.title===void 0&&(missing0="title")||data.open===
void 0&&(missing0="open")||data.connected===void 0&&(missing0="connected")||data.state===void 0&&(missing0="state")||data.tools===void 0&&(missing0="tools"))return validate34.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.
app!="string")return validate34.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.title!==void 0){const _errs3=errors;if(typeof data.title!="string")return validate34.errors=[{instancePath:instancePath+
"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.open!==
void 0){const _errs5=errors;if(typeof data.open!="boolean")return validate34.errors=[{instancePath:instancePath+"/open",schemaPath:"#/properties/open/type",keyword:"\
type",params:{type:"boolean"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.connected!==void 0){const _errs7=errors;if(typeof data.connected!=
"boolean")return validate34.errors=[{instancePath:instancePath+"/connected",schemaPath:"#/properties/connected/type",keyword:"type",params:{type:"boolean"}}],!1;
var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.state!==void 0){const _errs9=errors;validate33(data.state,{instancePath:instancePath+"/state",parentData:data,
parentDataProperty:"state",rootData})||(vErrors=vErrors===null?validate33.errors:vErrors.concat(validate33.errors),errors=vErrors.length);var valid0=_errs9===errors}else
var valid0=!0;if(valid0){if(data.tools!==void 0){let data5=data.tools;const _errs10=errors;if(!(typeof data5=="number"&&!(data5%1)&&!isNaN(data5)&&isFinite(data5)))
return validate34.errors=[{instancePath:instancePath+"/tools",schemaPath:"#/properties/tools/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs10&&
typeof data5=="number"&&isFinite(data5)&&(data5<0||isNaN(data5)))return validate34.errors=[{instancePath:instancePath+"/tools",schemaPath:"#/properties/tools/mi\
nimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0){if(data.error!==void 0){const _errs12=errors;
if(typeof data.error!="string")return validate34.errors=[{instancePath:instancePath+"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"s\
tring"}}],!1;var valid0=_errs12===errors}else var valid0=!0;if(valid0)if(data.window!==void 0){const _errs14=errors;if(typeof data.window!="string")return validate34.
errors=[{instancePath:instancePath+"/window",schemaPath:"#/properties/window/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs14===errors}else var valid0=!0}}}}}}}else
return validate34.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate34.errors=vErrors,errors===0}const isAppsCommand=validate36,
schema15={type:"object",required:["type","apps","mcpUrl","program"],properties:{type:{const:"apps"},apps:{type:"array",items:{$ref:"#/$defs/AppStatus"}},mcpUrl:{
type:"string"},program:{type:"string"},notice:{type:"string"},hubApps:{type:"array",items:{type:"string"}}}};function validate36(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===
void 0&&(missing0="type")||data.apps===void 0&&(missing0="apps")||data.mcpUrl===void 0&&(missing0="mcpUrl")||data.program===void 0&&(missing0="program"))return validate36.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!==
"apps")return validate36.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"apps"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.apps!==void 0){let data1=data.apps;const _errs2=errors;if(errors===_errs2)if(Array.isArray(data1)){var valid1=!0;const len0=data1.
length;for(let i0=0;i0<len0;i0++){const _errs4=errors;validate34(data1[i0],{instancePath:instancePath+"/apps/"+i0,parentData:data1,parentDataProperty:i0,rootData})||
(vErrors=vErrors===null?validate34.errors:vErrors.concat(validate34.errors),errors=vErrors.length);var valid1=_errs4===errors;if(!valid1)break}}else return validate36.
errors=[{instancePath:instancePath+"/apps",schemaPath:"#/properties/apps/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs2===errors}else var valid0=!0;
if(valid0){if(data.mcpUrl!==void 0){const _errs5=errors;if(typeof data.mcpUrl!="string")return validate36.errors=[{instancePath:instancePath+"/mcpUrl",schemaPath:"\
#/properties/mcpUrl/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.program!==void 0){const _errs7=errors;
if(typeof data.program!="string")return validate36.errors=[{instancePath:instancePath+"/program",schemaPath:"#/properties/program/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.notice!==void 0){const _errs9=errors;if(typeof data.notice!="string")return validate36.
errors=[{instancePath:instancePath+"/notice",schemaPath:"#/properties/notice/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs9===errors}else var valid0=!0;
if(valid0)if(data.hubApps!==void 0){let data6=data.hubApps;const _errs11=errors;if(errors===_errs11)if(Array.isArray(data6)){var valid2=!0;const len1=data6.length;
for(let i1=0;i1<len1;i1++){const _errs13=errors;if(typeof data6[i1]!="string")return validate36.errors=[{instancePath:instancePath+"/hubApps/"+i1,schemaPath:"#/\
properties/hubApps/items/type",keyword:"type",params:{type:"string"}}],!1;var valid2=_errs13===errors;if(!valid2)break}}else return validate36.errors=[{instancePath:instancePath+
"/hubApps",schemaPath:"#/properties/hubApps/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs11===errors}else var valid0=!0}}}}}else return validate36.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate36.errors=vErrors,errors===0}const isAttachment=validate38,schema16={
type:"object",required:["app","url"],properties:{app:{type:"string"},url:{type:"string"}}};function validate38(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="a\
pp")||data.url===void 0&&(missing0="url"))return validate38.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate38.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/a\
pp/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.url!==void 0){const _errs3=errors;if(typeof data.
url!="string")return validate38.errors=[{instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===
errors}else var valid0=!0}else return validate38.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate38.errors=vErrors,
errors===0}const isByeCommand=validate39,schema17={type:"object",required:["type","reason","message"],properties:{type:{const:"bye"},reason:{$ref:"#/$defs/ByeRe\
ason"},message:{type:"string"}}},schema18={type:"string",enum:["stopped","upgrade","refused"]};function validate40(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate40.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"str\
ing"}}],!1):data==="stopped"||data==="upgrade"||data==="refused"?(validate40.errors=vErrors,errors===0):(validate40.errors=[{instancePath,schemaPath:"#/enum",keyword:"\
enum",params:{allowedValues:schema18.enum}}],!1)}function validate39(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.reason===void 0&&(missing0="reas\
on")||data.message===void 0&&(missing0="message"))return validate39.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="bye")return validate39.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/co\
nst",keyword:"const",params:{allowedValue:"bye"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.reason!==void 0){const _errs2=errors;validate40(
data.reason,{instancePath:instancePath+"/reason",parentData:data,parentDataProperty:"reason",rootData})||(vErrors=vErrors===null?validate40.errors:vErrors.concat(
validate40.errors),errors=vErrors.length);var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.message!==void 0){const _errs3=errors;if(typeof data.message!=
"string")return validate39.errors=[{instancePath:instancePath+"/message",schemaPath:"#/properties/message/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===
errors}else var valid0=!0}}else return validate39.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate39.errors=
vErrors,errors===0}const isByeReason=validate42;function validate42(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
return typeof data!="string"?(validate42.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data==="stopped"||data==="upgrade"||
data==="refused"?(validate42.errors=vErrors,errors===0):(validate42.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema18.enum}}],
!1)}const isChunkHeader=validate43,schema20={type:"object",required:["app","page","more"],properties:{app:{type:"string"},page:{type:"string"},more:{type:"boole\
an"}}};function validate43(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="app")||data.page===void 0&&(missing0="page")||data.more===void 0&&(missing0="more"))
return validate43.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.app!==void 0){const _errs1=errors;
if(typeof data.app!="string")return validate43.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.page!==void 0){const _errs3=errors;if(typeof data.page!="string")return validate43.errors=[{
instancePath:instancePath+"/page",schemaPath:"#/properties/page/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)
if(data.more!==void 0){const _errs5=errors;if(typeof data.more!="boolean")return validate43.errors=[{instancePath:instancePath+"/more",schemaPath:"#/properties/\
more/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate43.errors=[{instancePath,schemaPath:"#\
/type",keyword:"type",params:{type:"object"}}],!1;return validate43.errors=vErrors,errors===0}const isClosedReport=validate44,schema21={type:"object",required:[
"type","app"],properties:{type:{const:"closed"},app:{type:"string"}}};function validate44(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.app===
void 0&&(missing0="app"))return validate44.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==
void 0){const _errs1=errors;if(data.type!=="closed")return validate44.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"c\
onst",params:{allowedValue:"closed"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.app!==void 0){const _errs2=errors;if(typeof data.app!=
"string")return validate44.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0}else return validate44.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate44.errors=vErrors,
errors===0}const isCompletionTarget=validate45,schema22={type:"object",required:["type"],properties:{type:{type:"string"},name:{type:"string"},uri:{type:"string"}}};
function validate45(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&
!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate45.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{
missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(typeof data.type!="string")return validate45.errors=[{instancePath:instancePath+"/t\
ype",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.name!==void 0){
const _errs3=errors;if(typeof data.name!="string")return validate45.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",
params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.uri!==void 0){const _errs5=errors;if(typeof data.uri!="string")return validate45.
errors=[{instancePath:instancePath+"/uri",schemaPath:"#/properties/uri/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else
return validate45.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate45.errors=vErrors,errors===0}const isConfigApp=validate46,
schema23={type:"object",properties:{title:{type:"string"},folder:{type:"string"},url:{type:"string"},page:{type:"string"},inject:{type:"boolean"},command:{type:"\
array",items:{type:"string"}},env:{type:"object",additionalProperties:{type:"string"}},cwd:{type:"string"}},additionalProperties:!1};function validate46(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){const _errs1=errors;
for(const key0 in data)if(!(key0==="title"||key0==="folder"||key0==="url"||key0==="page"||key0==="inject"||key0==="command"||key0==="env"||key0==="cwd")){return validate46.
errors=[{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:key0}}],!1;break}if(_errs1===errors){if(data.
title!==void 0){const _errs2=errors;if(typeof data.title!="string")return validate46.errors=[{instancePath:instancePath+"/title",schemaPath:"#/properties/title/\
type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.folder!==void 0){const _errs4=errors;if(typeof data.
folder!="string")return validate46.errors=[{instancePath:instancePath+"/folder",schemaPath:"#/properties/folder/type",keyword:"type",params:{type:"string"}}],!1;
var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.url!==void 0){const _errs6=errors;if(typeof data.url!="string")return validate46.errors=[{instancePath:instancePath+
"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.page!==void 0){
const _errs8=errors;if(typeof data.page!="string")return validate46.errors=[{instancePath:instancePath+"/page",schemaPath:"#/properties/page/type",keyword:"type",
params:{type:"string"}}],!1;var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.inject!==void 0){const _errs10=errors;if(typeof data.inject!="boole\
an")return validate46.errors=[{instancePath:instancePath+"/inject",schemaPath:"#/properties/inject/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs10===
errors}else var valid0=!0;if(valid0){if(data.command!==void 0){let data5=data.command;const _errs12=errors;if(errors===_errs12)if(Array.isArray(data5)){var valid1=!0;
const len0=data5.length;for(let i0=0;i0<len0;i0++){const _errs14=errors;if(typeof data5[i0]!="string")return validate46.errors=[{instancePath:instancePath+"/com\
mand/"+i0,schemaPath:"#/properties/command/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs14===errors;if(!valid1)break}}else return validate46.
errors=[{instancePath:instancePath+"/command",schemaPath:"#/properties/command/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs12===errors}else var valid0=!0;
if(valid0){if(data.env!==void 0){let data7=data.env;const _errs16=errors;if(errors===_errs16)if(data7&&typeof data7=="object"&&!Array.isArray(data7))for(const key1 in data7){
const _errs19=errors;if(typeof data7[key1]!="string")return validate46.errors=[{instancePath:instancePath+"/env/"+key1.replace(/~/g,"~0").replace(/\//g,"~1"),schemaPath:"\
#/properties/env/additionalProperties/type",keyword:"type",params:{type:"string"}}],!1;var valid2=_errs19===errors;if(!valid2)break}else return validate46.errors=
[{instancePath:instancePath+"/env",schemaPath:"#/properties/env/type",keyword:"type",params:{type:"object"}}],!1;var valid0=_errs16===errors}else var valid0=!0;
if(valid0)if(data.cwd!==void 0){const _errs21=errors;if(typeof data.cwd!="string")return validate46.errors=[{instancePath:instancePath+"/cwd",schemaPath:"#/prop\
erties/cwd/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs21===errors}else var valid0=!0}}}}}}}}else return validate46.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate46.errors=vErrors,errors===0}const isConfigFile=validate47,schema24={type:"object",properties:{
version:{type:"integer",minimum:0},apps:{type:"object",additionalProperties:{$ref:"#/$defs/ConfigApp"}}},additionalProperties:!1};function validate47(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){const _errs1=errors;
for(const key0 in data)if(!(key0==="version"||key0==="apps")){return validate47.errors=[{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalPro\
perties",params:{additionalProperty:key0}}],!1;break}if(_errs1===errors){if(data.version!==void 0){let data0=data.version;const _errs2=errors;if(!(typeof data0==
"number"&&!(data0%1)&&!isNaN(data0)&&isFinite(data0)))return validate47.errors=[{instancePath:instancePath+"/version",schemaPath:"#/properties/version/type",keyword:"\
type",params:{type:"integer"}}],!1;if(errors===_errs2&&typeof data0=="number"&&isFinite(data0)&&(data0<0||isNaN(data0)))return validate47.errors=[{instancePath:instancePath+
"/version",schemaPath:"#/properties/version/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)
if(data.apps!==void 0){let data1=data.apps;const _errs4=errors;if(errors===_errs4)if(data1&&typeof data1=="object"&&!Array.isArray(data1))for(const key1 in data1){
const _errs7=errors;validate46(data1[key1],{instancePath:instancePath+"/apps/"+key1.replace(/~/g,"~0").replace(/\//g,"~1"),parentData:data1,parentDataProperty:key1,
rootData})||(vErrors=vErrors===null?validate46.errors:vErrors.concat(validate46.errors),errors=vErrors.length);var valid1=_errs7===errors;if(!valid1)break}else return validate47.
errors=[{instancePath:instancePath+"/apps",schemaPath:"#/properties/apps/type",keyword:"type",params:{type:"object"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else
return validate47.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate47.errors=vErrors,errors===0}const isControlRequest=validate49,
schema25={oneOf:[{$ref:"#/$defs/StatusRequest"},{$ref:"#/$defs/StopRequest"},{$ref:"#/$defs/RetireRequest"},{$ref:"#/$defs/TicketRequest"},{$ref:"#/$defs/TokenR\
equest"},{$ref:"#/$defs/JoinRequest"}]},schema26={type:"object",required:["type"],properties:{type:{const:"status"}}};function validate50(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
type===void 0&&(missing0="type"))return validate50.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.
type!==void 0&&data.type!=="status")return validate50.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
status"}}],!1}else return validate50.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate50.errors=vErrors,errors===
0}const schema27={type:"object",required:["type"],properties:{type:{const:"stop"}}};function validate52(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate52.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!=="stop")return validate52.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"stop"}}],!1}else return validate52.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate52.errors=vErrors,errors===0}const schema28={type:"object",required:[
"type"],properties:{type:{const:"retire"}}};function validate54(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate54.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!=="retire")return validate54.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"retire"}}],!1}else return validate54.errors=[{instancePath,schemaPath:"#/type",
keyword:"type",params:{type:"object"}}],!1;return validate54.errors=vErrors,errors===0}const schema29={type:"object",required:["type","once"],properties:{type:{
const:"ticket"},once:{type:"boolean"},workspace:{type:"string"},settings:{$ref:"#/$defs/WindowSettings"}}},schema30={type:"object",properties:{hubUrl:{type:"str\
ing"},appUrl:{type:"string"},relayUrl:{type:"string"},relayToken:{type:"string"},mcpToken:{type:"string"},apps:{type:"array",items:{type:"string"}},mcpUrls:{type:"\
object",additionalProperties:{type:"string"}},appProxy:{$ref:"#/$defs/AppProxy"},proxyPort:{type:"integer",minimum:0}}};function validate57(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.hubUrl!==
void 0){const _errs1=errors;if(typeof data.hubUrl!="string")return validate57.errors=[{instancePath:instancePath+"/hubUrl",schemaPath:"#/properties/hubUrl/type",
keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.appUrl!==void 0){const _errs3=errors;if(typeof data.
appUrl!="string")return validate57.errors=[{instancePath:instancePath+"/appUrl",schemaPath:"#/properties/appUrl/type",keyword:"type",params:{type:"string"}}],!1;
var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.relayUrl!==void 0){const _errs5=errors;if(typeof data.relayUrl!="string")return validate57.errors=
[{instancePath:instancePath+"/relayUrl",schemaPath:"#/properties/relayUrl/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;
if(valid0){if(data.relayToken!==void 0){const _errs7=errors;if(typeof data.relayToken!="string")return validate57.errors=[{instancePath:instancePath+"/relayToke\
n",schemaPath:"#/properties/relayToken/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.mcpToken!==
void 0){const _errs9=errors;if(typeof data.mcpToken!="string")return validate57.errors=[{instancePath:instancePath+"/mcpToken",schemaPath:"#/properties/mcpToken\
/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs9===errors}else var valid0=!0;if(valid0){if(data.apps!==void 0){let data5=data.apps;const _errs11=errors;
if(errors===_errs11)if(Array.isArray(data5)){var valid1=!0;const len0=data5.length;for(let i0=0;i0<len0;i0++){const _errs13=errors;if(typeof data5[i0]!="string")
return validate57.errors=[{instancePath:instancePath+"/apps/"+i0,schemaPath:"#/properties/apps/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs13===
errors;if(!valid1)break}}else return validate57.errors=[{instancePath:instancePath+"/apps",schemaPath:"#/properties/apps/type",keyword:"type",params:{type:"arra\
y"}}],!1;var valid0=_errs11===errors}else var valid0=!0;if(valid0){if(data.mcpUrls!==void 0){let data7=data.mcpUrls;const _errs15=errors;if(errors===_errs15)if(data7&&
typeof data7=="object"&&!Array.isArray(data7))for(const key0 in data7){const _errs18=errors;if(typeof data7[key0]!="string")return validate57.errors=[{instancePath:instancePath+
"/mcpUrls/"+key0.replace(/~/g,"~0").replace(/\//g,"~1"),schemaPath:"#/properties/mcpUrls/additionalProperties/type",keyword:"type",params:{type:"string"}}],!1;var valid2=_errs18===
errors;if(!valid2)break}else return validate57.errors=[{instancePath:instancePath+"/mcpUrls",schemaPath:"#/properties/mcpUrls/type",keyword:"type",params:{type:"\
object"}}],!1;var valid0=_errs15===errors}else var valid0=!0;if(valid0){if(data.appProxy!==void 0){const _errs20=errors;validate32(data.appProxy,{instancePath:instancePath+
"/appProxy",parentData:data,parentDataProperty:"appProxy",rootData})||(vErrors=vErrors===null?validate32.errors:vErrors.concat(validate32.errors),errors=vErrors.
length);var valid0=_errs20===errors}else var valid0=!0;if(valid0)if(data.proxyPort!==void 0){let data10=data.proxyPort;const _errs21=errors;if(!(typeof data10==
"number"&&!(data10%1)&&!isNaN(data10)&&isFinite(data10)))return validate57.errors=[{instancePath:instancePath+"/proxyPort",schemaPath:"#/properties/proxyPort/ty\
pe",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs21&&typeof data10=="number"&&isFinite(data10)&&(data10<0||isNaN(data10)))return validate57.errors=
[{instancePath:instancePath+"/proxyPort",schemaPath:"#/properties/proxyPort/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs21===
errors}else var valid0=!0}}}}}}}}else return validate57.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate57.errors=
vErrors,errors===0}function validate56(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.once===void 0&&(missing0="once"))return validate56.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="ticket")return validate56.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"ticket"}}],!1;var valid0=_errs1===errors}else
var valid0=!0;if(valid0){if(data.once!==void 0){const _errs2=errors;if(typeof data.once!="boolean")return validate56.errors=[{instancePath:instancePath+"/once",
schemaPath:"#/properties/once/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.workspace!==void 0){
const _errs4=errors;if(typeof data.workspace!="string")return validate56.errors=[{instancePath:instancePath+"/workspace",schemaPath:"#/properties/workspace/type",
keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.settings!==void 0){const _errs6=errors;validate57(data.
settings,{instancePath:instancePath+"/settings",parentData:data,parentDataProperty:"settings",rootData})||(vErrors=vErrors===null?validate57.errors:vErrors.concat(
validate57.errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0}}}else return validate56.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return validate56.errors=vErrors,errors===0}const schema31={type:"object",required:["type"],properties:{type:{const:"token"},renew:{
type:"boolean"}}};function validate61(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate61.errors=[{instancePath,schemaPath:"#/required",keyword:"r\
equired",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="token")return validate61.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"token"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.
renew!==void 0){const _errs2=errors;if(typeof data.renew!="boolean")return validate61.errors=[{instancePath:instancePath+"/renew",schemaPath:"#/properties/renew\
/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate61.errors=[{instancePath,schemaPath:"#/type",
keyword:"type",params:{type:"object"}}],!1;return validate61.errors=vErrors,errors===0}const schema32={type:"object",required:["type","attach","settings"],properties:{
type:{const:"join"},attach:{type:"array",items:{$ref:"#/$defs/Attachment"}},settings:{$ref:"#/$defs/WindowSettings"},workspace:{type:"string"}}};function validate63(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.attach===void 0&&(missing0="attach")||data.settings===void 0&&(missing0="settings"))return validate63.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="join")return validate63.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"join"}}],!1;var valid0=_errs1===errors}else
var valid0=!0;if(valid0){if(data.attach!==void 0){let data1=data.attach;const _errs2=errors;if(errors===_errs2)if(Array.isArray(data1)){var valid1=!0;const len0=data1.
length;for(let i0=0;i0<len0;i0++){const _errs4=errors;validate38(data1[i0],{instancePath:instancePath+"/attach/"+i0,parentData:data1,parentDataProperty:i0,rootData})||
(vErrors=vErrors===null?validate38.errors:vErrors.concat(validate38.errors),errors=vErrors.length);var valid1=_errs4===errors;if(!valid1)break}}else return validate63.
errors=[{instancePath:instancePath+"/attach",schemaPath:"#/properties/attach/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs2===errors}else var valid0=!0;
if(valid0){if(data.settings!==void 0){const _errs5=errors;validate57(data.settings,{instancePath:instancePath+"/settings",parentData:data,parentDataProperty:"se\
ttings",rootData})||(vErrors=vErrors===null?validate57.errors:vErrors.concat(validate57.errors),errors=vErrors.length);var valid0=_errs5===errors}else var valid0=!0;
if(valid0)if(data.workspace!==void 0){const _errs6=errors;if(typeof data.workspace!="string")return validate63.errors=[{instancePath:instancePath+"/workspace",schemaPath:"\
#/properties/workspace/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0}}}else return validate63.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate63.errors=vErrors,errors===0}function validate49(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1,passing0=null;const _errs1=errors;validate50(data,{instancePath,
parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate50.errors:vErrors.concat(validate50.errors),errors=vErrors.length);var _valid0=_errs1===
errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate52(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate52.
errors:vErrors.concat(validate52.errors),errors=vErrors.length);var _valid0=_errs2===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,1];else{_valid0&&(valid0=
!0,passing0=1);const _errs3=errors;validate54(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate54.errors:vErrors.concat(
validate54.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,2];else{_valid0&&(valid0=!0,passing0=2);const _errs4=errors;
validate56(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate56.errors:vErrors.concat(validate56.errors),errors=vErrors.
length);var _valid0=_errs4===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,3];else{_valid0&&(valid0=!0,passing0=3);const _errs5=errors;validate61(data,
{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate61.errors:vErrors.concat(validate61.errors),errors=vErrors.length);var _valid0=_errs5===
errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,4];else{_valid0&&(valid0=!0,passing0=4);const _errs6=errors;validate63(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate63.errors:vErrors.concat(validate63.errors),errors=vErrors.length);var _valid0=_errs6===errors;_valid0&&valid0?(valid0=
!1,passing0=[passing0,5]):_valid0&&(valid0=!0,passing0=5)}}}}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else{const err0={
instancePath,schemaPath:"#/oneOf",keyword:"oneOf",params:{passingSchemas:passing0}};return vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++,validate49.
errors=vErrors,!1}return validate49.errors=vErrors,errors===0}const isCraftAppsInput=validate67,schema33={type:"object",properties:{}};function validate67(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return errors===0&&!(data&&typeof data=="object"&&!Array.isArray(data))?
(validate67.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1):(validate67.errors=vErrors,errors===0)}const isCraftAppsResult=validate68,
schema34={type:"array",items:{$ref:"#/$defs/AppStatus"}};function validate68(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(Array.isArray(data)){var valid0=!0;const len0=data.length;for(let i0=0;i0<len0;i0++){const _errs1=errors;validate34(data[i0],{instancePath:instancePath+
"/"+i0,parentData:data,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate34.errors:vErrors.concat(validate34.errors),errors=vErrors.length);var valid0=_errs1===
errors;if(!valid0)break}}else return validate68.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"array"}}],!1;return validate68.errors=vErrors,
errors===0}const isCraftCallInput=validate70,schema35={type:"object",required:["app","tool"],properties:{app:{type:"string"},tool:{type:"string"},arguments:{$ref:"\
#/$defs/RawObject"}}},schema36={type:"object"};function validate71(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
return data&&typeof data=="object"&&!Array.isArray(data)?(validate71.errors=vErrors,errors===0):(validate71.errors=[{instancePath,schemaPath:"#/type",keyword:"t\
ype",params:{type:"object"}}],!1)}function validate70(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="app")||data.tool===void 0&&(missing0="tool"))return validate70.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.
app!="string")return validate70.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.tool!==void 0){const _errs3=errors;if(typeof data.tool!="string")return validate70.errors=[{instancePath:instancePath+
"/tool",schemaPath:"#/properties/tool/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.arguments!==
void 0){const _errs5=errors;validate71(data.arguments,{instancePath:instancePath+"/arguments",parentData:data,parentDataProperty:"arguments",rootData})||(vErrors=
vErrors===null?validate71.errors:vErrors.concat(validate71.errors),errors=vErrors.length);var valid0=_errs5===errors}else var valid0=!0}}else return validate70.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate70.errors=vErrors,errors===0}const isCraftCallResult=validate73;
function validate73(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return data&&typeof data=="object"&&!Array.
isArray(data)?(validate73.errors=vErrors,errors===0):(validate73.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}const isCraftFindInput=validate74,
schema38={type:"object",required:["query"],properties:{query:{type:"string"},app:{type:"string"}}};function validate74(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.query===void 0&&(missing0=
"query"))return validate74.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.query!==void 0){const _errs1=errors;
if(typeof data.query!="string")return validate74.errors=[{instancePath:instancePath+"/query",schemaPath:"#/properties/query/type",keyword:"type",params:{type:"s\
tring"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.app!==void 0){const _errs3=errors;if(typeof data.app!="string")return validate74.errors=
[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else
return validate74.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate74.errors=vErrors,errors===0}const isCraftFindResult=validate75,
schema39={type:"object",required:["tools"],properties:{tools:{type:"array",items:{$ref:"#/$defs/FoundTool"}},note:{type:"string"}}},schema40={type:"object",required:[
"app","tool","open","description","inputSchema"],properties:{app:{type:"string"},tool:{type:"string"},open:{type:"boolean"},description:{type:"string"},inputSchema:{
$ref:"#/$defs/JsonValue"}}},schema41={};function validate77(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){return validate77.errors=null,
!0}function validate76(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="obj\
ect"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="app")||data.tool===void 0&&(missing0="tool")||data.open===void 0&&(missing0="open")||data.
description===void 0&&(missing0="description")||data.inputSchema===void 0&&(missing0="inputSchema"))return validate76.errors=[{instancePath,schemaPath:"#/requir\
ed",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate76.errors=[{
instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){
if(data.tool!==void 0){const _errs3=errors;if(typeof data.tool!="string")return validate76.errors=[{instancePath:instancePath+"/tool",schemaPath:"#/properties/t\
ool/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.open!==void 0){const _errs5=errors;if(typeof data.
open!="boolean")return validate76.errors=[{instancePath:instancePath+"/open",schemaPath:"#/properties/open/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs5===
errors}else var valid0=!0;if(valid0){if(data.description!==void 0){const _errs7=errors;if(typeof data.description!="string")return validate76.errors=[{instancePath:instancePath+
"/description",schemaPath:"#/properties/description/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0)if(data.
inputSchema!==void 0){const _errs9=errors;validate77(data.inputSchema,{instancePath:instancePath+"/inputSchema",parentData:data,parentDataProperty:"inputSchema",
rootData})||(vErrors=vErrors===null?validate77.errors:vErrors.concat(validate77.errors),errors=vErrors.length);var valid0=_errs9===errors}else var valid0=!0}}}}else
return validate76.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate76.errors=vErrors,errors===0}function validate75(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.tools===void 0&&(missing0="tools"))return validate75.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.tools!==void 0){let data0=data.tools;const _errs1=errors;if(errors===_errs1)if(Array.isArray(data0)){var valid1=!0;const len0=data0.length;for(let i0=0;i0<
len0;i0++){const _errs3=errors;validate76(data0[i0],{instancePath:instancePath+"/tools/"+i0,parentData:data0,parentDataProperty:i0,rootData})||(vErrors=vErrors===
null?validate76.errors:vErrors.concat(validate76.errors),errors=vErrors.length);var valid1=_errs3===errors;if(!valid1)break}}else return validate75.errors=[{instancePath:instancePath+
"/tools",schemaPath:"#/properties/tools/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.note!==void 0){
const _errs4=errors;if(typeof data.note!="string")return validate75.errors=[{instancePath:instancePath+"/note",schemaPath:"#/properties/note/type",keyword:"type",
params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0}else return validate75.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return validate75.errors=vErrors,errors===0}const isCraftOpenInput=validate80,schema42={type:"object",required:["app"],properties:{app:{type:"\
string"}}};function validate80(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="app"))return validate80.errors=[{instancePath,schemaPath:"#/required",keyword:"req\
uired",params:{missingProperty:missing0}}],!1;if(data.app!==void 0&&typeof data.app!="string")return validate80.errors=[{instancePath:instancePath+"/app",schemaPath:"\
#/properties/app/type",keyword:"type",params:{type:"string"}}],!1}else return validate80.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}}],!1;return validate80.errors=vErrors,errors===0}const isCraftOpenResult=validate81,schema43={type:"string"};function validate81(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate81.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"string"}}],!1):(validate81.errors=vErrors,errors===0)}const isDoctorCheck=validate82,schema44={type:"object",required:["name","verdict","det\
ail"],properties:{name:{type:"string"},verdict:{$ref:"#/$defs/Verdict"},detail:{type:"string"},fix:{type:"string"}}},schema45={type:"string",enum:["ok","note","\
failed"]};function validate83(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate83.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data==="ok"||data==="note"||data==="failed"?(validate83.errors=vErrors,errors===
0):(validate83.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema45.enum}}],!1)}function validate82(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.name===
void 0&&(missing0="name")||data.verdict===void 0&&(missing0="verdict")||data.detail===void 0&&(missing0="detail"))return validate82.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate82.
errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.verdict!==void 0){const _errs3=errors;validate83(data.verdict,{instancePath:instancePath+"/verdict",parentData:data,parentDataProperty:"verdi\
ct",rootData})||(vErrors=vErrors===null?validate83.errors:vErrors.concat(validate83.errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0;
if(valid0){if(data.detail!==void 0){const _errs4=errors;if(typeof data.detail!="string")return validate82.errors=[{instancePath:instancePath+"/detail",schemaPath:"\
#/properties/detail/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.fix!==void 0){const _errs6=errors;
if(typeof data.fix!="string")return validate82.errors=[{instancePath:instancePath+"/fix",schemaPath:"#/properties/fix/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs6===errors}else var valid0=!0}}}else return validate82.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate82.
errors=vErrors,errors===0}const isDoctorReport=validate85,schema46={type:"object",required:["ok","checks","log"],properties:{ok:{type:"boolean"},checks:{type:"a\
rray",items:{$ref:"#/$defs/DoctorCheck"}},log:{type:"string"}}};function validate85(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.ok===void 0&&(missing0="ok")||data.checks===void 0&&(missing0=
"checks")||data.log===void 0&&(missing0="log"))return validate85.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.ok!==void 0){const _errs1=errors;if(typeof data.ok!="boolean")return validate85.errors=[{instancePath:instancePath+"/ok",schemaPath:"#/properties/ok/\
type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.checks!==void 0){let data1=data.checks;const _errs3=errors;
if(errors===_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;validate82(data1[i0],{instancePath:instancePath+
"/checks/"+i0,parentData:data1,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate82.errors:vErrors.concat(validate82.errors),errors=vErrors.length);
var valid1=_errs5===errors;if(!valid1)break}}else return validate85.errors=[{instancePath:instancePath+"/checks",schemaPath:"#/properties/checks/type",keyword:"\
type",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.log!==void 0){const _errs6=errors;if(typeof data.log!="string")
return validate85.errors=[{instancePath:instancePath+"/log",schemaPath:"#/properties/log/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else
var valid0=!0}}else return validate85.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate85.errors=vErrors,errors===
0}const isEmbedConfig=validate87,schema47={type:"object",required:["origins","files"],properties:{origins:{type:"array",items:{type:"string"}},files:{type:"bool\
ean"}}};function validate87(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.origins===void 0&&(missing0="origins")||data.files===void 0&&(missing0="files"))return validate87.errors=[{
instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.origins!==void 0){let data0=data.origins;const _errs1=errors;
if(errors===_errs1)if(Array.isArray(data0)){var valid1=!0;const len0=data0.length;for(let i0=0;i0<len0;i0++){const _errs3=errors;if(typeof data0[i0]!="string")return validate87.
errors=[{instancePath:instancePath+"/origins/"+i0,schemaPath:"#/properties/origins/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs3===errors;
if(!valid1)break}}else return validate87.errors=[{instancePath:instancePath+"/origins",schemaPath:"#/properties/origins/type",keyword:"type",params:{type:"array"}}],
!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.files!==void 0){const _errs5=errors;if(typeof data.files!="boolean")return validate87.errors=
[{instancePath:instancePath+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs5===errors}else var valid0=!0}else
return validate87.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate87.errors=vErrors,errors===0}const isEmbedFilesReply=validate88,
schema48={type:"object",required:["type","id","ok"],properties:{type:{const:"craft-embed:files-reply"},id:{type:"string"},ok:{type:"boolean"},value:{$ref:"#/$de\
fs/JsonValue"},error:{type:"string"}}};function validate88(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.id===void 0&&(missing0="id")||data.ok===void 0&&
(missing0="ok"))return validate88.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){
const _errs1=errors;if(data.type!=="craft-embed:files-reply")return validate88.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"\
const",params:{allowedValue:"craft-embed:files-reply"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.id!==void 0){const _errs2=errors;if(typeof data.
id!="string")return validate88.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0;if(valid0){if(data.ok!==void 0){const _errs4=errors;if(typeof data.ok!="boolean")return validate88.errors=[{instancePath:instancePath+
"/ok",schemaPath:"#/properties/ok/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.value!==void 0){
const _errs6=errors;validate77(data.value,{instancePath:instancePath+"/value",parentData:data,parentDataProperty:"value",rootData})||(vErrors=vErrors===null?validate77.
errors:vErrors.concat(validate77.errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0;if(valid0)if(data.error!==void 0){const _errs7=errors;
if(typeof data.error!="string")return validate88.errors=[{instancePath:instancePath+"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"s\
tring"}}],!1;var valid0=_errs7===errors}else var valid0=!0}}}}else return validate88.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"obje\
ct"}}],!1;return validate88.errors=vErrors,errors===0}const isEmbedFilesRequest=validate90,schema49={type:"object",required:["type","id","op"],properties:{type:{
const:"craft-embed:files"},id:{type:"string"},op:{type:"string"},path:{type:"string"},bytes:{$ref:"#/$defs/JsonValue"},uris:{type:"array",items:{type:"string"}},
name:{type:"string"},near:{type:"string"}}};function validate90(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.id===void 0&&(missing0="id")||data.
op===void 0&&(missing0="op"))return validate90.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==
void 0){const _errs1=errors;if(data.type!=="craft-embed:files")return validate90.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",
keyword:"const",params:{allowedValue:"craft-embed:files"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.id!==void 0){const _errs2=errors;
if(typeof data.id!="string")return validate90.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.op!==void 0){const _errs4=errors;if(typeof data.op!="string")return validate90.errors=[{instancePath:instancePath+
"/op",schemaPath:"#/properties/op/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.path!==void 0){
const _errs6=errors;if(typeof data.path!="string")return validate90.errors=[{instancePath:instancePath+"/path",schemaPath:"#/properties/path/type",keyword:"type",
params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.bytes!==void 0){const _errs8=errors;validate77(data.bytes,{instancePath:instancePath+
"/bytes",parentData:data,parentDataProperty:"bytes",rootData})||(vErrors=vErrors===null?validate77.errors:vErrors.concat(validate77.errors),errors=vErrors.length);
var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.uris!==void 0){let data5=data.uris;const _errs9=errors;if(errors===_errs9)if(Array.isArray(data5)){
var valid1=!0;const len0=data5.length;for(let i0=0;i0<len0;i0++){const _errs11=errors;if(typeof data5[i0]!="string")return validate90.errors=[{instancePath:instancePath+
"/uris/"+i0,schemaPath:"#/properties/uris/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs11===errors;if(!valid1)break}}else return validate90.
errors=[{instancePath:instancePath+"/uris",schemaPath:"#/properties/uris/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs9===errors}else var valid0=!0;
if(valid0){if(data.name!==void 0){const _errs13=errors;if(typeof data.name!="string")return validate90.errors=[{instancePath:instancePath+"/name",schemaPath:"#/\
properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs13===errors}else var valid0=!0;if(valid0)if(data.near!==void 0){const _errs15=errors;
if(typeof data.near!="string")return validate90.errors=[{instancePath:instancePath+"/near",schemaPath:"#/properties/near/type",keyword:"type",params:{type:"stri\
ng"}}],!1;var valid0=_errs15===errors}else var valid0=!0}}}}}}}else return validate90.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"obj\
ect"}}],!1;return validate90.errors=vErrors,errors===0}const isEmbedHello=validate92,schema50={type:"object",required:["type"],properties:{type:{const:"craft-em\
bed:hello"},direct:{type:"boolean"},workspace:{$ref:"#/$defs/EmbedWorkspace"},session:{oneOf:[{$ref:"#/$defs/RelaySession"},{type:"null"}]},files:{oneOf:[{$ref:"\
#/$defs/FileLending"},{type:"null"}]}}},schema51={type:"object",required:["id","name"],properties:{id:{type:"string"},name:{type:"string"}}};function validate93(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.id===void 0&&(missing0="id")||data.name===void 0&&(missing0="name"))return validate93.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{
missingProperty:missing0}}],!1;if(data.id!==void 0){const _errs1=errors;if(typeof data.id!="string")return validate93.errors=[{instancePath:instancePath+"/id",schemaPath:"\
#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.name!==void 0){const _errs3=errors;
if(typeof data.name!="string")return validate93.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"stri\
ng"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate93.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],
!1;return validate93.errors=vErrors,errors===0}const schema52={type:"object",required:["tab","mcp","expires"],properties:{tab:{type:"string"},mcp:{type:"string"},
expires:{type:"number"}}};function validate95(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&
typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.tab===void 0&&(missing0="tab")||data.mcp===void 0&&(missing0="mcp")||data.expires===void 0&&(missing0=
"expires"))return validate95.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.tab!==void 0){const _errs1=errors;
if(typeof data.tab!="string")return validate95.errors=[{instancePath:instancePath+"/tab",schemaPath:"#/properties/tab/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.mcp!==void 0){const _errs3=errors;if(typeof data.mcp!="string")return validate95.errors=[{instancePath:instancePath+
"/mcp",schemaPath:"#/properties/mcp/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.expires!==void 0){
let data2=data.expires;const _errs5=errors;if(!(typeof data2=="number"&&isFinite(data2)))return validate95.errors=[{instancePath:instancePath+"/expires",schemaPath:"\
#/properties/expires/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate95.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate95.errors=vErrors,errors===0}const schema53={type:"object",required:["label","name",
"readOnly"],properties:{label:{type:"string"},name:{type:"string"},readOnly:{type:"boolean"}}};function validate97(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.label===void 0&&(missing0=
"label")||data.name===void 0&&(missing0="name")||data.readOnly===void 0&&(missing0="readOnly"))return validate97.errors=[{instancePath,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:missing0}}],!1;if(data.label!==void 0){const _errs1=errors;if(typeof data.label!="string")return validate97.errors=[{instancePath:instancePath+
"/label",schemaPath:"#/properties/label/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.name!==
void 0){const _errs3=errors;if(typeof data.name!="string")return validate97.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.readOnly!==void 0){const _errs5=errors;if(typeof data.readOnly!=
"boolean")return validate97.errors=[{instancePath:instancePath+"/readOnly",schemaPath:"#/properties/readOnly/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs5===
errors}else var valid0=!0}}else return validate97.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate97.errors=
vErrors,errors===0}function validate92(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate92.errors=[{instancePath,schemaPath:"#/required",keyword:"r\
equired",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-embed:hello")return validate92.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:hello"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){
if(data.direct!==void 0){const _errs2=errors;if(typeof data.direct!="boolean")return validate92.errors=[{instancePath:instancePath+"/direct",schemaPath:"#/prope\
rties/direct/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.workspace!==void 0){const _errs4=errors;
validate93(data.workspace,{instancePath:instancePath+"/workspace",parentData:data,parentDataProperty:"workspace",rootData})||(vErrors=vErrors===null?validate93.
errors:vErrors.concat(validate93.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.session!==void 0){let data3=data.
session;const _errs5=errors,_errs6=errors;let valid1=!1,passing0=null;const _errs7=errors;validate95(data3,{instancePath:instancePath+"/session",parentData:data,
parentDataProperty:"session",rootData})||(vErrors=vErrors===null?validate95.errors:vErrors.concat(validate95.errors),errors=vErrors.length);var _valid0=_errs7===
errors;_valid0&&(valid1=!0,passing0=0);const _errs8=errors;if(data3!==null){const err0={instancePath:instancePath+"/session",schemaPath:"#/properties/session/on\
eOf/1/type",keyword:"type",params:{type:"null"}};vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++}var _valid0=_errs8===errors;if(_valid0&&valid1?(valid1=
!1,passing0=[passing0,1]):_valid0&&(valid1=!0,passing0=1),valid1)errors=_errs6,vErrors!==null&&(_errs6?vErrors.length=_errs6:vErrors=null);else{const err1={instancePath:instancePath+
"/session",schemaPath:"#/properties/session/oneOf",keyword:"oneOf",params:{passingSchemas:passing0}};return vErrors===null?vErrors=[err1]:vErrors.push(err1),errors++,
validate92.errors=vErrors,!1}var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.files!==void 0){let data4=data.files;const _errs10=errors,_errs11=errors;
let valid2=!1,passing1=null;const _errs12=errors;validate97(data4,{instancePath:instancePath+"/files",parentData:data,parentDataProperty:"files",rootData})||(vErrors=
vErrors===null?validate97.errors:vErrors.concat(validate97.errors),errors=vErrors.length);var _valid1=_errs12===errors;_valid1&&(valid2=!0,passing1=0);const _errs13=errors;
if(data4!==null){const err2={instancePath:instancePath+"/files",schemaPath:"#/properties/files/oneOf/1/type",keyword:"type",params:{type:"null"}};vErrors===null?
vErrors=[err2]:vErrors.push(err2),errors++}var _valid1=_errs13===errors;if(_valid1&&valid2?(valid2=!1,passing1=[passing1,1]):_valid1&&(valid2=!0,passing1=1),valid2)
errors=_errs11,vErrors!==null&&(_errs11?vErrors.length=_errs11:vErrors=null);else{const err3={instancePath:instancePath+"/files",schemaPath:"#/properties/files/\
oneOf",keyword:"oneOf",params:{passingSchemas:passing1}};return vErrors===null?vErrors=[err3]:vErrors.push(err3),errors++,validate92.errors=vErrors,!1}var valid0=_errs10===
errors}else var valid0=!0}}}}else return validate92.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate92.errors=
vErrors,errors===0}const isEmbedMcp=validate99,schema54={type:"object",required:["type","message"],properties:{type:{const:"craft-embed:mcp"},message:{$ref:"#/$\
defs/JsonObject"}}},schema55={type:"object"};function validate100(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
return data&&typeof data=="object"&&!Array.isArray(data)?(validate100.errors=vErrors,errors===0):(validate100.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1)}function validate99(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.message===void 0&&(missing0="message"))return validate99.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!==
"craft-embed:mcp")return validate99.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-\
embed:mcp"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.message!==void 0){const _errs2=errors;validate100(data.message,{instancePath:instancePath+
"/message",parentData:data,parentDataProperty:"message",rootData})||(vErrors=vErrors===null?validate100.errors:vErrors.concat(validate100.errors),errors=vErrors.
length);var valid0=_errs2===errors}else var valid0=!0}else return validate99.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;
return validate99.errors=vErrors,errors===0}const isEmbedOpenFiles=validate102,schema56={type:"object",required:["type","files"],properties:{type:{const:"craft-\
embed:open-files"},files:{type:"array",items:{$ref:"#/$defs/HandedFile"}}}},schema57={type:"object",required:["name","bytes"],properties:{name:{type:"string"},bytes:{
$ref:"#/$defs/JsonValue"},path:{type:"string"},type:{type:"string"}}};function validate103(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="name")||data.bytes===
void 0&&(missing0="bytes"))return validate103.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.name!==
void 0){const _errs1=errors;if(typeof data.name!="string")return validate103.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.bytes!==void 0){const _errs3=errors;validate77(data.bytes,{instancePath:instancePath+
"/bytes",parentData:data,parentDataProperty:"bytes",rootData})||(vErrors=vErrors===null?validate77.errors:vErrors.concat(validate77.errors),errors=vErrors.length);
var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.path!==void 0){const _errs4=errors;if(typeof data.path!="string")return validate103.errors=[{instancePath:instancePath+
"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.type!==void 0){
const _errs6=errors;if(typeof data.type!="string")return validate103.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/type",keyword:"typ\
e",params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0}}}else return validate103.errors=[{instancePath,schemaPath:"#/type",keyword:"type",
params:{type:"object"}}],!1;return validate103.errors=vErrors,errors===0}function validate102(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.files===
void 0&&(missing0="files"))return validate102.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==
void 0){const _errs1=errors;if(data.type!=="craft-embed:open-files")return validate102.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/\
const",keyword:"const",params:{allowedValue:"craft-embed:open-files"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.files!==void 0){let data1=data.
files;const _errs2=errors;if(errors===_errs2)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs4=errors;validate103(
data1[i0],{instancePath:instancePath+"/files/"+i0,parentData:data1,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate103.errors:vErrors.concat(validate103.
errors),errors=vErrors.length);var valid1=_errs4===errors;if(!valid1)break}}else return validate102.errors=[{instancePath:instancePath+"/files",schemaPath:"#/pr\
operties/files/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate102.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate102.errors=vErrors,errors===0}const isEmbedRefused=validate106,schema58={type:"object",required:[
"type","app","origin"],properties:{type:{const:"craft-embed:refused"},app:{type:"string"},origin:{type:"string"}}};function validate106(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===
void 0&&(missing0="type")||data.app===void 0&&(missing0="app")||data.origin===void 0&&(missing0="origin"))return validate106.errors=[{instancePath,schemaPath:"#\
/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-embed:refused")return validate106.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:refused"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.app!="string")return validate106.errors=[{instancePath:instancePath+
"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.origin!==void 0){
const _errs4=errors;if(typeof data.origin!="string")return validate106.errors=[{instancePath:instancePath+"/origin",schemaPath:"#/properties/origin/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate106.errors=[{instancePath,schemaPath:"#/type",keyword:"type",
params:{type:"object"}}],!1;return validate106.errors=vErrors,errors===0}const isEmbedSession=validate107,schema59={type:"object",required:["type","app","title",
"state","mcp","expires"],properties:{type:{type:"string",enum:["craft-embed:session","craft-hub:session"]},app:{type:"string"},title:{type:"string"},state:{$ref:"\
#/$defs/PageState"},mcp:{type:["string","null"]},expires:{type:["number","null"]},direct:{type:"boolean"},files:{type:"boolean"},error:{type:"string",minLength:1}}},
schema60={anyOf:[{$ref:"#/$defs/KnownPageState"},{title:"Other",type:"string"}]},schema61={type:"string",enum:["off","connecting","on","replaced","expired","uns\
upported"]};function validate109(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate109.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data==="off"||data==="connecting"||data==="on"||data==="replaced"||data===
"expired"||data==="unsupported"?(validate109.errors=vErrors,errors===0):(validate109.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema61.
enum}}],!1)}function validate108(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1;
const _errs1=errors;validate109(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate109.errors:vErrors.concat(validate109.
errors),errors=vErrors.length);var _valid0=_errs1===errors;if(valid0=valid0||_valid0,!valid0){const _errs2=errors;if(typeof data!="string"){const err0={instancePath,
schemaPath:"#/anyOf/1/type",keyword:"type",params:{type:"string"}};vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++}var _valid0=_errs2===errors;valid0=
valid0||_valid0}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else{const err1={instancePath,schemaPath:"#/anyOf",keyword:"\
anyOf",params:{}};return vErrors===null?vErrors=[err1]:vErrors.push(err1),errors++,validate108.errors=vErrors,!1}return validate108.errors=vErrors,errors===0}function validate107(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0="app")||data.title===void 0&&(missing0="title")||data.state===void 0&&(missing0="state")||
data.mcp===void 0&&(missing0="mcp")||data.expires===void 0&&(missing0="expires"))return validate107.errors=[{instancePath,schemaPath:"#/required",keyword:"requi\
red",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){let data0=data.type;const _errs1=errors;if(typeof data0!="string")return validate107.errors=[
{instancePath:instancePath+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;if(!(data0==="craft-embed:session"||data0==="c\
raft-hub:session"))return validate107.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/enum",keyword:"enum",params:{allowedValues:schema59.
properties.type.enum}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs3=errors;if(typeof data.app!="string")return validate107.
errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;
if(valid0){if(data.title!==void 0){const _errs5=errors;if(typeof data.title!="string")return validate107.errors=[{instancePath:instancePath+"/title",schemaPath:"\
#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.state!==void 0){const _errs7=errors;
validate108(data.state,{instancePath:instancePath+"/state",parentData:data,parentDataProperty:"state",rootData})||(vErrors=vErrors===null?validate108.errors:vErrors.
concat(validate108.errors),errors=vErrors.length);var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.mcp!==void 0){let data4=data.mcp;const _errs8=errors;
if(typeof data4!="string"&&data4!==null)return validate107.errors=[{instancePath:instancePath+"/mcp",schemaPath:"#/properties/mcp/type",keyword:"type",params:{type:schema59.
properties.mcp.type}}],!1;var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.expires!==void 0){let data5=data.expires;const _errs10=errors;if(!(typeof data5==
"number"&&isFinite(data5))&&data5!==null)return validate107.errors=[{instancePath:instancePath+"/expires",schemaPath:"#/properties/expires/type",keyword:"type",
params:{type:schema59.properties.expires.type}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0){if(data.direct!==void 0){const _errs12=errors;if(typeof data.
direct!="boolean")return validate107.errors=[{instancePath:instancePath+"/direct",schemaPath:"#/properties/direct/type",keyword:"type",params:{type:"boolean"}}],
!1;var valid0=_errs12===errors}else var valid0=!0;if(valid0){if(data.files!==void 0){const _errs14=errors;if(typeof data.files!="boolean")return validate107.errors=
[{instancePath:instancePath+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs14===errors}else var valid0=!0;
if(valid0)if(data.error!==void 0){let data8=data.error;const _errs16=errors;if(errors===_errs16)if(typeof data8=="string"){if(data8.length<1)return validate107.
errors=[{instancePath:instancePath+"/error",schemaPath:"#/properties/error/minLength",keyword:"minLength",params:{limit:1}}],!1}else return validate107.errors=[
{instancePath:instancePath+"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs16===errors}else var valid0=!0}}}}}}}}else
return validate107.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate107.errors=vErrors,errors===0}const isEmbedWorkspace=validate112;
function validate112(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.id===void 0&&(missing0="id")||data.name===void 0&&(missing0="name"))return validate112.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.id!==void 0){const _errs1=errors;if(typeof data.id!="string")return validate112.errors=
[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)
if(data.name!==void 0){const _errs3=errors;if(typeof data.name!="string")return validate112.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/\
name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate112.errors=[{instancePath,schemaPath:"#/\
type",keyword:"type",params:{type:"object"}}],!1;return validate112.errors=vErrors,errors===0}const isEntryState=validate113;function validate113(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate113.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"string"}}],!1):data==="absent"||data==="missing"||data==="current"||data==="outdated"||data==="original"||data==="foreign"||data==="unreadab\
le"?(validate113.errors=vErrors,errors===0):(validate113.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema9.enum}}],!1)}const isEnvelope=validate114,
schema64={type:"object",required:["jsonrpc"],properties:{jsonrpc:{$ref:"#/$defs/JsonRpcVersion"},id:{oneOf:[{$ref:"#/$defs/RawId"},{type:"null"}]},method:{type:"\
string"},params:{$ref:"#/$defs/RawObject"},result:{$ref:"#/$defs/RawObject"},error:{$ref:"#/$defs/RawObject"}}},schema65={type:"string",enum:["2.0"]};function validate115(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate115.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"string"}}],!1):data!=="2.0"?(validate115.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema65.
enum}}],!1):(validate115.errors=vErrors,errors===0)}const schema66={type:["string","number"]};function validate117(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"&&!(typeof data=="number"&&isFinite(data))?(validate117.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:schema66.type}}],!1):(validate117.errors=vErrors,errors===0)}function validate114(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.jsonrpc===void 0&&(missing0=
"jsonrpc"))return validate114.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.jsonrpc!==void 0){
const _errs1=errors;validate115(data.jsonrpc,{instancePath:instancePath+"/jsonrpc",parentData:data,parentDataProperty:"jsonrpc",rootData})||(vErrors=vErrors===null?
validate115.errors:vErrors.concat(validate115.errors),errors=vErrors.length);var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.id!==void 0){let data1=data.
id;const _errs2=errors,_errs3=errors;let valid1=!1,passing0=null;const _errs4=errors;validate117(data1,{instancePath:instancePath+"/id",parentData:data,parentDataProperty:"\
id",rootData})||(vErrors=vErrors===null?validate117.errors:vErrors.concat(validate117.errors),errors=vErrors.length);var _valid0=_errs4===errors;_valid0&&(valid1=
!0,passing0=0);const _errs5=errors;if(data1!==null){const err0={instancePath:instancePath+"/id",schemaPath:"#/properties/id/oneOf/1/type",keyword:"type",params:{
type:"null"}};vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++}var _valid0=_errs5===errors;if(_valid0&&valid1?(valid1=!1,passing0=[passing0,1]):_valid0&&
(valid1=!0,passing0=1),valid1)errors=_errs3,vErrors!==null&&(_errs3?vErrors.length=_errs3:vErrors=null);else{const err1={instancePath:instancePath+"/id",schemaPath:"\
#/properties/id/oneOf",keyword:"oneOf",params:{passingSchemas:passing0}};return vErrors===null?vErrors=[err1]:vErrors.push(err1),errors++,validate114.errors=vErrors,
!1}var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.method!==void 0){const _errs7=errors;if(typeof data.method!="string")return validate114.errors=
[{instancePath:instancePath+"/method",schemaPath:"#/properties/method/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0;
if(valid0){if(data.params!==void 0){const _errs9=errors;validate71(data.params,{instancePath:instancePath+"/params",parentData:data,parentDataProperty:"params",
rootData})||(vErrors=vErrors===null?validate71.errors:vErrors.concat(validate71.errors),errors=vErrors.length);var valid0=_errs9===errors}else var valid0=!0;if(valid0){
if(data.result!==void 0){const _errs10=errors;validate71(data.result,{instancePath:instancePath+"/result",parentData:data,parentDataProperty:"result",rootData})||
(vErrors=vErrors===null?validate71.errors:vErrors.concat(validate71.errors),errors=vErrors.length);var valid0=_errs10===errors}else var valid0=!0;if(valid0)if(data.
error!==void 0){const _errs11=errors;validate71(data.error,{instancePath:instancePath+"/error",parentData:data,parentDataProperty:"error",rootData})||(vErrors=vErrors===
null?validate71.errors:vErrors.concat(validate71.errors),errors=vErrors.length);var valid0=_errs11===errors}else var valid0=!0}}}}}else return validate114.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate114.errors=vErrors,errors===0}const isFileLending=validate122;function validate122(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.label===void 0&&(missing0="label")||data.name===void 0&&(missing0="name")||data.readOnly===void 0&&(missing0="readOnly"))return validate122.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.label!==void 0){const _errs1=errors;if(typeof data.label!="string")return validate122.
errors=[{instancePath:instancePath+"/label",schemaPath:"#/properties/label/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.name!==void 0){const _errs3=errors;if(typeof data.name!="string")return validate122.errors=[{instancePath:instancePath+"/name",schemaPath:"#/\
properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.readOnly!==void 0){const _errs5=errors;
if(typeof data.readOnly!="boolean")return validate122.errors=[{instancePath:instancePath+"/readOnly",schemaPath:"#/properties/readOnly/type",keyword:"type",params:{
type:"boolean"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate122.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}}],!1;return validate122.errors=vErrors,errors===0}const isFocusReport=validate123,schema68={type:"object",required:["type"],properties:{type:{const:"fo\
cus"}}};function validate123(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate123.errors=[{instancePath,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!=="focus")return validate123.errors=[{instancePath:instancePath+"/type",schemaPath:"\
#/properties/type/const",keyword:"const",params:{allowedValue:"focus"}}],!1}else return validate123.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return validate123.errors=vErrors,errors===0}const isFoundTool=validate124;function validate124(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="a\
pp")||data.tool===void 0&&(missing0="tool")||data.open===void 0&&(missing0="open")||data.description===void 0&&(missing0="description")||data.inputSchema===void 0&&
(missing0="inputSchema"))return validate124.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.app!==
void 0){const _errs1=errors;if(typeof data.app!="string")return validate124.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.tool!==void 0){const _errs3=errors;if(typeof data.tool!="stri\
ng")return validate124.errors=[{instancePath:instancePath+"/tool",schemaPath:"#/properties/tool/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===
errors}else var valid0=!0;if(valid0){if(data.open!==void 0){const _errs5=errors;if(typeof data.open!="boolean")return validate124.errors=[{instancePath:instancePath+
"/open",schemaPath:"#/properties/open/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.description!==
void 0){const _errs7=errors;if(typeof data.description!="string")return validate124.errors=[{instancePath:instancePath+"/description",schemaPath:"#/properties/d\
escription/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0)if(data.inputSchema!==void 0){const _errs9=errors;
validate77(data.inputSchema,{instancePath:instancePath+"/inputSchema",parentData:data,parentDataProperty:"inputSchema",rootData})||(vErrors=vErrors===null?validate77.
errors:vErrors.concat(validate77.errors),errors=vErrors.length);var valid0=_errs9===errors}else var valid0=!0}}}}else return validate124.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate124.errors=vErrors,errors===0}const isGatewayStatus=validate126,schema70={type:"object",required:[
"version","pid","mcpUrl","detached","calls","windows","apps"],properties:{version:{type:"string"},pid:{type:"integer",minimum:0},mcpUrl:{type:"string"},detached:{
type:"boolean"},calls:{type:"integer",minimum:0},windows:{type:"array",items:{$ref:"#/$defs/WindowStatus"}},apps:{type:"array",items:{$ref:"#/$defs/AppStatus"}},
notice:{type:"string"}}},schema71={type:"object",required:["name","folders","awake","apps"],properties:{name:{type:"string"},folders:{type:"array",items:{type:"\
string"}},awake:{type:"boolean"},apps:{type:"array",items:{$ref:"#/$defs/AppStatus"}},origin:{type:"string"},hub:{type:"string"},notice:{type:"string"}}};function validate127(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.name===void 0&&(missing0="name")||data.folders===void 0&&(missing0="folders")||data.awake===void 0&&(missing0="awake")||data.apps===void 0&&(missing0="a\
pps"))return validate127.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.name!==void 0){const _errs1=errors;
if(typeof data.name!="string")return validate127.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.folders!==void 0){let data1=data.folders;const _errs3=errors;if(errors===_errs3)if(Array.
isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;if(typeof data1[i0]!="string")return validate127.errors=[{instancePath:instancePath+
"/folders/"+i0,schemaPath:"#/properties/folders/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs5===errors;if(!valid1)break}}else return validate127.
errors=[{instancePath:instancePath+"/folders",schemaPath:"#/properties/folders/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0;
if(valid0){if(data.awake!==void 0){const _errs7=errors;if(typeof data.awake!="boolean")return validate127.errors=[{instancePath:instancePath+"/awake",schemaPath:"\
#/properties/awake/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.apps!==void 0){let data4=data.
apps;const _errs9=errors;if(errors===_errs9)if(Array.isArray(data4)){var valid2=!0;const len1=data4.length;for(let i1=0;i1<len1;i1++){const _errs11=errors;validate34(
data4[i1],{instancePath:instancePath+"/apps/"+i1,parentData:data4,parentDataProperty:i1,rootData})||(vErrors=vErrors===null?validate34.errors:vErrors.concat(validate34.
errors),errors=vErrors.length);var valid2=_errs11===errors;if(!valid2)break}}else return validate127.errors=[{instancePath:instancePath+"/apps",schemaPath:"#/pr\
operties/apps/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs9===errors}else var valid0=!0;if(valid0){if(data.origin!==void 0){const _errs12=errors;
if(typeof data.origin!="string")return validate127.errors=[{instancePath:instancePath+"/origin",schemaPath:"#/properties/origin/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs12===errors}else var valid0=!0;if(valid0){if(data.hub!==void 0){const _errs14=errors;if(typeof data.hub!="string")return validate127.
errors=[{instancePath:instancePath+"/hub",schemaPath:"#/properties/hub/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs14===errors}else var valid0=!0;
if(valid0)if(data.notice!==void 0){const _errs16=errors;if(typeof data.notice!="string")return validate127.errors=[{instancePath:instancePath+"/notice",schemaPath:"\
#/properties/notice/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs16===errors}else var valid0=!0}}}}}}else return validate127.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate127.errors=vErrors,errors===0}function validate126(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.version===
void 0&&(missing0="version")||data.pid===void 0&&(missing0="pid")||data.mcpUrl===void 0&&(missing0="mcpUrl")||data.detached===void 0&&(missing0="detached")||data.
calls===void 0&&(missing0="calls")||data.windows===void 0&&(missing0="windows")||data.apps===void 0&&(missing0="apps"))return validate126.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.version!==void 0){const _errs1=errors;if(typeof data.version!="string")
return validate126.errors=[{instancePath:instancePath+"/version",schemaPath:"#/properties/version/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.pid!==void 0){let data1=data.pid;const _errs3=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(
data1)))return validate126.errors=[{instancePath:instancePath+"/pid",schemaPath:"#/properties/pid/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===
_errs3&&typeof data1=="number"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate126.errors=[{instancePath:instancePath+"/pid",schemaPath:"#/properties/p\
id/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.mcpUrl!==void 0){const _errs5=errors;
if(typeof data.mcpUrl!="string")return validate126.errors=[{instancePath:instancePath+"/mcpUrl",schemaPath:"#/properties/mcpUrl/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.detached!==void 0){const _errs7=errors;if(typeof data.detached!="boolean")return validate126.
errors=[{instancePath:instancePath+"/detached",schemaPath:"#/properties/detached/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs7===errors}else
var valid0=!0;if(valid0){if(data.calls!==void 0){let data4=data.calls;const _errs9=errors;if(!(typeof data4=="number"&&!(data4%1)&&!isNaN(data4)&&isFinite(data4)))
return validate126.errors=[{instancePath:instancePath+"/calls",schemaPath:"#/properties/calls/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs9&&
typeof data4=="number"&&isFinite(data4)&&(data4<0||isNaN(data4)))return validate126.errors=[{instancePath:instancePath+"/calls",schemaPath:"#/properties/calls/m\
inimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs9===errors}else var valid0=!0;if(valid0){if(data.windows!==void 0){let data5=data.
windows;const _errs11=errors;if(errors===_errs11)if(Array.isArray(data5)){var valid1=!0;const len0=data5.length;for(let i0=0;i0<len0;i0++){const _errs13=errors;
validate127(data5[i0],{instancePath:instancePath+"/windows/"+i0,parentData:data5,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate127.errors:vErrors.
concat(validate127.errors),errors=vErrors.length);var valid1=_errs13===errors;if(!valid1)break}}else return validate126.errors=[{instancePath:instancePath+"/win\
dows",schemaPath:"#/properties/windows/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs11===errors}else var valid0=!0;if(valid0){if(data.apps!==
void 0){let data7=data.apps;const _errs14=errors;if(errors===_errs14)if(Array.isArray(data7)){var valid2=!0;const len1=data7.length;for(let i1=0;i1<len1;i1++){const _errs16=errors;
validate34(data7[i1],{instancePath:instancePath+"/apps/"+i1,parentData:data7,parentDataProperty:i1,rootData})||(vErrors=vErrors===null?validate34.errors:vErrors.
concat(validate34.errors),errors=vErrors.length);var valid2=_errs16===errors;if(!valid2)break}}else return validate126.errors=[{instancePath:instancePath+"/apps",
schemaPath:"#/properties/apps/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs14===errors}else var valid0=!0;if(valid0)if(data.notice!==void 0){
const _errs17=errors;if(typeof data.notice!="string")return validate126.errors=[{instancePath:instancePath+"/notice",schemaPath:"#/properties/notice/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs17===errors}else var valid0=!0}}}}}}}else return validate126.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return validate126.errors=vErrors,errors===0}const isGreetingMeta=validate131,schema72={type:"object",properties:{"io.modelcon\
textprotocol/serverInfo":{$ref:"#/$defs/ServerName"}}},schema73={type:"object",properties:{title:{type:"string"}}};function validate132(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.title!==void 0&&typeof data.
title!="string")return validate132.errors=[{instancePath:instancePath+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1}else
return validate132.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate132.errors=vErrors,errors===0}function validate131(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data))data["\
io.modelcontextprotocol/serverInfo"]!==void 0&&(validate132(data["io.modelcontextprotocol/serverInfo"],{instancePath:instancePath+"/io.modelcontextprotocol~1ser\
verInfo",parentData:data,parentDataProperty:"io.modelcontextprotocol/serverInfo",rootData})||(vErrors=vErrors===null?validate132.errors:vErrors.concat(validate132.
errors),errors=vErrors.length));else return validate131.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate131.
errors=vErrors,errors===0}const isHandedFile=validate134;function validate134(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="name")||data.bytes===void 0&&(missing0=
"bytes"))return validate134.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.name!==void 0){const _errs1=errors;
if(typeof data.name!="string")return validate134.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.bytes!==void 0){const _errs3=errors;validate77(data.bytes,{instancePath:instancePath+
"/bytes",parentData:data,parentDataProperty:"bytes",rootData})||(vErrors=vErrors===null?validate77.errors:vErrors.concat(validate77.errors),errors=vErrors.length);
var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.path!==void 0){const _errs4=errors;if(typeof data.path!="string")return validate134.errors=[{instancePath:instancePath+
"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.type!==void 0){
const _errs6=errors;if(typeof data.type!="string")return validate134.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/type",keyword:"typ\
e",params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0}}}else return validate134.errors=[{instancePath,schemaPath:"#/type",keyword:"type",
params:{type:"object"}}],!1;return validate134.errors=vErrors,errors===0}const isHealth=validate136,schema75={type:"object",required:["craft","contract","auth"],
properties:{craft:{type:"string"},contract:{type:"integer",minimum:0},auth:{type:"boolean"},proof:{type:"string"}}};function validate136(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.craft===
void 0&&(missing0="craft")||data.contract===void 0&&(missing0="contract")||data.auth===void 0&&(missing0="auth"))return validate136.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.craft!==void 0){const _errs1=errors;if(typeof data.craft!="string")return validate136.
errors=[{instancePath:instancePath+"/craft",schemaPath:"#/properties/craft/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.contract!==void 0){let data1=data.contract;const _errs3=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate136.
errors=[{instancePath:instancePath+"/contract",schemaPath:"#/properties/contract/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs3&&typeof data1==
"number"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate136.errors=[{instancePath:instancePath+"/contract",schemaPath:"#/properties/contract/minimum",
keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.auth!==void 0){const _errs5=errors;if(typeof data.
auth!="boolean")return validate136.errors=[{instancePath:instancePath+"/auth",schemaPath:"#/properties/auth/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs5===
errors}else var valid0=!0;if(valid0)if(data.proof!==void 0){const _errs7=errors;if(typeof data.proof!="string")return validate136.errors=[{instancePath:instancePath+
"/proof",schemaPath:"#/properties/proof/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0}}}else return validate136.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate136.errors=vErrors,errors===0}const isJoinRequest=validate137;
function validate137(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.attach===void 0&&(missing0="attach")||data.settings===void 0&&(missing0="s\
ettings"))return validate137.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;
if(data.type!=="join")return validate137.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"j\
oin"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.attach!==void 0){let data1=data.attach;const _errs2=errors;if(errors===_errs2)if(Array.
isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs4=errors;validate38(data1[i0],{instancePath:instancePath+"/attach/"+
i0,parentData:data1,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate38.errors:vErrors.concat(validate38.errors),errors=vErrors.length);var valid1=_errs4===
errors;if(!valid1)break}}else return validate137.errors=[{instancePath:instancePath+"/attach",schemaPath:"#/properties/attach/type",keyword:"type",params:{type:"\
array"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.settings!==void 0){const _errs5=errors;validate57(data.settings,{instancePath:instancePath+
"/settings",parentData:data,parentDataProperty:"settings",rootData})||(vErrors=vErrors===null?validate57.errors:vErrors.concat(validate57.errors),errors=vErrors.
length);var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.workspace!==void 0){const _errs6=errors;if(typeof data.workspace!="string")return validate137.
errors=[{instancePath:instancePath+"/workspace",schemaPath:"#/properties/workspace/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else
var valid0=!0}}}else return validate137.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate137.errors=vErrors,errors===
0}const isJsonObject=validate140;function validate140(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return data&&
typeof data=="object"&&!Array.isArray(data)?(validate140.errors=vErrors,errors===0):(validate140.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1)}const isJsonRpcVersion=validate141;function validate141(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;return typeof data!="string"?(validate141.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data!=="2.0"?(validate141.
errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema65.enum}}],!1):(validate141.errors=vErrors,errors===0)}const isJsonValue=validate142;
function validate142(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){return validate142.errors=null,!0}const isKnownPageState=validate143;
function validate143(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate143.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data==="off"||data==="connecting"||data==="on"||data==="replaced"||data===
"expired"||data==="unsupported"?(validate143.errors=vErrors,errors===0):(validate143.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema61.
enum}}],!1)}const isLinkCommand=validate144,schema81={oneOf:[{$ref:"#/$defs/AppsCommand"},{$ref:"#/$defs/OpenCommand"},{$ref:"#/$defs/ViewCommand"},{$ref:"#/$de\
fs/LocateCommand"},{$ref:"#/$defs/PingCommand"},{$ref:"#/$defs/ByeCommand"}]},schema82={type:"object",required:["type","app","title"],properties:{type:{const:"o\
pen"},app:{type:"string"},title:{type:"string"}}};function validate146(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0="app")||
data.title===void 0&&(missing0="title"))return validate146.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="open")return validate146.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/\
const",keyword:"const",params:{allowedValue:"open"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.
app!="string")return validate146.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0;if(valid0)if(data.title!==void 0){const _errs4=errors;if(typeof data.title!="string")return validate146.errors=[{instancePath:instancePath+
"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate146.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate146.errors=vErrors,errors===0}const schema83={type:"object",
required:["type","app","title"],properties:{type:{const:"view"},app:{type:"string"},title:{type:"string"},url:{type:"string"},hello:{$ref:"#/$defs/JsonObject"},
note:{$ref:"#/$defs/PanelNote"}}},schema84={type:"object",required:["text","actions"],properties:{text:{type:"string"},actions:{type:"array",items:{$ref:"#/$def\
s/NoteAction"}}}},schema85={type:"string",enum:["signIn","reload","workbench","setMcpUrl","settings","trust"]};function validate151(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate151.errors=[{instancePath,schemaPath:"#/type",keyword:"typ\
e",params:{type:"string"}}],!1):data==="signIn"||data==="reload"||data==="workbench"||data==="setMcpUrl"||data==="settings"||data==="trust"?(validate151.errors=
vErrors,errors===0):(validate151.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema85.enum}}],!1)}function validate150(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.text===void 0&&(missing0="text")||data.actions===void 0&&(missing0="actions"))return validate150.errors=[{instancePath,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:missing0}}],!1;if(data.text!==void 0){const _errs1=errors;if(typeof data.text!="string")return validate150.errors=[{instancePath:instancePath+
"/text",schemaPath:"#/properties/text/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.actions!==
void 0){let data1=data.actions;const _errs3=errors;if(errors===_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){
const _errs5=errors;validate151(data1[i0],{instancePath:instancePath+"/actions/"+i0,parentData:data1,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate151.
errors:vErrors.concat(validate151.errors),errors=vErrors.length);var valid1=_errs5===errors;if(!valid1)break}}else return validate150.errors=[{instancePath:instancePath+
"/actions",schemaPath:"#/properties/actions/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate150.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate150.errors=vErrors,errors===0}function validate148(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
type===void 0&&(missing0="type")||data.app===void 0&&(missing0="app")||data.title===void 0&&(missing0="title"))return validate148.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="view")return validate148.errors=
[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"view"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.app!="string")return validate148.errors=[{instancePath:instancePath+"/app",schemaPath:"#/pro\
perties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.title!==void 0){const _errs4=errors;
if(typeof data.title!="string")return validate148.errors=[{instancePath:instancePath+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.url!==void 0){const _errs6=errors;if(typeof data.url!="string")return validate148.
errors=[{instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0;
if(valid0){if(data.hello!==void 0){const _errs8=errors;validate100(data.hello,{instancePath:instancePath+"/hello",parentData:data,parentDataProperty:"hello",rootData})||
(vErrors=vErrors===null?validate100.errors:vErrors.concat(validate100.errors),errors=vErrors.length);var valid0=_errs8===errors}else var valid0=!0;if(valid0)if(data.
note!==void 0){const _errs9=errors;validate150(data.note,{instancePath:instancePath+"/note",parentData:data,parentDataProperty:"note",rootData})||(vErrors=vErrors===
null?validate150.errors:vErrors.concat(validate150.errors),errors=vErrors.length);var valid0=_errs9===errors}else var valid0=!0}}}}}else return validate148.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate148.errors=vErrors,errors===0}const schema86={type:"object",required:[
"type","url"],properties:{type:{const:"locate"},url:{type:"string"}}};function validate155(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.url===
void 0&&(missing0="url"))return validate155.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==
void 0){const _errs1=errors;if(data.type!=="locate")return validate155.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"\
const",params:{allowedValue:"locate"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.url!==void 0){const _errs2=errors;if(typeof data.url!=
"string")return validate155.errors=[{instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0}else return validate155.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate155.errors=
vErrors,errors===0}const schema87={type:"object",required:["type"],properties:{type:{const:"ping"}}};function validate157(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type"))return validate157.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!==
"ping")return validate157.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"ping"}}],!1}else
return validate157.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate157.errors=vErrors,errors===0}function validate144(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1,passing0=null;const _errs1=errors;validate36(
data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate36.errors:vErrors.concat(validate36.errors),errors=vErrors.length);
var _valid0=_errs1===errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate146(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=
vErrors===null?validate146.errors:vErrors.concat(validate146.errors),errors=vErrors.length);var _valid0=_errs2===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,
1];else{_valid0&&(valid0=!0,passing0=1);const _errs3=errors;validate148(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate148.
errors:vErrors.concat(validate148.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,2];else{_valid0&&(valid0=
!0,passing0=2);const _errs4=errors;validate155(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate155.errors:vErrors.concat(
validate155.errors),errors=vErrors.length);var _valid0=_errs4===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,3];else{_valid0&&(valid0=!0,passing0=3);const _errs5=errors;
validate157(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate157.errors:vErrors.concat(validate157.errors),errors=vErrors.
length);var _valid0=_errs5===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,4];else{_valid0&&(valid0=!0,passing0=4);const _errs6=errors;validate39(data,
{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate39.errors:vErrors.concat(validate39.errors),errors=vErrors.length);var _valid0=_errs6===
errors;_valid0&&valid0?(valid0=!1,passing0=[passing0,5]):_valid0&&(valid0=!0,passing0=5)}}}}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:
vErrors=null);else{const err0={instancePath,schemaPath:"#/oneOf",keyword:"oneOf",params:{passingSchemas:passing0}};return vErrors===null?vErrors=[err0]:vErrors.
push(err0),errors++,validate144.errors=vErrors,!1}return validate144.errors=vErrors,errors===0}const isLinkReport=validate160,schema88={oneOf:[{$ref:"#/$defs/Wi\
ndowReport"},{$ref:"#/$defs/FocusReport"},{$ref:"#/$defs/PanelReport"},{$ref:"#/$defs/ClosedReport"},{$ref:"#/$defs/LocatedReport"},{$ref:"#/$defs/PongReport"},
{$ref:"#/$defs/TrustReport"}]},schema89={type:"object",required:["type","contract","window","kind","name","folders","panels"],properties:{type:{const:"window"},
contract:{type:"integer",minimum:0},window:{type:"string",minLength:1},kind:{$ref:"#/$defs/WindowKind"},name:{type:"string"},folders:{type:"array",items:{type:"\
string"}},panels:{type:"array",items:{$ref:"#/$defs/PanelState"}},settings:{$ref:"#/$defs/WindowSettings"},focusedAgo:{type:"integer",minimum:0},remote:{type:"b\
oolean"}}},schema90={type:"string",enum:["editor","workbench"]};function validate162(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;return typeof data!="string"?(validate162.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data==="editor"||data===
"workbench"?(validate162.errors=vErrors,errors===0):(validate162.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema90.enum}}],
!1)}const schema91={type:"object",required:["app","phase"],properties:{app:{type:"string"},phase:{$ref:"#/$defs/PanelPhase"},origin:{type:"string"},secure:{type:"\
boolean"},page:{type:"string"},answer:{type:"string"},silent:{type:"boolean"}}},schema92={type:"string",enum:["dormant","starting","stuck","ready"]};function validate165(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate165.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"string"}}],!1):data==="dormant"||data==="starting"||data==="stuck"||data==="ready"?(validate165.errors=vErrors,errors===0):
(validate165.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema92.enum}}],!1)}function validate164(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&
(missing0="app")||data.phase===void 0&&(missing0="phase"))return validate164.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate164.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/\
app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.phase!==void 0){const _errs3=errors;validate165(
data.phase,{instancePath:instancePath+"/phase",parentData:data,parentDataProperty:"phase",rootData})||(vErrors=vErrors===null?validate165.errors:vErrors.concat(
validate165.errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.origin!==void 0){const _errs4=errors;if(typeof data.
origin!="string")return validate164.errors=[{instancePath:instancePath+"/origin",schemaPath:"#/properties/origin/type",keyword:"type",params:{type:"string"}}],!1;
var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.secure!==void 0){const _errs6=errors;if(typeof data.secure!="boolean")return validate164.errors=
[{instancePath:instancePath+"/secure",schemaPath:"#/properties/secure/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs6===errors}else var valid0=!0;
if(valid0){if(data.page!==void 0){const _errs8=errors;if(typeof data.page!="string")return validate164.errors=[{instancePath:instancePath+"/page",schemaPath:"#/\
properties/page/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.answer!==void 0){const _errs10=errors;
if(typeof data.answer!="string")return validate164.errors=[{instancePath:instancePath+"/answer",schemaPath:"#/properties/answer/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0)if(data.silent!==void 0){const _errs12=errors;if(typeof data.silent!="boolean")return validate164.
errors=[{instancePath:instancePath+"/silent",schemaPath:"#/properties/silent/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs12===errors}else var valid0=!0}}}}}}else
return validate164.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate164.errors=vErrors,errors===0}function validate161(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.contract===void 0&&(missing0="contract")||data.window===void 0&&(missing0="window")||data.kind===void 0&&(missing0=
"kind")||data.name===void 0&&(missing0="name")||data.folders===void 0&&(missing0="folders")||data.panels===void 0&&(missing0="panels"))return validate161.errors=
[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="wind\
ow")return validate161.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"window"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.contract!==void 0){let data1=data.contract;const _errs2=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&
isFinite(data1)))return validate161.errors=[{instancePath:instancePath+"/contract",schemaPath:"#/properties/contract/type",keyword:"type",params:{type:"integer"}}],
!1;if(errors===_errs2&&typeof data1=="number"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate161.errors=[{instancePath:instancePath+"/contract",schemaPath:"\
#/properties/contract/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.window!==
void 0){let data2=data.window;const _errs4=errors;if(errors===_errs4)if(typeof data2=="string"){if(data2.length<1)return validate161.errors=[{instancePath:instancePath+
"/window",schemaPath:"#/properties/window/minLength",keyword:"minLength",params:{limit:1}}],!1}else return validate161.errors=[{instancePath:instancePath+"/wind\
ow",schemaPath:"#/properties/window/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.kind!==void 0){
const _errs6=errors;validate162(data.kind,{instancePath:instancePath+"/kind",parentData:data,parentDataProperty:"kind",rootData})||(vErrors=vErrors===null?validate162.
errors:vErrors.concat(validate162.errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.name!==void 0){const _errs7=errors;
if(typeof data.name!="string")return validate161.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.folders!==void 0){let data5=data.folders;const _errs9=errors;if(errors===_errs9)if(Array.
isArray(data5)){var valid1=!0;const len0=data5.length;for(let i0=0;i0<len0;i0++){const _errs11=errors;if(typeof data5[i0]!="string")return validate161.errors=[{
instancePath:instancePath+"/folders/"+i0,schemaPath:"#/properties/folders/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs11===errors;if(!valid1)
break}}else return validate161.errors=[{instancePath:instancePath+"/folders",schemaPath:"#/properties/folders/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs9===
errors}else var valid0=!0;if(valid0){if(data.panels!==void 0){let data7=data.panels;const _errs13=errors;if(errors===_errs13)if(Array.isArray(data7)){var valid2=!0;
const len1=data7.length;for(let i1=0;i1<len1;i1++){const _errs15=errors;validate164(data7[i1],{instancePath:instancePath+"/panels/"+i1,parentData:data7,parentDataProperty:i1,
rootData})||(vErrors=vErrors===null?validate164.errors:vErrors.concat(validate164.errors),errors=vErrors.length);var valid2=_errs15===errors;if(!valid2)break}}else
return validate161.errors=[{instancePath:instancePath+"/panels",schemaPath:"#/properties/panels/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs13===
errors}else var valid0=!0;if(valid0){if(data.settings!==void 0){const _errs16=errors;validate57(data.settings,{instancePath:instancePath+"/settings",parentData:data,
parentDataProperty:"settings",rootData})||(vErrors=vErrors===null?validate57.errors:vErrors.concat(validate57.errors),errors=vErrors.length);var valid0=_errs16===
errors}else var valid0=!0;if(valid0){if(data.focusedAgo!==void 0){let data10=data.focusedAgo;const _errs17=errors;if(!(typeof data10=="number"&&!(data10%1)&&!isNaN(
data10)&&isFinite(data10)))return validate161.errors=[{instancePath:instancePath+"/focusedAgo",schemaPath:"#/properties/focusedAgo/type",keyword:"type",params:{
type:"integer"}}],!1;if(errors===_errs17&&typeof data10=="number"&&isFinite(data10)&&(data10<0||isNaN(data10)))return validate161.errors=[{instancePath:instancePath+
"/focusedAgo",schemaPath:"#/properties/focusedAgo/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs17===errors}else var valid0=!0;
if(valid0)if(data.remote!==void 0){const _errs19=errors;if(typeof data.remote!="boolean")return validate161.errors=[{instancePath:instancePath+"/remote",schemaPath:"\
#/properties/remote/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs19===errors}else var valid0=!0}}}}}}}}}else return validate161.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate161.errors=vErrors,errors===0}const schema93={type:"object",required:["type","pane\
l"],properties:{type:{const:"panel"},panel:{$ref:"#/$defs/PanelState"}}};function validate171(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.panel===
void 0&&(missing0="panel"))return validate171.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==
void 0){const _errs1=errors;if(data.type!=="panel")return validate171.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"c\
onst",params:{allowedValue:"panel"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.panel!==void 0){const _errs2=errors;validate164(data.panel,
{instancePath:instancePath+"/panel",parentData:data,parentDataProperty:"panel",rootData})||(vErrors=vErrors===null?validate164.errors:vErrors.concat(validate164.
errors),errors=vErrors.length);var valid0=_errs2===errors}else var valid0=!0}else return validate171.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return validate171.errors=vErrors,errors===0}const schema94={type:"object",required:["type","url","outside"],properties:{type:{const:"locate\
d"},url:{type:"string"},outside:{type:"string"}}};function validate175(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.url===void 0&&(missing0="url")||
data.outside===void 0&&(missing0="outside"))return validate175.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="located")return validate175.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/ty\
pe/const",keyword:"const",params:{allowedValue:"located"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.url!==void 0){const _errs2=errors;
if(typeof data.url!="string")return validate175.errors=[{instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.outside!==void 0){const _errs4=errors;if(typeof data.outside!="string")return validate175.errors=
[{instancePath:instancePath+"/outside",schemaPath:"#/properties/outside/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else
return validate175.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate175.errors=vErrors,errors===0}const schema95={
type:"object",required:["type"],properties:{type:{const:"pong"}}};function validate177(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate177.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!=="pong")return validate177.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"pong"}}],!1}else return validate177.errors=[{instancePath,schemaPath:"#/type",
keyword:"type",params:{type:"object"}}],!1;return validate177.errors=vErrors,errors===0}const schema96={type:"object",required:["type","app"],properties:{type:{
const:"trust"},app:{type:"string"}}};function validate179(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0="app"))return validate179.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!==
"trust")return validate179.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"trust"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0)if(data.app!==void 0){const _errs2=errors;if(typeof data.app!="string")return validate179.errors=[{instancePath:instancePath+
"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate179.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate179.errors=vErrors,errors===0}function validate160(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1,passing0=null;const _errs1=errors;validate161(data,
{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate161.errors:vErrors.concat(validate161.errors),errors=vErrors.length);var _valid0=_errs1===
errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate123(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate123.
errors:vErrors.concat(validate123.errors),errors=vErrors.length);var _valid0=_errs2===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,1];else{_valid0&&(valid0=
!0,passing0=1);const _errs3=errors;validate171(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate171.errors:vErrors.concat(
validate171.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,2];else{_valid0&&(valid0=!0,passing0=2);const _errs4=errors;
validate44(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate44.errors:vErrors.concat(validate44.errors),errors=vErrors.
length);var _valid0=_errs4===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,3];else{_valid0&&(valid0=!0,passing0=3);const _errs5=errors;validate175(data,
{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate175.errors:vErrors.concat(validate175.errors),errors=vErrors.length);var _valid0=_errs5===
errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,4];else{_valid0&&(valid0=!0,passing0=4);const _errs6=errors;validate177(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate177.errors:vErrors.concat(validate177.errors),errors=vErrors.length);var _valid0=_errs6===errors;if(_valid0&&valid0)
valid0=!1,passing0=[passing0,5];else{_valid0&&(valid0=!0,passing0=5);const _errs7=errors;validate179(data,{instancePath,parentData,parentDataProperty,rootData})||
(vErrors=vErrors===null?validate179.errors:vErrors.concat(validate179.errors),errors=vErrors.length);var _valid0=_errs7===errors;_valid0&&valid0?(valid0=!1,passing0=
[passing0,6]):_valid0&&(valid0=!0,passing0=6)}}}}}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else{const err0={instancePath,
schemaPath:"#/oneOf",keyword:"oneOf",params:{passingSchemas:passing0}};return vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++,validate160.errors=vErrors,
!1}return validate160.errors=vErrors,errors===0}const isListOffer=validate181,schema97={type:"object",properties:{listChanged:{type:"boolean"}}};function validate181(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.
listChanged!==void 0&&typeof data.listChanged!="boolean")return validate181.errors=[{instancePath:instancePath+"/listChanged",schemaPath:"#/properties/listChang\
ed/type",keyword:"type",params:{type:"boolean"}}],!1}else return validate181.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;
return validate181.errors=vErrors,errors===0}const isListPage=validate182,schema98={type:"object",properties:{tools:{type:"array",items:{$ref:"#/$defs/RawValue"}},
prompts:{type:"array",items:{$ref:"#/$defs/RawValue"}},resources:{type:"array",items:{$ref:"#/$defs/RawValue"}},resourceTemplates:{type:"array",items:{$ref:"#/$\
defs/RawValue"}},nextCursor:{type:["string","null"]}}},schema99={};function validate183(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){return validate183.
errors=null,!0}function validate182(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){if(data.tools!==void 0){let data0=data.tools;const _errs1=errors;if(errors===_errs1)if(Array.isArray(data0)){var valid1=!0;const len0=data0.
length;for(let i0=0;i0<len0;i0++){const _errs3=errors;validate183(data0[i0],{instancePath:instancePath+"/tools/"+i0,parentData:data0,parentDataProperty:i0,rootData})||
(vErrors=vErrors===null?validate183.errors:vErrors.concat(validate183.errors),errors=vErrors.length);var valid1=_errs3===errors;if(!valid1)break}}else return validate182.
errors=[{instancePath:instancePath+"/tools",schemaPath:"#/properties/tools/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.prompts!==void 0){let data2=data.prompts;const _errs4=errors;if(errors===_errs4)if(Array.isArray(data2)){var valid2=!0;const len1=data2.length;
for(let i1=0;i1<len1;i1++){const _errs6=errors;validate183(data2[i1],{instancePath:instancePath+"/prompts/"+i1,parentData:data2,parentDataProperty:i1,rootData})||
(vErrors=vErrors===null?validate183.errors:vErrors.concat(validate183.errors),errors=vErrors.length);var valid2=_errs6===errors;if(!valid2)break}}else return validate182.
errors=[{instancePath:instancePath+"/prompts",schemaPath:"#/properties/prompts/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs4===errors}else var valid0=!0;
if(valid0){if(data.resources!==void 0){let data4=data.resources;const _errs7=errors;if(errors===_errs7)if(Array.isArray(data4)){var valid3=!0;const len2=data4.length;
for(let i2=0;i2<len2;i2++){const _errs9=errors;validate183(data4[i2],{instancePath:instancePath+"/resources/"+i2,parentData:data4,parentDataProperty:i2,rootData})||
(vErrors=vErrors===null?validate183.errors:vErrors.concat(validate183.errors),errors=vErrors.length);var valid3=_errs9===errors;if(!valid3)break}}else return validate182.
errors=[{instancePath:instancePath+"/resources",schemaPath:"#/properties/resources/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs7===errors}else
var valid0=!0;if(valid0){if(data.resourceTemplates!==void 0){let data6=data.resourceTemplates;const _errs10=errors;if(errors===_errs10)if(Array.isArray(data6)){
var valid4=!0;const len3=data6.length;for(let i3=0;i3<len3;i3++){const _errs12=errors;validate183(data6[i3],{instancePath:instancePath+"/resourceTemplates/"+i3,
parentData:data6,parentDataProperty:i3,rootData})||(vErrors=vErrors===null?validate183.errors:vErrors.concat(validate183.errors),errors=vErrors.length);var valid4=_errs12===
errors;if(!valid4)break}}else return validate182.errors=[{instancePath:instancePath+"/resourceTemplates",schemaPath:"#/properties/resourceTemplates/type",keyword:"\
type",params:{type:"array"}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0)if(data.nextCursor!==void 0){let data8=data.nextCursor;const _errs13=errors;
if(typeof data8!="string"&&data8!==null)return validate182.errors=[{instancePath:instancePath+"/nextCursor",schemaPath:"#/properties/nextCursor/type",keyword:"t\
ype",params:{type:schema98.properties.nextCursor.type}}],!1;var valid0=_errs13===errors}else var valid0=!0}}}}else return validate182.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate182.errors=vErrors,errors===0}const isListenFilter=validate188,schema100={type:"object",properties:{
toolsListChanged:{type:"boolean"},promptsListChanged:{type:"boolean"},resourcesListChanged:{type:"boolean"}}};function validate188(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.toolsListChanged!==void 0){
const _errs1=errors;if(typeof data.toolsListChanged!="boolean")return validate188.errors=[{instancePath:instancePath+"/toolsListChanged",schemaPath:"#/propertie\
s/toolsListChanged/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.promptsListChanged!==void 0){
const _errs3=errors;if(typeof data.promptsListChanged!="boolean")return validate188.errors=[{instancePath:instancePath+"/promptsListChanged",schemaPath:"#/prope\
rties/promptsListChanged/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.resourcesListChanged!==
void 0){const _errs5=errors;if(typeof data.resourcesListChanged!="boolean")return validate188.errors=[{instancePath:instancePath+"/resourcesListChanged",schemaPath:"\
#/properties/resourcesListChanged/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate188.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate188.errors=vErrors,errors===0}const isLocateCommand=validate189;function validate189(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.url===void 0&&(missing0="url"))return validate189.errors=[{instancePath,schemaPath:"#/required",keyword:"required",
params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="locate")return validate189.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"locate"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.
url!==void 0){const _errs2=errors;if(typeof data.url!="string")return validate189.errors=[{instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate189.errors=[{instancePath,schemaPath:"#/type",keyword:"type",
params:{type:"object"}}],!1;return validate189.errors=vErrors,errors===0}const isLocatedReport=validate190;function validate190(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===
void 0&&(missing0="type")||data.url===void 0&&(missing0="url")||data.outside===void 0&&(missing0="outside"))return validate190.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="located")return validate190.errors=
[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"located"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.url!==void 0){const _errs2=errors;if(typeof data.url!="string")return validate190.errors=[{instancePath:instancePath+"/url",schemaPath:"#/pro\
perties/url/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.outside!==void 0){const _errs4=errors;
if(typeof data.outside!="string")return validate190.errors=[{instancePath:instancePath+"/outside",schemaPath:"#/properties/outside/type",keyword:"type",params:{
type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate190.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}}],!1;return validate190.errors=vErrors,errors===0}const isNoteAction=validate191;function validate191(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate191.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"st\
ring"}}],!1):data==="signIn"||data==="reload"||data==="workbench"||data==="setMcpUrl"||data==="settings"||data==="trust"?(validate191.errors=vErrors,errors===0):
(validate191.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema85.enum}}],!1)}const isOpenCommand=validate192;function validate192(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0="app")||data.title===void 0&&(missing0="title"))return validate192.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="open")return validate192.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"open"}}],!1;var valid0=_errs1===errors}else
var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.app!="string")return validate192.errors=[{instancePath:instancePath+"/app",schemaPath:"\
#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.title!==void 0){const _errs4=errors;
if(typeof data.title!="string")return validate192.errors=[{instancePath:instancePath+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate192.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"obje\
ct"}}],!1;return validate192.errors=vErrors,errors===0}const isPageState=validate193;function validate193(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;const _errs0=errors;let valid0=!1;const _errs1=errors;validate109(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=
vErrors===null?validate109.errors:vErrors.concat(validate109.errors),errors=vErrors.length);var _valid0=_errs1===errors;if(valid0=valid0||_valid0,!valid0){const _errs2=errors;
if(typeof data!="string"){const err0={instancePath,schemaPath:"#/anyOf/1/type",keyword:"type",params:{type:"string"}};vErrors===null?vErrors=[err0]:vErrors.push(
err0),errors++}var _valid0=_errs2===errors;valid0=valid0||_valid0}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else{const err1={
instancePath,schemaPath:"#/anyOf",keyword:"anyOf",params:{}};return vErrors===null?vErrors=[err1]:vErrors.push(err1),errors++,validate193.errors=vErrors,!1}return validate193.
errors=vErrors,errors===0}const isPageToPanel=validate195,schema106={oneOf:[{$ref:"#/$defs/EmbedSession"},{$ref:"#/$defs/EmbedRefused"},{$ref:"#/$defs/EmbedMcp"},
{$ref:"#/$defs/EmbedFilesRequest"}]};function validate195(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;
let valid0=!1,passing0=null;const _errs1=errors;validate107(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate107.errors:
vErrors.concat(validate107.errors),errors=vErrors.length);var _valid0=_errs1===errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate106(data,{instancePath,
parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate106.errors:vErrors.concat(validate106.errors),errors=vErrors.length);var _valid0=_errs2===
errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,1];else{_valid0&&(valid0=!0,passing0=1);const _errs3=errors;validate99(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate99.errors:vErrors.concat(validate99.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)valid0=
!1,passing0=[passing0,2];else{_valid0&&(valid0=!0,passing0=2);const _errs4=errors;validate90(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=
vErrors===null?validate90.errors:vErrors.concat(validate90.errors),errors=vErrors.length);var _valid0=_errs4===errors;_valid0&&valid0?(valid0=!1,passing0=[passing0,
3]):_valid0&&(valid0=!0,passing0=3)}}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else{const err0={instancePath,schemaPath:"\
#/oneOf",keyword:"oneOf",params:{passingSchemas:passing0}};return vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++,validate195.errors=vErrors,!1}return validate195.
errors=vErrors,errors===0}const isPanelAction=validate200,schema107={type:"object",required:["type","action"],properties:{type:{const:"action"},action:{$ref:"#/\
$defs/NoteAction"}}};function validate200(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&
typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.action===void 0&&(missing0="action"))return validate200.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!==
"action")return validate200.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"action"}}],!1;
var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.action!==void 0){const _errs2=errors;validate151(data.action,{instancePath:instancePath+"/action",
parentData:data,parentDataProperty:"action",rootData})||(vErrors=vErrors===null?validate151.errors:vErrors.concat(validate151.errors),errors=vErrors.length);var valid0=_errs2===
errors}else var valid0=!0}else return validate200.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate200.errors=
vErrors,errors===0}const isPanelMcp=validate202,schema108={type:"object",required:["type","page","text"],properties:{type:{const:"mcp"},page:{type:"string"},text:{
type:"string"}}};function validate202(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.page===void 0&&(missing0="page")||data.text===void 0&&(missing0="tex\
t"))return validate202.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;
if(data.type!=="mcp")return validate202.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"mc\
p"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.page!==void 0){const _errs2=errors;if(typeof data.page!="string")return validate202.errors=
[{instancePath:instancePath+"/page",schemaPath:"#/properties/page/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;
if(valid0)if(data.text!==void 0){const _errs4=errors;if(typeof data.text!="string")return validate202.errors=[{instancePath:instancePath+"/text",schemaPath:"#/p\
roperties/text/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate202.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate202.errors=vErrors,errors===0}const isPanelNote=validate203;function validate203(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
text===void 0&&(missing0="text")||data.actions===void 0&&(missing0="actions"))return validate203.errors=[{instancePath,schemaPath:"#/required",keyword:"required",
params:{missingProperty:missing0}}],!1;if(data.text!==void 0){const _errs1=errors;if(typeof data.text!="string")return validate203.errors=[{instancePath:instancePath+
"/text",schemaPath:"#/properties/text/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.actions!==
void 0){let data1=data.actions;const _errs3=errors;if(errors===_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){
const _errs5=errors;validate151(data1[i0],{instancePath:instancePath+"/actions/"+i0,parentData:data1,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate151.
errors:vErrors.concat(validate151.errors),errors=vErrors.length);var valid1=_errs5===errors;if(!valid1)break}}else return validate203.errors=[{instancePath:instancePath+
"/actions",schemaPath:"#/properties/actions/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate203.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate203.errors=vErrors,errors===0}const isPanelPhase=validate205;
function validate205(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate205.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data==="dormant"||data==="starting"||data==="stuck"||data==="ready"?(validate205.
errors=vErrors,errors===0):(validate205.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema92.enum}}],!1)}const isPanelReport=validate206;
function validate206(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.panel===void 0&&(missing0="panel"))return validate206.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="panel")return validate206.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"panel"}}],!1;var valid0=_errs1===errors}else
var valid0=!0;if(valid0)if(data.panel!==void 0){const _errs2=errors;validate164(data.panel,{instancePath:instancePath+"/panel",parentData:data,parentDataProperty:"\
panel",rootData})||(vErrors=vErrors===null?validate164.errors:vErrors.concat(validate164.errors),errors=vErrors.length);var valid0=_errs2===errors}else var valid0=!0}else
return validate206.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate206.errors=vErrors,errors===0}const isPanelState=validate208;
function validate208(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="app")||data.phase===void 0&&(missing0="phase"))return validate208.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate208.
errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.phase!==void 0){const _errs3=errors;validate165(data.phase,{instancePath:instancePath+"/phase",parentData:data,parentDataProperty:"phase",rootData})||
(vErrors=vErrors===null?validate165.errors:vErrors.concat(validate165.errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.
origin!==void 0){const _errs4=errors;if(typeof data.origin!="string")return validate208.errors=[{instancePath:instancePath+"/origin",schemaPath:"#/properties/or\
igin/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.secure!==void 0){const _errs6=errors;if(typeof data.
secure!="boolean")return validate208.errors=[{instancePath:instancePath+"/secure",schemaPath:"#/properties/secure/type",keyword:"type",params:{type:"boolean"}}],
!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.page!==void 0){const _errs8=errors;if(typeof data.page!="string")return validate208.errors=[
{instancePath:instancePath+"/page",schemaPath:"#/properties/page/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs8===errors}else var valid0=!0;
if(valid0){if(data.answer!==void 0){const _errs10=errors;if(typeof data.answer!="string")return validate208.errors=[{instancePath:instancePath+"/answer",schemaPath:"\
#/properties/answer/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0)if(data.silent!==void 0){const _errs12=errors;
if(typeof data.silent!="boolean")return validate208.errors=[{instancePath:instancePath+"/silent",schemaPath:"#/properties/silent/type",keyword:"type",params:{type:"\
boolean"}}],!1;var valid0=_errs12===errors}else var valid0=!0}}}}}}else return validate208.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}}],!1;return validate208.errors=vErrors,errors===0}const isPanelToPage=validate210,schema113={oneOf:[{$ref:"#/$defs/EmbedHello"},{$ref:"#/$defs/EmbedMcp"},
{$ref:"#/$defs/EmbedFilesReply"},{$ref:"#/$defs/EmbedOpenFiles"}]};function validate210(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;const _errs0=errors;let valid0=!1,passing0=null;const _errs1=errors;validate92(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===
null?validate92.errors:vErrors.concat(validate92.errors),errors=vErrors.length);var _valid0=_errs1===errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;
validate99(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate99.errors:vErrors.concat(validate99.errors),errors=vErrors.
length);var _valid0=_errs2===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,1];else{_valid0&&(valid0=!0,passing0=1);const _errs3=errors;validate88(data,
{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate88.errors:vErrors.concat(validate88.errors),errors=vErrors.length);var _valid0=_errs3===
errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,2];else{_valid0&&(valid0=!0,passing0=2);const _errs4=errors;validate102(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate102.errors:vErrors.concat(validate102.errors),errors=vErrors.length);var _valid0=_errs4===errors;_valid0&&valid0?(valid0=
!1,passing0=[passing0,3]):_valid0&&(valid0=!0,passing0=3)}}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else{const err0={
instancePath,schemaPath:"#/oneOf",keyword:"oneOf",params:{passingSchemas:passing0}};return vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++,validate210.
errors=vErrors,!1}return validate210.errors=vErrors,errors===0}const isPanelToWindow=validate215,schema114={oneOf:[{$ref:"#/$defs/PanelReport"},{$ref:"#/$defs/P\
anelAction"},{$ref:"#/$defs/PanelMcp"}]};function validate215(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;
let valid0=!1,passing0=null;const _errs1=errors;validate171(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate171.errors:
vErrors.concat(validate171.errors),errors=vErrors.length);var _valid0=_errs1===errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate200(data,{instancePath,
parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate200.errors:vErrors.concat(validate200.errors),errors=vErrors.length);var _valid0=_errs2===
errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,1];else{_valid0&&(valid0=!0,passing0=1);const _errs3=errors;validate202(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate202.errors:vErrors.concat(validate202.errors),errors=vErrors.length);var _valid0=_errs3===errors;_valid0&&valid0?(valid0=
!1,passing0=[passing0,2]):_valid0&&(valid0=!0,passing0=2)}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else{const err0={instancePath,
schemaPath:"#/oneOf",keyword:"oneOf",params:{passingSchemas:passing0}};return vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++,validate215.errors=vErrors,
!1}return validate215.errors=vErrors,errors===0}const isPingCommand=validate219;function validate219(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate219.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!=="ping")return validate219.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"ping"}}],!1}else return validate219.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate219.errors=vErrors,errors===0}const isPongReport=validate220;function validate220(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type"))return validate220.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0&&data.type!=="pong")return validate220.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",
params:{allowedValue:"pong"}}],!1}else return validate220.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate220.
errors=vErrors,errors===0}const isProgressParams=validate221,schema117={type:"object",required:["progressToken","progress"],properties:{progressToken:{$ref:"#/$\
defs/RawId"},progress:{type:"number"},total:{type:"number"},message:{$ref:"#/$defs/RawValue"}}};function validate221(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.progressToken===void 0&&(missing0=
"progressToken")||data.progress===void 0&&(missing0="progress"))return validate221.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.progressToken!==void 0){const _errs1=errors;validate117(data.progressToken,{instancePath:instancePath+"/progressToken",parentData:data,parentDataProperty:"\
progressToken",rootData})||(vErrors=vErrors===null?validate117.errors:vErrors.concat(validate117.errors),errors=vErrors.length);var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.progress!==void 0){let data1=data.progress;const _errs2=errors;if(!(typeof data1=="number"&&isFinite(data1)))return validate221.errors=[{instancePath:instancePath+
"/progress",schemaPath:"#/properties/progress/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.
total!==void 0){let data2=data.total;const _errs4=errors;if(!(typeof data2=="number"&&isFinite(data2)))return validate221.errors=[{instancePath:instancePath+"/t\
otal",schemaPath:"#/properties/total/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.message!==
void 0){const _errs6=errors;validate183(data.message,{instancePath:instancePath+"/message",parentData:data,parentDataProperty:"message",rootData})||(vErrors=vErrors===
null?validate183.errors:vErrors.concat(validate183.errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0}}}else return validate221.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate221.errors=vErrors,errors===0}const isRawId=validate224;function validate224(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"&&!(typeof data=="number"&&isFinite(data))?
(validate224.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:schema66.type}}],!1):(validate224.errors=vErrors,errors===0)}const isRawObject=validate225;
function validate225(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return data&&typeof data=="object"&&!Array.
isArray(data)?(validate225.errors=vErrors,errors===0):(validate225.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}const isRawValue=validate226;
function validate226(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){return validate226.errors=null,!0}const isRelaySession=validate227;function validate227(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.tab===void 0&&(missing0="tab")||data.mcp===void 0&&(missing0="mcp")||data.expires===void 0&&(missing0="expires"))return validate227.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.tab!==void 0){const _errs1=errors;if(typeof data.tab!="string")return validate227.
errors=[{instancePath:instancePath+"/tab",schemaPath:"#/properties/tab/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.mcp!==void 0){const _errs3=errors;if(typeof data.mcp!="string")return validate227.errors=[{instancePath:instancePath+"/mcp",schemaPath:"#/pro\
perties/mcp/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.expires!==void 0){let data2=data.expires;
const _errs5=errors;if(!(typeof data2=="number"&&isFinite(data2)))return validate227.errors=[{instancePath:instancePath+"/expires",schemaPath:"#/properties/expi\
res/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate227.errors=[{instancePath,schemaPath:"#/\
type",keyword:"type",params:{type:"object"}}],!1;return validate227.errors=vErrors,errors===0}const isReloadCommand=validate228,schema122={type:"object",required:[
"type"],properties:{type:{const:"reload"}}};function validate228(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate228.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!=="reload")return validate228.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"reload"}}],!1}else return validate228.errors=[{instancePath,schemaPath:"#/typ\
e",keyword:"type",params:{type:"object"}}],!1;return validate228.errors=vErrors,errors===0}const isRequestMeta=validate229,schema123={type:"object",properties:{
progressToken:{$ref:"#/$defs/RawId"},"io.modelcontextprotocol/protocolVersion":{type:"string"},"io.modelcontextprotocol/clientCapabilities":{$ref:"#/$defs/RawOb\
ject"}}};function validate229(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){if(data.progressToken!==void 0){const _errs1=errors;validate117(data.progressToken,{instancePath:instancePath+"/progressToken",parentData:data,
parentDataProperty:"progressToken",rootData})||(vErrors=vErrors===null?validate117.errors:vErrors.concat(validate117.errors),errors=vErrors.length);var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data["io.modelcontextprotocol/protocolVersion"]!==void 0){const _errs2=errors;if(typeof data["io.modelcontextprotocol/pr\
otocolVersion"]!="string")return validate229.errors=[{instancePath:instancePath+"/io.modelcontextprotocol~1protocolVersion",schemaPath:"#/properties/io.modelcon\
textprotocol~1protocolVersion/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data["io.modelcontextp\
rotocol/clientCapabilities"]!==void 0){const _errs4=errors;validate71(data["io.modelcontextprotocol/clientCapabilities"],{instancePath:instancePath+"/io.modelco\
ntextprotocol~1clientCapabilities",parentData:data,parentDataProperty:"io.modelcontextprotocol/clientCapabilities",rootData})||(vErrors=vErrors===null?validate71.
errors:vErrors.concat(validate71.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0}}else return validate229.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate229.errors=vErrors,errors===0}const isRequestParams=validate232,schema124={type:"object",properties:{
_meta:{$ref:"#/$defs/RawObject"},name:{type:"string"},arguments:{$ref:"#/$defs/RawObject"},uri:{type:"string"},ref:{$ref:"#/$defs/CompletionTarget"},argument:{$ref:"\
#/$defs/RawObject"},context:{$ref:"#/$defs/RawObject"},protocolVersion:{type:"string"},notifications:{$ref:"#/$defs/ListenFilter"},requestId:{$ref:"#/$defs/RawI\
d"},cursor:{type:"string"}}};function validate232(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)
if(data&&typeof data=="object"&&!Array.isArray(data)){if(data._meta!==void 0){const _errs1=errors;validate71(data._meta,{instancePath:instancePath+"/_meta",parentData:data,
parentDataProperty:"_meta",rootData})||(vErrors=vErrors===null?validate71.errors:vErrors.concat(validate71.errors),errors=vErrors.length);var valid0=_errs1===errors}else
var valid0=!0;if(valid0){if(data.name!==void 0){const _errs2=errors;if(typeof data.name!="string")return validate232.errors=[{instancePath:instancePath+"/name",
schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.arguments!==void 0){
const _errs4=errors;validate71(data.arguments,{instancePath:instancePath+"/arguments",parentData:data,parentDataProperty:"arguments",rootData})||(vErrors=vErrors===
null?validate71.errors:vErrors.concat(validate71.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.uri!==void 0){const _errs5=errors;
if(typeof data.uri!="string")return validate232.errors=[{instancePath:instancePath+"/uri",schemaPath:"#/properties/uri/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.ref!==void 0){const _errs7=errors;validate45(data.ref,{instancePath:instancePath+"/ref",parentData:data,
parentDataProperty:"ref",rootData})||(vErrors=vErrors===null?validate45.errors:vErrors.concat(validate45.errors),errors=vErrors.length);var valid0=_errs7===errors}else
var valid0=!0;if(valid0){if(data.argument!==void 0){const _errs8=errors;validate71(data.argument,{instancePath:instancePath+"/argument",parentData:data,parentDataProperty:"\
argument",rootData})||(vErrors=vErrors===null?validate71.errors:vErrors.concat(validate71.errors),errors=vErrors.length);var valid0=_errs8===errors}else var valid0=!0;
if(valid0){if(data.context!==void 0){const _errs9=errors;validate71(data.context,{instancePath:instancePath+"/context",parentData:data,parentDataProperty:"conte\
xt",rootData})||(vErrors=vErrors===null?validate71.errors:vErrors.concat(validate71.errors),errors=vErrors.length);var valid0=_errs9===errors}else var valid0=!0;
if(valid0){if(data.protocolVersion!==void 0){const _errs10=errors;if(typeof data.protocolVersion!="string")return validate232.errors=[{instancePath:instancePath+
"/protocolVersion",schemaPath:"#/properties/protocolVersion/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0){
if(data.notifications!==void 0){const _errs12=errors;validate188(data.notifications,{instancePath:instancePath+"/notifications",parentData:data,parentDataProperty:"\
notifications",rootData})||(vErrors=vErrors===null?validate188.errors:vErrors.concat(validate188.errors),errors=vErrors.length);var valid0=_errs12===errors}else
var valid0=!0;if(valid0){if(data.requestId!==void 0){const _errs13=errors;validate117(data.requestId,{instancePath:instancePath+"/requestId",parentData:data,parentDataProperty:"\
requestId",rootData})||(vErrors=vErrors===null?validate117.errors:vErrors.concat(validate117.errors),errors=vErrors.length);var valid0=_errs13===errors}else var valid0=!0;
if(valid0)if(data.cursor!==void 0){const _errs14=errors;if(typeof data.cursor!="string")return validate232.errors=[{instancePath:instancePath+"/cursor",schemaPath:"\
#/properties/cursor/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs14===errors}else var valid0=!0}}}}}}}}}}else return validate232.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate232.errors=vErrors,errors===0}const isRetireRequest=validate240;function validate240(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type"))return validate240.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0&&data.type!=="retire")return validate240.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",
params:{allowedValue:"retire"}}],!1}else return validate240.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate240.
errors=vErrors,errors===0}const isRpcError=validate241,schema126={type:"object",required:["code","message"],properties:{code:{type:"integer"},message:{type:"str\
ing"},data:{$ref:"#/$defs/RawValue"}}};function validate241(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.code===void 0&&(missing0="code")||data.message===void 0&&(missing0="message"))return validate241.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.code!==void 0){let data0=data.code;const _errs1=errors;
if(!(typeof data0=="number"&&!(data0%1)&&!isNaN(data0)&&isFinite(data0)))return validate241.errors=[{instancePath:instancePath+"/code",schemaPath:"#/properties/\
code/type",keyword:"type",params:{type:"integer"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.message!==void 0){const _errs3=errors;if(typeof data.
message!="string")return validate241.errors=[{instancePath:instancePath+"/message",schemaPath:"#/properties/message/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.data!==void 0){const _errs5=errors;validate183(data.data,{instancePath:instancePath+"/data",parentData:data,
parentDataProperty:"data",rootData})||(vErrors=vErrors===null?validate183.errors:vErrors.concat(validate183.errors),errors=vErrors.length);var valid0=_errs5===errors}else
var valid0=!0}}else return validate241.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate241.errors=vErrors,errors===
0}const isServerGreeting=validate243,schema127={type:"object",properties:{protocolVersion:{type:"string"},supportedVersions:{type:"array",items:{type:"string"}},
capabilities:{$ref:"#/$defs/ServerOffers"},serverInfo:{$ref:"#/$defs/ServerName"},_meta:{$ref:"#/$defs/GreetingMeta"},instructions:{$ref:"#/$defs/RawValue"}}},schema128={
type:"object",properties:{tools:{$ref:"#/$defs/ListOffer"},prompts:{$ref:"#/$defs/ListOffer"},resources:{$ref:"#/$defs/ListOffer"},completions:{$ref:"#/$defs/Ra\
wObject"}}};function validate244(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){if(data.tools!==void 0){const _errs1=errors;validate181(data.tools,{instancePath:instancePath+"/tools",parentData:data,parentDataProperty:"\
tools",rootData})||(vErrors=vErrors===null?validate181.errors:vErrors.concat(validate181.errors),errors=vErrors.length);var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.prompts!==void 0){const _errs2=errors;validate181(data.prompts,{instancePath:instancePath+"/prompts",parentData:data,parentDataProperty:"prom\
pts",rootData})||(vErrors=vErrors===null?validate181.errors:vErrors.concat(validate181.errors),errors=vErrors.length);var valid0=_errs2===errors}else var valid0=!0;
if(valid0){if(data.resources!==void 0){const _errs3=errors;validate181(data.resources,{instancePath:instancePath+"/resources",parentData:data,parentDataProperty:"\
resources",rootData})||(vErrors=vErrors===null?validate181.errors:vErrors.concat(validate181.errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0;
if(valid0)if(data.completions!==void 0){const _errs4=errors;validate71(data.completions,{instancePath:instancePath+"/completions",parentData:data,parentDataProperty:"\
completions",rootData})||(vErrors=vErrors===null?validate71.errors:vErrors.concat(validate71.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0}}}else
return validate244.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate244.errors=vErrors,errors===0}function validate243(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.
protocolVersion!==void 0){const _errs1=errors;if(typeof data.protocolVersion!="string")return validate243.errors=[{instancePath:instancePath+"/protocolVersion",
schemaPath:"#/properties/protocolVersion/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.supportedVersions!==
void 0){let data1=data.supportedVersions;const _errs3=errors;if(errors===_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){
const _errs5=errors;if(typeof data1[i0]!="string")return validate243.errors=[{instancePath:instancePath+"/supportedVersions/"+i0,schemaPath:"#/properties/suppor\
tedVersions/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs5===errors;if(!valid1)break}}else return validate243.errors=[{instancePath:instancePath+
"/supportedVersions",schemaPath:"#/properties/supportedVersions/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){
if(data.capabilities!==void 0){const _errs7=errors;validate244(data.capabilities,{instancePath:instancePath+"/capabilities",parentData:data,parentDataProperty:"\
capabilities",rootData})||(vErrors=vErrors===null?validate244.errors:vErrors.concat(validate244.errors),errors=vErrors.length);var valid0=_errs7===errors}else var valid0=!0;
if(valid0){if(data.serverInfo!==void 0){const _errs8=errors;validate132(data.serverInfo,{instancePath:instancePath+"/serverInfo",parentData:data,parentDataProperty:"\
serverInfo",rootData})||(vErrors=vErrors===null?validate132.errors:vErrors.concat(validate132.errors),errors=vErrors.length);var valid0=_errs8===errors}else var valid0=!0;
if(valid0){if(data._meta!==void 0){const _errs9=errors;validate131(data._meta,{instancePath:instancePath+"/_meta",parentData:data,parentDataProperty:"_meta",rootData})||
(vErrors=vErrors===null?validate131.errors:vErrors.concat(validate131.errors),errors=vErrors.length);var valid0=_errs9===errors}else var valid0=!0;if(valid0)if(data.
instructions!==void 0){const _errs10=errors;validate183(data.instructions,{instancePath:instancePath+"/instructions",parentData:data,parentDataProperty:"instruc\
tions",rootData})||(vErrors=vErrors===null?validate183.errors:vErrors.concat(validate183.errors),errors=vErrors.length);var valid0=_errs10===errors}else var valid0=!0}}}}}else
return validate243.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate243.errors=vErrors,errors===0}const isServerName=validate253;
function validate253(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){if(data.title!==void 0&&typeof data.title!="string")return validate253.errors=[{instancePath:instancePath+"/title",schemaPath:"#/prope\
rties/title/type",keyword:"type",params:{type:"string"}}],!1}else return validate253.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"obje\
ct"}}],!1;return validate253.errors=vErrors,errors===0}const isServerOffers=validate254;function validate254(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.tools!==void 0){const _errs1=errors;validate181(
data.tools,{instancePath:instancePath+"/tools",parentData:data,parentDataProperty:"tools",rootData})||(vErrors=vErrors===null?validate181.errors:vErrors.concat(
validate181.errors),errors=vErrors.length);var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.prompts!==void 0){const _errs2=errors;validate181(data.
prompts,{instancePath:instancePath+"/prompts",parentData:data,parentDataProperty:"prompts",rootData})||(vErrors=vErrors===null?validate181.errors:vErrors.concat(
validate181.errors),errors=vErrors.length);var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.resources!==void 0){const _errs3=errors;validate181(
data.resources,{instancePath:instancePath+"/resources",parentData:data,parentDataProperty:"resources",rootData})||(vErrors=vErrors===null?validate181.errors:vErrors.
concat(validate181.errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.completions!==void 0){const _errs4=errors;validate71(
data.completions,{instancePath:instancePath+"/completions",parentData:data,parentDataProperty:"completions",rootData})||(vErrors=vErrors===null?validate71.errors:
vErrors.concat(validate71.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0}}}else return validate254.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate254.errors=vErrors,errors===0}const isSetupOutcome=validate259;function validate259(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate259.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"string"}}],!1):data==="unchanged"||data==="added"||data==="updated"||data==="removed"||data==="failed"?(validate259.errors=vErrors,errors===
0):(validate259.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema10.enum}}],!1)}const isSignIn=validate260,schema132={type:"\
object",required:["key"],properties:{key:{type:"string"},workspace:{type:"string"}}};function validate260(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.key===void 0&&(missing0="key"))return validate260.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.key!==void 0){const _errs1=errors;if(typeof data.
key!="string")return validate260.errors=[{instancePath:instancePath+"/key",schemaPath:"#/properties/key/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0)if(data.workspace!==void 0){const _errs3=errors;if(typeof data.workspace!="string")return validate260.errors=[{instancePath:instancePath+
"/workspace",schemaPath:"#/properties/workspace/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate260.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate260.errors=vErrors,errors===0}const isSignInRequest=validate261,
schema133={type:"object",required:["ticket"],properties:{ticket:{type:"string"}}};function validate261(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.ticket===void 0&&(missing0="ticket"))return validate261.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.ticket!==void 0&&typeof data.ticket!="string")return validate261.
errors=[{instancePath:instancePath+"/ticket",schemaPath:"#/properties/ticket/type",keyword:"type",params:{type:"string"}}],!1}else return validate261.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate261.errors=vErrors,errors===0}const isSocketChallenge=validate262,schema134={type:"\
object",required:["serverNonce","serverProof"],properties:{serverNonce:{type:"string"},serverProof:{type:"string"}}};function validate262(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
serverNonce===void 0&&(missing0="serverNonce")||data.serverProof===void 0&&(missing0="serverProof"))return validate262.errors=[{instancePath,schemaPath:"#/requi\
red",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.serverNonce!==void 0){const _errs1=errors;if(typeof data.serverNonce!="string")return validate262.
errors=[{instancePath:instancePath+"/serverNonce",schemaPath:"#/properties/serverNonce/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else
var valid0=!0;if(valid0)if(data.serverProof!==void 0){const _errs3=errors;if(typeof data.serverProof!="string")return validate262.errors=[{instancePath:instancePath+
"/serverProof",schemaPath:"#/properties/serverProof/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate262.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate262.errors=vErrors,errors===0}const isSocketCredentials=validate263,
schema135={type:"object",properties:{token:{type:"string"},clientNonce:{type:"string"},proof:{type:"string"}}};function validate263(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.token!==void 0){const _errs1=errors;
if(typeof data.token!="string")return validate263.errors=[{instancePath:instancePath+"/token",schemaPath:"#/properties/token/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.clientNonce!==void 0){const _errs3=errors;if(typeof data.clientNonce!="string")return validate263.
errors=[{instancePath:instancePath+"/clientNonce",schemaPath:"#/properties/clientNonce/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else
var valid0=!0;if(valid0)if(data.proof!==void 0){const _errs5=errors;if(typeof data.proof!="string")return validate263.errors=[{instancePath:instancePath+"/proof",
schemaPath:"#/properties/proof/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate263.errors=[{
instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate263.errors=vErrors,errors===0}const isSocketReply=validate264,schema136={
type:"object",required:["ok"],properties:{id:{$ref:"#/$defs/RawValue"},ok:{type:"boolean"},result:{$ref:"#/$defs/RawValue"},error:{type:"string"}}};function validate264(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.ok===void 0&&(missing0="ok"))return validate264.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;
if(data.id!==void 0){const _errs1=errors;validate183(data.id,{instancePath:instancePath+"/id",parentData:data,parentDataProperty:"id",rootData})||(vErrors=vErrors===
null?validate183.errors:vErrors.concat(validate183.errors),errors=vErrors.length);var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.ok!==void 0){
const _errs2=errors;if(typeof data.ok!="boolean")return validate264.errors=[{instancePath:instancePath+"/ok",schemaPath:"#/properties/ok/type",keyword:"type",params:{
type:"boolean"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.result!==void 0){const _errs4=errors;validate183(data.result,{instancePath:instancePath+
"/result",parentData:data,parentDataProperty:"result",rootData})||(vErrors=vErrors===null?validate183.errors:vErrors.concat(validate183.errors),errors=vErrors.length);
var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.error!==void 0){const _errs5=errors;if(typeof data.error!="string")return validate264.errors=[{instancePath:instancePath+
"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}}else return validate264.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate264.errors=vErrors,errors===0}const isSocketRequest=validate267,
schema137={type:"object",required:["method"],properties:{id:{$ref:"#/$defs/RawValue"},method:{type:"string"},params:{$ref:"#/$defs/RawValue"},key:{type:"string"}}};
function validate267(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.method===void 0&&(missing0="method"))return validate267.errors=[{instancePath,schemaPath:"#/required",keyword:"re\
quired",params:{missingProperty:missing0}}],!1;if(data.id!==void 0){const _errs1=errors;validate183(data.id,{instancePath:instancePath+"/id",parentData:data,parentDataProperty:"\
id",rootData})||(vErrors=vErrors===null?validate183.errors:vErrors.concat(validate183.errors),errors=vErrors.length);var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.method!==void 0){const _errs2=errors;if(typeof data.method!="string")return validate267.errors=[{instancePath:instancePath+"/method",schemaPath:"\
#/properties/method/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.params!==void 0){const _errs4=errors;
validate183(data.params,{instancePath:instancePath+"/params",parentData:data,parentDataProperty:"params",rootData})||(vErrors=vErrors===null?validate183.errors:
vErrors.concat(validate183.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.key!==void 0){const _errs5=errors;if(typeof data.
key!="string")return validate267.errors=[{instancePath:instancePath+"/key",schemaPath:"#/properties/key/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===
errors}else var valid0=!0}}}else return validate267.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate267.errors=
vErrors,errors===0}const isStatusRequest=validate270;function validate270(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate270.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!=="status")return validate270.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"status"}}],!1}else return validate270.errors=[{instancePath,schemaPath:"#/typ\
e",keyword:"type",params:{type:"object"}}],!1;return validate270.errors=vErrors,errors===0}const isStopRequest=validate271;function validate271(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
type===void 0&&(missing0="type"))return validate271.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.
type!==void 0&&data.type!=="stop")return validate271.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
stop"}}],!1}else return validate271.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate271.errors=vErrors,errors===
0}const isStoredCatalog=validate272,schema140={type:"object",required:["version","title","tools"],properties:{version:{type:"integer",minimum:0},title:{type:"st\
ring"},tools:{type:"array",items:{$ref:"#/$defs/RawValue"}}}};function validate272(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.version===void 0&&(missing0="version")||data.title===void 0&&(missing0=
"title")||data.tools===void 0&&(missing0="tools"))return validate272.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.version!==void 0){let data0=data.version;const _errs1=errors;if(!(typeof data0=="number"&&!(data0%1)&&!isNaN(data0)&&isFinite(data0)))return validate272.
errors=[{instancePath:instancePath+"/version",schemaPath:"#/properties/version/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs1&&typeof data0==
"number"&&isFinite(data0)&&(data0<0||isNaN(data0)))return validate272.errors=[{instancePath:instancePath+"/version",schemaPath:"#/properties/version/minimum",keyword:"\
minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.title!==void 0){const _errs3=errors;if(typeof data.
title!="string")return validate272.errors=[{instancePath:instancePath+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===
errors}else var valid0=!0;if(valid0)if(data.tools!==void 0){let data2=data.tools;const _errs5=errors;if(errors===_errs5)if(Array.isArray(data2)){var valid1=!0;const len0=data2.
length;for(let i0=0;i0<len0;i0++){const _errs7=errors;validate183(data2[i0],{instancePath:instancePath+"/tools/"+i0,parentData:data2,parentDataProperty:i0,rootData})||
(vErrors=vErrors===null?validate183.errors:vErrors.concat(validate183.errors),errors=vErrors.length);var valid1=_errs7===errors;if(!valid1)break}}else return validate272.
errors=[{instancePath:instancePath+"/tools",schemaPath:"#/properties/tools/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else
return validate272.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate272.errors=vErrors,errors===0}const isStoredState=validate274,
schema141={type:"object",required:["version"],properties:{version:{type:"integer",minimum:0},port:{type:"integer",minimum:0},sitePorts:{type:"object",additionalProperties:{
type:"integer",minimum:0}},workspaces:{type:"array",items:{type:"string"}},windows:{type:"array",items:{$ref:"#/$defs/StoredWindow"}},trusted:{type:"array",items:{
type:"string"}}}},schema142={type:"object",required:["window","folders","apps"],properties:{window:{type:"string"},folders:{type:"array",items:{type:"string"}},
apps:{type:"array",items:{type:"string"}}}};function validate275(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.window===void 0&&(missing0="window")||data.folders===void 0&&(missing0=
"folders")||data.apps===void 0&&(missing0="apps"))return validate275.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.window!==void 0){const _errs1=errors;if(typeof data.window!="string")return validate275.errors=[{instancePath:instancePath+"/window",schemaPath:"#/pr\
operties/window/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.folders!==void 0){let data1=data.
folders;const _errs3=errors;if(errors===_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;if(typeof data1[i0]!=
"string")return validate275.errors=[{instancePath:instancePath+"/folders/"+i0,schemaPath:"#/properties/folders/items/type",keyword:"type",params:{type:"string"}}],
!1;var valid1=_errs5===errors;if(!valid1)break}}else return validate275.errors=[{instancePath:instancePath+"/folders",schemaPath:"#/properties/folders/type",keyword:"\
type",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.apps!==void 0){let data3=data.apps;const _errs7=errors;if(errors===
_errs7)if(Array.isArray(data3)){var valid2=!0;const len1=data3.length;for(let i1=0;i1<len1;i1++){const _errs9=errors;if(typeof data3[i1]!="string")return validate275.
errors=[{instancePath:instancePath+"/apps/"+i1,schemaPath:"#/properties/apps/items/type",keyword:"type",params:{type:"string"}}],!1;var valid2=_errs9===errors;if(!valid2)
break}}else return validate275.errors=[{instancePath:instancePath+"/apps",schemaPath:"#/properties/apps/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs7===
errors}else var valid0=!0}}else return validate275.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate275.errors=
vErrors,errors===0}function validate274(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&
typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.version===void 0&&(missing0="version"))return validate274.errors=[{instancePath,schemaPath:"#/\
required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.version!==void 0){let data0=data.version;const _errs1=errors;if(!(typeof data0=="num\
ber"&&!(data0%1)&&!isNaN(data0)&&isFinite(data0)))return validate274.errors=[{instancePath:instancePath+"/version",schemaPath:"#/properties/version/type",keyword:"\
type",params:{type:"integer"}}],!1;if(errors===_errs1&&typeof data0=="number"&&isFinite(data0)&&(data0<0||isNaN(data0)))return validate274.errors=[{instancePath:instancePath+
"/version",schemaPath:"#/properties/version/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){
if(data.port!==void 0){let data1=data.port;const _errs3=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate274.errors=
[{instancePath:instancePath+"/port",schemaPath:"#/properties/port/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs3&&typeof data1=="number"&&
isFinite(data1)&&(data1<0||isNaN(data1)))return validate274.errors=[{instancePath:instancePath+"/port",schemaPath:"#/properties/port/minimum",keyword:"minimum",
params:{comparison:">=",limit:0}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.sitePorts!==void 0){let data2=data.sitePorts;const _errs5=errors;
if(errors===_errs5)if(data2&&typeof data2=="object"&&!Array.isArray(data2))for(const key0 in data2){let data3=data2[key0];const _errs8=errors;if(!(typeof data3==
"number"&&!(data3%1)&&!isNaN(data3)&&isFinite(data3)))return validate274.errors=[{instancePath:instancePath+"/sitePorts/"+key0.replace(/~/g,"~0").replace(/\//g,
"~1"),schemaPath:"#/properties/sitePorts/additionalProperties/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs8&&typeof data3=="number"&&isFinite(
data3)&&(data3<0||isNaN(data3)))return validate274.errors=[{instancePath:instancePath+"/sitePorts/"+key0.replace(/~/g,"~0").replace(/\//g,"~1"),schemaPath:"#/pr\
operties/sitePorts/additionalProperties/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid1=_errs8===errors;if(!valid1)break}else return validate274.
errors=[{instancePath:instancePath+"/sitePorts",schemaPath:"#/properties/sitePorts/type",keyword:"type",params:{type:"object"}}],!1;var valid0=_errs5===errors}else
var valid0=!0;if(valid0){if(data.workspaces!==void 0){let data4=data.workspaces;const _errs10=errors;if(errors===_errs10)if(Array.isArray(data4)){var valid2=!0;
const len0=data4.length;for(let i0=0;i0<len0;i0++){const _errs12=errors;if(typeof data4[i0]!="string")return validate274.errors=[{instancePath:instancePath+"/wo\
rkspaces/"+i0,schemaPath:"#/properties/workspaces/items/type",keyword:"type",params:{type:"string"}}],!1;var valid2=_errs12===errors;if(!valid2)break}}else return validate274.
errors=[{instancePath:instancePath+"/workspaces",schemaPath:"#/properties/workspaces/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs10===errors}else
var valid0=!0;if(valid0){if(data.windows!==void 0){let data6=data.windows;const _errs14=errors;if(errors===_errs14)if(Array.isArray(data6)){var valid3=!0;const len1=data6.
length;for(let i1=0;i1<len1;i1++){const _errs16=errors;validate275(data6[i1],{instancePath:instancePath+"/windows/"+i1,parentData:data6,parentDataProperty:i1,rootData})||
(vErrors=vErrors===null?validate275.errors:vErrors.concat(validate275.errors),errors=vErrors.length);var valid3=_errs16===errors;if(!valid3)break}}else return validate274.
errors=[{instancePath:instancePath+"/windows",schemaPath:"#/properties/windows/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs14===errors}else var valid0=!0;
if(valid0)if(data.trusted!==void 0){let data8=data.trusted;const _errs17=errors;if(errors===_errs17)if(Array.isArray(data8)){var valid4=!0;const len2=data8.length;
for(let i2=0;i2<len2;i2++){const _errs19=errors;if(typeof data8[i2]!="string")return validate274.errors=[{instancePath:instancePath+"/trusted/"+i2,schemaPath:"#\
/properties/trusted/items/type",keyword:"type",params:{type:"string"}}],!1;var valid4=_errs19===errors;if(!valid4)break}}else return validate274.errors=[{instancePath:instancePath+
"/trusted",schemaPath:"#/properties/trusted/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs17===errors}else var valid0=!0}}}}}else return validate274.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate274.errors=vErrors,errors===0}const isStoredWindow=validate277;
function validate277(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.window===void 0&&(missing0="window")||data.folders===void 0&&(missing0="folders")||data.apps===void 0&&(missing0=
"apps"))return validate277.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.window!==void 0){const _errs1=errors;
if(typeof data.window!="string")return validate277.errors=[{instancePath:instancePath+"/window",schemaPath:"#/properties/window/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.folders!==void 0){let data1=data.folders;const _errs3=errors;if(errors===_errs3)if(Array.
isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;if(typeof data1[i0]!="string")return validate277.errors=[{instancePath:instancePath+
"/folders/"+i0,schemaPath:"#/properties/folders/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs5===errors;if(!valid1)break}}else return validate277.
errors=[{instancePath:instancePath+"/folders",schemaPath:"#/properties/folders/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0;
if(valid0)if(data.apps!==void 0){let data3=data.apps;const _errs7=errors;if(errors===_errs7)if(Array.isArray(data3)){var valid2=!0;const len1=data3.length;for(let i1=0;i1<
len1;i1++){const _errs9=errors;if(typeof data3[i1]!="string")return validate277.errors=[{instancePath:instancePath+"/apps/"+i1,schemaPath:"#/properties/apps/ite\
ms/type",keyword:"type",params:{type:"string"}}],!1;var valid2=_errs9===errors;if(!valid2)break}}else return validate277.errors=[{instancePath:instancePath+"/ap\
ps",schemaPath:"#/properties/apps/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs7===errors}else var valid0=!0}}else return validate277.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate277.errors=vErrors,errors===0}const isTicket=validate278,schema144={
type:"object",required:["url"],properties:{url:{type:"string"}}};function validate278(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.url===void 0&&(missing0="url"))return validate278.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.url!==void 0&&typeof data.url!="string")return validate278.errors=[{instancePath:instancePath+
"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],!1}else return validate278.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return validate278.errors=vErrors,errors===0}const isTicketRequest=validate279;function validate279(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===
void 0&&(missing0="type")||data.once===void 0&&(missing0="once"))return validate279.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="ticket")return validate279.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/typ\
e/const",keyword:"const",params:{allowedValue:"ticket"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.once!==void 0){const _errs2=errors;
if(typeof data.once!="boolean")return validate279.errors=[{instancePath:instancePath+"/once",schemaPath:"#/properties/once/type",keyword:"type",params:{type:"bo\
olean"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.workspace!==void 0){const _errs4=errors;if(typeof data.workspace!="string")return validate279.
errors=[{instancePath:instancePath+"/workspace",schemaPath:"#/properties/workspace/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else
var valid0=!0;if(valid0)if(data.settings!==void 0){const _errs6=errors;validate57(data.settings,{instancePath:instancePath+"/settings",parentData:data,parentDataProperty:"\
settings",rootData})||(vErrors=vErrors===null?validate57.errors:vErrors.concat(validate57.errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0}}}else
return validate279.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate279.errors=vErrors,errors===0}const isToken=validate281,
schema146={type:"object",required:["token"],properties:{token:{type:"string"}}};function validate281(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.token===void 0&&(missing0="token"))return validate281.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.token!==void 0&&typeof data.token!="string")return validate281.
errors=[{instancePath:instancePath+"/token",schemaPath:"#/properties/token/type",keyword:"type",params:{type:"string"}}],!1}else return validate281.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate281.errors=vErrors,errors===0}const isTokenRequest=validate282;function validate282(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type"))return validate282.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="token")return validate282.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type\
/const",keyword:"const",params:{allowedValue:"token"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.renew!==void 0){const _errs2=errors;if(typeof data.
renew!="boolean")return validate282.errors=[{instancePath:instancePath+"/renew",schemaPath:"#/properties/renew/type",keyword:"type",params:{type:"boolean"}}],!1;
var valid0=_errs2===errors}else var valid0=!0}else return validate282.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate282.
errors=vErrors,errors===0}const isTrustReport=validate283;function validate283(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0=
"app"))return validate283.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;
if(data.type!=="trust")return validate283.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
trust"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.app!==void 0){const _errs2=errors;if(typeof data.app!="string")return validate283.errors=
[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0}else
return validate283.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate283.errors=vErrors,errors===0}const isVerdict=validate284;
function validate284(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate284.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data==="ok"||data==="note"||data==="failed"?(validate284.errors=vErrors,errors===
0):(validate284.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema45.enum}}],!1)}const isViewCommand=validate285;function validate285(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0="app")||data.title===void 0&&(missing0="title"))return validate285.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="view")return validate285.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"view"}}],!1;var valid0=_errs1===errors}else
var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.app!="string")return validate285.errors=[{instancePath:instancePath+"/app",schemaPath:"\
#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.title!==void 0){const _errs4=errors;
if(typeof data.title!="string")return validate285.errors=[{instancePath:instancePath+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.url!==void 0){const _errs6=errors;if(typeof data.url!="string")return validate285.
errors=[{instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0;
if(valid0){if(data.hello!==void 0){const _errs8=errors;validate100(data.hello,{instancePath:instancePath+"/hello",parentData:data,parentDataProperty:"hello",rootData})||
(vErrors=vErrors===null?validate100.errors:vErrors.concat(validate100.errors),errors=vErrors.length);var valid0=_errs8===errors}else var valid0=!0;if(valid0)if(data.
note!==void 0){const _errs9=errors;validate150(data.note,{instancePath:instancePath+"/note",parentData:data,parentDataProperty:"note",rootData})||(vErrors=vErrors===
null?validate150.errors:vErrors.concat(validate150.errors),errors=vErrors.length);var valid0=_errs9===errors}else var valid0=!0}}}}}else return validate285.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate285.errors=vErrors,errors===0}const isWindowAccess=validate288,schema151={
type:"object",required:["port","key","token","program","home"],properties:{port:{type:"integer",minimum:0},key:{type:"string"},token:{type:"string"},program:{type:"\
string"},home:{type:"string"}}};function validate288(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.port===void 0&&(missing0="port")||data.key===void 0&&(missing0="key")||data.token===
void 0&&(missing0="token")||data.program===void 0&&(missing0="program")||data.home===void 0&&(missing0="home"))return validate288.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.port!==void 0){let data0=data.port;const _errs1=errors;if(!(typeof data0=="number"&&
!(data0%1)&&!isNaN(data0)&&isFinite(data0)))return validate288.errors=[{instancePath:instancePath+"/port",schemaPath:"#/properties/port/type",keyword:"type",params:{
type:"integer"}}],!1;if(errors===_errs1&&typeof data0=="number"&&isFinite(data0)&&(data0<0||isNaN(data0)))return validate288.errors=[{instancePath:instancePath+
"/port",schemaPath:"#/properties/port/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){
if(data.key!==void 0){const _errs3=errors;if(typeof data.key!="string")return validate288.errors=[{instancePath:instancePath+"/key",schemaPath:"#/properties/key\
/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.token!==void 0){const _errs5=errors;if(typeof data.
token!="string")return validate288.errors=[{instancePath:instancePath+"/token",schemaPath:"#/properties/token/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===
errors}else var valid0=!0;if(valid0){if(data.program!==void 0){const _errs7=errors;if(typeof data.program!="string")return validate288.errors=[{instancePath:instancePath+
"/program",schemaPath:"#/properties/program/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0)if(data.home!==
void 0){const _errs9=errors;if(typeof data.home!="string")return validate288.errors=[{instancePath:instancePath+"/home",schemaPath:"#/properties/home/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs9===errors}else var valid0=!0}}}}else return validate288.errors=[{instancePath,schemaPath:"#/type",keyword:"ty\
pe",params:{type:"object"}}],!1;return validate288.errors=vErrors,errors===0}const isWindowKind=validate289;function validate289(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate289.errors=[{instancePath,schemaPath:"#/type",keyword:"typ\
e",params:{type:"string"}}],!1):data==="editor"||data==="workbench"?(validate289.errors=vErrors,errors===0):(validate289.errors=[{instancePath,schemaPath:"#/enu\
m",keyword:"enum",params:{allowedValues:schema90.enum}}],!1)}const isWindowReport=validate290;function validate290(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.contract===void 0&&(missing0="contract")||data.window===void 0&&(missing0="window")||data.kind===void 0&&(missing0="kind")||data.name===void 0&&(missing0=
"name")||data.folders===void 0&&(missing0="folders")||data.panels===void 0&&(missing0="panels"))return validate290.errors=[{instancePath,schemaPath:"#/required",
keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="window")return validate290.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"window"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.
contract!==void 0){let data1=data.contract;const _errs2=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate290.errors=
[{instancePath:instancePath+"/contract",schemaPath:"#/properties/contract/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs2&&typeof data1=="n\
umber"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate290.errors=[{instancePath:instancePath+"/contract",schemaPath:"#/properties/contract/minimum",keyword:"\
minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.window!==void 0){let data2=data.window;const _errs4=errors;
if(errors===_errs4)if(typeof data2=="string"){if(data2.length<1)return validate290.errors=[{instancePath:instancePath+"/window",schemaPath:"#/properties/window/\
minLength",keyword:"minLength",params:{limit:1}}],!1}else return validate290.errors=[{instancePath:instancePath+"/window",schemaPath:"#/properties/window/type",
keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.kind!==void 0){const _errs6=errors;validate162(data.
kind,{instancePath:instancePath+"/kind",parentData:data,parentDataProperty:"kind",rootData})||(vErrors=vErrors===null?validate162.errors:vErrors.concat(validate162.
errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.name!==void 0){const _errs7=errors;if(typeof data.name!="string")
return validate290.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===
errors}else var valid0=!0;if(valid0){if(data.folders!==void 0){let data5=data.folders;const _errs9=errors;if(errors===_errs9)if(Array.isArray(data5)){var valid1=!0;
const len0=data5.length;for(let i0=0;i0<len0;i0++){const _errs11=errors;if(typeof data5[i0]!="string")return validate290.errors=[{instancePath:instancePath+"/fo\
lders/"+i0,schemaPath:"#/properties/folders/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs11===errors;if(!valid1)break}}else return validate290.
errors=[{instancePath:instancePath+"/folders",schemaPath:"#/properties/folders/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs9===errors}else var valid0=!0;
if(valid0){if(data.panels!==void 0){let data7=data.panels;const _errs13=errors;if(errors===_errs13)if(Array.isArray(data7)){var valid2=!0;const len1=data7.length;
for(let i1=0;i1<len1;i1++){const _errs15=errors;validate164(data7[i1],{instancePath:instancePath+"/panels/"+i1,parentData:data7,parentDataProperty:i1,rootData})||
(vErrors=vErrors===null?validate164.errors:vErrors.concat(validate164.errors),errors=vErrors.length);var valid2=_errs15===errors;if(!valid2)break}}else return validate290.
errors=[{instancePath:instancePath+"/panels",schemaPath:"#/properties/panels/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs13===errors}else var valid0=!0;
if(valid0){if(data.settings!==void 0){const _errs16=errors;validate57(data.settings,{instancePath:instancePath+"/settings",parentData:data,parentDataProperty:"s\
ettings",rootData})||(vErrors=vErrors===null?validate57.errors:vErrors.concat(validate57.errors),errors=vErrors.length);var valid0=_errs16===errors}else var valid0=!0;
if(valid0){if(data.focusedAgo!==void 0){let data10=data.focusedAgo;const _errs17=errors;if(!(typeof data10=="number"&&!(data10%1)&&!isNaN(data10)&&isFinite(data10)))
return validate290.errors=[{instancePath:instancePath+"/focusedAgo",schemaPath:"#/properties/focusedAgo/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===
_errs17&&typeof data10=="number"&&isFinite(data10)&&(data10<0||isNaN(data10)))return validate290.errors=[{instancePath:instancePath+"/focusedAgo",schemaPath:"#/\
properties/focusedAgo/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs17===errors}else var valid0=!0;if(valid0)if(data.remote!==
void 0){const _errs19=errors;if(typeof data.remote!="boolean")return validate290.errors=[{instancePath:instancePath+"/remote",schemaPath:"#/properties/remote/ty\
pe",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs19===errors}else var valid0=!0}}}}}}}}}else return validate290.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate290.errors=vErrors,errors===0}const isWindowSettings=validate294;function validate294(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.hubUrl!==
void 0){const _errs1=errors;if(typeof data.hubUrl!="string")return validate294.errors=[{instancePath:instancePath+"/hubUrl",schemaPath:"#/properties/hubUrl/type",
keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.appUrl!==void 0){const _errs3=errors;if(typeof data.
appUrl!="string")return validate294.errors=[{instancePath:instancePath+"/appUrl",schemaPath:"#/properties/appUrl/type",keyword:"type",params:{type:"string"}}],!1;
var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.relayUrl!==void 0){const _errs5=errors;if(typeof data.relayUrl!="string")return validate294.errors=
[{instancePath:instancePath+"/relayUrl",schemaPath:"#/properties/relayUrl/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;
if(valid0){if(data.relayToken!==void 0){const _errs7=errors;if(typeof data.relayToken!="string")return validate294.errors=[{instancePath:instancePath+"/relayTok\
en",schemaPath:"#/properties/relayToken/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.mcpToken!==
void 0){const _errs9=errors;if(typeof data.mcpToken!="string")return validate294.errors=[{instancePath:instancePath+"/mcpToken",schemaPath:"#/properties/mcpToke\
n/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs9===errors}else var valid0=!0;if(valid0){if(data.apps!==void 0){let data5=data.apps;const _errs11=errors;
if(errors===_errs11)if(Array.isArray(data5)){var valid1=!0;const len0=data5.length;for(let i0=0;i0<len0;i0++){const _errs13=errors;if(typeof data5[i0]!="string")
return validate294.errors=[{instancePath:instancePath+"/apps/"+i0,schemaPath:"#/properties/apps/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs13===
errors;if(!valid1)break}}else return validate294.errors=[{instancePath:instancePath+"/apps",schemaPath:"#/properties/apps/type",keyword:"type",params:{type:"arr\
ay"}}],!1;var valid0=_errs11===errors}else var valid0=!0;if(valid0){if(data.mcpUrls!==void 0){let data7=data.mcpUrls;const _errs15=errors;if(errors===_errs15)if(data7&&
typeof data7=="object"&&!Array.isArray(data7))for(const key0 in data7){const _errs18=errors;if(typeof data7[key0]!="string")return validate294.errors=[{instancePath:instancePath+
"/mcpUrls/"+key0.replace(/~/g,"~0").replace(/\//g,"~1"),schemaPath:"#/properties/mcpUrls/additionalProperties/type",keyword:"type",params:{type:"string"}}],!1;var valid2=_errs18===
errors;if(!valid2)break}else return validate294.errors=[{instancePath:instancePath+"/mcpUrls",schemaPath:"#/properties/mcpUrls/type",keyword:"type",params:{type:"\
object"}}],!1;var valid0=_errs15===errors}else var valid0=!0;if(valid0){if(data.appProxy!==void 0){const _errs20=errors;validate32(data.appProxy,{instancePath:instancePath+
"/appProxy",parentData:data,parentDataProperty:"appProxy",rootData})||(vErrors=vErrors===null?validate32.errors:vErrors.concat(validate32.errors),errors=vErrors.
length);var valid0=_errs20===errors}else var valid0=!0;if(valid0)if(data.proxyPort!==void 0){let data10=data.proxyPort;const _errs21=errors;if(!(typeof data10==
"number"&&!(data10%1)&&!isNaN(data10)&&isFinite(data10)))return validate294.errors=[{instancePath:instancePath+"/proxyPort",schemaPath:"#/properties/proxyPort/t\
ype",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs21&&typeof data10=="number"&&isFinite(data10)&&(data10<0||isNaN(data10)))return validate294.errors=
[{instancePath:instancePath+"/proxyPort",schemaPath:"#/properties/proxyPort/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs21===
errors}else var valid0=!0}}}}}}}}else return validate294.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate294.
errors=vErrors,errors===0}const isWindowStatus=validate296;function validate296(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="name")||data.folders===void 0&&(missing0=
"folders")||data.awake===void 0&&(missing0="awake")||data.apps===void 0&&(missing0="apps"))return validate296.errors=[{instancePath,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:missing0}}],!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate296.errors=[{instancePath:instancePath+
"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.folders!==
void 0){let data1=data.folders;const _errs3=errors;if(errors===_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){
const _errs5=errors;if(typeof data1[i0]!="string")return validate296.errors=[{instancePath:instancePath+"/folders/"+i0,schemaPath:"#/properties/folders/items/ty\
pe",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs5===errors;if(!valid1)break}}else return validate296.errors=[{instancePath:instancePath+"/folders",
schemaPath:"#/properties/folders/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.awake!==void 0){
const _errs7=errors;if(typeof data.awake!="boolean")return validate296.errors=[{instancePath:instancePath+"/awake",schemaPath:"#/properties/awake/type",keyword:"\
type",params:{type:"boolean"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.apps!==void 0){let data4=data.apps;const _errs9=errors;if(errors===
_errs9)if(Array.isArray(data4)){var valid2=!0;const len1=data4.length;for(let i1=0;i1<len1;i1++){const _errs11=errors;validate34(data4[i1],{instancePath:instancePath+
"/apps/"+i1,parentData:data4,parentDataProperty:i1,rootData})||(vErrors=vErrors===null?validate34.errors:vErrors.concat(validate34.errors),errors=vErrors.length);
var valid2=_errs11===errors;if(!valid2)break}}else return validate296.errors=[{instancePath:instancePath+"/apps",schemaPath:"#/properties/apps/type",keyword:"ty\
pe",params:{type:"array"}}],!1;var valid0=_errs9===errors}else var valid0=!0;if(valid0){if(data.origin!==void 0){const _errs12=errors;if(typeof data.origin!="st\
ring")return validate296.errors=[{instancePath:instancePath+"/origin",schemaPath:"#/properties/origin/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs12===
errors}else var valid0=!0;if(valid0){if(data.hub!==void 0){const _errs14=errors;if(typeof data.hub!="string")return validate296.errors=[{instancePath:instancePath+
"/hub",schemaPath:"#/properties/hub/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs14===errors}else var valid0=!0;if(valid0)if(data.notice!==void 0){
const _errs16=errors;if(typeof data.notice!="string")return validate296.errors=[{instancePath:instancePath+"/notice",schemaPath:"#/properties/notice/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs16===errors}else var valid0=!0}}}}}}else return validate296.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return validate296.errors=vErrors,errors===0}const isWindowToPanel=validate298,schema156={oneOf:[{$ref:"#/$defs/ViewCommand"},
{$ref:"#/$defs/OpenCommand"},{$ref:"#/$defs/ReloadCommand"},{$ref:"#/$defs/PanelMcp"}]};function validate298(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1,passing0=null;const _errs1=errors;validate148(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate148.errors:vErrors.concat(validate148.errors),errors=vErrors.length);var _valid0=_errs1===errors;_valid0&&(valid0=!0,
passing0=0);const _errs2=errors;validate146(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate146.errors:vErrors.concat(
validate146.errors),errors=vErrors.length);var _valid0=_errs2===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,1];else{_valid0&&(valid0=!0,passing0=1);const _errs3=errors;
validate228(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate228.errors:vErrors.concat(validate228.errors),errors=vErrors.
length);var _valid0=_errs3===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,2];else{_valid0&&(valid0=!0,passing0=2);const _errs4=errors;validate202(data,
{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate202.errors:vErrors.concat(validate202.errors),errors=vErrors.length);var _valid0=_errs4===
errors;_valid0&&valid0?(valid0=!1,passing0=[passing0,3]):_valid0&&(valid0=!0,passing0=3)}}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:
vErrors=null);else{const err0={instancePath,schemaPath:"#/oneOf",keyword:"oneOf",params:{passingSchemas:passing0}};return vErrors===null?vErrors=[err0]:vErrors.
push(err0),errors++,validate298.errors=vErrors,!1}return validate298.errors=vErrors,errors===0}export{isAgentReport,isAgentSetup,isAppProxy,isAppState,isAppStatus,isAppsCommand,isAttachment,isByeCommand,isByeReason,isChunkHeader,isClosedReport,isCompletionTarget,
isConfigApp,isConfigFile,isControlRequest,isCraftAppsInput,isCraftAppsResult,isCraftCallInput,isCraftCallResult,isCraftFindInput,isCraftFindResult,isCraftOpenInput,
isCraftOpenResult,isDoctorCheck,isDoctorReport,isEmbedConfig,isEmbedFilesReply,isEmbedFilesRequest,isEmbedHello,isEmbedMcp,isEmbedOpenFiles,isEmbedRefused,isEmbedSession,
isEmbedWorkspace,isEntryState,isEnvelope,isFileLending,isFocusReport,isFoundTool,isGatewayStatus,isGreetingMeta,isHandedFile,isHealth,isJoinRequest,isJsonObject,
isJsonRpcVersion,isJsonValue,isKnownPageState,isLinkCommand,isLinkReport,isListOffer,isListPage,isListenFilter,isLocateCommand,isLocatedReport,isNoteAction,isOpenCommand,
isPageState,isPageToPanel,isPanelAction,isPanelMcp,isPanelNote,isPanelPhase,isPanelReport,isPanelState,isPanelToPage,isPanelToWindow,isPingCommand,isPongReport,
isProgressParams,isRawId,isRawObject,isRawValue,isRelaySession,isReloadCommand,isRequestMeta,isRequestParams,isRetireRequest,isRpcError,isServerGreeting,isServerName,
isServerOffers,isSetupOutcome,isSignIn,isSignInRequest,isSocketChallenge,isSocketCredentials,isSocketReply,isSocketRequest,isStatusRequest,isStopRequest,isStoredCatalog,
isStoredState,isStoredWindow,isTicket,isTicketRequest,isToken,isTokenRequest,isTrustReport,isVerdict,isViewCommand,isWindowAccess,isWindowKind,isWindowReport,isWindowSettings,
isWindowStatus,isWindowToPanel};
