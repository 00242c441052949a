//! The state of apps, as agents, windows and the command line are shown it.

use std::path::Path;

use super::directory::{App, Directory};
use super::route::Errand;
use super::window::Window;
use super::{Failure, Purpose, standing, workspace};
use crate::config::known_title;
use crate::contract::{AppState, AppStatus, WindowStatus};
use crate::server::Gateway;
use crate::text::clip;
use crate::upstream::Upstream;

/// Every app that an agent in `folder` can use.
pub fn for_agent(gateway: &Gateway, folder: Option<&Path>) -> Vec<AppStatus> {
    let windows = gateway.apps.windows.borrow();
    let without_window = gateway.apps.workbench_directory(folder);
    let fitting = windows.fitting(folder, true).0.into_iter().map(|index| &windows.all[index]);
    let known = fitting.flat_map(|window| &window.directory.apps).chain(&without_window.apps);
    let status = |app: &App| match windows.choose(&Errand::new(folder, &app.id, Purpose::Call)) {
        Some((index, is_own)) => {
            let window = &windows.all[index];
            AppStatus { window: (!is_own).then(|| window.describe()), ..in_window(gateway, window, app) }
        }
        None => closed(app),
    };
    with_attached(gateway, known.map(status))
}

pub(super) fn for_window(gateway: &Gateway, window: &Window) -> Vec<AppStatus> {
    with_attached(gateway, window.directory.apps.iter().map(|app| in_window(gateway, window, app)))
}

/// An attached app wins over a window's app of the same id.
fn with_attached(gateway: &Gateway, statuses: impl Iterator<Item = AppStatus>) -> Vec<AppStatus> {
    let by_id = statuses.chain(of_attached(gateway)).map(|status| (status.app.clone(), status));
    by_id.collect::<indexmap::IndexMap<_, _>>().into_values().collect()
}

pub fn of_attached(gateway: &Gateway) -> Vec<AppStatus> {
    let attached = gateway.apps.attached.borrow();
    attached.iter().map(|(app, attached)| of_upstream(app, &attached.upstream)).collect()
}

pub fn of_windows(gateway: &Gateway) -> Vec<WindowStatus> {
    let status = |window: &Window| WindowStatus {
        name: window.name.clone(),
        folders: window.folders.iter().map(|folder| workspace::to_text(folder)).collect(),
        awake: window.is_awake(),
        apps: window.directory.apps.iter().map(|app| in_window(gateway, window, app)).collect(),
        origin: window.panels.values().find_map(|panel| panel.state.origin.clone()),
        hub: window
            .directory
            .apps
            .iter()
            .filter(|app| app.is_from_hub())
            .find_map(|app| Some(app.page.own_url()?.to_string())),
        notice: window.directory.notice(),
    };
    gateway.apps.windows.borrow().iter().filter(|window| window.is_linked()).map(status).collect()
}

/// What is wrong with the config or with a window's settings.
pub(super) fn notice(gateway: &Gateway, directory: &Directory) -> Option<String> {
    gateway.config.fault().into_iter().chain(directory.notice()).reduce(|first, second| format!("{first} {second}"))
}

fn closed(app: &App) -> AppStatus {
    let (app, title) = (app.id.clone(), app.title.clone());
    AppStatus {
        app,
        title,
        open: false,
        connected: false,
        state: AppState::Closed,
        tools: 0,
        error: None,
        window: None,
    }
}

fn in_window(gateway: &Gateway, window: &Window, app: &App) -> AppStatus {
    let Some(panel) = window.panels.get(&app.id) else { return closed(app) };
    let standing = standing::of_panel(window, panel);
    let (state, hold) = match (standing::of_window(window, &app.title), standing.hold, &panel.upstream) {
        (Some(hold), ..) => (AppState::Asleep, Some(hold)),
        (None, _, Some(upstream)) if standing.state == AppState::On => return of_upstream(&app.id, upstream),
        (None, hold, _) => (standing.state, hold),
    };
    let listed = gateway.catalog.is_offered(&app.id).then(|| gateway.catalog.known(&app.id)).flatten();
    let tools = listed.map_or(0, |catalog| catalog.tools.len() as u64);
    AppStatus { open: true, state, tools, error: hold.map(|hold| hold.reason), ..closed(app) }
}

fn of_upstream(app: &str, upstream: &Upstream) -> AppStatus {
    let error = upstream_problem(upstream);
    let state = match (upstream.is_ready(), &error) {
        (true, _) => AppState::On,
        (false, None) => AppState::Connecting,
        (false, Some(_)) => AppState::Failed,
    };
    let tools = upstream.catalog().map_or(0, |catalog| catalog.tools.len() as u64);
    AppStatus {
        app: app.into(),
        title: upstream.title(),
        open: true,
        connected: state == AppState::On,
        state,
        tools,
        error,
        window: None,
    }
}

pub(super) fn upstream_problem(upstream: &Upstream) -> Option<String> {
    let (title, problem) = (upstream.title(), upstream.problem()?);
    Some(match upstream.is_ready() {
        true => format!("{title} has only the tools that need no MCP server: {problem}."),
        false => format!("{title} is not connected: {problem}. {}", upstream.advice()),
    })
}

/// The app's title, or the failure to give an agent that has named no app of its own.
pub fn find_title(gateway: &Gateway, folder: Option<&Path>, app: &str) -> Result<String, Failure> {
    let apps = for_agent(gateway, folder);
    if let Some(status) = apps.iter().find(|status| status.app == app) {
        return Ok(status.title.clone());
    }
    if gateway.connections.is_disabled(app) {
        return Err(Failure::NoSuch(format!("the user has disabled the connection {app}.")));
    }
    let windows = gateway.apps.windows.borrow();
    let notice = windows.fitting(folder, true).0.into_iter().find_map(|index| windows.all[index].directory.notice());
    let notice = notice.or_else(|| self::notice(gateway, &gateway.apps.workbench_directory(folder)));
    let needs_hub = known_title(app).map(|title| {
        format!(
            "{title} needs a hub or a local build: ask the user to set craft.hubUrl (or CRAFT_HUB_URL) and check craft.apps, or to add it to config.toml."
        )
    });
    let advice = notice.or(needs_hub).map(|advice| format!(" {advice}")).unwrap_or_default();
    let ids: Vec<&str> = apps.iter().map(|status| status.app.as_str()).collect();
    Err(Failure::NoSuch(format!("there is no app \"{}\". The apps are: {}.{advice}", clip(app, 60), ids.join(", "))))
}
