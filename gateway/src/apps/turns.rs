//! Lets panels take turns with one relay key.
//!
//! A hub's pages in one browser share the key that it has stored, and the relay serves whichever page dialled last.
//! So a request runs only while no other panel has that key or is about to take it, and a page is loaded or greeted,
//! either of which makes it dial, only while no request runs on the key.

use std::cell::Cell;
use std::rc::{Rc, Weak};

use tokio::sync::Notify;

use super::Windows;
use super::panel::Panel;
use super::route::Errand;
use super::standing::Hold;
use super::window::Window;
use crate::contract::KnownPageState::{Connecting, On, Replaced};
use crate::contract::PanelPhase;
use crate::limits;

/// One panel's part in the sharing.
#[derive(Default)]
pub struct Turns {
    claims: Vec<Weak<Claim>>,
    /// Another of our panels took the key, so a request takes it back unasked.
    pub has_lent: bool,
    /// Another panel's request is running, so this page must not be made to dial.
    pub must_wait: bool,
    /// It was sent a hello, and has said nothing new since.
    pub is_greeted: bool,
}

/// A request's place in the line. It lasts until the request ends.
pub struct Claim {
    window: String,
    number: u64,
    is_running: bool,
    awaited_by: Cell<Option<Rc<Notify>>>,
}

impl Drop for Claim {
    fn drop(&mut self) {
        self.awaited_by.take().inspect(|ended| ended.notify_one());
    }
}

impl Windows {
    /// `None` when nothing that another panel does stands in the request's way.
    pub(super) fn take_turn(&mut self, index: usize, errand: &mut Errand, held: Option<Rc<Claim>>) -> Option<Hold> {
        let (window, app) = (&self.all[index], errand.app);
        let panel = window.panels.get(app).filter(|panel| panel.is(On) || panel.turns.has_lent)?;
        let key = stored_key(window, app)?;
        let held = held.filter(|claim| claim.window == window.id);
        let number =
            held.as_ref().map_or_else(|| self.claims_made.replace(self.claims_made.get() + 1), |claim| claim.number);
        let has_turn = held.as_ref().is_some_and(|claim| claim.is_running);
        let comes_first = |claim: &Claim| claim.is_running || (!has_turn && claim.number < number);
        // Reports from two windows arrive in any order, so only a `replaced` shows which of two pages has lost.
        let is_in_doubt = |rival: &Panel| rival.is(On) && panel.is(On);
        let is_blocked = self.others(window, app).any(|(other, rival)| {
            let shares = stored_key(other, app) == Some(key);
            (other.is_awake() && (is_arriving(rival) || shares && (is_dialling(rival) || is_in_doubt(rival))))
                || (shares && self.awaits(rival, comes_first))
        });

        let window = &mut self.all[index];
        let panel = window.panels.get_mut(app)?;
        errand.claim = Some(held.filter(|claim| claim.is_running != is_blocked).unwrap_or_else(|| {
            let window = window.id.clone();
            let claim = Rc::new(Claim { window, number, is_running: !is_blocked, awaited_by: Cell::default() });
            panel.turns.claims.retain(|claim| claim.strong_count() > 0);
            panel.turns.claims.push(Rc::downgrade(&claim));
            claim
        }));
        if is_blocked {
            let title = window.title_of(app);
            let reason = format!("{title} shares its relay key with a page in another window, and waits for its turn.");
            return Some(Hold { reason, patience: limits::CALL_SILENCE });
        }
        if panel.is(Replaced) && !std::mem::replace(&mut panel.turns.is_greeted, true) {
            window.greet(app);
        }
        None
    }

    /// Brings each panel's `Turns` into line with what the others have reported.
    pub(super) fn settle_turns(&mut self) {
        for index in 0..self.all.len() {
            for app in self.all[index].panels.keys().cloned().collect::<Vec<_>>() {
                let window = &self.all[index];
                let (panel, key) = (&window.panels[&app], stored_key(window, &app));
                let (mut is_shared, mut is_taken, mut must_wait) = (false, panel.is(Replaced), false);
                for (other, rival) in self.others(window, &app) {
                    let shares = key.is_some() && stored_key(other, &app) == key;
                    is_shared |= shares || is_arriving(rival);
                    is_taken |= shares && rival.is(Connecting);
                    must_wait |= (shares || panel.answer.is_none()) && self.awaits(rival, |claim| claim.is_running);
                }
                let panel = self.all[index].panels.get_mut(&app).expect("it was just read");
                panel.turns.must_wait = must_wait;
                let had_lent = panel.turns.has_lent;
                panel.turns.has_lent =
                    if panel.is(Replaced) { had_lent || is_shared } else { had_lent && panel.is(Connecting) };
                // A page also dials by itself, when its tab is shown or reloads.
                if is_taken && panel.upstream.as_ref().is_some_and(|upstream| upstream.peer.running() > 0) {
                    panel.close_upstream("another page took over its relay key, and may have run the call");
                }
            }
        }
    }

    /// The other windows' panels that show the same page.
    fn others<'a>(&'a self, window: &'a Window, app: &'a str) -> impl Iterator<Item = (&'a Window, &'a Panel)> {
        let origin = |window: &Window| Some(window.directory.get(app)?.page.own_url()?.origin());
        let own = origin(window);
        self.iter()
            .filter(move |other| own.is_some() && other.id != window.id && !other.has_left && origin(other) == own)
            .filter_map(move |other| Some((other, other.panels.get(app)?)))
    }

    /// Whether the panel has such a claim. If so, its end is announced.
    fn awaits(&self, panel: &Panel, matters: impl Fn(&Claim) -> bool) -> bool {
        let claim = panel.turns.claims.iter().filter_map(Weak::upgrade).find(|claim| matters(claim));
        claim.inspect(|claim| claim.awaited_by.set(Some(self.turn_ended.clone()))).is_some()
    }
}

/// The page's MCP URL, unless its key is the one that the gateway minted for this panel alone.
fn stored_key<'a>(window: &'a Window, app: &str) -> Option<&'a str> {
    let minted = window.keys.get(app).and_then(|key| key.session.as_ref());
    window.panels.get(app)?.session()?.mcp.as_deref().filter(|mcp| minted.is_none_or(|minted| minted.mcp != *mcp))
}

/// A page dials as it loads, before it can say with which key.
fn is_arriving(panel: &Panel) -> bool {
    let state = &panel.state;
    state.phase == PanelPhase::Ready && panel.answer.is_none() && state.silent != Some(true) && panel.obstacle.is_none()
}

fn is_dialling(panel: &Panel) -> bool {
    panel.is(Connecting) || (panel.is(Replaced) && panel.turns.is_greeted)
}
