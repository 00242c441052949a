//! `state.json`. Only the gateway writes it; clients read it for the port.

use std::cell::{Ref, RefCell};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::{Flush, Home, read_text, write_atomic};
use crate::contract::{self, StoredState};

const VERSION: u64 = 1;

pub struct State {
    path: PathBuf,
    stored: RefCell<StoredState>,
}

impl State {
    pub fn load(home: &Home) -> Result<Self> {
        let path = home.path().join("state.json");
        let text = read_text(&path)?.filter(|text| !text.trim().is_empty());
        let advice = || format!("cannot use {}; mend it, or delete it to start afresh", path.display());
        let value: Value = match text {
            Some(text) => serde_json::from_str(&text).with_context(advice)?,
            None => serde_json::json!({"version": VERSION}),
        };
        let is_newer = value["version"].as_u64() > Some(VERSION);
        ensure!(!is_newer, "{} was written by a newer craft-gateway; upgrade this one", path.display());
        let stored = RefCell::new(serde_json::from_value(value).with_context(advice)?);
        Ok(Self { path, stored })
    }

    pub fn get(&self) -> Ref<'_, StoredState> {
        self.stored.borrow()
    }

    pub fn port(&self) -> Option<u16> {
        self.get().port?.try_into().ok()
    }

    /// Applies a change, and saves it if it made a difference.
    pub fn update(&self, flush: Flush, change: impl FnOnce(&mut StoredState)) -> Result<()> {
        let mut changed = self.get().clone();
        change(&mut changed);
        if changed != *self.get() {
            write_atomic(&self.path, contract::to_json(&changed).as_bytes(), flush)?;
            self.stored.replace(changed);
        }
        Ok(())
    }
}
