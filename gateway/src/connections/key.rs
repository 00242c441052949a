//! One API key. It can be neither printed nor serialised.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use bytes::Bytes;
use hyper::StatusCode;
use hyper::header::HeaderValue;

use super::MCP;

/// A shorter one could not be told from ordinary text in what the server sends.
const SHORTEST: usize = 8;
const LONGEST: usize = 8192;

pub struct Key {
    text: String,
    /// The endpoints that have turned it away.
    rejections: RefCell<BTreeMap<String, StatusCode>>,
}

impl Key {
    pub fn parse(given: &str) -> Result<Rc<Self>, String> {
        let text = given.trim().trim_start_matches("Bearer ").trim_start();
        let is_plain = text.bytes().all(|byte| byte.is_ascii_graphic() && !matches!(byte, b'"' | b'\\'));
        if !is_plain || !(SHORTEST..=LONGEST).contains(&text.len()) {
            return Err(format!("a key is {SHORTEST} to {LONGEST} characters of ASCII, with no space or quote"));
        }
        Ok(Rc::new(Self { text: text.to_owned(), rejections: RefCell::default() }))
    }

    pub fn expose(&self) -> &str {
        &self.text
    }

    pub fn header(&self) -> HeaderValue {
        let mut header = HeaderValue::try_from(format!("Bearer {}", self.text)).expect("a key is visible ASCII");
        header.set_sensitive(true);
        header
    }

    pub fn reject(&self, endpoint: &str, status: StatusCode) {
        self.rejections.borrow_mut().insert(endpoint.to_owned(), status);
    }

    /// A key that the MCP server does not know is good for no endpoint. One that it only forbids may be.
    pub fn rejection(&self, endpoint: &str) -> Option<StatusCode> {
        let rejections = self.rejections.borrow();
        rejections.get(endpoint).or(rejections.get(MCP).filter(|status| **status == StatusCode::UNAUTHORIZED)).copied()
    }

    pub fn forgive(&self) {
        self.rejections.take();
    }

    /// Blanks the key wherever a server repeats it. Anything else keeps its buffer.
    pub fn hide_in(&self, bytes: Bytes) -> Bytes {
        let key = self.text.as_bytes();
        let never_escaped = key.iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
        let (mut hidden, mut copied) = (Vec::new(), 0);
        let finder = memchr::memmem::Finder::new(&key[..never_escaped]);
        let mut from = 0;
        while let Some(start) = bytes.get(from..).and_then(|rest| Some(from + finder.find(rest)?)) {
            from = start + 1;
            if let Some(rest) = key.iter().try_fold(&bytes[start..], |rest, &byte| after_spelling(rest, byte)) {
                hidden.extend_from_slice(&bytes[copied..start]);
                hidden.extend_from_slice(b"[hidden]");
                copied = bytes.len() - rest.len();
                from = copied;
            }
        }
        if copied == 0 { bytes } else { [&hidden, &bytes[copied..]].concat().into() }
    }
}

/// What follows `byte` at the start of `text`, where it may be escaped for a URL or for JSON, also JSON within JSON.
fn after_spelling(text: &[u8], byte: u8) -> Option<&[u8]> {
    if byte.is_ascii_alphanumeric() {
        return text.strip_prefix(&[byte]);
    }
    let backslashes = text.iter().take(8).take_while(|&&found| found == b'\\').count();
    let text = &text[backslashes..];
    let escaped = text.strip_prefix(if backslashes > 0 { &b"u00"[..] } else { b"%" });
    let escaped = escaped.and_then(|rest| rest.split_at_checked(2));
    let escaped = escaped.filter(|(digits, _)| hex::decode(digits).is_ok_and(|code| code == [byte]));
    escaped.map(|(_, rest)| rest).or(text.strip_prefix(&[byte]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_hidden_however_it_is_escaped() {
        let hide = |key, text: &'static str| Key::parse(key).unwrap().hide_in(text.into());
        let spellings = r#"ab/cd+ef= ab\/cd\u002Bef\u003d ab%2Fcd%2bef%3D ab\\\/cd+ef\\u003d abab/cd+ef=ab/cd+ef="#;
        assert_eq!(hide("ab/cd+ef=", spellings), "[hidden] [hidden] [hidden] [hidden] ab[hidden][hidden]");
        assert_eq!(hide("ab/cd+ef=", "ab/cd+ef ab/cd+eg= ab"), "ab/cd+ef ab/cd+eg= ab");
        assert_eq!(hide("/abcdefg", r#"["\/abcdefg"]"#), r#"["[hidden]"]"#);
    }
}
