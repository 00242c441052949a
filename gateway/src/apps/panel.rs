//! What the gateway knows of one panel.

use std::rc::Rc;
use std::time::Duration;

use tokio::time::Instant;
use url::Url;

use super::questions::Questions;
use super::relay::time_left;
use super::turns::Turns;
use crate::contract::{self, EmbedSession, KnownPageState, PageState, PageToPanel, PanelState, ViewCommand};
use crate::files::Loans;
use crate::net;
use crate::sites::Spec;
use crate::upstream::Upstream;

/// A page that has been connecting for this long gets a note.
const SLOW_CONNECT: Duration = Duration::from_secs(5);

pub struct Panel {
    pub state: PanelState,
    pub answer: Option<Answer>,
    answered_at: Instant,
    pub upstream: Option<Rc<Upstream>>,
    pub obstacle: Option<Obstacle>,
    pub is_paused: bool,
    pub loans: Loans,
    pub questions: Questions,
    pub turns: Turns,
    /// What the panel was last told to show.
    pub view: Option<ViewCommand>,
    /// Whether the present document has ever had an upstream.
    was_reached: bool,
}

/// Why a panel cannot be given its page.
pub enum Obstacle {
    Fault(String),
    Untrusted { spec: Box<Spec>, outside: Url },
}

pub enum Answer {
    Session(EmbedSession),
    Refused,
    Malformed(String),
}

/// How a page says that it can be reached.
pub enum PageSource {
    Direct,
    Relay(Url),
}

impl Panel {
    pub fn new(state: PanelState) -> Self {
        let answer = read_answer(&state);
        Self {
            state,
            answer,
            answered_at: Instant::now(),
            upstream: None,
            obstacle: None,
            is_paused: false,
            loans: Loans::default(),
            questions: Questions::default(),
            turns: Turns::default(),
            view: None,
            was_reached: false,
        }
    }

    pub fn update(&mut self, state: PanelState) {
        if state.page != self.state.page {
            self.close_upstream("its page reloaded, so the app restarted");
            self.loans.drop_uploads();
            self.was_reached = false;
        }
        if state.answer != self.state.answer {
            self.answer = read_answer(&state);
            self.answered_at = Instant::now();
            self.turns.is_greeted = false;
        }
        if state.phase != self.state.phase {
            self.view = None;
        }
        self.state = state;
    }

    pub fn set_upstream(&mut self, upstream: Rc<Upstream>) {
        self.close_upstream("its relay key or its command changed");
        self.upstream = Some(upstream);
        self.was_reached = true;
    }

    pub fn close_upstream(&mut self, reason: &str) {
        self.upstream.take().inspect(|upstream| upstream.close(reason));
    }

    /// The document that calls are meant for. One that never connected, such as a sign-in page, is not it.
    pub fn live_page(&self) -> Option<&str> {
        self.state.page.as_deref().filter(|_| self.was_reached)
    }

    pub fn session(&self) -> Option<&EmbedSession> {
        match &self.answer {
            Some(Answer::Session(session)) => Some(session),
            _ => None,
        }
    }

    fn session_in(&self, state: KnownPageState) -> Option<&EmbedSession> {
        self.session().filter(|session| session.state == PageState::KnownPageState(state))
    }

    pub fn is(&self, state: KnownPageState) -> bool {
        self.session_in(state).is_some()
    }

    /// `None` unless the page is ready for calls.
    pub fn page_source(&self) -> Option<PageSource> {
        let session = self.session_in(KnownPageState::On)?;
        if session.direct == Some(true) {
            return Some(PageSource::Direct);
        }
        let url = net::parse_web_url(session.mcp.as_ref()?).ok()?;
        session.expires.is_none_or(|expires| !time_left(expires).is_zero()).then_some(PageSource::Relay(url))
    }

    pub fn is_long_connecting(&self) -> bool {
        self.answered_at.elapsed() >= SLOW_CONNECT
    }

    /// When the passing of time alone will change the panel's standing.
    pub fn next_change(&self, now: Instant) -> Option<Instant> {
        let slow = self.session_in(KnownPageState::Connecting).map(|_| self.answered_at + SLOW_CONNECT);
        let expiry = self.session().and_then(|session| session.expires).map(|expires| now + time_left(expires));
        slow.into_iter().chain(expiry).filter(|&at| at > now).min()
    }
}

impl Drop for Panel {
    fn drop(&mut self) {
        self.close_upstream("its panel was closed");
    }
}

fn read_answer(state: &PanelState) -> Option<Answer> {
    let value = serde_json::from_str(state.answer.as_ref()?).map_err(|error| format!("it cannot be read ({error})"));
    match value.and_then(|value| contract::read_message(&value)) {
        Ok(Some(PageToPanel::EmbedSession(session))) => Some(Answer::Session(session)),
        Ok(Some(PageToPanel::EmbedRefused(_))) => Some(Answer::Refused),
        Ok(_) => None,
        Err(cause) => Some(Answer::Malformed(cause)),
    }
}
