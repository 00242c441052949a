//! What a proxy changes in headers. Cookies reach every port of a host, so a request to a site carries the editor's
//! too. A server therefore gets only the cookies that it set itself, which are kept under a prefix.

use hyper::header::{self, HeaderMap, HeaderName, HeaderValue};
use url::{Position, Url};

use crate::net::header_text;

const HOP_BY_HOP: [&str; 8] = [
    "connection",
    "keep-alive",
    "proxy-connection",
    "te",
    "trailer",
    "transfer-encoding",
    "upgrade",
    "proxy-authenticate",
];
/// What the proxies and sign-in gates in front of an editor add.
const EDITORS: [&str; 12] = [
    "forwarded",
    "x-forwarded-",
    "x-real-ip",
    "proxy-",
    "x-auth-request-",
    "x-amzn-oidc-",
    "x-goog-",
    "x-ms-",
    "x-github-token",
    "cf-",
    "coder-",
    "tailscale-",
];

/// The relative way from a path to the site's root, which holds under any prefix that an editor adds.
pub fn to_root(path: &str) -> String {
    format!("./{}", "../".repeat(path.matches('/').count().saturating_sub(1)))
}

fn cookie_prefix(port: u16) -> String {
    format!("craft{port}.")
}

pub fn towards_server(headers: &mut HeaderMap, target: &Url, port: u16) {
    let is_through_editor = header_text(headers, header::HOST).is_none_or(|host| !host.ends_with(&format!(":{port}")));
    let is_basic =
        header_text(headers, header::AUTHORIZATION).is_some_and(|value| value.to_lowercase().starts_with("basic "));
    let prefix = cookie_prefix(port);
    let cookies = headers.get_all(header::COOKIE).iter().flat_map(|value| value.as_bytes().split(|&byte| byte == b';'));
    let cookies: Vec<&[u8]> =
        cookies.filter_map(|cookie| cookie.trim_ascii().strip_prefix(prefix.as_bytes())).collect();
    let cookies = HeaderValue::from_bytes(&cookies.join(&b"; "[..])).ok().filter(|cookies| !cookies.is_empty());
    drop_where(headers, |name| {
        let is_editors_sign_in = name == "authorization" && is_basic && is_through_editor;
        is_editors_sign_in || matches!(name, "cookie" | "host") || EDITORS.iter().any(|start| name.starts_with(start))
    });
    headers.extend(cookies.map(|cookies| (header::COOKIE, cookies)));
    // The guard has let only the site's own pages come this far. A referrer could name the editor and its folder.
    let origin = target.origin().ascii_serialization();
    for (name, value) in [(header::ORIGIN, origin.clone()), (header::REFERER, origin + "/")] {
        if let (Some(present), Ok(value)) = (headers.get_mut(name), value.try_into()) {
            *present = value;
        }
    }
}

/// `asked` is the server's own URL for the request.
pub fn towards_browser(headers: &mut HeaderMap, asked: &Url, port: u16) {
    let cookies: Vec<HeaderValue> =
        headers.get_all(header::SET_COOKIE).iter().flat_map(|cookie| keep_cookie(cookie, port)).collect();
    // These would stop the framing, or bind the whole of the editor's host.
    drop_where(headers, |name| {
        matches!(name, "set-cookie" | "x-frame-options" | "strict-transport-security" | "clear-site-data" | "alt-svc")
    });
    cookies.into_iter().for_each(|cookie| _ = headers.append(header::SET_COOKIE, cookie));
    edit_policies(headers, |_, _| {});
    let location = header_text(headers, header::LOCATION).and_then(|location| asked.join(location).ok());
    if let Some(location) = location.filter(|location| location.origin() == asked.origin()) {
        let relative = format!("{}{}", to_root(asked.path()), &location[Position::BeforePath..][1..]);
        _ = HeaderValue::try_from(relative).map(|relative| headers.insert(header::LOCATION, relative));
    }
}

/// The cookie under the site's prefix; and under its own name too if the page's scripts may read it.
fn keep_cookie(cookie: &HeaderValue, port: u16) -> Vec<HeaderValue> {
    let text = String::from_utf8_lossy(cookie.as_bytes());
    let mut parts = text.split(';').map(str::trim);
    let pair = parts.next().unwrap_or_default();
    let is_named =
        |attribute: &str, name: &str| attribute.split('=').next().is_some_and(|own| own.eq_ignore_ascii_case(name));
    // The server's domain and paths are not the browser's.
    let kept: Vec<&str> =
        parts.filter(|attribute| !is_named(attribute, "domain") && !is_named(attribute, "path")).collect();
    let attributes: String = kept.iter().chain(&["Path=/"]).map(|attribute| format!("; {attribute}")).collect();
    let readable =
        (!kept.iter().any(|attribute| is_named(attribute, "httponly"))).then(|| format!("{pair}{attributes}"));
    let prefixed = format!("{}{pair}{attributes}; HttpOnly", cookie_prefix(port));
    [prefixed].into_iter().chain(readable).filter_map(|cookie| cookie.try_into().ok()).collect()
}

/// Rewrites each directive of the content security policies, and drops the one that would stop the framing.
pub fn edit_policies(headers: &mut HeaderMap, edit: impl Fn(&str, &mut Vec<String>)) {
    let header::Entry::Occupied(mut values) = headers.entry(header::CONTENT_SECURITY_POLICY) else { return };
    let directive = |text: &str| {
        let mut words = text.split_whitespace();
        let name = words.next().map(str::to_lowercase).filter(|name| name != "frame-ancestors")?;
        let mut sources = words.map(str::to_owned).collect();
        edit(&name, &mut sources);
        Some(format!("{name} {}", sources.join(" ")))
    };
    for value in values.iter_mut() {
        let policies = String::from_utf8_lossy(value.as_bytes()).into_owned();
        let policies: Vec<String> = policies
            .split(',')
            .map(|policy| policy.split(';').filter_map(directive).collect::<Vec<_>>().join("; "))
            .collect();
        policies.join(", ").try_into().into_iter().for_each(|edited| *value = edited);
    }
}

fn drop_where(headers: &mut HeaderMap, is_dropped: impl Fn(&str) -> bool) {
    let is_dropped = |name: &&HeaderName| HOP_BY_HOP.contains(&name.as_str()) || is_dropped(name.as_str());
    headers
        .keys()
        .filter(is_dropped)
        .cloned()
        .collect::<Vec<_>>()
        .into_iter()
        .for_each(|name| _ = headers.remove(name));
}
