//! The proxy for HTTPS to other machines. It gets a tunnel, so it sees a host and port and no more.

use std::cell::RefCell;

use anyhow::{Context, Result, anyhow, ensure};
use hyper::Uri;
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::client::legacy::connect::proxy::Tunnel;
use hyper_util::client::proxy::matcher::{Intercept, Matcher};
use tokio::net::TcpStream;
use tower_service::Service;
use url::{Position, Url};

use crate::contract::ProxySettings;

thread_local!(static SETTINGS: RefCell<Option<ProxySettings>> = RefCell::new(from_environment()));

pub fn from_environment() -> Option<ProxySettings> {
    let first =
        |names: [&str; 2]| names.iter().find_map(|name| std::env::var(name).ok().filter(|text| !text.is_empty()));
    Some(ProxySettings { url: first(["HTTPS_PROXY", "https_proxy"])?, except: first(["NO_PROXY", "no_proxy"]) })
}

/// Agents start their servers with most variables removed, so the gateway may have to learn of the proxy from a client.
pub fn adopt(settings: ProxySettings) {
    SETTINGS.with_borrow_mut(|own| _ = own.get_or_insert(settings));
}

/// `None` if `url` is to be reached directly.
pub async fn tunnel(url: &Url) -> Result<Option<TcpStream>> {
    let Some((proxy, target)) = route(url)? else { return Ok(None) };
    let mut tunnel = Tunnel::new(proxy.uri().clone(), HttpConnector::new());
    if let Some(credentials) = proxy.basic_auth() {
        tunnel = tunnel.with_auth(credentials.clone());
    }
    let host = proxy.uri().host().unwrap_or_default();
    Ok(Some(tunnel.call(target).await.with_context(|| format!("the proxy at {host} failed"))?.into_inner()))
}

fn route(url: &Url) -> Result<Option<(Intercept, Uri)>> {
    let is_far = url.scheme() == "https" && !super::is_loopback(url);
    let Some(ProxySettings { url: proxy, except }) = SETTINGS.with_borrow(Clone::clone).filter(|_| is_far) else {
        return Ok(None);
    };
    // The variable may hold a password, so no error repeats it.
    let matcher = Matcher::builder().https(proxy).no(except.unwrap_or_default()).build_strict();
    let target: Uri = url[..Position::AfterPort].parse()?;
    let proxy = matcher.map_err(|_| anyhow!("HTTPS_PROXY is not a URL"))?.intercept(&target);
    let is_plain = proxy.as_ref().is_none_or(|proxy| proxy.uri().scheme_str() == Some("http"));
    ensure!(is_plain, "HTTPS_PROXY must name an http:// proxy");
    Ok(proxy.map(|proxy| (proxy, target)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_https_to_another_machine_that_is_not_excepted_takes_the_proxy() {
        let is_proxied = |proxy: &str, url: &str| {
            SETTINGS.set(Some(ProxySettings { url: proxy.into(), except: Some("inner.test, 192.0.2.0/24".into()) }));
            route(&url.parse().unwrap()).map(|route| route.is_some()).map_err(|error| error.to_string())
        };
        assert_eq!(is_proxied("proxy.test:3128", "https://outer.test/mcp"), Ok(true));
        for direct in ["https://a.inner.test", "https://192.0.2.7", "https://localhost:1", "http://outer.test"] {
            assert_eq!(is_proxied("proxy.test:3128", direct), Ok(false), "{direct}");
        }
        let refusal = "HTTPS_PROXY must name an http:// proxy".to_owned();
        assert_eq!(is_proxied("socks5://me:secret@proxy.test", "https://outer.test"), Err(refusal));
    }
}
