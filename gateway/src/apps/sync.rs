//! Brings everything that follows from the windows' reports into line with them: upstreams, relay keys, what each
//! panel shows, and the catalog. It works from state, not events, so it is safe to run after any change.

use std::collections::BTreeSet;
use std::rc::Rc;
use std::time::Duration;

use tokio::time::{Instant, timeout_at};

use super::panel::{PageSource, Panel};
use super::relay::{renew_after, time_left};
use super::showing::show;
use super::window::Window;
use super::{Holder, status};
use crate::contract::{AppsCommand, LinkCommand, PanelPhase};
use crate::files;
use crate::home::Flush;
use crate::link::PageChannel;
use crate::oversight::pause;
use crate::server::Gateway;
use crate::upstream::{Launch, Source, Upstream};

/// A new key makes the page change its socket, which would fail a running call; so renewal waits for a quiet moment.
const RENEWAL_RECHECK: Duration = Duration::from_secs(1);

pub fn refresh(gateway: &'static Gateway) {
    if gateway.life.is_closing() {
        return;
    }
    let mut windows = gateway.apps.windows.borrow_mut();
    windows.settle_turns();
    for window in windows.all.iter_mut().filter(|window| window.is_linked()) {
        for app in window.panels.keys().cloned().collect::<Vec<_>>() {
            let is_paused = pause::is_paused(&gateway.state, window, &app);
            window.panels.entry(app.clone()).and_modify(|panel| panel.is_paused = is_paused);
            connect(gateway, window, &app);
            keep_key(gateway, window, &app);
            show(gateway, window, &app);
            files::hand_over(gateway, window, &app);
        }
    }

    // An app is listed from its first connection until its last panel closes, through sleep and reload.
    let stays = |panel: &&Panel| {
        let has_connected = panel.upstream.as_ref().is_some_and(|upstream| upstream.catalog().is_some());
        has_connected || panel.state.phase == PanelPhase::Dormant || gateway.catalog.is_offered(&panel.state.app)
    };
    let mut offered: BTreeSet<String> = windows
        .iter()
        .flat_map(|window| window.panels.values())
        .filter(stays)
        .map(|panel| panel.state.app.clone())
        .collect();
    // A command takes a while to start, so its tools from last time stand in.
    let attached = gateway.apps.attached.borrow();
    offered.extend(
        attached
            .iter()
            .filter(|(_, attached)| {
                !matches!(attached.holder, Holder::Commands(_)) || attached.upstream.catalog().is_some()
            })
            .map(|(app, _)| app.clone()),
    );
    gateway.catalog.offer(offered.into_iter());

    let is_alone = windows.iter().filter(|window| window.is_linked()).count() == 1;
    windows.all.iter_mut().filter(|window| window.is_linked()).for_each(|window| send_apps(gateway, window, is_alone));
    if let Err(error) = gateway.state.update(Flush::Later, |stored| windows.store(stored)) {
        tracing::warn!("{error:#}");
    }
    gateway.apps.changed.notify_waiters();
    gateway.apps.clock.notify_one();
}

/// Keeps the heartbeats, graces, key renewals and turns. With no window it never wakes.
pub async fn keep_time(gateway: &'static Gateway) {
    let turn_ended = gateway.apps.windows.borrow().turn_ended.clone();
    tokio::task::spawn_local(async move {
        loop {
            turn_ended.notified().await;
            refresh(gateway);
        }
    });
    loop {
        let now = Instant::now();
        let (heartbeat, change) = {
            let windows = gateway.apps.windows.borrow();
            let renewals = windows
                .iter()
                .flat_map(|window| window.keys.values())
                .filter_map(|key| key.due)
                .filter(|&due| due > now);
            let panels =
                windows.iter().flat_map(|window| window.panels.values()).filter_map(|panel| panel.next_change(now));
            (windows.iter().filter_map(Window::deadline).min(), renewals.chain(panels).min())
        };
        match heartbeat.into_iter().chain(change).min() {
            Some(deadline) => _ = timeout_at(deadline, gateway.apps.clock.notified()).await,
            None => gateway.apps.clock.notified().await,
        }
        let now = Instant::now();
        let has_changed = gateway.apps.windows.borrow_mut().tick(now);
        if has_changed || change.is_some_and(|change| now >= change) {
            refresh(gateway);
        }
    }
}

pub(super) fn start_upstream(
    gateway: &'static Gateway,
    app: &str,
    title: Option<&str>,
    source: Source,
) -> Rc<Upstream> {
    Upstream::start(app, title, source, move |fresh| {
        fresh.inspect(|catalog| gateway.catalog.learn(catalog));
        refresh(gateway);
    })
}

/// Gives a panel the upstream that its page calls for. One that it has is kept through a passing outage.
fn connect(gateway: &'static Gateway, window: &mut Window, id: &str) -> Option<()> {
    let outbox = window.outbox()?.clone();
    let panel = window.panels.get_mut(id)?;
    let Some(app) = window.directory.get(id) else {
        panel.close_upstream("it is no longer among the window's apps");
        return None;
    };
    let page = panel.state.page.as_ref()?;
    let source = match panel.page_source() {
        Some(PageSource::Direct) => match (app.command.clone(), PageChannel::new(outbox, id, page)) {
            (Some(mut command), channel) => {
                command.cwd = command.cwd.or_else(|| window.folders.first().cloned());
                Source::Command(Launch { app: id.to_owned(), command, page: Some(channel) })
            }
            (None, channel) => Source::Page(channel),
        },
        Some(PageSource::Relay(url)) => Source::Http(url),
        None => Source::Http(app.manual_mcp.clone()?),
    };
    if panel.upstream.as_ref().is_none_or(|upstream| !upstream.peer.is_from(&source)) {
        panel.set_upstream(start_upstream(gateway, id, Some(&app.title), source));
    }
    Some(())
}

/// Mints a relay key for a hub app's panel when it has none, or its own is near its end.
fn keep_key(gateway: &'static Gateway, window: &mut Window, app: &str) -> Option<()> {
    let relay = window.directory.relay.clone()?;
    // A key works for every app of its relay, so only the hub's own pages get one.
    window.directory.get(app).filter(|app| app.is_from_hub())?;
    let panel = window.panels.get(app).filter(|panel| panel.state.phase != PanelPhase::Dormant)?;
    let key = window.keys.entry(app.to_owned()).or_default();
    let now = Instant::now();
    let held_until = panel.page_source().and(panel.session()).and_then(|session| session.expires);
    match (held_until, key.due) {
        _ if key.is_minting => return None,
        // The page has a key from before a restart of the gateway.
        (Some(expires), None) => key.due = Some(now + renew_after(expires)),
        (None, _) if key.session.is_none() && key.fault.is_none() => key.due = None,
        _ => {}
    }
    if key.due.is_some_and(|due| now < due) {
        return None;
    }
    let is_busy = panel.upstream.as_ref().is_some_and(|upstream| upstream.peer.running() > 0);
    if is_busy && held_until.is_some_and(|expires| !time_left(expires).is_zero()) {
        key.due = Some(now + RENEWAL_RECHECK);
        return None;
    }
    key.is_minting = true;
    let (window, app) = (window.id.clone(), app.to_owned());
    tokio::task::spawn_local(async move {
        let minted = relay.mint(&app).await;
        let mut windows = gateway.apps.windows.borrow_mut();
        let window =
            windows.all.iter_mut().find(|other| other.id == window && other.directory.relay.as_ref() == Some(&relay));
        window.and_then(|window| window.keys.get_mut(&app)).into_iter().for_each(|key| key.accept(minted.clone()));
        drop(windows);
        refresh(gateway);
    });
    Some(())
}

fn send_apps(gateway: &Gateway, window: &mut Window, is_alone: bool) {
    let apps = AppsCommand {
        apps: status::for_window(gateway, window),
        mcp_url: gateway.mcp_url(window.folders.first().map(AsRef::as_ref)),
        program: gateway.program.clone(),
        alone: Some(is_alone),
        policy: gateway.catalog.policy().rules(),
        connections: gateway.connections.statuses(),
        retired_keys: gateway.state.get().retired_keys.clone(),
        question: window.questions.shown(),
        notice: status::notice(gateway, &window.directory),
        hub_apps: window.directory.apps.iter().filter(|app| app.is_from_hub()).map(|app| app.id.clone()).collect(),
    };
    if window.last_apps.as_ref() != Some(&apps) {
        window.send(&LinkCommand::AppsCommand(apps.clone()));
        window.last_apps = Some(apps);
    }
}
