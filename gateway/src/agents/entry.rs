//! What a `craft` entry says: whose it is, and how ours should read.

use std::ops::Deref;

use anyhow::{Context, Result};
use serde_json::{Map, Value, json};

use super::{Agent, Scope};
use crate::home::{Home, program};
use crate::net;

pub const PROGRAM: &str = "craft-gateway";
const URL_KEYS: [&str; 3] = ["url", "httpUrl", "serverUrl"];
/// They hold or fetch a token, and some agents refuse them beside a command.
const HEADER_KEYS: [&str; 6] =
    ["headers", "headersHelper", "http_headers", "http_headers_helper", "env_http_headers", "bearer_token_env_var"];
/// Codex passes on only the variables that an entry names. A gateway that it starts needs these to find the hub and
/// to know whether it can show a browser.
const FOR_CODEX: [&str; 13] = [
    "CRAFT_HUB_URL",
    "CRAFT_APP_URL",
    "CRAFT_APPS",
    "CRAFT_RELAY_URL",
    "CRAFT_RELAY_TOKEN",
    "CRAFT_MCP_TOKEN",
    "DISPLAY",
    "WAYLAND_DISPLAY",
    "BROWSER",
    "SSH_CONNECTION",
    "VSCODE_PROXY_URI",
    "CODER_WORKSPACE_NAME",
    "CODESPACES",
];

/// Each agent defines its own keys, so an entry has no type in our contract.
#[derive(Clone, Default, PartialEq)]
pub struct Entry(Map<String, Value>);

impl Entry {
    /// Our entry, with whatever the user has added to the `existing` one.
    pub(super) fn wanted(home: &Home, agent: Agent, scope: &Scope, existing: Option<&Self>) -> Result<Self> {
        let mut entry = existing.cloned().unwrap_or_default().0;
        entry.retain(|key, _| !URL_KEYS.contains(&key.as_str()) && !HEADER_KEYS.contains(&key.as_str()));
        if matches!(agent, Agent::Claude | Agent::Cursor | Agent::Vscode) {
            entry.insert("type".into(), "stdio".into());
        } else if entry.get("type").is_some_and(|kind| kind != "stdio") {
            entry.shift_remove("type");
        }

        let text = |path: &std::path::Path| Some(path.to_str()?.to_owned());
        let lasting = text(&program::path(home)).context("the path of CRAFT_HOME is not valid Unicode")?;
        let is_shared = matches!(scope, Scope::Project(_));
        entry.insert("command".into(), if is_shared { PROGRAM.into() } else { lasting.into() });
        entry.insert("args".into(), arguments(agent, entry.get("args")).into());

        let mut env = entry.get("env").and_then(Value::as_object).cloned().unwrap_or_default();
        if !is_shared && Home::default_path().as_deref() != Some(home.path()) {
            env.insert("CRAFT_HOME".into(), text(home.path()).into());
        } else {
            env.shift_remove("CRAFT_HOME");
        }
        if let Some(variable) = agent.variable_syntax().filter(|_| is_shared) {
            env.entry("PATH").or_insert(search_path(variable).into());
        }
        if !env.is_empty() || entry.contains_key("env") {
            entry.insert("env".into(), env.into());
        }
        if agent == Agent::Codex {
            let names: Vec<_> = is_shared.then_some("CRAFT_HOME").into_iter().chain(FOR_CODEX).collect();
            entry.entry("env_vars").or_insert(names.into());
        }
        Ok(Self(entry))
    }

    pub fn command(&self) -> Option<&str> {
        self.get("command")?.as_str()
    }

    pub fn is_ours(&self) -> bool {
        let name = self.command().and_then(|command| command.rsplit(['/', '\\']).next());
        name.is_some_and(|name| name.trim_end_matches(".exe") == PROGRAM)
    }

    pub(super) fn is_original(&self) -> bool {
        let mut urls = URL_KEYS.iter().filter_map(|key| net::parse_web_url(self.get(*key)?.as_str()?).ok());
        urls.any(|url| net::is_loopback(&url) && url.path() == "/mcp" && url.query().is_none())
    }

    pub fn is_disabled(&self) -> bool {
        self.get("enabled") == Some(&json!(false)) || self.get("disabled") == Some(&json!(true))
    }
}

/// An option that the user has set keeps its value.
fn arguments(agent: Agent, existing: Option<&Value>) -> Vec<Value> {
    let existing = existing.and_then(Value::as_array).filter(|words| words.first() == Some(&json!("stdio")));
    let mut words = existing.cloned().unwrap_or_else(|| vec!["stdio".into()]);
    for option in agent.options() {
        if !words.iter().filter_map(Value::as_str).any(|word| word.split('=').next() == Some(option[0])) {
            words.extend(option.map(Value::from));
        }
    }
    words
}

/// `PATH`, then the places where the extension leaves the program. One file serves every system, so it holds a list
/// for Windows and one for the rest; each system takes the other's for folders that do not exist.
fn search_path(variable: fn(&str) -> String) -> String {
    let [path, chosen, local, home] = ["PATH", "CRAFT_HOME", "LOCALAPPDATA", "HOME"].map(variable);
    let windows = format!(r"{path};{local}\{PROGRAM}\bin;");
    format!(
        "{windows}:{path}:{chosen}/bin:{home}/.local/share/{PROGRAM}/bin:{home}/Library/Application Support/{PROGRAM}/bin"
    )
}

impl From<Value> for Entry {
    fn from(value: Value) -> Self {
        Self(if let Value::Object(members) = value { members } else { Map::new() })
    }
}

impl Deref for Entry {
    type Target = Map<String, Value>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}
