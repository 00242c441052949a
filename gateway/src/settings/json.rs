//! Settings in JSON, edited in place.

use std::collections::HashMap;

use jsonc_parser::ParseOptions;
use jsonc_parser::cst::{CstInputValue, CstObject, CstRootNode};
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use super::Fault;

/// What editors accept. By default the parser would also pass over a missing comma, which no agent does.
const WITH_COMMENTS: ParseOptions = ParseOptions {
    allow_comments: true,
    allow_trailing_commas: true,
    allow_loose_object_property_names: false,
    allow_missing_commas: false,
    allow_single_quoted_strings: false,
    allow_hexadecimal_numbers: false,
    allow_unary_plus_numbers: false,
    allow_bare_decimal_point_numbers: false,
    allow_non_finite_numbers: false,
    allow_extended_string_escapes: false,
};

pub fn parse(text: &str) -> Result<Value, Fault> {
    let root = CstRootNode::parse(text, &WITH_COMMENTS);
    let root =
        root.map_err(|error| Fault { line: error.line_display(), cause: error.kind().to_string() }.or_pasted(text))?;
    Ok(root.to_serde_value().unwrap_or(Map::new().into()))
}

/// Only `mcpServers` is decoded: the history beside it can hold half an emoji, which Rust's strings cannot.
pub fn parse_strictly(text: &str) -> Result<Value, Fault> {
    let fault = |error: serde_json::Error| {
        let cause = match error.is_eof() {
            true if text.trim().is_empty() => "it is empty, and must hold at least {}",
            true => "it ends too early",
            false => "it must be one object of plain JSON, with no comment or trailing comma",
        };
        Fault { line: error.line().max(1), cause: cause.into() }.or_pasted(text)
    };
    let members: HashMap<String, &RawValue> = serde_json::from_str(text).map_err(fault)?;
    let servers = members.get("mcpServers").map_or("{}", |servers| servers.get());
    Ok(serde_json::json!({"mcpServers": serde_json::from_str::<Value>(servers).map_err(fault)?}))
}

pub fn edit(text: &str, servers_key: &str, name: &str, entry: Option<&Map<String, Value>>) -> Option<String> {
    let root = CstRootNode::parse(text, &WITH_COMMENTS).ok()?;
    let servers = root.object_value_or_create()?.object_value_or_create(servers_key)?;
    match entry {
        Some(entry) => update(&servers.object_value_or_create(name)?, entry),
        None => servers.get(name)?.remove(),
    }
    Some(root.to_string())
}

/// Touches only the members that differ, so that comments among the rest stay.
fn update(object: &CstObject, wanted: &Map<String, Value>) {
    for (key, value) in wanted {
        match (object.get(key), object.object_value(key), value) {
            (_, Some(inner), Value::Object(members)) => update(&inner, members),
            (Some(member), ..) if member.to_serde_value().as_ref() == Some(value) => {}
            (Some(member), ..) => member.set_value(to_input(value)),
            (None, ..) => _ = object.append(key, to_input(value)),
        }
    }
    for member in object.properties() {
        if member.decoded_name().is_some_and(|key| !wanted.contains_key(&key)) {
            member.remove();
        }
    }
}

fn to_input(value: &Value) -> CstInputValue {
    match value {
        Value::Null => CstInputValue::Null,
        Value::Bool(flag) => CstInputValue::Bool(*flag),
        Value::Number(number) => CstInputValue::Number(number.to_string()),
        Value::String(text) => CstInputValue::String(text.clone()),
        Value::Array(items) => CstInputValue::Array(items.iter().map(to_input).collect()),
        Value::Object(members) => {
            CstInputValue::Object(members.iter().map(|(key, value)| (key.clone(), to_input(value))).collect())
        }
    }
}
