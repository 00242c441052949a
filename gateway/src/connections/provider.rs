//! What a service can add to a plain connection. Nothing outside a provider's folder names it but `PROVIDERS`.

use std::collections::BTreeMap;

use futures_util::future::LocalBoxFuture;

use super::health::Health;
use super::{Connection, Entry};
use crate::contract::{JsonObject, RawObject, RawValue};
use crate::mcp::{Answer, Caller};
use crate::resources::provider::Resources;
use crate::upstream::Fault;

const PROVIDERS: &[&dyn Provider] = &[&super::fuuz::Fuuz];

/// What a key says of the connection that it opens.
pub struct Recognised {
    pub name: String,
    pub title: String,
    /// Addresses by endpoint, `mcp` among them.
    pub endpoints: BTreeMap<String, String>,
    /// What identifies the account. A key that replaces this one must say the same.
    pub options: JsonObject,
}

pub trait Provider: Resources {
    fn id(&self) -> &'static str;

    fn recognise(&self, key: &str) -> Option<Recognised>;

    /// A better title for a new connection, from the name that its server gives.
    fn title(&self, server_name: &str) -> Option<String>;

    fn check_options(&self, options: &JsonObject) -> Result<(), String>;

    /// Tries an endpoint other than `mcp`, whose health is that of its session.
    fn probe<'a>(&self, connection: &'a Connection, endpoint: &'a str) -> LocalBoxFuture<'a, Health>;

    /// The app's tools, given the server's. Those are none if it has no MCP endpoint, or cannot list them.
    fn tools(&self, entry: &Entry, listed: Vec<RawValue>) -> Vec<RawValue>;

    /// Why `tools` leaves this one out, as a sentence for whoever calls it all the same.
    fn withholds(&self, entry: &Entry, tool: &str) -> Option<String>;

    /// Runs a tool that the policy has let through. `None` leaves it to the server.
    fn call<'a>(
        &self,
        connection: &'a Connection,
        caller: &'a Caller,
        tool: &'a str,
        arguments: &'a RawObject,
    ) -> Option<LocalBoxFuture<'a, Result<Answer, Fault>>>;

    /// Whether a person must confirm each call of this tool, though the policy allows it.
    fn confirms(&self, entry: &Entry, tool: &str) -> bool;

    /// Whether windows should offer the diagram app.
    fn draws_diagrams(&self) -> bool;
}

impl PartialEq for dyn Provider {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

pub fn by_id(id: &str) -> Result<&'static dyn Provider, String> {
    let found = PROVIDERS.iter().find(|provider| provider.id() == id);
    found.copied().ok_or_else(|| "this craft-gateway does not know that provider".into())
}

pub fn recognise(key: &str) -> Option<(&'static dyn Provider, Recognised)> {
    PROVIDERS.iter().find_map(|&provider| Some((provider, provider.recognise(key)?)))
}
