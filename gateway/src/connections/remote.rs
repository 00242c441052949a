//! What a connection changes about an HTTP upstream: it sends a key, and it is somebody else's server, which must not
//! be asked again and again.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use bytes::Bytes;
use hyper::StatusCode;
use hyper::header::{HeaderValue, RETRY_AFTER};
use tokio::time::Instant;
use url::Url;

use super::keys::Lack;
use super::{Entry, Key, Keys, MCP};
use crate::catalog::Offer;
use crate::net::{self, Reply};
use crate::upstream::Fault;

const FIRST_PAUSE: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_secs(300);
/// A server that has worked for this long starts again from the first pause.
const STEADY: Duration = Duration::from_secs(90);
const THROTTLED: &str = "its server answered HTTP 429 Too Many Requests, so the gateway waits before it asks again";

pub struct Remote {
    pub(super) entry: RefCell<Rc<Entry>>,
    pub(super) keys: Rc<Keys>,
    pause: Cell<Duration>,
    works_since: Cell<Option<Instant>>,
    /// No handshake is sent before then, whoever wants one.
    throttled_until: Cell<Option<Instant>>,
    /// The server answered the last handshake with 404.
    pub(super) is_missing: Cell<bool>,
    pub server_name: RefCell<Option<String>>,
    /// As the server last listed it.
    pub(super) listed: RefCell<Offer>,
    pub(super) list_fault: RefCell<Option<String>>,
}

impl PartialEq for Remote {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Remote {
    pub(super) fn new(entry: Rc<Entry>, keys: Rc<Keys>) -> Self {
        Self {
            listed: RefCell::new(Offer { title: entry.name.clone(), ..Offer::default() }),
            entry: entry.into(),
            keys,
            pause: FIRST_PAUSE.into(),
            works_since: Cell::default(),
            throttled_until: Cell::default(),
            is_missing: Cell::default(),
            server_name: RefCell::default(),
            list_fault: RefCell::default(),
        }
    }

    pub fn url(&self) -> Url {
        self.entry.borrow().endpoints[MCP].clone()
    }

    pub async fn find_key(&self) {
        self.keys.read_keychain().await;
    }

    pub(super) fn key(&self, endpoint: &str) -> Result<Rc<Key>, Lack> {
        self.keys.usable(&self.entry.borrow(), endpoint)
    }

    pub fn authorization(&self) -> Result<HeaderValue, Fault> {
        Ok(self.key(MCP).map_err(|lack| Fault::Disconnected(lack.cause()))?.header())
    }

    pub fn hide_keys(&self, bytes: Bytes) -> Bytes {
        self.keys.hide_in(bytes)
    }

    /// Makes an MCP request unless it is too soon, and learns from the status of its reply.
    pub async fn watch(&self, method: &str, send: impl Future<Output = Result<Reply, Fault>>) -> Result<Reply, Fault> {
        let is_handshake = matches!(method, "initialize" | "server/discover");
        if is_handshake && !self.throttled_for().is_zero() {
            return Err(Fault::Refused(THROTTLED.into()));
        }
        let key = self.key(MCP).map_err(|lack| Fault::Disconnected(lack.cause()))?;
        let reply = send.await;
        if method == "initialize" {
            self.is_missing.set(reply.as_ref().is_ok_and(|reply| reply.status == StatusCode::NOT_FOUND));
        }
        let reply = reply?;
        let may_fail = method == "tools/list" && self.entry.borrow().provider.is_some();
        // A 403 to anything else denies that one thing, and one forbidden tool must not cost the others.
        let speaks_of_key = matches!(method, "initialize" | "ping" | "tools/list") && !may_fail;
        let answered = || format!("its server answered HTTP {}", reply.status);
        match reply.status.as_u16() {
            403 if !speaks_of_key => Err(Fault::Refused(answered())),
            400 if may_fail => Err(Fault::Refused(answered())),
            401 | 403 => {
                key.reject(MCP, reply.status);
                Err(Fault::Disconnected(Lack::Rejected(reply.status).cause()))
            }
            404 if is_handshake => {
                Err(Fault::Disconnected(format!("{}, so it has no MCP at that address", answered())))
            }
            429 if is_handshake => {
                let asked = net::header_text(&reply.headers, RETRY_AFTER).and_then(|seconds| seconds.parse().ok());
                let wait = asked.map_or(self.pause.get(), Duration::from_secs).clamp(FIRST_PAUSE, LONGEST_PAUSE);
                self.throttled_until.set(Some(Instant::now() + wait));
                Err(Fault::Refused(THROTTLED.into()))
            }
            _ => Ok(reply),
        }
    }

    pub(super) fn throttled_for(&self) -> Duration {
        self.throttled_until.get().map_or(Duration::ZERO, |until| until.duration_since(Instant::now()))
    }

    /// How long to wait after a failure, unless a call needs the server sooner.
    pub fn next_pause(&self) -> Duration {
        let was_steady = self.works_since.take().is_some_and(|since| since.elapsed() > STEADY);
        let pause = if was_steady { FIRST_PAUSE } else { self.pause.get() };
        self.pause.set(LONGEST_PAUSE.min(pause * 2));
        pause.max(self.throttled_for())
    }

    /// What the app offers, given the outcome of listing. A provider's tools do not depend on the server's list.
    pub fn offer(&self, listed: Result<Offer, String>, is_connected: bool) -> Result<Offer, String> {
        self.list_fault.replace(listed.as_ref().err().cloned());
        match listed {
            Ok(listed) => _ = self.listed.replace(listed),
            Err(_) if is_connected && self.stands_alone() => {}
            Err(problem) => return Err(problem),
        }
        self.works_since.set(self.works_since.get().or(Some(Instant::now())));
        Ok(self.last_offer())
    }

    pub fn last_offer(&self) -> Offer {
        let (entry, mut offer) = (self.entry.borrow(), self.listed.borrow().clone());
        offer.title = entry.title.clone().unwrap_or(offer.title);
        if let Some(provider) = entry.provider {
            offer.tools = provider.tools(&entry, offer.tools);
        }
        offer
    }

    /// Whether the app can do without its MCP server.
    pub fn stands_alone(&self) -> bool {
        self.entry.borrow().provider.is_some()
            && matches!(self.key(MCP), Ok(_) | Err(Lack::Rejected(StatusCode::FORBIDDEN)))
    }

    pub fn advice(&self) -> String {
        match self.key(MCP) {
            Err(lack) => lack.advice(&self.keys),
            Ok(_) => {
                format!(
                    "The gateway keeps trying; `craft-gateway connection test {}` tries now.",
                    self.entry.borrow().name
                )
            }
        }
    }
}
