//! Notices changes to `config.toml`. A look costs one `stat`, and unlike a watcher it follows a linked file.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::{Instant, SystemTime};

use super::{Config, path};
use crate::home::{Home, read_text};
use crate::oversight::Policy;

type Stamp = Option<(SystemTime, u64)>;

pub struct Watch {
    home: Home,
    /// `None` before the first look.
    seen: Cell<Option<Stamp>>,
    last_look: Cell<Instant>,
    was_empty: Cell<bool>,
    fault: RefCell<Option<String>>,
}

impl Watch {
    pub fn new(home: &Home) -> Self {
        Self {
            home: home.clone(),
            seen: Cell::default(),
            last_look: Instant::now().into(),
            was_empty: Cell::default(),
            fault: RefCell::default(),
        }
    }

    pub fn home(&self) -> &Home {
        &self.home
    }

    pub fn last_look(&self) -> Instant {
        self.last_look.get()
    }

    /// Why the file is not in force.
    pub fn fault(&self) -> Option<String> {
        self.fault.borrow().as_ref().map(|fault| format!("{fault}. The last good config stays in force."))
    }

    /// `None` while the file is as it was. Otherwise its config, unless it has a fault.
    pub fn look(&self) -> Option<Option<Config>> {
        self.last_look.set(Instant::now());
        let path = path(&self.home);
        let stamp = std::fs::metadata(&path).ok().and_then(|file| Some((file.modified().ok()?, file.len())));
        let is_first = self.seen.get().is_none();
        if self.seen.get() == Some(stamp) {
            return None;
        }
        // An editor empties or removes a file for a moment while it saves, which must not close every app.
        let is_empty = stamp.is_none_or(|(_, size)| size == 0);
        if !self.was_empty.replace(is_empty) && is_empty && !is_first {
            return None;
        }
        self.seen.set(Some(stamp));
        let text = read_text(&path).map_err(|error| format!("{error:#}"));
        let may_have_policy =
            text.as_ref().map_or(true, |text| text.as_ref().is_some_and(|text| text.contains("policy")));
        let config = text.and_then(|text| Config::parse(&text.unwrap_or_default(), &self.home));
        self.fault.replace(config.as_ref().err().cloned());
        // At the start there is no last good config to keep.
        let cautious = || {
            (is_first && may_have_policy).then(|| Config { policy: Rc::new(Policy::cautious()), ..Config::default() })
        };
        Some(config.inspect_err(|fault| tracing::warn!("{fault}")).ok().or_else(cautious))
    }
}
