//! Streamable HTTP towards an upstream. Its URL may hold a relay key, so no text from here repeats it.

use std::cell::RefCell;
use std::convert::Infallible;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use bytes::Bytes;
use hyper::header::{ACCEPT, AUTHORIZATION, CONTENT_TYPE, HeaderMap, HeaderValue};
use hyper::{Method, StatusCode};
use rmcp::model::ErrorCode;
use tokio::sync::{Notify, Semaphore};
use tokio::time::{sleep, timeout};
use url::Url;

use super::peer::{Fault, NOT_A_RESPONSE, Peer, Request};
use super::transport::listen_request;
use crate::connections::Remote;
use crate::contract::{self, Members, RawId, RawObject};
use crate::limits;
use crate::mcp::{Incoming, Revision, headers, message};
use crate::net::{self, Body, Parts, Pool, ReadError, Reply, dial};

const SHORT_WAIT: Duration = Duration::from_secs(5);
const PING_INTERVAL: Duration = Duration::from_secs(15);
const REMOTE_PING_INTERVAL: Duration = Duration::from_secs(60);

pub struct Http {
    pub url: Url,
    /// For a connection.
    pub remote: Option<Rc<Remote>>,
    pool: Pool,
    session: RefCell<Option<HeaderValue>>,
    /// Bounds the messages that nobody waits for, which an upstream can provoke at will.
    unattended: Arc<Semaphore>,
}

impl Http {
    pub fn new(url: Url, remote: Option<Rc<Remote>>) -> Self {
        Self {
            url,
            remote,
            pool: Pool::default(),
            session: RefCell::default(),
            unattended: Arc::new(Semaphore::new(256)),
        }
    }

    /// Sends a request, and hands `peer` what comes back until the request is answered.
    pub async fn exchange(&self, peer: &Peer, id: u64, message: Parts, request: Request<'_>) -> Result<(), Fault> {
        let mut headers = request.mirrored;
        headers::add_for_post(&mut headers, peer.revision(), Some(request.method), request.name);
        let sent = self.send(Method::POST, headers, message);
        let reply = match &self.remote {
            Some(remote) => Box::pin(remote.watch(request.method, sent)).await?,
            None => sent.await?,
        };
        if !reply.status.is_success() {
            return Box::pin(judge_failure(self, peer, id, reply)).await;
        }
        if request.method == "initialize" {
            self.session.replace(reply.headers.get(headers::SESSION).cloned());
        }
        let mut incoming = Incoming::from_upstream(reply);
        let (mut resumed_at, mut last) = (None, None);
        loop {
            let cut = match incoming.next().await {
                Ok(Some(json)) => {
                    let json = self.without_keys(json);
                    peer.receive(&json, Some(id));
                    if peer.is_waiting_for(id) {
                        last = Some(json);
                        continue;
                    }
                    incoming.finish();
                    return Ok(());
                }
                Err(ReadError::TooLarge) => return Err(Fault::too_large()),
                // That was probably the answer, and resuming after it would wait for another in vain.
                Ok(None) if last.as_ref().is_some_and(is_no_request) => return Err(Fault::Lost(NOT_A_RESPONSE.into())),
                Ok(None) if incoming.events.is_none() => NOT_A_RESPONSE,
                Ok(None) | Err(ReadError::Cut) => "its connection ended before the answer",
            };
            incoming =
                Box::pin(self.resume(peer, incoming, &mut resumed_at)).await.ok_or_else(|| Fault::Lost(cut.into()))?;
        }
    }

    /// In the older era a server may end a stream early, and give the rest to a GET that names the last event.
    async fn resume(&self, peer: &Peer, cut: Incoming, resumed_at: &mut Option<String>) -> Option<Incoming> {
        let events = cut.events.filter(|_| !peer.is_stateless())?;
        let last_id = events.last_id.filter(|id| resumed_at.replace(id.clone()).as_ref() != Some(id))?;
        sleep(events.retry.unwrap_or_default().clamp(Duration::from_millis(20), SHORT_WAIT)).await;
        let mut headers = stream_headers(peer.revision());
        headers.insert("last-event-id", last_id.try_into().ok()?);
        let reply = timeout(SHORT_WAIT, self.send(Method::GET, headers, Parts::default())).await.ok()?.ok()?;
        reply.status.is_success().then(|| Incoming::from_upstream(reply))
    }

    pub async fn deliver(&self, revision: Option<Revision>, message: Parts) {
        let mut headers = HeaderMap::new();
        headers::add_for_post(&mut headers, revision, None, None);
        let delivered = async { self.send(Method::POST, headers, message).await.ok()?.read(4096).await.ok() };
        _ = timeout(SHORT_WAIT, delivered).await;
    }

    pub fn deliver_later(self: &Rc<Self>, revision: Option<Revision>, message: Parts) {
        if let Ok(permit) = self.unattended.clone().try_acquire_owned() {
            let http = self.clone();
            tokio::task::spawn_local(async move { (http.deliver(revision, message).await, permit) });
        }
    }

    /// A relay keeps a process for each session, so we say when we are done with one.
    pub fn end_session(self: &Rc<Self>, revision: Option<Revision>) {
        if let Some(session) = self.session.take() {
            let mut headers = stream_headers(revision);
            headers.insert(headers::SESSION, session);
            let http = self.clone();
            let farewell = async move { _ = http.send(Method::DELETE, headers, Parts::default()).await };
            tokio::task::spawn_local(timeout(SHORT_WAIT, farewell));
        }
    }

    pub async fn keep_watch(&self, peer: &Peer, announces_changes: bool, listening: &Notify) -> Infallible {
        let follow_notices = async {
            let mut pause = Duration::from_millis(100);
            // A stateless upstream that announces nothing has nothing to stream.
            let mut is_offered = announces_changes || !peer.is_stateless();
            while is_offered {
                is_offered = self.follow_stream(peer, listening).await;
                listening.notify_one();
                if is_offered {
                    sleep(pause).await;
                    pause = PING_INTERVAL.min(pause * 2);
                    // Something may have changed meanwhile; and if the upstream is gone, listing shows it.
                    peer.stale.notify_one();
                }
            }
        };
        let ping = async {
            loop {
                sleep(if self.remote.is_some() { REMOTE_PING_INTERVAL } else { PING_INTERVAL }).await;
                let method = if peer.is_stateless() { "server/discover" } else { "ping" };
                // Its only use is to fail, which the peer then notes.
                _ = Box::pin(peer.request(Request::new(method, Members::new(), PING_INTERVAL))).await;
            }
        };
        tokio::join!(follow_notices, ping).1
    }

    /// Returns whether it is worth opening again.
    async fn follow_stream(&self, peer: &Peer, listening: &Notify) -> bool {
        let opened = if peer.is_stateless() {
            let mut headers = HeaderMap::new();
            headers::add_for_post(&mut headers, peer.revision(), Some("subscriptions/listen"), None);
            self.send(Method::POST, headers, listen_request()).await
        } else {
            self.send(Method::GET, stream_headers(peer.revision()), Parts::default()).await
        };
        let Ok(reply) = opened else { return true };
        let status = reply.status;
        let mut incoming = Incoming::from_upstream(reply);
        if !status.is_success() || incoming.events.is_none() {
            _ = timeout(SHORT_WAIT, incoming.next()).await;
            return status == StatusCode::CONFLICT
                || (status.is_server_error() && status != StatusCode::NOT_IMPLEMENTED);
        }
        listening.notify_one();
        while let Ok(Some(json)) = incoming.next().await {
            peer.receive(&self.without_keys(json), None);
        }
        true
    }

    async fn send(&self, method: Method, mut headers: HeaderMap, body: Parts) -> Result<Reply, Fault> {
        if let Some(session) = &*self.session.borrow() {
            headers.entry(headers::SESSION).or_insert_with(|| session.clone());
        }
        if let Some(remote) = &self.remote {
            headers.insert(AUTHORIZATION, remote.authorization()?);
        }
        self.send_to(&self.url, method, headers, body).await
    }

    fn without_keys(&self, json: Bytes) -> Bytes {
        match &self.remote {
            Some(remote) => remote.hide_keys(json),
            None => json,
        }
    }

    /// A relay takes files beside its MCP route.
    pub async fn transfer(&self, request: &Members) -> Result<Option<RawObject>, Fault> {
        let is_relay = self.remote.is_none() && self.url.path().ends_with("/mcp");
        let Some(url) = self.url.join("files").ok().filter(|_| is_relay) else {
            return Ok(None);
        };
        let headers = HeaderMap::from_iter([(CONTENT_TYPE, HeaderValue::from_static(net::JSON))]);
        let exchange = async {
            let mut body = Parts::default();
            message::write_members(&mut body, request);
            let mut reply = self.send_to(&url, Method::POST, headers, body).await?;
            match reply.status.as_u16() {
                200 => {}
                404 | 405 => return Ok(None),
                400..500 => return Err(Fault::Refused(format!("its relay answered HTTP {}", reply.status))),
                _ => return Err(Fault::Lost(format!("its relay answered HTTP {}", reply.status))),
            }
            let body = reply.read(limits::MESSAGE_BYTES).await.ok().and_then(|body| contract::parse(&body).ok());
            body.map(Some).ok_or_else(|| Fault::Lost("its relay's answer was cut short or not JSON".into()))
        };
        timeout(limits::CALL_SILENCE, exchange)
            .await
            .unwrap_or_else(|_| Err(Fault::Lost("its relay gave no answer".into())))
    }

    async fn send_to(&self, url: &Url, method: Method, headers: HeaderMap, body: Parts) -> Result<Reply, Fault> {
        let request = dial::request_with(method, url, headers).body(Body::from(body));
        let request = request.map_err(|_| Fault::Refused("its URL cannot be sent in a request".into()))?;
        Ok(self.pool.send(request, async || dial::dial(&self.url).await).await?)
    }
}

/// True of what cannot be read, and of an answer.
fn is_no_request(json: &Bytes) -> bool {
    !message::read(json).is_ok_and(|envelope| envelope.method.is_some())
}

fn stream_headers(revision: Option<Revision>) -> HeaderMap {
    let mut headers = HeaderMap::from_iter([(ACCEPT, HeaderValue::from_static(net::EVENT_STREAM))]);
    headers.extend(revision.map(|revision| (headers::REVISION, HeaderValue::from_static(revision.as_str()))));
    headers
}

/// Decides what an HTTP error says about the request. A body that is not our answer is never repeated.
async fn judge_failure(http: &Http, peer: &Peer, id: u64, mut reply: Reply) -> Result<(), Fault> {
    let status = reply.status;
    let body = timeout(SHORT_WAIT, reply.read(1 << 20)).await.ok().and_then(Result::ok);
    let envelope = body.and_then(|body| message::read(&http.without_keys(body)).ok());
    let error = envelope.filter(|envelope| envelope.id == Some(RawId::of(&id))).and_then(|envelope| envelope.error);
    let is_own_answer = |error: &_| {
        // What servers say when they have forgotten a session, or now speak another revision.
        let lost_footing = [-32000, -32001, ErrorCode::INVALID_REQUEST.0, ErrorCode::UNSUPPORTED_PROTOCOL_VERSION.0];
        let is_forgotten = status == StatusCode::NOT_FOUND && !peer.is_stateless();
        status.is_server_error()
            || !(is_forgotten || lost_footing.map(i64::from).contains(&message::read_error(error).code))
    };
    if let Some(error) = error.filter(is_own_answer) {
        peer.settle(id, Ok(Err(error)));
        return Ok(());
    }
    let answered = format!("its server answered HTTP {status}");
    Err(match status.as_u16() {
        404 => Fault::Disconnected(format!("{answered}, so its URL is wrong or its key has expired")),
        400 | 401 | 403 => Fault::Disconnected(answered),
        300..400 => Fault::Refused(format!("{answered}; redirects are not followed, so give the final URL")),
        405..500 | 402 => Fault::Refused(answered),
        _ => Fault::Lost(answered),
    })
}
