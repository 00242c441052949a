//! JSON that is carried rather than read. A raw value is a view of the buffer that it arrived in, so a payload
//! is checked once for being JSON and never copied, reordered or re-encoded.

use std::cell::RefCell;
use std::fmt;
use std::ops::Range;

use bytes::Bytes;
use indexmap::IndexMap;
use serde::de::{DeserializeOwned, Error as _};
use serde::ser::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::abridge::{Abridged, Gaps, abridge};

const ANY: u8 = 0;
const OBJECT: u8 = 1;
const ID: u8 = 2;

pub type RawValue = Raw<ANY>;
pub type RawObject = Raw<OBJECT>;
pub type RawId = Raw<ID>;

/// An object taken apart one level deep, to edit some members and leave the others' bytes alone.
pub type Members = IndexMap<String, RawValue>;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Raw<const KIND: u8>(Bytes);

/// What is being parsed. serde has no other way to hand it to a field of a generated struct.
struct Source {
    original: Bytes,
    /// Where the text that the parser reads lies in memory.
    parsed: Range<usize>,
    gaps: Gaps,
    /// How many of the bytes in the gaps no raw field has yet.
    missing: usize,
}

thread_local!(static SOURCE: RefCell<Option<Source>> = const { RefCell::new(None) });

/// Parses JSON so that the raw fields of `T` share `json`.
pub fn parse<T: DeserializeOwned>(json: &Bytes) -> serde_json::Result<T> {
    // The whole text is read after all for an error's true position, or for a long string outside the raw fields.
    match abridge(json).map(|Abridged { text, gaps }| parse_from(json, &text, gaps)) {
        Some((Ok(value), true)) => Ok(value),
        _ => parse_from(json, json, Gaps::default()).0,
    }
}

/// Also returns whether raw fields have taken in every gap.
fn parse_from<T: DeserializeOwned>(original: &Bytes, text: &[u8], gaps: Gaps) -> (serde_json::Result<T>, bool) {
    let parsed = text.as_ptr().addr()..text.as_ptr().addr() + text.len();
    SOURCE.set(Some(Source { original: original.clone(), parsed, missing: gaps.bytes(), gaps }));
    let value = serde_json::from_slice(text);
    (value, SOURCE.take().is_some_and(|source| source.missing == 0))
}

impl Source {
    fn share(&mut self, json: &[u8]) -> Option<Bytes> {
        let start = self.parsed.contains(&json.as_ptr().addr()).then(|| json.as_ptr().addr() - self.parsed.start)?;
        let shared = self.original.slice(self.gaps.original_range(start..start + json.len()));
        self.missing -= shared.len() - json.len();
        Some(shared)
    }
}

impl<const KIND: u8> Raw<KIND> {
    /// `value` must serialize to JSON of this kind.
    pub fn of(value: &(impl Serialize + ?Sized)) -> Self {
        Self(super::to_json(&value).into())
    }

    /// `json` must be valid JSON of this kind.
    pub fn trusted(json: impl Into<Bytes>) -> Self {
        Self(json.into())
    }

    pub fn bytes(&self) -> &Bytes {
        &self.0
    }

    pub fn parse<T: DeserializeOwned>(&self) -> serde_json::Result<T> {
        parse(&self.0)
    }

    pub fn into_value(self) -> RawValue {
        Raw(self.0)
    }

    /// A string's text. Half a surrogate pair, which JSON allows and Rust does not, is replaced.
    pub fn text(&self) -> Option<String> {
        let mut deserializer = serde_json::Deserializer::from_slice(&self.0);
        deserializer.deserialize_bytes(LossyText).ok()
    }

    /// Whether `needle` occurs anywhere: a quick way to rule out a member before paying for a parse.
    pub fn mentions(&self, needle: &str) -> bool {
        memchr::memmem::find(&self.0, needle.as_bytes()).is_some()
    }
}

impl RawValue {
    pub fn as_object(&self) -> Option<RawObject> {
        self.0.starts_with(b"{").then(|| Raw(self.0.clone()))
    }
}

struct LossyText;

impl serde::de::Visitor<'_> for LossyText {
    type Value = String;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a string")
    }

    fn visit_bytes<E>(self, bytes: &[u8]) -> Result<String, E> {
        Ok(String::from_utf8_lossy(bytes).into_owned())
    }
}

impl<'de, const KIND: u8> Deserialize<'de> for Raw<KIND> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let json = <&serde_json::value::RawValue>::deserialize(deserializer)?.get().as_bytes();
        match (KIND, json[0]) {
            (ANY, _) | (OBJECT, b'{') | (ID, b'"' | b'-' | b'0'..=b'9') => {}
            (OBJECT, _) => return Err(D::Error::custom("expected an object")),
            _ => return Err(D::Error::custom("expected a string or a number")),
        }
        let shared = SOURCE.with_borrow_mut(|source| source.as_mut()?.share(json));
        Ok(Self(shared.unwrap_or_else(|| Bytes::copy_from_slice(json))))
    }
}

impl<const KIND: u8> Serialize for Raw<KIND> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serde_json::from_slice::<&serde_json::value::RawValue>(&self.0).map_err(S::Error::custom)?.serialize(serializer)
    }
}

impl<const KIND: u8> fmt::Debug for Raw<KIND> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&String::from_utf8_lossy(&self.0))
    }
}
