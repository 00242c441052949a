//! Who is asking, and how to keep them posted.

use std::cell::Cell;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use tokio::sync::mpsc;

use super::clients::plain_name;
use super::{Revision, message};
use crate::catalog::Listing;
use crate::contract::{ClientInfo, ProgressParams, RawId, RawObject, RawValue};
use crate::limits;
use crate::net::Parts;

pub(super) const CLAUDE_CODE: &str = "Claude Code";

/// One MCP client, as one HTTP request shows it.
pub struct Agent {
    /// Its session, or for a client without one, the best stand-in that its requests share.
    pub client: String,
    pub has_session: bool,
    pub workspace: Option<PathBuf>,
    pub listing: Listing,
}

/// One request of an agent.
pub struct Caller {
    pub agent: Rc<Agent>,
    pub revision: Revision,
    /// The request's `_meta`.
    pub meta: Option<RawObject>,
    pub progress: Option<Rc<Progress>>,
    /// Whether the request is with an app now, rather than held in the gateway.
    pub is_forwarded: Cell<bool>,
    /// Whether the person has approved this very call in the chat.
    pub is_approved: Cell<bool>,
    /// What the request says of its client, in the stateless era.
    pub client_info: Option<ClientInfo>,
}

impl Caller {
    /// The person, at work in the Resources view.
    pub fn person(workspace: Option<PathBuf>) -> Self {
        let client_info = serde_json::from_value(serde_json::json!({"name": "craft-resources"})).ok();
        Self {
            agent: Rc::new(Agent { client: String::new(), has_session: false, workspace, listing: Listing::All }),
            revision: Revision::LATEST,
            meta: None,
            progress: None,
            is_forwarded: Cell::default(),
            is_approved: Cell::default(),
            client_info,
        }
    }

    /// What the person knows this agent as. It is the client's own claim.
    pub fn name(&self) -> String {
        let claimed = self.client_info.as_ref().and_then(|client| client.name.as_deref());
        let name = plain_name(claimed.unwrap_or_else(|| self.agent.name_in_session()));
        let known = match name.as_str() {
            "" => "An agent",
            "claude-code" => CLAUDE_CODE,
            "codex-mcp-client" => "Codex",
            "gemini-cli-mcp-client" => "Gemini CLI",
            "craft-gateway" => "The command line",
            "craft-resources" => "The Resources view",
            _ => return name,
        };
        known.to_owned()
    }

    /// How long the gateway may keep this caller waiting.
    pub fn patience(&self) -> Duration {
        if self.progress.is_some() { limits::CALL_SILENCE } else { limits::BUILT_IN_WAIT }
    }

    pub fn tell(&self, reason: &str) {
        if let Some(progress) = &self.progress {
            progress.send(0.0, None, Some(RawValue::of(reason)));
        }
    }
}

/// The way to one request's progress notifications.
pub struct Progress {
    token: RawId,
    last: Cell<f64>,
    sender: mpsc::Sender<Parts>,
}

impl Progress {
    pub fn new(token: RawId) -> (Rc<Self>, mpsc::Receiver<Parts>) {
        let (sender, receiver) = mpsc::channel(256);
        (Rc::new(Self { token, last: Cell::new(f64::NEG_INFINITY), sender }), receiver)
    }

    pub fn send(&self, progress: f64, total: Option<f64>, message: Option<RawValue>) {
        // Progress must rise. Waiting counts in steps so small that an app's own figures pass unchanged afterwards.
        let last = self.last.get();
        let progress = if progress > last { progress } else { (last + 1.0 / 4096.0).max(last.next_up()) };
        self.last.set(progress);
        let message = message.filter(|message| message.bytes().starts_with(b"\"") && message.bytes().len() <= 8192);
        let params = ProgressParams { progress_token: self.token.clone(), progress, total, message };
        // A client that has fallen this far behind loses nothing by missing a step.
        _ = self.sender.try_send(message::notification("notifications/progress", &params));
    }
}
