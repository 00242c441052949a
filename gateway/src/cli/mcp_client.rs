//! The command line as an MCP client of the gateway, so that it takes the same path as any agent.

use std::io::IsTerminal;

use anyhow::{Result, anyhow, bail};
use hyper::{HeaderMap, Method};

use super::client::{Client, Gone};
use crate::catalog::Listing;
use crate::contract::{Members, ProgressParams, RawId, RawObject, RawValue};
use crate::mcp::{Incoming, Revision, headers, message};
use crate::net::SendError;

pub const LOST: &str =
    "Call outcome unknown: the gateway ended before it answered. Check the app's state before you repeat the call.";

/// The path of `/mcp` for an agent that works in the current folder.
pub fn mcp_path(listing: Listing) -> String {
    let mut query = url::form_urlencoded::Serializer::new(String::new());
    query
        .extend_pairs(dunce::canonicalize(".").ok().map(|folder| ("workspace", folder.to_string_lossy().into_owned())));
    query
        .extend_pairs(clap::ValueEnum::to_possible_value(&listing).map(|value| ("tools", value.get_name().to_owned())));
    format!("/mcp?{}", query.finish())
}

pub async fn call_tool(client: &Client, name: &str, arguments: RawObject) -> Result<RawObject> {
    let params = Members::from([("name".into(), RawValue::of(name)), ("arguments".into(), arguments.into_value())]);
    request(client, Listing::Builtin, "tools/call", params).await
}

pub async fn request(client: &Client, listing: Listing, method: &str, mut params: Members) -> Result<RawObject> {
    let id = RawId::of(&1);
    let mut meta = message::stateless_meta();
    // A person sees why a call waits and can interrupt it. A script gets the shorter wait.
    if std::io::stderr().is_terminal() {
        meta.insert("progressToken".into(), id.clone().into_value());
    }
    params.insert("_meta".into(), message::object(&meta).into_value());
    let mut headers = HeaderMap::new();
    headers::add_for_post(
        &mut headers,
        Some(Revision::LATEST),
        Some(method),
        params.get("name").and_then(RawValue::text).as_deref(),
    );
    let body = message::request(Some(&id), method, &params);
    let reply = client.send(Method::POST, &mcp_path(listing), &client.token_for_agent().await?, headers, body).await;
    let mut incoming = Incoming::new(reply.map_err(|error| match error {
        SendError::NotSent(_) => Gone.into(),
        SendError::Lost => anyhow!(LOST),
    })?);
    while let Ok(Some(json)) = incoming.next().await {
        let envelope = message::read(&json).map_err(|error| anyhow!(error.message))?;
        if let Some(error) = envelope.error {
            bail!("{}", message::read_error(&error).message);
        }
        if let Some(result) = envelope.result {
            return Ok(result);
        }
        let progress = envelope.params.and_then(|params| params.parse::<ProgressParams>().ok());
        progress
            .and_then(|progress| progress.message?.text())
            .inspect(|text| eprintln!("{}", crate::text::one_line(text, 500)));
    }
    bail!(LOST)
}
