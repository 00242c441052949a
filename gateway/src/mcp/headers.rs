//! The HTTP headers that mirror a message's body.

use base64_simd::STANDARD;
use hyper::header::{ACCEPT, CONTENT_TYPE, HeaderMap, HeaderName, HeaderValue};

use super::Revision;
use crate::contract::RequestParams;

pub const SESSION: HeaderName = HeaderName::from_static("mcp-session-id");
pub const REVISION: HeaderName = HeaderName::from_static("mcp-protocol-version");
pub const METHOD: HeaderName = HeaderName::from_static("mcp-method");
pub const NAME: HeaderName = HeaderName::from_static("mcp-name");

/// The headers of a POST. `revision` is `None` while it is not agreed yet.
pub fn add_for_post(headers: &mut HeaderMap, revision: Option<Revision>, method: Option<&str>, name: Option<&str>) {
    // Room for those that the connection adds too, since growing costs as much as all the rest.
    headers.reserve(8);
    headers.insert(CONTENT_TYPE, HeaderValue::from_static(crate::net::JSON));
    headers.insert(ACCEPT, HeaderValue::from_static("application/json, text/event-stream"));
    if let Some(revision) = revision {
        headers.insert(REVISION, HeaderValue::from_static(revision.as_str()));
    }
    if revision.is_some_and(Revision::is_stateless) {
        headers
            .extend([(METHOD, method), (NAME, name)].into_iter().filter_map(|(key, text)| Some((key, encode(text?)))));
    }
}

/// The parameter that `Mcp-Name` repeats.
pub fn name_of<'a>(method: &str, params: &'a RequestParams) -> Option<&'a str> {
    match method {
        "tools/call" | "prompts/get" => params.name.as_deref(),
        "resources/read" => params.uri.as_deref(),
        _ => None,
    }
}

pub fn encode(text: &str) -> HeaderValue {
    let is_plain =
        text.bytes().all(|byte| matches!(byte, b' '..=b'~')) && text.trim() == text && encoded(text).is_none();
    let text = if is_plain { text } else { &format!("=?base64?{}?=", STANDARD.encode_to_string(text)) };
    HeaderValue::from_str(text).expect("visible ASCII fits a header")
}

pub fn decode(value: &HeaderValue) -> Option<String> {
    let text = value.to_str().ok()?;
    encoded(text).map_or(Some(text.to_owned()), |base64| String::from_utf8(STANDARD.decode_to_vec(base64).ok()?).ok())
}

fn encoded(text: &str) -> Option<&str> {
    text.strip_prefix("=?base64?")?.strip_suffix("?=")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_text_crosses_a_header_as_text() {
        for text in ["plain", "", " padded ", "a\r\nInjected: 1", "世界", "=?base64?literal?="] {
            assert_eq!(decode(&encode(text)).as_deref(), Some(text));
        }
        assert_eq!(encode("draw_shape"), "draw_shape");
    }
}
