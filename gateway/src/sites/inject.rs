//! Puts our script into a page, before anything of the page's own. It goes straight after the doctype, where every
//! browser takes it into the head; so the page is not parsed, streams on unchanged, and a `<meta>` policy comes
//! too late to block it.

use std::io::Read;

use bytes::Bytes;
use futures_util::{StreamExt, stream};
use http_body_util::{BodyExt, Limited, StreamBody};
use hyper::HeaderMap;
use hyper::body::Frame;
use hyper::header::{self, HeaderValue};

use super::{Script, Spec};
use crate::limits;
use crate::net::{self, Body, Request, Response, header_text};
use crate::text::random_hex;

/// No page has this much before its doctype.
const PRELUDE_BYTES: usize = 64 * 1024;

pub struct Tag {
    html: String,
    nonce: String,
}

impl Tag {
    /// `None` unless the request is for a page to show. HTML that a script fetches is data.
    pub fn wanted(spec: &Spec, request: &Request, origins: impl FnOnce() -> Vec<String>) -> Option<Self> {
        let headers = request.headers();
        let accepts_html = header_text(headers, header::ACCEPT).is_some_and(|accept| accept.contains("text/html"));
        let is_page = match header_text(headers, "sec-fetch-dest") {
            Some("document" | "iframe" | "frame") => true,
            // A service worker fetches the front page ahead, to show it later.
            Some(_) => {
                matches!(request.uri().path(), "/" | "/index.html") && matches!(spec.content, super::Content::Folder(_))
            }
            None => accepts_html || request.uri().path().ends_with('/') || request.uri().path().ends_with(".html"),
        };
        if spec.script == Script::None || !is_page || request.method() == hyper::Method::HEAD {
            return None;
        }
        let nonce = random_hex::<12>();
        let html = format!(
            r#"<script src="{}_embed/{}.js" nonce="{nonce}" data-app="{}" data-title="{}" data-origins="{}"{}></script>"#,
            super::headers::to_root(request.uri().path()),
            if spec.script == Script::Viewed { "viewed" } else { "connect" },
            spec.app,
            escape(&spec.title),
            escape(&origins().join(",")),
            if spec.script == Script::Control { " data-control" } else { "" },
        );
        Some(Self { html, nonce })
    }
}

/// As ASCII, since the page's encoding is not known.
fn escape(text: &str) -> String {
    let is_safe = |letter: char| letter.is_ascii_alphanumeric() || " :/.,-".contains(letter);
    text.chars()
        .map(|letter| if is_safe(letter) { letter.into() } else { format!("&#{};", u32::from(letter)) })
        .collect()
}

/// A page that the browser has cached, or takes in part, could not be given today's tag.
pub fn ask_for_whole_page(headers: &mut HeaderMap) {
    for name in [header::IF_NONE_MATCH, header::IF_MODIFIED_SINCE, header::RANGE, header::IF_RANGE] {
        headers.remove(name);
    }
    headers.insert(header::ACCEPT_ENCODING, HeaderValue::from_static("identity"));
}

pub async fn into(response: Response, tag: Option<Tag>) -> Response {
    let Some(tag) = tag.filter(|_| net::has_content_type(response.headers(), "text/html")) else { return response };
    let (mut head, mut body) = response.into_parts();
    if let Some(encoding) =
        header_text(&head.headers, header::CONTENT_ENCODING).filter(|&encoding| encoding != "identity")
    {
        match decode(body, encoding).await {
            Some(page) => body = page.into(),
            None => {
                let cause = "The page is compressed in a way that the gateway cannot undo, or is over 64 MiB.";
                return net::respond_text(hyper::StatusCode::BAD_GATEWAY, cause);
            }
        }
    }
    for name in
        [header::CONTENT_LENGTH, header::CONTENT_ENCODING, header::ETAG, header::LAST_MODIFIED, header::ACCEPT_RANGES]
    {
        head.headers.remove(name);
    }
    head.headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    super::headers::edit_policies(&mut head.headers, |name, sources| allow_script(name, sources, &tag.nonce));

    let mut rest = body.into_data_stream();
    let mut start = Vec::new();
    let place = loop {
        if let Some(place) = place_in(&start).or((start.len() > PRELUDE_BYTES).then_some(0)) {
            break place;
        }
        match rest.next().await {
            Some(Ok(chunk)) => start.extend_from_slice(&chunk),
            _ => break start.len(),
        }
    };
    start.splice(place..place, tag.html.into_bytes());
    let chunks = stream::iter([Ok(Bytes::from(start))]).chain(rest.fuse());
    Response::from_parts(head, Body::foreign(StreamBody::new(chunks.map(|chunk| chunk.map(Frame::data)))))
}

/// Makes a page of plain text or JSON, such as an error, so that it too has our script.
pub fn around_text(response: Response, tag: Option<Tag>) -> Response {
    let headers = response.headers();
    let is_text = ["text/plain", net::JSON].iter().any(|kind| net::has_content_type(headers, kind))
        && ![header::CONTENT_ENCODING, header::CONTENT_DISPOSITION].iter().any(|name| headers.contains_key(name));
    let Some(tag) = tag.filter(|_| is_text) else { return response };
    let (mut head, body) = response.into_parts();
    for name in [header::CONTENT_LENGTH, header::ETAG, header::LAST_MODIFIED, header::CONTENT_SECURITY_POLICY] {
        head.headers.remove(name);
    }
    head.headers.insert(header::CONTENT_TYPE, HeaderValue::from_static("text/html; charset=utf-8"));
    head.headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    // Nothing can end this element, so the text stays text.
    let start = format!("<!doctype html>{}<plaintext>", tag.html);
    let chunks = stream::iter([Ok(Bytes::from(start))]).chain(body.into_data_stream());
    Response::from_parts(head, Body::foreign(StreamBody::new(chunks.map(|chunk| chunk.map(Frame::data)))))
}

/// For a server that compresses although it was asked not to.
async fn decode(body: Body, encoding: &str) -> Option<Vec<u8>> {
    let packed = Limited::new(body, limits::MESSAGE_BYTES).collect().await.ok()?.to_bytes();
    let decoder: Box<dyn Read> = match encoding {
        "gzip" => Box::new(flate2::read::GzDecoder::new(&packed[..])),
        "deflate" => Box::new(flate2::read::ZlibDecoder::new(&packed[..])),
        _ => return None,
    };
    let mut page = Vec::new();
    decoder.take(limits::MESSAGE_BYTES as u64 + 1).read_to_end(&mut page).ok()?;
    (page.len() <= limits::MESSAGE_BYTES).then_some(page)
}

/// The offset past a byte order mark, comments and the doctype, or `None` if more of the page is needed to tell.
fn place_in(page: &[u8]) -> Option<usize> {
    let mut rest = page.strip_prefix("\u{feff}".as_bytes()).unwrap_or(page);
    loop {
        rest = rest.trim_ascii_start();
        let (end, is_doctype): (&[u8], _) = match rest.get(..4)? {
            b"<!--" => (b"-->", false),
            [b'<', b'?', ..] => (b">", false),
            [b'<', b'!', ..] => (b">", true),
            _ => break,
        };
        rest = &rest[2 + memchr::memmem::find(&rest[2..], end)? + end.len()..];
        if is_doctype {
            break;
        }
    }
    Some(page.len() - rest.len())
}

/// Lets our one script through a policy. A nonce would switch `'unsafe-inline'` off, so that case gets `'self'`.
fn allow_script(directive: &str, sources: &mut Vec<String>, nonce: &str) {
    if matches!(directive, "default-src" | "script-src" | "script-src-elem") {
        let is_strict = sources
            .iter()
            .any(|source| ["'nonce-", "'sha", "'strict-dynamic'"].iter().any(|kind| source.starts_with(kind)));
        let allows_inline = !is_strict && sources.iter().any(|source| source == "'unsafe-inline'");
        sources.retain(|source| source != "'none'");
        sources.push(if allows_inline { "'self'".into() } else { format!("'nonce-{nonce}'") });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_script_never_comes_before_the_doctype_however_the_page_is_cut() {
        let pages = [
            ("<!doctype html>", "<p>"),
            ("\u{feff}\r\n<!-- a > b --><?xml version=\"1.0\"?>\n<!DOCTYPE html PUBLIC \"x\">", "\n<html>"),
            ("<!-->", "<html>"),
            ("", "Hello <!doctype html>"),
        ];
        for (before, after) in pages {
            let page = format!("{before}{after}").into_bytes();
            assert_eq!(place_in(&page), Some(before.len()));
            assert!((0..page.len()).all(|cut| place_in(&page[..cut]).is_none_or(|place| place == before.len())));
        }
    }
}
