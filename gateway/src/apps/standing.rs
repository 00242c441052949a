//! Where a panel stands, why, and what to do about it. The panel's note, the lists of apps and an agent's errors
//! all take their words from here.

use std::time::Duration;

use super::directory::{App, Page};
use super::panel::{Answer, Obstacle, Panel};
use super::relay::time_left;
use super::showing::{can_load, site_for};
use super::window::Window;
use crate::contract::{AppState, EmbedSession, KnownPageState, NoteAction, PageState, PanelPhase, WindowKind};
use crate::limits;
use crate::sites::{Content, Script};
use crate::text::{one_line, quote_fault};

/// For a fault that only the person can mend.
const NONE: Duration = Duration::ZERO;
/// For a state that a page passes through on its way, or leaves when it gets a hello.
const BRIEF: Duration = Duration::from_secs(3);
const CONNECTING: Duration = Duration::from_secs(15);
const LOADING: Duration = Duration::from_secs(90);

/// Why a request cannot go on, and how long that reason is worth waiting out.
pub struct Hold {
    pub reason: String,
    pub patience: Duration,
}

pub struct Standing {
    pub state: AppState,
    /// `None` when the page is ready for calls.
    pub hold: Option<Hold>,
    /// The buttons for the panel's note. With none, the hold is not worth a note.
    pub actions: Vec<NoteAction>,
}

fn standing(state: AppState, patience: Duration, actions: &[NoteAction], reason: String) -> Standing {
    Standing { state, hold: Some(Hold { reason, patience }), actions: actions.into() }
}

pub fn of_window(window: &Window, title: &str) -> Option<Hold> {
    let name = &window.name;
    let reason = match (window.is_linked(), window.is_awake()) {
        (false, _) => format!("The window that had {title} is reloading or was closed."),
        (true, false) => {
            format!("{title} is asleep: {name} does not answer. Ask the user to bring its tab to the front.")
        }
        (true, true) => return None,
    };
    Some(Hold { reason, patience: limits::CALL_SILENCE })
}

pub fn of_panel(window: &Window, panel: &Panel) -> Standing {
    use AppState::{Dormant, Failed, Loading};
    let Some(app) = window.directory.get(&panel.state.app) else {
        let advice = "Add it to config.toml, or set craft.hubUrl (or CRAFT_HUB_URL) and check craft.apps.";
        return standing(
            Failed,
            NONE,
            &[NoteAction::Settings],
            format!("{} is not among this window's apps. {advice}", panel.state.app),
        );
    };
    let title = &app.title;
    let secure_advice =
        "needs a secure context. Open the editor over HTTPS with a trusted certificate, or at localhost.";
    match (panel.state.phase, &panel.obstacle) {
        (PanelPhase::Dormant, _) => standing(
            Dormant,
            LOADING,
            &[],
            format!("{title} was restored in a hidden tab, and wakes when it is needed."),
        ),
        (PanelPhase::Starting, _) => standing(Loading, LOADING, &[], format!("The panel for {title} is starting.")),
        (PanelPhase::Stuck, _) => {
            standing(Failed, NONE, &[], format!("The panel for {title} did not start. A panel {secure_advice}"))
        }
        _ if panel.state.secure == Some(false) => {
            standing(Failed, NONE, &[NoteAction::Reload], format!("{title} {secure_advice}"))
        }
        (_, Some(Obstacle::Fault(fault))) => standing(Failed, NONE, &[NoteAction::Reload], fault.clone()),
        (_, Some(Obstacle::Untrusted { .. })) => {
            let reason = format!(
                "{title} would load from the editor's own origin, where it could read and control the editor. \
                The user can press Trust and load in its panel, or start code-server with --proxy-domain."
            );
            standing(AppState::Untrusted, NONE, &[NoteAction::Trust], reason)
        }
        _ => of_page(window, panel, app),
    }
}

fn of_page(window: &Window, panel: &Panel, app: &App) -> Standing {
    use NoteAction::{Reload, SetMcpUrl, Settings};
    let title = &app.title;
    let origin = panel.state.origin.as_deref().unwrap_or("the editor's origin");
    // A desktop editor's webview origins are random.
    let origin = one_line(if origin.starts_with("vscode-webview:") { "vscode-webview://*" } else { origin }, 200);
    if app.page.own_url().is_some_and(|url| !can_load(window, panel, url))
        && site_for(window, app).is_none()
        && panel.answer.is_none()
        && panel.state.silent == Some(true)
    {
        let reason = format!(
            "{title} is at a loopback or plain-HTTP address, which this browser cannot reach from a secure context. \
            Set craft.appProxy to auto, or give the app a public https:// address."
        );
        return standing(AppState::Failed, NONE, &[Settings], reason);
    }
    match &panel.answer {
        Some(Answer::Session(session)) if app.manual_mcp.is_none() || panel.page_source().is_some() => {
            of_session(window, panel, app, session)
        }
        _ if app.manual_mcp.is_some() && panel.state.page.is_some() => {
            Standing { state: AppState::On, hold: None, actions: Vec::new() }
        }
        Some(Answer::Refused) => {
            let list = if app.is_from_hub() { "the hub's EMBED_ORIGINS" } else { "the origins that its page allows" };
            let reason = format!(
                "{title} refused this window's origin. Add {origin} to {list}, then press Reload in the panel."
            );
            standing(AppState::Refused, NONE, if app.is_from_hub() { &[Reload, SetMcpUrl] } else { &[Reload] }, reason)
        }
        Some(Answer::Malformed(cause)) => {
            standing(AppState::Failed, NONE, &[Reload], format!("The handshake of {title} is malformed: {cause}."))
        }
        _ if panel.state.silent == Some(true) => silent(window, app, &origin),
        _ => standing(AppState::Loading, LOADING, &[], format!("{title} is still loading.")),
    }
}

/// A frame's page cannot be inspected, so every cause of silence is named.
fn silent(window: &Window, app: &App, origin: &str) -> Standing {
    use NoteAction::{Reload, SignIn};
    let title = &app.title;
    let advice = match &app.page {
        Page::Hub(page) => return silent_hub(window, title, page, origin),
        Page::Framed(_) => format!(
            "Its page may be down, need a sign-in, lack the handshake, forbid framing, or not allow the origin {origin}. \
            `craft-gateway check` on its address tells which."
        ),
        Page::Site(Content::Proxy(url), _) => {
            format!("Check that {} is up and serves a page.", url.origin().ascii_serialization())
        }
        Page::Site(Content::Folder(_), Script::None) => {
            "With `inject = false`, its page must write the handshake itself.".into()
        }
        Page::Site(..) => {
            "The browser cannot reach the gateway's port for it. Check that the editor may forward ports.".into()
        }
    };
    let actions: &[NoteAction] = if app.page.own_url().is_some() { &[SignIn, Reload] } else { &[Reload] };
    standing(
        AppState::Silent,
        NONE,
        actions,
        format!("{title} does not answer. {advice} Then press Reload in the panel."),
    )
}

fn silent_hub(window: &Window, title: &str, page: &url::Url, origin: &str) -> Standing {
    use NoteAction::{Reload, SetMcpUrl, SignIn, Workbench};
    let hub = page.origin().ascii_serialization();
    let mut reason = format!(
        "{title} does not answer. Either the user is not signed in at {hub} (press Sign in, then Reload, in the panel), \
        or the hub does not allow this window's origin (add {origin} to its EMBED_ORIGINS), or the browser cannot reach it."
    );
    let mut actions = vec![SignIn, Reload, SetMcpUrl];
    if origin.starts_with("vscode-webview:") {
        reason += " A desktop editor's panel cannot share the browser's sign-in; the workbench can, so press Open the workbench.";
        actions.insert(0, Workbench);
    } else if window.kind == WindowKind::Editor {
        reason += " The sign-in reaches a panel only if the hub and the editor are on the same site.";
    }
    standing(AppState::Silent, NONE, &actions, reason)
}

fn of_session(window: &Window, panel: &Panel, app: &App, session: &EmbedSession) -> Standing {
    use KnownPageState::{Connecting, Expired, Off, On, Replaced, Unsupported};
    use NoteAction::{Reload, SetMcpUrl, Settings};
    let title = &app.title;
    let key = window.keys.get(&app.id);
    let page_says =
        session.error.as_ref().map(|error| format!(" The page says: {}.", quote_fault(error))).unwrap_or_default();
    let mint_fault = key.and_then(|key| key.fault.as_ref()).map(|fault| format!(" The relay gave no key: {fault}."));
    let patience = if key.is_some_and(|key| key.is_minting) { CONNECTING } else { BRIEF };
    let PageState::KnownPageState(state) = session.state else {
        return standing(
            AppState::Off,
            BRIEF,
            &[Reload],
            format!("{title} reports a state that this gateway does not know.{page_says}"),
        );
    };
    let is_direct = session.direct == Some(true);
    let has_expired = !is_direct && session.expires.is_none_or(|expires| time_left(expires).is_zero());
    match state {
        On if panel.page_source().is_some() => Standing { state: AppState::On, hold: None, actions: Vec::new() },
        On if session.mcp.is_some() && !has_expired => {
            standing(AppState::Failed, NONE, &[Reload], format!("{title} gave an MCP URL that is not an HTTP one."))
        }
        On | Expired => {
            let reason = format!(
                "The relay key of {title} has expired.{} Call craft_open or press Reload in the panel to get a new one.",
                mint_fault.unwrap_or(page_says)
            );
            standing(AppState::Expired, patience, &[Reload], reason)
        }
        Connecting if is_direct => {
            standing(AppState::Connecting, LOADING, &[], format!("{title} is starting.{page_says}"))
        }
        Connecting => {
            let reason = format!(
                "{title} has not reached its relay yet.{page_says} If that lasts, check that the relay is up and that the browser can reach it."
            );
            standing(AppState::Connecting, CONNECTING, if panel.is_long_connecting() { &[Reload] } else { &[] }, reason)
        }
        Off => {
            let advice = "Set craft.relayUrl and the relay token (or CRAFT_RELAY_URL and CRAFT_RELAY_TOKEN), or set the app's MCP URL by hand.";
            let advice = mint_fault.unwrap_or_else(|| if is_direct { String::new() } else { format!(" {advice}") });
            let lack = if is_direct { "is switched off" } else { "has no relay, so agents cannot reach it" };
            standing(
                AppState::Off,
                patience,
                &[Settings, SetMcpUrl, Reload],
                format!("{title} {lack}.{page_says}{advice}"),
            )
        }
        Replaced if panel.turns.has_lent => {
            let reason = format!("{title} has lent its relay key to another window, and takes it back for a call.");
            standing(AppState::On, CONNECTING, &[], reason)
        }
        Replaced => {
            let reason = format!(
                "Another tab took over the relay key of {title}. Call craft_open or press Reload in the panel to take it back."
            );
            standing(AppState::Replaced, BRIEF, &[Reload], reason)
        }
        Unsupported => {
            let reason = format!(
                "The page of {title} has no connector, so agents cannot reach it.{page_says} The hub's operator must add one."
            );
            standing(AppState::Unsupported, BRIEF, &[Reload], reason)
        }
    }
}
