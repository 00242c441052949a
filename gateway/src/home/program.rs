//! The executable's lasting copy in `CRAFT_HOME/bin`. Agents' entries point at it, so they survive an extension
//! upgrade; and every detached gateway starts from it, so an older window cannot undo an upgrade.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use semver::Version;

use super::{Flush, Home, read_text, write_atomic};
use crate::text::random_hex;

pub fn path(home: &Home) -> PathBuf {
    home.path().join("bin").join(format!("craft-gateway{}", std::env::consts::EXE_SUFFIX))
}

/// The home that this executable is the lasting copy in, if it is one.
pub fn own_home() -> Option<PathBuf> {
    let ours = std::env::current_exe().ok()?;
    let home = Home(ours.parent()?.parent()?.to_owned());
    (path(&home) == ours && home.path().join("install.lock").exists()).then_some(home.0)
}

pub fn is_older_than_ours(version: &str) -> bool {
    Version::parse(version).ok() < Version::parse(crate::version()).ok()
}

/// Makes this executable the lasting copy, unless that is as new already. Returns the copy's path.
pub fn install(home: &Home) -> Result<PathBuf> {
    let target = path(home);
    let stamp = target.with_file_name("version");
    let _lock = home.lock("install")?;
    let ours = std::env::current_exe()?;
    let installed = read_text(&stamp)?.unwrap_or_default();
    let modified = |path: &PathBuf| fs::metadata(path).and_then(|file| file.modified()).ok();
    let is_rebuilt = installed == crate::version() && modified(&ours) > modified(&target);
    if !target.exists() || is_older_than_ours(&installed) || is_rebuilt {
        let replace = || -> Result<()> {
            super::create_private_folder(&home.path().join("bin"))?;
            let fresh = target.with_extension("new");
            fs::copy(&ours, &fresh)?;
            if cfg!(windows) && target.exists() {
                // A running executable can be renamed there, but not replaced.
                fs::rename(&target, target.with_extension(format!("{}.old", random_hex::<4>())))?;
            }
            fs::rename(&fresh, &target)?;
            write_atomic(&stamp, crate::version().as_bytes(), Flush::Later)
        };
        replace().with_context(|| format!("cannot install {}", target.display()))?;
    }
    if cfg!(windows) {
        clear_away_replaced(home);
    }
    Ok(target)
}

/// One that an agent still runs cannot be removed, and stays until the next time.
fn clear_away_replaced(home: &Home) {
    let files = home.path().join("bin").read_dir().into_iter().flatten().flatten().map(|file| file.path());
    files.filter(|file| file.extension().is_some_and(|end| end == "old")).for_each(|file| _ = fs::remove_file(file));
}
