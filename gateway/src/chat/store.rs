//! A conversation's two files in `CRAFT_HOME/chat`: its record, and its history, which is appended to.

use std::cell::{Cell, Ref, RefCell};
use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::de::IgnoredAny;
use serde_json::Value;

use super::feed::{Frame, History};
use crate::apps::workspace;
use crate::contract::{self, StoredChat};
use crate::home::{Flush, Home, read_text, write_atomic};
use crate::text::fingerprint;

const VERSION: u64 = 1;

pub struct Store {
    path: PathBuf,
    record: RefCell<StoredChat>,
    /// The size of the history's file, or `None` when the file must be written afresh.
    written: Cell<Option<usize>>,
    /// The lines that the file still lacks.
    unwritten: RefCell<String>,
}

impl Store {
    pub fn load(home: &Home, folder: &Path) -> Result<(Self, History)> {
        let path = home.path().join("chat").join(format!("{}.json", fingerprint(&workspace::to_text(folder), 32)));
        let advice = || format!("Cannot use {}; delete it to start afresh", path.display());
        let record = match read_text(&path)?.filter(|text| !text.trim().is_empty()) {
            Some(text) => {
                let value: Value = serde_json::from_str(&text).with_context(advice)?;
                let is_newer = value["version"].as_u64() > Some(VERSION);
                ensure!(!is_newer, "{} was written by a newer craft-gateway; upgrade this one.", path.display());
                serde_json::from_value(value).with_context(advice)?
            }
            None => blank(),
        };
        let lines = match fs::read(path.with_extension("jsonl")) {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            read => read.with_context(|| format!("Cannot read the history beside {}", path.display()))?,
        };
        let mut history = History::default();
        // A gateway that was killed may have left half a line.
        let lines = String::from_utf8_lossy(&lines);
        let whole = lines.lines().filter(|line| serde_json::from_str::<IgnoredAny>(line).is_ok());
        whole.for_each(|line| history.push(line.into()));
        Ok((
            Self { path, record: RefCell::new(record), written: Cell::default(), unwritten: RefCell::default() },
            history,
        ))
    }

    pub fn get(&self) -> Ref<'_, StoredChat> {
        self.record.borrow()
    }

    pub fn update(&self, change: impl FnOnce(&mut StoredChat)) {
        let before = self.get().clone();
        change(&mut self.record.borrow_mut());
        if before != *self.get() {
            report(write_atomic(&self.path, contract::to_json(&*self.get()).as_bytes(), Flush::Later));
        }
    }

    pub fn append(&self, frame: &Frame) {
        self.unwritten.borrow_mut().extend([frame.as_str(), "\n"]);
    }

    /// Writes what was appended, which is the end of `history`.
    pub fn save(&self, history: &History) {
        let lines = self.unwritten.take();
        if lines.is_empty() {
            return;
        }
        let Some(size) = self.written.get().filter(|&size| size <= 2 * history.bytes()) else {
            return self.rewrite(history);
        };
        let file = File::options().append(true).open(self.path.with_extension("jsonl"));
        let appended = file.and_then(|mut file| file.write_all(lines.as_bytes()));
        self.written.set(appended.ok().map(|()| size + lines.len()));
    }

    pub fn clear(&self) {
        self.update(|record| *record = blank());
        self.rewrite(&History::default());
    }

    fn rewrite(&self, history: &History) {
        let text: String = history.iter().flat_map(|frame| [frame.as_str(), "\n"]).collect();
        // After a failure too, so that a full disk does not cost a whole rewrite for every frame.
        self.written.set(Some(text.len()));
        report(write_atomic(&self.path.with_extension("jsonl"), text.as_bytes(), Flush::Later));
    }
}

fn blank() -> StoredChat {
    StoredChat { version: VERSION, session: None, allowed: Vec::new(), running: None, queued: Vec::new() }
}

/// The conversation goes on in memory.
fn report(saved: Result<()>) {
    _ = saved.inspect_err(|error| tracing::warn!("{error:#}"));
}
