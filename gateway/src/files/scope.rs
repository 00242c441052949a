//! Which paths may be touched. A path is judged twice: as it is written, and where its links really lead.

use std::ffi::OsStr;
use std::io::ErrorKind;
use std::path::{Component, Path, PathBuf};

use crate::apps::workspace;
use crate::contract::FileAccess;
use crate::text::one_line;

const PATH_CHARS: usize = 1024;
const NAME_BYTES: usize = 255;
const FORBIDDEN: [char; 8] = ['\\', ':', '*', '?', '"', '<', '>', '|'];

/// A workspace's folders, and what may be done in them.
#[derive(Clone)]
pub struct Scope {
    /// Each folder with the name that pages know it by.
    roots: Vec<(String, PathBuf)>,
    pub access: FileAccess,
}

/// A path that has passed every check. It need not exist.
#[derive(Clone)]
pub struct Place {
    pub root: PathBuf,
    /// From the root, with no link in it.
    pub real: PathBuf,
    /// As pages write it.
    pub path: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Intent {
    Read,
    Write,
}

pub fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
}

impl Place {
    pub fn absolute(&self) -> PathBuf {
        self.root.join(&self.real)
    }

    pub fn name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or_default()
    }
}

impl Scope {
    pub fn new(folders: &[PathBuf], access: FileAccess) -> Self {
        let mut roots: Vec<(String, PathBuf)> = Vec::new();
        for folder in folders {
            let own = workspace::name(folder);
            let mut names = (1..).map(|count| if count == 1 { own.clone() } else { format!("{own} ({count})") });
            let name = names.find(|name| roots.iter().all(|(taken, _)| taken != name)).unwrap_or_default();
            roots.push((name, folder.clone()));
        }
        Self { access: if roots.is_empty() { FileAccess::Off } else { access }, roots }
    }

    /// With several folders, the top of the workspace is the list of their names.
    pub fn top_names(&self) -> Option<Vec<String>> {
        (self.roots.len() > 1).then(|| self.roots.iter().map(|(name, _)| name.clone()).collect())
    }

    pub fn folders(&self) -> Vec<PathBuf> {
        self.roots.iter().map(|(_, root)| root.clone()).collect()
    }

    pub fn first_root(&self) -> Option<&Path> {
        Some(&self.roots.first()?.1)
    }

    pub fn check_access(&self, intent: Intent) -> Result<(), String> {
        let cause = match (self.access, intent) {
            _ if self.roots.is_empty() => "no folder is lent: the window has none, or the workspace is not trusted",
            (FileAccess::Off, _) => "the workspace's files are not lent (craft.workspaceFiles, or the user's answer)",
            (FileAccess::ReadOnly, Intent::Write) => {
                "the workspace's files are lent for reading only (craft.workspaceFiles, or the user's answer)"
            }
            _ => return Ok(()),
        };
        Err(cause.into())
    }

    /// A path as a page writes it.
    pub fn place(&self, path: &str, intent: Intent) -> Result<Place, String> {
        self.check_access(intent)?;
        let (name, rest) = if self.roots.len() > 1 { path.split_once('/').unwrap_or((path, "")) } else { ("", path) };
        let index = self.roots.iter().position(|(own, _)| self.roots.len() == 1 || own == name);
        let index = index.ok_or_else(|| format!("{} is in none of the workspace's folders", one_line(path, 200)))?;
        self.within(index, rest, intent)
    }

    /// A path as an agent or the editor writes it: absolute, or from the folder that holds `near`, else the first.
    pub fn locate(&self, path: &str, near: Option<&Path>, intent: Intent) -> Result<Place, String> {
        self.check_access(intent)?;
        let holder = |path: &Path| {
            let holders = self.roots.iter().enumerate().filter(|(_, (_, root))| path.starts_with(root));
            holders.max_by_key(|(_, (_, root))| root.components().count()).map(|(index, _)| index)
        };
        let outside = || format!("{} is outside the workspace", one_line(path, 200));
        let given = Path::new(path);
        let (index, relative) = if given.is_absolute() {
            // The workspace itself may be reached through a link. What lies below it is judged as written.
            let mut ancestors: Vec<&Path> = given.ancestors().collect();
            ancestors.reverse();
            let entered = ancestors.into_iter().find_map(|ancestor| {
                let real = dunce::canonicalize(ancestor).ok().filter(|real| holder(real).is_some())?;
                Some(real.join(given.strip_prefix(ancestor).ok()?))
            });
            let entered = entered.ok_or_else(outside)?;
            let index = holder(&entered).ok_or_else(outside)?;
            (index, entered.strip_prefix(&self.roots[index].1).map_err(|_| outside())?.to_owned())
        } else {
            (near.and_then(holder).unwrap_or(0), given.to_owned())
        };
        let mut parts = Vec::new();
        for part in relative.components().filter(|part| *part != Component::CurDir) {
            let Component::Normal(part) = part else {
                return Err(format!("{} may not climb with ..", one_line(path, 200)));
            };
            parts.push(part.to_string_lossy());
        }
        self.within(index, &parts.join("/"), intent)
    }

    fn within(&self, index: usize, relative: &str, intent: Intent) -> Result<Place, String> {
        let refuse = |cause: &str| format!("{} {cause}", one_line(relative, 200));
        let (name, root) = &self.roots[index];
        if relative.chars().count() > PATH_CHARS {
            return Err(refuse(&format!("is over the limit of {PATH_CHARS} characters a path")));
        }
        for part in relative.split('/').filter(|_| !relative.is_empty()) {
            check_name(part).map_err(refuse)?;
        }
        let real = follow_links(root, Path::new(relative)).map_err(refuse)?;
        if real.iter().any(is_hidden) {
            return Err(refuse("leads to a hidden name, and those are never shared"));
        }
        let mut names = real.iter().chain(Path::new(relative));
        if intent == Intent::Write && names.any(|name| name.eq_ignore_ascii_case("node_modules")) {
            return Err(refuse("is under node_modules, which is never written"));
        }
        let path = if self.roots.len() > 1 { format!("{name}/{relative}") } else { relative.to_owned() };
        Ok(Place { root: root.clone(), real, path: path.trim_end_matches('/').to_owned() })
    }
}

pub fn check_name(name: &str) -> Result<(), &'static str> {
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_ascii_uppercase();
    let is_numbered_device =
        ["COM", "LPT"].iter().any(|kind| stem.strip_prefix(kind).is_some_and(|digit| digit.chars().count() == 1));
    let is_device = is_numbered_device || ["CON", "PRN", "AUX", "NUL"].contains(&stem.as_str());
    match name {
        "" => Err("has an empty part; write it from the workspace, with single slashes"),
        _ if is_hidden(name.as_ref()) => Err("has a name that starts with a dot, and those are never shared"),
        _ if name.len() > NAME_BYTES => Err("has a name over the limit of 255 bytes"),
        _ if name.contains(FORBIDDEN) || name.contains(char::is_control) => {
            Err("has a control character or one of \\ : * ? \" < > |")
        }
        _ if cfg!(windows) && (is_device || name.ends_with(['.', ' '])) => Err("has a name that Windows reserves"),
        _ => Ok(()),
    }
}

/// The path from `root` once the links in its existing part are followed.
fn follow_links(root: &Path, relative: &Path) -> Result<PathBuf, &'static str> {
    for existing in relative.ancestors() {
        let absolute = root.join(existing);
        match dunce::canonicalize(&absolute) {
            Ok(real) => {
                let inside = real.strip_prefix(root).map_err(|_| "leads outside the workspace")?;
                return Ok(inside.iter().chain(relative.strip_prefix(existing).unwrap_or(relative)).collect());
            }
            Err(_) if absolute.is_symlink() => return Err("goes through a link that leads nowhere"),
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) if error.kind() == ErrorKind::NotADirectory => {
                return Err("has a file where a folder should be");
            }
            Err(_) => return Err("cannot be reached"),
        }
    }
    Err("is in a workspace folder that no longer exists")
}
