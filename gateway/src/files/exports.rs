//! Tells a new export from an older one of the same name. A call may return before its file appears, and a tab's
//! clock is not ours; so before a call that names a file, the copy that is there already is marked as outdated.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use indexmap::IndexMap;
use serde_json::Value;
use tokio::time::{Instant, timeout};

use super::transfer;
use crate::bounded::Bounded;
use crate::contract::{KeptFile, RawObject};
use crate::upstream::Upstream;

const REMEMBERED: usize = 64;
const SCANNED_BYTES: usize = 64 * 1024;
const LIST_TIME: Duration = Duration::from_secs(5);
/// How long after a call its download may still begin.
const AFTERMATH: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct Exports {
    /// `None` until it is known whether the app transfers files at all.
    pub(super) is_supported: Cell<Option<bool>>,
    last_call: Cell<Option<Instant>>,
    /// When the outdated copy of each name was saved.
    outdated: RefCell<IndexMap<String, String>>,
    /// When the copy that was last fetched was saved, and when it was fetched.
    fetched: RefCell<IndexMap<String, (String, Instant)>>,
}

pub(super) enum Age {
    Fresh,
    /// It was there before a call that named it.
    Outdated,
    /// It was fetched before, and a call since may be about to replace it.
    Doubtful,
}

impl Exports {
    /// The names in a call's arguments that it may export under. An attached server is asked only once it has
    /// shown that it transfers files.
    pub fn names_at_stake(&self, arguments: &RawObject, has_panel: bool) -> Vec<String> {
        let mut names = Vec::new();
        if self.is_supported.get().unwrap_or(has_panel)
            && arguments.bytes().len() <= SCANNED_BYTES
            && arguments.mentions(".")
        {
            collect_names(&arguments.parse().unwrap_or_default(), &mut names);
        }
        names
    }

    pub async fn mark_outdated(upstream: &Upstream, names: &[String]) {
        let Ok(Ok(files)) = timeout(LIST_TIME, transfer::list(upstream)).await else { return };
        for name in names {
            if let Some(saved) = newest(&files, name).and_then(|file| file.saved.clone()) {
                upstream.exports.outdated.borrow_mut().push_bounded((name.clone(), saved), REMEMBERED);
            }
        }
    }

    pub fn note_call(&self) {
        if self.is_supported.get() == Some(true) {
            self.last_call.set(Some(Instant::now()));
        }
    }

    pub(super) fn note_fetched(&self, file: &KeptFile) {
        if let Some(saved) = file.saved.clone() {
            let name = base_name(&file.name).to_owned();
            self.fetched.borrow_mut().push_bounded((name, (saved, Instant::now())), REMEMBERED);
        }
    }

    pub(super) fn age(&self, file: &KeptFile) -> Age {
        let (name, saved) = (base_name(&file.name), file.saved.as_ref());
        let follows_call =
            |fetched_at| self.last_call.get().is_some_and(|call| call > fetched_at && call.elapsed() < AFTERMATH);
        if saved.is_some() && self.outdated.borrow().get(name) == saved {
            Age::Outdated
        } else if self
            .fetched
            .borrow()
            .get(name)
            .is_some_and(|(fetched, at)| Some(fetched) == saved && follows_call(*at))
        {
            Age::Doubtful
        } else {
            Age::Fresh
        }
    }
}

/// The copy that a page would read out: its latest download of that name, else the app's own file.
pub(super) fn newest<'a>(files: &'a [KeptFile], name: &str) -> Option<&'a KeptFile> {
    files.iter().filter(|file| base_name(&file.name) == name).max_by_key(|file| &file.saved)
}

pub(super) fn base_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or_default()
}

fn collect_names(value: &Value, names: &mut Vec<String>) {
    match value {
        Value::String(text) if names.len() < REMEMBERED => {
            let name = base_name(text);
            let extension = name.rsplit_once('.').map(|(_, extension)| extension).filter(|_| name.len() <= 255);
            let is_file = |extension: &str| {
                extension.len() <= 8
                    && extension.chars().all(char::is_alphanumeric)
                    && extension.contains(char::is_alphabetic)
            };
            names.extend(extension.is_some_and(is_file).then(|| name.to_owned()));
        }
        Value::Array(items) => items.iter().for_each(|item| collect_names(item, names)),
        // A command's id, such as `file.new`, only looks like a name.
        Value::Object(members) => {
            members.iter().filter(|(key, _)| *key != "command").for_each(|(_, member)| collect_names(member, names))
        }
        _ => {}
    }
}
