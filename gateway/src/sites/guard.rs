//! Which requests a site takes. Where an editor serves it from the editor's own origin, as code-server's
//! `/proxy/PORT/` does, its pages could control the editor; so there it loads only if built in or confirmed.

use hyper::HeaderMap;
use hyper::header::{HOST, ORIGIN};
use url::Url;

use super::{Content, Site, Spec};
use crate::apps::Window;
use crate::bounded::Bounded;
use crate::home::Flush;
use crate::net::{self, header_text};
use crate::server::Gateway;
use crate::text::fingerprint;

const TRUSTED: usize = 256;

pub fn needs_trust(gateway: &Gateway, window: &Window, spec: &Spec, outside: &Url) -> bool {
    let origin = outside.origin().ascii_serialization();
    let is_shared =
        outside.path() != "/" || window.panels.values().any(|panel| panel.state.origin.as_ref() == Some(&origin));
    is_shared && !spec.content.is_built_in() && !gateway.state.get().trusted.contains(&grant(spec, outside))
}

/// Records the person's yes. It holds for this editor and this folder or server only.
pub fn trust(gateway: &Gateway, spec: &Spec, outside: &Url) {
    let saved =
        gateway.state.update(Flush::Now, |stored| _ = stored.trusted.push_bounded(grant(spec, outside), TRUSTED));
    _ = saved.inspect_err(|error| tracing::warn!("{error:#}"));
}

fn grant(spec: &Spec, outside: &Url) -> String {
    let folder = if let Content::Folder(folder) = &spec.content { folder.to_string_lossy() } else { "".into() };
    fingerprint(&format!("{}\n{}\n{folder}", outside.origin().ascii_serialization(), spec.key()), 32)
}

pub(super) fn admit(gateway: &Gateway, site: &Site, spec: &Spec, headers: &HeaderMap) -> Result<(), &'static str> {
    let windows = gateway.apps.windows.borrow();
    let is_own = |address: &Url| {
        let mut outside = windows.iter().filter_map(|window| {
            window.outside.get(&site.url)?.as_ref().filter(|outside| !needs_trust(gateway, window, spec, outside))
        });
        // A loopback Host with another port has come through an editor's proxy, which passes on the editor's own.
        let is_direct = net::is_loopback(address) && (address.port() == Some(site.port) || spec.content.is_built_in());
        let has_port_of =
            |outside: &Url| address.port().is_none_or(|port| outside.port_or_known_default() == Some(port));
        is_direct || outside.any(|outside| outside.host() == address.host() && has_port_of(outside))
    };
    let host = header_text(headers, HOST).and_then(|host| net::parse_web_url(&format!("http://{host}")).ok());
    if !host.as_ref().is_some_and(is_own) {
        return Err("The Host header names no address of this site.");
    }
    // Other sites may frame a page or link to it, but not use the browser to read the folder or reach the server.
    let is_navigation = header_text(headers, "sec-fetch-mode") == Some("navigate");
    let is_from_elsewhere = match header_text(headers, ORIGIN) {
        // A page that sends no referrer gives its own origin as null.
        Some(_) if header_text(headers, "sec-fetch-site") == Some("same-origin") => false,
        Some(origin) => !net::parse_web_url(origin).is_ok_and(|origin| is_own(&origin)),
        None => !is_navigation && matches!(header_text(headers, "sec-fetch-site"), Some("cross-site" | "same-site")),
    };
    if is_from_elsewhere { Err("Only this site's own pages may call it from a browser.") } else { Ok(()) }
}
