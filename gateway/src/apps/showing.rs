//! What a panel is told to show: the page's address as its browser reaches it, the hello, and the note.

use url::Url;

use super::directory::{App, Page};
use super::panel::{Obstacle, Panel};
use super::relay::time_left;
use super::window::Window;
use super::{standing, status, workspace};
use crate::contract::{
    self, AppProxy, EmbedHello, EmbedWorkspace, LinkCommand, NoteAction, PanelNote, PanelPhase, PanelToPage,
    RelaySession, ViewCommand, WindowKind,
};
use crate::files::lending;
use crate::net;
use crate::server::Gateway;
use crate::sites::{self, Content, Script, Spec};
use crate::text::fingerprint;

pub fn show(gateway: &'static Gateway, window: &mut Window, app: &str) -> Option<()> {
    window.panels.get(app).filter(|panel| panel.state.phase == PanelPhase::Ready)?;
    let located = locate(gateway, window, app);
    let (url, site) = located.as_ref().ok().cloned().flatten().unzip();
    window.panels.get_mut(app)?.obstacle = located.err();
    let panel = &window.panels[app];
    let mut view = ViewCommand {
        app: app.to_owned(),
        title: window.title_of(app),
        url: url.map(Into::into),
        hello: hello(gateway, window, app, site.flatten())
            .map(|hello| contract::to_object(&PanelToPage::EmbedHello(hello))),
        greet: None,
        note: note(window, panel),
        paused: panel.is_paused.then_some(true),
        activity: gateway.activity.in_panel(&window.id, app),
        question: panel.questions.shown(),
    };
    if panel.turns.must_wait {
        (view.url, view.hello) = panel.view.clone().map(|shown| (shown.url, shown.hello)).unwrap_or_default();
    }
    if panel.view.as_ref() != Some(&view) {
        window.send(&LinkCommand::ViewCommand(view.clone()));
        let panel = window.panels.get_mut(app)?;
        panel.turns.is_greeted |= panel.view.as_ref().is_some_and(|shown| shown.hello != view.hello);
        panel.view = Some(view);
    }
    Some(())
}

/// Acts on the person's yes to a panel that waits for it.
pub fn trust(gateway: &Gateway, window: &Window, app: &str) {
    if let Some(Obstacle::Untrusted { spec, outside }) =
        window.panels.get(app).and_then(|panel| panel.obstacle.as_ref())
    {
        sites::trust(gateway, spec, outside);
    }
}

/// The page's address, and its site's if it has one. `Ok(None)` while the window is still to say where that is.
fn locate(gateway: &'static Gateway, window: &mut Window, id: &str) -> Result<Option<(Url, Option<Url>)>, Obstacle> {
    let Some(app) = window.directory.get(id) else { return Ok(None) };
    let Some(spec) = site_for(window, app) else { return Ok(app.page.own_url().map(|url| (url.clone(), None))) };
    let site = gateway.sites.open(gateway, &spec).map_err(Obstacle::Fault)?;
    let Some(outside) = window.locate(&site) else { return Ok(None) };
    if sites::needs_trust(gateway, window, &spec, &outside) {
        return Err(Obstacle::Untrusted { spec: Box::new(spec), outside });
    }
    Ok(Some((spec.page_at(&outside), Some(outside))))
}

/// `None` for a page that is framed at its own address.
pub fn site_for(window: &Window, app: &App) -> Option<Spec> {
    let (content, script, port) = match &app.page {
        Page::Site(content, script) => (content.clone(), *script, None),
        Page::Hub(url) | Page::Framed(url) => {
            let is_proxied = match window.settings.app_proxy {
                Some(AppProxy::Always) => true,
                Some(AppProxy::Never) => false,
                _ => !can_load(window, window.panels.get(&app.id)?, url),
            };
            let mut others = window.directory.apps.iter().filter(|other| other.page.own_url().is_some());
            let port = window.settings.proxy_port.zip(others.position(|other| other.id == app.id));
            let port = port.and_then(|(first, index)| first.checked_add(index as u64)?.try_into().ok());
            (Content::Proxy(is_proxied.then(|| url.clone())?), Script::None, port)
        }
    };
    Some(Spec { app: app.id.clone(), title: app.title.clone(), content, script, port })
}

/// Whether the window's browser can frame this address itself.
pub fn can_load(window: &Window, panel: &Panel, url: &Url) -> bool {
    let origin = panel.state.origin.as_deref().and_then(|origin| net::parse_web_url(origin).ok());
    if net::is_loopback(url) {
        // A desktop editor's origin is no web address, and says nothing of where it runs.
        return origin.as_ref().map_or(!window.is_remote, net::is_loopback);
    }
    url.scheme() == "https" || origin.is_some_and(|origin| origin.scheme() == "http")
}

/// Withheld while the first key is minted, since a page that is offered none fetches its own or gives up.
fn hello(gateway: &Gateway, window: &Window, app: &str, site: Option<Url>) -> Option<EmbedHello> {
    let key = window.keys.get(app);
    let session = key.and_then(|key| key.session.clone()).filter(|session| !time_left(session.expires).is_zero());
    if session.is_none() && key.is_some_and(|key| key.is_minting) {
        return None;
    }
    let page = window.directory.get(app).and_then(|app| app.page.own_url());
    let session =
        session.map(|session| match page.zip(site).and_then(|(page, site)| through_site(&session.tab, page, &site)) {
            Some(tab) => RelaySession { tab, ..session },
            None => session,
        });
    let workspace = window.folders.first().map(|folder| EmbedWorkspace {
        id: fingerprint(&workspace::to_text(folder), 16),
        name: workspace::name(folder),
    });
    let files = window.directory.get(app).and_then(|app| lending::terms(gateway, window, app));
    Some(EmbedHello { direct: Some(true), workspace, session, files })
}

/// A relay behind a proxied hub is as far out of the browser's reach as the hub is.
fn through_site(tab: &str, page: &Url, site: &Url) -> Option<String> {
    let path = tab.strip_prefix(&page.origin().ascii_serialization().replacen("http", "ws", 1))?.strip_prefix('/')?;
    Some(format!("{site}{path}").replacen("http", "ws", 1))
}

fn note(window: &Window, panel: &Panel) -> Option<PanelNote> {
    let standing = standing::of_panel(window, panel);
    let (text, mut actions) = match standing.hold {
        Some(_) if standing.actions.is_empty() => return None,
        Some(hold) => (hold.reason, standing.actions),
        None => (status::upstream_problem(panel.upstream.as_ref()?)?, vec![NoteAction::Reload]),
    };
    let needs_editor =
        |action: &NoteAction| matches!(action, NoteAction::Workbench | NoteAction::SetMcpUrl | NoteAction::Settings);
    actions.retain(|action| window.kind == WindowKind::Editor || !needs_editor(action));
    Some(PanelNote { text, actions })
}
