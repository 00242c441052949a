//! The reference page: every definition and field, in the order of the schemas.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::contract::{Contract, properties, target};

pub fn generate(contract: &Contract) -> String {
    let mut page = String::from("# Contract reference\n\nGenerated from `schema/` by `cargo run -p codegen`.\n");
    let mut seen = BTreeSet::new();
    for file in &contract.files {
        let [title, id, description] = ["title", "$id", "description"].map(|key| text(&file.schema[key]));
        page += &format!("\n## {title}\n\n[`{0}`](../schema/{0}), `{id}`\n\n{description}\n", file.name);
        for (name, definition) in file.definitions().filter(|(name, _)| seen.insert(*name)) {
            page += &format!("\n### {name}\n\n{}\n\n{}", text(&definition["description"]), details(definition));
        }
    }
    page
}

fn details(definition: &Value) -> String {
    let rows: String = properties(definition)
        .map(|(name, property)| {
            let is_required =
                definition["required"].as_array().is_some_and(|names| names.contains(&name.as_str().into()));
            let required = if is_required { "yes" } else { "" };
            format!("| `{name}` | {} | {required} | {} |\n", kind(property), text(&property["description"]))
        })
        .collect();
    if rows.is_empty() {
        return format!("Type: {}.\n", kind(definition));
    }
    format!("| Field | Type | Required | Meaning |\n|---|---|---|---|\n{rows}")
}

fn kind(schema: &Value) -> String {
    let list = |key: &str, show: fn(&Value) -> String| {
        Some(schema[key].as_array()?.iter().map(show).collect::<Vec<_>>().join(" or "))
    };
    let literal = |value: &Value| format!("`{value}`");
    target(schema)
        .map(|name| format!("[{name}](#{})", name.to_lowercase()))
        .or_else(|| schema.get("const").map(literal))
        .or_else(|| list("enum", literal))
        .or_else(|| list("oneOf", kind))
        .or_else(|| list("anyOf", kind))
        .or_else(|| schema.get("items").map(|items| format!("array of {}", kind(items))))
        .or_else(|| schema.get("additionalProperties").map(|values| format!("map of {}", kind(values))))
        .or_else(|| list("type", |name| text(name).to_owned()))
        .unwrap_or_else(|| schema["type"].as_str().unwrap_or("any").to_owned())
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
