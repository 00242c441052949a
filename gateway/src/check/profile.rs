//! The browser's profile: a throwaway one, or a lasting one that keeps a sign-in.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::json;
use tempfile::TempDir;

use crate::home::{Flush, write_atomic};

const MARK: &str = "craft-gateway-profile-1";

pub struct Profile {
    pub path: PathBuf,
    _throwaway: Option<TempDir>,
}

impl Profile {
    pub fn open(lasting: Option<&Path>) -> Result<Self> {
        let profile = match lasting {
            Some(path) => Self { path: std::path::absolute(path)?, _throwaway: None },
            None => {
                let folder = TempDir::with_prefix("craft-check-").context("cannot create a temporary folder")?;
                Self { path: folder.path().join("profile"), _throwaway: Some(folder) }
            }
        };
        if !profile.path.join(MARK).exists() {
            profile.create()?;
        }
        Ok(profile)
    }

    fn create(&self) -> Result<()> {
        // The browser runs without the system's keychain, and would drop the cookies of an everyday profile.
        let is_empty = self.path.read_dir().map_or(true, |mut entries| entries.next().is_none());
        ensure!(is_empty, "{} is not a profile that check made; name a new or empty folder", self.path.display());
        // No connection ahead of a request, which would reach the origin that is only played. Third-party cookies
        // are allowed, as in Chrome, whatever this build's default is.
        let preferences = json!({"net": {"network_prediction_options": 2}, "profile": {"cookie_controls_mode": 0}});
        write_atomic(&self.path.join(MARK), b"", Flush::Later)?;
        write_atomic(&self.path.join("Default/Preferences"), preferences.to_string().as_bytes(), Flush::Later)
    }
}
