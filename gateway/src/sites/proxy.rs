//! Stands in for one server that the browser cannot reach, or whose pages need our script. It talks to no other:
//! only the path and query of a request are used, and redirects go back to the browser.

use hyper::StatusCode;
use hyper::header::{CONNECTION, HOST, HeaderValue, UPGRADE};
use hyper::upgrade::OnUpgrade;
use hyper_util::rt::TokioIo;
use url::Url;

use super::inject::{self, Tag};
use super::{Site, headers};
use crate::net::{self, Body, Request, Response, SendError, dial};
use crate::server::Gateway;

pub async fn forward(gateway: &Gateway, site: &Site, target: &Url, tag: Option<Tag>, mut request: Request) -> Response {
    let is_ours = |port| port == gateway.port || gateway.sites.has_port(port);
    if net::is_this_machine(target) && target.port_or_known_default().is_some_and(is_ours) {
        return net::respond_text(StatusCode::FORBIDDEN, "The gateway does not proxy its own ports.");
    }
    let Some(path) = request.uri().path_and_query().filter(|path| path.as_str().starts_with('/')).cloned() else {
        return net::respond_text(StatusCode::BAD_REQUEST, "A request needs a path.");
    };
    let mut asked = target.clone();
    asked.set_path(path.path());
    asked.set_query(path.query());

    let upgrade = request
        .headers()
        .get(UPGRADE)
        .filter(|protocol| protocol.as_bytes().eq_ignore_ascii_case(b"websocket"))
        .cloned();
    let from_browser = upgrade.is_some().then(|| hyper::upgrade::on(&mut request));
    let mut request = request.map(Body::foreign);
    *request.uri_mut() = path.into();
    let sent = request.headers_mut();
    headers::towards_server(sent, target, site.port);
    sent.extend(HeaderValue::from_str(dial::authority(target)).ok().map(|host| (HOST, host)));
    let upgrade_headers = || {
        upgrade
            .iter()
            .flat_map(|protocol| [(UPGRADE, protocol.clone()), (CONNECTION, HeaderValue::from_static("upgrade"))])
    };
    sent.extend(upgrade_headers());
    if tag.is_some() {
        inject::ask_for_whole_page(sent);
    }

    let mut response = match site.pool.send(request, async || dial::dial(target).await).await {
        Ok(reply) => reply.into_response(),
        Err(SendError::NotSent(cause)) => {
            return net::respond_text(StatusCode::BAD_GATEWAY, format!("The gateway {cause:#}."));
        }
        Err(SendError::Lost) => return net::respond_text(StatusCode::BAD_GATEWAY, "The server closed the connection."),
    };
    headers::towards_browser(response.headers_mut(), &asked, site.port);
    if let (StatusCode::SWITCHING_PROTOCOLS, Some(from_browser)) = (response.status(), from_browser) {
        response.headers_mut().extend(upgrade_headers());
        tokio::task::spawn_local(join(from_browser, hyper::upgrade::on(&mut response)));
        return response;
    }
    inject::into(response, tag).await
}

async fn join(browser: OnUpgrade, server: OnUpgrade) {
    if let Ok((browser, server)) = tokio::try_join!(browser, server) {
        _ = tokio::io::copy_bidirectional(&mut TokioIo::new(browser), &mut TokioIo::new(server)).await;
    }
}
