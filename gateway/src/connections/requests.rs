//! `/connections`: what the command line, and through it the editor, asks about connections.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use futures_util::future::join_all;
use hyper::StatusCode;
use tokio::time::timeout;

use super::provider::{self, Recognised};
use super::trial::{Trial, rebind};
use super::{Entry, Key, MCP, keys_of, sync, take_offer};
use crate::apps;
use crate::config;
use crate::contract::{
    self, AddConnection, ChangeConnection, ConfigConnection, ConnectionReport, ConnectionRequest, JsonObject, KeptKey,
    ReplaceConnectionKey,
};
use crate::limits;
use crate::net::{self, Request, Response};
use crate::server::{Gateway, read_json};

/// How long a list waits for connections that are starting.
const SETTLE_TIME: Duration = Duration::from_secs(5);

pub async fn handle(gateway: &'static Gateway, request: Request) -> Response {
    let _present = gateway.life.stay();
    let answered = async {
        let request = read_json(request).await.and_then(|body| contract::read_message(&body));
        let request = request.map_err(|cause| anyhow!(cause))?;
        answer(gateway, request.context("this gateway does not know that request; upgrade it")?).await
    };
    match answered.await {
        Ok(report) => net::respond_json(&report),
        Err(error) => net::respond_text(StatusCode::BAD_REQUEST, format!("{error:#}")),
    }
}

async fn answer(gateway: &'static Gateway, request: ConnectionRequest) -> Result<ConnectionReport> {
    apps::check_config(gateway);
    let mut recognised = None;
    let (subject, key) = match request {
        ConnectionRequest::RecogniseKey(request) => {
            let key = Key::parse(&request.key).map_err(|cause| anyhow!(cause))?;
            recognised = provider::recognise(key.expose()).map(|(_, recognised)| recognised.name);
            (None, None)
        }
        ConnectionRequest::OfferEnvironment(offer) => {
            take_offer(gateway, offer);
            (None, None)
        }
        ConnectionRequest::ListConnections => {
            let all = gateway.connections.all();
            _ = timeout(SETTLE_TIME, join_all(all.iter().map(|connection| connection.settle()))).await;
            (None, None)
        }
        ConnectionRequest::AddConnection(request) => {
            let (name, key) = add(gateway, request).await.context("the connection was not added")?;
            (Some(name), Some(key))
        }
        ConnectionRequest::ReplaceConnectionKey(request) => {
            let key = replace_key(gateway, &request).await.context("the key was not replaced")?;
            (Some(request.name), Some(key))
        }
        ConnectionRequest::ChangeConnection(request) => (Some(change(gateway, request).await?), None),
        ConnectionRequest::TestConnection(request) => (Some(test(gateway, request.name).await?), None),
        ConnectionRequest::Reconnect(request) => (Some(reconnect(gateway, request.name).await?), None),
        ConnectionRequest::RemoveConnection(request) => (Some(remove(gateway, request.name).await?), None),
    };
    Ok(ConnectionReport {
        connections: gateway.connections.statuses(),
        subject,
        key,
        recognised,
        notice: gateway.config.fault(),
    })
}

async fn add(gateway: &'static Gateway, request: AddConnection) -> Result<(String, KeptKey)> {
    let key = Key::parse(&request.key).map_err(|cause| anyhow!(cause))?;
    let (provider, recognised) = provider::recognise(key.expose()).unzip();
    let mut written = ConfigConnection {
        url: String::new(),
        title: request.title.clone(),
        enabled: None,
        provider: provider.map(|provider| provider.id().to_owned()),
        active: None,
        endpoints: BTreeMap::new(),
        options: None,
    };
    let mut name = request.name;
    if let Some(Recognised { name: derived, title, endpoints, options }) = recognised {
        name.get_or_insert(derived);
        written.title.get_or_insert(title);
        written.endpoints = endpoints;
        written.url = written.endpoints.remove(MCP).unwrap_or_default();
        written.options = Some(options);
    }
    overlay(&mut written, request.endpoints, request.options)?;
    let name = name.filter(|_| !written.url.is_empty());
    let name = name.context("no provider recognises this key, so it needs a name and a URL")?;
    let entry = Entry::new(&name, &written).map_err(|cause| anyhow!(cause))?;
    let is_there = || anyhow!("{name} is there already. Replace its key, remove it, or choose another name");
    ensure!(gateway.connections.entry(&name).is_none(), is_there());
    ensure!(apps::find_title(gateway, None, &name).is_err(), "{name} is the id of an app; choose another name");

    let trial = Trial::pass(gateway, Rc::new(entry), key, request.variable).await?;
    let server_name = trial.connection.remote.server_name.borrow().clone();
    let better_title = provider.zip(server_name).and_then(|(provider, server_name)| provider.title(&server_name));
    written.title = request.title.or(better_title).or(written.title);
    edit(gateway, &name, |present| present.map_or(Ok(Some(written)), |_| Err(is_there())))?;
    let kept = trial.adopt(gateway);
    apply(gateway);
    Ok((name, kept?.await))
}

async fn replace_key(gateway: &'static Gateway, request: &ReplaceConnectionKey) -> Result<KeptKey> {
    let entry = find(gateway, &request.name)?;
    let key = Key::parse(&request.key).map_err(|cause| anyhow!(cause))?;
    if let Some(recognised) = entry.provider.and_then(|provider| provider.recognise(key.expose())) {
        let fits =
            recognised.options.iter().all(|(name, value)| entry.options.get(name).is_none_or(|own| own == value));
        ensure!(fits, "it is for {}, another account. Add that as a connection of its own", recognised.title);
    }
    let trial = Trial::pass(gateway, entry, key, request.variable.clone()).await?;
    find(gateway, &request.name)?;
    let kept = trial.adopt(gateway)?;
    apply(gateway);
    Ok(kept.await)
}

async fn change(gateway: &'static Gateway, request: ChangeConnection) -> Result<String> {
    let ChangeConnection { name, enabled, active, title, endpoints, options } = request;
    let entry = find(gateway, &name)?;
    keys_of(gateway, &name).check_apart(&(&title, &endpoints, &options))?;
    ensure!(active.is_none() || entry.provider.is_some(), "only a provider's connection can be the active one");
    amend(gateway, &name, |written| {
        written.enabled = enabled.or(written.enabled).filter(|enabled| !enabled);
        written.active = active.or(written.active).filter(|active| *active);
        written.title = title.or(written.title.take()).filter(|title| !title.is_empty());
        overlay(written, endpoints, options)
    })?;
    let entries = gateway.connections.entries.borrow().clone();
    for rival in entries.iter().filter(|rival| active == Some(true) && rival.provider == entry.provider) {
        amend(gateway, &rival.name, |written| {
            written.active = (rival.name == name).then_some(true);
            Ok(())
        })?;
    }
    apply(gateway);
    if let Some(connection) = gateway.connections.get(&name) {
        _ = timeout(SETTLE_TIME, connection.settle()).await;
    }
    Ok(name)
}

async fn test(gateway: &'static Gateway, name: String) -> Result<String> {
    find(gateway, &name)?;
    let connection = gateway.connections.get(&name).with_context(|| format!("{name} is disabled; enable it first"))?;
    let session = async {
        connection.upstream.next_round().await;
        connection.settle().await;
    };
    _ = timeout(limits::BUILT_IN_WAIT, async { tokio::join!(session, connection.probe()) }).await;
    Ok(name)
}

async fn reconnect(gateway: &'static Gateway, name: String) -> Result<String> {
    if find(gateway, &name)?.is_enabled {
        let keys = Rc::new(keys_of(gateway, &name).afresh());
        gateway.connections.keys.borrow_mut().insert(name.clone(), keys);
        gateway.connections.stop(&name, "its connection was started afresh");
        apply(gateway);
    }
    test(gateway, name).await
}

async fn remove(gateway: &'static Gateway, name: String) -> Result<String> {
    // An entry that was deleted by hand leaves its key behind.
    if !gateway.state.get().key_bindings.contains_key(&name) {
        find(gateway, &name)?;
    }
    edit(gateway, &name, |_| Ok(None))?;
    apply(gateway);
    let forgotten = rebind(gateway, &name, None)?;
    apps::refresh(gateway);
    forgotten.await;
    Ok(name)
}

/// The error does not repeat the name, in case a key was pasted for it.
fn find(gateway: &Gateway, name: &str) -> Result<Rc<Entry>> {
    gateway.connections.entry(name).ok_or_else(|| {
        let names: Vec<_> = gateway.connections.entries.borrow().iter().map(|entry| entry.name.clone()).collect();
        let known = if names.is_empty() { "none".into() } else { names.join(", ") };
        let fault = gateway.config.fault().map(|fault| format!(". {fault}")).unwrap_or_default();
        anyhow!("there is no connection of that name. The connections are: {known}{fault}")
    })
}

fn overlay(
    written: &mut ConfigConnection,
    endpoints: BTreeMap<String, String>,
    options: Option<JsonObject>,
) -> Result<()> {
    for (endpoint, url) in endpoints {
        let known: Vec<&str> = [MCP].into_iter().chain(written.endpoints.keys().map(String::as_str)).collect();
        ensure!(known.contains(&endpoint.as_str()), "it has no such endpoint. Its endpoints are: {}", known.join(", "));
        *written.endpoints.get_mut(&endpoint).unwrap_or(&mut written.url) = url;
    }
    for (name, value) in options.into_iter().flatten() {
        written.options.get_or_insert_default().insert(name, value);
    }
    Ok(())
}

fn amend(gateway: &Gateway, name: &str, change: impl FnOnce(&mut ConfigConnection) -> Result<()>) -> Result<()> {
    edit(gateway, name, |present| {
        let mut written = present.with_context(|| format!("config.toml no longer has {name}"))?;
        change(&mut written).map(|()| Some(written))
    })
}

fn edit(
    gateway: &Gateway,
    name: &str,
    change: impl FnOnce(Option<ConfigConnection>) -> Result<Option<ConfigConnection>>,
) -> Result<()> {
    config::edit::entry(gateway.config.home(), "connections", name, |present| {
        let present = present.map(contract::read).transpose();
        let present = present.map_err(|cause| anyhow!("{name} has a fault in config.toml: {cause}"))?;
        Ok(change(present)?.map(|written| contract::to_object(&written)))
    })
}

fn apply(gateway: &'static Gateway) {
    // Twice, since a file that has become empty is believed only at the second look.
    (0..2).for_each(|_| apps::check_config(gateway));
    sync(gateway);
    apps::refresh(gateway);
}
