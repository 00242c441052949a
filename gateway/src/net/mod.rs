//! HTTP on hyper, for both sides. Nothing here knows MCP.

mod body;
mod crowd;
pub mod dial;
pub mod lines;
mod pool;
pub mod proxy;
pub mod serve;
pub mod sse;
pub mod websocket;

pub use body::{Body, Parts, ReadError, read_body};
use hyper::StatusCode;
use hyper::header::{self, AsHeaderName, HeaderMap, HeaderValue};
pub use pool::{Pool, Reply, SendError, Sender};

pub type Request = hyper::Request<hyper::body::Incoming>;
pub type Response = hyper::Response<Body>;

pub const JSON: &str = "application/json";
pub const EVENT_STREAM: &str = "text/event-stream";

pub fn respond(status: StatusCode, content_type: &'static str, body: impl Into<Body>) -> Response {
    let mut response = Response::new(body.into());
    *response.status_mut() = status;
    response.headers_mut().insert(header::CONTENT_TYPE, HeaderValue::from_static(content_type));
    response
}

pub fn respond_empty(status: StatusCode) -> Response {
    let mut response = Response::new(Body::default());
    *response.status_mut() = status;
    response
}

pub fn respond_text(status: StatusCode, text: impl Into<String>) -> Response {
    respond(status, "text/plain; charset=utf-8", text.into())
}

pub fn respond_json(value: &impl serde::Serialize) -> Response {
    respond(StatusCode::OK, JSON, crate::contract::to_json(value))
}

pub fn header_text(headers: &HeaderMap, name: impl AsHeaderName) -> Option<&str> {
    headers.get(name)?.to_str().ok()
}

pub fn has_content_type(headers: &HeaderMap, expected: &str) -> bool {
    let essence = header_text(headers, header::CONTENT_TYPE).and_then(|value| value.split(';').next());
    essence.is_some_and(|essence| essence.trim().eq_ignore_ascii_case(expected))
}

pub fn query_value(uri: &hyper::Uri, name: &str) -> Option<String> {
    let mut pairs = url::form_urlencoded::parse(uri.query()?.as_bytes());
    pairs.find(|(key, _)| key == name).map(|(_, value)| value.into_owned())
}

/// Accepts only what can be framed or dialled. The error never repeats the URL, which may be a secret.
pub fn parse_web_url(text: &str) -> Result<url::Url, String> {
    let url = url::Url::parse(text.trim()).map_err(|error| format!("it is not a URL ({error})"))?;
    matches!(url.scheme(), "http" | "https")
        .then_some(url)
        .ok_or_else(|| "it must start with http:// or https://".into())
}

pub fn is_loopback(url: &url::Url) -> bool {
    match url.host() {
        Some(url::Host::Domain(name)) => name == "localhost" || name.ends_with(".localhost"),
        Some(url::Host::Ipv4(address)) => address.is_loopback(),
        Some(url::Host::Ipv6(address)) => address.is_loopback(),
        None => false,
    }
}

/// Also true of the unspecified addresses, which reach a loopback listener on most systems.
pub fn is_this_machine(url: &url::Url) -> bool {
    let address = url.host_str().and_then(|host| host.trim_matches(['[', ']']).parse::<std::net::IpAddr>().ok());
    is_loopback(url)
        || address
            .map(|address| address.to_canonical())
            .is_some_and(|address| address.is_unspecified() || address.is_loopback())
}
