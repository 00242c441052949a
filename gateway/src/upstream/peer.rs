//! The JSON-RPC peer. It pairs answers and progress with requests, whatever carries them.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::convert::Infallible;
use std::pin::pin;
use std::rc::Rc;
use std::time::Duration;

use bytes::Bytes;
use hyper::HeaderMap;
use rmcp::model::{ErrorCode, ErrorData};
use serde_json::json;
use tokio::sync::{Notify, oneshot};
use tokio::time::{Instant, sleep_until};

use super::transport::{Source, Transport};
use crate::contract::{Members, ProgressParams, RawId, RawObject};
use crate::limits;
use crate::mcp::{Answer, Progress, Revision, message};
use crate::net::{Parts, SendError};

pub(super) const NOT_A_RESPONSE: &str = "its answer was not a valid MCP response";

/// Why a request has no answer. Each text completes a sentence about the app.
#[derive(Debug)]
pub enum Fault {
    /// It did not run, and might on a new connection.
    Disconnected(String),
    /// It did not run.
    Refused(String),
    /// It may have run.
    Lost(String),
}

impl Fault {
    pub fn too_large() -> Self {
        Self::Lost(format!("its answer was over {}; ask for less at once", limits::MESSAGE_LIMIT))
    }
}

impl From<SendError> for Fault {
    fn from(error: SendError) -> Self {
        match error {
            SendError::NotSent(cause) => Self::Disconnected(format!("{cause:#}")),
            SendError::Lost => Self::Lost("its connection ended before the answer".into()),
        }
    }
}

pub struct Request<'a> {
    pub method: &'static str,
    pub params: Members,
    /// The caller's `_meta`, passed on but for the keys that describe its own leg.
    pub meta: Option<&'a RawObject>,
    pub progress: Option<Rc<Progress>>,
    /// For `Mcp-Name`.
    pub name: Option<&'a str>,
    pub mirrored: HeaderMap,
    /// How long it may go without an answer or progress.
    pub silence: Duration,
}

impl<'a> Request<'a> {
    pub fn new(method: &'static str, params: Members, silence: Duration) -> Self {
        Self { method, params, meta: None, progress: None, name: None, mirrored: HeaderMap::new(), silence }
    }

    /// The tool that it calls, by the app's own name.
    pub fn tool(&self) -> Option<&'a str> {
        self.name.filter(|_| self.method == "tools/call")
    }
}

pub struct Peer {
    pub(super) transport: Transport,
    /// `None` until the handshake has agreed on one.
    revision: Cell<Option<Revision>>,
    /// Counts connections, so that a late fault of an old one cannot break the new one.
    connection: Cell<u64>,
    fault: RefCell<Option<String>>,
    faulted: Notify,
    pending: RefCell<HashMap<u64, Pending>>,
    /// The lists should be fetched again.
    pub(super) stale: Notify,
}

struct Pending {
    outcome: oneshot::Sender<Result<Answer, Fault>>,
    progress: Option<Rc<Progress>>,
    last_progress: Option<Instant>,
}

/// Ids are never shared between peers, nor likely between runs, so a page's late answer matches nothing.
fn next_id() -> u64 {
    thread_local!(static LAST: Cell<u64> = Cell::new(fastrand::u64(..1 << 30)));
    LAST.set(LAST.get() + 1);
    LAST.get()
}

impl Peer {
    pub(super) fn new(source: Source) -> Self {
        Self {
            transport: Transport::new(source),
            revision: Cell::default(),
            connection: Cell::default(),
            fault: RefCell::default(),
            faulted: Notify::new(),
            pending: RefCell::default(),
            stale: Notify::new(),
        }
    }

    pub fn is_from(&self, source: &Source) -> bool {
        self.transport.is_from(source)
    }

    /// The peer that speaks to the page over the link: this one, or the one behind a command's control socket.
    pub fn of_page(&self) -> Option<&Self> {
        match &self.transport {
            Transport::Http(_) => None,
            Transport::Page(_) => Some(self),
            Transport::Command(stdio) => stdio.page.as_deref(),
        }
    }

    pub fn revision(&self) -> Option<Revision> {
        self.revision.get()
    }

    pub fn is_stateless(&self) -> bool {
        self.revision().is_some_and(Revision::is_stateless)
    }

    pub fn running(&self) -> usize {
        self.pending.borrow().len()
    }

    pub(super) fn speak(&self, revision: Option<Revision>) {
        self.connection.set(self.connection.get() + 1);
        self.revision.set(revision);
        self.fault.take();
    }

    pub(super) fn is_broken(&self) -> bool {
        self.fault.borrow().is_some()
    }

    pub(super) fn mark_broken(&self, problem: &str) {
        self.fault.replace(Some(problem.to_owned()));
        self.faulted.notify_waiters();
    }

    pub(super) async fn broken(&self) -> String {
        loop {
            let faulted = self.faulted.notified();
            if let Some(problem) = self.fault.borrow().clone() {
                return problem;
            }
            faulted.await;
        }
    }

    /// Ends the present connection. Over HTTP, requests under way may still be answered.
    pub(super) fn end_session(&self, reason: &str) {
        match &self.transport {
            Transport::Http(http) => http.end_session(self.revision()),
            _ => self.lose_pending(reason),
        }
    }

    pub(super) fn close(&self, reason: &str) {
        self.mark_broken(reason);
        self.lose_pending(reason);
        self.end_session(reason);
    }

    fn lose_pending(&self, reason: &str) {
        for (_, pending) in self.pending.take() {
            _ = pending.outcome.send(Err(Fault::Lost(reason.to_owned())));
        }
    }

    /// Sends a request once. Dropping the future cancels it upstream.
    pub async fn request(&self, mut request: Request<'_>) -> Result<Answer, Fault> {
        let id = next_id();
        let connection = self.connection.get();
        let message = self.write(id, &mut request);
        let (outcome, mut answered) = oneshot::channel();
        self.pending
            .borrow_mut()
            .insert(id, Pending { outcome, progress: request.progress.take(), last_progress: None });
        let _cancel =
            CancelOnDrop { peer: self, id, is_handshake: matches!(request.method, "initialize" | "server/discover") };

        let silence = request.silence;
        let mut carried = pin!(async {
            if let Err(fault) = self.transport.carry(self, id, message, request).await {
                if let (Fault::Disconnected(problem), true) = (&fault, connection == self.connection.get()) {
                    self.mark_broken(problem);
                }
                self.settle(id, Err(fault));
            }
            std::future::pending::<Infallible>().await
        });
        let mut deadline = Instant::now() + silence;
        loop {
            tokio::select! {
                biased;
                never = &mut carried => match never {},
                outcome = &mut answered => return outcome.unwrap_or_else(|_| Err(Fault::Lost("it was closed".into()))),
                () = sleep_until(deadline) => {}
            }
            let last_progress = self.pending.borrow().get(&id).and_then(|pending| pending.last_progress);
            deadline = (last_progress.map(|at| at + silence).filter(|&later| later > deadline)).ok_or_else(|| {
                Fault::Lost(format!("it gave no answer or progress within the limit of {} s", silence.as_secs()))
            })?;
        }
    }

    /// Sends a `TransferRequest` to the page, through its relay if it has one. `None` if it takes no such thing.
    pub async fn transfer(&self, request: Members) -> Result<Option<RawObject>, Fault> {
        match (&self.transport, self.of_page()) {
            (Transport::Http(http), _) => http.transfer(&request).await,
            (_, Some(page)) => Ok(page.request(Request::new("craft.files", request, limits::CALL_SILENCE)).await?.ok()),
            (_, None) => Ok(None),
        }
    }

    fn write(&self, id: u64, request: &mut Request) -> Parts {
        let id = RawId::trusted(id.to_string());
        let mut meta: Members = request.meta.and_then(|meta| meta.parse().ok()).unwrap_or_default();
        meta.retain(|key, _| !message::LEG_KEYS.contains(&key.as_str()));
        if self.is_stateless() {
            meta.extend(message::stateless_meta());
        }
        if request.progress.is_some() {
            meta.insert("progressToken".into(), id.clone().into_value());
        }
        if !meta.is_empty() {
            request.params.insert("_meta".into(), message::object(&meta).into_value());
        }
        message::request(Some(&id), request.method, &request.params)
    }

    pub fn deliver_later(&self, message: Parts) {
        self.transport.deliver_later(self.revision(), message);
    }

    /// For an answer that was too large to take.
    pub(super) fn refuse_oversized(&self, id: Option<&RawId>) {
        id.and_then(own_id).into_iter().for_each(|id| self.settle(id, Err(Fault::too_large())));
    }

    pub(super) fn is_waiting_for(&self, id: u64) -> bool {
        self.pending.borrow().contains_key(&id)
    }

    pub(super) fn settle(&self, id: u64, outcome: Result<Answer, Fault>) {
        if let Some(pending) = self.pending.borrow_mut().remove(&id) {
            _ = pending.outcome.send(outcome);
        }
    }

    /// Takes one message from the upstream. `asked` is the request whose reply it came in, if any.
    pub fn receive(&self, json: &Bytes, asked: Option<u64>) {
        let Ok(envelope) = message::read(json) else {
            if let Some(id) = message::salvage_id(json).as_ref().and_then(own_id) {
                self.settle(id, Err(Fault::Lost(NOT_A_RESPONSE.into())));
            }
            return;
        };
        match (envelope.method.as_deref(), envelope.id, envelope.params) {
            (None, id, _) => {
                let answer = envelope.error.map(Err).or(envelope.result.map(Ok));
                if let (Some(id), Some(answer)) = (id.as_ref().map_or(asked, own_id), answer) {
                    self.settle(id, Ok(answer));
                }
            }
            (Some("ping"), Some(id), _) => {
                self.deliver_later(message::response(Some(&id), &Ok(RawObject::trusted("{}"))))
            }
            (Some(_), Some(id), _) => {
                let error =
                    ErrorData::new(ErrorCode::METHOD_NOT_FOUND, "The gateway declares no client capability.", None);
                self.deliver_later(message::response(Some(&id), &message::refuse(error)));
            }
            (Some("notifications/progress"), None, Some(params)) => _ = self.pass_progress(&params),
            (Some(method), None, _) if method.ends_with("/list_changed") => self.stale.notify_one(),
            _ => {}
        }
    }

    fn pass_progress(&self, params: &RawObject) -> Option<()> {
        let params: ProgressParams = params.parse().ok()?;
        let mut pending = self.pending.borrow_mut();
        let pending = pending.get_mut(&own_id(&params.progress_token)?)?;
        pending.last_progress = Some(Instant::now());
        pending.progress.as_ref()?.send(params.progress, params.total, params.message);
        Some(())
    }
}

/// Some servers echo a number as a string.
fn own_id(id: &RawId) -> Option<u64> {
    std::str::from_utf8(id.bytes()).ok()?.trim_matches('"').parse().ok()
}

struct CancelOnDrop<'a> {
    peer: &'a Peer,
    id: u64,
    is_handshake: bool,
}

impl Drop for CancelOnDrop<'_> {
    fn drop(&mut self) {
        let was_running = self.peer.pending.borrow_mut().remove(&self.id).is_some();
        // In the stateless era, dropping an HTTP request says it already.
        let is_said = self.peer.is_stateless() && matches!(self.peer.transport, Transport::Http(_));
        if was_running && !self.is_handshake && !is_said {
            self.peer.deliver_later(message::notification("notifications/cancelled", &json!({"requestId": self.id})));
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;
    use serde_json::Value;
    use tokio::time::sleep;

    use super::*;
    use crate::link::{Outbox, PageChannel};

    /// Makes a call to a page that reports progress after each pause but the last, and answers after that one.
    /// Returns the outcome, the seconds that it took, and whether the page was told to stop.
    async fn call(pauses: &[u64]) -> (Result<Answer, Fault>, u64, bool) {
        let outbox = Rc::new(Outbox::new());
        let peer = Peer::new(Source::Page(PageChannel::new(outbox.clone(), "app", "page")));
        let sent = async || -> Value {
            let frame = outbox.next().await.unwrap().into_data();
            serde_json::from_slice(frame.rsplit(|&byte| byte == b'\n').next().unwrap()).unwrap()
        };
        let page = async {
            let id = sent().await["id"].take();
            for (step, &pause) in pauses.iter().enumerate() {
                sleep(Duration::from_secs(pause)).await;
                let mut message = match step + 1 < pauses.len() {
                    true => {
                        json!({"method": "notifications/progress", "params": {"progressToken": id, "progress": step}})
                    }
                    false => json!({"id": id, "result": {}}),
                };
                message["jsonrpc"] = "2.0".into();
                peer.receive(&message.to_string().into(), None);
            }
        };
        let (progress, _updates) = Progress::new(RawId::trusted("1"));
        let request = Request::new("tools/call", Members::new(), limits::CALL_SILENCE);
        let began = Instant::now();
        let asked = peer.request(Request { progress: Some(progress), ..request });
        let ((outcome, seconds), ()) = tokio::join!(asked.map(|outcome| (outcome, began.elapsed().as_secs())), page);
        assert_eq!(peer.running(), 0);
        (outcome, seconds, sent().now_or_never().is_some_and(|sent| sent["method"] == "notifications/cancelled"))
    }

    #[tokio::test(start_paused = true)]
    async fn a_call_lasts_while_it_is_never_silent_for_ten_minutes() {
        assert!(matches!(call(&[599]).await, (Ok(Ok(_)), 599, false)));
        assert!(matches!(call(&[599, 599, 599]).await, (Ok(Ok(_)), 1797, false)));
    }

    #[tokio::test(start_paused = true)]
    async fn ten_minutes_of_silence_end_a_call_and_cancel_it() {
        for (pauses, end) in [(&[601][..], 600), (&[100, 601], 700)] {
            let (outcome, seconds, was_cancelled) = call(pauses).await;
            assert!(matches!(outcome, Err(Fault::Lost(cause)) if cause.contains("limit of 600 s")));
            assert_eq!((seconds, was_cancelled), (end, true));
        }
    }
}
