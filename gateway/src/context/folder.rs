//! Our files in a workspace. They go through a handle on its folder, so no link leads outside it.

use std::io::{self, ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, Result};
use cap_std::ambient_authority;
use cap_std::fs::Dir;
use cap_tempfile::TempFile;

use crate::contract::{WriteOutcome, WrittenFile};

const LARGEST: u64 = 16 << 20;

pub struct Folder(Dir);

pub enum Found {
    Nothing,
    Text(String),
    /// A link, a folder, or a file that we cannot have written.
    Other,
}

impl Folder {
    pub fn open(path: &Path) -> Result<Self> {
        let opened = Dir::open_ambient_dir(path, ambient_authority());
        opened.map(Self).with_context(|| format!("cannot open {}", path.display()))
    }

    pub fn read(&self, path: &str) -> Result<Found> {
        let found = match self.0.symlink_metadata(path) {
            Ok(file) if file.is_file() && file.len() <= LARGEST => {
                self.0.read(path).map(|bytes| String::from_utf8(bytes).map_or(Found::Other, Found::Text))
            }
            Ok(_) => Ok(Found::Other),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Found::Nothing),
            // The system's own refusals have a code.
            Err(error) if error.kind() == ErrorKind::PermissionDenied && error.raw_os_error().is_none() => {
                Err(io::Error::other("a link on the way is absolute, or leads outside the workspace"))
            }
            Err(error) => Err(error),
        };
        found.with_context(|| format!("cannot use {path}"))
    }

    /// Writes `text`, unless the file that is there is not `replaceable`.
    pub fn put(&self, path: &str, text: &str, replaceable: impl FnOnce(&str) -> bool) -> Result<WrittenFile> {
        let outcome = match self.read(path)? {
            Found::Nothing => WriteOutcome::Written,
            // Git on Windows changes the line ends.
            Found::Text(present) => match present.replace("\r\n", "\n") {
                present if present == text => WriteOutcome::Current,
                present if replaceable(&present) => WriteOutcome::Updated,
                _ => WriteOutcome::Kept,
            },
            Found::Other => WriteOutcome::Kept,
        };
        if matches!(outcome, WriteOutcome::Written | WriteOutcome::Updated) {
            self.replace(path, text).with_context(|| format!("cannot write {path}"))?;
        }
        Ok(WrittenFile { path: path.into(), outcome })
    }

    fn replace(&self, path: &str, text: &str) -> io::Result<()> {
        let (parent, name) = path.rsplit_once('/').unwrap_or((".", path));
        self.0.create_dir_all(parent)?;
        let parent = self.0.open_dir(parent)?;
        let mut file = TempFile::new(&parent)?;
        file.write_all(text.as_bytes())?;
        file.replace(name)
    }
}
