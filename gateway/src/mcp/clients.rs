//! The little that is kept about clients, all of it bounded. A session id carries its revision and its client's
//! name, so it needs no record and outlives a restart.

use std::cell::RefCell;
use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use futures_util::future::{AbortHandle, AbortRegistration};
use indexmap::IndexMap;
use tokio::sync::Notify;
use tokio::time::{Instant, sleep, timeout};

use super::caller::CLAUDE_CODE;
use super::{Agent, Caller, Revision};
use crate::bounded::Bounded;
use crate::contract::RawId;
use crate::text::random_hex;

const REMEMBERED: usize = 1024;
const STREAMS: usize = 512;
/// A cancellation can overtake its call, which travels on another connection.
const OVERTAKING_TIME: Duration = Duration::from_secs(2);
/// Claude Code lists again at most once a second, and needs a moment more to offer the tools to its model.
const RELIST_TIME: Duration = Duration::from_millis(1500);
/// Claude Code opens its notice stream up to this long after it connects.
const FIRST_STREAM_TIME: Duration = Duration::from_millis(1500);
const SETTLE_TIME: Duration = Duration::from_millis(150);

type CallKey = (String, RawId);

pub struct Clients {
    /// Marks the sessions that this process began.
    run: String,
    ended: RefCell<VecDeque<String>>,
    calls: RefCell<HashMap<CallKey, AbortHandle>>,
    early_cancels: RefCell<VecDeque<(CallKey, Instant)>>,
    streams: RefCell<VecDeque<(String, AbortHandle)>>,
    listers: RefCell<IndexMap<String, Lister>>,
    relisted: Notify,
}

#[derive(Clone, Copy)]
struct Lister {
    /// The edition of the tool list that it last fetched.
    edition: u64,
    ignores_notices: bool,
}

impl Clients {
    pub fn new() -> Self {
        Self {
            run: random_hex::<4>(),
            ended: RefCell::default(),
            calls: RefCell::default(),
            early_cancels: RefCell::default(),
            streams: RefCell::default(),
            listers: RefCell::default(),
            relisted: Notify::new(),
        }
    }

    pub fn new_session(&self, revision: Revision, client_name: Option<&str>) -> String {
        let name = plain_name(client_name.unwrap_or_default());
        format!("{}.{}{}.{name}", revision.as_str(), self.run, random_hex::<12>())
    }

    /// The session's revision, or `None` if the id is not one of ours or was ended.
    pub fn session_revision(&self, session: &str) -> Option<Revision> {
        let mut parts = session.split('.');
        let (revision, random) = (parts.next()?, parts.next()?);
        let is_live = random.len() == 32 && !self.ended.borrow().iter().any(|ended| ended == session);
        Revision::served(revision).filter(|_| is_live)
    }

    pub fn end_session(&self, session: &str) {
        self.ended.borrow_mut().push_bounded(session.to_owned(), 64);
        self.close_streams(session);
        self.listers.borrow_mut().shift_remove(session);
        let calls = self.calls.borrow();
        calls.iter().filter(|((owner, _), _)| owner == session).for_each(|(_, call)| call.abort());
    }

    /// Makes a request cancellable by its id until the guard is dropped.
    pub fn track_call(&'static self, session: &str, id: &RawId) -> (TrackedCall, AbortRegistration) {
        let key = (session.to_owned(), id.clone());
        let (handle, registration) = AbortHandle::new_pair();
        let mut early = self.early_cancels.borrow_mut();
        while early.front().is_some_and(|(_, at)| at.elapsed() > OVERTAKING_TIME) {
            early.pop_front();
        }
        if let Some(index) = early.iter().position(|(cancelled, _)| *cancelled == key) {
            early.remove(index);
            handle.abort();
        }
        self.calls.borrow_mut().insert(key.clone(), handle);
        (TrackedCall { clients: self, key }, registration)
    }

    pub fn cancel(&self, session: &str, id: &RawId) {
        // Copied, so that a remembered id does not keep its whole request alive.
        let key = (session.to_owned(), RawId::trusted(id.bytes()[..id.bytes().len().min(256)].to_vec()));
        match self.calls.borrow().get(&key) {
            Some(call) => call.abort(),
            None => _ = self.early_cancels.borrow_mut().push_bounded((key, Instant::now()), 256),
        }
    }

    /// Records a notice stream until the guard is dropped. A session keeps only its newest, so that it hears each
    /// notice once; and past the limit, the oldest stream of all makes way.
    pub fn track_stream(&'static self, agent: &Agent) -> (TrackedStream, AbortRegistration) {
        if agent.has_session {
            self.close_streams(&agent.client);
        }
        let (handle, registration) = AbortHandle::new_pair();
        let evicted = self.streams.borrow_mut().push_bounded((agent.client.clone(), handle.clone()), STREAMS);
        evicted.inspect(|(_, stream)| stream.abort());
        (TrackedStream { clients: self, handle }, registration)
    }

    fn close_streams(&self, session: &str) {
        self.streams.borrow().iter().filter(|(owner, _)| owner == session).for_each(|(_, stream)| stream.abort());
    }

    pub fn note_listed(&self, agent: &Agent, edition: u64) {
        let mut listers = self.listers.borrow_mut();
        listers.insert(agent.client.clone(), Lister { edition, ignores_notices: false });
        if listers.len() > REMEMBERED {
            listers.drain(..REMEMBERED / 4);
        }
        self.relisted.notify_waiters();
    }

    /// Whether the list may have changed while this client had no stream to hear of it.
    pub fn may_have_missed(&self, agent: &Agent, edition: u64) -> bool {
        match self.lister(agent) {
            Some(lister) => lister.edition != edition,
            None => agent.has_session && !agent.client.contains(&format!(".{}", self.run)),
        }
    }

    /// A change notice races the result of the call that caused it, and the model would then not see the new tools.
    /// So this waits for the client to list again, unless it has shown that it never does.
    pub async fn wait_until_listed(&self, caller: &Caller, edition: u64) {
        let agent = &caller.agent;
        let is_behind = || self.lister(agent).is_some_and(|lister| lister.edition < edition && !lister.ignores_notices);
        let patience = match self.streams.borrow().iter().any(|(owner, _)| *owner == agent.client) {
            _ if !is_behind() => return,
            true => RELIST_TIME,
            false if caller.name() == CLAUDE_CODE => FIRST_STREAM_TIME + RELIST_TIME,
            false => return,
        };
        let relisted = async {
            while is_behind() {
                self.relisted.notified().await;
            }
        };
        if timeout(patience, relisted).await.is_ok() {
            sleep(SETTLE_TIME).await;
        } else if let Some(lister) = self.listers.borrow_mut().get_mut(&agent.client) {
            lister.ignores_notices = true;
        }
    }

    fn lister(&self, agent: &Agent) -> Option<Lister> {
        self.listers.borrow().get(&agent.client).copied()
    }
}

impl Agent {
    pub fn is_gemini(&self) -> bool {
        self.name_in_session().starts_with("gemini-cli")
    }

    pub(super) fn name_in_session(&self) -> &str {
        self.client.splitn(3, '.').nth(2).filter(|_| self.has_session).unwrap_or_default()
    }
}

pub struct TrackedCall {
    clients: &'static Clients,
    key: CallKey,
}

impl Drop for TrackedCall {
    fn drop(&mut self) {
        self.clients.calls.borrow_mut().remove(&self.key);
    }
}

pub struct TrackedStream {
    clients: &'static Clients,
    handle: AbortHandle,
}

impl Drop for TrackedStream {
    fn drop(&mut self) {
        self.handle.abort();
        self.clients.streams.borrow_mut().retain(|(_, stream)| !stream.is_aborted());
    }
}

/// A client's own name, in characters that are safe in a header and cannot pose as more text.
pub(super) fn plain_name(name: &str) -> String {
    name.chars().take(40).map(|letter| if letter.is_ascii_alphanumeric() { letter } else { '-' }).collect()
}
