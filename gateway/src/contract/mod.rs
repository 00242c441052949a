//! The wire types, generated from `schema/`, and validation against the same schemas.

mod abridge;
#[rustfmt::skip]
#[allow(clippy::all, reason = "generated code")]
mod generated;
mod raw;
mod validate;

pub use generated::*;
pub use raw::{Members, RawId, RawObject, RawValue, parse};
pub use validate::{Definition, SchemaFile, check, read, read_message, validate};

/// Raised only by a change that would break an existing window or page.
pub const VERSION: u64 = 1;

pub type JsonObject = serde_json::Map<String, serde_json::Value>;

/// The JSON text of a wire type. None of them has a value that JSON cannot hold.
pub fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("a wire type is always JSON")
}

pub fn to_object(value: &impl serde::Serialize) -> JsonObject {
    match serde_json::to_value(value) {
        Ok(serde_json::Value::Object(object)) => object,
        _ => unreachable!("a message is always a JSON object"),
    }
}
