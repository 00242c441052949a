//! Picks the window, and so the instance of an app, that a request goes to.

use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use tokio::time::Instant;

use super::standing::{self, Hold};
use super::turns::Claim;
use super::window::Window;
use super::{Failure, Purpose, Windows};
use crate::contract::{AppState, LinkCommand, OpenCommand, PanelPhase};
use crate::limits;
use crate::upstream::Upstream;

const PANEL_START: Duration = Duration::from_secs(30);

pub enum Route {
    /// The page is ready. Its upstream may still be connecting.
    Ready(Rc<Upstream>),
    Hold(Hold),
    NoWindow,
}

/// One request's wish, and what has been done for it so far.
pub struct Errand<'a> {
    pub workspace: Option<&'a Path>,
    pub app: &'a str,
    pub purpose: Purpose,
    pub foreign_window: Option<String>,
    /// The window that it was last routed to.
    pub window: Option<String>,
    pub claim: Option<Rc<Claim>>,
    /// The page that the call is meant for, once there is one.
    page: Option<String>,
    /// The link that was told to show the panel.
    shown_on: Option<u64>,
}

impl<'a> Errand<'a> {
    pub fn new(workspace: Option<&'a Path>, app: &'a str, purpose: Purpose) -> Self {
        Self { workspace, app, purpose, claim: None, foreign_window: None, window: None, page: None, shown_on: None }
    }
}

impl Windows {
    /// Decides from the present state alone, so a held request simply asks again after every change.
    pub fn route(&mut self, errand: &mut Errand, now: Instant) -> Result<Route, Failure> {
        let claim = errand.claim.take();
        let Some((index, is_own)) = self.choose(errand) else {
            return if errand.page.is_some() { Err(restarted(errand.app, "was closed")) } else { Ok(Route::NoWindow) };
        };
        let window = &self.all[index];
        let title = window.title_of(errand.app);
        let panel = window.panels.get(errand.app);
        let page = panel.and_then(|panel| panel.live_page()).filter(|_| !window.has_left);
        if errand.purpose == Purpose::Call {
            if errand.page.is_some() && errand.page.as_deref() != page {
                return Err(restarted(&title, "restarted or moved to another window"));
            }
            errand.page = page.map(str::to_owned);
        }
        errand.window = Some(window.id.clone());
        errand.foreign_window = (!is_own).then(|| window.describe());
        if let Some(hold) = standing::of_window(window, &title) {
            return Ok(Route::Hold(hold));
        }
        if errand.purpose == Purpose::Call
            && panel.is_some_and(|panel| panel.is_paused && panel.state.phase != PanelPhase::Dormant)
        {
            let reason = format!("The user has paused {title}. Calls wait until they press Resume in its panel.");
            return Ok(Route::Hold(Hold { reason, patience: limits::CALL_SILENCE }));
        }
        if let Some(hold) = self.take_turn(index, errand, claim) {
            return Ok(Route::Hold(hold));
        }
        let window = &mut self.all[index];
        let panel = window.panels.get(errand.app);
        let route = match panel.map(|panel| (standing::of_panel(window, panel).hold, panel.upstream.clone())) {
            Some((None, Some(upstream))) => Route::Ready(upstream),
            Some((Some(hold), _)) => Route::Hold(hold),
            _ => Route::Hold(Hold {
                reason: format!("The panel for {title} has not opened in {}.", window.name),
                patience: PANEL_START,
            }),
        };
        let is_dormant = panel.is_some_and(|panel| panel.state.phase == PanelPhase::Dormant);
        let must_show = (errand.purpose == Purpose::Open || is_dormant) && errand.shown_on != window.link_id();
        if (must_show || matches!(route, Route::Ready(_))) && !window.is_fresh(now) {
            window.ping(now);
            let reason = format!("Checking that {} is awake.", window.name);
            return Ok(Route::Hold(Hold { reason, patience: limits::CALL_SILENCE }));
        }
        if must_show {
            errand.shown_on = window.link_id();
            window.send(&LinkCommand::OpenCommand(OpenCommand { app: errand.app.into(), title }));
            window.greet(errand.app);
        }
        self.remember_choice(errand, index);
        Ok(route)
    }

    /// The window for this errand, and whether it belongs to the agent's workspace.
    pub(super) fn choose(&self, errand: &Errand) -> Option<(usize, bool)> {
        let (fitting, is_own) = self.fitting(errand.workspace, errand.purpose == Purpose::Open);
        let has_app = |window: &Window| window.panels.contains_key(errand.app);
        let chosen = self.chosen(errand).filter(|&index| fitting.contains(&index));
        // A call stays with the window that the last one went to, and craft_open follows the person.
        let chosen = chosen.filter(|_| errand.purpose == Purpose::Call || errand.shown_on.is_some());
        let stays_in =
            chosen.map(|index| &self.all[index]).filter(|window| has_app(window)).map(|window| &window.folders);
        let can_serve = |&index: &usize| {
            let window = &self.all[index];
            let can_show = errand.purpose == Purpose::Open && window.directory.get(errand.app).is_some();
            (has_app(window) || can_show) && stays_in.is_none_or(|folders| *folders == window.folders)
        };
        let rank = |&index: &usize| {
            let window = &self.all[index];
            let state = window.panels.get(errand.app).map(|panel| standing::of_panel(window, panel).state);
            let is_on_its_way =
                matches!(state, Some(AppState::On | AppState::Connecting | AppState::Loading | AppState::Dormant));
            let is_chosen = chosen == Some(index);
            (
                window.is_awake(),
                has_app(window),
                is_on_its_way,
                is_chosen,
                state == Some(AppState::On),
                window.is_linked(),
                window.focused_at,
            )
        };
        fitting.into_iter().filter(can_serve).max_by_key(rank).map(|index| (index, is_own))
    }
}

fn restarted(app: &str, how: &str) -> Failure {
    Failure::NotRun(format!("{app} {how} while the call was waiting. Check its state, then try again."))
}
