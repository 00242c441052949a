//! `CRAFT_HOME`: the keys, the lock that makes one process the gateway, and what survives a restart.

pub mod log;
pub mod program;
mod state;

use std::fs::{self, File, TryLockError};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

pub use self::state::State;
use crate::text::random_hex;

#[derive(Clone)]
pub struct Home(PathBuf);

#[derive(Clone, Copy)]
pub enum Secret {
    /// Opens `/mcp`. Agents hold it.
    McpToken,
    /// Opens the link and `/control`. It speaks for the person, so agents never get it.
    WindowKey,
}

impl Home {
    pub fn locate() -> Result<Self> {
        let chosen = std::env::var_os("CRAFT_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
        let path = chosen
            .or_else(program::own_home)
            .or_else(Self::default_path)
            .context("cannot find your home folder; set CRAFT_HOME")?;
        Ok(Self(std::path::absolute(path)?))
    }

    /// Depends on the home folder alone: agents start their servers with most variables removed.
    pub fn default_path() -> Option<PathBuf> {
        let data = match cfg!(any(windows, target_os = "macos")) {
            true => dirs::data_local_dir()?,
            false => dirs::home_dir()?.join(".local/share"),
        };
        Some(data.join("craft-gateway"))
    }

    #[cfg(test)]
    pub fn at(path: &Path) -> Self {
        Self(path.to_owned())
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Takes the named lock, or returns `None` if another process has it. It lasts until the file is closed.
    pub fn try_lock(&self, name: &str) -> Result<Option<File>> {
        let file = self.lock_file(name)?;
        match file.try_lock() {
            Ok(()) => Ok(Some(file)),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error).with_context(|| format!("cannot lock {}", self.0.display())),
        }
    }

    /// Waits for the named lock.
    pub fn lock(&self, name: &str) -> Result<File> {
        let file = self.lock_file(name)?;
        file.lock().with_context(|| format!("cannot lock {}", self.0.display()))?;
        Ok(file)
    }

    fn lock_file(&self, name: &str) -> Result<File> {
        create_private_folder(&self.0)?;
        let path = self.0.join(format!("{name}.lock"));
        File::options()
            .create(true)
            .append(true)
            .read(true)
            .open(&path)
            .with_context(|| format!("cannot open {}", path.display()))
    }

    pub fn secret(&self, secret: Secret) -> Result<Option<String>> {
        let path = self.secret_path(secret);
        let text = read_text(&path)?.map(|text| text.trim().to_owned()).filter(|text| !text.is_empty());
        let fits_a_header = text.iter().flat_map(|text| text.bytes()).all(|byte| byte.is_ascii_graphic());
        ensure!(fits_a_header, "{} must hold one word of ASCII; delete it to get a new one", path.display());
        Ok(text)
    }

    pub fn secret_or_new(&self, secret: Secret) -> Result<String> {
        self.secret(secret)?.map_or_else(|| self.renew(secret), Ok)
    }

    pub fn renew(&self, secret: Secret) -> Result<String> {
        let text = random_hex::<32>();
        write_atomic(&self.secret_path(secret), text.as_bytes(), Flush::Later)?;
        Ok(text)
    }

    pub fn secret_path(&self, secret: Secret) -> PathBuf {
        self.0.join(match secret {
            Secret::McpToken => "mcp-token",
            Secret::WindowKey => "window-key",
        })
    }
}

/// A file's text without a byte order mark, or `None` if there is no such file.
pub fn read_text(path: &Path) -> Result<Option<String>> {
    match fs::read_to_string(path) {
        Ok(text) => Ok(Some(text.trim_start_matches('\u{feff}').to_owned())),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) if error.kind() == ErrorKind::InvalidData => {
            bail!("{} is not UTF-8; save it as that", path.display())
        }
        Err(error) => Err(error).with_context(|| format!("cannot read {}", path.display())),
    }
}

/// Whether a write waits for the disk. That takes milliseconds, so it is for what cannot be made again.
#[derive(Clone, Copy, PartialEq)]
pub enum Flush {
    Now,
    Later,
}

/// Replaces a file in one step, readable by its owner alone.
pub fn write_atomic(path: &Path, content: &[u8], flush: Flush) -> Result<()> {
    write_atomic_with(path, content, flush, |_| Ok(()))
}

/// `last` gets the new file just before it takes the old one's place, and may call that off.
pub fn write_atomic_with(
    path: &Path,
    content: &[u8],
    flush: Flush,
    last: impl FnOnce(&File) -> Result<()>,
) -> Result<()> {
    let write = || -> Result<()> {
        let folder = path.parent().context("it has no folder")?;
        create_private_folder(folder)?;
        let mut file = tempfile::NamedTempFile::new_in(folder)?;
        file.write_all(content)?;
        if flush == Flush::Now {
            file.as_file().sync_all()?;
        }
        last(file.as_file())?;
        // Unlike `persist`, on Windows this also replaces a file that is being read.
        let (_, fresh) = file.keep()?;
        Ok(fs::rename(&fresh, path).inspect_err(|_| _ = fs::remove_file(&fresh))?)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

fn create_private_folder(path: &Path) -> Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path).with_context(|| format!("cannot create {}", path.display()))
}
