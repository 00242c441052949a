//! Which folders may have a conversation, and the settings that apply. None of them comes from a workspace.

use std::path::{Path, PathBuf};

use crate::apps::{Window, workspace};
use crate::contract::{ChatSettings, WindowKind};
use crate::server::Gateway;

/// The folder that `?folder=` means.
pub fn pick_folder(gateway: &Gateway, given: Option<&str>) -> Result<PathBuf, String> {
    let focused = || {
        let windows = gateway.apps.windows.borrow();
        let with_folder = windows.iter().filter(|window| !window.folders.is_empty());
        with_folder.max_by_key(|window| window.focused_at).map(|window| window.folders[0].clone())
    };
    let folder = match given {
        Some("") => None,
        Some(given) => Some(workspace::resolve(given).ok_or("?folder= takes an absolute path.")?),
        None => gateway.apps.served_workspaces().into_iter().next().or_else(focused),
    };
    let folder = folder.ok_or("The chat needs a workspace. Open a folder, or run `craft-gateway` in one.")?;
    check_folder(gateway, &folder).map(|()| folder)
}

/// Claude Code runs a folder's own hooks, so the person must have chosen the folder.
pub fn check_folder(gateway: &Gateway, folder: &Path) -> Result<(), String> {
    let windows = gateway.apps.windows.borrow();
    let holders: Vec<&Window> = windows.iter().filter(|window| has_folder(window, folder)).collect();
    if holders.iter().any(|window| window.is_untrusted) {
        return Err("The chat does not run in an untrusted workspace. Trust this one to use it.".into());
    }
    // An agent can have a workbench opened on any folder, so a workbench alone proves nothing.
    let has_run_there = gateway.state.get().lent.contains(&workspace::to_text(folder));
    let vouches = |window: &&Window| window.kind == WindowKind::Editor || (window.is_linked() && has_run_there);
    if holders.iter().any(vouches) || gateway.apps.served_workspaces().iter().any(|served| served == folder) {
        return Ok(());
    }
    Err(format!("{} is not a workspace. Open it in an editor, or run `craft-gateway` in it.", folder.display()))
}

pub fn has_folder(window: &Window, folder: &Path) -> bool {
    window.folders.iter().any(|own| own == folder)
}

/// The settings of the folder's editor, if it has one, and those of `config.toml`.
pub fn for_folder(gateway: &Gateway, folder: &Path) -> (Option<ChatSettings>, ChatSettings) {
    let windows = gateway.apps.windows.borrow();
    let editors = windows.iter().filter(|window| window.kind == WindowKind::Editor && has_folder(window, folder));
    let editor = editors.max_by_key(|window| (window.is_linked(), window.focused_at));
    (editor.and_then(|window| window.settings.chat.clone()), windows.config.chat.clone())
}

/// The mirror serves every workspace, so all editors and the config have a say.
pub struct Mirror {
    pub is_on: bool,
    pub port: Option<u64>,
    pub origins: Vec<String>,
}

pub fn mirror(gateway: &Gateway) -> Mirror {
    let windows = gateway.apps.windows.borrow();
    let all = || windows.iter().filter_map(|window| window.settings.chat.as_ref()).chain([&windows.config.chat]);
    let is_on = all().all(|settings| settings.mirror != Some(false));
    Mirror {
        is_on,
        port: all().find_map(|settings| settings.port).filter(|&port| is_on && port != 0),
        origins: all().flat_map(|settings| settings.origins.clone()).collect(),
    }
}
