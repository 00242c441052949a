//! JSON that is carried rather than read. A raw value is a view of the buffer that it arrived in, so a payload
//! is checked once for being JSON and never copied, reordered or re-encoded.

use std::cell::RefCell;
use std::fmt;

use bytes::Bytes;
use indexmap::IndexMap;
use serde::de::{DeserializeOwned, Error as _};
use serde::ser::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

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

thread_local! {
    /// The buffer being parsed. serde has no other way to hand it to a field of a generated struct.
    static SOURCE: RefCell<Bytes> = const { RefCell::new(Bytes::new()) };
}

/// Parses JSON so that the raw fields of `T` share `source`.
pub fn parse<T: DeserializeOwned>(source: &Bytes) -> serde_json::Result<T> {
    SOURCE.set(source.clone());
    let parsed = serde_json::from_slice(source);
    SOURCE.take();
    parsed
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
        Ok(Self(SOURCE.with_borrow(|source| match source.as_ptr_range().contains(&json.as_ptr()) {
            true => source.slice_ref(json),
            false => Bytes::copy_from_slice(json),
        })))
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
