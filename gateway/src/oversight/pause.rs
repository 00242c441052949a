//! Pausing an app. It is kept for the workspace, so it outlasts a reload of the window and a restart of the gateway.

use crate::apps::Window;
use crate::bounded::Bounded;
use crate::home::{Flush, State};
use crate::text::fingerprint;

const KEPT: usize = 1024;

pub fn is_paused(state: &State, window: &Window, app: &str) -> bool {
    let stored = state.get();
    !stored.paused.is_empty() && stored.paused.contains(&key(window, app))
}

pub fn set(state: &State, window: &Window, app: &str, is_paused: bool) -> anyhow::Result<()> {
    let key = key(window, app);
    state.update(Flush::Later, |stored| {
        stored.paused.retain(|paused| *paused != key);
        if is_paused {
            stored.paused.push_bounded(key, KEPT);
        }
    })
}

fn key(window: &Window, app: &str) -> String {
    fingerprint(&format!("{app}\n{:?}", window.folders.first()), 16)
}
