//! Agrees on a revision with an upstream, whatever any client speaks.

use std::time::Duration;

use rmcp::model::{ClientCapabilities, InitializeRequestParams};

use super::peer::{Fault, Peer, Request};
use super::transport::Transport;
use crate::contract::{Members, RawObject, ServerGreeting, ServerOffers};
use crate::mcp::{Revision, message};
use crate::text::{one_line, quote_fault};

/// An older server may meet a method that it does not know with silence.
const PROBE_TIME: Duration = Duration::from_millis(1500);
const HANDSHAKE_TIME: Duration = Duration::from_secs(15);
/// A command may first have to install itself.
const COMMAND_START: Duration = Duration::from_secs(120);

pub struct Greeting {
    pub title: Option<String>,
    pub instructions: Option<String>,
    pub offers: ServerOffers,
}

impl Greeting {
    pub fn announces_changes(&self) -> bool {
        let lists = [&self.offers.tools, &self.offers.prompts, &self.offers.resources];
        lists.into_iter().flatten().any(|list| list.list_changed == Some(true))
    }
}

pub async fn greet(peer: &Peer) -> Result<Greeting, String> {
    if let Some(remote) = peer.transport.remote() {
        Box::pin(remote.find_key()).await;
    }
    let probe = match peer.transport {
        Transport::Http(_) => discover(peer, PROBE_TIME).await,
        // Pages speak the older era only, which keeps the handshake small for those who write it themselves.
        Transport::Page(_) => Ok(None),
        // Some older commands exit on any first message but `initialize`.
        Transport::Command(_) => Err(Fault::Refused(String::new())),
    };
    let greeting = match probe {
        Ok(Some(greeting)) => greeting,
        Ok(None) => initialize(peer).await.map_err(|failure| failure.problem)?,
        Err(_) => match initialize(peer).await {
            Ok(greeting) => greeting,
            // It is alive and wants no handshake, so it may be stateless after all.
            Err(Failure { problem, was_answered: true }) => {
                discover(peer, HANDSHAKE_TIME).await.ok().flatten().ok_or(problem)?
            }
            Err(failure) => return Err(failure.problem),
        },
    };
    let server = greeting.server_info.or(greeting.meta.and_then(|meta| meta.io_modelcontextprotocol_server_info));
    if let Some(remote) = peer.transport.remote() {
        remote.server_name.replace(server.as_ref().and_then(|server| server.name.clone()));
    }
    Ok(Greeting {
        title: server
            .and_then(|server| server.title)
            .map(|title| one_line(&title, 60))
            .filter(|title| !title.is_empty()),
        instructions: greeting.instructions.and_then(|instructions| instructions.text()),
        offers: greeting.capabilities.unwrap_or_default(),
    })
}

/// `Ok(None)` when the upstream is not of the stateless era, and an error when it did not say.
async fn discover(peer: &Peer, time: Duration) -> Result<Option<ServerGreeting>, Fault> {
    peer.speak(Some(Revision::LATEST));
    let speaks_ours = |greeting: &ServerGreeting| {
        greeting.supported_versions.iter().any(|version| version == Revision::LATEST.as_str())
    };
    match peer.request(Request::new("server/discover", Members::new(), time)).await {
        Ok(Ok(result)) => Ok(result.parse().ok().filter(speaks_ours)),
        Err(fault @ Fault::Lost(_)) => Err(fault),
        _ => Ok(None),
    }
}

struct Failure {
    problem: String,
    was_answered: bool,
}

async fn initialize(peer: &Peer) -> Result<ServerGreeting, Failure> {
    peer.speak(None);
    let params = InitializeRequestParams::new(ClientCapabilities::default(), message::identity("craft-gateway"));
    let params = message::members(&params.with_protocol_version(Revision::LATEST_WITH_SESSIONS.model()));
    let time = if matches!(peer.transport, Transport::Command(_)) { COMMAND_START } else { HANDSHAKE_TIME };
    let outcome = peer.request(Request::new("initialize", params, time)).await;
    let was_answered = !matches!(outcome, Err(Fault::Lost(_)));
    let fail = |problem| Failure { problem, was_answered };
    let result = expect_result("initialize", outcome).map_err(fail)?;
    let malformed = |error| {
        format!("its answer to initialize is malformed: {}", message::explain::<ServerGreeting>(result.bytes(), &error))
    };
    let greeting: ServerGreeting = result.parse().map_err(malformed).map_err(fail)?;
    let version = greeting.protocol_version.as_deref().unwrap_or_default();
    let unknown = || fail(format!("it speaks the unknown MCP revision \"{}\"", quote_fault(version)));
    // A server that takes the handshake keeps the older era's habits, whichever date it names.
    peer.speak(Some(Revision::parse(version).ok_or_else(unknown)?.min(Revision::LATEST_WITH_SESSIONS)));
    peer.transport.deliver(peer.revision(), message::request(None, "notifications/initialized", &Members::new())).await;
    Ok(greeting)
}

/// For the gateway's own requests, where an error is as bad as no answer.
pub fn expect_result(method: &str, outcome: Result<crate::mcp::Answer, Fault>) -> Result<RawObject, String> {
    match outcome {
        Ok(Ok(result)) => Ok(result),
        Ok(Err(error)) => Err(format!("it refused {method}: {}", quote_fault(&message::read_error(&error).message))),
        Err(Fault::Disconnected(problem) | Fault::Refused(problem) | Fault::Lost(problem)) => Err(problem),
    }
}
