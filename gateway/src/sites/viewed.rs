//! The sites that the web viewer frames: one for each server or folder, so that none sees another's storage.

use std::collections::BTreeSet;

use hyper::StatusCode;

use super::inject::{self, Tag};
use super::{Content, Site, Spec, VIEWER_POLICY, folder, proxy};
use crate::apps::directory::WEB;
use crate::home::Flush;
use crate::net::serve::embedded_page;
use crate::net::{self, Request, Response};
use crate::server::Gateway;
use crate::viewer;

const VIEWED_SITES: usize = 32;
const SCRIPTS: [(&str, &str); 2] = [
    ("/_embed/viewed.js", include_str!("../../assets/web/viewed.js")),
    ("/_embed/camera.js", include_str!("../../assets/web/camera.js")),
];

/// Past the limit, the site that was opened longest ago gives way, and its port is forgotten.
pub fn make_room(gateway: &Gateway, key: &str) {
    let mut sites = gateway.sites.0.borrow_mut();
    let prefix = format!("{WEB}@");
    let saved = gateway.state.update(Flush::Later, |stored| {
        let others = stored.site_ports.keys().filter(|other| other.starts_with(&prefix) && *other != key);
        let mut others: Vec<String> = others.cloned().collect();
        others.sort_by_key(|other| sites.get(other).map(|site| site.opened_at.get()));
        for other in others.iter().rev().skip(VIEWED_SITES - 1) {
            stored.site_ports.remove(other);
            sites.remove(other).inspect(|site| site.retired.cancel());
        }
    });
    _ = saved.inspect_err(|error| tracing::warn!("{error:#}"));
}

pub async fn serve(gateway: &Gateway, site: &Site, spec: &Spec, request: Request) -> Response {
    let path = request.uri().path();
    if SCRIPTS.iter().any(|(name, _)| *name == path) {
        return embedded_page(&request, &SCRIPTS, VIEWER_POLICY);
    }
    let tag = || Tag::wanted(spec, &request, || shell_origins(gateway));
    let (for_page, for_text) = (tag(), tag());
    let response = match (viewer::check_request(gateway, &spec.content, path), &spec.content) {
        (Ok(()), Content::Folder(folder)) => folder::serve(folder, for_page, request).await,
        (Ok(()), Content::Proxy(target)) => proxy::forward(gateway, site, target, for_page, request).await,
        (refusal, _) => net::respond_text(StatusCode::FORBIDDEN, refusal.err().unwrap_or_default()),
    };
    inject::around_text(response, for_text)
}

/// The origins at which browsers reach the viewer's shell.
fn shell_origins(gateway: &Gateway) -> Vec<String> {
    let Some(shell) = gateway.sites.0.borrow().get(WEB).cloned() else { return Vec::new() };
    let windows = gateway.apps.windows.borrow();
    let outside = windows.iter().filter_map(|window| window.outside.get(&shell.url)?.as_ref());
    outside.map(|url| url.origin().ascii_serialization()).collect::<BTreeSet<_>>().into_iter().collect()
}
