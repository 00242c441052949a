//! The windows and their apps, in the gateway's own words.

use super::{Subject, subject};
use crate::contract::{AppState, AppStatus, DoctorCheck, GatewayStatus, WindowStatus};

pub fn check_windows(status: &GatewayStatus) -> Vec<DoctorCheck> {
    if status.windows.is_empty() {
        let fix = "Open an editor that has the extension, or run `craft-gateway open`.";
        return vec![subject("Windows").note("None is open, so no app can be shown.", fix)];
    }
    status.windows.iter().map(check_window).collect()
}

fn check_window(window: &WindowStatus) -> DoctorCheck {
    let check = subject(format!("Window {}", title(window)));
    let closed: Vec<&str> = window.apps.iter().filter(|app| !app.open).map(|app| app.title.as_str()).collect();
    match &window.notice {
        Some(notice) => check.failed(notice, "Change that setting, or change the variable and start the window again."),
        None if !window.awake => check.note("It is asleep, so calls to its apps wait.", "Bring its tab to the front."),
        None if closed.is_empty() => check.ok("It answers."),
        None => check.ok(format!("It answers, and can open {}.", closed.join(", "))),
    }
}

pub fn title(window: &WindowStatus) -> String {
    window.folders.first().map_or(window.name.clone(), |folder| format!("{} on {folder}", window.name))
}

pub fn check_apps(status: &GatewayStatus) -> Vec<DoctorCheck> {
    let attached = status.apps.iter().map(|app| check_app(subject(format!("App {}", app.title)), app));
    let in_panels = status.windows.iter().flat_map(|window| {
        let open = window.apps.iter().filter(|app| app.open);
        open.map(|app| check_app(subject(format!("App {} in {}", app.title, title(window))), app))
    });
    attached.chain(in_panels).collect()
}

fn check_app(check: Subject, app: &AppStatus) -> DoctorCheck {
    if app.connected {
        return check.ok(format!("It is connected, with {} tools.", app.tools));
    }
    // The gateway's reason ends with the next step.
    let reason = app.error.as_deref().unwrap_or("Wait a moment, then run `craft-gateway doctor` again.");
    let detail = format!("It is not connected (state: {}).", app.state);
    match app.state {
        AppState::Dormant | AppState::Loading | AppState::Connecting | AppState::Asleep => check.note(detail, reason),
        _ => check.failed(detail, reason),
    }
}
