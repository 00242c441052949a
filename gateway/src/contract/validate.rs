//! Validation at the edges. A validator is built on first use, so start-up pays for none.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::OnceLock;

use jsonschema::Validator;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::text::clip;

pub struct SchemaFile {
    pub text: &'static str,
    parsed: OnceLock<Value>,
}

/// A type that was generated from a definition in `schema/`.
pub trait Definition: DeserializeOwned {
    const SOURCE: (&'static SchemaFile, &'static str);

    /// The definition as a schema that stands alone.
    fn schema() -> Value {
        Self::SOURCE.0.standalone(Self::SOURCE.1)
    }
}

impl SchemaFile {
    pub const fn new(text: &'static str) -> Self {
        Self { text, parsed: OnceLock::new() }
    }

    fn definitions(&'static self) -> &'static Value {
        &self.parsed.get_or_init(|| serde_json::from_str(self.text).expect("codegen has read this schema"))["$defs"]
    }

    fn standalone(&'static self, name: &str) -> Value {
        json!({"$ref": format!("#/$defs/{name}"), "$defs": self.definitions()})
    }

    fn check(&'static self, name: &'static str, value: &Value) -> Result<(), String> {
        thread_local!(static VALIDATORS: RefCell<HashMap<&'static str, Validator>> = RefCell::default());
        VALIDATORS.with_borrow_mut(|validators| {
            let build = || jsonschema::draft7::new(&self.standalone(name)).expect("the contract's schemas are valid");
            check(validators.entry(name).or_insert_with(build), value)
        })
    }
}

/// On failure, names the fields at fault.
pub fn check(validator: &Validator, value: &Value) -> Result<(), String> {
    let faults: Vec<String> = (validator.iter_errors(value).take(3))
        // Masked, since the value may hold a secret.
        .map(|error| match error.instance_path().as_str().strip_prefix('/') {
            Some(field) => error.masked_with(format!("`{}`", clip(field, 80))).to_string(),
            None => error.masked_with("it").to_string(),
        })
        .collect();
    if faults.is_empty() { Ok(()) } else { Err(faults.join("; ")) }
}

pub fn validate<T: Definition>(value: &Value) -> Result<(), String> {
    T::SOURCE.0.check(T::SOURCE.1, value)
}

pub fn read<T: Definition>(value: &Value) -> Result<T, String> {
    validate::<T>(value)?;
    deserialize(value)
}

/// Reads a member of the union `T`, or `None` for a `type` that this version does not know.
/// Only the member that `type` names is checked: a union's own errors name no field.
pub fn read_message<T: Definition>(value: &Value) -> Result<Option<T>, String> {
    let (file, union) = T::SOURCE;
    let field = if std::ptr::eq(file, &super::CHAT_SCHEMA) { "kind" } else { "type" };
    let tag = value.get(field).filter(|tag| tag.is_string()).ok_or_else(|| format!("it has no `{field}`"))?;
    let definitions = file.definitions();
    let members = definitions[union]["oneOf"].as_array().into_iter().flatten();
    let member = members.filter_map(|member| member["$ref"].as_str()?.strip_prefix("#/$defs/")).find(|name| {
        let allowed = &definitions[name]["properties"][field];
        allowed["const"] == *tag || allowed["enum"].as_array().is_some_and(|tags| tags.contains(tag))
    });
    member.map(|member| file.check(member, value).and_then(|()| deserialize(value))).transpose()
}

/// Goes through text, because raw fields can be read from nothing else.
fn deserialize<T: DeserializeOwned>(value: &Value) -> Result<T, String> {
    serde_json::from_str(&value.to_string()).map_err(|error| error.to_string())
}
