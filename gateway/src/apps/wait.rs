//! Holds a request in the gateway until its app can take it, telling the caller why.

use std::path::Path;
use std::pin::pin;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, timeout_at};

use super::questions::Place;
use super::route::{Errand, Route};
use super::standing::Hold;
use super::{Failure, PanelRef, status};
use crate::catalog::AppCatalog;
use crate::mcp::Caller;
use crate::oversight::Recording;
use crate::server::Gateway;
use crate::upstream::Upstream;

/// A hold shorter than this is not worth a word.
const FIRST_WORD: Duration = Duration::from_millis(500);
const NEXT_WORD: Duration = Duration::from_secs(5);
const BROWSER_START: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Call,
    Open,
}

pub struct Wait<'a> {
    gateway: &'static Gateway,
    caller: &'a Caller,
    errand: Errand<'a>,
    deadline: Instant,
    next_word: Instant,
    /// The call's entry in the timeline, which is told where it goes.
    pub recording: Option<Recording>,
    /// The reason for the present hold, and when it began.
    held: Option<(String, Instant)>,
}

impl<'a> Wait<'a> {
    pub fn new(gateway: &'static Gateway, caller: &'a Caller, app: &'a str, purpose: Purpose) -> Self {
        let now = Instant::now();
        let errand = Errand::new(caller.agent.workspace.as_deref(), app, purpose);
        Self {
            gateway,
            caller,
            errand,
            deadline: now + caller.patience(),
            next_word: now + FIRST_WORD,
            recording: None,
            held: None,
        }
    }

    /// The window that serves the agent, if it is not one of the agent's own workspace.
    pub fn foreign_window(&self) -> Option<&str> {
        self.errand.foreign_window.as_deref()
    }

    /// The panel that the request goes to, unless its app has none.
    pub fn panel(&self) -> Option<PanelRef> {
        Some(PanelRef { window: self.errand.window.clone()?, app: self.errand.app.to_owned() })
    }

    pub fn caller(&self) -> &'a Caller {
        self.caller
    }

    /// The app's panel, else the agent's own window. Another project's window is no place to ask.
    pub fn place_to_ask(&self) -> Option<Place> {
        self.panel().map(Place::Panel).or_else(|| {
            let windows = self.gateway.apps.windows.borrow();
            let (fitting, is_own) = windows.fitting(self.workspace(), false);
            let fitting = fitting.into_iter().map(|index| &windows.all[index]);
            let fitting = fitting.filter(|window| is_own || self.workspace().is_none() || window.folders.is_empty());
            let best =
                fitting.filter(|window| window.is_linked()).max_by_key(|window| (window.is_awake(), window.focused_at));
            Some(Place::Window(best?.id.clone()))
        })
    }

    pub async fn until_ready(&mut self) -> Result<(Rc<Upstream>, Arc<AppCatalog>), Failure> {
        let mut tried: Option<Rc<Upstream>> = None;
        loop {
            if self.gateway.life.is_closing() {
                return Err(Failure::NotRun("the gateway is stopping. Try again in a moment.".into()));
            }
            match self.route()? {
                Route::Ready(upstream) if upstream.is_ready() => {
                    let catalog = upstream.catalog().expect("a ready upstream has been listed");
                    return Ok((upstream, catalog));
                }
                Route::Ready(upstream) => {
                    if tried.replace(upstream.clone()).is_some_and(|tried| Rc::ptr_eq(&tried, &upstream))
                        && let Some(problem) = status::upstream_problem(&upstream)
                    {
                        return Err(Failure::NotRun(problem));
                    }
                    let reason = format!("Connecting to {}.", upstream.title());
                    Box::pin(self.during(&reason, upstream.next_round())).await?;
                }
                Route::Hold(hold) => Box::pin(self.hold(hold)).await?,
                Route::NoWindow => Box::pin(self.hold(self.without_window()?)).await?,
            }
        }
    }

    fn route(&mut self) -> Result<Route, Failure> {
        let apps = &self.gateway.apps;
        if let Some(upstream) = apps.attached(self.errand.app) {
            return Ok(Route::Ready(upstream));
        }
        let route = apps.windows.borrow_mut().route(&mut self.errand, Instant::now());
        self.recording.iter().zip(&self.errand.window).for_each(|(recording, window)| recording.routed_to(window));
        if !matches!(route, Ok(Route::Ready(_))) {
            // Routing may have sent a ping, whose deadline must be kept.
            apps.clock.notify_one();
        }
        match route {
            Ok(Route::NoWindow) | Err(Failure::NoSuch(_)) => {
                match status::find_title(self.gateway, self.workspace(), self.errand.app)? {
                    _ if self.errand.purpose == Purpose::Open => Ok(Route::NoWindow),
                    title => Err(Failure::NotRun(format!(
                        "{title} is not open. Call craft_open with app \"{}\" first.",
                        self.errand.app
                    ))),
                }
            }
            route => route,
        }
    }

    fn workspace(&self) -> Option<&Path> {
        self.caller.agent.workspace.as_deref()
    }

    fn without_window(&self) -> Result<Hold, Failure> {
        let workspace = self.gateway.apps.workbench_workspace(self.workspace());
        // No ticket here: it would let the agent sign in as the person.
        let advice = "Ask the user to open this project in an editor with the Craft extension, or to run \
            `craft-gateway open` and visit the address that it prints. Then call craft_open again.";
        let may_launch = !self.gateway.apps.windows.borrow().has_seen_remote();
        if !(may_launch && self.gateway.workbench.launch(workspace)) {
            return Err(Failure::NotRun(format!("no window is open to show it. {advice}")));
        }
        Ok(Hold {
            reason: format!("The workbench was sent to the user's browser, and has not appeared yet. {advice}"),
            patience: BROWSER_START,
        })
    }

    async fn hold(&mut self, Hold { reason, patience }: Hold) -> Result<(), Failure> {
        let since =
            self.held.take().filter(|(earlier, _)| *earlier == reason).map_or_else(Instant::now, |(_, since)| since);
        self.held = Some((reason.clone(), since));
        let changed = timeout_at(since + patience, self.gateway.apps.changed.notified());
        if Instant::now() >= since + patience {
            return Err(Failure::NotRun(reason));
        }
        self.during(&reason, changed).await.map(drop)
    }

    /// Awaits `work` for as long as the caller can be kept waiting.
    pub async fn during<T>(&mut self, reason: &str, work: impl Future<Output = T>) -> Result<T, Failure> {
        let mut work = pin!(work);
        loop {
            let now = Instant::now();
            if now >= self.deadline {
                let seconds = self.caller.patience().as_secs();
                return Err(Failure::NotRun(format!(
                    "{reason} The gateway waited for its limit of {seconds} s; it is safe to try again."
                )));
            }
            if now >= self.next_word {
                self.caller.tell(reason);
                self.next_word = now + NEXT_WORD;
            }
            if let Ok(done) = timeout_at(self.next_word.min(self.deadline), &mut work).await {
                return Ok(done);
            }
        }
    }
}
