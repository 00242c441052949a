//! The three ways to an upstream, behind the few things that the peer needs of one.

use std::convert::Infallible;
use std::rc::Rc;

use serde_json::json;
use tokio::sync::Notify;
use url::Url;

use super::command::{Launch, Stdio};
use super::http::Http;
use super::peer::{Fault, Peer, Request};
use crate::connections::Remote;
use crate::contract::{Members, RawId, RawValue};
use crate::link::PageChannel;
use crate::mcp::{Revision, message};
use crate::net::Parts;

#[derive(Clone, PartialEq)]
pub enum Source {
    Http(Url),
    Remote(Rc<Remote>),
    Page(PageChannel),
    Command(Launch),
}

pub enum Transport {
    Http(Rc<Http>),
    Page(PageChannel),
    Command(Box<Stdio>),
}

impl Transport {
    pub fn new(source: Source) -> Self {
        match source {
            Source::Http(url) => Self::Http(Rc::new(Http::new(url, None))),
            Source::Remote(remote) => Self::Http(Rc::new(Http::new(remote.url(), Some(remote)))),
            Source::Page(channel) => Self::Page(channel),
            Source::Command(launch) => Self::Command(Box::new(Stdio::new(launch))),
        }
    }

    pub fn is_from(&self, source: &Source) -> bool {
        match (self, source) {
            (Self::Http(http), Source::Http(url)) => http.url == *url && http.remote.is_none(),
            (Self::Page(ours), Source::Page(channel)) => ours == channel,
            (Self::Command(stdio), Source::Command(launch)) => stdio.launch == *launch,
            _ => false,
        }
    }

    /// Does what one connection needs done throughout, and resolves with the reason if that ends.
    pub async fn run(&self, peer: &Peer) -> String {
        match self {
            Self::Command(stdio) => Box::pin(stdio.run(peer)).await,
            _ => std::future::pending().await,
        }
    }

    /// Sends a request. Over HTTP that lasts until its answer has been handed to `peer`.
    pub async fn carry(&self, peer: &Peer, id: u64, message: Parts, request: Request<'_>) -> Result<(), Fault> {
        match self {
            Self::Http(http) => http.exchange(peer, id, message, request).await,
            Self::Page(channel) => channel.send(message).map_err(Fault::Refused),
            Self::Command(stdio) => stdio.send(message),
        }
    }

    /// Sends a notification or a response, and waits until whatever follows it is sure to arrive after it.
    pub async fn deliver(&self, revision: Option<Revision>, message: Parts) {
        match self {
            Self::Http(http) => http.deliver(revision, message).await,
            _ => self.deliver_later(revision, message),
        }
    }

    pub fn deliver_later(&self, revision: Option<Revision>, message: Parts) {
        match self {
            Self::Http(http) => http.deliver_later(revision, message),
            Self::Page(channel) => _ = channel.send(message),
            Self::Command(stdio) => _ = stdio.send(message),
        }
    }

    /// Listens for what the upstream sends unasked, and notices when it is gone.
    pub async fn keep_watch(&self, peer: &Peer, announces_changes: bool, listening: &Notify) -> Infallible {
        if let Self::Http(http) = self {
            return http.keep_watch(peer, announces_changes, listening).await;
        }
        if announces_changes && peer.is_stateless() {
            self.deliver_later(peer.revision(), listen_request());
        }
        listening.notify_one();
        std::future::pending().await
    }

    /// What the person can do about an upstream that does not connect.
    pub fn advice(&self) -> String {
        if let Some(remote) = self.remote() {
            return remote.advice();
        }
        let step = match self {
            Self::Http(_) => "check that its server or relay is up",
            Self::Page(_) => "press Reload in its panel",
            Self::Command(_) => "check its command in config.toml",
        };
        format!("The gateway keeps trying; {step}.")
    }

    pub fn remote(&self) -> Option<&Remote> {
        match self {
            Self::Http(http) => http.remote.as_deref(),
            _ => None,
        }
    }
}

/// Asks a stateless upstream to announce changes to its lists.
pub fn listen_request() -> Parts {
    let all = json!({"toolsListChanged": true, "promptsListChanged": true, "resourcesListChanged": true});
    let meta = message::object(&message::stateless_meta()).into_value();
    let params = Members::from([("notifications".into(), RawValue::of(&all)), ("_meta".into(), meta)]);
    message::request(Some(&RawId::of("listen")), "subscriptions/listen", &params)
}
