//! The timeline of calls: bounded, and in memory only. A call only notes itself; telling windows is done apart,
//! a few times a second at most.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use indexmap::IndexSet;
use tokio::sync::Notify;
use tokio::time::Instant;

use super::thumbnail;
use crate::apps::{Failure, refresh};
use crate::bounded::Bounded;
use crate::contract::{ActivityCommand, ActivityEntry, CallOutcome, LinkCommand, PanelActivity, RawObject};
use crate::mcp::{Answer, Caller, message};
use crate::server::Gateway;
use crate::text::clip;

const ENTRIES: usize = 200;
const ARGUMENT_BYTES: usize = 1024;
const INTERVAL: Duration = Duration::from_millis(100);
/// A quick call is over by then, so its window is told once, and is not busy with the news while it runs the call.
const DELAY: Duration = Duration::from_millis(40);
/// Results that wait for their thumbnails may take this much. Past it the oldest do without, but never the newest.
const PICTURE_BYTES: usize = 6 << 20;

#[derive(Default)]
pub struct Activity {
    entries: RefCell<VecDeque<Entry>>,
    next_id: Cell<u64>,
    pictures: RefCell<VecDeque<(u64, RawObject)>>,
    changed: Notify,
}

struct Entry {
    id: u64,
    agent: String,
    app: String,
    tool: String,
    /// The window whose panel it went to.
    window: Option<String>,
    arguments: Vec<u8>,
    began: SystemTime,
    outcome: CallOutcome,
    took: Option<Duration>,
    thumbnail: Option<String>,
    is_told: bool,
}

/// One call's place in the timeline. Dropped before `finish`, it marks the call as cancelled.
pub struct Recording {
    gateway: &'static Gateway,
    id: u64,
    began: Instant,
    outcome: CallOutcome,
}

impl Activity {
    /// What the panel of `app` in this window should say.
    pub fn in_panel(&self, window: &str, app: &str) -> Option<PanelActivity> {
        let entries = self.entries.borrow();
        let here = || entries.iter().rev().filter(|entry| entry.app == app && entry.window.as_deref() == Some(window));
        let say = |entry: &Entry, verb: &str| format!("{} {verb} {}", entry.agent, &entry.tool[app.len() + 1..]);
        let running: IndexSet<String> =
            here().filter(|entry| entry.took.is_none()).map(|entry| say(entry, "is calling")).collect();
        let text = match running.len() {
            0 => say(here().next()?, "called"),
            1 => running[0].clone(),
            count => format!("{}, and {} more", running[0], count - 1),
        };
        Some(PanelActivity { text, running: !running.is_empty() })
    }

    /// For a window that has just linked.
    pub fn whole(&self) -> LinkCommand {
        let entries = self.entries.borrow().iter().map(Entry::shown).collect();
        LinkCommand::ActivityCommand(ActivityCommand { entries, whole: true })
    }

    fn queue_picture(&self, id: u64, result: RawObject) {
        let mut pictures = self.pictures.borrow_mut();
        pictures.push_back((id, result));
        let mut bytes = 0;
        let fitting = pictures.iter().rev().take_while(|(_, result)| {
            bytes += result.bytes().len();
            bytes <= PICTURE_BYTES
        });
        let excess = pictures.len() - fitting.count().clamp(1, ENTRIES);
        pictures.drain(..excess);
    }

    fn change(&self, id: u64, change: impl FnOnce(&mut Entry)) {
        let mut entries = self.entries.borrow_mut();
        let index = entries.front().and_then(|oldest| id.checked_sub(oldest.id));
        if let Some(entry) = index.and_then(|index| entries.get_mut(index as usize)) {
            change(entry);
            entry.is_told = false;
            self.changed.notify_one();
        }
    }
}

impl Entry {
    fn shown(&self) -> ActivityEntry {
        ActivityEntry {
            id: self.id,
            agent: self.agent.clone(),
            app: self.app.clone(),
            tool: self.tool.clone(),
            arguments: clip(&String::from_utf8_lossy(&self.arguments), ARGUMENT_BYTES),
            began: self.began.duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as f64,
            outcome: self.outcome,
            milliseconds: self.took.map(|took| took.as_micros() as f64 / 1000.0),
            thumbnail: self.thumbnail.clone(),
        }
    }
}

impl Recording {
    /// `tool` is without the app's prefix.
    pub fn begin(
        gateway: &'static Gateway,
        caller: &Caller,
        app: &str,
        tool: &str,
        arguments: Option<&RawObject>,
    ) -> Self {
        let activity = &gateway.activity;
        let id = activity.next_id.replace(activity.next_id.get() + 1);
        let arguments = arguments.map_or(&b"{}"[..], |arguments| arguments.bytes());
        let app = clip(app, 64);
        let entry = Entry {
            id,
            agent: caller.name(),
            tool: [&app, "_", &clip(tool, 128)].concat(),
            app,
            window: None,
            // Copied, since a view would keep its whole request alive. The few bytes more show that it is cut.
            arguments: arguments[..arguments.len().min(ARGUMENT_BYTES + 4)].to_vec(),
            began: SystemTime::now(),
            outcome: CallOutcome::Running,
            took: None,
            thumbnail: None,
            is_told: false,
        };
        activity.entries.borrow_mut().push_bounded(entry, ENTRIES);
        activity.changed.notify_one();
        Self { gateway, id, began: Instant::now(), outcome: CallOutcome::Cancelled }
    }

    pub fn routed_to(&self, window: &str) {
        self.gateway.activity.change(self.id, |entry| entry.window = Some(window.to_owned()));
    }

    pub fn finish(mut self, outcome: &Result<Answer, Failure>) {
        self.outcome = match outcome {
            Ok(Ok(result)) if !message::is_error(result) => CallOutcome::Done,
            Ok(_) => CallOutcome::Failed,
            Err(Failure::Unknown(_)) => CallOutcome::Unknown,
            Err(_) => CallOutcome::NotRun,
        };
        // Decoding an image is costly, and of no use with no window to show it in.
        if let Ok(Ok(result)) = outcome
            && self.gateway.apps.windows.borrow().iter().any(|window| window.is_linked())
            && result.mentions(r#""mimeType""#)
        {
            self.gateway.activity.queue_picture(self.id, result.clone());
        }
    }
}

impl Drop for Recording {
    fn drop(&mut self) {
        self.gateway
            .activity
            .change(self.id, |entry| (entry.outcome, entry.took) = (self.outcome, Some(self.began.elapsed())));
    }
}

/// Tells the windows what has changed. It sleeps while nothing does.
pub async fn publish(gateway: &'static Gateway) {
    let activity = &gateway.activity;
    loop {
        activity.changed.notified().await;
        tokio::time::sleep(DELAY).await;
        let is_watched = gateway.apps.windows.borrow().iter().any(|window| window.is_linked());
        if is_watched {
            let mut all = activity.entries.borrow_mut();
            let untold = all
                .iter_mut()
                .filter_map(|entry| (!std::mem::replace(&mut entry.is_told, true)).then(|| entry.shown()));
            let command = LinkCommand::ActivityCommand(ActivityCommand { entries: untold.collect(), whole: false });
            drop(all);
            // A sleeping window would only pile these up; it gets the whole timeline when it wakes.
            gateway
                .apps
                .windows
                .borrow()
                .iter()
                .filter(|window| window.is_awake())
                .for_each(|window| window.send(&command));
            refresh(gateway);
        }
        let picture = activity.pictures.borrow_mut().pop_front();
        if let Some((id, result)) = picture {
            let thumbnail = tokio::task::spawn_blocking(move || thumbnail::of(result)).await.ok().flatten();
            activity.change(id, |entry| entry.thumbnail = thumbnail);
            activity.changed.notify_one();
        }
        tokio::time::sleep(INTERVAL - DELAY).await;
    }
}
