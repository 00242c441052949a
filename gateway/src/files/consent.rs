//! What the person lets an app do with the workspace's files. Built-in apps and the person's own hub need no asking.

use super::Scope;
use crate::apps::directory::{App, Page};
use crate::apps::{PanelRef, Window, questions, refresh, workspace};
use crate::bounded::Bounded;
use crate::contract::{FileAccess, FileLending, WindowKind};
use crate::home::Flush;
use crate::server::Gateway;
use crate::sites::Content;
use crate::text::fingerprint;

const GRANTS: usize = 1024;

impl Scope {
    /// All that a window lends, to any app or agent.
    pub fn of_window(gateway: &Gateway, window: &Window) -> Self {
        // An agent can have a workbench opened on any folder that it names, which must not lend it that folder.
        let is_chosen = |folder: &&std::path::PathBuf| {
            window.kind == WindowKind::Editor || gateway.state.get().lent.contains(&workspace::to_text(folder))
        };
        let folders: Vec<_> =
            window.folders.iter().filter(is_chosen).filter(|_| !window.is_untrusted).cloned().collect();
        Self::new(&folders, window.settings.workspace_files.unwrap_or(FileAccess::ReadWrite))
    }
}

/// Lets a workbench on this folder lend it: the person has served it, or started an agent or a command in it.
pub fn allow_workbench(gateway: &Gateway, folder: Option<&std::path::Path>) {
    let Some(folder) = folder.map(workspace::to_text).filter(|folder| !gateway.state.get().lent.contains(folder))
    else {
        return;
    };
    let saved = gateway.state.update(Flush::Later, |stored| _ = stored.lent.push_bounded(folder, GRANTS));
    _ = saved.inspect_err(|error| tracing::warn!("{error:#}"));
}

/// Withdraws every answer, so that each app is asked about again.
pub fn forget(gateway: &'static Gateway) -> anyhow::Result<()> {
    gateway
        .state
        .update(Flush::Now, |stored| (stored.trusted, stored.file_grants, stored.chat_grants) = Default::default())?;
    refresh(gateway);
    Ok(())
}

/// The terms to tell a page. An app that has not been asked about yet is offered the most that it could get.
pub fn terms(gateway: &Gateway, window: &Window, app: &App) -> Option<FileLending> {
    let scope = Scope::of_window(gateway, window);
    let access = scope.access.min(granted(gateway, window, app).unwrap_or(FileAccess::ReadWrite));
    let name = workspace::name(scope.first_root().filter(|_| access != FileAccess::Off)?);
    Some(FileLending { label: window.name.clone(), name, read_only: access == FileAccess::ReadOnly })
}

/// The scope for an app's own requests, once the person has said how far it goes.
pub async fn scope_for(gateway: &'static Gateway, panel: &PanelRef) -> Result<Scope, String> {
    let look = |window: &mut Window| {
        let app = window.directory.get(&panel.app)?;
        Some((
            Scope::of_window(gateway, window),
            granted(gateway, window, app),
            key(window, app),
            app.title.clone(),
            source(app),
        ))
    };
    // Requests that come together share one question.
    let turn = panel.with_loans(gateway, |loans| loans.asking.clone())?;
    let _turn = turn.lock().await;
    let (mut scope, grant, key, title, source) =
        panel.with_window(gateway, look)?.ok_or("the app is no longer there")?;
    let grant = match (grant, key, scope.first_root().filter(|_| scope.access != FileAccess::Off)) {
        (None, Some(key), Some(root)) => {
            let text = format!("{title} ({source}) asks to use the files in {}.", workspace::name(root));
            let choices = [("readOnly", "Read"), ("readWrite", "Read and write"), ("off", "No")];
            let answer = questions::ask(gateway, panel, questions::choose(text, &choices)).await?;
            let grant = answer.choice.parse().unwrap_or(FileAccess::Off);
            let saved = gateway.state.update(Flush::Now, |stored| {
                if stored.file_grants.len() >= GRANTS {
                    stored.file_grants.pop_first();
                }
                stored.file_grants.insert(key, grant);
            });
            _ = saved.inspect_err(|error| tracing::warn!("{error:#}"));
            refresh(gateway);
            grant
        }
        (grant, ..) => grant.unwrap_or(FileAccess::Off),
    };
    scope.access = scope.access.min(grant);
    Ok(scope)
}

fn granted(gateway: &Gateway, window: &Window, app: &App) -> Option<FileAccess> {
    if matches!(app.page, Page::Site(Content::Viewer | Content::Diagram, _)) {
        return Some(FileAccess::Off);
    }
    key(window, app).map_or(Some(FileAccess::ReadWrite), |key| gateway.state.get().file_grants.get(&key).copied())
}

/// `None` for an app that needs no asking.
fn key(window: &Window, app: &App) -> Option<String> {
    let is_own = matches!(app.page, Page::Hub(_) | Page::Site(Content::Sketch, _));
    (!is_own).then(|| fingerprint(&format!("{}\n{:?}", source(app), window.folders), 32))
}

/// Where an app's code comes from.
fn source(app: &App) -> String {
    match &app.page {
        Page::Hub(url) | Page::Framed(url) | Page::Site(Content::Proxy(url), _) => url.origin().ascii_serialization(),
        Page::Site(Content::Folder(folder), _) => workspace::to_text(folder),
        Page::Site(Content::Sketch | Content::Diagram | Content::Viewer, _) => "built in".into(),
    }
}
