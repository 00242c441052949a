//! Workspace folders, and which of them an agent works in.

use std::path::{Path, PathBuf};

/// An absolute path with its links resolved, so that two spellings of one folder match.
pub fn resolve(folder: &str) -> Option<PathBuf> {
    let path = Path::new(folder);
    path.is_absolute().then(|| dunce::canonicalize(path).unwrap_or_else(|_| path.to_owned()))
}

/// The depth of the deepest of `folders` that holds `path`. Of nested workspaces, the inner one wins.
pub fn depth_in(path: &Path, folders: &[impl AsRef<Path>]) -> Option<usize> {
    let holders = folders.iter().map(AsRef::as_ref).filter(|folder| path.starts_with(folder));
    holders.map(|folder| folder.components().count()).max()
}

/// A home or root folder becomes a workspace only when it is named outright.
pub fn is_project(folder: &Path) -> bool {
    let home = dirs::home_dir().and_then(|home| dunce::canonicalize(home).ok());
    folder.parent().is_some() && home.is_none_or(|home| !home.starts_with(folder))
}

pub fn to_text(folder: &Path) -> String {
    folder.to_string_lossy().into_owned()
}

pub fn name(folder: &Path) -> String {
    folder.file_name().map_or_else(|| to_text(folder), |name| name.to_string_lossy().into_owned())
}
