// Generated from schema/ by `cargo run -p codegen`. Do not edit.
const isActivityCommand=validate22,schema7={type:"object",required:["type","entries","whole"],properties:{type:{const:"activity"},entries:{type:"array",items:{$ref:"\
#/$defs/ActivityEntry"}},whole:{type:"boolean"}}},schema8={type:"object",required:["id","agent","app","tool","arguments","began","outcome"],properties:{id:{type:"\
integer",minimum:0},agent:{type:"string"},app:{type:"string"},tool:{type:"string"},arguments:{type:"string"},began:{type:"number"},outcome:{$ref:"#/$defs/CallOu\
tcome"},milliseconds:{type:"number"},thumbnail:{type:"string"}}},schema9={type:"string",enum:["running","done","failed","notRun","unknown","cancelled"]};function validate24(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate24.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"string"}}],!1):data==="running"||data==="done"||data==="failed"||data==="notRun"||data==="unknown"||data==="cancelled"?(validate24.
errors=vErrors,errors===0):(validate24.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema9.enum}}],!1)}function validate23(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.id===void 0&&(missing0="id")||data.agent===void 0&&(missing0="agent")||data.app===void 0&&(missing0="app")||data.tool===void 0&&(missing0="tool")||data.
arguments===void 0&&(missing0="arguments")||data.began===void 0&&(missing0="began")||data.outcome===void 0&&(missing0="outcome"))return validate23.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.id!==void 0){let data0=data.id;const _errs1=errors;if(!(typeof data0==
"number"&&!(data0%1)&&!isNaN(data0)&&isFinite(data0)))return validate23.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",
params:{type:"integer"}}],!1;if(errors===_errs1&&typeof data0=="number"&&isFinite(data0)&&(data0<0||isNaN(data0)))return validate23.errors=[{instancePath:instancePath+
"/id",schemaPath:"#/properties/id/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.
agent!==void 0){const _errs3=errors;if(typeof data.agent!="string")return validate23.errors=[{instancePath:instancePath+"/agent",schemaPath:"#/properties/agent/\
type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs5=errors;if(typeof data.
app!="string")return validate23.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===
errors}else var valid0=!0;if(valid0){if(data.tool!==void 0){const _errs7=errors;if(typeof data.tool!="string")return validate23.errors=[{instancePath:instancePath+
"/tool",schemaPath:"#/properties/tool/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.arguments!==
void 0){const _errs9=errors;if(typeof data.arguments!="string")return validate23.errors=[{instancePath:instancePath+"/arguments",schemaPath:"#/properties/argume\
nts/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs9===errors}else var valid0=!0;if(valid0){if(data.began!==void 0){let data5=data.began;const _errs11=errors;
if(!(typeof data5=="number"&&isFinite(data5)))return validate23.errors=[{instancePath:instancePath+"/began",schemaPath:"#/properties/began/type",keyword:"type",
params:{type:"number"}}],!1;var valid0=_errs11===errors}else var valid0=!0;if(valid0){if(data.outcome!==void 0){const _errs13=errors;validate24(data.outcome,{instancePath:instancePath+
"/outcome",parentData:data,parentDataProperty:"outcome",rootData})||(vErrors=vErrors===null?validate24.errors:vErrors.concat(validate24.errors),errors=vErrors.length);
var valid0=_errs13===errors}else var valid0=!0;if(valid0){if(data.milliseconds!==void 0){let data7=data.milliseconds;const _errs14=errors;if(!(typeof data7=="nu\
mber"&&isFinite(data7)))return validate23.errors=[{instancePath:instancePath+"/milliseconds",schemaPath:"#/properties/milliseconds/type",keyword:"type",params:{
type:"number"}}],!1;var valid0=_errs14===errors}else var valid0=!0;if(valid0)if(data.thumbnail!==void 0){const _errs16=errors;if(typeof data.thumbnail!="string")
return validate23.errors=[{instancePath:instancePath+"/thumbnail",schemaPath:"#/properties/thumbnail/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs16===
errors}else var valid0=!0}}}}}}}}else return validate23.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate23.errors=
vErrors,errors===0}function validate22(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.entries===void 0&&(missing0="entries")||data.whole===void 0&&(missing0=
"whole"))return validate22.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;
if(data.type!=="activity")return validate22.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
activity"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.entries!==void 0){let data1=data.entries;const _errs2=errors;if(errors===_errs2)
if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs4=errors;validate23(data1[i0],{instancePath:instancePath+"/\
entries/"+i0,parentData:data1,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate23.errors:vErrors.concat(validate23.errors),errors=vErrors.length);
var valid1=_errs4===errors;if(!valid1)break}}else return validate22.errors=[{instancePath:instancePath+"/entries",schemaPath:"#/properties/entries/type",keyword:"\
type",params:{type:"array"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.whole!==void 0){const _errs5=errors;if(typeof data.whole!="bool\
ean")return validate22.errors=[{instancePath:instancePath+"/whole",schemaPath:"#/properties/whole/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs5===
errors}else var valid0=!0}}else return validate22.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate22.errors=
vErrors,errors===0}const isActivityEntry=validate27;function validate27(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.id===void 0&&(missing0="id")||data.agent===void 0&&(missing0="\
agent")||data.app===void 0&&(missing0="app")||data.tool===void 0&&(missing0="tool")||data.arguments===void 0&&(missing0="arguments")||data.began===void 0&&(missing0=
"began")||data.outcome===void 0&&(missing0="outcome"))return validate27.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.id!==void 0){let data0=data.id;const _errs1=errors;if(!(typeof data0=="number"&&!(data0%1)&&!isNaN(data0)&&isFinite(data0)))return validate27.errors=
[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs1&&typeof data0=="number"&&isFinite(
data0)&&(data0<0||isNaN(data0)))return validate27.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/minimum",keyword:"minimum",params:{comparison:"\
>=",limit:0}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.agent!==void 0){const _errs3=errors;if(typeof data.agent!="string")return validate27.
errors=[{instancePath:instancePath+"/agent",schemaPath:"#/properties/agent/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;
if(valid0){if(data.app!==void 0){const _errs5=errors;if(typeof data.app!="string")return validate27.errors=[{instancePath:instancePath+"/app",schemaPath:"#/prop\
erties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.tool!==void 0){const _errs7=errors;
if(typeof data.tool!="string")return validate27.errors=[{instancePath:instancePath+"/tool",schemaPath:"#/properties/tool/type",keyword:"type",params:{type:"stri\
ng"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.arguments!==void 0){const _errs9=errors;if(typeof data.arguments!="string")return validate27.
errors=[{instancePath:instancePath+"/arguments",schemaPath:"#/properties/arguments/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs9===errors}else
var valid0=!0;if(valid0){if(data.began!==void 0){let data5=data.began;const _errs11=errors;if(!(typeof data5=="number"&&isFinite(data5)))return validate27.errors=
[{instancePath:instancePath+"/began",schemaPath:"#/properties/began/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs11===errors}else var valid0=!0;
if(valid0){if(data.outcome!==void 0){const _errs13=errors;validate24(data.outcome,{instancePath:instancePath+"/outcome",parentData:data,parentDataProperty:"outc\
ome",rootData})||(vErrors=vErrors===null?validate24.errors:vErrors.concat(validate24.errors),errors=vErrors.length);var valid0=_errs13===errors}else var valid0=!0;
if(valid0){if(data.milliseconds!==void 0){let data7=data.milliseconds;const _errs14=errors;if(!(typeof data7=="number"&&isFinite(data7)))return validate27.errors=
[{instancePath:instancePath+"/milliseconds",schemaPath:"#/properties/milliseconds/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs14===errors}else
var valid0=!0;if(valid0)if(data.thumbnail!==void 0){const _errs16=errors;if(typeof data.thumbnail!="string")return validate27.errors=[{instancePath:instancePath+
"/thumbnail",schemaPath:"#/properties/thumbnail/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs16===errors}else var valid0=!0}}}}}}}}else return validate27.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate27.errors=vErrors,errors===0}const isAgentReport=validate29,
schema11={type:"object",required:["agents"],properties:{agents:{type:"array",items:{$ref:"#/$defs/AgentSetup"}}}},schema12={type:"object",required:["agent","tit\
le","found","outcome"],properties:{agent:{type:"string"},title:{type:"string"},found:{$ref:"#/$defs/EntryState"},outcome:{$ref:"#/$defs/SetupOutcome"},path:{type:"\
string"},message:{type:"string"}}},schema13={type:"string",enum:["absent","missing","current","outdated","original","foreign","unreadable"]};function validate31(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate31.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"string"}}],!1):data==="absent"||data==="missing"||data==="current"||data==="outdated"||data==="original"||data==="foreign"||
data==="unreadable"?(validate31.errors=vErrors,errors===0):(validate31.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema13.enum}}],
!1)}const schema14={type:"string",enum:["unchanged","added","updated","removed","failed"]};function validate33(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate33.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"str\
ing"}}],!1):data==="unchanged"||data==="added"||data==="updated"||data==="removed"||data==="failed"?(validate33.errors=vErrors,errors===0):(validate33.errors=[{
instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema14.enum}}],!1)}function validate30(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.agent===void 0&&(missing0=
"agent")||data.title===void 0&&(missing0="title")||data.found===void 0&&(missing0="found")||data.outcome===void 0&&(missing0="outcome"))return validate30.errors=
[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.agent!==void 0){const _errs1=errors;if(typeof data.agent!=
"string")return validate30.errors=[{instancePath:instancePath+"/agent",schemaPath:"#/properties/agent/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.title!==void 0){const _errs3=errors;if(typeof data.title!="string")return validate30.errors=[{instancePath:instancePath+
"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.found!==
void 0){const _errs5=errors;validate31(data.found,{instancePath:instancePath+"/found",parentData:data,parentDataProperty:"found",rootData})||(vErrors=vErrors===
null?validate31.errors:vErrors.concat(validate31.errors),errors=vErrors.length);var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.outcome!==void 0){
const _errs6=errors;validate33(data.outcome,{instancePath:instancePath+"/outcome",parentData:data,parentDataProperty:"outcome",rootData})||(vErrors=vErrors===null?
validate33.errors:vErrors.concat(validate33.errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.path!==void 0){const _errs7=errors;
if(typeof data.path!="string")return validate30.errors=[{instancePath:instancePath+"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type:"stri\
ng"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0)if(data.message!==void 0){const _errs9=errors;if(typeof data.message!="string")return validate30.
errors=[{instancePath:instancePath+"/message",schemaPath:"#/properties/message/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs9===errors}else var valid0=!0}}}}}else
return validate30.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate30.errors=vErrors,errors===0}function validate29(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.agents===void 0&&(missing0="agents"))return validate29.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.agents!==void 0){let data0=data.agents;if(errors===errors)if(Array.isArray(data0)){var valid1=!0;const len0=data0.length;for(let i0=0;i0<len0;i0++){const _errs3=errors;
validate30(data0[i0],{instancePath:instancePath+"/agents/"+i0,parentData:data0,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate30.errors:vErrors.
concat(validate30.errors),errors=vErrors.length);var valid1=_errs3===errors;if(!valid1)break}}else return validate29.errors=[{instancePath:instancePath+"/agents",
schemaPath:"#/properties/agents/type",keyword:"type",params:{type:"array"}}],!1}}else return validate29.errors=[{instancePath,schemaPath:"#/type",keyword:"type",
params:{type:"object"}}],!1;return validate29.errors=vErrors,errors===0}const isAgentSetup=validate36;function validate36(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.agent===void 0&&(missing0=
"agent")||data.title===void 0&&(missing0="title")||data.found===void 0&&(missing0="found")||data.outcome===void 0&&(missing0="outcome"))return validate36.errors=
[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.agent!==void 0){const _errs1=errors;if(typeof data.agent!=
"string")return validate36.errors=[{instancePath:instancePath+"/agent",schemaPath:"#/properties/agent/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.title!==void 0){const _errs3=errors;if(typeof data.title!="string")return validate36.errors=[{instancePath:instancePath+
"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.found!==
void 0){const _errs5=errors;validate31(data.found,{instancePath:instancePath+"/found",parentData:data,parentDataProperty:"found",rootData})||(vErrors=vErrors===
null?validate31.errors:vErrors.concat(validate31.errors),errors=vErrors.length);var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.outcome!==void 0){
const _errs6=errors;validate33(data.outcome,{instancePath:instancePath+"/outcome",parentData:data,parentDataProperty:"outcome",rootData})||(vErrors=vErrors===null?
validate33.errors:vErrors.concat(validate33.errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.path!==void 0){const _errs7=errors;
if(typeof data.path!="string")return validate36.errors=[{instancePath:instancePath+"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type:"stri\
ng"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0)if(data.message!==void 0){const _errs9=errors;if(typeof data.message!="string")return validate36.
errors=[{instancePath:instancePath+"/message",schemaPath:"#/properties/message/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs9===errors}else var valid0=!0}}}}}else
return validate36.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate36.errors=vErrors,errors===0}const isAnswerReport=validate39,
schema16={type:"object",required:["type","question","choice"],properties:{type:{const:"answer"},question:{type:"string"},choice:{type:"string"},text:{type:"stri\
ng"}}};function validate39(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.question===void 0&&(missing0="question")||data.choice===void 0&&(missing0=
"choice"))return validate39.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;
if(data.type!=="answer")return validate39.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
answer"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.question!==void 0){const _errs2=errors;if(typeof data.question!="string")return validate39.
errors=[{instancePath:instancePath+"/question",schemaPath:"#/properties/question/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else
var valid0=!0;if(valid0){if(data.choice!==void 0){const _errs4=errors;if(typeof data.choice!="string")return validate39.errors=[{instancePath:instancePath+"/cho\
ice",schemaPath:"#/properties/choice/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.text!==void 0){
const _errs6=errors;if(typeof data.text!="string")return validate39.errors=[{instancePath:instancePath+"/text",schemaPath:"#/properties/text/type",keyword:"type",
params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0}}}else return validate39.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return validate39.errors=vErrors,errors===0}const isAppProxy=validate40,schema17={type:"string",enum:["auto","always","never"]};function validate40(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate40.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"string"}}],!1):data==="auto"||data==="always"||data==="never"?(validate40.errors=vErrors,errors===0):(validate40.errors=[{instancePath,
schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema17.enum}}],!1)}const isAppState=validate41,schema18={type:"string",enum:["closed","dormant","load\
ing","silent","refused","untrusted","asleep","failed","off","connecting","on","replaced","expired","unsupported"]};function validate41(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate41.errors=[{instancePath,schemaPath:"#/type",keyword:"type",
params:{type:"string"}}],!1):data==="closed"||data==="dormant"||data==="loading"||data==="silent"||data==="refused"||data==="untrusted"||data==="asleep"||data===
"failed"||data==="off"||data==="connecting"||data==="on"||data==="replaced"||data==="expired"||data==="unsupported"?(validate41.errors=vErrors,errors===0):(validate41.
errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema18.enum}}],!1)}const isAppStatus=validate42,schema19={type:"object",required:[
"app","title","open","connected","state","tools"],properties:{app:{type:"string"},title:{type:"string"},open:{type:"boolean"},connected:{type:"boolean"},state:{
$ref:"#/$defs/AppState"},tools:{type:"integer",minimum:0},error:{type:"string"},window:{type:"string"}}};function validate42(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="a\
pp")||data.title===void 0&&(missing0="title")||data.open===void 0&&(missing0="open")||data.connected===void 0&&(missing0="connected")||data.state===void 0&&(missing0=
"state")||data.tools===void 0&&(missing0="tools"))return validate42.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate42.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/a\
pp/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.title!==void 0){const _errs3=errors;if(typeof data.
title!="string")return validate42.errors=[{instancePath:instancePath+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===
errors}else var valid0=!0;if(valid0){if(data.open!==void 0){const _errs5=errors;if(typeof data.open!="boolean")return validate42.errors=[{instancePath:instancePath+
"/open",schemaPath:"#/properties/open/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.connected!==
void 0){const _errs7=errors;if(typeof data.connected!="boolean")return validate42.errors=[{instancePath:instancePath+"/connected",schemaPath:"#/properties/conne\
cted/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.state!==void 0){const _errs9=errors;validate41(
data.state,{instancePath:instancePath+"/state",parentData:data,parentDataProperty:"state",rootData})||(vErrors=vErrors===null?validate41.errors:vErrors.concat(validate41.
errors),errors=vErrors.length);var valid0=_errs9===errors}else var valid0=!0;if(valid0){if(data.tools!==void 0){let data5=data.tools;const _errs10=errors;if(!(typeof data5==
"number"&&!(data5%1)&&!isNaN(data5)&&isFinite(data5)))return validate42.errors=[{instancePath:instancePath+"/tools",schemaPath:"#/properties/tools/type",keyword:"\
type",params:{type:"integer"}}],!1;if(errors===_errs10&&typeof data5=="number"&&isFinite(data5)&&(data5<0||isNaN(data5)))return validate42.errors=[{instancePath:instancePath+
"/tools",schemaPath:"#/properties/tools/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0){
if(data.error!==void 0){const _errs12=errors;if(typeof data.error!="string")return validate42.errors=[{instancePath:instancePath+"/error",schemaPath:"#/properti\
es/error/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs12===errors}else var valid0=!0;if(valid0)if(data.window!==void 0){const _errs14=errors;
if(typeof data.window!="string")return validate42.errors=[{instancePath:instancePath+"/window",schemaPath:"#/properties/window/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs14===errors}else var valid0=!0}}}}}}}else return validate42.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}}],!1;return validate42.errors=vErrors,errors===0}const isAppsCommand=validate44,schema20={type:"object",required:["type","apps","mcpUrl","program"],properties:{
type:{const:"apps"},apps:{type:"array",items:{$ref:"#/$defs/AppStatus"}},mcpUrl:{type:"string"},program:{type:"string"},notice:{type:"string"},hubApps:{type:"ar\
ray",items:{type:"string"}},policy:{type:"array",items:{$ref:"#/$defs/PolicyRule"}},question:{$ref:"#/$defs/Question"}}},schema21={type:"object",required:["patt\
ern","policy"],properties:{pattern:{type:"string"},policy:{$ref:"#/$defs/ToolPolicy"}}},schema22={type:"string",enum:["allow","ask","deny"]};function validate47(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate47.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"string"}}],!1):data==="allow"||data==="ask"||data==="deny"?(validate47.errors=vErrors,errors===0):(validate47.errors=[{instancePath,
schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema22.enum}}],!1)}function validate46(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.pattern===void 0&&(missing0="pattern")||data.
policy===void 0&&(missing0="policy"))return validate46.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.
pattern!==void 0){const _errs1=errors;if(typeof data.pattern!="string")return validate46.errors=[{instancePath:instancePath+"/pattern",schemaPath:"#/properties/\
pattern/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.policy!==void 0){const _errs3=errors;validate47(
data.policy,{instancePath:instancePath+"/policy",parentData:data,parentDataProperty:"policy",rootData})||(vErrors=vErrors===null?validate47.errors:vErrors.concat(
validate47.errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0}else return validate46.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return validate46.errors=vErrors,errors===0}const schema23={type:"object",required:["id","text","choices"],properties:{id:{type:"\
string"},text:{type:"string"},choices:{type:"array",items:{$ref:"#/$defs/Choice"}},detail:{type:"string"},input:{type:"string"}}},schema24={type:"object",required:[
"id","label"],properties:{id:{type:"string"},label:{type:"string"}}};function validate51(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.id===void 0&&(missing0="id")||data.label===void 0&&
(missing0="label"))return validate51.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.id!==void 0){
const _errs1=errors;if(typeof data.id!="string")return validate51.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{
type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.label!==void 0){const _errs3=errors;if(typeof data.label!="string")return validate51.
errors=[{instancePath:instancePath+"/label",schemaPath:"#/properties/label/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else
return validate51.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate51.errors=vErrors,errors===0}function validate50(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.id===void 0&&(missing0="id")||data.text===void 0&&(missing0="text")||data.choices===void 0&&(missing0="choices"))return validate50.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.id!==void 0){const _errs1=errors;if(typeof data.id!="string")return validate50.
errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.text!==void 0){const _errs3=errors;if(typeof data.text!="string")return validate50.errors=[{instancePath:instancePath+"/text",schemaPath:"#/p\
roperties/text/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.choices!==void 0){let data2=data.
choices;const _errs5=errors;if(errors===_errs5)if(Array.isArray(data2)){var valid1=!0;const len0=data2.length;for(let i0=0;i0<len0;i0++){const _errs7=errors;validate51(
data2[i0],{instancePath:instancePath+"/choices/"+i0,parentData:data2,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate51.errors:vErrors.concat(
validate51.errors),errors=vErrors.length);var valid1=_errs7===errors;if(!valid1)break}}else return validate50.errors=[{instancePath:instancePath+"/choices",schemaPath:"\
#/properties/choices/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.detail!==void 0){const _errs8=errors;
if(typeof data.detail!="string")return validate50.errors=[{instancePath:instancePath+"/detail",schemaPath:"#/properties/detail/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs8===errors}else var valid0=!0;if(valid0)if(data.input!==void 0){const _errs10=errors;if(typeof data.input!="string")return validate50.
errors=[{instancePath:instancePath+"/input",schemaPath:"#/properties/input/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs10===errors}else var valid0=!0}}}}else
return validate50.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate50.errors=vErrors,errors===0}function validate44(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.apps===void 0&&(missing0="apps")||data.mcpUrl===void 0&&(missing0="mcpUrl")||data.program===void 0&&(missing0="pr\
ogram"))return validate44.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;
if(data.type!=="apps")return validate44.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"ap\
ps"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.apps!==void 0){let data1=data.apps;const _errs2=errors;if(errors===_errs2)if(Array.isArray(
data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs4=errors;validate42(data1[i0],{instancePath:instancePath+"/apps/"+i0,parentData:data1,
parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate42.errors:vErrors.concat(validate42.errors),errors=vErrors.length);var valid1=_errs4===errors;
if(!valid1)break}}else return validate44.errors=[{instancePath:instancePath+"/apps",schemaPath:"#/properties/apps/type",keyword:"type",params:{type:"array"}}],!1;
var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.mcpUrl!==void 0){const _errs5=errors;if(typeof data.mcpUrl!="string")return validate44.errors=[
{instancePath:instancePath+"/mcpUrl",schemaPath:"#/properties/mcpUrl/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;
if(valid0){if(data.program!==void 0){const _errs7=errors;if(typeof data.program!="string")return validate44.errors=[{instancePath:instancePath+"/program",schemaPath:"\
#/properties/program/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.notice!==void 0){const _errs9=errors;
if(typeof data.notice!="string")return validate44.errors=[{instancePath:instancePath+"/notice",schemaPath:"#/properties/notice/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs9===errors}else var valid0=!0;if(valid0){if(data.hubApps!==void 0){let data6=data.hubApps;const _errs11=errors;if(errors===_errs11)
if(Array.isArray(data6)){var valid2=!0;const len1=data6.length;for(let i1=0;i1<len1;i1++){const _errs13=errors;if(typeof data6[i1]!="string")return validate44.errors=
[{instancePath:instancePath+"/hubApps/"+i1,schemaPath:"#/properties/hubApps/items/type",keyword:"type",params:{type:"string"}}],!1;var valid2=_errs13===errors;if(!valid2)
break}}else return validate44.errors=[{instancePath:instancePath+"/hubApps",schemaPath:"#/properties/hubApps/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs11===
errors}else var valid0=!0;if(valid0){if(data.policy!==void 0){let data8=data.policy;const _errs15=errors;if(errors===_errs15)if(Array.isArray(data8)){var valid3=!0;
const len2=data8.length;for(let i2=0;i2<len2;i2++){const _errs17=errors;validate46(data8[i2],{instancePath:instancePath+"/policy/"+i2,parentData:data8,parentDataProperty:i2,
rootData})||(vErrors=vErrors===null?validate46.errors:vErrors.concat(validate46.errors),errors=vErrors.length);var valid3=_errs17===errors;if(!valid3)break}}else
return validate44.errors=[{instancePath:instancePath+"/policy",schemaPath:"#/properties/policy/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs15===
errors}else var valid0=!0;if(valid0)if(data.question!==void 0){const _errs18=errors;validate50(data.question,{instancePath:instancePath+"/question",parentData:data,
parentDataProperty:"question",rootData})||(vErrors=vErrors===null?validate50.errors:vErrors.concat(validate50.errors),errors=vErrors.length);var valid0=_errs18===
errors}else var valid0=!0}}}}}}}else return validate44.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate44.errors=
vErrors,errors===0}const isAttachment=validate54,schema25={type:"object",required:["app","url"],properties:{app:{type:"string"},url:{type:"string"}}};function validate54(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.app===void 0&&(missing0="app")||data.url===void 0&&(missing0="url"))return validate54.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{
missingProperty:missing0}}],!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate54.errors=[{instancePath:instancePath+"/app",
schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.url!==void 0){const _errs3=errors;
if(typeof data.url!="string")return validate54.errors=[{instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs3===errors}else var valid0=!0}else return validate54.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate54.
errors=vErrors,errors===0}const isAuthority=validate55,schema26={type:"string",enum:["confirm","full"]};function validate55(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate55.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"str\
ing"}}],!1):data==="confirm"||data==="full"?(validate55.errors=vErrors,errors===0):(validate55.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{
allowedValues:schema26.enum}}],!1)}const isBrowserReport=validate56,schema27={type:"object",required:["app","note"],properties:{app:{type:"string"},note:{type:"\
string"}}};function validate56(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="app")||data.note===void 0&&(missing0="note"))return validate56.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate56.
errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0)if(data.note!==void 0){const _errs3=errors;if(typeof data.note!="string")return validate56.errors=[{instancePath:instancePath+"/note",schemaPath:"#/pr\
operties/note/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate56.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate56.errors=vErrors,errors===0}const isByeCommand=validate57,schema28={type:"object",required:["\
type","reason","message"],properties:{type:{const:"bye"},reason:{$ref:"#/$defs/ByeReason"},message:{type:"string"}}},schema29={type:"string",enum:["stopped","up\
grade","refused"]};function validate58(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="str\
ing"?(validate58.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data==="stopped"||data==="upgrade"||data==="refused"?(validate58.
errors=vErrors,errors===0):(validate58.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema29.enum}}],!1)}function validate57(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.reason===void 0&&(missing0="reason")||data.message===void 0&&(missing0="message"))return validate57.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="bye")return validate57.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"bye"}}],!1;var valid0=_errs1===errors}else
var valid0=!0;if(valid0){if(data.reason!==void 0){const _errs2=errors;validate58(data.reason,{instancePath:instancePath+"/reason",parentData:data,parentDataProperty:"\
reason",rootData})||(vErrors=vErrors===null?validate58.errors:vErrors.concat(validate58.errors),errors=vErrors.length);var valid0=_errs2===errors}else var valid0=!0;
if(valid0)if(data.message!==void 0){const _errs3=errors;if(typeof data.message!="string")return validate57.errors=[{instancePath:instancePath+"/message",schemaPath:"\
#/properties/message/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0}}else return validate57.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate57.errors=vErrors,errors===0}const isByeReason=validate60;function validate60(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate60.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"string"}}],!1):data==="stopped"||data==="upgrade"||data==="refused"?(validate60.errors=vErrors,errors===0):(validate60.errors=
[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema29.enum}}],!1)}const isCallOutcome=validate61;function validate61(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate61.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"string"}}],!1):data==="running"||data==="done"||data==="failed"||data==="notRun"||data==="unknown"||data==="cancelled"?(validate61.errors=vErrors,
errors===0):(validate61.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema9.enum}}],!1)}const isChatDelivery=validate62,schema32={
type:"object",required:["connected","frames"],properties:{connected:{type:"boolean"},frames:{type:"array",items:{type:"string"}}}};function validate62(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
connected===void 0&&(missing0="connected")||data.frames===void 0&&(missing0="frames"))return validate62.errors=[{instancePath,schemaPath:"#/required",keyword:"r\
equired",params:{missingProperty:missing0}}],!1;if(data.connected!==void 0){const _errs1=errors;if(typeof data.connected!="boolean")return validate62.errors=[{instancePath:instancePath+
"/connected",schemaPath:"#/properties/connected/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.
frames!==void 0){let data1=data.frames;const _errs3=errors;if(errors===_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){
const _errs5=errors;if(typeof data1[i0]!="string")return validate62.errors=[{instancePath:instancePath+"/frames/"+i0,schemaPath:"#/properties/frames/items/type",
keyword:"type",params:{type:"string"}}],!1;var valid1=_errs5===errors;if(!valid1)break}}else return validate62.errors=[{instancePath:instancePath+"/frames",schemaPath:"\
#/properties/frames/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate62.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate62.errors=vErrors,errors===0}const isChatError=validate63,schema33={type:"object",required:["k\
ind","message"],properties:{kind:{const:"error"},message:{type:"string"},requestId:{type:"string"}}};function validate63(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.kind===void 0&&(missing0="\
kind")||data.message===void 0&&(missing0="message"))return validate63.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.kind!==void 0){const _errs1=errors;if(data.kind!=="error")return validate63.errors=[{instancePath:instancePath+"/kind",schemaPath:"#/properties/kind/\
const",keyword:"const",params:{allowedValue:"error"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.message!==void 0){const _errs2=errors;
if(typeof data.message!="string")return validate63.errors=[{instancePath:instancePath+"/message",schemaPath:"#/properties/message/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.requestId!==void 0){const _errs4=errors;if(typeof data.requestId!="string")return validate63.
errors=[{instancePath:instancePath+"/requestId",schemaPath:"#/properties/requestId/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else
var valid0=!0}}else return validate63.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate63.errors=vErrors,errors===
0}const isChatEvent=validate64,schema34={type:"object",required:["kind","event"],properties:{kind:{const:"claude.event"},event:{$ref:"#/$defs/RawObject"}}},schema35={
type:"object"};function validate65(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return data&&typeof data=="o\
bject"&&!Array.isArray(data)?(validate65.errors=vErrors,errors===0):(validate65.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],
!1)}function validate64(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="ob\
ject"&&!Array.isArray(data)){let missing0;if(data.kind===void 0&&(missing0="kind")||data.event===void 0&&(missing0="event"))return validate64.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.kind!==void 0){const _errs1=errors;if(data.kind!=="claude.event")return validate64.
errors=[{instancePath:instancePath+"/kind",schemaPath:"#/properties/kind/const",keyword:"const",params:{allowedValue:"claude.event"}}],!1;var valid0=_errs1===errors}else
var valid0=!0;if(valid0)if(data.event!==void 0){const _errs2=errors;validate65(data.event,{instancePath:instancePath+"/event",parentData:data,parentDataProperty:"\
event",rootData})||(vErrors=vErrors===null?validate65.errors:vErrors.concat(validate65.errors),errors=vErrors.length);var valid0=_errs2===errors}else var valid0=!0}else
return validate64.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate64.errors=vErrors,errors===0}const isChatHello=validate67,
schema36={type:"object",required:["kind","server","version","capabilities","folder"],properties:{kind:{const:"hello"},server:{type:"string"},version:{type:"stri\
ng"},capabilities:{type:"array",items:{type:"string"}},folder:{type:"string"}}};function validate67(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.kind===void 0&&(missing0="kind")||data.server===
void 0&&(missing0="server")||data.version===void 0&&(missing0="version")||data.capabilities===void 0&&(missing0="capabilities")||data.folder===void 0&&(missing0=
"folder"))return validate67.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.kind!==void 0){const _errs1=errors;
if(data.kind!=="hello")return validate67.errors=[{instancePath:instancePath+"/kind",schemaPath:"#/properties/kind/const",keyword:"const",params:{allowedValue:"h\
ello"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.server!==void 0){const _errs2=errors;if(typeof data.server!="string")return validate67.
errors=[{instancePath:instancePath+"/server",schemaPath:"#/properties/server/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;
if(valid0){if(data.version!==void 0){const _errs4=errors;if(typeof data.version!="string")return validate67.errors=[{instancePath:instancePath+"/version",schemaPath:"\
#/properties/version/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.capabilities!==void 0){let data3=data.
capabilities;const _errs6=errors;if(errors===_errs6)if(Array.isArray(data3)){var valid1=!0;const len0=data3.length;for(let i0=0;i0<len0;i0++){const _errs8=errors;
if(typeof data3[i0]!="string")return validate67.errors=[{instancePath:instancePath+"/capabilities/"+i0,schemaPath:"#/properties/capabilities/items/type",keyword:"\
type",params:{type:"string"}}],!1;var valid1=_errs8===errors;if(!valid1)break}}else return validate67.errors=[{instancePath:instancePath+"/capabilities",schemaPath:"\
#/properties/capabilities/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0)if(data.folder!==void 0){const _errs10=errors;
if(typeof data.folder!="string")return validate67.errors=[{instancePath:instancePath+"/folder",schemaPath:"#/properties/folder/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs10===errors}else var valid0=!0}}}}else return validate67.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"ob\
ject"}}],!1;return validate67.errors=vErrors,errors===0}const isChatPrompt=validate68,schema37={type:"object",required:["kind","prompt"],properties:{kind:{const:"\
session.prompt"},prompt:{type:"string"},requestId:{type:"string"},external:{type:"boolean"}}};function validate68(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.kind===void 0&&(missing0="\
kind")||data.prompt===void 0&&(missing0="prompt"))return validate68.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.kind!==void 0){const _errs1=errors;if(data.kind!=="session.prompt")return validate68.errors=[{instancePath:instancePath+"/kind",schemaPath:"#/propert\
ies/kind/const",keyword:"const",params:{allowedValue:"session.prompt"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.prompt!==void 0){const _errs2=errors;
if(typeof data.prompt!="string")return validate68.errors=[{instancePath:instancePath+"/prompt",schemaPath:"#/properties/prompt/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.requestId!==void 0){const _errs4=errors;if(typeof data.requestId!="string")return validate68.
errors=[{instancePath:instancePath+"/requestId",schemaPath:"#/properties/requestId/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else
var valid0=!0;if(valid0)if(data.external!==void 0){const _errs6=errors;if(typeof data.external!="boolean")return validate68.errors=[{instancePath:instancePath+"\
/external",schemaPath:"#/properties/external/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs6===errors}else var valid0=!0}}}else return validate68.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate68.errors=vErrors,errors===0}const isChatQueue=validate69,schema38={
type:"object",required:["kind","prompts"],properties:{kind:{const:"session.queue"},prompts:{type:"array",items:{type:"string"}}}};function validate69(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
kind===void 0&&(missing0="kind")||data.prompts===void 0&&(missing0="prompts"))return validate69.errors=[{instancePath,schemaPath:"#/required",keyword:"required",
params:{missingProperty:missing0}}],!1;if(data.kind!==void 0){const _errs1=errors;if(data.kind!=="session.queue")return validate69.errors=[{instancePath:instancePath+
"/kind",schemaPath:"#/properties/kind/const",keyword:"const",params:{allowedValue:"session.queue"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)
if(data.prompts!==void 0){let data1=data.prompts;const _errs2=errors;if(errors===_errs2)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<
len0;i0++){const _errs4=errors;if(typeof data1[i0]!="string")return validate69.errors=[{instancePath:instancePath+"/prompts/"+i0,schemaPath:"#/properties/prompt\
s/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs4===errors;if(!valid1)break}}else return validate69.errors=[{instancePath:instancePath+
"/prompts",schemaPath:"#/properties/prompts/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate69.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate69.errors=vErrors,errors===0}const isChatRequest=validate70,
schema39={oneOf:[{$ref:"#/$defs/PromptRequest"},{$ref:"#/$defs/InterruptRequest"},{$ref:"#/$defs/ClearRequest"},{$ref:"#/$defs/PermissionAnswer"}]},schema40={type:"\
object",required:["kind","prompt"],properties:{kind:{const:"user.prompt"},prompt:{type:"string",minLength:1},requestId:{type:"string"}}};function validate71(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.kind===void 0&&(missing0="kind")||data.prompt===void 0&&(missing0="prompt"))return validate71.errors=[{instancePath,schemaPath:"#/required",keyword:"req\
uired",params:{missingProperty:missing0}}],!1;if(data.kind!==void 0){const _errs1=errors;if(data.kind!=="user.prompt")return validate71.errors=[{instancePath:instancePath+
"/kind",schemaPath:"#/properties/kind/const",keyword:"const",params:{allowedValue:"user.prompt"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.
prompt!==void 0){let data1=data.prompt;const _errs2=errors;if(errors===_errs2)if(typeof data1=="string"){if(data1.length<1)return validate71.errors=[{instancePath:instancePath+
"/prompt",schemaPath:"#/properties/prompt/minLength",keyword:"minLength",params:{limit:1}}],!1}else return validate71.errors=[{instancePath:instancePath+"/promp\
t",schemaPath:"#/properties/prompt/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.requestId!==
void 0){const _errs4=errors;if(typeof data.requestId!="string")return validate71.errors=[{instancePath:instancePath+"/requestId",schemaPath:"#/properties/reques\
tId/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate71.errors=[{instancePath,schemaPath:"#/t\
ype",keyword:"type",params:{type:"object"}}],!1;return validate71.errors=vErrors,errors===0}const schema41={type:"object",required:["kind"],properties:{kind:{const:"\
session.stop"}}};function validate73(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.kind===void 0&&(missing0="kind"))return validate73.errors=[{instancePath,schemaPath:"#/required",keyword:"r\
equired",params:{missingProperty:missing0}}],!1;if(data.kind!==void 0&&data.kind!=="session.stop")return validate73.errors=[{instancePath:instancePath+"/kind",schemaPath:"\
#/properties/kind/const",keyword:"const",params:{allowedValue:"session.stop"}}],!1}else return validate73.errors=[{instancePath,schemaPath:"#/type",keyword:"typ\
e",params:{type:"object"}}],!1;return validate73.errors=vErrors,errors===0}const schema42={type:"object",required:["kind"],properties:{kind:{const:"session.clea\
r"}}};function validate75(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="\
object"&&!Array.isArray(data)){let missing0;if(data.kind===void 0&&(missing0="kind"))return validate75.errors=[{instancePath,schemaPath:"#/required",keyword:"re\
quired",params:{missingProperty:missing0}}],!1;if(data.kind!==void 0&&data.kind!=="session.clear")return validate75.errors=[{instancePath:instancePath+"/kind",schemaPath:"\
#/properties/kind/const",keyword:"const",params:{allowedValue:"session.clear"}}],!1}else return validate75.errors=[{instancePath,schemaPath:"#/type",keyword:"ty\
pe",params:{type:"object"}}],!1;return validate75.errors=vErrors,errors===0}const schema43={type:"object",required:["kind","id","choice"],properties:{kind:{const:"\
permission.answer"},id:{type:"string"},choice:{$ref:"#/$defs/PermissionChoice"}}},schema44={type:"string",enum:["once","conversation","always","deny"]};function validate78(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate78.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"string"}}],!1):data==="once"||data==="conversation"||data==="always"||data==="deny"?(validate78.errors=vErrors,errors===0):
(validate78.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema44.enum}}],!1)}function validate77(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.kind===
void 0&&(missing0="kind")||data.id===void 0&&(missing0="id")||data.choice===void 0&&(missing0="choice"))return validate77.errors=[{instancePath,schemaPath:"#/re\
quired",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.kind!==void 0){const _errs1=errors;if(data.kind!=="permission.answer")return validate77.
errors=[{instancePath:instancePath+"/kind",schemaPath:"#/properties/kind/const",keyword:"const",params:{allowedValue:"permission.answer"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.id!==void 0){const _errs2=errors;if(typeof data.id!="string")return validate77.errors=[{instancePath:instancePath+"\
/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.choice!==void 0){
const _errs4=errors;validate78(data.choice,{instancePath:instancePath+"/choice",parentData:data,parentDataProperty:"choice",rootData})||(vErrors=vErrors===null?
validate78.errors:vErrors.concat(validate78.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0}}else return validate77.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate77.errors=vErrors,errors===0}function validate70(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1,passing0=null;const _errs1=errors;validate71(data,{instancePath,
parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate71.errors:vErrors.concat(validate71.errors),errors=vErrors.length);var _valid0=_errs1===
errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate73(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate73.
errors:vErrors.concat(validate73.errors),errors=vErrors.length);var _valid0=_errs2===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,1];else{_valid0&&(valid0=
!0,passing0=1);const _errs3=errors;validate75(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate75.errors:vErrors.concat(
validate75.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,2];else{_valid0&&(valid0=!0,passing0=2);const _errs4=errors;
validate77(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate77.errors:vErrors.concat(validate77.errors),errors=vErrors.
length);var _valid0=_errs4===errors;_valid0&&valid0?(valid0=!1,passing0=[passing0,3]):_valid0&&(valid0=!0,passing0=3)}}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?
vErrors.length=_errs0:vErrors=null);else{const err0={instancePath,schemaPath:"#/oneOf",keyword:"oneOf",params:{passingSchemas:passing0}};return vErrors===null?vErrors=
[err0]:vErrors.push(err0),errors++,validate70.errors=vErrors,!1}return validate70.errors=vErrors,errors===0}const isChatReset=validate81,schema45={type:"object",
required:["kind"],properties:{kind:{const:"session.reset"}}};function validate81(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.kind===void 0&&(missing0="kind"))return validate81.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.kind!==void 0&&data.kind!=="session.reset")return validate81.errors=[{
instancePath:instancePath+"/kind",schemaPath:"#/properties/kind/const",keyword:"const",params:{allowedValue:"session.reset"}}],!1}else return validate81.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate81.errors=vErrors,errors===0}const isChatSettings=validate82,schema46={
type:"object",properties:{binary:{type:"string"},args:{type:"array",items:{type:"string"}},cwd:{type:"string"},env:{type:"object",additionalProperties:{type:"st\
ring"}},mirror:{type:"boolean"},port:{type:"integer",minimum:0},origins:{type:"array",items:{type:"string"}}},additionalProperties:!1};function validate82(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){const _errs1=errors;
for(const key0 in data)if(!(key0==="binary"||key0==="args"||key0==="cwd"||key0==="env"||key0==="mirror"||key0==="port"||key0==="origins")){return validate82.errors=
[{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:key0}}],!1;break}if(_errs1===errors){if(data.binary!==
void 0){const _errs2=errors;if(typeof data.binary!="string")return validate82.errors=[{instancePath:instancePath+"/binary",schemaPath:"#/properties/binary/type",
keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.args!==void 0){let data1=data.args;const _errs4=errors;
if(errors===_errs4)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs6=errors;if(typeof data1[i0]!="string")return validate82.
errors=[{instancePath:instancePath+"/args/"+i0,schemaPath:"#/properties/args/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs6===errors;if(!valid1)
break}}else return validate82.errors=[{instancePath:instancePath+"/args",schemaPath:"#/properties/args/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs4===
errors}else var valid0=!0;if(valid0){if(data.cwd!==void 0){const _errs8=errors;if(typeof data.cwd!="string")return validate82.errors=[{instancePath:instancePath+
"/cwd",schemaPath:"#/properties/cwd/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.env!==void 0){
let data4=data.env;const _errs10=errors;if(errors===_errs10)if(data4&&typeof data4=="object"&&!Array.isArray(data4))for(const key1 in data4){const _errs13=errors;
if(typeof data4[key1]!="string")return validate82.errors=[{instancePath:instancePath+"/env/"+key1.replace(/~/g,"~0").replace(/\//g,"~1"),schemaPath:"#/propertie\
s/env/additionalProperties/type",keyword:"type",params:{type:"string"}}],!1;var valid2=_errs13===errors;if(!valid2)break}else return validate82.errors=[{instancePath:instancePath+
"/env",schemaPath:"#/properties/env/type",keyword:"type",params:{type:"object"}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0){if(data.mirror!==
void 0){const _errs15=errors;if(typeof data.mirror!="boolean")return validate82.errors=[{instancePath:instancePath+"/mirror",schemaPath:"#/properties/mirror/typ\
e",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs15===errors}else var valid0=!0;if(valid0){if(data.port!==void 0){let data7=data.port;const _errs17=errors;
if(!(typeof data7=="number"&&!(data7%1)&&!isNaN(data7)&&isFinite(data7)))return validate82.errors=[{instancePath:instancePath+"/port",schemaPath:"#/properties/p\
ort/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs17&&typeof data7=="number"&&isFinite(data7)&&(data7<0||isNaN(data7)))return validate82.errors=
[{instancePath:instancePath+"/port",schemaPath:"#/properties/port/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs17===errors}else
var valid0=!0;if(valid0)if(data.origins!==void 0){let data8=data.origins;const _errs19=errors;if(errors===_errs19)if(Array.isArray(data8)){var valid3=!0;const len1=data8.
length;for(let i1=0;i1<len1;i1++){const _errs21=errors;if(typeof data8[i1]!="string")return validate82.errors=[{instancePath:instancePath+"/origins/"+i1,schemaPath:"\
#/properties/origins/items/type",keyword:"type",params:{type:"string"}}],!1;var valid3=_errs21===errors;if(!valid3)break}}else return validate82.errors=[{instancePath:instancePath+
"/origins",schemaPath:"#/properties/origins/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs19===errors}else var valid0=!0}}}}}}}else return validate82.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate82.errors=vErrors,errors===0}const isChatStatus=validate83,schema47={
type:"object",required:["kind","status"],properties:{kind:{const:"session.status"},status:{$ref:"#/$defs/TurnStatus"},requestId:{type:"string"}}},schema48={type:"\
string",enum:["idle","running","exited"]};function validate84(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!=
"string"?(validate84.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data==="idle"||data==="running"||data==="exited"?(validate84.
errors=vErrors,errors===0):(validate84.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema48.enum}}],!1)}function validate83(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.kind===void 0&&(missing0="kind")||data.status===void 0&&(missing0="status"))return validate83.errors=[{instancePath,schemaPath:"#/required",keyword:"req\
uired",params:{missingProperty:missing0}}],!1;if(data.kind!==void 0){const _errs1=errors;if(data.kind!=="session.status")return validate83.errors=[{instancePath:instancePath+
"/kind",schemaPath:"#/properties/kind/const",keyword:"const",params:{allowedValue:"session.status"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){
if(data.status!==void 0){const _errs2=errors;validate84(data.status,{instancePath:instancePath+"/status",parentData:data,parentDataProperty:"status",rootData})||
(vErrors=vErrors===null?validate84.errors:vErrors.concat(validate84.errors),errors=vErrors.length);var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.
requestId!==void 0){const _errs3=errors;if(typeof data.requestId!="string")return validate83.errors=[{instancePath:instancePath+"/requestId",schemaPath:"#/prope\
rties/requestId/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0}}else return validate83.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate83.errors=vErrors,errors===0}const isChatUpdate=validate86,schema49={oneOf:[{$ref:"#/$defs/Cha\
tHello"},{$ref:"#/$defs/ChatReset"},{$ref:"#/$defs/ChatStatus"},{$ref:"#/$defs/ChatQueue"},{$ref:"#/$defs/ChatPrompt"},{$ref:"#/$defs/ChatEvent"},{$ref:"#/$defs\
/ChatError"},{$ref:"#/$defs/PermissionRequest"},{$ref:"#/$defs/PermissionResolved"}]},schema50={type:"object",required:["kind","id","tool","input","choices"],properties:{
kind:{const:"permission.request"},id:{type:"string"},tool:{type:"string"},input:{$ref:"#/$defs/RawObject"},app:{type:"string"},choices:{type:"array",items:{$ref:"\
#/$defs/PermissionChoice"}}}};function validate94(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)
if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.kind===void 0&&(missing0="kind")||data.id===void 0&&(missing0="id")||data.tool===void 0&&
(missing0="tool")||data.input===void 0&&(missing0="input")||data.choices===void 0&&(missing0="choices"))return validate94.errors=[{instancePath,schemaPath:"#/re\
quired",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.kind!==void 0){const _errs1=errors;if(data.kind!=="permission.request")return validate94.
errors=[{instancePath:instancePath+"/kind",schemaPath:"#/properties/kind/const",keyword:"const",params:{allowedValue:"permission.request"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.id!==void 0){const _errs2=errors;if(typeof data.id!="string")return validate94.errors=[{instancePath:instancePath+"\
/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.tool!==void 0){
const _errs4=errors;if(typeof data.tool!="string")return validate94.errors=[{instancePath:instancePath+"/tool",schemaPath:"#/properties/tool/type",keyword:"type",
params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.input!==void 0){const _errs6=errors;validate65(data.input,{instancePath:instancePath+
"/input",parentData:data,parentDataProperty:"input",rootData})||(vErrors=vErrors===null?validate65.errors:vErrors.concat(validate65.errors),errors=vErrors.length);
var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs7=errors;if(typeof data.app!="string")return validate94.errors=[{instancePath:instancePath+
"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0)if(data.choices!==void 0){
let data5=data.choices;const _errs9=errors;if(errors===_errs9)if(Array.isArray(data5)){var valid1=!0;const len0=data5.length;for(let i0=0;i0<len0;i0++){const _errs11=errors;
validate78(data5[i0],{instancePath:instancePath+"/choices/"+i0,parentData:data5,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate78.errors:vErrors.
concat(validate78.errors),errors=vErrors.length);var valid1=_errs11===errors;if(!valid1)break}}else return validate94.errors=[{instancePath:instancePath+"/choic\
es",schemaPath:"#/properties/choices/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs9===errors}else var valid0=!0}}}}}else return validate94.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate94.errors=vErrors,errors===0}const schema51={type:"object",required:[
"kind","id"],properties:{kind:{const:"permission.resolved"},id:{type:"string"},choice:{$ref:"#/$defs/PermissionChoice"}}};function validate98(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
kind===void 0&&(missing0="kind")||data.id===void 0&&(missing0="id"))return validate98.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.kind!==void 0){const _errs1=errors;if(data.kind!=="permission.resolved")return validate98.errors=[{instancePath:instancePath+"/kind",schemaPath:"#/pr\
operties/kind/const",keyword:"const",params:{allowedValue:"permission.resolved"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.id!==void 0){
const _errs2=errors;if(typeof data.id!="string")return validate98.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{
type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.choice!==void 0){const _errs4=errors;validate78(data.choice,{instancePath:instancePath+
"/choice",parentData:data,parentDataProperty:"choice",rootData})||(vErrors=vErrors===null?validate78.errors:vErrors.concat(validate78.errors),errors=vErrors.length);
var valid0=_errs4===errors}else var valid0=!0}}else return validate98.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate98.
errors=vErrors,errors===0}function validate86(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;
let valid0=!1,passing0=null;const _errs1=errors;validate67(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate67.errors:
vErrors.concat(validate67.errors),errors=vErrors.length);var _valid0=_errs1===errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate81(data,{instancePath,
parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate81.errors:vErrors.concat(validate81.errors),errors=vErrors.length);var _valid0=_errs2===
errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,1];else{_valid0&&(valid0=!0,passing0=1);const _errs3=errors;validate83(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate83.errors:vErrors.concat(validate83.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)valid0=
!1,passing0=[passing0,2];else{_valid0&&(valid0=!0,passing0=2);const _errs4=errors;validate69(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=
vErrors===null?validate69.errors:vErrors.concat(validate69.errors),errors=vErrors.length);var _valid0=_errs4===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,
3];else{_valid0&&(valid0=!0,passing0=3);const _errs5=errors;validate68(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate68.
errors:vErrors.concat(validate68.errors),errors=vErrors.length);var _valid0=_errs5===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,4];else{_valid0&&(valid0=
!0,passing0=4);const _errs6=errors;validate64(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate64.errors:vErrors.concat(
validate64.errors),errors=vErrors.length);var _valid0=_errs6===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,5];else{_valid0&&(valid0=!0,passing0=5);const _errs7=errors;
validate63(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate63.errors:vErrors.concat(validate63.errors),errors=vErrors.
length);var _valid0=_errs7===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,6];else{_valid0&&(valid0=!0,passing0=6);const _errs8=errors;validate94(data,
{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate94.errors:vErrors.concat(validate94.errors),errors=vErrors.length);var _valid0=_errs8===
errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,7];else{_valid0&&(valid0=!0,passing0=7);const _errs9=errors;validate98(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate98.errors:vErrors.concat(validate98.errors),errors=vErrors.length);var _valid0=_errs9===errors;_valid0&&valid0?(valid0=
!1,passing0=[passing0,8]):_valid0&&(valid0=!0,passing0=8)}}}}}}}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else{const err0={
instancePath,schemaPath:"#/oneOf",keyword:"oneOf",params:{passingSchemas:passing0}};return vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++,validate86.
errors=vErrors,!1}return validate86.errors=vErrors,errors===0}const isChatViewReady=validate101,schema52={type:"object",required:["type"],properties:{type:{const:"\
chat-ready"}}};function validate101(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate101.errors=[{instancePath,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!=="chat-ready")return validate101.errors=[{instancePath:instancePath+"/type",schemaPath:"\
#/properties/type/const",keyword:"const",params:{allowedValue:"chat-ready"}}],!1}else return validate101.errors=[{instancePath,schemaPath:"#/type",keyword:"type",
params:{type:"object"}}],!1;return validate101.errors=vErrors,errors===0}const isCheckFinding=validate102,schema53={type:"object",required:["level","rule","requ\
irement","problem","fix"],properties:{level:{$ref:"#/$defs/CheckLevel"},rule:{type:"string"},requirement:{type:"string"},field:{type:"string"},problem:{type:"st\
ring"},fix:{type:"string"}}},schema54={type:"string",enum:["error","note"]};function validate103(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;return typeof data!="string"?(validate103.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data===
"error"||data==="note"?(validate103.errors=vErrors,errors===0):(validate103.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema54.
enum}}],!1)}function validate102(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.level===void 0&&(missing0="level")||data.rule===void 0&&(missing0="rule")||data.requirement===void 0&&(missing0=
"requirement")||data.problem===void 0&&(missing0="problem")||data.fix===void 0&&(missing0="fix"))return validate102.errors=[{instancePath,schemaPath:"#/required",
keyword:"required",params:{missingProperty:missing0}}],!1;if(data.level!==void 0){const _errs1=errors;validate103(data.level,{instancePath:instancePath+"/level",
parentData:data,parentDataProperty:"level",rootData})||(vErrors=vErrors===null?validate103.errors:vErrors.concat(validate103.errors),errors=vErrors.length);var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.rule!==void 0){const _errs2=errors;if(typeof data.rule!="string")return validate102.errors=[{instancePath:instancePath+
"/rule",schemaPath:"#/properties/rule/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.requirement!==
void 0){const _errs4=errors;if(typeof data.requirement!="string")return validate102.errors=[{instancePath:instancePath+"/requirement",schemaPath:"#/properties/r\
equirement/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.field!==void 0){const _errs6=errors;
if(typeof data.field!="string")return validate102.errors=[{instancePath:instancePath+"/field",schemaPath:"#/properties/field/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.problem!==void 0){const _errs8=errors;if(typeof data.problem!="string")return validate102.
errors=[{instancePath:instancePath+"/problem",schemaPath:"#/properties/problem/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs8===errors}else var valid0=!0;
if(valid0)if(data.fix!==void 0){const _errs10=errors;if(typeof data.fix!="string")return validate102.errors=[{instancePath:instancePath+"/fix",schemaPath:"#/pro\
perties/fix/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs10===errors}else var valid0=!0}}}}}else return validate102.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate102.errors=vErrors,errors===0}const isCheckLevel=validate105;function validate105(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate105.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"string"}}],!1):data==="error"||data==="note"?(validate105.errors=vErrors,errors===0):(validate105.errors=[{instancePath,schemaPath:"#/enum",
keyword:"enum",params:{allowedValues:schema54.enum}}],!1)}const isCheckMode=validate106,schema56={type:"string",enum:["direct","relay"]};function validate106(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate106.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"string"}}],!1):data==="direct"||data==="relay"?(validate106.errors=vErrors,errors===0):(validate106.errors=[{instancePath,schemaPath:"\
#/enum",keyword:"enum",params:{allowedValues:schema56.enum}}],!1)}const isCheckReport=validate107,schema57={type:"object",required:["ok","url","origin","browser",
"tools","passed","findings"],properties:{ok:{type:"boolean"},url:{type:"string"},origin:{type:"string"},browser:{type:"string"},app:{type:"string"},title:{type:"\
string"},mode:{$ref:"#/$defs/CheckMode"},tools:{type:"array",items:{$ref:"#/$defs/CheckedTool"}},passed:{type:"array",items:{type:"string"}},findings:{type:"arr\
ay",items:{$ref:"#/$defs/CheckFinding"}}}},schema58={type:"object",required:["name","offeredAs","description","listed"],properties:{name:{type:"string"},offeredAs:{
type:"string"},description:{type:"string"},listed:{type:"boolean"}}};function validate109(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="name")||data.offeredAs===
void 0&&(missing0="offeredAs")||data.description===void 0&&(missing0="description")||data.listed===void 0&&(missing0="listed"))return validate109.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate109.
errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.offeredAs!==void 0){const _errs3=errors;if(typeof data.offeredAs!="string")return validate109.errors=[{instancePath:instancePath+"/offeredAs",
schemaPath:"#/properties/offeredAs/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.description!==
void 0){const _errs5=errors;if(typeof data.description!="string")return validate109.errors=[{instancePath:instancePath+"/description",schemaPath:"#/properties/d\
escription/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.listed!==void 0){const _errs7=errors;
if(typeof data.listed!="boolean")return validate109.errors=[{instancePath:instancePath+"/listed",schemaPath:"#/properties/listed/type",keyword:"type",params:{type:"\
boolean"}}],!1;var valid0=_errs7===errors}else var valid0=!0}}}else return validate109.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"ob\
ject"}}],!1;return validate109.errors=vErrors,errors===0}function validate107(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.ok===void 0&&(missing0="ok")||data.url===void 0&&(missing0="ur\
l")||data.origin===void 0&&(missing0="origin")||data.browser===void 0&&(missing0="browser")||data.tools===void 0&&(missing0="tools")||data.passed===void 0&&(missing0=
"passed")||data.findings===void 0&&(missing0="findings"))return validate107.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.ok!==void 0){const _errs1=errors;if(typeof data.ok!="boolean")return validate107.errors=[{instancePath:instancePath+"/ok",schemaPath:"#/properties/ok\
/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.url!==void 0){const _errs3=errors;if(typeof data.
url!="string")return validate107.errors=[{instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===
errors}else var valid0=!0;if(valid0){if(data.origin!==void 0){const _errs5=errors;if(typeof data.origin!="string")return validate107.errors=[{instancePath:instancePath+
"/origin",schemaPath:"#/properties/origin/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.browser!==
void 0){const _errs7=errors;if(typeof data.browser!="string")return validate107.errors=[{instancePath:instancePath+"/browser",schemaPath:"#/properties/browser/t\
ype",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs9=errors;if(typeof data.
app!="string")return validate107.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs9===
errors}else var valid0=!0;if(valid0){if(data.title!==void 0){const _errs11=errors;if(typeof data.title!="string")return validate107.errors=[{instancePath:instancePath+
"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs11===errors}else var valid0=!0;if(valid0){if(data.mode!==
void 0){const _errs13=errors;validate106(data.mode,{instancePath:instancePath+"/mode",parentData:data,parentDataProperty:"mode",rootData})||(vErrors=vErrors===null?
validate106.errors:vErrors.concat(validate106.errors),errors=vErrors.length);var valid0=_errs13===errors}else var valid0=!0;if(valid0){if(data.tools!==void 0){let data7=data.
tools;const _errs14=errors;if(errors===_errs14)if(Array.isArray(data7)){var valid1=!0;const len0=data7.length;for(let i0=0;i0<len0;i0++){const _errs16=errors;validate109(
data7[i0],{instancePath:instancePath+"/tools/"+i0,parentData:data7,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate109.errors:vErrors.concat(validate109.
errors),errors=vErrors.length);var valid1=_errs16===errors;if(!valid1)break}}else return validate107.errors=[{instancePath:instancePath+"/tools",schemaPath:"#/p\
roperties/tools/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs14===errors}else var valid0=!0;if(valid0){if(data.passed!==void 0){let data9=data.
passed;const _errs17=errors;if(errors===_errs17)if(Array.isArray(data9)){var valid2=!0;const len1=data9.length;for(let i1=0;i1<len1;i1++){const _errs19=errors;if(typeof data9[i1]!=
"string")return validate107.errors=[{instancePath:instancePath+"/passed/"+i1,schemaPath:"#/properties/passed/items/type",keyword:"type",params:{type:"string"}}],
!1;var valid2=_errs19===errors;if(!valid2)break}}else return validate107.errors=[{instancePath:instancePath+"/passed",schemaPath:"#/properties/passed/type",keyword:"\
type",params:{type:"array"}}],!1;var valid0=_errs17===errors}else var valid0=!0;if(valid0)if(data.findings!==void 0){let data11=data.findings;const _errs21=errors;
if(errors===_errs21)if(Array.isArray(data11)){var valid3=!0;const len2=data11.length;for(let i2=0;i2<len2;i2++){const _errs23=errors;validate102(data11[i2],{instancePath:instancePath+
"/findings/"+i2,parentData:data11,parentDataProperty:i2,rootData})||(vErrors=vErrors===null?validate102.errors:vErrors.concat(validate102.errors),errors=vErrors.
length);var valid3=_errs23===errors;if(!valid3)break}}else return validate107.errors=[{instancePath:instancePath+"/findings",schemaPath:"#/properties/findings/t\
ype",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs21===errors}else var valid0=!0}}}}}}}}}else return validate107.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate107.errors=vErrors,errors===0}const isCheckedTool=validate112;function validate112(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
name===void 0&&(missing0="name")||data.offeredAs===void 0&&(missing0="offeredAs")||data.description===void 0&&(missing0="description")||data.listed===void 0&&(missing0=
"listed"))return validate112.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.name!==void 0){const _errs1=errors;
if(typeof data.name!="string")return validate112.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.offeredAs!==void 0){const _errs3=errors;if(typeof data.offeredAs!="string")return validate112.
errors=[{instancePath:instancePath+"/offeredAs",schemaPath:"#/properties/offeredAs/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else
var valid0=!0;if(valid0){if(data.description!==void 0){const _errs5=errors;if(typeof data.description!="string")return validate112.errors=[{instancePath:instancePath+
"/description",schemaPath:"#/properties/description/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.
listed!==void 0){const _errs7=errors;if(typeof data.listed!="boolean")return validate112.errors=[{instancePath:instancePath+"/listed",schemaPath:"#/properties/l\
isted/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs7===errors}else var valid0=!0}}}else return validate112.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate112.errors=vErrors,errors===0}const isChildrenRequest=validate113,schema60={type:"object",required:[
"type","path"],properties:{type:{const:"children"},workspace:{type:"string"},path:{type:"array",items:{type:"string"}},page:{type:"integer",minimum:0},flat:{type:"\
boolean"}}};function validate113(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.path===void 0&&(missing0="path"))return validate113.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="children")return validate113.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"children"}}],!1;var valid0=_errs1===errors}else
var valid0=!0;if(valid0){if(data.workspace!==void 0){const _errs2=errors;if(typeof data.workspace!="string")return validate113.errors=[{instancePath:instancePath+
"/workspace",schemaPath:"#/properties/workspace/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.
path!==void 0){let data2=data.path;const _errs4=errors;if(errors===_errs4)if(Array.isArray(data2)){var valid1=!0;const len0=data2.length;for(let i0=0;i0<len0;i0++){
const _errs6=errors;if(typeof data2[i0]!="string")return validate113.errors=[{instancePath:instancePath+"/path/"+i0,schemaPath:"#/properties/path/items/type",keyword:"\
type",params:{type:"string"}}],!1;var valid1=_errs6===errors;if(!valid1)break}}else return validate113.errors=[{instancePath:instancePath+"/path",schemaPath:"#/\
properties/path/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.page!==void 0){let data4=data.page;
const _errs8=errors;if(!(typeof data4=="number"&&!(data4%1)&&!isNaN(data4)&&isFinite(data4)))return validate113.errors=[{instancePath:instancePath+"/page",schemaPath:"\
#/properties/page/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs8&&typeof data4=="number"&&isFinite(data4)&&(data4<0||isNaN(data4)))return validate113.
errors=[{instancePath:instancePath+"/page",schemaPath:"#/properties/page/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs8===errors}else
var valid0=!0;if(valid0)if(data.flat!==void 0){const _errs10=errors;if(typeof data.flat!="boolean")return validate113.errors=[{instancePath:instancePath+"/flat",
schemaPath:"#/properties/flat/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs10===errors}else var valid0=!0}}}}else return validate113.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate113.errors=vErrors,errors===0}const isChoice=validate114;function validate114(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.id===void 0&&(missing0="id")||data.label===void 0&&(missing0="label"))return validate114.errors=[{instancePath,schemaPath:"#/required",keyword:"required",
params:{missingProperty:missing0}}],!1;if(data.id!==void 0){const _errs1=errors;if(typeof data.id!="string")return validate114.errors=[{instancePath:instancePath+
"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.label!==void 0){
const _errs3=errors;if(typeof data.label!="string")return validate114.errors=[{instancePath:instancePath+"/label",schemaPath:"#/properties/label/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate114.errors=[{instancePath,schemaPath:"#/type",keyword:"type",
params:{type:"object"}}],!1;return validate114.errors=vErrors,errors===0}const isChunkHeader=validate115,schema62={type:"object",required:["app","page","more"],
properties:{app:{type:"string"},page:{type:"string"},more:{type:"boolean"}}};function validate115(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="app")||data.page===void 0&&
(missing0="page")||data.more===void 0&&(missing0="more"))return validate115.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate115.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/\
app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.page!==void 0){const _errs3=errors;if(typeof data.
page!="string")return validate115.errors=[{instancePath:instancePath+"/page",schemaPath:"#/properties/page/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===
errors}else var valid0=!0;if(valid0)if(data.more!==void 0){const _errs5=errors;if(typeof data.more!="boolean")return validate115.errors=[{instancePath:instancePath+
"/more",schemaPath:"#/properties/more/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate115.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate115.errors=vErrors,errors===0}const isClaudeBlock=validate116,schema63={
type:"object",required:["type"],properties:{type:{type:"string"},text:{type:"string"},thinking:{type:"string"},id:{type:"string"},name:{type:"string"},input:{$ref:"\
#/$defs/JsonValue"},tool_use_id:{type:"string"},content:{$ref:"#/$defs/JsonValue"},is_error:{type:"boolean"},source:{$ref:"#/$defs/ClaudeImage"}}},schema64={};function validate117(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){return validate117.errors=null,!0}const schema65={type:"object",properties:{media_type:{type:"s\
tring"},data:{type:"string"}}};function validate120(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.media_type!==void 0){const _errs1=errors;if(typeof data.media_type!="string")return validate120.
errors=[{instancePath:instancePath+"/media_type",schemaPath:"#/properties/media_type/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else
var valid0=!0;if(valid0)if(data.data!==void 0){const _errs3=errors;if(typeof data.data!="string")return validate120.errors=[{instancePath:instancePath+"/data",schemaPath:"\
#/properties/data/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate120.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate120.errors=vErrors,errors===0}function validate116(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type"))return validate116.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;
if(typeof data.type!="string")return validate116.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.text!==void 0){const _errs3=errors;if(typeof data.text!="string")return validate116.
errors=[{instancePath:instancePath+"/text",schemaPath:"#/properties/text/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;
if(valid0){if(data.thinking!==void 0){const _errs5=errors;if(typeof data.thinking!="string")return validate116.errors=[{instancePath:instancePath+"/thinking",schemaPath:"\
#/properties/thinking/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.id!==void 0){const _errs7=errors;
if(typeof data.id!="string")return validate116.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.name!==void 0){const _errs9=errors;if(typeof data.name!="string")return validate116.errors=[
{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs9===errors}else var valid0=!0;
if(valid0){if(data.input!==void 0){const _errs11=errors;validate117(data.input,{instancePath:instancePath+"/input",parentData:data,parentDataProperty:"input",rootData})||
(vErrors=vErrors===null?validate117.errors:vErrors.concat(validate117.errors),errors=vErrors.length);var valid0=_errs11===errors}else var valid0=!0;if(valid0){if(data.
tool_use_id!==void 0){const _errs12=errors;if(typeof data.tool_use_id!="string")return validate116.errors=[{instancePath:instancePath+"/tool_use_id",schemaPath:"\
#/properties/tool_use_id/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs12===errors}else var valid0=!0;if(valid0){if(data.content!==void 0){const _errs14=errors;
validate117(data.content,{instancePath:instancePath+"/content",parentData:data,parentDataProperty:"content",rootData})||(vErrors=vErrors===null?validate117.errors:
vErrors.concat(validate117.errors),errors=vErrors.length);var valid0=_errs14===errors}else var valid0=!0;if(valid0){if(data.is_error!==void 0){const _errs15=errors;
if(typeof data.is_error!="boolean")return validate116.errors=[{instancePath:instancePath+"/is_error",schemaPath:"#/properties/is_error/type",keyword:"type",params:{
type:"boolean"}}],!1;var valid0=_errs15===errors}else var valid0=!0;if(valid0)if(data.source!==void 0){const _errs17=errors;validate120(data.source,{instancePath:instancePath+
"/source",parentData:data,parentDataProperty:"source",rootData})||(vErrors=vErrors===null?validate120.errors:vErrors.concat(validate120.errors),errors=vErrors.length);
var valid0=_errs17===errors}else var valid0=!0}}}}}}}}}else return validate116.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],
!1;return validate116.errors=vErrors,errors===0}const isClaudeControl=validate122,schema66={type:"object",required:["subtype"],properties:{subtype:{type:"string"},
tool_name:{type:"string"},input:{$ref:"#/$defs/RawObject"}}};function validate122(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.subtype===void 0&&(missing0="subtype"))return validate122.errors=
[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.subtype!==void 0){const _errs1=errors;if(typeof data.subtype!=
"string")return validate122.errors=[{instancePath:instancePath+"/subtype",schemaPath:"#/properties/subtype/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.tool_name!==void 0){const _errs3=errors;if(typeof data.tool_name!="string")return validate122.errors=[{instancePath:instancePath+
"/tool_name",schemaPath:"#/properties/tool_name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.
input!==void 0){const _errs5=errors;validate65(data.input,{instancePath:instancePath+"/input",parentData:data,parentDataProperty:"input",rootData})||(vErrors=vErrors===
null?validate65.errors:vErrors.concat(validate65.errors),errors=vErrors.length);var valid0=_errs5===errors}else var valid0=!0}}else return validate122.errors=[{
instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate122.errors=vErrors,errors===0}const isClaudeDelta=validate124,schema67={
type:"object",properties:{text:{type:"string"},thinking:{type:"string"},partial_json:{type:"string"}}};function validate124(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.text!==void 0){const _errs1=errors;if(typeof data.
text!="string")return validate124.errors=[{instancePath:instancePath+"/text",schemaPath:"#/properties/text/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.thinking!==void 0){const _errs3=errors;if(typeof data.thinking!="string")return validate124.errors=[{instancePath:instancePath+
"/thinking",schemaPath:"#/properties/thinking/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.partial_json!==
void 0){const _errs5=errors;if(typeof data.partial_json!="string")return validate124.errors=[{instancePath:instancePath+"/partial_json",schemaPath:"#/properties\
/partial_json/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate124.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate124.errors=vErrors,errors===0}const isClaudeHead=validate125,schema68={type:"object",required:[
"type"],properties:{type:{type:"string"},subtype:{type:"string"},session_id:{type:"string"},request_id:{type:"string"},request:{$ref:"#/$defs/ClaudeControl"},error:{
$ref:"#/$defs/RawValue"}}},schema69={};function validate127(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){return validate127.errors=null,
!0}function validate125(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="ob\
ject"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate125.errors=[{instancePath,schemaPath:"#/required",keyword:"req\
uired",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(typeof data.type!="string")return validate125.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.subtype!==
void 0){const _errs3=errors;if(typeof data.subtype!="string")return validate125.errors=[{instancePath:instancePath+"/subtype",schemaPath:"#/properties/subtype/t\
ype",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.session_id!==void 0){const _errs5=errors;if(typeof data.
session_id!="string")return validate125.errors=[{instancePath:instancePath+"/session_id",schemaPath:"#/properties/session_id/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.request_id!==void 0){const _errs7=errors;if(typeof data.request_id!="string")return validate125.
errors=[{instancePath:instancePath+"/request_id",schemaPath:"#/properties/request_id/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else
var valid0=!0;if(valid0){if(data.request!==void 0){const _errs9=errors;validate122(data.request,{instancePath:instancePath+"/request",parentData:data,parentDataProperty:"\
request",rootData})||(vErrors=vErrors===null?validate122.errors:vErrors.concat(validate122.errors),errors=vErrors.length);var valid0=_errs9===errors}else var valid0=!0;
if(valid0)if(data.error!==void 0){const _errs10=errors;validate127(data.error,{instancePath:instancePath+"/error",parentData:data,parentDataProperty:"error",rootData})||
(vErrors=vErrors===null?validate127.errors:vErrors.concat(validate127.errors),errors=vErrors.length);var valid0=_errs10===errors}else var valid0=!0}}}}}else return validate125.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate125.errors=vErrors,errors===0}const isClaudeImage=validate129;
function validate129(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){if(data.media_type!==void 0){const _errs1=errors;if(typeof data.media_type!="string")return validate129.errors=[{instancePath:instancePath+
"/media_type",schemaPath:"#/properties/media_type/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.
data!==void 0){const _errs3=errors;if(typeof data.data!="string")return validate129.errors=[{instancePath:instancePath+"/data",schemaPath:"#/properties/data/typ\
e",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate129.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return validate129.errors=vErrors,errors===0}const isClaudeLine=validate130,schema71={type:"object",required:["type"],properties:{
type:{type:"string"},subtype:{type:"string"},model:{type:"string"},cwd:{type:"string"},mcp_servers:{type:"array",items:{$ref:"#/$defs/ClaudeServer"}},parent_tool_use_id:{
type:["string","null"]},event:{$ref:"#/$defs/JsonValue"},message:{$ref:"#/$defs/JsonValue"},is_error:{type:"boolean"},errors:{type:"array",items:{type:"string"}},
terminal_reason:{type:"string"},duration_ms:{type:"number"},total_cost_usd:{type:"number"},usage:{$ref:"#/$defs/ClaudeUsage"}}},schema72={type:"object",required:[
"name","status"],properties:{name:{type:"string"},status:{type:"string"}}};function validate131(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="name")||data.status===
void 0&&(missing0="status"))return validate131.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.name!==
void 0){const _errs1=errors;if(typeof data.name!="string")return validate131.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.status!==void 0){const _errs3=errors;if(typeof data.status!="s\
tring")return validate131.errors=[{instancePath:instancePath+"/status",schemaPath:"#/properties/status/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===
errors}else var valid0=!0}else return validate131.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate131.errors=
vErrors,errors===0}const schema73={type:"object",properties:{input_tokens:{type:"number"},cache_creation_input_tokens:{type:"number"},cache_read_input_tokens:{type:"\
number"},output_tokens:{type:"number"}}};function validate135(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.input_tokens!==void 0){let data0=data.input_tokens;const _errs1=errors;if(!(typeof data0=="numbe\
r"&&isFinite(data0)))return validate135.errors=[{instancePath:instancePath+"/input_tokens",schemaPath:"#/properties/input_tokens/type",keyword:"type",params:{type:"\
number"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.cache_creation_input_tokens!==void 0){let data1=data.cache_creation_input_tokens;
const _errs3=errors;if(!(typeof data1=="number"&&isFinite(data1)))return validate135.errors=[{instancePath:instancePath+"/cache_creation_input_tokens",schemaPath:"\
#/properties/cache_creation_input_tokens/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.cache_read_input_tokens!==
void 0){let data2=data.cache_read_input_tokens;const _errs5=errors;if(!(typeof data2=="number"&&isFinite(data2)))return validate135.errors=[{instancePath:instancePath+
"/cache_read_input_tokens",schemaPath:"#/properties/cache_read_input_tokens/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs5===errors}else var valid0=!0;
if(valid0)if(data.output_tokens!==void 0){let data3=data.output_tokens;const _errs7=errors;if(!(typeof data3=="number"&&isFinite(data3)))return validate135.errors=
[{instancePath:instancePath+"/output_tokens",schemaPath:"#/properties/output_tokens/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs7===errors}else
var valid0=!0}}}else return validate135.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate135.errors=vErrors,errors===
0}function validate130(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="obj\
ect"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate130.errors=[{instancePath,schemaPath:"#/required",keyword:"requ\
ired",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(typeof data.type!="string")return validate130.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.subtype!==
void 0){const _errs3=errors;if(typeof data.subtype!="string")return validate130.errors=[{instancePath:instancePath+"/subtype",schemaPath:"#/properties/subtype/t\
ype",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.model!==void 0){const _errs5=errors;if(typeof data.
model!="string")return validate130.errors=[{instancePath:instancePath+"/model",schemaPath:"#/properties/model/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===
errors}else var valid0=!0;if(valid0){if(data.cwd!==void 0){const _errs7=errors;if(typeof data.cwd!="string")return validate130.errors=[{instancePath:instancePath+
"/cwd",schemaPath:"#/properties/cwd/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.mcp_servers!==
void 0){let data4=data.mcp_servers;const _errs9=errors;if(errors===_errs9)if(Array.isArray(data4)){var valid1=!0;const len0=data4.length;for(let i0=0;i0<len0;i0++){
const _errs11=errors;validate131(data4[i0],{instancePath:instancePath+"/mcp_servers/"+i0,parentData:data4,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?
validate131.errors:vErrors.concat(validate131.errors),errors=vErrors.length);var valid1=_errs11===errors;if(!valid1)break}}else return validate130.errors=[{instancePath:instancePath+
"/mcp_servers",schemaPath:"#/properties/mcp_servers/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs9===errors}else var valid0=!0;if(valid0){if(data.
parent_tool_use_id!==void 0){let data6=data.parent_tool_use_id;const _errs12=errors;if(typeof data6!="string"&&data6!==null)return validate130.errors=[{instancePath:instancePath+
"/parent_tool_use_id",schemaPath:"#/properties/parent_tool_use_id/type",keyword:"type",params:{type:schema71.properties.parent_tool_use_id.type}}],!1;var valid0=_errs12===
errors}else var valid0=!0;if(valid0){if(data.event!==void 0){const _errs14=errors;validate117(data.event,{instancePath:instancePath+"/event",parentData:data,parentDataProperty:"\
event",rootData})||(vErrors=vErrors===null?validate117.errors:vErrors.concat(validate117.errors),errors=vErrors.length);var valid0=_errs14===errors}else var valid0=!0;
if(valid0){if(data.message!==void 0){const _errs15=errors;validate117(data.message,{instancePath:instancePath+"/message",parentData:data,parentDataProperty:"mes\
sage",rootData})||(vErrors=vErrors===null?validate117.errors:vErrors.concat(validate117.errors),errors=vErrors.length);var valid0=_errs15===errors}else var valid0=!0;
if(valid0){if(data.is_error!==void 0){const _errs16=errors;if(typeof data.is_error!="boolean")return validate130.errors=[{instancePath:instancePath+"/is_error",
schemaPath:"#/properties/is_error/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs16===errors}else var valid0=!0;if(valid0){if(data.errors!==void 0){
let data10=data.errors;const _errs18=errors;if(errors===_errs18)if(Array.isArray(data10)){var valid2=!0;const len1=data10.length;for(let i1=0;i1<len1;i1++){const _errs20=errors;
if(typeof data10[i1]!="string")return validate130.errors=[{instancePath:instancePath+"/errors/"+i1,schemaPath:"#/properties/errors/items/type",keyword:"type",params:{
type:"string"}}],!1;var valid2=_errs20===errors;if(!valid2)break}}else return validate130.errors=[{instancePath:instancePath+"/errors",schemaPath:"#/properties/\
errors/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs18===errors}else var valid0=!0;if(valid0){if(data.terminal_reason!==void 0){const _errs22=errors;
if(typeof data.terminal_reason!="string")return validate130.errors=[{instancePath:instancePath+"/terminal_reason",schemaPath:"#/properties/terminal_reason/type",
keyword:"type",params:{type:"string"}}],!1;var valid0=_errs22===errors}else var valid0=!0;if(valid0){if(data.duration_ms!==void 0){let data13=data.duration_ms;const _errs24=errors;
if(!(typeof data13=="number"&&isFinite(data13)))return validate130.errors=[{instancePath:instancePath+"/duration_ms",schemaPath:"#/properties/duration_ms/type",
keyword:"type",params:{type:"number"}}],!1;var valid0=_errs24===errors}else var valid0=!0;if(valid0){if(data.total_cost_usd!==void 0){let data14=data.total_cost_usd;
const _errs26=errors;if(!(typeof data14=="number"&&isFinite(data14)))return validate130.errors=[{instancePath:instancePath+"/total_cost_usd",schemaPath:"#/prope\
rties/total_cost_usd/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs26===errors}else var valid0=!0;if(valid0)if(data.usage!==void 0){const _errs28=errors;
validate135(data.usage,{instancePath:instancePath+"/usage",parentData:data,parentDataProperty:"usage",rootData})||(vErrors=vErrors===null?validate135.errors:vErrors.
concat(validate135.errors),errors=vErrors.length);var valid0=_errs28===errors}else var valid0=!0}}}}}}}}}}}}}else return validate130.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate130.errors=vErrors,errors===0}const isClaudeMessage=validate137,schema74={type:"object",required:[
"content"],properties:{content:{type:"array",items:{$ref:"#/$defs/JsonValue"}}}};function validate137(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.content===void 0&&(missing0="content"))return validate137.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.content!==void 0){let data0=data.content;if(errors===
errors)if(Array.isArray(data0)){var valid1=!0;const len0=data0.length;for(let i0=0;i0<len0;i0++){const _errs3=errors;validate117(data0[i0],{instancePath:instancePath+
"/content/"+i0,parentData:data0,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate117.errors:vErrors.concat(validate117.errors),errors=vErrors.length);
var valid1=_errs3===errors;if(!valid1)break}}else return validate137.errors=[{instancePath:instancePath+"/content",schemaPath:"#/properties/content/type",keyword:"\
type",params:{type:"array"}}],!1}}else return validate137.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate137.
errors=vErrors,errors===0}const isClaudeServer=validate139;function validate139(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="name")||data.status===void 0&&(missing0=
"status"))return validate139.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.name!==void 0){const _errs1=errors;
if(typeof data.name!="string")return validate139.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.status!==void 0){const _errs3=errors;if(typeof data.status!="string")return validate139.
errors=[{instancePath:instancePath+"/status",schemaPath:"#/properties/status/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else
return validate139.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate139.errors=vErrors,errors===0}const isClaudeStreamEvent=validate140,
schema76={type:"object",required:["type"],properties:{type:{type:"string"},content_block:{$ref:"#/$defs/ClaudeBlock"},delta:{$ref:"#/$defs/ClaudeDelta"}}};function validate140(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type"))return validate140.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(typeof data.type!="string")return validate140.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properti\
es/type/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.content_block!==void 0){const _errs3=errors;
validate116(data.content_block,{instancePath:instancePath+"/content_block",parentData:data,parentDataProperty:"content_block",rootData})||(vErrors=vErrors===null?
validate116.errors:vErrors.concat(validate116.errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.delta!==void 0){const _errs4=errors;
validate124(data.delta,{instancePath:instancePath+"/delta",parentData:data,parentDataProperty:"delta",rootData})||(vErrors=vErrors===null?validate124.errors:vErrors.
concat(validate124.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0}}else return validate140.errors=[{instancePath,schemaPath:"#/typ\
e",keyword:"type",params:{type:"object"}}],!1;return validate140.errors=vErrors,errors===0}const isClaudeUsage=validate143;function validate143(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.input_tokens!==
void 0){let data0=data.input_tokens;const _errs1=errors;if(!(typeof data0=="number"&&isFinite(data0)))return validate143.errors=[{instancePath:instancePath+"/in\
put_tokens",schemaPath:"#/properties/input_tokens/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.
cache_creation_input_tokens!==void 0){let data1=data.cache_creation_input_tokens;const _errs3=errors;if(!(typeof data1=="number"&&isFinite(data1)))return validate143.
errors=[{instancePath:instancePath+"/cache_creation_input_tokens",schemaPath:"#/properties/cache_creation_input_tokens/type",keyword:"type",params:{type:"number"}}],
!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.cache_read_input_tokens!==void 0){let data2=data.cache_read_input_tokens;const _errs5=errors;
if(!(typeof data2=="number"&&isFinite(data2)))return validate143.errors=[{instancePath:instancePath+"/cache_read_input_tokens",schemaPath:"#/properties/cache_re\
ad_input_tokens/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.output_tokens!==void 0){let data3=data.
output_tokens;const _errs7=errors;if(!(typeof data3=="number"&&isFinite(data3)))return validate143.errors=[{instancePath:instancePath+"/output_tokens",schemaPath:"\
#/properties/output_tokens/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs7===errors}else var valid0=!0}}}else return validate143.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate143.errors=vErrors,errors===0}const isClearRequest=validate144;function validate144(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.kind===void 0&&(missing0="kind"))return validate144.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.kind!==void 0&&data.kind!=="session.clear")return validate144.errors=[{instancePath:instancePath+"/kind",schemaPath:"#/properties/kind/const",keyword:"\
const",params:{allowedValue:"session.clear"}}],!1}else return validate144.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate144.
errors=vErrors,errors===0}const isClientInfo=validate145,schema79={type:"object",properties:{name:{type:"string"}}};function validate145(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.name!==void 0&&typeof data.
name!="string")return validate145.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1}else
return validate145.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate145.errors=vErrors,errors===0}const isCloseCommand=validate146,
schema80={type:"object",required:["type","app"],properties:{type:{const:"close"},app:{type:"string"}}};function validate146(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.app===void 0&&(missing0="app"))return validate146.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="close")return validate146.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type\
/const",keyword:"const",params:{allowedValue:"close"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.app!==void 0){const _errs2=errors;if(typeof data.
app!="string")return validate146.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0}else return validate146.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate146.errors=
vErrors,errors===0}const isClosedReport=validate147,schema81={type:"object",required:["type","app"],properties:{type:{const:"closed"},app:{type:"string"}}};function validate147(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0="app"))return validate147.errors=[{instancePath,schemaPath:"#/required",keyword:"required",
params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="closed")return validate147.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"closed"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.
app!==void 0){const _errs2=errors;if(typeof data.app!="string")return validate147.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate147.errors=[{instancePath,schemaPath:"#/type",keyword:"type",
params:{type:"object"}}],!1;return validate147.errors=vErrors,errors===0}const isCompletionTarget=validate148,schema82={type:"object",required:["type"],properties:{
type:{type:"string"},name:{type:"string"},uri:{type:"string"}}};function validate148(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate148.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(typeof data.type!="string")return validate148.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.name!==void 0){const _errs3=errors;if(typeof data.name!="string")return validate148.errors=[{instancePath:instancePath+"/name",schemaPath:"#/\
properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.uri!==void 0){const _errs5=errors;
if(typeof data.uri!="string")return validate148.errors=[{instancePath:instancePath+"/uri",schemaPath:"#/properties/uri/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate148.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate148.
errors=vErrors,errors===0}const isConfigApp=validate149,schema83={type:"object",properties:{title:{type:"string"},folder:{type:"string"},url:{type:"string"},page:{
type:"string"},inject:{type:"boolean"},command:{type:"array",items:{type:"string"}},env:{type:"object",additionalProperties:{type:"string"}},cwd:{type:"string"}},
additionalProperties:!1};function validate149(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&
typeof data=="object"&&!Array.isArray(data)){const _errs1=errors;for(const key0 in data)if(!(key0==="title"||key0==="folder"||key0==="url"||key0==="page"||key0===
"inject"||key0==="command"||key0==="env"||key0==="cwd")){return validate149.errors=[{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalPropert\
ies",params:{additionalProperty:key0}}],!1;break}if(_errs1===errors){if(data.title!==void 0){const _errs2=errors;if(typeof data.title!="string")return validate149.
errors=[{instancePath:instancePath+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;
if(valid0){if(data.folder!==void 0){const _errs4=errors;if(typeof data.folder!="string")return validate149.errors=[{instancePath:instancePath+"/folder",schemaPath:"\
#/properties/folder/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.url!==void 0){const _errs6=errors;
if(typeof data.url!="string")return validate149.errors=[{instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.page!==void 0){const _errs8=errors;if(typeof data.page!="string")return validate149.errors=[
{instancePath:instancePath+"/page",schemaPath:"#/properties/page/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs8===errors}else var valid0=!0;
if(valid0){if(data.inject!==void 0){const _errs10=errors;if(typeof data.inject!="boolean")return validate149.errors=[{instancePath:instancePath+"/inject",schemaPath:"\
#/properties/inject/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0){if(data.command!==void 0){let data5=data.
command;const _errs12=errors;if(errors===_errs12)if(Array.isArray(data5)){var valid1=!0;const len0=data5.length;for(let i0=0;i0<len0;i0++){const _errs14=errors;
if(typeof data5[i0]!="string")return validate149.errors=[{instancePath:instancePath+"/command/"+i0,schemaPath:"#/properties/command/items/type",keyword:"type",params:{
type:"string"}}],!1;var valid1=_errs14===errors;if(!valid1)break}}else return validate149.errors=[{instancePath:instancePath+"/command",schemaPath:"#/properties\
/command/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs12===errors}else var valid0=!0;if(valid0){if(data.env!==void 0){let data7=data.env;const _errs16=errors;
if(errors===_errs16)if(data7&&typeof data7=="object"&&!Array.isArray(data7))for(const key1 in data7){const _errs19=errors;if(typeof data7[key1]!="string")return validate149.
errors=[{instancePath:instancePath+"/env/"+key1.replace(/~/g,"~0").replace(/\//g,"~1"),schemaPath:"#/properties/env/additionalProperties/type",keyword:"type",params:{
type:"string"}}],!1;var valid2=_errs19===errors;if(!valid2)break}else return validate149.errors=[{instancePath:instancePath+"/env",schemaPath:"#/properties/env/\
type",keyword:"type",params:{type:"object"}}],!1;var valid0=_errs16===errors}else var valid0=!0;if(valid0)if(data.cwd!==void 0){const _errs21=errors;if(typeof data.
cwd!="string")return validate149.errors=[{instancePath:instancePath+"/cwd",schemaPath:"#/properties/cwd/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs21===
errors}else var valid0=!0}}}}}}}}else return validate149.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate149.
errors=vErrors,errors===0}const isConfigFile=validate150,schema84={type:"object",properties:{version:{type:"integer",minimum:0},chat:{$ref:"#/$defs/ChatSettings"},
apps:{type:"object",additionalProperties:{$ref:"#/$defs/ConfigApp"}},policy:{$ref:"#/$defs/ConfigPolicy"},web:{$ref:"#/$defs/ConfigWeb"}},additionalProperties:!1},
schema85={type:"object",properties:{tools:{type:"object",additionalProperties:{$ref:"#/$defs/ToolPolicy"}}},additionalProperties:!1};function validate153(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){const _errs1=errors;
for(const key0 in data)if(key0!=="tools"){return validate153.errors=[{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:key0}}],
!1;break}if(_errs1===errors&&data.tools!==void 0){let data0=data.tools;if(errors===errors)if(data0&&typeof data0=="object"&&!Array.isArray(data0))for(const key1 in data0){
const _errs5=errors;validate47(data0[key1],{instancePath:instancePath+"/tools/"+key1.replace(/~/g,"~0").replace(/\//g,"~1"),parentData:data0,parentDataProperty:key1,
rootData})||(vErrors=vErrors===null?validate47.errors:vErrors.concat(validate47.errors),errors=vErrors.length);var valid1=_errs5===errors;if(!valid1)break}else return validate153.
errors=[{instancePath:instancePath+"/tools",schemaPath:"#/properties/tools/type",keyword:"type",params:{type:"object"}}],!1}}else return validate153.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate153.errors=vErrors,errors===0}const schema86={type:"object",properties:{hosts:{type:"\
array",items:{type:"string"}}},additionalProperties:!1};function validate156(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){const _errs1=errors;for(const key0 in data)if(key0!=="hosts"){return validate156.errors=
[{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:key0}}],!1;break}if(_errs1===errors&&data.hosts!==void 0){
let data0=data.hosts;if(errors===errors)if(Array.isArray(data0)){var valid1=!0;const len0=data0.length;for(let i0=0;i0<len0;i0++){const _errs4=errors;if(typeof data0[i0]!=
"string")return validate156.errors=[{instancePath:instancePath+"/hosts/"+i0,schemaPath:"#/properties/hosts/items/type",keyword:"type",params:{type:"string"}}],!1;
var valid1=_errs4===errors;if(!valid1)break}}else return validate156.errors=[{instancePath:instancePath+"/hosts",schemaPath:"#/properties/hosts/type",keyword:"t\
ype",params:{type:"array"}}],!1}}else return validate156.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate156.
errors=vErrors,errors===0}function validate150(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&
typeof data=="object"&&!Array.isArray(data)){const _errs1=errors;for(const key0 in data)if(!(key0==="version"||key0==="chat"||key0==="apps"||key0==="policy"||key0===
"web")){return validate150.errors=[{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:key0}}],!1;break}
if(_errs1===errors){if(data.version!==void 0){let data0=data.version;const _errs2=errors;if(!(typeof data0=="number"&&!(data0%1)&&!isNaN(data0)&&isFinite(data0)))
return validate150.errors=[{instancePath:instancePath+"/version",schemaPath:"#/properties/version/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===
_errs2&&typeof data0=="number"&&isFinite(data0)&&(data0<0||isNaN(data0)))return validate150.errors=[{instancePath:instancePath+"/version",schemaPath:"#/properti\
es/version/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.chat!==void 0){const _errs4=errors;
validate82(data.chat,{instancePath:instancePath+"/chat",parentData:data,parentDataProperty:"chat",rootData})||(vErrors=vErrors===null?validate82.errors:vErrors.
concat(validate82.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.apps!==void 0){let data2=data.apps;const _errs5=errors;
if(errors===_errs5)if(data2&&typeof data2=="object"&&!Array.isArray(data2))for(const key1 in data2){const _errs8=errors;validate149(data2[key1],{instancePath:instancePath+
"/apps/"+key1.replace(/~/g,"~0").replace(/\//g,"~1"),parentData:data2,parentDataProperty:key1,rootData})||(vErrors=vErrors===null?validate149.errors:vErrors.concat(
validate149.errors),errors=vErrors.length);var valid1=_errs8===errors;if(!valid1)break}else return validate150.errors=[{instancePath:instancePath+"/apps",schemaPath:"\
#/properties/apps/type",keyword:"type",params:{type:"object"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.policy!==void 0){const _errs9=errors;
validate153(data.policy,{instancePath:instancePath+"/policy",parentData:data,parentDataProperty:"policy",rootData})||(vErrors=vErrors===null?validate153.errors:
vErrors.concat(validate153.errors),errors=vErrors.length);var valid0=_errs9===errors}else var valid0=!0;if(valid0)if(data.web!==void 0){const _errs10=errors;validate156(
data.web,{instancePath:instancePath+"/web",parentData:data,parentDataProperty:"web",rootData})||(vErrors=vErrors===null?validate156.errors:vErrors.concat(validate156.
errors),errors=vErrors.length);var valid0=_errs10===errors}else var valid0=!0}}}}}else return validate150.errors=[{instancePath,schemaPath:"#/type",keyword:"typ\
e",params:{type:"object"}}],!1;return validate150.errors=vErrors,errors===0}const isConfigPolicy=validate158;function validate158(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){const _errs1=errors;for(const key0 in data)
if(key0!=="tools"){return validate158.errors=[{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:key0}}],
!1;break}if(_errs1===errors&&data.tools!==void 0){let data0=data.tools;if(errors===errors)if(data0&&typeof data0=="object"&&!Array.isArray(data0))for(const key1 in data0){
const _errs5=errors;validate47(data0[key1],{instancePath:instancePath+"/tools/"+key1.replace(/~/g,"~0").replace(/\//g,"~1"),parentData:data0,parentDataProperty:key1,
rootData})||(vErrors=vErrors===null?validate47.errors:vErrors.concat(validate47.errors),errors=vErrors.length);var valid1=_errs5===errors;if(!valid1)break}else return validate158.
errors=[{instancePath:instancePath+"/tools",schemaPath:"#/properties/tools/type",keyword:"type",params:{type:"object"}}],!1}}else return validate158.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate158.errors=vErrors,errors===0}const isConfigWeb=validate160;function validate160(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){const _errs1=errors;
for(const key0 in data)if(key0!=="hosts"){return validate160.errors=[{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:key0}}],
!1;break}if(_errs1===errors&&data.hosts!==void 0){let data0=data.hosts;if(errors===errors)if(Array.isArray(data0)){var valid1=!0;const len0=data0.length;for(let i0=0;i0<
len0;i0++){const _errs4=errors;if(typeof data0[i0]!="string")return validate160.errors=[{instancePath:instancePath+"/hosts/"+i0,schemaPath:"#/properties/hosts/i\
tems/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs4===errors;if(!valid1)break}}else return validate160.errors=[{instancePath:instancePath+"/\
hosts",schemaPath:"#/properties/hosts/type",keyword:"type",params:{type:"array"}}],!1}}else return validate160.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return validate160.errors=vErrors,errors===0}const isContextRequest=validate161,schema89={type:"object",required:["type","work\
space"],properties:{type:{const:"context"},workspace:{type:"string"}}};function validate161(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.workspace===
void 0&&(missing0="workspace"))return validate161.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.
type!==void 0){const _errs1=errors;if(data.type!=="context")return validate161.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"\
const",params:{allowedValue:"context"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.workspace!==void 0){const _errs2=errors;if(typeof data.
workspace!="string")return validate161.errors=[{instancePath:instancePath+"/workspace",schemaPath:"#/properties/workspace/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate161.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],
!1;return validate161.errors=vErrors,errors===0}const isControlRequest=validate162,schema90={oneOf:[{$ref:"#/$defs/StatusRequest"},{$ref:"#/$defs/StopRequest"},
{$ref:"#/$defs/RetireRequest"},{$ref:"#/$defs/TicketRequest"},{$ref:"#/$defs/TokenRequest"},{$ref:"#/$defs/JoinRequest"},{$ref:"#/$defs/ForgetRequest"}]},schema91={
type:"object",required:["type"],properties:{type:{const:"status"}}};function validate163(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate163.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!=="status")return validate163.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"status"}}],!1}else return validate163.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate163.errors=vErrors,errors===0}const schema92={type:"object",required:[
"type"],properties:{type:{const:"stop"}}};function validate165(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate165.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!=="stop")return validate165.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"stop"}}],!1}else return validate165.errors=[{instancePath,schemaPath:"#/type",
keyword:"type",params:{type:"object"}}],!1;return validate165.errors=vErrors,errors===0}const schema93={type:"object",required:["type"],properties:{type:{const:"\
retire"}}};function validate167(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate167.errors=[{instancePath,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!=="retire")return validate167.errors=[{instancePath:instancePath+"/type",schemaPath:"\
#/properties/type/const",keyword:"const",params:{allowedValue:"retire"}}],!1}else return validate167.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return validate167.errors=vErrors,errors===0}const schema94={type:"object",required:["type","once"],properties:{type:{const:"ticket"},once:{
type:"boolean"},workspace:{type:"string"},settings:{$ref:"#/$defs/WindowSettings"}}},schema95={type:"object",properties:{hubUrl:{type:"string"},appUrl:{type:"st\
ring"},relayUrl:{type:"string"},relayToken:{type:"string"},mcpToken:{type:"string"},apps:{type:"array",items:{type:"string"}},mcpUrls:{type:"object",additionalProperties:{
type:"string"}},appProxy:{$ref:"#/$defs/AppProxy"},proxyPort:{type:"integer",minimum:0},chat:{$ref:"#/$defs/ChatSettings"},workspaceFiles:{$ref:"#/$defs/FileAcc\
ess"}}},schema96={type:"string",enum:["off","readOnly","readWrite"]};function validate173(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;return typeof data!="string"?(validate173.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data===
"off"||data==="readOnly"||data==="readWrite"?(validate173.errors=vErrors,errors===0):(validate173.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{
allowedValues:schema96.enum}}],!1)}function validate170(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.hubUrl!==void 0){const _errs1=errors;if(typeof data.hubUrl!="string")return validate170.errors=[
{instancePath:instancePath+"/hubUrl",schemaPath:"#/properties/hubUrl/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.appUrl!==void 0){const _errs3=errors;if(typeof data.appUrl!="string")return validate170.errors=[{instancePath:instancePath+"/appUrl",schemaPath:"\
#/properties/appUrl/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.relayUrl!==void 0){const _errs5=errors;
if(typeof data.relayUrl!="string")return validate170.errors=[{instancePath:instancePath+"/relayUrl",schemaPath:"#/properties/relayUrl/type",keyword:"type",params:{
type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.relayToken!==void 0){const _errs7=errors;if(typeof data.relayToken!="string")
return validate170.errors=[{instancePath:instancePath+"/relayToken",schemaPath:"#/properties/relayToken/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===
errors}else var valid0=!0;if(valid0){if(data.mcpToken!==void 0){const _errs9=errors;if(typeof data.mcpToken!="string")return validate170.errors=[{instancePath:instancePath+
"/mcpToken",schemaPath:"#/properties/mcpToken/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs9===errors}else var valid0=!0;if(valid0){if(data.
apps!==void 0){let data5=data.apps;const _errs11=errors;if(errors===_errs11)if(Array.isArray(data5)){var valid1=!0;const len0=data5.length;for(let i0=0;i0<len0;i0++){
const _errs13=errors;if(typeof data5[i0]!="string")return validate170.errors=[{instancePath:instancePath+"/apps/"+i0,schemaPath:"#/properties/apps/items/type",keyword:"\
type",params:{type:"string"}}],!1;var valid1=_errs13===errors;if(!valid1)break}}else return validate170.errors=[{instancePath:instancePath+"/apps",schemaPath:"#\
/properties/apps/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs11===errors}else var valid0=!0;if(valid0){if(data.mcpUrls!==void 0){let data7=data.
mcpUrls;const _errs15=errors;if(errors===_errs15)if(data7&&typeof data7=="object"&&!Array.isArray(data7))for(const key0 in data7){const _errs18=errors;if(typeof data7[key0]!=
"string")return validate170.errors=[{instancePath:instancePath+"/mcpUrls/"+key0.replace(/~/g,"~0").replace(/\//g,"~1"),schemaPath:"#/properties/mcpUrls/addition\
alProperties/type",keyword:"type",params:{type:"string"}}],!1;var valid2=_errs18===errors;if(!valid2)break}else return validate170.errors=[{instancePath:instancePath+
"/mcpUrls",schemaPath:"#/properties/mcpUrls/type",keyword:"type",params:{type:"object"}}],!1;var valid0=_errs15===errors}else var valid0=!0;if(valid0){if(data.appProxy!==
void 0){const _errs20=errors;validate40(data.appProxy,{instancePath:instancePath+"/appProxy",parentData:data,parentDataProperty:"appProxy",rootData})||(vErrors=
vErrors===null?validate40.errors:vErrors.concat(validate40.errors),errors=vErrors.length);var valid0=_errs20===errors}else var valid0=!0;if(valid0){if(data.proxyPort!==
void 0){let data10=data.proxyPort;const _errs21=errors;if(!(typeof data10=="number"&&!(data10%1)&&!isNaN(data10)&&isFinite(data10)))return validate170.errors=[{
instancePath:instancePath+"/proxyPort",schemaPath:"#/properties/proxyPort/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs21&&typeof data10==
"number"&&isFinite(data10)&&(data10<0||isNaN(data10)))return validate170.errors=[{instancePath:instancePath+"/proxyPort",schemaPath:"#/properties/proxyPort/mini\
mum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs21===errors}else var valid0=!0;if(valid0){if(data.chat!==void 0){const _errs23=errors;
validate82(data.chat,{instancePath:instancePath+"/chat",parentData:data,parentDataProperty:"chat",rootData})||(vErrors=vErrors===null?validate82.errors:vErrors.
concat(validate82.errors),errors=vErrors.length);var valid0=_errs23===errors}else var valid0=!0;if(valid0)if(data.workspaceFiles!==void 0){const _errs24=errors;
validate173(data.workspaceFiles,{instancePath:instancePath+"/workspaceFiles",parentData:data,parentDataProperty:"workspaceFiles",rootData})||(vErrors=vErrors===
null?validate173.errors:vErrors.concat(validate173.errors),errors=vErrors.length);var valid0=_errs24===errors}else var valid0=!0}}}}}}}}}}else return validate170.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate170.errors=vErrors,errors===0}function validate169(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
type===void 0&&(missing0="type")||data.once===void 0&&(missing0="once"))return validate169.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{
missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="ticket")return validate169.errors=[{instancePath:instancePath+"/type",
schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"ticket"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.once!==
void 0){const _errs2=errors;if(typeof data.once!="boolean")return validate169.errors=[{instancePath:instancePath+"/once",schemaPath:"#/properties/once/type",keyword:"\
type",params:{type:"boolean"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.workspace!==void 0){const _errs4=errors;if(typeof data.workspace!=
"string")return validate169.errors=[{instancePath:instancePath+"/workspace",schemaPath:"#/properties/workspace/type",keyword:"type",params:{type:"string"}}],!1;
var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.settings!==void 0){const _errs6=errors;validate170(data.settings,{instancePath:instancePath+"/se\
ttings",parentData:data,parentDataProperty:"settings",rootData})||(vErrors=vErrors===null?validate170.errors:vErrors.concat(validate170.errors),errors=vErrors.length);
var valid0=_errs6===errors}else var valid0=!0}}}else return validate169.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate169.
errors=vErrors,errors===0}const schema97={type:"object",required:["type"],properties:{type:{const:"token"},renew:{type:"boolean"},workspace:{type:"string"}}};function validate177(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type"))return validate177.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="token")return validate177.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type\
/const",keyword:"const",params:{allowedValue:"token"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.renew!==void 0){const _errs2=errors;
if(typeof data.renew!="boolean")return validate177.errors=[{instancePath:instancePath+"/renew",schemaPath:"#/properties/renew/type",keyword:"type",params:{type:"\
boolean"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.workspace!==void 0){const _errs4=errors;if(typeof data.workspace!="string")return validate177.
errors=[{instancePath:instancePath+"/workspace",schemaPath:"#/properties/workspace/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else
var valid0=!0}}else return validate177.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate177.errors=vErrors,errors===
0}const schema98={type:"object",required:["type","attach","settings"],properties:{type:{const:"join"},attach:{type:"array",items:{$ref:"#/$defs/Attachment"}},settings:{
$ref:"#/$defs/WindowSettings"},workspace:{type:"string"}}};function validate179(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.attach===void 0&&(missing0=
"attach")||data.settings===void 0&&(missing0="settings"))return validate179.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="join")return validate179.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/\
const",keyword:"const",params:{allowedValue:"join"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.attach!==void 0){let data1=data.attach;
const _errs2=errors;if(errors===_errs2)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs4=errors;validate54(
data1[i0],{instancePath:instancePath+"/attach/"+i0,parentData:data1,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate54.errors:vErrors.concat(validate54.
errors),errors=vErrors.length);var valid1=_errs4===errors;if(!valid1)break}}else return validate179.errors=[{instancePath:instancePath+"/attach",schemaPath:"#/p\
roperties/attach/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.settings!==void 0){const _errs5=errors;
validate170(data.settings,{instancePath:instancePath+"/settings",parentData:data,parentDataProperty:"settings",rootData})||(vErrors=vErrors===null?validate170.errors:
vErrors.concat(validate170.errors),errors=vErrors.length);var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.workspace!==void 0){const _errs6=errors;
if(typeof data.workspace!="string")return validate179.errors=[{instancePath:instancePath+"/workspace",schemaPath:"#/properties/workspace/type",keyword:"type",params:{
type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0}}}else return validate179.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}}],!1;return validate179.errors=vErrors,errors===0}const schema99={type:"object",required:["type"],properties:{type:{const:"forget"}}};function validate183(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type"))return validate183.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0&&data.type!=="forget")return validate183.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",
params:{allowedValue:"forget"}}],!1}else return validate183.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate183.
errors=vErrors,errors===0}function validate162(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;
let valid0=!1,passing0=null;const _errs1=errors;validate163(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate163.errors:
vErrors.concat(validate163.errors),errors=vErrors.length);var _valid0=_errs1===errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate165(data,{instancePath,
parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate165.errors:vErrors.concat(validate165.errors),errors=vErrors.length);var _valid0=_errs2===
errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,1];else{_valid0&&(valid0=!0,passing0=1);const _errs3=errors;validate167(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate167.errors:vErrors.concat(validate167.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)
valid0=!1,passing0=[passing0,2];else{_valid0&&(valid0=!0,passing0=2);const _errs4=errors;validate169(data,{instancePath,parentData,parentDataProperty,rootData})||
(vErrors=vErrors===null?validate169.errors:vErrors.concat(validate169.errors),errors=vErrors.length);var _valid0=_errs4===errors;if(_valid0&&valid0)valid0=!1,passing0=
[passing0,3];else{_valid0&&(valid0=!0,passing0=3);const _errs5=errors;validate177(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===
null?validate177.errors:vErrors.concat(validate177.errors),errors=vErrors.length);var _valid0=_errs5===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,4];else{
_valid0&&(valid0=!0,passing0=4);const _errs6=errors;validate179(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate179.
errors:vErrors.concat(validate179.errors),errors=vErrors.length);var _valid0=_errs6===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,5];else{_valid0&&(valid0=
!0,passing0=5);const _errs7=errors;validate183(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate183.errors:vErrors.concat(
validate183.errors),errors=vErrors.length);var _valid0=_errs7===errors;_valid0&&valid0?(valid0=!1,passing0=[passing0,6]):_valid0&&(valid0=!0,passing0=6)}}}}}if(valid0)
errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else{const err0={instancePath,schemaPath:"#/oneOf",keyword:"oneOf",params:{passingSchemas:passing0}};
return vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++,validate162.errors=vErrors,!1}return validate162.errors=vErrors,errors===0}const isCraftAppFilesInput=validate185,
schema100={type:"object",required:["app"],properties:{app:{type:"string"}}};function validate185(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="app"))return validate185.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.app!==void 0&&typeof data.app!="string")return validate185.
errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1}else return validate185.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate185.errors=vErrors,errors===0}const isCraftAppFilesResult=validate186,schema101={type:"\
object",required:["app","files"],properties:{app:{type:"string"},files:{type:"array",items:{$ref:"#/$defs/JsonValue"}},transfers:{type:"array",items:{$ref:"#/$d\
efs/TransferStatus"}}}},schema102={type:"object",required:["path","direction","state","bytes"],properties:{path:{type:"string"},direction:{type:"string"},state:{
type:"string"},bytes:{type:"integer",minimum:0},message:{type:"string"}}};function validate188(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.path===void 0&&(missing0="path")||data.direction===
void 0&&(missing0="direction")||data.state===void 0&&(missing0="state")||data.bytes===void 0&&(missing0="bytes"))return validate188.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.path!==void 0){const _errs1=errors;if(typeof data.path!="string")return validate188.
errors=[{instancePath:instancePath+"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.direction!==void 0){const _errs3=errors;if(typeof data.direction!="string")return validate188.errors=[{instancePath:instancePath+"/direction",
schemaPath:"#/properties/direction/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.state!==void 0){
const _errs5=errors;if(typeof data.state!="string")return validate188.errors=[{instancePath:instancePath+"/state",schemaPath:"#/properties/state/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.bytes!==void 0){let data3=data.bytes;const _errs7=errors;if(!(typeof data3==
"number"&&!(data3%1)&&!isNaN(data3)&&isFinite(data3)))return validate188.errors=[{instancePath:instancePath+"/bytes",schemaPath:"#/properties/bytes/type",keyword:"\
type",params:{type:"integer"}}],!1;if(errors===_errs7&&typeof data3=="number"&&isFinite(data3)&&(data3<0||isNaN(data3)))return validate188.errors=[{instancePath:instancePath+
"/bytes",schemaPath:"#/properties/bytes/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0)
if(data.message!==void 0){const _errs9=errors;if(typeof data.message!="string")return validate188.errors=[{instancePath:instancePath+"/message",schemaPath:"#/pr\
operties/message/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs9===errors}else var valid0=!0}}}}else return validate188.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate188.errors=vErrors,errors===0}function validate186(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&
(missing0="app")||data.files===void 0&&(missing0="files"))return validate186.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate186.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/\
app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.files!==void 0){let data1=data.files;const _errs3=errors;
if(errors===_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;validate117(data1[i0],{instancePath:instancePath+
"/files/"+i0,parentData:data1,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate117.errors:vErrors.concat(validate117.errors),errors=vErrors.length);
var valid1=_errs5===errors;if(!valid1)break}}else return validate186.errors=[{instancePath:instancePath+"/files",schemaPath:"#/properties/files/type",keyword:"t\
ype",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.transfers!==void 0){let data3=data.transfers;const _errs6=errors;
if(errors===_errs6)if(Array.isArray(data3)){var valid2=!0;const len1=data3.length;for(let i1=0;i1<len1;i1++){const _errs8=errors;validate188(data3[i1],{instancePath:instancePath+
"/transfers/"+i1,parentData:data3,parentDataProperty:i1,rootData})||(vErrors=vErrors===null?validate188.errors:vErrors.concat(validate188.errors),errors=vErrors.
length);var valid2=_errs8===errors;if(!valid2)break}}else return validate186.errors=[{instancePath:instancePath+"/transfers",schemaPath:"#/properties/transfers/\
type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs6===errors}else var valid0=!0}}else return validate186.errors=[{instancePath,schemaPath:"#/type",
keyword:"type",params:{type:"object"}}],!1;return validate186.errors=vErrors,errors===0}const isCraftAppsInput=validate190,schema103={type:"object",properties:{}};
function validate190(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return errors===0&&!(data&&typeof data=="o\
bject"&&!Array.isArray(data))?(validate190.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1):(validate190.errors=vErrors,errors===
0)}const isCraftAppsResult=validate191,schema104={type:"array",items:{$ref:"#/$defs/AppStatus"}};function validate191(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(Array.isArray(data)){var valid0=!0;const len0=data.length;for(let i0=0;i0<len0;i0++){const _errs1=errors;
validate42(data[i0],{instancePath:instancePath+"/"+i0,parentData:data,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate42.errors:vErrors.concat(
validate42.errors),errors=vErrors.length);var valid0=_errs1===errors;if(!valid0)break}}else return validate191.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"array"}}],!1;return validate191.errors=vErrors,errors===0}const isCraftCallInput=validate193,schema105={type:"object",required:["app","tool"],
properties:{app:{type:"string"},tool:{type:"string"},arguments:{$ref:"#/$defs/RawObject"}}};function validate193(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="a\
pp")||data.tool===void 0&&(missing0="tool"))return validate193.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate193.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/\
app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.tool!==void 0){const _errs3=errors;if(typeof data.
tool!="string")return validate193.errors=[{instancePath:instancePath+"/tool",schemaPath:"#/properties/tool/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===
errors}else var valid0=!0;if(valid0)if(data.arguments!==void 0){const _errs5=errors;validate65(data.arguments,{instancePath:instancePath+"/arguments",parentData:data,
parentDataProperty:"arguments",rootData})||(vErrors=vErrors===null?validate65.errors:vErrors.concat(validate65.errors),errors=vErrors.length);var valid0=_errs5===
errors}else var valid0=!0}}else return validate193.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate193.errors=
vErrors,errors===0}const isCraftCallResult=validate195;function validate195(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;return data&&typeof data=="object"&&!Array.isArray(data)?(validate195.errors=vErrors,errors===0):(validate195.errors=[{instancePath,schemaPath:"#/type",
keyword:"type",params:{type:"object"}}],!1)}const isCraftFindInput=validate196,schema107={type:"object",required:["query"],properties:{query:{type:"string"},app:{
type:"string"}}};function validate196(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.query===void 0&&(missing0="query"))return validate196.errors=[{instancePath,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:missing0}}],!1;if(data.query!==void 0){const _errs1=errors;if(typeof data.query!="string")return validate196.errors=[{instancePath:instancePath+
"/query",schemaPath:"#/properties/query/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.app!==void 0){
const _errs3=errors;if(typeof data.app!="string")return validate196.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",
params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate196.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return validate196.errors=vErrors,errors===0}const isCraftFindResult=validate197,schema108={type:"object",required:["tools"],properties:{tools:{
type:"array",items:{$ref:"#/$defs/FoundTool"}},note:{type:"string"}}},schema109={type:"object",required:["app","tool","open","description","inputSchema"],properties:{
app:{type:"string"},tool:{type:"string"},open:{type:"boolean"},description:{type:"string"},inputSchema:{$ref:"#/$defs/JsonValue"}}};function validate198(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
app===void 0&&(missing0="app")||data.tool===void 0&&(missing0="tool")||data.open===void 0&&(missing0="open")||data.description===void 0&&(missing0="description")||
data.inputSchema===void 0&&(missing0="inputSchema"))return validate198.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate198.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/\
app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.tool!==void 0){const _errs3=errors;if(typeof data.
tool!="string")return validate198.errors=[{instancePath:instancePath+"/tool",schemaPath:"#/properties/tool/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===
errors}else var valid0=!0;if(valid0){if(data.open!==void 0){const _errs5=errors;if(typeof data.open!="boolean")return validate198.errors=[{instancePath:instancePath+
"/open",schemaPath:"#/properties/open/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.description!==
void 0){const _errs7=errors;if(typeof data.description!="string")return validate198.errors=[{instancePath:instancePath+"/description",schemaPath:"#/properties/d\
escription/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0)if(data.inputSchema!==void 0){const _errs9=errors;
validate117(data.inputSchema,{instancePath:instancePath+"/inputSchema",parentData:data,parentDataProperty:"inputSchema",rootData})||(vErrors=vErrors===null?validate117.
errors:vErrors.concat(validate117.errors),errors=vErrors.length);var valid0=_errs9===errors}else var valid0=!0}}}}else return validate198.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate198.errors=vErrors,errors===0}function validate197(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.tools===
void 0&&(missing0="tools"))return validate197.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.tools!==
void 0){let data0=data.tools;const _errs1=errors;if(errors===_errs1)if(Array.isArray(data0)){var valid1=!0;const len0=data0.length;for(let i0=0;i0<len0;i0++){const _errs3=errors;
validate198(data0[i0],{instancePath:instancePath+"/tools/"+i0,parentData:data0,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate198.errors:vErrors.
concat(validate198.errors),errors=vErrors.length);var valid1=_errs3===errors;if(!valid1)break}}else return validate197.errors=[{instancePath:instancePath+"/tool\
s",schemaPath:"#/properties/tools/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.note!==void 0){
const _errs4=errors;if(typeof data.note!="string")return validate197.errors=[{instancePath:instancePath+"/note",schemaPath:"#/properties/note/type",keyword:"typ\
e",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0}else return validate197.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return validate197.errors=vErrors,errors===0}const isCraftGetFileInput=validate201,schema110={type:"object",required:["app","name","path"],properties:{
app:{type:"string"},name:{type:"string"},path:{type:"string"},overwrite:{type:"boolean"},wait:{type:"number"}}};function validate201(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&
(missing0="app")||data.name===void 0&&(missing0="name")||data.path===void 0&&(missing0="path"))return validate201.errors=[{instancePath,schemaPath:"#/required",
keyword:"required",params:{missingProperty:missing0}}],!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate201.errors=[{instancePath:instancePath+
"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.name!==void 0){
const _errs3=errors;if(typeof data.name!="string")return validate201.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"typ\
e",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.path!==void 0){const _errs5=errors;if(typeof data.path!="string")
return validate201.errors=[{instancePath:instancePath+"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===
errors}else var valid0=!0;if(valid0){if(data.overwrite!==void 0){const _errs7=errors;if(typeof data.overwrite!="boolean")return validate201.errors=[{instancePath:instancePath+
"/overwrite",schemaPath:"#/properties/overwrite/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0)if(data.
wait!==void 0){let data4=data.wait;const _errs9=errors;if(!(typeof data4=="number"&&isFinite(data4)))return validate201.errors=[{instancePath:instancePath+"/wai\
t",schemaPath:"#/properties/wait/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs9===errors}else var valid0=!0}}}}else return validate201.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate201.errors=vErrors,errors===0}const isCraftGetFileResult=validate202,
schema111={type:"string"};function validate202(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!=
"string"?(validate202.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):(validate202.errors=vErrors,errors===0)}const isCraftOpenInput=validate203,
schema112={type:"object",required:["app"],properties:{app:{type:"string"}}};function validate203(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="app"))return validate203.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.app!==void 0&&typeof data.app!="string")return validate203.
errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1}else return validate203.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate203.errors=vErrors,errors===0}const isCraftOpenResult=validate204,schema113={type:"\
string"};function validate204(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate204.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):(validate204.errors=vErrors,errors===0)}const isCraftSendFileInput=validate205,
schema114={type:"object",required:["app","path"],properties:{app:{type:"string"},path:{type:"string"}}};function validate205(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="a\
pp")||data.path===void 0&&(missing0="path"))return validate205.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate205.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/\
app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.path!==void 0){const _errs3=errors;if(typeof data.
path!="string")return validate205.errors=[{instancePath:instancePath+"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===
errors}else var valid0=!0}else return validate205.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate205.errors=
vErrors,errors===0}const isCraftSendFileResult=validate206;function validate206(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;return data&&typeof data=="object"&&!Array.isArray(data)?(validate206.errors=vErrors,errors===0):(validate206.errors=[{instancePath,schemaPath:"#/type",
keyword:"type",params:{type:"object"}}],!1)}const isDoctorCheck=validate207,schema116={type:"object",required:["name","verdict","detail"],properties:{name:{type:"\
string"},verdict:{$ref:"#/$defs/Verdict"},detail:{type:"string"},fix:{type:"string"}}},schema117={type:"string",enum:["ok","note","failed"]};function validate208(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate208.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"string"}}],!1):data==="ok"||data==="note"||data==="failed"?(validate208.errors=vErrors,errors===0):(validate208.errors=[{instancePath,
schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema117.enum}}],!1)}function validate207(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="name")||data.verdict===
void 0&&(missing0="verdict")||data.detail===void 0&&(missing0="detail"))return validate207.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{
missingProperty:missing0}}],!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate207.errors=[{instancePath:instancePath+"/\
name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.verdict!==
void 0){const _errs3=errors;validate208(data.verdict,{instancePath:instancePath+"/verdict",parentData:data,parentDataProperty:"verdict",rootData})||(vErrors=vErrors===
null?validate208.errors:vErrors.concat(validate208.errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.detail!==void 0){
const _errs4=errors;if(typeof data.detail!="string")return validate207.errors=[{instancePath:instancePath+"/detail",schemaPath:"#/properties/detail/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.fix!==void 0){const _errs6=errors;if(typeof data.fix!="string")
return validate207.errors=[{instancePath:instancePath+"/fix",schemaPath:"#/properties/fix/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else
var valid0=!0}}}else return validate207.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate207.errors=vErrors,errors===
0}const isDoctorReport=validate210,schema118={type:"object",required:["ok","checks","log"],properties:{ok:{type:"boolean"},checks:{type:"array",items:{$ref:"#/$\
defs/DoctorCheck"}},log:{type:"string"}}};function validate210(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.ok===void 0&&(missing0="ok")||data.checks===void 0&&(missing0="checks")||
data.log===void 0&&(missing0="log"))return validate210.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.
ok!==void 0){const _errs1=errors;if(typeof data.ok!="boolean")return validate210.errors=[{instancePath:instancePath+"/ok",schemaPath:"#/properties/ok/type",keyword:"\
type",params:{type:"boolean"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.checks!==void 0){let data1=data.checks;const _errs3=errors;if(errors===
_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;validate207(data1[i0],{instancePath:instancePath+
"/checks/"+i0,parentData:data1,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate207.errors:vErrors.concat(validate207.errors),errors=vErrors.length);
var valid1=_errs5===errors;if(!valid1)break}}else return validate210.errors=[{instancePath:instancePath+"/checks",schemaPath:"#/properties/checks/type",keyword:"\
type",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.log!==void 0){const _errs6=errors;if(typeof data.log!="string")
return validate210.errors=[{instancePath:instancePath+"/log",schemaPath:"#/properties/log/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else
var valid0=!0}}else return validate210.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate210.errors=vErrors,errors===
0}const isEmbedConfig=validate212,schema119={type:"object",required:["origins","files"],properties:{origins:{type:"array",items:{type:"string"}},files:{type:"bo\
olean"}}};function validate212(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.origins===void 0&&(missing0="origins")||data.files===void 0&&(missing0="files"))return validate212.errors=[
{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.origins!==void 0){let data0=data.origins;const _errs1=errors;
if(errors===_errs1)if(Array.isArray(data0)){var valid1=!0;const len0=data0.length;for(let i0=0;i0<len0;i0++){const _errs3=errors;if(typeof data0[i0]!="string")return validate212.
errors=[{instancePath:instancePath+"/origins/"+i0,schemaPath:"#/properties/origins/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs3===errors;
if(!valid1)break}}else return validate212.errors=[{instancePath:instancePath+"/origins",schemaPath:"#/properties/origins/type",keyword:"type",params:{type:"arra\
y"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.files!==void 0){const _errs5=errors;if(typeof data.files!="boolean")return validate212.
errors=[{instancePath:instancePath+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs5===errors}else var valid0=!0}else
return validate212.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate212.errors=vErrors,errors===0}const isEmbedFilesReply=validate213,
schema120={type:"object",required:["type","id","ok"],properties:{type:{const:"craft-embed:files-reply"},id:{type:"string"},ok:{type:"boolean"},value:{$ref:"#/$d\
efs/JsonValue"},error:{type:"string"}}};function validate213(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.id===void 0&&(missing0="id")||data.ok===void 0&&
(missing0="ok"))return validate213.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){
const _errs1=errors;if(data.type!=="craft-embed:files-reply")return validate213.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",
keyword:"const",params:{allowedValue:"craft-embed:files-reply"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.id!==void 0){const _errs2=errors;
if(typeof data.id!="string")return validate213.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.ok!==void 0){const _errs4=errors;if(typeof data.ok!="boolean")return validate213.errors=[{instancePath:instancePath+
"/ok",schemaPath:"#/properties/ok/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.value!==void 0){
const _errs6=errors;validate117(data.value,{instancePath:instancePath+"/value",parentData:data,parentDataProperty:"value",rootData})||(vErrors=vErrors===null?validate117.
errors:vErrors.concat(validate117.errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0;if(valid0)if(data.error!==void 0){const _errs7=errors;
if(typeof data.error!="string")return validate213.errors=[{instancePath:instancePath+"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs7===errors}else var valid0=!0}}}}else return validate213.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"ob\
ject"}}],!1;return validate213.errors=vErrors,errors===0}const isEmbedFilesRequest=validate215,schema121={type:"object",required:["type","id","op"],properties:{
type:{const:"craft-embed:files"},id:{type:"string"},op:{type:"string"},path:{type:"string"},bytes:{$ref:"#/$defs/JsonValue"},uris:{type:"array",items:{type:"str\
ing"}},name:{type:"string"},near:{type:"string"}}};function validate215(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.id===void 0&&(missing0=
"id")||data.op===void 0&&(missing0="op"))return validate215.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-embed:files")return validate215.errors=[{instancePath:instancePath+"/type",schemaPath:"#/pro\
perties/type/const",keyword:"const",params:{allowedValue:"craft-embed:files"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.id!==void 0){
const _errs2=errors;if(typeof data.id!="string")return validate215.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{
type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.op!==void 0){const _errs4=errors;if(typeof data.op!="string")return validate215.
errors=[{instancePath:instancePath+"/op",schemaPath:"#/properties/op/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;
if(valid0){if(data.path!==void 0){const _errs6=errors;if(typeof data.path!="string")return validate215.errors=[{instancePath:instancePath+"/path",schemaPath:"#/\
properties/path/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.bytes!==void 0){const _errs8=errors;
validate117(data.bytes,{instancePath:instancePath+"/bytes",parentData:data,parentDataProperty:"bytes",rootData})||(vErrors=vErrors===null?validate117.errors:vErrors.
concat(validate117.errors),errors=vErrors.length);var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.uris!==void 0){let data5=data.uris;const _errs9=errors;
if(errors===_errs9)if(Array.isArray(data5)){var valid1=!0;const len0=data5.length;for(let i0=0;i0<len0;i0++){const _errs11=errors;if(typeof data5[i0]!="string")
return validate215.errors=[{instancePath:instancePath+"/uris/"+i0,schemaPath:"#/properties/uris/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs11===
errors;if(!valid1)break}}else return validate215.errors=[{instancePath:instancePath+"/uris",schemaPath:"#/properties/uris/type",keyword:"type",params:{type:"arr\
ay"}}],!1;var valid0=_errs9===errors}else var valid0=!0;if(valid0){if(data.name!==void 0){const _errs13=errors;if(typeof data.name!="string")return validate215.
errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs13===errors}else var valid0=!0;
if(valid0)if(data.near!==void 0){const _errs15=errors;if(typeof data.near!="string")return validate215.errors=[{instancePath:instancePath+"/near",schemaPath:"#/\
properties/near/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs15===errors}else var valid0=!0}}}}}}}else return validate215.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate215.errors=vErrors,errors===0}const isEmbedHello=validate217,schema122={type:"obje\
ct",required:["type"],properties:{type:{const:"craft-embed:hello"},direct:{type:"boolean"},workspace:{$ref:"#/$defs/EmbedWorkspace"},session:{oneOf:[{$ref:"#/$d\
efs/RelaySession"},{type:"null"}]},files:{oneOf:[{$ref:"#/$defs/FileLending"},{type:"null"}]}}},schema123={type:"object",required:["id","name"],properties:{id:{
type:"string"},name:{type:"string"}}};function validate218(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.id===void 0&&(missing0="id")||data.name===void 0&&(missing0="name"))return validate218.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.id!==void 0){const _errs1=errors;if(typeof data.
id!="string")return validate218.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0)if(data.name!==void 0){const _errs3=errors;if(typeof data.name!="string")return validate218.errors=[{instancePath:instancePath+
"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate218.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate218.errors=vErrors,errors===0}const schema124={type:"object",required:[
"tab","mcp","expires"],properties:{tab:{type:"string"},mcp:{type:"string"},expires:{type:"number"}}};function validate220(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.tab===void 0&&(missing0="t\
ab")||data.mcp===void 0&&(missing0="mcp")||data.expires===void 0&&(missing0="expires"))return validate220.errors=[{instancePath,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:missing0}}],!1;if(data.tab!==void 0){const _errs1=errors;if(typeof data.tab!="string")return validate220.errors=[{instancePath:instancePath+
"/tab",schemaPath:"#/properties/tab/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.mcp!==void 0){
const _errs3=errors;if(typeof data.mcp!="string")return validate220.errors=[{instancePath:instancePath+"/mcp",schemaPath:"#/properties/mcp/type",keyword:"type",
params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.expires!==void 0){let data2=data.expires;const _errs5=errors;if(!(typeof data2==
"number"&&isFinite(data2)))return validate220.errors=[{instancePath:instancePath+"/expires",schemaPath:"#/properties/expires/type",keyword:"type",params:{type:"\
number"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate220.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"obje\
ct"}}],!1;return validate220.errors=vErrors,errors===0}const schema125={type:"object",required:["label","name","readOnly"],properties:{label:{type:"string"},name:{
type:"string"},readOnly:{type:"boolean"}}};function validate222(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.label===void 0&&(missing0="label")||data.name===void 0&&(missing0="name")||
data.readOnly===void 0&&(missing0="readOnly"))return validate222.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.label!==void 0){const _errs1=errors;if(typeof data.label!="string")return validate222.errors=[{instancePath:instancePath+"/label",schemaPath:"#/prope\
rties/label/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.name!==void 0){const _errs3=errors;
if(typeof data.name!="string")return validate222.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.readOnly!==void 0){const _errs5=errors;if(typeof data.readOnly!="boolean")return validate222.
errors=[{instancePath:instancePath+"/readOnly",schemaPath:"#/properties/readOnly/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs5===errors}else
var valid0=!0}}else return validate222.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate222.errors=vErrors,errors===
0}function validate217(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="obj\
ect"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate217.errors=[{instancePath,schemaPath:"#/required",keyword:"requ\
ired",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-embed:hello")return validate217.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:hello"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){
if(data.direct!==void 0){const _errs2=errors;if(typeof data.direct!="boolean")return validate217.errors=[{instancePath:instancePath+"/direct",schemaPath:"#/prop\
erties/direct/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.workspace!==void 0){const _errs4=errors;
validate218(data.workspace,{instancePath:instancePath+"/workspace",parentData:data,parentDataProperty:"workspace",rootData})||(vErrors=vErrors===null?validate218.
errors:vErrors.concat(validate218.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.session!==void 0){let data3=data.
session;const _errs5=errors,_errs6=errors;let valid1=!1,passing0=null;const _errs7=errors;validate220(data3,{instancePath:instancePath+"/session",parentData:data,
parentDataProperty:"session",rootData})||(vErrors=vErrors===null?validate220.errors:vErrors.concat(validate220.errors),errors=vErrors.length);var _valid0=_errs7===
errors;_valid0&&(valid1=!0,passing0=0);const _errs8=errors;if(data3!==null){const err0={instancePath:instancePath+"/session",schemaPath:"#/properties/session/on\
eOf/1/type",keyword:"type",params:{type:"null"}};vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++}var _valid0=_errs8===errors;if(_valid0&&valid1?(valid1=
!1,passing0=[passing0,1]):_valid0&&(valid1=!0,passing0=1),valid1)errors=_errs6,vErrors!==null&&(_errs6?vErrors.length=_errs6:vErrors=null);else{const err1={instancePath:instancePath+
"/session",schemaPath:"#/properties/session/oneOf",keyword:"oneOf",params:{passingSchemas:passing0}};return vErrors===null?vErrors=[err1]:vErrors.push(err1),errors++,
validate217.errors=vErrors,!1}var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.files!==void 0){let data4=data.files;const _errs10=errors,_errs11=errors;
let valid2=!1,passing1=null;const _errs12=errors;validate222(data4,{instancePath:instancePath+"/files",parentData:data,parentDataProperty:"files",rootData})||(vErrors=
vErrors===null?validate222.errors:vErrors.concat(validate222.errors),errors=vErrors.length);var _valid1=_errs12===errors;_valid1&&(valid2=!0,passing1=0);const _errs13=errors;
if(data4!==null){const err2={instancePath:instancePath+"/files",schemaPath:"#/properties/files/oneOf/1/type",keyword:"type",params:{type:"null"}};vErrors===null?
vErrors=[err2]:vErrors.push(err2),errors++}var _valid1=_errs13===errors;if(_valid1&&valid2?(valid2=!1,passing1=[passing1,1]):_valid1&&(valid2=!0,passing1=1),valid2)
errors=_errs11,vErrors!==null&&(_errs11?vErrors.length=_errs11:vErrors=null);else{const err3={instancePath:instancePath+"/files",schemaPath:"#/properties/files/\
oneOf",keyword:"oneOf",params:{passingSchemas:passing1}};return vErrors===null?vErrors=[err3]:vErrors.push(err3),errors++,validate217.errors=vErrors,!1}var valid0=_errs10===
errors}else var valid0=!0}}}}else return validate217.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate217.errors=
vErrors,errors===0}const isEmbedMcp=validate224,schema126={type:"object",required:["type","message"],properties:{type:{const:"craft-embed:mcp"},message:{$ref:"#\
/$defs/JsonObject"}}},schema127={type:"object"};function validate225(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
return data&&typeof data=="object"&&!Array.isArray(data)?(validate225.errors=vErrors,errors===0):(validate225.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1)}function validate224(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.message===void 0&&(missing0="message"))return validate224.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!==
"craft-embed:mcp")return validate224.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft\
-embed:mcp"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.message!==void 0){const _errs2=errors;validate225(data.message,{instancePath:instancePath+
"/message",parentData:data,parentDataProperty:"message",rootData})||(vErrors=vErrors===null?validate225.errors:vErrors.concat(validate225.errors),errors=vErrors.
length);var valid0=_errs2===errors}else var valid0=!0}else return validate224.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],
!1;return validate224.errors=vErrors,errors===0}const isEmbedOpenFiles=validate227,schema128={type:"object",required:["type","files"],properties:{type:{const:"c\
raft-embed:open-files"},files:{type:"array",items:{$ref:"#/$defs/HandedFile"}}}},schema129={type:"object",required:["name","bytes"],properties:{name:{type:"stri\
ng"},bytes:{$ref:"#/$defs/JsonValue"},path:{type:"string"},type:{type:"string"}}};function validate228(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="name")||data.bytes===
void 0&&(missing0="bytes"))return validate228.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.name!==
void 0){const _errs1=errors;if(typeof data.name!="string")return validate228.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.bytes!==void 0){const _errs3=errors;validate117(data.bytes,{instancePath:instancePath+
"/bytes",parentData:data,parentDataProperty:"bytes",rootData})||(vErrors=vErrors===null?validate117.errors:vErrors.concat(validate117.errors),errors=vErrors.length);
var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.path!==void 0){const _errs4=errors;if(typeof data.path!="string")return validate228.errors=[{instancePath:instancePath+
"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.type!==void 0){
const _errs6=errors;if(typeof data.type!="string")return validate228.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/type",keyword:"typ\
e",params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0}}}else return validate228.errors=[{instancePath,schemaPath:"#/type",keyword:"type",
params:{type:"object"}}],!1;return validate228.errors=vErrors,errors===0}function validate227(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.files===
void 0&&(missing0="files"))return validate227.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==
void 0){const _errs1=errors;if(data.type!=="craft-embed:open-files")return validate227.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/\
const",keyword:"const",params:{allowedValue:"craft-embed:open-files"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.files!==void 0){let data1=data.
files;const _errs2=errors;if(errors===_errs2)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs4=errors;validate228(
data1[i0],{instancePath:instancePath+"/files/"+i0,parentData:data1,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate228.errors:vErrors.concat(validate228.
errors),errors=vErrors.length);var valid1=_errs4===errors;if(!valid1)break}}else return validate227.errors=[{instancePath:instancePath+"/files",schemaPath:"#/pr\
operties/files/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate227.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate227.errors=vErrors,errors===0}const isEmbedRefused=validate231,schema130={type:"object",required:[
"type","app","origin"],properties:{type:{const:"craft-embed:refused"},app:{type:"string"},origin:{type:"string"}}};function validate231(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===
void 0&&(missing0="type")||data.app===void 0&&(missing0="app")||data.origin===void 0&&(missing0="origin"))return validate231.errors=[{instancePath,schemaPath:"#\
/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-embed:refused")return validate231.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-embed:refused"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.app!="string")return validate231.errors=[{instancePath:instancePath+
"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.origin!==void 0){
const _errs4=errors;if(typeof data.origin!="string")return validate231.errors=[{instancePath:instancePath+"/origin",schemaPath:"#/properties/origin/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate231.errors=[{instancePath,schemaPath:"#/type",keyword:"type",
params:{type:"object"}}],!1;return validate231.errors=vErrors,errors===0}const isEmbedSession=validate232,schema131={type:"object",required:["type","app","title",
"state","mcp","expires"],properties:{type:{type:"string",enum:["craft-embed:session","craft-hub:session"]},app:{type:"string"},title:{type:"string"},state:{$ref:"\
#/$defs/PageState"},mcp:{type:["string","null"]},expires:{type:["number","null"]},direct:{type:"boolean"},files:{type:"boolean"},error:{type:"string",minLength:1}}},
schema132={anyOf:[{$ref:"#/$defs/KnownPageState"},{title:"Other",type:"string"}]},schema133={type:"string",enum:["off","connecting","on","replaced","expired","u\
nsupported"]};function validate234(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?
(validate234.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data==="off"||data==="connecting"||data==="on"||data==="repla\
ced"||data==="expired"||data==="unsupported"?(validate234.errors=vErrors,errors===0):(validate234.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{
allowedValues:schema133.enum}}],!1)}function validate233(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;
let valid0=!1;const _errs1=errors;validate234(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate234.errors:vErrors.concat(
validate234.errors),errors=vErrors.length);var _valid0=_errs1===errors;if(valid0=valid0||_valid0,!valid0){const _errs2=errors;if(typeof data!="string"){const err0={
instancePath,schemaPath:"#/anyOf/1/type",keyword:"type",params:{type:"string"}};vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++}var _valid0=_errs2===errors;
valid0=valid0||_valid0}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else{const err1={instancePath,schemaPath:"#/anyOf",keyword:"\
anyOf",params:{}};return vErrors===null?vErrors=[err1]:vErrors.push(err1),errors++,validate233.errors=vErrors,!1}return validate233.errors=vErrors,errors===0}function validate232(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0="app")||data.title===void 0&&(missing0="title")||data.state===void 0&&(missing0="state")||
data.mcp===void 0&&(missing0="mcp")||data.expires===void 0&&(missing0="expires"))return validate232.errors=[{instancePath,schemaPath:"#/required",keyword:"requi\
red",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){let data0=data.type;const _errs1=errors;if(typeof data0!="string")return validate232.errors=[
{instancePath:instancePath+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;if(!(data0==="craft-embed:session"||data0==="c\
raft-hub:session"))return validate232.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/enum",keyword:"enum",params:{allowedValues:schema131.
properties.type.enum}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs3=errors;if(typeof data.app!="string")return validate232.
errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;
if(valid0){if(data.title!==void 0){const _errs5=errors;if(typeof data.title!="string")return validate232.errors=[{instancePath:instancePath+"/title",schemaPath:"\
#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.state!==void 0){const _errs7=errors;
validate233(data.state,{instancePath:instancePath+"/state",parentData:data,parentDataProperty:"state",rootData})||(vErrors=vErrors===null?validate233.errors:vErrors.
concat(validate233.errors),errors=vErrors.length);var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.mcp!==void 0){let data4=data.mcp;const _errs8=errors;
if(typeof data4!="string"&&data4!==null)return validate232.errors=[{instancePath:instancePath+"/mcp",schemaPath:"#/properties/mcp/type",keyword:"type",params:{type:schema131.
properties.mcp.type}}],!1;var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.expires!==void 0){let data5=data.expires;const _errs10=errors;if(!(typeof data5==
"number"&&isFinite(data5))&&data5!==null)return validate232.errors=[{instancePath:instancePath+"/expires",schemaPath:"#/properties/expires/type",keyword:"type",
params:{type:schema131.properties.expires.type}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0){if(data.direct!==void 0){const _errs12=errors;if(typeof data.
direct!="boolean")return validate232.errors=[{instancePath:instancePath+"/direct",schemaPath:"#/properties/direct/type",keyword:"type",params:{type:"boolean"}}],
!1;var valid0=_errs12===errors}else var valid0=!0;if(valid0){if(data.files!==void 0){const _errs14=errors;if(typeof data.files!="boolean")return validate232.errors=
[{instancePath:instancePath+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs14===errors}else var valid0=!0;
if(valid0)if(data.error!==void 0){let data8=data.error;const _errs16=errors;if(errors===_errs16)if(typeof data8=="string"){if(data8.length<1)return validate232.
errors=[{instancePath:instancePath+"/error",schemaPath:"#/properties/error/minLength",keyword:"minLength",params:{limit:1}}],!1}else return validate232.errors=[
{instancePath:instancePath+"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs16===errors}else var valid0=!0}}}}}}}}else
return validate232.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate232.errors=vErrors,errors===0}const isEmbedWorkspace=validate237;
function validate237(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.id===void 0&&(missing0="id")||data.name===void 0&&(missing0="name"))return validate237.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.id!==void 0){const _errs1=errors;if(typeof data.id!="string")return validate237.errors=
[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)
if(data.name!==void 0){const _errs3=errors;if(typeof data.name!="string")return validate237.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/\
name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate237.errors=[{instancePath,schemaPath:"#/\
type",keyword:"type",params:{type:"object"}}],!1;return validate237.errors=vErrors,errors===0}const isEntryState=validate238;function validate238(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate238.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"string"}}],!1):data==="absent"||data==="missing"||data==="current"||data==="outdated"||data==="original"||data==="foreign"||data==="unreadab\
le"?(validate238.errors=vErrors,errors===0):(validate238.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema13.enum}}],!1)}const isEnvelope=validate239,
schema136={type:"object",required:["jsonrpc"],properties:{jsonrpc:{$ref:"#/$defs/JsonRpcVersion"},id:{oneOf:[{$ref:"#/$defs/RawId"},{type:"null"}]},method:{type:"\
string"},params:{$ref:"#/$defs/RawObject"},result:{$ref:"#/$defs/RawObject"},error:{$ref:"#/$defs/RawObject"}}},schema137={type:"string",enum:["2.0"]};function validate240(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate240.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"string"}}],!1):data!=="2.0"?(validate240.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema137.
enum}}],!1):(validate240.errors=vErrors,errors===0)}const schema138={anyOf:[{type:"string"},{type:"number"}]};function validate242(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1;const _errs1=errors;if(typeof data!="string"){const err0={instancePath,
schemaPath:"#/anyOf/0/type",keyword:"type",params:{type:"string"}};vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++}var _valid0=_errs1===errors;if(valid0=
valid0||_valid0,!valid0){const _errs3=errors;if(!(typeof data=="number"&&isFinite(data))){const err1={instancePath,schemaPath:"#/anyOf/1/type",keyword:"type",params:{
type:"number"}};vErrors===null?vErrors=[err1]:vErrors.push(err1),errors++}var _valid0=_errs3===errors;valid0=valid0||_valid0}if(valid0)errors=_errs0,vErrors!==null&&
(_errs0?vErrors.length=_errs0:vErrors=null);else{const err2={instancePath,schemaPath:"#/anyOf",keyword:"anyOf",params:{}};return vErrors===null?vErrors=[err2]:vErrors.
push(err2),errors++,validate242.errors=vErrors,!1}return validate242.errors=vErrors,errors===0}function validate239(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.jsonrpc===void 0&&(missing0=
"jsonrpc"))return validate239.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.jsonrpc!==void 0){
const _errs1=errors;validate240(data.jsonrpc,{instancePath:instancePath+"/jsonrpc",parentData:data,parentDataProperty:"jsonrpc",rootData})||(vErrors=vErrors===null?
validate240.errors:vErrors.concat(validate240.errors),errors=vErrors.length);var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.id!==void 0){let data1=data.
id;const _errs2=errors,_errs3=errors;let valid1=!1,passing0=null;const _errs4=errors;validate242(data1,{instancePath:instancePath+"/id",parentData:data,parentDataProperty:"\
id",rootData})||(vErrors=vErrors===null?validate242.errors:vErrors.concat(validate242.errors),errors=vErrors.length);var _valid0=_errs4===errors;_valid0&&(valid1=
!0,passing0=0);const _errs5=errors;if(data1!==null){const err0={instancePath:instancePath+"/id",schemaPath:"#/properties/id/oneOf/1/type",keyword:"type",params:{
type:"null"}};vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++}var _valid0=_errs5===errors;if(_valid0&&valid1?(valid1=!1,passing0=[passing0,1]):_valid0&&
(valid1=!0,passing0=1),valid1)errors=_errs3,vErrors!==null&&(_errs3?vErrors.length=_errs3:vErrors=null);else{const err1={instancePath:instancePath+"/id",schemaPath:"\
#/properties/id/oneOf",keyword:"oneOf",params:{passingSchemas:passing0}};return vErrors===null?vErrors=[err1]:vErrors.push(err1),errors++,validate239.errors=vErrors,
!1}var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.method!==void 0){const _errs7=errors;if(typeof data.method!="string")return validate239.errors=
[{instancePath:instancePath+"/method",schemaPath:"#/properties/method/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0;
if(valid0){if(data.params!==void 0){const _errs9=errors;validate65(data.params,{instancePath:instancePath+"/params",parentData:data,parentDataProperty:"params",
rootData})||(vErrors=vErrors===null?validate65.errors:vErrors.concat(validate65.errors),errors=vErrors.length);var valid0=_errs9===errors}else var valid0=!0;if(valid0){
if(data.result!==void 0){const _errs10=errors;validate65(data.result,{instancePath:instancePath+"/result",parentData:data,parentDataProperty:"result",rootData})||
(vErrors=vErrors===null?validate65.errors:vErrors.concat(validate65.errors),errors=vErrors.length);var valid0=_errs10===errors}else var valid0=!0;if(valid0)if(data.
error!==void 0){const _errs11=errors;validate65(data.error,{instancePath:instancePath+"/error",parentData:data,parentDataProperty:"error",rootData})||(vErrors=vErrors===
null?validate65.errors:vErrors.concat(validate65.errors),errors=vErrors.length);var valid0=_errs11===errors}else var valid0=!0}}}}}else return validate239.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate239.errors=vErrors,errors===0}const isFileAccess=validate247;function validate247(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate247.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"string"}}],!1):data==="off"||data==="readOnly"||data==="readWrite"?(validate247.errors=vErrors,errors===0):(validate247.errors=
[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema96.enum}}],!1)}const isFileLending=validate248;function validate248(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
label===void 0&&(missing0="label")||data.name===void 0&&(missing0="name")||data.readOnly===void 0&&(missing0="readOnly"))return validate248.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.label!==void 0){const _errs1=errors;if(typeof data.label!="string")return validate248.
errors=[{instancePath:instancePath+"/label",schemaPath:"#/properties/label/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.name!==void 0){const _errs3=errors;if(typeof data.name!="string")return validate248.errors=[{instancePath:instancePath+"/name",schemaPath:"#/\
properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.readOnly!==void 0){const _errs5=errors;
if(typeof data.readOnly!="boolean")return validate248.errors=[{instancePath:instancePath+"/readOnly",schemaPath:"#/properties/readOnly/type",keyword:"type",params:{
type:"boolean"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate248.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}}],!1;return validate248.errors=vErrors,errors===0}const isFilePart=validate249,schema141={type:"object",required:["data","size","stamp"],properties:{data:{
type:"string"},size:{type:"integer",minimum:0},stamp:{type:"string"}}};function validate249(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.data===void 0&&(missing0="data")||data.size===
void 0&&(missing0="size")||data.stamp===void 0&&(missing0="stamp"))return validate249.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.data!==void 0){const _errs1=errors;if(typeof data.data!="string")return validate249.errors=[{instancePath:instancePath+"/data",schemaPath:"#/properti\
es/data/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.size!==void 0){let data1=data.size;const _errs3=errors;
if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate249.errors=[{instancePath:instancePath+"/size",schemaPath:"#/properties/\
size/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs3&&typeof data1=="number"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate249.errors=
[{instancePath:instancePath+"/size",schemaPath:"#/properties/size/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs3===errors}else
var valid0=!0;if(valid0)if(data.stamp!==void 0){const _errs5=errors;if(typeof data.stamp!="string")return validate249.errors=[{instancePath:instancePath+"/stamp",
schemaPath:"#/properties/stamp/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate249.errors=[{
instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate249.errors=vErrors,errors===0}const isFilesCommand=validate250,schema142={
type:"object",required:["type","app","page","id","ok"],properties:{type:{const:"files-reply"},app:{type:"string"},page:{type:"string"},id:{type:"string"},ok:{type:"\
boolean"},value:{$ref:"#/$defs/JsonValue"},error:{type:"string"}}};function validate250(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0=
"app")||data.page===void 0&&(missing0="page")||data.id===void 0&&(missing0="id")||data.ok===void 0&&(missing0="ok"))return validate250.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="files-reply")return validate250.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"files-reply"}}],!1;var valid0=_errs1===errors}else
var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.app!="string")return validate250.errors=[{instancePath:instancePath+"/app",schemaPath:"\
#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.page!==void 0){const _errs4=errors;
if(typeof data.page!="string")return validate250.errors=[{instancePath:instancePath+"/page",schemaPath:"#/properties/page/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.id!==void 0){const _errs6=errors;if(typeof data.id!="string")return validate250.errors=
[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){
if(data.ok!==void 0){const _errs8=errors;if(typeof data.ok!="boolean")return validate250.errors=[{instancePath:instancePath+"/ok",schemaPath:"#/properties/ok/ty\
pe",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.value!==void 0){const _errs10=errors;validate117(
data.value,{instancePath:instancePath+"/value",parentData:data,parentDataProperty:"value",rootData})||(vErrors=vErrors===null?validate117.errors:vErrors.concat(
validate117.errors),errors=vErrors.length);var valid0=_errs10===errors}else var valid0=!0;if(valid0)if(data.error!==void 0){const _errs11=errors;if(typeof data.
error!="string")return validate250.errors=[{instancePath:instancePath+"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs11===
errors}else var valid0=!0}}}}}}else return validate250.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate250.errors=
vErrors,errors===0}const isFilesReport=validate252,schema143={type:"object",required:["type","app","page","id","op"],properties:{type:{const:"files"},app:{type:"\
string"},page:{type:"string"},id:{type:"string"},op:{type:"string"},path:{type:"string"},name:{type:"string"},near:{type:"string"},uris:{type:"array",items:{type:"\
string"}},offset:{type:"integer",minimum:0},upload:{type:"string"},data:{type:"string"},size:{type:"integer",minimum:0},done:{type:"boolean"}}};function validate252(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0="app")||data.page===void 0&&(missing0="page")||data.id===void 0&&(missing0="id")||data.op===
void 0&&(missing0="op"))return validate252.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==
void 0){const _errs1=errors;if(data.type!=="files")return validate252.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"c\
onst",params:{allowedValue:"files"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.app!=
"string")return validate252.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0;if(valid0){if(data.page!==void 0){const _errs4=errors;if(typeof data.page!="string")return validate252.errors=[{instancePath:instancePath+
"/page",schemaPath:"#/properties/page/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.id!==void 0){
const _errs6=errors;if(typeof data.id!="string")return validate252.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{
type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.op!==void 0){const _errs8=errors;if(typeof data.op!="string")return validate252.
errors=[{instancePath:instancePath+"/op",schemaPath:"#/properties/op/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs8===errors}else var valid0=!0;
if(valid0){if(data.path!==void 0){const _errs10=errors;if(typeof data.path!="string")return validate252.errors=[{instancePath:instancePath+"/path",schemaPath:"#\
/properties/path/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0){if(data.name!==void 0){const _errs12=errors;
if(typeof data.name!="string")return validate252.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs12===errors}else var valid0=!0;if(valid0){if(data.near!==void 0){const _errs14=errors;if(typeof data.near!="string")return validate252.
errors=[{instancePath:instancePath+"/near",schemaPath:"#/properties/near/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs14===errors}else var valid0=!0;
if(valid0){if(data.uris!==void 0){let data8=data.uris;const _errs16=errors;if(errors===_errs16)if(Array.isArray(data8)){var valid1=!0;const len0=data8.length;for(let i0=0;i0<
len0;i0++){const _errs18=errors;if(typeof data8[i0]!="string")return validate252.errors=[{instancePath:instancePath+"/uris/"+i0,schemaPath:"#/properties/uris/it\
ems/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs18===errors;if(!valid1)break}}else return validate252.errors=[{instancePath:instancePath+"/\
uris",schemaPath:"#/properties/uris/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs16===errors}else var valid0=!0;if(valid0){if(data.offset!==void 0){
let data10=data.offset;const _errs20=errors;if(!(typeof data10=="number"&&!(data10%1)&&!isNaN(data10)&&isFinite(data10)))return validate252.errors=[{instancePath:instancePath+
"/offset",schemaPath:"#/properties/offset/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs20&&typeof data10=="number"&&isFinite(data10)&&(data10<
0||isNaN(data10)))return validate252.errors=[{instancePath:instancePath+"/offset",schemaPath:"#/properties/offset/minimum",keyword:"minimum",params:{comparison:"\
>=",limit:0}}],!1;var valid0=_errs20===errors}else var valid0=!0;if(valid0){if(data.upload!==void 0){const _errs22=errors;if(typeof data.upload!="string")return validate252.
errors=[{instancePath:instancePath+"/upload",schemaPath:"#/properties/upload/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs22===errors}else var valid0=!0;
if(valid0){if(data.data!==void 0){const _errs24=errors;if(typeof data.data!="string")return validate252.errors=[{instancePath:instancePath+"/data",schemaPath:"#\
/properties/data/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs24===errors}else var valid0=!0;if(valid0){if(data.size!==void 0){let data13=data.
size;const _errs26=errors;if(!(typeof data13=="number"&&!(data13%1)&&!isNaN(data13)&&isFinite(data13)))return validate252.errors=[{instancePath:instancePath+"/s\
ize",schemaPath:"#/properties/size/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs26&&typeof data13=="number"&&isFinite(data13)&&(data13<0||
isNaN(data13)))return validate252.errors=[{instancePath:instancePath+"/size",schemaPath:"#/properties/size/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],
!1;var valid0=_errs26===errors}else var valid0=!0;if(valid0)if(data.done!==void 0){const _errs28=errors;if(typeof data.done!="boolean")return validate252.errors=
[{instancePath:instancePath+"/done",schemaPath:"#/properties/done/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs28===errors}else var valid0=!0}}}}}}}}}}}}}else
return validate252.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate252.errors=vErrors,errors===0}const isFocusReport=validate253,
schema144={type:"object",required:["type"],properties:{type:{const:"focus"}}};function validate253(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate253.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!=="focus")return validate253.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"focus"}}],!1}else return validate253.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate253.errors=vErrors,errors===0}const isFolderListing=validate254,schema145={
type:"object",required:["folders","files"],properties:{folders:{type:"array",items:{type:"string"}},files:{type:"array",items:{$ref:"#/$defs/ListedFile"}}}},schema146={
type:"object",required:["name","size","modified"],properties:{name:{type:"string"},size:{type:"integer",minimum:0},modified:{type:"string"}}};function validate255(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.name===void 0&&(missing0="name")||data.size===void 0&&(missing0="size")||data.modified===void 0&&(missing0="modified"))return validate255.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate255.
errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.size!==void 0){let data1=data.size;const _errs3=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate255.
errors=[{instancePath:instancePath+"/size",schemaPath:"#/properties/size/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs3&&typeof data1=="nu\
mber"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate255.errors=[{instancePath:instancePath+"/size",schemaPath:"#/properties/size/minimum",keyword:"mi\
nimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.modified!==void 0){const _errs5=errors;if(typeof data.
modified!="string")return validate255.errors=[{instancePath:instancePath+"/modified",schemaPath:"#/properties/modified/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate255.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate255.
errors=vErrors,errors===0}function validate254(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&
typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.folders===void 0&&(missing0="folders")||data.files===void 0&&(missing0="files"))return validate254.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.folders!==void 0){let data0=data.folders;const _errs1=errors;
if(errors===_errs1)if(Array.isArray(data0)){var valid1=!0;const len0=data0.length;for(let i0=0;i0<len0;i0++){const _errs3=errors;if(typeof data0[i0]!="string")return validate254.
errors=[{instancePath:instancePath+"/folders/"+i0,schemaPath:"#/properties/folders/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs3===errors;
if(!valid1)break}}else return validate254.errors=[{instancePath:instancePath+"/folders",schemaPath:"#/properties/folders/type",keyword:"type",params:{type:"arra\
y"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.files!==void 0){let data2=data.files;const _errs5=errors;if(errors===_errs5)if(Array.isArray(
data2)){var valid2=!0;const len1=data2.length;for(let i1=0;i1<len1;i1++){const _errs7=errors;validate255(data2[i1],{instancePath:instancePath+"/files/"+i1,parentData:data2,
parentDataProperty:i1,rootData})||(vErrors=vErrors===null?validate255.errors:vErrors.concat(validate255.errors),errors=vErrors.length);var valid2=_errs7===errors;
if(!valid2)break}}else return validate254.errors=[{instancePath:instancePath+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type:"array"}}],
!1;var valid0=_errs5===errors}else var valid0=!0}else return validate254.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate254.
errors=vErrors,errors===0}const isForgetRequest=validate257;function validate257(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate257.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!=="forget")return validate257.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"forget"}}],!1}else return validate257.errors=[{instancePath,schemaPath:"#/typ\
e",keyword:"type",params:{type:"object"}}],!1;return validate257.errors=vErrors,errors===0}const isFormRequest=validate258,schema148={type:"object",required:["t\
ype","target"],properties:{type:{const:"form"},target:{$ref:"#/$defs/RunTarget"},arguments:{$ref:"#/$defs/JsonObject"}}},schema149={type:"object",required:["app",
"kind","name"],properties:{app:{type:"string"},kind:{$ref:"#/$defs/RunKind"},name:{type:"string"}}},schema150={type:"string",enum:["tool","prompt","resource"]};
function validate260(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate260.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data==="tool"||data==="prompt"||data==="resource"?(validate260.errors=vErrors,
errors===0):(validate260.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema150.enum}}],!1)}function validate259(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
app===void 0&&(missing0="app")||data.kind===void 0&&(missing0="kind")||data.name===void 0&&(missing0="name"))return validate259.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate259.
errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.kind!==void 0){const _errs3=errors;validate260(data.kind,{instancePath:instancePath+"/kind",parentData:data,parentDataProperty:"kind",rootData})||
(vErrors=vErrors===null?validate260.errors:vErrors.concat(validate260.errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.
name!==void 0){const _errs4=errors;if(typeof data.name!="string")return validate259.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/typ\
e",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate259.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return validate259.errors=vErrors,errors===0}function validate258(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.target===
void 0&&(missing0="target"))return validate258.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==
void 0){const _errs1=errors;if(data.type!=="form")return validate258.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"co\
nst",params:{allowedValue:"form"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.target!==void 0){const _errs2=errors;validate259(data.target,
{instancePath:instancePath+"/target",parentData:data,parentDataProperty:"target",rootData})||(vErrors=vErrors===null?validate259.errors:vErrors.concat(validate259.
errors),errors=vErrors.length);var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.arguments!==void 0){const _errs3=errors;validate225(data.arguments,
{instancePath:instancePath+"/arguments",parentData:data,parentDataProperty:"arguments",rootData})||(vErrors=vErrors===null?validate225.errors:vErrors.concat(validate225.
errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0}}else return validate258.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return validate258.errors=vErrors,errors===0}const isFoundTool=validate264;function validate264(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="a\
pp")||data.tool===void 0&&(missing0="tool")||data.open===void 0&&(missing0="open")||data.description===void 0&&(missing0="description")||data.inputSchema===void 0&&
(missing0="inputSchema"))return validate264.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.app!==
void 0){const _errs1=errors;if(typeof data.app!="string")return validate264.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.tool!==void 0){const _errs3=errors;if(typeof data.tool!="stri\
ng")return validate264.errors=[{instancePath:instancePath+"/tool",schemaPath:"#/properties/tool/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===
errors}else var valid0=!0;if(valid0){if(data.open!==void 0){const _errs5=errors;if(typeof data.open!="boolean")return validate264.errors=[{instancePath:instancePath+
"/open",schemaPath:"#/properties/open/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.description!==
void 0){const _errs7=errors;if(typeof data.description!="string")return validate264.errors=[{instancePath:instancePath+"/description",schemaPath:"#/properties/d\
escription/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0)if(data.inputSchema!==void 0){const _errs9=errors;
validate117(data.inputSchema,{instancePath:instancePath+"/inputSchema",parentData:data,parentDataProperty:"inputSchema",rootData})||(vErrors=vErrors===null?validate117.
errors:vErrors.concat(validate117.errors),errors=vErrors.length);var valid0=_errs9===errors}else var valid0=!0}}}}else return validate264.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate264.errors=vErrors,errors===0}const isGatewayStatus=validate266,schema152={type:"o\
bject",required:["version","pid","mcpUrl","detached","calls","windows","apps"],properties:{version:{type:"string"},pid:{type:"integer",minimum:0},mcpUrl:{type:"\
string"},detached:{type:"boolean"},calls:{type:"integer",minimum:0},windows:{type:"array",items:{$ref:"#/$defs/WindowStatus"}},apps:{type:"array",items:{$ref:"#\
/$defs/AppStatus"}},notice:{type:"string"}}},schema153={type:"object",required:["name","folders","awake","apps"],properties:{name:{type:"string"},folders:{type:"\
array",items:{type:"string"}},awake:{type:"boolean"},apps:{type:"array",items:{$ref:"#/$defs/AppStatus"}},origin:{type:"string"},hub:{type:"string"},notice:{type:"\
string"}}};function validate267(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="name")||data.folders===void 0&&(missing0="folders")||data.awake===void 0&&(missing0=
"awake")||data.apps===void 0&&(missing0="apps"))return validate267.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate267.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properti\
es/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.folders!==void 0){let data1=data.folders;
const _errs3=errors;if(errors===_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;if(typeof data1[i0]!=
"string")return validate267.errors=[{instancePath:instancePath+"/folders/"+i0,schemaPath:"#/properties/folders/items/type",keyword:"type",params:{type:"string"}}],
!1;var valid1=_errs5===errors;if(!valid1)break}}else return validate267.errors=[{instancePath:instancePath+"/folders",schemaPath:"#/properties/folders/type",keyword:"\
type",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.awake!==void 0){const _errs7=errors;if(typeof data.awake!="boo\
lean")return validate267.errors=[{instancePath:instancePath+"/awake",schemaPath:"#/properties/awake/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs7===
errors}else var valid0=!0;if(valid0){if(data.apps!==void 0){let data4=data.apps;const _errs9=errors;if(errors===_errs9)if(Array.isArray(data4)){var valid2=!0;const len1=data4.
length;for(let i1=0;i1<len1;i1++){const _errs11=errors;validate42(data4[i1],{instancePath:instancePath+"/apps/"+i1,parentData:data4,parentDataProperty:i1,rootData})||
(vErrors=vErrors===null?validate42.errors:vErrors.concat(validate42.errors),errors=vErrors.length);var valid2=_errs11===errors;if(!valid2)break}}else return validate267.
errors=[{instancePath:instancePath+"/apps",schemaPath:"#/properties/apps/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs9===errors}else var valid0=!0;
if(valid0){if(data.origin!==void 0){const _errs12=errors;if(typeof data.origin!="string")return validate267.errors=[{instancePath:instancePath+"/origin",schemaPath:"\
#/properties/origin/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs12===errors}else var valid0=!0;if(valid0){if(data.hub!==void 0){const _errs14=errors;
if(typeof data.hub!="string")return validate267.errors=[{instancePath:instancePath+"/hub",schemaPath:"#/properties/hub/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs14===errors}else var valid0=!0;if(valid0)if(data.notice!==void 0){const _errs16=errors;if(typeof data.notice!="string")return validate267.errors=
[{instancePath:instancePath+"/notice",schemaPath:"#/properties/notice/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs16===errors}else var valid0=!0}}}}}}else
return validate267.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate267.errors=vErrors,errors===0}function validate266(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.version===void 0&&(missing0="version")||data.pid===void 0&&(missing0="pid")||data.mcpUrl===void 0&&(missing0="mcpUrl")||data.detached===void 0&&(missing0=
"detached")||data.calls===void 0&&(missing0="calls")||data.windows===void 0&&(missing0="windows")||data.apps===void 0&&(missing0="apps"))return validate266.errors=
[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.version!==void 0){const _errs1=errors;if(typeof data.version!=
"string")return validate266.errors=[{instancePath:instancePath+"/version",schemaPath:"#/properties/version/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.pid!==void 0){let data1=data.pid;const _errs3=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(
data1)))return validate266.errors=[{instancePath:instancePath+"/pid",schemaPath:"#/properties/pid/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===
_errs3&&typeof data1=="number"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate266.errors=[{instancePath:instancePath+"/pid",schemaPath:"#/properties/p\
id/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.mcpUrl!==void 0){const _errs5=errors;
if(typeof data.mcpUrl!="string")return validate266.errors=[{instancePath:instancePath+"/mcpUrl",schemaPath:"#/properties/mcpUrl/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.detached!==void 0){const _errs7=errors;if(typeof data.detached!="boolean")return validate266.
errors=[{instancePath:instancePath+"/detached",schemaPath:"#/properties/detached/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs7===errors}else
var valid0=!0;if(valid0){if(data.calls!==void 0){let data4=data.calls;const _errs9=errors;if(!(typeof data4=="number"&&!(data4%1)&&!isNaN(data4)&&isFinite(data4)))
return validate266.errors=[{instancePath:instancePath+"/calls",schemaPath:"#/properties/calls/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs9&&
typeof data4=="number"&&isFinite(data4)&&(data4<0||isNaN(data4)))return validate266.errors=[{instancePath:instancePath+"/calls",schemaPath:"#/properties/calls/m\
inimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs9===errors}else var valid0=!0;if(valid0){if(data.windows!==void 0){let data5=data.
windows;const _errs11=errors;if(errors===_errs11)if(Array.isArray(data5)){var valid1=!0;const len0=data5.length;for(let i0=0;i0<len0;i0++){const _errs13=errors;
validate267(data5[i0],{instancePath:instancePath+"/windows/"+i0,parentData:data5,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate267.errors:vErrors.
concat(validate267.errors),errors=vErrors.length);var valid1=_errs13===errors;if(!valid1)break}}else return validate266.errors=[{instancePath:instancePath+"/win\
dows",schemaPath:"#/properties/windows/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs11===errors}else var valid0=!0;if(valid0){if(data.apps!==
void 0){let data7=data.apps;const _errs14=errors;if(errors===_errs14)if(Array.isArray(data7)){var valid2=!0;const len1=data7.length;for(let i1=0;i1<len1;i1++){const _errs16=errors;
validate42(data7[i1],{instancePath:instancePath+"/apps/"+i1,parentData:data7,parentDataProperty:i1,rootData})||(vErrors=vErrors===null?validate42.errors:vErrors.
concat(validate42.errors),errors=vErrors.length);var valid2=_errs16===errors;if(!valid2)break}}else return validate266.errors=[{instancePath:instancePath+"/apps",
schemaPath:"#/properties/apps/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs14===errors}else var valid0=!0;if(valid0)if(data.notice!==void 0){
const _errs17=errors;if(typeof data.notice!="string")return validate266.errors=[{instancePath:instancePath+"/notice",schemaPath:"#/properties/notice/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs17===errors}else var valid0=!0}}}}}}}else return validate266.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return validate266.errors=vErrors,errors===0}const isGreetingMeta=validate271,schema154={type:"object",properties:{"io.modelco\
ntextprotocol/serverInfo":{$ref:"#/$defs/ServerName"}}},schema155={type:"object",properties:{title:{type:"string"}}};function validate272(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.title!==void 0&&
typeof data.title!="string")return validate272.errors=[{instancePath:instancePath+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"str\
ing"}}],!1}else return validate272.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate272.errors=vErrors,errors===
0}function validate271(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="obj\
ect"&&!Array.isArray(data))data["io.modelcontextprotocol/serverInfo"]!==void 0&&(validate272(data["io.modelcontextprotocol/serverInfo"],{instancePath:instancePath+
"/io.modelcontextprotocol~1serverInfo",parentData:data,parentDataProperty:"io.modelcontextprotocol/serverInfo",rootData})||(vErrors=vErrors===null?validate272.errors:
vErrors.concat(validate272.errors),errors=vErrors.length));else return validate271.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],
!1;return validate271.errors=vErrors,errors===0}const isHandCommand=validate274,schema156={type:"object",required:["type","app","page","paths"],properties:{type:{
const:"hand"},app:{type:"string"},page:{type:"string"},paths:{type:"array",items:{type:"string"}}}};function validate274(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.app===void 0&&(missing0="app")||data.page===void 0&&(missing0="page")||data.paths===void 0&&(missing0="paths"))return validate274.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="hand")return validate274.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"hand"}}],!1;var valid0=_errs1===errors}else
var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.app!="string")return validate274.errors=[{instancePath:instancePath+"/app",schemaPath:"\
#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.page!==void 0){const _errs4=errors;
if(typeof data.page!="string")return validate274.errors=[{instancePath:instancePath+"/page",schemaPath:"#/properties/page/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.paths!==void 0){let data3=data.paths;const _errs6=errors;if(errors===_errs6)if(Array.
isArray(data3)){var valid1=!0;const len0=data3.length;for(let i0=0;i0<len0;i0++){const _errs8=errors;if(typeof data3[i0]!="string")return validate274.errors=[{instancePath:instancePath+
"/paths/"+i0,schemaPath:"#/properties/paths/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs8===errors;if(!valid1)break}}else return validate274.
errors=[{instancePath:instancePath+"/paths",schemaPath:"#/properties/paths/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs6===errors}else var valid0=!0}}}else
return validate274.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate274.errors=vErrors,errors===0}const isHandedFile=validate275;
function validate275(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="name")||data.bytes===void 0&&(missing0="bytes"))return validate275.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate275.
errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.bytes!==void 0){const _errs3=errors;validate117(data.bytes,{instancePath:instancePath+"/bytes",parentData:data,parentDataProperty:"bytes",rootData})||
(vErrors=vErrors===null?validate117.errors:vErrors.concat(validate117.errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.
path!==void 0){const _errs4=errors;if(typeof data.path!="string")return validate275.errors=[{instancePath:instancePath+"/path",schemaPath:"#/properties/path/typ\
e",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.type!==void 0){const _errs6=errors;if(typeof data.
type!="string")return validate275.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===
errors}else var valid0=!0}}}else return validate275.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate275.errors=
vErrors,errors===0}const isHandedPaths=validate277,schema158={type:"object",required:["paths"],properties:{paths:{type:"array",items:{type:"string"}}}};function validate277(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.paths===void 0&&(missing0="paths"))return validate277.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.paths!==void 0){let data0=data.paths;if(errors===errors)if(Array.isArray(data0)){var valid1=!0;const len0=data0.length;for(let i0=0;i0<len0;i0++){const _errs3=errors;
if(typeof data0[i0]!="string")return validate277.errors=[{instancePath:instancePath+"/paths/"+i0,schemaPath:"#/properties/paths/items/type",keyword:"type",params:{
type:"string"}}],!1;var valid1=_errs3===errors;if(!valid1)break}}else return validate277.errors=[{instancePath:instancePath+"/paths",schemaPath:"#/properties/pa\
ths/type",keyword:"type",params:{type:"array"}}],!1}}else return validate277.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;
return validate277.errors=vErrors,errors===0}const isHealth=validate278,schema159={type:"object",required:["craft","contract","auth"],properties:{craft:{type:"s\
tring"},contract:{type:"integer",minimum:0},auth:{type:"boolean"},proof:{type:"string"}}};function validate278(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.craft===void 0&&(missing0=
"craft")||data.contract===void 0&&(missing0="contract")||data.auth===void 0&&(missing0="auth"))return validate278.errors=[{instancePath,schemaPath:"#/required",
keyword:"required",params:{missingProperty:missing0}}],!1;if(data.craft!==void 0){const _errs1=errors;if(typeof data.craft!="string")return validate278.errors=[
{instancePath:instancePath+"/craft",schemaPath:"#/properties/craft/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.contract!==void 0){let data1=data.contract;const _errs3=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate278.
errors=[{instancePath:instancePath+"/contract",schemaPath:"#/properties/contract/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs3&&typeof data1==
"number"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate278.errors=[{instancePath:instancePath+"/contract",schemaPath:"#/properties/contract/minimum",
keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.auth!==void 0){const _errs5=errors;if(typeof data.
auth!="boolean")return validate278.errors=[{instancePath:instancePath+"/auth",schemaPath:"#/properties/auth/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs5===
errors}else var valid0=!0;if(valid0)if(data.proof!==void 0){const _errs7=errors;if(typeof data.proof!="string")return validate278.errors=[{instancePath:instancePath+
"/proof",schemaPath:"#/properties/proof/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0}}}else return validate278.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate278.errors=vErrors,errors===0}const isInterruptRequest=validate279;
function validate279(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.kind===void 0&&(missing0="kind"))return validate279.errors=[{instancePath,schemaPath:"#/required",keyword:"requir\
ed",params:{missingProperty:missing0}}],!1;if(data.kind!==void 0&&data.kind!=="session.stop")return validate279.errors=[{instancePath:instancePath+"/kind",schemaPath:"\
#/properties/kind/const",keyword:"const",params:{allowedValue:"session.stop"}}],!1}else return validate279.errors=[{instancePath,schemaPath:"#/type",keyword:"ty\
pe",params:{type:"object"}}],!1;return validate279.errors=vErrors,errors===0}const isJoinRequest=validate280;function validate280(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===
void 0&&(missing0="type")||data.attach===void 0&&(missing0="attach")||data.settings===void 0&&(missing0="settings"))return validate280.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="join")return validate280.errors=
[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"join"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.attach!==void 0){let data1=data.attach;const _errs2=errors;if(errors===_errs2)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;
for(let i0=0;i0<len0;i0++){const _errs4=errors;validate54(data1[i0],{instancePath:instancePath+"/attach/"+i0,parentData:data1,parentDataProperty:i0,rootData})||
(vErrors=vErrors===null?validate54.errors:vErrors.concat(validate54.errors),errors=vErrors.length);var valid1=_errs4===errors;if(!valid1)break}}else return validate280.
errors=[{instancePath:instancePath+"/attach",schemaPath:"#/properties/attach/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs2===errors}else var valid0=!0;
if(valid0){if(data.settings!==void 0){const _errs5=errors;validate170(data.settings,{instancePath:instancePath+"/settings",parentData:data,parentDataProperty:"s\
ettings",rootData})||(vErrors=vErrors===null?validate170.errors:vErrors.concat(validate170.errors),errors=vErrors.length);var valid0=_errs5===errors}else var valid0=!0;
if(valid0)if(data.workspace!==void 0){const _errs6=errors;if(typeof data.workspace!="string")return validate280.errors=[{instancePath:instancePath+"/workspace",
schemaPath:"#/properties/workspace/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0}}}else return validate280.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate280.errors=vErrors,errors===0}const isJsonObject=validate283;function validate283(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return data&&typeof data=="object"&&!Array.isArray(data)?(validate283.
errors=vErrors,errors===0):(validate283.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}const isJsonRpcVersion=validate284;
function validate284(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate284.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data!=="2.0"?(validate284.errors=[{instancePath,schemaPath:"#/enum",keyword:"\
enum",params:{allowedValues:schema137.enum}}],!1):(validate284.errors=vErrors,errors===0)}const isJsonValue=validate285;function validate285(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){return validate285.errors=null,!0}const isKeptFile=validate286,schema165={type:"object",required:["name","size",
"from"],properties:{name:{type:"string"},size:{type:"integer",minimum:0},from:{type:"string"},saved:{type:"string"},path:{type:"string"}}};function validate286(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.name===void 0&&(missing0="name")||data.size===void 0&&(missing0="size")||data.from===void 0&&(missing0="from"))return validate286.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate286.
errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.size!==void 0){let data1=data.size;const _errs3=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate286.
errors=[{instancePath:instancePath+"/size",schemaPath:"#/properties/size/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs3&&typeof data1=="nu\
mber"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate286.errors=[{instancePath:instancePath+"/size",schemaPath:"#/properties/size/minimum",keyword:"mi\
nimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.from!==void 0){const _errs5=errors;if(typeof data.
from!="string")return validate286.errors=[{instancePath:instancePath+"/from",schemaPath:"#/properties/from/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===
errors}else var valid0=!0;if(valid0){if(data.saved!==void 0){const _errs7=errors;if(typeof data.saved!="string")return validate286.errors=[{instancePath:instancePath+
"/saved",schemaPath:"#/properties/saved/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0)if(data.path!==
void 0){const _errs9=errors;if(typeof data.path!="string")return validate286.errors=[{instancePath:instancePath+"/path",schemaPath:"#/properties/path/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs9===errors}else var valid0=!0}}}}else return validate286.errors=[{instancePath,schemaPath:"#/type",keyword:"ty\
pe",params:{type:"object"}}],!1;return validate286.errors=vErrors,errors===0}const isKeptFiles=validate287,schema166={type:"object",required:["app","files"],properties:{
app:{type:"string"},files:{type:"array",items:{$ref:"#/$defs/KeptFile"}}}};function validate287(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="app")||data.files===
void 0&&(missing0="files"))return validate287.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.app!==
void 0){const _errs1=errors;if(typeof data.app!="string")return validate287.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.files!==void 0){let data1=data.files;const _errs3=errors;if(errors===
_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;validate286(data1[i0],{instancePath:instancePath+
"/files/"+i0,parentData:data1,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate286.errors:vErrors.concat(validate286.errors),errors=vErrors.length);
var valid1=_errs5===errors;if(!valid1)break}}else return validate287.errors=[{instancePath:instancePath+"/files",schemaPath:"#/properties/files/type",keyword:"t\
ype",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate287.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return validate287.errors=vErrors,errors===0}const isKeptPart=validate289,schema167={type:"object",required:["name","size","offset","data"],
properties:{name:{type:"string"},size:{type:"integer",minimum:0},offset:{type:"integer",minimum:0},data:{type:"string"}}};function validate289(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
name===void 0&&(missing0="name")||data.size===void 0&&(missing0="size")||data.offset===void 0&&(missing0="offset")||data.data===void 0&&(missing0="data"))return validate289.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.
name!="string")return validate289.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.size!==void 0){let data1=data.size;const _errs3=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(
data1)))return validate289.errors=[{instancePath:instancePath+"/size",schemaPath:"#/properties/size/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===
_errs3&&typeof data1=="number"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate289.errors=[{instancePath:instancePath+"/size",schemaPath:"#/properties/\
size/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.offset!==void 0){let data2=data.
offset;const _errs5=errors;if(!(typeof data2=="number"&&!(data2%1)&&!isNaN(data2)&&isFinite(data2)))return validate289.errors=[{instancePath:instancePath+"/offs\
et",schemaPath:"#/properties/offset/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs5&&typeof data2=="number"&&isFinite(data2)&&(data2<0||isNaN(
data2)))return validate289.errors=[{instancePath:instancePath+"/offset",schemaPath:"#/properties/offset/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],
!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.data!==void 0){const _errs7=errors;if(typeof data.data!="string")return validate289.errors=[{
instancePath:instancePath+"/data",schemaPath:"#/properties/data/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0}}}else
return validate289.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate289.errors=vErrors,errors===0}const isKnownPageState=validate290;
function validate290(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate290.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data==="off"||data==="connecting"||data==="on"||data==="replaced"||data===
"expired"||data==="unsupported"?(validate290.errors=vErrors,errors===0):(validate290.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema133.
enum}}],!1)}const isLinkCommand=validate291,schema169={oneOf:[{$ref:"#/$defs/AppsCommand"},{$ref:"#/$defs/OpenCommand"},{$ref:"#/$defs/CloseCommand"},{$ref:"#/$\
defs/ViewCommand"},{$ref:"#/$defs/LocateCommand"},{$ref:"#/$defs/PingCommand"},{$ref:"#/$defs/ShowChatCommand"},{$ref:"#/$defs/ByeCommand"},{$ref:"#/$defs/Files\
Command"},{$ref:"#/$defs/HandCommand"},{$ref:"#/$defs/TellCommand"},{$ref:"#/$defs/ActivityCommand"}]},schema170={type:"object",required:["type","app","title"],
properties:{type:{const:"open"},app:{type:"string"},title:{type:"string"}}};function validate293(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.app===
void 0&&(missing0="app")||data.title===void 0&&(missing0="title"))return validate293.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="open")return validate293.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/\
const",keyword:"const",params:{allowedValue:"open"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.
app!="string")return validate293.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0;if(valid0)if(data.title!==void 0){const _errs4=errors;if(typeof data.title!="string")return validate293.errors=[{instancePath:instancePath+
"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate293.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate293.errors=vErrors,errors===0}const schema171={type:"object",
required:["type","app","title"],properties:{type:{const:"view"},app:{type:"string"},title:{type:"string"},url:{type:"string"},hello:{$ref:"#/$defs/JsonObject"},
greet:{type:"boolean"},note:{$ref:"#/$defs/PanelNote"},question:{$ref:"#/$defs/Question"},paused:{type:"boolean"},activity:{$ref:"#/$defs/PanelActivity"}}},schema172={
type:"object",required:["text","actions"],properties:{text:{type:"string"},actions:{type:"array",items:{$ref:"#/$defs/NoteAction"}}}},schema173={type:"string",enum:[
"signIn","reload","workbench","setMcpUrl","settings","trust"]};function validate299(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;return typeof data!="string"?(validate299.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data==="signIn"||data===
"reload"||data==="workbench"||data==="setMcpUrl"||data==="settings"||data==="trust"?(validate299.errors=vErrors,errors===0):(validate299.errors=[{instancePath,schemaPath:"\
#/enum",keyword:"enum",params:{allowedValues:schema173.enum}}],!1)}function validate298(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.text===void 0&&(missing0="text")||data.actions===void 0&&(missing0=
"actions"))return validate298.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.text!==void 0){const _errs1=errors;
if(typeof data.text!="string")return validate298.errors=[{instancePath:instancePath+"/text",schemaPath:"#/properties/text/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.actions!==void 0){let data1=data.actions;const _errs3=errors;if(errors===_errs3)if(Array.
isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;validate299(data1[i0],{instancePath:instancePath+"/actions/"+
i0,parentData:data1,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate299.errors:vErrors.concat(validate299.errors),errors=vErrors.length);var valid1=_errs5===
errors;if(!valid1)break}}else return validate298.errors=[{instancePath:instancePath+"/actions",schemaPath:"#/properties/actions/type",keyword:"type",params:{type:"\
array"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate298.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],
!1;return validate298.errors=vErrors,errors===0}const schema174={type:"object",required:["text","running"],properties:{text:{type:"string"},running:{type:"boole\
an"}}};function validate303(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.text===void 0&&(missing0="text")||data.running===void 0&&(missing0="running"))return validate303.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.text!==void 0){const _errs1=errors;if(typeof data.text!="string")return validate303.
errors=[{instancePath:instancePath+"/text",schemaPath:"#/properties/text/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0)if(data.running!==void 0){const _errs3=errors;if(typeof data.running!="boolean")return validate303.errors=[{instancePath:instancePath+"/running",schemaPath:"\
#/properties/running/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate303.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate303.errors=vErrors,errors===0}function validate296(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===
void 0&&(missing0="type")||data.app===void 0&&(missing0="app")||data.title===void 0&&(missing0="title"))return validate296.errors=[{instancePath,schemaPath:"#/r\
equired",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="view")return validate296.errors=[{
instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"view"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.app!="string")return validate296.errors=[{instancePath:instancePath+"/app",schemaPath:"#/pro\
perties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.title!==void 0){const _errs4=errors;
if(typeof data.title!="string")return validate296.errors=[{instancePath:instancePath+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.url!==void 0){const _errs6=errors;if(typeof data.url!="string")return validate296.
errors=[{instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0;
if(valid0){if(data.hello!==void 0){const _errs8=errors;validate225(data.hello,{instancePath:instancePath+"/hello",parentData:data,parentDataProperty:"hello",rootData})||
(vErrors=vErrors===null?validate225.errors:vErrors.concat(validate225.errors),errors=vErrors.length);var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.
greet!==void 0){const _errs9=errors;if(typeof data.greet!="boolean")return validate296.errors=[{instancePath:instancePath+"/greet",schemaPath:"#/properties/gree\
t/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs9===errors}else var valid0=!0;if(valid0){if(data.note!==void 0){const _errs11=errors;validate298(
data.note,{instancePath:instancePath+"/note",parentData:data,parentDataProperty:"note",rootData})||(vErrors=vErrors===null?validate298.errors:vErrors.concat(validate298.
errors),errors=vErrors.length);var valid0=_errs11===errors}else var valid0=!0;if(valid0){if(data.question!==void 0){const _errs12=errors;validate50(data.question,
{instancePath:instancePath+"/question",parentData:data,parentDataProperty:"question",rootData})||(vErrors=vErrors===null?validate50.errors:vErrors.concat(validate50.
errors),errors=vErrors.length);var valid0=_errs12===errors}else var valid0=!0;if(valid0){if(data.paused!==void 0){const _errs13=errors;if(typeof data.paused!="b\
oolean")return validate296.errors=[{instancePath:instancePath+"/paused",schemaPath:"#/properties/paused/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs13===
errors}else var valid0=!0;if(valid0)if(data.activity!==void 0){const _errs15=errors;validate303(data.activity,{instancePath:instancePath+"/activity",parentData:data,
parentDataProperty:"activity",rootData})||(vErrors=vErrors===null?validate303.errors:vErrors.concat(validate303.errors),errors=vErrors.length);var valid0=_errs15===
errors}else var valid0=!0}}}}}}}}}else return validate296.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate296.
errors=vErrors,errors===0}const schema175={type:"object",required:["type","url"],properties:{type:{const:"locate"},url:{type:"string"}}};function validate306(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.url===void 0&&(missing0="url"))return validate306.errors=[{instancePath,schemaPath:"#/required",keyword:"required",
params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="locate")return validate306.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"locate"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.
url!==void 0){const _errs2=errors;if(typeof data.url!="string")return validate306.errors=[{instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate306.errors=[{instancePath,schemaPath:"#/type",keyword:"type",
params:{type:"object"}}],!1;return validate306.errors=vErrors,errors===0}const schema176={type:"object",required:["type"],properties:{type:{const:"ping"}}};function validate308(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type"))return validate308.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0&&data.type!=="ping")return validate308.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",
params:{allowedValue:"ping"}}],!1}else return validate308.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate308.
errors=vErrors,errors===0}const schema177={type:"object",required:["type"],properties:{type:{const:"show-chat"}}};function validate310(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===
void 0&&(missing0="type"))return validate310.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==
void 0&&data.type!=="show-chat")return validate310.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
show-chat"}}],!1}else return validate310.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate310.errors=vErrors,
errors===0}const schema178={type:"object",required:["type","text"],properties:{type:{const:"tell"},text:{type:"string"}}};function validate315(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
type===void 0&&(missing0="type")||data.text===void 0&&(missing0="text"))return validate315.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{
missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="tell")return validate315.errors=[{instancePath:instancePath+"/type",schemaPath:"\
#/properties/type/const",keyword:"const",params:{allowedValue:"tell"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.text!==void 0){const _errs2=errors;
if(typeof data.text!="string")return validate315.errors=[{instancePath:instancePath+"/text",schemaPath:"#/properties/text/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate315.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],
!1;return validate315.errors=vErrors,errors===0}function validate291(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
const _errs0=errors;let valid0=!1,passing0=null;const _errs1=errors;validate44(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?
validate44.errors:vErrors.concat(validate44.errors),errors=vErrors.length);var _valid0=_errs1===errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate293(
data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate293.errors:vErrors.concat(validate293.errors),errors=vErrors.length);
var _valid0=_errs2===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,1];else{_valid0&&(valid0=!0,passing0=1);const _errs3=errors;validate146(data,{instancePath,
parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate146.errors:vErrors.concat(validate146.errors),errors=vErrors.length);var _valid0=_errs3===
errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,2];else{_valid0&&(valid0=!0,passing0=2);const _errs4=errors;validate296(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate296.errors:vErrors.concat(validate296.errors),errors=vErrors.length);var _valid0=_errs4===errors;if(_valid0&&valid0)
valid0=!1,passing0=[passing0,3];else{_valid0&&(valid0=!0,passing0=3);const _errs5=errors;validate306(data,{instancePath,parentData,parentDataProperty,rootData})||
(vErrors=vErrors===null?validate306.errors:vErrors.concat(validate306.errors),errors=vErrors.length);var _valid0=_errs5===errors;if(_valid0&&valid0)valid0=!1,passing0=
[passing0,4];else{_valid0&&(valid0=!0,passing0=4);const _errs6=errors;validate308(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===
null?validate308.errors:vErrors.concat(validate308.errors),errors=vErrors.length);var _valid0=_errs6===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,5];else{
_valid0&&(valid0=!0,passing0=5);const _errs7=errors;validate310(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate310.
errors:vErrors.concat(validate310.errors),errors=vErrors.length);var _valid0=_errs7===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,6];else{_valid0&&(valid0=
!0,passing0=6);const _errs8=errors;validate57(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate57.errors:vErrors.concat(
validate57.errors),errors=vErrors.length);var _valid0=_errs8===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,7];else{_valid0&&(valid0=!0,passing0=7);const _errs9=errors;
validate250(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate250.errors:vErrors.concat(validate250.errors),errors=vErrors.
length);var _valid0=_errs9===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,8];else{_valid0&&(valid0=!0,passing0=8);const _errs10=errors;validate274(data,
{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate274.errors:vErrors.concat(validate274.errors),errors=vErrors.length);var _valid0=_errs10===
errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,9];else{_valid0&&(valid0=!0,passing0=9);const _errs11=errors;validate315(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate315.errors:vErrors.concat(validate315.errors),errors=vErrors.length);var _valid0=_errs11===errors;if(_valid0&&valid0)
valid0=!1,passing0=[passing0,10];else{_valid0&&(valid0=!0,passing0=10);const _errs12=errors;validate22(data,{instancePath,parentData,parentDataProperty,rootData})||
(vErrors=vErrors===null?validate22.errors:vErrors.concat(validate22.errors),errors=vErrors.length);var _valid0=_errs12===errors;_valid0&&valid0?(valid0=!1,passing0=
[passing0,11]):_valid0&&(valid0=!0,passing0=11)}}}}}}}}}}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else{const err0={instancePath,
schemaPath:"#/oneOf",keyword:"oneOf",params:{passingSchemas:passing0}};return vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++,validate291.errors=vErrors,
!1}return validate291.errors=vErrors,errors===0}const isLinkReport=validate318,schema179={oneOf:[{$ref:"#/$defs/WindowReport"},{$ref:"#/$defs/FocusReport"},{$ref:"\
#/$defs/PanelReport"},{$ref:"#/$defs/ClosedReport"},{$ref:"#/$defs/LocatedReport"},{$ref:"#/$defs/PongReport"},{$ref:"#/$defs/TrustReport"},{$ref:"#/$defs/Answe\
rReport"},{$ref:"#/$defs/FilesReport"},{$ref:"#/$defs/OpenFilesReport"},{$ref:"#/$defs/PauseReport"},{$ref:"#/$defs/PolicyReport"}]},schema180={type:"object",required:[
"type","contract","window","kind","name","folders","panels"],properties:{type:{const:"window"},contract:{type:"integer",minimum:0},window:{type:"string",minLength:1},
kind:{$ref:"#/$defs/WindowKind"},name:{type:"string"},folders:{type:"array",items:{type:"string"}},panels:{type:"array",items:{$ref:"#/$defs/PanelState"}},settings:{
$ref:"#/$defs/WindowSettings"},focusedAgo:{type:"integer",minimum:0},remote:{type:"boolean"},untrusted:{type:"boolean"}}},schema181={type:"string",enum:["editor",
"workbench"]};function validate320(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?
(validate320.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data==="editor"||data==="workbench"?(validate320.errors=vErrors,
errors===0):(validate320.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema181.enum}}],!1)}const schema182={type:"object",required:[
"app","phase"],properties:{app:{type:"string"},phase:{$ref:"#/$defs/PanelPhase"},origin:{type:"string"},secure:{type:"boolean"},page:{type:"string"},answer:{type:"\
string"},silent:{type:"boolean"}}},schema183={type:"string",enum:["dormant","starting","stuck","ready"]};function validate323(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate323.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"st\
ring"}}],!1):data==="dormant"||data==="starting"||data==="stuck"||data==="ready"?(validate323.errors=vErrors,errors===0):(validate323.errors=[{instancePath,schemaPath:"\
#/enum",keyword:"enum",params:{allowedValues:schema183.enum}}],!1)}function validate322(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="app")||data.phase===void 0&&(missing0=
"phase"))return validate322.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.app!==void 0){const _errs1=errors;
if(typeof data.app!="string")return validate322.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.phase!==void 0){const _errs3=errors;validate323(data.phase,{instancePath:instancePath+"/phas\
e",parentData:data,parentDataProperty:"phase",rootData})||(vErrors=vErrors===null?validate323.errors:vErrors.concat(validate323.errors),errors=vErrors.length);var valid0=_errs3===
errors}else var valid0=!0;if(valid0){if(data.origin!==void 0){const _errs4=errors;if(typeof data.origin!="string")return validate322.errors=[{instancePath:instancePath+
"/origin",schemaPath:"#/properties/origin/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.secure!==
void 0){const _errs6=errors;if(typeof data.secure!="boolean")return validate322.errors=[{instancePath:instancePath+"/secure",schemaPath:"#/properties/secure/typ\
e",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.page!==void 0){const _errs8=errors;if(typeof data.
page!="string")return validate322.errors=[{instancePath:instancePath+"/page",schemaPath:"#/properties/page/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs8===
errors}else var valid0=!0;if(valid0){if(data.answer!==void 0){const _errs10=errors;if(typeof data.answer!="string")return validate322.errors=[{instancePath:instancePath+
"/answer",schemaPath:"#/properties/answer/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0)if(data.silent!==
void 0){const _errs12=errors;if(typeof data.silent!="boolean")return validate322.errors=[{instancePath:instancePath+"/silent",schemaPath:"#/properties/silent/ty\
pe",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs12===errors}else var valid0=!0}}}}}}else return validate322.errors=[{instancePath,schemaPath:"#/\
type",keyword:"type",params:{type:"object"}}],!1;return validate322.errors=vErrors,errors===0}function validate319(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.contract===void 0&&(missing0="contract")||data.window===void 0&&(missing0="window")||data.kind===void 0&&(missing0="kind")||data.name===void 0&&(missing0=
"name")||data.folders===void 0&&(missing0="folders")||data.panels===void 0&&(missing0="panels"))return validate319.errors=[{instancePath,schemaPath:"#/required",
keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="window")return validate319.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"window"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.
contract!==void 0){let data1=data.contract;const _errs2=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate319.errors=
[{instancePath:instancePath+"/contract",schemaPath:"#/properties/contract/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs2&&typeof data1=="n\
umber"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate319.errors=[{instancePath:instancePath+"/contract",schemaPath:"#/properties/contract/minimum",keyword:"\
minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.window!==void 0){let data2=data.window;const _errs4=errors;
if(errors===_errs4)if(typeof data2=="string"){if(data2.length<1)return validate319.errors=[{instancePath:instancePath+"/window",schemaPath:"#/properties/window/\
minLength",keyword:"minLength",params:{limit:1}}],!1}else return validate319.errors=[{instancePath:instancePath+"/window",schemaPath:"#/properties/window/type",
keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.kind!==void 0){const _errs6=errors;validate320(data.
kind,{instancePath:instancePath+"/kind",parentData:data,parentDataProperty:"kind",rootData})||(vErrors=vErrors===null?validate320.errors:vErrors.concat(validate320.
errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.name!==void 0){const _errs7=errors;if(typeof data.name!="string")
return validate319.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===
errors}else var valid0=!0;if(valid0){if(data.folders!==void 0){let data5=data.folders;const _errs9=errors;if(errors===_errs9)if(Array.isArray(data5)){var valid1=!0;
const len0=data5.length;for(let i0=0;i0<len0;i0++){const _errs11=errors;if(typeof data5[i0]!="string")return validate319.errors=[{instancePath:instancePath+"/fo\
lders/"+i0,schemaPath:"#/properties/folders/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs11===errors;if(!valid1)break}}else return validate319.
errors=[{instancePath:instancePath+"/folders",schemaPath:"#/properties/folders/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs9===errors}else var valid0=!0;
if(valid0){if(data.panels!==void 0){let data7=data.panels;const _errs13=errors;if(errors===_errs13)if(Array.isArray(data7)){var valid2=!0;const len1=data7.length;
for(let i1=0;i1<len1;i1++){const _errs15=errors;validate322(data7[i1],{instancePath:instancePath+"/panels/"+i1,parentData:data7,parentDataProperty:i1,rootData})||
(vErrors=vErrors===null?validate322.errors:vErrors.concat(validate322.errors),errors=vErrors.length);var valid2=_errs15===errors;if(!valid2)break}}else return validate319.
errors=[{instancePath:instancePath+"/panels",schemaPath:"#/properties/panels/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs13===errors}else var valid0=!0;
if(valid0){if(data.settings!==void 0){const _errs16=errors;validate170(data.settings,{instancePath:instancePath+"/settings",parentData:data,parentDataProperty:"\
settings",rootData})||(vErrors=vErrors===null?validate170.errors:vErrors.concat(validate170.errors),errors=vErrors.length);var valid0=_errs16===errors}else var valid0=!0;
if(valid0){if(data.focusedAgo!==void 0){let data10=data.focusedAgo;const _errs17=errors;if(!(typeof data10=="number"&&!(data10%1)&&!isNaN(data10)&&isFinite(data10)))
return validate319.errors=[{instancePath:instancePath+"/focusedAgo",schemaPath:"#/properties/focusedAgo/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===
_errs17&&typeof data10=="number"&&isFinite(data10)&&(data10<0||isNaN(data10)))return validate319.errors=[{instancePath:instancePath+"/focusedAgo",schemaPath:"#/\
properties/focusedAgo/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs17===errors}else var valid0=!0;if(valid0){if(data.remote!==
void 0){const _errs19=errors;if(typeof data.remote!="boolean")return validate319.errors=[{instancePath:instancePath+"/remote",schemaPath:"#/properties/remote/ty\
pe",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs19===errors}else var valid0=!0;if(valid0)if(data.untrusted!==void 0){const _errs21=errors;if(typeof data.
untrusted!="boolean")return validate319.errors=[{instancePath:instancePath+"/untrusted",schemaPath:"#/properties/untrusted/type",keyword:"type",params:{type:"bo\
olean"}}],!1;var valid0=_errs21===errors}else var valid0=!0}}}}}}}}}}else return validate319.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}}],!1;return validate319.errors=vErrors,errors===0}const schema184={type:"object",required:["type","panel"],properties:{type:{const:"panel"},panel:{$ref:"\
#/$defs/PanelState"}}};function validate329(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&
typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.panel===void 0&&(missing0="panel"))return validate329.errors=
[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="pane\
l")return validate329.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"panel"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0)if(data.panel!==void 0){const _errs2=errors;validate322(data.panel,{instancePath:instancePath+"/panel",parentData:data,parentDataProperty:"\
panel",rootData})||(vErrors=vErrors===null?validate322.errors:vErrors.concat(validate322.errors),errors=vErrors.length);var valid0=_errs2===errors}else var valid0=!0}else
return validate329.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate329.errors=vErrors,errors===0}const schema185={
type:"object",required:["type","url","outside"],properties:{type:{const:"located"},url:{type:"string"},outside:{type:"string"}}};function validate333(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
type===void 0&&(missing0="type")||data.url===void 0&&(missing0="url")||data.outside===void 0&&(missing0="outside"))return validate333.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="located")return validate333.errors=
[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"located"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.url!==void 0){const _errs2=errors;if(typeof data.url!="string")return validate333.errors=[{instancePath:instancePath+"/url",schemaPath:"#/pro\
perties/url/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.outside!==void 0){const _errs4=errors;
if(typeof data.outside!="string")return validate333.errors=[{instancePath:instancePath+"/outside",schemaPath:"#/properties/outside/type",keyword:"type",params:{
type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate333.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}}],!1;return validate333.errors=vErrors,errors===0}const schema186={type:"object",required:["type"],properties:{type:{const:"pong"}}};function validate335(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type"))return validate335.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0&&data.type!=="pong")return validate335.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",
params:{allowedValue:"pong"}}],!1}else return validate335.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate335.
errors=vErrors,errors===0}const schema187={type:"object",required:["type","app"],properties:{type:{const:"trust"},app:{type:"string"}}};function validate337(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0="app"))return validate337.errors=[{instancePath,schemaPath:"#/required",keyword:"required",
params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="trust")return validate337.errors=[{instancePath:instancePath+"\
/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"trust"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.app!==
void 0){const _errs2=errors;if(typeof data.app!="string")return validate337.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate337.errors=[{instancePath,schemaPath:"#/type",keyword:"type",
params:{type:"object"}}],!1;return validate337.errors=vErrors,errors===0}const schema188={type:"object",required:["type","app","paths"],properties:{type:{const:"\
open-files"},app:{type:"string"},paths:{type:"array",items:{type:"string"}}}};function validate341(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.app===
void 0&&(missing0="app")||data.paths===void 0&&(missing0="paths"))return validate341.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="open-files")return validate341.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties\
/type/const",keyword:"const",params:{allowedValue:"open-files"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;
if(typeof data.app!="string")return validate341.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.paths!==void 0){let data2=data.paths;const _errs4=errors;if(errors===_errs4)if(Array.isArray(
data2)){var valid1=!0;const len0=data2.length;for(let i0=0;i0<len0;i0++){const _errs6=errors;if(typeof data2[i0]!="string")return validate341.errors=[{instancePath:instancePath+
"/paths/"+i0,schemaPath:"#/properties/paths/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs6===errors;if(!valid1)break}}else return validate341.
errors=[{instancePath:instancePath+"/paths",schemaPath:"#/properties/paths/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else
return validate341.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate341.errors=vErrors,errors===0}const schema189={
type:"object",required:["type","app","paused"],properties:{type:{const:"pause"},app:{type:"string"},paused:{type:"boolean"}}};function validate343(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
type===void 0&&(missing0="type")||data.app===void 0&&(missing0="app")||data.paused===void 0&&(missing0="paused"))return validate343.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="pause")return validate343.errors=
[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"pause"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.app!="string")return validate343.errors=[{instancePath:instancePath+"/app",schemaPath:"#/pro\
perties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.paused!==void 0){const _errs4=errors;
if(typeof data.paused!="boolean")return validate343.errors=[{instancePath:instancePath+"/paused",schemaPath:"#/properties/paused/type",keyword:"type",params:{type:"\
boolean"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate343.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"obj\
ect"}}],!1;return validate343.errors=vErrors,errors===0}const schema190={type:"object",required:["type","pattern"],properties:{type:{const:"policy"},pattern:{type:"\
string"},policy:{$ref:"#/$defs/ToolPolicy"}}};function validate345(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.pattern===void 0&&(missing0="pat\
tern"))return validate345.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;
if(data.type!=="policy")return validate345.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
policy"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.pattern!==void 0){const _errs2=errors;if(typeof data.pattern!="string")return validate345.
errors=[{instancePath:instancePath+"/pattern",schemaPath:"#/properties/pattern/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;
if(valid0)if(data.policy!==void 0){const _errs4=errors;validate47(data.policy,{instancePath:instancePath+"/policy",parentData:data,parentDataProperty:"policy",rootData})||
(vErrors=vErrors===null?validate47.errors:vErrors.concat(validate47.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0}}else return validate345.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate345.errors=vErrors,errors===0}function validate318(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1,passing0=null;const _errs1=errors;validate319(data,
{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate319.errors:vErrors.concat(validate319.errors),errors=vErrors.length);var _valid0=_errs1===
errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate253(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate253.
errors:vErrors.concat(validate253.errors),errors=vErrors.length);var _valid0=_errs2===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,1];else{_valid0&&(valid0=
!0,passing0=1);const _errs3=errors;validate329(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate329.errors:vErrors.concat(
validate329.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,2];else{_valid0&&(valid0=!0,passing0=2);const _errs4=errors;
validate147(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate147.errors:vErrors.concat(validate147.errors),errors=vErrors.
length);var _valid0=_errs4===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,3];else{_valid0&&(valid0=!0,passing0=3);const _errs5=errors;validate333(data,
{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate333.errors:vErrors.concat(validate333.errors),errors=vErrors.length);var _valid0=_errs5===
errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,4];else{_valid0&&(valid0=!0,passing0=4);const _errs6=errors;validate335(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate335.errors:vErrors.concat(validate335.errors),errors=vErrors.length);var _valid0=_errs6===errors;if(_valid0&&valid0)
valid0=!1,passing0=[passing0,5];else{_valid0&&(valid0=!0,passing0=5);const _errs7=errors;validate337(data,{instancePath,parentData,parentDataProperty,rootData})||
(vErrors=vErrors===null?validate337.errors:vErrors.concat(validate337.errors),errors=vErrors.length);var _valid0=_errs7===errors;if(_valid0&&valid0)valid0=!1,passing0=
[passing0,6];else{_valid0&&(valid0=!0,passing0=6);const _errs8=errors;validate39(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===
null?validate39.errors:vErrors.concat(validate39.errors),errors=vErrors.length);var _valid0=_errs8===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,7];else{
_valid0&&(valid0=!0,passing0=7);const _errs9=errors;validate252(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate252.
errors:vErrors.concat(validate252.errors),errors=vErrors.length);var _valid0=_errs9===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,8];else{_valid0&&(valid0=
!0,passing0=8);const _errs10=errors;validate341(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate341.errors:vErrors.
concat(validate341.errors),errors=vErrors.length);var _valid0=_errs10===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,9];else{_valid0&&(valid0=!0,passing0=
9);const _errs11=errors;validate343(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate343.errors:vErrors.concat(validate343.
errors),errors=vErrors.length);var _valid0=_errs11===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,10];else{_valid0&&(valid0=!0,passing0=10);const _errs12=errors;
validate345(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate345.errors:vErrors.concat(validate345.errors),errors=vErrors.
length);var _valid0=_errs12===errors;_valid0&&valid0?(valid0=!1,passing0=[passing0,11]):_valid0&&(valid0=!0,passing0=11)}}}}}}}}}}if(valid0)errors=_errs0,vErrors!==
null&&(_errs0?vErrors.length=_errs0:vErrors=null);else{const err0={instancePath,schemaPath:"#/oneOf",keyword:"oneOf",params:{passingSchemas:passing0}};return vErrors===
null?vErrors=[err0]:vErrors.push(err0),errors++,validate318.errors=vErrors,!1}return validate318.errors=vErrors,errors===0}const isListOffer=validate348,schema191={
type:"object",properties:{listChanged:{type:"boolean"}}};function validate348(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.listChanged!==void 0&&typeof data.listChanged!="boolean")return validate348.
errors=[{instancePath:instancePath+"/listChanged",schemaPath:"#/properties/listChanged/type",keyword:"type",params:{type:"boolean"}}],!1}else return validate348.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate348.errors=vErrors,errors===0}const isListPage=validate349,schema192={
type:"object",properties:{tools:{type:"array",items:{$ref:"#/$defs/RawValue"}},prompts:{type:"array",items:{$ref:"#/$defs/RawValue"}},resources:{type:"array",items:{
$ref:"#/$defs/RawValue"}},resourceTemplates:{type:"array",items:{$ref:"#/$defs/RawValue"}},nextCursor:{type:["string","null"]}}};function validate349(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.tools!==void 0){
let data0=data.tools;const _errs1=errors;if(errors===_errs1)if(Array.isArray(data0)){var valid1=!0;const len0=data0.length;for(let i0=0;i0<len0;i0++){const _errs3=errors;
validate127(data0[i0],{instancePath:instancePath+"/tools/"+i0,parentData:data0,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate127.errors:vErrors.
concat(validate127.errors),errors=vErrors.length);var valid1=_errs3===errors;if(!valid1)break}}else return validate349.errors=[{instancePath:instancePath+"/tool\
s",schemaPath:"#/properties/tools/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.prompts!==void 0){
let data2=data.prompts;const _errs4=errors;if(errors===_errs4)if(Array.isArray(data2)){var valid2=!0;const len1=data2.length;for(let i1=0;i1<len1;i1++){const _errs6=errors;
validate127(data2[i1],{instancePath:instancePath+"/prompts/"+i1,parentData:data2,parentDataProperty:i1,rootData})||(vErrors=vErrors===null?validate127.errors:vErrors.
concat(validate127.errors),errors=vErrors.length);var valid2=_errs6===errors;if(!valid2)break}}else return validate349.errors=[{instancePath:instancePath+"/prom\
pts",schemaPath:"#/properties/prompts/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.resources!==
void 0){let data4=data.resources;const _errs7=errors;if(errors===_errs7)if(Array.isArray(data4)){var valid3=!0;const len2=data4.length;for(let i2=0;i2<len2;i2++){
const _errs9=errors;validate127(data4[i2],{instancePath:instancePath+"/resources/"+i2,parentData:data4,parentDataProperty:i2,rootData})||(vErrors=vErrors===null?
validate127.errors:vErrors.concat(validate127.errors),errors=vErrors.length);var valid3=_errs9===errors;if(!valid3)break}}else return validate349.errors=[{instancePath:instancePath+
"/resources",schemaPath:"#/properties/resources/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.
resourceTemplates!==void 0){let data6=data.resourceTemplates;const _errs10=errors;if(errors===_errs10)if(Array.isArray(data6)){var valid4=!0;const len3=data6.length;
for(let i3=0;i3<len3;i3++){const _errs12=errors;validate127(data6[i3],{instancePath:instancePath+"/resourceTemplates/"+i3,parentData:data6,parentDataProperty:i3,
rootData})||(vErrors=vErrors===null?validate127.errors:vErrors.concat(validate127.errors),errors=vErrors.length);var valid4=_errs12===errors;if(!valid4)break}}else
return validate349.errors=[{instancePath:instancePath+"/resourceTemplates",schemaPath:"#/properties/resourceTemplates/type",keyword:"type",params:{type:"array"}}],
!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0)if(data.nextCursor!==void 0){let data8=data.nextCursor;const _errs13=errors;if(typeof data8!="string"&&
data8!==null)return validate349.errors=[{instancePath:instancePath+"/nextCursor",schemaPath:"#/properties/nextCursor/type",keyword:"type",params:{type:schema192.
properties.nextCursor.type}}],!1;var valid0=_errs13===errors}else var valid0=!0}}}}else return validate349.errors=[{instancePath,schemaPath:"#/type",keyword:"ty\
pe",params:{type:"object"}}],!1;return validate349.errors=vErrors,errors===0}const isListedFile=validate354;function validate354(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.name===
void 0&&(missing0="name")||data.size===void 0&&(missing0="size")||data.modified===void 0&&(missing0="modified"))return validate354.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate354.
errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.size!==void 0){let data1=data.size;const _errs3=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate354.
errors=[{instancePath:instancePath+"/size",schemaPath:"#/properties/size/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs3&&typeof data1=="nu\
mber"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate354.errors=[{instancePath:instancePath+"/size",schemaPath:"#/properties/size/minimum",keyword:"mi\
nimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.modified!==void 0){const _errs5=errors;if(typeof data.
modified!="string")return validate354.errors=[{instancePath:instancePath+"/modified",schemaPath:"#/properties/modified/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate354.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate354.
errors=vErrors,errors===0}const isListenFilter=validate355,schema194={type:"object",properties:{toolsListChanged:{type:"boolean"},promptsListChanged:{type:"bool\
ean"},resourcesListChanged:{type:"boolean"}}};function validate355(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.toolsListChanged!==void 0){const _errs1=errors;if(typeof data.toolsListChanged!="boo\
lean")return validate355.errors=[{instancePath:instancePath+"/toolsListChanged",schemaPath:"#/properties/toolsListChanged/type",keyword:"type",params:{type:"boo\
lean"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.promptsListChanged!==void 0){const _errs3=errors;if(typeof data.promptsListChanged!=
"boolean")return validate355.errors=[{instancePath:instancePath+"/promptsListChanged",schemaPath:"#/properties/promptsListChanged/type",keyword:"type",params:{type:"\
boolean"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.resourcesListChanged!==void 0){const _errs5=errors;if(typeof data.resourcesListChanged!=
"boolean")return validate355.errors=[{instancePath:instancePath+"/resourcesListChanged",schemaPath:"#/properties/resourcesListChanged/type",keyword:"type",params:{
type:"boolean"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate355.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}}],!1;return validate355.errors=vErrors,errors===0}const isLocateCommand=validate356;function validate356(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.url===void 0&&(missing0="url"))return validate356.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="locate")return validate356.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/typ\
e/const",keyword:"const",params:{allowedValue:"locate"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.url!==void 0){const _errs2=errors;if(typeof data.
url!="string")return validate356.errors=[{instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0}else return validate356.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate356.errors=
vErrors,errors===0}const isLocatedReport=validate357;function validate357(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.url===void 0&&(missing0=
"url")||data.outside===void 0&&(missing0="outside"))return validate357.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="located")return validate357.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/ty\
pe/const",keyword:"const",params:{allowedValue:"located"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.url!==void 0){const _errs2=errors;
if(typeof data.url!="string")return validate357.errors=[{instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.outside!==void 0){const _errs4=errors;if(typeof data.outside!="string")return validate357.errors=
[{instancePath:instancePath+"/outside",schemaPath:"#/properties/outside/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else
return validate357.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate357.errors=vErrors,errors===0}const isNoteAction=validate358;
function validate358(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate358.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data==="signIn"||data==="reload"||data==="workbench"||data==="setMcpUrl"||
data==="settings"||data==="trust"?(validate358.errors=vErrors,errors===0):(validate358.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema173.
enum}}],!1)}const isOpenAppAction=validate359,schema198={type:"object",required:["type","label","app"],properties:{type:{const:"open"},label:{type:"string"},app:{
type:"string"}}};function validate359(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.label===void 0&&(missing0="label")||data.app===void 0&&(missing0="ap\
p"))return validate359.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;
if(data.type!=="open")return validate359.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"o\
pen"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.label!==void 0){const _errs2=errors;if(typeof data.label!="string")return validate359.
errors=[{instancePath:instancePath+"/label",schemaPath:"#/properties/label/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;
if(valid0)if(data.app!==void 0){const _errs4=errors;if(typeof data.app!="string")return validate359.errors=[{instancePath:instancePath+"/app",schemaPath:"#/prop\
erties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate359.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate359.errors=vErrors,errors===0}const isOpenCommand=validate360;function validate360(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
type===void 0&&(missing0="type")||data.app===void 0&&(missing0="app")||data.title===void 0&&(missing0="title"))return validate360.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="open")return validate360.errors=
[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"open"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.app!="string")return validate360.errors=[{instancePath:instancePath+"/app",schemaPath:"#/pro\
perties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.title!==void 0){const _errs4=errors;
if(typeof data.title!="string")return validate360.errors=[{instancePath:instancePath+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate360.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"obje\
ct"}}],!1;return validate360.errors=vErrors,errors===0}const isOpenFilesReport=validate361;function validate361(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.app===void 0&&(missing0="app")||data.paths===void 0&&(missing0="paths"))return validate361.errors=[{instancePath,schemaPath:"#/required",keyword:"r\
equired",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="open-files")return validate361.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"open-files"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.
app!==void 0){const _errs2=errors;if(typeof data.app!="string")return validate361.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.paths!==void 0){let data2=data.paths;const _errs4=errors;if(errors===
_errs4)if(Array.isArray(data2)){var valid1=!0;const len0=data2.length;for(let i0=0;i0<len0;i0++){const _errs6=errors;if(typeof data2[i0]!="string")return validate361.
errors=[{instancePath:instancePath+"/paths/"+i0,schemaPath:"#/properties/paths/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs6===errors;
if(!valid1)break}}else return validate361.errors=[{instancePath:instancePath+"/paths",schemaPath:"#/properties/paths/type",keyword:"type",params:{type:"array"}}],
!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate361.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate361.
errors=vErrors,errors===0}const isPageState=validate362;function validate362(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;const _errs0=errors;let valid0=!1;const _errs1=errors;validate234(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?
validate234.errors:vErrors.concat(validate234.errors),errors=vErrors.length);var _valid0=_errs1===errors;if(valid0=valid0||_valid0,!valid0){const _errs2=errors;
if(typeof data!="string"){const err0={instancePath,schemaPath:"#/anyOf/1/type",keyword:"type",params:{type:"string"}};vErrors===null?vErrors=[err0]:vErrors.push(
err0),errors++}var _valid0=_errs2===errors;valid0=valid0||_valid0}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else{const err1={
instancePath,schemaPath:"#/anyOf",keyword:"anyOf",params:{}};return vErrors===null?vErrors=[err1]:vErrors.push(err1),errors++,validate362.errors=vErrors,!1}return validate362.
errors=vErrors,errors===0}const isPageToPanel=validate364,schema202={oneOf:[{$ref:"#/$defs/EmbedSession"},{$ref:"#/$defs/EmbedRefused"},{$ref:"#/$defs/EmbedMcp"},
{$ref:"#/$defs/EmbedFilesRequest"}]};function validate364(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;
let valid0=!1,passing0=null;const _errs1=errors;validate232(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate232.errors:
vErrors.concat(validate232.errors),errors=vErrors.length);var _valid0=_errs1===errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate231(data,{instancePath,
parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate231.errors:vErrors.concat(validate231.errors),errors=vErrors.length);var _valid0=_errs2===
errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,1];else{_valid0&&(valid0=!0,passing0=1);const _errs3=errors;validate224(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate224.errors:vErrors.concat(validate224.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)
valid0=!1,passing0=[passing0,2];else{_valid0&&(valid0=!0,passing0=2);const _errs4=errors;validate215(data,{instancePath,parentData,parentDataProperty,rootData})||
(vErrors=vErrors===null?validate215.errors:vErrors.concat(validate215.errors),errors=vErrors.length);var _valid0=_errs4===errors;_valid0&&valid0?(valid0=!1,passing0=
[passing0,3]):_valid0&&(valid0=!0,passing0=3)}}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else{const err0={instancePath,
schemaPath:"#/oneOf",keyword:"oneOf",params:{passingSchemas:passing0}};return vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++,validate364.errors=vErrors,
!1}return validate364.errors=vErrors,errors===0}const isPanelAction=validate369,schema203={type:"object",required:["type","action"],properties:{type:{const:"act\
ion"},action:{$ref:"#/$defs/NoteAction"}}};function validate369(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.action===void 0&&(missing0="acti\
on"))return validate369.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;
if(data.type!=="action")return validate369.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
action"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.action!==void 0){const _errs2=errors;validate299(data.action,{instancePath:instancePath+
"/action",parentData:data,parentDataProperty:"action",rootData})||(vErrors=vErrors===null?validate299.errors:vErrors.concat(validate299.errors),errors=vErrors.length);
var valid0=_errs2===errors}else var valid0=!0}else return validate369.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate369.
errors=vErrors,errors===0}const isPanelActivity=validate371;function validate371(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.text===void 0&&(missing0="text")||data.running===void 0&&(missing0=
"running"))return validate371.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.text!==void 0){const _errs1=errors;
if(typeof data.text!="string")return validate371.errors=[{instancePath:instancePath+"/text",schemaPath:"#/properties/text/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.running!==void 0){const _errs3=errors;if(typeof data.running!="boolean")return validate371.
errors=[{instancePath:instancePath+"/running",schemaPath:"#/properties/running/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs3===errors}else
var valid0=!0}else return validate371.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate371.errors=vErrors,errors===
0}const isPanelMcp=validate372,schema205={type:"object",required:["type","page","text"],properties:{type:{const:"mcp"},page:{type:"string"},text:{type:"string"}}};
function validate372(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.page===void 0&&(missing0="page")||data.text===void 0&&(missing0="text"))return validate372.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!==
"mcp")return validate372.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"mcp"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.page!==void 0){const _errs2=errors;if(typeof data.page!="string")return validate372.errors=[{instancePath:instancePath+
"/page",schemaPath:"#/properties/page/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.text!==void 0){
const _errs4=errors;if(typeof data.text!="string")return validate372.errors=[{instancePath:instancePath+"/text",schemaPath:"#/properties/text/type",keyword:"typ\
e",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate372.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return validate372.errors=vErrors,errors===0}const isPanelNote=validate373;function validate373(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.text===void 0&&(missing0="\
text")||data.actions===void 0&&(missing0="actions"))return validate373.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.text!==void 0){const _errs1=errors;if(typeof data.text!="string")return validate373.errors=[{instancePath:instancePath+"/text",schemaPath:"#/properti\
es/text/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.actions!==void 0){let data1=data.actions;
const _errs3=errors;if(errors===_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;validate299(
data1[i0],{instancePath:instancePath+"/actions/"+i0,parentData:data1,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate299.errors:vErrors.concat(
validate299.errors),errors=vErrors.length);var valid1=_errs5===errors;if(!valid1)break}}else return validate373.errors=[{instancePath:instancePath+"/actions",schemaPath:"\
#/properties/actions/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate373.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate373.errors=vErrors,errors===0}const isPanelPhase=validate375;function validate375(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate375.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"string"}}],!1):data==="dormant"||data==="starting"||data==="stuck"||data==="ready"?(validate375.errors=vErrors,errors===0):
(validate375.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema183.enum}}],!1)}const isPanelReport=validate376;function validate376(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.panel===void 0&&(missing0="panel"))return validate376.errors=[{instancePath,schemaPath:"#/required",keyword:"requ\
ired",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="panel")return validate376.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"panel"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.
panel!==void 0){const _errs2=errors;validate322(data.panel,{instancePath:instancePath+"/panel",parentData:data,parentDataProperty:"panel",rootData})||(vErrors=vErrors===
null?validate322.errors:vErrors.concat(validate322.errors),errors=vErrors.length);var valid0=_errs2===errors}else var valid0=!0}else return validate376.errors=[
{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate376.errors=vErrors,errors===0}const isPanelState=validate378;function validate378(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.app===void 0&&(missing0="app")||data.phase===void 0&&(missing0="phase"))return validate378.errors=[{instancePath,schemaPath:"#/required",keyword:"requir\
ed",params:{missingProperty:missing0}}],!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate378.errors=[{instancePath:instancePath+
"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.phase!==void 0){
const _errs3=errors;validate323(data.phase,{instancePath:instancePath+"/phase",parentData:data,parentDataProperty:"phase",rootData})||(vErrors=vErrors===null?validate323.
errors:vErrors.concat(validate323.errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.origin!==void 0){const _errs4=errors;
if(typeof data.origin!="string")return validate378.errors=[{instancePath:instancePath+"/origin",schemaPath:"#/properties/origin/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.secure!==void 0){const _errs6=errors;if(typeof data.secure!="boolean")return validate378.
errors=[{instancePath:instancePath+"/secure",schemaPath:"#/properties/secure/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs6===errors}else var valid0=!0;
if(valid0){if(data.page!==void 0){const _errs8=errors;if(typeof data.page!="string")return validate378.errors=[{instancePath:instancePath+"/page",schemaPath:"#/\
properties/page/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.answer!==void 0){const _errs10=errors;
if(typeof data.answer!="string")return validate378.errors=[{instancePath:instancePath+"/answer",schemaPath:"#/properties/answer/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0)if(data.silent!==void 0){const _errs12=errors;if(typeof data.silent!="boolean")return validate378.
errors=[{instancePath:instancePath+"/silent",schemaPath:"#/properties/silent/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs12===errors}else var valid0=!0}}}}}}else
return validate378.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate378.errors=vErrors,errors===0}const isPanelToPage=validate380,
schema210={oneOf:[{$ref:"#/$defs/EmbedHello"},{$ref:"#/$defs/EmbedMcp"},{$ref:"#/$defs/EmbedFilesReply"},{$ref:"#/$defs/EmbedOpenFiles"}]};function validate380(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1,passing0=null;const _errs1=errors;validate217(
data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate217.errors:vErrors.concat(validate217.errors),errors=vErrors.length);
var _valid0=_errs1===errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate224(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=
vErrors===null?validate224.errors:vErrors.concat(validate224.errors),errors=vErrors.length);var _valid0=_errs2===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,
1];else{_valid0&&(valid0=!0,passing0=1);const _errs3=errors;validate213(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate213.
errors:vErrors.concat(validate213.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,2];else{_valid0&&(valid0=
!0,passing0=2);const _errs4=errors;validate227(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate227.errors:vErrors.concat(
validate227.errors),errors=vErrors.length);var _valid0=_errs4===errors;_valid0&&valid0?(valid0=!1,passing0=[passing0,3]):_valid0&&(valid0=!0,passing0=3)}}if(valid0)
errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else{const err0={instancePath,schemaPath:"#/oneOf",keyword:"oneOf",params:{passingSchemas:passing0}};
return vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++,validate380.errors=vErrors,!1}return validate380.errors=vErrors,errors===0}const isPanelToWindow=validate385,
schema211={oneOf:[{$ref:"#/$defs/PanelReport"},{$ref:"#/$defs/PanelAction"},{$ref:"#/$defs/PanelMcp"},{$ref:"#/$defs/AnswerReport"},{$ref:"#/$defs/FilesReport"},
{$ref:"#/$defs/PauseReport"}]};function validate385(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;
let valid0=!1,passing0=null;const _errs1=errors;validate329(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate329.errors:
vErrors.concat(validate329.errors),errors=vErrors.length);var _valid0=_errs1===errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate369(data,{instancePath,
parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate369.errors:vErrors.concat(validate369.errors),errors=vErrors.length);var _valid0=_errs2===
errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,1];else{_valid0&&(valid0=!0,passing0=1);const _errs3=errors;validate372(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate372.errors:vErrors.concat(validate372.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)
valid0=!1,passing0=[passing0,2];else{_valid0&&(valid0=!0,passing0=2);const _errs4=errors;validate39(data,{instancePath,parentData,parentDataProperty,rootData})||
(vErrors=vErrors===null?validate39.errors:vErrors.concat(validate39.errors),errors=vErrors.length);var _valid0=_errs4===errors;if(_valid0&&valid0)valid0=!1,passing0=
[passing0,3];else{_valid0&&(valid0=!0,passing0=3);const _errs5=errors;validate252(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===
null?validate252.errors:vErrors.concat(validate252.errors),errors=vErrors.length);var _valid0=_errs5===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,4];else{
_valid0&&(valid0=!0,passing0=4);const _errs6=errors;validate343(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate343.
errors:vErrors.concat(validate343.errors),errors=vErrors.length);var _valid0=_errs6===errors;_valid0&&valid0?(valid0=!1,passing0=[passing0,5]):_valid0&&(valid0=
!0,passing0=5)}}}}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else{const err0={instancePath,schemaPath:"#/oneOf",keyword:"\
oneOf",params:{passingSchemas:passing0}};return vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++,validate385.errors=vErrors,!1}return validate385.errors=
vErrors,errors===0}const isPauseReport=validate392;function validate392(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0=
"app")||data.paused===void 0&&(missing0="paused"))return validate392.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="pause")return validate392.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type\
/const",keyword:"const",params:{allowedValue:"pause"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.
app!="string")return validate392.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0;if(valid0)if(data.paused!==void 0){const _errs4=errors;if(typeof data.paused!="boolean")return validate392.errors=[{instancePath:instancePath+
"/paused",schemaPath:"#/properties/paused/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate392.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate392.errors=vErrors,errors===0}const isPermissionAnswer=validate393;
function validate393(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.kind===void 0&&(missing0="kind")||data.id===void 0&&(missing0="id")||data.choice===void 0&&(missing0="choice"))return validate393.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.kind!==void 0){const _errs1=errors;if(data.kind!==
"permission.answer")return validate393.errors=[{instancePath:instancePath+"/kind",schemaPath:"#/properties/kind/const",keyword:"const",params:{allowedValue:"per\
mission.answer"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.id!==void 0){const _errs2=errors;if(typeof data.id!="string")return validate393.
errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;
if(valid0)if(data.choice!==void 0){const _errs4=errors;validate78(data.choice,{instancePath:instancePath+"/choice",parentData:data,parentDataProperty:"choice",rootData})||
(vErrors=vErrors===null?validate78.errors:vErrors.concat(validate78.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0}}else return validate393.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate393.errors=vErrors,errors===0}const isPermissionChoice=validate395;
function validate395(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate395.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data==="once"||data==="conversation"||data==="always"||data==="deny"?(validate395.
errors=vErrors,errors===0):(validate395.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema44.enum}}],!1)}const isPermissionRequest=validate396;
function validate396(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.kind===void 0&&(missing0="kind")||data.id===void 0&&(missing0="id")||data.tool===void 0&&(missing0="tool")||data.
input===void 0&&(missing0="input")||data.choices===void 0&&(missing0="choices"))return validate396.errors=[{instancePath,schemaPath:"#/required",keyword:"requir\
ed",params:{missingProperty:missing0}}],!1;if(data.kind!==void 0){const _errs1=errors;if(data.kind!=="permission.request")return validate396.errors=[{instancePath:instancePath+
"/kind",schemaPath:"#/properties/kind/const",keyword:"const",params:{allowedValue:"permission.request"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){
if(data.id!==void 0){const _errs2=errors;if(typeof data.id!="string")return validate396.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/typ\
e",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.tool!==void 0){const _errs4=errors;if(typeof data.
tool!="string")return validate396.errors=[{instancePath:instancePath+"/tool",schemaPath:"#/properties/tool/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===
errors}else var valid0=!0;if(valid0){if(data.input!==void 0){const _errs6=errors;validate65(data.input,{instancePath:instancePath+"/input",parentData:data,parentDataProperty:"\
input",rootData})||(vErrors=vErrors===null?validate65.errors:vErrors.concat(validate65.errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0;
if(valid0){if(data.app!==void 0){const _errs7=errors;if(typeof data.app!="string")return validate396.errors=[{instancePath:instancePath+"/app",schemaPath:"#/pro\
perties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0)if(data.choices!==void 0){let data5=data.choices;
const _errs9=errors;if(errors===_errs9)if(Array.isArray(data5)){var valid1=!0;const len0=data5.length;for(let i0=0;i0<len0;i0++){const _errs11=errors;validate78(
data5[i0],{instancePath:instancePath+"/choices/"+i0,parentData:data5,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate78.errors:vErrors.concat(
validate78.errors),errors=vErrors.length);var valid1=_errs11===errors;if(!valid1)break}}else return validate396.errors=[{instancePath:instancePath+"/choices",schemaPath:"\
#/properties/choices/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs9===errors}else var valid0=!0}}}}}else return validate396.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate396.errors=vErrors,errors===0}const isPermissionResolved=validate399;function validate399(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.kind===void 0&&(missing0="kind")||data.id===void 0&&(missing0="id"))return validate399.errors=[{instancePath,schemaPath:"#/required",keyword:"required",
params:{missingProperty:missing0}}],!1;if(data.kind!==void 0){const _errs1=errors;if(data.kind!=="permission.resolved")return validate399.errors=[{instancePath:instancePath+
"/kind",schemaPath:"#/properties/kind/const",keyword:"const",params:{allowedValue:"permission.resolved"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){
if(data.id!==void 0){const _errs2=errors;if(typeof data.id!="string")return validate399.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/typ\
e",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.choice!==void 0){const _errs4=errors;validate78(data.
choice,{instancePath:instancePath+"/choice",parentData:data,parentDataProperty:"choice",rootData})||(vErrors=vErrors===null?validate78.errors:vErrors.concat(validate78.
errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0}}else return validate399.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return validate399.errors=vErrors,errors===0}const isPingCommand=validate401;function validate401(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type"))return validate401.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!==
"ping")return validate401.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"ping"}}],!1}else
return validate401.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate401.errors=vErrors,errors===0}const isPolicyReport=validate402;
function validate402(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.pattern===void 0&&(missing0="pattern"))return validate402.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="policy")return validate402.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"policy"}}],!1;var valid0=_errs1===errors}else
var valid0=!0;if(valid0){if(data.pattern!==void 0){const _errs2=errors;if(typeof data.pattern!="string")return validate402.errors=[{instancePath:instancePath+"/\
pattern",schemaPath:"#/properties/pattern/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.policy!==
void 0){const _errs4=errors;validate47(data.policy,{instancePath:instancePath+"/policy",parentData:data,parentDataProperty:"policy",rootData})||(vErrors=vErrors===
null?validate47.errors:vErrors.concat(validate47.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0}}else return validate402.errors=[{
instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate402.errors=vErrors,errors===0}const isPolicyRule=validate404;function validate404(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.pattern===void 0&&(missing0="pattern")||data.policy===void 0&&(missing0="policy"))return validate404.errors=[{instancePath,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:missing0}}],!1;if(data.pattern!==void 0){const _errs1=errors;if(typeof data.pattern!="string")return validate404.errors=[{instancePath:instancePath+
"/pattern",schemaPath:"#/properties/pattern/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.policy!==
void 0){const _errs3=errors;validate47(data.policy,{instancePath:instancePath+"/policy",parentData:data,parentDataProperty:"policy",rootData})||(vErrors=vErrors===
null?validate47.errors:vErrors.concat(validate47.errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0}else return validate404.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate404.errors=vErrors,errors===0}const isPongReport=validate406;function validate406(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type"))return validate406.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0&&data.type!=="pong")return validate406.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",
params:{allowedValue:"pong"}}],!1}else return validate406.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate406.
errors=vErrors,errors===0}const isProgressParams=validate407,schema221={type:"object",required:["progressToken","progress"],properties:{progressToken:{$ref:"#/$\
defs/RawId"},progress:{type:"number"},total:{type:"number"},message:{$ref:"#/$defs/RawValue"}}};function validate407(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.progressToken===void 0&&(missing0=
"progressToken")||data.progress===void 0&&(missing0="progress"))return validate407.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.progressToken!==void 0){const _errs1=errors;validate242(data.progressToken,{instancePath:instancePath+"/progressToken",parentData:data,parentDataProperty:"\
progressToken",rootData})||(vErrors=vErrors===null?validate242.errors:vErrors.concat(validate242.errors),errors=vErrors.length);var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.progress!==void 0){let data1=data.progress;const _errs2=errors;if(!(typeof data1=="number"&&isFinite(data1)))return validate407.errors=[{instancePath:instancePath+
"/progress",schemaPath:"#/properties/progress/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.
total!==void 0){let data2=data.total;const _errs4=errors;if(!(typeof data2=="number"&&isFinite(data2)))return validate407.errors=[{instancePath:instancePath+"/t\
otal",schemaPath:"#/properties/total/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.message!==
void 0){const _errs6=errors;validate127(data.message,{instancePath:instancePath+"/message",parentData:data,parentDataProperty:"message",rootData})||(vErrors=vErrors===
null?validate127.errors:vErrors.concat(validate127.errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0}}}else return validate407.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate407.errors=vErrors,errors===0}const isPromptRequest=validate410;function validate410(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.kind===void 0&&(missing0="kind")||data.prompt===void 0&&(missing0="prompt"))return validate410.errors=[{instancePath,schemaPath:"#/required",keyword:"re\
quired",params:{missingProperty:missing0}}],!1;if(data.kind!==void 0){const _errs1=errors;if(data.kind!=="user.prompt")return validate410.errors=[{instancePath:instancePath+
"/kind",schemaPath:"#/properties/kind/const",keyword:"const",params:{allowedValue:"user.prompt"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.
prompt!==void 0){let data1=data.prompt;const _errs2=errors;if(errors===_errs2)if(typeof data1=="string"){if(data1.length<1)return validate410.errors=[{instancePath:instancePath+
"/prompt",schemaPath:"#/properties/prompt/minLength",keyword:"minLength",params:{limit:1}}],!1}else return validate410.errors=[{instancePath:instancePath+"/prom\
pt",schemaPath:"#/properties/prompt/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.requestId!==
void 0){const _errs4=errors;if(typeof data.requestId!="string")return validate410.errors=[{instancePath:instancePath+"/requestId",schemaPath:"#/properties/reque\
stId/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate410.errors=[{instancePath,schemaPath:"#\
/type",keyword:"type",params:{type:"object"}}],!1;return validate410.errors=vErrors,errors===0}const isQuestion=validate411;function validate411(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
id===void 0&&(missing0="id")||data.text===void 0&&(missing0="text")||data.choices===void 0&&(missing0="choices"))return validate411.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.id!==void 0){const _errs1=errors;if(typeof data.id!="string")return validate411.errors=
[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){
if(data.text!==void 0){const _errs3=errors;if(typeof data.text!="string")return validate411.errors=[{instancePath:instancePath+"/text",schemaPath:"#/properties/\
text/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.choices!==void 0){let data2=data.choices;
const _errs5=errors;if(errors===_errs5)if(Array.isArray(data2)){var valid1=!0;const len0=data2.length;for(let i0=0;i0<len0;i0++){const _errs7=errors;validate51(
data2[i0],{instancePath:instancePath+"/choices/"+i0,parentData:data2,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate51.errors:vErrors.concat(
validate51.errors),errors=vErrors.length);var valid1=_errs7===errors;if(!valid1)break}}else return validate411.errors=[{instancePath:instancePath+"/choices",schemaPath:"\
#/properties/choices/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.detail!==void 0){const _errs8=errors;
if(typeof data.detail!="string")return validate411.errors=[{instancePath:instancePath+"/detail",schemaPath:"#/properties/detail/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs8===errors}else var valid0=!0;if(valid0)if(data.input!==void 0){const _errs10=errors;if(typeof data.input!="string")return validate411.
errors=[{instancePath:instancePath+"/input",schemaPath:"#/properties/input/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs10===errors}else var valid0=!0}}}}else
return validate411.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate411.errors=vErrors,errors===0}const isRawId=validate413;
function validate413(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1;const _errs1=errors;
if(typeof data!="string"){const err0={instancePath,schemaPath:"#/anyOf/0/type",keyword:"type",params:{type:"string"}};vErrors===null?vErrors=[err0]:vErrors.push(
err0),errors++}var _valid0=_errs1===errors;if(valid0=valid0||_valid0,!valid0){const _errs3=errors;if(!(typeof data=="number"&&isFinite(data))){const err1={instancePath,
schemaPath:"#/anyOf/1/type",keyword:"type",params:{type:"number"}};vErrors===null?vErrors=[err1]:vErrors.push(err1),errors++}var _valid0=_errs3===errors;valid0=
valid0||_valid0}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else{const err2={instancePath,schemaPath:"#/anyOf",keyword:"\
anyOf",params:{}};return vErrors===null?vErrors=[err2]:vErrors.push(err2),errors++,validate413.errors=vErrors,!1}return validate413.errors=vErrors,errors===0}const isRawObject=validate414;
function validate414(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return data&&typeof data=="object"&&!Array.
isArray(data)?(validate414.errors=vErrors,errors===0):(validate414.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1)}const isRawValue=validate415;
function validate415(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){return validate415.errors=null,!0}const isRelaySession=validate416;function validate416(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.tab===void 0&&(missing0="tab")||data.mcp===void 0&&(missing0="mcp")||data.expires===void 0&&(missing0="expires"))return validate416.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.tab!==void 0){const _errs1=errors;if(typeof data.tab!="string")return validate416.
errors=[{instancePath:instancePath+"/tab",schemaPath:"#/properties/tab/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.mcp!==void 0){const _errs3=errors;if(typeof data.mcp!="string")return validate416.errors=[{instancePath:instancePath+"/mcp",schemaPath:"#/pro\
perties/mcp/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.expires!==void 0){let data2=data.expires;
const _errs5=errors;if(!(typeof data2=="number"&&isFinite(data2)))return validate416.errors=[{instancePath:instancePath+"/expires",schemaPath:"#/properties/expi\
res/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate416.errors=[{instancePath,schemaPath:"#/\
type",keyword:"type",params:{type:"object"}}],!1;return validate416.errors=vErrors,errors===0}const isReloadCommand=validate417,schema228={type:"object",required:[
"type"],properties:{type:{const:"reload"}}};function validate417(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate417.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!=="reload")return validate417.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"reload"}}],!1}else return validate417.errors=[{instancePath,schemaPath:"#/typ\
e",keyword:"type",params:{type:"object"}}],!1;return validate417.errors=vErrors,errors===0}const isRequestMeta=validate418,schema229={type:"object",properties:{
progressToken:{$ref:"#/$defs/RawId"},"io.modelcontextprotocol/protocolVersion":{type:"string"},"io.modelcontextprotocol/clientCapabilities":{$ref:"#/$defs/RawOb\
ject"},"io.modelcontextprotocol/clientInfo":{$ref:"#/$defs/ClientInfo"}}};function validate418(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.progressToken!==void 0){const _errs1=errors;validate242(data.
progressToken,{instancePath:instancePath+"/progressToken",parentData:data,parentDataProperty:"progressToken",rootData})||(vErrors=vErrors===null?validate242.errors:
vErrors.concat(validate242.errors),errors=vErrors.length);var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data["io.modelcontextprotocol/protocolVers\
ion"]!==void 0){const _errs2=errors;if(typeof data["io.modelcontextprotocol/protocolVersion"]!="string")return validate418.errors=[{instancePath:instancePath+"/\
io.modelcontextprotocol~1protocolVersion",schemaPath:"#/properties/io.modelcontextprotocol~1protocolVersion/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0;if(valid0){if(data["io.modelcontextprotocol/clientCapabilities"]!==void 0){const _errs4=errors;validate65(data["io.modelcontextprotoco\
l/clientCapabilities"],{instancePath:instancePath+"/io.modelcontextprotocol~1clientCapabilities",parentData:data,parentDataProperty:"io.modelcontextprotocol/cli\
entCapabilities",rootData})||(vErrors=vErrors===null?validate65.errors:vErrors.concat(validate65.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0;
if(valid0)if(data["io.modelcontextprotocol/clientInfo"]!==void 0){const _errs5=errors;validate145(data["io.modelcontextprotocol/clientInfo"],{instancePath:instancePath+
"/io.modelcontextprotocol~1clientInfo",parentData:data,parentDataProperty:"io.modelcontextprotocol/clientInfo",rootData})||(vErrors=vErrors===null?validate145.errors:
vErrors.concat(validate145.errors),errors=vErrors.length);var valid0=_errs5===errors}else var valid0=!0}}}else return validate418.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate418.errors=vErrors,errors===0}const isRequestParams=validate422,schema230={type:"object",properties:{
_meta:{$ref:"#/$defs/RawObject"},name:{type:"string"},arguments:{$ref:"#/$defs/RawObject"},uri:{type:"string"},ref:{$ref:"#/$defs/CompletionTarget"},argument:{$ref:"\
#/$defs/RawObject"},context:{$ref:"#/$defs/RawObject"},protocolVersion:{type:"string"},clientInfo:{$ref:"#/$defs/ClientInfo"},notifications:{$ref:"#/$defs/Liste\
nFilter"},requestId:{$ref:"#/$defs/RawId"},cursor:{type:"string"}}};function validate422(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data._meta!==void 0){const _errs1=errors;validate65(data._meta,
{instancePath:instancePath+"/_meta",parentData:data,parentDataProperty:"_meta",rootData})||(vErrors=vErrors===null?validate65.errors:vErrors.concat(validate65.errors),
errors=vErrors.length);var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.name!==void 0){const _errs2=errors;if(typeof data.name!="string")return validate422.
errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;
if(valid0){if(data.arguments!==void 0){const _errs4=errors;validate65(data.arguments,{instancePath:instancePath+"/arguments",parentData:data,parentDataProperty:"\
arguments",rootData})||(vErrors=vErrors===null?validate65.errors:vErrors.concat(validate65.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0;
if(valid0){if(data.uri!==void 0){const _errs5=errors;if(typeof data.uri!="string")return validate422.errors=[{instancePath:instancePath+"/uri",schemaPath:"#/pro\
perties/uri/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.ref!==void 0){const _errs7=errors;
validate148(data.ref,{instancePath:instancePath+"/ref",parentData:data,parentDataProperty:"ref",rootData})||(vErrors=vErrors===null?validate148.errors:vErrors.concat(
validate148.errors),errors=vErrors.length);var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.argument!==void 0){const _errs8=errors;validate65(data.
argument,{instancePath:instancePath+"/argument",parentData:data,parentDataProperty:"argument",rootData})||(vErrors=vErrors===null?validate65.errors:vErrors.concat(
validate65.errors),errors=vErrors.length);var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.context!==void 0){const _errs9=errors;validate65(data.
context,{instancePath:instancePath+"/context",parentData:data,parentDataProperty:"context",rootData})||(vErrors=vErrors===null?validate65.errors:vErrors.concat(
validate65.errors),errors=vErrors.length);var valid0=_errs9===errors}else var valid0=!0;if(valid0){if(data.protocolVersion!==void 0){const _errs10=errors;if(typeof data.
protocolVersion!="string")return validate422.errors=[{instancePath:instancePath+"/protocolVersion",schemaPath:"#/properties/protocolVersion/type",keyword:"type",
params:{type:"string"}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0){if(data.clientInfo!==void 0){const _errs12=errors;validate145(data.clientInfo,
{instancePath:instancePath+"/clientInfo",parentData:data,parentDataProperty:"clientInfo",rootData})||(vErrors=vErrors===null?validate145.errors:vErrors.concat(validate145.
errors),errors=vErrors.length);var valid0=_errs12===errors}else var valid0=!0;if(valid0){if(data.notifications!==void 0){const _errs13=errors;validate355(data.notifications,
{instancePath:instancePath+"/notifications",parentData:data,parentDataProperty:"notifications",rootData})||(vErrors=vErrors===null?validate355.errors:vErrors.concat(
validate355.errors),errors=vErrors.length);var valid0=_errs13===errors}else var valid0=!0;if(valid0){if(data.requestId!==void 0){const _errs14=errors;validate242(
data.requestId,{instancePath:instancePath+"/requestId",parentData:data,parentDataProperty:"requestId",rootData})||(vErrors=vErrors===null?validate242.errors:vErrors.
concat(validate242.errors),errors=vErrors.length);var valid0=_errs14===errors}else var valid0=!0;if(valid0)if(data.cursor!==void 0){const _errs15=errors;if(typeof data.
cursor!="string")return validate422.errors=[{instancePath:instancePath+"/cursor",schemaPath:"#/properties/cursor/type",keyword:"type",params:{type:"string"}}],!1;
var valid0=_errs15===errors}else var valid0=!0}}}}}}}}}}}else return validate422.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],
!1;return validate422.errors=vErrors,errors===0}const isResourceAction=validate431,schema231={oneOf:[{$ref:"#/$defs/RunAction"},{$ref:"#/$defs/ShowAction"},{$ref:"\
#/$defs/UrlAction"},{$ref:"#/$defs/OpenAppAction"},{$ref:"#/$defs/SwitchAction"}]},schema232={type:"object",required:["type","label","target"],properties:{type:{
const:"run"},label:{type:"string"},target:{$ref:"#/$defs/RunTarget"},arguments:{$ref:"#/$defs/JsonObject"},immediate:{type:"boolean"}}};function validate432(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.label===void 0&&(missing0="label")||data.target===void 0&&(missing0="target"))return validate432.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="run")return validate432.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"run"}}],!1;var valid0=_errs1===errors}else
var valid0=!0;if(valid0){if(data.label!==void 0){const _errs2=errors;if(typeof data.label!="string")return validate432.errors=[{instancePath:instancePath+"/labe\
l",schemaPath:"#/properties/label/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.target!==void 0){
const _errs4=errors;validate259(data.target,{instancePath:instancePath+"/target",parentData:data,parentDataProperty:"target",rootData})||(vErrors=vErrors===null?
validate259.errors:vErrors.concat(validate259.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.arguments!==void 0){
const _errs5=errors;validate225(data.arguments,{instancePath:instancePath+"/arguments",parentData:data,parentDataProperty:"arguments",rootData})||(vErrors=vErrors===
null?validate225.errors:vErrors.concat(validate225.errors),errors=vErrors.length);var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.immediate!==void 0){
const _errs6=errors;if(typeof data.immediate!="boolean")return validate432.errors=[{instancePath:instancePath+"/immediate",schemaPath:"#/properties/immediate/ty\
pe",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs6===errors}else var valid0=!0}}}}else return validate432.errors=[{instancePath,schemaPath:"#/typ\
e",keyword:"type",params:{type:"object"}}],!1;return validate432.errors=vErrors,errors===0}const schema233={type:"object",required:["type","label","app","tool",
"arguments"],properties:{type:{const:"show"},label:{type:"string"},app:{type:"string"},tool:{type:"string"},arguments:{$ref:"#/$defs/JsonObject"}}};function validate436(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.label===void 0&&(missing0="label")||data.app===void 0&&(missing0="app")||data.tool===void 0&&(missing0="tool")||data.
arguments===void 0&&(missing0="arguments"))return validate436.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="show")return validate436.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/\
const",keyword:"const",params:{allowedValue:"show"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.label!==void 0){const _errs2=errors;if(typeof data.
label!="string")return validate436.errors=[{instancePath:instancePath+"/label",schemaPath:"#/properties/label/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs4=errors;if(typeof data.app!="string")return validate436.errors=[{instancePath:instancePath+
"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.tool!==void 0){
const _errs6=errors;if(typeof data.tool!="string")return validate436.errors=[{instancePath:instancePath+"/tool",schemaPath:"#/properties/tool/type",keyword:"typ\
e",params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0)if(data.arguments!==void 0){const _errs8=errors;validate225(data.arguments,
{instancePath:instancePath+"/arguments",parentData:data,parentDataProperty:"arguments",rootData})||(vErrors=vErrors===null?validate225.errors:vErrors.concat(validate225.
errors),errors=vErrors.length);var valid0=_errs8===errors}else var valid0=!0}}}}else return validate436.errors=[{instancePath,schemaPath:"#/type",keyword:"type",
params:{type:"object"}}],!1;return validate436.errors=vErrors,errors===0}const schema234={type:"object",required:["type","label","url"],properties:{type:{const:"\
url"},label:{type:"string"},url:{type:"string"}}};function validate439(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.label===void 0&&(missing0="label")||
data.url===void 0&&(missing0="url"))return validate439.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.
type!==void 0){const _errs1=errors;if(data.type!=="url")return validate439.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"\
const",params:{allowedValue:"url"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.label!==void 0){const _errs2=errors;if(typeof data.label!=
"string")return validate439.errors=[{instancePath:instancePath+"/label",schemaPath:"#/properties/label/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0;if(valid0)if(data.url!==void 0){const _errs4=errors;if(typeof data.url!="string")return validate439.errors=[{instancePath:instancePath+
"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate439.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate439.errors=vErrors,errors===0}const schema235={type:"object",required:[
"type","label","app","tool","to"],properties:{type:{const:"switch"},label:{type:"string"},app:{type:"string"},tool:{type:"string"},to:{$ref:"#/$defs/SwitchPosit\
ion"}}},schema236={type:"string",enum:["off","on","ask"]};function validate443(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;return typeof data!="string"?(validate443.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data==="off"||data==="o\
n"||data==="ask"?(validate443.errors=vErrors,errors===0):(validate443.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema236.enum}}],
!1)}function validate442(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="o\
bject"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.label===void 0&&(missing0="label")||data.app===void 0&&(missing0="app")||
data.tool===void 0&&(missing0="tool")||data.to===void 0&&(missing0="to"))return validate442.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{
missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="switch")return validate442.errors=[{instancePath:instancePath+"/type",
schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"switch"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.label!==
void 0){const _errs2=errors;if(typeof data.label!="string")return validate442.errors=[{instancePath:instancePath+"/label",schemaPath:"#/properties/label/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs4=errors;if(typeof data.app!="string")
return validate442.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else
var valid0=!0;if(valid0){if(data.tool!==void 0){const _errs6=errors;if(typeof data.tool!="string")return validate442.errors=[{instancePath:instancePath+"/tool",
schemaPath:"#/properties/tool/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0)if(data.to!==void 0){const _errs8=errors;
validate443(data.to,{instancePath:instancePath+"/to",parentData:data,parentDataProperty:"to",rootData})||(vErrors=vErrors===null?validate443.errors:vErrors.concat(
validate443.errors),errors=vErrors.length);var valid0=_errs8===errors}else var valid0=!0}}}}else return validate442.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return validate442.errors=vErrors,errors===0}function validate431(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;const _errs0=errors;let valid0=!1,passing0=null;const _errs1=errors;validate432(data,{instancePath,parentData,parentDataProperty,rootData})||
(vErrors=vErrors===null?validate432.errors:vErrors.concat(validate432.errors),errors=vErrors.length);var _valid0=_errs1===errors;_valid0&&(valid0=!0,passing0=0);
const _errs2=errors;validate436(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate436.errors:vErrors.concat(validate436.
errors),errors=vErrors.length);var _valid0=_errs2===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,1];else{_valid0&&(valid0=!0,passing0=1);const _errs3=errors;
validate439(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate439.errors:vErrors.concat(validate439.errors),errors=vErrors.
length);var _valid0=_errs3===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,2];else{_valid0&&(valid0=!0,passing0=2);const _errs4=errors;validate359(data,
{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate359.errors:vErrors.concat(validate359.errors),errors=vErrors.length);var _valid0=_errs4===
errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,3];else{_valid0&&(valid0=!0,passing0=3);const _errs5=errors;validate442(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate442.errors:vErrors.concat(validate442.errors),errors=vErrors.length);var _valid0=_errs5===errors;_valid0&&valid0?(valid0=
!1,passing0=[passing0,4]):_valid0&&(valid0=!0,passing0=4)}}}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else{const err0={
instancePath,schemaPath:"#/oneOf",keyword:"oneOf",params:{passingSchemas:passing0}};return vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++,validate431.
errors=vErrors,!1}return validate431.errors=vErrors,errors===0}const isResourceChildren=validate446,schema237={type:"object",required:["nodes"],properties:{nodes:{
type:"array",items:{$ref:"#/$defs/ResourceNode"}}}},schema238={type:"object",required:["key","label","icon","hasChildren","actions"],properties:{key:{type:"stri\
ng"},label:{type:"string"},description:{type:"string"},tooltip:{type:"string"},icon:{$ref:"#/$defs/ResourceIcon"},hasChildren:{type:"boolean"},problem:{type:"st\
ring"},actions:{type:"array",items:{$ref:"#/$defs/ResourceAction"}},page:{type:"integer",minimum:0}}},schema239={type:"string",enum:["app","folder","tool","off",
"resource","prompt","environment","value","module","screen","flow","model","field","relation","document","script","query","problem"]};function validate448(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate448.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"string"}}],!1):data==="app"||data==="folder"||data==="tool"||data==="off"||data==="resource"||data==="prompt"||data==="envi\
ronment"||data==="value"||data==="module"||data==="screen"||data==="flow"||data==="model"||data==="field"||data==="relation"||data==="document"||data==="script"||
data==="query"||data==="problem"?(validate448.errors=vErrors,errors===0):(validate448.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema239.
enum}}],!1)}function validate447(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.key===void 0&&(missing0="key")||data.label===void 0&&(missing0="label")||data.icon===void 0&&(missing0="ico\
n")||data.hasChildren===void 0&&(missing0="hasChildren")||data.actions===void 0&&(missing0="actions"))return validate447.errors=[{instancePath,schemaPath:"#/req\
uired",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.key!==void 0){const _errs1=errors;if(typeof data.key!="string")return validate447.errors=
[{instancePath:instancePath+"/key",schemaPath:"#/properties/key/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){
if(data.label!==void 0){const _errs3=errors;if(typeof data.label!="string")return validate447.errors=[{instancePath:instancePath+"/label",schemaPath:"#/properti\
es/label/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.description!==void 0){const _errs5=errors;
if(typeof data.description!="string")return validate447.errors=[{instancePath:instancePath+"/description",schemaPath:"#/properties/description/type",keyword:"ty\
pe",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.tooltip!==void 0){const _errs7=errors;if(typeof data.tooltip!="\
string")return validate447.errors=[{instancePath:instancePath+"/tooltip",schemaPath:"#/properties/tooltip/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===
errors}else var valid0=!0;if(valid0){if(data.icon!==void 0){const _errs9=errors;validate448(data.icon,{instancePath:instancePath+"/icon",parentData:data,parentDataProperty:"\
icon",rootData})||(vErrors=vErrors===null?validate448.errors:vErrors.concat(validate448.errors),errors=vErrors.length);var valid0=_errs9===errors}else var valid0=!0;
if(valid0){if(data.hasChildren!==void 0){const _errs10=errors;if(typeof data.hasChildren!="boolean")return validate447.errors=[{instancePath:instancePath+"/hasC\
hildren",schemaPath:"#/properties/hasChildren/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0){if(data.
problem!==void 0){const _errs12=errors;if(typeof data.problem!="string")return validate447.errors=[{instancePath:instancePath+"/problem",schemaPath:"#/propertie\
s/problem/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs12===errors}else var valid0=!0;if(valid0){if(data.actions!==void 0){let data7=data.actions;
const _errs14=errors;if(errors===_errs14)if(Array.isArray(data7)){var valid1=!0;const len0=data7.length;for(let i0=0;i0<len0;i0++){const _errs16=errors;validate431(
data7[i0],{instancePath:instancePath+"/actions/"+i0,parentData:data7,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate431.errors:vErrors.concat(
validate431.errors),errors=vErrors.length);var valid1=_errs16===errors;if(!valid1)break}}else return validate447.errors=[{instancePath:instancePath+"/actions",schemaPath:"\
#/properties/actions/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs14===errors}else var valid0=!0;if(valid0)if(data.page!==void 0){let data9=data.
page;const _errs17=errors;if(!(typeof data9=="number"&&!(data9%1)&&!isNaN(data9)&&isFinite(data9)))return validate447.errors=[{instancePath:instancePath+"/page",
schemaPath:"#/properties/page/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs17&&typeof data9=="number"&&isFinite(data9)&&(data9<0||isNaN(data9)))
return validate447.errors=[{instancePath:instancePath+"/page",schemaPath:"#/properties/page/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs17===
errors}else var valid0=!0}}}}}}}}else return validate447.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate447.
errors=vErrors,errors===0}function validate446(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&
typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.nodes===void 0&&(missing0="nodes"))return validate446.errors=[{instancePath,schemaPath:"#/requ\
ired",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.nodes!==void 0){let data0=data.nodes;if(errors===errors)if(Array.isArray(data0)){var valid1=!0;
const len0=data0.length;for(let i0=0;i0<len0;i0++){const _errs3=errors;validate447(data0[i0],{instancePath:instancePath+"/nodes/"+i0,parentData:data0,parentDataProperty:i0,
rootData})||(vErrors=vErrors===null?validate447.errors:vErrors.concat(validate447.errors),errors=vErrors.length);var valid1=_errs3===errors;if(!valid1)break}}else
return validate446.errors=[{instancePath:instancePath+"/nodes",schemaPath:"#/properties/nodes/type",keyword:"type",params:{type:"array"}}],!1}}else return validate446.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate446.errors=vErrors,errors===0}const isResourceIcon=validate452;
function validate452(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate452.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data==="app"||data==="folder"||data==="tool"||data==="off"||data==="resour\
ce"||data==="prompt"||data==="environment"||data==="value"||data==="module"||data==="screen"||data==="flow"||data==="model"||data==="field"||data==="relation"||
data==="document"||data==="script"||data==="query"||data==="problem"?(validate452.errors=vErrors,errors===0):(validate452.errors=[{instancePath,schemaPath:"#/en\
um",keyword:"enum",params:{allowedValues:schema239.enum}}],!1)}const isResourceNode=validate453;function validate453(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.key===void 0&&(missing0="k\
ey")||data.label===void 0&&(missing0="label")||data.icon===void 0&&(missing0="icon")||data.hasChildren===void 0&&(missing0="hasChildren")||data.actions===void 0&&
(missing0="actions"))return validate453.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.key!==void 0){
const _errs1=errors;if(typeof data.key!="string")return validate453.errors=[{instancePath:instancePath+"/key",schemaPath:"#/properties/key/type",keyword:"type",
params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.label!==void 0){const _errs3=errors;if(typeof data.label!="string")
return validate453.errors=[{instancePath:instancePath+"/label",schemaPath:"#/properties/label/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===
errors}else var valid0=!0;if(valid0){if(data.description!==void 0){const _errs5=errors;if(typeof data.description!="string")return validate453.errors=[{instancePath:instancePath+
"/description",schemaPath:"#/properties/description/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.
tooltip!==void 0){const _errs7=errors;if(typeof data.tooltip!="string")return validate453.errors=[{instancePath:instancePath+"/tooltip",schemaPath:"#/properties\
/tooltip/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.icon!==void 0){const _errs9=errors;validate448(
data.icon,{instancePath:instancePath+"/icon",parentData:data,parentDataProperty:"icon",rootData})||(vErrors=vErrors===null?validate448.errors:vErrors.concat(validate448.
errors),errors=vErrors.length);var valid0=_errs9===errors}else var valid0=!0;if(valid0){if(data.hasChildren!==void 0){const _errs10=errors;if(typeof data.hasChildren!=
"boolean")return validate453.errors=[{instancePath:instancePath+"/hasChildren",schemaPath:"#/properties/hasChildren/type",keyword:"type",params:{type:"boolean"}}],
!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0){if(data.problem!==void 0){const _errs12=errors;if(typeof data.problem!="string")return validate453.
errors=[{instancePath:instancePath+"/problem",schemaPath:"#/properties/problem/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs12===errors}else
var valid0=!0;if(valid0){if(data.actions!==void 0){let data7=data.actions;const _errs14=errors;if(errors===_errs14)if(Array.isArray(data7)){var valid1=!0;const len0=data7.
length;for(let i0=0;i0<len0;i0++){const _errs16=errors;validate431(data7[i0],{instancePath:instancePath+"/actions/"+i0,parentData:data7,parentDataProperty:i0,rootData})||
(vErrors=vErrors===null?validate431.errors:vErrors.concat(validate431.errors),errors=vErrors.length);var valid1=_errs16===errors;if(!valid1)break}}else return validate453.
errors=[{instancePath:instancePath+"/actions",schemaPath:"#/properties/actions/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs14===errors}else var valid0=!0;
if(valid0)if(data.page!==void 0){let data9=data.page;const _errs17=errors;if(!(typeof data9=="number"&&!(data9%1)&&!isNaN(data9)&&isFinite(data9)))return validate453.
errors=[{instancePath:instancePath+"/page",schemaPath:"#/properties/page/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs17&&typeof data9=="n\
umber"&&isFinite(data9)&&(data9<0||isNaN(data9)))return validate453.errors=[{instancePath:instancePath+"/page",schemaPath:"#/properties/page/minimum",keyword:"m\
inimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs17===errors}else var valid0=!0}}}}}}}}else return validate453.errors=[{instancePath,schemaPath:"#/\
type",keyword:"type",params:{type:"object"}}],!1;return validate453.errors=vErrors,errors===0}const isResourcesRequest=validate456,schema242={oneOf:[{$ref:"#/$d\
efs/ChildrenRequest"},{$ref:"#/$defs/SyncRequest"},{$ref:"#/$defs/FormRequest"},{$ref:"#/$defs/RunRequest"},{$ref:"#/$defs/ShowRequest"},{$ref:"#/$defs/SwitchRe\
quest"},{$ref:"#/$defs/ContextRequest"},{$ref:"#/$defs/SkillsRequest"},{$ref:"#/$defs/ValidateRequest"}]},schema243={type:"object",required:["type"],properties:{
type:{const:"sync"},app:{type:"string"},workspace:{type:"string"}}};function validate458(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate458.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!==
"sync")return validate458.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"sync"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.app!="string")return validate458.errors=[{instancePath:instancePath+
"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.workspace!==
void 0){const _errs4=errors;if(typeof data.workspace!="string")return validate458.errors=[{instancePath:instancePath+"/workspace",schemaPath:"#/properties/works\
pace/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate458.errors=[{instancePath,schemaPath:"#\
/type",keyword:"type",params:{type:"object"}}],!1;return validate458.errors=vErrors,errors===0}const schema244={type:"object",required:["type","target","text"],
properties:{type:{const:"run"},workspace:{type:"string"},target:{$ref:"#/$defs/RunTarget"},text:{type:"string"}}};function validate461(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===
void 0&&(missing0="type")||data.target===void 0&&(missing0="target")||data.text===void 0&&(missing0="text"))return validate461.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="run")return validate461.errors=
[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"run"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.workspace!==void 0){const _errs2=errors;if(typeof data.workspace!="string")return validate461.errors=[{instancePath:instancePath+"/workspace",
schemaPath:"#/properties/workspace/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.target!==void 0){
const _errs4=errors;validate259(data.target,{instancePath:instancePath+"/target",parentData:data,parentDataProperty:"target",rootData})||(vErrors=vErrors===null?
validate259.errors:vErrors.concat(validate259.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.text!==void 0){const _errs5=errors;
if(typeof data.text!="string")return validate461.errors=[{instancePath:instancePath+"/text",schemaPath:"#/properties/text/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}}else return validate461.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],
!1;return validate461.errors=vErrors,errors===0}const schema245={type:"object",required:["type","app","tool","arguments"],properties:{type:{const:"show"},workspace:{
type:"string"},app:{type:"string"},tool:{type:"string"},arguments:{$ref:"#/$defs/JsonObject"}}};function validate464(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.app===void 0&&(missing0="app")||data.tool===void 0&&(missing0="tool")||data.arguments===void 0&&(missing0="arguments"))return validate464.errors=[{
instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="show")
return validate464.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"show"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.workspace!==void 0){const _errs2=errors;if(typeof data.workspace!="string")return validate464.errors=[{instancePath:instancePath+
"/workspace",schemaPath:"#/properties/workspace/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.
app!==void 0){const _errs4=errors;if(typeof data.app!="string")return validate464.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.tool!==void 0){const _errs6=errors;if(typeof data.tool!="stri\
ng")return validate464.errors=[{instancePath:instancePath+"/tool",schemaPath:"#/properties/tool/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===
errors}else var valid0=!0;if(valid0)if(data.arguments!==void 0){const _errs8=errors;validate225(data.arguments,{instancePath:instancePath+"/arguments",parentData:data,
parentDataProperty:"arguments",rootData})||(vErrors=vErrors===null?validate225.errors:vErrors.concat(validate225.errors),errors=vErrors.length);var valid0=_errs8===
errors}else var valid0=!0}}}}else return validate464.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate464.errors=
vErrors,errors===0}const schema246={type:"object",required:["type","app","tool","to"],properties:{type:{const:"switch"},app:{type:"string"},tool:{type:"string"},
to:{$ref:"#/$defs/SwitchPosition"}}};function validate467(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0="app")||data.tool===
void 0&&(missing0="tool")||data.to===void 0&&(missing0="to"))return validate467.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="switch")return validate467.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/typ\
e/const",keyword:"const",params:{allowedValue:"switch"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;
if(typeof data.app!="string")return validate467.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.tool!==void 0){const _errs4=errors;if(typeof data.tool!="string")return validate467.errors=[
{instancePath:instancePath+"/tool",schemaPath:"#/properties/tool/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;
if(valid0)if(data.to!==void 0){const _errs6=errors;validate443(data.to,{instancePath:instancePath+"/to",parentData:data,parentDataProperty:"to",rootData})||(vErrors=
vErrors===null?validate443.errors:vErrors.concat(validate443.errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0}}}else return validate467.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate467.errors=vErrors,errors===0}const schema247={type:"object",
required:["type","workspace"],properties:{type:{const:"skills"},workspace:{type:"string"}}};function validate471(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.workspace===void 0&&(missing0="workspace"))return validate471.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="skills")return validate471.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/typ\
e/const",keyword:"const",params:{allowedValue:"skills"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.workspace!==void 0){const _errs2=errors;
if(typeof data.workspace!="string")return validate471.errors=[{instancePath:instancePath+"/workspace",schemaPath:"#/properties/workspace/type",keyword:"type",params:{
type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate471.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}}],!1;return validate471.errors=vErrors,errors===0}const schema248={type:"object",required:["type","workspace","task","authority","browser"],properties:{
type:{const:"validate"},workspace:{type:"string"},task:{type:"string"},authority:{$ref:"#/$defs/Authority"},browser:{type:"boolean"}}};function validate473(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.workspace===void 0&&(missing0="workspace")||data.task===void 0&&(missing0="task")||data.authority===void 0&&(missing0=
"authority")||data.browser===void 0&&(missing0="browser"))return validate473.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="validate")return validate473.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/t\
ype/const",keyword:"const",params:{allowedValue:"validate"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.workspace!==void 0){const _errs2=errors;
if(typeof data.workspace!="string")return validate473.errors=[{instancePath:instancePath+"/workspace",schemaPath:"#/properties/workspace/type",keyword:"type",params:{
type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.task!==void 0){const _errs4=errors;if(typeof data.task!="string")return validate473.
errors=[{instancePath:instancePath+"/task",schemaPath:"#/properties/task/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;
if(valid0){if(data.authority!==void 0){const _errs6=errors;validate55(data.authority,{instancePath:instancePath+"/authority",parentData:data,parentDataProperty:"\
authority",rootData})||(vErrors=vErrors===null?validate55.errors:vErrors.concat(validate55.errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0;
if(valid0)if(data.browser!==void 0){const _errs7=errors;if(typeof data.browser!="boolean")return validate473.errors=[{instancePath:instancePath+"/browser",schemaPath:"\
#/properties/browser/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs7===errors}else var valid0=!0}}}}else return validate473.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate473.errors=vErrors,errors===0}function validate456(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1,passing0=null;const _errs1=errors;validate113(data,{instancePath,
parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate113.errors:vErrors.concat(validate113.errors),errors=vErrors.length);var _valid0=_errs1===
errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate458(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate458.
errors:vErrors.concat(validate458.errors),errors=vErrors.length);var _valid0=_errs2===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,1];else{_valid0&&(valid0=
!0,passing0=1);const _errs3=errors;validate258(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate258.errors:vErrors.concat(
validate258.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,2];else{_valid0&&(valid0=!0,passing0=2);const _errs4=errors;
validate461(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate461.errors:vErrors.concat(validate461.errors),errors=vErrors.
length);var _valid0=_errs4===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,3];else{_valid0&&(valid0=!0,passing0=3);const _errs5=errors;validate464(data,
{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate464.errors:vErrors.concat(validate464.errors),errors=vErrors.length);var _valid0=_errs5===
errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,4];else{_valid0&&(valid0=!0,passing0=4);const _errs6=errors;validate467(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate467.errors:vErrors.concat(validate467.errors),errors=vErrors.length);var _valid0=_errs6===errors;if(_valid0&&valid0)
valid0=!1,passing0=[passing0,5];else{_valid0&&(valid0=!0,passing0=5);const _errs7=errors;validate161(data,{instancePath,parentData,parentDataProperty,rootData})||
(vErrors=vErrors===null?validate161.errors:vErrors.concat(validate161.errors),errors=vErrors.length);var _valid0=_errs7===errors;if(_valid0&&valid0)valid0=!1,passing0=
[passing0,6];else{_valid0&&(valid0=!0,passing0=6);const _errs8=errors;validate471(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===
null?validate471.errors:vErrors.concat(validate471.errors),errors=vErrors.length);var _valid0=_errs8===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,7];else{
_valid0&&(valid0=!0,passing0=7);const _errs9=errors;validate473(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate473.
errors:vErrors.concat(validate473.errors),errors=vErrors.length);var _valid0=_errs9===errors;_valid0&&valid0?(valid0=!1,passing0=[passing0,8]):_valid0&&(valid0=
!0,passing0=8)}}}}}}}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else{const err0={instancePath,schemaPath:"#/oneOf",keyword:"\
oneOf",params:{passingSchemas:passing0}};return vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++,validate456.errors=vErrors,!1}return validate456.errors=
vErrors,errors===0}const isRetireRequest=validate476;function validate476(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate476.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!=="retire")return validate476.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"retire"}}],!1}else return validate476.errors=[{instancePath,schemaPath:"#/typ\
e",keyword:"type",params:{type:"object"}}],!1;return validate476.errors=vErrors,errors===0}const isRpcError=validate477,schema250={type:"object",required:["code",
"message"],properties:{code:{type:"integer"},message:{type:"string"},data:{$ref:"#/$defs/RawValue"}}};function validate477(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.code===void 0&&(missing0="\
code")||data.message===void 0&&(missing0="message"))return validate477.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.code!==void 0){let data0=data.code;const _errs1=errors;if(!(typeof data0=="number"&&!(data0%1)&&!isNaN(data0)&&isFinite(data0)))return validate477.errors=
[{instancePath:instancePath+"/code",schemaPath:"#/properties/code/type",keyword:"type",params:{type:"integer"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.message!==void 0){const _errs3=errors;if(typeof data.message!="string")return validate477.errors=[{instancePath:instancePath+"/message",schemaPath:"\
#/properties/message/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.data!==void 0){const _errs5=errors;
validate127(data.data,{instancePath:instancePath+"/data",parentData:data,parentDataProperty:"data",rootData})||(vErrors=vErrors===null?validate127.errors:vErrors.
concat(validate127.errors),errors=vErrors.length);var valid0=_errs5===errors}else var valid0=!0}}else return validate477.errors=[{instancePath,schemaPath:"#/typ\
e",keyword:"type",params:{type:"object"}}],!1;return validate477.errors=vErrors,errors===0}const isRunAction=validate479;function validate479(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
type===void 0&&(missing0="type")||data.label===void 0&&(missing0="label")||data.target===void 0&&(missing0="target"))return validate479.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="run")return validate479.errors=
[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"run"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.label!==void 0){const _errs2=errors;if(typeof data.label!="string")return validate479.errors=[{instancePath:instancePath+"/label",schemaPath:"\
#/properties/label/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.target!==void 0){const _errs4=errors;
validate259(data.target,{instancePath:instancePath+"/target",parentData:data,parentDataProperty:"target",rootData})||(vErrors=vErrors===null?validate259.errors:
vErrors.concat(validate259.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.arguments!==void 0){const _errs5=errors;
validate225(data.arguments,{instancePath:instancePath+"/arguments",parentData:data,parentDataProperty:"arguments",rootData})||(vErrors=vErrors===null?validate225.
errors:vErrors.concat(validate225.errors),errors=vErrors.length);var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.immediate!==void 0){const _errs6=errors;
if(typeof data.immediate!="boolean")return validate479.errors=[{instancePath:instancePath+"/immediate",schemaPath:"#/properties/immediate/type",keyword:"type",params:{
type:"boolean"}}],!1;var valid0=_errs6===errors}else var valid0=!0}}}}else return validate479.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}}],!1;return validate479.errors=vErrors,errors===0}const isRunForm=validate482,schema252={type:"object",required:["text"],properties:{text:{type:"string"}}};
function validate482(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.text===void 0&&(missing0="text"))return validate482.errors=[{instancePath,schemaPath:"#/required",keyword:"requir\
ed",params:{missingProperty:missing0}}],!1;if(data.text!==void 0&&typeof data.text!="string")return validate482.errors=[{instancePath:instancePath+"/text",schemaPath:"\
#/properties/text/type",keyword:"type",params:{type:"string"}}],!1}else return validate482.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}}],!1;return validate482.errors=vErrors,errors===0}const isRunKind=validate483;function validate483(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate483.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"st\
ring"}}],!1):data==="tool"||data==="prompt"||data==="resource"?(validate483.errors=vErrors,errors===0):(validate483.errors=[{instancePath,schemaPath:"#/enum",keyword:"\
enum",params:{allowedValues:schema150.enum}}],!1)}const isRunReply=validate484,schema254={type:"object",required:["text"],properties:{text:{type:"string"},error:{
type:"string"}}};function validate484(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.text===void 0&&(missing0="text"))return validate484.errors=[{instancePath,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:missing0}}],!1;if(data.text!==void 0){const _errs1=errors;if(typeof data.text!="string")return validate484.errors=[{instancePath:instancePath+
"/text",schemaPath:"#/properties/text/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.error!==void 0){
const _errs3=errors;if(typeof data.error!="string")return validate484.errors=[{instancePath:instancePath+"/error",schemaPath:"#/properties/error/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate484.errors=[{instancePath,schemaPath:"#/type",keyword:"type",
params:{type:"object"}}],!1;return validate484.errors=vErrors,errors===0}const isRunRequest=validate485;function validate485(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.target===void 0&&(missing0="target")||data.text===void 0&&(missing0="text"))return validate485.errors=[{instancePath,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="run")return validate485.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"run"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.workspace!==
void 0){const _errs2=errors;if(typeof data.workspace!="string")return validate485.errors=[{instancePath:instancePath+"/workspace",schemaPath:"#/properties/works\
pace/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.target!==void 0){const _errs4=errors;validate259(
data.target,{instancePath:instancePath+"/target",parentData:data,parentDataProperty:"target",rootData})||(vErrors=vErrors===null?validate259.errors:vErrors.concat(
validate259.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.text!==void 0){const _errs5=errors;if(typeof data.text!=
"string")return validate485.errors=[{instancePath:instancePath+"/text",schemaPath:"#/properties/text/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===
errors}else var valid0=!0}}}else return validate485.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate485.errors=
vErrors,errors===0}const isRunTarget=validate487;function validate487(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="app")||data.kind===void 0&&(missing0="kind")||
data.name===void 0&&(missing0="name"))return validate487.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;
if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate487.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app\
/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.kind!==void 0){const _errs3=errors;validate260(
data.kind,{instancePath:instancePath+"/kind",parentData:data,parentDataProperty:"kind",rootData})||(vErrors=vErrors===null?validate260.errors:vErrors.concat(validate260.
errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.name!==void 0){const _errs4=errors;if(typeof data.name!="string")
return validate487.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===
errors}else var valid0=!0}}else return validate487.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate487.errors=
vErrors,errors===0}const isServerGreeting=validate489,schema257={type:"object",properties:{protocolVersion:{type:"string"},supportedVersions:{type:"array",items:{
type:"string"}},capabilities:{$ref:"#/$defs/ServerOffers"},serverInfo:{$ref:"#/$defs/ServerName"},_meta:{$ref:"#/$defs/GreetingMeta"},instructions:{$ref:"#/$def\
s/RawValue"}}},schema258={type:"object",properties:{tools:{$ref:"#/$defs/ListOffer"},prompts:{$ref:"#/$defs/ListOffer"},resources:{$ref:"#/$defs/ListOffer"},completions:{
$ref:"#/$defs/RawObject"}}};function validate490(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)
if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.tools!==void 0){const _errs1=errors;validate348(data.tools,{instancePath:instancePath+"/tools",parentData:data,
parentDataProperty:"tools",rootData})||(vErrors=vErrors===null?validate348.errors:vErrors.concat(validate348.errors),errors=vErrors.length);var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.prompts!==void 0){const _errs2=errors;validate348(data.prompts,{instancePath:instancePath+"/prompts",parentData:data,
parentDataProperty:"prompts",rootData})||(vErrors=vErrors===null?validate348.errors:vErrors.concat(validate348.errors),errors=vErrors.length);var valid0=_errs2===
errors}else var valid0=!0;if(valid0){if(data.resources!==void 0){const _errs3=errors;validate348(data.resources,{instancePath:instancePath+"/resources",parentData:data,
parentDataProperty:"resources",rootData})||(vErrors=vErrors===null?validate348.errors:vErrors.concat(validate348.errors),errors=vErrors.length);var valid0=_errs3===
errors}else var valid0=!0;if(valid0)if(data.completions!==void 0){const _errs4=errors;validate65(data.completions,{instancePath:instancePath+"/completions",parentData:data,
parentDataProperty:"completions",rootData})||(vErrors=vErrors===null?validate65.errors:vErrors.concat(validate65.errors),errors=vErrors.length);var valid0=_errs4===
errors}else var valid0=!0}}}else return validate490.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate490.errors=
vErrors,errors===0}function validate489(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&
typeof data=="object"&&!Array.isArray(data)){if(data.protocolVersion!==void 0){const _errs1=errors;if(typeof data.protocolVersion!="string")return validate489.errors=
[{instancePath:instancePath+"/protocolVersion",schemaPath:"#/properties/protocolVersion/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else
var valid0=!0;if(valid0){if(data.supportedVersions!==void 0){let data1=data.supportedVersions;const _errs3=errors;if(errors===_errs3)if(Array.isArray(data1)){var valid1=!0;
const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;if(typeof data1[i0]!="string")return validate489.errors=[{instancePath:instancePath+"/sup\
portedVersions/"+i0,schemaPath:"#/properties/supportedVersions/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs5===errors;if(!valid1)break}}else
return validate489.errors=[{instancePath:instancePath+"/supportedVersions",schemaPath:"#/properties/supportedVersions/type",keyword:"type",params:{type:"array"}}],
!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.capabilities!==void 0){const _errs7=errors;validate490(data.capabilities,{instancePath:instancePath+
"/capabilities",parentData:data,parentDataProperty:"capabilities",rootData})||(vErrors=vErrors===null?validate490.errors:vErrors.concat(validate490.errors),errors=
vErrors.length);var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.serverInfo!==void 0){const _errs8=errors;validate272(data.serverInfo,{instancePath:instancePath+
"/serverInfo",parentData:data,parentDataProperty:"serverInfo",rootData})||(vErrors=vErrors===null?validate272.errors:vErrors.concat(validate272.errors),errors=vErrors.
length);var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data._meta!==void 0){const _errs9=errors;validate271(data._meta,{instancePath:instancePath+"\
/_meta",parentData:data,parentDataProperty:"_meta",rootData})||(vErrors=vErrors===null?validate271.errors:vErrors.concat(validate271.errors),errors=vErrors.length);
var valid0=_errs9===errors}else var valid0=!0;if(valid0)if(data.instructions!==void 0){const _errs10=errors;validate127(data.instructions,{instancePath:instancePath+
"/instructions",parentData:data,parentDataProperty:"instructions",rootData})||(vErrors=vErrors===null?validate127.errors:vErrors.concat(validate127.errors),errors=
vErrors.length);var valid0=_errs10===errors}else var valid0=!0}}}}}else return validate489.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}}],!1;return validate489.errors=vErrors,errors===0}const isServerName=validate499;function validate499(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.title!==void 0&&typeof data.title!="str\
ing")return validate499.errors=[{instancePath:instancePath+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1}else return validate499.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate499.errors=vErrors,errors===0}const isServerOffers=validate500;
function validate500(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){if(data.tools!==void 0){const _errs1=errors;validate348(data.tools,{instancePath:instancePath+"/tools",parentData:data,parentDataProperty:"\
tools",rootData})||(vErrors=vErrors===null?validate348.errors:vErrors.concat(validate348.errors),errors=vErrors.length);var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.prompts!==void 0){const _errs2=errors;validate348(data.prompts,{instancePath:instancePath+"/prompts",parentData:data,parentDataProperty:"prom\
pts",rootData})||(vErrors=vErrors===null?validate348.errors:vErrors.concat(validate348.errors),errors=vErrors.length);var valid0=_errs2===errors}else var valid0=!0;
if(valid0){if(data.resources!==void 0){const _errs3=errors;validate348(data.resources,{instancePath:instancePath+"/resources",parentData:data,parentDataProperty:"\
resources",rootData})||(vErrors=vErrors===null?validate348.errors:vErrors.concat(validate348.errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0;
if(valid0)if(data.completions!==void 0){const _errs4=errors;validate65(data.completions,{instancePath:instancePath+"/completions",parentData:data,parentDataProperty:"\
completions",rootData})||(vErrors=vErrors===null?validate65.errors:vErrors.concat(validate65.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0}}}else
return validate500.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate500.errors=vErrors,errors===0}const isSetupOutcome=validate505;
function validate505(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate505.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data==="unchanged"||data==="added"||data==="updated"||data==="removed"||data===
"failed"?(validate505.errors=vErrors,errors===0):(validate505.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema14.enum}}],!1)}
const isShellToViewed=validate506,schema262={oneOf:[{$ref:"#/$defs/WebCall"},{$ref:"#/$defs/WebCancel"},{$ref:"#/$defs/WebProbe"},{$ref:"#/$defs/WebPickMode"}]},
schema263={type:"object",required:["type","id","document","root","tool","input","firstRef"],properties:{type:{const:"craft-web:call"},root:{type:"string"},id:{type:"\
integer",minimum:0},document:{type:"string"},tool:{type:"string"},input:{$ref:"#/$defs/JsonObject"},firstRef:{type:"integer",minimum:0}}};function validate507(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.id===void 0&&(missing0="id")||data.document===void 0&&(missing0="document")||data.root===void 0&&(missing0="root")||
data.tool===void 0&&(missing0="tool")||data.input===void 0&&(missing0="input")||data.firstRef===void 0&&(missing0="firstRef"))return validate507.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-web:call")return validate507.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-web:call"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.root!==void 0){const _errs2=errors;if(typeof data.root!="string")return validate507.errors=[{instancePath:instancePath+
"/root",schemaPath:"#/properties/root/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.id!==void 0){
let data2=data.id;const _errs4=errors;if(!(typeof data2=="number"&&!(data2%1)&&!isNaN(data2)&&isFinite(data2)))return validate507.errors=[{instancePath:instancePath+
"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs4&&typeof data2=="number"&&isFinite(data2)&&(data2<0||isNaN(
data2)))return validate507.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;
var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.document!==void 0){const _errs6=errors;if(typeof data.document!="string")return validate507.errors=
[{instancePath:instancePath+"/document",schemaPath:"#/properties/document/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0;
if(valid0){if(data.tool!==void 0){const _errs8=errors;if(typeof data.tool!="string")return validate507.errors=[{instancePath:instancePath+"/tool",schemaPath:"#/\
properties/tool/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.input!==void 0){const _errs10=errors;
validate225(data.input,{instancePath:instancePath+"/input",parentData:data,parentDataProperty:"input",rootData})||(vErrors=vErrors===null?validate225.errors:vErrors.
concat(validate225.errors),errors=vErrors.length);var valid0=_errs10===errors}else var valid0=!0;if(valid0)if(data.firstRef!==void 0){let data6=data.firstRef;const _errs11=errors;
if(!(typeof data6=="number"&&!(data6%1)&&!isNaN(data6)&&isFinite(data6)))return validate507.errors=[{instancePath:instancePath+"/firstRef",schemaPath:"#/propert\
ies/firstRef/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs11&&typeof data6=="number"&&isFinite(data6)&&(data6<0||isNaN(data6)))return validate507.
errors=[{instancePath:instancePath+"/firstRef",schemaPath:"#/properties/firstRef/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs11===
errors}else var valid0=!0}}}}}}else return validate507.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate507.errors=
vErrors,errors===0}const schema264={type:"object",required:["type","id"],properties:{type:{const:"craft-web:cancel"},id:{type:"integer",minimum:0}}};function validate510(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.id===void 0&&(missing0="id"))return validate510.errors=[{instancePath,schemaPath:"#/required",keyword:"required",
params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-web:cancel")return validate510.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-web:cancel"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)
if(data.id!==void 0){let data1=data.id;const _errs2=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate510.errors=[{
instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs2&&typeof data1=="number"&&isFinite(
data1)&&(data1<0||isNaN(data1)))return validate510.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/minimum",keyword:"minimum",params:{comparison:"\
>=",limit:0}}],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate510.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"o\
bject"}}],!1;return validate510.errors=vErrors,errors===0}const schema265={type:"object",required:["type"],properties:{type:{const:"craft-web:probe"}}};function validate512(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type"))return validate512.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0&&data.type!=="craft-web:probe")return validate512.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"\
const",params:{allowedValue:"craft-web:probe"}}],!1}else return validate512.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;
return validate512.errors=vErrors,errors===0}const schema266={type:"object",required:["type","on"],properties:{type:{const:"craft-web:pick"},on:{type:"boolean"}}};
function validate514(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.on===void 0&&(missing0="on"))return validate514.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-web:pick")return validate514.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-web:pick"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0)if(data.on!==void 0){const _errs2=errors;if(typeof data.on!="boolean")return validate514.errors=[{instancePath:instancePath+
"/on",schemaPath:"#/properties/on/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate514.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate514.errors=vErrors,errors===0}function validate506(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1,passing0=null;const _errs1=errors;validate507(data,
{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate507.errors:vErrors.concat(validate507.errors),errors=vErrors.length);var _valid0=_errs1===
errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate510(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate510.
errors:vErrors.concat(validate510.errors),errors=vErrors.length);var _valid0=_errs2===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,1];else{_valid0&&(valid0=
!0,passing0=1);const _errs3=errors;validate512(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate512.errors:vErrors.concat(
validate512.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,2];else{_valid0&&(valid0=!0,passing0=2);const _errs4=errors;
validate514(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate514.errors:vErrors.concat(validate514.errors),errors=vErrors.
length);var _valid0=_errs4===errors;_valid0&&valid0?(valid0=!1,passing0=[passing0,3]):_valid0&&(valid0=!0,passing0=3)}}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?
vErrors.length=_errs0:vErrors=null);else{const err0={instancePath,schemaPath:"#/oneOf",keyword:"oneOf",params:{passingSchemas:passing0}};return vErrors===null?vErrors=
[err0]:vErrors.push(err0),errors++,validate506.errors=vErrors,!1}return validate506.errors=vErrors,errors===0}const isShowAction=validate516;function validate516(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.label===void 0&&(missing0="label")||data.app===void 0&&(missing0="app")||data.tool===void 0&&(missing0="tool")||data.
arguments===void 0&&(missing0="arguments"))return validate516.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="show")return validate516.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/\
const",keyword:"const",params:{allowedValue:"show"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.label!==void 0){const _errs2=errors;if(typeof data.
label!="string")return validate516.errors=[{instancePath:instancePath+"/label",schemaPath:"#/properties/label/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs4=errors;if(typeof data.app!="string")return validate516.errors=[{instancePath:instancePath+
"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.tool!==void 0){
const _errs6=errors;if(typeof data.tool!="string")return validate516.errors=[{instancePath:instancePath+"/tool",schemaPath:"#/properties/tool/type",keyword:"typ\
e",params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0)if(data.arguments!==void 0){const _errs8=errors;validate225(data.arguments,
{instancePath:instancePath+"/arguments",parentData:data,parentDataProperty:"arguments",rootData})||(vErrors=vErrors===null?validate225.errors:vErrors.concat(validate225.
errors),errors=vErrors.length);var valid0=_errs8===errors}else var valid0=!0}}}}else return validate516.errors=[{instancePath,schemaPath:"#/type",keyword:"type",
params:{type:"object"}}],!1;return validate516.errors=vErrors,errors===0}const isShowChatCommand=validate518;function validate518(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===
void 0&&(missing0="type"))return validate518.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==
void 0&&data.type!=="show-chat")return validate518.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
show-chat"}}],!1}else return validate518.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate518.errors=vErrors,
errors===0}const isShowRequest=validate519;function validate519(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0="app")||
data.tool===void 0&&(missing0="tool")||data.arguments===void 0&&(missing0="arguments"))return validate519.errors=[{instancePath,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="show")return validate519.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"show"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.
workspace!==void 0){const _errs2=errors;if(typeof data.workspace!="string")return validate519.errors=[{instancePath:instancePath+"/workspace",schemaPath:"#/prop\
erties/workspace/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs4=errors;
if(typeof data.app!="string")return validate519.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.tool!==void 0){const _errs6=errors;if(typeof data.tool!="string")return validate519.errors=[
{instancePath:instancePath+"/tool",schemaPath:"#/properties/tool/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0;
if(valid0)if(data.arguments!==void 0){const _errs8=errors;validate225(data.arguments,{instancePath:instancePath+"/arguments",parentData:data,parentDataProperty:"\
arguments",rootData})||(vErrors=vErrors===null?validate225.errors:vErrors.concat(validate225.errors),errors=vErrors.length);var valid0=_errs8===errors}else var valid0=!0}}}}else
return validate519.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate519.errors=vErrors,errors===0}const isSignIn=validate521,
schema270={type:"object",required:["key"],properties:{key:{type:"string"},workspace:{type:"string"}}};function validate521(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.key===void 0&&(missing0="k\
ey"))return validate521.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.key!==void 0){const _errs1=errors;
if(typeof data.key!="string")return validate521.errors=[{instancePath:instancePath+"/key",schemaPath:"#/properties/key/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.workspace!==void 0){const _errs3=errors;if(typeof data.workspace!="string")return validate521.
errors=[{instancePath:instancePath+"/workspace",schemaPath:"#/properties/workspace/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else
var valid0=!0}else return validate521.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate521.errors=vErrors,errors===
0}const isSignInRequest=validate522,schema271={type:"object",required:["ticket"],properties:{ticket:{type:"string"}}};function validate522(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
ticket===void 0&&(missing0="ticket"))return validate522.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;
if(data.ticket!==void 0&&typeof data.ticket!="string")return validate522.errors=[{instancePath:instancePath+"/ticket",schemaPath:"#/properties/ticket/type",keyword:"\
type",params:{type:"string"}}],!1}else return validate522.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate522.
errors=vErrors,errors===0}const isSkillsRequest=validate523;function validate523(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.workspace===void 0&&(missing0=
"workspace"))return validate523.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;
if(data.type!=="skills")return validate523.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
skills"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.workspace!==void 0){const _errs2=errors;if(typeof data.workspace!="string")return validate523.
errors=[{instancePath:instancePath+"/workspace",schemaPath:"#/properties/workspace/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else
var valid0=!0}else return validate523.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate523.errors=vErrors,errors===
0}const isSocketChallenge=validate524,schema273={type:"object",required:["serverNonce","serverProof"],properties:{serverNonce:{type:"string"},serverProof:{type:"\
string"}}};function validate524(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.serverNonce===void 0&&(missing0="serverNonce")||data.serverProof===void 0&&(missing0="serverProof"))return validate524.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.serverNonce!==void 0){const _errs1=errors;if(typeof data.
serverNonce!="string")return validate524.errors=[{instancePath:instancePath+"/serverNonce",schemaPath:"#/properties/serverNonce/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.serverProof!==void 0){const _errs3=errors;if(typeof data.serverProof!="string")return validate524.
errors=[{instancePath:instancePath+"/serverProof",schemaPath:"#/properties/serverProof/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else
var valid0=!0}else return validate524.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate524.errors=vErrors,errors===
0}const isSocketCredentials=validate525,schema274={type:"object",properties:{token:{type:"string"},clientNonce:{type:"string"},proof:{type:"string"}}};function validate525(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.
token!==void 0){const _errs1=errors;if(typeof data.token!="string")return validate525.errors=[{instancePath:instancePath+"/token",schemaPath:"#/properties/token\
/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.clientNonce!==void 0){const _errs3=errors;if(typeof data.
clientNonce!="string")return validate525.errors=[{instancePath:instancePath+"/clientNonce",schemaPath:"#/properties/clientNonce/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.proof!==void 0){const _errs5=errors;if(typeof data.proof!="string")return validate525.
errors=[{instancePath:instancePath+"/proof",schemaPath:"#/properties/proof/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else
return validate525.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate525.errors=vErrors,errors===0}const isSocketReply=validate526,
schema275={type:"object",required:["ok"],properties:{id:{$ref:"#/$defs/RawValue"},ok:{type:"boolean"},result:{$ref:"#/$defs/RawValue"},error:{type:"string"}}};function validate526(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.ok===void 0&&(missing0="ok"))return validate526.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;
if(data.id!==void 0){const _errs1=errors;validate127(data.id,{instancePath:instancePath+"/id",parentData:data,parentDataProperty:"id",rootData})||(vErrors=vErrors===
null?validate127.errors:vErrors.concat(validate127.errors),errors=vErrors.length);var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.ok!==void 0){
const _errs2=errors;if(typeof data.ok!="boolean")return validate526.errors=[{instancePath:instancePath+"/ok",schemaPath:"#/properties/ok/type",keyword:"type",params:{
type:"boolean"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.result!==void 0){const _errs4=errors;validate127(data.result,{instancePath:instancePath+
"/result",parentData:data,parentDataProperty:"result",rootData})||(vErrors=vErrors===null?validate127.errors:vErrors.concat(validate127.errors),errors=vErrors.length);
var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.error!==void 0){const _errs5=errors;if(typeof data.error!="string")return validate526.errors=[{instancePath:instancePath+
"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}}else return validate526.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate526.errors=vErrors,errors===0}const isSocketRequest=validate529,
schema276={type:"object",required:["method"],properties:{id:{$ref:"#/$defs/RawValue"},method:{type:"string"},params:{$ref:"#/$defs/RawValue"},key:{type:"string"}}};
function validate529(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.method===void 0&&(missing0="method"))return validate529.errors=[{instancePath,schemaPath:"#/required",keyword:"re\
quired",params:{missingProperty:missing0}}],!1;if(data.id!==void 0){const _errs1=errors;validate127(data.id,{instancePath:instancePath+"/id",parentData:data,parentDataProperty:"\
id",rootData})||(vErrors=vErrors===null?validate127.errors:vErrors.concat(validate127.errors),errors=vErrors.length);var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.method!==void 0){const _errs2=errors;if(typeof data.method!="string")return validate529.errors=[{instancePath:instancePath+"/method",schemaPath:"\
#/properties/method/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.params!==void 0){const _errs4=errors;
validate127(data.params,{instancePath:instancePath+"/params",parentData:data,parentDataProperty:"params",rootData})||(vErrors=vErrors===null?validate127.errors:
vErrors.concat(validate127.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.key!==void 0){const _errs5=errors;if(typeof data.
key!="string")return validate529.errors=[{instancePath:instancePath+"/key",schemaPath:"#/properties/key/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===
errors}else var valid0=!0}}}else return validate529.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate529.errors=
vErrors,errors===0}const isStatusRequest=validate532;function validate532(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate532.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!=="status")return validate532.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"status"}}],!1}else return validate532.errors=[{instancePath,schemaPath:"#/typ\
e",keyword:"type",params:{type:"object"}}],!1;return validate532.errors=vErrors,errors===0}const isStopRequest=validate533;function validate533(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
type===void 0&&(missing0="type"))return validate533.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.
type!==void 0&&data.type!=="stop")return validate533.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
stop"}}],!1}else return validate533.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate533.errors=vErrors,errors===
0}const isStoredCatalog=validate534,schema279={type:"object",required:["version","title","tools"],properties:{version:{type:"integer",minimum:0},title:{type:"st\
ring"},tools:{type:"array",items:{$ref:"#/$defs/RawValue"}}}};function validate534(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.version===void 0&&(missing0="version")||data.title===void 0&&(missing0=
"title")||data.tools===void 0&&(missing0="tools"))return validate534.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.version!==void 0){let data0=data.version;const _errs1=errors;if(!(typeof data0=="number"&&!(data0%1)&&!isNaN(data0)&&isFinite(data0)))return validate534.
errors=[{instancePath:instancePath+"/version",schemaPath:"#/properties/version/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs1&&typeof data0==
"number"&&isFinite(data0)&&(data0<0||isNaN(data0)))return validate534.errors=[{instancePath:instancePath+"/version",schemaPath:"#/properties/version/minimum",keyword:"\
minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.title!==void 0){const _errs3=errors;if(typeof data.
title!="string")return validate534.errors=[{instancePath:instancePath+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===
errors}else var valid0=!0;if(valid0)if(data.tools!==void 0){let data2=data.tools;const _errs5=errors;if(errors===_errs5)if(Array.isArray(data2)){var valid1=!0;const len0=data2.
length;for(let i0=0;i0<len0;i0++){const _errs7=errors;validate127(data2[i0],{instancePath:instancePath+"/tools/"+i0,parentData:data2,parentDataProperty:i0,rootData})||
(vErrors=vErrors===null?validate127.errors:vErrors.concat(validate127.errors),errors=vErrors.length);var valid1=_errs7===errors;if(!valid1)break}}else return validate534.
errors=[{instancePath:instancePath+"/tools",schemaPath:"#/properties/tools/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else
return validate534.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate534.errors=vErrors,errors===0}const isStoredChat=validate536,
schema280={type:"object",required:["version"],properties:{version:{type:"integer",minimum:0},session:{type:"string"},allowed:{type:"array",items:{type:"string"}},
running:{type:"boolean"},queued:{type:"array",items:{type:"string"}}}};function validate536(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.version===void 0&&(missing0="version"))return validate536.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.version!==void 0){let data0=data.version;const _errs1=errors;
if(!(typeof data0=="number"&&!(data0%1)&&!isNaN(data0)&&isFinite(data0)))return validate536.errors=[{instancePath:instancePath+"/version",schemaPath:"#/properti\
es/version/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs1&&typeof data0=="number"&&isFinite(data0)&&(data0<0||isNaN(data0)))return validate536.
errors=[{instancePath:instancePath+"/version",schemaPath:"#/properties/version/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.session!==void 0){const _errs3=errors;if(typeof data.session!="string")return validate536.errors=[{instancePath:instancePath+
"/session",schemaPath:"#/properties/session/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.allowed!==
void 0){let data2=data.allowed;const _errs5=errors;if(errors===_errs5)if(Array.isArray(data2)){var valid1=!0;const len0=data2.length;for(let i0=0;i0<len0;i0++){
const _errs7=errors;if(typeof data2[i0]!="string")return validate536.errors=[{instancePath:instancePath+"/allowed/"+i0,schemaPath:"#/properties/allowed/items/ty\
pe",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs7===errors;if(!valid1)break}}else return validate536.errors=[{instancePath:instancePath+"/allowed",
schemaPath:"#/properties/allowed/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.running!==void 0){
const _errs9=errors;if(typeof data.running!="boolean")return validate536.errors=[{instancePath:instancePath+"/running",schemaPath:"#/properties/running/type",keyword:"\
type",params:{type:"boolean"}}],!1;var valid0=_errs9===errors}else var valid0=!0;if(valid0)if(data.queued!==void 0){let data5=data.queued;const _errs11=errors;if(errors===
_errs11)if(Array.isArray(data5)){var valid2=!0;const len1=data5.length;for(let i1=0;i1<len1;i1++){const _errs13=errors;if(typeof data5[i1]!="string")return validate536.
errors=[{instancePath:instancePath+"/queued/"+i1,schemaPath:"#/properties/queued/items/type",keyword:"type",params:{type:"string"}}],!1;var valid2=_errs13===errors;
if(!valid2)break}}else return validate536.errors=[{instancePath:instancePath+"/queued",schemaPath:"#/properties/queued/type",keyword:"type",params:{type:"array"}}],
!1;var valid0=_errs11===errors}else var valid0=!0}}}}else return validate536.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;
return validate536.errors=vErrors,errors===0}const isStoredState=validate537,schema281={type:"object",required:["version"],properties:{version:{type:"integer",minimum:0},
port:{type:"integer",minimum:0},sitePorts:{type:"object",additionalProperties:{type:"integer",minimum:0}},workspaces:{type:"array",items:{type:"string"}},windows:{
type:"array",items:{$ref:"#/$defs/StoredWindow"}},trusted:{type:"array",items:{type:"string"}},lent:{type:"array",items:{type:"string"}},chatGrants:{type:"array",
items:{type:"string"}},fileGrants:{type:"object",additionalProperties:{$ref:"#/$defs/FileAccess"}},paused:{type:"array",items:{type:"string"}}}},schema282={type:"\
object",required:["window","folders","apps"],properties:{window:{type:"string"},folders:{type:"array",items:{type:"string"}},apps:{type:"array",items:{type:"str\
ing"}}}};function validate538(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.window===void 0&&(missing0="window")||data.folders===void 0&&(missing0="folders")||data.apps===void 0&&(missing0=
"apps"))return validate538.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.window!==void 0){const _errs1=errors;
if(typeof data.window!="string")return validate538.errors=[{instancePath:instancePath+"/window",schemaPath:"#/properties/window/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.folders!==void 0){let data1=data.folders;const _errs3=errors;if(errors===_errs3)if(Array.
isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;if(typeof data1[i0]!="string")return validate538.errors=[{instancePath:instancePath+
"/folders/"+i0,schemaPath:"#/properties/folders/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs5===errors;if(!valid1)break}}else return validate538.
errors=[{instancePath:instancePath+"/folders",schemaPath:"#/properties/folders/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0;
if(valid0)if(data.apps!==void 0){let data3=data.apps;const _errs7=errors;if(errors===_errs7)if(Array.isArray(data3)){var valid2=!0;const len1=data3.length;for(let i1=0;i1<
len1;i1++){const _errs9=errors;if(typeof data3[i1]!="string")return validate538.errors=[{instancePath:instancePath+"/apps/"+i1,schemaPath:"#/properties/apps/ite\
ms/type",keyword:"type",params:{type:"string"}}],!1;var valid2=_errs9===errors;if(!valid2)break}}else return validate538.errors=[{instancePath:instancePath+"/ap\
ps",schemaPath:"#/properties/apps/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs7===errors}else var valid0=!0}}else return validate538.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate538.errors=vErrors,errors===0}function validate537(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
version===void 0&&(missing0="version"))return validate537.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;
if(data.version!==void 0){let data0=data.version;const _errs1=errors;if(!(typeof data0=="number"&&!(data0%1)&&!isNaN(data0)&&isFinite(data0)))return validate537.
errors=[{instancePath:instancePath+"/version",schemaPath:"#/properties/version/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs1&&typeof data0==
"number"&&isFinite(data0)&&(data0<0||isNaN(data0)))return validate537.errors=[{instancePath:instancePath+"/version",schemaPath:"#/properties/version/minimum",keyword:"\
minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.port!==void 0){let data1=data.port;const _errs3=errors;
if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate537.errors=[{instancePath:instancePath+"/port",schemaPath:"#/properties/\
port/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs3&&typeof data1=="number"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate537.errors=
[{instancePath:instancePath+"/port",schemaPath:"#/properties/port/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs3===errors}else
var valid0=!0;if(valid0){if(data.sitePorts!==void 0){let data2=data.sitePorts;const _errs5=errors;if(errors===_errs5)if(data2&&typeof data2=="object"&&!Array.isArray(
data2))for(const key0 in data2){let data3=data2[key0];const _errs8=errors;if(!(typeof data3=="number"&&!(data3%1)&&!isNaN(data3)&&isFinite(data3)))return validate537.
errors=[{instancePath:instancePath+"/sitePorts/"+key0.replace(/~/g,"~0").replace(/\//g,"~1"),schemaPath:"#/properties/sitePorts/additionalProperties/type",keyword:"\
type",params:{type:"integer"}}],!1;if(errors===_errs8&&typeof data3=="number"&&isFinite(data3)&&(data3<0||isNaN(data3)))return validate537.errors=[{instancePath:instancePath+
"/sitePorts/"+key0.replace(/~/g,"~0").replace(/\//g,"~1"),schemaPath:"#/properties/sitePorts/additionalProperties/minimum",keyword:"minimum",params:{comparison:"\
>=",limit:0}}],!1;var valid1=_errs8===errors;if(!valid1)break}else return validate537.errors=[{instancePath:instancePath+"/sitePorts",schemaPath:"#/properties/s\
itePorts/type",keyword:"type",params:{type:"object"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.workspaces!==void 0){let data4=data.workspaces;
const _errs10=errors;if(errors===_errs10)if(Array.isArray(data4)){var valid2=!0;const len0=data4.length;for(let i0=0;i0<len0;i0++){const _errs12=errors;if(typeof data4[i0]!=
"string")return validate537.errors=[{instancePath:instancePath+"/workspaces/"+i0,schemaPath:"#/properties/workspaces/items/type",keyword:"type",params:{type:"st\
ring"}}],!1;var valid2=_errs12===errors;if(!valid2)break}}else return validate537.errors=[{instancePath:instancePath+"/workspaces",schemaPath:"#/properties/work\
spaces/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0){if(data.windows!==void 0){let data6=data.windows;
const _errs14=errors;if(errors===_errs14)if(Array.isArray(data6)){var valid3=!0;const len1=data6.length;for(let i1=0;i1<len1;i1++){const _errs16=errors;validate538(
data6[i1],{instancePath:instancePath+"/windows/"+i1,parentData:data6,parentDataProperty:i1,rootData})||(vErrors=vErrors===null?validate538.errors:vErrors.concat(
validate538.errors),errors=vErrors.length);var valid3=_errs16===errors;if(!valid3)break}}else return validate537.errors=[{instancePath:instancePath+"/windows",schemaPath:"\
#/properties/windows/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs14===errors}else var valid0=!0;if(valid0){if(data.trusted!==void 0){let data8=data.
trusted;const _errs17=errors;if(errors===_errs17)if(Array.isArray(data8)){var valid4=!0;const len2=data8.length;for(let i2=0;i2<len2;i2++){const _errs19=errors;
if(typeof data8[i2]!="string")return validate537.errors=[{instancePath:instancePath+"/trusted/"+i2,schemaPath:"#/properties/trusted/items/type",keyword:"type",params:{
type:"string"}}],!1;var valid4=_errs19===errors;if(!valid4)break}}else return validate537.errors=[{instancePath:instancePath+"/trusted",schemaPath:"#/properties\
/trusted/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs17===errors}else var valid0=!0;if(valid0){if(data.lent!==void 0){let data10=data.lent;const _errs21=errors;
if(errors===_errs21)if(Array.isArray(data10)){var valid5=!0;const len3=data10.length;for(let i3=0;i3<len3;i3++){const _errs23=errors;if(typeof data10[i3]!="stri\
ng")return validate537.errors=[{instancePath:instancePath+"/lent/"+i3,schemaPath:"#/properties/lent/items/type",keyword:"type",params:{type:"string"}}],!1;var valid5=_errs23===
errors;if(!valid5)break}}else return validate537.errors=[{instancePath:instancePath+"/lent",schemaPath:"#/properties/lent/type",keyword:"type",params:{type:"arr\
ay"}}],!1;var valid0=_errs21===errors}else var valid0=!0;if(valid0){if(data.chatGrants!==void 0){let data12=data.chatGrants;const _errs25=errors;if(errors===_errs25)
if(Array.isArray(data12)){var valid6=!0;const len4=data12.length;for(let i4=0;i4<len4;i4++){const _errs27=errors;if(typeof data12[i4]!="string")return validate537.
errors=[{instancePath:instancePath+"/chatGrants/"+i4,schemaPath:"#/properties/chatGrants/items/type",keyword:"type",params:{type:"string"}}],!1;var valid6=_errs27===
errors;if(!valid6)break}}else return validate537.errors=[{instancePath:instancePath+"/chatGrants",schemaPath:"#/properties/chatGrants/type",keyword:"type",params:{
type:"array"}}],!1;var valid0=_errs25===errors}else var valid0=!0;if(valid0){if(data.fileGrants!==void 0){let data14=data.fileGrants;const _errs29=errors;if(errors===
_errs29)if(data14&&typeof data14=="object"&&!Array.isArray(data14))for(const key1 in data14){const _errs32=errors;validate173(data14[key1],{instancePath:instancePath+
"/fileGrants/"+key1.replace(/~/g,"~0").replace(/\//g,"~1"),parentData:data14,parentDataProperty:key1,rootData})||(vErrors=vErrors===null?validate173.errors:vErrors.
concat(validate173.errors),errors=vErrors.length);var valid7=_errs32===errors;if(!valid7)break}else return validate537.errors=[{instancePath:instancePath+"/file\
Grants",schemaPath:"#/properties/fileGrants/type",keyword:"type",params:{type:"object"}}],!1;var valid0=_errs29===errors}else var valid0=!0;if(valid0)if(data.paused!==
void 0){let data16=data.paused;const _errs33=errors;if(errors===_errs33)if(Array.isArray(data16)){var valid8=!0;const len5=data16.length;for(let i5=0;i5<len5;i5++){
const _errs35=errors;if(typeof data16[i5]!="string")return validate537.errors=[{instancePath:instancePath+"/paused/"+i5,schemaPath:"#/properties/paused/items/ty\
pe",keyword:"type",params:{type:"string"}}],!1;var valid8=_errs35===errors;if(!valid8)break}}else return validate537.errors=[{instancePath:instancePath+"/paused",
schemaPath:"#/properties/paused/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs33===errors}else var valid0=!0}}}}}}}}}else return validate537.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate537.errors=vErrors,errors===0}const isStoredWindow=validate541;function validate541(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.window===void 0&&(missing0="window")||data.folders===void 0&&(missing0="folders")||data.apps===void 0&&(missing0="apps"))return validate541.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.window!==void 0){const _errs1=errors;if(typeof data.window!="string")return validate541.
errors=[{instancePath:instancePath+"/window",schemaPath:"#/properties/window/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.folders!==void 0){let data1=data.folders;const _errs3=errors;if(errors===_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;
for(let i0=0;i0<len0;i0++){const _errs5=errors;if(typeof data1[i0]!="string")return validate541.errors=[{instancePath:instancePath+"/folders/"+i0,schemaPath:"#/\
properties/folders/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs5===errors;if(!valid1)break}}else return validate541.errors=[{instancePath:instancePath+
"/folders",schemaPath:"#/properties/folders/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.apps!==
void 0){let data3=data.apps;const _errs7=errors;if(errors===_errs7)if(Array.isArray(data3)){var valid2=!0;const len1=data3.length;for(let i1=0;i1<len1;i1++){const _errs9=errors;
if(typeof data3[i1]!="string")return validate541.errors=[{instancePath:instancePath+"/apps/"+i1,schemaPath:"#/properties/apps/items/type",keyword:"type",params:{
type:"string"}}],!1;var valid2=_errs9===errors;if(!valid2)break}}else return validate541.errors=[{instancePath:instancePath+"/apps",schemaPath:"#/properties/app\
s/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs7===errors}else var valid0=!0}}else return validate541.errors=[{instancePath,schemaPath:"#/typ\
e",keyword:"type",params:{type:"object"}}],!1;return validate541.errors=vErrors,errors===0}const isSwitchAction=validate542;function validate542(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
type===void 0&&(missing0="type")||data.label===void 0&&(missing0="label")||data.app===void 0&&(missing0="app")||data.tool===void 0&&(missing0="tool")||data.to===
void 0&&(missing0="to"))return validate542.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==
void 0){const _errs1=errors;if(data.type!=="switch")return validate542.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"\
const",params:{allowedValue:"switch"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.label!==void 0){const _errs2=errors;if(typeof data.label!=
"string")return validate542.errors=[{instancePath:instancePath+"/label",schemaPath:"#/properties/label/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs4=errors;if(typeof data.app!="string")return validate542.errors=[{instancePath:instancePath+
"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.tool!==void 0){
const _errs6=errors;if(typeof data.tool!="string")return validate542.errors=[{instancePath:instancePath+"/tool",schemaPath:"#/properties/tool/type",keyword:"typ\
e",params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0)if(data.to!==void 0){const _errs8=errors;validate443(data.to,{instancePath:instancePath+
"/to",parentData:data,parentDataProperty:"to",rootData})||(vErrors=vErrors===null?validate443.errors:vErrors.concat(validate443.errors),errors=vErrors.length);var valid0=_errs8===
errors}else var valid0=!0}}}}else return validate542.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate542.errors=
vErrors,errors===0}const isSwitchPosition=validate544;function validate544(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;return typeof data!="string"?(validate544.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data==="off"||data==="o\
n"||data==="ask"?(validate544.errors=vErrors,errors===0):(validate544.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema236.enum}}],
!1)}const isSwitchRequest=validate545;function validate545(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0="app")||data.tool===
void 0&&(missing0="tool")||data.to===void 0&&(missing0="to"))return validate545.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="switch")return validate545.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/typ\
e/const",keyword:"const",params:{allowedValue:"switch"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;
if(typeof data.app!="string")return validate545.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.tool!==void 0){const _errs4=errors;if(typeof data.tool!="string")return validate545.errors=[
{instancePath:instancePath+"/tool",schemaPath:"#/properties/tool/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;
if(valid0)if(data.to!==void 0){const _errs6=errors;validate443(data.to,{instancePath:instancePath+"/to",parentData:data,parentDataProperty:"to",rootData})||(vErrors=
vErrors===null?validate443.errors:vErrors.concat(validate443.errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0}}}else return validate545.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate545.errors=vErrors,errors===0}const isSyncRequest=validate547;
function validate547(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate547.errors=[{instancePath,schemaPath:"#/required",keyword:"requir\
ed",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="sync")return validate547.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"sync"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.
app!==void 0){const _errs2=errors;if(typeof data.app!="string")return validate547.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.workspace!==void 0){const _errs4=errors;if(typeof data.workspace!=
"string")return validate547.errors=[{instancePath:instancePath+"/workspace",schemaPath:"#/properties/workspace/type",keyword:"type",params:{type:"string"}}],!1;
var valid0=_errs4===errors}else var valid0=!0}}else return validate547.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate547.
errors=vErrors,errors===0}const isTellCommand=validate548;function validate548(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.text===void 0&&(missing0=
"text"))return validate548.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;
if(data.type!=="tell")return validate548.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"t\
ell"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.text!==void 0){const _errs2=errors;if(typeof data.text!="string")return validate548.errors=
[{instancePath:instancePath+"/text",schemaPath:"#/properties/text/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0}else
return validate548.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate548.errors=vErrors,errors===0}const isTicket=validate549,
schema289={type:"object",required:["url"],properties:{url:{type:"string"}}};function validate549(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.url===void 0&&(missing0="url"))return validate549.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.url!==void 0&&typeof data.url!="string")return validate549.
errors=[{instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],!1}else return validate549.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate549.errors=vErrors,errors===0}const isTicketRequest=validate550;function validate550(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.once===void 0&&(missing0="once"))return validate550.errors=[{instancePath,schemaPath:"#/required",keyword:"requir\
ed",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="ticket")return validate550.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"ticket"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.
once!==void 0){const _errs2=errors;if(typeof data.once!="boolean")return validate550.errors=[{instancePath:instancePath+"/once",schemaPath:"#/properties/once/ty\
pe",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.workspace!==void 0){const _errs4=errors;if(typeof data.
workspace!="string")return validate550.errors=[{instancePath:instancePath+"/workspace",schemaPath:"#/properties/workspace/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.settings!==void 0){const _errs6=errors;validate170(data.settings,{instancePath:instancePath+
"/settings",parentData:data,parentDataProperty:"settings",rootData})||(vErrors=vErrors===null?validate170.errors:vErrors.concat(validate170.errors),errors=vErrors.
length);var valid0=_errs6===errors}else var valid0=!0}}}else return validate550.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],
!1;return validate550.errors=vErrors,errors===0}const isToken=validate552,schema291={type:"object",required:["token"],properties:{token:{type:"string"}}};function validate552(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.token===void 0&&(missing0="token"))return validate552.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.token!==void 0&&typeof data.token!="string")return validate552.errors=[{instancePath:instancePath+"/token",schemaPath:"#/properties/token/type",keyword:"\
type",params:{type:"string"}}],!1}else return validate552.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate552.
errors=vErrors,errors===0}const isTokenRequest=validate553;function validate553(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate553.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="token")return validate553.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"token"}}],!1;var valid0=_errs1===errors}else
var valid0=!0;if(valid0){if(data.renew!==void 0){const _errs2=errors;if(typeof data.renew!="boolean")return validate553.errors=[{instancePath:instancePath+"/ren\
ew",schemaPath:"#/properties/renew/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.workspace!==
void 0){const _errs4=errors;if(typeof data.workspace!="string")return validate553.errors=[{instancePath:instancePath+"/workspace",schemaPath:"#/properties/works\
pace/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate553.errors=[{instancePath,schemaPath:"#\
/type",keyword:"type",params:{type:"object"}}],!1;return validate553.errors=vErrors,errors===0}const isToolPolicy=validate554;function validate554(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate554.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"string"}}],!1):data==="allow"||data==="ask"||data==="deny"?(validate554.errors=vErrors,errors===0):(validate554.errors=[{instancePath,schemaPath:"\
#/enum",keyword:"enum",params:{allowedValues:schema22.enum}}],!1)}const isTransferOp=validate555,schema294={type:"string",enum:["put","list","read"]};function validate555(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate555.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"string"}}],!1):data==="put"||data==="list"||data==="read"?(validate555.errors=vErrors,errors===0):(validate555.errors=[{instancePath,
schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema294.enum}}],!1)}const isTransferReply=validate556,schema295={type:"object",required:["ok"],properties:{
ok:{type:"boolean"},result:{$ref:"#/$defs/RawObject"},error:{type:"string"}}};function validate556(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.ok===void 0&&(missing0="ok"))return validate556.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.ok!==void 0){const _errs1=errors;if(typeof data.
ok!="boolean")return validate556.errors=[{instancePath:instancePath+"/ok",schemaPath:"#/properties/ok/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.result!==void 0){const _errs3=errors;validate65(data.result,{instancePath:instancePath+"/result",parentData:data,parentDataProperty:"\
result",rootData})||(vErrors=vErrors===null?validate65.errors:vErrors.concat(validate65.errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0;
if(valid0)if(data.error!==void 0){const _errs4=errors;if(typeof data.error!="string")return validate556.errors=[{instancePath:instancePath+"/error",schemaPath:"\
#/properties/error/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate556.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate556.errors=vErrors,errors===0}const isTransferRequest=validate558,schema296={type:"\
object",required:["op"],properties:{op:{$ref:"#/$defs/TransferOp"},upload:{type:"string"},name:{type:"string"},data:{type:"string"},done:{type:"boolean"},path:{
type:"string"},offset:{type:"integer",minimum:0},length:{type:"integer",minimum:0}}};function validate558(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.op===void 0&&(missing0="op"))return validate558.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.op!==void 0){const _errs1=errors;validate555(data.
op,{instancePath:instancePath+"/op",parentData:data,parentDataProperty:"op",rootData})||(vErrors=vErrors===null?validate555.errors:vErrors.concat(validate555.errors),
errors=vErrors.length);var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.upload!==void 0){const _errs2=errors;if(typeof data.upload!="string")return validate558.
errors=[{instancePath:instancePath+"/upload",schemaPath:"#/properties/upload/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;
if(valid0){if(data.name!==void 0){const _errs4=errors;if(typeof data.name!="string")return validate558.errors=[{instancePath:instancePath+"/name",schemaPath:"#/\
properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.data!==void 0){const _errs6=errors;
if(typeof data.data!="string")return validate558.errors=[{instancePath:instancePath+"/data",schemaPath:"#/properties/data/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.done!==void 0){const _errs8=errors;if(typeof data.done!="boolean")return validate558.
errors=[{instancePath:instancePath+"/done",schemaPath:"#/properties/done/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs8===errors}else var valid0=!0;
if(valid0){if(data.path!==void 0){const _errs10=errors;if(typeof data.path!="string")return validate558.errors=[{instancePath:instancePath+"/path",schemaPath:"#\
/properties/path/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0){if(data.offset!==void 0){let data6=data.
offset;const _errs12=errors;if(!(typeof data6=="number"&&!(data6%1)&&!isNaN(data6)&&isFinite(data6)))return validate558.errors=[{instancePath:instancePath+"/off\
set",schemaPath:"#/properties/offset/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs12&&typeof data6=="number"&&isFinite(data6)&&(data6<0||isNaN(
data6)))return validate558.errors=[{instancePath:instancePath+"/offset",schemaPath:"#/properties/offset/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],
!1;var valid0=_errs12===errors}else var valid0=!0;if(valid0)if(data.length!==void 0){let data7=data.length;const _errs14=errors;if(!(typeof data7=="number"&&!(data7%
1)&&!isNaN(data7)&&isFinite(data7)))return validate558.errors=[{instancePath:instancePath+"/length",schemaPath:"#/properties/length/type",keyword:"type",params:{
type:"integer"}}],!1;if(errors===_errs14&&typeof data7=="number"&&isFinite(data7)&&(data7<0||isNaN(data7)))return validate558.errors=[{instancePath:instancePath+
"/length",schemaPath:"#/properties/length/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs14===errors}else var valid0=!0}}}}}}}else
return validate558.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate558.errors=vErrors,errors===0}const isTransferStatus=validate560;
function validate560(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.path===void 0&&(missing0="path")||data.direction===void 0&&(missing0="direction")||data.state===void 0&&(missing0=
"state")||data.bytes===void 0&&(missing0="bytes"))return validate560.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.path!==void 0){const _errs1=errors;if(typeof data.path!="string")return validate560.errors=[{instancePath:instancePath+"/path",schemaPath:"#/properti\
es/path/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.direction!==void 0){const _errs3=errors;
if(typeof data.direction!="string")return validate560.errors=[{instancePath:instancePath+"/direction",schemaPath:"#/properties/direction/type",keyword:"type",params:{
type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.state!==void 0){const _errs5=errors;if(typeof data.state!="string")return validate560.
errors=[{instancePath:instancePath+"/state",schemaPath:"#/properties/state/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;
if(valid0){if(data.bytes!==void 0){let data3=data.bytes;const _errs7=errors;if(!(typeof data3=="number"&&!(data3%1)&&!isNaN(data3)&&isFinite(data3)))return validate560.
errors=[{instancePath:instancePath+"/bytes",schemaPath:"#/properties/bytes/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs7&&typeof data3=="\
number"&&isFinite(data3)&&(data3<0||isNaN(data3)))return validate560.errors=[{instancePath:instancePath+"/bytes",schemaPath:"#/properties/bytes/minimum",keyword:"\
minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0)if(data.message!==void 0){const _errs9=errors;if(typeof data.
message!="string")return validate560.errors=[{instancePath:instancePath+"/message",schemaPath:"#/properties/message/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs9===errors}else var valid0=!0}}}}else return validate560.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;
return validate560.errors=vErrors,errors===0}const isTrustReport=validate561;function validate561(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.app===
void 0&&(missing0="app"))return validate561.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==
void 0){const _errs1=errors;if(data.type!=="trust")return validate561.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"c\
onst",params:{allowedValue:"trust"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.app!==void 0){const _errs2=errors;if(typeof data.app!="\
string")return validate561.errors=[{instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0}else return validate561.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate561.errors=
vErrors,errors===0}const isTurnStatus=validate562;function validate562(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
return typeof data!="string"?(validate562.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data==="idle"||data==="running"||
data==="exited"?(validate562.errors=vErrors,errors===0):(validate562.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema48.enum}}],
!1)}const isUrlAction=validate563;function validate563(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.label===void 0&&(missing0="label")||data.url===
void 0&&(missing0="url"))return validate563.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==
void 0){const _errs1=errors;if(data.type!=="url")return validate563.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"con\
st",params:{allowedValue:"url"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.label!==void 0){const _errs2=errors;if(typeof data.label!=
"string")return validate563.errors=[{instancePath:instancePath+"/label",schemaPath:"#/properties/label/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===
errors}else var valid0=!0;if(valid0)if(data.url!==void 0){const _errs4=errors;if(typeof data.url!="string")return validate563.errors=[{instancePath:instancePath+
"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate563.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate563.errors=vErrors,errors===0}const isValidateRequest=validate564;function validate564(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.workspace===void 0&&(missing0="workspace")||data.task===void 0&&(missing0="task")||data.authority===void 0&&(missing0=
"authority")||data.browser===void 0&&(missing0="browser"))return validate564.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="validate")return validate564.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/t\
ype/const",keyword:"const",params:{allowedValue:"validate"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.workspace!==void 0){const _errs2=errors;
if(typeof data.workspace!="string")return validate564.errors=[{instancePath:instancePath+"/workspace",schemaPath:"#/properties/workspace/type",keyword:"type",params:{
type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.task!==void 0){const _errs4=errors;if(typeof data.task!="string")return validate564.
errors=[{instancePath:instancePath+"/task",schemaPath:"#/properties/task/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;
if(valid0){if(data.authority!==void 0){const _errs6=errors;validate55(data.authority,{instancePath:instancePath+"/authority",parentData:data,parentDataProperty:"\
authority",rootData})||(vErrors=vErrors===null?validate55.errors:vErrors.concat(validate55.errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0;
if(valid0)if(data.browser!==void 0){const _errs7=errors;if(typeof data.browser!="boolean")return validate564.errors=[{instancePath:instancePath+"/browser",schemaPath:"\
#/properties/browser/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs7===errors}else var valid0=!0}}}}else return validate564.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate564.errors=vErrors,errors===0}const isVerdict=validate566;function validate566(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate566.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"string"}}],!1):data==="ok"||data==="note"||data==="failed"?(validate566.errors=vErrors,errors===0):(validate566.errors=[{instancePath,
schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema117.enum}}],!1)}const isViewCommand=validate567;function validate567(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===
void 0&&(missing0="type")||data.app===void 0&&(missing0="app")||data.title===void 0&&(missing0="title"))return validate567.errors=[{instancePath,schemaPath:"#/r\
equired",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="view")return validate567.errors=[{
instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"view"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.app!="string")return validate567.errors=[{instancePath:instancePath+"/app",schemaPath:"#/pro\
perties/app/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.title!==void 0){const _errs4=errors;
if(typeof data.title!="string")return validate567.errors=[{instancePath:instancePath+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"\
string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.url!==void 0){const _errs6=errors;if(typeof data.url!="string")return validate567.
errors=[{instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0;
if(valid0){if(data.hello!==void 0){const _errs8=errors;validate225(data.hello,{instancePath:instancePath+"/hello",parentData:data,parentDataProperty:"hello",rootData})||
(vErrors=vErrors===null?validate225.errors:vErrors.concat(validate225.errors),errors=vErrors.length);var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.
greet!==void 0){const _errs9=errors;if(typeof data.greet!="boolean")return validate567.errors=[{instancePath:instancePath+"/greet",schemaPath:"#/properties/gree\
t/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs9===errors}else var valid0=!0;if(valid0){if(data.note!==void 0){const _errs11=errors;validate298(
data.note,{instancePath:instancePath+"/note",parentData:data,parentDataProperty:"note",rootData})||(vErrors=vErrors===null?validate298.errors:vErrors.concat(validate298.
errors),errors=vErrors.length);var valid0=_errs11===errors}else var valid0=!0;if(valid0){if(data.question!==void 0){const _errs12=errors;validate50(data.question,
{instancePath:instancePath+"/question",parentData:data,parentDataProperty:"question",rootData})||(vErrors=vErrors===null?validate50.errors:vErrors.concat(validate50.
errors),errors=vErrors.length);var valid0=_errs12===errors}else var valid0=!0;if(valid0){if(data.paused!==void 0){const _errs13=errors;if(typeof data.paused!="b\
oolean")return validate567.errors=[{instancePath:instancePath+"/paused",schemaPath:"#/properties/paused/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs13===
errors}else var valid0=!0;if(valid0)if(data.activity!==void 0){const _errs15=errors;validate303(data.activity,{instancePath:instancePath+"/activity",parentData:data,
parentDataProperty:"activity",rootData})||(vErrors=vErrors===null?validate303.errors:vErrors.concat(validate303.errors),errors=vErrors.length);var valid0=_errs15===
errors}else var valid0=!0}}}}}}}}}else return validate567.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate567.
errors=vErrors,errors===0}const isViewedToShell=validate572,schema304={oneOf:[{$ref:"#/$defs/WebStatus"},{$ref:"#/$defs/WebActing"},{$ref:"#/$defs/WebResult"},{
$ref:"#/$defs/WebPointed"},{$ref:"#/$defs/WebLeave"}]},schema305={type:"object",required:["type","document","href","replaced","title","ready","needsRoot","tools"],
properties:{type:{const:"craft-web:status"},replaced:{type:"boolean"},document:{type:"string"},href:{type:"string"},title:{type:"string"},ready:{type:"boolean"},
needsRoot:{type:"boolean"},tools:{type:"array",items:{$ref:"#/$defs/WebPageTool"}}}},schema306={type:"object",required:["name","description","inputSchema"],properties:{
name:{type:"string"},title:{type:"string"},description:{type:"string"},inputSchema:{$ref:"#/$defs/JsonObject"},annotations:{$ref:"#/$defs/JsonObject"}}};function validate574(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.name===void 0&&(missing0="name")||data.description===void 0&&(missing0="description")||data.inputSchema===void 0&&(missing0="inputSchema"))return validate574.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.
name!="string")return validate574.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.title!==void 0){const _errs3=errors;if(typeof data.title!="string")return validate574.errors=[{instancePath:instancePath+
"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.description!==
void 0){const _errs5=errors;if(typeof data.description!="string")return validate574.errors=[{instancePath:instancePath+"/description",schemaPath:"#/properties/d\
escription/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.inputSchema!==void 0){const _errs7=errors;
validate225(data.inputSchema,{instancePath:instancePath+"/inputSchema",parentData:data,parentDataProperty:"inputSchema",rootData})||(vErrors=vErrors===null?validate225.
errors:vErrors.concat(validate225.errors),errors=vErrors.length);var valid0=_errs7===errors}else var valid0=!0;if(valid0)if(data.annotations!==void 0){const _errs8=errors;
validate225(data.annotations,{instancePath:instancePath+"/annotations",parentData:data,parentDataProperty:"annotations",rootData})||(vErrors=vErrors===null?validate225.
errors:vErrors.concat(validate225.errors),errors=vErrors.length);var valid0=_errs8===errors}else var valid0=!0}}}}else return validate574.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate574.errors=vErrors,errors===0}function validate573(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===
void 0&&(missing0="type")||data.document===void 0&&(missing0="document")||data.href===void 0&&(missing0="href")||data.replaced===void 0&&(missing0="replaced")||
data.title===void 0&&(missing0="title")||data.ready===void 0&&(missing0="ready")||data.needsRoot===void 0&&(missing0="needsRoot")||data.tools===void 0&&(missing0=
"tools"))return validate573.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;
if(data.type!=="craft-web:status")return validate573.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
craft-web:status"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.replaced!==void 0){const _errs2=errors;if(typeof data.replaced!="boolea\
n")return validate573.errors=[{instancePath:instancePath+"/replaced",schemaPath:"#/properties/replaced/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs2===
errors}else var valid0=!0;if(valid0){if(data.document!==void 0){const _errs4=errors;if(typeof data.document!="string")return validate573.errors=[{instancePath:instancePath+
"/document",schemaPath:"#/properties/document/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.
href!==void 0){const _errs6=errors;if(typeof data.href!="string")return validate573.errors=[{instancePath:instancePath+"/href",schemaPath:"#/properties/href/typ\
e",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.title!==void 0){const _errs8=errors;if(typeof data.
title!="string")return validate573.errors=[{instancePath:instancePath+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs8===
errors}else var valid0=!0;if(valid0){if(data.ready!==void 0){const _errs10=errors;if(typeof data.ready!="boolean")return validate573.errors=[{instancePath:instancePath+
"/ready",schemaPath:"#/properties/ready/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0){if(data.needsRoot!==
void 0){const _errs12=errors;if(typeof data.needsRoot!="boolean")return validate573.errors=[{instancePath:instancePath+"/needsRoot",schemaPath:"#/properties/nee\
dsRoot/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs12===errors}else var valid0=!0;if(valid0)if(data.tools!==void 0){let data7=data.tools;const _errs14=errors;
if(errors===_errs14)if(Array.isArray(data7)){var valid1=!0;const len0=data7.length;for(let i0=0;i0<len0;i0++){const _errs16=errors;validate574(data7[i0],{instancePath:instancePath+
"/tools/"+i0,parentData:data7,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate574.errors:vErrors.concat(validate574.errors),errors=vErrors.length);
var valid1=_errs16===errors;if(!valid1)break}}else return validate573.errors=[{instancePath:instancePath+"/tools",schemaPath:"#/properties/tools/type",keyword:"\
type",params:{type:"array"}}],!1;var valid0=_errs14===errors}else var valid0=!0}}}}}}}else return validate573.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return validate573.errors=vErrors,errors===0}const schema307={type:"object",required:["type","id","did"],properties:{type:{const:"\
craft-web:acting"},id:{type:"integer",minimum:0},did:{type:"string"},box:{$ref:"#/$defs/WebBox"}}},schema308={type:"object",required:["x","y","width","height"],
properties:{x:{type:"number"},y:{type:"number"},width:{type:"number"},height:{type:"number"}}};function validate580(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.x===void 0&&(missing0="x")||
data.y===void 0&&(missing0="y")||data.width===void 0&&(missing0="width")||data.height===void 0&&(missing0="height"))return validate580.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.x!==void 0){let data0=data.x;const _errs1=errors;if(!(typeof data0=="number"&&isFinite(
data0)))return validate580.errors=[{instancePath:instancePath+"/x",schemaPath:"#/properties/x/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.y!==void 0){let data1=data.y;const _errs3=errors;if(!(typeof data1=="number"&&isFinite(data1)))return validate580.errors=
[{instancePath:instancePath+"/y",schemaPath:"#/properties/y/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){
if(data.width!==void 0){let data2=data.width;const _errs5=errors;if(!(typeof data2=="number"&&isFinite(data2)))return validate580.errors=[{instancePath:instancePath+
"/width",schemaPath:"#/properties/width/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.height!==
void 0){let data3=data.height;const _errs7=errors;if(!(typeof data3=="number"&&isFinite(data3)))return validate580.errors=[{instancePath:instancePath+"/height",
schemaPath:"#/properties/height/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs7===errors}else var valid0=!0}}}else return validate580.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate580.errors=vErrors,errors===0}function validate579(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
type===void 0&&(missing0="type")||data.id===void 0&&(missing0="id")||data.did===void 0&&(missing0="did"))return validate579.errors=[{instancePath,schemaPath:"#/\
required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-web:acting")return validate579.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-web:acting"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.id!==void 0){let data1=data.id;const _errs2=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(
data1)))return validate579.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs2&&
typeof data1=="number"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate579.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/minimum",
keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.did!==void 0){const _errs4=errors;if(typeof data.
did!="string")return validate579.errors=[{instancePath:instancePath+"/did",schemaPath:"#/properties/did/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===
errors}else var valid0=!0;if(valid0)if(data.box!==void 0){const _errs6=errors;validate580(data.box,{instancePath:instancePath+"/box",parentData:data,parentDataProperty:"\
box",rootData})||(vErrors=vErrors===null?validate580.errors:vErrors.concat(validate580.errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0}}}else
return validate579.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate579.errors=vErrors,errors===0}const schema309={
type:"object",required:["type","id","result","nextRef"],properties:{type:{const:"craft-web:result"},id:{type:"integer",minimum:0},result:{$ref:"#/$defs/JsonObje\
ct"},nextRef:{type:"integer",minimum:0}}};function validate583(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.id===void 0&&(missing0="id")||data.
result===void 0&&(missing0="result")||data.nextRef===void 0&&(missing0="nextRef"))return validate583.errors=[{instancePath,schemaPath:"#/required",keyword:"requ\
ired",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-web:result")return validate583.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-web:result"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){
if(data.id!==void 0){let data1=data.id;const _errs2=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate583.errors=[{
instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs2&&typeof data1=="number"&&isFinite(
data1)&&(data1<0||isNaN(data1)))return validate583.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/minimum",keyword:"minimum",params:{comparison:"\
>=",limit:0}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.result!==void 0){const _errs4=errors;validate225(data.result,{instancePath:instancePath+
"/result",parentData:data,parentDataProperty:"result",rootData})||(vErrors=vErrors===null?validate225.errors:vErrors.concat(validate225.errors),errors=vErrors.length);
var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.nextRef!==void 0){let data3=data.nextRef;const _errs5=errors;if(!(typeof data3=="number"&&!(data3%
1)&&!isNaN(data3)&&isFinite(data3)))return validate583.errors=[{instancePath:instancePath+"/nextRef",schemaPath:"#/properties/nextRef/type",keyword:"type",params:{
type:"integer"}}],!1;if(errors===_errs5&&typeof data3=="number"&&isFinite(data3)&&(data3<0||isNaN(data3)))return validate583.errors=[{instancePath:instancePath+
"/nextRef",schemaPath:"#/properties/nextRef/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs5===errors}else var valid0=!0}}}else
return validate583.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate583.errors=vErrors,errors===0}const schema310={
type:"object",required:["type","label","chosen"],properties:{type:{const:"craft-web:pointed"},box:{$ref:"#/$defs/WebBox"},label:{type:"string"},chosen:{type:"bo\
olean"}}};function validate586(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.label===void 0&&(missing0="label")||data.chosen===void 0&&(missing0=
"chosen"))return validate586.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;
if(data.type!=="craft-web:pointed")return validate586.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
craft-web:pointed"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.box!==void 0){const _errs2=errors;validate580(data.box,{instancePath:instancePath+
"/box",parentData:data,parentDataProperty:"box",rootData})||(vErrors=vErrors===null?validate580.errors:vErrors.concat(validate580.errors),errors=vErrors.length);
var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.label!==void 0){const _errs3=errors;if(typeof data.label!="string")return validate586.errors=[{
instancePath:instancePath+"/label",schemaPath:"#/properties/label/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;
if(valid0)if(data.chosen!==void 0){const _errs5=errors;if(typeof data.chosen!="boolean")return validate586.errors=[{instancePath:instancePath+"/chosen",schemaPath:"\
#/properties/chosen/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}}else return validate586.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate586.errors=vErrors,errors===0}const schema311={type:"object",required:["type","url"],
properties:{type:{const:"craft-web:leave"},url:{type:"string"}}};function validate589(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.url===void 0&&(missing0=
"url"))return validate589.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;
if(data.type!=="craft-web:leave")return validate589.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"\
craft-web:leave"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.url!==void 0){const _errs2=errors;if(typeof data.url!="string")return validate589.
errors=[{instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0}else
return validate589.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate589.errors=vErrors,errors===0}function validate572(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1,passing0=null;const _errs1=errors;validate573(
data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate573.errors:vErrors.concat(validate573.errors),errors=vErrors.length);
var _valid0=_errs1===errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate579(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=
vErrors===null?validate579.errors:vErrors.concat(validate579.errors),errors=vErrors.length);var _valid0=_errs2===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,
1];else{_valid0&&(valid0=!0,passing0=1);const _errs3=errors;validate583(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate583.
errors:vErrors.concat(validate583.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,2];else{_valid0&&(valid0=
!0,passing0=2);const _errs4=errors;validate586(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate586.errors:vErrors.concat(
validate586.errors),errors=vErrors.length);var _valid0=_errs4===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,3];else{_valid0&&(valid0=!0,passing0=3);const _errs5=errors;
validate589(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate589.errors:vErrors.concat(validate589.errors),errors=vErrors.
length);var _valid0=_errs5===errors;_valid0&&valid0?(valid0=!1,passing0=[passing0,4]):_valid0&&(valid0=!0,passing0=4)}}}if(valid0)errors=_errs0,vErrors!==null&&
(_errs0?vErrors.length=_errs0:vErrors=null);else{const err0={instancePath,schemaPath:"#/oneOf",keyword:"oneOf",params:{passingSchemas:passing0}};return vErrors===
null?vErrors=[err0]:vErrors.push(err0),errors++,validate572.errors=vErrors,!1}return validate572.errors=vErrors,errors===0}const isWebActing=validate591;function validate591(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.id===void 0&&(missing0="id")||data.did===void 0&&(missing0="did"))return validate591.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-web:acting")return validate591.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-web:acting"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.id!==void 0){let data1=data.id;const _errs2=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(
data1)))return validate591.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs2&&
typeof data1=="number"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate591.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/minimum",
keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.did!==void 0){const _errs4=errors;if(typeof data.
did!="string")return validate591.errors=[{instancePath:instancePath+"/did",schemaPath:"#/properties/did/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===
errors}else var valid0=!0;if(valid0)if(data.box!==void 0){const _errs6=errors;validate580(data.box,{instancePath:instancePath+"/box",parentData:data,parentDataProperty:"\
box",rootData})||(vErrors=vErrors===null?validate580.errors:vErrors.concat(validate580.errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0}}}else
return validate591.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate591.errors=vErrors,errors===0}const isWebBox=validate593;
function validate593(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.x===void 0&&(missing0="x")||data.y===void 0&&(missing0="y")||data.width===void 0&&(missing0="width")||data.height===
void 0&&(missing0="height"))return validate593.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.x!==
void 0){let data0=data.x;const _errs1=errors;if(!(typeof data0=="number"&&isFinite(data0)))return validate593.errors=[{instancePath:instancePath+"/x",schemaPath:"\
#/properties/x/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.y!==void 0){let data1=data.y;const _errs3=errors;
if(!(typeof data1=="number"&&isFinite(data1)))return validate593.errors=[{instancePath:instancePath+"/y",schemaPath:"#/properties/y/type",keyword:"type",params:{
type:"number"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.width!==void 0){let data2=data.width;const _errs5=errors;if(!(typeof data2==
"number"&&isFinite(data2)))return validate593.errors=[{instancePath:instancePath+"/width",schemaPath:"#/properties/width/type",keyword:"type",params:{type:"numb\
er"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.height!==void 0){let data3=data.height;const _errs7=errors;if(!(typeof data3=="number"&&
isFinite(data3)))return validate593.errors=[{instancePath:instancePath+"/height",schemaPath:"#/properties/height/type",keyword:"type",params:{type:"number"}}],!1;
var valid0=_errs7===errors}else var valid0=!0}}}else return validate593.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate593.
errors=vErrors,errors===0}const isWebCall=validate594;function validate594(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.id===void 0&&(missing0=
"id")||data.document===void 0&&(missing0="document")||data.root===void 0&&(missing0="root")||data.tool===void 0&&(missing0="tool")||data.input===void 0&&(missing0=
"input")||data.firstRef===void 0&&(missing0="firstRef"))return validate594.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-web:call")return validate594.errors=[{instancePath:instancePath+"/type",schemaPath:"#/proper\
ties/type/const",keyword:"const",params:{allowedValue:"craft-web:call"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.root!==void 0){const _errs2=errors;
if(typeof data.root!="string")return validate594.errors=[{instancePath:instancePath+"/root",schemaPath:"#/properties/root/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.id!==void 0){let data2=data.id;const _errs4=errors;if(!(typeof data2=="number"&&!(data2%
1)&&!isNaN(data2)&&isFinite(data2)))return validate594.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"i\
nteger"}}],!1;if(errors===_errs4&&typeof data2=="number"&&isFinite(data2)&&(data2<0||isNaN(data2)))return validate594.errors=[{instancePath:instancePath+"/id",schemaPath:"\
#/properties/id/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.document!==void 0){
const _errs6=errors;if(typeof data.document!="string")return validate594.errors=[{instancePath:instancePath+"/document",schemaPath:"#/properties/document/type",
keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.tool!==void 0){const _errs8=errors;if(typeof data.tool!=
"string")return validate594.errors=[{instancePath:instancePath+"/tool",schemaPath:"#/properties/tool/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs8===
errors}else var valid0=!0;if(valid0){if(data.input!==void 0){const _errs10=errors;validate225(data.input,{instancePath:instancePath+"/input",parentData:data,parentDataProperty:"\
input",rootData})||(vErrors=vErrors===null?validate225.errors:vErrors.concat(validate225.errors),errors=vErrors.length);var valid0=_errs10===errors}else var valid0=!0;
if(valid0)if(data.firstRef!==void 0){let data6=data.firstRef;const _errs11=errors;if(!(typeof data6=="number"&&!(data6%1)&&!isNaN(data6)&&isFinite(data6)))return validate594.
errors=[{instancePath:instancePath+"/firstRef",schemaPath:"#/properties/firstRef/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs11&&typeof data6==
"number"&&isFinite(data6)&&(data6<0||isNaN(data6)))return validate594.errors=[{instancePath:instancePath+"/firstRef",schemaPath:"#/properties/firstRef/minimum",
keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs11===errors}else var valid0=!0}}}}}}else return validate594.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate594.errors=vErrors,errors===0}const isWebCancel=validate596;function validate596(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
type===void 0&&(missing0="type")||data.id===void 0&&(missing0="id"))return validate596.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{
missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-web:cancel")return validate596.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-web:cancel"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)
if(data.id!==void 0){let data1=data.id;const _errs2=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate596.errors=[{
instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs2&&typeof data1=="number"&&isFinite(
data1)&&(data1<0||isNaN(data1)))return validate596.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/minimum",keyword:"minimum",params:{comparison:"\
>=",limit:0}}],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate596.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"o\
bject"}}],!1;return validate596.errors=vErrors,errors===0}const isWebClickInput=validate597,schema316={type:"object",required:["selector"],properties:{selector:{
type:"string"},how:{$ref:"#/$defs/WebGesture"},accept:{type:"boolean"}}},schema317={type:"string",enum:["double","right","hover"]};function validate598(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate598.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"string"}}],!1):data==="double"||data==="right"||data==="hover"?(validate598.errors=vErrors,errors===0):(validate598.errors=[{instancePath,schemaPath:"\
#/enum",keyword:"enum",params:{allowedValues:schema317.enum}}],!1)}function validate597(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.selector===void 0&&(missing0="selector"))return validate597.errors=
[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.selector!==void 0){const _errs1=errors;if(typeof data.selector!=
"string")return validate597.errors=[{instancePath:instancePath+"/selector",schemaPath:"#/properties/selector/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.how!==void 0){const _errs3=errors;validate598(data.how,{instancePath:instancePath+"/how",parentData:data,parentDataProperty:"\
how",rootData})||(vErrors=vErrors===null?validate598.errors:vErrors.concat(validate598.errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0;
if(valid0)if(data.accept!==void 0){const _errs4=errors;if(typeof data.accept!="boolean")return validate597.errors=[{instancePath:instancePath+"/accept",schemaPath:"\
#/properties/accept/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate597.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate597.errors=vErrors,errors===0}const isWebCloseInput=validate600,schema318={type:"o\
bject",properties:{}};function validate600(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return errors===0&&!(data&&
typeof data=="object"&&!Array.isArray(data))?(validate600.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1):(validate600.errors=
vErrors,errors===0)}const isWebFillInput=validate601,schema319={type:"object",required:["fields"],properties:{fields:{type:"object",additionalProperties:{type:"\
string"}},click:{type:"string"}}};function validate601(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.fields===void 0&&(missing0="fields"))return validate601.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.fields!==void 0){let data0=data.fields;const _errs1=errors;if(errors===_errs1)if(data0&&
typeof data0=="object"&&!Array.isArray(data0))for(const key0 in data0){const _errs4=errors;if(typeof data0[key0]!="string")return validate601.errors=[{instancePath:instancePath+
"/fields/"+key0.replace(/~/g,"~0").replace(/\//g,"~1"),schemaPath:"#/properties/fields/additionalProperties/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs4===
errors;if(!valid1)break}else return validate601.errors=[{instancePath:instancePath+"/fields",schemaPath:"#/properties/fields/type",keyword:"type",params:{type:"\
object"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.click!==void 0){const _errs6=errors;if(typeof data.click!="string")return validate601.
errors=[{instancePath:instancePath+"/click",schemaPath:"#/properties/click/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs6===errors}else var valid0=!0}else
return validate601.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate601.errors=vErrors,errors===0}const isWebGesture=validate602;
function validate602(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate602.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"string"}}],!1):data==="double"||data==="right"||data==="hover"?(validate602.errors=vErrors,
errors===0):(validate602.errors=[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema317.enum}}],!1)}const isWebGetStateInput=validate603,
schema321={type:"object",properties:{}};function validate603(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return errors===
0&&!(data&&typeof data=="object"&&!Array.isArray(data))?(validate603.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1):(validate603.
errors=vErrors,errors===0)}const isWebInputInput=validate604,schema322={type:"object",required:["selector","text"],properties:{selector:{type:"string"},text:{type:"\
string"},submit:{type:"boolean"}}};function validate604(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.selector===void 0&&(missing0="selector")||data.text===void 0&&(missing0="text"))return validate604.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.selector!==void 0){const _errs1=errors;if(typeof data.
selector!="string")return validate604.errors=[{instancePath:instancePath+"/selector",schemaPath:"#/properties/selector/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.text!==void 0){const _errs3=errors;if(typeof data.text!="string")return validate604.errors=[
{instancePath:instancePath+"/text",schemaPath:"#/properties/text/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;
if(valid0)if(data.submit!==void 0){const _errs5=errors;if(typeof data.submit!="boolean")return validate604.errors=[{instancePath:instancePath+"/submit",schemaPath:"\
#/properties/submit/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate604.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate604.errors=vErrors,errors===0}const isWebLeave=validate605;function validate605(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.url===void 0&&(missing0="url"))return validate605.errors=[{instancePath,schemaPath:"#/required",keyword:"required",
params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-web:leave")return validate605.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-web:leave"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)
if(data.url!==void 0){const _errs2=errors;if(typeof data.url!="string")return validate605.errors=[{instancePath:instancePath+"/url",schemaPath:"#/properties/url\
/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate605.errors=[{instancePath,schemaPath:"#/type",
keyword:"type",params:{type:"object"}}],!1;return validate605.errors=vErrors,errors===0}const isWebLocateParams=validate606,schema324={type:"object",required:["\
url"],properties:{url:{type:"string"}}};function validate606(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.url===void 0&&(missing0="url"))return validate606.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.url!==void 0&&typeof data.url!="string")return validate606.errors=[{instancePath:instancePath+
"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],!1}else return validate606.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return validate606.errors=vErrors,errors===0}const isWebLogsInput=validate607,schema325={type:"object",properties:{}};function validate607(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return errors===0&&!(data&&typeof data=="object"&&!Array.isArray(data))?
(validate607.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1):(validate607.errors=vErrors,errors===0)}const isWebMemory=validate608,
schema326={type:"object",required:["version","recent"],properties:{version:{type:"integer",minimum:0},recent:{type:"array",items:{type:"string"}}}};function validate608(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.version===void 0&&(missing0="version")||data.recent===void 0&&(missing0="recent"))return validate608.errors=[{instancePath,schemaPath:"#/required",keyword:"\
required",params:{missingProperty:missing0}}],!1;if(data.version!==void 0){let data0=data.version;const _errs1=errors;if(!(typeof data0=="number"&&!(data0%1)&&!isNaN(
data0)&&isFinite(data0)))return validate608.errors=[{instancePath:instancePath+"/version",schemaPath:"#/properties/version/type",keyword:"type",params:{type:"in\
teger"}}],!1;if(errors===_errs1&&typeof data0=="number"&&isFinite(data0)&&(data0<0||isNaN(data0)))return validate608.errors=[{instancePath:instancePath+"/versio\
n",schemaPath:"#/properties/version/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.
recent!==void 0){let data1=data.recent;const _errs3=errors;if(errors===_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){
const _errs5=errors;if(typeof data1[i0]!="string")return validate608.errors=[{instancePath:instancePath+"/recent/"+i0,schemaPath:"#/properties/recent/items/type",
keyword:"type",params:{type:"string"}}],!1;var valid1=_errs5===errors;if(!valid1)break}}else return validate608.errors=[{instancePath:instancePath+"/recent",schemaPath:"\
#/properties/recent/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate608.errors=[{instancePath,
schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate608.errors=vErrors,errors===0}const isWebNavigateInput=validate609,schema327={type:"\
object",properties:{url:{type:"string"},route:{type:"string"},go:{$ref:"#/$defs/WebStep"}}},schema328={type:"string",enum:["back","forward","reload"]};function validate610(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate610.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"string"}}],!1):data==="back"||data==="forward"||data==="reload"?(validate610.errors=vErrors,errors===0):(validate610.errors=
[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema328.enum}}],!1)}function validate609(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.url!==void 0){const _errs1=errors;if(typeof data.
url!="string")return validate609.errors=[{instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.route!==void 0){const _errs3=errors;if(typeof data.route!="string")return validate609.errors=[{instancePath:instancePath+
"/route",schemaPath:"#/properties/route/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.go!==void 0){
const _errs5=errors;validate610(data.go,{instancePath:instancePath+"/go",parentData:data,parentDataProperty:"go",rootData})||(vErrors=vErrors===null?validate610.
errors:vErrors.concat(validate610.errors),errors=vErrors.length);var valid0=_errs5===errors}else var valid0=!0}}else return validate609.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate609.errors=vErrors,errors===0}const isWebOpenInput=validate612,schema329={type:"object",properties:{
url:{type:"string"}}};function validate612(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&
typeof data=="object"&&!Array.isArray(data)){if(data.url!==void 0&&typeof data.url!="string")return validate612.errors=[{instancePath:instancePath+"/url",schemaPath:"\
#/properties/url/type",keyword:"type",params:{type:"string"}}],!1}else return validate612.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}}],!1;return validate612.errors=vErrors,errors===0}const isWebPageTool=validate613;function validate613(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="\
name")||data.description===void 0&&(missing0="description")||data.inputSchema===void 0&&(missing0="inputSchema"))return validate613.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate613.
errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.title!==void 0){const _errs3=errors;if(typeof data.title!="string")return validate613.errors=[{instancePath:instancePath+"/title",schemaPath:"\
#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.description!==void 0){const _errs5=errors;
if(typeof data.description!="string")return validate613.errors=[{instancePath:instancePath+"/description",schemaPath:"#/properties/description/type",keyword:"ty\
pe",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.inputSchema!==void 0){const _errs7=errors;validate225(data.inputSchema,
{instancePath:instancePath+"/inputSchema",parentData:data,parentDataProperty:"inputSchema",rootData})||(vErrors=vErrors===null?validate225.errors:vErrors.concat(
validate225.errors),errors=vErrors.length);var valid0=_errs7===errors}else var valid0=!0;if(valid0)if(data.annotations!==void 0){const _errs8=errors;validate225(
data.annotations,{instancePath:instancePath+"/annotations",parentData:data,parentDataProperty:"annotations",rootData})||(vErrors=vErrors===null?validate225.errors:
vErrors.concat(validate225.errors),errors=vErrors.length);var valid0=_errs8===errors}else var valid0=!0}}}}else return validate613.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate613.errors=vErrors,errors===0}const isWebPickMode=validate616;function validate616(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
type===void 0&&(missing0="type")||data.on===void 0&&(missing0="on"))return validate616.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{
missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-web:pick")return validate616.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-web:pick"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)
if(data.on!==void 0){const _errs2=errors;if(typeof data.on!="boolean")return validate616.errors=[{instancePath:instancePath+"/on",schemaPath:"#/properties/on/ty\
pe",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate616.errors=[{instancePath,schemaPath:"#/type",
keyword:"type",params:{type:"object"}}],!1;return validate616.errors=vErrors,errors===0}const isWebPicked=validate617,schema332={type:"object",required:["ref","\
selector","outline","html"],properties:{ref:{type:"string"},selector:{type:"string"},outline:{type:"string"},html:{type:"string"}}};function validate617(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
ref===void 0&&(missing0="ref")||data.selector===void 0&&(missing0="selector")||data.outline===void 0&&(missing0="outline")||data.html===void 0&&(missing0="html"))
return validate617.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.ref!==void 0){const _errs1=errors;
if(typeof data.ref!="string")return validate617.errors=[{instancePath:instancePath+"/ref",schemaPath:"#/properties/ref/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.selector!==void 0){const _errs3=errors;if(typeof data.selector!="string")return validate617.
errors=[{instancePath:instancePath+"/selector",schemaPath:"#/properties/selector/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else
var valid0=!0;if(valid0){if(data.outline!==void 0){const _errs5=errors;if(typeof data.outline!="string")return validate617.errors=[{instancePath:instancePath+"/\
outline",schemaPath:"#/properties/outline/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.html!==
void 0){const _errs7=errors;if(typeof data.html!="string")return validate617.errors=[{instancePath:instancePath+"/html",schemaPath:"#/properties/html/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0}}}else return validate617.errors=[{instancePath,schemaPath:"#/type",keyword:"typ\
e",params:{type:"object"}}],!1;return validate617.errors=vErrors,errors===0}const isWebPlace=validate618,schema333={type:"object",required:["root","site","path"],
properties:{root:{type:"string"},site:{type:"string"},path:{type:"string"}}};function validate618(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.root===void 0&&(missing0="root")||data.site===
void 0&&(missing0="site")||data.path===void 0&&(missing0="path"))return validate618.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.root!==void 0){const _errs1=errors;if(typeof data.root!="string")return validate618.errors=[{instancePath:instancePath+"/root",schemaPath:"#/properti\
es/root/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.site!==void 0){const _errs3=errors;if(typeof data.
site!="string")return validate618.errors=[{instancePath:instancePath+"/site",schemaPath:"#/properties/site/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===
errors}else var valid0=!0;if(valid0)if(data.path!==void 0){const _errs5=errors;if(typeof data.path!="string")return validate618.errors=[{instancePath:instancePath+
"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate618.errors=
[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate618.errors=vErrors,errors===0}const isWebPointed=validate619;function validate619(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.label===void 0&&(missing0="label")||data.chosen===void 0&&(missing0="chosen"))return validate619.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-web:pointed")
return validate619.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-web:pointed"}}],!1;
var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.box!==void 0){const _errs2=errors;validate580(data.box,{instancePath:instancePath+"/box",parentData:data,
parentDataProperty:"box",rootData})||(vErrors=vErrors===null?validate580.errors:vErrors.concat(validate580.errors),errors=vErrors.length);var valid0=_errs2===errors}else
var valid0=!0;if(valid0){if(data.label!==void 0){const _errs3=errors;if(typeof data.label!="string")return validate619.errors=[{instancePath:instancePath+"/labe\
l",schemaPath:"#/properties/label/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.chosen!==void 0){
const _errs5=errors;if(typeof data.chosen!="boolean")return validate619.errors=[{instancePath:instancePath+"/chosen",schemaPath:"#/properties/chosen/type",keyword:"\
type",params:{type:"boolean"}}],!1;var valid0=_errs5===errors}else var valid0=!0}}}else return validate619.errors=[{instancePath,schemaPath:"#/type",keyword:"ty\
pe",params:{type:"object"}}],!1;return validate619.errors=vErrors,errors===0}const isWebPressInput=validate621,schema335={type:"object",required:["key"],properties:{
key:{type:"string",minLength:1},selector:{type:"string"}}};function validate621(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.key===void 0&&(missing0="key"))return validate621.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.key!==void 0){let data0=data.key;const _errs1=errors;if(errors===_errs1)
if(typeof data0=="string"){if(data0.length<1)return validate621.errors=[{instancePath:instancePath+"/key",schemaPath:"#/properties/key/minLength",keyword:"minLe\
ngth",params:{limit:1}}],!1}else return validate621.errors=[{instancePath:instancePath+"/key",schemaPath:"#/properties/key/type",keyword:"type",params:{type:"st\
ring"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.selector!==void 0){const _errs3=errors;if(typeof data.selector!="string")return validate621.
errors=[{instancePath:instancePath+"/selector",schemaPath:"#/properties/selector/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else
var valid0=!0}else return validate621.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate621.errors=vErrors,errors===
0}const isWebProbe=validate622;function validate622(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate622.errors=[{instancePath,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0&&data.type!=="craft-web:probe")return validate622.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-web:probe"}}],!1}else return validate622.errors=[{instancePath,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}}],!1;return validate622.errors=vErrors,errors===0}const isWebResult=validate623;function validate623(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
type===void 0&&(missing0="type")||data.id===void 0&&(missing0="id")||data.result===void 0&&(missing0="result")||data.nextRef===void 0&&(missing0="nextRef"))return validate623.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!==
"craft-web:result")return validate623.errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craf\
t-web:result"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.id!==void 0){let data1=data.id;const _errs2=errors;if(!(typeof data1=="numb\
er"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate623.errors=[{instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{
type:"integer"}}],!1;if(errors===_errs2&&typeof data1=="number"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate623.errors=[{instancePath:instancePath+
"/id",schemaPath:"#/properties/id/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.
result!==void 0){const _errs4=errors;validate225(data.result,{instancePath:instancePath+"/result",parentData:data,parentDataProperty:"result",rootData})||(vErrors=
vErrors===null?validate225.errors:vErrors.concat(validate225.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.nextRef!==
void 0){let data3=data.nextRef;const _errs5=errors;if(!(typeof data3=="number"&&!(data3%1)&&!isNaN(data3)&&isFinite(data3)))return validate623.errors=[{instancePath:instancePath+
"/nextRef",schemaPath:"#/properties/nextRef/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs5&&typeof data3=="number"&&isFinite(data3)&&(data3<
0||isNaN(data3)))return validate623.errors=[{instancePath:instancePath+"/nextRef",schemaPath:"#/properties/nextRef/minimum",keyword:"minimum",params:{comparison:"\
>=",limit:0}}],!1;var valid0=_errs5===errors}else var valid0=!0}}}else return validate623.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}}],!1;return validate623.errors=vErrors,errors===0}const isWebScreenshotInput=validate625,schema338={type:"object",properties:{selector:{type:"string"}}};
function validate625(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){if(data.selector!==void 0&&typeof data.selector!="string")return validate625.errors=[{instancePath:instancePath+"/selector",schemaPath:"\
#/properties/selector/type",keyword:"type",params:{type:"string"}}],!1}else return validate625.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{
type:"object"}}],!1;return validate625.errors=vErrors,errors===0}const isWebScrollInput=validate626,schema339={type:"object",required:["y"],properties:{y:{type:"\
number"},selector:{type:"string"}}};function validate626(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.y===void 0&&(missing0="y"))return validate626.errors=[{instancePath,schemaPath:"#/r\
equired",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.y!==void 0){let data0=data.y;const _errs1=errors;if(!(typeof data0=="number"&&isFinite(
data0)))return validate626.errors=[{instancePath:instancePath+"/y",schemaPath:"#/properties/y/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0)if(data.selector!==void 0){const _errs3=errors;if(typeof data.selector!="string")return validate626.errors=[{instancePath:instancePath+
"/selector",schemaPath:"#/properties/selector/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate626.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate626.errors=vErrors,errors===0}const isWebSnapshotInput=validate627,
schema340={type:"object",properties:{find:{type:"string"},selector:{type:"string"},skip:{type:"integer",minimum:0},changes:{type:"boolean"}}};function validate627(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.
find!==void 0){const _errs1=errors;if(typeof data.find!="string")return validate627.errors=[{instancePath:instancePath+"/find",schemaPath:"#/properties/find/typ\
e",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.selector!==void 0){const _errs3=errors;if(typeof data.
selector!="string")return validate627.errors=[{instancePath:instancePath+"/selector",schemaPath:"#/properties/selector/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.skip!==void 0){let data2=data.skip;const _errs5=errors;if(!(typeof data2=="number"&&!(data2%
1)&&!isNaN(data2)&&isFinite(data2)))return validate627.errors=[{instancePath:instancePath+"/skip",schemaPath:"#/properties/skip/type",keyword:"type",params:{type:"\
integer"}}],!1;if(errors===_errs5&&typeof data2=="number"&&isFinite(data2)&&(data2<0||isNaN(data2)))return validate627.errors=[{instancePath:instancePath+"/skip",
schemaPath:"#/properties/skip/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.changes!==
void 0){const _errs7=errors;if(typeof data.changes!="boolean")return validate627.errors=[{instancePath:instancePath+"/changes",schemaPath:"#/properties/changes/\
type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs7===errors}else var valid0=!0}}}else return validate627.errors=[{instancePath,schemaPath:"#/ty\
pe",keyword:"type",params:{type:"object"}}],!1;return validate627.errors=vErrors,errors===0}const isWebState=validate628,schema341={type:"object",required:["url",
"title","scrollY","forms","links"],properties:{url:{type:"string"},title:{type:"string"},scrollY:{type:"number"},forms:{type:"array",items:{type:"string"}},links:{
type:"array",items:{type:"string"}},picked:{$ref:"#/$defs/WebPicked"}}};function validate628(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.url===void 0&&(missing0="url")||data.title===
void 0&&(missing0="title")||data.scrollY===void 0&&(missing0="scrollY")||data.forms===void 0&&(missing0="forms")||data.links===void 0&&(missing0="links"))return validate628.
errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.url!==void 0){const _errs1=errors;if(typeof data.
url!="string")return validate628.errors=[{instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.title!==void 0){const _errs3=errors;if(typeof data.title!="string")return validate628.errors=[{instancePath:instancePath+
"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.scrollY!==
void 0){let data2=data.scrollY;const _errs5=errors;if(!(typeof data2=="number"&&isFinite(data2)))return validate628.errors=[{instancePath:instancePath+"/scrollY",
schemaPath:"#/properties/scrollY/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.forms!==void 0){
let data3=data.forms;const _errs7=errors;if(errors===_errs7)if(Array.isArray(data3)){var valid1=!0;const len0=data3.length;for(let i0=0;i0<len0;i0++){const _errs9=errors;
if(typeof data3[i0]!="string")return validate628.errors=[{instancePath:instancePath+"/forms/"+i0,schemaPath:"#/properties/forms/items/type",keyword:"type",params:{
type:"string"}}],!1;var valid1=_errs9===errors;if(!valid1)break}}else return validate628.errors=[{instancePath:instancePath+"/forms",schemaPath:"#/properties/fo\
rms/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.links!==void 0){let data5=data.links;const _errs11=errors;
if(errors===_errs11)if(Array.isArray(data5)){var valid2=!0;const len1=data5.length;for(let i1=0;i1<len1;i1++){const _errs13=errors;if(typeof data5[i1]!="string")
return validate628.errors=[{instancePath:instancePath+"/links/"+i1,schemaPath:"#/properties/links/items/type",keyword:"type",params:{type:"string"}}],!1;var valid2=_errs13===
errors;if(!valid2)break}}else return validate628.errors=[{instancePath:instancePath+"/links",schemaPath:"#/properties/links/type",keyword:"type",params:{type:"a\
rray"}}],!1;var valid0=_errs11===errors}else var valid0=!0;if(valid0)if(data.picked!==void 0){const _errs15=errors;validate617(data.picked,{instancePath:instancePath+
"/picked",parentData:data,parentDataProperty:"picked",rootData})||(vErrors=vErrors===null?validate617.errors:vErrors.concat(validate617.errors),errors=vErrors.length);
var valid0=_errs15===errors}else var valid0=!0}}}}}else return validate628.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;
return validate628.errors=vErrors,errors===0}const isWebStatus=validate630;function validate630(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.document===
void 0&&(missing0="document")||data.href===void 0&&(missing0="href")||data.replaced===void 0&&(missing0="replaced")||data.title===void 0&&(missing0="title")||data.
ready===void 0&&(missing0="ready")||data.needsRoot===void 0&&(missing0="needsRoot")||data.tools===void 0&&(missing0="tools"))return validate630.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-web:status")return validate630.
errors=[{instancePath:instancePath+"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"craft-web:status"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.replaced!==void 0){const _errs2=errors;if(typeof data.replaced!="boolean")return validate630.errors=[{instancePath:instancePath+
"/replaced",schemaPath:"#/properties/replaced/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.
document!==void 0){const _errs4=errors;if(typeof data.document!="string")return validate630.errors=[{instancePath:instancePath+"/document",schemaPath:"#/propert\
ies/document/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.href!==void 0){const _errs6=errors;
if(typeof data.href!="string")return validate630.errors=[{instancePath:instancePath+"/href",schemaPath:"#/properties/href/type",keyword:"type",params:{type:"str\
ing"}}],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.title!==void 0){const _errs8=errors;if(typeof data.title!="string")return validate630.
errors=[{instancePath:instancePath+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs8===errors}else var valid0=!0;
if(valid0){if(data.ready!==void 0){const _errs10=errors;if(typeof data.ready!="boolean")return validate630.errors=[{instancePath:instancePath+"/ready",schemaPath:"\
#/properties/ready/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0){if(data.needsRoot!==void 0){const _errs12=errors;
if(typeof data.needsRoot!="boolean")return validate630.errors=[{instancePath:instancePath+"/needsRoot",schemaPath:"#/properties/needsRoot/type",keyword:"type",params:{
type:"boolean"}}],!1;var valid0=_errs12===errors}else var valid0=!0;if(valid0)if(data.tools!==void 0){let data7=data.tools;const _errs14=errors;if(errors===_errs14)
if(Array.isArray(data7)){var valid1=!0;const len0=data7.length;for(let i0=0;i0<len0;i0++){const _errs16=errors;validate574(data7[i0],{instancePath:instancePath+
"/tools/"+i0,parentData:data7,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate574.errors:vErrors.concat(validate574.errors),errors=vErrors.length);
var valid1=_errs16===errors;if(!valid1)break}}else return validate630.errors=[{instancePath:instancePath+"/tools",schemaPath:"#/properties/tools/type",keyword:"\
type",params:{type:"array"}}],!1;var valid0=_errs14===errors}else var valid0=!0}}}}}}}else return validate630.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return validate630.errors=vErrors,errors===0}const isWebStep=validate632;function validate632(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate632.errors=[{instancePath,schemaPath:"#/type",keyword:"typ\
e",params:{type:"string"}}],!1):data==="back"||data==="forward"||data==="reload"?(validate632.errors=vErrors,errors===0):(validate632.errors=[{instancePath,schemaPath:"\
#/enum",keyword:"enum",params:{allowedValues:schema328.enum}}],!1)}const isWebWaitInput=validate633,schema344={type:"object",properties:{text:{type:"string"},selector:{
type:"string"},gone:{type:"boolean"},seconds:{type:"number",minimum:0,maximum:45}}};function validate633(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.text!==void 0){const _errs1=errors;if(typeof data.text!="s\
tring")return validate633.errors=[{instancePath:instancePath+"/text",schemaPath:"#/properties/text/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.selector!==void 0){const _errs3=errors;if(typeof data.selector!="string")return validate633.errors=[{instancePath:instancePath+
"/selector",schemaPath:"#/properties/selector/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.
gone!==void 0){const _errs5=errors;if(typeof data.gone!="boolean")return validate633.errors=[{instancePath:instancePath+"/gone",schemaPath:"#/properties/gone/ty\
pe",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.seconds!==void 0){let data3=data.seconds;const _errs7=errors;
if(errors===_errs7)if(typeof data3=="number"&&isFinite(data3)){if(data3>45||isNaN(data3))return validate633.errors=[{instancePath:instancePath+"/seconds",schemaPath:"\
#/properties/seconds/maximum",keyword:"maximum",params:{comparison:"<=",limit:45}}],!1;if(data3<0||isNaN(data3))return validate633.errors=[{instancePath:instancePath+
"/seconds",schemaPath:"#/properties/seconds/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1}else return validate633.errors=[{instancePath:instancePath+
"/seconds",schemaPath:"#/properties/seconds/type",keyword:"type",params:{type:"number"}}],!1;var valid0=_errs7===errors}else var valid0=!0}}}else return validate633.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate633.errors=vErrors,errors===0}const isWindowAccess=validate634,
schema345={type:"object",required:["port","key","token","program","home"],properties:{port:{type:"integer",minimum:0},key:{type:"string"},token:{type:"string"},
program:{type:"string"},home:{type:"string"}}};function validate634(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.port===void 0&&(missing0="port")||data.key===void 0&&(missing0="key")||
data.token===void 0&&(missing0="token")||data.program===void 0&&(missing0="program")||data.home===void 0&&(missing0="home"))return validate634.errors=[{instancePath,
schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.port!==void 0){let data0=data.port;const _errs1=errors;if(!(typeof data0==
"number"&&!(data0%1)&&!isNaN(data0)&&isFinite(data0)))return validate634.errors=[{instancePath:instancePath+"/port",schemaPath:"#/properties/port/type",keyword:"\
type",params:{type:"integer"}}],!1;if(errors===_errs1&&typeof data0=="number"&&isFinite(data0)&&(data0<0||isNaN(data0)))return validate634.errors=[{instancePath:instancePath+
"/port",schemaPath:"#/properties/port/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){
if(data.key!==void 0){const _errs3=errors;if(typeof data.key!="string")return validate634.errors=[{instancePath:instancePath+"/key",schemaPath:"#/properties/key\
/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.token!==void 0){const _errs5=errors;if(typeof data.
token!="string")return validate634.errors=[{instancePath:instancePath+"/token",schemaPath:"#/properties/token/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===
errors}else var valid0=!0;if(valid0){if(data.program!==void 0){const _errs7=errors;if(typeof data.program!="string")return validate634.errors=[{instancePath:instancePath+
"/program",schemaPath:"#/properties/program/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0)if(data.home!==
void 0){const _errs9=errors;if(typeof data.home!="string")return validate634.errors=[{instancePath:instancePath+"/home",schemaPath:"#/properties/home/type",keyword:"\
type",params:{type:"string"}}],!1;var valid0=_errs9===errors}else var valid0=!0}}}}else return validate634.errors=[{instancePath,schemaPath:"#/type",keyword:"ty\
pe",params:{type:"object"}}],!1;return validate634.errors=vErrors,errors===0}const isWindowKind=validate635;function validate635(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate635.errors=[{instancePath,schemaPath:"#/type",keyword:"typ\
e",params:{type:"string"}}],!1):data==="editor"||data==="workbench"?(validate635.errors=vErrors,errors===0):(validate635.errors=[{instancePath,schemaPath:"#/enu\
m",keyword:"enum",params:{allowedValues:schema181.enum}}],!1)}const isWindowReport=validate636;function validate636(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.contract===void 0&&(missing0="contract")||data.window===void 0&&(missing0="window")||data.kind===void 0&&(missing0="kind")||data.name===void 0&&(missing0=
"name")||data.folders===void 0&&(missing0="folders")||data.panels===void 0&&(missing0="panels"))return validate636.errors=[{instancePath,schemaPath:"#/required",
keyword:"required",params:{missingProperty:missing0}}],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="window")return validate636.errors=[{instancePath:instancePath+
"/type",schemaPath:"#/properties/type/const",keyword:"const",params:{allowedValue:"window"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.
contract!==void 0){let data1=data.contract;const _errs2=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate636.errors=
[{instancePath:instancePath+"/contract",schemaPath:"#/properties/contract/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===_errs2&&typeof data1=="n\
umber"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate636.errors=[{instancePath:instancePath+"/contract",schemaPath:"#/properties/contract/minimum",keyword:"\
minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.window!==void 0){let data2=data.window;const _errs4=errors;
if(errors===_errs4)if(typeof data2=="string"){if(data2.length<1)return validate636.errors=[{instancePath:instancePath+"/window",schemaPath:"#/properties/window/\
minLength",keyword:"minLength",params:{limit:1}}],!1}else return validate636.errors=[{instancePath:instancePath+"/window",schemaPath:"#/properties/window/type",
keyword:"type",params:{type:"string"}}],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.kind!==void 0){const _errs6=errors;validate320(data.
kind,{instancePath:instancePath+"/kind",parentData:data,parentDataProperty:"kind",rootData})||(vErrors=vErrors===null?validate320.errors:vErrors.concat(validate320.
errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.name!==void 0){const _errs7=errors;if(typeof data.name!="string")
return validate636.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs7===
errors}else var valid0=!0;if(valid0){if(data.folders!==void 0){let data5=data.folders;const _errs9=errors;if(errors===_errs9)if(Array.isArray(data5)){var valid1=!0;
const len0=data5.length;for(let i0=0;i0<len0;i0++){const _errs11=errors;if(typeof data5[i0]!="string")return validate636.errors=[{instancePath:instancePath+"/fo\
lders/"+i0,schemaPath:"#/properties/folders/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs11===errors;if(!valid1)break}}else return validate636.
errors=[{instancePath:instancePath+"/folders",schemaPath:"#/properties/folders/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs9===errors}else var valid0=!0;
if(valid0){if(data.panels!==void 0){let data7=data.panels;const _errs13=errors;if(errors===_errs13)if(Array.isArray(data7)){var valid2=!0;const len1=data7.length;
for(let i1=0;i1<len1;i1++){const _errs15=errors;validate322(data7[i1],{instancePath:instancePath+"/panels/"+i1,parentData:data7,parentDataProperty:i1,rootData})||
(vErrors=vErrors===null?validate322.errors:vErrors.concat(validate322.errors),errors=vErrors.length);var valid2=_errs15===errors;if(!valid2)break}}else return validate636.
errors=[{instancePath:instancePath+"/panels",schemaPath:"#/properties/panels/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs13===errors}else var valid0=!0;
if(valid0){if(data.settings!==void 0){const _errs16=errors;validate170(data.settings,{instancePath:instancePath+"/settings",parentData:data,parentDataProperty:"\
settings",rootData})||(vErrors=vErrors===null?validate170.errors:vErrors.concat(validate170.errors),errors=vErrors.length);var valid0=_errs16===errors}else var valid0=!0;
if(valid0){if(data.focusedAgo!==void 0){let data10=data.focusedAgo;const _errs17=errors;if(!(typeof data10=="number"&&!(data10%1)&&!isNaN(data10)&&isFinite(data10)))
return validate636.errors=[{instancePath:instancePath+"/focusedAgo",schemaPath:"#/properties/focusedAgo/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===
_errs17&&typeof data10=="number"&&isFinite(data10)&&(data10<0||isNaN(data10)))return validate636.errors=[{instancePath:instancePath+"/focusedAgo",schemaPath:"#/\
properties/focusedAgo/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs17===errors}else var valid0=!0;if(valid0){if(data.remote!==
void 0){const _errs19=errors;if(typeof data.remote!="boolean")return validate636.errors=[{instancePath:instancePath+"/remote",schemaPath:"#/properties/remote/ty\
pe",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs19===errors}else var valid0=!0;if(valid0)if(data.untrusted!==void 0){const _errs21=errors;if(typeof data.
untrusted!="boolean")return validate636.errors=[{instancePath:instancePath+"/untrusted",schemaPath:"#/properties/untrusted/type",keyword:"type",params:{type:"bo\
olean"}}],!1;var valid0=_errs21===errors}else var valid0=!0}}}}}}}}}}else return validate636.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}}],!1;return validate636.errors=vErrors,errors===0}const isWindowSettings=validate640;function validate640(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.hubUrl!==void 0){const _errs1=errors;if(typeof data.
hubUrl!="string")return validate640.errors=[{instancePath:instancePath+"/hubUrl",schemaPath:"#/properties/hubUrl/type",keyword:"type",params:{type:"string"}}],!1;
var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.appUrl!==void 0){const _errs3=errors;if(typeof data.appUrl!="string")return validate640.errors=
[{instancePath:instancePath+"/appUrl",schemaPath:"#/properties/appUrl/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs3===errors}else var valid0=!0;
if(valid0){if(data.relayUrl!==void 0){const _errs5=errors;if(typeof data.relayUrl!="string")return validate640.errors=[{instancePath:instancePath+"/relayUrl",schemaPath:"\
#/properties/relayUrl/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.relayToken!==void 0){const _errs7=errors;
if(typeof data.relayToken!="string")return validate640.errors=[{instancePath:instancePath+"/relayToken",schemaPath:"#/properties/relayToken/type",keyword:"type",
params:{type:"string"}}],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.mcpToken!==void 0){const _errs9=errors;if(typeof data.mcpToken!="st\
ring")return validate640.errors=[{instancePath:instancePath+"/mcpToken",schemaPath:"#/properties/mcpToken/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs9===
errors}else var valid0=!0;if(valid0){if(data.apps!==void 0){let data5=data.apps;const _errs11=errors;if(errors===_errs11)if(Array.isArray(data5)){var valid1=!0;
const len0=data5.length;for(let i0=0;i0<len0;i0++){const _errs13=errors;if(typeof data5[i0]!="string")return validate640.errors=[{instancePath:instancePath+"/ap\
ps/"+i0,schemaPath:"#/properties/apps/items/type",keyword:"type",params:{type:"string"}}],!1;var valid1=_errs13===errors;if(!valid1)break}}else return validate640.
errors=[{instancePath:instancePath+"/apps",schemaPath:"#/properties/apps/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs11===errors}else var valid0=!0;
if(valid0){if(data.mcpUrls!==void 0){let data7=data.mcpUrls;const _errs15=errors;if(errors===_errs15)if(data7&&typeof data7=="object"&&!Array.isArray(data7))for(const key0 in data7){
const _errs18=errors;if(typeof data7[key0]!="string")return validate640.errors=[{instancePath:instancePath+"/mcpUrls/"+key0.replace(/~/g,"~0").replace(/\//g,"~1"),
schemaPath:"#/properties/mcpUrls/additionalProperties/type",keyword:"type",params:{type:"string"}}],!1;var valid2=_errs18===errors;if(!valid2)break}else return validate640.
errors=[{instancePath:instancePath+"/mcpUrls",schemaPath:"#/properties/mcpUrls/type",keyword:"type",params:{type:"object"}}],!1;var valid0=_errs15===errors}else
var valid0=!0;if(valid0){if(data.appProxy!==void 0){const _errs20=errors;validate40(data.appProxy,{instancePath:instancePath+"/appProxy",parentData:data,parentDataProperty:"\
appProxy",rootData})||(vErrors=vErrors===null?validate40.errors:vErrors.concat(validate40.errors),errors=vErrors.length);var valid0=_errs20===errors}else var valid0=!0;
if(valid0){if(data.proxyPort!==void 0){let data10=data.proxyPort;const _errs21=errors;if(!(typeof data10=="number"&&!(data10%1)&&!isNaN(data10)&&isFinite(data10)))
return validate640.errors=[{instancePath:instancePath+"/proxyPort",schemaPath:"#/properties/proxyPort/type",keyword:"type",params:{type:"integer"}}],!1;if(errors===
_errs21&&typeof data10=="number"&&isFinite(data10)&&(data10<0||isNaN(data10)))return validate640.errors=[{instancePath:instancePath+"/proxyPort",schemaPath:"#/p\
roperties/proxyPort/minimum",keyword:"minimum",params:{comparison:">=",limit:0}}],!1;var valid0=_errs21===errors}else var valid0=!0;if(valid0){if(data.chat!==void 0){
const _errs23=errors;validate82(data.chat,{instancePath:instancePath+"/chat",parentData:data,parentDataProperty:"chat",rootData})||(vErrors=vErrors===null?validate82.
errors:vErrors.concat(validate82.errors),errors=vErrors.length);var valid0=_errs23===errors}else var valid0=!0;if(valid0)if(data.workspaceFiles!==void 0){const _errs24=errors;
validate173(data.workspaceFiles,{instancePath:instancePath+"/workspaceFiles",parentData:data,parentDataProperty:"workspaceFiles",rootData})||(vErrors=vErrors===
null?validate173.errors:vErrors.concat(validate173.errors),errors=vErrors.length);var valid0=_errs24===errors}else var valid0=!0}}}}}}}}}}else return validate640.
errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate640.errors=vErrors,errors===0}const isWindowStatus=validate644;
function validate644(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="name")||data.folders===void 0&&(missing0="folders")||data.awake===void 0&&(missing0="aw\
ake")||data.apps===void 0&&(missing0="apps"))return validate644.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate644.errors=[{instancePath:instancePath+"/name",schemaPath:"#/properti\
es/name/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.folders!==void 0){let data1=data.folders;
const _errs3=errors;if(errors===_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;if(typeof data1[i0]!=
"string")return validate644.errors=[{instancePath:instancePath+"/folders/"+i0,schemaPath:"#/properties/folders/items/type",keyword:"type",params:{type:"string"}}],
!1;var valid1=_errs5===errors;if(!valid1)break}}else return validate644.errors=[{instancePath:instancePath+"/folders",schemaPath:"#/properties/folders/type",keyword:"\
type",params:{type:"array"}}],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.awake!==void 0){const _errs7=errors;if(typeof data.awake!="boo\
lean")return validate644.errors=[{instancePath:instancePath+"/awake",schemaPath:"#/properties/awake/type",keyword:"type",params:{type:"boolean"}}],!1;var valid0=_errs7===
errors}else var valid0=!0;if(valid0){if(data.apps!==void 0){let data4=data.apps;const _errs9=errors;if(errors===_errs9)if(Array.isArray(data4)){var valid2=!0;const len1=data4.
length;for(let i1=0;i1<len1;i1++){const _errs11=errors;validate42(data4[i1],{instancePath:instancePath+"/apps/"+i1,parentData:data4,parentDataProperty:i1,rootData})||
(vErrors=vErrors===null?validate42.errors:vErrors.concat(validate42.errors),errors=vErrors.length);var valid2=_errs11===errors;if(!valid2)break}}else return validate644.
errors=[{instancePath:instancePath+"/apps",schemaPath:"#/properties/apps/type",keyword:"type",params:{type:"array"}}],!1;var valid0=_errs9===errors}else var valid0=!0;
if(valid0){if(data.origin!==void 0){const _errs12=errors;if(typeof data.origin!="string")return validate644.errors=[{instancePath:instancePath+"/origin",schemaPath:"\
#/properties/origin/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs12===errors}else var valid0=!0;if(valid0){if(data.hub!==void 0){const _errs14=errors;
if(typeof data.hub!="string")return validate644.errors=[{instancePath:instancePath+"/hub",schemaPath:"#/properties/hub/type",keyword:"type",params:{type:"string"}}],
!1;var valid0=_errs14===errors}else var valid0=!0;if(valid0)if(data.notice!==void 0){const _errs16=errors;if(typeof data.notice!="string")return validate644.errors=
[{instancePath:instancePath+"/notice",schemaPath:"#/properties/notice/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs16===errors}else var valid0=!0}}}}}}else
return validate644.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate644.errors=vErrors,errors===0}const isWindowToPanel=validate646,
schema350={oneOf:[{$ref:"#/$defs/ViewCommand"},{$ref:"#/$defs/ReloadCommand"},{$ref:"#/$defs/PanelMcp"},{$ref:"#/$defs/FilesCommand"},{$ref:"#/$defs/HandCommand"}]};
function validate646(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1,passing0=null;
const _errs1=errors;validate296(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate296.errors:vErrors.concat(validate296.
errors),errors=vErrors.length);var _valid0=_errs1===errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate417(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate417.errors:vErrors.concat(validate417.errors),errors=vErrors.length);var _valid0=_errs2===errors;if(_valid0&&valid0)
valid0=!1,passing0=[passing0,1];else{_valid0&&(valid0=!0,passing0=1);const _errs3=errors;validate372(data,{instancePath,parentData,parentDataProperty,rootData})||
(vErrors=vErrors===null?validate372.errors:vErrors.concat(validate372.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)valid0=!1,passing0=
[passing0,2];else{_valid0&&(valid0=!0,passing0=2);const _errs4=errors;validate250(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===
null?validate250.errors:vErrors.concat(validate250.errors),errors=vErrors.length);var _valid0=_errs4===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,3];else{
_valid0&&(valid0=!0,passing0=3);const _errs5=errors;validate274(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate274.
errors:vErrors.concat(validate274.errors),errors=vErrors.length);var _valid0=_errs5===errors;_valid0&&valid0?(valid0=!1,passing0=[passing0,4]):_valid0&&(valid0=
!0,passing0=4)}}}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else{const err0={instancePath,schemaPath:"#/oneOf",keyword:"\
oneOf",params:{passingSchemas:passing0}};return vErrors===null?vErrors=[err0]:vErrors.push(err0),errors++,validate646.errors=vErrors,!1}return validate646.errors=
vErrors,errors===0}const isWorkspacePath=validate652,schema351={type:"object",required:["path"],properties:{path:{type:"string"}}};function validate652(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
path===void 0&&(missing0="path"))return validate652.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.
path!==void 0&&typeof data.path!="string")return validate652.errors=[{instancePath:instancePath+"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{
type:"string"}}],!1}else return validate652.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate652.errors=vErrors,
errors===0}const isWriteOutcome=validate653,schema352={type:"string",enum:["written","updated","current","kept"]};function validate653(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate653.errors=[{instancePath,schemaPath:"#/type",keyword:"typ\
e",params:{type:"string"}}],!1):data==="written"||data==="updated"||data==="current"||data==="kept"?(validate653.errors=vErrors,errors===0):(validate653.errors=
[{instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues:schema352.enum}}],!1)}const isWrittenFile=validate654,schema353={type:"object",required:[
"path","outcome"],properties:{path:{type:"string"},outcome:{$ref:"#/$defs/WriteOutcome"}}};function validate654(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.path===void 0&&(missing0="\
path")||data.outcome===void 0&&(missing0="outcome"))return validate654.errors=[{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],
!1;if(data.path!==void 0){const _errs1=errors;if(typeof data.path!="string")return validate654.errors=[{instancePath:instancePath+"/path",schemaPath:"#/properti\
es/path/type",keyword:"type",params:{type:"string"}}],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.outcome!==void 0){const _errs3=errors;validate653(
data.outcome,{instancePath:instancePath+"/outcome",parentData:data,parentDataProperty:"outcome",rootData})||(vErrors=vErrors===null?validate653.errors:vErrors.concat(
validate653.errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0}else return validate654.errors=[{instancePath,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}}],!1;return validate654.errors=vErrors,errors===0}const isWrittenFiles=validate656,schema354={type:"object",required:["files"],properties:{
files:{type:"array",items:{$ref:"#/$defs/WrittenFile"}}}};function validate656(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.files===void 0&&(missing0="files"))return validate656.errors=[
{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty:missing0}}],!1;if(data.files!==void 0){let data0=data.files;if(errors===errors)
if(Array.isArray(data0)){var valid1=!0;const len0=data0.length;for(let i0=0;i0<len0;i0++){const _errs3=errors;validate654(data0[i0],{instancePath:instancePath+"\
/files/"+i0,parentData:data0,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate654.errors:vErrors.concat(validate654.errors),errors=vErrors.length);
var valid1=_errs3===errors;if(!valid1)break}}else return validate656.errors=[{instancePath:instancePath+"/files",schemaPath:"#/properties/files/type",keyword:"t\
ype",params:{type:"array"}}],!1}}else return validate656.errors=[{instancePath,schemaPath:"#/type",keyword:"type",params:{type:"object"}}],!1;return validate656.
errors=vErrors,errors===0}export{isActivityCommand,isActivityEntry,isAgentReport,isAgentSetup,isAnswerReport,isAppProxy,isAppState,isAppStatus,isAppsCommand,isAttachment,isAuthority,isBrowserReport,
isByeCommand,isByeReason,isCallOutcome,isChatDelivery,isChatError,isChatEvent,isChatHello,isChatPrompt,isChatQueue,isChatRequest,isChatReset,isChatSettings,isChatStatus,
isChatUpdate,isChatViewReady,isCheckFinding,isCheckLevel,isCheckMode,isCheckReport,isCheckedTool,isChildrenRequest,isChoice,isChunkHeader,isClaudeBlock,isClaudeControl,
isClaudeDelta,isClaudeHead,isClaudeImage,isClaudeLine,isClaudeMessage,isClaudeServer,isClaudeStreamEvent,isClaudeUsage,isClearRequest,isClientInfo,isCloseCommand,
isClosedReport,isCompletionTarget,isConfigApp,isConfigFile,isConfigPolicy,isConfigWeb,isContextRequest,isControlRequest,isCraftAppFilesInput,isCraftAppFilesResult,
isCraftAppsInput,isCraftAppsResult,isCraftCallInput,isCraftCallResult,isCraftFindInput,isCraftFindResult,isCraftGetFileInput,isCraftGetFileResult,isCraftOpenInput,
isCraftOpenResult,isCraftSendFileInput,isCraftSendFileResult,isDoctorCheck,isDoctorReport,isEmbedConfig,isEmbedFilesReply,isEmbedFilesRequest,isEmbedHello,isEmbedMcp,
isEmbedOpenFiles,isEmbedRefused,isEmbedSession,isEmbedWorkspace,isEntryState,isEnvelope,isFileAccess,isFileLending,isFilePart,isFilesCommand,isFilesReport,isFocusReport,
isFolderListing,isForgetRequest,isFormRequest,isFoundTool,isGatewayStatus,isGreetingMeta,isHandCommand,isHandedFile,isHandedPaths,isHealth,isInterruptRequest,isJoinRequest,
isJsonObject,isJsonRpcVersion,isJsonValue,isKeptFile,isKeptFiles,isKeptPart,isKnownPageState,isLinkCommand,isLinkReport,isListOffer,isListPage,isListedFile,isListenFilter,
isLocateCommand,isLocatedReport,isNoteAction,isOpenAppAction,isOpenCommand,isOpenFilesReport,isPageState,isPageToPanel,isPanelAction,isPanelActivity,isPanelMcp,
isPanelNote,isPanelPhase,isPanelReport,isPanelState,isPanelToPage,isPanelToWindow,isPauseReport,isPermissionAnswer,isPermissionChoice,isPermissionRequest,isPermissionResolved,
isPingCommand,isPolicyReport,isPolicyRule,isPongReport,isProgressParams,isPromptRequest,isQuestion,isRawId,isRawObject,isRawValue,isRelaySession,isReloadCommand,
isRequestMeta,isRequestParams,isResourceAction,isResourceChildren,isResourceIcon,isResourceNode,isResourcesRequest,isRetireRequest,isRpcError,isRunAction,isRunForm,
isRunKind,isRunReply,isRunRequest,isRunTarget,isServerGreeting,isServerName,isServerOffers,isSetupOutcome,isShellToViewed,isShowAction,isShowChatCommand,isShowRequest,
isSignIn,isSignInRequest,isSkillsRequest,isSocketChallenge,isSocketCredentials,isSocketReply,isSocketRequest,isStatusRequest,isStopRequest,isStoredCatalog,isStoredChat,
isStoredState,isStoredWindow,isSwitchAction,isSwitchPosition,isSwitchRequest,isSyncRequest,isTellCommand,isTicket,isTicketRequest,isToken,isTokenRequest,isToolPolicy,
isTransferOp,isTransferReply,isTransferRequest,isTransferStatus,isTrustReport,isTurnStatus,isUrlAction,isValidateRequest,isVerdict,isViewCommand,isViewedToShell,
isWebActing,isWebBox,isWebCall,isWebCancel,isWebClickInput,isWebCloseInput,isWebFillInput,isWebGesture,isWebGetStateInput,isWebInputInput,isWebLeave,isWebLocateParams,
isWebLogsInput,isWebMemory,isWebNavigateInput,isWebOpenInput,isWebPageTool,isWebPickMode,isWebPicked,isWebPlace,isWebPointed,isWebPressInput,isWebProbe,isWebResult,
isWebScreenshotInput,isWebScrollInput,isWebSnapshotInput,isWebState,isWebStatus,isWebStep,isWebWaitInput,isWindowAccess,isWindowKind,isWindowReport,isWindowSettings,
isWindowStatus,isWindowToPanel,isWorkspacePath,isWriteOutcome,isWrittenFile,isWrittenFiles};
