//! The MCP server behind an app: connected, listed, and connected again whenever it is lost.

mod command;
mod handshake;
mod http;
mod lists;
mod peer;
mod transport;

use std::cell::{Cell, RefCell};
use std::convert::Infallible;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Mutex, Notify};
use tokio::task::AbortHandle;
use tokio::time::{Instant, sleep, timeout};

pub use self::command::{
    Child, Command, Launch, OUR_SECRETS, Orphan, all_ended as all_commands_ended, is_control_port, keep_last_line,
};
pub use self::peer::{Fault, Peer, Request};
pub use self::transport::Source;
use self::transport::Transport;
use crate::catalog::{AppCatalog, Offer};
use crate::connections::Remote;
use crate::files::Exports;

const FIRST_RETRY: Duration = Duration::from_millis(100);
const LATE_RETRY: Duration = Duration::from_secs(2);
const LONGEST_PAUSE: Duration = Duration::from_secs(30);

type OnChange = dyn Fn(Option<&Arc<AppCatalog>>);

pub struct Upstream {
    pub peer: Rc<Peer>,
    /// Calls that the app turned away as busy queue here.
    pub turn: Arc<Mutex<()>>,
    pub started: Instant,
    pub exports: Exports,
    app: String,
    title: Option<String>,
    /// The last good catalog. It stays while the upstream is down.
    catalog: RefCell<Option<Arc<AppCatalog>>>,
    is_listed: Cell<bool>,
    problem: RefCell<Option<String>>,
    round_ended: Notify,
    on_change: Box<OnChange>,
    task: RefCell<Option<AbortHandle>>,
}

impl Upstream {
    /// `on_change` runs whenever the state changes, with the catalog if that is new.
    pub fn start(
        app: &str,
        title: Option<&str>,
        source: Source,
        on_change: impl Fn(Option<&Arc<AppCatalog>>) + 'static,
    ) -> Rc<Self> {
        let upstream = Rc::new(Self {
            peer: Rc::new(Peer::new(source)),
            turn: Arc::default(),
            started: Instant::now(),
            exports: Exports::default(),
            app: app.to_owned(),
            title: title.map(str::to_owned),
            catalog: RefCell::default(),
            is_listed: Cell::new(false),
            problem: RefCell::default(),
            round_ended: Notify::new(),
            on_change: Box::new(on_change),
            task: RefCell::default(),
        });
        upstream.task.replace(Some(tokio::task::spawn_local(upstream.clone().supervise()).abort_handle()));
        upstream
    }

    /// Ends the upstream, and its running calls with `reason`.
    pub fn close(&self, reason: &str) {
        self.task.take().inspect(AbortHandle::abort);
        self.is_listed.set(false);
        self.peer.close(reason);
        self.round_ended.notify_waiters();
    }

    pub fn is_closed(&self) -> bool {
        self.task.borrow().is_none()
    }

    pub fn is_connected(&self) -> bool {
        self.is_listed.get() && !self.peer.is_broken()
    }

    /// Whether it takes calls. A provider's own tools work while its server is away.
    pub fn is_ready(&self) -> bool {
        let is_tried = || self.problem.borrow().is_some() && self.catalog.borrow().is_some();
        self.is_connected() || (self.remote().is_some_and(Remote::stands_alone) && is_tried())
    }

    fn remote(&self) -> Option<&Remote> {
        self.peer.transport.remote()
    }

    /// Makes a connection's catalog anew from what its server last listed.
    pub fn reoffer(&self) {
        if let Some(remote) = self.remote().filter(|_| self.catalog.borrow().is_some()) {
            self.catalog.replace(Some(Arc::new(AppCatalog::build(self.app.clone(), remote.last_offer()))));
            (self.on_change)(self.catalog().as_ref());
        }
    }

    pub fn catalog(&self) -> Option<Arc<AppCatalog>> {
        self.catalog.borrow().clone()
    }

    pub fn title(&self) -> String {
        let listed = self.catalog().map(|catalog| catalog.offer.title.clone());
        listed.or_else(|| self.title.clone()).unwrap_or_else(|| self.app.clone())
    }

    pub fn advice(&self) -> String {
        self.peer.transport.advice()
    }

    /// Why the last attempt to connect failed.
    pub fn problem(&self) -> Option<String> {
        self.problem.borrow().clone()
    }

    /// Asks for an attempt to connect, or a fresh listing if connected, and waits for its outcome.
    pub async fn next_round(&self) {
        let ended = self.round_ended.notified();
        self.peer.stale.notify_one();
        ended.await;
    }

    async fn supervise(self: Rc<Self>) {
        let mut retry = FIRST_RETRY;
        loop {
            let began = Instant::now();
            let Err(problem) = tokio::select! {
                biased;
                problem = self.peer.transport.run(&self.peer) => Err(problem),
                ended = self.attend() => ended,
            };
            self.peer.end_session(&problem);
            if let Some(remote) = self.remote() {
                Box::pin(self.back_off(remote, problem)).await;
                continue;
            }
            if self.is_listed.replace(false) {
                // It worked until now, so it is only reported if connecting again fails.
                (self.on_change)(None);
                retry = FIRST_RETRY;
                sleep(FIRST_RETRY.saturating_sub(began.elapsed())).await;
                continue;
            }
            self.note_problem(problem);
            self.end_round(None);
            // An attempt that was costly, such as an endless list, is repeated less often.
            _ = timeout(retry.max(began.elapsed() * 2).min(LONGEST_PAUSE), self.peer.stale.notified()).await;
            let is_command = matches!(self.peer.transport, Transport::Command(_));
            retry = (retry * 2).min(if is_command { LONGEST_PAUSE } else { LATE_RETRY });
        }
    }

    /// Another's server is tried less and less often, unless a call needs it.
    async fn back_off(&self, remote: &Remote, problem: String) {
        if self.is_listed.replace(false) {
            (self.on_change)(None);
        } else {
            let fresh = if remote.stands_alone() { self.take(remote.last_offer()).await } else { None };
            self.note_problem(problem);
            // Whoever has asked for an attempt meanwhile gets the outcome of this one.
            futures_util::FutureExt::now_or_never(self.peer.stale.notified());
            self.end_round(fresh.as_ref());
        }
        _ = timeout(remote.next_pause(), self.peer.stale.notified()).await;
    }

    fn note_problem(&self, problem: String) {
        if self.problem.replace(Some(problem.clone())).as_ref() != Some(&problem) {
            tracing::warn!("{}: {problem}", self.app);
        }
    }

    /// Connects and keeps the catalog fresh, until that stops working.
    async fn attend(&self) -> Result<Infallible, String> {
        let greeting = handshake::greet(&self.peer).await?;
        let listening = Notify::new();
        let follow_lists = async {
            if greeting.announces_changes() {
                // A change between the listing and the stream's opening would go unheard.
                _ = timeout(FIRST_RETRY, listening.notified()).await;
            }
            loop {
                let began = Instant::now();
                futures_util::FutureExt::now_or_never(self.peer.stale.notified());
                match self.load(&greeting).await {
                    Ok(fresh) => self.end_round(fresh.as_ref()),
                    Err(problem) if !self.is_listed.get() => return problem,
                    Err(problem) => {
                        tracing::warn!("{}: keeping the last good list: {problem}", self.app);
                        self.end_round(None);
                        match self.remote().map(Remote::next_pause) {
                            Some(pause) => _ = timeout(pause, self.peer.stale.notified()).await,
                            None => sleep(LATE_RETRY).await,
                        }
                        self.peer.stale.notify_one();
                    }
                }
                // However often an app announces changes, listing it takes a small share of our time.
                sleep((began.elapsed() * 4).clamp(Duration::from_millis(20), LATE_RETRY)).await;
                self.peer.stale.notified().await;
            }
        };
        tokio::select! {
            biased;
            problem = self.peer.broken() => Err(problem),
            never = self.peer.transport.keep_watch(&self.peer, greeting.announces_changes(), &listening) => match never {},
            problem = follow_lists => Err(problem),
        }
    }

    /// Returns the catalog if it differs from the last one.
    async fn load(&self, greeting: &handshake::Greeting) -> Result<Option<Arc<AppCatalog>>, String> {
        let title = self.title.as_ref().or(greeting.title.as_ref()).unwrap_or(&self.app);
        let mut offer = lists::fetch(&self.peer, greeting, title.clone()).await;
        if let Some(remote) = self.remote() {
            offer = remote.offer(offer, !self.peer.is_broken());
        }
        let fresh = self.take(offer?).await;
        if !self.is_listed.replace(true) {
            tracing::info!("{}: connected", self.app);
        }
        self.problem.take();
        Ok(fresh)
    }

    async fn take(&self, offer: Offer) -> Option<Arc<AppCatalog>> {
        if self.catalog().is_some_and(|catalog| catalog.offer == offer) {
            return None;
        }
        let fresh = AppCatalog::build_off_thread(self.app.clone(), offer).await;
        self.catalog.replace(Some(fresh.clone()));
        Some(fresh)
    }

    fn end_round(&self, fresh: Option<&Arc<AppCatalog>>) {
        (self.on_change)(fresh);
        self.round_ended.notify_waiters();
    }
}
