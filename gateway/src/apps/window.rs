//! What the gateway knows of one window, and whether it is awake.

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use tokio::time::Instant;
use url::Url;

use super::directory::Directory;
use super::panel::Panel;
use super::questions::Questions;
use super::relay::Key;
use super::workspace;
use crate::catalog::names;
use crate::config::{Config, known_title};
use crate::contract::{
    AppsCommand, LinkCommand, LocateCommand, PanelState, ViewCommand, WindowKind, WindowReport, WindowSettings,
};
use crate::limits;
use crate::link::Outbox;
use crate::text::one_line;

/// A call goes out unchecked only this soon after the window was heard. A frozen tab would keep it and run it
/// whenever it woke, which is too late to cancel.
const FRESH: Duration = Duration::from_millis(200);
const HEARTBEAT: Duration = Duration::from_secs(5);
const ASLEEP_AFTER: Duration = Duration::from_secs(2);

/// How long a window's apps are kept after its link ends. An editor is slow to reload.
const EDITOR_GRACE: Duration = Duration::from_secs(30);
pub const SHORT_GRACE: Duration = Duration::from_secs(3);

pub struct Window {
    pub id: String,
    pub kind: WindowKind,
    pub name: String,
    pub is_remote: bool,
    pub is_untrusted: bool,
    pub folders: Vec<PathBuf>,
    pub settings: WindowSettings,
    pub directory: Directory,
    pub panels: BTreeMap<String, Panel>,
    pub questions: Questions,
    pub keys: HashMap<String, Key>,
    /// Where its browser reaches each site. `None` while the question is out.
    pub outside: HashMap<String, Option<Url>>,
    pub focused_at: Option<Instant>,
    /// It said goodbye, so its pages are gone. A link that merely broke may come back with them.
    pub has_left: bool,
    pub last_apps: Option<AppsCommand>,
    presence: Presence,
}

enum Presence {
    Linked { outbox: Rc<Outbox>, heard_at: Instant, pinged_at: Option<Instant>, is_asleep: bool },
    Away { until: Instant },
}

impl Window {
    /// A window that is not linked, and is forgotten at `until`.
    pub fn away(id: String, folders: Vec<PathBuf>, until: Instant) -> Self {
        Self {
            id,
            kind: WindowKind::Workbench,
            name: "a window".into(),
            is_remote: false,
            is_untrusted: false,
            folders,
            settings: WindowSettings::default(),
            directory: Directory::default(),
            panels: BTreeMap::new(),
            questions: Questions::default(),
            keys: HashMap::new(),
            outside: HashMap::new(),
            focused_at: None,
            has_left: false,
            last_apps: None,
            presence: Presence::Away { until },
        }
    }

    pub fn link(&mut self, outbox: &Rc<Outbox>, report: WindowReport, now: Instant) {
        if self.link_id() != Some(outbox.id) {
            self.outbox().inspect(|earlier| earlier.close());
            self.unlink(false, now);
            self.presence = Presence::Linked {
                outbox: outbox.clone(),
                heard_at: now.checked_sub(FRESH).unwrap_or(now),
                pinged_at: None,
                is_asleep: false,
            };
            // An editor's extension host links by itself, even when its tab is frozen or gone.
            self.ping(now);
        }
        self.kind = report.kind;
        self.name = one_line(&report.name, 60);
        self.folders = report.folders.iter().filter_map(|folder| workspace::resolve(folder)).collect();
        self.focused_at = report.focused_ago.and_then(|ago| now.checked_sub(Duration::from_millis(ago)));
        self.is_untrusted = report.untrusted == Some(true);
        self.is_remote = report.remote == Some(true);
        self.panels.retain(|app, _| report.panels.iter().any(|state| state.app == *app));
        report.panels.into_iter().for_each(|state| self.update_panel(state));
    }

    pub fn configure(&mut self, settings: WindowSettings, config: &Config) {
        let directory = Directory::new(&settings, config);
        if directory.relay != self.directory.relay {
            self.keys.clear();
        }
        (self.settings, self.directory) = (settings, directory);
    }

    pub fn unlink(&mut self, has_left: bool, now: Instant) {
        let grace = if self.kind == WindowKind::Editor { EDITOR_GRACE } else { SHORT_GRACE };
        self.presence = Presence::Away { until: now + grace };
        self.has_left = has_left;
        self.last_apps = None;
        self.outside.retain(|_, outside| outside.is_some());
        for panel in self.panels.values_mut() {
            panel.view = None;
            panel.loans.drop_uploads();
            if has_left {
                panel.close_upstream("its window was closed or reloaded, so the app restarted");
            } else if panel.upstream.as_ref().is_some_and(|upstream| upstream.peer.of_page().is_some()) {
                panel.close_upstream("the link to its window broke");
            }
        }
    }

    pub fn update_panel(&mut self, state: PanelState) {
        if let Some(panel) = self.panels.get_mut(&state.app) {
            panel.update(state);
        } else if names::check_app_id(&state.app).is_ok() && self.panels.len() < limits::APPS {
            self.panels.insert(state.app.clone(), Panel::new(state));
        }
    }

    pub fn outbox(&self) -> Option<&Rc<Outbox>> {
        match &self.presence {
            Presence::Linked { outbox, .. } => Some(outbox),
            Presence::Away { .. } => None,
        }
    }

    pub fn link_id(&self) -> Option<u64> {
        Some(self.outbox()?.id)
    }

    pub fn send(&self, command: &LinkCommand) {
        self.outbox().inspect(|outbox| outbox.command(command));
    }

    /// Has a panel send its page another hello, upon which the page gets a key or dials the relay if it needs to.
    pub fn greet(&self, app: &str) {
        let Some(view) = self.panels.get(app).and_then(|panel| panel.view.clone()) else { return };
        self.send(&LinkCommand::ViewCommand(ViewCommand { greet: Some(true), ..view }));
    }

    /// Where its browser reaches a site. `None` while the question, which this asks, is out.
    pub fn locate(&mut self, site: &str) -> Option<Url> {
        if !self.outside.contains_key(site) {
            self.send(&LinkCommand::LocateCommand(LocateCommand { url: site.into() }));
        }
        self.outside.entry(site.into()).or_default().clone()
    }

    pub fn is_linked(&self) -> bool {
        self.outbox().is_some()
    }

    pub fn is_awake(&self) -> bool {
        matches!(self.presence, Presence::Linked { is_asleep: false, .. })
    }

    pub fn is_fresh(&self, now: Instant) -> bool {
        matches!(self.presence, Presence::Linked { heard_at, .. } if now < heard_at + FRESH)
    }

    pub fn ping(&mut self, now: Instant) {
        if let Presence::Linked { outbox, pinged_at: pinged_at @ None, .. } = &mut self.presence {
            *pinged_at = Some(now);
            outbox.command(&LinkCommand::PingCommand);
        }
    }

    /// Records a sign of life from the window's pages. Returns whether it woke.
    pub fn hear(&mut self, now: Instant) -> bool {
        let Presence::Linked { heard_at, pinged_at, is_asleep, .. } = &mut self.presence else { return false };
        (*heard_at, *pinged_at) = (now, None);
        std::mem::take(is_asleep)
    }

    /// When the heartbeat or the grace next needs attention.
    pub fn deadline(&self) -> Option<Instant> {
        match self.presence {
            Presence::Linked { is_asleep: true, .. } => None,
            Presence::Linked { pinged_at: Some(pinged_at), .. } => Some(pinged_at + ASLEEP_AFTER),
            Presence::Linked { heard_at, .. } => Some(heard_at + HEARTBEAT),
            Presence::Away { until } => Some(until),
        }
    }

    /// Acts on a deadline that has passed. Returns whether the window fell asleep.
    pub fn tick(&mut self, now: Instant) -> bool {
        if self.deadline().is_none_or(|deadline| now < deadline) {
            return false;
        }
        if let Presence::Linked { pinged_at: Some(_), is_asleep, .. } = &mut self.presence {
            *is_asleep = true;
            return true;
        }
        self.ping(now);
        false
    }

    pub fn is_forgotten(&self, now: Instant) -> bool {
        matches!(self.presence, Presence::Away { until } if now >= until)
    }

    pub fn title_of(&self, app: &str) -> String {
        self.directory.get(app).map(|app| app.title.as_str()).or(known_title(app)).unwrap_or(app).to_owned()
    }

    pub fn describe(&self) -> String {
        match self.folders.first() {
            Some(folder) => format!("{} on {}", self.name, folder.display()),
            None => self.name.clone(),
        }
    }
}
