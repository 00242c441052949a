//! The visit from the allowed origin: the handshake as a panel plays it, up to the state `on`.

use std::rc::Rc;
use std::time::Duration;

use anyhow::{Result, anyhow};
use tokio::time::Instant;

use super::cdp::Cdp;
use super::messages::{self, Said};
use super::report::Report;
use super::tab::{Frame, Heard, Tab};
use super::{Plan, origin, rules};
use crate::contract::{self, EmbedSession, KnownPageState, PageState, RelaySession};
use crate::text::quote_fault;

/// A page gets this long to load, even when answers are given less.
pub const LOAD_TIME: Duration = Duration::from_secs(30);
/// How long a state other than `connecting` is given to pass.
const BRIEF: Duration = Duration::from_secs(3);

pub struct Visit<'a> {
    pub tab: Tab,
    pub plan: &'a Plan,
    pub report: &'a Report,
    /// The relay key that hellos carry.
    pub offer: Option<RelaySession>,
    /// From the page's load to its first answer.
    answer_time: Option<Duration>,
}

impl<'a> Visit<'a> {
    pub async fn begin(cdp: &Rc<Cdp>, plan: &'a Plan, report: &'a Report) -> Result<Self> {
        let tab = Tab::open(cdp, &plan.parent, &plan.page, "").await?;
        Ok(Self { tab, plan, report, offer: None, answer_time: None })
    }

    pub fn has_answered(&self) -> bool {
        self.answer_time.is_some()
    }

    /// Returns how long the page took to answer.
    pub fn end(self) -> Option<Duration> {
        self.answer_time
    }

    /// The next message to the parent, validated.
    pub async fn next(&mut self, deadline: Instant) -> Option<Said> {
        loop {
            if let Heard::Message(Frame::Parent, json) = self.tab.next(deadline).await? {
                return Some(messages::read(&json, self.report));
            }
        }
    }

    pub async fn next_session(&mut self, deadline: Instant) -> Option<EmbedSession> {
        loop {
            if let Said::Session(session) = self.next(deadline).await? {
                return Some(session);
            }
        }
    }

    /// Returns the page's last session, if it gave a valid one.
    pub async fn connect(&mut self) -> Result<Option<EmbedSession>> {
        let Some(mut session) = self.first_session().await else { return Ok(None) };
        if let Some(relay) = self.plan.relay.as_ref().filter(|_| session.direct != Some(true)) {
            let key = relay.mint(&session.app).await.map_err(|cause| anyhow!("the relay gave no key: {cause}"))?;
            [&key.tab, &key.mcp].into_iter().for_each(|url| self.report.hide_url(url));
            self.offer = Some(key);
            self.tab.greet(Frame::Parent, self.offer.clone());
            session = self.next_session(Instant::now() + self.plan.patience).await.unwrap_or(session);
        }
        let began = Instant::now();
        while state(&session) != Some(KnownPageState::On) {
            let is_on_its_way = state(&session) == Some(KnownPageState::Connecting);
            let patience = if is_on_its_way { self.plan.patience } else { self.plan.patience.min(BRIEF) };
            let Some(next) = self.next_session(began + patience).await else { break };
            session = next;
        }
        self.judge_state(&session);
        Ok(Some(session))
    }

    async fn first_session(&mut self) -> Option<EmbedSession> {
        let mut deadline = Instant::now() + self.plan.patience.max(LOAD_TIME);
        let mut loaded_at = None;
        loop {
            let said = match self.tab.next_greeting(deadline).await? {
                Heard::Failed => return None,
                Heard::Loaded => {
                    deadline = *loaded_at.get_or_insert_with(Instant::now) + self.plan.patience;
                    continue;
                }
                Heard::Message(Frame::Parent, json) => messages::read(&json, self.report),
                _ => continue,
            };
            // A panel hears nothing before the frame has loaded.
            let Some(loaded_at) = loaded_at.filter(|_| !matches!(said, Said::Mcp(_) | Said::Other)) else { continue };
            self.answer_time = Some(loaded_at.elapsed());
            self.report.tried(rules::MESSAGE);
            if let Said::Refused = said {
                let parent = origin(&self.plan.parent);
                let fix = format!("Add {parent} to its origins, or name your window's origin with --origin.");
                self.report.error(rules::ALLOWED_ORIGIN, "", &format!("The page refused {parent}."), &fix);
            }
            let Said::Session(session) = said else { return None };
            self.report.tried(rules::ALLOWED_ORIGIN);
            return Some(session);
        }
    }

    fn judge_state(&self, session: &EmbedSession) {
        self.report.tried(rules::STATE);
        let mut facts = self.report.facts.borrow_mut();
        (facts.app, facts.title) = (Some(session.app.clone()), Some(session.title.clone()));
        drop(facts);
        let is_relayed = session.direct != Some(true);
        let fix = match state(session) {
            Some(KnownPageState::On) => return,
            Some(KnownPageState::Off | KnownPageState::Expired) if is_relayed && self.offer.is_none() => {
                "If it waits for a relay key, pass --relay URL with CRAFT_RELAY_TOKEN set. If it serves its own tools, send direct: true and the state on."
            }
            Some(KnownPageState::Connecting) if is_relayed => {
                "Check that the relay is up and that the browser can reach it."
            }
            Some(KnownPageState::Replaced) => "Close the other tabs that use its relay key.",
            _ => "Send the session again with the state on as soon as the page is ready for calls.",
        };
        let says = session.error.as_ref().map(|error| format!(" It says: {}.", quote_fault(error))).unwrap_or_default();
        let problem = format!("The page stayed in the state {}.{says}", contract::to_json(&session.state));
        self.report.error(rules::STATE, "state", &problem, fix);
    }

    /// A panel greets the page again when the workspace or the relay key changes.
    pub async fn greet_again(&mut self) {
        self.report.tried(rules::ANSWER);
        self.tab.greet(Frame::Parent, self.offer.clone());
        if self.next_session(Instant::now() + self.plan.patience).await.is_none() {
            let fix = "Keep listening after the first hello, and answer each one.";
            self.report.error(rules::ANSWER, "", "The page answered the first hello, but not a later one.", fix);
        }
    }
}

pub fn state(session: &EmbedSession) -> Option<KnownPageState> {
    match session.state {
        PageState::KnownPageState(state) => Some(state),
        _ => None,
    }
}
