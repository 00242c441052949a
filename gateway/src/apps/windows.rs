//! All windows, and which of them an agent may use.

use std::cell::Cell;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use tokio::sync::Notify;
use tokio::time::Instant;

use super::route::Errand;
use super::window::{SHORT_GRACE, Window};
use super::{Purpose, workspace};
use crate::bounded::Bounded;
use crate::config::Config;
use crate::contract::{PanelPhase, PanelState, StoredState, StoredWindow, WindowReport, WindowSettings};
use crate::limits;
use crate::link::Outbox;

const KNOWN_WORKSPACES: usize = 256;
const CHOICES: usize = 1024;

#[derive(Default)]
pub struct Windows {
    pub(super) all: Vec<Window>,
    /// Folders that have had a window. While theirs is closed, their agents' calls fail rather than land in
    /// another project's app.
    known: Vec<PathBuf>,
    /// The window that each workspace's last request for an app went to.
    choices: HashMap<(Option<PathBuf>, String), String>,
    has_seen_remote: bool,
    pub config: Rc<Config>,
    /// Told when a request ends that another panel has waited for.
    pub(super) turn_ended: Rc<Notify>,
    pub(super) claims_made: Cell<u64>,
}

impl Windows {
    /// After a restart the windows need a moment to link again, and calls should wait for theirs.
    pub fn restore(stored: &StoredState, now: Instant) -> Self {
        let expect = |stored: &StoredWindow| {
            let mut window = Window::away(
                stored.window.clone(),
                stored.folders.iter().map(PathBuf::from).collect(),
                now + SHORT_GRACE,
            );
            for app in stored.apps.iter().cloned() {
                let phase = PanelPhase::Dormant;
                window.update_panel(PanelState {
                    app,
                    phase,
                    origin: None,
                    secure: None,
                    page: None,
                    answer: None,
                    silent: None,
                });
            }
            window
        };
        let known = stored.workspaces.iter().map(PathBuf::from).collect();
        Self { all: stored.windows.iter().map(expect).collect(), known, ..Self::default() }
    }

    pub fn store(&self, stored: &mut StoredState) {
        let texts = |folders: &[PathBuf]| folders.iter().map(|folder| workspace::to_text(folder)).collect();
        let store = |window: &Window| StoredWindow {
            window: window.id.clone(),
            folders: texts(&window.folders),
            apps: window.panels.keys().cloned().collect(),
        };
        stored.windows = self.iter().filter(|window| !window.has_left).map(store).collect();
        stored.workspaces = texts(&self.known);
    }

    pub fn reconfigure(&mut self, config: Rc<Config>) {
        self.all.iter_mut().for_each(|window| window.configure(window.settings.clone(), &config));
        self.config = config;
    }

    pub fn iter(&self) -> impl Iterator<Item = &Window> {
        self.all.iter()
    }

    pub fn on_link(&mut self, outbox: &Outbox) -> Option<&mut Window> {
        self.all.iter_mut().find(|window| window.link_id() == Some(outbox.id))
    }

    pub fn has_seen_remote(&self) -> bool {
        self.has_seen_remote
    }

    pub fn link(
        &mut self,
        outbox: &Rc<Outbox>,
        report: WindowReport,
        settings: WindowSettings,
        now: Instant,
    ) -> Result<(), String> {
        if self.on_link(outbox).is_some_and(|window| window.id != *report.window) {
            return Err("A link belongs to one window.".into());
        }
        let index = self.all.iter().position(|window| window.id == *report.window).unwrap_or(self.all.len());
        if index == self.all.len() {
            if index == limits::WINDOWS {
                return Err(format!("The gateway has its limit of {} windows.", limits::WINDOWS));
            }
            self.all.push(Window::away(report.window.to_string(), Vec::new(), now));
        }
        self.has_seen_remote |= report.remote == Some(true);
        self.all[index].link(outbox, report, now);
        self.all[index].configure(settings, &self.config);
        let (id, kind, folders) = (self.all[index].id.clone(), self.all[index].kind, self.all[index].folders.clone());
        // A reload comes back as a new window, which inherits the old one's agents.
        for earlier in self.all.extract_if(.., |other| other.has_left && other.kind == kind && other.folders == folders)
        {
            self.choices.values_mut().filter(|chosen| **chosen == earlier.id).for_each(|chosen| chosen.clone_from(&id));
        }
        for folder in folders {
            if !self.known.contains(&folder) {
                self.known.push_bounded(folder, KNOWN_WORKSPACES);
            }
        }
        Ok(())
    }

    /// Keeps every window's deadline. Returns whether anything changed that others can see.
    pub fn tick(&mut self, now: Instant) -> bool {
        let count = self.all.len();
        self.all.retain(|window| !window.is_forgotten(now));
        let fell_asleep = self.all.iter_mut().map(|window| window.tick(now)).filter(|&fell| fell).count();
        fell_asleep > 0 || self.all.len() < count
    }

    pub fn close_upstreams(&mut self, reason: &str) {
        self.all
            .iter_mut()
            .flat_map(|window| window.panels.values_mut())
            .for_each(|panel| panel.close_upstream(reason));
    }

    /// The windows that an agent in `folder` may use, and whether they are its own workspace's.
    /// Only a request that can tell the agent so (`may_stray`) leaves a workspace whose window has closed.
    pub(super) fn fitting(&self, folder: Option<&Path>, may_stray: bool) -> (Vec<usize>, bool) {
        let depth = |window: &Window| workspace::depth_in(folder?, &window.folders);
        let deepest = self.iter().map(depth).max().flatten();
        if !may_stray && folder.and_then(|folder| workspace::depth_in(folder, &self.known)) > deepest {
            return (Vec::new(), false);
        }
        ((0..self.all.len()).filter(|&index| depth(&self.all[index]) == deepest).collect(), deepest.is_some())
    }

    pub(super) fn chosen(&self, errand: &Errand) -> Option<usize> {
        let id = self.choices.get(&choice_key(errand))?;
        self.iter().position(|window| window.id == *id)
    }

    pub(super) fn remember_choice(&mut self, errand: &Errand, index: usize) {
        if self.choices.len() >= CHOICES {
            self.choices.clear();
        }
        let window = &self.all[index];
        self.choices.insert(choice_key(errand), window.id.clone());
        if let (Purpose::Open, Some(folder)) = (errand.purpose, errand.workspace) {
            // The agent is told which window it got, so from now on its calls may go there.
            let depth = workspace::depth_in(folder, &window.folders);
            self.known.retain(|known| workspace::depth_in(folder, &[known]) <= depth);
        }
    }
}

fn choice_key(errand: &Errand) -> (Option<PathBuf>, String) {
    (errand.workspace.map(Path::to_owned), errand.app.to_owned())
}
