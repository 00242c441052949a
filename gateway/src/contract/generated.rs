// Generated from schema/ by `cargo run -p codegen`. Do not edit.

///New and changed entries of the timeline. A window keeps the 200 with the highest ids.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct ActivityCommand {
    ///The entries, oldest first.
    pub entries: ::std::vec::Vec<ActivityEntry>,
    ///True when they are the whole timeline, as on every new link.
    pub whole: bool,
}
///One call of an app's tool.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct ActivityEntry {
    ///The name that the agent gives itself.
    pub agent: ::std::string::String,
    ///The app's id.
    pub app: ::std::string::String,
    ///The start of its arguments, as JSON text.
    pub arguments: ::std::string::String,
    ///When it was made, in Unix milliseconds.
    pub began: f64,
    ///Rises with each call.
    pub id: u64,
    ///How long it took. Absent while it runs.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub milliseconds: ::std::option::Option<f64>,
    ///How it stands.
    pub outcome: CallOutcome,
    ///A small copy of the result's first image, as a `data:image/png` URL.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub thumbnail: ::std::option::Option<::std::string::String>,
    ///The tool, as `<app>_<tool>`.
    pub tool: ::std::string::String,
}
///Tries the key, and adds the connection if it works. A provider that recognises the key supplies what is left out.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct AddConnection {
    ///Addresses by endpoint. The server's is `mcp`.
    #[serde(
        default,
        skip_serializing_if = ":: std :: collections :: BTreeMap::is_empty"
    )]
    pub endpoints: ::std::collections::BTreeMap<
        ::std::string::String,
        ::std::string::String,
    >,
    ///The API key.
    pub key: ::std::string::String,
    ///The connection's name.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub name: ::std::option::Option<::std::string::String>,
    ///Options of its provider, which replace those of the same names.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub options: ::std::option::Option<super::JsonObject>,
    ///Its name, for display.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub title: ::std::option::Option<::std::string::String>,
    ///The environment variable that the key came from. With it, the key is stored nowhere.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub variable: ::std::option::Option<::std::string::String>,
}
///What `register` and `unregister` found and did.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct AgentReport {
    ///One entry for each agent that was looked at.
    pub agents: ::std::vec::Vec<AgentSetup>,
}
///One agent's `craft` entry.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct AgentSetup {
    ///The agent's id on the command line, such as `claude` or `codex`.
    pub agent: ::std::string::String,
    ///The entry before the command ran.
    pub found: EntryState,
    ///The cause of a failure and how to mend it, or what the person must still do.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub message: ::std::option::Option<::std::string::String>,
    ///What the command did.
    pub outcome: SetupOutcome,
    ///The file that holds the entry.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub path: ::std::option::Option<::std::string::String>,
    ///Its name, for display.
    pub title: ::std::string::String,
}
///The person answered a question.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct AnswerReport {
    ///The choice's id.
    pub choice: ::std::string::String,
    ///The question's id.
    pub question: ::std::string::String,
    ///What the text field held.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub text: ::std::option::Option<::std::string::String>,
}
///`auto`, the default: only what the browser cannot load itself, which is a loopback address from another machine, or plain HTTP from a secure page.
#[derive(
    ::serde::Deserialize,
    ::serde::Serialize,
    Clone,
    Copy,
    Debug,
    Eq,
    Hash,
    Ord,
    PartialEq,
    PartialOrd
)]
pub enum AppProxy {
    #[serde(rename = "auto")]
    Auto,
    #[serde(rename = "always")]
    Always,
    #[serde(rename = "never")]
    Never,
}
impl ::std::fmt::Display for AppProxy {
    fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
        match *self {
            Self::Auto => f.write_str("auto"),
            Self::Always => f.write_str("always"),
            Self::Never => f.write_str("never"),
        }
    }
}
impl ::std::str::FromStr for AppProxy {
    type Err = self::error::ConversionError;
    fn from_str(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        match value {
            "auto" => Ok(Self::Auto),
            "always" => Ok(Self::Always),
            "never" => Ok(Self::Never),
            _ => Err("invalid value".into()),
        }
    }
}
impl ::std::convert::TryFrom<&str> for AppProxy {
    type Error = self::error::ConversionError;
    fn try_from(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
impl ::std::convert::TryFrom<::std::string::String> for AppProxy {
    type Error = self::error::ConversionError;
    fn try_from(
        value: ::std::string::String,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
///`closed`: no panel. `dormant`: a restored panel that has not been shown yet. `loading`: the page has not answered yet. `silent`: it has not answered for long. `refused`: it does not allow the window's origin. `untrusted`: it would share the editor's origin, and the person has not confirmed it. `asleep`: the window does not answer. `failed`: the panel or the app's server does not work. The rest are the page's own states.
#[derive(
    ::serde::Deserialize,
    ::serde::Serialize,
    Clone,
    Copy,
    Debug,
    Eq,
    Hash,
    Ord,
    PartialEq,
    PartialOrd
)]
pub enum AppState {
    #[serde(rename = "closed")]
    Closed,
    #[serde(rename = "dormant")]
    Dormant,
    #[serde(rename = "loading")]
    Loading,
    #[serde(rename = "silent")]
    Silent,
    #[serde(rename = "refused")]
    Refused,
    #[serde(rename = "untrusted")]
    Untrusted,
    #[serde(rename = "asleep")]
    Asleep,
    #[serde(rename = "failed")]
    Failed,
    #[serde(rename = "off")]
    Off,
    #[serde(rename = "connecting")]
    Connecting,
    #[serde(rename = "on")]
    On,
    #[serde(rename = "replaced")]
    Replaced,
    #[serde(rename = "expired")]
    Expired,
    #[serde(rename = "unsupported")]
    Unsupported,
}
impl ::std::fmt::Display for AppState {
    fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
        match *self {
            Self::Closed => f.write_str("closed"),
            Self::Dormant => f.write_str("dormant"),
            Self::Loading => f.write_str("loading"),
            Self::Silent => f.write_str("silent"),
            Self::Refused => f.write_str("refused"),
            Self::Untrusted => f.write_str("untrusted"),
            Self::Asleep => f.write_str("asleep"),
            Self::Failed => f.write_str("failed"),
            Self::Off => f.write_str("off"),
            Self::Connecting => f.write_str("connecting"),
            Self::On => f.write_str("on"),
            Self::Replaced => f.write_str("replaced"),
            Self::Expired => f.write_str("expired"),
            Self::Unsupported => f.write_str("unsupported"),
        }
    }
}
impl ::std::str::FromStr for AppState {
    type Err = self::error::ConversionError;
    fn from_str(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        match value {
            "closed" => Ok(Self::Closed),
            "dormant" => Ok(Self::Dormant),
            "loading" => Ok(Self::Loading),
            "silent" => Ok(Self::Silent),
            "refused" => Ok(Self::Refused),
            "untrusted" => Ok(Self::Untrusted),
            "asleep" => Ok(Self::Asleep),
            "failed" => Ok(Self::Failed),
            "off" => Ok(Self::Off),
            "connecting" => Ok(Self::Connecting),
            "on" => Ok(Self::On),
            "replaced" => Ok(Self::Replaced),
            "expired" => Ok(Self::Expired),
            "unsupported" => Ok(Self::Unsupported),
            _ => Err("invalid value".into()),
        }
    }
}
impl ::std::convert::TryFrom<&str> for AppState {
    type Error = self::error::ConversionError;
    fn try_from(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
impl ::std::convert::TryFrom<::std::string::String> for AppState {
    type Error = self::error::ConversionError;
    fn try_from(
        value: ::std::string::String,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
///One app as an agent or a window sees it.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct AppStatus {
    ///The app's id.
    pub app: ::std::string::String,
    ///Whether its tools can be called now.
    pub connected: bool,
    ///Why it is not connected, and the next step.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub error: ::std::option::Option<::std::string::String>,
    ///Whether it has a panel, or needs none.
    pub open: bool,
    ///Where it stands.
    pub state: AppState,
    ///The app's name, for display.
    pub title: ::std::string::String,
    ///How many tools it offers while open.
    pub tools: u64,
    ///The window that serves it, when the agent's workspace has none of its own.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub window: ::std::option::Option<::std::string::String>,
}
///The apps that this window can show, and their state. Sent on every link and on every change.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct AppsCommand {
    ///True while no other window is linked, so that nothing depends on which has the focus.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub alone: ::std::option::Option<bool>,
    ///The apps, in display order.
    pub apps: ::std::vec::Vec<AppStatus>,
    ///The connections.
    #[serde(default, skip_serializing_if = "::std::vec::Vec::is_empty")]
    pub connections: ::std::vec::Vec<ConnectionStatus>,
    ///The ids of those that come from a hub.
    #[serde(
        rename = "hubApps",
        default,
        skip_serializing_if = "::std::vec::Vec::is_empty"
    )]
    pub hub_apps: ::std::vec::Vec<::std::string::String>,
    ///The MCP URL for agents of this window's workspace.
    #[serde(rename = "mcpUrl")]
    pub mcp_url: ::std::string::String,
    ///A fault in the window's settings, and how to mend it.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub notice: ::std::option::Option<::std::string::String>,
    ///The policy's rules.
    #[serde(default, skip_serializing_if = "::std::vec::Vec::is_empty")]
    pub policy: ::std::vec::Vec<PolicyRule>,
    ///The path of the gateway's executable, for set-up instructions.
    pub program: ::std::string::String,
    ///A question about an app that has no panel here.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub question: ::std::option::Option<Question>,
    ///The slots of keys that were replaced or removed, which a window should forget.
    #[serde(
        rename = "retiredKeys",
        default,
        skip_serializing_if = "::std::vec::Vec::is_empty"
    )]
    pub retired_keys: ::std::vec::Vec<::std::string::String>,
}
///An app with no panel.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct Attachment {
    ///The app's id.
    pub app: ::std::string::String,
    ///Its MCP URL, a secret.
    pub url: ::std::string::String,
}
///For one turn of the chat. `confirm`: each call of an app that may change something is asked about. `full`: none is. The policy applies to both.
#[derive(
    ::serde::Deserialize,
    ::serde::Serialize,
    Clone,
    Copy,
    Debug,
    Eq,
    Hash,
    Ord,
    PartialEq,
    PartialOrd
)]
pub enum Authority {
    #[serde(rename = "confirm")]
    Confirm,
    #[serde(rename = "full")]
    Full,
}
impl ::std::fmt::Display for Authority {
    fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
        match *self {
            Self::Confirm => f.write_str("confirm"),
            Self::Full => f.write_str("full"),
        }
    }
}
impl ::std::str::FromStr for Authority {
    type Err = self::error::ConversionError;
    fn from_str(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        match value {
            "confirm" => Ok(Self::Confirm),
            "full" => Ok(Self::Full),
            _ => Err("invalid value".into()),
        }
    }
}
impl ::std::convert::TryFrom<&str> for Authority {
    type Error = self::error::ConversionError;
    fn try_from(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
impl ::std::convert::TryFrom<::std::string::String> for Authority {
    type Error = self::error::ConversionError;
    fn try_from(
        value: ::std::string::String,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
///What `browser --json` and `validate-ui --json` print.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct BrowserReport {
    ///The app that agents are to use.
    pub app: ::std::string::String,
    ///What the person should know or do next.
    pub note: ::std::string::String,
}
///The gateway is about to end the link.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct ByeCommand {
    ///The same, for a person.
    pub message: ::std::string::String,
    ///Why.
    pub reason: ByeReason,
}
///`stopped`: a person stopped the gateway, so do not start it again unasked. `upgrade`: a newer one takes over. `refused`: the window's report or contract version does not fit.
#[derive(
    ::serde::Deserialize,
    ::serde::Serialize,
    Clone,
    Copy,
    Debug,
    Eq,
    Hash,
    Ord,
    PartialEq,
    PartialOrd
)]
pub enum ByeReason {
    #[serde(rename = "stopped")]
    Stopped,
    #[serde(rename = "upgrade")]
    Upgrade,
    #[serde(rename = "refused")]
    Refused,
}
impl ::std::fmt::Display for ByeReason {
    fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
        match *self {
            Self::Stopped => f.write_str("stopped"),
            Self::Upgrade => f.write_str("upgrade"),
            Self::Refused => f.write_str("refused"),
        }
    }
}
impl ::std::str::FromStr for ByeReason {
    type Err = self::error::ConversionError;
    fn from_str(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        match value {
            "stopped" => Ok(Self::Stopped),
            "upgrade" => Ok(Self::Upgrade),
            "refused" => Ok(Self::Refused),
            _ => Err("invalid value".into()),
        }
    }
}
impl ::std::convert::TryFrom<&str> for ByeReason {
    type Error = self::error::ConversionError;
    fn try_from(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
impl ::std::convert::TryFrom<::std::string::String> for ByeReason {
    type Error = self::error::ConversionError;
    fn try_from(
        value: ::std::string::String,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
///`failed` is the app's own error. `notRun` and `unknown` are the gateway's.
#[derive(
    ::serde::Deserialize,
    ::serde::Serialize,
    Clone,
    Copy,
    Debug,
    Eq,
    Hash,
    Ord,
    PartialEq,
    PartialOrd
)]
pub enum CallOutcome {
    #[serde(rename = "running")]
    Running,
    #[serde(rename = "done")]
    Done,
    #[serde(rename = "failed")]
    Failed,
    #[serde(rename = "notRun")]
    NotRun,
    #[serde(rename = "unknown")]
    Unknown,
    #[serde(rename = "cancelled")]
    Cancelled,
}
impl ::std::fmt::Display for CallOutcome {
    fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
        match *self {
            Self::Running => f.write_str("running"),
            Self::Done => f.write_str("done"),
            Self::Failed => f.write_str("failed"),
            Self::NotRun => f.write_str("notRun"),
            Self::Unknown => f.write_str("unknown"),
            Self::Cancelled => f.write_str("cancelled"),
        }
    }
}
impl ::std::str::FromStr for CallOutcome {
    type Err = self::error::ConversionError;
    fn from_str(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        match value {
            "running" => Ok(Self::Running),
            "done" => Ok(Self::Done),
            "failed" => Ok(Self::Failed),
            "notRun" => Ok(Self::NotRun),
            "unknown" => Ok(Self::Unknown),
            "cancelled" => Ok(Self::Cancelled),
            _ => Err("invalid value".into()),
        }
    }
}
impl ::std::convert::TryFrom<&str> for CallOutcome {
    type Error = self::error::ConversionError;
    fn try_from(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
impl ::std::convert::TryFrom<::std::string::String> for CallOutcome {
    type Error = self::error::ConversionError;
    fn try_from(
        value: ::std::string::String,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
///Changes a connection's entry in `config.toml`.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct ChangeConnection {
    ///True makes it its provider's active connection.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub active: ::std::option::Option<bool>,
    ///False withdraws its app.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub enabled: ::std::option::Option<bool>,
    ///Addresses by endpoint, which replace those that it has.
    #[serde(
        default,
        skip_serializing_if = ":: std :: collections :: BTreeMap::is_empty"
    )]
    pub endpoints: ::std::collections::BTreeMap<
        ::std::string::String,
        ::std::string::String,
    >,
    ///The connection's name.
    pub name: ::std::string::String,
    ///Options of its provider, which replace those of the same names.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub options: ::std::option::Option<super::JsonObject>,
    ///Its name, for display.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub title: ::std::option::Option<::std::string::String>,
}
///What a window passes to its chat view.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct ChatDelivery {
    ///Whether the window has a socket to `/chat` now.
    pub connected: bool,
    ///Each `ChatUpdate` since the last delivery, as JSON text.
    pub frames: ::std::vec::Vec<::std::string::String>,
}
///A turn failed, or this peer's frame or folder was refused.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct ChatError {
    ///The cause and what to do, as plain text.
    pub message: ::std::string::String,
    ///The `requestId` of the prompt that it belongs to.
    #[serde(
        rename = "requestId",
        skip_serializing_if = "::std::option::Option::is_none"
    )]
    pub request_id: ::std::option::Option<::std::string::String>,
}
///One line of Claude Code's output.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct ChatEvent {
    ///The line, byte for byte.
    pub event: super::RawObject,
}
///The first frame. The history follows, then the queue, the open permission requests, and last a `session.status`.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct ChatHello {
    ///The kinds of frame that this peer may send.
    pub capabilities: ::std::vec::Vec<::std::string::String>,
    ///The conversation's workspace folder.
    pub folder: ::std::string::String,
    ///`craft-gateway`.
    pub server: ::std::string::String,
    ///The gateway's version.
    pub version: ::std::string::String,
}
///A turn began with this prompt.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct ChatPrompt {
    ///True when it came from a peer with only the MCP token.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub external: ::std::option::Option<bool>,
    ///The text.
    pub prompt: ::std::string::String,
    ///The `requestId` of the prompt that it belongs to.
    #[serde(
        rename = "requestId",
        skip_serializing_if = "::std::option::Option::is_none"
    )]
    pub request_id: ::std::option::Option<::std::string::String>,
}
///The waiting prompts changed.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct ChatQueue {
    ///The start of each, the next one first.
    pub prompts: ::std::vec::Vec<::std::string::String>,
}
///How the chat runs. An editor's values win over those of `config.toml`.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, Default, PartialEq)]
#[serde(deny_unknown_fields)]
pub struct ChatSettings {
    ///Arguments to add to the gateway's own.
    #[serde(default, skip_serializing_if = "::std::vec::Vec::is_empty")]
    pub args: ::std::vec::Vec<::std::string::String>,
    ///Claude Code's program: a name on `PATH`, or a full path. By default it is looked for.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub binary: ::std::option::Option<::std::string::String>,
    ///The working folder. A relative one is taken from the workspace, which is also the default.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub cwd: ::std::option::Option<::std::string::String>,
    ///Variables for Claude Code.
    #[serde(
        default,
        skip_serializing_if = ":: std :: collections :: BTreeMap::is_empty"
    )]
    pub env: ::std::collections::BTreeMap<::std::string::String, ::std::string::String>,
    ///False closes `/chat` to the MCP token.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub mirror: ::std::option::Option<bool>,
    ///The browser origins that may use the mirror, such as `chrome-extension://<id>`.
    #[serde(default, skip_serializing_if = "::std::vec::Vec::is_empty")]
    pub origins: ::std::vec::Vec<::std::string::String>,
    ///A loopback port that serves the mirror too, such as 4791.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub port: ::std::option::Option<u64>,
}
///A turn began or ended, or a peer has caught up.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct ChatStatus {
    ///The `requestId` of the prompt that it belongs to.
    #[serde(
        rename = "requestId",
        skip_serializing_if = "::std::option::Option::is_none"
    )]
    pub request_id: ::std::option::Option<::std::string::String>,
    ///Where the conversation stands.
    pub status: TurnStatus,
}
///One thing that is wrong, or worth knowing.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct CheckFinding {
    ///The field, header, cookie, address or tool at fault.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub field: ::std::option::Option<::std::string::String>,
    ///How to mend it.
    pub fix: ::std::string::String,
    ///Whether it fails the check.
    pub level: CheckLevel,
    ///What was seen.
    pub problem: ::std::string::String,
    ///The rule, in words.
    pub requirement: ::std::string::String,
    ///The rule's id, such as `wrong-origin`. More may be added.
    pub rule: ::std::string::String,
}
///An `error` fails the check; a `note` does not.
#[derive(
    ::serde::Deserialize,
    ::serde::Serialize,
    Clone,
    Copy,
    Debug,
    Eq,
    Hash,
    Ord,
    PartialEq,
    PartialOrd
)]
pub enum CheckLevel {
    #[serde(rename = "error")]
    Error,
    #[serde(rename = "note")]
    Note,
}
impl ::std::fmt::Display for CheckLevel {
    fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
        match *self {
            Self::Error => f.write_str("error"),
            Self::Note => f.write_str("note"),
        }
    }
}
impl ::std::str::FromStr for CheckLevel {
    type Err = self::error::ConversionError;
    fn from_str(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        match value {
            "error" => Ok(Self::Error),
            "note" => Ok(Self::Note),
            _ => Err("invalid value".into()),
        }
    }
}
impl ::std::convert::TryFrom<&str> for CheckLevel {
    type Error = self::error::ConversionError;
    fn try_from(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
impl ::std::convert::TryFrom<::std::string::String> for CheckLevel {
    type Error = self::error::ConversionError;
    fn try_from(
        value: ::std::string::String,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
///`direct`: the page serves its own tools. `relay`: they come from its `mcp` URL.
#[derive(
    ::serde::Deserialize,
    ::serde::Serialize,
    Clone,
    Copy,
    Debug,
    Eq,
    Hash,
    Ord,
    PartialEq,
    PartialOrd
)]
pub enum CheckMode {
    #[serde(rename = "direct")]
    Direct,
    #[serde(rename = "relay")]
    Relay,
}
impl ::std::fmt::Display for CheckMode {
    fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
        match *self {
            Self::Direct => f.write_str("direct"),
            Self::Relay => f.write_str("relay"),
        }
    }
}
impl ::std::str::FromStr for CheckMode {
    type Err = self::error::ConversionError;
    fn from_str(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        match value {
            "direct" => Ok(Self::Direct),
            "relay" => Ok(Self::Relay),
            _ => Err("invalid value".into()),
        }
    }
}
impl ::std::convert::TryFrom<&str> for CheckMode {
    type Error = self::error::ConversionError;
    fn try_from(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
impl ::std::convert::TryFrom<::std::string::String> for CheckMode {
    type Error = self::error::ConversionError;
    fn try_from(
        value: ::std::string::String,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
///What the check found.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct CheckReport {
    ///The app's id, if the page gave a valid session.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub app: ::std::option::Option<::std::string::String>,
    ///The browser's name and version.
    pub browser: ::std::string::String,
    ///Errors, then notes; at most 200 of each.
    pub findings: ::std::vec::Vec<CheckFinding>,
    ///How agents reach the page, if it said so.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub mode: ::std::option::Option<CheckMode>,
    ///True when no finding is an error.
    pub ok: bool,
    ///The origin from which it was framed.
    pub origin: ::std::string::String,
    ///The ids of the rules that were tried and kept. A rule that depends on a broken one is not tried.
    pub passed: ::std::vec::Vec<::std::string::String>,
    ///The app's name, if the page gave a valid session.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub title: ::std::option::Option<::std::string::String>,
    ///The app's tools.
    pub tools: ::std::vec::Vec<CheckedTool>,
    ///The page, without its query.
    pub url: ::std::string::String,
}
///One of the app's tools.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct CheckedTool {
    ///The start of its description.
    pub description: ::std::string::String,
    ///Whether the default tool list shows it.
    pub listed: bool,
    ///The app's name for it.
    pub name: ::std::string::String,
    ///Its name for agents, if the app is added under its own id.
    #[serde(rename = "offeredAs")]
    pub offered_as: ::std::string::String,
}
///Answered with `ResourceChildren`.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct ChildrenRequest {
    ///True for the whole list, neither in groups nor in pages.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub flat: ::std::option::Option<bool>,
    ///The `page` of a node that stands for part of a long list.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub page: ::std::option::Option<u64>,
    ///The keys from the root to a node. The first is an app's id; none gives the apps.
    pub path: ::std::vec::Vec<::std::string::String>,
    ///The folder of the window that asks.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub workspace: ::std::option::Option<::std::string::String>,
}
///One answer to a question.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct Choice {
    ///Repeated in the answer.
    pub id: ::std::string::String,
    ///The button's text.
    pub label: ::std::string::String,
}
///Starts a binary frame. One app's messages keep their order; different apps' chunks interleave. A chunk holds at most 256 KiB, and a message at most 64 MiB.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct ChunkHeader {
    ///The app's id.
    pub app: ::std::string::String,
    ///True when the message goes on in this app's next chunk.
    pub more: bool,
    ///The document that the message is for, or from.
    pub page: ::std::string::String,
}
///One block of a message.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct ClaudeBlock {
    ///In `tool_result`: text, or a list of blocks.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub content: ::std::option::Option<::serde_json::Value>,
    ///In `tool_use`: the call's id.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub id: ::std::option::Option<::std::string::String>,
    ///In `tool_use`: the arguments.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub input: ::std::option::Option<::serde_json::Value>,
    ///In `tool_result`: whether the call failed.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub is_error: ::std::option::Option<bool>,
    ///In `tool_use`: the tool.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub name: ::std::option::Option<::std::string::String>,
    ///In `image`: the picture.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub source: ::std::option::Option<ClaudeImage>,
    ///In `text`: Markdown, or a tool's plain text.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub text: ::std::option::Option<::std::string::String>,
    ///In `thinking`: the text.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub thinking: ::std::option::Option<::std::string::String>,
    ///In `tool_result`: the call's id.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub tool_use_id: ::std::option::Option<::std::string::String>,
    ///`text`, `thinking`, `tool_use`, `tool_result` or `image`; others are not shown.
    #[serde(rename = "type")]
    pub type_: ::std::string::String,
}
///Something that Claude Code asks of the gateway.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct ClaudeControl {
    ///Its arguments.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub input: ::std::option::Option<super::RawObject>,
    ///`can_use_tool` asks for permission.
    pub subtype: ::std::string::String,
    ///The tool.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub tool_name: ::std::option::Option<::std::string::String>,
}
///A piece of a block.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, Default, PartialEq)]
pub struct ClaudeDelta {
    ///Of a tool's arguments.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub partial_json: ::std::option::Option<::std::string::String>,
    ///Of text.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub text: ::std::option::Option<::std::string::String>,
    ///Of thinking.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub thinking: ::std::option::Option<::std::string::String>,
}
///What the gateway reads of a line of Claude Code's output.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct ClaudeHead {
    ///Why the model's API refused, such as `authentication_failed`.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub error: ::std::option::Option<super::RawValue>,
    ///A control request.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub request: ::std::option::Option<ClaudeControl>,
    ///The id of a control request.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub request_id: ::std::option::Option<::std::string::String>,
    ///What `--resume` takes.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub session_id: ::std::option::Option<::std::string::String>,
    ///Narrows `type`.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub subtype: ::std::option::Option<::std::string::String>,
    ///The sort of line.
    #[serde(rename = "type")]
    pub type_: ::std::string::String,
}
///A picture. One that is given by URL is not loaded.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, Default, PartialEq)]
pub struct ClaudeImage {
    ///Its bytes, in base64.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub data: ::std::option::Option<::std::string::String>,
    ///Its media type.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub media_type: ::std::option::Option<::std::string::String>,
}
///What the chat view reads of a line of Claude Code's output.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct ClaudeLine {
    ///In `init`: the working folder.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub cwd: ::std::option::Option<::std::string::String>,
    ///In `result`: the turn's time.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub duration_ms: ::std::option::Option<f64>,
    ///In `result`: why it failed.
    #[serde(default, skip_serializing_if = "::std::vec::Vec::is_empty")]
    pub errors: ::std::vec::Vec<::std::string::String>,
    ///In `stream_event`: a `ClaudeStreamEvent`.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub event: ::std::option::Option<::serde_json::Value>,
    ///In `result`: whether the turn failed.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub is_error: ::std::option::Option<bool>,
    ///In `init`: the MCP servers.
    #[serde(default, skip_serializing_if = "::std::vec::Vec::is_empty")]
    pub mcp_servers: ::std::vec::Vec<ClaudeServer>,
    ///In `assistant` and `user`: a `ClaudeMessage`.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub message: ::std::option::Option<::serde_json::Value>,
    ///In `init`: the model.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub model: ::std::option::Option<::std::string::String>,
    ///A string in a subagent's lines.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub parent_tool_use_id: ::std::option::Option<::std::string::String>,
    ///Narrows `type`.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub subtype: ::std::option::Option<::std::string::String>,
    ///In `result`: starts with `aborted` after an interrupt.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub terminal_reason: ::std::option::Option<::std::string::String>,
    ///In `result`: the cost so far.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub total_cost_usd: ::std::option::Option<f64>,
    ///`system`, `stream_event`, `assistant`, `user` or `result`; others are not shown.
    #[serde(rename = "type")]
    pub type_: ::std::string::String,
    ///In `result`: the turn's tokens.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub usage: ::std::option::Option<ClaudeUsage>,
}
///A message of the model, or tools' results.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct ClaudeMessage {
    ///Each a `ClaudeBlock`.
    pub content: ::std::vec::Vec<::serde_json::Value>,
}
///An MCP server of Claude Code.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct ClaudeServer {
    ///Its name.
    pub name: ::std::string::String,
    ///Such as `connected` or `failed`.
    pub status: ::std::string::String,
}
///A step of a message that is being written.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct ClaudeStreamEvent {
    ///The block that starts.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub content_block: ::std::option::Option<ClaudeBlock>,
    ///What the latest block gains.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub delta: ::std::option::Option<ClaudeDelta>,
    ///Such as `content_block_start` or `content_block_delta`.
    #[serde(rename = "type")]
    pub type_: ::std::string::String,
}
///Counts of tokens.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, Default, PartialEq)]
pub struct ClaudeUsage {
    ///Read into the cache.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub cache_creation_input_tokens: ::std::option::Option<f64>,
    ///Read from the cache.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub cache_read_input_tokens: ::std::option::Option<f64>,
    ///Read afresh.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub input_tokens: ::std::option::Option<f64>,
    ///Written.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub output_tokens: ::std::option::Option<f64>,
}
///What a client says of itself.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, Default, PartialEq)]
pub struct ClientInfo {
    ///Its program's name.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub name: ::std::option::Option<::std::string::String>,
}
///Close an app's panel.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct CloseCommand {
    ///The app's id.
    pub app: ::std::string::String,
}
///A panel was closed.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct ClosedReport {
    ///The app's id.
    pub app: ::std::string::String,
}
///What a command prints in place of its report when it cannot do its work.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct CommandFailure {
    ///The cause.
    pub error: ::std::string::String,
}
///A prompt or a resource template.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct CompletionTarget {
    ///The prompt's name as listed.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub name: ::std::option::Option<::std::string::String>,
    ///`ref/prompt` or `ref/resource`.
    #[serde(rename = "type")]
    pub type_: ::std::string::String,
    ///The template.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub uri: ::std::option::Option<::std::string::String>,
}
///One app: at most one of `folder`, `url` and `page`, a `command`, or both.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, Default, PartialEq)]
#[serde(deny_unknown_fields)]
pub struct ConfigApp {
    ///A stdio MCP server: the program, then its arguments. Beside a `folder` or `url`, `{port}` stands for the control socket's port, and `{tokenFile}` for a file with its token. A craft app needs only the program, or nothing.
    #[serde(default, skip_serializing_if = "::std::vec::Vec::is_empty")]
    pub command: ::std::vec::Vec<::std::string::String>,
    ///The command's working folder. By default the panel's workspace, else the home folder.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub cwd: ::std::option::Option<::std::string::String>,
    ///Variables for the command. In a value, `{token}` stands for the control socket's token.
    #[serde(
        default,
        skip_serializing_if = ":: std :: collections :: BTreeMap::is_empty"
    )]
    pub env: ::std::collections::BTreeMap<::std::string::String, ::std::string::String>,
    ///A web build that the gateway serves, with the embed script injected.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub folder: ::std::option::Option<::std::string::String>,
    ///False for a `folder` or `url` whose pages write the handshake themselves.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub inject: ::std::option::Option<bool>,
    ///A page that has the handshake already. It is framed at its own origin.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub page: ::std::option::Option<::std::string::String>,
    ///Its name, for display.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub title: ::std::option::Option<::std::string::String>,
    ///A web app that the gateway proxies, with the embed script injected.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub url: ::std::option::Option<::std::string::String>,
}
///A remote MCP server. Its key is never here: `craft-gateway connection key NAME` supplies it.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
#[serde(deny_unknown_fields)]
pub struct ConfigConnection {
    ///True for the connection that its provider's commands use. By default that is the first.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub active: ::std::option::Option<bool>,
    ///False withdraws its app. The default is true.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub enabled: ::std::option::Option<bool>,
    ///The provider's other addresses, by name.
    #[serde(
        default,
        skip_serializing_if = ":: std :: collections :: BTreeMap::is_empty"
    )]
    pub endpoints: ::std::collections::BTreeMap<
        ::std::string::String,
        ::std::string::String,
    >,
    ///The provider's options.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub options: ::std::option::Option<super::JsonObject>,
    ///The provider that recognised its key.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub provider: ::std::option::Option<::std::string::String>,
    ///Its name, for display.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub title: ::std::option::Option<::std::string::String>,
    ///The server's address, which is the endpoint `mcp`. It must be HTTPS unless it is loopback.
    pub url: ::std::string::String,
}
///The whole file.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, Default, PartialEq)]
#[serde(deny_unknown_fields)]
pub struct ConfigFile {
    ///The apps, by id.
    #[serde(
        default,
        skip_serializing_if = ":: std :: collections :: BTreeMap::is_empty"
    )]
    pub apps: ::std::collections::BTreeMap<::std::string::String, ConfigApp>,
    ///The chat's settings.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub chat: ::std::option::Option<ChatSettings>,
    ///The connections, by name.
    #[serde(
        default,
        skip_serializing_if = ":: std :: collections :: BTreeMap::is_empty"
    )]
    pub connections: ::std::collections::BTreeMap<
        ::std::string::String,
        ConfigConnection,
    >,
    ///What agents may do.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub policy: ::std::option::Option<ConfigPolicy>,
    ///The format's version: 1, which is also the default.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub version: ::std::option::Option<u64>,
    ///The web viewer.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub web: ::std::option::Option<ConfigWeb>,
}
///The policy. Where several patterns match a tool, the one with the most literal characters wins, and then the strictest.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, Default, PartialEq)]
#[serde(deny_unknown_fields)]
pub struct ConfigPolicy {
    ///The rules, by pattern over `<app>_<tool>`.
    #[serde(
        default,
        skip_serializing_if = ":: std :: collections :: BTreeMap::is_empty"
    )]
    pub tools: ::std::collections::BTreeMap<::std::string::String, ToolPolicy>,
}
///The web viewer's settings.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, Default, PartialEq)]
#[serde(deny_unknown_fields)]
pub struct ConfigWeb {
    ///The hosts that it may show besides loopback, each `name` or `name:port`.
    #[serde(default, skip_serializing_if = "::std::vec::Vec::is_empty")]
    pub hosts: ::std::vec::Vec<::std::string::String>,
}
///The answer to every request, and what `craft-gateway connection --json` prints.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct ConnectionReport {
    ///Every connection, by name.
    pub connections: ::std::vec::Vec<ConnectionStatus>,
    ///Where a key that was just given is kept.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub key: ::std::option::Option<KeptKey>,
    ///A fault of `config.toml`.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub notice: ::std::option::Option<::std::string::String>,
    ///For `recognise`: the name that the key's provider would give its connection.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub recognised: ::std::option::Option<::std::string::String>,
    ///The name of the one that the request was about.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub subject: ::std::option::Option<::std::string::String>,
}
///`on`: agents can use it. `needsKey`: the gateway has no key that may go to its endpoints. `rejected`: the server refused the key, which is not sent again until it is replaced or the connection is reconnected.
#[derive(
    ::serde::Deserialize,
    ::serde::Serialize,
    Clone,
    Copy,
    Debug,
    Eq,
    Hash,
    Ord,
    PartialEq,
    PartialOrd
)]
pub enum ConnectionState {
    #[serde(rename = "on")]
    On,
    #[serde(rename = "connecting")]
    Connecting,
    #[serde(rename = "disabled")]
    Disabled,
    #[serde(rename = "needsKey")]
    NeedsKey,
    #[serde(rename = "rejected")]
    Rejected,
    #[serde(rename = "failed")]
    Failed,
}
impl ::std::fmt::Display for ConnectionState {
    fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
        match *self {
            Self::On => f.write_str("on"),
            Self::Connecting => f.write_str("connecting"),
            Self::Disabled => f.write_str("disabled"),
            Self::NeedsKey => f.write_str("needsKey"),
            Self::Rejected => f.write_str("rejected"),
            Self::Failed => f.write_str("failed"),
        }
    }
}
impl ::std::str::FromStr for ConnectionState {
    type Err = self::error::ConversionError;
    fn from_str(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        match value {
            "on" => Ok(Self::On),
            "connecting" => Ok(Self::Connecting),
            "disabled" => Ok(Self::Disabled),
            "needsKey" => Ok(Self::NeedsKey),
            "rejected" => Ok(Self::Rejected),
            "failed" => Ok(Self::Failed),
            _ => Err("invalid value".into()),
        }
    }
}
impl ::std::convert::TryFrom<&str> for ConnectionState {
    type Error = self::error::ConversionError;
    fn try_from(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
impl ::std::convert::TryFrom<::std::string::String> for ConnectionState {
    type Error = self::error::ConversionError;
    fn try_from(
        value: ::std::string::String,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
///One connection. It holds no secret.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct ConnectionStatus {
    ///For a provider's connection: whether it is the one that the provider's commands use.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub active: ::std::option::Option<bool>,
    ///Its endpoints, `mcp` first.
    pub endpoints: ::std::vec::Vec<EndpointStatus>,
    ///Why it cannot be used, and what to do.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub error: ::std::option::Option<::std::string::String>,
    ///The environment variable that its key comes from.
    #[serde(
        rename = "keyVariable",
        skip_serializing_if = "::std::option::Option::is_none"
    )]
    pub key_variable: ::std::option::Option<::std::string::String>,
    ///Its name, which is also its app's id.
    pub name: ::std::string::String,
    ///The provider's options.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub options: ::std::option::Option<super::JsonObject>,
    ///The provider that recognised its key.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub provider: ::std::option::Option<::std::string::String>,
    ///Whether agents can use it.
    pub state: ConnectionState,
    ///Its name, for display.
    pub title: ::std::string::String,
    ///How many tools its app has.
    pub tools: u64,
}
///Writes `.craft/AVAILABLE.md`. Answered with `WrittenFiles`.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct ContextRequest {
    ///The workspace's folder.
    pub workspace: ::std::string::String,
}
///List the files that an open app has exported, and any transfers that are still running.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct CraftAppFilesInput {
    ///The app's id.
    pub app: ::std::string::String,
}
///The result of `craft_app_files`, as JSON text.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct CraftAppFilesResult {
    ///The app's id.
    pub app: ::std::string::String,
    ///The app's `KeptFile` entries.
    pub files: ::std::vec::Vec<::serde_json::Value>,
    ///Transfers that outlasted their call.
    #[serde(default, skip_serializing_if = "::std::vec::Vec::is_empty")]
    pub transfers: ::std::vec::Vec<TransferStatus>,
}
///List the web apps that you can drive, and whether each is open and connected.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
#[serde(transparent)]
pub struct CraftAppsInput(
    pub ::serde_json::Map<::std::string::String, ::serde_json::Value>,
);
impl ::std::ops::Deref for CraftAppsInput {
    type Target = ::serde_json::Map<::std::string::String, ::serde_json::Value>;
    fn deref(&self) -> &::serde_json::Map<::std::string::String, ::serde_json::Value> {
        &self.0
    }
}
impl ::std::convert::From<CraftAppsInput>
for ::serde_json::Map<::std::string::String, ::serde_json::Value> {
    fn from(value: CraftAppsInput) -> Self {
        value.0
    }
}
impl ::std::convert::From<::serde_json::Map<::std::string::String, ::serde_json::Value>>
for CraftAppsInput {
    fn from(
        value: ::serde_json::Map<::std::string::String, ::serde_json::Value>,
    ) -> Self {
        Self(value)
    }
}
///The result of `craft_apps`, as JSON text.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
#[serde(transparent)]
pub struct CraftAppsResult(pub ::std::vec::Vec<AppStatus>);
impl ::std::ops::Deref for CraftAppsResult {
    type Target = ::std::vec::Vec<AppStatus>;
    fn deref(&self) -> &::std::vec::Vec<AppStatus> {
        &self.0
    }
}
impl ::std::convert::From<CraftAppsResult> for ::std::vec::Vec<AppStatus> {
    fn from(value: CraftAppsResult) -> Self {
        value.0
    }
}
impl ::std::convert::From<::std::vec::Vec<AppStatus>> for CraftAppsResult {
    fn from(value: ::std::vec::Vec<AppStatus>) -> Self {
        Self(value)
    }
}
///Call any tool of an open app, including tools that are not in your list. craft_find gives a tool's input schema.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct CraftCallInput {
    ///The app's id.
    pub app: ::std::string::String,
    ///The tool's own arguments.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub arguments: ::std::option::Option<super::RawObject>,
    ///The tool's name, without the app prefix.
    pub tool: ::std::string::String,
}
///The result of `craft_call`: the app's own result, unchanged.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
#[serde(transparent)]
pub struct CraftCallResult(pub super::RawObject);
impl ::std::ops::Deref for CraftCallResult {
    type Target = super::RawObject;
    fn deref(&self) -> &super::RawObject {
        &self.0
    }
}
impl ::std::convert::From<CraftCallResult> for super::RawObject {
    fn from(value: CraftCallResult) -> Self {
        value.0
    }
}
impl ::std::convert::From<super::RawObject> for CraftCallResult {
    fn from(value: super::RawObject) -> Self {
        Self(value)
    }
}
///Search the tools of all apps, open or not, by task or by name. Returns the best matches with their input schemas.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct CraftFindInput {
    ///Search only this app.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub app: ::std::option::Option<::std::string::String>,
    ///What you want to do, in a few words, or a tool's name.
    pub query: ::std::string::String,
}
///The result of `craft_find`, as JSON text.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct CraftFindResult {
    ///What to do next, when that is not plain.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub note: ::std::option::Option<::std::string::String>,
    ///The matches, best first.
    pub tools: ::std::vec::Vec<FoundTool>,
}
///Save a file that an app has exported into the workspace. Export it with the app's own tool first.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct CraftGetFileInput {
    ///The app's id.
    pub app: ::std::string::String,
    ///The exported file's name.
    pub name: ::std::string::String,
    ///Replace a file that is there.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub overwrite: ::std::option::Option<bool>,
    ///Where to save it. Missing folders are created.
    pub path: ::std::string::String,
    ///Seconds to wait for the export. By default 30; 0 takes what the app has now.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub wait: ::std::option::Option<f64>,
}
///The result of `craft_get_file`: a sentence with the name, the byte count and the path.
#[derive(
    ::serde::Deserialize,
    ::serde::Serialize,
    Clone,
    Debug,
    Eq,
    Hash,
    Ord,
    PartialEq,
    PartialOrd
)]
#[serde(transparent)]
pub struct CraftGetFileResult(pub ::std::string::String);
impl ::std::ops::Deref for CraftGetFileResult {
    type Target = ::std::string::String;
    fn deref(&self) -> &::std::string::String {
        &self.0
    }
}
impl ::std::convert::From<CraftGetFileResult> for ::std::string::String {
    fn from(value: CraftGetFileResult) -> Self {
        value.0
    }
}
impl ::std::convert::From<::std::string::String> for CraftGetFileResult {
    fn from(value: ::std::string::String) -> Self {
        Self(value)
    }
}
impl ::std::fmt::Display for CraftGetFileResult {
    fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
        self.0.fmt(f)
    }
}
impl ::std::str::FromStr for CraftGetFileResult {
    type Err = ::std::convert::Infallible;
    fn from_str(value: &str) -> ::std::result::Result<Self, Self::Err> {
        Ok(Self(value.to_string()))
    }
}
///Open an app where the user can watch it, and wait until it is connected. Returns its instructions and tools. Call them as <app>_<tool>, or through craft_call.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct CraftOpenInput {
    ///The app's id from craft_apps, such as sketch.
    pub app: ::std::string::String,
}
///The result of `craft_open`, at most 8 KB: a heading, the app's instructions, then a line `- <tool>: <description>` for each tool that fits.
#[derive(
    ::serde::Deserialize,
    ::serde::Serialize,
    Clone,
    Debug,
    Eq,
    Hash,
    Ord,
    PartialEq,
    PartialOrd
)]
#[serde(transparent)]
pub struct CraftOpenResult(pub ::std::string::String);
impl ::std::ops::Deref for CraftOpenResult {
    type Target = ::std::string::String;
    fn deref(&self) -> &::std::string::String {
        &self.0
    }
}
impl ::std::convert::From<CraftOpenResult> for ::std::string::String {
    fn from(value: CraftOpenResult) -> Self {
        value.0
    }
}
impl ::std::convert::From<::std::string::String> for CraftOpenResult {
    fn from(value: ::std::string::String) -> Self {
        Self(value)
    }
}
impl ::std::fmt::Display for CraftOpenResult {
    fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
        self.0.fmt(f)
    }
}
impl ::std::str::FromStr for CraftOpenResult {
    type Err = ::std::convert::Infallible;
    fn from_str(value: &str) -> ::std::result::Result<Self, Self::Err> {
        Ok(Self(value.to_string()))
    }
}
///Send a workspace file to an open app, which opens or imports it. The content does not pass through you.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct CraftSendFileInput {
    ///The app's id.
    pub app: ::std::string::String,
    ///The file: relative to the workspace, or absolute within it.
    pub path: ::std::string::String,
}
///The result of `craft_send_file`, as JSON text: what the app says of the file.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
#[serde(transparent)]
pub struct CraftSendFileResult(pub super::RawObject);
impl ::std::ops::Deref for CraftSendFileResult {
    type Target = super::RawObject;
    fn deref(&self) -> &super::RawObject {
        &self.0
    }
}
impl ::std::convert::From<CraftSendFileResult> for super::RawObject {
    fn from(value: CraftSendFileResult) -> Self {
        value.0
    }
}
impl ::std::convert::From<super::RawObject> for CraftSendFileResult {
    fn from(value: super::RawObject) -> Self {
        Self(value)
    }
}
///Show entities and their relations to the user, who can arrange them.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct Diagram {
    ///The boxes.
    pub entities: ::std::vec::Vec<DiagramEntity>,
    ///The entity that the diagram is about.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub focus: ::std::option::Option<::std::string::String>,
    ///The arrangement is remembered under this id.
    pub id: DiagramId,
    ///The lines.
    pub relations: ::std::vec::Vec<DiagramRelation>,
    ///Where the entities come from.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub subtitle: ::std::option::Option<::std::string::String>,
    ///The heading.
    pub title: ::std::string::String,
}
///One box.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct DiagramEntity {
    ///Shown on hover.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub description: ::std::option::Option<::std::string::String>,
    ///Its rows.
    #[serde(default, skip_serializing_if = "::std::vec::Vec::is_empty")]
    pub fields: ::std::vec::Vec<DiagramField>,
    ///Entities of one group are placed together.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub group: ::std::option::Option<::std::string::String>,
    ///Unique in the diagram.
    pub name: ::std::string::String,
    ///It is only there because something relates to it.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub outside: ::std::option::Option<bool>,
}
///One row of a box.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct DiagramField {
    ///Shown on hover.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub description: ::std::option::Option<::std::string::String>,
    ///It refers to another entity.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub link: ::std::option::Option<bool>,
    ///On the left.
    pub name: ::std::string::String,
    ///On the right.
    #[serde(rename = "type")]
    pub type_: ::std::string::String,
}
///The arrangement is remembered under this id.
#[derive(::serde::Serialize, Clone, Debug, Eq, Hash, Ord, PartialEq, PartialOrd)]
#[serde(transparent)]
pub struct DiagramId(::std::string::String);
impl ::std::ops::Deref for DiagramId {
    type Target = ::std::string::String;
    fn deref(&self) -> &::std::string::String {
        &self.0
    }
}
impl ::std::convert::From<DiagramId> for ::std::string::String {
    fn from(value: DiagramId) -> Self {
        value.0
    }
}
impl ::std::str::FromStr for DiagramId {
    type Err = self::error::ConversionError;
    fn from_str(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        if value.chars().count() > 500usize {
            return Err("longer than 500 characters".into());
        }
        if value.chars().count() < 1usize {
            return Err("shorter than 1 characters".into());
        }
        Ok(Self(value.to_string()))
    }
}
impl ::std::convert::TryFrom<&str> for DiagramId {
    type Error = self::error::ConversionError;
    fn try_from(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
impl ::std::convert::TryFrom<::std::string::String> for DiagramId {
    type Error = self::error::ConversionError;
    fn try_from(
        value: ::std::string::String,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
impl<'de> ::serde::Deserialize<'de> for DiagramId {
    fn deserialize<D>(deserializer: D) -> ::std::result::Result<Self, D::Error>
    where
        D: ::serde::Deserializer<'de>,
    {
        ::std::string::String::deserialize(deserializer)?
            .parse()
            .map_err(|e: self::error::ConversionError| {
                <D::Error as ::serde::de::Error>::custom(e.to_string())
            })
    }
}
///How a person has arranged one diagram.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct DiagramLayout {
    ///The diagram's id.
    pub id: ::std::string::String,
    ///The boxes.
    pub places: ::std::vec::Vec<DiagramPlace>,
    ///The lines that bend around boxes.
    pub routes: ::std::vec::Vec<DiagramRoute>,
}
///Where a box is.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct DiagramPlace {
    ///The entity's name.
    pub name: ::std::string::String,
    ///Whether its fields show.
    pub open: bool,
    ///Its left edge.
    pub x: f64,
    ///Its top edge.
    pub y: f64,
}
///A point of the diagram.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct DiagramPoint {
    ///To the right.
    pub x: f64,
    ///Downwards.
    pub y: f64,
}
///One line. An end is one unless it is said to be many.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct DiagramRelation {
    ///An entity's name.
    pub from: ::std::string::String,
    ///Many of `from` may take part.
    #[serde(rename = "fromMany", skip_serializing_if = "::std::option::Option::is_none")]
    pub from_many: ::std::option::Option<bool>,
    ///Shown on the line, which starts at the field of this name.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub label: ::std::option::Option<::std::string::String>,
    ///Another entity's name.
    pub to: ::std::string::String,
    ///Many of `to` may take part.
    #[serde(rename = "toMany", skip_serializing_if = "::std::option::Option::is_none")]
    pub to_many: ::std::option::Option<bool>,
}
///The points that a line passes.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct DiagramRoute {
    ///Names the relation.
    pub key: ::std::string::String,
    ///In order.
    pub points: ::std::vec::Vec<DiagramPoint>,
}
///The value of `craft-diagram:layouts` in localStorage.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct DiagramStore {
    ///The one changed last comes last.
    pub layouts: ::std::vec::Vec<DiagramLayout>,
    ///The format's version.
    pub version: ::std::num::NonZeroU64,
}
///One link in the chain.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct DoctorCheck {
    ///What was seen.
    pub detail: ::std::string::String,
    ///How to mend it.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub fix: ::std::option::Option<::std::string::String>,
    ///What was checked.
    pub name: ::std::string::String,
    ///How it stands.
    pub verdict: Verdict,
}
///What `doctor` found.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct DoctorReport {
    ///The checks, from the gateway outwards.
    pub checks: ::std::vec::Vec<DoctorCheck>,
    ///The path of the gateway's log.
    pub log: ::std::string::String,
    ///Whether no check failed.
    pub ok: bool,
}
///What a page may fetch from `_embed/config.json`, relative to itself, to learn who may frame it.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct EmbedConfig {
    ///Whether the page may use lent files.
    pub files: bool,
    ///Allowed parents, each `scheme://host[:port]`. In the host, `*` stands for one or more of `a-z`, `0-9`, `.` and `-`.
    pub origins: ::std::vec::Vec<::std::string::String>,
}
///The answer to a `craft-embed:files` request.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct EmbedFilesReply {
    ///The cause, when not `ok`.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub error: ::std::option::Option<::std::string::String>,
    ///The request's id.
    pub id: ::std::string::String,
    ///Whether the request succeeded.
    pub ok: bool,
    ///The result, when `ok`.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub value: ::std::option::Option<::serde_json::Value>,
}
///The page asks for something from the lent files.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct EmbedFilesRequest {
    ///For `write`: a `Uint8Array`, an `ArrayBuffer` or an array of numbers.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub bytes: ::std::option::Option<::serde_json::Value>,
    ///Chosen by the page, and repeated in the reply.
    pub id: ::std::string::String,
    ///For `saveAs`: the suggested file name.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub name: ::std::option::Option<::std::string::String>,
    ///For `saveAs`: a workspace path to start from, or an empty string.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub near: ::std::option::Option<::std::string::String>,
    ///`list`, `read`, `write`, `mkdir`, `writable`, `place`, `drop` or `saveAs`. Any other is answered with an error.
    pub op: ::std::string::String,
    ///A `/`-separated path within the workspace; absolute for `place`.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub path: ::std::option::Option<::std::string::String>,
    ///For `drop`: the dropped URIs.
    #[serde(default, skip_serializing_if = "::std::vec::Vec::is_empty")]
    pub uris: ::std::vec::Vec<::std::string::String>,
}
///Opens the handshake. Sent when the frame loads, each second until the page answers, and when a field changes. It also asks a `replaced` page to reconnect, so it is never used as a heartbeat.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, Default, PartialEq)]
pub struct EmbedHello {
    ///True when the panel carries `craft-embed:mcp` messages.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub direct: ::std::option::Option<bool>,
    ///The workspace files on loan. Null and absent both mean that nothing is lent.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub files: ::std::option::Option<FileLending>,
    ///A relay key for the page to use. Null and absent both mean that none is offered.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub session: ::std::option::Option<RelaySession>,
    ///The workspace that the panel belongs to. Absent when the window has none.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub workspace: ::std::option::Option<EmbedWorkspace>,
}
///One MCP message in direct mode, either way. The gateway is the client: it sends `initialize`, then `tools/list` and `tools/call`. A second `initialize` means that the gateway started afresh, and that earlier requests need no answer.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct EmbedMcp {
    ///The JSON-RPC message.
    pub message: super::JsonObject,
}
///Hands files to the page to open. There is no reply.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct EmbedOpenFiles {
    ///The files.
    pub files: ::std::vec::Vec<HandedFile>,
}
///The page's only answer to a parent whose origin it does not allow.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct EmbedRefused {
    ///The app's id.
    pub app: ::std::string::String,
    ///The origin that was refused.
    pub origin: ::std::string::String,
}
///The page's answer to every hello, sent again whenever its state changes. Duplicates are normal.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct EmbedSession {
    ///The app's id.
    pub app: ::std::string::String,
    ///True when the page has no relay and serves MCP itself, in `craft-embed:mcp` messages.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub direct: ::std::option::Option<bool>,
    ///Why the last attempt to connect failed.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub error: ::std::option::Option<EmbedSessionError>,
    ///When `mcp` stops working, in Unix milliseconds. Null whenever `mcp` is null.
    #[serde(deserialize_with = "::std::option::Option::deserialize")]
    pub expires: ::std::option::Option<f64>,
    ///True when the page can use lent workspace files.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub files: ::std::option::Option<bool>,
    ///The relay's MCP URL, a secret. Null in direct mode, and when the page holds no unexpired key.
    #[serde(deserialize_with = "::std::option::Option::deserialize")]
    pub mcp: ::std::option::Option<::std::string::String>,
    ///Whether agents can reach the page now.
    pub state: PageState,
    ///The app's name, for display.
    pub title: ::std::string::String,
}
///Why the last attempt to connect failed.
#[derive(::serde::Serialize, Clone, Debug, Eq, Hash, Ord, PartialEq, PartialOrd)]
#[serde(transparent)]
pub struct EmbedSessionError(::std::string::String);
impl ::std::ops::Deref for EmbedSessionError {
    type Target = ::std::string::String;
    fn deref(&self) -> &::std::string::String {
        &self.0
    }
}
impl ::std::convert::From<EmbedSessionError> for ::std::string::String {
    fn from(value: EmbedSessionError) -> Self {
        value.0
    }
}
impl ::std::str::FromStr for EmbedSessionError {
    type Err = self::error::ConversionError;
    fn from_str(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        if value.chars().count() < 1usize {
            return Err("shorter than 1 characters".into());
        }
        Ok(Self(value.to_string()))
    }
}
impl ::std::convert::TryFrom<&str> for EmbedSessionError {
    type Error = self::error::ConversionError;
    fn try_from(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
impl ::std::convert::TryFrom<::std::string::String> for EmbedSessionError {
    type Error = self::error::ConversionError;
    fn try_from(
        value: ::std::string::String,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
impl<'de> ::serde::Deserialize<'de> for EmbedSessionError {
    fn deserialize<D>(deserializer: D) -> ::std::result::Result<Self, D::Error>
    where
        D: ::serde::Deserializer<'de>,
    {
        ::std::string::String::deserialize(deserializer)?
            .parse()
            .map_err(|e: self::error::ConversionError| {
                <D::Error as ::serde::de::Error>::custom(e.to_string())
            })
    }
}
///Lets a page keep separate state for each workspace without learning its path.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct EmbedWorkspace {
    ///Opaque, and the same every time for one workspace.
    pub id: ::std::string::String,
    ///The folder's name, for display.
    pub name: ::std::string::String,
}
///`unknown`: not tried. `unauthorized`, `forbidden` and `unavailable`: HTTP 401, 403 and 404. `error`: any other fault.
#[derive(
    ::serde::Deserialize,
    ::serde::Serialize,
    Clone,
    Copy,
    Debug,
    Eq,
    Hash,
    Ord,
    PartialEq,
    PartialOrd
)]
pub enum EndpointState {
    #[serde(rename = "unknown")]
    Unknown,
    #[serde(rename = "available")]
    Available,
    #[serde(rename = "unauthorized")]
    Unauthorized,
    #[serde(rename = "forbidden")]
    Forbidden,
    #[serde(rename = "unavailable")]
    Unavailable,
    #[serde(rename = "error")]
    Error,
}
impl ::std::fmt::Display for EndpointState {
    fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
        match *self {
            Self::Unknown => f.write_str("unknown"),
            Self::Available => f.write_str("available"),
            Self::Unauthorized => f.write_str("unauthorized"),
            Self::Forbidden => f.write_str("forbidden"),
            Self::Unavailable => f.write_str("unavailable"),
            Self::Error => f.write_str("error"),
        }
    }
}
impl ::std::str::FromStr for EndpointState {
    type Err = self::error::ConversionError;
    fn from_str(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        match value {
            "unknown" => Ok(Self::Unknown),
            "available" => Ok(Self::Available),
            "unauthorized" => Ok(Self::Unauthorized),
            "forbidden" => Ok(Self::Forbidden),
            "unavailable" => Ok(Self::Unavailable),
            "error" => Ok(Self::Error),
            _ => Err("invalid value".into()),
        }
    }
}
impl ::std::convert::TryFrom<&str> for EndpointState {
    type Error = self::error::ConversionError;
    fn try_from(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
impl ::std::convert::TryFrom<::std::string::String> for EndpointState {
    type Error = self::error::ConversionError;
    fn try_from(
        value: ::std::string::String,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
///One of a connection's addresses, and its health.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct EndpointStatus {
    ///The cause of a fault.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub detail: ::std::option::Option<::std::string::String>,
    ///`mcp`, or the provider's name for it.
    pub name: ::std::string::String,
    ///What it last said.
    pub state: EndpointState,
    ///Its address, without any query.
    pub url: ::std::string::String,
}
///`absent`: the agent is not installed. `missing`: it has no entry. `current`: ours, as we would write it. `outdated`: ours, but it needs rewriting. `original`: left by the original Craft Apps extension. `foreign`: another server named `craft`. `unreadable`: the file cannot be parsed.
#[derive(
    ::serde::Deserialize,
    ::serde::Serialize,
    Clone,
    Copy,
    Debug,
    Eq,
    Hash,
    Ord,
    PartialEq,
    PartialOrd
)]
pub enum EntryState {
    #[serde(rename = "absent")]
    Absent,
    #[serde(rename = "missing")]
    Missing,
    #[serde(rename = "current")]
    Current,
    #[serde(rename = "outdated")]
    Outdated,
    #[serde(rename = "original")]
    Original,
    #[serde(rename = "foreign")]
    Foreign,
    #[serde(rename = "unreadable")]
    Unreadable,
}
impl ::std::fmt::Display for EntryState {
    fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
        match *self {
            Self::Absent => f.write_str("absent"),
            Self::Missing => f.write_str("missing"),
            Self::Current => f.write_str("current"),
            Self::Outdated => f.write_str("outdated"),
            Self::Original => f.write_str("original"),
            Self::Foreign => f.write_str("foreign"),
            Self::Unreadable => f.write_str("unreadable"),
        }
    }
}
impl ::std::str::FromStr for EntryState {
    type Err = self::error::ConversionError;
    fn from_str(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        match value {
            "absent" => Ok(Self::Absent),
            "missing" => Ok(Self::Missing),
            "current" => Ok(Self::Current),
            "outdated" => Ok(Self::Outdated),
            "original" => Ok(Self::Original),
            "foreign" => Ok(Self::Foreign),
            "unreadable" => Ok(Self::Unreadable),
            _ => Err("invalid value".into()),
        }
    }
}
impl ::std::convert::TryFrom<&str> for EntryState {
    type Error = self::error::ConversionError;
    fn try_from(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
impl ::std::convert::TryFrom<::std::string::String> for EntryState {
    type Error = self::error::ConversionError;
    fn try_from(
        value: ::std::string::String,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
///One JSON-RPC message: a request (`id` and `method`), a notification (`method`) or a response (`result` or `error`).
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct Envelope {
    ///A failed response's `RpcError`.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub error: ::std::option::Option<super::RawObject>,
    ///Pairs a request with its response. Null, like absent, marks an error whose request could not be read.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub id: ::std::option::Option<super::RawId>,
    ///The JSON-RPC version.
    pub jsonrpc: JsonRpcVersion,
    ///What is asked or announced.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub method: ::std::option::Option<::std::string::String>,
    ///The method's parameters.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub params: ::std::option::Option<super::RawObject>,
    ///A successful response's value.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub result: ::std::option::Option<super::RawObject>,
}
///A level of access to files.
#[derive(
    ::serde::Deserialize,
    ::serde::Serialize,
    Clone,
    Copy,
    Debug,
    Eq,
    Hash,
    Ord,
    PartialEq,
    PartialOrd
)]
pub enum FileAccess {
    #[serde(rename = "off")]
    Off,
    #[serde(rename = "readOnly")]
    ReadOnly,
    #[serde(rename = "readWrite")]
    ReadWrite,
}
impl ::std::fmt::Display for FileAccess {
    fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
        match *self {
            Self::Off => f.write_str("off"),
            Self::ReadOnly => f.write_str("readOnly"),
            Self::ReadWrite => f.write_str("readWrite"),
        }
    }
}
impl ::std::str::FromStr for FileAccess {
    type Err = self::error::ConversionError;
    fn from_str(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        match value {
            "off" => Ok(Self::Off),
            "readOnly" => Ok(Self::ReadOnly),
            "readWrite" => Ok(Self::ReadWrite),
            _ => Err("invalid value".into()),
        }
    }
}
impl ::std::convert::TryFrom<&str> for FileAccess {
    type Error = self::error::ConversionError;
    fn try_from(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
impl ::std::convert::TryFrom<::std::string::String> for FileAccess {
    type Error = self::error::ConversionError;
    fn try_from(
        value: ::std::string::String,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
///The terms on which workspace files are lent.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct FileLending {
    ///The lender's name, for display.
    pub label: ::std::string::String,
    ///The workspace's name, for display.
    pub name: ::std::string::String,
    ///True when writes are refused.
    #[serde(rename = "readOnly")]
    pub read_only: bool,
}
///At most 1 MiB of a file.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct FilePart {
    ///The part, in base64.
    pub data: ::std::string::String,
    ///The whole file's size in bytes.
    pub size: u64,
    ///Differs between two parts if the file changed meanwhile.
    pub stamp: ::std::string::String,
}
///The answer to a `files` report. Its `value` is the page's, except that `read` gives a `FilePart`, and `drop` a `HandedPaths` whose files the panel then reads.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct FilesCommand {
    ///The app's id.
    pub app: ::std::string::String,
    ///The cause, when not `ok`.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub error: ::std::option::Option<::std::string::String>,
    ///The report's id.
    pub id: ::std::string::String,
    ///Whether it succeeded.
    pub ok: bool,
    ///The document that asked.
    pub page: ::std::string::String,
    ///The result, when `ok`.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub value: ::std::option::Option<::serde_json::Value>,
}
///A page's `craft-embed:files` request, or one part of it. The panel cuts a file into parts of at most 1 MiB, and has at most 8 reports unanswered. To write, it sends the first part alone, then the rest in any order, and `done` once all are answered.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct FilesReport {
    ///The app's id.
    pub app: ::std::string::String,
    ///For `write`: the part, in base64.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub data: ::std::option::Option<::std::string::String>,
    ///For `write`: true when the file is complete with this report.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub done: ::std::option::Option<bool>,
    ///Chosen by the panel, and repeated in the answer.
    pub id: ::std::string::String,
    ///The page's `name`.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub name: ::std::option::Option<::std::string::String>,
    ///The page's `near`.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub near: ::std::option::Option<::std::string::String>,
    ///For `read` and `write`: where the part starts.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub offset: ::std::option::Option<u64>,
    ///The page's `op`, as it was sent.
    pub op: ::std::string::String,
    ///The document that asks.
    pub page: ::std::string::String,
    ///The page's `path`.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub path: ::std::option::Option<::std::string::String>,
    ///For `write`: the whole file's size, in every report.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub size: ::std::option::Option<u64>,
    ///For `write`: the same for every part of one file.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub upload: ::std::option::Option<::std::string::String>,
    ///The page's `uris`.
    #[serde(default, skip_serializing_if = "::std::vec::Vec::is_empty")]
    pub uris: ::std::vec::Vec<::std::string::String>,
}
///The value of `list`, in natural order.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct FolderListing {
    ///The files.
    pub files: ::std::vec::Vec<ListedFile>,
    ///The folders' names.
    pub folders: ::std::vec::Vec<::std::string::String>,
}
///What `forget` did.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct Forgotten {
    ///Always true.
    pub forgotten: bool,
}
///Answered with a `RunForm`.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct FormRequest {
    ///Values to fill in.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub arguments: ::std::option::Option<super::JsonObject>,
    ///What is to be run.
    pub target: RunTarget,
}
///One match.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct FoundTool {
    ///The app's id.
    pub app: ::std::string::String,
    ///What the tool does.
    pub description: ::std::string::String,
    ///The schema of its arguments.
    #[serde(rename = "inputSchema")]
    pub input_schema: ::serde_json::Value,
    ///False when the app needs `craft_open` first.
    pub open: bool,
    ///The name to give `craft_call`.
    pub tool: ::std::string::String,
}
///The claims of an API key, which is a JWT.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct FuuzClaims {
    ///The environment's host, with or without a scheme.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub aud: ::std::option::Option<super::RawValue>,
    ///Its enterprise.
    #[serde(rename = "enterpriseId")]
    pub enterprise_id: ::std::string::String,
    ///The same, where `aud` lacks it.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub iss: ::std::option::Option<super::RawValue>,
    ///The tenant.
    #[serde(rename = "tenantId")]
    pub tenant_id: ::std::string::String,
}
///What can be deployed.
#[derive(
    ::serde::Deserialize,
    ::serde::Serialize,
    Clone,
    Copy,
    Debug,
    Eq,
    Hash,
    Ord,
    PartialEq,
    PartialOrd
)]
pub enum FuuzComponent {
    #[serde(rename = "screen")]
    Screen,
    #[serde(rename = "dataFlow")]
    DataFlow,
    #[serde(rename = "dataModel")]
    DataModel,
    #[serde(rename = "savedTransform")]
    SavedTransform,
}
impl ::std::fmt::Display for FuuzComponent {
    fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
        match *self {
            Self::Screen => f.write_str("screen"),
            Self::DataFlow => f.write_str("dataFlow"),
            Self::DataModel => f.write_str("dataModel"),
            Self::SavedTransform => f.write_str("savedTransform"),
        }
    }
}
impl ::std::str::FromStr for FuuzComponent {
    type Err = self::error::ConversionError;
    fn from_str(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        match value {
            "screen" => Ok(Self::Screen),
            "dataFlow" => Ok(Self::DataFlow),
            "dataModel" => Ok(Self::DataModel),
            "savedTransform" => Ok(Self::SavedTransform),
            _ => Err("invalid value".into()),
        }
    }
}
impl ::std::convert::TryFrom<&str> for FuuzComponent {
    type Error = self::error::ConversionError;
    fn try_from(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
impl ::std::convert::TryFrom<::std::string::String> for FuuzComponent {
    type Error = self::error::ConversionError;
    fn try_from(
        value: ::std::string::String,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
///Deploy a component's version, once the user confirms. Deploying a data model is asynchronous and may alter records.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct FuuzDeployInput {
    ///What is deployed.
    #[serde(rename = "componentType")]
    pub component_type: FuuzComponent,
    ///For flows only.
    #[serde(
        rename = "forceStopPreviousVersions",
        skip_serializing_if = "::std::option::Option::is_none"
    )]
    pub force_stop_previous_versions: ::std::option::Option<bool>,
    ///The id of a ScreenVersion, DataFlowVersion, DataModelVersion or SavedTransformVersion.
    #[serde(rename = "versionId")]
    pub version_id: ::std::string::String,
}
///Show the user an entity diagram of one model, one module, or with neither, the application.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, Default, PartialEq)]
#[serde(deny_unknown_fields)]
pub struct FuuzDiagramInput {
    ///A model's name.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub model: ::std::option::Option<::std::string::String>,
    ///A module's id or name.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub module: ::std::option::Option<::std::string::String>,
    ///The model's. Default: application.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub service: ::std::option::Option<FuuzService>,
}
///A model's field.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct FuuzField {
    ///What it holds.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub description: ::std::option::Option<::std::string::String>,
    ///Its name.
    pub name: ::std::string::String,
    ///In GraphQL's notation, such as [Bin!].
    #[serde(rename = "type")]
    pub type_: ::std::string::String,
}
///Find data models by name or description. The best match comes with its fields.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct FuuzFindInput {
    ///A name, or words.
    pub query: ::std::string::String,
}
///What find_model returns.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct FuuzFindResult {
    ///How many models match.
    pub found: u64,
    ///The best twenty.
    pub models: ::std::vec::Vec<FuuzModel>,
    ///What could not be read, and why.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub note: ::std::option::Option<::std::string::String>,
}
///Run a data flow, which may change the tenant's data. Web flows cannot be run.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
#[serde(deny_unknown_fields)]
pub struct FuuzFlowInput {
    ///The id of a DataFlow record.
    #[serde(rename = "flowId")]
    pub flow_id: ::std::string::String,
    ///The flow's input. Default: {}.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub payload: ::std::option::Option<super::RawValue>,
}
///A data model.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct FuuzModel {
    ///What it holds.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub description: ::std::option::Option<::std::string::String>,
    ///If asked for.
    #[serde(default, skip_serializing_if = "::std::vec::Vec::is_empty")]
    pub fields: ::std::vec::Vec<FuuzField>,
    ///Added by the gateway.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub module: ::std::option::Option<::std::string::String>,
    ///Its name.
    pub name: ::std::string::String,
    ///Added by the gateway.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub service: ::std::option::Option<FuuzService>,
}
///A Fuuz connection's `options` in config.toml.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
#[serde(deny_unknown_fields)]
pub struct FuuzOptions {
    ///What Open in Fuuz opens. Default: the key's host.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub app: ::std::option::Option<::std::string::String>,
    ///Whether deploying is offered. Default: false.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub deploy: ::std::option::Option<bool>,
    ///From the key.
    #[serde(rename = "enterpriseId")]
    pub enterprise_id: ::std::string::String,
    ///The key's host, less .fuuz.app.
    pub slug: ::std::string::String,
    ///From the key.
    #[serde(rename = "tenantId")]
    pub tenant_id: ::std::string::String,
}
///One key of an order.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct FuuzOrder {
    ///asc or desc.
    pub direction: ::std::string::String,
    ///A field's name.
    pub field: ::std::string::String,
}
///Read a data model's records as JSON. `retrieved` counts them before the limit.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
#[serde(deny_unknown_fields)]
pub struct FuuzQueryInput {
    ///If there are none, all but relations.
    #[serde(default, skip_serializing_if = "::std::vec::Vec::is_empty")]
    pub fields: ::std::vec::Vec<::std::string::String>,
    ///The most records to return. Default: 100.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub limit: ::std::option::Option<::std::num::NonZeroU64>,
    ///The model's name.
    pub model: ::std::string::String,
    ///Such as [{"field":"name","direction":"asc"}].
    #[serde(
        rename = "orderBy",
        default,
        skip_serializing_if = "::std::vec::Vec::is_empty"
    )]
    pub order_by: ::std::vec::Vec<FuuzOrder>,
    ///Default: application.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub service: ::std::option::Option<FuuzService>,
    ///Such as {"name":{"_eq":"Paint"}}. Default: all.
    #[serde(rename = "where", skip_serializing_if = "::std::option::Option::is_none")]
    pub where_: ::std::option::Option<super::RawObject>,
}
///What query_model returns.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct FuuzQueryResult {
    ///The records.
    pub records: ::std::vec::Vec<super::RawValue>,
    ///How many the tenant sent, before the limit.
    pub retrieved: u64,
}
///A record of the models that describe an application. It has the fields that were asked for.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct FuuzRecord {
    ///Of a DataFlow.
    #[serde(
        rename = "dataFlowTypeId",
        skip_serializing_if = "::std::option::Option::is_none"
    )]
    pub data_flow_type_id: ::std::option::Option<::std::string::String>,
    ///Of a DataModel.
    #[serde(
        rename = "dataModelTypeId",
        skip_serializing_if = "::std::option::Option::is_none"
    )]
    pub data_model_type_id: ::std::option::Option<::std::string::String>,
    ///Its id.
    pub id: ::std::string::String,
    ///Of a Module.
    #[serde(
        rename = "moduleGroupId",
        skip_serializing_if = "::std::option::Option::is_none"
    )]
    pub module_group_id: ::std::option::Option<::std::string::String>,
    ///Of a Screen, DataFlow or DataModel.
    #[serde(rename = "moduleId", skip_serializing_if = "::std::option::Option::is_none")]
    pub module_id: ::std::option::Option<::std::string::String>,
    ///Its name.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub name: ::std::option::Option<::std::string::String>,
    ///Of a SavedQuery.
    #[serde(
        rename = "queryText",
        skip_serializing_if = "::std::option::Option::is_none"
    )]
    pub query_text: ::std::option::Option<::std::string::String>,
    ///Of a SavedQuery.
    #[serde(
        rename = "savedQueryOperationTypeId",
        skip_serializing_if = "::std::option::Option::is_none"
    )]
    pub saved_query_operation_type_id: ::std::option::Option<::std::string::String>,
    ///Of a SavedTransform.
    #[serde(
        rename = "scriptLanguageId",
        skip_serializing_if = "::std::option::Option::is_none"
    )]
    pub script_language_id: ::std::option::Option<::std::string::String>,
}
///One model's reference to another.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct FuuzReference {
    ///Its field.
    #[serde(
        rename = "fromModelFieldName",
        skip_serializing_if = "::std::option::Option::is_none"
    )]
    pub from_model_field_name: ::std::option::Option<::std::string::String>,
    ///The model that refers.
    #[serde(rename = "fromModelName")]
    pub from_model_name: ::std::string::String,
    ///That field's type.
    #[serde(
        rename = "fromModelRelationType",
        skip_serializing_if = "::std::option::Option::is_none"
    )]
    pub from_model_relation_type: ::std::option::Option<::std::string::String>,
    ///The model that is referred to.
    #[serde(rename = "toModelName")]
    pub to_model_name: ::std::string::String,
}
///Whether a model is the tenant's own or the platform's.
#[derive(
    ::serde::Deserialize,
    ::serde::Serialize,
    Clone,
    Copy,
    Debug,
    Eq,
    Hash,
    Ord,
    PartialEq,
    PartialOrd
)]
pub enum FuuzService {
    #[serde(rename = "application")]
    Application,
    #[serde(rename = "system")]
    System,
}
impl ::std::fmt::Display for FuuzService {
    fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
        match *self {
            Self::Application => f.write_str("application"),
            Self::System => f.write_str("system"),
        }
    }
}
impl ::std::str::FromStr for FuuzService {
    type Err = self::error::ConversionError;
    fn from_str(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        match value {
            "application" => Ok(Self::Application),
            "system" => Ok(Self::System),
            _ => Err("invalid value".into()),
        }
    }
}
impl ::std::convert::TryFrom<&str> for FuuzService {
    type Error = self::error::ConversionError;
    fn try_from(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
impl ::std::convert::TryFrom<::std::string::String> for FuuzService {
    type Error = self::error::ConversionError;
    fn try_from(
        value: ::std::string::String,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
///Post JSON to a webhook topic, which starts the flows that listen to it.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
#[serde(deny_unknown_fields)]
pub struct FuuzWebhookInput {
    ///Any JSON. Default: {}.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub body: ::std::option::Option<super::RawValue>,
    ///The topic's name.
    pub topic: ::std::string::String,
}
///What `craft-gateway status --json` prints.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct GatewayStatus {
    ///The apps that need no window.
    pub apps: ::std::vec::Vec<AppStatus>,
    ///How many calls are running or held.
    pub calls: u64,
    ///Whether it runs in the background and leaves when idle.
    pub detached: bool,
    ///The MCP endpoint.
    #[serde(rename = "mcpUrl")]
    pub mcp_url: ::std::string::String,
    ///Why `config.toml` is not in force.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub notice: ::std::option::Option<::std::string::String>,
    ///Its process id.
    pub pid: u64,
    ///The gateway's version.
    pub version: ::std::string::String,
    ///The linked windows.
    pub windows: ::std::vec::Vec<WindowStatus>,
}
///The part of a greeting's `_meta` that the gateway reads.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, Default, PartialEq)]
pub struct GreetingMeta {
    ///Who it is.
    #[serde(
        rename = "io.modelcontextprotocol/serverInfo",
        skip_serializing_if = "::std::option::Option::is_none"
    )]
    pub io_modelcontextprotocol_server_info: ::std::option::Option<ServerName>,
}
///The panel reads these files and sends them to its page in one `craft-embed:open-files`.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct HandCommand {
    ///The app's id.
    pub app: ::std::string::String,
    ///The document that they are for.
    pub page: ::std::string::String,
    ///Their paths within the workspace.
    pub paths: ::std::vec::Vec<::std::string::String>,
}
///One file handed to a page.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct HandedFile {
    ///The content, as a `Uint8Array`.
    pub bytes: ::serde_json::Value,
    ///The file's name.
    pub name: ::std::string::String,
    ///Its path within the workspace.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub path: ::std::option::Option<::std::string::String>,
    ///Its media type.
    #[serde(rename = "type", skip_serializing_if = "::std::option::Option::is_none")]
    pub type_: ::std::option::Option<::std::string::String>,
}
///Files for a panel to read on its page's behalf.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct HandedPaths {
    ///Their paths within the workspace.
    pub paths: ::std::vec::Vec<::std::string::String>,
}
///The reply of `GET /healthz`, which needs no key.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct Health {
    ///Always true: `/mcp` needs a token.
    pub auth: bool,
    ///The contract version.
    pub contract: u64,
    ///The gateway's version.
    pub craft: ::std::string::String,
    ///Given `?nonce=N`: the hex HMAC-SHA256 of `craft-gateway <port> <N>`, keyed by the window key's text. A client checks it before it sends a secret.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub proof: ::std::option::Option<::std::string::String>,
}
///A second `serve` adds its apps for as long as it holds the reply open. The reply has content only if a person stops the gateway.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct JoinRequest {
    ///The apps to add.
    pub attach: ::std::vec::Vec<Attachment>,
    ///The settings from its environment.
    pub settings: WindowSettings,
    ///The folder that it serves.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub workspace: ::std::option::Option<::std::string::String>,
}
///Always 2.0.
#[derive(
    ::serde::Deserialize,
    ::serde::Serialize,
    Clone,
    Copy,
    Debug,
    Eq,
    Hash,
    Ord,
    PartialEq,
    PartialOrd
)]
pub enum JsonRpcVersion {
    #[serde(rename = "2.0")]
    X20,
}
impl ::std::fmt::Display for JsonRpcVersion {
    fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
        match *self {
            Self::X20 => f.write_str("2.0"),
        }
    }
}
impl ::std::str::FromStr for JsonRpcVersion {
    type Err = self::error::ConversionError;
    fn from_str(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        match value {
            "2.0" => Ok(Self::X20),
            _ => Err("invalid value".into()),
        }
    }
}
impl ::std::convert::TryFrom<&str> for JsonRpcVersion {
    type Error = self::error::ConversionError;
    fn try_from(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
impl ::std::convert::TryFrom<::std::string::String> for JsonRpcVersion {
    type Error = self::error::ConversionError;
    fn try_from(
        value: ::std::string::String,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
///One exported file.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct KeptFile {
    ///`tab` for a download that the page kept, `app` for a file of the app's own.
    pub from: ::std::string::String,
    ///Its name.
    pub name: ::std::string::String,
    ///For a file of the app's own: its path there.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub path: ::std::option::Option<::std::string::String>,
    ///For a kept download: when it was made, as ISO 8601. It differs for each export of one name.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub saved: ::std::option::Option<::std::string::String>,
    ///Its size in bytes.
    pub size: u64,
}
///The files that a page has exported.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct KeptFiles {
    ///The app's id.
    pub app: ::std::string::String,
    ///The files.
    pub files: ::std::vec::Vec<KeptFile>,
}
///Where a key is kept.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct KeptKey {
    ///Why it is not in the system's keychain, unless it is or comes from a variable.
    #[serde(
        rename = "keychainFault",
        skip_serializing_if = "::std::option::Option::is_none"
    )]
    pub keychain_fault: ::std::option::Option<::std::string::String>,
    ///The name to store it under. It stands for this key and the origins that it may go to.
    pub slot: ::std::string::String,
}
///A part of the newest file of a name.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct KeptPart {
    ///The part, in base64.
    pub data: ::std::string::String,
    ///The file's name.
    pub name: ::std::string::String,
    ///Where the part starts.
    pub offset: u64,
    ///The whole file's size in bytes.
    pub size: u64,
}
///Ties a connection's key to the origins that it was given for. It does not hold the key.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct KeyBinding {
    ///Random, and new for each key. With the connection's name and the origins it makes the slot that the key is stored under.
    pub id: ::std::string::String,
    ///The only origins that the key is sent to.
    pub origins: ::std::vec::Vec<::std::string::String>,
    ///The environment variable that holds the key.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub variable: ::std::option::Option<::std::string::String>,
}
///`off`: no relay key. `connecting`: on its way. `on`: ready for calls. `replaced`: another tab took the key. `expired`: the key ran out. `unsupported`: the page has no connector.
#[derive(
    ::serde::Deserialize,
    ::serde::Serialize,
    Clone,
    Copy,
    Debug,
    Eq,
    Hash,
    Ord,
    PartialEq,
    PartialOrd
)]
pub enum KnownPageState {
    #[serde(rename = "off")]
    Off,
    #[serde(rename = "connecting")]
    Connecting,
    #[serde(rename = "on")]
    On,
    #[serde(rename = "replaced")]
    Replaced,
    #[serde(rename = "expired")]
    Expired,
    #[serde(rename = "unsupported")]
    Unsupported,
}
impl ::std::fmt::Display for KnownPageState {
    fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
        match *self {
            Self::Off => f.write_str("off"),
            Self::Connecting => f.write_str("connecting"),
            Self::On => f.write_str("on"),
            Self::Replaced => f.write_str("replaced"),
            Self::Expired => f.write_str("expired"),
            Self::Unsupported => f.write_str("unsupported"),
        }
    }
}
impl ::std::str::FromStr for KnownPageState {
    type Err = self::error::ConversionError;
    fn from_str(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        match value {
            "off" => Ok(Self::Off),
            "connecting" => Ok(Self::Connecting),
            "on" => Ok(Self::On),
            "replaced" => Ok(Self::Replaced),
            "expired" => Ok(Self::Expired),
            "unsupported" => Ok(Self::Unsupported),
            _ => Err("invalid value".into()),
        }
    }
}
impl ::std::convert::TryFrom<&str> for KnownPageState {
    type Error = self::error::ConversionError;
    fn try_from(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
impl ::std::convert::TryFrom<::std::string::String> for KnownPageState {
    type Error = self::error::ConversionError;
    fn try_from(
        value: ::std::string::String,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
///A capability that has a list.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, Default, PartialEq)]
pub struct ListOffer {
    ///Whether the upstream announces changes to it.
    #[serde(
        rename = "listChanged",
        skip_serializing_if = "::std::option::Option::is_none"
    )]
    pub list_changed: ::std::option::Option<bool>,
}
///One page of an upstream's list. Entries are read one by one, so a bad entry costs only itself.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, Default, PartialEq)]
pub struct ListPage {
    ///Asks for the next page. Null and absent both end the list; an empty string does not.
    #[serde(
        rename = "nextCursor",
        skip_serializing_if = "::std::option::Option::is_none"
    )]
    pub next_cursor: ::std::option::Option<::std::string::String>,
    ///From `prompts/list`.
    #[serde(default, skip_serializing_if = "::std::vec::Vec::is_empty")]
    pub prompts: ::std::vec::Vec<super::RawValue>,
    ///From `resources/templates/list`.
    #[serde(
        rename = "resourceTemplates",
        default,
        skip_serializing_if = "::std::vec::Vec::is_empty"
    )]
    pub resource_templates: ::std::vec::Vec<super::RawValue>,
    ///From `resources/list`.
    #[serde(default, skip_serializing_if = "::std::vec::Vec::is_empty")]
    pub resources: ::std::vec::Vec<super::RawValue>,
    ///From `tools/list`.
    #[serde(default, skip_serializing_if = "::std::vec::Vec::is_empty")]
    pub tools: ::std::vec::Vec<super::RawValue>,
}
///One file in a folder.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct ListedFile {
    ///When it last changed, as ISO 8601.
    pub modified: ::std::string::String,
    ///Its name.
    pub name: ::std::string::String,
    ///Its size in bytes.
    pub size: u64,
}
///The list changes that a client wants to hear of.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, Default, PartialEq)]
pub struct ListenFilter {
    ///Prompts.
    #[serde(
        rename = "promptsListChanged",
        skip_serializing_if = "::std::option::Option::is_none"
    )]
    pub prompts_list_changed: ::std::option::Option<bool>,
    ///Resources and their templates.
    #[serde(
        rename = "resourcesListChanged",
        skip_serializing_if = "::std::option::Option::is_none"
    )]
    pub resources_list_changed: ::std::option::Option<bool>,
    ///Tools.
    #[serde(
        rename = "toolsListChanged",
        skip_serializing_if = "::std::option::Option::is_none"
    )]
    pub tools_list_changed: ::std::option::Option<bool>,
}
///Asks where the window's browser reaches one of the gateway's sites.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct LocateCommand {
    ///The site's loopback URL.
    pub url: ::std::string::String,
}
///The answer to `locate`.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct LocatedReport {
    ///The URL at which the window's browser reaches it.
    pub outside: ::std::string::String,
    ///The URL that was asked about.
    pub url: ::std::string::String,
}
///`signIn`: open the app's page in a browser tab. `reload`: load the frame again. `workbench`: open the workbench. `setMcpUrl`: ask for the app's MCP URL. `settings`: open the editor's settings. `trust`: let the app load although it shares the editor's origin.
#[derive(
    ::serde::Deserialize,
    ::serde::Serialize,
    Clone,
    Copy,
    Debug,
    Eq,
    Hash,
    Ord,
    PartialEq,
    PartialOrd
)]
pub enum NoteAction {
    #[serde(rename = "signIn")]
    SignIn,
    #[serde(rename = "reload")]
    Reload,
    #[serde(rename = "workbench")]
    Workbench,
    #[serde(rename = "setMcpUrl")]
    SetMcpUrl,
    #[serde(rename = "settings")]
    Settings,
    #[serde(rename = "trust")]
    Trust,
}
impl ::std::fmt::Display for NoteAction {
    fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
        match *self {
            Self::SignIn => f.write_str("signIn"),
            Self::Reload => f.write_str("reload"),
            Self::Workbench => f.write_str("workbench"),
            Self::SetMcpUrl => f.write_str("setMcpUrl"),
            Self::Settings => f.write_str("settings"),
            Self::Trust => f.write_str("trust"),
        }
    }
}
impl ::std::str::FromStr for NoteAction {
    type Err = self::error::ConversionError;
    fn from_str(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        match value {
            "signIn" => Ok(Self::SignIn),
            "reload" => Ok(Self::Reload),
            "workbench" => Ok(Self::Workbench),
            "setMcpUrl" => Ok(Self::SetMcpUrl),
            "settings" => Ok(Self::Settings),
            "trust" => Ok(Self::Trust),
            _ => Err("invalid value".into()),
        }
    }
}
impl ::std::convert::TryFrom<&str> for NoteAction {
    type Error = self::error::ConversionError;
    fn try_from(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
impl ::std::convert::TryFrom<::std::string::String> for NoteAction {
    type Error = self::error::ConversionError;
    fn try_from(
        value: ::std::string::String,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
///What a client's environment holds for connections. Every client of ours sends it on finding the gateway.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, Default, PartialEq)]
pub struct OfferEnvironment {
    ///Keys by slot.
    #[serde(
        default,
        skip_serializing_if = ":: std :: collections :: BTreeMap::is_empty"
    )]
    pub keys: ::std::collections::BTreeMap<::std::string::String, ::std::string::String>,
    ///Its proxy, which a gateway that has none adopts.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub proxy: ::std::option::Option<ProxySettings>,
}
///Opens an app's panel.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct OpenAppAction {
    ///The app's id.
    pub app: ::std::string::String,
    ///What it does, for a menu.
    pub label: ::std::string::String,
}
///Show this app's panel, creating or waking it if need be.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct OpenCommand {
    ///The app's id.
    pub app: ::std::string::String,
    ///The app's name, for display.
    pub title: ::std::string::String,
}
///The person wants files opened in an app whose panel has been reported. They are handed over once its page is ready.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct OpenFilesReport {
    ///The app's id.
    pub app: ::std::string::String,
    ///The files' absolute paths.
    pub paths: ::std::vec::Vec<::std::string::String>,
}
///A message between an editor's extension host and a panel, with its long runs of base64 as bytes. Its JSON text is the first of `texts`, the first of `runs` in base64, the second of `texts`, and so on.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct PackedMessage {
    ///Each a `Uint8Array`.
    pub runs: ::std::vec::Vec<::serde_json::Value>,
    ///What stands around the runs.
    pub texts: ::std::vec::Vec<::std::string::String>,
}
///A page's state. A value that the gateway does not know counts as not connected.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
#[serde(untagged)]
pub enum PageState {
    KnownPageState(KnownPageState),
    Other(::std::string::String),
}
impl ::std::fmt::Display for PageState {
    fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
        match self {
            Self::KnownPageState(x) => x.fmt(f),
            Self::Other(x) => x.fmt(f),
        }
    }
}
impl ::std::convert::From<KnownPageState> for PageState {
    fn from(value: KnownPageState) -> Self {
        Self::KnownPageState(value)
    }
}
///The person pressed a button of the note that the window must act on.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct PanelAction {
    ///The button.
    pub action: NoteAction,
}
///What agents are doing in one panel.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct PanelActivity {
    ///Whether a call is running or held now.
    pub running: bool,
    ///Which agent runs or last ran which tool, as plain text.
    pub text: ::std::string::String,
}
///One whole MCP message between a window and a panel.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct PanelMcp {
    ///The document that it is for, or from. A panel drops a message for any other.
    pub page: ::std::string::String,
    ///The JSON-RPC message, as JSON text.
    pub text: ::std::string::String,
}
///Tells the person why the app is not connected.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct PanelNote {
    ///The buttons to offer, in order.
    pub actions: ::std::vec::Vec<NoteAction>,
    ///The reason and the next step, as plain text.
    pub text: ::std::string::String,
}
///`dormant`: a restored tab that the editor has not shown yet. `starting`: its script has not reported yet. `stuck`: its script did not start. `ready`: it can show a page.
#[derive(
    ::serde::Deserialize,
    ::serde::Serialize,
    Clone,
    Copy,
    Debug,
    Eq,
    Hash,
    Ord,
    PartialEq,
    PartialOrd
)]
pub enum PanelPhase {
    #[serde(rename = "dormant")]
    Dormant,
    #[serde(rename = "starting")]
    Starting,
    #[serde(rename = "stuck")]
    Stuck,
    #[serde(rename = "ready")]
    Ready,
}
impl ::std::fmt::Display for PanelPhase {
    fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
        match *self {
            Self::Dormant => f.write_str("dormant"),
            Self::Starting => f.write_str("starting"),
            Self::Stuck => f.write_str("stuck"),
            Self::Ready => f.write_str("ready"),
        }
    }
}
impl ::std::str::FromStr for PanelPhase {
    type Err = self::error::ConversionError;
    fn from_str(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        match value {
            "dormant" => Ok(Self::Dormant),
            "starting" => Ok(Self::Starting),
            "stuck" => Ok(Self::Stuck),
            "ready" => Ok(Self::Ready),
            _ => Err("invalid value".into()),
        }
    }
}
impl ::std::convert::TryFrom<&str> for PanelPhase {
    type Error = self::error::ConversionError;
    fn try_from(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
impl ::std::convert::TryFrom<::std::string::String> for PanelPhase {
    type Error = self::error::ConversionError;
    fn try_from(
        value: ::std::string::String,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
///A panel opened, or something that it observes changed.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct PanelReport {
    ///The panel's whole state.
    pub panel: PanelState,
}
///What a panel has observed. The gateway draws the conclusions.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct PanelState {
    ///This document's latest `EmbedSession` or `EmbedRefused`, as JSON text, so that nothing in it can make the report unreadable.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub answer: ::std::option::Option<::std::string::String>,
    ///The app's id.
    pub app: ::std::string::String,
    ///The panel's origin, which the page sees as its parent's.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub origin: ::std::option::Option<::std::string::String>,
    ///A random id for the document in the frame, new on every load. Absent until the frame has loaded.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub page: ::std::option::Option<::std::string::String>,
    ///How far the panel itself has come.
    pub phase: PanelPhase,
    ///Whether the panel runs in a secure context.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub secure: ::std::option::Option<bool>,
    ///True once this document has left ten hellos unanswered.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub silent: ::std::option::Option<bool>,
}
///The person pressed Pause or Resume. It holds for the app in the window's workspace.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct PauseReport {
    ///The app's id.
    pub app: ::std::string::String,
    ///True for Pause.
    pub paused: bool,
}
///The person's answer. Only a peer with the window key may send it.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct PermissionAnswer {
    ///One of the request's choices.
    pub choice: PermissionChoice,
    ///The request's id.
    pub id: ::std::string::String,
}
///`once`: this call. `conversation`: this tool, until the conversation is cleared. `always`: in this workspace, every tool of the request's `app`, or with no `app` this tool. `deny`: not this call.
#[derive(
    ::serde::Deserialize,
    ::serde::Serialize,
    Clone,
    Copy,
    Debug,
    Eq,
    Hash,
    Ord,
    PartialEq,
    PartialOrd
)]
pub enum PermissionChoice {
    #[serde(rename = "once")]
    Once,
    #[serde(rename = "conversation")]
    Conversation,
    #[serde(rename = "always")]
    Always,
    #[serde(rename = "deny")]
    Deny,
}
impl ::std::fmt::Display for PermissionChoice {
    fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
        match *self {
            Self::Once => f.write_str("once"),
            Self::Conversation => f.write_str("conversation"),
            Self::Always => f.write_str("always"),
            Self::Deny => f.write_str("deny"),
        }
    }
}
impl ::std::str::FromStr for PermissionChoice {
    type Err = self::error::ConversionError;
    fn from_str(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        match value {
            "once" => Ok(Self::Once),
            "conversation" => Ok(Self::Conversation),
            "always" => Ok(Self::Always),
            "deny" => Ok(Self::Deny),
            _ => Err("invalid value".into()),
        }
    }
}
impl ::std::convert::TryFrom<&str> for PermissionChoice {
    type Error = self::error::ConversionError;
    fn try_from(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
impl ::std::convert::TryFrom<::std::string::String> for PermissionChoice {
    type Error = self::error::ConversionError;
    fn try_from(
        value: ::std::string::String,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
///Claude Code waits for leave to run a tool.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct PermissionRequest {
    ///The title of the app that the tool belongs to.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub app: ::std::option::Option<::std::string::String>,
    ///The answers to offer.
    pub choices: ::std::vec::Vec<PermissionChoice>,
    ///Repeated in the answer.
    pub id: ::std::string::String,
    ///Its arguments.
    pub input: super::RawObject,
    ///The tool, as Claude Code names it.
    pub tool: ::std::string::String,
}
///A permission request is no longer open.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct PermissionResolved {
    ///Absent when it was withdrawn.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub choice: ::std::option::Option<PermissionChoice>,
    ///The request's id.
    pub id: ::std::string::String,
}
///The person changed a rule of the policy.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct PolicyReport {
    ///The rule's pattern.
    pub pattern: ::std::string::String,
    ///Absent to remove the rule.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub policy: ::std::option::Option<ToolPolicy>,
}
///One rule of the policy.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct PolicyRule {
    ///A tool as `<app>_<tool>`, in which `*` stands for any run of characters and `?` for one.
    pub pattern: ::std::string::String,
    ///What holds for the tools that it matches.
    pub policy: ToolPolicy,
}
///The parameters of `notifications/progress`.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct ProgressParams {
    ///What is happening, as a string.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub message: ::std::option::Option<super::RawValue>,
    ///How far the work has come.
    pub progress: f64,
    ///The token from the request.
    #[serde(rename = "progressToken")]
    pub progress_token: super::RawId,
    ///Where it ends.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub total: ::std::option::Option<f64>,
}
///Starts a turn, or queues one while another runs.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct PromptRequest {
    ///The text, of at most 256 KiB.
    pub prompt: PromptRequestPrompt,
    ///Repeated in the frames about this turn. At most 256 bytes.
    #[serde(
        rename = "requestId",
        skip_serializing_if = "::std::option::Option::is_none"
    )]
    pub request_id: ::std::option::Option<::std::string::String>,
}
///The text, of at most 256 KiB.
#[derive(::serde::Serialize, Clone, Debug, Eq, Hash, Ord, PartialEq, PartialOrd)]
#[serde(transparent)]
pub struct PromptRequestPrompt(::std::string::String);
impl ::std::ops::Deref for PromptRequestPrompt {
    type Target = ::std::string::String;
    fn deref(&self) -> &::std::string::String {
        &self.0
    }
}
impl ::std::convert::From<PromptRequestPrompt> for ::std::string::String {
    fn from(value: PromptRequestPrompt) -> Self {
        value.0
    }
}
impl ::std::str::FromStr for PromptRequestPrompt {
    type Err = self::error::ConversionError;
    fn from_str(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        if value.chars().count() < 1usize {
            return Err("shorter than 1 characters".into());
        }
        Ok(Self(value.to_string()))
    }
}
impl ::std::convert::TryFrom<&str> for PromptRequestPrompt {
    type Error = self::error::ConversionError;
    fn try_from(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
impl ::std::convert::TryFrom<::std::string::String> for PromptRequestPrompt {
    type Error = self::error::ConversionError;
    fn try_from(
        value: ::std::string::String,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
impl<'de> ::serde::Deserialize<'de> for PromptRequestPrompt {
    fn deserialize<D>(deserializer: D) -> ::std::result::Result<Self, D::Error>
    where
        D: ::serde::Deserializer<'de>,
    {
        ::std::string::String::deserialize(deserializer)?
            .parse()
            .map_err(|e: self::error::ConversionError| {
                <D::Error as ::serde::de::Error>::custom(e.to_string())
            })
    }
}
///A proxy for HTTPS, as the environment names it.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct ProxySettings {
    ///`NO_PROXY`.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub except: ::std::option::Option<::std::string::String>,
    ///`HTTPS_PROXY`. It may hold a password.
    pub url: ::std::string::String,
}
///Something that only the person may decide.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct Question {
    ///The buttons, in order. The last one declines.
    pub choices: ::std::vec::Vec<Choice>,
    ///Longer plain text to show below it, with its line breaks.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub detail: ::std::option::Option<::std::string::String>,
    ///Repeated in the answer.
    pub id: ::std::string::String,
    ///When present, the question has a text field, which starts with this.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub input: ::std::option::Option<::std::string::String>,
    ///The question, as plain text.
    pub text: ::std::string::String,
}
///Asks whether a provider recognises a key. It is sent nowhere.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct RecogniseKey {
    ///The API key.
    pub key: ::std::string::String,
}
///Starts a new session, also with a key that was rejected.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct Reconnect {
    ///The connection's name.
    pub name: ::std::string::String,
}
///A relay key, as the URLs that carry it. Both URLs are secrets.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct RelaySession {
    ///When the key expires, in Unix milliseconds.
    pub expires: f64,
    ///The MCP URL that the gateway dials. It ends in `/mcp`.
    pub mcp: ::std::string::String,
    ///The WebSocket URL that the page dials. It ends in `/tab/<app>`.
    pub tab: ::std::string::String,
}
///Removes a connection and forgets its key.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct RemoveConnection {
    ///The connection's name.
    pub name: ::std::string::String,
}
///Tries a key, and if it works binds it to the connection's present endpoints in place of the old one.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct ReplaceConnectionKey {
    ///The API key.
    pub key: ::std::string::String,
    ///The connection's name.
    pub name: ::std::string::String,
    ///The environment variable that the key came from. With it, the key is stored nowhere.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub variable: ::std::option::Option<::std::string::String>,
}
///The parts of a request's `_meta` that the gateway reads.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, Default, PartialEq)]
pub struct RequestMeta {
    ///The client's capabilities, in every request from 2026-07-28 on.
    #[serde(
        rename = "io.modelcontextprotocol/clientCapabilities",
        skip_serializing_if = "::std::option::Option::is_none"
    )]
    pub io_modelcontextprotocol_client_capabilities: ::std::option::Option<
        super::RawObject,
    >,
    ///Who the client is, from 2026-07-28 on.
    #[serde(
        rename = "io.modelcontextprotocol/clientInfo",
        skip_serializing_if = "::std::option::Option::is_none"
    )]
    pub io_modelcontextprotocol_client_info: ::std::option::Option<ClientInfo>,
    ///The revision, in every request from 2026-07-28 on.
    #[serde(
        rename = "io.modelcontextprotocol/protocolVersion",
        skip_serializing_if = "::std::option::Option::is_none"
    )]
    pub io_modelcontextprotocol_protocol_version: ::std::option::Option<
        ::std::string::String,
    >,
    ///Asks for progress notifications under this token.
    #[serde(
        rename = "progressToken",
        skip_serializing_if = "::std::option::Option::is_none"
    )]
    pub progress_token: ::std::option::Option<super::RawId>,
}
///The parameters that route a client's request. Each method uses only its own.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, Default, PartialEq)]
pub struct RequestParams {
    ///For `completion/complete`: passed on untouched.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub argument: ::std::option::Option<super::RawObject>,
    ///For `tools/call` and `prompts/get`: passed on untouched.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub arguments: ::std::option::Option<super::RawObject>,
    ///For `initialize`: who the client is.
    #[serde(
        rename = "clientInfo",
        skip_serializing_if = "::std::option::Option::is_none"
    )]
    pub client_info: ::std::option::Option<ClientInfo>,
    ///For `completion/complete`: passed on untouched.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub context: ::std::option::Option<super::RawObject>,
    ///For lists. The gateway answers in one page, so it refuses every cursor but the empty one.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub cursor: ::std::option::Option<::std::string::String>,
    ///A `RequestMeta`; its other keys are passed on.
    #[serde(rename = "_meta", skip_serializing_if = "::std::option::Option::is_none")]
    pub meta: ::std::option::Option<super::RawObject>,
    ///For `tools/call` and `prompts/get`: the name as listed.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub name: ::std::option::Option<::std::string::String>,
    ///For `subscriptions/listen`: what to announce.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub notifications: ::std::option::Option<ListenFilter>,
    ///For `initialize`: the revision that the client prefers.
    #[serde(
        rename = "protocolVersion",
        skip_serializing_if = "::std::option::Option::is_none"
    )]
    pub protocol_version: ::std::option::Option<::std::string::String>,
    ///For `completion/complete`: what is being completed.
    #[serde(rename = "ref", skip_serializing_if = "::std::option::Option::is_none")]
    pub ref_: ::std::option::Option<CompletionTarget>,
    ///For `notifications/cancelled`: the request to cancel.
    #[serde(
        rename = "requestId",
        skip_serializing_if = "::std::option::Option::is_none"
    )]
    pub request_id: ::std::option::Option<super::RawId>,
    ///For `resources/read`: the resource.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub uri: ::std::option::Option<::std::string::String>,
}
///The children of a node.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct ResourceChildren {
    ///In the order to show them.
    pub nodes: ::std::vec::Vec<ResourceNode>,
}
///A kind of node.
#[derive(
    ::serde::Deserialize,
    ::serde::Serialize,
    Clone,
    Copy,
    Debug,
    Eq,
    Hash,
    Ord,
    PartialEq,
    PartialOrd
)]
pub enum ResourceIcon {
    #[serde(rename = "app")]
    App,
    #[serde(rename = "folder")]
    Folder,
    #[serde(rename = "tool")]
    Tool,
    #[serde(rename = "off")]
    Off,
    #[serde(rename = "resource")]
    Resource,
    #[serde(rename = "prompt")]
    Prompt,
    #[serde(rename = "environment")]
    Environment,
    #[serde(rename = "value")]
    Value,
    #[serde(rename = "module")]
    Module,
    #[serde(rename = "screen")]
    Screen,
    #[serde(rename = "flow")]
    Flow,
    #[serde(rename = "model")]
    Model,
    #[serde(rename = "field")]
    Field,
    #[serde(rename = "relation")]
    Relation,
    #[serde(rename = "document")]
    Document,
    #[serde(rename = "script")]
    Script,
    #[serde(rename = "query")]
    Query,
    #[serde(rename = "problem")]
    Problem,
}
impl ::std::fmt::Display for ResourceIcon {
    fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
        match *self {
            Self::App => f.write_str("app"),
            Self::Folder => f.write_str("folder"),
            Self::Tool => f.write_str("tool"),
            Self::Off => f.write_str("off"),
            Self::Resource => f.write_str("resource"),
            Self::Prompt => f.write_str("prompt"),
            Self::Environment => f.write_str("environment"),
            Self::Value => f.write_str("value"),
            Self::Module => f.write_str("module"),
            Self::Screen => f.write_str("screen"),
            Self::Flow => f.write_str("flow"),
            Self::Model => f.write_str("model"),
            Self::Field => f.write_str("field"),
            Self::Relation => f.write_str("relation"),
            Self::Document => f.write_str("document"),
            Self::Script => f.write_str("script"),
            Self::Query => f.write_str("query"),
            Self::Problem => f.write_str("problem"),
        }
    }
}
impl ::std::str::FromStr for ResourceIcon {
    type Err = self::error::ConversionError;
    fn from_str(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        match value {
            "app" => Ok(Self::App),
            "folder" => Ok(Self::Folder),
            "tool" => Ok(Self::Tool),
            "off" => Ok(Self::Off),
            "resource" => Ok(Self::Resource),
            "prompt" => Ok(Self::Prompt),
            "environment" => Ok(Self::Environment),
            "value" => Ok(Self::Value),
            "module" => Ok(Self::Module),
            "screen" => Ok(Self::Screen),
            "flow" => Ok(Self::Flow),
            "model" => Ok(Self::Model),
            "field" => Ok(Self::Field),
            "relation" => Ok(Self::Relation),
            "document" => Ok(Self::Document),
            "script" => Ok(Self::Script),
            "query" => Ok(Self::Query),
            "problem" => Ok(Self::Problem),
            _ => Err("invalid value".into()),
        }
    }
}
impl ::std::convert::TryFrom<&str> for ResourceIcon {
    type Error = self::error::ConversionError;
    fn try_from(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
impl ::std::convert::TryFrom<::std::string::String> for ResourceIcon {
    type Error = self::error::ConversionError;
    fn try_from(
        value: ::std::string::String,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
///One row of the Resources view. All its texts are plain.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct ResourceNode {
    ///What can be done with it. A click on a leaf does the first, unless that is a switch.
    pub actions: ::std::vec::Vec<ResourceAction>,
    ///Shown beside the name.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub description: ::std::option::Option<::std::string::String>,
    ///Whether it can be expanded.
    #[serde(rename = "hasChildren")]
    pub has_children: bool,
    ///Its kind.
    pub icon: ResourceIcon,
    ///Its step in a path, unique among its siblings.
    pub key: ::std::string::String,
    ///Its name.
    pub label: ::std::string::String,
    ///Set when it stands for part of a long list. Its children are then asked for with its parent's path and this number.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub page: ::std::option::Option<u64>,
    ///What is wrong with it, and why.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub problem: ::std::option::Option<::std::string::String>,
    ///Shown on hover.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub tooltip: ::std::option::Option<::std::string::String>,
}
///A JSON-RPC error.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct RpcError {
    ///The kind of error.
    pub code: i64,
    ///Details.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub data: ::std::option::Option<super::RawValue>,
    ///The cause.
    pub message: ::std::string::String,
}
///Lets the person edit the arguments, runs the target and shows the reply.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct RunAction {
    ///Values to fill in.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub arguments: ::std::option::Option<super::JsonObject>,
    ///True to run it with `arguments` as they are.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub immediate: ::std::option::Option<bool>,
    ///What it does, for a menu.
    pub label: ::std::string::String,
    ///What is to be run.
    pub target: RunTarget,
}
///A document in which to write a target's arguments.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct RunForm {
    ///JSON with comments that describe each field.
    pub text: ::std::string::String,
}
///What a target is.
#[derive(
    ::serde::Deserialize,
    ::serde::Serialize,
    Clone,
    Copy,
    Debug,
    Eq,
    Hash,
    Ord,
    PartialEq,
    PartialOrd
)]
pub enum RunKind {
    #[serde(rename = "tool")]
    Tool,
    #[serde(rename = "prompt")]
    Prompt,
    #[serde(rename = "resource")]
    Resource,
}
impl ::std::fmt::Display for RunKind {
    fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
        match *self {
            Self::Tool => f.write_str("tool"),
            Self::Prompt => f.write_str("prompt"),
            Self::Resource => f.write_str("resource"),
        }
    }
}
impl ::std::str::FromStr for RunKind {
    type Err = self::error::ConversionError;
    fn from_str(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        match value {
            "tool" => Ok(Self::Tool),
            "prompt" => Ok(Self::Prompt),
            "resource" => Ok(Self::Resource),
            _ => Err("invalid value".into()),
        }
    }
}
impl ::std::convert::TryFrom<&str> for RunKind {
    type Error = self::error::ConversionError;
    fn try_from(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
impl ::std::convert::TryFrom<::std::string::String> for RunKind {
    type Error = self::error::ConversionError;
    fn try_from(
        value: ::std::string::String,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
///What an app answered.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct RunReply {
    ///Set when the app reports a failure: its first words.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub error: ::std::option::Option<::std::string::String>,
    ///The result or the JSON-RPC error, as indented JSON.
    pub text: ::std::string::String,
}
///Checks the arguments and makes the call. Answered with a `RunReply`.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct RunRequest {
    ///What is to be run.
    pub target: RunTarget,
    ///The arguments: a JSON object, in which comments are allowed.
    pub text: ::std::string::String,
    ///The folder of the window that asks.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub workspace: ::std::option::Option<::std::string::String>,
}
///A tool, prompt or resource of an app.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct RunTarget {
    ///The app's id.
    pub app: ::std::string::String,
    ///Which of the three it is.
    pub kind: RunKind,
    ///The app's own name for it. For a resource, its URI or template; the argument `uri` wins over that.
    pub name: ::std::string::String,
}
///What `schema` wrote.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct SchemaReport {
    ///The contract version.
    pub contract: u64,
    ///The schemas' paths.
    pub files: ::std::vec::Vec<::std::string::String>,
}
///An upstream's result for `initialize` or `server/discover`.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, Default, PartialEq)]
pub struct ServerGreeting {
    ///What the upstream serves.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub capabilities: ::std::option::Option<ServerOffers>,
    ///Advice for the agent, as a string.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub instructions: ::std::option::Option<super::RawValue>,
    ///Who it is, from `server/discover`.
    #[serde(rename = "_meta", skip_serializing_if = "::std::option::Option::is_none")]
    pub meta: ::std::option::Option<GreetingMeta>,
    ///The agreed revision, from `initialize`.
    #[serde(
        rename = "protocolVersion",
        skip_serializing_if = "::std::option::Option::is_none"
    )]
    pub protocol_version: ::std::option::Option<::std::string::String>,
    ///Who it is, from `initialize`.
    #[serde(
        rename = "serverInfo",
        skip_serializing_if = "::std::option::Option::is_none"
    )]
    pub server_info: ::std::option::Option<ServerName>,
    ///The revisions on offer, from `server/discover`.
    #[serde(
        rename = "supportedVersions",
        default,
        skip_serializing_if = "::std::vec::Vec::is_empty"
    )]
    pub supported_versions: ::std::vec::Vec<::std::string::String>,
}
///An upstream's name for itself.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, Default, PartialEq)]
pub struct ServerName {
    ///For programs.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub name: ::std::option::Option<::std::string::String>,
    ///For display.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub title: ::std::option::Option<::std::string::String>,
}
///An upstream's capabilities. One that is present is offered.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, Default, PartialEq)]
pub struct ServerOffers {
    ///Completions.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub completions: ::std::option::Option<super::RawObject>,
    ///Prompts.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub prompts: ::std::option::Option<ListOffer>,
    ///Resources.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub resources: ::std::option::Option<ListOffer>,
    ///Tools.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub tools: ::std::option::Option<ListOffer>,
}
///What happened to the entry.
#[derive(
    ::serde::Deserialize,
    ::serde::Serialize,
    Clone,
    Copy,
    Debug,
    Eq,
    Hash,
    Ord,
    PartialEq,
    PartialOrd
)]
pub enum SetupOutcome {
    #[serde(rename = "unchanged")]
    Unchanged,
    #[serde(rename = "added")]
    Added,
    #[serde(rename = "updated")]
    Updated,
    #[serde(rename = "removed")]
    Removed,
    #[serde(rename = "failed")]
    Failed,
}
impl ::std::fmt::Display for SetupOutcome {
    fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
        match *self {
            Self::Unchanged => f.write_str("unchanged"),
            Self::Added => f.write_str("added"),
            Self::Updated => f.write_str("updated"),
            Self::Removed => f.write_str("removed"),
            Self::Failed => f.write_str("failed"),
        }
    }
}
impl ::std::str::FromStr for SetupOutcome {
    type Err = self::error::ConversionError;
    fn from_str(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        match value {
            "unchanged" => Ok(Self::Unchanged),
            "added" => Ok(Self::Added),
            "updated" => Ok(Self::Updated),
            "removed" => Ok(Self::Removed),
            "failed" => Ok(Self::Failed),
            _ => Err("invalid value".into()),
        }
    }
}
impl ::std::convert::TryFrom<&str> for SetupOutcome {
    type Error = self::error::ConversionError;
    fn try_from(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
impl ::std::convert::TryFrom<::std::string::String> for SetupOutcome {
    type Error = self::error::ConversionError;
    fn try_from(
        value: ::std::string::String,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
///Shows something in an app's panel, such as a diagram, by a `ShowRequest`.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct ShowAction {
    ///The app's id.
    pub app: ::std::string::String,
    ///Its arguments.
    pub arguments: super::JsonObject,
    ///What it does, for a menu.
    pub label: ::std::string::String,
    ///The app's own name for the tool.
    pub tool: ::std::string::String,
}
///Opens an app's panel and calls one of its tools. Answered with a `RunReply`.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct ShowRequest {
    ///The app's id.
    pub app: ::std::string::String,
    ///Its arguments.
    pub arguments: super::JsonObject,
    ///The app's own name for the tool.
    pub tool: ::std::string::String,
    ///The folder of the window that asks.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub workspace: ::std::option::Option<::std::string::String>,
}
///The reply of `POST /sign-in`.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct SignIn {
    ///The window key.
    pub key: ::std::string::String,
    ///The folder that the ticket was made for.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub workspace: ::std::option::Option<::std::string::String>,
}
///The body of `POST /sign-in`.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct SignInRequest {
    ///The ticket from the workbench URL's fragment, `#ticket=...`.
    pub ticket: ::std::string::String,
}
///Writes the skills to `.claude/skills/`. Answered with `WrittenFiles`.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct SkillsRequest {
    ///The workspace's folder.
    pub workspace: ::std::string::String,
}
///The result of `auth.challenge`. A proof is the hex HMAC-SHA256, keyed by the token's text, of `<app>-control-v1 <role>`, the client's nonce and the server's, one to a line; the role is `server` or `client`.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct SocketChallenge {
    ///64 hex digits.
    #[serde(rename = "serverNonce")]
    pub server_nonce: ::std::string::String,
    ///The server's proof.
    #[serde(rename = "serverProof")]
    pub server_proof: ::std::string::String,
}
///The parameters of `auth` and `auth.challenge`.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, Default, PartialEq)]
pub struct SocketCredentials {
    ///For `auth.challenge`: 64 hex digits.
    #[serde(
        rename = "clientNonce",
        skip_serializing_if = "::std::option::Option::is_none"
    )]
    pub client_nonce: ::std::option::Option<::std::string::String>,
    ///For `auth` after a challenge: the client's proof.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub proof: ::std::option::Option<::std::string::String>,
    ///For `auth`: the token itself.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub token: ::std::option::Option<::std::string::String>,
}
///The answer to a request, in any order.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct SocketReply {
    ///The cause, when not `ok`.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub error: ::std::option::Option<::std::string::String>,
    ///The request's id, else null.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub id: ::std::option::Option<super::RawValue>,
    ///Whether it succeeded.
    pub ok: bool,
    ///The result, when `ok`.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub result: ::std::option::Option<super::RawValue>,
}
///A request to the page's `request` API, or one of `auth` and `auth.challenge`.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct SocketRequest {
    ///Repeated in the reply.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub id: ::std::option::Option<super::RawValue>,
    ///For `auth`, as WordCraft sends it: the token.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub key: ::std::option::Option<::std::string::String>,
    ///What is asked.
    pub method: ::std::string::String,
    ///Its parameters. Null and absent both mean `{}`.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub params: ::std::option::Option<super::RawValue>,
}
///What `stop` did.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct Stopped {
    ///False if no gateway was running.
    pub stopped: bool,
}
///`catalog/<app>.json`: the tools that an app last offered, so that they can be found while it is closed.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct StoredCatalog {
    ///The app's name, for display.
    pub title: ::std::string::String,
    ///The tools as the app listed them.
    pub tools: ::std::vec::Vec<super::RawValue>,
    ///The format's version: 1.
    pub version: u64,
}
///`chat/<hash>.json`: one workspace's conversation. `chat/<hash>.jsonl` holds its history, one `ChatUpdate` a line.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct StoredChat {
    ///The tools that the person has allowed for this conversation.
    #[serde(default, skip_serializing_if = "::std::vec::Vec::is_empty")]
    pub allowed: ::std::vec::Vec<::std::string::String>,
    ///The prompts that wait for their turn, so that the next gateway can hand them back.
    #[serde(default, skip_serializing_if = "::std::vec::Vec::is_empty")]
    pub queued: ::std::vec::Vec<::std::string::String>,
    ///True during a turn, so that the next gateway can tell that it was cut short.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub running: ::std::option::Option<bool>,
    ///Claude Code's id for the conversation.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub session: ::std::option::Option<::std::string::String>,
    ///The version of both files: 1.
    pub version: u64,
}
///`state.json`: what must survive a restart. It holds no secret.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct StoredState {
    ///A hash of the workspace and the app or tool, for each that the chat may always run.
    #[serde(
        rename = "chatGrants",
        default,
        skip_serializing_if = "::std::vec::Vec::is_empty"
    )]
    pub chat_grants: ::std::vec::Vec<::std::string::String>,
    ///The person's answer to each app that asked for files, by a hash of its origin and the workspace.
    #[serde(
        rename = "fileGrants",
        default,
        skip_serializing_if = ":: std :: collections :: BTreeMap::is_empty"
    )]
    pub file_grants: ::std::collections::BTreeMap<::std::string::String, FileAccess>,
    ///For each connection that was given a key, where that key comes from and may go.
    #[serde(
        rename = "keyBindings",
        default,
        skip_serializing_if = ":: std :: collections :: BTreeMap::is_empty"
    )]
    pub key_bindings: ::std::collections::BTreeMap<::std::string::String, KeyBinding>,
    ///Folders that a command has served or run in, whose files a workbench may therefore lend.
    #[serde(default, skip_serializing_if = "::std::vec::Vec::is_empty")]
    pub lent: ::std::vec::Vec<::std::string::String>,
    ///A hash for each app and workspace that the person has paused.
    #[serde(default, skip_serializing_if = "::std::vec::Vec::is_empty")]
    pub paused: ::std::vec::Vec<::std::string::String>,
    ///The gateway's port.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub port: ::std::option::Option<u64>,
    ///The slots of the last keys that were replaced or removed.
    #[serde(
        rename = "retiredKeys",
        default,
        skip_serializing_if = "::std::vec::Vec::is_empty"
    )]
    pub retired_keys: ::std::vec::Vec<::std::string::String>,
    ///Each site's port. A site's storage belongs to its origin, so the port must last.
    #[serde(
        rename = "sitePorts",
        default,
        skip_serializing_if = ":: std :: collections :: BTreeMap::is_empty"
    )]
    pub site_ports: ::std::collections::BTreeMap<::std::string::String, u64>,
    ///A hash for each site that the person has let load from an editor's origin.
    #[serde(default, skip_serializing_if = "::std::vec::Vec::is_empty")]
    pub trusted: ::std::vec::Vec<::std::string::String>,
    ///The format's version: 1.
    pub version: u64,
    ///The windows that were linked, which a restarted gateway briefly waits for.
    #[serde(default, skip_serializing_if = "::std::vec::Vec::is_empty")]
    pub windows: ::std::vec::Vec<StoredWindow>,
    ///Folders that have had a window. Their agents' calls never go to another workspace unannounced.
    #[serde(default, skip_serializing_if = "::std::vec::Vec::is_empty")]
    pub workspaces: ::std::vec::Vec<::std::string::String>,
}
///A window that is expected back.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct StoredWindow {
    ///The apps that it had open.
    pub apps: ::std::vec::Vec<::std::string::String>,
    ///Its workspace's folders.
    pub folders: ::std::vec::Vec<::std::string::String>,
    ///Its id.
    pub window: ::std::string::String,
}
///Changes the policy by a `SwitchRequest`.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct SwitchAction {
    ///The app's id.
    pub app: ::std::string::String,
    ///What it does, for a menu.
    pub label: ::std::string::String,
    ///The new position.
    pub to: SwitchPosition,
    ///The app's own name for the tool.
    pub tool: ::std::string::String,
}
///`off`: deny it. `on`: allow it, unless a wider rule asks first. `ask`: ask first.
#[derive(
    ::serde::Deserialize,
    ::serde::Serialize,
    Clone,
    Copy,
    Debug,
    Eq,
    Hash,
    Ord,
    PartialEq,
    PartialOrd
)]
pub enum SwitchPosition {
    #[serde(rename = "off")]
    Off,
    #[serde(rename = "on")]
    On,
    #[serde(rename = "ask")]
    Ask,
}
impl ::std::fmt::Display for SwitchPosition {
    fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
        match *self {
            Self::Off => f.write_str("off"),
            Self::On => f.write_str("on"),
            Self::Ask => f.write_str("ask"),
        }
    }
}
impl ::std::str::FromStr for SwitchPosition {
    type Err = self::error::ConversionError;
    fn from_str(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        match value {
            "off" => Ok(Self::Off),
            "on" => Ok(Self::On),
            "ask" => Ok(Self::Ask),
            _ => Err("invalid value".into()),
        }
    }
}
impl ::std::convert::TryFrom<&str> for SwitchPosition {
    type Error = self::error::ConversionError;
    fn try_from(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
impl ::std::convert::TryFrom<::std::string::String> for SwitchPosition {
    type Error = self::error::ConversionError;
    fn try_from(
        value: ::std::string::String,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
///Changes the policy for one tool.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct SwitchRequest {
    ///The app's id.
    pub app: ::std::string::String,
    ///The new position.
    pub to: SwitchPosition,
    ///The app's own name for the tool.
    pub tool: ::std::string::String,
}
///Lists an app again, and drops what its provider has cached.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, Default, PartialEq)]
pub struct SyncRequest {
    ///The app's id. Absent means every app.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub app: ::std::option::Option<::std::string::String>,
    ///The folder of the window that asks.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub workspace: ::std::option::Option<::std::string::String>,
}
///Something that the person asked for has failed.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct TellCommand {
    ///What and why, as plain text.
    pub text: ::std::string::String,
}
///Tries each endpoint, on the session that it has. A rejected key is not sent.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct TestConnection {
    ///The connection's name.
    pub name: ::std::string::String,
}
///A way into the workbench.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct Ticket {
    ///The workbench's URL, with the ticket in its fragment.
    pub url: ::std::string::String,
}
///Answered with a `Ticket`.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct TicketRequest {
    ///True for a URL that goes straight to a browser: it works once, within two minutes. Otherwise it works for a day.
    pub once: bool,
    ///The settings for that workbench.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub settings: ::std::option::Option<WindowSettings>,
    ///The folder that the workbench is for.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub workspace: ::std::option::Option<::std::string::String>,
}
///The MCP token.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct Token {
    ///The bearer token for `/mcp`.
    pub token: ::std::string::String,
}
///Answered with a `Token`.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, Default, PartialEq)]
pub struct TokenRequest {
    ///Replace the token first.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub renew: ::std::option::Option<bool>,
    ///The folder that the asking command runs in. A workbench that is opened for it may lend its files.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub workspace: ::std::option::Option<::std::string::String>,
}
///`allow`: run it. `ask`: run it only if the person says yes. `deny`: neither list it, find it nor run it.
#[derive(
    ::serde::Deserialize,
    ::serde::Serialize,
    Clone,
    Copy,
    Debug,
    Eq,
    Hash,
    Ord,
    PartialEq,
    PartialOrd
)]
pub enum ToolPolicy {
    #[serde(rename = "allow")]
    Allow,
    #[serde(rename = "ask")]
    Ask,
    #[serde(rename = "deny")]
    Deny,
}
impl ::std::fmt::Display for ToolPolicy {
    fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
        match *self {
            Self::Allow => f.write_str("allow"),
            Self::Ask => f.write_str("ask"),
            Self::Deny => f.write_str("deny"),
        }
    }
}
impl ::std::str::FromStr for ToolPolicy {
    type Err = self::error::ConversionError;
    fn from_str(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        match value {
            "allow" => Ok(Self::Allow),
            "ask" => Ok(Self::Ask),
            "deny" => Ok(Self::Deny),
            _ => Err("invalid value".into()),
        }
    }
}
impl ::std::convert::TryFrom<&str> for ToolPolicy {
    type Error = self::error::ConversionError;
    fn try_from(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
impl ::std::convert::TryFrom<::std::string::String> for ToolPolicy {
    type Error = self::error::ConversionError;
    fn try_from(
        value: ::std::string::String,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
///`put` gives the page a file; its result is passed to the agent. `list` is answered with a `KeptFiles`, and `read` with a `KeptPart`.
#[derive(
    ::serde::Deserialize,
    ::serde::Serialize,
    Clone,
    Copy,
    Debug,
    Eq,
    Hash,
    Ord,
    PartialEq,
    PartialOrd
)]
pub enum TransferOp {
    #[serde(rename = "put")]
    Put,
    #[serde(rename = "list")]
    List,
    #[serde(rename = "read")]
    Read,
}
impl ::std::fmt::Display for TransferOp {
    fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
        match *self {
            Self::Put => f.write_str("put"),
            Self::List => f.write_str("list"),
            Self::Read => f.write_str("read"),
        }
    }
}
impl ::std::str::FromStr for TransferOp {
    type Err = self::error::ConversionError;
    fn from_str(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        match value {
            "put" => Ok(Self::Put),
            "list" => Ok(Self::List),
            "read" => Ok(Self::Read),
            _ => Err("invalid value".into()),
        }
    }
}
impl ::std::convert::TryFrom<&str> for TransferOp {
    type Error = self::error::ConversionError;
    fn try_from(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
impl ::std::convert::TryFrom<::std::string::String> for TransferOp {
    type Error = self::error::ConversionError;
    fn try_from(
        value: ::std::string::String,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
///The answer to a `TransferRequest`.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct TransferReply {
    ///The cause, when not `ok`. For a file that the page does not have, it contains `no saved file`.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub error: ::std::option::Option<::std::string::String>,
    ///Whether it succeeded.
    pub ok: bool,
    ///The result, when `ok`.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub result: ::std::option::Option<super::RawObject>,
}
///One step of a transfer.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct TransferRequest {
    ///For `put`: the next part, in base64. A part holds at most 16 MiB.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub data: ::std::option::Option<::std::string::String>,
    ///For `put`: true with the last part, when the page opens the file.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub done: ::std::option::Option<bool>,
    ///For `read`: how many bytes at most. By default 4 MiB.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub length: ::std::option::Option<u64>,
    ///For `put` and `read`: the file's name, with no folder.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub name: ::std::option::Option<::std::string::String>,
    ///For `read`: where to start. By default 0.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub offset: ::std::option::Option<u64>,
    ///What is asked.
    pub op: TransferOp,
    ///For `put`: where the file is among the lent files, so that the page can save it there again.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub path: ::std::option::Option<::std::string::String>,
    ///For `put`: the same for every part of one file.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub upload: ::std::option::Option<::std::string::String>,
}
///A transfer that outlasted its call.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct TransferStatus {
    ///How many bytes have moved.
    pub bytes: u64,
    ///`send` or `get`.
    pub direction: ::std::string::String,
    ///The outcome.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub message: ::std::option::Option<::std::string::String>,
    ///The workspace file.
    pub path: ::std::string::String,
    ///`running`, `done` or `failed`.
    pub state: ::std::string::String,
}
///The person confirmed that this app may load from the editor's own origin.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct TrustReport {
    ///The app's id.
    pub app: ::std::string::String,
}
///`running`: a turn runs. `exited`: it has just ended, well or not. `idle`: none was running when this peer caught up.
#[derive(
    ::serde::Deserialize,
    ::serde::Serialize,
    Clone,
    Copy,
    Debug,
    Eq,
    Hash,
    Ord,
    PartialEq,
    PartialOrd
)]
pub enum TurnStatus {
    #[serde(rename = "idle")]
    Idle,
    #[serde(rename = "running")]
    Running,
    #[serde(rename = "exited")]
    Exited,
}
impl ::std::fmt::Display for TurnStatus {
    fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
        match *self {
            Self::Idle => f.write_str("idle"),
            Self::Running => f.write_str("running"),
            Self::Exited => f.write_str("exited"),
        }
    }
}
impl ::std::str::FromStr for TurnStatus {
    type Err = self::error::ConversionError;
    fn from_str(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        match value {
            "idle" => Ok(Self::Idle),
            "running" => Ok(Self::Running),
            "exited" => Ok(Self::Exited),
            _ => Err("invalid value".into()),
        }
    }
}
impl ::std::convert::TryFrom<&str> for TurnStatus {
    type Error = self::error::ConversionError;
    fn try_from(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
impl ::std::convert::TryFrom<::std::string::String> for TurnStatus {
    type Error = self::error::ConversionError;
    fn try_from(
        value: ::std::string::String,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
///Opens a page in the person's browser.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct UrlAction {
    ///What it does, for a menu.
    pub label: ::std::string::String,
    ///An HTTP or HTTPS address.
    pub url: ::std::string::String,
}
///Gives the workspace's chat the job of validating a UI.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct ValidateRequest {
    ///What the agent may do unasked.
    pub authority: Authority,
    ///True to use the signed-in browser, false for the web viewer.
    pub browser: bool,
    ///What to check.
    pub task: ::std::string::String,
    ///The workspace's folder.
    pub workspace: ::std::string::String,
}
///`note` marks something that may be as the person wants it.
#[derive(
    ::serde::Deserialize,
    ::serde::Serialize,
    Clone,
    Copy,
    Debug,
    Eq,
    Hash,
    Ord,
    PartialEq,
    PartialOrd
)]
pub enum Verdict {
    #[serde(rename = "ok")]
    Ok,
    #[serde(rename = "note")]
    Note,
    #[serde(rename = "failed")]
    Failed,
}
impl ::std::fmt::Display for Verdict {
    fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
        match *self {
            Self::Ok => f.write_str("ok"),
            Self::Note => f.write_str("note"),
            Self::Failed => f.write_str("failed"),
        }
    }
}
impl ::std::str::FromStr for Verdict {
    type Err = self::error::ConversionError;
    fn from_str(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        match value {
            "ok" => Ok(Self::Ok),
            "note" => Ok(Self::Note),
            "failed" => Ok(Self::Failed),
            _ => Err("invalid value".into()),
        }
    }
}
impl ::std::convert::TryFrom<&str> for Verdict {
    type Error = self::error::ConversionError;
    fn try_from(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
impl ::std::convert::TryFrom<::std::string::String> for Verdict {
    type Error = self::error::ConversionError;
    fn try_from(
        value: ::std::string::String,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
///All that a panel should show. The panel loads `url` when it differs from the last one, and sends `hello` after each load and when it differs. A field that is absent leaves the page as it is.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct ViewCommand {
    ///Absent until an agent has used the app.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub activity: ::std::option::Option<PanelActivity>,
    ///The app's id.
    pub app: ::std::string::String,
    ///True to send `hello` now, although it does not differ.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub greet: ::std::option::Option<bool>,
    ///The `EmbedHello` to send.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub hello: ::std::option::Option<super::JsonObject>,
    ///Absent when all is well.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub note: ::std::option::Option<PanelNote>,
    ///True while agents' calls to this app are held.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub paused: ::std::option::Option<bool>,
    ///A question for the person. Absent when there is none, or no longer one.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub question: ::std::option::Option<Question>,
    ///The app's name, for display.
    pub title: ::std::string::String,
    ///The page to frame, as the window's browser reaches it.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub url: ::std::option::Option<::std::string::String>,
}
///Sent before a call changes anything. From then on, it is never sent again.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct WebActing {
    ///The element to highlight.
    #[serde(rename = "box", skip_serializing_if = "::std::option::Option::is_none")]
    pub box_: ::std::option::Option<WebBox>,
    ///What it does, as a sentence in the past tense.
    pub did: ::std::string::String,
    ///The call.
    pub id: u64,
}
///A rectangle in the page's viewport, in CSS pixels.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct WebBox {
    ///Its height.
    pub height: f64,
    ///Its width.
    pub width: f64,
    ///Its left edge.
    pub x: f64,
    ///Its top edge.
    pub y: f64,
}
///Runs a tool in one document.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct WebCall {
    ///The document that it is meant for. Any other ignores it.
    pub document: ::std::string::String,
    ///No new ref is lower, so a ref never means an element of another document.
    #[serde(rename = "firstRef")]
    pub first_ref: u64,
    ///Pairs it with its result.
    pub id: u64,
    ///The tool's input.
    pub input: super::JsonObject,
    ///The URL that the site stands for.
    pub root: ::std::string::String,
    ///A viewer's tool without `web_`, `dom`, `arrival`, or `page_` and the name of one of the page's own.
    pub tool: ::std::string::String,
}
///Ends a call.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct WebCancel {
    ///The call.
    pub id: u64,
}
///Click, and report what changed.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct WebClickInput {
    ///Say yes to a confirm dialog.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub accept: ::std::option::Option<bool>,
    ///Instead of a plain click.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub how: ::std::option::Option<WebGesture>,
    ///A ref such as e12, CSS, or role and name such as button "Save".
    pub selector: ::std::string::String,
}
///Close the viewer.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
#[serde(transparent)]
pub struct WebCloseInput(
    pub ::serde_json::Map<::std::string::String, ::serde_json::Value>,
);
impl ::std::ops::Deref for WebCloseInput {
    type Target = ::serde_json::Map<::std::string::String, ::serde_json::Value>;
    fn deref(&self) -> &::serde_json::Map<::std::string::String, ::serde_json::Value> {
        &self.0
    }
}
impl ::std::convert::From<WebCloseInput>
for ::serde_json::Map<::std::string::String, ::serde_json::Value> {
    fn from(value: WebCloseInput) -> Self {
        value.0
    }
}
impl ::std::convert::From<::serde_json::Map<::std::string::String, ::serde_json::Value>>
for WebCloseInput {
    fn from(
        value: ::serde_json::Map<::std::string::String, ::serde_json::Value>,
    ) -> Self {
        Self(value)
    }
}
///Set several fields, as web_input does.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct WebFillInput {
    ///Then click this.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub click: ::std::option::Option<::std::string::String>,
    ///Values by selector.
    pub fields: ::std::collections::BTreeMap<
        ::std::string::String,
        ::std::string::String,
    >,
}
///What a pointer does.
#[derive(
    ::serde::Deserialize,
    ::serde::Serialize,
    Clone,
    Copy,
    Debug,
    Eq,
    Hash,
    Ord,
    PartialEq,
    PartialOrd
)]
pub enum WebGesture {
    #[serde(rename = "double")]
    Double,
    #[serde(rename = "right")]
    Right,
    #[serde(rename = "hover")]
    Hover,
}
impl ::std::fmt::Display for WebGesture {
    fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
        match *self {
            Self::Double => f.write_str("double"),
            Self::Right => f.write_str("right"),
            Self::Hover => f.write_str("hover"),
        }
    }
}
impl ::std::str::FromStr for WebGesture {
    type Err = self::error::ConversionError;
    fn from_str(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        match value {
            "double" => Ok(Self::Double),
            "right" => Ok(Self::Right),
            "hover" => Ok(Self::Hover),
            _ => Err("invalid value".into()),
        }
    }
}
impl ::std::convert::TryFrom<&str> for WebGesture {
    type Error = self::error::ConversionError;
    fn try_from(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
impl ::std::convert::TryFrom<::std::string::String> for WebGesture {
    type Error = self::error::ConversionError;
    fn try_from(
        value: ::std::string::String,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
///URL, title, forms, links, and the element that the user picked.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
#[serde(transparent)]
pub struct WebGetStateInput(
    pub ::serde_json::Map<::std::string::String, ::serde_json::Value>,
);
impl ::std::ops::Deref for WebGetStateInput {
    type Target = ::serde_json::Map<::std::string::String, ::serde_json::Value>;
    fn deref(&self) -> &::serde_json::Map<::std::string::String, ::serde_json::Value> {
        &self.0
    }
}
impl ::std::convert::From<WebGetStateInput>
for ::serde_json::Map<::std::string::String, ::serde_json::Value> {
    fn from(value: WebGetStateInput) -> Self {
        value.0
    }
}
impl ::std::convert::From<::serde_json::Map<::std::string::String, ::serde_json::Value>>
for WebGetStateInput {
    fn from(
        value: ::serde_json::Map<::std::string::String, ::serde_json::Value>,
    ) -> Self {
        Self(value)
    }
}
///Set a field's text, a select's option, or a checkbox (true or false).
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct WebInputInput {
    ///The element.
    pub selector: ::std::string::String,
    ///Then press Enter.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub submit: ::std::option::Option<bool>,
    ///The new value.
    pub text: ::std::string::String,
}
///A link leads off the site.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct WebLeave {
    ///Where to.
    pub url: ::std::string::String,
}
///The shell's request `craft/locate` to the gateway, which alone decides what may be viewed.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct WebLocateParams {
    ///A URL, or a path in the workspace.
    pub url: ::std::string::String,
}
///Console errors, warnings and failed requests.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
#[serde(transparent)]
pub struct WebLogsInput(
    pub ::serde_json::Map<::std::string::String, ::serde_json::Value>,
);
impl ::std::ops::Deref for WebLogsInput {
    type Target = ::serde_json::Map<::std::string::String, ::serde_json::Value>;
    fn deref(&self) -> &::serde_json::Map<::std::string::String, ::serde_json::Value> {
        &self.0
    }
}
impl ::std::convert::From<WebLogsInput>
for ::serde_json::Map<::std::string::String, ::serde_json::Value> {
    fn from(value: WebLogsInput) -> Self {
        value.0
    }
}
impl ::std::convert::From<::serde_json::Map<::std::string::String, ::serde_json::Value>>
for WebLogsInput {
    fn from(
        value: ::serde_json::Map<::std::string::String, ::serde_json::Value>,
    ) -> Self {
        Self(value)
    }
}
///What the shell keeps in the browser's storage for each workspace.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct WebMemory {
    ///The latest page of each place, newest first.
    pub recent: ::std::vec::Vec<::std::string::String>,
    ///The format's version: 1.
    pub version: u64,
}
///Go to a URL or route, or through the history.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, Default, PartialEq)]
pub struct WebNavigateInput {
    ///Instead of either.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub go: ::std::option::Option<WebStep>,
    ///Such as /about.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub route: ::std::option::Option<::std::string::String>,
    ///A URL.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub url: ::std::option::Option<::std::string::String>,
}
///Show a local dev server or a workspace HTML file to the user, and drive it with the web_ tools.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, Default, PartialEq)]
pub struct WebOpenInput {
    ///Such as localhost:5173 or docs/index.html. Default: the last page.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub url: ::std::option::Option<::std::string::String>,
}
///A tool that the page registered through WebMCP.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct WebPageTool {
    ///Its hints.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub annotations: ::std::option::Option<super::JsonObject>,
    ///What it does.
    pub description: ::std::string::String,
    ///Its input's schema.
    #[serde(rename = "inputSchema")]
    pub input_schema: super::JsonObject,
    ///Its name.
    pub name: ::std::string::String,
    ///Its name, for display.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub title: ::std::option::Option<::std::string::String>,
}
///Starts or ends the picking of an element.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct WebPickMode {
    ///Whether the person is picking.
    pub on: bool,
}
///An element that the person pointed at.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct WebPicked {
    ///The start of its markup.
    pub html: ::std::string::String,
    ///Its outline.
    pub outline: ::std::string::String,
    ///Its ref.
    #[serde(rename = "ref")]
    pub ref_: ::std::string::String,
    ///CSS that matches it.
    pub selector: ::std::string::String,
}
///The result of `craft/locate`: a site that stands for a server or a folder.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct WebPlace {
    ///The page's path, query and fragment, from either.
    pub path: ::std::string::String,
    ///The server's or the folder's own URL, ending in a slash.
    pub root: ::std::string::String,
    ///Where the browser reaches the site, ending in a slash.
    pub site: ::std::string::String,
}
///Where the person points while picking.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct WebPointed {
    ///The element. Absent when the person gave up.
    #[serde(rename = "box", skip_serializing_if = "::std::option::Option::is_none")]
    pub box_: ::std::option::Option<WebBox>,
    ///Whether the picking is over.
    pub chosen: bool,
    ///Its role and name.
    pub label: ::std::string::String,
}
///Press a key.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct WebPressInput {
    ///Such as Enter or Control+k.
    pub key: WebPressInputKey,
    ///Default: the focused element.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub selector: ::std::option::Option<::std::string::String>,
}
///Such as Enter or Control+k.
#[derive(::serde::Serialize, Clone, Debug, Eq, Hash, Ord, PartialEq, PartialOrd)]
#[serde(transparent)]
pub struct WebPressInputKey(::std::string::String);
impl ::std::ops::Deref for WebPressInputKey {
    type Target = ::std::string::String;
    fn deref(&self) -> &::std::string::String {
        &self.0
    }
}
impl ::std::convert::From<WebPressInputKey> for ::std::string::String {
    fn from(value: WebPressInputKey) -> Self {
        value.0
    }
}
impl ::std::str::FromStr for WebPressInputKey {
    type Err = self::error::ConversionError;
    fn from_str(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        if value.chars().count() < 1usize {
            return Err("shorter than 1 characters".into());
        }
        Ok(Self(value.to_string()))
    }
}
impl ::std::convert::TryFrom<&str> for WebPressInputKey {
    type Error = self::error::ConversionError;
    fn try_from(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
impl ::std::convert::TryFrom<::std::string::String> for WebPressInputKey {
    type Error = self::error::ConversionError;
    fn try_from(
        value: ::std::string::String,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
impl<'de> ::serde::Deserialize<'de> for WebPressInputKey {
    fn deserialize<D>(deserializer: D) -> ::std::result::Result<Self, D::Error>
    where
        D: ::serde::Deserializer<'de>,
    {
        ::std::string::String::deserialize(deserializer)?
            .parse()
            .map_err(|e: self::error::ConversionError| {
                <D::Error as ::serde::de::Error>::custom(e.to_string())
            })
    }
}
///A call's outcome.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct WebResult {
    ///The call.
    pub id: u64,
    ///The lowest ref that is still unused.
    #[serde(rename = "nextRef")]
    pub next_ref: u64,
    ///An MCP tool result. A screenshot's text is an SVG document, which the shell draws.
    pub result: super::JsonObject,
}
///A picture of the page.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, Default, PartialEq)]
pub struct WebScreenshotInput {
    ///Only this element.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub selector: ::std::option::Option<::std::string::String>,
}
///Scroll.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct WebScrollInput {
    ///Default: the page.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub selector: ::std::option::Option<::std::string::String>,
    ///Pixels down; negative is up.
    pub y: f64,
}
///Read the page as an outline with refs.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, Default, PartialEq)]
pub struct WebSnapshotInput {
    ///Only what changed since the last result.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub changes: ::std::option::Option<bool>,
    ///Only lines with this text.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub find: ::std::option::Option<::std::string::String>,
    ///Only this element.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub selector: ::std::option::Option<::std::string::String>,
    ///Lines to leave out at the start.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub skip: ::std::option::Option<u64>,
}
///The result of `web_get_state` and the resource `web://state`, as JSON text.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct WebState {
    ///The first 10 forms, each as its outline.
    pub forms: ::std::vec::Vec<::std::string::String>,
    ///The first 40 links, each as its line of the outline.
    pub links: ::std::vec::Vec<::std::string::String>,
    ///What the person last picked on this page.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub picked: ::std::option::Option<WebPicked>,
    ///How far it is scrolled, in pixels.
    #[serde(rename = "scrollY")]
    pub scroll_y: f64,
    ///Its title.
    pub title: ::std::string::String,
    ///The page's address.
    pub url: ::std::string::String,
}
///The document's whole state, sent whenever it changes.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct WebStatus {
    ///A random id for this document.
    pub document: ::std::string::String,
    ///Its address on the site.
    pub href: ::std::string::String,
    ///It loads scripts or styles from root URLs, and the site is under a prefix.
    #[serde(rename = "needsRoot")]
    pub needs_root: bool,
    ///Whether it has been parsed.
    pub ready: bool,
    ///The address took the place of the one before it in the history.
    pub replaced: bool,
    ///Its title.
    pub title: ::std::string::String,
    ///Its WebMCP tools.
    pub tools: ::std::vec::Vec<WebPageTool>,
}
///A step through the history.
#[derive(
    ::serde::Deserialize,
    ::serde::Serialize,
    Clone,
    Copy,
    Debug,
    Eq,
    Hash,
    Ord,
    PartialEq,
    PartialOrd
)]
pub enum WebStep {
    #[serde(rename = "back")]
    Back,
    #[serde(rename = "forward")]
    Forward,
    #[serde(rename = "reload")]
    Reload,
}
impl ::std::fmt::Display for WebStep {
    fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
        match *self {
            Self::Back => f.write_str("back"),
            Self::Forward => f.write_str("forward"),
            Self::Reload => f.write_str("reload"),
        }
    }
}
impl ::std::str::FromStr for WebStep {
    type Err = self::error::ConversionError;
    fn from_str(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        match value {
            "back" => Ok(Self::Back),
            "forward" => Ok(Self::Forward),
            "reload" => Ok(Self::Reload),
            _ => Err("invalid value".into()),
        }
    }
}
impl ::std::convert::TryFrom<&str> for WebStep {
    type Error = self::error::ConversionError;
    fn try_from(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
impl ::std::convert::TryFrom<::std::string::String> for WebStep {
    type Error = self::error::ConversionError;
    fn try_from(
        value: ::std::string::String,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
///Wait for text or an element to show.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, Default, PartialEq)]
pub struct WebWaitInput {
    ///Wait for it to go instead.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub gone: ::std::option::Option<bool>,
    ///Default 10.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub seconds: ::std::option::Option<f64>,
    ///The element.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub selector: ::std::option::Option<::std::string::String>,
    ///The text.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub text: ::std::option::Option<::std::string::String>,
}
///What `craft-gateway window` prints for the editor extension.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct WindowAccess {
    ///`CRAFT_HOME`.
    pub home: ::std::string::String,
    ///The window key.
    pub key: ::std::string::String,
    ///The gateway's port on 127.0.0.1.
    pub port: u64,
    ///The executable's lasting path in `CRAFT_HOME`.
    pub program: ::std::string::String,
    ///The MCP token.
    pub token: ::std::string::String,
}
///An editor's extension host, or a workbench browser tab.
#[derive(
    ::serde::Deserialize,
    ::serde::Serialize,
    Clone,
    Copy,
    Debug,
    Eq,
    Hash,
    Ord,
    PartialEq,
    PartialOrd
)]
pub enum WindowKind {
    #[serde(rename = "editor")]
    Editor,
    #[serde(rename = "workbench")]
    Workbench,
}
impl ::std::fmt::Display for WindowKind {
    fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
        match *self {
            Self::Editor => f.write_str("editor"),
            Self::Workbench => f.write_str("workbench"),
        }
    }
}
impl ::std::str::FromStr for WindowKind {
    type Err = self::error::ConversionError;
    fn from_str(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        match value {
            "editor" => Ok(Self::Editor),
            "workbench" => Ok(Self::Workbench),
            _ => Err("invalid value".into()),
        }
    }
}
impl ::std::convert::TryFrom<&str> for WindowKind {
    type Error = self::error::ConversionError;
    fn try_from(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
impl ::std::convert::TryFrom<::std::string::String> for WindowKind {
    type Error = self::error::ConversionError;
    fn try_from(
        value: ::std::string::String,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
///All that the gateway needs to know of a window. It is the first message on every link, and is sent again when the folders or settings change.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct WindowReport {
    ///The contract version that the window speaks.
    pub contract: u64,
    ///Milliseconds since it last had focus. Absent if it never had.
    #[serde(
        rename = "focusedAgo",
        skip_serializing_if = "::std::option::Option::is_none"
    )]
    pub focused_ago: ::std::option::Option<u64>,
    ///The absolute paths of its workspace's folders.
    pub folders: ::std::vec::Vec<::std::string::String>,
    ///What sort of window it is.
    pub kind: WindowKind,
    ///How to name it to a person, such as `code-server` or `the workbench`.
    pub name: ::std::string::String,
    ///Every panel that it has.
    pub panels: ::std::vec::Vec<PanelState>,
    ///True when the person sits at another machine than the gateway's.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub remote: ::std::option::Option<bool>,
    ///Absent for the workbench, which takes those of the command or editor that opened it.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub settings: ::std::option::Option<WindowSettings>,
    ///True while the person has not trusted the workspace. It then lends nothing.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub untrusted: ::std::option::Option<bool>,
    ///A random id that the window keeps across links.
    pub window: WindowReportWindow,
}
///A random id that the window keeps across links.
#[derive(::serde::Serialize, Clone, Debug, Eq, Hash, Ord, PartialEq, PartialOrd)]
#[serde(transparent)]
pub struct WindowReportWindow(::std::string::String);
impl ::std::ops::Deref for WindowReportWindow {
    type Target = ::std::string::String;
    fn deref(&self) -> &::std::string::String {
        &self.0
    }
}
impl ::std::convert::From<WindowReportWindow> for ::std::string::String {
    fn from(value: WindowReportWindow) -> Self {
        value.0
    }
}
impl ::std::str::FromStr for WindowReportWindow {
    type Err = self::error::ConversionError;
    fn from_str(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        if value.chars().count() < 1usize {
            return Err("shorter than 1 characters".into());
        }
        Ok(Self(value.to_string()))
    }
}
impl ::std::convert::TryFrom<&str> for WindowReportWindow {
    type Error = self::error::ConversionError;
    fn try_from(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
impl ::std::convert::TryFrom<::std::string::String> for WindowReportWindow {
    type Error = self::error::ConversionError;
    fn try_from(
        value: ::std::string::String,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
impl<'de> ::serde::Deserialize<'de> for WindowReportWindow {
    fn deserialize<D>(deserializer: D) -> ::std::result::Result<Self, D::Error>
    where
        D: ::serde::Deserializer<'de>,
    {
        ::std::string::String::deserialize(deserializer)?
            .parse()
            .map_err(|e: self::error::ConversionError| {
                <D::Error as ::serde::de::Error>::custom(e.to_string())
            })
    }
}
///The person's own settings and secrets, sent on every link. A workspace's settings never supply them.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, Default, PartialEq)]
pub struct WindowSettings {
    ///When the gateway proxies an app that would otherwise be framed at its own address.
    #[serde(rename = "appProxy", skip_serializing_if = "::std::option::Option::is_none")]
    pub app_proxy: ::std::option::Option<AppProxy>,
    ///An app's address, with `{app}` for its id. It wins over `hubUrl`.
    #[serde(rename = "appUrl", skip_serializing_if = "::std::option::Option::is_none")]
    pub app_url: ::std::option::Option<::std::string::String>,
    ///The ids of the hub's apps. Absent or empty means the five craft apps.
    #[serde(default, skip_serializing_if = "::std::vec::Vec::is_empty")]
    pub apps: ::std::vec::Vec<::std::string::String>,
    ///The chat's settings. Its `env` is the window's whole environment.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub chat: ::std::option::Option<ChatSettings>,
    ///The API keys in the editor's secret storage, by slot.
    #[serde(
        rename = "connectionKeys",
        default,
        skip_serializing_if = ":: std :: collections :: BTreeMap::is_empty"
    )]
    pub connection_keys: ::std::collections::BTreeMap<
        ::std::string::String,
        ::std::string::String,
    >,
    ///The hub's address; an app is at `<hubUrl>/<app>/`.
    #[serde(rename = "hubUrl", skip_serializing_if = "::std::option::Option::is_none")]
    pub hub_url: ::std::option::Option<::std::string::String>,
    ///A token that `/mcp` also accepts while its sender is linked.
    #[serde(rename = "mcpToken", skip_serializing_if = "::std::option::Option::is_none")]
    pub mcp_token: ::std::option::Option<::std::string::String>,
    ///MCP URLs set by hand, by app id. They are secrets.
    #[serde(
        rename = "mcpUrls",
        default,
        skip_serializing_if = ":: std :: collections :: BTreeMap::is_empty"
    )]
    pub mcp_urls: ::std::collections::BTreeMap<
        ::std::string::String,
        ::std::string::String,
    >,
    ///The port of the first app's proxy; each later app takes the next. Absent means any free port, which is then remembered.
    #[serde(
        rename = "proxyPort",
        skip_serializing_if = "::std::option::Option::is_none"
    )]
    pub proxy_port: ::std::option::Option<u64>,
    ///The secret that lets the gateway mint keys.
    #[serde(
        rename = "relayToken",
        skip_serializing_if = "::std::option::Option::is_none"
    )]
    pub relay_token: ::std::option::Option<::std::string::String>,
    ///The relay that mints keys.
    #[serde(rename = "relayUrl", skip_serializing_if = "::std::option::Option::is_none")]
    pub relay_url: ::std::option::Option<::std::string::String>,
    ///What apps and agents may do with the workspace's files. Absent means `readWrite`.
    #[serde(
        rename = "workspaceFiles",
        skip_serializing_if = "::std::option::Option::is_none"
    )]
    pub workspace_files: ::std::option::Option<FileAccess>,
}
///One linked window.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct WindowStatus {
    ///The apps that it can show.
    pub apps: ::std::vec::Vec<AppStatus>,
    ///Whether it answers the heartbeat.
    pub awake: bool,
    ///Its workspace's folders.
    pub folders: ::std::vec::Vec<::std::string::String>,
    ///The address of its first hub app.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub hub: ::std::option::Option<::std::string::String>,
    ///Its name, for display.
    pub name: ::std::string::String,
    ///A fault in its settings.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub notice: ::std::option::Option<::std::string::String>,
    ///The origin of its panels, once one has opened.
    #[serde(skip_serializing_if = "::std::option::Option::is_none")]
    pub origin: ::std::option::Option<::std::string::String>,
}
///The value of `write`, `mkdir` and `writable`.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct WorkspacePath {
    ///The path within the workspace.
    pub path: ::std::string::String,
}
///`current`: it needed no change. `kept`: it is the person's own, or has their edits.
#[derive(
    ::serde::Deserialize,
    ::serde::Serialize,
    Clone,
    Copy,
    Debug,
    Eq,
    Hash,
    Ord,
    PartialEq,
    PartialOrd
)]
pub enum WriteOutcome {
    #[serde(rename = "written")]
    Written,
    #[serde(rename = "updated")]
    Updated,
    #[serde(rename = "current")]
    Current,
    #[serde(rename = "kept")]
    Kept,
}
impl ::std::fmt::Display for WriteOutcome {
    fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
        match *self {
            Self::Written => f.write_str("written"),
            Self::Updated => f.write_str("updated"),
            Self::Current => f.write_str("current"),
            Self::Kept => f.write_str("kept"),
        }
    }
}
impl ::std::str::FromStr for WriteOutcome {
    type Err = self::error::ConversionError;
    fn from_str(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        match value {
            "written" => Ok(Self::Written),
            "updated" => Ok(Self::Updated),
            "current" => Ok(Self::Current),
            "kept" => Ok(Self::Kept),
            _ => Err("invalid value".into()),
        }
    }
}
impl ::std::convert::TryFrom<&str> for WriteOutcome {
    type Error = self::error::ConversionError;
    fn try_from(
        value: &str,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
impl ::std::convert::TryFrom<::std::string::String> for WriteOutcome {
    type Error = self::error::ConversionError;
    fn try_from(
        value: ::std::string::String,
    ) -> ::std::result::Result<Self, self::error::ConversionError> {
        value.parse()
    }
}
///One file in the workspace.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct WrittenFile {
    ///What became of it.
    pub outcome: WriteOutcome,
    ///Its path from the workspace's folder.
    pub path: ::std::string::String,
}
///What `context --json` and `skills --json` print.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
pub struct WrittenFiles {
    ///Each file that was looked at.
    pub files: ::std::vec::Vec<WrittenFile>,
}
/// Error types.
pub mod error {
    /// Error from a `TryFrom` or `FromStr` implementation.
    pub struct ConversionError(::std::borrow::Cow<'static, str>);
    impl ::std::error::Error for ConversionError {}
    impl ::std::fmt::Display for ConversionError {
        fn fmt(
            &self,
            f: &mut ::std::fmt::Formatter<'_>,
        ) -> Result<(), ::std::fmt::Error> {
            ::std::fmt::Display::fmt(&self.0, f)
        }
    }
    impl ::std::fmt::Debug for ConversionError {
        fn fmt(
            &self,
            f: &mut ::std::fmt::Formatter<'_>,
        ) -> Result<(), ::std::fmt::Error> {
            ::std::fmt::Debug::fmt(&self.0, f)
        }
    }
    impl From<&'static str> for ConversionError {
        fn from(value: &'static str) -> Self {
            Self(value.into())
        }
    }
    impl From<String> for ConversionError {
        fn from(value: String) -> Self {
            Self(value.into())
        }
    }
}
///A frame from a peer to the gateway.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
#[serde(tag = "kind")]
pub enum ChatRequest {
    #[serde(rename = "user.prompt")]
    PromptRequest(PromptRequest),
    #[serde(rename = "session.stop")]
    InterruptRequest,
    #[serde(rename = "session.clear")]
    ClearRequest,
    #[serde(rename = "permission.answer")]
    PermissionAnswer(PermissionAnswer),
}
///A frame from the gateway to a peer.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
#[serde(tag = "kind")]
pub enum ChatUpdate {
    #[serde(rename = "hello")]
    ChatHello(ChatHello),
    #[serde(rename = "session.reset")]
    ChatReset,
    #[serde(rename = "session.status")]
    ChatStatus(ChatStatus),
    #[serde(rename = "session.queue")]
    ChatQueue(ChatQueue),
    #[serde(rename = "session.prompt")]
    ChatPrompt(ChatPrompt),
    #[serde(rename = "claude.event")]
    ChatEvent(ChatEvent),
    #[serde(rename = "error")]
    ChatError(ChatError),
    #[serde(rename = "permission.request")]
    PermissionRequest(PermissionRequest),
    #[serde(rename = "permission.resolved")]
    PermissionResolved(PermissionResolved),
}
///A request about connections.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
#[serde(tag = "type")]
pub enum ConnectionRequest {
    #[serde(rename = "list")]
    ListConnections,
    #[serde(rename = "recognise")]
    RecogniseKey(RecogniseKey),
    #[serde(rename = "add")]
    AddConnection(AddConnection),
    #[serde(rename = "key")]
    ReplaceConnectionKey(ReplaceConnectionKey),
    #[serde(rename = "change")]
    ChangeConnection(ChangeConnection),
    #[serde(rename = "test")]
    TestConnection(TestConnection),
    #[serde(rename = "reconnect")]
    Reconnect(Reconnect),
    #[serde(rename = "remove")]
    RemoveConnection(RemoveConnection),
    #[serde(rename = "offer")]
    OfferEnvironment(OfferEnvironment),
}
///A request to the running gateway.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
#[serde(tag = "type")]
pub enum ControlRequest {
    #[serde(rename = "status")]
    StatusRequest,
    #[serde(rename = "stop")]
    StopRequest,
    #[serde(rename = "retire")]
    RetireRequest,
    #[serde(rename = "ticket")]
    TicketRequest(TicketRequest),
    #[serde(rename = "token")]
    TokenRequest(TokenRequest),
    #[serde(rename = "join")]
    JoinRequest(JoinRequest),
    #[serde(rename = "forget")]
    ForgetRequest,
}
///A message from the gateway to a window.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
#[serde(tag = "type")]
pub enum LinkCommand {
    #[serde(rename = "apps")]
    AppsCommand(AppsCommand),
    #[serde(rename = "open")]
    OpenCommand(OpenCommand),
    #[serde(rename = "close")]
    CloseCommand(CloseCommand),
    #[serde(rename = "view")]
    ViewCommand(ViewCommand),
    #[serde(rename = "locate")]
    LocateCommand(LocateCommand),
    #[serde(rename = "ping")]
    PingCommand,
    #[serde(rename = "show-chat")]
    ShowChatCommand,
    #[serde(rename = "bye")]
    ByeCommand(ByeCommand),
    #[serde(rename = "files-reply")]
    FilesCommand(FilesCommand),
    #[serde(rename = "hand")]
    HandCommand(HandCommand),
    #[serde(rename = "tell")]
    TellCommand(TellCommand),
    #[serde(rename = "activity")]
    ActivityCommand(ActivityCommand),
}
///A message from a window to the gateway.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
#[serde(tag = "type")]
pub enum LinkReport {
    #[serde(rename = "window")]
    WindowReport(WindowReport),
    #[serde(rename = "focus")]
    FocusReport,
    #[serde(rename = "panel")]
    PanelReport(PanelReport),
    #[serde(rename = "closed")]
    ClosedReport(ClosedReport),
    #[serde(rename = "located")]
    LocatedReport(LocatedReport),
    #[serde(rename = "pong")]
    PongReport,
    #[serde(rename = "trust")]
    TrustReport(TrustReport),
    #[serde(rename = "answer")]
    AnswerReport(AnswerReport),
    #[serde(rename = "files")]
    FilesReport(FilesReport),
    #[serde(rename = "open-files")]
    OpenFilesReport(OpenFilesReport),
    #[serde(rename = "pause")]
    PauseReport(PauseReport),
    #[serde(rename = "policy")]
    PolicyReport(PolicyReport),
}
///A message from the page to the panel.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
#[serde(tag = "type")]
pub enum PageToPanel {
    #[serde(rename = "craft-embed:session", alias = "craft-hub:session")]
    EmbedSession(EmbedSession),
    #[serde(rename = "craft-embed:refused")]
    EmbedRefused(EmbedRefused),
    #[serde(rename = "craft-embed:mcp")]
    EmbedMcp(EmbedMcp),
    #[serde(rename = "craft-embed:files")]
    EmbedFilesRequest(EmbedFilesRequest),
}
///A message from the panel to the page.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
#[serde(tag = "type")]
pub enum PanelToPage {
    #[serde(rename = "craft-embed:hello")]
    EmbedHello(EmbedHello),
    #[serde(rename = "craft-embed:mcp")]
    EmbedMcp(EmbedMcp),
    #[serde(rename = "craft-embed:files-reply")]
    EmbedFilesReply(EmbedFilesReply),
    #[serde(rename = "craft-embed:open-files")]
    EmbedOpenFiles(EmbedOpenFiles),
}
///A message from a panel to its window.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
#[serde(tag = "type")]
pub enum PanelToWindow {
    #[serde(rename = "panel")]
    PanelReport(PanelReport),
    #[serde(rename = "action")]
    PanelAction(PanelAction),
    #[serde(rename = "mcp")]
    PanelMcp(PanelMcp),
    #[serde(rename = "answer")]
    AnswerReport(AnswerReport),
    #[serde(rename = "files")]
    FilesReport(FilesReport),
    #[serde(rename = "pause")]
    PauseReport(PauseReport),
}
///Something that the person can do with a node.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
#[serde(tag = "type")]
pub enum ResourceAction {
    #[serde(rename = "run")]
    RunAction(RunAction),
    #[serde(rename = "show")]
    ShowAction(ShowAction),
    #[serde(rename = "url")]
    UrlAction(UrlAction),
    #[serde(rename = "open")]
    OpenAppAction(OpenAppAction),
    #[serde(rename = "switch")]
    SwitchAction(SwitchAction),
}
///A request on behalf of the person.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
#[serde(tag = "type")]
pub enum ResourcesRequest {
    #[serde(rename = "children")]
    ChildrenRequest(ChildrenRequest),
    #[serde(rename = "sync")]
    SyncRequest(SyncRequest),
    #[serde(rename = "form")]
    FormRequest(FormRequest),
    #[serde(rename = "run")]
    RunRequest(RunRequest),
    #[serde(rename = "show")]
    ShowRequest(ShowRequest),
    #[serde(rename = "switch")]
    SwitchRequest(SwitchRequest),
    #[serde(rename = "context")]
    ContextRequest(ContextRequest),
    #[serde(rename = "skills")]
    SkillsRequest(SkillsRequest),
    #[serde(rename = "validate")]
    ValidateRequest(ValidateRequest),
}
///What the viewer's shell posts to the viewed page's script.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
#[serde(tag = "type")]
pub enum ShellToViewed {
    #[serde(rename = "craft-web:call")]
    WebCall(WebCall),
    #[serde(rename = "craft-web:cancel")]
    WebCancel(WebCancel),
    #[serde(rename = "craft-web:probe")]
    WebProbe,
    #[serde(rename = "craft-web:pick")]
    WebPickMode(WebPickMode),
}
///What the viewed page's script posts to the shell. The page can forge any of it, so none of it carries authority.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
#[serde(tag = "type")]
pub enum ViewedToShell {
    #[serde(rename = "craft-web:status")]
    WebStatus(WebStatus),
    #[serde(rename = "craft-web:acting")]
    WebActing(WebActing),
    #[serde(rename = "craft-web:result")]
    WebResult(WebResult),
    #[serde(rename = "craft-web:pointed")]
    WebPointed(WebPointed),
    #[serde(rename = "craft-web:leave")]
    WebLeave(WebLeave),
}
///A message from a window to one of its panels.
#[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
#[serde(tag = "type")]
pub enum WindowToPanel {
    #[serde(rename = "view")]
    ViewCommand(ViewCommand),
    #[serde(rename = "reload")]
    ReloadCommand,
    #[serde(rename = "mcp")]
    PanelMcp(PanelMcp),
    #[serde(rename = "files-reply")]
    FilesCommand(FilesCommand),
    #[serde(rename = "hand")]
    HandCommand(HandCommand),
}
pub static CHAT_SCHEMA: super::SchemaFile = super::SchemaFile::new(
    include_str!("../../../schema/chat.schema.json"),
);
impl super::Definition for ChatRequest {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CHAT_SCHEMA,
        "ChatRequest",
    );
}
impl super::Definition for ChatUpdate {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CHAT_SCHEMA,
        "ChatUpdate",
    );
}
impl super::Definition for PromptRequest {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CHAT_SCHEMA,
        "PromptRequest",
    );
}
impl super::Definition for PermissionAnswer {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CHAT_SCHEMA,
        "PermissionAnswer",
    );
}
impl super::Definition for PermissionChoice {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CHAT_SCHEMA,
        "PermissionChoice",
    );
}
impl super::Definition for ChatHello {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CHAT_SCHEMA,
        "ChatHello",
    );
}
impl super::Definition for ChatStatus {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CHAT_SCHEMA,
        "ChatStatus",
    );
}
impl super::Definition for TurnStatus {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CHAT_SCHEMA,
        "TurnStatus",
    );
}
impl super::Definition for ChatQueue {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CHAT_SCHEMA,
        "ChatQueue",
    );
}
impl super::Definition for ChatPrompt {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CHAT_SCHEMA,
        "ChatPrompt",
    );
}
impl super::Definition for ChatEvent {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CHAT_SCHEMA,
        "ChatEvent",
    );
}
impl super::Definition for ChatError {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CHAT_SCHEMA,
        "ChatError",
    );
}
impl super::Definition for PermissionRequest {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CHAT_SCHEMA,
        "PermissionRequest",
    );
}
impl super::Definition for PermissionResolved {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CHAT_SCHEMA,
        "PermissionResolved",
    );
}
impl super::Definition for ChatDelivery {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CHAT_SCHEMA,
        "ChatDelivery",
    );
}
impl super::Definition for ClaudeHead {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CHAT_SCHEMA,
        "ClaudeHead",
    );
}
impl super::Definition for ClaudeControl {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CHAT_SCHEMA,
        "ClaudeControl",
    );
}
impl super::Definition for ClaudeLine {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CHAT_SCHEMA,
        "ClaudeLine",
    );
}
impl super::Definition for ClaudeServer {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CHAT_SCHEMA,
        "ClaudeServer",
    );
}
impl super::Definition for ClaudeUsage {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CHAT_SCHEMA,
        "ClaudeUsage",
    );
}
impl super::Definition for ClaudeStreamEvent {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CHAT_SCHEMA,
        "ClaudeStreamEvent",
    );
}
impl super::Definition for ClaudeDelta {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CHAT_SCHEMA,
        "ClaudeDelta",
    );
}
impl super::Definition for ClaudeMessage {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CHAT_SCHEMA,
        "ClaudeMessage",
    );
}
impl super::Definition for ClaudeBlock {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CHAT_SCHEMA,
        "ClaudeBlock",
    );
}
impl super::Definition for ClaudeImage {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CHAT_SCHEMA,
        "ClaudeImage",
    );
}
pub static CHECK_SCHEMA: super::SchemaFile = super::SchemaFile::new(
    include_str!("../../../schema/check.schema.json"),
);
impl super::Definition for CheckReport {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CHECK_SCHEMA,
        "CheckReport",
    );
}
impl super::Definition for CheckMode {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CHECK_SCHEMA,
        "CheckMode",
    );
}
impl super::Definition for CheckedTool {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CHECK_SCHEMA,
        "CheckedTool",
    );
}
impl super::Definition for CheckFinding {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CHECK_SCHEMA,
        "CheckFinding",
    );
}
impl super::Definition for CheckLevel {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CHECK_SCHEMA,
        "CheckLevel",
    );
}
pub static CONFIG_SCHEMA: super::SchemaFile = super::SchemaFile::new(
    include_str!("../../../schema/config.schema.json"),
);
impl super::Definition for ConfigFile {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CONFIG_SCHEMA,
        "ConfigFile",
    );
}
impl super::Definition for ConfigConnection {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CONFIG_SCHEMA,
        "ConfigConnection",
    );
}
impl super::Definition for ConfigWeb {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CONFIG_SCHEMA,
        "ConfigWeb",
    );
}
impl super::Definition for ChatSettings {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CONFIG_SCHEMA,
        "ChatSettings",
    );
}
impl super::Definition for ConfigApp {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CONFIG_SCHEMA,
        "ConfigApp",
    );
}
impl super::Definition for ConfigPolicy {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CONFIG_SCHEMA,
        "ConfigPolicy",
    );
}
impl super::Definition for ToolPolicy {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CONFIG_SCHEMA,
        "ToolPolicy",
    );
}
pub static CONNECTIONS_SCHEMA: super::SchemaFile = super::SchemaFile::new(
    include_str!("../../../schema/connections.schema.json"),
);
impl super::Definition for ConnectionRequest {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CONNECTIONS_SCHEMA,
        "ConnectionRequest",
    );
}
impl super::Definition for RecogniseKey {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CONNECTIONS_SCHEMA,
        "RecogniseKey",
    );
}
impl super::Definition for AddConnection {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CONNECTIONS_SCHEMA,
        "AddConnection",
    );
}
impl super::Definition for ReplaceConnectionKey {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CONNECTIONS_SCHEMA,
        "ReplaceConnectionKey",
    );
}
impl super::Definition for ChangeConnection {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CONNECTIONS_SCHEMA,
        "ChangeConnection",
    );
}
impl super::Definition for TestConnection {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CONNECTIONS_SCHEMA,
        "TestConnection",
    );
}
impl super::Definition for Reconnect {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CONNECTIONS_SCHEMA,
        "Reconnect",
    );
}
impl super::Definition for RemoveConnection {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CONNECTIONS_SCHEMA,
        "RemoveConnection",
    );
}
impl super::Definition for OfferEnvironment {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CONNECTIONS_SCHEMA,
        "OfferEnvironment",
    );
}
impl super::Definition for ProxySettings {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CONNECTIONS_SCHEMA,
        "ProxySettings",
    );
}
impl super::Definition for ConnectionReport {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CONNECTIONS_SCHEMA,
        "ConnectionReport",
    );
}
impl super::Definition for KeptKey {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CONNECTIONS_SCHEMA,
        "KeptKey",
    );
}
impl super::Definition for ConnectionStatus {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CONNECTIONS_SCHEMA,
        "ConnectionStatus",
    );
}
impl super::Definition for ConnectionState {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CONNECTIONS_SCHEMA,
        "ConnectionState",
    );
}
impl super::Definition for EndpointStatus {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CONNECTIONS_SCHEMA,
        "EndpointStatus",
    );
}
impl super::Definition for EndpointState {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CONNECTIONS_SCHEMA,
        "EndpointState",
    );
}
pub static CONTROL_SCHEMA: super::SchemaFile = super::SchemaFile::new(
    include_str!("../../../schema/control.schema.json"),
);
impl super::Definition for Health {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CONTROL_SCHEMA,
        "Health",
    );
}
impl super::Definition for SignInRequest {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CONTROL_SCHEMA,
        "SignInRequest",
    );
}
impl super::Definition for SignIn {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CONTROL_SCHEMA,
        "SignIn",
    );
}
impl super::Definition for ControlRequest {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CONTROL_SCHEMA,
        "ControlRequest",
    );
}
impl super::Definition for TicketRequest {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CONTROL_SCHEMA,
        "TicketRequest",
    );
}
impl super::Definition for Ticket {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CONTROL_SCHEMA,
        "Ticket",
    );
}
impl super::Definition for TokenRequest {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CONTROL_SCHEMA,
        "TokenRequest",
    );
}
impl super::Definition for Token {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CONTROL_SCHEMA,
        "Token",
    );
}
impl super::Definition for JoinRequest {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CONTROL_SCHEMA,
        "JoinRequest",
    );
}
impl super::Definition for Attachment {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CONTROL_SCHEMA,
        "Attachment",
    );
}
impl super::Definition for GatewayStatus {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CONTROL_SCHEMA,
        "GatewayStatus",
    );
}
impl super::Definition for WindowStatus {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CONTROL_SCHEMA,
        "WindowStatus",
    );
}
impl super::Definition for WindowAccess {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CONTROL_SCHEMA,
        "WindowAccess",
    );
}
impl super::Definition for WindowSettings {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CONTROL_SCHEMA,
        "WindowSettings",
    );
}
impl super::Definition for AppProxy {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CONTROL_SCHEMA,
        "AppProxy",
    );
}
impl super::Definition for FileAccess {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CONTROL_SCHEMA,
        "FileAccess",
    );
}
impl super::Definition for AppStatus {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CONTROL_SCHEMA,
        "AppStatus",
    );
}
impl super::Definition for AppState {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &CONTROL_SCHEMA,
        "AppState",
    );
}
pub static DIAGRAM_SCHEMA: super::SchemaFile = super::SchemaFile::new(
    include_str!("../../../schema/diagram.schema.json"),
);
impl super::Definition for Diagram {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &DIAGRAM_SCHEMA,
        "Diagram",
    );
}
impl super::Definition for DiagramEntity {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &DIAGRAM_SCHEMA,
        "DiagramEntity",
    );
}
impl super::Definition for DiagramField {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &DIAGRAM_SCHEMA,
        "DiagramField",
    );
}
impl super::Definition for DiagramRelation {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &DIAGRAM_SCHEMA,
        "DiagramRelation",
    );
}
impl super::Definition for DiagramStore {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &DIAGRAM_SCHEMA,
        "DiagramStore",
    );
}
impl super::Definition for DiagramLayout {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &DIAGRAM_SCHEMA,
        "DiagramLayout",
    );
}
impl super::Definition for DiagramPlace {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &DIAGRAM_SCHEMA,
        "DiagramPlace",
    );
}
impl super::Definition for DiagramRoute {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &DIAGRAM_SCHEMA,
        "DiagramRoute",
    );
}
impl super::Definition for DiagramPoint {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &DIAGRAM_SCHEMA,
        "DiagramPoint",
    );
}
pub static EMBED_SCHEMA: super::SchemaFile = super::SchemaFile::new(
    include_str!("../../../schema/embed.schema.json"),
);
impl super::Definition for PanelToPage {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &EMBED_SCHEMA,
        "PanelToPage",
    );
}
impl super::Definition for PageToPanel {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &EMBED_SCHEMA,
        "PageToPanel",
    );
}
impl super::Definition for EmbedHello {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &EMBED_SCHEMA,
        "EmbedHello",
    );
}
impl super::Definition for EmbedWorkspace {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &EMBED_SCHEMA,
        "EmbedWorkspace",
    );
}
impl super::Definition for RelaySession {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &EMBED_SCHEMA,
        "RelaySession",
    );
}
impl super::Definition for FileLending {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &EMBED_SCHEMA,
        "FileLending",
    );
}
impl super::Definition for EmbedSession {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &EMBED_SCHEMA,
        "EmbedSession",
    );
}
impl super::Definition for PageState {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &EMBED_SCHEMA,
        "PageState",
    );
}
impl super::Definition for KnownPageState {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &EMBED_SCHEMA,
        "KnownPageState",
    );
}
impl super::Definition for EmbedRefused {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &EMBED_SCHEMA,
        "EmbedRefused",
    );
}
impl super::Definition for EmbedMcp {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &EMBED_SCHEMA,
        "EmbedMcp",
    );
}
impl super::Definition for EmbedFilesRequest {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &EMBED_SCHEMA,
        "EmbedFilesRequest",
    );
}
impl super::Definition for EmbedFilesReply {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &EMBED_SCHEMA,
        "EmbedFilesReply",
    );
}
impl super::Definition for EmbedOpenFiles {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &EMBED_SCHEMA,
        "EmbedOpenFiles",
    );
}
impl super::Definition for HandedFile {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &EMBED_SCHEMA,
        "HandedFile",
    );
}
impl super::Definition for EmbedConfig {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &EMBED_SCHEMA,
        "EmbedConfig",
    );
}
pub static FILES_SCHEMA: super::SchemaFile = super::SchemaFile::new(
    include_str!("../../../schema/files.schema.json"),
);
impl super::Definition for TransferRequest {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &FILES_SCHEMA,
        "TransferRequest",
    );
}
impl super::Definition for TransferOp {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &FILES_SCHEMA,
        "TransferOp",
    );
}
impl super::Definition for TransferReply {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &FILES_SCHEMA,
        "TransferReply",
    );
}
impl super::Definition for KeptFiles {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &FILES_SCHEMA,
        "KeptFiles",
    );
}
impl super::Definition for KeptFile {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &FILES_SCHEMA,
        "KeptFile",
    );
}
impl super::Definition for KeptPart {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &FILES_SCHEMA,
        "KeptPart",
    );
}
pub static FUUZ_SCHEMA: super::SchemaFile = super::SchemaFile::new(
    include_str!("../../../schema/fuuz.schema.json"),
);
impl super::Definition for FuuzFlowInput {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &FUUZ_SCHEMA,
        "FuuzFlowInput",
    );
}
impl super::Definition for FuuzWebhookInput {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &FUUZ_SCHEMA,
        "FuuzWebhookInput",
    );
}
impl super::Definition for FuuzQueryInput {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &FUUZ_SCHEMA,
        "FuuzQueryInput",
    );
}
impl super::Definition for FuuzOrder {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &FUUZ_SCHEMA,
        "FuuzOrder",
    );
}
impl super::Definition for FuuzService {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &FUUZ_SCHEMA,
        "FuuzService",
    );
}
impl super::Definition for FuuzQueryResult {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &FUUZ_SCHEMA,
        "FuuzQueryResult",
    );
}
impl super::Definition for FuuzFindInput {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &FUUZ_SCHEMA,
        "FuuzFindInput",
    );
}
impl super::Definition for FuuzFindResult {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &FUUZ_SCHEMA,
        "FuuzFindResult",
    );
}
impl super::Definition for FuuzDiagramInput {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &FUUZ_SCHEMA,
        "FuuzDiagramInput",
    );
}
impl super::Definition for FuuzDeployInput {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &FUUZ_SCHEMA,
        "FuuzDeployInput",
    );
}
impl super::Definition for FuuzComponent {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &FUUZ_SCHEMA,
        "FuuzComponent",
    );
}
impl super::Definition for FuuzOptions {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &FUUZ_SCHEMA,
        "FuuzOptions",
    );
}
impl super::Definition for FuuzClaims {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &FUUZ_SCHEMA,
        "FuuzClaims",
    );
}
impl super::Definition for FuuzRecord {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &FUUZ_SCHEMA,
        "FuuzRecord",
    );
}
impl super::Definition for FuuzModel {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &FUUZ_SCHEMA,
        "FuuzModel",
    );
}
impl super::Definition for FuuzField {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &FUUZ_SCHEMA,
        "FuuzField",
    );
}
impl super::Definition for FuuzReference {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &FUUZ_SCHEMA,
        "FuuzReference",
    );
}
pub static LINK_SCHEMA: super::SchemaFile = super::SchemaFile::new(
    include_str!("../../../schema/link.schema.json"),
);
impl super::Definition for LinkReport {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &LINK_SCHEMA,
        "LinkReport",
    );
}
impl super::Definition for LinkCommand {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &LINK_SCHEMA,
        "LinkCommand",
    );
}
impl super::Definition for WindowToPanel {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &LINK_SCHEMA,
        "WindowToPanel",
    );
}
impl super::Definition for PanelToWindow {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &LINK_SCHEMA,
        "PanelToWindow",
    );
}
impl super::Definition for WindowReport {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &LINK_SCHEMA,
        "WindowReport",
    );
}
impl super::Definition for WindowKind {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &LINK_SCHEMA,
        "WindowKind",
    );
}
impl super::Definition for PanelReport {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &LINK_SCHEMA,
        "PanelReport",
    );
}
impl super::Definition for PanelState {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &LINK_SCHEMA,
        "PanelState",
    );
}
impl super::Definition for PanelPhase {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &LINK_SCHEMA,
        "PanelPhase",
    );
}
impl super::Definition for ClosedReport {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &LINK_SCHEMA,
        "ClosedReport",
    );
}
impl super::Definition for TrustReport {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &LINK_SCHEMA,
        "TrustReport",
    );
}
impl super::Definition for LocatedReport {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &LINK_SCHEMA,
        "LocatedReport",
    );
}
impl super::Definition for AppsCommand {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &LINK_SCHEMA,
        "AppsCommand",
    );
}
impl super::Definition for OpenCommand {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &LINK_SCHEMA,
        "OpenCommand",
    );
}
impl super::Definition for CloseCommand {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &LINK_SCHEMA,
        "CloseCommand",
    );
}
impl super::Definition for ViewCommand {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &LINK_SCHEMA,
        "ViewCommand",
    );
}
impl super::Definition for PanelNote {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &LINK_SCHEMA,
        "PanelNote",
    );
}
impl super::Definition for NoteAction {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &LINK_SCHEMA,
        "NoteAction",
    );
}
impl super::Definition for LocateCommand {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &LINK_SCHEMA,
        "LocateCommand",
    );
}
impl super::Definition for ByeCommand {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &LINK_SCHEMA,
        "ByeCommand",
    );
}
impl super::Definition for ByeReason {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &LINK_SCHEMA,
        "ByeReason",
    );
}
impl super::Definition for PanelAction {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &LINK_SCHEMA,
        "PanelAction",
    );
}
impl super::Definition for PanelMcp {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &LINK_SCHEMA,
        "PanelMcp",
    );
}
impl super::Definition for PackedMessage {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &LINK_SCHEMA,
        "PackedMessage",
    );
}
impl super::Definition for ChunkHeader {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &LINK_SCHEMA,
        "ChunkHeader",
    );
}
impl super::Definition for Question {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &LINK_SCHEMA,
        "Question",
    );
}
impl super::Definition for Choice {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (&LINK_SCHEMA, "Choice");
}
impl super::Definition for AnswerReport {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &LINK_SCHEMA,
        "AnswerReport",
    );
}
impl super::Definition for FilesReport {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &LINK_SCHEMA,
        "FilesReport",
    );
}
impl super::Definition for FilesCommand {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &LINK_SCHEMA,
        "FilesCommand",
    );
}
impl super::Definition for FilePart {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &LINK_SCHEMA,
        "FilePart",
    );
}
impl super::Definition for FolderListing {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &LINK_SCHEMA,
        "FolderListing",
    );
}
impl super::Definition for ListedFile {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &LINK_SCHEMA,
        "ListedFile",
    );
}
impl super::Definition for WorkspacePath {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &LINK_SCHEMA,
        "WorkspacePath",
    );
}
impl super::Definition for HandedPaths {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &LINK_SCHEMA,
        "HandedPaths",
    );
}
impl super::Definition for OpenFilesReport {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &LINK_SCHEMA,
        "OpenFilesReport",
    );
}
impl super::Definition for HandCommand {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &LINK_SCHEMA,
        "HandCommand",
    );
}
impl super::Definition for TellCommand {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &LINK_SCHEMA,
        "TellCommand",
    );
}
impl super::Definition for PanelActivity {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &LINK_SCHEMA,
        "PanelActivity",
    );
}
impl super::Definition for PauseReport {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &LINK_SCHEMA,
        "PauseReport",
    );
}
impl super::Definition for PolicyReport {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &LINK_SCHEMA,
        "PolicyReport",
    );
}
impl super::Definition for PolicyRule {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &LINK_SCHEMA,
        "PolicyRule",
    );
}
impl super::Definition for ActivityCommand {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &LINK_SCHEMA,
        "ActivityCommand",
    );
}
impl super::Definition for ActivityEntry {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &LINK_SCHEMA,
        "ActivityEntry",
    );
}
impl super::Definition for CallOutcome {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &LINK_SCHEMA,
        "CallOutcome",
    );
}
pub static MCP_SCHEMA: super::SchemaFile = super::SchemaFile::new(
    include_str!("../../../schema/mcp.schema.json"),
);
impl super::Definition for Envelope {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (&MCP_SCHEMA, "Envelope");
}
impl super::Definition for JsonRpcVersion {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &MCP_SCHEMA,
        "JsonRpcVersion",
    );
}
impl super::Definition for RpcError {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (&MCP_SCHEMA, "RpcError");
}
impl super::Definition for RequestParams {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &MCP_SCHEMA,
        "RequestParams",
    );
}
impl super::Definition for RequestMeta {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &MCP_SCHEMA,
        "RequestMeta",
    );
}
impl super::Definition for ClientInfo {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &MCP_SCHEMA,
        "ClientInfo",
    );
}
impl super::Definition for CompletionTarget {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &MCP_SCHEMA,
        "CompletionTarget",
    );
}
impl super::Definition for ListenFilter {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &MCP_SCHEMA,
        "ListenFilter",
    );
}
impl super::Definition for ProgressParams {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &MCP_SCHEMA,
        "ProgressParams",
    );
}
impl super::Definition for ServerGreeting {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &MCP_SCHEMA,
        "ServerGreeting",
    );
}
impl super::Definition for GreetingMeta {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &MCP_SCHEMA,
        "GreetingMeta",
    );
}
impl super::Definition for ServerOffers {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &MCP_SCHEMA,
        "ServerOffers",
    );
}
impl super::Definition for ListOffer {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &MCP_SCHEMA,
        "ListOffer",
    );
}
impl super::Definition for ServerName {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &MCP_SCHEMA,
        "ServerName",
    );
}
impl super::Definition for ListPage {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (&MCP_SCHEMA, "ListPage");
}
pub static RESOURCES_SCHEMA: super::SchemaFile = super::SchemaFile::new(
    include_str!("../../../schema/resources.schema.json"),
);
impl super::Definition for ResourcesRequest {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &RESOURCES_SCHEMA,
        "ResourcesRequest",
    );
}
impl super::Definition for ChildrenRequest {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &RESOURCES_SCHEMA,
        "ChildrenRequest",
    );
}
impl super::Definition for SyncRequest {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &RESOURCES_SCHEMA,
        "SyncRequest",
    );
}
impl super::Definition for FormRequest {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &RESOURCES_SCHEMA,
        "FormRequest",
    );
}
impl super::Definition for RunRequest {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &RESOURCES_SCHEMA,
        "RunRequest",
    );
}
impl super::Definition for ShowRequest {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &RESOURCES_SCHEMA,
        "ShowRequest",
    );
}
impl super::Definition for SwitchRequest {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &RESOURCES_SCHEMA,
        "SwitchRequest",
    );
}
impl super::Definition for SwitchPosition {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &RESOURCES_SCHEMA,
        "SwitchPosition",
    );
}
impl super::Definition for ResourceChildren {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &RESOURCES_SCHEMA,
        "ResourceChildren",
    );
}
impl super::Definition for ResourceNode {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &RESOURCES_SCHEMA,
        "ResourceNode",
    );
}
impl super::Definition for ResourceIcon {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &RESOURCES_SCHEMA,
        "ResourceIcon",
    );
}
impl super::Definition for ResourceAction {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &RESOURCES_SCHEMA,
        "ResourceAction",
    );
}
impl super::Definition for RunAction {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &RESOURCES_SCHEMA,
        "RunAction",
    );
}
impl super::Definition for ShowAction {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &RESOURCES_SCHEMA,
        "ShowAction",
    );
}
impl super::Definition for UrlAction {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &RESOURCES_SCHEMA,
        "UrlAction",
    );
}
impl super::Definition for OpenAppAction {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &RESOURCES_SCHEMA,
        "OpenAppAction",
    );
}
impl super::Definition for SwitchAction {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &RESOURCES_SCHEMA,
        "SwitchAction",
    );
}
impl super::Definition for RunTarget {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &RESOURCES_SCHEMA,
        "RunTarget",
    );
}
impl super::Definition for RunKind {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &RESOURCES_SCHEMA,
        "RunKind",
    );
}
impl super::Definition for RunForm {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &RESOURCES_SCHEMA,
        "RunForm",
    );
}
impl super::Definition for RunReply {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &RESOURCES_SCHEMA,
        "RunReply",
    );
}
impl super::Definition for ContextRequest {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &RESOURCES_SCHEMA,
        "ContextRequest",
    );
}
impl super::Definition for SkillsRequest {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &RESOURCES_SCHEMA,
        "SkillsRequest",
    );
}
impl super::Definition for WrittenFiles {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &RESOURCES_SCHEMA,
        "WrittenFiles",
    );
}
impl super::Definition for WrittenFile {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &RESOURCES_SCHEMA,
        "WrittenFile",
    );
}
impl super::Definition for WriteOutcome {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &RESOURCES_SCHEMA,
        "WriteOutcome",
    );
}
impl super::Definition for ValidateRequest {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &RESOURCES_SCHEMA,
        "ValidateRequest",
    );
}
impl super::Definition for Authority {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &RESOURCES_SCHEMA,
        "Authority",
    );
}
impl super::Definition for BrowserReport {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &RESOURCES_SCHEMA,
        "BrowserReport",
    );
}
pub static SETUP_SCHEMA: super::SchemaFile = super::SchemaFile::new(
    include_str!("../../../schema/setup.schema.json"),
);
impl super::Definition for AgentReport {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &SETUP_SCHEMA,
        "AgentReport",
    );
}
impl super::Definition for AgentSetup {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &SETUP_SCHEMA,
        "AgentSetup",
    );
}
impl super::Definition for EntryState {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &SETUP_SCHEMA,
        "EntryState",
    );
}
impl super::Definition for SetupOutcome {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &SETUP_SCHEMA,
        "SetupOutcome",
    );
}
impl super::Definition for DoctorReport {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &SETUP_SCHEMA,
        "DoctorReport",
    );
}
impl super::Definition for DoctorCheck {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &SETUP_SCHEMA,
        "DoctorCheck",
    );
}
impl super::Definition for Verdict {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &SETUP_SCHEMA,
        "Verdict",
    );
}
impl super::Definition for Stopped {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &SETUP_SCHEMA,
        "Stopped",
    );
}
impl super::Definition for Forgotten {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &SETUP_SCHEMA,
        "Forgotten",
    );
}
impl super::Definition for SchemaReport {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &SETUP_SCHEMA,
        "SchemaReport",
    );
}
impl super::Definition for CommandFailure {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &SETUP_SCHEMA,
        "CommandFailure",
    );
}
pub static SOCKET_SCHEMA: super::SchemaFile = super::SchemaFile::new(
    include_str!("../../../schema/socket.schema.json"),
);
impl super::Definition for SocketRequest {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &SOCKET_SCHEMA,
        "SocketRequest",
    );
}
impl super::Definition for SocketReply {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &SOCKET_SCHEMA,
        "SocketReply",
    );
}
impl super::Definition for SocketCredentials {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &SOCKET_SCHEMA,
        "SocketCredentials",
    );
}
impl super::Definition for SocketChallenge {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &SOCKET_SCHEMA,
        "SocketChallenge",
    );
}
pub static STORED_SCHEMA: super::SchemaFile = super::SchemaFile::new(
    include_str!("../../../schema/stored.schema.json"),
);
impl super::Definition for StoredState {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &STORED_SCHEMA,
        "StoredState",
    );
}
impl super::Definition for KeyBinding {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &STORED_SCHEMA,
        "KeyBinding",
    );
}
impl super::Definition for StoredWindow {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &STORED_SCHEMA,
        "StoredWindow",
    );
}
impl super::Definition for StoredChat {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &STORED_SCHEMA,
        "StoredChat",
    );
}
impl super::Definition for StoredCatalog {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &STORED_SCHEMA,
        "StoredCatalog",
    );
}
pub static TOOLS_SCHEMA: super::SchemaFile = super::SchemaFile::new(
    include_str!("../../../schema/tools.schema.json"),
);
impl super::Definition for CraftAppsInput {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &TOOLS_SCHEMA,
        "CraftAppsInput",
    );
}
impl super::Definition for CraftAppsResult {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &TOOLS_SCHEMA,
        "CraftAppsResult",
    );
}
impl super::Definition for CraftOpenInput {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &TOOLS_SCHEMA,
        "CraftOpenInput",
    );
}
impl super::Definition for CraftOpenResult {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &TOOLS_SCHEMA,
        "CraftOpenResult",
    );
}
impl super::Definition for CraftCallInput {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &TOOLS_SCHEMA,
        "CraftCallInput",
    );
}
impl super::Definition for CraftCallResult {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &TOOLS_SCHEMA,
        "CraftCallResult",
    );
}
impl super::Definition for CraftFindInput {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &TOOLS_SCHEMA,
        "CraftFindInput",
    );
}
impl super::Definition for CraftFindResult {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &TOOLS_SCHEMA,
        "CraftFindResult",
    );
}
impl super::Definition for FoundTool {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &TOOLS_SCHEMA,
        "FoundTool",
    );
}
impl super::Definition for CraftSendFileInput {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &TOOLS_SCHEMA,
        "CraftSendFileInput",
    );
}
impl super::Definition for CraftSendFileResult {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &TOOLS_SCHEMA,
        "CraftSendFileResult",
    );
}
impl super::Definition for CraftAppFilesInput {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &TOOLS_SCHEMA,
        "CraftAppFilesInput",
    );
}
impl super::Definition for CraftAppFilesResult {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &TOOLS_SCHEMA,
        "CraftAppFilesResult",
    );
}
impl super::Definition for TransferStatus {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &TOOLS_SCHEMA,
        "TransferStatus",
    );
}
impl super::Definition for CraftGetFileInput {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &TOOLS_SCHEMA,
        "CraftGetFileInput",
    );
}
impl super::Definition for CraftGetFileResult {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &TOOLS_SCHEMA,
        "CraftGetFileResult",
    );
}
pub static WEB_SCHEMA: super::SchemaFile = super::SchemaFile::new(
    include_str!("../../../schema/web.schema.json"),
);
impl super::Definition for WebOpenInput {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &WEB_SCHEMA,
        "WebOpenInput",
    );
}
impl super::Definition for WebNavigateInput {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &WEB_SCHEMA,
        "WebNavigateInput",
    );
}
impl super::Definition for WebStep {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (&WEB_SCHEMA, "WebStep");
}
impl super::Definition for WebSnapshotInput {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &WEB_SCHEMA,
        "WebSnapshotInput",
    );
}
impl super::Definition for WebClickInput {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &WEB_SCHEMA,
        "WebClickInput",
    );
}
impl super::Definition for WebGesture {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &WEB_SCHEMA,
        "WebGesture",
    );
}
impl super::Definition for WebInputInput {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &WEB_SCHEMA,
        "WebInputInput",
    );
}
impl super::Definition for WebFillInput {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &WEB_SCHEMA,
        "WebFillInput",
    );
}
impl super::Definition for WebPressInput {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &WEB_SCHEMA,
        "WebPressInput",
    );
}
impl super::Definition for WebScrollInput {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &WEB_SCHEMA,
        "WebScrollInput",
    );
}
impl super::Definition for WebWaitInput {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &WEB_SCHEMA,
        "WebWaitInput",
    );
}
impl super::Definition for WebLogsInput {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &WEB_SCHEMA,
        "WebLogsInput",
    );
}
impl super::Definition for WebScreenshotInput {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &WEB_SCHEMA,
        "WebScreenshotInput",
    );
}
impl super::Definition for WebGetStateInput {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &WEB_SCHEMA,
        "WebGetStateInput",
    );
}
impl super::Definition for WebCloseInput {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &WEB_SCHEMA,
        "WebCloseInput",
    );
}
impl super::Definition for WebState {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (&WEB_SCHEMA, "WebState");
}
impl super::Definition for WebPicked {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &WEB_SCHEMA,
        "WebPicked",
    );
}
impl super::Definition for WebLocateParams {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &WEB_SCHEMA,
        "WebLocateParams",
    );
}
impl super::Definition for WebPlace {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (&WEB_SCHEMA, "WebPlace");
}
impl super::Definition for WebMemory {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &WEB_SCHEMA,
        "WebMemory",
    );
}
impl super::Definition for ShellToViewed {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &WEB_SCHEMA,
        "ShellToViewed",
    );
}
impl super::Definition for WebCall {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (&WEB_SCHEMA, "WebCall");
}
impl super::Definition for WebCancel {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &WEB_SCHEMA,
        "WebCancel",
    );
}
impl super::Definition for WebPickMode {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &WEB_SCHEMA,
        "WebPickMode",
    );
}
impl super::Definition for ViewedToShell {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &WEB_SCHEMA,
        "ViewedToShell",
    );
}
impl super::Definition for WebStatus {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &WEB_SCHEMA,
        "WebStatus",
    );
}
impl super::Definition for WebPageTool {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &WEB_SCHEMA,
        "WebPageTool",
    );
}
impl super::Definition for WebActing {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &WEB_SCHEMA,
        "WebActing",
    );
}
impl super::Definition for WebBox {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (&WEB_SCHEMA, "WebBox");
}
impl super::Definition for WebResult {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &WEB_SCHEMA,
        "WebResult",
    );
}
impl super::Definition for WebPointed {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (
        &WEB_SCHEMA,
        "WebPointed",
    );
}
impl super::Definition for WebLeave {
    const SOURCE: (&'static super::SchemaFile, &'static str) = (&WEB_SCHEMA, "WebLeave");
}
pub static SCHEMA_FILES: &[(&str, &super::SchemaFile)] = &[
    ("chat.schema.json", &CHAT_SCHEMA),
    ("check.schema.json", &CHECK_SCHEMA),
    ("config.schema.json", &CONFIG_SCHEMA),
    ("connections.schema.json", &CONNECTIONS_SCHEMA),
    ("control.schema.json", &CONTROL_SCHEMA),
    ("diagram.schema.json", &DIAGRAM_SCHEMA),
    ("embed.schema.json", &EMBED_SCHEMA),
    ("files.schema.json", &FILES_SCHEMA),
    ("fuuz.schema.json", &FUUZ_SCHEMA),
    ("link.schema.json", &LINK_SCHEMA),
    ("mcp.schema.json", &MCP_SCHEMA),
    ("resources.schema.json", &RESOURCES_SCHEMA),
    ("setup.schema.json", &SETUP_SCHEMA),
    ("socket.schema.json", &SOCKET_SCHEMA),
    ("stored.schema.json", &STORED_SCHEMA),
    ("tools.schema.json", &TOOLS_SCHEMA),
    ("web.schema.json", &WEB_SCHEMA),
];
/// Calls a macro with the name of every type, so that a test need not list them.
#[macro_export]
macro_rules! with_contract_types {
    ($then:ident) => {
        $then ! (ChatRequest, ChatUpdate, PromptRequest, PermissionAnswer,
        PermissionChoice, ChatHello, ChatStatus, TurnStatus, ChatQueue, ChatPrompt,
        ChatEvent, ChatError, PermissionRequest, PermissionResolved, ChatDelivery,
        ClaudeHead, ClaudeControl, ClaudeLine, ClaudeServer, ClaudeUsage,
        ClaudeStreamEvent, ClaudeDelta, ClaudeMessage, ClaudeBlock, ClaudeImage,
        CheckReport, CheckMode, CheckedTool, CheckFinding, CheckLevel, ConfigFile,
        ConfigConnection, ConfigWeb, ChatSettings, ConfigApp, ConfigPolicy, ToolPolicy,
        ConnectionRequest, RecogniseKey, AddConnection, ReplaceConnectionKey,
        ChangeConnection, TestConnection, Reconnect, RemoveConnection, OfferEnvironment,
        ProxySettings, ConnectionReport, KeptKey, ConnectionStatus, ConnectionState,
        EndpointStatus, EndpointState, Health, SignInRequest, SignIn, ControlRequest,
        TicketRequest, Ticket, TokenRequest, Token, JoinRequest, Attachment,
        GatewayStatus, WindowStatus, WindowAccess, WindowSettings, AppProxy, FileAccess,
        AppStatus, AppState, Diagram, DiagramEntity, DiagramField, DiagramRelation,
        DiagramStore, DiagramLayout, DiagramPlace, DiagramRoute, DiagramPoint,
        PanelToPage, PageToPanel, EmbedHello, EmbedWorkspace, RelaySession, FileLending,
        EmbedSession, PageState, KnownPageState, EmbedRefused, EmbedMcp,
        EmbedFilesRequest, EmbedFilesReply, EmbedOpenFiles, HandedFile, EmbedConfig,
        TransferRequest, TransferOp, TransferReply, KeptFiles, KeptFile, KeptPart,
        FuuzFlowInput, FuuzWebhookInput, FuuzQueryInput, FuuzOrder, FuuzService,
        FuuzQueryResult, FuuzFindInput, FuuzFindResult, FuuzDiagramInput,
        FuuzDeployInput, FuuzComponent, FuuzOptions, FuuzClaims, FuuzRecord, FuuzModel,
        FuuzField, FuuzReference, LinkReport, LinkCommand, WindowToPanel, PanelToWindow,
        WindowReport, WindowKind, PanelReport, PanelState, PanelPhase, ClosedReport,
        TrustReport, LocatedReport, AppsCommand, OpenCommand, CloseCommand, ViewCommand,
        PanelNote, NoteAction, LocateCommand, ByeCommand, ByeReason, PanelAction,
        PanelMcp, PackedMessage, ChunkHeader, Question, Choice, AnswerReport,
        FilesReport, FilesCommand, FilePart, FolderListing, ListedFile, WorkspacePath,
        HandedPaths, OpenFilesReport, HandCommand, TellCommand, PanelActivity,
        PauseReport, PolicyReport, PolicyRule, ActivityCommand, ActivityEntry,
        CallOutcome, Envelope, JsonRpcVersion, RpcError, RequestParams, RequestMeta,
        ClientInfo, CompletionTarget, ListenFilter, ProgressParams, ServerGreeting,
        GreetingMeta, ServerOffers, ListOffer, ServerName, ListPage, ResourcesRequest,
        ChildrenRequest, SyncRequest, FormRequest, RunRequest, ShowRequest,
        SwitchRequest, SwitchPosition, ResourceChildren, ResourceNode, ResourceIcon,
        ResourceAction, RunAction, ShowAction, UrlAction, OpenAppAction, SwitchAction,
        RunTarget, RunKind, RunForm, RunReply, ContextRequest, SkillsRequest,
        WrittenFiles, WrittenFile, WriteOutcome, ValidateRequest, Authority,
        BrowserReport, AgentReport, AgentSetup, EntryState, SetupOutcome, DoctorReport,
        DoctorCheck, Verdict, Stopped, Forgotten, SchemaReport, CommandFailure,
        SocketRequest, SocketReply, SocketCredentials, SocketChallenge, StoredState,
        KeyBinding, StoredWindow, StoredChat, StoredCatalog, CraftAppsInput,
        CraftAppsResult, CraftOpenInput, CraftOpenResult, CraftCallInput,
        CraftCallResult, CraftFindInput, CraftFindResult, FoundTool, CraftSendFileInput,
        CraftSendFileResult, CraftAppFilesInput, CraftAppFilesResult, TransferStatus,
        CraftGetFileInput, CraftGetFileResult, WebOpenInput, WebNavigateInput, WebStep,
        WebSnapshotInput, WebClickInput, WebGesture, WebInputInput, WebFillInput,
        WebPressInput, WebScrollInput, WebWaitInput, WebLogsInput, WebScreenshotInput,
        WebGetStateInput, WebCloseInput, WebState, WebPicked, WebLocateParams, WebPlace,
        WebMemory, ShellToViewed, WebCall, WebCancel, WebPickMode, ViewedToShell,
        WebStatus, WebPageTool, WebActing, WebBox, WebResult, WebPointed, WebLeave)
    };
}
