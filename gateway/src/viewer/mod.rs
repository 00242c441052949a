//! The web viewer's part in the gateway. Its shell, a built-in app, owns the tools and frames the viewed page from
//! another site. What may be viewed is decided here, and again for each request to that site.

mod target;

use std::rc::Rc;
use std::time::Duration;

use bytes::Bytes;
use rmcp::model::ErrorData;
use url::Url;

pub use self::target::{Host, Target, check_request};
use crate::apps::directory::WEB;
use crate::apps::{PanelRef, questions};
use crate::contract::{self, CloseCommand, LinkCommand, RawObject, WebLocateParams, WebPlace};
use crate::mcp::message;
use crate::server::Gateway;
use crate::sites::{self, Script, Spec};
use crate::upstream::Peer;

pub const TITLE: &str = "Web";
const LOCATE: &str = "craft/locate";
const WINDOW_TIME: Duration = Duration::from_secs(15);

/// Takes a message from a panel's page if it is the shell's request for a place.
pub fn take_request(gateway: &'static Gateway, panel: PanelRef, peer: &Rc<Peer>, json: &Bytes) -> Option<()> {
    (panel.app == WEB).then(|| memchr::memmem::find(json, LOCATE.as_bytes()))??;
    let request = message::read(json).ok().filter(|request| request.method.as_deref() == Some(LOCATE))?;
    let peer = peer.clone();
    tokio::task::spawn_local(async move {
        let params = request.params.and_then(|params| params.parse().ok()).unwrap_or_default();
        let place = async { locate(gateway, &panel, &contract::read::<WebLocateParams>(&params)?.url).await };
        let answer = match place.await {
            Ok(place) => Ok(RawObject::of(&place)),
            Err(cause) => message::refuse(ErrorData::invalid_params(cause, None)),
        };
        peer.deliver_later(message::response(request.id.as_ref(), &answer));
    });
    Some(())
}

async fn locate(gateway: &'static Gateway, panel: &PanelRef, text: &str) -> Result<WebPlace, String> {
    let target = Target::read(gateway, panel, text, None)?;
    target.probe().await?;
    let spec =
        Spec { app: WEB.into(), title: target.name(), content: target.content(), script: Script::Viewed, port: None };
    let site = gateway.sites.open(gateway, &spec)?;
    let outside = tokio::time::timeout(WINDOW_TIME, outside_of(gateway, panel, &site)).await;
    let outside = outside.map_err(|_| "The window did not say where its browser reaches the page. Try again.")??;
    if panel.with_window(gateway, |window| sites::needs_trust(gateway, window, &spec, &outside))? {
        confirm(gateway, panel, &spec.title).await?;
        sites::trust(gateway, &spec, &outside);
    }
    Ok(WebPlace { root: target.root.into(), site: outside.into(), path: target.path })
}

async fn outside_of(gateway: &Gateway, panel: &PanelRef, site: &str) -> Result<Url, String> {
    loop {
        let changed = gateway.apps.changed.notified();
        let outside = panel.with_window(gateway, |window| {
            window.outside.retain(|site, _| gateway.sites.has_url(site));
            window.locate(site)
        });
        match outside? {
            Some(outside) => return Ok(outside),
            None => changed.await,
        }
    }
}

/// Has the window close the panel, and waits until it has, so that the next `web_open` finds it gone.
pub async fn close(gateway: &Gateway, panel: &PanelRef) {
    _ = panel.with_window(gateway, |window| window.send(&LinkCommand::CloseCommand(CloseCommand { app: WEB.into() })));
    let closed = async {
        while panel.with_window(gateway, |window| window.panels.contains_key(WEB)) == Ok(true) {
            gateway.apps.changed.notified().await;
        }
    };
    _ = tokio::time::timeout(WINDOW_TIME, closed).await;
}

async fn confirm(gateway: &'static Gateway, panel: &PanelRef, name: &str) -> Result<(), String> {
    let text = format!(
        "This editor serves {name} from its own origin, so the page could control the editor. \
        Load it only if you trust it. code-server's --proxy-domain gives each page an origin of its own."
    );
    let question = questions::choose(text, &[("load", "Load it"), ("no", "No")]);
    let cause = match questions::ask(gateway, panel, question).await {
        Ok(answer) if answer.choice == "load" => return Ok(()),
        Ok(_) => "the user said no".into(),
        Err(cause) => cause,
    };
    Err(format!("Without --proxy-domain, {name} loads only once the user confirms it, and {cause}."))
}
