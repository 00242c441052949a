//! Which apps exist, where each is open, and the one path that a call takes to it.

mod ask;
mod call;
mod clearance;
mod configured;
pub mod diagram;
pub mod directory;
mod failure;
#[cfg(test)]
mod machine_tests;
mod panel;
mod panel_ref;
pub mod questions;
mod relay;
mod route;
mod showing;
mod standing;
mod status;
mod sync;
mod turns;
#[cfg(test)]
mod turns_tests;
mod wait;
mod window;
mod windows;
pub mod workspace;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use tokio::sync::Notify;
use tokio::time::timeout_at;

pub use self::ask::Ask;
pub use self::call::call;
pub use self::configured::{catch_up, check_config, follow_config, hold_connections};
use self::directory::Directory;
pub use self::failure::Failure;
pub use self::panel_ref::PanelRef;
pub use self::relay::{Relay, time_left};
pub use self::showing::trust;
pub use self::status::{find_title, for_agent, of_attached, of_windows};
pub use self::sync::{keep_time, refresh};
pub use self::wait::{Purpose, Wait};
pub use self::window::Window;
pub use self::windows::Windows;
use crate::bounded::Bounded;
use crate::catalog::names;
use crate::contract::{Attachment, FileAccess, WindowSettings};
use crate::files::Scope;
use crate::limits;
use crate::net;
use crate::server::Gateway;
use crate::upstream::{Source, Upstream};

/// How long a list waits for an app that has only just been attached. Some clients never list again.
const SETTLE_TIME: Duration = Duration::from_millis(300);
const SERVED_WORKSPACES: usize = 64;

#[derive(Default)]
pub struct Apps {
    pub windows: RefCell<Windows>,
    attached: RefCell<BTreeMap<String, Attached>>,
    /// The settings for workbenches, from the commands and editors that asked for one. The latest is last.
    served: RefCell<Vec<Served>>,
    /// Wakes the calls that are waiting for anything above to change.
    pub changed: Notify,
    /// Wakes the task that keeps the windows' deadlines.
    clock: Notify,
}

/// An app with no panel. It belongs to everyone.
struct Attached {
    upstream: Rc<Upstream>,
    holder: Holder,
}

#[derive(PartialEq)]
enum Holder {
    /// How many `serve` commands have attached it.
    Commands(usize),
    Config,
    Connection,
}

#[derive(Clone)]
struct Served {
    workspace: Option<PathBuf>,
    settings: WindowSettings,
}

impl Apps {
    /// Adds all of these apps or none.
    pub fn attach(&self, gateway: &'static Gateway, attachments: &[Attachment]) -> Result<(), String> {
        let mut attached = self.attached.borrow_mut();
        let mut sources = BTreeMap::new();
        for Attachment { app, url } in attachments {
            names::check_app_id(app)?;
            let source =
                Source::Http(net::parse_web_url(url).map_err(|cause| format!("cannot attach {app}: {cause}"))?);
            let is_taken = attached.get(app).is_some_and(|other| !other.upstream.peer.is_from(&source));
            if is_taken || sources.insert(app, source).is_some() {
                return Err(format!("cannot attach {app}: another app has that id"));
            }
        }
        if attached.len() + sources.keys().filter(|app| !attached.contains_key(**app)).count() > limits::APPS {
            return Err(format!("cannot attach them all: the limit is {} apps", limits::APPS));
        }
        for (app, source) in sources {
            let start = || Attached {
                upstream: sync::start_upstream(gateway, app, crate::config::known_title(app), source),
                holder: Holder::Commands(0),
            };
            if let Holder::Commands(count) = &mut attached.entry(app.clone()).or_insert_with(start).holder {
                *count += 1;
            }
        }
        Ok(())
    }

    pub fn detach(&self, attachments: &[Attachment]) {
        self.attached.borrow_mut().retain(|app, attached| {
            let Holder::Commands(count) = &mut attached.holder else { return true };
            *count -= attachments.iter().filter(|attachment| attachment.app == *app).count();
            if *count == 0 {
                attached.upstream.close("the command that attached it has ended");
            }
            *count > 0
        });
    }

    fn attached(&self, app: &str) -> Option<Rc<Upstream>> {
        Some(self.attached.borrow().get(app)?.upstream.clone())
    }

    /// The upstream of each instance of an app.
    pub fn upstreams(&self, app: &str) -> Vec<Rc<Upstream>> {
        let windows = self.windows.borrow();
        windows.iter().filter_map(|window| window.panels.get(app)?.upstream.clone()).chain(self.attached(app)).collect()
    }

    /// Waits, briefly, for the first attempt to connect each attached app.
    pub async fn settled(&self) {
        loop {
            let changed = self.changed.notified();
            let is_untried = |upstream: &&Rc<Upstream>| upstream.catalog().is_none() && upstream.problem().is_none();
            let latest = self
                .attached
                .borrow()
                .values()
                .map(|app| &app.upstream)
                .filter(is_untried)
                .map(|upstream| upstream.started)
                .max();
            let Some(started) = latest.filter(|started| started.elapsed() < SETTLE_TIME) else { return };
            _ = timeout_at(started + SETTLE_TIME, changed).await;
        }
    }

    pub fn serve(&self, workspace: Option<PathBuf>, settings: WindowSettings) {
        let mut served = self.served.borrow_mut();
        served.retain(|earlier| earlier.workspace != workspace);
        served.push_bounded(Served { workspace, settings }, SERVED_WORKSPACES);
    }

    /// The workspaces that commands have served, that of the gateway's own command first.
    pub fn served_workspaces(&self) -> Vec<PathBuf> {
        self.served.borrow().iter().filter_map(|served| served.workspace.clone()).collect()
    }

    /// The served workspace that holds `folder`, else the first: that of the gateway's own command.
    fn served_for(&self, folder: Option<&Path>) -> Served {
        let served = self.served.borrow();
        let depth = |served: &Served| workspace::depth_in(folder?, served.workspace.as_slice());
        let best = served.iter().filter(|served| depth(served).is_some()).max_by_key(|served| depth(served));
        best.or(served.first()).cloned().unwrap_or(Served { workspace: None, settings: WindowSettings::default() })
    }

    pub fn workbench_settings(&self, folder: Option<&Path>) -> WindowSettings {
        self.served_for(folder).settings
    }

    /// The workspace for a workbench that is opened on behalf of an agent in `folder`.
    fn workbench_workspace(&self, folder: Option<&Path>) -> Option<PathBuf> {
        let served = self.served_for(folder).workspace;
        let is_elsewhere = |folder: &&Path| served.as_ref().is_none_or(|served| !folder.starts_with(served));
        folder.filter(is_elsewhere).filter(|folder| workspace::is_project(folder)).map(Path::to_owned).or(served)
    }

    /// The files that an agent may use with an app: those of the app's window, else of the agent's own.
    pub fn scope_for(&self, gateway: &Gateway, folder: Option<&Path>, panel: Option<&PanelRef>) -> Scope {
        let windows = self.windows.borrow();
        let (fitting, is_own) = windows.fitting(folder, true);
        let served = self.served_for(folder).workspace;
        let is_served = folder.zip(served.as_ref()).is_some_and(|(folder, served)| folder.starts_with(served));
        let window = match panel {
            Some(panel) => windows.iter().find(|window| window.id == panel.window),
            None if is_served && !is_own => None,
            None => fitting.into_iter().map(|index| &windows.all[index]).max_by_key(|window| window.focused_at),
        };
        window.map_or_else(
            || Scope::new(served.as_slice(), FileAccess::ReadWrite),
            |window| Scope::of_window(gateway, window),
        )
    }

    fn workbench_directory(&self, folder: Option<&Path>) -> Directory {
        Directory::new(&self.workbench_settings(folder), &self.windows.borrow().config)
    }

    /// Whether a linked window or a `serve` command brought this token from its own `CRAFT_MCP_TOKEN`.
    pub fn vouches_for(&self, is_offered: impl Fn(&str) -> bool) -> bool {
        let has_it = |settings: &WindowSettings| settings.mcp_token.as_deref().is_some_and(&is_offered);
        self.served.borrow().iter().any(|served| has_it(&served.settings))
            || self.windows.borrow().iter().any(|window| has_it(&window.settings))
    }

    /// Ends every upstream, and with it every running call.
    pub fn close_all(&self, reason: &str) {
        self.attached.borrow().values().for_each(|app| app.upstream.close(reason));
        self.windows.borrow_mut().close_upstreams(reason);
        self.changed.notify_waiters();
    }
}
