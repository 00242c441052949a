//! A connection that is enabled: its upstream, and the only ways in which its key can be used.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use bytes::Bytes;
use futures_util::future::join_all;
use hyper::header::{AUTHORIZATION, CONTENT_TYPE};
use hyper::{Method, StatusCode};
use tokio::time::timeout;

use super::health::Health;
use super::{Entry, Keys, MCP, Remote};
use crate::apps;
use crate::contract::{Members, RawObject, RawValue};
use crate::limits;
use crate::mcp::{Answer, Caller};
use crate::net::{self, Body, Parts, Pool, ReadError, dial};
use crate::server::Gateway;
use crate::upstream::{Fault, Request, Source, Upstream};

pub struct Connection {
    pub upstream: Rc<Upstream>,
    pub(super) remote: Rc<Remote>,
    /// Of every endpoint but `mcp`.
    pub(super) healths: RefCell<BTreeMap<String, Health>>,
    pub gateway: &'static Gateway,
    /// By endpoint.
    pools: BTreeMap<String, Pool>,
}

/// An endpoint's answer, with the key blanked.
pub struct Response {
    pub status: StatusCode,
    pub body: Bytes,
}

impl Connection {
    /// Agents and windows learn of it only once it is among the gateway's connections.
    pub(super) fn start(gateway: &'static Gateway, entry: Rc<Entry>, keys: Rc<Keys>) -> Rc<Self> {
        let remote = Rc::new(Remote::new(entry.clone(), keys));
        let (name, own) = (entry.name.clone(), remote.clone());
        let upstream =
            Upstream::start(&entry.name, entry.title.as_deref(), Source::Remote(remote.clone()), move |fresh| {
                if gateway.connections.get(&name).is_some_and(|held| held.remote == own) {
                    fresh.inspect(|catalog| gateway.catalog.learn(catalog));
                    apps::refresh(gateway);
                }
            });
        let pools = entry.endpoints.keys().map(|endpoint| (endpoint.clone(), Pool::default())).collect();
        Rc::new(Self { upstream, remote, healths: RefCell::default(), gateway, pools })
    }

    pub fn entry(&self) -> Rc<Entry> {
        self.remote.entry.borrow().clone()
    }

    pub fn title(&self) -> String {
        self.entry().title.clone().unwrap_or_else(|| self.upstream.title())
    }

    /// Takes an entry that has the same endpoints.
    pub(super) fn update(&self, entry: Rc<Entry>) {
        let old = self.remote.entry.replace(entry.clone());
        if (&old.title, &old.options) != (&entry.title, &entry.options) {
            self.upstream.reoffer();
        }
    }

    pub fn withholds(&self, tool: &str) -> Option<String> {
        let entry = self.entry();
        entry.provider?.withholds(&entry, tool)
    }

    pub fn confirms(&self, request: &Request) -> bool {
        let entry = self.entry();
        entry.provider.zip(request.tool()).is_some_and(|(provider, tool)| provider.confirms(&entry, tool))
    }

    /// The last step of the call path: to the provider if the tool is its own, else to the server.
    pub async fn carry(&self, caller: &Caller, request: Request<'_>) -> Result<Answer, Fault> {
        let arguments = request.params.get("arguments").and_then(RawValue::as_object);
        if let (Some(provider), Some(tool), Some(arguments)) = (self.entry().provider, request.tool(), &arguments)
            && let Some(call) = provider.call(self, caller, tool, arguments)
        {
            return call.await;
        }
        self.ask_server(request).await
    }

    /// Calls a tool of the server, listed or not. Neither the policy nor the timeline sees it.
    pub async fn call_server(&self, tool: &str, arguments: RawObject, time: Duration) -> Result<Answer, Fault> {
        let params = Members::from([("name".into(), RawValue::of(tool)), ("arguments".into(), arguments.into_value())]);
        let request = || Request { name: Some(tool), ..Request::new("tools/call", params.clone(), time) };
        match self.ask_server(request()).await {
            // The server had forgotten the session, so nothing ran.
            Err(Fault::Disconnected(_)) => self.ask_server(request()).await,
            outcome => outcome,
        }
    }

    pub fn server_tools(&self) -> Vec<RawValue> {
        self.remote.listed.borrow().tools.clone()
    }

    async fn ask_server(&self, request: Request<'_>) -> Result<Answer, Fault> {
        if !self.upstream.is_connected() && !self.upstream.is_closed() {
            _ = timeout(limits::BUILT_IN_WAIT, self.upstream.next_round()).await;
        }
        match self.upstream.is_connected() {
            true => self.upstream.peer.request(request).await,
            false => Err(Fault::Refused(self.upstream.problem().unwrap_or_else(|| "it is not connected".into()))),
        }
    }

    /// Posts JSON to one of the connection's endpoints, or to a path below it. No redirect is followed.
    pub async fn post(
        &self,
        endpoint: &str,
        segments: &[&str],
        body: impl Into<Parts>,
        time: Duration,
    ) -> Result<Response, Fault> {
        let url = self.entry().endpoints.get(endpoint).cloned();
        let mut url = url.ok_or_else(|| Fault::Refused(format!("it has no endpoint {endpoint}")))?;
        if segments.iter().any(|segment| matches!(*segment, "" | "." | "..")) {
            return Err(Fault::Refused("a name in its path cannot be empty, . or ..".into()));
        }
        if let (false, Ok(mut path)) = (segments.is_empty(), url.path_segments_mut()) {
            path.pop_if_empty().extend(segments);
        }
        self.remote.find_key().await;
        let key = self.remote.key(endpoint).map_err(|lack| Fault::Refused(lack.cause()))?;
        let request = dial::request(Method::POST, &url).header(AUTHORIZATION, key.header());
        let request = request.header(CONTENT_TYPE, net::JSON).body(Body::from(body.into()));
        let request = request.map_err(|_| Fault::Refused("its URL cannot be sent in a request".into()))?;
        let exchange = async {
            let mut reply = self.pools[endpoint].send(request, async || dial::dial(&url).await).await?;
            let body = reply.read(limits::MESSAGE_BYTES).await.map_err(|error| match error {
                ReadError::TooLarge => Fault::too_large(),
                ReadError::Cut => Fault::Lost("its answer was cut short".into()),
            })?;
            Ok(Response { status: reply.status, body: self.remote.hide_keys(body) })
        };
        let too_slow = |_| Err(Fault::Lost(format!("it gave no answer within {} s", time.as_secs())));
        let response = timeout(time, exchange).await.unwrap_or_else(too_slow)?;
        if response.status == StatusCode::UNAUTHORIZED {
            key.reject(endpoint, response.status);
            apps::refresh(self.gateway);
        } else if response.status.is_success() {
            self.note_health(endpoint, Health::AVAILABLE);
        }
        Ok(response)
    }

    /// Has the provider try its endpoints, all at once.
    pub(super) async fn probe(&self) {
        let entry = self.entry();
        let Some(provider) = entry.provider else { return };
        self.remote.find_key().await;
        let endpoints = entry.endpoints.keys().filter(|name| *name != MCP && self.remote.key(name).is_ok());
        join_all(endpoints.map(async |name| self.note_health(name, provider.probe(self, name).await))).await;
    }

    pub(super) fn probe_later(self: &Rc<Self>) {
        let connection = self.clone();
        tokio::task::spawn_local(async move { connection.probe().await });
    }

    fn note_health(&self, endpoint: &str, health: Health) {
        if self.healths.borrow_mut().insert(endpoint.to_owned(), health.clone()) != Some(health) {
            apps::refresh(self.gateway);
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.upstream.close("its connection has ended");
    }
}
