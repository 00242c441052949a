// Generated from schema/ by `cargo run -p codegen`. Do not edit.
const isActivityCommand=validate22,schema7={type:"object",required:["type","entries","whole"],properties:{type:{const:"activity"},entries:{type:"array",items:{$ref:"\
#/$defs/ActivityEntry"}},whole:{type:"boolean"}}},schema8={type:"object",required:["id","agent","app","tool","arguments","began","outcome"],properties:{id:{type:"\
integer",minimum:0},agent:{type:"string"},app:{type:"string"},tool:{type:"string"},arguments:{type:"string"},began:{type:"number"},outcome:{$ref:"#/$defs/CallOu\
tcome"},milliseconds:{type:"number"},thumbnail:{type:"string"}}},schema9={type:"string",enum:["running","done","failed","notRun","unknown","cancelled"]};function validate24(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate24.errors=[0],!1):data==="runni\
ng"||data==="done"||data==="failed"||data==="notRun"||data==="unknown"||data==="cancelled"?(validate24.errors=vErrors,errors===0):(validate24.errors=[0],!1)}function validate23(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.id===void 0&&(missing0="id")||data.agent===void 0&&(missing0="agent")||data.app===void 0&&(missing0="app")||data.tool===void 0&&(missing0="tool")||data.
arguments===void 0&&(missing0="arguments")||data.began===void 0&&(missing0="began")||data.outcome===void 0&&(missing0="outcome"))return validate23.errors=[0],!1;
if(data.id!==void 0){let data0=data.id;const _errs1=errors;if(!(typeof data0=="number"&&!(data0%1)&&!isNaN(data0)&&isFinite(data0)))return validate23.errors=[0],
!1;if(errors===_errs1&&typeof data0=="number"&&isFinite(data0)&&(data0<0||isNaN(data0)))return validate23.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.agent!==void 0){const _errs3=errors;if(typeof data.agent!="string")return validate23.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;
if(valid0){if(data.app!==void 0){const _errs5=errors;if(typeof data.app!="string")return validate23.errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0;
if(valid0){if(data.tool!==void 0){const _errs7=errors;if(typeof data.tool!="string")return validate23.errors=[0],!1;var valid0=_errs7===errors}else var valid0=!0;
if(valid0){if(data.arguments!==void 0){const _errs9=errors;if(typeof data.arguments!="string")return validate23.errors=[0],!1;var valid0=_errs9===errors}else var valid0=!0;
if(valid0){if(data.began!==void 0){let data5=data.began;const _errs11=errors;if(!(typeof data5=="number"&&isFinite(data5)))return validate23.errors=[0],!1;var valid0=_errs11===
errors}else var valid0=!0;if(valid0){if(data.outcome!==void 0){const _errs13=errors;validate24(data.outcome,{instancePath:instancePath+"/outcome",parentData:data,
parentDataProperty:"outcome",rootData})||(vErrors=vErrors===null?validate24.errors:vErrors.concat(validate24.errors),errors=vErrors.length);var valid0=_errs13===
errors}else var valid0=!0;if(valid0){if(data.milliseconds!==void 0){let data7=data.milliseconds;const _errs14=errors;if(!(typeof data7=="number"&&isFinite(data7)))
return validate23.errors=[0],!1;var valid0=_errs14===errors}else var valid0=!0;if(valid0)if(data.thumbnail!==void 0){const _errs16=errors;if(typeof data.thumbnail!=
"string")return validate23.errors=[0],!1;var valid0=_errs16===errors}else var valid0=!0}}}}}}}}else return validate23.errors=[0],!1;return validate23.errors=vErrors,
errors===0}function validate22(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.entries===void 0&&(missing0="entries")||data.whole===void 0&&(missing0=
"whole"))return validate22.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="activity")return validate22.errors=[0],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.entries!==void 0){let data1=data.entries;const _errs2=errors;if(errors===_errs2)if(Array.isArray(data1)){var valid1=!0;
const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs4=errors;validate23(data1[i0],{instancePath:instancePath+"/entries/"+i0,parentData:data1,parentDataProperty:i0,
rootData})||(vErrors=vErrors===null?validate23.errors:vErrors.concat(validate23.errors),errors=vErrors.length);var valid1=_errs4===errors;if(!valid1)break}}else
return validate22.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.whole!==void 0){const _errs5=errors;if(typeof data.whole!="boole\
an")return validate22.errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate22.errors=[0],!1;return validate22.errors=vErrors,errors===
0}const isActivityEntry=validate27;function validate27(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.id===void 0&&(missing0="id")||data.agent===void 0&&(missing0="agent")||data.app===void 0&&
(missing0="app")||data.tool===void 0&&(missing0="tool")||data.arguments===void 0&&(missing0="arguments")||data.began===void 0&&(missing0="began")||data.outcome===
void 0&&(missing0="outcome"))return validate27.errors=[0],!1;if(data.id!==void 0){let data0=data.id;const _errs1=errors;if(!(typeof data0=="number"&&!(data0%1)&&
!isNaN(data0)&&isFinite(data0)))return validate27.errors=[0],!1;if(errors===_errs1&&typeof data0=="number"&&isFinite(data0)&&(data0<0||isNaN(data0)))return validate27.
errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.agent!==void 0){const _errs3=errors;if(typeof data.agent!="string")return validate27.
errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs5=errors;if(typeof data.app!="string")return validate27.
errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.tool!==void 0){const _errs7=errors;if(typeof data.tool!="string")return validate27.
errors=[0],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.arguments!==void 0){const _errs9=errors;if(typeof data.arguments!="string")return validate27.
errors=[0],!1;var valid0=_errs9===errors}else var valid0=!0;if(valid0){if(data.began!==void 0){let data5=data.began;const _errs11=errors;if(!(typeof data5=="num\
ber"&&isFinite(data5)))return validate27.errors=[0],!1;var valid0=_errs11===errors}else var valid0=!0;if(valid0){if(data.outcome!==void 0){const _errs13=errors;
validate24(data.outcome,{instancePath:instancePath+"/outcome",parentData:data,parentDataProperty:"outcome",rootData})||(vErrors=vErrors===null?validate24.errors:
vErrors.concat(validate24.errors),errors=vErrors.length);var valid0=_errs13===errors}else var valid0=!0;if(valid0){if(data.milliseconds!==void 0){let data7=data.
milliseconds;const _errs14=errors;if(!(typeof data7=="number"&&isFinite(data7)))return validate27.errors=[0],!1;var valid0=_errs14===errors}else var valid0=!0;if(valid0)
if(data.thumbnail!==void 0){const _errs16=errors;if(typeof data.thumbnail!="string")return validate27.errors=[0],!1;var valid0=_errs16===errors}else var valid0=!0}}}}}}}}else
return validate27.errors=[0],!1;return validate27.errors=vErrors,errors===0}const isAddConnection=validate29,schema11={type:"object",required:["type","key"],properties:{
type:{const:"add"},name:{type:"string"},title:{type:"string"},endpoints:{type:"object",additionalProperties:{type:"string"}},options:{$ref:"#/$defs/JsonObject"},
key:{type:"string"},variable:{type:"string"}}},schema12={type:"object"};function validate30(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;return data&&typeof data=="object"&&!Array.isArray(data)?(validate30.errors=vErrors,errors===0):(validate30.errors=[0],!1)}function validate29(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.key===void 0&&(missing0="key"))return validate29.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.
type!=="add")return validate29.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.name!==void 0){const _errs2=errors;if(typeof data.
name!="string")return validate29.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.title!==void 0){const _errs4=errors;if(typeof data.
title!="string")return validate29.errors=[0],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.endpoints!==void 0){let data3=data.endpoints;const _errs6=errors;
if(errors===_errs6)if(data3&&typeof data3=="object"&&!Array.isArray(data3))for(const key0 in data3){const _errs9=errors;if(typeof data3[key0]!="string")return validate29.
errors=[0],!1;var valid1=_errs9===errors;if(!valid1)break}else return validate29.errors=[0],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.
options!==void 0){const _errs11=errors;validate30(data.options,{instancePath:instancePath+"/options",parentData:data,parentDataProperty:"options",rootData})||(vErrors=
vErrors===null?validate30.errors:vErrors.concat(validate30.errors),errors=vErrors.length);var valid0=_errs11===errors}else var valid0=!0;if(valid0){if(data.key!==
void 0){const _errs12=errors;if(typeof data.key!="string")return validate29.errors=[0],!1;var valid0=_errs12===errors}else var valid0=!0;if(valid0)if(data.variable!==
void 0){const _errs14=errors;if(typeof data.variable!="string")return validate29.errors=[0],!1;var valid0=_errs14===errors}else var valid0=!0}}}}}}else return validate29.
errors=[0],!1;return validate29.errors=vErrors,errors===0}const isAgentReport=validate32,schema13={type:"object",required:["agents"],properties:{agents:{type:"a\
rray",items:{$ref:"#/$defs/AgentSetup"}}}},schema14={type:"object",required:["agent","title","found","outcome"],properties:{agent:{type:"string"},title:{type:"s\
tring"},found:{$ref:"#/$defs/EntryState"},outcome:{$ref:"#/$defs/SetupOutcome"},path:{type:"string"},message:{type:"string"}}},schema15={type:"string",enum:["ab\
sent","missing","current","outdated","original","foreign","unreadable"]};function validate34(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;return typeof data!="string"?(validate34.errors=[0],!1):data==="absent"||data==="missing"||data==="current"||data==="outdated"||data===
"original"||data==="foreign"||data==="unreadable"?(validate34.errors=vErrors,errors===0):(validate34.errors=[0],!1)}const schema16={type:"string",enum:["unchang\
ed","added","updated","removed","failed"]};function validate36(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
return typeof data!="string"?(validate36.errors=[0],!1):data==="unchanged"||data==="added"||data==="updated"||data==="removed"||data==="failed"?(validate36.errors=
vErrors,errors===0):(validate36.errors=[0],!1)}function validate33(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.agent===void 0&&(missing0="agent")||data.title===void 0&&(missing0="tit\
le")||data.found===void 0&&(missing0="found")||data.outcome===void 0&&(missing0="outcome"))return validate33.errors=[0],!1;if(data.agent!==void 0){const _errs1=errors;
if(typeof data.agent!="string")return validate33.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.title!==void 0){const _errs3=errors;
if(typeof data.title!="string")return validate33.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.found!==void 0){const _errs5=errors;
validate34(data.found,{instancePath:instancePath+"/found",parentData:data,parentDataProperty:"found",rootData})||(vErrors=vErrors===null?validate34.errors:vErrors.
concat(validate34.errors),errors=vErrors.length);var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.outcome!==void 0){const _errs6=errors;validate36(
data.outcome,{instancePath:instancePath+"/outcome",parentData:data,parentDataProperty:"outcome",rootData})||(vErrors=vErrors===null?validate36.errors:vErrors.concat(
validate36.errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.path!==void 0){const _errs7=errors;if(typeof data.path!=
"string")return validate33.errors=[0],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0)if(data.message!==void 0){const _errs9=errors;if(typeof data.message!=
"string")return validate33.errors=[0],!1;var valid0=_errs9===errors}else var valid0=!0}}}}}else return validate33.errors=[0],!1;return validate33.errors=vErrors,
errors===0}function validate32(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.agents===void 0&&(missing0="agents"))return validate32.errors=[0],!1;if(data.agents!==void 0){let data0=data.
agents;if(errors===errors)if(Array.isArray(data0)){var valid1=!0;const len0=data0.length;for(let i0=0;i0<len0;i0++){const _errs3=errors;validate33(data0[i0],{instancePath:instancePath+
"/agents/"+i0,parentData:data0,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate33.errors:vErrors.concat(validate33.errors),errors=vErrors.length);
var valid1=_errs3===errors;if(!valid1)break}}else return validate32.errors=[0],!1}}else return validate32.errors=[0],!1;return validate32.errors=vErrors,errors===
0}const isAgentSetup=validate39;function validate39(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.agent===void 0&&(missing0="agent")||data.title===void 0&&(missing0="title")||data.found===
void 0&&(missing0="found")||data.outcome===void 0&&(missing0="outcome"))return validate39.errors=[0],!1;if(data.agent!==void 0){const _errs1=errors;if(typeof data.
agent!="string")return validate39.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.title!==void 0){const _errs3=errors;if(typeof data.
title!="string")return validate39.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.found!==void 0){const _errs5=errors;validate34(
data.found,{instancePath:instancePath+"/found",parentData:data,parentDataProperty:"found",rootData})||(vErrors=vErrors===null?validate34.errors:vErrors.concat(validate34.
errors),errors=vErrors.length);var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.outcome!==void 0){const _errs6=errors;validate36(data.outcome,{instancePath:instancePath+
"/outcome",parentData:data,parentDataProperty:"outcome",rootData})||(vErrors=vErrors===null?validate36.errors:vErrors.concat(validate36.errors),errors=vErrors.length);
var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.path!==void 0){const _errs7=errors;if(typeof data.path!="string")return validate39.errors=[0],!1;
var valid0=_errs7===errors}else var valid0=!0;if(valid0)if(data.message!==void 0){const _errs9=errors;if(typeof data.message!="string")return validate39.errors=
[0],!1;var valid0=_errs9===errors}else var valid0=!0}}}}}else return validate39.errors=[0],!1;return validate39.errors=vErrors,errors===0}const isAnswerReport=validate42,
schema18={type:"object",required:["type","question","choice"],properties:{type:{const:"answer"},question:{type:"string"},choice:{type:"string"},text:{type:"stri\
ng"}}};function validate42(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.question===void 0&&(missing0="question")||data.choice===void 0&&(missing0=
"choice"))return validate42.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="answer")return validate42.errors=[0],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.question!==void 0){const _errs2=errors;if(typeof data.question!="string")return validate42.errors=[0],!1;var valid0=_errs2===
errors}else var valid0=!0;if(valid0){if(data.choice!==void 0){const _errs4=errors;if(typeof data.choice!="string")return validate42.errors=[0],!1;var valid0=_errs4===
errors}else var valid0=!0;if(valid0)if(data.text!==void 0){const _errs6=errors;if(typeof data.text!="string")return validate42.errors=[0],!1;var valid0=_errs6===
errors}else var valid0=!0}}}else return validate42.errors=[0],!1;return validate42.errors=vErrors,errors===0}const isAppProxy=validate43,schema19={type:"string",
enum:["auto","always","never"]};function validate43(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!=
"string"?(validate43.errors=[0],!1):data==="auto"||data==="always"||data==="never"?(validate43.errors=vErrors,errors===0):(validate43.errors=[0],!1)}const isAppState=validate44,
schema20={type:"string",enum:["closed","dormant","loading","silent","refused","untrusted","asleep","failed","off","connecting","on","replaced","expired","unsupp\
orted"]};function validate44(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate44.
errors=[0],!1):data==="closed"||data==="dormant"||data==="loading"||data==="silent"||data==="refused"||data==="untrusted"||data==="asleep"||data==="failed"||data===
"off"||data==="connecting"||data==="on"||data==="replaced"||data==="expired"||data==="unsupported"?(validate44.errors=vErrors,errors===0):(validate44.errors=[0],
!1)}const isAppStatus=validate45,schema21={type:"object",required:["app","title","open","connected","state","tools"],properties:{app:{type:"string"},title:{type:"\
string"},open:{type:"boolean"},connected:{type:"boolean"},state:{$ref:"#/$defs/AppState"},tools:{type:"integer",minimum:0},error:{type:"string"},window:{type:"s\
tring"}}};function validate45(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="app")||data.title===void 0&&(missing0="title")||data.open===void 0&&(missing0="ope\
n")||data.connected===void 0&&(missing0="connected")||data.state===void 0&&(missing0="state")||data.tools===void 0&&(missing0="tools"))return validate45.errors=
[0],!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate45.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){
if(data.title!==void 0){const _errs3=errors;if(typeof data.title!="string")return validate45.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){
if(data.open!==void 0){const _errs5=errors;if(typeof data.open!="boolean")return validate45.errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){
if(data.connected!==void 0){const _errs7=errors;if(typeof data.connected!="boolean")return validate45.errors=[0],!1;var valid0=_errs7===errors}else var valid0=!0;
if(valid0){if(data.state!==void 0){const _errs9=errors;validate44(data.state,{instancePath:instancePath+"/state",parentData:data,parentDataProperty:"state",rootData})||
(vErrors=vErrors===null?validate44.errors:vErrors.concat(validate44.errors),errors=vErrors.length);var valid0=_errs9===errors}else var valid0=!0;if(valid0){if(data.
tools!==void 0){let data5=data.tools;const _errs10=errors;if(!(typeof data5=="number"&&!(data5%1)&&!isNaN(data5)&&isFinite(data5)))return validate45.errors=[0],
!1;if(errors===_errs10&&typeof data5=="number"&&isFinite(data5)&&(data5<0||isNaN(data5)))return validate45.errors=[0],!1;var valid0=_errs10===errors}else var valid0=!0;
if(valid0){if(data.error!==void 0){const _errs12=errors;if(typeof data.error!="string")return validate45.errors=[0],!1;var valid0=_errs12===errors}else var valid0=!0;
if(valid0)if(data.window!==void 0){const _errs14=errors;if(typeof data.window!="string")return validate45.errors=[0],!1;var valid0=_errs14===errors}else var valid0=!0}}}}}}}else
return validate45.errors=[0],!1;return validate45.errors=vErrors,errors===0}const isAppsCommand=validate47,schema22={type:"object",required:["type","apps","mcpU\
rl","program"],properties:{type:{const:"apps"},apps:{type:"array",items:{$ref:"#/$defs/AppStatus"}},mcpUrl:{type:"string"},program:{type:"string"},notice:{type:"\
string"},hubApps:{type:"array",items:{type:"string"}},alone:{type:"boolean"},policy:{type:"array",items:{$ref:"#/$defs/PolicyRule"}},connections:{type:"array",items:{
$ref:"#/$defs/ConnectionStatus"}},retiredKeys:{type:"array",items:{type:"string"}},question:{$ref:"#/$defs/Question"}}},schema23={type:"object",required:["patte\
rn","policy"],properties:{pattern:{type:"string"},policy:{$ref:"#/$defs/ToolPolicy"}}},schema24={type:"string",enum:["allow","ask","deny"]};function validate50(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate50.errors=[0],!1):data==="allow"||
data==="ask"||data==="deny"?(validate50.errors=vErrors,errors===0):(validate50.errors=[0],!1)}function validate49(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.pattern===void 0&&(missing0=
"pattern")||data.policy===void 0&&(missing0="policy"))return validate49.errors=[0],!1;if(data.pattern!==void 0){const _errs1=errors;if(typeof data.pattern!="str\
ing")return validate49.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.policy!==void 0){const _errs3=errors;validate50(data.policy,
{instancePath:instancePath+"/policy",parentData:data,parentDataProperty:"policy",rootData})||(vErrors=vErrors===null?validate50.errors:vErrors.concat(validate50.
errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0}else return validate49.errors=[0],!1;return validate49.errors=vErrors,errors===0}const schema25={
type:"object",required:["name","title","state","tools","endpoints"],properties:{name:{type:"string"},title:{type:"string"},provider:{type:"string"},active:{type:"\
boolean"},options:{$ref:"#/$defs/JsonObject"},state:{$ref:"#/$defs/ConnectionState"},tools:{type:"integer",minimum:0},error:{type:"string"},keyVariable:{type:"s\
tring"},endpoints:{type:"array",items:{$ref:"#/$defs/EndpointStatus"}}}},schema26={type:"string",enum:["on","connecting","disabled","needsKey","rejected","faile\
d"]};function validate55(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate55.
errors=[0],!1):data==="on"||data==="connecting"||data==="disabled"||data==="needsKey"||data==="rejected"||data==="failed"?(validate55.errors=vErrors,errors===0):
(validate55.errors=[0],!1)}const schema27={type:"object",required:["name","url","state"],properties:{name:{type:"string"},url:{type:"string"},state:{$ref:"#/$de\
fs/EndpointState"},detail:{type:"string"}}},schema28={type:"string",enum:["unknown","available","unauthorized","forbidden","unavailable","error"]};function validate58(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate58.errors=[0],!1):data==="unkno\
wn"||data==="available"||data==="unauthorized"||data==="forbidden"||data==="unavailable"||data==="error"?(validate58.errors=vErrors,errors===0):(validate58.errors=
[0],!1)}function validate57(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="name")||data.url===void 0&&(missing0="url")||data.state===void 0&&(missing0="stat\
e"))return validate57.errors=[0],!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate57.errors=[0],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.url!==void 0){const _errs3=errors;if(typeof data.url!="string")return validate57.errors=[0],!1;var valid0=_errs3===
errors}else var valid0=!0;if(valid0){if(data.state!==void 0){const _errs5=errors;validate58(data.state,{instancePath:instancePath+"/state",parentData:data,parentDataProperty:"\
state",rootData})||(vErrors=vErrors===null?validate58.errors:vErrors.concat(validate58.errors),errors=vErrors.length);var valid0=_errs5===errors}else var valid0=!0;
if(valid0)if(data.detail!==void 0){const _errs6=errors;if(typeof data.detail!="string")return validate57.errors=[0],!1;var valid0=_errs6===errors}else var valid0=!0}}}else
return validate57.errors=[0],!1;return validate57.errors=vErrors,errors===0}function validate53(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="name")||data.title===
void 0&&(missing0="title")||data.state===void 0&&(missing0="state")||data.tools===void 0&&(missing0="tools")||data.endpoints===void 0&&(missing0="endpoints"))return validate53.
errors=[0],!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate53.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.title!==void 0){const _errs3=errors;if(typeof data.title!="string")return validate53.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;
if(valid0){if(data.provider!==void 0){const _errs5=errors;if(typeof data.provider!="string")return validate53.errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0;
if(valid0){if(data.active!==void 0){const _errs7=errors;if(typeof data.active!="boolean")return validate53.errors=[0],!1;var valid0=_errs7===errors}else var valid0=!0;
if(valid0){if(data.options!==void 0){const _errs9=errors;validate30(data.options,{instancePath:instancePath+"/options",parentData:data,parentDataProperty:"optio\
ns",rootData})||(vErrors=vErrors===null?validate30.errors:vErrors.concat(validate30.errors),errors=vErrors.length);var valid0=_errs9===errors}else var valid0=!0;
if(valid0){if(data.state!==void 0){const _errs10=errors;validate55(data.state,{instancePath:instancePath+"/state",parentData:data,parentDataProperty:"state",rootData})||
(vErrors=vErrors===null?validate55.errors:vErrors.concat(validate55.errors),errors=vErrors.length);var valid0=_errs10===errors}else var valid0=!0;if(valid0){if(data.
tools!==void 0){let data6=data.tools;const _errs11=errors;if(!(typeof data6=="number"&&!(data6%1)&&!isNaN(data6)&&isFinite(data6)))return validate53.errors=[0],
!1;if(errors===_errs11&&typeof data6=="number"&&isFinite(data6)&&(data6<0||isNaN(data6)))return validate53.errors=[0],!1;var valid0=_errs11===errors}else var valid0=!0;
if(valid0){if(data.error!==void 0){const _errs13=errors;if(typeof data.error!="string")return validate53.errors=[0],!1;var valid0=_errs13===errors}else var valid0=!0;
if(valid0){if(data.keyVariable!==void 0){const _errs15=errors;if(typeof data.keyVariable!="string")return validate53.errors=[0],!1;var valid0=_errs15===errors}else
var valid0=!0;if(valid0)if(data.endpoints!==void 0){let data9=data.endpoints;const _errs17=errors;if(errors===_errs17)if(Array.isArray(data9)){var valid1=!0;const len0=data9.
length;for(let i0=0;i0<len0;i0++){const _errs19=errors;validate57(data9[i0],{instancePath:instancePath+"/endpoints/"+i0,parentData:data9,parentDataProperty:i0,rootData})||
(vErrors=vErrors===null?validate57.errors:vErrors.concat(validate57.errors),errors=vErrors.length);var valid1=_errs19===errors;if(!valid1)break}}else return validate53.
errors=[0],!1;var valid0=_errs17===errors}else var valid0=!0}}}}}}}}}else return validate53.errors=[0],!1;return validate53.errors=vErrors,errors===0}const schema29={
type:"object",required:["id","text","choices"],properties:{id:{type:"string"},text:{type:"string"},choices:{type:"array",items:{$ref:"#/$defs/Choice"}},detail:{
type:"string"},input:{type:"string"}}},schema30={type:"object",required:["id","label"],properties:{id:{type:"string"},label:{type:"string"}}};function validate63(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.id===void 0&&(missing0="id")||data.label===void 0&&(missing0="label"))return validate63.errors=[0],!1;if(data.id!==void 0){const _errs1=errors;if(typeof data.
id!="string")return validate63.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.label!==void 0){const _errs3=errors;if(typeof data.
label!="string")return validate63.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate63.errors=[0],!1;return validate63.errors=vErrors,
errors===0}function validate62(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.id===void 0&&(missing0="id")||data.text===void 0&&(missing0="text")||data.choices===void 0&&(missing0="choi\
ces"))return validate62.errors=[0],!1;if(data.id!==void 0){const _errs1=errors;if(typeof data.id!="string")return validate62.errors=[0],!1;var valid0=_errs1===errors}else
var valid0=!0;if(valid0){if(data.text!==void 0){const _errs3=errors;if(typeof data.text!="string")return validate62.errors=[0],!1;var valid0=_errs3===errors}else
var valid0=!0;if(valid0){if(data.choices!==void 0){let data2=data.choices;const _errs5=errors;if(errors===_errs5)if(Array.isArray(data2)){var valid1=!0;const len0=data2.
length;for(let i0=0;i0<len0;i0++){const _errs7=errors;validate63(data2[i0],{instancePath:instancePath+"/choices/"+i0,parentData:data2,parentDataProperty:i0,rootData})||
(vErrors=vErrors===null?validate63.errors:vErrors.concat(validate63.errors),errors=vErrors.length);var valid1=_errs7===errors;if(!valid1)break}}else return validate62.
errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.detail!==void 0){const _errs8=errors;if(typeof data.detail!="string")return validate62.
errors=[0],!1;var valid0=_errs8===errors}else var valid0=!0;if(valid0)if(data.input!==void 0){const _errs10=errors;if(typeof data.input!="string")return validate62.
errors=[0],!1;var valid0=_errs10===errors}else var valid0=!0}}}}else return validate62.errors=[0],!1;return validate62.errors=vErrors,errors===0}function validate47(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.apps===void 0&&(missing0="apps")||data.mcpUrl===void 0&&(missing0="mcpUrl")||data.program===void 0&&(missing0="pr\
ogram"))return validate47.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="apps")return validate47.errors=[0],!1;var valid0=_errs1===errors}else
var valid0=!0;if(valid0){if(data.apps!==void 0){let data1=data.apps;const _errs2=errors;if(errors===_errs2)if(Array.isArray(data1)){var valid1=!0;const len0=data1.
length;for(let i0=0;i0<len0;i0++){const _errs4=errors;validate45(data1[i0],{instancePath:instancePath+"/apps/"+i0,parentData:data1,parentDataProperty:i0,rootData})||
(vErrors=vErrors===null?validate45.errors:vErrors.concat(validate45.errors),errors=vErrors.length);var valid1=_errs4===errors;if(!valid1)break}}else return validate47.
errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.mcpUrl!==void 0){const _errs5=errors;if(typeof data.mcpUrl!="string")return validate47.
errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.program!==void 0){const _errs7=errors;if(typeof data.program!="string")return validate47.
errors=[0],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.notice!==void 0){const _errs9=errors;if(typeof data.notice!="string")return validate47.
errors=[0],!1;var valid0=_errs9===errors}else var valid0=!0;if(valid0){if(data.hubApps!==void 0){let data6=data.hubApps;const _errs11=errors;if(errors===_errs11)
if(Array.isArray(data6)){var valid2=!0;const len1=data6.length;for(let i1=0;i1<len1;i1++){const _errs13=errors;if(typeof data6[i1]!="string")return validate47.errors=
[0],!1;var valid2=_errs13===errors;if(!valid2)break}}else return validate47.errors=[0],!1;var valid0=_errs11===errors}else var valid0=!0;if(valid0){if(data.alone!==
void 0){const _errs15=errors;if(typeof data.alone!="boolean")return validate47.errors=[0],!1;var valid0=_errs15===errors}else var valid0=!0;if(valid0){if(data.policy!==
void 0){let data9=data.policy;const _errs17=errors;if(errors===_errs17)if(Array.isArray(data9)){var valid3=!0;const len2=data9.length;for(let i2=0;i2<len2;i2++){
const _errs19=errors;validate49(data9[i2],{instancePath:instancePath+"/policy/"+i2,parentData:data9,parentDataProperty:i2,rootData})||(vErrors=vErrors===null?validate49.
errors:vErrors.concat(validate49.errors),errors=vErrors.length);var valid3=_errs19===errors;if(!valid3)break}}else return validate47.errors=[0],!1;var valid0=_errs17===
errors}else var valid0=!0;if(valid0){if(data.connections!==void 0){let data11=data.connections;const _errs20=errors;if(errors===_errs20)if(Array.isArray(data11)){
var valid4=!0;const len3=data11.length;for(let i3=0;i3<len3;i3++){const _errs22=errors;validate53(data11[i3],{instancePath:instancePath+"/connections/"+i3,parentData:data11,
parentDataProperty:i3,rootData})||(vErrors=vErrors===null?validate53.errors:vErrors.concat(validate53.errors),errors=vErrors.length);var valid4=_errs22===errors;
if(!valid4)break}}else return validate47.errors=[0],!1;var valid0=_errs20===errors}else var valid0=!0;if(valid0){if(data.retiredKeys!==void 0){let data13=data.retiredKeys;
const _errs23=errors;if(errors===_errs23)if(Array.isArray(data13)){var valid5=!0;const len4=data13.length;for(let i4=0;i4<len4;i4++){const _errs25=errors;if(typeof data13[i4]!=
"string")return validate47.errors=[0],!1;var valid5=_errs25===errors;if(!valid5)break}}else return validate47.errors=[0],!1;var valid0=_errs23===errors}else var valid0=!0;
if(valid0)if(data.question!==void 0){const _errs27=errors;validate62(data.question,{instancePath:instancePath+"/question",parentData:data,parentDataProperty:"qu\
estion",rootData})||(vErrors=vErrors===null?validate62.errors:vErrors.concat(validate62.errors),errors=vErrors.length);var valid0=_errs27===errors}else var valid0=!0}}}}}}}}}}else
return validate47.errors=[0],!1;return validate47.errors=vErrors,errors===0}const isAttachment=validate66,schema31={type:"object",required:["app","url"],properties:{
app:{type:"string"},url:{type:"string"}}};function validate66(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="app")||data.url===void 0&&(missing0="url"))return validate66.
errors=[0],!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate66.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0)if(data.url!==void 0){const _errs3=errors;if(typeof data.url!="string")return validate66.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0}else
return validate66.errors=[0],!1;return validate66.errors=vErrors,errors===0}const isAuthority=validate67,schema32={type:"string",enum:["confirm","full"]};function validate67(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate67.errors=[0],!1):data==="confi\
rm"||data==="full"?(validate67.errors=vErrors,errors===0):(validate67.errors=[0],!1)}const isBrowserReport=validate68,schema33={type:"object",required:["app","n\
ote"],properties:{app:{type:"string"},note:{type:"string"}}};function validate68(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="app")||data.note===void 0&&(missing0=
"note"))return validate68.errors=[0],!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate68.errors=[0],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0)if(data.note!==void 0){const _errs3=errors;if(typeof data.note!="string")return validate68.errors=[0],!1;var valid0=_errs3===
errors}else var valid0=!0}else return validate68.errors=[0],!1;return validate68.errors=vErrors,errors===0}const isByeCommand=validate69,schema34={type:"object",
required:["type","reason","message"],properties:{type:{const:"bye"},reason:{$ref:"#/$defs/ByeReason"},message:{type:"string"}}},schema35={type:"string",enum:["s\
topped","upgrade","refused"]};function validate70(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!=
"string"?(validate70.errors=[0],!1):data==="stopped"||data==="upgrade"||data==="refused"?(validate70.errors=vErrors,errors===0):(validate70.errors=[0],!1)}function validate69(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.reason===void 0&&(missing0="reason")||data.message===void 0&&(missing0="message"))return validate69.errors=[0],!1;
if(data.type!==void 0){const _errs1=errors;if(data.type!=="bye")return validate69.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.
reason!==void 0){const _errs2=errors;validate70(data.reason,{instancePath:instancePath+"/reason",parentData:data,parentDataProperty:"reason",rootData})||(vErrors=
vErrors===null?validate70.errors:vErrors.concat(validate70.errors),errors=vErrors.length);var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.message!==
void 0){const _errs3=errors;if(typeof data.message!="string")return validate69.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0}}else return validate69.
errors=[0],!1;return validate69.errors=vErrors,errors===0}const isByeReason=validate72;function validate72(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;return typeof data!="string"?(validate72.errors=[0],!1):data==="stopped"||data==="upgrade"||data==="refused"?(validate72.errors=vErrors,
errors===0):(validate72.errors=[0],!1)}const isCallOutcome=validate73;function validate73(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;return typeof data!="string"?(validate73.errors=[0],!1):data==="running"||data==="done"||data==="failed"||data==="notRun"||data==="unk\
nown"||data==="cancelled"?(validate73.errors=vErrors,errors===0):(validate73.errors=[0],!1)}const isChangeConnection=validate74,schema38={type:"object",required:[
"type","name"],properties:{type:{const:"change"},name:{type:"string"},enabled:{type:"boolean"},active:{type:"boolean"},title:{type:"string"},endpoints:{type:"ob\
ject",additionalProperties:{type:"string"}},options:{$ref:"#/$defs/JsonObject"}}};function validate74(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.name===
void 0&&(missing0="name"))return validate74.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="change")return validate74.errors=[0],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.name!==void 0){const _errs2=errors;if(typeof data.name!="string")return validate74.errors=[0],!1;var valid0=_errs2===
errors}else var valid0=!0;if(valid0){if(data.enabled!==void 0){const _errs4=errors;if(typeof data.enabled!="boolean")return validate74.errors=[0],!1;var valid0=_errs4===
errors}else var valid0=!0;if(valid0){if(data.active!==void 0){const _errs6=errors;if(typeof data.active!="boolean")return validate74.errors=[0],!1;var valid0=_errs6===
errors}else var valid0=!0;if(valid0){if(data.title!==void 0){const _errs8=errors;if(typeof data.title!="string")return validate74.errors=[0],!1;var valid0=_errs8===
errors}else var valid0=!0;if(valid0){if(data.endpoints!==void 0){let data5=data.endpoints;const _errs10=errors;if(errors===_errs10)if(data5&&typeof data5=="obje\
ct"&&!Array.isArray(data5))for(const key0 in data5){const _errs13=errors;if(typeof data5[key0]!="string")return validate74.errors=[0],!1;var valid1=_errs13===errors;
if(!valid1)break}else return validate74.errors=[0],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0)if(data.options!==void 0){const _errs15=errors;validate30(
data.options,{instancePath:instancePath+"/options",parentData:data,parentDataProperty:"options",rootData})||(vErrors=vErrors===null?validate30.errors:vErrors.concat(
validate30.errors),errors=vErrors.length);var valid0=_errs15===errors}else var valid0=!0}}}}}}else return validate74.errors=[0],!1;return validate74.errors=vErrors,
errors===0}const isChatDelivery=validate76,schema39={type:"object",required:["connected","frames"],properties:{connected:{type:"boolean"},frames:{type:"array",items:{
type:"string"}}}};function validate76(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.connected===void 0&&(missing0="connected")||data.frames===void 0&&(missing0="frames"))return validate76.errors=
[0],!1;if(data.connected!==void 0){const _errs1=errors;if(typeof data.connected!="boolean")return validate76.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0)if(data.frames!==void 0){let data1=data.frames;const _errs3=errors;if(errors===_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<
len0;i0++){const _errs5=errors;if(typeof data1[i0]!="string")return validate76.errors=[0],!1;var valid1=_errs5===errors;if(!valid1)break}}else return validate76.
errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate76.errors=[0],!1;return validate76.errors=vErrors,errors===0}const isChatError=validate77,
schema40={type:"object",required:["kind","message"],properties:{kind:{const:"error"},message:{type:"string"},requestId:{type:"string"}}};function validate77(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.kind===void 0&&(missing0="kind")||data.message===void 0&&(missing0="message"))return validate77.errors=[0],!1;if(data.kind!==void 0){const _errs1=errors;
if(data.kind!=="error")return validate77.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.message!==void 0){const _errs2=errors;if(typeof data.
message!="string")return validate77.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.requestId!==void 0){const _errs4=errors;if(typeof data.
requestId!="string")return validate77.errors=[0],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate77.errors=[0],!1;return validate77.errors=
vErrors,errors===0}const isChatEvent=validate78,schema41={type:"object",required:["kind","event"],properties:{kind:{const:"claude.event"},event:{$ref:"#/$defs/R\
awObject"}}},schema42={type:"object"};function validate79(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return data&&
typeof data=="object"&&!Array.isArray(data)?(validate79.errors=vErrors,errors===0):(validate79.errors=[0],!1)}function validate78(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.kind===
void 0&&(missing0="kind")||data.event===void 0&&(missing0="event"))return validate78.errors=[0],!1;if(data.kind!==void 0){const _errs1=errors;if(data.kind!=="cl\
aude.event")return validate78.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.event!==void 0){const _errs2=errors;validate79(data.
event,{instancePath:instancePath+"/event",parentData:data,parentDataProperty:"event",rootData})||(vErrors=vErrors===null?validate79.errors:vErrors.concat(validate79.
errors),errors=vErrors.length);var valid0=_errs2===errors}else var valid0=!0}else return validate78.errors=[0],!1;return validate78.errors=vErrors,errors===0}const isChatHello=validate81,
schema43={type:"object",required:["kind","server","version","capabilities","folder"],properties:{kind:{const:"hello"},server:{type:"string"},version:{type:"stri\
ng"},capabilities:{type:"array",items:{type:"string"}},folder:{type:"string"}}};function validate81(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.kind===void 0&&(missing0="kind")||data.server===
void 0&&(missing0="server")||data.version===void 0&&(missing0="version")||data.capabilities===void 0&&(missing0="capabilities")||data.folder===void 0&&(missing0=
"folder"))return validate81.errors=[0],!1;if(data.kind!==void 0){const _errs1=errors;if(data.kind!=="hello")return validate81.errors=[0],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.server!==void 0){const _errs2=errors;if(typeof data.server!="string")return validate81.errors=[0],!1;var valid0=_errs2===
errors}else var valid0=!0;if(valid0){if(data.version!==void 0){const _errs4=errors;if(typeof data.version!="string")return validate81.errors=[0],!1;var valid0=_errs4===
errors}else var valid0=!0;if(valid0){if(data.capabilities!==void 0){let data3=data.capabilities;const _errs6=errors;if(errors===_errs6)if(Array.isArray(data3)){
var valid1=!0;const len0=data3.length;for(let i0=0;i0<len0;i0++){const _errs8=errors;if(typeof data3[i0]!="string")return validate81.errors=[0],!1;var valid1=_errs8===
errors;if(!valid1)break}}else return validate81.errors=[0],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0)if(data.folder!==void 0){const _errs10=errors;
if(typeof data.folder!="string")return validate81.errors=[0],!1;var valid0=_errs10===errors}else var valid0=!0}}}}else return validate81.errors=[0],!1;return validate81.
errors=vErrors,errors===0}const isChatPrompt=validate82,schema44={type:"object",required:["kind","prompt"],properties:{kind:{const:"session.prompt"},prompt:{type:"\
string"},requestId:{type:"string"},external:{type:"boolean"}}};function validate82(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.kind===void 0&&(missing0="kind")||data.prompt===void 0&&(missing0=
"prompt"))return validate82.errors=[0],!1;if(data.kind!==void 0){const _errs1=errors;if(data.kind!=="session.prompt")return validate82.errors=[0],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.prompt!==void 0){const _errs2=errors;if(typeof data.prompt!="string")return validate82.errors=[0],!1;var valid0=_errs2===
errors}else var valid0=!0;if(valid0){if(data.requestId!==void 0){const _errs4=errors;if(typeof data.requestId!="string")return validate82.errors=[0],!1;var valid0=_errs4===
errors}else var valid0=!0;if(valid0)if(data.external!==void 0){const _errs6=errors;if(typeof data.external!="boolean")return validate82.errors=[0],!1;var valid0=_errs6===
errors}else var valid0=!0}}}else return validate82.errors=[0],!1;return validate82.errors=vErrors,errors===0}const isChatQueue=validate83,schema45={type:"object",
required:["kind","prompts"],properties:{kind:{const:"session.queue"},prompts:{type:"array",items:{type:"string"}}}};function validate83(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.kind===
void 0&&(missing0="kind")||data.prompts===void 0&&(missing0="prompts"))return validate83.errors=[0],!1;if(data.kind!==void 0){const _errs1=errors;if(data.kind!==
"session.queue")return validate83.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.prompts!==void 0){let data1=data.prompts;const _errs2=errors;
if(errors===_errs2)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs4=errors;if(typeof data1[i0]!="string")return validate83.
errors=[0],!1;var valid1=_errs4===errors;if(!valid1)break}}else return validate83.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate83.
errors=[0],!1;return validate83.errors=vErrors,errors===0}const isChatRequest=validate84,schema46={oneOf:[{$ref:"#/$defs/PromptRequest"},{$ref:"#/$defs/Interrup\
tRequest"},{$ref:"#/$defs/ClearRequest"},{$ref:"#/$defs/PermissionAnswer"}]},schema47={type:"object",required:["kind","prompt"],properties:{kind:{const:"user.pr\
ompt"},prompt:{type:"string",minLength:1},requestId:{type:"string"}}};function validate85(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.kind===void 0&&(missing0="kind")||data.prompt===
void 0&&(missing0="prompt"))return validate85.errors=[0],!1;if(data.kind!==void 0){const _errs1=errors;if(data.kind!=="user.prompt")return validate85.errors=[0],
!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.prompt!==void 0){let data1=data.prompt;const _errs2=errors;if(errors===_errs2)if(typeof data1==
"string"){if(data1.length<1)return validate85.errors=[0],!1}else return validate85.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.
requestId!==void 0){const _errs4=errors;if(typeof data.requestId!="string")return validate85.errors=[0],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate85.
errors=[0],!1;return validate85.errors=vErrors,errors===0}const schema48={type:"object",required:["kind"],properties:{kind:{const:"session.stop"}}};function validate87(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.kind===void 0&&(missing0="kind"))return validate87.errors=[0],!1;if(data.kind!==void 0&&data.kind!=="session.stop")return validate87.errors=[0],!1}else return validate87.
errors=[0],!1;return validate87.errors=vErrors,errors===0}const schema49={type:"object",required:["kind"],properties:{kind:{const:"session.clear"}}};function validate89(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.kind===void 0&&(missing0="kind"))return validate89.errors=[0],!1;if(data.kind!==void 0&&data.kind!=="session.clear")return validate89.errors=[0],!1}else
return validate89.errors=[0],!1;return validate89.errors=vErrors,errors===0}const schema50={type:"object",required:["kind","id","choice"],properties:{kind:{const:"\
permission.answer"},id:{type:"string"},choice:{$ref:"#/$defs/PermissionChoice"}}},schema51={type:"string",enum:["once","conversation","always","deny"]};function validate92(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate92.errors=[0],!1):data==="once"||
data==="conversation"||data==="always"||data==="deny"?(validate92.errors=vErrors,errors===0):(validate92.errors=[0],!1)}function validate91(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
kind===void 0&&(missing0="kind")||data.id===void 0&&(missing0="id")||data.choice===void 0&&(missing0="choice"))return validate91.errors=[0],!1;if(data.kind!==void 0){
const _errs1=errors;if(data.kind!=="permission.answer")return validate91.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.id!==void 0){
const _errs2=errors;if(typeof data.id!="string")return validate91.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.choice!==void 0){
const _errs4=errors;validate92(data.choice,{instancePath:instancePath+"/choice",parentData:data,parentDataProperty:"choice",rootData})||(vErrors=vErrors===null?
validate92.errors:vErrors.concat(validate92.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0}}else return validate91.errors=[0],!1;return validate91.
errors=vErrors,errors===0}function validate84(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;
let valid0=!1,passing0=null;const _errs1=errors;validate85(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate85.errors:
vErrors.concat(validate85.errors),errors=vErrors.length);var _valid0=_errs1===errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate87(data,{instancePath,
parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate87.errors:vErrors.concat(validate87.errors),errors=vErrors.length);var _valid0=_errs2===
errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,1];else{_valid0&&(valid0=!0,passing0=1);const _errs3=errors;validate89(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate89.errors:vErrors.concat(validate89.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)valid0=
!1,passing0=[passing0,2];else{_valid0&&(valid0=!0,passing0=2);const _errs4=errors;validate91(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=
vErrors===null?validate91.errors:vErrors.concat(validate91.errors),errors=vErrors.length);var _valid0=_errs4===errors;_valid0&&valid0?(valid0=!1,passing0=[passing0,
3]):_valid0&&(valid0=!0,passing0=3)}}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else return vErrors===null?vErrors=[0]:
vErrors.push(0),errors++,validate84.errors=vErrors,!1;return validate84.errors=vErrors,errors===0}const isChatReset=validate95,schema52={type:"object",required:[
"kind"],properties:{kind:{const:"session.reset"}}};function validate95(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.kind===void 0&&(missing0="kind"))return validate95.errors=[0],!1;if(data.
kind!==void 0&&data.kind!=="session.reset")return validate95.errors=[0],!1}else return validate95.errors=[0],!1;return validate95.errors=vErrors,errors===0}const isChatSettings=validate96,
schema53={type:"object",properties:{binary:{type:"string"},args:{type:"array",items:{type:"string"}},cwd:{type:"string"},env:{type:"object",additionalProperties:{
type:"string"}},mirror:{type:"boolean"},port:{type:"integer",minimum:0},origins:{type:"array",items:{type:"string"}}},additionalProperties:!1};function validate96(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){const _errs1=errors;
for(const key0 in data)if(!(key0==="binary"||key0==="args"||key0==="cwd"||key0==="env"||key0==="mirror"||key0==="port"||key0==="origins")){return validate96.errors=
[0],!1;break}if(_errs1===errors){if(data.binary!==void 0){const _errs2=errors;if(typeof data.binary!="string")return validate96.errors=[0],!1;var valid0=_errs2===
errors}else var valid0=!0;if(valid0){if(data.args!==void 0){let data1=data.args;const _errs4=errors;if(errors===_errs4)if(Array.isArray(data1)){var valid1=!0;const len0=data1.
length;for(let i0=0;i0<len0;i0++){const _errs6=errors;if(typeof data1[i0]!="string")return validate96.errors=[0],!1;var valid1=_errs6===errors;if(!valid1)break}}else
return validate96.errors=[0],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.cwd!==void 0){const _errs8=errors;if(typeof data.cwd!="string")
return validate96.errors=[0],!1;var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.env!==void 0){let data4=data.env;const _errs10=errors;if(errors===
_errs10)if(data4&&typeof data4=="object"&&!Array.isArray(data4))for(const key1 in data4){const _errs13=errors;if(typeof data4[key1]!="string")return validate96.
errors=[0],!1;var valid2=_errs13===errors;if(!valid2)break}else return validate96.errors=[0],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0){if(data.
mirror!==void 0){const _errs15=errors;if(typeof data.mirror!="boolean")return validate96.errors=[0],!1;var valid0=_errs15===errors}else var valid0=!0;if(valid0){
if(data.port!==void 0){let data7=data.port;const _errs17=errors;if(!(typeof data7=="number"&&!(data7%1)&&!isNaN(data7)&&isFinite(data7)))return validate96.errors=
[0],!1;if(errors===_errs17&&typeof data7=="number"&&isFinite(data7)&&(data7<0||isNaN(data7)))return validate96.errors=[0],!1;var valid0=_errs17===errors}else var valid0=!0;
if(valid0)if(data.origins!==void 0){let data8=data.origins;const _errs19=errors;if(errors===_errs19)if(Array.isArray(data8)){var valid3=!0;const len1=data8.length;
for(let i1=0;i1<len1;i1++){const _errs21=errors;if(typeof data8[i1]!="string")return validate96.errors=[0],!1;var valid3=_errs21===errors;if(!valid3)break}}else
return validate96.errors=[0],!1;var valid0=_errs19===errors}else var valid0=!0}}}}}}}else return validate96.errors=[0],!1;return validate96.errors=vErrors,errors===
0}const isChatStatus=validate97,schema54={type:"object",required:["kind","status"],properties:{kind:{const:"session.status"},status:{$ref:"#/$defs/TurnStatus"},
requestId:{type:"string"}}},schema55={type:"string",enum:["idle","running","exited"]};function validate98(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;return typeof data!="string"?(validate98.errors=[0],!1):data==="idle"||data==="running"||data==="exited"?(validate98.errors=vErrors,errors===
0):(validate98.errors=[0],!1)}function validate97(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)
if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.kind===void 0&&(missing0="kind")||data.status===void 0&&(missing0="status"))return validate97.
errors=[0],!1;if(data.kind!==void 0){const _errs1=errors;if(data.kind!=="session.status")return validate97.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.status!==void 0){const _errs2=errors;validate98(data.status,{instancePath:instancePath+"/status",parentData:data,parentDataProperty:"status",
rootData})||(vErrors=vErrors===null?validate98.errors:vErrors.concat(validate98.errors),errors=vErrors.length);var valid0=_errs2===errors}else var valid0=!0;if(valid0)
if(data.requestId!==void 0){const _errs3=errors;if(typeof data.requestId!="string")return validate97.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0}}else
return validate97.errors=[0],!1;return validate97.errors=vErrors,errors===0}const isChatUpdate=validate100,schema56={oneOf:[{$ref:"#/$defs/ChatHello"},{$ref:"#/\
$defs/ChatReset"},{$ref:"#/$defs/ChatStatus"},{$ref:"#/$defs/ChatQueue"},{$ref:"#/$defs/ChatPrompt"},{$ref:"#/$defs/ChatEvent"},{$ref:"#/$defs/ChatError"},{$ref:"\
#/$defs/PermissionRequest"},{$ref:"#/$defs/PermissionResolved"}]},schema57={type:"object",required:["kind","id","tool","input","choices"],properties:{kind:{const:"\
permission.request"},id:{type:"string"},tool:{type:"string"},input:{$ref:"#/$defs/RawObject"},app:{type:"string"},choices:{type:"array",items:{$ref:"#/$defs/Per\
missionChoice"}}}};function validate108(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&
typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.kind===void 0&&(missing0="kind")||data.id===void 0&&(missing0="id")||data.tool===void 0&&(missing0=
"tool")||data.input===void 0&&(missing0="input")||data.choices===void 0&&(missing0="choices"))return validate108.errors=[0],!1;if(data.kind!==void 0){const _errs1=errors;
if(data.kind!=="permission.request")return validate108.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.id!==void 0){const _errs2=errors;
if(typeof data.id!="string")return validate108.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.tool!==void 0){const _errs4=errors;
if(typeof data.tool!="string")return validate108.errors=[0],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.input!==void 0){const _errs6=errors;
validate79(data.input,{instancePath:instancePath+"/input",parentData:data,parentDataProperty:"input",rootData})||(vErrors=vErrors===null?validate79.errors:vErrors.
concat(validate79.errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs7=errors;if(typeof data.
app!="string")return validate108.errors=[0],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0)if(data.choices!==void 0){let data5=data.choices;const _errs9=errors;
if(errors===_errs9)if(Array.isArray(data5)){var valid1=!0;const len0=data5.length;for(let i0=0;i0<len0;i0++){const _errs11=errors;validate92(data5[i0],{instancePath:instancePath+
"/choices/"+i0,parentData:data5,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate92.errors:vErrors.concat(validate92.errors),errors=vErrors.length);
var valid1=_errs11===errors;if(!valid1)break}}else return validate108.errors=[0],!1;var valid0=_errs9===errors}else var valid0=!0}}}}}else return validate108.errors=
[0],!1;return validate108.errors=vErrors,errors===0}const schema58={type:"object",required:["kind","id"],properties:{kind:{const:"permission.resolved"},id:{type:"\
string"},choice:{$ref:"#/$defs/PermissionChoice"}}};function validate112(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.kind===void 0&&(missing0="kind")||data.id===void 0&&(missing0=
"id"))return validate112.errors=[0],!1;if(data.kind!==void 0){const _errs1=errors;if(data.kind!=="permission.resolved")return validate112.errors=[0],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.id!==void 0){const _errs2=errors;if(typeof data.id!="string")return validate112.errors=[0],!1;var valid0=_errs2===errors}else
var valid0=!0;if(valid0)if(data.choice!==void 0){const _errs4=errors;validate92(data.choice,{instancePath:instancePath+"/choice",parentData:data,parentDataProperty:"\
choice",rootData})||(vErrors=vErrors===null?validate92.errors:vErrors.concat(validate92.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0}}else
return validate112.errors=[0],!1;return validate112.errors=vErrors,errors===0}function validate100(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;const _errs0=errors;let valid0=!1,passing0=null;const _errs1=errors;validate81(data,{instancePath,parentData,parentDataProperty,rootData})||
(vErrors=vErrors===null?validate81.errors:vErrors.concat(validate81.errors),errors=vErrors.length);var _valid0=_errs1===errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;
validate95(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate95.errors:vErrors.concat(validate95.errors),errors=vErrors.
length);var _valid0=_errs2===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,1];else{_valid0&&(valid0=!0,passing0=1);const _errs3=errors;validate97(data,
{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate97.errors:vErrors.concat(validate97.errors),errors=vErrors.length);var _valid0=_errs3===
errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,2];else{_valid0&&(valid0=!0,passing0=2);const _errs4=errors;validate83(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate83.errors:vErrors.concat(validate83.errors),errors=vErrors.length);var _valid0=_errs4===errors;if(_valid0&&valid0)valid0=
!1,passing0=[passing0,3];else{_valid0&&(valid0=!0,passing0=3);const _errs5=errors;validate82(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=
vErrors===null?validate82.errors:vErrors.concat(validate82.errors),errors=vErrors.length);var _valid0=_errs5===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,
4];else{_valid0&&(valid0=!0,passing0=4);const _errs6=errors;validate78(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate78.
errors:vErrors.concat(validate78.errors),errors=vErrors.length);var _valid0=_errs6===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,5];else{_valid0&&(valid0=
!0,passing0=5);const _errs7=errors;validate77(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate77.errors:vErrors.concat(
validate77.errors),errors=vErrors.length);var _valid0=_errs7===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,6];else{_valid0&&(valid0=!0,passing0=6);const _errs8=errors;
validate108(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate108.errors:vErrors.concat(validate108.errors),errors=vErrors.
length);var _valid0=_errs8===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,7];else{_valid0&&(valid0=!0,passing0=7);const _errs9=errors;validate112(data,
{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate112.errors:vErrors.concat(validate112.errors),errors=vErrors.length);var _valid0=_errs9===
errors;_valid0&&valid0?(valid0=!1,passing0=[passing0,8]):_valid0&&(valid0=!0,passing0=8)}}}}}}}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:
vErrors=null);else return vErrors===null?vErrors=[0]:vErrors.push(0),errors++,validate100.errors=vErrors,!1;return validate100.errors=vErrors,errors===0}const isChatViewReady=validate115,
schema59={type:"object",required:["type"],properties:{type:{const:"chat-ready"}}};function validate115(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate115.
errors=[0],!1;if(data.type!==void 0&&data.type!=="chat-ready")return validate115.errors=[0],!1}else return validate115.errors=[0],!1;return validate115.errors=vErrors,
errors===0}const isCheckFinding=validate116,schema60={type:"object",required:["level","rule","requirement","problem","fix"],properties:{level:{$ref:"#/$defs/Che\
ckLevel"},rule:{type:"string"},requirement:{type:"string"},field:{type:"string"},problem:{type:"string"},fix:{type:"string"}}},schema61={type:"string",enum:["er\
ror","note"]};function validate117(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?
(validate117.errors=[0],!1):data==="error"||data==="note"?(validate117.errors=vErrors,errors===0):(validate117.errors=[0],!1)}function validate116(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
level===void 0&&(missing0="level")||data.rule===void 0&&(missing0="rule")||data.requirement===void 0&&(missing0="requirement")||data.problem===void 0&&(missing0=
"problem")||data.fix===void 0&&(missing0="fix"))return validate116.errors=[0],!1;if(data.level!==void 0){const _errs1=errors;validate117(data.level,{instancePath:instancePath+
"/level",parentData:data,parentDataProperty:"level",rootData})||(vErrors=vErrors===null?validate117.errors:vErrors.concat(validate117.errors),errors=vErrors.length);
var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.rule!==void 0){const _errs2=errors;if(typeof data.rule!="string")return validate116.errors=[0],
!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.requirement!==void 0){const _errs4=errors;if(typeof data.requirement!="string")return validate116.
errors=[0],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.field!==void 0){const _errs6=errors;if(typeof data.field!="string")return validate116.
errors=[0],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.problem!==void 0){const _errs8=errors;if(typeof data.problem!="string")return validate116.
errors=[0],!1;var valid0=_errs8===errors}else var valid0=!0;if(valid0)if(data.fix!==void 0){const _errs10=errors;if(typeof data.fix!="string")return validate116.
errors=[0],!1;var valid0=_errs10===errors}else var valid0=!0}}}}}else return validate116.errors=[0],!1;return validate116.errors=vErrors,errors===0}const isCheckLevel=validate119;
function validate119(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate119.
errors=[0],!1):data==="error"||data==="note"?(validate119.errors=vErrors,errors===0):(validate119.errors=[0],!1)}const isCheckMode=validate120,schema63={type:"s\
tring",enum:["direct","relay"]};function validate120(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!=
"string"?(validate120.errors=[0],!1):data==="direct"||data==="relay"?(validate120.errors=vErrors,errors===0):(validate120.errors=[0],!1)}const isCheckReport=validate121,
schema64={type:"object",required:["ok","url","origin","browser","tools","passed","findings"],properties:{ok:{type:"boolean"},url:{type:"string"},origin:{type:"s\
tring"},browser:{type:"string"},app:{type:"string"},title:{type:"string"},mode:{$ref:"#/$defs/CheckMode"},tools:{type:"array",items:{$ref:"#/$defs/CheckedTool"}},
passed:{type:"array",items:{type:"string"}},findings:{type:"array",items:{$ref:"#/$defs/CheckFinding"}}}},schema65={type:"object",required:["name","offeredAs","\
description","listed"],properties:{name:{type:"string"},offeredAs:{type:"string"},description:{type:"string"},listed:{type:"boolean"}}};function validate123(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.name===void 0&&(missing0="name")||data.offeredAs===void 0&&(missing0="offeredAs")||data.description===void 0&&(missing0="description")||data.listed===void 0&&
(missing0="listed"))return validate123.errors=[0],!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate123.errors=[0],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.offeredAs!==void 0){const _errs3=errors;if(typeof data.offeredAs!="string")return validate123.errors=[0],!1;var valid0=_errs3===
errors}else var valid0=!0;if(valid0){if(data.description!==void 0){const _errs5=errors;if(typeof data.description!="string")return validate123.errors=[0],!1;var valid0=_errs5===
errors}else var valid0=!0;if(valid0)if(data.listed!==void 0){const _errs7=errors;if(typeof data.listed!="boolean")return validate123.errors=[0],!1;var valid0=_errs7===
errors}else var valid0=!0}}}else return validate123.errors=[0],!1;return validate123.errors=vErrors,errors===0}function validate121(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.ok===void 0&&
(missing0="ok")||data.url===void 0&&(missing0="url")||data.origin===void 0&&(missing0="origin")||data.browser===void 0&&(missing0="browser")||data.tools===void 0&&
(missing0="tools")||data.passed===void 0&&(missing0="passed")||data.findings===void 0&&(missing0="findings"))return validate121.errors=[0],!1;if(data.ok!==void 0){
const _errs1=errors;if(typeof data.ok!="boolean")return validate121.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.url!==void 0){
const _errs3=errors;if(typeof data.url!="string")return validate121.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.origin!==void 0){
const _errs5=errors;if(typeof data.origin!="string")return validate121.errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.browser!==
void 0){const _errs7=errors;if(typeof data.browser!="string")return validate121.errors=[0],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.app!==
void 0){const _errs9=errors;if(typeof data.app!="string")return validate121.errors=[0],!1;var valid0=_errs9===errors}else var valid0=!0;if(valid0){if(data.title!==
void 0){const _errs11=errors;if(typeof data.title!="string")return validate121.errors=[0],!1;var valid0=_errs11===errors}else var valid0=!0;if(valid0){if(data.mode!==
void 0){const _errs13=errors;validate120(data.mode,{instancePath:instancePath+"/mode",parentData:data,parentDataProperty:"mode",rootData})||(vErrors=vErrors===null?
validate120.errors:vErrors.concat(validate120.errors),errors=vErrors.length);var valid0=_errs13===errors}else var valid0=!0;if(valid0){if(data.tools!==void 0){let data7=data.
tools;const _errs14=errors;if(errors===_errs14)if(Array.isArray(data7)){var valid1=!0;const len0=data7.length;for(let i0=0;i0<len0;i0++){const _errs16=errors;validate123(
data7[i0],{instancePath:instancePath+"/tools/"+i0,parentData:data7,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate123.errors:vErrors.concat(validate123.
errors),errors=vErrors.length);var valid1=_errs16===errors;if(!valid1)break}}else return validate121.errors=[0],!1;var valid0=_errs14===errors}else var valid0=!0;
if(valid0){if(data.passed!==void 0){let data9=data.passed;const _errs17=errors;if(errors===_errs17)if(Array.isArray(data9)){var valid2=!0;const len1=data9.length;
for(let i1=0;i1<len1;i1++){const _errs19=errors;if(typeof data9[i1]!="string")return validate121.errors=[0],!1;var valid2=_errs19===errors;if(!valid2)break}}else
return validate121.errors=[0],!1;var valid0=_errs17===errors}else var valid0=!0;if(valid0)if(data.findings!==void 0){let data11=data.findings;const _errs21=errors;
if(errors===_errs21)if(Array.isArray(data11)){var valid3=!0;const len2=data11.length;for(let i2=0;i2<len2;i2++){const _errs23=errors;validate116(data11[i2],{instancePath:instancePath+
"/findings/"+i2,parentData:data11,parentDataProperty:i2,rootData})||(vErrors=vErrors===null?validate116.errors:vErrors.concat(validate116.errors),errors=vErrors.
length);var valid3=_errs23===errors;if(!valid3)break}}else return validate121.errors=[0],!1;var valid0=_errs21===errors}else var valid0=!0}}}}}}}}}else return validate121.
errors=[0],!1;return validate121.errors=vErrors,errors===0}const isCheckedTool=validate126;function validate126(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="\
name")||data.offeredAs===void 0&&(missing0="offeredAs")||data.description===void 0&&(missing0="description")||data.listed===void 0&&(missing0="listed"))return validate126.
errors=[0],!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate126.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.offeredAs!==void 0){const _errs3=errors;if(typeof data.offeredAs!="string")return validate126.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;
if(valid0){if(data.description!==void 0){const _errs5=errors;if(typeof data.description!="string")return validate126.errors=[0],!1;var valid0=_errs5===errors}else
var valid0=!0;if(valid0)if(data.listed!==void 0){const _errs7=errors;if(typeof data.listed!="boolean")return validate126.errors=[0],!1;var valid0=_errs7===errors}else
var valid0=!0}}}else return validate126.errors=[0],!1;return validate126.errors=vErrors,errors===0}const isChildrenRequest=validate127,schema67={type:"object",required:[
"type","path"],properties:{type:{const:"children"},workspace:{type:"string"},path:{type:"array",items:{type:"string"}},page:{type:"integer",minimum:0},flat:{type:"\
boolean"}}};function validate127(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.path===void 0&&(missing0="path"))return validate127.errors=[0],!1;if(data.
type!==void 0){const _errs1=errors;if(data.type!=="children")return validate127.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.workspace!==
void 0){const _errs2=errors;if(typeof data.workspace!="string")return validate127.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.
path!==void 0){let data2=data.path;const _errs4=errors;if(errors===_errs4)if(Array.isArray(data2)){var valid1=!0;const len0=data2.length;for(let i0=0;i0<len0;i0++){
const _errs6=errors;if(typeof data2[i0]!="string")return validate127.errors=[0],!1;var valid1=_errs6===errors;if(!valid1)break}}else return validate127.errors=[
0],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.page!==void 0){let data4=data.page;const _errs8=errors;if(!(typeof data4=="number"&&!(data4%
1)&&!isNaN(data4)&&isFinite(data4)))return validate127.errors=[0],!1;if(errors===_errs8&&typeof data4=="number"&&isFinite(data4)&&(data4<0||isNaN(data4)))return validate127.
errors=[0],!1;var valid0=_errs8===errors}else var valid0=!0;if(valid0)if(data.flat!==void 0){const _errs10=errors;if(typeof data.flat!="boolean")return validate127.
errors=[0],!1;var valid0=_errs10===errors}else var valid0=!0}}}}else return validate127.errors=[0],!1;return validate127.errors=vErrors,errors===0}const isChoice=validate128;
function validate128(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.id===void 0&&(missing0="id")||data.label===void 0&&(missing0="label"))return validate128.errors=[0],!1;if(data.id!==
void 0){const _errs1=errors;if(typeof data.id!="string")return validate128.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.label!==
void 0){const _errs3=errors;if(typeof data.label!="string")return validate128.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate128.
errors=[0],!1;return validate128.errors=vErrors,errors===0}const isChunkHeader=validate129,schema69={type:"object",required:["app","page","more"],properties:{app:{
type:"string"},page:{type:"string"},more:{type:"boolean"}}};function validate129(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="app")||data.page===void 0&&(missing0=
"page")||data.more===void 0&&(missing0="more"))return validate129.errors=[0],!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate129.
errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.page!==void 0){const _errs3=errors;if(typeof data.page!="string")return validate129.
errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.more!==void 0){const _errs5=errors;if(typeof data.more!="boolean")return validate129.
errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate129.errors=[0],!1;return validate129.errors=vErrors,errors===0}const isClaudeBlock=validate130,
schema70={type:"object",required:["type"],properties:{type:{type:"string"},text:{type:"string"},thinking:{type:"string"},id:{type:"string"},name:{type:"string"},
input:{$ref:"#/$defs/JsonValue"},tool_use_id:{type:"string"},content:{$ref:"#/$defs/JsonValue"},is_error:{type:"boolean"},source:{$ref:"#/$defs/ClaudeImage"}}},
schema71={};function validate131(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){return validate131.errors=null,!0}const schema72={type:"\
object",properties:{media_type:{type:"string"},data:{type:"string"}}};function validate134(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.media_type!==void 0){const _errs1=errors;if(typeof data.media_type!=
"string")return validate134.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.data!==void 0){const _errs3=errors;if(typeof data.data!=
"string")return validate134.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate134.errors=[0],!1;return validate134.errors=vErrors,
errors===0}function validate130(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate130.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;
if(typeof data.type!="string")return validate130.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.text!==void 0){const _errs3=errors;
if(typeof data.text!="string")return validate130.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.thinking!==void 0){const _errs5=errors;
if(typeof data.thinking!="string")return validate130.errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.id!==void 0){const _errs7=errors;
if(typeof data.id!="string")return validate130.errors=[0],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.name!==void 0){const _errs9=errors;
if(typeof data.name!="string")return validate130.errors=[0],!1;var valid0=_errs9===errors}else var valid0=!0;if(valid0){if(data.input!==void 0){const _errs11=errors;
validate131(data.input,{instancePath:instancePath+"/input",parentData:data,parentDataProperty:"input",rootData})||(vErrors=vErrors===null?validate131.errors:vErrors.
concat(validate131.errors),errors=vErrors.length);var valid0=_errs11===errors}else var valid0=!0;if(valid0){if(data.tool_use_id!==void 0){const _errs12=errors;if(typeof data.
tool_use_id!="string")return validate130.errors=[0],!1;var valid0=_errs12===errors}else var valid0=!0;if(valid0){if(data.content!==void 0){const _errs14=errors;
validate131(data.content,{instancePath:instancePath+"/content",parentData:data,parentDataProperty:"content",rootData})||(vErrors=vErrors===null?validate131.errors:
vErrors.concat(validate131.errors),errors=vErrors.length);var valid0=_errs14===errors}else var valid0=!0;if(valid0){if(data.is_error!==void 0){const _errs15=errors;
if(typeof data.is_error!="boolean")return validate130.errors=[0],!1;var valid0=_errs15===errors}else var valid0=!0;if(valid0)if(data.source!==void 0){const _errs17=errors;
validate134(data.source,{instancePath:instancePath+"/source",parentData:data,parentDataProperty:"source",rootData})||(vErrors=vErrors===null?validate134.errors:
vErrors.concat(validate134.errors),errors=vErrors.length);var valid0=_errs17===errors}else var valid0=!0}}}}}}}}}else return validate130.errors=[0],!1;return validate130.
errors=vErrors,errors===0}const isClaudeControl=validate136,schema73={type:"object",required:["subtype"],properties:{subtype:{type:"string"},tool_name:{type:"st\
ring"},input:{$ref:"#/$defs/RawObject"}}};function validate136(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.subtype===void 0&&(missing0="subtype"))return validate136.errors=[0],!1;
if(data.subtype!==void 0){const _errs1=errors;if(typeof data.subtype!="string")return validate136.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){
if(data.tool_name!==void 0){const _errs3=errors;if(typeof data.tool_name!="string")return validate136.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;
if(valid0)if(data.input!==void 0){const _errs5=errors;validate79(data.input,{instancePath:instancePath+"/input",parentData:data,parentDataProperty:"input",rootData})||
(vErrors=vErrors===null?validate79.errors:vErrors.concat(validate79.errors),errors=vErrors.length);var valid0=_errs5===errors}else var valid0=!0}}else return validate136.
errors=[0],!1;return validate136.errors=vErrors,errors===0}const isClaudeDelta=validate138,schema74={type:"object",properties:{text:{type:"string"},thinking:{type:"\
string"},partial_json:{type:"string"}}};function validate138(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.text!==void 0){const _errs1=errors;if(typeof data.text!="string")return validate138.errors=[0],!1;
var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.thinking!==void 0){const _errs3=errors;if(typeof data.thinking!="string")return validate138.errors=
[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.partial_json!==void 0){const _errs5=errors;if(typeof data.partial_json!="string")return validate138.
errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate138.errors=[0],!1;return validate138.errors=vErrors,errors===0}const isClaudeHead=validate139,
schema75={type:"object",required:["type"],properties:{type:{type:"string"},subtype:{type:"string"},session_id:{type:"string"},request_id:{type:"string"},request:{
$ref:"#/$defs/ClaudeControl"},error:{$ref:"#/$defs/RawValue"}}},schema76={};function validate141(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
return validate141.errors=null,!0}function validate139(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate139.errors=[0],!1;if(data.type!==void 0){
const _errs1=errors;if(typeof data.type!="string")return validate139.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.subtype!==void 0){
const _errs3=errors;if(typeof data.subtype!="string")return validate139.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.session_id!==
void 0){const _errs5=errors;if(typeof data.session_id!="string")return validate139.errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.
request_id!==void 0){const _errs7=errors;if(typeof data.request_id!="string")return validate139.errors=[0],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0){
if(data.request!==void 0){const _errs9=errors;validate136(data.request,{instancePath:instancePath+"/request",parentData:data,parentDataProperty:"request",rootData})||
(vErrors=vErrors===null?validate136.errors:vErrors.concat(validate136.errors),errors=vErrors.length);var valid0=_errs9===errors}else var valid0=!0;if(valid0)if(data.
error!==void 0){const _errs10=errors;validate141(data.error,{instancePath:instancePath+"/error",parentData:data,parentDataProperty:"error",rootData})||(vErrors=
vErrors===null?validate141.errors:vErrors.concat(validate141.errors),errors=vErrors.length);var valid0=_errs10===errors}else var valid0=!0}}}}}else return validate139.
errors=[0],!1;return validate139.errors=vErrors,errors===0}const isClaudeImage=validate143;function validate143(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.media_type!==void 0){const _errs1=errors;
if(typeof data.media_type!="string")return validate143.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.data!==void 0){const _errs3=errors;
if(typeof data.data!="string")return validate143.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate143.errors=[0],!1;return validate143.
errors=vErrors,errors===0}const isClaudeLine=validate144,schema78={type:"object",required:["type"],properties:{type:{type:"string"},subtype:{type:"string"},model:{
type:"string"},cwd:{type:"string"},mcp_servers:{type:"array",items:{$ref:"#/$defs/ClaudeServer"}},parent_tool_use_id:{type:["string","null"]},event:{$ref:"#/$de\
fs/JsonValue"},message:{$ref:"#/$defs/JsonValue"},is_error:{type:"boolean"},errors:{type:"array",items:{type:"string"}},terminal_reason:{type:"string"},duration_ms:{
type:"number"},total_cost_usd:{type:"number"},usage:{$ref:"#/$defs/ClaudeUsage"}}},schema79={type:"object",required:["name","status"],properties:{name:{type:"st\
ring"},status:{type:"string"}}};function validate145(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="name")||data.status===void 0&&(missing0="status"))return validate145.
errors=[0],!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate145.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0)if(data.status!==void 0){const _errs3=errors;if(typeof data.status!="string")return validate145.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0}else
return validate145.errors=[0],!1;return validate145.errors=vErrors,errors===0}const schema80={type:"object",properties:{input_tokens:{type:"number"},cache_creation_input_tokens:{
type:"number"},cache_read_input_tokens:{type:"number"},output_tokens:{type:"number"}}};function validate149(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.input_tokens!==void 0){let data0=data.input_tokens;
const _errs1=errors;if(!(typeof data0=="number"&&isFinite(data0)))return validate149.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.
cache_creation_input_tokens!==void 0){let data1=data.cache_creation_input_tokens;const _errs3=errors;if(!(typeof data1=="number"&&isFinite(data1)))return validate149.
errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.cache_read_input_tokens!==void 0){let data2=data.cache_read_input_tokens;const _errs5=errors;
if(!(typeof data2=="number"&&isFinite(data2)))return validate149.errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.output_tokens!==void 0){
let data3=data.output_tokens;const _errs7=errors;if(!(typeof data3=="number"&&isFinite(data3)))return validate149.errors=[0],!1;var valid0=_errs7===errors}else var valid0=!0}}}else
return validate149.errors=[0],!1;return validate149.errors=vErrors,errors===0}function validate144(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate144.
errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(typeof data.type!="string")return validate144.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.subtype!==void 0){const _errs3=errors;if(typeof data.subtype!="string")return validate144.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;
if(valid0){if(data.model!==void 0){const _errs5=errors;if(typeof data.model!="string")return validate144.errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0;
if(valid0){if(data.cwd!==void 0){const _errs7=errors;if(typeof data.cwd!="string")return validate144.errors=[0],!1;var valid0=_errs7===errors}else var valid0=!0;
if(valid0){if(data.mcp_servers!==void 0){let data4=data.mcp_servers;const _errs9=errors;if(errors===_errs9)if(Array.isArray(data4)){var valid1=!0;const len0=data4.
length;for(let i0=0;i0<len0;i0++){const _errs11=errors;validate145(data4[i0],{instancePath:instancePath+"/mcp_servers/"+i0,parentData:data4,parentDataProperty:i0,
rootData})||(vErrors=vErrors===null?validate145.errors:vErrors.concat(validate145.errors),errors=vErrors.length);var valid1=_errs11===errors;if(!valid1)break}}else
return validate144.errors=[0],!1;var valid0=_errs9===errors}else var valid0=!0;if(valid0){if(data.parent_tool_use_id!==void 0){let data6=data.parent_tool_use_id;
const _errs12=errors;if(typeof data6!="string"&&data6!==null)return validate144.errors=[0],!1;var valid0=_errs12===errors}else var valid0=!0;if(valid0){if(data.
event!==void 0){const _errs14=errors;validate131(data.event,{instancePath:instancePath+"/event",parentData:data,parentDataProperty:"event",rootData})||(vErrors=
vErrors===null?validate131.errors:vErrors.concat(validate131.errors),errors=vErrors.length);var valid0=_errs14===errors}else var valid0=!0;if(valid0){if(data.message!==
void 0){const _errs15=errors;validate131(data.message,{instancePath:instancePath+"/message",parentData:data,parentDataProperty:"message",rootData})||(vErrors=vErrors===
null?validate131.errors:vErrors.concat(validate131.errors),errors=vErrors.length);var valid0=_errs15===errors}else var valid0=!0;if(valid0){if(data.is_error!==void 0){
const _errs16=errors;if(typeof data.is_error!="boolean")return validate144.errors=[0],!1;var valid0=_errs16===errors}else var valid0=!0;if(valid0){if(data.errors!==
void 0){let data10=data.errors;const _errs18=errors;if(errors===_errs18)if(Array.isArray(data10)){var valid2=!0;const len1=data10.length;for(let i1=0;i1<len1;i1++){
const _errs20=errors;if(typeof data10[i1]!="string")return validate144.errors=[0],!1;var valid2=_errs20===errors;if(!valid2)break}}else return validate144.errors=
[0],!1;var valid0=_errs18===errors}else var valid0=!0;if(valid0){if(data.terminal_reason!==void 0){const _errs22=errors;if(typeof data.terminal_reason!="string")
return validate144.errors=[0],!1;var valid0=_errs22===errors}else var valid0=!0;if(valid0){if(data.duration_ms!==void 0){let data13=data.duration_ms;const _errs24=errors;
if(!(typeof data13=="number"&&isFinite(data13)))return validate144.errors=[0],!1;var valid0=_errs24===errors}else var valid0=!0;if(valid0){if(data.total_cost_usd!==
void 0){let data14=data.total_cost_usd;const _errs26=errors;if(!(typeof data14=="number"&&isFinite(data14)))return validate144.errors=[0],!1;var valid0=_errs26===
errors}else var valid0=!0;if(valid0)if(data.usage!==void 0){const _errs28=errors;validate149(data.usage,{instancePath:instancePath+"/usage",parentData:data,parentDataProperty:"\
usage",rootData})||(vErrors=vErrors===null?validate149.errors:vErrors.concat(validate149.errors),errors=vErrors.length);var valid0=_errs28===errors}else var valid0=!0}}}}}}}}}}}}}else
return validate144.errors=[0],!1;return validate144.errors=vErrors,errors===0}const isClaudeMessage=validate151,schema81={type:"object",required:["content"],properties:{
content:{type:"array",items:{$ref:"#/$defs/JsonValue"}}}};function validate151(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.content===void 0&&(missing0="content"))return validate151.errors=
[0],!1;if(data.content!==void 0){let data0=data.content;if(errors===errors)if(Array.isArray(data0)){var valid1=!0;const len0=data0.length;for(let i0=0;i0<len0;i0++){
const _errs3=errors;validate131(data0[i0],{instancePath:instancePath+"/content/"+i0,parentData:data0,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate131.
errors:vErrors.concat(validate131.errors),errors=vErrors.length);var valid1=_errs3===errors;if(!valid1)break}}else return validate151.errors=[0],!1}}else return validate151.
errors=[0],!1;return validate151.errors=vErrors,errors===0}const isClaudeServer=validate153;function validate153(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="\
name")||data.status===void 0&&(missing0="status"))return validate153.errors=[0],!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate153.
errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.status!==void 0){const _errs3=errors;if(typeof data.status!="string")return validate153.
errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate153.errors=[0],!1;return validate153.errors=vErrors,errors===0}const isClaudeStreamEvent=validate154,
schema83={type:"object",required:["type"],properties:{type:{type:"string"},content_block:{$ref:"#/$defs/ClaudeBlock"},delta:{$ref:"#/$defs/ClaudeDelta"}}};function validate154(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type"))return validate154.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(typeof data.type!="string")return validate154.
errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.content_block!==void 0){const _errs3=errors;validate130(data.content_block,{instancePath:instancePath+
"/content_block",parentData:data,parentDataProperty:"content_block",rootData})||(vErrors=vErrors===null?validate130.errors:vErrors.concat(validate130.errors),errors=
vErrors.length);var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.delta!==void 0){const _errs4=errors;validate138(data.delta,{instancePath:instancePath+
"/delta",parentData:data,parentDataProperty:"delta",rootData})||(vErrors=vErrors===null?validate138.errors:vErrors.concat(validate138.errors),errors=vErrors.length);
var valid0=_errs4===errors}else var valid0=!0}}else return validate154.errors=[0],!1;return validate154.errors=vErrors,errors===0}const isClaudeUsage=validate157;
function validate157(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){if(data.input_tokens!==void 0){let data0=data.input_tokens;const _errs1=errors;if(!(typeof data0=="number"&&isFinite(data0)))return validate157.
errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.cache_creation_input_tokens!==void 0){let data1=data.cache_creation_input_tokens;
const _errs3=errors;if(!(typeof data1=="number"&&isFinite(data1)))return validate157.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.
cache_read_input_tokens!==void 0){let data2=data.cache_read_input_tokens;const _errs5=errors;if(!(typeof data2=="number"&&isFinite(data2)))return validate157.errors=
[0],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.output_tokens!==void 0){let data3=data.output_tokens;const _errs7=errors;if(!(typeof data3==
"number"&&isFinite(data3)))return validate157.errors=[0],!1;var valid0=_errs7===errors}else var valid0=!0}}}else return validate157.errors=[0],!1;return validate157.
errors=vErrors,errors===0}const isClearRequest=validate158;function validate158(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.kind===void 0&&(missing0="kind"))return validate158.errors=[0],
!1;if(data.kind!==void 0&&data.kind!=="session.clear")return validate158.errors=[0],!1}else return validate158.errors=[0],!1;return validate158.errors=vErrors,errors===
0}const isClientInfo=validate159,schema86={type:"object",properties:{name:{type:"string"}}};function validate159(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.name!==void 0&&typeof data.name!="strin\
g")return validate159.errors=[0],!1}else return validate159.errors=[0],!1;return validate159.errors=vErrors,errors===0}const isCloseCommand=validate160,schema87={
type:"object",required:["type","app"],properties:{type:{const:"close"},app:{type:"string"}}};function validate160(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.app===void 0&&(missing0="app"))return validate160.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="close")return validate160.
errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.app!==void 0){const _errs2=errors;if(typeof data.app!="string")return validate160.
errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate160.errors=[0],!1;return validate160.errors=vErrors,errors===0}const isClosedReport=validate161,
schema88={type:"object",required:["type","app"],properties:{type:{const:"closed"},app:{type:"string"}}};function validate161(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.app===void 0&&(missing0="app"))return validate161.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="closed")return validate161.
errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.app!==void 0){const _errs2=errors;if(typeof data.app!="string")return validate161.
errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate161.errors=[0],!1;return validate161.errors=vErrors,errors===0}const isCommandFailure=validate162,
schema89={type:"object",required:["error"],properties:{error:{type:"string"}}};function validate162(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.error===void 0&&(missing0="error"))return validate162.
errors=[0],!1;if(data.error!==void 0&&typeof data.error!="string")return validate162.errors=[0],!1}else return validate162.errors=[0],!1;return validate162.errors=
vErrors,errors===0}const isCompletionTarget=validate163,schema90={type:"object",required:["type"],properties:{type:{type:"string"},name:{type:"string"},uri:{type:"\
string"}}};function validate163(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate163.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;
if(typeof data.type!="string")return validate163.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.name!==void 0){const _errs3=errors;
if(typeof data.name!="string")return validate163.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.uri!==void 0){const _errs5=errors;
if(typeof data.uri!="string")return validate163.errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate163.errors=[0],!1;return validate163.
errors=vErrors,errors===0}const isConfigApp=validate164,schema91={type:"object",properties:{title:{type:"string"},folder:{type:"string"},url:{type:"string"},page:{
type:"string"},inject:{type:"boolean"},command:{type:"array",items:{type:"string"}},env:{type:"object",additionalProperties:{type:"string"}},cwd:{type:"string"}},
additionalProperties:!1};function validate164(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&
typeof data=="object"&&!Array.isArray(data)){const _errs1=errors;for(const key0 in data)if(!(key0==="title"||key0==="folder"||key0==="url"||key0==="page"||key0===
"inject"||key0==="command"||key0==="env"||key0==="cwd")){return validate164.errors=[0],!1;break}if(_errs1===errors){if(data.title!==void 0){const _errs2=errors;
if(typeof data.title!="string")return validate164.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.folder!==void 0){const _errs4=errors;
if(typeof data.folder!="string")return validate164.errors=[0],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.url!==void 0){const _errs6=errors;
if(typeof data.url!="string")return validate164.errors=[0],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.page!==void 0){const _errs8=errors;
if(typeof data.page!="string")return validate164.errors=[0],!1;var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.inject!==void 0){const _errs10=errors;
if(typeof data.inject!="boolean")return validate164.errors=[0],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0){if(data.command!==void 0){let data5=data.
command;const _errs12=errors;if(errors===_errs12)if(Array.isArray(data5)){var valid1=!0;const len0=data5.length;for(let i0=0;i0<len0;i0++){const _errs14=errors;
if(typeof data5[i0]!="string")return validate164.errors=[0],!1;var valid1=_errs14===errors;if(!valid1)break}}else return validate164.errors=[0],!1;var valid0=_errs12===
errors}else var valid0=!0;if(valid0){if(data.env!==void 0){let data7=data.env;const _errs16=errors;if(errors===_errs16)if(data7&&typeof data7=="object"&&!Array.
isArray(data7))for(const key1 in data7){const _errs19=errors;if(typeof data7[key1]!="string")return validate164.errors=[0],!1;var valid2=_errs19===errors;if(!valid2)
break}else return validate164.errors=[0],!1;var valid0=_errs16===errors}else var valid0=!0;if(valid0)if(data.cwd!==void 0){const _errs21=errors;if(typeof data.cwd!=
"string")return validate164.errors=[0],!1;var valid0=_errs21===errors}else var valid0=!0}}}}}}}}else return validate164.errors=[0],!1;return validate164.errors=
vErrors,errors===0}const isConfigConnection=validate165,schema92={type:"object",required:["url"],properties:{url:{type:"string"},title:{type:"string"},enabled:{
type:"boolean"},provider:{type:"string"},active:{type:"boolean"},endpoints:{type:"object",additionalProperties:{type:"string"}},options:{$ref:"#/$defs/JsonObjec\
t"}},additionalProperties:!1};function validate165(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.url===void 0&&(missing0="url"))return validate165.errors=[0],!1;{const _errs1=errors;
for(const key0 in data)if(!(key0==="url"||key0==="title"||key0==="enabled"||key0==="provider"||key0==="active"||key0==="endpoints"||key0==="options")){return validate165.
errors=[0],!1;break}if(_errs1===errors){if(data.url!==void 0){const _errs2=errors;if(typeof data.url!="string")return validate165.errors=[0],!1;var valid0=_errs2===
errors}else var valid0=!0;if(valid0){if(data.title!==void 0){const _errs4=errors;if(typeof data.title!="string")return validate165.errors=[0],!1;var valid0=_errs4===
errors}else var valid0=!0;if(valid0){if(data.enabled!==void 0){const _errs6=errors;if(typeof data.enabled!="boolean")return validate165.errors=[0],!1;var valid0=_errs6===
errors}else var valid0=!0;if(valid0){if(data.provider!==void 0){const _errs8=errors;if(typeof data.provider!="string")return validate165.errors=[0],!1;var valid0=_errs8===
errors}else var valid0=!0;if(valid0){if(data.active!==void 0){const _errs10=errors;if(typeof data.active!="boolean")return validate165.errors=[0],!1;var valid0=_errs10===
errors}else var valid0=!0;if(valid0){if(data.endpoints!==void 0){let data5=data.endpoints;const _errs12=errors;if(errors===_errs12)if(data5&&typeof data5=="obje\
ct"&&!Array.isArray(data5))for(const key1 in data5){const _errs15=errors;if(typeof data5[key1]!="string")return validate165.errors=[0],!1;var valid1=_errs15===errors;
if(!valid1)break}else return validate165.errors=[0],!1;var valid0=_errs12===errors}else var valid0=!0;if(valid0)if(data.options!==void 0){const _errs17=errors;validate30(
data.options,{instancePath:instancePath+"/options",parentData:data,parentDataProperty:"options",rootData})||(vErrors=vErrors===null?validate30.errors:vErrors.concat(
validate30.errors),errors=vErrors.length);var valid0=_errs17===errors}else var valid0=!0}}}}}}}}else return validate165.errors=[0],!1;return validate165.errors=
vErrors,errors===0}const isConfigFile=validate167,schema93={type:"object",properties:{version:{type:"integer",minimum:0},chat:{$ref:"#/$defs/ChatSettings"},apps:{
type:"object",additionalProperties:{$ref:"#/$defs/ConfigApp"}},connections:{type:"object",additionalProperties:{$ref:"#/$defs/ConfigConnection"}},policy:{$ref:"\
#/$defs/ConfigPolicy"},web:{$ref:"#/$defs/ConfigWeb"}},additionalProperties:!1},schema94={type:"object",properties:{tools:{type:"object",additionalProperties:{$ref:"\
#/$defs/ToolPolicy"}}},additionalProperties:!1};function validate171(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){const _errs1=errors;for(const key0 in data)if(key0!=="tools"){return validate171.errors=[0],
!1;break}if(_errs1===errors&&data.tools!==void 0){let data0=data.tools;if(errors===errors)if(data0&&typeof data0=="object"&&!Array.isArray(data0))for(const key1 in data0){
const _errs5=errors;validate50(data0[key1],{instancePath:instancePath+"/tools/"+key1.replace(/~/g,"~0").replace(/\//g,"~1"),parentData:data0,parentDataProperty:key1,
rootData})||(vErrors=vErrors===null?validate50.errors:vErrors.concat(validate50.errors),errors=vErrors.length);var valid1=_errs5===errors;if(!valid1)break}else return validate171.
errors=[0],!1}}else return validate171.errors=[0],!1;return validate171.errors=vErrors,errors===0}const schema95={type:"object",properties:{hosts:{type:"array",
items:{type:"string"}}},additionalProperties:!1};function validate174(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){const _errs1=errors;for(const key0 in data)if(key0!=="hosts"){return validate174.errors=[0],
!1;break}if(_errs1===errors&&data.hosts!==void 0){let data0=data.hosts;if(errors===errors)if(Array.isArray(data0)){var valid1=!0;const len0=data0.length;for(let i0=0;i0<
len0;i0++){const _errs4=errors;if(typeof data0[i0]!="string")return validate174.errors=[0],!1;var valid1=_errs4===errors;if(!valid1)break}}else return validate174.
errors=[0],!1}}else return validate174.errors=[0],!1;return validate174.errors=vErrors,errors===0}function validate167(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){const _errs1=errors;for(const key0 in data)if(!(key0===
"version"||key0==="chat"||key0==="apps"||key0==="connections"||key0==="policy"||key0==="web")){return validate167.errors=[0],!1;break}if(_errs1===errors){if(data.
version!==void 0){let data0=data.version;const _errs2=errors;if(!(typeof data0=="number"&&!(data0%1)&&!isNaN(data0)&&isFinite(data0)))return validate167.errors=
[0],!1;if(errors===_errs2&&typeof data0=="number"&&isFinite(data0)&&(data0<0||isNaN(data0)))return validate167.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;
if(valid0){if(data.chat!==void 0){const _errs4=errors;validate96(data.chat,{instancePath:instancePath+"/chat",parentData:data,parentDataProperty:"chat",rootData})||
(vErrors=vErrors===null?validate96.errors:vErrors.concat(validate96.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.
apps!==void 0){let data2=data.apps;const _errs5=errors;if(errors===_errs5)if(data2&&typeof data2=="object"&&!Array.isArray(data2))for(const key1 in data2){const _errs8=errors;
validate164(data2[key1],{instancePath:instancePath+"/apps/"+key1.replace(/~/g,"~0").replace(/\//g,"~1"),parentData:data2,parentDataProperty:key1,rootData})||(vErrors=
vErrors===null?validate164.errors:vErrors.concat(validate164.errors),errors=vErrors.length);var valid1=_errs8===errors;if(!valid1)break}else return validate167.
errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.connections!==void 0){let data4=data.connections;const _errs9=errors;if(errors===
_errs9)if(data4&&typeof data4=="object"&&!Array.isArray(data4))for(const key2 in data4){const _errs12=errors;validate165(data4[key2],{instancePath:instancePath+
"/connections/"+key2.replace(/~/g,"~0").replace(/\//g,"~1"),parentData:data4,parentDataProperty:key2,rootData})||(vErrors=vErrors===null?validate165.errors:vErrors.
concat(validate165.errors),errors=vErrors.length);var valid2=_errs12===errors;if(!valid2)break}else return validate167.errors=[0],!1;var valid0=_errs9===errors}else
var valid0=!0;if(valid0){if(data.policy!==void 0){const _errs13=errors;validate171(data.policy,{instancePath:instancePath+"/policy",parentData:data,parentDataProperty:"\
policy",rootData})||(vErrors=vErrors===null?validate171.errors:vErrors.concat(validate171.errors),errors=vErrors.length);var valid0=_errs13===errors}else var valid0=!0;
if(valid0)if(data.web!==void 0){const _errs14=errors;validate174(data.web,{instancePath:instancePath+"/web",parentData:data,parentDataProperty:"web",rootData})||
(vErrors=vErrors===null?validate174.errors:vErrors.concat(validate174.errors),errors=vErrors.length);var valid0=_errs14===errors}else var valid0=!0}}}}}}else return validate167.
errors=[0],!1;return validate167.errors=vErrors,errors===0}const isConfigPolicy=validate176;function validate176(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){const _errs1=errors;for(const key0 in data)if(key0!==
"tools"){return validate176.errors=[0],!1;break}if(_errs1===errors&&data.tools!==void 0){let data0=data.tools;if(errors===errors)if(data0&&typeof data0=="object"&&
!Array.isArray(data0))for(const key1 in data0){const _errs5=errors;validate50(data0[key1],{instancePath:instancePath+"/tools/"+key1.replace(/~/g,"~0").replace(/\//g,
"~1"),parentData:data0,parentDataProperty:key1,rootData})||(vErrors=vErrors===null?validate50.errors:vErrors.concat(validate50.errors),errors=vErrors.length);var valid1=_errs5===
errors;if(!valid1)break}else return validate176.errors=[0],!1}}else return validate176.errors=[0],!1;return validate176.errors=vErrors,errors===0}const isConfigWeb=validate178;
function validate178(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){const _errs1=errors;for(const key0 in data)if(key0!=="hosts"){return validate178.errors=[0],!1;break}if(_errs1===errors&&data.hosts!==
void 0){let data0=data.hosts;if(errors===errors)if(Array.isArray(data0)){var valid1=!0;const len0=data0.length;for(let i0=0;i0<len0;i0++){const _errs4=errors;if(typeof data0[i0]!=
"string")return validate178.errors=[0],!1;var valid1=_errs4===errors;if(!valid1)break}}else return validate178.errors=[0],!1}}else return validate178.errors=[0],
!1;return validate178.errors=vErrors,errors===0}const isConnectionReport=validate179,schema98={type:"object",required:["connections"],properties:{connections:{type:"\
array",items:{$ref:"#/$defs/ConnectionStatus"}},subject:{type:"string"},key:{$ref:"#/$defs/KeptKey"},recognised:{type:"string"},notice:{type:"string"}}},schema99={
type:"object",required:["slot"],properties:{slot:{type:"string"},keychainFault:{type:"string"}}};function validate181(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.slot===void 0&&(missing0="\
slot"))return validate181.errors=[0],!1;if(data.slot!==void 0){const _errs1=errors;if(typeof data.slot!="string")return validate181.errors=[0],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0)if(data.keychainFault!==void 0){const _errs3=errors;if(typeof data.keychainFault!="string")return validate181.errors=[0],!1;
var valid0=_errs3===errors}else var valid0=!0}else return validate181.errors=[0],!1;return validate181.errors=vErrors,errors===0}function validate179(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
connections===void 0&&(missing0="connections"))return validate179.errors=[0],!1;if(data.connections!==void 0){let data0=data.connections;const _errs1=errors;if(errors===
_errs1)if(Array.isArray(data0)){var valid1=!0;const len0=data0.length;for(let i0=0;i0<len0;i0++){const _errs3=errors;validate53(data0[i0],{instancePath:instancePath+
"/connections/"+i0,parentData:data0,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate53.errors:vErrors.concat(validate53.errors),errors=vErrors.
length);var valid1=_errs3===errors;if(!valid1)break}}else return validate179.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.subject!==
void 0){const _errs4=errors;if(typeof data.subject!="string")return validate179.errors=[0],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.key!==
void 0){const _errs6=errors;validate181(data.key,{instancePath:instancePath+"/key",parentData:data,parentDataProperty:"key",rootData})||(vErrors=vErrors===null?
validate181.errors:vErrors.concat(validate181.errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.recognised!==void 0){
const _errs7=errors;if(typeof data.recognised!="string")return validate179.errors=[0],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0)if(data.notice!==
void 0){const _errs9=errors;if(typeof data.notice!="string")return validate179.errors=[0],!1;var valid0=_errs9===errors}else var valid0=!0}}}}else return validate179.
errors=[0],!1;return validate179.errors=vErrors,errors===0}const isConnectionRequest=validate183,schema100={oneOf:[{$ref:"#/$defs/ListConnections"},{$ref:"#/$de\
fs/RecogniseKey"},{$ref:"#/$defs/AddConnection"},{$ref:"#/$defs/ReplaceConnectionKey"},{$ref:"#/$defs/ChangeConnection"},{$ref:"#/$defs/TestConnection"},{$ref:"\
#/$defs/Reconnect"},{$ref:"#/$defs/RemoveConnection"},{$ref:"#/$defs/OfferEnvironment"}]},schema101={type:"object",required:["type"],properties:{type:{const:"li\
st"}}};function validate184(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate184.errors=[0],!1;if(data.type!==void 0&&data.type!=="list")
return validate184.errors=[0],!1}else return validate184.errors=[0],!1;return validate184.errors=vErrors,errors===0}const schema102={type:"object",required:["ty\
pe","key"],properties:{type:{const:"recognise"},key:{type:"string"}}};function validate186(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.key===
void 0&&(missing0="key"))return validate186.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="recognise")return validate186.errors=[0],!1;
var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.key!==void 0){const _errs2=errors;if(typeof data.key!="string")return validate186.errors=[0],!1;
var valid0=_errs2===errors}else var valid0=!0}else return validate186.errors=[0],!1;return validate186.errors=vErrors,errors===0}const schema103={type:"object",
required:["type","name","key"],properties:{type:{const:"key"},name:{type:"string"},key:{type:"string"},variable:{type:"string"}}};function validate189(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
type===void 0&&(missing0="type")||data.name===void 0&&(missing0="name")||data.key===void 0&&(missing0="key"))return validate189.errors=[0],!1;if(data.type!==void 0){
const _errs1=errors;if(data.type!=="key")return validate189.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.name!==void 0){const _errs2=errors;
if(typeof data.name!="string")return validate189.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.key!==void 0){const _errs4=errors;
if(typeof data.key!="string")return validate189.errors=[0],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.variable!==void 0){const _errs6=errors;
if(typeof data.variable!="string")return validate189.errors=[0],!1;var valid0=_errs6===errors}else var valid0=!0}}}else return validate189.errors=[0],!1;return validate189.
errors=vErrors,errors===0}const schema104={type:"object",required:["type","name"],properties:{type:{const:"test"},name:{type:"string"}}};function validate192(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.name===void 0&&(missing0="name"))return validate192.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.
type!=="test")return validate192.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.name!==void 0){const _errs2=errors;if(typeof data.
name!="string")return validate192.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate192.errors=[0],!1;return validate192.errors=vErrors,
errors===0}const schema105={type:"object",required:["type","name"],properties:{type:{const:"reconnect"},name:{type:"string"}}};function validate194(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
type===void 0&&(missing0="type")||data.name===void 0&&(missing0="name"))return validate194.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!==
"reconnect")return validate194.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.name!==void 0){const _errs2=errors;if(typeof data.name!=
"string")return validate194.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate194.errors=[0],!1;return validate194.errors=vErrors,
errors===0}const schema106={type:"object",required:["type","name"],properties:{type:{const:"remove"},name:{type:"string"}}};function validate196(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
type===void 0&&(missing0="type")||data.name===void 0&&(missing0="name"))return validate196.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!==
"remove")return validate196.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.name!==void 0){const _errs2=errors;if(typeof data.name!=
"string")return validate196.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate196.errors=[0],!1;return validate196.errors=vErrors,
errors===0}const schema107={type:"object",required:["type"],properties:{type:{const:"offer"},keys:{type:"object",additionalProperties:{type:"string"}},proxy:{$ref:"\
#/$defs/ProxySettings"}}},schema108={type:"object",required:["url"],properties:{url:{type:"string"},except:{type:"string"}}};function validate199(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
url===void 0&&(missing0="url"))return validate199.errors=[0],!1;if(data.url!==void 0){const _errs1=errors;if(typeof data.url!="string")return validate199.errors=
[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.except!==void 0){const _errs3=errors;if(typeof data.except!="string")return validate199.errors=
[0],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate199.errors=[0],!1;return validate199.errors=vErrors,errors===0}function validate198(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type"))return validate198.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="offer")return validate198.errors=
[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.keys!==void 0){let data1=data.keys;const _errs2=errors;if(errors===_errs2)if(data1&&typeof data1==
"object"&&!Array.isArray(data1))for(const key0 in data1){const _errs5=errors;if(typeof data1[key0]!="string")return validate198.errors=[0],!1;var valid1=_errs5===
errors;if(!valid1)break}else return validate198.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.proxy!==void 0){const _errs7=errors;
validate199(data.proxy,{instancePath:instancePath+"/proxy",parentData:data,parentDataProperty:"proxy",rootData})||(vErrors=vErrors===null?validate199.errors:vErrors.
concat(validate199.errors),errors=vErrors.length);var valid0=_errs7===errors}else var valid0=!0}}else return validate198.errors=[0],!1;return validate198.errors=
vErrors,errors===0}function validate183(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1,
passing0=null;const _errs1=errors;validate184(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate184.errors:vErrors.concat(
validate184.errors),errors=vErrors.length);var _valid0=_errs1===errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate186(data,{instancePath,parentData,
parentDataProperty,rootData})||(vErrors=vErrors===null?validate186.errors:vErrors.concat(validate186.errors),errors=vErrors.length);var _valid0=_errs2===errors;
if(_valid0&&valid0)valid0=!1,passing0=[passing0,1];else{_valid0&&(valid0=!0,passing0=1);const _errs3=errors;validate29(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate29.errors:vErrors.concat(validate29.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)valid0=
!1,passing0=[passing0,2];else{_valid0&&(valid0=!0,passing0=2);const _errs4=errors;validate189(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=
vErrors===null?validate189.errors:vErrors.concat(validate189.errors),errors=vErrors.length);var _valid0=_errs4===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,
3];else{_valid0&&(valid0=!0,passing0=3);const _errs5=errors;validate74(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate74.
errors:vErrors.concat(validate74.errors),errors=vErrors.length);var _valid0=_errs5===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,4];else{_valid0&&(valid0=
!0,passing0=4);const _errs6=errors;validate192(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate192.errors:vErrors.concat(
validate192.errors),errors=vErrors.length);var _valid0=_errs6===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,5];else{_valid0&&(valid0=!0,passing0=5);const _errs7=errors;
validate194(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate194.errors:vErrors.concat(validate194.errors),errors=vErrors.
length);var _valid0=_errs7===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,6];else{_valid0&&(valid0=!0,passing0=6);const _errs8=errors;validate196(data,
{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate196.errors:vErrors.concat(validate196.errors),errors=vErrors.length);var _valid0=_errs8===
errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,7];else{_valid0&&(valid0=!0,passing0=7);const _errs9=errors;validate198(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate198.errors:vErrors.concat(validate198.errors),errors=vErrors.length);var _valid0=_errs9===errors;_valid0&&valid0?(valid0=
!1,passing0=[passing0,8]):_valid0&&(valid0=!0,passing0=8)}}}}}}}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else return vErrors===
null?vErrors=[0]:vErrors.push(0),errors++,validate183.errors=vErrors,!1;return validate183.errors=vErrors,errors===0}const isConnectionState=validate202;function validate202(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate202.errors=[0],!1):data==="on"||
data==="connecting"||data==="disabled"||data==="needsKey"||data==="rejected"||data==="failed"?(validate202.errors=vErrors,errors===0):(validate202.errors=[0],!1)}
const isConnectionStatus=validate203;function validate203(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="name")||data.title===void 0&&(missing0="title")||data.state===
void 0&&(missing0="state")||data.tools===void 0&&(missing0="tools")||data.endpoints===void 0&&(missing0="endpoints"))return validate203.errors=[0],!1;if(data.name!==
void 0){const _errs1=errors;if(typeof data.name!="string")return validate203.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.title!==
void 0){const _errs3=errors;if(typeof data.title!="string")return validate203.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.provider!==
void 0){const _errs5=errors;if(typeof data.provider!="string")return validate203.errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.
active!==void 0){const _errs7=errors;if(typeof data.active!="boolean")return validate203.errors=[0],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0){
if(data.options!==void 0){const _errs9=errors;validate30(data.options,{instancePath:instancePath+"/options",parentData:data,parentDataProperty:"options",rootData})||
(vErrors=vErrors===null?validate30.errors:vErrors.concat(validate30.errors),errors=vErrors.length);var valid0=_errs9===errors}else var valid0=!0;if(valid0){if(data.
state!==void 0){const _errs10=errors;validate55(data.state,{instancePath:instancePath+"/state",parentData:data,parentDataProperty:"state",rootData})||(vErrors=vErrors===
null?validate55.errors:vErrors.concat(validate55.errors),errors=vErrors.length);var valid0=_errs10===errors}else var valid0=!0;if(valid0){if(data.tools!==void 0){
let data6=data.tools;const _errs11=errors;if(!(typeof data6=="number"&&!(data6%1)&&!isNaN(data6)&&isFinite(data6)))return validate203.errors=[0],!1;if(errors===
_errs11&&typeof data6=="number"&&isFinite(data6)&&(data6<0||isNaN(data6)))return validate203.errors=[0],!1;var valid0=_errs11===errors}else var valid0=!0;if(valid0){
if(data.error!==void 0){const _errs13=errors;if(typeof data.error!="string")return validate203.errors=[0],!1;var valid0=_errs13===errors}else var valid0=!0;if(valid0){
if(data.keyVariable!==void 0){const _errs15=errors;if(typeof data.keyVariable!="string")return validate203.errors=[0],!1;var valid0=_errs15===errors}else var valid0=!0;
if(valid0)if(data.endpoints!==void 0){let data9=data.endpoints;const _errs17=errors;if(errors===_errs17)if(Array.isArray(data9)){var valid1=!0;const len0=data9.
length;for(let i0=0;i0<len0;i0++){const _errs19=errors;validate57(data9[i0],{instancePath:instancePath+"/endpoints/"+i0,parentData:data9,parentDataProperty:i0,rootData})||
(vErrors=vErrors===null?validate57.errors:vErrors.concat(validate57.errors),errors=vErrors.length);var valid1=_errs19===errors;if(!valid1)break}}else return validate203.
errors=[0],!1;var valid0=_errs17===errors}else var valid0=!0}}}}}}}}}else return validate203.errors=[0],!1;return validate203.errors=vErrors,errors===0}const isContextRequest=validate207,
schema111={type:"object",required:["type","workspace"],properties:{type:{const:"context"},workspace:{type:"string"}}};function validate207(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
type===void 0&&(missing0="type")||data.workspace===void 0&&(missing0="workspace"))return validate207.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.
type!=="context")return validate207.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.workspace!==void 0){const _errs2=errors;if(typeof data.
workspace!="string")return validate207.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate207.errors=[0],!1;return validate207.errors=
vErrors,errors===0}const isControlRequest=validate208,schema112={oneOf:[{$ref:"#/$defs/StatusRequest"},{$ref:"#/$defs/StopRequest"},{$ref:"#/$defs/RetireRequest"},
{$ref:"#/$defs/TicketRequest"},{$ref:"#/$defs/TokenRequest"},{$ref:"#/$defs/JoinRequest"},{$ref:"#/$defs/ForgetRequest"}]},schema113={type:"object",required:["t\
ype"],properties:{type:{const:"status"}}};function validate209(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate209.errors=[0],!1;if(data.
type!==void 0&&data.type!=="status")return validate209.errors=[0],!1}else return validate209.errors=[0],!1;return validate209.errors=vErrors,errors===0}const schema114={
type:"object",required:["type"],properties:{type:{const:"stop"}}};function validate211(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate211.errors=[0],
!1;if(data.type!==void 0&&data.type!=="stop")return validate211.errors=[0],!1}else return validate211.errors=[0],!1;return validate211.errors=vErrors,errors===0}
const schema115={type:"object",required:["type"],properties:{type:{const:"retire"}}};function validate213(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate213.
errors=[0],!1;if(data.type!==void 0&&data.type!=="retire")return validate213.errors=[0],!1}else return validate213.errors=[0],!1;return validate213.errors=vErrors,
errors===0}const schema116={type:"object",required:["type","once"],properties:{type:{const:"ticket"},once:{type:"boolean"},workspace:{type:"string"},settings:{$ref:"\
#/$defs/WindowSettings"}}},schema117={type:"object",properties:{hubUrl:{type:"string"},appUrl:{type:"string"},relayUrl:{type:"string"},relayToken:{type:"string"},
mcpToken:{type:"string"},apps:{type:"array",items:{type:"string"}},mcpUrls:{type:"object",additionalProperties:{type:"string"}},connectionKeys:{type:"object",additionalProperties:{
type:"string"}},appProxy:{$ref:"#/$defs/AppProxy"},proxyPort:{type:"integer",minimum:0},chat:{$ref:"#/$defs/ChatSettings"},workspaceFiles:{$ref:"#/$defs/FileAcc\
ess"}}},schema118={type:"string",enum:["off","readOnly","readWrite"]};function validate219(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;return typeof data!="string"?(validate219.errors=[0],!1):data==="off"||data==="readOnly"||data==="readWrite"?(validate219.errors=vErrors,
errors===0):(validate219.errors=[0],!1)}function validate216(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.hubUrl!==void 0){const _errs1=errors;if(typeof data.hubUrl!="string")return validate216.errors=[
0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.appUrl!==void 0){const _errs3=errors;if(typeof data.appUrl!="string")return validate216.errors=
[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.relayUrl!==void 0){const _errs5=errors;if(typeof data.relayUrl!="string")return validate216.
errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.relayToken!==void 0){const _errs7=errors;if(typeof data.relayToken!="string")return validate216.
errors=[0],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.mcpToken!==void 0){const _errs9=errors;if(typeof data.mcpToken!="string")return validate216.
errors=[0],!1;var valid0=_errs9===errors}else var valid0=!0;if(valid0){if(data.apps!==void 0){let data5=data.apps;const _errs11=errors;if(errors===_errs11)if(Array.
isArray(data5)){var valid1=!0;const len0=data5.length;for(let i0=0;i0<len0;i0++){const _errs13=errors;if(typeof data5[i0]!="string")return validate216.errors=[0],
!1;var valid1=_errs13===errors;if(!valid1)break}}else return validate216.errors=[0],!1;var valid0=_errs11===errors}else var valid0=!0;if(valid0){if(data.mcpUrls!==
void 0){let data7=data.mcpUrls;const _errs15=errors;if(errors===_errs15)if(data7&&typeof data7=="object"&&!Array.isArray(data7))for(const key0 in data7){const _errs18=errors;
if(typeof data7[key0]!="string")return validate216.errors=[0],!1;var valid2=_errs18===errors;if(!valid2)break}else return validate216.errors=[0],!1;var valid0=_errs15===
errors}else var valid0=!0;if(valid0){if(data.connectionKeys!==void 0){let data9=data.connectionKeys;const _errs20=errors;if(errors===_errs20)if(data9&&typeof data9==
"object"&&!Array.isArray(data9))for(const key1 in data9){const _errs23=errors;if(typeof data9[key1]!="string")return validate216.errors=[0],!1;var valid3=_errs23===
errors;if(!valid3)break}else return validate216.errors=[0],!1;var valid0=_errs20===errors}else var valid0=!0;if(valid0){if(data.appProxy!==void 0){const _errs25=errors;
validate43(data.appProxy,{instancePath:instancePath+"/appProxy",parentData:data,parentDataProperty:"appProxy",rootData})||(vErrors=vErrors===null?validate43.errors:
vErrors.concat(validate43.errors),errors=vErrors.length);var valid0=_errs25===errors}else var valid0=!0;if(valid0){if(data.proxyPort!==void 0){let data12=data.proxyPort;
const _errs26=errors;if(!(typeof data12=="number"&&!(data12%1)&&!isNaN(data12)&&isFinite(data12)))return validate216.errors=[0],!1;if(errors===_errs26&&typeof data12==
"number"&&isFinite(data12)&&(data12<0||isNaN(data12)))return validate216.errors=[0],!1;var valid0=_errs26===errors}else var valid0=!0;if(valid0){if(data.chat!==
void 0){const _errs28=errors;validate96(data.chat,{instancePath:instancePath+"/chat",parentData:data,parentDataProperty:"chat",rootData})||(vErrors=vErrors===null?
validate96.errors:vErrors.concat(validate96.errors),errors=vErrors.length);var valid0=_errs28===errors}else var valid0=!0;if(valid0)if(data.workspaceFiles!==void 0){
const _errs29=errors;validate219(data.workspaceFiles,{instancePath:instancePath+"/workspaceFiles",parentData:data,parentDataProperty:"workspaceFiles",rootData})||
(vErrors=vErrors===null?validate219.errors:vErrors.concat(validate219.errors),errors=vErrors.length);var valid0=_errs29===errors}else var valid0=!0}}}}}}}}}}}else
return validate216.errors=[0],!1;return validate216.errors=vErrors,errors===0}function validate215(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.once===
void 0&&(missing0="once"))return validate215.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="ticket")return validate215.errors=[0],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.once!==void 0){const _errs2=errors;if(typeof data.once!="boolean")return validate215.errors=[0],!1;var valid0=_errs2===
errors}else var valid0=!0;if(valid0){if(data.workspace!==void 0){const _errs4=errors;if(typeof data.workspace!="string")return validate215.errors=[0],!1;var valid0=_errs4===
errors}else var valid0=!0;if(valid0)if(data.settings!==void 0){const _errs6=errors;validate216(data.settings,{instancePath:instancePath+"/settings",parentData:data,
parentDataProperty:"settings",rootData})||(vErrors=vErrors===null?validate216.errors:vErrors.concat(validate216.errors),errors=vErrors.length);var valid0=_errs6===
errors}else var valid0=!0}}}else return validate215.errors=[0],!1;return validate215.errors=vErrors,errors===0}const schema119={type:"object",required:["type"],
properties:{type:{const:"token"},renew:{type:"boolean"},workspace:{type:"string"}}};function validate223(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate223.
errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="token")return validate223.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){
if(data.renew!==void 0){const _errs2=errors;if(typeof data.renew!="boolean")return validate223.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)
if(data.workspace!==void 0){const _errs4=errors;if(typeof data.workspace!="string")return validate223.errors=[0],!1;var valid0=_errs4===errors}else var valid0=!0}}else
return validate223.errors=[0],!1;return validate223.errors=vErrors,errors===0}const schema120={type:"object",required:["type","attach","settings"],properties:{type:{
const:"join"},attach:{type:"array",items:{$ref:"#/$defs/Attachment"}},settings:{$ref:"#/$defs/WindowSettings"},workspace:{type:"string"}}};function validate225(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.attach===void 0&&(missing0="attach")||data.settings===void 0&&(missing0="settings"))return validate225.errors=[0],
!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="join")return validate225.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.
attach!==void 0){let data1=data.attach;const _errs2=errors;if(errors===_errs2)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){
const _errs4=errors;validate66(data1[i0],{instancePath:instancePath+"/attach/"+i0,parentData:data1,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate66.
errors:vErrors.concat(validate66.errors),errors=vErrors.length);var valid1=_errs4===errors;if(!valid1)break}}else return validate225.errors=[0],!1;var valid0=_errs2===
errors}else var valid0=!0;if(valid0){if(data.settings!==void 0){const _errs5=errors;validate216(data.settings,{instancePath:instancePath+"/settings",parentData:data,
parentDataProperty:"settings",rootData})||(vErrors=vErrors===null?validate216.errors:vErrors.concat(validate216.errors),errors=vErrors.length);var valid0=_errs5===
errors}else var valid0=!0;if(valid0)if(data.workspace!==void 0){const _errs6=errors;if(typeof data.workspace!="string")return validate225.errors=[0],!1;var valid0=_errs6===
errors}else var valid0=!0}}}else return validate225.errors=[0],!1;return validate225.errors=vErrors,errors===0}const schema121={type:"object",required:["type"],
properties:{type:{const:"forget"}}};function validate229(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate229.errors=[0],!1;if(data.type!==void 0&&
data.type!=="forget")return validate229.errors=[0],!1}else return validate229.errors=[0],!1;return validate229.errors=vErrors,errors===0}function validate208(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1,passing0=null;const _errs1=errors;validate209(
data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate209.errors:vErrors.concat(validate209.errors),errors=vErrors.length);
var _valid0=_errs1===errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate211(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=
vErrors===null?validate211.errors:vErrors.concat(validate211.errors),errors=vErrors.length);var _valid0=_errs2===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,
1];else{_valid0&&(valid0=!0,passing0=1);const _errs3=errors;validate213(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate213.
errors:vErrors.concat(validate213.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,2];else{_valid0&&(valid0=
!0,passing0=2);const _errs4=errors;validate215(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate215.errors:vErrors.concat(
validate215.errors),errors=vErrors.length);var _valid0=_errs4===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,3];else{_valid0&&(valid0=!0,passing0=3);const _errs5=errors;
validate223(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate223.errors:vErrors.concat(validate223.errors),errors=vErrors.
length);var _valid0=_errs5===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,4];else{_valid0&&(valid0=!0,passing0=4);const _errs6=errors;validate225(data,
{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate225.errors:vErrors.concat(validate225.errors),errors=vErrors.length);var _valid0=_errs6===
errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,5];else{_valid0&&(valid0=!0,passing0=5);const _errs7=errors;validate229(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate229.errors:vErrors.concat(validate229.errors),errors=vErrors.length);var _valid0=_errs7===errors;_valid0&&valid0?(valid0=
!1,passing0=[passing0,6]):_valid0&&(valid0=!0,passing0=6)}}}}}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else return vErrors===
null?vErrors=[0]:vErrors.push(0),errors++,validate208.errors=vErrors,!1;return validate208.errors=vErrors,errors===0}const isCraftAppFilesInput=validate231,schema122={
type:"object",required:["app"],properties:{app:{type:"string"}}};function validate231(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="app"))return validate231.errors=[0],!1;
if(data.app!==void 0&&typeof data.app!="string")return validate231.errors=[0],!1}else return validate231.errors=[0],!1;return validate231.errors=vErrors,errors===
0}const isCraftAppFilesResult=validate232,schema123={type:"object",required:["app","files"],properties:{app:{type:"string"},files:{type:"array",items:{$ref:"#/$\
defs/JsonValue"}},transfers:{type:"array",items:{$ref:"#/$defs/TransferStatus"}}}},schema124={type:"object",required:["path","direction","state","bytes"],properties:{
path:{type:"string"},direction:{type:"string"},state:{type:"string"},bytes:{type:"integer",minimum:0},message:{type:"string"}}};function validate234(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
path===void 0&&(missing0="path")||data.direction===void 0&&(missing0="direction")||data.state===void 0&&(missing0="state")||data.bytes===void 0&&(missing0="byte\
s"))return validate234.errors=[0],!1;if(data.path!==void 0){const _errs1=errors;if(typeof data.path!="string")return validate234.errors=[0],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.direction!==void 0){const _errs3=errors;if(typeof data.direction!="string")return validate234.errors=[0],!1;var valid0=_errs3===
errors}else var valid0=!0;if(valid0){if(data.state!==void 0){const _errs5=errors;if(typeof data.state!="string")return validate234.errors=[0],!1;var valid0=_errs5===
errors}else var valid0=!0;if(valid0){if(data.bytes!==void 0){let data3=data.bytes;const _errs7=errors;if(!(typeof data3=="number"&&!(data3%1)&&!isNaN(data3)&&isFinite(
data3)))return validate234.errors=[0],!1;if(errors===_errs7&&typeof data3=="number"&&isFinite(data3)&&(data3<0||isNaN(data3)))return validate234.errors=[0],!1;var valid0=_errs7===
errors}else var valid0=!0;if(valid0)if(data.message!==void 0){const _errs9=errors;if(typeof data.message!="string")return validate234.errors=[0],!1;var valid0=_errs9===
errors}else var valid0=!0}}}}else return validate234.errors=[0],!1;return validate234.errors=vErrors,errors===0}function validate232(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&
(missing0="app")||data.files===void 0&&(missing0="files"))return validate232.errors=[0],!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")
return validate232.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.files!==void 0){let data1=data.files;const _errs3=errors;if(errors===
_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;validate131(data1[i0],{instancePath:instancePath+
"/files/"+i0,parentData:data1,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate131.errors:vErrors.concat(validate131.errors),errors=vErrors.length);
var valid1=_errs5===errors;if(!valid1)break}}else return validate232.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.transfers!==void 0){
let data3=data.transfers;const _errs6=errors;if(errors===_errs6)if(Array.isArray(data3)){var valid2=!0;const len1=data3.length;for(let i1=0;i1<len1;i1++){const _errs8=errors;
validate234(data3[i1],{instancePath:instancePath+"/transfers/"+i1,parentData:data3,parentDataProperty:i1,rootData})||(vErrors=vErrors===null?validate234.errors:
vErrors.concat(validate234.errors),errors=vErrors.length);var valid2=_errs8===errors;if(!valid2)break}}else return validate232.errors=[0],!1;var valid0=_errs6===
errors}else var valid0=!0}}else return validate232.errors=[0],!1;return validate232.errors=vErrors,errors===0}const isCraftAppsInput=validate236,schema125={type:"\
object",properties:{}};function validate236(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return errors===0&&
!(data&&typeof data=="object"&&!Array.isArray(data))?(validate236.errors=[0],!1):(validate236.errors=vErrors,errors===0)}const isCraftAppsResult=validate237,schema126={
type:"array",items:{$ref:"#/$defs/AppStatus"}};function validate237(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(Array.isArray(data)){var valid0=!0;const len0=data.length;for(let i0=0;i0<len0;i0++){const _errs1=errors;validate45(data[i0],{instancePath:instancePath+
"/"+i0,parentData:data,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate45.errors:vErrors.concat(validate45.errors),errors=vErrors.length);var valid0=_errs1===
errors;if(!valid0)break}}else return validate237.errors=[0],!1;return validate237.errors=vErrors,errors===0}const isCraftCallInput=validate239,schema127={type:"\
object",required:["app","tool"],properties:{app:{type:"string"},tool:{type:"string"},arguments:{$ref:"#/$defs/RawObject"}}};function validate239(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
app===void 0&&(missing0="app")||data.tool===void 0&&(missing0="tool"))return validate239.errors=[0],!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.
app!="string")return validate239.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.tool!==void 0){const _errs3=errors;if(typeof data.
tool!="string")return validate239.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.arguments!==void 0){const _errs5=errors;validate79(
data.arguments,{instancePath:instancePath+"/arguments",parentData:data,parentDataProperty:"arguments",rootData})||(vErrors=vErrors===null?validate79.errors:vErrors.
concat(validate79.errors),errors=vErrors.length);var valid0=_errs5===errors}else var valid0=!0}}else return validate239.errors=[0],!1;return validate239.errors=
vErrors,errors===0}const isCraftCallResult=validate241;function validate241(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;return data&&typeof data=="object"&&!Array.isArray(data)?(validate241.errors=vErrors,errors===0):(validate241.errors=[0],!1)}const isCraftFindInput=validate242,
schema129={type:"object",required:["query"],properties:{query:{type:"string"},app:{type:"string"}}};function validate242(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.query===void 0&&(missing0=
"query"))return validate242.errors=[0],!1;if(data.query!==void 0){const _errs1=errors;if(typeof data.query!="string")return validate242.errors=[0],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0)if(data.app!==void 0){const _errs3=errors;if(typeof data.app!="string")return validate242.errors=[0],!1;var valid0=_errs3===
errors}else var valid0=!0}else return validate242.errors=[0],!1;return validate242.errors=vErrors,errors===0}const isCraftFindResult=validate243,schema130={type:"\
object",required:["tools"],properties:{tools:{type:"array",items:{$ref:"#/$defs/FoundTool"}},note:{type:"string"}}},schema131={type:"object",required:["app","to\
ol","open","description","inputSchema"],properties:{app:{type:"string"},tool:{type:"string"},open:{type:"boolean"},description:{type:"string"},inputSchema:{$ref:"\
#/$defs/JsonValue"}}};function validate244(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&
typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="app")||data.tool===void 0&&(missing0="tool")||data.open===void 0&&(missing0=
"open")||data.description===void 0&&(missing0="description")||data.inputSchema===void 0&&(missing0="inputSchema"))return validate244.errors=[0],!1;if(data.app!==
void 0){const _errs1=errors;if(typeof data.app!="string")return validate244.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.tool!==
void 0){const _errs3=errors;if(typeof data.tool!="string")return validate244.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.open!==
void 0){const _errs5=errors;if(typeof data.open!="boolean")return validate244.errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.description!==
void 0){const _errs7=errors;if(typeof data.description!="string")return validate244.errors=[0],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0)if(data.
inputSchema!==void 0){const _errs9=errors;validate131(data.inputSchema,{instancePath:instancePath+"/inputSchema",parentData:data,parentDataProperty:"inputSchema",
rootData})||(vErrors=vErrors===null?validate131.errors:vErrors.concat(validate131.errors),errors=vErrors.length);var valid0=_errs9===errors}else var valid0=!0}}}}else
return validate244.errors=[0],!1;return validate244.errors=vErrors,errors===0}function validate243(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.tools===void 0&&(missing0="tools"))return validate243.
errors=[0],!1;if(data.tools!==void 0){let data0=data.tools;const _errs1=errors;if(errors===_errs1)if(Array.isArray(data0)){var valid1=!0;const len0=data0.length;
for(let i0=0;i0<len0;i0++){const _errs3=errors;validate244(data0[i0],{instancePath:instancePath+"/tools/"+i0,parentData:data0,parentDataProperty:i0,rootData})||
(vErrors=vErrors===null?validate244.errors:vErrors.concat(validate244.errors),errors=vErrors.length);var valid1=_errs3===errors;if(!valid1)break}}else return validate243.
errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.note!==void 0){const _errs4=errors;if(typeof data.note!="string")return validate243.
errors=[0],!1;var valid0=_errs4===errors}else var valid0=!0}else return validate243.errors=[0],!1;return validate243.errors=vErrors,errors===0}const isCraftGetFileInput=validate247,
schema132={type:"object",required:["app","name","path"],properties:{app:{type:"string"},name:{type:"string"},path:{type:"string"},overwrite:{type:"boolean"},wait:{
type:"number"}}};function validate247(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="app")||data.name===void 0&&(missing0="name")||data.path===void 0&&(missing0="path"))
return validate247.errors=[0],!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate247.errors=[0],!1;var valid0=_errs1===errors}else
var valid0=!0;if(valid0){if(data.name!==void 0){const _errs3=errors;if(typeof data.name!="string")return validate247.errors=[0],!1;var valid0=_errs3===errors}else
var valid0=!0;if(valid0){if(data.path!==void 0){const _errs5=errors;if(typeof data.path!="string")return validate247.errors=[0],!1;var valid0=_errs5===errors}else
var valid0=!0;if(valid0){if(data.overwrite!==void 0){const _errs7=errors;if(typeof data.overwrite!="boolean")return validate247.errors=[0],!1;var valid0=_errs7===
errors}else var valid0=!0;if(valid0)if(data.wait!==void 0){let data4=data.wait;const _errs9=errors;if(!(typeof data4=="number"&&isFinite(data4)))return validate247.
errors=[0],!1;var valid0=_errs9===errors}else var valid0=!0}}}}else return validate247.errors=[0],!1;return validate247.errors=vErrors,errors===0}const isCraftGetFileResult=validate248,
schema133={type:"string"};function validate248(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!=
"string"?(validate248.errors=[0],!1):(validate248.errors=vErrors,errors===0)}const isCraftOpenInput=validate249,schema134={type:"object",required:["app"],properties:{
app:{type:"string"}}};function validate249(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&
typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="app"))return validate249.errors=[0],!1;if(data.app!==void 0&&typeof data.
app!="string")return validate249.errors=[0],!1}else return validate249.errors=[0],!1;return validate249.errors=vErrors,errors===0}const isCraftOpenResult=validate250,
schema135={type:"string"};function validate250(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!=
"string"?(validate250.errors=[0],!1):(validate250.errors=vErrors,errors===0)}const isCraftSendFileInput=validate251,schema136={type:"object",required:["app","pa\
th"],properties:{app:{type:"string"},path:{type:"string"}}};function validate251(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="app")||data.path===void 0&&(missing0=
"path"))return validate251.errors=[0],!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate251.errors=[0],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0)if(data.path!==void 0){const _errs3=errors;if(typeof data.path!="string")return validate251.errors=[0],!1;var valid0=_errs3===
errors}else var valid0=!0}else return validate251.errors=[0],!1;return validate251.errors=vErrors,errors===0}const isCraftSendFileResult=validate252;function validate252(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return data&&typeof data=="object"&&!Array.isArray(data)?(validate252.
errors=vErrors,errors===0):(validate252.errors=[0],!1)}const isDiagram=validate253,schema138={type:"object",required:["id","title","entities","relations"],properties:{
id:{type:"string",minLength:1,maxLength:500},title:{type:"string"},subtitle:{type:"string"},focus:{type:"string"},entities:{type:"array",maxItems:2e3,items:{$ref:"\
#/$defs/DiagramEntity"}},relations:{type:"array",maxItems:1e4,items:{$ref:"#/$defs/DiagramRelation"}}}},schema139={type:"object",required:["name"],properties:{name:{
type:"string"},description:{type:"string"},group:{type:"string"},outside:{type:"boolean"},fields:{type:"array",items:{$ref:"#/$defs/DiagramField"}}}},schema140={
type:"object",required:["name","type"],properties:{name:{type:"string"},type:{type:"string"},description:{type:"string"},link:{type:"boolean"}}};function validate255(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.name===void 0&&(missing0="name")||data.type===void 0&&(missing0="type"))return validate255.errors=[0],!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.
name!="string")return validate255.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.type!==void 0){const _errs3=errors;if(typeof data.
type!="string")return validate255.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.description!==void 0){const _errs5=errors;if(typeof data.
description!="string")return validate255.errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.link!==void 0){const _errs7=errors;if(typeof data.
link!="boolean")return validate255.errors=[0],!1;var valid0=_errs7===errors}else var valid0=!0}}}else return validate255.errors=[0],!1;return validate255.errors=
vErrors,errors===0}function validate254(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&
typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="name"))return validate254.errors=[0],!1;if(data.name!==void 0){const _errs1=errors;
if(typeof data.name!="string")return validate254.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.description!==void 0){const _errs3=errors;
if(typeof data.description!="string")return validate254.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.group!==void 0){const _errs5=errors;
if(typeof data.group!="string")return validate254.errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.outside!==void 0){const _errs7=errors;
if(typeof data.outside!="boolean")return validate254.errors=[0],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0)if(data.fields!==void 0){let data4=data.
fields;const _errs9=errors;if(errors===_errs9)if(Array.isArray(data4)){var valid1=!0;const len0=data4.length;for(let i0=0;i0<len0;i0++){const _errs11=errors;validate255(
data4[i0],{instancePath:instancePath+"/fields/"+i0,parentData:data4,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate255.errors:vErrors.concat(
validate255.errors),errors=vErrors.length);var valid1=_errs11===errors;if(!valid1)break}}else return validate254.errors=[0],!1;var valid0=_errs9===errors}else var valid0=!0}}}}else
return validate254.errors=[0],!1;return validate254.errors=vErrors,errors===0}const schema141={type:"object",required:["from","to"],properties:{from:{type:"stri\
ng"},to:{type:"string"},label:{type:"string"},fromMany:{type:"boolean"},toMany:{type:"boolean"}}};function validate258(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.from===void 0&&(missing0="\
from")||data.to===void 0&&(missing0="to"))return validate258.errors=[0],!1;if(data.from!==void 0){const _errs1=errors;if(typeof data.from!="string")return validate258.
errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.to!==void 0){const _errs3=errors;if(typeof data.to!="string")return validate258.errors=
[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.label!==void 0){const _errs5=errors;if(typeof data.label!="string")return validate258.errors=
[0],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.fromMany!==void 0){const _errs7=errors;if(typeof data.fromMany!="boolean")return validate258.
errors=[0],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0)if(data.toMany!==void 0){const _errs9=errors;if(typeof data.toMany!="boolean")return validate258.
errors=[0],!1;var valid0=_errs9===errors}else var valid0=!0}}}}else return validate258.errors=[0],!1;return validate258.errors=vErrors,errors===0}function validate253(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.id===void 0&&(missing0="id")||data.title===void 0&&(missing0="title")||data.entities===void 0&&(missing0="entities")||data.relations===void 0&&(missing0=
"relations"))return validate253.errors=[0],!1;if(data.id!==void 0){let data0=data.id;const _errs1=errors;if(errors===_errs1)if(typeof data0=="string"){if(data0.
length>500)return validate253.errors=[0],!1;if(data0.length<1)return validate253.errors=[0],!1}else return validate253.errors=[0],!1;var valid0=_errs1===errors}else
var valid0=!0;if(valid0){if(data.title!==void 0){const _errs3=errors;if(typeof data.title!="string")return validate253.errors=[0],!1;var valid0=_errs3===errors}else
var valid0=!0;if(valid0){if(data.subtitle!==void 0){const _errs5=errors;if(typeof data.subtitle!="string")return validate253.errors=[0],!1;var valid0=_errs5===errors}else
var valid0=!0;if(valid0){if(data.focus!==void 0){const _errs7=errors;if(typeof data.focus!="string")return validate253.errors=[0],!1;var valid0=_errs7===errors}else
var valid0=!0;if(valid0){if(data.entities!==void 0){let data4=data.entities;const _errs9=errors;if(errors===_errs9)if(Array.isArray(data4)){if(data4.length>2e3)
return validate253.errors=[0],!1;{var valid1=!0;const len0=data4.length;for(let i0=0;i0<len0;i0++){const _errs11=errors;validate254(data4[i0],{instancePath:instancePath+
"/entities/"+i0,parentData:data4,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate254.errors:vErrors.concat(validate254.errors),errors=vErrors.
length);var valid1=_errs11===errors;if(!valid1)break}}}else return validate253.errors=[0],!1;var valid0=_errs9===errors}else var valid0=!0;if(valid0)if(data.relations!==
void 0){let data6=data.relations;const _errs12=errors;if(errors===_errs12)if(Array.isArray(data6)){if(data6.length>1e4)return validate253.errors=[0],!1;{var valid2=!0;
const len1=data6.length;for(let i1=0;i1<len1;i1++){const _errs14=errors;validate258(data6[i1],{instancePath:instancePath+"/relations/"+i1,parentData:data6,parentDataProperty:i1,
rootData})||(vErrors=vErrors===null?validate258.errors:vErrors.concat(validate258.errors),errors=vErrors.length);var valid2=_errs14===errors;if(!valid2)break}}}else
return validate253.errors=[0],!1;var valid0=_errs12===errors}else var valid0=!0}}}}}else return validate253.errors=[0],!1;return validate253.errors=vErrors,errors===
0}const isDiagramEntity=validate260;function validate260(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="name"))return validate260.errors=[0],!1;if(data.name!==void 0){
const _errs1=errors;if(typeof data.name!="string")return validate260.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.description!==
void 0){const _errs3=errors;if(typeof data.description!="string")return validate260.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.
group!==void 0){const _errs5=errors;if(typeof data.group!="string")return validate260.errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.
outside!==void 0){const _errs7=errors;if(typeof data.outside!="boolean")return validate260.errors=[0],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0)
if(data.fields!==void 0){let data4=data.fields;const _errs9=errors;if(errors===_errs9)if(Array.isArray(data4)){var valid1=!0;const len0=data4.length;for(let i0=0;i0<
len0;i0++){const _errs11=errors;validate255(data4[i0],{instancePath:instancePath+"/fields/"+i0,parentData:data4,parentDataProperty:i0,rootData})||(vErrors=vErrors===
null?validate255.errors:vErrors.concat(validate255.errors),errors=vErrors.length);var valid1=_errs11===errors;if(!valid1)break}}else return validate260.errors=[
0],!1;var valid0=_errs9===errors}else var valid0=!0}}}}else return validate260.errors=[0],!1;return validate260.errors=vErrors,errors===0}const isDiagramField=validate262;
function validate262(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="name")||data.type===void 0&&(missing0="type"))return validate262.errors=[0],!1;if(data.
name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate262.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.
type!==void 0){const _errs3=errors;if(typeof data.type!="string")return validate262.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.
description!==void 0){const _errs5=errors;if(typeof data.description!="string")return validate262.errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0)
if(data.link!==void 0){const _errs7=errors;if(typeof data.link!="boolean")return validate262.errors=[0],!1;var valid0=_errs7===errors}else var valid0=!0}}}else return validate262.
errors=[0],!1;return validate262.errors=vErrors,errors===0}const isDiagramLayout=validate263,schema144={type:"object",required:["id","places","routes"],properties:{
id:{type:"string"},places:{type:"array",items:{$ref:"#/$defs/DiagramPlace"}},routes:{type:"array",items:{$ref:"#/$defs/DiagramRoute"}}}},schema145={type:"object",
required:["name","x","y","open"],properties:{name:{type:"string"},x:{type:"number"},y:{type:"number"},open:{type:"boolean"}}};function validate264(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
name===void 0&&(missing0="name")||data.x===void 0&&(missing0="x")||data.y===void 0&&(missing0="y")||data.open===void 0&&(missing0="open"))return validate264.errors=
[0],!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate264.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){
if(data.x!==void 0){let data1=data.x;const _errs3=errors;if(!(typeof data1=="number"&&isFinite(data1)))return validate264.errors=[0],!1;var valid0=_errs3===errors}else
var valid0=!0;if(valid0){if(data.y!==void 0){let data2=data.y;const _errs5=errors;if(!(typeof data2=="number"&&isFinite(data2)))return validate264.errors=[0],!1;
var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.open!==void 0){const _errs7=errors;if(typeof data.open!="boolean")return validate264.errors=[0],
!1;var valid0=_errs7===errors}else var valid0=!0}}}else return validate264.errors=[0],!1;return validate264.errors=vErrors,errors===0}const schema146={type:"obj\
ect",required:["key","points"],properties:{key:{type:"string"},points:{type:"array",items:{$ref:"#/$defs/DiagramPoint"}}}},schema147={type:"object",required:["x",
"y"],properties:{x:{type:"number"},y:{type:"number"}}};function validate267(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.x===void 0&&(missing0="x")||data.y===void 0&&(missing0="y"))return validate267.
errors=[0],!1;if(data.x!==void 0){let data0=data.x;const _errs1=errors;if(!(typeof data0=="number"&&isFinite(data0)))return validate267.errors=[0],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0)if(data.y!==void 0){let data1=data.y;const _errs3=errors;if(!(typeof data1=="number"&&isFinite(data1)))return validate267.errors=
[0],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate267.errors=[0],!1;return validate267.errors=vErrors,errors===0}function validate266(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.key===void 0&&(missing0="key")||data.points===void 0&&(missing0="points"))return validate266.errors=[0],!1;if(data.key!==void 0){const _errs1=errors;if(typeof data.
key!="string")return validate266.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.points!==void 0){let data1=data.points;const _errs3=errors;
if(errors===_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;validate267(data1[i0],{instancePath:instancePath+
"/points/"+i0,parentData:data1,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate267.errors:vErrors.concat(validate267.errors),errors=vErrors.length);
var valid1=_errs5===errors;if(!valid1)break}}else return validate266.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate266.errors=
[0],!1;return validate266.errors=vErrors,errors===0}function validate263(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.id===void 0&&(missing0="id")||data.places===void 0&&(missing0=
"places")||data.routes===void 0&&(missing0="routes"))return validate263.errors=[0],!1;if(data.id!==void 0){const _errs1=errors;if(typeof data.id!="string")return validate263.
errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.places!==void 0){let data1=data.places;const _errs3=errors;if(errors===_errs3)if(Array.
isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;validate264(data1[i0],{instancePath:instancePath+"/places/"+
i0,parentData:data1,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate264.errors:vErrors.concat(validate264.errors),errors=vErrors.length);var valid1=_errs5===
errors;if(!valid1)break}}else return validate263.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.routes!==void 0){let data3=data.routes;
const _errs6=errors;if(errors===_errs6)if(Array.isArray(data3)){var valid2=!0;const len1=data3.length;for(let i1=0;i1<len1;i1++){const _errs8=errors;validate266(
data3[i1],{instancePath:instancePath+"/routes/"+i1,parentData:data3,parentDataProperty:i1,rootData})||(vErrors=vErrors===null?validate266.errors:vErrors.concat(
validate266.errors),errors=vErrors.length);var valid2=_errs8===errors;if(!valid2)break}}else return validate263.errors=[0],!1;var valid0=_errs6===errors}else var valid0=!0}}else
return validate263.errors=[0],!1;return validate263.errors=vErrors,errors===0}const isDiagramPlace=validate270;function validate270(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.name===
void 0&&(missing0="name")||data.x===void 0&&(missing0="x")||data.y===void 0&&(missing0="y")||data.open===void 0&&(missing0="open"))return validate270.errors=[0],
!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate270.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){
if(data.x!==void 0){let data1=data.x;const _errs3=errors;if(!(typeof data1=="number"&&isFinite(data1)))return validate270.errors=[0],!1;var valid0=_errs3===errors}else
var valid0=!0;if(valid0){if(data.y!==void 0){let data2=data.y;const _errs5=errors;if(!(typeof data2=="number"&&isFinite(data2)))return validate270.errors=[0],!1;
var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.open!==void 0){const _errs7=errors;if(typeof data.open!="boolean")return validate270.errors=[0],
!1;var valid0=_errs7===errors}else var valid0=!0}}}else return validate270.errors=[0],!1;return validate270.errors=vErrors,errors===0}const isDiagramPoint=validate271;
function validate271(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.x===void 0&&(missing0="x")||data.y===void 0&&(missing0="y"))return validate271.errors=[0],!1;if(data.x!==void 0){
let data0=data.x;const _errs1=errors;if(!(typeof data0=="number"&&isFinite(data0)))return validate271.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0)if(data.y!==void 0){let data1=data.y;const _errs3=errors;if(!(typeof data1=="number"&&isFinite(data1)))return validate271.errors=[0],!1;var valid0=_errs3===
errors}else var valid0=!0}else return validate271.errors=[0],!1;return validate271.errors=vErrors,errors===0}const isDiagramRelation=validate272;function validate272(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.from===void 0&&(missing0="from")||data.to===void 0&&(missing0="to"))return validate272.errors=[0],!1;if(data.from!==void 0){const _errs1=errors;if(typeof data.
from!="string")return validate272.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.to!==void 0){const _errs3=errors;if(typeof data.
to!="string")return validate272.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.label!==void 0){const _errs5=errors;if(typeof data.
label!="string")return validate272.errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.fromMany!==void 0){const _errs7=errors;if(typeof data.
fromMany!="boolean")return validate272.errors=[0],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0)if(data.toMany!==void 0){const _errs9=errors;if(typeof data.
toMany!="boolean")return validate272.errors=[0],!1;var valid0=_errs9===errors}else var valid0=!0}}}}else return validate272.errors=[0],!1;return validate272.errors=
vErrors,errors===0}const isDiagramRoute=validate273;function validate273(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.key===void 0&&(missing0="key")||data.points===void 0&&(missing0=
"points"))return validate273.errors=[0],!1;if(data.key!==void 0){const _errs1=errors;if(typeof data.key!="string")return validate273.errors=[0],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0)if(data.points!==void 0){let data1=data.points;const _errs3=errors;if(errors===_errs3)if(Array.isArray(data1)){var valid1=!0;
const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;validate267(data1[i0],{instancePath:instancePath+"/points/"+i0,parentData:data1,parentDataProperty:i0,
rootData})||(vErrors=vErrors===null?validate267.errors:vErrors.concat(validate267.errors),errors=vErrors.length);var valid1=_errs5===errors;if(!valid1)break}}else
return validate273.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate273.errors=[0],!1;return validate273.errors=vErrors,errors===
0}const isDiagramStore=validate275,schema152={type:"object",required:["version","layouts"],properties:{version:{type:"integer",minimum:1,maximum:1},layouts:{type:"\
array",items:{$ref:"#/$defs/DiagramLayout"}}}};function validate275(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.version===void 0&&(missing0="version")||data.layouts===void 0&&(missing0=
"layouts"))return validate275.errors=[0],!1;if(data.version!==void 0){let data0=data.version;const _errs1=errors;if(!(typeof data0=="number"&&!(data0%1)&&!isNaN(
data0)&&isFinite(data0)))return validate275.errors=[0],!1;if(errors===_errs1&&typeof data0=="number"&&isFinite(data0)){if(data0>1||isNaN(data0))return validate275.
errors=[0],!1;if(data0<1||isNaN(data0))return validate275.errors=[0],!1}var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.layouts!==void 0){let data1=data.
layouts;const _errs3=errors;if(errors===_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;validate263(
data1[i0],{instancePath:instancePath+"/layouts/"+i0,parentData:data1,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate263.errors:vErrors.concat(
validate263.errors),errors=vErrors.length);var valid1=_errs5===errors;if(!valid1)break}}else return validate275.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0}else
return validate275.errors=[0],!1;return validate275.errors=vErrors,errors===0}const isDoctorCheck=validate277,schema153={type:"object",required:["name","verdict",
"detail"],properties:{name:{type:"string"},verdict:{$ref:"#/$defs/Verdict"},detail:{type:"string"},fix:{type:"string"}}},schema154={type:"string",enum:["ok","no\
te","failed"]};function validate278(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?
(validate278.errors=[0],!1):data==="ok"||data==="note"||data==="failed"?(validate278.errors=vErrors,errors===0):(validate278.errors=[0],!1)}function validate277(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.name===void 0&&(missing0="name")||data.verdict===void 0&&(missing0="verdict")||data.detail===void 0&&(missing0="detail"))return validate277.errors=[0],!1;
if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate277.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){
if(data.verdict!==void 0){const _errs3=errors;validate278(data.verdict,{instancePath:instancePath+"/verdict",parentData:data,parentDataProperty:"verdict",rootData})||
(vErrors=vErrors===null?validate278.errors:vErrors.concat(validate278.errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.
detail!==void 0){const _errs4=errors;if(typeof data.detail!="string")return validate277.errors=[0],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.
fix!==void 0){const _errs6=errors;if(typeof data.fix!="string")return validate277.errors=[0],!1;var valid0=_errs6===errors}else var valid0=!0}}}else return validate277.
errors=[0],!1;return validate277.errors=vErrors,errors===0}const isDoctorReport=validate280,schema155={type:"object",required:["ok","checks","log"],properties:{
ok:{type:"boolean"},checks:{type:"array",items:{$ref:"#/$defs/DoctorCheck"}},log:{type:"string"}}};function validate280(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.ok===void 0&&(missing0="ok")||
data.checks===void 0&&(missing0="checks")||data.log===void 0&&(missing0="log"))return validate280.errors=[0],!1;if(data.ok!==void 0){const _errs1=errors;if(typeof data.
ok!="boolean")return validate280.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.checks!==void 0){let data1=data.checks;const _errs3=errors;
if(errors===_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;validate277(data1[i0],{instancePath:instancePath+
"/checks/"+i0,parentData:data1,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate277.errors:vErrors.concat(validate277.errors),errors=vErrors.length);
var valid1=_errs5===errors;if(!valid1)break}}else return validate280.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.log!==void 0){
const _errs6=errors;if(typeof data.log!="string")return validate280.errors=[0],!1;var valid0=_errs6===errors}else var valid0=!0}}else return validate280.errors=
[0],!1;return validate280.errors=vErrors,errors===0}const isEmbedConfig=validate282,schema156={type:"object",required:["origins","files"],properties:{origins:{type:"\
array",items:{type:"string"}},files:{type:"boolean"}}};function validate282(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.origins===void 0&&(missing0="origins")||data.files===void 0&&(missing0=
"files"))return validate282.errors=[0],!1;if(data.origins!==void 0){let data0=data.origins;const _errs1=errors;if(errors===_errs1)if(Array.isArray(data0)){var valid1=!0;
const len0=data0.length;for(let i0=0;i0<len0;i0++){const _errs3=errors;if(typeof data0[i0]!="string")return validate282.errors=[0],!1;var valid1=_errs3===errors;
if(!valid1)break}}else return validate282.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.files!==void 0){const _errs5=errors;if(typeof data.
files!="boolean")return validate282.errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0}else return validate282.errors=[0],!1;return validate282.errors=
vErrors,errors===0}const isEmbedFilesReply=validate283,schema157={type:"object",required:["type","id","ok"],properties:{type:{const:"craft-embed:files-reply"},id:{
type:"string"},ok:{type:"boolean"},value:{$ref:"#/$defs/JsonValue"},error:{type:"string"}}};function validate283(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.id===void 0&&(missing0="id")||data.ok===void 0&&(missing0="ok"))return validate283.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.
type!=="craft-embed:files-reply")return validate283.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.id!==void 0){const _errs2=errors;
if(typeof data.id!="string")return validate283.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.ok!==void 0){const _errs4=errors;if(typeof data.
ok!="boolean")return validate283.errors=[0],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.value!==void 0){const _errs6=errors;validate131(
data.value,{instancePath:instancePath+"/value",parentData:data,parentDataProperty:"value",rootData})||(vErrors=vErrors===null?validate131.errors:vErrors.concat(
validate131.errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0;if(valid0)if(data.error!==void 0){const _errs7=errors;if(typeof data.error!=
"string")return validate283.errors=[0],!1;var valid0=_errs7===errors}else var valid0=!0}}}}else return validate283.errors=[0],!1;return validate283.errors=vErrors,
errors===0}const isEmbedFilesRequest=validate285,schema158={type:"object",required:["type","id","op"],properties:{type:{const:"craft-embed:files"},id:{type:"str\
ing"},op:{type:"string"},path:{type:"string"},bytes:{$ref:"#/$defs/JsonValue"},uris:{type:"array",items:{type:"string"}},name:{type:"string"},near:{type:"string"}}};
function validate285(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.id===void 0&&(missing0="id")||data.op===void 0&&(missing0="op"))return validate285.
errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-embed:files")return validate285.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.id!==void 0){const _errs2=errors;if(typeof data.id!="string")return validate285.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){
if(data.op!==void 0){const _errs4=errors;if(typeof data.op!="string")return validate285.errors=[0],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.
path!==void 0){const _errs6=errors;if(typeof data.path!="string")return validate285.errors=[0],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.
bytes!==void 0){const _errs8=errors;validate131(data.bytes,{instancePath:instancePath+"/bytes",parentData:data,parentDataProperty:"bytes",rootData})||(vErrors=vErrors===
null?validate131.errors:vErrors.concat(validate131.errors),errors=vErrors.length);var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.uris!==void 0){
let data5=data.uris;const _errs9=errors;if(errors===_errs9)if(Array.isArray(data5)){var valid1=!0;const len0=data5.length;for(let i0=0;i0<len0;i0++){const _errs11=errors;
if(typeof data5[i0]!="string")return validate285.errors=[0],!1;var valid1=_errs11===errors;if(!valid1)break}}else return validate285.errors=[0],!1;var valid0=_errs9===
errors}else var valid0=!0;if(valid0){if(data.name!==void 0){const _errs13=errors;if(typeof data.name!="string")return validate285.errors=[0],!1;var valid0=_errs13===
errors}else var valid0=!0;if(valid0)if(data.near!==void 0){const _errs15=errors;if(typeof data.near!="string")return validate285.errors=[0],!1;var valid0=_errs15===
errors}else var valid0=!0}}}}}}}else return validate285.errors=[0],!1;return validate285.errors=vErrors,errors===0}const isEmbedHello=validate287,schema159={type:"\
object",required:["type"],properties:{type:{const:"craft-embed:hello"},direct:{type:"boolean"},workspace:{$ref:"#/$defs/EmbedWorkspace"},session:{oneOf:[{$ref:"\
#/$defs/RelaySession"},{type:"null"}]},files:{oneOf:[{$ref:"#/$defs/FileLending"},{type:"null"}]}}},schema160={type:"object",required:["id","name"],properties:{
id:{type:"string"},name:{type:"string"}}};function validate288(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.id===void 0&&(missing0="id")||data.name===void 0&&(missing0="name"))return validate288.
errors=[0],!1;if(data.id!==void 0){const _errs1=errors;if(typeof data.id!="string")return validate288.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0)if(data.name!==void 0){const _errs3=errors;if(typeof data.name!="string")return validate288.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0}else
return validate288.errors=[0],!1;return validate288.errors=vErrors,errors===0}const schema161={type:"object",required:["tab","mcp","expires"],properties:{tab:{type:"\
string"},mcp:{type:"string"},expires:{type:"number"}}};function validate290(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.tab===void 0&&(missing0="tab")||data.mcp===void 0&&(missing0="\
mcp")||data.expires===void 0&&(missing0="expires"))return validate290.errors=[0],!1;if(data.tab!==void 0){const _errs1=errors;if(typeof data.tab!="string")return validate290.
errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.mcp!==void 0){const _errs3=errors;if(typeof data.mcp!="string")return validate290.
errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.expires!==void 0){let data2=data.expires;const _errs5=errors;if(!(typeof data2=="n\
umber"&&isFinite(data2)))return validate290.errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate290.errors=[0],!1;return validate290.
errors=vErrors,errors===0}const schema162={type:"object",required:["label","name","readOnly"],properties:{label:{type:"string"},name:{type:"string"},readOnly:{type:"\
boolean"}}};function validate292(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.label===void 0&&(missing0="label")||data.name===void 0&&(missing0="name")||data.readOnly===void 0&&(missing0=
"readOnly"))return validate292.errors=[0],!1;if(data.label!==void 0){const _errs1=errors;if(typeof data.label!="string")return validate292.errors=[0],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.name!==void 0){const _errs3=errors;if(typeof data.name!="string")return validate292.errors=[0],!1;var valid0=_errs3===
errors}else var valid0=!0;if(valid0)if(data.readOnly!==void 0){const _errs5=errors;if(typeof data.readOnly!="boolean")return validate292.errors=[0],!1;var valid0=_errs5===
errors}else var valid0=!0}}else return validate292.errors=[0],!1;return validate292.errors=vErrors,errors===0}function validate287(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===
void 0&&(missing0="type"))return validate287.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-embed:hello")return validate287.errors=
[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.direct!==void 0){const _errs2=errors;if(typeof data.direct!="boolean")return validate287.
errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.workspace!==void 0){const _errs4=errors;validate288(data.workspace,{instancePath:instancePath+
"/workspace",parentData:data,parentDataProperty:"workspace",rootData})||(vErrors=vErrors===null?validate288.errors:vErrors.concat(validate288.errors),errors=vErrors.
length);var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.session!==void 0){let data3=data.session;const _errs5=errors,_errs6=errors;let valid1=!1,
passing0=null;const _errs7=errors;validate290(data3,{instancePath:instancePath+"/session",parentData:data,parentDataProperty:"session",rootData})||(vErrors=vErrors===
null?validate290.errors:vErrors.concat(validate290.errors),errors=vErrors.length);var _valid0=_errs7===errors;_valid0&&(valid1=!0,passing0=0);const _errs8=errors;
data3!==null&&(vErrors===null?vErrors=[0]:vErrors.push(0),errors++);var _valid0=_errs8===errors;if(_valid0&&valid1?(valid1=!1,passing0=[passing0,1]):_valid0&&(valid1=
!0,passing0=1),valid1)errors=_errs6,vErrors!==null&&(_errs6?vErrors.length=_errs6:vErrors=null);else return vErrors===null?vErrors=[0]:vErrors.push(0),errors++,
validate287.errors=vErrors,!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.files!==void 0){let data4=data.files;const _errs10=errors,_errs11=errors;
let valid2=!1,passing1=null;const _errs12=errors;validate292(data4,{instancePath:instancePath+"/files",parentData:data,parentDataProperty:"files",rootData})||(vErrors=
vErrors===null?validate292.errors:vErrors.concat(validate292.errors),errors=vErrors.length);var _valid1=_errs12===errors;_valid1&&(valid2=!0,passing1=0);const _errs13=errors;
data4!==null&&(vErrors===null?vErrors=[0]:vErrors.push(0),errors++);var _valid1=_errs13===errors;if(_valid1&&valid2?(valid2=!1,passing1=[passing1,1]):_valid1&&(valid2=
!0,passing1=1),valid2)errors=_errs11,vErrors!==null&&(_errs11?vErrors.length=_errs11:vErrors=null);else return vErrors===null?vErrors=[0]:vErrors.push(0),errors++,
validate287.errors=vErrors,!1;var valid0=_errs10===errors}else var valid0=!0}}}}else return validate287.errors=[0],!1;return validate287.errors=vErrors,errors===
0}const isEmbedMcp=validate294,schema163={type:"object",required:["type","message"],properties:{type:{const:"craft-embed:mcp"},message:{$ref:"#/$defs/JsonObject"}}};
function validate294(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.message===void 0&&(missing0="message"))return validate294.errors=[0],!1;if(data.
type!==void 0){const _errs1=errors;if(data.type!=="craft-embed:mcp")return validate294.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.
message!==void 0){const _errs2=errors;validate30(data.message,{instancePath:instancePath+"/message",parentData:data,parentDataProperty:"message",rootData})||(vErrors=
vErrors===null?validate30.errors:vErrors.concat(validate30.errors),errors=vErrors.length);var valid0=_errs2===errors}else var valid0=!0}else return validate294.
errors=[0],!1;return validate294.errors=vErrors,errors===0}const isEmbedOpenFiles=validate296,schema164={type:"object",required:["type","files"],properties:{type:{
const:"craft-embed:open-files"},files:{type:"array",items:{$ref:"#/$defs/HandedFile"}}}},schema165={type:"object",required:["name","bytes"],properties:{name:{type:"\
string"},bytes:{$ref:"#/$defs/JsonValue"},path:{type:"string"},type:{type:"string"}}};function validate297(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="name")||data.bytes===
void 0&&(missing0="bytes"))return validate297.errors=[0],!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate297.errors=[
0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.bytes!==void 0){const _errs3=errors;validate131(data.bytes,{instancePath:instancePath+"/b\
ytes",parentData:data,parentDataProperty:"bytes",rootData})||(vErrors=vErrors===null?validate131.errors:vErrors.concat(validate131.errors),errors=vErrors.length);
var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.path!==void 0){const _errs4=errors;if(typeof data.path!="string")return validate297.errors=[0],
!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.type!==void 0){const _errs6=errors;if(typeof data.type!="string")return validate297.errors=[0],
!1;var valid0=_errs6===errors}else var valid0=!0}}}else return validate297.errors=[0],!1;return validate297.errors=vErrors,errors===0}function validate296(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.files===void 0&&(missing0="files"))return validate296.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.
type!=="craft-embed:open-files")return validate296.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.files!==void 0){let data1=data.
files;const _errs2=errors;if(errors===_errs2)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs4=errors;validate297(
data1[i0],{instancePath:instancePath+"/files/"+i0,parentData:data1,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate297.errors:vErrors.concat(validate297.
errors),errors=vErrors.length);var valid1=_errs4===errors;if(!valid1)break}}else return validate296.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0}else
return validate296.errors=[0],!1;return validate296.errors=vErrors,errors===0}const isEmbedRefused=validate300,schema166={type:"object",required:["type","app","\
origin"],properties:{type:{const:"craft-embed:refused"},app:{type:"string"},origin:{type:"string"}}};function validate300(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.app===void 0&&(missing0="app")||data.origin===void 0&&(missing0="origin"))return validate300.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;
if(data.type!=="craft-embed:refused")return validate300.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;
if(typeof data.app!="string")return validate300.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.origin!==void 0){const _errs4=errors;
if(typeof data.origin!="string")return validate300.errors=[0],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate300.errors=[0],!1;return validate300.
errors=vErrors,errors===0}const isEmbedSession=validate301,schema167={type:"object",required:["type","app","title","state","mcp","expires"],properties:{type:{type:"\
string",enum:["craft-embed:session","craft-hub:session"]},app:{type:"string"},title:{type:"string"},state:{$ref:"#/$defs/PageState"},mcp:{type:["string","null"]},
expires:{type:["number","null"]},direct:{type:"boolean"},files:{type:"boolean"},error:{type:"string",minLength:1}}},schema168={anyOf:[{$ref:"#/$defs/KnownPageSt\
ate"},{title:"Other",type:"string"}]},schema169={type:"string",enum:["off","connecting","on","replaced","expired","unsupported"]};function validate303(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate303.errors=[0],!1):data==="off"||data==="connec\
ting"||data==="on"||data==="replaced"||data==="expired"||data==="unsupported"?(validate303.errors=vErrors,errors===0):(validate303.errors=[0],!1)}function validate302(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1;const _errs1=errors;validate303(data,
{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate303.errors:vErrors.concat(validate303.errors),errors=vErrors.length);var _valid0=_errs1===
errors;if(valid0=valid0||_valid0,!valid0){const _errs2=errors;typeof data!="string"&&(vErrors===null?vErrors=[0]:vErrors.push(0),errors++);var _valid0=_errs2===
errors;valid0=valid0||_valid0}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else return vErrors===null?vErrors=[0]:vErrors.
push(0),errors++,validate302.errors=vErrors,!1;return validate302.errors=vErrors,errors===0}function validate301(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.app===void 0&&(missing0="app")||data.title===void 0&&(missing0="title")||data.state===void 0&&(missing0="state")||data.mcp===void 0&&(missing0="mcp")||
data.expires===void 0&&(missing0="expires"))return validate301.errors=[0],!1;if(data.type!==void 0){let data0=data.type;const _errs1=errors;if(typeof data0!="st\
ring")return validate301.errors=[0],!1;if(!(data0==="craft-embed:session"||data0==="craft-hub:session"))return validate301.errors=[0],!1;var valid0=_errs1===errors}else
var valid0=!0;if(valid0){if(data.app!==void 0){const _errs3=errors;if(typeof data.app!="string")return validate301.errors=[0],!1;var valid0=_errs3===errors}else
var valid0=!0;if(valid0){if(data.title!==void 0){const _errs5=errors;if(typeof data.title!="string")return validate301.errors=[0],!1;var valid0=_errs5===errors}else
var valid0=!0;if(valid0){if(data.state!==void 0){const _errs7=errors;validate302(data.state,{instancePath:instancePath+"/state",parentData:data,parentDataProperty:"\
state",rootData})||(vErrors=vErrors===null?validate302.errors:vErrors.concat(validate302.errors),errors=vErrors.length);var valid0=_errs7===errors}else var valid0=!0;
if(valid0){if(data.mcp!==void 0){let data4=data.mcp;const _errs8=errors;if(typeof data4!="string"&&data4!==null)return validate301.errors=[0],!1;var valid0=_errs8===
errors}else var valid0=!0;if(valid0){if(data.expires!==void 0){let data5=data.expires;const _errs10=errors;if(!(typeof data5=="number"&&isFinite(data5))&&data5!==
null)return validate301.errors=[0],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0){if(data.direct!==void 0){const _errs12=errors;if(typeof data.direct!=
"boolean")return validate301.errors=[0],!1;var valid0=_errs12===errors}else var valid0=!0;if(valid0){if(data.files!==void 0){const _errs14=errors;if(typeof data.
files!="boolean")return validate301.errors=[0],!1;var valid0=_errs14===errors}else var valid0=!0;if(valid0)if(data.error!==void 0){let data8=data.error;const _errs16=errors;
if(errors===_errs16)if(typeof data8=="string"){if(data8.length<1)return validate301.errors=[0],!1}else return validate301.errors=[0],!1;var valid0=_errs16===errors}else
var valid0=!0}}}}}}}}else return validate301.errors=[0],!1;return validate301.errors=vErrors,errors===0}const isEmbedWorkspace=validate306;function validate306(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.id===void 0&&(missing0="id")||data.name===void 0&&(missing0="name"))return validate306.errors=[0],!1;if(data.id!==void 0){const _errs1=errors;if(typeof data.
id!="string")return validate306.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.name!==void 0){const _errs3=errors;if(typeof data.
name!="string")return validate306.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate306.errors=[0],!1;return validate306.errors=vErrors,
errors===0}const isEndpointState=validate307;function validate307(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
return typeof data!="string"?(validate307.errors=[0],!1):data==="unknown"||data==="available"||data==="unauthorized"||data==="forbidden"||data==="unavailable"||
data==="error"?(validate307.errors=vErrors,errors===0):(validate307.errors=[0],!1)}const isEndpointStatus=validate308;function validate308(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
name===void 0&&(missing0="name")||data.url===void 0&&(missing0="url")||data.state===void 0&&(missing0="state"))return validate308.errors=[0],!1;if(data.name!==void 0){
const _errs1=errors;if(typeof data.name!="string")return validate308.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.url!==void 0){
const _errs3=errors;if(typeof data.url!="string")return validate308.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.state!==void 0){
const _errs5=errors;validate58(data.state,{instancePath:instancePath+"/state",parentData:data,parentDataProperty:"state",rootData})||(vErrors=vErrors===null?validate58.
errors:vErrors.concat(validate58.errors),errors=vErrors.length);var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.detail!==void 0){const _errs6=errors;
if(typeof data.detail!="string")return validate308.errors=[0],!1;var valid0=_errs6===errors}else var valid0=!0}}}else return validate308.errors=[0],!1;return validate308.
errors=vErrors,errors===0}const isEntryState=validate310;function validate310(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;return typeof data!="string"?(validate310.errors=[0],!1):data==="absent"||data==="missing"||data==="current"||data==="outdated"||data==="original"||data===
"foreign"||data==="unreadable"?(validate310.errors=vErrors,errors===0):(validate310.errors=[0],!1)}const isEnvelope=validate311,schema174={type:"object",required:[
"jsonrpc"],properties:{jsonrpc:{$ref:"#/$defs/JsonRpcVersion"},id:{oneOf:[{$ref:"#/$defs/RawId"},{type:"null"}]},method:{type:"string"},params:{$ref:"#/$defs/Ra\
wObject"},result:{$ref:"#/$defs/RawObject"},error:{$ref:"#/$defs/RawObject"}}},schema175={type:"string",enum:["2.0"]};function validate312(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate312.errors=[0],!1):data!=="2.0"?(validate312.errors=
[0],!1):(validate312.errors=vErrors,errors===0)}const schema176={anyOf:[{type:"string"},{type:"number"}]};function validate314(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1;const _errs1=errors;typeof data!="string"&&(vErrors===null?vErrors=
[0]:vErrors.push(0),errors++);var _valid0=_errs1===errors;if(valid0=valid0||_valid0,!valid0){const _errs3=errors;typeof data=="number"&&isFinite(data)||(vErrors===
null?vErrors=[0]:vErrors.push(0),errors++);var _valid0=_errs3===errors;valid0=valid0||_valid0}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:
vErrors=null);else return vErrors===null?vErrors=[0]:vErrors.push(0),errors++,validate314.errors=vErrors,!1;return validate314.errors=vErrors,errors===0}function validate311(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.jsonrpc===void 0&&(missing0="jsonrpc"))return validate311.errors=[0],!1;if(data.jsonrpc!==void 0){const _errs1=errors;validate312(data.jsonrpc,{instancePath:instancePath+
"/jsonrpc",parentData:data,parentDataProperty:"jsonrpc",rootData})||(vErrors=vErrors===null?validate312.errors:vErrors.concat(validate312.errors),errors=vErrors.
length);var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.id!==void 0){let data1=data.id;const _errs2=errors,_errs3=errors;let valid1=!1,passing0=null;
const _errs4=errors;validate314(data1,{instancePath:instancePath+"/id",parentData:data,parentDataProperty:"id",rootData})||(vErrors=vErrors===null?validate314.errors:
vErrors.concat(validate314.errors),errors=vErrors.length);var _valid0=_errs4===errors;_valid0&&(valid1=!0,passing0=0);const _errs5=errors;data1!==null&&(vErrors===
null?vErrors=[0]:vErrors.push(0),errors++);var _valid0=_errs5===errors;if(_valid0&&valid1?(valid1=!1,passing0=[passing0,1]):_valid0&&(valid1=!0,passing0=1),valid1)
errors=_errs3,vErrors!==null&&(_errs3?vErrors.length=_errs3:vErrors=null);else return vErrors===null?vErrors=[0]:vErrors.push(0),errors++,validate311.errors=vErrors,
!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.method!==void 0){const _errs7=errors;if(typeof data.method!="string")return validate311.errors=
[0],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.params!==void 0){const _errs9=errors;validate79(data.params,{instancePath:instancePath+"\
/params",parentData:data,parentDataProperty:"params",rootData})||(vErrors=vErrors===null?validate79.errors:vErrors.concat(validate79.errors),errors=vErrors.length);
var valid0=_errs9===errors}else var valid0=!0;if(valid0){if(data.result!==void 0){const _errs10=errors;validate79(data.result,{instancePath:instancePath+"/resul\
t",parentData:data,parentDataProperty:"result",rootData})||(vErrors=vErrors===null?validate79.errors:vErrors.concat(validate79.errors),errors=vErrors.length);var valid0=_errs10===
errors}else var valid0=!0;if(valid0)if(data.error!==void 0){const _errs11=errors;validate79(data.error,{instancePath:instancePath+"/error",parentData:data,parentDataProperty:"\
error",rootData})||(vErrors=vErrors===null?validate79.errors:vErrors.concat(validate79.errors),errors=vErrors.length);var valid0=_errs11===errors}else var valid0=!0}}}}}else
return validate311.errors=[0],!1;return validate311.errors=vErrors,errors===0}const isFileAccess=validate319;function validate319(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate319.errors=[0],!1):data==="off"||data==="readOnly"||data===
"readWrite"?(validate319.errors=vErrors,errors===0):(validate319.errors=[0],!1)}const isFileLending=validate320;function validate320(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.label===
void 0&&(missing0="label")||data.name===void 0&&(missing0="name")||data.readOnly===void 0&&(missing0="readOnly"))return validate320.errors=[0],!1;if(data.label!==
void 0){const _errs1=errors;if(typeof data.label!="string")return validate320.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.name!==
void 0){const _errs3=errors;if(typeof data.name!="string")return validate320.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.readOnly!==
void 0){const _errs5=errors;if(typeof data.readOnly!="boolean")return validate320.errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate320.
errors=[0],!1;return validate320.errors=vErrors,errors===0}const isFilePart=validate321,schema179={type:"object",required:["data","size","stamp"],properties:{data:{
type:"string"},size:{type:"integer",minimum:0},stamp:{type:"string"}}};function validate321(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.data===void 0&&(missing0="data")||data.size===
void 0&&(missing0="size")||data.stamp===void 0&&(missing0="stamp"))return validate321.errors=[0],!1;if(data.data!==void 0){const _errs1=errors;if(typeof data.data!=
"string")return validate321.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.size!==void 0){let data1=data.size;const _errs3=errors;
if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate321.errors=[0],!1;if(errors===_errs3&&typeof data1=="number"&&isFinite(data1)&&
(data1<0||isNaN(data1)))return validate321.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.stamp!==void 0){const _errs5=errors;if(typeof data.
stamp!="string")return validate321.errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate321.errors=[0],!1;return validate321.errors=
vErrors,errors===0}const isFilesCommand=validate322,schema180={type:"object",required:["type","app","page","id","ok"],properties:{type:{const:"files-reply"},app:{
type:"string"},page:{type:"string"},id:{type:"string"},ok:{type:"boolean"},value:{$ref:"#/$defs/JsonValue"},error:{type:"string"}}};function validate322(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
type===void 0&&(missing0="type")||data.app===void 0&&(missing0="app")||data.page===void 0&&(missing0="page")||data.id===void 0&&(missing0="id")||data.ok===void 0&&
(missing0="ok"))return validate322.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="files-reply")return validate322.errors=[0],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.app!="string")return validate322.errors=[0],!1;var valid0=_errs2===
errors}else var valid0=!0;if(valid0){if(data.page!==void 0){const _errs4=errors;if(typeof data.page!="string")return validate322.errors=[0],!1;var valid0=_errs4===
errors}else var valid0=!0;if(valid0){if(data.id!==void 0){const _errs6=errors;if(typeof data.id!="string")return validate322.errors=[0],!1;var valid0=_errs6===errors}else
var valid0=!0;if(valid0){if(data.ok!==void 0){const _errs8=errors;if(typeof data.ok!="boolean")return validate322.errors=[0],!1;var valid0=_errs8===errors}else var valid0=!0;
if(valid0){if(data.value!==void 0){const _errs10=errors;validate131(data.value,{instancePath:instancePath+"/value",parentData:data,parentDataProperty:"value",rootData})||
(vErrors=vErrors===null?validate131.errors:vErrors.concat(validate131.errors),errors=vErrors.length);var valid0=_errs10===errors}else var valid0=!0;if(valid0)if(data.
error!==void 0){const _errs11=errors;if(typeof data.error!="string")return validate322.errors=[0],!1;var valid0=_errs11===errors}else var valid0=!0}}}}}}else return validate322.
errors=[0],!1;return validate322.errors=vErrors,errors===0}const isFilesReport=validate324,schema181={type:"object",required:["type","app","page","id","op"],properties:{
type:{const:"files"},app:{type:"string"},page:{type:"string"},id:{type:"string"},op:{type:"string"},path:{type:"string"},name:{type:"string"},near:{type:"string"},
uris:{type:"array",items:{type:"string"}},offset:{type:"integer",minimum:0},upload:{type:"string"},data:{type:"string"},size:{type:"integer",minimum:0},done:{type:"\
boolean"}}};function validate324(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0="app")||data.page===void 0&&(missing0="page")||
data.id===void 0&&(missing0="id")||data.op===void 0&&(missing0="op"))return validate324.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!==
"files")return validate324.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.app!=
"string")return validate324.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.page!==void 0){const _errs4=errors;if(typeof data.page!=
"string")return validate324.errors=[0],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.id!==void 0){const _errs6=errors;if(typeof data.id!="\
string")return validate324.errors=[0],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.op!==void 0){const _errs8=errors;if(typeof data.op!="s\
tring")return validate324.errors=[0],!1;var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.path!==void 0){const _errs10=errors;if(typeof data.path!=
"string")return validate324.errors=[0],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0){if(data.name!==void 0){const _errs12=errors;if(typeof data.name!=
"string")return validate324.errors=[0],!1;var valid0=_errs12===errors}else var valid0=!0;if(valid0){if(data.near!==void 0){const _errs14=errors;if(typeof data.near!=
"string")return validate324.errors=[0],!1;var valid0=_errs14===errors}else var valid0=!0;if(valid0){if(data.uris!==void 0){let data8=data.uris;const _errs16=errors;
if(errors===_errs16)if(Array.isArray(data8)){var valid1=!0;const len0=data8.length;for(let i0=0;i0<len0;i0++){const _errs18=errors;if(typeof data8[i0]!="string")
return validate324.errors=[0],!1;var valid1=_errs18===errors;if(!valid1)break}}else return validate324.errors=[0],!1;var valid0=_errs16===errors}else var valid0=!0;
if(valid0){if(data.offset!==void 0){let data10=data.offset;const _errs20=errors;if(!(typeof data10=="number"&&!(data10%1)&&!isNaN(data10)&&isFinite(data10)))return validate324.
errors=[0],!1;if(errors===_errs20&&typeof data10=="number"&&isFinite(data10)&&(data10<0||isNaN(data10)))return validate324.errors=[0],!1;var valid0=_errs20===errors}else
var valid0=!0;if(valid0){if(data.upload!==void 0){const _errs22=errors;if(typeof data.upload!="string")return validate324.errors=[0],!1;var valid0=_errs22===errors}else
var valid0=!0;if(valid0){if(data.data!==void 0){const _errs24=errors;if(typeof data.data!="string")return validate324.errors=[0],!1;var valid0=_errs24===errors}else
var valid0=!0;if(valid0){if(data.size!==void 0){let data13=data.size;const _errs26=errors;if(!(typeof data13=="number"&&!(data13%1)&&!isNaN(data13)&&isFinite(data13)))
return validate324.errors=[0],!1;if(errors===_errs26&&typeof data13=="number"&&isFinite(data13)&&(data13<0||isNaN(data13)))return validate324.errors=[0],!1;var valid0=_errs26===
errors}else var valid0=!0;if(valid0)if(data.done!==void 0){const _errs28=errors;if(typeof data.done!="boolean")return validate324.errors=[0],!1;var valid0=_errs28===
errors}else var valid0=!0}}}}}}}}}}}}}else return validate324.errors=[0],!1;return validate324.errors=vErrors,errors===0}const isFocusReport=validate325,schema182={
type:"object",required:["type"],properties:{type:{const:"focus"}}};function validate325(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate325.errors=[0],
!1;if(data.type!==void 0&&data.type!=="focus")return validate325.errors=[0],!1}else return validate325.errors=[0],!1;return validate325.errors=vErrors,errors===
0}const isFolderListing=validate326,schema183={type:"object",required:["folders","files"],properties:{folders:{type:"array",items:{type:"string"}},files:{type:"\
array",items:{$ref:"#/$defs/ListedFile"}}}},schema184={type:"object",required:["name","size","modified"],properties:{name:{type:"string"},size:{type:"integer",minimum:0},
modified:{type:"string"}}};function validate327(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&
typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="name")||data.size===void 0&&(missing0="size")||data.modified===void 0&&
(missing0="modified"))return validate327.errors=[0],!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate327.errors=[0],!1;
var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.size!==void 0){let data1=data.size;const _errs3=errors;if(!(typeof data1=="number"&&!(data1%1)&&
!isNaN(data1)&&isFinite(data1)))return validate327.errors=[0],!1;if(errors===_errs3&&typeof data1=="number"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate327.
errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.modified!==void 0){const _errs5=errors;if(typeof data.modified!="string")return validate327.
errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate327.errors=[0],!1;return validate327.errors=vErrors,errors===0}function validate326(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.folders===void 0&&(missing0="folders")||data.files===void 0&&(missing0="files"))return validate326.errors=[0],!1;if(data.folders!==void 0){let data0=data.
folders;const _errs1=errors;if(errors===_errs1)if(Array.isArray(data0)){var valid1=!0;const len0=data0.length;for(let i0=0;i0<len0;i0++){const _errs3=errors;if(typeof data0[i0]!=
"string")return validate326.errors=[0],!1;var valid1=_errs3===errors;if(!valid1)break}}else return validate326.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0)if(data.files!==void 0){let data2=data.files;const _errs5=errors;if(errors===_errs5)if(Array.isArray(data2)){var valid2=!0;const len1=data2.length;for(let i1=0;i1<
len1;i1++){const _errs7=errors;validate327(data2[i1],{instancePath:instancePath+"/files/"+i1,parentData:data2,parentDataProperty:i1,rootData})||(vErrors=vErrors===
null?validate327.errors:vErrors.concat(validate327.errors),errors=vErrors.length);var valid2=_errs7===errors;if(!valid2)break}}else return validate326.errors=[0],
!1;var valid0=_errs5===errors}else var valid0=!0}else return validate326.errors=[0],!1;return validate326.errors=vErrors,errors===0}const isForgetRequest=validate329;
function validate329(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate329.errors=[0],!1;if(data.type!==void 0&&data.type!=="forget")return validate329.
errors=[0],!1}else return validate329.errors=[0],!1;return validate329.errors=vErrors,errors===0}const isForgotten=validate330,schema186={type:"object",required:[
"forgotten"],properties:{forgotten:{type:"boolean"}}};function validate330(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.forgotten===void 0&&(missing0="forgotten"))return validate330.
errors=[0],!1;if(data.forgotten!==void 0&&typeof data.forgotten!="boolean")return validate330.errors=[0],!1}else return validate330.errors=[0],!1;return validate330.
errors=vErrors,errors===0}const isFormRequest=validate331,schema187={type:"object",required:["type","target"],properties:{type:{const:"form"},target:{$ref:"#/$d\
efs/RunTarget"},arguments:{$ref:"#/$defs/JsonObject"}}},schema188={type:"object",required:["app","kind","name"],properties:{app:{type:"string"},kind:{$ref:"#/$d\
efs/RunKind"},name:{type:"string"}}},schema189={type:"string",enum:["tool","prompt","resource"]};function validate333(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate333.errors=[0],!1):data==="tool"||data==="prompt"||data==="resource"?(validate333.
errors=vErrors,errors===0):(validate333.errors=[0],!1)}function validate332(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="app")||data.kind===void 0&&(missing0=
"kind")||data.name===void 0&&(missing0="name"))return validate332.errors=[0],!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate332.
errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.kind!==void 0){const _errs3=errors;validate333(data.kind,{instancePath:instancePath+
"/kind",parentData:data,parentDataProperty:"kind",rootData})||(vErrors=vErrors===null?validate333.errors:vErrors.concat(validate333.errors),errors=vErrors.length);
var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.name!==void 0){const _errs4=errors;if(typeof data.name!="string")return validate332.errors=[0],!1;
var valid0=_errs4===errors}else var valid0=!0}}else return validate332.errors=[0],!1;return validate332.errors=vErrors,errors===0}function validate331(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
type===void 0&&(missing0="type")||data.target===void 0&&(missing0="target"))return validate331.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.
type!=="form")return validate331.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.target!==void 0){const _errs2=errors;validate332(
data.target,{instancePath:instancePath+"/target",parentData:data,parentDataProperty:"target",rootData})||(vErrors=vErrors===null?validate332.errors:vErrors.concat(
validate332.errors),errors=vErrors.length);var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.arguments!==void 0){const _errs3=errors;validate30(data.
arguments,{instancePath:instancePath+"/arguments",parentData:data,parentDataProperty:"arguments",rootData})||(vErrors=vErrors===null?validate30.errors:vErrors.concat(
validate30.errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0}}else return validate331.errors=[0],!1;return validate331.errors=vErrors,
errors===0}const isFoundTool=validate337;function validate337(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="app")||data.tool===void 0&&(missing0="tool")||data.open===
void 0&&(missing0="open")||data.description===void 0&&(missing0="description")||data.inputSchema===void 0&&(missing0="inputSchema"))return validate337.errors=[0],
!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate337.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){
if(data.tool!==void 0){const _errs3=errors;if(typeof data.tool!="string")return validate337.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){
if(data.open!==void 0){const _errs5=errors;if(typeof data.open!="boolean")return validate337.errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){
if(data.description!==void 0){const _errs7=errors;if(typeof data.description!="string")return validate337.errors=[0],!1;var valid0=_errs7===errors}else var valid0=!0;
if(valid0)if(data.inputSchema!==void 0){const _errs9=errors;validate131(data.inputSchema,{instancePath:instancePath+"/inputSchema",parentData:data,parentDataProperty:"\
inputSchema",rootData})||(vErrors=vErrors===null?validate131.errors:vErrors.concat(validate131.errors),errors=vErrors.length);var valid0=_errs9===errors}else var valid0=!0}}}}else
return validate337.errors=[0],!1;return validate337.errors=vErrors,errors===0}const isFuuzClaims=validate339,schema191={type:"object",required:["tenantId","ente\
rpriseId"],properties:{tenantId:{type:"string"},enterpriseId:{type:"string"},aud:{$ref:"#/$defs/RawValue"},iss:{$ref:"#/$defs/RawValue"}}};function validate339(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.tenantId===void 0&&(missing0="tenantId")||data.enterpriseId===void 0&&(missing0="enterpriseId"))return validate339.errors=[0],!1;if(data.tenantId!==void 0){
const _errs1=errors;if(typeof data.tenantId!="string")return validate339.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.enterpriseId!==
void 0){const _errs3=errors;if(typeof data.enterpriseId!="string")return validate339.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.
aud!==void 0){const _errs5=errors;validate141(data.aud,{instancePath:instancePath+"/aud",parentData:data,parentDataProperty:"aud",rootData})||(vErrors=vErrors===
null?validate141.errors:vErrors.concat(validate141.errors),errors=vErrors.length);var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.iss!==void 0){
const _errs6=errors;validate141(data.iss,{instancePath:instancePath+"/iss",parentData:data,parentDataProperty:"iss",rootData})||(vErrors=vErrors===null?validate141.
errors:vErrors.concat(validate141.errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0}}}else return validate339.errors=[0],!1;return validate339.
errors=vErrors,errors===0}const isFuuzComponent=validate342,schema192={type:"string",enum:["screen","dataFlow","dataModel","savedTransform"]};function validate342(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate342.errors=[0],!1):data==="scre\
en"||data==="dataFlow"||data==="dataModel"||data==="savedTransform"?(validate342.errors=vErrors,errors===0):(validate342.errors=[0],!1)}const isFuuzDeployInput=validate343,
schema193={type:"object",required:["componentType","versionId"],properties:{componentType:{$ref:"#/$defs/FuuzComponent"},versionId:{type:"string"},forceStopPreviousVersions:{
type:"boolean"}}};function validate343(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.componentType===void 0&&(missing0="componentType")||data.versionId===void 0&&(missing0="versionId"))return validate343.
errors=[0],!1;if(data.componentType!==void 0){const _errs1=errors;validate342(data.componentType,{instancePath:instancePath+"/componentType",parentData:data,parentDataProperty:"\
componentType",rootData})||(vErrors=vErrors===null?validate342.errors:vErrors.concat(validate342.errors),errors=vErrors.length);var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.versionId!==void 0){const _errs2=errors;if(typeof data.versionId!="string")return validate343.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;
if(valid0)if(data.forceStopPreviousVersions!==void 0){const _errs4=errors;if(typeof data.forceStopPreviousVersions!="boolean")return validate343.errors=[0],!1;var valid0=_errs4===
errors}else var valid0=!0}}else return validate343.errors=[0],!1;return validate343.errors=vErrors,errors===0}const isFuuzDiagramInput=validate345,schema194={type:"\
object",additionalProperties:!1,properties:{model:{type:"string"},module:{type:"string"},service:{$ref:"#/$defs/FuuzService"}}},schema195={type:"string",enum:["\
application","system"]};function validate346(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!=
"string"?(validate346.errors=[0],!1):data==="application"||data==="system"?(validate346.errors=vErrors,errors===0):(validate346.errors=[0],!1)}function validate345(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){const _errs1=errors;
for(const key0 in data)if(!(key0==="model"||key0==="module"||key0==="service")){return validate345.errors=[0],!1;break}if(_errs1===errors){if(data.model!==void 0){
const _errs2=errors;if(typeof data.model!="string")return validate345.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.module!==void 0){
const _errs4=errors;if(typeof data.module!="string")return validate345.errors=[0],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.service!==void 0){
const _errs6=errors;validate346(data.service,{instancePath:instancePath+"/service",parentData:data,parentDataProperty:"service",rootData})||(vErrors=vErrors===null?
validate346.errors:vErrors.concat(validate346.errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0}}}else return validate345.errors=[0],
!1;return validate345.errors=vErrors,errors===0}const isFuuzField=validate348,schema196={type:"object",required:["name","type"],properties:{name:{type:"string"},
type:{type:"string"},description:{type:["string","null"]}}};function validate348(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="name")||data.type===void 0&&(missing0=
"type"))return validate348.errors=[0],!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate348.errors=[0],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.type!==void 0){const _errs3=errors;if(typeof data.type!="string")return validate348.errors=[0],!1;var valid0=_errs3===
errors}else var valid0=!0;if(valid0)if(data.description!==void 0){let data2=data.description;const _errs5=errors;if(typeof data2!="string"&&data2!==null)return validate348.
errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate348.errors=[0],!1;return validate348.errors=vErrors,errors===0}const isFuuzFindInput=validate349,
schema197={type:"object",required:["query"],properties:{query:{type:"string"}}};function validate349(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.query===void 0&&(missing0="query"))return validate349.
errors=[0],!1;if(data.query!==void 0&&typeof data.query!="string")return validate349.errors=[0],!1}else return validate349.errors=[0],!1;return validate349.errors=
vErrors,errors===0}const isFuuzFindResult=validate350,schema198={type:"object",required:["found","models"],properties:{found:{type:"integer",minimum:0},models:{
type:"array",items:{$ref:"#/$defs/FuuzModel"}},note:{type:"string"}}},schema199={type:"object",required:["name"],properties:{name:{type:"string"},description:{type:[
"string","null"]},service:{$ref:"#/$defs/FuuzService"},module:{type:"string"},fields:{type:"array",items:{$ref:"#/$defs/FuuzField"}}}};function validate351(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.name===void 0&&(missing0="name"))return validate351.errors=[0],!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate351.
errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.description!==void 0){let data1=data.description;const _errs3=errors;if(typeof data1!=
"string"&&data1!==null)return validate351.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.service!==void 0){const _errs5=errors;validate346(
data.service,{instancePath:instancePath+"/service",parentData:data,parentDataProperty:"service",rootData})||(vErrors=vErrors===null?validate346.errors:vErrors.concat(
validate346.errors),errors=vErrors.length);var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.module!==void 0){const _errs6=errors;if(typeof data.
module!="string")return validate351.errors=[0],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0)if(data.fields!==void 0){let data4=data.fields;const _errs8=errors;
if(errors===_errs8)if(Array.isArray(data4)){var valid1=!0;const len0=data4.length;for(let i0=0;i0<len0;i0++){const _errs10=errors;validate348(data4[i0],{instancePath:instancePath+
"/fields/"+i0,parentData:data4,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate348.errors:vErrors.concat(validate348.errors),errors=vErrors.length);
var valid1=_errs10===errors;if(!valid1)break}}else return validate351.errors=[0],!1;var valid0=_errs8===errors}else var valid0=!0}}}}else return validate351.errors=
[0],!1;return validate351.errors=vErrors,errors===0}function validate350(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.found===void 0&&(missing0="found")||data.models===void 0&&(missing0=
"models"))return validate350.errors=[0],!1;if(data.found!==void 0){let data0=data.found;const _errs1=errors;if(!(typeof data0=="number"&&!(data0%1)&&!isNaN(data0)&&
isFinite(data0)))return validate350.errors=[0],!1;if(errors===_errs1&&typeof data0=="number"&&isFinite(data0)&&(data0<0||isNaN(data0)))return validate350.errors=
[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.models!==void 0){let data1=data.models;const _errs3=errors;if(errors===_errs3)if(Array.isArray(
data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;validate351(data1[i0],{instancePath:instancePath+"/models/"+i0,parentData:data1,
parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate351.errors:vErrors.concat(validate351.errors),errors=vErrors.length);var valid1=_errs5===errors;
if(!valid1)break}}else return validate350.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.note!==void 0){const _errs6=errors;if(typeof data.
note!="string")return validate350.errors=[0],!1;var valid0=_errs6===errors}else var valid0=!0}}else return validate350.errors=[0],!1;return validate350.errors=vErrors,
errors===0}const isFuuzFlowInput=validate355,schema200={type:"object",additionalProperties:!1,required:["flowId"],properties:{flowId:{type:"string"},payload:{$ref:"\
#/$defs/RawValue"}}};function validate355(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&
typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.flowId===void 0&&(missing0="flowId"))return validate355.errors=[0],!1;{const _errs1=errors;for(const key0 in data)
if(!(key0==="flowId"||key0==="payload")){return validate355.errors=[0],!1;break}if(_errs1===errors){if(data.flowId!==void 0){const _errs2=errors;if(typeof data.
flowId!="string")return validate355.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.payload!==void 0){const _errs4=errors;validate141(
data.payload,{instancePath:instancePath+"/payload",parentData:data,parentDataProperty:"payload",rootData})||(vErrors=vErrors===null?validate141.errors:vErrors.concat(
validate141.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0}}}else return validate355.errors=[0],!1;return validate355.errors=vErrors,
errors===0}const isFuuzModel=validate357;function validate357(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="name"))return validate357.errors=[0],!1;if(data.name!==void 0){
const _errs1=errors;if(typeof data.name!="string")return validate357.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.description!==
void 0){let data1=data.description;const _errs3=errors;if(typeof data1!="string"&&data1!==null)return validate357.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;
if(valid0){if(data.service!==void 0){const _errs5=errors;validate346(data.service,{instancePath:instancePath+"/service",parentData:data,parentDataProperty:"serv\
ice",rootData})||(vErrors=vErrors===null?validate346.errors:vErrors.concat(validate346.errors),errors=vErrors.length);var valid0=_errs5===errors}else var valid0=!0;
if(valid0){if(data.module!==void 0){const _errs6=errors;if(typeof data.module!="string")return validate357.errors=[0],!1;var valid0=_errs6===errors}else var valid0=!0;
if(valid0)if(data.fields!==void 0){let data4=data.fields;const _errs8=errors;if(errors===_errs8)if(Array.isArray(data4)){var valid1=!0;const len0=data4.length;for(let i0=0;i0<
len0;i0++){const _errs10=errors;validate348(data4[i0],{instancePath:instancePath+"/fields/"+i0,parentData:data4,parentDataProperty:i0,rootData})||(vErrors=vErrors===
null?validate348.errors:vErrors.concat(validate348.errors),errors=vErrors.length);var valid1=_errs10===errors;if(!valid1)break}}else return validate357.errors=[
0],!1;var valid0=_errs8===errors}else var valid0=!0}}}}else return validate357.errors=[0],!1;return validate357.errors=vErrors,errors===0}const isFuuzOptions=validate360,
schema202={type:"object",required:["tenantId","enterpriseId","slug"],additionalProperties:!1,properties:{tenantId:{type:"string"},enterpriseId:{type:"string"},slug:{
type:"string"},app:{type:"string"},deploy:{type:"boolean"}}};function validate360(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.tenantId===void 0&&(missing0="tenantId")||data.enterpriseId===
void 0&&(missing0="enterpriseId")||data.slug===void 0&&(missing0="slug"))return validate360.errors=[0],!1;{const _errs1=errors;for(const key0 in data)if(!(key0===
"tenantId"||key0==="enterpriseId"||key0==="slug"||key0==="app"||key0==="deploy")){return validate360.errors=[0],!1;break}if(_errs1===errors){if(data.tenantId!==
void 0){const _errs2=errors;if(typeof data.tenantId!="string")return validate360.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.
enterpriseId!==void 0){const _errs4=errors;if(typeof data.enterpriseId!="string")return validate360.errors=[0],!1;var valid0=_errs4===errors}else var valid0=!0;
if(valid0){if(data.slug!==void 0){const _errs6=errors;if(typeof data.slug!="string")return validate360.errors=[0],!1;var valid0=_errs6===errors}else var valid0=!0;
if(valid0){if(data.app!==void 0){const _errs8=errors;if(typeof data.app!="string")return validate360.errors=[0],!1;var valid0=_errs8===errors}else var valid0=!0;
if(valid0)if(data.deploy!==void 0){const _errs10=errors;if(typeof data.deploy!="boolean")return validate360.errors=[0],!1;var valid0=_errs10===errors}else var valid0=!0}}}}}}else
return validate360.errors=[0],!1;return validate360.errors=vErrors,errors===0}const isFuuzOrder=validate361,schema203={type:"object",required:["field","directio\
n"],properties:{field:{type:"string"},direction:{type:"string"}}};function validate361(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.field===void 0&&(missing0="field")||data.direction===void 0&&(missing0=
"direction"))return validate361.errors=[0],!1;if(data.field!==void 0){const _errs1=errors;if(typeof data.field!="string")return validate361.errors=[0],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0)if(data.direction!==void 0){const _errs3=errors;if(typeof data.direction!="string")return validate361.errors=[0],!1;var valid0=_errs3===
errors}else var valid0=!0}else return validate361.errors=[0],!1;return validate361.errors=vErrors,errors===0}const isFuuzQueryInput=validate362,schema204={type:"\
object",additionalProperties:!1,required:["model"],properties:{model:{type:"string"},fields:{type:"array",items:{type:"string"}},where:{$ref:"#/$defs/RawObject"},
orderBy:{type:"array",items:{$ref:"#/$defs/FuuzOrder"}},limit:{type:"integer",minimum:1},service:{$ref:"#/$defs/FuuzService"}}};function validate362(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
model===void 0&&(missing0="model"))return validate362.errors=[0],!1;{const _errs1=errors;for(const key0 in data)if(!(key0==="model"||key0==="fields"||key0==="wh\
ere"||key0==="orderBy"||key0==="limit"||key0==="service")){return validate362.errors=[0],!1;break}if(_errs1===errors){if(data.model!==void 0){const _errs2=errors;
if(typeof data.model!="string")return validate362.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.fields!==void 0){let data1=data.
fields;const _errs4=errors;if(errors===_errs4)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs6=errors;if(typeof data1[i0]!=
"string")return validate362.errors=[0],!1;var valid1=_errs6===errors;if(!valid1)break}}else return validate362.errors=[0],!1;var valid0=_errs4===errors}else var valid0=!0;
if(valid0){if(data.where!==void 0){const _errs8=errors;validate79(data.where,{instancePath:instancePath+"/where",parentData:data,parentDataProperty:"where",rootData})||
(vErrors=vErrors===null?validate79.errors:vErrors.concat(validate79.errors),errors=vErrors.length);var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.
orderBy!==void 0){let data4=data.orderBy;const _errs9=errors;if(errors===_errs9)if(Array.isArray(data4)){var valid2=!0;const len1=data4.length;for(let i1=0;i1<len1;i1++){
const _errs11=errors;validate361(data4[i1],{instancePath:instancePath+"/orderBy/"+i1,parentData:data4,parentDataProperty:i1,rootData})||(vErrors=vErrors===null?
validate361.errors:vErrors.concat(validate361.errors),errors=vErrors.length);var valid2=_errs11===errors;if(!valid2)break}}else return validate362.errors=[0],!1;
var valid0=_errs9===errors}else var valid0=!0;if(valid0){if(data.limit!==void 0){let data6=data.limit;const _errs12=errors;if(!(typeof data6=="number"&&!(data6%
1)&&!isNaN(data6)&&isFinite(data6)))return validate362.errors=[0],!1;if(errors===_errs12&&typeof data6=="number"&&isFinite(data6)&&(data6<1||isNaN(data6)))return validate362.
errors=[0],!1;var valid0=_errs12===errors}else var valid0=!0;if(valid0)if(data.service!==void 0){const _errs14=errors;validate346(data.service,{instancePath:instancePath+
"/service",parentData:data,parentDataProperty:"service",rootData})||(vErrors=vErrors===null?validate346.errors:vErrors.concat(validate346.errors),errors=vErrors.
length);var valid0=_errs14===errors}else var valid0=!0}}}}}}}else return validate362.errors=[0],!1;return validate362.errors=vErrors,errors===0}const isFuuzQueryResult=validate366,
schema205={type:"object",required:["retrieved","records"],properties:{retrieved:{type:"integer",minimum:0},records:{type:"array",items:{$ref:"#/$defs/RawValue"}}}};
function validate366(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.retrieved===void 0&&(missing0="retrieved")||data.records===void 0&&(missing0="records"))return validate366.errors=
[0],!1;if(data.retrieved!==void 0){let data0=data.retrieved;const _errs1=errors;if(!(typeof data0=="number"&&!(data0%1)&&!isNaN(data0)&&isFinite(data0)))return validate366.
errors=[0],!1;if(errors===_errs1&&typeof data0=="number"&&isFinite(data0)&&(data0<0||isNaN(data0)))return validate366.errors=[0],!1;var valid0=_errs1===errors}else
var valid0=!0;if(valid0)if(data.records!==void 0){let data1=data.records;const _errs3=errors;if(errors===_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.
length;for(let i0=0;i0<len0;i0++){const _errs5=errors;validate141(data1[i0],{instancePath:instancePath+"/records/"+i0,parentData:data1,parentDataProperty:i0,rootData})||
(vErrors=vErrors===null?validate141.errors:vErrors.concat(validate141.errors),errors=vErrors.length);var valid1=_errs5===errors;if(!valid1)break}}else return validate366.
errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate366.errors=[0],!1;return validate366.errors=vErrors,errors===0}const isFuuzRecord=validate368,
schema206={type:"object",required:["id"],properties:{id:{type:"string"},name:{type:["string","null"]},moduleGroupId:{type:["string","null"]},moduleId:{type:["st\
ring","null"]},dataModelTypeId:{type:["string","null"]},dataFlowTypeId:{type:["string","null"]},scriptLanguageId:{type:["string","null"]},savedQueryOperationTypeId:{
type:["string","null"]},queryText:{type:["string","null"]}}};function validate368(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.id===void 0&&(missing0="id"))return validate368.errors=[0],!1;
if(data.id!==void 0){const _errs1=errors;if(typeof data.id!="string")return validate368.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.
name!==void 0){let data1=data.name;const _errs3=errors;if(typeof data1!="string"&&data1!==null)return validate368.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;
if(valid0){if(data.moduleGroupId!==void 0){let data2=data.moduleGroupId;const _errs5=errors;if(typeof data2!="string"&&data2!==null)return validate368.errors=[0],
!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.moduleId!==void 0){let data3=data.moduleId;const _errs7=errors;if(typeof data3!="string"&&data3!==
null)return validate368.errors=[0],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.dataModelTypeId!==void 0){let data4=data.dataModelTypeId;
const _errs9=errors;if(typeof data4!="string"&&data4!==null)return validate368.errors=[0],!1;var valid0=_errs9===errors}else var valid0=!0;if(valid0){if(data.dataFlowTypeId!==
void 0){let data5=data.dataFlowTypeId;const _errs11=errors;if(typeof data5!="string"&&data5!==null)return validate368.errors=[0],!1;var valid0=_errs11===errors}else
var valid0=!0;if(valid0){if(data.scriptLanguageId!==void 0){let data6=data.scriptLanguageId;const _errs13=errors;if(typeof data6!="string"&&data6!==null)return validate368.
errors=[0],!1;var valid0=_errs13===errors}else var valid0=!0;if(valid0){if(data.savedQueryOperationTypeId!==void 0){let data7=data.savedQueryOperationTypeId;const _errs15=errors;
if(typeof data7!="string"&&data7!==null)return validate368.errors=[0],!1;var valid0=_errs15===errors}else var valid0=!0;if(valid0)if(data.queryText!==void 0){let data8=data.
queryText;const _errs17=errors;if(typeof data8!="string"&&data8!==null)return validate368.errors=[0],!1;var valid0=_errs17===errors}else var valid0=!0}}}}}}}}else
return validate368.errors=[0],!1;return validate368.errors=vErrors,errors===0}const isFuuzReference=validate369,schema207={type:"object",required:["fromModelNam\
e","toModelName"],properties:{fromModelName:{type:"string"},fromModelFieldName:{type:["string","null"]},fromModelRelationType:{type:["string","null"]},toModelName:{
type:"string"}}};function validate369(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.fromModelName===void 0&&(missing0="fromModelName")||data.toModelName===void 0&&(missing0="toModelName"))return validate369.
errors=[0],!1;if(data.fromModelName!==void 0){const _errs1=errors;if(typeof data.fromModelName!="string")return validate369.errors=[0],!1;var valid0=_errs1===errors}else
var valid0=!0;if(valid0){if(data.fromModelFieldName!==void 0){let data1=data.fromModelFieldName;const _errs3=errors;if(typeof data1!="string"&&data1!==null)return validate369.
errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.fromModelRelationType!==void 0){let data2=data.fromModelRelationType;const _errs5=errors;
if(typeof data2!="string"&&data2!==null)return validate369.errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.toModelName!==void 0){const _errs7=errors;
if(typeof data.toModelName!="string")return validate369.errors=[0],!1;var valid0=_errs7===errors}else var valid0=!0}}}else return validate369.errors=[0],!1;return validate369.
errors=vErrors,errors===0}const isFuuzService=validate370;function validate370(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;return typeof data!="string"?(validate370.errors=[0],!1):data==="application"||data==="system"?(validate370.errors=vErrors,errors===0):(validate370.errors=
[0],!1)}const isFuuzWebhookInput=validate371,schema209={type:"object",additionalProperties:!1,required:["topic"],properties:{topic:{type:"string"},body:{$ref:"#\
/$defs/RawValue"}}};function validate371(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&
typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.topic===void 0&&(missing0="topic"))return validate371.errors=[0],!1;{const _errs1=errors;for(const key0 in data)
if(!(key0==="topic"||key0==="body")){return validate371.errors=[0],!1;break}if(_errs1===errors){if(data.topic!==void 0){const _errs2=errors;if(typeof data.topic!=
"string")return validate371.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.body!==void 0){const _errs4=errors;validate141(data.body,
{instancePath:instancePath+"/body",parentData:data,parentDataProperty:"body",rootData})||(vErrors=vErrors===null?validate141.errors:vErrors.concat(validate141.errors),
errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0}}}else return validate371.errors=[0],!1;return validate371.errors=vErrors,errors===0}const isGatewayStatus=validate373,
schema210={type:"object",required:["version","pid","mcpUrl","detached","calls","windows","apps"],properties:{version:{type:"string"},pid:{type:"integer",minimum:0},
mcpUrl:{type:"string"},detached:{type:"boolean"},calls:{type:"integer",minimum:0},windows:{type:"array",items:{$ref:"#/$defs/WindowStatus"}},apps:{type:"array",
items:{$ref:"#/$defs/AppStatus"}},notice:{type:"string"}}},schema211={type:"object",required:["name","folders","awake","apps"],properties:{name:{type:"string"},
folders:{type:"array",items:{type:"string"}},awake:{type:"boolean"},apps:{type:"array",items:{$ref:"#/$defs/AppStatus"}},origin:{type:"string"},hub:{type:"strin\
g"},notice:{type:"string"}}};function validate374(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)
if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="name")||data.folders===void 0&&(missing0="folders")||data.awake===
void 0&&(missing0="awake")||data.apps===void 0&&(missing0="apps"))return validate374.errors=[0],!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!=
"string")return validate374.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.folders!==void 0){let data1=data.folders;const _errs3=errors;
if(errors===_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;if(typeof data1[i0]!="string")return validate374.
errors=[0],!1;var valid1=_errs5===errors;if(!valid1)break}}else return validate374.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.
awake!==void 0){const _errs7=errors;if(typeof data.awake!="boolean")return validate374.errors=[0],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.
apps!==void 0){let data4=data.apps;const _errs9=errors;if(errors===_errs9)if(Array.isArray(data4)){var valid2=!0;const len1=data4.length;for(let i1=0;i1<len1;i1++){
const _errs11=errors;validate45(data4[i1],{instancePath:instancePath+"/apps/"+i1,parentData:data4,parentDataProperty:i1,rootData})||(vErrors=vErrors===null?validate45.
errors:vErrors.concat(validate45.errors),errors=vErrors.length);var valid2=_errs11===errors;if(!valid2)break}}else return validate374.errors=[0],!1;var valid0=_errs9===
errors}else var valid0=!0;if(valid0){if(data.origin!==void 0){const _errs12=errors;if(typeof data.origin!="string")return validate374.errors=[0],!1;var valid0=_errs12===
errors}else var valid0=!0;if(valid0){if(data.hub!==void 0){const _errs14=errors;if(typeof data.hub!="string")return validate374.errors=[0],!1;var valid0=_errs14===
errors}else var valid0=!0;if(valid0)if(data.notice!==void 0){const _errs16=errors;if(typeof data.notice!="string")return validate374.errors=[0],!1;var valid0=_errs16===
errors}else var valid0=!0}}}}}}else return validate374.errors=[0],!1;return validate374.errors=vErrors,errors===0}function validate373(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.version===
void 0&&(missing0="version")||data.pid===void 0&&(missing0="pid")||data.mcpUrl===void 0&&(missing0="mcpUrl")||data.detached===void 0&&(missing0="detached")||data.
calls===void 0&&(missing0="calls")||data.windows===void 0&&(missing0="windows")||data.apps===void 0&&(missing0="apps"))return validate373.errors=[0],!1;if(data.
version!==void 0){const _errs1=errors;if(typeof data.version!="string")return validate373.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){
if(data.pid!==void 0){let data1=data.pid;const _errs3=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate373.errors=
[0],!1;if(errors===_errs3&&typeof data1=="number"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate373.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;
if(valid0){if(data.mcpUrl!==void 0){const _errs5=errors;if(typeof data.mcpUrl!="string")return validate373.errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0;
if(valid0){if(data.detached!==void 0){const _errs7=errors;if(typeof data.detached!="boolean")return validate373.errors=[0],!1;var valid0=_errs7===errors}else var valid0=!0;
if(valid0){if(data.calls!==void 0){let data4=data.calls;const _errs9=errors;if(!(typeof data4=="number"&&!(data4%1)&&!isNaN(data4)&&isFinite(data4)))return validate373.
errors=[0],!1;if(errors===_errs9&&typeof data4=="number"&&isFinite(data4)&&(data4<0||isNaN(data4)))return validate373.errors=[0],!1;var valid0=_errs9===errors}else
var valid0=!0;if(valid0){if(data.windows!==void 0){let data5=data.windows;const _errs11=errors;if(errors===_errs11)if(Array.isArray(data5)){var valid1=!0;const len0=data5.
length;for(let i0=0;i0<len0;i0++){const _errs13=errors;validate374(data5[i0],{instancePath:instancePath+"/windows/"+i0,parentData:data5,parentDataProperty:i0,rootData})||
(vErrors=vErrors===null?validate374.errors:vErrors.concat(validate374.errors),errors=vErrors.length);var valid1=_errs13===errors;if(!valid1)break}}else return validate373.
errors=[0],!1;var valid0=_errs11===errors}else var valid0=!0;if(valid0){if(data.apps!==void 0){let data7=data.apps;const _errs14=errors;if(errors===_errs14)if(Array.
isArray(data7)){var valid2=!0;const len1=data7.length;for(let i1=0;i1<len1;i1++){const _errs16=errors;validate45(data7[i1],{instancePath:instancePath+"/apps/"+i1,
parentData:data7,parentDataProperty:i1,rootData})||(vErrors=vErrors===null?validate45.errors:vErrors.concat(validate45.errors),errors=vErrors.length);var valid2=_errs16===
errors;if(!valid2)break}}else return validate373.errors=[0],!1;var valid0=_errs14===errors}else var valid0=!0;if(valid0)if(data.notice!==void 0){const _errs17=errors;
if(typeof data.notice!="string")return validate373.errors=[0],!1;var valid0=_errs17===errors}else var valid0=!0}}}}}}}else return validate373.errors=[0],!1;return validate373.
errors=vErrors,errors===0}const isGreetingMeta=validate378,schema212={type:"object",properties:{"io.modelcontextprotocol/serverInfo":{$ref:"#/$defs/ServerName"}}},
schema213={type:"object",properties:{name:{type:"string"},title:{type:"string"}}};function validate379(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="s\
tring")return validate379.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.title!==void 0){const _errs3=errors;if(typeof data.title!=
"string")return validate379.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate379.errors=[0],!1;return validate379.errors=vErrors,
errors===0}function validate378(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data))data["io.modelcontextprotocol/serverInfo"]!==void 0&&(validate379(data["io.modelcontextprotocol/serverInfo"],{instancePath:instancePath+
"/io.modelcontextprotocol~1serverInfo",parentData:data,parentDataProperty:"io.modelcontextprotocol/serverInfo",rootData})||(vErrors=vErrors===null?validate379.errors:
vErrors.concat(validate379.errors),errors=vErrors.length));else return validate378.errors=[0],!1;return validate378.errors=vErrors,errors===0}const isHandCommand=validate381,
schema214={type:"object",required:["type","app","page","paths"],properties:{type:{const:"hand"},app:{type:"string"},page:{type:"string"},paths:{type:"array",items:{
type:"string"}}}};function validate381(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0="app")||data.page===void 0&&(missing0="page")||
data.paths===void 0&&(missing0="paths"))return validate381.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="hand")return validate381.errors=
[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.app!="string")return validate381.errors=
[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.page!==void 0){const _errs4=errors;if(typeof data.page!="string")return validate381.errors=
[0],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.paths!==void 0){let data3=data.paths;const _errs6=errors;if(errors===_errs6)if(Array.isArray(
data3)){var valid1=!0;const len0=data3.length;for(let i0=0;i0<len0;i0++){const _errs8=errors;if(typeof data3[i0]!="string")return validate381.errors=[0],!1;var valid1=_errs8===
errors;if(!valid1)break}}else return validate381.errors=[0],!1;var valid0=_errs6===errors}else var valid0=!0}}}else return validate381.errors=[0],!1;return validate381.
errors=vErrors,errors===0}const isHandedFile=validate382;function validate382(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="name")||data.bytes===void 0&&(missing0=
"bytes"))return validate382.errors=[0],!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate382.errors=[0],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.bytes!==void 0){const _errs3=errors;validate131(data.bytes,{instancePath:instancePath+"/bytes",parentData:data,parentDataProperty:"\
bytes",rootData})||(vErrors=vErrors===null?validate131.errors:vErrors.concat(validate131.errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0;
if(valid0){if(data.path!==void 0){const _errs4=errors;if(typeof data.path!="string")return validate382.errors=[0],!1;var valid0=_errs4===errors}else var valid0=!0;
if(valid0)if(data.type!==void 0){const _errs6=errors;if(typeof data.type!="string")return validate382.errors=[0],!1;var valid0=_errs6===errors}else var valid0=!0}}}else
return validate382.errors=[0],!1;return validate382.errors=vErrors,errors===0}const isHandedPaths=validate384,schema216={type:"object",required:["paths"],properties:{
paths:{type:"array",items:{type:"string"}}}};function validate384(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.paths===void 0&&(missing0="paths"))return validate384.errors=[0],!1;if(data.
paths!==void 0){let data0=data.paths;if(errors===errors)if(Array.isArray(data0)){var valid1=!0;const len0=data0.length;for(let i0=0;i0<len0;i0++){const _errs3=errors;
if(typeof data0[i0]!="string")return validate384.errors=[0],!1;var valid1=_errs3===errors;if(!valid1)break}}else return validate384.errors=[0],!1}}else return validate384.
errors=[0],!1;return validate384.errors=vErrors,errors===0}const isHealth=validate385,schema217={type:"object",required:["craft","contract","auth"],properties:{
craft:{type:"string"},contract:{type:"integer",minimum:0},auth:{type:"boolean"},proof:{type:"string"}}};function validate385(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.craft===void 0&&(missing0=
"craft")||data.contract===void 0&&(missing0="contract")||data.auth===void 0&&(missing0="auth"))return validate385.errors=[0],!1;if(data.craft!==void 0){const _errs1=errors;
if(typeof data.craft!="string")return validate385.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.contract!==void 0){let data1=data.
contract;const _errs3=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate385.errors=[0],!1;if(errors===_errs3&&typeof data1==
"number"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate385.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.auth!==void 0){
const _errs5=errors;if(typeof data.auth!="boolean")return validate385.errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.proof!==void 0){
const _errs7=errors;if(typeof data.proof!="string")return validate385.errors=[0],!1;var valid0=_errs7===errors}else var valid0=!0}}}else return validate385.errors=
[0],!1;return validate385.errors=vErrors,errors===0}const isInterruptRequest=validate386;function validate386(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.kind===void 0&&(missing0="\
kind"))return validate386.errors=[0],!1;if(data.kind!==void 0&&data.kind!=="session.stop")return validate386.errors=[0],!1}else return validate386.errors=[0],!1;
return validate386.errors=vErrors,errors===0}const isJoinRequest=validate387;function validate387(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.attach===
void 0&&(missing0="attach")||data.settings===void 0&&(missing0="settings"))return validate387.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!==
"join")return validate387.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.attach!==void 0){let data1=data.attach;const _errs2=errors;
if(errors===_errs2)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs4=errors;validate66(data1[i0],{instancePath:instancePath+
"/attach/"+i0,parentData:data1,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate66.errors:vErrors.concat(validate66.errors),errors=vErrors.length);
var valid1=_errs4===errors;if(!valid1)break}}else return validate387.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.settings!==void 0){
const _errs5=errors;validate216(data.settings,{instancePath:instancePath+"/settings",parentData:data,parentDataProperty:"settings",rootData})||(vErrors=vErrors===
null?validate216.errors:vErrors.concat(validate216.errors),errors=vErrors.length);var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.workspace!==void 0){
const _errs6=errors;if(typeof data.workspace!="string")return validate387.errors=[0],!1;var valid0=_errs6===errors}else var valid0=!0}}}else return validate387.
errors=[0],!1;return validate387.errors=vErrors,errors===0}const isJsonObject=validate390;function validate390(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;return data&&typeof data=="object"&&!Array.isArray(data)?(validate390.errors=vErrors,errors===0):(validate390.errors=
[0],!1)}const isJsonRpcVersion=validate391;function validate391(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
return typeof data!="string"?(validate391.errors=[0],!1):data!=="2.0"?(validate391.errors=[0],!1):(validate391.errors=vErrors,errors===0)}const isJsonValue=validate392;
function validate392(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){return validate392.errors=null,!0}const isKeptFile=validate393,schema223={
type:"object",required:["name","size","from"],properties:{name:{type:"string"},size:{type:"integer",minimum:0},from:{type:"string"},saved:{type:"string"},path:{
type:"string"}}};function validate393(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="name")||data.size===void 0&&(missing0="size")||data.from===void 0&&(missing0="fro\
m"))return validate393.errors=[0],!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate393.errors=[0],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.size!==void 0){let data1=data.size;const _errs3=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(
data1)))return validate393.errors=[0],!1;if(errors===_errs3&&typeof data1=="number"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate393.errors=[0],!1;var valid0=_errs3===
errors}else var valid0=!0;if(valid0){if(data.from!==void 0){const _errs5=errors;if(typeof data.from!="string")return validate393.errors=[0],!1;var valid0=_errs5===
errors}else var valid0=!0;if(valid0){if(data.saved!==void 0){const _errs7=errors;if(typeof data.saved!="string")return validate393.errors=[0],!1;var valid0=_errs7===
errors}else var valid0=!0;if(valid0)if(data.path!==void 0){const _errs9=errors;if(typeof data.path!="string")return validate393.errors=[0],!1;var valid0=_errs9===
errors}else var valid0=!0}}}}else return validate393.errors=[0],!1;return validate393.errors=vErrors,errors===0}const isKeptFiles=validate394,schema224={type:"o\
bject",required:["app","files"],properties:{app:{type:"string"},files:{type:"array",items:{$ref:"#/$defs/KeptFile"}}}};function validate394(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
app===void 0&&(missing0="app")||data.files===void 0&&(missing0="files"))return validate394.errors=[0],!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.
app!="string")return validate394.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.files!==void 0){let data1=data.files;const _errs3=errors;
if(errors===_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;validate393(data1[i0],{instancePath:instancePath+
"/files/"+i0,parentData:data1,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate393.errors:vErrors.concat(validate393.errors),errors=vErrors.length);
var valid1=_errs5===errors;if(!valid1)break}}else return validate394.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate394.errors=
[0],!1;return validate394.errors=vErrors,errors===0}const isKeptKey=validate396;function validate396(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.slot===void 0&&(missing0="slot"))return validate396.
errors=[0],!1;if(data.slot!==void 0){const _errs1=errors;if(typeof data.slot!="string")return validate396.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0)if(data.keychainFault!==void 0){const _errs3=errors;if(typeof data.keychainFault!="string")return validate396.errors=[0],!1;var valid0=_errs3===errors}else
var valid0=!0}else return validate396.errors=[0],!1;return validate396.errors=vErrors,errors===0}const isKeptPart=validate397,schema226={type:"object",required:[
"name","size","offset","data"],properties:{name:{type:"string"},size:{type:"integer",minimum:0},offset:{type:"integer",minimum:0},data:{type:"string"}}};function validate397(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.name===void 0&&(missing0="name")||data.size===void 0&&(missing0="size")||data.offset===void 0&&(missing0="offset")||data.data===void 0&&(missing0="data"))
return validate397.errors=[0],!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate397.errors=[0],!1;var valid0=_errs1===errors}else
var valid0=!0;if(valid0){if(data.size!==void 0){let data1=data.size;const _errs3=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))
return validate397.errors=[0],!1;if(errors===_errs3&&typeof data1=="number"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate397.errors=[0],!1;var valid0=_errs3===
errors}else var valid0=!0;if(valid0){if(data.offset!==void 0){let data2=data.offset;const _errs5=errors;if(!(typeof data2=="number"&&!(data2%1)&&!isNaN(data2)&&
isFinite(data2)))return validate397.errors=[0],!1;if(errors===_errs5&&typeof data2=="number"&&isFinite(data2)&&(data2<0||isNaN(data2)))return validate397.errors=
[0],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.data!==void 0){const _errs7=errors;if(typeof data.data!="string")return validate397.errors=
[0],!1;var valid0=_errs7===errors}else var valid0=!0}}}else return validate397.errors=[0],!1;return validate397.errors=vErrors,errors===0}const isKeyBinding=validate398,
schema227={type:"object",required:["id","origins"],properties:{id:{type:"string"},origins:{type:"array",items:{type:"string"}},variable:{type:"string"}}};function validate398(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.id===void 0&&(missing0="id")||data.origins===void 0&&(missing0="origins"))return validate398.errors=[0],!1;if(data.id!==void 0){const _errs1=errors;if(typeof data.
id!="string")return validate398.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.origins!==void 0){let data1=data.origins;const _errs3=errors;
if(errors===_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;if(typeof data1[i0]!="string")return validate398.
errors=[0],!1;var valid1=_errs5===errors;if(!valid1)break}}else return validate398.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.
variable!==void 0){const _errs7=errors;if(typeof data.variable!="string")return validate398.errors=[0],!1;var valid0=_errs7===errors}else var valid0=!0}}else return validate398.
errors=[0],!1;return validate398.errors=vErrors,errors===0}const isKnownPageState=validate399;function validate399(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate399.errors=[0],!1):data==="off"||data==="connecting"||data==="on"||data==="re\
placed"||data==="expired"||data==="unsupported"?(validate399.errors=vErrors,errors===0):(validate399.errors=[0],!1)}const isLinkCommand=validate400,schema229={oneOf:[
{$ref:"#/$defs/AppsCommand"},{$ref:"#/$defs/OpenCommand"},{$ref:"#/$defs/CloseCommand"},{$ref:"#/$defs/ViewCommand"},{$ref:"#/$defs/LocateCommand"},{$ref:"#/$de\
fs/PingCommand"},{$ref:"#/$defs/ShowChatCommand"},{$ref:"#/$defs/ByeCommand"},{$ref:"#/$defs/FilesCommand"},{$ref:"#/$defs/HandCommand"},{$ref:"#/$defs/TellComm\
and"},{$ref:"#/$defs/ActivityCommand"}]},schema230={type:"object",required:["type","app","title"],properties:{type:{const:"open"},app:{type:"string"},title:{type:"\
string"}}};function validate402(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0="app")||data.title===void 0&&(missing0="titl\
e"))return validate402.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="open")return validate402.errors=[0],!1;var valid0=_errs1===errors}else
var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.app!="string")return validate402.errors=[0],!1;var valid0=_errs2===errors}else
var valid0=!0;if(valid0)if(data.title!==void 0){const _errs4=errors;if(typeof data.title!="string")return validate402.errors=[0],!1;var valid0=_errs4===errors}else
var valid0=!0}}else return validate402.errors=[0],!1;return validate402.errors=vErrors,errors===0}const schema231={type:"object",required:["type","app","title"],
properties:{type:{const:"view"},app:{type:"string"},title:{type:"string"},url:{type:"string"},hello:{$ref:"#/$defs/JsonObject"},greet:{type:"boolean"},note:{$ref:"\
#/$defs/PanelNote"},question:{$ref:"#/$defs/Question"},paused:{type:"boolean"},activity:{$ref:"#/$defs/PanelActivity"}}},schema232={type:"object",required:["tex\
t","actions"],properties:{text:{type:"string"},actions:{type:"array",items:{$ref:"#/$defs/NoteAction"}}}},schema233={type:"string",enum:["signIn","reload","work\
bench","setMcpUrl","settings","trust"]};function validate408(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!=
"string"?(validate408.errors=[0],!1):data==="signIn"||data==="reload"||data==="workbench"||data==="setMcpUrl"||data==="settings"||data==="trust"?(validate408.errors=
vErrors,errors===0):(validate408.errors=[0],!1)}function validate407(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.text===void 0&&(missing0="text")||data.actions===void 0&&(missing0="act\
ions"))return validate407.errors=[0],!1;if(data.text!==void 0){const _errs1=errors;if(typeof data.text!="string")return validate407.errors=[0],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0)if(data.actions!==void 0){let data1=data.actions;const _errs3=errors;if(errors===_errs3)if(Array.isArray(data1)){var valid1=!0;
const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;validate408(data1[i0],{instancePath:instancePath+"/actions/"+i0,parentData:data1,parentDataProperty:i0,
rootData})||(vErrors=vErrors===null?validate408.errors:vErrors.concat(validate408.errors),errors=vErrors.length);var valid1=_errs5===errors;if(!valid1)break}}else
return validate407.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate407.errors=[0],!1;return validate407.errors=vErrors,errors===
0}const schema234={type:"object",required:["text","running"],properties:{text:{type:"string"},running:{type:"boolean"}}};function validate412(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
text===void 0&&(missing0="text")||data.running===void 0&&(missing0="running"))return validate412.errors=[0],!1;if(data.text!==void 0){const _errs1=errors;if(typeof data.
text!="string")return validate412.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.running!==void 0){const _errs3=errors;if(typeof data.
running!="boolean")return validate412.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate412.errors=[0],!1;return validate412.errors=
vErrors,errors===0}function validate405(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&
typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0="app")||data.title===void 0&&(missing0=
"title"))return validate405.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="view")return validate405.errors=[0],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.app!="string")return validate405.errors=[0],!1;var valid0=_errs2===
errors}else var valid0=!0;if(valid0){if(data.title!==void 0){const _errs4=errors;if(typeof data.title!="string")return validate405.errors=[0],!1;var valid0=_errs4===
errors}else var valid0=!0;if(valid0){if(data.url!==void 0){const _errs6=errors;if(typeof data.url!="string")return validate405.errors=[0],!1;var valid0=_errs6===
errors}else var valid0=!0;if(valid0){if(data.hello!==void 0){const _errs8=errors;validate30(data.hello,{instancePath:instancePath+"/hello",parentData:data,parentDataProperty:"\
hello",rootData})||(vErrors=vErrors===null?validate30.errors:vErrors.concat(validate30.errors),errors=vErrors.length);var valid0=_errs8===errors}else var valid0=!0;
if(valid0){if(data.greet!==void 0){const _errs9=errors;if(typeof data.greet!="boolean")return validate405.errors=[0],!1;var valid0=_errs9===errors}else var valid0=!0;
if(valid0){if(data.note!==void 0){const _errs11=errors;validate407(data.note,{instancePath:instancePath+"/note",parentData:data,parentDataProperty:"note",rootData})||
(vErrors=vErrors===null?validate407.errors:vErrors.concat(validate407.errors),errors=vErrors.length);var valid0=_errs11===errors}else var valid0=!0;if(valid0){if(data.
question!==void 0){const _errs12=errors;validate62(data.question,{instancePath:instancePath+"/question",parentData:data,parentDataProperty:"question",rootData})||
(vErrors=vErrors===null?validate62.errors:vErrors.concat(validate62.errors),errors=vErrors.length);var valid0=_errs12===errors}else var valid0=!0;if(valid0){if(data.
paused!==void 0){const _errs13=errors;if(typeof data.paused!="boolean")return validate405.errors=[0],!1;var valid0=_errs13===errors}else var valid0=!0;if(valid0)
if(data.activity!==void 0){const _errs15=errors;validate412(data.activity,{instancePath:instancePath+"/activity",parentData:data,parentDataProperty:"activity",rootData})||
(vErrors=vErrors===null?validate412.errors:vErrors.concat(validate412.errors),errors=vErrors.length);var valid0=_errs15===errors}else var valid0=!0}}}}}}}}}else
return validate405.errors=[0],!1;return validate405.errors=vErrors,errors===0}const schema235={type:"object",required:["type","url"],properties:{type:{const:"lo\
cate"},url:{type:"string"}}};function validate415(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)
if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.url===void 0&&(missing0="url"))return validate415.
errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="locate")return validate415.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0)if(data.url!==void 0){const _errs2=errors;if(typeof data.url!="string")return validate415.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0}else
return validate415.errors=[0],!1;return validate415.errors=vErrors,errors===0}const schema236={type:"object",required:["type"],properties:{type:{const:"ping"}}};
function validate417(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate417.errors=[0],!1;if(data.type!==void 0&&data.type!=="ping")return validate417.
errors=[0],!1}else return validate417.errors=[0],!1;return validate417.errors=vErrors,errors===0}const schema237={type:"object",required:["type"],properties:{type:{
const:"show-chat"}}};function validate419(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&
typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate419.errors=[0],!1;if(data.type!==void 0&&data.
type!=="show-chat")return validate419.errors=[0],!1}else return validate419.errors=[0],!1;return validate419.errors=vErrors,errors===0}const schema238={type:"ob\
ject",required:["type","text"],properties:{type:{const:"tell"},text:{type:"string"}}};function validate424(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.text===
void 0&&(missing0="text"))return validate424.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="tell")return validate424.errors=[0],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0)if(data.text!==void 0){const _errs2=errors;if(typeof data.text!="string")return validate424.errors=[0],!1;var valid0=_errs2===
errors}else var valid0=!0}else return validate424.errors=[0],!1;return validate424.errors=vErrors,errors===0}function validate400(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1,passing0=null;const _errs1=errors;validate47(data,{instancePath,
parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate47.errors:vErrors.concat(validate47.errors),errors=vErrors.length);var _valid0=_errs1===
errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate402(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate402.
errors:vErrors.concat(validate402.errors),errors=vErrors.length);var _valid0=_errs2===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,1];else{_valid0&&(valid0=
!0,passing0=1);const _errs3=errors;validate160(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate160.errors:vErrors.concat(
validate160.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,2];else{_valid0&&(valid0=!0,passing0=2);const _errs4=errors;
validate405(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate405.errors:vErrors.concat(validate405.errors),errors=vErrors.
length);var _valid0=_errs4===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,3];else{_valid0&&(valid0=!0,passing0=3);const _errs5=errors;validate415(data,
{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate415.errors:vErrors.concat(validate415.errors),errors=vErrors.length);var _valid0=_errs5===
errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,4];else{_valid0&&(valid0=!0,passing0=4);const _errs6=errors;validate417(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate417.errors:vErrors.concat(validate417.errors),errors=vErrors.length);var _valid0=_errs6===errors;if(_valid0&&valid0)
valid0=!1,passing0=[passing0,5];else{_valid0&&(valid0=!0,passing0=5);const _errs7=errors;validate419(data,{instancePath,parentData,parentDataProperty,rootData})||
(vErrors=vErrors===null?validate419.errors:vErrors.concat(validate419.errors),errors=vErrors.length);var _valid0=_errs7===errors;if(_valid0&&valid0)valid0=!1,passing0=
[passing0,6];else{_valid0&&(valid0=!0,passing0=6);const _errs8=errors;validate69(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===
null?validate69.errors:vErrors.concat(validate69.errors),errors=vErrors.length);var _valid0=_errs8===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,7];else{
_valid0&&(valid0=!0,passing0=7);const _errs9=errors;validate322(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate322.
errors:vErrors.concat(validate322.errors),errors=vErrors.length);var _valid0=_errs9===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,8];else{_valid0&&(valid0=
!0,passing0=8);const _errs10=errors;validate381(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate381.errors:vErrors.
concat(validate381.errors),errors=vErrors.length);var _valid0=_errs10===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,9];else{_valid0&&(valid0=!0,passing0=
9);const _errs11=errors;validate424(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate424.errors:vErrors.concat(validate424.
errors),errors=vErrors.length);var _valid0=_errs11===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,10];else{_valid0&&(valid0=!0,passing0=10);const _errs12=errors;
validate22(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate22.errors:vErrors.concat(validate22.errors),errors=vErrors.
length);var _valid0=_errs12===errors;_valid0&&valid0?(valid0=!1,passing0=[passing0,11]):_valid0&&(valid0=!0,passing0=11)}}}}}}}}}}if(valid0)errors=_errs0,vErrors!==
null&&(_errs0?vErrors.length=_errs0:vErrors=null);else return vErrors===null?vErrors=[0]:vErrors.push(0),errors++,validate400.errors=vErrors,!1;return validate400.
errors=vErrors,errors===0}const isLinkReport=validate427,schema239={oneOf:[{$ref:"#/$defs/WindowReport"},{$ref:"#/$defs/FocusReport"},{$ref:"#/$defs/PanelReport"},
{$ref:"#/$defs/ClosedReport"},{$ref:"#/$defs/LocatedReport"},{$ref:"#/$defs/PongReport"},{$ref:"#/$defs/TrustReport"},{$ref:"#/$defs/AnswerReport"},{$ref:"#/$de\
fs/FilesReport"},{$ref:"#/$defs/OpenFilesReport"},{$ref:"#/$defs/PauseReport"},{$ref:"#/$defs/PolicyReport"}]},schema240={type:"object",required:["type","contra\
ct","window","kind","name","folders","panels"],properties:{type:{const:"window"},contract:{type:"integer",minimum:0},window:{type:"string",minLength:1},kind:{$ref:"\
#/$defs/WindowKind"},name:{type:"string"},folders:{type:"array",items:{type:"string"}},panels:{type:"array",items:{$ref:"#/$defs/PanelState"}},settings:{$ref:"#\
/$defs/WindowSettings"},focusedAgo:{type:"integer",minimum:0},remote:{type:"boolean"},untrusted:{type:"boolean"}}},schema241={type:"string",enum:["editor","work\
bench"]};function validate429(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate429.
errors=[0],!1):data==="editor"||data==="workbench"?(validate429.errors=vErrors,errors===0):(validate429.errors=[0],!1)}const schema242={type:"object",required:[
"app","phase"],properties:{app:{type:"string"},phase:{$ref:"#/$defs/PanelPhase"},origin:{type:"string"},secure:{type:"boolean"},page:{type:"string"},answer:{type:"\
string"},silent:{type:"boolean"}}},schema243={type:"string",enum:["dormant","starting","stuck","ready"]};function validate432(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate432.errors=[0],!1):data==="dormant"||data==="starting"||data==="stuck"||data===
"ready"?(validate432.errors=vErrors,errors===0):(validate432.errors=[0],!1)}function validate431(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="app")||data.phase===
void 0&&(missing0="phase"))return validate431.errors=[0],!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate431.errors=[0],
!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.phase!==void 0){const _errs3=errors;validate432(data.phase,{instancePath:instancePath+"/phas\
e",parentData:data,parentDataProperty:"phase",rootData})||(vErrors=vErrors===null?validate432.errors:vErrors.concat(validate432.errors),errors=vErrors.length);var valid0=_errs3===
errors}else var valid0=!0;if(valid0){if(data.origin!==void 0){const _errs4=errors;if(typeof data.origin!="string")return validate431.errors=[0],!1;var valid0=_errs4===
errors}else var valid0=!0;if(valid0){if(data.secure!==void 0){const _errs6=errors;if(typeof data.secure!="boolean")return validate431.errors=[0],!1;var valid0=_errs6===
errors}else var valid0=!0;if(valid0){if(data.page!==void 0){const _errs8=errors;if(typeof data.page!="string")return validate431.errors=[0],!1;var valid0=_errs8===
errors}else var valid0=!0;if(valid0){if(data.answer!==void 0){const _errs10=errors;if(typeof data.answer!="string")return validate431.errors=[0],!1;var valid0=_errs10===
errors}else var valid0=!0;if(valid0)if(data.silent!==void 0){const _errs12=errors;if(typeof data.silent!="boolean")return validate431.errors=[0],!1;var valid0=_errs12===
errors}else var valid0=!0}}}}}}else return validate431.errors=[0],!1;return validate431.errors=vErrors,errors===0}function validate428(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===
void 0&&(missing0="type")||data.contract===void 0&&(missing0="contract")||data.window===void 0&&(missing0="window")||data.kind===void 0&&(missing0="kind")||data.
name===void 0&&(missing0="name")||data.folders===void 0&&(missing0="folders")||data.panels===void 0&&(missing0="panels"))return validate428.errors=[0],!1;if(data.
type!==void 0){const _errs1=errors;if(data.type!=="window")return validate428.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.contract!==
void 0){let data1=data.contract;const _errs2=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate428.errors=[0],!1;if(errors===
_errs2&&typeof data1=="number"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate428.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){
if(data.window!==void 0){let data2=data.window;const _errs4=errors;if(errors===_errs4)if(typeof data2=="string"){if(data2.length<1)return validate428.errors=[0],
!1}else return validate428.errors=[0],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.kind!==void 0){const _errs6=errors;validate429(data.kind,
{instancePath:instancePath+"/kind",parentData:data,parentDataProperty:"kind",rootData})||(vErrors=vErrors===null?validate429.errors:vErrors.concat(validate429.errors),
errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.name!==void 0){const _errs7=errors;if(typeof data.name!="string")return validate428.
errors=[0],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.folders!==void 0){let data5=data.folders;const _errs9=errors;if(errors===_errs9)if(Array.
isArray(data5)){var valid1=!0;const len0=data5.length;for(let i0=0;i0<len0;i0++){const _errs11=errors;if(typeof data5[i0]!="string")return validate428.errors=[0],
!1;var valid1=_errs11===errors;if(!valid1)break}}else return validate428.errors=[0],!1;var valid0=_errs9===errors}else var valid0=!0;if(valid0){if(data.panels!==
void 0){let data7=data.panels;const _errs13=errors;if(errors===_errs13)if(Array.isArray(data7)){var valid2=!0;const len1=data7.length;for(let i1=0;i1<len1;i1++){
const _errs15=errors;validate431(data7[i1],{instancePath:instancePath+"/panels/"+i1,parentData:data7,parentDataProperty:i1,rootData})||(vErrors=vErrors===null?validate431.
errors:vErrors.concat(validate431.errors),errors=vErrors.length);var valid2=_errs15===errors;if(!valid2)break}}else return validate428.errors=[0],!1;var valid0=_errs13===
errors}else var valid0=!0;if(valid0){if(data.settings!==void 0){const _errs16=errors;validate216(data.settings,{instancePath:instancePath+"/settings",parentData:data,
parentDataProperty:"settings",rootData})||(vErrors=vErrors===null?validate216.errors:vErrors.concat(validate216.errors),errors=vErrors.length);var valid0=_errs16===
errors}else var valid0=!0;if(valid0){if(data.focusedAgo!==void 0){let data10=data.focusedAgo;const _errs17=errors;if(!(typeof data10=="number"&&!(data10%1)&&!isNaN(
data10)&&isFinite(data10)))return validate428.errors=[0],!1;if(errors===_errs17&&typeof data10=="number"&&isFinite(data10)&&(data10<0||isNaN(data10)))return validate428.
errors=[0],!1;var valid0=_errs17===errors}else var valid0=!0;if(valid0){if(data.remote!==void 0){const _errs19=errors;if(typeof data.remote!="boolean")return validate428.
errors=[0],!1;var valid0=_errs19===errors}else var valid0=!0;if(valid0)if(data.untrusted!==void 0){const _errs21=errors;if(typeof data.untrusted!="boolean")return validate428.
errors=[0],!1;var valid0=_errs21===errors}else var valid0=!0}}}}}}}}}}else return validate428.errors=[0],!1;return validate428.errors=vErrors,errors===0}const schema244={
type:"object",required:["type","panel"],properties:{type:{const:"panel"},panel:{$ref:"#/$defs/PanelState"}}};function validate438(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===
void 0&&(missing0="type")||data.panel===void 0&&(missing0="panel"))return validate438.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="p\
anel")return validate438.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.panel!==void 0){const _errs2=errors;validate431(data.panel,
{instancePath:instancePath+"/panel",parentData:data,parentDataProperty:"panel",rootData})||(vErrors=vErrors===null?validate431.errors:vErrors.concat(validate431.
errors),errors=vErrors.length);var valid0=_errs2===errors}else var valid0=!0}else return validate438.errors=[0],!1;return validate438.errors=vErrors,errors===0}
const schema245={type:"object",required:["type","url","outside"],properties:{type:{const:"located"},url:{type:"string"},outside:{type:"string"}}};function validate442(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.url===void 0&&(missing0="url")||data.outside===void 0&&(missing0="outside"))return validate442.errors=[0],!1;if(data.
type!==void 0){const _errs1=errors;if(data.type!=="located")return validate442.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.url!==
void 0){const _errs2=errors;if(typeof data.url!="string")return validate442.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.outside!==
void 0){const _errs4=errors;if(typeof data.outside!="string")return validate442.errors=[0],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate442.
errors=[0],!1;return validate442.errors=vErrors,errors===0}const schema246={type:"object",required:["type"],properties:{type:{const:"pong"}}};function validate444(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type"))return validate444.errors=[0],!1;if(data.type!==void 0&&data.type!=="pong")return validate444.errors=[0],!1}else return validate444.
errors=[0],!1;return validate444.errors=vErrors,errors===0}const schema247={type:"object",required:["type","app"],properties:{type:{const:"trust"},app:{type:"st\
ring"}}};function validate446(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0="app"))return validate446.errors=[0],!1;if(data.
type!==void 0){const _errs1=errors;if(data.type!=="trust")return validate446.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.app!==
void 0){const _errs2=errors;if(typeof data.app!="string")return validate446.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate446.
errors=[0],!1;return validate446.errors=vErrors,errors===0}const schema248={type:"object",required:["type","app","paths"],properties:{type:{const:"open-files"},
app:{type:"string"},paths:{type:"array",items:{type:"string"}}}};function validate450(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0=
"app")||data.paths===void 0&&(missing0="paths"))return validate450.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="open-files")return validate450.
errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.app!="string")return validate450.
errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.paths!==void 0){let data2=data.paths;const _errs4=errors;if(errors===_errs4)if(Array.
isArray(data2)){var valid1=!0;const len0=data2.length;for(let i0=0;i0<len0;i0++){const _errs6=errors;if(typeof data2[i0]!="string")return validate450.errors=[0],
!1;var valid1=_errs6===errors;if(!valid1)break}}else return validate450.errors=[0],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate450.errors=
[0],!1;return validate450.errors=vErrors,errors===0}const schema249={type:"object",required:["type","app","paused"],properties:{type:{const:"pause"},app:{type:"\
string"},paused:{type:"boolean"}}};function validate452(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0="app")||data.paused===
void 0&&(missing0="paused"))return validate452.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="pause")return validate452.errors=[0],!1;
var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.app!="string")return validate452.errors=[0],!1;
var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.paused!==void 0){const _errs4=errors;if(typeof data.paused!="boolean")return validate452.errors=
[0],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate452.errors=[0],!1;return validate452.errors=vErrors,errors===0}const schema250={type:"\
object",required:["type","pattern"],properties:{type:{const:"policy"},pattern:{type:"string"},policy:{$ref:"#/$defs/ToolPolicy"}}};function validate454(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
type===void 0&&(missing0="type")||data.pattern===void 0&&(missing0="pattern"))return validate454.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.
type!=="policy")return validate454.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.pattern!==void 0){const _errs2=errors;if(typeof data.
pattern!="string")return validate454.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.policy!==void 0){const _errs4=errors;validate50(
data.policy,{instancePath:instancePath+"/policy",parentData:data,parentDataProperty:"policy",rootData})||(vErrors=vErrors===null?validate50.errors:vErrors.concat(
validate50.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0}}else return validate454.errors=[0],!1;return validate454.errors=vErrors,
errors===0}function validate427(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1,
passing0=null;const _errs1=errors;validate428(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate428.errors:vErrors.concat(
validate428.errors),errors=vErrors.length);var _valid0=_errs1===errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate325(data,{instancePath,parentData,
parentDataProperty,rootData})||(vErrors=vErrors===null?validate325.errors:vErrors.concat(validate325.errors),errors=vErrors.length);var _valid0=_errs2===errors;
if(_valid0&&valid0)valid0=!1,passing0=[passing0,1];else{_valid0&&(valid0=!0,passing0=1);const _errs3=errors;validate438(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate438.errors:vErrors.concat(validate438.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)
valid0=!1,passing0=[passing0,2];else{_valid0&&(valid0=!0,passing0=2);const _errs4=errors;validate161(data,{instancePath,parentData,parentDataProperty,rootData})||
(vErrors=vErrors===null?validate161.errors:vErrors.concat(validate161.errors),errors=vErrors.length);var _valid0=_errs4===errors;if(_valid0&&valid0)valid0=!1,passing0=
[passing0,3];else{_valid0&&(valid0=!0,passing0=3);const _errs5=errors;validate442(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===
null?validate442.errors:vErrors.concat(validate442.errors),errors=vErrors.length);var _valid0=_errs5===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,4];else{
_valid0&&(valid0=!0,passing0=4);const _errs6=errors;validate444(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate444.
errors:vErrors.concat(validate444.errors),errors=vErrors.length);var _valid0=_errs6===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,5];else{_valid0&&(valid0=
!0,passing0=5);const _errs7=errors;validate446(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate446.errors:vErrors.concat(
validate446.errors),errors=vErrors.length);var _valid0=_errs7===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,6];else{_valid0&&(valid0=!0,passing0=6);const _errs8=errors;
validate42(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate42.errors:vErrors.concat(validate42.errors),errors=vErrors.
length);var _valid0=_errs8===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,7];else{_valid0&&(valid0=!0,passing0=7);const _errs9=errors;validate324(data,
{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate324.errors:vErrors.concat(validate324.errors),errors=vErrors.length);var _valid0=_errs9===
errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,8];else{_valid0&&(valid0=!0,passing0=8);const _errs10=errors;validate450(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate450.errors:vErrors.concat(validate450.errors),errors=vErrors.length);var _valid0=_errs10===errors;if(_valid0&&valid0)
valid0=!1,passing0=[passing0,9];else{_valid0&&(valid0=!0,passing0=9);const _errs11=errors;validate452(data,{instancePath,parentData,parentDataProperty,rootData})||
(vErrors=vErrors===null?validate452.errors:vErrors.concat(validate452.errors),errors=vErrors.length);var _valid0=_errs11===errors;if(_valid0&&valid0)valid0=!1,passing0=
[passing0,10];else{_valid0&&(valid0=!0,passing0=10);const _errs12=errors;validate454(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===
null?validate454.errors:vErrors.concat(validate454.errors),errors=vErrors.length);var _valid0=_errs12===errors;_valid0&&valid0?(valid0=!1,passing0=[passing0,11]):
_valid0&&(valid0=!0,passing0=11)}}}}}}}}}}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else return vErrors===null?vErrors=
[0]:vErrors.push(0),errors++,validate427.errors=vErrors,!1;return validate427.errors=vErrors,errors===0}const isListConnections=validate457;function validate457(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type"))return validate457.errors=[0],!1;if(data.type!==void 0&&data.type!=="list")return validate457.errors=[0],!1}else return validate457.
errors=[0],!1;return validate457.errors=vErrors,errors===0}const isListOffer=validate458,schema252={type:"object",properties:{listChanged:{type:"boolean"}}};function validate458(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.
listChanged!==void 0&&typeof data.listChanged!="boolean")return validate458.errors=[0],!1}else return validate458.errors=[0],!1;return validate458.errors=vErrors,
errors===0}const isListPage=validate459,schema253={type:"object",properties:{tools:{type:"array",items:{$ref:"#/$defs/RawValue"}},prompts:{type:"array",items:{$ref:"\
#/$defs/RawValue"}},resources:{type:"array",items:{$ref:"#/$defs/RawValue"}},resourceTemplates:{type:"array",items:{$ref:"#/$defs/RawValue"}},nextCursor:{type:[
"string","null"]}}};function validate459(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&
typeof data=="object"&&!Array.isArray(data)){if(data.tools!==void 0){let data0=data.tools;const _errs1=errors;if(errors===_errs1)if(Array.isArray(data0)){var valid1=!0;
const len0=data0.length;for(let i0=0;i0<len0;i0++){const _errs3=errors;validate141(data0[i0],{instancePath:instancePath+"/tools/"+i0,parentData:data0,parentDataProperty:i0,
rootData})||(vErrors=vErrors===null?validate141.errors:vErrors.concat(validate141.errors),errors=vErrors.length);var valid1=_errs3===errors;if(!valid1)break}}else
return validate459.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.prompts!==void 0){let data2=data.prompts;const _errs4=errors;if(errors===
_errs4)if(Array.isArray(data2)){var valid2=!0;const len1=data2.length;for(let i1=0;i1<len1;i1++){const _errs6=errors;validate141(data2[i1],{instancePath:instancePath+
"/prompts/"+i1,parentData:data2,parentDataProperty:i1,rootData})||(vErrors=vErrors===null?validate141.errors:vErrors.concat(validate141.errors),errors=vErrors.length);
var valid2=_errs6===errors;if(!valid2)break}}else return validate459.errors=[0],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.resources!==
void 0){let data4=data.resources;const _errs7=errors;if(errors===_errs7)if(Array.isArray(data4)){var valid3=!0;const len2=data4.length;for(let i2=0;i2<len2;i2++){
const _errs9=errors;validate141(data4[i2],{instancePath:instancePath+"/resources/"+i2,parentData:data4,parentDataProperty:i2,rootData})||(vErrors=vErrors===null?
validate141.errors:vErrors.concat(validate141.errors),errors=vErrors.length);var valid3=_errs9===errors;if(!valid3)break}}else return validate459.errors=[0],!1;
var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.resourceTemplates!==void 0){let data6=data.resourceTemplates;const _errs10=errors;if(errors===_errs10)
if(Array.isArray(data6)){var valid4=!0;const len3=data6.length;for(let i3=0;i3<len3;i3++){const _errs12=errors;validate141(data6[i3],{instancePath:instancePath+
"/resourceTemplates/"+i3,parentData:data6,parentDataProperty:i3,rootData})||(vErrors=vErrors===null?validate141.errors:vErrors.concat(validate141.errors),errors=
vErrors.length);var valid4=_errs12===errors;if(!valid4)break}}else return validate459.errors=[0],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0)if(data.
nextCursor!==void 0){let data8=data.nextCursor;const _errs13=errors;if(typeof data8!="string"&&data8!==null)return validate459.errors=[0],!1;var valid0=_errs13===
errors}else var valid0=!0}}}}else return validate459.errors=[0],!1;return validate459.errors=vErrors,errors===0}const isListedFile=validate464;function validate464(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.name===void 0&&(missing0="name")||data.size===void 0&&(missing0="size")||data.modified===void 0&&(missing0="modified"))return validate464.errors=[0],!1;
if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate464.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){
if(data.size!==void 0){let data1=data.size;const _errs3=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate464.errors=
[0],!1;if(errors===_errs3&&typeof data1=="number"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate464.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;
if(valid0)if(data.modified!==void 0){const _errs5=errors;if(typeof data.modified!="string")return validate464.errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0}}else
return validate464.errors=[0],!1;return validate464.errors=vErrors,errors===0}const isListenFilter=validate465,schema255={type:"object",properties:{toolsListChanged:{
type:"boolean"},promptsListChanged:{type:"boolean"},resourcesListChanged:{type:"boolean"}}};function validate465(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.toolsListChanged!==void 0){const _errs1=errors;
if(typeof data.toolsListChanged!="boolean")return validate465.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.promptsListChanged!==
void 0){const _errs3=errors;if(typeof data.promptsListChanged!="boolean")return validate465.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)
if(data.resourcesListChanged!==void 0){const _errs5=errors;if(typeof data.resourcesListChanged!="boolean")return validate465.errors=[0],!1;var valid0=_errs5===errors}else
var valid0=!0}}else return validate465.errors=[0],!1;return validate465.errors=vErrors,errors===0}const isLocateCommand=validate466;function validate466(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
type===void 0&&(missing0="type")||data.url===void 0&&(missing0="url"))return validate466.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!==
"locate")return validate466.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.url!==void 0){const _errs2=errors;if(typeof data.url!=
"string")return validate466.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate466.errors=[0],!1;return validate466.errors=vErrors,
errors===0}const isLocatedReport=validate467;function validate467(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.url===void 0&&(missing0="url")||
data.outside===void 0&&(missing0="outside"))return validate467.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="located")return validate467.
errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.url!==void 0){const _errs2=errors;if(typeof data.url!="string")return validate467.
errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.outside!==void 0){const _errs4=errors;if(typeof data.outside!="string")return validate467.
errors=[0],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate467.errors=[0],!1;return validate467.errors=vErrors,errors===0}const isNoteAction=validate468;
function validate468(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate468.
errors=[0],!1):data==="signIn"||data==="reload"||data==="workbench"||data==="setMcpUrl"||data==="settings"||data==="trust"?(validate468.errors=vErrors,errors===
0):(validate468.errors=[0],!1)}const isOfferEnvironment=validate469;function validate469(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate469.
errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="offer")return validate469.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){
if(data.keys!==void 0){let data1=data.keys;const _errs2=errors;if(errors===_errs2)if(data1&&typeof data1=="object"&&!Array.isArray(data1))for(const key0 in data1){
const _errs5=errors;if(typeof data1[key0]!="string")return validate469.errors=[0],!1;var valid1=_errs5===errors;if(!valid1)break}else return validate469.errors=
[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.proxy!==void 0){const _errs7=errors;validate199(data.proxy,{instancePath:instancePath+"/p\
roxy",parentData:data,parentDataProperty:"proxy",rootData})||(vErrors=vErrors===null?validate199.errors:vErrors.concat(validate199.errors),errors=vErrors.length);
var valid0=_errs7===errors}else var valid0=!0}}else return validate469.errors=[0],!1;return validate469.errors=vErrors,errors===0}const isOpenAppAction=validate471,
schema260={type:"object",required:["type","label","app"],properties:{type:{const:"open"},label:{type:"string"},app:{type:"string"}}};function validate471(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.label===void 0&&(missing0="label")||data.app===void 0&&(missing0="app"))return validate471.errors=[0],!1;if(data.
type!==void 0){const _errs1=errors;if(data.type!=="open")return validate471.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.label!==
void 0){const _errs2=errors;if(typeof data.label!="string")return validate471.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.app!==
void 0){const _errs4=errors;if(typeof data.app!="string")return validate471.errors=[0],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate471.
errors=[0],!1;return validate471.errors=vErrors,errors===0}const isOpenCommand=validate472;function validate472(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.app===void 0&&(missing0="app")||data.title===void 0&&(missing0="title"))return validate472.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;
if(data.type!=="open")return validate472.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.
app!="string")return validate472.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.title!==void 0){const _errs4=errors;if(typeof data.
title!="string")return validate472.errors=[0],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate472.errors=[0],!1;return validate472.errors=
vErrors,errors===0}const isOpenFilesReport=validate473;function validate473(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0=
"app")||data.paths===void 0&&(missing0="paths"))return validate473.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="open-files")return validate473.
errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.app!="string")return validate473.
errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.paths!==void 0){let data2=data.paths;const _errs4=errors;if(errors===_errs4)if(Array.
isArray(data2)){var valid1=!0;const len0=data2.length;for(let i0=0;i0<len0;i0++){const _errs6=errors;if(typeof data2[i0]!="string")return validate473.errors=[0],
!1;var valid1=_errs6===errors;if(!valid1)break}}else return validate473.errors=[0],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate473.errors=
[0],!1;return validate473.errors=vErrors,errors===0}const isPackedMessage=validate474,schema263={type:"object",required:["type","texts","runs"],properties:{type:{
const:"packed"},texts:{type:"array",items:{type:"string"}},runs:{type:"array",items:{$ref:"#/$defs/JsonValue"}}}};function validate474(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===
void 0&&(missing0="type")||data.texts===void 0&&(missing0="texts")||data.runs===void 0&&(missing0="runs"))return validate474.errors=[0],!1;if(data.type!==void 0){
const _errs1=errors;if(data.type!=="packed")return validate474.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.texts!==void 0){let data1=data.
texts;const _errs2=errors;if(errors===_errs2)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs4=errors;if(typeof data1[i0]!=
"string")return validate474.errors=[0],!1;var valid1=_errs4===errors;if(!valid1)break}}else return validate474.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;
if(valid0)if(data.runs!==void 0){let data3=data.runs;const _errs6=errors;if(errors===_errs6)if(Array.isArray(data3)){var valid2=!0;const len1=data3.length;for(let i1=0;i1<
len1;i1++){const _errs8=errors;validate131(data3[i1],{instancePath:instancePath+"/runs/"+i1,parentData:data3,parentDataProperty:i1,rootData})||(vErrors=vErrors===
null?validate131.errors:vErrors.concat(validate131.errors),errors=vErrors.length);var valid2=_errs8===errors;if(!valid2)break}}else return validate474.errors=[0],
!1;var valid0=_errs6===errors}else var valid0=!0}}else return validate474.errors=[0],!1;return validate474.errors=vErrors,errors===0}const isPageState=validate476;
function validate476(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1;const _errs1=errors;
validate303(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate303.errors:vErrors.concat(validate303.errors),errors=vErrors.
length);var _valid0=_errs1===errors;if(valid0=valid0||_valid0,!valid0){const _errs2=errors;typeof data!="string"&&(vErrors===null?vErrors=[0]:vErrors.push(0),errors++);
var _valid0=_errs2===errors;valid0=valid0||_valid0}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else return vErrors===null?
vErrors=[0]:vErrors.push(0),errors++,validate476.errors=vErrors,!1;return validate476.errors=vErrors,errors===0}const isPageToPanel=validate478,schema265={oneOf:[
{$ref:"#/$defs/EmbedSession"},{$ref:"#/$defs/EmbedRefused"},{$ref:"#/$defs/EmbedMcp"},{$ref:"#/$defs/EmbedFilesRequest"}]};function validate478(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1,passing0=null;const _errs1=errors;validate301(data,
{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate301.errors:vErrors.concat(validate301.errors),errors=vErrors.length);var _valid0=_errs1===
errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate300(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate300.
errors:vErrors.concat(validate300.errors),errors=vErrors.length);var _valid0=_errs2===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,1];else{_valid0&&(valid0=
!0,passing0=1);const _errs3=errors;validate294(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate294.errors:vErrors.concat(
validate294.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,2];else{_valid0&&(valid0=!0,passing0=2);const _errs4=errors;
validate285(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate285.errors:vErrors.concat(validate285.errors),errors=vErrors.
length);var _valid0=_errs4===errors;_valid0&&valid0?(valid0=!1,passing0=[passing0,3]):_valid0&&(valid0=!0,passing0=3)}}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?
vErrors.length=_errs0:vErrors=null);else return vErrors===null?vErrors=[0]:vErrors.push(0),errors++,validate478.errors=vErrors,!1;return validate478.errors=vErrors,
errors===0}const isPanelAction=validate483,schema266={type:"object",required:["type","action"],properties:{type:{const:"action"},action:{$ref:"#/$defs/NoteActio\
n"}}};function validate483(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.action===void 0&&(missing0="action"))return validate483.errors=[0],!1;
if(data.type!==void 0){const _errs1=errors;if(data.type!=="action")return validate483.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.
action!==void 0){const _errs2=errors;validate408(data.action,{instancePath:instancePath+"/action",parentData:data,parentDataProperty:"action",rootData})||(vErrors=
vErrors===null?validate408.errors:vErrors.concat(validate408.errors),errors=vErrors.length);var valid0=_errs2===errors}else var valid0=!0}else return validate483.
errors=[0],!1;return validate483.errors=vErrors,errors===0}const isPanelActivity=validate485;function validate485(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.text===void 0&&(missing0="\
text")||data.running===void 0&&(missing0="running"))return validate485.errors=[0],!1;if(data.text!==void 0){const _errs1=errors;if(typeof data.text!="string")return validate485.
errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.running!==void 0){const _errs3=errors;if(typeof data.running!="boolean")return validate485.
errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate485.errors=[0],!1;return validate485.errors=vErrors,errors===0}const isPanelMcp=validate486,
schema268={type:"object",required:["type","page","text"],properties:{type:{const:"mcp"},page:{type:"string"},text:{type:"string"}}};function validate486(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
type===void 0&&(missing0="type")||data.page===void 0&&(missing0="page")||data.text===void 0&&(missing0="text"))return validate486.errors=[0],!1;if(data.type!==void 0){
const _errs1=errors;if(data.type!=="mcp")return validate486.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.page!==void 0){const _errs2=errors;
if(typeof data.page!="string")return validate486.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.text!==void 0){const _errs4=errors;
if(typeof data.text!="string")return validate486.errors=[0],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate486.errors=[0],!1;return validate486.
errors=vErrors,errors===0}const isPanelNote=validate487;function validate487(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.text===void 0&&(missing0="text")||data.actions===void 0&&(missing0=
"actions"))return validate487.errors=[0],!1;if(data.text!==void 0){const _errs1=errors;if(typeof data.text!="string")return validate487.errors=[0],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0)if(data.actions!==void 0){let data1=data.actions;const _errs3=errors;if(errors===_errs3)if(Array.isArray(data1)){var valid1=!0;
const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;validate408(data1[i0],{instancePath:instancePath+"/actions/"+i0,parentData:data1,parentDataProperty:i0,
rootData})||(vErrors=vErrors===null?validate408.errors:vErrors.concat(validate408.errors),errors=vErrors.length);var valid1=_errs5===errors;if(!valid1)break}}else
return validate487.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate487.errors=[0],!1;return validate487.errors=vErrors,errors===
0}const isPanelPhase=validate489;function validate489(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!=
"string"?(validate489.errors=[0],!1):data==="dormant"||data==="starting"||data==="stuck"||data==="ready"?(validate489.errors=vErrors,errors===0):(validate489.errors=
[0],!1)}const isPanelReport=validate490;function validate490(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.panel===void 0&&(missing0="panel"))return validate490.
errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="panel")return validate490.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)
if(data.panel!==void 0){const _errs2=errors;validate431(data.panel,{instancePath:instancePath+"/panel",parentData:data,parentDataProperty:"panel",rootData})||(vErrors=
vErrors===null?validate431.errors:vErrors.concat(validate431.errors),errors=vErrors.length);var valid0=_errs2===errors}else var valid0=!0}else return validate490.
errors=[0],!1;return validate490.errors=vErrors,errors===0}const isPanelState=validate492;function validate492(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="a\
pp")||data.phase===void 0&&(missing0="phase"))return validate492.errors=[0],!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate492.
errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.phase!==void 0){const _errs3=errors;validate432(data.phase,{instancePath:instancePath+
"/phase",parentData:data,parentDataProperty:"phase",rootData})||(vErrors=vErrors===null?validate432.errors:vErrors.concat(validate432.errors),errors=vErrors.length);
var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.origin!==void 0){const _errs4=errors;if(typeof data.origin!="string")return validate492.errors=
[0],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.secure!==void 0){const _errs6=errors;if(typeof data.secure!="boolean")return validate492.
errors=[0],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.page!==void 0){const _errs8=errors;if(typeof data.page!="string")return validate492.
errors=[0],!1;var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.answer!==void 0){const _errs10=errors;if(typeof data.answer!="string")return validate492.
errors=[0],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0)if(data.silent!==void 0){const _errs12=errors;if(typeof data.silent!="boolean")return validate492.
errors=[0],!1;var valid0=_errs12===errors}else var valid0=!0}}}}}}else return validate492.errors=[0],!1;return validate492.errors=vErrors,errors===0}const isPanelToPage=validate494,
schema273={oneOf:[{$ref:"#/$defs/EmbedHello"},{$ref:"#/$defs/EmbedMcp"},{$ref:"#/$defs/EmbedFilesReply"},{$ref:"#/$defs/EmbedOpenFiles"}]};function validate494(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1,passing0=null;const _errs1=errors;validate287(
data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate287.errors:vErrors.concat(validate287.errors),errors=vErrors.length);
var _valid0=_errs1===errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate294(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=
vErrors===null?validate294.errors:vErrors.concat(validate294.errors),errors=vErrors.length);var _valid0=_errs2===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,
1];else{_valid0&&(valid0=!0,passing0=1);const _errs3=errors;validate283(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate283.
errors:vErrors.concat(validate283.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,2];else{_valid0&&(valid0=
!0,passing0=2);const _errs4=errors;validate296(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate296.errors:vErrors.concat(
validate296.errors),errors=vErrors.length);var _valid0=_errs4===errors;_valid0&&valid0?(valid0=!1,passing0=[passing0,3]):_valid0&&(valid0=!0,passing0=3)}}if(valid0)
errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else return vErrors===null?vErrors=[0]:vErrors.push(0),errors++,validate494.errors=vErrors,
!1;return validate494.errors=vErrors,errors===0}const isPanelToWindow=validate499,schema274={oneOf:[{$ref:"#/$defs/PanelReport"},{$ref:"#/$defs/PanelAction"},{$ref:"\
#/$defs/PanelMcp"},{$ref:"#/$defs/AnswerReport"},{$ref:"#/$defs/FilesReport"},{$ref:"#/$defs/PauseReport"}]};function validate499(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1,passing0=null;const _errs1=errors;validate438(data,{instancePath,
parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate438.errors:vErrors.concat(validate438.errors),errors=vErrors.length);var _valid0=_errs1===
errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate483(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate483.
errors:vErrors.concat(validate483.errors),errors=vErrors.length);var _valid0=_errs2===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,1];else{_valid0&&(valid0=
!0,passing0=1);const _errs3=errors;validate486(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate486.errors:vErrors.concat(
validate486.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,2];else{_valid0&&(valid0=!0,passing0=2);const _errs4=errors;
validate42(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate42.errors:vErrors.concat(validate42.errors),errors=vErrors.
length);var _valid0=_errs4===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,3];else{_valid0&&(valid0=!0,passing0=3);const _errs5=errors;validate324(data,
{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate324.errors:vErrors.concat(validate324.errors),errors=vErrors.length);var _valid0=_errs5===
errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,4];else{_valid0&&(valid0=!0,passing0=4);const _errs6=errors;validate452(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate452.errors:vErrors.concat(validate452.errors),errors=vErrors.length);var _valid0=_errs6===errors;_valid0&&valid0?(valid0=
!1,passing0=[passing0,5]):_valid0&&(valid0=!0,passing0=5)}}}}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else return vErrors===
null?vErrors=[0]:vErrors.push(0),errors++,validate499.errors=vErrors,!1;return validate499.errors=vErrors,errors===0}const isPauseReport=validate506;function validate506(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0="app")||data.paused===void 0&&(missing0="paused"))return validate506.errors=[0],!1;if(data.
type!==void 0){const _errs1=errors;if(data.type!=="pause")return validate506.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.app!==
void 0){const _errs2=errors;if(typeof data.app!="string")return validate506.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.paused!==
void 0){const _errs4=errors;if(typeof data.paused!="boolean")return validate506.errors=[0],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate506.
errors=[0],!1;return validate506.errors=vErrors,errors===0}const isPermissionAnswer=validate507;function validate507(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.kind===void 0&&(missing0="\
kind")||data.id===void 0&&(missing0="id")||data.choice===void 0&&(missing0="choice"))return validate507.errors=[0],!1;if(data.kind!==void 0){const _errs1=errors;
if(data.kind!=="permission.answer")return validate507.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.id!==void 0){const _errs2=errors;
if(typeof data.id!="string")return validate507.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.choice!==void 0){const _errs4=errors;
validate92(data.choice,{instancePath:instancePath+"/choice",parentData:data,parentDataProperty:"choice",rootData})||(vErrors=vErrors===null?validate92.errors:vErrors.
concat(validate92.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0}}else return validate507.errors=[0],!1;return validate507.errors=
vErrors,errors===0}const isPermissionChoice=validate509;function validate509(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;return typeof data!="string"?(validate509.errors=[0],!1):data==="once"||data==="conversation"||data==="always"||data==="deny"?(validate509.errors=vErrors,
errors===0):(validate509.errors=[0],!1)}const isPermissionRequest=validate510;function validate510(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.kind===void 0&&(missing0="kind")||data.id===void 0&&
(missing0="id")||data.tool===void 0&&(missing0="tool")||data.input===void 0&&(missing0="input")||data.choices===void 0&&(missing0="choices"))return validate510.
errors=[0],!1;if(data.kind!==void 0){const _errs1=errors;if(data.kind!=="permission.request")return validate510.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.id!==void 0){const _errs2=errors;if(typeof data.id!="string")return validate510.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){
if(data.tool!==void 0){const _errs4=errors;if(typeof data.tool!="string")return validate510.errors=[0],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){
if(data.input!==void 0){const _errs6=errors;validate79(data.input,{instancePath:instancePath+"/input",parentData:data,parentDataProperty:"input",rootData})||(vErrors=
vErrors===null?validate79.errors:vErrors.concat(validate79.errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.app!==
void 0){const _errs7=errors;if(typeof data.app!="string")return validate510.errors=[0],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0)if(data.choices!==
void 0){let data5=data.choices;const _errs9=errors;if(errors===_errs9)if(Array.isArray(data5)){var valid1=!0;const len0=data5.length;for(let i0=0;i0<len0;i0++){
const _errs11=errors;validate92(data5[i0],{instancePath:instancePath+"/choices/"+i0,parentData:data5,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate92.
errors:vErrors.concat(validate92.errors),errors=vErrors.length);var valid1=_errs11===errors;if(!valid1)break}}else return validate510.errors=[0],!1;var valid0=_errs9===
errors}else var valid0=!0}}}}}else return validate510.errors=[0],!1;return validate510.errors=vErrors,errors===0}const isPermissionResolved=validate513;function validate513(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.kind===void 0&&(missing0="kind")||data.id===void 0&&(missing0="id"))return validate513.errors=[0],!1;if(data.kind!==void 0){const _errs1=errors;if(data.
kind!=="permission.resolved")return validate513.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.id!==void 0){const _errs2=errors;
if(typeof data.id!="string")return validate513.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.choice!==void 0){const _errs4=errors;
validate92(data.choice,{instancePath:instancePath+"/choice",parentData:data,parentDataProperty:"choice",rootData})||(vErrors=vErrors===null?validate92.errors:vErrors.
concat(validate92.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0}}else return validate513.errors=[0],!1;return validate513.errors=
vErrors,errors===0}const isPingCommand=validate515;function validate515(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate515.errors=[0],
!1;if(data.type!==void 0&&data.type!=="ping")return validate515.errors=[0],!1}else return validate515.errors=[0],!1;return validate515.errors=vErrors,errors===0}
const isPolicyReport=validate516;function validate516(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.pattern===void 0&&(missing0="pattern"))return validate516.
errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="policy")return validate516.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.pattern!==void 0){const _errs2=errors;if(typeof data.pattern!="string")return validate516.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;
if(valid0)if(data.policy!==void 0){const _errs4=errors;validate50(data.policy,{instancePath:instancePath+"/policy",parentData:data,parentDataProperty:"policy",rootData})||
(vErrors=vErrors===null?validate50.errors:vErrors.concat(validate50.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0}}else return validate516.
errors=[0],!1;return validate516.errors=vErrors,errors===0}const isPolicyRule=validate518;function validate518(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.pattern===void 0&&(missing0=
"pattern")||data.policy===void 0&&(missing0="policy"))return validate518.errors=[0],!1;if(data.pattern!==void 0){const _errs1=errors;if(typeof data.pattern!="st\
ring")return validate518.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.policy!==void 0){const _errs3=errors;validate50(data.policy,
{instancePath:instancePath+"/policy",parentData:data,parentDataProperty:"policy",rootData})||(vErrors=vErrors===null?validate50.errors:vErrors.concat(validate50.
errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0}else return validate518.errors=[0],!1;return validate518.errors=vErrors,errors===0}
const isPongReport=validate520;function validate520(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate520.errors=[0],!1;if(data.type!==void 0&&
data.type!=="pong")return validate520.errors=[0],!1}else return validate520.errors=[0],!1;return validate520.errors=vErrors,errors===0}const isProgressParams=validate521,
schema284={type:"object",required:["progressToken","progress"],properties:{progressToken:{$ref:"#/$defs/RawId"},progress:{type:"number"},total:{type:"number"},message:{
$ref:"#/$defs/RawValue"}}};function validate521(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&
typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.progressToken===void 0&&(missing0="progressToken")||data.progress===void 0&&(missing0="progres\
s"))return validate521.errors=[0],!1;if(data.progressToken!==void 0){const _errs1=errors;validate314(data.progressToken,{instancePath:instancePath+"/progressTok\
en",parentData:data,parentDataProperty:"progressToken",rootData})||(vErrors=vErrors===null?validate314.errors:vErrors.concat(validate314.errors),errors=vErrors.
length);var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.progress!==void 0){let data1=data.progress;const _errs2=errors;if(!(typeof data1=="numb\
er"&&isFinite(data1)))return validate521.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.total!==void 0){let data2=data.total;const _errs4=errors;
if(!(typeof data2=="number"&&isFinite(data2)))return validate521.errors=[0],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.message!==void 0){
const _errs6=errors;validate141(data.message,{instancePath:instancePath+"/message",parentData:data,parentDataProperty:"message",rootData})||(vErrors=vErrors===null?
validate141.errors:vErrors.concat(validate141.errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0}}}else return validate521.errors=[0],
!1;return validate521.errors=vErrors,errors===0}const isPromptRequest=validate524;function validate524(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.kind===void 0&&(missing0="kind")||data.prompt===
void 0&&(missing0="prompt"))return validate524.errors=[0],!1;if(data.kind!==void 0){const _errs1=errors;if(data.kind!=="user.prompt")return validate524.errors=[
0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.prompt!==void 0){let data1=data.prompt;const _errs2=errors;if(errors===_errs2)if(typeof data1==
"string"){if(data1.length<1)return validate524.errors=[0],!1}else return validate524.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.
requestId!==void 0){const _errs4=errors;if(typeof data.requestId!="string")return validate524.errors=[0],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate524.
errors=[0],!1;return validate524.errors=vErrors,errors===0}const isProxySettings=validate525;function validate525(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.url===void 0&&(missing0="u\
rl"))return validate525.errors=[0],!1;if(data.url!==void 0){const _errs1=errors;if(typeof data.url!="string")return validate525.errors=[0],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0)if(data.except!==void 0){const _errs3=errors;if(typeof data.except!="string")return validate525.errors=[0],!1;var valid0=_errs3===
errors}else var valid0=!0}else return validate525.errors=[0],!1;return validate525.errors=vErrors,errors===0}const isQuestion=validate526;function validate526(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.id===void 0&&(missing0="id")||data.text===void 0&&(missing0="text")||data.choices===void 0&&(missing0="choices"))return validate526.errors=[0],!1;if(data.
id!==void 0){const _errs1=errors;if(typeof data.id!="string")return validate526.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.text!==
void 0){const _errs3=errors;if(typeof data.text!="string")return validate526.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.choices!==
void 0){let data2=data.choices;const _errs5=errors;if(errors===_errs5)if(Array.isArray(data2)){var valid1=!0;const len0=data2.length;for(let i0=0;i0<len0;i0++){
const _errs7=errors;validate63(data2[i0],{instancePath:instancePath+"/choices/"+i0,parentData:data2,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate63.
errors:vErrors.concat(validate63.errors),errors=vErrors.length);var valid1=_errs7===errors;if(!valid1)break}}else return validate526.errors=[0],!1;var valid0=_errs5===
errors}else var valid0=!0;if(valid0){if(data.detail!==void 0){const _errs8=errors;if(typeof data.detail!="string")return validate526.errors=[0],!1;var valid0=_errs8===
errors}else var valid0=!0;if(valid0)if(data.input!==void 0){const _errs10=errors;if(typeof data.input!="string")return validate526.errors=[0],!1;var valid0=_errs10===
errors}else var valid0=!0}}}}else return validate526.errors=[0],!1;return validate526.errors=vErrors,errors===0}const isRawId=validate528;function validate528(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1;const _errs1=errors;typeof data!="s\
tring"&&(vErrors===null?vErrors=[0]:vErrors.push(0),errors++);var _valid0=_errs1===errors;if(valid0=valid0||_valid0,!valid0){const _errs3=errors;typeof data=="n\
umber"&&isFinite(data)||(vErrors===null?vErrors=[0]:vErrors.push(0),errors++);var _valid0=_errs3===errors;valid0=valid0||_valid0}if(valid0)errors=_errs0,vErrors!==
null&&(_errs0?vErrors.length=_errs0:vErrors=null);else return vErrors===null?vErrors=[0]:vErrors.push(0),errors++,validate528.errors=vErrors,!1;return validate528.
errors=vErrors,errors===0}const isRawObject=validate529;function validate529(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;return data&&typeof data=="object"&&!Array.isArray(data)?(validate529.errors=vErrors,errors===0):(validate529.errors=[0],!1)}const isRawValue=validate530;
function validate530(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){return validate530.errors=null,!0}const isRecogniseKey=validate531;function validate531(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.key===void 0&&(missing0="key"))return validate531.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.
type!=="recognise")return validate531.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.key!==void 0){const _errs2=errors;if(typeof data.
key!="string")return validate531.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate531.errors=[0],!1;return validate531.errors=vErrors,
errors===0}const isReconnect=validate532;function validate532(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.name===void 0&&(missing0="name"))return validate532.
errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="reconnect")return validate532.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0)if(data.name!==void 0){const _errs2=errors;if(typeof data.name!="string")return validate532.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0}else
return validate532.errors=[0],!1;return validate532.errors=vErrors,errors===0}const isRelaySession=validate533;function validate533(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.tab===void 0&&
(missing0="tab")||data.mcp===void 0&&(missing0="mcp")||data.expires===void 0&&(missing0="expires"))return validate533.errors=[0],!1;if(data.tab!==void 0){const _errs1=errors;
if(typeof data.tab!="string")return validate533.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.mcp!==void 0){const _errs3=errors;
if(typeof data.mcp!="string")return validate533.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.expires!==void 0){let data2=data.expires;
const _errs5=errors;if(!(typeof data2=="number"&&isFinite(data2)))return validate533.errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate533.
errors=[0],!1;return validate533.errors=vErrors,errors===0}const isReloadCommand=validate534,schema294={type:"object",required:["type"],properties:{type:{const:"\
reload"}}};function validate534(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate534.errors=[0],!1;if(data.type!==void 0&&data.type!=="reloa\
d")return validate534.errors=[0],!1}else return validate534.errors=[0],!1;return validate534.errors=vErrors,errors===0}const isRemoveConnection=validate535;function validate535(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.name===void 0&&(missing0="name"))return validate535.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.
type!=="remove")return validate535.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.name!==void 0){const _errs2=errors;if(typeof data.
name!="string")return validate535.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate535.errors=[0],!1;return validate535.errors=vErrors,
errors===0}const isReplaceConnectionKey=validate536;function validate536(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.name===void 0&&(missing0=
"name")||data.key===void 0&&(missing0="key"))return validate536.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="key")return validate536.
errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.name!==void 0){const _errs2=errors;if(typeof data.name!="string")return validate536.
errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.key!==void 0){const _errs4=errors;if(typeof data.key!="string")return validate536.
errors=[0],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.variable!==void 0){const _errs6=errors;if(typeof data.variable!="string")return validate536.
errors=[0],!1;var valid0=_errs6===errors}else var valid0=!0}}}else return validate536.errors=[0],!1;return validate536.errors=vErrors,errors===0}const isRequestMeta=validate537,
schema297={type:"object",properties:{progressToken:{$ref:"#/$defs/RawId"},"io.modelcontextprotocol/protocolVersion":{type:"string"},"io.modelcontextprotocol/cli\
entCapabilities":{$ref:"#/$defs/RawObject"},"io.modelcontextprotocol/clientInfo":{$ref:"#/$defs/ClientInfo"}}};function validate537(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.progressToken!==void 0){
const _errs1=errors;validate314(data.progressToken,{instancePath:instancePath+"/progressToken",parentData:data,parentDataProperty:"progressToken",rootData})||(vErrors=
vErrors===null?validate314.errors:vErrors.concat(validate314.errors),errors=vErrors.length);var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data["io\
.modelcontextprotocol/protocolVersion"]!==void 0){const _errs2=errors;if(typeof data["io.modelcontextprotocol/protocolVersion"]!="string")return validate537.errors=
[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data["io.modelcontextprotocol/clientCapabilities"]!==void 0){const _errs4=errors;validate79(data["\
io.modelcontextprotocol/clientCapabilities"],{instancePath:instancePath+"/io.modelcontextprotocol~1clientCapabilities",parentData:data,parentDataProperty:"io.mo\
delcontextprotocol/clientCapabilities",rootData})||(vErrors=vErrors===null?validate79.errors:vErrors.concat(validate79.errors),errors=vErrors.length);var valid0=_errs4===
errors}else var valid0=!0;if(valid0)if(data["io.modelcontextprotocol/clientInfo"]!==void 0){const _errs5=errors;validate159(data["io.modelcontextprotocol/client\
Info"],{instancePath:instancePath+"/io.modelcontextprotocol~1clientInfo",parentData:data,parentDataProperty:"io.modelcontextprotocol/clientInfo",rootData})||(vErrors=
vErrors===null?validate159.errors:vErrors.concat(validate159.errors),errors=vErrors.length);var valid0=_errs5===errors}else var valid0=!0}}}else return validate537.
errors=[0],!1;return validate537.errors=vErrors,errors===0}const isRequestParams=validate541,schema298={type:"object",properties:{_meta:{$ref:"#/$defs/RawObject"},
name:{type:"string"},arguments:{$ref:"#/$defs/RawObject"},uri:{type:"string"},ref:{$ref:"#/$defs/CompletionTarget"},argument:{$ref:"#/$defs/RawObject"},context:{
$ref:"#/$defs/RawObject"},protocolVersion:{type:"string"},clientInfo:{$ref:"#/$defs/ClientInfo"},notifications:{$ref:"#/$defs/ListenFilter"},requestId:{$ref:"#/\
$defs/RawId"},cursor:{type:"string"}}};function validate541(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data._meta!==void 0){const _errs1=errors;validate79(data._meta,{instancePath:instancePath+"/_meta",parentData:data,
parentDataProperty:"_meta",rootData})||(vErrors=vErrors===null?validate79.errors:vErrors.concat(validate79.errors),errors=vErrors.length);var valid0=_errs1===errors}else
var valid0=!0;if(valid0){if(data.name!==void 0){const _errs2=errors;if(typeof data.name!="string")return validate541.errors=[0],!1;var valid0=_errs2===errors}else
var valid0=!0;if(valid0){if(data.arguments!==void 0){const _errs4=errors;validate79(data.arguments,{instancePath:instancePath+"/arguments",parentData:data,parentDataProperty:"\
arguments",rootData})||(vErrors=vErrors===null?validate79.errors:vErrors.concat(validate79.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0;
if(valid0){if(data.uri!==void 0){const _errs5=errors;if(typeof data.uri!="string")return validate541.errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0;
if(valid0){if(data.ref!==void 0){const _errs7=errors;validate163(data.ref,{instancePath:instancePath+"/ref",parentData:data,parentDataProperty:"ref",rootData})||
(vErrors=vErrors===null?validate163.errors:vErrors.concat(validate163.errors),errors=vErrors.length);var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.
argument!==void 0){const _errs8=errors;validate79(data.argument,{instancePath:instancePath+"/argument",parentData:data,parentDataProperty:"argument",rootData})||
(vErrors=vErrors===null?validate79.errors:vErrors.concat(validate79.errors),errors=vErrors.length);var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.
context!==void 0){const _errs9=errors;validate79(data.context,{instancePath:instancePath+"/context",parentData:data,parentDataProperty:"context",rootData})||(vErrors=
vErrors===null?validate79.errors:vErrors.concat(validate79.errors),errors=vErrors.length);var valid0=_errs9===errors}else var valid0=!0;if(valid0){if(data.protocolVersion!==
void 0){const _errs10=errors;if(typeof data.protocolVersion!="string")return validate541.errors=[0],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0){
if(data.clientInfo!==void 0){const _errs12=errors;validate159(data.clientInfo,{instancePath:instancePath+"/clientInfo",parentData:data,parentDataProperty:"clien\
tInfo",rootData})||(vErrors=vErrors===null?validate159.errors:vErrors.concat(validate159.errors),errors=vErrors.length);var valid0=_errs12===errors}else var valid0=!0;
if(valid0){if(data.notifications!==void 0){const _errs13=errors;validate465(data.notifications,{instancePath:instancePath+"/notifications",parentData:data,parentDataProperty:"\
notifications",rootData})||(vErrors=vErrors===null?validate465.errors:vErrors.concat(validate465.errors),errors=vErrors.length);var valid0=_errs13===errors}else
var valid0=!0;if(valid0){if(data.requestId!==void 0){const _errs14=errors;validate314(data.requestId,{instancePath:instancePath+"/requestId",parentData:data,parentDataProperty:"\
requestId",rootData})||(vErrors=vErrors===null?validate314.errors:vErrors.concat(validate314.errors),errors=vErrors.length);var valid0=_errs14===errors}else var valid0=!0;
if(valid0)if(data.cursor!==void 0){const _errs15=errors;if(typeof data.cursor!="string")return validate541.errors=[0],!1;var valid0=_errs15===errors}else var valid0=!0}}}}}}}}}}}else
return validate541.errors=[0],!1;return validate541.errors=vErrors,errors===0}const isResourceAction=validate550,schema299={oneOf:[{$ref:"#/$defs/RunAction"},{$ref:"\
#/$defs/ShowAction"},{$ref:"#/$defs/UrlAction"},{$ref:"#/$defs/OpenAppAction"},{$ref:"#/$defs/SwitchAction"}]},schema300={type:"object",required:["type","label",
"target"],properties:{type:{const:"run"},label:{type:"string"},target:{$ref:"#/$defs/RunTarget"},arguments:{$ref:"#/$defs/JsonObject"},immediate:{type:"boolean"}}};
function validate551(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.label===void 0&&(missing0="label")||data.target===void 0&&(missing0="targe\
t"))return validate551.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="run")return validate551.errors=[0],!1;var valid0=_errs1===errors}else
var valid0=!0;if(valid0){if(data.label!==void 0){const _errs2=errors;if(typeof data.label!="string")return validate551.errors=[0],!1;var valid0=_errs2===errors}else
var valid0=!0;if(valid0){if(data.target!==void 0){const _errs4=errors;validate332(data.target,{instancePath:instancePath+"/target",parentData:data,parentDataProperty:"\
target",rootData})||(vErrors=vErrors===null?validate332.errors:vErrors.concat(validate332.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0;
if(valid0){if(data.arguments!==void 0){const _errs5=errors;validate30(data.arguments,{instancePath:instancePath+"/arguments",parentData:data,parentDataProperty:"\
arguments",rootData})||(vErrors=vErrors===null?validate30.errors:vErrors.concat(validate30.errors),errors=vErrors.length);var valid0=_errs5===errors}else var valid0=!0;
if(valid0)if(data.immediate!==void 0){const _errs6=errors;if(typeof data.immediate!="boolean")return validate551.errors=[0],!1;var valid0=_errs6===errors}else var valid0=!0}}}}else
return validate551.errors=[0],!1;return validate551.errors=vErrors,errors===0}const schema301={type:"object",required:["type","label","app","tool","arguments"],
properties:{type:{const:"show"},label:{type:"string"},app:{type:"string"},tool:{type:"string"},arguments:{$ref:"#/$defs/JsonObject"}}};function validate555(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.label===void 0&&(missing0="label")||data.app===void 0&&(missing0="app")||data.tool===void 0&&(missing0="tool")||data.
arguments===void 0&&(missing0="arguments"))return validate555.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="show")return validate555.
errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.label!==void 0){const _errs2=errors;if(typeof data.label!="string")return validate555.
errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs4=errors;if(typeof data.app!="string")return validate555.
errors=[0],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.tool!==void 0){const _errs6=errors;if(typeof data.tool!="string")return validate555.
errors=[0],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0)if(data.arguments!==void 0){const _errs8=errors;validate30(data.arguments,{instancePath:instancePath+
"/arguments",parentData:data,parentDataProperty:"arguments",rootData})||(vErrors=vErrors===null?validate30.errors:vErrors.concat(validate30.errors),errors=vErrors.
length);var valid0=_errs8===errors}else var valid0=!0}}}}else return validate555.errors=[0],!1;return validate555.errors=vErrors,errors===0}const schema302={type:"\
object",required:["type","label","url"],properties:{type:{const:"url"},label:{type:"string"},url:{type:"string"}}};function validate558(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===
void 0&&(missing0="type")||data.label===void 0&&(missing0="label")||data.url===void 0&&(missing0="url"))return validate558.errors=[0],!1;if(data.type!==void 0){
const _errs1=errors;if(data.type!=="url")return validate558.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.label!==void 0){const _errs2=errors;
if(typeof data.label!="string")return validate558.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.url!==void 0){const _errs4=errors;
if(typeof data.url!="string")return validate558.errors=[0],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate558.errors=[0],!1;return validate558.
errors=vErrors,errors===0}const schema303={type:"object",required:["type","label","app","tool","to"],properties:{type:{const:"switch"},label:{type:"string"},app:{
type:"string"},tool:{type:"string"},to:{$ref:"#/$defs/SwitchPosition"}}},schema304={type:"string",enum:["off","on","ask"]};function validate562(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate562.errors=[0],!1):data==="off"||data==="on"||data===
"ask"?(validate562.errors=vErrors,errors===0):(validate562.errors=[0],!1)}function validate561(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.label===
void 0&&(missing0="label")||data.app===void 0&&(missing0="app")||data.tool===void 0&&(missing0="tool")||data.to===void 0&&(missing0="to"))return validate561.errors=
[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="switch")return validate561.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){
if(data.label!==void 0){const _errs2=errors;if(typeof data.label!="string")return validate561.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){
if(data.app!==void 0){const _errs4=errors;if(typeof data.app!="string")return validate561.errors=[0],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){
if(data.tool!==void 0){const _errs6=errors;if(typeof data.tool!="string")return validate561.errors=[0],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0)
if(data.to!==void 0){const _errs8=errors;validate562(data.to,{instancePath:instancePath+"/to",parentData:data,parentDataProperty:"to",rootData})||(vErrors=vErrors===
null?validate562.errors:vErrors.concat(validate562.errors),errors=vErrors.length);var valid0=_errs8===errors}else var valid0=!0}}}}else return validate561.errors=
[0],!1;return validate561.errors=vErrors,errors===0}function validate550(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;const _errs0=errors;let valid0=!1,passing0=null;const _errs1=errors;validate551(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===
null?validate551.errors:vErrors.concat(validate551.errors),errors=vErrors.length);var _valid0=_errs1===errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;
validate555(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate555.errors:vErrors.concat(validate555.errors),errors=vErrors.
length);var _valid0=_errs2===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,1];else{_valid0&&(valid0=!0,passing0=1);const _errs3=errors;validate558(data,
{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate558.errors:vErrors.concat(validate558.errors),errors=vErrors.length);var _valid0=_errs3===
errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,2];else{_valid0&&(valid0=!0,passing0=2);const _errs4=errors;validate471(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate471.errors:vErrors.concat(validate471.errors),errors=vErrors.length);var _valid0=_errs4===errors;if(_valid0&&valid0)
valid0=!1,passing0=[passing0,3];else{_valid0&&(valid0=!0,passing0=3);const _errs5=errors;validate561(data,{instancePath,parentData,parentDataProperty,rootData})||
(vErrors=vErrors===null?validate561.errors:vErrors.concat(validate561.errors),errors=vErrors.length);var _valid0=_errs5===errors;_valid0&&valid0?(valid0=!1,passing0=
[passing0,4]):_valid0&&(valid0=!0,passing0=4)}}}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else return vErrors===null?vErrors=
[0]:vErrors.push(0),errors++,validate550.errors=vErrors,!1;return validate550.errors=vErrors,errors===0}const isResourceChildren=validate565,schema305={type:"ob\
ject",required:["nodes"],properties:{nodes:{type:"array",items:{$ref:"#/$defs/ResourceNode"}}}},schema306={type:"object",required:["key","label","icon","hasChil\
dren","actions"],properties:{key:{type:"string"},label:{type:"string"},description:{type:"string"},tooltip:{type:"string"},icon:{$ref:"#/$defs/ResourceIcon"},hasChildren:{
type:"boolean"},problem:{type:"string"},actions:{type:"array",items:{$ref:"#/$defs/ResourceAction"}},page:{type:"integer",minimum:0}}},schema307={type:"string",
enum:["app","folder","tool","off","resource","prompt","environment","value","module","screen","flow","model","field","relation","document","script","query","pro\
blem"]};function validate567(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate567.
errors=[0],!1):data==="app"||data==="folder"||data==="tool"||data==="off"||data==="resource"||data==="prompt"||data==="environment"||data==="value"||data==="mod\
ule"||data==="screen"||data==="flow"||data==="model"||data==="field"||data==="relation"||data==="document"||data==="script"||data==="query"||data==="problem"?(validate567.
errors=vErrors,errors===0):(validate567.errors=[0],!1)}function validate566(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.key===void 0&&(missing0="key")||data.label===void 0&&(missing0=
"label")||data.icon===void 0&&(missing0="icon")||data.hasChildren===void 0&&(missing0="hasChildren")||data.actions===void 0&&(missing0="actions"))return validate566.
errors=[0],!1;if(data.key!==void 0){const _errs1=errors;if(typeof data.key!="string")return validate566.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.label!==void 0){const _errs3=errors;if(typeof data.label!="string")return validate566.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;
if(valid0){if(data.description!==void 0){const _errs5=errors;if(typeof data.description!="string")return validate566.errors=[0],!1;var valid0=_errs5===errors}else
var valid0=!0;if(valid0){if(data.tooltip!==void 0){const _errs7=errors;if(typeof data.tooltip!="string")return validate566.errors=[0],!1;var valid0=_errs7===errors}else
var valid0=!0;if(valid0){if(data.icon!==void 0){const _errs9=errors;validate567(data.icon,{instancePath:instancePath+"/icon",parentData:data,parentDataProperty:"\
icon",rootData})||(vErrors=vErrors===null?validate567.errors:vErrors.concat(validate567.errors),errors=vErrors.length);var valid0=_errs9===errors}else var valid0=!0;
if(valid0){if(data.hasChildren!==void 0){const _errs10=errors;if(typeof data.hasChildren!="boolean")return validate566.errors=[0],!1;var valid0=_errs10===errors}else
var valid0=!0;if(valid0){if(data.problem!==void 0){const _errs12=errors;if(typeof data.problem!="string")return validate566.errors=[0],!1;var valid0=_errs12===errors}else
var valid0=!0;if(valid0){if(data.actions!==void 0){let data7=data.actions;const _errs14=errors;if(errors===_errs14)if(Array.isArray(data7)){var valid1=!0;const len0=data7.
length;for(let i0=0;i0<len0;i0++){const _errs16=errors;validate550(data7[i0],{instancePath:instancePath+"/actions/"+i0,parentData:data7,parentDataProperty:i0,rootData})||
(vErrors=vErrors===null?validate550.errors:vErrors.concat(validate550.errors),errors=vErrors.length);var valid1=_errs16===errors;if(!valid1)break}}else return validate566.
errors=[0],!1;var valid0=_errs14===errors}else var valid0=!0;if(valid0)if(data.page!==void 0){let data9=data.page;const _errs17=errors;if(!(typeof data9=="numbe\
r"&&!(data9%1)&&!isNaN(data9)&&isFinite(data9)))return validate566.errors=[0],!1;if(errors===_errs17&&typeof data9=="number"&&isFinite(data9)&&(data9<0||isNaN(data9)))
return validate566.errors=[0],!1;var valid0=_errs17===errors}else var valid0=!0}}}}}}}}else return validate566.errors=[0],!1;return validate566.errors=vErrors,errors===
0}function validate565(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="obj\
ect"&&!Array.isArray(data)){let missing0;if(data.nodes===void 0&&(missing0="nodes"))return validate565.errors=[0],!1;if(data.nodes!==void 0){let data0=data.nodes;
if(errors===errors)if(Array.isArray(data0)){var valid1=!0;const len0=data0.length;for(let i0=0;i0<len0;i0++){const _errs3=errors;validate566(data0[i0],{instancePath:instancePath+
"/nodes/"+i0,parentData:data0,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate566.errors:vErrors.concat(validate566.errors),errors=vErrors.length);
var valid1=_errs3===errors;if(!valid1)break}}else return validate565.errors=[0],!1}}else return validate565.errors=[0],!1;return validate565.errors=vErrors,errors===
0}const isResourceIcon=validate571;function validate571(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!=
"string"?(validate571.errors=[0],!1):data==="app"||data==="folder"||data==="tool"||data==="off"||data==="resource"||data==="prompt"||data==="environment"||data===
"value"||data==="module"||data==="screen"||data==="flow"||data==="model"||data==="field"||data==="relation"||data==="document"||data==="script"||data==="query"||
data==="problem"?(validate571.errors=vErrors,errors===0):(validate571.errors=[0],!1)}const isResourceNode=validate572;function validate572(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
key===void 0&&(missing0="key")||data.label===void 0&&(missing0="label")||data.icon===void 0&&(missing0="icon")||data.hasChildren===void 0&&(missing0="hasChildre\
n")||data.actions===void 0&&(missing0="actions"))return validate572.errors=[0],!1;if(data.key!==void 0){const _errs1=errors;if(typeof data.key!="string")return validate572.
errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.label!==void 0){const _errs3=errors;if(typeof data.label!="string")return validate572.
errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.description!==void 0){const _errs5=errors;if(typeof data.description!="string")return validate572.
errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.tooltip!==void 0){const _errs7=errors;if(typeof data.tooltip!="string")return validate572.
errors=[0],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.icon!==void 0){const _errs9=errors;validate567(data.icon,{instancePath:instancePath+
"/icon",parentData:data,parentDataProperty:"icon",rootData})||(vErrors=vErrors===null?validate567.errors:vErrors.concat(validate567.errors),errors=vErrors.length);
var valid0=_errs9===errors}else var valid0=!0;if(valid0){if(data.hasChildren!==void 0){const _errs10=errors;if(typeof data.hasChildren!="boolean")return validate572.
errors=[0],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0){if(data.problem!==void 0){const _errs12=errors;if(typeof data.problem!="string")return validate572.
errors=[0],!1;var valid0=_errs12===errors}else var valid0=!0;if(valid0){if(data.actions!==void 0){let data7=data.actions;const _errs14=errors;if(errors===_errs14)
if(Array.isArray(data7)){var valid1=!0;const len0=data7.length;for(let i0=0;i0<len0;i0++){const _errs16=errors;validate550(data7[i0],{instancePath:instancePath+
"/actions/"+i0,parentData:data7,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate550.errors:vErrors.concat(validate550.errors),errors=vErrors.length);
var valid1=_errs16===errors;if(!valid1)break}}else return validate572.errors=[0],!1;var valid0=_errs14===errors}else var valid0=!0;if(valid0)if(data.page!==void 0){
let data9=data.page;const _errs17=errors;if(!(typeof data9=="number"&&!(data9%1)&&!isNaN(data9)&&isFinite(data9)))return validate572.errors=[0],!1;if(errors===_errs17&&
typeof data9=="number"&&isFinite(data9)&&(data9<0||isNaN(data9)))return validate572.errors=[0],!1;var valid0=_errs17===errors}else var valid0=!0}}}}}}}}else return validate572.
errors=[0],!1;return validate572.errors=vErrors,errors===0}const isResourcesRequest=validate575,schema310={oneOf:[{$ref:"#/$defs/ChildrenRequest"},{$ref:"#/$def\
s/SyncRequest"},{$ref:"#/$defs/FormRequest"},{$ref:"#/$defs/RunRequest"},{$ref:"#/$defs/ShowRequest"},{$ref:"#/$defs/SwitchRequest"},{$ref:"#/$defs/ContextReque\
st"},{$ref:"#/$defs/SkillsRequest"},{$ref:"#/$defs/ValidateRequest"}]},schema311={type:"object",required:["type"],properties:{type:{const:"sync"},app:{type:"str\
ing"},workspace:{type:"string"}}};function validate577(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate577.errors=[0],!1;if(data.type!==void 0){
const _errs1=errors;if(data.type!=="sync")return validate577.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;
if(typeof data.app!="string")return validate577.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.workspace!==void 0){const _errs4=errors;
if(typeof data.workspace!="string")return validate577.errors=[0],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate577.errors=[0],!1;return validate577.
errors=vErrors,errors===0}const schema312={type:"object",required:["type","target","text"],properties:{type:{const:"run"},workspace:{type:"string"},target:{$ref:"\
#/$defs/RunTarget"},text:{type:"string"}}};function validate580(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.target===void 0&&(missing0="targ\
et")||data.text===void 0&&(missing0="text"))return validate580.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="run")return validate580.
errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.workspace!==void 0){const _errs2=errors;if(typeof data.workspace!="string")return validate580.
errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.target!==void 0){const _errs4=errors;validate332(data.target,{instancePath:instancePath+
"/target",parentData:data,parentDataProperty:"target",rootData})||(vErrors=vErrors===null?validate332.errors:vErrors.concat(validate332.errors),errors=vErrors.length);
var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.text!==void 0){const _errs5=errors;if(typeof data.text!="string")return validate580.errors=[0],!1;
var valid0=_errs5===errors}else var valid0=!0}}}else return validate580.errors=[0],!1;return validate580.errors=vErrors,errors===0}const schema313={type:"object",
required:["type","app","tool","arguments"],properties:{type:{const:"show"},workspace:{type:"string"},app:{type:"string"},tool:{type:"string"},arguments:{$ref:"#\
/$defs/JsonObject"}}};function validate583(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&
typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0="app")||data.tool===void 0&&(missing0=
"tool")||data.arguments===void 0&&(missing0="arguments"))return validate583.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="show")return validate583.
errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.workspace!==void 0){const _errs2=errors;if(typeof data.workspace!="string")return validate583.
errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs4=errors;if(typeof data.app!="string")return validate583.
errors=[0],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.tool!==void 0){const _errs6=errors;if(typeof data.tool!="string")return validate583.
errors=[0],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0)if(data.arguments!==void 0){const _errs8=errors;validate30(data.arguments,{instancePath:instancePath+
"/arguments",parentData:data,parentDataProperty:"arguments",rootData})||(vErrors=vErrors===null?validate30.errors:vErrors.concat(validate30.errors),errors=vErrors.
length);var valid0=_errs8===errors}else var valid0=!0}}}}else return validate583.errors=[0],!1;return validate583.errors=vErrors,errors===0}const schema314={type:"\
object",required:["type","app","tool","to"],properties:{type:{const:"switch"},app:{type:"string"},tool:{type:"string"},to:{$ref:"#/$defs/SwitchPosition"}}};function validate586(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0="app")||data.tool===void 0&&(missing0="tool")||data.to===void 0&&(missing0="to"))return validate586.
errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="switch")return validate586.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.app!="string")return validate586.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;
if(valid0){if(data.tool!==void 0){const _errs4=errors;if(typeof data.tool!="string")return validate586.errors=[0],!1;var valid0=_errs4===errors}else var valid0=!0;
if(valid0)if(data.to!==void 0){const _errs6=errors;validate562(data.to,{instancePath:instancePath+"/to",parentData:data,parentDataProperty:"to",rootData})||(vErrors=
vErrors===null?validate562.errors:vErrors.concat(validate562.errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0}}}else return validate586.
errors=[0],!1;return validate586.errors=vErrors,errors===0}const schema315={type:"object",required:["type","workspace"],properties:{type:{const:"skills"},workspace:{
type:"string"}}};function validate590(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.workspace===void 0&&(missing0="workspace"))return validate590.errors=
[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="skills")return validate590.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)
if(data.workspace!==void 0){const _errs2=errors;if(typeof data.workspace!="string")return validate590.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0}else
return validate590.errors=[0],!1;return validate590.errors=vErrors,errors===0}const schema316={type:"object",required:["type","workspace","task","authority","br\
owser"],properties:{type:{const:"validate"},workspace:{type:"string"},task:{type:"string"},authority:{$ref:"#/$defs/Authority"},browser:{type:"boolean"}}};function validate592(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.workspace===void 0&&(missing0="workspace")||data.task===void 0&&(missing0="task")||data.authority===void 0&&(missing0=
"authority")||data.browser===void 0&&(missing0="browser"))return validate592.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="validate")
return validate592.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.workspace!==void 0){const _errs2=errors;if(typeof data.workspace!=
"string")return validate592.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.task!==void 0){const _errs4=errors;if(typeof data.task!=
"string")return validate592.errors=[0],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.authority!==void 0){const _errs6=errors;validate67(data.
authority,{instancePath:instancePath+"/authority",parentData:data,parentDataProperty:"authority",rootData})||(vErrors=vErrors===null?validate67.errors:vErrors.concat(
validate67.errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0;if(valid0)if(data.browser!==void 0){const _errs7=errors;if(typeof data.browser!=
"boolean")return validate592.errors=[0],!1;var valid0=_errs7===errors}else var valid0=!0}}}}else return validate592.errors=[0],!1;return validate592.errors=vErrors,
errors===0}function validate575(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1,
passing0=null;const _errs1=errors;validate127(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate127.errors:vErrors.concat(
validate127.errors),errors=vErrors.length);var _valid0=_errs1===errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate577(data,{instancePath,parentData,
parentDataProperty,rootData})||(vErrors=vErrors===null?validate577.errors:vErrors.concat(validate577.errors),errors=vErrors.length);var _valid0=_errs2===errors;
if(_valid0&&valid0)valid0=!1,passing0=[passing0,1];else{_valid0&&(valid0=!0,passing0=1);const _errs3=errors;validate331(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate331.errors:vErrors.concat(validate331.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)
valid0=!1,passing0=[passing0,2];else{_valid0&&(valid0=!0,passing0=2);const _errs4=errors;validate580(data,{instancePath,parentData,parentDataProperty,rootData})||
(vErrors=vErrors===null?validate580.errors:vErrors.concat(validate580.errors),errors=vErrors.length);var _valid0=_errs4===errors;if(_valid0&&valid0)valid0=!1,passing0=
[passing0,3];else{_valid0&&(valid0=!0,passing0=3);const _errs5=errors;validate583(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===
null?validate583.errors:vErrors.concat(validate583.errors),errors=vErrors.length);var _valid0=_errs5===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,4];else{
_valid0&&(valid0=!0,passing0=4);const _errs6=errors;validate586(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate586.
errors:vErrors.concat(validate586.errors),errors=vErrors.length);var _valid0=_errs6===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,5];else{_valid0&&(valid0=
!0,passing0=5);const _errs7=errors;validate207(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate207.errors:vErrors.concat(
validate207.errors),errors=vErrors.length);var _valid0=_errs7===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,6];else{_valid0&&(valid0=!0,passing0=6);const _errs8=errors;
validate590(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate590.errors:vErrors.concat(validate590.errors),errors=vErrors.
length);var _valid0=_errs8===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,7];else{_valid0&&(valid0=!0,passing0=7);const _errs9=errors;validate592(data,
{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate592.errors:vErrors.concat(validate592.errors),errors=vErrors.length);var _valid0=_errs9===
errors;_valid0&&valid0?(valid0=!1,passing0=[passing0,8]):_valid0&&(valid0=!0,passing0=8)}}}}}}}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:
vErrors=null);else return vErrors===null?vErrors=[0]:vErrors.push(0),errors++,validate575.errors=vErrors,!1;return validate575.errors=vErrors,errors===0}const isRetireRequest=validate595;
function validate595(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate595.errors=[0],!1;if(data.type!==void 0&&data.type!=="retire")return validate595.
errors=[0],!1}else return validate595.errors=[0],!1;return validate595.errors=vErrors,errors===0}const isRpcError=validate596,schema318={type:"object",required:[
"code","message"],properties:{code:{type:"integer"},message:{type:"string"},data:{$ref:"#/$defs/RawValue"}}};function validate596(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.code===
void 0&&(missing0="code")||data.message===void 0&&(missing0="message"))return validate596.errors=[0],!1;if(data.code!==void 0){let data0=data.code;const _errs1=errors;
if(!(typeof data0=="number"&&!(data0%1)&&!isNaN(data0)&&isFinite(data0)))return validate596.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){
if(data.message!==void 0){const _errs3=errors;if(typeof data.message!="string")return validate596.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)
if(data.data!==void 0){const _errs5=errors;validate141(data.data,{instancePath:instancePath+"/data",parentData:data,parentDataProperty:"data",rootData})||(vErrors=
vErrors===null?validate141.errors:vErrors.concat(validate141.errors),errors=vErrors.length);var valid0=_errs5===errors}else var valid0=!0}}else return validate596.
errors=[0],!1;return validate596.errors=vErrors,errors===0}const isRunAction=validate598;function validate598(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.label===void 0&&(missing0="label")||data.target===void 0&&(missing0="target"))return validate598.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;
if(data.type!=="run")return validate598.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.label!==void 0){const _errs2=errors;if(typeof data.
label!="string")return validate598.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.target!==void 0){const _errs4=errors;validate332(
data.target,{instancePath:instancePath+"/target",parentData:data,parentDataProperty:"target",rootData})||(vErrors=vErrors===null?validate332.errors:vErrors.concat(
validate332.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.arguments!==void 0){const _errs5=errors;validate30(data.
arguments,{instancePath:instancePath+"/arguments",parentData:data,parentDataProperty:"arguments",rootData})||(vErrors=vErrors===null?validate30.errors:vErrors.concat(
validate30.errors),errors=vErrors.length);var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.immediate!==void 0){const _errs6=errors;if(typeof data.
immediate!="boolean")return validate598.errors=[0],!1;var valid0=_errs6===errors}else var valid0=!0}}}}else return validate598.errors=[0],!1;return validate598.
errors=vErrors,errors===0}const isRunForm=validate601,schema320={type:"object",required:["text"],properties:{text:{type:"string"}}};function validate601(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
text===void 0&&(missing0="text"))return validate601.errors=[0],!1;if(data.text!==void 0&&typeof data.text!="string")return validate601.errors=[0],!1}else return validate601.
errors=[0],!1;return validate601.errors=vErrors,errors===0}const isRunKind=validate602;function validate602(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate602.errors=[0],!1):data==="tool"||data==="prompt"||data==="resource"?(validate602.
errors=vErrors,errors===0):(validate602.errors=[0],!1)}const isRunReply=validate603,schema322={type:"object",required:["text"],properties:{text:{type:"string"},
error:{type:"string"}}};function validate603(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&
typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.text===void 0&&(missing0="text"))return validate603.errors=[0],!1;if(data.text!==void 0){const _errs1=errors;
if(typeof data.text!="string")return validate603.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.error!==void 0){const _errs3=errors;
if(typeof data.error!="string")return validate603.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate603.errors=[0],!1;return validate603.
errors=vErrors,errors===0}const isRunRequest=validate604;function validate604(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.target===void 0&&(missing0=
"target")||data.text===void 0&&(missing0="text"))return validate604.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="run")return validate604.
errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.workspace!==void 0){const _errs2=errors;if(typeof data.workspace!="string")return validate604.
errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.target!==void 0){const _errs4=errors;validate332(data.target,{instancePath:instancePath+
"/target",parentData:data,parentDataProperty:"target",rootData})||(vErrors=vErrors===null?validate332.errors:vErrors.concat(validate332.errors),errors=vErrors.length);
var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.text!==void 0){const _errs5=errors;if(typeof data.text!="string")return validate604.errors=[0],!1;
var valid0=_errs5===errors}else var valid0=!0}}}else return validate604.errors=[0],!1;return validate604.errors=vErrors,errors===0}const isRunTarget=validate606;
function validate606(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.app===void 0&&(missing0="app")||data.kind===void 0&&(missing0="kind")||data.name===void 0&&(missing0="name"))return validate606.
errors=[0],!1;if(data.app!==void 0){const _errs1=errors;if(typeof data.app!="string")return validate606.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.kind!==void 0){const _errs3=errors;validate333(data.kind,{instancePath:instancePath+"/kind",parentData:data,parentDataProperty:"kind",rootData})||
(vErrors=vErrors===null?validate333.errors:vErrors.concat(validate333.errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.
name!==void 0){const _errs4=errors;if(typeof data.name!="string")return validate606.errors=[0],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate606.
errors=[0],!1;return validate606.errors=vErrors,errors===0}const isSchemaReport=validate608,schema325={type:"object",required:["contract","files"],properties:{contract:{
type:"integer",minimum:0},files:{type:"array",items:{type:"string"}}}};function validate608(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.contract===void 0&&(missing0="contract")||data.
files===void 0&&(missing0="files"))return validate608.errors=[0],!1;if(data.contract!==void 0){let data0=data.contract;const _errs1=errors;if(!(typeof data0=="n\
umber"&&!(data0%1)&&!isNaN(data0)&&isFinite(data0)))return validate608.errors=[0],!1;if(errors===_errs1&&typeof data0=="number"&&isFinite(data0)&&(data0<0||isNaN(
data0)))return validate608.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.files!==void 0){let data1=data.files;const _errs3=errors;
if(errors===_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;if(typeof data1[i0]!="string")return validate608.
errors=[0],!1;var valid1=_errs5===errors;if(!valid1)break}}else return validate608.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate608.
errors=[0],!1;return validate608.errors=vErrors,errors===0}const isServerGreeting=validate609,schema326={type:"object",properties:{protocolVersion:{type:"string"},
supportedVersions:{type:"array",items:{type:"string"}},capabilities:{$ref:"#/$defs/ServerOffers"},serverInfo:{$ref:"#/$defs/ServerName"},_meta:{$ref:"#/$defs/Gr\
eetingMeta"},instructions:{$ref:"#/$defs/RawValue"}}},schema327={type:"object",properties:{tools:{$ref:"#/$defs/ListOffer"},prompts:{$ref:"#/$defs/ListOffer"},resources:{
$ref:"#/$defs/ListOffer"},completions:{$ref:"#/$defs/RawObject"}}};function validate610(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.tools!==void 0){const _errs1=errors;validate458(data.tools,{instancePath:instancePath+
"/tools",parentData:data,parentDataProperty:"tools",rootData})||(vErrors=vErrors===null?validate458.errors:vErrors.concat(validate458.errors),errors=vErrors.length);
var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.prompts!==void 0){const _errs2=errors;validate458(data.prompts,{instancePath:instancePath+"/pro\
mpts",parentData:data,parentDataProperty:"prompts",rootData})||(vErrors=vErrors===null?validate458.errors:vErrors.concat(validate458.errors),errors=vErrors.length);
var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.resources!==void 0){const _errs3=errors;validate458(data.resources,{instancePath:instancePath+"\
/resources",parentData:data,parentDataProperty:"resources",rootData})||(vErrors=vErrors===null?validate458.errors:vErrors.concat(validate458.errors),errors=vErrors.
length);var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.completions!==void 0){const _errs4=errors;validate79(data.completions,{instancePath:instancePath+
"/completions",parentData:data,parentDataProperty:"completions",rootData})||(vErrors=vErrors===null?validate79.errors:vErrors.concat(validate79.errors),errors=vErrors.
length);var valid0=_errs4===errors}else var valid0=!0}}}else return validate610.errors=[0],!1;return validate610.errors=vErrors,errors===0}function validate609(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.
protocolVersion!==void 0){const _errs1=errors;if(typeof data.protocolVersion!="string")return validate609.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.supportedVersions!==void 0){let data1=data.supportedVersions;const _errs3=errors;if(errors===_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.
length;for(let i0=0;i0<len0;i0++){const _errs5=errors;if(typeof data1[i0]!="string")return validate609.errors=[0],!1;var valid1=_errs5===errors;if(!valid1)break}}else
return validate609.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.capabilities!==void 0){const _errs7=errors;validate610(data.capabilities,
{instancePath:instancePath+"/capabilities",parentData:data,parentDataProperty:"capabilities",rootData})||(vErrors=vErrors===null?validate610.errors:vErrors.concat(
validate610.errors),errors=vErrors.length);var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.serverInfo!==void 0){const _errs8=errors;validate379(
data.serverInfo,{instancePath:instancePath+"/serverInfo",parentData:data,parentDataProperty:"serverInfo",rootData})||(vErrors=vErrors===null?validate379.errors:
vErrors.concat(validate379.errors),errors=vErrors.length);var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data._meta!==void 0){const _errs9=errors;validate378(
data._meta,{instancePath:instancePath+"/_meta",parentData:data,parentDataProperty:"_meta",rootData})||(vErrors=vErrors===null?validate378.errors:vErrors.concat(
validate378.errors),errors=vErrors.length);var valid0=_errs9===errors}else var valid0=!0;if(valid0)if(data.instructions!==void 0){const _errs10=errors;validate141(
data.instructions,{instancePath:instancePath+"/instructions",parentData:data,parentDataProperty:"instructions",rootData})||(vErrors=vErrors===null?validate141.errors:
vErrors.concat(validate141.errors),errors=vErrors.length);var valid0=_errs10===errors}else var valid0=!0}}}}}else return validate609.errors=[0],!1;return validate609.
errors=vErrors,errors===0}const isServerName=validate619;function validate619(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate619.
errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.title!==void 0){const _errs3=errors;if(typeof data.title!="string")return validate619.
errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate619.errors=[0],!1;return validate619.errors=vErrors,errors===0}const isServerOffers=validate620;
function validate620(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){if(data.tools!==void 0){const _errs1=errors;validate458(data.tools,{instancePath:instancePath+"/tools",parentData:data,parentDataProperty:"\
tools",rootData})||(vErrors=vErrors===null?validate458.errors:vErrors.concat(validate458.errors),errors=vErrors.length);var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.prompts!==void 0){const _errs2=errors;validate458(data.prompts,{instancePath:instancePath+"/prompts",parentData:data,parentDataProperty:"prom\
pts",rootData})||(vErrors=vErrors===null?validate458.errors:vErrors.concat(validate458.errors),errors=vErrors.length);var valid0=_errs2===errors}else var valid0=!0;
if(valid0){if(data.resources!==void 0){const _errs3=errors;validate458(data.resources,{instancePath:instancePath+"/resources",parentData:data,parentDataProperty:"\
resources",rootData})||(vErrors=vErrors===null?validate458.errors:vErrors.concat(validate458.errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0;
if(valid0)if(data.completions!==void 0){const _errs4=errors;validate79(data.completions,{instancePath:instancePath+"/completions",parentData:data,parentDataProperty:"\
completions",rootData})||(vErrors=vErrors===null?validate79.errors:vErrors.concat(validate79.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0}}}else
return validate620.errors=[0],!1;return validate620.errors=vErrors,errors===0}const isSetupOutcome=validate625;function validate625(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate625.errors=[0],!1):data==="unchanged"||data==="added"||data===
"updated"||data==="removed"||data==="failed"?(validate625.errors=vErrors,errors===0):(validate625.errors=[0],!1)}const isShellToViewed=validate626,schema331={oneOf:[
{$ref:"#/$defs/WebCall"},{$ref:"#/$defs/WebCancel"},{$ref:"#/$defs/WebProbe"},{$ref:"#/$defs/WebPickMode"}]},schema332={type:"object",required:["type","id","doc\
ument","root","tool","input","firstRef"],properties:{type:{const:"craft-web:call"},root:{type:"string"},id:{type:"integer",minimum:0},document:{type:"string"},tool:{
type:"string"},input:{$ref:"#/$defs/JsonObject"},firstRef:{type:"integer",minimum:0}}};function validate627(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.id===void 0&&(missing0="id")||data.document===void 0&&(missing0="document")||data.root===void 0&&(missing0="root")||data.tool===void 0&&(missing0="\
tool")||data.input===void 0&&(missing0="input")||data.firstRef===void 0&&(missing0="firstRef"))return validate627.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;
if(data.type!=="craft-web:call")return validate627.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.root!==void 0){const _errs2=errors;
if(typeof data.root!="string")return validate627.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.id!==void 0){let data2=data.id;const _errs4=errors;
if(!(typeof data2=="number"&&!(data2%1)&&!isNaN(data2)&&isFinite(data2)))return validate627.errors=[0],!1;if(errors===_errs4&&typeof data2=="number"&&isFinite(data2)&&
(data2<0||isNaN(data2)))return validate627.errors=[0],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.document!==void 0){const _errs6=errors;
if(typeof data.document!="string")return validate627.errors=[0],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.tool!==void 0){const _errs8=errors;
if(typeof data.tool!="string")return validate627.errors=[0],!1;var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.input!==void 0){const _errs10=errors;
validate30(data.input,{instancePath:instancePath+"/input",parentData:data,parentDataProperty:"input",rootData})||(vErrors=vErrors===null?validate30.errors:vErrors.
concat(validate30.errors),errors=vErrors.length);var valid0=_errs10===errors}else var valid0=!0;if(valid0)if(data.firstRef!==void 0){let data6=data.firstRef;const _errs11=errors;
if(!(typeof data6=="number"&&!(data6%1)&&!isNaN(data6)&&isFinite(data6)))return validate627.errors=[0],!1;if(errors===_errs11&&typeof data6=="number"&&isFinite(
data6)&&(data6<0||isNaN(data6)))return validate627.errors=[0],!1;var valid0=_errs11===errors}else var valid0=!0}}}}}}else return validate627.errors=[0],!1;return validate627.
errors=vErrors,errors===0}const schema333={type:"object",required:["type","id"],properties:{type:{const:"craft-web:cancel"},id:{type:"integer",minimum:0}}};function validate630(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.id===void 0&&(missing0="id"))return validate630.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.
type!=="craft-web:cancel")return validate630.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.id!==void 0){let data1=data.id;const _errs2=errors;
if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate630.errors=[0],!1;if(errors===_errs2&&typeof data1=="number"&&isFinite(data1)&&
(data1<0||isNaN(data1)))return validate630.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate630.errors=[0],!1;return validate630.
errors=vErrors,errors===0}const schema334={type:"object",required:["type"],properties:{type:{const:"craft-web:probe"}}};function validate632(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
type===void 0&&(missing0="type"))return validate632.errors=[0],!1;if(data.type!==void 0&&data.type!=="craft-web:probe")return validate632.errors=[0],!1}else return validate632.
errors=[0],!1;return validate632.errors=vErrors,errors===0}const schema335={type:"object",required:["type","on"],properties:{type:{const:"craft-web:pick"},on:{type:"\
boolean"}}};function validate634(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.on===void 0&&(missing0="on"))return validate634.errors=[0],!1;if(data.
type!==void 0){const _errs1=errors;if(data.type!=="craft-web:pick")return validate634.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.
on!==void 0){const _errs2=errors;if(typeof data.on!="boolean")return validate634.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate634.
errors=[0],!1;return validate634.errors=vErrors,errors===0}function validate626(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;const _errs0=errors;let valid0=!1,passing0=null;const _errs1=errors;validate627(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===
null?validate627.errors:vErrors.concat(validate627.errors),errors=vErrors.length);var _valid0=_errs1===errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;
validate630(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate630.errors:vErrors.concat(validate630.errors),errors=vErrors.
length);var _valid0=_errs2===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,1];else{_valid0&&(valid0=!0,passing0=1);const _errs3=errors;validate632(data,
{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate632.errors:vErrors.concat(validate632.errors),errors=vErrors.length);var _valid0=_errs3===
errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,2];else{_valid0&&(valid0=!0,passing0=2);const _errs4=errors;validate634(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate634.errors:vErrors.concat(validate634.errors),errors=vErrors.length);var _valid0=_errs4===errors;_valid0&&valid0?(valid0=
!1,passing0=[passing0,3]):_valid0&&(valid0=!0,passing0=3)}}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else return vErrors===
null?vErrors=[0]:vErrors.push(0),errors++,validate626.errors=vErrors,!1;return validate626.errors=vErrors,errors===0}const isShowAction=validate636;function validate636(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.label===void 0&&(missing0="label")||data.app===void 0&&(missing0="app")||data.tool===void 0&&(missing0="tool")||data.
arguments===void 0&&(missing0="arguments"))return validate636.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="show")return validate636.
errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.label!==void 0){const _errs2=errors;if(typeof data.label!="string")return validate636.
errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs4=errors;if(typeof data.app!="string")return validate636.
errors=[0],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.tool!==void 0){const _errs6=errors;if(typeof data.tool!="string")return validate636.
errors=[0],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0)if(data.arguments!==void 0){const _errs8=errors;validate30(data.arguments,{instancePath:instancePath+
"/arguments",parentData:data,parentDataProperty:"arguments",rootData})||(vErrors=vErrors===null?validate30.errors:vErrors.concat(validate30.errors),errors=vErrors.
length);var valid0=_errs8===errors}else var valid0=!0}}}}else return validate636.errors=[0],!1;return validate636.errors=vErrors,errors===0}const isShowChatCommand=validate638;
function validate638(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate638.errors=[0],!1;if(data.type!==void 0&&data.type!=="show-chat")
return validate638.errors=[0],!1}else return validate638.errors=[0],!1;return validate638.errors=vErrors,errors===0}const isShowRequest=validate639;function validate639(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0="app")||data.tool===void 0&&(missing0="tool")||data.arguments===void 0&&(missing0="argume\
nts"))return validate639.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="show")return validate639.errors=[0],!1;var valid0=_errs1===errors}else
var valid0=!0;if(valid0){if(data.workspace!==void 0){const _errs2=errors;if(typeof data.workspace!="string")return validate639.errors=[0],!1;var valid0=_errs2===
errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs4=errors;if(typeof data.app!="string")return validate639.errors=[0],!1;var valid0=_errs4===
errors}else var valid0=!0;if(valid0){if(data.tool!==void 0){const _errs6=errors;if(typeof data.tool!="string")return validate639.errors=[0],!1;var valid0=_errs6===
errors}else var valid0=!0;if(valid0)if(data.arguments!==void 0){const _errs8=errors;validate30(data.arguments,{instancePath:instancePath+"/arguments",parentData:data,
parentDataProperty:"arguments",rootData})||(vErrors=vErrors===null?validate30.errors:vErrors.concat(validate30.errors),errors=vErrors.length);var valid0=_errs8===
errors}else var valid0=!0}}}}else return validate639.errors=[0],!1;return validate639.errors=vErrors,errors===0}const isSignIn=validate641,schema339={type:"obje\
ct",required:["key"],properties:{key:{type:"string"},workspace:{type:"string"}}};function validate641(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.key===void 0&&(missing0="key"))return validate641.
errors=[0],!1;if(data.key!==void 0){const _errs1=errors;if(typeof data.key!="string")return validate641.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0)if(data.workspace!==void 0){const _errs3=errors;if(typeof data.workspace!="string")return validate641.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0}else
return validate641.errors=[0],!1;return validate641.errors=vErrors,errors===0}const isSignInRequest=validate642,schema340={type:"object",required:["ticket"],properties:{
ticket:{type:"string"}}};function validate642(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&
typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.ticket===void 0&&(missing0="ticket"))return validate642.errors=[0],!1;if(data.ticket!==void 0&&
typeof data.ticket!="string")return validate642.errors=[0],!1}else return validate642.errors=[0],!1;return validate642.errors=vErrors,errors===0}const isSkillsRequest=validate643;
function validate643(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.workspace===void 0&&(missing0="workspace"))return validate643.errors=[0],!1;
if(data.type!==void 0){const _errs1=errors;if(data.type!=="skills")return validate643.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.
workspace!==void 0){const _errs2=errors;if(typeof data.workspace!="string")return validate643.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate643.
errors=[0],!1;return validate643.errors=vErrors,errors===0}const isSocketChallenge=validate644,schema342={type:"object",required:["serverNonce","serverProof"],properties:{
serverNonce:{type:"string"},serverProof:{type:"string"}}};function validate644(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.serverNonce===void 0&&(missing0="serverNonce")||data.serverProof===
void 0&&(missing0="serverProof"))return validate644.errors=[0],!1;if(data.serverNonce!==void 0){const _errs1=errors;if(typeof data.serverNonce!="string")return validate644.
errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.serverProof!==void 0){const _errs3=errors;if(typeof data.serverProof!="string")return validate644.
errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate644.errors=[0],!1;return validate644.errors=vErrors,errors===0}const isSocketCredentials=validate645,
schema343={type:"object",properties:{token:{type:"string"},clientNonce:{type:"string"},proof:{type:"string"}}};function validate645(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.token!==void 0){const _errs1=errors;
if(typeof data.token!="string")return validate645.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.clientNonce!==void 0){const _errs3=errors;
if(typeof data.clientNonce!="string")return validate645.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.proof!==void 0){const _errs5=errors;
if(typeof data.proof!="string")return validate645.errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate645.errors=[0],!1;return validate645.
errors=vErrors,errors===0}const isSocketReply=validate646,schema344={type:"object",required:["ok"],properties:{id:{$ref:"#/$defs/RawValue"},ok:{type:"boolean"},
result:{$ref:"#/$defs/RawValue"},error:{type:"string"}}};function validate646(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.ok===void 0&&(missing0="ok"))return validate646.errors=[0],!1;
if(data.id!==void 0){const _errs1=errors;validate141(data.id,{instancePath:instancePath+"/id",parentData:data,parentDataProperty:"id",rootData})||(vErrors=vErrors===
null?validate141.errors:vErrors.concat(validate141.errors),errors=vErrors.length);var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.ok!==void 0){
const _errs2=errors;if(typeof data.ok!="boolean")return validate646.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.result!==void 0){
const _errs4=errors;validate141(data.result,{instancePath:instancePath+"/result",parentData:data,parentDataProperty:"result",rootData})||(vErrors=vErrors===null?
validate141.errors:vErrors.concat(validate141.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.error!==void 0){const _errs5=errors;
if(typeof data.error!="string")return validate646.errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0}}}else return validate646.errors=[0],!1;return validate646.
errors=vErrors,errors===0}const isSocketRequest=validate649,schema345={type:"object",required:["method"],properties:{id:{$ref:"#/$defs/RawValue"},method:{type:"\
string"},params:{$ref:"#/$defs/RawValue"},key:{type:"string"}}};function validate649(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.method===void 0&&(missing0="method"))return validate649.errors=
[0],!1;if(data.id!==void 0){const _errs1=errors;validate141(data.id,{instancePath:instancePath+"/id",parentData:data,parentDataProperty:"id",rootData})||(vErrors=
vErrors===null?validate141.errors:vErrors.concat(validate141.errors),errors=vErrors.length);var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.method!==
void 0){const _errs2=errors;if(typeof data.method!="string")return validate649.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.params!==
void 0){const _errs4=errors;validate141(data.params,{instancePath:instancePath+"/params",parentData:data,parentDataProperty:"params",rootData})||(vErrors=vErrors===
null?validate141.errors:vErrors.concat(validate141.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.key!==void 0){
const _errs5=errors;if(typeof data.key!="string")return validate649.errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0}}}else return validate649.errors=
[0],!1;return validate649.errors=vErrors,errors===0}const isStatusRequest=validate652;function validate652(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate652.
errors=[0],!1;if(data.type!==void 0&&data.type!=="status")return validate652.errors=[0],!1}else return validate652.errors=[0],!1;return validate652.errors=vErrors,
errors===0}const isStopRequest=validate653;function validate653(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate653.errors=[0],!1;if(data.
type!==void 0&&data.type!=="stop")return validate653.errors=[0],!1}else return validate653.errors=[0],!1;return validate653.errors=vErrors,errors===0}const isStopped=validate654,
schema348={type:"object",required:["stopped"],properties:{stopped:{type:"boolean"}}};function validate654(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.stopped===void 0&&(missing0="stopped"))return validate654.
errors=[0],!1;if(data.stopped!==void 0&&typeof data.stopped!="boolean")return validate654.errors=[0],!1}else return validate654.errors=[0],!1;return validate654.
errors=vErrors,errors===0}const isStoredCatalog=validate655,schema349={type:"object",required:["version","title","tools"],properties:{version:{type:"integer",minimum:0},
title:{type:"string"},tools:{type:"array",items:{$ref:"#/$defs/RawValue"}}}};function validate655(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.version===void 0&&(missing0="version")||data.
title===void 0&&(missing0="title")||data.tools===void 0&&(missing0="tools"))return validate655.errors=[0],!1;if(data.version!==void 0){let data0=data.version;const _errs1=errors;
if(!(typeof data0=="number"&&!(data0%1)&&!isNaN(data0)&&isFinite(data0)))return validate655.errors=[0],!1;if(errors===_errs1&&typeof data0=="number"&&isFinite(data0)&&
(data0<0||isNaN(data0)))return validate655.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.title!==void 0){const _errs3=errors;if(typeof data.
title!="string")return validate655.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.tools!==void 0){let data2=data.tools;const _errs5=errors;
if(errors===_errs5)if(Array.isArray(data2)){var valid1=!0;const len0=data2.length;for(let i0=0;i0<len0;i0++){const _errs7=errors;validate141(data2[i0],{instancePath:instancePath+
"/tools/"+i0,parentData:data2,parentDataProperty:i0,rootData})||(vErrors=vErrors===null?validate141.errors:vErrors.concat(validate141.errors),errors=vErrors.length);
var valid1=_errs7===errors;if(!valid1)break}}else return validate655.errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate655.errors=
[0],!1;return validate655.errors=vErrors,errors===0}const isStoredChat=validate657,schema350={type:"object",required:["version"],properties:{version:{type:"inte\
ger",minimum:0},session:{type:"string"},allowed:{type:"array",items:{type:"string"}},running:{type:"boolean"},queued:{type:"array",items:{type:"string"}}}};function validate657(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.version===void 0&&(missing0="version"))return validate657.errors=[0],!1;if(data.version!==void 0){let data0=data.version;const _errs1=errors;if(!(typeof data0==
"number"&&!(data0%1)&&!isNaN(data0)&&isFinite(data0)))return validate657.errors=[0],!1;if(errors===_errs1&&typeof data0=="number"&&isFinite(data0)&&(data0<0||isNaN(
data0)))return validate657.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.session!==void 0){const _errs3=errors;if(typeof data.session!=
"string")return validate657.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.allowed!==void 0){let data2=data.allowed;const _errs5=errors;
if(errors===_errs5)if(Array.isArray(data2)){var valid1=!0;const len0=data2.length;for(let i0=0;i0<len0;i0++){const _errs7=errors;if(typeof data2[i0]!="string")return validate657.
errors=[0],!1;var valid1=_errs7===errors;if(!valid1)break}}else return validate657.errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.
running!==void 0){const _errs9=errors;if(typeof data.running!="boolean")return validate657.errors=[0],!1;var valid0=_errs9===errors}else var valid0=!0;if(valid0)
if(data.queued!==void 0){let data5=data.queued;const _errs11=errors;if(errors===_errs11)if(Array.isArray(data5)){var valid2=!0;const len1=data5.length;for(let i1=0;i1<
len1;i1++){const _errs13=errors;if(typeof data5[i1]!="string")return validate657.errors=[0],!1;var valid2=_errs13===errors;if(!valid2)break}}else return validate657.
errors=[0],!1;var valid0=_errs11===errors}else var valid0=!0}}}}else return validate657.errors=[0],!1;return validate657.errors=vErrors,errors===0}const isStoredState=validate658,
schema351={type:"object",required:["version"],properties:{version:{type:"integer",minimum:0},port:{type:"integer",minimum:0},sitePorts:{type:"object",additionalProperties:{
type:"integer",minimum:0}},workspaces:{type:"array",items:{type:"string"}},windows:{type:"array",items:{$ref:"#/$defs/StoredWindow"}},trusted:{type:"array",items:{
type:"string"}},lent:{type:"array",items:{type:"string"}},chatGrants:{type:"array",items:{type:"string"}},fileGrants:{type:"object",additionalProperties:{$ref:"\
#/$defs/FileAccess"}},keyBindings:{type:"object",additionalProperties:{$ref:"#/$defs/KeyBinding"}},retiredKeys:{type:"array",items:{type:"string"}},paused:{type:"\
array",items:{type:"string"}}}},schema352={type:"object",required:["window","folders","apps"],properties:{window:{type:"string"},folders:{type:"array",items:{type:"\
string"}},apps:{type:"array",items:{type:"string"}}}};function validate659(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.window===void 0&&(missing0="window")||data.folders===void 0&&(missing0=
"folders")||data.apps===void 0&&(missing0="apps"))return validate659.errors=[0],!1;if(data.window!==void 0){const _errs1=errors;if(typeof data.window!="string")
return validate659.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.folders!==void 0){let data1=data.folders;const _errs3=errors;if(errors===
_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;if(typeof data1[i0]!="string")return validate659.
errors=[0],!1;var valid1=_errs5===errors;if(!valid1)break}}else return validate659.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.
apps!==void 0){let data3=data.apps;const _errs7=errors;if(errors===_errs7)if(Array.isArray(data3)){var valid2=!0;const len1=data3.length;for(let i1=0;i1<len1;i1++){
const _errs9=errors;if(typeof data3[i1]!="string")return validate659.errors=[0],!1;var valid2=_errs9===errors;if(!valid2)break}}else return validate659.errors=[
0],!1;var valid0=_errs7===errors}else var valid0=!0}}else return validate659.errors=[0],!1;return validate659.errors=vErrors,errors===0}function validate658(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.version===void 0&&(missing0="version"))return validate658.errors=[0],!1;if(data.version!==void 0){let data0=data.version;const _errs1=errors;if(!(typeof data0==
"number"&&!(data0%1)&&!isNaN(data0)&&isFinite(data0)))return validate658.errors=[0],!1;if(errors===_errs1&&typeof data0=="number"&&isFinite(data0)&&(data0<0||isNaN(
data0)))return validate658.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.port!==void 0){let data1=data.port;const _errs3=errors;
if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate658.errors=[0],!1;if(errors===_errs3&&typeof data1=="number"&&isFinite(data1)&&
(data1<0||isNaN(data1)))return validate658.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.sitePorts!==void 0){let data2=data.sitePorts;
const _errs5=errors;if(errors===_errs5)if(data2&&typeof data2=="object"&&!Array.isArray(data2))for(const key0 in data2){let data3=data2[key0];const _errs8=errors;
if(!(typeof data3=="number"&&!(data3%1)&&!isNaN(data3)&&isFinite(data3)))return validate658.errors=[0],!1;if(errors===_errs8&&typeof data3=="number"&&isFinite(data3)&&
(data3<0||isNaN(data3)))return validate658.errors=[0],!1;var valid1=_errs8===errors;if(!valid1)break}else return validate658.errors=[0],!1;var valid0=_errs5===errors}else
var valid0=!0;if(valid0){if(data.workspaces!==void 0){let data4=data.workspaces;const _errs10=errors;if(errors===_errs10)if(Array.isArray(data4)){var valid2=!0;
const len0=data4.length;for(let i0=0;i0<len0;i0++){const _errs12=errors;if(typeof data4[i0]!="string")return validate658.errors=[0],!1;var valid2=_errs12===errors;
if(!valid2)break}}else return validate658.errors=[0],!1;var valid0=_errs10===errors}else var valid0=!0;if(valid0){if(data.windows!==void 0){let data6=data.windows;
const _errs14=errors;if(errors===_errs14)if(Array.isArray(data6)){var valid3=!0;const len1=data6.length;for(let i1=0;i1<len1;i1++){const _errs16=errors;validate659(
data6[i1],{instancePath:instancePath+"/windows/"+i1,parentData:data6,parentDataProperty:i1,rootData})||(vErrors=vErrors===null?validate659.errors:vErrors.concat(
validate659.errors),errors=vErrors.length);var valid3=_errs16===errors;if(!valid3)break}}else return validate658.errors=[0],!1;var valid0=_errs14===errors}else var valid0=!0;
if(valid0){if(data.trusted!==void 0){let data8=data.trusted;const _errs17=errors;if(errors===_errs17)if(Array.isArray(data8)){var valid4=!0;const len2=data8.length;
for(let i2=0;i2<len2;i2++){const _errs19=errors;if(typeof data8[i2]!="string")return validate658.errors=[0],!1;var valid4=_errs19===errors;if(!valid4)break}}else
return validate658.errors=[0],!1;var valid0=_errs17===errors}else var valid0=!0;if(valid0){if(data.lent!==void 0){let data10=data.lent;const _errs21=errors;if(errors===
_errs21)if(Array.isArray(data10)){var valid5=!0;const len3=data10.length;for(let i3=0;i3<len3;i3++){const _errs23=errors;if(typeof data10[i3]!="string")return validate658.
errors=[0],!1;var valid5=_errs23===errors;if(!valid5)break}}else return validate658.errors=[0],!1;var valid0=_errs21===errors}else var valid0=!0;if(valid0){if(data.
chatGrants!==void 0){let data12=data.chatGrants;const _errs25=errors;if(errors===_errs25)if(Array.isArray(data12)){var valid6=!0;const len4=data12.length;for(let i4=0;i4<
len4;i4++){const _errs27=errors;if(typeof data12[i4]!="string")return validate658.errors=[0],!1;var valid6=_errs27===errors;if(!valid6)break}}else return validate658.
errors=[0],!1;var valid0=_errs25===errors}else var valid0=!0;if(valid0){if(data.fileGrants!==void 0){let data14=data.fileGrants;const _errs29=errors;if(errors===
_errs29)if(data14&&typeof data14=="object"&&!Array.isArray(data14))for(const key1 in data14){const _errs32=errors;validate219(data14[key1],{instancePath:instancePath+
"/fileGrants/"+key1.replace(/~/g,"~0").replace(/\//g,"~1"),parentData:data14,parentDataProperty:key1,rootData})||(vErrors=vErrors===null?validate219.errors:vErrors.
concat(validate219.errors),errors=vErrors.length);var valid7=_errs32===errors;if(!valid7)break}else return validate658.errors=[0],!1;var valid0=_errs29===errors}else
var valid0=!0;if(valid0){if(data.keyBindings!==void 0){let data16=data.keyBindings;const _errs33=errors;if(errors===_errs33)if(data16&&typeof data16=="object"&&
!Array.isArray(data16))for(const key2 in data16){const _errs36=errors;validate398(data16[key2],{instancePath:instancePath+"/keyBindings/"+key2.replace(/~/g,"~0").
replace(/\//g,"~1"),parentData:data16,parentDataProperty:key2,rootData})||(vErrors=vErrors===null?validate398.errors:vErrors.concat(validate398.errors),errors=vErrors.
length);var valid8=_errs36===errors;if(!valid8)break}else return validate658.errors=[0],!1;var valid0=_errs33===errors}else var valid0=!0;if(valid0){if(data.retiredKeys!==
void 0){let data18=data.retiredKeys;const _errs37=errors;if(errors===_errs37)if(Array.isArray(data18)){var valid9=!0;const len5=data18.length;for(let i5=0;i5<len5;i5++){
const _errs39=errors;if(typeof data18[i5]!="string")return validate658.errors=[0],!1;var valid9=_errs39===errors;if(!valid9)break}}else return validate658.errors=
[0],!1;var valid0=_errs37===errors}else var valid0=!0;if(valid0)if(data.paused!==void 0){let data20=data.paused;const _errs41=errors;if(errors===_errs41)if(Array.
isArray(data20)){var valid10=!0;const len6=data20.length;for(let i6=0;i6<len6;i6++){const _errs43=errors;if(typeof data20[i6]!="string")return validate658.errors=
[0],!1;var valid10=_errs43===errors;if(!valid10)break}}else return validate658.errors=[0],!1;var valid0=_errs41===errors}else var valid0=!0}}}}}}}}}}}else return validate658.
errors=[0],!1;return validate658.errors=vErrors,errors===0}const isStoredWindow=validate663;function validate663(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.window===void 0&&(missing0=
"window")||data.folders===void 0&&(missing0="folders")||data.apps===void 0&&(missing0="apps"))return validate663.errors=[0],!1;if(data.window!==void 0){const _errs1=errors;
if(typeof data.window!="string")return validate663.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.folders!==void 0){let data1=data.
folders;const _errs3=errors;if(errors===_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;if(typeof data1[i0]!=
"string")return validate663.errors=[0],!1;var valid1=_errs5===errors;if(!valid1)break}}else return validate663.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;
if(valid0)if(data.apps!==void 0){let data3=data.apps;const _errs7=errors;if(errors===_errs7)if(Array.isArray(data3)){var valid2=!0;const len1=data3.length;for(let i1=0;i1<
len1;i1++){const _errs9=errors;if(typeof data3[i1]!="string")return validate663.errors=[0],!1;var valid2=_errs9===errors;if(!valid2)break}}else return validate663.
errors=[0],!1;var valid0=_errs7===errors}else var valid0=!0}}else return validate663.errors=[0],!1;return validate663.errors=vErrors,errors===0}const isSwitchAction=validate664;
function validate664(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.label===void 0&&(missing0="label")||data.app===void 0&&(missing0="app")||data.
tool===void 0&&(missing0="tool")||data.to===void 0&&(missing0="to"))return validate664.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="\
switch")return validate664.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.label!==void 0){const _errs2=errors;if(typeof data.label!=
"string")return validate664.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs4=errors;if(typeof data.app!=
"string")return validate664.errors=[0],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.tool!==void 0){const _errs6=errors;if(typeof data.tool!=
"string")return validate664.errors=[0],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0)if(data.to!==void 0){const _errs8=errors;validate562(data.to,{
instancePath:instancePath+"/to",parentData:data,parentDataProperty:"to",rootData})||(vErrors=vErrors===null?validate562.errors:vErrors.concat(validate562.errors),
errors=vErrors.length);var valid0=_errs8===errors}else var valid0=!0}}}}else return validate664.errors=[0],!1;return validate664.errors=vErrors,errors===0}const isSwitchPosition=validate666;
function validate666(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate666.
errors=[0],!1):data==="off"||data==="on"||data==="ask"?(validate666.errors=vErrors,errors===0):(validate666.errors=[0],!1)}const isSwitchRequest=validate667;function validate667(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0="app")||data.tool===void 0&&(missing0="tool")||data.to===void 0&&(missing0="to"))return validate667.
errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="switch")return validate667.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.app!="string")return validate667.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;
if(valid0){if(data.tool!==void 0){const _errs4=errors;if(typeof data.tool!="string")return validate667.errors=[0],!1;var valid0=_errs4===errors}else var valid0=!0;
if(valid0)if(data.to!==void 0){const _errs6=errors;validate562(data.to,{instancePath:instancePath+"/to",parentData:data,parentDataProperty:"to",rootData})||(vErrors=
vErrors===null?validate562.errors:vErrors.concat(validate562.errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0}}}else return validate667.
errors=[0],!1;return validate667.errors=vErrors,errors===0}const isSyncRequest=validate669;function validate669(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type"))return validate669.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="sync")return validate669.errors=[0],!1;var valid0=_errs1===errors}else
var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.app!="string")return validate669.errors=[0],!1;var valid0=_errs2===errors}else
var valid0=!0;if(valid0)if(data.workspace!==void 0){const _errs4=errors;if(typeof data.workspace!="string")return validate669.errors=[0],!1;var valid0=_errs4===
errors}else var valid0=!0}}else return validate669.errors=[0],!1;return validate669.errors=vErrors,errors===0}const isTellCommand=validate670;function validate670(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type")||data.text===void 0&&(missing0="text"))return validate670.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.
type!=="tell")return validate670.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.text!==void 0){const _errs2=errors;if(typeof data.
text!="string")return validate670.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate670.errors=[0],!1;return validate670.errors=vErrors,
errors===0}const isTestConnection=validate671;function validate671(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.name===void 0&&(missing0="name"))
return validate671.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="test")return validate671.errors=[0],!1;var valid0=_errs1===errors}else
var valid0=!0;if(valid0)if(data.name!==void 0){const _errs2=errors;if(typeof data.name!="string")return validate671.errors=[0],!1;var valid0=_errs2===errors}else
var valid0=!0}else return validate671.errors=[0],!1;return validate671.errors=vErrors,errors===0}const isTicket=validate672,schema360={type:"object",required:["\
url"],properties:{url:{type:"string"}}};function validate672(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.url===void 0&&(missing0="url"))return validate672.errors=[0],!1;if(data.url!==void 0&&
typeof data.url!="string")return validate672.errors=[0],!1}else return validate672.errors=[0],!1;return validate672.errors=vErrors,errors===0}const isTicketRequest=validate673;
function validate673(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.once===void 0&&(missing0="once"))return validate673.errors=[0],!1;if(data.
type!==void 0){const _errs1=errors;if(data.type!=="ticket")return validate673.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.once!==
void 0){const _errs2=errors;if(typeof data.once!="boolean")return validate673.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.workspace!==
void 0){const _errs4=errors;if(typeof data.workspace!="string")return validate673.errors=[0],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.
settings!==void 0){const _errs6=errors;validate216(data.settings,{instancePath:instancePath+"/settings",parentData:data,parentDataProperty:"settings",rootData})||
(vErrors=vErrors===null?validate216.errors:vErrors.concat(validate216.errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0}}}else return validate673.
errors=[0],!1;return validate673.errors=vErrors,errors===0}const isToken=validate675,schema362={type:"object",required:["token"],properties:{token:{type:"string"}}};
function validate675(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.token===void 0&&(missing0="token"))return validate675.errors=[0],!1;if(data.token!==void 0&&typeof data.token!="s\
tring")return validate675.errors=[0],!1}else return validate675.errors=[0],!1;return validate675.errors=vErrors,errors===0}const isTokenRequest=validate676;function validate676(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.type===void 0&&(missing0="type"))return validate676.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="token")return validate676.errors=
[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.renew!==void 0){const _errs2=errors;if(typeof data.renew!="boolean")return validate676.errors=
[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.workspace!==void 0){const _errs4=errors;if(typeof data.workspace!="string")return validate676.
errors=[0],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate676.errors=[0],!1;return validate676.errors=vErrors,errors===0}const isToolPolicy=validate677;
function validate677(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate677.
errors=[0],!1):data==="allow"||data==="ask"||data==="deny"?(validate677.errors=vErrors,errors===0):(validate677.errors=[0],!1)}const isTransferOp=validate678,schema365={
type:"string",enum:["put","list","read"]};function validate678(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
return typeof data!="string"?(validate678.errors=[0],!1):data==="put"||data==="list"||data==="read"?(validate678.errors=vErrors,errors===0):(validate678.errors=
[0],!1)}const isTransferReply=validate679,schema366={type:"object",required:["ok"],properties:{ok:{type:"boolean"},result:{$ref:"#/$defs/RawObject"},error:{type:"\
string"}}};function validate679(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.ok===void 0&&(missing0="ok"))return validate679.errors=[0],!1;if(data.ok!==void 0){const _errs1=errors;if(typeof data.
ok!="boolean")return validate679.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.result!==void 0){const _errs3=errors;validate79(
data.result,{instancePath:instancePath+"/result",parentData:data,parentDataProperty:"result",rootData})||(vErrors=vErrors===null?validate79.errors:vErrors.concat(
validate79.errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.error!==void 0){const _errs4=errors;if(typeof data.error!=
"string")return validate679.errors=[0],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate679.errors=[0],!1;return validate679.errors=vErrors,
errors===0}const isTransferRequest=validate681,schema367={type:"object",required:["op"],properties:{op:{$ref:"#/$defs/TransferOp"},upload:{type:"string"},name:{
type:"string"},data:{type:"string"},done:{type:"boolean"},path:{type:"string"},offset:{type:"integer",minimum:0},length:{type:"integer",minimum:0}}};function validate681(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.op===void 0&&(missing0="op"))return validate681.errors=[0],!1;if(data.op!==void 0){const _errs1=errors;validate678(data.op,{instancePath:instancePath+"/\
op",parentData:data,parentDataProperty:"op",rootData})||(vErrors=vErrors===null?validate678.errors:vErrors.concat(validate678.errors),errors=vErrors.length);var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.upload!==void 0){const _errs2=errors;if(typeof data.upload!="string")return validate681.errors=[0],!1;var valid0=_errs2===
errors}else var valid0=!0;if(valid0){if(data.name!==void 0){const _errs4=errors;if(typeof data.name!="string")return validate681.errors=[0],!1;var valid0=_errs4===
errors}else var valid0=!0;if(valid0){if(data.data!==void 0){const _errs6=errors;if(typeof data.data!="string")return validate681.errors=[0],!1;var valid0=_errs6===
errors}else var valid0=!0;if(valid0){if(data.done!==void 0){const _errs8=errors;if(typeof data.done!="boolean")return validate681.errors=[0],!1;var valid0=_errs8===
errors}else var valid0=!0;if(valid0){if(data.path!==void 0){const _errs10=errors;if(typeof data.path!="string")return validate681.errors=[0],!1;var valid0=_errs10===
errors}else var valid0=!0;if(valid0){if(data.offset!==void 0){let data6=data.offset;const _errs12=errors;if(!(typeof data6=="number"&&!(data6%1)&&!isNaN(data6)&&
isFinite(data6)))return validate681.errors=[0],!1;if(errors===_errs12&&typeof data6=="number"&&isFinite(data6)&&(data6<0||isNaN(data6)))return validate681.errors=
[0],!1;var valid0=_errs12===errors}else var valid0=!0;if(valid0)if(data.length!==void 0){let data7=data.length;const _errs14=errors;if(!(typeof data7=="number"&&
!(data7%1)&&!isNaN(data7)&&isFinite(data7)))return validate681.errors=[0],!1;if(errors===_errs14&&typeof data7=="number"&&isFinite(data7)&&(data7<0||isNaN(data7)))
return validate681.errors=[0],!1;var valid0=_errs14===errors}else var valid0=!0}}}}}}}else return validate681.errors=[0],!1;return validate681.errors=vErrors,errors===
0}const isTransferStatus=validate683;function validate683(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.path===void 0&&(missing0="path")||data.direction===void 0&&(missing0="direction")||
data.state===void 0&&(missing0="state")||data.bytes===void 0&&(missing0="bytes"))return validate683.errors=[0],!1;if(data.path!==void 0){const _errs1=errors;if(typeof data.
path!="string")return validate683.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.direction!==void 0){const _errs3=errors;if(typeof data.
direction!="string")return validate683.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.state!==void 0){const _errs5=errors;if(typeof data.
state!="string")return validate683.errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.bytes!==void 0){let data3=data.bytes;const _errs7=errors;
if(!(typeof data3=="number"&&!(data3%1)&&!isNaN(data3)&&isFinite(data3)))return validate683.errors=[0],!1;if(errors===_errs7&&typeof data3=="number"&&isFinite(data3)&&
(data3<0||isNaN(data3)))return validate683.errors=[0],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0)if(data.message!==void 0){const _errs9=errors;if(typeof data.
message!="string")return validate683.errors=[0],!1;var valid0=_errs9===errors}else var valid0=!0}}}}else return validate683.errors=[0],!1;return validate683.errors=
vErrors,errors===0}const isTrustReport=validate684;function validate684(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.app===void 0&&(missing0=
"app"))return validate684.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="trust")return validate684.errors=[0],!1;var valid0=_errs1===errors}else
var valid0=!0;if(valid0)if(data.app!==void 0){const _errs2=errors;if(typeof data.app!="string")return validate684.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0}else
return validate684.errors=[0],!1;return validate684.errors=vErrors,errors===0}const isTurnStatus=validate685;function validate685(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate685.errors=[0],!1):data==="idle"||data==="running"||data===
"exited"?(validate685.errors=vErrors,errors===0):(validate685.errors=[0],!1)}const isUrlAction=validate686;function validate686(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===
void 0&&(missing0="type")||data.label===void 0&&(missing0="label")||data.url===void 0&&(missing0="url"))return validate686.errors=[0],!1;if(data.type!==void 0){
const _errs1=errors;if(data.type!=="url")return validate686.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.label!==void 0){const _errs2=errors;
if(typeof data.label!="string")return validate686.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0)if(data.url!==void 0){const _errs4=errors;
if(typeof data.url!="string")return validate686.errors=[0],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate686.errors=[0],!1;return validate686.
errors=vErrors,errors===0}const isValidateRequest=validate687;function validate687(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.workspace===void 0&&(missing0=
"workspace")||data.task===void 0&&(missing0="task")||data.authority===void 0&&(missing0="authority")||data.browser===void 0&&(missing0="browser"))return validate687.
errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="validate")return validate687.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.workspace!==void 0){const _errs2=errors;if(typeof data.workspace!="string")return validate687.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;
if(valid0){if(data.task!==void 0){const _errs4=errors;if(typeof data.task!="string")return validate687.errors=[0],!1;var valid0=_errs4===errors}else var valid0=!0;
if(valid0){if(data.authority!==void 0){const _errs6=errors;validate67(data.authority,{instancePath:instancePath+"/authority",parentData:data,parentDataProperty:"\
authority",rootData})||(vErrors=vErrors===null?validate67.errors:vErrors.concat(validate67.errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0;
if(valid0)if(data.browser!==void 0){const _errs7=errors;if(typeof data.browser!="boolean")return validate687.errors=[0],!1;var valid0=_errs7===errors}else var valid0=!0}}}}else
return validate687.errors=[0],!1;return validate687.errors=vErrors,errors===0}const isVerdict=validate689;function validate689(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate689.errors=[0],!1):data==="ok"||data==="note"||data==="fai\
led"?(validate689.errors=vErrors,errors===0):(validate689.errors=[0],!1)}const isViewCommand=validate690;function validate690(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.app===void 0&&(missing0="app")||data.title===void 0&&(missing0="title"))return validate690.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;
if(data.type!=="view")return validate690.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.app!==void 0){const _errs2=errors;if(typeof data.
app!="string")return validate690.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.title!==void 0){const _errs4=errors;if(typeof data.
title!="string")return validate690.errors=[0],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0){if(data.url!==void 0){const _errs6=errors;if(typeof data.
url!="string")return validate690.errors=[0],!1;var valid0=_errs6===errors}else var valid0=!0;if(valid0){if(data.hello!==void 0){const _errs8=errors;validate30(data.
hello,{instancePath:instancePath+"/hello",parentData:data,parentDataProperty:"hello",rootData})||(vErrors=vErrors===null?validate30.errors:vErrors.concat(validate30.
errors),errors=vErrors.length);var valid0=_errs8===errors}else var valid0=!0;if(valid0){if(data.greet!==void 0){const _errs9=errors;if(typeof data.greet!="boole\
an")return validate690.errors=[0],!1;var valid0=_errs9===errors}else var valid0=!0;if(valid0){if(data.note!==void 0){const _errs11=errors;validate407(data.note,
{instancePath:instancePath+"/note",parentData:data,parentDataProperty:"note",rootData})||(vErrors=vErrors===null?validate407.errors:vErrors.concat(validate407.errors),
errors=vErrors.length);var valid0=_errs11===errors}else var valid0=!0;if(valid0){if(data.question!==void 0){const _errs12=errors;validate62(data.question,{instancePath:instancePath+
"/question",parentData:data,parentDataProperty:"question",rootData})||(vErrors=vErrors===null?validate62.errors:vErrors.concat(validate62.errors),errors=vErrors.
length);var valid0=_errs12===errors}else var valid0=!0;if(valid0){if(data.paused!==void 0){const _errs13=errors;if(typeof data.paused!="boolean")return validate690.
errors=[0],!1;var valid0=_errs13===errors}else var valid0=!0;if(valid0)if(data.activity!==void 0){const _errs15=errors;validate412(data.activity,{instancePath:instancePath+
"/activity",parentData:data,parentDataProperty:"activity",rootData})||(vErrors=vErrors===null?validate412.errors:vErrors.concat(validate412.errors),errors=vErrors.
length);var valid0=_errs15===errors}else var valid0=!0}}}}}}}}}else return validate690.errors=[0],!1;return validate690.errors=vErrors,errors===0}const isViewedToShell=validate695,
schema375={oneOf:[{$ref:"#/$defs/WebStatus"},{$ref:"#/$defs/WebActing"},{$ref:"#/$defs/WebResult"},{$ref:"#/$defs/WebPointed"},{$ref:"#/$defs/WebLeave"}]},schema376={
type:"object",required:["type","document","href","replaced","title","ready","needsRoot","tools"],properties:{type:{const:"craft-web:status"},replaced:{type:"boo\
lean"},document:{type:"string"},href:{type:"string"},title:{type:"string"},ready:{type:"boolean"},needsRoot:{type:"boolean"},tools:{type:"array",items:{$ref:"#/\
$defs/WebPageTool"}}}},schema377={type:"object",required:["name","description","inputSchema"],properties:{name:{type:"string"},title:{type:"string"},description:{
type:"string"},inputSchema:{$ref:"#/$defs/JsonObject"},annotations:{$ref:"#/$defs/JsonObject"}}};function validate697(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="\
name")||data.description===void 0&&(missing0="description")||data.inputSchema===void 0&&(missing0="inputSchema"))return validate697.errors=[0],!1;if(data.name!==
void 0){const _errs1=errors;if(typeof data.name!="string")return validate697.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.title!==
void 0){const _errs3=errors;if(typeof data.title!="string")return validate697.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.description!==
void 0){const _errs5=errors;if(typeof data.description!="string")return validate697.errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.
inputSchema!==void 0){const _errs7=errors;validate30(data.inputSchema,{instancePath:instancePath+"/inputSchema",parentData:data,parentDataProperty:"inputSchema",
rootData})||(vErrors=vErrors===null?validate30.errors:vErrors.concat(validate30.errors),errors=vErrors.length);var valid0=_errs7===errors}else var valid0=!0;if(valid0)
if(data.annotations!==void 0){const _errs8=errors;validate30(data.annotations,{instancePath:instancePath+"/annotations",parentData:data,parentDataProperty:"anno\
tations",rootData})||(vErrors=vErrors===null?validate30.errors:vErrors.concat(validate30.errors),errors=vErrors.length);var valid0=_errs8===errors}else var valid0=!0}}}}else
return validate697.errors=[0],!1;return validate697.errors=vErrors,errors===0}function validate696(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.document===
void 0&&(missing0="document")||data.href===void 0&&(missing0="href")||data.replaced===void 0&&(missing0="replaced")||data.title===void 0&&(missing0="title")||data.
ready===void 0&&(missing0="ready")||data.needsRoot===void 0&&(missing0="needsRoot")||data.tools===void 0&&(missing0="tools"))return validate696.errors=[0],!1;if(data.
type!==void 0){const _errs1=errors;if(data.type!=="craft-web:status")return validate696.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.
replaced!==void 0){const _errs2=errors;if(typeof data.replaced!="boolean")return validate696.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){
if(data.document!==void 0){const _errs4=errors;if(typeof data.document!="string")return validate696.errors=[0],!1;var valid0=_errs4===errors}else var valid0=!0;
if(valid0){if(data.href!==void 0){const _errs6=errors;if(typeof data.href!="string")return validate696.errors=[0],!1;var valid0=_errs6===errors}else var valid0=!0;
if(valid0){if(data.title!==void 0){const _errs8=errors;if(typeof data.title!="string")return validate696.errors=[0],!1;var valid0=_errs8===errors}else var valid0=!0;
if(valid0){if(data.ready!==void 0){const _errs10=errors;if(typeof data.ready!="boolean")return validate696.errors=[0],!1;var valid0=_errs10===errors}else var valid0=!0;
if(valid0){if(data.needsRoot!==void 0){const _errs12=errors;if(typeof data.needsRoot!="boolean")return validate696.errors=[0],!1;var valid0=_errs12===errors}else
var valid0=!0;if(valid0)if(data.tools!==void 0){let data7=data.tools;const _errs14=errors;if(errors===_errs14)if(Array.isArray(data7)){var valid1=!0;const len0=data7.
length;for(let i0=0;i0<len0;i0++){const _errs16=errors;validate697(data7[i0],{instancePath:instancePath+"/tools/"+i0,parentData:data7,parentDataProperty:i0,rootData})||
(vErrors=vErrors===null?validate697.errors:vErrors.concat(validate697.errors),errors=vErrors.length);var valid1=_errs16===errors;if(!valid1)break}}else return validate696.
errors=[0],!1;var valid0=_errs14===errors}else var valid0=!0}}}}}}}else return validate696.errors=[0],!1;return validate696.errors=vErrors,errors===0}const schema378={
type:"object",required:["type","id","did"],properties:{type:{const:"craft-web:acting"},id:{type:"integer",minimum:0},did:{type:"string"},box:{$ref:"#/$defs/WebB\
ox"}}},schema379={type:"object",required:["x","y","width","height"],properties:{x:{type:"number"},y:{type:"number"},width:{type:"number"},height:{type:"number"}}};
function validate703(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.x===void 0&&(missing0="x")||data.y===void 0&&(missing0="y")||data.width===void 0&&(missing0="width")||data.height===
void 0&&(missing0="height"))return validate703.errors=[0],!1;if(data.x!==void 0){let data0=data.x;const _errs1=errors;if(!(typeof data0=="number"&&isFinite(data0)))
return validate703.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.y!==void 0){let data1=data.y;const _errs3=errors;if(!(typeof data1==
"number"&&isFinite(data1)))return validate703.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.width!==void 0){let data2=data.width;
const _errs5=errors;if(!(typeof data2=="number"&&isFinite(data2)))return validate703.errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0)if(data.
height!==void 0){let data3=data.height;const _errs7=errors;if(!(typeof data3=="number"&&isFinite(data3)))return validate703.errors=[0],!1;var valid0=_errs7===errors}else
var valid0=!0}}}else return validate703.errors=[0],!1;return validate703.errors=vErrors,errors===0}function validate702(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="\
type")||data.id===void 0&&(missing0="id")||data.did===void 0&&(missing0="did"))return validate702.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.
type!=="craft-web:acting")return validate702.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.id!==void 0){let data1=data.id;const _errs2=errors;
if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate702.errors=[0],!1;if(errors===_errs2&&typeof data1=="number"&&isFinite(data1)&&
(data1<0||isNaN(data1)))return validate702.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.did!==void 0){const _errs4=errors;if(typeof data.
did!="string")return validate702.errors=[0],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.box!==void 0){const _errs6=errors;validate703(data.
box,{instancePath:instancePath+"/box",parentData:data,parentDataProperty:"box",rootData})||(vErrors=vErrors===null?validate703.errors:vErrors.concat(validate703.
errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0}}}else return validate702.errors=[0],!1;return validate702.errors=vErrors,errors===
0}const schema380={type:"object",required:["type","id","result","nextRef"],properties:{type:{const:"craft-web:result"},id:{type:"integer",minimum:0},result:{$ref:"\
#/$defs/JsonObject"},nextRef:{type:"integer",minimum:0}}};function validate706(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.id===void 0&&(missing0=
"id")||data.result===void 0&&(missing0="result")||data.nextRef===void 0&&(missing0="nextRef"))return validate706.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;
if(data.type!=="craft-web:result")return validate706.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.id!==void 0){let data1=data.
id;const _errs2=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate706.errors=[0],!1;if(errors===_errs2&&typeof data1==
"number"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate706.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.result!==void 0){
const _errs4=errors;validate30(data.result,{instancePath:instancePath+"/result",parentData:data,parentDataProperty:"result",rootData})||(vErrors=vErrors===null?
validate30.errors:vErrors.concat(validate30.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.nextRef!==void 0){let data3=data.
nextRef;const _errs5=errors;if(!(typeof data3=="number"&&!(data3%1)&&!isNaN(data3)&&isFinite(data3)))return validate706.errors=[0],!1;if(errors===_errs5&&typeof data3==
"number"&&isFinite(data3)&&(data3<0||isNaN(data3)))return validate706.errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0}}}else return validate706.errors=
[0],!1;return validate706.errors=vErrors,errors===0}const schema381={type:"object",required:["type","label","chosen"],properties:{type:{const:"craft-web:pointed"},
box:{$ref:"#/$defs/WebBox"},label:{type:"string"},chosen:{type:"boolean"}}};function validate709(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.label===
void 0&&(missing0="label")||data.chosen===void 0&&(missing0="chosen"))return validate709.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!==
"craft-web:pointed")return validate709.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.box!==void 0){const _errs2=errors;validate703(
data.box,{instancePath:instancePath+"/box",parentData:data,parentDataProperty:"box",rootData})||(vErrors=vErrors===null?validate703.errors:vErrors.concat(validate703.
errors),errors=vErrors.length);var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.label!==void 0){const _errs3=errors;if(typeof data.label!="strin\
g")return validate709.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.chosen!==void 0){const _errs5=errors;if(typeof data.chosen!=
"boolean")return validate709.errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0}}}else return validate709.errors=[0],!1;return validate709.errors=vErrors,
errors===0}const schema382={type:"object",required:["type","url"],properties:{type:{const:"craft-web:leave"},url:{type:"string"}}};function validate712(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
type===void 0&&(missing0="type")||data.url===void 0&&(missing0="url"))return validate712.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!==
"craft-web:leave")return validate712.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.url!==void 0){const _errs2=errors;if(typeof data.
url!="string")return validate712.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate712.errors=[0],!1;return validate712.errors=vErrors,
errors===0}function validate695(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1,
passing0=null;const _errs1=errors;validate696(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate696.errors:vErrors.concat(
validate696.errors),errors=vErrors.length);var _valid0=_errs1===errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate702(data,{instancePath,parentData,
parentDataProperty,rootData})||(vErrors=vErrors===null?validate702.errors:vErrors.concat(validate702.errors),errors=vErrors.length);var _valid0=_errs2===errors;
if(_valid0&&valid0)valid0=!1,passing0=[passing0,1];else{_valid0&&(valid0=!0,passing0=1);const _errs3=errors;validate706(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate706.errors:vErrors.concat(validate706.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)
valid0=!1,passing0=[passing0,2];else{_valid0&&(valid0=!0,passing0=2);const _errs4=errors;validate709(data,{instancePath,parentData,parentDataProperty,rootData})||
(vErrors=vErrors===null?validate709.errors:vErrors.concat(validate709.errors),errors=vErrors.length);var _valid0=_errs4===errors;if(_valid0&&valid0)valid0=!1,passing0=
[passing0,3];else{_valid0&&(valid0=!0,passing0=3);const _errs5=errors;validate712(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===
null?validate712.errors:vErrors.concat(validate712.errors),errors=vErrors.length);var _valid0=_errs5===errors;_valid0&&valid0?(valid0=!1,passing0=[passing0,4]):
_valid0&&(valid0=!0,passing0=4)}}}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else return vErrors===null?vErrors=[0]:vErrors.
push(0),errors++,validate695.errors=vErrors,!1;return validate695.errors=vErrors,errors===0}const isWebActing=validate714;function validate714(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
type===void 0&&(missing0="type")||data.id===void 0&&(missing0="id")||data.did===void 0&&(missing0="did"))return validate714.errors=[0],!1;if(data.type!==void 0){
const _errs1=errors;if(data.type!=="craft-web:acting")return validate714.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.id!==void 0){
let data1=data.id;const _errs2=errors;if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate714.errors=[0],!1;if(errors===_errs2&&
typeof data1=="number"&&isFinite(data1)&&(data1<0||isNaN(data1)))return validate714.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.
did!==void 0){const _errs4=errors;if(typeof data.did!="string")return validate714.errors=[0],!1;var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.
box!==void 0){const _errs6=errors;validate703(data.box,{instancePath:instancePath+"/box",parentData:data,parentDataProperty:"box",rootData})||(vErrors=vErrors===
null?validate703.errors:vErrors.concat(validate703.errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0}}}else return validate714.errors=
[0],!1;return validate714.errors=vErrors,errors===0}const isWebBox=validate716;function validate716(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.x===void 0&&(missing0="x")||data.y===void 0&&
(missing0="y")||data.width===void 0&&(missing0="width")||data.height===void 0&&(missing0="height"))return validate716.errors=[0],!1;if(data.x!==void 0){let data0=data.
x;const _errs1=errors;if(!(typeof data0=="number"&&isFinite(data0)))return validate716.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.
y!==void 0){let data1=data.y;const _errs3=errors;if(!(typeof data1=="number"&&isFinite(data1)))return validate716.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;
if(valid0){if(data.width!==void 0){let data2=data.width;const _errs5=errors;if(!(typeof data2=="number"&&isFinite(data2)))return validate716.errors=[0],!1;var valid0=_errs5===
errors}else var valid0=!0;if(valid0)if(data.height!==void 0){let data3=data.height;const _errs7=errors;if(!(typeof data3=="number"&&isFinite(data3)))return validate716.
errors=[0],!1;var valid0=_errs7===errors}else var valid0=!0}}}else return validate716.errors=[0],!1;return validate716.errors=vErrors,errors===0}const isWebCall=validate717;
function validate717(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.id===void 0&&(missing0="id")||data.document===void 0&&(missing0="document")||
data.root===void 0&&(missing0="root")||data.tool===void 0&&(missing0="tool")||data.input===void 0&&(missing0="input")||data.firstRef===void 0&&(missing0="firstR\
ef"))return validate717.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-web:call")return validate717.errors=[0],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.root!==void 0){const _errs2=errors;if(typeof data.root!="string")return validate717.errors=[0],!1;var valid0=_errs2===
errors}else var valid0=!0;if(valid0){if(data.id!==void 0){let data2=data.id;const _errs4=errors;if(!(typeof data2=="number"&&!(data2%1)&&!isNaN(data2)&&isFinite(
data2)))return validate717.errors=[0],!1;if(errors===_errs4&&typeof data2=="number"&&isFinite(data2)&&(data2<0||isNaN(data2)))return validate717.errors=[0],!1;var valid0=_errs4===
errors}else var valid0=!0;if(valid0){if(data.document!==void 0){const _errs6=errors;if(typeof data.document!="string")return validate717.errors=[0],!1;var valid0=_errs6===
errors}else var valid0=!0;if(valid0){if(data.tool!==void 0){const _errs8=errors;if(typeof data.tool!="string")return validate717.errors=[0],!1;var valid0=_errs8===
errors}else var valid0=!0;if(valid0){if(data.input!==void 0){const _errs10=errors;validate30(data.input,{instancePath:instancePath+"/input",parentData:data,parentDataProperty:"\
input",rootData})||(vErrors=vErrors===null?validate30.errors:vErrors.concat(validate30.errors),errors=vErrors.length);var valid0=_errs10===errors}else var valid0=!0;
if(valid0)if(data.firstRef!==void 0){let data6=data.firstRef;const _errs11=errors;if(!(typeof data6=="number"&&!(data6%1)&&!isNaN(data6)&&isFinite(data6)))return validate717.
errors=[0],!1;if(errors===_errs11&&typeof data6=="number"&&isFinite(data6)&&(data6<0||isNaN(data6)))return validate717.errors=[0],!1;var valid0=_errs11===errors}else
var valid0=!0}}}}}}else return validate717.errors=[0],!1;return validate717.errors=vErrors,errors===0}const isWebCancel=validate719;function validate719(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
type===void 0&&(missing0="type")||data.id===void 0&&(missing0="id"))return validate719.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="\
craft-web:cancel")return validate719.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.id!==void 0){let data1=data.id;const _errs2=errors;
if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate719.errors=[0],!1;if(errors===_errs2&&typeof data1=="number"&&isFinite(data1)&&
(data1<0||isNaN(data1)))return validate719.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate719.errors=[0],!1;return validate719.
errors=vErrors,errors===0}const isWebClickInput=validate720,schema387={type:"object",required:["selector"],properties:{selector:{type:"string"},how:{$ref:"#/$de\
fs/WebGesture"},accept:{type:"boolean"}}},schema388={type:"string",enum:["double","right","hover"]};function validate721(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate721.errors=[0],!1):data==="double"||data==="right"||data==="hover"?(validate721.
errors=vErrors,errors===0):(validate721.errors=[0],!1)}function validate720(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.selector===void 0&&(missing0="selector"))return validate720.errors=
[0],!1;if(data.selector!==void 0){const _errs1=errors;if(typeof data.selector!="string")return validate720.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;
if(valid0){if(data.how!==void 0){const _errs3=errors;validate721(data.how,{instancePath:instancePath+"/how",parentData:data,parentDataProperty:"how",rootData})||
(vErrors=vErrors===null?validate721.errors:vErrors.concat(validate721.errors),errors=vErrors.length);var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.
accept!==void 0){const _errs4=errors;if(typeof data.accept!="boolean")return validate720.errors=[0],!1;var valid0=_errs4===errors}else var valid0=!0}}else return validate720.
errors=[0],!1;return validate720.errors=vErrors,errors===0}const isWebCloseInput=validate723,schema389={type:"object",properties:{}};function validate723(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return errors===0&&!(data&&typeof data=="object"&&!Array.isArray(data))?
(validate723.errors=[0],!1):(validate723.errors=vErrors,errors===0)}const isWebFillInput=validate724,schema390={type:"object",required:["fields"],properties:{fields:{
type:"object",additionalProperties:{type:"string"}},click:{type:"string"}}};function validate724(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.fields===void 0&&(missing0="fields"))return validate724.
errors=[0],!1;if(data.fields!==void 0){let data0=data.fields;const _errs1=errors;if(errors===_errs1)if(data0&&typeof data0=="object"&&!Array.isArray(data0))for(const key0 in data0){
const _errs4=errors;if(typeof data0[key0]!="string")return validate724.errors=[0],!1;var valid1=_errs4===errors;if(!valid1)break}else return validate724.errors=
[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.click!==void 0){const _errs6=errors;if(typeof data.click!="string")return validate724.errors=
[0],!1;var valid0=_errs6===errors}else var valid0=!0}else return validate724.errors=[0],!1;return validate724.errors=vErrors,errors===0}const isWebGesture=validate725;
function validate725(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!="string"?(validate725.
errors=[0],!1):data==="double"||data==="right"||data==="hover"?(validate725.errors=vErrors,errors===0):(validate725.errors=[0],!1)}const isWebGetStateInput=validate726,
schema392={type:"object",properties:{}};function validate726(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return errors===
0&&!(data&&typeof data=="object"&&!Array.isArray(data))?(validate726.errors=[0],!1):(validate726.errors=vErrors,errors===0)}const isWebInputInput=validate727,schema393={
type:"object",required:["selector","text"],properties:{selector:{type:"string"},text:{type:"string"},submit:{type:"boolean"}}};function validate727(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.
selector===void 0&&(missing0="selector")||data.text===void 0&&(missing0="text"))return validate727.errors=[0],!1;if(data.selector!==void 0){const _errs1=errors;
if(typeof data.selector!="string")return validate727.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.text!==void 0){const _errs3=errors;
if(typeof data.text!="string")return validate727.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.submit!==void 0){const _errs5=errors;
if(typeof data.submit!="boolean")return validate727.errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate727.errors=[0],!1;return validate727.
errors=vErrors,errors===0}const isWebLeave=validate728;function validate728(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.url===void 0&&(missing0=
"url"))return validate728.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-web:leave")return validate728.errors=[0],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0)if(data.url!==void 0){const _errs2=errors;if(typeof data.url!="string")return validate728.errors=[0],!1;var valid0=_errs2===
errors}else var valid0=!0}else return validate728.errors=[0],!1;return validate728.errors=vErrors,errors===0}const isWebLocateParams=validate729,schema395={type:"\
object",required:["url"],properties:{url:{type:"string"}}};function validate729(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.url===void 0&&(missing0="url"))return validate729.errors=[0],!1;
if(data.url!==void 0&&typeof data.url!="string")return validate729.errors=[0],!1}else return validate729.errors=[0],!1;return validate729.errors=vErrors,errors===
0}const isWebLogsInput=validate730,schema396={type:"object",properties:{}};function validate730(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;return errors===0&&!(data&&typeof data=="object"&&!Array.isArray(data))?(validate730.errors=[0],!1):(validate730.errors=vErrors,errors===
0)}const isWebMemory=validate731,schema397={type:"object",required:["version","recent"],properties:{version:{type:"integer",minimum:0},recent:{type:"array",items:{
type:"string"}}}};function validate731(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){let missing0;if(data.version===void 0&&(missing0="version")||data.recent===void 0&&(missing0="recent"))return validate731.errors=
[0],!1;if(data.version!==void 0){let data0=data.version;const _errs1=errors;if(!(typeof data0=="number"&&!(data0%1)&&!isNaN(data0)&&isFinite(data0)))return validate731.
errors=[0],!1;if(errors===_errs1&&typeof data0=="number"&&isFinite(data0)&&(data0<0||isNaN(data0)))return validate731.errors=[0],!1;var valid0=_errs1===errors}else
var valid0=!0;if(valid0)if(data.recent!==void 0){let data1=data.recent;const _errs3=errors;if(errors===_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.
length;for(let i0=0;i0<len0;i0++){const _errs5=errors;if(typeof data1[i0]!="string")return validate731.errors=[0],!1;var valid1=_errs5===errors;if(!valid1)break}}else
return validate731.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate731.errors=[0],!1;return validate731.errors=vErrors,errors===
0}const isWebNavigateInput=validate732,schema398={type:"object",properties:{url:{type:"string"},route:{type:"string"},go:{$ref:"#/$defs/WebStep"}}},schema399={type:"\
string",enum:["back","forward","reload"]};function validate733(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
return typeof data!="string"?(validate733.errors=[0],!1):data==="back"||data==="forward"||data==="reload"?(validate733.errors=vErrors,errors===0):(validate733.errors=
[0],!1)}function validate732(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data==
"object"&&!Array.isArray(data)){if(data.url!==void 0){const _errs1=errors;if(typeof data.url!="string")return validate732.errors=[0],!1;var valid0=_errs1===errors}else
var valid0=!0;if(valid0){if(data.route!==void 0){const _errs3=errors;if(typeof data.route!="string")return validate732.errors=[0],!1;var valid0=_errs3===errors}else
var valid0=!0;if(valid0)if(data.go!==void 0){const _errs5=errors;validate733(data.go,{instancePath:instancePath+"/go",parentData:data,parentDataProperty:"go",rootData})||
(vErrors=vErrors===null?validate733.errors:vErrors.concat(validate733.errors),errors=vErrors.length);var valid0=_errs5===errors}else var valid0=!0}}else return validate732.
errors=[0],!1;return validate732.errors=vErrors,errors===0}const isWebOpenInput=validate735,schema400={type:"object",properties:{url:{type:"string"}}};function validate735(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.
url!==void 0&&typeof data.url!="string")return validate735.errors=[0],!1}else return validate735.errors=[0],!1;return validate735.errors=vErrors,errors===0}const isWebPageTool=validate736;
function validate736(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="name")||data.description===void 0&&(missing0="description")||data.inputSchema===void 0&&
(missing0="inputSchema"))return validate736.errors=[0],!1;if(data.name!==void 0){const _errs1=errors;if(typeof data.name!="string")return validate736.errors=[0],
!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.title!==void 0){const _errs3=errors;if(typeof data.title!="string")return validate736.errors=
[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.description!==void 0){const _errs5=errors;if(typeof data.description!="string")return validate736.
errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.inputSchema!==void 0){const _errs7=errors;validate30(data.inputSchema,{instancePath:instancePath+
"/inputSchema",parentData:data,parentDataProperty:"inputSchema",rootData})||(vErrors=vErrors===null?validate30.errors:vErrors.concat(validate30.errors),errors=vErrors.
length);var valid0=_errs7===errors}else var valid0=!0;if(valid0)if(data.annotations!==void 0){const _errs8=errors;validate30(data.annotations,{instancePath:instancePath+
"/annotations",parentData:data,parentDataProperty:"annotations",rootData})||(vErrors=vErrors===null?validate30.errors:vErrors.concat(validate30.errors),errors=vErrors.
length);var valid0=_errs8===errors}else var valid0=!0}}}}else return validate736.errors=[0],!1;return validate736.errors=vErrors,errors===0}const isWebPickMode=validate739;
function validate739(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="objec\
t"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.on===void 0&&(missing0="on"))return validate739.errors=[0],!1;if(data.type!==
void 0){const _errs1=errors;if(data.type!=="craft-web:pick")return validate739.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.on!==
void 0){const _errs2=errors;if(typeof data.on!="boolean")return validate739.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0}else return validate739.
errors=[0],!1;return validate739.errors=vErrors,errors===0}const isWebPicked=validate740,schema403={type:"object",required:["ref","selector","outline","html"],properties:{
ref:{type:"string"},selector:{type:"string"},outline:{type:"string"},html:{type:"string"}}};function validate740(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.ref===void 0&&(missing0="r\
ef")||data.selector===void 0&&(missing0="selector")||data.outline===void 0&&(missing0="outline")||data.html===void 0&&(missing0="html"))return validate740.errors=
[0],!1;if(data.ref!==void 0){const _errs1=errors;if(typeof data.ref!="string")return validate740.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){
if(data.selector!==void 0){const _errs3=errors;if(typeof data.selector!="string")return validate740.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;
if(valid0){if(data.outline!==void 0){const _errs5=errors;if(typeof data.outline!="string")return validate740.errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0;
if(valid0)if(data.html!==void 0){const _errs7=errors;if(typeof data.html!="string")return validate740.errors=[0],!1;var valid0=_errs7===errors}else var valid0=!0}}}else
return validate740.errors=[0],!1;return validate740.errors=vErrors,errors===0}const isWebPlace=validate741,schema404={type:"object",required:["root","site","pat\
h"],properties:{root:{type:"string"},site:{type:"string"},path:{type:"string"}}};function validate741(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.root===void 0&&(missing0="root")||data.site===
void 0&&(missing0="site")||data.path===void 0&&(missing0="path"))return validate741.errors=[0],!1;if(data.root!==void 0){const _errs1=errors;if(typeof data.root!=
"string")return validate741.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.site!==void 0){const _errs3=errors;if(typeof data.site!=
"string")return validate741.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.path!==void 0){const _errs5=errors;if(typeof data.path!=
"string")return validate741.errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0}}else return validate741.errors=[0],!1;return validate741.errors=vErrors,
errors===0}const isWebPointed=validate742;function validate742(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.label===void 0&&(missing0="label")||
data.chosen===void 0&&(missing0="chosen"))return validate742.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-web:pointed")return validate742.
errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.box!==void 0){const _errs2=errors;validate703(data.box,{instancePath:instancePath+
"/box",parentData:data,parentDataProperty:"box",rootData})||(vErrors=vErrors===null?validate703.errors:vErrors.concat(validate703.errors),errors=vErrors.length);
var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.label!==void 0){const _errs3=errors;if(typeof data.label!="string")return validate742.errors=[0],
!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0)if(data.chosen!==void 0){const _errs5=errors;if(typeof data.chosen!="boolean")return validate742.errors=
[0],!1;var valid0=_errs5===errors}else var valid0=!0}}}else return validate742.errors=[0],!1;return validate742.errors=vErrors,errors===0}const isWebPressInput=validate744,
schema406={type:"object",required:["key"],properties:{key:{type:"string",minLength:1},selector:{type:"string"}}};function validate744(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.key===void 0&&
(missing0="key"))return validate744.errors=[0],!1;if(data.key!==void 0){let data0=data.key;const _errs1=errors;if(errors===_errs1)if(typeof data0=="string"){if(data0.
length<1)return validate744.errors=[0],!1}else return validate744.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.selector!==void 0){
const _errs3=errors;if(typeof data.selector!="string")return validate744.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate744.errors=
[0],!1;return validate744.errors=vErrors,errors===0}const isWebProbe=validate745;function validate745(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type"))return validate745.
errors=[0],!1;if(data.type!==void 0&&data.type!=="craft-web:probe")return validate745.errors=[0],!1}else return validate745.errors=[0],!1;return validate745.errors=
vErrors,errors===0}const isWebResult=validate746;function validate746(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.id===void 0&&(missing0="id")||data.
result===void 0&&(missing0="result")||data.nextRef===void 0&&(missing0="nextRef"))return validate746.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.
type!=="craft-web:result")return validate746.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.id!==void 0){let data1=data.id;const _errs2=errors;
if(!(typeof data1=="number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate746.errors=[0],!1;if(errors===_errs2&&typeof data1=="number"&&isFinite(data1)&&
(data1<0||isNaN(data1)))return validate746.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.result!==void 0){const _errs4=errors;validate30(
data.result,{instancePath:instancePath+"/result",parentData:data,parentDataProperty:"result",rootData})||(vErrors=vErrors===null?validate30.errors:vErrors.concat(
validate30.errors),errors=vErrors.length);var valid0=_errs4===errors}else var valid0=!0;if(valid0)if(data.nextRef!==void 0){let data3=data.nextRef;const _errs5=errors;
if(!(typeof data3=="number"&&!(data3%1)&&!isNaN(data3)&&isFinite(data3)))return validate746.errors=[0],!1;if(errors===_errs5&&typeof data3=="number"&&isFinite(data3)&&
(data3<0||isNaN(data3)))return validate746.errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0}}}else return validate746.errors=[0],!1;return validate746.
errors=vErrors,errors===0}const isWebScreenshotInput=validate748,schema409={type:"object",properties:{selector:{type:"string"}}};function validate748(data,{instancePath="",
parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.selector!==
void 0&&typeof data.selector!="string")return validate748.errors=[0],!1}else return validate748.errors=[0],!1;return validate748.errors=vErrors,errors===0}const isWebScrollInput=validate749,
schema410={type:"object",required:["y"],properties:{y:{type:"number"},selector:{type:"string"}}};function validate749(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.y===void 0&&(missing0="y"))
return validate749.errors=[0],!1;if(data.y!==void 0){let data0=data.y;const _errs1=errors;if(!(typeof data0=="number"&&isFinite(data0)))return validate749.errors=
[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0)if(data.selector!==void 0){const _errs3=errors;if(typeof data.selector!="string")return validate749.
errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0}else return validate749.errors=[0],!1;return validate749.errors=vErrors,errors===0}const isWebSnapshotInput=validate750,
schema411={type:"object",properties:{find:{type:"string"},selector:{type:"string"},skip:{type:"integer",minimum:0},changes:{type:"boolean"}}};function validate750(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.
find!==void 0){const _errs1=errors;if(typeof data.find!="string")return validate750.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.
selector!==void 0){const _errs3=errors;if(typeof data.selector!="string")return validate750.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){
if(data.skip!==void 0){let data2=data.skip;const _errs5=errors;if(!(typeof data2=="number"&&!(data2%1)&&!isNaN(data2)&&isFinite(data2)))return validate750.errors=
[0],!1;if(errors===_errs5&&typeof data2=="number"&&isFinite(data2)&&(data2<0||isNaN(data2)))return validate750.errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0;
if(valid0)if(data.changes!==void 0){const _errs7=errors;if(typeof data.changes!="boolean")return validate750.errors=[0],!1;var valid0=_errs7===errors}else var valid0=!0}}}else
return validate750.errors=[0],!1;return validate750.errors=vErrors,errors===0}const isWebState=validate751,schema412={type:"object",required:["url","title","scr\
ollY","forms","links"],properties:{url:{type:"string"},title:{type:"string"},scrollY:{type:"number"},forms:{type:"array",items:{type:"string"}},links:{type:"arr\
ay",items:{type:"string"}},picked:{$ref:"#/$defs/WebPicked"}}};function validate751(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.url===void 0&&(missing0="url")||data.title===void 0&&(missing0=
"title")||data.scrollY===void 0&&(missing0="scrollY")||data.forms===void 0&&(missing0="forms")||data.links===void 0&&(missing0="links"))return validate751.errors=
[0],!1;if(data.url!==void 0){const _errs1=errors;if(typeof data.url!="string")return validate751.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){
if(data.title!==void 0){const _errs3=errors;if(typeof data.title!="string")return validate751.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){
if(data.scrollY!==void 0){let data2=data.scrollY;const _errs5=errors;if(!(typeof data2=="number"&&isFinite(data2)))return validate751.errors=[0],!1;var valid0=_errs5===
errors}else var valid0=!0;if(valid0){if(data.forms!==void 0){let data3=data.forms;const _errs7=errors;if(errors===_errs7)if(Array.isArray(data3)){var valid1=!0;
const len0=data3.length;for(let i0=0;i0<len0;i0++){const _errs9=errors;if(typeof data3[i0]!="string")return validate751.errors=[0],!1;var valid1=_errs9===errors;
if(!valid1)break}}else return validate751.errors=[0],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0){if(data.links!==void 0){let data5=data.links;const _errs11=errors;
if(errors===_errs11)if(Array.isArray(data5)){var valid2=!0;const len1=data5.length;for(let i1=0;i1<len1;i1++){const _errs13=errors;if(typeof data5[i1]!="string")
return validate751.errors=[0],!1;var valid2=_errs13===errors;if(!valid2)break}}else return validate751.errors=[0],!1;var valid0=_errs11===errors}else var valid0=!0;
if(valid0)if(data.picked!==void 0){const _errs15=errors;validate740(data.picked,{instancePath:instancePath+"/picked",parentData:data,parentDataProperty:"picked",
rootData})||(vErrors=vErrors===null?validate740.errors:vErrors.concat(validate740.errors),errors=vErrors.length);var valid0=_errs15===errors}else var valid0=!0}}}}}else
return validate751.errors=[0],!1;return validate751.errors=vErrors,errors===0}const isWebStatus=validate753;function validate753(data,{instancePath="",parentData,
parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===
void 0&&(missing0="type")||data.document===void 0&&(missing0="document")||data.href===void 0&&(missing0="href")||data.replaced===void 0&&(missing0="replaced")||
data.title===void 0&&(missing0="title")||data.ready===void 0&&(missing0="ready")||data.needsRoot===void 0&&(missing0="needsRoot")||data.tools===void 0&&(missing0=
"tools"))return validate753.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="craft-web:status")return validate753.errors=[0],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0){if(data.replaced!==void 0){const _errs2=errors;if(typeof data.replaced!="boolean")return validate753.errors=[0],!1;var valid0=_errs2===
errors}else var valid0=!0;if(valid0){if(data.document!==void 0){const _errs4=errors;if(typeof data.document!="string")return validate753.errors=[0],!1;var valid0=_errs4===
errors}else var valid0=!0;if(valid0){if(data.href!==void 0){const _errs6=errors;if(typeof data.href!="string")return validate753.errors=[0],!1;var valid0=_errs6===
errors}else var valid0=!0;if(valid0){if(data.title!==void 0){const _errs8=errors;if(typeof data.title!="string")return validate753.errors=[0],!1;var valid0=_errs8===
errors}else var valid0=!0;if(valid0){if(data.ready!==void 0){const _errs10=errors;if(typeof data.ready!="boolean")return validate753.errors=[0],!1;var valid0=_errs10===
errors}else var valid0=!0;if(valid0){if(data.needsRoot!==void 0){const _errs12=errors;if(typeof data.needsRoot!="boolean")return validate753.errors=[0],!1;var valid0=_errs12===
errors}else var valid0=!0;if(valid0)if(data.tools!==void 0){let data7=data.tools;const _errs14=errors;if(errors===_errs14)if(Array.isArray(data7)){var valid1=!0;
const len0=data7.length;for(let i0=0;i0<len0;i0++){const _errs16=errors;validate697(data7[i0],{instancePath:instancePath+"/tools/"+i0,parentData:data7,parentDataProperty:i0,
rootData})||(vErrors=vErrors===null?validate697.errors:vErrors.concat(validate697.errors),errors=vErrors.length);var valid1=_errs16===errors;if(!valid1)break}}else
return validate753.errors=[0],!1;var valid0=_errs14===errors}else var valid0=!0}}}}}}}else return validate753.errors=[0],!1;return validate753.errors=vErrors,errors===
0}const isWebStep=validate755;function validate755(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;return typeof data!=
"string"?(validate755.errors=[0],!1):data==="back"||data==="forward"||data==="reload"?(validate755.errors=vErrors,errors===0):(validate755.errors=[0],!1)}const isWebWaitInput=validate756,
schema415={type:"object",properties:{text:{type:"string"},selector:{type:"string"},gone:{type:"boolean"},seconds:{type:"number",minimum:0,maximum:45}}};function validate756(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.
text!==void 0){const _errs1=errors;if(typeof data.text!="string")return validate756.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.
selector!==void 0){const _errs3=errors;if(typeof data.selector!="string")return validate756.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){
if(data.gone!==void 0){const _errs5=errors;if(typeof data.gone!="boolean")return validate756.errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0)
if(data.seconds!==void 0){let data3=data.seconds;const _errs7=errors;if(errors===_errs7)if(typeof data3=="number"&&isFinite(data3)){if(data3>45||isNaN(data3))return validate756.
errors=[0],!1;if(data3<0||isNaN(data3))return validate756.errors=[0],!1}else return validate756.errors=[0],!1;var valid0=_errs7===errors}else var valid0=!0}}}else
return validate756.errors=[0],!1;return validate756.errors=vErrors,errors===0}const isWindowAccess=validate757,schema416={type:"object",required:["port","key","\
token","program","home"],properties:{port:{type:"integer",minimum:0},key:{type:"string"},token:{type:"string"},program:{type:"string"},home:{type:"string"}}};function validate757(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;
if(data.port===void 0&&(missing0="port")||data.key===void 0&&(missing0="key")||data.token===void 0&&(missing0="token")||data.program===void 0&&(missing0="progra\
m")||data.home===void 0&&(missing0="home"))return validate757.errors=[0],!1;if(data.port!==void 0){let data0=data.port;const _errs1=errors;if(!(typeof data0=="n\
umber"&&!(data0%1)&&!isNaN(data0)&&isFinite(data0)))return validate757.errors=[0],!1;if(errors===_errs1&&typeof data0=="number"&&isFinite(data0)&&(data0<0||isNaN(
data0)))return validate757.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.key!==void 0){const _errs3=errors;if(typeof data.key!=
"string")return validate757.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.token!==void 0){const _errs5=errors;if(typeof data.token!=
"string")return validate757.errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){if(data.program!==void 0){const _errs7=errors;if(typeof data.
program!="string")return validate757.errors=[0],!1;var valid0=_errs7===errors}else var valid0=!0;if(valid0)if(data.home!==void 0){const _errs9=errors;if(typeof data.
home!="string")return validate757.errors=[0],!1;var valid0=_errs9===errors}else var valid0=!0}}}}else return validate757.errors=[0],!1;return validate757.errors=
vErrors,errors===0}const isWindowKind=validate758;function validate758(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
return typeof data!="string"?(validate758.errors=[0],!1):data==="editor"||data==="workbench"?(validate758.errors=vErrors,errors===0):(validate758.errors=[0],!1)}
const isWindowReport=validate759;function validate759(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===
0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.type===void 0&&(missing0="type")||data.contract===void 0&&(missing0="contract")||data.
window===void 0&&(missing0="window")||data.kind===void 0&&(missing0="kind")||data.name===void 0&&(missing0="name")||data.folders===void 0&&(missing0="folders")||
data.panels===void 0&&(missing0="panels"))return validate759.errors=[0],!1;if(data.type!==void 0){const _errs1=errors;if(data.type!=="window")return validate759.
errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.contract!==void 0){let data1=data.contract;const _errs2=errors;if(!(typeof data1==
"number"&&!(data1%1)&&!isNaN(data1)&&isFinite(data1)))return validate759.errors=[0],!1;if(errors===_errs2&&typeof data1=="number"&&isFinite(data1)&&(data1<0||isNaN(
data1)))return validate759.errors=[0],!1;var valid0=_errs2===errors}else var valid0=!0;if(valid0){if(data.window!==void 0){let data2=data.window;const _errs4=errors;
if(errors===_errs4)if(typeof data2=="string"){if(data2.length<1)return validate759.errors=[0],!1}else return validate759.errors=[0],!1;var valid0=_errs4===errors}else
var valid0=!0;if(valid0){if(data.kind!==void 0){const _errs6=errors;validate429(data.kind,{instancePath:instancePath+"/kind",parentData:data,parentDataProperty:"\
kind",rootData})||(vErrors=vErrors===null?validate429.errors:vErrors.concat(validate429.errors),errors=vErrors.length);var valid0=_errs6===errors}else var valid0=!0;
if(valid0){if(data.name!==void 0){const _errs7=errors;if(typeof data.name!="string")return validate759.errors=[0],!1;var valid0=_errs7===errors}else var valid0=!0;
if(valid0){if(data.folders!==void 0){let data5=data.folders;const _errs9=errors;if(errors===_errs9)if(Array.isArray(data5)){var valid1=!0;const len0=data5.length;
for(let i0=0;i0<len0;i0++){const _errs11=errors;if(typeof data5[i0]!="string")return validate759.errors=[0],!1;var valid1=_errs11===errors;if(!valid1)break}}else
return validate759.errors=[0],!1;var valid0=_errs9===errors}else var valid0=!0;if(valid0){if(data.panels!==void 0){let data7=data.panels;const _errs13=errors;if(errors===
_errs13)if(Array.isArray(data7)){var valid2=!0;const len1=data7.length;for(let i1=0;i1<len1;i1++){const _errs15=errors;validate431(data7[i1],{instancePath:instancePath+
"/panels/"+i1,parentData:data7,parentDataProperty:i1,rootData})||(vErrors=vErrors===null?validate431.errors:vErrors.concat(validate431.errors),errors=vErrors.length);
var valid2=_errs15===errors;if(!valid2)break}}else return validate759.errors=[0],!1;var valid0=_errs13===errors}else var valid0=!0;if(valid0){if(data.settings!==
void 0){const _errs16=errors;validate216(data.settings,{instancePath:instancePath+"/settings",parentData:data,parentDataProperty:"settings",rootData})||(vErrors=
vErrors===null?validate216.errors:vErrors.concat(validate216.errors),errors=vErrors.length);var valid0=_errs16===errors}else var valid0=!0;if(valid0){if(data.focusedAgo!==
void 0){let data10=data.focusedAgo;const _errs17=errors;if(!(typeof data10=="number"&&!(data10%1)&&!isNaN(data10)&&isFinite(data10)))return validate759.errors=[
0],!1;if(errors===_errs17&&typeof data10=="number"&&isFinite(data10)&&(data10<0||isNaN(data10)))return validate759.errors=[0],!1;var valid0=_errs17===errors}else
var valid0=!0;if(valid0){if(data.remote!==void 0){const _errs19=errors;if(typeof data.remote!="boolean")return validate759.errors=[0],!1;var valid0=_errs19===errors}else
var valid0=!0;if(valid0)if(data.untrusted!==void 0){const _errs21=errors;if(typeof data.untrusted!="boolean")return validate759.errors=[0],!1;var valid0=_errs21===
errors}else var valid0=!0}}}}}}}}}}else return validate759.errors=[0],!1;return validate759.errors=vErrors,errors===0}const isWindowSettings=validate763;function validate763(data,{
instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){if(data.
hubUrl!==void 0){const _errs1=errors;if(typeof data.hubUrl!="string")return validate763.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.
appUrl!==void 0){const _errs3=errors;if(typeof data.appUrl!="string")return validate763.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;if(valid0){if(data.
relayUrl!==void 0){const _errs5=errors;if(typeof data.relayUrl!="string")return validate763.errors=[0],!1;var valid0=_errs5===errors}else var valid0=!0;if(valid0){
if(data.relayToken!==void 0){const _errs7=errors;if(typeof data.relayToken!="string")return validate763.errors=[0],!1;var valid0=_errs7===errors}else var valid0=!0;
if(valid0){if(data.mcpToken!==void 0){const _errs9=errors;if(typeof data.mcpToken!="string")return validate763.errors=[0],!1;var valid0=_errs9===errors}else var valid0=!0;
if(valid0){if(data.apps!==void 0){let data5=data.apps;const _errs11=errors;if(errors===_errs11)if(Array.isArray(data5)){var valid1=!0;const len0=data5.length;for(let i0=0;i0<
len0;i0++){const _errs13=errors;if(typeof data5[i0]!="string")return validate763.errors=[0],!1;var valid1=_errs13===errors;if(!valid1)break}}else return validate763.
errors=[0],!1;var valid0=_errs11===errors}else var valid0=!0;if(valid0){if(data.mcpUrls!==void 0){let data7=data.mcpUrls;const _errs15=errors;if(errors===_errs15)
if(data7&&typeof data7=="object"&&!Array.isArray(data7))for(const key0 in data7){const _errs18=errors;if(typeof data7[key0]!="string")return validate763.errors=
[0],!1;var valid2=_errs18===errors;if(!valid2)break}else return validate763.errors=[0],!1;var valid0=_errs15===errors}else var valid0=!0;if(valid0){if(data.connectionKeys!==
void 0){let data9=data.connectionKeys;const _errs20=errors;if(errors===_errs20)if(data9&&typeof data9=="object"&&!Array.isArray(data9))for(const key1 in data9){
const _errs23=errors;if(typeof data9[key1]!="string")return validate763.errors=[0],!1;var valid3=_errs23===errors;if(!valid3)break}else return validate763.errors=
[0],!1;var valid0=_errs20===errors}else var valid0=!0;if(valid0){if(data.appProxy!==void 0){const _errs25=errors;validate43(data.appProxy,{instancePath:instancePath+
"/appProxy",parentData:data,parentDataProperty:"appProxy",rootData})||(vErrors=vErrors===null?validate43.errors:vErrors.concat(validate43.errors),errors=vErrors.
length);var valid0=_errs25===errors}else var valid0=!0;if(valid0){if(data.proxyPort!==void 0){let data12=data.proxyPort;const _errs26=errors;if(!(typeof data12==
"number"&&!(data12%1)&&!isNaN(data12)&&isFinite(data12)))return validate763.errors=[0],!1;if(errors===_errs26&&typeof data12=="number"&&isFinite(data12)&&(data12<
0||isNaN(data12)))return validate763.errors=[0],!1;var valid0=_errs26===errors}else var valid0=!0;if(valid0){if(data.chat!==void 0){const _errs28=errors;validate96(
data.chat,{instancePath:instancePath+"/chat",parentData:data,parentDataProperty:"chat",rootData})||(vErrors=vErrors===null?validate96.errors:vErrors.concat(validate96.
errors),errors=vErrors.length);var valid0=_errs28===errors}else var valid0=!0;if(valid0)if(data.workspaceFiles!==void 0){const _errs29=errors;validate219(data.workspaceFiles,
{instancePath:instancePath+"/workspaceFiles",parentData:data,parentDataProperty:"workspaceFiles",rootData})||(vErrors=vErrors===null?validate219.errors:vErrors.
concat(validate219.errors),errors=vErrors.length);var valid0=_errs29===errors}else var valid0=!0}}}}}}}}}}}else return validate763.errors=[0],!1;return validate763.
errors=vErrors,errors===0}const isWindowStatus=validate767;function validate767(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,
errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.name===void 0&&(missing0="name")||data.folders===void 0&&(missing0=
"folders")||data.awake===void 0&&(missing0="awake")||data.apps===void 0&&(missing0="apps"))return validate767.errors=[0],!1;if(data.name!==void 0){const _errs1=errors;
if(typeof data.name!="string")return validate767.errors=[0],!1;var valid0=_errs1===errors}else var valid0=!0;if(valid0){if(data.folders!==void 0){let data1=data.
folders;const _errs3=errors;if(errors===_errs3)if(Array.isArray(data1)){var valid1=!0;const len0=data1.length;for(let i0=0;i0<len0;i0++){const _errs5=errors;if(typeof data1[i0]!=
"string")return validate767.errors=[0],!1;var valid1=_errs5===errors;if(!valid1)break}}else return validate767.errors=[0],!1;var valid0=_errs3===errors}else var valid0=!0;
if(valid0){if(data.awake!==void 0){const _errs7=errors;if(typeof data.awake!="boolean")return validate767.errors=[0],!1;var valid0=_errs7===errors}else var valid0=!0;
if(valid0){if(data.apps!==void 0){let data4=data.apps;const _errs9=errors;if(errors===_errs9)if(Array.isArray(data4)){var valid2=!0;const len1=data4.length;for(let i1=0;i1<
len1;i1++){const _errs11=errors;validate45(data4[i1],{instancePath:instancePath+"/apps/"+i1,parentData:data4,parentDataProperty:i1,rootData})||(vErrors=vErrors===
null?validate45.errors:vErrors.concat(validate45.errors),errors=vErrors.length);var valid2=_errs11===errors;if(!valid2)break}}else return validate767.errors=[0],
!1;var valid0=_errs9===errors}else var valid0=!0;if(valid0){if(data.origin!==void 0){const _errs12=errors;if(typeof data.origin!="string")return validate767.errors=
[0],!1;var valid0=_errs12===errors}else var valid0=!0;if(valid0){if(data.hub!==void 0){const _errs14=errors;if(typeof data.hub!="string")return validate767.errors=
[0],!1;var valid0=_errs14===errors}else var valid0=!0;if(valid0)if(data.notice!==void 0){const _errs16=errors;if(typeof data.notice!="string")return validate767.
errors=[0],!1;var valid0=_errs16===errors}else var valid0=!0}}}}}}else return validate767.errors=[0],!1;return validate767.errors=vErrors,errors===0}const isWindowToPanel=validate769,
schema421={oneOf:[{$ref:"#/$defs/ViewCommand"},{$ref:"#/$defs/ReloadCommand"},{$ref:"#/$defs/PanelMcp"},{$ref:"#/$defs/FilesCommand"},{$ref:"#/$defs/HandCommand"}]};
function validate769(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;const _errs0=errors;let valid0=!1,passing0=null;
const _errs1=errors;validate405(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate405.errors:vErrors.concat(validate405.
errors),errors=vErrors.length);var _valid0=_errs1===errors;_valid0&&(valid0=!0,passing0=0);const _errs2=errors;validate534(data,{instancePath,parentData,parentDataProperty,
rootData})||(vErrors=vErrors===null?validate534.errors:vErrors.concat(validate534.errors),errors=vErrors.length);var _valid0=_errs2===errors;if(_valid0&&valid0)
valid0=!1,passing0=[passing0,1];else{_valid0&&(valid0=!0,passing0=1);const _errs3=errors;validate486(data,{instancePath,parentData,parentDataProperty,rootData})||
(vErrors=vErrors===null?validate486.errors:vErrors.concat(validate486.errors),errors=vErrors.length);var _valid0=_errs3===errors;if(_valid0&&valid0)valid0=!1,passing0=
[passing0,2];else{_valid0&&(valid0=!0,passing0=2);const _errs4=errors;validate322(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===
null?validate322.errors:vErrors.concat(validate322.errors),errors=vErrors.length);var _valid0=_errs4===errors;if(_valid0&&valid0)valid0=!1,passing0=[passing0,3];else{
_valid0&&(valid0=!0,passing0=3);const _errs5=errors;validate381(data,{instancePath,parentData,parentDataProperty,rootData})||(vErrors=vErrors===null?validate381.
errors:vErrors.concat(validate381.errors),errors=vErrors.length);var _valid0=_errs5===errors;_valid0&&valid0?(valid0=!1,passing0=[passing0,4]):_valid0&&(valid0=
!0,passing0=4)}}}if(valid0)errors=_errs0,vErrors!==null&&(_errs0?vErrors.length=_errs0:vErrors=null);else return vErrors===null?vErrors=[0]:vErrors.push(0),errors++,
validate769.errors=vErrors,!1;return validate769.errors=vErrors,errors===0}const isWorkspacePath=validate775,schema422={type:"object",required:["path"],properties:{
path:{type:"string"}}};function validate775(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&
typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.path===void 0&&(missing0="path"))return validate775.errors=[0],!1;if(data.path!==void 0&&typeof data.
path!="string")return validate775.errors=[0],!1}else return validate775.errors=[0],!1;return validate775.errors=vErrors,errors===0}const isWriteOutcome=validate776,
schema423={type:"string",enum:["written","updated","current","kept"]};function validate776(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){
let vErrors=null,errors=0;return typeof data!="string"?(validate776.errors=[0],!1):data==="written"||data==="updated"||data==="current"||data==="kept"?(validate776.
errors=vErrors,errors===0):(validate776.errors=[0],!1)}const isWrittenFile=validate777,schema424={type:"object",required:["path","outcome"],properties:{path:{type:"\
string"},outcome:{$ref:"#/$defs/WriteOutcome"}}};function validate777(data,{instancePath="",parentData,parentDataProperty,rootData=data}={}){let vErrors=null,errors=0;
if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.path===void 0&&(missing0="path")||data.outcome===void 0&&(missing0="out\
come"))return validate777.errors=[0],!1;if(data.path!==void 0){const _errs1=errors;if(typeof data.path!="string")return validate777.errors=[0],!1;var valid0=_errs1===
errors}else var valid0=!0;if(valid0)if(data.outcome!==void 0){const _errs3=errors;validate776(data.outcome,{instancePath:instancePath+"/outcome",parentData:data,
parentDataProperty:"outcome",rootData})||(vErrors=vErrors===null?validate776.errors:vErrors.concat(validate776.errors),errors=vErrors.length);var valid0=_errs3===
errors}else var valid0=!0}else return validate777.errors=[0],!1;return validate777.errors=vErrors,errors===0}const isWrittenFiles=validate779,schema425={type:"o\
bject",required:["files"],properties:{files:{type:"array",items:{$ref:"#/$defs/WrittenFile"}}}};function validate779(data,{instancePath="",parentData,parentDataProperty,
rootData=data}={}){let vErrors=null,errors=0;if(errors===0)if(data&&typeof data=="object"&&!Array.isArray(data)){let missing0;if(data.files===void 0&&(missing0=
"files"))return validate779.errors=[0],!1;if(data.files!==void 0){let data0=data.files;if(errors===errors)if(Array.isArray(data0)){var valid1=!0;const len0=data0.
length;for(let i0=0;i0<len0;i0++){const _errs3=errors;validate777(data0[i0],{instancePath:instancePath+"/files/"+i0,parentData:data0,parentDataProperty:i0,rootData})||
(vErrors=vErrors===null?validate777.errors:vErrors.concat(validate777.errors),errors=vErrors.length);var valid1=_errs3===errors;if(!valid1)break}}else return validate779.
errors=[0],!1}}else return validate779.errors=[0],!1;return validate779.errors=vErrors,errors===0}export{isActivityCommand,isActivityEntry,isAddConnection,isAgentReport,isAgentSetup,isAnswerReport,isAppProxy,isAppState,isAppStatus,isAppsCommand,isAttachment,
isAuthority,isBrowserReport,isByeCommand,isByeReason,isCallOutcome,isChangeConnection,isChatDelivery,isChatError,isChatEvent,isChatHello,isChatPrompt,isChatQueue,
isChatRequest,isChatReset,isChatSettings,isChatStatus,isChatUpdate,isChatViewReady,isCheckFinding,isCheckLevel,isCheckMode,isCheckReport,isCheckedTool,isChildrenRequest,
isChoice,isChunkHeader,isClaudeBlock,isClaudeControl,isClaudeDelta,isClaudeHead,isClaudeImage,isClaudeLine,isClaudeMessage,isClaudeServer,isClaudeStreamEvent,isClaudeUsage,
isClearRequest,isClientInfo,isCloseCommand,isClosedReport,isCommandFailure,isCompletionTarget,isConfigApp,isConfigConnection,isConfigFile,isConfigPolicy,isConfigWeb,
isConnectionReport,isConnectionRequest,isConnectionState,isConnectionStatus,isContextRequest,isControlRequest,isCraftAppFilesInput,isCraftAppFilesResult,isCraftAppsInput,
isCraftAppsResult,isCraftCallInput,isCraftCallResult,isCraftFindInput,isCraftFindResult,isCraftGetFileInput,isCraftGetFileResult,isCraftOpenInput,isCraftOpenResult,
isCraftSendFileInput,isCraftSendFileResult,isDiagram,isDiagramEntity,isDiagramField,isDiagramLayout,isDiagramPlace,isDiagramPoint,isDiagramRelation,isDiagramRoute,
isDiagramStore,isDoctorCheck,isDoctorReport,isEmbedConfig,isEmbedFilesReply,isEmbedFilesRequest,isEmbedHello,isEmbedMcp,isEmbedOpenFiles,isEmbedRefused,isEmbedSession,
isEmbedWorkspace,isEndpointState,isEndpointStatus,isEntryState,isEnvelope,isFileAccess,isFileLending,isFilePart,isFilesCommand,isFilesReport,isFocusReport,isFolderListing,
isForgetRequest,isForgotten,isFormRequest,isFoundTool,isFuuzClaims,isFuuzComponent,isFuuzDeployInput,isFuuzDiagramInput,isFuuzField,isFuuzFindInput,isFuuzFindResult,
isFuuzFlowInput,isFuuzModel,isFuuzOptions,isFuuzOrder,isFuuzQueryInput,isFuuzQueryResult,isFuuzRecord,isFuuzReference,isFuuzService,isFuuzWebhookInput,isGatewayStatus,
isGreetingMeta,isHandCommand,isHandedFile,isHandedPaths,isHealth,isInterruptRequest,isJoinRequest,isJsonObject,isJsonRpcVersion,isJsonValue,isKeptFile,isKeptFiles,
isKeptKey,isKeptPart,isKeyBinding,isKnownPageState,isLinkCommand,isLinkReport,isListConnections,isListOffer,isListPage,isListedFile,isListenFilter,isLocateCommand,
isLocatedReport,isNoteAction,isOfferEnvironment,isOpenAppAction,isOpenCommand,isOpenFilesReport,isPackedMessage,isPageState,isPageToPanel,isPanelAction,isPanelActivity,
isPanelMcp,isPanelNote,isPanelPhase,isPanelReport,isPanelState,isPanelToPage,isPanelToWindow,isPauseReport,isPermissionAnswer,isPermissionChoice,isPermissionRequest,
isPermissionResolved,isPingCommand,isPolicyReport,isPolicyRule,isPongReport,isProgressParams,isPromptRequest,isProxySettings,isQuestion,isRawId,isRawObject,isRawValue,
isRecogniseKey,isReconnect,isRelaySession,isReloadCommand,isRemoveConnection,isReplaceConnectionKey,isRequestMeta,isRequestParams,isResourceAction,isResourceChildren,
isResourceIcon,isResourceNode,isResourcesRequest,isRetireRequest,isRpcError,isRunAction,isRunForm,isRunKind,isRunReply,isRunRequest,isRunTarget,isSchemaReport,isServerGreeting,
isServerName,isServerOffers,isSetupOutcome,isShellToViewed,isShowAction,isShowChatCommand,isShowRequest,isSignIn,isSignInRequest,isSkillsRequest,isSocketChallenge,
isSocketCredentials,isSocketReply,isSocketRequest,isStatusRequest,isStopRequest,isStopped,isStoredCatalog,isStoredChat,isStoredState,isStoredWindow,isSwitchAction,
isSwitchPosition,isSwitchRequest,isSyncRequest,isTellCommand,isTestConnection,isTicket,isTicketRequest,isToken,isTokenRequest,isToolPolicy,isTransferOp,isTransferReply,
isTransferRequest,isTransferStatus,isTrustReport,isTurnStatus,isUrlAction,isValidateRequest,isVerdict,isViewCommand,isViewedToShell,isWebActing,isWebBox,isWebCall,
isWebCancel,isWebClickInput,isWebCloseInput,isWebFillInput,isWebGesture,isWebGetStateInput,isWebInputInput,isWebLeave,isWebLocateParams,isWebLogsInput,isWebMemory,
isWebNavigateInput,isWebOpenInput,isWebPageTool,isWebPickMode,isWebPicked,isWebPlace,isWebPointed,isWebPressInput,isWebProbe,isWebResult,isWebScreenshotInput,isWebScrollInput,
isWebSnapshotInput,isWebState,isWebStatus,isWebStep,isWebWaitInput,isWindowAccess,isWindowKind,isWindowReport,isWindowSettings,isWindowStatus,isWindowToPanel,isWorkspacePath,
isWriteOutcome,isWrittenFile,isWrittenFiles};
