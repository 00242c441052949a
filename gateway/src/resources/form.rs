//! The document in which the person writes a call's arguments: required fields filled in, the others as comments.

use serde_json::{Map, Value, json};

use crate::catalog::AppCatalog;
use crate::contract::{FormRequest, RunForm, RunKind, RunTarget};
use crate::server::Gateway;
use crate::text::one_line;

const WIDTH: usize = 72;

pub fn write(gateway: &Gateway, FormRequest { target, arguments }: FormRequest) -> RunForm {
    let (about, schema) = describe(gateway.catalog.known(&target.app).as_deref(), &target);
    let given = arguments.unwrap_or_default();
    let mut fields = schema["properties"].as_object().cloned().unwrap_or_default();
    given.keys().for_each(|name| _ = fields.entry(name).or_insert(Value::Null));
    let field = |(name, field): (&String, &Value)| {
        let is_required = schema["required"].as_array().is_some_and(|names| names.contains(&json!(name)));
        let line = match given.get(name) {
            Some(value) => format!("{}: {},", json!(name), format!("{value:#}").replace('\n', "\n  ")),
            None if is_required => format!("{}: {},", json!(name), starting_value(field)),
            None => format!("// {}: {},", json!(name), starting_value(field)),
        };
        format!("{}  {line}\n", hint(field))
    };
    // JSON lets these stand unescaped, but editors end a comment at them.
    let body = fields.iter().map(field).collect::<Vec<_>>().join("\n");
    let body = body.replace('\u{2028}', "\\u2028").replace('\u{2029}', "\\u2029");
    RunForm { text: format!("{}{{\n{body}}}\n", comment("", &about)) }
}

/// A target's description, and a schema of its arguments.
pub fn describe(catalog: Option<&AppCatalog>, target: &RunTarget) -> (String, Value) {
    let described = match target.kind {
        RunKind::Tool => (catalog.and_then(|catalog| catalog.tool_called(&target.name)))
            .map(|tool| (tool.description.clone(), tool.input_schema())),
        RunKind::Prompt => (catalog.iter().flat_map(|catalog| &catalog.prompts))
            .find(|prompt| prompt.own_name == target.name)
            .and_then(|prompt| Some(describe_prompt(&prompt.entry.parse().ok()?))),
        RunKind::Resource => {
            let uri = json!({"type": "string", "default": target.name});
            Some(("Replace each {part} of the URI.".into(), json!({"properties": {"uri": uri}, "required": ["uri"]})))
        }
    };
    described.unwrap_or_else(|| (String::new(), json!({})))
}

fn describe_prompt(entry: &Value) -> (String, Value) {
    let (mut properties, mut required) = (Map::new(), Vec::new());
    for argument in entry["arguments"].as_array().into_iter().flatten() {
        let Some(name) = argument["name"].as_str() else { continue };
        properties.insert(name.into(), json!({"type": "string", "description": text(&argument["description"])}));
        required.extend((argument["required"] == true).then_some(name));
    }
    (text(&entry["description"]).into(), json!({"properties": properties, "required": required}))
}

fn hint(field: &Value) -> String {
    let choices = field["enum"]
        .as_array()
        .map(|choices| format!("One of {}.", choices.iter().map(Value::to_string).collect::<Vec<_>>().join(", ")));
    comment("  ", text(&field["description"])) + &comment("  ", &choices.unwrap_or_default())
}

fn starting_value(field: &Value) -> Value {
    let offered = field.get("default").or(field.get("const")).or(field["enum"].get(0));
    offered.cloned().unwrap_or_else(|| match text(field["type"].get(0).unwrap_or(&field["type"])) {
        "string" => json!(""),
        "number" | "integer" => field.get("minimum").cloned().unwrap_or(json!(0)),
        "boolean" => json!(false),
        "array" => json!([]),
        "object" => json!({}),
        _ => Value::Null,
    })
}

fn comment(indent: &str, text: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in one_line(text, 1000).split_whitespace() {
        match lines.last_mut().filter(|line| line.len() + word.len() < WIDTH) {
            Some(line) => *line += &format!(" {word}"),
            None => lines.push(format!("{indent}// {word}")),
        }
    }
    lines.into_iter().map(|line| line + "\n").collect()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
